"""The open book, the work that runs on it, and what the window remembers."""
