"""The solver against an exhaustive search, on endings with On the Brink's roles and events."""

from collections import Counter

from endings import Dealer
from test_challenge_wins import verdict

from lazaretto.games import rules_for

EVENTS = ["borrowed-time", "new-assignment", "new-assignment", "re-examined-research", "special-orders"]


def ending(seed):
    options = {"expansions": ["on-the-brink", "in-the-lab", "state-of-emergency"][: 1 + 2 * (seed % 2)]}
    dealer = Dealer("pandemic", seed)
    dealer.blank = rules_for("pandemic").blank(2, options=options)
    data, chance = dealer.position() | {"options": options}, dealer.chance
    mover, event = data["players"][0], chance.choice(EVENTS)
    for pile in (data["player_discard"], *(player["hand"] for player in data["players"])):
        pile[:] = [card for card in pile if card in dealer.board.ids][:6]
    chance.choice(data["players"])["hand"].append(event)
    if mover["role"] == "field-operative":
        mover["samples"] = {dealer.colour: chance.choice((2, 3))}
    return data


def test_no_win_is_missed():
    verdicts = Counter(verdict(ending(seed), 300, 1) for seed in range(30))
    assert not verdicts["missed"] and verdicts["agreed"] >= 8
