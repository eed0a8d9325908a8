"""Every setting, declared once with its label, help and limits for the window and the command line."""
