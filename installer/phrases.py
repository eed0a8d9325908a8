"""Collects the printed phrases from the source, and brings every language's catalogue up to date with them.

Run `python -m installer.phrases`. It names the catalogues that lack translations; see docs/content.md.
"""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import polib

from model.language.catalogue import BLANK, CATALOGUE, TEMPLATE, Phrase, plural_examples
from model.language.conventions import LANGUAGES, conventions_of, is_english, shipped_codes

ROOT = Path(__file__).parents[1]
PRINTING_FOLDERS = ("model", "generator", "pdf", "desktop/core")
MARKERS = {"phrase": 1, "say": 1, "say_count": 2}  # with how many of its first arguments each takes as English
HEADERS = {"MIME-Version": "1.0", "Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}
UNWRAPPED = 0  # a phrase stays on one line, where it is easy to search for


@cache
def phrases_in_source() -> tuple[Phrase, ...]:
    found: dict[str, Phrase] = {}
    for folder in PRINTING_FOLDERS:
        for file in sorted((ROOT / folder).rglob("*.py")):
            for phrase in _phrases_in(file):
                if phrase.english not in found or (phrase.plural and not found[phrase.english].plural):
                    found[phrase.english] = phrase
    return tuple(found.values())


def _phrases_in(file: Path) -> Iterator[Phrase]:
    source = file.read_text(encoding="utf-8")
    if not any(f"{marker}(" in source for marker in MARKERS):
        return
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
        texts = [str(each.value) for each in call.args[: MARKERS.get(name, 0)] if isinstance(each, ast.Constant)]
        if texts:
            yield Phrase(texts[0], "".join(texts[1:]), file.relative_to(ROOT).as_posix())


def _catalogue(forms: int, earlier: dict[str, polib.POEntry]) -> polib.POFile:
    catalogue = polib.POFile(wrapwidth=UNWRAPPED)
    catalogue.metadata = dict(HEADERS)
    for phrase in phrases_in_source():
        entry = polib.POEntry(msgid=phrase.english, msgid_plural=phrase.plural, occurrences=[(phrase.source, "")])
        entry.msgstr_plural = dict.fromkeys(range(forms if phrase.plural else 0), "")
        entry.flags = ["python-brace-format"] if BLANK.search(phrase.english) else []
        if (old := earlier.get(phrase.english)) and bool(old.msgid_plural) == bool(phrase.plural):
            entry.msgstr, entry.msgstr_plural, entry.tcomment = old.msgstr, old.msgstr_plural, old.tcomment
            entry.flags += ["fuzzy"] * old.fuzzy
        catalogue.append(entry)
    return catalogue


def update(code: str) -> int:
    """Returns how many phrases lack a translation. One that is no longer printed stays at the end, as a comment."""
    file, forms = LANGUAGES / code / CATALOGUE, len(plural_examples(code))
    earlier = {entry.msgid: entry for entry in polib.pofile(str(file), encoding="utf-8")} if file.exists() else {}
    catalogue = _catalogue(forms, earlier)
    plurals = f"nplurals={forms}; plural=({conventions_of(code).plural});"
    catalogue.metadata |= {"Language": code.replace("-", "_"), "Plural-Forms": plurals}
    if is_english(code):  # it holds only what differs from the source
        catalogue[:] = catalogue.translated_entries()
    lacking = len(catalogue) - len(catalogue.translated_entries())
    printed = {entry.msgid for entry in catalogue}
    for entry in earlier.values():
        if lacking and entry.msgid not in printed and (entry.msgstr or any(entry.msgstr_plural.values())):
            entry.obsolete = True
            catalogue.append(entry)
    catalogue.save(str(file), newline="\n")
    return lacking


def main() -> None:
    _catalogue(2, {}).save(str(TEMPLATE), newline="\n")
    print(f"{len(phrases_in_source())} phrases.")
    for code in shipped_codes():
        if lacking := update(code):
            print(f"{(LANGUAGES / code / CATALOGUE).relative_to(ROOT)} lacks {lacking}.")


if __name__ == "__main__":
    main()
