"""Fits the several letters of a rebus into one square."""

import math

from msgspec import Struct

from pdf.text.fonts import width_of

MOST_LINES = 3
LEADING = 0.92  # ems; capitals need no room for descenders
ONE_LINE_BONUS = 1.25  # a word is broken only if that makes its type this much larger
BROKEN_SCALE = 0.55  # of a single letter's size; larger lines would crowd the square
MORE = "+"  # stands for the letters that there is no room for


class Rebus(Struct, frozen=True):
    lines: tuple[str, ...]
    size: float


def fitted_rebus(letters: str, font: str, width: float, height: float, largest: float, smallest: float) -> Rebus:
    """If they would be under the `smallest` type, it gives one of the `short_forms` instead."""

    def fitted(*lines: str) -> Rebus:
        widest = max(width_of(line, font, 1) for line in lines) or 1
        most = largest if len(lines) == 1 else max(smallest, largest * BROKEN_SCALE)
        return Rebus(lines, math.floor(10 * min(most, width / widest, height / len(lines) / LEADING)) / 10)

    lengths = (math.ceil(len(letters) / count) for count in range(1, MOST_LINES + 1))
    whole = [fitted(*(letters[at : at + length] for at in range(0, len(letters), length))) for length in lengths]
    if legible := [each for each in whole if each.size >= smallest]:
        return max(legible, key=lambda each: each.size / ONE_LINE_BONUS ** len(each.lines))
    short = (fitted(form) for form in short_forms(letters))
    return next((each for each in short if each.size >= smallest), Rebus((MORE,), smallest))


def short_forms(letters: str) -> tuple[str, str]:
    return letters[0] + MORE, MORE
