"""Pictures of the cover and of sample pages, for a shop's page or an advertisement."""

import io

from PIL import Image, ImageDraw, ImageFilter

from pdf.cover.panels import Panels
from pdf.cover.zone import Zone
from pdf.reading.pdfium import opened

LONGEST_SIDE = 2000  # pixels; Amazon lets buyers zoom from 1,000
BACKDROP, SHADOW = "#f3efe8", "#b5aea3"
# For each of two pages and then the cover: the centre's place across the picture, the height, and the tilt.
DISPLAY = ((0.24, 0.7, 6), (0.76, 0.7, -6), (0.5, 0.84, 0))
DISPLAY_SIZE = (1940, 1200)  # twice that of the wide picture in Amazon's A+ content


def cover_pictures(wrap: bytes, panels: Panels) -> tuple[Image.Image, Image.Image]:
    """The front and the back, as they are once trimmed."""
    return _panel(wrap, panels.front, panels.whole), _panel(wrap, panels.back, panels.whole)


def _panel(wrap: bytes, panel: Zone, whole: Zone) -> Image.Image:
    crop = (panel.x, whole.bottom - panel.bottom, whole.right - panel.right, panel.y)
    with opened(wrap) as document:
        bitmap = document[0].render(scale=LONGEST_SIDE / max(panel.width, panel.height), crop=crop)
        picture: Image.Image = bitmap.to_pil().convert("RGB")
    return picture


def page_picture(interior: bytes, number: int) -> Image.Image:
    with opened(interior) as document:
        page = document[number - 1]
        picture: Image.Image = page.render(scale=LONGEST_SIDE / max(page.get_size())).to_pil().convert("RGB")
    return picture


def display(front: Image.Image, left: Image.Image, right: Image.Image) -> Image.Image:
    """The book with a page fanned out on either side."""
    scene = Image.new("RGB", DISPLAY_SIZE, BACKDROP)
    for picture, (across, share, tilt) in zip((left, right, front), DISPLAY, strict=True):
        sheet = picture.convert("RGBA")
        sheet.thumbnail((scene.width * share * 0.5, scene.height * share), Image.Resampling.LANCZOS)
        ImageDraw.Draw(sheet).rectangle((0, 0, sheet.width - 1, sheet.height - 1), outline=SHADOW)
        sheet = sheet.rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        x, y = round(scene.width * across - sheet.width / 2), (scene.height - sheet.height) // 2
        shadow = Image.new("L", scene.size)
        shadow.paste(sheet.getchannel("A"), (x + 8, y + 16))
        scene.paste(SHADOW, mask=shadow.filter(ImageFilter.BoxBlur(14)).filter(ImageFilter.BoxBlur(8)))
        scene.paste(sheet, (x, y), sheet)
    return scene


def jpeg(picture: Image.Image) -> bytes:
    data = io.BytesIO()
    picture.save(data, "JPEG", quality=92, subsampling=0)
    return data.getvalue()
