# uncompiled: cold code
"""What the table shows beside the moves: the odds, why something is unavailable, and when to stop."""

from itertools import pairwise

from lazaretto.engine import notation
from lazaretto.engine.bits import has, members
from lazaretto.engine.definition import Data
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rng import Rng
from lazaretto.games.cure import infection, odds, research, windows
from lazaretto.games.cure.dice import DieAction
from lazaretto.games.cure.event_purchase import PLAY
from lazaretto.games.cure.state import INFECTING, UNROLLED, CureState
from lazaretto.games.cure.tally import total
from lazaretto.games.cure.terms import (
    BAG,
    CENTRE,
    EVERY_COLOUR,
    EVERY_REGION,
    FACE_IDS,
    MOST_IN_REGION,
    NAMED_COLOURS,
    NO_INFECTION_DICE,
    pips_in,
)
from lazaretto.games.cure.travel import SAIL

_DIGITS = 9  # drops the floats' rounding errors, so that a certainty is exactly 0 or 1


def move_annotations(state: CureState, seat: int | None) -> Data:
    data: Data = {"costs": {}, "unavailable": {}, "odds": None, "brink": {}, "stop": None}
    if state.outcome is not None or state.awaits_chance():
        return data
    data["odds"] = {
        "cures": [_cures(state, holder) for holder in range(state.seats)],
        "rolls": _rolls(state),
        "infection": _infection(state),
        "second_opinion": _second_opinion(state),
    }
    data["brink"] = {
        str(region): [name for colour, name in NAMED_COLOURS if state.at(region, colour) >= MOST_IN_REGION]
        for region in EVERY_REGION
    }
    data["stop"] = _stop(state, data["odds"])
    if seat is not None:
        guess = state.determinize(seat, Rng(0))
        moves = guess.moves(seat)
        data["costs"] = {move.text: _cost(guess, move) for move in moves}
        data["unavailable"] = _unavailable(guess, seat, moves)
    return data


def _cost(state: CureState, move: Move) -> Data:
    faces = []
    if isinstance(move.action, DieAction) and not (state.spare_treats and move.action.symbol == "treat"):
        faces = [FACE_IDS[face] for face in members(move.action.paying_faces(state))]
    after = state.copy()
    after.apply(move)
    return {"faces": faces, "reveals": after.reveals != state.reveals}


def _unavailable(state: CureState, seat: int, moves: list[Move]) -> Data:
    book = state.book
    wishes = [book.make(PLAY, seat, event) for event in state.events]
    wishes += [book.make(SAIL, seat, region) for region in EVERY_REGION]
    for action in state.vocabulary():
        if action is not PLAY:
            wishes.append(book.make(action, seat))
        if list(action.arguments) == ["colour"]:
            wishes += [book.make(action, seat, colour) for colour in EVERY_COLOUR]
    offered = {" ".join(move.text.split()[:words]) for move in moves for words in (1, 2)}
    return {wish.text: notation.refusal(state, wish).to_data() for wish in wishes if wish.text not in offered}


def _cures(state: CureState, seat: int) -> Data:
    """For each colour, by the number of samples."""
    return {
        name: [round(chance, 6) for chance in odds.cure_chances(state, seat, colour)]
        for colour, name in NAMED_COLOURS
    }


def _rolls(state: CureState) -> list[Data]:
    """By the number of dice rolled or re-rolled."""
    dice = state.free_dice(state.turn) if state.stage == UNROLLED else total(state.dice)
    to_epidemic, to_end = state.box.to_epidemic(state.track), state.box.last - state.track
    spared, losses = state.ignores_next_biohazard(), _losses(state, dice)
    return [
        {
            "biohazard": odds.biohazard_chance(state, count, 1),
            "epidemic": odds.biohazard_chance(state, count, to_epidemic + spared) * (to_epidemic < to_end),
            "defeat": round(_defeat(state, count, losses), _DIGITS),
        }
        for count in range(dice + 1)
    ]


def _losses(state: CureState, dice: int) -> list[float]:
    """By the number of biohazards, the chance that they lose the game: by the track, the bag or outbreaks.

    A re-roll stops at an epidemic. Should a first roll bring two, only the first one's outbreaks are counted.
    """
    losses = [0.0] * (1 + state.ignores_next_biohazard())
    bag, epidemics = total(state.places[BAG]), 0
    for space in range(state.track + 1, state.track + dice + 1):
        lost = losses[-1]
        if lost < 1 and (state.stage == UNROLLED or not epidemics):
            if space >= state.box.last:
                lost = 1.0
            elif has(state.box.epidemics, space):
                rate = state.box.rates[space]
                bag -= rate
                if bag < 0:
                    lost = 1.0
                elif not epidemics:
                    spread = odds.outbreak_odds(state, state.places[CENTRE], rate)
                    lost = spread.at_least(state.box.last_outbreak - state.outbreaks)
                epidemics += 1
        losses.append(lost)
    return losses


def _defeat(state: CureState, dice: int, losses: list[float]) -> float:
    steps = enumerate(pairwise(losses), 1)
    return sum(
        (odds.biohazard_chance(state, dice, least) * (now - before) for least, (before, now) in steps), 0.0
    )


def _infection(state: CureState) -> Data:
    """Of the dice that wait to be rolled; or else of this turn's infection step, were it now."""
    if state.stage == INFECTING or any(
        isinstance(step, windows.BeforeEpidemicRoll) for step in state.steps()
    ):
        spread = odds.outbreak_odds(state, state.places[infection.about_to_roll(state)], 0)
    elif state.quiet_night:
        spread = odds.outbreak_odds(state, NO_INFECTION_DICE, 0)
    elif total(state.places[BAG]) < state.rate():
        return {"outbreak": 0.0, "defeat": 1.0, "regions": {}}
    else:
        spread = odds.outbreak_odds(state, NO_INFECTION_DICE, state.rate())
    return {
        "outbreak": round(spread.at_least(1), _DIGITS),
        "defeat": round(spread.at_least(state.box.last_outbreak - state.outbreaks), _DIGITS),
        "regions": {str(region): abs(round(1 - spread.calm[region], _DIGITS)) for region in EVERY_REGION},
    }


def _second_opinion(state: CureState) -> Data:
    """After a failed cure roll: for each die's pips, the chance that rolling it again would cure."""
    if state.cure_colour == NONE or state.is_cured(state.cure_colour):
        return {}
    short = state.box.cure_target - research.cure_total(state)
    return {
        str(pips): odds.reach_chance(state, state.cure_colour, pips + short)
        for pips in pips_in(state.cure_roll)
    }


def _stop(state: CureState, chances: Data) -> str | None:
    step = state.top()
    if isinstance(step, windows.BeforeBiohazards):
        spaces = state.biohazards - state.ignores_next_biohazard()
        if spaces >= state.box.last - state.track:
            return "track"
        return "biohazard" if spaces >= state.box.to_epidemic(state.track) else None
    if isinstance(step, windows.AfterFailedCure):
        on_offer = any(move.text == "play second-opinion" for move in state.moves(state.turn))
        return "cure" if on_offer and any(chances["second_opinion"].values()) else None
    if isinstance(step, windows.BeforeInfectionDice):
        if chances["infection"]["defeat"]:
            return "defeat"
        return "epidemic" if isinstance(step, windows.BeforeEpidemicRoll) else None
    return None
