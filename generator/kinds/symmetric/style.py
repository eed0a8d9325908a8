"""What an editor prizes in each kind of grid at each level: which patterns, which words and which clues."""

import re
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from generator.autofill.bank_words import is_obscure
from generator.autofill.patterns import PatternRules, usual_rules
from model.entry import Difficulty
from model.words.bank import FRAGMENTS, BankClue, BankWord

LONG = 9  # letters; answers this long are the ones that a solver remembers
LARGEST_MINI = 7  # so few answers that one poor word spoils the puzzle
SMALLEST_FULL_SIZE = 13  # a smaller grid has too few patterns and long slots to be choosy about them

# The worth of a word, by level and familiarity. A familiarity that is not listed is barred.
FAMILIARITY: Mapping[Difficulty | None, Mapping[int, int]] = {
    "easy": {3: -12, 4: 8, 5: 14},
    None: {3: -6, 4: 9, 5: 8},
    "medium": {3: -3, 4: 8, 5: 7},
    "hard": {2: -45, 3: 4, 4: 8, 5: 3},
}
LAST_RESORT = -160  # for a barred word, once a long book has used up the others
LIVELY, LIVELY_AND_LONG = 6, 16  # for each step of liveliness
PHRASE, LONG_PHRASE = 44, 68
LATTICE_PHRASE = -8  # a lattice can take any word, and the liveliness of phrases would fill it with little else
INFLECTED, LONG_INFLECTED = -36, -62
# A hard puzzle is hard by its clues and its pattern, so these cost the same at every level.
FRAGMENT, NAME = -36, -10
OBSCURE = -48  # a further loss for a word that a solver cannot work out; see `is_obscure`
LONGEST_GLUE, GLUE = 4, -12  # a word so short that is not an everyday one, as APSE, is there only for its letters
RARE_LETTER = 50  # for holding any of RARE_LETTERS, in a fully crossed grid
RARE_LETTERS = frozenset("JQXZ")
# Clues need these words so often that a grid which holds one as an answer has few clues left to choose from.
CLUE_WORDS = frozenset(
    {"THE", "AND", "FOR", "ONE", "ONES", "WITH", "THAT", "LIKE", "SAY", "NOT", "ASA", "INA", "OFA", "ONA"}
)
CLUE_WORD = -45

# What a clue costs, by the puzzle's level and the clue's own. None is a plain definition, or a puzzle of no level.
CLUE_COSTS: Mapping[Difficulty | None, Mapping[Difficulty | None, int]] = {
    "easy": {"easy": 0, None: 10, "medium": 16, "hard": 45},
    None: {"medium": 0, "easy": 1, None: 10, "hard": 30},
    "medium": {"medium": 0, None: 16, "hard": 14, "easy": 20},
    "hard": {"hard": 0, "medium": 18, None: 26, "easy": 38},
}
# Added, by the clue's level, if it only asks for a fact. A harder fact does not mislead; fewer solvers know it.
RECALL: Mapping[Difficulty | None, int] = {"hard": 20, "medium": 4, "easy": 0, None: 0}
# Taken off for a play on words, and for each word after the fourth of a clue that has room to paint a picture.
PUN, PICTURE_WORD, LONGEST_PICTURE = 8, 3, 7
SYNONYM = 8  # added for a clue of one or two words
# The share of a grid's clues that have a blank, and that end in a question mark, where the bank has enough.
BLANKS: Mapping[Difficulty | None, float] = {"easy": 0.09, None: 0.09, "medium": 0.06, "hard": 0.03}
WORDPLAY: Mapping[Difficulty | None, float] = {"easy": 0.02, None: 0.03, "medium": 0.07, "hard": 0.17}
LATTICE_BLANKS = 0.05

# By size, how many words fewer than usual an open grid has.
FEWER_WHEN_OPEN = {9: 2, 10: 2, 11: 2, 12: 2, 13: 4, 14: 6, 15: 6, 16: 4, 17: 4, 18: 4, 19: 4, 20: 4, 21: 4}
# See `PatternRules`. Words of three letters are few and often poor, and leave an open grid's other slots longer.
SHORT, SHORT_WHEN_OPEN, ROOMINESS = 65, 30, 18
FEWER_IN_A_LATTICE: Mapping[Difficulty | None, int] = {"easy": 0, None: 0, "medium": 2, "hard": 3}
# A name, a title, a quotation or a date. It starts with the rare character, which makes it twice as quick.
FACT = re.compile(r'[A-Z_0-9](?:(?<= [A-Z])|(?<= "[A-Z])|(?<=__)|(?<=\d\d))')


