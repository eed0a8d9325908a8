"""Choosing themes from the library, asking a chat assistant for more, and editing a book's own."""
