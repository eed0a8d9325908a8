"""Shapes, messages and alphabets, through the settings that a user has."""

import io

import pytest
from msgspec.structs import replace
from PIL import Image, ImageDraw

from generator.book.making import generate, repair
from generator.kinds.registry import faults, figure_of
from generator.kinds.settings import checked_values
from model.art.pictures import picture_key, with_pictures
from model.edits.puzzle_files import add_crossword
from model.entry import Entry
from model.errors import Refusal
from model.exporters.ipuz_writer import word_search_ipuz
from model.project import Project
from model.settings.attachment import Attachment
from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings
from model.theme import Theme
from model.words.answers import script_of
from model.words.rude import avoided_words
from model.workers import Workers
from tests.generator.kinds.wordsearch.test_search_maker import marked, sightings
from tests.support import sample_entries

POND = ["otter", "heron", "newt", "trout", "stoat", "dragonfly", "reed", "moorhen", "tadpole", "lily", "carp", "vole"]


def planned(words=POND, **values):
    entries = tuple(
        Entry(n, word, category="Pond") if isinstance(word, str) else word for n, word in enumerate(words, 1)
    )
    settings = PuzzleSettings("wordsearch", 1, seed=1).overridden(checked_values(values))
    return Project(entries, settings=settings)


def made(project):
    return generate(project, Workers(0))


def only_puzzle(project):
    (puzzle,) = made(project).project.puzzles
    return puzzle


def outline(grid):
    return ["".join("#" if letter != " " else "." for letter in row) for row in grid.rows]


@pytest.mark.parametrize("count", [25, 60])
def test_one_puzzle_holds_a_whole_short_list(count):
    puzzle = only_puzzle(planned(sample_entries()[200 : 200 + count]))
    assert (len(puzzle.body.words), puzzle.left_out) == (count, ()) and puzzle.body.width >= 13


def test_a_grid_need_not_be_square():
    grid = only_puzzle(planned(grid_size="8x14")).body
    assert (grid.width, grid.height, len(grid.words)) == (8, 14, len(POND))


@pytest.mark.parametrize("shape", ["circle", "diamond", "heart", "star", "tree"])
def test_a_shaped_grid_grows_to_hold_its_words_and_survives_a_puzzle_file(shape, tmp_path):
    project = made(planned(sample_entries(), search_shape=shape, puzzles=2)).project
    for puzzle in project.puzzles:
        rows = outline(puzzle.body)
        assert len(puzzle.body.words) == 20 and rows[0][0] == rows[-1][-1] == "."
        assert rows == [row[::-1] for row in rows]
    assert figure_of(project, project.puzzles[0], False).diagram.bars
    (tmp_path / "a.ipuz").write_bytes(word_search_ipuz(project, 0).data)
    assert add_crossword(Project(), tmp_path / "a.ipuz").puzzles[0].body.rows == project.puzzles[0].body.rows


def test_a_theme_takes_the_outline_of_its_drawing_or_of_the_users_picture():
    image, data = Image.new("RGB", (200, 200), "white"), io.BytesIO()
    ImageDraw.Draw(image).polygon([(0, 0), (0, 199), (199, 199)], outline="black", width=4)
    image.save(data, "PNG")
    triangle = Attachment("triangle.png", data.getvalue())
    project = with_pictures(planned(search_shape="picture", per_theme=1), triangle)
    shapes = {
        picture: outline(only_puzzle(replace(project, themes=(Theme("Pond", picture=picture),))).body)
        for picture in (picture_key(triangle), "🍎", "")
    }
    widths = [row.count("#") for row in shapes[picture_key(triangle)]]
    assert widths == sorted(widths) and widths[0] < 4 < 12 < widths[-1]
    assert shapes[""] == outline(only_puzzle(planned(search_shape="circle")).body) != shapes["🍎"]


