"""Random use of every feature together. Set GRIDPRESS_SEEDS to try more seeds."""

import os

import pytest

from desktop.core.history import History
from generator.book import making
from generator.kinds.registry import BODIES, KINDS
from model.errors import Refusal
from model.storage.project_file import decode_project, encode_project
from tests.desktop.random_user import STEPS, User, check, check_is_plain


@pytest.mark.parametrize("seed", range(int(os.environ.get("GRIDPRESS_SEEDS", len(KINDS) // 2))))
def test_every_step_leaves_a_sound_book_or_is_refused_and_can_be_undone(seed, tmp_path, monkeypatch):
    user = User(seed, tmp_path)
    monkeypatch.setattr(making.secrets, "token_hex", lambda size: user.rng.randbytes(size).hex())
    history, files = History(user.start), [encode_project(user.start)]
    steps = STEPS[seed % 2 :: 2]
    for step in ["make", *user.rng.sample(steps, len(steps)), "export"]:
        try:
            if history.apply(step, getattr(user, step)(history.project)):
                files.append(encode_project(history.project))
        except Refusal as refusal:
            check_is_plain(str(refusal))
        check(history.project)
    assert len(files) > 5
    for file in reversed(files):  # so no step has changed an earlier project in place
        assert encode_project(history.project) == file
        history.undo()
    assert history.project == decode_project(files[0], BODIES)
