"""A square that holds clues, as a small drawing. The browser fits each line to its printed width, so none is cut."""

from collections.abc import Iterator, Sequence

from model.clue_squares import SQUARE_EMS, Compartment, compartments, ems_of
from model.exporters.playable.document import text
from model.figure import SquareClue

SIDE = 60  # in the drawing's units
NUMBER_SIZE = 18


def clue_square(clues: Sequence[SquareClue]) -> str:
    parts = "".join(part for each in compartments(clues) for part in _parts(each))
    return f'<div class="clue-square"><svg viewBox="0 0 {SIDE} {SIDE}" aria-hidden="true">{parts}</svg></div>'


def _parts(compartment: Compartment) -> Iterator[str]:
    clue, top, bottom = compartment
    size = SIDE / SQUARE_EMS
    yield f'<g data-arrow="{clue.arrow}">'
    yield f'<rect y="{top * SIDE:.1f}" width="{SIDE}" height="{(bottom - top) * SIDE:.1f}"/>'
    for line, baseline in compartment.lines():
        fit = f'font-size="{size:g}" textLength="{ems_of(line) * size:.1f}" lengthAdjust="spacingAndGlyphs"'
        yield f'<text x="{SIDE / 2:g}" y="{baseline * SIDE:.1f}" {fit}>{text(line)}</text>'
    if clue.number:
        baseline = (top + bottom) * SIDE / 2 + NUMBER_SIZE / 3
        yield f'<text x="{SIDE / 2:g}" y="{baseline:.1f}" font-size="{NUMBER_SIZE}">{text(clue.number)}</text>'
    divider = [[(0.0, top), (1.0, top)]] if top else []
    for points in compartment.arrow() + divider:
        joined = " ".join(f"{x * SIDE:.1f},{y * SIDE:.1f}" for x, y in points)
        yield f'<polyline points="{joined}"/>'
    yield "</g>"
