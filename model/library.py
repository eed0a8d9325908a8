"""The built-in library of model-written themes: a TOML file for each collection. See docs/content.md."""

import difflib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from model.entry import Entry
from model.errors import Refusal
from model.language.conventions import DEFAULT, is_english
from model.text.phrasing import listed
from model.theme import Theme, theme_key
from model.words.answers import answer_of
from resources import FOLDER

Audience = Literal["adults", "children"]


class LibraryTheme(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    picture: str
    intro: str
    words: str  # a line for each: word|clue, and perhaps |emoji
    collection: str = ""  # this and the next two are filled in from its file
    audience: Audience = "adults"
    language: str = DEFAULT

    @property
    def theme(self) -> Theme:
        return Theme(self.name, self.intro, self.picture)

    @property
    def entries(self) -> list[Entry]:
        rows = (line.split("|") for line in self.words.splitlines() if line)
        return [Entry(0, word, clue, self.name, origin="library", picture="".join(rest)) for word, clue, *rest in rows]

    @property
    def word_list(self) -> list[str]:
        return [line.partition("|")[0] for line in self.words.splitlines() if line]


class _Collection(Struct, forbid_unknown_fields=True):
    collection: str
    audience: Audience
    themes: list[LibraryTheme]
    language: str = ""


def library_languages() -> list[str]:
    """English first, and then the codes of the other languages that have themes."""
    return [DEFAULT, *sorted({file.parent.parent.name for file in FOLDER.glob("languages/*/themes/*.toml")})]


def themes_in(language: str) -> tuple[LibraryTheme, ...]:
    """By collection. Every English has the same themes."""
    return _themes_under(FOLDER if is_english(language) else FOLDER / "languages" / language)


@cache
def _themes_under(folder: Path) -> tuple[LibraryTheme, ...]:
    themes = []
    for file in sorted(folder.glob("themes/*.toml")):
        found = msgspec.toml.decode(file.read_bytes(), type=_Collection)
        language = found.language or (DEFAULT if folder == FOLDER else folder.name)
        shared = {"collection": found.collection, "audience": found.audience, "language": language}
        themes += [msgspec.structs.replace(theme, **shared) for theme in found.themes]
    return tuple(sorted(themes, key=lambda theme: theme.collection.removeprefix("The ")))


def themes_named(names: Iterable[str], languages: Sequence[str]) -> list[LibraryTheme]:
    """Each name is a collection's or a theme's. All come from the first of these languages that has them all."""
    names = list(names)
    for language in languages:
        found = [_name_key(name, themes_in(language)) for name in names]
        if all(found):
            return list(dict.fromkeys(theme for themes in found for theme in themes))
    themes = [theme for language in languages for theme in themes_in(language)]
    unknown = next((name for name in names if not _name_key(name, themes)), None)
    if unknown is None:
        raise Refusal("These themes are in different languages; choose themes of one language for a book.")
    known = {name.casefold(): name for theme in themes for name in (theme.collection, theme.name)}
    near = [name for name in known if unknown.casefold() in name] + difflib.get_close_matches(unknown.casefold(), known)
    guess = (
        f"did you mean {listed([f'“{known[name]}”' for name in list(dict.fromkeys(near))[:3]], joiner='or')}? "
        * bool(near)
    )
    raise Refusal(f"The library has no theme or collection called “{unknown}”; {guess}--list-themes names them all.")


def _name_key(name: str, themes: Sequence[LibraryTheme]) -> list[LibraryTheme]:
    """Letter case, accents, spaces, stops and a leading 'The' make no difference."""

    def plain(text: str) -> str:
        return answer_of(theme_key(text).removeprefix("the "))

    whole = [theme for theme in themes if plain(theme.collection) == plain(name)]
    return whole or [theme for theme in themes if plain(theme.name) == plain(name)]


def themes_matching(search: str, themes: Iterable[LibraryTheme]) -> list[LibraryTheme]:
    """Those with every word of the search in their names come before those that have them only among their words."""
    wanted = search.casefold().split()
    by_name, by_word = [], []
    for theme in themes:
        title = f"{theme.name} {theme.collection}".casefold()
        if all(word in title for word in wanted):
            by_name.append(theme)
        elif all(f" {word}" in f"{title} {' '.join(theme.word_list)}".casefold() for word in wanted):
            by_word.append(theme)
    return by_name + by_word


def library_clues(word: str, category: str) -> list[str]:
    """The word's clues in English themes that share a word with the category's name, the closest theme first."""
    topic = _topic_words(category)
    found = [(len(topic & named) / len(named), clue) for named, clue in _clues_by_answer().get(answer_of(word), ())]
    return [clue for share, clue in sorted(found, key=lambda pair: -pair[0]) if share]


def _topic_words(name: str) -> frozenset[str]:
    return frozenset(
        word.removesuffix("s") for word in name.casefold().split() if word not in ("the", "and", "of", "in")
    )


@cache
def _clues_by_answer() -> dict[str, list[tuple[frozenset[str], str]]]:
    clues: dict[str, list[tuple[frozenset[str], str]]] = {}
    for theme in themes_in(DEFAULT):
        named = _topic_words(f"{theme.name} {theme.collection}")
        for line in filter(None, theme.words.splitlines()):
            word, clue, *_ = line.split("|")
            clues.setdefault(answer_of(word), []).append((named, clue))
    return clues
