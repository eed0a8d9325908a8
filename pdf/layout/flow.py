"""Pours headings, clues, words and paragraphs into columns."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, groupby, takewhile

from msgspec import Struct
from msgspec.structs import replace

from model.figure import Item
from model.text.italics import carried_over, italic_flags, italics_from
from pdf.area import Area
from pdf.looks.base import RULE_GREY, Look
from pdf.marks import Box, Line, Mark
from pdf.pictures import picture_mark
from pdf.text.fonts import printable, text_marks, width_of, wrap
from pdf.text.styled import styled_text

HEADING_HEIGHT = 1.5  # ems, as are the next three
HEADING_SPACE = 0.6
LABEL_GAP = 0.5
TICK_BOX = 0.7
HEADING_SCALE = 1.1  # of the type size
FEWEST_CLUES_UNDER_HEADING = 3
PICTURE_EMS, SMALLEST_PICTURE = 5, 60  # a picture clue is never under 60 pt, so that a small child can make it out
CARD_PADDING = 0.25  # ems inside a card's frame
MOST_NARROW_COLUMNS = 10
ANSWER_LENGTH = re.compile(r"\([\d,-]+\)")


class TextStyle(Struct, frozen=True):
    look: Look
    size: float
    indent: float = 0  # the room for labels, in ems
    gap: float = 0.2  # between items, in ems
    leading: float = 1.2
    card: float = 0  # if not 0, the items stand side by side in rows, each with this many ems for its text

    @property
    def picture_side(self) -> float:
        return max(SMALLEST_PICTURE, PICTURE_EMS * self.size)


class Placed(Struct, frozen=True, gc=False):
    item: Item
    lines: Sequence[str]
    area: Area


class Poured(Struct, frozen=True):
    placed: list[Placed]
    rest: Sequence[Item]  # what found no room

    @property
    def bottom(self) -> float:
        return max((placed.area.bottom for placed in self.placed), default=0)


def widest_heading(items: Sequence[Item], look: Look) -> float:
    """In ems, as any look sets it. A heading is never broken, and Horizontalement needs more room than Across."""
    widths = [width_of(printable(item.text), look.display, 1) for item in items if item.role == "heading"]
    return max(widths, default=0) * HEADING_SCALE


def indent_for(items: Sequence[Item], look: Look) -> float:
    widest = max((width_of(item.label, look.bold, 1) for item in items), default=0)
    return (widest or TICK_BOX) + LABEL_GAP


@lru_cache(maxsize=1 << 13)
def _wrapped(text: str, font: str, size: float, width: float, language: str) -> Sequence[str]:
    """An answer's length takes a word with it rather than stand alone on the last line."""
    lines = wrap(text, font, size, width, language)
    if len(lines) > 1 and ANSWER_LENGTH.fullmatch(lines[-1]):
        before, _, word = lines[-2].rpartition(" ")
        if before and width_of(last := f"{word} {lines[-1]}", font, size) <= width:
            lines[-2:] = before, last
    return lines


def _measure(item: Item, style: TextStyle, width: float) -> tuple[Sequence[str], float]:
    if item.role == "heading":
        return [item.text], style.size * (HEADING_HEIGHT + 0.15)
    language = style.look.language.code
    if item.picture:  # a word to find is printed under its picture, and a clue's picture stands alone
        lines = _wrapped(item.text, style.look.body, style.size, width, language) if item.role == "word" else []
        return lines, style.picture_side + style.size * (0.3 + len(lines) * style.leading)
    if item.is_styled:
        text = styled_text(item, style.look.body, style.look.bold)
        plain = partial(_wrapped, text.text, style.look.body, style.size, language=language)
        lines = text.wrapped(plain, style.size, width)
    else:
        lines = _wrapped(item.text, _font(item, style), style.size, width, language) or [""]
    return lines, len(lines) * style.size * style.leading


def _font(item: Item, style: TextStyle) -> str:
    return style.look.bold if item.role == "part" else style.look.body


def pour(items: Sequence[Item], columns: Sequence[Area], style: TextStyle, split_over: float = float("inf")) -> Poured:
    """Fills each column in turn. A heading stays with what follows it; only an item over `split_over` high is split."""
    if style.card:
        return _pour_cards(items, columns, style)
    waiting = list(reversed(items))
    placed: list[Placed] = []
    for column in columns:
        y, bottom, first = column.y, column.bottom, len(placed)
        whole, indented = (round(column.width - indent - 0.01, 2) for indent in (0, style.indent * style.size))
        while waiting:
            item = waiting[-1]
            if item.role in ("heading", "part") and len(placed) > first:
                y += style.size * HEADING_SPACE
            lines, height = _measure(item, style, whole if item.role == "paragraph" else indented)
            if y + height > bottom + 1e-6:
                room = int((bottom - y) / (style.size * style.leading))
                if height > split_over and room >= 2 and not item.picture:
                    placed.append(Placed(item, lines[:room], column.below(y)))
                    waiting[-1] = _after(item, lines[:room])
                break
            placed.append(Placed(waiting.pop(), lines, Area(column.x, y, column.width, height)))
            y += height + style.size * (min(style.gap, 0.45) if item.role == "heading" else style.gap)
        for _ in range(_stranded(placed[first:], waiting[-1]) if waiting else 0):
            waiting.append(placed.pop().item)
    return Poured(placed, waiting[::-1])


