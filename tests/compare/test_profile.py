"""`./do profile`, and the breakdown that it prints."""

import re

import pytest
from snippets import assemble, repeated

from neoncrypto.cli import main
from neoncrypto.compare.breakdown import Breakdown
from neoncrypto.compare.cliffs import drops
from neoncrypto.cores.bounds import pipe_bounds
from neoncrypto.cores.catalogue import CORES
from neoncrypto.cores.conditions import under
from neoncrypto.cores.machine import Machine
from neoncrypto.isa.syntax import parse


def breakdown(body):
    machine = Machine(assemble(f=body))
    return Breakdown(machine, machine.trace("f", machine.alloc(256)))


@pytest.mark.parametrize(
    ("body", "instruction", "stall"),
    [
        ("ldr r1, [r0]; ror r2, r1, #1", "ror r2", "2 waits for r1"),
        ("vsra.u32 d0, d2, #1; veor d4, d0, d2", "veor", "4 NEON waits for d0"),
        ("vldmia r0, {d0-d7}; ldr r1, [r0]", "ldr", "4 pipe busy"),
        ("vst1.8 {d0}, [r0:64]; ldr r1, [r0]", "ldr", "20 memory hazard"),
        ("vst1.8 {d0}, [r0:64]; vld1.8 {d1}, [r0:64]", "vld1", "19 NEON reloads a recent store"),
        ("ldr r1, [r0, #15]", "ldr", "8 misaligned access"),
        ("vmov r1, s0", "vmov", "19 move from NEON to a core register"),
        ("b 1f; nop; 1: mov r1, #1", "mov", "1 fetch after a taken branch"),
    ],
)
def test_each_stall_is_shown_with_its_cause(body, instruction, stall):
    (line,) = (line for line in breakdown(body).listing() if f"  {instruction}" in line)
    assert line.endswith(f"  {stall}")


def test_a_loop_is_shown_beside_its_bound():
    loop = breakdown("mov r1, #100; 1: vmull.u32 q0, d8, d9; vmull.u32 q1, d8, d9; subs r1, #1; bne 1b")
    assert re.search(r" 100 +4 +4\.\d +4\.0  f\+0x4 \(NEON arithmetic\)", "\n".join(loop.details(top=1)))


def test_speed_that_rests_on_a_guess_is_pointed_out():
    assert "doubtful" in "".join(breakdown(repeated("vsra.u32 q0, q0, #1", 20)).summary())
    assert "doubtful" not in "".join(breakdown(repeated("vshr.u32 q0, q0, #1", 20)).summary())


@pytest.mark.parametrize(
    ("core", "bounds"),
    [
        ("a8", {"issue": 4, "load/store addresses": 2, "NEON arithmetic": 2, "NEON load/store/permute": 2}),
        ("a9", {"dispatch": 3.5, "memory": 3, "multiplier": 2, "alu0 or alu1": 0.5, "NEON": 4}),
        ("a15", {"dispatch": 4 / 3, "load": 1, "multiplier": 2, "alu0 or alu1": 0.5, "neon0": 1}),
    ],
)
def test_pipe_bounds(core, bounds):
    texts = "umull r0, r1, r2, r3", "add r0, r0, r1", "vmull.u32 q0, d4, d5", "vld1.8 {d0-d1}, [r0]"
    found = pipe_bounds(CORES[core], [(CORES[core].timing(parse(text).shape()), 1) for text in texts])
    assert {pipe: found[pipe] for pipe in bounds} == pytest.approx(bounds)


@pytest.mark.parametrize("core", ["a8", "a9", "a7", "a15", "krait"])
def test_charges_sum_to_the_time_and_no_bound_exceeds_it(core):
    loop = "1: vld1.8 {d0-d1}, [r0]; vmlal.u32 q1, d0, d1; ldr r2, [r0]; mul r3, r2, r3; subs r1, #1; bne 1b"
    machine = Machine(assemble(f=loop), CORES[core])
    trace = machine.trace("f", machine.alloc(16), 9)
    tallies = machine.replayer(machine.core).tallies(trace)
    assert sum(tally.cycles for tally in tallies) == machine.time(trace)
    assert max(pipe_bounds(machine.core, [(t.timing, t.runs) for t in tallies]).values()) <= machine.time(trace)


