"""A puzzle as plain text, for a small newspaper to paste in."""

import re
from collections.abc import Iterable, Iterator, Mapping

from model.exporters.puzzle_file import PuzzleFile
from model.exporters.squares import puzzle_rows
from model.figure import Diagram, Item, Square
from model.language import capitals, phrase
from model.play import Play
from model.project import Project
from model.puzzle import Credits, Puzzle
from model.puzzles.crossword import Crossword, bar_at
from model.puzzles.grid import Cell, Direction, Grid
from model.puzzles.numbering import Clue, cell_numbers, clues_of, direction_name
from model.puzzles.word_search import WordSearch

CELL_WIDTH = 3
# Which way a hidden word runs from its first letter.
RUNS = {
    Direction.ACROSS: phrase("across"),
    Direction.DOWN: phrase("down"),
    Direction.DOWN_RIGHT: phrase("down-right"),
    Direction.UP_RIGHT: phrase("up-right"),
    Direction.BACK: phrase("back"),
    Direction.UP: phrase("up"),
    Direction.UP_LEFT: phrase("up-left"),
    Direction.DOWN_LEFT: phrase("down-left"),
}
_BREAKS = re.compile(r" *[\x00-\x1f\x7f-\x9f\u2028\u2029][\x00-\x20\x7f-\x9f\u2028\u2029]*")


def one_line(text: str) -> str:
    """Line breaks and control characters become a space: in an exported file they would end or corrupt the clue."""
    return _BREAKS.sub(" ", text).strip()


def _search_label(project: Project, clue: Clue) -> str:
    """What a word search lists for this word: the word as typed, or its clue where the book shows clues."""
    return one_line(clue.text if project.book.search_clues and clue.text else clue.entry.word)


def figure_text(project: Project, index: int, play: Play) -> PuzzleFile:
    """For any kind of puzzle."""
    figure, puzzle, say = play.figure, project.puzzles[index], project.language.say
    parts = [[say("YOUR PUZZLE"), *_diagram_lines(figure.diagram)], [figure.task], *_lists(figure.items)]
    if figure.hints:
        parts.append([say("HINTS"), *figure.hints])
    return _file(project, puzzle, [*parts, [say("ANSWER KEY"), *_diagram_lines(play.solution.diagram)]])


def crossword_text(project: Project, index: int) -> PuzzleFile:
    return _file(project, project.puzzles[index], _crossword(project, project.puzzles[index]))


def word_search_text(project: Project, index: int) -> PuzzleFile:
    puzzle: Puzzle[WordSearch] = project.puzzles[index]
    parts = _word_search(project, puzzle)
    if message := puzzle.body.message:
        parts[1] += ["", project.language.say("The unused letters spell a message.")]
        parts.append([project.language.say("Hidden message: {message}", message=one_line(message.text))])
    return _file(project, puzzle, parts)


def _file(project: Project, puzzle: Puzzle, parts: list[list[str]]) -> PuzzleFile:
    if puzzle.left_out:
        words = ", ".join(word.answer for word in puzzle.left_out)
        parts = [*parts, [project.language.say("Could not place: {words}", words=words)]]
    return PuzzleFile(("\n\n".join("\n".join(lines) for lines in parts if any(lines)) + "\n").encode())


def _diagram_lines(diagram: Diagram) -> Iterator[str]:
    """A square shows its letter, or else its number or "_". Captions go on a line of their own.

    Bars that cross the whole grid are drawn, and an arrow points to a shaded row.
    """
    shown = dict.fromkeys(diagram.blocks, "#") | {
        cell: square.letter or square.number or "_" * (square.outline != "none")
        for cell, square in diagram.squares.items()
    }
    captions = {cell: square.caption for cell, square in diagram.squares.items() if square.caption}
    width = max(map(len, [*shown.values(), *captions.values()])) + 1
    ruled_rows = {start[0] for start, end in diagram.bars if end[1] - start[1] == diagram.width}
    ruled_columns = {start[1] for start, end in diagram.bars if end[0] - start[0] == diagram.height}

    def line(marks: Mapping[Cell, str], row: int) -> str:
        texts = (marks.get((row, column), "").ljust(width) for column in range(diagram.width))
        return "".join("| " * (column in ruled_columns) + each for column, each in enumerate(texts)).rstrip()

    for row in range(diagram.height):
        if row in ruled_rows:
            yield "-" * len(line(shown, row))
        if row and captions:
            yield ""
        is_shaded = all(diagram.squares.get((row, column), Square()).shaded for column in range(diagram.width))
        yield line(shown, row) + "  <" * is_shaded
        if captions:
            yield line(captions, row)


