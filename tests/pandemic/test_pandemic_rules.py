"""Rules that the scenarios do not reach: the set-up, hidden hands, and what is known of the decks."""

import pytest

import lazaretto
from lazaretto.games.pandemic.box import world

POPULATION = {city["id"]: city["population"] for city in world()["cities"]}


def table(first=(), second=(), roles=("scientist", "medic"), city="santiago", **more):
    players = [
        {"role": roles[0], "city": "atlanta", "hand": list(first)},
        {"role": roles[1], "city": city, "hand": list(second)},
    ]
    return lazaretto.from_position({"game": "pandemic", "players": players, **more})


def texts(game, seat=None):
    return [str(move) for move in game.moves(seat)]


@pytest.mark.parametrize(
    ("players", "difficulty", "hand", "piles"),
    [
        (2, "introductory", 4, [13, 12, 12, 12]),
        (3, "standard", 3, [10, 10, 10, 10, 9]),
        (4, "heroic", 2, [9, 9, 9, 8, 8, 8]),
    ],
)
def test_set_up(players, difficulty, hand, piles):
    for seed in range(20):
        position = lazaretto.new("pandemic", players, difficulty, seed).position()
        hands = [player["hand"] for player in position["players"]]
        assert [len(cards) for cards in hands] == [hand] * players
        assert position["known"]["player_piles"] == piles
        deck = iter(position["player_deck"])
        assert all([next(deck) for _ in range(size)].count("epidemic") == 1 for size in piles)
        cubes = [sum(position["cubes"][city].values()) for city in position["infection_discard"]]
        assert cubes == [3, 3, 3, 2, 2, 2, 1, 1, 1]
        largest = [max(POPULATION.get(card, 0) for card in cards) for cards in hands]
        assert position["turn"] == largest.index(max(largest))
        assert len({player["role"] for player in position["players"]}) == players


def test_a_seed_deals_the_same_decks_whatever_the_roles():
    one = lazaretto.new("pandemic", seed=5, roles=["medic", "scientist"]).position()
    other = lazaretto.new("pandemic", seed=5, roles=[None, "quarantine-specialist"]).position()
    assert all(one[key] == other[key] for key in ("player_deck", "infection_deck", "cubes"))


def test_without_events():
    position = lazaretto.new("pandemic", seed=1, events=False).position()
    assert set(position["player_deck"]) <= {*POPULATION, "epidemic"}


def test_a_window_opens_between_two_epidemics():
    game = table(["airlift"], player_deck=["epidemic", "epidemic", "..."])
    game.play("end")
    assert game.view(0)["prompt"]["step"] == "window-epidemic"
    assert game.position()["epidemics"] == 1


def test_a_quiet_night_played_after_the_first_card_skips_the_next_step():
    game = table(["one-quiet-night"], infection_deck=["paris", "lima", "tokyo", "..."])
    for move in ("end", "continue", "play one-quiet-night"):
        game.play(move)
    assert game.position()["infection_discard"] == ["paris", "lima"]
    assert game.position()["waiting"] == ["one-quiet-night"]
    assert {"kind": "infection-skipped"} in game.play("end")


def test_the_medic_clears_his_city_when_another_finds_the_cure():
    game = table(["lima", "bogota", "miami", "lagos"], cubes={"santiago": {"yellow": 3}})
    game.play("cure yellow")
    assert (game.position()["cubes"], game.position()["eradicated"]) == ({}, ["yellow"])


def test_an_empty_infection_deck_is_made_anew():
    game = table(infection_deck=["paris"], infection_discard=["lima"])
    assert {"kind": "infection-reshuffled", "count": 2} in game.play("end")


def test_forecast_cannot_be_undone_but_its_picks_can():
    game = table(["forecast"], infection_deck=["paris", "lima", "tokyo"])
    game.play("play forecast")
    game.play("pick tokyo")
    game.undo()
    with pytest.raises(lazaretto.IllegalMove, match="showed something new"):
        game.undo()
    game.play("pick lima")
    game.play("pick tokyo")
    assert game.view(None)["known"]["infection_layers"] == [["lima"], ["tokyo"], ["paris"]]


def test_a_typed_deck_order_is_not_known_but_its_layers_are():
    game = table(infection_deck=[["lima", "paris"], "tokyo", "cairo"])
    assert game.view(0)["known"]["infection_layers"] == [["lima", "paris"], ["cairo", "tokyo"]]


def test_a_real_tables_deck_is_rebuilt_in_its_piles():
    real = lazaretto.new("pandemic", seed=3, events=False)
    while real.position()["epidemics"] < 1 or real.position()["phase"] != "actions":
        real.play(next(move for move in real.moves() if str(move).split()[0] in ("end", "discard")))
    typed = {key: value for key, value in real.position().items() if key not in ("player_deck", "known")}
    rebuilt = lazaretto.from_position(typed)
    assert rebuilt.view(0)["known"]["player_piles"] == real.view(0)["known"]["player_piles"]


HIDDEN = {"hidden_hands": True}


def test_hidden_hands_show_only_counts():
    game = table(["paris"], ["lima", "airlift"], options=HIDDEN)
    assert [player["hand"] for player in game.view(0)["players"]] == [["paris"], 2]
    assert [player["hand"] for player in game.view(None)["players"]] == [1, 2]


def test_another_seats_draw_is_not_told():
    game = table(options=HIDDEN, player_deck=["lima", "epidemic", "..."])
    facts = game._record.state.visible(game.play("end"), 1)
    assert [fact["card"] for fact in facts if fact["kind"] == "card-drawn"] == [None, "epidemic"]


@pytest.mark.parametrize(("hand", "deck"), [("airlift", "paris"), ("paris", "airlift")])
def test_a_window_does_not_tell_who_holds_an_event(hand, deck):
    game = table([], [hand], options=HIDDEN, player_deck=["lima", "tokyo", deck])
    game.play("end")
    assert game.view(0)["prompt"] == {"kind": "window", "seat": 0, "step": "window-infection"}


def test_with_hidden_hands_only_continue_closes_a_window():
    game = table([], ["government-grant"], options=HIDDEN)
    for move in ("end", "play government-grant", "pick lima"):
        game.play(move)
    assert texts(game) == ["continue"]
    game.play("continue")
    assert game.position()["turn"] == 1  # every event is accounted for, so no second window


def test_a_card_that_could_be_taken_is_shown_to_that_player_for_good():
    game = table([], ["miami", "lima"], city="miami", options=HIDDEN)
    game.play("drive miami")
    assert game.view(0)["players"][1]["shown"] == ["miami"]
    assert game.view(None)["players"][1]["shown"] == []
    with pytest.raises(lazaretto.IllegalMove, match="showed something new"):
        game.undo()


def test_a_refusal_does_not_tell_what_a_hidden_hand_holds():
    from lazaretto.engine.record import play

    def refusal(hand):
        with pytest.raises(lazaretto.IllegalMove) as error:
            play(table([], [hand], options=HIDDEN)._record.state, "play airlift", 0)
        return str(error.value)

    assert refusal("airlift") == refusal("forecast")
