"""What a book knows about a category of its word list, beyond its name."""

from msgspec import Struct


class Theme(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str  # the category, in any letter case
    intro: str = ""  # a sentence or two, printed above its puzzle
    picture: str = ""  # see model/art/pictures.py


def theme_key(category: str) -> str:
    """Categories that agree in this are one theme."""
    return category.strip().casefold()
