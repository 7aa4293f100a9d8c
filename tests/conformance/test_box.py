"""A box's colours, cards and figures are data: other boxes play, and leave the usual one as it was."""

import json
import random
from collections import Counter

import joins_pandemic
import pytest
import test_chance
import test_conformance
from own_boards import five_colours, three_colours
from playouts import choose
from trial_box import TrialRules

import lazaretto
from lazaretto.engine.rng import Rng
from lazaretto.games.cure import rules as cure
from lazaretto.games.cure.figures import Figures
from lazaretto.games.pandemic import rules as pandemic

USUAL = pandemic.RULES
SEVEN = {"figures": "wider", "difficulty": "gruelling", "players": 5}
SETUPS = [
    {"trial": True, "roles": ["veteran", "contingency-planner"], "difficulty": "introductory"},
    {"trial": True, **SEVEN},
    {"trial": True, "figures": "wider", "players": 3, "hidden_hands": True},
    {"figures": "house"},
    SEVEN,
]


@pytest.fixture(autouse=True)
def trial_rules(monkeypatch):
    monkeypatch.setattr(pandemic, "RULES", TrialRules())


def table(options=None, role="medic", hand=(), **keys):
    players = [{"role": role, "city": "atlanta", "hand": list(hand)}, {"role": "researcher", "city": "lima"}]
    position = {"game": "pandemic", "options": options or {"trial": True}, "players": players}
    return lazaretto.from_position(position | {"player_deck": ["cairo", "delhi", "..."]} | keys)


def end_turn(game):
    facts = game.play("end")
    while game.outcome is None and game.view(None)["prompt"]["kind"] == "window":
        facts += game.play("continue")
    return facts


def played_by_bots(game):
    bot = lazaretto.bot("quick")
    while game.outcome is None:
        game.play(bot.choose(game.view(game.seat)))
    assert lazaretto.loads(game.dumps()).dumps() == game.dumps()
    return game


def test_content_that_no_option_asks_for_changes_no_game(monkeypatch):
    def saves():
        for seed in range(100):
            game, rng = lazaretto.new(seed=seed, players=2 + seed % 3), random.Random(seed)
            while seed < 5 and game.outcome is None:
                game.play(choose(game, rng))
            yield game.dumps()

    with_content = list(saves())
    monkeypatch.setattr(pandemic, "RULES", USUAL)
    assert with_content == list(saves())


@pytest.mark.parametrize("key", ["role", "hand", "player_deck", "infection_deck"])
def test_the_usual_box_knows_none_of_it(key):
    value = {"role": "veteran", "hand": ["curfew"], "player_deck": ["panic"], "infection_deck": ["rats"]}[key]
    with pytest.raises(lazaretto.InvalidInput) as refusal:
        table({"trial": False}, **{key: value})
    assert refusal.value.code.startswith("unknown")


def test_a_deal_holds_the_new_cards():
    roles, epidemics = set(), set()
    for seed in range(20):
        dealt = lazaretto.new(seed=seed, players=4, trial=True).position()
        special = [card for card in dealt["player_deck"] if card.startswith(("hoax", "panic"))]
        assert len(set(special)) == 5
        assert (dealt["player_deck"].count("stowaway"), dealt["player_deck"].count("epidemic")) == (1, 0)
        assert dealt["infection_discard"][:2] == ["rats", "rats"]
        roles |= {player["role"] for player in dealt["players"]}
        epidemics.add(frozenset(special))
    assert "veteran" in roles
    assert len(epidemics) > 3


def test_a_new_role():
    view = table(role="veteran").view(0)
    assert (view["actions"], view["players"][0]["hand_limit"]) == (5, 6)


def test_a_new_event_changes_the_rate():
    game = table(hand=["curfew"])
    game.play("play curfew")
    game = lazaretto.from_position(game.position())
    assert (game.position()["in_force"], game.view(0)["rate"]) == (["curfew"], 1)
    assert sum(fact["kind"] == "infection-card" for fact in end_turn(game)) == 1


def test_a_special_epidemic_acts_after_its_own_outbreak():
    game = table(
        player_deck=["panic", "cairo", "..."],
        infection_deck=["paris", "...", "tokyo"],
        cubes={"tokyo": {"red": 1}},
    )
    counts = [fact["count"] for fact in end_turn(game) if fact["kind"] == "outbreak"]
    assert counts == [1, 3]
    assert [game.position()[key] for key in ("epidemics", "resolved", "in_force")] == [
        1,
        ["panic"],
        ["panic"],
    ]


def test_a_dear_outbreak_stops_at_the_end_of_the_track():
    game = table(
        in_force=["panic"], outbreaks=7, infection_deck=["tokyo", "..."], cubes={"tokyo": {"red": 3}}
    )
    end_turn(game)
    assert (game.outcome, lazaretto.loads(game.dumps()).position()["outbreaks"]) == ("lost-outbreaks", 8)


