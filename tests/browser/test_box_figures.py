"""The table takes its colours and limits from the server. The server's answer is changed on its way."""

import pytest
from playwright.sync_api import expect


def open_editor(page, game, change):
    def answer(route):
        preview = route.fetch().json()
        change(preview["board"], preview["view"])
        route.fulfill(json=preview)

    page.route("**/positions/import", answer)
    page.goto(f"/#/editor/{game}")


def recolour(colours):
    def change(board, view):
        board |= {"colours": sorted(colours), "limits": board["limits"] | {"outbreaks": 6}}
        for number, city in enumerate(board["cities"]):
            city["colour"] = colours[number * len(colours) // len(board["cities"])]
        view["supply"] = dict.fromkeys(colours, 12)
        view["cubes"] = {"paris": dict.fromkeys(colours, 1), "lima": {colours[-1]: 3}}
        for player in view["players"]:
            player["cure_needs"] = dict.fromkeys(colours, 5)

    return change


@pytest.mark.parametrize("colours", [["blue", "black", "red"], ["blue", "yellow", "black", "red", "purple"]])
def test_a_map_has_the_servers_colours_and_outbreak_limit(page, colours):
    open_editor(page, "pandemic", recolour(colours))
    diseases = page.locator("[data-disease]")
    expect(diseases).to_have_count(len(colours))
    assert diseases.evaluate_all("all => all.map(one => one.dataset.disease)") == colours
    cubes = page.locator("[data-city=paris] [data-cubes] path")
    looks = cubes.evaluate_all("all => all.map(one => [one.getAttribute('d'), getComputedStyle(one).fill])")
    assert [len(set(each)) for each in zip(*looks, strict=True)] == [len(colours)] * 2
    expect(diseases.last).to_contain_text(f"{colours[-1].title()} cubes left: 12")
    expect(page.locator("[data-seat='0'] [data-progress]")).to_have_count(len(colours))
    expect(page.get_by_role("button", name=colours[-1], exact=True)).to_be_visible()
    expect(page.locator("[data-rules=outbreaks]")).to_contain_text("The game is lost at 6.")


def test_the_cure_has_the_servers_outbreak_limit(page):
    open_editor(page, "cure", lambda board, view: board["limits"].update(outbreaks=6))
    expect(page.locator("[data-rules=outbreaks]")).to_contain_text("The game is lost at 6.")
