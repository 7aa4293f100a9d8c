"""Who belongs at a table, and who plays which seat."""

from collections.abc import Collection
from typing import Any

from lazaretto.games import rules_for
from lazaretto.tables.access import tokens
from lazaretto.tables.bot_seats import processes
from lazaretto.tables.errors import Conflict, Forbidden, NotFound, OverLimit
from lazaretto.tables.metadata import Member, Metadata, Seat
from lazaretto.tables.table import Table

MAX_MEMBERS = 100


def players(sheet: Metadata) -> set[str]:
    """Those who hold a seat, or have lent theirs to a bot."""
    return {visitor for seat in sheet.seats for visitor in seat.holders + seat.lenders} & sheet.members.keys()


def share(sheet: Metadata, *, renew: bool = False) -> None:
    sheet.shared = True
    if renew or sheet.invite is None:
        sheet.invite, sheet.watch = tokens.new_link(sheet.id), tokens.new_link(sheet.id)


def show_out_spectators(sheet: Metadata, staying: Collection[str]) -> set[str]:
    leaving = sheet.members.keys() - {sheet.owner, *players(sheet), *staying}
    for visitor in leaving:
        leave(sheet, visitor)
    return leaving


def admit(sheet: Metadata, visitor: str, name: str = "", *, may_sit: bool) -> Member:
    if visitor not in sheet.members and len(sheet.members) >= MAX_MEMBERS:
        raise OverLimit("table-crowded", limit=MAX_MEMBERS)
    member = sheet.members.setdefault(visitor, Member(seen=sheet.seq))
    member.name = name or member.name
    member.may_sit |= may_sit
    return member


def join(sheet: Metadata, visitor: str, token: str, name: str = "") -> None:
    """Follow an invitation, a spectator's link or a seat's private link."""
    for seat in sheet.seats:
        if seat.link_digest == tokens.digest(token):
            admit(sheet, visitor, name or seat.name, may_sit=True)
            if visitor not in seat.holders:
                seat.holders.append(visitor)
            return
    if not (tokens.same(token, sheet.invite) or tokens.same(token, sheet.watch)):
        raise NotFound("bad-link")
    admit(sheet, visitor, name, may_sit=token == sheet.invite)


def leave(sheet: Metadata, visitor: str) -> None:
    for number in sheet.held_by(visitor):
        seat = sheet.seats[number]
        seat.holders.remove(visitor)
        if not seat.holders:
            _replace(sheet, number, Seat())
    for seat in sheet.seats:
        seat.lenders = [lender for lender in seat.lenders if lender != visitor]
    sheet.deputies = [deputy for deputy in sheet.deputies if deputy != visitor]
    del sheet.members[visitor]


def rename(sheet: Metadata, visitor: str, name: str) -> None:
    """Their first seat follows, unless it has a name of its own."""
    member = sheet.members[visitor]
    for number in sheet.held_by(visitor)[:1]:
        if sheet.seats[number].name in ("", member.name):
            sheet.seats[number].name = name
    member.name = name


def add_device(sheet: Metadata, old: str, new: str) -> None:
    """`new` shares all that is `old`'s."""
    lists = [visitors for seat in sheet.seats for visitors in (seat.holders, seat.lenders)]
    for visitors in [*lists, sheet.deputies]:
        if new not in visitors and (old in visitors or (visitors is sheet.deputies and old == sheet.owner)):
            visitors.append(new)


def hand_over(sheet: Metadata, old: str, new: str) -> None:
    """Everything that was `old`'s becomes `new`'s."""
    sheet.members.setdefault(new, sheet.members[old]).may_sit |= sheet.members.pop(old).may_sit
    if sheet.owner == old:
        sheet.owner = new
    sheet.deputies = sorted({new if visitor == old else visitor for visitor in sheet.deputies})
    for seat in sheet.seats:
        seat.holders = sorted({new if visitor == old else visitor for visitor in seat.holders})
        seat.lenders = sorted({new if visitor == old else visitor for visitor in seat.lenders})


def may_take(sheet: Metadata, visitor: str, seat: Seat) -> bool:
    """An open seat is anybody's. So is a bot's, for somebody with none, unless it is kept for its lender."""
    if seat.holders or not sheet.members[visitor].may_sit:
        return False
    if seat.bot is None or visitor == sheet.owner or visitor in seat.lenders:
        return True
    kept = any(lender in sheet.members and not sheet.held_by(lender) for lender in seat.lenders)
    return not kept and not sheet.held_by(visitor) and sheet.status != "over"


