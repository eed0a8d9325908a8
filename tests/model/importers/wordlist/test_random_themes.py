"""One themed list, written in every shape, gives the same words and themes or a stop that offers them."""

import csv
import io
import json
from itertools import zip_longest
from random import Random

import pytest

from model.importers.wordlist.choices import Choices, Needs
from model.importers.wordlist.reader import read_sources
from model.importers.wordlist.sources import Source, open_sources
from tests.model.importers.wordlist.documents import docx, paragraph, table

LANGUAGES = {
    ("Theme", "Word", "Words"): {
        "Birds": "robin, heron, finch, stork, raven, barn owl, swift, wren",
        "Hand tools": "hammer, chisel, pliers, wrench, mallet, hacksaw, file, spirit level",
        "Rivers": "Thames, Danube, Amazon, Ganges, Severn, Rio Grande, Nile, Volga",
        "At the beach": "sand, ice cream, towel, shell, tide, deckchair, crab, sun hat",
        "Toys": "yo-yo, kite, marbles, teddy bear, doll, top, jack-in-the-box, blocks",
    },
    ("Thema", "Wort", "Wörter"): {
        "Vögel": "Amsel, Möwe, Specht, Eule, Storch, Kuckuck, Meise, Adler",
        "Bäume": "Eiche, Buche, Ahorn, Birke, Tanne, Lärche, Weide, Linde",
        "In der Küche": "Löffel, Gabel, Topf, Pfanne, Herd, Sieb, Schüssel, Tasse",
        "Farben": "rot, grün, blau, gelb, weiß, schwarz, braun, grau",
    },
    ("Tema", "Palabra", "Palabras"): {
        "Frutas": "piña, limón, plátano, uva, pera, sandía, fresa, melón",
        "La casa": "baño, cocina, salón, jardín, puerta, techo, ventana, sala de estar",
        "Océano": "pulpo, tiburón, delfín, ola, coral, ballena, estrella de mar, atún",
        "Oficios": "médico, piloto, albañil, juez, sastre, pintor, cartero, bombero",
    },
    ("Тема", "Слово", "Слова"): {
        "Птицы": "сова, орёл, чайка, ворона, дятел, аист, утка, голубь",
        "Деревья": "дуб, берёза, клён, сосна, ель, липа, ива, осина",
        "Погода": "дождь, снег, ветер, туман, гроза, град, иней, радуга",
    },
}


def delimited(rng, rows):
    text = io.StringIO()
    width = max(map(len, rows)) if rng.random() < 0.5 else 0  # as a spreadsheet pads them
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(text, delimiter=rng.choice(",;\t|"), quoting=quoting)
    writer.writerows([*row, *[""] * (width - len(row))] for row in rows)
    return text.getvalue()


def columns(rng, themes, names):
    return delimited(rng, [list(themes), *zip_longest(*themes.values(), fillvalue="")])


def rows(rng, themes, names):
    numbered = [names[0], *(f"{names[1]} {n}" for n in range(1, 9))]
    header = rng.choice([[], [[names[0], names[2]]], [numbered]])
    in_one_cell = header != [numbered] and rng.random() < 0.4
    body = [[name, *([", ".join(words)] if in_one_cell else words)] for name, words in themes.items()]
    return delimited(rng, header + body)


def lines(rng, themes, names):
    after, between = (
        rng.choice([": ", ":", " - ", " – ", " = ", "\t", " | ", " → "]),
        rng.choice([", ", ",", "; ", " / "]),
    )
    start, gap = rng.choice(["", "", "- ", "{}. "]), rng.choice(["\n", "\n\n"])
    return gap.join(start.format(n) + name + after + between.join(w) for n, (name, w) in enumerate(themes.items(), 1))


def headings(rng, themes, names):
    heading = rng.choice(["# {}", "## {}", "[{}]", "{}:", "**{}**", "== {} ==", "{}", "{}", "{}\n", "Theme: {}"])
    item, gap = rng.choice(["{w}", "{w}", "- {w}", "{n}. {w}", "  {w}", None]), "\n" * rng.randint(heading[0] == "{", 2)

    def group(words):
        return "\n".join(item.format(n=n, w=w) for n, w in enumerate(words, 1)) if item else ", ".join(words)

    return f"\n{gap}".join(f"{heading.format(name)}\n{group(words)}" for name, words in themes.items())


def theme_and_word(rng, themes, names):
    order, header = rng.choice([1, 1, -1]), rng.choice([[], [names[:2]]])
    pairs = [(name, word) for name, words in themes.items() for word in words]
    return delimited(rng, [row[::order] for row in header + pairs])


def as_json(rng, themes, names):
    puzzles = [{"title": name, "words": words} for name, words in themes.items()]
    entries = [{"word": word, "category": name} for name, words in themes.items() for word in words]
    if rng.random() < 0.3:
        return "\n".join(map(json.dumps, rng.choice([puzzles, entries])))
    return json.dumps(rng.choice([themes, puzzles, entries, {"puzzles": puzzles}]), indent=rng.choice([None, 2]))


def document(rng, themes, names):
    if rng.random() < 0.5:
        return docx(table([list(themes), *zip_longest(*themes.values(), fillvalue="")]))
    return docx(*(paragraph(name, "Heading1") + "".join(map(paragraph, words)) for name, words in themes.items()))


def folder(rng, themes, names):
    return {f"{name}.txt": rng.choice(["\n", ", "]).join(words) for name, words in themes.items()}


def themed_list(rng):
    names, stock = rng.choice(list(LANGUAGES.items()))
    case_of_name, case_of_word = (rng.choice([str, str, str.upper, str.lower, str.title]) for _ in range(2))
    size = rng.choice([None, rng.randint(3, 8)])
    chosen = rng.sample(list(stock), rng.randint(2, len(stock)))
    pick = {name: rng.sample(stock[name].split(", "), size or rng.randint(3, 8)) for name in chosen}
    return names, {case_of_name(name): list(map(case_of_word, words)) for name, words in pick.items()}


def outcome(write, seed, path):
    """'right', 'stop' if the right reading is offered, or else what was written and what was read."""
    rng = Random(f"{write.__name__} {seed}")
    names, themes = themed_list(rng)
    written, needs = write(rng, themes, names), Needs(clues=False)
    if isinstance(written, str):
        sources = [Source("The list", rng.choice(["", "\n"]) + written.replace("\r\n", rng.choice(["\n", "\r\n"])))]
    else:
        (path := path / str(seed)).mkdir()
        for name, content in written.items() if isinstance(written, dict) else [("list.docx", written)]:
            (path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        sources = open_sources([path if isinstance(written, dict) else path / "list.docx"])
    expected = sorted((name.lower(), word, "") for name, words in themes.items() for word in words)

    def found(reading):
        return sorted((entry.category.lower(), entry.word, entry.clue) for entry in reading.entries)

    reading = read_sources(sources, needs=needs)
    if not reading.doubt:
        return "right" if found(reading) == expected else (written, reading.used.shape, found(reading))
    offered = [read_sources(sources, Choices(shape=option.shape), needs) for option in reading.doubt.options]
    return "stop" if expected in map(found, offered) else (written, reading.doubt)


@pytest.mark.parametrize("write", [columns, rows, lines, headings, theme_and_word, as_json, document, folder])
def test_a_themed_list_in_any_shape(write, tmp_path):
    outcomes = [outcome(write, seed, tmp_path) for seed in range(60)]
    assert [each for each in outcomes if each not in ("right", "stop")] == []
    assert outcomes.count("right") > len(outcomes) / 4
