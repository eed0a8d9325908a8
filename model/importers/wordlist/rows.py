"""From a table whose layout is known to entries. Every row ends as an entry or is named in a note."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from model.entry import DIFFICULTIES, Difficulty, Entry
from model.errors import Refusal
from model.exporters.word_list import HEADER, unguarded
from model.importers.wordlist.cells import (
    bare_word,
    filled,
    first_alternative,
    heading_in,
    is_yes,
    level_of,
    sample_of,
    wordiness,
)
from model.importers.wordlist.choices import Role, Table
from model.importers.wordlist.fitting import Fitter
from model.importers.wordlist.header_row import is_double_spaced
from model.importers.wordlist.layout import Layout, is_aside
from model.importers.wordlist.limits import LONGEST_CELL
from model.importers.wordlist.lone_lines import CluedList, Lone, Meaning, meanings_in_bare_list
from model.importers.wordlist.typed import cut_anyhow
from model.phrasing import listed, numbered

Row = tuple[int, list[str]]

UNFORMATTED = re.compile(r"-?\d+\.\d+|\d{4}-\d\d-\d\d(?: [\d:]+)?")  # a workbook's percentage, price or date


class RowReader:
    def __init__(self, table: Table, layout: Layout, section_lines: bool | None) -> None:
        self.table, self.layout, self.section_lines = table, layout, section_lines
        self.notes: list[str] = []
        self.verbatim = tuple(layout.header) == HEADER  # saved by Gridpress, so nothing in it is dress
        self.width = len(layout.roles)
        self.pairs = self._pairs()
        self.sections: dict[int, str] = {}

    def _place(self, role: Role) -> int:
        """A role that no column has points at the empty cell that ends every fitted row."""
        return self.layout.roles.index(role) if role in self.layout.roles else self.width

    def _pairs(self) -> list[tuple[int, int]]:
        words, clues = ([n for n, role in enumerate(self.layout.roles) if role == name] for name in ("word", "clue"))
        return list(zip(words, clues + [self.width] * len(words), strict=False))

    def entries(self, first_id: int, category: str) -> list[Entry]:
        rows = self._body()
        levels = self._levels(rows)
        group, level = self._place("category"), self._place("difficulty")
        must, origin = self._place("must-use"), self._place("origin")
        text_of = self._restored if self.verbatim else str.strip
        # Where several columns hold only words, each one's heading is its category.
        headings = dict(enumerate(self.layout.header)) if self.pairs[1:] and "clue" not in self.layout.roles else {}
        carried = group < self.pairs[0][0] and _is_written_once([row[group].strip() for _, row in rows])
        if carried:
            self.notes.append("A row with no category takes the one above it.")
        entries: list[Entry] = []
        for number, row in rows:
            if number in self.sections:
                category = self.sections[number]
                continue
            if max(map(len, row)) > LONGEST_CELL:
                self._check_lengths(number, row)
            if carried:
                category = text_of(row[group]) or category
            for word, clue in self.pairs:
                if len(self.pairs) == 1 or row[word].strip() or row[clue].strip():
                    entry = Entry(
                        first_id + len(entries),
                        text_of(row[word]),
                        text_of(row[clue]),
                        text_of(row[group]) or headings.get(word, category),
                        levels[row[level]],
                        is_yes(row[must]),
                        "bank" if row[origin] == "bank" else "user",
                        number,
                    )
                    entries.append(entry)
        return entries if self.verbatim else self._tidied(entries)

    def _tidied(self, entries: list[Entry]) -> list[Entry]:
        if self.table.separator is None:
            fate = "read without the cell's format (50% is 0.5); check the clue, or save the sheet as CSV"
            self._note([entry.row for entry in entries if UNFORMATTED.fullmatch(entry.clue)], fate)
        mark = self.table.joiner or "\t"
        swallowing = [entry.row for entry in entries if "\n" in entry.clue and mark in entry.clue.partition("\n")[2]]
        self._note(swallowing if self.table.separator else [], "read with a clue of several lines; check its quotes")
        several = [index for index, entry in enumerate(entries) if "|" in entry.word[1:] and entry.clue]
        self._note([entries[index].row for index in several], "read with the first of several answers joined by a bar")
        for index in several:
            entries[index] = replace(entries[index], word=first_alternative(entries[index].word))
        bare = {index: word for index, entry in enumerate(entries) if (word := bare_word(entry.word)) != entry.word}
        self._note([entries[index].row for index in bare], "read without the number, marks or note around the word")
        for index, word in bare.items():
            entries[index] = replace(entries[index], word=word)
        return entries

    def _restored(self, cell: str) -> str:
        return unguarded(cell) if self.table.separator else cell

    def _check_lengths(self, number: int, row: Sequence[str]) -> None:
        if any(len(cell) > LONGEST_CELL and role != "skip" for cell, role in zip(row, self.layout.roles, strict=False)):
            raise Refusal(f"Row {number} has a cell over the limit of {LONGEST_CELL:,} characters; shorten it.")

    def _body(self) -> list[Row]:
        """Rows of one width, without titles, comments and repeats of the header."""
        table, start = self.table, self.layout.start
        above = zip(table.numbers[: max(start - 1, 0)], table.rows, strict=False)
        titles = [number for number, row in above if not is_aside(row)]
        rows: list[Row] = []
        comments, repeats = [], []
        header = filled(self.layout.header)
        for number, row in zip(table.numbers[start:], table.rows[start:], strict=True):
            if self.verbatim:
                rows.append((number, row))
            elif not row[0][:1].isalnum() and is_aside(row) and not self._opens_with_clue(row):
                comments += [number] if len(filled(row)) > 1 and any(map(str.isalnum, "".join(row))) else []
            elif len(header) > 1 and row[0].strip() == self.layout.header[0] and filled(row) == header:
                repeats.append(number)
            else:
                rows.append((number, row))
        if not self.verbatim:
            rows = self._sort_out_lone_lines(rows, titles)
        self._note(titles, "read as a title, not as a word")
        self._note(comments, "read as a comment, not as a word")
        self._note(repeats, "read as the header again, not as a word")
        self._note(list(self.sections), f"read as a category: {listed([*self.sections.values()], 5)}")
        fitter = Fitter(table, self.layout, joins=len(self.pairs) == 1 and not self.verbatim)
        rows = [(number, fitter.fitted(number, row)) for number, row in rows]
        self._note(fitter.joined, f"read with “{table.joiner}” as part of the clue")
        self._note(fitter.cut, "wider than the table, and read without the last cells")
        return rows

    def _opens_with_clue(self, row: Sequence[str]) -> bool:
        """'# of legs on a spider,eight' is no comment: it has the table's shape."""
        word, clue = self.pairs[0]
        shaped = len(row) == self.width and clue < word and not any(row[:clue])
        return shaped and wordiness(row[word]) > 0 and not row[word].startswith(" ")

    def _sort_out_lone_lines(self, rows: list[Row], titles: list[int]) -> list[Row]:
        lones = dict(self._lones(rows))
        headed, word = bool(self.layout.header), self.pairs[0][0]
        meanings: dict[int, Meaning]
        if len(self.pairs) > 1:
            meanings = {position: "section" for position, lone in lones.items() if heading_in(lone.text)}
        elif len(lones) == len(rows):
            meanings = meanings_in_bare_list(lones, headed)
        else:
            words = [row[word] for _, row in sample_of(rows) if len(filled(row)) > 1 and word < len(row)]
            meanings = CluedList(lones, len(rows), words, headed).meanings()
        dropped = set()
        for position, meaning in meanings.items():
            (number, row), text = rows[position], lones[position].text
            if self.section_lines is not None and meaning != "title":
                meaning = (
                    "section" if self.section_lines and (meaning == "section" or len(lones) < len(rows)) else "word"
                )
            if meaning == "section":
                self.sections[number] = heading_in(text) or text
            elif meaning == "title":
                titles.append(number)
                dropped.add(position)
            elif len(row) == 1 and word and wordiness(text) >= 0.8:
                rows[position] = number, [""] * word + row
        return [row for position, row in enumerate(rows) if position not in dropped] if dropped else rows

    def _lones(self, rows: list[Row]) -> Iterator[tuple[int, Lone]]:
        """On the way, it cuts the odd line that was typed with another separator."""
        word, clue = self.pairs[0]
        numbers = set(self.table.numbers)
        spaced = is_double_spaced(self.table) or len(numbers) < len(self.table.numbers)  # or several words to a line
        for position, (number, row) in enumerate(rows):
            if (len(row) > 1 and row[0].strip() and row[1].strip()) or len(cells := filled(row)) > 1:
                continue
            odd = len(row) == 1 and (word, clue) == (0, 1) and clue < self.width and not heading_in(cells[0])
            apart = not spaced and number + 1 not in numbers and position == 0
            if odd and not apart and len(cut := cut_anyhow(cells[0])) > 1 and self.table.separator:
                rows[position] = number, cut
                continue
            in_place = len(row) == 1 or (word < len(row) and bool(row[word].strip()))
            gaps = (not spaced and beside not in numbers for beside in (number - 1, number + 1))
            yield position, Lone(cells[0], in_place, len(row), *gaps)

    def _levels(self, rows: Sequence[Row]) -> dict[str, Difficulty | None]:
        """What each value in the difficulty column means. A scale longer than 1 to 3 is cut into thirds."""
        place = self._place("difficulty")
        values = {row[place]: row[place].strip().lower() for _, row in rows}
        levels = {value: level_of(name) for value, name in values.items()}
        steps = {value: int(name) for value, name in values.items() if re.fullmatch("[1-9]|10", name)}
        if (top := max(steps.values(), default=0)) > 3:
            top = 5 if top <= 5 else 10
            levels |= {value: DIFFICULTIES[(6 * step - 3) // (2 * top)] for value, step in steps.items()}
            self.notes.append(f"Difficulty is read on a scale from 1 (easy) to {top} (hard).")
        unknown = [number for number, row in rows if values[row[place]] and not levels[row[place]]]
        self._note(unknown, "left without a difficulty; write easy, medium or hard")
        return levels

    def _note(self, numbers: Sequence[int], fate: str) -> None:
        if numbers:
            self.notes.append(f"{numbered('Row', numbers)} {'are each' if numbers[1:] else 'is'} {fate}.")


def _is_written_once(categories: Sequence[str]) -> bool:
    """True if each stands only on the first row of its group, as a merged cell does."""
    names = filled(categories)
    return bool(names and categories[0]) and len(set(names)) == len(names) <= len(categories) / 2
