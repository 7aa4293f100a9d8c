# uncompiled: cold code
"""What On the Brink adds, and its keys in a position."""

from lazaretto.engine import validation
from lazaretto.engine.bits import has, members
from lazaretto.engine.definition import Data
from lazaretto.engine.domains import SEAT, SetOf
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import Colour
from lazaretto.games.cities.components.contents import Contents
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.terms import COLOUR
from lazaretto.games.pandemic.expansions.expansion import Expansion
from lazaretto.games.pandemic.expansions.on_the_brink import events, reassignment, roles, samples, vaccine
from lazaretto.games.pandemic.state import PandemicState

_SEATS: SetOf[int] = SetOf(SEAT)


class OnTheBrink(Expansion):
    id = "on-the-brink"
    rank = 1
    contents = Contents(
        roles=(
            roles.ARCHIVIST,
            roles.CONTAINMENT_SPECIALIST,
            roles.EPIDEMIOLOGIST,
            samples.FIELD_OPERATIVE,
            roles.GENERALIST,
            roles.TROUBLESHOOTER,
        ),
        events=(
            events.BORROWED_TIME,
            events.COMMERCIAL_TRAVEL_BAN,
            events.MOBILE_HOSPITAL,
            reassignment.NEW_ASSIGNMENT,
            vaccine.RAPID_VACCINE_DEPLOYMENT,
            events.RE_EXAMINED_RESEARCH,
            events.REMOTE_TREATMENT,
            events.SPECIAL_ORDERS,
        ),
        table_rules=(samples.SAMPLES_KEPT, vaccine.LATEST_CURE),
        lasting_rules=(events.TRAVEL_BAN, events.HOSPITAL, events.ORDERS),
    )
    keys = ("just_cured", "under_orders")
    player_keys = ("samples",)
    extra_actions = 5  # Borrowed Time twice, and the action of a Generalist who took another role

    def write(self, state: PandemicState) -> Data:
        return {
            "just_cured": COLOUR.write(state.lexicon(), vaccine.JUST_CURED.get(state)),
            "under_orders": members(events.UNDER_ORDERS.get(state)),
        }

    def read(self, state: PandemicState, data: Data, resuming: bool) -> None:
        if "just_cured" in data:
            colour = COLOUR.read(state.lexicon(), data["just_cured"], "just_cured")
            if not has(state.cured, colour):
                raise InvalidInput("just_cured", "just-cured-not-cured", colour=state.colour_id(colour))
            vaccine.JUST_CURED.set(state, colour)
        events.UNDER_ORDERS.set(state, _SEATS.read(state.lexicon(), data.get("under_orders"), "under_orders"))

    def check(self, state: PandemicState) -> None:
        ordered = members(events.UNDER_ORDERS.get(state))
        if ordered and events.ORDERS not in state.table_rules:
            raise InvalidInput("under_orders", "not-in-force", event=events.ORDERS.id)
        others = all(seat < state.seats and seat != state.turn for seat in ordered)
        if events.ORDERS in state.table_rules and not (ordered and others):
            raise InvalidInput("under_orders", "orders-need-seat", event=events.ORDERS.id)

    def write_pawn(self, state: PandemicState, pawn: Pawn) -> Data:
        if pawn.powers.role is not samples.FIELD_OPERATIVE:
            return {"samples": None}
        held = {name: samples.samples(state, colour) for colour, name in state.box.named_colours}
        return {"samples": {name: cubes for name, cubes in held.items() if cubes}}

    def cards_spared(self, state: PandemicState, pawn: Pawn, colour: Colour) -> int:
        if pawn.powers.role is not samples.FIELD_OPERATIVE or state.has_used(samples.EXCHANGING):
            return 0
        return samples.EXCHANGED_CARDS if samples.samples(state, colour) >= samples.EXCHANGED_SAMPLES else 0

    def read_pawn(self, state: PandemicState, pawn: Pawn, data: Data, field: str) -> None:
        field = f"{field}.samples"
        for word, number in validation.mapping(data.get("samples"), field).items():
            colour = COLOUR.read(state.lexicon(), word, field)
            name = state.colour_id(colour)
            cubes = validation.whole(number, f"{field}.{name}", 0, state.supply(colour))
            if cubes and pawn.powers.role is not samples.FIELD_OPERATIVE:
                raise InvalidInput(field, "cannot-keep-samples")
            if cubes and samples.samples(state, colour):
                raise InvalidInput(field, "named-twice", what="colour", value=name)
            if cubes:
                samples.set_samples(state, colour, cubes)


EXPANSION = OnTheBrink()
