import pytest
from hypothesis import given
from hypothesis import strategies as st

from pdf.layout.design import LOOKS
from pdf.text import fonts
from pdf.text.fonts import SERIF, fit_lines, missing_characters, printable, text_marks, width_of, wrap


@pytest.mark.parametrize("look", LOOKS.values())
def test_each_look_has_its_own_latin_greek_and_cyrillic(look):
    letters = "".join(map(chr, range(32, 127))) + "ÑßŁőŞΑΩάώςЁЙЇҐЂя"
    for font in (look.body, look.bold, look.display, look.quiet):
        assert all(fonts.loaded(font).face.charToGlyph.get(ord(letter)) for letter in letters)


def test_a_character_that_the_font_lacks_comes_from_another():
    before, heart, after = text_marks(0, 0, "I ♥\ufe0f you", SERIF, 10)
    assert (before.font, heart.text, after.font) == (SERIF, "♥", SERIF) and heart.font != SERIF
    assert after.x == pytest.approx(width_of("I ♥", SERIF, 10))


def test_characters_that_no_font_has_are_named_once():
    assert missing_characters("中 café → π ½ 😀 中\u200b") == ["中", "😀"]


def test_text_is_printed_without_its_unseen_characters():
    assert printable(" cafe\u0301\tau\u00adlait\n\x07 5\u00a0kg ") == "café aulait 5\u00a0kg"


@given(st.text("aWi .Ж♥\n", max_size=120), st.floats(15, 200))
def test_wrapping_loses_nothing_and_overruns_nothing(text, width):
    lines = wrap(text, SERIF, 10, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(line and width_of(line, SERIF, 10) <= width + 1e-6 for line in lines)


def test_a_title_shrinks_before_a_word_is_broken():
    size, lines = fit_lines("Extraordinarily Big Puzzles", SERIF, 200, 500, 60, 10)
    assert lines == ["Extraordinarily", "Big Puzzles"] and 25 < size < 30
