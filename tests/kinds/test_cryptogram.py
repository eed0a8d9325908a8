from pathlib import Path

import pytest
from msgspec.structs import replace

from desktop.core.export.publish import prepare
from desktop.core.opening import add_word_lists
from generator.book.forecast import forecast
from generator.book.making import planned_places, repair
from generator.book.manuscript import manuscript_of
from generator.book.outline import word_rules
from generator.kinds.cryptogram.body import Cryptogram, Sentence, in_capitals
from generator.kinds.cryptogram.maker import built_in, share_given
from generator.kinds.registry import faults, play_of
from model.edits.words import with_changed
from model.entry import Entry
from model.errors import Refusal
from model.importers.wordlist.choices import Choices
from model.project import Project
from model.puzzle import Puzzle
from model.settings.puzzles import PuzzleSettings
from model.words.answers import PLAIN
from model.words.rude import rude_words_in
from model.words.sentences import is_sentence, why_too_long
from model.workers import Workers
from tests.kinds.books import entries_of, made, sample_entries

OWN = entries_of("Grandma's café opened in 1952; it hasn't closed (much) since!", "The quick brown fox jumps over dogs")


def printed_lines(book, index=0):
    diagram = play_of(book, book.puzzles[index]).solution.diagram
    letters = diagram.letters()
    return ["".join(letters.get((r, c), " ") for c in range(diagram.width)).strip() for r in range(diagram.height)]


def test_three_hundred_different_sentences_are_built_in():
    texts = [entry.word for entry in built_in("built-in")]
    assert len(set(texts)) == len(texts) == 300 == len(built_in("proverbs")) + len(built_in("facts"))
    assert all(is_sentence(text) and text.isascii() and not why_too_long(text) for text in texts)
    assert not rude_words_in(" ".join(texts))


def test_a_list_with_no_sentences_gets_the_built_in_ones_and_levels_are_measured():
    book = made("cryptogram", puzzles=6, level="rising")
    shares = [share_given(puzzle.body.text, puzzle.body.given) for puzzle in book.puzzles]
    assert min(shares[:2]) >= 45 > max(shares[2:4]) and min(shares[2:4]) >= 25 > max(shares[4:])
    assert len({puzzle.body.text for puzzle in book.puzzles}) == 6 and not book.uses_bank
    assert "Yes" in dict(prepare(book).summary)["AI-generated content"]


def test_the_lists_own_sentences_keep_their_marks_and_break_between_words():
    book = made("cryptogram", OWN[:1], puzzles=1)
    assert " ".join(printed_lines(book)) == "GRANDMA’S CAFE OPENED IN 1952; IT HASN’T CLOSED (MUCH) SINCE!"
    assert all(letter != code for letter, code in book.puzzles[0].body.codes.items())
    assert prepare(book).faults == [] and forecast(book) == "1 sentence"


def test_quotation_marks_open_and_close():
    assert in_capitals("She said 'don't  go'.", PLAIN) == "SHE SAID ‘DON’T GO’."


@pytest.mark.parametrize("sentence", ["Cold farm; big sky, wet pun.", "To be or not to be."])
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_sentence_with_very_many_readings_is_settled_and_labelled_as_it_came_out(sentence, level):
    (puzzle,) = made("cryptogram", entries_of(sentence), puzzles=1, level=level).puzzles
    assert puzzle.level == "easy" and faults(puzzle) == []


def test_on_the_web_page_the_arrows_follow_the_lines_and_hints_are_folded_away(reader):
    book = made("cryptogram", OWN[1:], puzzles=1, level="hard")
    play = play_of(book, book.puzzles[0])
    reader.play(book)
    reader.click(reader.square(*max(cell for cell in play.answers if cell[0] == 0)))
    reader.press("Right")
    first = min(cell for cell in play.answers if cell[0] == 1)
    assert reader.run(f'return document.querySelector("{reader.square(*first)}").classList.contains("cursor")')
    assert reader.texts(".spoiler:not([open]) summary") == ["Hint 1", "Hint 2"] and not reader.texts("#reveal-word")


