"""Notices go away by themselves, so on a busy machine a test that looks afterwards may look too late."""

from contextlib import contextmanager

WATCH = """([selector, text]) => {
    window.shown = false;
    new MutationObserver((_, observer) => {
        window.shown = [...document.querySelectorAll(selector)].some((one) => one.textContent.includes(text));
        if (window.shown) observer.disconnect();
    }).observe(document.body, {childList: true, characterData: true, subtree: true});
}"""


@contextmanager
def shows(page, text, selector="[role=alert]"):
    """What is done within must make the page show `text`, however briefly."""
    page.evaluate(WATCH, [selector, text])
    yield
    page.wait_for_function("() => window.shown")
