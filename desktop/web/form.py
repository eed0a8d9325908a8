"""The settings as a form, built from their declarations. Those that would have no effect are left out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from desktop.core.relevance import why_idle_in_book, why_idle_in_cover, why_idle_in_part
from desktop.core.setting_words import CHOICES, HELP, PLACEHOLDERS, words_for
from desktop.core.settings import Group
from generator.kinds.registry import KINDS
from generator.kinds.settings import puzzle_fields, value_of
from model.part import Part
from model.project import Project
from model.settings.book import BookSettings
from model.settings.cover import CoverSettings
from model.settings.fields import Field, fields_of

MAIN: dict[Group, Sequence[str]] = {  # the others are folded away
    "settings": ("kind", "puzzles", "per_theme", "level", "grid_size", "words_per_puzzle", "language"),
    "book": ("title", "subtitle", "author", "trim_size", "look", "large_print"),
    "cover": ("template", "colours"),
}


class Control(NamedTuple):
    group: Group
    part: int
    field: Field
    value: object
    options: dict[object, str]  # for a drop-down: the words for each value
    help: str
    placeholder: str

    @property
    def id(self) -> str:
        return f"{self.group}-{self.part}-{self.field.name}"

    @property
    def is_main(self) -> bool:
        return self.field.name in MAIN[self.group]


def declared(group: Group) -> dict[str, Field]:
    """The group's settings that the web page shows: all but those that take a file."""
    fields = puzzle_fields() if group == "settings" else fields_of(BookSettings if group == "book" else CoverSettings)
    order = {name: place for place, name in enumerate(MAIN[group])}
    ranked = sorted(fields.values(), key=lambda field: order.get(field.name, len(order)))
    return {field.name: field for field in ranked if not field.is_file}


def part_controls(project: Project, part: Part) -> Iterator[Control]:
    settings = project.settings_of(part)
    for name, field in declared("settings").items():
        if not why_idle_in_part(project, settings, name):
            yield _control("settings", part.id, field, value_of(settings, name))


def design_controls(project: Project) -> Iterator[Control]:
    for name, field in declared("book").items():
        if not why_idle_in_book(project, name):
            yield _control("book", 0, field, getattr(project.book, name))
    for name, field in declared("cover").items():
        if not (project.book.worksheet or why_idle_in_cover(project, name)):
            yield _control("cover", 0, field, getattr(project.cover, name))


def _control(group: Group, part: int, field: Field, value: object) -> Control:
    values: list[str | int] = list(field.choices or (() if field.numbers else CHOICES.get(field.name, ())))
    if values and field.numbers:
        values += range(int(field.numbers[0]), int(field.numbers[1]) + 1)
    options: dict[object, str] = {each: words_for(field.name, each) for each in values}
    if field.name == "kind":
        options = {kind.name: kind.label for kind in KINDS.values()}
    if options:
        options.setdefault(value, str(value))  # such as a list of kinds, from the command line
    return Control(
        group, part, field, value, options, HELP.get(field.name, field.help), PLACEHOLDERS.get(field.name, "")
    )
