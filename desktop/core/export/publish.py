"""From a project to checked PDFs, in memory."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from desktop.core.draft import draft_book
from generator.book.manuscript import lazy_manuscript_of, manuscript_of
from generator.kinds.registry import faults
from model.entry import Entry
from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Direction, Placement
from model.puzzles.unfinished import unfinished_note
from pdf.kdp import AI_QUESTION
from pdf.proof.finding import Finding

if TYPE_CHECKING:
    from pdf.layout.book import Book


class Proof(Struct, frozen=True):
    findings: tuple[Finding, ...]
    summary: tuple[tuple[str, str], ...] = ()  # what to choose on KDP's form
    page_count: int = 0
    interior: bytes | None = None  # None while there is a fault
    cover: bytes | None = None
    sample_pages: tuple[int, ...] = ()  # three of puzzles and one of solutions, to show to buyers
    stores: tuple[tuple[str, str, str, str], ...] = ()  # name, printing cost, least price for 60%, and its royalty

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "fault"]


def check_details(project: Project, with_cover: bool) -> None:
    """Refuse, before any search, a title, ISBN or attached file that would stop the export of any puzzle."""
    from pdf.proof.content import check_content

    word = Placement("GRID", 0, 0, Direction.ACROSS, Entry(0, "grid", "Squares"))
    trial = Project(puzzles=(Puzzle("freeform", Crossword(4, 1, (word,))),), book=project.book, cover=project.cover)
    needs_pages = with_cover or project.book.front_matter or project.book.back_matter
    proof = prepare(trial, with_cover) if needs_pages else Proof(tuple(check_content(manuscript_of(trial))))
    if proof.faults:
        raise Refusal(proof.faults[0].message)


def load_libraries(_: None) -> None:
    """For a worker with time to spare, so that its first proof and cover need not wait for them."""
    import model.importers.puzzles.crosswords  # noqa: F401
    import pdf.cover.wrap
    import pdf.listing.earnings
    import pdf.proof.content
    import pdf.proof.pages  # noqa: F401


def prepare(project: Project, with_cover: bool = False) -> Proof:
    """Lay out, check and paint. Whatever stops the export comes back as a fault."""
    # Imported here so that the window starts without the PDF libraries.
    from model.importers.puzzles.crosswords import rights_reminder
    from pdf.layout.book import lay_out
    from pdf.layout.notes import WOULD_FILL
    from pdf.listing.earnings import earnings_summary, every_store
    from pdf.listing.form import upload_summary
    from pdf.painters.interior import interior_pdf
    from pdf.proof.content import check_content
    from pdf.proof.language import bank_findings, english_findings
    from pdf.proof.pages import check_pages
    from pdf.proof.titles import title_findings
    from pdf.proof.wording import shortened

    if unsound := tuple(shortened(list(_unsound(project)), "puzzles are faulty or unfinished")):
        return Proof(unsound)
    draft_book.cache_clear()  # a proof starts afresh, and a long book is too large to hold twice
    manuscript = manuscript_of(project)
    credits = (rights_reminder(project, index) for index in range(len(project.puzzles)))
    findings = [
        *check_content(manuscript),
        *title_findings(project.book),
        *(Finding("warning", note, puzzle=i) for i, note in enumerate(credits) if note),
    ]
    try:
        if Proof(tuple(findings)).faults:
            return Proof(tuple(findings))
        book = lay_out(manuscript)
        pages = len(book.pages)
        findings += check_pages(manuscript, book)
        findings += [*bank_findings(project), *english_findings(project, book.pages, "The interior")]
        findings += (Finding("warning", note, wants_more_puzzles=note.endswith(WOULD_FILL)) for note in book.notes)
        summary = (*upload_summary(project), *earnings_summary(manuscript, book))
        if Proof(tuple(findings)).faults:
            return Proof(tuple(findings), summary, pages)
        stores = tuple(every_store(project.book, pages)) if summary else ()
        proof = Proof(tuple(findings), summary, pages, interior_pdf(book), None, _sample_pages(project, book), stores)
    except Refusal as refusal:
        return _refused(findings, refusal)
    return add_cover(project, proof) if with_cover else proof


def _sample_pages(project: Project, book: "Book") -> tuple[int, ...]:
    """From the start, middle and end, but of different kinds where the book has them."""
    count, kinds = len(project.puzzles), [puzzle.kind for puzzle in project.puzzles]
    indices = [*dict.fromkeys((*map(kinds.index, dict.fromkeys(kinds)), count // 2, count - 1)), 0, 0][:3]
    return (*(book.puzzle_pages[index] for index in indices), book.solution_pages[0])


def _unsound(project: Project) -> Iterator[tuple[str, Finding]]:
    for index, puzzle in enumerate(project.puzzles):
        if note := unfinished_note(project, index):
            yield str(index + 1), Finding("fault", note, puzzle=index)
        elif found := faults(puzzle):
            message = f"Puzzle {index + 1} is faulty; make it again. {found[0]}"
            yield str(index + 1), Finding("fault", message, puzzle=index)


def add_cover(project: Project, proof: Proof) -> Proof:
    """Add the cover to a faultless proof of this project's interior."""
    from pdf.cover.wrap import cover_pdf, lay_out_cover
    from pdf.listing.declaration import declaration
    from pdf.proof.language import english_findings

    try:
        cover = lay_out_cover(lazy_manuscript_of(project), proof.page_count)
    except Refusal as refusal:
        return _refused(proof.findings, refusal)
    summary = dict(proof.summary) | {AI_QUESTION: declaration(project, with_cover=True)}
    findings = (*proof.findings, *english_findings(project, [cover.page], "The cover"))
    return replace(proof, findings=findings, cover=cover_pdf(cover), summary=tuple(summary.items()))


def _refused(findings: Iterable[Finding], refusal: Refusal) -> Proof:
    return Proof((*findings, Finding("fault", str(refusal))))
