"""Has a puzzle made for each empty slot of a book, and verifies it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from msgspec.structs import replace

from generator.book.outline import Slot, check_words, portion_for
from generator.book.shortfalls import shortfalls, unusable_words
from generator.kinds.registry import KINDS, verified
from generator.planning.batch import Batch, Word
from generator.planning.cluing import chosen_rows
from generator.planning.earlier import EarlierVolumes
from generator.planning.outcome import Outcome
from generator.planning.portions import Portion
from model.art.pictures import art_of
from model.earlier import clue_uses, puzzle_mark
from model.edits.clues import with_own_wordings, with_rows_reworded
from model.entry import Entry
from model.errors import Refusal
from model.progress import Progress
from model.project import Project
from model.puzzle import Puzzle
from model.workers import Workers

Place = Slot | Puzzle[Any]
OnPuzzle = Callable[[int, Puzzle], None]  # receives each new puzzle and its index, as soon as it is final

TRIES_FOR_A_NEW_PUZZLE = 12  # a list that gives only copies so many times running has nothing more to give
# From this many on, puzzles that each hold a whole list, as a themed book's do, get a core each instead of sharing all.
FEWEST_SIDE_BY_SIDE = 6


class _Order(NamedTuple):
    """A batch, and the places of the book that it fills."""

    indices: list[int]
    portion: Portion
    batch: Batch
    is_self_contained: bool  # it takes all its words and no others, whatever the rest of the book holds


def ignore_puzzle(index: int, puzzle: Puzzle) -> None:
    """For a caller that waits for the whole book."""


def fill(
    project: Project, places: Sequence[Place], seed: str, workers: Workers, progress: Progress, on_puzzle: OnPuzzle
) -> Outcome:
    """The project with these places as its puzzles."""
    slots = {index: place for index, place in enumerate(places) if isinstance(place, Slot)}
    puzzles = {index: place for index, place in enumerate(places) if not isinstance(place, Slot)}
    kept = len(puzzles)
    project, volumes = with_rows_reworded(project), EarlierVolumes(project)
    if project.earlier:  # or one seed would retrace an earlier volume
        seed += f"/after {len(project.earlier)}"
    row_uses = Counter(word.entry for puzzle in puzzles.values() for word in puzzle.body.words)
    seen = volumes.puzzles | set(map(puzzle_mark, puzzles.values()))
    progress(0, len(slots))
    orders = _orders(project, slots, seed, volumes)
    for order, made in _make_orders(orders, puzzles.values(), workers):
        batch = order.batch
        words = {word.answer: word for word in batch.words}
        for index, puzzle in zip(order.indices, made, strict=True):
            puzzle = _without_twin(puzzle, seen, batch, puzzles.values(), workers)
            if not puzzle.body.keeps_clues:
                puzzle = _with_rotated_clues(project, puzzle, words, row_uses)
            puzzle = with_own_wordings(project, puzzle)
            if batch.words_per_puzzle == "all":
                puzzle = replace(puzzle, left_out=(*puzzle.left_out, *unusable_words(project, slots[index], puzzle)))
            puzzles[index] = verified(_labelled(puzzle, slots[index]))
            on_puzzle(index, puzzles[index])
            progress(len(puzzles) - kept, len(slots))
    project = replace(project, puzzles=tuple(puzzles[index] for index in range(len(places))))
    return Outcome(project, shortfalls(project, {i: order.portion for order in orders for i in order.indices}))


def _orders(project: Project, slots: Mapping[int, Slot], seed: str, volumes: EarlierVolumes) -> list[_Order]:
    """Words that cannot make their puzzles are refused here, before any search."""
    waiting = Counter(id(slot.section.words) for slot in slots.values())
    orders = []
    for indices in _batches(slots):
        slot = slots[indices[0]]
        portion = portion_for(project, slot)
        waiting[id(slot.section.words)] -= len(indices)
        batch = _batch(project, slot, portion, len(indices), f"{seed}/{indices[0]}", waiting[id(slot.section.words)])
        needs = KINDS[slot.kind].needs(slot.section.settings, project.book)
        batch = volumes.kept_clear_in(batch, needs)
        uses_only_its_list = not (needs.fixed_pattern or needs.list_optional)
        orders.append(_Order(indices, portion, batch, uses_only_its_list and portion.words_per_puzzle == "all"))
    return orders


def _make_orders(
    orders: Sequence[_Order], book: Collection[Puzzle], workers: Workers
) -> Iterator[tuple[_Order, Iterable[Puzzle]]]:
    """Each order with its puzzles. `book` grows as the caller takes them."""
    for is_independent, group in groupby(orders, key=lambda order: order.is_self_contained and order.batch.count == 1):
        run = list(group)
        if is_independent and len(run) >= FEWEST_SIDE_BY_SIDE:
            yield from zip(run, workers.map(_make_in_worker, [order.batch for order in run]), strict=True)
        else:
            yield from (
                (order, KINDS[order.batch.kind].make(_with_book_so_far(order.batch, book), workers)) for order in run
            )


def _make_in_worker(batch: Batch) -> list[Puzzle]:
    return list(KINDS[batch.kind].make(batch, Workers(0)))


def _batches(slots: Mapping[int, Slot]) -> list[list[int]]:
    """Puzzles of one kind that draw on the very same words are planned together."""
    batches: dict[object, list[int]] = {}
    for index, slot in slots.items():
        section = slot.section
        batches.setdefault((slot.part, slot.kind, section.name, section.level, id(section.words)), []).append(index)
    return list(batches.values())


def _batch(project: Project, slot: Slot, portion: Portion, count: int, seed: str, reserve: int) -> Batch:
    check_words(project, slot, portion)
    theme = project.theme_named(slot.section.theme)
    return Batch(
        kind=slot.kind,
        count=count,
        words=portion.words,
        grid_size=portion.grid_size,
        words_per_puzzle=portion.words_per_puzzle,
        seed=seed,
        settings=slot.section.settings,
        level=slot.section.level,
        smallest_grid=portion.smallest_grid,
        reserve=reserve,
        book=project.book,
        intro=theme.intro,
        picture=art_of(project, theme.picture),
        banned=frozenset(project.banned),
    )


def _with_book_so_far(batch: Batch, earlier: Collection[Puzzle]) -> Batch:
    """The batch, told what the book holds so far."""
    used = [word for puzzle in earlier for word in puzzle.body.words]
    uses = Counter(batch.uses)
    uses.update(word.answer for word in used)
    printed = ((word.answer, word.entry.clue) for word in used if isinstance(word.entry, Entry))
    return replace(
        batch,
        earlier=tuple(earlier),
        uses=uses,
        printed=(*batch.printed, *printed),
    )


def _without_twin(
    puzzle: Puzzle, seen: set[str], batch: Batch, earlier: Collection[Puzzle], workers: Workers
) -> Puzzle:
    """The puzzle, or another in its place if the series has its twin. Adds it to `seen`."""
    for attempt in range(TRIES_FOR_A_NEW_PUZZLE):
        if (mark := puzzle_mark(puzzle)) not in seen:
            seen.add(mark)
            return puzzle
        again = replace(_with_book_so_far(batch, earlier), count=1, seed=f"{batch.seed}/twin/{len(earlier)}/{attempt}")
        puzzle = next(KINDS[batch.kind].make(again, workers))
    raise Refusal("These words give too few different puzzles; add words, or make fewer puzzles.")


def _with_rotated_clues(
    project: Project, puzzle: Puzzle, words: Mapping[str, Word], uses: Counter[int | Entry]
) -> Puzzle:
    """A word with several rows gets the clue that the series has printed least, of those that spoil no other answer."""
    rows: dict[str, Sequence[Entry]] = {}
    for word in puzzle.body.words:
        if isinstance(word.entry, Entry):
            rows[word.answer] = [word.entry]
        else:  # the maker's own choice first
            own = [row for row in words[word.answer].entries if row.id == word.entry]
            rows[word.answer] = own + [row for row in words[word.answer].entries if row.id != word.entry]
    answers = {row.id: answer for answer, own in rows.items() for row in own}

    def times_printed(row: Entry) -> int:
        return uses[row.id] + clue_uses(project.earlier, answers[row.id], row.clue)

    chosen = chosen_rows(rows, project.spelling.language, times_printed)
    entries = [word.entry if isinstance(word.entry, Entry) else chosen[word.answer].id for word in puzzle.body.words]
    uses.update(entries)
    return replace(puzzle, body=puzzle.body.with_entries(entries))


def _labelled(puzzle: Puzzle, slot: Slot) -> Puzzle:
    section = slot.section
    if old := slot.replaces:
        puzzle = replace(puzzle, title=old.title, intro=old.intro, picture=old.picture, locked=old.locked)
    level = puzzle.level or section.level  # a kind may measure its puzzles' levels itself
    return replace(
        puzzle, part=slot.part, section=section.name, stock_section=section.is_stock, theme=section.theme, level=level
    )
