"""--fill-list and --pattern."""

import secrets
from collections.abc import Collection
from pathlib import Path

import click

from desktop.cli.console import progress_bar, tell
from desktop.cli.flags import Values
from desktop.core.export.book_export import write_with_backup
from desktop.core.fill_lists import notes_on_making, with_fill_lists
from desktop.core.relevance import why_idle_in_puzzles
from model.errors import Refusal
from model.project import Project
from model.puzzles.unfinished import NEWSPAPER_KINDS, is_constructible, unfinished_note
from model.storage.project_file import encode_project

PATTERN_SETTINGS = ("kind", "puzzles", "level", "effort", "bank", "least_score", "seed")


def add_fill_lists(project: Project, values: Values) -> tuple[Project, list[str]]:
    """The project, and notes on how the lists were read."""
    if not values["fill_list"] and not values["no_fill_lists"]:
        return project, []
    from model.importers.fill_list import read_fill_list

    read = [read_fill_list(path) for path in values["fill_list"]]
    kept, added = () if values["no_fill_lists"] else project.settings.fill_lists, [each.fill_list for each in read]
    notes = [note for each in read for note in each.notes]
    return with_fill_lists(project, [*kept, *added]), [*notes, *notes_on_making(() if values["pattern"] else added)]


def add_patterns(project: Project, values: Values) -> Project:
    """Each pattern is filled once, unless --puzzles asks for more. Then they take turns."""
    from desktop.core.patterns import with_pattern_filled
    from generator.kinds.construct.pattern_file import read_pattern

    if values["parts"] or not set((values["kind"] or NEWSPAPER_KINDS[0]).split(",")) <= set(NEWSPAPER_KINDS):
        raise click.UsageError("--pattern fills an american or british grid; leave out any other --kind or --part.")
    paths: tuple[Path, ...] = values["pattern"]
    patterns = [(path, *read_pattern(path, project.spelling)) for path in paths]
    seed = secrets.randbelow(10**9) if project.settings.seed is None else project.settings.seed
    count = max(values["puzzles"] or 0, len(paths))
    with progress_bar("Filling the pattern", shown=count > 1) as progress:
        for number in range(count):
            progress(number, count)
            path, kind, grid = patterns[number % len(paths)]
            kind = values["kind"] if values["kind"] in NEWSPAPER_KINDS else kind
            project = with_pattern_filled(project, kind, grid, f"“{path.name}”", str(seed))
    tell(f"Seed: {seed}")
    return project


def stop_if_unfinished(project: Project, target: Path | None) -> None:
    """The book is saved all the same, so that it can be finished in the window."""
    if note := next(filter(None, (unfinished_note(project, index) for index in range(len(project.puzzles)))), ""):
        if target:
            tell(*write_with_backup({target: encode_project(project)}), f"Wrote {target}, and nothing else.")
        book = (
            "Open the book" if target else "Give the clues in an --input list, or use --save-project and open the book"
        )
        raise Refusal(f"{note} {book} in the window to finish it.")


def idle_reasons(project: Project, values: Values, given: Collection[str]) -> dict[str, str]:
    """For the flags whose effect depends on there being a pattern or a fill list. An empty reason means it has one."""
    reasons = dict.fromkeys(set(PATTERN_SETTINGS).intersection(given) if values["pattern"] else (), "")
    if "least_score" in reasons and not project.settings.fill_lists:
        reasons["least_score"] = "the book has no fill list"
    if values["fill_list"] and not any(map(is_constructible, project.puzzles)):
        reasons["fill_list"] = why_idle_in_puzzles(project, "least_score")
    return reasons
