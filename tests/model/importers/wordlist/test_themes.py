"""Themed lists as publishers, teachers and chat assistants write them."""

import json
import re
from pathlib import Path

import pytest

from model.errors import Refusal
from model.importers.wordlist.choices import SHAPES, Needs
from model.importers.wordlist.reader import read_sources
from model.importers.wordlist.sources import Source, content_of
from model.theme import Theme
from tests.model.importers.wordlist.documents import docx, paragraph, table
from tests.model.importers.wordlist.test_shapes import read

THEMES = {"Birds": ["robin", "heron", "barn owl", "wren"], "Trees": ["oak", "elm", "ash", "yew"]}
BIRDS, TREES = (", ".join(words) for words in THEMES.values())
INTROS = ["They have feathers, and most can fly.", "Some live for thousands of years."]


def down(words, start=""):
    return "".join(f"{start}{word}\n" for word in words.split(", "))


def read_any(content, clues=False):
    content = content_of(content, "The list") if isinstance(content, bytes) else content
    return read_sources([Source("The list", content)], needs=Needs(clues))


def themes_in(reading):
    assert reading.doubt is None
    themes = {}
    for entry in reading.entries:
        themes.setdefault(entry.category, []).append(entry.word)
    return themes


@pytest.mark.parametrize(
    "content",
    [
        f"Puzzle #,Title,Word 1,Word 2,Word 3,Word 4\n1,Birds,{BIRDS}\n2,Trees,{TREES}",
        f"Title,Words\nBirds,{BIRDS}\nTrees,{TREES}",
        f'Words,Checked by,Title\n"{BIRDS}",Jo,Birds\n"{TREES}",Sam,Trees',
        f'No, Title, Words\n1, Birds,"{BIRDS}"\n2, Trees,"{TREES}"',
        f"Theme 1: Birds\n{BIRDS}\n\nTheme 2: Trees\n{TREES}".replace(", ", "  "),
        f"| Theme | Words |\n| :-- | -: |\n| Birds | {BIRDS} |\n| Trees | {TREES} |",
        f'Aihe,Sanat\nBirds,"{BIRDS}"\nTrees,"{TREES}"',
        "Word 1,Remarks,Word 2,Theme,Word 3,Word 4\nrobin,Good,heron,Birds,barn owl,wren\noak,,elm,Trees,ash,yew",
        f"{BIRDS},Birds\n{TREES},Trees".replace(", ", ","),
        f"Puzzle 1 - Birds: {BIRDS}\nPuzzle 2 - Trees: {TREES}",
        f"Grouping,Content\nTheme,Word\n{down(BIRDS, 'Birds,')}{down(TREES, 'Trees,')}",
        f"Values,\n{down(BIRDS, 'Birds,')}{down(TREES, 'Trees,')}",
        (down(BIRDS, "Birds,") + down(TREES, "Trees,")).replace("\n", ",checked\n"),
        f"Puzzle 1: Birds\n{down(BIRDS)}\nPuzzle 2: Trees\n{down(TREES)}",
        f"My Big Book\n\nBirds (4 words)\n{down(BIRDS)}\nTrees (4 words)\n{down(TREES)}",
        f"Birds\n-----\n{down(BIRDS)}\nTrees\n-----\n{down(TREES)}",
        f"1. Birds\n{down(BIRDS, '   - ')}2. Trees\n{down(TREES, '   - ')}",
        f"My Big Book\n\n# Birds\n{down(BIRDS)}# Trees\n{down(TREES)}",
        f"Birds:\n{down(BIRDS, '  - ')}Trees:\n{down(TREES, '  - ')}",
        f"Theme\nBirds{down(BIRDS, ',')}Trees{down(TREES, ',')}",
        f"Values,,,\nBirds: {BIRDS}\nTrees: {TREES}",
        "Title,Words\nBirds,robin,heron\n,barn owl,wren\nTrees,oak,elm\n,ash,yew",
        f"Birds: {BIRDS} - check these\nTrees: {TREES}",
        f"Birds,\n{down(BIRDS, ',')}Trees,\n{down(TREES, ',')}",
        f"Birds{down(BIRDS, ',')}Trees{down(TREES, ',')}",
        f"Here you go:\n\n1. **Birds**: {BIRDS}\n2. **Trees**: {TREES}\n\nWould you like more themes?",
        f"| Theme | Words |\n|---|---|\n| Birds | {BIRDS} |\n| Trees | {TREES} |",
        f"Birds ({BIRDS})\nTrees ({TREES})",
        f"Birds: robin, heron,\n  barn owl, wren\nTrees: {TREES}.",
        '"Birds: robin","heron","barn owl","wren"\n"Trees: oak","elm","ash","yew"',
        f"```json\n{json.dumps(THEMES)}\n```",
        json.dumps([{"konu": name, "kelimeler": words} for name, words in THEMES.items()]),
        json.dumps({"categories": [{"id": 1, "name": name, "wordList": words} for name, words in THEMES.items()]}),
        docx(paragraph("Birds", bold=True), paragraph(BIRDS), paragraph("Trees", bold=True), paragraph(TREES)),
        docx(table([["Theme", "Words"], ["Birds", down(BIRDS)], ["Trees", down(TREES)]])),
        docx(table([[name if word == words[0] else None, word] for name, words in THEMES.items() for word in words])),
    ],
    ids=lambda content: repr(content)[:30],
)
def test_two_themes(content):
    assert themes_in(read_any(content)) == THEMES


