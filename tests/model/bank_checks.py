"""Mechanical checks of a clue against its answer. They err toward suspicion."""

import re

from generator.autofill.families import Roots
from model.words import bank
from model.words.answers import answer_of
from model.words.stems import irregular_forms

BANK = {answer: word for length in bank.LENGTHS for answer, word in bank.words_of_length(length).items()}
ROOTS = Roots(BANK)
IRREGULAR = irregular_forms("en")
SHARED_START = 6
LITTLE_WORDS = {"THE", "AND", "FOR", "NOT"}
SPELLINGS = {
    r"(?<=..)S$": [""],
    r"(?<=.[SXZHO])ES$": [""],
    r"(?<=..)(ED|ING)$": ["", "E"],
    r"(?<=(.))\1(E[DS]|ING)$": [""],
    r"(?<=.)I(S|ES|ED|ING)$": ["Y"],
    r"VES$": ["F", "FE"],
    r"YING$": ["IE"],
}
PLURAL = re.compile(r".*(S|MEN)|AND|THEY|THEIR|THESE|SOME|MANY|PEOPLE|CHILDREN|FOLK|TEETH|FEET|GEESE|MICE|PAIR|ARE")
PAST = re.compile(r"WAS|WERE|PUT|SET|CUT|HIT|LET|HURT|SHUT|CAST|SPLIT|SPREAD|READ|QUIT|BEAT|BURST|COST|FIT|RID|UPSET")
DESCRIBES = re.compile(r"(Like|Kind of|In|On|At|Out of|Not) ")  # a clue for an adjective, which has no number or tense


def words_in(text):
    return re.findall(r"[A-Z]+", text.upper().replace("'S", ""))


def roots_of(phrase):
    words = set(re.findall(r"[^\W\d_]{3,}", phrase.upper())) - LITTLE_WORDS
    return frozenset().union(*map(ROOTS.of_word, words))


def giveaway(word, clue):
    """The word of the clue that shares a root with the answer, holds it, or is held in it."""
    answer, roots = answer_of(word), roots_of(word)
    for said in words_in(clue):
        if said == answer or (roots | {answer}) & roots_of(said):
            return said
        shorter, longer = sorted((answer, said), key=len)
        if len(shorter) > 3 and (longer.startswith(shorter) or longer.endswith(shorter)):
            return said
        if len(shorter) >= SHARED_START and said[:SHARED_START] == answer[:SHARED_START]:
            return said
    return None


def is_inflected(word, ending):
    """True if the word is a shorter one of the bank with this ending."""
    if not word.endswith(ending) or word.endswith(("SS", "US", "ICS", "EED")):
        return False
    return any(base in BANK or base in ("DO", "GO", "BE") for base in uninflected(word))


def uninflected(word):
    """What the word could be without its -S, -ED or -ING, by spelling alone."""
    for ending, replacements in SPELLINGS.items():
        if found := re.search(ending, word):
            yield from (word[: found.start()] + replacement for replacement in replacements)


def shows(words, ending):
    if ending == "S":
        return any(map(PLURAL.fullmatch, words))
    return any(w.endswith(ending) or (ending == "ED" and (w in IRREGULAR or PAST.fullmatch(w))) for w in words)


def disagreement(word, clue):
    """The ending that one of the answer and the clue has and the other lacks."""
    if "_" in clue or DESCRIBES.match(clue) or not word.isalpha() or not word.islower():
        return None
    answer, said = word.upper(), words_in(clue)
    for ending in ("S", "ED", "ING"):
        if is_inflected(answer, ending) and not shows(said, ending):
            return ending
        if len(said) == 1 and is_inflected(said[0], ending) and not shows([answer], ending):
            return ending
    return None
