"""Each check is shown the faults that it is there to find."""

import dataclasses
import shutil

import pytest
from audit.planted import planted

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.cases import Trial
from neoncrypto.audit.checks import CHECKS
from neoncrypto.audit.workload import STANDARD
from neoncrypto.base.paths import ROOT
from neoncrypto.supercop.tree import Tree

STREAM = "crypto_stream/salsa208/ref"
FEW_LENGTHS = dataclasses.replace(STANDARD, lengths=[0, 1, 5, 64, 776, 777], class_lengths=[0, 33, 64])


def faulty_stream(name, **options):
    return planted(STREAM, "faulty_stream.c", FEW_LENGTHS, xor=name, **options)


@pytest.mark.parametrize(
    ("fault", "check", "message"),
    [
        ("wrong_at_one_length", "answers", r"mlen=777.* c is wrong from byte 776"),
        ("wrong_status", "answers", r"mlen=5.* returns 1, not 0"),
        ("reads_past_end", "answers", r"touches byte 1 of m .* at `ldrb.*faulty_stream.c:\d+"),
        ("reads_before_start", "alignment", r"touches byte -1 of k"),
        ("writes_past_end", "alignment", r"writes past the end of c"),
        ("writes_to_input", "answers", r"touches byte 0 of k \(32 read-only bytes\) at `strb"),
        ("needs_alignment", "alignment", r"misaligned access to byte 0 of k .* at `ldm"),
        ("stores_before_reading_key", "overlap", r"c = n.* c is wrong"),
        ("clobbers_r11", "answers", r"does not preserve r11$"),
        ("clobbers_d9", "answers", r"does not preserve d9$"),
        ("changes_rounding", "answers", r"does not preserve the FPSCR"),
        ("divides", "answers", r"illegal instruction at `udiv"),
        ("cannot_return_to_arm", "answers", r"from ARM: "),
        ("uses_red_zone", "signals", r"returns -?\d+, not 0"),
        ("grows_stack", "stack", r"mlen=65601.* over the limit of 4096"),
        ("leaves_key", "residue", r"leaves 4 bytes that depend on secrets.* stored by `str.*faulty_stream.c:\d+"),
        ("secret_branch", "traces", r"a secret decides the branch `b.*faulty_stream.c:\d+"),
        ("secret_index", "traces", r"a secret decides the address of `ldrb.*faulty_stream.c:\d+"),
        ("secret_branch", "taint", r"a secret decides .* `b.*faulty_stream.c:\d+"),
        ("secret_index", "taint", r"a secret decides the address of .* `ldrb.*faulty_stream.c:\d+"),
        ("uses_red_zone", "taint", r"below sp is written by `str"),
        ("reads_past_end", "taint", r"byte 191 of m .191 .* is read by `ldrb"),
        ("secret_branch", "memcheck", r"a secret .* decides `b.*faulty_stream.c:\d+"),
        ("reads_past_end", "memcheck", r"outside the buffers .* is read by `ldrb"),
        ("declassifies_key", "traces", r"declassifies 32 bytes"),
    ],
)
def test_a_faulty_stream_is_caught(fault, check, message):
    with faulty_stream(fault) as subject, pytest.raises(Fault, match=message):
        CHECKS[check](subject)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("releases_plaintext", "refuses, but leaves data in m"),
        ("releases_in_place", "m = c.* refuses, but leaves data in m"),
        ("refuses_with_one", "returns 1, not -1"),
        ("accepts_short_input", "clen=31.* returns 0, not -1"),
        ("reads_tag_of_short_input", "clen=0.* touches byte 31 of c"),
        ("ignores_one_tag_bit", "c bit 221 flipped.* returns 0, not -1"),
    ],
)
def test_a_faulty_refusal_is_caught(fault, message):
    path = "crypto_secretbox/xsalsa20poly1305/ref"
    with planted(path, "faulty_secretbox.c", FEW_LENGTHS, open=fault) as subject, pytest.raises(Fault, match=message):
        CHECKS["refusals"](subject)


@pytest.mark.parametrize("check", [name for name in CHECKS if name != "refusals"])
def test_the_same_wrapper_without_a_fault_passes(check):
    with faulty_stream("innocent") as subject:
        CHECKS[check](subject)


def test_a_hang_ends_and_the_server_starts_again():
    with faulty_stream("hangs", seconds=1) as subject:
        with pytest.raises(Fault, match="still running after 1 s"):
            CHECKS["answers"](subject)
        assert subject.server.call("memcmp", b"a", b"c", 1).status < 0


def test_every_kind_of_bad_object_is_named(tmp_path):
    directory = shutil.copytree(ROOT / STREAM, tmp_path / "crypto_stream/salsa208/bad")
    (directory / "bare.S").write_text(".global stray\nstray: ldr r0, =stray\n")
    (directory / "state.c").write_text(
        "#include <stdlib.h>\nstatic void *kept;\n"
        'void *CRYPTO_NAMESPACE(keep)(int unused) { return kept ? kept : (kept = getenv("")); }\n'
    )
    with planted("crypto_stream/salsa208/bad", tree=Tree(others=[tmp_path])) as subject, pytest.raises(Fault) as caught:
        CHECKS["objects"](subject)
    for problem in (
        "unused parameter",
        "bare.o: asks for an executable stack",
        "bare.o: has an absolute address in .text",
        "bare.o: defines stray outside its namespace",
        "bare.o: gives stray no .type",
        "state.o: has writable data in .bss",
        "state.o: needs getenv",
    ):
        assert problem in str(caught.value)


def test_a_deep_call_leaves_no_mark_on_the_depth_of_the_next():
    with faulty_stream("grows_stack") as subject:
        short, long = ([Trial(subject.workload.quick([length])[-1])] for length in (8, 80_000))

        def depth(trials):
            return len(subject.run(trials, watch_stack=True)[0].stack)

        shallow = depth(short)
        assert depth(long) > 10_000 > shallow == depth(short)
        subject.run(long)
        assert depth(short) == shallow
