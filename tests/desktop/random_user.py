"""A user who does anything at all to a book, through the core that every front end stands on."""

import json
from random import Random

from msgspec.structs import replace

from desktop.core import parts, themes
from desktop.core.clue_sheets import returned_sheet, send_clues
from desktop.core.clue_table import clue_rows
from desktop.core.export import exports
from desktop.core.export.book_export import finish_book
from desktop.core.making import make_puzzles, page_count_text
from desktop.core.opening import add_puzzle_file
from desktop.core.presets import PRESETS, with_preset
from desktop.core.settings import with_setting
from desktop.core.volumes import next_volume
from generator.book import making
from generator.book.bans import ban, is_from_bank
from generator.book.following import planned_changes
from generator.book.forecast import forecast
from generator.book.language import with_language_found
from generator.kinds.construct import editing
from generator.kinds.construct.completion import to_the_end
from generator.kinds.construct.filling import PATIENCE, fill_rest
from generator.kinds.construct.supply import Supply
from generator.kinds.construct.verdict import Verdict
from generator.kinds.registry import BODIES, KINDS, faults
from generator.kinds.settings import puzzle_fields
from model.clues.rows import with_read
from model.edits import puzzles as puzzle_edits
from model.edits import words as entry_edits
from model.edits.clues import other_clues, with_clues
from model.errors import Refusal
from model.library import themes_in
from model.project import Project
from model.puzzles.grid import Direction
from model.puzzles.unfinished import is_constructible, unfinished_note
from model.settings.book import BookSettings
from model.settings.fields import fields_of
from model.settings.puzzles import PuzzleSettings
from model.storage.project_file import decode_project, encode_project
from model.theme import Theme
from model.workers import Workers
from tests.puzzle_files import FEATURES

MOST_PUZZLES = 6  # a longer book would only be slower
LANGUAGES = ["auto", "en-US", "en-GB", "es", "de", "fr", "it", "pt", "nl", "pl"]
WORDS = ["piñata", "sea lion", "ijsbeer", "Straße", "R2D2", "", "x", "ёжик", "A stitch in time saves nine."]
CLUES = ["", "=1+1", "3-4", 'Say "when", <b>now</b> & then', "¿Qué?", "A long and winding clue, " * 8]
PUZZLE_SETTINGS = {
    "kind": [*KINDS, "sudoku,scramble", "wordsearch,freeform"],
    "puzzles": [1, 2],
    "per_theme": [0, 1],
    "grid_size": ["standard", "auto", 7, 9, 9, 11],
    "grid_height": ["square", 9],
    "words_per_puzzle": ["standard", 4, 8],
    "language": LANGUAGES,
    "answer_language": ["auto", "auto", "es", "nl"],
    "hidden_message": ["", "Well done!", "¡Año 2!"],
}
BOOK_SETTINGS = {"trim_size": ["5x8", "6x9", "8.25x6", "8.5x11"], "given_letters": [0, 3], "clue_size": ["auto", 14]}


def values_for(field, own):
    return own.get(field.name) or ([True, False] if field.is_switch else field.choices)


