"""Single puzzles as files for newspapers, the web and solving apps. A kind names those that are its own."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from msgspec import Struct

from desktop.core.export.formats import FORMATS
from generator.kinds.registry import KINDS, figure_of, play_of
from model.errors import Refusal
from model.exporters.html_writer import playable_of
from model.exporters.playable.content import Playable
from model.exporters.playable.index import Card, card_of, index_html
from model.exporters.playable.page import page_html
from model.exporters.text import figure_text
from model.progress import Progress, ignore_progress
from model.project import Project
from model.puzzles.unfinished import unfinished_note
from model.text.phrasing import listed, numbered
from model.workers import Workers
from pdf.marks import Page, Text
from pdf.text.fonts import missing_characters

TURNS = 10  # for each worker, so that progress shows
WORTH_SHARING = 700  # milliseconds of work; less is done before more processes would have started
FILE_NAME = re.compile(r"puzzle-(?P<number>[0-9]{3,4})(-solution)?(?P<suffix>\.\w+)")
INDEX_NAMES = ("index.html", "index-of-puzzles.html")
OUR_PAGE = b'<meta name="generator" content="Gridpress">'
HEAD_BYTES = 400  # of a web page, enough to hold that line


class Written(Struct, frozen=True):
    files: dict[str, bytes]  # by what follows "puzzle-001" in the name
    changes: Sequence[str] = ()  # what the format could not keep as it was
    card: Card | None = None  # of a web page, for the book's index


class Exported(Struct, frozen=True):
    files: dict[str, bytes]
    notes: tuple[str, ...] = ()
    cards: Mapping[int, Card] = {}  # of the web pages, by their puzzles' indices


def _text(project: Project, index: int) -> Written:
    return Written({".txt": figure_text(project, index, play_of(project, project.puzzles[index])).data})


def _html(project: Project, index: int) -> Written:
    playable = _playable(project, index)
    return Written({".html": page_html(project, index, playable).encode()}, card=card_of(playable))


def _playable(project: Project, index: int) -> Playable:
    puzzle = project.puzzles[index]
    return playable_of(project, puzzle, play_of(project, puzzle))


def book_index_html(project: Project, known: Mapping[int, Card] = {}) -> str:
    """The cards that are `known` are not worked out again."""
    cards = [known.get(index) or card_of(_playable(project, index)) for index in range(len(project.puzzles))]
    samples = {puzzle.kind: puzzle for puzzle in project.puzzles}
    guides = {kind: KINDS[kind].guide(project, [puzzle]) for kind, puzzle in samples.items()}
    return index_html(project, cards, [guides[puzzle.kind].singular for puzzle in project.puzzles])


def _page(project: Project, index: int, solution: bool) -> Page:
    from pdf.layout.single import single_page

    page = single_page(project, index, figure_of(project, project.puzzles[index], solution))
    if missing := missing_characters("".join(mark.text for mark in page.marks if isinstance(mark, Text))):
        raise Refusal(f"the fonts have no {listed(missing, joiner='or')}; take that out of the clue or title")
    return page


def _pictures(project: Project, index: int, suffix: str, paint: Callable[[Page], bytes]) -> Written:
    endings = {suffix: False, f"-solution{suffix}": True}
    return Written({ending: paint(_page(project, index, solution)) for ending, solution in endings.items()})


def _svg(project: Project, index: int) -> Written:
    from pdf.painters.svg import page_svg

    return _pictures(project, index, ".svg", page_svg)


def _png(project: Project, index: int) -> Written:
    from pdf.painters.png import page_png

    return _pictures(project, index, ".png", page_png)


# These writers work from the figures, and so suit every kind.
_FROM_FIGURES = {"text": _text, "html": _html, "png": _png, "svg": _svg}


def formats_for(kind: str) -> list[str]:
    return [name for name in FORMATS if name in _FROM_FIGURES or name in KINDS[kind].exports]


def write_puzzle(project: Project, index: int, name: str) -> Written:
    """Raises Refusal, with a clause that says why, if the format cannot hold the puzzle."""
    kind = KINDS[project.puzzles[index].kind]
    if name in kind.exports:
        data, changes = kind.exports[name](project, index)
        return Written({FORMATS[name].suffix: data}, changes)
    if name not in _FROM_FIGURES:
        others = listed(formats_for(kind.name), most=len(FORMATS), joiner="or")
        raise Refusal(f"the format cannot hold this kind of puzzle ({kind.label}); use {others}")
    return _FROM_FIGURES[name](project, index)


def puzzle_files_in(folder: Path) -> dict[Path, tuple[int, str]]:
    """The files there that are named as ours are, each with its puzzle's index and its format."""
    formats = {each.suffix: name for name, each in FORMATS.items()}
    found = {}
    for path in sorted(folder.glob("puzzle-*")):
        parts = FILE_NAME.fullmatch(path.name)
        if parts and parts["suffix"] in formats and path.is_file():
            found[path] = (int(parts["number"]) - 1, formats[parts["suffix"]])
    return found


