"""`./do audit` as an implementer uses it, on a tree of their own."""

import re
import shlex
import shutil
from pathlib import Path
from uuid import uuid4

import pytest

from neoncrypto.audit import algebra, declassified, parts
from neoncrypto.audit.calls import Fault
from neoncrypto.audit.declassified import declassifications
from neoncrypto.audit.parts import audited_compilers
from neoncrypto.audit.proof.theorem import Theorem
from neoncrypto.base.paths import ROOT
from neoncrypto.build.compilers import find_compiler
from neoncrypto.cli import main
from neoncrypto.supercop.tree import Tree

EARLY_EXIT = """#include "crypto_verify.h"
int crypto_verify(const unsigned char *x, const unsigned char *y)
{
    for (int i = 0; i < 16; i++)
        if (x[i] != y[i]) return -1;
    return 0;
}
"""
ASSEMBLY = Path(__file__).with_name("verify16.S").read_text()


@pytest.fixture
def audit(tmp_path, capsys):
    def run(files, *options):
        directory = tmp_path / "crypto_verify/16/theirs"
        directory.mkdir(parents=True, exist_ok=True)
        for name, text in {"api.h": "#define CRYPTO_BYTES 16\n", **files}.items():
            (directory / name).write_text(text)
        status = main(["audit", "crypto_verify/16/theirs", f"--tree={tmp_path}", "--jobs=1", *options])
        return status, "\n".join(capsys.readouterr())

    return run


def marks(output):
    header, row = re.search(r"^ +(objects.*)\n\S+ +(.*)", output, re.M).groups()
    return dict(zip(header.split(), row.split()))


def test_good_assembly_passes(audit):
    status, output = audit({"verify.S": ASSEMBLY}, "--compiler=clang")
    assert status == 0
    assert (marks(output)["taint"], marks(output)["overlap"]) == ("pass", "n/a")


def test_an_early_exit_fails_only_the_timing_checks_and_is_located(audit):
    status, output = audit({"verify.c": EARLY_EXIT}, "--compiler=gcc")
    assert status == 1
    assert [name for name, mark in marks(output).items() if mark == "FAIL"] == ["traces", "taint", "memcheck"]
    assert len(re.findall(r"`b(?:ne|eq).*` \(verify.c:5\)", output)) == 3


def test_code_that_does_not_build_is_a_failure(audit):
    status, output = audit({"verify.c": "int oops("}, "--compiler=gcc")
    assert status == 1
    assert "does not compile" in output


@pytest.mark.parametrize(("option", "hint"), [("--check=tain", "taint"), ("--compiler=clan", "clang")])
def test_a_misspelt_name_gets_the_nearest(audit, option, hint):
    status, output = audit({"verify.c": EARLY_EXIT}, option)
    assert status == 1
    assert f"did you mean {hint}?" in output


@pytest.mark.parametrize("family", ["gcc", "clang"])
@pytest.mark.parametrize("level", ["-O2", "-O3", "-Os"])
def test_both_compilers_are_audited_and_can_be_chosen_at_three_levels(family, level):
    line = find_compiler(f"{family} {level}", audited_compilers())
    assert line.family == family
    assert level in line.words


def test_the_mutation_run_catches_faults_and_lists_the_survivor(audit):
    status, output = audit({"verify.S": ASSEMBLY}, "--mutate=9")
    assert status == 1
    assert re.findall(r"line (\d+), ([\w ]+): .* survives$", output, re.M) == [("16", "wrong register")]
    for kind in "dropped carry", "off-by-one bound", "secret branch", "secret index", "secret preload", "clobbered d8":
        assert re.search(rf"^{kind} +([1-9]) of \1 ", output, re.M), output


def test_a_survivor_in_dead_code_is_explained(audit):
    status, output = audit({"verify.S": ASSEMBLY.replace("pc}\n", "pc}\n    adc r0, r0, #0\n")}, "--mutate=2")
    assert status == 1
    assert "`adc r0, r0, #0` -> `add r0, r0, #0` survives; no call runs this line" in output


def test_the_mutation_run_refuses_code_that_already_fails(audit):
    status, output = audit({"verify.S": ASSEMBLY.replace("#16", "#15")}, "--mutate=1")
    assert status == 1
    assert "would prove nothing" in output


