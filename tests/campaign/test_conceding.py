"""A game that is given up still leaves its marks, and nothing that it opened goes unread."""

import re

import pytest
from campaign_helpers import conclude, edited, fresh, read, settle

import lazaretto
from lazaretto.campaign import library


def played(campaign, reached, **start):
    game, bot = campaign.start(**start), lazaretto.bot("random", seed=1)
    while not reached(game.view()):
        game.play(bot.choose(game.view(game.seat)))
    return game


def test_a_conceded_game_is_a_loss_with_its_marks():
    campaign = fresh()
    game = edited(
        campaign.start(roles=["medic", "scientist"], seed=1, names=["Jo", "Sam"]),
        panic={"lima": 3},
        players=lambda players: [players[0] | {"scars": ["obsessed"]}, players[1] | {"role": "civilian"}],
        lost=[{"role": "scientist", "seat": 1, "scars": [], "upgrades": []}],
    )
    campaign.concede(game)
    view = settle(lazaretto.Campaign.loads(campaign.dumps())).view()
    characters = {one["role"]: one for one in view["characters"]}
    assert (view["month"], view["attempt"], view["funding"], view["panic"]) == (1, 2, 6, {"lima": 3})
    assert (characters["medic"]["scars"], characters["scientist"]["lost"]) == (["obsessed"], True)
    assert [(line["outcome"], line["lost"]) for line in view["calendar"]] == [
        ("lost-conceded", ["scientist"])
    ]
    assert game.outcome is None


@pytest.mark.parametrize("moves", range(0, 45, 3))
def test_a_game_can_be_conceded_at_any_decision(moves):
    campaign = fresh()
    left = iter(range(moves, -1, -1))
    game = played(campaign, lambda view: not next(left), seed=1, setup="ask")
    campaign.concede(game)
    again = settle(lazaretto.Campaign.loads(campaign.dumps()))
    assert (again.view()["attempt"], again.view()["panic"]) == (2, game.view()["panic"])
    assert again.start().outcome is None


def test_only_the_unfinished_game_in_play_is_conceded():
    campaign = fresh()
    game = campaign.start(seed=1)
    before = campaign.dumps()
    for other in (lazaretto.new("legacy", seed=1), edited(game, outcome="won"), None):
        with pytest.raises(lazaretto.IllegalMove):
            campaign.concede(other)
    assert campaign.dumps() == before
    campaign.concede(game)
    with pytest.raises(lazaretto.IllegalMove):
        campaign.concede(game)


def test_abandoning_is_a_bare_loss_all_year_long():
    campaign = fresh()
    while campaign.stage != "over":
        campaign.start(seed=1)
        campaign.abandon()
        campaign = settle(lazaretto.Campaign.loads(campaign.dumps()))
    view = campaign.view()
    assert [line["outcome"] for line in view["calendar"]] == ["lost-conceded"] * 24
    assert not any(one["scars"] or one["lost"] for one in view["characters"])


def test_what_a_game_opened_waits_for_whoever_has_not_seen_it():
    campaign = fresh()
    campaign.concede(edited(campaign.start(seed=1), resumed=1))
    assert [item["kind"] for item in campaign.view()["unread"]] == ["card", "box", "card"]


def test_names_that_are_due_are_among_the_choices():
    campaign = read(conclude(fresh(), True))
    campaign.choose("name generalist Ada")
    assert (campaign.stage, campaign.choices()) == ("naming", ["name medic Basil", "name scientist Cora"])
    for choice in campaign.choices():
        campaign.choose(choice)
    assert campaign.stage == "upgrades"


def test_an_ending_mourns_nobody_at_the_table():
    """No ending's conditions ask whether a character was lost."""
    endings = library.newest().all("ending")
    assert [one.title["en"] for one in endings if re.search("your (own )?table", one.text["en"])] == []
