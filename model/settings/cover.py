"""How the wrap cover looks. Title, author and ISBN come from the book, so the two cannot disagree."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from model.settings.attachment import Attachment

Template = Literal["tiles", "classic", "bold"]
Colours = Literal["navy", "teal", "forest", "berry", "sunshine", "charcoal"]


class CoverSettings(Struct, frozen=True, forbid_unknown_fields=True):
    template: Annotated[Template, Meta(title="Cover design", description="Built from the title and a grid.")] = "tiles"
    colours: Annotated[Colours, Meta(title="Cover colours", description="The cover's colour scheme.")] = "navy"
    back_text: Annotated[
        str, Meta(max_length=2000, title="Back cover text", description="Replaces the standard description.")
    ] = ""
    picture: Annotated[
        Attachment | None, Meta(title="Cover picture", description="A JPEG or PNG of 300 dpi or more, for the front.")
    ] = None

    @property
    def prints_standard_text(self) -> bool:
        return not self.back_text.strip()
