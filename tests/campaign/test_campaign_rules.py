"""What the rulebook carries from game to game."""

import pytest
from campaign_helpers import conclude, edited, fresh, read, settle

import lazaretto


def refusal(call, *arguments, **keywords):
    with pytest.raises((lazaretto.IllegalMove, lazaretto.InvalidInput)) as error:
        call(*arguments, **keywords)
    assert "error-" not in str(error.value)
    return error.value.code


def named(campaign):
    while read(campaign).stage == "naming":
        campaign.choose(f"name {campaign.view()['to_name'][0]['id']} Ada")
    return campaign


def test_attempts_and_funding():
    campaign, seen = fresh(), []
    for result in "wwwllllllw":
        view = settle(conclude(campaign, result == "w")).view()
        seen.append((view["month"], view["attempt"], view["funding"]))
    assert seen == [
        *[(2, 1, 2), (3, 1, 0), (4, 1, 0), (4, 2, 2), (5, 1, 4)],
        *[(5, 2, 6), (6, 1, 8), (6, 2, 10), (7, 1, 10), (8, 1, 8)],
    ]
    assert [line["funding"] for line in view["calendar"]] == [4, 2, 0, 0, 2, 4, 6, 8, 10, 10]
    assert view["boxes"][7] == {"number": 8, "opened": True}


def test_the_funding_can_be_corrected_before_a_game():
    campaign = fresh()
    assert refusal(campaign.choose, "funding 11") == "out-of-range"
    campaign.choose("funding 1")
    assert campaign.start(seed=1).view()["player_deck"] == 48 + 1 + 5 - 8
    assert refusal(campaign.choose, "funding 4") == "campaign-is-playing"


def test_a_win_bonus_serves_both_attempts_at_the_next_month_only():
    campaign = settle(conclude(fresh(), True))
    assert campaign.view()["bonus"] == ["government-grant"]
    assert settle(conclude(campaign, False)).view()["bonus"] == ["government-grant"]
    assert settle(conclude(campaign, False)).view()["bonus"] == []


def test_a_result_is_applied_once_and_only_from_its_own_game():
    campaign = fresh()
    game = campaign.start(seed=1)
    assert refusal(campaign.start) == "campaign-is-playing"
    assert refusal(campaign.finish, game) == "game-unfinished"
    options = game.position()["options"]
    for other in (lazaretto.new("legacy", seed=1), lazaretto.new("legacy", seed=2, **options)):
        assert refusal(campaign.finish, edited(other, outcome="won")) == "not-the-campaign-game"
    ended = edited(game, outcome="won")
    campaign = lazaretto.Campaign.loads(campaign.dumps())
    campaign.finish(lazaretto.loads(ended.dumps()))
    before = settle(campaign).dumps()
    assert refusal(campaign.finish, ended) == "campaign-is-ready" and campaign.dumps() == before
    campaign.start(seed=1)
    assert refusal(campaign.finish, ended) == "not-the-campaign-game"


def test_panic_scars_and_losses_carry_over():
    campaign = fresh()
    game = campaign.start(roles=["medic", "scientist"], seed=1, names=["Jo", "Sam"])
    game = edited(
        game,
        cubes={"atlanta": {"blue": 3}},
        panic={"atlanta": 1},
        players=lambda players: [players[0] | {"scars": ["obsessed", "regretful"]}, players[1]],
        infection_deck=["atlanta", "..."],
        infection_discard=[],
        player_deck=lambda deck: sorted(deck, key=lambda card: card == "epidemic"),
        known={},
        outbreaks=7,
    )
    while game.outcome is None:
        game.play(next(move for move in game.moves() if str(move) in ("end", "continue", "pick insomniac")))
    campaign.finish(game)
    view = campaign.view()
    assert (view["panic"], view["starting_stations"], view["ruined_stations"]) == (
        {"atlanta": 2},
        [],
        ["atlanta"],
    )
    assert view["calendar"][0]["players"] == [
        {"name": "Jo", "role": "medic"},
        {"name": "Sam", "role": "scientist"},
    ]
    assert view["calendar"][0]["lost"] == ["medic"] and view["to_name"] == [
        {"kind": "role", "id": "scientist"}
    ]
    assert not any(choice.startswith("upgrade medic") for choice in named(campaign).choices())
    assert refusal(settle(campaign).start, roles=["medic", "scientist"]) == "character-unavailable"
    position = campaign.start(roles=["scientist", None]).position()
    assert position["players"][0]["scars"] == ["insomniac"] and position["stations"] == []
    assert position["scars_gone"] == ["obsessed", "regretful"]


