import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import psutil
import pytest

from resources import FOLDER

MAIN = str(FOLDER.parent / "main.py")


@contextmanager
def serving():
    """The real command. Yields its process, with the printed address as `address`."""
    command = [sys.executable, MAIN, "--web", "--no-browser", "--jobs", "1"]
    with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.address = process.stdout.readline().strip()
            yield process
        finally:
            if process.poll() is None:
                process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)


@pytest.fixture
def server():
    with serving() as process:
        yield process
