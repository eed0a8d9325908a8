"""The description and keywords for the book's page on Amazon, in the book's language, and true of the book."""

import re
import textwrap
from collections.abc import Iterator

from model.manuscript import Manuscript
from pdf import kdp
from pdf.cover import blurb
from pdf.proof.titles import banned_wording

KEYWORDS, LONGEST_KEYWORD = 7, 50  # KDP's form has this many boxes, of this many characters
LONGEST_DESCRIPTION = 4000
MOST_THEMES, MOST_KINDS = 12, 2  # named in the description, and in the keywords
PLAIN_TOPIC = re.compile(r"\w{4,}(?: \w{4,})?")  # buyers search for "Garden Birds", but not for "A Cat's Life"
NOT_IN_KEYWORDS = re.compile(r"\b(?:amazon|kindle|kdp|best|new|books?)\b", re.IGNORECASE)


def description(manuscript: Manuscript) -> str:
    """Plain text for KDP's box. It opens with what the book is, since a phone shows only the first lines."""
    project, language = manuscript.project, manuscript.project.language
    book, trim = project.book, kdp.trim_of(project.book)
    points, themes = [guide.counted for guide in manuscript.guides], blurb.themes_in(project)
    points += blurb.selling_points(manuscript, MOST_THEMES)[1:]
    if project.settings.is_english:
        points.append(language.say("Pages of {size} inches", size=trim.name.replace("x", " × ")))
    else:
        size = " × ".join(str(round(side / kdp.MILLIMETRE / 10)) for side in (trim.width, trim.height))
        points.append(language.say("Pages of about {size} cm", size=size))
    puzzles = blurb.contents(manuscript)
    if book.large_print:
        opening = language.say("{puzzles}, in large print that is easy on the eyes.", puzzles=puzzles)
    elif len(themes) == len(project.puzzles) > 1:
        opening = language.say("{puzzles}, each with a theme of its own.", puzzles=puzzles)
    else:
        opening = language.say("{puzzles} to enjoy at your own pace.", puzzles=puzzles)
    paragraphs = [opening, *blurb.description(manuscript)]
    paragraphs.append("\n".join([language.say("Inside you will find:"), *(f"• {point}" for point in points)]))
    if book.series.strip() and book.volume:
        series = {"number": book.volume, "series": book.series.strip()}
        paragraphs.append(language.say("This is volume {number} of {series}. Each volume stands alone.", **series))
    paragraphs.append(language.say("Pick up a pencil and start solving!"))
    return "\n\n".join(paragraphs)[:LONGEST_DESCRIPTION]


def keywords(manuscript: Manuscript) -> list[str]:
    """Seven phrases that a buyer might type. One that adds no word to the title and the others would be wasted."""
    book = manuscript.project.book
    known, chosen, spare = _words(f"{book.title} {book.subtitle}"), list[str](), list[str]()
    for phrase in dict.fromkeys(" ".join(re.findall(r"[\w'’-]+", each.lower())) for each in _phrases(manuscript)):
        if _is_allowed(phrase):
            (spare if _words(phrase) <= known else chosen).append(phrase)
            known |= _words(phrase)
    return (chosen + spare)[:KEYWORDS]


def _is_allowed(phrase: str) -> bool:
    return 0 < len(phrase) <= LONGEST_KEYWORD and not NOT_IN_KEYWORDS.search(phrase) and not any(banned_wording(phrase))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _phrases(manuscript: Manuscript) -> Iterator[str]:
    """The most particular first. The last seven suit any book, so that there are always enough."""
    project, language = manuscript.project, manuscript.project.language
    kinds = [guide.name for guide in manuscript.guides[:MOST_KINDS]]
    for_children = project.book.readers == "children"
    for kind in kinds:
        if for_children:
            yield language.say("{puzzles} for kids", puzzles=kind)
        else:
            yield language.say("{puzzles} for adults", puzzles=kind)
    if project.book.large_print and not for_children:
        yield language.say("large print {puzzles} for seniors", puzzles=kinds[0])
    if manuscript.guides[MOST_KINDS:]:
        yield language.say("variety puzzles mixed collection")
    if themes := blurb.themes_in(project):
        yield language.say("themed {puzzles}", puzzles=kinds[0])
        yield textwrap.shorten(" ".join(filter(PLAIN_TOPIC.fullmatch, themes)), LONGEST_KEYWORD, placeholder="")
    levels = {puzzle.level for puzzle in project.puzzles}
    if levels == {"easy"}:
        yield language.say("easy {puzzles} for beginners", puzzles=kinds[0])
    elif levels == {"hard"}:
        yield language.say("hard {puzzles} for experts", puzzles=kinds[0])
    yield language.say("{puzzles} with solutions", puzzles=kinds[0])
    if for_children:
        yield language.say("learning activities for boys and girls")
        yield language.say("rainy day activities for children")
    else:
        yield language.say("relaxing pastime for women and men")
    yield language.say("brain teasers to keep the mind active")
    yield language.say("gift for puzzle lovers")
    yield language.say("travel activities for long journeys")
    yield language.say("pencil and paper games")
    yield language.say("birthday or holiday present")
    yield language.say("quiet time without screens")
    yield language.say("focus and concentration practice")
