"""Positions and moves that, between them, use every verb and pick of Pandemic's expansions."""

from clicks import position

BOXES = ["on-the-brink", "in-the-lab", "state-of-emergency"]
REDS = ["tokyo", "osaka", "seoul", "taipei", "manila"]
MARKERS = dict.fromkeys(["lima", "paris", "cairo", "delhi"], 2)


def table(role, *challenges, samples=None, **rest):
    found = position(role, **rest) | {"options": {"expansions": BOXES, "challenges": list(challenges)}}
    if samples:
        found["players"][0]["samples"] = samples
    return found


CASES = {
    "archivist": (table("archivist", player_discard=["atlanta"]), "retrieve atlanta"),
    "epidemiologist": (
        table("epidemiologist", other={"hand": ["tokyo", "lima"]}, actions=0),
        "consult tokyo 1",
    ),
    "field-operative": (
        table(
            "field-operative",
            hand=REDS[:3],
            samples={"red": 3},
            cubes={"atlanta": {"blue": 2}, "seoul": {"red": 1}},
        ),
        "sample blue, cure red samples, release blue",
    ),
    "orders-and-hospital": (
        table("medic", hand=["special-orders", "mobile-hospital"], cubes={"chicago": {"blue": 1, "red": 1}})
        | {
            "players": [
                {"role": "medic", "city": "atlanta", "hand": ["special-orders", "mobile-hospital"]},
                {"role": "researcher", "city": "atlanta"},
                {"role": "scientist", "city": "lima"},
            ]
        },
        "play special-orders, pick 1, drive miami 1, play mobile-hospital, drive chicago, pick chicago:red",
    ),
    "events-of-another-hand": (
        table(
            "medic",
            other={"hand": ["new-assignment", "re-examined-research"]},
            player_discard=["lima", "essen"],
        ),
        "play new-assignment, pick 0, pick pilot, play re-examined-research, pick 1, pick lima",
    ),
    "vaccine": (
        table(
            "scientist",
            hand=[*REDS[:4], "rapid-vaccine-deployment", "remote-treatment"],
            cubes={"tokyo": {"red": 2}, "osaka": {"red": 2}, "lima": {"yellow": 2}},
        ),
        "cure red, play rapid-vaccine-deployment, pick tokyo:red, pick osaka:red, done, "
        "play remote-treatment, pick lima:yellow, pick tokyo:red",
    ),
    "field-director": (
        table("field-director", cubes={"chicago": {"blue": 2}, "miami": {"yellow": 1}}),
        "treat blue chicago, escort miami 1",
    ),
    "local-liaison": (table("local-liaison", hand=["paris"], other={"city": "essen"}), "send paris 1"),
    "pilot": (table("pilot"), "fly tokyo 1, fly seoul"),
    "virologist": (
        table(
            "virologist",
            hand=[*REDS[:4], "paris", "essen", "milan"],
            cubes={"paris": {"blue": 1}, "essen": {"blue": 1}, "lima": {"red": 1}},
        ),
        "purge milan, pick essen:blue, cure red",
    ),
    "colonel": (
        table("colonel", "quarantines", hand=["paris", "lima", "local-initiative"]),
        "quarantine, quarantine tokyo, pick lima, play local-initiative, pick cairo",
    ),
    "fifth-marker": (table("medic", "quarantines", quarantines=MARKERS), "quarantine, pick paris"),
    "first-responder": (
        table(
            "first-responder",
            stations=["atlanta", "lima"],
            city="paris",
            cubes={"tokyo": {"blue": 1}},
            player_deck=["epidemic", "essen", "..."],
            infection_deck=["...", "tokyo"],
        ),
        "respond lima, end, pick tokyo, pick tokyo:red",
    ),
    "pharmacist": (
        table("pharmacist", hand=["paris"], cured=["red"], cubes={"paris": {"blue": 2}, "tokyo": {"red": 2}}),
        "treat blue paris, dispense tokyo:red",
    ),
    "gene-splicer": (
        table(
            "gene-splicer",
            city="tokyo",
            stations=["tokyo"],
            hand=[*REDS[:2], "paris", "essen", "lima", "cairo"],
        ),
        "cure red, pick cairo, pick essen",
    ),
    "looking-ahead": (
        table(
            "medic",
            hand=["resource-planning", "infection-rumor"],
            player_deck=["lima", "epidemic", "airlift", "paris", "..."],
            infection_deck=["cairo", "delhi", "..."],
        ),
        "play resource-planning, pick paris, pick airlift, pick epidemic, play infection-rumor, pick delhi",
    ),
    "purple": (
        table(
            "scientist",
            "mutation",
            hand=["lima", "paris", "tokyo", "cairo", "essen"],
            cubes={"lima": {"purple": 2}},
            player_deck=["mutation-spreads", "mutation-intensifies", "..."],
        ),
        "cure purple, pick lima, pick paris, pick tokyo, pick cairo, end, pick mutation-intensifies",
    ),
}
