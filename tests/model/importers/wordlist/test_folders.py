"""Several files as one list, and the pictures that lie beside them."""

import pytest
from msgspec.structs import replace
from PIL import Image

from model.edits.words import with_reading
from model.errors import Refusal
from model.exporters.word_list import save_word_list
from model.importers.wordlist import limits
from model.importers.wordlist.choices import Choices
from model.importers.wordlist.reader import read_word_list, read_word_lists
from model.project import Project
from model.theme import Theme
from tests.model.importers.wordlist.documents import zipped


def filled_with(folder, files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder


def test_a_folder_names_its_themes_and_what_it_leaves_out(tmp_path):
    files = {"10 - sea_life.txt": "crab\neel", "2 - birds.csv": "owl,Hooter\nwren,Singer", ".hidden.txt": "dodo"}
    files |= {"cover.pdf": "%PDF-", "read me.txt": "Put one word on each line of the other files."}
    reading = read_word_list(filled_with(tmp_path / "lists", files))
    assert [(e.id, e.category) for e in reading.entries] == [
        (1, "Birds"),
        (2, "Birds"),
        (3, "Sea life"),
        (4, "Sea life"),
    ]
    assert reading.notes[0] == "Not read, being hidden or holding no list: “cover.pdf” and “read me.txt”."


def test_notes_of_one_kind_are_one_sentence_for_all_the_files(tmp_path):
    folder = filled_with(tmp_path / "lists", {f"t{n}.txt": "owl\n// wren\n// lark\njay" for n in range(40)})
    assert read_word_list(folder).notes == (
        "Rows 2 and 3 of “t0.txt”, rows 2 and 3 of “t1.txt”, rows 2 and 3 of “t2.txt” and 74 more elsewhere "
        "are each read as a comment, not as a word.",
    )


def test_a_chosen_shape_settles_only_the_files_that_are_in_doubt(tmp_path):
    files = {"cards.csv": "Hund,dog\nMaus,mouse", "more.csv": "Birds,Trees,Toys\nowl,oak,top\njay,elm,kite"}
    reading = read_word_list(filled_with(tmp_path / "lists", files), Choices(shape="word-rows"))
    assert [entry.category for entry in reading.entries[::2]] == ["Cards", "Birds", "Trees", "Toys"]


def test_the_row_limit_holds_for_the_sum_of_the_files(tmp_path, monkeypatch):
    monkeypatch.setattr("model.importers.wordlist.reader.MOST_ROWS", 5)
    folder = filled_with(tmp_path / "lists", {"a.txt": "owl\nwren\nlark", "b.txt": "oak\nelm\nash"})
    assert len(read_word_list(folder / "a.txt").entries) == 3
    with pytest.raises(Refusal, match="limit of 5 rows"):
        read_word_lists(sorted(folder.iterdir()))


def test_what_is_past_a_limit_is_refused(tmp_path):
    many = filled_with(tmp_path / "many", {f"{n}.txt": "owl" for n in range(limits.MOST_FILES + 1)})
    large = filled_with(tmp_path / "large", {"a.txt": "", "b.txt": "", "big.png": ""})
    for name in ("a.txt", "b.txt", "big.png"):
        with (large / name).open("wb") as file:
            file.truncate(60_000_000)
    filled_with(large, {"big.list": "Word,Picture\nowl,big.png", "wide.list": "Word,Picture\nowl,wide.png"})
    Image.new("1", (10_000, 9_000)).save(large / "wide.png")
    (tmp_path / "a.docx").write_bytes(zipped({"word/document.xml": b" " * (limits.MOST_DOCUMENT_BYTES + 1)}))
    for path, message in [
        (many, "1,000 files"),
        (large, "100 MB in all its files"),
        (large / "big.list", "“big.png” is over the limit of 20 MB"),
        (large / "wide.list", "80 megapixels"),
        (tmp_path / "a.docx", "limit of 30 MB"),
        (filled_with(tmp_path / "empty", {}), "no word lists in it"),
    ]:
        with pytest.raises(Refusal, match=message):
            read_word_list(path)


def test_only_images_in_the_lists_own_folder_are_taken(tmp_path):
    Image.new("L", (8, 8)).save(tmp_path / "private.png")
    rows = f"Word,Picture\nowl,../private.png\nwren,{tmp_path / 'private.png'}\nlark,gone.png\njay,a.gif"
    reading = read_word_list(filled_with(tmp_path / "lists", {"a.csv": rows, "a.gif": "GIF89a"}) / "a.csv")
    assert reading.pictures == () and not any(entry.picture for entry in reading.entries)
    assert "“a.gif” and “gone.png” are each left out" in reading.notes[-1]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_themes_and_pictures_are_merged_into_a_book_and_saved_with_its_list(tmp_path, suffix):
    Image.new("L", (8, 8)).save(tmp_path / "owl.png")
    rows = "Theme,Word,Picture,Theme intro,Theme picture\nbirds,owl,owl.png,=They fly.,\nFish,cod,🐟,,owl.png"
    project = with_reading(
        Project(themes=(Theme("Birds", "Old", "🐦"),)), read_word_list(filled_with(tmp_path, {"a.csv": rows}) / "a.csv")
    )
    (key,) = project.pictures
    assert project.themes == (Theme("Birds", "=They fly.", "🐦"), Theme("Fish", "", key))
    assert [entry.picture for entry in project.entries] == [key, "🐟"]
    save_word_list(project, path := filled_with(tmp_path / "out", {}) / f"Words{suffix}")
    back = with_reading(Project(), read_word_list(path))
    assert (back.entries, list(back.pictures)) == (project.entries, [key])
    assert [replace(theme, name=theme.name.title()) for theme in back.themes] == list(project.themes)
