"""The words of a piece of HTML, such as an ipuz clue or a flashcard."""

import re
from html.parser import HTMLParser

_UNCLOSED = re.compile(r"<(?![^<>]*+>)")  # for each of these the parser would read all the rest again


def text_and_tags(html: str) -> tuple[str, list[str]]:
    """Raises ValueError for broken markup."""
    parser = _TextOnly()
    try:
        parser.feed(_UNCLOSED.sub("&lt;", html))
        parser.close()
    except AssertionError:  # how the parser reports a broken <![ section
        raise ValueError("its HTML is broken") from None
    return "".join(parser.parts), parser.tags


class _TextOnly(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.tags: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append(tag)
        if tag in ("br", "p", "div", "li"):
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        self.parts.append(data)
