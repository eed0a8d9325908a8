"""What a kind of puzzle needs of the word list, and the sizes that follow when the user asked for none."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from model.limits import LARGEST_GRID
from model.settings.puzzles import PuzzleSettings
from model.words.screening import WordRules


class Needs(Struct, frozen=True):
    clues: bool = False
    standard_size: int | None = 13  # None if the words go in no grid
    takes_height: bool = False  # its grid has the height that is set, and so may not be square
    standard_count: int = 20  # words in a puzzle
    fixed_pattern: bool = False  # it takes whichever words fit a pattern, so it has no word count and cannot grow
    cut_to_page: bool = False  # of a whole list or theme, it takes only what its page holds
    list_optional: bool = False  # it can be made with no word list
    words: bool = True  # False if it takes no words even from a list that is there
    sentences: bool = False  # it takes the list's sentences, one for each puzzle
    fewest_words: int = 2  # that it can be made from, unless the list is optional
    suits: Callable[[str], bool] | None = None  # which answers it can use, if not all that fit its grid
    suitable: str = "usable words"  # what those are, for telling the user what the list lacks


def shared_needs(needs: Sequence[Needs]) -> Needs:
    """For kinds that take turns on one list. A word is usable if any of them can use it."""
    sentences, list_optional = any(each.sentences for each in needs), all(each.list_optional for each in needs)
    needs = [each for each in needs if each.words] or needs
    sizes = [each.standard_size for each in needs]
    return Needs(
        clues=all(each.clues for each in needs),
        standard_size=None if None in sizes else max(filter(None, sizes)),
        takes_height=any(each.takes_height for each in needs),
        standard_count=max(each.standard_count for each in needs),
        fixed_pattern=all(each.fixed_pattern for each in needs),
        list_optional=list_optional,
        words=needs[0].words,
        sentences=sentences,
        fewest_words=min(each.fewest_words for each in needs),
    )


def may_grow(settings: PuzzleSettings, needs: Needs) -> bool:
    """True if no size was asked for, and a puzzle may have to hold a whole list."""
    holds_list = settings.puzzles == 1 or settings.per_theme > 0 or settings.words_per_puzzle == "all"
    return settings.grid_size == "standard" and holds_list and not needs.fixed_pattern


def set_height(settings: PuzzleSettings) -> int | None:
    """The grid's height, if one was asked for and applies."""
    return None if settings.grid_height == "square" or settings.grid_size == "auto" else settings.grid_height


def largest_grid(settings: PuzzleSettings, needs: Needs) -> tuple[int, int]:
    """Its width and height."""
    if needs.standard_size is None or settings.grid_size == "auto" or may_grow(settings, needs):
        width = LARGEST_GRID
    else:
        width = needs.standard_size if settings.grid_size == "standard" else settings.grid_size
    height = set_height(settings) if needs.takes_height else None
    return width, height or width


def rules_for(settings: PuzzleSettings, needs: Needs) -> WordRules:
    longest = max(largest_grid(settings, needs))
    can_enlarge = not needs.fixed_pattern
    return WordRules(
        needs.clues, longest, settings.spelling, can_enlarge, settings.language_code, needs.words, needs.sentences
    )
