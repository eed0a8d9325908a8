from msgspec.structs import replace
from PySide6.QtGui import QImage, QPainter

from desktop.window.grid.drawing import SQUARE, paint_state
from tests.puzzle_files import FEATURES, opened


def test_a_rebus_is_typed_straight_through(use, tmp_path):
    user = use(opened(tmp_path, FEATURES["rebus"]))
    user.mode("Play")
    for answer in ("hearten", "sow", "hearths", "now"):
        user.type(answer)
        user.key("Return")
    assert user.look.letters[0, 0] == "HEART"
    user.press("Check")
    assert user.hint.startswith("Solved!")
    user.mode("Answers")
    assert [row.detail for row in user.viewer.clues.list.rows if row.detail] == ["HEARTEN", "SOW", "HEARTHS", "NOW"]


def test_a_typed_rebus_stays_inside_its_square(use, tmp_path):
    user = use(opened(tmp_path, FEATURES["rebus"]))
    user.mode("Play")

    def beside(letters):
        image = QImage(3 * SQUARE, SQUARE, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            paint_state(painter, replace(user.look, written={(0, 0): letters}))
        return image.copy(SQUARE + 1, 0, SQUARE, SQUARE)

    assert beside("HEART") == beside("H")


def test_a_linked_answer_is_typed_through_its_parts_under_one_clue(use, tmp_path):
    user = use(opened(tmp_path, FEATURES["linked"]))
    user.mode("Play")
    user.square((4, 2))
    user.type("tophattrick")
    assert user.hint == "4 Across, 2 Down, 1 Down: Magic with a rabbit (3,3,5)" and len(user.look.word) == 11
    assert user.look.letters.items() <= user.viewer.tool.solution.items() and len(user.look.letters) == 11


def test_the_list_has_the_italics_the_byline_and_the_note(use, tmp_path):
    rows = use(opened(tmp_path, FEATURES["credits"] | {"clues": FEATURES["italics"]["clues"]})).viewer.clues.list.rows
    assert [row.text for row in rows[:3]] == ["By The Pond Club", "Mind the gap.", "Use a pencil."]
    assert [row.text[start:end] for row in rows for start, end in row.italics] == ["Puss in  Boots", "Knot"]
