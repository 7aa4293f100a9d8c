"""Pydantic's faults, in our codes and paths."""

from typing import Annotated

import pytest

from lazaretto import InvalidInput
from lazaretto.engine.models import Entries, Flag, Items, Model, OneOrMore, checked, choice, whole

looked_at = []


def refuse(value, field):
    looked_at.append(value)
    raise InvalidInput(field, "damaged")


class Town(Model):
    name: str
    walled: Flag = False
    colours: OneOrMore[Annotated[str, choice("colour", ["red", "blue"])]] = ()


class Map(Model):
    towns: Items[Town] = ()
    cubes: Entries[Annotated[str, choice("colour", ["red"])], Annotated[int, whole(0, 3)]] = {}
    bad_items: Items[Annotated[int, checked(refuse)]] = ()
    bad_entries: Entries[str, Annotated[int, checked(refuse)]] = {}


def test_a_file_reads_however_it_is_typed():
    typed = {"Towns": [{"NAME": "Ely", "walled": "yes", "colours": "Rosso"}], "cubes": {"Red": "2"}}
    read = Map.read(typed | {"bad-items": None})
    assert (dict(read.towns[0]), read.cubes) == (
        {"name": "Ely", "walled": True, "colours": ("red",)},
        {"red": 2},
    )


@pytest.mark.parametrize(
    ("data", "field", "code"),
    [
        ([], "map", "not-an-object"),
        ({"twons": []}, "map.twons", "unknown-near"),
        ({"towns": {}}, "map.towns", "not-a-list"),
        ({"towns": [{}]}, "map.towns[0].name", "missing"),
        ({"towns": [{"name": 1}]}, "map.towns[0].name", "not-text"),
        ({"towns": [{"name": "a", "Name": "b"}]}, "map.towns[0].name", "key-twice"),
        ({"towns": [{"name": "a", "colours": ["red", "bleue"]}]}, "map.towns[0].colours[1]", "unknown-near"),
        ({"cubes": {"green": 1}}, "map.cubes.green", "unknown-among"),
        ({"cubes": {"red": True}}, "map.cubes.red", "not-a-number"),
    ],
)
def test_a_fault_has_its_path_and_our_code(data, field, code):
    with pytest.raises(InvalidInput) as error:
        Map.read(data, "map")
    assert (error.value.field, error.value.code) == (field, code)


def test_a_collection_is_read_no_further_than_its_first_fault():
    with pytest.raises(InvalidInput):
        Map.read({"bad_items": [1, 2], "bad_entries": {"a": 3, "b": 4}})
    assert looked_at == [1, 3]
