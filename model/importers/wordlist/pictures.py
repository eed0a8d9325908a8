"""The pictures that a list names: an emoji, or an image file that lies beside the list."""

import io
import warnings
from pathlib import Path

from model.errors import Refusal
from model.importers.wordlist.cells import EMOJI
from model.importers.wordlist.limits import MOST_BYTES, MOST_PICTURE_BYTES, MOST_PIXELS, check_limit
from model.pictures import picture_key
from model.settings.attachment import Attachment
from model.storage.files import read_file, real_path


class PictureLoader:
    def __init__(self) -> None:
        self.images: dict[Path, Attachment] = {}

    def picture(self, named: str, list_path: Path | None) -> str:
        """The emoji, or the image's key. Empty if there is no such image.

        Only the list's own folder is searched, so that a list from elsewhere cannot put a private photo in a book.
        """
        if EMOJI.fullmatch(named) or list_path is None:
            return named if EMOJI.fullmatch(named) else ""
        folder = real_path(list_path.parent)
        try:
            path = real_path(folder / named.replace("\\", "/"))
            if path not in self.images and path.is_relative_to(folder) and path.is_file():
                self._load(path)
        except (OSError, ValueError):  # it is not a file's name, or the file is no image
            return ""
        return picture_key(self.images[path]) if path in self.images else ""

    def _load(self, path: Path) -> None:
        from PIL import Image

        data = read_file(path, MOST_PICTURE_BYTES)
        try:
            with warnings.catch_warnings(action="ignore"):  # Pillow warns of a large picture; this refuses it
                width, height = Image.open(io.BytesIO(data), formats=("JPEG", "PNG")).size
            if width * height > MOST_PIXELS:
                raise Image.DecompressionBombError
        except Image.DecompressionBombError:
            raise Refusal(f"“{path.name}” is over the limit of {MOST_PIXELS // 10**6} megapixels; shrink it.") from None
        self.images[path] = Attachment(path.name, data)
        megabytes = sum(len(each.data) for each in self.images.values()) // 10**6
        check_limit(megabytes, MOST_BYTES // 10**6, "MB of pictures")
