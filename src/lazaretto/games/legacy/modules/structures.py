"""Structures beside the research station. Each is paid for with any card of its city's colour."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import count, members, only
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.terms import CARD, CITY
from lazaretto.games.legacy.geography import whole_regions
from lazaretto.games.legacy.module import Errand, Module, Piece, Tally
from lazaretto.games.legacy.modules.rumours import MAST, refute
from lazaretto.games.legacy.modules.ship import PORTS
from lazaretto.games.legacy.objectives import Goal
from lazaretto.games.legacy.table import LegacyTable

LAZARETTO: Final = Piece("lazaretto", "M3 21V10l9-6l9 6v11zM12 11v7M8.5 14.5h7", "good")
BED: Final = Piece("bed", "M12 20L3 10a11 11 0 0 1 18 0zM12 20L8 6M12 20l4-14M9 21h6", "good", lasting=True)
_MOST_LAZARETTOS: Final = 4


class Construct(Errand):
    def __init__(self, verb: str, piece: Piece) -> None:
        super().__init__(verb)
        self.piece = piece
        self.payment = Payment(self)

    def plots(self, state: LegacyTable) -> i64:
        """Where one could stand."""
        raise NotImplementedError

    def built(self, state: LegacyTable, city: i64) -> None:
        self.piece.place(state, city)

    def sites(self, state: LegacyTable, seat: i64) -> i64:
        pawn = state.pawns[seat]
        plots = self.plots(state) & ~self.piece.get(state)
        if pawn.powers.waives_card(self):
            return plots
        affordable: i64 = 0
        for colour in range(i64(4)):
            if pawn.hand & state.board.coloured(colour):
                affordable |= state.board.coloured(colour)
        return plots & affordable

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        if pawn.powers.waives_card(self):
            self.built(state, pawn.city)
        else:
            state.push(self.payment, pawn.seat, pawn.city)


class Payment(Pick[LegacyTable]):
    def __init__(self, action: Construct) -> None:
        super().__init__(action.verb + "-card", CARD, {"city": CITY})
        self.action = action
        self.pays = True

    def options(self, state: LegacyTable, frame: Frame) -> list[int]:
        return members(state.pawns[frame.seat].hand & state.board.coloured(state.board.colour(frame.a)))

    def picked(self, state: LegacyTable, frame: Frame, option: i64) -> None:
        state.discard(state.pawns[frame.seat], option)
        self.action.built(state, frame.a)


class RaiseMast(Construct):
    def plots(self, state: LegacyTable) -> i64:
        return state.board.everywhere & ~whole_regions(MAST.get(state)) & ~state.panic.rioting

    def built(self, state: LegacyTable, city: i64) -> None:
        super().built(state, city)
        refute(state, whole_regions(only(city)))


class Masts(Module):
    def progress(self, state: LegacyTable) -> float:
        return 0.4 * float(count(MAST.get(state)))


class OpenLazaretto(Construct):
    def plots(self, state: LegacyTable) -> i64:
        return PORTS & ~state.isolated if count(LAZARETTO.get(state)) < _MOST_LAZARETTOS else 0


class Lazarettos(Module):
    def isolates(self, state: LegacyTable) -> i64:
        return LAZARETTO.get(state)

    def progress(self, state: LegacyTable) -> float:
        built = LAZARETTO.get(state)
        return 0.5 * float(count(built)) + 1.5 * float(count(built & state.full()))


class SeedBed(Construct):
    def plots(self, state: LegacyTable) -> i64:
        return PORTS & ~state.infected()


class Beds(Module):
    def protects(self, state: LegacyTable, pawn: Pawn, city: i64, colour: i64) -> bool:
        return BED.get(state) & state.cubes[colour].two & only(city) != 0

    def progress(self, state: LegacyTable) -> float:
        return 1.0 * float(count(BED.get(state)))


RAISE_MAST: Final = RaiseMast("mast", MAST)
OPEN_LAZARETTO: Final = OpenLazaretto("lazaretto", LAZARETTO)
SEED_BED: Final = SeedBed("seed", BED)
MODULES: Final[list[Module]] = [
    Masts("masts", [MAST], [RAISE_MAST], ["rumours"]),
    Lazarettos("lazarettos", [LAZARETTO], [OPEN_LAZARETTO], ["ports"]),
    Beds("beds", [BED], [SEED_BED], ["ports"]),
]
GOALS: Final[list[Goal]] = [
    Tally("masts", 6, 4.0, "masts", MAST, RAISE_MAST),
    Tally("lazarettos", _MOST_LAZARETTOS, 4.0, "lazarettos", LAZARETTO, OPEN_LAZARETTO),
    Tally("beds", 16, 4.0, "beds", BED, SEED_BED),
]
