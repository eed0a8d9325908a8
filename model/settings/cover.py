"""How the wrap cover looks. Title, author and ISBN come from the book, so the two cannot disagree."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from model.settings.attachment import Attachment

Template = Literal["auto", "tiles", "classic", "bold", "illustrated", "playful"]
Colours = Literal["auto", "navy", "teal", "forest", "berry", "sunshine", "charcoal", "sky", "candy"]


class CoverSettings(Struct, frozen=True, forbid_unknown_fields=True):
    template: Annotated[Template, Meta(title="Cover design", description="Built from the title and a grid.")] = "auto"
    colours: Annotated[
        Colours, Meta(title="Cover colours", description="Left to itself, each volume of a series has its own.")
    ] = "auto"
    back_text: Annotated[
        str, Meta(max_length=2000, title="Back cover text", description="Replaces the standard description.")
    ] = ""
    picture: Annotated[
        Attachment | None, Meta(title="Cover picture", description="A JPEG or PNG of 300 dpi or more, for the front.")
    ] = None
    background: Annotated[
        str, Meta(max_length=40, title="Background colour", description="Any colour, such as #1b6b5a or coral.")
    ] = ""
    accent: Annotated[
        str, Meta(max_length=40, title="Accent colour", description="It has to stand out against the background.")
    ] = ""
    art: Annotated[
        Attachment | None,
        Meta(title="Your own cover", description="A PDF, PNG or JPEG of the whole front, or of the whole wrap."),
    ] = None
    art_lettering: Annotated[
        bool, Meta(title="Add the words to my art", description="For art that has no title or author on it.")
    ] = False
