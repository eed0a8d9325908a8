import shutil

import pytest

from resources import SAMPLE_WORDS


@pytest.fixture(autouse=True)
def in_a_folder_with_the_sample(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLE_WORDS, "words.csv")