def test_a_card_acts_as_it_is_drawn_and_before_an_epidemic():
    game = table({"trial": True, "hidden_hands": True}, player_deck=["epidemic", "stowaway", "..."])
    facts = end_turn(game)
    assert facts[2] == {"kind": "cube-placed", "city": "atlanta", "colour": "blue", "cause": "event:stowaway"}
    assert facts[3]["kind"] == "epidemic"
    assert game._record.state.visible(facts, 1)[1]["card"] == "stowaway"
    assert (game.position()["players"][0]["hand"], game.position()["player_discard"]) == ([], [])


def test_an_infection_card_that_is_no_city():
    game = table(infection_deck=["rats", "paris", "...", "cairo", "rats"])
    end_turn(game)
    assert game.position()["cubes"] == {"cairo": {"red": 1}, "paris": {"blue": 1}}
    assert game.position()["infection_discard"] == ["rats", "cairo", "paris"]
    assert game.view(0)["known"]["infection_layers"][-1] == ["rats"]


def test_forecast_orders_such_a_card_and_resilient_population_cannot_take_it():
    game = table(hand=["forecast"], infection_deck=["paris", "rats", "rats", "..."])
    game.play("play forecast")
    assert [str(move) for move in game.moves()].count("pick rats") == 1
    game.play("pick rats")
    assert game.position()["infection_deck"][:3] == ["rats", "paris", "rats"]
    game = table(hand=["resilient-population"], infection_discard=["rats"])
    assert "play resilient-population" not in map(str, game.moves())


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"hand": ["stowaway"]}, "card-outside-deck"),
        ({"player_discard": ["panic"]}, "epidemic-outside-deck"),
        ({"player_deck": ["panic", "..."], "resolved": ["panic"]}, "card-twice"),
        ({"player_deck": ["rats", "..."]}, "unknown"),
        ({"infection_deck": ["rats", "rats", "..."], "infection_discard": ["Rats"]}, "card-twice"),
        ({"resolved": ["paris"]}, "card-without-effect"),
        ({"in_force": ["stowaway"]}, "unknown-among"),
        ({"player_deck": ["epidemic"] * 7 + ["panic"]}, "too-many-epidemics"),
    ],
)
def test_a_position_cannot_misplace_them(keys, code):
    with pytest.raises(lazaretto.InvalidInput) as refusal:
        table(**keys)
    assert refusal.value.code == code


def test_a_real_tables_deck_is_rebuilt_with_the_cards_still_to_come():
    deck = table(player_deck=None, difficulty="heroic", epidemics=1, resolved=["panic"]).position()[
        "player_deck"
    ]
    assert {"stowaway", *(f"hoax-{number}" for number in range(5))} <= set(deck)
    assert not {"panic", "epidemic"} & set(deck)


def test_a_boxs_figures():
    game = lazaretto.new(seed=1, figures="house", roles=["medic", "scientist"])
    view = game.view(0)
    assert (view["actions"], view["rate"], sum(view["supply"].values())) == (6, 1, 4 * 20 - 3)
    players = [(len(one["hand"]), one["hand_limit"], one["cure_needs"]["red"]) for one in view["players"]]
    assert players == [(1, 5, 2), (1, 5, 1)]
    limits = game._record.state.board_data()["limits"]
    assert [limits[key] for key in ("outbreaks", "cubes", "stations", "hand")] == [3, 20, 1, 5]
    with pytest.raises(lazaretto.InvalidInput, match="players"):
        lazaretto.new(figures="house", players=3)

    house = {"figures": "house"}
    assert "cure red" in map(str, table(house, role="scientist", hand=["tokyo"]).moves())
    game = table(house, outbreaks=2, infection_deck=["tokyo", "..."], cubes={"tokyo": {"red": 3}})
    end_turn(game)
    assert game.outcome == "lost-outbreaks"


def test_a_colour_that_no_city_has(monkeypatch):
    monkeypatch.setattr("trial_box.TRIAL", pandemic.Contents(supplies=(("purple", 12),)))
    game = table(cubes={"atlanta": {"purple": 2}})
    assert game.view(0)["supply"] == {"black": 24, "blue": 24, "red": 24, "yellow": 24, "purple": 10}
    assert "treat purple" in map(str, game.moves())
    played_by_bots(game)


def test_seven_epidemics_load():
    position = lazaretto.new(seed=3, **SEVEN).position()
    assert position["player_deck"].count("epidemic") == 7
    assert lazaretto.from_position(position).position() == position
    last = table({"figures": "wider"}, epidemics=6, player_deck=["epidemic", "..."])
    assert {"kind": "epidemic", "count": 7, "rate": 4} in end_turn(last)


@pytest.mark.parametrize("setup", SETUPS, ids=json.dumps)
def test_bots_play_another_box(setup):
    assert played_by_bots(lazaretto.new(seed=2, **setup)).position()["epidemics"] > 0


