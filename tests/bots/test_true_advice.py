"""Over many positions: a hint can be played, `expert` plays it, and its reasons are true and cover it."""

import json
import re
from collections import Counter
from itertools import pairwise, takewhile
from pathlib import Path

import pytest
from fluent.syntax import ast
from fluent_files import messages, nodes, variables

import lazaretto
from lazaretto.bots import advise, campaigning
from lazaretto.bots.native.loop import Driver
from lazaretto.engine.record import find
from lazaretto.engine.rng import Rng
from lazaretto.engine.texts import text
from lazaretto.games import rules_for

pytestmark = pytest.mark.usefixtures("small_efforts")
CASES = Path(__file__).with_name("cases")
TABLES = [
    ("pandemic", {}),
    ("pandemic", {"hidden_hands": True}),
    ("pandemic", {"challenges": ["quarantines"]}),
    ("iberia", {}),
    ("iberia", {"patients": True}),
    ("legacy", {}),
    ("cure", {}),
]
GAMES_A_TABLE = 6 if lazaretto.COMPILED else 1


def case(name):
    data = json.loads((CASES / f"{name}.json").read_text())
    return rules_for(data["game"]).from_position(data)


def decisions(game, options, every):
    """Some of the awaited seat's decisions, in games that `quick` plays."""
    for seed in range(GAMES_A_TABLE):
        state = rules_for(game).new(2 + (seed + 1) % 3, "standard", seed, None, options)
        if game == "legacy":
            state = campaigning.practice_game(13 + 2 * seed, seed)
        bots, driver, asked = [lazaretto.bot("quick") for _ in range(state.seats)], Driver(state), 0
        while state.outcome is None:
            if driver.seat == state.seat() and (asked := asked + 1) % every == 0:
                yield state.copy()
            driver.take(bots[driver.seat].player.decide(state, driver.seat))


def ended(state):
    """As the rules leave it when the actions end, before anything is drawn."""
    after = state.copy()
    for rule in after.table_rules:
        rule.actions_ended(after)
    return after


class Played:
    """A plan played on the true state, up to the move that shows something new."""

    def __init__(self, state, plan):
        self.start, self.seat, self.moves = state, state.seat(), plan["moves"]
        self.before, self.aids = state.view(self.seat), state.move_annotations(self.seat)
        self.end, self.facts, self.whole = state.copy(), [], True
        for move in self.moves:
            after = self.end.copy()
            after.facts = []
            after.apply(find(after, move))
            if move in ("end", "continue"):
                break
            rolled = [fact for fact in after.facts if fact["kind"] == "cure-rolled"]
            self.facts += rolled or takewhile(lambda fact: fact["kind"] != "die-landed", after.facts)
            if after.turns != state.turns or (
                after.reveals != state.reveals and not self.shows_a_hand(after)
            ):
                self.whole = False
                if move.startswith(("play", "pick")):  # In The Cure, the next event is turned up.
                    self.end = after
                break
            self.end = after
        self.after = self.end.position()
        self.me = self.after["players"][self.seat]

    def shows_a_hand(self, after):
        return getattr(after, "hidden_hands", False) and after.shown != self.end.shown

    def told(self, kind, **fields):
        return [fact for fact in self.facts if fact["kind"] == kind and fields.items() <= fact.items()]

    def player(self, role):
        return next(player for player in self.after["players"] if player["role"] == role)

    def number(self, city):
        return self.start.board.ids.index(city)

    def links(self, one, other):
        return self.start.board.distance(self.number(one), self.number(other))

    def colour(self, card):
        return self.start.board.cities[self.number(card)].data["colour"]

    def holds(self, player, colour):
        return sum(card in self.start.board.ids and self.colour(card) == colour for card in player["hand"])

    def counts(self, player, v):
        return 0 < v["count"] == self.holds(player, v["colour"]) <= v["needed"] and v["colour"] not in cured(
            self.after
        )

    def removed(self, v):
        return sum(fact["count"] for fact in self.told("cubes-removed", city=v["city"], colour=v["colour"]))

    def cubes(self, city):
        return self.after["cubes"].get(city, {})

    def had(self, v):
        return self.before["cubes"][v["city"]][v["colour"]]

    def borders(self, v):
        land = self.start.land
        return land.cities_around(land.region_ids.index(v["region"])) >> self.number(v["city"]) & 1

    def dice_taken(self, place, **fields):
        return sum(fact["count"] for fact in self.told("dice-moved", **{"from": place}, **fields))

    def samples(self, v):
        held = self.player(v["role"])["samples"].get(v["colour"], [])
        return held if isinstance(held, int) else len(held)


