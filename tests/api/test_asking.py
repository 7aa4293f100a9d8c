"""The map games, told their cards; and what takes an asking game, or refuses it."""

import json
import random

import pytest

import lazaretto
from lazaretto.games import GAMES


def table(game="pandemic", role="medic", hand=(), **keys):
    city = "madrid" if game == "iberia" else "atlanta"
    other = "sailor" if game == "iberia" else "scientist"
    players = [{"role": role, "city": city, "hand": list(hand)}, {"role": other, "city": city}]
    return lazaretto.from_position({"game": game, "options": {"chance": "ask"}, "players": players} | keys)


def prompt(game):
    return game.view(game.seat)["prompt"]


def tell(game, *answers):
    return [fact for answer in answers for fact in game.play(f"pick {answer}")]


def odds(game):
    return pytest.approx({text.removeprefix("pick "): chance for text, chance in game.odds().items()})


def set_up(game):
    bot = lazaretto.bot("random", seed=1)
    while game.odds():
        game.play(bot.choose(game.view(game.seat)))
    return game


def test_each_first_infection_is_placed_as_it_is_told():
    game = lazaretto.new("pandemic", roles=["medic", "scientist"], chance="ask")
    assert set(game.odds().values()) == {1 / 48}
    tell(game, "São Paulo")
    assert game.view(0)["cubes"] == {"sao-paulo": {"yellow": 3}}
    assert set(game.odds().values()) == {1 / 47}
    with pytest.raises(lazaretto.IllegalMove, match="cannot come up now") as refusal:
        tell(game, "sao-paulo")
    assert "non può uscire" in refusal.value.say("it")
    game.undo()
    assert game.view(0)["cubes"] == {}


def test_an_epidemic_has_its_share_of_the_pile_and_a_city_may_be_in_any():
    game = table(player_deck=[["lima", "epidemic", "paris"], ["tokyo", "epidemic", "cairo"]])
    game.play("end")
    assert odds(game) == {"epidemic": 1 / 3} | dict.fromkeys(["cairo", "lima", "paris", "tokyo"], 1 / 6)
    tell(game, "cairo")
    assert odds(game) == {"epidemic": 1 / 2} | dict.fromkeys(["lima", "paris", "tokyo"], 1 / 6)
    tell(game, "tokyo")
    view = game.view(0)
    assert view["players"][0]["hand"] == ["cairo", "tokyo"]
    assert view["known"]["player_piles"] == [{"size": 1, "epidemics": 1}, {"size": 3, "epidemics": 1}]


def test_an_epidemic_asks_for_a_card_of_the_bottom_layer_and_a_layers_last_is_not_asked():
    layers = [["lima", "paris"], ["tokyo", "cairo", "essen"]]
    game = table(player_deck=[["epidemic"], ["miami"]], infection_deck=layers)
    game.play("end")
    assert prompt(game)["question"] == "bottom-infection-card"
    assert odds(game) == dict.fromkeys(["cairo", "essen", "tokyo"], 1 / 3)
    assert {"kind": "infection-card", "city": "tokyo"} in tell(game, "tokyo")
    assert odds(game) == {"lima": 0.5, "paris": 0.5}


def test_forecast_asks_for_what_it_shows_and_those_cards_are_not_asked_again():
    layers = [["lima", "paris"], ["..."]]
    game = table(hand=["forecast"], player_deck=["miami", "milan"], infection_deck=layers)
    game.play("play forecast")
    assert odds(game) == {"lima": 0.5, "paris": 0.5}
    tell(game, "paris")
    assert (prompt(game)["depth"], len(game.odds())) == (2, 46)
    tell(game, "tokyo", "cairo", "essen", "delhi")
    assert prompt(game)["step"] == "forecast-order"
    tell(game, "delhi", "lima", "paris", "tokyo", "cairo")
    game.play("end")
    tell(game, "milan")
    assert game.view(0)["infection_discard"] == ["delhi", "lima"]


