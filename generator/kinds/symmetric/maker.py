"""Makes a batch of British or American puzzles.

Puzzles are drafted side by side in waves of a fixed size, so that the book is the same for any number of jobs. Each
draft is then polished in the light of the earlier ones of its wave, and goes back for as long as it clashes with them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import median_low

from msgspec.structs import replace

from generator.autofill.patterns import outline_of
from generator.autofill.slots import Slot
from generator.kinds.kind import options_in
from generator.kinds.symmetric import reasons
from generator.kinds.symmetric.dealing import Dealer, Hand, ThemeDeck, is_one_theme
from generator.kinds.symmetric.job import ANY_WORD_FROM, THEME_LENGTH, Draft, Job, Limits
from generator.kinds.symmetric.options import AmericanOptions
from generator.kinds.symmetric.search import run
from generator.kinds.symmetric.style import Style
from generator.kinds.symmetric.tally import Tally
from generator.kinds.symmetric.vocabulary import WordSource, packed
from generator.planning.batch import Batch, Word
from generator.planning.needs import Needs
from model.entry import Entry
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword, CrosswordTheme
from model.puzzles.grid import Placement
from model.settings.puzzles import PuzzleSettings
from model.words import bank
from model.words.answers import script_of
from model.workers import Workers

WAVE = 8
MOST_USES = {"british": 1, "american": 3}  # of a bank answer
PUZZLES_PER_EXTRA_USE = 25  # a long American book has too few short words to keep to that
STEPS_PER_SQUARE = {"british": 450_000, "american": 2_200_000}
DRAFTING, MENDING = 50, 3  # the percentage of the steps that each stage gets
POLISHING = {"quick": (40,), "normal": (30, 20), "thorough": (30, 20)}  # a second round sees what the first changed
EFFORT_TENTHS = {"quick": 2, "normal": 10, "thorough": 60}
STANDARD_SIZE = {"british": 13, "american": 15}
SMALLEST_OPEN = 9


def needs_of(kind: str, settings: PuzzleSettings) -> Needs:
    has_words = settings.uses_bank or bool(settings.fill_lists)
    return Needs(clues=True, standard_size=STANDARD_SIZE[kind], fixed_pattern=True, list_optional=has_words)


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle[Crossword]]:
    return Maker(batch, workers).puzzles()


def fitting(words: Sequence[Word], size: int) -> list[Word]:
    return [word for word in words if 3 <= len(word.answer) <= size]


def word_source(words: Sequence[Word], size: int, settings: PuzzleSettings) -> WordSource:
    """English words cannot cross Greek or Cyrillic ones, and would take the grid for themselves."""
    with_bank = settings.uses_bank and 2 * sum(script_of(word.answer[0]) != "Latin" for word in words) <= len(words)
    return WordSource(
        packed(words), size, settings.language_code if with_bank else settings.spelling.language, with_bank
    )


def source_with_fill_lists(words: Sequence[Word], size: int, settings: PuzzleSettings) -> WordSource:
    source, lists = word_source(words, size, settings), settings.fill_lists
    return (
        replace(source, fill_lists=lists, least_score=settings.least_score, spelling=settings.spelling)
        if lists
        else source
    )


def bank_limit(kind: str, puzzles_so_far: int) -> int:
    return MOST_USES[kind] + (puzzles_so_far // PUZZLES_PER_EXTRA_USE if kind == "american" else 0)


def placement_of(slot: Slot, answer: str, clue: str, own: Mapping[str, Word], draft: Draft) -> Placement:
    themed = {word.answer: word for word in draft.theme.words} if draft.theme else {}
    entry: int | Entry
    if answer in own:
        entry = next(row.id for row in own[answer].entries if row.clue == clue)
    elif answer in draft.listed and answer not in themed:
        entry = Entry(0, draft.listed[answer], clue)
    else:
        entry = Entry(0, (themed.get(answer) or bank.words_of_length(len(answer))[answer]).word, clue, origin="bank")
    return Placement(answer, slot.row, slot.column, slot.direction, entry)


class Maker:
    def __init__(self, batch: Batch, workers: Workers) -> None:
        self.batch, self.workers, self.size = batch, workers, _size(batch)
        self.style = Style(batch.kind == "british", self.size, batch.level)
        self.words = fitting(batch.words, self.size)
        self.own = {word.answer: word for word in self.words}
        self.source = source_with_fill_lists(self.words, self.size, batch.settings)
        reasons.check_possible(batch, self.size, self.words, self.source.with_bank)
        self.steps = STEPS_PER_SQUARE[batch.kind] * self.size**2 * EFFORT_TENTHS[batch.settings.effort] // 10
        alike = [puzzle for puzzle in batch.earlier if puzzle.kind == batch.kind and isinstance(puzzle.body, Crossword)]
        grids = [puzzle.body for puzzle in batch.earlier if isinstance(puzzle.body, Crossword)]
        outlines = (outline_of(grid.letters(), self.size) for grid in grids if grid.width == grid.height == self.size)
        self.tally = Tally(Counter(batch.uses), (clue for _, clue in batch.printed), outlines, self.own)
        self.made = len(alike)
        self.dealer = Dealer(self.words, batch)
        self.deck = ThemeDeck(batch, self.size, batch.used_themes | {grid.theme.title for grid in grids if grid.theme})
        self.is_banks_to_shape = self.source.with_bank and not self.style.lattice and not is_one_theme(self.words)
        # Hard puzzles are open and themed by turns, so this counts how far the open ones are ahead.
        hard = [puzzle.body for puzzle in alike if puzzle.level == "hard"]
        self.open_lead = sum(-1 if isinstance(grid, Crossword) and grid.theme else 1 for grid in hard)

    def puzzles(self) -> Iterator[Puzzle[Crossword]]:
        batch, easing, spoilers = self.batch, 0, set[str]()
        first = 0
        while first < batch.count:
            easings = []
            for index, draft in enumerate(self._wave(self._jobs(first, easing)), first + 1):
                easings.append(draft.easing)
                spoilers.update(draft.spoilers)
                left_out = reasons.left_out(batch, self.size, self.tally.uses, spoilers) if index == batch.count else ()
                yield Puzzle(batch.kind, self._crossword(draft), left_out)
            first += len(easings)
            easing = median_low(easings) if median_low(easings) >= ANY_WORD_FROM else 0

    def _jobs(self, first: int, easing: int) -> list[Job]:
        batch, uses = self.batch, self.tally.uses
        count = min(WAVE, self.dealer.most_at_once(uses, batch.count - first))
        limits = Limits(bank_limit(batch.kind, self.made + first), self.dealer.limit)
        shared = Job(self.style, self.source, limits, batch.banned.difference(self.own), easing=easing)
        wants_themes = options_in(batch.settings, AmericanOptions).grid_themes
        jobs = []
        hands = self.dealer.deal(uses, count, batch.count - first)
        for index, (hand, themes) in enumerate(zip(hands, self.deck.deal(uses, count), strict=True), first):
            job = replace(shared, seed=f"{batch.seed}/{index}", hand=hand.words, musts=hand.musts)
            if self._is_banks_to_shape(hand):
                is_themed = wants_themes and bool(themes)
                if batch.level == "hard" and self.size >= SMALLEST_OPEN and (self.open_lead <= 0 or not is_themed):
                    job = replace(job, is_open=True)
                elif is_themed:
                    job = replace(job, themes=themes)
                self.open_lead += 1 if job.is_open else -1
            jobs.append(job)
        return jobs

    def _is_banks_to_shape(self, hand: Hand) -> bool:
        """False if the pattern has to be built around the user's words."""
        has_long_word = any(len(answer) >= THEME_LENGTH for answer in (*hand.words, *hand.musts))
        return self.is_banks_to_shape and not has_long_word and not any(self.own[a].must_use for a in hand.musts)

    def _wave(self, jobs: Sequence[Job]) -> Iterator[Draft]:
        """Yields the final drafts in order, each once it is in the tally."""
        book = self.tally.frozen()
        drafts = list(self._run([replace(job, book=book, steps=self.steps * DRAFTING // 100) for job in jobs]))
        for share in POLISHING[self.batch.settings.effort]:
            drafts = self._reworked(jobs, drafts, share, everyone=True)
        while drafts:
            while drafts and self.tally.allows(drafts[0], jobs[0].limits):
                self.tally.add(drafts[0])
                yield drafts[0]
                jobs, drafts = jobs[1:], drafts[1:]
            drafts = self._reworked(jobs, drafts, MENDING, everyone=False)

    def _reworked(self, jobs: Sequence[Job], drafts: Sequence[Draft], share: int, everyone: bool) -> list[Draft]:
        """The drafts, after sending back all of them or only those that clash with the ones before."""
        expected, todo, earlier = self.tally.copy(), {}, self.tally.frozen()
        for index, (job, draft) in enumerate(zip(jobs, drafts, strict=True)):
            if everyone or not expected.allows(draft, job.limits):
                book = expected.frozen()
                is_twin = everyone and book.has_pattern(draft.slots) and not earlier.has_pattern(draft.slots)
                steps = self.steps * share // 100
                again = {"seed": f"{job.seed}/{share}", "draft": None if is_twin else draft}
                todo[index] = replace(job, book=book, steps=steps, **again)
            expected.add(draft)
        reworked = dict(zip(todo, self._run(list(todo.values())), strict=True))
        return [reworked.get(index, draft) for index, draft in enumerate(drafts)]

    def _run(self, jobs: Sequence[Job]) -> Iterator[Draft]:
        for draft in self.workers.map(run, jobs):
            if draft is None:
                raise reasons.unfillable(self.batch, self.size, self.words, self.source.with_bank)
            yield draft

    def _crossword(self, draft: Draft) -> Crossword:
        themed = tuple(word.answer for word in draft.theme.words) if draft.theme else ()
        placed = zip(draft.slots, draft.answers, draft.clues, strict=True)
        placements = tuple(placement_of(slot, a, clue, self.own, draft) for slot, a, clue in placed)
        theme = CrosswordTheme(draft.theme.title, draft.theme.idea, themed) if draft.theme else None
        return Crossword(self.size, self.size, placements, theme)


def _size(batch: Batch) -> int:
    if batch.grid_size == "auto":
        return 15 if any(len(word.answer) > 13 for word in batch.words) else STANDARD_SIZE[batch.kind]
    return batch.grid_size
