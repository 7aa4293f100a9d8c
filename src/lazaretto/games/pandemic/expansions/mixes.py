# uncompiled: cold code
"""Random legal mixes of Pandemic's options, for the conformance suite and the bots' soak."""

from random import Random

from lazaretto.engine.definition import Data
from lazaretto.games.pandemic.expansions.registry import OPTIONS
from lazaretto.games.pandemic.rules import RULES

# Any of these go together.
_HOUSE = {
    "hand_limit": (6, 9),
    "actions": (3, 5),
    "cure_cards": (3, 6),
    "cubes": (18, 30),
    "outbreaks": (5, 12),
    "epidemics": (2, 8),
    "stations": (1, 8),
}


def random_mix(seed: int) -> Data:
    """Keywords for `lazaretto.new`."""
    rng = Random(seed)
    mix: Data = {"players": rng.choice(RULES.players), "difficulty": rng.choice(RULES.difficulties)}
    for name, share in (("expansions", 0.7), ("challenges", 0.4)):
        mix[name] = [choice for choice in OPTIONS[name].choices if rng.random() < share]
    if rng.random() < 0.2:
        mix["hidden_hands"] = True
    if rng.random() < 0.25:
        mix["events"] = [event.id for event in RULES.contents(mix).events if rng.random() < 0.8]
    if rng.random() < 0.2:
        mix["house"] = {key: rng.randint(*_HOUSE[key]) for key in rng.sample(list(_HOUSE), 3)}
    return mix
