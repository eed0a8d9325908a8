"""One puzzle's page. Grid and clues are in the markup, so they show without scripts too."""

from collections.abc import Iterator, Mapping
from html import escape
from itertools import count

from model.exporters.playable.clue_squares import clue_square
from model.exporters.playable.content import ClueList, Playable, PlaySquare, PlayWord
from model.exporters.playable.document import document, filled, page_name, text
from model.exporters.playable.keyboard import folding_table, keyboard_rows
from model.exporters.playable.phrases import Phrases, phrases_in
from model.exporters.text import one_line
from model.project import Project
from model.puzzles.grid import Cell
from model.text.italics import carried_over, pieces_of
from model.words.answers import Spelling

SCRIPTS = {"squares": ("keyboard", "squares"), "wordsearch": ("wordsearch",)}
# By the phrase that names the menu, then by scope: the phrase for each choice. See ACTIONS in page.js.
MENUS = {
    "squares": {
        "reveal": {"square": "this_square", "word": "this_word", "all": "whole_puzzle"},
        "clear": {"word": "this_word", "all": "everything"},
    },
    "wordsearch": {
        "reveal": {"start": "first_letter", "word": "one_word", "all": "all_words"},
        "clear": {"all": "everything"},
    },
}
PRINT_MENU = {"print": {"blank": "blank_puzzle", "entries": "with_answers"}}


def page_html(project: Project, index: int, playable: Playable) -> str:
    phrases, title = phrases_in(project.language), project.puzzle_name(index)
    credits = project.credits_of(project.puzzles[index])
    size = {"columns": playable.width, "rows": playable.height, "row_gap": playable.row_gap}
    body = filled(
        "page.html",
        phrases,
        title=text(title),
        book=text(" · ".join(filter(str.strip, (project.book.title, credits.author, credits.copyright)))),
        intro="".join(f'<p dir="auto">{text(line)}</p>' for line in credits.notes.splitlines()),
        neighbours="".join(_neighbour_links(index, len(project.puzzles), phrases)),
        tools="\n".join(_tools(playable, phrases)),
        play=filled(
            f"{playable.player}.html",
            phrases,
            squares=_grid(playable),
            hint=text(playable.hint),
            **size,
        ),
        lists="\n".join(_lists(playable)),
        **size,
    )
    classes = {
        "solid-blocks": bool(playable.blocks),
        "unclued": not any(word.clue for word in playable.words),
        "lines": bool(playable.row_gap) and not playable.lists,
    }
    return document(
        title,
        body,
        project.language,
        data=size | _script_data(playable, project.spelling),
        styles=("page", playable.player),
        scripts=("progress", "grid", "page", *SCRIPTS[playable.player]),
        classes=(name for name, applies in classes.items() if applies),
    )


def _script_data(playable: Playable, spelling: Spelling) -> dict[str, object]:
    words = [
        {
            "squares": [row * playable.width + column for row, column in word.cells],
            "name": word.name,
            "clue": one_line(word.clue),
            **({"parts": word.parts} if word.parts else {}),
        }
        for word in playable.words
    ]
    data: dict[str, object] = {"key": playable.storage_key, "words": words}
    if playable.player == "squares":
        alphabet = {character for square in playable.squares.values() for character in square.letter}
        folding = folding_table(alphabet, spelling.language)
        data |= {"keyboard": keyboard_rows(alphabet), "folding": folding}
    return data


def _neighbour_links(index: int, total: int, phrases: Phrases) -> Iterator[str]:
    for relation, other, name in (("prev", index - 1, "previous_puzzle"), ("next", index + 1, "next_puzzle")):
        if 0 <= other < total:
            yield f'<a rel="{relation}" href="{page_name(other)}">{text(phrases[name])}</a>'


def _tools(playable: Playable, phrases: Phrases) -> Iterator[str]:
    if playable.player == "squares":
        tip = f'title="{text(phrases["check_tip"])}" aria-keyshortcuts="Control+K"'
        yield f'<button type="button" id="check" {tip}>{text(phrases["check"])}</button>'
    for action, choices in (MENUS[playable.player] | PRINT_MENU).items():
        offered = {scope: name for scope, name in choices.items() if scope != "word" or playable.words[1:]}
        yield _menu(action, offered, phrases)


def _menu(action: str, choices: Mapping[str, str], phrases: Phrases) -> str:
    buttons = "".join(
        f'<button type="button" id="{action}-{scope}">{text(phrases[name])}</button>' for scope, name in choices.items()
    )
    return f'<details><summary>{text(phrases[action])}</summary><div class="menu">{buttons}</div></details>'


def _grid(playable: Playable) -> str:
    def draw(cell: Cell) -> str:
        square = playable.squares.get(cell)
        if playable.player == "wordsearch":
            return _printed_square(square)
        if square is None:
            return f'<div class="{"gap" if playable.blocks and cell not in playable.blocks else "block"}"></div>'
        return clue_square(square.clues) if square.clues else _square_to_fill(square)

    rows = range(playable.height)
    return "\n".join("".join(draw((row, column)) for column in range(playable.width)) for row in rows)


def _printed_square(square: PlaySquare | None) -> str:
    return f"<div>{text(square.letter) if square else ''}</div>"


def _square_to_fill(square: PlaySquare) -> str:
    facts = {
        "data-letter": square.letter,
        "data-number": square.number,
        "style": f"--letters: {len(square.letter)}" if square.given and square.letter[1:] else "",
        "data-link": square.link,
        "data-caption": square.caption,
        "class": " ".join(["given"] * square.given + list(square.classes)),
    }
    attributes = " ".join(f'{name}="{text(value)}"' for name, value in facts.items() if value)
    return f"<div {attributes}><span>{text(square.letter if square.given else square.printed)}</span></div>"


def _lists(playable: Playable) -> Iterator[str]:
    places = count()  # in playable.words
    for each in playable.lists:
        yield _list(each, places)
    for heading, bank in playable.banks:
        words = " · ".join(f"<span>{text(word)}</span>" for word in bank)
        yield f'<div class="bank"><h2>{text(heading)}</h2><p>{words}</p></div>'
    for note in playable.notes:
        yield f'<p class="note" dir="auto">{text(note)}</p>'
    for name, spoiler in playable.spoilers:
        yield f'<details class="spoiler"><summary>{text(name)}</summary><p dir="auto">{text(spoiler)}</p></details>'


def _list(words: ClueList, places: Iterator[int]) -> str:
    tally = "" if words.style == "clues" else ' <span id="count"></span>'
    items = "\n".join(_item(word, next(places)) for word in words.words)
    return f'<div class="{words.style}"><h2>{text(words.heading)}{tally}</h2><ol>\n{items}\n</ol></div>'


def _item(word: PlayWord, place: int) -> str:
    answer = f' data-answer="{text(word.answer)}"' if word.answer else ""
    linked = ' class="several"' if word.parts and "," in word.number else ""
    number = f"<b{linked}>{text(word.number)}</b>" if word.number else ""
    return f'<li data-word="{place}"{answer}>{number}<span dir="auto">{_clue_markup(word)}</span></li>'


def _clue_markup(word: PlayWord) -> str:
    clue = one_line(word.clue)
    if word.picture and word.number:
        return f'<img src="{word.picture}" alt="{escape(clue)}">'
    if word.picture:
        return f'<img src="{word.picture}" alt="">{escape(clue)}'
    pieces = pieces_of(clue, carried_over(word.italics, word.clue, clue))
    return "".join(f"<i>{escape(piece)}</i>" if is_italic else escape(piece) for piece, is_italic in pieces)
