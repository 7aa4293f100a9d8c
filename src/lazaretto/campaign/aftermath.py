"""What each game left behind, and what became of each character."""

import copy
from dataclasses import asdict
from typing import Any

from lazaretto.campaign import gaps
from lazaretto.campaign.ledger import CalendarEntry, Fate, Ledger, LeftBehind, MapRecord
from lazaretto.campaign.story import MONTHS
from lazaretto.engine.texts import text
from lazaretto.games.legacy.characters import upgrade_slots

Data = dict[str, Any]
_CALENDAR_KEYS = ("month", "attempt", "funding", "date", "players", "outcome", "met", "lost", "upgrades")


def map_of(ledger: Ledger) -> MapRecord:
    marks = (ledger.panic, ledger.starting_stations, ledger.ruined_stations, ledger.isolated, ledger.pieces)
    return MapRecord(*copy.deepcopy(marks))


def between(before: Ledger, after: Ledger) -> LeftBehind:
    left = LeftBehind(map_of(after))
    for role, then in before.in_order():
        now = after.characters[role]
        if scars := [scar for scar in now.scars if scar not in then.scars]:
            left.scars[role] = scars
        if upgrades := [upgrade for upgrade in then.upgrades if upgrade not in now.upgrades]:
            left.upgrades_lost[role] = upgrades
    for city in sorted({*before.panic, *after.panic}):
        if before.panic.get(city) != after.panic.get(city):
            left.panic_before[city] = before.panic.get(city, 0)
    left.ruins = [city for city in before.starting_stations if city not in after.starting_stations]
    return left


def calendar(ledger: Ledger, lang: str) -> list[Data]:
    """Games recorded by a release that kept no aftermath have none."""
    lines = []
    for game in ledger.calendar:
        line = {key: copy.copy(getattr(game, key)) for key in _CALENDAR_KEYS}
        line["players"] = [asdict(seat) for seat in game.players]
        line["left"] = _left(game, game.left, ledger, lang) if game.left else None
        line["map"] = copy.deepcopy(vars(game.left.map)) if game.left else None
        lines.append(line)
    return lines


def _left(game: CalendarEntry, left: LeftBehind, ledger: Ledger, lang: str) -> Data:
    month, attempt = (game.month + 1, 1) if game.ends_month else (game.month, 2)
    return {
        "scars": [{"role": role, "scar": one} for role in sorted(left.scars) for one in left.scars[role]],
        "upgrades_lost": [
            {"role": role, "upgrade": one}
            for role in sorted(left.upgrades_lost)
            for one in left.upgrades_lost[role]
        ],
        "lost": [
            {"role": role, "name": ledger.characters[role].name, "fate": _fate(role, ledger, lang)}
            for role in game.lost
        ],
        "panic": [
            {"city": city, "before": level, "after": left.map.panic.get(city, 0)}
            for city, level in sorted(left.panic_before.items())
        ],
        "ruins": list(left.ruins),
        "funding": {"before": game.funding, "after": left.funding},
        "next": {"month": month, "attempt": attempt} if month <= len(MONTHS) else None,
    }


def roll(ledger: Ledger, lang: str) -> list[Data]:
    return [
        {
            "role": role,
            "name": one.name,
            "scars": list(one.scars),
            "upgrades": list(one.upgrades),
            "lost": one.lost,
            "slots": upgrade_slots(role),
            "games": len(ledger.games_of(role)),
            "wins": sum(game.won for game in ledger.games_of(role)),
            "fate": _fate(role, ledger, lang) if one.lost else None,
        }
        for role, one in ledger.in_order()
    ]


def _fate(role: str, ledger: Ledger, lang: str) -> Data:
    month = next((game.month for game in ledger.calendar if role in game.lost), ledger.month)
    fate = ledger.characters[role].fate or Fate(month)
    city = gaps.name_of(fate.city, ledger, lang) if fate.city else ""
    said = text(f"fate-{fate.reason}", lang=lang, name=gaps.name_of(role, ledger, lang), city=city)
    return {"month": fate.month, "reason": fate.reason, "city": fate.city or None, "text": said}
