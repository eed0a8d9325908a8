import pytest
from msgspec.structs import replace

from desktop.core.export.publish import prepare
from generator.kinds.registry import BODIES, faults, play_of
from generator.kinds.scramble.body import Scramble, ScrambledWord
from model.errors import Refusal
from model.puzzle import Puzzle
from model.storage.project_file import open_project
from model.words.rude import avoided_words
from pdf.diagram import GridStyle, diagram_marks
from pdf.marks import Text
from resources import SAMPLE_WORDS
from tests.desktop.cli.running import run
from tests.kinds.books import entries_of, made
from tests.languages.books import text_of


def words_in(book):
    return [word for puzzle in book.puzzles for word in puzzle.body.words]


@pytest.mark.parametrize("seed", range(5))
def test_a_given_letter_settles_letters_that_spell_another_word(seed):
    book = made("scramble", entries_of("lemon", "stop", "zebra", "Brian", "rabbit"), puzzles=1, level="hard", seed=seed)
    given = {word.answer: [word.answer[place] for place in word.given] for word in words_in(book)}
    assert given["LEMON"] == ["L"] and given["STOP"] and given["BRIAN"] and not given["RABBIT"]


def test_no_shuffle_is_a_word_or_rude():
    listed = entries_of("this", "hits", "tea", "carp", "sack", "lust")
    for seed in range(20):
        for word in words_in(made("scramble", listed, puzzles=1, seed=seed)):
            assert word.shuffled not in {"THIS", "HITS", "TEA", "EAT", "ATE", "CARP", "SACK", "CASK", *avoided_words()}


def test_levels_differ_in_the_letters_left_to_find():
    puzzles = made("scramble", puzzles=3, level="rising").puzzles
    easy, medium, hard = ([len(word.answer) - len(word.given) for word in puzzle.body.words] for puzzle in puzzles)
    assert max(easy) <= 5 and max(medium) <= 8 and sum(easy) < sum(medium) < sum(hard)
    assert all(0 in word.given for word in puzzles[0].body.words)


@pytest.mark.parametrize(
    ("word", "fault"),
    [
        (ScrambledWord("LEMON", "NOMLE", (), 1), "could be MELON"),
        (ScrambledWord("LEMON", "NOMLE", (1,), 1), "could be MELON"),
        (ScrambledWord("LEMON", "MELON", (0,), 1), "is not shuffled"),
        (ScrambledWord("HITCHES", "CESHITH", (), 1), "may offend"),
        (ScrambledWord("LEMON", "NOMLA", (0,), 1), "does not match"),
    ],
)
def test_the_verifier_names_each_fault(word, fault):
    assert fault in faults(Puzzle("scramble", Scramble((word,))))[0]


def test_a_phrase_has_a_gap_between_its_boxes_and_clues_are_printed_if_wanted():
    entries = tuple(replace(entry, clue=f"Clue {entry.id}") for entry in entries_of("sea lion", "cat"))
    book = made("scramble", entries, puzzles=1, scramble_clues=True)
    figure = play_of(book, book.puzzles[0]).figure
    columns = [column - figure.diagram.words[1][0][1] for _, column in figure.diagram.words[1]]
    assert columns == [0, 1, 2, 4, 5, 6, 7]
    assert [(item.label, item.text) for item in figure.items] == [("1", "Clue 2"), ("2", "Clue 1")]


def test_a_list_of_unsuitable_words_is_refused_with_what_it_lacks():
    with pytest.raises(Refusal, match="no words of 3 to 14 letters"):
        made("scramble", entries_of("ox", "go", "internationalisation"), puzzles=1)


def test_short_words_are_not_called_hard():
    assert made("scramble", entries_of("frog", "duck", "sheep"), puzzles=1, level="hard").puzzles[0].level == "medium"


def test_it_shares_a_book_with_crosswords_and_word_searches(tmp_path):
    parts = "--part freeform,puzzles=6 --part wordsearch,puzzles=6 --part scramble,puzzles=4 --effort quick --jobs 1"
    files = {"--input": SAMPLE_WORDS, "--output": tmp_path / "book.pdf", "--save-project": tmp_path / "book.gridpress"}
    run([*parts.split(), *(str(each) for pair in files.items() for each in pair)])
    kinds = [puzzle.kind for puzzle in open_project(files["--save-project"], BODIES).puzzles]
    assert kinds == ["freeform"] * 6 + ["wordsearch"] * 6 + ["scramble"] * 4


def test_a_long_list_of_long_words_fits_a_small_page():
    book = made("scramble", puzzles=1, words_per_puzzle=16, level="hard")
    assert prepare(replace(book, book=replace(book.book, trim_size="6x9"))).faults == []


@pytest.mark.parametrize("page", ["--large-print", "--trim-size 6x9", "--large-print --trim-size 6x9"])
def test_a_whole_theme_is_cut_to_what_the_page_holds(page, tmp_path):
    files = ["--output", str(tmp_path / "book.pdf"), "--save-project", str(tmp_path / "book.gridpress")]
    run([*f"--language de --themes Berufe --kind scramble --jobs 1 {page}".split(), *files])
    assert 6 <= len(words_in(open_project(tmp_path / "book.gridpress", BODIES))) < 30
    assert "Ä = AE" in text_of(tmp_path / "book.pdf")


def test_a_small_solution_keeps_its_two_digit_numbers():
    book = made("scramble", puzzles=1, words_per_puzzle=11)
    diagram = play_of(book, book.puzzles[0]).figure.diagram
    marks = diagram_marks(diagram, 0, 0, 16.5, GridStyle(letter_size=16, smallest_clue=16))
    assert {"10", "11"} <= {mark.text for mark in marks if isinstance(mark, Text)}
