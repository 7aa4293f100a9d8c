import re
from pathlib import Path

import pytest

import lazaretto

MANUAL = (Path(__file__).parents[2] / "docs" / "study" / "simulate.md").read_text("utf-8")
SIMULATION, BOT, *_ = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


def test_the_manuals_bot_has_twenty_lines_and_outlasts_random_play():
    assert len(BOT.splitlines()) <= 20
    Path("mybot.py").write_text(BOT)
    result = lazaretto.simulate("pandemic", "mybot:Doctor", 20, versus="random", seed=1)
    assert result["turns"] > 1.1 * result["versus"]["turns"]
    assert lazaretto.simulate("pandemic", "mybot.py:Doctor", 20, seed=1)["turns"] == result["turns"]


class First:
    def choose(self, view):
        return view["moves"][0]


def test_a_class_can_be_given_itself():
    result = lazaretto.simulate("pandemic", First, 2, seed=1)
    assert (result["bot"], result["games"]) == ("test_bot_loader:First", 2)


def test_the_manuals_simulation_runs(capsys):
    exec(SIMULATION, {})
    assert capsys.readouterr().out.startswith("0.0 [0.0, 0.07")


@pytest.mark.parametrize(
    ("module", "body", "message"),
    [
        ("raises", "return 1 / 0", r"raises\.py, line 3: ZeroDivisionError"),
        ("cheats", "return 'drive sydney'", r"chose “drive sydney” in the game with seed \d+"),
        ("idles", "return None", "returned None where a move was needed"),
        ("counts", "return 10**5000", "returned … where a move was needed"),
        ("typo", "return (", r"typo\.py, line 3: SyntaxError"),
        ("needs", "pass\nimport no_such_library", r"needs\.py, line 4: ModuleNotFoundError"),
    ],
)
def test_a_faulty_bot_is_explained(module, body, message):
    Path(f"{module}.py").write_text(f"class Bot:\n    def choose(self, view):\n        {body}\n")
    with pytest.raises(lazaretto.InvalidInput, match=message):
        lazaretto.simulate("pandemic", f"{module}:Bot", 1, seed=1, events=False)


@pytest.mark.parametrize(
    ("name", "code"),
    [("absent:Bot", "bot-no-module"), ("json:JSONDecoder", "bot-no-class"), ("=cmd|x:A1", "bot-form")],
)
def test_a_bot_that_cannot_be_found_is_explained(name, code):
    with pytest.raises(lazaretto.InvalidInput) as refused:
        lazaretto.simulate("pandemic", name, 1)
    assert refused.value.code == code
