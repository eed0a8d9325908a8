"""Gathers the licences of the libraries that are frozen into the app. Runs under the interpreter being frozen.

All of it is read from the installed packages, so a new or updated dependency needs no edit here.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
STANDARD_TEXTS = Path(__file__).with_name("licences")  # by SPDX name
RULE = "=" * 72


def library_notices(modules: Iterable[str]) -> str:
    providers = metadata.packages_distributions()
    names = {name for module in modules for name in providers.get(module.split(".")[0], ())}
    python = [*Path(sys.base_prefix).glob("LICENSE*.txt"), *Path(metadata.__file__).parents[2].glob("LICENSE.txt")]
    notices = [_notice(f"Python {sys.version.split()[0]}", map(_read, python[:1]))]
    crate_licences: set[str] = set()
    for name in sorted(names | {"pyinstaller"}, key=str.lower):  # its bootloader starts the app
        library = metadata.distribution(name)
        licence = library.metadata["License-Expression"] or library.metadata["License"] or ""
        texts = [_read(file) for file in _metadata_files(library) if LICENCE_FILE.search("/".join(file.parts[1:]))]
        if crates := sorted(_rust_crates(library), key=lambda crate: crate["name"]):
            texts.append(_crate_list(crates))
            crate_licences.update(each for crate in crates for each in _licences_to_keep(crate))
        notices.append(_notice(f"{name} {library.version}\n{licence}".strip(), texts))
    for name in sorted(crate_licences):
        notices.append(_notice(f"The {name} licence of Rust components", [_read(STANDARD_TEXTS / f"{name}.txt")]))
    return "\n\n".join(notices)


def _metadata_files(library: metadata.Distribution) -> list[metadata.PackagePath]:
    return [file for file in library.files or () if file.parts[0].endswith(".dist-info")]


def _rust_crates(library: metadata.Distribution) -> Iterator[dict[str, Any]]:
    """From the wheel's bill of materials (PEP 770), less the tools that only build it."""
    for file in _metadata_files(library):
        if file.parent.name == "sboms" and file.suffix == ".json":
            for part in json.loads(_read(file)).get("components", ()):
                if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded":
                    yield part


def _crate_list(crates: Iterable[dict[str, Any]]) -> str:
    lines = ["It holds Rust's standard library (MIT OR Apache-2.0) and these components, whose licences stand last:"]
    for crate in crates:
        authors = re.sub(r"\s*<.*?>", "", crate.get("author", "")) or f"the authors of {crate['name']}"
        lines.append(f"{crate['name']} {crate['version']}, {_licence_of(crate)}. Copyright {authors}")
    return "\n".join(lines)


def _licence_of(crate: dict[str, Any]) -> str:
    names = (each.get("expression") or each["license"].get("id", "") for each in crate.get("licenses", ()))
    return " ".join(" AND ".join(names).split())


def _licences_to_keep(crate: dict[str, Any]) -> Iterator[str]:
    """Each that applies; where there is a choice, the first whose text we have."""
    for term in _licence_of(crate).split(" AND "):
        known = [name for name in term.strip("()").split(" OR ") if (STANDARD_TEXTS / f"{name}.txt").exists()]
        if not known:
            sys.exit(f"{crate['name']} has the licence “{term}”; if that suits, put its text in {STANDARD_TEXTS}.")
        yield known[0]


def _read(file: Path | metadata.PackagePath) -> str:
    path = file if isinstance(file, Path) else Path(str(file.locate()))
    return path.read_text(encoding="utf-8", errors="replace").strip()


def _notice(heading: str, texts: Iterable[str]) -> str:
    return "\n\n".join([f"{RULE}\n{heading}", *texts])
