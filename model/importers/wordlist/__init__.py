"""Word lists as people really keep them: sources, separators, splitting, layout, rows. See docs/word-lists.md."""
