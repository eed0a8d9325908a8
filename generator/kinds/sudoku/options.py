"""The options that only sudoku have."""

from typing import Annotated

from msgspec import Meta, Struct


class SudokuOptions(Struct, frozen=True):
    sudoku_letters: Annotated[
        bool,
        Meta(title="Letters in sudoku", description="Use the letters of one of your words, which a shaded row spells."),
    ] = False
