"""`simulate` from a position or from one deal, and with only some roles fixed."""

import csv
import json
from pathlib import Path

import pytest

import lazaretto
from lazaretto import InvalidInput
from lazaretto.cli import main
from lazaretto.games import GAMES

BARE = {"game": "pandemic", "players": [{"role": role, "city": "lima"} for role in ("medic", "scientist")]}


def under_way(game="pandemic", moves=9, **options):
    played, bot = lazaretto.new(game, seed=7, **options), lazaretto.bot("random", 1)
    while moves and not played.outcome:
        played.play(bot.choose(played.view(played.seat)))
        moves -= 1
    return played


def recorded(game="pandemic", **settings):
    """Each game's start, and its row."""
    lazaretto.simulate(game, "random", 3, seed=1, csv="games.csv", record="games", overwrite=True, **settings)
    saves = [lazaretto.loads(path.read_text()) for path in sorted(Path("games").glob("game-*"))]
    with open("games.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [save.outcome for save in saves] == [row["outcome"] for row in rows]
    return [lazaretto.Game(type(save._record)(save._record.start)) for save in saves], rows


@pytest.mark.parametrize(
    ("game", "options"), [*((game, {}) for game in GAMES), ("pandemic", {"hidden_hands": True})]
)
def test_a_position_keeps_what_is_known_and_deals_the_rest_anew(game, options):
    table = under_way(game, **options)
    view = table.view(table.seat)
    starts, rows = recorded(game, position=table)
    assert len({start.key() for start in (table, *starts)}) == 4
    for start, row in zip(starts, rows, strict=True):
        assert start.view(table.seat) == view
        assert start.key() == lazaretto.sample(view, row["seed"]).key()


@pytest.mark.parametrize("game", GAMES)
def test_one_deal_is_played_in_different_ways(game):
    for deal in (7, under_way(game, 10**4)):
        starts, rows = recorded(game, deal=deal)
        assert {start.key() for start in starts} == {lazaretto.new(game, seed=7).key()}
        assert {row["seed"] for row in rows} == {"7"}
        assert len({row["decisions"] for row in rows}) > 1


@pytest.mark.parametrize("start", [{"setup": "ask"}, {"deal": lazaretto.new("legacy", seed=3, setup="ask")}])
def test_roles_that_the_bots_choose_are_reported(start):
    roles = lazaretto.simulate("legacy", "random", 4, seed=1, **start)["roles"]
    assert all(roles)
    assert sum(role["games"] for role in roles.values()) == 8


def test_a_seat_can_be_left_to_chance():
    roles = lazaretto.simulate("pandemic", "random", 40, roles="medic, Random", seed=1)["roles"]
    assert roles["medic"]["games"] == 40
    assert len(roles) == 7


def test_a_run_from_a_position_resumes_only_from_the_same():
    settings = {"game": "pandemic", "bot": "random", "seed": 1, "position": under_way()}
    lazaretto.simulate(games=2, resume="progress.json", **settings)
    resumed = lazaretto.simulate(games=5, resume="progress.json", **settings)
    assert resumed["decisions"] == lazaretto.simulate(games=5, **settings)["decisions"]
    for other in (None, under_way(moves=2)):
        with pytest.raises(InvalidInput, match="different “start”"):
            lazaretto.simulate(resume="progress.json", **settings | {"position": other})


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"position": BARE}, "level-needed"),
        ({"position": under_way(), "deal": 7}, "start-twice"),
        ({"position": under_way(), "players": 3}, "start-settles"),
        ({"position": under_way(), "difficulty": "heroic"}, "start-settles"),
        ({"deal": under_way(), "events": False}, "start-settles"),
        ({"position": under_way("cure")}, "start-other-game"),
        ({"position": under_way(moves=10**4)}, "start-over"),
        ({"position": lazaretto.board()}, "other-kind"),
        ({"position": "position.json"}, "not-an-object"),
    ],
)
def test_a_bad_start_is_refused(settings, code):
    with pytest.raises(InvalidInput) as error:
        lazaretto.simulate("pandemic", "random", 1, **settings)
    assert error.value.code == code


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--position bare.json --difficulty heroic", "same position"),
        ("--position save.json --sweep bot=random", "same position"),
        ("--deal save.json", "same deal"),
        ("--deal 7 --sweep players", "same deal"),
    ],
)
def test_the_command_says_where_the_games_began(capsys, line, words):
    Path("bare.json").write_text(json.dumps(BARE))
    Path("save.json").write_text(under_way().dumps())
    with pytest.raises(SystemExit):
        main(["simulate", "pandemic", "--bot", "random", "--jobs", "1", "--games", "2", *line.split()])
    assert words in capsys.readouterr().out
