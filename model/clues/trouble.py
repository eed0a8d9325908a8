"""What a proofreader should look at first: slips of spelling, clues that give an answer away, and repeats."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from model.clues.rows import ClueRow
from model.clues.spelling import Speller
from model.earlier import clue_uses
from model.project import Project
from model.text.phrasing import listed, numbered
from model.words.giveaways import AnswerFinder, clue_key

TroubleKind = Literal["spelling", "giveaway", "repeat"]
TROUBLE_NAMES: dict[TroubleKind, str] = {"spelling": "Spelling", "giveaway": "Giveaways", "repeat": "Repeats"}
NAMED_PLACES = 4


class Trouble(Struct, frozen=True, gc=False):
    kind: TroubleKind
    text: str


class Giveaways:
    """Says which answers of one puzzle a clue prints."""

    def __init__(self, project: Project, rows: Sequence[ClueRow]) -> None:
        self._places = {row.answer: row.place for row in rows}
        self._finder = AnswerFinder(self._places, project.spelling.language)

    def made_by(self, answer: str, clue: str) -> str:
        """Empty if the clue prints none."""
        printed = self._finder.printed_in(clue)
        if answer in printed:
            return "Has its own answer in it"
        named = [f"{other} ({self._places[other]})" for other in sorted(printed)]
        return f"Gives away {listed(named, 2)}" if named else ""


def troubles_in(project: Project, rows: Sequence[ClueRow], speller: Speller) -> list[Trouble | None]:
    """For each row of one puzzle, the worst that can be seen without the book's other puzzles."""
    giveaways = Giveaways(project, rows)
    alike: dict[str, list[ClueRow]] = {}
    for row in rows:
        alike.setdefault(clue_key(row.clue), []).append(row)

    def trouble(row: ClueRow) -> Trouble | None:
        if slip := _slip(project, row, speller):
            return Trouble("spelling", slip)
        if giveaway := giveaways.made_by(row.answer, row.clue):
            return Trouble("giveaway", giveaway)
        if row.clue and (others := [each.place for each in alike[clue_key(row.clue)] if each is not row]):
            return Trouble("repeat", f"The same clue as {listed(others, NAMED_PLACES)}")
        if row.clue and (volumes := [v.volume for v in project.earlier if clue_uses([v], row.answer, row.clue)]):
            where = numbered("volume", volumes, NAMED_PLACES) if all(volumes) else "an earlier book"
            return Trouble("repeat", f"Also in {where}")
        return None

    return list(map(trouble, rows))


def _slip(project: Project, row: ClueRow, speller: Speller) -> str:
    """A likely misspelling in the row. Built-in clues are not checked, since their rare words are meant."""
    if row.entry.origin != "user":
        return ""
    is_listed_in_english = bool(row.entry.id) and project.settings.is_english
    return speller.slip_in(row.clue) or (speller.slip_in_answer(row.entry.word) if is_listed_in_english else "")