def test_an_event_of_iberias_may_be_in_the_deck_or_the_box():
    keys = {"player_deck": ["porto", "lisboa", "second-chance"], "boxed": ["one-more-day"]}
    game = table("iberia", "royal-academy-scientist", **keys)
    game.play("foresee")
    assert odds(game) == {"porto": 1 / 3, "lisboa": 1 / 3, "second-chance": 1 / 6, "one-more-day": 1 / 6}
    tell(game, "one-more-day")
    assert odds(game) == {"porto": 0.5, "lisboa": 0.5}
    tell(game, "porto")
    assert game.view(0)["known"]["player_top"] == ["one-more-day", "porto", "lisboa"]
    assert game.position()["boxed"] == ["second-chance"]


def test_undo_stops_at_what_the_legacy_deck_has_shown():
    cure = [{"goal": "cure", "count": 4}]
    sealed = [{"trigger": "epidemic", "count": 1, "modules": ["storms"], "objectives": cure}]
    game = table("legacy", player_deck=[["epidemic"], ["lima"]], sealed=sealed)
    game.play("end")
    asked = []
    while not game.view(0)["resumed"]:
        asked.append(prompt(game)["question"])
        assert lazaretto.loads(game.dumps()).odds() == game.odds()
        game.play(game.moves()[0])
    assert asked[-1] == "module-region"
    with pytest.raises(lazaretto.IllegalMove, match="something new"):
        game.undo()


def test_a_starting_city_must_be_in_the_hand_that_is_told():
    cities = ["porto", None]
    game = lazaretto.new("iberia", roles=["sailor", "politician"], starting_cities=cities, chance="ask")
    while len(prompt(game)["told"]) < 7:
        game.play(game.moves()[0])
    game = lazaretto.loads(game.dumps())
    with pytest.raises(lazaretto.InvalidInput, match="starting_cities"):
        game.play(game.moves()[0])


def test_a_long_games_save_keeps_two_hundred_undos():
    game, rng = lazaretto.new("cure", chance="ask"), random.Random(1)
    set_up(game).play("roll")
    while len(game._record.entries) < 230:
        safe = [move for move in game.moves() if str(move).startswith(("reroll", "pick"))]
        game.play(rng.choice([move for move in safe if "biohazard" not in str(move)]))
    game = lazaretto.loads(game.dumps())
    for _ in range(200):
        game.undo()
    with pytest.raises(lazaretto.IllegalMove):
        game.undo()


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_chooses_as_in_a_seeded_game_and_answers_no_question(name):
    game = lazaretto.new(name, seed=1, chance="ask")
    with pytest.raises(lazaretto.IllegalMove, match="waiting to be told"):
        lazaretto.bot("quick").choose(game.view(game.seat))
    if name == "cure":
        set_up(game).play("roll")
    view = set_up(game).view(game.seat)
    seeded = json.loads(json.dumps(view))
    del seeded["options"]["chance"]
    assert lazaretto.bot("quick").choose(view) == lazaretto.bot("quick").choose(seeded)


def test_the_random_bot_answers_by_the_odds():
    game = table(player_deck=[["epidemic", "lima"], ["..."]])
    game.play("end")
    bot, view = lazaretto.bot("random", seed=1), game.view(0)
    assert 160 < sum(str(bot.choose(view)) == "pick epidemic" for _ in range(400)) < 240


def test_what_has_nobody_to_ask_refuses():
    with pytest.raises(lazaretto.InvalidInput, match="chance: Only a table, or a game"):
        lazaretto.simulate("pandemic", "random", 1, chance="ask")
    with pytest.raises(lazaretto.InvalidInput, match="chance: Only a table, or a game"):
        lazaretto.env("cure", chance="ask")
    with pytest.raises(lazaretto.InvalidInput, match="chance: With hidden hands"):
        lazaretto.new("pandemic", hidden_hands=True, chance="ask")
