import io
from itertools import combinations
from random import Random

import pdfplumber
import pypdf
import pytest
import zxingcpp
from msgspec.structs import replace
from PIL import Image

from generator.book.manuscript import manuscript_of
from model.errors import Refusal
from model.language import capitals
from model.settings.attachment import Attachment
from model.settings.cover import CoverSettings
from pdf.cover.lettering import split_title
from pdf.cover.schemes import SCHEMES
from pdf.cover.wrap import DESIGNS, cover_pdf, lay_out_cover
from pdf.cover.zone import is_under_disc
from pdf.extents import extent_of
from pdf.kdp import TRIMS
from pdf.marks import Box, Picture, Text
from pdf.reading.pdfium import opened
from pdf.reading.structure import unembedded_fonts
from tests.pdf.cover.books import book
from tests.support import drawn_project

LONG = ("The Enormous Crossword Collection for Grandparents, Commuters and Anyone with a Pencil " * 3)[:200].strip()
TITLES = ["X", "Crosswords", "Word Search Puzzles", "R&D <i>x</i>", "Ébène: ÅÄÖ για όλους", LONG, "W" * 200, "Go " * 66]


def rendered(cover, dpi):
    with opened(cover_pdf(cover)) as document:
        return document[0].render(scale=dpi / 72).to_pil().convert("RGB")


def texts(cover):
    return [mark for mark in cover.page.marks if isinstance(mark, Text)]


def squashed(text):
    return "".join(capitals(text).split())


@pytest.mark.parametrize(
    ("trim", "pages", "paper", "size", "folds"),
    [
        ("8.5x11", 120, "white", (17.520, 11.250), (8.625, 8.895)),
        ("6x9", 410, "white", (13.173, 9.250), (6.125, 7.048)),
        ("8x10", 200, "cream", (16.750, 10.250), (8.125, 8.625)),
        ("8x10", 199, "cream", (16.750, 10.250), (8.125, 8.625)),
    ],
)
def test_the_file_has_kdps_size_and_nothing_that_it_forbids(trim, pages, paper, size, folds):
    cover = lay_out_cover(manuscript_of(book(trim_size=trim, paper=paper)), pages)
    reader = pypdf.PdfReader(io.BytesIO(cover_pdf(cover)))
    (page,) = reader.pages
    assert (page.mediabox.width / 72, page.mediabox.height / 72) == pytest.approx(size, abs=0.001)
    assert (cover.panels.spine.x / 72, cover.panels.spine.right / 72) == pytest.approx(folds, abs=0.001)
    assert not cover.spine_is_bare
    assert not (unembedded_fonts(page) or reader.metadata or page.annotations)


@pytest.mark.parametrize(
    ("pages", "paper", "fits"),
    [(78, "white", False), (98, "white", False), (100, "white", True), (88, "cream", False), (90, "cream", True)],
)
@pytest.mark.parametrize("template", DESIGNS)
def test_the_spine_has_text_only_where_it_fits(pages, paper, fits, template):
    project = book(title="Jolly Quips, Puzzles", author="Pond Press", paper=paper, cover=CoverSettings(template))
    cover = lay_out_cover(manuscript_of(project), pages)
    on_spine = [text for text in texts(cover) if text.angle == 90]
    assert [text.text for text in on_spine] == ["JOLLY QUIPS, PUZZLES", "POND PRESS"] * fits
    spine, scale = cover.panels.spine, 8
    if fits:
        alone = replace(cover, page=replace(cover.page, marks=tuple(replace(t, colour=0.0) for t in on_spine)))
        with opened(cover_pdf(alone)) as document:
            crop = (spine.x, 0, cover.page.width - spine.right, 0)
            strip = document[0].render(scale=scale, crop=crop).to_pil().convert("L")
        left, _, right, _ = strip.point(lambda level: level < 128).getbbox()
        assert min(left, strip.width - right) + 1 >= 0.0625 * 72 * scale


