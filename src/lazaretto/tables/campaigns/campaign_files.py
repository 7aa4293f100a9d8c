"""A campaign to and from a file, with every one of its games."""

import base64
import copy
import json
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated

import sqlalchemy as sa
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from lazaretto.campaign import Playthrough
from lazaretto.campaign.names import LONGEST_TITLE, read_name, tidy
from lazaretto.campaign.story import MONTHS
from lazaretto.engine import saves as save_format
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.file_kinds import read_as
from lazaretto.engine.json_input import MAX_BYTES, read_json
from lazaretto.engine.record import Record
from lazaretto.games import rules_for
from lazaretto.tables import saves
from lazaretto.tables.bot_seats import processes
from lazaretto.tables.campaigns import campaign_games, campaign_loading
from lazaretto.tables.campaigns.campaign_loading import LoadedCampaign
from lazaretto.tables.errors import Damaged, NotFound
from lazaretto.tables.metadata import Pace, Seat
from lazaretto.tables.people import chat
from lazaretto.tables.service import Transaction
from lazaretto.tables.storage import store
from lazaretto.tables.storage.schema import messages
from lazaretto.tables.table import Table

_MOST_UNPACKED = MAX_BYTES
"""Of all the saves in a file. Several times a year of 24 long games."""

Name = Annotated[str, Field(max_length=40), AfterValidator(tidy)]
Count = Annotated[int, Field(ge=0, le=10_000)]
Moment = Annotated[float, Field(ge=1, le=2**33)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", from_attributes=True)


class ExportedSeat(_Part):
    name: Name
    bot: Name | None
    lender_name: Name
    lent: bool


class ExportedMessage(_Part):
    name: Name
    seat: Annotated[int, Field(ge=0, le=7)] | None
    text: Annotated[str, Field(max_length=500), AfterValidator(tidy)]
    at: Moment


class ExportedGame(_Part):
    line: Count
    """Of the calendar. The game in play has the next."""
    read: tuple[Count, Count] | None
    told: Count
    created: Moment
    updated: Moment
    pace: Pace
    seats: Annotated[list[ExportedSeat], Field(max_length=8)]
    chat: Annotated[list[ExportedMessage], Field(max_length=chat.KEPT)]
    save: str
    """Compressed, as a year's saves together would pass the limit on a file's size."""


_GAMES: TypeAdapter[list[ExportedGame]] = TypeAdapter(
    Annotated[list[ExportedGame], Field(max_length=2 * len(MONTHS))]
)


@dataclass
class ImportedCampaign:
    """A file that has been read, and is ready to be stored."""

    playthrough: Playthrough
    games: list[tuple[ExportedGame, Table]] = field(default_factory=list)


def export(connection: sa.Connection, loaded: LoadedCampaign) -> str:
    games = []
    for line in range(len(loaded.playthrough.ledger.calendar) + 1):
        if loaded.table_of(line):
            with suppress(Damaged, NotFound):  # Damage must not keep the rest from being saved.
                games.append(_export_game(connection, loaded, line))
    exported = {"games": _GAMES.dump_python(games, mode="json")} if games else {}
    return json.dumps(loaded.playthrough.to_data() | exported, ensure_ascii=False)


def _export_game(connection: sa.Connection, loaded: LoadedCampaign, line: int) -> ExportedGame:
    game = loaded.games[str(line)]
    table = store.load_history(connection, game["table"], None)
    metadata, save = table.metadata, saves.record_of(table).to_data()
    if metadata.status != "over":  # The rules behind its STOPs stay secret: the story gives them back.
        for state in [save["start"], *(move["state"] for move in save["moves"] if "state" in move)]:
            state["sealed"] = []
    text = save_format.dumps(save)
    return ExportedGame(
        line=line,
        read=game.get("read"),
        told=game.get("told", 0),
        created=metadata.created,
        updated=metadata.updated,
        pace=metadata.pace,
        seats=[
            ExportedSeat(name=seat.name, bot=seat.bot, lender_name=seat.lender_name, lent=bool(seat.lenders))
            for seat in metadata.seats
        ],
        chat=[ExportedMessage.model_validate(message) for message in chat.lines(connection, metadata.id, 0)],
        save=base64.b64encode(zlib.compress(text.encode())).decode(),
    )


def read(owner: str, content: bytes, name: str) -> ImportedCampaign:
    """An exported campaign, which is JSON, or a new one on a story, which is TOML."""
    kind, data = read_as(content, "campaign", "story")
    if kind == "story":
        return ImportedCampaign(Playthrough.begin(data, name))
    playthrough = Playthrough.from_data(data)
    if name:
        playthrough.ledger.name = read_name(name, "name", LONGEST_TITLE)
    try:
        games = _GAMES.validate_python(data.get("games", []))
    except ValidationError:
        raise InvalidInput("games", "campaign-damaged") from None
    if len({game.line for game in games}) < len(games):
        raise InvalidInput("games", "campaign-damaged")
    imported, room = ImportedCampaign(playthrough), _MOST_UNPACKED
    for index, game in enumerate(sorted(games, key=lambda game: game.line)):
        try:
            save = zlib.decompressobj().decompress(base64.b64decode(game.save), room + 1)
            if (room := room - len(save)) < 0:
                raise ValueError("too large")
            record = save_format.read(read_json(save), rules_for)
            _fit(playthrough, game, record)
        except (ValueError, LookupError, zlib.error):
            raise InvalidInput(f"games[{index}]", "campaign-damaged") from None
        imported.games.append((game, _table(owner, game, record)))
    return imported


def _fit(playthrough: Playthrough, game: ExportedGame, record: Record) -> None:
    """Raises ValueError unless this is the game of its line. The one in play gets its STOPs back."""
    calendar, state = playthrough.ledger.calendar, record.state
    if state.rules.id != "legacy" or len(game.seats) != state.seats or game.line > len(calendar):
        raise ValueError("another game")
    if game.line < len(calendar):
        if state.outcome != calendar[game.line].outcome or game.read is None:
            raise ValueError("another result")
        return
    for moment in [record.start, *(entry.after for entry in record.entries if entry.after)]:
        playthrough.seal(playthrough.in_play(moment))
    game.read = None
    # Better refused now than at its last move.
    Playthrough(playthrough.story, copy.deepcopy(playthrough.ledger)).concede(state)


def _table(owner: str, game: ExportedGame, record: Record) -> Table:
    seats = [
        Seat(bot=processes.known_bot(seat.bot), lenders=[owner] * seat.lent, lender_name=seat.lender_name)
        if seat.bot
        else Seat(name=seat.name, holders=[owner])
        for seat in game.seats
    ]
    table = saves.table_from_record(owner, record, "imported", seats)
    metadata = table.metadata
    metadata.created, metadata.updated, metadata.pace = game.created, game.updated, game.pace
    # Chat is shown at a shared table only.
    metadata.messages, metadata.shared = len(game.chat), bool(game.chat)
    return table


def add(transaction: Transaction, owner: str, imported: ImportedCampaign) -> str:
    connection = transaction.connection
    loaded = campaign_loading.add(connection, owner, imported.playthrough)
    for game, table in imported.games:
        campaign_games.attach(loaded, table, game.line)
        loaded.games[str(game.line)] |= {"told": game.told} | ({"read": list(game.read)} if game.read else {})
        transaction.add(table)
        for n, message in enumerate(game.chat, 1):
            row = {"table_id": table.metadata.id, "n": n, "visitor": ""} | message.model_dump()
            connection.execute(messages.insert(), row)
    loaded.forget_missing_game()
    campaign_loading.save(connection, loaded)
    return loaded.stored.id
