"""The options that only fill-ins have."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class FillInOptions(Struct, frozen=True):
    fillin_grid: Annotated[
        Literal["auto", "freeform", "symmetric"],
        Meta(
            title="Grid of a fill-in",
            description="freeform has only your words, and symmetric adds the bank's; auto goes by your list.",
        ),
    ] = "auto"
