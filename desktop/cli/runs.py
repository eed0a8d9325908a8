"""What a run can do: make a book, list the words or the themes, write the wording table, or check a PDF.

Each takes every flag's value, and the names of the flags that the user gave.
"""

from collections.abc import Collection, Mapping, Sequence

import click
import msgspec
from msgspec.structs import replace

from desktop.cli import clues, constructing, idle_flags
from desktop.cli.console import located, progress_bar, tell, tell_findings, tell_warnings
from desktop.cli.flags import Values, settings_by_flag, with_flags
from desktop.cli.sources import load, plan_puzzles, theme_languages
from desktop.core.export import publish
from desktop.core.export.book_export import FinishedBook, export_book
from desktop.core.export.targets import Targets, check_targets
from desktop.core.making import check_length
from desktop.core.opening import unused_rows
from desktop.core.wording_file import save_wording
from generator.book.forecast import forecast
from generator.book.making import Plan, carry_out
from generator.book.outline import word_rules
from model.edits.rewording import lines_of
from model.errors import Refusal
from model.language.conventions import name_of
from model.library import themes_in
from model.project import Project
from model.storage.backups import interrupted_writes
from model.storage.files import read_file, real_path
from model.text.phrasing import counted
from model.words.answers import answer_of
from model.workers import Workers
from pdf.kdp import trim_of

LARGEST_PDF = 650_000_000


def make_book(values: Values, given: Collection[str]) -> None:
    """Load, make and export the book. Nothing is written until everything is ready."""
    loaded, targets = load(values), _targets(values, given)
    check_targets(targets)
    clues.check_sheet_name(values, (*targets.named, *targets.sources))
    if values["clues_in"]:
        if not loaded.saved.puzzles:
            raise Refusal("--clues-in needs the book that the sheet came from; give its .gridpress file with --input.")
        loaded = loaded._replace(project=clues.with_sheet(loaded.project, values))
    if not targets.named:
        clues.finish(loaded.project, values)
        return
    if not targets.interior and not loaded.project.puzzles and "puzzles" not in given:  # a poster needs only its own
        settings = replace(loaded.project.settings, puzzles=loaded.project.poster.puzzle)
        loaded = loaded._replace(project=replace(loaded.project, settings=settings))
    project, plan = loaded.project, plan_puzzles(loaded, values)
    if plan and plan.slots:
        if targets.interior:
            publish.check_details(project, with_cover=bool(targets.cover or targets.kit))
            check_length(project, plan, Workers(0))
        tell(*loaded.notes, *unused_rows(project, loaded.files))
    elif values["after"] or values["fill_list"] or values["pattern"]:
        tell(*loaded.notes)
    tell_warnings(interrupted_writes(beside=targets.named[0].parent))
    if plan:
        project = _with_puzzles(project, plan, values["jobs"])
    if values["pattern"]:
        project = constructing.add_patterns(project, values)
    tell_warnings(idle_flags.when_making(values, given, project))
    if values["title"] is not None:  # it may be the stock title of another kind of book
        project = replace(project, book=replace(project.book, title=values["title"]))
    constructing.stop_if_unfinished(project, targets.project)
    label = f"Exporting to {targets.puzzle_folder}"
    with progress_bar(label, shown=bool(targets.formats)) as progress, _workers(values["jobs"]) as workers:
        book = export_book(project, targets, workers, progress)
    _report(book, targets)
    clues.finish(book.project, values)


def _targets(values: Values, given: Collection[str]) -> Targets:
    attached = (values[name] for name, (_, field) in settings_by_flag().items() if field.is_file and values[name])
    return Targets(
        interior=None
        if idle_flags.is_only_a_poster(given) or idle_flags.is_only_clues(values, given)
        else values["output"],
        cover=values["cover"],
        project=values["save_project"],
        formats=values["export"],
        folder=values["export_dir"],
        sources=(
            *values["inputs"],
            *values["pattern"],
            *values["fill_list"],
            *values["after"],
            *filter(None, [values["wording"], values["clues_in"]]),
            *attached,
        ),
        poster=values["poster"],
        template=values["art_template"],
        kit=values["listing_kit"],
    )


