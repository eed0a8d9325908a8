"""The web interface as a user meets it: the real command, and a real browser."""

import os
import signal
from pathlib import Path
from urllib.request import urlopen

import psutil
import pytest
from selenium.webdriver.support.select import Select

from desktop.core.opening import read_book
from resources import SAMPLE_WORDS
from tests.desktop.cli.running import run
from tests.desktop.web.conftest import serving

MARKUP = 'Purrs <img src=x onerror="document.title=1"> & naps'


def shows(browser, selector):
    browser.wait_until(lambda: browser.texts(selector))


def type_over(browser, selector, text, then="Tab"):
    browser.run("const field = document.querySelector(arguments[0]); field.focus(); field.select()", selector)
    browser.type(text)
    if then:
        browser.press(then)


def settled(browser):
    browser.wait_until(lambda: browser.run("return window.eval('!queued && !unsaved.size')"))


def downloaded(browser, selector):
    with urlopen(browser.run("return document.querySelector(arguments[0]).href", selector)) as response:
        assert response.headers["Content-Disposition"].startswith("attachment")
        return response.read()


def test_a_book_made_in_the_browser_has_the_bytes_of_the_command_lines(browser, server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = SAMPLE_WORDS.read_text("utf-8").splitlines()[:121]
    Path("words.csv").write_text("\n".join(rows), "utf-8")
    browser.open(server.address)
    browser.element("#files").send_keys(str(tmp_path / "words.csv"))
    shows(browser, "#clue-1")
    assert "Read 120 rows." in browser.visible_text()
    type_over(browser, "#clue-1", MARKUP, then="")
    browser.click("#next")
    shows(browser, "#make")
    browser.click("#more-1-summary")
    Select(browser.element("#settings-1-effort")).select_by_value("quick")
    settled(browser)
    type_over(browser, "#settings-1-puzzles", "2")
    type_over(browser, "#settings-1-seed", "7", then="")
    browser.click("#make")
    shows(browser, "#interior")
    type_over(browser, "#book-0-title", "Pond Puzzles", then="Enter")
    settled(browser)
    shows(browser, "#interior")
    assert "Ready to print." in browser.text("#proof")
    browser.click("#later")
    shows(browser, "img[alt='Page 3']")
    browser.wait_until(lambda: browser.run("return [...document.images].every((image) => image.naturalWidth)"))

    rows[1] = ",".join(["cat", '"' + MARKUP.replace('"', '""') + '"', *rows[1].split(",")[-2:]])
    Path("words.csv").write_text("\n".join(rows), "utf-8")
    flags = "--input words.csv --grid-size 15 --words-per-puzzle max --effort quick --puzzles 2 --seed 7 --jobs 1"
    run([*flags.split(), "--title", "Pond Puzzles", "--cover", "cover.pdf", "--save-project", "book.gridpress"])
    assert downloaded(browser, "#interior") == Path("output.pdf").read_bytes()
    assert downloaded(browser, "#cover") == Path("cover.pdf").read_bytes()
    Path("web.gridpress").write_bytes(downloaded(browser, "#project"))
    assert read_book(Path("web.gridpress")).project == read_book(Path("book.gridpress")).project

    browser.click("#step-words")
    shows(browser, "#clue-1")
    assert browser.element("#clue-1").get_property("value") == MARKUP and not browser.texts("main img")


def test_themes_are_picked_by_keyboard_and_a_restart_loses_nothing(browser):
    with serving() as first:
        browser.open(first.address)
        browser.click("#library")
        shows(browser, "#find")
        type_over(browser, "#find", "garden birds", then="")
        browser.run("document.querySelector('[value=\"Garden Birds\"]').focus()")
        browser.type(" ")
        assert browser.text("#add") == "Add 1 theme"
        browser.click("#add")
        shows(browser, "#clue-1")
        type_over(browser, "#clue-1", "Half typed", then="")
        browser.reload()
        browser.wait_until(lambda: browser.reload() or browser.element("#clue-1").get_property("value") == "Half typed")
    with serving() as second:
        assert second.address != first.address
        browser.open(second.address)
        browser.click(".books a")
        shows(browser, "#clue-1")
        assert browser.element("#clue-1").get_property("value") == "Half typed"


@pytest.mark.skipif(os.name != "posix", reason="Ctrl+C is sent as a signal")
def test_cancel_keeps_the_book_and_ctrl_c_leaves_no_process(browser, server):
    def workers():
        return [child for child in server.children(recursive=True) if "spawn_main" in " ".join(child.cmdline())]

    browser.open(server.address)
    browser.click("#sample")
    shows(browser, "#next")
    browser.click("#next")
    shows(browser, "#make")
    browser.click("#make")
    browser.wait_until(workers)
    browser.click("#cancel")
    shows(browser, "#make")
    assert browser.text("#make") == "Make 20 puzzles"
    browser.wait_until(lambda: not workers())

    browser.click("#make")
    browser.wait_until(workers)
    children = server.children(recursive=True)
    server.send_signal(signal.SIGINT)
    assert server.wait(20) == 0
    _, alive = psutil.wait_procs(children, timeout=5)
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []


def test_it_listens_on_the_loopback_address_only(server):
    assert [each.laddr.ip for each in server.net_connections() if each.status == psutil.CONN_LISTEN] == ["127.0.0.1"]
