from random import Random

import pytest

from model.edits.word_fixes import fix_for
from model.entry import Entry
from model.importers.wordlist.reader import read_sources
from model.importers.wordlist.sources import Source
from model.words.answers import Spelling, answer_of, lengths_of
from model.words.live_screening import LiveScreening
from model.words.screening import WordRules, gives_away, screen, warning_of


def entries_of(text):
    return read_sources([Source("The list", text)]).entries


def test_phrases_lose_their_gaps_in_the_grid_only():
    words = [entry.word for entry in entries_of("sea lion\nyo-yo\no'clock")]
    assert words == ["sea lion", "yo-yo", "o'clock"]
    assert [answer_of(word) for word in words] == ["SEALION", "YOYO", "OCLOCK"]
    assert [lengths_of(word) for word in words] == ["(3,4)", "(2-2)", "(6)"]


@pytest.mark.parametrize(
    ("keep", "answers"), [(False, "BJORN RAV AL STRASSE PINATA"), (True, "BJÖRN RÄV ÅL STRASSE PIÑATA")]
)
def test_one_rule_for_accents_and_clues_untouched(keep, answers):
    entries = entries_of("".join(f"{word},Så här\n" for word in ("björn", "räv", "ål", "Straße", "pin\u0303ata")))
    usable = screen(entries, WordRules(True, 13, Spelling(keep_accents=keep))).usable
    assert [answer_of(entry.word, Spelling(keep_accents=keep)) for entry in usable] == answers.split()
    assert {entry.clue for entry in usable} == {"Så här"}


@pytest.mark.parametrize(
    ("word", "answer", "lengths"),
    [
        ("St. Louis", "STLOUIS", "(2,5)"),
        ("Wham!", "WHAM", "(4)"),
        ("Why?", "WHY", "(3)"),
        ("¿Qué?", "QUE", "(3)"),
        ("“Jaws”", "JAWS", "(4)"),
        ("U.S.A.", "USA", "(3)"),
        ("Washington, D.C.", "WASHINGTONDC", "(10,2)"),
    ],
)
def test_stops_and_marks_take_no_square(word, answer, lengths):
    assert (answer_of(word), lengths_of(word)) == (answer, lengths)


@pytest.mark.parametrize(
    ("word", "fixed"),
    [
        ("R&B", "R and B"),
        ("Rock & Roll", "Rock and Roll"),
        ("grey,gray", "grey"),
        ("Mars (god)", "Mars"),
        ("R2D2", None),
    ],
)
def test_other_symbols_are_reported_with_a_fix_where_there_is_one(word, fixed):
    entry, rules = Entry(1, word, "A clue"), WordRules(True, 13)
    ((_, problem),) = screen([entry], rules).unusable
    fix = fix_for(entry, problem, rules, frozenset())
    assert (problem.kind, fix and fix.entry.word) == ("symbols", fixed)


def test_greek_and_cyrillic_keep_their_alphabets():
    assert [answer_of(word) for word in ("ήλιος", "йогурт", "œuvre", "łoś")] == ["ΗΛΙΟΣ", "ЙОГУРТ", "OEUVRE", "LOS"]


def test_repeats_are_reported_by_row():
    screened = screen(entries_of("Fern\nfern\nFERN \nmoss\nivy"), WordRules(False, 13))
    assert [entry.word for entry in screened.usable] == ["Fern", "moss", "ivy"]
    assert [(entry.row, problem.kind) for entry, problem in screened.unusable] == [(2, "repeat"), (3, "repeat")]


def test_each_unusable_row_has_its_reason():
    text = "word,clue\na,Article\nR2D2,Droid\nmoss,\n,Lost\nhippopotamuses,Herd\nकमल,Lotus\nivy,Climber\nivy,League"
    screened = screen(entries_of(text), WordRules(True, 13))
    kinds = ["one letter", "symbols", "no clue", "no word", "too long", "script"]
    assert [(entry.row, problem.kind) for entry, problem in screened.unusable] == list(enumerate(kinds, 2))
    assert "Devanagari" in screened.unusable[-1][1].reason
    assert [entry.clue for entry in screened.usable] == ["Climber", "League"]


@pytest.mark.parametrize(
    ("word", "clue", "expected"),
    [("cat", "A cat's toy", True), ("cat", "Category", False), ("sealion", "A sea-lion", True), ("cafe", "Café", True)],
)
def test_a_clue_that_holds_its_answer(word, clue, expected):
    assert gives_away(Entry(1, word, clue)) is expected


def test_live_screening_agrees_with_screening_afresh():
    rng, live, entries = Random(1), LiveScreening(), []
    for step in range(400):
        place = rng.randint(0, len(entries))
        new = Entry(step, rng.choice(["fern", "Fern", "x", "ivy", "b4", "bramble"]), rng.choice(["", "Plant", "Green"]))
        edited = [Entry(old.id, new.word, new.clue) for old in entries[place : place + 1]]
        entries[place : place + rng.randrange(2)] = [new]
        if edited and edited[0].id not in {entry.id for entry in entries}:
            entries[place : place + 1] = rng.choice([edited, []])
        settings = WordRules(True, 5 if step // 50 % 2 else 13)
        live.follow(tuple(entries), settings, frozenset())
        while not live.work(7):
            live.problem(rng.choice(entries))
        assert live.troubled == {entry.id: problem for entry, problem in screen(entries, settings).unusable}


@pytest.mark.parametrize(("kind", "expected"), [("freeform", "offends"), ("wordsearch", None)])
def test_a_rude_word_is_flagged_where_it_would_be_printed(kind, expected):
    problem = warning_of(Entry(1, "manure", "Shit for the garden"), WordRules(kind != "wordsearch", 13), frozenset())
    assert (problem and problem.is_warning and problem.kind) == expected


@pytest.mark.parametrize(
    ("clue", "fixed"),
    [
        ("10<sup>3</sup>", "10³"),
        ("<i>Moby-Dick</i> author", "Moby-Dick author"),
        ("Tea &amp; ___", "Tea & ___"),
        ("Less<br>than 1 < 2", "Less than 1 < 2"),
        ("What < means", None),
        ("What <b> makes", None),
        ("R&B; soul", None),
        ("Bed&board; lodging", None),
    ],
)
def test_html_in_a_clue_is_a_problem_with_a_fix(clue, fixed):
    entry, rules = Entry(1, "otter", clue), WordRules(True, 13)
    problem = warning_of(entry, rules, frozenset())
    assert (problem and fix_for(entry, problem, rules, frozenset()).entry.clue) == fixed