def cured(data):
    return data.get("cured", data.get("researched"))


def played_event(p, v):
    return p.told("event-played", event=v["event"]) or p.told("city-event-played", event=v["event"])


def overfills(p, seat):
    state = p.start.copy()
    for move in p.moves:
        state.apply(find(state, move))
        if state.stack and state.top().kind == "discard" and state.seat() == seat and move != "end":
            return True
    return False


def rerolls(p, v):
    return p.moves[-1].startswith("reroll")


# What each reason claims, checked on the views before and after the plan and on its facts.
CLAIMS = {
    "hand-full": lambda p, v: overfills(p, v["seat"]),
    "brings": lambda p, v: (
        p.before["players"][v["seat"]]["city"] != p.after["players"][v["seat"]]["city"] == v["city"]
    ),
    "fare": lambda p, v: p.told("card-discarded", card=v["card"]) and p.told("moved", to=v["city"]),
    "sound": lambda p, v: True,
    "wins": lambda p, v: p.end.outcome == "won",
    "partner": lambda p, v: f"play {v['card']}" in p.moves,
    "cure": lambda p, v: v["colour"] in {*cured(p.after)} - {*cured(p.before)},
    "eradicate": lambda p, v: v["colour"] in {*p.after["eradicated"]} - {*p.before["eradicated"]},
    "treat": lambda p, v: p.removed(v) == v["count"],
    "treat-three": lambda p, v: p.removed(v) and p.had(v) == 3,
    "treat-risk": lambda p, v: (
        p.removed(v) and p.had(v) == 3 and v["chance"] == round(100 * p.aids["odds"]["cities"][v["city"]])
    ),
    "treat-supply": lambda p, v: (
        p.removed(v) and v["count"] == 24 - sum(one.get(v["colour"], 0) for one in p.before["cubes"].values())
    ),
    "hand-over": lambda p, v: v["card"] in p.player(v["role"])["hand"] and p.counts(p.player(v["role"]), v),
    "hand-over-plain": lambda p, v: p.told(
        "card-given", card=v["card"], to=p.after["players"].index(p.player(v["role"]))
    ),
    "recover": lambda p, v: p.counts(
        p.after["players"][p.told("card-recovered", card=v["card"])[0]["seat"]], v
    ),
    "recover-plain": lambda p, v: p.told("card-recovered", card=v["card"]),
    "look": lambda p, v: p.me["city"] == p.player(v["role"])["city"] == v["city"],
    "meeting": lambda p, v: p.me["city"] == v["city"] in p.me["hand"] + p.player(v["role"])["hand"],
    "guard": lambda p, v: p.me["city"] == v["origin"] != v["city"] and 3 in p.cubes(v["city"]).values(),
    "guard-here": lambda p, v: p.me["city"] == v["city"] and 3 in p.cubes(v["city"]).values(),
    "near-threat": lambda p, v: (
        p.links(p.me["city"], v["city"]) in (1, 2) and 3 in p.cubes(v["city"]).values()
    ),
    "cure-ready": lambda p, v: p.holds(p.me, v["colour"]) >= v["needed"],
    "keep": lambda p, v: p.counts(p.me, v) and v["count"] < v["needed"],
    "event": played_event,
    "event-calm": lambda p, v: played_event(p, v) and v["event"] in ("one-quiet-night", "good-season"),
    "card-removed": lambda p, v: p.told("infection-card-removed", city=v["city"]),
    "hold-events": lambda p, v: p.moves == ["continue"] and len(p.before["moves"]) > 1,
    "discard": lambda p, v: f"discard {v['card']}" in p.moves,
    "discard-cured": lambda p, v: (
        f"discard {v['card']}" in p.moves and p.colour(v["card"]) in cured(p.before)
    ),
    "station": lambda p, v: (
        v["city"] in p.after["stations"]
        and v["count"] == min(p.links(v["city"], other) for other in p.before["stations"])
    ),
    "first-station": lambda p, v: v["city"] in p.after["stations"] and not p.before["stations"],
    "at-station": lambda p, v: p.me["city"] == v["city"] in p.after["stations"],
    "retrieve": lambda p, v: f"retrieve {v['event']}" in p.moves,
    "hospital": lambda p, v: (
        p.after["hospitals"][v["colour"]] == v["city"]
        and v["colour"] not in [*cured(p.before), *p.before["hospitals"]]
    ),
    "hospital-plain": lambda p, v: p.after["hospitals"][v["colour"]] == v["city"],
    "hospital-moved": lambda p, v: (
        p.after["hospitals"][v["colour"]] == v["city"] != p.before["hospitals"][v["colour"]]
    ),
    "railway": lambda p, v: any(
        p.end.railways.reach(p.number(fact["to"])).bit_count() + 1 == v["count"]
        for fact in p.told("railway-built")
    ),
    "purify": lambda p, v: (
        p.told("purified", region=v["region"])
        and p.borders(v)
        and sum(p.cubes(v["city"]).values()) == v["count"]
    ),
    "nurse": lambda p, v: (
        p.after["prevention"] == v["region"]
        and p.borders(v)
        and sum(p.cubes(v["city"]).values()) == v["count"]
    ),
    "token": lambda p, v: p.told("token-spent", region=v["region"]),
    "foresee": lambda p, v: "foresee" in p.moves,
    "patient-room": lambda p, v: p.told("patient-moved", to=v["city"]),
    "patient-due": lambda p, v: 3 in p.before["cubes"][v["city"]].values(),
    "objective-met": lambda p, v: p.told("objective-met"),
    "objective": lambda p, v: any(
        (one.goal.done(p.end), one.wanted) == (v["count"], v["wanted"]) for one in p.end.objectives
    ),
    "objective-due": lambda p, v: any(
        (one.goal.done(ended(p.end)), one.wanted) == (v["count"], v["wanted"]) for one in p.end.objectives
    ),
    "avoid-scar": lambda p, v: (
        p.before["players"][p.seat]["city"] == v["city"] != p.me["city"] and 3 in p.cubes(v["city"]).values()
    ),
    "piece-placed": lambda p, v: p.told("piece-placed", **v),
    "piece-removed": lambda p, v: p.told("piece-removed", **v),
    "dice-cure": lambda p, v: p.told("cure-rolled", colour=v["colour"]) and p.samples(v) == v["count"],
    "dice-samples": lambda p, v: p.samples(v) == v["count"] > 0,
    "dice-samples-odds": lambda p, v: p.samples(v) == v["count"] > 1 and 0 < v["chance"] <= 100,
    "dice-treat": lambda p, v: p.dice_taken(v["region"], colour=v["colour"]) == v["count"],
    "dice-risk": lambda p, v: (
        p.dice_taken(v["region"]) and p.before["regions"][v["region"]][v["colour"]] == 3
    ),
    "dice-centre": lambda p, v: p.dice_taken("centre") == v["count"],
    "dice-reroll": rerolls,
    "dice-reroll-brink": rerolls,
    "dice-reroll-free": rerolls,
    "dice-stop": lambda p, v: p.before["dice"] and not any(move.startswith("reroll") for move in p.moves),
    "quarantine": lambda p, v: p.after["quarantines"][v["city"]] == 2,
    "dice-helicopter": lambda p, v: p.told("helicopter-saved"),
}
# The reason that each kind of deed must get.
COVERS = {
    "cured": "cure",
    "researched": "cure",
    "cubes-removed": "treat",
    "card-given": "hand-over",
    "card-recovered": "recover",
    "event-played": "event",
    "event-stored": "retrieve",
    "station-built": "station",
    "hospital-built": "hospital",
    "railway-built": "railway",
    "purified": "purify",
    "piece-placed": "piece",
    "piece-removed": "piece",
    "sample-taken": "dice-samples|dice-cure",
}


