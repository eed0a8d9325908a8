"""Compiles the searches with Cython. Each is a plain Python module whose C types stand in a .pxd file beside it.

`python installer/compiler.py [MODULE.py ...]` rebuilds them in place.
"""

import contextlib
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from setuptools import Distribution, Extension

ROOT = Path(__file__).resolve().parent.parent
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # annotations are for mypy
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}


def hot_modules(root: Path = ROOT) -> list[Path]:
    return [types.with_suffix(".py").relative_to(root) for types in sorted(root.glob("generator/**/*.pxd"))]


def translate(sources: Sequence[Path], root: Path = ROOT) -> list[Extension]:
    """Python to C. The paths in the result are relative to `root`."""
    wanted = [Extension(".".join(source.with_suffix("").parts), [str(source)]) for source in sources]
    with contextlib.chdir(root):
        return list(cythonize(wanted, build_dir="build/cython", compiler_directives=DIRECTIVES, quiet=True))  # type: ignore[no-untyped-call]


def compile_in_place(sources: Sequence[Path]) -> list[Path]:
    """Return the binaries made. Without a C compiler there are none, and the same code runs as slower Python."""
    extensions = translate(sources)
    for extension in extensions:
        extension.optional = True
    with contextlib.chdir(ROOT):
        command: Any = Distribution({"ext_modules": extensions, "packages": []}).get_command_obj("build_ext")
        command.inplace = True
        command.ensure_finalized()
        command.run()
        binaries = (Path(command.get_ext_filename(extension.name)) for extension in extensions)
        return [binary for binary in binaries if binary.exists()]


if __name__ == "__main__":
    print(*compile_in_place([Path(name) for name in sys.argv[1:]] or hot_modules()), sep="\n")
