"""Brings outdated puzzles into line with the word list, from any view that finds them."""

from functools import partial

from desktop.window.state.session import Session
from generator.book.making import repair


def update_puzzles(session: Session) -> None:
    job = partial(repair, session.project)
    session.run("Updating puzzles", job, lambda outcome: session.apply_updates(outcome.project, outcome.notes))
