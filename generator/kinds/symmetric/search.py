"""Makes one puzzle, or reworks it in the light of the rest of the book. Runs in a worker."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random

from generator.autofill.fill import Fill
from generator.autofill.lexicon import ANY, BARRED, MUST, WANTED, Offer
from generator.kinds.symmetric.cluing import Cluer
from generator.kinds.symmetric.contest import Contest
from generator.kinds.symmetric.drafting import Drafter
from generator.kinds.symmetric.job import ANY_WORD_FROM, REPEATS_FROM, SMALL_HAND, Draft, Job
from generator.kinds.symmetric.vocabulary import vocabulary_of
from model.words.bank import GridTheme
from model.words.giveaways import CLUE_WORD

OWN_WORTH, OWN_LETTER, MUST_WORTH = 200, 8, 2000  # one of the user's words; each letter of it; must use
SCARCE_WORTH = 500  # added for each word of a small hand, so that no livelier fill is preferred to one that holds it
OWN_REUSE = 45  # what one of the user's words loses with each of its first two uses
FIRST_REUSE, REUSE = 108, 4  # what a bank word loses once it is in the book, and with each use
# A few abbreviations, fragments and obscure words pass unnoticed, but more than one in so many answers spoil a grid.
ANSWERS_PER_ROUGH, CROWDED_ROUGH = 25, -40
PASSED_OVER = -40  # for half of the favourite words, while a grid is drafted
HELD_WORTH = 600  # added to each word of a printed grid, so that a refill changes few
REPLACE_STEPS = 2_500_000
SMOOTHING_STEPS = 10_000_000  # for improving a grid after words were replaced
SMOOTHINGS = 2  # each may bring in a new word that cannot be clued, so they have to stop


def run(job: Job) -> Draft | None:
    """None if no grid can be filled, however often the book's answers are used again."""
    if job.draft and (reworked := Search(job, job.draft.easing).rework(job.draft)):
        return reworked
    if most_uses := max(job.book.uses.values(), default=0):
        last = REPEATS_FROM + most_uses - 1
    else:
        last = ANY_WORD_FROM if job.words.with_bank else 0
    easing = job.easing
    while not (draft := Search(job, easing).make()):
        if easing >= last:
            return None
        easing = easing + 1 + easing // 8 if job.words.with_bank else max(easing + 1, REPEATS_FROM)
    return draft


