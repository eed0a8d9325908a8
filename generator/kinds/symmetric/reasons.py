"""Why a symmetric grid cannot be made, or a word is not in it, and what the user can do."""

from collections.abc import Container, Mapping, Sequence

from generator.autofill.patterns import SIZES
from generator.planning.batch import Batch, Word
from generator.planning.portions import LONGEST_WHOLE_LIST
from generator.planning.reasons import Reason
from model.errors import Refusal
from model.puzzle import LeftOut
from model.text.phrasing import counted, listed
from model.words.answers import script_of
from model.words.stems import stems_of

THEME_LIST = 15  # with no more words than this for each puzzle, the user expects to see them all

REASONS = {
    "too_short": Reason(
        "This kind of grid has no answers of two letters.", "Choose the freeform kind, or use a longer word."
    ),
    "too_long": Reason("It is longer than the grid is wide.", "Choose a larger grid, or use a shorter word."),
    "other_alphabet": Reason(
        "Too few other words share its alphabet.", "Choose the freeform kind, with words of one alphabet."
    ),
    "no_fill": Reason(
        "The grids were filled without it, since a newspaper pattern holds only some of a list's words.",
        "Mark it as must use, or make more puzzles.",
    ),
    "no_fill_for_must": Reason(
        "No grid could be filled around it together with the other must-use words.",
        "Make more puzzles, mark fewer words as must use, or choose the freeform kind.",
    ),
    "clue_clash": Reason(
        "It and another of your words have the same clue, or the clue of one prints the other.",
        "Change that clue, or make more puzzles.",
    ),
    "same_root": Reason(
        "Another form of the same word is in the puzzle.", "Make more puzzles, or take one of the two off the list."
    ),
}


def check_possible(batch: Batch, size: int, words: Sequence[Word], with_bank: bool) -> None:
    """Refuse at once what needs no search to see."""
    if size not in SIZES:
        raise Refusal(
            f"{batch.kind.title()} grids have from {SIZES[0]} to {SIZES[-1]} squares a side, not {size}; "
            "choose one of those sizes, or the freeform kind."
        )
    if (
        not with_bank and len(words) + sum(each.clued for each in batch.settings.fill_lists) < 3 * size // 2 - 1
    ):  # fewer than the most open lattice holds
        raise unfillable(batch, size, words, with_bank)


def unfillable(batch: Batch, size: int, words: Sequence[Word], with_bank: bool) -> Refusal:
    grid = f"{'a British' if batch.kind == 'british' else 'an American'} grid of {size}×{size}"
    if with_bank:
        return Refusal(f"No fill was found for {grid}; allow some of the banned words again, or try another size.")
    if lists := batch.settings.fill_lists:
        clued = counted(len(words) + sum(each.clued for each in lists), "word")
        return Refusal(
            f"No fill was found for {grid} from your {clued} with clues. A whole book uses only words that have "
            "clues, and needs thousands; add some, lower the least score, or build a grid by hand."
        )
    lengths = {len(word.answer) for word in words}
    lacking = [str(length) for length in range(3, min(size, 7) + 1) if length not in lengths]
    why = f"it has no words of {listed(lacking, joiner='or')} letters" if lacking else "that takes thousands of words"
    remedy = "the clue bank is in English, so add words" if batch.settings.bank else "turn the clue bank on, add words"
    if not batch.settings.is_english:
        remedy = "the clue bank fills only English books, so add a fill list in the book's language (--fill-list)"
    return Refusal(
        f"A list of {counted(len(words), 'word')} cannot fill {grid} with no answer twice: {why}; "
        f"{remedy}, or choose the freeform kind."
    )


def left_out(batch: Batch, size: int, uses: Mapping[str, int], spoilers: Container[str]) -> tuple[LeftOut, ...]:
    """The words that are nowhere in the book although the user will look for them.

    `spoilers` are those that a search took out because of a clue.
    """
    expects_all = not batch.reserve and len(batch.words) <= max(THEME_LIST * batch.count, LONGEST_WHOLE_LIST)
    missing = [word for word in batch.words if not uses.get(word.answer) and (word.must_use or expects_all)]
    language = batch.settings.spelling.language
    placed = {stem for word in batch.words if uses.get(word.answer) for stem in stems_of(word.answer, language)}
    scripts = {script_of(answer[0]) for answer, count in uses.items() if count}

    def cause(word: Word) -> str:
        if len(word.answer) < 3:
            return "too_short"
        if len(word.answer) > size:
            return "too_long"
        if script_of(word.answer[0]) not in scripts:
            return "other_alphabet"
        if batch.count == 1 and not placed.isdisjoint(stems_of(word.answer, language)):
            return "same_root"
        if word.answer in spoilers:
            return "clue_clash"
        return "no_fill_for_must" if word.must_use else "no_fill"

    return tuple(LeftOut(word.answer, cause(word)) for word in missing)
