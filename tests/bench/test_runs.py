"""What `./do` prints, keeps and reuses."""

import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

from neoncrypto import cli
from neoncrypto.base.paths import ROOT
from neoncrypto.supercop import data, statistic

SLOWER = "for (volatile int i = 0; i < 50; i++) {}"


def figures(workshop, name):
    return {record.timing().length: statistic.figure(record.timing().values) for record in workshop.records(name)}


def test_salsa20_reaches_its_published_checksums_and_the_table_agrees_with_the_data(workshop):
    workshop.add("hash", "unrelated")
    outcome = workshop.do("crypto_stream/salsa20/ref")
    (tried,) = workshop.records("try")
    assert outcome.status == 0 and tried.machine == "modelcortexa8"
    assert re.fullmatch("a20585db.{56}/4b707ce0.{56}", tried.words[0]) and tried.words[1] == "ok"
    assert workshop.records("cpucycles_implementation")[0].words == ["model-cortex-a8"]
    cycles = figures(workshop, "xor_cycles")
    expected = [(cycles[11520] - cycles[3840]) / 7680, *(cycles[n] / n for n in (4096, 1536, 576, 64, 8))]
    heading, _, row = outcome.out.splitlines()[:3]
    assert heading == "crypto_stream_xor: modelled Cortex-A8 cycles per byte, warm"
    assert row.split() == ["salsa20", "ref", "gcc", "-O2", *(f"{value:.2f}" for value in expected), "ok"]
    assert int(tried.words[2]) == cycles[1536]
    assert f"<td>{expected[0]:.2f}</td>" in (workshop.bench / "modelcortexa8" / "report.html").read_text()


def test_only_what_changed_is_done_again_and_earlier_results_stay(workshop):
    workshop.add("hash", "a")
    second = workshop.add("hash", "b", SLOWER)
    workshop.add("hash", "a", primitive="other")
    workshop.do("crypto_hash", "other")
    assert workshop.do("crypto_hash", "toy").err.count("checking") == 2
    assert workshop.do("crypto_hash", "toy").err == ""
    assert [r.words[0] for r in workshop.records("implementation")] == ["crypto_hash/other/a", "crypto_hash/toy/a"]

    workshop.add("hash", "a", SLOWER * 2)
    assert workshop.do("crypto_hash", "toy").err.count("checking") == 1
    assert workshop.records("implementation")[1].words[0] == "crypto_hash/toy/b"

    shutil.rmtree(second)
    workshop.do("crypto_hash", "toy")
    assert [r.words[5] for r in workshop.records("try")] == ["crypto_hash/other/a", "crypto_hash/toy/a"]


def test_a_damaged_result_is_made_again(workshop):
    workshop.add("hash", "a")
    workshop.do("crypto_hash", "toy")
    (result,) = workshop.bench.rglob("*.json")
    result.write_text(result.read_text()[:50])
    assert workshop.do("crypto_hash", "toy").status == 0 and len(workshop.records("try")) == 1


def test_init_sets_the_old_data_aside(workshop):
    workshop.add("hash", "a")
    workshop.do("crypto_hash", "toy")
    assert workshop.do("init").status == 0
    assert list(data.read(workshop.bench / "modelcortexa8" / "previous.gz")) and not list(
        workshop.bench.rglob("*.json")
    )


def test_code_with_timing_leaks_wins_its_class_only_by_being_faster(workshop):
    workshop.add("hash", "safe", SLOWER)
    for fault, classes in (SLOWER * 2, ["constbranchindex"]), ("", ["constbranchindex", "timingleaks"]):
        (workshop.add("hash", "leaky", fault) / "goal-constindex").unlink()
        workshop.do("crypto_hash", "toy")
        assert [record.security_class for record in workshop.records("implementation")] == classes


def test_signatures_are_timed_singly_and_in_batches(workshop):
    workshop.add("sign", "ref")
    outcome = workshop.do("crypto_sign", "toy")
    batches = figures(workshop, "open_batch_cycles")
    assert figures(workshop, "bytes")[59] == 63
    assert (figures(workshop, "keypair_randombytes"), figures(workshop, "keypair_randomcalls")) == (
        {None: 2},
        {None: 1},
    )
    assert 7 < batches[64] / batches[8] < 9
    each = round(batches[64] / 64)
    assert outcome.out.splitlines()[2].split()[-4:] == [f"{each:,}", f"{800_000_000 // each:,}", "unknown", "(small)"]