@pytest.mark.parametrize(
    "content",
    [
        f'Title,Intro,Emoji,Words\nBirds,"{INTROS[0]}",🐦,"{BIRDS}"\nTrees,{INTROS[1]},🌳,"{TREES}"',
        f'Birds,"{INTROS[0]}",🐦,{BIRDS}\nTrees,{INTROS[1]},🌳,{TREES}',
        f"Sure! Here are two lists for your book:\n\n### 1. 🐦 Birds\n*{INTROS[0]}*\n{BIRDS}\n\n"
        f"### 2. 🌳 Trees\n*{INTROS[1]}*\n{TREES}\n\nLet me know if you would like more!",
        f"**Theme 1: Birds 🐦**\n*Fun fact: {INTROS[0]}*\nWords: {BIRDS}\n\n"
        f"**Theme 2: Trees 🌳**\n*Fun fact: {INTROS[1]}*\nWords: {TREES}",
        f'Words,Emoji,Remarks,Intro,Title\n"{BIRDS}",🐦,Good,"{INTROS[0]}",Birds\n"{TREES}",🌳,,{INTROS[1]},Trees',
        f"Theme: Birds 🐦\nFun fact: {INTROS[0]}\nWords: {BIRDS}\n\n"
        f"Theme: Trees 🌳\nFun fact: {INTROS[1]}\nWords: {TREES}",
        f"Puzzle 1\nTitle: Birds 🐦\nFun fact: {INTROS[0]}\nWords: {BIRDS}\n\n"
        f"Puzzle 2\nTitle: Trees 🌳\nFun fact: {INTROS[1]}\nWords: {TREES}",
        f"## Birds 🐦\n{INTROS[0]}\n{down(BIRDS, '- ')}\n## Trees 🌳\n{INTROS[1]}\n{down(TREES, '- ')}",
        "Category\tWord\tFun fact\tPicture\n"
        + "".join(
            f"{name}\t{word}\t{intro}\t{picture}\n"
            for (name, words), intro, picture in zip(THEMES.items(), INTROS, "🐦🌳", strict=True)
            for word in words
        ),
        json.dumps(
            [
                {"title": name, "description": intro, "icon": picture, "words": words}
                for (name, words), intro, picture in zip(THEMES.items(), INTROS, "🐦🌳", strict=True)
            ]
        ),
    ],
    ids=lambda content: content[:20],
)
def test_intros_and_pictures(content):
    reading = read_any(content)
    assert themes_in(reading) == THEMES
    assert reading.themes == (Theme("Birds", INTROS[0], "🐦"), Theme("Trees", INTROS[1], "🌳"))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"Birds,{BIRDS},Remarks\nTrees,{TREES},checked\nFish,cod,eel,pike,carp,checked", "Column 6 (“Remarks”)"),
        ("Birds,Trees,Fish,Notes\nowl,oak,cod,too easy?\nwren,elm,eel,\njay,ash,pike,", "Column 4 (“Notes”)"),
    ],
)
def test_remarks_beside_the_themes_are_named_and_are_no_words(text, note):
    reading = read_any(text)
    assert [len(words) for words in themes_in(reading).values()] in ([4, 4, 4], [3, 3, 3])
    assert any(each.startswith(note) for each in reading.notes)


