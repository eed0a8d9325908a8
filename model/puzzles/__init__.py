"""Crosswords and word searches as values."""
