"""Runs a search for the window in a process that keeps the words in memory, a short turn at a time.

Between turns the window may start another search, so a keystroke never waits long for its word list.
"""

import time
from collections.abc import Callable, Collection, Iterator
from functools import cache
from random import Random

from msgspec import Struct

from generator.autofill.slots import Slot
from generator.kinds.construct import filling
from generator.kinds.construct.advice import Adviser, Idle, News, WordList
from generator.kinds.construct.blocks import suggest_blocks
from generator.kinds.construct.cluing import clued
from generator.kinds.construct.supply import Supply
from generator.kinds.construct.verdict import Verdict
from model.project import Project
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Cell

TURN_SECONDS = 0.02  # a keystroke may wait this long; shorter turns keep the window busy with their news


class Done(Struct, frozen=True):
    """The end of a search that was to change the grid."""

    result: Crossword | Verdict


Search = Callable[[Adviser], Iterator[News | Done]]


class Turn(Struct, frozen=True):
    book: str  # names one puzzle of one book, with the words and settings that it has now
    ticket: int  # names the search
    search: Search
    first_seen: str = ""
    setup: tuple[Project, int] | None = None  # the book and the puzzle's index; sent only when it is asked for


class _Memory:
    book, ticket = "", 0
    adviser: Adviser
    news: Iterator[News | Done]


_memory = cache(_Memory)


def take_turn(turn: Turn) -> list[News | Done] | None:
    """What has been found in this turn. None asks for the turn again, with its setup."""
    memory = _memory()
    if memory.book != turn.book:
        if turn.setup is None:
            return None
        project, index = turn.setup
        memory.adviser = Adviser(Supply(project, project.puzzles[index]))
        memory.book, memory.ticket = turn.book, 0
    if memory.ticket != turn.ticket:
        memory.ticket, memory.news = turn.ticket, turn.search(memory.adviser)
    memory.adviser.first_seen = turn.first_seen
    found, end = list[News | Done](), time.monotonic() + TURN_SECONDS
    for news in memory.news:
        if news:
            found.append(news)
        if isinstance(news, WordList | Idle | Done) or time.monotonic() > end:
            return found
    return [*found, Idle()]


def advise(grid: Crossword, slot: Slot | None, take_tightest: bool, adviser: Adviser) -> Iterator[News]:
    return adviser.advice(grid, slot, take_tightest)


def fill_rest(grid: Crossword, seed: str, adviser: Adviser) -> Iterator[Done | None]:
    result = yield from filling.fill_rest(adviser.supply, grid, seed, filling.PATIENCE["normal"], adviser.fills)
    if isinstance(result, Verdict):
        adviser.verdicts = {grid: result}  # the search was longer than the adviser's own
    yield Done(result)


def refill(
    cells: Collection[Cell], unwanted: str, grid: Crossword, seed: str, adviser: Adviser
) -> Iterator[Done | None]:
    yield Done((yield from filling.refill(adviser.supply, grid, cells, unwanted, seed, filling.PATIENCE["quick"])))


def find_blocks(grid: Crossword, seed: str, adviser: Adviser) -> Iterator[Done | None]:
    yield Done((yield from suggest_blocks(adviser.supply, grid, seed, adviser.fills)))


def pick_clues(grid: Crossword, seed: str, adviser: Adviser) -> Iterator[Done]:
    yield Done(clued(adviser.supply, grid, Random(seed))[0])
