"""Making moves, with the consent of those whom they touch."""

from collections.abc import Sequence

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.record import Entry, find, play
from lazaretto.engine.state import State

from . import confirming, pacing, tokens
from .sheet import Ask, Sheet, Undoable
from .table import Table


def submit(
    table: Table,
    seats: Sequence[int],
    moves: Sequence[str],
    request: str | None = None,
    granted: Sequence[int] = (),
    seat: int | None = None,
    careful: bool = False,
) -> None:
    """Play all of `moves` for whoever plays `seats` (trying `seat` first), or none, or open an ask.

    Once a move has revealed something, it stands: what cannot follow it is dropped. Otherwise a
    refused request would be a free look at the deck.

    If `careful`, a move that asks first raises `Unconfirmed`.
    """
    table.require_playing()
    sheet, state = table.sheet, table.state
    entries: list[Entry] = []
    ending = False
    for move in moves:
        revealed = any(entry.final for entry in entries)
        try:
            entry = _play_as(sheet, state, move, seats, seat)
        except IllegalMove:
            if revealed:
                break
            raise
        if careful and (stakes := confirming.stakes(state, entry)):
            if revealed:
                break
            made = [step.move for step in sheet.trail] + [one.move for one in (*entries, entry)]
            raise confirming.Unconfirmed(_opening(made) or entry.move, stakes)
        if waiting := [n for n in _must_agree(sheet, state, entry, seats) if n not in granted]:
            if revealed:
                break
            sheet.refusal = None
            sheet.ask = Ask(
                id=tokens.new_id(),
                kind="move",
                by=entry.seat,
                waiting=waiting,
                granted=list(granted),
                request=request,
                seats=list(seats),
                moves=list(moves),
            )
            return
        if entry.move == "continue" and not entries:
            pacing.require_window_free(table, seats)
        if entry.move == "end" and pacing.end_must_wait(sheet, state):
            ending = True
            break
        entries.append(entry)
        assert entry.after is not None
        state = entry.after
    for index, entry in enumerate(entries):
        by_person = sheet.seats[entry.seat].kind == "person"
        commit(table, entry, by_person=by_person, first=index == 0, request=None if index else request)
    if ending:
        pacing.announce_end(table, None if entries else request)


def commit(
    table: Table, entry: Entry, *, by_person: bool, first: bool = True, request: str | None = None
) -> None:
    sheet = table.sheet
    if entry.final:
        sheet.trail = []
    else:
        sheet.trail.append(
            Undoable(before=sheet.head, seat=entry.seat, by_person=by_person, first=first, move=entry.move)
        )
    table.add(entry, request)


def go_on(table: Table, move: str) -> None:
    """Play the current seat's `end` or `continue`, for which the wait is over."""
    by_person = move == "end" and table.sheet.seats[table.state.seat()].kind == "person"
    commit(table, play(table.state, move), by_person=by_person, request=table.sheet.pause.request)


def open_to_bot(table: Table, seat: int) -> list[str]:
    """A bot's moves, without those that touch somebody who has refused it this turn."""
    state, closed = table.state, set(table.sheet.closed_to_bots)
    moves = state.moves(seat)
    allowed = [move for move in moves if closed.isdisjoint(state.consent(move))] if closed else moves
    return [str(move) for move in (allowed or (moves if seat == state.seat() else []))]


def _opening(moves: Sequence[str]) -> str | None:
    """The last of these moves that is not the answer to a pick."""
    return next((move for move in reversed(moves) if move.partition(" ")[0] not in ("pick", "done")), None)


def _play_as(sheet: Sheet, state: State, move: str, seats: Sequence[int], first: int | None) -> Entry:
    order = sorted(seats, key=lambda seat: (seat != first, seat != state.seat()))
    refusals = []
    for seat in order:
        try:
            return play(state, move, seat)
        except IllegalMove as refusal:
            refusals.append(refusal)
    if not sheet.options.get("hidden_hands"):
        raise refusals[0]
    # The true reason could tell what another hand holds, so ask a game that is made of the view alone.
    seen = state.rules.from_view(state.view(order[0], sum(1 << seat for seat in seats)))
    try:
        find(seen, move, order[0])
    except IllegalMove as refusal:
        if refusal.code != "other-seats-move":
            raise refusal from None
    raise IllegalMove("not-your-move")


def _must_agree(sheet: Sheet, state: State, entry: Entry, seats: Sequence[int]) -> list[int]:
    mover = sheet.seats[entry.seat]
    wary = [
        n
        for n in sheet.of_kind("person")
        if n not in seats and not (sheet.seats[n].allow_bots if mover.bot else sheet.seats[n].allow_people)
    ]
    if not wary:
        return []
    return [n for n in state.consent(find(state, entry.move, entry.seat)) if n in wary]
