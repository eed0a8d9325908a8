"""Reads the declarations of the settings, so that flags, controls and limits all come from one place."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, TypeVar, get_origin

import msgspec
from msgspec import Struct, inspect

from model.errors import Refusal
from model.text.phrasing import listed

Settings = TypeVar("Settings", bound=Struct)


class Field(Struct, frozen=True):
    name: str
    label: str
    help: str
    annotation: Any
    choices: tuple[str | int, ...] = ()  # beside the numbers, if it takes both
    numbers: tuple[float, float] | None = None  # lowest and highest
    longest_text: int | None = None
    is_switch: bool = False
    is_file: bool = False

    @property
    def allowed(self) -> str:
        if self.longest_text:
            return f"text of at most {self.longest_text:,} characters"
        numbers = ["a number from {:,} to {:,}".format(*self.numbers)] if self.numbers else []
        return listed([*numbers, *map(str, self.choices)], joiner="or")


@cache
def fields_of(group: type[Struct]) -> dict[str, Field]:
    """Those with a label. Any other field is not for the user to set."""
    declared = (each for each in msgspec.structs.fields(group) if get_origin(each.type) is Annotated)
    return {each.name: _describe(each.name, each.type) for each in declared}


def _describe(name: str, annotation: Any) -> Field:
    declared = inspect.type_info(annotation)
    assert isinstance(declared, inspect.Metadata) and declared.extra_json_schema
    facts: dict[str, Any] = {}
    for option in declared.type.types if isinstance(declared.type, inspect.UnionType) else [declared.type]:
        match option:
            case inspect.LiteralType():
                facts["choices"] = _declared_choices(annotation)
            case inspect.IntType() | inspect.FloatType():
                facts["numbers"] = (option.ge, option.le)
            case inspect.StrType():
                facts["longest_text"] = option.max_length
            case inspect.BoolType():
                facts["is_switch"] = True
            case inspect.StructType():
                facts["is_file"] = True
    words = declared.extra_json_schema
    return Field(name, words["title"], words["description"], annotation, **facts)


def _declared_choices(annotation: Any) -> tuple[str | int, ...]:
    """In the order written, which msgspec does not keep."""
    if isinstance(annotation, str | int):
        return (annotation,)
    return tuple(choice for part in getattr(annotation, "__args__", ()) for choice in _declared_choices(part))


def with_values(settings: Settings, values: Mapping[str, object]) -> Settings:
    """A copy with these values, which may be typed text. Refuses one that is out of range."""
    checked = {}
    for name, value in values.items():
        field = fields_of(type(settings))[name]
        if isinstance(value, str) and (field.choices or field.numbers):
            value = value.strip().lower()
            value = int(value) if value.isdecimal() and len(value) < 30 else value
        try:
            checked[name] = msgspec.convert(value, field.annotation, strict=False)
        except (msgspec.ValidationError, UnicodeError):  # a terminal may pass bytes that are not text
            raise Refusal(f"{field.label} must be {field.allowed}.") from None
    return msgspec.structs.replace(settings, **checked)
