"""Draws and rolls: asked for, or else from the seed, unless a position has fixed the next results."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine import chance
from lazaretto.engine.chance import CardQuestion, ChanceQuestion
from lazaretto.engine.pieces import Colour, Face
from lazaretto.engine.rng import Rng
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import each, nth, total
from lazaretto.games.cure.terms import BAG, COLOUR, EVENT, FACE, PIPS, Pips

DIE_DRAWN: Final = ChanceQuestion("die-drawn", COLOUR)
INFECTION_DIE: Final = ChanceQuestion("infection-die", PIPS, colour=COLOUR)
PLAYER_DIE: Final = ChanceQuestion("player-die", FACE)
EVENT_CARD: Final = CardQuestion("event-card", EVENT)

FIXED_FACE: Final = 16
_STRETCH: Final = 1000


def skip_ahead(state: CureState) -> None:
    """Starts every stream's next stretch, so that re-rolls never change the luck of later turns."""
    furthest: i64 = 0
    for use in state.uses:
        furthest = use if use > furthest else furthest
    start: int = (furthest // _STRETCH + 1) * _STRETCH
    state.uses = [start, start, start, start]


def stream(state: CureState, which: i64) -> Rng:
    """Chance for one throw or one draw, of however many dice."""
    uses = state.uses.copy()
    use: i64 = uses[which]
    uses[which] = use + 1
    state.uses = uses
    state.reveal()
    return Rng(state.seed, which, use)


def draw_die(state: CureState, rng: Rng) -> Colour:
    """The colour of a die from the bag, which still holds it."""
    colour = seeded_colour(state, rng)
    return chance.outcome(state, DIE_DRAWN, colour, each(state.places[BAG])) if state.asks else colour


def roll_pips(state: CureState, colour: Colour, rng: Rng) -> Pips:
    pips = seeded_pips(state, colour, rng)
    return chance.outcome(state, INFECTION_DIE, pips, state.box.pips[colour], colour) if state.asks else pips


def roll_face(state: CureState, rng: Rng) -> Face:
    """Of one of the current player's dice."""
    face = _seeded_face(state, rng)
    return chance.outcome(state, PLAYER_DIE, face, state.faces(state.turn)) if state.asks else face


def turn_event(state: CureState) -> None:
    """Finds out the event deck's top card, if it has never been seen."""
    deck = state.event_deck
    if state.events_known < len(deck):
        state.reveal()
        if state.asks:
            card = chance.outcome(state, EVENT_CARD, deck[0], state.unseen_events())
            state.event_deck = [card, *[deck[0] if other == card else other for other in deck[1:]]]


def seeded_colour(state: CureState, rng: Rng) -> Colour:
    fixed = state.fixed_draws
    if fixed and state.at(BAG, fixed[0]):
        state.fixed_draws = fixed[1:]
        return fixed[0]
    bag = state.places[BAG]
    return nth(bag, rng.below(total(bag)))


def seeded_pips(state: CureState, colour: Colour, rng: Rng) -> Pips:
    fixed = state.fixed_rolls
    if fixed and fixed[0] < FIXED_FACE:
        state.fixed_rolls = fixed[1:]
        return Pips(fixed[0])
    return state.box.pips[colour][rng.below(6)]


def _seeded_face(state: CureState, rng: Rng) -> Face:
    faces = state.faces(state.turn)
    fixed = state.fixed_rolls
    if fixed and fixed[0] - FIXED_FACE in faces:
        state.fixed_rolls = fixed[1:]
        return Face(fixed[0] - FIXED_FACE)
    return faces[rng.below(6)]
