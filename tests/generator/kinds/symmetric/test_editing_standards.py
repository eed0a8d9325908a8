"""What an editor asks of puzzles from the bank. benchmarks/symmetric.py measures the same on longer books."""

import re
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from generator.autofill.bank_words import is_obscure
from generator.autofill.fill import Fill
from generator.autofill.slots import Slot
from generator.book.bans import ban
from generator.book.making import remake
from generator.kinds.registry import figure_of
from generator.kinds.symmetric.cluing import Cluer
from generator.kinds.symmetric.style import Style
from generator.kinds.symmetric.themes import arrangements
from generator.kinds.symmetric.vocabulary import WordSource, packed, vocabulary_of
from model.exporters.text import crossword_text
from model.puzzles.grid import Direction
from model.puzzles.numbering import clues_of
from model.settings.book import BookSettings
from model.words import bank
from model.words.answers import answer_of
from model.words.giveaways import clue_key, printed_pairs
from model.workers import Workers
from tests.generator.kinds.symmetric.books import answers, book

BOOKS = [("american", "easy"), ("american", "hard"), ("british", "standard")]
LENGTHS = re.compile(r" \([\d,-]+\)$")


@cache
def bank_book(kind, level):
    """Ten puzzles are more than one wave."""
    language = "en-GB" if kind == "british" else "en-US"
    return book(kind, puzzles=4 if level == "hard" else 10, size="standard", level=level, language=language)


def entries(*puzzles):
    return [placement.entry for puzzle in puzzles for placement in puzzle.body.placements]


def clues(project):
    return [entry.clue for entry in entries(*project.puzzles)]


def banked(project):
    return [word for answer in answers(*project.puzzles) if (word := bank.look_up(answer))]


def share_at(level, project):
    placed = [(bank.look_up(p.answer), p.entry.clue) for puzzle in project.puzzles for p in puzzle.body.placements]
    return mean((text, level) in {(c.text, c.level) for c in word.graded_clues()} for word, text in placed if word)


@pytest.mark.parametrize(("kind", "level"), BOOKS)
def test_no_clue_prints_another_answer_or_is_in_the_book_twice(kind, level):
    project = bank_book(kind, level)
    for puzzle in project.puzzles:
        assert list(printed_pairs({p.answer: p.entry.clue for p in puzzle.body.placements})) == []
    assert max(Counter(map(clue_key, clues(project))).values()) == 1


@pytest.mark.parametrize(
    ("other", "echo"),
    [("nests", "Doll that is nested"), ("tea shop", "Doll at a tea party"), ("red-eye", "Doll in a red dress")],
)
def test_a_clue_that_echoes_another_answer_gives_way_to_a_plainer_one(other, echo):
    toy = bank.BankWord("toy", 5, 2, "", "", f"{echo}|||Doll, for one")

    def clue_beside(word):
        cluer = Cluer({"TOY": "toy", answer_of(word): word}, Style(False, 15, "easy"), "en-US", (), Random(1))
        cluer.offer_banked("TOY", toy.graded_clues(), "", may_repeat=False)
        return cluer.choose()[0]["TOY"]

    assert (clue_beside("at that"), clue_beside(other)) == (echo, "Doll, for one")


@pytest.mark.parametrize(("kind", "level"), BOOKS)
def test_no_two_answers_hold_the_same_word(kind, level):
    for puzzle in bank_book(kind, level).puzzles:
        themed = puzzle.body.theme.answers if puzzle.body.theme else ()
        words = {p.answer: set(re.split("[ -]", p.entry.word.upper())) for p in puzzle.body.placements}
        assert [(a, b) for a, b in combinations(words, 2) if words[a] & words[b] and not {a, b} <= set(themed)] == []


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_obscure_answers_are_few_at_every_level_and_never_cross(level):
    project = bank_book("american", level)
    obscure = {word.answer for word in banked(project) if is_obscure(word)}
    assert sum(answer in obscure for answer in answers(*project.puzzles)) <= 7 * len(project.puzzles)  # at quick effort
    for puzzle in project.puzzles:
        squares = Counter(cell for p in puzzle.body.placements if p.answer in obscure for cell in p.cells)
        assert max(squares.values(), default=1) == 1


