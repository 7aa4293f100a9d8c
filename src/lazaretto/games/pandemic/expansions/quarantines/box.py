# uncompiled: cold code
"""What the Quarantines challenge adds, and its markers in a position."""

from lazaretto.engine import validation
from lazaretto.engine.bits import count, members
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.games.cities.components.contents import Contents
from lazaretto.games.cities.terms import CITIES, CITY
from lazaretto.games.pandemic.expansions.expansion import Expansion
from lazaretto.games.pandemic.expansions.quarantines import markers
from lazaretto.games.pandemic.state import PandemicState


class Quarantines(Expansion):
    id = "quarantines"
    option = "challenges"
    rank = 7
    contents = Contents(actions=(markers.QUARANTINE,), table_rules=(markers.QUARANTINE_RULE,))
    keys = ("quarantines", "spared")

    def write(self, state: PandemicState) -> Data:
        marked = members(markers.MARKED.get(state))
        data: Data = {"quarantines": {state.board.ids[city]: markers.worth(state, city) for city in marked}}
        if spared := markers.SPARED.get(state):
            data["spared"] = CITIES.write(state.lexicon(), spared)
        return data

    def read(self, state: PandemicState, data: Data, resuming: bool) -> None:
        for name, value in validation.mapping(data.get("quarantines"), "quarantines").items():
            city = CITY.read(state.lexicon(), name, "quarantines")
            word = state.board.ids[city]
            if markers.worth(state, city):
                raise InvalidInput("quarantines", "named-twice", what="city", value=word)
            worth = validation.whole(value, f"quarantines.{word}", 0, markers.FULL_WORTH)
            markers.set_worth(state, city, worth)
        # A role that brought more markers may have been traded away since.
        out, limit = count(markers.MARKED.get(state)), markers.most_markers(state.box.roles)
        if out > limit:
            raise InvalidInput("quarantines", "too-many-quarantines", count=out, limit=limit)
        if resuming:
            markers.SPARED.set(state, CITIES.read(state.lexicon(), data.get("spared"), "spared"))

    def limits(self, state: PandemicState) -> dict[str, int]:
        return {"quarantines": markers.markers_in_play(state), "quarantine_worth": markers.FULL_WORTH}


EXPANSION = Quarantines()
