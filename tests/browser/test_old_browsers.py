"""What the oldest supported browsers lack, and what still older ones are told."""

import shutil
import subprocess
from pathlib import Path

import pytest
from clicks import card, city, position
from harness import PHONE
from playwright.sync_api import expect

WEB = Path(__file__).parents[2] / "web"


def missing(folder):
    if not shutil.which("node") or not (WEB / "node_modules" / "@mdn").exists():
        pytest.skip("MDN's data is not installed: run `npm ci` in web/.")
    command = ["node", WEB / "scripts" / "compatibility.mjs", folder]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert not done.stderr
    return done.stdout.splitlines()


def test_the_client_uses_nothing_that_the_oldest_browsers_lack(built_client):
    assert missing(built_client) == []


def test_what_they_lack_is_noticed(tmp_path):
    (tmp_path / "a.css").write_text(
        "a:has(b){color:light-dark(red,blue);height:2lh;field-sizing:content;grid-template-rows:subgrid}"
        "b{color:color-mix(in srgb,var(--a),red)}@starting-style{a{opacity:0}}"
        "@supports (field-sizing:content){a{position-area:top}}a{translate:0 1dvh}"
    )
    (tmp_path / "a.js").write_text(
        "Object.groupBy(a,b);a.checkVisibility();a.showPopover();requestIdleCallback(a);/(?<=a)b/;a.toSorted()"
    )
    assert {line.partition(" is ")[0] for line in missing(tmp_path)} == {
        *(":has", "light-dark()", "lh", "field-sizing", "field-sizing: content", "color-mix()"),
        *("grid-template-rows: subgrid", "@starting-style", "Object.groupBy", ".groupBy"),
        *(".checkVisibility", ".showPopover", "requestIdleCallback", "(?<=)"),
    }


@pytest.mark.parametrize(
    ("locale", "words"), [("de-DE", "is too old"), ("it-CH", "è troppo vecchio"), ("fr", "est trop ancien")]
)
def test_an_older_browser_is_told_in_its_language(new_page, locale, words):
    page = new_page(locale=locale)
    page.add_init_script("delete Array.prototype.toSorted")
    page.goto("/", wait_until="networkidle")
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_role("alert")).to_contain_text("iOS 16, Safari 16, Firefox 115")
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_long_press_opens_the_rules_where_the_browser_fires_no_context_menu(open_table, new_page):
    page = open_table(position("medic", hand=["airlift"]), on=new_page(**PHONE))
    finger = {"pointerType": "touch", "isPrimary": True}
    page.clock.install()
    for ending, detail in (("pointerup", {}), ("pointermove", {"clientX": 40})):
        card(page, "airlift").evaluate(
            """(card, events) => events.forEach((event) => card.dispatchEvent(new PointerEvent(...event)))""",
            [["pointerdown", finger], [ending, {**finger, **detail}]],
        )
        page.clock.run_for(1000)
        expect(page.get_by_role("dialog")).to_have_count(0)
    card(page, "airlift").dispatch_event("pointerdown", finger)
    page.clock.run_for(1000)
    expect(page.locator("dialog .sought")).to_contain_text("Airlift")


def test_sound_is_started_within_a_gesture_and_again_after_an_interruption(open_table, new_page):
    page = new_page(settings={"sound": True}, **PHONE)
    page.add_init_script(
        """window.AudioContext = class extends AudioContext {
            get state() { return window.sounding ? "running" : "interrupted"; }
            resume() { window.sounding ||= ["touchend", "click"].includes(window.event?.type); }
        }"""
    )
    open_table(position("medic"), on=page)
    for name in ("miami", "atlanta"):
        page.evaluate("sounding = false")
        city(page, name).tap()
        assert page.evaluate("sounding")
