"""Which words are built on one word, and so stay out of one grid.

Every worker asks this of the whole bank before its first grid, so this module is compiled. It keeps names in tuples,
which take a quarter of a set's memory. Use each object from one thread at a time.
"""

import re
from collections.abc import Container, Iterable, Mapping

from model.language.conventions import is_english
from model.words import bank
from model.words.stems import ENGLISH, SHORTEST_ROOT, irregular_forms, new_stemmer

LONGEST_REMEMBERED = 7  # letters; a longer word is seldom part of another, so it is asked about only once
SHORTEST_START = 4  # letters; a shorter word begins too many others by chance (CAR, CARROT)
WORD_BREAK = re.compile(r"[\s-]+")
APOSTROPHE = re.compile(r"['’]")

# What Snowball leaves on an English word, since it was made for search engines and not for puzzles.
PREFIXES = ("UN", "RE", "DIS", "MIS", "NON", "PRE")
VOWEL_ENDINGS = ("ER", "ERS", "OR", "ORS", "EST", "Y", "ISH", "ABLE", "ION", "IONS")
ENDINGS = (*VOWEL_ENDINGS, "LESS", "FUL", "MENT", "MENTS", "LY")

# Signs that mislead more often, as in SUED, ICY, TENTH, OWLET, ARTIST and DOSAGE.
SUFFIXES = ("ET", "IST", "AGE", "AL", "URE", "ITY", "IVE", "OUS", "ANCE", "ATION", "IC")
LOOSE_ENDINGS = ("S", "ES", "ED", "ING", "Y", "TH", "TY", "TEEN", "EN", *SUFFIXES, *[f"{each}S" for each in SUFFIXES])
LOOSE_PREFIX = re.compile(r"(?:BE|EN|IN|ON|A)(?=...)|E(?=....)")  # ENACT, INLET, ATOP, EMAIL
JOINED_PARTICLE = re.compile(r"^(?:UP(?=.{3})|(?:IN|ON|UN)TO$)|(?<=.{3})UP$")  # UPSET, ONTO, SETUP

Names = tuple[str, ...]


class Roots:
    """Finds the stems of a word, and of the known words that it is built from: BAKER, UNHAPPY, SUNLIGHT.

    It errs toward finding a root. CORNER is taken for a form of CORN, which costs a grid nothing.
    """

    def __init__(self, known: Iterable[str], language: str = ENGLISH) -> None:
        self._stem_of, self._irregular = new_stemmer(language), dict(irregular_forms(language))
        self._is_english = is_english(language)
        self.known: dict[str, str] = {}  # each with its stem
        self._shortest_by_stem: dict[str, str] = {}
        self.found: dict[str, Names] = {}
        self.found_unsplit: dict[str, Names] = {}
        for word in known:
            self._learn(word)

    def _learn(self, word: str) -> None:
        stem = self._stem_of(word)
        stem = self.known[word] = word if stem == word else stem  # one string where one will do
        rival = self._shortest_by_stem.get(stem, word)
        # The alphabet settles a tie, so that the order of the known words does not matter.
        if len(word) < len(rival) or (len(word) == len(rival) and word >= rival):
            self._shortest_by_stem[stem] = word

    def of_word(self, word: str, splits_compounds: bool = True) -> Names:
        remembered = self.found if splits_compounds else self.found_unsplit
        found = remembered.get(word)
        if found is None:
            stem = self.known.get(word) or self._stem_of(word)
            found = (stem, self._stem_of(self._irregular[word])) if word in self._irregular else (stem,)
            for part in self._parts(word, stem, splits_compounds):
                found = _joined(found, self.of_word(part, splits_compounds))
            if len(word) <= LONGEST_REMEMBERED:
                remembered[word] = found
        return found

    def _parts(self, word: str, stem: str, splits_compounds: bool) -> Names:
        """The known words that this one is built from. Each is shorter than the word, so the recursion ends."""
        base = self._base(word, stem)
        if not base and self._is_english:
            base = self._without_ending(word) or self._without_prefix(word)
        if base:
            return (base,)
        for cut in range(SHORTEST_ROOT, len(word) - SHORTEST_ROOT + 1 if splits_compounds else 0):
            if word[:cut] in self.known and word[cut:] in self.known:
                return word[:cut], word[cut:]
        return ()

    def _without_ending(self, word: str) -> str:
        ending = _longest_ending(word, ENDINGS, 0)
        if not ending:
            return ""
        # Before a vowel the spelling changes as it does before -ED (BAKER, RUNNER), which the stemmer can undo.
        form = word[: len(word) - len(ending)] + ("ED" if ending in VOWEL_ENDINGS else "")
        return self._base(word, self.known.get(form) or self._stem_of(form))

    def _without_prefix(self, word: str) -> str:
        for prefix in PREFIXES:
            if word.startswith(prefix):
                rest = word[len(prefix) :]
                if len(rest) >= SHORTEST_ROOT and rest in self.known:
                    return rest
        return ""

    def _base(self, word: str, stem: str) -> str:
        """The shortest known word with this stem, if it is shorter than `word`."""
        base = self._shortest_by_stem.get(stem, "")
        return base if SHORTEST_ROOT <= len(base) < len(word) else ""


