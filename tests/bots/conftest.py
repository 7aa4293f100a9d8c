import pytest

from lazaretto.bots import registry
from lazaretto.bots.native.lookahead import Effort

SMALL = {
    "practice": Effort(10),
    "casual": Effort(5),
    "quick": Effort(25),
    "expert": Effort(25, plans=3, deals=1, turns=1, narrow=5, margin=1.0, trust=4.0),
}


@pytest.fixture
def small_efforts(monkeypatch):
    """The same code on a small budget, so that whole games are quick even uncompiled."""
    full = registry.effort

    def small(game, name):
        looks_ahead = full(game, name).deals > 0
        return SMALL[name if looks_ahead or name != "expert" else "quick"]

    monkeypatch.setattr(registry, "effort", small)


@pytest.fixture(autouse=True)
def own_folders(monkeypatch, tmp_path):
    monkeypatch.setenv("LAZARETTO_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LAZARETTO_LANG", "en")
    monkeypatch.delenv("LAZARETTO_WEIGHTS", raising=False)
