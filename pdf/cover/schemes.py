"""The colour schemes, as printing inks, so that the press has nothing to convert."""

from msgspec import Struct

from model.settings.cover import Colours
from pdf.marks import WHITE, Colour

CREAM = (0.0, 0.03, 0.13, 0.0)
CREAM_SHADOW = (0.06, 0.12, 0.28, 0.08)
YELLOW = (0.0, 0.17, 0.95, 0.0)
RED = (0.0, 0.88, 0.78, 0.02)
NAVY = (1.0, 0.82, 0.2, 0.48)


class Scheme(Struct, frozen=True):
    ground: Colour
    tone: Colour  # patterns on the ground
    shadow: Colour  # what is cast on the ground
    deep: Colour  # type and grids on white, cream or the highlight
    highlight: Colour  # a light, bright colour
    pop: Colour  # a strong colour that takes white type
    type: Colour = WHITE  # on the ground
    is_light: bool = False

    @property
    def accent(self) -> Colour:
        """What stands out against the ground."""
        return self.deep if self.is_light else self.highlight

    @property
    def on_accent(self) -> Colour:
        return WHITE if self.is_light else self.deep


SCHEMES: dict[Colours, Scheme] = {
    "navy": Scheme((1, 0.78, 0.1, 0.3), (0.96, 0.7, 0.06, 0.22), (1, 0.85, 0.2, 0.6), NAVY, YELLOW, RED),
    "teal": Scheme(
        (0.95, 0.22, 0.4, 0.14),
        (0.9, 0.15, 0.37, 0.08),
        (1, 0.35, 0.45, 0.42),
        (1, 0.45, 0.45, 0.55),
        (0, 0.13, 0.72, 0),
        (0, 0.8, 0.76, 0),
    ),
    "forest": Scheme(
        (0.9, 0.25, 0.92, 0.4),
        (0.86, 0.18, 0.9, 0.31),
        (0.88, 0.3, 0.8, 0.66),
        (0.88, 0.33, 0.8, 0.63),
        (0.03, 0.12, 0.76, 0),
        (0.03, 0.76, 1, 0.05),
    ),
    "berry": Scheme(
        (0.3, 1, 0.3, 0.24),
        (0.22, 0.97, 0.25, 0.15),
        (0.45, 1, 0.35, 0.55),
        (0.58, 1, 0.3, 0.55),
        (0, 0.2, 0.68, 0),
        (0.9, 0.15, 0.4, 0.08),
    ),
    "sunshine": Scheme(
        (0, 0.14, 0.95, 0), (0, 0.07, 0.78, 0), (0, 0.36, 1, 0.06), NAVY, (0.42, 0, 0.06, 0), RED, NAVY, is_light=True
    ),
    "charcoal": Scheme(
        (0.4, 0.28, 0.22, 0.88),
        (0.36, 0.25, 0.2, 0.8),
        (0.6, 0.5, 0.45, 1),
        (0.5, 0.4, 0.35, 0.95),
        (0, 0.28, 0.9, 0),
        RED,
    ),
}
