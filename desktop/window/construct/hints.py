"""What the Construct tab says under the grid, and above the list of words."""

from desktop.window.construct.editor import GridEditor
from generator.kinds.construct.completion import Outcome
from generator.kinds.construct.verdict import Verdict
from model.puzzles.crossword import BLANK, Crossword
from model.puzzles.unfinished import SHORTEST_ANSWER
from model.text.phrasing import counted

LONGEST_USUAL_MEAN = 9  # letters to a word; no newspaper's grid is as open as this
LONGEST_CROSSED_MEAN, FEWEST_BLOCKS = 7, 0.1  # nor as open as this, with a smaller share of blocks
TONES = {Outcome.FILLED: "good", Outcome.IMPOSSIBLE: "fault", Outcome.UNKNOWN: "warning"}


def needs_blocks(editor: GridEditor) -> bool:
    """While this holds, it would be no help to hear that the grid has no fill."""
    grid, letters = editor.grid, editor.letters
    lengths = [len(word.answer) for word in grid.placements]
    has_few_blocks = len(letters) > (1 - FEWEST_BLOCKS) * grid.width * grid.height
    longest_mean = LONGEST_CROSSED_MEAN if has_few_blocks else LONGEST_USUAL_MEAN
    return sum(lengths) > longest_mean * len(lengths) and BLANK in letters.values()


def figures_of(grid: Crossword) -> str:
    """Those that editors set limits to."""
    lengths, blocks = [len(word.answer) for word in grid.placements], grid.width * grid.height - len(grid.letters())
    words = f"{counted(len(lengths), 'word')}, of {sum(lengths) / len(lengths):.1f} letters on average"
    return f"{words}; {lengths.count(SHORTEST_ANSWER)} of three letters; {counted(blocks, 'block')}."


def hint_for(editor: GridEditor, verdict: Verdict | None) -> tuple[str, str]:
    """The text, and its role in the style sheet."""
    rules = [problem for problem in editor.problems if problem.sort == "rule"]
    if here := [problem for problem in rules if editor.cell in problem.cells] or rules * editor.paints_blocks:
        return here[0].message, "fault"
    if editor.paints_blocks:
        return "Click a square to add or remove a block, with its partner. Press Esc when you have done.", "muted"
    if editor.selection:
        return "Refill, clear, circle or shade these squares, or pin the words within them.", "muted"
    if rules:
        return rules[0].message, "fault"
    if needs_blocks(editor):
        return "Type letters, and a full stop for a block. Space switches between Across and Down.", "muted"
    if BLANK in editor.letters.values():
        if verdict is None:
            return "Looking for a fill…", "muted"
        more = " Any orange squares are those with the fewest choices." if verdict.outcome is Outcome.FILLED else ""
        return verdict.message + more, TONES[verdict.outcome]
    if editor.problems:
        return editor.problems[0].message, "warning"
    return "Ready to print. Type over any square, or drag across a corner and press Refill.", "good"


def note_for(editor: GridEditor, has_words: bool, verdict: Verdict | None) -> str:
    """For a list that has arrived."""
    word = editor.word
    if needs_blocks(editor):
        return "Place your theme words. Then draw the blocks, or let Gridpress suggest them."
    if word is None:
        return "Choose a white square to see the words that fit."
    if editor.is_pinned and not editor.selection:
        return f"{word.answer} is pinned."
    if BLANK not in word.answer:
        return "" if has_words else "No other word fits these crossings. Refill changes the words around it too."
    if not has_words:
        return "No word fits here. Change a letter, add a fill list, or type a word of your own."
    is_hopeless = verdict and verdict.outcome is Outcome.IMPOSSIBLE
    return "These fit the slot, but none can complete the grid as it stands." if is_hopeless else ""
