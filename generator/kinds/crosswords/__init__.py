"""What the kinds of clued crossword share: their figure and their instructions."""
