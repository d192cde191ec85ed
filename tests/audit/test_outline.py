"""Outlines stand in for traces, so they must tell apart whatever traces do."""

import pytest
from audit.planted import planted

from neoncrypto.audit import outline
from neoncrypto.audit.calls import Fault
from neoncrypto.audit.tracer import Tracer
from neoncrypto.audit.traces import equal_traces
from neoncrypto.audit.workload import LIGHT
from neoncrypto.cores.trace import EVENT

MODES = ["arm", "thumb"]


@pytest.fixture
def traces(tmp_path):
    def run(mode, text):
        """The text finds the key at r3, and 0 or 4 in ip, by a bit of the key."""
        source = tmp_path / "leaky.S"
        source.write_text(
            f".syntax unified; .fpu neon; .{mode}; .global leaky; .type leaky, %function; leaky:\n"
            "push {r0-r4, lr}; ldr r3, [sp, #24]; ldrb ip, [r3]; and ip, ip, #4\n"
            f"{text}\n"
            "pop {r0-r4, lr}; b CRYPTO_NAMESPACETOP\n"
            '.section .note.GNU-stack, "", %progbits\n'
        )
        with planted("crypto_onetimeauth/poly1305/ref", source, LIGHT, main="leaky") as subject:
            equal_traces(subject)

    return run


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("text", "culprit"),
    [
        ("ldrb r0, [r3, ip]", "the address of `ldrb"),
        ("add lr, r3, ip; ldrb r0, [lr, #1]", "the address of `ldrb"),
        ("add r4, r3, ip; ldm r4, {r0, r1}", "the address of `ldm"),
        ("add r4, r3, ip; vldmia r4, {d0}", "the address of `vldmia"),
        ("add r4, r3, ip, lsr #2; vld1.8 {d0[1]}, [r4]", "the address of `vld1"),
        ("add r4, sp, ip; ldr r0, [r4]; mov r4, #0", "the address of `ldr"),
        ("sub sp, ip; push {r0}; add sp, #4; add sp, ip", "the address of `(push|str)"),
        ("cmp ip, #0; it eq; ldrbeq r0, [r3]", "whether to run `ldrb"),
        ("cmp ip, #0; ite eq; ldrbeq r0, [r3]; ldrbne r1, [r3]", "whether to run `ldrb"),
        ("cmp ip, #0; beq 1f; nop; 1:", "the branch `beq"),
    ],
)
def test_a_difference_in_the_traces_is_found(traces, mode, text, culprit):
    with pytest.raises(Fault, match=f"a secret decides {culprit}"):
        traces(mode, text)


def test_an_instruction_spelt_as_data_is_watched_too(traces):
    with pytest.raises(Fault, match="a secret decides the address"):
        traces("arm", ".word 0xe7d3000c")  # ldrb r0, [r3, ip]


@pytest.mark.parametrize("mode", MODES)
def test_outlines_that_differ_leave_the_verdict_to_the_traces(traces, mode):
    traces(mode, "cmp ip, #0; it eq; moveq r0, #1; pld [r3, ip]")


@pytest.mark.parametrize("path", [f"crypto_aead/chacha20poly1305/{name}" for name in ("ref", "neon", "m4")])
def test_unicorn_sees_no_access_that_an_outline_overlooks(path):
    with planted(path) as subject:
        tracer = Tracer(subject.program, 1_000_000)
        cases = subject.workload.quick([37, 1500])
        accesses = {pc for case in cases for pc, _ in EVENT.iter_unpack(tracer.trace(case).events) if not pc & 1}
        machine = outline.Outliner(subject.program.path, 1)
    watched = machine._watched()
    unwatched = {pc for pc in accesses if not watched[(pc - machine.image.code_range[0]) // 2]}
    assert len(accesses) > 100
    assert not [text for pc in unwatched if "[pc" not in (text := subject.program.locate(pc))]
