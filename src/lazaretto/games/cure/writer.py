"""Writes The Cure's keys of a position, a snapshot and a view."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has
from lazaretto.engine.pieces import NONE, Colour
from lazaretto.games.cure import odds, research, setup, terms
from lazaretto.games.cure.random_draws import FIXED_FACE
from lazaretto.games.cure.state import GIVEN, INFECTING, STREAM_IDS, TRIED, UNROLLED, CureState
from lazaretto.games.cure.tally import ColourTally, amount, together
from lazaretto.games.cure.terms import COLOUR_IDS, EVENT, EVERY_COLOUR, EVERY_REGION, REGION_IDS

QUIET_NIGHT: Final = "one-quiet-night"


def write_public(state: CureState) -> dict[str, Any]:
    lexicon, places = state.lexicon(), state.places
    used = ["biohazard"] if state.ignored_biohazard else []
    if state.stage in (GIVEN, TRIED):
        used.append("give" if state.stage == GIVEN else "cure")
    return {
        "phase": _phase(state),
        "players": [_player(state, seat) for seat in range(state.seats)],
        "regions": {REGION_IDS[n]: _colours(places[n]) for n in EVERY_REGION if places[n]},
        "centre": _colours(places[terms.CENTRE]),
        "cdc": _colours(places[terms.CDC]),
        "bag": _colours(together(places[terms.BAG], places[terms.DRAWN])),
        "cured": terms.COLOURS.write(lexicon, state.cured),
        "track": state.track,
        "outbreaks": state.outbreaks,
        "events": EVENT.write_all(lexicon, state.events),
        "dice": None if state.stage == UNROLLED else terms.FACES.write(lexicon, state.dice),
        "spare_treats": state.spare_treats,
        "used": used,
        "waiting": [QUIET_NIGHT] if state.quiet_night else [],
        "supported": terms.SEATS.write(lexicon, state.supported),
    }


def write_hidden(state: CureState) -> dict[str, Any]:
    return {
        "event_deck": EVENT.write_all(state.lexicon(), state.event_deck),
        "known": {"events_seen": state.events_known},
        "draws": terms.COLOUR.write_all(state.lexicon(), state.fixed_draws),
        "rolls": [n if n < FIXED_FACE else terms.FACE_IDS[n - FIXED_FACE] for n in state.fixed_rolls],
        "chance": {name: state.uses[stream] for stream, name in enumerate(STREAM_IDS)},
    }


def write_resume(state: CureState) -> dict[str, Any]:
    roll = None
    if state.cure_colour != NONE:
        pips = terms.ROLLED.write(state.lexicon(), state.cure_roll)
        roll = {"colour": COLOUR_IDS[state.cure_colour], "pips": pips, "total": research.cure_total(state)}
    return {"drawn": _colours(state.places[terms.DRAWN]), "biohazards": state.biohazards, "cure_roll": roll}


def write_seen(state: CureState) -> dict[str, Any]:
    unseen = state.unseen_events()
    return {
        "event_deck": len(state.event_deck),
        "known": {
            "unseen": EVENT.write_all(state.lexicon(), unseen),
            "bottom": EVENT.write_all(state.lexicon(), state.event_deck[len(unseen) :]),
        },
        "rate": state.rate(),
        "cure_in_reach": state.stage < TRIED and any(_could_cure(state, one) for one in EVERY_COLOUR),
        "free_dice": [0 if state.roles[n] == NONE else state.free_dice(n) for n in range(state.seats)],
    }


def _could_cure(state: CureState, colour: Colour) -> bool:
    return state.held(state.turn, colour) != 0 and odds.held_chance(state, state.turn, colour) > 0


def _phase(state: CureState) -> str:
    if state.awaits_chance() and isinstance(state.top().below, setup.SetUpStep):
        return "setup"
    return "infect" if state.stage == INFECTING else "actions"


def _player(state: CureState, seat: i64) -> dict[str, Any]:
    return {
        "role": None if state.roles[seat] == NONE else state.role(seat).id,
        "region": state.pawns[seat],
        "samples": {
            COLOUR_IDS[colour]: terms.OWNERS.write(state.lexicon(), state.held(seat, colour))
            for colour in EVERY_COLOUR
            if state.held(seat, colour)
        },
        "helicopter": has(state.helicopters, seat),
    }


def _colours(tally: ColourTally) -> dict[str, int]:
    return {COLOUR_IDS[colour]: amount(tally, colour) for colour in EVERY_COLOUR if amount(tally, colour)}
