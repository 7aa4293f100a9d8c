import csv
import json
import random
import statistics
from pathlib import Path

import pytest

import lazaretto
from lazaretto import InvalidInput
from lazaretto.cli import main
from lazaretto.games import GAMES, rules_for
from lazaretto.lab.plan import RunPlan
from lazaretto.lab.results import BotTotals, GameResult
from lazaretto.lab.statistics import Z, paired_interval
from lazaretto.lab.sweep_plan import SweepPlan
from lazaretto.lab.sweep_results import SweepResults


def sweep(setting, game="pandemic", games=3, **settings):
    result = lazaretto.simulate(game, "random", games, sweep=setting, seed=1, **settings)
    for row in result["rows"]:
        del row["cpu_seconds"]
    return result


def values(*given, **settings):
    return [row["value"] for row in sweep(*given, games=1, **settings)["rows"]]


def rows(path):
    with open(path, newline="", encoding="utf-8") as file:
        return [{**row, "cpu_seconds": None} for row in csv.DictReader(file)]


def command(capsys, line):
    with pytest.raises(SystemExit) as ended:
        main(["simulate", "pandemic", "--bot", "random", "--jobs", "1", "--games", "2", *line.split()])
    assert not ended.value.code
    return capsys.readouterr().out


def totals(name, labels, deals):
    results = SweepResults.empty(name, labels, [BotTotals("quick") for _ in labels])
    for deal in deals:
        results.add([GameResult("won" if won else "lost-cards", [], 1, 1, 0.0) for won in deal])
    return results.to_data()


@pytest.mark.parametrize("game", GAMES)
def test_every_game_sweeps_its_roles_events_players_and_levels(game):
    rules = rules_for(game)
    roles = values("roles", game)
    assert 5 <= len(roles) <= len(rules.roles)
    assert len(values("pairs", game)) == len(roles) * (len(roles) - 1) // 2
    assert values("events", game) == ["none", *rules.events]
    some = list(rules.events[:3])
    assert values("without", game, events=some) == ["none", *some]
    assert values("players", game) == list(map(str, rules.players))
    assert values("difficulty", game) == list(rules.difficulties)


@pytest.mark.parametrize(
    ("setting", "labels"),
    [
        ("House.Actions = 4, 5,", ["4", "5"]),
        ({"house.cubes": range(20, 23)}, ["20", "21", "22"]),
        ("house.start=Atlanta,Parigi", ["atlanta", "paris"]),
        ("hidden-hands", ["false", "true"]),
        ("events=true,None,Forecast+airlift", ["true", "none", "airlift+forecast"]),
        ("expansions", ["none", "on-the-brink", "in-the-lab", "state-of-emergency"]),
        (
            "pairs=Medico,scientist,researcher",
            ["medic+scientist", "medic+researcher", "scientist+researcher"],
        ),
        ("pairs=medic + scientist,dispatcher+medic", ["medic+scientist", "dispatcher+medic"]),
        ("without=airlift", ["none", "airlift"]),
    ],
)
def test_values_as_people_type_them(setting, labels):
    assert values(setting) == labels


@pytest.mark.parametrize(
    ("setting", "alone"),
    [
        ("house.actions=4,2", {"house": {"actions": 2}}),
        ("players=2,3", {"players": 3}),
        ("roles=medic,scientist", {"roles": ["scientist", None]}),
        ("events=none,airlift", {"events": ["airlift"]}),
        ("without=airlift", {"events": [e for e in rules_for("pandemic").events if e != "airlift"]}),
    ],
)
def test_a_value_plays_the_games_of_a_run_with_that_setting(setting, alone):
    row = sweep(setting, games=10)["rows"][1]
    run = lazaretto.simulate("pandemic", "random", 10, seed=1, **alone)
    assert all(row[key] == run[key] for key in ("outcomes", "roles", "turns", "decisions"))


@pytest.mark.parametrize(
    ("setting", "same_hands", "same_deck"),
    [
        ("roles", True, True),
        ("house.actions=4,5", True, True),
        ("difficulty", True, False),
        ("without", False, False),
    ],
)
def test_what_the_values_of_a_deal_share(setting, same_hands, same_deck):
    plan = SweepPlan.over(RunPlan.read("pandemic", "random", None, 2, None, None, {}, 1), setting)
    first, second = (arm.dealt(7).position() for arm in plan._arms[:2])
    assert first["infection_deck"] == second["infection_deck"]
    assert (first["players"][0]["hand"] == second["players"][0]["hand"]) == same_hands
    assert (first["player_deck"] == second["player_deck"]) == same_deck


def test_fixed_roles_keep_their_seats():
    sweep("roles", roles="Random,medic,random", csv="roles.csv")
    assert {row["roles"].split()[1] for row in rows("roles.csv")} == {"medic"}
    assert all(row["roles"].split()[0] == row["value"] != "medic" for row in rows("roles.csv"))
    played = sweep("players", roles=["medic", "random"])["rows"]
    assert [row["roles"]["medic"]["games"] for row in played] == [3] * 4


def test_the_table_is_tidy_and_agrees_with_the_totals():
    result = sweep("house.outbreaks=1,2", games=20, csv="games.csv")
    table = rows("games.csv")
    assert [(row["game"], row["value"]) for row in table[:3]] == [("1", "1"), ("1", "2"), ("2", "1")]
    assert all(row["outbreaks"] == row["value"] for row in table if row["outcome"] == "lost-outbreaks")
    assert result["rows"][1]["outbreaks"] == sum(int(row["outbreaks"]) for row in table[1::2]) > 20


