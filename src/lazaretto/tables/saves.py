"""Tables to and from the engine's records, and so to and from files."""

from lazaretto.engine import saves as save_format
from lazaretto.engine.file_kinds import read_as
from lazaretto.engine.record import Entry, Record
from lazaretto.games import load_any
from lazaretto.games.positions import with_level
from lazaretto.tables.bot_seats import processes
from lazaretto.tables.errors import Conflict, Damaged, Forbidden
from lazaretto.tables.metadata import Seat
from lazaretto.tables.play import dealing, playing
from lazaretto.tables.table import Table, restore, without_undone

_UNDO_KEPT = 100


def table_from_file(owner: str, content: bytes, difficulty: str | None = None) -> Table:
    """`difficulty` is for a position that lacks one."""
    record = load_any(with_level(read_as(content, "save", "position").data, difficulty))
    return table_from_record(owner, record, "imported", [_seat(owner, saved) for saved in record.seats])


def _seat(owner: str, saved: dict[str, str]) -> Seat:
    name = "".join(filter(str.isprintable, saved.get("name", ""))).strip()
    if "bot" in saved:
        return Seat(name=name, bot=processes.known_bot(saved["bot"]), lenders=[owner])
    return Seat(name=name, holders=[owner])


def table_from_record(owner: str, record: Record, deal: str, seats: list[Seat] | None = None) -> Table:
    """A table with the record's whole history. Unless `seats` are given, they are all the owner's."""
    start = record.start
    seats = seats or dealing.seats_for(owner, start)
    table = dealing.blank(owner, start.rules.id, start.rules.level(start) or "custom", seats, deal=deal)
    dealing.begin(table, start, record.opening)
    metadata = table.metadata
    for entry in record.entries:
        returnable = table.steps[-1].state is not None
        playing.commit(table, entry, by_person=metadata.seats[entry.seat].kind == "person")
        metadata.trail = metadata.trail[-_UNDO_KEPT:] if returnable else []
    metadata.members[owner].seen = metadata.seq
    return table


def record_of(table: Table, *, every_state: bool = False) -> Record:
    """The game of a table that carries its history, by default with only the states that a save needs."""
    game, line = table.metadata.game, without_undone(table.steps)
    if table.metadata.status == "lobby":
        raise Conflict("not-started")
    if not line or line[0].state is None:
        raise Damaged
    record = Record(restore(game, line[0].state), line[0].facts)
    last_reveal = max(step.ply for step in line if step.final)
    for step in line[1:]:
        wanted = every_state or step.new_turn or step.ply >= last_reveal
        after = restore(game, step.state) if wanted and step.state else None
        record.add(Entry(step.move or "", step.seat or 0, step.facts or [], after, step.final, step.new_turn))
    return record


def export(table: Table) -> str:
    metadata = table.metadata
    if metadata.withholds_deal:
        raise Forbidden("export-unfinished")
    record = record_of(table)
    if any(seat.name or seat.bot for seat in metadata.seats):
        record.seats = [
            seat.model_dump(include={"name", "bot"}, exclude_defaults=True) for seat in metadata.seats
        ]
    return save_format.dumps(record.to_data())


def note_export(table: Table) -> None:
    if table.metadata.deal_at_stake:
        table.metadata.deal = "exported"
