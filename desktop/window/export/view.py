"""The Export step: check the book, design its cover, and write the files."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QStackedLayout, QWidget

from desktop.core.export.book_export import FinishedBook, export_book
from desktop.core.export.covers import cover_beside
from desktop.core.export.publish import Proof, prepare
from desktop.core.export.targets import Targets, check_targets, file_name, interior_name
from desktop.window.book.pager import Pager
from desktop.window.export.cover_panel import CoverPanel
from desktop.window.export.listing_card import ListingCard
from desktop.window.export.more_card import MoreCard
from desktop.window.export.proof_card import ProofCard
from desktop.window.export.series_buttons import SeriesButtons
from desktop.window.poster.panel import PosterPanel
from desktop.window.state.background import WORK, BackgroundTask
from desktop.window.state.session import BACKED_UP, Session
from desktop.window.widgets import dialogs
from desktop.window.widgets.basics import Banner, button, column, frame, label, row, rule, scrolling
from desktop.window.widgets.no_puzzles import NoPuzzles
from desktop.window.widgets.outside import open_outside
from desktop.window.widgets.page_viewer import PageViewer
from model.errors import Refusal
from model.progress import Progress
from model.project import Project
from model.settings.cover import CoverSettings
from model.settings.poster import PosterSettings
from model.text.phrasing import listed
from model.workers import Workers

PROOF_WIDTH = 400
OPEN = {".pdf": "Open the PDF", ".png": "Open the picture"}


def _interior_of(project: Project) -> Project:
    return replace(project.without_unused_rows(), cover=CoverSettings(), poster=PosterSettings(), read=())


def _export(
    project: Project, targets: Targets, check: Future[Proof] | None, workers: Workers, progress: Progress
) -> FinishedBook:
    """In the process that checks the book, once it has finished, so that the pages are made and held only once."""

    def export(checker: Workers) -> FinishedBook:
        proof = check.result() if check and not check.exception() else None
        return export_book(project, targets, checker, progress, proof)

    return WORK.run_job(export, workers.poll)


class ExportView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._proofs = BackgroundTask(self, self._show_proof, self._show_refusal)
        self._checked: Project | None = None  # the interior that was last sent to be checked
        self._check: Future[Proof] | None = None  # of that interior
        self._proof = Proof(())  # the last to arrive
        self._written: list[Path] = []
        self.proof_card, self.listing, self.cover = ProofCard(session), ListingCard(session), CoverPanel(session)
        self.sheet = PageViewer("Preview of the worksheet")
        self.pager = Pager(self.sheet)
        self._worksheet = frame(column(self.sheet, self.pager, spacing=0), "canvas")
        self._worksheet.hide()
        self.empty = NoPuzzles(session, "export", "Nothing to export yet", "Make the puzzles, then come back here.")
        self.more, self.poster = MoreCard(session), PosterPanel(session)
        self.poster.hide()
        self.series = SeriesButtons(session)
        checks = scrolling(column(self.series, self.proof_card, self.more, self.listing, None, spacing=12, margins=12))
        checks.setFixedWidth(PROOF_WIDTH)
        self._book = frame(row(checks, rule(upright=True), self.cover, self._worksheet, spacing=0))
        body = column(row(self._book, self.poster, spacing=0), rule(), spacing=0)
        body.setStretch(0, 1)
        body.addWidget(self._export_bar())
        self._states = QStackedLayout(self)
        self._states.addWidget(self.empty)
        self._states.addWidget(frame(body))
        session.changed.connect(self._follow_change)
        session.busy_changed.connect(self._show_readiness)
        self.proof_card.retry_asked.connect(self._refresh)
        self.cover.previewed.connect(self._show_readiness)
        self.poster.previewed.connect(self._show_readiness)
        self.cover.template_asked.connect(partial(self._save, self._choose_template))
        self.more.kit_button.clicked.connect(lambda: self._save(self._choose_kit))

    def _export_bar(self) -> QWidget:
        self.open_interior = button("Open the PDF", lambda: open_outside(self._written[0]), "link", "file-pdf")
        self.open_cover = button("Open the cover", lambda: open_outside(self._written[-1]), "link", "image")
        self.open_folder = button(
            "Open the folder", lambda: open_outside(self._written[0].parent), "link", "folder-open"
        )
        self.done = Banner(self.open_interior, self.open_cover, self.open_folder)
        self.status = label(role="muted", wrap=True)
        self.with_cover = QCheckBox("Include the cover")
        self.with_cover.setChecked(True)
        self.with_cover.toggled.connect(self._show_readiness)
        self.export_button = button("Export…", self.export, "primary", "export")
        bar = row(self.done, self.status, self.with_cover, self.export_button, spacing=16, margins=(16, 8, 16, 8))
        for words in (self.done, self.status):
            bar.setStretchFactor(words, 1)
        bar.addStrut(48)
        return frame(bar, "panel")

    @property
    def pending(self) -> bool:
        return self._proofs.pending or self.cover.pending or self.poster.pending

    @property
    def _wants_cover(self) -> bool:
        return self.with_cover.isChecked() and not self._session.project.book.worksheet and not self._is_poster

    @property
    def _is_poster(self) -> bool:
        return self._session.project.poster.is_chosen

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _follow_change(self) -> None:
        self.done.say("")  # those files no longer match the book
        if self.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        project = self._session.project
        self._states.setCurrentIndex(int(bool(project.puzzles)))
        self._worksheet.setVisible(project.book.worksheet)
        self._book.setVisible(not self._is_poster)
        self.series.proofread.setVisible(project.prints_clues)
        self.series.next_volume.setVisible(not project.book.worksheet)
        self.poster.setVisible(self._is_poster)
        self.cover.setVisible(not project.book.worksheet)
        self.with_cover.setVisible(not project.book.worksheet and not self._is_poster)
        if project.puzzles and not self._is_poster:
            self._preview_cover()
            if (interior := _interior_of(project)) != self._checked:
                self._checked = interior
                self.proof_card.show_waiting()
                self._check = self._proofs.request(prepare, interior)
        self._show_readiness()

    def _preview_cover(self) -> None:
        if not self._session.project.book.worksheet:
            self.cover.show_cover(self._session.project, self._proof.page_count)

    def _show_proof(self, proof: Proof) -> None:
        self._proof = proof
        self.proof_card.show_proof(proof)
        if proof.interior and self._checked and self._checked.book.worksheet:
            self.sheet.show_pdf(proof.interior, proof.page_count)
        else:
            self.sheet.clear()
        self._preview_cover()
        self._show_readiness()

    def _show_refusal(self, message: str) -> None:
        self._proof, self._checked = Proof(()), None
        self.proof_card.show_refusal(message)
        self.sheet.clear()
        self._show_readiness()

    def _obstacle(self) -> str:
        """What stops the export, if anything is known to. A check under way does not: the export waits for it."""
        project = self._session.project
        if self._is_poster:
            is_stuck = self.poster.refusal.text() and not project.outdated_puzzles
            return "The poster cannot be made yet." if is_stuck and not self.poster.pending else ""
        if self._proof.faults and not self._proofs.pending and not project.outdated_puzzles:
            return "Put right the faults that the proof check found, then export."
        if self._wants_cover and self.cover.refusal.text() and not self.cover.pending:
            return "The cover cannot be made yet. Put it right, or leave it out."
        return ""

    def _show_readiness(self) -> None:
        obstacle = self._obstacle()
        files = "two PDFs to upload to KDP: the interior and its cover" if self._wants_cover else "the pages as one PDF"
        self.status.setText(obstacle or f"Export saves {'the poster as a PDF' if self._is_poster else files}.")
        self.listing.show_proof(self._proof, self.cover.declaration if self._wants_cover else "")
        self.status.setVisible(not self.done.text())
        self.export_button.setEnabled(not obstacle and not self._session.busy)

    def export(self) -> None:
        self._save(self._choose_poster if self._is_poster else self._choose_targets)

    def _save(self, choose: Callable[[], Targets | None]) -> None:
        session = self._session
        try:
            if targets := choose():
                check_targets(targets)
        except Refusal as refusal:
            session.refuse(refusal)
            return
        if targets:
            self.done.say("")
            check = self._check if self._checked == _interior_of(session.project) else None
            job = partial(_export, session.project, targets, check)
            session.run(
                "Exporting", job, partial(self._finish, [*targets.named, *filter(None, [targets.kit])]), writes=True
            )

    def _choose_poster(self) -> Targets | None:
        name = file_name(self._session.project, "poster.pdf")
        path = dialogs.choose_target(self, "Export the poster", name, "PDF (*.pdf)")
        return Targets(None, poster=path) if path else None

    def _choose_template(self) -> Targets | None:
        name = file_name(self._session.project, "cover-template.pdf")
        path = dialogs.choose_target(self, "Save a template for the cover", name, "PDF (*.pdf);;PNG (*.png)")
        return Targets(None, template=path) if path else None

    def _choose_kit(self) -> Targets | None:
        folder = dialogs.choose_folder(self, "Choose where the listing kit's folder goes")
        return Targets(None, kit=folder / file_name(self._session.project, "listing")) if folder else None

    def _choose_targets(self) -> Targets | None:
        """Ask where the interior goes; the cover goes beside it. None if the user cancels."""
        interior = dialogs.choose_target(self, "Export the PDF", interior_name(self._session.project), "PDF (*.pdf)")
        if interior is None:
            return None
        targets = Targets(interior, cover_beside(interior) if self._wants_cover else None)
        check_targets(targets)
        if targets.cover and dialogs.is_taken(targets.cover):
            text = "The cover is saved beside the interior, and a file of that name is already there."
            if dialogs.ask(self, f"Replace “{targets.cover.name}”?", text, "Cancel", "Replace") != "Replace":
                return None
        return targets

    def _finish(self, paths: list[Path], book: FinishedBook) -> None:
        self._session.apply_updates(book.project, book.updates)
        if book.proof.faults:
            raise Refusal(f"Nothing was exported. {book.proof.faults[0].message}")
        self._written = paths
        self.open_cover.setVisible(len(paths) > 1)
        self.open_interior.setText("Open the interior" if len(paths) > 1 else OPEN.get(paths[0].suffix, "Open it"))
        saved = f"Saved {listed([f'“{path.name}”' for path in paths])}."
        self.done.say(f"{saved} {BACKED_UP}" if book.notes else saved, "good")
        self._show_readiness()
        if book.warnings:
            self._session.reported.emit("Check the cover before you upload", "\n\n".join(book.warnings))
