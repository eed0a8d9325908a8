"""A well-formed CSV or TSV reads as a csv parser reads it, or a note says what was read otherwise."""

import csv
import io
import re
from random import Random

import pytest

from model.words import bank
from model.words.answers import answer_of, foreign_script
from tests.model.importers.wordlist.test_random_lists import POOL
from tests.model.importers.wordlist.test_shapes import lines, pairs, read

CLUES = [
    "12 months", "7 days", "10 - 3", "1. e4, for one", "2) follows it", "3: a crowd", "1984", "3.14", "5,280 feet",
    "1, 2, 3", "(3,4)", "• mark", "- or +", "* in a footnote", "-ish", "a. m. drink", "#1 hit", "# of legs on a spider",
    "#hashtag", "## in Markdown", "// in code", "#", "---", '"Jaws" star', '"Woe is me!"', '12" record', "'Tis so",
    "[Sighs]", "(Not) here", "{Braces}", "<b> tag", "**Bold** type", "___ and void", "Red, white and blue",
    "Red,white", "One; two", "Up - or down", "Ratio: 3:2", "Either|or", "Tab\there", "Two\nlines", "Two\nlines, here",
    "x = y", "Birds:", "Category: nouns", "Q: what?", "Answer: B", "Hint", "Meaning", "Explanation", "Definition",
    "Clue", "Easy", "Hard", "Feline", "NASA", "=1+1", "sep=;", "Name: ____",
]  # fmt: skip
WORDS = [
    "word", "clue", "answer", "solution", "easy", "hard", "term", "question", "hint", "category", "expression", "title",
    "across", "down", "true", "null", "no", "sea lion", "yo-yo", "o'clock", "jack in the box", "out of the blue",
]  # fmt: skip
HEADERS = [("word", "clue"), ("Answer", "Clue"), ("WORD", "CLUE"), ("Term", "Definition"), ("answer", "question")]
POND = [("otter", "River swimmer"), ("heron", "Tall wader"), ("badger", "Sett dweller"), ("newt", "Pond dweller")]


def written(rng, rows, header):
    text, order = io.StringIO(), rng.choice([1, -1])
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(text, delimiter=rng.choice(",;\t"), quoting=quoting)
    writer.writerows([*row[:2][::order], *row[2:]] for row in [*header, *rows])
    return text.getvalue()


def awkward_list(seed):
    rng = Random(seed)
    case, share = rng.choice([str.upper, str.lower, str.title]), rng.choice([0.1, 0.3, 0.6, 1])
    header = rng.choice([[], [rng.choice(HEADERS)]])
    share = share if header else min(share, 0.3)
    rows = [
        (case(rng.choice(WORDS) if rng.random() < share else word), rng.choice(CLUES) if rng.random() < share else clue)
        for word, clue in rng.sample(POOL, rng.choice([3, 4, 6, 10, 25]))
    ]
    if header and rng.random() < 0.3:
        spare = [(*row, rng.choice(["Birds", " Fish", "Trees, tall"])) for row in rows]
        return rows, written(rng, spare, [(*header[0], "category")]), True
    return rows, written(rng, rows, header), bool(header)


def fate_of(rows, text):
    """'exact', 'told' if a doubt or a note covers every row that differs, or 'silent'."""
    reading = read(text)
    found = [(entry.word, entry.clue) for entry in reading.entries]
    if found == rows and not reading.doubt:
        return "exact"
    notes = " ".join(reading.notes)
    named = {int(number) for run in re.findall(r"Rows? ([\d, and]+)", notes) for number in re.findall(r"\d+", run)}
    lost = [row for row in rows if row not in found]
    of_all = "begin the lines" in notes or "is read as the words" in notes
    return "told" if reading.doubt or of_all or len(named) >= max(len(lost), 1) else "silent"


def test_awkward_rows_read_back_or_are_named():
    for seed in range(600):
        rows, text, headed = awkward_list(seed)
        fate = fate_of(rows, text)
        assert fate == "exact" or (fate == "told" and (not headed or "header again" in str(read(text).notes))), text


def test_lists_from_the_bank_read_back():
    pool = [(word.word, clue) for size in (4, 9) for word in bank.words_of_length(size).values() for clue in word.clues]
    for seed in range(200):
        rng = Random(seed)
        rows = rng.sample(pool, rng.randint(3, 40))
        text = written(rng, rows, rng.choice([[], HEADERS[:1]]))
        assert fate_of(rows, text) == "exact" or "is read as the words" in str(read(text).notes), text


