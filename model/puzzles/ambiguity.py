"""Finds a second solution of a crossword, in which answers that share a clue have traded places."""

from collections.abc import Mapping, Sequence

from model.puzzles.grid import Cell, Placement
from model.words.giveaways import clue_key

Options = dict[int, frozenset[str]]  # by the index of a placement: the answers that may yet go there


def interchangeable(placements: Sequence[Placement], clues: Mapping[str, str]) -> list[str]:
    """The answers that move in one second solution; empty if there is none. `clues` goes by answer."""
    groups: dict[tuple[str, int], list[int]] = {}
    for index, word in enumerate(placements):
        if key := clue_key(clues.get(word.answer, "")):
            groups.setdefault((key, len(word.answer)), []).append(index)
    rivals = [group for group in groups.values() if len(group) > 1]
    return _Solver(placements, rivals).moved_answers() if rivals else []


class _Solver:
    """Solves the grid as someone would who knew every answer, but not which of a clue's answers goes where."""

    def __init__(self, placements: Sequence[Placement], groups: Sequence[Sequence[int]]) -> None:
        self._answers = [word.answer for word in placements]
        self._group_of = {index: group for group in groups for index in group}
        # For each word: the place of a letter in it, the word that crosses there, and the letter's place in that one.
        self._crossings: list[list[tuple[int, int, int]]] = [[] for _ in placements]
        first_at: dict[Cell, tuple[int, int]] = {}
        for index, word in enumerate(placements):
            for place, cell in enumerate(word.cells):
                other, other_place = first_at.setdefault(cell, (index, place))
                if other != index:
                    self._crossings[index].append((place, other, other_place))
                    self._crossings[other].append((other_place, index, place))

    def moved_answers(self) -> list[str]:
        answers = self._answers
        options = {i: frozenset(answers[j] for j in self._group_of.get(i, [i])) for i in range(len(answers))}
        self._narrow(options, set(options))
        for index, answer in enumerate(answers):
            if len(options[index]) > 1:
                if other := self._solution(options | {index: options[index] - {answer}}, index):
                    return sorted(answer for i, answer in enumerate(answers) if answer not in other[i])
                options[index] = frozenset([answer])
                self._narrow(options, {index})
        return []

    def _solution(self, options: Options, changed: int) -> Options | None:
        if not self._narrow(options, {changed}):
            return None
        undecided = [index for index, answers in options.items() if len(answers) > 1]
        if not undecided:
            return options
        index = min(undecided, key=lambda index: len(options[index]))
        own_first = sorted(options[index], key=lambda answer: (answer != self._answers[index], answer))
        solutions = (self._solution(options | {index: frozenset([answer])}, index) for answer in own_first)
        return next(filter(None, solutions), None)

    def _narrow(self, options: Options, changed: set[int]) -> bool:
        """Strike out what the changed words rule out, and so on. False if that leaves a word with no answer."""
        while changed:
            index = changed.pop()
            own = options[index]
            narrowed = []
            for place, other, other_place in self._crossings[index]:
                letters = {answer[place] for answer in own}
                narrowed.append((other, {answer for answer in options[other] if answer[other_place] in letters}))
            if len(own) == 1:
                narrowed += [(i, set(options[i] - own)) for i in self._group_of.get(index, ()) if i != index]
            for other, answers in narrowed:
                if not options[other] <= answers:
                    options[other] &= answers
                    changed.add(other)
                if not options[other]:
                    return False
        return True
