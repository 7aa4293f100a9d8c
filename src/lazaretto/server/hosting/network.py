"""The names and addresses under which this server may be reached."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal
from urllib.parse import urlsplit

from lazaretto.server.hosting.adapters import outward_address
from lazaretto.server.settings import Settings

Reach = Literal["machine", "network", "internet"]

_LOCAL_SUFFIXES = (
    *(".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal", ".corp", ".test"),
    # What home routers hand out. Whole names only: anybody can buy another that ends in .box.
    *(".fritz.box", ".speedport.ip", ".homenet.telecomitalia.it", ".attlocal.net"),
)
_EVERYWHERE = ("0.0.0.0", "::")


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def reach_of(host: str) -> Reach:
    if address := _address(host):
        return "machine" if address.is_loopback else "internet" if address.is_global else "network"
    if host in ("localhost", "localhost.localdomain") or host.endswith(".localhost"):
        return "machine"
    return "network" if "." not in host or host.endswith(_LOCAL_SUFFIXES) else "internet"


class ServerAddresses:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._named = {urlsplit(url).hostname for url in settings.urls} | {settings.host.lower()}
        self._open = reach_of(settings.host) != "machine"

    def own_origin(self) -> str:
        """For a browser on this machine."""
        host = self._settings.host
        return origin({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), self._settings.port)

    def addresses(self) -> list[str]:
        """The origins that friends can use, best first."""
        settings = self._settings
        host = outward_address() if settings.host in _EVERYWHERE else settings.host
        return [*settings.urls, *([origin(host, settings.port)] if reach_of(host) != "machine" else [])]

    def reach(self) -> Reach:
        addresses = self.addresses()
        return reach_of(urlsplit(addresses[0]).hostname or "") if addresses else "machine"

    def allows_host(self, header: str) -> bool:
        """No name that a stranger could point at this machine (DNS rebinding); nobody can buy a local one."""
        try:
            host = (urlsplit(f"//{header}").hostname or "").rstrip(".")
        except ValueError:
            return False
        if host in self._named or _address(host) or reach_of(host) == "machine":
            return True
        own_name = socket.gethostname().lower()  # It often ends in the network's domain.
        return self._open and bool(host) and (host == own_name or reach_of(host) == "network")

    def allows_origin(self, header: str, host_header: str) -> bool:
        header, host = header.lower(), host_header.lower()
        return header in (f"http://{host}", f"https://{host}", *self._settings.urls)


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None
