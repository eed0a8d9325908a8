"""Lists as flashcard apps, quiz sites, chat assistants and worksheets write them."""

import pytest

from tests.model.importers.wordlist.test_shapes import pairs, read

QUIZ = [("Mars", "Red planet?"), ("Pacific", "Largest ocean?"), ("Rome", "Capital of Italy?")]
POND = [("otter", "Sleek river swimmer"), ("newt", "It's small, and wet"), ("heron", "Tall grey wader")]
OPTIONS = (
    "Red planet?,Venus,Mars,Pluto,{}\nLargest ocean?,Pacific,Indian,Arctic,{}\nCapital of Italy?,Pisa,Bari,Rome,{}"
)


@pytest.mark.parametrize(
    "text",
    [
        "Question - max 120 characters,Answer 1 - max 75,Answer 2,Answer 3,Correct answer(s)\n"
        + OPTIONS.format(2, 1, 3),
        "Frage,Antwort 1,Antwort 2,Antwort 3,Richtige Antwort\n" + OPTIONS.format(2, 1, 3),
        "Question #,Question Text,A,B,C,Key\n1,"
        + OPTIONS.format(*"BAC").replace("\nL", "\n2,L").replace("\nC", "\n3,C"),
        "Quiz\n" + "".join(f"1. {clue}\nA) No\nB) {word}\nAnswer: B\n\n" for word, clue in QUIZ),
        "Question Type,Question,A,B,C,Key\nMultiple choice question,"
        + OPTIONS.format(*"BAC").replace("\n", "\nMultiple choice question,"),
        "Question,A,B,C,Answer\n" + OPTIONS.format("B", "a", "C)"),
        "question,option1,option2,option3,correct\n" + OPTIONS.format(1, 0, 2),
        "Question,Option A,Option B,Option C,Correct Answer\n" + OPTIONS.format("Mars", "Pacific", "Rome"),
        "Question,Wrong answer,Right answer\n" + "".join(f"{clue},No{len(clue) * 'o'},{word}\n" for word, clue in QUIZ),
        *("".join(f"{clue}{mark}{word}\n" for word, clue in QUIZ) for mark in ("*", "`", " Answer: ", " - Answer: ")),
    ],
)
def test_a_quiz_gives_its_right_answers(text):
    assert pairs(text) == QUIZ


@pytest.mark.parametrize("mark", ",\t")
def test_of_answers_joined_by_a_bar_the_first_is_taken_with_a_note(mark):
    text = "".join(f"{clue}{mark}{word}|The {word}\n" for word, clue in QUIZ)
    assert pairs(text) == QUIZ and "Rows 1, 2 and 3 are each read with the first" in read(text).notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "otter,Sleek river swimmer;newt,It's small, and wet;heron,Tall grey wader;",
        "Name: ______  Date: ____\n\n" + "".join(f"{word} - {clue}\n" for word, clue in POND),
        "Here are some words for you:\n\nAcross\n1. **otter** - Sleek *river* swimmer\n"
        "2. **newt** - It's small, and wet\n\n"
        "Down\n3. **heron** - Tall **grey** wader\n\nWould you like some more?",
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n"
        "aQ\tBasic\totter\tSleek&nbsp;river<br>swimmer\nbZ\tBasic\t<b>newt</b>\tIt&#x27;s small, and wet\n"
        "cX\tBasic\theron\t<div>Tall grey wader</div>[sound:heron.mp3]\n",
    ],
)
def test_what_an_app_wraps_around_a_list_is_left_out(text):
    assert [(e.word, e.clue, e.category, e.difficulty) for e in read(text).entries] == [(*r, "", None) for r in POND]


def test_options_without_a_header_are_not_guessed_at():
    assert "which is right" in read(OPTIONS.format(*"BAC")).doubt.cause


def test_a_cloze_card_gives_its_gap():
    cards = "#separator:tab\nThe {{c1::nucleus::part}} holds {{c2::DNA}}\t\nA {{c1::ribosome}} makes proteins\t"
    assert pairs(cards) == [("nucleus", "The _____ holds DNA"), ("ribosome", "A _____ makes proteins")]


def test_markup_stays_in_a_file_that_declares_none():
    assert pairs("bold,What <b> makes *very* dark\namp,&amp; for short")[0] == ("bold", "What <b> makes *very* dark")


def test_a_markdown_cell_may_hold_an_escaped_bar():
    assert pairs("| Word | Clue |\n|---|---|\n| pipe | The \\| sign |\n| dash | Run |")[0] == ("pipe", "The | sign")


def test_a_numbered_list_in_columns_has_no_clues():
    assert pairs("1. would\t3. their\n2. again\t4. every") == [(w, "") for w in ("would", "their", "again", "every")]
