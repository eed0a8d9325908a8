import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from desktop.core.export.exports import book_index_html
from model.settings.book import BookSettings
from tests.support import drawn_project
from tests.written import puzzle_html

MARKUP = '<b>Pets</b> & "$title"'


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(params=["file", "server"])
def book(request, reader):
    """The address of a folder that holds a whole book's pages."""
    project = drawn_project("CAT", "DOGS", "EMU", "YAK", book=BookSettings(title=MARKUP))
    reader.save("index.html", book_index_html(project))
    for index in range(4):
        reader.save(f"puzzle-00{index + 1}.html", puzzle_html(project, index))
    if request.param == "file":
        yield reader.folder.as_uri()
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=reader.folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def follow(reader, link, heading):
    reader.click(link)
    reader.wait_until(
        lambda: reader.texts("h1") == [heading] and reader.run("return document.readyState") == "complete"
    )
    # A browser may drop input until it has painted a new page.
    reader.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")


def test_the_index_shows_how_far_each_puzzle_has_got_however_it_was_reached(reader, book):
    reader.open(f"{book}/puzzle-003.html")
    assert "All puzzles" not in reader.visible_text()  # this page may have been passed on alone
    reader.choose("reveal-all")
    reader.open(f"{book}/index.html")
    follow(reader, ".puzzles a", "Puzzle 1")
    reader.type("cat")
    assert reader.letters == "CAT"
    follow(reader, "[rel=next]", "Puzzle 2")
    reader.type("d")
    assert reader.letters == "D..."
    follow(reader, "#to-index", MARKUP)
    reader.wait_until(lambda: reader.texts(".state") == ["Solved", "25% done", "Solution shown", "Not started"])
    assert reader.text("#count") == "1 of 4 solved"

    follow(reader, ".puzzles a", "Puzzle 1")
    reader.choose("clear-all")
    assert reader.letters == "..."
    with reader.second_tab():  # this also waits for the write, as a reader's slower hand would
        reader.open(f"{book}/index.html")
        reader.wait_until(lambda: reader.texts("#count") == ["0 of 4 solved"])
    reader.driver.back()
    reader.wait_until(lambda: reader.texts("#count") == ["0 of 4 solved"])
