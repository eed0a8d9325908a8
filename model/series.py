"""How a book names its place in a series."""

from model.project import Project


def volume_name(project: Project) -> str:
    """'Volume 2', or nothing for a book that has no number."""
    return project.language.say("Volume {number}", number=project.book.volume) if project.book.volume else ""


def series_line(project: Project) -> str:
    """'Sunday Puzzles · Volume 2', or whichever of the two the book has. A title is not said twice."""
    series = project.book.series.strip()
    is_title = series.casefold() == project.book.title.strip().casefold()
    return " · ".join(filter(None, ("" if is_title else series, volume_name(project))))
