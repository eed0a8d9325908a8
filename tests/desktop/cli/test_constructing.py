"""--pattern and --fill-list."""

import shutil

import pytest

from desktop.core.opening import read_book
from generator.kinds.construct.pattern_file import read_pattern
from model.errors import Refusal
from model.importers import fill_list
from model.storage.files import data_folder
from model.storage.fill_lists import listed_words
from model.words import bank
from model.words.answers import Spelling
from tests.desktop.cli.running import run
from tests.generator.construct.grids import SQUARE_WORDS

SCORED = "ROBIN;50\nHERON;50\nMAPLE;60\nCEDAR;40\nHAMMER;25\nOTTER;50\n"


def written(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


def words_in(path, language="en-US"):
    words = listed_words((fill_list.read_fill_list(path).fill_list,), Spelling(language))
    return {answer: (word.score, *word.clues) for answer, word in words.items()}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("OTTER;50\nsea lion;60;Barks; swims\n", "utf-8"),
        ("# mine\r\notter; 50;\r\n\r\nSEA LION ;60.0; Barks; swims \r\nR2D2;70\r\n", "utf-8-sig"),
        ('Word;Score;Clue\r"OTTER";"50"\rSEALION;60;"Barks; swims"', "utf-16"),
        ("OTTER\nSEALION\t60\tBarks; swims\nSEALION\t20\n", "cp1252"),
        ('"otter",50,""\n"sea lion",6.0E+01,"Barks; swims"\n', "utf-8"),
        ("sep=,\nMy list\nClue,,Word,Score,Seen\n,,otter,50,May\nBarks; swims,,sea lion,60,June\n", "utf-8"),
        ('word,score,clue\notter,50,\nsea lion,60,"Barks;\nswims"\nheron,#DIV/0!,Wader\n', "utf-8"),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    assert words_in(written(tmp_path, "a.dict", text, encoding)) == {"OTTER": (50,), "SEALION": (60, "Barks; swims")}


def test_a_clue_keeps_its_own_quotes_and_loses_a_spreadsheets(tmp_path):
    path = written(tmp_path, "a.csv", 'CAFE,50,"Bistro, say"\nHI,50,"Hello!"\nAHA,50,"""Got it!"""\n')
    assert words_in(path) == {"CAFE": (50, "Bistro, say"), "HI": (50, '"Hello!"'), "AHA": (50, '"Got it!"')}


@pytest.mark.parametrize("text", ["#,,,\nc,a,t,s\n,,,\n,,,#\n", '"#"\t\t\t\r\nC\tA\tT\tS\r\n\t\t\t\r\n.\t\t\t#'])
def test_a_pattern_may_be_drawn_in_a_spreadsheet(tmp_path, text):
    drawn, typed = (written(tmp_path, *each) for each in (("a.csv", text), ("a.txt", "#...\nCATS\n....\n...#")))
    assert read_pattern(drawn, Spelling("en-US")) == read_pattern(typed, Spelling("en-US"))


def test_a_list_is_spelled_as_the_books_language_is(tmp_path):
    path = written(tmp_path, "a.dict", "Bär;50\nStraße;40\n")
    assert list(words_in(path, "de")) == ["BAER", "STRASSE"]


def test_a_list_that_is_too_long_or_no_list_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(fill_list, "MOST_ENTRIES", 5)
    for text, why in ((SCORED, "over 5 entries"), ("1;2\n3;4\n", "is not a fill list")):
        with pytest.raises(Refusal, match=why):
            fill_list.read_fill_list(written(tmp_path, "a.dict", text))


PATTERN = "##...\n#....\notter\n....#\n...##\n"
SAVING = "--seed 1 --jobs 1 --effort quick --worksheet --save-project book.gridpress"


def test_a_pattern_is_filled_around_its_letters_and_prints_without_the_list(tmp_path):
    written(tmp_path, "grid.txt", PATTERN)
    written(tmp_path, "scored.dict", SCORED)
    said = run(f"--pattern grid.txt --fill-list scored.dict --least-score 30 --puzzles 2 {SAVING}").output
    assert "6 entries" in said and "no effect" not in said
    first, second = read_book(tmp_path / "book.gridpress").project.puzzles
    assert (first.kind, first.source, len(first.body.letters())) == ("american", "built", 19)
    assert "OTTER" in [word.answer for word in first.body.words] and first.body.letters() != second.body.letters()
    assert b"HAMMER" not in (tmp_path / "book.gridpress").read_bytes()
    shutil.rmtree(data_folder() / "fill-lists")
    listed_words.cache_clear()
    run("--input book.gridpress --jobs 1 --output again.pdf")
    assert (
        "“scored.dict” is not on this computer" in run("--input book.gridpress --kind american --puzzles 1", 1).output
    )


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("QZ.\n...\n...", "No fill exists: no word fits 1 Across (QZ?)"),
        ("#..\n...\n..#", "1 Across has only two squares"),
        ("...\n....\n...", "Line 2 of “grid.txt” has 4 squares"),
        ("...\n.7.\n...", "has “7”"),
    ],
)
def test_a_pattern_that_cannot_be_filled_is_refused_with_its_cause(tmp_path, pattern, message):
    written(tmp_path, "grid.txt", pattern)
    assert message in run("--pattern grid.txt", 1).output


@pytest.mark.parametrize(("flag", "cause"), [("--language es", "in English only"), ("--no-bank", "turned off")])
def test_a_pattern_with_no_words_to_fill_from_says_why(tmp_path, flag, cause):
    written(tmp_path, "grid.txt", PATTERN)
    assert f"The built-in words are {cause}" in run(f"--pattern grid.txt {flag}", 1).output


def test_a_pattern_that_needs_words_without_clues_is_saved_unfinished(tmp_path):
    written(tmp_path, "grid.txt", "...\n...\n...")
    written(tmp_path, "mine.dict", "".join(f"{word};50\n" for word in SQUARE_WORDS))
    flags = f"--pattern grid.txt --fill-list mine.dict --no-bank {SAVING}"
    assert "No fill exists" in run(f"{flags} --least-score 51", 1).output
    assert "have no clue" in run(flags, 1).output and not (tmp_path / "output.pdf").exists()
    (puzzle,) = read_book(tmp_path / "book.gridpress").project.puzzles
    assert {word.answer for word in puzzle.body.words} == set(SQUARE_WORDS)


def test_a_book_in_another_language_uses_only_the_lists_good_words_that_have_clues(tmp_path):
    words = [answer for length in range(3, 8) for answer in bank.words_of_length(length)]
    lines = {
        word: (f"{word};50;Pista 'n{n}'", f"{word};50", f"{word};10;Mala")[max(n % 6 - 3, 0)]
        for n, word in enumerate(words)
    }
    written(tmp_path, "mine.dict", "\n".join(lines.values()))
    run(f"--kind british --language es --grid-size 7 --puzzles 2 --fill-list mine.dict --least-score 20 {SAVING}")
    book = read_book(tmp_path / "book.gridpress").project
    assert len(book.puzzles) == 2 and not book.uses_bank
    assert all(lines[word.answer] == f"{word.answer};50;{word.entry.clue}" for word in book.used_words())
