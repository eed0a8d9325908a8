"""Other generators are fetched into a scratch folder for a comparison, and never ship."""

import contextlib
import subprocess
import sys
import tempfile
from collections.abc import Iterator


@contextlib.contextmanager
def installed(*arguments: str) -> Iterator[None]:
    """The arguments are those of `uv pip install`."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["uv", "pip", "install", "--quiet", "--python", sys.executable, "--target", folder]
        subprocess.run([*command, *arguments], cwd=folder, check=True)  # away from our own locked versions
        sys.path.append(folder)
        yield
