"""Themed books: adding themes from the library, editing a book's own, and giving each its puzzle."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median

from msgspec.structs import replace

from desktop.core.presets import CLASSIC, THEMED, preset_of, with_preset
from generator.book.outline import outline_of, portion_for
from generator.book.short_themes import shortened, takes_short_themes
from generator.kinds.registry import kinds_in
from model.edits.words import with_added
from model.entry import Entry
from model.errors import Refusal
from model.language.conventions import AUTOMATIC, DEFAULT
from model.library import LibraryTheme
from model.part import Part
from model.project import Project
from model.stock_title import retitled
from model.text.phrasing import counted
from model.theme import Theme, theme_key

THEME_SIZES = range(6, 51)  # words; smaller groups make no puzzle, and larger ones are sections of a book
LEAST_THEMED_SHARE = 0.9  # of the rows have a category, in a list that is arranged by theme
LONGEST_INTRO = 400  # characters; more would crowd the grid off its page
WORDS_ASKED_OF_ASSISTANT = 20  # so that a theme fits a large-print word search
FEWEST_UNREPEATED = 15  # words of a shortened theme; a thinner puzzle is worse than a repeat
CHILDRENS_WORDS = 12  # in a puzzle; a whole theme would be too long for a child


def theme_counts(project: Project) -> dict[str, int]:
    """The number of rows in each category, under its first spelling, in the list's order."""
    names: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for category, count in Counter(entry.category for entry in project.entries).items():
        if key := theme_key(category):
            counts[names.setdefault(key, category.strip())] += count
    return counts


def is_themed(project: Project) -> bool:
    return any(project.settings_of(part).per_theme for part in project.parts)


def themes_on_offer(project: Project) -> int:
    """How many themes could each have a puzzle, if the list looks arranged for that and the book is not yet."""
    if is_themed(project) or project.puzzles or project.settings.sections != "none" or project.settings.puzzles == 1:
        return 0
    counts = theme_counts(project).values()
    has_themes = len(counts) > 1 and sum(counts) >= LEAST_THEMED_SHARE * len(project.entries)
    return len(counts) if has_themes and int(median(counts)) in THEME_SIZES else 0


def with_puzzle_for_each_theme(project: Project) -> Project:
    """A book keeps its kinds and its design, unless it is a Classic one with no clues, which becomes a Themed one."""
    if len(project.parts) > 1:
        return _with_themes_dealt(project)
    has_clues = 2 * sum(bool(entry.clue.strip()) for entry in project.entries) > len(project.entries)
    if preset_of(project) is CLASSIC and not has_clues:
        return with_preset(project, THEMED)
    settings = replace(project.settings, per_theme=1)
    if settings.words_per_puzzle == "max":  # which would leave the choice of words to the grid
        settings = replace(settings, words_per_puzzle="standard", grid_size="standard")
    return replace(project, settings=settings, book=replace(project.book, contents=not project.book.worksheet))


def _with_themes_dealt(project: Project) -> Project:
    """Each part that is made from the list alone gets its own themes, so that no theme is met twice."""
    names = list(theme_counts(project))
    takers = [
        part
        for part in project.parts
        if all(
            "words_per_puzzle" in kind.made_by and not kind.needs(project.settings_of(part), project.book).list_optional
            for kind in kinds_in(project.settings_of(part))
        )
    ]
    if len(names) < len(takers):
        return project
    dealt = {
        part.id: replace(part, categories=tuple(names[turn :: len(takers)]), settings=part.settings | {"per_theme": 1})
        for turn, part in enumerate(takers)
    }
    parts = (_filled_out(project, dealt[part.id]) if part.id in dealt else part for part in project.parts)
    return replace(project, parts=tuple(parts))


