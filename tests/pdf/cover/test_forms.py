"""Hardcovers, series, themes, and the user's own art, colours and font."""

import io
from random import Random

import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from msgspec.structs import replace
from PIL import Image

from desktop.core.export.publish import prepare
from generator.book.manuscript import manuscript_of
from model.errors import Refusal
from model.settings.attachment import Attachment
from model.settings.cover import CoverSettings
from pdf import kdp
from pdf.cover.schemes import scheme_of
from pdf.cover.template import template_page
from pdf.cover.wrap import DESIGNS, cover_pdf, lay_out_cover
from pdf.inks import contrast
from pdf.marks import WHITE, Drawing, Text
from pdf.painters.painter import paint
from pdf.proof.file import check_file
from pdf.reading.pdfium import opened
from pdf.reading.structure import unembedded_fonts
from pdf.text.fonts import font_file
from tests.pdf.cover.books import book


def cover_of(project, pages=120):
    return lay_out_cover(manuscript_of(project), pages)


def page_of(data):
    return pypdf.PdfReader(io.BytesIO(data)).pages[0]


def words_on(cover):
    return " ".join(mark.text for mark in cover.page.marks if isinstance(mark, Text))


def image_file(size, colour="#c0784a"):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, "JPEG")
    return Attachment("art.jpg", data.getvalue())


def colour_at(cover, across, down):
    with opened(cover_pdf(cover)) as document:
        image = document[0].render(scale=0.3).to_pil().convert("RGB")
    return image.getpixel((int(image.width * across), int(image.height * down)))


@pytest.mark.parametrize(
    ("trim", "pages", "spine", "size"),
    [
        ("6x9", 120, 0.459, (14.034, 10.417)),
        ("7x10", 200, 0.639, (16.214, 11.417)),
        ("8.25x11", 120, 0.459, (18.534, 12.417)),
    ],
)
def test_a_hardcover_has_kdps_size_and_keeps_its_hinges_and_barcode_clear(trim, pages, spine, size):
    cover = cover_of(book(binding="hardcover", hardcover_trim=trim, author="Pond Press", volume=2), pages)
    box, panels = page_of(cover_pdf(cover)).mediabox, cover.panels
    assert (box.width / 72, box.height / 72, panels.spine.width / 72) == pytest.approx((*size, spine), abs=0.001)
    assert panels.safe(panels.front).x - panels.spine.right >= 0.394 * 72
    assert panels.spine.x - panels.safe(panels.back).right >= 0.394 * 72
    space = panels.barcode_space
    clearances = (panels.spine.x - space.right, panels.back.bottom - space.bottom, panels.back.bottom - space.y)
    assert [length / 72 for length in clearances] == pytest.approx([0.644, 0.375, 1.96], abs=0.001)


def test_one_project_gives_both_bindings_each_with_its_own_size_padding_and_isbn():
    isbns = {"paperback": "9780306406157", "hardcover": "9781234567897"}
    for binding, trim, pages in (("paperback", "8.5x11", 24), ("hardcover", "8.25x11", 76)):
        proof = prepare(book(binding=binding, isbn=isbns["paperback"], hardcover_isbn=isbns["hardcover"]), True)
        assert proof.page_count == pages and check_file(proof.interior, kdp.trim_named(trim, binding)) == []
        imprint = pypdf.PdfReader(io.BytesIO(proof.interior)).pages[1]
        for text in (imprint.extract_text(), page_of(proof.cover).extract_text()):
            assert [name for name, isbn in isbns.items() if isbn in text] == [binding]


@pytest.mark.parametrize("template", DESIGNS)
def test_the_volume_is_on_front_and_spine_and_each_volume_has_its_own_colour(template):
    covers = [cover_of(book(series="Pond Life", volume=n, cover=CoverSettings(template))) for n in (71, 72)]
    panels = covers[0].panels
    places = [mark.x for mark in covers[0].page.marks if isinstance(mark, Text) and mark.text == "71"]
    assert [panels.spine.x < x < panels.spine.right for x in places] == [False, True] and places[0] > panels.front.x
    assert colour_at(covers[0], 0.01, 0.5) != colour_at(covers[1], 0.01, 0.5)


@pytest.mark.parametrize("template", ["auto", *DESIGNS])
def test_the_front_shows_the_themes_drawings(template):
    project = book(cover=CoverSettings(template))
    project = replace(project, puzzles=tuple(replace(project.puzzles[0], picture=emoji) for emoji in "🌻🐸🍄🦉"))
    cover = cover_of(project)
    drawn = {mark.emoji for mark in cover.page.marks if isinstance(mark, Drawing) and mark.x > cover.panels.front.x}
    assert drawn == set("🌻🐸🍄🦉")


def test_a_childrens_book_has_childrens_wording_and_pictures():
    adults, children = cover_of(book()), cover_of(book(readers="children"))
    assert "coffee" in words_on(adults) and "coffee" not in words_on(children) and "FOR KIDS" in words_on(children)
    assert [any(isinstance(mark, Drawing) for mark in each.page.marks) for each in (adults, children)] == [False, True]


