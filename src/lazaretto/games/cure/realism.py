# uncompiled: cold code
"""What a position of The Cure may hold, and no real table could."""

from collections.abc import Iterator

from lazaretto.engine.errors import InvalidInput
from lazaretto.games.cure.setup import events_in_game
from lazaretto.games.cure.state import CureState


def impossibilities(state: CureState) -> Iterator[InvalidInput]:
    if state.difficulty and state.track < (start := state.box.starts[state.difficulty]):
        yield InvalidInput("track", "unreal-track", count=state.track, limit=start)
    in_game = events_in_game(state)
    if len(state.events) != (face_up := min(len(in_game), state.box.face_up)):
        yield InvalidInput("events", "unreal-face-up", count=len(state.events), limit=face_up)
    for event in in_game:
        if event not in state.events and event not in state.event_deck:
            yield InvalidInput("event_deck", "unreal-event-missing", event=state.box.events[event].id)
