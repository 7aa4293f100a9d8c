"""What a group may know of its campaign. It is built from the ledger, so nothing sealed gets in."""

import copy
from dataclasses import asdict
from itertools import islice
from typing import Any

from lazaretto.campaign import aftermath, deck, figures, gaps, upgrades, year
from lazaretto.campaign.ledger import Ledger
from lazaretto.campaign.story import Item, Rank, Story, in_language
from lazaretto.engine.texts import text
from lazaretto.games.legacy import disclosure
from lazaretto.games.legacy.box import MODULES
from lazaretto.games.legacy.geography import BOARD
from lazaretto.games.legacy.keys import pieces_of

Data = dict[str, Any]
_MAP_KEYS = ("panic", "starting_stations", "ruined_stations", "isolated", "city_events", "pieces")


def board_data() -> Data:
    return copy.deepcopy(BOARD.data)


def view(ledger: Ledger, story: Story, lang: str, resumed: int) -> Data:
    """`resumed` is how many STOPs the game in play has passed: the view is as it stands after them."""
    before = len(ledger.journal)
    for _, after in islice(year.interludes(ledger, story), resumed):
        ledger = after
    items = _items(ledger, story, lang)
    stop = deck.next_stop(ledger, story)
    opened = disclosure.texts([*ledger.retired, *ledger.modules(), *ledger.characters, *_on_offer(items)])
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
        "calendar": aftermath.calendar(ledger, lang),
        "notes": dict(ledger.notes),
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
        "characters": aftermath.roll(ledger, lang),
        "diseases": {
            colour: asdict(disease) | {"eradicated": sum(colour in one.eradicated for one in ledger.calendar)}
            for colour, disease in sorted(ledger.diseases.items())
        },
        **{
            key: copy.deepcopy(getattr(ledger, key))
            for key in (*_MAP_KEYS, "destroyed", "stickers", "retired")
        },
        "legend": {
            piece: drawn
            for piece, drawn in disclosure.legend(modules).items()
            if piece in lasting or drawn["route"]
        },
        "rules": [{"letter": letter, "module": ledger.rules[letter]} for letter in sorted(ledger.rules)],
        "objectives": [asdict(objective) for objective in ledger.on_offer()],
        "texts": opened.get(lang, opened["en"]),
        "to_name": upgrades.names_due(ledger),
        "upgrades_left": ledger.upgrades_left,
        "score": _score(ledger, story, lang) if ending else None,
        "ending": ending,
    }


def _score(ledger: Ledger, story: Story, lang: str) -> Data:
    parts = [
        {"figure": name, "label": _label(name, lang), "count": count, "points": points}
        for name, count, points in figures.score_parts(ledger, story)
    ]
    total = figures.figure(ledger, story, "score")
    earned = next((rank for rank in story.ranks if rank.least is None or total >= rank.least), None)
    ranks = [
        {"title": in_language(rank.title, lang), "from": rank.least, "earned": rank is earned}
        for rank in story.ranks
    ]
    *_, filling = gaps.through(ledger.journal)
    rank = _words(earned, filling, ledger, lang) if earned else None
    return {"total": total, "parts": parts, "rank": rank, "ranks": ranks}


def _label(figure: str, lang: str) -> str:
    family, _, which = figure.partition(":")
    if family == "met":
        return text("score-met", lang=lang, goal=which)
    return text(f"piece-{which}" if which else f"score-{figure}", lang=lang)


def _items(ledger: Ledger, story: Story, lang: str) -> list[Data]:
    """The journal in words."""
    items = []
    for place, (entry, filling) in enumerate(zip(ledger.journal, gaps.through(ledger.journal), strict=True)):
        item = story.items[entry.kind, entry.number]
        shown = {"kind": entry.kind, "number": entry.number, "month": entry.month}
        shown |= {"changes": [dict(one) for one in entry.changes], **_words(item, filling, ledger, lang)}
        # The months' pictures are of our own story.
        shown |= {"loss": item.follows_a_loss, "pictured": story.source is None}
        if item.options:
            undecided = place >= ledger.seen and not entry.chosen
            shown["chosen"] = entry.chosen or None
            shown["options"] = [
                {"id": option.id, "changes": deck.preview(ledger, option) if undecided else []}
                | _words(option, filling, ledger, lang)
                for option in item.options
            ]
        items.append(shown)
    return items


def _words(item: Item | Rank, filling: gaps.Gaps, ledger: Ledger, lang: str) -> Data:
    return {key: gaps.filled(getattr(item, key), filling, ledger, lang) for key in ("title", "text")}


def _on_offer(items: list[Data]) -> list[str]:
    """The rules and characters that an open decision could bring, whose words the group needs to choose."""
    changes = [change for item in items for option in item.get("options", []) for change in option["changes"]]
    return [change[key] for change in changes for key in ("module", "role") if key in change]
