"""The order of the pages, for any run of long and short puzzles."""

from random import Random

import pytest

from model.settings.book import BookSettings
from pdf.layout.binding import PageCounts, running_order


def random_order(seed, at_end):
    rng = Random(seed)
    groups = rng.choices([1, 2, 4], [rng.random(), rng.random(), 0.05], k=rng.randint(1, 14))
    facing = {group for group in range(len(groups)) if rng.random() < 0.7}
    counts = PageCounts(
        groups,
        dividers=frozenset(group for group in range(len(groups)) if rng.random() < 0.15),
        can_face=facing.__contains__,
        keys=2,
        contents=rng.randint(0, 2),
        instructions=rng.randint(1, 3),
        front=rng.randint(0, 2),
    )
    book = BookSettings(solutions_at_end=at_end, title_pages=rng.random() < 0.8)
    return counts, list(enumerate(running_order(book, counts), 1))


@pytest.mark.parametrize("at_end", [False, True])
def test_clues_face_their_grid_and_no_notes_or_blank_page_comes_between_puzzles(at_end):
    for seed in range(400):
        counts, order = random_order(seed, at_end)
        pages = [
            [n for n, slot in order if (slot.role, slot.index) == ("puzzle", g)] for g in range(len(counts.groups))
        ]
        for own, fewest in zip(pages, counts.groups, strict=True):
            assert len(own) in (fewest, 2) and own == list(range(own[0], own[0] + len(own)))
            assert len(own) == 1 or own[0] % 2 == 0
        assert pages == sorted(pages)
        assert not {"notes", "blank"} & {slot.role for _, slot in order[pages[0][0] :]}
        solutions = {slot.index: number for number, slot in order if slot.role == "solution"}
        assert list(solutions) == ([] if at_end else list(range(len(pages))))
        assert all(number // 2 > pages[group][-1] // 2 for group, number in solutions.items())


def roles(groups, at_end=True, **counts):
    order = running_order(BookSettings(solutions_at_end=at_end), PageCounts(groups, **counts))
    return " ".join(f"{slot.role}{slot.index}" for slot in order[3:])


def test_the_solutions_of_two_page_puzzles_come_in_pairs():
    assert (
        roles([2, 2, 2], at_end=False)
        == "puzzle0 puzzle0 puzzle1 puzzle1 solution0 solution1 puzzle2 puzzle2 solution2"
    )


def test_a_short_puzzle_between_long_ones_takes_two_pages_or_else_a_picture_follows_it():
    assert roles([2, 1, 2], can_face=lambda group: True).startswith("puzzle0 puzzle0 puzzle1 puzzle1 puzzle2 puzzle2")
    assert roles([2, 1, 2]).startswith("puzzle0 puzzle0 puzzle1 picture2 puzzle2 puzzle2")
