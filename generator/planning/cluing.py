"""Chooses among the clues of a puzzle's answers, where the list gives an answer more than one."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from model.entry import Entry
from model.words.giveaways import AnswerFinder, clue_key


def chosen_rows(
    rows: Mapping[str, Sequence[Entry]], language: str, uses: Callable[[Entry], int] = lambda row: 0
) -> dict[str, Entry]:
    """For each answer of one puzzle, the least used of its rows that spoil no other answer.

    `uses` never leads to a shared clue that the choice without it lacks, so a maker can rule out a second solution.
    """
    chosen = {answer: rows[answer][0] for answer in sorted(rows)}
    choices = [answer for answer in chosen if len(rows[answer]) > 1]
    if not choices:
        return chosen
    finder = AnswerFinder(rows, language)
    holders = Counter(clue_key(row.clue) for row in chosen.values())

    @cache
    def printed(answer: str, clue: str) -> int:
        return len(finder.printed_in(clue) - {answer})

    def harm(answer: str, row: Entry) -> tuple[bool, int]:
        key = clue_key(row.clue)
        return bool(key and holders[key]), printed(answer, row.clue)

    for is_rotating in (False, True):
        for answer in choices:
            holders[clue_key(chosen[answer].clue)] -= 1
            candidates = [row for row in rows[answer] if not is_rotating or not harm(answer, row)[0]]
            ranked = ((harm(answer, row), uses(row) * is_rotating, n) for n, row in enumerate(candidates))
            if candidates:
                chosen[answer] = candidates[min(ranked)[-1]]
            holders[clue_key(chosen[answer].clue)] += 1
    return chosen
