import contextlib
import copy
import json
from random import Random

import puz
import pytest
from msgspec.structs import replace

from generator.book.making import generate
from generator.kinds.registry import BODIES
from model.edits.puzzle_files import add_crossword
from model.errors import Refusal
from model.exporters.puz_writer import crossword_puz
from model.importers.puzzles.crosswords import rights_reminder
from model.project import Project
from model.puzzles.numbering import clues_of
from model.settings.book import BookSettings
from model.storage.project_file import decode_project, encode_project
from model.workers import Workers
from tests.support import POND, drawn_project, sample_project
from tests.written import puzzle_ipuz

IPUZ = {
    "version": "http://ipuz.org/v2",
    "kind": ["http://ipuz.org/crossword#1"],
    "title": "Tom &amp; <i>Jerry</i>",
    "dimensions": {"width": 3, "height": 3},
    "puzzle": [[1, 0, "2"], [0, "#", "0"], [{"cell": 3}, {}, 0]],
    "solution": [["C", "A", "T"], ["a", "#", "O"], ["B", {"value": "O"}, "W"]],
    "clues": {
        "Across": [[1, "<i>Top</i> pet &lt;3"], {"number": "3", "clue": "Knot", "cells": [[0, 2], [1, 2], [2, 2]]}],
        "Down:Vertical": [["1", "Taxi"], {"number": 2, "clue": "Pull", "enumeration": "1-2"}],
    },
}
SEARCH = {"kind": ["http://ipuz.org/wordsearch#1"], "puzzle": [[*"CAT"], [*"OTX"], [*"XXB"]], "solution": ["cat"]}


@pytest.fixture
def opened(tmp_path):
    def open_data(data, suffix=".ipuz"):
        path = tmp_path / f"grid{suffix}"
        path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        return add_crossword(Project(), path)

    return open_data


def printed(project):
    return [
        (c.number, c.placement.direction, c.placement.answer, c.text) for c in clues_of(project, project.puzzles[0])
    ]


def changed(*path, to):
    document = parent = copy.deepcopy(IPUZ)
    for step in path[:-1]:
        parent = parent[step]
    parent[path[-1]] = to
    return document


def puz_file(edit=lambda file: None, **fields):
    file = puz.Puzzle()
    file.width, file.height, file.solution, file.fill = 3, 3, "CATA.OBOW", "----.----"
    file.clues = ["\x93Pet\x94", "Taxi", "Pull", "Knot"]
    vars(file).update(fields)
    edit(file)
    return file.tobytes()


@pytest.mark.parametrize("wrapping", ["{}", "\ufeff{}", "ipuz({})"])
def test_an_ipuz_from_elsewhere_opens(opened, wrapping):
    project = opened(wrapping.format(json.dumps(IPUZ)).encode())
    assert printed(project) == [
        (1, "across", "CAT", "Top pet <3"),
        (3, "across", "BOW", "Knot"),
        (1, "down", "CAB", "Taxi"),
        (2, "down", "TOW", "Pull (1-2)"),
    ]
    assert (project.puzzles[0].source, project.puzzle_name(0)) == ("imported", "Puzzle 1: Tom & Jerry")
    assert decode_project(encode_project(project), BODIES) == project and not project.outdated(project.puzzles[0])


def test_a_puz_from_elsewhere_opens_with_its_windows_quotes(opened):
    assert [clue[2:] for clue in printed(opened(puz_file(), ".PUZ"))] == [
        ("CAT", "“Pet”"),
        ("BOW", "Knot"),
        ("CAB", "Taxi"),
        ("TOW", "Pull"),
    ]


def test_credits_are_kept_for_exports_and_bring_a_reminder_until_they_are_the_books_own(opened):
    credits = {"author": "Pond Club", "copyright": "© 2026"}
    for project in (opened(IPUZ | credits), opened(puz_file(**credits), ".puz")):
        assert "credit, “Pond Club” and “© 2026”; make sure" in rights_reminder(project, 0)
        project = replace(project, book=BookSettings(author="Me", copyright_text="Puzzle 1 © 2026 Pond Club"))
        assert rights_reminder(project, 0) == ""
        for exported in (json.loads(puzzle_ipuz(project, 0)), vars(puz.load(crossword_puz(project, 0)[0]))):
            assert exported.items() >= credits.items()


