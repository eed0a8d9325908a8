"""The word search: words hidden in straight lines among filler letters."""

from generator.kinds.kind import PuzzleKind, options_in
from generator.kinds.wordsearch.faults import faults
from generator.kinds.wordsearch.figure import figure, guide
from generator.kinds.wordsearch.maker import REASONS, make
from generator.kinds.wordsearch.options import SearchOptions
from generator.planning.needs import Needs
from model.exporters.ipuz_writer import word_search_ipuz
from model.exporters.text import word_search_text
from model.language import phrase
from model.puzzles.word_search import WordSearch
from model.settings.puzzles import PuzzleSettings


def _is_shaped(settings: PuzzleSettings) -> bool:
    return options_in(settings, SearchOptions).search_shape != "rectangle"


WORD_SEARCH = PuzzleKind(
    name="wordsearch",
    label="Word search",
    summary="Words hidden among letters; no clues needed",
    sketch="fEMhunt OiRAEOL SAnTWIO ERIdAMO ETLONEK KNASRIT UwordsE",
    heading=phrase("Word Searches"),
    special_headings={phrase("Shaped Word Searches"): _is_shaped},
    body=WordSearch,
    needs=lambda settings, book: Needs(clues=book.search_clues, takes_height=True),
    make=make,
    faults=faults,
    figure=figure,
    guide=guide,
    exports={"text": word_search_text, "ipuz": word_search_ipuz},
    reasons=REASONS,
    made_by=frozenset(
        {
            "grid_size",
            "words_per_puzzle",
            "effort",
            "keep_accents",
            "search_difficulty",
            "grid_height",
            "search_shape",
            "hidden_message",
            "hidden_fact",
        }
    ),
    printed_by=frozenset({"search_clues", "picture_clues"}),
)
