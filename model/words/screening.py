"""Which rows of a word list can be used, and why the others cannot."""

import re
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from model.entry import Entry
from model.language.conventions import DEFAULT, is_english
from model.text.markup import markup_in
from model.text.phrasing import listed
from model.words.answers import PLAIN, Spelling, answer_of, foreign_script
from model.words.rude import is_made_rude, rude_words_in
from model.words.sentences import is_sentence, why_too_long

ProblemKind = Literal[
    "no word",
    "symbols",
    "script",
    "one letter",
    "too long",
    "not a sentence",
    "long sentence",
    "no clue",
    "repeat",
    "gives away",
    "markup",
    "unprintable",
    "offends",
]
BRIEFS: dict[ProblemKind, str] = {
    "no word": "No word",
    "symbols": "Has digits or symbols",
    "script": "Alphabet not in the fonts",
    "one letter": "Only one letter",
    "too long": "Longer than the grid",
    "not a sentence": "Not a sentence",
    "long sentence": "Sentence too long",
    "no clue": "No clue",
    "repeat": "Repeats an earlier row",
    "gives away": "Clue contains the answer",
    "markup": "Clue has HTML in it",
    "unprintable": "Character cannot be printed",
    "offends": "May offend",
}
QUOTED_CHARACTERS = 30  # of a long sentence, to say which is meant
CLUE_WORD = re.compile(r"[^\W_]+")


class WordRules(Struct, frozen=True):
    """What the book's puzzles ask of a row."""

    needs_clues: bool
    longest_answer: int
    spelling: Spelling = PLAIN
    can_enlarge: bool = True  # a larger grid size would take a word of any length
    language: str = DEFAULT  # of the clues
    words: bool = True  # some puzzle takes single words
    sentences: bool = False  # some puzzle takes whole sentences

    @property
    def is_english(self) -> bool:
        return is_english(self.language) and is_english(self.spelling.language)


class Problem(Struct, frozen=True, gc=False):
    kind: ProblemKind
    reason: str  # a sentence that names the word but not the row

    @property
    def is_warning(self) -> bool:
        """The row is used all the same."""
        return self.kind in ("gives away", "markup", "unprintable", "offends")


class Screened(Struct, frozen=True):
    usable: tuple[Entry, ...]
    unusable: tuple[tuple[Entry, Problem], ...]


def problem_of(entry: Entry, rules: WordRules) -> Problem | None:
    """What is wrong with this row taken alone."""
    answer = answer_of(entry.word, rules.spelling)
    word = entry.word.strip()
    if not answer:
        return Problem("no word", "There is no word.")
    if script := foreign_script(answer):
        return Problem("script", f"“{word}” is in {script} script; the fonts cover Latin, Greek and Cyrillic.")
    if rules.sentences and is_sentence(word):
        why = why_too_long(word)
        return Problem("long sentence", f"“{word[:QUOTED_CHARACTERS]}…” {why}.") if why else None
    if rules.sentences and not rules.words:
        return Problem("not a sentence", f"“{word}” is not a sentence of three words or more, with its full stop.")
    if not answer.isalpha():
        return Problem("symbols", f"“{word}” has digits or symbols; an answer holds only letters.")
    if len(answer) == 1:
        return Problem("one letter", f"“{word}” has only one letter; an answer needs two or more.")
    if len(answer) > rules.longest_answer:
        return Problem("too long", f"“{word}” has {len(answer)} letters; the grid holds {rules.longest_answer}.")
    if rules.needs_clues and not entry.is_clued:
        return Problem("no clue", f"“{word}” has no clue.")
    return None


def warning_of(entry: Entry, rules: WordRules, unprintable: frozenset[str]) -> Problem | None:
    """What is amiss in a usable row. `unprintable` holds the characters that no font has."""
    if unprintable and (missing := unprintable.intersection(entry.word + entry.clue + entry.category)):
        return Problem("unprintable", f"No font in the book has {listed([f'“{c}”' for c in sorted(missing)])}.")
    if sign := markup_in(entry.clue):
        return Problem("markup", f"The clue for “{entry.word.strip()}” has HTML ({sign}), which prints as it is.")
    clue = entry.clue if rules.needs_clues else ""
    if rude := rude_words_in(entry.word, rules.spelling) or rude_words_in(clue, Spelling(rules.language)):
        return Problem("offends", f"“{rude[0]}” may offend readers.")
    if is_made_rude(entry.word, rules.spelling):
        answer = answer_of(entry.word, rules.spelling)
        return Problem("offends", f"“{entry.word.strip()}” is {answer} in the grid, which may offend readers.")
    if rules.needs_clues and gives_away(entry):
        return Problem("gives away", f"The clue for “{entry.word.strip()}” contains its answer.")
    return None


def repeat_key(entry: Entry, spelling: Spelling) -> str:
    """Rows that agree in this are exact repeats. The same answer with another clue is a second clue for it."""
    return f"{answer_of(entry.word, spelling)}\0" + f"{entry.clue.strip()}\0{entry.category.strip()}".casefold()


def repeat_problem(entry: Entry) -> Problem:
    return Problem("repeat", f"“{entry.word.strip()}” repeats an earlier row.")


def screen(entries: Iterable[Entry], rules: WordRules) -> Screened:
    usable: dict[str, Entry] = {}
    unusable = []
    for entry in entries:
        if problem := problem_of(entry, rules):
            unusable.append((entry, problem))
        elif usable.setdefault(repeat_key(entry, rules.spelling), entry) is not entry:
            unusable.append((entry, repeat_problem(entry)))
    return Screened(tuple(usable.values()), tuple(unusable))


def gives_away(entry: Entry) -> bool:
    return answer_in_clue(entry) is not None


def answer_in_clue(entry: Entry) -> tuple[int, int] | None:
    """The start and end of the first place where the clue spells out its own answer as whole words."""
    answer = answer_of(entry.word)
    if entry.clue.isascii() and answer not in "".join(CLUE_WORD.findall(entry.clue)).upper():
        return None
    words = [(found.span(), answer_of(found[0])) for found in CLUE_WORD.finditer(entry.clue)]
    for first, ((start, _), _) in enumerate(words):
        spelled = ""
        for (_, end), word in words[first:]:
            spelled += word
            if answer and spelled == answer:
                return start, end
            if not answer.startswith(spelled):
                break
    return None
