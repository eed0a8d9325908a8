"""What people call their columns."""

import re
from collections.abc import Sequence
from functools import lru_cache

from anyascii import anyascii

from model.importers.wordlist.cells import case_of, filled
from model.importers.wordlist.choices import Role

# 'Word length' is not the word and 'Clue for the word' is the clue, so the roles are tried in this order.
NAMES: dict[Role, str] = {
    "skip": """id no nr num number index length len letter count score point frequency rank note comment example
        sentence source date url link audio pronunciation ipa phonetic pos speech row col column x y
        direction orientation position page author status enumeration""",
    "must-use": "must required mandatory",
    "origin": "origin",
    "picture": "picture image emoji icon illustration photo bild imagen immagine imagem afbeelding",
    "intro": "intro introduction blurb subtitle einleitung introduccion introduzione introducao inleiding",
    "difficulty": "difficulty level diff schwierigkeit niveau difficulte dificultad nivel difficolta poziom",
    "category": """category categories theme topic subject section group chapter unit lesson tag deck kategorie thema
        categorie categoria tema kategoria kategoriya""",
    "clue": """clue hint definition def meaning mean description question prompt translation explanation riddle fact
        trivia gloss synonym hinweis frage bedeutung beschreibung erklarung ubersetzung indice traduction pista
        definicion pregunta significado definizione indizio domanda dica definicao pergunta omschrijving vraag betekenis
        ledtrad definicja podpowiedz pytanie opis vopros podskazka opredelenie opisanie orismos erotisi""",
    "word": """word answer term solution entry entries vocabulary vocab keyword headword phrase expression lemma wort
        worter antwort losung losungswort begriff mot reponse terme palabra respuesta termino parola parole risposta
        soluzione palavra resposta woord woorden antwoord ord svar slowo haslo odpowiedz slovo slova otvet
        lexi apantisi""",
}
# These head a column without saying which.
NEUTRAL = """front back side text quote quotation item value key type target
    english german french spanish italian portuguese dutch swedish polish russian greek latin japanese chinese deutsch
    englisch francais anglais espanol ingles italiano en de fr es country capital"""
TITLES = {"title", "name", "puzzle", "label", "titel", "titre", "titulo", "titolo"}  # of a theme, perhaps
FILLERS = "the your my of for or to in what it is part use by list crossword grid search fun file a b"
ROLE_OF = {name: role for role, names in NAMES.items() for name in names.split()}
KNOWN = {*ROLE_OF, *TITLES, *NEUTRAL.split()}
KNOWN_OR_FILLER = KNOWN.union(FILLERS.split())


@lru_cache(maxsize=1024)
def names_in(heading: str) -> tuple[str, ...]:
    """Its words in lower case, and in the singular where they are known."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", anyascii(re.sub(r"\(.*?\)", "", heading[:60])))
    names = re.findall("[a-z]+", spaced.lower())
    return tuple(name[:-1] if name not in KNOWN and name[-1] in "sn" and name[:-1] in KNOWN else name for name in names)


def role_named(heading: str) -> Role | None:
    names = names_in(heading)
    roles = {ROLE_OF.get(name) for name in names}
    if {"clue", "skip"} <= roles and {"or", "and"} & set(names):
        return "clue"
    if "category" in roles and roles & {"picture", "clue"}:  # 'Theme picture', 'Theme description'
        return "theme-picture" if "picture" in roles else "intro"
    return next((role for role in NAMES if role in roles), None)


def is_column_name(cell: str) -> bool:
    """True if it is made of the names above, as 'Clue text' is and 'Spelling word' is not."""
    names = names_in(cell)
    known = KNOWN.intersection(names) and KNOWN_OR_FILLER.issuperset(names) and names[0] not in ("a", "b")
    return bool(known) or cell.strip() == "#"


def names_both(row: Sequence[str]) -> bool:
    """True if it names the word and the clue. 'solution,Explanation' does not: it is written as an entry is."""
    names = [cell for cell in filled(row) if is_column_name(cell)]
    if not {"word", "clue"} <= set(map(role_named, names)):
        return False
    is_usual = any(names_in(name) in (("word",), ("answer",)) for name in names)
    return is_usual or len(names) > 2 or len(set(map(case_of, names))) == 1


def is_plain_header(row: Sequence[str]) -> bool:
    """'Word' or 'Answer' beside 'Clue', written alike, which leaves no room for doubt."""
    cases = {names_in(cell): case_of(cell.strip()) for cell in row}
    return ("clue",) in cases and cases[("clue",)] in (cases.get(("word",)), cases.get(("answer",)))
