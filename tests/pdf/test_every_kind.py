"""The cover and the poster, with every registered kind of puzzle."""

import io
from functools import cache
from typing import get_args

import pdfplumber
import pytest
from msgspec.structs import replace
from PIL import Image

from desktop.core.export.extras import poster_pdf
from desktop.core.presets import PRESETS, with_preset
from generator.book.manuscript import manuscript_of
from generator.kinds.registry import KINDS, figure_of
from model.errors import Refusal
from model.settings.attachment import Attachment
from model.settings.cover import CoverSettings
from model.settings.poster import PosterSettings, PosterSize
from pdf.cover.wrap import DESIGNS, lay_out_cover
from pdf.extents import extent_of
from pdf.marks import Text
from pdf.poster.page import poster_pages
from pdf.poster.styles import STYLES
from tests.kinds.books import made
from tests.pdf.cover.books import book


@cache
def one_of(kind):
    for size in (7, 9):
        try:
            return made(kind, puzzles=1, grid_size=size)
        except Refusal:
            continue
    return made(kind, puzzles=1)


def squashed(text):
    return "".join(text.casefold().replace("-", "").split())


def photo(size):
    data = io.BytesIO()
    Image.new("RGB", size, "teal").save(data, "JPEG")
    return Attachment("us.jpg", data.getvalue())


@pytest.mark.parametrize("kinds", [*([kind] for kind in KINDS), list(KINDS)], ids=" ".join)
def test_a_cover_keeps_its_letters_legible_and_within_the_safe_areas(kinds):
    project = replace(one_of(kinds[0]), puzzles=tuple(one_of(kind).puzzles[0] for kind in kinds))
    for template, trim in zip(DESIGNS, ("5x8", "8.5x11", "6x9", "8.25x6", "8.5x8.5"), strict=True):
        styled = replace(project, book=replace(project.book, trim_size=trim), cover=CoverSettings(template))
        cover = lay_out_cover(manuscript_of(styled), 24)
        texts = [mark for mark in cover.page.marks if isinstance(mark, Text)]
        areas = [cover.panels.safe(panel) for panel in (cover.panels.back, cover.panels.front)]
        assert [text for text in texts if text.size < 7 or not any(area.holds(text) for area in areas)] == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_poster_prints_every_clue_and_stays_on_the_paper(kind):
    project = one_of(kind)
    figure, solution = (figure_of(project, project.puzzles[0], solved) for solved in (False, True))
    for style, size in zip(STYLES, ("a4", "18x24", "8.5x11"), strict=True):
        settings = PosterSettings("A long title " * 4, "With love " * 20, style, size=size, photo=photo((1200, 900)))
        page, _ = poster_pages(replace(project, poster=settings), figure, solution, settings.title)
        printed = squashed("".join(mark.text for mark in page.marks if isinstance(mark, Text)))
        texts = [item.text for item in figure.items if item.role != "heading"]
        assert [text for text in texts if squashed(text) not in printed] == []
        lefts, tops, rights, bottoms = zip(*map(extent_of, page.marks), strict=True)
        assert min(*lefts, *tops, page.width - max(rights), page.height - max(bottoms)) > page.width * 0.015


@pytest.mark.parametrize("size", get_args(PosterSize))
def test_a_poster_has_its_size_title_and_message_and_nothing_of_a_worksheet(size):
    project = replace(
        book(worksheet=True), poster=PosterSettings("Anna & <Ben>", "14 June", size=size, solution="none")
    )
    with pdfplumber.open(io.BytesIO(poster_pdf(project))) as document:
        (page,) = document.pages
        inches = {"a4": "8.27x11.69", "a3": "11.69x16.54", "a2": "16.54x23.39"}.get(size, size)
        assert f"{round(page.width / 72, 2):g}x{round(page.height / 72, 2):g}" == inches
        text = page.extract_text()
    assert text.startswith("Anna & <Ben>\n14 June") and "Name" not in text and "Puzzle" not in text


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (PosterSettings(photo=photo((300, 200)), size="18x24"), "would print blurred"),
        (PosterSettings(colour="sagey"), "is not a colour"),
        (PosterSettings(message="茶"), "message has 茶"),
        (PosterSettings(puzzle=3), "no puzzle 3"),
    ],
)
def test_a_poster_that_would_print_badly_is_refused(settings, message):
    with pytest.raises(Refusal, match=message):
        poster_pdf(replace(book(), poster=settings))


def test_only_the_poster_preset_shows_the_poster():
    poster = with_preset(book(), next(preset for preset in PRESETS if preset.name == "Poster"))
    assert poster.poster.is_chosen and poster.settings.puzzles == 1
    assert not with_preset(poster, PRESETS[0]).poster.is_chosen
