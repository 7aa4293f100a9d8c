"""What a group may know of its campaign. It is built from the ledger, so nothing sealed gets in."""

import copy
import re
from dataclasses import asdict
from itertools import islice
from typing import Any

from lazaretto.campaign import deck, figures, upgrades, year
from lazaretto.campaign.ledger import JournalEntry, Ledger
from lazaretto.campaign.story import Story, in_language
from lazaretto.engine.texts import text
from lazaretto.games.legacy import disclosure
from lazaretto.games.legacy.box import MODULES
from lazaretto.games.legacy.characters import upgrade_slots
from lazaretto.games.legacy.geography import BOARD
from lazaretto.games.legacy.keys import pieces_of

Data = dict[str, Any]
_MAP_KEYS = ("panic", "starting_stations", "ruined_stations", "isolated", "city_events", "pieces")
_CALENDAR_KEYS = ("month", "attempt", "funding", "date", "players", "outcome", "met", "lost", "upgrades")


def board_data() -> Data:
    return copy.deepcopy(BOARD.data)


def view(ledger: Ledger, story: Story, lang: str, resumed: int) -> Data:
    """`resumed` is how many STOPs the game in play has passed: the view is as it stands after them."""
    before = len(ledger.journal)
    for _, after in islice(year.interludes(ledger, story), resumed):
        ledger = after
    items = _items(ledger, story, lang)
    stop = deck.next_stop(ledger, story)
    opened = disclosure.texts([*ledger.retired, *ledger.modules(), *ledger.characters])
    modules = [module for module in MODULES if module.id in ledger.modules()]
    lasting = [piece.id for piece in pieces_of(modules) if piece.lasting]
    ending = next((item for item in items if item["kind"] == "ending"), None)
    return {
        "name": ledger.name,
        "story": {
            "id": story.id,
            "version": story.version,
            "title": in_language(story.title, lang),
            "blurb": in_language(story.blurb, lang),
        },
        "version": ledger.revision,
        "month": ledger.month,
        "attempt": ledger.attempt,
        "funding": ledger.funding,
        "needed": ledger.needed(),
        "bonus": list(ledger.bonus),
        "stop": {"on": stop.on, "count": stop.count} if stop and stop.mid_game else None,
        "calendar": [{key: line[key] for key in _CALENDAR_KEYS} for line in map(asdict, ledger.calendar)],
        "journal": items[: ledger.seen],
        "unread": items[ledger.seen : before],
        "interlude": items[before:],
        "boxes": [
            {"number": box.number, "opened": ledger.has_opened("box", box.number)} for box in story.all("box")
        ],
        "dossiers": {
            "opened": sum(entry.kind == "dossier" for entry in ledger.journal),
            "total": len(story.all("dossier")),
        },
        "characters": _characters(ledger),
        "diseases": {
            colour: asdict(disease) | {"eradicated": sum(colour in one.eradicated for one in ledger.calendar)}
            for colour, disease in sorted(ledger.diseases.items())
        },
        **{
            key: copy.deepcopy(getattr(ledger, key))
            for key in (*_MAP_KEYS, "destroyed", "stickers", "retired")
        },
        "legend": {piece: drawn for piece, drawn in disclosure.legend(modules).items() if piece in lasting},
        "rules": [{"letter": letter, "module": ledger.rules[letter]} for letter in sorted(ledger.rules)],
        "objectives": [asdict(objective) for objective in ledger.on_offer()],
        "texts": opened.get(lang, opened["en"]),
        "to_name": upgrades.names_due(ledger),
        "upgrades_left": ledger.upgrades_left,
        "score": _score(ledger, story, lang) if ending else None,
        "ending": ending,
    }


def _characters(ledger: Ledger) -> list[Data]:
    played = [seat.role for game in ledger.calendar for seat in game.players]
    return [
        {"role": role, **asdict(character), "slots": upgrade_slots(role), "games": played.count(role)}
        for role, character in ledger.in_order()
    ]


def _score(ledger: Ledger, story: Story, lang: str) -> Data:
    parts = [
        {"figure": name, "label": _label(name, lang), "count": count, "points": points}
        for name, count, points in figures.score_parts(ledger, story)
    ]
    return {"total": figures.figure(ledger, story, "score"), "parts": parts}


def _label(figure: str, lang: str) -> str:
    family, _, which = figure.partition(":")
    if family == "met":
        return text("score-met", lang=lang, goal=which)
    return text(f"piece-{which}" if which else f"score-{figure}", lang=lang)


def _items(ledger: Ledger, story: Story, lang: str) -> list[Data]:
    """The journal in words. A text's gaps are the city last isolated and the disease last marked."""
    gaps = {"city": "…", "disease": "…"}
    items = []
    for entry in ledger.journal:
        for change in entry.changes:
            if change["kind"] == "isolate":
                names = BOARD.cities[BOARD.ids.index(str(change["city"]))].data["names"]
                gaps["city"] = in_language(names, lang)
            elif change["kind"] == "disease":
                colour = str(change["colour"])
                gaps["disease"] = ledger.diseases[colour].name or text(f"unnamed-{colour}", lang=lang)
        items.append(_item(entry, story, lang, gaps))
    return items


def _item(entry: JournalEntry, story: Story, lang: str, gaps: dict[str, str]) -> Data:
    item = story.items[entry.kind, entry.number]
    return asdict(entry) | {
        key: re.sub(r"\{(city|disease)\}", lambda gap: gaps[gap[1]], in_language(words, lang))
        for key, words in (("title", item.title), ("text", item.text))
    }
