"""The user's own picture, upright, opaque and sharp enough to print."""

import io
import math
from functools import lru_cache

from PIL import Image

from model.errors import Refusal
from model.images import opaque, opened, upright_size
from model.settings.attachment import Attachment
from pdf.cover.zone import Zone
from pdf.kdp import INCH, LOWEST_DPI
from pdf.marks import Picture
from pdf.pictures import KEPT_DPI


def whole_picture(file: Attachment, room: Zone) -> Picture:
    """As large as it goes without cropping."""
    return filling_picture(file, room.fitting(*upright_size(file)))


def filling_picture(file: Attachment, area: Zone) -> Picture:
    """Cropped to the area's shape."""
    width, height = upright_size(file)
    dpi = round(min(width / area.width, height / area.height) * INCH, 6)
    if dpi < LOWEST_DPI:
        wide, high = (math.ceil(side * LOWEST_DPI / INCH) for side in (area.width, area.height))
        raise Refusal(
            f"“{file.name}” is {width} × {height} pixels, which would print at {int(dpi)} dpi; "
            f"KDP needs {LOWEST_DPI}, so choose a picture of at least {wide} × {high} pixels."
        )
    wide, high = (math.ceil(side * min(dpi, KEPT_DPI) / INCH) for side in (area.width, area.height))
    return Picture(area.x, area.y, area.width, area.height, _prepared(file, wide, high))


@lru_cache(maxsize=2)
def is_cut_out(file: Attachment) -> bool:
    """True if much of it is transparent. Many programs save an alpha channel with nothing in it."""
    with opened(file) as image:
        if not image.has_transparency_data:
            return False
        alpha = image.resize((32, 32), Image.Resampling.NEAREST).convert("RGBA").getchannel("A")
        return alpha.histogram()[0] > 32


@lru_cache(maxsize=4)  # the preview asks again at every change of a setting
def _prepared(file: Attachment, wide: int, high: int) -> bytes:
    data = io.BytesIO()
    # People and horizons are more often above the middle than below it.
    opaque(file, wide, high, centering=(0.5, 0.4)).save(data, "JPEG", quality=94, subsampling=0)
    return data.getvalue()
