"""A hidden message, spelt in reading order by the letters that no word uses."""

import re
from collections.abc import Sequence
from random import Random

from generator.kinds.wordsearch.board import Board, Spot
from generator.kinds.wordsearch.options import SearchOptions
from generator.kinds.wordsearch.placer import WordPlacer
from model.errors import Refusal
from model.words.answers import Spelling, answer_of

MOST_LETTERS = 150  # a longer message is a chore to copy out
MOVES = 300  # of one word each, in search of a layout whose unused squares suit the message
AIMED_MOVES = 0.5  # their share that move a word which helps to spell an accident
UPHILL_MOVES = 0.1  # their share that are kept although a little worse, to get out of a dead end
SHORTAGE_COST = 3  # a square too few is worse than one too many, which can at least be printed
_SENTENCE_END = re.compile(r"(?<=\w{3}[.!?])\s+")  # St. and Mt. end no sentence


def messages_for(options: SearchOptions, intro: str, spelling: Spelling) -> list[str]:
    """Those that take turns. Of an intro, the first sentence that letters alone can spell."""
    if options.hidden_fact and (fact := next((s for s in _SENTENCE_END.split(intro) if _fits(s, spelling)), "")):
        return [fact.strip()]
    typed = [text.strip() for text in re.split(r"[|\n]", options.hidden_message) if text.strip()]
    if unfit := [text for text in typed if not _fits(text, spelling)]:
        raise Refusal(
            f"The hidden message “{unfit[0][:40]}” must have from 2 to {MOST_LETTERS} letters and no digits; "
            "shorten it, and write numbers as words."
        )
    return typed


def _fits(text: str, spelling: Spelling) -> bool:
    return not re.search(r"\d", text) and 2 <= len(letters_of(text, spelling)) <= MOST_LETTERS


def letters_of(text: str, spelling: Spelling) -> str:
    return "".join(filter(str.isalpha, answer_of(text, spelling)))


def write_message(placer: WordPlacer, letters: str, rng: Random) -> bool:
    """Moves words until the unused squares can take the message, and writes it there. False if they never can.

    Best of all it takes every unused square; otherwise it takes the first ones.
    """
    board = placer.board
    best: tuple[int, list[Spot]] | None = None  # the squares left over, and the layout
    spare, accidents = _trial_of_message(board, letters)
    for _ in range(MOVES):
        if spare >= 0 and not accidents and (best is None or spare < best[0]):
            best = spare, list(board.spots.values())
            if not spare or spare > board.overlap:  # even with no crossings, some squares would be over
                break
        involved = [word for word, spot in board.spots.items() if accidents and set(spot.squares) & set(accidents[0])]
        spot = board.lift(rng.choice(involved if involved and rng.random() < AIMED_MOVES else list(board.spots)))
        if placer.place(spot.word, tight=spare < 0, apart=spare > 0):
            after = _trial_of_message(board, letters)
            if _cost(*after) <= _cost(spare, accidents) + (rng.random() < UPHILL_MOVES):
                spare, accidents = after
                continue
            board.lift(spot.word)
        board.put(spot)
    if best is None:
        return False
    for word in list(board.spots):
        board.lift(word)
    for spot in best[1]:
        board.put(spot)
    board.write_message(letters)
    return True


def _trial_of_message(board: Board, letters: str) -> tuple[int, list[range]]:
    """The unused squares that the message would leave, and the rude words and second copies that it would spell."""
    spare = board.free.bit_count() - len(letters)
    board.write_message(letters)
    accidents = list(board.accidents(board.geometry.lines))
    board.write_message("")
    return spare, accidents


def _cost(spare: int, accidents: Sequence[range]) -> int:
    return (spare if spare >= 0 else -SHORTAGE_COST * spare) + len(accidents)
