import importlib.util
import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import hatch_build
import lazaretto
from scripts import check, inlining, native, stamps, standalone

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))

HEADER = """#include <CPy.h>
#ifndef MYPYC_DECLARED_tuple_T1I
#define MYPYC_DECLARED_tuple_T1I
typedef struct tuple_T1I {
    int f0;
} tuple_T1I;
#endif
typedef struct {
    tuple_T1I _pair;
} UsedObject;
typedef struct {
    int _other;
} UnusedObject;
extern PyObject *CPyStatics[%d];
extern int CPyDef_used(UsedObject *self);
"""
MODULE = '#include "__native_group.h"\nint f(void) { return CPyDef_used(CPyStatics[%d]); }\n'


def rewritten(folder, header, module):
    (folder / "__native_group.h").write_text(header)
    (folder / "__native_a.c").write_text(module)
    tables = standalone.rewrite([folder / "__native_a.c"], [folder / "__native_group.h"])
    return (folder / "__native_a.c").read_text(), tables


def test_the_compiled_flag_holds_for_every_native_module():
    for path in native.native_modules(native.PACKAGE):
        origin = importlib.util.find_spec(".".join(path.with_suffix("").parts)).origin
        assert origin.endswith(".py") != lazaretto.COMPILED, origin


def test_an_edit_elsewhere_leaves_a_c_file_as_it_was(tmp_path):
    before, _ = rewritten(tmp_path, HEADER % 10, MODULE % 3)
    changed = (HEADER % 12).replace("_other", "_renamed") + "extern int CPyDef_new(void);\n"
    assert rewritten(tmp_path, changed, MODULE % 5) == (before, "const int literals__native_a[] = {5};\n")


def test_an_edit_to_what_it_uses_indirectly_changes_it(tmp_path):
    before, _ = rewritten(tmp_path, HEADER % 10, MODULE % 3)
    assert rewritten(tmp_path, (HEADER % 10).replace("int f0", "long f0"), MODULE % 3)[0] != before


def test_small_functions_are_copied_to_their_callers_with_those_that_they_call(tmp_path, monkeypatch):
    bits, caller = tmp_path / "bits.c", tmp_path / "caller.c"
    bits.write_text(
        '#include "a.h"\nint CPyDef_bits___only(int n) {\n    return 1;\n}\n'
        "int CPyDef_bits___has(int n) {\n    r = CPyDef_bits___only(n);\n}\n"
        "int CPyDef_bits___count(int n) {\n    return 2;\n}\n"
    )
    caller.write_text('#include "a.h"\nint f(void) {\n    r = CPyDef_bits___has(1);\n}\n')
    with pytest.raises(LookupError, match="bits___adding"):
        inlining.rewrite([bits, caller])
    monkeypatch.setattr(inlining, "COPIED", ("bits___only", "bits___has"))
    inlining.rewrite([bits, caller])
    named = re.findall(r"\w*CPyDef_\w+", caller.read_text())
    assert named == [f"copy_CPyDef_bits___{name}" for name in ("only", "has", "only", "has")]


def test_a_missing_compiler_is_noticed(monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    assert not native.has_compiler()


@pytest.mark.parametrize("error", [SystemExit("a type error"), OSError("the compiler was killed")])
def test_a_failed_compile_stops_only_a_build_that_must_compile(error, tmp_path, monkeypatch, capsys):
    def fail_halfway(target):
        (target / "lazaretto").mkdir(exist_ok=True)
        (target / "lazaretto" / "half.so").touch()
        raise error

    monkeypatch.setattr(native, "compile_package", fail_halfway)
    monkeypatch.delenv("LAZARETTO_MUST_COMPILE", raising=False)
    assert not hatch_build.compile_engine(tmp_path / "lazaretto")
    assert not list(tmp_path.iterdir())
    assert f"it will run uncompiled: {error}" in capsys.readouterr().err
    monkeypatch.setenv("LAZARETTO_MUST_COMPILE", "1")
    with pytest.raises(type(error)):
        hatch_build.compile_engine(tmp_path / "lazaretto")


def test_a_step_is_repeated_after_a_change_or_a_failure(tmp_path):
    stamp, taken = tmp_path / "stamp", []
    for key in "aab":
        stamps.once(stamp, key, lambda key=key: taken.append(key))
    with pytest.raises(ZeroDivisionError):
        stamps.once(stamp, "c", lambda: 1 / 0)
    stamps.once(stamp, "b", lambda: taken.append("b"))
    assert taken == ["a", "b", "b"]


def test_what_the_linters_generate_is_no_reason_to_build_again(tmp_path, monkeypatch):
    monkeypatch.setattr(stamps, "ROOT", tmp_path)
    (tmp_path / "web").mkdir()
    before = stamps.fingerprint("web")
    (tmp_path / "web" / "schema.ts").write_text("made")
    assert stamps.fingerprint("web") == before
    (tmp_path / "web" / "main.ts").write_text("written")
    assert stamps.fingerprint("web") != before


def test_skips_are_found_in_a_report(tmp_path):
    report = tmp_path / "report.xml"
    report.write_text(
        '<a><skipped type="pytest.skip" message="no Chromium"/><skipped type="pytest.xfail"/></a>'
    )
    assert check.skip_reasons(report) == ["no Chromium"]


@pytest.mark.parametrize("name", ["play", "check"])
def test_the_pins_meet_what_the_project_declares(name):
    lines = (ROOT / "requirements" / f"{name}.txt").read_text().splitlines()
    pins = {canonicalize_name(pin.name): str(pin.specifier)[2:] for pin in map(Requirement, lines)}
    wanted = [*PROJECT["project"]["dependencies"]]
    if name == "check":
        wanted += PROJECT["build-system"]["requires"]
        wanted += [need for extra in PROJECT["project"]["optional-dependencies"].values() for need in extra]
        wanted += [need for need in PROJECT["dependency-groups"]["dev"] if isinstance(need, str)]
    for need in map(Requirement, wanted):
        assert pins[canonicalize_name(need.name)] in need.specifier, "run requirements/update"


def test_lock_files_hold_no_registry_address():
    for path in (ROOT / "requirements").glob("*.txt"):
        assert "://" not in path.read_text()
    assert not re.search('"resolved"', (ROOT / "web" / "package-lock.json").read_text("utf-8"))
