"""Each guided game, played through the engine: it is legal, shows what it tells of, and is won."""

import json
from pathlib import Path

import pytest
from fluent_files import messages

import lazaretto
from lazaretto.engine.record import Record
from lazaretto.games import GAMES, load_position

GAME_FOLDERS = Path(__file__).parents[2] / "web" / "src" / "games"
LOCALES = Path(lazaretto.__file__).parent / "locales"

#: What the texts say has happened: by the step whose moves bring it about.
TOLD = {
    "pandemic": {
        "cure": [{"kind": "cured", "colour": "blue"}],
        "end": [{"kind": "card-drawn", "card": "airlift"}, {"kind": "outbreak", "city": "sao-paulo"}],
        "medic": [{"kind": "cubes-removed", "count": 3}],
        "again": [{"kind": "epidemic-card", "city": "santiago"}],
    },
    "iberia": {
        "end": [
            {"kind": "card-drawn"},
            {"kind": "token-spent", "city": "vigo"},
            {"kind": "outbreak", "city": "barcelona"},
        ],
        "again": [{"kind": "epidemic-card", "city": "malaga"}],
    },
    "cure": {"end": [{"kind": "outbreak"}], "again": [{"kind": "epidemic"}]},
    "legacy": {
        "end": [{"kind": "card-drawn"}, {"kind": "panic-changed", "city": "istanbul", "level": 2}],
        "scar": [{"kind": "scarred", "scar": "insomniac"}],
        "again": [{"kind": "epidemic-card", "city": "sydney"}],
    },
}


def lesson_of(game):
    return json.loads((GAME_FOLDERS / game / "lesson.json").read_text("utf-8"))


def play(record, move):
    """Plays a move and lets its windows pass. Returns the facts."""
    before = len(record.entries)
    record.play(move, None)
    while record.state.outcome is None and "continue" in record.state.view(record.state.seat())["moves"]:
        record.play("continue", None)
    return [fact for entry in record.entries[before:] for fact in entry.facts]


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_shows_what_it_tells_of_and_is_won(game):
    lesson = lesson_of(game)
    record = Record(load_position(lesson["position"]), [])
    facts = {
        step["id"]: [fact for move in step.get("moves", []) for fact in play(record, move)]
        for step in lesson["steps"]
    }
    assert record.state.view(None)["outcome"] == "won"
    # The client compares the log's own spelling of each move.
    script = [move for step in lesson["steps"] for move in step.get("moves", [])]
    assert [entry.move for entry in record.entries if entry.move != "continue"] == script
    for step, told in TOLD[game].items():
        for wanted in told:
            assert any(wanted.items() <= fact.items() for fact in facts[step]), (wanted, facts[step])
    assert sum(fact["kind"] == "outbreak" for step in facts.values() for fact in step) == 1


@pytest.mark.parametrize("game", GAMES)
def test_every_step_has_its_text_in_order(game):
    names = [name for name in messages("en") if name.startswith(f"lesson-{game}-")]
    steps = [step["id"] for step in lesson_of(game)["steps"]]
    assert names == [f"lesson-{game}-{step}" for step in [*steps, "won"]]
