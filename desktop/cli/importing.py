"""The import view's choices, as flags."""

from collections.abc import Mapping
from typing import Any

import click

from model.importers.wordlist.choices import ROLES, SEPARATORS, SHAPES, Choices, Role
from model.text.phrasing import listed


def _separator(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    if typed is None or (len(typed) == 1 and typed not in ' "'):
        return typed
    name = {"\\t": "tab", " ": "space", "pipe": "bar"}.get(typed, typed.lower())
    if name not in SEPARATORS:
        raise click.BadParameter(f"give one character, or {listed(SEPARATORS, len(SEPARATORS), 'or')}.")
    return name


def _columns(context: click.Context, option: click.Parameter, typed: str | None) -> tuple[Role, ...] | None:
    if typed is None:
        return None
    known = {"answer": ROLES[0], "": ROLES[-1]} | {role: role for role in ROLES}
    names = [name.strip() for name in typed.lower().split(",")]
    if unknown := [name for name in names if name not in known]:
        raise click.BadParameter(f"there is no role “{unknown[0]}”; choose from {listed(ROLES)}.")
    roles = tuple(known[name] for name in names)
    if "word" not in roles:
        raise click.BadParameter("one column must be the word, as in word,clue.")
    return roles


OPTIONS = [
    click.Option(
        ["--shape"],
        type=click.Choice(list(SHAPES), case_sensitive=False),
        metavar="NAME",
        help=f"How the word list is arranged: {', '.join(SHAPES)}. [the one that fits]",
    ),
    click.Option(["--sheet"], metavar="NAME|N", help="The one sheet of a workbook to read. [all that hold words]"),
    click.Option(
        ["--separator"],
        callback=_separator,
        metavar="MARK",
        help=f"Between word and clue: one character, or {', '.join(SEPARATORS)}. [guessed]",
    ),
    click.Option(["--encoding"], metavar="NAME", help="Of a text file, such as utf-8 or cp1250. [guessed]"),
    click.Option(["--header/--no-header"], default=None, help="Whether a row names the columns. [guessed]"),
    click.Option(
        ["--columns"],
        callback=_columns,
        metavar="ROLES",
        help=f"Each column's role from the left, between commas: {', '.join(ROLES)}. [guessed]",
    ),
    click.Option(
        ["--section-lines/--no-section-lines"],
        default=None,
        help="Whether a line with no clue names a category. [guessed]",
    ),
]


def choices_from(values: Mapping[str, Any]) -> Choices:
    return Choices(**{name: values[name] for name in Choices.__struct_fields__})
