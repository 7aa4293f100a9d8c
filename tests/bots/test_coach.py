"""`advise` with a plan, and every comparison checked against what the engine does."""

import json
import random
from collections import Counter
from statistics import median_high

import pytest
from fluent_files import messages
from test_advice import POSITION, run

import lazaretto
from lazaretto.bots import registry
from lazaretto.bots.coach import advice_in, lookahead
from lazaretto.bots.native.evaluator import closes
from lazaretto.engine.record import find
from lazaretto.engine.rng import Rng
from lazaretto.games.cure.tally import one
from lazaretto.games.cure.terms import FACE_IDS

pytestmark = pytest.mark.usefixtures("small_efforts")
DRAWS = 300
BLUES = ["paris", "milan", "essen", "london", "madrid"]


@pytest.fixture
def trial_games(monkeypatch):
    """The facts of each game that the look-ahead plays, by the moves that it follows."""
    games, play_on = {}, lookahead.Lookahead._play_on

    def watched(self, world, moves):
        games.setdefault(tuple(map(str, moves)), []).append(world.facts)
        return play_on(self, world, moves)

    monkeypatch.setattr(lookahead.Lookahead, "_play_on", watched)
    monkeypatch.setattr(lookahead, "GAMES", 6)
    return games


def ids(plan):
    return [reason["id"] for reason in plan["reasons"]]


class Outcome:
    """A whole turn's plan, played on deals of the test's own with no event after it."""

    def __init__(self, game, moves, trial_games):
        self.start = game._record.state
        self.games = trial_games.get(tuple(moves), [])[-lookahead.GAMES :]
        self.state, self.last = self.start.copy(), moves[-1]
        self.deeds = self.state.facts = []
        for move in moves[:-1]:
            self.state.apply(find(self.state, move))
        self.nights, rng = [], Rng(77)
        for _ in range(DRAWS):
            world = self.state.determinize(self.start.turn, rng)
            world.facts = []
            world.apply(find(world, self.last))
            while world.outcome is None and world.turns == self.start.turns:
                offered = world.moves(world.seat())
                world.apply(next(filter(closes, offered), offered[-1]))
            self.nights.append(world.facts)

    def share(self, test):
        return 100 * sum(bool(test(facts)) for facts in self.nights) / DRAWS

    def cure_turns(self, colour):
        cures = [where(facts, "cured", "researched", colour=colour) for facts in self.games]
        return [
            len(where(facts[: facts.index(cure[0])], "turn-started")) if cure else 99
            for facts, cure in zip(self.games, cures, strict=True)
        ]

    def spent(self, v):
        turns = [facts[len(self.deeds) :] for facts in self.games]
        ends = [facts.index(new[0]) if (new := where(facts, "turn-started")) else None for facts in turns]
        return sum(
            bool(where(facts[:end], "event-played", seat=v["seat"], event=v["event"]))
            for facts, end in zip(turns, ends, strict=True)
        )


def where(facts, *kinds, **fields):
    return [fact for fact in facts if fact["kind"] in kinds and fields.items() <= fact.items()]


def chained(facts, city):
    told = where(facts, "outbreak", "infection-card", "epidemic-card", "patient-moved")
    return any(
        card.get("city") == first.get("city") == city
        and (card["kind"] != "outbreak" == first["kind"] == second["kind"])
        for card, first, second in zip(told, told[1:], told[2:], strict=False)
    )


# For one plan, the share of draws that a comparison gives, or its exact count.
SHARES = {
    "loss": lambda facts, v: any(end["outcome"] != "won" for end in where(facts, "game-ended")),
    "chain": lambda facts, v: chained(facts, v["city"]),
    "outbreak": lambda facts, v: where(facts, "outbreak"),
    "outbreak-city": lambda facts, v: where(facts, "outbreak", city=v["city"]),
    "outbreak-region": lambda facts, v: where(facts, "outbreak", region=v["region"]),
    "cure-roll": lambda facts, v: where(facts, "cured", colour=v["colour"]),
}
COUNTS = {
    "actions": lambda p, v: p.state.position()["actions"],
    "cubes": lambda p, v: on_board(p.start, "cubes") - on_board(p.state, "cubes"),
    "dice": lambda p, v: on_board(p.start, "regions") - on_board(p.state, "regions"),
    "samples": lambda p, v: len(where(p.deeds, "sample-taken")),
    "cards": lambda p, v: len(where(p.deeds, "card-discarded")),
    "cure-likelier": lambda p, v: sum(turn <= v["turns"] for turn in p.cure_turns(v["colour"])),
    "event": lambda p, v: p.spent(v),
}
# Of the plan that is first to the cure, and the other.
ORDERS = {
    "cure-now": lambda first, second, v: (
        [bool(where(p.deeds, "cured", "researched", colour=v["colour"])) for p in (first, second)]
        == [True, False]
    ),
    "cure-sooner": lambda first, second, v: (
        median_high(second.cure_turns(v["colour"])) - median_high(first.cure_turns(v["colour"])) == v["count"]
    ),
}
DICE = {"dice-again", "dice-idle", "dice-hope", "dice-also", "dice-then", "dice-keep"}
TESTED_ALONE = {"noise", "same", "unfinished", "no-events"}
PHRASES = {"this", "other", "first", "second"}


