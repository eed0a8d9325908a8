"""What a reviewer would complain of, though KDP would print it: repeats, give-away clues and rude words."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from model.entry import Entry
from model.manuscript import Manuscript
from model.phrasing import counted, listed
from model.project import Project
from model.words.answers import Spelling
from model.words.rude import is_made_rude, rude_words_in
from model.words.screening import gives_away
from pdf.proof.finding import Finding

MOST_OF_A_KIND = 4
LONGEST_FILLER = 5  # symmetric grids cannot be filled without using short words again


class Use(Struct, frozen=True):
    """An entry where it is first printed."""

    entry: Entry
    puzzle: int
    shows_clue: bool

    @property
    def name(self) -> str:
        return f"“{self.entry.word.strip()}”"

    def finding(self, finding: Finding) -> Finding:
        """At its row, or at its puzzle if it has none."""
        if self.entry.id:
            return Finding(finding.severity, finding.message, entry_id=self.entry.id)
        return Finding(finding.severity, f"Puzzle {self.puzzle + 1}: {finding.message}", puzzle=self.puzzle)


def uses_of(manuscript: Manuscript) -> list[Use]:
    project = manuscript.project
    uses: dict[Entry, Use] = {}
    for index, puzzle in enumerate(project.puzzles):
        shows_clue = manuscript.figures[index].has_clues or puzzle.body.needs_clues
        for placement in puzzle.body.words:
            entry = project.entry_of(placement)
            if entry and (entry not in uses or shows_clue > uses[entry].shows_clue):
                uses[entry] = Use(entry, index, shows_clue)
    return sorted(uses.values(), key=lambda use: (not use.entry.id, use.entry.id))


def shortened(found: Sequence[tuple[str, Finding]], rest: str) -> Iterator[Finding]:
    """The first few in full, then one that names the others and leads to the first of them."""
    shown = len(found) if len(found) <= MOST_OF_A_KIND else MOST_OF_A_KIND - 1
    yield from (finding for _, finding in found[:shown])
    if others := found[shown:]:
        first = others[0][1]
        message = f"{len(others):,} more {rest}: {listed([name for name, _ in others], 8)}."
        yield replace(first, message=message)


def wording_findings(project: Project, uses: Sequence[Use], headings: Sequence[tuple[str, str]]) -> Iterator[Finding]:
    for name, text in headings:
        if words := rude_words_in(text, Spelling(project.language.code)):
            yield Finding("warning", f"{name} has a word that may offend: {_quoted(words)}.")
    yield from shortened(list(_rude(project, uses)), "answers or their clues may offend")
    yield from shortened(list(_give_aways(uses)), "clues give their answers away")
    yield from shortened(list(_twins(project)), "puzzles are copies of earlier ones")
    yield from _repeats(project)


def _quoted(words: Sequence[str]) -> str:
    return listed([f"“{word}”" for word in words])


def _rude(project: Project, uses: Sequence[Use]) -> Iterator[tuple[str, Finding]]:
    for use in uses:
        if rude_words_in(use.entry.word, project.spelling) or is_made_rude(use.entry.word, project.spelling):
            yield use.name, use.finding(Finding("warning", f"The answer {use.name} may offend."))
        elif use.shows_clue and (words := rude_words_in(use.entry.clue, Spelling(project.language.code))):
            message = f"The clue for {use.name} has a word that may offend: {_quoted(words)}."
            yield use.name, use.finding(Finding("warning", message))


def _give_aways(uses: Sequence[Use]) -> Iterator[tuple[str, Finding]]:
    for use in uses:
        if use.shows_clue and gives_away(use.entry):
            yield use.name, use.finding(Finding("warning", f"The clue for {use.name} gives the answer away."))


def _twins(project: Project) -> Iterator[tuple[str, Finding]]:
    firsts: dict[tuple[str, str], int] = {}
    for index, puzzle in enumerate(project.puzzles):
        if (first := firsts.setdefault((puzzle.kind, puzzle.body.fingerprint()), index)) != index:
            message = f"Puzzle {index + 1} is the same as puzzle {first + 1}; make it again."
            yield str(index + 1), Finding("warning", message, puzzle=index)


def _repeats(project: Project) -> Iterator[Finding]:
    if project.settings.words_per_puzzle == "all":  # the user asked for the same words in each
        return
    places: dict[str, list[int]] = {}
    for index, puzzle in enumerate(project.puzzles):
        for placement in puzzle.body.words:
            entry = project.entry_of(placement)
            may_be_filler = entry and entry.origin == "bank"
            if not may_be_filler or len(placement.answer) > LONGEST_FILLER:
                places.setdefault(placement.answer, []).append(index)
    repeated = sorted((answer for answer in places if len(set(places[answer])) > 1), key=lambda a: -len(places[a]))
    if repeated:
        worst = places[repeated[0]]
        numbers = listed([str(index + 1) for index in worst], 5)
        message = f"{repeated[0]} is in puzzles {numbers}."
        if others := repeated[1:]:
            verb = "is" if len(others) == 1 else "are"
            message += f" {counted(len(others), 'other answer')} {verb} repeated too: {listed(others, 5)}."
        own_words = any(entry.origin != "bank" for entry in project.entries)
        remedy = "A longer word list means" if own_words else "Words of your own, or fewer puzzles, mean"
        yield Finding("warning", f"{message} {remedy} fewer repeats.", puzzle=worst[1])
