"""Reads .puz and .ipuz files."""
