"""A built-in drawing or one of the user's images as a mark."""

import math

from model.errors import Refusal
from model.figure import Art
from model.settings.attachment import Attachment
from pdf.area import Area
from pdf.kdp import INCH, LOWEST_DPI
from pdf.marks import BLACK, Colour, Drawing, Picture

KEPT_DPI = 400
LEAST_SHARE = 0.7  # an image with too few pixels is printed smaller to keep it sharp, but by no more than this


def picture_mark(art: Art, area: Area, colour: Colour = BLACK, paper: Colour | None = None) -> Drawing | Picture:
    """As large as it goes in the middle of the area. The colours are for a drawing; an image is grey."""
    if isinstance(art, str):
        side = min(area.width, area.height)
        return Drawing(area.centre - side / 2, area.middle - side / 2, side, side, art, colour, paper)
    from model.art.images import grey_png

    width, height = image_size(art, area)
    data = grey_png(art, math.ceil(max(width, height) * KEPT_DPI / INCH))
    return Picture(area.centre - width / 2, area.middle - height / 2, width, height, data)


def image_size(image: Attachment, area: Area) -> tuple[float, float]:
    """In points. Refuses an image that would be blurred at this size."""
    from model.art.images import upright_size

    wide, high = upright_size(image)
    filling, sharp = min(area.width / wide, area.height / high), INCH / LOWEST_DPI  # points to a pixel
    if sharp < filling * LEAST_SHARE:
        needed = " × ".join(str(math.ceil(side * filling * LEAST_SHARE / sharp)) for side in (wide, high))
        raise Refusal(
            f"“{image.name}” is {wide} × {high} pixels, which would print blurred; "
            f"choose a picture of at least {needed} pixels."
        )
    return wide * min(filling, sharp), high * min(filling, sharp)