def on_board(state, key):
    return sum(sum(colours.values()) for colours in state.position()[key].values())


def check(game, plan, trial_games):
    """Returns the kinds of comparison that were checked."""
    advice = lazaretto.advise(game.view(game.seat), plan)
    plans, seen = advice["plans"], set()
    pairs = [(advice["yours"], plans[0]), *((rival, plans[0]) for rival in plans[1:]), tuple(plans[:2])]
    for pair in pairs:
        if len(pair) < 2 or not all(ends_turn(game, one["moves"][-1]) for one in pair):
            continue
        this, other = (Outcome(game, one["moves"], trial_games) for one in pair)
        for reason in pair[0]["reasons"]:
            name, v = reason["id"].removeprefix("compare-"), reason["vars"]
            assert "{" not in reason["text"] and "compare-" not in reason["text"]
            if name in SHARES:
                shares = [
                    p.share(lambda facts, name=name, v=v: SHARES[name](facts, v)) for p in (this, other)
                ]
                assert shares == pytest.approx([v["this"], v["other"]], abs=11), reason
            elif name in COUNTS:
                assert [COUNTS[name](p, v) for p in (this, other)] == [v["this"], v["other"]], reason
            elif name in ORDERS:
                assert ORDERS[name](*((this, other) if v["first"] == "this" else (other, this)), v), reason
            elif name == "noise":
                assert abs(pair[0]["win"] - pair[1]["win"]) * 100 <= v["points"] + 0.5
            seen.add(name)
    return seen


def ends_turn(game, move):
    return move == "end" or (move.startswith("cure ") and game.position()["game"] == "cure")


def table(*hands, **more):
    players = [player | {"hand": hand} for player, hand in zip(POSITION["players"], hands, strict=False)]
    return lazaretto.from_position(POSITION | ({"players": players} if hands else {}) | more)


def test_every_comparison_has_a_claim():
    named = {name.removeprefix("compare-") for name in messages("en") if name.startswith("compare-")}
    assert named == {*SHARES, *COUNTS, *ORDERS, *DICE, *TESTED_ALONE, *PHRASES}


THREES = {"cairo": {"black": 3}, "riyadh": {"black": 3}}
CURING = [
    {"role": "medic", "city": "chicago", "hand": BLUES},
    {"role": "scientist", "city": "madrid", "hand": []},
]
NEAR_A_CURE = [
    {"role": "medic", "city": "algiers", "hand": [*BLUES, "algiers"]},
    {
        "role": "scientist",
        "city": "istanbul",
        "hand": ["montreal", "washington", "new-york", "st-petersburg"],
    },
]
ARMED = [POSITION["players"][0], POSITION["players"][1] | {"hand": ["one-quiet-night"]}]
RISKY = {
    "cure-sooner": ({"players": NEAR_A_CURE, "stations": ["sydney"], "cubes": {}, "actions": 1}, ["end"]),
    "event": ({"players": ARMED, "outbreaks": 7}, ["end"]),
    "outbreak-city": ({}, ["end"]),
    "chain": ({"cubes": THREES}, ["end"]),
    "loss": ({"outbreaks": 7}, ["end"]),
    "cure-now": ({"players": CURING, "cubes": {}}, ["end"]),
    "cure-likelier": ({"players": CURING, "cubes": {}, "actions": 1}, ["direct madrid", "end"]),
}


