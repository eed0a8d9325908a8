"""Checks over the whole clue bank."""

import re
import subprocess
import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import pytest

from model.entry import DIFFICULTIES
from model.words import bank
from model.words.giveaways import AnswerFinder, clue_key
from model.words.rude import rude_words_in
from resources import FOLDER
from tests.model.bank_checks import BANK, disagreement, giveaway

THEMES = bank.grid_themes()
WORDS = [*BANK.values(), *(word for theme in THEMES for word in theme.words)]
CLUES = [(word.word, clue.typed) for word in WORDS for clue in word.graded_clues()]


def test_the_bank_is_large_and_each_answer_stands_once_under_its_length():
    files = list((FOLDER / "bank").glob("*-letters.txt"))
    assert len(BANK) == sum(len(file.read_text("utf-8").splitlines()) for file in files) >= 42_000
    for length in bank.LENGTHS:
        answers = list(bank.words_of_length(length))
        assert answers == sorted(answers)
        assert [answer for answer in answers if not re.fullmatch(f"[A-Z]{{{length}}}", answer)] == []


def test_every_answer_has_its_scores_and_different_clues():
    assert {word.familiarity for word in WORDS} == {2, 3, 4, 5}
    assert {word.liveliness for word in WORDS} == {1, 2, 3}
    assert {word.form for word in WORDS} == {"", "inflected", *bank.FRAGMENTS}
    assert {word.region for word in WORDS} == {"", "us", "gb"}
    for region in ("us", "gb"):
        clues = {w.word: [c.typed.lower() for c in w.clues_in(region)] for w in WORDS if w.suits(region)}
        assert [word for word, own in clues.items() if not own or len(set(own)) < len(own)] == []


def test_clues_are_short_and_tidy():
    tidy = re.compile(r"[^a-z ][ -~À-ÿ]{0,54}(?<! )")
    assert [clue for _, clue in CLUES if not tidy.fullmatch(clue) or clue.count('"') % 2] == []


def test_nothing_is_rude():
    assert rude_words_in(" ".join([*BANK, *(f"{word} {clue}" for word, clue in CLUES)])) == []


def test_no_clue_holds_its_answer_or_its_root():
    assert [(word, clue) for word, clue in CLUES if giveaway(word, clue)] == []


def test_clues_agree_with_their_answers_in_number_and_tense():
    """Endings alone mislead ("Dairy herd" is right for cows), so the suspects that were read and passed are listed."""
    passed = Path(__file__).with_name("bank_agreeing.txt").read_text("utf-8").splitlines()
    assert sorted(f"{word}|{clue}" for word, clue in CLUES if disagreement(word, clue)) == sorted(passed)


@pytest.mark.parametrize(
    ("word", "clue"),
    [("baker", "One who bakes"), ("unhappy", "Not happy"), ("sunlight", "Rays of the sun"), ("ate", "Did some eating")],
)
def test_the_check_for_roots_finds_them(word, clue):
    assert giveaway(word, clue)


@pytest.mark.parametrize(
    ("word", "clue"), [("cats", "Purring pet"), ("walked", "Go on foot"), ("jumping", "Leap"), ("dog", "Hounds")]
)
def test_the_check_for_agreement_finds_faults(word, clue):
    assert disagreement(word, clue)


def test_themes_are_many_symmetric_and_different():
    assert len({theme.title for theme in THEMES}) == len(THEMES) >= 250
    for theme in THEMES:
        lengths = [len(word.answer) for word in theme.words]
        assert 3 <= len(lengths) <= 5
        assert lengths == lengths[::-1]
        assert theme.idea.endswith((".", ".”", "!”"))


def test_a_theme_has_clues_that_no_other_answer_has_and_that_print_none_of_its_own():
    owners = defaultdict(set)
    for word in WORDS:
        for clue in word.graded_clues():
            owners[clue_key(clue.typed)].add(word.answer)
    for theme in THEMES:
        finder = AnswerFinder(word.answer for word in theme.words)
        clues = [clue.typed for word in theme.words for clue in word.graded_clues()]
        assert [clue for clue in clues if len(owners[clue_key(clue)]) > 1 or finder.printed_in(clue)] == []


def test_a_theme_repeats_a_word_only_if_that_is_its_idea():
    by_design = {"Knaves", "House Calls", "Aye, Aye", "Poetic Pairs", "Perfect Partners", "Opposites Attract"}
    for theme in (theme for theme in THEMES if theme.title not in by_design and "simile" not in theme.idea):
        words = [{part.removesuffix("S") for part in re.findall(r"\w{3,}", w.word.upper())} for w in theme.words]
        shared = {part for one, other in combinations(words, 2) for part in one & other} - {"THE"}
        assert [part for part in shared if part not in theme.idea] == [], theme.title


def test_a_hidden_word_is_really_there():
    hidden = [(found[1], theme) for theme in THEMES if (found := re.match(r"(\w+) hides across", theme.idea))]
    assert hidden
    for letters, theme in hidden:
        assert all(letters in word.answer and letters not in word.word.upper() for word in theme.words), theme.title


def test_a_word_that_comes_before_a_themes_key_is_spelled_as_in_the_compound():
    """WALL CLOCK does not lead to WALNUT."""
    keyed = [(found[1], theme) for theme in THEMES if (found := re.search(r"come before ([A-Z]+)", theme.idea))]
    pairs = [(word.word.upper().split()[0], key) for key, theme in keyed for word in theme.words]
    assert pairs
    assert [(first, key) for first, key in pairs if first + key not in BANK and first[:-1] + key in BANK] == []


def test_most_short_answers_have_clues_at_three_levels():
    graded = [word for word in BANK.values() if {clue.level for clue in word.graded_clues()} >= set(DIFFICULTIES)]
    assert len(graded) >= 6000


def test_each_region_has_its_own_spellings():
    assert [(bank.look_up(a).suits("us"), bank.look_up(a).suits("gb")) for a in ("COLOR", "DEFENSES", "COLOUR")] == [
        (True, False),
        (True, False),
        (False, True),
    ]
    foreign = {
        "gb": r"\b(colors?|colored|favorite|flavor|humor|neighbor|center|theater|gray|defense|jewelry|on the lam)\b",
        "us": r"\b(colours?|coloured|favourite|flavour|humour|neighbour|centre|defence|jewellery)\b",
    }
    for region, pattern in foreign.items():
        texts = (text for w in WORDS if w.suits(region) for text in (w.word, *(c.typed for c in w.clues_in(region))))
        assert [text for text in texts if re.search(pattern, text)] == []


def test_sour_words_are_kept_out():
    assert [word for word in ("SCUM", "PUS", "SLUT", "VOMIT", "TUMOR", "NAZI") if word in BANK] == []


def test_clues_are_offered_for_known_answers_only():
    assert "Rowboat need" in bank.clues_for("OAR")
    assert bank.clues_for("ZZQX") == bank.clues_for("") == bank.clues_for("A" * 40) == ()


def test_the_bank_is_not_read_until_it_is_needed():
    code = (
        "import generator.kinds.registry, model.words.bank as bank; print(bank.words_of_length.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=FOLDER.parent, text=True).strip() == "0"
