"""The options that only cryptograms have."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class CryptogramOptions(Struct, frozen=True):
    sentences: Annotated[
        Literal["auto", "built-in", "proverbs", "facts"],
        Meta(
            title="Sentences for cryptograms",
            description="auto takes those in your list, or the built-in proverbs and facts if it has none.",
        ),
    ] = "auto"
