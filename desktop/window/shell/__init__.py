"""The main window around the four steps: its menus, its file on the disk, and its help."""
