"""Reading the Legacy deck, and what its cards do."""

import copy
import dataclasses
from collections import Counter
from collections.abc import Callable, Iterator

from lazaretto.campaign import figures, gaps
from lazaretto.campaign.ledger import CharacterRecord, Fate, JournalEntry, Ledger
from lazaretto.campaign.story import LAST_ISOLATED, MOST_PANIC, Item, Stop, Story
from lazaretto.games.legacy.box import BOX, GOALS, MODULES
from lazaretto.games.legacy.geography import BOARD
from lazaretto.games.legacy.keys import MOST_FUNDING, pieces_of
from lazaretto.games.legacy.panic import FALLEN, RIOTING
from lazaretto.games.legacy.scars import HAUNTED, SCAR_SLOTS, SCARS
from lazaretto.games.legacy.upgrades import GRIZZLED

Change = dict[str, str | int | bool]


def next_stop(ledger: Ledger, story: Story) -> Stop | None:
    card = story.items.get(("card", ledger.next_card))
    return card.stop if card else None


def read_on(ledger: Ledger, story: Story) -> None:
    """Passes one STOP, and reads up to the next. A card whose condition fails is destroyed unread."""
    while card := story.items.get(("card", ledger.next_card)):
        ledger.next_card += 1
        open_item(ledger, story, card)
        if next_stop(ledger, story):
            return


def read_while(ledger: Ledger, story: Story, passes: Callable[[Stop], bool]) -> None:
    while (stop := next_stop(ledger, story)) and passes(stop):
        read_on(ledger, story)


def open_item(ledger: Ledger, story: Story, item: Item) -> None:
    if ledger.has_opened(item.kind, item.number) or not figures.hold(ledger, story, item.conditions):
        return
    noted = gaps.noted(ledger, item) | ({"city": _cities(ledger, item.about)} if item.about else {})
    changes = list(_resolve(ledger, item))
    ledger.journal.append(JournalEntry(item.kind, item.number, ledger.month, changes, noted))
    for key in item.open:
        open_item(ledger, story, story.items[key])


def awaited_options(ledger: Ledger, story: Story) -> tuple[Item, ...]:
    """Those of the next item to be read, if it is a decision."""
    if ledger.seen == len(ledger.journal):
        return ()
    entry = ledger.journal[ledger.seen]
    return () if entry.chosen else story.items[entry.kind, entry.number].options


def read_next(ledger: Ledger, story: Story, option: Item | None = None) -> None:
    """A decision that is only read goes to its first option."""
    if options := awaited_options(ledger, story):
        option = option or options[0]
        entry = ledger.journal[ledger.seen]
        entry.chosen = option.id
        entry.changes += _resolve(ledger, option)
        for key in option.open:
            open_item(ledger, story, story.items[key])
    ledger.seen += 1


def preview(ledger: Ledger, option: Item) -> list[Change]:
    """What the option would change, apart from what it opens."""
    return list(_resolve(copy.deepcopy(ledger), option))


def _resolve(ledger: Ledger, item: Item) -> Iterator[Change]:
    yield from _change_rules(ledger, item)
    for role in item.characters:
        if role not in ledger.characters:
            ledger.characters[role] = CharacterRecord()
            yield {"kind": "character", "role": role}
    for kind, events, held in (
        ("bonus", item.bonus, ledger.bonus),
        ("destroy", item.destroy, ledger.destroyed),
    ):
        for event in events:
            if event not in held:
                held.append(event)
                yield {"kind": kind, "event": event}
    if item.scar and ledger.by_service():
        yield from _scar(ledger, ledger.by_service()[0], item.scar)
    yield from _change_map(ledger, item)
    if item.funding:
        ledger.funding = max(0, min(MOST_FUNDING, ledger.funding + item.funding))
        yield {"kind": "funding", "level": ledger.funding}
    for sticker, count in item.stickers.items():
        ledger.stickers[sticker] += count
        yield {"kind": "stickers", "sticker": sticker, "count": count}


