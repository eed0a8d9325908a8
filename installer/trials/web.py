"""Makes a book through the installed program's web pages, and stops it as Ctrl+C does."""

import contextlib
import io
import os
import re
import signal
import subprocess
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlencode

import psutil
from pypdf import PdfReader

from installer.tools import step
from installer.trials.checks import expect
from installer.trials.console import Console
from installer.trials.screen import PATIENCE_SECONDS

FEWEST_PAGES = 24  # of a paperback


def try_the_web_pages(console: Console) -> None:
    step("Making a book in the web pages")
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job would pass on ignoring it
    with subprocess.Popen(
        [*console.command, "--web", "--no-browser", "--jobs", "2"],
        env={**os.environ, **console.env},
        cwd=console.folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        start_new_session=True,
    ) as server:
        assert server.stdout
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+/[\w-]+/", line) for line in server.stdout)
            address = next((match[0] for match in found if match), "")
            expect(address, "it prints its address")
            _make_a_book(address)
            running = _programs_in(console.folder)
        finally:
            os.killpg(server.pid, signal.SIGINT)
        server.wait(PATIENCE_SECONDS)
        _, left = psutil.wait_procs(running, timeout=10)
        expect(running and not left, f"Ctrl+C ends all its processes ({len(running)})")
        expect("Traceback" not in server.stdout.read(), "it reported no error")


def _make_a_book(address: str) -> None:
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def fetch(url: str, form: dict[str, str] | None = None) -> tuple[str, bytes]:
        """The address at which the request ends, and the content."""
        with browser.open(url, None if form is None else urlencode(form).encode(), PATIENCE_SECONDS) as response:
            return response.url, response.read()

    expect(
        b"Try the sample" in fetch(address)[1] and fetch(f"{address}static/style.css")[1], "its first page is served"
    )
    book, _ = fetch(f"{address}sample", {})
    fetch(f"{book}make", {})
    deadline = time.monotonic() + PATIENCE_SECONDS
    while b"download/interior" not in fetch(f"{book}pages")[1] and time.monotonic() < deadline:
        time.sleep(0.5)
    interior = PdfReader(io.BytesIO(fetch(f"{book}download/interior")[1]))
    expect(len(interior.pages) >= FEWEST_PAGES, "the sample book is downloaded")
    expect(fetch(f"{book}pictures/any/interior/1.png")[1].startswith(b"\x89PNG"), "its pages are shown")


def _programs_in(folder: Path) -> list[psutil.Process]:
    """Found by where they run, since wine's processes are not each other's children."""
    found = []
    for process in psutil.process_iter():
        with contextlib.suppress(OSError, psutil.Error):
            if process.name().startswith("gridpress") and folder.samefile(f"/proc/{process.pid}/cwd"):
                found.append(process)
    return found
