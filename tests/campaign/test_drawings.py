"""What a client is given to draw the sealed rules with."""

import json
import re
from pathlib import Path

import lazaretto
from lazaretto.games.legacy import drawings
from lazaretto.games.legacy.box import MODULES
from lazaretto.games.legacy.geography import BOARD
from lazaretto.games.legacy.keys import pieces_of
from lazaretto.games.legacy.modules import newcomers
from lazaretto.games.legacy.modules.ship import SEA_LANE

WORLD = Path(__file__).parents[2] / "web" / "src" / "games" / "cities" / "map" / "world.json"


def test_every_piece_is_drawn_and_every_action_has_an_icon_of_its_own():
    assert set(drawings.PIECES) == {piece.id for piece in pieces_of(MODULES)}
    verbs = {action.verb for trait in [*MODULES, *newcomers.CHARACTERS] for action in trait.actions}
    assert set(drawings.ACTIONS) == verbs
    assert len(set(drawings.ACTIONS.values())) == len(verbs)


def test_the_drawn_lane_calls_at_the_ports_in_their_order():
    cities = {tuple(at): city for city, at in json.loads(WORLD.read_text("utf-8"))["places"].items()}
    ends = re.findall(r"(\d+) (\d+)(?=[A-Z]|$)", drawings.ROUTES["port"])
    called = [cities[at] for x, y in ends if (at := (int(x), int(y))) in cities]
    assert called == [BOARD.ids[port] for port in [*SEA_LANE, SEA_LANE[0]]]


def test_the_cards_of_a_loss_are_marked():
    campaign = lazaretto.Campaign()
    campaign.choose("read")
    campaign.start(2, seed=1)
    campaign.abandon()
    view = campaign.view()
    assert [item["loss"] for item in view["journal"]] == [False]
    assert any(item["loss"] for item in view["unread"])
