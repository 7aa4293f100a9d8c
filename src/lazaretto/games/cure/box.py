"""What never changes in a game: the dice, the track, the roles and the events."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mypy_extensions import i64

from lazaretto.engine.bits import has, set_of
from lazaretto.engine.domains import Lexicon
from lazaretto.engine.moves import Action, MoveBook
from lazaretto.engine.pieces import Region
from lazaretto.games.cure import terms
from lazaretto.games.cure.figures import Figures
from lazaretto.games.cure.terms import Pips

if TYPE_CHECKING:
    from lazaretto.games.cure.state import CureState


class Role:
    """A role's power. Its dice are in the box's data."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.cure_bonus: i64 = 0
        self.gives_anywhere = False
        self.flies_others = False
        self.ignores_a_biohazard = False

    def entered(self, state: CureState, region: Region) -> None:
        """This role's pawn has entered a region, by any means."""


class Event:
    """An event's effect. Its cost is in the box's data."""

    def __init__(self, id: str, needs: str) -> None:
        self.id = id
        self.needs = needs  # the code of the error that says when it can be played

    def playable(self, state: CureState, seat: i64) -> bool:
        """Whether it could take effect now."""
        raise NotImplementedError

    def play(self, state: CureState, seat: i64) -> None:
        raise NotImplementedError

    def touches(self, state: CureState) -> list[int]:
        """The seats whose dice it changes whatever is picked."""
        return []


class Box:
    """`data` is complete and checked: see box_file."""

    def __init__(
        self,
        data: dict[str, Any],
        figures: Figures,
        roles: list[Role],
        events: list[Event],
        anytime: list[Action[Any]],
        others: list[Action[Any]],
    ) -> None:
        self.data = data
        self.figures = figures
        self.dice_per_colour: i64 = figures.dice
        self.first_dice: i64 = figures.first_dice
        self.last_outbreak: i64 = figures.outbreaks
        self.cure_target: i64 = figures.cure_total
        self.face_up: i64 = figures.events
        self.roles = roles
        self.events = events
        self.anytime = anytime  # open to every seat, during the actions and at windows
        self.vocabulary = others + anytime
        self.pips: list[list[Pips]] = [data["infection_dice"][colour] for colour in terms.COLOUR_IDS]
        dice = [data["role_dice"][role.id] for role in roles]
        self.dice_counts: list[int] = [die["count"] for die in dice]
        self.faces = [[terms.face_named(face) for face in die["faces"]] for die in dice]
        self.costs: list[int] = [data["event_costs"][event.id] for event in events]
        track = data["infection_track"]
        self.last: i64 = track["last"]
        self.epidemics: i64 = set_of(track["epidemics"])
        self.starts: dict[str, int] = track["starts"]
        self.rates: list[int] = []
        for space in range(self.last + 1):
            self.rates.append(track["rates"].get(str(space)) or self.rates[-1])
        self.book = MoveBook(lexicon([role.id for role in roles], [event.id for event in events]))

    def limits(self) -> dict[str, int]:
        """As a client is told them."""
        return {
            "outbreaks": self.last_outbreak,
            "dice": self.dice_per_colour,
            "region_dice": terms.MOST_IN_REGION,
            "cure_total": self.cure_target,
            "events": self.face_up,
        }

    def to_epidemic(self, space: i64) -> i64:
        """How many spaces on the next epidemic is, or else the end of the track."""
        ahead = space + 1
        while ahead < self.last and not has(self.epidemics, ahead):
            ahead += 1
        return ahead - space


def lexicon(roles: list[str], events: list[str]) -> Lexicon:
    words = {
        "colour": terms.COLOUR_IDS,
        "event": events,
        "face": terms.FACE_IDS,
        "place": terms.PLACE_IDS,
        "region": terms.REGION_IDS,
        "role": roles,
        "source": terms.SOURCE_IDS,
    }
    aliases = {face: ["/".join(face.split("/")[::-1])] for face in terms.FACE_IDS}
    aliases["centre"] = ["center"]
    aliases["4"] = ["oceania", "océanie"]  # Its name on the printed tile is unconfirmed.
    return Lexicon(words, aliases)
