"""A flag for every setting, made from its declaration, and --part, which takes the same names."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from desktop.core.parts import with_parts
from generator.kinds.settings import LANGUAGE_SETTINGS, checked_values, puzzle_fields, value_of
from model.errors import Refusal
from model.language.conventions import shipped_codes
from model.part import LONGEST_HEADING, Part
from model.project import Project
from model.settings.book import BookSettings
from model.settings.cover import CoverSettings
from model.settings.fields import Field, fields_of, with_values
from model.settings.poster import PosterSettings
from model.settings.puzzles import WHOLE_BOOK_SETTINGS
from model.storage.files import attach
from model.text.phrasing import listed
from pdf.kdp import trim_named

Values = Mapping[str, Any]  # every flag's value, by click's name for it

FILE = click.Path(path_type=Path, readable=False)
SWITCH_WORDS = {"yes": True, "on": True, "no": False, "off": False}
HARDCOVER_NAMES = {"trim_size": "hardcover_trim", "isbn": "hardcover_isbn"}  # what these flags set in a hardcover
PART_HELP = (
    "One part of the book; repeat it for each. It takes title, category and the names of the puzzle flags, "
    "as in wordsearch,puzzles=10,level=hard."
)


def settings_by_flag() -> dict[str, tuple[str, Field]]:
    """Each setting with its group, which is the attribute of the project that holds it."""
    return {
        **{name: ("settings", field) for name, field in puzzle_fields().items()},
        **{name: ("book", field) for name, field in fields_of(BookSettings).items()},
        **{f"cover_{name}": ("cover", field) for name, field in fields_of(CoverSettings).items()},
        **{f"poster_{name}": ("poster", field) for name, field in fields_of(PosterSettings).items()},
    }


def flag_for(name: str) -> str:
    return "--" + {"inputs": "input", "parts": "part"}.get(name, name).replace("_", "-")


def setting_options() -> Iterator[click.Option]:
    yield click.Option(
        ["--part", "parts"], multiple=True, callback=_parts, metavar="KIND[,NAME=VALUE...]", help=PART_HELP
    )
    defaults = Project()
    for name, (group, field) in settings_by_flag().items():
        settings = getattr(defaults, group)
        default = value_of(settings, name) if group == "settings" else getattr(settings, field.name)
        yield _option(flag_for(name), field, default)


def _option(flag: str, field: Field, default: object) -> click.Option:
    """The flag for one setting. It defaults to None, so that an opened project keeps what no flag names."""
    words = f"{field.label}. {field.help}"
    if field.is_switch:
        both = f"{flag}/--no-{flag.removeprefix('--')}"
        return click.Option([both], default=None, help=f"{words} [{'on' if default else 'off'}]")
    if field.name == "kind":
        choices = listed([str(name) for name in field.choices], len(field.choices), "or")
        return click.Option([flag], callback=_checked, metavar="KIND[,KIND...]", help=f"{words} {choices}. [{default}]")
    if field.name in LANGUAGE_SETTINGS:
        codes = listed(shipped_codes(), len(shipped_codes()), "or")
        return click.Option([flag], callback=_checked, metavar="CODE", help=f"{words} {codes}. [{default}]")
    words += "" if default in ("", None) else f" [{default}]"
    if field.is_file:
        return click.Option([flag], type=FILE, metavar="FILE", help=words)
    if field.choices and field.numbers:
        numbers = ["N", "WxH"] if field.name == "grid_size" else ["N"]
        return click.Option([flag], metavar="|".join([*numbers, *map(str, field.choices)]), help=words)
    if field.choices:
        return click.Option([flag], type=click.Choice(field.choices, case_sensitive=False), help=words)
    if field.numbers:
        return click.Option([flag], type=float if isinstance(default, float) else int, metavar="N", help=words)
    return click.Option([flag], help=words)


def _checked(context: click.Context, option: click.Parameter, typed: str | None) -> object:
    try:
        return None if typed is None else checked_values({str(option.name): typed})[str(option.name)]
    except Refusal as refusal:
        raise click.BadParameter(str(refusal)) from None


def _parts(context: click.Context, option: click.Parameter, typed: Sequence[str]) -> list[Part]:
    parts = []
    for number, text in enumerate(typed, 1):
        try:
            parts.append(_part(number, text))
        except Refusal as refusal:
            raise click.BadParameter(f"in “{text}”: {refusal}") from None
    return parts


def _part(number: int, text: str) -> Part:
    """Reads KIND[,KIND...][,NAME=VALUE...]. A comma with no "=" after it belongs to the value, as in a title."""
    typed, name = {"kind": ""}, "kind"
    for piece in text.split(","):
        before, equals, value = piece.partition("=")
        if equals:
            name = before.strip().lstrip("-").lower().replace("-", "_")
            if typed.get(name):
                raise Refusal(f"“{before.strip()}” is given twice.")
            typed[name] = value
        else:
            typed[name] += f",{piece}" if typed[name] else piece
    title, categories = typed.pop("title", ""), typed.pop("category", "")
    if not typed["kind"].strip():
        raise Refusal("A part begins with its kind, as in freeform,puzzles=6.")
    if len(title) > LONGEST_HEADING:
        raise Refusal(f"A part's title can have {LONGEST_HEADING} characters.")
    fields, values = puzzle_fields(), dict[str, object](typed)
    for name, value in typed.items():
        if name in WHOLE_BOOK_SETTINGS or (name not in fields and name in settings_by_flag()):
            raise Refusal(f"A part cannot have its own {name.replace('_', '-')}; give {flag_for(name)} for the book.")
        if name in fields and fields[name].is_switch:
            values[name] = SWITCH_WORDS.get(value.strip().lower(), value)
    names = tuple(filter(None, map(str.strip, categories.split(","))))
    return Part(number, " ".join(title.split()), names, checked_values(values))


def _with_book_flags(book: BookSettings, given: Mapping[str, object]) -> BookSettings:
    """--trim-size and --isbn are about the binding that the run makes, and leave the other binding's alone."""
    if not with_values(book, given).is_hardcover:
        return with_values(book, given)
    if "trim_size" in given:
        given = {**given, "trim_size": trim_named(str(given["trim_size"]), "hardcover").name}
    return with_values(book, {HARDCOVER_NAMES.get(name, name): value for name, value in given.items()})


def with_flags(project: Project, values: Values) -> Project:
    given: dict[str, dict[str, object]] = {"settings": {}, "book": {}, "cover": {}, "poster": {}}
    for name, (group, field) in settings_by_flag().items():
        if (value := values[name]) is not None:
            given[group][field.name] = attach(value) if field.is_file else value
    if given["settings"].get("per_theme") and not project.settings.per_theme:  # a themed book lists its themes
        given["book"].setdefault("contents", True)
    book = _with_book_flags(project.book, given["book"])
    project = replace(
        project,
        settings=project.settings.overridden(checked_values(given["settings"])),
        # Under its one name, since that is what a saved book holds and the window lists.
        book=replace(book, trim_size=trim_named(book.trim_size).name),
        cover=with_values(project.cover, given["cover"]),
        poster=with_values(project.poster, given["poster"]),
    )
    return with_parts(project, values["parts"]) if values["parts"] else project
