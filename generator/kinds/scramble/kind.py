"""The record of the word scramble."""

from generator.kinds.kind import PuzzleKind, options_in
from generator.kinds.scramble.body import LONGEST, SHORTEST, Scramble
from generator.kinds.scramble.faults import faults
from generator.kinds.scramble.figure import figure, guide
from generator.kinds.scramble.maker import REASONS, STANDARD_COUNT, can_scramble, make, mend, suits_page
from generator.kinds.scramble.options import ScrambleOptions
from generator.planning.needs import Needs
from model.language import phrase
from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings


def _needs(settings: PuzzleSettings, book: BookSettings) -> Needs:
    return Needs(
        clues=options_in(settings, ScrambleOptions).scramble_clues,
        standard_size=None,
        standard_count=STANDARD_COUNT,
        cut_to_page=True,
        suits=can_scramble,
        suitable=f"words of {SHORTEST} to {LONGEST} letters",
    )


SCRAMBLE = PuzzleKind(
    name="scramble",
    label="Word scramble",
    summary="Shuffled letters to put in order; no clues needed",
    sketch="....... .plape. .APPLE. ....... .nomle. .L____. .......",
    heading=phrase("Word Scrambles"),
    body=Scramble,
    needs=_needs,
    make=make,
    faults=faults,
    figure=figure,
    guide=guide,
    mend=mend,
    suits_page=suits_page,
    reasons=REASONS,
    made_by=frozenset({"words_per_puzzle", "keep_accents", "scramble_clues"}),
    printed_by=frozenset({"picture_clues"}),
)