def test_our_own_word_search_comes_back_the_same(opened):
    project = generate(sample_project(kind="wordsearch", search_difficulty="hard", puzzles=1), Workers(0)).project
    again = opened(puzzle_ipuz(project, 0))
    assert puzzle_ipuz(replace(again, book=project.book), 0) == puzzle_ipuz(project, 0)
    assert len(again.entries) == 20 and not again.outdated(again.puzzles[0])


def test_a_clue_that_gives_its_lengths_never_gets_them_twice(opened):
    project = opened(puz_file(clues=["Pet (3)", "Taxi (1, 2)", "Pull", "Knot (2-1)"]), ".puz")
    texts = [clue[3] for clue in printed(replace(project, book=BookSettings(answer_lengths=True)))]
    assert texts == ["Pet (3)", "Knot (2-1)", "Taxi (1,2)", "Pull (3)"]


def test_our_own_exports_come_back_the_same(opened):
    project = drawn_project(POND, clue=lambda id: f"</script><b>π</b> & {id} &amp;", book=BookSettings(given_letters=2))
    for again in (opened(puzzle_ipuz(project, 0)), opened(crossword_puz(project, 0)[0], ".puz")):
        assert (printed(again), again.puzzle_name(0)) == (printed(project), "Puzzle 1")


@pytest.mark.parametrize(
    ("document", "name"),
    [
        (changed("solution", 0, 0, to="A" * 21), "more than 20 letters"),
        (changed("solution", 0, 0, to="."), "the sign '.'"),
        (changed("solution", 0, 0, to="?"), "no solution"),
        (changed("solution", 0, 0, to={"Across": "B", "Down": "C"}), "more than one right letter"),
        (changed("solution", 0, 0, to="あ"), "Hiragana"),
        (changed("solution", 0, 0, to=["B", "C"]), "more than one right letter"),
        (changed("solution", 0, 0, to=0), "no solution"),
        (changed("solution", 1, 1, to="X"), "damaged"),
        (changed("solution", to=None), "no solution"),
        (changed("puzzle", 0, 1, to={"style": {"shapebg": "star"}}), "shapes other than circles"),
        (changed("puzzle", 0, 1, to={"style": "s"}) | {"styles": {"s": {"dotted": "L"}}}, "dotted lines"),
        (changed("puzzle", 1, 1, to={"cell": "#", "style": {"image": "cat.png"}}), "pictures in squares"),
        (changed("puzzle", 1, to=[{"style": {"color": "FF0000"}}, "#", {"style": {"color": 2}}]), "several colours"),
        (changed("puzzle", 0, 1, to={"value": "Z"}), "not in its solution"),
        (changed("clues", to={}), "has no clues"),
        (changed("notes", to="x" * 10_001), "a note of more than"),
        (changed("puzzle", 0, 1, to=9), "numbering"),
        (changed("puzzle", 0, 0, to="A"), "labelled"),
        (changed("clues", "Across", 0, to=[1, " "]), "no clue for 1 Across"),
        (changed("clues", "Across", 0, to=[2, "Stray"]), r"no place in the grid \(2 Across"),
        (changed("clues", "Across", 0, to=[3, "Again"]), "two clues"),
        (changed("clues", "Across", 0, to=[1, "10<sup>x</sup>"]), "raised letters"),
        (changed("clues", "Across", 0, to=[1, "x" * 2001]), "2,000 characters"),
        (changed("clues", "Across", 0, to="Unnumbered"), "without numbers"),
        (changed("clues", "Across", 1, "continued", to=[{"number": 9}]), "linked clue with a part that is not"),
        (changed("clues", "Across", 1, "image", to="cat.png"), "picture"),
        (changed("clues", "Across", 1, "cells", to=[[2, 2], [1, 2], [0, 2]]), "does not run straight"),
        (changed("clues", "Diagonal", to=[[1, "Cow"]]), "Diagonal"),
        (changed("kind", to=["http://ipuz.org/sudoku#1"]), "sudoku"),
        (SEARCH | {"solution": ["COB"]}, "straight line"),
        (SEARCH | {"solution": ["AT"]}, "more than once"),
        (SEARCH | {"puzzle": [["C", "Ä", "T"]], "solution": "cät"}, "Keep accents"),
        (SEARCH | {"puzzle": [["C", "A", "T"], ["X"]]}, "damaged"),
        (changed("kind", to=["http://ipuz.org/crossword/diagramless#1"]), "diagramless"),
        (changed("dimensions", "width", to=10**9), "45 squares"),
        (changed("dimensions", "width", to=4), "damaged"),
        (b"[" * 100_000, "damaged"),
        (b" " * 2_000_001, "limit of 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_an_ipuz_would_lose_is_refused_by_name(opened, document, name):
    with pytest.raises(Refusal, match=name):
        opened(document)


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (puz_file(extensions={b"GRBS": b"\2" + bytes(8), b"RTBL": b" 0:CAT;"}), "no solution for some of its rebus"),
        (puz_file(extensions={b"GEXT": b"\x80"}), "damaged"),
        (puz_file(solution="CA-A.OBOW"), "no solution"),
        (puz_file(lambda file: file.lock_solution(1234)), "scrambled"),
        (puz_file(solution_state=2), "no solution"),
        (puz_file(solution="XXXX.XXXX"), "no solution"),
        (puz_file(puzzletype=0x401), "diagramless"),
        (puz_file(clues=["One"]), "1 clue for 4 answers"),
        (puz_file(solution="CAT....X.", clues=["Pet"]), "belongs to no answer"),
        (b"%PDF-1.4", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_a_puz_would_lose_is_refused_by_name(opened, data, name):
    with pytest.raises(Refusal, match=name):
        opened(data, ".puz")


def test_a_puz_cut_short_or_with_a_corrupted_grid_is_refused_or_unharmed(opened):
    data = puz_file()
    whole, text_start = printed(opened(data, ".puz")), data.index(b"----.----") + 9
    corrupted = [data[:at] + b"\xff" + data[at + 1 :] for at in range(text_start)]
    for damaged in [*corrupted, *(data[:at] for at in range(len(data)))]:
        with contextlib.suppress(Refusal):
            assert printed(opened(damaged, ".puz")) == whole


def test_a_puz_whose_only_bad_checksum_is_that_of_its_text_opens(opened):
    data = puz_file(extensions={b"GEXT": b"\x80" + bytes(8)}).replace(b"Taxi", b"Hack")
    assert printed(opened(b"junk" + data, ".puz"))[2] == (1, "down", "CAB", "Hack")
    with pytest.raises(Refusal, match="damaged"):
        opened(data[:-2] + b"\x80\0", ".puz")


def test_utf_8_in_an_old_puz_is_read_as_that_and_latin_1_as_before(opened):
    clues = ["Fútbol".encode().decode("latin-1"), "Café", "Pull", "Knot"]
    project = opened(puz_file(lambda file: file.set_version("1.4"), clues=clues), ".puz")
    assert [clue[3] for clue in printed(project)] == ["Fútbol", "Knot", "Café", "Pull"]


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize("clue", ["Café order", "“Help!”", "It’s hot", "Garçon", "Más", "1914–18", "Well…", "Tête"])
def test_an_old_puz_from_windows_or_a_mac_has_its_accents_and_quotes(opened, encoding, clue):
    clues = [clue, "Señor", "Pull", "Knot"]
    saved = [each.encode(encoding).decode("latin-1") for each in clues]
    assert {each[3] for each in printed(opened(puz_file(clues=saved), ".puz"))} == set(clues)


@pytest.mark.parametrize("clue", ["Tír na nÓg", "Miloš", "Škoda", "North–south", "CAFÉ sign", "Ñ topper", "Wait…what"])
def test_rare_letters_from_windows_are_not_taken_for_a_macs(opened, clue):
    clues = [clue.encode("cp1252").decode("latin-1"), "Taxi", "Pull", "Knot"]
    assert printed(opened(puz_file(clues=clues), ".puz"))[0][3] == clue


def test_a_note_in_an_old_title_becomes_the_note(opened):
    puzzle = opened(puz_file(title="Monday NOTE: Mind the gap.", notes="One\r\n\r\nTwo"), ".puz").puzzles[0]
    assert (puzzle.title, puzzle.credits.notes) == ("Monday", "Mind the gap.\nOne\nTwo")


def paths_in(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        yield (key,)
        yield from ((key, *rest) for rest in paths_in(child))


def test_any_value_anywhere_in_an_ipuz_is_refused_or_gives_a_book_that_saves(opened):
    odd = [None, True, -1, 10**30, 1.5, "", "#", "\ud800", "<![x", "&#" + "9" * 5000, [], [[]], {}, {"style": "x"}]
    rng = Random(1)
    for path in paths_in(IPUZ):
        for value in rng.sample(odd, 8):
            try:
                project = opened(changed(*path, to=value))
            except Refusal:
                continue
            assert decode_project(encode_project(project), BODIES) == project
