"""Runs the command line in this process."""

from pathlib import Path

from click.testing import CliRunner

from desktop.cli.command import gridpress

QUICK = "--input words.csv --effort quick --seed 7 --jobs 1 --puzzles 3"


def run(flags, status=0):
    result = CliRunner().invoke(gridpress, flags, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def folder(name=""):
    return {path: path.read_bytes() for path in Path(name).rglob("*") if path.is_file()}
