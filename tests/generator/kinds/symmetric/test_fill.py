import importlib.util
from array import array
from pathlib import Path
from random import Random

import pytest

from generator.kinds import symmetric
from generator.kinds.symmetric import lexicon, patterns
from generator.kinds.symmetric.grid import Grid
from model.words import bank


def filled(words, drawing, seed=0):
    """The answers for a pattern drawn with '#' for a block, or None."""
    words = lexicon.Lexicon({word: (word, f"Clue for {word}") for word in words}, 15, False, False)
    words.filler.offer(array("i", words.worth), words.tiers)
    slots = list(patterns.slots_of([[square != "#" for square in row] for row in drawing.split()]))
    grid = Grid(words.filler, words.worth, words.tiers, slots, Random(seed))
    return [words.answers[word] for word in grid.words] if grid.fill(2_000_000) else None


def uncompiled(name):
    spec = importlib.util.spec_from_file_location(name, Path(symmetric.__file__).with_name(f"{name}.py"))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_an_open_square_is_not_filled_by_using_each_answer_twice():
    assert filled(["BIT", "ICE", "TEN"], "... ... ...") is None


@pytest.mark.parametrize("seed", range(5))
def test_the_only_fill_is_found(seed):
    words = ["BAT", "ORE", "WEN", "BOW", "ARE", "TEN"]
    assert sorted(filled([*words, "BIT", "ICE", "TON"], "... ... ...", seed)) == sorted(words)


def test_the_fill_gives_the_same_words_uncompiled(monkeypatch):
    words, drawing = [*bank.words_of_length(3), *list(bank.words_of_length(4))[::2]], "#... .... .... ...#"
    expected = filled(words, drawing)
    monkeypatch.setattr(lexicon, "Filler", uncompiled("fill").Filler)
    assert filled(words, drawing) == expected is not None


@pytest.mark.parametrize("lattice", [False, True])
def test_the_pattern_is_the_same_uncompiled(monkeypatch, lattice):
    def pattern():
        return patterns.draw(7, lattice, [7], dict.fromkeys(range(16), 999), {}, Random(2))

    expected = pattern()
    monkeypatch.setattr(patterns, "Annealer", uncompiled("blocks").Annealer)
    assert pattern() == expected is not None
