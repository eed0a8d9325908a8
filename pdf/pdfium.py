"""The one way to open a PDF with pdfium, which crashes if two threads use it at once."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2

_ONE_AT_A_TIME = threading.RLock()


@contextmanager
def opened(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(data)) as document:
        yield document
