"""How a book names its place in a series, and what it leaves for later volumes to remember."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from model.earlier import EarlierVolume, clue_mark, puzzle_mark
from model.entry import Entry
from model.project import Project

VOLUME_NUMBER = re.compile(
    r"(?P<word>(?:\b(?:vol(?:umen?)?|book|no|band|tome|tomo|deel|libro|livre|livro)\b\.?|#)\s*)(?P<number>\d{1,3})\b",
    re.IGNORECASE,
)


def volume_name(project: Project) -> str:
    """'Volume 2', or nothing for a book that has no number."""
    return project.language.say("Volume {number}", number=project.book.volume) if project.book.volume else ""


def series_line(project: Project) -> str:
    """'Sunday Puzzles · Volume 2', or whichever of the two the book has. A title is not said twice."""
    series = project.book.series.strip()
    is_title = series.casefold() == project.book.title.strip().casefold()
    return " · ".join(filter(None, ("" if is_title else series, volume_name(project))))


def other_titles(project: Project) -> list[str]:
    """For the page "Also in this series": the earlier volumes, unless the user has typed the list."""
    if typed := [line.strip() for line in project.book.series_titles.splitlines() if line.strip()]:
        return typed
    return list(dict.fromkeys(_full_title(project, volume) for volume in project.earlier if volume.volume))


def _full_title(project: Project, volume: EarlierVolume) -> str:
    title = ": ".join(filter(None, (volume.title.strip(), volume.subtitle.strip())))
    if any(int(match["number"]) == volume.volume for match in VOLUME_NUMBER.finditer(title)):
        return title
    return " · ".join(filter(None, (title, project.language.say("Volume {number}", number=volume.volume))))


def renumbered(text: str, old: int, new: int) -> str:
    """'Sunday Crosswords, Book 1' as the next volume has it."""
    return VOLUME_NUMBER.sub(lambda match: f"{match['word']}{new}" if int(match["number"]) == old else match[0], text)


def as_earlier_volume(project: Project) -> EarlierVolume:
    """This book, as a later volume remembers it."""
    marks: dict[str, list[str]] = {}
    themes = [name for puzzle in project.puzzles for name in (puzzle.theme, puzzle.body.own_title)]
    for word in project.used_words():
        entry = project.entry_of(word) or Entry(0, word.answer)
        marks.setdefault(word.answer, []).append(clue_mark(entry.clue))
        if entry.origin == "library":
            themes.append(entry.category)
    return EarlierVolume(
        project.book.title,
        project.book.subtitle,
        project.book.volume,
        puzzles=tuple(map(puzzle_mark, project.puzzles)),
        themes=tuple(filter(None, dict.fromkeys(themes))),
        answers={answer: " ".join(marks[answer]) for answer in sorted(marks)},
    )


def series_of(books: Sequence[Project], known: Sequence[EarlierVolume] = ()) -> tuple[EarlierVolume, ...]:
    """These books, those that they remember and those already `known`: each once, and in order.

    Books with no number fill the gaps in the numbering. Any left over are not of the series, and stay without one.
    """
    volumes: list[EarlierVolume] = []
    for volume in (*known, *(each for book in books for each in book.earlier), *map(as_earlier_volume, books)):
        if place := [index for index, other in enumerate(volumes) if other.is_same_book(volume)]:
            volumes[place[0]] = replace(volume, volume=volume.volume or volumes[place[0]].volume)
        else:
            volumes.append(volume)
    taken = {volume.volume for volume in volumes}
    free = (number for number in range(1, 1 + (max(taken, default=0) or len(volumes))) if number not in taken)
    numbered = (volume if volume.volume else replace(volume, volume=next(free, 0)) for volume in volumes)
    return tuple(sorted(numbered, key=lambda volume: volume.volume))
