"""The import view: the rows as they will be read, under the guesses that led to them."""

import contextlib
from collections import Counter
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QHeaderView, QSizePolicy, QTableView, QWidget

from desktop.core.import_preview import ImportPreview, Origin, preview_import
from desktop.core.opening import list_needs
from desktop.window.state.background import BackgroundTask
from desktop.window.widgets.basics import Banner, button, column, frame, label, row, scrolling
from desktop.window.widgets.choices import choice_box, offer
from desktop.window.words.import_options import OptionPicker
from desktop.window.words.import_preview import CARD_WIDTH, WIDTHS, PreviewModel, RolePicker
from desktop.window.words.table import dress
from generator.book.language import list_decides_language, with_language_found
from generator.book.outline import word_rules
from model.errors import Refusal
from model.importers.wordlist.choices import SHAPES, Choices, Option, Reading, Role
from model.importers.wordlist.sources import ENCODINGS
from model.project import Project
from model.text.phrasing import counted, listed
from model.words.language_detection import Found, detect, sample_of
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
    "every-space": "Every space",
    "mixed": "Various marks",
    "lines": "A new line",
    "none": "None: words only",
}
CAPTIONS = {
    "sheet": "Sheet",
    "shape": "Arranged as",
    "separator": "Between the cells",
    "encoding": "Encoding",
    "header": "First row",
    "section_lines": "A line with no clue",
}
QUICK_BYTES = 60_000  # a list this small is read sooner than a second process could start
QUICK_FILES = 3
TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".json", ".jsonl")  # other files unpack to any size
SHAPE_WIDTH = 240
NOTE_LINES = 3  # shown without scrolling


