# uncompiled: cold code
"""What a position of The Cure may hold, and no real table could."""

from collections.abc import Iterator

from lazaretto.engine.errors import InvalidInput
from lazaretto.games.cure.state import CureState


def impossibilities(state: CureState) -> Iterator[InvalidInput]:
    if state.difficulty and state.track < (start := state.box.starts[state.difficulty]):
        yield InvalidInput("track", "unreal-track", count=state.track, limit=start)
    if not (state.options or {})["events"]:
        return
    if len(state.events) != state.box.face_up:
        yield InvalidInput("events", "unreal-face-up", count=len(state.events), limit=state.box.face_up)
    for number, event in enumerate(state.box.events):
        if number not in state.events and number not in state.event_deck:
            yield InvalidInput("event_deck", "unreal-event-missing", event=event.id)
