"""Routes, costs, odds and stops."""

from collections import Counter

import pytest

import lazaretto
from lazaretto.engine.rng import Rng


def state(hand=(), role="scientist", **more):
    players = [{"role": role, "city": "atlanta", "hand": list(hand)}, {"role": "medic", "city": "santiago"}]
    return lazaretto.from_position({"game": "pandemic", "players": players, **more})._record.state


def after(start, *moves):
    game = lazaretto.from_position(start.position())
    for move in moves:
        game.play(move)
    return game._record.state


def ways(start, city, pawn=0):
    found = [route for route in start.routes(0) if (route["city"], route["pawn"]) == (city, pawn)]
    return [
        (way["moves"], way["actions"], way["cards"], way["choose"]) for one in found for way in one["ways"]
    ]


def test_the_free_way_comes_first_and_a_slower_flight_is_left_out():
    assert ways(state(["london", "lima"]), "london") == [
        (["drive washington", "drive new-york", "drive london"], 3, [], 0),
        (["direct london"], 1, ["london"], 0),
    ]
    assert ways(state(), "tehran") == []


def test_the_card_for_a_last_flight_is_left_to_the_player():
    assert ways(state(["lima", "paris"], "operations-expert"), "osaka")[1] == (["deploy osaka"], 1, [], 1)


def test_the_dispatcher_has_routes_for_other_pawns():
    assert ways(state(role="dispatcher"), "miami", 1) == [(["gather atlanta 1", "drive miami 1"], 2, [], 0)]


def test_costs_and_reasons():
    aids = state(["lima", "forecast"]).move_annotations(0)
    assert aids["costs"]["direct lima"] == {"actions": 1, "cards": ["lima"], "choose": 0, "reveals": False}
    assert aids["costs"]["play forecast"]["reveals"]
    assert aids["unavailable"]["build"] == {
        "code": "station-there",
        "details": {"city": "atlanta"},
        "kinds": {"city": "city"},
    }


def test_odds_without_an_epidemic():
    odds = state(infection_deck=[["lima"], ["paris", "tokyo", "cairo", "essen"], "..."]).move_annotations(0)[
        "odds"
    ]
    assert odds == {
        "cities": dict.fromkeys(["paris", "tokyo", "cairo", "essen"], 0.25) | {"lima": 1},
        "epidemic": 0,
    }


def test_odds_agree_with_dealing_the_cards():
    start = state(
        player_deck=[["epidemic", "essen", "milan"], ["epidemic", "..."]],
        infection_deck=[["lima", "paris"], ["tokyo", "cairo", "delhi"]],
        infection_discard=["lagos", "miami"],
        epidemics=2,
    )
    odds, chance, drawn, deals = start.move_annotations(0)["odds"], Rng(1), Counter(), 3000
    for _ in range(deals):
        dealt = start.determinize(0, chance)
        dealt.facts = []
        dealt.apply(dealt.moves(0)[-1])
        drawn.update(fact["city"] for fact in dealt.facts if fact["kind"] == "infection-card")
    assert odds["epidemic"] == pytest.approx(2 / 3)
    assert odds["cities"] == pytest.approx({city: times / deals for city, times in drawn.items()}, abs=0.03)


def test_where_a_window_matters():
    held = ["airlift", "resilient-population"]
    assert after(state(held), "end").move_annotations(0)["stop"] is None
    epidemic = state(held, player_deck=["epidemic", "..."])
    assert after(epidemic, "end").move_annotations(0)["stop"] == "intensify"
    assert after(epidemic, "end", "continue").move_annotations(0)["stop"] == "epidemic"
    brink = {"outbreaks": 7, "cubes": {"tokyo": {"red": 3}}}
    assert (
        after(state(held, infection_deck=["lima", "..."], **brink), "end").move_annotations(0)["stop"]
        == "defeat"
    )
    assert (
        after(state(held, infection_deck=[["lima"], "..."], **brink), "end").move_annotations(0)["stop"]
        is None
    )
