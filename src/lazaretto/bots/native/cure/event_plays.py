"""The ways to play an event or a helicopter, each with its picks."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cure.appraisal import Appraiser, Worth
from lazaretto.engine.bits import members
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import DONE, open_pick
from lazaretto.engine.pieces import NONE
from lazaretto.games.cure import events, travel
from lazaretto.games.cure.market import PAY, PLAY, REPLACE
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import amount, kinds
from lazaretto.games.cure.terms import ALL_REGIONS, BAG, CDC, CENTRE

MARGIN: Final = 0.01  # logits by which an event must beat doing without it


class Choice:
    """Some moves, and where they lead."""

    def __init__(self, moves: list[Move], state: CureState, worth: Worth) -> None:
        self.moves = moves
        self.state = state
        self.worth = worth


def usual_pick(state: CureState) -> Move:
    """The answer to a small pick that is not worth a search: the largest heap, a cured colour first."""
    frame = state.top()
    moves = state.moves(frame.seat)
    best, most = moves[0], -1
    for move in moves:
        if move.action is not DONE:
            on_map = frame.step is travel.SUPPORT
            place: i64 = move.a // 4 if on_map else CDC if frame.step is PAY else CENTRE
            size: int = state.at(place, move.a % 4) + (12 if state.is_cured(move.a % 4) and not on_map else 0)
            if size > most:
                best, most = move, size
    return best


def after_move(state: CureState, move: Move) -> CureState:
    """Runs on through picks that have one answer. A bought event is gone, and no card takes its place."""
    after = state.copy()
    move.action.apply(after, move)
    if move.action is PLAY:
        after.events = [event for event in after.events if event != move.a]
    while after.picking():
        if after.top().step.advance(after, after.top()):
            return after
    if after.outcome is None and after.top().step is REPLACE:
        after.pop()
    return after


def paid(state: CureState, move: Move) -> CureState:
    """The table with an event paid for, and nothing else of it done."""
    after = state.copy()
    after.events = [event for event in after.events if event != move.a]
    for _ in range(state.box.costs[move.a]):
        after.carry(members(kinds(after.places[CDC]))[0], CDC, BAG, 1)
    return after


class Shopper:
    """The choices' values are known once the appraiser has settled."""

    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser

    def ways(self, state: CureState, move: Move) -> list[Choice]:
        """To make the move for its own sake."""
        if move.action is PLAY and isinstance(state.box.events[move.a], events.GlobalCooperation):
            return [way for seat in range(state.seats) for way in self._piles_to(state, move, seat)]
        return [self.best_picks(after_move(state, move), [move])]

    def openings(self, state: CureState, move: Move) -> list[Choice]:
        """To make the move so that the current player's dice can do more."""
        if move.action is travel.LIFT:
            return [self._steered(state, move, [])] if move.a == state.here() else []
        event = state.box.events[move.a]
        if isinstance(event, events.FieldTransfer):
            regions = members(ALL_REGIONS & ~(1 << state.here()))
            return [self._steered(state, move, [state.turn, region]) for region in regions]
        if isinstance(event, events.GlobalCooperation):
            return self._piles_to(state, move, state.turn)
        if isinstance(event, (events.MobileHospital, events.CommunitySupport)):
            return self.ways(state, move)
        return []

    def turning_dice(self, state: CureState, move: Move, wanted: i64) -> Choice:
        """Change of Plans, towards a hand."""
        after, moves = after_move(state, move), [move]
        while after.picking():
            step = open_pick(after)
            answers = [usual_pick(after)] if step is PAY else after.moves(after.seat())
            sign: i64 = 1 if step is events.CHANGE_DIE else -1
            useful = [
                answer
                for answer in answers
                if answer.action is DONE
                or sign * (amount(after.dice, answer.a) - amount(wanted, answer.a)) > 0
            ]
            moves.append((useful or answers)[0])
            after = after_move(after, moves[-1])
        return Choice(moves, after, self.appraiser.ask(after))

    def best_picks(self, state: CureState, moves: list[Move]) -> Choice:
        """Takes the best answer, one change of the table at a time."""
        best = Choice(moves, state, self.appraiser.ask(state))
        while best.state.picking():
            choices: list[Choice] = []
            self._next_changes(best.state, best.moves, choices)
            self.appraiser.settle()
            if not choices:
                break
            best = choices[0]
            for choice in choices:
                best = choice if choice.worth.value > best.worth.value else best
        return best

    def _next_changes(self, state: CureState, moves: list[Move], out: list[Choice]) -> None:
        key = self.appraiser.evaluator.table_key(state)
        for move in [usual_pick(state)] if open_pick(state) is PAY else state.moves(state.seat()):
            if move in self.appraiser.banned:
                continue
            after = after_move(state, move)
            if after.picking() and self.appraiser.evaluator.table_key(after) == key:
                self._next_changes(after, [*moves, move], out)
            else:
                out.append(Choice([*moves, move], after, self.appraiser.ask(after)))

    def _piles_to(self, state: CureState, move: Move, receiver: i64) -> list[Choice]:
        """Global Cooperation with all of a colour: one sample at a time would seem to gain nothing."""
        return [
            self._steered(state, move, [giver, receiver, colour])
            for giver in range(state.seats)
            if giver != receiver
            for colour in members(state.sample_colours(giver))
        ]

    def _steered(self, state: CureState, move: Move, wishes: list[int]) -> Choice:
        """The wishes answer the event's kinds of pick, in their order."""
        after, moves = after_move(state, move), [move]
        while after.picking():
            step = open_pick(after)
            wish = NONE
            if step is events.TRANSFER_PAWN or step is events.PASS_FROM:
                wish = wishes[0]
            elif step is events.TRANSFER_REGION or step is events.PASS_TO:
                wish = wishes[1]
            elif step is events.PASS_SAMPLE:
                wish = wishes[2]
            fitting = [one for one in after.moves(after.seat()) if one.action is DONE or one.a == wish]
            moves.append(usual_pick(after) if wish == NONE else fitting[0])
            after = after_move(after, moves[-1])
        return Choice(moves, after, self.appraiser.ask(after))
