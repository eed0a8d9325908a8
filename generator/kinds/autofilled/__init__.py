"""What the fill-in, the codeword and the arrowword share: grids filled from the user's words and the bank."""
