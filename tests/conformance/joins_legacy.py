"""How Legacy joins the conformance suite: its single games, and tables deep in a campaign."""

from map_games import check_cards_and_cubes, reshuffle_hidden

SCARRED = {
    "panic": {"chicago": 4, "miami": 5, "washington": 1, "montreal": 2, "cairo": 4, "tokyo": 1},
    "starting_stations": ["atlanta", "lima", "tokyo"],
    "isolated": ["paris"],
    "mutations": {"blue": 3, "red": 4, "black": 1},
    "city_events": {"lima": "experimental-program", "essen": "grassroots-program"},
    "bench": [
        {"role": "generalist", "scars": ["regretful"], "upgrades": ["flexible", "forecaster", "pilot"]},
        {
            "role": "harbourmaster",
            "scars": ["haunted:asia", "demoralized"],
            "upgrades": ["local-connections"],
        },
        {"role": "correspondent", "upgrades": ["grizzled"]},
        {"role": "surgeon"},
    ],
    "bonus": ["government-grant", "forecast"],
    "objectives": [{"goal": "cure", "count": 3, "mandatory": True}, {"goal": "treat", "count": 3}],
    "needed": 2,
}
SPRING = ["ports", "wanderer", "hailing", "rumours", "masts", "blooms", "boats"]
AUTUMN = ["ports", "hospital-ship", "lazarettos", "beds", "storms", "spring-tide", "relief", "bills"]
CHASES = ["ports", "carriers", "evacuation", "bearings", "warehouses", "committees", "boats"]
WATCHES = ["ports", "vigils", "ward-fever", "fairs", "passage", "chlorine", "all-hands"]

SETUPS = [
    {"players": 2},
    {"players": 4, "warm_up": True, "setup": "ask"},
    {"players": 3, "setup": "ask", "world": SCARRED | {"modules": SPRING}},
    {"players": 4, "world": SCARRED | {"modules": AUTUMN}},
    {"players": 3, "world": SCARRED | {"modules": CHASES}},
    {"players": 2, "world": SCARRED | {"modules": WATCHES}},
]


def check_pieces(now, start):
    check_cards_and_cubes(now, start)
    assert len(set(now["stations"])) == len(now["stations"]) <= 6
    assert all(now["panic"].get(city, 0) < 2 for city in now["stations"] + now["starting_stations"])
    assert all(1 <= level <= 5 for level in now["panic"].values())
    assert all(len(player["scars"]) <= 2 for player in now["players"])
    if now["options"]["warm_up"]:
        assert not now["panic"] and not any(player["scars"] for player in now["players"])


def disguise(snapshot, seat, rng):
    reshuffle_hidden(snapshot, seat, rng)
    snapshot["sealed"] = [
        {"trigger": "outbreak", "count": 8, "modules": ["storms"], "objectives": SCARRED["objectives"]}
    ]
