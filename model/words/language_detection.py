"""Works out the language of a word list. A doubtful list counts as English.

The library is sure of itself about almost any text, even a few English words, so it is believed only where there is
enough to go on and the English dictionary does not know the words.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from model.entry import Entry
from model.language.conventions import all_codes, base_of, shipped_codes
from model.words.dictionary import common_words

ENGLISH = "en"
SAMPLE = 150  # rows, spread over the list; more would change no verdict
LEAST_CERTAINTY = 0.99
FEWEST_WORDS = 10  # different ones, where none has an accent to give its language away
LEAST_ENGLISH_SHARE = 0.5  # of a text's words; French, which has the most in common with English, stays below it
LEAST_ACCENTED_SHARE = 0.05  # of a text's words: more than the odd café
LEAST_OWN_ACCENTS = 0.7  # of a text's accented letters are its language's; the rest are in borrowed words
LEAST_TAUGHT_SHARE = 0.9  # of the answers are English, in a list that teaches English
WORD = re.compile(r"[^\W\d_]{3,}")


class Found(NamedTuple):
    clues: str
    answers: str  # another language in a vocabulary list: German words with English clues


def sample_of(entries: Sequence[Entry]) -> Sequence[Entry]:
    return entries[:: len(entries) // SAMPLE + 1]


def detect(entries: Sequence[Entry]) -> Found:
    """The languages of the clues and of the words, each as a code with no region."""
    sample = sample_of(entries)
    answers = _words_in(entry.word for entry in sample)
    clues = _words_in(text for entry in sample for text in (entry.clue, entry.category))
    if clues and _look_english(clues):
        return Found(ENGLISH, _language_of(answers) if _have_accents(answers) else ENGLISH)
    if (of_clues := _language_of(clues)) != ENGLISH:
        teaches_english = answers and not _have_accents(answers) and _english_share(answers) > LEAST_TAUGHT_SHARE
        return Found(of_clues, ENGLISH if teaches_english else of_clues)
    language = _language_of(answers + clues)
    return Found(language, language)


def _words_in(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(WORD.findall(unicodedata.normalize("NFC", " ".join(texts)))))


def _english_share(words: Sequence[str]) -> float:
    return sum(word.upper() in common_words() for word in words) / len(words)


def _look_english(words: Sequence[str]) -> bool:
    return _english_share(words) >= LEAST_ENGLISH_SHARE


def _have_accents(words: Sequence[str]) -> bool:
    return sum(not word.isascii() for word in words) > LEAST_ACCENTED_SHARE * len(words)


def _language_of(words: Sequence[str]) -> str:
    """English if in doubt, and for a language that Gridpress does not know."""
    if not words or _look_english(words):
        return ENGLISH
    language = _best_for(words)
    if language == ENGLISH:
        return ENGLISH
    shipped = set(map(base_of, shipped_codes()))
    of_halves = {_best_for(words[::2]), _best_for(words[1::2])}
    if not _have_accents(words):
        is_sure = len(words) >= FEWEST_WORDS and language in shipped and of_halves == {language}
        return language if is_sure else ENGLISH
    accents = [letter for letter in "".join(words).lower() if not letter.isascii()]
    own = [letter for letter in accents if _writes(language, letter)]
    if len(own) < LEAST_OWN_ACCENTS * len(accents):
        return ENGLISH
    rivals = {other for other in shipped - {language} if all(_writes(other, letter) for letter in own)}
    # Where another language has the same accents, as German has Swedish ä and ö, they prove little.
    is_sure = not rivals or of_halves == {language} or (language in shipped and of_halves.isdisjoint(rivals))
    return language if is_sure else ENGLISH


def _writes(language: str, letter: str) -> bool:
    """Whether the language uses this letter, going by langdetect's counts."""
    from langdetect.utils.ngram import NGram

    detectors = _detectors()
    shares = detectors.word_lang_prob_map.get(NGram.normalize(letter))
    return bool(shares and shares[detectors.get_lang_list().index(language)])


def _best_for(words: Sequence[str]) -> str:
    from langdetect import LangDetectException

    detector = _detectors().create()
    detector.append(" ".join(words).lower())  # it skips words in capitals
    try:
        likely = detector.get_probabilities()
    except LangDetectException:  # it has no letters that the library knows
        return ENGLISH
    return str(likely[0].lang) if likely and likely[0].prob >= LEAST_CERTAINTY else ENGLISH


@cache
def _detectors() -> Any:
    """Loading takes a fifth of a second, which an English list never spends."""
    from langdetect.detector_factory import PROFILES_DIRECTORY, DetectorFactory

    profiles = (Path(PROFILES_DIRECTORY, code) for code in sorted(set(map(base_of, all_codes()))))
    factory = DetectorFactory()
    factory.load_json_profile([file.read_text(encoding="utf-8") for file in profiles if file.is_file()])
    factory.set_seed(0)
    return factory
