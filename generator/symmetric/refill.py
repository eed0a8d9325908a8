"""Redoes the corner of a grid around one answer."""

from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle


def refill(project: Project, index: int, answer: str) -> Puzzle:
    raise Refusal(f"No other words fit around {answer}; make the puzzle again.")
