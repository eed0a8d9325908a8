"""Small rules about text that many parts share."""
