"""Makes sure that a run can write its files, and that it will replace nothing of the user's by mistake."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from model.errors import Refusal
from model.storage.files import check_writable, real_path
from model.storage.project_file import SUFFIX

SUFFIX_BY_FLAG = {"output": ".pdf", "cover": ".pdf", "save_project": SUFFIX}
ATTACHMENT_FLAGS = ("front_matter", "back_matter", "cover_picture")


def named_targets(values: Mapping[str, Any]) -> list[Path]:
    return [values[flag] for flag in SUFFIX_BY_FLAG if values[flag]]


def export_folder(values: Mapping[str, Any]) -> Path:
    return Path(values["export_dir"] or values["output"].parent)


def check_targets(values: Mapping[str, Any]) -> None:
    """Before any long work."""
    for path in named_targets(values):
        check_writable(path)
    check_distinct(values)
    for flag, suffix in SUFFIX_BY_FLAG.items():
        if (path := values[flag]) and path.suffix.lower() not in ("", suffix) and path.exists():
            raise Refusal(f"Writing “{path}” would replace another kind of file; give a name that ends in {suffix}.")
    if values["export"]:
        folder = real_path(export_folder(values))
        nearest = next(filter(os.path.exists, (folder, *folder.parents)), folder)  # the others are made later
        check_writable(nearest / "puzzle-001")


def check_distinct(values: Mapping[str, Any], exported: Iterable[Path] = ()) -> None:
    targets = [*named_targets(values), *exported]
    if len(set(map(real_path, targets))) < len(targets):
        raise Refusal("Two of the files to write have the same name; give each its own.")
    sources = [*values["inputs"], *filter(None, map(values.get, ATTACHMENT_FLAGS))]
    for target in filter(os.path.exists, targets):
        resaves_book = target is values["save_project"] and target.suffix.lower() == SUFFIX
        if not resaves_book and any(map(target.samefile, filter(os.path.exists, sources))):
            raise Refusal(f"Writing “{target}” would overwrite the input; choose another name.")
