"""A game is one folder of the client, and the client holds no list of content."""

import re
from collections import Counter
from pathlib import Path

import pytest

from lazaretto.games import GAMES, rules_for

WEB = Path(__file__).parents[2] / "web"
FOLDERS = WEB / "src" / "games"
SOURCES = {
    path: path.read_text("utf-8")
    for path in [*(WEB / "src").rglob("*"), *(WEB / "plugins").iterdir(), WEB / "vite.config.ts"]
    if path.suffix in (".ts", ".svelte", ".css") and path.name != "schema.ts"
}
# The campaign's pages are Legacy's own.
OWN_PAGES = {"legacy": [WEB / "src" / "pages" / "campaign"]}
# Each page's folder may fill these places, and each is a job of the same kind.
PAGE_PARTS = {"Page", "HomeSection", "MenuItems", "EndActions", "TableOverlay", "NewGameNote"}


def naming(pattern, outside=()):
    return [
        f"{path.relative_to(WEB)}: {found[0]}"
        for path, text in SOURCES.items()
        if not any(folder in path.parents for folder in outside) and (found := re.search(pattern, text))
    ]


def test_every_game_has_a_manifest():
    assert sorted(path.parent.name for path in FOLDERS.glob("*/manifest.ts")) == sorted(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_only_its_own_folder_names_a_game(game):
    assert naming(rf'"{game}"|/{game}/', outside=[FOLDERS / game, *OWN_PAGES.get(game, [])]) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_client_names_no_role_event_or_sticker(game):
    description = rules_for(game).describe()
    kinds = ("roles", "events", "scars", "upgrades", "diseases")
    ids = {one.partition(":")[0] for kind in kinds for one in description.get(kind, ())}
    assert naming(f'"(?:{"|".join(ids)})"') == []


def test_the_client_holds_no_list_of_colours():
    colour = '"(?:black|blue|red|yellow|purple)"'
    assert naming(rf"{colour},\s*{colour}") == []


def test_no_two_components_or_classes_share_a_name():
    names = [path.stem for path in SOURCES if path.suffix == ".svelte" and path.stem not in PAGE_PARTS]
    names += re.findall(r"^(?:export )?(?:abstract )?class (\w+)", "\n".join(SOURCES.values()), re.MULTILINE)
    assert [name for name, count in Counter(names).items() if count > 1] == []