def _workers(jobs: int) -> Workers:
    return Workers(jobs if jobs > 1 else 0, calls_here=True)  # one job needs no second process


def _with_puzzles(project: Project, plan: Plan, jobs: int) -> Project:
    if len(plan.slots) == len(plan.places):
        tell(f"{forecast(project, plan.slots)}.")
    with progress_bar("Making puzzles", shown=bool(plan.slots)) as progress, _workers(jobs) as workers:
        outcome = carry_out(project, plan, workers, progress)
    if outcome.seed is not None:
        tell(f"Seed: {outcome.seed}")
    tell(*outcome.notes)
    return outcome.project


def _report(book: FinishedBook, targets: Targets) -> None:
    project, proof = book.project, book.proof
    tell(*book.updates)
    tell_findings([finding for finding in proof.findings if finding not in proof.faults[:1]], project)
    if proof.faults:
        raise Refusal(located(proof.faults[0], project))
    tell_warnings(book.warnings)
    size = f": {counted(len(project.puzzles), 'puzzle')} on {counted(proof.page_count, 'page')}"
    tell(*(f"Wrote {path}{size * (path is targets.interior)}." for path in targets.named))
    if targets.kit:
        tell(f"Wrote the listing kit to {targets.kit}.")
    tell(*book.notes)
    tell(*(f"  {name}: {value}" for name, value in proof.summary))


def list_words(values: Values, given: Collection[str]) -> None:
    loaded = load(values)
    project = loaded.project
    tell(*loaded.notes, *unused_rows(project, loaded.files))
    tell_warnings(idle_flags.when_listing(values, given))
    spelling = project.spelling
    rows = [
        {
            "answer": answer_of(entry.word, spelling),
            "clue": entry.clue,
            "category": entry.category,
            "difficulty": entry.difficulty or "",
        }
        for entry in project.screened(word_rules(project)).usable
    ]
    if not rows:
        raise Refusal("The list has no usable word; put right the rows named above.")
    _print_lines(rows)


def serve_web(values: Values, given: Collection[str]) -> None:
    """The front ends do not import one another, so the launcher puts the server in the command's context."""
    tell_warnings(idle_flags.when_serving(given))

    def announce(address: str) -> None:
        click.echo(address)
        tell("Open this address in a browser on this computer. Press Ctrl+C here to stop; your books are kept.")

    click.get_current_context().obj(values["port"], values["jobs"], not values["no_browser"], announce)


def list_themes(values: Values) -> None:
    themes = (theme for code in theme_languages(with_flags(Project(), values))[:1] for theme in themes_in(code))
    _print_lines([{"name": each.name, "collection": each.collection, "words": len(each.word_list)} for each in themes])


def _print_lines(rows: Sequence[Mapping[str, object]]) -> None:
    try:
        click.echo(msgspec.json.Encoder().encode_lines(rows), nl=False)
    except BrokenPipeError:  # its reader has seen enough; click ends the run quietly
        raise
    except OSError as error:
        raise Refusal(f"The words cannot be written ({error.strerror}); send them somewhere else.") from None


def write_wording(values: Values, given: Collection[str]) -> None:
    path = values["wording_out"]
    if any(real_path(path) == real_path(source) for source in values["inputs"]):
        raise Refusal(f"“{path.name}” is one of the inputs; give --wording-out another name.")
    project = load(values).project
    tell_warnings(idle_flags.when_writing_wording(given))
    save_wording(lines_of(project), path)
    tell(f"Wrote {path} for {name_of(project.language.code)}. Fill in its last column, and give it as --wording.")


def check_pdf(values: Values, given: Collection[str]) -> None:
    from pdf.proof.file import check_file

    project, path = with_flags(Project(), values), values["check"]
    tell_warnings(idle_flags.when_checking(given))
    trim = trim_of(project.book)
    findings = list(check_file(read_file(path, LARGEST_PDF), trim, project.book.paper))
    tell_findings(findings, project)
    if faults := sum(finding.severity == "fault" for finding in findings):
        raise Refusal(f"“{path.name}” has {counted(faults, 'fault')} by KDP's rules; put right what is named above.")
    tell(f"“{path.name}” meets KDP's rules for {trim.name} on {project.book.paper} paper.")
