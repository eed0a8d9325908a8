"""A cryptogram as a figure, and what a book says about its cryptograms."""

import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from generator.kinds.cryptogram.body import WORD, Cryptogram, in_capitals, letters_in
from generator.kinds.page_room import room_on_page
from model.figure import Diagram, Figure, Item, Square
from model.language import Language
from model.language.conventions import conventions_of
from model.manuscript import Guide
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.example import example_crossword

LETTER_WIDTH, LARGE_LETTER_WIDTH = 0.29, 0.33  # inches, with room for handwriting
SHORTEST_LINE, LONGEST_LINE = 14, 22  # characters; the longest still fits half a page of solutions
CODE_GAP, SOLUTION_GAP = 1.0, 0.2  # under each line, in squares; the first holds the code letters


def figure(project: Project, puzzle: Puzzle[Cryptogram], solved: bool) -> Figure:
    cryptogram, language, entry = puzzle.body, project.language, project.entry_of(puzzle.body.sentence)
    text = in_capitals(entry.word, project.spelling) if entry else ""
    if letters_in(text) != letters_in(cryptogram.text):  # otherwise a corrected comma or space shows at once
        text = cryptogram.text
    diagram = _diagram(text, _line_length(project), cryptogram.codes, cryptogram.given)
    if solved:
        letters = dict(zip(diagram.words[0], letters_in(text), strict=True))
        squares = {
            cell: Square(letters.get(cell, each.letter), outline="none") for cell, each in diagram.squares.items()
        }
        return Figure(replace(diagram, squares=squares, row_gap=SOLUTION_GAP), is_solution=True)
    clues = (Item("clue", entry.clue.strip(), word=0),) if entry and entry.clue.strip() else ()
    return Figure(
        diagram,
        clues,
        has_clues=bool(clues),
        task=language.say("Each code letter stands for another letter. Write the real one on the line above it."),
        hints=_hints(language, cryptogram, text),
    )


def _line_length(project: Project) -> int:
    width = room_on_page(project.book)[0]
    fitting = int(width / (LARGE_LETTER_WIDTH if project.book.large_print else LETTER_WIDTH))
    return min(max(fitting, SHORTEST_LINE), LONGEST_LINE)


def _diagram(text: str, length: int, codes: Mapping[str, str], given: str) -> Diagram:
    """Lines break only between words, and are centred."""
    lines = textwrap.wrap(text, length, break_long_words=False, break_on_hyphens=False)
    width = max(length, *map(len, lines))
    squares = {
        (row, column): Square(each * (each in given), outline="rule", caption=codes[each])
        if each in codes
        else Square(each, outline="none")
        for row, line in enumerate(lines)
        for column, each in enumerate(line, (width - len(line)) // 2)
        if each != " "
    }
    letters = tuple(cell for cell, square in squares.items() if square.caption)
    return Diagram(width, len(lines), squares, words=(letters,), row_gap=CODE_GAP)


def _hints(language: Language, cryptogram: Cryptogram, text: str) -> tuple[str, ...]:
    """A small one, then a larger: the commonest letter that is left, and the word that has the most of them."""
    letter = Counter(each for each in letters_in(text) if each not in cryptogram.given).most_common(1)[0][0]
    word = max(WORD.findall(text), key=lambda word: len(set(letters_in(word)).difference(cryptogram.given, letter)))
    return (
        language.say("{code} stands for {letter}.", code=cryptogram.codes[letter], letter=letter),
        language.say("One of the words is {word}.", word=word),
    )


def guide(project: Project, puzzles: Sequence[Puzzle[Cryptogram]]) -> Guide:
    language = project.language
    instructions: tuple[str, ...] = (
        language.say(
            "Each puzzle is a sentence in code. Every letter has been swapped for another, in the same way throughout, "
            "and no letter stands for itself. The code is different in each puzzle."
        ),
        language.say(
            "Write the real letter on the line above each code letter. When you have found one, fill it in wherever "
            "that code letter appears. Any letters that are printed on the lines are right."
        ),
        language.say(
            "Start with the shortest words and the commonest code letters, and look out for doubled letters. Use a "
            "pencil, so that you can try an idea and take it back."
        ),
    )
    if project.book.readers == "children":
        instructions = (
            language.say("Can you crack the secret code? Each letter under a line stands for a different letter."),
            language.say(
                "Try the short words first. When you work out a letter, write it above that code letter every time "
                "you see it."
            ),
        )
    if project.needs_letter_rule:
        instructions += (language.say("Accents are left out of the sentences."),)
    return Guide(
        name=language.say("Cryptograms"),
        counted=language.say_count("{count} cryptogram", "{count} cryptograms", len(puzzles)),
        instructions=instructions,
        example=_example(language),
        invitation=language.say("Find a comfortable chair, sharpen a pencil and crack the code one letter at a time."),
        title_words=(language.say("Cryptogram"), language.say("Cryptograms")),
    )


def _example(language: Language) -> Figure:
    word = example_crossword(language).placements[0].answer
    spare = [code for code in conventions_of(language.code).alphabet if code not in word]
    codes = dict(zip(dict.fromkeys(word), spare[::-2] + spare[-2::-2], strict=False))
    letter = Counter(word).most_common(1)[0][0]
    note = language.say(
        "Here {code} stands for {letter}, so {letter} goes above every {code}.", code=codes[letter], letter=letter
    )
    return Figure(_diagram(word, len(word), codes, word), (Item("paragraph", note),), has_clues=True, is_solution=True)
