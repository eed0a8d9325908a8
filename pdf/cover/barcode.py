"""An ISBN as an EAN-13 symbol, in black ink alone."""

import re

from model.isbn import isbn_digits, printed_isbn
from pdf.cover.zone import Zone
from pdf.marks import WHITE, Box, Mark
from pdf.text.fonts import SANS, text_marks

INK = (0.0, 0.0, 0.0, 1.0)
MODULE = 1.12  # points; 120% of the standard's nominal size
LEFT_ODD = "0001101 0011001 0010011 0111101 0100011 0110001 0101111 0111011 0110111 0001011".split()  # noqa: SIM905
PARITIES = "OEEOEO"  # of the left six digits; this order stands for the 9 that starts every ISBN
GUARDS = (0, 2, 46, 48, 92, 94)


def barcode_marks(isbn: str, box: Zone) -> list[Mark]:
    digits = isbn_digits(isbn)
    left, top, base = box.centre - 45.5 * MODULE, box.y + 19, box.bottom - 7
    marks: list[Mark] = [box.filled(WHITE)]
    for bar in re.finditer("1+", _modules(digits)):
        height = base - top - (3 if bar.start() in GUARDS else 9)
        marks.append(Box(left + bar.start() * MODULE, top, len(bar[0]) * MODULE, height, INK))
    marks += text_marks(left + 47.5 * MODULE, top - 5, f"ISBN {printed_isbn(isbn)}", SANS, 8.5, INK, "centre")
    for place, digit in enumerate(digits):
        middle = -5 if place == 0 else 7 * place + (-0.5 if place <= 6 else 4.5)
        marks += text_marks(left + middle * MODULE, base, digit, SANS, 10, INK, "centre")
    return marks


def _modules(digits: str) -> str:
    odd = [LEFT_ODD[int(digit)] for digit in digits[1:]]
    right = [code.translate(str.maketrans("01", "10")) for code in odd]
    left = [odd[place] if parity == "O" else right[place][::-1] for place, parity in enumerate(PARITIES)]
    return "".join(["101", *left, "01010", *right[6:], "101"])
