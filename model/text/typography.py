"""Printer's quotation marks for the text that comes with Gridpress. A user's text is never changed."""

import re

_OPENING_DOUBLE = re.compile(r'(?<![^\s(\[-])"(?=\S)')
# An apostrophe at the start of a word ('tis, the '60s, rock 'n' roll) opens nothing, so a partner must follow.
_OPENING_SINGLE = re.compile(r"(?<![^\s(\[“])'(?!n'|\d\ds|(?i:tis|twas|em|til)\b)(?=\S.*?'(?!\w))")


def curly(text: str) -> str:
    """Plain text in and out: <, & and the blank in a clue such as "___ the season" are ordinary characters."""
    if '"' not in text and "'" not in text:
        return text
    text = _OPENING_DOUBLE.sub("“", text).replace('"', "”")
    return _OPENING_SINGLE.sub("‘", text).replace("'", "’")
