"""A story's decisions, gaps and ranks, the calendar's notes, and what a game leaves behind."""

import json

import pytest
from campaign_helpers import conclude, edited, fresh, read, settle

import lazaretto
from lazaretto.campaign import check_file

STORY = """
id = "forks"
version = 1
title = "Forks"
score = { wins = 10 }
rank = [{ from = 100, title = "High", text = "Well done." }, { title = "Low", text = "Never mind." }]

[[card]]
title = "Begin"
text = "Good luck, {veteran}."
objectives = [{ goal = "cure", count = 4 }, { goal = "treat", count = 30 }, { goal = "stations", count = 5 }]

[[card]]
stop = "month-end"
about = "most-panic"
title = "A fork"
text = "{city} asks for {veteran}."

[[card.option]]
id = "stay"
title = "Stay"
text = "They will be angry."
panic = { "most-panic 2" = 1 }

[[card.option]]
id = "go"
title = "Go"
text = "It will cost {veteran} dear."
scar = "insomniac"
rules = { A = "rumours" }
open = "dossier 1"

[[card]]
stop = "february"
if = "chose:go"
title = "Thanks"
text = "{city} thanks {volunteer}."

[[card]]
if = "last:treat"
title = "Thorough"
text = "You treated them."

[[dossier]]
number = 1
title = "A ticket"
text = "One way."

[[ending]]
title = "The end"
text = "It is over."
"""


@pytest.fixture
def story(tmp_path):
    def write(source=STORY):
        (tmp_path / "forks.toml").write_text(source)
        return tmp_path / "forks.toml"

    return write


def at_the_fork(story, scars=(), **keys):
    campaign = fresh(story())
    campaign.choose("name medic Zoë {city}")
    game = campaign.start(roles=["medic", "scientist"], seed=1)
    players = game.position()["players"]
    players[0]["scars"] = list(scars)
    campaign.finish(edited(game, outcome="won", panic={"lima": 3, "atlanta": 1}, players=players, **keys))
    return campaign


def refusal(campaign, choice):
    before = campaign.dumps()
    with pytest.raises(lazaretto.IllegalMove) as error:
        campaign.choose(choice)
    assert campaign.dumps() == before and not str(error.value).startswith("error-")
    return error.value.code


def test_a_decision_shows_what_each_option_would_do_and_does_only_the_chosen(story):
    campaign = lazaretto.Campaign.loads(at_the_fork(story).dumps())
    view = campaign.view()
    [fork] = view["unread"]
    assert (view["stage"], view["choices"]) == ("reading", ["decide stay", "decide go", "read"])
    assert (fork["text"], fork["chosen"]) == ("Lima asks for Zoë {city}.", None)
    stay, go = (option["changes"] for option in fork["options"])
    assert [(one["kind"], one["city"]) for one in stay] == [
        ("panic", "lima"),
        ("panic", "atlanta"),
        ("ruin", "atlanta"),
    ]
    assert "module-rumours " in view["texts"] and "One way" not in json.dumps(view) and not view["rules"]
    assert refusal(campaign, "decide fly") == "unknown-among"
    campaign.choose("Decide GO")
    view = campaign.view()
    assert (view["journal"][-1]["chosen"], view["journal"][-1]["changes"]) == ("go", go)
    assert view["characters"][2]["scars"] == ["insomniac"] and view["panic"] == {"atlanta": 1, "lima": 3}
    assert view["unread"][0]["title"] == "A ticket"
    assert refusal(campaign, "decide stay") == "nothing-to-decide"
    assert settle(campaign).view()["journal"][-1]["text"] == "Lima thanks Zoë {city}."


def test_a_branch_can_turn_on_an_objective_of_the_last_game(story):
    objectives = [{"goal": "treat", "count": 30, "met": True}]
    assert settle(at_the_fork(story, objectives=objectives)).view()["journal"][-1]["title"] == "Thorough"
    assert settle(at_the_fork(story)).view()["journal"][-1]["title"] == "A fork"


@pytest.mark.parametrize(
    ("scars", "change"),
    [
        (["insomniac"], {"kind": "scar", "role": "medic", "scar": "demoralized"}),
        (["insomniac", "obsessed"], {"kind": "lost", "role": "medic"}),
    ],
)
def test_a_storys_scar_follows_the_rules_of_the_table(story, scars, change):
    campaign = at_the_fork(story, scars)
    campaign.choose("decide go")
    view = lazaretto.Campaign.loads(settle(campaign).dumps()).view()
    assert change in view["journal"][1]["changes"]
    fate = view["characters"][2]["fate"]
    assert (fate and fate["reason"]) == ("story" if change["kind"] == "lost" else None)
    assert campaign.start(4, seed=1).outcome is None