def test_words_and_sentences_share_a_list():
    entries = (*sample_entries()[:60], *(replace(entry, id=1000 + entry.id) for entry in OWN))
    book = made("wordsearch,cryptogram", entries, puzzles=4, words_per_puzzle=6)
    assert {word.entry for puzzle in book.puzzles[1::2] for word in puzzle.body.words} == {1001, 1002}
    assert not book.screened(word_rules(book)).unusable


def test_a_file_of_sentences_is_read_a_line_to_a_row(tmp_path: Path):
    lines = ["Waste not, want not.", "Come in - the water is warm, and the sun is out!", "Hello", "Ha" * 20 + " ha ha."]
    (path := tmp_path / "sayings.txt").write_text("\n".join(lines), encoding="utf-8")
    book = add_word_lists(Project(settings=PuzzleSettings("cryptogram")), [path], Choices()).project
    screened = book.screened(word_rules(book))
    assert [entry.word for entry in screened.usable] == lines[:2]
    assert [problem.kind for _, problem in screened.unusable] == ["not a sentence", "long sentence"]


def test_too_few_sentences_are_refused_before_the_search():
    with pytest.raises(Refusal, match="has 2 sentences, and 3 puzzles need one each"):
        planned_places(Project(OWN, settings=PuzzleSettings("cryptogram", 3, level="rising")))
    with pytest.raises(Refusal, match="no sentences"):
        planned_places(Project(settings=PuzzleSettings("cryptogram", language="es")))
    assert made("cryptogram", OWN, puzzles=3, sentences="proverbs").puzzles[0].body.sentence.entry.clue == "A proverb"


def test_a_corrected_sentence_stays_in_its_puzzle():
    book = made("cryptogram", OWN)
    index = [puzzle.body.sentence.entry for puzzle in book.puzzles].index(2)
    punctuated = with_changed(book, [Entry(2, "The quick, brown fox jumps over dogs.")])
    assert " ".join(printed_lines(punctuated, index)) == "THE QUICK, BROWN FOX JUMPS OVER DOGS."
    reworded = repair(with_changed(book, [Entry(2, "The quick brown fox jumps over logs")]), Workers(0)).project
    assert reworded.puzzles[index].body.text.endswith("LOGS")


@pytest.mark.parametrize(
    ("key", "given", "fault"),
    [("BDFGIJ", "AEHST", "could also be read as “THE "), ("ABDFGI", "ACEHS", "A stands for itself")],
)
def test_the_verifier_names_each_fault(key, given, fault):
    cryptogram = Cryptogram(Sentence("THECATSAT", 1), "THE CAT SAT.", key, given, "en-US")
    assert fault in faults(Puzzle("cryptogram", cryptogram))[0]


def test_a_letter_typed_in_the_window_goes_above_every_like_code_letter(use):
    user = use(made("cryptogram", entries_of("Bananas and more bananas are on the boat."), puzzles=1, level="hard"))
    user.mode("Play")
    play = user.grid.tool.play
    cell = max(play.answers.keys() - play.given.keys(), key=lambda cell: len(play.linked_to(cell)))
    user.square(cell)
    user.type("q")
    alike = {other for other, letter in play.answers.items() if letter == play.answers[cell]}
    assert len(alike) > 2 and user.look.written == dict.fromkeys(alike, "Q")
    user.square(cell)
    user.key("Delete")
    assert not user.look.written


@pytest.mark.parametrize(("language", "rule"), [("de", "Ä = AE"), ("nl", "IJ telt als één letter"), ("en-GB", "")])
def test_how_to_solve_gives_the_languages_rule_for_letters(language, rule):
    book = made("cryptogram", entries_of("Über dem Dorf kreisen früh die Störche."), puzzles=1, language=language)
    instructions = manuscript_of(book).guides[0].instructions
    assert len(instructions) == 3 + bool(rule) and rule in instructions[-1]
