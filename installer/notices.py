"""Gathers the licences of the libraries that are frozen into the app. Runs under the interpreter being frozen."""

import re
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def library_notices(modules: Iterable[str]) -> str:
    providers = metadata.packages_distributions()
    names = {name for module in modules for name in providers.get(module.split(".")[0], ())}
    python = Path(sys.base_prefix).glob("LICENSE*.txt"), Path(metadata.__file__).parents[2].glob("LICENSE.txt")
    notices = [_notice(f"Python {sys.version.split()[0]}", [file for files in python for file in files][:1])]
    for name in sorted(names | {"pyinstaller"}, key=str.lower):  # its bootloader starts the app
        library = metadata.distribution(name)
        files = [
            Path(f.locate()) for f in library.files or () if ".dist-info" in str(f) and LICENCE_FILE.search(str(f))
        ]
        licence = library.metadata["License-Expression"] or library.metadata["License"] or ""
        notices.append(_notice(f"{name} {library.version}\n{licence}".strip(), files))
    return "\n\n".join(notices)


def _notice(heading: str, files: Iterable[Path]) -> str:
    texts = (file.read_text(encoding="utf-8", errors="replace").strip() for file in files)
    return "\n\n".join([f"{'=' * 72}\n{heading}", *texts])