class User:
    """Each public method is one thing that can be done to `project`, and returns the result."""

    def __init__(self, seed, folder):
        self.rng, self.folder = Random(seed), folder
        kinds = list(KINDS)
        first = 2 * seed  # the first few seeds meet every kind, and later ones pair them in other ways
        kind = ",".join(kinds[turn % len(kinds)] for turn in (first, first + 1 + first // len(kinds)))
        size = 11 if "codeword" in kind else 9
        settings = PuzzleSettings(kind=kind, puzzles=2, grid_size=size, effort="quick", seed=seed)
        needs_bank = any(KINDS[name].needs(settings, BookSettings()).fixed_pattern for name in settings.kinds)
        language = "en" if needs_bank else self.rng.choice(["en", "es", "de", "nl"])
        chosen = self.rng.sample(themes_in(language), 2)
        self.start = self.made_for = themes.with_library_themes(Project(settings=settings), chosen)

    def _one_of(self, things):
        if not (things := list(things)):
            raise Refusal("There is nothing to do that to.")
        return self.rng.choice(things)

    def _index(self, project, suits=lambda puzzle: True):
        return self._one_of(index for index, puzzle in enumerate(project.puzzles) if suits(puzzle))

    def _row(self, project):
        placed = [project.entries_by_id.get(word.entry) for word in project.used_words()]
        return self._one_of([entry for entry in placed if entry] or project.entries)

    def _carry_out(self, project, plan):
        is_slow = any(slot.kind == "american" and slot.section.settings.grid_size == "standard" for slot in plan.slots)
        if is_slow or len(plan.places) > MOST_PUZZLES:
            raise Refusal("That would take too long.")
        self.made_for = making.carry_out(project, plan, Workers(0)).project
        return self.made_for

    def make(self, project):
        project = with_language_found(project)
        return self._carry_out(project, making.planned_places(project))

    def make_part(self, project):
        part = self.rng.choice(project.parts)
        if parts.puzzles_asked(project, part) > 2 or "american" in project.settings_of(part).kind:
            return project
        return make_puzzles(project, Workers(0), parts=[part.id]).project

    def follow_settings(self, project):
        project = with_language_found(project)
        return self._carry_out(project, planned_changes(self.made_for, project))

    def remake(self, project):
        return making.remake(project, [self._index(project)], Workers(0)).project

    def repair(self, project):
        repaired = making.repair(project, Workers(0)).project
        assert not any(map(repaired.outdated, repaired.puzzles))
        return repaired

    def change_setting(self, project):
        fields = [each for each in puzzle_fields().values() if values_for(each, PUZZLE_SETTINGS)]
        for field in self.rng.sample([field for field in fields if field.name != "effort"], 3):
            value = self.rng.choice(values_for(field, PUZZLE_SETTINGS))
            project = with_setting(project, "settings", field, value, self.rng.choice(project.parts).id)
        return project

    def change_language(self, project):
        return with_setting(project, "settings", puzzle_fields()["language"], self.rng.choice(LANGUAGES))

    def change_design(self, project):
        fields = [field for field in fields_of(BookSettings).values() if values_for(field, BOOK_SETTINGS)]
        for field in self.rng.sample(fields, 4):
            project = with_setting(project, "book", field, self.rng.choice(values_for(field, BOOK_SETTINGS)))
        return project

    def choose_preset(self, project):
        project = with_preset(project, self.rng.choice(PRESETS))
        short = [replace(part, settings=part.settings | {"puzzles": 1}) for part in project.parts]
        return replace(project, parts=tuple(short), settings=replace(project.settings, effort="quick"))

    def add_part(self, project):
        project = parts.with_part_added(project)
        return parts.with_settings(project, project.parts[-1].id, {"kind": self._one_of(KINDS), "puzzles": 1})

    def change_part(self, project):
        part = self.rng.choice(project.parts)
        categories = self.rng.choice([(), *((name,) for name in themes.theme_counts(project))])
        project = parts.with_part(project, replace(part, title=self.rng.choice(["", "Mine"]), categories=categories))
        return parts.with_part_moved(project, part.id, 0)

    def remove_part(self, project):
        return parts.without_part(project, self.rng.choice(project.parts).id) if project.parts[1:] else project

    def change_theme(self, project):
        name = self._one_of(themes.theme_counts(project))
        project = themes.with_theme(project, Theme(name, self.rng.choice(CLUES), self.rng.choice(["", "🐸"])))
        project = themes.with_theme_renamed(project, name, self._one_of([*themes.theme_counts(project), "Odd"]))
        return themes.with_puzzle_for_each_theme(project) if project.settings.per_theme else project

    def retype(self, project):
        texts = [{"word": self.rng.choice(WORDS)}, {"word": self._row(project).word}, {"clue": ""}, {"category": "X"}]
        return entry_edits.with_changed(project, [entry_edits.typed_into(self._row(project), self.rng.choice(texts))])

    def delete_row(self, project):
        return entry_edits.without_entries(project, [self._row(project).id])

    def import_again(self, project):
        return entry_edits.with_list_replaced(project, self.rng.sample(project.entries, len(project.entries))[2:])

    def arrange(self, project):
        index = self._index(project)
        if self.rng.random() < 0.2:
            return puzzle_edits.without_puzzles(project, [index])
        return puzzle_edits.with_puzzles_moved(puzzle_edits.with_locks(project, [index], index > 0), [index], 0)

    def open_puzzle_file(self, project):
        (path := self.folder / "guest.ipuz").write_text(json.dumps(self._one_of(FEATURES.values())))
        return add_puzzle_file(project, path)

    def ban_word(self, project):
        puzzle = project.puzzles[index := self._index(project, lambda puzzle: KINDS[puzzle.kind].refill)]
        return ban(project, index, self._one_of(w.answer for w in puzzle.body.words if is_from_bank(puzzle, w))).project

    def build_grid(self, project):
        grid = editing.empty_grid(5, self.rng.choice([5, 7]), lattice=True)
        word = self._one_of(entry.word for entry in project.entries if len(entry.word) == 5)
        grid = editing.with_theme_word(grid, (0, 0), Direction.ACROSS, word, project.spelling)
        return self._filled(editing.with_new_puzzle(project, "british", grid), len(project.puzzles))

    def edit_grid(self, project):
        grid = project.puzzles[index := self._index(project, is_constructible)].body
        cell = self._one_of(grid.letters())
        edits = [
            lambda: editing.with_blocks(grid, [cell], blocked=True),
            lambda: editing.with_letters(grid, {cell: "E"}),
            lambda: editing.cleared(grid, [cell]),
            lambda: editing.with_marks_toggled(grid, self.rng.choice(["circled", "shaded"]), [cell]),
            lambda: editing.with_symmetry(grid, self.rng.choice(["mirror", "none"])),
        ]
        return editing.with_grid(project, index, self.rng.choice(edits)())

    def fill_grid(self, project):
        return self._filled(project, self._index(project, lambda puzzle: puzzle.source == "built"))

    def _filled(self, project, index):
        puzzle = project.puzzles[index]
        result = to_the_end(fill_rest(Supply(project, puzzle, clued_only=True), puzzle.body, "1", PATIENCE["quick"]))
        return project if isinstance(result, Verdict) else editing.with_grid(project, index, result)

    def reword_clue(self, project):
        row = self._one_of(before := clue_rows(project))
        clue = self.rng.choice([*CLUES, *other_clues(project, row, ())[:2]])
        edited = with_read(with_clues(project, {row.spot: clue}), [row], True)
        after = {each.spot: each.clue for each in clue_rows(edited)}
        assert all(after[each.spot] == each.clue for each in before if each.spot != row.spot)
        return edited

    def proofread(self, project):
        count, _ = send_clues(project, path := self.folder / "clues.csv")
        reading = returned_sheet(project, path).reading
        assert (reading.changes, reading.problems, reading.matched) == ((), (), count)
        return project

    def start_next_volume(self, project):
        volume = next_volume([project]).project
        return self.make(replace(volume, settings=replace(volume.settings, seed=1)))

    def export(self, project):
        forecast(project), page_count_text(project)
        book = finish_book(project, not project.book.worksheet, Workers(0))
        for fault in book.proof.faults:
            check_is_plain(fault.message)
        assert book.proof.faults or book.proof.interior
        return book.project

    def export_puzzle(self, project):
        assert exports.render(project, [self._index(project)], ["text", "html", "svg", "ipuz", "puz"]).files
        return project


STEPS = [name for name in vars(User) if not name.startswith("_")]


def check_is_plain(message):
    assert message.rstrip("”)").endswith((".", "?")) and "Error" not in message, message


def check(project):
    """What holds after every step."""
    for index, puzzle in enumerate(project.puzzles):
        assert unfinished_note(project, index) or not faults(puzzle), faults(puzzle)
    assert decode_project(encode_project(project), BODIES) == project
