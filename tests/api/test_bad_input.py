"""Bad input gets a message that names the cause; untidy input reads like tidy input."""

import copy
import json
import pickle
import random
import re
import unicodedata

import pytest

import lazaretto
from lazaretto.games import GAMES

PLAYERS = [{"role": "medic", "city": "bogota", "hand": ["lima"]}, {"role": "scientist", "city": "paris"}]
POSITION = {"game": "pandemic", "players": PLAYERS}
BLUE = ["atlanta", "chicago", "essen", "london", "madrid", "milan", "montreal", "new-york"]


def refused(pattern):
    return pytest.raises(lazaretto.InvalidInput, match=re.escape(pattern))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "pandemik"}, "did you mean “pandemic”"),
        ({"players": 6}, "players: The game pandemic is for 2 to 5 players, not 6"),
        ({"players": True}, "players: A whole number"),
        ({"difficulty": "easy"}, "heroic, introductory, legendary, standard"),
        ({"seed": -1}, "seed: This must be from 0"),
        ({"seed": 10**5000}, "seed: This must be from 0"),
        ({"roles": ["medic", "Medico"]}, "roles[1]: “medic” is named twice"),
        ({"roles": ["medic"], "players": 2}, "roles: Give one role for each player"),
        ({"patients": True}, "patients: The game pandemic has no such option"),
        ({"hiden_hands": True}, "did you mean “hidden_hands”"),
        ({"events": "maybe"}, "events: This must be true or false"),
    ],
)
def test_bad_options(arguments, message):
    with refused(message):
        lazaretto.new(**arguments)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"player_discard": ["lima"]}, "“lima” is named twice: it is also in players[0].hand"),
        ({"cubes": {city: {"blue": 3} for city in BLUE} | {"paris": {"blue": 1}}}, "25 blue cubes"),
        ({"cubes": {"paris": {"blue": 4}}}, "cubes.paris.blue: This must be from 0 to 3"),
        ({"stations": ["pariss"]}, "stations: Unknown city “pariss”: did you mean “paris”?"),
        ({"stations": BLUE}, "8 stations"),
        ({"outbreak": 1}, "did you mean “outbreaks”"),
        ({"outbreaks": 8}, "outbreaks: This must be from 0 to 7"),
        ({"eradicated": ["red"]}, "list red under “cured”"),
        ({"player_discard": ["epidemic"]}, "only be in player_deck"),
        ({"infection_deck": ["...", "..."]}, "“...” is named twice"),
        ({"phase": "infect"}, "phase: Only a position during a player’s actions"),
        ({"format": 2, "novelty": 1}, "from a newer Lazaretto"),
        ({"players": [PLAYERS[0], {"role": "scientist"}]}, "players[1].city: This is required"),
        ({"players": [PLAYERS[0], PLAYERS[1] | {"stored": "airlift"}]}, "Only the Contingency Planner"),
        ({"turn": 2}, "turn: This must be from 0 to 1"),
    ],
)
def test_bad_positions(change, message):
    with refused(message):
        lazaretto.from_position(POSITION | change)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda save: save[: len(save) // 2], "or it is damaged: see line 1"),
        (lambda save: "", "empty"),
        (lambda save: save.replace('"format":1', '"format":99', 1), "from a newer Lazaretto"),
        (lambda save: save + " " * 20_000_000, "20 MB"),
        (lambda save: "[" * 100_000, "nested more than"),
        (lambda save: json.dumps(POSITION), "This is a position"),
        (
            lambda save: save.replace('"step":"actions"', '"step":"draw"'),
            "start.steps: This part of the save",
        ),
        (lambda save: save.replace("{", '{"game":"cure",', 1), "“game” is given twice"),
        (lambda save: b"\x89PNG\r\n\x1a\n\x81", "not a Lazaretto file"),
        (lambda save: None, "not a Lazaretto file"),
    ],
)
def test_bad_saves(spoil, message):
    with refused(message):
        lazaretto.loads(spoil(lazaretto.new(seed=1).dumps()))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_save_reads_in_any_windows_form(encoding):
    save = lazaretto.new(seed=1).dumps()
    resaved = json.dumps(json.loads(save), indent=1).replace("\n", "\r\n").encode(encoding)
    assert lazaretto.loads(resaved).dumps() == save


def test_a_position_reads_in_any_case_and_language():
    players = [
        {"Role": "Médecin", "City": "Bogotá", "Hand": [" LIMA "]},
        {"role": "Scienziata", "city": "Parigi", "hand": None},
    ]
    untidy = lazaretto.from_position({"Game": "Pandemic", "PLAYERS": players, "Outbreaks": "0"})
    assert untidy.position() == lazaretto.from_position(POSITION).position()


@pytest.mark.parametrize(
    "typed", ["  DRIVE  São Paulo ", "drive San Paolo", unicodedata.normalize("NFD", "Drive são_paulo")]
)
def test_a_move_reads_in_any_case_and_language(typed):
    assert lazaretto.from_position(POSITION).play(typed)[0]["to"] == "sao-paulo"


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("drive miamy", "did you mean “miami”"),
        ("drive paris", "no link from bogota to paris"),
        ("drve lima", "did you mean “drive”"),
        ("give lima", "give CARD SEAT"),
        ("give lima 4", "no seat 4"),
        ("gather paris 0", "does not have that power"),
        ("drive " + "a " * 10_000, "at most 200 characters"),
        (7, "not a move"),
    ],
)
def test_bad_moves(move, message):
    with pytest.raises(lazaretto.IllegalMove, match=message) as error:
        lazaretto.from_position(POSITION).play(move)
    assert str(pickle.loads(pickle.dumps(error.value))) == str(error.value)


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list) and key not in ("opening", "facts"):
            yield from places(value if isinstance(value, dict) or len(value) < 8 else [])


JUNK = [
    None,
    -1,
    0,
    3,
    99,
    2**70,
    1.5,
    True,
    "",
    "paris",
    "red",
    "epidemic",
    [],
    [[]],
    ["lima"],
    [0],
    {},
    {"a": 1},
]


@pytest.mark.parametrize("name", GAMES)
def test_a_spoilt_position_or_save_is_refused_or_plays(name):
    rng, refusals = random.Random(1), 0
    game = lazaretto.new(name, seed=2)
    position = game.position()
    for _ in range(7):
        game.play(rng.choice(game.moves()))
    save = json.loads(game.dumps())
    save["moves"] = save["moves"][-1:]
    for trial in range(500):
        data = copy.deepcopy(save if trial % 2 else position)
        holder, key = rng.choice(list(places(data)))
        holder[key] = rng.choice(JUNK)
        try:
            spoilt = lazaretto.loads(json.dumps(data)) if trial % 2 else lazaretto.from_position(data)
        except lazaretto.InvalidInput as error:
            assert "error-" not in str(error)
            refusals += 1
            continue
        for _ in range(10):
            if spoilt.outcome is None:
                spoilt.view(spoilt.seat)
                spoilt.play(rng.choice(spoilt.moves()))
    assert refusals > 200


def test_a_value_is_quoted_as_json_spells_it():
    with pytest.raises(lazaretto.InvalidInput, match="true"):
        lazaretto.from_position({"game": "pandemic", "players": [{"role": True}, {}]})
