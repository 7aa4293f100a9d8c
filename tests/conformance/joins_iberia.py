"""How Iberia joins the conformance suite."""

from map_games import check_cards_and_cubes, reshuffle_hidden

ALL_FOUR = ["malaria", "typhus", "cholera", "yellow-fever"]
SETUPS = [
    {"players": 2, "difficulty": "introductory"},
    {"players": 3, "roles": ["nurse", "politician", "royal-academy-scientist"], "setup": "ask"},
    {
        "players": 4,
        "roles": ["agronomist", "railwayman", "rural-doctor", "sailor"],
        "difficulty": "heroic",
        "events": False,
        "diseases": ALL_FOUR,
    },
    {"players": 5, "patients": True, "diseases": ALL_FOUR},
]


def check_pieces(now, start):
    hospitals = now["hospitals"].values()
    for city, colours in now["cubes"].items():
        if max(colours.values()) == 4:
            assert now["options"]["patients"] and city in hospitals and city in now["chain"]
    check_cards_and_cubes(now, start, most_in_a_city=4)
    assert len(set(now["railways"])) == len(now["railways"]) <= 20
    tokens = 6 + 2 * len(hospitals) if now["options"]["patients"] else 14
    assert all(now["purification"].values()) and sum(now["purification"].values()) <= tokens
    if now["phase"] != "setup":
        assert (now["prevention"] is not None) == any(player["role"] == "nurse" for player in now["players"])


def disguise(snapshot, seat, rng):
    reshuffle_hidden(snapshot, seat, rng)
