"""Campaigns over HTTP: results taken once, nothing sealed shown early, and nothing shown to strangers."""

import json
import re
import secrets
import time
from pathlib import Path

import pytest
from visitors import Visitor, idle_move, refusal

import lazaretto
from lazaretto.campaign import Playthrough, library
from lazaretto.games.legacy import disclosure
from lazaretto.games.legacy.box import MODULES
from lazaretto.tables.campaigns import campaign_loading, campaign_store
from lazaretto.tables.errors import Unavailable

SEATS = [{"role": "medic", "name": "Ada"}, {"role": "scientist"}]
STORY = """
format = 1
id = "short"
version = 1
title = "A short year"

[[card]]
title = "Begin"
text = "Cure something."
objectives = [{ goal = "cure", count = 4 }, { goal = "treat", count = 30 }, { goal = "stations", count = 5 }]

[[card]]
stop = "epidemic 1"
title = "Whispers"
text = "It is said that the wells are poisoned."
rules = { A = "rumours" }

[[ending]]
title = "The end"
text = "It is over."
"""


class Group:
    """One visitor in one campaign."""

    def __init__(self, visitor, campaign_id):
        self.visitor, self.id, self.path = visitor, campaign_id, f"/campaigns/{campaign_id}"

    def get(self, tail=""):
        return self.visitor.call("GET", self.path + tail)

    def view(self):
        return self.get()["view"]

    def send(self, tail, **body):
        return self.visitor.send("POST", self.path + tail, {"version": self.get()["version"]} | body)

    def choose(self, choice):
        answer = self.send("/choices", choice=choice)
        assert answer.is_success, answer.text
        return answer.json()["view"]

    def settle(self, until="ready"):
        view = self.view()
        while view["stage"] != until:
            view = self.choose(
                f"name {view['to_name'][0]['id']} Ida" if view["stage"] == "naming" else view["choices"][0]
            )
        return self

    def start(self, seats=SEATS):
        answer = self.send("/games", seats=seats)
        assert answer.is_success, answer.text
        return self.visitor.at(answer.json()["id"])

    def invite(self, friend, name=""):
        token = self.visitor.call("POST", f"{self.path}/share")["invitation"]
        return Group(friend, friend.call("POST", "/join", {"token": token, "name": name})["campaign"])


def begin(visitor, file=None):
    made = (
        visitor.call("POST", "/campaigns/import", content=file)
        if file
        else visitor.call("POST", "/campaigns")
    )
    return Group(visitor, made["id"])


def idle_until(place, reached):
    table = place.get()
    while not reached(table["views"][0]):
        table = place.post("/moves", seq=table["seq"], request=secrets.token_hex(8), moves=[idle_move(table)])
    return table


def test_a_result_is_taken_once_and_with_the_last_move(http_on_each_store, monkeypatch):
    group = begin(Visitor(http_on_each_store)).settle()
    place = group.start()
    save, failures = campaign_loading.save, [Unavailable("store-full")]

    def failing(connection, kept):
        save(connection, kept)
        if failures:
            raise failures.pop()

    monkeypatch.setattr(campaign_loading, "save", failing)
    table = place.get()
    while True:
        body = {"seq": table["seq"], "request": secrets.token_hex(8), "moves": [idle_move(table)]}
        if (answer := place.send("POST", "/moves", body)).status_code == 503:
            break
        table = answer.json()
    assert (place.get()["status"], group.view()["calendar"]) == ("playing", [])

    assert place.post("/moves", **body)["status"] == place.post("/moves", **body)["status"] == "over"
    assert not place.send("POST", "/undo", place.chosen()).is_success
    after = group.get()
    assert (after["tables"], after["table"], after["view"]["funding"]) == ([place.id], None, 6)
    assert [game["players"][0] for game in after["view"]["calendar"]] == [{"name": "Ada", "role": "medic"}]


def test_repeats_and_branches_leave_the_campaign_alone(new_visitor):
    group = begin(new_visitor()).settle()
    place = group.start()
    for tail, body in (("/again", {}), ("/branch", {"ply": 0})):
        assert place.send("POST", tail, body).status_code in (403, 409)
    last = place.play_to_the_end()
    group.settle().start()
    before = group.get("/export")
    copies = [
        place.post("/again", same_deal=True),
        place.post("/again", same_deal=False),
        place.post("/branch", ply=last["ply"] - 1),
        group.visitor.call("POST", "/tables/import", place.get("/export")),
    ]
    for copy in copies:
        assert group.visitor.at(copy["id"]).play_to_the_end()["campaign"] is None
    assert group.get("/export") == before


