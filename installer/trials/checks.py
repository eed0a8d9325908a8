"""How a trial passes or fails, and what every download must satisfy."""

import sys
from pathlib import Path

MOST_MEGABYTES = 65


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def check_download(download: Path, app: Path) -> None:
    size = download.stat().st_size / 1e6
    expect(size < MOST_MEGABYTES, f"the download is {size:.1f} MB")
    names = [file.name.lower() for file in app.rglob("*")]
    banned = [name for name in names if name.startswith(("darkgarden", "icuuc.dll", "mscms", "bcryptprimitives"))]
    expect(not banned, "it holds no GPL font and no wine stand-in")
    expect({"qt.txt", "fonts.txt", "libraries.txt"} <= set(names), "it holds the third-party notices")
