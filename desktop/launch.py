"""Chooses between the window and the command line, importing only the one that is needed."""

from pathlib import Path


def launch(arguments: list[str]) -> int:
    """No arguments, or just a file as a double-click passes it, opens the window."""
    if len(arguments) > 1 or any(argument.startswith("-") for argument in arguments):
        from desktop.cli.command import run_command

        return run_command(arguments)
    from desktop.app import run_window

    return run_window(Path(arguments[0]) if arguments else None)
