"""Brings the plain data of an older project file up to the newest format, one version at a time.

An upgrade uses nothing from the rest of the program, so that later changes cannot alter what an old file means.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any

Data = dict[str, Any]

# Version 1 stored the reason for leaving a word out as a sentence. These are their openings.
_REASONS_IN_1 = {
    "There was no room": "no_room",
    "There are more must-use": "no_turn",
    "It shares no letter with any": "no_shared_letter",
    "It shares no letter with the": "apart",
    "The few letters": "hemmed_in",
    "A form of the same word": "related",
    "It had no place left": "list_changed",
    "This kind of grid has no answers of two": "too_short",
    "The grid holds answers of up to": "too_long",
    "Too few other words share its alphabet": "other_alphabet",
    "No fill was found": "no_fill",
    "A word and one that contains it": "inside_another",
}
_DEFAULTS_IN_1 = {
    "settings": {
        "grid_size": 13,
        "words_per_puzzle": 20,
        "search_difficulty": "medium",
        "found_language": "en",
        "found_answer_language": "en",
    },
    "book": {
        "blocks": "black",
        "solutions_at_end": False,
        "solutions_per_page": 4,
        "puzzles_per_page": 1,
        "show_levels": False,
        "newspaper_lengths": False,
    },
}


def _from_1(project: Data) -> Data:
    settings = {group: defaults | project.get(group, {}) for group, defaults in _DEFAULTS_IN_1.items()}
    return project | settings | {"puzzles": [_puzzle_from_1(puzzle) for puzzle in project.get("puzzles", ())]}


def _puzzle_from_1(old: Data) -> Data:
    puzzle = dict(old)
    puzzle["body"] = {name: puzzle.pop(name) for name in ("width", "height", "placements")}
    if rows := puzzle.pop("rows", None):
        puzzle["body"]["rows"] = rows
    puzzle["level"] = puzzle.pop("difficulty", None)
    puzzle["left_out"] = [_left_out_from_1(word) for word in puzzle.get("left_out", ())]
    if puzzle["kind"] == "imported":
        puzzle |= {"kind": _kind_of_imported(puzzle["body"]), "source": "imported"}
    elif puzzle.get("credits"):  # a word search from a file
        puzzle["source"] = "imported"
    return puzzle


def _left_out_from_1(word: Data) -> Data:
    names = (name for opening, name in _REASONS_IN_1.items() if word["reason"].startswith(opening))
    return {"answer": word["answer"], "reason": next(names, "no_room")}


def _kind_of_imported(grid: Data) -> str:
    crossed: Counter[tuple[int, int]] = Counter()
    for word in grid["placements"]:
        down = word["direction"] == "down"
        crossed.update((word["row"] + i * down, word["column"] + i * (not down)) for i in range(len(word["answer"])))
    if set(crossed.values()) == {2}:
        return "american"
    turned = {(grid["height"] - 1 - row, grid["width"] - 1 - column) for row, column in crossed}
    return "british" if turned == set(crossed) else "freeform"


UPGRADES: dict[int, Callable[[Data], Data]] = {1: _from_1}  # each gives the next version