def test_an_easy_grid_has_no_word_for_regular_solvers_only():
    assert min(word.familiarity for word in banked(bank_book("american", "easy"))) == 3


@pytest.mark.parametrize(
    ("title", "spoilers"),
    [("Winter Coats", "SNOW SNOWY COAT"), ("Greatest Hits", "HIT"), ("Going Buggy", "INSECTS")],
)
def test_no_ordinary_answer_is_built_on_a_themes_key_word(title, spoilers):
    (theme,) = (theme for theme in bank.grid_themes() if theme.title == title)
    offer = vocabulary_of(WordSource(packed([]), 15, "en-US", True)).offer(Style(False, 15, None), last_resort=True)
    for spoiler in spoilers.split():
        fill = Fill(offer, [Slot(0, 0, Direction.ACROSS, 15), Slot(2, 0, Direction.ACROSS, len(spoiler))], Random(1))
        assert spoiler in fill.candidates(1)
        answer = theme.words[0].answer
        fill = Fill(offer, [Slot(0, 0, Direction.ACROSS, len(answer)), fill.slots[1]], Random(1))
        fill.put(0, answer, held=True)
        assert spoiler not in fill.candidates(1)


def test_a_theme_is_reordered_or_shortened_only_if_its_idea_allows():
    themes = {theme.title: theme for theme in bank.grid_themes()}
    assert [
        theme.title for theme in themes.values() if re.search("in order|last answer", theme.idea) and not theme.is_fixed
    ] == []
    assert arrangements(themes["Head to Toe"], 15) == [themes["Head to Toe"]]
    assert {len(theme.words) for theme in arrangements(themes["Winter Coats"], 15)} == {3, 4}


def test_a_hard_puzzle_prefers_a_clue_that_misleads_to_one_that_is_only_obscure():
    word = bank.BankWord(
        "lore", 4, 2, "", "", 'Old tales|Wisdom that is handed down|Evil twin on "Star Trek" // Folk story?|'
    )
    by_cost = sorted(word.graded_clues(), key=Style(False, 15, "hard").clue_cost)
    assert [clue.typed for clue in by_cost if clue.level != "easy"] == [
        "Folk story?",
        "Wisdom that is handed down",
        'Evil twin on "Star Trek"',
    ]


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_an_american_grid_is_fifteen_squares_with_five_long_answers_and_white_corners(level):
    for puzzle in bank_book("american", level).puzzles:
        letters = puzzle.body.letters()
        assert (puzzle.body.width, puzzle.level) == (15, level)
        assert sum(len(answer) >= 9 for answer in answers(puzzle)) >= 5
        assert len(puzzle.body.placements) <= 78
        assert len(letters) >= 225 - 42
        assert letters.keys() >= {(0, 0), (0, 14)}


def test_a_british_grid_has_20_to_26_words_four_of_them_long_and_a_pattern_of_its_own():
    puzzles = bank_book("british", "standard").puzzles
    assert all(20 <= len(puzzle.body.placements) <= 26 for puzzle in puzzles)
    assert min(sum(len(answer) >= 9 for answer in answers(puzzle)) for puzzle in puzzles) >= 4
    assert len({frozenset(puzzle.body.letters()) for puzzle in puzzles}) == len(puzzles)
    assert len(set(answers(*puzzles))) == len(answers(*puzzles))


def test_the_fill_and_the_clues_are_varied():
    """Ten quick puzzles vary more than the 30 at normal effort that the benchmark measures, so the bounds are wider."""
    project = bank_book("american", "easy")
    assert mean(" " in entry.word for entry in entries(*project.puzzles)) >= 0.09
    assert mean(word.form == "inflected" for word in banked(project)) <= 0.15
    assert sum(letter in "JQXZ" for puzzle in project.puzzles for letter in puzzle.body.letters().values()) >= 10
    assert mean(len(clue.split()) for clue in clues(project)) >= 3.3
    assert 0.06 <= mean("__" in clue for clue in clues(project)) <= 0.12
    assert mean(clue.endswith("?") for clue in clues(project)) >= 0.01