def check_reasons(state, plan, seen):
    played, ids = Played(state, plan), [reason["id"] for reason in plan["reasons"]]
    assert len({json.dumps(reason) for reason in plan["reasons"]}) == len(ids)
    for reason in plan["reasons"]:
        name = reason["id"].removeprefix("reason-")
        if "role" in reason["vars"]:
            assert state.role_ids()[reason["vars"]["seat"]] == reason["vars"]["role"]
        assert text(reason["id"], **reason["vars"]) != reason["id"]
        # An event that closes a window is followed at once by infections, which the views would show.
        if played.whole or state.rules.id == "cure":
            assert CLAIMS[name](played, reason["vars"]), (plan, reason)
            seen[name] += 1
    if played.whole and state.rules.id != "cure" and "reason-wins" not in ids:
        for fact in played.told("card-given"):
            assert ("reason-hand-full" in ids) >= overfills(played, fact["to"]), plan
    for fact in played.facts if played.whole and "reason-wins" not in ids else []:
        assert re.search(COVERS.get(fact["kind"], ""), " ".join(ids)), (plan, fact)


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_every_reason_is_true_and_every_deed_has_one(game, options):
    seen = Counter()
    for state in decisions(game, options, 3):
        for plan in advise(state.view(state.seat()), bot="quick"):
            check_reasons(state, plan, seen)
    assert len(seen) >= 6


