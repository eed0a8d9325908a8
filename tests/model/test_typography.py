import pytest

from model.text.typography import curly


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ('"___ the season"', "“___ the season”"),
        ('"...or else!" (threat)', "“...or else!” (threat)"),
        ('"Q&A", &amp; or "x <y> z" -- so', "“Q&A”, &amp; or “x <y> z” -- so"),
        ("Bees' home, o'er the hill", "Bees’ home, o’er the hill"),
        ("'50s rock 'n' roll", "’50s rock ’n’ roll"),
        ("\"'Tis the dogs' day\"", "“’Tis the dogs’ day”"),
        ("\"Say 'ah' now\"", "“Say ‘ah’ now”"),
    ],
)
def test_quotes_curl_the_right_way(typed, printed):
    assert curly(typed) == printed
