"""A sweep: every deal is played once with each value of one setting."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import combinations
from pathlib import Path
from typing import Any

from lazaretto.bots import BOTS
from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.options import split
from lazaretto.games import rules_for
from lazaretto.games.cities.formats import house_rules
from lazaretto.lab import bot_loader
from lazaretto.lab.plan import RANDOM, RunPlan, Watcher
from lazaretto.lab.results import BotTotals, GameResult
from lazaretto.lab.sweep_results import JOIN, SweepResults

MOST_VALUES = 250  # The totals hold a count for every two values.
NONE = "none"
_SEATS_SWEPT = {"roles": 1, "pairs": 2}


@dataclass(frozen=True, kw_only=True)
class SweepPlan(RunPlan):
    sweep: str
    values: list[str]
    changes: list[dict[str, Any]]  # for each value, the settings that it changes

    @classmethod
    def over(cls, base: RunPlan, sweep: object) -> "SweepPlan":
        """`sweep` is a setting's name, `"NAME=A,B"`, or `{"NAME": [A, B]}`."""
        typed, given = split_sweep(sweep)
        name = _setting(base, typed)
        if len(base.bots) > 1:
            raise InvalidInput("versus", "sweep-versus")
        if base.starts_at_table and name != "bot":
            raise InvalidInput("sweep", "sweep-start")
        if name in _SEATS_SWEPT:
            found = _role_arms(base, name, given)
        elif name == "without":
            found = _arms_without(base, given)
        else:
            found = (_arm(base, name, value) for value in given or _usual_values(base, name))
        arms = dict(_distinct(found))
        usual = base.settings()
        changes = [
            {key: value for key, value in arm.settings().items() if value != usual[key] or key == "bots"}
            for arm in arms.values()
        ]
        usual["bots"] = list(dict.fromkeys(arm.bots[0] for arm in arms.values()))
        return cls(**usual, sweep=name, values=list(arms), changes=changes)

    def play(self, number: int, watch: Watcher = list) -> list[GameResult]:
        return [played for arm in self._arms for played in arm.play(number, watch)]

    def no_results(self) -> SweepResults:
        return SweepResults.empty(self.sweep, self.values, [BotTotals(arm.bots[0]) for arm in self._arms])

    def shown_settings(self) -> dict[str, Any]:
        shown = super().shown_settings()
        del shown["sweep"], shown["values"], shown["changes"]
        shown["options"] = {key: value for key, value in self.options.items() if key != self.sweep}
        return shown | ({self.sweep: None} if self.sweep in ("players", "difficulty") else {})

    def columns(self) -> tuple[str, ...]:
        return (*super().columns(), "outbreaks", "cures", "setting", "value")

    def rows(self, number: int, deal: list[GameResult]) -> Iterator[tuple[object, ...]]:
        for arm, value, played in zip(self._arms, self.values, deal, strict=True):
            # A file's name could start a spreadsheet's formula.
            cell = value if value[:1].isalnum() else f"'{value}"
            yield (*next(arm.rows(number, [played])), played.outbreaks, played.cures, self.sweep, cell)

    @cached_property
    def _arms(self) -> list[RunPlan]:
        shared = {field.name: getattr(self, field.name) for field in fields(RunPlan)}
        return [RunPlan(**shared | change) for change in self.changes]


def split_sweep(sweep: object) -> tuple[str, Sequence[Any]]:
    """The setting's name as it was typed, and its values if any were given."""
    values: object = None
    if isinstance(sweep, str):
        name, equals, listed = sweep.partition("=")
        values = listed if equals else None
    elif isinstance(sweep, Mapping) and len(sweep) == 1:
        [(name, values)] = sweep.items()
    else:
        raise InvalidInput("sweep", "sweep-form")
    given = split(list(values[: MOST_VALUES + 1]) if isinstance(values, range) else values, "sweep")
    if values is not None and not given:
        raise InvalidInput("sweep", "sweep-needs-values", setting=validation.brief(name))
    return str(name).strip(), given


def _setting(base: RunPlan, typed: str) -> str:
    options = rules_for(base.game).options
    house = [f"house.{key}" for key in house_rules.KEYS] if "house" in options else []
    known = ["roles", "pairs", "without", "players", "difficulty", "bot", *options, *house]
    try:
        return validation.choice(typed, "sweep", "setting", known)
    except InvalidInput as error:
        if error.code != "unknown":
            raise
        # There are more than such an error lists, but nowhere else does a user see them all.
        raise InvalidInput("sweep", "unknown-among", **error.details, choices=", ".join(known)) from None


def _distinct(arms: Iterable[tuple[str, RunPlan]]) -> Iterator[tuple[str, RunPlan]]:
    seen: set[str] = set()
    for label, arm in arms:
        if label in seen:
            raise InvalidInput("sweep", "sweep-value-twice", value=validation.brief(label))
        if len(seen) == MOST_VALUES:
            raise InvalidInput("sweep", "sweep-too-many", limit=MOST_VALUES)
        seen.add(label)
        yield label, arm


def _changed(base: RunPlan, **changes: Any) -> RunPlan:
    """Checked like any other plan."""
    given: dict[str, Any] = {"bot": base.bots[0], "players": base.players, "difficulty": base.difficulty}
    given |= {"roles": base.roles, "options": base.options, **changes}
    return replace(RunPlan.read(base.game, versus=None, seed=base.seed, **given), start=base.start)


