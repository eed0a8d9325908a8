"""What a book says about its crosswords."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from generator.kinds.crosswords.figure import crossword_diagram, loose_figure
from model.art.pictures import clue_picture
from model.entry import Entry
from model.language import Language
from model.manuscript import Guide
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.example import example_crossword


def guide(project: Project, puzzles: Sequence[Puzzle[Crossword]]) -> Guide:
    language, example = project.language, example_crossword(project.language)
    solved = crossword_diagram(example, "none", loose=True, shown=example.letters(), numbered=True)
    clues = loose_figure(project, Puzzle(puzzles[0].kind, example), solved=False)
    return Guide(
        name=language.say("Crosswords"),
        counted=language.say_count("{count} crossword", "{count} crosswords", len(puzzles)),
        instructions=tuple(_instructions(project, puzzles)),
        example=replace(clues, diagram=solved, word_bank=(), is_solution=True),
        invitation=language.say("Find a comfortable chair, sharpen a pencil and see how one answer leads to the next."),
        title_words=(language.say("Crossword"), language.say("Crosswords")),
    )


def _instructions(project: Project, puzzles: Sequence[Puzzle[Crossword]]) -> list[str]:
    book, language = project.book, project.language
    is_american = book.newspaper_lengths and all(puzzle.kind == "american" for puzzle in puzzles)
    if book.readers == "children":
        paragraphs = _for_children(language)
    else:
        paragraphs = _for_adults(language, with_lengths=book.answer_lengths or not is_american)
    paragraphs += _newspaper_customs(language, puzzles)
    pictured = {entry.id for entry in project.entries if entry.picture and clue_picture(project, entry)}
    if pictured and any(word.entry in pictured for puzzle in puzzles for word in puzzle.body.words):
        paragraphs.insert(1, language.say("When the clue is a picture, the answer is what the picture shows."))
    if book.word_bank:
        paragraphs.append(language.say("The word bank lists every answer. Cross each one off as you use it."))
    if book.given_letters:
        paragraphs.append(
            language.say_count(
                "To start you off, each grid has up to {count} letter filled in.",
                "To start you off, each grid has up to {count} letters filled in.",
                book.given_letters,
            )
        )
    return paragraphs


def _newspaper_customs(language: Language, puzzles: Sequence[Puzzle[Crossword]]) -> Iterator[str]:
    if any(puzzle.body.theme for puzzle in puzzles):
        yield language.say(
            "A puzzle’s title is a hint to its theme, which ties some of its long Across answers together. Each theme "
            "is explained beside the solution."
        )
    if any(puzzle.body.bars for puzzle in puzzles):
        yield language.say("A thick line between two squares ends an answer, just as a black square does.")
    if any(puzzle.body.rebus for puzzle in puzzles):
        yield language.say("Now and then a square holds a digit, a sign or several letters.")
    if any(puzzle.body.links for puzzle in puzzles):
        yield language.say("A clue with several numbers has one answer, which fills those places in that order.")
    banked = (word.entry for puzzle in puzzles if puzzle.source == "made" for word in puzzle.body.words)
    if any(isinstance(entry, Entry) and entry.origin == "bank" and entry.clue.endswith("?") for entry in banked):
        yield language.say("A clue that ends in a question mark is a play on words.")


def _for_adults(language: Language, with_lengths: bool) -> list[str]:
    return [
        language.say(
            "Each clue has a number. Find the square with that number and write the answer from there, one letter to a "
            "square: to the right for an Across clue, and downwards for a Down clue."
        ),
        language.say(
            "Start with the clues that you are sure of. Where two answers cross they share a letter, so each one that "
            "you fill in helps with the next."
        ),
        language.say(
            "Leave out spaces, hyphens and apostrophes. Numbers in brackets count the letters: (3,4) means two words, "
            "such as SEA LION."
        )
        if with_lengths
        else language.say("An answer may be several words. Leave out spaces, hyphens and apostrophes."),
    ]


def _for_children(language: Language) -> list[str]:
    return [
        language.say(
            "Pick a clue, and find its number in the grid. Write the answer there, with one letter in each box."
        ),
        language.say("Across answers go from left to right. Down answers go from top to bottom."),
        language.say("Do the easy ones first. Their letters will help you with the tricky ones!"),
    ]
