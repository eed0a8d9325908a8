"""How the puzzles are to be made, and how far the word list will go."""

from PySide6.QtWidgets import QWidget

from desktop.window.puzzles.rows import Row, RowList
from desktop.window.settings.form import SettingsForm
from desktop.window.state.background import Latest
from desktop.window.state.session import SHORT_LIST, Session
from desktop.window.widgets import theme
from desktop.window.widgets.basics import button, column, frame, label, row, scrolling
from generator.book.forecast import forecast
from generator.kinds.settings import applicable
from model.project import Project
from model.puzzles.edits import without_bans


class SettingsPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._forecast_for: Project | None = None
        self.forecast = label(role="small", wrap=True)  # for the owner to place
        self._forecaster = Latest(self, self.forecast.setText)
        # A setting that comes and goes stands below the one that calls for it, so nothing moves under the pointer.
        usual = ("kind", "puzzles", ("grid_size", "words_per_puzzle"), "sections", "mix", "search_difficulty")
        rare = ("effort", "bank", "keep_accents", "seed")
        common, self._rare = SettingsForm(session, "settings", usual), SettingsForm(session, "settings", rare, rare)
        common.show_when("words_per_puzzle", lambda p: "words_per_puzzle" in applicable(p.settings))
        common.show_when("search_difficulty", _has_one_search_level)
        common.show_when("mix", lambda project: project.settings.kind != "wordsearch")
        self._rare.show_when("bank", lambda project: "bank" in applicable(project.settings))
        self.controls = common.controls | self._rare.controls
        self.more = button("More options", self._toggle_rare, "link", "caret-right")
        self._rare.hide()
        self.banned, self.lift = RowList("Banned words"), button("Allow again", self._lift_ban)
        self.banned.setFixedHeight(96)
        self.banned.confirmed.connect(self._lift_ban)
        self._bans = frame(column(label("Banned bank words", "caption"), self.banned, row(self.lift, None), spacing=4))
        parts = column(common, self._bans, row(self.more, None), self._rare, None, spacing=12, margins=(16, 14, 16, 8))
        self.setLayout(column(scrolling(parts)))

    def refresh(self) -> None:
        project = self._session.project
        self._bans.setVisible(bool(project.banned))
        self.banned.show_rows([Row(answer) for answer in project.banned])
        self.banned.select(max(0, self.banned.currentIndex().row()))
        last, asked = self._forecast_for, Project(project.entries, settings=project.settings, parts=project.parts)
        if last and last.entries is asked.entries and last.settings == asked.settings:
            return
        self._forecast_for = asked
        if len(project.entries) > SHORT_LIST:
            self._forecaster.request(forecast, asked)
        else:
            self._forecaster.cancel()
            self.forecast.setText(forecast(asked))

    def show_last_seed(self, seed: str) -> None:
        self.controls["seed"].setProperty("placeholderText", f"Random (last time: {seed})")

    def _toggle_rare(self) -> None:
        opening = self._rare.isHidden()
        self._rare.setVisible(opening)
        self.more.setText("Fewer options" if opening else "More options")
        self.more.setIcon(theme.icon("caret-down" if opening else "caret-right", "link"))

    def _lift_ban(self) -> None:
        answer = self._session.project.banned[self.banned.currentIndex().row()]
        self._session.apply(f"allowing {answer}", without_bans(self._session.project, [answer]))
        self._session.notify(f"New puzzles may use {answer} again.")


def _has_one_search_level(project: Project) -> bool:
    settings = project.settings
    return (settings.kind == "wordsearch" or settings.mix != "none") and settings.sections != "difficulty"
