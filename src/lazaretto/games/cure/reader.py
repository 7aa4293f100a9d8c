"""Reads The Cure's keys of a position or a snapshot, and says what is wrong with a bad one."""

from typing import TypeVar

from mypy_extensions import i64

from lazaretto.engine import validation
from lazaretto.engine.bits import adding, has, members
from lazaretto.engine.definition import Data
from lazaretto.engine.domains import Domain
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import EventId, Face
from lazaretto.engine.rng import Rng
from lazaretto.games.cure import terms
from lazaretto.games.cure.box import Box
from lazaretto.games.cure.box_file import MOST_DICE
from lazaretto.games.cure.random_draws import FIXED_FACE
from lazaretto.games.cure.setup import events_in_game
from lazaretto.games.cure.state import GIVEN, INFECTING, SET_UP, SPENDING, STREAM_IDS, TRIED, CureState
from lazaretto.games.cure.tally import ColourTally, amount, each, kinds, plus, total
from lazaretto.games.cure.terms import (
    COLOUR,
    COLOUR_IDS,
    EVERY_COLOUR,
    FACE_IDS,
    MOST_IN_REGION,
    NAMED_COLOURS,
)
from lazaretto.games.cure.treatment import TREATS
from lazaretto.games.cure.writer import QUIET_NIGHT

T = TypeVar("T", bound=i64)
PLAYER_KEYS = ("role", "region", "samples", "helicopter")
_REST = "..."


