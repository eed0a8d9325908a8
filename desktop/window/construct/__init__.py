"""The Construct tab, where a British or American grid is built by hand, and the fill lists that it draws on."""
