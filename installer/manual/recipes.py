"""The guide's first book and the recipes of docs/recipes.md, made step by step as those pages tell."""

import csv
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from installer.manual.sheets import front_cover, page_with, save, side_by_side
from installer.manual.user import User
from model.library import themes_named

PUZZLE, SOLUTION = "Solution on page", "Puzzle on page"  # printed on a puzzle's page, and on its solution's
WORDS_IN_A_COLUMN = 18
WEDDING = """Lisbon: Where we first met
Biscuit: Our dog
Tandem: What we rode round Holland
Lighthouse: Where we got engaged
Risotto: The first meal that we cooked together
Cello: The bride's instrument
September: The month of our first date
Sapphire: The stone in the ring
Iceland: Where the honeymoon will be
Peonies: The flowers in the bouquet
Tango: Our first dance
Teacher: The groom's job
Chess: The game that the bride always wins
Lemon: The flavour of the cake
Camping: Our favourite kind of holiday
Seven: Our years together so far
"""


def _make(user: User) -> None:
    user.click("Make *")
    user.wait_until_still()


def _name(user: User, title: str) -> None:
    user.click("Next: Book")
    user.type("Title", title)


def _export(user: User, pdf: Path) -> Path:
    pdf.with_stem(f"{pdf.stem}-cover").unlink(missing_ok=True)  # an earlier run's, which the window would ask about
    user.click("Next: Export")
    user.pick_file("Export…", pdf)
    user.find("Open the folder")
    return pdf


def _add_collection(user: User, name: str) -> None:
    user.click_item("Collections", name)
    user.click("Choose these *")


def guide(user: User, work: Path) -> None:
    save(user.look(), "welcome")
    user.click("Try the sample")
    user.read("without a repeat")
    save(user.look(), "words")
    user.click("Next: Puzzles")
    _make(user)
    save(user.look(), "puzzles")
    _name(user, "Rainy Day Crosswords")
    user.click("Puzzles")
    save(user.look(), "book")
    _export(user, work / "guide.pdf")
    save(user.look(), "export")


def spreadsheet(user: User, work: Path) -> None:
    themes = themes_named(["Baking and Drinks"], ["en-US"])
    with (work / "Kitchen.csv").open("w", encoding="utf-8", newline="") as file:
        columns = ([theme.name, *theme.word_list[:WORDS_IN_A_COLUMN]] for theme in themes)
        csv.writer(file).writerows(zip(*columns, strict=True))
    user.click("Themed preset")
    user.pick_file("Open a word list", work / "Kitchen.csv")
    user.find("Use these words")
    save(user.look(), "spreadsheet-window")
    user.click("Use these words", "Next: Puzzles")
    _make(user)
    _name(user, "Kitchen Word Search")
    pdf = _export(user, work / "spreadsheet.pdf")
    save(side_by_side([front_cover(pdf), page_with(pdf, PUZZLE), page_with(pdf, SOLUTION)]), "spreadsheet-pages")


def volumes(user: User, work: Path) -> None:
    user.click("General knowledge", "American")
    user.choose("Level", "Easy")
    user.type("Number of puzzles", "6")  # a short book, since each grid takes seconds
    _make(user)
    _name(user, "Easy Sunday Crosswords")
    user.type("Series", "Easy Sundays")
    user.type("Volume", "1")
    first = _export(user, work / "volume-1.pdf")
    user.click("Next volume…")
    save(user.look(), "volumes-window")
    user.click("Start the volume", "Make 6 puzzles")
    user.wait_until_still()
    user.click("Next: Book")
    second = _export(user, work / "volume-2.pdf")
    save(side_by_side([front_cover(first), front_cover(second), page_with(second, PUZZLE)]), "volumes-pages")


def children(user: User, work: Path) -> None:
    user.click("Children’s activity preset", "Pick themes")
    _add_collection(user, "Children 4-7")
    save(user.look(), "children-window")
    user.click("Add *", "Next: Puzzles")
    _make(user)
    _name(user, "My First Puzzles")
    pdf = _export(user, work / "children.pdf")
    save(side_by_side([front_cover(pdf), page_with(pdf, PUZZLE), page_with(pdf, "Word bank")]), "children-pages")


def spanish(user: User, work: Path) -> None:
    user.click("Pick themes")
    user.choose("Language of the themes", "Spanish")
    _add_collection(user, "Naturaleza")
    user.click("Add *")
    user.read("every puzzle holds")
    save(user.look(), "spanish-window")
    user.click("Next: Puzzles")
    _make(user)
    _name(user, "Crucigramas de la naturaleza")
    pdf = _export(user, work / "spanish.pdf")
    pages = [front_cover(pdf), page_with(pdf, "Un ejemplo"), page_with(pdf, "Solución en")]
    save(side_by_side(pages), "spanish-pages")


def poster(user: User, work: Path) -> None:
    user.on_screen(lambda: QApplication.clipboard().setText(WEDDING))
    user.click("Poster preset", "Paste", "Use these words", "Next: Puzzles")
    _make(user)
    user.click("Next: Poster")
    user.type("Poster title", "Our Wedding Day")
    user.type("Message", "How well do you know us?")
    save(user.look(), "poster-window")
    _export(user, work / "poster.pdf")


def topic(user: User, work: Path) -> None:
    user.click("Themed preset", "Pick themes")
    user.type("Search the themes", "beekeeping")
    user.click("Ask a chat assistant…", "Copy the request")
    save(user.look(), "topic-window")
    user.click("Cancel", "Pick themes")  # there is no assistant here, so the pages are of a topic from the library
    _add_collection(user, "Garden")
    user.click("Add *", "Next: Puzzles")
    _make(user)
    _name(user, "Garden Word Search")
    pdf = _export(user, work / "topic.pdf")
    save(side_by_side([front_cover(pdf), page_with(pdf, PUZZLE), page_with(pdf, PUZZLE, 1)]), "topic-pages")


def proofreader(user: User, work: Path) -> None:
    user.click("Try the sample", "Next: Puzzles")
    user.type("Number of puzzles", "2")
    _make(user)
    user.click("All clues")
    user.pick_file("Send to a proofreader…", work / "clues.csv")
    user.wait_for((work / "clues.csv").exists, "the saved clues")
    with (work / "clues.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    for row in rows[1:20:6]:
        row[-1] += ", perhaps"
    with (work / "corrected.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    user.pick_file("Import corrections…", work / "corrected.csv")
    user.find("Apply *")
    save(user.look(), "proofreader-window")
    user.click("Apply *", "Done", "Next: Book")
    _export(user, work / "corrected.pdf")


def showcase(user: User, work: Path) -> None:
    """The README's pages. It uses the books that the recipes before it have left in `work`."""
    others = []
    for kind in ("Arrowword", "Codeword"):
        user.start_afresh()
        user.click("General knowledge", "American", kind)
        user.type("Number of puzzles", "1")
        _make(user)
        _name(user, "The Weekend Puzzle Book")
        others.append(page_with(_export(user, work / f"{kind}.pdf"), PUZZLE))
    garden, young = work / "topic.pdf", work / "children.pdf"
    top = [front_cover(garden), page_with(garden, PUZZLE), page_with(work / "volume-1.pdf", PUZZLE), others[0]]
    bottom = [others[1], page_with(young, "Word bank"), page_with(young, PUZZLE, -1), front_cover(young)]
    save(side_by_side([*top, *bottom], rows=2), "pages")


RECIPES: dict[str, Callable[[User, Path], None]] = {
    recipe.__name__: recipe
    for recipe in (guide, spreadsheet, volumes, children, spanish, poster, topic, proofreader, showcase)
}
