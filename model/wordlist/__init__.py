"""Word lists as people really keep them: file -> sources -> splitting -> layout -> reader. See docs/word-lists.md."""
