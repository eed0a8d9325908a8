import random

import pytest
from msgspec.structs import replace

from model.entry import Entry
from model.project import Project


@pytest.mark.parametrize("seed", range(10))
def test_any_run_of_edits_undos_and_redos_walks_one_list_of_books(make_session, seed):
    chance, session = random.Random(seed), make_session()
    books, place = [session.project], 0
    for number in range(200):
        move = chance.choice(["edit", "no change", "undo", "undo", "redo"])
        if move == "edit":
            books[place + 1 :] = [Project((Entry(number, "otter"),))]
            session.apply(move, books[-1])
        elif move == "no change":
            session.apply(move, replace(session.project))
        else:
            getattr(session, move)()
        place = max(0, min(place + {"no change": 0, "undo": -1}.get(move, 1), len(books) - 1))
        assert session.project is books[place]


def test_a_long_list_keeps_fewer_undo_steps(make_session, monkeypatch):
    monkeypatch.setattr("desktop.core.history.MOST_UNDO_ROWS", 1000)
    session, entries = make_session(), tuple(Entry(id, "otter") for id in range(99))
    for number in range(50):
        session.apply("edit", Project(entries, banned=(str(number),)))
    assert [step.project.banned for step in session.past] == [(str(number),) for number in range(38, 49)]