def may_hand_over(sheet: Metadata, visitor: str, seat: Seat) -> bool:
    """To a bot, from which its player can take it back."""
    return visitor == sheet.owner or visitor in seat.holders or visitor in sheet.deputies


def may_free(sheet: Metadata, visitor: str, seat: Seat, present: Collection[str]) -> bool:
    """A deputy cannot take a seat for good from somebody who is there."""
    attended = any(player in present for player in seat.holders + seat.lenders)
    return visitor == sheet.owner or visitor in seat.holders or (visitor in sheet.deputies and not attended)


def take(table: Table, visitor: str, number: int, name: str = "") -> None:
    sheet, seat = table.sheet, table.seat(number)
    member = sheet.members[visitor]
    if visitor in seat.holders:
        return
    if not member.may_sit:
        raise Forbidden("only-watching")
    if not may_take(sheet, visitor, seat):
        raise Conflict("seat-taken", holder=seat.kind)
    member.name = member.name or name
    back = visitor in seat.lenders
    name = name or (seat.lender_name if back else "") or ("" if sheet.held_by(visitor) else member.name)
    holders = [device for device in seat.lenders if device in sheet.members] if back else [visitor]
    _replace(sheet, number, Seat(name=name, holders=holders))


def free(table: Table, visitor: str, number: int, present: Collection[str]) -> None:
    if not may_free(table.sheet, visitor, table.seat(number), present):
        raise Forbidden("not-your-seat")
    _replace(table.sheet, number, Seat())


def give_to_bot(table: Table, visitor: str, number: int, bot: str) -> None:
    seat = table.seat(number)
    if not may_hand_over(table.sheet, visitor, seat):
        raise Forbidden("not-your-seat")
    lenders, name = seat.holders or seat.lenders, seat.name or seat.lender_name
    _replace(table.sheet, number, Seat(bot=processes.known_bot(bot), lenders=lenders, lender_name=name))


def adjust(table: Table, visitor: str, number: int, changes: dict[str, Any]) -> None:
    """A person's seat is theirs alone to adjust; the owner looks after the others."""
    sheet, seat = table.sheet, table.seat(number)
    if seat.holders or visitor != sheet.owner:
        table.own_seat(visitor, number)
    if "role" in changes and changes["role"] != seat.role:
        changes = changes | {"role": _free_role(sheet, number, changes["role"])}
    if changes.get("name") and sheet.held_by(visitor)[:1] == [number]:
        sheet.members[visitor].name = changes["name"]
    usual = changes.pop("usual_stops", None)
    if "stops" in changes:
        changes["stops_chosen"] = True
    elif usual and not seat.stops_chosen:
        changes["stops"] = usual
    sheet.seats[number] = seat.model_copy(update=changes)


def new_seat_link(table: Table, visitor: str, number: int) -> str:
    token = tokens.new_link(table.sheet.id)
    table.own_seat(visitor, number).link_digest = tokens.digest(token)
    return token


def sign_out(table: Table, visitor: str, number: int, staying: Collection[str] = ()) -> set[str]:
    """Takes a seat from its other devices, and returns them. Those with no other business here leave."""
    sheet, seat = table.sheet, table.own_seat(visitor, number)
    others = set(seat.holders) - {visitor}
    seat.holders, seat.link_digest = [visitor], None
    for device in others - {sheet.owner, *players(sheet), *staying}:
        leave(sheet, device)
    return others


def _free_role(sheet: Metadata, number: int, wish: str | None) -> str | None:
    if sheet.status != "lobby":
        raise Conflict("already-started")
    rules = rules_for(sheet.game)
    role = rules.read_roles([wish], "role")[0]
    taken = [seat.role for n, seat in enumerate(sheet.seats) if n != number]
    if role is not None and role in taken and role not in rules.repeating_roles:
        raise Conflict("role-taken")
    return role


def _replace(sheet: Metadata, number: int, seat: Seat) -> None:
    """The seat's link and settings go with its last holder, and so does any ask that involved it."""
    seat.role = sheet.seats[number].role
    sheet.seats[number] = seat
    if sheet.ask and number in (*sheet.ask.waiting, *sheet.ask.seats):
        sheet.ask = None
