"""Fonts, line breaks and columns of text."""
