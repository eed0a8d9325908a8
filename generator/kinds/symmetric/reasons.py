"""Why a symmetric grid cannot be made, or a word is not in it, and what the user can do."""

from collections.abc import Mapping, Sequence

from generator.kinds.symmetric.patterns import SIZES
from generator.planning.batch import Batch, Word
from generator.planning.reasons import Reason
from model.errors import Refusal
from model.phrasing import counted, listed
from model.puzzle import LeftOut
from model.words.answers import script_of

THEME_LIST = 15  # with no more words than this for each puzzle, the user expects to see them all

REASONS = {
    "too_short": Reason(
        "This kind of grid has no answers of two letters.", "Choose the freeform kind, or use a longer word."
    ),
    "too_long": Reason("It is longer than the grid is wide.", "Choose the freeform kind, or use a shorter word."),
    "other_alphabet": Reason(
        "Too few other words share its alphabet.", "Choose the freeform kind, with words of one alphabet."
    ),
    "no_fill": Reason(
        "No fill was found with room for it.",
        "Make more puzzles, or mark only the words that matter most as must use.",
    ),
}


def check_possible(batch: Batch, size: int, words: Sequence[Word], with_bank: bool) -> None:
    """Refuse at once what needs no search to see."""
    if size not in SIZES:
        raise Refusal(
            f"{batch.kind.title()} grids have from {SIZES[0]} to {SIZES[-1]} squares a side, not {size}; "
            "choose one of those sizes, or the freeform kind."
        )
    if not with_bank and len(words) < 3 * size // 2 - 1:  # fewer than the most open lattice holds
        raise unfillable(batch, size, words, with_bank)


def unfillable(batch: Batch, size: int, words: Sequence[Word], with_bank: bool) -> Refusal:
    grid = f"{'a British' if batch.kind == 'british' else 'an American'} grid of {size}×{size}"
    if with_bank:
        return Refusal(f"No fill was found for {grid}; allow some of the banned words again, or try another size.")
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


def left_out(batch: Batch, size: int, uses: Mapping[str, int]) -> tuple[LeftOut, ...]:
    """The words that are nowhere in the book although the user will look for them."""
    expects_all = not batch.reserve and len(batch.words) <= THEME_LIST * batch.count
    missing = (word.answer for word in batch.words if not uses.get(word.answer) and (word.must_use or expects_all))
    return tuple(LeftOut(answer, _cause(answer, size)) for answer in missing)


def _cause(answer: str, size: int) -> str:
    if len(answer) < 3:
        return "too_short"
    if len(answer) > size:
        return "too_long"
    return "no_fill" if script_of(answer[0]) == "Latin" else "other_alphabet"
