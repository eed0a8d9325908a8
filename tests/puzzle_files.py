"""Small .ipuz crosswords, one for each thing that constructors do."""

import json

from msgspec.structs import replace

from model.edits.puzzle_files import add_crossword
from model.project import Project
from model.settings.book import BookSettings

CIRCLE, SHADE = {"style": {"shapebg": "circle"}}, {"style": {"highlight": True}}


def ipuz_of(rows, numbers, across, down, extras=(), **fields):
    """In `rows` and `numbers` the squares are parted by spaces: # is a block and ~ is omitted."""
    solution = [[None if square == "~" else square for square in row.split()] for row in rows]
    puzzle = [[None if each == "~" else each if each == "#" else int(each) for each in row.split()] for row in numbers]
    for (row, column), extra in dict(extras).items():
        puzzle[row][column] = {"cell": puzzle[row][column], **extra}
    return {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": len(solution[0]), "height": len(solution)},
        "puzzle": puzzle,
        "solution": solution,
        "clues": {"Across": across, "Down": down},
        **fields,
    }


def ring(rows=("C A T", "A # O", "B O W"), extras=(), across=([1, "Pet"], [3, "Knot"]), down=None, **fields):
    down = down or [[1, "Taxi"], [2, "Pull"]]
    return ipuz_of(rows, ["1 0 2", "0 # 0", "3 0 0"], list(across), down, extras, **fields)


def linked(first=None, down=()):
    """TOP HAT TRICK, whose parts cross each other. `first` holds what tells the parts."""
    parts = {"continued": [{"direction": "Down", "number": "2"}, {"direction": "Down", "number": "1"}]}
    clue = {"number": 4, "clue": "Magic with a rabbit", "enumeration": "3 3 5", **(parts if first is None else first)}
    rows = ["T O O T H", "R # # # A", "I N L E T", "C # # # #", "K # T O P"]
    numbers = ["1 0 0 0 2", "0 # # # 0", "3 0 0 0 0", "0 # # # #", "0 # 4 0 0"]
    return ipuz_of(rows, numbers, [[1, "Molar (5)"], [3, "Creek (5)"], clue], list(down))


FEATURES = {
    "circles": ring(extras={(0, 0): CIRCLE, (2, 1): CIRCLE}),
    "shading": ring(extras={(0, 1): SHADE, (1, 2): {"style": "grey"}}, styles={"grey": {"color": "CCCCCC"}}),
    "rebus": ring(
        ["HEART E N", "H # O", "S O W"], across=[[1, "Cheer"], [3, "Pig"]], down=[[1, "Firesides"], [2, "Today"]]
    ),
    "digits": ring(
        ["1 0 1", "S # U", "T O P"], across=[[1, "Basic course"], [3, "Lid"]], down=[[1, "First"], [2, "Ahead"]]
    ),
    "given": ring(extras={(0, 1): {"value": "A"}, (2, 0): {"value": "b"}}),
    "linked": linked(),
    "italics": ring(
        across=[[1, "Star of <i>Puss in  Boots</i>, with &lt;i&gt;"], [3, "<em>Knot</em>s, H<sub>2</sub>O"]]
    ),
    "omitted": ipuz_of(
        ["C A T ~", "A # O ~", "B O W S"],
        ["1 0 2 ~", "0 # 0 ~", "3 0 0 0"],
        [[1, "Pet"], [3, "Knots"]],
        [[1, "Taxi"], [2, "Pull"]],
    ),
    "bars": ipuz_of(
        ["C A T S", "A R E A", "B O W T"],
        ["1 0 0 2", "3 0 0 0", "4 0 0 0"],
        [[1, "Pets"], [3, "Region"], [4, "Knot"]],
        [[1, "Taxi"], [2, "Took a chair"]],
        {(1, 1): {"style": {"barred": "TB"}}, (1, 2): {"style": {"barred": "TB"}}, (2, 2): {"style": {"barred": "R"}}},
    ),
    "credits": ring(
        author="by The Pond Club", copyright="© The Pond Club", intro="Mind the gap.", notes="Use a pencil."
    ),
}


def opened(folder, data, suffix=".ipuz", **book):
    path = folder / f"grid{suffix}"
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return replace(add_crossword(Project(), path), book=BookSettings(title="Guests", **book))
