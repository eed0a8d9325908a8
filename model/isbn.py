"""ISBNs as people type them."""

import re

from model.errors import Refusal
from model.words.answers import HYPHENS, UNSEEN

LABEL = re.compile(r"^\s*ISBN(?:[- ]?1[03](?=[:\s]))?\s*:?\s*", re.IGNORECASE)
SEPARATORS = re.compile(rf"[\s{re.escape(HYPHENS + UNSEEN)}]+")


def isbn_digits(typed: str) -> str:
    """The 13 digits of the barcode; an old ten-digit ISBN is converted. Refuses one that is not valid."""
    digits = SEPARATORS.sub("", LABEL.sub("", typed)).upper()
    if re.fullmatch(r"[0-9]{9}[0-9X]", digits):
        valid = sum((10 - place) * "0123456789X".index(digit) for place, digit in enumerate(digits)) % 11 == 0
        digits = f"978{digits[:9]}{_check_digit('978' + digits[:9])}"
    elif re.fullmatch(r"(978[0-9]|979[1-9])[0-9]{9}", digits):  # 979-0 is for sheet music
        valid = digits[12] == _check_digit(digits[:12])
    else:
        raise Refusal(
            f"“{typed.strip()}” is not an ISBN, which has 13 digits and starts with 978 or 979; "
            "correct it, or leave it out to use KDP's free one."
        )
    if not valid:
        raise Refusal(f"The ISBN “{typed.strip()}” has a wrong check digit; compare it with the one you were issued.")
    return digits


def printed_isbn(typed: str) -> str:
    """With the hyphens where the user put them, since their places differ from one publisher to another."""
    digits = isbn_digits(typed)
    grouped = SEPARATORS.sub("-", LABEL.sub("", typed)).strip("-")
    return grouped if grouped.replace("-", "") == digits and grouped.count("-") <= 4 else digits


def _check_digit(twelve: str) -> str:
    return str(-sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(twelve)) % 10)
