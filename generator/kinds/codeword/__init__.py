"""The codeword: a lattice in which a number stands for each letter."""
