"""What is in Iberia's box."""

from typing import Any, Final

from lazaretto.games.cities.components.contents import Contents, Figures
from lazaretto.games.cities.play.actions import GIVE, TAKE, TREAT
from lazaretto.games.cities.traits import Event
from lazaretto.games.iberia import card_events, map_events
from lazaretto.games.iberia.actions import HOSPITAL, PURIFY, RAILWAY, RESEARCH
from lazaretto.games.iberia.roles import ROLES
from lazaretto.games.iberia.travel import CARRIAGE, SHIP, TRAIN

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
CONTENTS: Final = Contents(
    roles=tuple(ROLES),
    events=tuple(EVENTS),
    actions=(CARRIAGE, TRAIN, SHIP, RAILWAY, HOSPITAL, TREAT, GIVE, TAKE, RESEARCH, PURIFY),
)
FIGURES: Final = Figures(first_hands={2: 4, 3: 3, 4: 2, 5: 2}, events_dealt={2: 4, 3: 5, 4: 6, 5: 8})
