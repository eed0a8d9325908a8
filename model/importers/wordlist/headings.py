"""What people call their columns. A name is evidence, weighed with what the column holds."""

import re
from collections.abc import Sequence
from functools import lru_cache

from anyascii import anyascii

from model.importers.wordlist.cells import case_of, filled
from model.importers.wordlist.choices import Role

NAMES: dict[Role, str] = {
    "skip": """id no nr num number index length len letter count score point frequency rank note comment example
        sentence source date url link image picture audio pronunciation ipa phonetic pos speech row col column x y
        direction orientation position page author status enumeration""",
    "must-use": "must required mandatory",
    "origin": "origin",
    "difficulty": "difficulty level diff schwierigkeit niveau difficulte dificultad nivel difficolta poziom",
    "category": """category categories theme topic subject section group chapter unit lesson tag deck kategorie thema
        categorie categoria tema kategoria kategoriya""",
    "clue": """clue hint definition def meaning mean description question prompt translation explanation riddle fact
        gloss synonym hinweis frage bedeutung beschreibung erklarung ubersetzung indice traduction pista definicion
        pregunta significado definizione indizio domanda dica definicao pergunta omschrijving vraag betekenis ledtrad
        definicja podpowiedz pytanie opis vopros podskazka opredelenie opisanie orismos erotisi""",
    "word": """word answer term solution entry entries vocabulary vocab keyword headword phrase expression lemma wort
        worter antwort losung losungswort begriff mot reponse terme palabra respuesta termino parola risposta soluzione
        palavra resposta woord antwoord ord svar slowo haslo odpowiedz slovo otvet lexi apantisi""",
}
# These head a column without saying which.
NEUTRAL = """front back side name title text item value key type target english german french spanish italian portuguese
    dutch swedish polish russian greek latin japanese chinese deutsch englisch francais anglais espanol ingles italiano
    en de fr es country capital"""
FILLERS = "the your my of for or to in what it is part use by list text puzzle crossword grid search a b"
ROLE_OF = {name: role for role, names in NAMES.items() for name in names.split()}
KNOWN = {*ROLE_OF, *NEUTRAL.split()}


@lru_cache(maxsize=1024)
def _names_in(heading: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", anyascii(re.sub(r"\(.*?\)", "", heading[:60])))
    names = re.findall("[a-z]+", spaced.lower())
    return tuple(
        name if name in KNOWN or name[:-1] not in KNOWN else name[:-1] if name[-1] in "sn" else name for name in names
    )


def role_named(heading: str) -> Role | None:
    """'Word length' is not the word and 'Clue for the word' is the clue, so the roles are tried in order."""
    roles = {ROLE_OF.get(name) for name in _names_in(heading)}
    if {"clue", "skip"} <= roles and {"or", "and"} & set(_names_in(heading)):
        return "clue"
    return next((role for role in NAMES if role in roles), None)


def is_heading(cell: str) -> float:
    """1 if it is made of column names, 0.5 if it is short and has one, as 'Spelling word' has."""
    names = _names_in(cell)
    if cell.strip() == "#":
        return 1.0
    if not KNOWN.intersection(names) or len(names) > 4 or names[0] in ("a", "an"):
        return 0.0
    return 1.0 if KNOWN.union(FILLERS.split()).issuperset(names) else 0.5


def names_both(row: Sequence[str]) -> bool:
    """True if it names the word and the clue. So may a word and its clue: 'solution,Explanation'."""
    return {"word", "clue"} <= {role_named(cell) for cell in row if is_heading(cell) == 1}


def is_plain_header(row: Sequence[str]) -> bool:
    """'Word' or 'Answer' beside 'Clue', written alike, which leaves no room for doubt."""
    cases = {_names_in(cell): case_of(cell.strip()) for cell in row}
    return ("clue",) in cases and cases[("clue",)] in (cases.get(("word",)), cases.get(("answer",)))


def is_named_throughout(row: Sequence[str]) -> bool:
    """'Term,Definition' and 'WORD,Hint' are; 'solution,Explanation' is written as a word and its clue are."""
    names = [cell for cell in filled(row) if is_heading(cell)]
    usual = any(_names_in(name) in (("word",), ("answer",)) for name in names)
    return names_both(row) and (usual or len(names) > 2 or len(set(map(case_of, names))) == 1)
