"""Reads a puzzle from the open ipuz format (ipuz.org)."""

import re
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from model.exporters.ipuz_writer import ORIGIN
from model.importers.markup import text_and_tags
from model.importers.puzzles.foreign import (
    Foreign,
    ForeignClue,
    Incomplete,
    Unprintable,
    check_size,
    labelled,
    puzzle_of,
)
from model.importers.puzzles.ipuz_search_reader import read_search
from model.puzzle import Credits, Puzzle
from model.puzzles.grid import Cell, Direction

Style = dict[str, Any] | str | None
Label = int | str | None

STYLE_NAMES = {
    "shapebg": "circled squares",
    "barred": "bars between squares",
    "color": "shaded squares",
    "highlight": "shaded squares",
    "image": "pictures in squares",
    "imagebg": "pictures in squares",
    "label": "labels in squares",
    "mark": "labels in squares",
    "divided": "divided squares",
}
PLAIN_STYLES = {"color": "FFFFFF", "colortext": "000000", "colorborder": "000000", "border": "1"}
KIND_NAMES = {
    "diagramless": "a diagramless grid",
    "arrowword": "clues inside the grid",
    "barred": STYLE_NAMES["barred"],
}
TAG_NAMES = {"img": "a picture", "sup": "raised text", "sub": "lowered text", "s": "struck-out text"}
HARMLESS_TAGS = ("a", "b", "i", "u", "em", "strong", "span", "big", "small", "font", "br", "p", "div")


class _About(Struct):
    kind: list[str]
    title: str | None = None
    author: str | None = None
    copyright: str | None = None
    intro: str | None = None
    notes: str | None = None


class _Dimensions(Struct):
    width: Annotated[int, Meta(ge=1)]
    height: Annotated[int, Meta(ge=1)]


class _Square(Struct):
    cell: Label | msgspec.UnsetType = msgspec.UNSET
    value: Label | list[Any] = None
    style: Style = None


class _Clue(Struct):
    number: Label = None
    clue: str = ""
    enumeration: Label = None
    cells: list[tuple[int, int]] | None = None
    label: Label = None
    numbers: list[Any] | None = None
    continued: list[Any] | None = None
    image: str | None = None


class _File(Struct):
    dimensions: _Dimensions
    puzzle: list[list[Label | _Square]]
    solution: list[list[Label | list[Any] | _Square]] | None = None
    clues: dict[str, list[str | list[int | str] | _Clue]] = {}
    origin: str | None = None
    block: str = "#"
    empty: int | str = 0
    styles: dict[str, Style] | None = None
    zones: list[Any] | None = None
    showenumerations: bool | None = None
    clueplacement: str | None = None
    fakeclues: bool | None = None


def read_ipuz(data: bytes) -> Puzzle:
    """Raises ValueError for a damaged file."""
    text = data.decode("utf-8-sig").strip()
    if text.startswith("ipuz("):  # version 1 wraps the JSON in a call
        text = text.removeprefix("ipuz(").removesuffix(";").removesuffix(")")
    about = msgspec.json.decode(text, type=_About)
    paths = [re.sub(r"^https?://[^/]*/|#.*", "", kind).split("/") for kind in about.kind]
    if any(path[0] == "wordsearch" for path in paths):
        puzzle = read_search(text)
    else:
        _check_kind(paths)
        puzzle = puzzle_of(_crossword(msgspec.json.decode(text, type=_File)))
    title, author, intro, notes = (
        text_and_tags(html or "")[0] for html in (about.title, about.author, about.intro, about.notes)
    )
    return labelled(puzzle, title, Credits(author, about.copyright or "", f"{intro} {notes}"))


def _crossword(file: _File) -> Foreign:
    width, height = file.dimensions.width, file.dimensions.height
    check_size(width, height)
    if not file.solution:
        raise Incomplete("has no solution")
    if any([len(row) for row in rows] != [width] * height for rows in (file.puzzle, file.solution)):
        raise ValueError("the grid does not match its dimensions")
    if file.zones:
        raise Unprintable("marked zones in the grid")
    if file.clueplacement == "blocks":
        raise Unprintable(KIND_NAMES["arrowword"])
    if file.fakeclues:
        raise Unprintable("clues that are not tied to the grid")
    squares, numbers = _grid(file, file.solution)
    return Foreign(width, height, squares, _clues(file), numbers)


