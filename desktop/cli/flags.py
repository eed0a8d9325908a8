"""A flag for every setting, made from its declaration."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click
from msgspec import Struct
from msgspec.structs import replace

from generator.kinds.settings import puzzle_fields
from model.project import Project
from model.settings.attachment import attach
from model.settings.fields import Field, fields_of, with_values
from pdf.kdp import trim_named

PREFIXES = {"settings": "", "book": "", "cover": "cover_"}  # by the project's group of settings
FILE = click.Path(path_type=Path, readable=False)


def setting_options() -> Iterator[click.Option]:
    for group, prefix in PREFIXES.items():
        defaults: Struct = getattr(Project(), group)
        for field in (puzzle_fields() if group == "settings" else fields_of(type(defaults))).values():
            yield _option((prefix + field.name).replace("_", "-"), field, getattr(defaults, field.name))


def _option(flag: str, field: Field, default: object) -> click.Option:
    """Each defaults to None, so that an opened project keeps the settings that no flag names."""
    words = f"{field.label}. {field.help}"
    if field.is_switch:
        return click.Option([f"--{flag}/--no-{flag}"], default=None, help=f"{words} [{'on' if default else 'off'}]")
    words += "" if default in ("", None) else f" [{default}]"
    if field.is_file:
        return click.Option([f"--{flag}"], type=FILE, metavar="FILE", help=words)
    if field.choices and field.numbers:
        return click.Option([f"--{flag}"], metavar="|".join(["N", *map(str, field.choices)]), help=words)
    if field.choices:
        return click.Option([f"--{flag}"], type=click.Choice(field.choices, case_sensitive=False), help=words)
    if field.numbers:
        return click.Option([f"--{flag}"], type=float if isinstance(default, float) else int, metavar="N", help=words)
    return click.Option([f"--{flag}"], help=words)


def with_flags(project: Project, values: Mapping[str, Any]) -> Project:
    for group, prefix in PREFIXES.items():
        settings: Struct = getattr(project, group)
        given = {
            name: attach(value) if field.is_file else value
            for name, field in fields_of(type(settings)).items()
            if (value := values[prefix + name]) is not None
        }
        project = replace(project, **{group: with_values(settings, given)})
    # Under its one name, since that is what a saved book holds and the window lists.
    return replace(project, book=replace(project.book, trim_size=trim_named(project.book.trim_size).name))