def _pour_cards(items: Sequence[Item], columns: Sequence[Area], style: TextStyle) -> Poured:
    """Fills each column with rows of cards. A heading has a row to itself."""
    placed: list[Placed] = []
    padding, gap = style.size * CARD_PADDING, style.size * 0.5
    indent = style.indent * style.size + 2 * padding
    card = indent + max(style.picture_side, style.card * style.size)
    for column in columns:
        y, first = column.y, len(placed)
        places = column.columns(max(1, int((column.width + gap) / (card + gap))), gap)
        while len(placed) < len(items) and column.width >= indent + style.picture_side:
            row = list(takewhile(lambda item: item.role != "heading", items[len(placed) : len(placed) + len(places)]))
            y += style.size * HEADING_SPACE * (not row and len(placed) > first)
            pairs = zip(row, places, strict=False) if row else [(items[len(placed)], column)]
            measured = [(item, place, *_measure(item, style, place.width - indent)) for item, place in pairs]
            height = max(height for *_, height in measured) + padding * bool(row)
            if y + height > column.bottom + 1e-6:
                break
            placed += (Placed(item, lines, Area(place.x, y, place.width, height)) for item, place, lines, _ in measured)
            y += height + style.size * (0.3 + min(style.gap, 0.45 if not row else style.gap))
        if len(placed) > first and placed[-1].item.role == "heading":
            placed.pop()
    return Poured(placed, items[len(placed) :])


def _stranded(column: Sequence[Placed], following: Item) -> int:
    """How many items at a column's foot belong in the next: a heading with too little under it to be noticed."""
    last = column[-1].item.role if column else None
    if last == "heading" or (last == "part" and following.role == "entry" and len(column) > 1):
        return 1
    start = max((index for index, placed in enumerate(column) if placed.item.role == "heading"), default=0)
    under = column[start + 1 :]
    if not start or following.role == "heading":
        return 0
    lines = sum(len(placed.lines) for placed in under)
    few = len(under) < FEWEST_CLUES_UNDER_HEADING and lines < 6 if following.role == "clue" else lines < 2
    return len(under) + 1 if few else 0


def continued(poured: Poured, style: TextStyle) -> Sequence[Item]:
    """What is left for the next page, under a reminder of its heading."""
    headings = [placed.item for placed in poured.placed if placed.item.role == "heading"]
    if not headings or not poured.rest or poured.rest[0].role == "heading":
        return poured.rest
    name = headings[-1].label or headings[-1].text  # a reminder keeps the first heading as its label
    return [Item("heading", style.look.language.say("{heading} (cont.)", heading=name), name), *poured.rest]


def _after(item: Item, lines: Sequence[str]) -> Item:
    whole = text = printable(item.running_text)
    for line in lines:
        text = text.removeprefix(line if text.startswith(line) else line[:-1]).lstrip(" ")  # less an added hyphen
    slants = italic_flags(whole, carried_over(item.running_italics, item.running_text, whole))
    return Item(item.role, text, italics=italics_from(slants[len(whole) - len(text) :]))


def balanced(
    items: Sequence[Item], columns: Sequence[Area], style: TextStyle, split_over: float = float("inf")
) -> Poured:
    """As `pour`, with the columns ending as nearly level as they can."""
    best = pour(items, columns, style, split_over)
    if len(columns) == 1 or best.rest:
        return best
    low = min(column.y for column in columns)
    if not style.card:  # no level is above the one at which the items would fill the columns with no gaps
        low += sum(placed.area.height for placed in best.placed) / len(columns) - style.size
    while best.bottom - low > style.size / 2:
        level = (low + best.bottom) / 2
        trial = pour(items, [column.above(min(level, column.bottom)) for column in columns], style, split_over)
        if trial.rest:
            low = level
        else:
            best = trial
    return best


Run = tuple[Sequence[Item], Sequence[Area]]  # items, and the columns that they have to themselves


def fit_apart(items: Sequence[Item], columns: Sequence[Area], style: TextStyle) -> list[Run] | None:
    """Across and Down each at the head of its own columns, if they fit so. Any other list shares them all."""
    second = next((index for index, item in enumerate(items) if index and item.role == "heading"), 0)
    if not second or items[1].role != "clue" or (style.card and len(columns) == 1):
        return fit_together(items, columns, style)
    if not all(column.height > 0 for column in columns):
        return None
    heights = list(accumulate(column.height for column in columns))
    for count in sorted(range(1, len(columns)), key=lambda n: abs(heights[n - 1] / heights[-1] - second / len(items))):
        runs: list[Run] = [(items[:second], columns[:count]), (items[second:], columns[count:])]
        if not any(pour(*run, style).rest for run in runs):
            return runs
    return None


