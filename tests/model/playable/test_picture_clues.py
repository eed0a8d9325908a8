from msgspec.structs import replace

from model.settings.book import BookSettings
from tests.support import POND, drawn_project
from tests.written import puzzle_html


def test_a_picture_stands_for_its_clue_in_the_list_and_by_the_grid(reader):
    project = drawn_project(POND, book=BookSettings(picture_clues=True))
    project = replace(project, entries=tuple(replace(entry, picture="🦦") for entry in project.entries))
    reader.play(puzzle_html(project, 0))
    shown = reader.driver.execute_script("return [...document.images].map((each) => [each.naturalWidth, each.alt])")
    assert len(shown) == len(project.entries) + 1 and all(width for width, _ in shown)
    assert {alt for _, alt in shown} == {entry.clue for entry in project.entries}
