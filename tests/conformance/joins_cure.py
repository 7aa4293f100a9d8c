"""How The Cure joins the conformance suite."""

from collections import Counter

# Cheap events, few dice and crosses everywhere, so that random play reaches the rare rules.
GENEROUS = {
    "infection_dice": {"black": [0, 0, 0, 6, 6, 6], "red": [0, 0, 0, 5, 6, 6]},
    "role_dice": {
        "scientist": {"count": 1},
        "medic": {"faces": ["biohazard", *["sample"] * 3, "treat-3", "cross"]},
    },
    "event_costs": {"change-of-plans": 1, "one-quiet-night": 1, "second-opinion": 1, "global-cooperation": 1},
    "infection_track": {"last": 14, "epidemics": [6, 7], "rates": {"0": 2, "7": 4}},
}
SETUPS = [
    {"players": 2, "difficulty": "introductory"},
    {
        "players": 5,
        "roles": ["dispatcher", "containment-specialist", "contingency-planner", "generalist", None],
    },
    {"players": 4, "difficulty": "heroic", "events": False},
    {"players": 3, "roles": ["scientist", "medic", "researcher"], "box": GENEROUS, "setup": "ask"},
]


def check_pieces(now, start):
    dice = Counter(now["cured"])
    for place in [now["bag"], now["centre"], now["cdc"], *now["regions"].values()]:
        assert all(count > 0 for count in place.values())
        dice.update(place)
    for player in now["players"]:
        dice.update({colour: len(owners) for colour, owners in player["samples"].items()})
        assert not player["samples"].keys() & set(now["cured"])
    assert dice == dict.fromkeys(["black", "blue", "red", "yellow"], 12)
    assert Counter(now["drawn"]) <= Counter(now["bag"])
    assert now["outcome"] or all(
        count <= 3 for region in now["regions"].values() for count in region.values()
    )
    assert sorted(now["events"] + now["event_deck"]) == sorted(start["events"] + start["event_deck"])
    assert len(now["events"]) == len(start["events"])


def disguise(snapshot, seat, rng):
    deck = snapshot["event_deck"]
    unseen = len(deck) - snapshot["known"]["events_seen"]
    deck[:unseen] = rng.sample(deck[:unseen], unseen)
    snapshot |= {"seed": rng.randrange(2**50), "draws": ["red"], "rolls": [rng.randrange(7), "biohazard"]}
    snapshot["chance"]["dice"] += 1