def index_path(folder: Path) -> Path:
    """Where a book's index page goes. The folder may be a website's, whose own home page must stay."""
    usual, other = (folder / name for name in INDEX_NAMES)
    return other if usual.exists() and not is_our_page(usual) else usual


def is_our_page(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return OUR_PAGE in file.read(HEAD_BYTES)
    except OSError:
        return False


def index_page(project: Project, known: Mapping[int, Card] = {}) -> bytes | None:
    """A single puzzle needs none."""
    return book_index_html(project, known).encode() if len(project.puzzles) > 1 else None


def puzzle_png(project: Project, index: int, solution: bool) -> bytes:
    from pdf.painters.png import page_png

    _check_current(project, [index])
    try:
        return page_png(_page(project, index, solution))
    except Refusal as reason:
        raise Refusal(_skipped_note("png", [index], _clause(reason))) from None


def render(
    project: Project,
    indices: Iterable[int],
    names: Iterable[str],
    progress: Progress = ignore_progress,
    workers: Workers | None = None,
) -> Exported:
    """Skips, with a note, each puzzle that a format cannot hold. Refuses if that leaves nothing."""
    indices, names, workers = list(indices), list(dict.fromkeys(names)), workers or Workers(0)
    _check_current(project, indices)
    files: dict[str, bytes] = {}
    skipped: dict[tuple[str, str], list[int]] = {}
    changed: dict[str, dict[int, Sequence[str]]] = {}
    cards: dict[int, Card] = {}
    progress(0, len(indices))
    for done, (index, results) in enumerate(zip(indices, _written(project, indices, names, workers), strict=True), 1):
        for name, written in zip(names, results, strict=True):
            if isinstance(written, Refusal):
                skipped.setdefault((name, _clause(written)), []).append(index)
                continue
            files |= {f"puzzle-{index + 1:03}{ending}": data for ending, data in written.files.items()}
            if written.changes:
                changed.setdefault(name, {})[index] = written.changes
            if written.card:
                cards[index] = written.card
        progress(done, len(indices))
    notes = [_skipped_note(name, which, reason) for (name, reason), which in skipped.items()]
    if not files:
        raise Refusal(" ".join(notes) or "There is nothing to export; make some puzzles and choose a format.")
    notes += (_changes_note(name, changes) for name, changes in changed.items())
    return Exported(files, tuple(notes), cards)


def _written(
    project: Project, indices: list[int], names: Sequence[str], workers: Workers
) -> Iterable[list[Written | Refusal]]:
    """For each puzzle, its result in each format."""
    write = partial(_write_each, project.without_unused_rows(), names)
    if len(indices) * sum(FORMATS[name].milliseconds for name in names) >= WORTH_SHARING:
        return chain.from_iterable(workers.map(write, workers.shared_out(indices, TURNS)))
    if "png" in names:  # pdfium is not thread-safe
        return workers.call(write, indices)
    return chain.from_iterable(write([index]) for index in indices)


def _write_each(project: Project, names: Sequence[str], indices: Sequence[int]) -> list[list[Written | Refusal]]:
    def attempt(name: str, index: int) -> Written | Refusal:
        try:
            return write_puzzle(project, index, name)
        except Refusal as reason:
            return reason

    return [[attempt(name, index) for name in names] for index in indices]


def _check_current(project: Project, indices: Sequence[int]) -> None:
    if outdated := [index for index in indices if project.outdated(project.puzzles[index])]:
        raise Refusal(f"The word list has changed under {_puzzles(outdated)}; update the puzzles before you export.")
    if note := next(filter(None, (unfinished_note(project, index) for index in indices)), ""):
        raise Refusal(f"{note} Finish it before you export it.")


def _puzzles(indices: Sequence[int]) -> str:
    return numbered("puzzle", [index + 1 for index in indices])


def _clause(reason: Refusal) -> str:
    return str(reason).rstrip(".")


def _skipped_note(name: str, indices: Sequence[int], reason: str) -> str:
    return f"No {name} export of {_puzzles(indices)}: {reason}."


def _changes_note(name: str, changes: dict[int, Sequence[str]]) -> str:
    distinct = []
    for change in dict.fromkeys(change for each in changes.values() for change in each):
        having = [index for index in changes if change in changes[index]]
        distinct.append(change if len(having) == len(changes) else f"{change} ({_puzzles(having)})")
    return f"In the {name} export of {_puzzles(list(changes))}, {listed(distinct, most=20)}."
