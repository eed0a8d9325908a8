"""What can be exported beside a book: a poster, a template for the cover, and the listing kit. All run in a worker."""

import io
from pathlib import Path

from desktop.core.export.publish import Proof
from generator.book.manuscript import lazy_manuscript_of
from generator.kinds.registry import KINDS, faults, figure_of
from model.errors import Refusal
from model.project import Project
from model.puzzles.unfinished import unfinished_note
from model.stock_title import is_stock_title
from pdf.kdp import AI_QUESTION, INCH, LOWEST_DPI

KIT_TEXT = "listing.txt"
KIT_PAGES = ("sample-page-1.jpg", "sample-page-2.jpg", "sample-page-3.jpg", "sample-solutions.jpg")
KIT_FILES = (KIT_TEXT, "front-cover.jpg", "back-cover.jpg", "cover-and-pages.jpg", *KIT_PAGES)


def poster_pdf(project: Project) -> bytes:
    from pdf.painters.painter import paint
    from pdf.poster.page import poster_index, poster_pages

    index = poster_index(project)
    puzzle = project.puzzles[index]
    if project.outdated(puzzle):
        raise Refusal(f"Puzzle {index + 1} no longer matches the word list. Saving the poster brings it up to date.")
    if note := unfinished_note(project, index):
        raise Refusal(note)
    if found := faults(puzzle):
        raise Refusal(f"Puzzle {index + 1} is faulty; make it again. {found[0]}")
    title = project.poster.title.strip() or usual_poster_title(project)
    return paint(poster_pages(project, figure_of(project, puzzle, False), figure_of(project, puzzle, True), title))


def usual_poster_title(project: Project) -> str:
    """The puzzle's own name, or else the book's title if the user gave one, or else what the puzzle is."""
    if project.poster.puzzle > len(project.puzzles):
        return project.book.title
    puzzle = project.puzzles[project.poster.puzzle - 1]
    if own_name := puzzle.title or (puzzle.theme if project.puzzles[1:] else ""):
        return own_name
    if is_stock_title(project.book.title, project):
        return puzzle.theme or KINDS[puzzle.kind].guide(project, [puzzle]).singular
    return project.book.title


def cover_template(project: Project, pages: int, path: Path) -> bytes:
    """A PNG if the file's name asks for one, and otherwise a PDF."""
    from pdf.cover.template import template_page
    from pdf.painters.painter import paint
    from pdf.reading.pdfium import opened

    if project.book.worksheet:
        raise Refusal("Worksheets have no cover; leave the template out, or make a book instead.")
    pdf, png = paint([template_page(project.book, pages)]), io.BytesIO()
    if path.suffix.lower() != ".png":
        return pdf
    with opened(pdf) as document:
        document[0].render(scale=LOWEST_DPI / INCH).to_pil().save(png, "PNG", dpi=(LOWEST_DPI, LOWEST_DPI))
    return png.getvalue()


def listing_kit(project: Project, proof: Proof) -> dict[str, bytes]:
    """The files of KIT_FILES, by name, from a proof that has both PDFs."""
    from pdf.cover.panels import panels_for
    from pdf.listing import pictures

    assert proof.interior and proof.cover
    front, back = pictures.cover_pictures(proof.cover, panels_for(project.book, proof.page_count))
    pages = [pictures.page_picture(proof.interior, number) for number in proof.sample_pages]
    images = (front, back, pictures.display(front, pages[0], pages[1]), *pages)
    text = _kit_text(project, proof).encode("utf-8-sig")
    return dict(zip(KIT_FILES, (text, *map(pictures.jpeg, images)), strict=True))


def _kit_text(project: Project, proof: Proof) -> str:
    from pdf.listing.declaration import declaration
    from pdf.listing.wording import description, keywords

    book, manuscript = project.book, lazy_manuscript_of(project)
    form = {"Title": book.title, "Subtitle": book.subtitle} | dict(proof.summary)
    form[AI_QUESTION] = declaration(project, with_cover=True, with_description=True)
    stores = (
        f"{store}: printing costs {cost}; 60% is paid from {price}, which leaves {royalty}"
        for store, cost, price, royalty in proof.stores
    )
    sections = {
        "DESCRIPTION": [description(manuscript)],
        "KEYWORDS, ONE FOR EACH OF KDP'S SEVEN BOXES": keywords(manuscript),
        "KDP'S FORM": [f"{question}: {answer}" for question, answer in form.items() if answer],
        "ESTIMATES FOR EVERY MARKETPLACE, BEFORE ANY VAT": list(stores),
    }
    return "\n\n\n".join(f"{heading}\n\n" + "\n".join(lines) for heading, lines in sections.items()) + "\n"
