"""The gaps in a story's texts, which the group's own names and history fill."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from lazaretto.campaign.ledger import JournalEntry, Ledger
from lazaretto.campaign.story import Item, in_language
from lazaretto.engine.texts import text
from lazaretto.games.legacy.box import BOX
from lazaretto.games.legacy.characters import CIVILIAN
from lazaretto.games.legacy.geography import BOARD
from lazaretto.games.legacy.panic import FALLEN

Gaps = dict[str, list[str]]  # ids, so that a name given later is used too


def _scarred(ledger: Ledger) -> list[str]:
    return sorted(ledger.by_service(), key=lambda role: -len(ledger.characters[role].scars))[:1]


def _latest(lists: list[list[str]]) -> list[str]:
    return next((list(one) for one in reversed(lists) if one), [])


# These are noted as an item is opened.
_AS_OPENED: dict[str, Callable[[Ledger], list[str]]] = {
    "veteran": lambda ledger: ledger.by_service()[:1] or [CIVILIAN.id],
    "scarred": lambda ledger: _scarred(ledger) or [CIVILIAN.id],
    "lost": lambda ledger: _latest([game.lost for game in ledger.calendar]),
    "dead": lambda ledger: [role for role, one in ledger.in_order() if one.lost],
    "worst": lambda ledger: [ledger.worst_cities()[0]],
    "fallen": lambda ledger: [city for city, level in ledger.panic.items() if level >= FALLEN],
    "eradicated": lambda ledger: _latest([game.eradicated for game in ledger.calendar])[:1],
}
# These follow from what earlier items did: a kind of change, the gap that it sets, and from which field.
_SET_BY = {
    "isolate": ("city", "city"),
    "disease": ("disease", "colour"),
    **dict.fromkeys(("scar", "upgrade-lost", "lost"), ("volunteer", "role")),
}
GAPS = ("city", "disease", "volunteer", *_AS_OPENED, *BOX.colour_ids)
_GAP = re.compile(rf"\{{({'|'.join(GAPS)})\}}")


def noted(ledger: Ledger, item: Item) -> Gaps:
    """What the item's gaps stand for now."""
    texts = [words for one in (item, *item.options) for words in (*one.title.values(), *one.text.values())]
    used = set(_GAP.findall(" ".join(texts)))
    return {gap: find(ledger) for gap, find in _AS_OPENED.items() if gap in used}


def through(journal: Sequence[JournalEntry]) -> Iterator[Gaps]:
    """The gaps of each entry."""
    gaps: Gaps = {colour: [colour] for colour in BOX.colour_ids}
    for entry in journal:
        gaps = gaps | entry.gaps
        for change in entry.changes:
            if change["kind"] in _SET_BY:
                gap, field = _SET_BY[str(change["kind"])]
                gaps[gap] = [str(change[field])]
        yield gaps


def filled(words: Mapping[str, str], gaps: Gaps, ledger: Ledger, lang: str) -> str:
    def fill(gap: re.Match[str]) -> str:
        *first, last = [name_of(one, ledger, lang) for one in gaps.get(gap[1], [])] or ["…"]
        return text("story-list", lang=lang, first=", ".join(first), last=last) if first else last

    return _GAP.sub(fill, in_language(words, lang))


def name_of(one: str, ledger: Ledger, lang: str) -> str:
    """Of a disease, a city or a character."""
    if one in ledger.diseases:
        return ledger.diseases[one].name or text(f"unnamed-{one}", lang=lang)
    if one in BOARD.ids:
        return in_language(BOARD.cities[BOARD.ids.index(one)].data["names"], lang)
    given = "" if one == CIVILIAN.id else ledger.characters[one].name
    return given or text(f"role-{one}", lang=lang)
