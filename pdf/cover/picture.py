"""The user's own picture, upright, opaque, in printing inks and sharp enough to print."""

import io
import math
from functools import lru_cache

from PIL import Image

from model.art.images import opaque, opened, upright_size
from model.errors import Refusal
from model.settings.attachment import Attachment
from pdf.cover.zone import Zone
from pdf.inks import separated
from pdf.kdp import INCH, LOWEST_DPI
from pdf.marks import Picture
from pdf.pictures import KEPT_DPI

ABOVE_MIDDLE = (0.5, 0.4)  # where a crop centres, since people and horizons are more often there than below it
DPI_SLACK = 0.5  # a design program rounds its size in pixels


def whole_picture(file: Attachment, room: Zone) -> Picture:
    """As large as it goes without cropping."""
    return filling_picture(file, room.fitting(*upright_size(file)))


def filling_picture(file: Attachment, area: Zone, centering: tuple[float, float] = ABOVE_MIDDLE) -> Picture:
    """Cropped to the area's shape."""
    width, height = upright_size(file)
    dpi = round(min(width / area.width, height / area.height) * INCH, 6)
    if dpi < LOWEST_DPI - DPI_SLACK:
        wide, high = pixels_for(area, LOWEST_DPI)
        raise Refusal(
            f"“{file.name}” is {width} × {height} pixels, which would print at {int(dpi)} dpi; "
            f"KDP needs {LOWEST_DPI}, so choose a picture of at least {wide} × {high} pixels."
        )
    size = pixels_for(area, min(max(dpi, LOWEST_DPI), KEPT_DPI))
    return Picture(area.x, area.y, area.width, area.height, _prepared(file, size, centering))


def pixels_for(area: Zone, dpi: float) -> tuple[int, int]:
    return math.ceil(round(area.width * dpi / INCH, 6)), math.ceil(round(area.height * dpi / INCH, 6))


@lru_cache(maxsize=2)
def is_cut_out(file: Attachment) -> bool:
    """True if much of it is transparent. Many programs save an alpha channel with nothing in it."""
    with opened(file) as image:
        if not image.has_transparency_data:
            return False
        alpha = image.resize((32, 32), Image.Resampling.NEAREST).convert("RGBA").getchannel("A")
        return alpha.histogram()[0] > 32


@lru_cache(maxsize=4)  # the preview asks again at every change of a setting
def _prepared(file: Attachment, size: tuple[int, int], centering: tuple[float, float]) -> bytes:
    data = io.BytesIO()
    separated(opaque(file, *size, centering=centering)).save(data, "JPEG", quality=92, subsampling=0)
    return data.getvalue()
