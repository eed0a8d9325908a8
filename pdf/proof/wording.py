"""What a reviewer would complain of, though KDP would print it: give-away clues, copies and rude words."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from model.entry import Entry
from model.manuscript import Manuscript
from model.project import Project
from model.text.markup import markup_in
from model.text.phrasing import listed
from model.words.answers import Spelling
from model.words.giveaways import printed_pairs, sharing_a_clue
from model.words.rude import is_made_rude, rude_words_in
from model.words.screening import gives_away
from pdf.proof.finding import Finding
from pdf.proof.repeats import repeat_findings

MOST_OF_A_KIND = 4

Clued = tuple[int, dict[str, str]]  # the index of a puzzle, and its clues by answer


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
    yield from shortened(list(_markup(uses)), "clues have web code in them")
    clued = list(_clued_puzzles(project))
    yield from shortened(list(_second_solutions(project, clued)), "puzzles have a second solution")
    yield from shortened(list(_shared_clues(clued)), "clues stand for two answers of one puzzle")
    yield from shortened(list(_printed_answers(project, clued)), "clues print another answer of their puzzle")
    yield from shortened(list(_twins(project)), "puzzles are copies of earlier ones")
    yield from repeat_findings(project)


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


def _markup(uses: Sequence[Use]) -> Iterator[tuple[str, Finding]]:
    for use in uses:
        if use.shows_clue and (code := markup_in(use.entry.clue)):
            message = f"The clue for {use.name} has web code in it, “{code}”, which is printed as it stands."
            yield use.name, use.finding(Finding("warning", message))


def _clued_puzzles(project: Project) -> Iterator[Clued]:
    """A puzzle made elsewhere is left out: its maker may well have meant one clue to point at another."""
    for index, puzzle in enumerate(project.puzzles):
        if puzzle.source != "imported" and puzzle.body.prints_clues(project.book):
            entries = ((word.answer, project.entry_of(word)) for word in puzzle.body.words)
            yield index, {answer: entry.clue for answer, entry in entries if entry}


def _second_solutions(project: Project, clued: Sequence[Clued]) -> Iterator[tuple[str, Finding]]:
    for index, clues in clued:
        if answers := project.puzzles[index].body.interchangeable(clues):
            message = f"Puzzle {index + 1} has two solutions: {listed(answers)} can trade places. Change a clue."
            yield str(index + 1), Finding("warning", message, puzzle=index)


def _shared_clues(clued: Sequence[Clued]) -> Iterator[tuple[str, Finding]]:
    for index, clues in clued:
        for answers in sharing_a_clue(clues):
            message = f"Puzzle {index + 1}: {listed(answers)} have the same clue."
            yield f"{'/'.join(answers[:2])} in {index + 1}", Finding("warning", message, puzzle=index)


def _printed_answers(project: Project, clued: Sequence[Clued]) -> Iterator[tuple[str, Finding]]:
    for index, clues in clued:
        for answer, printed in printed_pairs(clues, project.spelling.language):
            message = f"Puzzle {index + 1}: the clue for {answer} prints {printed}, which is an answer too."
            yield f"{answer}/{printed} in {index + 1}", Finding("warning", message, puzzle=index)


def _twins(project: Project) -> Iterator[tuple[str, Finding]]:
    firsts: dict[tuple[str, str], int] = {}
    for index, puzzle in enumerate(project.puzzles):
        if (first := firsts.setdefault((puzzle.kind, puzzle.body.fingerprint()), index)) != index:
            message = f"Puzzle {index + 1} is the same as puzzle {first + 1}; make it again."
            yield str(index + 1), Finding("warning", message, puzzle=index)
