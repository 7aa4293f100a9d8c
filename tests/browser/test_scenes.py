"""The great moments, the end screen's story, and the offer of sound."""

import pytest
from audit import faults
from clicks import city, position
from harness import PHONE, click, settle, table_id, type_move
from playwright.sync_api import expect
from scene_cases import BLUE, CALAMITY, DICE, RELIEF

MOVING = {"motion": "normal"}
# Playback's waits are the only timers that call a built-in. They are counted here, and not waited for.
STEPPED = """const wait = setTimeout;
window.setTimeout = (then, time) => window.stepping && /native code/.test(then)
    ? void (window.beat = {then, due: performance.now() + time}) : wait(then, time);
window.playUntil = async (selector) => {
    const scenes = [];
    let last;
    while (window.beat && !document.querySelector(selector)) {
        const {then, due} = window.beat;
        const band = document.querySelector("[data-scene]");
        const kind = document.querySelector("[data-staging]")?.dataset.staging;
        if (kind && (kind !== last?.kind || (band && last.band && band !== last.band)))
            scenes.push(last = {kind, start: now});
        if (kind) Object.assign(last, {band, time: due - last.start, text: band?.textContent});
        else last = undefined;
        [window.beat, now] = [null, due];
        then();
        await new Promise((done) => wait(done));
    }
    return scenes.map(({kind, time, text}) => [kind, Math.round(time), text?.replace(/\\s+/g, " ")]);
};
window.stopClock = () => {
    Object.assign(window, {now: performance.now(), stepping: true});
    performance.now = () => now;
}"""


def staged(page, server, move, until="nothing"):
    """Each scene that a move brings: its kind, its milliseconds, and what its band said at the end."""
    path = f"/tables/{table_id(page)}"
    seq = server.call("GET", path)["seq"]
    page.evaluate("stopClock()")
    server.call("POST", f"{path}/moves", {"seq": seq, "request": f"request-{seq}", "moves": [move]})
    page.wait_for_function("() => !!window.beat")
    return page.evaluate("playUntil", until)


@pytest.fixture
def stepped(new_page):
    def make(**options):
        page = new_page(settings=MOVING, **options)
        page.add_init_script(STEPPED)
        return page

    return make


def test_each_great_moment_is_staged_within_two_seconds(open_table, stepped, server):
    page = open_table(CALAMITY, on=stepped())
    scenes = staged(page, server, "end")
    assert [kind for kind, *_ in scenes] == ["epidemic", "outbreak", "outbreak", "countdown"]
    said = " ".join(text for *_, text in scenes)
    for words in ("Rate 2", "Lima", "2 cards", "Chain reaction", "2 turns left"):
        assert words in said

    open_table(RELIEF, on=page)
    scenes += staged(page, server, "cure blue")
    open_table(DICE, on=page)
    scenes += staged(page, server, "roll") + staged(page, server, "end")
    assert [kind for kind, *_ in scenes[4:]] == ["cured", "eradicated", "epidemic", "countdown", "infection"]
    assert all(1000 < time <= 2000 for _, time, _ in scenes)


def test_a_phone_follows_a_still_scene_and_a_tap_skips_it(open_table, stepped, server):
    page = open_table(CALAMITY, on=stepped(reduced_motion="reduce", **PHONE))
    expect(city(page, "paris")).not_to_be_in_viewport()
    staged(page, server, "end", until=".effects > :nth-child(3) .stain")
    expect(city(page, "paris")).to_be_in_viewport()
    expect(page.locator("[data-scene=outbreak]")).to_contain_text("Chain reaction")
    assert page.evaluate("document.getAnimations().filter((one) => one.playState == 'running').length") == 0
    page.locator("[data-scene]").tap()
    settle(page)
    expect(page.locator(".strip")).to_contain_text("6/8")


def test_the_end_screen_tells_how_it_was_won_and_saves_a_picture(open_table):
    start = position("medic", hand=BLUE, cured=["black", "red", "yellow"], outbreaks=7)
    page = open_table(start | {"cubes": {"atlanta": {"blue": 2}}})
    type_move(page, "cure")
    end = page.get_by_role("dialog", name="Victory")
    expect(end).to_contain_text("One more outbreak would have lost the game.")
    expect(end.locator('[data-member="0"]')).to_have_text("Medic 1 cure 2 cubes removed", use_inner_text=True)
    expect(end.locator(".seed")).to_be_hidden()
    assert faults(page) == []
    with page.expect_download() as saved:
        end.get_by_role("button", name="Save a picture").click()
    assert saved.value.suggested_filename == "lazaretto-pandemic-won.png"
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_defeat_says_where_it_turned(open_table, new_page):
    start = position("medic", hand=BLUE, cured=["black", "red", "yellow"], player_deck=[])
    page = open_table(start, on=new_page(**PHONE))
    click(page, page.locator('[data-move="end"]'))
    end = page.get_by_role("dialog", name="Defeat")
    expect(end).to_contain_text("3 diseases of 4 were cured.")
    expect(end.locator("[data-turned]")).to_have_text(
        "In turn 1, a choice took the chance of winning from 100% to 0%."
    )
    assert faults(page) == []


def test_sound_is_offered_once(open_table, new_page):
    page = open_table(position("medic"), on=new_page(settings={"soundOffered": False}))
    assert faults(page) == []
    page.get_by_role("button", name="Sound on").click()
    page.wait_for_function("() => JSON.parse(localStorage['lazaretto.settings']).sound")

    page = open_table(position("medic"), on=new_page(settings={"soundOffered": False}))
    offer = page.get_by_text("Play with sound?")
    expect(offer).to_be_visible()
    click(page, page.locator('[data-move="end"]'))
    expect(offer).to_have_count(0)
    open_table(position("medic"), on=page)
    expect(offer).to_have_count(0)
