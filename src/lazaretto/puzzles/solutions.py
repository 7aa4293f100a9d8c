"""A proved turn's distinct solutions, the ideas that they rest on, and how hard that makes it."""

from collections import Counter

from lazaretto.bots.native.exhaustive.draws import Unprovable, losing_cards
from lazaretto.bots.native.exhaustive.turns import Fork
from lazaretto.engine.bits import members, without
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import open_pick
from lazaretto.engine.pieces import City
from lazaretto.engine.record import play
from lazaretto.games.cities.components.cubes import CITY_CUBES
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import city_numbered
from lazaretto.puzzles import threats
from lazaretto.puzzles.collection import Grade, PuzzleAim

# Each with how much harder it makes a puzzle. The most telling come first.
IDEAS = {
    "relay": 2.0,
    "recovery": 2.0,
    "side-door": 2.0,
    "event": 1.5,
    "shield": 1.5,
    "power": 1.0,
    "hand-over": 1.0,
    "building": 1.0,
    "two-fires": 1.0,
    "flight": 1.0,
    "network": 0.5,
}
_MOST_AT_A_FORK = 60

_Deeds = tuple[str, ...]


def first_line(fork: Fork) -> list[Move]:
    return [fork.moves[0], *first_line(fork.onward[0])] if fork.moves else []


def distinct_solutions(state: CityState, fork: Fork) -> list[list[Move]]:
    """One line for each, the shortest first.

    Lines are one solution if they differ only in order, or in which cards are paid or discarded. A line
    that only adds moves to another is none.
    """
    return sorted(_lines(state, fork, {}).values(), key=len)


def _lines(
    state: CityState, fork: Fork, known: dict[int, dict[_Deeds, list[Move]]]
) -> dict[_Deeds, list[Move]]:
    if not fork.moves:
        return {(): []}
    if id(fork) not in known:
        paying = state.picking() and open_pick(state).pays
        found: dict[_Deeds, list[Move]] = {}
        for move, onward in zip(fork.moves, fork.onward, strict=True):
            after = state.copy()
            after.apply(move)
            deed = () if paying or move.action.verb == "discard" else (move.text,)
            for deeds, line in _lines(after, onward, known).items():
                _keep_shorter(found, tuple(sorted(deeds + deed)), [move, *line])
        known[id(fork)] = _without_padding(found)
    return known[id(fork)]


def _keep_shorter(found: dict[_Deeds, list[Move]], deeds: _Deeds, line: list[Move]) -> None:
    if deeds not in found or len(line) < len(found[deeds]):
        found[deeds] = line


def _without_padding(found: dict[_Deeds, list[Move]]) -> dict[_Deeds, list[Move]]:
    kept: dict[_Deeds, Counter[str]] = {}
    for deeds in sorted(found, key=len):
        counts = Counter(deeds)
        if not any(shorter <= counts for shorter in kept.values()):
            kept[deeds] = counts
            if len(kept) > _MOST_AT_A_FORK:
                raise Unprovable
    return {deeds: found[deeds] for deeds in kept}


def shared_ideas(state: CityState, aim: PuzzleAim, lines: list[list[Move]]) -> list[str]:
    """Those that no solution does without."""
    each = [_ideas(state, aim, line) for line in lines]
    return [idea for idea in IDEAS if all(idea in ideas for ideas in each)]


def _ideas(start: CityState, aim: PuzzleAim, line: list[Move]) -> set[str]:
    ideas: set[str] = set()
    state, by_event = start, False
    for move in line:
        entry, verb, mover = play(state, move), move.action.verb, state.current()
        assert isinstance(entry.after, CityState)
        by_event = by_event if state.picking() else verb == "play"
        moved = [fact for fact in entry.facts if fact["kind"] == "moved"]
        kinds = {fact["kind"] for fact in entry.facts}
        carried = any(fact["seat"] != mover.seat for fact in moved)
        own = move.action in mover.powers.actions + state.pawns[move.seat].powers.anytime
        recovers = "card-recovered" in kinds or verb == "retrieve"
        found = {
            "event": by_event,
            "relay": carried and not by_event,
            "power": own and not (carried or recovers) and move.action not in state.box.actions,
            "hand-over": "card-given" in kinds,
            "recovery": recovers,
            "building": bool(kinds & {"station-built", "hospital-built"}),
            "flight": verb in ("direct", "charter", "ship"),
            "network": verb in ("shuttle", "train"),
        }
        ideas |= {idea for idea, shown in found.items() if shown}
        state = entry.after
    return ideas | _defences(start, state) if aim == "survive" else ideas


def _had_to_be_treated(start: CityState, after: CityState, city: City) -> bool:
    """A Medic may clear a city in passing, which is no part of the defence."""
    untreated = after.copy()
    for colour in start.box.colours:
        untreated.set_cubes(city, colour, start.cubes_at(city, colour))
        if untreated.cubes[colour].total:
            untreated.eradicated = without(untreated.eradicated, colour)
    return after.outcome is None and losing_cards(untreated) is not None


def _defences(start: CityState, after: CityState) -> set[str]:
    threatened = threats.threatened(start)
    treated = {
        start.board.ids[city] for city in members(start.infected()) if _had_to_be_treated(start, after, city)
    }
    brink = after.move_annotations(None)["brink"]
    full = [
        city
        for city in threatened
        if after.cubes_at(number := city_numbered(after.board.ids.index(city)), after.board.colour(number))
        >= CITY_CUBES
    ]
    found = {
        "two-fires": len(treated) > 1,
        "side-door": bool(treated - set(threatened)),
        "shield": any(city not in brink for city in full),
    }
    return {idea for idea, shown in found.items() if shown}


def hardness(aim: PuzzleAim, actions: int, ideas: list[str], lines: list[list[Move]]) -> float:
    """A longer line, more and rarer ideas, a second event or hand-over, and a single solution add to it."""
    verbs = Counter(move.action.verb for move in lines[0])
    repeats = max(verbs["play"] - 1, 0) + max(verbs["give"] + verbs["take"] - 1, 0)
    reading = 1 if aim == "survive" else 0  # the danger has to be worked out first
    return actions + reading + sum(IDEAS[idea] for idea in ideas) + repeats + 0.5 * (len(lines) == 1)


def grade(hardness: float) -> Grade:
    return "hard" if hardness >= 7 else "medium" if hardness >= 6 else "easy"