def _lists(items: Iterable[Item]) -> list[list[str]]:
    lists: list[list[str]] = [[]]
    for item in items:
        if item.role == "heading":
            lists.append([capitals(item.text)])
        else:
            lists[-1].append(f"{item.label}. " * bool(item.label) + one_line(item.text))
    return lists


def _crossword(project: Project, puzzle: Puzzle[Crossword]) -> list[list[str]]:
    grid, clues, language = puzzle.body, clues_of(project, puzzle), project.language
    solution, numbers, omitted = grid.solution(), cell_numbers(grid), dict.fromkeys(grid.omitted, " ")
    shown = {cell: str(numbers.get(cell, "")) + solution[cell] * (cell in grid.given) or "_" for cell in solution}
    shown |= {cell: f"({shown[cell]})" for cell in grid.circled if cell in shown}
    shown |= {cell: f"[{shown[cell]}]" for cell in grid.shaded if cell in shown}
    width = max(CELL_WIDTH, max(map(len, shown.values())) + 1)  # or 100 and 101 would run together
    key = _barred_lines(puzzle, solution | omitted, ".", max(map(len, solution.values())) + 1)
    lists = [
        [
            capitals(direction_name(language, way)),
            *(
                f"{', '.join(filter(None, (str(clue.number), clue.continuation(language))))}. {one_line(clue.text)}"
                for clue in clues
                if clue.placement.direction is way
            ),
        ]
        for way in (Direction.ACROSS, Direction.DOWN)
    ]
    return [
        [one_line(project.title_of(puzzle))] if grid.theme else [],
        [*_credit_lines(project, puzzle)],
        [language.say("YOUR PUZZLE"), *_barred_lines(puzzle, shown | omitted, "#", width)],
        *lists,
        [language.say("ANSWER KEY"), *(line.rstrip() for line in key)],
        [one_line(grid.theme.idea)] if grid.theme else [],
    ]


def _credit_lines(project: Project, puzzle: Puzzle) -> Iterator[str]:
    credits = puzzle.credits or Credits()
    return filter(
        None, map(one_line, (credits.byline(project.language), credits.copyright, *credits.notes.split("\n")))
    )


def _barred_lines(puzzle: Puzzle[Crossword], shown: Mapping[Cell, str], block: str, width: int) -> Iterator[str]:
    """Each square has `width` characters, of which the last is its bar. Bars under a row have a line of their own."""
    bars = set(puzzle.body.bars)
    for row, squares in enumerate(puzzle_rows(puzzle, shown, block)):
        cells = [(row, column) for column in range(len(squares))]
        ends = ("|" if bars and bar_at(cell, "R") in bars else " " for cell in cells)
        yield "".join(square.ljust(width - 1) + end for square, end in zip(squares, ends, strict=True))
        if bars and row < puzzle.body.height - 1:
            yield "".join(("-" if bar_at(cell, "B") in bars else " ") * (width - 1) + " " for cell in cells).rstrip()


def _word_search(project: Project, puzzle: Puzzle[Grid]) -> list[list[str]]:
    clues, say = clues_of(project, puzzle), project.language.say
    found = {cell: letter for p in puzzle.body.placements for cell, letter in zip(p.cells, p.answer, strict=True)}
    starts = [
        say(
            "{word}: row {row}, column {column}, {direction}",
            word=p.answer,
            row=p.row + 1,
            column=p.column + 1,
            direction=say(RUNS[p.direction]),
        )
        for p in (c.placement for c in clues)
    ]
    return [
        [say("YOUR PUZZLE"), *_spaced(puzzle_rows(puzzle, puzzle.body.letters(), " "))],
        [say("WORDS TO FIND"), *(_search_label(project, clue) for clue in clues)],
        [say("ANSWER KEY"), *_spaced(puzzle_rows(puzzle, found, "."))],
        starts,
    ]


def _spaced(rows: Iterable[Iterable[str]]) -> list[str]:
    return [" ".join(row) for row in rows]