def fit_together(items: Sequence[Item], columns: Sequence[Area], style: TextStyle) -> list[Run] | None:
    """Flowing on from one column to the next, if they fit so. Under a grid, a list's heading is repeated."""
    high = [column for column in columns if column.y == columns[0].y]
    if len(high) < len(columns) and items[0].role == "heading":
        first = pour(items, high, style)
        rest = (continued(first, style), columns[len(high) :])
        return None if pour(*rest, style).rest else [([placed.item for placed in first.placed], high), rest]
    return None if pour(items, columns, style).rest else [(items, columns)]


def fit_narrow(items: Sequence[Item], area: Area, style: TextStyle) -> list[Run] | None:
    """Single words in columns that are each just as wide as their longest, if they fit so."""
    wide = [replace(area, x=index) for index in range(MOST_NARROW_COLUMNS)]  # told apart by x, and no word wraps
    fullest = pour(items, wide, style)
    if fullest.rest:
        return None
    fewest = max(2, int(fullest.placed[-1].area.x) + 1)
    for count in range(fewest, min(fewest + 1, MOST_NARROW_COLUMNS) + 1):
        poured = balanced(items, wide[:count], style)
        lists = [[placed.item for placed in run] for _, run in groupby(poured.placed, lambda placed: placed.area.x)]
        widths = [max(_unbroken_width(item, style) for item in own) for own in lists]
        gap = (area.width - sum(widths)) / max(1, len(lists) - 1)
        if gap >= style.size * 0.7:
            lefts = accumulate((width + gap for width in widths), initial=area.x)
            return [(own, [replace(area, x=x, width=w)]) for own, x, w in zip(lists, lefts, widths, strict=False)]
    return None


def _unbroken_width(item: Item, style: TextStyle) -> float:
    if item.role == "heading":
        return width_of(item.text, style.look.display, style.size * 1.1) + style.size  # with room for its ornament
    indent = 0 if item.role == "paragraph" else style.indent * style.size
    spare = style.size if item.is_styled else 0.1  # bold and italics differ a little in width from plain type
    return indent + width_of(printable(item.running_text), style.look.body, style.size) + spare


def spread_items(runs: Sequence[Run], style: TextStyle, widest_gap: float) -> Poured:
    """Runs known to fit: balanced, and with their items as far apart as there is room for."""
    gap = widest_gap
    while gap > style.gap and any(pour(*run, replace(style, gap=gap)).rest for run in runs):
        gap -= 0.1
    style = replace(style, gap=max(gap, style.gap))
    return Poured([placed for run in runs for placed in balanced(*run, style).placed], [])


def flow_marks(poured: Poured, style: TextStyle) -> list[Mark]:
    return [mark for placed in poured.placed for mark in _item_marks(placed, style)]


def _item_marks(placed: Placed, style: TextStyle) -> Iterator[Mark]:
    item, area, size, look = placed.item, placed.area, style.size, style.look
    if item.role == "heading":
        is_too_wide = widest_heading([item], look) * size > area.width
        text = item.label if item.label and is_too_wide else item.text  # a reminder can do without its "(cont.)"
        yield from look.list_heading(text, size, area.above(area.y + size * HEADING_HEIGHT))
        return
    if style.card:  # the frame shows which number goes with which picture
        yield Box(area.x + 0.5, area.y, area.width - 1, area.height, None, RULE_GREY, radius=look.corner)
        area = area.inset(size * CARD_PADDING)
    x = area.x + style.indent * size if item.role in ("clue", "word") else area.x
    top, side = area.y, style.picture_side
    if item.picture and item.role == "word":
        yield picture_mark(item.picture, Area(x, top, side, side))
        top += side + size * 0.3
    baseline = top + size * 0.92
    if item.role == "clue":
        left = x - LABEL_GAP * size - width_of(item.label, look.bold, size)
        yield from text_marks(left, baseline, item.hanging_label, look.bold, size)
        if item.picture:
            yield picture_mark(item.picture, Area(x, top, side, side))
    elif item.role == "word":
        side = TICK_BOX * size
        yield Box(area.x, baseline - side, side, side, None, 0.35, radius=side * look.corner / 30)
    if item.is_styled:
        yield from styled_text(item, look.body, look.bold).marks(placed.lines, x, baseline, size, size * style.leading)
        return
    for index, line in enumerate(placed.lines):
        baseline = top + size * (0.92 + index * style.leading)
        yield from text_marks(x, baseline, line, _font(item, style), size)
    if item.role in ("entry", "part"):
        start = x + width_of(placed.lines[-1], _font(item, style), size) + size / 2
        end = area.right - width_of(item.label, look.bold, size) - size / 2
        if end - start > size:
            yield Line(start, baseline, end, baseline, colour=RULE_GREY)
        yield from text_marks(area.right, baseline, item.label, look.bold, size, align="right")