@pytest.mark.parametrize("trim", TRIMS)
@pytest.mark.parametrize("template", DESIGNS)
def test_any_book_gets_a_cover_within_the_rules(template, trim):
    rng = Random(template + trim)
    for title in rng.sample(TITLES, 4):
        subtitle, author = rng.choice(["", "Volume 2", LONG]), rng.choice(["", "Pond Press", LONG])
        settings = CoverSettings(template, rng.choice(list(SCHEMES)), rng.choice(["", "Short.", LONG * 10]))
        kinds = rng.choice([{}, {"searches": 1}, {"searches": 2, "crosswords": ()}])
        details = {"title": title, "subtitle": subtitle, "author": author, "large_print": rng.random() < 0.5}
        details |= {"binding": rng.choice(["paperback", "hardcover"]), "volume": rng.choice([0, 3, 999])}
        details |= {"readers": rng.choice(["adults", "children"])}
        cover = lay_out_cover(
            manuscript_of(book(**kinds, **details, trim_size=trim, cover=settings)), rng.choice([24, 120, 550])
        )
        panels = cover.panels
        flat = [text for text in texts(cover) if not panels.spine.x < text.x < panels.spine.right]
        front = [text for text in flat if text.x > panels.spine.x]
        assert min(text.size for text in texts(cover)) >= 7
        assert all(squashed(words) in squashed("".join(t.text for t in front)) for words in (title, subtitle, author))
        assert [t for t in flat if not (panels.safe(panels.front).holds(t) or panels.safe(panels.back).holds(t))] == []
        assert not any(overlap(extent_of(text), extent_of(panels.barcode_space.filled(0))) for text in flat)
        lines = [text for text in flat if len(text.text) > 8 and not text.angle]
        assert [(a, b) for a, b in combinations(lines, 2) if overlap(body_of(a), body_of(b))] == []


@pytest.mark.parametrize("trim", ["8.5x11", "5x8", "8.5x8.5"])
@pytest.mark.parametrize("template", ["tiles", "classic"])
def test_the_seal_hides_no_part_of_a_grid(template, trim):
    cover = lay_out_cover(manuscript_of(book(trim_size=trim, cover=CoverSettings(template))), 24)
    boxes = [mark for mark in cover.page.marks if isinstance(mark, Box) and mark.x > cover.panels.spine.x]
    (ring,) = (box for box in boxes if box.fill is None and box.stroke == 1 and box.radius > box.width)
    centre = (ring.x + ring.width / 2, ring.y + ring.height / 2)
    assert not any(is_under_disc(box, centre, ring.width * 0.55) for box in boxes if box.fill == 1)


def body_of(text):
    left, _, right, _ = extent_of(text)
    return left + 0.1, text.y - 0.7 * text.size, right - 0.1, text.y + 0.1 * text.size


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


@pytest.mark.parametrize("template", DESIGNS)
def test_colour_fills_the_bleed_and_the_barcode_space_is_bare(template):
    project = book(author=LONG, trim_size="6x9", cover=CoverSettings(template, back_text=LONG * 10))
    image = rendered(lay_out_cover(manuscript_of(project), 120), 40)
    assert len(image.crop((155, 307, 235, 355)).getcolors()) == 1  # 3.875 to 5.875 in across, 0.375 in up
    corners = [(x, y) for x in (0, image.width - 2) for y in (0, image.height - 2)]
    assert (255, 255, 255) not in map(image.getpixel, corners)


@pytest.mark.parametrize("isbn", ["978-0-306-40615-7", "9791090636071", "9781234567897", "9798886451740"])
def test_a_barcode_reader_scans_the_isbn(isbn):
    cover = lay_out_cover(manuscript_of(book(isbn=isbn, trim_size="5x8")), 120)
    assert [code.text for code in zxingcpp.read_barcodes(rendered(cover, 200))] == [isbn.replace("-", "")]
    with pdfplumber.open(io.BytesIO(cover_pdf(cover))) as document:
        bars = [rect for rect in document.pages[0].rects if rect["non_stroking_color"] == (0, 0, 0, 1)]
        assert (len(bars), document.pages[0].images) == (30, [])


@pytest.mark.parametrize(
    ("project", "message"),
    [
        (book(isbn="9780306406158"), "wrong check digit"),
        (book(cover=CoverSettings(back_text="Tea 茶")), "back cover text has 茶"),
        (book(cover=CoverSettings(back_text="a\n" * 900)), "does not fit"),
        (book(title=" "), "type one"),
        (book(worksheet=True), "no cover"),
        (book(crosswords=()), "make the puzzles"),
    ],
)
def test_what_cannot_be_printed_is_refused(project, message):
    with pytest.raises(Refusal, match=message):
        lay_out_cover(manuscript_of(project), 24)


