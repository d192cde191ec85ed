"""The verifier accepts the compiler's text, and refuses each kind of fault planted in it."""

import random
import re

import pytest
from compiling import assembly

from neoncrypto import cli
from neoncrypto.base import paths
from neoncrypto.compiler import Cursor, Kernel
from neoncrypto.compiler.passes import dataflow
from neoncrypto.compiler.verify import Mismatch, verify


def example():
    k = Kernel("f", "Has a loop, a table, a stack argument, spills and memory that may overlap.")
    out = Cursor(k.pointer("out", "blocks", writable=True))
    source = k.pointer("source", "20 blocks")
    low, high = k.double_word("seed", "any")
    count = k.word("count", "at least 1")
    weights = k.vld1(k.table("weights", bytes(range(16))), "u32")
    rows = [k.vld1(source + 16 * row, "u32") for row in range(20)]
    loop = k.label("loop")
    total, out, count = k.enter(loop, (k.vdup(k.sub(low, high), "u32"), out, count))
    for row in rows:
        total = k.vsra(k.vsub(total, row), weights, 3)
    k.vstore(out, total)
    total = k.veor(total, k.vld1(source, "u32"))
    count, flags = k.subs(count, 1)
    k.branch(flags.when("ne"), loop, (total, out, count))
    k.leave(count)
    return k


@pytest.fixture(scope="module")
def text():
    lines = (line.partition("//")[0].rstrip() for line in assembly(example).splitlines())
    return "\n".join(line for line in lines if not line.startswith(("    .cfi", "    EHABI")))


def refused(text):
    with pytest.raises(Mismatch) as caught:
        verify(text, [dataflow(example())])
    return str(caught.value)


@pytest.mark.parametrize(
    ("pattern", "replacement", "reason"),
    [
        (r"#3$", "#4", "computes nothing"),
        (r"vsub.i32( +\w+), (\w+), (\w+)", r"vsub.i32\1, \3, \2", "computes nothing"),
        (r"vsra.u32", "vsra.s32", "computes nothing"),
        (r"subs", "sub ", "computes nothing"),
        (r"bne", "beq", "should be bne"),
        (r"^( +bne.*)", r"    cmp r0, #0\n\1", "computes nothing"),
        (r"^ +vst1.8 .*\]!\n(?=(.*\n)*.*bne)", "", "memory order"),
        (r"0x0f", "0x1f", "tables"),
        (r"vpop +\{d8-d15\}", "add sp, sp, #64", "does not preserve d8"),
        (r"^ +vpop.*\n", "", "does not return"),
        (r"^ +vst1.8 +\{d16-d19\}, \[r1:128\]!\n(?= +sub)", "", "leaves data on the stack"),
        (r"^ +bic +lr.*\n", "", "misaligned"),
        (r"^( +mov +sp, lr\n)( +str +r12), \[sp(.*\n)", r"\2, [lr\3\1", "below sp"),
        (r"^( +bne)", r"    .word 0\n\1", "unknown instruction"),
        (r"^( +\.arm)", r"#define vsub vadd\n\1", "does not belong"),
        (r"^( +subs.*)", r"\1 // \\", "backslash"),
        (r"^( +bne)", r"    .cfi_restore r4; mov r4, #0\n\1", "unknown instruction"),
        (r"^( +bne)", r"    EHABI(.pad #4; mov r4, #0)\n\1", "unknown instruction"),
        (r"__VA_ARGS__", "mov r4, #0", "does not belong"),
        (r"0x0f0e0d0c", "0x10f0e0d0c", "does not belong"),
        (r"\.arm$", ".thumb", "instruction set"),
    ],
)
def test_planted_faults(text, pattern, replacement, reason):
    faulty, count = re.subn(pattern, replacement, text, count=1, flags=re.MULTILINE)
    assert count == 1
    assert re.search(reason, refused(faulty))


def test_a_load_may_not_pass_a_store_that_it_could_overlap_nor_a_store_be_dropped():
    def copy():
        k = Kernel("f", "Stores, then loads what may be the same word.")
        out, source, word = k.pointer("out", "", writable=True), k.pointer("source", ""), k.word("word", "")
        k.str_(out, word)
        k.str_(out + 4, k.ldr(source))
        return k

    good = assembly(copy)
    head, tail = good[: good.index("entry:") + 6], good[good.index(".Lf_return") :]
    verify(f"{head}\nstr r2, [r0]\nldr r3, [r1]\nstr r3, [r0, #4]\n{tail}", [dataflow(copy())])
    with pytest.raises(Mismatch, match="memory order"):
        verify(f"{head}\nldr r3, [r1]\nstr r2, [r0]\nstr r3, [r0, #4]\n{tail}", [dataflow(copy())])
    with pytest.raises(Mismatch, match="lacks the store"):
        verify(f"{head}\nstr r2, [r0]\nldr r3, [r1]\n{tail}", [dataflow(copy())])


def test_any_wrong_source_register_in_the_loop_is_refused(text):
    rng = random.Random(1)
    sources = list(re.finditer(r"(?:vsub|vsra|veor)\S* +q\d+, q(\d+)", text))
    assert len(sources) == 41
    for match in sources:
        wrong = (int(match[1]) + rng.randrange(1, 16)) % 16
        assert "line " in refused(f"{text[: match.start(1)]}{wrong}{text[match.end(1) :]}")


def test_generate_check_fails_on_a_wrong_register_in_a_committed_file(tmp_path, monkeypatch, capsys):
    name = "crypto_stream/salsa208/neon/salsa208_blocks.S"
    committed = (paths.ROOT / name).read_text()
    (tmp_path / name).parent.mkdir(parents=True)
    monkeypatch.setattr(paths, "ROOT", tmp_path)
    (tmp_path / name).write_text(committed)
    assert cli.main(["generate", "--check", "salsa208_blocks"]) == 0
    in_round_two = r"(vshl.i32 +q\d+, q)(\d+)(?=.*round 2n\+2)"
    faulty = re.sub(in_round_two, lambda m: m[1] + str((int(m[2]) + 1) % 16), committed, count=1)
    assert faulty != committed
    (tmp_path / name).write_text(faulty)
    assert cli.main(["generate", "--check", "salsa208_blocks"]) == 1
    assert re.search(r"FAILED: line \d+: `vshl", capsys.readouterr().err)


def test_generate_suggests_the_nearest_kernel(capsys):
    assert cli.main(["generate", "salsa20_block"]) == 1
    assert "did you mean salsa20_blocks" in capsys.readouterr().err
