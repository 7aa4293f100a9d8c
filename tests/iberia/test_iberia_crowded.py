"""Random play on crowded tables, which reaches the picks that whole random games seldom do."""

import random

from iberia_tables import table

from lazaretto.engine.picks import Pick
from lazaretto.engine.steps import step_types
from lazaretto.engine.texts import text
from lazaretto.games.iberia.rules import LAND, RULES

EVERYTHING = {"patients": True, "diseases": ["malaria", "typhus", "cholera", "yellow-fever"]}


def crowded(rng):
    """Every event is in a hand, every hospital is built, and cubes and tokens lie thick."""
    cities = rng.sample(LAND.data["cities"], 48)
    cards = [*rng.sample(RULES.events, 15), *(city["id"] for city in cities[30:])]
    roles = rng.sample(RULES.roles, 5)
    return table(
        *((role, cities[seat // 2]["id"], *cards[seat::5]) for seat, role in enumerate(roles)),
        options=EVERYTHING,
        hospitals={city["colour"]: city["id"] for city in reversed(cities)},
        cubes={city["id"]: {city["colour"]: rng.choice([2, 3, 3])} for city in cities[:12]},
        purification=dict.fromkeys(rng.sample(LAND.region_ids, 8), 1),
        infect=[city["id"] for city in cities[8:16]],
    )._record.state


def test_every_pick_resumes_from_a_save_and_has_its_words():
    rng, steps, facts = random.Random(1), set(), set()
    for _ in range(24):
        state = crowded(rng)
        while state.outcome is None and state.turns < 4:
            move = rng.choice(state.all_moves())
            resumed = RULES.restore(state.snapshot()) if state.picking() else None
            steps.add(state.top().form.name)
            state.facts = []
            state.apply(move)
            facts |= {fact["kind"] for fact in state.facts}
            if resumed:
                resumed.apply(move)
                assert resumed.snapshot() == state.snapshot()
    picks = {
        name
        for name, step in step_types().items()
        if issubclass(step, Pick) and step.__module__.startswith("lazaretto.games.iberia")
    }
    assert picks - steps <= {"starting-city", "research-cards"}
    wanted = [f"step-{name}" for name in (steps | picks) - {"actions", "hand-limit"}]
    wanted += [f"fact-{kind}" for kind in facts]
    assert [message for message in wanted if text(message) == message] == []