def _change_rules(ledger: Ledger, item: Item) -> Iterator[Change]:
    before = ledger.modules()
    leaving = {*item.retire, *item.rules.values()}
    ledger.rules = {letter: module for letter, module in ledger.rules.items() if module not in leaving}
    ledger.rules |= item.rules
    now = ledger.modules()
    for module in before:
        if module not in now:
            ledger.retired.append(module)
            yield {"kind": "retire", "module": module}
    ledger.retired = [module for module in ledger.retired if module not in now]
    in_play = _pieces_in_play(ledger)
    ledger.pieces = {piece: value for piece, value in ledger.pieces.items() if piece in in_play}
    for letter, module in item.rules.items():
        yield {"kind": "rule", "letter": letter, "module": module}
    unplayable = [goal.id for goal in GOALS if goal.module and goal.module not in now]
    for objective in ledger.objectives.copy():
        if objective.goal in item.withdraw or objective.goal in unplayable:
            ledger.objectives.remove(objective)
            yield {"kind": "withdraw", "goal": objective.goal, "count": objective.count}
    for objective in item.objectives:
        if objective.goal not in unplayable:
            others = [one for one in ledger.objectives if one.goal != objective.goal]
            ledger.objectives = sorted(
                [*others, dataclasses.replace(objective)], key=lambda one: not one.mandatory
            )
            yield {
                "kind": "objective",
                "goal": objective.goal,
                "count": objective.count,
                "mandatory": objective.mandatory,
            }


def _scar(ledger: Ledger, role: str, wanted: str) -> Iterator[Change]:
    """As at the table. Where that scar is borne already or has run out, another stands in."""
    character = ledger.characters[role]
    if GRIZZLED.id in character.upgrades:
        character.upgrades.remove(GRIZZLED.id)
        yield {"kind": "upgrade-lost", "role": role, "upgrade": GRIZZLED.id}
    elif len(character.scars) >= SCAR_SLOTS:
        character.lost, character.fate = True, Fate(ledger.month, "story")
        yield {"kind": "lost", "role": role}
    else:
        used = Counter(scar for one in ledger.characters.values() for scar in one.scars)
        left = [scar.id for scar in SCARS if scar not in HAUNTED and used[scar.id] < scar.copies]
        for scar in sorted(set(left) - set(character.scars), key=lambda one: (one != wanted, one))[:1]:
            character.scars.append(scar)
            yield {"kind": "scar", "role": role, "scar": scar}


def _cities(ledger: Ledger, named: str) -> list[str]:
    """A city, `most-panic`, `most-panic N` or `last-isolated`."""
    if named == LAST_ISOLATED:
        return ledger.isolated[-1:]
    word, _, number = named.partition(" ")
    return ledger.worst_cities()[: int(number or 1)] if word == MOST_PANIC else [named]


def _change_map(ledger: Ledger, item: Item) -> Iterator[Change]:
    for city in _cities(ledger, item.isolate) if item.isolate else []:
        if city not in ledger.isolated:
            ledger.isolated.append(city)
            yield {"kind": "isolate", "city": city}
    for named, by in item.panic.items():
        for city in _cities(ledger, named):
            level = max(0, min(FALLEN, ledger.panic.get(city, 0) + by))
            if level != ledger.panic.get(city, 0):
                stood = city in ledger.starting_stations
                set_panic(ledger, ledger.panic | {city: level})
                yield {"kind": "panic", "city": city, "level": level}
                if stood and city not in ledger.starting_stations:
                    yield {"kind": "ruin", "city": city}
    for piece, named in item.disease.items():
        colours = {"all": BOX.colour_ids, MOST_PANIC: [_worst_colour(ledger)]}.get(named, [named])
        for colour in colours if piece in _pieces_in_play(ledger) else []:
            if colour not in ledger.pieces.get(piece, []):
                ledger.pieces[piece] = sorted([*ledger.pieces.get(piece, []), colour])
                yield {"kind": "disease", "piece": piece, "colour": colour}


def _pieces_in_play(ledger: Ledger) -> list[str]:
    return [piece.id for piece in pieces_of([one for one in MODULES if one.id in ledger.modules()])]


def set_panic(ledger: Ledger, panic: dict[str, int]) -> None:
    ledger.panic = {city: level for city, level in sorted(panic.items()) if level}
    for city in ledger.starting_stations.copy():
        if panic.get(city, 0) >= RIOTING:
            ledger.starting_stations.remove(city)
            ledger.ruined_stations.append(city)


def _worst_colour(ledger: Ledger) -> str:
    totals = [0] * len(BOX.colour_ids)
    for city in BOARD.cities:
        totals[city.colour] += ledger.panic.get(city.id, 0)
    return BOX.colour_ids[totals.index(max(totals))]
