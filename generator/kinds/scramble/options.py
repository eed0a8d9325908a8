"""The options that only word scrambles have."""

from typing import Annotated

from msgspec import Meta, Struct


class ScrambleOptions(Struct, frozen=True):
    scramble_clues: Annotated[
        bool, Meta(title="Clues in word scrambles", description="Print each word's clue as a hint.")
    ] = False
