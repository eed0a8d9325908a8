"""A book through the web interface, with the requests that a browser would make."""

import re
import subprocess
import time
from collections.abc import Iterator
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from benchmarks import targets
from benchmarks.books import command
from benchmarks.job import GRID, TRIM, Job
from benchmarks.measure import Figure, timing
from model.project import Project

RELOAD_SECONDS = 0.1
PATIENCE_SECONDS = 300
COVER = b'alt="The cover"'  # on the page once the book is finished


class Browser:
    def __init__(self, address: str) -> None:
        self.address = address
        self._opener = build_opener(ProxyHandler({}))

    def get(self, path: str) -> bytes:
        with self._opener.open(urljoin(self.address, path)) as response:
            return response.read()

    def post(self, path: str, **fields: object) -> None:
        """Follows the answer to the page that it leads to."""
        boundary, data = encode_multipart(fields)
        headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        with self._opener.open(Request(urljoin(self.address, path), data, headers)) as response:
            self.address = response.url
            response.read()

    def show_finished_book(self) -> None:
        """Reloads until the book is ready, and fetches the pictures of its pages."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while COVER not in (page := self.get("pages")):
            if time.monotonic() > deadline:
                raise RuntimeError(f"The book was not finished: {page.decode()[:2000]}")
            time.sleep(RELOAD_SECONDS)
        for path in re.findall(r'src="([^"]*/pictures/[^"]*)"', page.decode()):
            self.get(path)


def whole_book(job: Job) -> Iterator[Figure]:
    with timing("Start the server, and show its first page", targets.START) as figure:
        flags = command("--web", "--no-browser")
        server = subprocess.Popen(flags, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        browser = Browser(server.stdout.readline().strip())
        browser.get("")
    with server:
        try:
            yield figure
            yield from _steps(browser, job)
        finally:
            server.terminate()


def _steps(browser: Browser, job: Job) -> Iterator[Figure]:
    part = Project().parts[0].id
    with timing("Upload the list, and show it", targets.LOAD) as figure, job.words.open("rb") as file:
        browser.post("list", files=FileStorage(file, job.words.name))
    yield figure
    with timing("Correct a row", targets.NONE) as figure:
        browser.post("rows/1", clue="Another clue")
    yield figure
    for name, value in {"puzzles": job.many, "grid_size": GRID, "effort": "quick", "seed": job.seed}.items():
        with timing("Change a setting", targets.NONE) as figure:
            browser.post(f"settings/settings/{part}/{name}", value=str(value))
        yield figure
    browser.post(f"settings/book/{part}/trim_size", value=TRIM)
    with timing("Make the book, and show its pages", targets.NONE) as figure:
        browser.post("make")
        browser.show_finished_book()
    yield figure
    with timing("Show a new title", targets.NONE) as figure:
        browser.post(f"settings/book/{part}/title", value="A Title")
        browser.show_finished_book()
    yield figure
    with timing("Download the PDFs and the book", targets.NONE) as figure:
        files = [browser.get(f"download/{name}") for name in ("interior", "cover", "project")]
    assert files[0].startswith(b"%PDF")
    yield figure
