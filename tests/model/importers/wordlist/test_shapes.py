"""Each case is a list as someone might keep it, and the rows that it holds."""

import pytest

from model.importers.wordlist.choices import Choices, Needs
from model.importers.wordlist.reader import read_sources
from model.importers.wordlist.sources import Source

POND = [
    ("otter", "Sleek river swimmer"),
    ("sea lion", "It barks, and claps"),
    ("newt", "Small pond dweller"),
    ("heron", "Tall grey wader"),
]
CARDS = [("dog", "Hund"), ("tired", "müde"), ("wrap up", "einpacken"), ("house", "Haus")]


def read(text, clues=True, **choices):
    return read_sources([Source("The list", text)], Choices(**choices), Needs(clues))


def pairs(text, **choices):
    reading = read(text, **choices)
    assert reading.doubt is None
    return [(entry.word, entry.clue) for entry in reading.entries]


def lines(shape, rows=POND):
    return "".join(shape.format(w=word, c=clue, n=n) + "\n" for n, (word, clue) in enumerate(rows, 1))


SHAPES = [
    "{w},{c}", "{w}, {c}", '{w},"{c}"', '"{w}", "{c}"', "{w},{c},,,", ",,{w},{c}", "{c},{w}", '"{c}",{w}',
    "{n},{w},{c}", "{w};{c}", "{w} ; {c}", "{w};{c};", "{c};{w}", "{w}\t{c}", "{c}\t{w}", "{n}.\t{w}\t{c}",
    "{w}\t-\t{c}", "\t{w}\t{c}", "{w}|{c}", "{w} | {c}", "| {w} | {c} |", "| {n} | **{w}** | {c} |", "{w}:{c}",
    "{w}: {c}", "{w}\t\t: {c}", "{w} :: {c}", "{c}: {w}", "{w} - {c}", "{w}- {c}", "{w} -{c}", "{w}-{c}", "{w} – {c}",
    "{w}—{c}", "{w} -- {c}", "{c} - {w}", "{w} = {c}", "{w}={c}", "{w} => {c}", "{w} -> {c}", "{w} → {c}",
    "{w:12}{c}", "{c:30}{w}", "{w} {c}", "{w} / {c}", "{w} ({c})", "{w}. {c}", "{c} ({w})", "{w} ...... {c}",
    "{n}. {w} - {c}", "{n}) {w}: {c}", "({n}) {w}, {c}", "{n}.{w}={c}", "{n} {w} - {c}", "{n} - {w} - {c}",
    "{n}.\t{w} - {c}", "{n}: {w}: {c}", "• {w} – {c}", "- {w}: {c}", "* **{w}**: {c}", "- **{w}:** {c}",
    "  {w} - {c}  ", "{w} - {c}\n", "{w} (n.) - {c}", '"{w}" - {c}', "{w}\n{c}", "{w}\n{c}\n", "Q: {c}\nA: {w}\n",
    "{n}. {w}\n   {c}", "{w}\t{c}\thttps://example.org/{n}", "id{n}\t{w}\t{c}", "{w}\tnoun\t{c}",
    "{w}\t{c}\tWe saw the {w} by the water.", "{w}\tWe saw the {w} by the water.\t{c}", "{w};50;{c}",
    "{w}\t2024-01-0{n}\t{c}", "{w}~{c}", "{w}#{c}", "{w} ~ {c}", "{n}. {c}\nAnswer: {w}\n", "{w}\n\n{c}\n",
]  # fmt: skip


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_with_no_header(shape):
    assert pairs(lines(shape)) == POND


@pytest.mark.parametrize("shape", ["{w},{c}", "{n}. {w} - {c}"])
@pytest.mark.parametrize(
    "first",
    [
        ("Greek", "Plato's language"),
        ("German", "Language of Berlin"),
        ("URLs", "Web addresses"),
        ("I quit", "Words of resignation"),
    ],
)
def test_a_first_row_with_a_clue_is_no_header_though_its_word_could_name_a_column(shape, first):
    assert pairs(lines(shape, [first, *POND])) == [first, *POND]


