"""Names each flag that was given but has no effect on this run, and says why. Such a flag never stops a run."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from desktop.cli import constructing, importing
from desktop.cli.flags import HARDCOVER_NAMES, Values, flag_for, settings_by_flag
from desktop.cli.options import BOOK_FLAGS, OUTPUT_FLAGS
from desktop.core.opening import file_type
from desktop.core.relevance import why_idle_in_book, why_idle_in_cover, why_idle_in_part, why_idle_in_puzzles
from generator.kinds.kind import PRINTED_BY_SOME
from model.project import Project

CHECK_FLAGS = ("check", "trim_size", "paper", "binding", "hardcover_trim")
POSTER_FLAGS = ("title", "subtitle", "heading_font", "readers")  # with the settings that single kinds print
WEB_FLAGS = ("web", "port", "no_browser", "jobs")
SCREENING_FLAGS = ("search_clues", "language")  # the settings of the pages that bear on which words are usable
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


def is_only_a_poster(given: Collection[str]) -> bool:
    return "poster" in given and not any(name in given for name in BOOK_FLAGS)


def is_only_clues(values: Values, given: Collection[str]) -> bool:
    """Whether a run only sends off a finished book's clues. With any other flag, it writes the book as well."""
    is_one_book = [file_type(path) for path in values["inputs"]] == ["book"]
    return is_one_book and "clues_out" in given and set(given) <= {"inputs", "clues_out", "keep", "jobs"}


def when_checking(given: Collection[str]) -> Iterator[str]:
    reason = "--check only judges a finished PDF"
    return _warnings({name: reason for name in given if name not in CHECK_FLAGS})


def when_writing_wording(given: Collection[str]) -> Iterator[str]:
    return _warnings({name: "--wording-out makes no book" for name in given if name in (*OUTPUT_FLAGS, "list_words")})


def when_serving(given: Collection[str]) -> Iterator[str]:
    return _warnings({name: "with --web the book is set up in the browser" for name in given if name not in WEB_FLAGS})


def when_listing(values: Values, given: Collection[str]) -> Iterator[str]:
    design = [name for name, (group, _) in settings_by_flag().items() if group != "settings"]
    idle = (name for name in (*OUTPUT_FLAGS, *design) if name in given and name not in SCREENING_FLAGS)
    return _warnings(dict.fromkeys(idle, "--list-words makes no book") | _about_reading(values["inputs"], given))


def when_making(values: Values, given: Collection[str], project: Project) -> Iterator[str]:
    """The warnings for a run that makes a book. Call it once `project` has its puzzles."""
    reasons = _about_reading(values["inputs"], given)
    reasons |= {name: "it goes with --web" for name in ("port", "no_browser") if name in given}
    if "everywhere" in given and "clues_in" not in given:
        reasons["everywhere"] = "it goes with --clues-in"
    if "export_dir" in given and not values["export"]:
        reasons["export_dir"] = "no format was chosen; add --export, as in --export png"
    for name, (group, field) in settings_by_flag().items():
        if name not in given:
            continue
        if group == "settings":
            reasons[name] = why_idle_in_puzzles(project, field.name)
        elif group == "book" and is_only_a_poster(given) and not values["save_project"]:
            is_printed = name in POSTER_FLAGS or name in PRINTED_BY_SOME
            reasons[name] = "" if is_printed else "only a poster is written; add --output FILE for the book"
        elif group == "book" and project.book.is_hardcover and name in HARDCOVER_NAMES:
            continue
        elif group == "book":
            reasons[name] = why_idle_in_book(project, field.name) or _printed_only_elsewhere(name, values, project)
        elif not (values[group] or values["save_project"] or (group == "cover" and values["listing_kit"])):
            reasons[name] = f"no {group} is written; add --{group} FILE"
        elif group == "cover":
            reasons[name] = why_idle_in_cover(project, field.name)
    yield from _warnings(reasons | constructing.idle_reasons(project, values, given))
    typed_a_height = (
        reasons.get("grid_size") == "" and "grid_height" not in given and project.settings.grid_height != "square"
    )
    if typed_a_height and (reason := why_idle_in_puzzles(project, "grid_height")):
        yield f"The height in --grid-size has no effect: {reason}."
    if "parts" in given:
        yield from _about_parts(project)


def _printed_only_elsewhere(name: str, values: Values, project: Project) -> str:
    """Why a setting is idle when only the cover or the puzzle files would print it, and the run writes none."""
    if name == "author" and project.book.worksheet and not values["export"]:
        return "a worksheet has no opening pages to print it on"
    if name == "subtitle" and not project.book.title_pages and not values["cover"]:
        return "there is no title page, and no cover is written"
    return ""


def _about_reading(inputs: Collection[Path], given: Collection[str]) -> dict[str, str]:
    lists = [path for path in inputs if file_type(path) == "list"]
    if not lists:
        names = (str(option.name) for option in importing.OPTIONS)
        return {name: "no word list is read" for name in names if name in given}
    workbooks = [path.suffix.lower() in WORKBOOK_SUFFIXES for path in lists]
    if "sheet" in given and all(path.suffix.lower() in (".csv", ".tsv", ".txt") for path in lists):
        return {"sheet": "only a workbook has sheets"}
    if "encoding" in given and all(workbooks):
        return {"encoding": "a workbook needs none"}
    return {}


def _about_parts(project: Project) -> Iterator[str]:
    for number, part in enumerate(project.parts, 1):
        for name in [*part.settings, "title"] if part.title else part.settings:
            if part.settings.get(name) == "square":  # which a grid size of one number sets by itself
                continue
            if reason := why_idle_in_part(project, project.settings_of(part), name):
                yield f"{flag_for(name).lstrip('-')} has no effect in part {number}: {reason}."


def _warnings(reasons: Mapping[str, str]) -> Iterator[str]:
    return (f"{flag_for(name)} has no effect: {reason}." for name, reason in reasons.items() if reason)
