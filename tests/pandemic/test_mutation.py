"""Mutation and Worldwide Panic."""

import pytest
from challenge_tables import QUIET, cubes, play, refused, table, told

import lazaretto

EVENTS = {"mutation-intensifies", "mutation-spreads", "mutation-threatens"}
MIXED = ["cairo", "lima", "paris", "tokyo", "osaka", "essen"]
FOUR = ["black", "blue", "red", "yellow"]
NIGHT = {"waiting": ["one-quiet-night"]}


def purple(game):
    return {city: here["purple"] for city, here in cubes(game).items() if "purple" in here}


def test_the_set_up_of_mutation():
    game = lazaretto.new("pandemic", seed=1, challenges=["mutation"])
    position = game.position()
    assert position["infection_discard"].count("mutation") == 2 and set(position["player_deck"]) > EVENTS
    assert game.view(0)["supply"]["purple"] == 12


@pytest.mark.parametrize("challenges", [["worldwide-panic"], ["mutation", "worldwide-panic"]])
def test_the_set_up_of_worldwide_panic(challenges):
    game = lazaretto.new("pandemic", seed=1, challenges=challenges)
    cities = [card for card in game.position()["infection_discard"] if card != "mutation"]
    assert purple(game) == {cities[0]: 1, cities[3]: 2, cities[6]: 3}
    assert game.view(0)["supply"]["purple"] == 18


@pytest.mark.parametrize(("challenge", "placed"), [("mutation", 1), ("worldwide-panic", 2)])
def test_case_18_a_mutation_card_is_one_of_the_step(challenge, placed):
    game = table(challenge, infection_deck=["mutation", "paris", "...", "lima"])
    facts = play(game, "end")
    assert cubes(game) == {"lima": {"purple": placed}, "paris": {"blue": 1}}
    assert game.position()["infection_discard"] == ["mutation", "lima", "paris"]
    assert told(facts, "cube-placed", "cause") == ["event:mutation"] * placed + [None]


def test_case_19_purple_follows_a_card_but_not_an_epidemic():
    keys = {"cubes": {"lima": {"purple": 1}}, "cured": ["yellow"], "eradicated": ["yellow"]}
    game = table("mutation", infection_deck=["lima", "..."], **keys)
    game.play("end")
    assert cubes(game)["lima"] == {"purple": 2}
    game = table(
        "mutation", infection_deck=["...", "lima"], player_deck=["epidemic", *QUIET], **NIGHT, **keys
    )
    game.play("end")
    assert cubes(game)["lima"] == {"purple": 1}


def test_a_city_breaks_out_in_its_own_colour_and_then_in_purple():
    game = table(
        "mutation", cubes={"lima": {"purple": 3, "yellow": 3}}, infection_deck=["lima", "paris", "..."]
    )
    assert told(play(game, "end"), "outbreak", "colour") == ["yellow", "purple"]


def test_case_20_four_cures_win_as_the_last_purple_cube_leaves():
    game = table("mutation", cured=FOUR, cubes={"atlanta": {"purple": 2}})
    game.play("treat purple")
    assert game.outcome is None
    game.play("treat purple")
    assert game.outcome == "won"


@pytest.mark.parametrize(("start", "outcome"), [({}, "won"), ({"lima": {"purple": 1}}, None)])
def test_the_fourth_cure_wins_only_without_purple(start, outcome):
    game = table(
        "mutation", cured=FOUR[1:], hand=["cairo", "delhi", "tehran", "moscow", "riyadh"], cubes=start
    )
    game.play("cure black")
    assert game.outcome == outcome


def test_the_cure_takes_any_five_cards_with_a_purple_city():
    game = table("mutation", hand=MIXED, cured=FOUR, cubes={"tokyo": {"purple": 1}})
    play(game, "cure purple", "pick cairo", "pick lima", "pick paris", "pick osaka")
    assert game.position()["players"][0]["hand"] == ["essen"] and game.outcome == "won"


