"""What goes on the book's page at KDP and Amazon: the form, the earnings, the description and the keywords."""
