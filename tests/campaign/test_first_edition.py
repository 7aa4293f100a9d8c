"""Spoilers: the story's first edition, which groups are still playing."""

import re

import pytest
from campaign_helpers import PORTS, conclude, fresh, settle

from lazaretto.campaign import library

FILE = library.STORIES / "a-clean-bill-1.toml"
STORY = library.released("a-clean-bill", 1)


def year(wins, counts=0, beds=0):
    """`wins` says of a month and attempt whether that game is won."""
    campaign = fresh(FILE)
    while campaign.stage != "over":
        view = campaign.view()
        given = {"hails": counts, "refuted": counts, "bed": PORTS[:beds]}
        conclude(
            campaign,
            wins(view["month"], view["attempt"]),
            pieces=lambda pieces, given=given: {
                name: given.get(name, value) for name, value in pieces.items()
            },
        )
        settle(campaign)
    return campaign.view()


def test_every_card_dossier_box_and_ending_is_reached():
    years = [
        year(lambda month, attempt: True, counts=9, beds=6),
        year(lambda month, attempt: attempt == 2 and month % 2 == 0),
        year(lambda month, attempt: False, beds=12),
        year(lambda month, attempt: month < 12),
        year(lambda month, attempt: False),
    ]
    assert [view["ending"]["number"] for view in years] == [1, 2, 3, 4, 5]
    assert {(item["kind"], item["number"]) for view in years for item in view["journal"]} == set(STORY.items)
    assert years[0]["score"]["total"] == 12 * 10 + 12 * 3 + 6 * 2
    assert not any(
        re.search("[{}…]", item["title"] + item["text"]) for view in years for item in view["journal"]
    )


@pytest.mark.parametrize("won", [True, False])
def test_every_month_brings_a_briefing_and_a_change_of_rules(won):
    journal = year(lambda month, attempt: won)["journal"]
    changes = [(item["month"], change) for item in journal for change in item["changes"]]
    assert {month for month, change in changes if change["kind"] == "rule"} == set(range(1, 13))
    assert len({change["goal"] for _, change in changes if change["kind"] == "objective"}) >= 10
    assert len([change for _, change in changes if change["kind"] == "character"]) == 3
    assert any(change["kind"] == "isolate" for _, change in changes)
    in_play = 0
    for _, change in changes:
        in_play += {"rule": 1, "retire": -1}.get(change["kind"], 0)
        assert in_play <= 6
