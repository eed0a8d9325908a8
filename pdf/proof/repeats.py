"""Says which answers are in more than one puzzle, and what would make them fewer."""

from collections.abc import Collection, Iterator

from model.entry import Entry
from model.project import Project
from model.text.phrasing import counted, listed
from model.theme import theme_key
from pdf.proof.finding import Finding

LONGEST_FILLER = 5  # letters; symmetric grids cannot be filled without using short words again


def repeat_findings(project: Project) -> Iterator[Finding]:
    """None for a book that repeats only the bank's short words, and those that suit several of the library's themes."""
    places: dict[str, list[int]] = {}
    entries: dict[str, list[Entry]] = {}
    wholes = {part.id for part in project.parts if project.settings_of(part).words_per_puzzle == "all"}
    for index, puzzle in enumerate(project.puzzles):
        if puzzle.part in wholes or puzzle.source == "imported":  # the same words were asked for, or cannot be changed
            continue
        for word in puzzle.body.words:
            if (entry := project.entry_of(word)) and index not in places.setdefault(word.answer, [])[-1:]:
                places[word.answer].append(index)
                entries.setdefault(word.answer, []).append(entry)
    repeated = sorted((answer for answer in places if len(places[answer]) > 1), key=lambda a: -len(places[a]))
    repeated = [answer for answer in repeated if not _suits_several_themes(entries[answer])]
    noticed = [answer for answer in repeated if not _is_filler(answer, entries[answer])]
    if not noticed:
        return
    worst = places[noticed[0]]
    sentences = [f"{noticed[0]} is in puzzles {listed([str(index + 1) for index in worst], 5)}."]
    if others := noticed[1:]:
        verb = "is" if len(others) == 1 else "are"
        sentences.append(f"{counted(len(others), 'other answer')} {verb} repeated too: {listed(others, 5)}.")
    if fillers := len(repeated) - len(noticed):
        short = f"{counted(fillers, 'word')} of up to {LONGEST_FILLER} letters from the clue bank"
        sentences.append(f"With {short}, which such grids must reuse, {len(repeated):,} answers repeat in all.")
    sentences.append(_remedy(project, [entries[answer] for answer in noticed], places))
    yield Finding("warning", " ".join(sentences), puzzle=worst[1])


def _is_filler(answer: str, entries: list[Entry]) -> bool:
    return len(answer) <= LONGEST_FILLER and sum(entry.origin != "bank" for entry in entries) < 2


def _suits_several_themes(entries: list[Entry]) -> bool:
    """The library has IRIS among both bulbs and spring flowers by design, so there is nothing to put right."""
    return all(entry.origin == "library" for entry in entries) and _is_once_in_each_theme(entries)


def _is_once_in_each_theme(entries: list[Entry]) -> bool:
    return len({theme_key(entry.category) for entry in entries}) == len(entries)


def _remedy(project: Project, repeats: list[list[Entry]], used: Collection[str]) -> str:
    """`repeats` has the entries under which each repeated answer is printed."""
    own = [entries for entries in repeats if all(entry.id for entry in entries)]
    if not own:
        return "They come from the clue bank; fewer puzzles mean fewer repeats."
    if all(map(_is_once_in_each_theme, own)):
        return "The list has them in more than one category; keep each in just one."
    left_out = (word for puzzle in project.puzzles for word in puzzle.left_out)
    if roomless := {word.answer for word in left_out if word.reason == "no_room" and word.answer not in used}:
        return f"{counted(len(roomless), 'word')} of the list found no room; a larger grid means fewer repeats."
    if any(puzzle.section or puzzle.theme for puzzle in project.puzzles):
        return "More words for those puzzles, or fewer puzzles, mean fewer repeats."
    if any(puzzle.left_out for puzzle in project.puzzles):
        return "Fewer puzzles mean fewer repeats."
    return "A longer word list, or fewer puzzles, mean fewer repeats."
