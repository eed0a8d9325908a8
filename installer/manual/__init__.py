"""What takes the manual's pictures: a user of the real window, and the books that the user makes."""
