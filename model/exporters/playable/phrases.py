"""The wording that all the web pages share. The scripts and templates hold none of their own."""

from collections.abc import Mapping
from string import Formatter

from model.language import Language, phrase

Phrases = Mapping[str, str]

PHRASES = {
    # Buttons and menus
    "check": phrase("Check"),
    "check_tip": phrase("Mark the mistakes (Ctrl+K)"),
    "reveal": phrase("Reveal"),
    "clear": phrase("Clear"),
    "print": phrase("Print"),
    "this_square": phrase("This square"),
    "this_word": phrase("This word"),
    "whole_puzzle": phrase("The whole puzzle"),
    "first_letter": phrase("A first letter"),
    "one_word": phrase("One word"),
    "all_words": phrase("All the words"),
    "everything": phrase("Everything"),
    "blank_puzzle": phrase("The blank puzzle"),
    "with_answers": phrase("With my answers"),
    "undo": phrase("Undo"),
    "undo_tip": phrase("Undo (Ctrl+Z)"),
    "redo": phrase("Redo"),
    "redo_tip": phrase("Redo (Ctrl+Y)"),
    "zoom": phrase("Zoom"),
    "delete": phrase("Delete"),
    "previous_clue": phrase("Previous clue"),
    "next_clue": phrase("Next clue"),
    "all_puzzles": phrase("All puzzles"),
    "previous_puzzle": phrase("Previous"),
    "next_puzzle": phrase("Next"),
    # Messages
    "solved": phrase("Solved! Well done."),
    "helped": phrase("Finished, with some help."),
    "revealed": phrase("Here is the solution. Undo takes it away again."),
    "cleared": phrase("Cleared. Undo brings your answers back."),
    "full": phrase("The grid is full, but something is not right."),
    "wrong_letter": phrase("1 letter is wrong."),
    "wrong_letters": phrase("{count} letters are wrong."),
    "wrong_digit": phrase("1 number is wrong."),
    "wrong_digits": phrase("{count} numbers are wrong."),
    "right_so_far": phrase("All right so far."),
    "nothing_to_check": phrase("Fill in some squares first."),
    "starts_here": phrase("“{word}” starts at the marked letter."),
    "found": phrase("{count} of {total}"),
    # For screen readers
    "empty": phrase("empty"),
    "square_in_word": phrase("{name}: {clue}, letter {place} of {length}, {entry}"),
    "square_in_grid": phrase("Row {row}, column {column}, {entry}"),
    "search_keys": phrase("Word search. Move with the arrows, and press Enter on a word's first and last letters."),
    # The index
    "index_hint": phrase("Your progress is kept in this browser, on this device."),
    "solved_count": phrase("{count} of {total} solved"),
    "state_new": phrase("Not started"),
    "state_started": phrase("{percent}% done"),
    "state_solved": phrase("Solved"),
    "state_helped": phrase("Solved with help"),
    "state_revealed": phrase("Solution shown"),
}


def phrases_in(language: Language) -> Phrases:
    """The parts in braces stay as they are, for the scripts to fill in."""
    return {name: language.say(english, **_unfilled(english)) for name, english in PHRASES.items()}


def _unfilled(english: str) -> dict[str, str]:
    return {name: f"{{{name}}}" for _, name, _, _ in Formatter().parse(english) if name}
