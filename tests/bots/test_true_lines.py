"""Every kind of thing that a bot says is checked against the engine, in a position that makes it say so."""

import pytest

import lazaretto
from lazaretto.bots.evaluators import new_evaluator
from lazaretto.bots.talk.thinking import Thinker
from lazaretto.bots.talk.topics import Course, Occasion, require_topics
from lazaretto.engine import record
from lazaretto.engine.texts import LOCALES, messages_in
from lazaretto.games import rules_for

BLACKS = ["algiers", "baghdad", "chennai", "delhi"]
PERSON, BOT = 0, 1


def world(person, bot, roles=("quarantine-specialist", "medic"), **more):
    """Each is a city and a hand."""
    players = [
        {"role": role, "city": city, "hand": hand}
        for role, (city, *hand) in zip(roles, (person, bot), strict=True)
    ]
    return {"game": "pandemic", "difficulty": "standard", "seed": 1, "players": players} | more


def dice(mine=0, its=0, faces=("treat",), where=1, **more):
    players = [
        {"role": "researcher", "region": 1, "samples": {"black": [0] * mine}},
        {"role": "scientist", "region": where, "samples": {"black": [1] * its}},
    ]
    return {
        "game": "cure",
        "seed": 1,
        "track": 0,
        "events": [],
        "players": players,
        "dice": list(faces),
    } | more


def state_of(position):
    game = lazaretto.from_position(position)
    return rules_for(position["game"]).from_view(game.view(None))


def after(position, *moves):
    game = lazaretto.from_position(position)
    for move in moves:
        game.play(move)
    return game.position()


def bots_turn(position):
    """The same table, with nothing drawn in between."""
    return position | {"turn": BOT, "actions": 4}


def hand(position, seat, colour):
    board = state_of(position).board_data()
    colours = {city["id"]: city["colour"] for city in board["cities"]}
    return sum(colours.get(card) == colour for card in position["players"][seat]["hand"])


def counted(position, seat, said):
    needs = lazaretto.from_position(position).view(None)["players"][seat]["cure_needs"][said["colour"]]
    return (hand(position, seat, said["colour"]), needs) == (said["count"], said["needed"])


def rolls(position, seat, said):
    odds = state_of(position).move_annotations(seat)["odds"]["cures"][seat][said["colour"]]
    count = len(position["players"][seat]["samples"][said["colour"]])
    return (count, round(100 * odds[count])) == (said["count"], said["chance"])


def three_cubes(position, said):
    return 3 in position["cubes"][said["city"]].values()


def three_dice(position, said):
    return position["regions"][said["region"]][said["colour"]] == 3


def cures(position, said, *moves):
    return said["colour"] in after(position, *moves)["cured"]