class Families:
    """Names the words that an answer is built on, for `Lexicon`. It errs toward finding one, which costs a grid little.

    `typed` has each answer as it is written, with a phrase's spaces. The user's answers, `own`, are judged more
    gently, since a themed list may well want SEAWEED beside SEAGULL.
    """

    def __init__(self, typed: Mapping[str, str], language: str, own: Container[str] = ()) -> None:
        self._own = own
        self._in_pieces: dict[str, str] = {}  # how phrases are written, and words with an apostrophe
        single = []
        for answer, word in typed.items():
            is_single = word.isalpha() or not WORD_BREAK.search(word)
            if is_single:
                single.append(answer)
            if not is_single or "'" in word:
                self._in_pieces[answer] = word
        self._roots = Roots(single, language)
        self._listed: dict[str, Names] = {}
        for number, family in enumerate(bank.families() if language.startswith("en") else ()):
            for answer in family:
                self._listed[answer] = (*self._listed.get(answer, ()), f"family {number}")
        self._found: dict[str, Names] = {}
        self._shunned: dict[str, Names] = {}

    def keep_apart(self, answers: Iterable[str], words: Iterable[str]) -> None:
        """Counts these answers as built on these words too."""
        names: Names = ()
        for word in words:
            names = _joined(names, self._of_word(word))
        for answer in answers:
            self._shunned[answer] = _joined(names, self._shunned.get(answer, ()))

    def __call__(self, answer: str) -> Names:
        names = self._roots.of_word(answer, splits_compounds=False) if answer in self._own else self.in_full(answer)
        return _joined(names, self._shunned.get(answer, ()))

    def free_memory(self) -> None:
        """Forgets the names found so far. Call it once a whole lexicon has been asked about."""
        self._found, self._roots.found, self._roots.found_unsplit = {}, {}, {}

    def in_full(self, answer: str) -> Names:
        if answer not in self._in_pieces:
            return self._of_word(answer)
        names = self._listed.get(answer, ())
        for piece in WORD_BREAK.split(self._in_pieces[answer].upper()):
            word = piece if piece.isalpha() else APOSTROPHE.split(piece)[0]
            if word:
                names = _joined(names, self._of_word(word))
        return names

    def _of_word(self, word: str) -> Names:
        found = self._found.get(word)
        if found is None:
            found = _joined(self._roots.of_word(word), self._listed.get(word, ()))
            for part in self._parts(word):
                found = _joined(found, self._of_word(part))
            particle = JOINED_PARTICLE.search(word) if "UP" in word or word.endswith("TO") else None
            if particle:
                found = _joined(found, ("UP" if "UP" in particle[0] else "TO",))
                found = _joined(found, self._roots.of_word(word.replace(particle[0], "") or word[:2]))
            if len(word) <= LONGEST_REMEMBERED:
                self._found[word] = found
        return found

    def _parts(self, word: str) -> list[str]:
        """Answers that the word may be built on, by more than the stemmer knows."""
        known, forms = self._roots.known, []
        for end in range(len(word) - 1, SHORTEST_START - 1, -1):
            if word[:end] in known:  # HEROINE begins with HERO
                forms.append(word[:end])
                break
        ending = _longest_ending(word, LOOSE_ENDINGS, 2)
        if ending:
            bare = word[: len(word) - len(ending)]
            forms.append(bare)
            if ending != "S":  # HAZY is built on HAZE, but HATS not on HATE
                forms.append(bare + "E")
            if bare[len(bare) - 1] == bare[len(bare) - 2]:
                forms.append(bare[: len(bare) - 1])
        prefix = LOOSE_PREFIX.match(word)
        if prefix:
            forms.append(word[prefix.end() :])
        return [form for form in forms if form in known]


def _longest_ending(word: str, endings: tuple[str, ...], least_left: int) -> str:
    longest = ""
    for ending in endings:
        if len(longest) < len(ending) <= len(word) - least_left and word.endswith(ending):
            longest = ending
    return longest


def _joined(names: Names, others: Names) -> Names:
    for name in others:
        if name not in names:
            names += (name,)
    return names
