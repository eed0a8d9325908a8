"""Proofreading: every clue of a book as a row, its likely trouble, and the sheet for a proofreader."""