def _filled_out(project: Project, part: Part) -> Part:
    """Where a few themes would leave the part short, each gives as many puzzles as its words fill without a repeat."""
    wanted = project.settings_of(part).puzzles // len(part.categories)
    try:
        portions = [portion_for(project, slot) for slot in outline_of(project, [part]).slots] if wanted > 1 else []
    except Refusal:  # it is told when the puzzles are made
        return part
    possible = min((len(portion.words) // max(portion.words_in_each, 1) for portion in portions), default=1)
    return replace(part, settings=part.settings | {"per_theme": max(1, min(wanted, possible))})


def with_library_themes(project: Project, chosen: Sequence[LibraryTheme]) -> Project:
    """Adds their words, intros and pictures. What the book already has of a theme stays as the user left it."""
    had = {(theme_key(entry.category), entry.word.casefold()) for entry in project.entries}
    entries = library_entries(project, *chosen)
    added = [entry for entry in entries if (theme_key(entry.category), entry.word.casefold()) not in had]
    described = {theme_key(theme.name) for theme in project.themes}
    themes = (*project.themes, *(each.theme for each in chosen if theme_key(each.name) not in described))
    if not project.entries:
        project = _suited_to(project, chosen)
    return with_added(replace(project, themes=themes), added)


def library_entries(project: Project, *themes: LibraryTheme) -> list[Entry]:
    """The rows that this book takes. They are chosen now, so that every row of the word table gets into its puzzle."""
    if not takes_short_themes(project.book, project.settings):
        return [entry for theme in themes for entry in theme.entries]
    adding = {theme_key(theme.name) for theme in themes}
    taken = {entry.word.casefold() for entry in project.entries if theme_key(entry.category) not in adding}
    entries: list[Entry] = []
    for theme in themes:  # each has words to spare, so it passes over those that another theme has
        own = shortened(entry for entry in theme.entries if entry.word.casefold() not in taken)
        if len(own) < FEWEST_UNREPEATED:
            own = shortened(theme.entries)
        taken.update(entry.word.casefold() for entry in own)
        entries += own
    return entries


def _suited_to(project: Project, chosen: Sequence[LibraryTheme]) -> Project:
    languages = {theme.language for theme in chosen}
    if project.settings.language == AUTOMATIC and len(languages) == 1 and DEFAULT not in languages:
        project = retitled(project, replace(project, settings=replace(project.settings, language=languages.pop())))
    if all(theme.audience == "children" for theme in chosen):
        project = replace(project, book=replace(project.book, readers="children"))
        if project.settings.words_per_puzzle in ("standard", "max") and len(project.parts) == 1:
            size = "standard" if project.settings.words_per_puzzle == "max" else project.settings.grid_size
            settings = replace(project.settings, words_per_puzzle=CHILDRENS_WORDS, grid_size=size)
            project = replace(project, settings=settings)
    return project


def with_theme(project: Project, theme: Theme) -> Project:
    """Sets the intro and picture of the category that it names."""
    intro = " ".join(theme.intro.split())
    if len(intro) > LONGEST_INTRO:
        raise Refusal(f"An intro can have {LONGEST_INTRO} characters; shorten it.")
    others = tuple(each for each in project.themes if theme_key(each.name) != theme_key(theme.name))
    return replace(project, themes=(*others, replace(theme, intro=intro)) if intro or theme.picture else others)


def with_theme_renamed(project: Project, old: str, new: str) -> Project:
    """Its rows, puzzles and parts follow. Under the name of another theme, the two become one."""
    new = " ".join(new.split())
    if not new:
        raise Refusal("A theme needs a name, so the old one was kept.")

    def is_old(name: str) -> bool:
        return theme_key(name) == theme_key(old)

    was, other = project.theme_named(old), project.theme_named(new)
    project = replace(
        project,
        entries=tuple(replace(entry, category=new) if is_old(entry.category) else entry for entry in project.entries),
        puzzles=tuple(replace(puzzle, theme=new) if is_old(puzzle.theme) else puzzle for puzzle in project.puzzles),
        parts=tuple(
            replace(part, categories=tuple(new if is_old(name) else name for name in part.categories))
            for part in project.parts
        ),
        themes=tuple(theme for theme in project.themes if not is_old(theme.name)),
    )
    return with_theme(project, Theme(new, other.intro or was.intro, other.picture or was.picture))


def assistant_prompt(topic: str, themes: int, language: str) -> str:
    """What to ask a chat assistant, so that its answer can be read as a themed word list."""
    return (
        f"I am making a puzzle book about: {' '.join(topic.split())}\n\n"
        f"Write {counted(themes, 'different theme')} on this topic in {language}, each with a short title and "
        f"{WORDS_ASKED_OF_ASSISTANT} words or short phrases of 3 to 13 letters, with no digits. Give each word a "
        "crossword clue of 4 to 9 words that suits its theme, and contains neither the word nor any other word of "
        "that theme. Give each theme an intro of one or two sentences, and one emoji. Use only facts that you are "
        "sure of, and no trademarks, lyrics or living private people.\n\n"
        "Answer with one code block. It has a line for each word, with | marks between the five fields, under "
        "exactly this first line:\n\n"
        "Theme|Word|Clue|Theme intro|Theme picture\n\n"
        "Repeat the theme's title on every line, but give its intro and emoji only on its first line."
    )


def list_in_answer(answer: str) -> str:
    """The word list in a chat assistant's answer, without the talk around it or the rules of a Markdown table."""
    blocks = re.findall(r"```[^\n]*\n(.*?)```", answer, re.DOTALL)
    lines = [line.strip() for line in ("\n".join(blocks) or answer).splitlines()]
    rows = [line for line in lines if line.count("|") + line.count("\t") >= 2 and re.search(r"\w", line)]
    if not rows:
        raise Refusal("That does not look like the assistant's answer; copy its whole reply, and paste again.")
    cells = (re.split(r"[|\t]", row.removeprefix("|")) for row in rows)
    table = ["\t".join(cell.strip() for cell in row).rstrip("\t") for row in cells]
    return "\n".join([table[0], *(row for row in table if row != table[0])])
