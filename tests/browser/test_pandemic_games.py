"""Whole games of Pandemic, from the deal to the end screen, by clicks alone."""

from clicks import click_move
from harness import table_id
from playwright.sync_api import expect

import lazaretto

ROLES = ["scientist", "researcher"]
WIN = (
    "end, give baghdad 0, end, cure black, take beijing 1, take ho-chi-minh-city 1, cure red, end, "
    "drive miami, treat yellow, drive atlanta, end, take buenos-aires 1, take johannesburg 1, take miami 1, "
    "cure yellow, end, end, take madrid 1, take milan 1, take new-york 1, cure blue"
)


def deal(open_table, seed, difficulty):
    page = open_table(seed=seed, difficulty=difficulty, seats=[{"role": role} for role in ROLES])
    return page, lazaretto.new("pandemic", players=2, difficulty=difficulty, seed=seed, roles=ROLES)


def cubes_drawn(page):
    return page.locator("[data-city]").evaluate_all(
        """cities => Object.fromEntries(cities
            .map(city => [city.dataset.city, [...city.querySelectorAll("[data-cubes]")]])
            .filter(([, rows]) => rows.length)
            .map(([id, rows]) => [id, Object.fromEntries(
                rows.map(row => [row.dataset.cubes, +row.dataset.count]))]))"""
    )


def test_a_game_is_won(open_table):
    page, game = deal(open_table, 414, "introductory")
    for move in WIN.split(", "):
        click_move(page, move)
        game.play(move)
        assert cubes_drawn(page) == game.position()["cubes"]
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", "won")


def test_a_game_is_lost_and_dealt_again(open_table):
    page, game = deal(open_table, 4, "heroic")
    opening, first = cubes_drawn(page), table_id(page)
    while not game.outcome:
        moves = [str(move) for move in game.moves(game.seat)]
        move = next(move for move in moves if move in ("end", "continue") or move.startswith("discard"))
        click_move(page, move)
        game.play(move)
    assert game.outcome.startswith("lost")
    assert cubes_drawn(page) == game.position()["cubes"]
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", game.outcome)

    page.get_by_role("button", name="Same deal again").click()
    expect(page.locator('[data-move="end"]')).to_be_visible()
    assert table_id(page) != first
    assert cubes_drawn(page) == opening
