"""How one plan differs from another, in the look-ahead's figures. In each, `this` is the plan spoken of."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import median_high, stdev
from typing import Any

from lazaretto.bots.coach import lookahead
from lazaretto.bots.coach.lines import Line
from lazaretto.bots.coach.lookahead import CURES, Future, Lookahead, Risks
from lazaretto.bots.reasons import Reason

_MOST = 3
_LEAST_NOISE = 0.02  # at evens: an allowance for the network's own error, which no number of deals removes
_LEAST_RISK = 8  # points: over twice the standard error of a gap between two shares of the draws
_LEAST_LOSS = 2
_CLEAR = 1 / 3  # of the games played on
_TOLD_BY_RISKS = ("compare-loss", "compare-chain", "compare-outbreak")


@dataclass
class TriedPlan:
    """A plan, and what the look-ahead makes of it. Each part is worked out when first wanted."""

    ahead: Lookahead
    given: Line
    whole: Line  # with the best moves that can follow

    @cached_property
    def future(self) -> Future:
        return self.ahead.future(self.whole)

    @cached_property
    def risks(self) -> Risks | None:
        return self.ahead.risks(self.whole)

    def comes_to(self, other: "TriedPlan") -> bool:
        """Whether both leave the same table to the same chance."""
        mine, theirs, key = self.whole, other.whole, self.ahead.adviser.evaluator.key
        if mine.state.outcome or theirs.state.outcome:
            return mine.state.outcome == theirs.state.outcome
        if mine.leap is None or theirs.leap is None:
            return mine.moves == theirs.moves
        return mine.leap == theirs.leap and key(mine.state) == key(theirs.state)


def noise(one: Future, other: Future) -> float:
    """Twice the standard error of the difference between their chances."""
    gaps = [mine - theirs for mine, theirs in zip(one.chances, other.chances, strict=True)]
    least = _LEAST_NOISE * max(0.5, 4 * other.mean * (1 - other.mean))
    return max(least, 2 * stdev(gaps) / sqrt(len(gaps)) if len(gaps) > 1 else 0)


def differences(this: TriedPlan, other: TriedPlan, counts: bool) -> list[Reason]:
    """The few that matter most; with `counts`, the plain ones too."""
    found = [*_cures(this, other), *_events(this.future, other.future)]
    if counts:
        found += _deeds(this.whole, other.whole)
    if this.risks and other.risks:
        found += _risks(this.risks, other.risks)
    found = sorted(found, key=lambda reason: -reason.weight)[:_MOST]
    withheld = any(risks and risks.events_withheld for risks in (this.risks, other.risks))
    if withheld and any(reason.id.startswith(_TOLD_BY_RISKS) for reason in found):
        found.append(Reason(0, "compare-no-events"))
    return found


def _percent(draws: int) -> int:
    """Never rounded to a certainty that it is not."""
    share = draws / lookahead.DRAWS
    return min(99, max(1, round(100 * share))) if 0 < share < 1 else round(100 * share)


def _shares(mine: int, theirs: int) -> tuple[int, dict[str, Any]]:
    this, other = _percent(mine), _percent(theirs)
    return abs(this - other), {"this": this, "other": other}


def _risks(this: Risks, other: Risks) -> Iterator[Reason]:
    gap, said = _shares(this.losses, other.losses)
    if gap >= _LEAST_LOSS:
        yield Reason(10 + gap, "compare-loss", said)
    chains = [
        Reason(6 + gap / 10, "compare-chain", {"city": city} | said)
        for city in sorted(this.chains | other.chains)
        for gap, said in [_shares(this.chains[city], other.chains[city])]
        if gap >= _LEAST_RISK
    ]
    chains = sorted(chains, key=lambda reason: -reason.weight)[:1]
    single = [
        Reason(4 + gap / 12, f"compare-outbreak-{kind}", {kind: place} | said)
        for kind, place in sorted(this.outbreaks | other.outbreaks)
        for gap, said in [_shares(this.outbreaks[kind, place], other.outbreaks[kind, place])]
        if gap >= _LEAST_RISK
    ]
    # The cities of a chain would only tell it again, so each way round is told once.
    ways = {_riskier(reason): reason for reason in sorted(single, key=lambda reason: reason.weight) + chains}
    yield from ways.values()
    gap, said = _shares(this.any_outbreak, other.any_outbreak)
    if gap >= _LEAST_RISK and not ways:
        yield Reason(4 + gap / 12, "compare-outbreak", said)
    for colour in sorted(this.cures | other.cures):
        gap, said = _shares(this.cures[colour], other.cures[colour])
        if gap >= _LEAST_RISK:
            yield Reason(6 + gap / 10, "compare-cure-roll", {"colour": colour} | said)


def _riskier(reason: Reason) -> bool:
    return bool(reason.variables["this"] > reason.variables["other"])


def _cures(this: TriedPlan, other: TriedPlan) -> Iterator[Reason]:
    games, last = len(this.future.chances), this.future.turns
    made = [{fact["colour"] for fact in one.whole.facts if fact["kind"] in CURES} for one in (this, other)]
    for colour in sorted({*this.future.cures, *other.future.cures, *made[0], *made[1]}):
        mine, theirs = this.future.cures.get(colour, []), other.future.cures.get(colour, [])
        usual = [median_high(turns + [last + 1] * (games - len(turns))) for turns in (mine, theirs)]
        said: dict[str, Any] = {"colour": colour}
        if (colour in made[0]) != (colour in made[1]):
            yield Reason(9, "compare-cure-now", said | {"first": "this" if colour in made[0] else "other"})
        elif usual[0] != usual[1] and max(usual) <= last and _clearly(mine, theirs, min(usual), games):
            first = "this" if usual[0] < usual[1] else "other"
            yield Reason(7, "compare-cure-sooner", said | {"first": first, "count": abs(usual[0] - usual[1])})
        elif _clearly(mine, theirs, last, games):
            said |= {"turns": last, "games": games, "this": len(mine), "other": len(theirs)}
            yield Reason(5 + 3 * abs(len(mine) - len(theirs)) / games, "compare-cure-likelier", said)


def _clearly(mine: list[int], theirs: list[int], by: int, games: int) -> bool:
    return abs(sum(turn <= by for turn in mine) - sum(turn <= by for turn in theirs)) >= _CLEAR * games


def _events(this: Future, other: Future) -> Iterator[Reason]:
    games = len(this.chances)
    for seat, event in sorted(this.events | other.events):
        mine, theirs = this.events[seat, event], other.events[seat, event]
        if abs(mine - theirs) >= _CLEAR * games:
            said = {"seat": seat, "event": event, "games": games, "this": mine, "other": theirs}
            yield Reason(5, "compare-event", said)


def _deeds(this: Line, other: Line) -> Iterator[Reason]:
    """Plain counts, which tell plans apart where nothing larger does."""
    if not all(line.leap and line.leap.action.verb in ("end", "cure") for line in (this, other)):
        return
    mine, theirs = _counts(this), _counts(other)
    for weight, what in [(5, "actions"), (3, "cubes"), (3, "dice"), (2.5, "samples"), (2, "cards")]:
        if mine[what] != theirs[what]:
            yield Reason(weight, f"compare-{what}", {"this": mine[what], "other": theirs[what]})


def _counts(line: Line) -> Counter[str]:
    counts: Counter[str] = Counter()
    for fact in line.facts:
        if fact["kind"] == "cubes-removed":
            counts["cubes"] += fact["count"]
        elif fact["kind"] == "dice-moved" and str(fact["from"]).isdecimal():
            counts["dice"] += fact["count"]
        counts["samples"] += fact["kind"] == "sample-taken"
        counts["cards"] += fact["kind"] == "card-discarded"
    assert line.leap is not None
    for waste in line.state.rules.wasted(line.state, line.leap):
        counts[waste["kind"]] += waste.get("count", 0)
    return counts
