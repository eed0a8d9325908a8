"""Entries become puzzles."""
