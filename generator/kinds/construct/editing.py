"""Changes to a grid by hand. Each returns a new grid, or raises Refusal. None of them searches, so all are quick."""

from collections.abc import Collection, Iterable, Mapping
from itertools import groupby, product

from msgspec.structs import replace

from generator.autofill.slots import Slot, slots_of
from model.edits.puzzles import with_puzzle
from model.entry import Entry
from model.errors import Refusal
from model.limits import LARGEST_BUILT_GRID
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import BLANK, Construction, Crossword, Symmetry
from model.puzzles.grid import Cell, Direction, Placement
from model.puzzles.unfinished import SHORTEST_ANSWER
from model.stock_title import with_puzzles
from model.text.phrasing import listed
from model.words.answers import Spelling, answer_of, foreign_script

SIDES = range(3, LARGEST_BUILT_GRID + 1)
MOST_SPARE_CLUES = 150  # about as many as the largest usual grid has

Squares = Mapping[Cell, str]  # each white square, with its letter or BLANK


def empty_grid(width: int, height: int, lattice: bool) -> Crossword:
    """A lattice has the blocks that stand between its lines of words. They are symmetric only if its sides are odd."""
    cells = product(range(height), range(width))
    is_lattice = lattice and width % 2 and height % 2
    return grid_of(width, height, {cell: BLANK for cell in cells if not (is_lattice and cell[0] % 2 and cell[1] % 2)})


def grid_of(width: int, height: int, squares: Squares) -> Crossword:
    return with_squares(Crossword(width, height, ()), squares)


def with_new_puzzle(project: Project, kind: str, grid: Crossword) -> Project:
    """At the end of the book, in its last part and section."""
    puzzle = Puzzle(kind, grid, part=project.parts[-1].id, source="built")
    if project.puzzles and (last := project.puzzles[-1]).part == puzzle.part and not last.theme:
        puzzle = replace(puzzle, section=last.section, stock_section=last.stock_section)
    return with_puzzles(project, (*project.puzzles, puzzle))


def with_grid(project: Project, index: int, grid: Crossword) -> Project:
    """The puzzle counts as built by hand from now on, so that making the book again keeps it."""
    puzzle = project.puzzles[index]
    if grid == puzzle.body:
        return project
    return with_puzzle(project, index, replace(puzzle, body=grid, source="built", left_out=()))


def construction_of(grid: Crossword) -> Construction:
    """A grid that was made by a search starts with its theme pinned."""
    return grid.construction or Construction(pinned=grid.theme.answers if grid.theme else ())


def pinned_words(grid: Crossword) -> list[Placement]:
    pinned = construction_of(grid).pinned
    return [word for word in grid.placements if word.answer in pinned]


def pinned_cells(grid: Crossword) -> set[Cell]:
    return {cell for word in pinned_words(grid) for cell in word.cells}


def slot_of(word: Placement) -> Slot:
    return Slot(word.row, word.column, word.direction, len(word.answer))


def with_squares(grid: Crossword, squares: Squares, changing: str = "") -> Crossword:
    """The grid with these white squares. Its words keep their clues, and no pinned word but `changing` may go.

    The clue of a word that goes is kept aside, and returns if the word does.
    """
    slots = list(slots_of([[(row, column) in squares for column in range(grid.width)] for row in range(grid.height)]))
    if not slots:
        raise Refusal("That would leave no room for a word.")
    answers = ["".join(squares[cell] for cell in slot.cells) for slot in slots]
    before = construction_of(grid)
    if lost := [answer for answer in before.pinned if answer not in answers and answer != changing]:
        raise Refusal(f"That would break {listed(lost)}, which {'are' if lost[1:] else 'is'} pinned. Unpin it first.")
    entries = dict(before.spare) | {w.answer: w.entry for w in grid.placements if w.entry != Entry(0, w.answer)}
    spare = sorted((pair for pair in entries.items() if pair[0] not in answers), key=lambda pair: _is_own(pair[1]))
    here = {(slot_of(word), word.answer): word.entry for word in grid.placements}
    placements = tuple(
        Placement(answer, slot.row, slot.column, slot.direction, entry)
        for slot, answer in zip(slots, answers, strict=True)
        for entry in [here.get((slot, answer)) or entries.get(answer) or Entry(0, answer)]
    )
    in_slots = {cell for slot in slots for cell in slot.cells}
    construction = replace(
        before,
        pinned=tuple(answer for answer in before.pinned if answer in answers),
        strays=tuple((*cell, squares[cell]) for cell in sorted(squares.keys() - in_slots)),
        spare=tuple(spare[-MOST_SPARE_CLUES:]),
    )
    return replace(
        grid,
        placements=placements,
        theme=grid.theme if grid.theme and set(grid.theme.answers) <= set(answers) else None,
        circled=tuple(cell for cell in grid.circled if cell in squares),
        shaded=tuple(cell for cell in grid.shaded if cell in squares),
        construction=construction,
    )


def _is_own(entry: int | Entry) -> bool:
    """The user's clues are the last to be forgotten."""
    return isinstance(entry, Entry) and entry.origin == "user" and entry.is_clued


def with_blocks(grid: Crossword, cells: Iterable[Cell], blocked: bool) -> Crossword:
    """Adds or removes blocks, and their partners in the symmetry."""
    squares, both = grid.letters(), {each for cell in cells for each in (cell, grid.partner_of(cell))}
    if blocked:
        return with_squares(grid, {cell: letter for cell, letter in squares.items() if cell not in both})
    return with_squares(grid, dict.fromkeys(both, BLANK) | squares)


