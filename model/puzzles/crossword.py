"""The body of every kind of crossword. Squares with no letter are blocks, unless they are omitted."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import ClassVar, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from model.entry import Entry
from model.language import phrase
from model.puzzles.ambiguity import interchangeable
from model.puzzles.grid import Bar, Cell, Direction, Grid, Placement, runs

BLANK = "_"  # in an answer: a square of a hand-built grid that has no letter yet

Symmetry = Literal["turn", "mirror", "none"]  # the blocks are the same after a half turn, or from left to right


def bar_at(cell: Cell, side: str) -> Bar:
    """The bar at the top, right, bottom or left of a square, by that side's initial."""
    down, across = {"T": (-1, 0), "R": (0, 1), "B": (1, 0), "L": (0, -1)}[side]
    neighbour = (cell[0] + down, cell[1] + across)
    return min(cell, neighbour), max(cell, neighbour)


class CrosswordTheme(Struct, frozen=True, forbid_unknown_fields=True):
    """What ties a grid's long answers together."""

    title: str
    idea: str  # a sentence, printed beside the solution
    answers: tuple[str, ...]


class Construction(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a grid that is built by hand remembers, besides its words."""

    symmetry: Symmetry = "turn"
    pinned: tuple[str, ...] = ()  # answers that no refill replaces
    strays: tuple[tuple[int, int, str], ...] = ()  # the row, column and letter of each white square that is in no word
    spare: tuple[tuple[str, int | Entry], ...] = ()  # answers that have left the grid, with the clues that they had


class Crossword(Grid, frozen=True):
    theme: CrosswordTheme | None = None
    circled: tuple[Cell, ...] = ()
    shaded: tuple[Cell, ...] = ()
    construction: Construction | None = None  # only with this may answers hold BLANK
    # The rest come only from puzzle files.
    given: tuple[Cell, ...] = ()  # printed with their letters
    omitted: tuple[Cell, ...] = ()  # bare paper, not blocks
    bars: tuple[Bar, ...] = ()
    # The row, column and content of each square that holds several letters, a digit or a symbol. An answer has
    # only the first character of it, so that it still has one for each square.
    rebus: tuple[tuple[int, int, str], ...] = ()
    # For each answer that fills several placements, their indices. The first holds the entry of the whole answer, as
    # does any other that has no clue of its own.
    links: tuple[tuple[int, ...], ...] = ()

    book_title: ClassVar[str] = phrase("Crossword Puzzles")
    needs_clues: ClassVar[bool] = True

    @property
    def own_title(self) -> str:
        return self.theme.title if self.theme else ""

    @property
    def symmetry(self) -> Symmetry:
        return self.construction.symmetry if self.construction else "turn"

    def partner_of(self, cell: Cell) -> Cell:
        """The square that the symmetry makes a block together with this one."""
        row = self.height - 1 - cell[0] if self.symmetry == "turn" else cell[0]
        return cell if self.symmetry == "none" else (row, self.width - 1 - cell[1])

    def with_own_symmetry(self) -> "Crossword":
        """Set to keep whichever symmetry its blocks have."""
        white, construction = self.letters(), self.construction or Construction()
        choices = (replace(self, construction=replace(construction, symmetry=each)) for each in get_args(Symmetry))
        return next(grid for grid in (self, *choices) if all(grid.partner_of(cell) in white for cell in white))

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def letters(self) -> dict[Cell, str]:
        strays = self.construction.strays if self.construction else ()
        return {(row, column): letter for row, column, letter in strays} | Grid.letters(self)

    def solution(self) -> dict[Cell, str]:
        """As `letters`, with each rebus square in full."""
        return self.letters() | {(row, column): content for row, column, content in self.rebus}

    def runs(self, letters: Mapping[Cell, str]) -> list[tuple[Cell, Direction, str]]:
        """The answers that these letters make between the blocks and the bars, Across first."""
        bars = frozenset(self.bars)
        return [*runs(letters, Direction.ACROSS, bars), *runs(letters, Direction.DOWN, bars)]

    def holders_of_clue(self, word: int) -> list[int]:
        parts = next((link for link in self.links if link[0] == word), (word,))
        return [part for part in parts if self.placements[part].entry == self.placements[word].entry]

    def is_word(self, placement: Placement) -> bool:
        if placement.answer.isalpha():
            return True
        rebus = {(row, column) for row, column, _ in self.rebus}
        return all(
            each.isalpha() or cell in rebus for cell, each in zip(placement.cells, placement.answer, strict=True)
        )

    @property
    def loops(self) -> int:
        """The crossings beyond those that merely hold the grid together."""
        return self.crossings - len(self.placements) + 1

    def interchangeable(self, clues: Mapping[str, str]) -> list[str]:
        return interchangeable(self.placements, clues)

    def contradictions(self) -> list[str]:
        if not all(map(self.holds, (*self.circled, *self.shaded))):
            return ["A circled or shaded square lies outside the grid."]
        if found := list(self._misplaced_extras()):
            return found
        if self.construction:
            return self._contradictions_while_built(self.construction)
        return Grid.contradictions(self) or list(self._unmatched_runs())

    def _misplaced_extras(self) -> Iterator[str]:
        if not (self.given or self.omitted or self.bars or self.rebus or self.links):
            return
        letters = self.letters()
        if not letters.keys() >= set(self.given):
            yield "A given letter is in no word."
        if not all(self.holds(cell) and cell not in letters for cell in self.omitted):
            yield "An omitted square is in a word, or lies outside the grid."
        if not all(bar[0] in letters and bar in (bar_at(bar[0], "R"), bar_at(bar[0], "B")) for bar in self.bars):
            yield "A bar does not lie between two squares."
        if not all(letters.get((row, column)) == content[:1] for row, column, content in self.rebus):
            yield "A rebus square disagrees with the letters in the grid."
        if not all(1 < len(link) == len(set(link) & set(range(len(self.placements)))) for link in self.links):
            yield "A linked answer has a part that is not in the grid."

    def _contradictions_while_built(self, construction: Construction) -> list[str]:
        if not all(self.holds((row, column)) and len(letter) == 1 for row, column, letter in construction.strays):
            return ["A square that is in no word lies outside the grid, or does not hold one letter."]
        lettered = tuple(replace(word, answer=word.answer.replace(BLANK, "X")) for word in self.placements)
        return Grid.contradictions(replace(self, placements=lettered)) or list(self._unmatched_runs())

    def _unmatched_runs(self) -> Iterator[str]:
        read = Counter(self.runs(self.letters()))
        placed = Counter(((p.row, p.column), p.direction, p.answer) for p in self.placements)
        yield from (f"The letters {text} stand together but have no clue." for _, _, text in read - placed)
        yield from (f"{text} does not have a slot of its own." for _, _, text in placed - read)
