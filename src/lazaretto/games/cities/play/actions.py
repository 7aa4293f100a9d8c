"""Actions that spend the current player's turn, and those that every map game has."""

from typing import Final, TypeVar

from mypy_extensions import i64

from lazaretto.engine.bits import common, has, only
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE, Card, Cities, City, Colour
from lazaretto.games.cities.components.cubes import CITY_CUBES
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CARD, CITY, COLOUR, is_city

S = TypeVar("S", bound=CityState)


class TurnAction(Action[S]):
    """Offered to the current player alone, while an action is left."""

    def perform(self, state: S, pawn: Pawn, move: Move) -> None:
        raise NotImplementedError

    def traveller(self, move: Move) -> i64:
        """The seat that the move takes to its `city`, for finding routes; or NONE."""
        return NONE

    def takes_card(self) -> bool:
        """Whether its `card` comes from the hand of its `pawn`, which may be hidden."""
        return False

    def causes(self, state: S, move: Move) -> list[str]:
        pawn = state.current()
        return [trait.cause() for trait in pawn.powers.traits if trait.burdens(state, pawn, move)]

    def apply(self, state: S, move: Move) -> None:
        pawn = state.current()
        state.actions -= cost(state, move)
        for trait in pawn.powers.traits:
            trait.acting(state, pawn, move)
        self.perform(state, pawn, move)


def cost(state: CityState, move: Move) -> i64:
    pawn = state.current()
    actions: i64 = 0 if move.action.free else 1
    if pawn.powers.strict:
        for trait in pawn.powers.traits:
            actions += trait.surcharge(state, pawn, move)
    return actions


def objection(state: CityState, move: Move) -> str:
    """The error code of what a strict trait has against an offered move, or nothing."""
    pawn = state.current()
    for trait in pawn.powers.traits:
        code = trait.forbids(state, pawn, move)
        if code:
            return code
    return "too-few-actions" if cost(state, move) > state.actions else ""


def objected(state: CityState, move: Move) -> IllegalMove:
    """The refusal of a move that has an `objection`."""
    code = objection(state, move)
    causes = move.action.causes(state, move) if code == "too-few-actions" else []
    return IllegalMove(code, cost=cost(state, move), causes=causes)


def city_id(state: CityState, city: City) -> str:
    return state.board.ids[city]


def not_held(state: CityState, card: Card) -> IllegalMove:
    return IllegalMove("card-not-held", card=CARD.write(state.lexicon(), card))


def shareable(state: CityState, holder: Pawn) -> Cities:
    """The cards that could leave this hand for a pawn in the same city, if it held them."""
    return state.board.everywhere if holder.powers.shares_any_card else only(holder.city)


class Treat(TurnAction[CityState]):
    def offer(self, state: CityState, seat: i64, out: list[Move]) -> None:
        city = state.current().city
        for colour in state.box.colours:
            if has(state.cubes[colour].one, city):
                out.append(state.book.get(self, seat, colour))

    def perform(self, state: CityState, pawn: Pawn, move: Move) -> None:
        treat(state, pawn, pawn.city, move.colour)

    def refusal(self, state: CityState, move: Move) -> IllegalMove:
        city = CITY.write(state.lexicon(), state.current().city)
        if move.colour == NONE:
            return IllegalMove("no-cubes-here", city=city)
        return IllegalMove("no-such-cube", city=city, colour=COLOUR.write(state.lexicon(), move.colour))


def treat(state: CityState, pawn: Pawn, city: City, colour: Colour) -> None:
    if pawn.seat == state.turn:
        for rule in state.table_rules:
            rule.relieved(state, city, colour)
    cubes: i64 = CITY_CUBES if state.treats_all(pawn, colour) else 1
    for rule in state.table_rules:
        cubes += rule.treat_bonus()
    state.remove_cubes(city, colour, cubes)


class ShareKnowledge(TurnAction[CityState]):
    """`give CARD SEAT` or `take CARD SEAT`."""

    def __init__(self, verb: str) -> None:
        super().__init__(verb, card=CARD, pawn=SEAT)
        self.giving = verb == "give"

    def offer(self, state: CityState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        for other in state.pawns:
            if other is not pawn and self.within_reach(pawn, other):
                holder = pawn if self.giving else other
                state.book.add_each(
                    out, self, seat, common(holder.hand, shareable(state, holder)), other.seat
                )

    def takes_card(self) -> bool:
        return not self.giving

    def within_reach(self, pawn: Pawn, other: Pawn) -> bool:
        return other.city == pawn.city or (self.giving and pawn.powers.gives_afar)

    def perform(self, state: CityState, pawn: Pawn, move: Move) -> None:
        other = state.pawns[move.pawn]
        if self.giving:
            state.hand_over(pawn, other, move.card)
        else:
            state.hand_over(other, pawn, move.card)

    def touches(self, state: CityState, move: Move) -> list[int]:
        return [move.pawn]

    def refusal(self, state: CityState, move: Move) -> IllegalMove:
        pawn = state.current()
        city = city_id(state, pawn.city)
        if move.pawn == move.seat:
            return IllegalMove("share-with-self")
        others = [
            other
            for other in state.pawns
            if other is not pawn and (move.pawn == NONE or other.seat == move.pawn)
        ]
        near = [other for other in others if self.within_reach(pawn, other)]
        if not near:
            return IllegalMove("share-apart", city=city)
        holder = pawn if self.giving else near[0]
        if move.card != NONE and not is_city(move.card):
            return IllegalMove("share-city-cards")
        if is_city(move.card) and has(shareable(state, holder), move.card):
            return (
                not_held(state, move.card)
                if self.giving
                else IllegalMove("other-lacks-card", card=city_id(state, move.card))
            )
        return IllegalMove("share-needs-card", city=city)


TREAT: Final = Treat("treat", colour=COLOUR)
GIVE: Final = ShareKnowledge("give")
TAKE: Final = ShareKnowledge("take")
