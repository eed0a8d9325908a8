"""How the grids are made."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from model.entry import Difficulty
from model.puzzle import LARGEST_GRID, Kind

Effort = Literal["quick", "normal", "thorough"]
GridSize = Annotated[int, Meta(ge=3, le=LARGEST_GRID)] | Literal["auto"]
WordCount = Annotated[int, Meta(ge=2, le=400)] | Literal["max", "all"]


class PuzzleSettings(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Annotated[
        Kind,
        Meta(title="Kind of puzzle", description="British and American grids are filled from the built-in bank."),
    ] = "freeform"
    puzzles: Annotated[int, Meta(ge=1, le=1000, title="Number of puzzles", description="How many to make.")] = 20
    grid_size: Annotated[
        GridSize, Meta(title="Grid size", description="Squares a side; auto is the smallest that holds the words.")
    ] = 13
    words_per_puzzle: Annotated[
        WordCount,
        Meta(title="Words per puzzle", description="max is as many as fit; all is the whole list or section in each."),
    ] = 20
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
        Difficulty,
        Meta(
            title="Word search level", description="easy runs across and down, medium adds diagonals, hard all eight."
        ),
    ] = "medium"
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

    @property
    def longest_answer(self) -> int:
        return LARGEST_GRID if self.grid_size == "auto" else self.grid_size

    @property
    def needs_clues(self) -> bool:
        return self.kind != "wordsearch"

    @property
    def is_symmetric(self) -> bool:
        return self.kind in ("british", "american")
