"""From a word as typed to the letters in the grid."""

import re
import unicodedata
from functools import cache, lru_cache

from anyascii import anyascii

SCRIPTS = ("Latin", "Greek", "Cyrillic")
HYPHENS = "-‐‑‒–—"
UNSEEN = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
APOSTROPHES = "'’‘‛`´′＇ʹʻʼʽʾʿˈꞌꞋ"  # with those that Unicode calls letters, as in Hawaiʻi
MARKS = '.!?:…¡¿·"“”„«»‹›'  # as in St. Louis and Wham!
PAUSE = re.compile(r",(?!\S)")  # as in Washington, D.C.; a comma with no space after it more likely parts two answers
WORD_BREAK = re.compile(rf"([\s{re.escape(HYPHENS)}]+)")


@cache
def script_of(letter: str) -> str:
    script = unicodedata.name(letter, "Unknown").split()[0].split("-")[0].title()
    return "Chinese or Japanese" if script == "Cjk" else script


def foreign_script(text: str) -> str:
    """The name of a script in the text that the fonts lack; empty if there is none."""
    letters = "" if text.isascii() else filter(str.isalpha, answer_of(text))
    return min({script_of(letter) for letter in letters}.difference(SCRIPTS), default="")


@cache
def _grid_letters(character: str, keep_accents: bool) -> str:
    if character.isspace() or character in HYPHENS + APOSTROPHES + MARKS + UNSEEN:
        return ""
    script = script_of(character)
    if script == "Combining":  # a stress mark with no composed form
        return ""
    if script not in SCRIPTS and character.isalpha() and not unicodedata.is_normalized("NFKC", character):
        return answer_of(unicodedata.normalize("NFKC", character), keep_accents)  # a wide, raised or bold letter
    if not keep_accents and script == "Latin" and character.isalpha():
        return "".join(filter(str.isalpha, anyascii(character))).upper() or character
    if not keep_accents and script == "Greek":
        character = unicodedata.normalize("NFD", character)[0]
    # Cyrillic keeps its marks: Й and Ї are letters in their own right.
    return "".join(letter for letter in character.upper() if not unicodedata.combining(letter))


@lru_cache(maxsize=1 << 17)
def answer_of(word: str, keep_accents: bool = False) -> str:
    """Capitals without spaces or punctuation. Digits and symbols stay, so that screening can name them."""
    if word.isascii() and word.isalpha():
        return word.upper()
    characters = unicodedata.normalize("NFC", PAUSE.sub("", word))
    return "".join(_grid_letters(character, keep_accents) for character in characters)


def lengths_of(word: str, keep_accents: bool = False) -> str:
    """'(5)' for otter, '(3,4)' for sea lion, '(2-2)' for yo-yo."""
    if word.isascii() and word.isalpha():
        return f"({len(word)})"
    pieces = WORD_BREAK.split(word)
    joints = ["," if any(map(str.isspace, gap)) else "-" for gap in pieces[1::2]]
    sizes = [len(answer_of(part, keep_accents)) for part in pieces[::2]]
    parts = "".join(f"{size}{joint}" for size, joint in zip(sizes, [*joints, ","], strict=True) if size)
    return f"({parts[:-1]})"


def is_phrase(word: str) -> bool:
    return not lengths_of(word)[1:-1].isdigit()
