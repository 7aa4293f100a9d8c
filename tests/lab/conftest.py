import sys

import pytest


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    """Each test works in a folder of its own, where it can leave a bot's module."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LAZARETTO_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LAZARETTO_LANG", "en")
    monkeypatch.setattr(sys, "path", sys.path.copy())
