"""Word lists as people keep them: files become sheets, each read in its shape. See docs/word-lists.md."""
