"""Edits to a book. Each takes a Project and returns a new one."""
