"""Takes the manual's pictures, from the real window and the book that it makes."""

import sys
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from installer.tools import BUILD, ROOT, empty_folder
from installer.trials.screen import virtual_screen
from installer.trials.story import make_the_sample_book
from resources import DOCS

VIEWS = ("welcome", "words", "puzzles", "book", "export")
TITLE_BAR = 20  # pixels of the window manager's
PAGE_SCALE, GAP = 0.85, 16


def main() -> None:
    work = empty_folder(BUILD / "manual")
    with virtual_screen(work / "pictures") as screen:
        screen.start(sys.executable, ROOT / "main.py", env={"GRIDPRESS_HOME": str(work / "home")})
        make_the_sample_book(screen, work, f"{work}/")
    for view in VIEWS:
        [taken] = (work / "pictures").glob(f"*-{view}.png")
        with Image.open(taken) as picture:
            _save(ImageOps.crop(picture, (0, TITLE_BAR, 0, 0)), view)
    _save(_side_by_side(work / "sample-cover.pdf", work / "sample.pdf"), "pages")


def _side_by_side(cover: Path, interior: Path) -> Image.Image:
    """The front cover, the first puzzle and the first solutions."""
    book = pypdfium2.PdfDocument(interior)
    texts = [page.get_textpage().get_text_bounded() for page in book]
    wanted = [next(i for i, text in enumerate(texts) if words in text) for words in ("Solution on", "Solution to")]
    pages = [book[index].render(PAGE_SCALE).to_pil() for index in wanted]
    width, height = pages[0].size
    wrap = pypdfium2.PdfDocument(cover)[0].render(PAGE_SCALE).to_pil()
    bleed = (wrap.height - height) // 2
    front = wrap.crop((wrap.width - bleed - width, bleed, wrap.width - bleed, bleed + height))
    sheet = Image.new("RGB", (3 * (width + GAP) + GAP, height + 2 * GAP), "#dfe3ec")
    for place, page in enumerate([front, *pages]):
        sheet.paste(page, (GAP + place * (width + GAP), GAP))
    return sheet


def _save(picture: Image.Image, name: str) -> None:
    (DOCS / "images").mkdir(exist_ok=True)
    picture.convert("RGB").save(DOCS / "images" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