def with_letters(grid: Crossword, letters: Squares, changing: str = "") -> Crossword:
    """A letter that is written on a block takes its place."""
    squares = grid.letters()
    opened = {grid.partner_of(cell): BLANK for cell in letters if cell not in squares}
    return with_squares(grid, opened | squares | dict(letters), changing)


def cleared(grid: Crossword, cells: Collection[Cell]) -> Crossword:
    """Rubs out the letters that belong to no pinned word."""
    free = (grid.letters().keys() & cells) - pinned_cells(grid)
    return with_letters(grid, dict.fromkeys(free, BLANK))


def letters_in(typed: str, spelling: Spelling) -> str:
    answer = answer_of(typed, spelling)
    if not answer.isalpha() or foreign_script(answer):
        raise Refusal("A grid can hold only letters of the Latin, Greek and Cyrillic alphabets.")
    return answer


def with_theme_word(
    grid: Crossword, start: Cell, direction: Direction, typed: str, spelling: Spelling, lattice: bool = False
) -> Crossword:
    """Writes a word from this square on, with a block at each end, and pins it. It may clear blocks in its way.

    Unless the grid is a lattice, any blank squares that those blocks shut off become blocks too.
    """
    answer = letters_in(typed, spelling)
    down, across = direction.step
    cells = [(start[0] + down * i, start[1] + across * i) for i in range(len(answer))]
    if not grid.holds(cells[-1]):
        room = sum(map(grid.holds, cells))
        raise Refusal(f"{answer} has {len(answer)} letters, but there is room for only {room}. Start further back.")
    ends = {
        each
        for cell in blocks_around(grid, Slot(*start, direction, len(answer)))
        for each in (cell, grid.partner_of(cell))
    }
    if len(answer) < 2:
        raise Refusal("A theme word needs more than one letter.")
    if not ends.isdisjoint(cells):
        raise Refusal(f"The symmetry would put a block in {answer}. Centre it, or choose another line.")
    written = dict.fromkeys(map(grid.partner_of, cells), BLANK) | grid.letters() | dict(zip(cells, answer, strict=True))
    forced = set() if lattice else with_forced_blocks(grid, ends)
    if all(written.get(cell, BLANK) == BLANK for cell in forced - ends):
        ends |= forced
    replaced = next((w.answer for w in grid.placements if w.direction is direction and start in w.cells), "")
    grid = with_squares(grid, {cell: letter for cell, letter in written.items() if cell not in ends}, replaced)
    word = next(word for word in grid.placements if word.direction is direction and word.cells[0] == start)
    spelled = replace(word.entry, word=" ".join(typed.split())) if isinstance(word.entry, Entry) else word.entry
    return with_pins(with_entry(grid, slot_of(word), spelled), [answer], pinned=True)


def blocks_around(grid: Crossword, slot: Slot) -> list[Cell]:
    """Those at its ends, and beyond them any squares up to the edge that are too few for an answer."""
    down, across = slot.direction.step
    blocks: list[Cell] = []
    for (row, column), way in ((slot.cells[0], -1), (slot.cells[-1], 1)):
        beyond = [(row + way * down * i, column + way * across * i) for i in range(1, SHORTEST_ANSWER + 2)]
        blocks += beyond[:1] if grid.holds(beyond[-1]) else filter(grid.holds, beyond)
    return blocks


def with_forced_blocks(grid: Crossword, blocks: Iterable[Cell]) -> set[Cell]:
    """Where every square is in two words, a gap that is too short for a word must be blocked too.

    So a block in the third row takes the two squares above it.
    """
    rows = [[(row, column) for column in range(grid.width)] for row in range(grid.height)]
    forced, gaps = set[Cell](), set(blocks)
    while gaps:
        forced |= gaps | set(map(grid.partner_of, gaps))
        lines = (groupby(line, forced.__contains__) for line in (*rows, *zip(*rows, strict=True)))
        runs = (list(run) for line in lines for is_block, run in line if not is_block)
        gaps = {cell for run in runs if len(run) < SHORTEST_ANSWER for cell in run}
    return forced


def with_word(grid: Crossword, slot: Slot, answer: str, typed: str) -> Crossword:
    """`typed` has any spaces and hyphens."""
    grid = with_letters(grid, dict(zip(slot.cells, answer, strict=True)))
    word = next(word for word in grid.placements if slot_of(word) == slot)
    return with_entry(grid, slot, Entry(0, typed)) if word.entry == Entry(0, answer) else grid


def with_pins(grid: Crossword, answers: Collection[str], pinned: bool) -> Crossword:
    before = construction_of(grid)
    pins = {*before.pinned, *answers} if pinned else set(before.pinned).difference(answers)
    return replace(grid, construction=replace(before, pinned=tuple(sorted(pins))))


def with_marks_toggled(grid: Crossword, mark: str, cells: Collection[Cell]) -> Crossword:
    """`mark` is "circled" or "shaded". It comes off if all of these white squares have it."""
    chosen, marked = grid.letters().keys() & cells, set(getattr(grid, mark))
    return replace(grid, **{mark: tuple(sorted(marked - chosen if chosen <= marked else marked | chosen))})


def with_symmetry(grid: Crossword, symmetry: Symmetry) -> Crossword:
    return replace(grid, construction=replace(construction_of(grid), symmetry=symmetry))


def with_entry(grid: Crossword, slot: Slot, entry: int | Entry) -> Crossword:
    return grid.with_entries([entry if slot_of(word) == slot else word.entry for word in grid.placements])