def test_a_double_click_chooses_once_and_deals_once(new_visitor):
    group = begin(new_visitor()).settle()
    version = group.get()["version"]
    assert group.start().id == group.send("/games", version=version).json()["id"]
    group.visitor.at(group.get()["table"]).play_to_the_end()
    assert refusal(group.send("/games", version=version)) == (409, "campaign-stale")

    version = group.settle("upgrades").get()["version"]
    assert group.send("/choices", version=version, choice="event experimental-program lima").is_success
    again = group.send("/choices", version=version, choice="event experimental-program paris")
    assert refusal(again) == (409, "campaign-stale")
    assert (group.view()["upgrades_left"], list(group.view()["city_events"])) == (1, ["lima"])


def test_a_refused_game_or_choice_changes_nothing(new_visitor):
    group = begin(new_visitor())
    assert refusal(group.send("/games")) == (422, "campaign-is-reading")
    before = group.settle().get()
    for seats in ([{}], [{"role": "medic"}] * 2, [{}, {"bot": "oracle"}], [{}, {"member": "nobody"}]):
        assert group.send("/games", seats=seats).status_code in (404, 422)
    for choice in ("read", "funding 11", "name red Rust", "station lima", ""):
        assert group.send("/choices", choice=choice).status_code == 422
    assert group.get() == before
    assert group.choose("funding 7")["funding"] == 7


def test_a_game_that_bots_finish_is_recorded(new_visitor):
    group = begin(new_visitor()).settle()
    group.send("/games", seats=[{"bot": "random"}] * 2, pace="instant")
    deadline = time.monotonic() + 180
    while (view := group.view())["stage"] == "playing" and time.monotonic() < deadline:
        time.sleep(0.3)
    assert len(view["calendar"]) == 1


def test_a_table_deleted_before_its_first_move_never_took_place(new_visitor):
    group = begin(new_visitor()).settle()
    first = group.start([{}, {"bot": "quick"}])
    assert group.get()["seats"][1]["bot"] == "quick"
    first.send("DELETE")
    assert (group.view()["stage"], group.view()["calendar"]) == ("ready", [])
    group.start().play_to_the_end()
    assert len(group.view()["calendar"]) == 1


