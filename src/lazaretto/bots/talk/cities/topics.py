"""Places are cities, and holdings are cards."""

from collections.abc import Iterator, Sequence
from typing import Any

from lazaretto.bots.native.cities.evaluator import MapEvaluator
from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.steering import Steering
from lazaretto.bots.talk.cities import lines, pieces, why
from lazaretto.bots.talk.cities.steering import MapSteering
from lazaretto.bots.talk.messages import Ending, Request, Utterance
from lazaretto.bots.talk.topics import Course, Occasion, Topics
from lazaretto.engine.bits import has
from lazaretto.engine.pieces import NONE
from lazaretto.engine.record import Entry
from lazaretto.games.cities.components.pawns import all_cards, event_cards
from lazaretto.games.cities.state import SETTING_UP, CityState
from lazaretto.games.cities.terms import CARD


class MapTopics(Topics[CityState]):
    state_type = CityState
    place_kind = "city"
    holding_kind = event_kind = "card"

    def places(self, state: CityState) -> list[str]:
        return state.board.ids

    def place_of(self, state: CityState, seat: int) -> str:
        city = state.pawns[seat].city
        return "" if city == NONE else state.board.ids[city]

    def sickness(self, state: CityState, place: str) -> int:
        return pieces.cubes_in(state, state.board.city(place))

    def holdings(self, state: CityState, seat: int) -> list[str]:
        pawn = state.pawns[seat]
        return CARD.write_all(state.lexicon(), all_cards(pawn.hand, pawn.playable_events()))

    def events(self, state: CityState, seat: int) -> list[str]:
        return CARD.write_all(state.lexicon(), event_cards(state.pawns[seat].playable_events()))

    def uncured(self, state: CityState) -> list[str]:
        colours = state.box.named_colours
        return [name for one, name in colours if state.board.coloured(one) and not has(state.cured, one)]

    def targets(self, state: CityState, seat: int, kind: str) -> list[str]:
        return [] if state.phase == SETTING_UP else super().targets(state, seat, kind)

    def ending(self, request: Request, before: CityState, entry: Entry) -> Ending | None:
        if request.kind != "build":
            return super().ending(request, before, entry)
        assert isinstance(entry.after, CityState)
        return "done" if has(pieces.laboratories(entry.after), before.board.city(request.target)) else None

    def acting(self, state: CityState, seat: int) -> bool:
        return pieces.acting(state, seat)

    def new_turn(self, state: CityState, seat: int) -> CityState:
        return pieces.new_turn(state, seat)

    def steering(
        self, state: CityState, seat: int, requests: Sequence[Request], evaluator: Evaluator[Any]
    ) -> Steering:
        assert isinstance(evaluator, MapEvaluator)
        steering = MapSteering(state, seat, requests, evaluator)
        return Steering(steering.value, steering.options)

    def lines(self, occasion: Occasion[CityState]) -> Iterator[Utterance]:
        return lines.lines(occasion)

    def why(
        self, course: Course[CityState], seat: int, person: int, seen: Sequence[int]
    ) -> Iterator[Utterance]:
        return why.why(course, seat, person, seen)


TOPICS = MapTopics()
