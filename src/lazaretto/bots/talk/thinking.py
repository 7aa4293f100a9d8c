"""What the bots have to say, and what a request would cost.

Both start from a spectator's view, so whoever hears the answer learns nothing of a hidden card.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, partial
from statistics import fmean
from typing import Any

from lazaretto.bots import registry
from lazaretto.bots.chances import Calibration
from lazaretto.bots.native.logits import final_value
from lazaretto.bots.native.search import Plan
from lazaretto.bots.talk.messages import JOURNEYS, Request, Utterance
from lazaretto.bots.talk.teammate import Teammate
from lazaretto.bots.talk.topics import Occasion, event_asked_for, require_topics
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.games import rules_for

MOST_LINES = 2
_GUESSES = 4  # at hidden hands, or at what an event will show


class Thinker:
    def __init__(self, view: Mapping[str, Any]) -> None:
        assert view["seat"] is None
        self._game = view["game"]
        self._state = rules_for(self._game).from_view(view)
        self._seen = [
            seat for seat, one in enumerate(view["players"]) if not isinstance(one.get("hand"), int)
        ]
        self._topics = require_topics(self._state)
        self._teammate = Teammate(partial(registry.planner, self._game, "quick"))
        self._free = registry.planner(self._game, "quick")

    def lines(
        self, bots: Sequence[int], requests: Sequence[Request], said: Collection[str]
    ) -> list[Utterance]:
        """For the person whose turn it is. `said` has the gists of the game's earlier lines."""
        world = self._world(0)
        order = sorted(bots, key=lambda seat: (seat - world.turn) % world.seats)
        imagine = partial(self._teammate.imagine, requests=requests, sure=True)
        fresh: dict[str, Utterance] = {}
        for line in self._topics.lines(
            Occasion(world, self._seen, order, self._free.search.evaluator, imagine)
        ):
            if line.gist() not in said:
                fresh.setdefault(line.gist(), line)
            if len(fresh) == MOST_LINES:
                break
        return list(fresh.values())

    def cost(self, request: Request, others: Sequence[Request]) -> int:
        """In percentage points of the chance of winning, beside the other requests that stand."""
        doubtful = request.kind == "play" or len(self._seen) < self._state.seats
        worlds = [self._world(deal) for deal in range(max(self._topics.deals, _GUESSES if doubtful else 1))]
        weigh = self._event if request.kind == "play" else self._turns
        return max(0, round(100 * fmean(weigh(world, request, others) for world in worlds)))

    def _world(self, deal: int) -> State:
        world: State = self._state.determinize(NONE, Rng(0, deal))
        self._free.search.evaluator.lay_open(world)
        if world.awaits_chance():  # a real table has yet to tell a card or a die
            world.asks = False
            world = self._topics.new_turn(world, world.turn)
        return world

    def _turns(self, world: State, request: Request, others: Sequence[Request]) -> float:
        """The bot's next turn on the table as it lies, with the request and without; two if need be."""
        topics, seat, teammate = self._topics, request.seat, self._teammate
        start: State = world if topics.acting(world, seat) else topics.new_turn(world, seat)
        free, bound = teammate.imagine(start, others).end, teammate.imagine(start, [*others, request])
        base = self._closing_value(free)
        loss = base - self._closing_value(bound.end)
        ended = topics.course_ending(request, bound)
        arrived = request.kind != "treat" and topics.place_of(bound.end, seat) == request.target
        if request.kind in JOURNEYS and not (ended or arrived or free.outcome or bound.end.outcome):
            free = teammate.imagine(topics.new_turn(free, seat), others).end
            bound = teammate.imagine(topics.new_turn(bound.end, seat), [*others, request])
            loss = self._closing_value(free) - self._closing_value(bound.end)
        return self._calibration.chance(base) - self._calibration.chance(base - loss)

    def _event(self, world: State, request: Request, others: Sequence[Request]) -> float:
        move = event_asked_for([request], request.seat, world.moves(request.seat))
        if move is None:
            return 0.0
        played = world.copy()
        played.apply(move)
        return self._calibration.chance(self._value(world)) - self._calibration.chance(self._value(played))

    def _closing_value(self, state: State) -> float:
        return self._value(state, closing=True)

    def _value(self, state: State, *, closing: bool = False) -> float:
        """With the awaited seat's best plan still to come; or, if `closing`, only the end of its actions."""
        if state.outcome is not None:
            return final_value(state)
        search, moves = self._free.search, state.moves(state.seat())
        last = [move for move in moves if closing and self._topics.ends_actions(move)]
        search.run(state, last or moves, self._free.effort.width)
        plan = search.best(False) or Plan([], 0.0)
        return plan.value or search.value_all(state, [plan])[0]  # 0 if it had no rival

    @cached_property
    def _calibration(self) -> Calibration:
        return Calibration(self._free.search.evaluator, self._state, self._state.turn)