@pytest.mark.parametrize("top", ["", "clue,word\n"])
@pytest.mark.parametrize("mark", [",", ";", "\t"])
@pytest.mark.parametrize(
    "clues",
    [("12 months", "7 days", "60 seconds"), ("7 days", "12 months", "60 seconds"), ("10 - 3", "9 - 1", "12 - 2"),
     ("1 wheel on it", "1 horn on it", "1 eye on it"), ("-ish or so", "Small one", "# of legs")],
)  # fmt: skip
def test_numbers_that_do_not_count_up_are_the_clues_own(top, mark, clues):
    rows = list(zip(("year", "week", "minute"), clues, strict=True))
    assert pairs((top + lines("{c},{w}", rows)).replace(",", mark)) == rows


def test_numbers_that_count_up_go_with_a_note_unless_a_header_or_a_choice_keeps_them():
    text, kept = lines("{n} {c},{w}", POND), [(word, f"{n} {clue}") for n, (word, clue) in enumerate(POND, 1)]
    assert pairs(text) == POND and "begin the lines are left out" in read(text).notes[0]
    assert pairs(f"clue,word\n{text}") == pairs(text, separator="comma") == kept


@pytest.mark.parametrize("top", ["", "word,clue,category\n"])
@pytest.mark.parametrize("spaced", [1, 2, 4])
def test_a_space_before_a_cell_does_not_join_it_to_the_clue(top, spaced):
    text = top + "".join(f"{word},{clue},{' ' * (n < spaced)}Animals\n" for n, (word, clue) in enumerate(POND))
    assert [(e.word, e.clue, e.category) for e in read(text).entries] == [(*row, "Animals") for row in POND]


@pytest.mark.parametrize("top", ["", "word,clue,category\n"])
@pytest.mark.parametrize("clues", [("5,280 feet", "2,000 pounds"), ("Long,long way", "Big,big load")])
def test_two_clues_with_a_bare_comma_make_no_column(top, clues):
    rows = [(*row, "Animals") for row in POND] + [("mile", clues[0], "Units"), ("ton", clues[1], "Units")]
    reading = read(top + "\n".join(map(",".join, rows)))
    assert [(e.word, e.clue, e.category) for e in reading.entries] == rows
    assert any(note.endswith("are each read with “,” as part of the clue.") for note in reading.notes)


@pytest.mark.parametrize("top", ["", "word,clue\n"])
def test_thousands_in_every_clue(top):
    rows = [("mile", "5,280 feet"), ("ton", "2,000 pounds"), ("grand", "1,000 dollars")]
    assert pairs(top + lines("{w},{c}", rows)) == rows


def test_empty_cells_under_a_full_header_are_not_padding():
    text = "Word\tClue\tCategory\tDifficulty\notter\tSwimmer\t\teasy\n" + lines("{w}\t{c}\tPond", POOL[:20])
    assert [(e.category, e.difficulty) for e in read(text).entries[:2]] == [("", "easy"), ("Pond", None)]


def test_clues_that_all_begin_with_one_label_are_a_row_each():
    assert pairs(lines("Hint: {c},{w}", POND)) == [(word, f"Hint: {clue}") for word, clue in POND]


def test_a_blank_marks_the_clues():
    rows = [("ale", "Ginger ___"), ("keepsake", "Memento"), ("lion", "Sea ___")]
    assert pairs(lines("{c},{w}", rows)) == rows


def test_a_stray_cell_after_the_category_is_named_and_moves_nothing():
    reading = read("word,clue,category\notter,Swimmer,Pond,check this\nnewt,Small one,Pond\nheron,Wader,Birds")
    assert (reading.entries[0].clue, reading.entries[0].category) == ("Swimmer", "Pond")
    assert reading.notes == ("Row 2 is wider than the table, and read without the last cells.",)


@pytest.mark.parametrize("place", range(5))
@pytest.mark.parametrize("row", [("solution", "Explanation"), ("expression", "Meaning")])
def test_a_word_and_clue_that_could_name_columns(place, row):
    rows = [*POND[:place], row, *POND[place:]]
    assert pairs(lines("{w},{c}", rows)) == rows
    assert place or "could be a header" in read(lines("{w},{c}", rows)).notes[0]


def test_a_header_that_is_not_plain_is_named():
    assert read("Expression,Meaning\n" + lines("{w},{c}", POND)).notes == (
        "Row 1 (“Expression, Meaning”) is read as the header.",
    )


@pytest.mark.parametrize(("word", "answer"), [("Hawaiʻi", "HAWAII"), ("Qurʾan", "QURAN"), ("Mª Ｊosé", "MAJOSE")])
def test_apostrophes_and_styled_letters_are_no_foreign_script(word, answer):
    assert (answer_of(word), foreign_script(word)) == (answer, "")


def test_a_colon_in_one_clue_does_not_take_the_place_of_the_tabs():
    rows = [("tarn", "Mountain lake"), ("estd", "In business since: Abbr."), ("flax", "Crop, once spun for linen")]
    rows += [("half", "One of two equal parts, as of a game")]
    assert fate_of(rows, "".join(f"{clue}\t{word}\n" for word, clue in rows)) == "exact"
