"""The import view: the rows as they will be read, under the guesses that led to them."""

import contextlib
from collections import Counter
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QSizePolicy, QTableView, QWidget

from desktop.core.bulk_edits import Trial, try_reading
from desktop.window.state.background import Latest
from desktop.window.widgets.basics import Banner, button, column, frame, label, row, tooltip
from desktop.window.widgets.choices import choice_box, offer
from desktop.window.words.import_preview import CARD_WIDTH, WIDTHS, PreviewModel, RolePicker
from desktop.window.words.table import dress
from generator.book.outline import word_rules
from model.entry import Entry
from model.errors import Refusal
from model.importers.wordlist.choices import Choices, Reading
from model.importers.wordlist.sources import ENCODINGS
from model.phrasing import counted
from model.project import Project
from model.words.screening import BRIEFS

SEPARATOR_NAMES = {
    "comma": "Comma  ,",
    "semicolon": "Semicolon  ;",
    "tab": "Tab",
    "bar": "Bar  |",
    "colon": "Colon  :",
    "dash": "Dash  –",
    "hyphen": "Hyphen  -",
    "equals": "Equals or arrow  =",
    "slash": "Slash  /",
    "stop": "Full stop  .",
    "question": "Question mark  ?",
    "brackets": "Brackets  ( )",
    "spaces": "Several spaces",
    "space": "First space",
    "lines": "A new line",
    "none": "None: words only",
}
CAPTIONS = {
    "sheet": "Sheet",
    "separator": "Between word and clue",
    "encoding": "Encoding",
    "header": "First row",
    "section_lines": "A line with no clue",
}
QUICK_BYTES = 60_000  # a list this small is read sooner than a second process could start
MOST_NOTES = 3


