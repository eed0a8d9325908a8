"""The pictures that a list names: an emoji, or an image file that lies beside the list."""

from pathlib import Path

from model.art.pictures import picture_key
from model.importers.wordlist.cells import EMOJI
from model.importers.wordlist.limits import MOST_BYTES, MOST_PICTURE_BYTES, check_limit
from model.settings.attachment import Attachment
from model.storage.files import read_file, real_path


class PictureLoader:
    def __init__(self) -> None:
        self.images: dict[Path, Attachment] = {}

    def picture(self, named: str, list_path: Path | None) -> str:
        """The emoji, or the image's key. Empty if there is no such image.

        Only the list's own folder is searched, so that a list from elsewhere cannot put a private photo in a book.
        """
        if EMOJI.fullmatch(named):
            return named
        if list_path is None or not named.lower().endswith((".png", ".jpg", ".jpeg")):
            return ""
        folder = real_path(list_path.parent)
        try:
            path = real_path(folder / named.replace("\\", "/"))
            if not (path.is_relative_to(folder) and path.is_file()):
                return ""
        except (OSError, ValueError):  # no file could have such a name
            return ""
        if path not in self.images:
            self.images[path] = self._loaded(path)
        return picture_key(self.images[path])

    def _loaded(self, path: Path) -> Attachment:
        from model.art.images import upright_size

        image = Attachment(path.name, read_file(path, MOST_PICTURE_BYTES))
        upright_size(image)  # refuses one that is damaged or has too many pixels
        total = len(image.data) + sum(len(each.data) for each in self.images.values())
        check_limit(total // 10**6, MOST_BYTES // 10**6, "MB of pictures")
        return image