@pytest.mark.parametrize(
    ("top", "shape"),
    [
        ("WORD,CLUE", "{w},{c}"),
        ("Spelling word,What it means", "{w},{c}"),
        ("Animal,Description", "{w},{c}"),
        ("Creature,Riddle", "{w},{c}"),
        ("Tier;Umschreibung", "{w};{c}"),
        ("Слово;Вопрос", "{w};{c}"),
        ("Question,Answer", "{w},{c}"),
        ("Front\tBack", "{c}\t{w}"),
        ("#,Word,Clue", "{n},{w},{c}"),
        (",word,clue", "{n},{w},{c}"),
        ("word_id,word,word_length,clue_text", "{n},{w},5,{c}"),
        ("Notes\tClue\tAnswer (letters only)", "Check this one again {n}\t{c}\t{w}"),
        ("sep=;\nword;clue", "{w};{c}"),
        ("# made by me, today\n#otter,Old clue", "{w},{c}"),
        ("My pond book", "{w},{c}"),
        ("Pond life, part 2\n", "{w} - {c}"),
        ("Week 3: pond words", "{w}: {c}"),
        ("Pond life - my first list\n", "{w} - {c}"),
        ("Author,Jo\nDate,2024-05-01\n\nWord,Clue", "{w},{c}"),
        ("Pond words,,\nExported 1 May,Page 1,\n,,\nNo,Creature,About", "{n},{w},{c}"),
        ("Pond\n====", "{w}: {c}"),
        ("| Word | Clue |\n|---|:--:|", "| {w} | {c} |"),
        ("Word        Clue\n----        ----", "{w:12}{c}"),
        ("Book,Pond life\nTerm,Definition", "{w},{c}"),
        ("Title,Pond\nBy,Jo\nDate,May\nYear,Five\nWord,Clue", "{w},{c}"),
        ("answer,Clue", "{w},{c}"),
        ("creature\tabout\tlegs", "{w}\t{c}\t4"),
        ("Pond life", "{w}\n{c}"),
        ("Class Four\nSpring term\n", "{w} - {c}"),
        ("Unit 4 Vocabulary\n", "{w}\n{c}\n"),
        ("Here are four words with clues:\n", "Q: {c}\nA: {w}\n"),
        ("Word - Clue", "{n}. {w} - {c}"),
    ],
)
def test_titles_and_headers_are_not_words(top, shape):
    assert pairs(f"{top}\n{lines(shape)}") == POND


@pytest.mark.parametrize(
    "first",
    [("answer", "Reply to a letter"), ("word", "A unit of language"), ("clue", "Hint"), ("Paris", "Capital of France"),
     ("tip", "Hint"), ("term", "Part of a school year"), ("cat", "Pet"), ("title", "Name of a book"), ("R2D2", "Droid"),
     ("answer", "Reply"), ("level", "Flat"), ("mother of all storms", "Very bad weather")],
)  # fmt: skip
def test_a_first_word_is_not_taken_for_a_header(first):
    rows = [first, *POND]
    assert pairs(lines("{w},{c}", rows)) == rows


@pytest.mark.parametrize("top", ["", "English,German\n", "front,back\n"])
def test_flashcards_keep_the_first_column_as_the_word(top):
    assert pairs(top + lines("{w},{c}", CARDS)) == CARDS


def test_capitals_mark_the_answers_among_single_words():
    assert pairs("Feline,CAT\nCanine,DOG\nBovine,COW") == [("CAT", "Feline"), ("DOG", "Canine"), ("COW", "Bovine")]


@pytest.mark.parametrize("shape", ["{w},{c}", "{w};{c}", "{w}\t{c}", "{w}|{c}", "{w}: {c}", "{w} - {c}", "{w:12}{c}"])
@pytest.mark.parametrize(
    "clue",
    [
        "1,000 years", "Red,white and blue", "One; two", "Ratio: 3:2", "Up - or down", '"Jaws" star', '"Never closed',
        'A 12" record', "=1+1", "1984", "01/02/2024", "NULL", "#1 hit", "___ and void", "-ish", "Either|or",
        "'Tis so",
    ],
)  # fmt: skip
def test_a_clue_stays_as_typed(shape, clue):
    rows = [*POND[:2], ("thing", clue), *POND[2:]]
    assert pairs(lines(shape, rows)) == rows


def test_quotes_between_tabs_belong_to_the_clue_unless_a_program_wrote_them():
    assert pairs(lines("{w}\t{c}") + 'alas\t"Woe is me!"')[-1] == ("alas", '"Woe is me!"')
    assert pairs(lines("{w}\t{c}") + 'alas\t"""Woe is me!"""')[-1] == ("alas", '"Woe is me!"')


