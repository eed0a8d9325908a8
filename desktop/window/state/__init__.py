"""The open book, the work that runs on it, and where the window keeps its own files."""
