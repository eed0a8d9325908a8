"""What users touch: the window and the command line."""