def test_a_clue_of_two_lines_and_the_row_numbers_after_it():
    entries = read('word,clue\n\notter,"Sleek,\nand wet"\n# later\nnewt,Small one').entries
    assert [(e.id, e.row, e.clue) for e in entries] == [(1, 3, "Sleek,\nand wet"), (2, 6, "Small one")]


def test_an_unclosed_quote_does_not_swallow_the_next_rows():
    rows = [("otter", '"Sleek one'), ("newt", "Small one"), ("disc", 'A 12" record')]
    assert pairs(lines("{w},{c}", rows)) == rows


def test_two_stray_quotes_do_not_make_one_clue_of_the_rows_between():
    rows = [("otter", '"Sleek one'), ("newt", "Small one"), ("foot", '12"'), ("eel", "Long one")]
    assert pairs("word,clue\n" + lines("{w},{c}", rows)) == rows


def test_unquoted_commas_do_not_shift_later_columns():
    text = "word,clue,difficulty,category\notter,Sleek, wet, playful,E,Mammals\nnewt,Small, wet\nheron,Wader,3,Birds"
    assert [(e.clue, e.difficulty, e.category) for e in read(text).entries] == [
        ("Sleek, wet, playful", "easy", "Mammals"),
        ("Small, wet", None, ""),
        ("Wader", "hard", "Birds"),
    ]


def test_category_and_difficulty_are_found_with_no_header():
    text = "Birds,heron,Tall wader,Easy\nBirds,wren,Tiny singer,hard\nFish,pike,River hunter,2\nFish,eel,Long one,E"
    assert [(e.word, e.category, e.difficulty) for e in read(text).entries] == [
        ("heron", "Birds", "easy"),
        ("wren", "Birds", "hard"),
        ("pike", "Fish", "medium"),
        ("eel", "Fish", "easy"),
    ]


def test_a_longer_scale_of_difficulty_and_an_unknown_level():
    reading = read("word,clue,level\n" + "".join(f"otter,Clue {n},{n}\n" for n in (1, 2, 3, 4, 5, "B2")))
    assert [e.difficulty for e in reading.entries] == ["easy", "easy", "medium", "hard", "hard", None]
    assert "Row 7 is left without a difficulty; write easy, medium or hard." in reading.notes


def test_a_category_written_once_for_its_group():
    text = "Topic,Word,Clue\nBirds,heron,Wader\n,wren,Singer\n,owl,Hooter\nFish,pike,Hunter\n,eel,Long one"
    assert [e.category for e in read(text).entries] == ["Birds"] * 3 + ["Fish"] * 2


@pytest.mark.parametrize("line", ["[{}]", "## {}", "== {} ==", "{}:", "Category: {}", "\n{}", "{}", "**{}**", "\n{}\n"])
@pytest.mark.parametrize("shape", ["{w} - {c}", "{w}: {c}", "{w},{c}", "{n}. {w}\t{c}"])
def test_section_lines_become_categories(line, shape):
    text = f"{line.format('Mammals')}\n{lines(shape, POND[:2])}{line.format('Pond life')}\n{lines(shape, POND[2:])}"
    assert pairs(text) == POND
    assert [entry.category for entry in read(text).entries] == ["Mammals", "Mammals", "Pond life", "Pond life"]


@pytest.mark.parametrize("top", ["", "word,clue\n", "My list\n"])
@pytest.mark.parametrize("place", range(5))
@pytest.mark.parametrize("line", ["frog", "frog,"])
def test_a_word_with_no_clue_is_kept(top, place, line):
    text = top + lines("{w},{c}", POND[:place]) + f"{line}\n" + lines("{w},{c}", POND[place:])
    assert pairs(text) == [*POND[:place], ("frog", ""), *POND[place:]]


def test_a_typist_who_changes_separator():
    marks = (" - ", ": ", " – ", "\t")
    assert pairs("\n".join(map(str.join, marks, POND))) == POND


@pytest.mark.parametrize(("usual", "odd"), [(" - ", ", "), (",", " - "), ("\t", ": "), (": ", " | ")])
def test_one_line_with_another_separator(usual, odd):
    assert pairs(lines(f"{{w}}{usual}{{c}}") + f"frog{odd}Green hopper") == [*POND, ("frog", "Green hopper")]


