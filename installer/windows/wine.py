"""Freezes the Windows app on Debian: a Windows Python under wine, with the searches cross-compiled by MinGW."""

import re
import shutil
from pathlib import Path

from installer.compiler import hot_modules, translate
from installer.freezer import freeze, locked_requirements, staged_source
from installer.tools import BUILD, UV, empty_folder, need_packages, need_program, run, step

PYTHON = "3.11"
ICU = "78"
GCC = "x86_64-w64-mingw32-gcc"
COLOUR_FUNCTIONS = ("OpenColorProfileW", "CloseColorProfile", "GetColorProfileFromHandle", "WcsCreateIccProfile")
RANDOM_BYTES = """
char SystemFunction036(void *buffer, unsigned size);
int ProcessPrng(void *buffer, unsigned long long size) { return SystemFunction036(buffer, size); }
"""


def wine_environment(prefix: Path) -> dict[str, str]:
    """Makes a Windows 10 prefix there if there is none."""
    need_packages("wine", "wine64", "gcc-mingw-w64-x86-64-win32")
    overrides = "mscoree,mshtml,winemenubuilder.exe=;mscms=n"
    env = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": overrides, "LC_ALL": "C.UTF-8"}
    system = prefix / "drive_c" / "windows" / "system32"
    if not (system / "bcryptprimitives.dll").exists():
        step("Setting up wine")
        prefix.mkdir(parents=True, exist_ok=True)
        run("wineboot", "--init", env=env)
        run("wine", "winecfg", "-v", "win10", env=env)
        for folder in filter(Path.is_symlink, list(prefix.glob("drive_c/users/*/*"))):
            folder.unlink()  # wine points Desktop and Documents at the real home folder
            folder.mkdir()
        _add_stand_ins(system)
    return env


def _add_stand_ins(system: Path) -> None:
    """Three libraries that Windows has and wine 8 lacks. They stay in the prefix and never ship."""
    icu = _from_conda_forge(BUILD / "windows" / "icu", "--no-deps", f"icu={ICU}")
    for part in ("uc", "dt"):
        shutil.copy(icu / "Library" / "bin" / f"icu{part}{ICU}.dll", system)
    exported = re.findall(rf"\] (\w+)_{ICU}$", run("objdump", "-p", system / f"icuuc{ICU}.dll"), re.MULTILINE)
    forwards = icu / "icuuc.def"
    forwards.write_text("EXPORTS\n" + "".join(f"{name} = icuuc{ICU}.{name}_{ICU}\n" for name in exported))
    run(GCC, "-shared", "-nostdlib", "-Wl,-e,0", "-o", system / "icuuc.dll", forwards)
    no_profiles = "".join(f"void *{name}(void) {{ return 0; }}\n" for name in COLOUR_FUNCTIONS)
    run(GCC, "-shared", "-o", system / "mscms.dll", "-xc", "-", typed=no_profiles)
    run(GCC, "-shared", "-o", system / "bcryptprimitives.dll", "-xc", "-", "-ladvapi32", typed=RANDOM_BYTES)


def _from_conda_forge(folder: Path, *wanted: str) -> Path:
    if not (folder / "Library").exists():
        micromamba = need_program("micromamba", "install it as the mamba project's documentation describes.")
        run(micromamba, "create", "-y", "-p", folder, "--platform", "win-64", "-c", "conda-forge", *wanted)
        shutil.rmtree(folder / "lib", ignore_errors=True)  # a stray twin of Lib, which wine cannot tell from it
    return folder


def freeze_under_wine(work: Path) -> Path:
    env = wine_environment(work / "wine")
    step("Installing the locked dependencies")
    python = _from_conda_forge(work / "python", f"python={PYTHON}")
    target = ("--target", empty_folder(python / "Lib" / "site-packages"), "--python-version", PYTHON)
    run(UV, "pip", "install", *target, "--python-platform", "windows", "-r", "-", typed=locked_requirements())
    source = staged_source(work)
    step("Compiling the searches")
    tag = PYTHON.replace(".", "")
    for extension in translate(hot_modules(source), source):
        binary = f"{extension.name.replace('.', '/')}.cp{tag}-win_amd64.pyd"
        flags = ("-shared", "-O3", "-fwrapv", "-s", "-static-libgcc", "-DMS_WIN64", f"-I{python / 'include'}")
        run(GCC, *flags, *map(str, extension.sources), python / f"python{tag}.dll", "-o", binary, cwd=source)
    env["WINEPATH"] = f"Z:{python / 'Library' / 'bin'}"  # where this Python keeps libffi, expat and the like
    return freeze(source, lambda *arguments: run("wine", python / "python.exe", *arguments, env=env, cwd=source))
