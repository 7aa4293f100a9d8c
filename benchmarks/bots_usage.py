"""The bots' blind spots: how often each action, power and event is used in the turns where it is legal.

For the map games it also counts two lapses: keeping a full set of cards, and keeping Airlift through a
turn whose infections are sure to cause an outbreak.
"""

import argparse
import json
from collections import Counter
from typing import Any

from bots_arena import Deals

from lazaretto.bots import registry
from lazaretto.bots.native.loop import Driver
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State
from lazaretto.games import rules_for
from lazaretto.games.cities.play import turn
from lazaretto.games.cities.state import CityState

UNCOUNTED = ("pick", "done", "end", "continue", "discard")
LONG_WAIT = 8  # turns


def kind(move: Move) -> str:
    return " ".join(move.text.split()[: 2 if move.action.verb == "play" else 1])


def full_sets(state: CityState) -> set[tuple[int, int]]:
    """The seats and colours of the cures that only wait to be made."""
    return {
        (pawn.seat, colour)
        for pawn in state.pawns
        for colour in state.box.colours
        if not state.cured >> colour & 1
        and (pawn.hand & state.board.coloured(colour)).bit_count() >= state.cure_needs(pawn, colour)
    }


def airlift_kept_in_vain(state: CityState) -> bool:
    """As the actions end. An epidemic may still change the deck, so this is as sure as a player can be."""
    if not any(move.text == "play airlift" for move in state.all_moves()):
        return False
    top, rate = state.infection_deck.layers()[0], state.step_size(state.rate())
    return len(top) <= rate and any(
        city < state.board.size and state.cubes_at(city, state.board.colour(city)) == 3 for city in top
    )


def watch(state: State, bot: str, legal: Counter[str], used: Counter[str], lapses: Counter[str]) -> None:
    team = [registry.planner(state.rules.id, bot) for _ in range(state.seats)]
    driver = Driver(state)
    offered: set[tuple[int, str]] = set()
    made: set[tuple[int, str]] = set()
    waits: Counter[Any] = Counter()
    doomed = (-1, 0)
    while state.outcome is None:
        offered |= {(state.turns, kind(move)) for move in state.moves(driver.seat)}
        move = team[driver.seat].decide(state, driver.seat)
        if move is not None:
            made.add((state.turns, kind(move)))
        if move is not None and move.action is turn.END and isinstance(state, CityState):
            waits.update((*one, state.turns) for one in full_sets(state))
            doomed = (state.turns, state.outbreaks) if airlift_kept_in_vain(state) else (-1, 0)
        driver.take(move)
        if doomed[0] >= 0 and isinstance(state, CityState) and state.outbreaks > doomed[1]:
            lapses["Airlift kept through a sure outbreak"] += (doomed[0], "play airlift") not in made
            doomed = (-1, 0)
        doomed = doomed if doomed[0] == state.turns else (-1, 0)
    legal.update(name for _, name in offered)
    used.update(name for _, name in made)
    for turns in Counter((seat, colour) for seat, colour, _ in waits).values():
        lapses["Full sets"] += 1
        lapses[f"Full sets kept for {LONG_WAIT} turns"] += turns >= LONG_WAIT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--game", default="pandemic")
    parser.add_argument("--bot", default="quick")
    parser.add_argument("--options", type=json.loads, default={}, help="as JSON")
    parser.add_argument("--story", action="store_true", help="games from every month of Legacy's story")
    given = parser.parse_args()
    rules = rules_for("legacy" if given.story else given.game)
    deals = Deals(rules.id, list(rules.players), ["standard"], given.options, given.story, 2718)
    legal, used, lapses = Counter[str](), Counter[str](), Counter[str]()
    for number in range(given.games):
        watch(deals.deal(number), given.bot, legal, used, lapses)
    print("| Move | Turns where legal | Used in |\n|---|--:|--:|")
    for name in sorted(legal, key=lambda name: used[name] / legal[name]):
        if name not in UNCOUNTED:
            print(f"| `{name}` | {legal[name]} | {used[name] / legal[name]:.1%} |")
    for name, times in sorted(lapses.items()):
        print(f"\n{name}: {times}")


if __name__ == "__main__":
    main()
