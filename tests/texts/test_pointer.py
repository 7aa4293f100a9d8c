import re

import pytest
from fluent_files import messages, wording

from lazaretto.engine.texts import languages


@pytest.mark.parametrize("lang", languages())
def test_no_message_says_click_whatever_the_device(lang):
    """Write { click } or { click-start }, which a touch screen words as a tap."""
    texts = wording(list(messages(lang, lambda path: path.name != "pointer.ftl").values()))
    assert [text for text in texts if re.search(r"(?i)\bcli(c\b|ck|cca|qu)", text)] == []
