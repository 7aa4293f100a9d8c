"""A position's piles and `known`, and what `check` finds that no real table could hold."""

import json
import random

import pytest

import lazaretto
from lazaretto.cli import main
from lazaretto.games import GAMES, load_position
from lazaretto.games.positions import as_entered

MAP_GAMES = ("pandemic", "iberia", "legacy")


def idle_turns(game, seed):
    """The position at each turn's start in a game where nobody does anything."""
    table = lazaretto.new(game, players=2 + seed % 3, seed=seed)
    while table.outcome is None:
        if table.position()["phase"] == "actions":
            yield table
        moves = sorted(map(str, table.moves()), key=lambda move: move not in ("end", "continue"))
        table.play(next(move for move in moves if not move.startswith("play")))


def piles(game):
    return game.view(0)["known"]["player_piles"]


def without(position, *keys):
    return {key: value for key, value in position.items() if key not in keys}


@pytest.mark.parametrize("game", MAP_GAMES)
@pytest.mark.parametrize("left_out", [["known"], ["known", "difficulty"]])
def test_a_listed_deck_has_the_real_tables_piles(game, left_out):
    for seed in range(3):
        for real in idle_turns(game, seed):
            assert piles(lazaretto.from_position(without(real.position(), *left_out))) == piles(real)


@pytest.mark.parametrize("level", [[], ["difficulty"]])
def test_a_card_taken_from_anywhere_in_the_deck_leaves_an_epidemic_in_each_pile(level):
    position = without(lazaretto.new("pandemic", seed=2).position(), *level)
    deck = position["player_deck"]
    for card in set(deck) - {"epidemic"}:
        edited = position | {"player_deck": [one for one in deck if one != card], "player_discard": [card]}
        found = piles(lazaretto.from_position(edited))
        assert [pile["epidemics"] for pile in found] == [1] * 5
        assert sorted(pile["size"] for pile in found) == [9, 10, 10, 10, 10]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"known": {"infection_layers": [4, 7, 30]}}, "known.infection_layers"),
        ({"difficulty": None, "player_deck": ["epidemic", "epidemic", "..."]}, "known.player_piles"),
    ],
)
def test_sizes_that_cannot_be_fitted_are_refused_by_name(change, field):
    with pytest.raises(lazaretto.InvalidInput) as error:
        lazaretto.from_position(lazaretto.new("pandemic", seed=2).position() | change)
    assert (error.value.field, error.value.code) == (field, "known-misfit")


def test_nested_lists_have_the_last_word():
    position = lazaretto.new("pandemic", seed=2).position()
    card = position["infection_deck"][9]
    game = lazaretto.from_position(position | {"infection_deck": [[card], "..."]})
    assert game.view(0)["known"]["infection_layers"][0] == [card]


def pair(game, first=(), **more):
    roles, place = {
        "pandemic": (("medic", "scientist"), {"city": "atlanta"}),
        "legacy": (("medic", "scientist"), {"city": "atlanta"}),
        "iberia": (("sailor", "politician"), {"city": "madrid"}),
        "cure": (("medic", "scientist"), {"region": 1}),
    }[game]
    players = [{"role": roles[0], **place, **dict(first)}, {"role": roles[1], **place}]
    return {"game": game, "players": players, "difficulty": "standard"} | more


@pytest.mark.parametrize(
    ("game", "typed", "city"),
    [
        ("pandemic", "Saint Petersburg", "st-petersburg"),
        ("legacy", "saint-petersburg", "st-petersburg"),
        ("pandemic", "Washington, D.C.", "washington"),
        ("pandemic", "New Delhi", "delhi"),
        ("iberia", "Oporto", "porto"),
        ("iberia", "Santiago", "santiago-de-compostela"),
    ],
)
def test_a_city_answers_to_its_common_spellings(game, typed, city):
    table = lazaretto.from_position(pair(game, {"hand": [typed]}, cubes={typed: {"blue": 1}}))
    assert (table.position()["players"][0]["hand"], list(table.position()["cubes"])) == ([city], [city])


