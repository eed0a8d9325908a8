"""Puzzles as web pages that play offline, made from their figures."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from model.art.pictures import picture_url
from model.exporters.playable.content import ClueList, Playable, PlaySquare, PlayWord
from model.figure import Diagram, Figure, Item
from model.language import Language
from model.play import Play
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.grid import Cell

PICTURE_PIXELS = 192  # sharp on a dense screen at the size in page.css


def playable_of(project: Project, puzzle: Puzzle, play: Play) -> Playable:
    return _to_ring(project, puzzle, play) if play.is_ringed else _to_fill(project.language, play)


def _to_fill(language: Language, play: Play) -> Playable:
    figure, diagram = play.figure, play.figure.diagram
    # A clue to the whole puzzle, such as who said a sentence, is only a note.
    clues = [item for item in figure.items if item.role == "clue" and item.word is not None and diagram.words[1:]]
    listed = {item.word for item in clues}
    if clues and not diagram.row_gap:
        hint = language.say("Arrows move, Space turns the corner, Enter goes to the next clue and Ctrl+K checks.")
    else:
        hint = f"{figure.task} {language.say('Arrows move and Ctrl+K checks.')}"
    if any(answer[1:] for answer in play.answers.values()):
        hint += " " + language.say("Where a square holds several letters, just type them all.")
    return Playable(
        player="squares",
        hint=hint,
        width=diagram.width,
        height=diagram.height,
        squares={cell: _square(play, cell) for cell in diagram.squares},
        lists=list(_clue_lists(language, play)) if clues else (),
        unlisted_words=[PlayWord(cells) for word, cells in enumerate(diagram.words) if word not in listed],
        banks=_banks(language, figure),
        notes=[item.text for item in figure.items if item.role == "paragraph" or (item.role == "clue" and not clues)],
        spoilers=_spoilers(language, play),
        blocks=frozenset() if diagram.loose and figure.has_clues else diagram.blocks,
        row_gap=diagram.row_gap,
    )


def _banks(language: Language, figure: Figure) -> list[tuple[str, Sequence[str]]]:
    heading = language.say("Word bank")
    under = {heading: list(figure.word_bank)}
    for item in figure.items:
        if item.role == "heading":
            heading = item.text
        elif item.role == "word":
            under.setdefault(heading, []).append(item.text)
    return [(heading, words) for heading, words in under.items() if words]


def _spoilers(language: Language, play: Play) -> list[tuple[str, str]]:
    hints = [(language.say("Hint {number}", number=n), hint) for n, hint in enumerate(play.figure.hints, 1)]
    return [*hints, (language.say("Solution"), play.solution.note)] if play.solution.note else hints


def _square(play: Play, cell: Cell) -> PlaySquare:
    diagram = play.figure.diagram
    square = diagram.squares[cell]
    looks = {
        "rule": square.outline == "rule",
        "bare": square.outline == "none",
        "shaded": square.shaded,
        "circled": square.circled,
    }
    return PlaySquare(
        play.answers.get(cell, ""),
        square.number,
        given=cell in play.given,
        link=play.links[cell] if len(play.linked_to(cell)) > 1 else "",
        printed="" if cell in play.answers else square.letter,
        caption=square.caption,
        clues=square.clues,
        classes=(*(name for name, applies in looks.items() if applies), *_bars_at(diagram, cell)),
    )


def _bars_at(diagram: Diagram, cell: Cell) -> Iterator[str]:
    row, column = cell
    for (top, left), (bottom, right) in map(sorted, diagram.bars):
        if top == bottom == row and left <= column < right:
            yield "bar-above"
        if left == right == column and top <= row < bottom:
            yield "bar-left"


def _clue_lists(language: Language, play: Play) -> Iterator[ClueList]:
    under: dict[str, list[PlayWord]] = {}
    heading, places = "", {word: place for place, word in enumerate(play.word_order)}
    for item in play.figure.items:
        if item.role == "heading":
            heading = item.text
        elif item.role == "clue" and item.word is not None and (clue := play.clue_for(item.word)):
            parts = [places[part] for part in play.parts_of(item.word)]
            word = PlayWord(
                play.figure.diagram.words[item.word], item.text, item.full_label, clue[0], picture=_picture(item)
            )
            under.setdefault(heading, []).append(replace(word, italics=item.italics, parts=parts if parts[1:] else ()))
    return (ClueList(heading or language.say("Clues"), words) for heading, words in under.items())


def _picture(item: Item) -> str:
    return picture_url(item.picture, PICTURE_PIXELS) if item.picture else ""


def _to_ring(project: Project, puzzle: Puzzle, play: Play) -> Playable:
    language, diagram = project.language, play.figure.diagram

    def to_find(item: Item, word: int) -> PlayWord:
        entry = project.entry_of(puzzle.body.words[word])
        return PlayWord(diagram.words[word], item.text, answer=entry.word if entry else "", picture=_picture(item))

    words = [to_find(item, item.word) for item in play.figure.items if item.word is not None]
    return Playable(
        player="wordsearch",
        hint=language.say("Drag along a word, or tap its two ends."),
        width=diagram.width,
        height=diagram.height,
        squares={cell: PlaySquare(letter) for cell, letter in diagram.letters().items()},
        lists=[ClueList(language.say("Words to find"), words, "clued" if play.figure.has_clues else "words")],
        notes=[play.figure.blanks.label] if play.figure.blanks else (),
        spoilers=_spoilers(language, play),
    )
