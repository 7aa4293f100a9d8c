"""The ways to play an event or a helicopter, each with its picks."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.cure.valuation import TableValuer, Valuation
from lazaretto.engine.bits import members, without
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import DONE, open_pick
from lazaretto.engine.pieces import NONE, Colour
from lazaretto.engine.steps import Step
from lazaretto.games.cure import events, travel
from lazaretto.games.cure.event_purchase import PLAY, PayForEvent, ReplaceEvent
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import amount, kinds
from lazaretto.games.cure.terms import ALL_REGIONS, BAG, CDC, CENTRE, Die, colour_of

MARGIN: Final = 0.01  # logits by which an event must beat doing without it


class EventPlay:
    """Some moves, and where they lead."""

    def __init__(self, moves: list[Move], state: CureState, valuation: Valuation) -> None:
        self.moves = moves
        self.state = state
        self.valuation = valuation


def _heap(state: CureState, step: Step[Any], option: i64) -> i64:
    if isinstance(step, travel.SupportCommunity):
        return state.at(step.region, colour_of(Die(option)))
    colour = Colour(option)
    return state.at(CDC if isinstance(step, PayForEvent) else CENTRE, colour) + (
        12 if state.is_cured(colour) else 0
    )


def usual_pick(state: CureState) -> Move:
    """The answer to a small pick that is not worth a search: the largest heap, a cured colour first."""
    step = state.top()
    moves = state.moves(step.seat)
    best, most = moves[0], -1
    for move in moves:
        if move.action is not DONE:
            size: int = _heap(state, step, move.option)
            if size > most:
                best, most = move, size
    return best


def after_move(state: CureState, move: Move) -> CureState:
    """Runs on through picks that have one answer. A bought event is gone, and no card takes its place."""
    after = state.copy()
    move.action.apply(after, move)
    if move.action is PLAY:
        after.events = [event for event in after.events if event != move.event]
    while after.picking():
        if after.top().advance(after):
            return after
    if after.outcome is None and isinstance(after.top(), ReplaceEvent):
        after.pop()
    return after


def paid(state: CureState, move: Move) -> CureState:
    """The table with an event paid for, and nothing else of it done."""
    after = state.copy()
    after.events = [event for event in after.events if event != move.event]
    for _ in range(state.box.costs[move.event]):
        after.move_dice(members(kinds(after.places[CDC]))[0], CDC, BAG, 1)
    return after


class EventPlanner:
    """The choices' values are known once the valuer has settled."""

    def __init__(self, valuer: TableValuer) -> None:
        self.valuer = valuer

    def ways(self, state: CureState, move: Move) -> list[EventPlay]:
        """To make the move for its own sake."""
        if move.action is PLAY and isinstance(state.box.events[move.event], events.GlobalCooperation):
            return [way for seat in range(state.seats) for way in self._piles_to(state, move, seat)]
        return [self.best_picks(after_move(state, move), [move])]

    def openings(self, state: CureState, move: Move) -> list[EventPlay]:
        """To make the move so that the current player's dice can do more."""
        if move.action is travel.LIFT:
            return [self._steered(state, move, [])] if move.region == state.here() else []
        event = state.box.events[move.event]
        if isinstance(event, events.FieldTransfer):
            regions = members(without(ALL_REGIONS, state.here()))
            return [self._steered(state, move, [state.turn, region]) for region in regions]
        if isinstance(event, events.GlobalCooperation):
            return self._piles_to(state, move, state.turn)
        if isinstance(event, (events.MobileHospital, events.CommunitySupport)):
            return self.ways(state, move)
        return []

    def turning_dice(self, state: CureState, move: Move, wanted: i64) -> EventPlay:
        """Change of Plans, towards a hand."""
        after, moves = after_move(state, move), [move]
        while after.picking():
            step = open_pick(after)
            answers = [usual_pick(after)] if isinstance(step, PayForEvent) else after.moves(after.seat())
            sign: i64 = 1 if isinstance(step, events.ChangeDie) else -1
            useful = [
                answer
                for answer in answers
                if answer.action is DONE
                or sign * (amount(after.dice, answer.option) - amount(wanted, answer.option)) > 0
            ]
            moves.append((useful or answers)[0])
            after = after_move(after, moves[-1])
        return EventPlay(moves, after, self.valuer.ask(after))

    def best_picks(self, state: CureState, moves: list[Move]) -> EventPlay:
        """Takes the best answer, one change of the table at a time."""
        best = EventPlay(moves, state, self.valuer.ask(state))
        while best.state.picking():
            choices: list[EventPlay] = []
            self._next_changes(best.state, best.moves, choices)
            self.valuer.settle()
            if not choices:
                break
            best = choices[0]
            for choice in choices:
                best = choice if choice.valuation.value > best.valuation.value else best
        return best

    def _next_changes(self, state: CureState, moves: list[Move], out: list[EventPlay]) -> None:
        key = self.valuer.evaluator.table_key(state)
        for move in (
            [usual_pick(state)] if isinstance(open_pick(state), PayForEvent) else state.moves(state.seat())
        ):
            if move in self.valuer.banned:
                continue
            after = after_move(state, move)
            if after.picking() and self.valuer.evaluator.table_key(after) == key:
                self._next_changes(after, [*moves, move], out)
            else:
                out.append(EventPlay([*moves, move], after, self.valuer.ask(after)))

    def _piles_to(self, state: CureState, move: Move, receiver: i64) -> list[EventPlay]:
        """Global Cooperation with all of a colour: one sample at a time would seem to gain nothing."""
        return [
            self._steered(state, move, [giver, receiver, colour])
            for giver in range(state.seats)
            if giver != receiver
            for colour in members(state.sample_colours(giver))
        ]

    def _steered(self, state: CureState, move: Move, wishes: list[int]) -> EventPlay:
        """The wishes answer the event's kinds of pick, in their order."""
        after, moves = after_move(state, move), [move]
        while after.picking():
            step = open_pick(after)
            wish = NONE
            if isinstance(step, (events.TransferPawn, events.PassFrom)):
                wish = wishes[0]
            elif isinstance(step, (events.TransferRegion, events.PassTo)):
                wish = wishes[1]
            elif isinstance(step, events.PassSample):
                wish = wishes[2]
            fitting = [one for one in after.moves(after.seat()) if one.action is DONE or one.option == wish]
            moves.append(usual_pick(after) if wish == NONE else fitting[0])
            after = after_move(after, moves[-1])
        return EventPlay(moves, after, self.valuer.ask(after))
