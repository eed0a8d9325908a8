"""The user's own JPEG and PNG files: opened safely, turned upright, and made opaque."""

import contextlib
import io
import warnings
from collections.abc import Iterator
from functools import lru_cache

from PIL import ExifTags, Image, ImageOps

from model.errors import Refusal
from model.settings.attachment import Attachment

MOST_PIXELS = 80_000_000  # once decoded; a larger JPEG is read at a half, a quarter or an eighth of its size
SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations


@contextlib.contextmanager
def opened(file: Attachment, least: int = 1) -> Iterator[Image.Image]:
    """A JPEG may come reduced, but to no less than `least` pixels a side."""
    with _header(file) as image:
        _limit(image, least)
        yield image


@lru_cache(maxsize=1024)
def upright_size(file: Attachment) -> tuple[int, int]:
    with _header(file) as image:
        width, height = image.size
        _limit(image, 1)
        return (height, width) if image.getexif().get(ExifTags.Base.Orientation) in SIDEWAYS else (width, height)


def opaque(file: Attachment, wide: int, high: int, centering: tuple[float, float] = (0.5, 0.5)) -> Image.Image:
    """In RGB on white, cropped to this shape and resized."""
    with opened(file, max(wide, high)) as source:
        ImageOps.exif_transpose(source, in_place=True)
        image = source.point(lambda level: level / 257) if source.mode == "I;16" else source
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image = image if image.mode == mode else image.convert(mode)
        image = ImageOps.fit(image, (wide, high), Image.Resampling.LANCZOS, centering=centering)
    if mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return image


@lru_cache(maxsize=1024)  # the preview asks again at every change of a setting
def grey_png(file: Attachment, longest: int) -> bytes:
    """The whole image, with at most this many pixels on its longer side."""
    width, height = upright_size(file)
    scale = min(1, longest / max(width, height))
    data = io.BytesIO()
    opaque(file, max(1, round(width * scale)), max(1, round(height * scale))).convert("L").save(data, "PNG")
    return data.getvalue()


def _limit(image: Image.Image, least: int) -> None:
    image.draft(None, (least, least))
    if image.width * image.height > MOST_PIXELS:
        raise Image.DecompressionBombError


@contextlib.contextmanager
def _header(file: Attachment) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(file.data), formats=("JPEG", "PNG")) as im:
            yield im
    except Image.DecompressionBombError:
        raise Refusal(f"“{file.name}” is too large; save a copy of under {MOST_PIXELS // 10**6} megapixels.") from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal(f"“{file.name}” is damaged or is not a JPEG or PNG; choose another picture.") from None
