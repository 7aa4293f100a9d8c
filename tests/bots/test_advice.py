import json
from importlib.util import find_spec

import pytest

import lazaretto
from lazaretto.bots import advise
from lazaretto.cli import main
from lazaretto.engine.texts import text
from lazaretto.games import GAMES

pytestmark = pytest.mark.usefixtures("small_efforts")
POSITION = {
    "game": "pandemic",
    "difficulty": "standard",
    "players": [
        {"role": "medic", "city": "algiers", "hand": ["lima"]},
        {"role": "scientist", "city": "madrid", "hand": ["paris", "milan"]},
    ],
    "cubes": {"cairo": {"black": 3}},
    "outbreaks": 5,
    "infection_deck": [["cairo", "tokyo", "lagos", "miami", "essen"], "..."],
}


def run(capsys, tmp_path, data, *flags):
    path = tmp_path / "table.json"
    path.write_text(data if isinstance(data, str) else json.dumps(data), "utf-8-sig")
    with pytest.raises(SystemExit) as stop:
        main(["advise", str(path), *flags])
    return stop.value.code, capsys.readouterr().out


def test_three_distinct_plans_best_first_with_the_true_odds():
    game = lazaretto.from_position(POSITION)
    plans = advise(game.view(0))
    assert len({tuple(plan["moves"]) for plan in plans}) == 3
    assert [plan["win"] for plan in plans] == sorted((plan["win"] for plan in plans), reverse=True)
    # Two of five cards; or, after an epidemic (2 in 11), only one of them.
    risk = {"city": "cairo", "colour": "black", "count": 3, "chance": 36}
    assert {"id": "reason-treat-risk", "vars": risk} in plans[0]["reasons"]


def test_a_card_that_is_taken_and_then_spent_is_not_counted_towards_a_cure():
    players = [
        {"role": "medic", "city": "tokyo", "hand": []},
        {"role": "researcher", "city": "tokyo", "hand": ["cairo"]},
    ]
    plans = advise(lazaretto.from_position({**POSITION, "players": players}).view(0))
    plan = next(plan for plan in plans if plan["moves"][:2] == ["take cairo 1", "direct cairo"])
    assert [reason["id"] for reason in plan["reasons"] if "hand-over" in reason["id"]] == [
        "reason-hand-over-plain"
    ]


@pytest.mark.parametrize(
    ("game", "options"),
    [(game, {}) for game in GAMES if find_spec(f"lazaretto.bots.native.{game}")]
    + [("pandemic", {"hidden_hands": True})],
)
def test_every_plan_can_be_played_and_every_reason_worded(game, options):
    table = lazaretto.new(game, players=3, seed=4, **options)
    for _ in range(25):
        plans = advise(table.view(table.seat), bot="quick")
        assert 1 <= len(plans) <= 3
        for plan in plans:
            assert 0 <= plan["win"] <= 1
            assert all(text(reason["id"], **reason["vars"]) != reason["id"] for reason in plan["reasons"])
            played = table.copy()
            for move in plan["moves"]:
                played.play(move)
        table = played
        if table.outcome is not None:
            break


def test_a_spectator_or_a_waiting_seat_gets_no_plan():
    game = lazaretto.from_position(POSITION)
    assert advise(game.view(None)) == advise(game.view(1)) == []


def test_the_command_words_its_reasons(capsys, tmp_path):
    status, out = run(capsys, tmp_path, POSITION)
    assert not status
    assert "seat 0 (Medic)" in out
    assert "Cairo has three cubes, and its chance of being drawn this turn is 36%." in out


def test_a_save_is_advised_from_what_the_player_knows(capsys, tmp_path):
    saves = [lazaretto.from_position(POSITION | {"seed": seed}).dumps() for seed in (1, 2)]
    first, second = (json.loads(run(capsys, tmp_path, save, "--json")[1]) for save in saves)
    assert first == second
    assert len(first["plans"]) == 3


def test_a_typed_position_needs_its_difficulty(capsys, tmp_path):
    typed = {key: value for key, value in POSITION.items() if key != "difficulty"}
    assert "Give the difficulty" in run(capsys, tmp_path, typed)[0]


def test_a_finished_game_is_refused(capsys, tmp_path):
    game = lazaretto.from_position(POSITION | {"player_deck": []})
    game.play("end")
    assert "is over" in run(capsys, tmp_path, game.dumps())[0]


def test_the_command_gives_a_role_its_article(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("LAZARETTO_LANG", "fr")
    players = [
        {"role": "scientist", "city": "lima", "hand": ["paris", "milan", "essen", "london"]},
        {"role": "medic", "city": "tokyo", "hand": ["airlift"]},
    ]
    data = POSITION | {"players": players, "cured": ["black", "red", "yellow"], "actions": 1}
    assert "que le Médecin joue" in run(capsys, tmp_path, data)[1]
