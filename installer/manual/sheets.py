"""Pictures of finished pages, set out side by side, and the saving of any picture for the manual."""

from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image

from resources import DOCS

PAGE_SIZE, GAP = (408, 528), 14  # pixels; the pages are all Letter size
RENDER_SCALE = 2  # pixels to a point, before shrinking: small type is smoother so
BLEED = 9 * RENDER_SCALE
BACKGROUND = "#dfe3ec"


def page_with(pdf: Path, words: str, skip: int = 0) -> Image.Image:
    """The first page that prints these words, or a later one."""
    pages = [page for page in pypdfium2.PdfDocument(pdf) if words in page.get_textpage().get_text_bounded()]
    picture: Image.Image = pages[skip].render(RENDER_SCALE).to_pil()
    return picture


def front_cover(interior: Path) -> Image.Image:
    cover = interior.with_stem(f"{interior.stem}-cover")
    wrap: Image.Image = pypdfium2.PdfDocument(cover)[0].render(RENDER_SCALE).to_pil()
    width = (wrap.height - 2 * BLEED) * PAGE_SIZE[0] // PAGE_SIZE[1]
    return wrap.crop((wrap.width - BLEED - width, BLEED, wrap.width - BLEED, wrap.height - BLEED))


def side_by_side(pages: Sequence[Image.Image], rows: int = 1) -> Image.Image:
    columns, (width, height) = len(pages) // rows, PAGE_SIZE
    sheet = Image.new("RGB", (columns * (width + GAP) + GAP, rows * (height + GAP) + GAP), BACKGROUND)
    for number, page in enumerate(pages):
        row, column = divmod(number, columns)
        place = (GAP + column * (width + GAP), GAP + row * (height + GAP))
        sheet.paste(page.resize(PAGE_SIZE, Image.Resampling.LANCZOS), place)
    return sheet


def save(picture: Image.Image, name: str) -> None:
    """In 256 colours, which takes a third of the room in the installers."""
    few = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    few.save(DOCS / "images" / f"{name}.png", optimize=True)
