"""One puzzle as a gift page or poster."""
