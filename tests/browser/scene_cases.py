"""Positions from which each great moment follows. The frame-rate benchmark uses them too."""

from clicks import position

EUROPE = ["paris", "essen", "london", "milan", "madrid"]
BLUE = ["atlanta", "chicago", "essen", "london", "madrid"]

#: `end` brings an epidemic in Lima, then two outbreaks of which one is a chain of five, and the last turns.
CALAMITY = position(
    "medic",
    actions=0,
    cubes={city: {"blue": 3} for city in EUROPE},
    player_deck=["tokyo", "epidemic", "osaka", "seoul", "cairo", "delhi"],
    infection_deck=["...", "lima"],
    infection_discard=["paris"],
)
#: `cure blue` also eradicates it.
RELIEF = position("medic", hand=BLUE, cubes={"tokyo": {"red": 2}})
#: `roll` brings an epidemic of nine dice with outbreaks, and the last spaces; `end` an infection with more.
DICE = {
    "game": "cure",
    "seed": 68,
    "players": [{"role": "medic", "region": 1}, {"role": "scientist", "region": 2}],
    "track": 23,
    "centre": {"blue": 2, "red": 2},
    "regions": {"1": {"red": 3}, "2": {"yellow": 3}, "3": {"blue": 3}, "4": {"black": 3}, "5": {"yellow": 2}},
}
