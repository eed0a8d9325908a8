"""The three things that a run can do: make a book, list the words, or check a PDF."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click
import msgspec
from msgspec.structs import replace

from desktop.cli.console import located, progress_bar, tell, tell_findings
from desktop.cli.flags import with_flags
from desktop.cli.sources import load
from desktop.cli.targets import check_distinct, check_targets, export_folder, named_targets
from desktop.core import exports, publish
from generator.planning.book import generate, repair
from generator.planning.sections import forecast
from model.errors import Refusal
from model.phrasing import counted
from model.project import Project
from model.storage.files import make_folder, read_file, write_files
from model.storage.project_file import encode_project
from model.words.answers import answer_of
from model.words.screening import screen
from model.workers import Workers
from pdf.kdp import trim_named

FILE_FLAGS = ("inputs", "output", "cover", "save_project", "export", "export_dir", "list_words", "check")
LARGEST_PDF = 650_000_000


def make_book(values: Mapping[str, Any]) -> None:
    """Nothing is written until everything is ready, so a failed run leaves existing files as they were."""
    loaded = load(values)
    check_targets(values)
    if loaded.unmade:
        publish.check_details(loaded.project, with_cover=bool(values["cover"]))
        publish.check_length(loaded.project)
    tell(*loaded.notes)
    project = _with_puzzles(loaded.project, loaded.unmade, values["jobs"])
    if values["title"] is not None:  # it may be the stock title of another kind of book
        project = replace(project, book=replace(project.book, title=values["title"]))
    output, cover, saved = values["output"], values["cover"], values["save_project"]
    proof = publish.prepare(project, with_cover=bool(cover))
    tell_findings([finding for finding in proof.findings if finding not in proof.faults[:1]], project)
    if proof.faults:
        raise Refusal(located(proof.faults[0], project))
    files = publish.files_of(proof, output, cover) | ({saved: encode_project(project)} if saved else {})
    if values["export"]:
        folder = export_folder(values)
        exported = _exported(project, values["export"], folder, values["jobs"])
        check_distinct(values, exported)
        make_folder(folder)
        files |= exported
    write_files(files)
    tell(f"Wrote {output}: {counted(len(project.puzzles), 'puzzle')} on {counted(proof.page_count, 'page')}.")
    tell(*(f"Wrote {path}." for path in named_targets(values)[1:]))
    tell(*(f"  {name}: {value}" for name, value in proof.summary))


def _workers(jobs: int) -> Workers:
    return Workers(jobs if jobs > 1 else 0)  # one job needs no second process


def _with_puzzles(project: Project, unmade: bool, jobs: int) -> Project:
    with _workers(jobs) as workers:
        if unmade:
            tell(f"{forecast(project)}.")
            with progress_bar("Making puzzles") as progress:
                outcome = generate(project, workers, progress)
            tell(f"Seed: {outcome.seed}", *outcome.notes)
            project = outcome.project
        outcome = repair(project, workers)
    tell(*outcome.notes)
    return outcome.project


def _exported(project: Project, names: Sequence[str], folder: Path, jobs: int) -> dict[Path, bytes]:
    with progress_bar(f"Exporting to {folder}") as progress, _workers(jobs) as workers:
        exported = exports.render(project, range(len(project.puzzles)), names, progress, workers)
    tell(*exported.notes)
    return {folder / name: data for name, data in exported.files.items()}


def list_words(values: Mapping[str, Any]) -> None:
    loaded = load(values)
    project = loaded.project
    tell(*loaded.notes)
    rows = [
        {
            "answer": answer_of(entry.word, project.settings.keep_accents),
            "clue": entry.clue,
            "category": entry.category,
            "difficulty": entry.difficulty or "",
        }
        for entry in screen(project.entries, project.settings).usable
    ]
    if not rows:
        raise Refusal("The list has no usable word; put right the rows named above.")
    try:
        click.echo(msgspec.json.Encoder().encode_lines(rows), nl=False)
    except BrokenPipeError:  # its reader has seen enough; click ends the run quietly
        raise
    except OSError as error:
        raise Refusal(f"The words cannot be written ({error.strerror}); send them somewhere else.") from None


def check_pdf(values: Mapping[str, Any]) -> None:
    from pdf.proof.file import check_file

    project, path = with_flags(Project(), values), values["check"]
    trim = trim_named(project.book.trim_size)
    findings = list(check_file(read_file(path, LARGEST_PDF), trim, project.book.paper))
    tell_findings(findings, project)
    if faults := sum(finding.severity == "fault" for finding in findings):
        raise Refusal(f"“{path.name}” has {counted(faults, 'fault')} by KDP's rules; put right what is named above.")
    tell(f"“{path.name}” meets KDP's rules for {trim.name} on {project.book.paper} paper.")
