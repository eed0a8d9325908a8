"""Word searches: hide the words, then fill the rest so that nothing else can be read."""
