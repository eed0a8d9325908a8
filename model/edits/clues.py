"""Changes clues where they stand, and nothing else."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from model.clue_change import ClueChange, own_wordings
from model.clues.rows import ClueRow, Spot
from model.earlier import clue_uses
from model.edits.words import bank_clues_in, offered_clues, typed_into, with_changed
from model.entry import Entry
from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle
from model.words import bank
from model.words.answers import answer_of
from model.words.giveaways import AnswerFinder, clue_key


def with_clues(project: Project, clues: Mapping[Spot, str]) -> Project:
    """Only at these spots. Where another puzzle keeps a row's old clue, the list gains a row for the new one."""
    wanted: dict[tuple[Entry, str, str], list[Spot]] = {}
    for (index, number), text in clues.items():
        body, clue = project.puzzles[index].body, " ".join(text.split())
        word = body.words[number]
        if (old := project.entry_in(project.puzzles[index], word)) is None:
            raise Refusal(f"{word.answer} is no longer in the word list; update the puzzle first.")
        if clue != " ".join(old.clue.split()):
            if not clue and not old.picture and body.needs_clues:
                raise Refusal(f"{word.answer} needs a clue, so the old one was kept.")
            wanted.setdefault((old, word.answer, clue), []).extend(
                (index, part) for part in body.holders_of_clue(number)
            )
    if not wanted:
        return project
    moved = bank_clues_in(project.entries)
    built_ins = {(change.answer, change.new): change.built_in for change in project.clue_changes}
    rows, changes, placed = _ListRows(project, any(old.id for old, _, _ in wanted)), [], dict[Spot, int | Entry]()
    for (old, answer, clue), spots in wanted.items():
        new = typed_into(old, {"clue": clue}, moved | set(offered_clues(old)))
        built_in = old.clue if old.origin != "user" else built_ins.get((answer, old.clue), "")
        is_own_wording = new.origin == "user" or clue == built_in
        changes.append(ClueChange(answer, old.clue, clue, built_in if is_own_wording else ""))
        placed |= dict.fromkeys(spots, rows.id_for(old, new, len(spots)) if old.id else new)
    return replace(rows.project(), puzzles=_placed(project, placed), clue_changes=(*project.clue_changes, *changes))


class _ListRows:
    """The word list, while some of its rows get new clues."""

    def __init__(self, project: Project, is_touched: bool) -> None:
        self._project = project
        words = project.used_words() if is_touched else ()
        self._uses = Counter([word.entry for word in words if isinstance(word.entry, int)])
        self._changed: list[Entry] = []
        self._added: list[Entry] = []

    def id_for(self, old: Entry, new: Entry, uses: int) -> int:
        """The row that has the new clue, for this many of the old row's uses."""
        self._uses[old.id] -= uses
        if not self._uses[old.id]:
            self._changed.append(new)
            return old.id
        first_free = self._added[-1].id + 1 if self._added else self._project.next_entry_id
        self._added.append(replace(new, id=first_free, must_use=False, row=0))
        return first_free

    def project(self) -> Project:
        project = with_changed(self._project, self._changed)
        return replace(project, entries=(*project.entries, *self._added)) if self._added else project


def _placed(project: Project, placed: Mapping[Spot, int | Entry]) -> tuple[Puzzle, ...]:
    puzzles = list(project.puzzles)
    for index in {index for index, _ in placed}:
        body = puzzles[index].body
        before = [word.entry for word in body.words]
        if (after := [placed.get((index, number), entry) for number, entry in enumerate(before)]) != before:
            puzzles[index] = replace(puzzles[index], body=body.with_entries(after))
    return tuple(puzzles)


def with_own_wordings(project: Project, puzzle: Puzzle) -> Puzzle:
    """A new puzzle, with the user's wording in place of each built-in clue that the user has reworded."""
    wordings, entries = own_wordings(project.clue_changes), []
    for word in puzzle.body.words:
        entry = word.entry
        if isinstance(entry, Entry) and (clue := wordings.get((word.answer, entry.clue))):
            has_room = not puzzle.body.keeps_clues or len(clue) <= len(entry.clue)  # such clues were chosen to fit
            entry = replace(entry, clue=clue, origin="user") if has_room else entry
        entries.append(entry)
    return replace(puzzle, body=puzzle.body.with_entries(entries)) if wordings and entries else puzzle


def with_rows_reworded(project: Project) -> Project:
    """The same for the rows of the list that have a clue of the bank's or the library's, and are in no puzzle yet."""
    if not (wordings := own_wordings(project.clue_changes)):
        return project
    placed = {word.entry for word in project.used_words()}
    rows = (entry for entry in project.entries if entry.origin != "user" and entry.id not in placed)
    clues = ((entry, wordings.get((answer_of(entry.word, project.spelling), entry.clue))) for entry in rows)
    return with_changed(project, (replace(entry, clue=clue, origin="user") for entry, clue in clues if clue))


def other_clues(project: Project, row: ClueRow, printed: Iterable[str]) -> list[str]:
    """The built-in clues that could take this one's place, the next in turn first.

    None prints an answer of the puzzle. Those among `printed`, or in an earlier volume, come last.
    """
    if not project.settings.is_english:
        return []
    words, word = project.puzzles[row.puzzle].body.words, bank.look_up(row.answer)
    region = bank.region_of(project.language.code)
    foreign = {clue.text for clue in word.graded_clues() if clue.region not in ("", region)} if word else set()
    clues = [clue for clue in offered_clues(row.entry) if clue not in foreign]
    if row.clue in clues:
        turn = clues.index(row.clue)
        clues = clues[turn + 1 :] + clues[:turn]
    finder = AnswerFinder((each.answer for each in words), project.spelling.language)
    taken = {clue_key(entry.clue) for entry in map(project.entry_of, words) if entry}
    sound = (clue for clue in clues if clue_key(clue) not in taken and not finder.printed_in(clue))
    elsewhere = set(printed)
    return sorted(sound, key=lambda clue: (clue in elsewhere, clue_uses(project.earlier, row.answer, clue)))
