"""The ways in which a book begins: from a list, a saved book, the library's themes, the sample or the clue bank."""

from itertools import groupby

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from werkzeug import Response

from desktop.core.opening import with_sample_words
from desktop.core.presets import CLASSIC, PRESETS, Preset, with_preset
from desktop.core.themes import with_library_themes, with_puzzle_for_each_theme
from desktop.web.books import BookStore, OpenBook
from desktop.web.uploads import add_lists, name_of, sources_of
from generator.kinds.registry import BODIES
from model.art.pictures import picture_file
from model.errors import Refusal
from model.language.conventions import is_english
from model.language.conventions import name_of as language_name
from model.library import library_languages, themes_in
from model.project import Project
from model.storage.project_file import SUFFIX, decode_project

pages = Blueprint("start", __name__)

BOOK_PRESETS = [preset for preset in PRESETS if not preset.is_poster]
DRAWING_PIXELS = 52


def store() -> BookStore:
    found: BookStore = current_app.config["STORE"]
    return found


@pages.get("/")
def welcome() -> str:
    return render_template("welcome.html", presets=BOOK_PRESETS, books=store().recent())


@pages.post("/list")
def from_list() -> Response:
    uploads = [upload for upload in request.files.getlist("files") if upload.filename]
    if uploads and name_of(uploads[0]).lower().endswith(SUFFIX):
        return _begin(decode_project(uploads[0].read(), BODIES, f"“{name_of(uploads[0])}”"))
    sources = sources_of(uploads, request.form.get("pasted", ""))
    add_lists(book := store().add(_blank_book()), sources)
    return _open(book)


@pages.post("/sample")
def from_sample() -> Response:
    return _begin(with_sample_words(_blank_book(), _preset()))


@pages.post("/empty")
def without_list() -> Response:
    return _begin(_blank_book(), "book.puzzles")


@pages.route("/library", methods=["GET", "POST"])
def library() -> str:
    languages = {code: "English" if is_english(code) else language_name(code) for code in library_languages()}
    collections = [(name, list(own)) for name, own in groupby(themes_in(_language()), lambda theme: theme.collection)]
    chosen = {"language": _language(), "preset": _preset()}
    return render_template("library.html", collections=collections, languages=languages, **chosen)


@pages.get("/drawings/<emoji>.svg")
def drawing(emoji: str) -> Response:
    return Response(picture_file(emoji, DRAWING_PIXELS), mimetype="image/svg+xml")


@pages.post("/themes")
def from_themes() -> Response:
    names = set(request.form.getlist("theme"))
    if not (chosen := [theme for theme in themes_in(_language()) if theme.name in names]):
        raise Refusal("Tick at least one theme.")
    return _begin(with_puzzle_for_each_theme(with_library_themes(_blank_book(), chosen)))


def _language() -> str:
    languages = library_languages()
    return next((code for code in languages if code == request.values.get("language")), languages[0])


def _preset() -> Preset:
    return next((preset for preset in BOOK_PRESETS if preset.name == request.values.get("preset")), CLASSIC)


def _blank_book() -> Project:
    return with_preset(Project(), _preset())


def _begin(project: Project, step: str = "book.words") -> Response:
    book = store().add(project)
    book.change(project)
    return _open(book, "book.pages" if project.puzzles else step)


def _open(book: OpenBook, step: str = "book.words") -> Response:
    return redirect(url_for(step, book_id=book.id), 303)
