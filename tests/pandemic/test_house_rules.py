import pytest

import lazaretto
from lazaretto import InvalidInput
from lazaretto.games import GAMES, rules_for

PAIR = ["medic", "dispatcher"]
BLUE = ["chicago", "essen", "london", "madrid", "milan", "montreal", "paris", "washington"]


def at(house, hand=(), **keys):
    players = [
        {"role": "researcher", "city": "atlanta", "hand": list(hand)},
        {"role": "dispatcher", "city": "atlanta"},
    ]
    position = {"game": "pandemic", "options": {"house": house}, "difficulty": "standard", "players": players}
    return lazaretto.from_position(position | keys)


def state_of(game="pandemic", players=2, **options):
    return rules_for(game).new(players, seed=1, options=options)


def test_a_game_is_set_up_by_its_house_rules():
    house = {"Hand limit": "8", "actions": 5, "cubes": 30, "epidemics": 7, "start": "Parigi"}
    game = lazaretto.loads(lazaretto.new("pandemic", seed=1, roles=PAIR, house=house).dumps())
    position, view = game.position(), game.view(0)
    assert position["options"]["house"] == {
        "hand_limit": 8, "actions": 5, "cubes": 30, "epidemics": 7, "start": "paris",
    }  # fmt: skip
    assert str(position["player_deck"]).count("epidemic") == 7
    assert (view["actions"], view["stations"], sum(view["supply"].values())) == (5, ["paris"], 120 - 18)
    assert {(player["city"], player["hand_limit"]) for player in view["players"]} == {("paris", 8)}


def test_a_cure_takes_the_houses_cards():
    assert "cure blue" in map(str, at({"cure_cards": 3}, BLUE[:3]).moves())
    assert "cure blue" not in map(str, at({"cure_cards": 6}, BLUE[:5]).moves())


def test_the_houses_last_station_is_moved():
    game = at({"stations": 1}, ["chicago"])
    for move in ("drive chicago", "build"):
        game.play(move)
    while game.view(0)["stations"] != ["chicago"]:
        game.play(game.moves()[0])
    assert game.view(0)["actions"] == 2


@pytest.mark.parametrize(("last", "outcome"), [(3, "lost-outbreaks"), (4, None)])
def test_the_houses_outbreak_loses(last, outcome):
    table = {"outbreaks": 2, "cubes": {"lima": {"yellow": 3}}, "infection_deck": ["lima", "paris", "..."]}
    game = at({"outbreaks": last}, player_deck=["essen", "milan", "..."], **table)
    game.play("end")
    assert game.outcome == outcome


def test_a_small_supply_never_loses_the_game_in_its_set_up():
    games = [lazaretto.new("pandemic", seed=seed, house={"cubes": 9}) for seed in range(60)]
    assert {game.outcome for game in games} == {None}
    assert min(min(game.view(0)["supply"].values()) for game in games) == 0


@pytest.mark.parametrize(
    ("house", "field", "code"),
    [
        ({"hand_limt": 8}, "house.hand_limt", "unknown-near"),
        ({"actions": 0}, "house.actions", "out-of-range"),
        ({"epidemics": "many"}, "house.epidemics", "not-a-number"),
        ({"hand_limit": 4}, "house.hand_limit", "house-small-hand"),
        ({"cure_cards": 8}, "house.cure_cards", "house-small-hand"),
        ({"hand_limit": 3, "cure_cards": 3}, "house.hand_limit", "house-first-hand"),
        ({"cubes": 8}, "house.cubes", "house-few-cubes"),
        ({"start": "pariss"}, "house.start", "unknown-near"),
        ("easy", "house", "not-an-object"),
    ],
)
def test_a_setting_that_cannot_work_is_refused_by_name(house, field, code):
    with pytest.raises(InvalidInput) as refusal:
        lazaretto.new("pandemic", house=house)
    assert (refusal.value.field, refusal.value.code) == (field, code)


def test_only_what_differs_is_in_force():
    state = state_of(house={"hand_limit": 7, "epidemics": 5, "actions": 3}, events="forecast, Airlift")
    assert state.rules.house_rules(state) == {"actions": 3, "events": ["airlift", "forecast"]}
    assert state_of(house={}).snapshot() == state_of().snapshot()


@pytest.mark.parametrize("game", GAMES)
def test_exactly_the_listed_events_are_in_the_game(game):
    events = rules_for(game).events
    dealt = lazaretto.new(game, seed=1, events=[events[3], events[1]])
    position = lazaretto.from_position(dealt.position()).position()
    assert position.pop("options")["events"] == [events[1], events[3]]
    cards = str([position.get(key) for key in ("players", "player_deck", "events", "event_deck")])
    assert [event for event in events if f"'{event}'" in cards] == [events[1], events[3]]
    assert lazaretto.new(game, seed=1, events=[]).dumps() == lazaretto.new(game, seed=1, events=False).dumps()
    with pytest.raises(InvalidInput, match="events: Unknown event"):
        lazaretto.new(game, events=["picnic"])


def test_an_expansions_event_needs_its_expansion_and_a_list_is_dealt_whole():
    events = [*rules_for("pandemic").events, "borrowed-time"]
    game = lazaretto.new("pandemic", seed=1, events=events, expansions=["on-the-brink"])
    cards = str([game.position()[key] for key in ("players", "player_deck")])
    assert all(event in cards for event in events)
    with pytest.raises(InvalidInput) as refusal:
        lazaretto.new("pandemic", events=events)
    assert refusal.value.details == {"value": "borrowed-time", "missing": "expansions=on-the-brink"}


def test_legacy_funds_no_more_events_than_its_level_allows():
    with pytest.raises(InvalidInput) as refusal:
        lazaretto.new("legacy", events=rules_for("legacy").events)
    assert (refusal.value.field, refusal.value.code) == ("events", "over-funding")


def test_bots_use_an_easy_house():
    def wins(**house):
        return lazaretto.simulate("pandemic", games=3, seed=1, house=house)["wins"]

    assert wins(cure_cards=2, actions=6, epidemics=1) == 3
    assert wins(actions=1, outbreaks=1, epidemics=12) == 0
