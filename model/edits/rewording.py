"""The table in which the user rewords any printed phrase. The window shows it, and a spreadsheet holds it."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from model.errors import Refusal
from model.language import Language
from model.language.catalogue import BLANK, Phrase, all_phrases, plural_examples, translations
from model.language.conventions import is_english
from model.project import Project
from model.puzzles.example import EXAMPLE_WORDS, example_fault
from model.stock_title import retitled
from model.text.phrasing import listed

# A rewording may be this many times as long as the English, and this many characters more. The pages count on it.
LONGEST_FACTOR, LONGEST_EXTRA = 2, 30
SHOWN_COUNTS = 3
WEB_PAGE = "Web page"
# By the start of a phrase's source file, in the table's order. A kind's folder speaks for itself.
PLACES = {
    "model/puzzles/example": "Example",
    "pdf/cover/": "Cover",
    "pdf/listing/": "Amazon listing",
    "model/exporters/text": "Text export",
    "model/exporters/playable/": WEB_PAGE,
    "model/exporters/html": WEB_PAGE,
}
PAGES, KINDS_FOLDER = "Pages", "generator/kinds/"


class WordingRow(Struct, frozen=True):
    """A phrase, or one plural form of it."""

    phrase: Phrase
    form: int
    place: str
    english: str
    counts: str  # '2, 3, 4…' if it is one of several forms
    standard: str  # what is printed unless the user rewords it; empty if the language has nothing
    own: str = ""


def lines_of(project: Project) -> list[WordingRow]:
    language, order = project.language, [PAGES, *PLACES.values()]
    lines = [line for each in all_phrases() for line in _lines(each, language, project.wording.get(each.english, ()))]
    return sorted(lines, key=lambda line: (order.index(line.place) if line.place in order else 1.5, line.place))


def _lines(phrase: Phrase, language: Language, own: tuple[str, ...]) -> Iterator[WordingRow]:
    examples, place = plural_examples(language.code), _place_of(phrase)
    # English gets by without a plural where the count is never 1, but Polish still has two forms to choose from.
    has_forms = phrase.plural or ("{count}" in phrase.english and len(examples) > 2 and place != WEB_PAGE)
    standards = translations(language.code, language.for_children).get(phrase.english, ())
    for form, counts in enumerate(examples if has_forms else [()]):
        english = phrase.plural if form and phrase.plural else phrase.english
        shown = ", ".join(map(str, counts[:SHOWN_COUNTS])) + "…" * (len(counts) > SHOWN_COUNTS)
        standard = standards[min(form, len(standards) - 1)] if standards else english * is_english(language.code)
        text = own[min(form, len(own) - 1)] if own else ""
        yield WordingRow(phrase, form, place, english, shown, standard, "" if text == standard else text)


def _place_of(phrase: Phrase) -> str:
    if phrase.source.startswith(KINDS_FOLDER):
        return f"Puzzles: {phrase.source.removeprefix(KINDS_FOLDER).partition('/')[0].replace('_', ' ')}"
    return next((place for start, place in PLACES.items() if phrase.source.startswith(start)), PAGES)


def reworded(line: WordingRow, typed: str) -> WordingRow:
    """Refuses a text that could not be printed in the phrase's place. An empty one brings the standard back."""
    text = " ".join(filter(None, "".join(" " if each < " " else each for each in typed).split(" ")))
    if fault := text and _fault(line, text):
        raise Refusal(f"The wording for “{line.english}” {fault}.")
    return replace(line, own=text)


def _fault(line: WordingRow, text: str) -> str:
    wanted, given = set(BLANK.findall(line.english)), set(BLANK.findall(text))
    if unknown := given - wanted:
        allowed = f"use only {_braced(wanted)}, untranslated" if wanted else "remove the braces"
        return f"has {_braced(unknown)}, which Gridpress cannot fill in; {allowed}"
    if missing := wanted - given - {"count"}:  # "one crossword" and "more" do without
        return f"lacks {_braced(missing)}; put that, braces and all, where Gridpress should fill it in"
    if len(text) > (longest := LONGEST_FACTOR * len(line.english) + LONGEST_EXTRA):
        return f"has {len(text):,} characters, and there is room for {longest}; shorten it"
    return example_fault(text) if line.phrase.english in EXAMPLE_WORDS else ""


def _braced(names: Iterable[str]) -> str:
    return listed([f"{{{name[:30]}}}" for name in sorted(names)])


def with_lines(project: Project, lines: Iterable[WordingRow]) -> Project:
    """The book with this whole table as its wording. A form left empty takes the standard, or else a neighbour."""
    by_phrase: dict[str, list[WordingRow]] = {}
    for line in lines:
        by_phrase.setdefault(line.phrase.english, []).append(line)
    wording = {
        english: tuple(line.own or line.standard or given[-1] for line in forms)
        for english, forms in by_phrase.items()
        if (given := [line.own for line in forms if line.own])
    }
    return retitled(project, replace(project, wording=wording))
