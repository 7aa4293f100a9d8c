"""A role or card that is not in the game is refused with the options that would bring it."""

import pytest

import lazaretto
from lazaretto import InvalidInput


@pytest.mark.parametrize(
    ("role", "boxes", "missing"),
    [
        ("colonel", ["state-of-emergency"], "challenges=quarantines"),
        ("Colonel", [], "expansions=state-of-emergency, challenges=quarantines"),
        ("Pilota", [], "expansions=in-the-lab"),
    ],
)
def test_a_role_names_its_options(role, boxes, missing):
    with pytest.raises(InvalidInput, match=f"Add to the options: {missing}.$"):
        lazaretto.new("pandemic", roles=[role, "medic"], expansions=boxes)


def test_an_event_in_a_position_names_its_expansion():
    players = [
        {"role": "medic", "city": "lima", "hand": ["Borrowed Time"]},
        {"role": "scientist", "city": "lima"},
    ]
    with pytest.raises(InvalidInput, match=r"hand.*borrowed-time.*expansions=on-the-brink"):
        lazaretto.from_position({"game": "pandemic", "players": players, "player_deck": ["..."]})
