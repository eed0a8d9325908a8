"""The web pages on which a puzzle is played, for any kind. Their scripts and styles are in resources/html."""
