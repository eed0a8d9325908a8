"""The options that only American crosswords have."""

from typing import Annotated

from msgspec import Meta, Struct


class AmericanOptions(Struct, frozen=True):
    grid_themes: Annotated[
        bool,
        Meta(
            title="Themes in American grids",
            description="Build each grid on a titled theme from the clue bank, unless your long words make one.",
        ),
    ] = True
