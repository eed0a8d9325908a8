"""Chooses between the window, the command line and the web interface, importing only the one that is needed."""

import gc
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from model.garbage import collect_garbage_seldom


def launch(arguments: list[str]) -> int:
    """Open the window for no arguments, or for one file as a double-click passes it; otherwise run the command."""
    if len(arguments) > 1 or any(argument.startswith("-") for argument in arguments):
        return _run_command(arguments)
    gc.disable()  # until the Application is made, since starting leaves no garbage
    from desktop.window.system_check import window_problem

    if problem := window_problem():
        print(problem, file=sys.stderr)
        return 1
    from desktop.window.app import run_window

    return run_window(Path(arguments[0]) if arguments else None)


def _run_command(arguments: list[str]) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that workers and temporary files go, as at Ctrl+C
    collect_garbage_seldom()
    try:
        from desktop.cli.command import run_command

        return run_command(arguments, _serve_web)
    except KeyboardInterrupt:  # before click is there to catch it
        return 1


def _serve_web(port: int, jobs: int, opens_browser: bool, announce: Callable[[str], None]) -> None:
    from desktop.web.server import serve

    serve(port, jobs, opens_browser, announce)
