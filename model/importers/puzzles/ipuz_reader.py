"""Reads a puzzle from the open ipuz format (ipuz.org). The clues are read in ipuz_clues.py."""

import re
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from model.importers.puzzles.foreign import Foreign, check_size, labelled, puzzle_of
from model.importers.puzzles.ipuz_clues import Label, ListedClue, read_clues
from model.importers.puzzles.ipuz_search_reader import read_search
from model.importers.puzzles.refusals import Incomplete, Unprintable
from model.puzzle import Credits, Puzzle
from model.puzzles.crossword import bar_at
from model.puzzles.grid import Cell
from model.text.markup import parsed_html

Style = dict[str, Any] | str | None

STYLE_NAMES = {
    "shapebg": "shapes other than circles in squares",
    "image": "pictures in squares",
    "imagebg": "pictures in squares",
    "label": "labels in squares",
    "mark": "labels in squares",
    "divided": "divided squares",
    "dotted": "dotted lines between squares",
    "dashed": "dashed lines between squares",
    "border": "squares with a border of their own",
    "colorborder": "squares with a coloured border",
    "colortext": "coloured letters",
    **dict.fromkeys(("lessthan", "greaterthan", "equal"), "signs between squares"),
}
PLAIN_STYLES = {"shapebg": "CIRCLE", "colortext": "000000", "colorborder": "000000", "border": "1"}
HARMLESS_STYLES = ("barred", "color", "highlight", "colorbar", "named")
KIND_NAMES = {"diagramless": "a diagramless grid", "arrowword": "clues inside the grid"}
_GREY = re.compile(r"([0-9A-F]{2})\1\1")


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
    across: Any = msgspec.field(default=None, name="Across")  # a letter that counts in this direction alone
    down: Any = msgspec.field(default=None, name="Down")


class _File(Struct):
    dimensions: _Dimensions
    puzzle: list[list[Label | _Square]]
    solution: list[list[Label | list[Any] | _Square]] | None = None
    clues: dict[str, list[ListedClue]] = {}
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
        parsed_html(html or "").text for html in (about.title, about.author, about.intro, about.notes)
    )
    return labelled(puzzle, title, Credits(author, about.copyright or "", f"{intro}\n{notes}"))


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
    foreign = _GridReader(file).read(file.solution)
    foreign.clues = read_clues(file.clues, bool(file.showenumerations))
    return foreign


def _check_kind(paths: list[list[str]]) -> None:
    if not any(path[0] == "crossword" for path in paths):
        raise Unprintable(f"a puzzle that is not a crossword ({paths[0][0][:30] if paths else 'no kind given'})")
    for name in (KIND_NAMES[part] for path in paths for part in path if part in KIND_NAMES):
        raise Unprintable(name)


class _GridReader:
    def __init__(self, file: _File) -> None:
        self.file = file
        self.numbers: dict[Cell, int] = {}
        self.foreign = Foreign(width=file.dimensions.width, height=file.dimensions.height, numbers=self.numbers)
        self.colours: set[str] = set()
        self.unsolved = {"", str(file.empty)}

    def read(self, solution: list[list[Any]]) -> Foreign:
        solved = [[each if isinstance(each, _Square) else _Square(value=each) for each in row] for row in solution]
        if any(re.fullmatch("[1-9]", str(square.value)) for row in solved for square in row):
            self.unsolved.discard("0")  # among other digits it is one too
        for row, pair in enumerate(zip(self.file.puzzle, solved, strict=True)):
            for column, (shown, answer) in enumerate(zip(*pair, strict=True)):
                self._square((row, column), shown if isinstance(shown, _Square) else _Square(cell=shown), answer)
        if len(self.colours) > 1:  # in grey, a solver could not tell them apart
            raise Unprintable("squares shaded in several colours")
        return self.foreign

    def _square(self, cell: Cell, shown: _Square, solved: _Square) -> None:
        file, foreign = self.file, self.foreign
        label = file.empty if shown.cell is msgspec.UNSET else shown.cell
        if isinstance(solved.value, list) or solved.across or solved.down:
            raise Unprintable("squares with more than one right letter")
        letter = self._letter(solved)
        if label == file.block or solved.value == file.block or (label is None and not letter):
            if self._is_number(label) or letter:
                raise ValueError("the grid and its solution have different blocks")
            if label is None:
                foreign.omitted.add(cell)
        else:
            foreign.squares[cell] = letter
            if self._is_number(label):
                self.numbers[cell] = _number(label)
            if given := self._letter(shown):
                if letter and given.upper() != letter.upper():
                    raise Unprintable("a letter printed in the grid that is not in its solution")
                foreign.given.add(cell)
        for style in (shown.style, solved.style):
            named = (file.styles or {}).get(style) if isinstance(style, str) else style
            if isinstance(named, dict):
                self._style(cell, {name: value for name, value in named.items() if value})

    def _is_number(self, label: Label) -> bool:
        return label is not None and str(label) not in (self.file.block, str(self.file.empty), "0", "")

    def _letter(self, square: _Square) -> str:
        letter = "" if square.value is None or square.value == self.file.empty else str(square.value).strip()
        return "" if letter in self.unsolved or letter == self.file.block else letter

    def _style(self, cell: Cell, style: dict[str, Any]) -> None:
        values = {name: str(value).lstrip("#").upper() for name, value in style.items()}
        for name, value in values.items():
            if name not in HARMLESS_STYLES and value != PLAIN_STYLES.get(name):
                raise Unprintable(STYLE_NAMES.get(name, f"squares with the style “{name[:20]}”"))
        self.foreign.bars |= {bar_at(cell, side) for side in "TRBL" if side in values.get("barred", "")}
        if "shapebg" in values:
            self.foreign.circled.add(cell)
        colour = values.get("color", "FFFFFF")
        if cell in self.foreign.squares and (colour != "FFFFFF" or values.get("highlight", "FALSE") != "FALSE"):
            self.foreign.shaded.add(cell)
            if not _GREY.fullmatch(colour):
                self.colours.add(colour)


def _number(label: object) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", str(label)):
        raise Unprintable("squares labelled with something other than a number")
    return int(str(label))