def test_a_theme_under_a_header_may_be_a_question():
    text = f"Title,Words\nBirds,{BIRDS}\nTrees,{TREES}\nWhat's cooking?,stew,pie,soup"
    assert themes_in(read_any(text))["What's cooking?"] == ["stew", "pie", "soup"]


def test_the_last_word_of_the_longest_row_is_no_level():
    text = f"Birds,{BIRDS}\nTides,ebb,flow,neap,spring,high".replace(", ", ",")
    assert themes_in(read_any(text))["Tides"][-1] == "high"


def test_columns_between_bars_keep_their_empty_first_cells():
    assert themes_in(read_any("Birds|Trees|Fish\nowl|oak|cod\njay|elm|eel\n|ash|\n|yew|"))["Trees"][2:] == [
        "ash",
        "yew",
    ]


@pytest.mark.parametrize("header", ["Theme,Word 1,Word 2,Word 3", "Title,Intro,Words", "Theme,Word"])
def test_a_header_alone_has_no_words(header):
    with pytest.raises(Refusal, match="no words in it"):
        read_any(header)


def test_a_row_of_names_alone_is_not_taken_for_words_unasked():
    assert [option.shape for option in read("Birds,Trees,Tools").doubt.options] == ["all-words"]
    assert read("Birds,Trees,Tools", shape="all-words").doubt is None
    assert read("Owl, Wren, Jay").doubt is read("OWL,WREN,JAY").doubt is None


@pytest.mark.parametrize("text", ["Theme", "Values,"])
def test_one_name_alone_is_not_taken_for_a_word_unasked(text):
    assert "has only one row" in read(text).doubt.cause


def test_a_column_with_a_name_and_no_words_is_noted():
    notes = read_any("Birds,Trees,Fish,Tools\nowl,oak,cod,\njay,elm,eel,\nwren,ash,pike,").notes
    assert notes == ("Row 1 is read with a theme that has no words.",)


def test_numbered_word_columns_with_no_theme_are_all_words():
    header = "Word 1,Word 2,Word 3,Word 4"
    assert themes_in(read_any(f"{header}\n{BIRDS}\n{TREES}")) == {"": THEMES["Birds"] + THEMES["Trees"]}
    assert themes_in(read_any(f"Puzzle,{header}\n1,{BIRDS}\n2,{TREES}")) == {"1": THEMES["Birds"], "2": THEMES["Trees"]}


def test_a_title_column_that_repeats_holds_themes_and_no_clues():
    text = f"Puzzle,Word\n{down(BIRDS, 'Birds,')}{down(TREES, 'Trees,')}"
    assert themes_in(read_any(text, clues=True)) == THEMES


def test_a_chat_assistants_opening_line_is_no_theme():
    assert themes_in(read_any(f"Here is your list:\n\n{down(BIRDS, '- ')}")) == {"": THEMES["Birds"]}


def test_a_fact_or_picture_for_each_word_is_its_own():
    reading = read("Theme,Word,Fact,Picture\nBirds,owl,It hoots,🦉\nBirds,duck,It quacks,🦆")
    assert [(e.clue, e.picture) for e in reading.entries] == [("It hoots", "🦉"), ("It quacks", "🦆")]
    assert reading.themes == ()


def test_a_spelling_sheet_with_a_title_and_a_second_set_of_columns():
    text = (
        "Autumn spellings,,\n,,\nWEEK 1,WEEK 2,WEEK 3\nact,bet,cot\nadd,big,cup\nask,box,\n,,\nWEEK 4,,\ndig,,\ndot,,"
    )
    themes = themes_in(read_any(text))
    assert (list(themes)[-1], themes["WEEK 3"], themes["WEEK 4"]) == ("WEEK 4", ["cot", "cup"], ["dig", "dot"])


