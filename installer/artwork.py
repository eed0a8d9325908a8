"""The installers' icons and pictures, all drawn from the app's one icon."""

from pathlib import Path

from PIL import Image

from resources import FOLDER

ICON = FOLDER / "icons" / "gridpress.png"
PANEL_COLOUR = "#eef1f8"
SHARPNESS = 2  # NSIS scales its pictures to the screen


def draw_icons(folder: Path) -> None:
    with Image.open(ICON) as icon:
        icon.save(folder / "gridpress.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])
        icon.save(folder / "gridpress.icns")


def draw_setup_pictures(folder: Path) -> None:
    _icon_on((164, 314), PANEL_COLOUR, side=112, corner=(26, 56)).save(folder / "welcome.bmp")
    _icon_on((150, 57), "white", side=45, corner=(96, 6)).save(folder / "header.bmp")


def _icon_on(size: tuple[int, int], colour: str, side: int, corner: tuple[int, int]) -> Image.Image:
    picture = Image.new("RGB", (size[0] * SHARPNESS, size[1] * SHARPNESS), colour)
    with Image.open(ICON) as original:
        icon = original.convert("RGBA").resize((side * SHARPNESS,) * 2, Image.Resampling.LANCZOS)
    picture.paste(icon, (corner[0] * SHARPNESS, corner[1] * SHARPNESS), icon)
    return picture
