"""Chooses where each word hides.

Longest first, each word takes the best of a sample of its places: one that crosses others, in a part of the grid and a
direction that have had little use. If some do not fit, a few words at a time are lifted and packed in again with them.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from generator.kinds.wordsearch.board import Board, Spot
from model.puzzles.grid import Direction

SAMPLES = (2, 2, 3)  # places tried in each direction, of those with no crossing, one, and more
FAVOURED_DIRECTIONS = 3  # the least used; the others are tried only if these have no room
ZONES = 3  # a side, for spreading the words
CROSSING_WORTH = 1.0
CROWDING_COST = 5.0  # of lying wholly in zones that are full
DIRECTION_COST = 0.6  # for each word that already runs that way
MOST_LIFTED = 3
WORD_WORTH = 4  # in letters, when not all fit: two short words are worth more than one long one
REQUIRED_WORTH = 1000


@lru_cache(maxsize=64)
def _zones(width: int, height: int, inside: int) -> tuple[int, ...]:
    masks = [0] * ZONES**2
    for row in range(height):
        for column in range(width):
            masks[row * ZONES // height * ZONES + column * ZONES // width] |= 1 << row * (width + 1) + column
    return tuple(mask & inside for mask in masks if mask & inside)


class WordPlacer:
    def __init__(self, board: Board, directions: Sequence[Direction], required: frozenset[str], rng: Random) -> None:
        self.board = board
        self.directions = directions
        self.required = required
        self.rng = rng

    def place_all(self, words: Sequence[str], steps: int) -> list[str]:
        """Returns the words that found no place in this many steps of repacking."""
        waiting = [word for word in sorted(words, key=self._worth, reverse=True) if not self.place(word)]
        for _ in range(steps):
            if not waiting or not self.board.spots:
                break
            waiting = self._repack(waiting)
        return waiting

    def place(self, word: str, tight: bool = False, apart: bool = False) -> bool:
        """The aim is an even spread. `tight` leaves the most room for other words instead, and `apart` the least."""
        uses = dict.fromkeys(self.directions, 0)
        for spot in self.board.spots.values():
            uses[spot.direction] += 1
        order = sorted(uses, key=lambda direction: uses[direction] + self.rng.random())
        for directions in (order[:FAVOURED_DIRECTIONS], order[FAVOURED_DIRECTIONS:]):
            spots = [spot for direction in directions for spot in self._sample(word, direction)]
            if spots and any(map(self.board.try_to_put, self._ranked(spots, uses, tight, apart))):
                return True
        return False

    def _worth(self, word: str) -> int:
        return len(word) + WORD_WORTH + REQUIRED_WORTH * (word in self.required)

    def _sample(self, word: str, direction: Direction) -> Iterator[Spot]:
        for places, count in zip(self.board.openings(word, direction), SAMPLES, strict=True):
            while places and count:
                skipped = int(self.rng.random() * places.bit_length())
                rest = places >> skipped
                lowest = skipped + (rest & -rest).bit_length() - 1
                places ^= 1 << lowest
                count -= 1
                yield self.board.spot(word, direction, lowest)

    def _ranked(self, spots: list[Spot], uses: dict[Direction, int], tight: bool, apart: bool) -> list[Spot]:
        taken = ~self.board.free
        shape, crossing_worth = self.board.geometry, -CROSSING_WORTH if apart else CROSSING_WORTH
        masks = () if tight else _zones(shape.width, shape.height, shape.inside)
        zones = [(zone, (zone & taken).bit_count() / zone.bit_count()) for zone in masks]

        def cost(spot: Spot) -> float:
            crowding = 0.0
            for zone, fullness in zones:
                if part := zone & spot.mask:
                    crowding += part.bit_count() * fullness
            return (
                crowding / len(spot.word) * CROWDING_COST
                + uses[spot.direction] * DIRECTION_COST
                - (spot.mask & taken).bit_count() * crossing_worth
                + self.rng.random() / 4
            )

        return sorted(spots, key=cost)

    def _repack(self, waiting: list[str]) -> list[str]:
        """Keeps the change unless it leaves more outside than before."""
        board, wanted = self.board, self.rng.choice(waiting)
        chosen = self.rng.sample(list(board.spots), min(len(board.spots), self.rng.randint(1, MOST_LIFTED)))
        lifted = [board.lift(word) for word in chosen]
        moving = [wanted, *chosen]
        outside = [word for word in moving if not self.place(word, tight=True)]
        if sum(map(self._worth, outside)) <= self._worth(wanted):
            return [word for word in waiting if word != wanted] + outside
        for word in moving:
            if word in board.spots:
                board.lift(word)
        for spot in lifted:
            board.put(spot)
        return waiting
