"""Tables as answers, each for one visitor."""

import time
from collections.abc import Collection

from lazaretto.engine.grammar import kinds_of_moves
from lazaretto.server.models import responses
from lazaretto.server.models.talk import present_line, present_talk
from lazaretto.tables.access import hidden_hands
from lazaretto.tables.access.visibility import Visibility
from lazaretto.tables.metadata import Metadata, Seat
from lazaretto.tables.people import chat, seating
from lazaretto.tables.play import confirming, real_tables, undoing
from lazaretto.tables.storage.store import ListedTable
from lazaretto.tables.table import Table

_NO_UNDO = responses.UndoReach(undo=False, restart=False, cancel=False)


class Presenter:
    """One table at one moment. What all its visitors share is worked out once."""

    def __init__(self, table: Table, present: frozenset[str]) -> None:
        metadata = table.metadata
        playing = metadata.status == "playing"
        self.table = table
        self.present = present
        self._texts: dict[tuple[str, int | None], str] = {}
        self._current = table.state.seat() if playing else None
        undo, restart, cancel = (
            (playing or metadata.real) and undoing.reach(metadata, scope) is not None
            for scope in undoing.SCOPES
        )
        self._undo = responses.UndoReach(undo=undo, restart=restart, cancel=cancel)
        self._seats = [_seat(seat, present) for seat in metadata.seats]
        self._spectators = sum(
            1 for other in present if other in metadata.members and not metadata.held_by(other)
        )
        self._spent = playing and confirming.nothing_left(table.state)
        self._real = responses.Guidance(**real_tables.guidance(table)) if metadata.real else None
        self._talk = present_talk(table)
        self._links = responses.Links.model_validate(metadata) if metadata.invite else None

    def text(self, visitor: str, since: int | None) -> str:
        """`to`, as JSON."""
        if (visitor, since) not in self._texts:
            self._texts[visitor, since] = self.to(visitor, since).model_dump_json()
        return self._texts[visitor, since]

    def _seat_for(self, visitor: str, number: int) -> responses.Seat:
        metadata = self.table.metadata
        seat = metadata.seats[number]
        yours = visitor in seat.holders
        rights = {
            "yours": yours,
            "devices": len(seat.holders) if yours else 0,
            "may_take": seating.may_take(metadata, visitor, seat),
            "may_hand_over": seating.may_hand_over(metadata, visitor, seat),
            "may_free": seating.may_free(metadata, visitor, seat, self.present),
        }
        return self._seats[number].model_copy(update=rights) if any(rights.values()) else self._seats[number]

    def to(self, visitor: str, since: int | None) -> responses.Table:
        metadata, visibility = self.table.metadata, Visibility(self.table, visitor)
        member, held, owner = metadata.members[visitor], visibility.seats, visitor == metadata.owner
        return responses.Table(
            id=metadata.id,
            game=metadata.game,
            difficulty=metadata.difficulty,
            options=metadata.options,
            house=metadata.house,
            status=metadata.status,
            shared=metadata.shared,
            deal=metadata.deal,
            campaign=metadata.campaign,
            next=metadata.next,
            version=metadata.version,
            seq=metadata.seq,
            ply=metadata.head.ply,
            you=responses.You(
                owner=owner, seats=held, may_sit=member.may_sit, name=member.name, seen=member.seen
            ),
            seats=[self._seat_for(visitor, number) for number in range(len(metadata.seats))],
            spectators=self._spectators,
            views=visibility.views(),
            aids=visibility.move_annotations(),
            active=held.index(self._current) if self._current in held else 0,
            pass_device=hidden_hands.passes_device(metadata, held),
            entries=[] if since is None else entries(visibility, since),
            since=since,
            undo=self._undo_for(held),
            spent=self._spent,
            awaited=_named(metadata, metadata.awaited, held)
            if metadata.clock and metadata.clock.waiting
            else metadata.awaited,
            ask=_ask(self.table, held),
            talk=self._talk,
            refused=responses.Refusal.model_validate(metadata.refusal) if metadata.refusal else None,
            clock=_clock(metadata, held),
            pace=metadata.pace,
            paused=metadata.paused,
            links=self._links if owner or held else None,
            secrets=visibility.secrets(),
            real=self._real,
        )

    def _undo_for(self, held: list[int]) -> responses.UndoReach:
        if self._undo.cancel and self._current not in held:
            return self._undo.model_copy(update={"cancel": False}) if held else _NO_UNDO
        return self._undo if held else _NO_UNDO


def entries(visibility: Visibility, since: int) -> list[responses.Entry]:
    return [responses.Entry.model_validate(step) for step in visibility.steps(since)]


def summary(listed: ListedTable, visitor: str) -> responses.Summary:
    known: responses.Json = vars(listed) | {"owner": listed.owner == visitor}
    metadata = listed.metadata
    if metadata is None:
        return responses.Summary(**known, damaged=True)
    return responses.Summary(
        **known,
        status=metadata.status,
        outcome=metadata.outcome,
        shared=metadata.shared,
        deal=metadata.deal,
        branch_turn=metadata.branch_turn,
        campaign=metadata.campaign,
        episode=metadata.episode,
        begun=metadata.seq > 0,
        turns=metadata.turns,
        seats=[
            responses.SeatSummary(
                name=seat.name, role=seat.role, kind=seat.kind, yours=visitor in seat.holders
            )
            for seat in metadata.seats
        ],
        your_turn=any(seat in metadata.awaited for seat in metadata.held_by(visitor)),
    )


def message(line: chat.ChatLine, visitor: str) -> responses.Message:
    return responses.Message(**vars(line), yours=line.visitor == visitor)


def _seat(seat: Seat, present: Collection[str]) -> responses.Seat:
    return responses.Seat(
        name=seat.name,
        role=seat.role,
        kind=seat.kind,
        yours=False,
        bot=seat.bot,
        connected=seat.bot is not None or any(holder in present for holder in seat.holders),
        face_up=seat.face_up or seat.bot is not None,
        stops=seat.stops,
        allow_people=seat.allow_people,
        allow_bots=seat.allow_bots,
    )


def _ask(table: Table, held: list[int]) -> responses.Ask | None:
    ask = table.metadata.ask
    if ask is None:
        return None
    moves = hidden_hands.moves_shown(table.metadata, table.state, ask, held)
    kinds = kinds_of_moves(table.state, moves, ask.by) if moves else []
    why = [present_line(line) for line in ask.why if line.to in held]
    return responses.Ask(
        id=ask.id, kind=ask.kind, by=ask.by, moves=moves, kinds=kinds, why=why, waiting=ask.waiting
    )


def _named(metadata: Metadata, seats: list[int], held: list[int]) -> list[int]:
    return [n for n in seats if n in held or not (metadata.clock and n in metadata.clock.unnamed)]


def _clock(metadata: Metadata, held: list[int]) -> responses.Clock | None:
    clock = metadata.clock
    if clock is None:
        return None
    ms = (
        None if metadata.due is None or clock.deciding else max(0, round((metadata.due - time.time()) * 1000))
    )
    waiting, deciding = _named(metadata, clock.waiting, held), _named(metadata, clock.deciding, held)
    return responses.Clock(kind=clock.kind, ms=ms, waiting=waiting, deciding=deciding)
