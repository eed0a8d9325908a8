"""The one way to open a PDF with pdfium, which crashes if two threads use it at once."""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2

_ONE_AT_A_TIME = threading.RLock()

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # its remarks on a damaged file are not for users


class Encrypted(Exception):
    """Known from pdfium, since pypdf cannot open an AES file without a package that is not shipped."""


@contextmanager
def opened(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    with _ONE_AT_A_TIME:
        try:
            document = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise Encrypted from None
            raise
        with closing(document):
            if pypdfium2.raw.FPDF_GetSecurityHandlerRevision(document) != -1:
                raise Encrypted
            yield document
