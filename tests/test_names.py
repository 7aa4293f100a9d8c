"""No two unrelated classes share a name."""

import ast
from collections import defaultdict
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "src" / "lazaretto"
RESPONSES = "server/models/responses.py"
# A class in one of these files is the HTTP API's form of its namesake.
RELATED = {
    "Ask": RESPONSES,
    "Campaign": "server/models/campaign_responses.py",
    "CampaignMember": "server/models/campaign_responses.py",
    "Clock": RESPONSES,
    "Entry": RESPONSES,
    "Moment": "server/routes/review.py",
    "Seat": RESPONSES,
    "Table": RESPONSES,
}


def test_a_class_name_means_one_thing():
    places = defaultdict(set)
    for path in PACKAGE.rglob("*.py"):
        file = path.relative_to(PACKAGE).as_posix()
        # The games may each have their own class for the same thing.
        place = "a game" if file.startswith(("games/", "bots/native/")) else file
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and RELATED.get(node.name) != file:
                places[node.name].add(place)
    assert "Game" in places
    assert {name: found for name, found in places.items() if len(found) > 1} == {}
