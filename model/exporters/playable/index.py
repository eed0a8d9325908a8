"""The index of a whole book: a card for each puzzle, which shows how far the reader has got."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from model.exporters.playable.content import Playable, storage_key
from model.exporters.playable.document import document, filled, page_name, text
from model.exporters.playable.phrases import phrases_in
from model.project import Project


class Card(Struct, frozen=True):
    """All that the index needs of a puzzle's page."""

    storage_key: str
    size: str
    thumbnail: str


def card_of(playable: Playable) -> Card:
    size = "" if playable.row_gap else f" · {playable.width}×{playable.height}"
    return Card(playable.storage_key, size, _thumbnail(playable))


def index_html(project: Project, cards: Sequence[Card], labels: Sequence[str]) -> str:
    """With a card, and its kind's name, for each puzzle of the book."""
    phrases = phrases_in(project.language)
    title = project.book.title.strip() or phrases["all_puzzles"]
    keys = [card.storage_key for card in cards]
    items = (_item(project, index, card, labels[index]) for index, card in enumerate(cards))
    body = filled("index.html", phrases, title=text(title), author=text(project.book.author), cards="\n".join(items))
    return document(title, body, project.language, {"key": storage_key(" ".join(keys))}, ["index"], ["index"])


def _item(project: Project, index: int, card: Card, label: str) -> str:
    name = f'<b dir="auto">{text(project.puzzle_name(index))}</b>'
    kind = f'<span class="kind">{text(label)}{card.size}</span>'
    words = f'<span>{name}{kind}<span class="state"></span></span>'
    return f'<li><a href="{page_name(index)}" data-key="{card.storage_key}">{card.thumbnail}{words}</a></li>'


def _thumbnail(playable: Playable) -> str:
    """The grid's shape, without its letters. The style sheet dashes each line into squares."""
    box = f"-.1 -.5 {playable.width} {playable.height}"
    return f'<svg viewBox="{box}" aria-hidden="true"><path d="{"".join(_lines_of_squares(playable))}"/></svg>'


def _lines_of_squares(playable: Playable) -> Iterator[str]:
    for row in range(playable.height):
        column = 0
        for is_square, cells in groupby((row, each) in playable.squares for each in range(playable.width)):
            length = len(list(cells))
            if is_square:
                yield f"M{column} {row}h{length}"
            column += length
