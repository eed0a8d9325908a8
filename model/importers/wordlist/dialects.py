"""What flashcard apps and chat assistants wrap around a list. Markup goes only if the file shows that it has some."""

import contextlib
import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from model.importers.markup import text_and_tags
from model.importers.wordlist.cells import mean
from model.importers.wordlist.choices import Table
from model.importers.wordlist.typed import cut_anyhow

ANKI_BOOKKEEPING = re.compile(r"#(?:guid|notetype) column:(\d{1,3})")
ANKI_DECK = re.compile(r"#deck column:(\d{1,3})")
ANKI_GAP = re.compile(r"\{\{c\d+::([^{}:]*)[^{}]*+\}\}")
ANKI_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
MARKDOWN_RULE = re.compile(r"\|? *:?-{3,}:? *\|[-:| ]*")
MARKDOWN_BOLD = re.compile(r"\*\*\w[^*]*\*\*")
EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=\w)([^*]+)(?<=\S)\1(?![\w*])")


def cards_in(lines: list[str]) -> list[str]:
    """Quizlet can put a whole set on one line, with a semicolon after each card."""
    cards = lines[0].strip("; ").split(";") if len(lines) == 1 else []
    return cards if len(cards) > 2 and mean(lambda card: len(cut_anyhow(card)) == 2, cards[:100]) > 0.7 else lines


def without_markup(table: Table, lines: Sequence[str]) -> Table:
    opening = [line[:500] for line in lines[:40] if line.strip()]
    if opening and opening[0].startswith(("#separator:", "#html:")):
        return _from_anki(table, opening)
    bold = mean(lambda line: bool(MARKDOWN_BOLD.search(line)), opening) > 0.4
    if not table.literal and (bold or any(map(MARKDOWN_RULE.fullmatch, opening))):
        plain = _with_cells(table, lambda place, cell: EMPHASIS.sub(r"\2", cell))
        if plain.rows != table.rows:
            return replace(plain, notes=(*table.notes, "The stars that mark bold and italic text are left out."))
    return table


def _from_anki(table: Table, opening: Sequence[str]) -> Table:
    hidden, decks = (
        {int(found[1]) - 1 for line in opening if (found := declaration.match(line))}
        for declaration in (ANKI_BOOKKEEPING, ANKI_DECK)
    )
    is_html = any(line.startswith("#html:true") for line in opening)

    def plain(place: int, cell: str) -> str:
        if place in hidden:
            return ""
        if place in decks:
            return cell.rpartition("::")[2]
        with contextlib.suppress(ValueError):
            cell = text_and_tags(cell)[0] if is_html else cell
        return " ".join(ANKI_SOUND.sub("", cell).split())

    table = _with_cells(table, plain)
    return replace(table, rows=[_unclozed(row) for row in table.rows])


def _unclozed(row: list[str]) -> list[str]:
    """A cloze card's first gap is its word, and the sentence around the gap its clue."""
    for place, cell in enumerate(row):
        if "{{c" in cell and (gap := ANKI_GAP.search(cell)):
            clue = ANKI_GAP.sub(r"\1", cell.replace(gap[0], "_____"))
            return [*row[:place], gap[1], clue, *row[place + 2 :]]
    return row


def _with_cells(table: Table, change: Callable[[int, str], str]) -> Table:
    """Rows that this leaves empty are dropped."""
    changed = ([change(place, cell) for place, cell in enumerate(row)] for row in table.rows)
    rows = {number: row for number, row in zip(table.numbers, changed, strict=True) if "".join(row).strip()}
    return replace(table, numbers=list(rows), rows=list(rows.values()))
