"""Puts markup, styles, scripts and data together as one file that fetches nothing."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from html import escape
from string import Template

from model.exporters.playable.phrases import Phrases, phrases_in
from model.exporters.text import one_line
from model.language import Language
from resources import FOLDER


@cache
def _resource(name: str) -> str:
    return (FOLDER / "html" / name).read_text(encoding="utf-8")


def text(words: str) -> str:
    """Safe between tags and inside an attribute."""
    return escape(one_line(words))


def filled(template: str, phrases: Phrases, **markup: object) -> str:
    """A template may name any phrase, as well as the markup given here."""
    return Template(_resource(template)).substitute({name: text(each) for name, each in phrases.items()}, **markup)


def document(
    title: str,
    body: str,
    language: Language,
    data: Mapping[str, object],
    styles: Iterable[str],
    scripts: Iterable[str],
    classes: Iterable[str] = (),
) -> str:
    for_scripts = json.dumps({**data, "phrases": phrases_in(language)}, ensure_ascii=False)
    return Template(_resource("document.html")).substitute(
        language=language.code,
        title=text(title),
        classes=" ".join(classes),
        body=body,
        data=for_scripts.replace("<", "\\u003c"),  # so that no clue can close the element
        style="".join(_resource(f"styles/{name}.css") for name in ("common", *styles)),
        script="\n".join(_resource(f"scripts/{name}.js") for name in ("common", *scripts)),
    )


def page_name(index: int) -> str:
    return f"puzzle-{index + 1:03}.html"