@pytest.mark.parametrize(
    ("challenge", "hand", "infected", "keys", "code"),
    [
        ("mutation", MIXED[:4], ["lima"], {}, "cure-needs-any-cards"),
        ("mutation", MIXED, ["miami"], {"role": "scientist"}, "cure-needs-infected-cards"),
        ("worldwide-panic", MIXED, ["lima"], {}, "cure-needs-infected-cards"),
        ("worldwide-panic", MIXED, ["lima", "paris"], {"city": "miami"}, "no-station"),
        (
            "worldwide-panic",
            MIXED,
            ["lima", "paris"],
            {"strain": "purple", "in_force": ["complex-molecular-structure"]},
            "cure-needs-infected-cards",
        ),
    ],
)
def test_why_purple_cannot_be_cured(challenge, hand, infected, keys, code):
    game = table(
        challenge, "virulent-strain", hand=hand, cubes={city: {"purple": 1} for city in infected}, **keys
    )
    assert refused(game, "cure purple")["code"] == code


def test_the_threat_breaks_out_as_an_epidemic_and_does_not_intensify():
    deck = {"player_deck": ["mutation-threatens", *QUIET], "infection_deck": ["...", "santiago", "mutation"]}
    game = table("mutation", cubes={"santiago": {"purple": 2}}, **deck, **NIGHT)
    game.play("end")
    position = game.position()
    assert purple(game) == {"santiago": 3, "lima": 1} and position["outbreaks"] == 1
    assert (position["infection_discard"], position["player_discard"]) == (["santiago"], [])
    assert position["players"][0]["hand"] == ["sydney"]


@pytest.mark.parametrize(("first", "in_lima"), [("mutation-spreads", 3), ("mutation-intensifies", 2)])
def test_the_current_player_orders_two_events_with_a_window_between(first, in_lima):
    deck = {
        "player_deck": ["mutation-spreads", "mutation-intensifies", *QUIET],
        "infection_deck": ["...", "cairo", "paris", "lima"],
    }
    game = table("mutation", cubes={"lima": {"purple": 1}}, other={"hand": ["airlift"]}, **deck, **NIGHT)
    game.play("end")
    assert (game.seat, game.view(0)["prompt"]["step"]) == (0, "effect-order")
    game = lazaretto.loads(game.dumps())
    game.play(f"pick {first}")
    assert game.view(0)["prompt"]["step"] == "window-effect"
    game.play("continue")
    assert purple(game) == {"lima": in_lima, "paris": 1, "cairo": 1}


def test_an_event_comes_before_an_epidemic():
    deck = {
        "player_deck": ["epidemic", "mutation-threatens", *QUIET],
        "infection_deck": ["...", "paris", "lima"],
    }
    game = table("mutation", **deck, **NIGHT)
    game.play("end")
    assert cubes(game) == {"lima": {"purple": 3}, "paris": {"blue": 3}}


def test_the_cards_do_nothing_once_purple_is_eradicated():
    deck = {"player_deck": ["mutation-threatens", *QUIET], "infection_deck": ["mutation", "paris", "..."]}
    game = table("mutation", cured=["purple"], eradicated=["purple"], **deck)
    assert told(play(game, "end"), "no-effect", "cause") == ["event:mutation-threatens", "event:mutation"]
    assert game.position()["infection_discard"] == ["mutation", "paris"]


def test_a_thirteenth_cube_loses():
    start = {city: {"purple": 3} for city in MIXED[:4]}
    game = table("mutation", cubes=start, infection_deck=["mutation", "...", "miami"])
    game.play("end")
    assert game.outcome == "lost-cubes"


def test_resilient_population_cannot_take_a_mutation_card():
    game = table("mutation", hand=["resilient-population"], infection_discard=["mutation", "lima", "paris"])
    game.play("play resilient-population")
    assert sorted(map(str, game.moves())) == ["pick lima", "pick paris"]


@pytest.mark.parametrize(("challenge", "strain"), [("mutation", "black"), ("worldwide-panic", "purple")])
def test_only_in_worldwide_panic_can_purple_be_the_strain(challenge, strain):
    deck = {"player_deck": ["rate-effect", *QUIET], "infection_deck": ["...", "cairo"]}
    start = {"lima": {"purple": 3}, "paris": {"purple": 1}}
    game = table(challenge, "virulent-strain", cubes=start, **deck, **NIGHT)
    game.play("end")
    assert game.position()["strain"] == strain


@pytest.mark.parametrize(("strain", "turned"), [("purple", 3), ("yellow", 2)])
def test_a_mutation_card_triggers_rate_effect_and_a_bottom_card_does_not(strain, turned):
    keys = {
        "strain": strain,
        "in_force": ["rate-effect"],
        "infection_deck": ["mutation", "paris", "...", "lima"],
    }
    game = table("worldwide-panic", "virulent-strain", **keys)
    assert len(told(play(game, "end"), "infection-card", "city")) == turned
