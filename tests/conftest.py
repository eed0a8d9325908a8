import os
import signal
import sys
import tempfile

import pytest
from hypothesis import settings

from desktop.window.system_check import window_problem

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if problem := window_problem():
    sys.exit(problem)
# No test may touch the real user's backups or preferences, not even from a fixture that many tests share.
SHARED_HOME = tempfile.TemporaryDirectory(prefix="gridpress-tests-")
os.environ["GRIDPRESS_HOME"] = SHARED_HOME.name
# A shell starts a background job with Ctrl+C ignored, and the programs that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GRIDPRESS_HOME", str(home))
    return home
