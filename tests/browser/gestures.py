"""Makes a map game's moves with a mouse, a finger or the keyboard alone."""

import math

from clicks import card, menu
from harness import agree_if_asked, seq

MOST_TABS = 200
HAS_FOCUS = "element => element === document.activeElement"
DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS = 500, 50
last_tap = [math.inf, math.inf]


def by_mouse(page, target):
    target.click()


def by_touch(page, target):
    if not target.count():
        page.locator(".sheet > button").tap()  # which holds the other seats
    box = target.bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    if math.dist(spot, last_tap) < DOUBLE_TAP_PIXELS:  # The table ignores the second half of a double tap.
        page.wait_for_timeout(DOUBLE_TAP_MS)
    last_tap[:] = spot
    target.tap()


def by_keyboard(page, target):
    element = target.element_handle()
    for _ in range(MOST_TABS):
        if element.evaluate(HAS_FOCUS):
            page.keyboard.press("Enter")
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}.")


def make(page, move, press):
    """Opens whatever holds the move's button, and presses it."""
    verb, *words = move.split()
    button = page.locator(f'button[data-move="{move}"]:not([inert] *):visible').last
    action = page.locator(f'[data-action="{verb}"]:not([inert] *)')
    if not button.count() and verb == "play":
        press(page, card(page, words[0]).last)
    elif not button.count() and verb != "pick":
        press(page, action if action.count() else page.locator('[data-action="travel"]'))
        if not button.count() and menu(page).count():
            press(page, menu(page).locator(f'[data-verb="{verb}"]'))
    if not button.count():
        press(page, page.locator("[data-list]"))
    before = seq(page)
    press(page, button)
    agree_if_asked(page, before)
