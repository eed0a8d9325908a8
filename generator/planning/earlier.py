"""Turns what a book remembers of its earlier volumes into what a maker has to keep clear of."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from generator.planning.batch import Batch, Word
from generator.planning.needs import Needs
from model.clue_change import own_wordings
from model.earlier import answer_uses, clue_mark
from model.project import Project
from model.words import bank

MEMORABLE = 9  # letters; a solver would notice an answer this long in a second volume


class EarlierVolumes:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._uses = answer_uses(project.earlier)
        self.puzzles = {mark for volume in project.earlier for mark in volume.puzzles}

    def kept_clear_in(self, batch: Batch, needs: Needs) -> Batch:
        if not self._project.earlier:
            return batch
        return replace(
            batch,
            uses=self.starting_uses(batch.words, needs),
            printed=self.bank_clues if needs.list_optional and needs.words and batch.settings.uses_bank else (),
            used_themes=frozenset(name for volume in self._project.earlier for name in volume.themes),
        )

    def starting_uses(self, words: Sequence[Word], needs: Needs) -> dict[str, int]:
        """The uses with which a batch of these words starts.

        Those of its words that have had their turn count as used once, and so do long answers from elsewhere. A short
        one from the bank is listed with no use: it is less welcome, but a grid cannot do without it.
        """
        uses = {answer: int(len(answer) >= MEMORABLE) for answer in self._uses}
        can_do_without = needs.list_optional or needs.sentences
        whole_rounds = 0 if can_do_without else min((self._uses[word.answer] for word in words), default=0)
        for word in words:
            if word.answer in uses:
                uses[word.answer] = int(self._uses[word.answer] > whole_rounds and not word.must_use)
        return uses if can_do_without else {word.answer: 1 for word in words if uses.get(word.answer)}

    @cached_property
    def bank_clues(self) -> tuple[tuple[str, str], ...]:
        """The answers and clues of the bank that they printed, as they are or in the user's wording."""
        wordings, printed = own_wordings(self._project.clue_changes), []
        for answer in self._uses:
            marks = {mark for volume in self._project.earlier for mark in volume.answers.get(answer, "").split()}
            for clue in word.clues if (word := bank.look_up(answer)) else ():
                if not marks.isdisjoint(map(clue_mark, {clue, wordings.get((answer, clue), clue)})):
                    printed.append((answer, clue))
        return tuple(printed)