class ImportDialog(QDialog):
    def __init__(self, parent: QWidget, origin: Path | str, project: Project) -> None:
        super().__init__(parent)
        self._origin, self._rules = origin, word_rules(project)
        self._choices, self._trial, self._refusal = Choices(), Trial(None), ""
        self._reader = Latest(self, self._show, self._give_up)
        self.replacing = False
        self.boxes = {name: self._box(name) for name in CAPTIONS}
        self._cards = {n: frame(column(label(CAPTIONS[n], "small"), box, spacing=4)) for n, box in self.boxes.items()}
        self.roles, self.banner = RolePicker(), Banner()
        self.roles.picked.connect(lambda roles: self._choose(columns=tuple(roles)))
        self.preview, self.table = PreviewModel(project.settings.keep_accents), QTableView()
        self.table.setModel(self.preview)
        self.table.setTabKeyNavigation(False)
        dress(self.table, "The rows as they will be read", WIDTHS)
        self.tally, self.reasons, self.notes = (
            label(role="strong"),
            label(role="muted", wrap=True),
            label(role="small", wrap=True),
        )
        self.only_unusable = QCheckBox("Show only these")
        self.only_unusable.toggled.connect(self._fill_preview)
        self.add = button("Add to my list" if project.entries else "Use these words", self.accept, "primary")
        self.replace = button("Replace my list", self._replace)
        self._lay_out(bool(project.entries))

    def _box(self, name: str) -> QComboBox:
        box = choice_box(CAPTIONS[name], 13)
        box.setFixedWidth(CARD_WIDTH)
        fresh = {} if name == "section_lines" else {"columns": None}  # the old roles were for other columns
        box.activated.connect(lambda: self._choose(**{name: box.currentData()}, **fresh))
        return box

    def _lay_out(self, has_words: bool) -> None:
        name = self._origin.name if isinstance(self._origin, Path) else "Pasted words"
        self.setWindowTitle("Import words")
        lead = label("This is how your list will be read. If anything looks wrong, change it here.", "muted")
        heading = column(label(name, "title", wrap=True), lead, spacing=2)
        guesses = frame(
            column(row(*self._cards.values(), None, spacing=12), self.roles, margins=(14, 12, 14, 2)), "card"
        )
        tally = row(self.tally, self.reasons, self.only_unusable, spacing=12)
        tally.setStretchFactor(self.reasons, 1)
        buttons = row(None, button("Cancel", self.reject), self.replace, self.add)
        self.setLayout(
            column(heading, guesses, self.banner, self.table, tally, self.notes, buttons, spacing=10, margins=20)
        )
        guesses.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.replace.setVisible(has_words)
        self.add.setDefault(True)
        self.resize(1000, 640)

    def ask(self) -> tuple[Entry, ...]:
        """The entries that the user accepted, if any. Refuses a file that is no word list."""
        self._show(self._trial)
        self._choose()
        self.add.setFocus()
        accepted = not self._refusal and self.exec()
        self._reader.cancel()
        if self._refusal:
            raise Refusal(self._refusal)
        return self._trial.reading.entries if accepted and self._trial.reading else ()

    def _choose(self, **changes: Any) -> None:
        self._choices = replace(self._choices, **changes)
        task = (self._origin, self._choices, self._rules)
        if _size_of(self._origin) > QUICK_BYTES:
            self.tally.setText("Reading…")
            self._allow_taking(False)
            self._reader.request(try_reading, task)
        else:
            try:
                self._show(try_reading(task))
            except Refusal as refusal:
                self._give_up(str(refusal))

    def _give_up(self, refusal: str) -> None:
        self._refusal = refusal
        self.reject()

    def _replace(self) -> None:
        self.replacing = True
        self.accept()

    def _allow_taking(self, allowed: bool) -> None:
        self.add.setEnabled(allowed)
        self.replace.setEnabled(allowed)

    def _show(self, trial: Trial) -> None:
        self._trial, reading = trial, trial.reading
        self._show_choices(reading.used if reading else self._choices)
        self._allow_taking(bool(reading))
        self._show_tally(reading)
        self._fill_preview()
        if reading:
            self.roles.show_columns(reading.samples, reading.used.columns or ())
        if trial.refusal:
            self.banner.say(trial.refusal, "fault")
        elif reading and reading.doubt:
            self.banner.say(f"Please check the choices above: {reading.doubt.cause}.", "warning")
        elif reading and self._rules.needs_clues and not any(entry.clue for entry in reading.entries):
            self.banner.say(
                "These words have no clues. Gridpress can suggest some next, or you can make word searches."
            )
        else:
            self.banner.say("")

    def _show_choices(self, used: Choices) -> None:
        sheets = self._trial.sheets
        separators = SEPARATOR_NAMES | (
            {used.separator: used.separator} if used.separator and len(used.separator) == 1 else {}
        )
        options: dict[str, dict[Any, str]] = {
            "sheet": {None: "All with words"} | {name: name for name in sheets},
            "separator": ({} if used.separator else {None: "Automatic"}) | separators,
            "encoding": ({} if used.encoding else {None: "Automatic"}) | ENCODINGS,
            "header": {False: "Is a word", True: "Names the columns"},
            "section_lines": {None: "Automatic", True: "Names a category", False: "Is a word"},
        }
        for name, box in self.boxes.items():
            offer(box, [(text, value) for value, text in options[name].items()], getattr(used, name))
        self._cards["sheet"].setVisible(len(sheets) > 1)
        self._cards["separator"].setVisible(not sheets or bool(used.separator))
        self._cards["encoding"].setVisible(not sheets and isinstance(self._origin, Path))

    def _show_tally(self, reading: Reading | None) -> None:
        problems, notes = self._trial.problems, reading.notes if reading else ()
        total = len(reading.entries) if reading else 0
        self.tally.setText(f"{total - len(problems):,} of {counted(total, 'row')} usable" if reading else "")
        counts = Counter(problem.kind for problem in problems.values()).most_common()
        reasons = "; ".join(f"{BRIEFS[kind].lower()} ({count:,})" for kind, count in counts)
        self.reasons.setText(reasons and f"To put right after importing: {reasons}.")
        self.only_unusable.setVisible(bool(problems))
        self.notes.setText(" ".join(notes[:MOST_NOTES]) + " …" * (len(notes) > MOST_NOTES))
        self.notes.setToolTip(tooltip("\n".join(notes[:30])))
        self.notes.setVisible(bool(notes))

    def _fill_preview(self) -> None:
        entries, problems = self._trial.reading.entries if self._trial.reading else (), self._trial.problems
        if problems and self.only_unusable.isChecked():
            entries = tuple(entry for entry in entries if entry.id in problems)
        self.preview.show(entries, problems)
        used = (any(entry.category for entry in entries), any(entry.difficulty for entry in entries), bool(problems))
        for place, shown in enumerate(used, len(WIDTHS) - len(used)):  # the clues can use the room
            self.table.setColumnHidden(place, not shown)


def _size_of(origin: Path | str) -> int:
    with contextlib.suppress(OSError):  # the reader says what is wrong
        return origin.stat().st_size if isinstance(origin, Path) else len(origin)
    return 0
