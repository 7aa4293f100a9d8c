"""Who belongs at a table, and who plays which seat."""

from collections.abc import Collection
from typing import Any

from lazaretto.games import rules_for
from lazaretto.tables.access import tokens
from lazaretto.tables.bot_seats import processes
from lazaretto.tables.errors import Conflict, Forbidden, NotFound, OverLimit
from lazaretto.tables.metadata import Member, Metadata, Seat
from lazaretto.tables.table import Table
from lazaretto.tables.talk import requesting

MAX_MEMBERS = 100


def players(metadata: Metadata) -> set[str]:
    """Those who hold a seat, or have lent theirs to a bot."""
    return {
        visitor for seat in metadata.seats for visitor in seat.holders + seat.lenders
    } & metadata.members.keys()


def share(metadata: Metadata, *, renew: bool = False) -> None:
    metadata.shared = True
    if renew or metadata.invite is None:
        metadata.invite, metadata.watch = tokens.new_link(metadata.id), tokens.new_link(metadata.id)


def remove_spectators(metadata: Metadata, staying: Collection[str]) -> set[str]:
    leaving = metadata.members.keys() - {metadata.owner, *players(metadata), *staying}
    for visitor in leaving:
        leave(metadata, visitor)
    return leaving


def admit(metadata: Metadata, visitor: str, name: str = "", *, may_sit: bool) -> Member:
    if visitor not in metadata.members and len(metadata.members) >= MAX_MEMBERS:
        raise OverLimit("table-crowded", limit=MAX_MEMBERS)
    member = metadata.members.setdefault(visitor, Member(seen=metadata.seq))
    member.name = name or member.name
    member.may_sit |= may_sit
    return member


def join(metadata: Metadata, visitor: str, token: str, name: str = "") -> None:
    """Follow an invitation, a spectator's link or a seat's private link."""
    for seat in metadata.seats:
        if seat.link_digest == tokens.digest(token):
            admit(metadata, visitor, name or seat.name, may_sit=True)
            if visitor not in seat.holders:
                seat.holders.append(visitor)
            return
    if not (tokens.same(token, metadata.invite) or tokens.same(token, metadata.watch)):
        raise NotFound("bad-link")
    admit(metadata, visitor, name, may_sit=token == metadata.invite)
    if metadata.real and token == metadata.invite:  # Round one board, any phone speaks for everybody.
        for seat in metadata.seats:
            if not seat.bot and visitor not in seat.holders:
                seat.holders.append(visitor)


def leave(metadata: Metadata, visitor: str) -> None:
    for number in metadata.held_by(visitor):
        seat = metadata.seats[number]
        seat.holders.remove(visitor)
        if not seat.holders:
            _replace(metadata, number, Seat())
    for seat in metadata.seats:
        seat.lenders = [lender for lender in seat.lenders if lender != visitor]
    metadata.deputies = [deputy for deputy in metadata.deputies if deputy != visitor]
    del metadata.members[visitor]


def rename(metadata: Metadata, visitor: str, name: str) -> None:
    """Their first seat follows, unless it has a name of its own."""
    member = metadata.members[visitor]
    for number in metadata.held_by(visitor)[:1]:
        if metadata.seats[number].name in ("", member.name):
            metadata.seats[number].name = name
    member.name = name


def add_device(metadata: Metadata, old: str, new: str) -> None:
    """`new` shares all that is `old`'s."""
    lists = [visitors for seat in metadata.seats for visitors in (seat.holders, seat.lenders)]
    for visitors in [*lists, metadata.deputies]:
        if new not in visitors and (
            old in visitors or (visitors is metadata.deputies and old == metadata.owner)
        ):
            visitors.append(new)


def hand_over(metadata: Metadata, old: str, new: str) -> None:
    """Everything that was `old`'s becomes `new`'s."""
    metadata.members.setdefault(new, metadata.members[old]).may_sit |= metadata.members.pop(old).may_sit
    if metadata.owner == old:
        metadata.owner = new
    metadata.deputies = sorted({new if visitor == old else visitor for visitor in metadata.deputies})
    for seat in metadata.seats:
        seat.holders = sorted({new if visitor == old else visitor for visitor in seat.holders})
        seat.lenders = sorted({new if visitor == old else visitor for visitor in seat.lenders})


def may_take(metadata: Metadata, visitor: str, seat: Seat) -> bool:
    """An open seat is anybody's. So is a bot's, for somebody with none, unless it is kept for its lender."""
    if seat.holders or not metadata.members[visitor].may_sit:
        return False
    if seat.bot is None or visitor == metadata.owner or visitor in seat.lenders:
        return True
    kept = any(lender in metadata.members and not metadata.held_by(lender) for lender in seat.lenders)
    return not kept and not metadata.held_by(visitor) and metadata.status != "over"


