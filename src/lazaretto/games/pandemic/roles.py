"""The seven roles."""

from typing import Any, ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, has, without
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import FactKind
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import PickForm
from lazaretto.engine.pieces import NO_CITIES, NONE, City, Colour
from lazaretto.games.cities.components.cubes import CITY_CUBES
from lazaretto.games.cities.components.decks import event_cards_in, pile_without
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id
from lazaretto.games.cities.play.common_picks import AnyCardFor
from lazaretto.games.cities.terms import CARD, CITY, ONCE
from lazaretto.games.cities.traits import Trait
from lazaretto.games.pandemic.research import BUILD
from lazaretto.games.pandemic.state import PandemicState

EVENT_STORED: Final = FactKind("event-stored", {"seat": SEAT, "event": CARD})
DEPLOYED: Final = ONCE.of("deploy")


class Retrieve(TurnAction[PandemicState]):
    """The Contingency Planner keeps a discarded event for one more use."""

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        if state.current().stored == NONE:
            for card in event_cards_in(state.player_discard):
                out.append(state.book.get(self, seat, card))

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.player_discard = pile_without(state.player_discard, move.card)
        pawn.stored = move.card
        state.emit(EVENT_STORED, pawn.seat, move.card)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        return IllegalMove("no-such-discarded-event" if state.current().stored == NONE else "event-stored")


class Gather(TurnAction[PandemicState]):
    """The Dispatcher sends a pawn to join another."""

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        occupied = NO_CITIES
        for pawn in state.pawns:
            occupied = adding(occupied, pawn.city)
        for pawn in state.pawns:
            state.book.add_each(out, self, seat, without(occupied, pawn.city), pawn.seat)

    def traveller(self, move: Move) -> i64:
        return move.pawn

    def touches(self, state: PandemicState, move: Move) -> list[int]:
        return [move.pawn]

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.carry_pawn(pawn.seat, state.pawns[move.pawn], move.city, self.tag)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        if move.city == NONE:
            return IllegalMove("pawns-together")
        return IllegalMove(
            "already-there" if state.pawns[move.pawn].city == move.city else "no-pawn-there",
            city=city_id(state, move.city),
        )


class Dispatcher(Trait[PandemicState]):
    def moves_others(self) -> bool:
        return True


class Medic(Trait[PandemicState]):
    def treats_all(self, state: PandemicState, pawn: Pawn, colour: Colour) -> bool:
        return True

    def protects(self, state: PandemicState, pawn: Pawn, city: City, colour: Colour) -> bool:
        return city == pawn.city and has(state.cured, colour)

    def entered(self, state: PandemicState, pawn: Pawn) -> None:
        for colour in state.box.colours:
            if has(state.cured, colour):
                state.remove_cubes(pawn.city, colour, CITY_CUBES)

    def role_gained(self, state: PandemicState, pawn: Pawn) -> None:
        self.entered(state, pawn)

    def disease_cured(self, state: PandemicState, pawn: Pawn, colour: Colour) -> None:
        state.remove_cubes(pawn.city, colour, CITY_CUBES)


class Deploy(TurnAction[PandemicState]):
    """Once a turn the Operations Expert flies from a station to anywhere, for any city card."""

    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        if pawn.hand and has(state.stations, pawn.city) and not state.has_used(DEPLOYED):
            state.book.add_each(out, self, seat, without(state.board.everywhere, pawn.city))

    def traveller(self, move: Move) -> i64:
        return move.seat

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.use(DEPLOYED)
        state.push(DeployCard(pawn.seat, move.city))

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        pawn = state.current()
        if state.has_used(DEPLOYED):
            return IllegalMove("once-a-turn")
        if not has(state.stations, pawn.city):
            return IllegalMove("no-station", city=city_id(state, pawn.city))
        if not pawn.hand:
            return IllegalMove("no-city-card")
        return IllegalMove("already-there", city=city_id(state, pawn.city))


class DeployCard(AnyCardFor[PandemicState]):
    form: ClassVar = PickForm("deploy-card", CARD, city=CITY)

    def picked(self, state: PandemicState, card: City) -> None:
        pawn = state.pawns[self.seat]
        state.discard(pawn, card)
        state.move_pawn(pawn, self.city, DEPLOY.tag)


class OperationsExpert(Trait[PandemicState]):
    def waives_card(self, action: Action[Any]) -> bool:
        return action is BUILD


class QuarantineSpecialist(Trait[PandemicState]):
    def protects(self, state: PandemicState, pawn: Pawn, city: City, colour: Colour) -> bool:
        return state.board.distance(pawn.city, city) <= 1


class Researcher(Trait[PandemicState]):
    def shares_any_card(self) -> bool:
        return True


class Scientist(Trait[PandemicState]):
    def cure_discount(self, state: PandemicState, pawn: Pawn, colour: Colour) -> i64:
        return 1


RETRIEVE: Final = Retrieve("retrieve", card=CARD)
GATHER: Final = Gather("gather", city=CITY, pawn=SEAT)
DEPLOY: Final = Deploy("deploy", city=CITY)

CONTINGENCY_PLANNER: Final[Trait[Any]] = Trait("contingency-planner", [RETRIEVE])
DISPATCHER: Final = Dispatcher("dispatcher", [GATHER])
MEDIC: Final = Medic("medic")
OPERATIONS_EXPERT: Final = OperationsExpert("operations-expert", [DEPLOY])
QUARANTINE_SPECIALIST: Final = QuarantineSpecialist("quarantine-specialist")
RESEARCHER: Final = Researcher("researcher")
SCIENTIST: Final = Scientist("scientist")
ROLES: Final[list[Trait[Any]]] = [
    CONTINGENCY_PLANNER,
    DISPATCHER,
    MEDIC,
    OPERATIONS_EXPERT,
    QUARANTINE_SPECIALIST,
    RESEARCHER,
    SCIENTIST,
]
