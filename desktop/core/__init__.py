"""Opening, making and publishing a book, for every front end. Nothing here imports Qt."""
