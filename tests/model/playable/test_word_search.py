import pytest

from model.settings.book import BookSettings
from tests.kinds.books import entries_of, made
from tests.searches import searched_project

ANIMALS = ["heron", "kayak", "otter", "sea lion"]


def search(**fields):
    """The project, and the cells of its words in the order of their list."""
    project = searched_project(ANIMALS, **{"size": 9} | fields)
    return project, [each.cells for each in sorted(project.puzzles[0].body.placements, key=lambda each: each.answer)]


def drag(reader, *cells, finger=False):
    reader.swipe(*(reader.square(*cell) for cell in cells), finger=finger)


def test_words_are_found_by_dragging_either_way_and_by_keys_and_remembered(reader):
    project, (first, second, third, last) = search()
    reader.play(project)
    drag(reader, first[0], first[-2])
    assert reader.text("#count") == "0 of 4"
    drag(reader, first[0], first[-1])
    drag(reader, second[-1], second[0])
    reader.reload()
    assert (reader.text("#count"), len(reader.texts("#rings line"))) == ("2 of 4", 2)
    for row, column in (third[0], third[-1]):
        reader.press("Up Left " * 8 + "Down " * row + "Right " * column + "Enter")
    drag(reader, last[0], last[-1])
    assert reader.status == "Solved! Well done."


def test_after_the_first_letter_hint_the_word_is_found_by_either_or_both_ends(reader):
    project, words = search()
    reader.play(project)
    for found, (cells, ends) in enumerate(zip(words, [(0, -1), (-1, 0), (-1,)], strict=False), 1):
        reader.choose("reveal-start")
        assert reader.box(".hinted") == reader.box(reader.square(*cells[0]))
        for end in ends:
            drag(reader, cells[end])
        assert (reader.text("#count"), reader.texts(".hinted")) == (f"{found} of 4", [])


def test_a_stray_tap_on_a_words_end_does_not_stop_its_two_ends_finding_it(reader):
    project, (first, *_) = search()
    reader.play(project)
    for cell in (first[0], first[0], first[-1]):
        drag(reader, cell)
    assert reader.text("#count") == "1 of 4"


def test_revealing_all_is_not_praised_prints_blank_and_can_be_undone(reader):
    project, (first, *_) = search(book=BookSettings(search_clues=True))
    reader.play(project)
    drag(reader, first[0], first[-1])
    reader.choose("reveal-all")
    assert "Well done" not in reader.status
    reader.choose("print-blank")
    assert (reader.printed["rings"], reader.printed["struck"], len(reader.printed["grid"])) == (False, False, 81)
    reader.choose("print-entries")
    assert reader.printed["rings"] and reader.printed["struck"]
    reader.choose("clear-all")
    reader.press("Ctrl+z Ctrl+z")
    assert reader.text("#count") == "1 of 4"


def test_a_phone_takes_taps_and_swipes(reader):
    project, (first, second, *_) = search(book=BookSettings(search_clues=True))
    reader.play(project, phone=(320, 568))
    assert "otter" not in reader.visible_text()
    for cell in (first[0], first[-1]):
        reader.tap(reader.square(*cell))
    drag(reader, *second, finger=True)
    assert reader.text("#count") == "2 of 4"


def test_a_large_search_zooms_on_a_phone_and_takes_a_tap_on_each_end(reader):
    project, (first, *_) = search(size=25)
    reader.play(project, phone=(320, 568))
    reader.click("#zoom")
    assert reader.box(reader.square(0, 0))["width"] == pytest.approx(35, abs=1)
    for cell in (first[0], first[-1]):
        reader.run(
            "arguments[0].scrollIntoView({ block: 'center', inline: 'center' })", reader.element(reader.square(*cell))
        )
        reader.tap(reader.square(*cell))
    assert reader.text("#count") == "1 of 4"


def test_a_shaped_search_in_small_letters_is_solved_and_keeps_its_message_hidden(reader):
    options = {"search_shape": "heart", "lower_case": True, "hidden_message": "Ponds are full of life"}
    project = made("wordsearch", entries_of(*ANIMALS), puzzles=1, **options)
    reader.play(project)
    assert "ponds are" not in reader.visible_text().lower()
    for word in project.puzzles[0].body.placements:
        assert reader.text(reader.square(*word.cells[0])) == word.answer[0].lower()
        drag(reader, word.cells[0], word.cells[-1])
    assert reader.status == "Solved! Well done."
