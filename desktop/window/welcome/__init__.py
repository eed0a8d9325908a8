"""The view in which a book begins."""
