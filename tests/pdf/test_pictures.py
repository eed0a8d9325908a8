import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageOps

from model.art.drawings import SMALLEST_SIDE, contours_of, drawing_name, has_drawing, named_drawings
from model.art.pictures import art_of, picture_file, picture_key, picture_url, with_pictures
from model.errors import Refusal
from model.project import Project
from model.settings.attachment import Attachment
from pdf.area import Area
from pdf.marks import Page
from pdf.painters.png import page_png
from pdf.painters.svg import page_svg
from pdf.pictures import picture_mark
from resources import FOLDER

INCH_SQUARE = Area(0, 0, 72, 72)


def image_file(width, height, colour=(200, 30, 30, 255), name="fox.png"):
    data = io.BytesIO()
    Image.new("RGBA", (width, height), colour).save(data, "PNG")
    return Attachment(name, data.getvalue())


def rendered(*marks):
    return Image.open(io.BytesIO(page_png(Page(72, 72, marks))))


def test_every_picture_in_the_theme_library_is_a_drawing():
    text = "\n".join(path.read_text(encoding="utf-8") for path in (FOLDER / "themes").rglob("*.toml"))
    pictures = {*re.findall(r'^picture = "(.+)"', text, re.M), *re.findall(r"^[^|\n]+\|[^|\n]*\|(.+)$", text, re.M)}
    assert len(pictures) > 100 and [picture for picture in pictures if not has_drawing(picture)] == []


def test_drawings_are_named_and_found_however_the_emoji_is_typed():
    assert len(named_drawings()) > 1300 and drawing_name("🌻") == "sunflower"
    assert all(contours_of(drawing.emoji) for drawing in named_drawings()[::40])
    assert contours_of("☀️") == contours_of("☀") and contours_of("👍🏽") == contours_of("👍")
    assert contours_of("🐻‍❄️") not in ((), contours_of("🐻"))
    assert not any(map(has_drawing, ("7", "cat", "\u200d", "🌻🌻")))


def test_a_drawing_fills_the_middle_of_its_square_and_paper_fills_its_silhouette():
    left, top, right, bottom = ImageOps.invert(rendered(picture_mark("⭕", INCH_SQUARE))).getbbox()
    assert abs(left + right - 300) <= 2 and abs(top + bottom - 300) <= 2 and right - left > 240
    assert rendered(picture_mark("⭕", INCH_SQUARE)).getpixel((150, 150)) == 255
    assert abs(rendered(picture_mark("⭕", INCH_SQUARE, paper=0.5)).getpixel((150, 150)) - 128) <= 1


def test_the_smallest_drawing_has_lines_that_kdp_can_print():
    page = rendered(picture_mark("🎈", Area(0, 0, SMALLEST_SIDE, SMALLEST_SIDE)))
    row = [page.getpixel((x, 45)) for x in range(50)]  # crosses the balloon's left edge
    first_line = re.search("#+", "".join("#" if level < 160 else " " for level in row))
    assert len(first_line[0]) * 72 / 300 >= 0.72


def test_an_image_prints_grey_and_opaque_and_no_larger_than_it_is_sharp():
    mark = picture_mark(image_file(1200, 600, (0, 0, 0, 0)), INCH_SQUARE)
    stored = Image.open(io.BytesIO(mark.data))
    assert (mark.width, mark.height, mark.y) == (72, 36, 18)
    assert (stored.mode, stored.size, stored.getpixel((9, 9))) == ("L", (400, 200), 255)
    assert picture_mark(image_file(250, 250), INCH_SQUARE).width == 60


def test_a_blurred_or_damaged_image_is_refused_by_name():
    with pytest.raises(Refusal, match=r"“fox\.png” is 100 × 50 pixels.*at least 210 × 105"):
        picture_mark(image_file(100, 50), INCH_SQUARE)
    with pytest.raises(Refusal, match=r"“notes\.png” is damaged"):
        picture_mark(Attachment("notes.png", b"words"), INCH_SQUARE)


def test_pictures_are_found_by_name_and_reach_svg_and_the_screen():
    fox = image_file(300, 300)
    project = with_pictures(Project(), fox)
    assert [art_of(project, name) for name in (picture_key(fox), "🦊", "", "lost")] == [fox, "🦊", None, None]
    svg = ElementTree.fromstring(page_svg(Page(72, 72, tuple(picture_mark(art, INCH_SQUARE) for art in (fox, "🦊")))))
    assert {"image", "path"} <= {element.tag.partition("}")[2] for element in svg.iter()}
    assert ElementTree.fromstring(picture_file("🦊", 64)).get("width") == "64"
    assert picture_url(fox, 64).startswith("data:image/png;base64,iVBOR")
