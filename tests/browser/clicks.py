"""Makes a map game's moves by clicks, as a player would."""

from harness import click


def position(role, city="atlanta", hand=(), other=None, **table):
    """A game of Pandemic in which `role` is to act, with a Researcher as the `other` player."""
    players = [
        {"role": role, "city": city, "hand": list(hand)},
        {"role": "researcher", "city": "atlanta", "hand": [], **(other or {})},
    ]
    return {"game": "pandemic", "players": players, "player_deck": ["..."], **table}


def cubes(page, name, colour):
    return page.locator(f'[data-city="{name}"] [data-cubes="{colour}"]')


def pawn(page, seat):
    return page.locator(f'[data-pawn="{seat}"]')


def city(page, name):
    return page.locator(f'[data-city="{name}"] .mark')


def card(page, name):
    """A card in somebody's hand."""
    return page.locator(f':is([data-seat], .peek) [data-card="{name}"]')


def menu(page):
    return page.locator(".popup.menu")


def click_move(page, move):
    """Opens whatever menu or list holds the move, unless it is in sight, and clicks it."""
    verb, *words = move.split()
    target = page.locator(f'[data-move="{move}"]:not([inert] *, [data-target])').last
    if not target.count() and verb in ("play", "discard"):
        card(page, words[0]).click()
    elif not target.count() and verb != "pick":
        button = page.locator(f'[data-action="{verb}"]')
        if button.count():
            button.click()
        else:
            page.locator('[data-action="travel"]').click()
            menu(page).locator(f'[data-verb="{verb}"]').click()
    if not target.count():
        page.locator("[data-list]").click()
    click(page, target)