def test_a_long_title_keeps_its_key_phrase_large():
    assert split_title("The Big Word Search Book") == ("The Big", "Word Search", "Book")
    assert split_title("Rainy Days: A Second Helping") == ("", "Rainy Days:", "A Second Helping")
    assert split_title("Easy Crosswords") == ("", "Easy Crosswords", "")


def test_part_of_a_large_grid_is_shown_with_its_own_letters():
    rows = ["ABCDEFGHIJKLMNOPQRSTU", *(f"{a}.........{b}.........." for a, b in ("XY", "ZW", "VQ"))]
    letters = {
        text.text
        for text in texts(lay_out_cover(manuscript_of(drawn_project(" ".join(rows))), 24))
        if len(text.text) == 1
    }
    assert "?" not in letters and set("XZVYWQ") <= letters


def test_a_rude_answer_is_not_written_on_the_cover():
    cover = lay_out_cover(manuscript_of(drawn_project("SHIT ...A ...X", cover=CoverSettings("classic"))), 24)
    assert {text.text for text in texts(cover) if len(text.text) == 1 and text.text.isalpha()} == set("TAX")


def picture(image, kind="PNG", **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return Attachment("pond.png", data.getvalue())


def placed(file, template="classic"):
    cover = lay_out_cover(manuscript_of(book(trim_size="5x8", cover=CoverSettings(template, picture=file))), 24)
    (mark,) = [mark for mark in cover.page.marks if isinstance(mark, Picture)]
    return mark, Image.open(io.BytesIO(mark.data)).convert("RGB")


@pytest.mark.parametrize("template", DESIGNS)
def test_a_small_picture_is_refused_with_the_size_that_then_works(template):
    with pytest.raises(Refusal, match=r"“pond.png” is 400 × 300 pixels") as refusal:
        placed(picture(Image.new("RGB", (400, 300))), template)
    wide, _, high, _ = str(refusal.value).split()[-4:]
    mark, image = placed(picture(Image.new("RGB", (int(wide), int(high))), "JPEG"), template)
    assert min(image.width / mark.width, image.height / mark.height) * 72 > 299.999


def test_a_phones_sideways_photo_is_turned_upright():
    photo, exif = Image.new("RGB", (4000, 3000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 2000, 3000))
    exif[0x0112] = 6
    mark, image = placed(picture(photo, "JPEG", exif=exif))
    assert mark.width / mark.height == pytest.approx(3 / 4)
    assert image.getpixel((image.width - 5, 5))[0] > 200 > image.getpixel((5, image.height - 5))[0]
    assert image.width / mark.width * 72 < 401


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "options", "expected"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", {}, 255),
        ("LA", (0, 128), "PNG", {}, 127),
        ("P", 0, "PNG", {"transparency": 0}, 255),
        ("I;16", 32896, "PNG", {}, 128),
        ("CMYK", (0, 0, 0, 255), "JPEG", {}, 0),
    ],
)
def test_every_kind_of_picture_becomes_opaque_with_the_right_tone(mode, colour, kind, options, expected):
    _, image = placed(picture(Image.new(mode, (1250, 600), colour), kind, **options))
    assert image.getpixel((9, 9)) == pytest.approx((expected,) * 3, abs=14)


def test_a_drawing_with_no_background_is_never_cropped():
    shapes = [placed(picture(Image.new("RGBA", (1600, 3200), (0, 0, 0, alpha))), "bold")[0] for alpha in (0, 255)]
    assert [mark.width / mark.height == pytest.approx(0.5) for mark in shapes] == [True, False]


def test_a_damaged_or_enormous_picture_is_refused():
    whole = picture(Image.effect_noise((1250, 900), 50), "JPEG").data
    for data in (b"not a picture", whole[:100], whole[: len(whole) // 2]):
        with pytest.raises(Refusal, match="damaged"):
            placed(Attachment("pond.jpg", data))
    with pytest.raises(Refusal, match="too large"):
        placed(picture(Image.new("1", (10_000, 10_000))))


def test_no_colour_is_too_much_ink_for_the_press():
    for template in DESIGNS:
        for colours in SCHEMES:
            marks = lay_out_cover(manuscript_of(book(cover=CoverSettings(template, colours))), 24).page.marks
            assert max(sum(m.fill) for m in marks if isinstance(m, Box) and isinstance(m.fill, tuple)) <= 2.7