@pytest.mark.parametrize("name", RISKY)
def test_a_plan_is_told_what_it_risks(name, trial_games):
    more, plan = RISKY[name]
    assert name in check(table(**more), plan, trial_games)


def test_a_risk_is_the_exact_odds_of_the_card():
    game = table(player_deck=["..."])
    yours = lazaretto.advise(game.view(0), ["end"])["yours"]
    [risk] = [reason["vars"] for reason in yours["reasons"] if reason["id"] == "compare-outbreak-city"]
    assert (risk["city"], risk["this"], risk["other"]) == ("cairo", pytest.approx(40, abs=5), 0)
    assert "compare-no-events" not in ids(yours)
    armed = table(["lima"], ["one-quiet-night"], player_deck=["..."])
    assert "compare-no-events" in ids(lazaretto.advise(armed.view(0), ["end"])["yours"])


@pytest.mark.parametrize("name", ["pandemic", "iberia", "legacy", "cure"])
def test_comparisons_are_true_in_whole_games(name, trial_games):
    game, bot, seen = lazaretto.new(name, seed=5), lazaretto.bot("quick"), set()
    step, least_steps, least_kinds = 0, 45 if lazaretto.COMPILED else 20, 1 + lazaretto.COMPILED
    # It goes on until it has seen enough, so that it does not rest on how today's weights play.
    while not game.outcome and (step < least_steps or len(seen) < least_kinds):
        view = game.view(game.seat)
        if "end" in view["moves"] and step % 5 == 1:
            seen |= check(game, ["end"], trial_games) & {*SHARES, *COUNTS, *ORDERS}
        game.play(bot.choose(view))
        step += 1
    assert len(seen) >= least_kinds


def test_the_dice_to_roll_again_are_the_searchs_own():
    game, bot, seen = lazaretto.new("cure", seed=2, events=False), lazaretto.bot("quick"), Counter()
    search = registry.planner("cure", "quick").search

    def best(state, rolls):
        search.run(state, [move for move in state.moves(state.turn) if rolls(move.text)], 100)
        return search.best(False).value

    def kept(state, dice):
        other = state.copy()
        other.dice = dice
        return best(other, lambda move: not move.startswith("reroll"))

    for _ in range(40):
        view, state = game.view(game.seat), game._record.state
        plan = lazaretto.advise(view)["plans"][0]
        for reason in plan["reasons"]:
            name, face = reason["id"].removeprefix("compare-"), reason["vars"].get("face")
            if name not in DICE or (len(plan["moves"]) > 1 and name not in ("dice-keep", "dice-then")):
                continue
            seen[name] += 1
            if name == "dice-hope":
                sides = [FACE_IDS[side] for side in state.faces(state.turn)]
                assert sides.count(face) == reason["vars"]["count"]
                continue
            assert face in view["dice"]
            as_they_are = kept(state, state.dice)
            if name == "dice-idle":
                assert kept(state, state.dice - one(FACE_IDS.index(face))) >= as_they_are - 0.03
            elif name == "dice-keep":
                assert best(state, lambda move: True) == pytest.approx(as_they_are, abs=1e-4)
            else:
                rolling = best(
                    state, lambda move, face=face: "reroll" not in move or move == f"reroll {face}"
                )
                assert rolling > as_they_are - 0.02 * (name == "dice-then")
                assert name != "dice-again" or plan["moves"] == [f"reroll {face}"]
        game.play(bot.choose(view))
    assert {"dice-again", "dice-idle", "dice-hope", "dice-keep"} <= seen.keys()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("pandemic", {"hidden_hands": True}),
        ("pandemic", {"chance": "ask", "expansions": ["on-the-brink"]}),
        ("iberia", {"setup": "ask"}),
        ("legacy", {}),
        ("cure", {"chance": "ask"}),
    ],
)
def test_there_is_advice_at_every_decision_and_the_best_plan_is_graded_best(name, options, monkeypatch):
    monkeypatch.setattr(lookahead, "GAMES", 2)
    monkeypatch.setattr(lookahead, "DRAWS", 5)
    game, rng, kinds = lazaretto.new(name, players=3, seed=3, **options), random.Random(3), Counter()
    while game.outcome is None and kinds.total() < 150:
        view = game.view(game.seat)
        kinds[kind := view["prompt"]["kind"]] += 1
        if kind == "chance":
            assert lazaretto.advise(view)["plans"] == []
        elif kinds[kind] <= 4:
            best = lazaretto.advise(view)["plans"][0]
            yours = lazaretto.advise(view, best["moves"])["yours"]
            assert (yours["win"], yours["grade"], ids(yours)[0]) == (best["win"], "best", "compare-same")
            assert 0 <= lazaretto.advise(view, [rng.choice(view["moves"])])["yours"]["win"] <= 1
        events = [move for move in game.moves() if str(move).startswith("play")]
        game.play(rng.choice(events or game.moves()))
    assert kinds["pick"]


