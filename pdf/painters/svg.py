"""Replays a page of marks as SVG. Letters are outlines, since Word and Canva ignore fonts embedded in an SVG."""

import base64
import threading
from functools import cache
from html import escape
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from model.art.drawings import contours_of, svg_path
from pdf.kdp import INCH
from pdf.marks import Box, Colour, Drawing, Line, Mark, Page, Picture, Text
from pdf.text.fonts import font_source, width_of

_ONE_AT_A_TIME = threading.Lock()  # a font reads its tables when first asked for them

Glyphs = dict[tuple[str, str], str]  # the id of each font's character


def page_svg(page: Page) -> bytes:
    glyphs: Glyphs = {}
    with _ONE_AT_A_TIME:
        body = [_element(mark, glyphs) for mark in page.marks]
        outlines = [f'<path id="{name}" d="{_outline(*glyph)}"/>' for glyph, name in glyphs.items()]
    width, height = _number(page.width), _number(page.height)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" version="1.1" '
        f'width="{page.width / INCH:.4f}in" height="{page.height / INCH:.4f}in" viewBox="0 0 {width} {height}">',
        "<defs>",
        *outlines,
        "</defs>",
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
        *body,
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _element(mark: Mark, glyphs: Glyphs) -> str:
    if isinstance(mark, Text):
        return _text(mark, glyphs)
    if isinstance(mark, Line):
        ends = _attributes(x1=mark.x1, y1=mark.y1, x2=mark.x2, y2=mark.y2)
        return f"<line {ends} {_pen(mark.colour, mark.line_width)}/>"
    if isinstance(mark, Drawing):
        return _drawing(mark)
    place = _attributes(x=mark.x, y=mark.y, width=mark.width, height=mark.height)
    if isinstance(mark, Picture):
        return f'<image {place} xlink:href="data:image/png;base64,{base64.b64encode(mark.data).decode()}"/>'
    return f"<rect {place} {_box_style(mark)}/>"


def _drawing(drawing: Drawing) -> str:
    side, paths = drawing.width, [svg_path(contour) for contour in contours_of(drawing.emoji)]
    centre = f"{_number(drawing.x + side / 2)} {_number(drawing.y + side / 2)}"
    place = f"translate({centre}) rotate({_number(drawing.angle)}) scale({_number(side)}) translate(-.5 -.5)"
    fills = [] if drawing.paper is None else [(drawing.paper, path) for path in paths]
    fills.append((drawing.colour, "".join(paths)))
    shapes = "".join(f'<path fill="{_colour(colour)}" d="{path}"/>' for colour, path in fills)
    return f'<g transform="{place}">{shapes}</g>'


def _box_style(box: Box) -> str:
    style = ['fill="none"' if box.fill is None else f'fill="{_colour(box.fill)}"']
    if box.stroke is not None:
        style.append(_pen(box.stroke, box.line_width))
    if radius := min(box.radius, box.width / 2, box.height / 2):
        style.append(_attributes(rx=radius, ry=radius))
    if box.angle:
        turn = " ".join(map(_number, (box.angle, box.x + box.width / 2, box.y + box.height / 2)))
        style.append(f'transform="rotate({turn})"')
    return " ".join(style)


def _text(text: Text, glyphs: Glyphs) -> str:
    units = _font(text.font)["head"].unitsPerEm
    uses, advance = [], 0.0
    for character in text.text:
        if not character.isspace():
            name = glyphs.setdefault((text.font, character), f"g{len(glyphs)}")
            uses.append(f'<use xlink:href="#{name}" x="{_number(advance)}"/>')
        advance += width_of(character, text.font, units)
    turn = f" rotate({_number(text.angle)})" if text.angle else ""
    place = f"translate({_number(text.x)} {_number(text.y)}){turn} scale({text.size / units:g} {-text.size / units:g})"
    return f'<g aria-label="{escape(text.text)}" fill="{_colour(text.colour)}" transform="{place}">{"".join(uses)}</g>'


@cache
def _font(font: str) -> Any:
    return TTFont(font_source(font))


@cache
def _outline(font: str, character: str) -> str:
    shapes = _font(font).getGlyphSet()
    pen = SVGPathPen(shapes, _number)
    shapes[_font(font).getBestCmap().get(ord(character), ".notdef")].draw(pen)
    return str(pen.getCommands())


def _pen(colour: Colour, width: float) -> str:
    return f'stroke="{_colour(colour)}" stroke-width="{_number(width)}"'


def _colour(colour: Colour) -> str:
    assert not isinstance(colour, tuple)  # only covers have inks
    return "#" + f"{round(255 * colour):02x}" * 3


def _attributes(**numbers: float) -> str:
    return " ".join(f'{name}="{_number(value)}"' for name, value in numbers.items())


def _number(value: float) -> str:
    return f"{value:z.3f}".rstrip("0").rstrip(".")
