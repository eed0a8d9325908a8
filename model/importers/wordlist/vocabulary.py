"""What people call their columns and levels. The terms themselves are in resources/word_lists.toml."""

import re
import tomllib
from functools import lru_cache

from anyascii import anyascii

import resources
from model.entry import Difficulty
from model.importers.wordlist.choices import Role

DATA = tomllib.loads((resources.FOLDER / "word_lists.toml").read_text("utf-8"))
TERMS = {kind: frozenset(terms.split()) for kind, terms in DATA["terms"].items()}
LEVELS: dict[str, Difficulty] = {name: level for level, names in DATA["levels"].items() for name in names.split()}
ROLE_OF: dict[str, Role] = {name: role for role, names in DATA["roles"].items() for name in names.split()}
KNOWN = {*ROLE_OF, *TERMS["titles"], *TERMS["neutral"]}


@lru_cache(maxsize=1024)
def names_in(heading: str) -> tuple[str, ...]:
    """Its words in lower case, and in the singular where they are known."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", anyascii(re.sub(r"\(.*?\)", "", heading[:60])))
    names = re.findall("[a-z]+", spaced.lower())
    return tuple(name[:-1] if name not in KNOWN and name[-1] in "sn" and name[:-1] in KNOWN else name for name in names)


def mentions(heading: str, kind: str) -> bool:
    return not TERMS[kind].isdisjoint(names_in(heading))


def role_named(heading: str) -> Role | None:
    roles = {ROLE_OF.get(name) for name in names_in(heading)}
    if {"clue", "skip"} <= roles and {"or", "and"} & set(names_in(heading)):  # 'Definition or example'
        return "clue"
    if "category" in roles and roles & {"picture", "clue"}:  # 'Theme picture', 'Theme description'
        return "theme-picture" if "picture" in roles else "intro"
    return next((role for role in DATA["roles"] if role in roles), None)


def is_column_name(cell: str) -> bool:
    """True if it is made of known names, as 'Clue text' is, and 'Spelling word' and 'Answer: B' are not."""
    names = names_in(cell)
    is_known = KNOWN.intersection(names) and set(names) - KNOWN <= TERMS["fillers"] and names[0] not in ("a", "b")
    return bool(is_known and ": " not in cell.strip()) or cell.strip() == "#"


@lru_cache(maxsize=1024)
def level_of(cell: str) -> Difficulty | None:
    return LEVELS.get(anyascii(cell.strip()[:20]).strip(" .").lower())


def is_yes(cell: str) -> bool:
    return cell.strip().lower() in TERMS["yes"]
