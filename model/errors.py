"""The two ways in which work stops on purpose."""


class Refusal(Exception):
    """Something the user can put right. The message is plain words: what is wrong, and what to do."""


class Cancelled(Exception):
    """Raised by a progress callback once the user has asked to stop."""
