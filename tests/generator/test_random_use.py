"""Random edits, searches, undo and reopening. After every step, grids, clues and keys must agree."""

import contextlib
from random import Random

import pytest
from msgspec.structs import replace

from generator.book import making as book
from generator.book.manuscript import manuscript_of
from generator.kinds.freeform import editing
from generator.kinds.registry import BODIES, faults
from model.edits import puzzles as puzzle_edits
from model.edits import words as entry_edits
from model.errors import Refusal
from model.puzzles.grid import Direction
from model.puzzles.numbering import clues_of
from model.storage.project_file import open_project, save_project
from model.words.answers import answer_of
from model.workers import Workers
from pdf.layout.book import lay_out
from pdf.proof.agreement import disagreements
from pdf.proof.content import check_content
from tests.support import sample_entries, sample_project

SPELLINGS = ["piñata", "sea lion", "yo-yo", "otter", "R2D2", "", "x", "counterrevolutionary"]
SETTINGS = {
    "kind": ["freeform", "freeform", "wordsearch", "british"],
    "mix": ["none", "turn", "section"],
    "sections": ["none", "category", "difficulty"],
    "puzzles": [1, 2, 3],
    "grid_size": [9, 11],
    "words_per_puzzle": [4, 8],
    "keep_accents": [False, True],
}


class User:
    """Each public method is one thing that a user can do to `project`, and returns the result."""

    def __init__(self, seed, path):
        self.rng, self.path = Random(seed), path
        entries = self.rng.sample(sample_entries(), 60)
        self.history = [sample_project(entries, puzzles=2, grid_size=9, words_per_puzzle=6, seed=seed)]

    def _word(self, project):
        index = self.rng.randrange(len(project.puzzles))
        return index, self.rng.choice(project.puzzles[index].body.placements)

    def _placed_row(self, project):
        entry = self._word(project)[1].entry
        return project.entries_by_id.get(entry) or self.rng.choice(project.entries)

    def generate(self, project):
        return book.generate(project, Workers(0)).project

    def change_settings(self, project):
        chosen = {name: self.rng.choice(SETTINGS[name]) for name in self.rng.sample(list(SETTINGS), 3)}
        return replace(project, settings=replace(project.settings, **chosen))

    def remake(self, project):
        return book.remake(project, [self._word(project)[0]], Workers(0)).project

    def repair(self, project):
        repaired = book.repair(project, Workers(0)).project
        assert not any(map(repaired.outdated, repaired.puzzles))
        return repaired

    def retype(self, project):
        word = self.rng.choice([*SPELLINGS, self._placed_row(project).word])
        texts = self.rng.choice([{"word": word}, {"clue": ""}, {"category": "Odd"}])
        return entry_edits.with_changed(project, [entry_edits.typed_into(self._placed_row(project), texts)])

    def delete_row(self, project):
        return entry_edits.without_entries(project, [self._placed_row(project).id])

    def import_again(self, project):
        return entry_edits.with_list_replaced(project, self.rng.sample(project.entries, len(project.entries) - 1))

    def reword_clue(self, project):
        index, word = self._word(project)
        clue = f"Clue {self.rng.random()}"
        edited = puzzle_edits.with_clue(project, index, word, clue)
        assert clue in [printed.entry.clue for printed in clues_of(edited, edited.puzzles[index])]
        return edited

    def arrange(self, project):
        index, _ = self._word(project)
        return puzzle_edits.with_puzzles_moved(puzzle_edits.with_locks(project, [index], index > 0), [index], 0)

    def edit_by_hand(self, project):
        index, word = self._word(project)
        if project.puzzles[index].kind != "freeform":
            return project
        old = self.rng.choice([word, None])
        if fits := editing.fitting_words(project, index, instead_of=old)[: self.rng.randrange(3)]:
            puzzle = editing.with_word(project, index, fits[-1].placement, old)
        else:
            puzzle = editing.without_word(project, index, word, with_dependants=True)
        return puzzle_edits.with_puzzle(project, index, puzzle)

    def undo(self, project):
        return self.rng.choice(self.history[1:][-3:])

    def reopen(self, project):
        save_project(project, self.path)
        assert open_project(self.path, BODIES) == project
        return open_project(self.path, BODIES)


def answers_by_number(puzzle):
    """As a solver reads them off the key."""
    letters, answers, number = puzzle.body.letters(), {}, 0
    for row, column in sorted(letters):
        starts = {}
        for way in (Direction.ACROSS, Direction.DOWN):
            down, across = way.step
            run = "".join(letters.get((row + down * i, column + across * i), " ") for i in range(46)).split()[0]
            if len(run) > 1 and (row - down, column - across) not in letters:
                starts[way] = run
        number += bool(starts)
        answers |= {(number, way): run for way, run in starts.items()}
    return answers


def check(project):
    assert [faults(puzzle) for puzzle in project.puzzles] == [[]] * len(project.puzzles)
    outdated = {index for index, puzzle in enumerate(project.puzzles) if project.outdated(puzzle)}
    if outdated:
        assert any(finding.severity == "fault" for finding in check_content(manuscript_of(project)))
        return
    for puzzle in filter(lambda puzzle: puzzle.body.needs_clues, project.puzzles):
        clued = {(c.number, c.placement.direction): c.entry.word for c in clues_of(project, puzzle) if c.text}
        keep = project.spelling
        assert {slot: answer_of(word, keep) for slot, word in clued.items()} == answers_by_number(puzzle)
    assert list(disagreements(manuscript_of(project), lay_out(manuscript_of(project)))) == []


@pytest.mark.parametrize("seed", range(5))
def test_grids_clues_and_keys_agree_after_every_step(seed, tmp_path, monkeypatch):
    user = User(seed, tmp_path / "book.gridpress")
    monkeypatch.setattr(book.secrets, "token_hex", lambda size: user.rng.randbytes(size).hex())
    steps = [name for name in vars(User) if not name.startswith("_")]
    user.history.append(user.generate(user.history[0]))
    for step in user.rng.choices([*steps, "repair", "repair"], k=35):
        with contextlib.suppress(Refusal):
            user.history.append(getattr(user, step)(user.history[-1]))
        check(user.history[-1])
    assert len(user.history) > 25
