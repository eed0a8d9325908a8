"""Changes to a freeform grid, one word at a time. Each gives a verified puzzle, or refuses and says why.

A place is given in the rows and columns of the puzzle as it stands, and may lie outside it: the grid grows up to the
set size, and is trimmed afterwards.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache, partial

from msgspec import Struct
from msgspec.structs import replace

from generator.kinds.freeform.clues_in_grid import CluesInGrid
from generator.kinds.freeform.openings import Board, faults_of, pieces, trimmed
from generator.planning.batch import Word
from generator.planning.needs import Needs, largest_grid, rules_for
from generator.planning.sections import Section, section_for, sections_to_remake
from model.entry import Entry
from model.errors import Refusal
from model.part import Part
from model.project import Project
from model.puzzle import LeftOut, Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Cell, Placement
from model.settings.puzzles import PuzzleSettings
from model.text.phrasing import listed
from model.words.answers import answer_of
from model.words.screening import WordRules, problem_of, warning_of

NEEDS = Needs(clues=True, takes_height=True)


class Fit(Struct, frozen=True):
    """A word of the list, at a place where it may go."""

    placement: Placement
    crossings: int
    uses: int  # in the book so far


def without_word(project: Project, index: int, word: Placement, with_dependants: bool = False) -> Puzzle[Crossword]:
    """Its dependants are the fewest other words that cannot stay without it. They go only if that is asked for."""
    board = _board(project, index, word)
    core = set(board.core())
    if len(core) < 2:
        raise Refusal("A crossword needs at least two words that cross; swap this one, or delete the puzzle.")
    names = listed([placement.answer for placement in board.placements if placement not in core], most=4)
    if names and not with_dependants:
        harm = "the words that cross it would touch" if board.has_strays else "the grid would be in pieces"
        raise Refusal(f"Without {word.answer}, {harm}. Swap it, or press Remove again to take out {names} too.")
    changed = trimmed(project.puzzles[index], [placement for placement in board.placements if placement in core])
    _check_one_solution(project, index, changed.body.placements, f"Without {word.answer}")
    return changed


def with_word(project: Project, index: int, word: Placement, instead_of: Placement | None = None) -> Puzzle[Crossword]:
    """Adds a word; or, in place of another or of itself, swaps or moves one."""
    puzzle, board = project.puzzles[index], _board(project, index, instead_of)
    changed = trimmed(puzzle, [*board.placements, word])
    width, height = board.largest
    if changed.body.width > width or changed.body.height > height:
        raise Refusal(f"There {word.answer} would make the grid larger than {width} × {height}.")
    if faults_of(changed.body.placements):
        raise Refusal(_why_not(board, word))
    _check_one_solution(project, index, changed.body.placements, f"With {word.answer} there")
    return replace(changed, left_out=tuple(left for left in puzzle.left_out if left.answer != word.answer))


def other_places(project: Project, index: int, word: Placement) -> list[Placement]:
    """Where a word of the puzzle may move to, with the most crossings first."""
    board = _board(project, index, word)
    places = (replace(place, entry=word.entry) for place in board.places(word.answer, 0))
    if not (others := [place for place in places if place != word]):
        return []
    clues = CluesInGrid(project, project.puzzles[index].body.placements)
    sound = (place for place in others if not clues.newly_swapping([*board.placements, place]))
    return sorted(sound, key=board.crossings, reverse=True)


def fitting_words(
    project: Project, index: int, through: Cell | None = None, instead_of: Placement | None = None
) -> list[Fit]:
    """The words that fit through a square, in place of a word, or anywhere; each at its best place, best first.

    One that would spoil another answer is offered only if the puzzle is meant to hold it.
    """
    fits = partial(_fits, project, project.puzzles[index], _board(project, index, instead_of))
    if instead_of is None:
        return _best(fits([through] if through else []))
    in_its_place = (fit for fit in fits(instead_of.cells) if fit.placement.direction is instead_of.direction)
    return _best(in_its_place) or _best(fits([]))  # a well-crossed word often has no stand-in at its own place


def mend(project: Project, index: int) -> Puzzle[Crossword] | None:
    """Respelled words go back in and deleted ones give way to others, moving as little else as possible.

    A few words that then find no place are left out, if that is better than a new layout; otherwise None.
    """
    puzzle = project.puzzles[index]
    board, homeless = _with_most(*_without_outdated(project, index))
    if homeless and not _can_spare(project, puzzle, homeless):
        return None
    for word in homeless:
        wanting = len(board.placements) < len(puzzle.body.placements)
        if wanting and (place := _substitute(project, puzzle, board, word, homeless)):
            board = Board([*board.placements, place], board.largest)
    if len(board.placements) < 2 or faults_of(board.placements):
        return None
    if CluesInGrid(project, board.placements).swapping(board.placements):
        return None
    lost = (LeftOut(word.answer, "list_changed") for word in homeless)
    return replace(trimmed(puzzle, board.placements), left_out=(*puzzle.left_out, *lost))


def _without_outdated(project: Project, index: int) -> tuple[Board, list[Placement]]:
    """And the words that wait for a place: those respelled, and those that were cut off."""
    puzzle, board = project.puzzles[index], _board(project, index)
    outdated = project.outdated(puzzle)
    waiting: list[Placement] = []
    for old in outdated:
        waiting = [word for word in waiting if word is not old]
        rest = Board([placement for placement in board.placements if placement is not old], board.largest)
        new = _respelled(project, puzzle, old)
        if new and any(word.answer == new.answer and word not in outdated for word in [*rest.placements, *waiting]):
            new = None
        place = _nearest(rest, new) if new else None
        if new and not place:
            waiting.append(new)
        if not place and (not new or faults_of(rest.placements)):
            place = _substitute(project, puzzle, rest, old, waiting)
        board = Board([*rest.placements, place] if place else rest.core(), board.largest)
        waiting += [word for word in rest.placements if word not in board.placements]
    return board, waiting


def _can_spare(project: Project, puzzle: Puzzle[Crossword], words: Sequence[Placement]) -> bool:
    """The layout matters more than a few words if it is locked, or if they were just some of many to choose from."""
    entries = filter(None, map(project.entry_of, words))
    if len(words) * 3 > len(puzzle.body.placements) or any(entry.must_use for entry in entries):
        return False
    return puzzle.locked or len(_words_for(project, puzzle)) >= 2 * len(puzzle.body.placements)


def _board(project: Project, index: int, lifted: Placement | None = None) -> Board:
    puzzle = project.puzzles[index]
    if puzzle.kind != "freeform" or puzzle.source == "imported":
        raise Refusal("Only a freeform grid can be changed by hand.")
    width, height = largest_grid(project.settings_of(project.part_of(puzzle)), NEEDS)
    largest = max(width, puzzle.body.width), max(height, puzzle.body.height)
    return Board([placement for placement in puzzle.body.placements if placement != lifted], largest)


def _check_one_solution(project: Project, index: int, placements: Sequence[Placement], change: str) -> None:
    if swapping := CluesInGrid(project, project.puzzles[index].body.placements).newly_swapping(placements):
        raise Refusal(f"{change}, {listed(swapping)} could trade places; first give them different clues.")


def _why_not(board: Board, word: Placement) -> str:
    if any(placement.answer == word.answer for placement in board.placements):
        return f"{word.answer} is already in this puzzle."
    for cell, letter in zip(word.cells, word.answer, strict=True):
        if board.letters.get(cell, letter) != letter:
            return f"There the {letter} of {word.answer} would land on the letter {board.letters[cell]}."
    if not board.crossings(word):
        return f"There {word.answer} would not cross any other word."
    if len(pieces([*board.placements, word])) > 1:
        return f"With {word.answer} there, the grid would be in separate pieces."
    return f"With {word.answer} there, letters would touch and spell something with no clue."


def _rules(project: Project, puzzle: Puzzle) -> WordRules:
    return rules_for(project.settings_of(project.part_of(puzzle)), NEEDS)


@lru_cache(maxsize=1)
def _sections(entries: tuple[Entry, ...], settings: PuzzleSettings, categories: tuple[str, ...]) -> tuple[Section, ...]:
    """Cached, since a repair asks once for each puzzle."""
    return sections_to_remake(Project(entries, settings=settings), Part(1, categories=categories), NEEDS)


def _words_for(project: Project, puzzle: Puzzle) -> tuple[Word, ...]:
    part = project.part_of(puzzle)
    return section_for(puzzle, _sections(project.entries, project.settings_of(part), part.categories)).words


def _fits(project: Project, puzzle: Puzzle[Crossword], board: Board, spot: Collection[Cell]) -> Iterator[Fit]:
    placed = {placement.answer for placement in [*puzzle.body.placements, *board.placements]}
    words = {word.answer: word for word in _words_for(project, puzzle) if word.answer not in placed}
    clues = CluesInGrid(project, board.placements, words)
    owed = {word.answer for word in puzzle.left_out}

    @cache
    def row_for(answer: str) -> Entry | None:
        harmless = (row for row in words[answer].entries if not clues.would_spoil(answer, row.clue))
        return next(harmless, words[answer].entries[0] if answer in owed else None)

    uses = Counter(placement.answer for placement in project.used_words())
    by_length: dict[int, list[str]] = {}
    for answer in words:
        by_length.setdefault(len(answer), []).append(answer)
    lines = {length: "\n".join(answers) for length, answers in by_length.items()}
    for opening in board.openings(list(lines)):
        if not spot or any(cell in spot for cell in opening.holding(opening.pattern, 0).cells):
            for answer in re.findall(f"(?m)^{opening.pattern}$", lines[len(opening.pattern)]):
                if row := row_for(answer):
                    place = opening.holding(answer, row.id)
                    if answer not in owed or not clues.newly_swapping([*board.placements, place]):
                        yield Fit(place, opening.crossings, uses[answer])


def _best(fits: Iterator[Fit]) -> list[Fit]:
    best: dict[str, Fit] = {}
    for fit in sorted(fits, key=lambda fit: (fit.uses, -fit.crossings, fit.placement.answer)):
        best.setdefault(fit.placement.answer, fit)
    return list(best.values())


def _respelled(project: Project, puzzle: Puzzle, old: Placement) -> Placement | None:
    """None if the row is gone, or can no longer go in a crossword."""
    entry = project.entry_of(old)
    if entry is None or problem_of(entry, _rules(project, puzzle)):
        return None
    return replace(old, answer=answer_of(entry.word, project.spelling))


def _nearest(board: Board, word: Placement) -> Placement | None:
    was = set(word.cells)
    places = (replace(place, entry=word.entry) for place in board.places(word.answer, 0))
    return max(places, key=lambda place: (len(was.intersection(place.cells)), board.crossings(place)), default=None)


def _substitute(
    project: Project, puzzle: Puzzle[Crossword], board: Board, old: Placement, waiting: Sequence[Placement]
) -> Placement | None:
    """A word used elsewhere in the book is taken only where the grid would otherwise come apart."""
    entries = {placement.entry for placement in [*puzzle.body.placements, *waiting]}
    answers = {placement.answer for placement in waiting}
    found = _best(_fits(project, puzzle, board, ()))
    fits = [fit for fit in found if fit.placement.entry not in entries and fit.placement.answer not in answers]
    fits.sort(key=lambda fit: (fit.uses, set(old.cells).isdisjoint(fit.placement.cells)))
    clues = CluesInGrid(project, [*board.placements, *waiting], [fit.placement.answer for fit in fits])
    fit = next((fit for fit in fits if _is_blameless(project, puzzle, fit.placement, clues)), None)
    return fit.placement if fit and (not fit.uses or faults_of(board.placements)) else None


def _is_blameless(project: Project, puzzle: Puzzle, word: Placement, clues: CluesInGrid) -> bool:
    """A word that the user did not pick must not bring a warning with it."""
    entry = project.entry_of(word)
    if entry is None or clues.would_spoil(word.answer, entry.clue):
        return False
    return not warning_of(entry, _rules(project, puzzle), frozenset())


def _with_most(board: Board, waiting: Sequence[Placement]) -> tuple[Board, list[Placement]]:
    """And the words that find no place."""
    left = list(waiting)
    while found := next(((word, place) for word in left if (place := _nearest(board, word))), None):
        left.remove(found[0])
        board = Board([*board.placements, found[1]], board.largest)
    return board, left
