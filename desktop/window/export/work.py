"""What the Export step has done in other processes. Nothing here imports Qt."""

from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple, replace

from desktop.core.publish import Proof, covered, files_of, prepare
from generator.planning.book import Outcome, repair
from model.progress import Progress
from model.project import Project
from model.storage.files import write_files
from model.workers import Workers
from pdf.kdp import INCH


class CoverPreview(Struct, frozen=True):
    pdf: bytes
    guides: list[tuple[float, float, float, float]]
    caption: str


def preview_cover(task: tuple[Project, int]) -> CoverPreview:
    """With a page count of 0, which stands for one not yet known, the spine is a guess."""
    from pdf.cover.wrap import cover_pdf, lay_out_cover
    from pdf.layout.book import fewest_pages

    project, pages = task
    bare = replace(project, book=replace(project.book, front_matter=None, back_matter=None))  # they may be at fault
    cover = lay_out_cover(project, pages or fewest_pages(bare, len(project.puzzles), 0))
    sheet = cover.sheet
    guides = [
        (sheet.back.x, sheet.back.y, sheet.front.right - sheet.back.x, sheet.back.height),
        *((fold, 0, 0, sheet.whole.height) for fold in (sheet.spine.x, sheet.spine.right)),
        *map(astuple, (sheet.safe(sheet.back), sheet.safe(sheet.front), sheet.barcode)),
    ]
    size = f"{sheet.whole.width / INCH:.3f} × {sheet.whole.height / INCH:.3f} in with bleed"
    spine = f"Spine {sheet.spine.width / INCH:.3f} in" + ("" if cover.has_spine_text else ", too small for the title")
    barcode = "" if project.book.isbn.strip() else " KDP prints its barcode in the space on the back."
    return CoverPreview(cover_pdf(cover), guides, f"{size}. {spine}.{barcode}" if pages else "")


def export(
    project: Project, proof: Proof | None, interior: Path, cover: Path | None, workers: Workers, progress: Progress
) -> tuple[Outcome, Proof]:
    """Writes nothing if there is a fault. `proof` is of this very interior, and spares laying it out again."""
    outcome = repair(project, workers, progress)
    progress(0, 0)
    if proof is None or proof.faults or outcome.project is not project:
        proof = next(workers.map(prepare, [outcome.project]))
    if cover and not proof.faults:
        proof = next(workers.map(partial(covered, outcome.project), [proof]))
    progress(0, 0)  # the last chance to cancel
    if not proof.faults:
        write_files(files_of(proof, interior, cover))
    return outcome, proof
