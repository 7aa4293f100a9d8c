"""How Pandemic joins the conformance suite. Each game has a file with these three names."""

from collections import Counter

from map_games import check_cards_and_cubes, reshuffle_hidden
from own_boards import five_colours, three_colours

from lazaretto.games import rules_for

EVERYTHING = rules_for("pandemic").fullest_options
_CONTENTS = rules_for("pandemic").contents(EVERYTHING)
EVENTS = [event.id for event in _CONTENTS.events]
EPIDEMICS = {"epidemic", *(card.id for card in _CONTENTS.special_epidemics)}
ACTING = EPIDEMICS | {card.id for card in _CONTENTS.drawn_effects}

# Keywords for lazaretto.new. test_mixes.py plays more mixes of the expansions.
SETUPS = [
    {"players": 2, "difficulty": "introductory"},
    {"players": 3, "roles": ["contingency-planner", "dispatcher", "operations-expert"]},
    {"players": 4, "difficulty": "heroic", "events": False},
    {"players": 3, "hidden_hands": True, "roles": ["researcher", "medic", "contingency-planner"]},
    {"players": 2, "board": three_colours()},
    {"players": 4, "board": five_colours()},
    {
        "roles": ["field-operative", "epidemiologist", "archivist", "colonel", "troubleshooter"],
        "difficulty": "introductory",
        "events": EVENTS,
        **EVERYTHING,
    },
]


def check_pieces(now, start):
    """Both are snapshots: positions with the unfinished work."""
    house = now["options"].get("house", {})
    assert len(set(now["stations"])) == len(now["stations"]) <= house.get("stations", 6)
    if now["options"].keys() & {"expansions", "challenges", "house"}:
        _check_cubes(now, house.get("cubes", 24))
        _check_cards(now, start)
    else:
        check_cards_and_cubes(now, start)


def _check_cubes(now, supply):
    totals = Counter()
    for colours in now["cubes"].values():
        assert all(1 <= cubes <= 3 for cubes in colours.values())
        totals.update(colours)
    assert not totals.keys() & set(now["eradicated"])
    for player in now["players"]:
        totals.update(player.get("samples"))
    totals[now.get("strain")] += now.get("lost_cubes", 0)
    purple = 24 if "worldwide-panic" in now["options"].get("challenges", []) else 12
    assert all(cubes <= (purple if colour == "purple" else supply) for colour, cubes in totals.items())


def _check_cards(now, start):
    infection, first = (Counter(one["infection_deck"] + one["infection_discard"]) for one in (now, start))
    assert not infection - first
    assert (first - infection).total() <= 2  # for Resilient Population
    assert infection["mutation"] == first["mutation"]
    cards, first = _player_cards(now), _player_cards(start)
    assert not cards - first
    assert (first - cards).keys() <= {"epidemic", *EVENTS}  # a stored event leaves the game
    assert now.get("boxed") == start.get("boxed")
    to_resolve = sum(step["step"] in ("epidemic", "special-epidemic") for step in now["steps"])
    left, dealt = (sum(card in EPIDEMICS for card in one["player_deck"]) for one in (now, start))
    assert dealt - left == now["epidemics"] + to_resolve or now["outcome"]


def _player_cards(snapshot):
    cards = Counter(snapshot["player_deck"] + snapshot["player_discard"] + snapshot.get("resolved", []))
    cards.update(list(snapshot.get("lasting", {})))
    for player in snapshot["players"]:
        cards.update(player["hand"] + ([player["stored"]] if player["stored"] else []))
    return cards


def disguise(snapshot, seat, rng):
    """Changes, in place, everything that this seat cannot know."""
    reshuffle_hidden(snapshot, seat, rng, ACTING, EVENTS)
