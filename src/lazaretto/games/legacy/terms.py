"""Legacy's kinds of number, and its facts."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine import validation
from lazaretto.engine.chance import ChanceQuestion
from lazaretto.engine.domains import COUNT, SEAT, TAG, Lexicon, Word
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.facts import FactKind
from lazaretto.engine.pieces import Region
from lazaretto.games.cities.terms import CARD, CITY, COLOUR, EVENT


class SealedWord(Word[i64]):
    """An id that a campaign may still keep sealed, so that an error suggests none."""

    def read(self, lexicon: Lexicon, value: object, field: str) -> i64:
        try:
            return lexicon.number(self.kind, value, field)
        except InvalidInput:
            raise InvalidInput(field, "unknown", what=self.kind, value=validation.brief(value)) from None


ROLE: Final = SealedWord("role")
MODULE: Final = SealedWord("module")
GOAL: Final = SealedWord("goal")
PIECE: Final = SealedWord("piece")
SCAR: Final[Word[i64]] = Word("scar")
UPGRADE: Final[Word[i64]] = Word("upgrade")
REGION: Final[Word[Region]] = Word("region")

# Where a module's piece starts
MODULE_CITY: Final = ChanceQuestion("module-city", CITY, module=MODULE)
MODULE_REGION: Final = ChanceQuestion("module-region", REGION, module=MODULE)

PANIC_CHANGED: Final = FactKind("panic-changed", {"city": CITY, "level": COUNT})
OUTBREAK_HELD: Final = FactKind("outbreak-held", {"city": CITY, "colour": COLOUR})
SCARRED: Final = FactKind("scarred", {"seat": SEAT, "scar": SCAR})
UPGRADE_LOST: Final = FactKind("upgrade-lost", {"seat": SEAT, "upgrade": UPGRADE})
CHARACTER_LOST: Final = FactKind("character-lost", {"seat": SEAT, "role": ROLE, "city": CITY})
CHARACTER_CHOSEN: Final = FactKind("character-chosen", {"seat": SEAT, "role": ROLE})
EVENT_FUNDED: Final = FactKind("event-funded", {"event": EVENT})
BONUS_USED: Final = FactKind("bonus-used", {"event": EVENT})
CITY_EVENT_PLAYED: Final = FactKind("city-event-played", {"seat": SEAT, "card": CARD, "event": TAG})
ACTION_LOST: Final = FactKind("action-lost", {"seat": SEAT}, remark=True)
OBJECTIVE_MET: Final = FactKind("objective-met", {"goal": TAG, "count": COUNT})
DECK_RESUMED: Final = FactKind("deck-resumed", {})
PIECE_PLACED: Final = FactKind("piece-placed", {"piece": TAG, "city": CITY})
PIECE_REMOVED: Final = FactKind("piece-removed", {"piece": TAG, "city": CITY})
PIECE_COUNTED: Final = FactKind("piece-counted", {"piece": TAG, "count": COUNT})
EXPOSED: Final = FactKind("exposed", {"seat": SEAT, "city": CITY})
