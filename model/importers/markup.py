"""The words of a piece of HTML, such as an ipuz clue or a flashcard."""

import html
import re
from html.parser import HTMLParser

_UNCLOSED = re.compile(r"<(?![^<>]*+>)")  # for each of these the parser would read all the rest again
# A closing tag, a line break or an entity. A lone '<' or '<b>' may be just what a clue is about.
_MARKUP = re.compile(r"</[a-z]{1,6}>|<br ?/?>|&#?[a-z\d]{2,8};", re.IGNORECASE)
_SMALL_FIGURES = {
    "sup": str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"),
    "sub": str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋"),
}


def markup_in(text: str) -> str:
    """The first sign of HTML in the text; empty if there is none."""
    signs = _MARKUP.findall(text) if "<" in text or "&" in text else ()
    return next((sign for sign in signs if html.unescape(sign) != sign or sign.startswith("<")), "")


def without_markup(text: str) -> str:
    """On one line. Empty if the markup is broken."""
    try:
        return " ".join(text_and_tags(text)[0].split())
    except ValueError:
        return ""


def text_and_tags(markup: str) -> tuple[str, list[str]]:
    """Raises ValueError for broken markup."""
    parser = _TextOnly()
    try:
        parser.feed(_UNCLOSED.sub("&lt;", markup))
        parser.close()
    except AssertionError:  # how the parser reports a broken <![ section
        raise ValueError("its HTML is broken") from None
    return "".join(parser.parts), parser.tags


class _TextOnly(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.tags: list[str] = []
        self._figures: dict[int, int] = {}  # 10<sup>3</sup> must not become 103

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append(tag)
        self._figures = _SMALL_FIGURES.get(tag, self._figures)
        if tag in ("br", "p", "div", "li"):
            self.parts.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in _SMALL_FIGURES:
            self._figures = {}

    def handle_data(self, data: str) -> None:
        self.parts.append(data.translate(self._figures))
