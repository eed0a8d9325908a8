"""Builds the wheel and the installers."""
