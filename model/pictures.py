"""Pictures for themes, puzzles and clues.

A picture is named by a string: one emoji for a built-in line drawing, or the key of the user's own image in
`Project.pictures`. The key comes from the image's bytes, so a picture that is used twice is stored once.
"""

from hashlib import sha256

from msgspec.structs import replace

from model.project import Project
from model.settings.attachment import Attachment

KEY_LENGTH = 16  # hex digits: far more than a book's pictures need to stay apart


def picture_key(image: Attachment) -> str:
    return sha256(image.data).hexdigest()[:KEY_LENGTH]


def with_pictures(project: Project, *images: Attachment) -> Project:
    return replace(project, pictures={picture_key(image): image for image in images} | project.pictures)
