"""From a word as typed to the letters in the grid."""

import re
import unicodedata
from functools import cache, lru_cache

from anyascii import anyascii
from msgspec import Struct

from model.language.conventions import DEFAULT, conventions_of

SCRIPTS = ("Latin", "Greek", "Cyrillic")
IJ = "Ĳ"  # one square in Dutch puzzles, where Y may stand for it
HYPHENS = "-‐‑‒–—"
UNSEEN = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
APOSTROPHES = "'’‘‛`´′＇ʹʻʼʽʾʿˈꞌꞋ"  # with those that Unicode calls letters, as in Hawaiʻi
MARKS = '.!?:…¡¿·"“”„«»‹›'  # as in St. Louis and Wham!
PAUSE = re.compile(r",(?!\S)")  # as in Washington, D.C.; a comma with no space after it more likely parts two answers
WORD_BREAK = re.compile(rf"([\s{re.escape(HYPHENS)}]+)")


class Spelling(Struct, frozen=True, cache_hash=True):
    """How a word becomes squares."""

    language: str = DEFAULT  # of the answers, whose puzzles' rules are followed
    keep_accents: bool = False


PLAIN = Spelling()  # drops every accent
ACCENTED = Spelling(keep_accents=True)


@cache
def script_of(letter: str) -> str:
    script = unicodedata.name(letter, "Unknown").split()[0].split("-")[0].title()
    return "Chinese or Japanese" if script == "Cjk" else script


def foreign_script(text: str) -> str:
    """The name of a script in the text that the fonts lack; empty if there is none."""
    if text.isascii():
        return ""
    letters = filter(str.isalpha, answer_of(text))
    return min({script_of(letter) for letter in letters}.difference(SCRIPTS), default="")


@cache
def _grid_letters(character: str, spelling: Spelling) -> str:
    if character.isspace() or character in HYPHENS + APOSTROPHES + MARKS + UNSEEN:
        return ""
    script, conventions = script_of(character), conventions_of(spelling.language)
    capital = conventions.capitals.get(character, character.upper())
    if capital in (*conventions.alphabet, *conventions.one_square.values()):
        return capital
    if script == "Combining":  # a stress mark with no composed form
        return ""
    if script not in SCRIPTS and character.isalpha() and not unicodedata.is_normalized("NFKC", character):
        return answer_of(unicodedata.normalize("NFKC", character), spelling)  # a wide, raised or bold letter
    if not spelling.keep_accents and script == "Latin" and character.isalpha():
        plain = "".join(filter(str.isalpha, anyascii(character))).upper()
        return conventions.written_as.get(capital) or plain or character
    if not spelling.keep_accents and script == "Greek":
        character = unicodedata.normalize("NFD", character)[0]
    # Cyrillic keeps its marks: Й and Ї are letters in their own right.
    return "".join(letter for letter in character.replace("ẞ", "ß").upper() if not unicodedata.combining(letter))


def answer_of(word: str, spelling: Spelling = PLAIN) -> str:
    """One character for each square. Digits and symbols stay, so that screening can name them."""
    if word.isascii() and word.isalpha() and _keeps_plain_letters(spelling.language):
        return word.upper()
    return _spelled_out(word, spelling)


@lru_cache(maxsize=1 << 15)  # plain words are left out, since a long list's would take 20 MB and save little time
def _spelled_out(word: str, spelling: Spelling) -> str:
    characters = _with_pairs_joined(unicodedata.normalize("NFC", PAUSE.sub("", word)), spelling.language)
    return "".join(_grid_letters(character, spelling) for character in characters)


@cache
def _keeps_plain_letters(code: str) -> bool:
    return not (conventions_of(code).one_square or conventions_of(code).capitals)


def _with_pairs_joined(word: str, code: str) -> str:
    """Dutch IJ as the one character Ĳ, except where its letters belong to different syllables."""
    conventions = conventions_of(code)
    if not conventions.one_square:
        return word
    pattern = "|".join([*conventions.two_squares_in, *conventions.one_square])
    return re.sub(pattern, lambda found: conventions.one_square.get(found[0].upper(), found[0]), word, flags=re.I)


def sort_key(word: str, spelling: Spelling = PLAIN) -> tuple[list[int], str]:
    """The order of the language's dictionaries: árbol among the As, ñ after n, ö with o, and ij as i and j."""
    characters = unicodedata.normalize("NFC", word)
    return [place for character in characters for place in _places(character, spelling.language)], word


@cache
def _places(character: str, code: str) -> tuple[int, ...]:
    conventions = conventions_of(code)
    letters = _grid_letters(character, Spelling(code))
    letters = conventions.sorts_as.get(letters, letters)
    if letters not in tuple(conventions.alphabet):
        letters = answer_of(character)
    alphabet = conventions.alphabet
    return tuple(alphabet.index(letter) if letter in alphabet else len(alphabet) + ord(letter) for letter in letters)


def lengths_of(word: str, spelling: Spelling = PLAIN) -> str:
    """'(5)' for otter, '(3,4)' for sea lion, '(2-2)' for yo-yo."""
    if word.isalpha():
        return f"({len(answer_of(word, spelling))})"
    pieces = WORD_BREAK.split(word)
    joints = ["," if any(map(str.isspace, gap)) else "-" for gap in pieces[1::2]]
    sizes = [len(answer_of(part, spelling)) for part in pieces[::2]]
    parts = "".join(f"{size}{joint}" for size, joint in zip(sizes, [*joints, ","], strict=True) if size)
    return f"({parts[:-1]})"


def is_phrase(word: str) -> bool:
    return not lengths_of(word)[1:-1].isdigit()
