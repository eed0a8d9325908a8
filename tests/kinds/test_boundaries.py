"""Outside a kind's own code, nothing asks which kind a puzzle is."""

import re
from pathlib import Path

from generator.kinds.registry import KINDS

ROOT = Path(__file__).parents[2]
# The kinds, the bodies that they share with their file formats, and those formats.
OWN_CODE = (
    "generator/kinds/",
    "model/puzzles/",
    "model/importers/puzzles/",
    "model/edits/puzzle_files.py",
    "model/exporters/playable/page.py",  # one of its two players is named as a kind is
    "model/storage/upgrades",
)


def test_no_line_tests_the_kind_of_a_puzzle():
    names = "|".join(KINDS)
    bodies = "|".join(kind.body.__name__ for kind in KINDS.values())
    tests = (
        rf'(==|!=)\s*"({names})"',
        rf'"({names})"\s*(==|!=|in\b|not in\b)',
        rf'\bin\s*[(\[{{]"({names})"',
        rf'case "({names})"',
        rf"isinstance\(.*\b({bodies})\b",
        r"puzzle\.kind (not )?in [A-Z]",
        r"is_crossword",
    )
    files = (path for folder in ("desktop", "generator", "model", "pdf") for path in (ROOT / folder).rglob("*.py"))
    found = [
        f"{name}: {line.strip()}"
        for path in files
        if not (name := path.relative_to(ROOT).as_posix()).startswith(OWN_CODE)
        for line in path.read_text(encoding="utf-8").splitlines()
        if re.search("|".join(tests), line)
    ]
    assert found == []
