"""The guards, the limits and the keeping apart of books, request by request."""

import contextlib
import io

import pytest
from PIL import Image

from desktop.web.app import make_app
from desktop.web.books import BookStore
from model.importers.wordlist.limits import MOST_BYTES
from model.storage.project_file import encode_project
from tests.model.test_project_file import SAMPLES
from tests.support import POND, drawn_project

SITE = "http://127.0.0.1:8123"
WORDS = b"word,clue\notter,River swimmer\nheron,Tall wader\n"


@pytest.fixture
def store():
    with contextlib.closing(BookStore(0)) as store:
        yield store


@pytest.fixture
def client(store):
    app = make_app(store, "secret", 8123)
    app.config["SERVER_NAME"] = None
    client = app.test_client()
    plain = client.open
    client.open = lambda *arguments, **options: plain(*arguments, **{"base_url": SITE} | options)
    return client


def upload(client, *files):
    """The address of the new book."""
    response = client.post("/secret/list", data={"files": [(io.BytesIO(data), name) for name, data in files]})
    assert response.status_code == 303, response.text
    return response.location


def project_at(store, address):
    return store.find(address.split("/")[3]).project


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/", {}),
        ("/guess/", {}),
        ("/secre/", {}),
        ("/sécret/", {}),
        ("/guess/static/style.css", {}),
        ("/secret/", {"Host": "example.com:8123"}),
        ("/secret/", {"Host": "127.0.0.1:9"}),
        ("/secret/sample", {"Origin": "http://example.com"}),
        ("/secret/sample", {"Origin": "http://127.0.0.1:9"}),
        ("/secret/sample", {"Origin": "null"}),
    ],
)
def test_a_request_without_the_token_or_from_another_site_is_refused(client, store, path, headers):
    for method in ("GET", "POST"):
        response = client.open(path, method=method, headers=headers)
        assert response.status_code == 403 and "secret" not in response.text
    assert store.recent() == []


def test_our_own_pages_are_served_and_may_fetch_nothing_else(client):
    response = client.get("/secret/", headers={"Host": "localhost:8123", "Origin": "http://localhost:8123"})
    assert response.status_code == 200 and "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert "http" not in response.text + client.get("/secret/static/style.css").text


def test_no_path_that_a_request_names_is_read_or_written(client, store, tmp_path):
    photo = tmp_path / "private.png"
    Image.new("RGB", (300, 300)).save(photo)
    listed = f"word,clue,picture\notter,River swimmer,{photo}\nheron,Tall wader,private.png\n".encode()
    project = project_at(store, upload(client, (str(tmp_path / "words.csv"), listed)))
    assert (len(project.entries), project.pictures, list(tmp_path.iterdir())) == (2, {}, [photo])
    for path in ("static/../base.html", "static/%2e%2e/base.html", "books/..%2fbackups/", f"books/{photo}/"):
        assert client.get(f"/secret/{path}", follow_redirects=False).status_code in (308, 404)
    address = upload(client, ("words.csv", WORDS))
    assert client.post(f"{address}settings/book/0/front_matter", data={"value": str(photo)}).status_code == 404


def test_an_upload_past_the_importers_limit_is_refused_unread(client):
    response = client.post(
        "/secret/list", environ_overrides={"CONTENT_LENGTH": str(MOST_BYTES + 1)}, data={"pasted": "x"}
    )
    assert response.status_code == 413 and "100 MB" in response.text
    response = client.post("/secret/list", data={"files": (io.BytesIO(b"%PDF-1.4"), "words.csv")})
    assert response.status_code == 400 and "not a word list" in response.text


def test_two_books_stay_apart_and_two_tabs_on_one_keep_each_others_changes(client, store):
    first, second = upload(client, ("a.csv", WORDS)), upload(client, ("b.csv", WORDS))
    client.post(f"{first}rows/1", data={"clue": "Holt dweller"})
    client.post(f"{first}rows/1", data={"word": "otters"})
    client.post(f"{second}settings/book/0/title", data={"value": "<b>Second</b>"})
    one, two = project_at(store, first), project_at(store, second)
    assert (one.entries[0].word, one.entries[0].clue, one.book.title) == ("otters", "Holt dweller", "Crossword Puzzles")
    assert (two.entries[0].clue, two.book.title) == ("River swimmer", "<b>Second</b>")
    assert "&lt;b&gt;Second" in client.get("/secret/").text


def test_a_bad_value_is_explained_and_changes_nothing(client, store):
    address = upload(client, ("a.csv", WORDS))
    before = project_at(store, address)
    client.post(f"{address}settings/settings/1/puzzles", data={"value": "many"})
    assert "must be a number from 1 to 1,000" in client.get(f"{address}puzzles").text
    assert project_at(store, address) is before


def test_a_list_with_two_readings_asks_which_and_several_files_are_themes(client, store):
    address = upload(client, ("two.csv", b"Birds,Trees\nrobin,oak\nheron,elm\nwren,ash\nswift,yew\nowl,fir\n"))
    assert "How is your list arranged?" in client.get(address).text
    client.post(f"{address}reading", data={"shape": "theme-columns"})
    assert {entry.category for entry in project_at(store, address).entries} == {"Birds", "Trees"}
    address = upload(client, ("birds.txt", b"robin\nheron\n"), ("trees.txt", b"oak\nelm\n"))
    assert {entry.category.lower() for entry in project_at(store, address).entries} == {"birds", "trees"}


def test_a_saved_book_opens_and_its_faults_are_shown(client, store):
    address = upload(client, ("Pond.gridpress", encode_project(drawn_project(POND, clue="Tea 茶 {id}".format))))
    client.get(address)
    if job := store.find(address.split("/")[3]).job:
        job.thread.join()
    page = client.get(address).text
    assert "none of the fonts can print" in page and 'id="interior"' not in page and 'id="project"' in page


def test_a_book_with_parts_and_hand_built_grids_shows_each_step_and_keeps_those_grids(client, store):
    address = upload(client, ("Pond.gridpress", (SAMPLES / "version-2.gridpress").read_bytes())).removesuffix("pages")
    before = project_at(store, address)
    assert [client.get(f"{address}{step}").status_code for step in ("", "puzzles", "pages")] == [200] * 3
    if job := store.find(address.split("/")[3]).job:
        job.thread.join()
    assert "Puzzle 14 is unfinished" in client.get(f"{address}pages").text
    client.post(f"{address}settings/settings/2/puzzles", data={"value": "3"})
    after = project_at(store, address)
    assert [after.settings_of(part).puzzles for part in after.parts[:3]] == [1, 3, 1]
    assert after.puzzles == before.puzzles
