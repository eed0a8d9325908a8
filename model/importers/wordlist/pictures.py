"""The pictures that a list names: an emoji, or an image file that lies beside the list."""

from contextlib import suppress
from pathlib import Path

from model.art.pictures import picture_key
from model.importers.wordlist.cells import EMOJI
from model.importers.wordlist.limits import MOST_BYTES, MOST_PICTURE_BYTES, check_limit
from model.settings.attachment import Attachment
from model.storage.files import read_file, real_path


def load_picture(named: str, list_path: Path | None, images: dict[Path, Attachment]) -> str:
    """The emoji, or the key of an image that is added to `images`. Empty if there is no such image."""
    if not (path := _image_file(named, list_path)):
        return named if EMOJI.fullmatch(named) else ""
    if path not in images:
        from model.art.images import upright_size

        images[path] = Attachment(path.name, read_file(path, MOST_PICTURE_BYTES))
        upright_size(images[path])  # refuses one that is damaged or has too many pixels
        check_limit(sum(len(image.data) for image in images.values()) // 10**6, MOST_BYTES // 10**6, "MB of pictures")
    return picture_key(images[path])


def _image_file(named: str, list_path: Path | None) -> Path | None:
    """Only the list's own folder is searched, so that a list from elsewhere cannot put a private photo in a book."""
    if list_path and named.lower().endswith((".png", ".jpg", ".jpeg")):
        with suppress(OSError, ValueError):  # no file could have such a name
            path = real_path(list_path.parent / named.replace("\\", "/"))
            return path if path.is_relative_to(real_path(list_path.parent)) and path.is_file() else None
    return None
