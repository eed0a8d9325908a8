"""What the forms call the settings' values, where the command line's word would be jargon."""

from typing import get_args

from generator.book.language import found_name
from model.language.conventions import AUTOMATIC, all_codes, name_of
from model.project import Project
from model.settings.poster import PosterSize
from pdf.kdp import HARDCOVER_TRIMS, TRIMS
from pdf.pricing import STORES

TRIM_NOTES = {"8.5x11": " (Letter)", "8.27x11.69": " (A4)", "6x9": " (pocket)"}

LANGUAGE_NAMES: dict[str | int, str] = {code: name_of(code) for code in all_codes()}

CHOICES: dict[str, dict[str | int, str]] = {
    "language": {AUTOMATIC: "Automatic", **LANGUAGE_NAMES},
    "answer_language": {AUTOMATIC: "Automatic", **LANGUAGE_NAMES},
    "level": {"standard": "No level", "rising": "Easy to hard"},
    "grid_height": {"square": "Same as the width"},
    "grid_size": {"auto": "Smallest that fits"},
    "words_per_puzzle": {"max": "As many as fit", "all": "The whole list"},
    "sections": {"none": "No sections", "category": "By category", "difficulty": "By difficulty"},
    "mix": {"none": "No", "turn": "Every second puzzle", "section": "Every second section"},
    "search_difficulty": {
        "standard": "To suit the level",
        "easy": "Easy: across and down",
        "medium": "Medium: diagonals too",
        "hard": "Hard: any way",
    },
    "clue_size": {"auto": "Best for the page"},
    "puzzles_per_page": {"auto": "Best for the page"},
    "solutions_per_page": {"auto": "Best for the page"},
    "blocks": {"enclosed": "Black inside the grid only", "none": "Left out"},
    "template": {"auto": "To suit the book"},
    "colours": {"auto": "To suit the book"},
    "size": {
        name: name.upper() if "x" not in name else f"{name.replace('x', ' × ')} in" for name in get_args(PosterSize)
    },
    "solution": {"second-page": "On a second page", "filled-in": "Filled in, as a keepsake", "none": "Left out"},
    "marketplace": {code: f"{store.name} ({store.currency})" for code, store in STORES.items()},
    "hardcover_trim": {
        "nearest": "Like the paperback",
        **{name: f"{name.replace('x', ' × ')} in" for name in HARDCOVER_TRIMS},
    },
    "trim_size": {name: f"{name.replace('x', ' × ')} in{TRIM_NOTES.get(name, '')}" for name in reversed(TRIMS)},
}
NUMBERS = {"grid_size": "{0} × {0}", "clue_size": "{0} pt"}
LOWEST_VALUES = {"volume": "None", "per_theme": "Off"}
HELP = {
    "language": "Sets the headings, instructions and cover, and how accents go into the grid.",
    "grid_size": "How many squares wide and high a grid may be.",
    "words_per_puzzle": "How many answers each puzzle has.",
    "solution": "Where the answers go.",
    "kind": "What the puzzles are.",
    "level": "Chooses the words and the help given, and is printed with each puzzle.",
    "search_difficulty": "The directions in which the words may run.",
}
PLACEHOLDERS = {
    "seed": "Random",
    "subtitle": "Optional",
    "series": "Optional",
    "series_titles": "The earlier volumes",
    "message": "A date, a dedication or a few lines",
    "isbn": "KDP's free ISBN",
    "hardcover_isbn": "KDP's free ISBN",
    "copyright_text": "The standard notice",
    "instructions": "The standard instructions",
    "back_text": "The standard description",
}
FILE_KINDS = {
    "picture": "Pictures (*.jpg *.jpeg *.png)",
    "photo": "Pictures (*.jpg *.jpeg *.png)",
    "art": "Covers (*.pdf *.png *.jpg *.jpeg)",
    "heading_font": "Fonts (*.ttf *.otf)",
}
COLOUR_SETTINGS = ("background", "accent", "colour")


def automatic_language(project: Project) -> str:
    return f"Automatic: {found_name(project)}" if project.settings.language == AUTOMATIC else "Automatic"


def words_for(name: str, value: str | int) -> str:
    plain = NUMBERS.get(name, "{0}").format(value) if isinstance(value, int) else value.capitalize()
    return CHOICES.get(name, {}).get(value, plain)
