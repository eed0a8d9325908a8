import html

import ipuz
import puz
import pytest
from msgspec.structs import replace

from model.errors import Refusal
from model.exporters.puz_writer import crossword_puz
from model.puzzle import LeftOut
from model.settings.book import BookSettings
from tests.searches import searched_project
from tests.support import POND, drawn_project
from tests.written import puzzle_ipuz, puzzle_text

MARKUP = "</script><b>x</b> & y"
TYPOGRAPHY, PI = "“Fifty–fifty” share…", "π plus a vowel"


def clued(*clues, drawing=POND):
    return drawn_project(drawing, clue=lambda id: clues[(id - 1) % len(clues)])


def test_text_is_laid_out_for_a_newspaper():
    project = drawn_project(POND)
    left_out = tuple(LeftOut(word, "no_room") for word in ("FUZZ", "JIG"))
    project = replace(project, puzzles=(replace(project.puzzles[0], left_out=left_out),))
    assert puzzle_text(project, 0).split("\n") == [
        *(
            "YOUR PUZZLE",
            "1  2  _  _  3  ",
            "#  _  #  #  _  ",
            "#  4  _  _  _  ",
            "#  _  #  #  _  ",
            "5  _  _  _  _  ",
            "",
        ),
        *("ACROSS", "1. Clue number 1", "4. Clue number 2", "5. Clue number 3", ""),
        *("DOWN", "2. Clue number 4", "3. Clue number 5", ""),
        *("ANSWER KEY", "O T T E R", ". R . . O", ". O W L S", ". U . . E", "S T A Y S", ""),
        *("Could not place: FUZZ, JIG", ""),
    ]


def test_text_keeps_each_clue_on_one_line():
    text = puzzle_text(clued("Two\r\n lines", MARKUP), 0)
    assert f"1. Two lines\n4. {MARKUP}\n" in text and "Could not place" not in text


def test_three_digit_numbers_stay_apart_in_text():
    grid = puzzle_text(drawn_project("\n".join(["AB." * 10, "CD." * 10, "..." * 10] * 4)), 0).split("\n\n")[0]
    assert [int(cell) for cell in grid.split() if cell.isdigit()] == list(range(1, 121))


def test_a_word_search_as_text_lists_words_as_typed_or_their_clues():
    project = searched_project(["sea lion", "Otter"], size=8)
    grid, words, key, _ = puzzle_text(project, 0).split("\n\n")
    assert [line.replace(" ", "") for line in grid.split("\n")[1:]] == list(project.puzzles[0].body.rows)
    assert words == "WORDS TO FIND\nOtter\nsea lion"
    assert key.count(".") == 64 - 12 + project.puzzles[0].body.crossings
    assert "Clue number 1 (3,4)" in puzzle_text(replace(project, book=BookSettings(search_clues=True)), 0)


def test_ipuz_crossword_opens_in_another_reader_with_clues_as_typed():
    read = ipuz.read(puzzle_ipuz(clued(MARKUP, TYPOGRAPHY, PI), 0).decode())
    assert read["puzzle"][:3] == [[1, 2, 0, 0, 3], ["#", 0, "#", "#", 0], ["#", 4, 0, 0, 0]]
    assert ["".join(row) for row in read["solution"]] == POND.replace(".", "#").split()
    assert [(n, html.unescape(clue)) for n, clue in read["clues"]["Across"]] == [(1, MARKUP), (4, TYPOGRAPHY), (5, PI)]
    assert "<" not in read["clues"]["Across"][0][1]


def test_ipuz_holds_given_letters():
    read = ipuz.read(puzzle_ipuz(drawn_project(POND, book=BookSettings(given_letters=2)), 0).decode())
    given = [(r, c, cell) for r, row in enumerate(read["puzzle"]) for c, cell in enumerate(row) if type(cell) is dict]
    assert [cell["value"] == read["solution"][r][c] for r, c, cell in given] == [True, True]


@pytest.mark.parametrize(("words", "answers"), [(["otter", "sea lion"], ["OTTER", "SEALION"]), (["νερό"], ["ΝΕΡΟ"])])
def test_ipuz_word_search_has_the_words_as_keys_of_its_solution(words, answers):
    read = ipuz.read(puzzle_ipuz(searched_project(words), 0).decode())
    assert read["kind"] == ["http://ipuz.org/wordsearch#1"]
    spelled = {word: "".join(read["puzzle"][y][x] for x, y in at["cells"]) for word, at in read["solution"].items()}
    assert spelled == {word: word for word in answers}


def puz_clues(data):
    numbering = puz.load(data).clue_numbering()
    return {clue.solution: clue.text for clue in numbering.across + numbering.down}


def test_puz_gives_each_answer_its_own_clue():
    project = drawn_project("CAT\nA.O\nBOW", clue=lambda id: f"{MARKUP} é {id}")
    data, changes = crossword_puz(project, 0)
    assert puz_clues(data) == {entry.word.upper(): entry.clue for entry in project.entries}
    assert (puz.load(data).version, changes) == (b"1.3", [])


def test_puz_says_which_punctuation_it_made_plain():
    data, changes = crossword_puz(clued(TYPOGRAPHY, "Null\0byte"), 0)
    assert set(puz_clues(data).values()) == {'"Fifty-fifty" share...', "Null byte"}
    assert changes == ['“ became "', "– became -", '” became "', "… became ..."]


def test_puz_moves_to_its_newer_version_rather_than_lose_a_letter():
    data, changes = crossword_puz(clued(TYPOGRAPHY, PI, drawing="HALF\n....\nPIE."), 0)
    assert puz_clues(data) == {"HALF": TYPOGRAPHY, "PIE": PI}
    assert "version 2.0" in changes[0]


def test_puz_with_accents_in_the_grid_reports_the_letters_it_loses():
    data, changes = crossword_puz(clued(PI, drawing="AÑO"), 0)
    assert (puz_clues(data), changes) == ({"AÑO": "p plus a vowel"}, ["π became p"])


def test_puz_refuses_a_greek_grid():
    with pytest.raises(Refusal, match="Western European"):
        crossword_puz(drawn_project("ΝΕΡΟ"), 0)
