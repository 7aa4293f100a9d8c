"""Structures beside the research station. Each is paid for with any card of its city's colour."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, count, has, members, minus, only, union
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, Cities, City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.terms import CARD, CITY
from lazaretto.games.legacy.geography import whole_regions
from lazaretto.games.legacy.module import CityPiece, Errand, ErrandGoal, Module
from lazaretto.games.legacy.modules.rumours import MAST, refute
from lazaretto.games.legacy.modules.ship import PORTS
from lazaretto.games.legacy.objectives import Goal
from lazaretto.games.legacy.table import LegacyTable

LAZARETTO: Final = CityPiece("lazaretto", "good")
BED: Final = CityPiece("bed", "good", lasting=True)
_MOST_LAZARETTOS: Final = 4


class Construct(Errand):
    def __init__(self, verb: str, piece: CityPiece, payment: "type[Payment]") -> None:
        super().__init__(verb)
        self.piece = piece
        self.payment = payment

    def plots(self, state: LegacyTable) -> Cities:
        """Where one could stand."""
        raise NotImplementedError

    def built(self, state: LegacyTable, city: City) -> None:
        self.piece.place(state, city)

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        pawn = state.pawns[seat]
        plots = minus(self.plots(state), self.piece.get(state))
        if pawn.powers.waives_card(self):
            return plots
        affordable = NO_CITIES
        for colour in state.box.colours:
            if common(pawn.hand, state.board.coloured(colour)):
                affordable = union(affordable, state.board.coloured(colour))
        return common(plots, affordable)

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        if pawn.powers.waives_card(self):
            self.built(state, pawn.city)
        else:
            state.push(self.payment(pawn.seat, pawn.city))


class Payment(Pick[LegacyTable, City]):
    pays = True

    def __init__(self, seat: i64, city: City) -> None:
        self.seat = seat
        self.city = city

    def action(self) -> Construct:
        raise NotImplementedError

    def options(self, state: LegacyTable) -> list[City]:
        return members(common(state.pawns[self.seat].hand, state.board.coloured_like(self.city)))

    def picked(self, state: LegacyTable, card: City) -> None:
        state.discard(state.pawns[self.seat], card)
        self.action().built(state, self.city)


class RaiseMast(Construct):
    def plots(self, state: LegacyTable) -> Cities:
        return minus(minus(state.board.everywhere, whole_regions(MAST.get(state))), state.panic.rioting)

    def built(self, state: LegacyTable, city: City) -> None:
        super().built(state, city)
        refute(state, whole_regions(only(city)))


class PayForMast(Payment):
    form: ClassVar = PickForm("mast-card", CARD, city=CITY)

    def action(self) -> Construct:
        return RAISE_MAST


class Masts(Module):
    def progress(self, state: LegacyTable) -> float:
        return 0.4 * float(count(MAST.get(state)))


class OpenLazaretto(Construct):
    def plots(self, state: LegacyTable) -> Cities:
        return minus(PORTS, state.isolated) if count(LAZARETTO.get(state)) < _MOST_LAZARETTOS else NO_CITIES


class PayForLazaretto(Payment):
    form: ClassVar = PickForm("lazaretto-card", CARD, city=CITY)

    def action(self) -> Construct:
        return OPEN_LAZARETTO


class Lazarettos(Module):
    def isolates(self, state: LegacyTable) -> Cities:
        return LAZARETTO.get(state)

    def progress(self, state: LegacyTable) -> float:
        built = LAZARETTO.get(state)
        return 0.5 * float(count(built)) + 1.5 * float(count(common(built, state.full())))


class SeedBed(Construct):
    def plots(self, state: LegacyTable) -> Cities:
        return minus(PORTS, state.infected())


class PayForBed(Payment):
    form: ClassVar = PickForm("seed-card", CARD, city=CITY)

    def action(self) -> Construct:
        return SEED_BED


class Beds(Module):
    def protects(self, state: LegacyTable, pawn: Pawn, city: City, colour: Colour) -> bool:
        return has(BED.get(state), city) and has(state.cubes[colour].two, city)

    def progress(self, state: LegacyTable) -> float:
        return 1.0 * float(count(BED.get(state)))


RAISE_MAST: Final = RaiseMast("mast", MAST, PayForMast)
OPEN_LAZARETTO: Final = OpenLazaretto("lazaretto", LAZARETTO, PayForLazaretto)
SEED_BED: Final = SeedBed("seed", BED, PayForBed)
MODULES: Final[list[Module]] = [
    Masts("masts", [MAST], [RAISE_MAST], ["rumours"]),
    Lazarettos("lazarettos", [LAZARETTO], [OPEN_LAZARETTO], ["ports"]),
    Beds("beds", [BED], [SEED_BED], ["ports"]),
]
GOALS: Final[list[Goal]] = [
    ErrandGoal("masts", 6, 4.0, "masts", MAST, RAISE_MAST),
    ErrandGoal("lazarettos", _MOST_LAZARETTOS, 4.0, "lazarettos", LAZARETTO, OPEN_LAZARETTO),
    ErrandGoal("beds", 16, 4.0, "beds", BED, SEED_BED),
]
