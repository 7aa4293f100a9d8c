"""What Linux allows, and macOS or Windows does not."""

import ast
import re
import socket
import subprocess
from collections import defaultdict
from pathlib import Path, PurePosixPath
from types import SimpleNamespace

import psutil
import pytest
import uvicorn
from packaging.requirements import Requirement

from lazaretto.server.hosting import adapters, running

ROOT = Path(__file__).parents[2]
IMPLIED_ENDINGS = (".ts", ".js", ".mjs", ".mts", ".json", ".py")


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=True).stdout.decode()


def project_files():
    return git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")[:-1]


def case_clashes(files):
    spellings = defaultdict(set)
    for path in map(PurePosixPath, files):
        imported_as = [path.with_suffix("")] if path.suffix in IMPLIED_ENDINGS else []
        for name in map(str, [path, *path.parents, *imported_as]):
            spellings[name.casefold()].add(name)
    return [sorted(names) for names in spellings.values() if len(names) > 1]


@pytest.mark.parametrize(
    ("files", "clash"),
    [
        (["ui/Notices.svelte", "ui/notices.svelte.ts"], ["ui/Notices.svelte", "ui/notices.svelte"]),
        (["README.md", "readme.md"], ["README.md", "readme.md"]),
        (["Map/a.ts", "map/b.ts"], ["Map", "map"]),
        (["board/__init__.py", "Board.py"], ["Board", "board"]),
    ],
)
def test_a_clash_of_case_is_found(files, clash):
    assert case_clashes(files) == [clash]


def test_no_paths_or_import_names_differ_only_by_case():
    assert case_clashes(project_files()) == []


def test_windows_can_check_out_every_name():
    forbidden = re.compile(r'[<>:"|?*\\]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|$)', re.IGNORECASE)
    assert [name for name in project_files() if forbidden.search(name)] == []


def test_a_checkout_on_windows_keeps_its_line_ends():
    endings = git("check-attr", "eol", "--", "web/src/main.ts", "play", "play.cmd").splitlines()
    assert [line.split()[-1] for line in endings] == ["lf", "lf", "crlf"]


def test_the_source_never_relies_on_the_system_encoding():
    def is_careless(call):
        return call.func.attr in ("read_text", "write_text") and not re.search(
            "utf-8|ascii", ast.unparse(call)
        )

    sources = [name for name in project_files() if re.fullmatch(r"(src|scripts)/.*\.py", name)]
    careless = [
        f"{name}:{node.lineno}"
        for name in sources
        for node in ast.walk(ast.parse((ROOT / name).read_bytes()))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and is_careless(node)
    ]
    assert careless == []


def test_windows_on_arm_is_asked_for_nothing_that_it_has_no_wheel_of():
    arm = {"sys_platform": "win32", "platform_machine": "ARM64"}
    for path in (ROOT / "requirements").glob("*.txt"):
        pins = map(Requirement, path.read_text().splitlines())
        asked = {pin.name for pin in pins if not pin.marker or pin.marker.evaluate(arm)}
        assert not asked & {"psycopg-binary", "uvloop"}


def test_on_windows_the_server_keeps_off_the_proactor_loop():
    config = uvicorn.Config("app", log_config=None, **running.loop_options("win32"))
    assert "Selector" in config.get_loop_factory().__name__
    assert config.limit_concurrency < 512
    assert running.loop_options("darwin") == {}


VIRTUALBOX = ("Ethernet 2", "192.168.56.1", "0A-00-27-00-00-0C")
VMWARE = ("VMware Network Adapter VMnet8", "192.168.174.1", "00-50-56-C0-00-08")
WSL = ("vEthernet (WSL)", "172.28.0.1", "00-15-5D-11-22-33")
HOTSPOT = ("Local Area Connection* 10", "192.168.137.1", "a6-c3-f0-11-22-33")
DOCKER = ("docker0", "172.17.0.1", "02:42:ac:11:00:01")


@pytest.mark.parametrize(
    "found",
    [
        [VIRTUALBOX, VMWARE, WSL, HOTSPOT, ("Wi-Fi", "10.0.0.7", "a4-c3-f0-11-22-33")],
        [VIRTUALBOX, VMWARE, ("Ethernet", "10.0.0.7", "a4-c3-f0-11-22-33")],
        [("bridge100", "192.168.64.1", ""), ("utun3", "100.64.0.2", ""), ("en0", "10.0.0.7", "")],
        [DOCKER, ("eth0", "10.0.0.7", "08:00:27:11:22:33")],  # Inside a virtual machine.
    ],
)
def test_the_invitation_has_the_address_that_friends_can_reach(found, monkeypatch):
    entries = {
        name: [
            SimpleNamespace(family=psutil.AF_LINK, address=hardware),
            SimpleNamespace(family=socket.AF_INET, address=address),
        ]
        for name, address, hardware in found
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(entries, SimpleNamespace(isup=True)))
    assert adapters.outward_address() == "10.0.0.7"
