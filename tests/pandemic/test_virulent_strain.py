"""Virulent Strain's ten cards."""

import pytest
from challenge_tables import QUIET, aids, cubes, play, refused, table, told

import lazaretto

BRINK = {
    *("chronic-effect", "complex-molecular-structure", "government-interference", "rate-effect"),
    *("slippery-slope", "hidden-pocket", "unacceptable-loss", "uncounted-populations"),
}
BLUE = ["chicago", "essen", "london", "madrid", "milan", "montreal"]


def under(card, **keys):
    keys = {"strain": "blue", "expansions": [] if card in BRINK else ["in-the-lab"]} | keys
    return table("virulent-strain", in_force=[card], **keys)


def drawing(card, bottom, **keys):
    """The epidemic comes at `end`, and One Quiet Night keeps the board as it leaves it."""
    keys = {"waiting": ["one-quiet-night"], "infection_deck": ["...", bottom]} | keys
    return table("virulent-strain", player_deck=[card, *QUIET], **keys)


@pytest.mark.parametrize(
    ("expansions", "cards"),
    [([], BRINK), (["in-the-lab"], BRINK | {"highly-contagious", "resistant-to-treatment"})],
)
def test_the_epidemics_are_drawn_unseen_from_the_strain_cards(expansions, cards):
    dealt = set()
    for seed in range(12):
        game = lazaretto.new("pandemic", seed=seed, challenges=["virulent-strain"], expansions=expansions)
        deck = game.position()["player_deck"]
        assert len(cards.intersection(deck)) == 5 and "epidemic" not in deck
        assert set(game.view(0)["known"]["unseen_epidemics"]) == cards
        dealt |= cards.intersection(deck)
    assert dealt == cards


def test_case_11_the_strain_is_chosen_after_the_first_epidemics_cubes():
    start = {"paris": {"blue": 3}, "lima": {"blue": 3}, "delhi": {"black": 3}, "tehran": {"black": 2}}
    game = drawing("chronic-effect", "cairo", cubes=start)
    assert game.view(0)["strain"] is None
    assert told(play(game, "end"), "strain-chosen", "colour") == ["black"]
    assert (game.view(0)["strain"], game.view(0)["in_force"]) == ("black", ["chronic-effect"])


def test_the_strain_never_changes():
    game = drawing("rate-effect", "cairo", strain="red")
    game.play("end")
    assert game.position()["strain"] == "red"


def test_a_tie_falls_at_random_or_is_asked():
    chosen = set()
    for seed in range(12):
        game = drawing("rate-effect", "cairo", cubes={"paris": {"blue": 3}}, seed=seed)
        game.play("end")
        chosen.add(game.position()["strain"])
    assert chosen == {"black", "blue"}
    game = drawing("rate-effect", "cairo", cubes={"paris": {"blue": 3}}, options={"chance": "ask"})
    play(game, "end", "pick rate-effect", "pick sydney", "pick cairo")
    assert game.odds() == {"pick black": 0.5, "pick blue": 0.5}


def test_case_12_slippery_slope_spares_its_own_epidemic():
    game = drawing("slippery-slope", "paris", cubes={"paris": {"blue": 3}})
    game.play("end")
    assert game.position()["outbreaks"] == 1
    start = {"paris": {"blue": 3}, "essen": {"blue": 3}, "lima": {"yellow": 3}}
    game = under("slippery-slope", cubes=start, outbreaks=1, infection_deck=["paris", "lima", "..."])
    facts = play(game, "end")
    assert told(facts, "outbreak", "count") == [3, 5, 6]
    assert told(facts, "outbreak", "cause") == ["event:slippery-slope"] * 2 + [None]


@pytest.mark.parametrize(
    ("before", "after"), [({"black": 1}, {"black": 1, "blue": 2}), ({"blue": 1}, {"blue": 2})]
)
def test_case_13_chronic_effect(before, after):
    game = under("chronic-effect", cubes={"paris": before}, infection_deck=["paris", "lima", "..."])
    facts = play(game, "end")
    assert cubes(game) == {"paris": after, "lima": {"yellow": 1}}
    assert ("event:chronic-effect" in told(facts, "cube-placed", "cause")) == ("black" in before)


def test_chronic_effect_leaves_outbreaks_alone():
    game = under("chronic-effect", cubes={"atlanta": {"blue": 3}}, infection_deck=["atlanta", "lima", "..."])
    game.play("end")
    assert cubes(game)["chicago"] == {"blue": 1}


@pytest.mark.parametrize(
    ("top", "keys", "turned"),
    [
        (["paris", "essen", "milan"], {}, 3),
        (["lima", "paris", "tokyo"], {}, 3),
        (["lima", "tokyo", "paris"], {}, 2),
        (["paris", "essen"], {"cured": ["blue"], "eradicated": ["blue"]}, 2),
        (["chicago", "lima"], {"role": "quarantine-specialist"}, 3),
    ],
)
def test_case_14_rate_effect(top, keys, turned):
    game = under("rate-effect", infection_deck=[*top, "..."], **keys)
    facts = play(game, "end")
    assert len(told(facts, "infection-card", "city")) == turned
    assert told(facts, "infections-prolonged", "cause") == ["event:rate-effect"] * (turned - 2)