def test_fuzzing_finds_a_rare_fault_and_its_seed_reproduces_it(tmp_path, capsys):
    directory = shutil.copytree(ROOT / "crypto_core/salsa208/ref", tmp_path / "crypto_core/salsa208/rare")
    source = directory / "core.c"
    source.write_text(source.read_text().replace("return 0;", "return (k[8] & k[9] & k[10] & k[11]) == 255;"))
    assert main(["audit", "crypto_core/salsa208/rare", f"--tree={tmp_path}", "--fuzz=60", "--seed=1"]) == 1
    failure, command = re.search(r"FAIL: (.*)\n +to reproduce: ./do (.*)", capsys.readouterr().out).groups()
    assert main(shlex.split(command)) == 1
    assert f"0 rounds pass\n  FAIL: {failure}" in capsys.readouterr().out


def test_declassifications_are_listed_with_their_reasons(audit):
    source = """#include "crypto_declassify.h"
void CRYPTO_NAMESPACE(f)(int v)
{
    /* The caller learns
     * this anyway. */
    crypto_declassify(&v, sizeof v);
    crypto_declassify(&v, sizeof v);
    crypto_declassify(&v, sizeof v); // Rejected.
}
"""
    _, output = audit({"verify.S": ASSEMBLY, "f.c": source}, "--compiler=gcc", "--check=objects")
    assert re.findall(r"f\.c:(\d+: .*)", output) == [
        "6: The caller learns this anyway.",
        "7: (no reason is given)",
        "8: Rejected.",
    ]


@pytest.mark.parametrize(
    "use",
    [
        "*p = 0; crypto_declassify(p, 4);",
        "crypto_declassify\n(p, 4);",
        "/* */ crypto_declassify(p, 4);",
        "*p = 0; // Of the line before.\ncrypto_declassify(p, 4);",
        "void (*const f)(void *, unsigned long long) = crypto_declassify; f(p, 4);",
    ],
)
def test_a_missing_reason_warns_in_another_tree_and_fails_in_ours(audit, use, tmp_path, monkeypatch):
    files = {"verify.S": ASSEMBLY, "f.c": f'#include "crypto_declassify.h"\nvoid f(int *p)\n{{\n{use}\n}}\n'}
    status, output = audit(files, "--check=reasons")
    assert status == 0
    assert re.search(r"theirs +WARNING.*warning: .*no reason at \S*f.c:[45]\n.*1 with a warning", output, re.S)
    monkeypatch.setattr(declassified, "ROOT", tmp_path)
    status, output = audit(files, "--check=reasons")
    assert status == 1
    assert re.search(r"theirs +FAIL", output)


def test_conditional_leaks_are_planted_and_caught(capsys):
    assert main(["audit", "crypto_onetimeauth/poly1305/ref", "--mutate=1", "--jobs=1"]) == 0
    assert "ref: 6 of 6 leaks caught" in capsys.readouterr().out


def test_every_declassification_of_ours_has_a_reason():
    assert [found for found in declassifications(Tree().implementations()) if not found.reason] == []


def test_a_field_kernel_without_a_theorem_is_shown(monkeypatch, capsys):
    monkeypatch.setattr(algebra, "THEOREMS", [])
    assert main(["audit", "crypto_onetimeauth/poly1305/neon", "--check=algebra", "--jobs=1"]) == 1
    output = capsys.readouterr().out
    assert re.search(r"neon +UNPROVED", output)
    assert re.search(r"no theorem covers .*poly1305_wide_blocks \(poly1305_wide.S\)", output)


def test_a_proof_is_repeated_only_for_a_kernel_that_it_has_not_read(monkeypatch):
    read = []
    theorem = Theorem("x25519_ladder", "", lambda programs: read.append(programs["x25519_ladder"]))
    monkeypatch.setattr(algebra, "THEOREMS", [theorem])
    for variant in "neon", "neona15", "neon":
        with pytest.raises(algebra.Unproved):
            algebra.algebra(Tree().find(f"crypto_scalarmult/curve25519/{variant}"))
    assert len(read) == 2


def test_a_remembered_proof_does_not_cover_a_changed_file(tmp_path, monkeypatch):
    file, seen = tmp_path / "kernel.S", []
    monkeypatch.setattr(parts, "generated_in", lambda _: [file])

    def proof(_):
        seen.append(file.read_text())
        if "wrong" in seen[-1]:
            raise Fault("no")

    token = uuid4().hex  # The cache outlives this test.
    for _ in range(2):
        file.write_text(token)
        parts._once(proof, None)
        file.write_text("wrong")
        with pytest.raises(Fault):
            parts._once(proof, None)
    assert seen == [token, "wrong", "wrong"]
