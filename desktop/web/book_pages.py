"""The three steps of an open book, and what each can ask for. A change is a POST that leads back to a step."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, g, redirect, render_template, request, send_file, url_for
from werkzeug import Response

from desktop.core.export.covers import cover_beside
from desktop.core.export.targets import interior_name
from desktop.core.parts import puzzles_asked
from desktop.core.settings import Group, with_setting
from desktop.core.themes import themes_on_offer, with_puzzle_for_each_theme
from desktop.web.books import OpenBook
from desktop.web.form import declared, design_controls, part_controls
from desktop.web.start_pages import store
from desktop.web.uploads import add_lists
from generator.book.forecast import forecast
from generator.book.outline import part_heading, word_rules
from model.edits.words import TEXT_FIELDS, typed_into, with_changed, without_entries
from model.errors import Refusal
from model.storage.project_file import SUFFIX, encode_project
from pdf.painters.png import page_picture

pages = Blueprint("book", __name__)

ROWS_A_PAGE = 50
PAGE_PIXELS = 1100  # on the longer side
GROUPS: dict[str, Group] = {"settings": "settings", "book": "book", "cover": "cover"}


@pages.url_value_preprocessor
def _take_id(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.book_id = (values or {}).pop("book_id", "")


@pages.url_defaults
def _give_id(endpoint: str, values: dict[str, Any]) -> None:
    values.setdefault("book_id", g.get("book_id"))


@contextmanager
def _book() -> Iterator[OpenBook]:
    """A refusal becomes the book's problem, which the next page shows."""
    book = store().find(g.book_id) or abort(404)
    with book.lock:
        try:
            yield book
        except Refusal as refusal:
            if request.method == "GET":
                raise
            book.problem = str(refusal)


def _step(name: str, book: OpenBook, **shown: object) -> str:
    problem, book.problem = book.problem, ""
    template = "making.html" if book.job and book.job.changes_puzzles else f"{name}.html"
    return render_template(template, step=name, book=book, project=book.project, problem=problem, **shown)


def _to(step: str) -> Response:
    """Keeps the place in the table or the book, which the form's address carries."""
    place: dict[str, Any] = {name: request.args[name] for name in ("search", "only", "page") if name in request.args}
    return redirect(url_for(f".{step}", **place), 303)


@pages.get("/")
def words() -> str:
    with _book() as book:
        project, search = book.project, request.args.get("search", "")
        problems = {entry.id: problem.reason for entry, problem in project.screened(word_rules(project)).unusable}
        rows = [e for e in project.entries if search.casefold() in f"{e.word}\n{e.clue}\n{e.category}".casefold()]
        rows = [entry for entry in rows if entry.id in problems] if request.args.get("only") else rows
        last = max(1, -(-len(rows) // ROWS_A_PAGE))
        page = _page_number(last)
        shown = {"rows": rows[(page - 1) * ROWS_A_PAGE : page * ROWS_A_PAGE], "page": page, "last": last}
        about = {"forecast": forecast(project), "themes": themes_on_offer(project), "problems": problems}
        return _step("words", book, **shown, **about)


@pages.post("/reading")
def choose_reading() -> Response:
    with _book() as book:
        sources, doubt = book.undecided or abort(404)
        shapes = (option.shape for option in doubt.options if option.shape == request.form.get("shape"))
        add_lists(book, sources, next(shapes, None))
    return _to("words")


@pages.post("/rows/<int:entry_id>")
def change_row(entry_id: int) -> Response:
    with _book() as book:
        entry = book.project.entries_by_id.get(entry_id)
        if entry is None:
            raise Refusal("That row has been deleted, perhaps in another tab.")
        if "delete" in request.form:
            book.change(without_entries(book.project, [entry_id]))
        else:
            typed = {field: request.form[field] for field in TEXT_FIELDS if field in request.form}
            book.change(with_changed(book.project, [typed_into(entry, typed)]))
    return _to("words")


@pages.post("/themed")
def make_themed() -> Response:
    with _book() as book:
        book.change(with_puzzle_for_each_theme(book.project))
    return _to("words")


@pages.get("/puzzles")
def puzzles() -> str:
    with _book() as book:
        project = book.project
        parts = [(part_heading(project, part), list(part_controls(project, part))) for part in project.parts]
        count = sum(puzzles_asked(project, part) for part in project.parts)
        return _step("puzzles", book, parts=parts, count=count, forecast=forecast(project))


@pages.post("/settings/<group_name>/<int:part>/<name>")
def change_setting(group_name: str, part: int, name: str) -> Response:
    group = GROUPS.get(group_name) or abort(404)
    field = declared(group).get(name) or abort(404)
    typed = request.form.get("value", "").replace("\r\n", "\n")
    value = bool(typed) if field.is_switch else None if field.numbers and not typed.strip() else typed
    with _book() as book:
        book.change_design(with_setting(book.project, group, field, value, part))
    return _to("puzzles" if group == "settings" else "pages")


@pages.post("/make")
def make() -> Response:
    with _book() as book:
        book.make()
    return _to("pages")


@pages.post("/cancel")
def cancel() -> Response:
    with _book() as book:
        book.cancel()
    return _to("puzzles")


@pages.get("/pages", endpoint="pages")
def finished_pages() -> str:
    with _book() as book:
        if book.project.puzzles and not book.problem:
            book.finish()
        proof = book.finished.proof if book.finished else None
        count = proof.page_count if proof and proof.interior else 0
        page = _page_number(count) if count else request.args.get("page", 1, int)
        return _step("pages", book, controls=list(design_controls(book.project)), proof=proof, page=page, last=count)


@pages.get("/pictures/<revision>/<any(interior,cover):file>/<int:page>.png")
def picture(revision: str, file: str, page: int) -> Response:
    """The revision only keeps a browser from showing an earlier book's page."""
    data = page_picture(_finished_pdf(file), page, PAGE_PIXELS) or abort(404)
    return Response(data, mimetype="image/png", headers={"Cache-Control": "private, max-age=3600"})


@pages.get("/download/<any(interior,cover,project):file>")
def download(file: str) -> Response:
    with _book() as book:
        interior = Path(interior_name(book.project))
        data = encode_project(book.project) if file == "project" else _finished_pdf(file)
    project = interior.stem.rpartition("-")[0] + SUFFIX
    name = {"interior": interior.name, "cover": cover_beside(interior).name, "project": project}[file]
    return send_file(io.BytesIO(data), as_attachment=True, download_name=name)


@pages.post("/remove")
def remove() -> Response:
    with _book() as book:
        store().remove(book)
    return redirect(url_for("start.welcome"), 303)


def _finished_pdf(file: str) -> bytes:
    with _book() as book:
        proof = book.finished.proof if book.finished else None
    data = proof and (proof.interior if file == "interior" else proof.cover)
    if not data:
        raise Refusal("The book has changed since this page was shown. Go back, and reload it.")
    return data


def _page_number(last: int) -> int:
    return min(max(1, request.args.get("page", 1, int)), last)
