"""A line with one cell may be a title, a heading, a heading's intro, or a word with no clue."""

import re
from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise

from model.importers.wordlist.cells import are_alike, bare_word, case_of, filled, heading_in, is_sentence, is_word
from model.importers.wordlist.shapes.table import Table
from model.importers.wordlist.vocabulary import mentions

DIRECTION = re.compile(r"\W*(across|down)\W*", re.IGNORECASE)
SMALLEST_GROUP = 2  # words under a heading that nothing else marks as one


class LoneLines:
    """Everything here is by row number."""

    def __init__(self, table: Table, header_may_be_words: bool) -> None:
        self.table = table
        self.numbers = [number for number in table.rows if number != table.header_number or header_may_be_words]
        self.texts: dict[int, str] = {}
        for number in () if table.is_saved else self.numbers:
            row = table.rows[number]
            if not (row[1:] and row[0].strip() and row[1].strip()) and len(texts := filled(row)) == 1:
                self.texts[number] = texts[0]
        self.is_bare = len(self.texts) == len(self.numbers)
        self.first_wide = next((number for number in self.numbers if number not in self.texts), 0)
        self.marked = self._marked()
        # Plain lines that could be headings, and whether something sets them apart.
        self.plain, self.are_set_apart = list[int](), False
        if len(self.marked) < 2 and self.texts and not table.needs.sentences:
            self.plain, self.are_set_apart = self._in_bare_list() if self.is_bare else self._among_wide_rows()

    def meanings(self, with_plain: bool) -> dict[int, str]:
        """'heading', 'intro' or 'title', for the lines that are not words."""
        table, wanted = self.table, self.table.choices.section_lines
        headings = [*self.marked, *(self.plain if with_plain else ())] if wanted is not False else []
        meanings = dict.fromkeys(self.texts if wanted and not self.is_bare else headings, "heading")
        empty = [number for number in meanings if self._below(number) in meanings]  # with no words below them
        meanings |= dict.fromkeys([*empty, *self._directions()], "title")
        end = self.first_wide or (min(headings) if headings[1:] else 0)
        top = {number for number in self.texts if number < end} or set(self.numbers[:1])
        below_headings = set(map(self._below, headings))
        for number in self.texts.keys() & {*top, *self.numbers[-1:], *below_headings} - {*meanings, *self.plain[:1]}:
            is_prose = is_sentence(self.texts[number]) and not table.needs.sentences
            signs_off = is_prose and number not in top and table.has_gap_above(number)  # as a chat assistant does
            if is_prose and number in below_headings:
                meanings[number] = "intro"
            elif signs_off or (number in top and self._is_title(number, len(headings) > 1)):
                meanings[number] = "title"
        return meanings

    def _directions(self) -> list[int]:
        """'Across' and 'Down' divide a crossword's clues, and name no themes."""
        found = {n: match[1].lower() for n, text in self.texts.items() if (match := DIRECTION.fullmatch(text))}
        return list(found) if len(set(found.values())) == 2 and not self.is_bare else []

    def _below(self, number: int) -> int:
        """The next row; the last one for itself."""
        return self.numbers[min(bisect(self.numbers, number), len(self.numbers) - 1)]

    def _is_left_of_words(self, number: int) -> bool:
        row = self.table.rows[number]
        return len(row) > 1 and bool(filled(row[: self.table.word.index]))

    def _stands_out(self, number: int) -> bool:
        text = self.texts[number]
        return not is_word(text) or case_of(bare_word(text)) != self.table.word.case or self._is_left_of_words(number)

    def _is_title(self, number: int, has_headings: bool) -> bool:
        text, table = self.texts[number], self.table
        if number < table.header_number:
            return True
        if table.needs.sentences or len(self.numbers) < 3:
            return False
        is_titled = mentions(text, "title_words") or re.search(r"\d|:|[.!?]$", text)
        if has_headings or (" " in text and is_titled):
            return not (table.header and is_word(text))
        is_unlike = self._stands_out(number) and 2 * len(self.texts) < len(self.numbers)
        is_apart = table.has_gap_below(number) and (" " in text or text[0].isupper())
        return (is_unlike or is_apart) and not table.header

    def _marked(self) -> list[int]:
        """'frog:' among others like it only lacks its clue, unless the list opens with such a line."""
        marked = [number for number, text in self.texts.items() if not text.isalpha() and heading_in(text)]
        with_colons = [number for number in marked if self.texts[number].endswith(":")]
        if len(with_colons) == 1 and is_sentence(self.texts[with_colons[0]]):  # 'Here is your list:'
            marked.remove(with_colons[0])
        opens = self.is_bare or any(number < self.first_wide for number in marked)
        return [number for number in marked if opens or self.texts[number][-1] != ":" or self._stands_out(number)]

    def _among_wide_rows(self) -> tuple[list[int], bool]:
        """One opens the list and others follow, written alike, each after an empty line or unlike the words."""
        names = self._heads([number for number in self.texts if number not in self.marked], 1)
        if not names or names[0] > self.first_wide:
            return [], False
        alike = [number for number in names[1:] if are_alike([self.texts[number], self.texts[names[0]]])]
        if apart := [number for number in alike if self.table.has_gap_above(number) or self._stands_out(number)]:
            return [names[0], *apart], True
        is_regular = alike == names[1:] and case_of(self.texts[names[0]]) != "lower"
        return names if is_regular and names == self._heads(names, SMALLEST_GROUP) else [], False

    def _in_bare_list(self) -> tuple[list[int], bool]:
        """Lines that stand left of the words, or between empty ones, or that open a block, or are written unlike."""
        if self.table.word.index and (left := self._heads(list(filter(self._is_left_of_words, self.texts)), 1)):
            return left, True
        after_gaps = [number for number in self.numbers if self.table.has_gap_above(number)]
        alone = self._heads([number for number in after_gaps if self.table.has_gap_below(number)], SMALLEST_GROUP)
        openers = self._heads(after_gaps, SMALLEST_GROUP)
        if openers and not all(self.table.has_gap_below(number) for number in self.numbers if number < openers[0]):
            openers = []  # words come before the first of them
        if alone and openers == list(map(self._below, alone)):
            return alone, True
        if openers and all(map(self._stands_out, openers)):
            return openers, True
        for top in self.numbers[:2]:  # below a title, perhaps
            if (case := case_of(self.texts[top])) not in ("lower", self.table.word.case):
                alike = [number for number, text in self.texts.items() if number >= top and case_of(text) == case]
                if alike == self._heads(alike, SMALLEST_GROUP):
                    return alike, "upper" in (case, self.table.word.case) or not is_word(self.texts[top])
        return openers, False

    def _heads(self, numbers: Sequence[int], fewest: int) -> list[int]:
        """Those with `fewest` rows below them before the next, if two or more have."""
        places = [bisect(self.numbers, number) for number in numbers if not is_sentence(self.texts[number])]
        heads = [place for place, end in pairwise([*places, len(self.numbers) + 1]) if end - place > fewest]
        return [self.numbers[place - 1] for place in heads] if heads[1:] else []