def test_a_first_word_that_could_name_a_column_stays_among_rows_like_it():
    rows = [("Key", "Crucial"), ("Door", "Way in"), ("Lock", "Fastener"), ("Hinge", "Door joint")]
    assert pairs(lines("{w}, {c}", rows)) == rows


def test_clues_that_end_in_a_noun_with_a_capital_may_come_first():
    rows = [("Löwe", "König der Tiere"), ("Rhein", "Fluss durch Köln"), ("Möwe", "Vogel an der Küste")]
    assert pairs(lines("{c} - {w}", rows)) == rows


def test_titles_of_books_before_their_authors_are_the_words():
    rows = [("Lord of the Flies", "Golding"), ("War and Peace", "Tolstoy"), ("Of Mice and Men", "Steinbeck")]
    assert pairs(lines("{w},{c}", rows)) == rows


def test_a_last_word_with_no_clue_below_it_shifts_no_other():
    assert pairs(lines("{w}\n{c}") + "frog") == [*POND, ("frog", "")]


def test_words_with_no_clue_between_others_are_no_headings():
    rows = [("frog", ""), *POND[:2], ("toad", ""), *POND[2:]]
    assert pairs(lines("{w},{c}", rows)) == rows


def test_bars_divide_a_short_list_whose_clues_come_first_and_hold_commas():
    rows = [("farmer", "Old MacDonald, by trade"), ("cirrus", "High, wispy cloud"), ("buoy", "Channel marker")]
    assert pairs(lines("{c} | {w}", rows)) == rows


def test_a_few_remarks_are_no_categories():
    text = "".join(f"{word}\t{clue}\t{'Check' * (n < 2)}\n" for n, (word, clue) in enumerate(POND))
    assert {entry.category for entry in read(text).entries} == {""}


def test_tabs_that_only_line_up_the_clues():
    marks = ("\t\t", "\t", "\t\t\t", "\t\t")
    assert pairs("\n".join(map(str.join, marks, POND))) == POND


@pytest.mark.parametrize("top", ["", "Word\tClue\t\tWord\tClue\n"])
def test_two_lists_side_by_side(top):
    rows = ["\t".join((*POND[0], "", *POND[1])), "\t".join((*POND[2], "", *POND[3]))]
    assert pairs(top + "\n".join(rows)) == POND


@pytest.mark.parametrize(
    "text",
    [
        "otter\nsea lion\nyo-yo\nnewt\nheron", "Words\notter\nsea lion\nyo-yo\nnewt\nheron",
        "otter, sea lion, yo-yo, newt, heron", "1. otter\n2. sea lion\n3. yo-yo\n4. newt\n5. heron",
        "otter,\nsea lion,\nyo-yo,\nnewt,\nheron", "otter;sea lion;yo-yo;newt;heron",
        "Pond list\n\notter\nsea lion\nyo-yo\nnewt\nheron", "otter\n\nsea lion\n\nyo-yo\n\nnewt\n\nheron",
        "Pond words:\notter, sea lion, yo-yo, newt, heron", "1,otter\n2,sea lion\n3,yo-yo\n4,newt\n5,heron",
        "word,clue\notter,\nsea lion,\nyo-yo,\nnewt,\nheron,",
        "Word list:\notter\nsea lion\nyo-yo\nnewt\nheron", "Theme\notter\nsea lion\nyo-yo\nnewt\nheron",
        "Week 1: pond\notter\nsea lion\nyo-yo\nnewt\nheron",
    ],
)  # fmt: skip
def test_a_bare_list_of_words(text):
    assert pairs(text) == [(word, "") for word in ("otter", "sea lion", "yo-yo", "newt", "heron")]


def test_one_line_of_words_between_spaces():
    assert [word for word, _ in pairs("otter newt heron frog toad pike")] == [
        "otter",
        "newt",
        "heron",
        "frog",
        "toad",
        "pike",
    ]


def test_a_bare_list_in_sections():
    entries = read("BIRDS\nheron\nwren\n\nFISH\npike\neel").entries
    assert [(e.word, e.category) for e in entries] == [
        ("heron", "BIRDS"),
        ("wren", "BIRDS"),
        ("pike", "FISH"),
        ("eel", "FISH"),
    ]


def test_columns_that_are_all_marked_as_words_take_their_headings_as_themes():
    text = "Birds,Fish,Trees\nheron,pike,oak\nwren,eel,elm\nowl,cod,ash"
    entries = read(text, columns=("word",) * 3, header=True).entries
    assert [(e.word, e.category) for e in entries[:4]] == [
        ("heron", "Birds"),
        ("wren", "Birds"),
        ("owl", "Birds"),
        ("pike", "Fish"),
    ]


