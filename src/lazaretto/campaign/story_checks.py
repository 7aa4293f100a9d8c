"""What must hold between a story's items, each of which is sound by itself."""

import math

from lazaretto.campaign.story import KINDS, MONTHS, Item, Stop, Story
from lazaretto.engine.errors import InvalidInput


def check(story: Story) -> None:
    _check_references(story)
    _check_decisions(story)
    _check_order(story)
    _check_ranks(story)


def _check_references(story: Story) -> None:
    opened = {key for item in story.items.values() for key in item.opens()}
    for key, item in story.items.items():
        named = [(one, f"open[{index}]") for index, one in enumerate(item.open)]
        for index, option in enumerate(item.options):
            named += [(one, f"option[{index}].open") for one in option.open]
        for conditions, place in ((item.conditions, "if"), (item.opens_when, "when")):
            for kind, _, which in (one.figure.partition(":") for one in conditions):
                if kind in KINDS:
                    named.append(((kind, int(which)), place))
        for (kind, number), place in named:
            if (kind, number) not in story.items:
                raise InvalidInput(f"{story.path(*key)}.{place}", "no-such-item", value=f"{kind} {number}")
        if item.kind in ("dossier", "box") and key not in opened and not item.opens_when:
            raise InvalidInput(story.path(*key), "never-opened", value=f"{item.kind} {item.number}")
    endings = story.all("ending")
    if not endings or not story.all("card"):
        raise InvalidInput("card" if endings else "ending", "missing")
    if endings[-1].conditions:
        raise InvalidInput(f"ending[{len(endings) - 1}].if", "last-ending")


def _check_decisions(story: Story) -> None:
    ids: set[str] = set()
    for key, item in story.items.items():
        for index, option in enumerate(item.options):
            if option.id in ids:
                raise InvalidInput(f"{story.path(*key)}.option[{index}].id", "named-twice", value=option.id)
            ids.add(option.id)
    for key, item in story.items.items():
        for conditions, place in ((item.conditions, "if"), (item.opens_when, "when")):
            for family, _, which in (one.figure.partition(":") for one in conditions):
                if family == "chose" and which not in ids:
                    raise InvalidInput(f"{story.path(*key)}.{place}", "no-such-option", value=which)


def _check_ranks(story: Story) -> None:
    above = math.inf
    for index, rank in enumerate(story.ranks):
        least = -math.inf if rank.least is None else rank.least
        if least >= above or (rank is story.ranks[-1] and rank.least is not None):
            raise InvalidInput(f"rank[{index}].from", "ranks-out-of-order")
        above = least


def _check_order(story: Story) -> None:
    month, mid_game = 1, False
    for card in story.all("card"):
        field, stop = f"card[{card.number - 1}]", card.stop
        if card.number == 1 and stop not in (None, Stop("month", 1)):
            raise InvalidInput(f"{field}.stop", "first-card")
        if card.number > 1 and stop:
            mid_game = stop.mid_game
            if stop.on == "month":
                if stop.count <= month:
                    raise InvalidInput(f"{field}.stop", "months-out-of-order", value=MONTHS[stop.count - 1])
                month = stop.count
        opened = _with_all_it_opens(story, card) if mid_game else []
        if any(one.panic or one.bonus or one.scar or one.options for one in opened):
            raise InvalidInput(field, "not-mid-game")


def _with_all_it_opens(story: Story, card: Item) -> list[Item]:
    keys = [(card.kind, card.number)]
    for key in keys:
        keys += [one for one in dict.fromkeys(story.items[key].open) if one not in keys]
    return [story.items[key] for key in keys]
