"""How the puzzles are made. An option that only one kind has is declared in that kind's folder."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from model.entry import Difficulty
from model.language.conventions import AUTOMATIC, DEFAULT, is_english
from model.limits import LARGEST_GRID
from model.settings.fill_list import FillList
from model.words.answers import Spelling

Value = str | int | bool | None
Effort = Literal["quick", "normal", "thorough"]
SideLength = Annotated[int, Meta(ge=3, le=LARGEST_GRID)]
GridSize = SideLength | Literal["auto"]
WordCount = Annotated[int, Meta(ge=2, le=400)] | Literal["max", "all"]
Standard = Literal["standard"]  # nothing was asked for, so the kind and the list decide

SPELLING_SETTINGS = frozenset({"language", "answer_language", "keep_accents"})
WHOLE_BOOK_SETTINGS = frozenset({*SPELLING_SETTINGS, "seed"})  # a part cannot differ in these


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
        Meta(title="Word directions", description="easy runs across and down, medium adds diagonals, hard all eight."),
    ] = "standard"
    keep_accents: Annotated[
        bool,
        Meta(title="Keep accents", description="Put É and Ö in the grid as they are, in any language."),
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
    language: Annotated[
        str, Meta(title="Language", description="Of everything printed; auto works it out from the word list.")
    ] = AUTOMATIC
    answer_language: Annotated[
        str, Meta(title="Language of the answers", description="If it is not the book's, as in a vocabulary book.")
    ] = AUTOMATIC
    # What auto stands for. They are stored, so that an edit of the list cannot change a finished book's language.
    found_language: str = DEFAULT
    found_answer_language: str = DEFAULT
    fill_lists: tuple[FillList, ...] = ()
    least_score: Annotated[
        int, Meta(ge=0, le=1000, title="Least score", description="Leave out the fill lists' words that score less.")
    ] = 1

    @property
    def language_code(self) -> str:
        return self.found_language if self.language == AUTOMATIC else self.language

    @property
    def spelling(self) -> Spelling:
        chosen = (code for code in (self.answer_language, self.language) if code != AUTOMATIC)
        return Spelling(next(chosen, self.found_answer_language), self.keep_accents)

    @property
    def is_english(self) -> bool:
        """Whether the book may hold the English words, clues and quotations that come with Gridpress."""
        return is_english(self.language_code) and is_english(self.spelling.language)

    @property
    def uses_bank(self) -> bool:
        return self.bank and self.is_english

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