def test_an_export_comes_back_whole_however_it_was_saved(new_visitor):
    group = begin(new_visitor()).settle()
    group.choose("name medic Zoë <b>")
    group.start()
    playing = group.view()
    file = json.dumps(group.get("/export"), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        copy = begin(new_visitor(), file.encode(encoding))
        assert copy.view() | {"version": 0} == playing | {"version": 0}
    assert copy.start().get()["campaign"] == copy.id


@pytest.mark.parametrize(
    ("file", "code"),
    [
        ('{"game": "pandemic"}', "other-kind"),
        ('# Ours\n{"game": "pandemic"}', "damaged-file"),
        (STORY.replace('"rumours"', '"rumours'), "not-toml"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(new_visitor, file, code):
    visitor = new_visitor()
    assert refusal(visitor.send("POST", "/campaigns/import", content=file)) == (422, code)
    assert visitor.call("GET", "/campaigns") == {"campaigns": []}


def test_a_stranger_finds_nothing(new_visitor):
    group = begin(new_visitor()).settle()
    place, stranger = group.start(), new_visitor()
    asked = [
        *(("GET", group.path + tail, None) for tail in ("", "/board", "/export")),
        ("POST", f"{group.path}/choices", {"version": 0, "choice": "name medic Mine"}),
        ("POST", f"{group.path}/games", {"version": 0}),
        ("POST", f"{group.path}/share", {}),
        ("DELETE", group.path, None),
        ("GET", f"{place.path}/story", None),
    ]
    assert {stranger.send(*request).status_code for request in asked} == {404}
    assert stranger.call("GET", "/campaigns") == {"campaigns": []}


def test_friends_share_a_campaign_and_its_tables(http_on_each_store):
    owner = begin(Visitor(http_on_each_store))
    friend, idler = (owner.invite(Visitor(http_on_each_store), name) for name in ("Bea", "Cy"))
    keys = {member["name"]: member["key"] for member in friend.settle().get()["members"]}
    place = friend.start([{"member": keys[""]}, {"name": "Bea"}])
    assert [who.visitor.at(place.id).get()["you"]["seats"] for who in (owner, friend, idler)] == [
        [0],
        [1],
        [],
    ]

    idler.visitor.at(place.id).send("DELETE")
    assert idler.start().get()["you"]["may_sit"]
    assert refusal(friend.visitor.send("POST", f"{friend.path}/share")) == (403, "not-campaign-owner")
    old = owner.get()["invitation"]
    owner.visitor.call("POST", f"{owner.path}/share", {"renew": True})
    assert refusal(idler.visitor.send("POST", "/join", {"token": old})) == (404, "bad-link")
    assert {idler.visitor.send("GET", path).status_code for path in (idler.path, place.path)} == {404}

    friend.visitor.call("DELETE", friend.path)
    assert owner.visitor.at(place.id).get()["seats"][1]["kind"] == "open"
    owner.visitor.call("DELETE", owner.path)
    assert owner.visitor.call("GET", "/tables")["tables"] == []


def test_a_damaged_campaign_is_listed_and_can_be_deleted(new_visitor, http):
    group = begin(new_visitor())
    with http.app.state.context.database.writing() as connection:
        stored = campaign_store.load(connection, group.id, None, lock=True)
        stored.document["campaign"]["month"] = 40
        campaign_store.update(connection, stored)
    assert refusal(group.visitor.send("GET", group.path)) == (409, "campaign-unreadable")
    assert group.visitor.call("GET", "/campaigns")["campaigns"][0]["damaged"]
    group.visitor.call("DELETE", group.path)


def test_a_released_stored_campaign_opens(new_visitor, http):
    group = begin(new_visitor())
    with http.app.state.context.database.writing() as connection:
        stored = campaign_store.load(connection, group.id, None, lock=True)
        stored.document = json.loads((Path(__file__).parent / "samples" / "campaign-0.1.json").read_text())
        campaign_store.update(connection, stored)
    assert [game["players"][0]["name"] for game in group.view()["calendar"]] == ["Ada"]


def everything_shown(group, place):
    answers = [
        group.visitor.send("GET", group.path + tail) for tail in ("", "/board", "?lang=it", "?lang=fr")
    ]
    tails = ("?since=-1", "/log", "/board", "/routes", "/replay", "/export", "/deal", "/story")
    answers += [place.send("GET", tail) for tail in tails]
    answers += [place.send("POST", tail, {}) for tail in ("/hint", "/analysis")]
    answers += [group.visitor.send("GET", path) for path in ("/campaigns", "/games", "/tables")]
    assert [answer.url.path for answer in answers if not answer.is_success] == [
        f"/api/v1{place.path}{tail}" for tail in ("/export", "/deal")
    ]
    return "".join(answer.text for answer in answers)


def test_a_rule_reaches_nobody_before_the_deck_resumes(new_visitor):
    group = begin(new_visitor(), STORY).settle()
    place = group.start()
    idle_until(place, lambda view: view["phase"] == "actions")
    assert not re.search("rumours|refute|Whispers|wells|It is over", everything_shown(group, place), re.I)

    idle_until(place, lambda view: view["resumed"])
    assert "module-rumours" in place.get("/board")["texts"]["en"]
    assert [item["title"] for item in place.get("/story")["interlude"]] == ["Whispers"]
    place.play_to_the_end()
    assert [item["title"] for item in place.get("/story")["interlude"]] == ["Whispers"]


def sealed_words():
    """The start of every text of our story but its first card's, and the ids of every sealed message."""
    story, first = library.newest(), Playthrough.begin().view()["unread"]
    opened = {(item["kind"], item["number"]) for item in first}
    texts = [text for key, item in story.items.items() if key not in opened for text in item.text.values()]
    sources = disclosure.texts([module.id for module in MODULES])["en"]
    return [re.split("[\n{]", text)[0][:40] for text in texts if text[0] != "{"], re.findall(
        r"^(\S+) =", sources, re.M
    )


def test_january_shows_nothing_of_the_year(new_visitor):
    group = begin(new_visitor()).settle()
    place = group.start()
    idle_until(place, lambda view: view["phase"] == "actions")
    shown = everything_shown(group, place) + json.dumps(group.get("/export"), ensure_ascii=False)
    texts, messages = sealed_words()
    assert len(texts) > 100
    ids = [f'"{module.id}"' for module in MODULES]
    assert [words for words in texts + messages + ids if words in shown] == []


def test_the_client_and_its_texts_hold_nothing_sealed():
    package = Path(lazaretto.__file__).parent
    files = [*package.glob("locales/*/*.ftl"), *package.glob("server/static/assets/*.js")]
    public = "".join(file.read_text("utf-8") for file in files)
    texts, messages = sealed_words()
    whole_ids = set(re.findall(r"[\w-]+", public))
    assert [words for words in texts if len(words) > 20 and words in public] == []
    assert whole_ids.intersection(messages) == set()


def test_a_decision_is_taken_once_and_notes_are_kept(new_visitor):
    campaign = Playthrough.begin()
    while not campaign.choices() or not campaign.choices()[0].startswith("decide"):
        if campaign.stage == "ready":
            campaign.start(2, seed=1)
            campaign.abandon()
        campaign.choose(campaign.choices()[0])
    me = new_visitor()
    group = Group(me, me.call("POST", "/campaigns/import", campaign.to_data())["id"])
    assert group.choose("note 2 " + "x" * 500)["notes"] == {"2": "x" * 500}
    answer = group.get()
    first, second = (option["id"] for option in answer["view"]["unread"][0]["options"])
    assert group.choose(f"decide {second}")["journal"][-1]["chosen"] == second
    late = {"version": answer["version"], "choice": f"decide {first}"}
    assert me.send("POST", f"{group.path}/choices", late).status_code == 409
