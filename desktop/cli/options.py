"""The flags of single features. They stand apart from the features' code, which most runs need not import."""

import click

from desktop.cli.flags import FILE

BOOK_FLAGS = ("output", "cover", "art_template", "listing_kit", "export")  # with --poster, each asks for the book too
OUTPUT_FLAGS = (*BOOK_FLAGS, "poster", "save_project", "export_dir", "clues_out", "clues_in", "keep")
FILE_FLAGS = ("inputs", "after", "themes", "list_themes", *OUTPUT_FLAGS, "list_words", "check")

SERIES = [
    click.Option(
        ["--after"],
        type=FILE,
        multiple=True,
        help="An earlier volume's .gridpress book, to take the design from and keep clear of; repeat it for each.",
    ),
]

PROOFREADING = [
    click.Option(["--clues-out"], type=FILE, help="Write every clue to a .xlsx or .csv sheet for a proofreader."),
    click.Option(["--clues-in"], type=FILE, help="Take the changed clues from such a sheet into the book."),
    click.Option(["--everywhere"], is_flag=True, help="With --clues-in, change a shared clue in all its puzzles."),
    click.Option(["--keep"], is_flag=True, help="Keep the book's reworded clues and banned words for later books."),
    click.Option(["--use-kept"], is_flag=True, help="Make the puzzles with the kept clues, and without the kept bans."),
]

CONSTRUCTING = [
    click.Option(
        ["--pattern"],
        type=FILE,
        multiple=True,
        help="A grid to fill: a line for each row, with # for a block, . for a blank, or a letter.",
    ),
    click.Option(
        ["--fill-list"],
        type=FILE,
        multiple=True,
        help="More words for newspaper grids, as lines of WORD;SCORE or WORD;SCORE;CLUE.",
    ),
    click.Option(["--no-fill-lists"], is_flag=True, help="Take the fill lists out of a saved book."),
]
