"""Compiles the searches with Cython. Each is a plain Python module whose C types stand in a .pxd file beside it.

`python installer/compiler.py [MODULE.py ...]` rebuilds them in place.
"""

import contextlib
import sys
from collections.abc import Sequence
from pathlib import Path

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


def hot_modules() -> list[Path]:
    sources = (types.with_suffix(".py") for types in sorted(ROOT.glob("generator/**/*.pxd")))
    return [source.relative_to(ROOT) for source in sources]


def module_name(source: Path) -> str:
    return ".".join(source.with_suffix("").parts)


def compile_in_place(sources: Sequence[Path]) -> list[Path]:
    """Return the binaries made. Without a C compiler there are none, and the same code runs as slower Python."""
    from Cython.Build import cythonize
    from setuptools import Distribution, Extension

    with contextlib.chdir(ROOT):
        wanted = [Extension(module_name(source), [str(source)]) for source in sources]
        extensions = cythonize(wanted, build_dir="build/cython", compiler_directives=DIRECTIVES, quiet=True)  # type: ignore[no-untyped-call]
        for extension in extensions:
            extension.optional = True
        command = Distribution({"ext_modules": extensions, "packages": []}).get_command_obj("build_ext")
        command.inplace = True
        command.ensure_finalized()
        command.run()
        binaries = (Path(command.get_ext_filename(extension.name)) for extension in extensions)  # type: ignore[no-untyped-call]
        return [binary for binary in binaries if binary.exists()]


if __name__ == "__main__":
    print(*compile_in_place([Path(name) for name in sys.argv[1:]] or hot_modules()), sep="\n")