def test_prose_is_a_doubt():
    assert read(
        "It was a dark night and the rain fell.\nThe wind howled over the moor all day.\nShe shut the door at last."
    ).doubt


def test_every_guess_can_be_overruled():
    assert pairs("word,clue\ndog,Hund", header=False, columns=("clue", "word")) == [("clue", "word"), ("Hund", "dog")]
    assert pairs("dog%Pet, often\ncat%Purrer", separator="%") == [("dog", "Pet, often"), ("cat", "Purrer")]
    text = "Birds\nheron,Wader\nwren,Singer\n\nFish\npike,Hunter\neel,Long one"
    assert len(pairs(text, section_lines=False)) == 6
    assert read("heron,Wader\nfish\npike,Hunter", section_lines=True).entries[-1].category == "fish"


def test_what_is_left_out_is_named():
    notes = read("My list\nWord,Clue,Source\notter,Swimmer,Book\n#newt,Small,Web\nheron,Wader,Book").notes
    assert notes == (
        "Row 1 is read as a title, not as a word.",
        "Row 4 is read as a comment, not as a word.",
        "Column 3 (“Source”) is not read.",
    )


@pytest.mark.parametrize("shape", ['{w}:"{c}"', '{w} - "{c}"', "A{n}. {c} ~ {w}", "- word: {w}\n  clue: {c}"])
def test_shapes_that_programs_write(shape):
    assert pairs(f"```text\n{lines(shape)}```") == POND


def test_quotes_that_shield_a_typed_separator():
    rows = pairs(lines("{w}:{c}") + 'ratio:"3:2, or Up: down"\nalas:"Woe is me!"')
    assert rows[-2:] == [("ratio", "3:2, or Up: down"), ("alas", '"Woe is me!"')]


def test_words_that_look_like_section_lines_among_colons():
    text = lines("{w}: {c}") + "theme: Main idea\nfrog:\ntoad: Warty hopper"
    assert pairs(text) == [*POND, ("theme", "Main idea"), ("frog", ""), ("toad", "Warty hopper")]


def test_a_dictionary_with_only_a_space_after_each_word():
    rows = [("abate", "(v) to lessen, to ease"), ("benign", "(adj) kind and mild, gentle"), ("cajole", "(v) to coax")]
    assert pairs(lines("{w} {c}", rows)) == rows


@pytest.mark.parametrize(
    "text",
    [
        "otter,River swimmer,\nnewt,Pond dweller,check spelling\nheron,Tall wader,",
        "otter,River swimmer,[Wet],[Furry]\nnewt,Pond dweller,[Small]\nheron,Tall wader",
        "otter|River swimmer|Holt dweller\nnewt|Pond dweller\nheron|Tall wader|Grey fisher",
        "wet;furry,otter,River swimmer\nwet;small,newt,Pond dweller\nwet;tall,heron,Tall wader",
        "Word,Example\notter,River swimmer\nnewt,Pond dweller\nheron,Tall wader",
        "River swimmer,otter\nPond dweller,newt\nTall wader,heron",
    ],
)
def test_ragged_extra_columns_stay_out_of_the_clue(text):
    assert pairs(text) == [("otter", "River swimmer"), ("newt", "Pond dweller"), ("heron", "Tall wader")]


def test_flashcards_with_articles_keep_their_order():
    rows = [("der Hund", "dog"), ("die Katze", "cat"), ("das Haus", "house")]
    assert pairs(lines("{w};{c}", rows)) == rows


def test_a_list_of_clues_alone_is_not_cut_after_its_first_words():
    assert read("Party target full of sweets\nWhere to order a crêpe\nLight with a handle").doubt


def test_clues_that_end_alike_after_a_comma_are_not_a_column():
    rows = [(word, f"{clue}, say") for word, clue in POND[2:]] + [POND[0], ("frog", "Pond hopper")]
    assert pairs(lines("{w}, {c}", rows)) == rows


def test_unquoted_lengths_stay_in_the_clue():
    rows = [("sea lion", "Barker (3,4)"), ("pond weed", "Green cover (4,4)"), ("out at sea", "Lost (3,2,3)")]
    assert pairs(lines("{w},{c}", rows)) == rows