def may_hand_over(metadata: Metadata, visitor: str, seat: Seat) -> bool:
    """To a bot, from which its player can take it back."""
    return visitor == metadata.owner or visitor in seat.holders or visitor in metadata.deputies


def may_free(metadata: Metadata, visitor: str, seat: Seat, present: Collection[str]) -> bool:
    """A deputy cannot take a seat for good from somebody who is there."""
    attended = any(player in present for player in seat.holders + seat.lenders)
    return (
        visitor == metadata.owner
        or visitor in seat.holders
        or (visitor in metadata.deputies and not attended)
    )


def take(table: Table, visitor: str, number: int, name: str = "") -> None:
    metadata, seat = table.metadata, table.seat(number)
    member = metadata.members[visitor]
    if visitor in seat.holders:
        return
    if not member.may_sit:
        raise Forbidden("only-watching")
    if not may_take(metadata, visitor, seat):
        raise Conflict("seat-taken", holder=seat.kind)
    member.name = member.name or name
    back = visitor in seat.lenders
    name = name or (seat.lender_name if back else "") or ("" if metadata.held_by(visitor) else member.name)
    holders = [device for device in seat.lenders if device in metadata.members] if back else [visitor]
    _replace(metadata, number, Seat(name=name, holders=holders))


def free(table: Table, visitor: str, number: int, present: Collection[str]) -> None:
    if not may_free(table.metadata, visitor, table.seat(number), present):
        raise Forbidden("not-your-seat")
    _replace(table.metadata, number, Seat())


def give_to_bot(table: Table, visitor: str, number: int, bot: str) -> None:
    table.require_pawns()
    seat = table.seat(number)
    if not may_hand_over(table.metadata, visitor, seat):
        raise Forbidden("not-your-seat")
    lenders, name = seat.holders or seat.lenders, seat.name or seat.lender_name
    _replace(table.metadata, number, Seat(bot=processes.known_bot(bot), lenders=lenders, lender_name=name))


def adjust(table: Table, visitor: str, number: int, changes: dict[str, Any]) -> None:
    """A person's seat is theirs alone to adjust; the owner looks after the others."""
    metadata, seat = table.metadata, table.seat(number)
    if seat.holders or visitor != metadata.owner:
        table.own_seat(visitor, number)
    if "role" in changes and changes["role"] != seat.role:
        changes = changes | {"role": _free_role(metadata, number, changes["role"])}
    if changes.get("name") and metadata.held_by(visitor)[:1] == [number]:
        metadata.members[visitor].name = changes["name"]
    usual = changes.pop("usual_stops", None)
    if "stops" in changes:
        changes["stops_chosen"] = True
    elif usual and not seat.stops_chosen:
        changes["stops"] = usual
    metadata.seats[number] = seat.model_copy(update=changes)


def new_seat_link(table: Table, visitor: str, number: int) -> str:
    token = tokens.new_link(table.metadata.id)
    table.own_seat(visitor, number).link_digest = tokens.digest(token)
    return token


def sign_out(table: Table, visitor: str, number: int, staying: Collection[str] = ()) -> set[str]:
    """Takes a seat from its other devices, and returns them. Those with no other business here leave."""
    metadata, seat = table.metadata, table.own_seat(visitor, number)
    others = set(seat.holders) - {visitor}
    seat.holders, seat.link_digest = [visitor], None
    for device in others - {metadata.owner, *players(metadata), *staying}:
        leave(metadata, device)
    return others


def _free_role(metadata: Metadata, number: int, wish: str | None) -> str | None:
    if metadata.status != "lobby":
        raise Conflict("already-started")
    rules = rules_for(metadata.game)
    box = rules.blank(len(metadata.seats), metadata.difficulty, None, metadata.options)
    role = rules.read_roles([wish], "role", box)[0]
    taken = [seat.role for n, seat in enumerate(metadata.seats) if n != number]
    if role is not None and role in taken and role not in rules.repeating_roles:
        raise Conflict("role-taken")
    return role


def _replace(metadata: Metadata, number: int, seat: Seat) -> None:
    """The seat's link and settings go with its last holder, and so does any ask that involved it."""
    seat.role = metadata.seats[number].role
    metadata.seats[number] = seat
    requesting.forget_seat(metadata, number)
    if metadata.ask and number in (*metadata.ask.waiting, *metadata.ask.seats):
        metadata.ask = None
