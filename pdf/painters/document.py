"""A PDF file under construction. reportlab embeds the fonts and pictures, and writes the file."""

import hashlib
import io
import zlib
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc

from pdf.text.fonts import loaded

rl_config.useA85 = 0  # ASCII streams are larger, and slow to write

COMPRESSION = 3  # zlib's usual 6 takes twice as long, for a file that is a sixth smaller


class _NoMetadata(pdfdoc.PDFInfo):
    """KDP asks for a file without any."""

    def format(self, document: Any) -> bytes:
        return b"<< >>"


class Document:
    def __init__(self) -> None:
        self._file: Any = pdfdoc.PDFDocument(compression=1, invariant=1)
        self._file.info = _NoMetadata()
        self._pictures_on_page: list[str] = []

    def show_text(self, text: str, font_name: str, size: float) -> str:
        """The operators that show this text. Its letters are added to the embedded font."""
        font = loaded(font_name)
        return " ".join(
            f"{font.getSubsetInternalName(subset, self._file)} {size:.2f} Tf <{codes.hex()}> Tj"
            for subset, codes in font.splitString(text, self._file)
        )

    def show_picture(self, data: bytes) -> str:
        """The operator that fills the unit square of the next page with this picture, which is embedded once."""
        name = hashlib.sha256(data).hexdigest()[:32]
        if not self._file.hasForm(name):
            self._file.addForm(name, pdfdoc.PDFImageXObject(name, ImageReader(io.BytesIO(data))))
        self._pictures_on_page.append(name)
        return f"/{self._file.getXObjectName(name)} Do"

    def add_page(self, width: float, height: float, operators: str) -> None:
        """The operators are compressed at once, so that the whole book's are never held as text."""
        resources: Any = pdfdoc.PDFResourceDictionary()
        resources.basicFonts()
        if self._pictures_on_page:
            resources.XObject = self._file.xobjDict(self._pictures_on_page)
            self._pictures_on_page = []
        page: Any = pdfdoc.PDFPage()
        page.pagewidth, page.pageheight, page.Resources = width, height, resources
        page.Contents = pdfdoc.PDFStream(
            pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode")}),
            zlib.compress(operators.encode("ascii"), COMPRESSION),
        )
        self._file.addPage(page)

    def finish(self) -> bytes:
        data: bytes = self._file.GetPDFData(canvas=None)
        return data