@pytest.mark.parametrize("seed", range(3))
def test_the_unused_letters_spell_the_messages_in_turn(seed):
    texts = [
        "Happy birthday, dear Grandma, and many more of them!",
        "A kind word is never wasted, and a smile costs nothing",
    ]
    project = made(planned(sample_entries(), hidden_message="|".join(texts), puzzles=2, seed=seed)).project
    spelt = ["HAPPYBIRTHDAYDEARGRANDMAANDMANYMOREOFTHEM", "AKINDWORDISNEVERWASTEDANDASMILECOSTSNOTHING"]
    for puzzle, text, letters in zip(project.puzzles, texts, spelt, strict=True):
        assert puzzle.body.unused_letters().startswith(letters) and len(puzzle.body.unused_letters()) < 2 * len(letters)
        assert len(figure_of(project, puzzle, False).blanks.lengths) == len(text.split())
        assert figure_of(project, puzzle, True).note == f"Hidden message: {text}"
        for word, cells in sightings(puzzle, avoided_words()):
            is_in_message = word in puzzle.body.unused_letters() or word[::-1] in puzzle.body.unused_letters()
            assert is_in_message or any(cells <= own for _, own in marked(puzzle)), word


def test_in_a_roomy_grid_the_message_takes_the_first_unused_letters():
    project = made(planned(hidden_message="Well done", grid_size=15)).project
    (puzzle,) = project.puzzles
    assert puzzle.body.unused_letters().startswith("WELLDONE")
    assert "first 8 unused" in figure_of(project, puzzle, False).blanks.label
    wrong = replace(puzzle.body, message=replace(puzzle.body.message, letters="WELLGONE"))
    assert faults(replace(puzzle, body=wrong)) == ["The unused letters do not spell the hidden message."]


def test_a_message_with_no_room_is_named_and_the_remedy_works():
    text = "The quick brown fox jumps over the lazy dog"
    outcome = made(planned(hidden_message=text, grid_size=9))
    assert outcome.project.puzzles[0].body.message is None and text in " ".join(outcome.notes)
    assert only_puzzle(planned(hidden_message=text, grid_size=11)).body.message.text == text
    with pytest.raises(Refusal, match="write numbers as words"):
        made(planned(hidden_message="Happy 80th"))


def test_a_themes_fact_is_its_first_sentence_with_no_digits():
    intro = "Ponds were dug in 1850. St. Kilda has very few. Newts hibernate."
    project = replace(planned(hidden_fact=True, per_theme=1), themes=(Theme("Pond", intro),))
    assert only_puzzle(project).body.secret == "St. Kilda has very few."


def test_the_grid_may_be_in_lower_case_and_the_list_in_capitals():
    project = made(planned(lower_case=True, list_in_capitals=True)).project
    figure = figure_of(project, project.puzzles[0], False)
    assert "".join(figure.diagram.letters().values()).islower()
    assert [item.text for item in figure.items] == sorted(map(str.upper, POND))


def test_each_grid_has_one_alphabet():
    words = ["ήλιος", "νερό", "δάσος", "βουνό", "θάλασσα", "σπίτι", *POND[:6]]
    puzzles = made(planned(words, puzzles=2, words_per_puzzle=6)).project.puzzles
    scripts = [{script_of(letter) for letter in puzzle.body.letters().values()} for puzzle in puzzles]
    assert sorted(scripts, key=min) == [{"Greek"}, {"Latin"}] and not any(p.left_out for p in puzzles)
    lone = only_puzzle(planned(words[4:]))
    assert {(word.answer, word.reason) for word in lone.left_out} == {
        ("ΘΑΛΑΣΣΑ", "other_alphabet"),
        ("ΣΠΙΤΙ", "other_alphabet"),
    }


def test_a_word_with_no_clue_is_never_printed_as_its_own_clue():
    entries = [Entry(n, word, f"Clue {n}" * (n % 2)) for n, word in enumerate(POND, 1)]
    clued = BookSettings(search_clues=True)
    from_the_start = made(replace(planned(entries), book=clued)).project
    afterwards = repair(replace(made(planned(entries)).project, book=clued), Workers(0)).project
    for project in (from_the_start, afterwards):
        texts = [item.text for item in figure_of(project, project.puzzles[0], False).items]
        assert sorted(texts) == sorted(entry.clue for entry in entries if entry.clue)
