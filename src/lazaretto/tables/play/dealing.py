"""New tables: from the lobby's choices, from a prepared state, or again."""

import time
from typing import Any

from lazaretto.engine import validation
from lazaretto.engine.options import is_brief
from lazaretto.engine.state import State
from lazaretto.games import rules_for
from lazaretto.tables.access import tokens
from lazaretto.tables.bot_seats import processes
from lazaretto.tables.errors import Conflict
from lazaretto.tables.metadata import Member, Metadata, Pace, Seat
from lazaretto.tables.people import seating
from lazaretto.tables.table import HistoryStep, Table, restore


def blank(owner: str, game: str, difficulty: str, seats: list[Seat], **more: Any) -> Table:
    """A table in its lobby; `more` is more of its metadata."""
    now = time.time()
    metadata = Metadata(
        id=tokens.new_id(),
        owner=owner,
        game=game,
        difficulty=difficulty,
        seats=seats,
        created=now,
        updated=now,
        **more,
    )
    name = next((seat.name for seat in seats if owner in seat.holders), "")
    metadata.members.setdefault(owner, Member(name=name, may_sit=True))
    if metadata.shared and metadata.campaign is None:
        seating.share(metadata)
    return Table(metadata)


def new(
    owner: str,
    game: str,
    difficulty: str,
    seats: list[Seat],
    *,
    seed: str | None = None,
    options: dict[str, Any],
    lobby: bool = False,
    pace: Pace = "normal",
) -> Table:
    rules = rules_for(game)
    difficulty = validation.choice(difficulty, "difficulty", "difficulty", rules.difficulties)
    hidden = lobby and difficulty != "introductory" and options.get("chance") != "ask"
    defaults: dict[str, Any] = {"setup": "ask", "hidden_hands": hidden}
    table = blank(
        owner,
        rules.id,
        difficulty,
        seats,
        options={name: value for name, value in defaults.items() if name in rules.options} | options,
        seed=seed,
        deal="secret" if seed is None else "typed",
        shared=lobby or any(seat.kind == "open" for seat in seats),
        pace=pace,
    )
    if lobby:
        # A trial deal refuses bad choices now, and not when the friends have arrived.
        trial = _deal(table.metadata)
        table.metadata.options, table.metadata.house = trial.options or {}, trial.rules.house_rules(trial)
        for seat, role in zip(
            seats, rules.read_roles([seat.role for seat in seats], "roles[{}]", trial), strict=True
        ):
            seat.role = role
    else:
        _start(table)
    return table


def leave_lobby(table: Table, fill: str | None) -> None:
    """Deal. Open seats go to the bot `fill`; with none, they are dropped."""
    metadata = table.metadata
    if metadata.status != "lobby":
        raise Conflict("already-started")
    if fill:
        for number in metadata.of_kind("open"):
            metadata.seats[number].bot = processes.known_bot(fill)
    metadata.seats = [seat for seat in metadata.seats if seat.kind != "open"]
    _start(table)


def _start(table: Table) -> None:
    metadata = table.metadata
    metadata.drawn_roles = [n for n, seat in enumerate(metadata.seats) if seat.role is None]
    begin(table, _deal(metadata))


def begin(table: Table, state: State, facts: list[dict[str, Any]] | None = None) -> Table:
    """Start a `blank` table from any state; `facts` open its log, and default to the state's own."""
    if state.asks:
        table.metadata.deal, table.metadata.pace = "real", "instant"
    table.begin(state, list(state.facts or []) if facts is None else facts)
    # A board of one's own is too large to repeat in the metadata, which every change rewrites.
    options = (state.options or {}).items()
    table.metadata.options = {name: value for name, value in options if is_brief(name, value)}
    table.metadata.house = state.rules.house_rules(state)
    table.metadata.difficulty = state.difficulty or table.metadata.difficulty
    if table.metadata.of_kind("bot"):
        table.require_pawns()
    return table


def seats_for(owner: str, state: State) -> list[Seat]:
    return [Seat(holders=[owner]) for _ in range(state.seats)]


def again(was: Metadata, visitor: str, opening: HistoryStep | None, *, same_deal: bool) -> Table:
    """The same people in the same seats, from the old game's `opening` or with a new deal.

    The host stays the host. A friend who asks for the game is the host's deputy at it.
    """
    if was.status != "over" or opening is None:
        raise Conflict("not-over")
    start = restore(was.game, opening.state or b"")
    seats = [seat.model_copy(deep=True, update={"link_digest": None}) for seat in was.seats]
    members = {key: member.model_copy(update={"seen": 0}) for key, member in was.members.items()}
    table = blank(
        was.owner,
        was.game,
        was.difficulty,
        seats,
        members=members,
        deputies=[] if visitor == was.owner else [visitor],
        options=start.options or {},
        drawn_roles=was.drawn_roles,
        shared=was.shared,
        pace=was.pace,
    )
    if same_deal:
        table.metadata.deal = "lesson" if was.deal == "lesson" else "repeated"
        return begin(table, start, opening.facts)
    table.metadata.difficulty = start.rules.level(start) or "standard"
    for number in was.drawn_roles:
        seats[number].role = None
    if "setup" in start.rules.options:
        table.metadata.options["setup"] = "ask"
    _start(table)
    return table


def _deal(metadata: Metadata) -> State:
    state: State = rules_for(metadata.game).new(
        players=len(metadata.seats),
        difficulty=metadata.difficulty,
        seed=metadata.seed,
        roles=[seat.role for seat in metadata.seats],
        options=metadata.options,
    )
    return state
