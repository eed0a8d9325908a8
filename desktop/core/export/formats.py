"""The formats in which single puzzles can be exported."""

from typing import NamedTuple


class Format(NamedTuple):
    label: str
    suffix: str
    milliseconds: int  # that a crossword takes, roughly; this decides whether more processes are worth starting


FORMATS = {
    "text": Format("Plain text, for a newspaper", ".txt", 1),
    "html": Format("Web page to play", ".html", 3),
    "png": Format("Picture, 300 dpi", ".png", 120),
    "svg": Format("Picture that is sharp at any size", ".svg", 12),
    "ipuz": Format("Open puzzle file, for solving apps", ".ipuz", 1),
    "puz": Format("Across Lite, for solving apps", ".puz", 1),
}
