import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from desktop.window.system_check import BASE_LIBRARIES, NO_SCREEN, PLATFORM_LIBRARIES
from installer.debian.package import control_file
from installer.tools import ROOT, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt brings all that it needs")
ON_EVERY_LINUX = re.compile(r"ld-linux|lib(c|m|z|zstd|dl|pthread|gcc_s|stdc\+\+)\.so|libQt6|libicu")


def start_window(**variables):
    others = {name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "QPA_PLATFORM"))}
    command = [sys.executable, ROOT / "main.py"]
    return subprocess.run(command, env=others | variables, capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(not shutil.which("apt-get"), reason="the command is Debian's")
@pytest.mark.parametrize(("library", "package"), [("libEGL.so.1", "libegl1"), ("libxcb-cursor.so.0", "libxcb-cursor0")])
def test_a_missing_library_gets_one_sentence_with_the_command_that_installs_it(tmp_path, library, package):
    (tmp_path / library).touch()  # found first, and of no use
    result = start_window(LD_LIBRARY_PATH=str(tmp_path), DISPLAY="unused")
    (sentence,) = result.stderr.splitlines()
    assert result.returncode == 1 and package in sentence.partition("sudo apt-get install ")[2].split()


def test_without_a_screen_it_points_to_the_command_line():
    result = start_window()
    assert (result.returncode, result.stderr.strip()) == (1, NO_SCREEN)


@pytest.mark.skipif(not shutil.which("objdump"), reason="needs binutils")
@pytest.mark.parametrize("platform", PLATFORM_LIBRARIES)
def test_every_library_that_this_qt_needs_is_known_and_the_deb_depends_on_it(platform):
    qt = Path(PySide6.__file__).with_name("Qt")
    files = [qt / "lib" / f"libQt6{name}.so.6" for name in ("Core", "Gui", "Widgets", "DBus", "Svg")]
    headers = run("objdump", "-p", *files, qt / "plugins" / "platforms" / f"libq{platform}.so")
    needed = {name for name in re.findall(r"NEEDED +(\S+)", headers) if not ON_EVERY_LINUX.match(name)}
    known = BASE_LIBRARIES | PLATFORM_LIBRARIES[platform]
    assert needed <= known.keys()
    assert set(known.values()) <= set(re.split(r"[,\s]+", control_file(1)))
