"""Pictures for themes, puzzles and clues.

A picture is named by a string: one emoji for a built-in line drawing, or the key of the user's own image in
`Project.pictures`. The key comes from the image's bytes, so a picture that is used twice is stored once.
"""

import base64
from hashlib import sha256

from msgspec.structs import replace

from model.art.drawings import contours_of, has_drawing, svg_path
from model.entry import Entry
from model.figure import Art
from model.project import Project
from model.settings.attachment import Attachment

KEY_LENGTH = 16  # hex digits: far more than a book's pictures need to stay apart


def picture_key(image: Attachment) -> str:
    return sha256(image.data).hexdigest()[:KEY_LENGTH]


def with_pictures(project: Project, *images: Attachment) -> Project:
    return replace(project, pictures={picture_key(image): image for image in images} | project.pictures)


def art_of(project: Project, picture: str) -> Art | None:
    """The picture with this name. None if the name is empty, or is neither an image's key nor a drawing."""
    return project.pictures.get(picture) or (picture if picture and has_drawing(picture) else None)


def clue_picture(project: Project, entry: Entry) -> Art | None:
    """The picture that is printed as this word's clue, if any is."""
    return art_of(project, entry.picture) if project.book.picture_clues or not entry.clue.strip() else None


def picture_file(art: Art, pixels: int, ink: str = "#000") -> bytes:
    """For the screen: an SVG of a drawing in this ink, or a grey PNG of an image. Qt reads both from memory."""
    if not isinstance(art, str):
        from model.art.images import grey_png

        return grey_png(art, pixels)
    path = "".join(map(svg_path, contours_of(art)))
    size = f'width="{pixels}" height="{pixels}" viewBox="0 0 1 1"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><path fill="{ink}" d="{path}"/></svg>'.encode()


def picture_url(art: Art, pixels: int) -> str:
    """The same, as the address of an image in a web page."""
    media_type = "image/svg+xml" if isinstance(art, str) else "image/png"
    return f"data:{media_type};base64,{base64.b64encode(picture_file(art, pixels)).decode()}"
