"""The flags for a proofreader's sheet, and for what is kept for later books."""

from collections.abc import Collection
from pathlib import Path

from desktop.cli.console import tell, tell_warnings
from desktop.cli.flags import Values
from desktop.core.clue_sheets import described, returned_sheet, send_clues
from desktop.core.export.targets import is_among
from desktop.core.kept import kept_file, read_kept, save_kept, worth_keeping
from model.errors import Refusal
from model.project import Project
from model.storage.files import check_writable, real_path
from model.text.phrasing import counted

NAMED_PROBLEMS = 20


def check_sheet_name(values: Values, others: Collection[Path]) -> None:
    """Refuses a bad name for the sheet before any long work. `others` are the run's other files."""
    if path := values["clues_out"]:
        if path.suffix.lower() not in (".csv", ".xlsx"):
            raise Refusal(f"“{path.name}” cannot hold a table; end its name with .xlsx or .csv.")
        if is_among(path, others) or real_path(path) in map(real_path, others):
            raise Refusal(f"“{path.name}” is another of this run's files; give --clues-out a name of its own.")
        check_writable(path)


def with_sheet(project: Project, values: Values) -> Project:
    """The book with the changes of --clues-in, which are told before anything is written."""
    sheet, everywhere = returned_sheet(project, values["clues_in"]), values["everywhere"]
    changes, problems = sheet.reading.changes, sheet.reading.problems
    tell(sheet.summary)
    for change, sharers, giveaway in zip(changes, sheet.sharers, sheet.giveaways, strict=True):
        tell(*(f"{'Warning: ' * change.is_stale}{line}" for line in described(change, sharers, everywhere)))
        if giveaway and not change.is_stale:
            tell_warnings([f"the new clue for {change.row.where}: {giveaway}."])
    tell_warnings(problems[:NAMED_PROBLEMS])
    if more := len(problems[NAMED_PROBLEMS:]):
        tell_warnings([f"{counted(more, 'more row was', 'more rows were')} left out."])
    fresh = [index for index, change in enumerate(changes) if not change.is_stale]
    if not everywhere and any(sheet.sharers[index] for index in fresh):
        tell("To change a shared clue in all its puzzles, add --everywhere.")
    if fresh and not values["save_project"]:
        tell_warnings(["the changes are not saved in the book's own file; add --save-project to keep them."])
    return sheet.applied(project, fresh, everywhere)


def finish(project: Project, values: Values) -> None:
    """Write the sheet, and keep what is to be kept."""
    if path := values["clues_out"]:
        count, backup = send_clues(project, path)
        tell(
            f"Wrote {path}: {counted(count, 'clue')}.", *["The file that it replaced is in the backups."] * bool(backup)
        )
    if values["keep"]:
        save_kept(read_kept().joined(worth_keeping(project)))
        tell(f"Kept {worth_keeping(project)} in {kept_file()}; --use-kept brings what is there into a book.")