BRING = ("drive cairo", "give cairo 1")
# For each line: a position, and what must be so of it and of the line's variables.
LINES = {
    "say-bring-cure": (
        world(["istanbul", "cairo"], ["cairo", *BLACKS], stations=["riyadh"]),
        lambda at, said: (
            hand(at, BOT, "black") == said["count"]
            and cures(bots_turn(after(at, *BRING)), said, "drive riyadh", "cure black")
        ),
    ),
    "say-bring": (
        world(["istanbul", "cairo"], ["cairo", *BLACKS[:3]]),
        lambda at, said: counted(after(at, *BRING), BOT, said),
    ),
    "say-take": (
        world(["istanbul", *BLACKS], ["cairo", "cairo"]),
        lambda at, said: counted(after(at, "drive cairo", "take cairo 1"), PERSON, said),
    ),
    "say-wait-to-give": (
        world(["istanbul", "cairo"], ["riyadh", *BLACKS], actions=1),
        lambda at, said: counted(
            after(bots_turn(after(at, f"drive {said['city']}")), "drive cairo", "take cairo 0"), BOT, said
        ),
    ),
    "say-wait-to-get": (
        world(["istanbul", *BLACKS], ["riyadh", "cairo"], actions=1),
        lambda at, said: counted(
            after(bots_turn(after(at, f"drive {said['city']}")), "drive cairo", "give cairo 0"), PERSON, said
        ),
    ),
    "say-meet-for-me": (
        world(["istanbul", "cairo"], ["chicago", "tehran", "karachi", "moscow", "mumbai"], actions=1),
        lambda at, said: counted(
            world(["lima"], ["lima", *at["players"][BOT]["hand"], said["card"]]), BOT, said
        ),
    ),
    "say-meet-for-you": (
        world(["istanbul", *BLACKS], ["lima", "cairo"], actions=1),
        lambda at, said: counted(world(["lima", *BLACKS, said["card"]], ["lima"]), PERSON, said),
    ),
    "say-build": (
        world(["hong-kong"], ["tokyo"], ("operations-expert", "medic"), actions=1),
        lambda at, said: said["city"] in after(at, "build")["stations"],
    ),
    "say-keep": (
        world(["lima", "cairo"], ["santiago", *BLACKS[:3]]),
        lambda at, said: counted(world(["lima"], ["lima", *BLACKS[:3], said["card"]]), BOT, said),
    ),
    "say-you-cure": (
        world(["miami", *BLACKS, "cairo"], ["lima"]),
        lambda at, said: cures(at, said, "drive atlanta", "cure black"),
    ),
    "say-threat": (world(["lima"], ["tokyo"], cubes={"lagos": {"yellow": 3}}), three_cubes),
    "say-threat-here": (
        world(["lagos"], ["tokyo"], ("scientist", "medic"), cubes={"lagos": {"yellow": 3}}),
        lambda at, said: three_cubes(at, said) and at["players"][PERSON]["city"] == said["city"],
    ),
    "say-i-cure": (
        world(["tokyo"], ["miami", *BLACKS, "cairo"]),
        lambda at, said: cures(bots_turn(at), said, "drive atlanta", "cure black"),
    ),
    "say-one-short": (
        world(["tokyo"], ["lima", *BLACKS]),
        lambda at, said: counted(at, BOT, said | {"needed": said["count"] + 1}),
    ),
    "say-i-treat": (
        world(["tokyo"], ["khartoum"], cubes={"lagos": {"yellow": 3}}),
        lambda at, said: said["city"] not in after(bots_turn(at), "drive lagos", "treat yellow")["cubes"],
    ),
    "say-samples-bring": (dice(2, 2), lambda at, said: rolls(after(at, "give black 1"), BOT, said)),
    "say-samples-take": (
        dice(2, faces=["sample"], where=4, centre={"black": 1}),
        lambda at, said: rolls(after(at, "sample black"), PERSON, said),
    ),
    "say-samples-roll": (dice(0, 4, where=4), lambda at, said: rolls(at, BOT, said)),
    "say-dice-threat": (dice(faces=["sail", "treat"], regions={"2": {"blue": 3}}), three_dice),
    "say-dice-threat-here": (
        dice(regions={"1": {"blue": 3}}),
        lambda at, said: three_dice(at, said) and str(at["players"][PERSON]["region"]) == said["region"],
    ),
}


def dispatching(person, *bot, **more):
    return world(person, bot or ["lima"], ("medic", "dispatcher"), turn=BOT, **more)


def in_cairo(mine, its):
    return world(["cairo", *mine], ["cairo", *its], stations=["cairo"], turn=BOT)


def dice_turn(*arguments, **more):
    position = dice(*arguments, turn=BOT, **more)
    position["players"][BOT]["role"] = "dispatcher"
    return position


LOCKED = dice_turn()
LOCKED["players"][PERSON]["samples"] = {"black": [1] * 3, "red": [1] * 2}
del LOCKED["dice"]
TAKE = "take cairo 0"
# For each reason: a position, the bot's plan, and what must be so after it.
REASONS = {
    "why-cure": (
        in_cairo(["cairo"], BLACKS),
        [TAKE, "cure black"],
        lambda end, said: end["cured"] == [said["colour"]],
    ),
    "why-use": (
        in_cairo(["cairo"], []),
        [TAKE, "charter lima"],
        lambda end, said: end["player_discard"] == [said["card"]],
    ),
    "why-gain": (in_cairo(["cairo"], BLACKS[:2]), [TAKE], lambda end, said: counted(end, BOT, said)),
    "why-you-gain": (
        in_cairo(BLACKS, ["cairo"]),
        ["give cairo 0"],
        lambda end, said: counted(end, PERSON, said),
    ),
    "why-lab": (
        dispatching(["miami", *BLACKS, "cairo"]),
        ["drive atlanta 0"],
        lambda end, said: cures(end | {"turn": PERSON}, said, "cure black"),
    ),
    "why-meeting": (
        dispatching(["istanbul"], "cairo", "cairo"),
        ["drive cairo 0"],
        lambda end, said: after(end, f"give {said['city']} 0")["players"][PERSON]["hand"] == ["cairo"],
    ),
    "why-sick": (
        dispatching(["istanbul"], cubes={"cairo": {"black": 1, "blue": 1}}),
        ["drive cairo 0"],
        lambda end, said: sum(end["cubes"][said["city"]].values()) == said["count"],
    ),
    "why-near": (
        dispatching(["istanbul"], cubes={"riyadh": {"black": 3}}),
        ["drive cairo 0"],
        lambda end, said: (
            three_cubes(after(end, "drive riyadh 0"), {"city": "riyadh"}) and said["city"] == "cairo"
        ),
    ),
    "why-samples-yours": (dice_turn(2, 2), ["give black 0"], lambda end, said: rolls(end, PERSON, said)),
    "why-samples-mine": (
        dice_turn(1, 3, events=["global-cooperation"], cdc={"red": 3}),
        ["play global-cooperation", "pick 0"],
        lambda end, said: rolls(end, BOT, said),
    ),
    "why-unlock": (LOCKED, ["unlock red"], lambda end, said: state_of(LOCKED).free_dice(BOT) == 0),
    "why-dice": (
        dice_turn(faces=["fly"], regions={"4": {"black": 2}}),
        ["fly 4 0"],
        lambda end, said: sum(end["regions"][said["region"]].values()) == said["count"],
    ),
}


