"""How the puzzles are to be made, and how far the word list will go. A book of several parts shows its outline too."""

from msgspec.structs import replace
from PySide6.QtWidgets import QComboBox, QWidget

from desktop.core.parts import is_simple, part_with_id
from desktop.core.setting_words import words_for
from desktop.window.construct.fill_lists import FillLists
from desktop.window.grid.rows import Row, RowList
from desktop.window.puzzles.outline import OutlinePanel
from desktop.window.settings.form import SettingsForm
from desktop.window.state.background import BackgroundTask
from desktop.window.state.session import SHORT_LIST, Session
from desktop.window.widgets import theme
from desktop.window.widgets.basics import button, column, frame, label, row, scrolling
from generator.book.forecast import forecast
from generator.book.outline import needs_of, needs_word_list
from generator.kinds.settings import applicable, puzzle_fields
from generator.planning.needs import may_grow
from model.edits.puzzles import without_bans
from model.project import Project
from model.settings.puzzles import PuzzleSettings

# A setting that comes and goes stands below the one that calls for it, so nothing moves under the pointer. Every other
# setting is under More options, with the kinds' own first.
USUAL_LINES = (
    ("kind",),
    ("puzzles", "level"),
    ("grid_size", "words_per_puzzle"),
    ("sections", "per_theme"),
    ("mix",),
    ("search_shape",),
    ("language",),
)


class SettingsPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._forecast_for: Project | None = None
        self.forecast = label(role="small", wrap=True)  # for the owner to place
        self._forecaster = BackgroundTask(self, self.forecast.setText)
        self.outline = OutlinePanel(session)
        others = [name for name in puzzle_fields() if not any(name in line for line in USUAL_LINES)]
        rare = sorted(others, key=lambda name: name in PuzzleSettings.__struct_fields__)
        self._usual = SettingsForm(session, "settings", USUAL_LINES)
        self._usual.show_when("sections", lambda project: self._can_divide(project, "sections"))
        self._usual.show_when("mix", lambda project: self._can_divide(project, "mix"))
        self._rare = SettingsForm(session, "settings", rare, explained=rare)
        self.controls = self._usual.controls | self._rare.controls
        self.more = button("More options", self._toggle_rare, "link", "caret-right")
        self.add_part = button("Add a part", self.outline.add_part, "link", "plus")
        self.add_part.setToolTip("Put another kind of puzzle in the book, with its own settings and heading")
        self.banned, self.lift = RowList("Banned words"), button("Allow again", self._lift_ban)
        self.banned.setFixedHeight(96)
        self.banned.confirmed.connect(self._lift_ban)
        self._bans = frame(column(label("Banned bank words", "caption"), self.banned, row(self.lift, None), spacing=4))
        self.fill_lists = FillLists(session)
        links = row(self.more, None, self.add_part)
        self._folded = frame(column(self.fill_lists, self._rare, spacing=12))
        self._folded.hide()
        contents = (self.outline, self._usual, self._bans, links, self._folded, None)
        self.setLayout(column(scrolling(column(*contents, spacing=12, margins=(16, 14, 16, 8)))))

    def refresh(self) -> None:
        project = self._session.project
        self.outline.refresh()
        self.add_part.setVisible(is_simple(project))
        for form in (self._usual, self._rare):
            form.show_part(self.outline.part.id)
        self._word_the_sizes(project)
        self.fill_lists.setVisible("least_score" in applicable(project.settings_of(self.outline.part)))
        self._bans.setVisible(bool(project.banned))
        self.banned.show_rows([Row(answer) for answer in project.banned])
        self.banned.select(max(0, self.banned.currentIndex().row()))
        self._update_forecast(project)

    def _can_divide(self, project: Project, name: str) -> bool:
        """Sections and mixing are no use without a list, or to one puzzle. A setting that is in use stays in view."""
        settings = project.settings_of(part_with_id(project, self.outline.part.id))
        is_several = settings.puzzles > 1 or settings.per_theme > 0
        return getattr(settings, name) != "none" or (is_several and bool(project.entries or needs_word_list(project)))

    def _word_the_sizes(self, project: Project) -> None:
        """Say what "standard" stands for in this part, and that the size is only a width once a height is set."""
        settings, needs = project.settings_of(self.outline.part), needs_of(project, self.outline.part)
        sizes, counts = self.controls["grid_size"], self.controls["words_per_puzzle"]
        assert isinstance(sizes, QComboBox) and isinstance(counts, QComboBox)

        def size_text(size: int) -> str:
            return (
                words_for("grid_size", size) if settings.grid_height == "square" else f"{size} × {settings.grid_height}"
            )

        for index in range(sizes.count()):
            if isinstance(size := sizes.itemData(index), int):
                sizes.setItemText(index, size_text(size))
        follows_list = "To suit the list"
        usual_size = f"{size_text(needs.standard_size)} (usual)" if needs.standard_size else "The usual"
        sizes.setItemText(sizes.findData("standard"), follows_list if may_grow(settings, needs) else usual_size)
        holds_list = settings.puzzles == 1 or settings.per_theme
        counts.setItemText(
            counts.findData("standard"), follows_list if holds_list else f"{needs.standard_count} (usual)"
        )

    def _update_forecast(self, project: Project) -> None:
        book = replace(project.book, front_matter=None, back_matter=None)  # too large to send to a worker for nothing
        last, asked = self._forecast_for, Project(project.entries, (), project.settings, book, parts=project.parts)
        if last and last.entries is asked.entries and last == asked:
            return
        self._forecast_for = asked
        if len(project.entries) * len(project.parts) > SHORT_LIST:
            self._forecaster.request(forecast, asked)
        else:
            self._forecaster.cancel()
            self.forecast.setText(forecast(asked))

    def show_last_seed(self, seed: str) -> None:
        self.controls["seed"].setProperty("placeholderText", f"Random (last time: {seed})")

    def _toggle_rare(self) -> None:
        opening = self._folded.isHidden()
        self._folded.setVisible(opening)
        self.more.setText("Fewer options" if opening else "More options")
        self.more.setIcon(theme.icon("caret-down" if opening else "caret-right", "link"))

    def _lift_ban(self) -> None:
        answer = self._session.project.banned[self.banned.currentIndex().row()]
        self._session.apply(f"allowing {answer}", without_bans(self._session.project, [answer]))
        self._session.notify(f"New puzzles may use {answer} again.")
