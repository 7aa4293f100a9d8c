"""Purple starts on the board, is harder to cure, and may become the strain."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import count
from lazaretto.engine.pieces import City, Colour, Tag
from lazaretto.games.cities.components.decks import city_cards_in
from lazaretto.games.cities.terms import FROM_SETUP
from lazaretto.games.pandemic.expansions.mutation.purple import PurpleDisease, purple
from lazaretto.games.pandemic.state import PandemicState

_FIRST_CUBES: Final = {1: 1, 4: 2, 7: 3}  # by the city's place among the first infections


class PanicDisease(PurpleDisease):
    virulent = True

    def cube_placed(self, state: PandemicState, city: City, colour: Colour, source: Tag) -> None:
        if source == FROM_SETUP and colour != purple(state):
            place = count(city_cards_in(state.infection_discard))
            if state.cubes_at(city, colour) == state.box.first_infections[place - 1]:
                for _ in range(_FIRST_CUBES.get(place, 0)):
                    state.place_cube(city, purple(state), FROM_SETUP)

    def infected_cure_cards(self, state: PandemicState, colour: Colour) -> i64:
        return 2
