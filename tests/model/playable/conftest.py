"""Opens exported pages in a real browser, and acts on them as a reader would."""

import re
from uuid import uuid4

import pytest

from tests.written import puzzle_html

# Put before the page's own script. It notes errors and anything fetched, and what a sheet of paper would show.
WATCHER = """<script>
window.surprises = [];
addEventListener("error", (event) => surprises.push(event.message ?? event.target.outerHTML), true);
window.print = () => {
  const rules = [...document.styleSheets[0].cssRules].filter((rule) => rule.media);
  const media = rules.map((rule) => rule.media.mediaText);
  rules.forEach((rule) => (rule.media.mediaText = rule.media.mediaText === "print" ? "all" : "not all"));
  window.printed = {
    grid: document.querySelector(".grid").innerText.replace(/\\s/g, ""),
    rings: [...document.querySelectorAll("#rings")].some((rings) => getComputedStyle(rings).display !== "none"),
    struck: getComputedStyle(document.querySelector("li span")).textDecorationLine !== "none",
  };
  rules.forEach((rule, at) => (rule.media.mediaText = media[at]));
  dispatchEvent(new Event("afterprint"));
};
</script>"""
NO_SCROLL_BARS = "* { scrollbar-width: none }"  # a phone's take no room and no taps
ALWAYS = "(min-width: 0px)"


class Reader:
    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder
        self.own_storage = uuid4().hex

    def __getattr__(self, name):
        return getattr(self.browser, name)

    def save(self, name, html, before="", touch=False, dark=False):
        """Not every driver can imitate a device, so the page's questions about it are answered in its text."""
        html = html.replace("<style>", f"{WATCHER}<script>{before}</script><style>", 1)
        if touch:
            html = html.replace("(pointer: coarse)", ALWAYS).replace("</style>", f"{NO_SCROLL_BARS}</style>", 1)
        html = html.replace("(prefers-color-scheme: dark)", ALWAYS if dark else "(max-width: 0px)")
        html = re.sub(r"gridpress-(?=[0-9a-f]{20})", self.own_storage, html)  # the browser outlives each test
        (self.folder / name).write_text(html, encoding="utf-8")
        return self.folder / name

    def play(self, puzzle, phone=None, **device):
        """`puzzle` is a project or a finished page, and `phone` is a width and height."""
        html = puzzle if isinstance(puzzle, str) else puzzle_html(puzzle, 0)
        self.page = self.save(f"{uuid4().hex}.html", html, touch=bool(phone), **device)
        if phone:
            self.open_in_frame(self.page, *phone)
        else:
            self.open(self.page)
        self.columns = int(re.search(r"--columns: (\d+)", html)[1])

    def square(self, row, column):
        return f".grid > div:nth-of-type({row * self.columns + column + 1})"

    def clue(self, place):
        self.click(f'[data-word="{place}"]')

    def choose(self, action):
        self.click(f"details:has(#{action}) summary")
        self.click(f"#{action}")

    @property
    def letters(self):
        return "".join(text or "." for text in self.texts(".grid > div"))

    @property
    def status(self):
        return self.text("#status")

    @property
    def printed(self):
        return self.run("return window.printed")


@pytest.fixture
def reader(browser, tmp_path):
    yield Reader(browser, tmp_path)
    assert not browser.run("return window.surprises")
