"""Freeform crosswords: the words find their own places."""
