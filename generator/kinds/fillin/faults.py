"""The rules of a fill-in, checked afresh. Nothing here is shared with the maker."""

from collections.abc import Collection, Iterator

from generator.kinds.fillin.body import FillIn
from model.puzzles.grid import Cell
from model.puzzles.verifier import newspaper_faults, repeated_answers, separate_pieces

Options = list[frozenset[str]]  # by place: the words that may yet go there


def faults(fill_in: FillIn) -> Iterator[str]:
    if repeated := list(repeated_answers(fill_in)):
        yield from repeated
        return
    yield from separate_pieces(fill_in)
    if fill_in.symmetric:
        yield from newspaper_faults(fill_in, fully_crossed=False)
    solver = _Solver(fill_in)
    if moved := solver.movable_word(fill_in.given):
        yield f"The grid has a second solution, with {moved} in another place."
    for row, column in fill_in.given if not moved else ():
        if not solver.movable_word(set(fill_in.given) - {(row, column)}):
            yield f"The letter in row {row + 1}, column {column + 1} need not be given."


class _Solver:
    def __init__(self, fill_in: FillIn) -> None:
        self._words, self._letters = fill_in.placements, fill_in.letters()
        holders: dict[Cell, list[tuple[int, int]]] = {}
        alike: dict[int, list[int]] = {}
        for place, word in enumerate(self._words):
            alike.setdefault(len(word.answer), []).append(place)
            for offset, cell in enumerate(word.cells):
                holders.setdefault(cell, []).append((place, offset))
        self._holders, self._alike = holders, [alike[len(word.answer)] for word in self._words]
        self._crossings = [
            [(offset, *other) for offset, cell in enumerate(word.cells) for other in holders[cell] if other[0] != place]
            for place, word in enumerate(self._words)
        ]

    def movable_word(self, given: Collection[Cell]) -> str:
        """One that some other solution has elsewhere. Empty if the grid has no other."""
        options = [frozenset(self._words[other].answer for other in alike) for alike in self._alike]
        for cell in given:
            for holder, offset in self._holders[cell]:
                options[holder] = frozenset(word for word in options[holder] if word[offset] == self._letters[cell])
        self._narrow(options, set(range(len(options))))
        while (place := self._narrowest(options)) is not None:
            answer = self._words[place].answer
            if any(self._has_solution(options, place, word) for word in sorted(options[place] - {answer})):
                return answer
            options[place] = frozenset([answer])
            self._narrow(options, {place})
        return ""

    def _has_solution(self, options: Options, place: int, word: str) -> bool:
        options = [*options[:place], frozenset([word]), *options[place + 1 :]]
        if not self._narrow(options, {place}):
            return False
        if (following := self._narrowest(options)) is None:
            return True
        own_first = sorted(options[following], key=lambda each: (each != self._words[following].answer, each))
        return any(self._has_solution(options, following, each) for each in own_first)

    def _narrowest(self, options: Options) -> int | None:
        undecided = (place for place, words in enumerate(options) if len(words) > 1)
        return min(undecided, key=lambda place: (len(options[place]), -len(self._crossings[place])), default=None)

    def _narrow(self, options: Options, changed: set[int]) -> bool:
        """Strikes out what the changed places rule out, and so on. False if some place is left with no word."""
        while changed:
            place = changed.pop()
            words, struck = options[place], []
            for offset, other, other_offset in self._crossings[place]:
                letters = {word[offset] for word in words}
                struck.append((other, frozenset(word for word in options[other] if word[other_offset] not in letters)))
            if len(words) == 1:
                struck += [(other, words) for other in self._alike[place] if other != place]
            for other, gone in struck:
                if gone & options[other]:
                    options[other] -= gone
                    changed.add(other)
                    if not options[other]:
                        return False
        return True
