"""Reads and changes one setting of a book, for any form."""

from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from desktop.core.parts import part_with_id, with_settings
from generator.kinds.settings import checked_values
from model.project import Project
from model.settings.fields import Field, with_values
from model.storage.files import attach

Group = Literal["settings", "book", "cover", "poster"]  # the project's attribute


def with_setting(project: Project, group: Group, field: Field, value: object, part_id: int = 0) -> Project:
    """The value may be typed text. A puzzle setting goes to the part with this id, or else to the first."""
    if group == "settings":
        checked = checked_values({field.name: value})[field.name]
        return with_settings(project, part_with_id(project, part_id).id, {field.name: checked})
    settings = getattr(project, group)
    if field.is_file:
        settings = replace(settings, **{field.name: attach(value) if isinstance(value, Path) else None})
    else:
        settings = with_values(settings, {field.name: value})
    return replace(project, **{group: settings})