class Search:
    def __init__(self, job: Job, easing: int) -> None:
        self.job, self.easing, self.rng = job, easing, Random(f"{job.seed}/{easing}")
        self.vocabulary = vocabulary_of(job.words)
        self.offer = self._offer()

    def make(self) -> Draft | None:
        job = self.job
        self._vary_favourites()
        if (job.themes or job.is_open) and (winner := Contest(job, self.offer, self.rng, self._excess_rough).winner()):
            return self._finished(winner.fill, winner.theme, {}, ())
        fill = Drafter(job, self.offer, self.rng).best_fill()
        return self._finished(fill, None, {}, ()) if fill else None

    def rework(self, draft: Draft) -> Draft | None:
        """Improves the draft, and replaces the answers that the book has since used up."""
        fill = self._fill_of(draft, draft.theme)
        if not self._replace_barred(fill):
            return None
        if self._excess_rough(fill):
            for answer in self.vocabulary.rough:
                self.offer.add_worth(answer, CROWDED_ROUGH)
        fill.improve(self.job.steps)
        return self._finished(fill, draft.theme, dict(zip(draft.answers, draft.clues, strict=True)), draft.spoilers)

    def without(self, answer: str, draft: Draft, held: Collection[str]) -> Draft | None:
        """The draft with this answer replaced, and as few others as can be. Those that stay keep their clues."""
        fill = self._fill_of(draft, None)
        fill.held = {slot for slot, other in enumerate(draft.answers) if other in held and other != answer}
        for other in set(draft.answers) - self.job.banned:
            self.offer.allow(other, HELD_WORTH, max(self.offer.tier_of(other), ANY))
        self.offer.bar(answer)
        if answer in draft.answers and not fill.replace(draft.answers.index(answer), 4 * REPLACE_STEPS):
            return None
        fill.improve(3 * SMOOTHING_STEPS)
        return self._finished(fill, None, dict(zip(draft.answers, draft.clues, strict=True)), (), clues_stay=True)

    def _vary_favourites(self) -> None:
        """Or every draft would reach for the same best words, and books would have whole corners in common."""
        favourites = self.vocabulary.favourites
        for answer in self.rng.sample(favourites, len(favourites) // 2):
            if self.offer.tier_of(answer) == ANY:
                self.offer.add_worth(answer, PASSED_OVER)

    def _excess_rough(self, fill: Fill) -> int:
        rough = self.vocabulary.rough.intersection(fill.answers)
        return max(len(rough) - len(fill.slots) // ANSWERS_PER_ROUGH, 0)

    def _offer(self) -> Offer:
        job, vocabulary = self.job, self.vocabulary
        offer = vocabulary.offer(job.style, last_resort=self.easing >= ANY_WORD_FROM)
        for answer in job.banned:
            offer.bar(answer)
        for answer in self._printed_by_insisted():
            offer.bar(answer)
        scarcity = SCARCE_WORTH if len(job.hand) <= SMALL_HAND else 0
        for answers, tier, extra in ((job.hand, WANTED, scarcity), (job.insisted, MUST, MUST_WORTH)):
            for answer in answers:
                offer.allow(answer, OWN_WORTH + OWN_LETTER * len(answer) + extra, tier)
        for answer, uses in job.book.uses.items():
            self._weigh_reuse(offer, answer, uses)
        return offer

    def _printed_by_insisted(self) -> set[str]:
        """Words of the clues that the grid is sure to have. One that got into a tight corner would oust the user's."""
        own = self.vocabulary.own_clues
        words = {word.upper() for answer in self.job.insisted for word in CLUE_WORD.findall(own[answer][0])}
        return {form for word in words for form in (word, f"{word}S", word.removesuffix("S")) if form not in own}

    def _weigh_reuse(self, offer: Offer, answer: str, uses: int) -> None:
        job, is_own = self.job, answer in self.vocabulary.own_clues
        if uses >= job.limits.most_uses(answer, is_own, self.easing):
            offer.bar(answer)
        elif is_own:
            offer.add_worth(answer, -OWN_REUSE * min(uses, 2))
        elif (loss := self.vocabulary.clue_loss(job.style, answer, job.book.clues)) is not None:
            offer.add_worth(answer, -FIRST_REUSE - REUSE * uses - loss)
        elif self.easing >= REPEATS_FROM:
            offer.add_worth(answer, -4 * FIRST_REUSE - REUSE * uses)
        else:
            offer.bar(answer)

    def _fill_of(self, draft: Draft, theme: GridTheme | None) -> Fill:
        fill, themed = Fill(self.offer, draft.slots, self.rng), {word.answer for word in theme.words} if theme else ()
        for slot, answer in enumerate(draft.answers):
            fill.put(slot, answer, held=answer in themed)
        return fill

    def _replace_barred(self, fill: Fill) -> bool:
        for slot in range(len(fill.slots)):
            is_barred = slot not in fill.held and self.offer.tier_of(fill.answers[slot]) == BARRED
            if is_barred and not fill.replace(slot, REPLACE_STEPS):
                return False
        return True

    def _finished(
        self,
        fill: Fill,
        theme: GridTheme | None,
        present: Mapping[str, str],
        spoilers: tuple[str, ...],
        clues_stay: bool = False,
    ) -> Draft | None:
        """Gives the grid its clues, and replaces words until each has a sound one or only the user's are at fault."""
        tolerated = {*(present if clues_stay else ()), *(fill.answers[slot] for slot in fill.held), *self.job.musts}
        immovable: set[str] = set()
        for attempt in range(len(fill.slots)):
            answers = fill.answers
            clues, stuck = self._cluer(answers, theme, present, clues_stay).choose()
            faults = [*stuck.items(), *self._kin_of_own_words(answers)]
            if not (culprits := self._culprits(faults, tolerated | immovable)):
                # A fault among the user's words alone is forced by the list, and the proof check will name it.
                blamed = {answer for first, others in faults for answer in (first, *others)} - tolerated
                if not blamed <= self.vocabulary.own_clues.keys() or len(clues) < len(answers):
                    return None
                by_slot = tuple(clues[answer] for answer in answers)
                listed = {a: self.vocabulary.typed(a) for a in answers if a in self.vocabulary.listed}
                return Draft(tuple(fill.slots), tuple(answers), by_slot, theme, self.easing, spoilers, listed)
            for answer in culprits:
                self.offer.bar(answer)
            for answer in culprits:
                if answer in fill.answers and not fill.replace(fill.answers.index(answer), REPLACE_STEPS):
                    immovable.add(answer)
                elif answer in self.job.hand:
                    spoilers += (answer,)
            if present and attempt < SMOOTHINGS:  # a new draft is still to be polished
                fill.improve(min(SMOOTHING_STEPS, self.job.steps // 4))
        return None

    def _cluer(self, answers: list[str], theme: GridTheme | None, present: Mapping[str, str], stay: bool) -> Cluer:
        vocabulary, themed = self.vocabulary, {word.answer: word for word in theme.words} if theme else {}
        typed = {answer: vocabulary.typed(answer) for answer in answers}
        cluer = Cluer(typed, self.job.style, vocabulary.language, self.job.book.clues, self.rng)
        for answer in answers:
            if stay and answer in present:
                cluer.offer_own(answer, [present[answer]])
            elif answer in themed:
                cluer.offer_banked(answer, themed[answer].clues_in(vocabulary.region), present.get(answer, ""), True)
            elif answer in vocabulary.own_clues:
                cluer.offer_own(answer, vocabulary.own_clues[answer])
            else:
                may_repeat = self.easing >= REPEATS_FROM
                cluer.offer_banked(answer, vocabulary.bank_clues(answer), present.get(answer, ""), may_repeat)
        return cluer

    def _kin_of_own_words(self, answers: list[str]) -> Iterator[tuple[str, list[str]]]:
        """The filler lets the user's SEA LION meet any SEA, but only another of the user's words may be one."""
        families, own = self.vocabulary.families, self.vocabulary.own_clues
        if self.job.words.with_bank:
            taken = {name for answer in answers if answer in own for name in families.in_full(answer)}
            others = (answer for answer in answers if answer not in own)
            yield from ((answer, []) for answer in others if not taken.isdisjoint(families(answer)))

    def _culprits(self, stuck: Sequence[tuple[str, list[str]]], tolerated: Collection[str]) -> list[str]:
        """Of each answer that cannot stay as it is and those in its way, the one that is missed least."""
        blame = Counter(other for _, others in stuck for other in others)

        def loss(answer: str) -> tuple[bool, int, int]:
            return answer in self.job.hand, -max(blame[answer], 1), len(answer)

        suspects = ([a for a in (answer, *others) if a not in tolerated] for answer, others in stuck)
        return list(dict.fromkeys(min(group, key=loss) for group in suspects if group))
