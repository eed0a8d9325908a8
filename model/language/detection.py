"""Works out the language of a word list. A doubtful list counts as English."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from model.entry import Entry
from model.language.conventions import all_codes, base_of, shipped_codes
from model.words import bank
from model.words.answers import answer_of

ENGLISH = "en"
SAMPLE = 150  # rows, spread over the list; more would change no verdict
LEAST_CERTAINTY = 0.99  # the library is sure of most things, so anything less is doubt
FEWEST_CLUE_WORDS = 8
FEWEST_PLAIN_ANSWERS = 8  # where none has an accent to give its language away
MOST_ENGLISH_SHARE = 0.4  # of the answers; French lists, which share the most words with English, stay below it


class Found(NamedTuple):
    clues: str
    answers: str  # another language in a vocabulary list: German words with English clues


def detect(entries: Sequence[Entry]) -> Found:
    """Each is a code with no region."""
    sample = entries[:: len(entries) // SAMPLE + 1]
    words = [entry.word.strip() for entry in sample if entry.word.strip()]
    clues = " ".join(dict.fromkeys(entry.clue for entry in sample))
    has_accents = _has_accents(" ".join(words))
    if (of_clues := _language_of(clues) if clues.strip() else None) == ENGLISH:
        return Found(ENGLISH, _language_of_answers(words) if has_accents else ENGLISH)
    if of_clues and len(clues.split()) >= FEWEST_CLUE_WORDS:
        teaches_english = not has_accents and _language_of(" ".join(words)) == ENGLISH and _look_english(words)
        return Found(of_clues, ENGLISH if teaches_english else of_clues)
    of_words = _language_of_answers(words) if has_accents or len(words) >= FEWEST_PLAIN_ANSWERS else ENGLISH
    return Found(of_words if of_words == of_clues or not clues.strip() else ENGLISH, of_words)


def _language_of_answers(words: Sequence[str]) -> str:
    language = _language_of(" ".join(words)) or ENGLISH
    return ENGLISH if language == ENGLISH or _look_english(words) else language


def _look_english(words: Sequence[str]) -> bool:
    """English borrows so freely that its letters alone mislead: taco, salsa, piñata."""
    known = (bank.look_up(answer_of(word)) for word in words if word.isascii())
    return sum(word is not None and word.familiarity > 2 for word in known) > MOST_ENGLISH_SHARE * len(words)


def _has_accents(text: str) -> bool:
    """More than the odd café."""
    return sum(letter.isalpha() for letter in text if not letter.isascii()) > len(text) / 200


def _language_of(text: str) -> str | None:
    """None if in doubt, or if it is a language that Gridpress does not know."""
    text = text.lower()  # the library skips words in capitals
    usual = frozenset(map(base_of, shipped_codes()))
    if not _has_accents(text) and _best_of(text, usual) == ENGLISH:  # the usual case need not load every language
        return ENGLISH
    return _best_of(text, frozenset(map(base_of, all_codes())))


def _best_of(text: str, codes: frozenset[str]) -> str | None:
    from langdetect import LangDetectException

    detector = _detectors(codes).create()
    detector.append(text)
    try:
        likely = detector.get_probabilities()
    except LangDetectException:  # it has no letters that the library knows
        return None
    return str(likely[0].lang) if likely and likely[0].prob >= LEAST_CERTAINTY else None


@cache
def _detectors(codes: frozenset[str]) -> Any:
    from langdetect.detector_factory import PROFILES_DIRECTORY, DetectorFactory

    profiles = (Path(PROFILES_DIRECTORY, code) for code in sorted(codes))
    factory = DetectorFactory()
    factory.load_json_profile([file.read_text(encoding="utf-8") for file in profiles if file.is_file()])
    factory.set_seed(0)
    return factory
