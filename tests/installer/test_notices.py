import tomllib
from importlib import metadata

import pytest
from fontTools.ttLib import TTFont
from packaging.requirements import Requirement

from installer.notices import RULE, library_notices
from installer.tools import ROOT
from resources import FOLDER, NOTICES

COPYRIGHT = 0  # its place in a font's table of names
WRITTEN = "\n".join(path.read_text(encoding="utf-8") for path in NOTICES.glob("*.txt"))


def shipped_libraries():
    """The app's dependencies, and theirs."""
    waiting = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    found = {}
    while waiting:
        wanted = Requirement(waiting.pop())
        if not wanted.marker or wanted.marker.evaluate({"extra": ""}):
            library = metadata.distribution(wanted.name)
            waiting += [] if library.name in found else library.requires or []
            found[library.name] = library
    return found


@pytest.fixture(scope="module")
def gathered():
    names = shipped_libraries().keys()
    modules = [module for module, providers in metadata.packages_distributions().items() if names & set(providers)]
    return library_notices(modules)


def test_every_dependency_has_the_text_of_its_licence(gathered):
    texts = {notice.split()[0]: notice for notice in gathered.split(RULE)[1:]}
    in_qt_notice = {"PySide6_Essentials", "shiboken6"}
    lacking = [name for name in shipped_libraries().keys() - in_qt_notice if len(texts.get(name, "")) < 500]
    assert [name for name in lacking if name not in WRITTEN] == [], "put its licence in resources/notices"


def test_the_rust_components_are_named_with_their_authors_and_licences(gathered):
    assert all(f"\n{crate} " in gathered for crate in ("calamine", "pyo3", "quick-xml", "encoding_rs", "zip"))
    assert "Copyright Andrew Gallant" in gathered and "\nautocfg " not in gathered
    assert all(f"The {name} licence" in gathered for name in ("MIT", "Apache-2.0", "BSD-3-Clause", "Zlib"))


@pytest.mark.parametrize("name", ["libffi", "PCRE2", "md4c"])
def test_code_inside_python_and_qt_has_its_copyright_and_terms(name):
    (notice,) = (each for each in WRITTEN.split(RULE) if each.startswith(f"\n{name}\nCopyright"))
    assert "AS IS" in notice


def test_each_font_is_credited_in_its_own_words():
    lines = {TTFont(path, lazy=True)["name"].getDebugName(COPYRIGHT) for path in FOLDER.rglob("*.[ot]tf")}
    assert lines and [line for line in lines if line not in WRITTEN] == []