class PositionReader:
    def __init__(self, state: CureState, data: Data, resuming: bool) -> None:
        self.state = state
        self.data = data
        self.resuming = resuming

    def read(self, players: list[Data]) -> None:
        """The state has its roles already."""
        state, data = self.state, self.data
        ended = int(self.resuming and "outcome" in data)
        start = state.box.starts[state.difficulty] if state.difficulty else 0
        state.track = validation.whole(data.get("track", start), "track", 0, state.box.last - 1 + ended)
        state.outbreaks = self._number("outbreaks", state.box.last_outbreak - 1 + ended)
        state.cured = self._value(terms.COLOURS, "cured")
        if state.cured == terms.ALL_COLOURS and not ended:
            raise InvalidInput("cured", "already-won")
        self._players(players)
        self._infection_dice(state.box.dice_per_colour if ended else MOST_IN_REGION)
        self._events()
        self._turn()
        self._chance()

    def _number(self, key: str, most: int) -> int:
        return validation.whole(self.data.get(key, 0), key, 0, most)

    def _value(self, domain: Domain[T], key: str) -> T:
        return domain.read(self.state.lexicon(), self.data.get(key), key)

    def _by(self, domain: Domain[T], raw: object, field: str) -> list[tuple[T, object, str]]:
        """An object's entries, with each key's number and each value's field."""
        lexicon = self.state.lexicon()
        found: dict[T, tuple[T, object, str]] = {}
        for key, value in validation.mapping(raw, field).items():
            number = domain.read(lexicon, key, field)
            if number in found:
                raise InvalidInput(
                    field, "named-twice", what=domain.kind, value=domain.write(lexicon, number)
                )
            found[number] = (number, value, f"{field}.{domain.write(lexicon, number)}")
        return [entry for entry in found.values() if entry[1] is not None]

    def _players(self, players: list[Data]) -> None:
        state, lexicon = self.state, self.state.lexicon()
        for seat, player in enumerate(players):
            field = f"players[{seat}]"
            region = terms.REGION.read(
                lexicon, validation.required(player, "region", field), f"{field}.region"
            )
            state.pawns = [*state.pawns, region]
            for colour, raw, place in self._by(COLOUR, player.get("samples"), f"{field}.samples"):
                if isinstance(raw, int):
                    raise InvalidInput(place, "dice-samples-form")
                owners = terms.OWNERS.read(lexicon, raw, place)
                self._check_seats(each(owners), place)
                if owners and state.is_cured(colour):
                    raise InvalidInput(place, "dice-cured-sample", colour=COLOUR_IDS[colour])
                state.hold(seat, colour, owners)
            if validation.flag(player.get("helicopter", False), f"{field}.helicopter"):
                self._check_faces(seat, [terms.face_named("helicopter")], f"{field}.helicopter")
                state.helicopters = adding(state.helicopters, seat)
        for seat in range(state.seats):
            if state.free_dice(seat) < 0:
                limit = state.box.dice_counts[state.roles[seat]]
                locked = limit - state.free_dice(seat)
                raise InvalidInput("players", "dice-too-many-locked", seat=seat, count=locked, limit=limit)

    def _check_seats(self, seats: list[int], field: str) -> None:
        if seats and seats[-1] >= self.state.seats:
            raise InvalidInput(field, "no-such-seat", seat=seats[-1], last=self.state.seats - 1)

    def _check_faces(self, seat: int, faces: list[Face], field: str) -> None:
        # A save outlives a correction of the dice.
        for face in [] if self.resuming else faces:
            if face not in self.state.faces(seat):
                role = self.state.role(seat).id
                raise InvalidInput(field, "dice-not-on-die", role=role, face=FACE_IDS[face])

    def _infection_dice(self, most_in_region: int) -> None:
        state, data = self.state, self.data
        places = [(terms.CENTRE, "centre"), (terms.CDC, "cdc"), (terms.DRAWN, "drawn")]
        given = [(place, data.get(key), key) for place, key in places]
        for place, raw, field in [*given, *self._by(terms.REGION, data.get("regions"), "regions")]:
            most = most_in_region if has(terms.ALL_REGIONS, place) else state.box.dice_per_colour
            for colour, count, inner in self._by(COLOUR, raw, field):
                state.add(place, colour, validation.whole(count, inner, 0, most))
        state.places[terms.BAG] = terms.NO_INFECTION_DICE
        for colour, name in NAMED_COLOURS:
            out = sum(amount(dice, colour) for dice in state.places) + state.is_cured(colour)
            out += sum(state.sample_count(seat, colour) for seat in range(state.seats))
            if out > state.box.dice_per_colour:
                raise InvalidInput(
                    "regions", "dice-too-many", colour=name, count=out, limit=state.box.dice_per_colour
                )
            state.add(terms.BAG, colour, state.box.dice_per_colour - out)

    def _events(self) -> None:
        state, data = self.state, self.data
        named: list[EventId] = []

        def card(raw: object, field: str) -> EventId:
            event = terms.EVENT.read(state.lexicon(), raw, field)
            if event in named:
                raise InvalidInput(field, "named-twice", what="event", value=state.box.events[event].id)
            named.append(event)
            return event

        state.events = [card(raw, "events") for raw in validation.listed(data.get("events"), "events")]
        if len(state.events) > state.box.face_up:
            raise InvalidInput("events", "too-many-items", limit=state.box.face_up)
        listed = validation.listed(data.get("event_deck", [_REST]), "event_deck")
        deck = [None if raw in (_REST, "…") else card(raw, "event_deck") for raw in listed]
        if deck.count(None) > 1:
            raise InvalidInput("event_deck", "named-twice", value=_REST)
        in_play = events_in_game(state)
        if named and not in_play:
            raise InvalidInput("events", "dice-events-off")
        for event in named:
            if event not in in_play:
                raise InvalidInput("events", "event-not-listed", event=state.box.events[event].id)
        rest = [event for event in in_play if event not in named]
        Rng(state.seed, SET_UP, 2).shuffle(rest)
        state.event_deck = [event for entry in deck for event in (rest if entry is None else [entry])]
        known = validation.keyed(data.get("known"), "known", ("events_seen",)).get("events_seen", 0)
        state.events_known = validation.whole(known, "known.events_seen", 0, len(state.event_deck))

    def _turn(self) -> None:
        state, data = self.state, self.data
        if "dice" in data:
            state.stage = SPENDING
            state.dice = self._value(terms.FACES, "dice")
            self._check_faces(state.turn, members(kinds(state.dice)), "dice")
        state.biohazards = self._number("biohazards", MOST_DICE)
        count, free = total(state.dice) + state.biohazards, state.free_dice(state.turn)
        if count > free:
            raise InvalidInput("dice", "dice-more-than-free", count=count, limit=free)
        most = max(TREATS[face] for face in state.faces(state.turn)) - 1 if "dice" in data else 0
        state.spare_treats = self._number("spare_treats", max(TREATS) if self.resuming else most)
        used = self._words("used", "power", ("biohazard", "give", "cure"))
        state.ignored_biohazard = "biohazard" in used
        state.quiet_night = bool(self._words("waiting", "event", (QUIET_NIGHT,)))
        state.supported = self._value(terms.SEATS, "supported")
        self._check_seats(members(state.supported), "supported")
        if "give" in used or "cure" in used:
            state.stage = TRIED if "cure" in used else GIVEN
        if self.resuming and data.get("phase") == "infect":
            state.stage = INFECTING
        if state.stage >= GIVEN and (state.dice or state.spare_treats):
            raise InvalidInput("dice", "dice-over")
        if "cure_roll" in data:
            roll = validation.keyed(data["cure_roll"], "cure_roll", ("colour", "pips", "total"))
            state.cure_colour = COLOUR.read(state.lexicon(), roll.get("colour"), "cure_roll.colour")
            state.cure_roll = terms.ROLLED.read(state.lexicon(), roll.get("pips"), "cure_roll.pips")

    def _words(self, key: str, kind: str, ids: tuple[str, ...]) -> list[str]:
        return [
            validation.choice(word, key, kind, ids) for word in validation.listed(self.data.get(key), key)
        ]

    def _chance(self) -> None:
        state, data, lexicon = self.state, self.data, self.state.lexicon()
        uses = validation.keyed(data.get("chance"), "chance", STREAM_IDS)
        state.uses = [validation.whole(uses.get(name, 0), f"chance.{name}", 0, 2**31) for name in STREAM_IDS]
        state.fixed_draws = [
            COLOUR.read(lexicon, raw, "draws") for raw in validation.listed(data.get("draws"), "draws")
        ]
        state.fixed_rolls = [
            FIXED_FACE + terms.FACE.read(lexicon, raw, "rolls")
            if isinstance(raw, str) and any(letter.isalpha() for letter in raw)
            else terms.PIPS.read(lexicon, raw, "rolls")
            for raw in validation.listed(data.get("rolls"), "rolls")
        ]


def full_bag(box: Box) -> list[ColourTally]:
    """The places before the set-up."""
    places = [terms.NO_INFECTION_DICE] * len(terms.PLACE_IDS)
    for colour in EVERY_COLOUR:
        places[terms.BAG] = plus(places[terms.BAG], colour, box.dice_per_colour)
    return places
