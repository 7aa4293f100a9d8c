"""This machine's address on its network, among those of all its adapters."""

import socket
from typing import NamedTuple

# The adapters of virtual machines, containers and tunnels lead to no friend.
_VIRTUAL_PREFIXES = ("docker", "br-", "veth", "virbr", "vbox", "bridge", "tun", "utun", "tap", "wg", "zt")
_VIRTUAL_WORDS = ("vmnet", "vmware", "virtualbox", "vpn", "tailscale", "zerotier", "bluetooth", "*")
# Windows calls VirtualBox's "Ethernet 2", so only the maker's part of the hardware address gives it away:
# VirtualBox, VMware, Hyper-V and Parallels.
_VIRTUAL_MAKERS = ("0a:00:27", "08:00:27", "00:50:56", "00:15:5d", "00:1c:42")
_WIRELESS_PREFIXES = ("wl", "wi-fi", "wifi")


class Adapter(NamedTuple):
    name: str
    address: str
    hardware: str


def outward_address() -> str:
    best = min(_adapters(), key=_rank, default=None)
    return best.address if best else "127.0.0.1"


def _rank(adapter: Adapter) -> tuple[bool, ...]:
    name, hardware = adapter.name.lower(), adapter.hardware.lower().replace("-", ":")
    return (
        name.startswith(_VIRTUAL_PREFIXES) or any(word in name for word in _VIRTUAL_WORDS),
        hardware.startswith(_VIRTUAL_MAKERS),
        not name.startswith(_WIRELESS_PREFIXES),  # Friends bring phones.
        not adapter.address.startswith("192.168."),
    )


def _adapters() -> list[Adapter]:
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    return [
        Adapter(
            name, entry.address, next((one.address for one in entries if one.family == psutil.AF_LINK), "")
        )
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up
        and entry.family == socket.AF_INET
        and not entry.address.startswith(("127.", "169.254."))
    ]