@pytest.mark.parametrize("seed", range(test_conformance.SEEDS))
@pytest.mark.parametrize("setup", SETUPS, ids=json.dumps)
def test_another_box_conforms(setup, seed, monkeypatch):
    def cards(snapshot):
        piles = ("player_deck", "player_discard", "resolved", "infection_deck", "infection_discard")
        return Counter(card for pile in piles for card in snapshot.get(pile, []))

    def check_pieces(now, start):
        for card in ("stowaway", "panic", "rats"):
            assert cards(now)[card] == cards(start)[card]

    def disguise(snapshot, seat, rng):
        state = pandemic.RULES.restore(snapshot)
        snapshot.update(state.determinize(-1 if seat is None else seat, Rng(rng.randrange(99))).snapshot())

    monkeypatch.setattr(joins_pandemic, "check_pieces", check_pieces)
    monkeypatch.setattr(joins_pandemic, "disguise", disguise)
    test_conformance.test_a_random_game("pandemic", setup, seed)
    if not setup.get("hidden_hands"):
        test_chance.test_a_seeded_games_draws_give_an_asking_game_the_same_views("pandemic", setup, seed)


def test_no_view_tells_which_epidemic_is_where():
    views = [
        table(player_deck=[["cairo", top], ["delhi", low, "stowaway"]], resolved=["hoax-0"]).view(0)
        for top, low in (("panic", "hoax-1"), ("hoax-4", "hoax-2"))
    ]
    assert views[0] == views[1]
    assert views[0]["known"]["unseen_epidemics"] == ["panic", "hoax-1", "hoax-2", "hoax-3", "hoax-4"]


def test_the_odds_of_a_special_epidemic():
    deck = [["cairo", "panic"], ["delhi", "epidemic", "stowaway"]]
    game = table({"trial": True, "chance": "ask"}, player_deck=deck, resolved=["hoax-0"])
    game.play("end")
    # Half the time it is an epidemic: the plain one, or else any of five unseen.
    expected = {"epidemic": 1 / 4} | dict.fromkeys(("cairo", "delhi", "stowaway"), 1 / 6)
    expected |= dict.fromkeys(("panic", "hoax-1", "hoax-2", "hoax-3", "hoax-4"), 1 / 20)
    assert game.odds() == pytest.approx({f"pick {card}": odds for card, odds in expected.items()})
    game.play("pick hoax-3")
    game.play("pick delhi")
    assert sorted(game.position()["player_deck"]) == ["cairo", "epidemic", "stowaway"]


@pytest.mark.parametrize("board", [three_colours(), five_colours()], ids=["three", "five"])
def test_a_board_is_won_with_all_its_colours(board):
    *others, last = colours = sorted(board["colours"])
    hand = [city["id"] for city in board["cities"] if city["colour"] == last][:5]
    game = table({"board": board}, hand=hand, cured=others, player_deck=None)
    assert sorted(game.view(0)["supply"]) == sorted(game._record.state.board_data()["colours"]) == colours
    assert played_by_bots(game).outcome == "won"


@pytest.mark.parametrize("board", [three_colours(), five_colours()], ids=["three", "five"])
def test_bots_find_cures_on_a_board(board):
    game = played_by_bots(lazaretto.new(seed=1, board=board, difficulty="introductory"))
    assert len(game.position()["cured"]) >= 2


@pytest.mark.parametrize(
    ("board", "field", "code"),
    [
        (
            five_colours() | {"colours": ["black", "blue", "red", "yellow"]},
            "board.cities[2].colour",
            "colour-not-listed",
        ),
        (three_colours() | {"colours": ["black", "blue", "red", "yellow"]}, "board.cities", "too-few-cities"),
        (three_colours() | {"colours": ["red", "Red", "blue"]}, "board.colours", "too-few-colours"),
        (three_colours() | {"colours": ["red", "blue", "green"]}, "board.colours", "unknown-among"),
    ],
)
def test_a_boards_colours_are_checked(board, field, code):
    with pytest.raises(lazaretto.InvalidInput) as refusal:
        lazaretto.new(board=board)
    assert (refusal.value.field, refusal.value.code) == (field, code)


def test_a_boards_colours_can_be_typed_in_any_way():
    typed = three_colours() | {"colours": None, "Colors": "Rosso, BLUE, jaune"}
    assert lazaretto.new(seed=1, board=typed).dumps() == lazaretto.new(seed=1, board=three_colours()).dumps()


def test_the_cures_figures(monkeypatch):
    figures = Figures(dice=10, first_dice=5, outbreaks=2, cure_total=9, events=1)
    monkeypatch.setattr(cure, "RULES", cure.CureRules())
    cure.RULES.figures = figures
    game = lazaretto.new("cure", seed=1)
    assert (sum(game.position()["bag"].values()), len(game.position()["events"])) == (35, 1)
    assert played_by_bots(game).position()["outbreaks"] <= 2
    rolls = [fact for entry in game._record.entries for fact in entry.facts if fact["kind"] == "cure-rolled"]
    assert len(game.position()["cured"]) >= len({fact["colour"] for fact in rolls if fact["total"] >= 9}) > 0
