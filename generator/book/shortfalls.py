"""Tells the user where new puzzles fall short of what was asked."""

from collections.abc import Iterable, Iterator, Mapping

from generator.book.outline import Slot, needs_of
from generator.kinds.registry import KINDS, reason_for
from generator.planning.portions import LONGEST_WHOLE_LIST, Portion
from generator.planning.sections import screen_part
from model.project import Project
from model.puzzle import LeftOut, Puzzle
from model.text.phrasing import listed
from model.theme import theme_key
from model.words.answers import answer_of

MOST_NAMED = 100  # words in one note; the puzzles themselves name them all
CROWDED = 35  # percent; answers with as many letters as this share of the squares are short of room


def unusable_words(project: Project, slot: Slot, puzzle: Puzzle) -> list[LeftOut]:
    """For a puzzle that is to hold a whole list or theme: the words of it whose rows cannot be used."""
    part = next((part for part in project.parts if part.id == slot.part), None)
    section = slot.section
    if part is None or (section.settings.sections != "none" and not section.theme):
        return []
    unusable = screen_part(project, part, needs_of(project, part)).unusable
    rows = (row for row, problem in unusable if problem.kind not in ("no word", "repeat"))
    own = (row for row in rows if not section.theme or theme_key(row.category) == theme_key(section.theme))
    answers = dict.fromkeys(answer_of(row.word, project.spelling) for row in own)
    accounted = {word.answer for word in puzzle.body.words} | {word.answer for word in puzzle.left_out}
    missing = [LeftOut(answer, "unusable_row") for answer in answers if answer not in accounted]
    return missing if len(missing) <= LONGEST_WHOLE_LIST else []  # more are a list in the making, not an oversight


def shortfalls(project: Project, made: Mapping[int, Portion]) -> tuple[str, ...]:
    """`made` gives what each new puzzle was made from, by its index."""
    made = dict(sorted(made.items()))
    return (*_fewer_words(project, made), *_left_out(project, made))


def _fewer_words(project: Project, made: Mapping[int, Portion]) -> Iterator[str]:
    crowded: list[str] = []
    roomy: list[str] = []
    for index, portion in made.items():
        puzzle = project.puzzles[index]
        if "words_per_puzzle" in KINDS[puzzle.kind].made_by and isinstance(portion.words_per_puzzle, int):
            placed, asked = len(puzzle.body.words), portion.words_in_each
            explained = sum(word.reason != "no_room" for word in puzzle.left_out)
            # A theme that is shared out among its puzzles may not divide evenly.
            is_share = puzzle.theme and project.settings_of(project.part_of(puzzle)).words_per_puzzle == "standard"
            if placed and placed + explained < asked - bool(is_share):
                (crowded if _is_crowded(puzzle, portion) else roomy).append(f"puzzle {index + 1} ({placed} of {asked})")
    if crowded:
        yield f"Fewer words than asked fit in {listed(crowded)}; a larger grid holds more."
    if roomy:
        yield f"Too few of the list's words can go together in {listed(roomy)}; add words, or ask for fewer in each."


def _is_crowded(puzzle: Puzzle, portion: Portion) -> bool:
    if any(word.reason == "no_room" for word in puzzle.left_out):
        return True
    letters = sum(len(word.answer) for word in puzzle.body.words)
    return portion.grid_size != "auto" and 100 * letters >= CROWDED * portion.grid_size**2


def _left_out(project: Project, made: Iterable[int]) -> Iterator[str]:
    answers_by_cause: dict[str, dict[str, None]] = {}
    for puzzle in (project.puzzles[index] for index in made):
        for word in puzzle.left_out:
            answers_by_cause.setdefault(" ".join(reason_for(puzzle, word)), {})[word.answer] = None
    for cause, answers in answers_by_cause.items():
        yield f"Could not place {listed(list(answers), most=MOST_NAMED)}: {cause}"
