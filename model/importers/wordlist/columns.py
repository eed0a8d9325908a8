"""Each column's role, from what it holds and what its heading says."""

import re
from collections.abc import Sequence

from model.importers.wordlist.cells import filled, first_alternative, is_number, level_of, mean, wordiness
from model.importers.wordlist.choices import Doubt, Role
from model.importers.wordlist.headings import is_heading, role_named

NOT_PROSE = re.compile(r"https?://|www\.|\S+\.(?:png|jpe?g|gif|svg|mp3|wav|ogg)$|\[[^\]]*\]$|/[^/]+/$|\S*[\d_]\S*$")
SENTENCE_CASE = re.compile(r"[A-Z][a-z']* [a-z]")
CATEGORY = re.compile(r"[^\W\d_][\w &'’,/-]*")
ORDINAL = re.compile(r"[#(]?(\d+)[.):]*")
NAME_THEM = "name each column's role, as in --columns word,clue,skip"


class Column:
    def __init__(self, index: int, heading: str, rows: Sequence[Sequence[str]]) -> None:
        self.index = index
        self.heading = heading.strip()
        self.named = role_named(heading)
        self.cells = [row[index].strip()[:300] if index < len(row) else "" for row in rows]
        self.values = filled(self.cells)
        self.fullness = len(self.values) / max(len(rows), 1)
        self.presence = mean(lambda row: index < len(row), rows)  # filled or not
        self.variety = len(set(self.values)) / max(len(self.values), 1)
        firsts = [first_alternative(value) for value in self.values]
        self.wordiness = mean(lambda v: wordiness(v) * (0.7 if SENTENCE_CASE.match(v) else 1), firsts)
        self.numeric = mean(is_number, self.values) > 0.9
        counts_up = self.values == [str(number + 1) for number in range(len(self.values))]
        self.levels = not counts_up and mean(lambda value: bool(level_of(value)), self.values) > 0.8

    @property
    def repeats(self) -> bool:
        return self.variety <= (0.5 if len(self.values) > 12 else 0.75)

    @property
    def holds_words(self) -> bool:
        return self.wordiness > 0.7 and not self.repeats and not self.levels

    @property
    def is_ranking(self) -> bool:
        """Whole numbers that only rise or only fall."""
        numbers = [int(found[1]) for value in self.values if (found := ORDINAL.fullmatch(value))]
        return len(numbers) > 0.9 * len(self.values) and sorted(numbers) in (numbers, numbers[::-1])

    def word_score(self) -> float:
        score = self.wordiness * (0.4 + 0.6 * self.variety) * (0.5 + 0.5 * self.fullness) * (1 - self.levels / 2)
        score *= 1 + 0.3 * mean(str.isupper, self.values)
        # A flashcard's "question" may be the word and its "answer" the definition, so those two names count for less.
        weak = self.heading.lower().startswith(("question", "answer"))
        named = {None: 0.0, "word": 1.0, "clue": -1.0}.get(self.named, -0.6) * (
            0.3 if weak or is_heading(self.heading) < 1 else 1
        )
        return score + named if self.values and self.heading.lower() != "clue" else -2.0

    def clue_score(self, words: "Column") -> float:
        if self.named == "clue":
            return 3 + self.fullness / 2 + ("clue" in self.heading.lower()) / 4
        if self.named == "skip" and mean(lambda value: " " in value, self.values) > 0.7 and self.variety > 0.7:
            return 0.08  # examples or notes, for want of anything better
        if not self.values or self.levels or self.named not in (None, "word") or (self.numeric and self.repeats):
            return 0.0
        if self.numeric:  # 'seven,7' and '10 - 3,seven' have clues, '1,otter' a row number, and a long list frequencies
            return 0.05 if len(self.values) < 50 and (self.index > words.index or not self.is_ranking) else 0.0
        if self.repeats and self.wordiness > 0.6 and len(self.values) > 3:
            return 0.1 if len(self.values) < 8 or self.variety > 0.25 else 0.0  # more likely a category
        length = mean(lambda value: min(len(value.split()), 3) / 3, self.values)
        pairs = [(word.lower(), cell.lower()) for word, cell in zip(words.cells, self.cells, strict=True) if cell]
        example = mean(lambda pair: bool(pair[0]) and pair[0] in pair[1], pairs)  # a sentence that uses the word
        prose = 1 - mean(lambda value: bool(NOT_PROSE.match(value)), self.values)
        return (0.5 + length / 2) * (0.3 + 0.7 * self.variety) * self.fullness * (1 - 0.6 * example) * prose

    def extra_role(self) -> Role:
        if self.levels and self.named in (None, "difficulty"):
            return "difficulty"
        if self.named in ("category", "difficulty", "must-use") or self.heading == "Clue origin":
            return self.named or "skip"
        plain = mean(lambda value: bool(CATEGORY.fullmatch(value)) and len(value.split()) < 5, self.values) > 0.9
        return "category" if plain and self.repeats and not self.heading else "skip"