@pytest.mark.parametrize("name", ["iberia-odd-reasons", "iberia-full-set"])
def test_reasons_that_were_once_odd(name):
    state = case(name)
    for plan in advise(state.view(state.seat()), 6):
        check_reasons(state, plan, Counter())


def test_every_reason_has_a_claim_that_is_checked():
    english = messages("en")
    assert {name.removeprefix("reason-") for name in english if name.startswith("reason-")} == set(CLAIMS)
    for pattern in nodes(list(english.values()), ast.Pattern):
        for before, after in pairwise(pattern.elements):
            if isinstance(before, ast.TextElement) and before.value.split(" ")[-2:] in (
                ["a", ""],
                ["an", ""],
            ):
                assert variables(after).isdisjoint(("chance", "count", "percent"))  # "a 8% chance"


def check_expert(state, seed):
    seat = state.seat()
    plan, bot = advise(state.view(seat))[0], lazaretto.bot("expert", seed)
    reveals = state.reveals
    for move, mover in zip(plan["moves"], plan["seats"], strict=True):
        if mover != seat or state.reveals != reveals:
            break
        assert str(bot.choose(state.view(seat))) == move, plan
        state.apply(find(state, move))


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_expert_plays_the_plan_that_the_hint_puts_first(game, options):
    for seed, state in enumerate(decisions(game, options, 19)):
        check_expert(state, seed)


def test_expert_researches_where_the_hint_does():
    check_expert(case("iberia-full-set"), 5)


def test_with_hidden_hands_every_plan_can_be_played_whatever_they_hold():
    for state in [case("hidden-hands-hint"), *decisions("pandemic", {"hidden_hands": True}, 4)]:
        seat = state.seat()
        for plan in advise(state.view(seat), bot="quick"):
            for deal in range(6):
                world = state.determinize(seat, Rng(deal + 50))
                for move in plan["moves"]:
                    world.apply(find(world, move, seat))
