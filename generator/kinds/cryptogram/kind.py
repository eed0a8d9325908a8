"""The record of the cryptogram."""

from generator.kinds.cryptogram.body import Cryptogram
from generator.kinds.cryptogram.faults import faults
from generator.kinds.cryptogram.figure import figure, guide
from generator.kinds.cryptogram.maker import make, share_given, source_of
from generator.kinds.kind import PuzzleKind
from generator.planning.needs import Needs
from model.language import phrase
from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings


def _needs(settings: PuzzleSettings, book: BookSettings) -> Needs:
    return Needs(
        words=False,
        sentences=source_of(settings) == "auto",
        standard_size=None,
        standard_count=1,
        fixed_pattern=True,
        list_optional=settings.is_english,
        fewest_words=1,
        suitable="sentences",
    )


CRYPTOGRAM = PuzzleKind(
    name="cryptogram",
    label="Cryptogram",
    summary="A sentence in code: your own, or a built-in proverb or fact",
    sketch="....... THE.___ qkz.wjx ....... __DE... vpbz... .......",
    heading=phrase("Cryptograms"),
    body=Cryptogram,
    needs=_needs,
    make=make,
    faults=faults,
    figure=figure,
    guide=guide,
    facts=lambda puzzle: [f"{share_given(puzzle.body.text, puzzle.body.given)}% given"],
    made_by=frozenset({"keep_accents", "sentences"}),
)