class ImportDialog(QDialog):
    def __init__(self, parent: QWidget, origin: Origin, project: Project) -> None:
        super().__init__(parent)
        self._origin, self._needs, self._rules = origin, list_needs(project), word_rules(project)
        self._choices, self._previewed, self._refusal = Choices(), ImportPreview(None), ""
        self._options: tuple[Option, ...] = ()  # kept once one is picked, so that another can be
        self._reader = BackgroundTask(self, self._show, self._give_up)
        self._project, self._detector = project, BackgroundTask(self, self._show_language)
        self.replacing = False
        self.boxes = {name: self._box(name) for name in CAPTIONS}
        self._cards = {n: frame(column(label(CAPTIONS[n], "small"), box, spacing=4)) for n, box in self.boxes.items()}
        self.roles, self.options, self.banner = RolePicker(), OptionPicker(), Banner()
        self.options.picked.connect(lambda shape: self._choose(shape=shape, columns=None))
        self.roles.picked.connect(self._choose_roles)
        self.preview, self.table = PreviewModel(project.spelling), QTableView()
        self.table.setModel(self.preview)
        self.table.setTabKeyNavigation(False)
        dress(self.table, "The rows as they will be read", WIDTHS)
        self.tally, self.reasons, self.notes = (
            label(role="strong"),
            label(role="muted", wrap=True),
            label(role="small", wrap=True),
        )
        self._notes_area = scrolling(column(self.notes, None))
        self.only_unusable = QCheckBox("Show only these")
        self.only_unusable.toggled.connect(self._fill_preview)
        self.add = button("Add to my list" if project.entries else "Use these words", self.accept, "primary")
        self.replace = button("Replace my list", self._replace)
        self._lay_out(bool(project.entries))

    def _box(self, name: str) -> QComboBox:
        box = choice_box(CAPTIONS[name], 13)
        box.setFixedWidth(SHAPE_WIDTH if name == "shape" else CARD_WIDTH)
        fresh = {} if name == "section_lines" else {"columns": None}  # the old roles were for other columns
        fresh |= {"shape": None} if name in ("sheet", "separator") else {}
        box.activated.connect(lambda: self._choose(**fresh | {name: box.currentData()}))
        return box

    def _lay_out(self, has_words: bool) -> None:
        name = "Pasted words" if isinstance(self._origin, str) else listed([path.name for path in self._origin], 3)
        self.setWindowTitle("Import words")
        lead = label("This is how your list will be read. If anything looks wrong, change it here.", "muted")
        heading = column(label(name, "title", wrap=True), lead, spacing=2)
        boxes = row(*self._cards.values(), None, spacing=12, margins=(0, 0, 0, 4))
        guesses = frame(column(boxes, self.roles, margins=(14, 12, 14, 8)), "card")
        tally = row(self.tally, self.reasons, self.only_unusable, spacing=12)
        tally.setStretchFactor(self.reasons, 1)
        buttons = row(None, button("Cancel", self.reject), self.replace, self.add)
        parts = (heading, self.options, guesses, self.banner, self.table, tally, self._notes_area, buttons)
        self.setLayout(column(*parts, spacing=10, margins=20))
        guesses.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.replace.setVisible(has_words)
        self.add.setDefault(True)
        self.resize(1040, 680)

    def ask(self) -> Reading | None:
        """The reading that the user accepted, if any. Refuses a file that is no word list."""
        self._show(self._previewed)
        self._choose()
        self.add.setFocus()
        accepted = not self._refusal and self.exec()
        self._reader.cancel()
        self._detector.cancel()
        if self._refusal:
            raise Refusal(self._refusal)
        return self._previewed.reading if accepted else None

    def _choose(self, **changes: Any) -> None:
        self._choices = replace(self._choices, **changes)
        task = (self._origin, self._choices, self._needs, self._rules)
        if not _is_quick(self._origin):
            self.tally.setText("Reading…")
            self._allow_taking(False)
            self._reader.request(preview_import, task)
        else:
            try:
                self._show(preview_import(task))
            except Refusal as refusal:
                self._give_up(str(refusal))

    def _choose_roles(self, roles: tuple[Role, ...]) -> None:
        self._choose(columns=tuple(roles), shape="headings" if self._choices.shape == "headings" else None)

    def _give_up(self, refusal: str) -> None:
        self._refusal = refusal
        self.reject()

    def _replace(self) -> None:
        self.replacing = True
        self.accept()

    def _allow_taking(self, allowed: bool) -> None:
        self.add.setEnabled(allowed)
        self.replace.setEnabled(allowed)

    def _show(self, previewed: ImportPreview) -> None:
        self._previewed, reading = previewed, previewed.reading
        doubt, used = (reading.doubt, reading.used) if reading else (None, self._choices)
        self._show_choices(replace(used, shape=None, columns=None) if doubt and doubt.options else used)
        if not self._choices.shape:
            self._options = doubt.options if doubt else ()
        self.options.show_options(self._options, self._choices.shape)
        if doubt and doubt.options:  # nothing is read until one is picked
            self._previewed = replace(previewed, reading=None, problems={})
        self._allow_taking(bool(self._previewed.reading))
        self._show_tally(self._previewed.reading)
        self._fill_preview()
        if (
            reading
            and list_decides_language(self._project)
            and not all(entry.word.isascii() for entry in reading.entries)
        ):
            self._detector.request(detect, sample_of(reading.entries))
        if reading:
            self.roles.show_columns(reading.samples, reading.used.columns or ())
            self.roles.setVisible(bool(self._previewed.reading and reading.samples) and not reading.origins[1:])
        if previewed.refusal:
            self.banner.say(previewed.refusal, "fault")
        elif doubt:
            advice = "Click the one that matches it" if doubt.options else "Please check the choices above"
            self.banner.say(f"{doubt.cause}. {advice}.", "info" if doubt.options else "warning")
        elif reading and self._rules.needs_clues and not any(entry.clue for entry in reading.entries):
            self.banner.say(
                "These words have no clues. Gridpress can suggest some next, or you can make word searches."
            )
        else:
            self.banner.say("")

    def _show_language(self, found: Found) -> None:
        self.preview.spelling = with_language_found(self._project, found).spelling
        self.table.viewport().update()

    def _show_choices(self, used: Choices) -> None:
        sheets = self._previewed.sheets
        separators = SEPARATOR_NAMES | (
            {used.separator: used.separator} if used.separator and len(used.separator) == 1 else {}
        )
        options: dict[str, dict[Any, str]] = {
            "sheet": {None: "All with words"} | {name: name for name in sheets},
            "shape": ({} if used.shape else {None: "Not chosen yet"}) | SHAPES,
            "separator": ({} if used.separator else {None: "Automatic"}) | separators,
            "encoding": ({} if used.encoding else {None: "Automatic"}) | ENCODINGS,
            "header": {False: "Is a word", True: "Names the columns"},
            "section_lines": {None: "Automatic", True: "Names a category", False: "Is a word"},
        }
        for name, box in self.boxes.items():
            offer(box, [(text, value) for value, text in options[name].items()], getattr(used, name))
        self._cards["sheet"].setVisible(len(sheets) > 1)
        is_unread = not (sheets or self._previewed.reading)
        self._cards["separator"].setVisible(is_unread or bool(used.separator))
        self._cards["encoding"].setVisible(bool(used.encoding) or (is_unread and not isinstance(self._origin, str)))
        for name in ("header", "section_lines"):  # these concern rows that hold one word
            self._cards[name].setVisible(not self._previewed.reading or bool(used.columns))

    def _show_tally(self, reading: Reading | None) -> None:
        problems, notes = self._previewed.problems, reading.notes if reading else ()
        total = len(reading.entries) if reading else 0
        usable = f"{total - len(problems):,} usable of " if problems else ""
        self.tally.setText(f"{usable}{counted(total, 'word')}{_extras(reading)}" if reading else "")
        counts = Counter(problem.kind for problem in problems.values()).most_common()
        reasons = "; ".join(f"{BRIEFS[kind].lower()} ({count:,})" for kind, count in counts)
        self.reasons.setText(reasons and f"To put right after importing: {reasons}.")
        self.only_unusable.setVisible(bool(problems))
        self.notes.setText("\n".join(notes))
        self._notes_area.setFixedHeight(min(len(notes), NOTE_LINES) * self.notes.fontMetrics().lineSpacing() + 6)
        self._notes_area.setVisible(bool(notes))

    def _fill_preview(self) -> None:
        entries, problems = self._previewed.reading.entries if self._previewed.reading else (), self._previewed.problems
        if problems and self.only_unusable.isChecked():
            entries = tuple(entry for entry in entries if entry.id in problems)
        reading = self._previewed.reading or Reading(())
        self.preview.show(entries, problems, reading)
        shown = self.preview.used_columns()
        for place in range(len(WIDTHS)):
            self.table.setColumnHidden(place, place not in shown)
            if WIDTHS[place] == 0:
                self.table.horizontalHeader().setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        self.table.horizontalHeader().setStretchLastSection(not any(WIDTHS[place] == 0 for place in shown))


def _extras(reading: Reading) -> str:
    themes = len({entry.category for entry in reading.entries} - {""})
    return f" in {counted(themes, 'theme')}" if themes else ""


def _is_quick(origin: Origin) -> bool:
    if isinstance(origin, str):
        return len(origin) <= QUICK_BYTES
    with contextlib.suppress(OSError):  # the reader says what is wrong
        are_text = all(path.suffix.lower() in TEXT_SUFFIXES for path in origin)
        return are_text and not origin[QUICK_FILES:] and sum(path.stat().st_size for path in origin) <= QUICK_BYTES
    return True
