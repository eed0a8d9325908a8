"""What a poster prints under its grid: clues or words in even columns, and whatever else the solver needs."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct

from model.art.drawings import SMALLEST_SIDE
from model.figure import Figure, Item
from model.language import capitals
from pdf.area import Area
from pdf.cover.lettering import Pen, line_block
from pdf.cover.zone import Block, Zone, stacked
from pdf.marks import Line, Mark, moved
from pdf.pictures import picture_mark
from pdf.poster.styles import Palette, Style
from pdf.text.fonts import text_marks, widest_word, width_of, wrap, wrap_evenly
from pdf.text.styled import styled_text

# In ems.
LEADING, ITEM_GAP, COLUMN_GAP = 1.22, 0.28, 1.6
NARROWEST_CLUES = 13
PICTURE_SIDE = 4.5
BLANK = 1.5
MOST_CLUE_COLUMNS, MOST_WORD_COLUMNS = 5, 6
FEWEST_IN_A_COLUMN = 4  # items


class ListSetter(Struct, frozen=True):
    room: Zone  # only its width and its left edge count
    style: Style
    palette: Palette
    size: float

    def block(self, figure: Figure) -> Block:
        """Sentences stand across the page. A figure with no clues also says what to do."""
        listed = [item for item in figure.items if item.role != "paragraph"]
        notes = [item.text for item in figure.items if item.role == "paragraph"]
        has_headings = any(item.role == "heading" for item in listed)
        task = "" if figure.has_clues and has_headings else figure.task
        sentences = [self._sentence(text) for text in (task, *notes, figure.note)]
        after = [self._sentence(" · ".join(figure.word_bank))]
        if figure.blanks:
            after += (self._sentence(figure.blanks.label), self._blanks(figure.blanks.lengths))
        return stacked([*sentences, self._columns(listed, figure.has_clues), *after], self.size * 1.2)

    def _sentence(self, text: str) -> Block:
        pen = Pen(self.style.message_font, self.palette.ink, self.size)
        lines = wrap_evenly(text, pen.font, self.size, self.room.width) if text else []
        return stacked((line_block(line, self.room, pen, self.size) for line in lines), self.size * 0.6)

    def _blanks(self, lengths: Sequence[int]) -> Block:
        step, rows = self.size * BLANK, [""]
        for length in lengths:
            if rows[-1] and (len(rows[-1]) + length) * step > self.room.width:
                rows.append("")
            rows[-1] += "_" * length + " "
        marks: list[Mark] = []
        for number, row in enumerate(rows, 1):
            left, y = self.room.centre - (len(row) - 1) * step / 2, number * step * 1.2
            starts = (left + place * step for place, each in enumerate(row) if each == "_")
            marks += (Line(x, y, x + step * 0.8, y, colour=self.palette.ink) for x in starts)
        return Block(len(rows) * step * 1.2, marks)

    def _columns(self, items: Sequence[Item], are_clues: bool) -> Block:
        if len(items) < 2 and not any(item.picture for item in items):
            return self._sentence(items[0].text if items else "")
        gap = COLUMN_GAP * self.size
        if are_clues:
            narrowest, most = NARROWEST_CLUES * self.size, MOST_CLUE_COLUMNS
        else:
            narrowest = max(width_of(item.text, self.style.text_font, self.size) for item in items)
            most = MOST_WORD_COLUMNS
        fitting = int((self.room.width + gap) / (narrowest + gap))
        count = max(1, min(most, fitting, len(items) // FEWEST_IN_A_COLUMN))
        lists = _by_heading(items)
        if are_clues and len(lists) == 2 and count >= 2:  # Across has the left half, and Down the right
            count -= count % 2
        else:
            lists = [list(items)]
        areas = self.room.columns(count, gap)
        indent = max(widest_word(item.label, self.style.bold_font, self.size) for item in items)
        columns = [
            column
            for each in lists
            for column in _balanced(list(self._items(each, areas[0].width, indent)), count // len(lists))
        ]
        marks = [mark for column, area in zip(columns, areas, strict=True) for mark in moved(column.marks, area.x)]
        return Block(max(column.height for column in columns), marks)

    def _items(self, items: Sequence[Item], width: float, indent: float) -> Iterator[Block]:
        """From x = 0. A heading comes as one block with its first item, so that they are never parted."""
        heading = Block()
        for number, item in enumerate(items):
            if item.role == "heading":
                heading = self._heading(item.text, width, is_first=not number)
            else:
                yield stacked([heading, self._item(item, width, indent)], 0)
                heading = Block()

    def _heading(self, text: str, width: float, is_first: bool) -> Block:
        size, colour = self.size, self.palette.strong
        baseline = size * (1 if is_first else 1.6)
        marks = text_marks(0, baseline, capitals(text), self.style.bold_font, size, colour)
        rule = baseline + size * 0.45
        return Block(rule + size * 0.45, [*marks, Line(0, rule, width, rule, size * 0.05, colour)])

    def _item(self, item: Item, width: float, indent: float) -> Block:
        size, font, ink = self.size, self.style.text_font, self.palette.ink
        left = indent + size * 0.5 if indent else 0
        marks = list[Mark](
            text_marks(indent, size, item.hanging_label, self.style.bold_font, size, self.palette.strong, "right")
        )
        if item.picture:
            side = max(SMALLEST_SIDE, PICTURE_SIDE * size)
            return Block(side + size * 0.5, [*marks, picture_mark(item.picture, Area(left, 0, side, side), ink)])
        if item.is_styled:
            text = styled_text(item, font, self.style.bold_font)
            wrapped = text.wrapped(partial(wrap, text.text, font, size), size, width - left)
            marks += text.marks(wrapped, left, size, size, size * LEADING, ink)
            return Block(size * (len(wrapped) * LEADING + ITEM_GAP), marks)
        lines = wrap(item.text, font, size, width - left)
        for number, line in enumerate(lines):
            y = size * (1 + number * LEADING)
            if item.role == "word" and not indent:
                marks += text_marks(width / 2, y, line, font, size, ink, "centre")
            else:
                marks += text_marks(left, y, line, font, size, ink)
        return Block(size * (len(lines) * LEADING + ITEM_GAP), marks)


def _by_heading(items: Sequence[Item]) -> list[list[Item]]:
    lists: list[list[Item]] = []
    for item in items:
        if item.role == "heading" or not lists:
            lists.append([])
        lists[-1].append(item)
    return lists


def _balanced(blocks: Sequence[Block], count: int) -> list[Block]:
    """Each block goes to the column in which its middle would fall if all were equally long."""
    share, columns, above = sum(block.height for block in blocks) / count, [list[Block]() for _ in range(count)], 0.0
    for block in blocks:
        columns[min(count - 1, int((above + block.height * 0.45) / share))].append(block)
        above += block.height
    return [stacked(column, 0) for column in columns]
