"""Compiles the searches with Cython. Each is a plain Python module whose C types stand in a .pxd file beside it.

Uncompiled, they are about a hundred times slower, so a build never goes on without them. Where the system has no C
compiler, Zig's is used; wheel_hook.py has it fetched. `python installer/compiler.py [MODULE.py ...]` rebuilds in place.
"""

import contextlib
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from setuptools import Distribution, Extension
from setuptools.errors import BaseError, CCompilerError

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
EXACT_SUMS = "-ffp-contract=off"  # or ARM would round differently, and a seed would give another grid there
# Zig would otherwise use this very processor's instructions, and the wheel would fail on an older one.
ZIG_FLAGS = ("-shared", "-O3", "-fwrapv", "-DNDEBUG", "-s", "-w", "-mcpu=baseline", EXACT_SUMS)
FLAGS = [] if sys.platform == "win32" else ["-g0", EXACT_SUMS]  # tables for debugging would be most of each binary
TRIAL_MODULE = "#include <stdlib.h>\nvoid *PyInit_trial(void) { return malloc(1); }\n"


def hot_modules(root: Path = ROOT) -> list[Path]:
    return [types.with_suffix(".py").relative_to(root) for types in sorted(root.glob("generator/**/*.pxd"))]


def translate(sources: Sequence[Path], root: Path = ROOT) -> list[Extension]:
    """Python to C. The paths in the result are relative to `root`."""
    names = {".".join(source.with_suffix("").parts): str(source) for source in sources}
    wanted = [Extension(name, [source], extra_compile_args=FLAGS) for name, source in names.items()]
    with contextlib.chdir(root):
        return list(cythonize(wanted, build_dir="build/cython", compiler_directives=DIRECTIVES, quiet=True))  # type: ignore[no-untyped-call]


def has_c_compiler() -> bool:
    """Tries it, since one can be on the PATH without its linker or headers."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("trial.c").write_text(TRIAL_MODULE)
        try:
            _compile_with_setuptools([Extension("trial", ["trial.c"])], [])
        except (BaseError, CCompilerError):
            return False
    return True


def compile_in_place(sources: Sequence[Path]) -> list[Path]:
    """Return the binaries made."""
    headers, extensions = python_headers(), translate(sources)
    binaries = [source.with_suffix(sysconfig.get_config_var("EXT_SUFFIX")) for source in sources]
    with contextlib.chdir(ROOT):
        if has_c_compiler():
            _compile_with_setuptools(extensions, headers)
        elif importlib.util.find_spec("ziglang"):
            with ThreadPoolExecutor(os.cpu_count()) as threads:
                list(threads.map(lambda extension: _compile_with_zig(extension, headers), extensions))
        else:
            sys.exit("There is no C compiler; install one, or the Python package ziglang, and build again.")
    return binaries


def python_headers() -> list[Path]:
    """Debian and Ubuntu keep them in a package of their own, which anyone may download and unpack."""
    installed = Path(sysconfig.get_path("include"))
    if (installed / "Python.h").exists():
        return [installed]
    version = f"python{sysconfig.get_python_version()}"
    folder = ROOT / "build" / f"{version}-headers"
    include = folder / "usr" / "include"
    if not (include / version / "Python.h").exists() and shutil.which("apt-get"):
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", f"lib{version}-dev"], cwd=folder)
        for package in folder.glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, folder])
    if not (include / version / "Python.h").exists():
        sys.exit(
            "This Python lacks the C headers that Gridpress is built with. Install them (the package python3-dev "
            "or python3-devel), or have uv bring a Python of its own: uv run --managed-python gridpress"
        )
    return [include / version, include]


def _compile_with_setuptools(extensions: Sequence[Extension], headers: Sequence[Path]) -> None:
    command: Any = Distribution({"ext_modules": extensions, "packages": []}).get_command_obj("build_ext")
    command.inplace = True
    command.include_dirs = list(map(str, headers))
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()


def _compile_with_zig(extension: Extension, headers: Sequence[Path]) -> None:
    binary = extension.name.replace(".", "/") + sysconfig.get_config_var("EXT_SUFFIX")
    linking = {
        "win32": [str(Path(sys.base_prefix, "libs", f"python{sysconfig.get_config_var('py_version_nodot')}.lib"))],
        "darwin": ["-undefined", "dynamic_lookup"],
    }.get(sys.platform, [])
    inputs = [*(f"-I{folder}" for folder in headers), *extension.sources, *linking]
    subprocess.run([sys.executable, "-m", "ziglang", "cc", *ZIG_FLAGS, *inputs, "-o", binary], check=True)


if __name__ == "__main__":
    print(*compile_in_place([Path(name) for name in sys.argv[1:]] or hot_modules()), sep="\n")
