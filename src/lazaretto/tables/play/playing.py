"""Making moves, with the consent of those whom they touch."""

from collections.abc import Sequence

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.record import Entry, find
from lazaretto.engine.state import State
from lazaretto.games.cities.state import CityState
from lazaretto.tables.access import hidden_hands, tokens
from lazaretto.tables.metadata import Ask, AskKind, Metadata, Undoable
from lazaretto.tables.play import confirming, pacing
from lazaretto.tables.table import Table
from lazaretto.tables.talk import requesting

_REAL_UNDOS = 100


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
    metadata, state = table.metadata, table.state
    if len(moves) == 1 and _ask_to_look(table, seats, moves[0], request):
        return
    played: list[tuple[Entry, list[int]]] = []
    owed = {n for step in open_move(metadata) for n in step.owed}
    ending = False
    for_group = metadata.real and any(metadata.seats[n].kind == "person" for n in seats)
    ends_for_bot = for_group and pacing.bot_has_ended(table) and moves[0] == "end"
    for move in moves:
        revealed = any(entry.final for entry, _ in played)
        anybodys = state.awaits_chance() or move == "continue" or (ends_for_bot and not played)
        try:
            entry = _play_as(metadata, state, move, [state.seat()] if for_group and anybodys else seats, seat)
        except IllegalMove:
            if revealed:
                break
            raise
        assert entry.after is not None
        if careful and not metadata.real and (stakes := confirming.stakes(state, entry)):
            if revealed:
                break
            made = [step.move for step in metadata.trail] + [one.move for one, _ in played] + [entry.move]
            raise confirming.Unconfirmed(_opening(made) or entry.move, stakes)
        owed.update(_must_agree(metadata, state, entry, seats))
        # While its picks are open a move can be cancelled, and it is too early to say what it will do.
        if entry.final or not entry.after.picking() or entry.after.seat() != entry.seat:
            if waiting := sorted(owed.difference(granted)):
                if revealed:
                    break
                open_ask(metadata, "move", entry.seat, waiting, seats, request, granted).moves = list(moves)
                return
            owed = set()
        if entry.move == "continue" and not played:
            pacing.require_window_free(table, seats)
        if entry.move == "end" and not ends_for_bot and pacing.end_must_wait(metadata, state):
            ending = True
            break
        played.append((entry, sorted(owed)))
        state = entry.after
    for index, (entry, touched) in enumerate(played):
        by_person = for_group or metadata.seats[entry.seat].kind == "person"
        commit(table, entry, by_person=by_person, first=index == 0, request=None if index else request)
        if touched:
            metadata.trail[-1].owed = touched
    if ending:
        pacing.announce_end(table, None if played else request)


def open_ask(
    metadata: Metadata,
    kind: AskKind,
    by: int,
    waiting: list[int],
    seats: Sequence[int],
    request: str | None,
    granted: Sequence[int] = (),
) -> Ask:
    metadata.refusal = None
    metadata.ask = Ask(
        id=tokens.new_id(),
        kind=kind,
        by=by,
        waiting=waiting,
        granted=list(granted),
        request=request,
        seats=list(seats),
    )
    return metadata.ask


def open_move(metadata: Metadata) -> list[Undoable]:
    """The end of the trail that one seat has made of a move whose picks are still open."""
    steps: list[Undoable] = []
    picking = metadata.head.picking
    for step in reversed(metadata.trail):
        if not picking or not step.move or (steps and step.seat != steps[0].seat):
            break
        steps.insert(0, step)
        picking = step.before.picking
    return steps


def must_be_asked(metadata: Metadata, mover: int, seats: Sequence[int]) -> list[int]:
    """The people who want to be asked before `mover`, played with `seats`, touches their pawn or hand."""
    by_bot = metadata.seats[mover].bot
    return [
        n
        for n in metadata.of_kind("person")
        if n not in seats and not (metadata.seats[n].allow_bots if by_bot else metadata.seats[n].allow_people)
    ]


def show_hand(table: Table, holder: int) -> None:
    if hidden_hands.hidden(state := table.state):
        table.metadata.looks.append(hidden_hands.look_at(state, holder))
        table.shown.clear()


def commit(
    table: Table, entry: Entry, *, by_person: bool, first: bool = True, request: str | None = None
) -> None:
    metadata = table.metadata
    if entry.final:
        metadata.trail = []
    else:
        metadata.trail.append(
            Undoable(before=metadata.head, seat=entry.seat, by_person=by_person, first=first, move=entry.move)
        )
        if metadata.real:  # Nothing else ever shortens it.
            del metadata.trail[:-_REAL_UNDOS]
    before = table.state
    table.add(entry, request)
    requesting.follow(table, before, entry)


def play_after_wait(table: Table, move: str) -> None:
    """Play the current seat's `end` or `continue`, for which the wait is over."""
    by_person = move == "end" and table.metadata.seats[table.state.seat()].kind == "person"
    commit(
        table, hidden_hands.play(table.state, move), by_person=by_person, request=table.metadata.pause.request
    )


def _opening(moves: Sequence[str]) -> str | None:
    """The last of these moves that is not the answer to a pick."""
    return next((move for move in reversed(moves) if move.partition(" ")[0] not in ("pick", "done")), None)


def _masked(
    metadata: Metadata, state: CityState, seat: int, seats: Sequence[int]
) -> hidden_hands.MaskedState:
    return hidden_hands.MaskedState(metadata, state, seat, hidden_hands.face_up(metadata, list(seats)))


def _ask_to_look(table: Table, seats: Sequence[int], move: str, request: str | None) -> bool:
    """Whether the move was a request to see a hand."""
    metadata, state = table.metadata, table.state
    if not (hidden_hands.hidden(state) and state.turn in seats and move.startswith("look ")):
        return False
    holder = _masked(metadata, state, state.turn, seats).looks().get(move)
    if holder is None:
        raise IllegalMove("nothing-to-show")
    if metadata.seats[holder].kind == "person" and not metadata.seats[holder].allow_people:
        open_ask(metadata, "look", state.turn, [holder], seats, request)
    else:
        show_hand(table, holder)
    return True


def _play_as(metadata: Metadata, state: State, move: str, seats: Sequence[int], first: int | None) -> Entry:
    refusals = []
    for seat in sorted(seats, key=lambda seat: (seat != first, seat != state.seat())):
        try:
            if hidden_hands.hidden(state) and not metadata.seats[seat].bot:
                meant = _masked(metadata, state, seat, seats).find(move)
                return hidden_hands.play(state, meant, seat)
            return hidden_hands.play(state, move, seat)
        except IllegalMove as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _must_agree(metadata: Metadata, state: State, entry: Entry, seats: Sequence[int]) -> list[int]:
    people = must_be_asked(metadata, entry.seat, seats)
    if not people:
        return []
    move = find(state, entry.move, entry.seat)
    return (
        []
        if hidden_hands.already_offered(metadata, move)
        else [n for n in state.consent(move) if n in people]
    )