def test_a_move_takes_them_too():
    game = lazaretto.from_position(pair("pandemic", {"city": "essen"}))
    assert game.play("drive Saint Petersburg")[0]["to"] == "st-petersburg"


EIGHT = ["lima", "paris", "tokyo", "cairo", "essen", "milan", "miami", "lagos"]
EVENTS = {game: lazaretto.games.rules_for(game).events for game in GAMES}
UNREAL = [
    (pair("legacy", difficulty=None, epidemics=5, player_deck=["epidemic", "..."]), "at most 5 epidemics"),
    (pair("legacy", difficulty=None, epidemics=6), "at most 5 epidemics"),
    (pair("pandemic", difficulty=None, epidemics=7, player_deck=["epidemic"]), "at most 7 epidemics"),
    (pair("pandemic", player_deck=["lima", "..."]), "has 5 epidemics"),
    (pair("iberia", player_deck=["epidemic"] * 5 + ["..."]), "one epidemic in each pile"),
    (pair("legacy", {"hand": EVENTS["legacy"][:3]}, funding=2), "at most 2 events"),
    (pair("iberia", {"hand": EVENTS["iberia"][:5]}), "at most 4 events"),
    (pair("legacy", {"hand": ["airlift"]}, destroyed=["airlift"]), "set up without it"),
    (pair("pandemic", {"hand": ["airlift"]}, options={"events": False}), "set up without it"),
    (pair("pandemic", {"hand": EIGHT}), "limit of 7"),
    (pair("pandemic", actions=5), "at most 4 actions"),
    (pair("iberia", infection_deck=["madrid"]), "missing here is 47"),
    (pair("pandemic", cured=["red"]), "would be eradicated"),
    (pair("legacy", cured=["red"], cubes={"atlanta": {"red": 1}}), "Medic would have cleared"),
    (pair("pandemic", stations=["lima"]), "once all 6 are built"),
    (pair("iberia", researched=["red"]), "hospital was never built"),
    (pair("legacy", {"scars": ["demoralized"]}, scars_gone=["demoralized"]), "more often than the box"),
    (pair("legacy", lost=[{"role": "medic"}]), "lost character"),
    (pair("cure", events=EVENTS["cure"][:3], track=3), "starts on 4"),
    (pair("cure", events=EVENTS["cure"][:2]), "3 events face up"),
    (pair("cure", events=EVENTS["cure"][:3], event_deck=[]), "neither face up nor in the deck"),
]


@pytest.fixture
def check(tmp_path, monkeypatch):
    def run(position):
        monkeypatch.setenv("LAZARETTO_LANG", "en")
        (tmp_path / "a.json").write_text(json.dumps(position))
        monkeypatch.setattr("sys.argv", ["lazaretto", "check", str(tmp_path / "a.json")])
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code

    return run


@pytest.mark.parametrize(("position", "words"), UNREAL, ids=[words for _, words in UNREAL])
def test_check_names_what_no_real_table_could_hold(check, position, words):
    assert words in check(position)
    assert lazaretto.from_position(position).moves()


def test_check_tells_of_a_missing_level(check, capsys):
    assert not check(pair("pandemic", difficulty=None))
    assert "will ask for one" in capsys.readouterr().out


@pytest.mark.parametrize("game", GAMES)
def test_whatever_comes_up_in_play_is_real(game):
    for seed in range(6):
        table, chance = lazaretto.new(game, players=2 + seed % 3, seed=seed), random.Random(seed)
        while table.outcome is None:
            state = table._record.state
            if state.position()["phase"] == "actions":
                assert list(state.rules.impossibilities(state)) == []
            table.play(chance.choice(table.moves()))


def test_what_was_left_to_the_seed_stays_open():
    typed = pair("pandemic", Infection_Deck=[["Parigi"], "Lima", "…"])
    entered = as_entered(load_position(typed), typed)
    assert entered.keys() == {"game", "players", "difficulty", "infection_deck"}
    assert entered["infection_deck"] == [["paris"], "lima", "..."]
