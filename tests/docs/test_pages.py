"""Links lead somewhere, and each reader's pages are theirs."""

import re

import pytest
from manual_pages import PAGES, ROOT, blocks, prose

PLAYERS_PAGES = [page for page in PAGES if page.startswith("docs/play/")]


def links(page):
    """Each as the path from the root, and the anchor."""
    for target in re.findall(r"\]\(([^):]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        file, _, anchor = target.partition("#")
        yield (
            ((ROOT / page).parent / file).resolve().relative_to(ROOT.resolve()).as_posix() if file else page,
            anchor,
        )


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_no_link_is_dead(page):
    assert [file for file, _ in links(page) if not (ROOT / file).exists()] == []
    assert [(file, anchor) for file, anchor in links(page) if anchor and anchor not in anchors(file)] == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {file for file, _ in links("README.md")} == {"README.md"}


def test_the_pages_that_code_names_exist():
    folders = ("src", "scripts", "tests", "benchmarks", "docs")
    files = [
        path
        for folder in folders
        for kind in ("py", "toml", "ftl")
        for path in (ROOT / folder).rglob(f"*.{kind}")
    ]
    named = {page for path in files for page in re.findall(r"docs/[\w/-]+\.md", path.read_text("utf-8"))}
    assert named
    assert named <= set(PAGES)


@pytest.mark.parametrize("page", PAGES)
def test_the_files_that_a_page_names_exist(page):
    named = re.findall(r"`([a-z_/0-9]+\.(?:py|ts|h|mjs))`", prose(page))
    saved = {block.file for block in blocks(page)}
    folders = ("src", "scripts", "tests", "benchmarks", "examples", "web/src", "web/scripts")
    found = [
        f"/{path.relative_to(ROOT).as_posix()}" for folder in folders for path in (ROOT / folder).rglob("*.*")
    ]
    found.append("/hatch_build.py")
    assert [
        name for name in named if name not in saved and not any(one.endswith(f"/{name}") for one in found)
    ] == []


@pytest.mark.parametrize("page", PLAYERS_PAGES)
def test_a_players_page_holds_no_code(page):
    assert {block.language for block in blocks(page)} <= {"sh"}
    assert re.findall(r"lazaretto\.\w+|\w\.py\b|src/|benchmarks/|\btraining\b", PAGES[page]) == []


def test_the_table_of_keys_has_every_key():
    source = (ROOT / "web/src/lib/table/input/keys.ts").read_text("utf-8")
    keys = re.findall(r'^  "?(\S+?)"?: "\w+",$', source, re.MULTILINE)
    listed = PAGES["docs/play/controls.md"].lower()
    assert len(keys) > 5
    assert [key for key in keys if f"`{key.replace('Escape', 'esc')}`" not in listed] == []
