"""Measures what is drawn on a page of any PDF."""

import math
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_float, c_int, c_uint
from typing import Any

import pypdfium2
from msgspec import Struct
from PIL import ImageOps
from pypdfium2 import raw

from pdf.extents import Edges
from pdf.kdp import INCH

INK_DPI = 144
SMALLEST_PICTURE_PIXELS = 4  # a side; word processors draw rules and fills by stretching a pixel or two


class Survey(Struct):
    """In points. The clearances are the distances from the page's edges to the nearest object."""

    clearances: Edges | None = None
    text_clearances: Edges | None = None
    smallest_type: float = math.inf
    thinnest_line: float = math.inf
    lowest_dpi: float = math.inf


def survey_page(page: pypdfium2.PdfPage) -> Survey:
    """From the page's objects, which is far quicker than rendering it."""
    survey, boxes, text_boxes = Survey(), [], []
    number, fill, stroke, wide, high = c_float(), c_int(), c_int(), c_uint(), c_uint()
    left, bottom, right, top = c_float(), c_float(), c_float(), c_float()
    own = raw.FS_MATRIX()
    for item, kind, outer in _objects(page):
        if not raw.FPDFPageObj_GetBounds(item, left, bottom, right, top):
            continue
        box = (left.value, bottom.value, right.value, top.value)
        if box[0] == box[2] and box[1] == box[3]:
            continue
        raw.FPDFPageObj_GetMatrix(item, own)
        a, b, c, d = own.a, own.b, own.c, own.d
        if outer:
            box, (a, b, c, d, _, _) = outer.on_rect(*box), pypdfium2.PdfMatrix(a, b, c, d).multiply(outer).get()
        boxes.append(box)
        area = abs(a * d - b * c)
        if kind == raw.FPDF_PAGEOBJ_TEXT and box[1] != box[3]:  # spaces have no height
            text_boxes.append(box)
            raw.FPDFTextObj_GetFontSize(item, number)
            survey.smallest_type = min(survey.smallest_type, abs(number.value) * area / (math.hypot(a, b) or 1))
        elif kind == raw.FPDF_PAGEOBJ_PATH and raw.FPDFPath_GetDrawMode(item, fill, stroke) and stroke.value:
            raw.FPDFPageObj_GetStrokeWidth(item, number)
            survey.thinnest_line = min(survey.thinnest_line, number.value * math.sqrt(area))
        elif kind == raw.FPDF_PAGEOBJ_IMAGE and area and raw.FPDFImageObj_GetImagePixelSize(item, wide, high):
            dpi = INCH * min(wide.value / math.hypot(a, b), high.value / math.hypot(c, d))
            if min(wide.value, high.value) >= SMALLEST_PICTURE_PIXELS:
                survey.lowest_dpi = min(survey.lowest_dpi, dpi)
    survey.clearances, survey.text_clearances = _clearances(page, boxes), _clearances(page, text_boxes)
    return survey


def ink_clearances(page: pypdfium2.PdfPage) -> Edges | None:
    """As rendered, so without whatever is white or clipped away. None for a blank page."""
    image = page.render(scale=INK_DPI / INCH, grayscale=True, draw_annots=False).to_pil().convert("L")
    if not (box := ImageOps.invert(image).getbbox()):
        return None
    # The outermost pixel may be only just touched.
    left, top, right, bottom = (
        (pixels + 1) * INCH / INK_DPI for pixels in (box[0], box[1], image.width - box[2], image.height - box[3])
    )
    return left, top, right, bottom


def has_missing_character(page: pypdfium2.PdfPage) -> bool:
    """A font's empty box has code 0, which pdfium counts but leaves out of the page's text."""
    with closing(page.get_textpage()) as text:
        count = text.count_chars()
        return len(text.get_text_range()) < count and not all(raw.FPDFText_GetUnicode(text, i) for i in range(count))


def _objects(page: pypdfium2.PdfPage) -> Iterator[tuple[Any, int, pypdfium2.PdfMatrix | None]]:
    """Each drawn object with its kind, and the matrix of the forms around it."""
    handle = page.raw
    waiting = [(raw.FPDFPage_GetObject(handle, i), None) for i in range(raw.FPDFPage_CountObjects(handle))]
    while waiting:
        item, outer = waiting.pop()
        kind = raw.FPDFPageObj_GetType(item)
        if kind != raw.FPDF_PAGEOBJ_FORM:
            yield item, kind, outer
            continue
        own = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(item, own)
        matrix = pypdfium2.PdfMatrix.from_raw(own).multiply(outer or pypdfium2.PdfMatrix())
        waiting += [(raw.FPDFFormObj_GetObject(item, i), matrix) for i in range(raw.FPDFFormObj_CountObjects(item))]


def _clearances(page: pypdfium2.PdfPage, boxes: list[Edges]) -> Edges | None:
    """As the page is shown, which may be turned and cropped."""
    if not boxes:
        return None
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    left, bottom, right, top = page.get_bbox()
    sides = [min(lefts) - left, top - max(tops), right - max(rights), min(bottoms) - bottom]
    turns = page.get_rotation() // 90
    return sides[-turns], sides[1 - turns], sides[2 - turns], sides[3 - turns]
