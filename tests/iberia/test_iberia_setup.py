"""Iberia's board, set-up, options and positions."""

from collections import Counter

import pytest
from iberia_tables import answers, table

import lazaretto
from lazaretto.games.iberia.rules import LAND, RULES

FOUNDED = {city["id"]: city["founded"] for city in LAND.data["cities"]}
REGIONS = LAND.data["regions"]


def test_the_regions_are_the_faces_of_the_map():
    links = {frozenset(link) for link in LAND.data["links"]}
    borders = Counter(
        frozenset(pair) for ring in REGIONS.values() for pair in zip(ring, ring[1:] + ring[:1], strict=True)
    )
    assert set(borders) == links and max(borders.values()) == 2
    assert len(REGIONS) == len(links) - len(FOUNDED) + 1


@pytest.mark.parametrize(("players", "events", "hand"), [(2, 4, 4), (3, 5, 3), (4, 6, 2), (5, 8, 2)])
def test_the_deal(players, events, hand):
    for seed in range(25):
        position = lazaretto.new("iberia", players, seed=seed).position()
        hands = [player["hand"] for player in position["players"]]
        assert [len(cards) for cards in hands] == [hand] * players
        in_play = set(position["player_deck"]).union(*hands)
        assert len(in_play & set(RULES.events)) == events
        assert set(position["boxed"]) == set(RULES.events) - in_play
        oldest = [min(FOUNDED.get(card, 9999) for card in cards) for cards in hands]
        assert position["turn"] == oldest.index(min(oldest))
        for player in position["players"]:
            assert player["city"] in player["hand"] or not FOUNDED.keys() & player["hand"]
            if player["role"] == "nurse":
                assert player["city"] in REGIONS[position["prevention"]]


def test_no_disease_and_no_nurse_changes_the_first_cubes():
    for seed in range(25):
        hard = {"diseases": ["malaria", "yellow-fever"], "roles": ["nurse", "sailor"]}
        plain = lazaretto.new("iberia", seed=seed).position()
        assert lazaretto.new("iberia", seed=seed, **hard).position()["cubes"] == plain["cubes"]


def test_a_view_does_not_tell_which_events_are_in_the_deck():
    view = lazaretto.new("iberia", seed=1).view(0)
    held = {card for player in view["players"] for card in player["hand"]}
    assert set(RULES.events) - held <= set(view["known"]["unseen"])
    assert "boxed" not in view and view["known"]["boxed"] == 11


def test_asking_goes_through_the_cities_and_then_the_nurse():
    game = lazaretto.new("iberia", seed=3, roles=["nurse", "sailor"], setup="ask", events=False)
    for seat in (0, 1):
        view = game.view(seat)
        assert (view["phase"], view["prompt"]["step"], game.seat) == ("setup", "starting-city", seat)
        assert answers(game) == view["players"][seat]["hand"]
        game.play(max(game.moves(), key=lambda move: sum(str(move)[5:] in r for r in REGIONS.values())))
    city = game.view(0)["players"][0]["city"]
    assert game.seat == 0 and answers(game) == [name for name, ring in REGIONS.items() if city in ring]
    game.play(game.moves()[0])
    assert game.view(0)["phase"] == "actions"


def test_a_hand_of_events_starts_anywhere():
    for seed in range(500):
        game = lazaretto.new("iberia", 5, seed=seed, setup="ask")
        if not FOUNDED.keys() & game.view(0)["players"][0]["hand"]:
            assert len(game.moves()) == 48
            return
    pytest.fail("no such deal")


def test_options_can_make_the_choices():
    start = {"seed": 3, "roles": ["nurse", "sailor"], "events": False}
    city = lazaretto.new("iberia", **start).position()["players"][0]["hand"][-1]
    region = [name for name, ring in REGIONS.items() if city in ring][-1]
    game = lazaretto.new("iberia", **start, starting_cities=[city.upper(), None], nurse_region=region)
    assert (game.position()["players"][0]["city"], game.position()["prevention"]) == (city, region)
    assert lazaretto.loads(game.dumps()).position() == game.position()


def test_diseases_are_read_as_people_type_them():
    game = lazaretto.new("iberia", diseases="Febbre gialla, CHOLÉRA")
    assert game.position()["options"]["diseases"] == ["cholera", "yellow-fever"]


@pytest.mark.parametrize(
    ("options", "field", "words"),
    [
        ({"players": 6}, "players", "2 to 5"),
        ({"hidden_hands": True}, "hidden_hands", "no such option"),
        ({"diseases": ["plague"]}, "diseases", "malaria"),
        ({"roles": ["medic", "nurse"]}, "roles[0]", "medic"),
        ({"starting_cities": ["vigo"]}, "starting_cities", "one city for each"),
        ({"starting_cities": ["paris", None]}, "starting_cities[0]", "paris"),
        ({"starting_cities": ["vigo", "vigo"], "events": False}, "starting_cities[", "this deal"),
        ({"nurse_region": "r01"}, "nurse_region", "Nurse"),
    ],
)
def test_bad_options(options, field, words):
    with pytest.raises(lazaretto.InvalidInput, match=words) as error:
        lazaretto.new("iberia", seed=1, **options)
    assert error.value.field.startswith(field)


@pytest.mark.parametrize(
    ("keys", "field", "code"),
    [
        ({"hospitals": {"red": "vigo"}}, "hospitals.red", "hospital-colour"),
        ({"hospitals": {"red": "leon", "RED": "soria"}}, "hospitals", "named-twice"),
        ({"hospitals": ["leon"]}, "hospitals", "not-an-object"),
        ({"railways": ["barcelona:palma"]}, "railways[0]", "dashed-link"),
        ({"railways": ["vigo:madrid"]}, "railways[0]", "not-linked"),
        ({"railways": ["vigo:porto", "porto:vigo"]}, "railways[1]", "railway-there"),
        ({"railways": ["vigo"]}, "railways[0]", "not-a-pair"),
        ({"railways": ["vigo:porto"] * 21}, "railways", "too-many-railways"),
        ({"purification": {"r01": 8, "r02": 7}}, "purification", "too-many-tokens"),
        ({"purification": {"r01": 7}, "options": {"patients": True}}, "purification", "too-many-tokens"),
        ({"purification": {"r01": -1}}, "purification.r01", "out-of-range"),
        ({"prevention": "r01"}, "prevention", "no-nurse"),
        ({"researched": ["black", "blue", "red", "yellow"]}, "researched", "already-won"),
        ({"cubes": {"leon": {"red": 4}}}, "cubes.leon.red", "out-of-range"),
    ],
)
def test_bad_positions(keys, field, code):
    with pytest.raises(lazaretto.InvalidInput) as error:
        table(("sailor", "vigo"), **keys)
    assert (error.value.field, error.value.code) == (field, code)


def test_the_nurses_region_must_border_her_city():
    assert table(("nurse", "girona")).position()["prevention"] == "r11"
    with pytest.raises(lazaretto.InvalidInput, match="does not border girona"):
        table(("nurse", "girona"), prevention="r01")


def test_a_position_as_typed_from_a_table():
    position = table(
        ("Ferroviere", "Saragozza"),
        hospitals={"Rosso": "León", "blue": None},
        railways=["Zaragoza : Huesca", ["Lisbon", "Évora"]],
        purification={"La Rioja": "2", "R01": 0},
    ).position()
    assert position["hospitals"] == {"red": "leon"}
    assert position["railways"] == ["evora:lisboa", "huesca:zaragoza"]
    assert position["purification"] == {"r09": 2}
