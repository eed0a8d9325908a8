"""Draws patterns of blocks and fills them with words, for any kind of puzzle. See docs/autofill.md."""