def test_the_level_changes_the_clues_and_the_pattern():
    easy, hard = bank_book("american", "easy"), bank_book("american", "hard")
    assert share_at("easy", easy) > 0.6 > 0.05 > share_at("easy", hard)
    assert share_at("hard", hard) > 0.5 > 0.05 > share_at("hard", easy)
    assert mean(clue.endswith("?") for clue in clues(hard)) >= 0.08
    assert [len(puzzle.body.placements) <= 72 and not puzzle.body.theme for puzzle in hard.puzzles] == [True, False] * 2


def test_each_american_puzzle_has_a_theme_of_its_own_in_symmetric_places():
    project = bank_book("american", "easy")
    assert len({puzzle.body.theme.title for puzzle in project.puzzles}) == len(project.puzzles)
    for index, puzzle in enumerate(project.puzzles):
        theme, by_answer = puzzle.body.theme, {p.answer: p for p in puzzle.body.placements}
        squares = [cell for answer in theme.answers for cell in by_answer[answer].cells]
        assert squares == sorted(squares) == [(14 - row, 14 - column) for row, column in reversed(squares)]
        assert project.puzzle_name(index) == f"Puzzle {index + 1}: {theme.title}"
        assert figure_of(project, puzzle, solved=True).note.startswith(theme.idea)
        assert not figure_of(project, puzzle, solved=False).note


def test_the_text_export_has_the_themes_title_first_and_its_idea_after_the_answers():
    project = bank_book("american", "easy")
    lines, theme = crossword_text(project, 0).data.decode().splitlines(), project.puzzles[0].body.theme
    assert (lines[0], lines[-1]) == (theme.title, theme.idea)


def test_a_puzzle_made_again_gets_a_theme_that_the_book_lacks():
    project = remake(bank_book("american", "easy"), [3], Workers(0)).project
    assert len({puzzle.body.theme.title for puzzle in project.puzzles}) == len(project.puzzles)
    assert max(Counter(clues(project)).values()) == 1


def test_themes_can_be_turned_off():
    assert book("american", size=15, options={"grid_themes": False}).puzzles[0].body.theme is None


def test_a_ban_keeps_the_theme_unless_it_takes_one_of_its_answers():
    project = bank_book("american", "easy")
    project = replace(project, puzzles=project.puzzles[:1])
    theme = project.puzzles[0].body.theme
    (after,) = ban(project, 0, answers(*project.puzzles)[0]).project.puzzles
    assert after.body.theme == theme
    assert set(theme.answers) <= set(answers(after))
    (after,) = ban(project, 0, theme.answers[0]).project.puzzles
    assert (after.body.theme is None) == (theme.answers[0] not in answers(after))


def test_a_british_book_is_in_british_english():
    project = bank_book("british", "standard")
    for placement in (placement for puzzle in project.puzzles for placement in puzzle.body.placements):
        word = bank.look_up(placement.answer)
        assert word.region != "us"
        assert placement.entry.clue in {clue.text for clue in word.clues_in("gb")}


def test_lengths_follow_every_british_clue_and_no_american_one_unless_asked():
    def with_lengths(project, **settings):
        project = replace(project, book=BookSettings(**settings))
        return [
            (bool(LENGTHS.search(c.text)), not c.entry.word.replace("'", "").isalpha())
            for c in clues_of(project, project.puzzles[0])
        ]

    american, british = bank_book("american", "easy"), bank_book("british", "standard")
    assert all(shown for shown, _ in with_lengths(british))
    assert not any(shown for shown, _ in with_lengths(american))
    assert all(shown for shown, _ in with_lengths(american, answer_lengths=True))
    assert all(shown == is_phrase for shown, is_phrase in with_lengths(american, newspaper_lengths=False))


def test_the_banks_clues_have_curly_quotes():
    text = " ".join(clues(bank_book("american", "easy")))
    assert set(text) & set("\"'“”’") == set("“”’")


def test_a_mini_has_only_everyday_words_and_phrases():
    words = banked(book("american", puzzles=10, size=5, level="hard"))
    assert len(words) == 100
    assert [word.word for word in words if word.familiarity == 2 or word.form in bank.FRAGMENTS] == []
