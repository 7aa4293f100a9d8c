"""The things that moves and steps name.

Each is a small number, and a set of them is a mask for `bits.py`. mypyc keeps both unboxed, so a name costs
nothing, and mypy refuses a colour where a city belongs.
"""

from typing import Final, NewType

from mypy_extensions import i64

NONE: Final = -1

Card = NewType("Card", i64)
City = NewType("City", Card)  # A city is also its card.
Colour = NewType("Colour", i64)
EventId = NewType("EventId", i64)
Face = NewType("Face", i64)
Place = NewType("Place", i64)  # where a die can lie
Region = NewType("Region", Place)
Tag = NewType("Tag", i64)

Cities = NewType("Cities", i64)
Colours = NewType("Colours", i64)
Events = NewType("Events", i64)
Faces = NewType("Faces", i64)
Regions = NewType("Regions", i64)

NO_CARD: Final = Card(NONE)
NO_CITY: Final = City(NO_CARD)
NO_COLOUR: Final = Colour(NONE)
NO_EVENT: Final = EventId(NONE)
NO_FACE: Final = Face(NONE)
NO_REGION: Final = Region(Place(NONE))
NO_TAG: Final = Tag(NONE)

NO_CITIES: Final = Cities(0)
NO_COLOURS: Final = Colours(0)
NO_EVENTS: Final = Events(0)
NO_REGIONS: Final = Regions(0)
