"""How one puzzle looks as a gift page or poster."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from model.settings.attachment import Attachment

PosterSize = Literal["8.5x11", "a4", "11x14", "11x17", "a3", "12x18", "16x20", "a2", "18x24"]
PosterStyle = Literal["elegant", "party", "plain"]


class PosterSettings(Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[
        str, Meta(max_length=120, title="Poster title", description="Replaces the puzzle's name or the book's title.")
    ] = ""
    message: Annotated[
        str, Meta(max_length=400, title="Message", description="A date, a dedication or a few lines, under the title.")
    ] = ""
    style: Annotated[PosterStyle, Meta(title="Style", description="Leaves and script, confetti, or a frame.")] = (
        "elegant"
    )
    colour: Annotated[str, Meta(max_length=40, title="Colour", description="Any colour, such as #1b6b5a or coral.")] = (
        ""
    )
    photo: Annotated[Attachment | None, Meta(title="Photograph", description="A JPEG or PNG, above the title.")] = None
    size: Annotated[PosterSize, Meta(title="Poster size", description="In inches, or one of the A sizes.")] = "8.5x11"
    puzzle: Annotated[int, Meta(ge=1, le=9999, title="Puzzle", description="Its number in the book.")] = 1
    solution: Annotated[
        Literal["second-page", "filled-in", "none"],
        Meta(title="Solution", description="filled-in makes a keepsake, with the answers in the grid."),
    ] = "second-page"
    is_chosen: bool = False  # the window shows the poster in place of the book
