"""Pictures of a PDF's pages. This runs in a worker, since pdfium is slow and not thread-safe."""

from msgspec import Struct

MOST_PIXELS = 4000  # a side


class Wanted(Struct, frozen=True):
    pdf: bytes
    indices: tuple[int, ...]
    width: int  # the pixels that each page has to fit in
    height: int


class PagePicture(Struct, frozen=True):
    points: tuple[float, float]
    width: int
    height: int
    stride: int
    pixels: bytes  # blue, green, red and a spare byte


def render_pages(wanted: Wanted) -> dict[int, PagePicture]:
    import pypdfium2

    pictures = {}
    with pypdfium2.PdfDocument(wanted.pdf) as document:
        for index in wanted.indices:
            page = document[index]
            width, height = page.get_size()
            scale = min(wanted.width / width, wanted.height / height, MOST_PIXELS / max(width, height))
            bitmap = page.render(scale, prefer_bgrx=True)
            pixels = bytes(bitmap.buffer)
            pictures[index] = PagePicture((width, height), bitmap.width, bitmap.height, bitmap.stride, pixels)
    return pictures
