"""Facts, costs and refusals say what brought them about."""

import json
from pathlib import Path

import pytest

import lazaretto
from lazaretto.engine import record
from lazaretto.engine.facts import agree
from lazaretto.engine.grammar import kinds_of_moves
from lazaretto.games import load_any, load_position, rules_for

SAVES = Path(__file__).parents[1] / "fixtures" / "saves"
FAR = {"role": "scientist", "city": "paris"}


def at(game, *players, **keys):
    return load_position({"game": game, "difficulty": "standard", "players": list(players), **keys})


def told(state, move, kind):
    return [fact for fact in record.play(state, move).facts if fact["kind"] == kind]


def scarred(*scars, hand=(), **keys):
    return at("legacy", {"role": "medic", "city": "atlanta", "scars": scars, "hand": hand}, FAR, **keys)


def test_costs_and_routes_name_scars_and_panic():
    cubes = {"atlanta": {"blue": 3}, "chicago": {"blue": 3}}
    state = scarred("germophobic", "regretful", hand=["lima"], cubes=cubes, panic={"miami": 4})
    costs = state.move_annotations(0)["costs"]
    assert costs["drive chicago"]["causes"] == ["scar:germophobic", "scar:regretful"]
    assert costs["drive miami"]["causes"] == ["panic:4", "scar:regretful"]
    assert "causes" not in costs["treat blue"]
    way = next(route for route in state.routes(0) if route["city"] == "san-francisco")["ways"][0]
    assert way["causes"] == ["scar:germophobic", "scar:regretful"]
    assert told(state, "drive washington", "card-discarded")[0]["cause"] == "scar:regretful"


def test_a_dearer_cure_and_a_smaller_hand_name_their_scars():
    blue = ["atlanta", "chicago", "essen", "london", "madrid"]
    with pytest.raises(lazaretto.IllegalMove, match=r"needs 6 blue cards.* Overcautious: A cure costs"):
        record.find(scarred("overcautious", hand=blue), "cure blue")
    state = scarred("insomniac", hand=blue, player_deck=["lima", "tokyo"])
    assert record.play(state, "end").after.view(0)["prompt"]["causes"] == ["scar:insomniac"]


def test_a_haunted_turn_says_why_it_is_short():
    state = scarred("haunted:north-america", turn=1, player_deck=["lima", "tokyo"])
    assert told(state, "end", "action-lost") == [{"kind": "action-lost", "seat": 0, "cause": "scar:haunted"}]


def test_a_barrier_holds_for_the_cities_behind_it_and_for_a_pawn_that_is_sent():
    dispatcher = {"role": "dispatcher", "city": "lima", "hand": ["essen"]}
    barriers = at(
        "legacy", dispatcher, FAR, panic={"madrid": 5, "mexico-city": 4}, actions=2
    ).move_annotations(0)["barriers"]
    assert barriers["1"]["madrid"]["details"] == {"city": "madrid", "needed": 2, "colour": "blue", "held": 1}
    assert barriers["1"]["sao-paulo"] == barriers["1"]["madrid"]
    assert "new-york" not in barriers["1"]  # by way of London
    assert barriers["0"]["mexico-city"]["code"] == "entry-needs-cards"


def iberia(disease, drawn, **keys):
    players = [{"role": "sailor", "city": "madrid"}, {"role": "politician", "city": "madrid"}]
    decks = {"player_deck": ["vigo", "leon"], "infection_deck": [drawn, "madrid"]}
    return at("iberia", *players, options={"diseases": [disease]}, **decks, **keys)


@pytest.mark.parametrize(
    ("disease", "drawn", "cubes", "brought"),
    [
        ("malaria", "toledo", {}, {"toledo"}),
        ("yellow-fever", "valencia", {}, {"alicante", "tarragona", "palma"}),
        ("cholera", "vigo", {"vigo": {"blue": 3}}, {"a-coruna", "lisboa", "coimbra", "salamanca", "leon"}),
    ],
)
def test_a_historical_disease_names_its_cubes(disease, drawn, cubes, brought):
    placed = told(iberia(disease, drawn, cubes=cubes), "end", "cube-placed")
    assert {fact["city"] for fact in placed if fact.get("cause") == f"disease:{disease}"} == brought
    assert "cause" not in placed[0]