def test_slow_code_is_checked_but_modelled_only_when_named(workshop):
    workshop.add("hash", "slow", "if (length == 1536) for (volatile int i = 0; i < 2000000; i++) {}")
    outcome = workshop.do("crypto_hash", "toy")
    assert outcome.status == 0 and "too slow to model" in outcome.out
    assert workshop.records("try")[0].words[2] == "-"
    workshop.do("crypto_hash", "toy", "slow")
    assert int(workshop.records("try")[0].words[2]) > 2_000_000


def test_a_foreign_directory_may_nest_clash_compute_sizes_and_call_ours(workshop):
    call = "crypto_uint32 same = crypto_verify_32(k, k); c[0] ^= crypto_uint32_nonzero_mask(same)"
    directory = workshop.add("hash", "smith/fast", "", BYTES="(3 - 2)")
    (directory / "api.h").write_text((directory / "api.h").read_text() + '#define CRYPTO_VERSION "1.0 beta"\n')
    (workshop.tree / "include").mkdir()
    (workshop.tree / "include/offered.h").write_text('#include "crypto_uint32.h"\n')
    (workshop.tree / "include/crypto_uint32.h").write_text("#error the harness has its own\n")
    includes = '#include "offered.h"\n#include "crypto_verify_32.h"\n'
    (directory / "call.c").write_text(f"{includes}void CRYPTO_NAMESPACE(f)(char *c, unsigned char *k) {{ {call}; }}\n")
    for name in "amd", "intel":
        (workshop.add("hash", name) / "architectures").write_text("amd64\n")
    workshop.add("hash", "hidden", "not C").chmod(0o1755)
    outcome = workshop.do("crypto_hash", "toy")
    assert outcome.status == 0 and "skipped crypto_hash/toy/{amd,intel}: its `architectures`" in outcome.out
    assert workshop.records("implementation")[0].words == ["crypto_hash/toy/smith/fast", "1.0_beta"]
    assert workshop.records("outputbytes")[0].words == ["1"]

    shutil.copytree(ROOT / "crypto_core/salsa208/ref", workshop.tree / "crypto_core/salsa208/ref")
    assert re.search(r"salsa208 +tree/ref .* ok", workshop.do("crypto_core/salsa208/tree").out)


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["crypto_strem"], "did you mean crypto_stream?"),
        (["part", "crypto_stream", "xsalsa2"], "did you mean xsalsa20?"),
        (["part", "crypto_stream/salsa20/reff"], "did you mean ref?"),
        (["crypto_verify", "--core", "a88"], "did you mean a8?"),
        (["crypto_verify", "--compiler", "clan"], "did you mean clang?"),
        (["docter"], "did you mean doctor?"),
        (["part", "salsa20"], "name its operation too: crypto_core/salsa20 or crypto_stream/salsa20"),
        (["--tree", "/nonexistent"], "is not a SUPERCOP tree"),
        (["--core", "a8", "--board", "x"], "give only one"),
        (["crypto_verify", "--core", "a88", "--cpu", "2"], "warning: --cpu chooses one of a board's CPUs"),
        (["optimize", "/nonexistent.S", "-o", "out.S"], "error: /nonexistent.S: No such file or directory"),
    ],
)
def test_a_wrong_name_gets_a_hint(words, hint, capsys):
    assert cli.main(words) == 1
    assert hint in capsys.readouterr().err


def heed_ctrl_c():
    """A shell starts a background job, which this test run may be, with SIGINT ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_keeps_what_was_finished(workshop, jobs):
    workshop.add("hash", "earlier", primitive="other")
    workshop.do("crypto_hash", "other")
    workshop.add("hash", "a")
    workshop.add("hash", "spins", 'for (;;) __asm__ volatile("")')
    command = [sys.executable, ROOT / "do", *workshop.arguments("crypto_hash", "toy", "--jobs", jobs)]
    options = {"start_new_session": True, "preexec_fn": heed_ctrl_c}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options) as process:
        first = process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        rest = process.stderr.read()
    assert "toy/a with" in first and process.returncode == 130
    assert "the same command carries on" in rest and "Traceback" not in rest
    assert [r.words[5] for r in workshop.records("try")] == ["crypto_hash/other/earlier", "crypto_hash/toy/a"]
