import re

from lazaretto.engine.texts import LOCALES


def test_no_message_says_click_whatever_the_device():
    """Write { click } or { click-start }, which a touch screen words as a tap."""
    paths = [path for path in LOCALES.glob("*/*.ftl") if path.name != "pointer.ftl"]
    lines = [line for path in paths for line in path.read_text("utf-8").splitlines()]
    assert [line for line in lines if re.search(r"(?i)(?<!\{ )\bcli(c\b|ck|cca|qu)", line)] == []