def columns_of(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Column]:
    width = max(map(len, [header, *rows]))
    return [Column(index, header[index] if index < len(header) else "", rows) for index in range(width)]


def roles_of(columns: Sequence[Column]) -> list[Role]:
    if len(pairs := _side_by_side(columns)) > 2:
        return [pairs.get(column.index, "skip") for column in columns]
    word = _leftmost_best(columns, [column.word_score() for column in columns], margin=0.25)
    roles: dict[Role, int] = {"word": word.index}
    scores = [0.0 if column is word else column.clue_score(word) for column in columns]
    if max(scores) > 0:
        roles["clue"] = _leftmost_best(columns, [score or -1 for score in scores], margin=0.15).index
    for column in sorted(columns, key=lambda column: column.named is None):
        if column.index not in roles.values() and (role := column.extra_role()) != "skip":
            roles.setdefault(role, column.index)
    by_index = {index: role for role, index in roles.items()}
    return [by_index.get(column.index, "skip") for column in columns]


def _leftmost_best(columns: Sequence[Column], scores: Sequence[float], margin: float) -> Column:
    """Between near equals, as on two-language flashcards, the first is what people mean."""
    enough = max(scores) - margin * min(abs(max(scores)), 1)
    return next(column for column, score in zip(columns, scores, strict=True) if score >= enough)


def _side_by_side(columns: Sequence[Column]) -> dict[int, Role]:
    """Word, clue, word, clue: one list set in blocks across the page."""

    def is_block(word: Column, clue: Column) -> bool:
        shaped = word.holds_words and clue.wordiness < 0.6 and clue.clue_score(word) > 0.4
        return shaped or (word.named, clue.named) == ("word", "clue")

    used = [column for column in columns if column.values and not column.numeric]
    for words, clues in ((used[::2], used[1::2]), (used[1::2], used[::2])):
        headings = {re.sub(r"\d", "", column.heading).strip() for column in words}
        if len(words) == len(clues) and len(headings) == 1 and all(map(is_block, words, clues)):
            return {column.index: "word" if column in words else "clue" for column in used}
    return {}


def is_reversible(columns: Sequence[Column], roles: Sequence[Role]) -> bool:
    by_role = dict(zip(roles, columns, strict=False))
    word, clue = by_role.get("word"), by_role.get("clue")
    return bool(word and clue and word.named != "word" and clue.wordiness > 0.75 * word.wordiness)


def doubt_about(columns: Sequence[Column], roles: Sequence[Role]) -> Doubt | None:
    word = columns[roles.index("word")]
    if word.named == "word":
        return None
    if word.wordiness < 0.22:
        return Doubt("no column looks like a column of words", f"give --separator, or {NAME_THEM}")
    rivals = [column for column in columns if column.holds_words and not column.named and column.fullness > 0.5]
    clue = columns[roles.index("clue")] if "clue" in roles else word
    if len(rivals) > 2 and mean(lambda value: value.endswith("?"), clue.values) > 0.5:
        return Doubt(f"each question has {len(rivals)} answers, and nothing says which is right", NAME_THEM)
    if len(rivals) > 2 and clue is not word and clue in rivals:
        all_words = ",".join("word" if column in rivals else "skip" for column in columns)
        return Doubt(
            f"{len(rivals)} columns hold single words, and nothing says which are answers and which are clues",
            f"{NAME_THEM}, or --columns {all_words} if all are answers",
        )
    return None
