"""What ./check does."""

import argparse
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

from scripts import client, programs
from scripts.commands import say
from scripts.environment import CheckEnvironment
from scripts.stamps import BUILD, ROOT, fingerprint, once

WEB = ROOT / "web"
PARTS = {
    "lint": "Ruff, mypy, import-linter, Biome and svelte-check",
    "source": "the doctests, and the tests that need the uncompiled source",
    "wheel": "all other Python tests, against the built wheel",
    "browser": "the browser tests, against the built wheel",
}
ON_THE_WHEEL = ("wheel", "browser")
WITH_CLIENT_TOOLS = ("lint", "browser")
PYTHON_LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports", "--no-logo"))
CLIENT_SCRIPTS = ("lint", "check", "test")
# More workers than this only compete with the servers and browsers that the tests start.
WORKERS = min(os.cpu_count() or 1, 4)


class Check:
    def __init__(self) -> None:
        self.environment = CheckEnvironment()
        self.start = time.monotonic()
        self.failed: list[str] = []
        self.skipped: list[str] = []

    def run(self, parts: list[str]) -> None:
        """The installs and the build leave a core idle, so they run beside the parts that need neither."""
        with ThreadPoolExecutor() as background:
            coming = [background.submit(provide_programs, parts)]
            prepared = background.submit(self.environment.prepare)
            if any(part in WITH_CLIENT_TOOLS for part in parts):
                if not client.has_node():
                    prepared.result()
                self.install_client_tools()
            prepared.result()
            if any(part in ON_THE_WHEEL for part in parts):
                coming.append(background.submit(self.environment.build_lazaretto))
            for part in parts:
                for job in coming if part in ON_THE_WHEEL else []:
                    job.result()
                self.report(f"Running {PARTS[part]}")
                getattr(self, part)()

    def report(self, message: str) -> None:
        say(f"[{time.monotonic() - self.start:.0f} s] {message}")

    def install_client_tools(self) -> None:
        variables = self.environment.variables()
        install = client.npm(variables, "ci", "--no-audit", "--no-fund")
        if not (WEB / "node_modules").is_symlink():  # npm would empty a folder that other checkouts share.
            once(
                WEB / "node_modules" / "lazaretto.stamp",
                fingerprint("web/package-lock.json"),
                lambda: subprocess.run(install, cwd=WEB, env=variables, check=True),
            )

    def lint(self) -> None:
        variables = self.environment.variables()
        jobs = [([str(self.environment.commands / name), *rest], ROOT) for name, *rest in PYTHON_LINTERS]
        jobs += [(client.npm(variables, "run", "--if-present", script), WEB) for script in CLIENT_SCRIPTS]
        with ThreadPoolExecutor(WORKERS) as pool:
            list(pool.map(lambda job: self._run_linter(*job), jobs))

    def source(self) -> None:
        variables = self.environment.variables(PYTHONPATH=str(ROOT / "src"))
        # So few tests are not worth collecting once in each worker.
        self._pytest("source", variables, "-n0", "-m", "uncompiled", "--ignore", "tests/browser")

    def wheel(self) -> None:
        variables = self._installed()
        probe = [self.environment.python, "-c", "import lazaretto; raise SystemExit(not lazaretto.COMPILED)"]
        if subprocess.call(probe, env=variables):
            self.failed.append("the wheel's engine is not compiled")
        self._pytest("wheel", variables, "-m", "not uncompiled", "--ignore", "tests/browser")

    def browser(self) -> None:
        programs.fetch_chromium(self.environment)
        self._pytest("browser", self._installed(), "tests/browser")

    def _installed(self) -> dict[str, str]:
        self.environment.install_lazaretto()
        return self.environment.variables()

    def _run_linter(self, command: list[str], folder: Path) -> None:
        name = " ".join([Path(command[0]).stem, *command[1:]])
        variables = self.environment.variables(PYTHONPATH=str(ROOT / "src"))
        done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, check=False)
        if done.returncode:
            self.failed.append(name)
            print((done.stdout + done.stderr).decode(errors="replace"))
        print(f"{'FAILED' if done.returncode else 'ok':6} {name}", flush=True)

    def _pytest(self, part: str, variables: dict[str, str], *selection: str) -> None:
        report = BUILD / f"{part}.xml"
        report.unlink(missing_ok=True)
        command = [self.environment.python, "-m", "pytest", "-q", "--durations=5", f"--junitxml={report}"]
        command += ["--numprocesses", str(WORKERS), "--dist", "worksteal", *selection]
        if subprocess.call(command, cwd=ROOT, env=variables):
            self.failed.append(f"the {part} tests")
        if report.exists():
            self.skipped += skip_reasons(report)


def provide_programs(parts: list[str]) -> None:
    if "wheel" in parts:
        programs.provide_postgresql()
    if "browser" in parts:
        programs.provide_chromium()
        programs.provide_other_browsers()


def skip_reasons(report: Path) -> list[str]:
    skips = ElementTree.parse(report).iter("skipped")
    return sorted({skip.get("message", "") for skip in skips if skip.get("type") != "pytest.xfail"})


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="./check",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="parts:\n" + "\n".join(f"  {part:8} {about}" for part, about in PARTS.items()),
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="the parts to run (default: all)")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}; choose from {', '.join(PARTS)}")

    check = Check()
    check.run(parts)
    for reason in check.skipped:
        print(f"Skipped: {reason}")
    if check.skipped and os.environ.get("CI"):
        check.failed.append("nothing may be skipped in CI")
    if check.failed:
        sys.exit(f"Failed: {'; '.join(check.failed)}")
    check.report(f"Passed{', but for what was skipped' if check.skipped else ''}")
