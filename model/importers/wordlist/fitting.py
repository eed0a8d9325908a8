"""Rows that are wider or narrower than their table, most often because a clue holds the separator without quotes."""

from model.importers.wordlist.cells import filled, level_of, mean, sample_of
from model.importers.wordlist.choices import Table
from model.importers.wordlist.layout import Layout


class Fitter:
    """Lists the rows whose cells it has `joined` or `cut` off, for the notes."""

    def __init__(self, table: Table, layout: Layout, joins: bool) -> None:
        self.layout, self.width = layout, len(layout.roles)
        self.clue = layout.roles.index("clue") if "clue" in layout.roles else self.width
        self.joiner = table.joiner if joins and self.clue < self.width else ""
        whole = [row for row in sample_of(table.rows) if len(row) == self.width]
        after = [cell for row in whole for cell in row[self.clue + 1 : self.clue + 2] if cell.strip()]
        self.after_clue = set(filled(after))
        self.tight = layout.tight and mean(lambda cell: cell.startswith(" "), after) < 0.3
        self.joined: list[int] = []
        self.cut: list[int] = []

    def fitted(self, number: int, row: list[str]) -> list[str]:
        """One cell wider than the layout. A row that has the table's width is never changed."""
        if len(row) == self.width:
            return [*row, ""]
        if self.joiner and (spill := self._spill(row)):
            end = self.clue + 1 + spill
            row = [*row[: self.clue], self.joiner.join(row[self.clue : end]), *row[end:]]
            self.joined.append(number)
        if self.layout.roles[-1] != "skip" and filled(row[self.width :]):  # unread columns have their own note
            self.cut.append(number)
        return [*row[: self.width], *[""] * max(self.width - len(row), 0), ""]

    def _spill(self, row: list[str]) -> int:
        """How many of the cells after the clue's belong to it."""
        rest = row[self.clue + 1 :]
        while len(rest) > max(self.width - self.clue - 1, 0) and not rest[-1].strip():
            rest.pop()
        if not rest or (rest[0] in self.after_clue and not rest[0].isdigit()):  # the next column is in its place
            return 0
        spill = max(len(rest) - (self.width - self.clue - 1), 0)
        role = self.layout.roles[self.clue + 1] if self.clue + 1 < self.width else "skip"
        while self.tight and spill < len(rest) and (cell := rest[spill]).startswith(" "):
            known = cell.strip() in self.after_clue or (role == "difficulty" and level_of(cell))
            if not cell.strip() or role == "word" or known:
                break
            spill += 1
        return spill
