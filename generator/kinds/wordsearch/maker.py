"""Makes a batch of word searches, and says which words were left out."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from generator.kinds.kind import options_in
from generator.kinds.wordsearch.dealing import deal_hands, deal_spares, hand_size
from generator.kinds.wordsearch.message import letters_of, messages_for
from generator.kinds.wordsearch.options import SearchOptions
from generator.kinds.wordsearch.search import Task, search
from generator.kinds.wordsearch.sizes import COMFORTABLE, GridSizes, sizes_for
from generator.planning.batch import Batch, Word
from generator.planning.reasons import Reason
from generator.planning.sections import shares
from model.entry import Difficulty
from model.errors import Refusal
from model.puzzle import LeftOut, Puzzle
from model.puzzles.grid import Placement
from model.puzzles.word_search import HiddenMessage, WordSearch
from model.words.answers import script_of
from model.workers import Workers

WORTH_SHARING = 1500  # words to hide; fewer, in roomy grids, are hidden before any worker would have started
REASONS = {
    "inside_another": Reason("It lies inside another word, and was given no place of its own.", "Use Make again."),
    "other_alphabet": Reason(
        "A word search has one alphabet, and this word's has no puzzle of its own.",
        "Make more puzzles with fewer words in each, or put each alphabet in its own list.",
    ),
    "no_room_for_message": Reason(
        "The grid has too few unused squares for this hidden message.",
        "Choose a larger grid, fewer words or a shorter message.",
    ),
}


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle[WordSearch]]:
    options = options_in(batch.settings, SearchOptions)
    sizes = sizes_for(batch, options)
    groups, passed_over = _by_alphabet(batch, sizes)
    messages = messages_for(options, batch.intro, batch.settings.spelling) or [""]
    turn = sum(puzzle.kind == batch.kind for puzzle in batch.earlier)
    for group in groups:
        own = [messages[(turn + index) % len(messages)] for index in range(group.count)]
        for puzzle in _puzzles(group, sizes, own, workers):
            yield replace(puzzle, left_out=(*puzzle.left_out, *passed_over))
            passed_over = []
        turn += group.count


def _by_alphabet(batch: Batch, sizes: GridSizes) -> tuple[list[Batch], list[LeftOut]]:
    """A batch for each alphabet that has enough words for a puzzle, and the words of the others."""
    alphabets: dict[str, list[Word]] = {}
    for word in batch.words:
        alphabets.setdefault(script_of(word.answer[0]), []).append(word)
    if len(alphabets) == 1:
        return [batch], []
    groups = sorted(alphabets.values(), key=len, reverse=True)
    fewest = max(2, min(hand_size(batch, sizes), len(groups[0])) // 2)
    able = min(batch.count, 1 + sum(len(group) >= fewest for group in groups[1:]))
    counts = shares(batch.count, [len(group) for group in groups[:able]])
    batches = [replace(batch, words=tuple(group), count=n) for group, n in zip(groups, counts, strict=False)]
    return batches, [LeftOut(word.answer, "other_alphabet") for group in groups[able:] for word in group]


def _puzzles(batch: Batch, sizes: GridSizes, messages: Sequence[str], workers: Workers) -> Iterator[Puzzle[WordSearch]]:
    ids = {word.answer: word.entries[0].id for word in batch.words}
    workers.poll()
    owed = {word.answer for word in batch.words if word.must_use and not batch.uses.get(word.answer)}
    hands, spelling = deal_hands(batch, sizes, workers.poll), batch.settings.spelling
    tasks = [
        Task(
            words=tuple(hand),
            spares=tuple(spares),
            required=frozenset(owed.intersection(hand)),
            count=None if batch.words_per_puzzle == "max" else hand_size(batch, sizes),
            sizes=sizes,
            message=letters_of(message, spelling),
            difficulty=_level(batch),
            effort=batch.settings.effort,
            seed=f"{batch.seed}/{index}",
            spelling=spelling,
        )
        for index, (hand, spares, message) in enumerate(zip(hands, deal_spares(batch, hands), messages, strict=True))
    ]
    searchers = Workers(0, workers.poll) if _are_soon_done(tasks) else workers
    for task, message, hidden in zip(tasks, messages, searchers.map(search, tasks), strict=True):
        if hidden is None:
            raise Refusal(
                "These words cannot be hidden so that each is found just once; "
                "choose a larger grid, or add longer, more varied words."
            )
        placed = [place[0] for place in hidden.places]
        owed.difference_update(placed)
        left_out = {word: "no_room" for word in _meant_for(task, placed) if word not in placed}
        if task is tasks[-1] and not batch.reserve:
            left_out |= dict.fromkeys(sorted(owed.difference(*hands, left_out)), "no_turn")
        if message and not hidden.has_message:
            left_out[f"“{message}”"] = "no_room_for_message"
        placements = tuple(Placement(*place, ids[place[0]]) for place in hidden.places)
        secret = HiddenMessage(message, task.message) if hidden.has_message else None
        grid = WordSearch(len(hidden.rows[0]), len(hidden.rows), placements, hidden.rows, secret)
        yield Puzzle(batch.kind, grid, tuple(LeftOut(*each) for each in left_out.items()))


def _are_soon_done(tasks: Sequence[Task]) -> bool:
    """A thorough search always goes to a worker, where Cancel can stop it if its words turn out hard to hide."""

    def is_easy(task: Task) -> bool:
        is_roomy = sum(map(len, task.words)) <= task.sizes.most_squares * COMFORTABLE
        return is_roomy and task.count is not None and not task.message and task.effort != "thorough"

    return sum(len(task.words) for task in tasks) < WORTH_SHARING and all(map(is_easy, tasks))


def _level(batch: Batch) -> Difficulty:
    """The level whose directions the words take."""
    asked = batch.settings.search_difficulty
    if batch.level and (asked == "standard" or batch.settings.sections == "difficulty"):
        return batch.level
    return "medium" if asked == "standard" else asked


def _meant_for(task: Task, placed: Sequence[str]) -> Iterable[str]:
    """The words whose absence the user would notice. One that a spare replaced merely stays in the list."""
    return task.words if len(placed) < (task.count or 0) else sorted(task.required)
