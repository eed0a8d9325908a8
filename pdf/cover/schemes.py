"""The colour schemes, as printing inks, so that the press has nothing to convert."""

from msgspec import Struct
from msgspec.structs import replace

from model.errors import Refusal
from model.project import Project
from model.settings.cover import Colours
from pdf.inks import contrast, inks_named, mixed, with_contrast
from pdf.marks import WHITE, Colour

CREAM = (0.0, 0.03, 0.13, 0.0)
CREAM_SHADOW = (0.06, 0.12, 0.28, 0.08)
YELLOW = (0.0, 0.17, 0.95, 0.0)
RED = (0.0, 0.88, 0.78, 0.02)
NAVY = (1.0, 0.82, 0.2, 0.48)
PLUM = (0.7, 1.0, 0.15, 0.4)
RICH_BLACK = (0.5, 0.4, 0.35, 1.0)

# Contrast ratios, after the web's accessibility guidelines.
FOR_HEADINGS, FOR_TEXT, FOR_GRIDS = 3, 4.5, 10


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
    "sky": Scheme(
        (0.58, 0.02, 0.02, 0), (0.48, 0, 0.02, 0), (0.8, 0.25, 0.04, 0), NAVY, YELLOW, RED, NAVY, is_light=True
    ),
    "candy": Scheme(
        (0, 0.42, 0.06, 0),
        (0, 0.32, 0.04, 0),
        (0.06, 0.68, 0.1, 0),
        PLUM,
        (0, 0.08, 0.7, 0),
        (0.62, 0.88, 0, 0),
        PLUM,
        is_light=True,
    ),
}
# Left to themselves, the volumes of a series take these in turn, so that a buyer can tell them apart.
FOR_ADULTS: tuple[Colours, ...] = ("navy", "berry", "teal", "sunshine", "forest", "charcoal")
FOR_CHILDREN: tuple[Colours, ...] = ("sky", "sunshine", "candy", "teal")


def scheme_of(project: Project) -> Scheme:
    """The chosen scheme, with the user's own colours in it. Refuses an accent that could not be read."""
    cover, turns = project.cover, FOR_CHILDREN if project.book.readers == "children" else FOR_ADULTS
    scheme = SCHEMES[turns[max(project.book.volume - 1, 0) % len(turns)] if cover.colours == "auto" else cover.colours]
    if cover.background.strip():
        scheme = _on_ground(inks_named(cover.background, "The background colour"))
    if not cover.accent.strip():
        return scheme
    accent = inks_named(cover.accent, "The accent colour")
    if scheme.is_light:  # the accent is then the dark colour, which is also written on the highlight
        ratio, remedy = min(contrast(accent, scheme.ground), contrast(accent, scheme.highlight)), "darker"
    else:
        ratio, remedy = min(contrast(accent, scheme.ground), contrast(accent, RICH_BLACK)), "lighter"
    if ratio < FOR_HEADINGS:
        raise Refusal(
            f"Words in the accent colour would be hard to read: the contrast is {int(ratio * 10) / 10} to 1, and they "
            f"need {FOR_HEADINGS}. Choose a {remedy} accent, or leave it out."
        )
    if scheme.is_light:
        return replace(scheme, deep=accent, pop=accent)
    return replace(scheme, highlight=accent, deep=with_contrast(scheme.deep, accent, FOR_TEXT, RICH_BLACK))


def _on_ground(ground: Colour) -> Scheme:
    """A whole scheme from one colour. A ground that white does not read well on gets dark type."""
    deep = with_contrast(ground, WHITE, FOR_GRIDS, RICH_BLACK)
    is_reddish = isinstance(ground, tuple) and ground[1] - ground[0] > 0.35
    pop, shadow = SCHEMES["berry"].pop if is_reddish else RED, mixed(ground, RICH_BLACK, 0.3)
    if contrast(ground, WHITE) >= FOR_TEXT:
        highlight = with_contrast(YELLOW, ground, FOR_TEXT, WHITE)
        return Scheme(ground, mixed(ground, WHITE, 0.09), shadow, mixed(deep, RICH_BLACK, 0.3), highlight, pop)
    deep = with_contrast(NAVY, ground, FOR_TEXT, RICH_BLACK)
    return Scheme(ground, mixed(ground, WHITE, 0.25), shadow, deep, YELLOW, pop, deep, is_light=True)
