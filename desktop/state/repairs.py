"""Brings outdated puzzles into line with the word list, from any view that finds them."""

from functools import partial

from desktop.state.session import Session
from generator.book import Outcome, repair


def update_puzzles(session: Session) -> None:
    session.run("Updating puzzles", partial(repair, session.project), partial(take_repairs, session))


def take_repairs(session: Session, outcome: Outcome) -> None:
    session.apply("update of the puzzles", outcome.project)
    session.notify(" ".join(outcome.notes))
