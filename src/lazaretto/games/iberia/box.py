"""The events and common actions in the box. Their order gives them their numbers."""

from typing import Any, Final

from lazaretto.engine.moves import Action
from lazaretto.games.cities.play.actions import GIVE, TAKE, TREAT
from lazaretto.games.cities.traits import Event
from lazaretto.games.iberia import card_events, map_events
from lazaretto.games.iberia.actions import HOSPITAL, PURIFY, RAILWAY, RESEARCH
from lazaretto.games.iberia.travel import CARRIAGE, SHIP, TRAIN

ACTIONS: Final[list[Action[Any]]] = [
    CARRIAGE,
    TRAIN,
    SHIP,
    RAILWAY,
    HOSPITAL,
    TREAT,
    GIVE,
    TAKE,
    RESEARCH,
    PURIFY,
]
EVENTS: Final[list[Event[Any]]] = [
    card_events.GOOD_SEASON,
    map_events.GOVERNMENT_MOBILIZATION,
    map_events.HOSPITAL_FOUNDING,
    card_events.MAIL_CORRESPONDENCE,
    map_events.NEW_RAILS,
    card_events.ONE_MORE_DAY,
    map_events.OVERSEAS_MIGRATION,
    map_events.PURIFY_WATER,
    map_events.RING_RAILROADS,
    map_events.SCIENCE_TRIUMPH,
    card_events.SECOND_CHANCE,
    map_events.SHIPS_ARRIVE,
    card_events.TELEGRAPH_MESSAGE,
    map_events.TRAVEL_DAY_AND_NIGHT,
    card_events.GOOD_PLANS,
]
