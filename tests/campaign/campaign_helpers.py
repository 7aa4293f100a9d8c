"""Ways to bring a campaign to any point without playing its games well."""

import lazaretto
from lazaretto.api import Game
from lazaretto.engine.record import Record
from lazaretto.games import rules_for
from lazaretto.games.legacy.geography import BOARD
from lazaretto.games.legacy.modules.ship import SEA_LANE

PORTS = [BOARD.ids[port] for port in SEA_LANE]


def settle(campaign):
    """Reads, names and takes the first upgrades, up to the next game or the end."""
    while campaign.stage not in ("ready", "over"):
        campaign.choose(campaign.choices()[0])
    return campaign


def read(campaign):
    while campaign.stage == "reading":
        campaign.choose("read")
    return campaign


def fresh(story=None):
    return settle(lazaretto.Campaign(story))


def edited(game, **keys):
    """The same game, with its table changed. A callable is given the key's value."""
    snapshot = game._record.state.snapshot()
    for key, value in keys.items():
        snapshot[key] = value(snapshot[key]) if callable(value) else value
    return Game(Record(rules_for("legacy").restore(snapshot)))


def conclude(campaign, won, roles=("medic", "scientist"), **keys):
    game = campaign.start(roles=list(roles), seed=1)
    campaign.finish(edited(game, outcome="won" if won else "lost-cards", **keys))
    return campaign
