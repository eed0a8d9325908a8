"""The presets as a menu, for a book that is already under way."""

from functools import partial

from PySide6.QtWidgets import QMenu

from desktop.core.presets import PRESETS, Preset, with_preset
from desktop.window.state.session import Session


def fill_preset_menu(menu: QMenu, session: Session) -> None:
    for preset in PRESETS:
        menu.addAction(f"{preset.name}  –  {preset.summary}", partial(_apply, session, preset))


def _apply(session: Session, preset: Preset) -> None:
    if session.ready():
        before = session.project
        session.apply(f"“{preset.name}” preset", with_preset(before, preset))
        remake = before.puzzles and before.settings != session.project.settings
        session.notify(f"“{preset.name}” applied." + " Make the puzzles again to get its grids too." * bool(remake))
