"""Why a sound file cannot be opened. A damaged one raises ValueError instead."""


class Unprintable(Exception):
    """Names a feature that a page would lose, as in 'pictures in squares'."""


class Incomplete(Exception):
    """Says what the file lacks, as in 'has no solution'."""
