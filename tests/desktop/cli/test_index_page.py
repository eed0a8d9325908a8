from pathlib import Path

from tests.desktop.cli.running import QUICK, run

BOOK = f"{QUICK} --words-per-puzzle 6 --export-dir out"


def test_a_whole_books_pages_get_an_index_that_goes_with_them():
    run(f"{BOOK} --export html")
    index = Path("out/index.html")
    assert all(f'href="{page.name}"' in index.read_text(encoding="utf-8") for page in Path("out").glob("puzzle-*"))
    run(f"{BOOK} --export text")
    assert index.exists()
    run(f"{BOOK} --export html --puzzles 1")
    assert [path.name for path in Path("out").glob("*.html")] == ["puzzle-001.html"]


def test_a_websites_own_home_page_is_left_alone():
    Path("out").mkdir()
    Path("out/index.html").write_text("<h1>My site</h1>")
    run(f"{BOOK} --export html")
    assert Path("out/index.html").read_text() == "<h1>My site</h1>"
    assert "puzzle-003.html" in Path("out/index-of-puzzles.html").read_text(encoding="utf-8")
