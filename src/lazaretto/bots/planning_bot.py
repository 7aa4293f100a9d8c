"""`casual`, `quick` and `expert`."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from lazaretto.bots.native.planner import AnyGame, Planner
from lazaretto.bots.talk.teammate import Teammate
from lazaretto.bots.talk.topics import event_asked_for
from lazaretto.engine.bits import set_of
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move, written
from lazaretto.engine.state import State
from lazaretto.games import rules_for


def read_view(view: Mapping[str, Any]) -> tuple[State, int, list[Move]]:
    """A state that gives the view, its seat, and those of the seat's moves that the view lists."""
    state = rules_for(view["game"]).from_view(view)
    if state.awaits_chance():
        raise IllegalMove("chance-awaited")
    listed = set(view["moves"])
    return state, view["seat"], [move for move in state.moves(view["seat"]) if move.text in listed]


class PlanningBot:
    def __init__(self, name: str) -> None:
        self.name = name
        self.player = AnyGame(self._planner)
        self._teammate: Teammate | None = None

    def choose(self, view: Mapping[str, Any]) -> Move | None:
        """A table may add to the view `partners`, whose events to count on, `only_to_win` and `requests`."""
        if not view["moves"]:
            return None
        state, seat, allowed = read_view(view)
        if requests := view.get("requests"):
            if event := event_asked_for(requests, seat, allowed):
                return written(event.text, seat)
            self._teammate = self._teammate or Teammate(partial(self._planner, state.rules.id))
            planner = self._teammate.heed(state, seat, requests)
        else:
            planner = self.player.planner(state, seat)
        planner.partners = set_of([seat, *view["partners"]]) if "partners" in view else -1
        if (
            view.get("only_to_win")
            and seat != state.seat()
            and not planner.winning_line(state, seat, allowed)
        ):
            return None
        move = planner.choose(state, seat, allowed)
        return None if move is None else written(move.text, seat)

    def win_with(self, view: Mapping[str, Any], people: list[int]) -> list[tuple[int, str]]:
        """The seats and moves of a certain win, if there is one only with those seats' events."""
        state, seat, allowed = read_view(view)
        planner = self.player.planner(state, seat)
        planner.partners = set_of([seat, *view["partners"]])
        if planner.winning_line(state, seat, allowed):
            return []
        planner.partners |= set_of(people)
        return [(move.seat, move.text) for move in planner.winning_line(state, seat, allowed)]

    def _planner(self, game: str) -> Planner:
        from lazaretto.bots import registry  # NumPy is slow to import

        return registry.planner(game, self.name)

    def __reduce__(self) -> tuple[Any, ...]:
        return PlanningBot, (self.name,)
