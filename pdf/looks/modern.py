"""Modern: a compact sans, headings ranged left over a heavy rule, and solid tiles."""

from itertools import cycle

from model.puzzles.example import example_crossword, example_search
from pdf.area import Area
from pdf.looks.base import RULE_GREY, TINT, Look, TextBlock, Titles
from pdf.looks.emblem import centred_letter, tile_picture
from pdf.marks import BLACK, WHITE, Box, Line, Mark
from pdf.text.fonts import SANS, SANS_BOLD, SANS_HEAVY, text_marks


class Modern(Look):
    body, bold, display, quiet = SANS, SANS_BOLD, SANS_HEAVY, SANS
    intro = SANS
    align = "left"
    heading_padding, heading_drop = 0.4, 0.1

    def heading(self, lines: TextBlock, area: Area, reserved: float = 0) -> list[Mark]:
        top = area.y + lines.size * self.heading_drop
        rule = Box(area.x, top + lines.height + lines.size * 0.16, area.width, lines.size * 0.14, BLACK)
        return [*lines.marks(area.x, top, "left"), rule]

    def list_heading(self, text: str, size: float, area: Area) -> list[Mark]:
        rule = area.bottom - size * 0.1
        line = Line(area.x, rule, area.right, rule, colour=RULE_GREY)
        return [*text_marks(area.x, area.y + size, text, self.display, size * 1.1), line]

    def ornament(self, titles: Titles, area: Area, smallest: float) -> tuple[list[Mark], Area, Area]:
        if titles.badge:
            return self._badge(titles, area), area.band(0.45, 0.72), area.band(0.9, 1)
        bar = Box(area.x, area.y, area.width, area.height * 0.014, BLACK)
        columns, grid = 9, example_crossword(self.language)
        while area.width / columns * grid.height > area.height * 0.46:
            columns += 2
        tiles = area.below(area.bottom - area.width / columns * grid.height)
        words = area.above(tiles.y)
        art = [bar, *self._tiles(tiles, columns, titles, smallest)]
        return art, words.band(0.08, 0.8), words.band(0.82, 0.97)

    def _tiles(self, area: Area, columns: int, titles: Titles, smallest: float) -> list[Mark]:
        grid, search = example_crossword(self.language), example_search(self.language)
        cell, margin = area.width / columns, (columns - grid.width) // 2
        size, side = max(smallest, cell * 0.55), cell * 0.94
        pitch = (area.width - side) / (columns - 1)
        words, pictures = grid.letters(), cycle(titles.pictures)
        marks: list[Mark] = []
        for row in range(grid.height):
            for column in range(columns):
                x, y = area.x + column * pitch, area.bottom - side - (grid.height - 1 - row) * pitch
                letter = words.get((row, column - margin), "")
                marks.append(Box(x, y, side, side, BLACK if letter else TINT))
                if letter:
                    marks += centred_letter(x + side / 2, y + side / 2, letter, self.display, size, WHITE)
                elif titles.pictures and (row + column) % 2 == 0:
                    marks += tile_picture(next(pictures), Area(x, y, side, side))
                elif titles.ringed and not titles.pictures:
                    filler = search.rows[row][(column - margin) % search.width]
                    marks += centred_letter(x + side / 2, y + side / 2, filler, self.body, size, 0.35)
        return marks

    def _badge(self, titles: Titles, area: Area) -> list[Mark]:
        text = titles.badge
        count = 6 if area.height > area.width else 9
        tiles = area.columns(count, area.width / count * 0.06)
        side = tiles[0].width
        y = area.y + area.height * 0.44 - side
        marks: list[Mark] = [Box(tile.x, y, side, side, TINT if tile.x > area.x else BLACK) for tile in tiles]
        for tile, picture in zip(tiles[1:], titles.pictures, strict=False):
            marks += tile_picture(picture, Area(tile.x, y, side, side))
        size = side * (0.62 if len(text) < 3 else 0.45)
        return marks + centred_letter(tiles[0].centre, y + side / 2, text, self.display, size, WHITE)
