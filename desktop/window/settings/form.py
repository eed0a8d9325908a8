"""Controls for any of the project's settings, kept in step with the session."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from desktop.core.parts import part_with_id
from desktop.core.relevance import why_idle_in_book, why_idle_in_cover, why_idle_in_part
from desktop.core.setting_words import HELP, automatic_language
from desktop.core.settings import Group, with_setting
from desktop.window.settings.controls import Control, control_for
from desktop.window.state.session import Session
from desktop.window.widgets import dialogs
from desktop.window.widgets.basics import column, frame, label, row, tooltip
from generator.book.following import outgrown, outgrown_note
from generator.book.making import remake
from generator.kinds.settings import puzzle_fields, value_of
from generator.planning.outcome import Outcome
from model.errors import Refusal
from model.project import Project
from model.settings.fields import Field, fields_of
from model.text.phrasing import counted

WHY_IDLE = {"book": why_idle_in_book, "cover": why_idle_in_cover}
SWITCH_INDENT = 26
NARROW = ("volume", "year")  # short numbers, which leave most of their line to the text beside them
REMAKING = "New ones would be smaller, and you can undo that."


class SettingsForm(QWidget):
    """Labels above their controls. A tuple of names shares a line; `explained` names show their help beneath.

    A setting is hidden while it would have no effect; see `desktop.core.relevance`.

    `controls[name]` is each widget, whose object name is the setting's name too.
    """

    def __init__(
        self, session: Session, group: Group, names: Sequence[str | tuple[str, ...]], explained: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self._session, self._group = session, group
        self._controls: dict[str, Control] = {}
        self._cells: dict[str, QWidget] = {}
        self._conditions: dict[str, Callable[[Project], bool]] = {}
        self._showing = False
        self._part_id = 0  # none has it, so the first part is shown
        declared: type[Struct] = type(getattr(session.project, group))
        fields = puzzle_fields() if group == "settings" else fields_of(declared)
        layout = column(spacing=12)
        self.setLayout(layout)
        for line in names:
            cells = row(spacing=10)
            layout.addLayout(cells)
            for name in (line,) if isinstance(line, str) else line:
                cells.addWidget(self._cell(fields[name], name in explained), 1 if name in NARROW else 2)
        self.controls = {name: control.widget for name, control in self._controls.items()}
        session.changed.connect(self._follow_change)
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _follow_change(self) -> None:
        """Skipped while out of sight, since a window has a dozen forms and each edit would wait for them all."""
        if self.isVisible():
            self._show()

    def show_when(self, name: str, applies: Callable[[Project], bool]) -> None:
        """Hide a setting at other times too."""
        self._conditions[name] = applies
        self._show()

    def show_part(self, part_id: int) -> None:
        """From now on, show and change the puzzle settings of this part."""
        if part_id != self._part_id:
            self._part_id = part_id
            self._show()

    def _cell(self, field: Field, explained: bool) -> QWidget:
        control = self._controls[field.name] = control_for(field, partial(self._change, field))
        help_text = HELP.get(field.name, field.help)
        control.widget.setObjectName(field.name)
        control.widget.setAccessibleName(field.label)
        control.widget.setAccessibleDescription(help_text)
        layout = column(control.widget, spacing=4)
        if not field.is_switch:
            caption = label(field.label, "caption")
            caption.setBuddy(control.widget)
            layout.insertWidget(0, caption)
        cell = self._cells[field.name] = frame(layout)
        if explained:
            layout.addLayout(
                row(label(help_text, "small", wrap=True), margins=(SWITCH_INDENT * field.is_switch, 0, 0, 0))
            )
        else:
            cell.setToolTip(tooltip(help_text))
        return cell

    def _show(self) -> None:
        project = self._session.project
        own = project.settings_of(part_with_id(project, self._part_id))
        self._showing = True
        try:
            for name, control in self._controls.items():
                if self._group == "settings":
                    value, idle = value_of(own, name), why_idle_in_part(project, own, name)
                else:
                    value = getattr(getattr(project, self._group), name)
                    idle = WHY_IDLE[self._group](project, name) if self._group in WHY_IDLE else ""
                control.show(value)
                if name == "language" and isinstance(control.widget, QComboBox):
                    control.widget.setItemText(0, automatic_language(project))
                self._cells[name].setHidden(bool(idle) or not self._conditions.get(name, _always)(project))
        finally:
            self._showing = False

    def _change(self, field: Field, value: Any) -> None:
        if self._showing:
            return
        before = self._session.project
        try:
            changed = with_setting(before, self._group, field, value, self._part_id)
        except Refusal as refusal:
            self._show()
            self._session.refuse(refusal)
            return
        is_typed = not (field.is_switch or field.is_file or field.choices)
        merge = (field.name, self._part_id) if is_typed else None
        self._session.apply(f"change to “{field.label}”", changed, merge)
        if self._session.project is changed and (indices := outgrown(before, changed)):
            self._offer_to_remake(indices)

    def _offer_to_remake(self, indices: list[int]) -> None:
        """The user is asked, since the puzzles may have been proofread, or the size only tried out."""
        session, question = self._session, f"Make {counted(len(indices), 'puzzle')} again?"
        with session.results_held():
            answer = dialogs.ask(self, question, f"{outgrown_note(indices)} {REMAKING}", "Make again", "Keep")
        if answer == "Make again":
            job = partial(remake, session.project, indices)
            session.run("Making puzzles to suit the page", job, self._take_remade)

    def _take_remade(self, outcome: Outcome) -> None:
        self._session.apply("making puzzles to suit the page", outcome.project)
        self._session.notify("The puzzles suit the page now.")


def _always(project: Project) -> bool:
    return True