@pytest.mark.parametrize(("role", "needed"), [("researcher", 6), ("scientist", 5)])
def test_complex_molecular_structure(role, needed):
    refusal = refused(under("complex-molecular-structure", role=role, hand=BLUE[: needed - 1]), "cure blue")
    assert refusal["details"]["causes"] == ["event:complex-molecular-structure"]
    game = under("complex-molecular-structure", role=role, hand=BLUE[:needed])
    assert game.view(0)["players"][0]["cure_needs"]["red"] == needed - 1
    game.play("cure blue")
    assert game.position()["cured"] == ["blue"] and not game.position()["players"][0]["hand"]


def test_interference_holds_every_pawn_until_a_treat_there():
    start = {"atlanta": {"blue": 3, "red": 1}}
    beside = {"city": "atlanta"}
    game = under(
        "government-interference", role="dispatcher", hand=["airlift", "lima"], other=beside, cubes=start
    )
    for move in ("drive miami", "direct lima", "drive miami 1"):
        assert refused(game, move)["code"] == "government-interference"
    assert refused(game, "play airlift")["code"] == "all-pawns-held"
    game.play("treat red")
    refused(game, "drive miami")
    play(game, "treat blue", "drive miami 1", "drive miami")
    assert game.position()["freed"] == ["atlanta"]


def test_interference_holds_again_in_the_next_turn():
    game = under("government-interference", other={"city": "atlanta"}, cubes={"atlanta": {"blue": 3}})
    play(game, "treat blue", "end")
    assert refused(game, "drive miami")["code"] == "government-interference"


def test_airlift_takes_only_a_pawn_that_is_free():
    game = under("government-interference", hand=["airlift"], cubes={"atlanta": {"blue": 1}})
    play(game, "play airlift", "pick tokyo")
    assert [player["city"] for player in game.position()["players"]] == ["atlanta", "tokyo"]


def test_routes_stop_at_a_city_that_holds_the_pawn():
    game = under("government-interference", cubes={"washington": {"blue": 1}, "chicago": {"blue": 1}})
    assert aids(game)["barriers"]["0"]["montreal"]["code"] == "government-interference"


@pytest.mark.parametrize(("on_board", "supply"), [(21, 0), (3, 17)])
def test_case_16_unacceptable_loss(on_board, supply):
    start = {city: {"blue": 3} for city in [*BLUE, "paris"][: on_board // 3]}
    game = drawing("unacceptable-loss", "lima", strain="blue", cubes=start)
    game.play("end")
    assert game.outcome is None and game.view(0)["supply"]["blue"] == supply
    assert lazaretto.from_position(game.position()).view(0)["supply"]["blue"] == supply


def test_case_17_hidden_pocket():
    gone = {"strain": "red", "cured": ["red"], "eradicated": ["red"], "infection_discard": ["seoul", "lima"]}
    game = drawing("hidden-pocket", "tokyo", **gone)
    assert told(play(game, "end"), "cube-placed", "cause") == ["event:hidden-pocket"] * 2
    assert cubes(game) == {"seoul": {"red": 1}, "tokyo": {"red": 1}}
    assert (game.position()["cured"], game.position()["eradicated"]) == (["red"], [])
    game = drawing("hidden-pocket", "tokyo", role="quarantine-specialist", city="tokyo", **gone)
    game.play("end")
    assert not cubes(game) and game.position()["eradicated"] == ["red"]


def test_uncounted_populations_comes_before_resilient_populations_window():
    start = {"paris": {"blue": 1}, "essen": {"blue": 2}, "tokyo": {"red": 1}, "chicago": {"blue": 1}}
    keys = {"role": "quarantine-specialist", "hand": ["resilient-population"], "strain": "blue"}
    game = drawing("uncounted-populations", "lima", cubes=start, **keys)
    game.play("end")
    assert game.view(0)["prompt"]["step"] == "window-intensify"
    assert cubes(game) == start | {"paris": {"blue": 2}, "lima": {"yellow": 3}}


def test_highly_contagious_doubles_only_the_first_outbreak():
    start = {"atlanta": {"blue": 3}, "washington": {"blue": 2}}
    game = under("highly-contagious", cubes=start, infection_deck=["atlanta", "lima", "..."])
    facts = play(game, "end")
    blue = {city: here["blue"] for city, here in cubes(game).items() if "blue" in here}
    assert blue == {"atlanta": 3, "washington": 3, "chicago": 2, "miami": 3, "montreal": 1, "new-york": 1}
    assert told(facts, "outbreak", "city") == ["atlanta", "washington"]
    assert told(facts, "city-full", "cause") == ["event:highly-contagious"]


def test_resistant_to_treatment_costs_two_actions_until_the_cure():
    start = {"atlanta": {"blue": 3, "red": 1}}
    game = under("resistant-to-treatment", cubes=start)
    assert aids(game)["costs"]["treat blue"]["causes"] == ["event:resistant-to-treatment"]
    play(game, "treat blue", "treat red")
    assert refused(game, "treat blue")["code"] == "too-few-actions"
    game = under("resistant-to-treatment", cubes=start, cured=["blue"])
    game.play("treat blue")
    assert game.position()["actions"] == 3


def test_a_card_in_force_is_not_to_come():
    assert "rate-effect" not in under("rate-effect").view(0)["known"]["unseen_epidemics"]


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"in_force": ["rate-effect"]}, "strain-needed"),
        ({"strain": "purple"}, "cannot-be-strain"),
        ({"lost_cubes": 2}, "out-of-range"),
    ],
)
def test_a_position_that_cannot_be_is_refused(keys, code):
    with pytest.raises(lazaretto.InvalidInput) as refusal:
        table("virulent-strain", "mutation", **keys)
    assert refusal.value.code == code
