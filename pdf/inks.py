"""Screen colours and pictures as the four printing inks, so that a cover stays in one colour space.

pdfium carries a table of how inks look on a coated press sheet. Turning that table round, by printing a lattice of
guesses and correcting each, gives the inks for any screen colour, with no colour profile to ship.
"""

import io
from collections.abc import Sequence
from functools import cache
from itertools import product

from msgspec.structs import replace
from PIL import Image, ImageColor, ImageFilter

from model.errors import Refusal
from pdf.marks import Colour, Mark, Page, Picture
from pdf.painters.painter import paint
from pdf.reading.pdfium import opened

Inks = tuple[float, float, float, float]

LATTICE = 13  # steps along each of red, green and blue
CORRECTIONS = 10  # rounds; by then a colour that can be printed is within about 2 levels of 255
GAIN = 0.8  # the share of its error that a round corrects; all of it would overshoot
BLACK_FROM = 0.3  # lighter colours take no black ink, which would make skin and sky grainy
MOST_INK = 2.7  # of the four together; more does not dry
COLOUR_FIELDS = ("fill", "stroke", "colour", "paper")


def inks_of(colour: Colour) -> Inks:
    """A grey is black ink alone."""
    return colour if isinstance(colour, tuple) else (0.0, 0.0, 0.0, 1 - colour)


def in_inks(mark: Mark) -> Mark:
    greys = {name: grey for name in COLOUR_FIELDS if isinstance(grey := getattr(mark, name, None), float | int)}
    return replace(mark, **{name: inks_of(grey) for name, grey in greys.items()}) if greys else mark


def separated(image: Image.Image) -> Image.Image:
    """An RGB image in CMYK."""
    return image.filter(_separation())


def inks_named(name: str, what: str) -> Inks:
    """For '#1b6b5a', '1b6b5a' or 'coral'. `what` is the setting, for the message."""
    typed = name.strip().replace(" ", "")
    for attempt in (typed, f"#{typed}"):
        try:
            pixel = Image.new("RGB", (1, 1), ImageColor.getrgb(attempt)[:3])
        except ValueError:
            continue
        cyan, magenta, yellow, black = separated(pixel).tobytes()
        return cyan / 255, magenta / 255, yellow / 255, black / 255
    raise Refusal(f"{what} “{name}” is not a colour; give a code such as #1b6b5a, or a name such as coral.")


def mixed(colour: Colour, other: Colour, share: float) -> Inks:
    """`share` is how much of the other colour."""
    cyan, magenta, yellow, black = (a + (b - a) * share for a, b in zip(inks_of(colour), inks_of(other), strict=True))
    return cyan, magenta, yellow, black


def contrast(first: Colour, second: Colour) -> float:
    """From 1 to 21, as the web's accessibility guidelines measure it, of the colours as they print."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def with_contrast(colour: Colour, against: Colour, least: float, towards: Colour) -> Inks:
    """The colour, moved towards another only as far as it must go to stand out."""
    steps = (mixed(colour, towards, step / 10) for step in range(10))
    return next((step for step in steps if contrast(step, against) >= least), inks_of(towards))


@cache
def _luminance(colour: Colour) -> float:
    levels = (level / 255 for level in _as_printed([inks_of(colour)]))
    red, green, blue = (level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _as_printed(colours: Sequence[Sequence[float]]) -> bytes:
    """Red, green and blue for each set of inks."""
    strip = Image.frombytes("CMYK", (len(colours), 1), bytes(round(ink * 255) for inks in colours for ink in inks))
    file = io.BytesIO()
    strip.save(file, "TIFF")
    with opened(paint([Page(len(colours), 1, (Picture(0, 0, len(colours), 1, file.getvalue()),))])) as document:
        return bytes(document[0].render().to_pil().convert("RGB").tobytes())


@cache
def _separation() -> ImageFilter.Color3DLUT:
    steps = [step / (LATTICE - 1) for step in range(LATTICE)]
    wanted = [(red, green, blue) for blue, green, red in product(steps, repeat=3)]
    table = [_first_guess(colour) for colour in wanted]
    for _ in range(CORRECTIONS):
        printed = _as_printed(table)
        table = [
            _corrected(inks, colour, printed[3 * place : 3 * place + 3])
            for place, (inks, colour) in enumerate(zip(table, wanted, strict=True))
        ]
    return ImageFilter.Color3DLUT(LATTICE, [ink for inks in table for ink in inks], channels=4, target_mode="CMYK")


def _first_guess(colour: Sequence[float]) -> list[float]:
    black = max(0, (1 - max(colour) - BLACK_FROM) / (1 - BLACK_FROM))
    return [*(max(0, 1 - level - black / 2) for level in colour), black]


def _corrected(inks: Sequence[float], wanted: Sequence[float], printed: bytes) -> list[float]:
    """Cyan takes away red, magenta green, and yellow blue."""
    *coloured, black = inks
    errors = (level / 255 - aim for level, aim in zip(printed, wanted, strict=True))
    coloured = [min(1, max(0, ink + GAIN * error)) for ink, error in zip(coloured, errors, strict=True)]
    scale = min(1, (MOST_INK - black) / max(sum(coloured), 0.01))
    return [*(ink * scale for ink in coloured), black]
