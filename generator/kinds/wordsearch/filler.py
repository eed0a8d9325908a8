"""Fills the squares that no word uses."""

from random import Random

from generator.kinds.wordsearch.board import Board
from model.words.answers import script_of

ALPHABETS = {
    "Latin": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "Greek": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "Cyrillic": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЮЯ",
}


def fill(board: Board, rng: Random) -> bool:
    """Draws from the hidden words' own letters, so that those do not stand out. False if the board allows no filler.

    Each accident is then mended by changing one chance letter to one that spells nothing, so their number only falls.
    """
    stock = "".join(board.spots)
    squares = [square for square in board.free_squares() if square not in board.message]
    for square, letter in zip(squares, rng.choices(stock, k=len(squares)), strict=True):
        board.letters[square] = letter
    drawn = board.letters.copy()
    for accident in list(board.accidents(board.geometry.lines)):
        if all(board.letters[square] == drawn[square] for square in accident):
            chance = [square for square in accident if board.free >> square & 1 and square not in board.message]
            rng.shuffle(chance)
            # A few short words may leave none of their own letters safe.
            if not any(
                _redraw(board, square, letters, rng)
                for letters in (stock, ALPHABETS[script_of(stock[0])])
                for square in chance
            ):
                return False
    return True


def _redraw(board: Board, square: int, letters: str, rng: Random) -> bool:
    before = board.letters[square]
    letters = letters.replace(before, "")
    while letters:
        board.letters[square] = letter = rng.choice(letters)
        if not board.is_in_accident(square):
            return True
        letters = letters.replace(letter, "")
    board.letters[square] = before
    return False
