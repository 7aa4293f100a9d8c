"""A row of features for each of the worst threats: its odds, and who could get there."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.cover import Runner
from lazaretto.bots.native.cities.sickness import THREAT, Sickness
from lazaretto.bots.native.cities.ways import NEARNESS, Ways
from lazaretto.bots.native.feature_batch import Columns, FeatureBatch, FeatureGroup
from lazaretto.engine.bits import has
from lazaretto.engine.pieces import Cities

SLOTS: Final = 6
_PUT: Final = ["next-near", "second-near", "later-near", "healer-near", "unreached", "shielded", "by-air"]
_NONE: Final = bytes(len(THREAT))


def threat_group() -> FeatureGroup:
    return FeatureGroup("threat", Columns(dict.fromkeys(_PUT, 0.0), dict.fromkeys(THREAT, 0.0)))


def write_threats(
    ways: Ways, sick: Sickness, team: list[Runner], shielded: Cities, batch: FeatureBatch
) -> None:
    """After `Cover.write`."""
    for slot in range(i64(SLOTS)):
        if slot >= len(sick.threats):
            batch.paste(_NONE)
            batch.blank(len(_PUT))
            continue
        threat = sick.threats[slot]
        row, near = ways.row(threat.city), ways.rings(threat.city).two
        later = healer = by_air = 0.0
        for runner in team:
            nearness = NEARNESS[row[runner.start]]
            if runner.order <= 2:
                batch.put(nearness)
            else:
                later = max(later, nearness)
            if runner.heals:
                healer = nearness
            if runner.fares & near or has(runner.fares, runner.start):
                by_air = max(by_air, 1.0 / float(runner.order))
        batch.paste(threat.part)
        batch.put(later)
        batch.put(healer)
        batch.put(threat.unreached)
        batch.flag(has(shielded, threat.city))
        batch.put(by_air)