@pytest.mark.parametrize("game", GAMES)
def test_cures_are_counted(game):
    position = lazaretto.new(game, seed=1).position()
    key = "researched" if game == "iberia" else "cured"
    plan = RunPlan.read(game, "random", None, None, None, None, {}, 1, position | {key: ["red"]})
    assert plan.play(0)[0].cures == 1


def test_a_difference_from_the_first_is_the_paired_one():
    deals = [(1, 1)] * 30 + [(0, 1)] * 12 + [(1, 0)] * 3 + [(0, 0)] * 5
    row = totals("bot", ["a", "b"], deals)["rows"][1]
    assert row["difference"] == pytest.approx(9 / 50)
    assert row["difference_interval"] == pytest.approx(paired_interval(12, 3, 50))


def test_a_role_over_its_pairs_counts_each_deal_once():
    draw = random.Random(1).random
    deals = [[draw() < ease + edge for edge in (0.2, 0.1, 0)] for ease in (draw() for _ in range(4000))]
    role = totals("pairs", ["a+b", "a+c", "b+c"], deals)["roles"][0]
    shares = [sum(deal[:2]) / 2 for deal in deals]
    leads = [share - sum(deal) / 3 for share, deal in zip(shares, deals, strict=True)]
    for figures, mean, interval in (
        (shares, "win_rate", "interval"),
        (leads, "difference", "difference_interval"),
    ):
        centre, margin = statistics.fmean(figures), Z * statistics.stdev(figures) / len(deals) ** 0.5
        assert role[mean] == pytest.approx(centre)
        assert role[interval] == pytest.approx([centre - margin, centre + margin], abs=2e-4)


def test_roles_are_averaged_only_when_each_has_met_every_other():
    assert "roles" not in totals("pairs", ["a+b", "a+c"], [(1, 0)])


def test_a_resumed_sweep_on_two_processes_ends_like_an_unbroken_one():
    sweep("pairs", games=2, resume="progress.json", csv="resumed.csv")
    with open("resumed.csv", "a") as file:
        file.write("3,a row that a kill cut sh")
    resumed = sweep("pairs", games=5, resume="progress.json", csv="resumed.csv", jobs=2)
    assert resumed == sweep("pairs", games=5, csv="whole.csv")
    assert rows("resumed.csv") == rows("whole.csv")


@pytest.mark.parametrize("other", [None, "roles", "house.actions=4,6"])
def test_progress_is_refused_to_another_sweep(other):
    sweep("house.actions=4,5", resume="progress.json")
    with pytest.raises(InvalidInput, match="has a different"):
        lazaretto.simulate("pandemic", "random", 5, sweep=other, resume="progress.json")


@pytest.mark.parametrize(
    ("setting", "settings", "code"),
    [
        ("rolls", {}, "unknown-near"),
        (["roles"], {}, "sweep-form"),
        ("house.actions", {}, "sweep-needs-values"),
        ("players=", {}, "sweep-needs-values"),
        ("house.actions=4,40", {}, "out-of-range"),
        ({"house.actions": range(10**12)}, {}, "out-of-range"),
        ("players=2,02", {}, "sweep-value-twice"),
        ("players=2,3", {"roles": "medic,random,scientist"}, "roles-for-players"),
        ("pairs", {"roles": "medic,random"}, "sweep-needs-seats"),
        ("xyz", {}, "unknown-among"),
        ("pairs=medic+scientist,medic", {}, "sweep-needs-roles"),
        ("roles=medic", {}, "sweep-needs-roles"),
        ("roles", {"versus": "quick"}, "sweep-versus"),
        ("roles", {"record": "games"}, "sweep-record"),
        ("roles", {"position": lazaretto.new(seed=1)}, "sweep-start"),
        ("without", {"events": False}, "sweep-needs-events"),
        ("without", {"expansions": ["on-the-brink"]}, "sweep-needs-events"),
        ("without", {"game": "iberia"}, "sweep-needs-events"),
        ("without", {"game": "legacy"}, "sweep-needs-events"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_file_is_written(setting, settings, code):
    with pytest.raises(InvalidInput) as error:
        sweep(setting, csv="games.csv", **settings)
    assert error.value.code == code
    assert not Path("games.csv").exists()


@pytest.mark.parametrize(
    ("lang", "setting", "words"),
    [("en", "pairs", "Medic + Scientist"), ("it", "without", "Evento escluso"), ("fr", "players", "Joueurs")],
)
def test_the_command_prints_a_table_and_draws_it(capsys, monkeypatch, lang, setting, words):
    monkeypatch.setenv("LAZARETTO_LANG", lang)
    assert words in command(capsys, f"--sweep {setting} --plot sweep.svg")
    assert words.split()[0] in Path("sweep.svg").read_text("utf-8")


def test_boards_are_swept_by_their_files_whose_names_stay_text(capsys):
    Path("=1.json").write_text(json.dumps(lazaretto.board()))
    printed = command(capsys, "--sweep board=none,mediterranean,=1.json --csv games.csv --json")
    assert [row["value"] for row in json.loads(printed)["rows"]] == ["none", "mediterranean", "=1.json"]
    assert rows("games.csv")[2]["value"] == "'=1.json"