def _with_option(base: RunPlan, name: str, value: object) -> RunPlan:
    others = {key: kept for key, kept in base.options.items() if key != name}
    return _changed(base, options=others if value is None else others | {name: value})


def _usual_values(base: RunPlan, name: str) -> Sequence[Any]:
    rules = rules_for(base.game)
    option = rules.options.get(name)
    if name == "players":
        return rules.players_for(base.blank)
    if name == "difficulty":
        return rules.difficulties_for(base.blank)
    if name == "bot":
        return BOTS
    if name == "events":
        return [NONE, *_events(base)]
    if option and option.type == "bool":
        return [option.default, not option.default]
    if option and option.choices:
        return [NONE, *option.choices] if option.type == "list" else option.choices
    raise InvalidInput("sweep", "sweep-needs-values", setting=name)


def _arm(base: RunPlan, name: str, value: Any) -> tuple[str, RunPlan]:
    """The plan for one value, and that value in our spelling."""
    if name == "bot":
        bot = bot_loader.checked_name(value, "bot")
        return bot, replace(base, bots=[bot])
    if name == "players":
        seats = _changed(base, players=value, roles=None).players
        roles = (base.roles or []) + [None] * seats
        arm = _changed(base, players=seats, roles=base.roles if any(roles[seats:]) else roles[:seats])
        return str(seats), arm
    if name == "difficulty":
        arm = _changed(base, difficulty=value)
        return str(arm.difficulty), arm
    if name.startswith("house."):
        key = name.removeprefix("house.")
        arm = _with_option(base, "house", base.options.get("house", {}) | {key: value})
        return _label(arm.options.get("house", {}).get(key), value), arm
    option = rules_for(base.game).options[name]
    if isinstance(value, str) and validation.fold(value) == NONE:
        value = False if option.type == "bool" else None
    elif isinstance(value, str) and option.choices:
        value = value.replace(JOIN, ",")
    arm = _with_option(base, name, value)
    read = arm.options.get(name)
    return NONE if name == "events" and not read else _label(read, value), arm


def _label(read: object, given: object) -> str:
    if isinstance(read, bool):
        return str(read).lower()
    if isinstance(read, dict):
        typed = given if isinstance(given, str) and given.isalpha() else None  # an example's name
        named = given.name if isinstance(given, Path) else typed or read.get("name")
        return str(named or JOIN.join(f"{key}={value}" for key, value in read.items()))[:80]
    return (JOIN.join(map(str, read)) if isinstance(read, list) else str(read or "")) or NONE


def _role_arms(base: RunPlan, name: str, given: Sequence[Any]) -> Iterator[tuple[str, RunPlan]]:
    """Each role, or each two, in the first seats that are left to chance."""
    seats = base.roles or [None] * base.players
    free = [seat for seat, role in enumerate(seats) if role is None][: _SEATS_SWEPT[name]]
    if len(free) < _SEATS_SWEPT[name]:
        raise InvalidInput("roles", "sweep-needs-seats", count=_SEATS_SWEPT[name], word=RANDOM)

    def seated(chosen: Sequence[str | None]) -> RunPlan:
        taken = dict(zip(free, chosen, strict=False))
        return _changed(base, roles=[taken.get(seat, role) for seat, role in enumerate(seats)])

    def available(role: str) -> bool:
        try:
            seated([role])
        except InvalidInput:  # It has another seat, or a campaign has yet to bring it.
            return False
        return True

    rules = rules_for(base.game)
    known = [role for role in rules.roles_for(base.blank) if role not in rules.repeating_roles]
    teams: Sequence[Sequence[str | None]]
    if any(JOIN in str(value) for value in given):
        teams = [rules.read_roles(str(value).split(JOIN), "sweep", base.blank) for value in given]
    else:
        roles = rules.read_roles(given, "sweep", base.blank) or [role for role in known if available(role)]
        teams = list(combinations(roles, len(free)))
    if len(teams) < 2 or any(len(team) != len(free) for team in teams):
        raise InvalidInput("sweep", "sweep-needs-roles", count=len(free))
    for team in teams:
        yield JOIN.join(map(str, team)), seated(team)


def _events(base: RunPlan) -> list[str]:
    in_box = base.blank.lexicon().words["event"]
    return [event for event in rules_for(base.game).options["events"].choices if event in in_box]


def _arms_without(base: RunPlan, given: Sequence[Any]) -> Iterator[tuple[str, RunPlan]]:
    """The game as it is, and then with each of its events left out."""
    chosen = base.options["events"]
    events = chosen if isinstance(chosen, list) else _events(base)
    if not chosen or (chosen is True and not _deals_all(base, events)):
        raise InvalidInput("sweep", "sweep-needs-events")
    yield NONE, base
    for value in given or events:
        event = validation.choice(value, "sweep", "event", events)
        yield event, _with_option(base, "events", [other for other in events if other != event])


def _deals_all(base: RunPlan, events: list[str]) -> bool:
    """Whether listing these events changes nothing, as it would in a game that draws a few of them."""
    try:
        states = [plan.dealt(0) for plan in (base, _with_option(base, "events", events))]
    except InvalidInput:
        return False
    usual, listed = (state.rules.write_hidden(state) for state in states)
    return bool(usual == listed and not usual.get("boxed"))
