"""The user's own picture, upright, opaque and sharp enough to print."""

import contextlib
import io
import math
import warnings
from collections.abc import Iterator
from functools import lru_cache

from PIL import ExifTags, Image, ImageOps

from model.errors import Refusal
from model.settings.attachment import Attachment
from pdf.cover.zone import Zone
from pdf.kdp import INCH, LOWEST_DPI
from pdf.marks import Picture

MOST_PIXELS = 80_000_000  # once decoded; a larger JPEG is read at a half, a quarter or an eighth of its size
KEPT_DPI = 400
SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations


def whole_picture(file: Attachment, room: Zone) -> Picture:
    """As large as it goes without cropping."""
    return filling_picture(file, room.fitting(*_upright_size(file)))


def filling_picture(file: Attachment, area: Zone) -> Picture:
    """Cropped to the area's shape."""
    width, height = _upright_size(file)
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
    with _opened(file) as image:
        _limit(image, (1, 1))
        if not image.has_transparency_data:
            return False
        alpha = image.resize((32, 32), Image.Resampling.NEAREST).convert("RGBA").getchannel("A")
        return alpha.histogram()[0] > 32


@lru_cache(maxsize=2)
def _upright_size(file: Attachment) -> tuple[int, int]:
    with _opened(file) as image:
        width, height = image.size
        _limit(image, (1, 1))
        return (height, width) if image.getexif().get(ExifTags.Base.Orientation) in SIDEWAYS else (width, height)


@lru_cache(maxsize=4)  # the preview asks again at every change of a setting
def _prepared(file: Attachment, wide: int, high: int) -> bytes:
    with _opened(file) as source:
        _limit(source, (max(wide, high),) * 2)
        ImageOps.exif_transpose(source, in_place=True)
        image = source.point(lambda level: level / 257) if source.mode == "I;16" else source
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image = image if image.mode == mode else image.convert(mode)
        # People and horizons are more often above the middle than below it.
        image = ImageOps.fit(image, (wide, high), Image.Resampling.LANCZOS, centering=(0.5, 0.4))
    if mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    data = io.BytesIO()
    image.save(data, "JPEG", quality=94, subsampling=0)
    return data.getvalue()


def _limit(image: Image.Image, least: tuple[int, int]) -> None:
    image.draft(None, least)
    if image.width * image.height > MOST_PIXELS:
        raise Image.DecompressionBombError


@contextlib.contextmanager
def _opened(file: Attachment) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(file.data), formats=("JPEG", "PNG")) as im:
            yield im
    except Image.DecompressionBombError:
        raise Refusal(f"“{file.name}” is too large; save a copy of under {MOST_PIXELS // 10**6} megapixels.") from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal(f"“{file.name}” is damaged or is not a JPEG or PNG; choose another picture.") from None