def test_names_are_due_once():
    campaign = fresh()
    assert refusal(campaign.choose, "name blue Drizzle") == "not-yet-eradicated"
    campaign.choose("name Medic  Zoë  <b>Ng</b>")
    read(conclude(campaign, False, cubes={}, cured=["blue"], eradicated=["blue"]))
    assert campaign.view()["to_name"] == [
        {"kind": "role", "id": "scientist"},
        {"kind": "colour", "id": "blue"},
    ]
    assert refusal(campaign.choose, "mutation blue") == "campaign-is-naming"
    assert refusal(campaign.choose, "name blue " + "x" * 31) == "not-a-name"
    campaign.choose("name blue Drizzle")
    view = named(campaign).view()
    assert view["diseases"]["blue"]["name"] == "Drizzle" and view["characters"][2]["name"] == "Zoë <b>Ng</b>"


def test_the_upgrades_have_their_conditions_and_reach_the_next_game():
    keys = {
        "cubes": {},
        "cured": ["blue", "red"],
        "eradicated": ["blue"],
        "stations": ["atlanta", "sao-paulo"],
    }
    campaign = named(conclude(fresh(), False, **keys))
    for choice in ("mutation red", "station atlanta", "station lima", "upgrade researcher pilot"):
        assert refusal(campaign.choose, choice) == f"{choice.split()[0]}-not-offered"
    campaign.choose("Station San Paolo")
    campaign.choose("mutation blue")
    assert refusal(campaign.choose, "mutation blue") == "campaign-is-ready"
    named(conclude(campaign, False)).choose("upgrade medic pilot")
    assert refusal(campaign.choose, "upgrade scientist pilot") == "upgrade-not-offered"
    campaign.choose("event grassroots-program lima")
    named(conclude(settle(campaign), False)).choose("upgrade medic grizzled")
    assert refusal(campaign.choose, "event experimental-program lima") == "event-not-offered"
    assert refusal(campaign.choose, "upgrade medic flexible") == "upgrade-not-offered"
    campaign.choose("upgrade medic flexible grizzled")
    position = campaign.start(roles=["medic", "scientist"]).position()
    assert position["players"][0]["upgrades"] == ["pilot", "flexible"]
    assert position["stations"] == ["atlanta", "sao-paulo"] and position["mutations"] == {"blue": 1}
    assert position["city_events"] == {"lima": "grassroots-program"}


def test_no_more_than_six_starting_stations():
    campaign = fresh()
    cities = ["atlanta", "cairo", "delhi", "lima", "paris", "tokyo"]
    named(conclude(campaign, False, starting_stations=cities, stations=[*cities[1:], "essen"]))
    assert not any(choice.startswith("station") for choice in campaign.choices())


def test_the_deck_resumes_in_the_middle_of_a_game_or_else_after_it():
    campaign = fresh()
    game = edited(campaign.start(seed=1), epidemics=2)
    assert campaign.view(game=game)["interlude"] == [] and game.view()["modules"] == []
    facts = game.play("drive miami")
    assert {"kind": "deck-resumed"} in facts and game.view()["modules"]
    assert refusal(game.undo) == "undo-past-reveal"
    opened = campaign.view(game=game)["interlude"]
    assert [item["kind"] for item in opened] == ["card", "box"] and campaign.view()["interlude"] == []
    campaign.finish(edited(game, outcome="lost-cards"))
    [loss] = campaign.view()["unread"]
    assert campaign.view()["journal"][1:] == opened
    assert conclude(fresh(), False).view()["unread"] == [*opened, loss]
