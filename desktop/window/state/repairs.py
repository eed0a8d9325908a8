"""Brings outdated puzzles into line with the word list, from any view that finds them."""

from functools import partial

from desktop.window.state.session import Session
from generator.planning.book import Outcome, repair


def update_puzzles(session: Session) -> None:
    session.run("Updating puzzles", partial(repair, session.project), partial(take_repairs, session))


def take_repairs(session: Session, outcome: Outcome) -> None:
    """Anything beyond a plain correction stays on screen until it has been read."""
    session.apply("update of the puzzles", outcome.project)
    if outcome.notes[1:]:
        session.reported.emit("The update changed some grids", "\n\n".join(outcome.notes))
    elif outcome.notes:
        session.notify(outcome.notes[0])
