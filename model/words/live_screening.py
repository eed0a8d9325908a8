"""Screening for a list that is being edited: only rows that changed are looked at again, a slice at a time."""

from collections.abc import Sequence

from model.entry import Entry
from model.limits import LARGEST_GRID
from model.words.screening import Problem, WordRules, problem_of, repeat_key, repeat_problem, warning_of


class LiveScreening:
    def __init__(self) -> None:
        self.unprintable: frozenset[str] = frozenset()
        self.troubled: dict[int, Problem] = {}  # by id, in the list's order; as it last stood with no work waiting
        self._rules = WordRules(True, LARGEST_GRID)
        self._entries: Sequence[Entry] = ()
        self._waiting: list[Entry] = []
        # By id, and true of the very Entry in _seen.
        self._seen: dict[int, Entry] = {}
        self._keys: dict[int, str] = {}  # of the rows that are usable unless they repeat another
        self._own: dict[int, Problem] = {}
        self._first_ids: dict[str, int] = {}  # the first row that was seen with each key
        self._twins: set[int] = set()  # the ids that have ever shared a key; no other row can be a repeat

    def follow(self, entries: Sequence[Entry], rules: WordRules, unprintable: frozenset[str]) -> None:
        if rules != self._rules or unprintable != self.unprintable or len(self._seen) > 4 * len(entries) + 100_000:
            self._seen, self._keys, self._own = {}, {}, {}
            self._first_ids, self._twins = {}, set()
        self._entries, self._rules, self.unprintable = entries, rules, unprintable
        seen = self._seen.get
        self._waiting = [entry for entry in entries if seen(entry.id) is not entry]

    @property
    def rows_waiting(self) -> int:
        return len(self._waiting)

    def work(self, rows: int) -> bool:
        """True once `troubled` is up to date."""
        for entry in self._waiting[-rows:]:
            self._look_at(entry)
        del self._waiting[-rows:]
        if not self._waiting:
            self.troubled = self._gathered()
        return not self._waiting

    def problem(self, entry: Entry) -> Problem | None:
        """Right at once for any row, except that a repeat shows only when the work is done."""
        if not self._waiting:
            return self.troubled.get(entry.id)
        self._look_at(entry)
        return self._own.get(entry.id)

    def _look_at(self, entry: Entry) -> None:
        if self._seen.get(entry.id) is entry:
            return
        self._seen[entry.id] = entry
        self._keys.pop(entry.id, None)
        self._own.pop(entry.id, None)
        if not (entry.word or entry.clue):  # just inserted, and about to be typed in
            return
        problem = problem_of(entry, self._rules)
        if not problem:
            key = self._keys[entry.id] = repeat_key(entry, self._rules.spelling)
            if (first := self._first_ids.setdefault(key, entry.id)) != entry.id:
                self._twins.update((first, entry.id))
        if problem := problem or warning_of(entry, self._rules, self.unprintable):
            self._own[entry.id] = problem

    def _gathered(self) -> dict[int, Problem]:
        troubled, met = {}, set()
        keys, own = self._keys.get, self._own
        suspects = self._twins.union(own)
        for entry in [entry for entry in self._entries if entry.id in suspects]:
            if (key := keys(entry.id)) in met:
                troubled[entry.id] = repeat_problem(entry)
                continue
            if key:
                met.add(key)
            if entry.id in own:
                troubled[entry.id] = own[entry.id]
        return troubled
