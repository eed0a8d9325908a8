"""How the puzzles are made. An option that only one kind has is declared in that kind's folder."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from model.entry import Difficulty
from model.puzzles.grid import LARGEST_GRID

Value = str | int | bool | None
Effort = Literal["quick", "normal", "thorough"]
SideLength = Annotated[int, Meta(ge=3, le=LARGEST_GRID)]
GridSize = SideLength | Literal["auto"]
WordCount = Annotated[int, Meta(ge=2, le=400)] | Literal["max", "all"]
Standard = Literal["standard"]  # nothing was asked for, so the kind and the list decide

WHOLE_BOOK_SETTINGS = frozenset({"keep_accents", "seed"})  # a part cannot differ in these


class PuzzleSettings(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Annotated[
        str, Meta(max_length=200, title="Kind of puzzle", description="Several, between commas, take turns.")
    ] = "freeform"
    puzzles: Annotated[int, Meta(ge=1, le=1000, title="Number of puzzles", description="How many to make.")] = 20
    grid_size: Annotated[
        Standard | GridSize,
        Meta(title="Grid size", description="Squares a side; auto is the smallest that holds the words."),
    ] = "standard"
    words_per_puzzle: Annotated[
        Standard | WordCount,
        Meta(title="Words per puzzle", description="max is as many as fit; all is the whole list or section in each."),
    ] = "standard"
    effort: Annotated[Effort, Meta(title="Effort", description="A longer search finds more crossings.")] = "normal"
    sections: Annotated[
        Literal["none", "category", "difficulty"],
        Meta(title="Sections", description="Divide the book by a column of the word list."),
    ] = "none"
    mix: Annotated[
        Literal["none", "turn", "section"],
        Meta(title="Mix in word searches", description="Every second puzzle or section is a word search."),
    ] = "none"
    search_difficulty: Annotated[
        Standard | Difficulty,
        Meta(
            title="Word search level", description="easy runs across and down, medium adds diagonals, hard all eight."
        ),
    ] = "standard"
    keep_accents: Annotated[
        bool, Meta(title="Keep accents", description="Put Ñ and Ö in the grid as they are, not as N and O.")
    ] = False
    bank: Annotated[
        bool, Meta(title="Use the clue bank", description="Fill British and American grids from the built-in words.")
    ] = True
    seed: Annotated[
        Annotated[int, Meta(ge=0, le=2**63 - 1)] | None,
        Meta(title="Seed", description="The same words, settings and seed give the same book. Random if not given."),
    ] = None
    per_theme: Annotated[
        int,
        Meta(ge=0, le=50, title="Puzzles per theme", description="For each category; the number of puzzles follows."),
    ] = 0
    level: Annotated[
        Standard | Difficulty | Literal["rising"],
        Meta(title="Level", description="Printed with each puzzle; rising goes from easy to hard."),
    ] = "standard"
    grid_height: Annotated[
        Literal["square"] | SideLength, Meta(title="Grid height", description="Rows, for a grid that is not square.")
    ] = "square"
    options: dict[str, Value] = {}  # by name, the kinds' own options that the user has set

    @property
    def kinds(self) -> list[str]:
        return self.kind.split(",")

    def overridden(self, values: Mapping[str, Value]) -> Self:
        """A copy with these checked values, each a shared setting or else a kind's option."""
        shared = {name: value for name, value in values.items() if name in self.__struct_fields__}
        options = {name: value for name, value in values.items() if name not in shared}
        return replace(self, **shared, options=self.options | options) if values else self

    def __hash__(self) -> int:
        return hash(msgspec.json.encode(self, order="sorted"))  # the options are a dict, which has no hash
