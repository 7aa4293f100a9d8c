"""Spoilers: what a year of our story holds, that every part is reached, and that none is given away early."""

import json
import re
import tomllib
import zlib
from functools import cache

import pytest
from campaign_helpers import PORTS, edited, fresh, settle

import lazaretto
from lazaretto.campaign import library
from lazaretto.campaign.story_file import read_story
from lazaretto.engine.texts import LOCALES, messages_in
from lazaretto.games import rules_for
from lazaretto.games.legacy.box import MODULES
from lazaretto.games.legacy.modules.newcomers import CHARACTERS

STORY = library.newest()
SEALED = [trait.id for trait in [*MODULES, *CHARACTERS]]
LANGUAGES = ("en", "it", "fr")
# Which games are won, which option is taken, and whether the year costs characters and cities
YEARS = {
    "spotless": (lambda month, attempt: True, 0, False),
    "contrary": (lambda month, attempt: True, 1, False),
    "costly": (lambda month, attempt: attempt == 2, 1, True),
    "patient": (lambda month, attempt: False, 0, False),
    "nearly": (lambda month, attempt: month < 12, 1, False),
    "ruinous": (lambda month, attempt: False, 1, True),
}


def played(game, won, month, costly):
    """The game as if it had ended so."""
    table = game.position()
    keys = {"outcome": "won" if won else "lost-cards"}
    keys["objectives"] = [objective | {"met": won} for objective in table["objectives"]]
    keys["pieces"] = {name: PORTS[:4] if name == "bed" else one for name, one in table["pieces"].items()}
    if costly and won and month in (2, 4, 6, 8, 10):
        first, second = table["players"]
        keys["lost"] = [{"role": first["role"], "seat": 0}]
        keys["players"] = [first | {"role": "civilian", "scars": [], "upgrades": []}, second]
    if costly and month >= 4:
        keys["panic"] = table["panic"] | dict.fromkeys(["paris", "cairo", "seoul"][: month // 3], 5)
    return keys


@cache
def year(name):
    wins, option, costly = YEARS[name]
    campaign = lazaretto.Campaign()
    ledger = campaign._playthrough.ledger
    while campaign.stage != "over":
        if campaign.stage == "ready":
            game = campaign.start(2, seed=1)
            keys = played(game, wins(ledger.month, ledger.attempt), ledger.month, costly)
            campaign.finish(edited(game, **keys))
            # What only a game that is really played could do: meet an objective that came during it.
            last = ledger.calendar[-1]
            last.met += ["bearings"] if last.won and last.month == 8 else []
            last.eradicated += ["blue"] if costly and last.month == 3 else []
        else:
            choices = campaign.choices()
            campaign.choose(choices[option if choices[0].startswith("decide") else 0])
    return campaign


def test_every_item_and_option_is_reached_with_its_gaps_filled():
    views = [year(name).view() for name in YEARS]
    assert [view["ending"]["number"] for view in views] == [1, 1, 2, 3, 4, 5]
    items = [item for view in views for item in view["journal"]]
    assert {(item["kind"], item["number"]) for item in items} == set(STORY.items)
    options = {option.id for item in STORY.items.values() for option in item.options}
    assert {item.get("chosen") for item in items} == {None, *options}
    assert not re.search("[{}…]", " ".join(item["title"] + item["text"] for item in items))
    assert len({view["score"]["rank"]["title"] for view in views}) >= 3


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["spotless", "contrary"])
def test_even_a_year_without_a_loss_reads_five_thousand_words(name, lang):
    """Without its titles and options."""
    words = " ".join(item["text"] for item in year(name).view(lang)["journal"]).split()
    assert sum(any(map(str.isalpha, word)) for word in words) >= 5000


@pytest.mark.parametrize("name", YEARS)
def test_every_year_has_its_decisions_and_surprises(name):
    journal = year(name).view()["journal"]
    assert sum("options" in item for item in journal) == 7
    stops = [STORY.items[item["kind"], item["number"]].stop for item in journal]
    assert sum(bool(stop and stop.mid_game) for stop in stops) == 12
    objectives = [(item["month"], one) for item in journal for one in item["changes"] if "mandatory" in one]
    all_four = {"kind": "objective", "goal": "cure", "count": 4, "mandatory": True}
    assert [month for month, one in objectives if one == all_four] == [1, 2, 5, 10]
    assert {month for month, one in objectives if one["mandatory"]} == set(range(1, 13))


def test_every_decision_lasts_and_comes_back():
    recalled = {one.figure for item in STORY.items.values() for one in item.conditions}
    for options in filter(None, (item.options for item in STORY.items.values())):
        assert all(f"chose:{option.id}" in recalled for option in options)
        assert any(option.rules or option.retire or option.isolate or option.panic for option in options)


def test_no_branch_turns_on_a_count_summed_over_games():
    conditions = [one for item in STORY.items.values() for one in (*item.conditions, *item.opens_when)]
    assert not [one for one in conditions if one.figure.startswith(("total:", "met:"))]


def test_every_lost_game_gets_a_card_of_its_own():
    campaign, titles = fresh(), []
    while campaign.stage != "over":
        campaign.start(2, seed=1)
        campaign.abandon()
        cards = [(item, STORY.items[item["kind"], item["number"]]) for item in campaign.view()["unread"]]
        titles += [
            item["title"]
            for item, card in cards
            if [(one.figure, one.comparison) for one in card.conditions] == [("won", "=")]
        ]
        assert len(set(titles)) == len(campaign.view()["calendar"])
        settle(campaign)
    assert len(titles) == 24


def test_the_year_remembers_the_groups_dead_cities_and_names():
    campaign = lazaretto.Campaign.loads(year("costly").dumps())
    dead = [one["role"] for one in campaign.view()["characters"] if one["lost"]]
    for role in dead:
        campaign.choose(f"name {role} Old {role}")
    campaign.choose("name blue Gerald")
    told = {item["title"]: item["text"] for item in campaign.view()["journal"]}
    assert len(dead) >= 3 and all(f"Old {role}" in told["All Souls"] for role in dead)
    assert "Gerald" in told["The wrong way round"] and "Gerald" in told["In memory of a disease"]
    assert all(city in told["Places laid"] for city in ("Cairo", "Paris", "Seoul"))


def test_it_is_sound_and_whole_in_three_languages():
    for version in (1, 2):
        story = read_story(library.source_of(STORY.id, version), "ours")
        items = [one for item in story.items.values() for one in (item, *item.options)]
        assert len(story.all("box")) == 8
        for item in [*items, *story.ranks]:
            assert item.title.keys() == item.text.keys() == set(LANGUAGES)
            assert len({frozenset(re.findall(r"\{\w+\}", text)) for text in item.text.values()}) == 1
    assert [item["title"] for item in lazaretto.Campaign().view("it")["unread"]] == ["L’Ufficio del Porto"]


def test_a_program_that_only_ever_reads_reaches_the_end():
    campaign = lazaretto.Campaign()
    while campaign.stage != "over":
        if campaign.stage == "reading":
            campaign.choose("read")
        elif campaign.stage == "ready":
            campaign.concede(campaign.start(seed=8))
        else:
            assert campaign.stage in ("naming", "upgrades")
            campaign.choose(campaign.choices()[0])
    decisions = [item for item in campaign.view()["journal"] if "options" in item]
    assert decisions and all(item["chosen"] == item["options"][0]["id"] for item in decisions)


def unworded(data):
    if isinstance(data, dict):
        return {key: unworded(value) for key, value in data.items() if key not in ("title", "text", "blurb")}
    return [unworded(value) for value in data] if isinstance(data, list) else data


def test_a_released_story_changes_only_in_its_wording():
    """Groups are in the middle of these. To change one, add a new version beside it."""
    stories = [tomllib.loads(library.source_of(STORY.id, number + 1)) for number in range(STORY.version)]
    assert [zlib.crc32(json.dumps(unworded(story)).encode()) for story in stories] == [2315847395, 1113212416]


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
        known |= {option["id"] for item in view["journal"] for option in item.get("options", [])}
        flat = json.dumps(sent, ensure_ascii=False)
        for name in set(SEALED) - known:
            assert f'"{name}"' not in flat and f"module-{name} " not in flat and f"role-{name} " not in flat
        for key in set(STORY.items) - opened:
            assert max(re.split(r"\{\w+\}|\n", STORY.items[key].text["en"]), key=len) not in flat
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
