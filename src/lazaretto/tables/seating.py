"""Who belongs at a table, and who plays which seat."""

from typing import Any

from lazaretto.games import rules_for

from . import thinking, tokens
from .errors import Conflict, Forbidden, NotFound, OverLimit
from .sheet import Member, Seat, Sheet
from .table import Table

MAX_MEMBERS = 100


def share(sheet: Sheet, *, renew: bool = False) -> None:
    """New links also show out whoever came in by the old ones and has no seat."""
    sheet.shared = True
    if renew and sheet.campaign is None:
        staying = {sheet.owner}.union(*(seat.holders + seat.lenders for seat in sheet.seats))
        sheet.members = {visitor: member for visitor, member in sheet.members.items() if visitor in staying}
    if renew or sheet.invite is None:
        sheet.invite, sheet.watch = tokens.new_link(sheet.id), tokens.new_link(sheet.id)


def admit(sheet: Sheet, visitor: str, name: str = "", *, may_sit: bool) -> Member:
    if visitor not in sheet.members and len(sheet.members) >= MAX_MEMBERS:
        raise OverLimit("table-crowded", limit=MAX_MEMBERS)
    member = sheet.members.setdefault(visitor, Member(seen=sheet.seq))
    member.name = name or member.name
    member.may_sit |= may_sit
    return member


def join(sheet: Sheet, visitor: str, token: str, name: str = "") -> None:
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


def leave(sheet: Sheet, visitor: str) -> None:
    for number in sheet.held_by(visitor):
        seat = sheet.seats[number]
        seat.holders.remove(visitor)
        if not seat.holders:
            _replace(sheet, number, Seat())
    del sheet.members[visitor]


def hand_over(sheet: Sheet, old: str, new: str) -> None:
    """Everything that was `old`'s becomes `new`'s."""
    sheet.members.setdefault(new, sheet.members[old]).may_sit |= sheet.members.pop(old).may_sit
    if sheet.owner == old:
        sheet.owner = new
    for seat in sheet.seats:
        seat.holders = sorted({new if visitor == old else visitor for visitor in seat.holders})
        seat.lenders = sorted({new if visitor == old else visitor for visitor in seat.lenders})


def take(table: Table, visitor: str, number: int, name: str = "") -> None:
    sheet, seat = table.sheet, table.seat(number)
    member = sheet.members[visitor]
    if visitor in seat.holders:
        return
    if not member.may_sit:
        raise Forbidden("only-watching")
    if seat.holders or (seat.bot and visitor != sheet.owner and visitor not in seat.lenders):
        raise Conflict("seat-taken")
    member.name = member.name or name
    name = name or ("" if sheet.held_by(visitor) else member.name)
    _replace(sheet, number, Seat(name=name, holders=[visitor]))


def free(table: Table, visitor: str, number: int) -> None:
    _seat_in_charge(table, visitor, number)
    _replace(table.sheet, number, Seat())


def give_to_bot(table: Table, visitor: str, number: int, bot: str) -> None:
    seat = _seat_in_charge(table, visitor, number)
    _replace(table.sheet, number, Seat(bot=thinking.known_bot(bot), lenders=seat.holders or seat.lenders))


def adjust(table: Table, visitor: str, number: int, changes: dict[str, Any]) -> None:
    """A person's seat is theirs alone to adjust; the owner looks after the others."""
    sheet, seat = table.sheet, table.seat(number)
    if seat.holders or visitor != sheet.owner:
        table.own_seat(visitor, number)
    if "role" in changes and changes["role"] != seat.role:
        changes = changes | {"role": _free_role(sheet, number, changes["role"])}
    if changes.get("name") and sheet.held_by(visitor)[:1] == [number]:
        sheet.members[visitor].name = changes["name"]
    sheet.seats[number] = seat.model_copy(update=changes)


def new_seat_link(table: Table, visitor: str, number: int) -> str:
    token = tokens.new_link(table.sheet.id)
    table.own_seat(visitor, number).link_digest = tokens.digest(token)
    return token


def _free_role(sheet: Sheet, number: int, wish: str | None) -> str | None:
    if sheet.status != "lobby":
        raise Conflict("already-started")
    rules = rules_for(sheet.game)
    role = rules.read_roles([wish], "role")[0]
    taken = [seat.role for n, seat in enumerate(sheet.seats) if n != number]
    if role is not None and role in taken and role not in rules.repeating_roles:
        raise Conflict("role-taken")
    return role


def _seat_in_charge(table: Table, visitor: str, number: int) -> Seat:
    return table.seat(number) if visitor == table.sheet.owner else table.own_seat(visitor, number)


def _replace(sheet: Sheet, number: int, seat: Seat) -> None:
    """The seat's link and settings go with its last holder, and so does any ask that involved it."""
    seat.role = sheet.seats[number].role
    sheet.seats[number] = seat
    if sheet.ask and number in (*sheet.ask.waiting, *sheet.ask.seats):
        sheet.ask = None
