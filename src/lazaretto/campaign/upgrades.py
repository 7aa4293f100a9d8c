"""The two upgrades after a game, and the names that are due."""

from collections.abc import Iterator

from lazaretto.campaign.ledger import Ledger
from lazaretto.campaign.names import suggestions
from lazaretto.campaign.story import STATION_STICKER
from lazaretto.games.legacy.box import BOX
from lazaretto.games.legacy.characters import upgrade_slots
from lazaretto.games.legacy.events import UNFUNDED
from lazaretto.games.legacy.geography import BOARD
from lazaretto.games.legacy.panic import RIOTING
from lazaretto.games.legacy.table import TREATED_EASILY
from lazaretto.games.legacy.upgrades import UPGRADES


def offered(ledger: Ledger) -> Iterator[str]:
    game = ledger.calendar[-1]
    for colour in game.eradicated:
        if ledger.diseases[colour].mutations < TREATED_EASILY:
            yield f"mutation {colour}"
    for role in _survivors(ledger):
        held = ledger.characters[role].upgrades
        for upgrade in UPGRADES:
            if ledger.stickers[upgrade.id] and upgrade.id not in held:
                if len(held) < upgrade_slots(role):
                    yield f"upgrade {role} {upgrade.id}"
                yield from (f"upgrade {role} {upgrade.id} {covered}" for covered in held)
    if ledger.stickers[STATION_STICKER] and len(ledger.starting_stations) < BOX.most_stations:
        for city in game.stations:
            if city not in ledger.starting_stations and ledger.panic.get(city, 0) < RIOTING:
                yield f"station {city}"
    for event in UNFUNDED:
        if ledger.stickers[event.id]:
            yield from (f"event {event.id} {city}" for city in BOARD.ids if city not in ledger.city_events)


def take(ledger: Ledger, choice: str) -> None:
    """One of those offered."""
    match choice.split():
        case ["mutation", colour]:
            ledger.diseases[colour].mutations += 1
        case ["upgrade", role, upgrade, *covered]:
            character = ledger.characters[role]
            character.upgrades = [*(one for one in character.upgrades if one not in covered), upgrade]
            ledger.stickers[upgrade] -= 1
        case ["station", city]:
            ledger.starting_stations = sorted([*ledger.starting_stations, city])
            ledger.ruined_stations = [one for one in ledger.ruined_stations if one != city]
            ledger.stickers[STATION_STICKER] -= 1
        case ["event", event, city]:
            ledger.city_events[city] = event
            ledger.stickers[event] -= 1
    ledger.calendar[-1].upgrades.append(choice)
    ledger.upgrades_left -= 1


def _survivors(ledger: Ledger) -> list[str]:
    roles = [seat.role for seat in ledger.calendar[-1].players]
    return [role for role in roles if role in ledger.characters and not ledger.characters[role].lost]


def names_due(ledger: Ledger) -> list[dict[str, str]]:
    """Characters who have played, and diseases that have been eradicated, still without a name."""
    if ledger.phase != "closing":
        return []
    roles = [role for role in _survivors(ledger) if not ledger.characters[role].name]
    colours = [colour for colour in ledger.calendar[-1].eradicated if not ledger.diseases[colour].name]
    return [{"kind": "role", "id": role} for role in roles] + [
        {"kind": "colour", "id": one} for one in colours
    ]


def namings(ledger: Ledger) -> list[str]:
    """A choice for each name that is due. Any other name would do as well."""
    taken = [one.name for one in ledger.characters.values()] + [one.name for one in ledger.diseases.values()]
    return [
        f"name {due['id']} {name}" for due, name in zip(names_due(ledger), suggestions(taken), strict=False)
    ]
