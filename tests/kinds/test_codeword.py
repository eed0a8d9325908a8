import json
from string import ascii_uppercase

import pytest
from msgspec.structs import replace

from desktop.core.export import exports
from generator.book.bans import ban
from generator.kinds.codeword.body import Codeword
from generator.kinds.codeword.reader import Dictionary, Reader
from generator.kinds.registry import faults, play_of, reason_for
from model.entry import Entry
from model.errors import Refusal
from model.puzzle import Puzzle
from model.puzzles.grid import Direction, Placement
from model.words import bank
from model.words.dictionary import ordinary_words
from tests.kinds.books import entries_of, made


@pytest.fixture(scope="module")
def book():
    return made("codeword", (), puzzles=3, level="rising")


def test_every_letter_is_there_in_familiar_words(book):
    for puzzle in book.puzzles:
        assert set(puzzle.body.letters().values()) == set(ascii_uppercase) and 2 <= len(puzzle.body.given) <= 4
        assert all(bank.look_up(word.answer).familiarity >= 4 for word in puzzle.body.words)


def test_the_levels_go_by_the_hardest_step(book):
    dictionary = Dictionary(ordinary_words())
    bodies = (puzzle.body for puzzle in book.puzzles)
    easy, medium, hard = (Reader([w.answer for w in b.words], dictionary).hardest_step(b.given) for b in bodies)
    assert easy <= 3 < medium <= 5 < hard


def test_the_key_and_the_alphabet_stand_under_the_grid(book):
    codeword, play = book.puzzles[0].body, play_of(book, book.puzzles[0])
    under = [(cell, square) for cell, square in sorted(play.figure.diagram.squares.items()) if cell[0] >= 13]
    assert [square.number for _, square in under[:26]] == [str(number) for number in range(1, 27)]
    assert "".join(play.answers[cell] for cell, _ in under[:26]) == codeword.key
    assert "".join(square.letter for _, square in under[26:]) == ascii_uppercase
    assert set(play.given.values()) == set(codeword.given)


def test_maker_and_verifier_both_see_a_second_reading():
    rows = [("BAT", 0, 0, "across"), ("BOX", 0, 0, "down"), ("TOY", 0, 2, "down")]
    words = tuple(Placement(text, row, column, Direction(way), 1) for text, row, column, way in rows)

    def has_second_reading(given):
        found = faults(Puzzle("codeword", Codeword(3, 3, words, "BATOXY", given, "en-US")))
        return any("second reading" in fault for fault in found)

    assert has_second_reading("BATOX") and has_second_reading("BA") and not has_second_reading("BTAXY")
    reader = Reader(["BAT", "BOX", "TOY"], Dictionary(["BAT", "BOX", "TOY", "TOP", "BOB"]))
    assert frozenset("Y") in set(reader.mistakes())


def test_its_ipuz_file_numbers_every_square(book):
    codeword = book.puzzles[0].body
    document = json.loads(exports.render(book, [0], ["ipuz"]).files["puzzle-001.ipuz"])
    for (row, column), letter in codeword.letters().items():
        number = codeword.number_of(letter)
        assert document["puzzle"][row][column] == (
            {"cell": number, "value": letter} if letter in codeword.given else number
        )


def test_a_banned_word_goes_and_most_others_stay(book):
    before = [word.answer for word in book.puzzles[1].body.words]
    banned = min(before, key=lambda answer: len(set(answer) & set("QJZXVKW")))
    after = {
        word.answer for word in ban(replace(book, puzzles=book.puzzles[1:2]), 0, banned).project.puzzles[0].body.words
    }
    assert banned not in after and len(after.intersection(before)) > len(before) // 2


def test_a_must_use_word_is_used_and_a_name_is_left_out_with_the_reason():
    puzzle = made("codeword", (Entry(1, "lighthouse", must_use=True), Entry(2, "Hogwarts")), puzzles=1).puzzles[0]
    assert ("LIGHTHOUSE", 1) in [(word.answer, word.entry) for word in puzzle.body.words]
    assert [word.answer for word in puzzle.left_out] == ["HOGWARTS"]
    assert "ordinary dictionary" in reason_for(puzzle, puzzle.left_out[0]).cause


@pytest.mark.parametrize(
    ("values", "lack"),
    [({"bank": False}, "no word has .*Q"), ({"language": "de"}, "only English books"), ({"grid_size": 9}, "11 to 21")],
)
def test_what_cannot_be_made_is_refused_with_what_it_lacks(values, lack):
    with pytest.raises(Refusal, match=lack):
        made("codeword", entries_of("black", "fight", "moved", "jinx", "supper", "wry"), **values)