# The person's plan and the bot's next, as if the search had found them: a line must be true of any plan.
PLANS = {
    "say-bring-cure": (BRING, []),
    "say-bring": (BRING, []),
    "say-take": (["drive cairo", "take cairo 1"], []),
    "say-wait-to-give": (["drive cairo"], ["drive cairo", "take cairo 0"]),
    "say-wait-to-get": (["drive cairo"], ["drive cairo", "give cairo 0"]),
    "say-meet-for-me": (["drive cairo"], []),
    "say-meet-for-you": (["drive cairo"], []),
    "say-build": (["build"], []),
    "say-you-cure": (["drive atlanta", "cure black"], []),
    "say-threat": (["drive bogota", "drive sao-paulo", "drive lagos", "treat yellow"], []),
    "say-threat-here": (["treat yellow"], []),
    "say-i-cure": ([], ["drive atlanta", "cure black"]),
    "say-i-treat": ([], ["drive lagos", "treat yellow"]),
    "say-samples-bring": (["give black 1"], []),
    "say-samples-take": (["sample black"], []),
    "say-dice-threat": (["sail 2", "treat blue"], []),
    "say-dice-threat-here": (["treat blue"], []),
}


def course_of(state, moves):
    course = Course(state, [], state)
    for move in moves:
        course.add(record.play(course.end, move, state.turn))
    return course


def said_in(position, name, seen=(PERSON, BOT)):
    state, plans = state_of(position), PLANS.get(name, ([], []))
    evaluator = new_evaluator(position["game"])
    occasion = Occasion(state, list(seen), [BOT], evaluator, lambda one: course_of(one, plans[one.turn]))
    return list(require_topics(state).lines(occasion))


def reasons(position, moves, seen=(PERSON, BOT)):
    state = state_of(position)
    return list(require_topics(state).why(course_of(state, moves), BOT, PERSON, seen))


def test_every_line_and_reason_has_a_check():
    names = messages_in((LOCALES / "en" / "talk.ftl").read_text("utf-8"))
    at_tables = {"why-win", "why-asked", "why-best"}  # see tests/server
    assert {name for name in names if name.startswith(("say-", "why-"))} == {*LINES, *REASONS, *at_tables}


@pytest.mark.parametrize("name", LINES)
def test_a_line_is_true(name):
    position, holds = LINES[name]
    [line] = [line for line in said_in(position, name) if line.id == name]
    assert holds(after(position), line.vars)


@pytest.mark.parametrize("name", ["say-you-cure", "say-samples-roll"])
def test_the_search_finds_a_line_and_it_is_said_once(name):
    thinker = Thinker(lazaretto.from_position(LINES[name][0]).view(None))
    lines = thinker.lines([BOT], [], [])
    assert name in [line.id for line in lines]
    assert not any(line in lines for line in thinker.lines([BOT], [], [line.gist() for line in lines]))


@pytest.mark.parametrize("name", REASONS)
def test_a_reason_is_true(name):
    position, moves, holds = REASONS[name]
    [line] = reasons(position, moves)
    assert line.id == name
    assert holds(after(position, *moves), line.vars)


def test_no_cure_is_promised_that_is_out_of_reach():
    far = world(["istanbul", "cairo"], ["cairo", *BLACKS], stations=["santiago"])
    assert said_in(far, "say-bring")[0].id == "say-bring"


@pytest.mark.parametrize("name", ["why-you-gain", "why-lab"])
def test_no_reason_counts_a_hidden_hand(name):
    assert reasons(*REASONS[name][:2], seen=[BOT]) == []


@pytest.mark.parametrize("name", [name for name in LINES if LINES[name][0]["game"] == "pandemic"])
def test_no_line_counts_on_a_hidden_hand(name):
    public = {"say-one-short", "say-i-cure", "say-i-treat", "say-threat", "say-threat-here"}
    assert {line.id for line in said_in(LINES[name][0], name, seen=[BOT])} <= public
