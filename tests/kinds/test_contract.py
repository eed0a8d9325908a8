"""What every registered kind must do. A new kind is tested here with no edit."""

import contextlib
import io
import json
from xml.etree import ElementTree

import msgspec
import pdfplumber
import pytest
from msgspec.structs import replace
from PIL import Image

from desktop.core.export import exports
from desktop.core.export.formats import FORMATS
from desktop.core.export.publish import prepare
from desktop.window.book.preview import PreviewRequest, make_preview
from generator.book.making import remake, repair
from generator.kinds.kind import PRINTED_BY_SOME
from generator.kinds.registry import BODIES, KINDS, faults, play_of
from generator.kinds.settings import puzzle_fields
from model.edits.puzzles import with_puzzle
from model.edits.words import without_entries
from model.errors import Refusal
from model.settings.book import BookSettings
from model.settings.fields import fields_of
from model.storage.project_file import decode_project, encode_project
from model.workers import Workers
from tests.kinds.books import made

MOST_PLANTED = 12
# In one script, since the driver takes far longer over each click than the page does.
TYPE_EACH = """for (const [square, key] of TYPED) {
    document.querySelector(square).click();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}"""


@pytest.fixture(scope="module", params=KINDS)
def book(request):
    """Small puzzles where the kind allows them, for they are much quicker to make."""
    for size in (7, 9):
        with contextlib.suppress(Refusal):
            return made(request.param, grid_size=size, words_per_puzzle=size - 1)
    return made(request.param)


@pytest.fixture
def play(book):
    return play_of(book, book.puzzles[0])


def squeezed(text):
    return "".join(text.split())


def test_it_makes_sound_puzzles_that_differ(book):
    first, second = book.puzzles
    assert first.kind == second.kind == book.settings.kind
    assert faults(first) == faults(second) == [] and not book.outdated(first)
    assert first.body.fingerprint() != second.body.fingerprint()


def test_its_record_names_only_what_exists(book):
    kind = KINDS[book.settings.kind]
    assert kind.made_by <= puzzle_fields().keys()
    assert kind.printed_by <= PRINTED_BY_SOME <= fields_of(BookSettings).keys()
    assert kind.exports.keys() <= FORMATS.keys()


def test_its_two_figures_agree(book, play):
    words, solved = book.puzzles[0].body.words, play.solution.diagram.letters() | play.answers
    assert play.solution.is_solution and not play.figure.is_solution and play.figure.task
    assert play.is_ringed or play.answers.keys() - play.given.keys()
    assert all(solved[cell] == letter for cell, letter in play.solution.diagram.letters().items())
    for word, cells in zip(words, play.figure.diagram.words, strict=bool(play.figure.diagram.words)):
        assert "".join(solved[cell] for cell in cells) == "".join(filter(str.isalpha, word.answer))
    assert all(len({play.answers[other] for other in play.linked_to(cell)}) == 1 for cell in play.answers)
    assert all(item.word is None or item.word < len(words) for item in play.figure.items)


def test_its_pages_and_cover_pass_the_proof_check_and_say_how_to_solve(book, play):
    proof = prepare(book, with_cover=True)
    assert proof.faults == [] and proof.cover.startswith(b"%PDF")
    guide = KINDS[book.settings.kind].guide(book, book.puzzles)
    with pdfplumber.open(io.BytesIO(proof.interior)) as pages:
        printed = squeezed("".join(character["text"] for page in pages.pages[:4] for character in page.chars))
    assert guide.example.diagram.letters() and "".join(guide.instructions[0].split()[:2]) in printed


def test_it_has_large_print(book):
    assert prepare(replace(book, book=replace(book.book, large_print=True))).faults == []