def _check_kind(paths: list[list[str]]) -> None:
    if not any(path[0] == "crossword" for path in paths):
        raise Unprintable(f"a puzzle that is not a crossword ({paths[0][0][:30] if paths else 'no kind given'})")
    for name in (KIND_NAMES[part] for path in paths for part in path if part in KIND_NAMES):
        raise Unprintable(name)


def _grid(file: _File, solution: list[list[Any]]) -> tuple[dict[Cell, str], dict[Cell, int]]:
    squares, numbers = {}, {}
    for row, pair in enumerate(zip(file.puzzle, solution, strict=True)):
        for column, (shown, solved) in enumerate(zip(*pair, strict=True)):
            shown = shown if isinstance(shown, _Square) else _Square(cell=shown)
            solved = solved if isinstance(solved, _Square) else _Square(value=solved)
            label = file.empty if shown.cell is msgspec.UNSET else shown.cell
            if label == file.block or solved.value == file.block or (label is None and not _is_letter(file, solved)):
                if label not in (None, file.block, file.empty) or _is_letter(file, solved):
                    raise ValueError("the grid and its solution have different blocks")
                continue
            for style in (shown.style, solved.style):
                _check_style((file.styles or {}).get(style) if isinstance(style, str) else style)
            squares[row, column] = _solved_letter(file, shown, solved)
            if label is not None and str(label) not in (str(file.empty), "0", ""):
                numbers[row, column] = _number(label)
    return squares, numbers


def _is_letter(file: _File, solved: _Square) -> bool:
    return bool(solved.value) and str(solved.value).strip() not in ("", file.block, str(file.empty))


def _solved_letter(file: _File, shown: _Square, solved: _Square) -> str:
    if shown.value and file.origin != ORIGIN:  # ours come from a setting of the book, and are no part of the puzzle
        raise Unprintable("letters given in the grid")
    if isinstance(solved.value, list):
        raise Unprintable("squares with more than one right letter")
    if not _is_letter(file, solved):
        raise Incomplete("has no solution for some squares")
    return str(solved.value)


def _check_style(style: Style) -> None:
    for name, value in style.items() if isinstance(style, dict) else ():
        if value and name != "named" and str(value).lstrip("#").upper() != PLAIN_STYLES.get(name):
            raise Unprintable(STYLE_NAMES.get(name, "decorated squares"))


def _number(label: object) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", str(label)):
        raise Unprintable("squares or clues labelled with something other than one number")
    return int(str(label))


def _clues(file: _File) -> dict[tuple[int, Direction], ForeignClue]:
    clues = {}
    for heading, listed in file.clues.items():
        way = heading.partition(":")[0].lower()  # "Across:Horizontal" renames the heading
        if listed and way not in (Direction.ACROSS, Direction.DOWN):
            raise Unprintable(f"clues other than Across and Down ({heading[:30]})")
        for clue in map(_full_clue, listed):
            slot = (_number(clue.number), Direction(way))
            if slot in clues:
                raise Unprintable(f"two clues for one answer ({slot[0]} {way.title()})")
            clues[slot] = ForeignClue(_worded(file, clue), tuple((row, column) for column, row in clue.cells or ()))
    return clues


def _full_clue(clue: str | list[int | str] | _Clue) -> _Clue:
    if isinstance(clue, list):
        number, text = clue
        clue = _Clue(number, str(text))
    if isinstance(clue, _Clue) and (clue.numbers or clue.continued):
        raise Unprintable("linked clues (one answer in several places)")
    if isinstance(clue, str) or clue.number is None:
        raise Unprintable("clues without numbers")
    if clue.label not in (None, clue.number, str(clue.number)):
        raise Unprintable("clues labelled with something other than their number")
    if clue.image:
        raise Unprintable("a picture in a clue")
    return clue


def _worded(file: _File, clue: _Clue) -> str:
    text = _plain_clue(clue.clue).strip()
    lengths = re.sub(r"[, ]+", ",", str(clue.enumeration or "").strip("() "))
    wanted = lengths and (file.showenumerations or not lengths.isdigit())
    return f"{text} ({lengths})" if text and wanted and not re.search(r"\(\d[\d ,-]*\)$", text) else text


def _plain_clue(html: str) -> str:
    """Emphasis is dropped, but markup that changes what a clue says is refused."""
    text, tags = text_and_tags(html)
    for tag in (tag for tag in tags if tag not in HARMLESS_TAGS):
        raise Unprintable(f"{TAG_NAMES.get(tag, f'the markup <{tag[:20]}>')} in a clue")
    return text
