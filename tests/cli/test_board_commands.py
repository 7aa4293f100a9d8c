import json
from pathlib import Path

import pytest
from test_commands import run

from lazaretto.games.pandemic.example_boards import EXAMPLES

BOARDS = Path(__file__).parent.parent / "fixtures" / "boards"
SHEET = (BOARDS / "small-board.csv").read_text("utf-8")
DATA = json.loads((BOARDS / "small-board.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("content", "verdict"),
    [
        (json.dumps(DATA), "hopeless"),
        (SHEET, "hopeless"),
        (
            json.dumps(DATA | {"house": {"cure_cards": 4, "epidemics": 3}}),
            "sound",
        ),
        (f"cure_cards,4\nepidemics,4\ninfections,3;2;2;1;1\n{SHEET}", "sound"),
        (f"cure_cards,2\nactions,6\nepidemics,1\ninfections,1\n{SHEET}", "trivial"),
        (EXAMPLES[0].read_text("utf-8"), "sound"),
    ],
    ids=["json", "csv", "json-eased", "csv-eased", "too-easy", "example"],
)
def test_check_plays_a_board(tmp_path, capsys, content, verdict):
    (tmp_path / "board").write_text(content, "utf-8")
    assert run("check", str(tmp_path / "board")) == 0
    said = capsys.readouterr().out
    assert [word for word in ("hopeless", "sound", "trivial") if word in said] == [verdict]


@pytest.mark.parametrize(
    "house",
    ['--option house={"actions":5,"start":"Tunis"}', "--option house.actions=5 --option house.start=Tunis"],
)
def test_simulate_takes_house_rules_and_an_example_board(capsys, house):
    words = f"simulate pandemic --bot random --games 1 --jobs 1 --json --board mediterranean {house}"
    assert run(*words.split(), "--option", "events=forecast,airlift") == 0
    options = json.loads(capsys.readouterr().out)["settings"]["options"]
    assert options["house"] == {"actions": 5, "start": "tunis"}
    assert (options["events"], options["board"]["name"]) == (["airlift", "forecast"], "The Mediterranean")
