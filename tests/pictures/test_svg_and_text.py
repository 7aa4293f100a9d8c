"""`Game.svg` and `print(game)`."""

import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import lazaretto
from lazaretto.games import GAMES

ROOT = Path(__file__).parents[2]
MIXED = {"expansions": ["on-the-brink"], "challenges": ["quarantines", "mutation"], "players": 5}
SETUPS = [(name, options) for name in GAMES for options in ({}, {"chance": "ask", "setup": "ask"})]
SETUPS += [("pandemic", MIXED), ("legacy", {"world": {"modules": ["ports", "storms", "relief"]}})]


def words_in(svg):
    return [one.text for one in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def ring(names, **more):
    colours = ["blue", "red", "yellow"]
    cities = [
        {"id": f"c{n}", "name": name, "colour": colours[n % 3], "links": [f"c{(n + 1) % len(names)}"], **more}
        for n, name in enumerate(names)
    ]
    return {"name": names[0], "cities": cities}


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_a_game_is_drawn_and_written_from_its_set_up_to_its_end(name, options):
    game, rng = lazaretto.new(name, seed=1, **options), random.Random(1)
    for number in range(10_000):
        if number % 15 == 0 or game.outcome:
            assert f"{game.view()['outbreaks']}/8" in words_in(game.svg(0))
            assert str(game).isascii() and max(map(len, str(game).splitlines())) <= 100
            assert "picture-" not in game.svg() + str(game)
        if game.outcome:
            break
        game.play(rng.choice(game.moves()))
    assert game.outcome in str(game)


def test_the_text_has_every_cube_and_card():
    game = lazaretto.new("pandemic", seed=7)
    view, lines = game.view(), str(game).splitlines()
    for city, cubes in view["cubes"].items():
        for colour, count in cubes.items():
            assert any(line.startswith(colour) and f"{city} {count}" in line for line in lines)
    awaited = next(line for line in lines if line.startswith(">"))
    assert all(card in awaited for card in view["players"][game.seat]["hand"])


def test_neither_shows_anything_hidden():
    game = lazaretto.new("pandemic", seed=7, hidden_hands=True)
    for seat in (None, 0, 1):
        other = lazaretto.sample(game.view(seat), 1)
        assert other.svg(seat) == game.svg(seat)
        assert str(other) == str(game)
    assert game._repr_svg_() == game.svg() != game.svg(0)
    with pytest.raises(lazaretto.InvalidInput, match="seat"):
        game.svg(2)


@pytest.mark.parametrize("more", [{}, {"lat": 45, "lon": 12}])
def test_a_users_names_stay_text_and_their_cities_stand_apart(more):
    names = ["<script>&\"'", "東京", *(f"Town {number}" for number in range(58))]
    svg = lazaretto.new(seed=1, board=ring(names, **more)).svg()
    assert set(names) <= set(words_in(svg)) and "<script" not in svg
    places = re.findall(r'translate\(([\d.]+) ([\d.]+)\)"><circle r="6"', svg)
    points = [complex(float(x), float(y)) for x, y in places]
    assert len(points) == 60
    assert min(abs(one - other) for n, one in enumerate(points) for other in points[:n]) > 45


def test_they_speak_the_chosen_language(monkeypatch):
    monkeypatch.setenv("LAZARETTO_LANG", "it")
    game = lazaretto.new("pandemic", seed=7)
    assert "Londra" in words_in(game.svg()) and "Epidemie" in str(game)


@pytest.mark.parametrize("path", ["cities/map/world.json", "iberia/map/peninsula.json"])
def test_the_charts_are_the_browsers(path):
    """After drawing a map anew, copy these two keys."""
    drawn = json.loads((ROOT / "web/src/games" / path).read_text("utf-8"))
    ours = json.loads((ROOT / "src/lazaretto/pictures/charts" / Path(path).name).read_text("utf-8"))
    assert ours == {key: drawn[key] for key in ("places", "land")}
