"""Every clue of the book in one table, and the way to a proofreader and back."""
