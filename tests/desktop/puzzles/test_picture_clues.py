from msgspec.structs import replace

from desktop.window.grid.rows import PICTURE_SIDE
from tests.support import POND, drawn_project


def test_a_picture_clue_is_drawn_in_the_list(use):
    project = drawn_project(POND)
    first, *others = project.entries
    user = use(replace(project, entries=(replace(first, clue="", picture="🦦"), *others)))
    user.mode("Play")
    clues = user.viewer.clues.list
    [place] = [place for place, row in enumerate(clues.rows) if row.picture == "🦦"]
    assert clues.visualRect(clues.model().index(place)).height() > PICTURE_SIDE
