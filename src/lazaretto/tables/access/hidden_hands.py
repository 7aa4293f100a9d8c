"""Hidden hands between people.

The rules show the current player every card that they could take. At a table the holder must agree first: the
move `look SEAT` asks them, and until then nothing may depend on what they hold.
"""

from typing import Any, TypeGuard

from lazaretto.engine import record
from lazaretto.engine.bits import common, has, members, set_of, union
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.play.actions import TurnAction
from lazaretto.games.cities.play.turn import Actions
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import city_numbered
from lazaretto.tables.metadata import Ask, Look, Metadata


def hidden(state: State) -> TypeGuard[CityState]:
    return isinstance(state, CityState) and state.hidden_hands


def passes_device(metadata: Metadata, held: list[int]) -> bool:
    """Whether these seats of one device keep their hands from each other. Online, one name is one person."""
    seats = [metadata.seats[n] for n in held]
    if (
        not metadata.options.get("hidden_hands")
        or metadata.status != "playing"
        or all(seat.face_up for seat in seats)
    ):
        return False
    return len({seat.name for seat in seats} if metadata.shared else seats) > 1


def face_up(metadata: Metadata, held: list[int]) -> int:
    """The hands that a device may show whichever of its seats is acting, as a mask."""
    own = [] if passes_device(metadata, held) else held
    over = metadata.status == "over"
    return set_of(
        [n for n, seat in enumerate(metadata.seats) if seat.face_up or seat.bot or n in own or over]
    )


def _takes_card(action: Action[Any]) -> bool:
    return isinstance(action, TurnAction) and action.takes_card()


def moves_shown(metadata: Metadata, state: State, ask: Ask, held: list[int]) -> list[str]:
    """Moves not yet made name cards of a hand: they are only for those who must agree to them."""
    if not metadata.options.get("hidden_hands") or ask.by in held:
        return ask.moves
    if set(held).isdisjoint(ask.waiting + ask.granted):
        return []
    own = tuple(f" {seat}" for seat in held)
    taking = {action.verb for action in state.vocabulary() if _takes_card(action)}
    return [move for move in ask.moves if move.partition(" ")[0] not in taking or move.endswith(own)]


def play(state: State, move: str, seat: int | None = None) -> record.Entry:
    """Whether the move can be undone does not tell if it led to a card that could be taken."""
    entry = record.play(state, move, seat)
    if hidden(state):
        knowing = state.copy()
        knowing.shown = state.board.everywhere
        entry.final = entry.new_turn or (entry.final and record.play(knowing, move, seat).final)
    return entry


def look_at(state: CityState, holder: int) -> Look:
    pawn = state.pawns[holder]
    cards = members(common(pawn.hand, knowledge.takeable(state, pawn)))
    return Look(holder=holder, city=int(pawn.city), cards=[int(card) for card in cards])


def already_offered(metadata: Metadata, move: Move) -> bool:
    """Showing the only card that could be taken is consent to its taking."""
    return _takes_card(move.action) and any(
        (look.holder, look.cards) == (int(move.pawn), [int(move.card)]) for look in metadata.looks
    )


class MaskedState:
    """A game with hidden hands as one person's seat may know it."""

    def __init__(self, metadata: Metadata, state: CityState, seat: int, face_up: int) -> None:
        self._seat, self._looks = seat, metadata.looks
        self._known = set_of([city_numbered(card) for look in metadata.looks for card in look.cards])
        for pawn in state.pawns:
            if knowledge.sees_hand(state, seat, pawn, face_up):
                self._known = union(self._known, pawn.hand)
        self._state = state.copy()
        self._state.face_up = face_up
        self._state.shown = common(state.shown, self._known)

    def looks(self) -> dict[str, int]:
        """The moves that ask for a look, each with the seat that it asks."""
        state, seat = self._state, self._seat
        if seat != state.turn or state.outcome or not isinstance(state.top(), Actions):
            return {}
        unseen = knowledge.unseen(state, seat, state.face_up)
        return {
            f"look {pawn.seat}": pawn.seat
            for pawn in state.pawns
            if pawn.size()
            and not knowledge.sees_hand(state, seat, pawn, state.face_up)
            and not any((look.holder, look.city) == (pawn.seat, int(pawn.city)) for look in self._looks)
            and not set(members(knowledge.takeable(state, pawn))).isdisjoint(unseen)
        }

    def view(self) -> dict[str, Any]:
        added = {"moves": self._moves(), "verbs": {"look": {"kinds": [SEAT.signature()]}}}
        return self._state.view(self._seat, self._state.face_up) | added

    def move_annotations(self) -> dict[str, Any]:
        aids, moves = self._state.move_annotations(self._seat), self._moves()
        aids["costs"] = {move: cost for move, cost in aids["costs"].items() if move in moves}
        if self.looks():
            for verb in self._verbs_awaiting_look(aids["unavailable"]) - {move.split()[0] for move in moves}:
                aids["unavailable"][verb] = IllegalMove("hand-not-shown").to_data()
        return aids

    def find(self, text: str) -> str:
        """The move that is meant. It is sought among imagined cards, so that a refusal tells nothing."""
        try:
            move = record.find(self._state.determinize(self._seat, Rng(0)), text, self._seat)
        except IllegalMove as refusal:
            if refusal.code == "other-seats-move":
                raise IllegalMove("not-your-move") from None
            if refusal.code == "other-lacks-card" and self.looks():
                raise IllegalMove("hand-not-shown") from None
            raise
        if self._takes_unseen_card(move):
            raise IllegalMove("hand-not-shown")
        return move.text

    def _verbs_awaiting_look(self, unavailable: dict[str, Any]) -> set[str]:
        state = self._state
        return {
            action.verb
            for action in state.box.actions + state.current().powers.actions
            if _takes_card(action)
            and (state.actions or action.free)
            and unavailable.get(action.verb, {}).get("code") != "once-a-turn"
        }

    def _moves(self) -> list[str]:
        return [move.text for move in self._state.moves(self._seat) if not self._takes_unseen_card(move)] + [
            *self.looks()
        ]

    def _takes_unseen_card(self, move: Move) -> bool:
        return _takes_card(move.action) and not has(self._known, move.card)
