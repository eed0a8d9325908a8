"""Tells the user where new puzzles fall short of what was asked."""

from collections.abc import Iterator, Mapping

from generator.planning.sections import Section
from model.phrasing import listed
from model.project import Project


def shortfalls(project: Project, made: Mapping[int, Section]) -> tuple[str, ...]:
    """`made` gives the section of each new puzzle, by its index."""
    return (*_fewer_words(project, made), *_left_out(project, made))


def _fewer_words(project: Project, made: Mapping[int, Section]) -> Iterator[str]:
    short = []
    for index, section in made.items():
        puzzle, asked = project.puzzles[index], section.words_per_puzzle
        if puzzle.kind in ("freeform", "wordsearch") and isinstance(asked, int):
            asked = min(asked, len(section.words))
            if len(puzzle.placements) < asked:
                short.append(f"puzzle {index + 1} ({len(puzzle.placements)} of {asked})")
    if short:
        yield f"Fewer words than asked fit in {listed(short)}; a larger grid holds more."


def _left_out(project: Project, made: Mapping[int, Section]) -> Iterator[str]:
    answers_by_cause: dict[str, dict[str, None]] = {}
    for index in made:
        for word in project.puzzles[index].left_out:
            answers_by_cause.setdefault(f"{word.reason} {word.remedy}", {})[word.answer] = None
    for cause, answers in answers_by_cause.items():
        yield f"Could not place {listed(list(answers), most=30)}: {cause}"
