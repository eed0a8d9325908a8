"""The flags, and what becomes of each way in which a run can end."""

import io
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from desktop.cli import importing, options
from desktop.cli.flags import FILE, setting_options
from desktop.core.export.formats import FORMATS
from model.errors import Refusal
from model.text.phrasing import listed
from model.version import __version__
from model.workers import MOST_JOBS, all_cores


def _formats(context: click.Context, option: click.Parameter, typed: str | None) -> tuple[str, ...]:
    names = tuple(dict.fromkeys((typed or "").lower().replace(",", " ").split()))
    if unknown := [name for name in names if name not in FORMATS]:
        raise click.BadParameter(f"there is no format “{unknown[0]}”; choose from {listed(list(FORMATS))}.")
    return names


@click.command(
    params=[*setting_options(), *importing.OPTIONS, *options.SERIES, *options.PROOFREADING, *options.CONSTRUCTING],
    context_settings={"max_content_width": 120},
)
@click.option("--input", "inputs", type=FILE, multiple=True, help="A word list, .gridpress book, .puz or .ipuz file.")
@click.option("--themes", multiple=True, metavar="NAME[,NAME…]", help="Themes or whole collections of the library.")
@click.option("--list-themes", is_flag=True, help="Make nothing; print each theme of the library as a JSON line.")
@click.option("--output", type=FILE, default=Path("output.pdf"), help="The book's interior. [output.pdf]")
@click.option("--cover", type=FILE, help="Also write the wrap cover.")
@click.option("--art-template", type=FILE, help="Also write a PDF or PNG on which to design your own cover.")
@click.option("--listing-kit", type=FILE, help="Also write a description, keywords and pictures to this folder.")
@click.option("--poster", type=FILE, help="Write one puzzle as a gift page or poster; with --output, the book too.")
@click.option("--save-project", type=FILE, help="Also write a .gridpress book.")
@click.option("--export", callback=_formats, metavar="FORMATS", help=f"Also write each puzzle as {','.join(FORMATS)}.")
@click.option("--export-dir", type=FILE, help="Where exports go. [the interior's folder]")
@click.option("--jobs", type=click.IntRange(1, MOST_JOBS), default=all_cores, help="Processes to use. [all cores]")
@click.option("--list-words", is_flag=True, help="Make nothing; print each usable entry as a JSON line.")
@click.option("--check", type=FILE, help="Make nothing; check any PDF against KDP's rules at --trim-size.")
@click.option("--wording", type=FILE, help="A table that rewords the printed phrases, as --wording-out writes it.")
@click.option("--wording-out", type=FILE, help="Make nothing; write every printed phrase to a .xlsx or .csv table.")
@click.option("--web", is_flag=True, help="Make books in a browser on this computer, without the window.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="For --web. [any that is free]")
@click.option("--no-browser", is_flag=True, help="With --web, only print the address.")
@click.version_option(__version__, prog_name="Gridpress")
def gridpress(**values: Any) -> None:
    """Turn a list of words and clues into a print-ready puzzle book. With no flags, the window opens."""
    from desktop.cli import runs  # late, so that the help or a wrong flag is answered at once

    source_of = click.get_current_context().get_parameter_source
    given = [name for name in values if source_of(name) is click.core.ParameterSource.COMMANDLINE]
    try:
        if values["web"]:
            runs.serve_web(values, given)
        elif values["check"]:
            runs.check_pdf(values, given)
        elif values["wording_out"]:
            runs.write_wording(values, given)
        elif values["list_themes"]:
            runs.list_themes(values)
        elif values["list_words"]:
            runs.list_words(values, given)
        else:
            runs.make_book(values, given)
    except Refusal as refusal:
        raise click.ClickException(str(refusal)) from None
    except MemoryError:
        raise click.ClickException("The computer ran out of memory; close other programs and try again.") from None


gridpress.params.sort(key=lambda option: option.name not in options.FILE_FLAGS)  # the help begins with the files


def run_command(arguments: list[str], serve_web: Callable[..., None] | None = None) -> int:
    """Run the command, and return its exit status: 0 done, 1 refused with a message, 2 wrong usage."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows code page may lack some of the help's letters
    try:
        gridpress.main(arguments, "gridpress", windows_expand_args=False, obj=serve_web)
    except SystemExit as end:
        return int(end.code or 0)
