"""That the fetched compiler really builds the searches is checked by .ci/run, since it takes a large download."""

import sys
import sysconfig

import pytest
from hatchling.build import get_requires_for_build_editable, get_requires_for_build_wheel

from installer import compiler
from installer.tools import ROOT


def asks_for_zig(requirements):
    return any(name.startswith("ziglang") for name in requirements)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not look at CC")
@pytest.mark.parametrize("program", ["no-such-compiler", "false"], ids=["absent", "broken"])
def test_a_build_without_a_working_compiler_asks_for_one(monkeypatch, program):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("CC", program)
    assert asks_for_zig(get_requires_for_build_wheel()) and asks_for_zig(get_requires_for_build_editable())


def test_a_build_with_a_compiler_fetches_none(monkeypatch):
    if not compiler.has_c_compiler():
        pytest.skip("this computer has none")
    monkeypatch.chdir(ROOT)
    assert not asks_for_zig(get_requires_for_build_wheel())


def test_without_pythons_headers_the_build_stops_and_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setattr(sysconfig, "get_path", lambda name: tmp_path)
    monkeypatch.setattr(compiler, "ROOT", tmp_path)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match="python3-dev"):
        compiler.compile_in_place([])