def test_the_command(capsys):
    def profile(*options):
        assert main(["profile", "crypto_stream/salsa20/ref", *options]) == 0
        text = capsys.readouterr().out
        return int(re.search(r"^(\d+) modelled cycles", text, re.M)[1]), text

    short, text = profile("--length", "64")
    assert text.startswith("crypto_stream_xor on 64 bytes: crypto_stream/salsa20/ref")
    assert int(re.search(r"^(\d+) on the pessimistic model", text, re.M)[1]) > short
    assert 3 * short < profile("--length", "640")[0] < 10 * short
    assert profile("--length", "0", "--function", "crypto_stream")[1].startswith("crypto_stream on 0 bytes")


@pytest.mark.parametrize("words", [["crypto_stream", "salsa20", "ref"], ["./crypto_stream/salsa20/ref/"]])
def test_the_heading_names_the_call_however_it_was_spelt_and_calls_krait_rough(capsys, words):
    assert main(["profile", *words, "--length", "1", "--core", "krait"]) == 0
    heading = capsys.readouterr().out.splitlines()[0]
    assert re.fullmatch("crypto_stream_xor on 1 byte: crypto_stream/salsa20/ref .* rough Krait model, warm", heading)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["crypto_stream/salsa2O/ref"], "did you mean salsa20?"),
        (["crypto_verify/16"], "name one implementation of crypto_verify/16: neon, ref"),
        (["crypto_stream/salsa20/ref", "--function", "xorr"], "did you mean xor?"),
        (["crypto_verify/16/ref", "--length", "5"], "takes no length"),
        (["crypto_verify/16/ref", "--cliffs"], "takes no message"),
        (["crypto_stream/salsa20/ref", "--cliffs", "--length", "999999"], "at most 16384"),
        (["crypto_sign/ed25519/neon", "--function", "open_batch", "--length", "999999"], "at most 256 signatures"),
    ],
)
def test_mistakes_get_a_sentence(capsys, words, complaint):
    assert main(["profile", *words]) == 1
    assert complaint in capsys.readouterr().err


def test_each_drop_is_found_once_and_only_a_steep_one_is_a_cliff():
    found = drops([100, 140, 100, 1200, 1100, 1300, 1000, 2000, 2000])
    assert [(drop.length, drop.longer, drop.is_cliff) for drop in found] == [(5, 6, True), (1, 2, False)]


def test_a_cliff_fails_the_command(capsys, monkeypatch):
    words = ["profile", "crypto_stream/salsa20/ref", "--cliffs", "--length", "3"]
    assert (main(words), capsys.readouterr().out.endswith(": none\n")) == (0, True)
    cycles = iter([100, 900, 200, 300])
    monkeypatch.setattr(Machine, "time", lambda *_: next(cycles))
    assert main(words) == 1
    assert re.search(r" 1 +900 +2 +200 +350.0%  cliff", capsys.readouterr().out)


def test_misses_are_charged_to_their_code_and_their_data():
    table = ".pushsection .rodata; .balign 64; table: .space 256; .popsection"
    read = f"{table}; ldr r1, =table; " + repeated("ldr r2, [r1], #64", 4)
    machine = Machine(
        assemble(f="push {lr}; ldr r2, [r0]; bl reader; pop {lr}", reader=read), under(CORES["a8"], "cold")
    )
    message = machine.alloc(64)
    machine.buffers = {"m": range(message, message + 64)}
    text = "\n".join(Breakdown(machine, machine.trace("f", message)).details(10))
    by_code, by_data = (text.partition(f"Misses, by the {kind}")[2].partition("\n\n")[0] for kind in ("code", "data"))
    assert re.search(r" 5  reader$", by_code, re.M)  # The table, and its address.
    assert re.search(r" 4  table$", by_data, re.M) and re.search(r" 1  argument m$", by_data, re.M)
    assert "the stack" in by_data
    assert "Misses" not in "\n".join(breakdown("ldr r2, [r0]").details(10))


def test_flash_slows_unrolled_code(capsys):
    cycles = {}
    for conditions in "warm", "flash":
        assert main(["profile", "crypto_stream/chacha20/m4", "--core", "m4", "--conditions", conditions]) == 0
        heading, summary = capsys.readouterr().out.splitlines()[:2]
        assert heading.endswith(f"Cortex-M4 model, {conditions}")
        cycles[conditions] = int(summary.split()[0])
    assert cycles["flash"] > cycles["warm"]


@pytest.mark.parametrize("name", ["m4", "m4small"])
def test_a_partial_block_is_no_cliff_for_poly1305_on_the_cortex_m4(name):
    assert main(["profile", f"crypto_onetimeauth/poly1305/{name}", "--core", "m4", "--cliffs", "--length", "80"]) == 0
