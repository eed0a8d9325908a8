import re
import shutil

import pytest

from installer.artwork import draw_icons
from installer.windows.package import SCRIPT, pack


def test_no_path_has_a_forward_slash_which_nsis_on_windows_would_not_split_at():
    paths = re.findall(r'"\$(?:\{(?:ART|APP)\}|INSTDIR)[^"]*"', SCRIPT.read_text())
    assert any("welcome.bmp" in path for path in paths)
    assert [path for path in paths if "/" in path] == []


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_script_compiles_without_a_warning(tmp_path):
    app, art = tmp_path / "the app", tmp_path / "the art"
    (app / "_internal").mkdir(parents=True)
    (app / "gridpress.exe").write_bytes(b"MZ")
    art.mkdir()
    draw_icons(art)
    pack("makensis", app, art, tmp_path / "Trial.exe")
    assert b"NullsoftInst" in (tmp_path / "Trial.exe").read_bytes()
