"""The files that a clued crossword can be saved as, beyond those that every kind has."""

from model.exporters.ipuz_writer import crossword_ipuz
from model.exporters.puz_writer import crossword_puz
from model.exporters.text import crossword_text

EXPORTS = {"text": crossword_text, "ipuz": crossword_ipuz, "puz": crossword_puz}
