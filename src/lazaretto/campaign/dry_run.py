"""Walks a story through a few years without playing them, to find months that could not be played."""

from collections.abc import Iterator

from lazaretto.campaign import deck, year
from lazaretto.campaign.ledger import CalendarEntry, Ledger
from lazaretto.campaign.story import MONTHS, NEEDED, Story
from lazaretto.engine.errors import InvalidInput
from lazaretto.games.legacy.box import GOALS, MODULES
from lazaretto.games.legacy.objectives import MOST_OBJECTIVES

_YEARS = ("w", "l", "wll", "llw")  # results, repeated until December


def dry_run(story: Story) -> None:
    for results in _YEARS:
        for ledger in _games(story, results):
            _check_game(ledger, story)


def _games(story: Story, results: str) -> Iterator[Ledger]:
    """The ledger as each game starts, and after each STOP passed in it."""
    ledger = Ledger()
    year.open_year(ledger, story)
    while ledger.phase != "over":
        yield ledger
        while (stop := deck.next_stop(ledger, story)) and stop.mid_game:
            deck.read_on(ledger, story)
            yield ledger
        won = results[len(ledger.calendar) % len(results)] == "w"
        game = CalendarEntry(ledger.month, ledger.attempt, ledger.funding, "won" if won else "lost-cards")
        game.met = [objective.goal for objective in ledger.objectives[: ledger.needed()]] if won else []
        year.close_game(ledger, story, game)
        year.advance_calendar(ledger, story)


def _check_game(ledger: Ledger, story: Story) -> None:
    month, modules = MONTHS[ledger.month - 1], ledger.modules()
    for module in MODULES:
        for needed in module.needs if module.id in modules else []:
            if needed not in modules:
                field = _last_change(ledger, story, "rules")
                raise InvalidInput(field, "rule-needs-rule", value=module.id, other=needed, month=month)
    for entry in ledger.journal:
        given = {change["goal"] for change in entry.changes if change["kind"] == "objective"}
        for objective in story.items[entry.kind, entry.number].objectives:
            if objective.goal not in given:
                needed = next(goal.module for goal in GOALS if goal.id == objective.goal)
                field = f"{story.path(entry.kind, entry.number)}.objectives"
                raise InvalidInput(field, "rule-needs-rule", value=objective.goal, other=needed, month=month)
    low, count = NEEDED[ledger.month - 1], len(ledger.objectives)
    if not low <= count <= MOST_OBJECTIVES:
        field = _last_change(ledger, story, "objectives")
        raise InvalidInput(field, "month-objectives", month=month, count=count, low=low, high=MOST_OBJECTIVES)


def _last_change(ledger: Ledger, story: Story, key: str) -> str:
    """The field that last changed the rules or the objectives."""
    for entry in reversed(ledger.journal):
        item = story.items[entry.kind, entry.number]
        for name in (key, "retire" if key == "rules" else "withdraw"):
            if getattr(item, name):
                return f"{story.path(entry.kind, entry.number)}.{name}"
    return "card[0]"
