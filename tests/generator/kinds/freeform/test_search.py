import importlib.util
import random
import sys
from pathlib import Path

import pytest

from generator.kinds.freeform import contest, search
from generator.kinds.freeform.search import task
from model.errors import Refusal
from tests.grids import answers, drawn_words, grids

ALPHABETS = ("AB", "ABC", "ETAOINS", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AEÅÄÖΑΒΓΔБГДЖЁЙ")


@pytest.fixture
def brief_search(monkeypatch):
    monkeypatch.setitem(contest.BUDGETS, "quick", contest.Budget(steps=4, rivals=1, rounds=1))


def odd_order(rng):
    size = rng.choice([3, 4, 5, 7, 9, 13, 21, 45])
    alphabet, longest = rng.choice(ALPHABETS), rng.randint(2, size)
    spelled = ("".join(rng.choices(alphabet, k=rng.randint(2, longest))) for _ in range(rng.choice([2, 3, 8, 25, 70])))
    words = list(dict.fromkeys(spelled))
    return words, {
        "count": rng.choice([1, 1, 3]),
        "size": rng.choice([size, size, "auto"]),
        "each": rng.choice([2, 5, 20, "max", "all"]),
        "must_use": rng.sample(words, rng.choice([0, 0, 1, len(words)])),
        "uses": {word: rng.randint(0, 2) for word in words if rng.random() < 0.1},
    }


def test_the_verifier_passes_every_grid_from_hundreds_of_odd_lists(brief_search):
    rng = random.Random(0)
    for seed in range(400):
        words, order = odd_order(rng)
        try:
            book = grids(words, seed=seed, **order)
        except Refusal as refusal:
            if "give only" in str(refusal):
                continue
            letters = [letter for word in words for letter in set(word)]
            assert len(letters) == len(set(letters)), (words, order)
            continue
        assert len(book) == order["count"]
        accounted = {*answers(*book), *(word.answer for puzzle in book for word in puzzle.left_out)}
        assert set(order["must_use"]) <= accounted | set(order["uses"]), (words, order)
        assert accounted == set(words) if order["each"] == "all" else accounted <= set(words)
        for puzzle in book:
            assert 2 <= len(puzzle.body.placements) <= (order["each"] if isinstance(order["each"], int) else len(words))
            assert order["size"] == "auto" or max(puzzle.body.width, puzzle.body.height) <= order["size"]


def test_the_search_gives_the_same_grids_uncompiled(brief_search, monkeypatch):
    def books():
        words = drawn_words(300)
        return grids(words, each="max", must_use=words[:2]), grids(words[:20], 3, each=8), grids(words[:7], size="auto")

    compiled = books()
    of_annealer = ("stock", "slots", "picker", "finder", "builder", "ruin", "outline", "annealer")
    for name in ("board", *of_annealer, "places", "packer"):  # each after those that it imports
        path = Path(search.__file__).with_name(f"{name}.py")
        spec = importlib.util.spec_from_file_location(f"{search.__name__}.{name}", path)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        monkeypatch.setitem(sys.modules, spec.name, module)
        if name in ("annealer", "packer"):
            monkeypatch.setattr(task, name.title(), getattr(module, name.title()))
    assert books() == compiled