def is_favourite(answer: str, word: BankWord) -> bool:
    """Whether it is one of the few short answers that a search goes out of its way for."""
    return len(answer) < LONG and (word.is_phrase or not RARE_LETTERS.isdisjoint(answer))


def has_blank(clue: str) -> bool:
    return "__" in clue


def is_wordplay(clue: str) -> bool:
    return clue.endswith("?")


class Style(Struct, frozen=True):
    lattice: bool  # a British grid; otherwise an American one
    size: int
    level: Difficulty | None

    def word_worth(self, answer: str, word: BankWord, last_resort: bool = False) -> int | None:
        """None if the word has no place in such a puzzle."""
        is_strict, is_long = self.lattice or self.size <= LARGEST_MINI, len(answer) >= LONG
        worth = FAMILIARITY[self.level].get(word.familiarity)
        if is_strict:
            is_rough = word.familiarity == 2 or word.form in FRAGMENTS
        else:
            is_rough = word.familiarity == 2 and word.form in FRAGMENTS
        is_dull = is_long and word.liveliness == 1 and not self.lattice and self.size >= SMALLEST_FULL_SIZE
        if worth is None or is_rough or is_dull:
            return LAST_RESORT if last_resort else None
        worth += (word.liveliness - 1) * (LIVELY_AND_LONG if is_long and not self.lattice else LIVELY)
        if word.form in FRAGMENTS:
            worth += FRAGMENT
        elif word.form == "inflected":
            worth += LONG_INFLECTED if is_long else INFLECTED
        elif word.is_phrase:
            worth += LATTICE_PHRASE if self.lattice else LONG_PHRASE if is_long else PHRASE
        if word.is_name:
            worth += NAME * (2 if is_strict else 1)
        if word.familiarity <= 3:
            worth += OBSCURE * is_obscure(word) + GLUE * (len(answer) <= LONGEST_GLUE)
        if not self.lattice and not RARE_LETTERS.isdisjoint(answer):
            worth += RARE_LETTER
        return worth + CLUE_WORD * (answer in CLUE_WORDS)

    def clue_cost(self, clue: BankClue) -> int:
        text, cost = clue.typed, CLUE_COSTS[self.level][clue.level]
        if is_wordplay(text):
            return cost - PUN * (self.level != "easy")
        words = text.count(" ") + 1
        if words <= 2:
            cost += SYNONYM
        if clue.is_of_name or FACT.search(text):
            return cost + RECALL[clue.level]
        return cost - PICTURE_WORD * (min(words, LONGEST_PICTURE) - 4) if words > 4 else cost

    @property
    def blank_share(self) -> float:
        return LATTICE_BLANKS if self.lattice else BLANKS[self.level]

    @property
    def wordplay_share(self) -> float:
        return WORDPLAY[self.level]

    def pattern_rules(self, is_open: bool) -> PatternRules:
        """An open grid has fewer and longer words. Its openness is what it offers in place of a theme."""
        rules = usual_rules(self.size, self.lattice)
        if self.lattice:
            if self.size < SMALLEST_FULL_SIZE or self.size % 2 == 0:  # these have few patterns to choose from
                return replace(rules, fewest_long=2 if self.size >= 11 else 0)
            words = rules.most_words - FEWER_IN_A_LATTICE[self.level]
            return replace(rules, most_words=words, fewest_long=4, may_be_pinched=False)
        fewest_long = 8 if self.size >= 19 else 5 if self.size >= 15 else 2 if self.size >= 11 else 0
        words = rules.most_words - FEWER_WHEN_OPEN.get(self.size, 0) * is_open
        short_cost = SHORT_WHEN_OPEN if is_open else SHORT
        return replace(rules, most_words=words, fewest_long=fewest_long, short_cost=short_cost, roominess=ROOMINESS)
