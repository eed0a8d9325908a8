"""Controls for any of the project's settings, kept in step with the session."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from desktop.window.settings.controls import Control, control_for
from desktop.window.settings.wording import HELP
from desktop.window.state.session import Session
from desktop.window.widgets.basics import column, frame, label, row, tooltip
from generator.kinds.settings import puzzle_fields
from model.errors import Refusal
from model.project import Project
from model.settings.attachment import attach
from model.settings.fields import Field, fields_of, with_values

Group = Literal["settings", "book", "cover"]  # the project's attribute

SWITCH_INDENT = 26


class SettingsForm(QWidget):
    """Labels above their controls. A tuple of names shares a line; `explained` names show their help beneath.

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
        declared: type[Struct] = type(getattr(session.project, group))
        fields = puzzle_fields() if group == "settings" else fields_of(declared)
        layout = column(spacing=12)
        self.setLayout(layout)
        for line in names:
            cells = row(spacing=10)
            layout.addLayout(cells)
            for name in (line,) if isinstance(line, str) else line:
                cells.addWidget(self._cell(fields[name], name in explained), 1)
        self.controls = {name: control.widget for name, control in self._controls.items()}
        session.changed.connect(self._show)
        self._show()

    def show_when(self, name: str, applies: Callable[[Project], bool]) -> None:
        """Hide a setting while it would have no effect."""
        self._conditions[name] = applies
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
        self._showing = True
        try:
            for name, control in self._controls.items():
                control.show(getattr(getattr(project, self._group), name))
        finally:
            self._showing = False
        for name, applies in self._conditions.items():
            self._cells[name].setVisible(applies(project))

    def _change(self, field: Field, value: Any) -> None:
        if self._showing:
            return
        project = self._session.project
        settings = getattr(project, self._group)
        try:
            if field.is_file:
                settings = replace(settings, **{field.name: attach(value) if isinstance(value, Path) else None})
            else:
                settings = with_values(settings, {field.name: value})
        except Refusal as refusal:
            self._show()
            self._session.refuse(refusal)
            return
        typed = not (field.is_switch or field.is_file or field.choices)
        changed = replace(project, **{self._group: settings})
        self._session.apply(f"change to “{field.label}”", changed, merge=field.name if typed else None)
