"""A line with one cell may be a title, a heading, a heading's intro, or a word with no clue."""

import re
from collections.abc import Sequence

from model.importers.wordlist import cells
from model.importers.wordlist.cells import bare_word, case_of, filled, heading_in, is_sentence, is_word, most
from model.importers.wordlist.shapes.table import Table

DIRECTION = re.compile(r"\W*(?:across|down)\W*", re.IGNORECASE)  # divides a crossword's clues, and names no theme
TITLE_WORD = re.compile(r"\d|:|\b(?:words|list|vocabulary|spellings?|puzzles?|book|search|crossword)\b", re.IGNORECASE)
INTRODUCTION = re.compile(r"(?:\w\S* ){5,}\S*:")  # 'Here are some words for you:'
SMALLEST_GROUP = 2  # words under a heading that nothing else marks as one


class LoneLines:
    """Everything here is by position in `table.rows`."""

    def __init__(self, table: Table) -> None:
        self.table, self.rows = table, table.rows
        self.texts: dict[int, str] = {}
        for position, (_, row) in enumerate(() if table.is_saved else self.rows):
            if not (row[1:] and row[0].strip() and row[1].strip()) and len(texts := filled(row)) == 1:
                self.texts[position] = texts[0]
        self.is_bare = len(self.texts) == len(self.rows)
        self.first = next((position for position in range(len(self.rows)) if position not in self.texts), 0)
        self.word = table.columns[min(table.roles.index("word"), len(table.columns) - 1)]
        self.marked = self._marked()
        # Plain lines that could be headings, and whether something sets them apart.
        self.plain: list[int] = []
        self.are_set_apart = False
        if len(self.marked) < 2 and self.texts and not table.needs.sentences:
            self.plain, self.are_set_apart = self._in_bare_list() if self.is_bare else self._among_clued_rows()

    def meanings(self, with_plain: bool) -> dict[int, str]:
        """'heading', 'intro' or 'title', for the lines that are not words."""
        wanted = self.table.choices.section_lines
        headings = {*self.marked, *(self.plain if with_plain else ())} if wanted is not False else set()
        meanings = dict.fromkeys(self.texts if wanted and not self.is_bare else headings, "heading")
        directions = {p: text.strip("#*: ").lower() for p, text in self.texts.items() if DIRECTION.fullmatch(text)}
        if len(set(directions.values())) == 2 and not self.is_bare:
            meanings |= dict.fromkeys(directions, "title")
        last = len(self.rows) - 1
        top = range(self.first) if self.first else range(min(meanings, default=1) if len(headings) > 1 else 1)
        for position in {*top, last, *(heading + 1 for heading in headings)}.intersection(self.texts):
            if position in meanings or position in self.plain[:1]:
                continue
            is_prose = is_sentence(self.texts[position]) and not self.table.needs.sentences
            signs_off = is_prose and position == last and self._gap_above(last)  # as a chat assistant does
            if is_prose and position - 1 in headings:
                meanings[position] = "intro"
            elif signs_off or (position in top and self._is_title(position, len(headings) > 1)):
                meanings[position] = "title"
        return meanings

    def _gap_above(self, position: int) -> bool:
        return 0 < position < len(self.rows) and self.table.has_gap(self.rows[position - 1][0], self.rows[position][0])

    def _is_outdented(self, position: int) -> bool:
        """Further left than the words: by its indent, its lack of a bullet, or its column."""
        number, row = self.rows[position]
        in_other_column = len(row) > 1 and not filled(row[self.word.index : self.word.index + 1])
        return number in self.table.sheet.outdented or (in_other_column and bool(filled(row[: self.word.index])))

    def _stands_out(self, position: int) -> bool:
        text = self.texts[position]
        return not is_word(text) or case_of(bare_word(text)) != self.word.case or self._is_outdented(position)

    def _is_title(self, position: int, has_headings: bool) -> bool:
        text, table = self.texts[position], self.table
        if self.rows[position][0] < table.header_number:
            return True
        if table.needs.sentences or len(self.rows) < 3:
            return False
        if has_headings or (" " in text and (TITLE_WORD.search(text) or text.endswith((".", "!", "?")))):
            return not table.header or not is_word(text)
        is_unlike = self._stands_out(position) and not self.is_bare and 2 * len(self.texts) < len(self.rows)
        is_apart = self._gap_above(position + 1) and (" " in text or text[0].isupper())
        return (is_unlike or is_apart) and not table.header

    def _marked(self) -> list[int]:
        """'frog:' among others like it only lacks its clue, unless the list opens with such a line."""
        marked = [position for position, text in self.texts.items() if not text.isalpha() and heading_in(text)]
        marked = [position for position in marked if not INTRODUCTION.fullmatch(self.texts[position])]
        if self.is_bare or any(position < self.first for position in marked):
            return marked
        return [position for position in marked if self.texts[position][-1] != ":" or self._stands_out(position)]

    def _among_clued_rows(self) -> tuple[list[int], bool]:
        """One opens the list and others follow, written alike, each after an empty line or unlike the words."""
        starts = [position for position in self.texts if self._rows_below(position) and self._is_name(position)]
        if len(starts) < 2 or starts[0] > self.first:
            return [], False
        case = case_of(self.texts[starts[0]])
        alike = [position for position in starts[1:] if case_of(self.texts[position]) == case]
        if apart := [position for position in alike if self._gap_above(position) or self._stands_out(position)]:
            return [starts[0], *apart], True
        are_groups = all(self._rows_below(position) >= SMALLEST_GROUP for position in starts)
        return starts if are_groups and alike == starts[1:] and case != "lower" else [], False

    def _rows_below(self, position: int) -> int:
        """How many rows of several cells follow, up to the number that makes a group. An intro may come between."""
        start = position + 1 + is_sentence(self.texts.get(position + 1, ""))
        below = range(start, min(start + SMALLEST_GROUP, len(self.rows)))
        return next((count for count, row in enumerate(below) if row in self.texts), len(below))

    def _is_name(self, position: int) -> bool:
        return not (is_sentence(self.texts[position]) or position in self.marked)

    def _in_bare_list(self) -> tuple[list[int], bool]:
        """Lines that are outdented, or that open a block, or else the few that are written unlike the others."""
        count = len(self.rows)
        has_indents = self.table.sheet.outdented or self.word.index
        outdented = [p for p in self.texts if self._is_outdented(p) and self._is_name(p)] if has_indents else []
        if len(outdented) > 1:
            return outdented, True
        starts = [position for position in self.texts if position == 0 or self._gap_above(position)]
        sizes = {start: end - start for start, end in zip(starts, [*starts[1:], count], strict=True)}
        blocks = [start for start, size in sizes.items() if size > 1]
        if len(blocks) > 1 and all(sizes.get(start - 1) == 1 for start in blocks):
            return [start - 1 for start in blocks], True  # each has an empty line below it too
        openers = [start for start in blocks if sizes[start] > SMALLEST_GROUP and self._is_name(start)]
        if len(openers) > 1 and openers[0] == blocks[0] and (apart := self._are_unlike_words(openers)):
            return openers, apart
        for top in (0, 1) if count > 2 * SMALLEST_GROUP else ():  # below a title, perhaps
            if (case := case_of(self.texts[top])) != self.word.case and case != "lower":
                alike = [p for p, text in self.texts.items() if p >= top and case_of(text) == case and self._is_name(p)]
                if alike[1:] and all(b - a > SMALLEST_GROUP for a, b in zip(alike, [*alike[1:], count], strict=True)):
                    return alike, "upper" in (case, self.word.case) or not any(is_word(self.texts[p]) for p in alike)
        return openers if len(openers) > 1 and openers[0] == blocks[0] else [], False

    def _are_unlike_words(self, openers: Sequence[int]) -> bool:
        texts = [self.texts[position] for position in openers]
        cases = set(map(case_of, texts))
        words = [self.texts[position] for position in set(cells.sample_of(range(len(self.rows)))).difference(openers)]
        by_case = len(cases) == 1 and most(lambda word: case_of(word) not in cases, words)
        return by_case or not any(map(is_word, texts))
