"""Five of the six roles. The Field Operative is in samples.py."""

from typing import Any, ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import FactKind
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play import drawing
from lazaretto.games.cities.play.actions import TurnAction, city_id
from lazaretto.games.cities.terms import CARD, CITIES, INFECTION, ONCE, is_city
from lazaretto.games.cities.traits import Trait
from lazaretto.games.pandemic.state import PandemicState
from lazaretto.games.pandemic.travel import DIRECT

INFECTIONS_FORESEEN: Final = FactKind("infections-foreseen", {"seat": SEAT, "cities": CITIES})
RETRIEVED: Final = ONCE.of("retrieve")
CONSULTED: Final = ONCE.of("consult")


class RetrieveCity(TurnAction[PandemicState]):
    """Once a turn the Archivist takes his city's card from the discards."""

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        city = state.current().city
        if not state.has_used(RETRIEVED) and city in state.player_discard:
            out.append(state.book.get(self, seat, city))

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.use(RETRIEVED)
        state.recover(pawn, move.card)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        if state.has_used(RETRIEVED):
            return IllegalMove("once-a-turn")
        city = state.current().city
        if move.card == NONE or move.card == city:
            return IllegalMove("not-discarded", card=city_id(state, city))
        return IllegalMove("retrieve-own-city", city=city_id(state, city))


class Archivist(Trait[PandemicState]):
    def hand_bonus(self) -> i64:
        return 1


class ContainmentSpecialist(Trait[PandemicState]):
    def entered(self, state: PandemicState, pawn: Pawn) -> None:
        for colour in state.box.colours:
            if state.cubes_at(pawn.city, colour) >= 2:
                state.remove_cube_by(self, pawn.city, colour)


class Consult(TurnAction[PandemicState]):
    """Once a turn the Epidemiologist takes any city card from a player in her city."""

    free = True

    def takes_card(self) -> bool:
        return True

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        if not state.has_used(CONSULTED):
            for other in state.pawns:
                if other is not pawn and other.city == pawn.city:
                    state.book.add_each(out, self, seat, other.hand, other.seat)

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.use(CONSULTED)
        state.hand_over(state.pawns[move.pawn], pawn, move.card)

    def touches(self, state: PandemicState, move: Move) -> list[int]:
        return [move.pawn]

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        pawn = state.current()
        if state.has_used(CONSULTED):
            return IllegalMove("once-a-turn")
        if move.pawn == move.seat:
            return IllegalMove("share-with-self")
        near = [other.seat for other in state.pawns if other is not pawn and other.city == pawn.city]
        if not near or (move.pawn != NONE and move.pawn not in near):
            return IllegalMove("share-apart", city=city_id(state, pawn.city))
        if is_city(move.card):
            return IllegalMove("other-lacks-card", card=city_id(state, move.card))
        return IllegalMove("share-city-cards")


class Epidemiologist(Trait[PandemicState]):
    def takes_any_card(self, state: PandemicState) -> bool:
        return not state.has_used(CONSULTED)


class Generalist(Trait[PandemicState]):
    def action_bonus(self, state: PandemicState, pawn: Pawn) -> i64:
        return 1


class Troubleshooter(Trait[PandemicState]):
    def waives_card(self, action: Action[Any]) -> bool:
        return action is DIRECT

    def turn_started(self, state: PandemicState, pawn: Pawn) -> None:
        state.push(Foresee())  # a step, so that a rule which ends as this turn starts is gone


class Foresee(Step[PandemicState]):
    form: ClassVar = Form("foresee")

    def run(self, state: PandemicState) -> None:
        rate = state.rate()
        if rate > 0 and state.infection_deck.size() > 0:
            state.emit(INFECTIONS_FORESEEN, state.turn, drawing.look_at_infection_cards(state, rate))
            if state.facts is not None:
                in_order = INFECTION.write_all(state.lexicon(), list(state.infection_deck.cards[:rate]))
                state.qualify("cities", in_order)


RETRIEVE_CITY: Final = RetrieveCity("retrieve", card=CARD)
CONSULT: Final = Consult("consult", card=CARD, pawn=SEAT)

ARCHIVIST: Final = Archivist("archivist", [RETRIEVE_CITY])
CONTAINMENT_SPECIALIST: Final = ContainmentSpecialist("containment-specialist")
EPIDEMIOLOGIST: Final = Epidemiologist("epidemiologist", [CONSULT])
GENERALIST: Final = Generalist("generalist")
TROUBLESHOOTER: Final = Troubleshooter("troubleshooter")
