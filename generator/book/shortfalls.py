"""Tells the user where new puzzles fall short of what was asked."""

from collections.abc import Iterable, Iterator, Mapping

from generator.kinds.registry import KINDS, reason_for
from generator.planning.portions import Portion
from model.phrasing import listed
from model.project import Project


def shortfalls(project: Project, made: Mapping[int, Portion]) -> tuple[str, ...]:
    """`made` gives what each new puzzle was made from, by its index."""
    made = dict(sorted(made.items()))
    return (*_fewer_words(project, made), *_left_out(project, made))


def _fewer_words(project: Project, made: Mapping[int, Portion]) -> Iterator[str]:
    short = []
    for index, portion in made.items():
        puzzle = project.puzzles[index]
        if "words_per_puzzle" in KINDS[puzzle.kind].made_by and isinstance(portion.words_per_puzzle, int):
            placed, asked = len(puzzle.body.words), portion.words_in_each
            if placed < asked:
                short.append(f"puzzle {index + 1} ({placed} of {asked})")
    if short:
        yield f"Fewer words than asked fit in {listed(short)}; a larger grid holds more."


def _left_out(project: Project, made: Iterable[int]) -> Iterator[str]:
    answers_by_cause: dict[str, dict[str, None]] = {}
    for puzzle in (project.puzzles[index] for index in made):
        for word in puzzle.left_out:
            answers_by_cause.setdefault(" ".join(reason_for(puzzle, word)), {})[word.answer] = None
    for cause, answers in answers_by_cause.items():
        yield f"Could not place {listed(list(answers), most=30)}: {cause}"
