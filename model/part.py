"""A run of puzzles with its own kinds, count and words. A simple book is one part."""

from msgspec import Struct

from model.settings.puzzles import Value

LONGEST_HEADING = 100


class Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: int  # from 1, unique in the book, and unchanged when parts are reordered
    title: str = ""  # without one, a part among several is named for its kind
    categories: tuple[str, ...] = ()  # the words that it draws on; none means the whole list
    settings: dict[str, Value] = {}  # by name, those in which it differs from the book's puzzle settings
