"""The words of a piece of HTML, such as an ipuz clue or a flashcard."""

import html
import re
from html.parser import HTMLParser
from typing import NamedTuple

from model.text.italics import Italics, italics_from

_UNCLOSED = re.compile(r"<(?![^<>]*+>)")  # for each of these the parser would read all the rest again
# A closing tag, a line break or an entity. A lone '<' or '<b>' may be just what a clue is about.
_MARKUP = re.compile(r"</[a-z]{1,6}>|<br ?/?>|&#?[a-z\d]{2,8};", re.IGNORECASE)
_SMALL_FIGURES = {
    "sup": str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"),
    "sub": str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋"),
}
_ITALIC_TAGS = ("i", "em", "cite")


class ParsedHtml(NamedTuple):
    text: str
    tags: list[str]  # but for a <sup> or <sub> that the text has as small figures
    italics: Italics


def markup_in(text: str) -> str:
    """The first sign of HTML in the text; empty if there is none."""
    signs = _MARKUP.findall(text) if "<" in text or "&" in text else ()
    return next((sign for sign in signs if html.unescape(sign) != sign or sign.startswith("<")), "")


def without_markup(text: str) -> str:
    """On one line. Empty if the markup is broken."""
    try:
        return " ".join(parsed_html(text).text.split())
    except ValueError:
        return ""


def parsed_html(markup: str) -> ParsedHtml:
    """Raises ValueError for broken markup."""
    parser = _TextOnly()
    try:
        parser.feed(_UNCLOSED.sub("&lt;", markup))
        parser.close()
    except AssertionError:  # how the parser reports a broken <![ section
        raise ValueError("its HTML is broken") from None
    return ParsedHtml("".join(parser.parts), parser.tags, italics_from(parser.slants))


class _TextOnly(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.tags: list[str] = []
        self.slants: list[bool] = []  # for each character
        self._small = ""  # the open <sup> or <sub>; 10<sup>3</sup> must not become 103
        self._open_italics = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _SMALL_FIGURES:
            self._small = tag
        else:
            self.tags.append(tag)
        self._open_italics += tag in _ITALIC_TAGS
        if tag in ("br", "p", "div", "li"):
            self.handle_data("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in _SMALL_FIGURES:
            self._small = ""
        elif tag in _ITALIC_TAGS:
            self._open_italics = max(0, self._open_italics - 1)

    def handle_data(self, data: str) -> None:
        figures = _SMALL_FIGURES.get(self._small, {})
        if figures and not all(ord(character) in figures for character in data.strip()):
            self.tags.append(self._small)
        self.parts.append(data.translate(figures))
        self.slants += [self._open_italics > 0] * len(data)
