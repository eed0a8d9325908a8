import io
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageFilter

from desktop.core.export.exports import puzzle_png, render
from desktop.core.export.formats import FORMATS
from model.errors import Cancelled, Refusal
from model.settings.book import BookSettings
from tests.puzzle_files import FEATURES, opened
from tests.searches import searched_project
from tests.support import POND, drawn_project

MARKUP = "</script><b>x</b> & y"


@pytest.fixture(scope="module")
def mixed():
    """A crossword, then a word search of the same words."""
    project = drawn_project(POND, clue=lambda id: f"{MARKUP} “π” é {id}", book=BookSettings(title="../../evil"))
    (search,) = searched_project([entry.word for entry in project.entries], size=8).puzzles
    return replace(project, puzzles=(*project.puzzles, replace(search, title="../..\\evil")))


def test_every_format_is_written_the_same_each_time_and_what_one_cannot_hold_is_said(mixed):
    exported = render(mixed, [0, 1], FORMATS)
    endings = [".txt", ".html", ".png", "-solution.png", ".svg", "-solution.svg", ".ipuz"]
    assert set(exported.files) == {f"puzzle-00{n}{ending}" for n in (1, 2) for ending in endings} | {"puzzle-001.puz"}
    skipped, changed = exported.notes
    assert skipped.startswith("No puz export of puzzle 2: the format cannot hold this kind")
    assert changed.startswith("In the puz export of puzzle 1, the clues have characters that need version 2.0")
    assert render(mixed, [0, 1], FORMATS) == exported


def test_a_change_to_only_some_puzzles_names_them(tmp_path):
    shaded, slanted = (opened(tmp_path, FEATURES[name]) for name in ("shading", "italics"))
    (note,) = render(replace(shaded, puzzles=shaded.puzzles + slanted.puzzles), [0, 1], ["puz"]).notes
    assert "became circled ones (puzzle 1)" in note and "plain type (puzzle 2)" in note


def test_an_export_that_can_write_nothing_is_refused(mixed):
    with pytest.raises(Refusal, match="cannot hold this kind"):
        render(mixed, [1], ["puz"])


def test_an_outdated_puzzle_is_never_exported(mixed):
    with pytest.raises(Refusal, match="update"):
        render(replace(mixed, entries=mixed.entries[1:]), [0], ["text"])


def test_a_character_that_the_fonts_lack_skips_only_the_pictures():
    project = drawn_project(POND, clue=lambda id: "猫")
    exported = render(project, [0], ["png", "svg", "text"])
    assert list(exported.files) == ["puzzle-001.txt"] and ["猫" in note for note in exported.notes] == [True, True]
    with pytest.raises(Refusal, match="猫"):
        puzzle_png(project, 0, solution=False)


def test_a_png_too_large_to_hold_in_memory_is_refused():
    project = drawn_project("\n".join(["AB." * 10, "CD." * 10, "..." * 10] * 4), clue=lambda id: "long clue " * 200)
    with pytest.raises(Refusal, match="too large"):
        render(project, [0], ["png"])


def test_an_export_can_be_cancelled(mixed):
    def cancel(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        render(mixed, [0], ["text"], cancel)


def test_an_svg_keeps_markup_as_text_and_needs_no_font(mixed):
    elements = list(ElementTree.fromstring(render(mixed, [0], ["svg"]).files["puzzle-001.svg"]).iter())
    assert {element.tag.split("}")[1] for element in elements} <= {"svg", "defs", "path", "rect", "line", "g", "use"}
    assert MARKUP in " ".join(element.get("aria-label", "") for element in elements)


@pytest.mark.parametrize("name", ["puzzle-001", "puzzle-001-solution", "puzzle-002", "puzzle-002-solution"])
def test_the_svg_drawn_by_qt_matches_the_300_dpi_png(mixed, name, qapp):
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    files = render(mixed, [int(name[9]) - 1], ["svg", "png"]).files
    png = Image.open(io.BytesIO(files[f"{name}.png"]))
    inches = float(ElementTree.fromstring(files[f"{name}.svg"]).get("width").removesuffix("in"))
    assert round(png.info["dpi"][0]) == 300 and png.width == pytest.approx(300 * inches, abs=1.1)
    image = QImage(*png.size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        QSvgRenderer(files[f"{name}.svg"]).render(painter)
    drawn = Image.frombytes("RGBA", png.size, bytes(image.constBits())).convert("L")
    soft = [picture.reduce(4).filter(ImageFilter.BoxBlur(2)) for picture in (png, drawn)]
    assert png.getextrema() == (0, 255) and ImageChops.difference(*soft).getextrema()[1] < 40
