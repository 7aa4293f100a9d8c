"""What comes of a plan: counts over fresh deals, which are the same for every plan."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from lazaretto.bots.advice import Adviser
from lazaretto.bots.coach.lines import Line
from lazaretto.bots.native.evaluator import closes
from lazaretto.bots.native.search import Plan, follow, team_plan
from lazaretto.bots.reasons import Reason
from lazaretto.engine.facts import Fact
from lazaretto.engine.moves import Move
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State

GAMES = 24  # in which the bots play on
DRAWS = 600  # of the rest of this turn alone, which cost far less
_WIDTH = 30
_TURNS = 2
_MOST_STEPS = 200
CURES = ("cured", "researched")
_TURNED = ("infection-card", "epidemic-card")


@dataclass
class Future:
    """Games played on from a plan, in which every seat plays its events."""

    chances: list[float] = field(default_factory=list)  # of winning, in each
    cures: dict[str, list[int]] = field(default_factory=dict)  # the turns that each took; 0 is this one
    events: Counter[tuple[int, str]] = field(default_factory=Counter)  # played after the plan, in this turn
    turns: int = 0  # played after this one

    @property
    def mean(self) -> float:
        return sum(self.chances) / len(self.chances)


@dataclass
class Risks:
    """In how many of the draws each thing happens before the turn is over, if nobody plays an event."""

    losses: int = 0
    outbreaks: Counter[tuple[str, Any]] = field(default_factory=Counter)  # by kind of place, and place
    any_outbreak: int = 0
    chains: Counter[str] = field(default_factory=Counter)  # by the city that starts them
    cures: Counter[str] = field(default_factory=Counter)
    events_withheld: bool = False


class Lookahead:
    """A game may have a subclass, as `LOOKAHEAD` in `coach/GAME.py`."""

    def __init__(self, adviser: Adviser) -> None:
        self.adviser = adviser
        self.search = adviser.planner.search

    def chance(self, logit: float) -> float:
        return self.adviser.calibration.chance(logit)

    def first_chance(self, line: Line, searched: float) -> float:
        """Of the plan that the bot would play, given the search's own figure."""
        return searched

    def glance(self, line: Line) -> float:
        """The chance of winning by the network alone."""
        if line.state.outcome is not None:
            return float(line.state.outcome == "won")
        if line.leap is not None and not closes(line.leap):
            return self.future(line).mean
        return self.chance(self.search.value_all(line.state, [Plan([], 0.0)])[0])

    def future(self, line: Line) -> Future:
        start, rng = self.adviser.state, Rng(1)
        future = Future(turns=_TURNS)
        for _ in range(GAMES):
            world = start.determinize(self.adviser.seat, rng)
            self.adviser.evaluator.lay_open(world)
            facts: list[Fact] = []
            world.facts = facts
            future.chances.append(self._play_on(world, line.moves))
            _count_future(future, facts, len(line.facts), line.leap)
        return future

    def _play_on(self, world: State, moves: list[Move]) -> float:
        """The chance of winning is read a turn on, where it is least noisy. Cures are waited for longer."""
        first = world.turns
        chance: float | None = None
        follow(world, moves)
        for _ in range(_MOST_STEPS):
            if world.outcome is not None:
                break
            plan = team_plan(self.search, world, _WIDTH)
            if chance is None and world.turns > first and plan.value != 0:
                chance = self.chance(plan.value)
            if world.turns >= first + _TURNS and plan.moves and closes(plan.moves[-1]):
                follow(world, plan.moves[:-1])
                break
            follow(world, plan.moves)
        return float(world.outcome == "won") if chance is None else chance

    def risks(self, line: Line) -> Risks | None:
        """None where the player still has choices to make in this turn."""
        if line.leap is None or not self.ends_turn(line.state, line.leap):
            return None
        risks, rng = Risks(), Rng(2)
        for _ in range(DRAWS):
            world = line.state.determinize(self.adviser.seat, rng)
            facts: list[Fact] = []
            world.facts = facts
            world.apply(line.leap)
            while world.outcome is None and world.turns == line.state.turns:
                risks.events_withheld |= world.top().kind == "window"
                world.apply(_idle(world.moves(world.seat())))
            risks.losses += world.outcome not in (None, "won")
            _count_risks(risks, facts)
        return risks

    def ends_turn(self, state: State, leap: Move) -> bool:
        after = state.copy()
        after.apply(leap)
        return closes(leap) or not (after.picking() or state.top().kind == "actions")

    def own_reasons(self, given: Line, whole: Line) -> list[Reason]:
        """What only this game's search can tell of a plan."""
        return []


def _idle(moves: list[Move]) -> Move:
    for move in moves:
        if closes(move):
            return move
    return moves[0]


def _count_future(future: Future, facts: list[Fact], foreseen: int, leap: Move | None) -> None:
    turn, last = 0, leap and leap.text
    played: set[tuple[int, str]] = set()
    for index, fact in enumerate(facts):
        kind = fact["kind"]
        if kind == "turn-started":
            turn += 1
        elif kind in CURES and turn <= future.turns:
            future.cures.setdefault(fact["colour"], []).append(turn)
        elif kind == "event-played" and turn == 0 and index >= foreseen and f"play {fact['event']}" != last:
            played.add((fact["seat"], fact["event"]))
    future.events.update(played)


def _count_risks(risks: Risks, facts: list[Fact]) -> None:
    places: set[tuple[str, Any]] = set()
    chains: set[str] = set()
    card: str | None = None
    first: Fact | None = None  # the outbreak in that card's city
    for fact in facts:
        kind = fact["kind"]
        if kind in _TURNED or kind in ("patient-moved", "intensified"):
            card, first = fact["city"] if kind in _TURNED else None, None
        elif kind == "outbreak":
            place = "city" if "city" in fact else "region"
            places.add((place, fact[place]))
            if first is not None and first["colour"] == fact["colour"]:
                chains.add(first["city"])
            elif first is None and card == fact[place]:
                first = fact
        elif kind in CURES:
            risks.cures[fact["colour"]] += 1
    if places:
        risks.any_outbreak += 1
        risks.outbreaks.update(places)
        risks.chains.update(chains)
