"""Spoilers: every part of our story can be reached, and none is given away early."""

import json
import re
import tomllib
import zlib
from itertools import pairwise

import pytest
from campaign_helpers import conclude, edited, fresh, settle

import lazaretto
from lazaretto.campaign import check_file, library
from lazaretto.engine.texts import LOCALES, messages_in
from lazaretto.games import rules_for
from lazaretto.games.legacy.box import MODULES
from lazaretto.games.legacy.modules.newcomers import CHARACTERS
from lazaretto.games.legacy.modules.ship import SEA_LANE

STORY = library.newest()
SEALED = [trait.id for trait in [*MODULES, *CHARACTERS]]
PORTS = [rules_for("legacy").new(seed=0).board.ids[port] for port in SEA_LANE]


def year(wins, counts=0, beds=0):
    """`wins` says of a month and attempt whether that game is won."""
    campaign = fresh()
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


def test_it_is_sound_and_whole_in_three_languages():
    for path in library.STORIES.glob("*.toml"):
        assert check_file(path)
    assert len(STORY.all("box")) == 8
    for item in STORY.items.values():
        assert item.title.keys() == item.text.keys() == {"en", "it", "fr"}
        gaps = [sorted(set(re.findall(r"\{\w+\}", text))) for text in item.text.values()]
        assert all(one == other for one, other in pairwise(gaps))
    assert lazaretto.Campaign().view("it")["unread"][0]["title"] == "L’Ufficio del Porto"


def unworded(data):
    if isinstance(data, dict):
        return {key: unworded(value) for key, value in data.items() if key not in ("title", "text", "blurb")}
    return [unworded(value) for value in data] if isinstance(data, list) else data


def test_a_released_story_changes_only_in_its_wording():
    """Groups are in the middle of these. To change one, add a new version beside it."""
    stories = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in library.STORIES.glob("*.toml")}
    sums = {name: zlib.crc32(json.dumps(unworded(story)).encode()) for name, story in stories.items()}
    assert sums == {"a-clean-bill-1": 2315847395}


def words_in(*data):
    return set(re.findall(r"[a-z]+(?:-[a-z]+)*", json.dumps(data)))


def test_nothing_sealed_is_sent_before_it_is_opened():
    campaign = fresh()
    while campaign.stage != "over":
        game = campaign.start(roles=["medic", "scientist"], seed=1)
        state, view = game._record.state, campaign.view(game=game)
        sent = [
            view,
            json.loads(campaign.dumps()),
            game.view(0),
            state.move_annotations(state.turn),
            state.board_data(),
        ]
        opened = {(item["kind"], item["number"]) for item in view["journal"]}
        changes = [change for item in view["journal"] for change in item["changes"]]
        known = {change.get("module") or change.get("role") for change in changes}
        flat = json.dumps(sent, ensure_ascii=False)
        for name in set(SEALED) - known:
            assert f'"{name}"' not in flat and f"module-{name} " not in flat and f"role-{name} " not in flat
        for key in set(STORY.items) - opened:
            assert STORY.items[key].text["en"][:40] not in flat
        campaign.finish(edited(game, outcome="won"))
        settle(campaign)


def test_no_bundle_description_or_error_names_what_is_sealed():
    bundles = [path.read_text("utf-8") for path in LOCALES.glob("*/*.ftl")]
    assert "Petrel" not in "".join(bundles)
    sealed = tuple(f"{kind}-{name}-" for kind in ("module", "role") for name in SEALED)
    assert not [name for bundle in bundles for name in messages_in(bundle) if f"{name}-".startswith(sealed)]
    said = [rules_for("legacy").describe()]
    game = lazaretto.new("legacy", seed=1, events=False, setup="ask")
    for attempt in (
        lambda: lazaretto.new("legacy", roles=["surgeo", None]),
        lambda: lazaretto.new("legacy", world={"modules": ["wandere"]}),
        lambda: game.play("pick surgeo"),
        lambda: game.play("stee lima"),
    ):
        with pytest.raises(ValueError) as error:
            attempt()
        said.append(str(error.value))
    assert not words_in(said) & {*SEALED, "steer", "sail"}
