"""The user's own font for headings: checked for the right to embed it, and made to behave like the bundled ones."""

import io
from functools import lru_cache
from hashlib import sha256
from typing import Any

from model.errors import Refusal
from model.settings.attachment import Attachment
from model.settings.book import BookSettings
from pdf.text import fonts

# The font's licence flags (fsType). A restricted font may still be embedded if it also allows printing or editing.
RESTRICTED, PRINT_OR_EDIT, WHOLE_OR_BITMAP_ONLY = 0x2, 0xC, 0x300
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
TALLEST, DEEPEST = 0.85, 0.3  # of the type size; a font with longer flourishes is set smaller, to keep within margins
POSTSCRIPT_NAME = 6
CURVE_ERROR = 0.5  # font units


def heading_font(book: BookSettings, standard: str) -> str:
    """The name of the font to set headings in."""
    return _added(book.heading_font) if book.heading_font else standard


@lru_cache(maxsize=8)
def _added(file: Attachment) -> str:
    name = f"Own-{sha256(file.data).hexdigest()[:12]}"
    try:
        fonts.add_font(name, _prepared(file, name))
    except Refusal:
        raise
    except Exception:  # on a damaged file fontTools and reportlab raise errors of almost every kind
        raise Refusal(f"“{file.name}” is damaged or is not a font; choose a .ttf or .otf file.") from None
    return name


def _prepared(file: Attachment, name: str) -> bytes:
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(file.data), fontNumber=0, recalcTimestamp=False)
    rights = font["OS/2"].fsType if "OS/2" in font else 0
    if rights & WHOLE_OR_BITMAP_ONLY or (rights & RESTRICTED and not rights & PRINT_OR_EDIT):
        raise Refusal(f"The licence of “{file.name}” does not let it be embedded in a book; choose another font.")
    if "glyf" not in font:
        _convert_outlines(font)
    names = font.getBestCmap() or {}
    glyphs = {letter: font["glyf"][names[ord(letter)]] for letter in LETTERS if ord(letter) in names}
    glyphs = {letter: glyph for letter, glyph in glyphs.items() if glyph.numberOfContours}
    if "H" not in glyphs:
        raise Refusal(f"“{file.name}” has no letters from A to Z; choose another font.")
    font["head"].unitsPerEm = round(
        max(
            glyphs["H"].yMax / fonts.CAP_HEIGHT,
            max(glyph.yMax for glyph in glyphs.values()) / TALLEST,
            -min(glyph.yMin for glyph in glyphs.values()) / DEEPEST,
        )
    )
    for record in font["name"].names:  # a PDF cannot hold two fonts of one name, and this may be one of ours
        if record.nameID == POSTSCRIPT_NAME:
            record.string = f"{name}-{record.toUnicode()}"
    font.flavor = None
    data = io.BytesIO()
    font.save(data)
    return data.getvalue()


def _convert_outlines(font: Any) -> None:
    """From PostScript to TrueType, which is all that reportlab embeds."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    glyphs, sources = {}, font.getGlyphSet()
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        sources[name].draw(Cu2QuPen(pen, CURVE_ERROR, reverse_direction=True))
        glyphs[name] = pen.glyph()
    for table in {"CFF ", "CFF2", "VORG"}.intersection(font.keys()):
        del font[table]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
