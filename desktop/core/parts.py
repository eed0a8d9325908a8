"""Edits to a book's outline. None of them makes a puzzle; those that the book has follow their parts."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from generator.book.outline import MIXED_KINDS, stock_heading
from generator.kinds.registry import KINDS, kinds_in
from model.part import Part
from model.project import Project
from model.puzzle import Puzzle
from model.settings.puzzles import WHOLE_BOOK_SETTINGS, Value
from model.stock_title import retitled, with_puzzles
from model.theme import theme_key

NEW_PART_PUZZLES = 10


def is_simple(project: Project) -> bool:
    """Whether the book is one part that only follows the book's settings, so that its user need not meet the word."""
    return project.parts == (Part(project.parts[0].id),)


def with_parts(project: Project, asked: Sequence[Part]) -> Project:
    """Replace the outline. A part of the same kind as an existing one takes its id, and the settings it omits."""
    unmatched, parts = list(project.parts), []
    for number, part in enumerate(asked):
        alike = [old for old in unmatched if project.settings_of(old).kind == part.settings["kind"]]
        later_titles = {other.title for other in asked[number + 1 :]} - {"", part.title}
        candidates = [old for old in alike if old.title == part.title] or [
            old for old in alike if old.title not in later_titles
        ]
        if candidates:
            old = candidates[0]
            unmatched.remove(old)
            title, categories = part.title or old.title, part.categories or old.categories
            parts.append(Part(old.id, title, categories, old.settings | part.settings))
        else:
            parts.append(replace(part, id=_next_id(project, parts)))
    return replace(project, parts=tuple(parts))


def with_part_added(project: Project) -> Project:
    """Add a last part, of a kind that the book does not have yet, and with another heading if there is one."""
    own = {"kind": project.settings.kind, "puzzles": project.settings.puzzles}  # so that a preset leaves them alone
    parts = [replace(part, settings={**own, **part.settings}) for part in project.parts]
    present = [kind for part in parts for kind in kinds_in(project.settings_of(part))]
    headings = {kind.heading for kind in present}
    kind = min(KINDS.values(), key=lambda kind: (kind.heading in headings, present.count(kind)))
    settings: dict[str, Value] = {"kind": kind.name, "puzzles": min(NEW_PART_PUZZLES, project.settings.puzzles)}
    if project.settings.mix != "none":
        settings["mix"] = "none"
    return _rearranged(project, [*parts, Part(_next_id(project, parts), settings=settings)])


def without_part(project: Project, part_id: int) -> Project:
    """Remove a part, and its puzzles unless they are kept. A lone part's settings then become the book's."""
    parts = [part for part in project.parts if part.id != part_id]
    project = with_puzzles(project, [puzzle for puzzle in project.puzzles if puzzle.part != part_id or puzzle.is_kept])
    if len(parts) == 1:
        project = replace(project, settings=project.settings_of(parts[0]))
        parts = [replace(parts[0], settings={})]
    return _rearranged(project, parts)


def with_part_moved(project: Project, part_id: int, position: int) -> Project:
    parts = [part for part in project.parts if part.id != part_id]
    parts.insert(position, part_with_id(project, part_id))
    return _rearranged(project, parts)


def with_part(project: Project, changed: Part) -> Project:
    """Replace the part that has this one's id, and give its puzzles its new heading."""
    return _rearranged(project, [changed if part.id == changed.id else part for part in project.parts])


def with_settings(project: Project, part_id: int, values: Mapping[str, Value]) -> Project:
    """Set checked puzzle settings on one part; on the book instead, if it is simple or a part cannot differ."""
    kinds = {project.settings_of(part_with_id(project, part_id)).kind, values.get("kind")}
    if "kind" in values and len(kinds) > 1 and any(kind.has_own_sizes for kind in KINDS.values() if kind.name in kinds):
        values = {"grid_size": "standard", **values}
    own = {} if is_simple(project) else {name: values[name] for name in values if name not in WHOLE_BOOK_SETTINGS}
    parts = (replace(part, settings=part.settings | own) if part.id == part_id else part for part in project.parts)
    settings = project.settings.overridden({name: value for name, value in values.items() if name not in own})
    return retitled(project, replace(project, settings=settings, parts=tuple(parts)))


def part_with_id(project: Project, part_id: int) -> Part:
    """The part with this id, or the first part if that one has been deleted."""
    return next((part for part in project.parts if part.id == part_id), project.parts[0])


def puzzles_asked(project: Project, part: Part) -> int:
    """How many puzzles the part asks for. A theme that later proves too small for a puzzle is counted too."""
    settings = project.settings_of(part)
    if not settings.per_theme:
        return settings.puzzles
    themes = {theme_key(name) for name in part.categories or project.categories} - project.spent_themes
    return settings.per_theme * len(themes) or settings.puzzles


def _next_id(project: Project, parts: Sequence[Part]) -> int:
    return 1 + max([*(part.id for part in (*project.parts, *parts)), *(puzzle.part for puzzle in project.puzzles)])


def _rearranged(project: Project, parts: Sequence[Part]) -> Project:
    """The project with these parts, and its puzzles in their order and under their headings."""
    puzzles: list[Puzzle] = []
    for part in parts:
        own = [puzzle for puzzle in project.puzzles if puzzle.part == part.id]
        stock = stock_heading((KINDS[puzzle.kind] for puzzle in own), project.settings_of(part)) if parts[1:] else ""
        heading = part.title.strip() or stock
        for puzzle in own:
            if puzzle.section != heading and _is_under_part_heading(project, puzzle):
                puzzle = replace(puzzle, section=heading, stock_section=bool(heading) and not part.title.strip())
            puzzles.append(puzzle)
    ids = {part.id for part in parts}
    puzzles += (puzzle for puzzle in project.puzzles if puzzle.part not in ids)
    return replace(project, parts=tuple(parts), puzzles=tuple(puzzles))


def _is_under_part_heading(project: Project, puzzle: Puzzle) -> bool:
    """Whether the puzzle's heading is its part's, and not that of a section within the part."""
    part = project.part_of(puzzle)
    if puzzle.stock_section:
        kind = KINDS[puzzle.kind]
        is_kind_heading = puzzle.section in (MIXED_KINDS, kind.heading, *kind.special_headings)
        return is_kind_heading and project.settings_of(part).mix != "section"
    return puzzle.section in ("", part.title.strip())
