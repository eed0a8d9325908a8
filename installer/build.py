"""Builds one installer into dist/: `uv run installer/build.py windows|deb|macos`."""

from collections.abc import Callable
from pathlib import Path

import click

from installer import macos
from installer.debian import package as debian
from installer.tools import DIST
from installer.windows import package as windows

BUILDERS: dict[str, Callable[[], Path]] = {
    "windows": windows.build,
    "deb": debian.build,
    "macos": macos.build,
    "linux-folder": debian.frozen_app,  # the app without a package around it
}


@click.command(help=__doc__)
@click.argument("target", type=click.Choice(list(BUILDERS)))
def build(target: str) -> None:
    DIST.mkdir(exist_ok=True)
    made = BUILDERS[target]()
    click.echo(f"{made} ({made.stat().st_size / 1e6:.1f} MB)" if made.is_file() else made)


if __name__ == "__main__":
    build()
