"""How the clues of one puzzle can spoil each other: by printing another answer, or by being the same."""

import re
from collections.abc import Iterable, Iterator, Mapping

from model.words.answers import Spelling, answer_of
from model.words.stems import ENGLISH, SHORTEST_ROOT, stems_of

CLUE_WORD = re.compile(r"[^\W_]+")


class AnswerFinder:
    """Finds which of some answers a clue prints. Build it once for a grid or a list, and then ask about each clue."""

    def __init__(self, answers: Iterable[str], language: str = ENGLISH) -> None:
        self._language, self._spelling = language, Spelling(language)
        self._by_letters: dict[str, list[str]] = {}  # without accents, since a solver sees through those
        self._by_stem: dict[str, list[str]] = {}
        for answer in answers:
            self._by_letters.setdefault(answer_of(answer, self._spelling), []).append(answer)
        for letters in self._by_letters:
            for stem in stems_of(letters, language):
                self._by_stem.setdefault(stem, []).append(letters)
        self._longest = max(map(len, self._by_letters), default=0)
        self._forms: dict[str, list[str]] = {}

    def printed_in(self, clue: str) -> set[str]:
        """An answer is printed as a word, as words in a row ("sea lion"), or with an ending more or less ("rivers")."""
        words = [answer_of(word, self._spelling) for word in CLUE_WORD.findall(clue)]
        found: set[str] = set()
        for first, spelled in enumerate(words):
            found.update(self._forms_of(spelled))
            for word in words[first + 1 : first + self._longest]:
                spelled += word
                if len(spelled) > self._longest:
                    break
                found.update(self._by_letters.get(spelled, ()))
        return found

    def _forms_of(self, word: str) -> list[str]:
        if word not in self._forms:
            related = {letters for stem in stems_of(word, self._language) for letters in self._by_stem.get(stem, ())}
            shown = (letters for letters in related if _is_in_plain_sight(letters, word))
            self._forms[word] = [answer for letters in shown for answer in self._by_letters[letters]]
        return self._forms[word]


def _is_in_plain_sight(answer: str, word: str) -> bool:
    """Of two words with one stem: "rivers" shows RIVER, but "animal" does not show ANIMATE."""
    shorter, longer = sorted((answer, word), key=len)
    return answer == word or (len(shorter) >= SHORTEST_ROOT and longer.startswith(shorter))


def printed_pairs(clues: Mapping[str, str], language: str = ENGLISH) -> Iterator[tuple[str, str]]:
    """Given a puzzle's clues by answer: each answer whose clue prints another, and that other."""
    finder = AnswerFinder(clues, language)
    for answer, clue in clues.items():
        yield from ((answer, printed) for printed in sorted(finder.printed_in(clue)) if printed != answer)


def clue_key(clue: str) -> str:
    """Equal for clues that differ only in capitals, spaces or punctuation."""
    return " ".join(re.findall(r"\w+|[^\w\s.,;:!?'\"‘’“”-]", clue.casefold())) or clue.strip()


def sharing_a_clue(clues: Mapping[str, str]) -> list[list[str]]:
    """Given a puzzle's clues by answer: each group of answers that have the same clue."""
    answers_by_clue: dict[str, list[str]] = {}
    for answer, clue in clues.items():
        if key := clue_key(clue):
            answers_by_clue.setdefault(key, []).append(answer)
    return [answers for answers in answers_by_clue.values() if len(answers) > 1]