@pytest.mark.parametrize(
    "content",
    [
        "Birds,,Fish,\nWord,Clue,Word,Clue\nowl,Night hunter,cod,Chip shop fish",
        json.dumps({"Birds": {"owl": "Night hunter"}, "Fish": {"cod": "Chip shop fish"}}),
        "## Birds\n| Word | Clue |\n|---|---|\n| owl | Night hunter |\n"
        "## Fish\n| Word | Clue |\n| cod | Chip shop fish |",
        docx(
            paragraph("Birds", "Heading2"),
            table([["Word", "Clue"], ["owl", "Night hunter"]]),
            paragraph("Fish", "Heading2"),
            table([["Word", "Clue"], ["cod", "Chip shop fish"]]),
        ),
    ],
    ids=["blocks", "json", "markdown", "docx"],
)
def test_themes_with_clues(content):
    found = [(e.category, e.word, e.clue) for e in read_any(content, clues=True).entries]
    assert found == [("Birds", "owl", "Night hunter"), ("Fish", "cod", "Chip shop fish")]


@pytest.mark.parametrize("shape", SHAPES)
def test_the_manual_shows_each_shape(shape):
    manual = (Path(__file__).parents[4] / "docs" / "word-lists.md").read_text("utf-8")
    examples = re.findall(r"```text\n(.*?)```", manual.partition(f": `{shape}`\n")[2].partition("\n##")[0], re.DOTALL)
    assert {(reading.used.shape, reading.doubt) for reading in map(read_any, examples)} == {(shape, None)}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("text", ["Word;Clue\nowl, jay\nelm;Tall tree", "owl", "# Birds\nowl,\n,,jay"])
def test_a_shape_that_is_chosen_wrongly_gives_words_or_a_refusal(shape, text):
    try:
        assert read(text, shape=shape).entries
    except Refusal as refusal:
        assert "no words in it" in str(refusal)


def test_a_line_of_words_may_be_longer_than_a_table_is_wide():
    words = [f"{first}{second}{third}" for first in "bcdfghjk" for second in "aeiou" for third in "mnprstvz"]
    assert [entry.word for entry in read(", ".join(words)).entries] == words


def test_what_the_user_is_making_is_evidence():
    lines, cards = f"Birds: {BIRDS}\nTrees: {TREES}", "tired,müde\nsudden,plötzlich\nprecise,genau"
    assert [option.shape for option in read(lines).doubt.options] == ["theme-rows", "word-rows"]
    assert read(lines, clues=False).doubt is read(cards).doubt is None
    assert "word-rows" in [option.shape for option in read(cards, clues=False).doubt.options]


@pytest.mark.parametrize("case", [str, str.lower, str.upper, str.capitalize])
@pytest.mark.parametrize("header", ["Kelime,İpucu", "Sana,Vihje", "Szó,Meghatározás"])
@pytest.mark.parametrize("rows", ["kissa,Naukuva lemmikki\nkoira,Ihmisen paras ystävä", "kedi,cat\nelma,apple"])
def test_a_header_in_an_unknown_language_never_becomes_a_word_unnoticed(header, rows, case):
    reading = read("\n".join(",".join(map(case, line.split(","))) for line in [header, *rows.split("\n")]))
    assert reading.doubt or any(note.startswith("Row 1 (“") and "header" in note for note in reading.notes)


@pytest.mark.parametrize(
    ("form", "clue"), [("{}", ""), ("{n}. {}", ""), ('"{}",Proverb', "Proverb"), ("{}\tProverb", "Proverb")]
)
def test_sentences_stay_whole(form, clue):
    sentences = ["When in Rome, do as the Romans do.", "Haste makes waste", "Rule one: look before you leap - always."]
    text = "\n".join(form.format(sentence, n=n) for n, sentence in enumerate(sentences, 1))
    reading = read_sources([Source("The list", text)], needs=Needs(clues=False, sentences=True))
    assert [(e.word, e.clue) for e in reading.entries] == [(sentence, clue) for sentence in sentences]
    assert reading.doubt is None
