import os
import sys

import pytest
from PySide6.QtGui import QDesktopServices

from desktop.window.widgets.outside import open_outside


@pytest.mark.parametrize(
    ("frozen", "original", "given"), [(True, "own", "own"), (True, None, None), (False, None, "app")]
)
def test_another_program_does_not_get_the_frozen_apps_libraries(monkeypatch, tmp_path, frozen, original, given):
    environment, seen = {"LD_LIBRARY_PATH": "app"} | ({"LD_LIBRARY_PATH_ORIG": original} if original else {}), []
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setattr(os, "environ", dict(environment))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: seen.append(os.environ.get("LD_LIBRARY_PATH")))
    open_outside(tmp_path)
    assert (seen, os.environ) == ([given], environment)
