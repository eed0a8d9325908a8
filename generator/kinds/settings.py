"""The puzzle settings as the user meets them: the shared ones and every kind's own options, under one set of names."""

import re
from collections.abc import Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from generator.kinds.kind import options_in
from generator.kinds.registry import KINDS, LISTINGS, kinds_in
from model.errors import Refusal
from model.language.conventions import AUTOMATIC, all_codes, code_from
from model.settings.fields import Field, fields_of, with_values
from model.settings.puzzles import PuzzleSettings, Value
from model.text.phrasing import listed

# These bear on the book's outline, whatever its kinds.
OUTLINE_SETTINGS = frozenset({"kind", "puzzles", "per_theme", "level", "sections", "mix"})
LANGUAGE_SETTINGS = ("language", "answer_language")
_WIDTH_BY_HEIGHT = re.compile(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*")


@cache
def _declared_in() -> dict[str, type[Struct]]:
    groups: list[type[Struct]] = [PuzzleSettings, *(listing.options for listing in LISTINGS.values())]
    return {name: group for group in groups for name in fields_of(group)}


def puzzle_fields() -> dict[str, Field]:
    fields = {name: fields_of(group)[name] for name, group in _declared_in().items()}
    fields |= {name: replace(fields[name], choices=(AUTOMATIC, *all_codes())) for name in LANGUAGE_SETTINGS}
    return fields | {"kind": replace(fields["kind"], choices=tuple(KINDS), longest_text=None)}


def value_of(settings: PuzzleSettings, name: str) -> Value:
    group = _declared_in()[name]
    value: Value = getattr(settings if group is PuzzleSettings else options_in(settings, group), name)
    return value


def applicable(settings: PuzzleSettings) -> frozenset[str]:
    """The names of the settings that have an effect on these kinds."""
    own = (kind.made_by.union(fields_of(LISTINGS[kind.name].options)) for kind in kinds_in(settings))
    return OUTLINE_SETTINGS.union({"seed"}, LANGUAGE_SETTINGS, *own)


def checked_values(typed: Mapping[str, object]) -> dict[str, Value]:
    """From typed text or plain values, for `PuzzleSettings.overridden` or a part. Refuses one that is out of range."""
    values = dict(typed)
    if isinstance(size := values.get("grid_size"), str) and (sides := _WIDTH_BY_HEIGHT.fullmatch(size)):
        values |= {"grid_size": sides[1], "grid_height": "square" if int(sides[1]) == int(sides[2]) else sides[2]}
    elif "grid_size" in values:
        values.setdefault("grid_height", "square")
    if "kind" in values:
        values["kind"] = _checked_kinds(str(values["kind"]))
    for name in values.keys() & LANGUAGE_SETTINGS:
        values[name] = AUTOMATIC if str(values[name]).lower() == AUTOMATIC else code_from(str(values[name]))
    if unknown := values.keys() - _declared_in().keys():
        raise Refusal(f"There is no puzzle setting called “{min(unknown).replace('_', '-')}”.")
    return {name: getattr(with_values(_declared_in()[name](), {name: value}), name) for name, value in values.items()}


def _checked_kinds(typed: str) -> str:
    names = typed.lower().replace(",", " ").replace("+", " ").split() or [typed]
    if unknown := [name for name in names if name not in KINDS]:
        raise Refusal(f"There is no kind “{unknown[0]}”; choose from {listed(list(KINDS), len(KINDS))}.")
    return ",".join(names)
