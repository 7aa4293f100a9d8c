"""What the bots must find in Iberia, and how they explain it."""

import json

import pytest
from iberia_tables import coloured, cubes, table

import lazaretto
from lazaretto.bots import advise
from lazaretto.cli import main

REDS = ("madrid", "soria", "burgos", "bilbao", "leon")
LAST = {"researched": ["black", "blue", "yellow"], "player_deck": ["jaen"], "difficulty": "standard"}


def take_turn(game):
    bot = lazaretto.bot("quick", 1)
    while game.outcome is None and game.view(game.seat)["phase"] == "actions":
        game.play(bot.choose(game.view(game.seat)))
    return game


@pytest.mark.parametrize(
    ("players", "keys"),
    [
        (
            [("politician", "palma", "vigo", *REDS)],
            {"hospitals": {"red": "leon"}, "railways": ["leon:ourense"]},
        ),
        ([("nurse", "ourense", "hospital-founding", *REDS)], {}),
        ([("nurse", "salamanca", "gijon", *REDS)], {}),
        ([("nurse", "leon", "telegraph-message", *REDS[2:]), ("sailor", "palma", *REDS[:2])], {}),
        ([("nurse", "leon", "mail-correspondence", "vigo", *REDS[1:]), ("sailor", "palma", "madrid")], {}),
        ([("politician", "madrid", "vigo", *REDS[1:])], {"player_discard": ["madrid"]}),
        ([("sailor", "madrid", "second-chance", *REDS[1:])], {"player_discard": ["madrid"]}),
        ([("agronomist", "huesca", "one-more-day", *REDS)], {}),
    ],
)
def test_it_finds_the_win_in_the_last_turn(players, keys):
    built = {} if {"hospital-founding", "gijon"} & set(players[0]) else {"hospitals": {"red": "leon"}}
    assert take_turn(table(*players, **LAST | built | keys)).outcome == "won"


def overrun_ahead():
    keys = {"hospitals": {"red": "soria"}, "cubes": coloured("red", soria=3, burgos=1), "outbreaks": 7}
    return table(("sailor", "zaragoza"), ("nurse", "vigo"), options={"patients": True}, actions=2, **keys)


def test_it_makes_room_for_the_patient_who_would_lose_the_game():
    game = take_turn(overrun_ahead())
    assert game.outcome is None and cubes(game, "red")["soria"] <= 3
    reasons = advise(overrun_ahead().view(0), bot="quick")[0]["reasons"]
    assert {"id": "reason-patient-due", "vars": {"city": "soria"}} in reasons


def test_advice_speaks_of_research_and_names_regions(tmp_path, capsys):
    def advice(game):
        (tmp_path / "table.json").write_text(json.dumps(game.position()))
        with pytest.raises(SystemExit):
            main(["advise", str(tmp_path / "table.json")])
        return capsys.readouterr().out

    assert "researches the red disease" in advice(
        table(("sailor", "leon", *REDS), hospitals={"red": "leon"}, actions=1)
    )
    game = table(("nurse", "burgos"), cubes=coloured("red", madrid=3), infect=[["madrid"]])
    game.play("carriage soria")
    (tmp_path / "save.json").write_text(game.dumps())
    with pytest.raises(SystemExit):
        main(["advise", str(tmp_path / "save.json")])
    assert "From Guadarrama the Nurse shields Madrid, which then has 3 cubes." in capsys.readouterr().out
