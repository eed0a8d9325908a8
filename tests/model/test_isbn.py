import pytest

from model.errors import Refusal
from model.isbn import isbn_digits, printed_isbn


@pytest.mark.parametrize(
    ("typed", "digits", "printed"),
    [
        ("9780306406157", "9780306406157", "9780306406157"),
        (" ISBN-13: 978–0–306–40615–7 ", "9780306406157", "978-0-306-40615-7"),
        ("isbn 979 10 90636 07 1", "9791090636071", "979-10-90636-07-1"),
        ("0-306-40615-2", "9780306406157", "9780306406157"),
        ("080442957x", "9780804429573", "9780804429573"),
    ],
)
def test_an_isbn_is_read_however_it_is_typed(typed, digits, printed):
    assert (isbn_digits(typed), printed_isbn(typed)) == (digits, printed)


def test_every_single_wrong_digit_is_refused():
    for right in ("9780306406157", "0306406152"):
        for place in range(len(right)):
            for digit in set("0123456789") - {right[place]}:
                with pytest.raises(Refusal):
                    isbn_digits(right[:place] + digit + right[place + 1 :])


@pytest.mark.parametrize("typed", ["12345", "4006381333931", "9790260000438", "978030640615७", "ISBN"])
def test_other_numbers_are_not_isbns(typed):
    with pytest.raises(Refusal, match="is not an ISBN"):
        isbn_digits(typed)
