"""Uses the fields under the editor's Players and tracks."""

from playwright.sync_api import expect


def field(page, label, within=None):
    dialog = page.get_by_role("dialog")
    group = dialog.get_by_role("group", name=within) if within else dialog
    return group.get_by_role("group", name=label, exact=True)


def chosen(page, label):
    return field(page, label).locator("[aria-pressed=true]")


def set_field(page, label, value, within=None):
    """Presses a choice, or steps to a number."""
    control = field(page, label, within)
    control.wait_for()
    shown = control.locator("output")
    if not shown.count():
        control.locator(f'[data-value="{value}"]').click()
        return
    steps = int(value) - int(shown.inner_text())
    for _ in range(abs(steps)):
        control.get_by_label("One more" if steps > 0 else "One fewer").click()
    expect(shown).to_have_text(value)


def set_role(page, seat, role):
    page.get_by_role("radio", name=f"Player {seat + 1}").check()
    set_field(page, f"Role of player {seat + 1}", role)