@pytest.mark.parametrize("field", ["picture", "art"])
def test_a_cover_with_a_picture_is_all_in_cmyk_and_keeps_the_pictures_colour(field):
    settings = CoverSettings("bold", **{field: image_file((1540, 2480))})
    cover = cover_of(book(trim_size="5x8", isbn="9780306406157", cover=settings))
    page = page_of(cover_pdf(cover))
    operators = {operator for _, operator in page.get_contents().operations}
    assert b"k" in operators and operators.isdisjoint({b"g", b"G", b"rg", b"RG", b"cs", b"CS"})
    assert [each.get_object()["/ColorSpace"] for each in page["/Resources"]["/XObject"].values()] == ["/DeviceCMYK"]
    assert colour_at(cover, 0.9, 0.75) == pytest.approx((0xC0, 0x78, 0x4A), abs=5)


@pytest.mark.parametrize("binding", ["paperback", "hardcover"])
def test_a_wrap_made_on_the_template_comes_back_as_the_cover_until_the_spine_changes(binding):
    project = book(trim_size="5.5x8.5", binding=binding)
    template = paint([template_page(project.book, 120)])
    assert page_of(template).mediabox == page_of(cover_pdf(cover_of(project))).mediabox
    project = replace(project, cover=CoverSettings(art=Attachment("wrap.pdf", template)))
    cover = cover_of(project)
    assert words_on(cover) == "" and cover.page.marks[0].width == cover.page.width
    assert cover.page.marks[-1] == cover.panels.barcode_space.filled(WHITE)
    with pytest.raises(Refusal, match="not the shape of this book's wrap"):
        cover_of(project, 200)


def test_art_for_the_front_gets_a_back_and_if_asked_its_words():
    for adds_words in (False, True):
        settings = CoverSettings(art=image_file((1540, 2480)), art_lettering=adds_words)
        cover = cover_of(book(trim_size="5x8", title="Marsh", cover=settings))
        titles = [mark.x for mark in cover.page.marks if isinstance(mark, Text) and mark.text == "Marsh"]
        assert [x > cover.panels.front.x for x in titles] == [True] * adds_words + [False]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (CoverSettings(art=image_file((500, 800))), "at least 1538 × 2475"),
        (CoverSettings(art=Attachment("art.pdf", b"%PDF-1.7 and no more")), "damaged"),
        (CoverSettings(background="bluish"), "“bluish” is not a colour"),
        (CoverSettings(background="navy", accent="#303060"), "Choose a lighter accent"),
        (CoverSettings(background="ivory", accent="gold"), "Choose a darker accent"),
    ],
)
def test_art_or_colours_that_would_print_badly_are_refused(settings, message):
    with pytest.raises(Refusal, match=message):
        cover_of(book(trim_size="5x8", cover=settings))


def test_any_background_gets_words_that_can_be_read():
    rng = Random(1)
    for colour in ("white", "black", "gray", *(f"{rng.randrange(1 << 24):06x}" for _ in range(20))):
        scheme = scheme_of(book(cover=CoverSettings(background=colour)))
        pairs = ((scheme.type, scheme.ground), (scheme.accent, scheme.ground), (scheme.deep, scheme.highlight))
        assert min(contrast(*pair) for pair in pairs) >= 4, colour


def font_with_rights(rights):
    font, data = TTFont(font_file("Literata-Italic")), io.BytesIO()
    font["OS/2"].fsType = rights
    font.save(data)
    return Attachment("mine.ttf", data.getvalue())


def postscript_font():
    """It has one letter, H, which is a square."""
    builder, pen, data = FontBuilder(1000, isTTF=False), T2CharStringPen(800, None), io.BytesIO()
    pen.moveTo((0, 0))
    for corner in ((700, 0), (700, 700), (0, 700)):
        pen.lineTo(corner)
    pen.closePath()
    builder.setupGlyphOrder([".notdef", "H"])
    builder.setupCharacterMap({ord("H"): "H"})
    builder.setupCFF("Squares", {}, dict.fromkeys((".notdef", "H"), pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys((".notdef", "H"), (800, 0)))
    builder.setupHorizontalHeader()
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(data)
    return Attachment("squares.otf", data.getvalue())


def test_the_users_font_sets_the_headings_and_another_supplies_the_letters_that_it_lacks():
    proof = prepare(book(title="Heron", heading_font=postscript_font()), with_cover=True)
    assert check_file(proof.interior, kdp.trim_named("8.5x11")) == []
    for page in (page_of(proof.interior), page_of(proof.cover)):
        assert any("Squares" in font["/BaseFont"] for font in page["/Resources"]["/Font"].values())
        assert not unembedded_fonts(page)


@pytest.mark.parametrize(("rights", "allowed"), [(0, True), (4, True), (2, False), (0x100, False), (0x200, False)])
def test_a_font_is_used_only_if_it_may_be_embedded(rights, allowed):
    faults = prepare(book(heading_font=font_with_rights(rights))).faults
    assert ["does not let it be embedded" in fault.message for fault in faults] == [True] * (not allowed)


def test_a_file_that_is_no_font_is_named():
    (fault,) = prepare(book(heading_font=Attachment("notes.ttf", b"notes"))).faults
    assert "“notes.ttf” is damaged or is not a font" in fault.message
