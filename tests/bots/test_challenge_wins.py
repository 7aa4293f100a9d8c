"""The solver against an exhaustive search, on endings with purple or a virulent strain."""

import json
from collections import Counter

from endings import Dealer, TooWide, state_of

import lazaretto
from lazaretto.bots import registry
from lazaretto.games import rules_for

OPTIONS = {
    "expansions": ["on-the-brink", "in-the-lab", "state-of-emergency"],
    "challenges": ["virulent-strain", "worldwide-panic", "quarantines"],
}
RULES = ["government-interference", "resistant-to-treatment", "complex-molecular-structure"]


def ending(seed):
    dealer = Dealer("pandemic", seed)
    dealer.blank = rules_for("pandemic").blank(2, options=OPTIONS)
    data, chance = dealer.position() | {"options": OPTIONS}, dealer.chance
    mover = data["players"][0]
    dealer.centre = mover["city"]
    data["strain"] = chance.choice([dealer.colour, "purple"])
    data["in_force"] = [rule for rule in RULES if chance.random() < 0.4]
    data["cubes"].setdefault(dealer.near(1), {})[data["strain"]] = chance.randint(1, 2)
    if chance.random() < 0.5:
        data["cured"] = [*data["cured"], dealer.colour]
        cards = [card for card in mover["hand"] if card in dealer.board.ids]
        for city in [dealer.near(1), *cards[: chance.choice((0, 1, 2))]]:
            data["cubes"].setdefault(city, {})["purple"] = chance.randint(1, 2)
    return data


def can_win(state, limit):
    seen, waiting = set(), [state]
    while waiting:
        here = waiting.pop()
        for move in here.all_moves():
            if move.text in ("end", "continue"):
                continue
            after = here.copy()
            after.apply(move)
            if after.reveals != here.reveals:
                continue
            if after.outcome == "won":
                return True
            if after.outcome is None and (key := json.dumps(after.snapshot())) not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > limit:
            raise TooWide
    return False


def verdict(data, limit, most_actions=3):
    """With one action fewer than the bots need, there must be no win."""
    planner, short = registry.planner("pandemic", "quick"), None
    for actions in range(most_actions + 1):
        state = state_of(lazaretto.from_position(data | {"actions": actions}))
        if planner.winning_line(state, 0, state.moves(0)):
            break
        short = state
    try:
        return "missed" if short is not None and can_win(short, limit) else "agreed"
    except TooWide:
        return "too wide"


def test_no_win_is_missed():
    verdicts = Counter(verdict(ending(seed), 150, 2) for seed in range(30))
    assert not verdicts["missed"]
    assert verdicts["agreed"] >= 8
