"""Firefox and WebKit under Selenium, set up to reach nothing but this machine's loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import pytest
from harness import PATIENCE
from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from urllib3.exceptions import ReadTimeoutError

from scripts import programs

STARTS = 4


@contextmanager
def dead_end():
    """A port on loopback that refuses everything: as a browser's proxy, it keeps the browser at home."""
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        yield unanswered.getsockname()[1]


def need(program, name):
    return program or pytest.skip(f"{name} was not found: see docs/contribute/contributing.md.")


@contextmanager
def firefox(binary, folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = need(binary, "Firefox")
    options.add_argument("-headless")
    with dead_end() as port:
        preferences = {
            "network.proxy.type": 1,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
            **{f"network.proxy.{scheme}_port": port for scheme in ("http", "ssl")},
            "network.dns.disabled": True,
            "network.dns.disablePrefetch": True,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "intl.accept_languages": "en-GB",
        }
        for name, value in preferences.items():
            options.set_preference(name, value)
        # Given the driver's path, Selenium does not go looking for one online.
        driver = need(programs.find_geckodriver(), "geckodriver")
        service = webdriver.FirefoxService(driver, env={**os.environ, "HOME": str(folder)})
        with webdriver.Firefox(options, service) as running:
            yield running


@contextmanager
def virtual_screen():
    command = [need(shutil.which("Xvfb"), "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(
        [*command, "-screen", "0", "1400x900x24"], stdout=subprocess.PIPE, text=True
    ) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    driver = need(shutil.which("WebKitWebDriver"), "WebKitWebDriver")
    with ExitStack() as stack:
        options = webdriver.WebKitGTKOptions()
        proxy = f"127.0.0.1:{stack.enter_context(dead_end())}"
        options.proxy = webdriver.Proxy(
            {
                "proxyType": "manual",
                "httpProxy": proxy,
                "sslProxy": proxy,
                "noProxy": ["127.0.0.1", "localhost"],
            }
        )
        variables = {
            **os.environ,
            "DISPLAY": stack.enter_context(virtual_screen()),
            "GDK_BACKEND": "x11",
            "HOME": str(folder),
            "LANGUAGE": "en_GB",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        yield webkit_session(stack, driver, options, variables)


def webkit_session(stack, driver, options, variables):
    """About one start in thirty, WebKit's driver misses its browser and waits for ever: so start again."""
    for _ in range(STARTS):
        service = webdriver.WebKitGTKService(driver, env=variables)
        service.start()
        stack.callback(service.stop)
        patient = ClientConfig(service.service_url, timeout=PATIENCE)
        with suppress(ReadTimeoutError):
            return stack.enter_context(
                webdriver.Remote(service.service_url, options=options, client_config=patient)
            )
    return pytest.fail(f"WebKit did not start, {STARTS} times.")
