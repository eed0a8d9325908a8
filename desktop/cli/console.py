"""Progress and notes, which go to standard error."""

import contextlib
import sys
from collections.abc import Iterable, Iterator

import click

from model.progress import Progress
from model.project import Project
from pdf.proof.finding import Finding


def tell(*lines: str) -> None:
    if lines:
        click.echo("\n".join(lines), err=True)


def tell_warnings(warnings: Iterable[str]) -> None:
    tell(*(f"Warning: {warning}" for warning in warnings))


def located(finding: Finding, project: Project) -> str:
    entry = project.entries_by_id.get(finding.entry_id or 0)
    where = f"Row {entry.row}: " if entry and entry.row else f"Page {finding.page}: " if finding.page else ""
    return where + finding.message


def tell_findings(findings: Iterable[Finding], project: Project) -> None:
    tell(*(f"{finding.severity.title()}: {located(finding, project)}" for finding in findings))


@contextlib.contextmanager
def progress_bar(label: str, shown: bool = True) -> Iterator[Progress]:
    with click.progressbar(length=100, label=label, file=sys.stderr, hidden=not shown) as bar:
        yield lambda done, total: bar.update(max(100 * done // max(total, 1) - bar.pos, 0))