def test_a_game_leaves_its_scars_losses_panic_ruins_and_funding_on_the_calendar():
    campaign = fresh()
    campaign.choose("name medic Ada")  # before her first game
    game = campaign.start(roles=["medic", "scientist"], seed=1)
    first, second = game.position()["players"]
    lost = {"role": "medic", "seat": 0}
    fates = {"medic": {"city": "cairo", "reason": "fall"}}
    players = [first | {"role": "civilian"}, second | {"scars": ["haunted:asia"]}]
    marks = {"panic": {"atlanta": 2, "cairo": 5}, "stations": [], "starting_stations": []}
    campaign.finish(edited(game, outcome="lost-cards", lost=[lost], fates=fates, players=players, **marks))
    conclude(settle(campaign), True, roles=(None, None), panic={"atlanta": 3, "cairo": 5})
    view = lazaretto.Campaign.loads(campaign.dumps()).view()
    first, second = view["calendar"]
    fate = {
        "month": 1,
        "reason": "fall",
        "city": "cairo",
        "text": "Ada was still in Cairo when the city fell.",
    }
    assert first["left"] == {
        "scars": [{"role": "scientist", "scar": "haunted:asia"}],
        "upgrades_lost": [],
        "lost": [{"role": "medic", "name": "Ada", "fate": fate}],
        "panic": [{"city": "atlanta", "before": 0, "after": 2}, {"city": "cairo", "before": 0, "after": 5}],
        "ruins": ["atlanta"],
        "funding": {"before": 4, "after": 6},
        "next": {"month": 1, "attempt": 2},
    }
    assert second["left"]["panic"] == [{"city": "atlanta", "before": 2, "after": 3}]
    assert [game["map"]["panic"]["atlanta"] for game in (first, second)] == [2, 3]
    assert view["characters"][2].items() >= {"games": 1, "wins": 0, "fate": fate}.items()


def test_the_calendar_takes_notes():
    campaign = lazaretto.Campaign()
    campaign.choose("note 3 Never  again\nLagos")
    campaign.choose("note December " + "é" * 500)
    assert lazaretto.Campaign.loads(campaign.dumps()).view()["notes"] == {
        "3": "Never again Lagos",
        "12": "é" * 500,
    }
    codes = [refusal(campaign, one) for one in ("note", "note 13 x", "note soon x", "note 1 " + "x" * 501)]
    assert codes == ["move-form", "out-of-range", "unknown-among", "not-a-name"]
    campaign.choose("note 12")
    assert list(campaign.view()["notes"]) == ["3"]


@pytest.mark.parametrize(("wins", "rank"), [(10, "High"), (9, "Low")])
def test_the_score_earns_a_rank(story, wins, rank):
    campaign = fresh(story())
    while campaign.stage != "over":
        settle(conclude(campaign, campaign._playthrough.ledger.month <= wins))
    score = read(campaign).view()["score"]
    assert [one["title"] for one in score["ranks"] if one["earned"]] == [score["rank"]["title"]] == [rank]


@pytest.mark.parametrize(
    ("right", "wrong", "code", "place"),
    [
        ('id = "go"', 'id = "stay"', "named-twice", "card[1].option[1].id"),
        ('id = "go"', 'id = "go 2"', "not-an-option-id", "card[1].option[1].id"),
        ('"chose:go"', '"chose:og"', "no-such-option", "card[2].if"),
        ('stop = "month-end"', 'stop = "cure 1"', "not-mid-game", "card[1]"),
        ('open = "dossier 1"', 'open = "dossier 2"', "no-such-item", "card[1].option[1].open"),
        ('A = "rumours"', 'A = "masts"', "rule-needs-rule", "card[1].option[1].rules"),
        ('[[card.option]]\nid = "go"', "[[card]]", "one-option", "card[1].option"),
        ("{volunteer}", "{volunter}", "unknown-near", "card[2].text"),
        ('{ title = "Low"', '{ from = 5, title = "Low"', "ranks-out-of-order", "rank[1].from"),
    ],
)
def test_a_fault_names_its_place(story, right, wrong, code, place):
    with pytest.raises(lazaretto.InvalidInput) as error:
        check_file(story(STORY.replace(right, wrong, 1)))
    assert (error.value.code, error.value.field.partition("forks.toml, ")[2].split()[0]) == (code, place)
