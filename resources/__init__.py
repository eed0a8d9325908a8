"""Data that ships with the app, found the same way from source, from a wheel and when frozen."""

from pathlib import Path

FOLDER = Path(__file__).parent
SAMPLE_WORDS = FOLDER / "sample_words.csv"
DOCS = FOLDER.parent / "docs"
NOTICES = FOLDER / "notices"
