from itertools import permutations

import pytest
from msgspec.structs import replace

from desktop.core.parts import with_settings
from generator.book.manuscript import manuscript_of
from model.language.conventions import shipped_codes
from model.settings.book import BookSettings
from pdf.layout.book import lay_out
from pdf.marks import Text
from pdf.proof.pages import check_pages
from pdf.text.fonts import width_of
from tests.support import POND, drawn_project


@pytest.mark.parametrize("look", ["classic", "playful"])
@pytest.mark.parametrize("code", shipped_codes()[2:])
def test_the_smallest_large_print_book_has_room_for_each_languages_words(code, look):
    design = BookSettings(trim_size="5x8", large_print=True, contents=True, word_bank=True, look=look)
    manuscript = manuscript_of(with_settings(replace(drawn_project(POND), book=design), 1, {"language": code}))
    book = lay_out(manuscript)
    assert [finding for finding in check_pages(manuscript, book) if finding.severity == "fault"] == []
    for page in book.pages:
        texts = [mark for mark in page.marks if isinstance(mark, Text) and mark.text[2:]]
        pairs = ((left, right) for left, right in permutations(texts, 2) if left.y == right.y and left.x < right.x)
        assert all(left.x + width_of(left.text, left.font, left.size) <= right.x + 0.01 for left, right in pairs)
