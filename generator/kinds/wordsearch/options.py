"""The options that only word searches have."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Shape = Literal["rectangle", "circle", "diamond", "heart", "star", "tree", "picture"]


class SearchOptions(Struct, frozen=True):
    search_shape: Annotated[
        Shape, Meta(title="Word search shape", description="picture is the outline of each theme's own picture.")
    ] = "rectangle"
    lower_case: Annotated[
        bool, Meta(title="Lower-case letters", description="In the word search grid, for young readers.")
    ] = False
    list_in_capitals: Annotated[
        bool, Meta(title="Word list in capitals", description="Otherwise the words to find are printed as typed.")
    ] = False
    hidden_message: Annotated[
        str,
        Meta(
            max_length=4000,
            title="Hidden message",
            description="Spelt by a word search's unused letters. Several, one a line or between | marks, take turns.",
        ),
    ] = ""
    hidden_fact: Annotated[
        bool,
        Meta(title="Hide each theme's fact", description="The unused letters spell a sentence of the theme's intro."),
    ] = False