def test_in_the_cure_a_chance_counts_the_unspent_dice_between_picks():
    game, rng = lazaretto.new("cure", seed=3), random.Random(3)
    while not ((view := game.view(game.seat))["prompt"]["kind"] == "pick" and len(view["dice"] or []) > 2):
        game.play(rng.choice([move for move in view["moves"] if move != "end"] or ["end"]))
    best = lazaretto.advise(view)["plans"][0]
    for move in best["moves"]:
        game.play(move)
    assert lazaretto.advise(game.view(game.seat))["plans"][0]["win"] == pytest.approx(best["win"], abs=0.02)


def test_in_the_cure_a_chance_counts_the_unspent_dice_before_a_biohazard_acts():
    gaps = []
    for seed in range(6):
        game, bot = lazaretto.new("cure", seed=seed), lazaretto.bot("quick")
        while game.outcome is None:
            view = game.view(game.seat)
            game.play(move := bot.choose(view))
            if move.text == "continue" and len(view["dice"] or []) > 2 and game.outcome is None:
                after = game.view(game.seat)
                if after["prompt"]["kind"] == "actions" and after["regions"] == view["regions"]:
                    before, then = (lazaretto.advise(one)["plans"][0]["win"] for one in (view, after))
                    gaps.append(abs(then - before))
    assert len(gaps) > 10 and sum(gaps) / len(gaps) < 0.03


def test_a_plan_that_stops_short_is_played_on_and_one_that_passes_is_not():
    view = table(outbreaks=7).view(0)
    begun, passed = (lazaretto.advise(view, plan)["yours"] for plan in (["drive cairo"], ["end"]))
    assert "compare-unfinished" in ids(begun) and "compare-unfinished" not in ids(passed)
    assert (passed["grade"], passed["win"] < begun["win"]) == ("blunder", True)


def test_a_team_mates_event_leads_where_only_it_saves_the_game():
    game = table(["lima"], ["airlift"], outbreaks=7, actions=1, cubes={"tokyo": {"red": 3}})
    best = advice_in("en", game.view(0), None, ["Ada", "Bo"])["plans"][0]
    assert (best["moves"][0], best["seats"][0]) == ("play airlift", 1)
    assert best["reasons"][0]["text"] == "It counts on Bo to play Airlift."
    for move in best["moves"][:-1]:
        game.play(move)
    assert "tokyo" not in game.position()["cubes"]


def test_a_card_for_a_full_hidden_hand_is_told_of():
    players = [
        {"role": "medic", "city": "madrid", "hand": ["madrid"]},
        {"role": "scientist", "city": "madrid", "hand": [*BLUES[:4], "lima", "osaka", "seoul"]},
    ]
    view = table(players=players, options={"hidden_hands": True}).view(0)
    yours = lazaretto.advise(view, ["give madrid 1"])["yours"]
    texts = [reason["text"] for reason in yours["reasons"]]
    assert "That takes the Scientist over the hand limit, so a card must go." in texts


@pytest.mark.parametrize(
    ("plan", "words"),
    [(["drive cairo", "drive lima"], r"plan\[1\]: There is no link"), ("end", "plan"), ([3], "3")],
)
def test_a_bad_plan_is_refused_with_its_cause(plan, words):
    with pytest.raises((lazaretto.IllegalMove, lazaretto.InvalidInput), match=words):
        lazaretto.advise(table().view(0), plan)


def test_the_command_prints_what_the_library_gives(capsys, tmp_path, trial_games):
    printed = run(capsys, tmp_path, POSITION, "--plan", "Drive Cairo,  treat black ;end,", "--json")[1]
    assert json.loads(printed) == lazaretto.advise(table().view(0), ["drive cairo", "treat black", "end"])
    assert "to win: end. A " in run(capsys, tmp_path, POSITION, "--plan", "end")[1]