def test_yellow_fever_names_the_outbreak_that_it_brings():
    def full(drawn):
        return told(iberia("yellow-fever", drawn, cubes={"alicante": {"yellow": 3}}), "end", "city-full")

    assert full("valencia") == [
        {"kind": "city-full", "city": "alicante", "colour": "yellow", "cause": "disease:yellow-fever"}
    ]
    assert full("alicante") == []


def test_typhus_is_named_in_the_cost_and_the_refusal():
    red = {"cubes": {"madrid": {"red": 2}}}
    assert iberia("typhus", "vigo", **red).move_annotations(0)["costs"]["treat red"]["causes"] == [
        "disease:typhus"
    ]
    refusal = iberia("typhus", "vigo", actions=1, **red).move_annotations(0)["unavailable"]["treat"]
    assert refusal["details"]["causes"] == ["disease:typhus"]


def test_a_loss_by_cubes_names_the_disease_and_the_city():
    cities = ["algiers", "baghdad", "cairo", "chennai", "delhi", "istanbul", "karachi", "kolkata"]
    decks = {"player_deck": ["lima", "tokyo"], "infection_deck": ["tehran", "lima"]}
    medic = {"role": "medic", "city": "lima"}
    state = at("pandemic", medic, FAR, cubes={city: {"black": 3} for city in cities}, **decks)
    assert record.play(state, "end").facts[-2:] == [
        {"kind": "supply-empty", "city": "tehran", "colour": "black"},
        {"kind": "game-ended", "outcome": "lost-cubes"},
    ]


def test_whoever_moves_another_pawn_is_named():
    state = at("pandemic", {"role": "dispatcher", "city": "atlanta"}, FAR)
    assert told(state, "gather atlanta 1", "moved")[0]["mover"] == 0
    assert "mover" not in told(state, "gather paris 0", "moved")[0]
    state = at("cure", {"role": "dispatcher", "region": 1}, {"role": "medic", "region": 1}, dice=["fly"])
    assert told(state, "fly 3 1", "moved")[0]["mover"] == 0


@pytest.mark.parametrize("hidden", [False, True])
def test_the_first_player_is_explained_without_showing_a_hidden_card(hidden):
    state = rules_for("pandemic").new(3, seed=5, options={"hidden_hands": hidden})
    people = {city["id"]: city["population"] for city in state.board_data()["cities"]}
    hands = [player["hand"] for player in state.position()["players"]]
    best = [max(hand, key=lambda card: people.get(card, 0)) for hand in hands]
    assert [fact["city"] for fact in state.facts if fact["kind"] == "best-city"] == ([] if hidden else best)
    first = best.index(max(best, key=people.get))
    assert {"kind": "first-player", "seat": first, "by": "population"} in state.facts


def test_an_open_mandatory_objective_is_still_to_win():
    goals = [{"goal": "cure", "count": 1}, {"goal": "treat", "count": 1}, {"goal": "cure", "count": 3}]
    goals[2]["mandatory"] = True
    state = scarred(
        objectives=goals, needed=2, cured=["red"], cubes={"atlanta": {"blue": 1}, "osaka": {"red": 1}}
    )
    entry = record.play(state, "treat blue")
    assert [fact["to_win"] for fact in entry.facts if fact["kind"] == "objective-met"][-1] == 1
    assert (entry.after.outcome, entry.after.view(0)["to_win"]) == (None, 1)


def test_a_plans_kinds_tell_nothing_of_the_deck():
    def kinds(*deck):
        state = at("pandemic", {"role": "medic", "city": "lima", "hand": ["airlift"]}, FAR, player_deck=deck)
        return kinds_of_moves(state, ["play airlift", "pick 1", "pick lima", "end", "play forecast"])

    rest = ["tokyo", "osaka", "essen", "milan", "miami", "lagos"]
    assert kinds("forecast", *rest) == kinds(*rest, "forecast")
    assert kinds("forecast", *rest)[:3] == [["card"], ["seat"], ["city"]]


@pytest.mark.parametrize("game", ["pandemic", "iberia", "legacy"])
def test_the_facts_of_a_released_save_agree_with_todays(game):
    stored = load_any(json.loads((SAVES / f"{game}-1-finished.json").read_text("utf-8")))
    state = stored.start
    for entry in stored.entries:
        again = record.play(state, entry.move, entry.seat)
        assert agree(again.facts, entry.facts)
        state = again.after
    assert not agree(again.facts, entry.facts[:-1])
