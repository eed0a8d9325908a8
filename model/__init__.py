"""Frozen values and their files."""