def test_it_is_written_in_each_of_its_formats_and_skipped_in_the_others(book, play):
    formats = exports.formats_for(book.settings.kind)
    exported = exports.render(book, [0], FORMATS)
    files = {name.removeprefix("puzzle-001"): data for name, data in exported.files.items()}
    assert {FORMATS[name].suffix for name in formats} == {name for name in files if name.startswith(".")}
    assert sum(note.startswith("No ") for note in exported.notes) == len(FORMATS) - len(formats)
    assert b"ANSWER KEY" in files[".txt"]
    assert files[".html"].count(b"data-letter=") == len(play.answers)
    assert Image.open(io.BytesIO(files[".png"])).width > 500 and files[".png"] != files["-solution.png"]
    assert ElementTree.fromstring(files[".svg"]).tag.endswith("svg")
    assert ".ipuz" not in files or json.loads(files[".ipuz"])["kind"][0].startswith("http://ipuz.org/")
    assert exports.index_page(book).count(b"<li>") == len(book.puzzles)


def test_it_is_shown_and_solved_in_the_window(book, play, use):
    user = use(book)
    assert user.look.letters == play.solution.diagram.letters()
    answers = user.grid.grab().toImage()
    user.mode("Blank grid")
    assert user.look.letters == play.figure.diagram.letters() and user.grid.grab().toImage() != answers
    user.mode("Play")
    if play.is_ringed:
        for first, last in play.solution.diagram.rings:
            user.drag(first, last)
    for cell, letter in play.answers.items():
        if cell not in user.look.letters:
            user.square(cell)
            user.type(letter)
    assert user.hint.startswith("Solved!") and not user.session.past


def test_it_is_solved_on_its_web_page(book, play, reader):
    reader.play(book)
    if play.is_ringed:
        for ends in play.solution.diagram.rings:
            for cell in ends:
                reader.click(reader.square(*cell))
    else:
        typed = [[reader.square(*cell), letter] for cell, letter in play.answers.items() if cell not in play.given]
        reader.run(TYPE_EACH.replace("TYPED", json.dumps(typed)))
    assert reader.status.startswith("Solved")


def test_it_is_saved_and_reopened(book):
    assert decode_project(encode_project(book), BODIES) == book


def test_one_is_made_again_alone(book):
    again = remake(book, [1], Workers(0)).project
    assert again.puzzles[0] is book.puzzles[0] and again.puzzles[1].body != book.puzzles[1].body


def test_a_deleted_row_is_previewed_and_repaired(book):
    rows = [word.entry for word in book.puzzles[0].body.words if isinstance(word.entry, int)]
    changed = without_entries(book, rows[:1])
    assert bool(changed.outdated(changed.puzzles[0])) == bool(rows)
    preview = make_preview(PreviewRequest(changed))
    assert preview.pdf.startswith(b"%PDF") and len(preview.puzzle_pages) == len(book.puzzles)
    play_of(changed, changed.puzzles[0])
    repaired = repair(changed, Workers(0)).project
    assert not any(repaired.outdated(puzzle) or faults(puzzle) for puzzle in repaired.puzzles)


def with_a_character_changed(data):
    """Copies of a body's plain data, each with one text altered near its start."""
    if isinstance(data, str) and (others := [each for each in data if each.isalnum() and each != data[0]]):
        yield others[0] + data[1:]
    elif isinstance(data, dict):
        yield from (data | {key: new} for key, old in data.items() for new in with_a_character_changed(old))
    elif isinstance(data, list | tuple):
        for index, old in enumerate(data):
            yield from ([*data[:index], new, *data[index + 1 :]] for new in with_a_character_changed(old))


def test_a_planted_fault_is_caught_by_the_verifier_and_stops_the_export(book):
    puzzle, planted = book.puzzles[0], []
    for data in with_a_character_changed(msgspec.to_builtins(puzzle.body)):
        with contextlib.suppress(msgspec.ValidationError):
            planted.append(replace(puzzle, body=msgspec.convert(data, type(puzzle.body))))
        if len(planted) == MOST_PLANTED:
            break
    caught = [each for each in planted if faults(each)]
    assert caught
    for missed in (each for each in planted if each not in caught and not book.outdated(each)):
        assert play_of(book, missed).answers == play_of(book, puzzle).answers
    proof = prepare(with_puzzle(book, 0, caught[0]))
    assert proof.interior is None and proof.faults[0].puzzle == 0
