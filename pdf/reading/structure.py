"""What a PDF holds apart from its ink: fonts, annotations, bookmarks and layers."""

from collections.abc import Iterator
from typing import Any

from pypdf import PageObject
from pypdf.generic import DictionaryObject

FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")


def unembedded_fonts(page: PageObject) -> list[str]:
    """Their names, each once. KDP objects to a font that is only referred to, even if no text uses it."""
    fonts = (font for resources in _resources(page, set()) for font in _members(resources, "/Font"))
    return sorted({str(font.get("/BaseFont", "unnamed")).lstrip("/") for font in fonts if not _is_embedded(font)})


def has_transparency(page: PageObject) -> bool:
    """See-through or blended paint, or a picture with an alpha channel."""
    for resources in _resources(page, set()):
        if any(map(_is_see_through, _members(resources, "/ExtGState"))):
            return True
        if any(_child(item, "/SMask") or item.get("/SMaskInData", 0) for item in _members(resources, "/XObject")):
            return True
    return False


def has_layers(page: PageObject) -> bool:
    return any(
        any("/OC" in item for item in _members(resources, "/XObject"))
        or any(item.get("/Type") in ("/OCG", "/OCMD") for item in _members(resources, "/Properties"))
        for resources in _resources(page, set())
    )


def _is_see_through(state: Any) -> bool:
    opacity = min(float(state[key]) if key in state else 1 for key in ("/ca", "/CA"))
    blended = "/BM" in state and state["/BM"] not in ("/Normal", "/Compatible", ["/Normal"])
    return opacity < 1 or blended or bool(_child(state, "/SMask"))


def _is_embedded(font: Any) -> bool:
    if font.get("/Subtype") == "/Type3":  # its letters are drawn in the file itself
        return True
    parts = [part.get_object() for part in font["/DescendantFonts"]] if "/DescendantFonts" in font else [font]
    return all(any(key in _child(part, "/FontDescriptor") for key in FONT_FILES) for part in parts)


def _resources(owner: Any, seen: set[int]) -> Iterator[Any]:
    """Its own and those of the forms and patterns within it, which may refer back to each other."""
    resources = _child(owner, "/Resources")
    if resources and id(resources) not in seen:
        seen.add(id(resources))
        yield resources
        for inner in (*_members(resources, "/XObject"), *_members(resources, "/Pattern")):
            yield from _resources(inner, seen)


def _members(resources: Any, key: str) -> list[Any]:
    group = _child(resources, key)
    return [member for name in group if (member := _child(group, name))]


def _child(parent: Any, key: str) -> Any:
    """Empty where it is missing, or is not a dictionary."""
    child = parent[key] if key in parent else None  # noqa: SIM401 - unlike [], pypdf's get does not follow references
    return child if isinstance(child, DictionaryObject) else {}
