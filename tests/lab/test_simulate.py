import csv
import json
from pathlib import Path

import pytest

import lazaretto
from lazaretto import InvalidInput
from lazaretto.cli import main
from lazaretto.games import GAMES, rules_for
from lazaretto.lab.results import BotTotals, GameResult, Results
from lazaretto.lab.statistics import mcnemar, paired_interval, wilson


def simulate(games=20, **settings):
    result = lazaretto.simulate(
        **{"game": "pandemic", "bot": "random", "games": games, "seed": 1, **settings}
    )
    del result["cpu_seconds"]
    return result


def rows(path):
    with open(path, newline="", encoding="utf-8") as file:
        return [{**row, "cpu_seconds": None} for row in csv.DictReader(file)]


def command(capsys, *arguments):
    with pytest.raises(SystemExit) as ended:
        main(["simulate", "pandemic", "--bot", "random", "--jobs", "1", *arguments])
    return ended.value.code, capsys.readouterr().out


def ring(size):
    colours = ["black", "blue", "red", "yellow"]
    return {
        "cities": [{"id": f"town-{n}", "colour": colours[n % 4]} for n in range(size)],
        "links": [[f"town-{n}", f"town-{(n + 1) % size}"] for n in range(size)],
    }


@pytest.mark.parametrize("game", GAMES)
def test_the_totals_agree_with_the_rows(game):
    result = simulate(game=game, players=3, csv="games.csv")
    played = rows("games.csv")
    assert result["games"] == len(played) == sum(result["outcomes"].values()) == 20
    assert set(result["outcomes"]) <= set(rules_for(game).outcomes)
    assert result["decisions"] == sum(int(row["decisions"]) for row in played) > 20
    for role, counted in result["roles"].items():
        assert counted["games"] == sum(role in row["roles"].split() for row in played)
    for row in played:
        dealt = lazaretto.new(game, players=3, seed=int(row["seed"])).position()
        assert [player["role"] for player in dealt["players"]] == row["roles"].split()


def test_a_seed_fixes_the_result_and_its_neighbour_shares_no_game():
    assert simulate(csv="one.csv") == simulate() != simulate(seed=2, csv="two.csv")
    assert not {row["seed"] for row in rows("one.csv")} & {row["seed"] for row in rows("two.csv")}


def test_a_drawn_seed_is_reported():
    first = simulate(seed=None)
    assert simulate(seed=first["settings"]["seed"]) == first


def test_a_resumed_run_ends_like_an_unbroken_one():
    simulate(12, resume="run.json", csv="parts.csv")
    with open("parts.csv", "a") as file:
        file.write("13,a row that was written just before a cra")
    assert simulate(30, seed=None, resume="run.json", csv="parts.csv") == simulate(30, csv="whole.csv")
    assert rows("parts.csv") == rows("whole.csv")


def test_a_released_progress_file_still_resumes():
    Path("run.json").write_bytes(Path(__file__).with_name("progress-1.json").read_bytes())
    result = simulate(12, resume="run.json")
    assert (result["games"], result["complete"]) == (12, True)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"players": 3}, "resume-settings"),
        ({"seed": 2}, "resume-settings"),
        ({"csv": "new.csv"}, "resume-table"),
    ],
)
def test_another_runs_progress_is_refused_and_kept(change, code):
    simulate(3, resume="run.json")
    before = Path("run.json").read_bytes()
    with pytest.raises(InvalidInput) as refused:
        simulate(6, resume="run.json", **change)
    assert refused.value.code == code
    assert Path("run.json").read_bytes() == before


def test_a_file_of_another_kind_is_not_taken_for_progress():
    save = lazaretto.new("pandemic").dumps()
    Path("save.json").write_text(save)
    with pytest.raises(InvalidInput, match="This is a saved game"):
        simulate(resume="save.json")
    assert Path("save.json").read_text() == save


def test_one_file_cannot_be_two_outputs():
    with pytest.raises(InvalidInput, match="same file"):
        simulate(resume="out", csv="out")


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"game": "chess"}, "game"),
        ({"bot": "randon"}, "bot"),
        ({"versus": "nobody"}, "versus"),
        ({"games": 0}, "games"),
        ({"jobs": 0}, "jobs"),
        ({"players": 6}, "players"),
        ({"seed": -1}, "seed"),
        ({"roles": ["medic", "medic"]}, "roles[1]"),
        ({"patients": True}, "patients"),
    ],
)
def test_bad_settings_name_their_field_before_any_file_is_touched(settings, field):
    with pytest.raises(InvalidInput) as refused:
        simulate(csv="games.csv", **settings)
    assert refused.value.field == field
    assert not Path("games.csv").exists()


@pytest.mark.parametrize("size", [20, 60])
def test_an_own_board_is_played(capsys, size):
    Path("board.json").write_text(json.dumps(ring(size)))
    arguments = ["--board", "board.json", "--games", "20", "--players", "4", "--difficulty", "heroic"]
    status, output = command(capsys, *arguments, "--seed", "1", "--json")
    result = json.loads(output)
    assert (status, result["games"], len(result["settings"]["options"]["board"]["cities"])) == (0, 20, size)


def test_the_command_passes_its_flags_on(capsys):
    flags = ["--games", "8", "--seed", "5", "--roles", "Medic, scientist", "--option", "events=false"]
    printed = json.loads(command(capsys, *flags, "--json")[1])
    assert printed.pop("cpu_seconds") >= 0
    assert printed == simulate(8, seed=5, roles=["medic", "scientist"], events=False)


def test_the_report_and_the_plot(capsys):
    status, output = command(
        capsys, "--games", "10", "--seed", "1", "--versus", "random", "--plot", "run.svg"
    )
    assert status == 0
    assert "Pandemic, 2 players, Standard: 10 games from seed 1" in output
    assert "0.0% (0.0 to 27.8)" in output
    assert "Medic" in output
    assert "The difference is +0.0 points" in output
    assert "Lost to outbreaks" in Path("run.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--option", "events"], "KEY=VALUE"),
        (["--plot", "run.bmp"], ".png"),
        (["--csv", "no/a.csv"], "a.csv"),
    ],
)
def test_bad_flags_are_explained(capsys, flags, message):
    status, output = command(capsys, *flags)
    assert message in status
    assert not output


def test_paired_games_are_compared_deal_by_deal():
    won, lost = (GameResult(outcome, ["medic"], 1, 1, 0.0) for outcome in ("won", "lost-cards"))
    results = Results([BotTotals("a"), BotTotals("b")])
    for deal in [[won, lost]] * 8 + [[lost, won]] + [[won, won]] * 6 + [[lost, lost]] * 5:
        results.add(deal)
    data = results.to_data()
    assert (data["win_rate"], data["versus"]["win_rate"], data["roles"]["medic"]["wins"]) == (0.7, 0.35, 14)
    assert data["comparison"]["difference"] == 0.35
    assert data["comparison"]["p_value"] == pytest.approx(2 * (1 + 9) / 2**9)


def test_the_totals_stay_small():
    tally = BotTotals("a")
    for _ in range(20_000):
        tally.add(GameResult("won", ["medic"], 1, 1, 0.0))
    assert len(tally.curve) < 200


def test_the_statistics_on_known_cases():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert (wilson(0, 20)[0], wilson(20, 20)[1], wilson(0, 0)) == (0, 1, (0, 1))
    assert paired_interval(150, 86, 1600) == pytest.approx((0.0212, 0.0587), abs=1e-4)
    assert (mcnemar(0, 0), mcnemar(7, 7)) == (1, 1)
