"""The languages that Gridpress knows, and the facts about each. They are read from resources/languages."""

import string
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from model.errors import Refusal
from model.text.phrasing import listed
from resources import FOLDER

LANGUAGES = FOLDER / "languages"
DEFAULT = "en-US"
AUTOMATIC = "auto"
UNNAMED = "und"


class Conventions(Struct, frozen=True, forbid_unknown_fields=True):
    """A language.toml. docs/content.md explains each key."""

    name: str
    stemmer: str = ""
    alphabet: str = string.ascii_uppercase
    written_as: dict[str, str] = {}
    one_square: dict[str, str] = {}
    two_squares_in: tuple[str, ...] = ()
    capitals: dict[str, str] = {}
    sorts_as: dict[str, str] = {}
    plural: str = "n != 1"
    conjunctions: dict[str, str] = {}
    hyphenation: str = ""
    code_page: str = "cp1252"


def base_of(code: str) -> str:
    """'en' from 'en-GB'."""
    return code.partition("-")[0]


def is_english(code: str) -> bool:
    return base_of(code) == "en"


@cache
def shipped_codes() -> tuple[str, ...]:
    """The languages that come with their phrases, English first. One that has regions goes by those."""
    codes = [file.parent.name for file in LANGUAGES.glob("*/language.toml")]
    with_regions = {base_of(code) for code in codes if code != base_of(code)}
    return tuple(sorted(set(codes) - with_regions, key=lambda code: (not is_english(code), name_of(code))))


def all_codes() -> tuple[str, ...]:
    others = sorted(set(_others()).difference(shipped_codes()), key=lambda code: (code == UNNAMED, name_of(code)))
    return (*shipped_codes(), *others)


def is_known(code: str) -> bool:
    return code in (DEFAULT, base_of(DEFAULT)) or code in all_codes()


def name_of(code: str) -> str:
    return conventions_of(code).name


def code_from(typed: str) -> str:
    """The code that the user means by 'ES', 'es_MX', 'en' or 'Spanish'."""
    wanted = typed.strip().lower().replace("_", "-")
    codes = {name.lower(): code for code in all_codes() for name in (code, name_of(code))}
    codes |= {"en": DEFAULT, "english": DEFAULT, "en-uk": "en-GB", "other": UNNAMED}
    if code := codes.get(wanted) or codes.get(base_of(wanted)):
        return code
    raise Refusal(
        f"There is no language “{typed[:40]}”; choose from {listed(all_codes()[:-1], len(all_codes()))}, "
        "or other for one that is not among them."
    )


@cache
def conventions_of(code: str) -> Conventions:
    facts: dict[str, Any] = {}
    for file in files_of(code, "language.toml"):
        facts |= tomllib.loads(file.read_text(encoding="utf-8"))
    return msgspec.convert(facts or _others()[code], Conventions)


def files_of(code: str, name: str) -> list[Path]:
    """The language's files of this name: that of 'en', and then that of 'en-GB', which adds to it."""
    files = (LANGUAGES / folder / name for folder in dict.fromkeys((base_of(code), code)))
    return [file for file in files if file.is_file()]


@cache
def _others() -> dict[str, Any]:
    return tomllib.loads((LANGUAGES / "others.toml").read_text(encoding="utf-8"))
