"""The proof check: what would spoil a book, or get it rejected."""
