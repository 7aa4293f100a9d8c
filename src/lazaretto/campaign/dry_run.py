"""Walks a story through a few years without playing them, to find months that could not be played."""

from collections.abc import Iterator
from itertools import product

from lazaretto.campaign import deck, year
from lazaretto.campaign.ledger import CalendarEntry, JournalEntry, Ledger
from lazaretto.campaign.story import MONTHS, NEEDED, Item, Story
from lazaretto.engine.errors import InvalidInput
from lazaretto.games.legacy.box import GOALS, MODULES
from lazaretto.games.legacy.objectives import MOST_OBJECTIVES

_YEARS = ("w", "l", "wll", "llw")  # results, repeated until December


def dry_run(story: Story) -> None:
    most_options = max(len(item.options) for item in story.items.values())
    for results, choice in product(_YEARS, range(max(1, most_options))):
        for ledger in _games(story, results, choice):
            _check_game(ledger, story)


def _games(story: Story, results: str, choice: int) -> Iterator[Ledger]:
    """The ledger as each game starts, and after each STOP passed in it."""
    ledger = Ledger()
    year.open_year(ledger, story)
    while ledger.phase != "over":
        _read_all(ledger, story, choice)
        yield ledger
        while (stop := deck.next_stop(ledger, story)) and stop.mid_game:
            deck.read_on(ledger, story)
            yield ledger
        won = results[len(ledger.calendar) % len(results)] == "w"
        game = CalendarEntry(ledger.month, ledger.attempt, ledger.funding, "won" if won else "lost-cards")
        game.met = [objective.goal for objective in ledger.objectives[: ledger.needed()]] if won else []
        year.close_game(ledger, story, game)
        _read_all(ledger, story, choice)
        year.advance_calendar(ledger, story)


def _read_all(ledger: Ledger, story: Story, choice: int) -> None:
    while ledger.seen < len(ledger.journal):
        options = deck.awaited_options(ledger, story)
        deck.read_next(ledger, story, options[choice % len(options)] if options else None)


def _check_game(ledger: Ledger, story: Story) -> None:
    month, modules = MONTHS[ledger.month - 1], ledger.modules()
    for module in MODULES:
        for needed in module.needs if module.id in modules else []:
            if needed not in modules:
                field = _last_change(ledger, story, "rules")
                raise InvalidInput(field, "rule-needs-rule", value=module.id, other=needed, month=month)
    for entry in ledger.journal:
        given = {change["goal"] for change in entry.changes if change["kind"] == "objective"}
        for objective in (one for item in _resolved(entry, story) for one in item.objectives):
            if objective.goal not in given:
                needed = next(goal.module for goal in GOALS if goal.id == objective.goal)
                field = f"{story.path(entry.kind, entry.number)}.objectives"
                raise InvalidInput(field, "rule-needs-rule", value=objective.goal, other=needed, month=month)
    low, count = NEEDED[ledger.month - 1], len(ledger.objectives)
    if not low <= count <= MOST_OBJECTIVES:
        field = _last_change(ledger, story, "objectives")
        raise InvalidInput(field, "month-objectives", month=month, count=count, low=low, high=MOST_OBJECTIVES)


def _resolved(entry: JournalEntry, story: Story) -> list[Item]:
    item = story.items[entry.kind, entry.number]
    return [item, *(option for option in item.options if option.id == entry.chosen)]


def _last_change(ledger: Ledger, story: Story, key: str) -> str:
    """The field that last changed the rules or the objectives."""
    for entry in reversed(ledger.journal):
        names = (key, "retire" if key == "rules" else "withdraw")
        for item, name in product(reversed(_resolved(entry, story)), names):
            if getattr(item, name):
                option = f".option[{item.number - 1}]" if item.id else ""
                return f"{story.path(entry.kind, entry.number)}{option}.{name}"
    return "card[0]"
