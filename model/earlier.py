"""What a book remembers of the earlier volumes of its series: enough to keep clear of them, and no more."""

from collections import Counter
from collections.abc import Iterable
from hashlib import blake2b

from msgspec import Struct

from model.puzzle import Puzzle
from model.theme import theme_key
from model.words.giveaways import clue_key

CLUE_MARK_BYTES = 2  # a mark has only to tell apart the few clues of one answer
PUZZLE_MARK_BYTES = 8


class EarlierVolume(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    title: str
    subtitle: str = ""
    volume: int = 0
    puzzles: tuple[str, ...] = ()  # see `puzzle_mark`
    themes: tuple[str, ...] = ()  # the names of its categories that were themes, and the titles of its grids' themes
    answers: dict[str, str] = {}  # with a `clue_mark` for each use, between spaces

    def is_same_book(self, other: "EarlierVolume") -> bool:
        """Even if it has since been renamed, or some of its puzzles made again."""
        return 2 * len(set(self.puzzles).intersection(other.puzzles)) > len(self.puzzles)


def puzzle_mark(puzzle: Puzzle) -> str:
    """Equal for twins."""
    return mark_of(f"{puzzle.kind} {puzzle.body.fingerprint()}", PUZZLE_MARK_BYTES)


def clue_mark(clue: str) -> str:
    return mark_of(clue_key(clue), CLUE_MARK_BYTES)


def mark_of(text: str, size: int) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=size).hexdigest()


def theme_keys(volumes: Iterable[EarlierVolume]) -> frozenset[str]:
    return frozenset(theme_key(name) for volume in volumes for name in volume.themes)


def answer_uses(volumes: Iterable[EarlierVolume]) -> Counter[str]:
    uses: Counter[str] = Counter()
    for volume in volumes:
        uses.update({answer: marks.count(" ") + 1 for answer, marks in volume.answers.items()})
    return uses


def clue_uses(volumes: Iterable[EarlierVolume], answer: str, clue: str) -> int:
    """How often these volumes have this clue for this answer."""
    marks = " ".join(volume.answers[answer] for volume in volumes if answer in volume.answers)
    return marks.split().count(clue_mark(clue)) if marks else 0
