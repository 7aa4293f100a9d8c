# uncompiled: cold code
"""The Cure's options, and its keys in a position and a view."""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from lazaretto.engine import validation
from lazaretto.engine.definition import Data, Pieces
from lazaretto.engine.domains import Domain
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.facts import Fact
from lazaretto.engine.moves import Move
from lazaretto.engine.options import SETUP, Option, events_option
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rules import Rules
from lazaretto.engine.texts import languages, text
from lazaretto.engine.windows import CONTINUE
from lazaretto.games.cure import (
    box_file,
    move_annotations,
    piece_counts,
    realism,
    setup,
    stakes,
    terms,
    turn,
    windows,
    writer,
)
from lazaretto.games.cure.box import Box
from lazaretto.games.cure.corrections import CureCorrector
from lazaretto.games.cure.dice import ROLL
from lazaretto.games.cure.event_purchase import PLAY
from lazaretto.games.cure.events import EVENTS, CommunitySupport
from lazaretto.games.cure.figures import Figures
from lazaretto.games.cure.reader import PLAYER_KEYS, PositionReader, full_bag
from lazaretto.games.cure.roles import ROLES
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.terms import COLOUR_IDS, EVENT
from lazaretto.games.cure.travel import LIFT


@lru_cache(maxsize=16)
def _box(own: str | None, figures: Figures) -> Box:
    data = box_file.shipped() if own is None else json.loads(own)
    return Box(
        data, figures, ROLES, EVENTS, [PLAY, LIFT], [ROLL, *turn.WITH_DICE, *turn.WITHOUT_DICE, CONTINUE]
    )


class CureRules(Rules[CureState]):
    id = "cure"
    figures = Figures()
    players = figures.players
    outcomes = ("won", "lost-outbreaks", "lost-track", "lost-bag")
    roles = tuple(role.id for role in ROLES)
    events = tuple(event.id for event in EVENTS)
    keys = (
        *("regions", "centre", "cdc", "bag", "cured", "track", "outbreaks", "events", "event_deck", "known"),
        *("dice", "spare_treats", "used", "waiting", "supported", "draws", "rolls", "chance"),
    )
    level_key = "track"
    decks: Mapping[str, Domain[Any]] = {"event_deck": EVENT}
    resume_keys = ("drawn", "biohazards", "cure_roll")
    turn_steps = (turn.Actions.form.name, turn.NextTurn.form.name, setup.LotForFirstPlayer.form.name)

    def __init__(self) -> None:
        self.options = {
            "events": events_option(self.events),
            "setup": SETUP,
            "box": Option("data", file="box"),
        }

    def empty(self, options: Data) -> CureState:
        if "box" in options:
            options["box"] = box_file.check_box(options["box"], "box")
        box = _box(json.dumps(options["box"]) if "box" in options else None, self.figures)
        state = CureState(self, box, full_bag(box))
        state.options = options
        return state

    def prepare(self, state: CureState, roles: list[str | None]) -> None:
        state.roles = [NONE if role is None else self.roles.index(role) for role in roles]
        state.pawns = [terms.FIRST_REGION] * state.seats
        state.track = state.box.starts[state.difficulty or "standard"]
        setup.push(state, len(setup.events_in_game(state)))

    # Writing

    def write_public(self, state: CureState) -> Data:
        return writer.write_public(state)

    def write_hidden(self, state: CureState) -> Data:
        return writer.write_hidden(state)

    def write_resume(self, state: CureState) -> Data:
        return writer.write_resume(state)

    def write_seen(self, state: CureState, seat: int | None, face_up: int) -> Data:
        return writer.write_seen(state)

    def all_see_alike(self, state: CureState) -> bool:
        return True

    def move_annotations(self, state: CureState, seat: int | None) -> Data:
        return move_annotations.move_annotations(state, seat)

    def wasted(self, state: CureState, move: Move) -> list[Data]:
        return stakes.wasted(state, move)

    def describe(self) -> Data:
        return super().describe() | self.box_data(self.blank())

    def board_data(self, state: CureState) -> Data:
        return state.box.data | self.box_data(state) | {"house": self.house_rules(state)}

    def map_data(self, state: CureState) -> Data:
        regions = terms.REGION_IDS[1:]
        return {
            "cities": [
                {"id": one, "names": {lang: text(f"region-{one}", lang) for lang in languages()}}
                for one in regions
            ],
            "links": sorted(sorted([str(one), str(terms.clockwise(one))]) for one in terms.EVERY_REGION),
        }

    def box_data(self, state: CureState) -> Data:
        """What the box holds beside its file, so that a client need know none of it."""
        return {
            "colours": list(COLOUR_IDS),
            "limits": state.box.limits(),
            "regions": terms.REGION_IDS[1:],
            "cure_bonus": {role.id: role.cure_bonus for role in state.box.roles},
            "buyer_events": [event.id for event in state.box.events if isinstance(event, CommunitySupport)],
        }

    def secrets(self, state: CureState) -> Data:
        return super().secrets(state) | {"event_deck": EVENT.write_all(state.lexicon(), state.event_deck)}

    def corrector(self) -> CureCorrector:
        return CureCorrector()

    # Checking

    def impossibilities(self, state: CureState) -> Iterator[InvalidInput]:
        return realism.impossibilities(state)

    def pieces(self, state: CureState) -> Pieces:
        return piece_counts.pieces(state)

    def pieces_moved(self, state: CureState, fact: Fact) -> Pieces:
        return piece_counts.moved_by(fact)

    # Reading

    def fill_hidden(self, view: Mapping[str, Any]) -> Data:
        unseen, bottom = view["known"]["unseen"], view["known"]["bottom"]
        return {"event_deck": unseen + bottom, "known": {"events_seen": len(bottom)}}

    def read_table(self, state: CureState, data: Data, resuming: bool) -> None:
        players = [
            validation.keyed(one, f"players[{n}]", PLAYER_KEYS) for n, one in enumerate(data["players"])
        ]
        if not (resuming and state.asks and data.get("phase") == "setup"):
            for seat, player in enumerate(players):
                validation.required(player, "role", f"players[{seat}]")
        named = self.read_roles([player.get("role") for player in players], "players[{}].role")
        state.roles = [NONE if role is None else self.roles.index(role) for role in named]
        PositionReader(state, data, resuming).read(players)
        if not resuming:
            state.push(turn.Actions())

    def restore(self, raw: object) -> CureState:
        state = super().restore(raw)
        for step in state.steps()[state.awaits_chance() :]:
            needs_roll = isinstance(step, windows.AfterFailedCure) and state.cure_colour == NONE
            too_early = isinstance(step, setup.SetUpStep) and not state.awaits_chance()
            if not step.form.name.startswith("dice-") or too_early or needs_roll:
                raise InvalidInput("steps", "damaged")
        if NONE in state.roles and not any(isinstance(step, setup.DealRoles) for step in state.steps()):
            raise InvalidInput("steps", "damaged")
        return state


RULES = CureRules()
