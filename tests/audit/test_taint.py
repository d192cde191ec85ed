"""Leaks that wait for a rare input, and every way for a secret to reach the time. Each is one line in a sound `ref`."""

import re

import pytest
from audit.planted import planted

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.sources import Place, stated_reason
from neoncrypto.audit.taint import check, exploration
from neoncrypto.audit.taint.search import Budget
from neoncrypto.audit.taint.verdict import ONE_WAY, STATED, Unreached

MAC, STREAM, AEAD = "crypto_onetimeauth/poly1305", "crypto_stream/salsa208", "crypto_aead/chacha20poly1305"
PARAMETERS = {
    MAC: "unsigned char *tag, const unsigned char *m, unsigned long long length, const unsigned char *k",
    STREAM: "unsigned char *c, unsigned long long length, const unsigned char *n, const unsigned char *k",
    AEAD: "void *c, void *clen, const void *m, unsigned long long length, const void *ad, unsigned long long adlen, "
    "const void *nsec, const void *npub, const unsigned char *k",
}
BRANCH = 'if (k[0] & 1) __asm__ volatile(".rept 8\\n nop\\n .endr");'
TOUCH = "(void)*(const volatile unsigned char *)"
HARMLESS = "tag[0] = 1;"
HOPELESS = "(unsigned)(length * length * 2654435761u) % 1000003 == 77777"


@pytest.fixture
def taint(tmp_path):
    def run(line, primitive=MAC):
        suffix = "encrypt" if primitive == AEAD else "main"
        operation = primitive.partition("/")[0]
        arguments = ", ".join(re.findall(r"(\w+)(?:,|$)", PARAMETERS[primitive]))
        call = f"{operation}{'_encrypt' * (primitive == AEAD)}({arguments})"
        source = tmp_path / "leaky.c"
        source.write_text(
            f'#include "{operation}.h"\nint leaky({PARAMETERS[primitive]}) {{\n{line}\nreturn {call}; }}\n'
        )
        with planted(f"{primitive}/ref", source, **{suffix: "leaky"}) as subject:
            check.taint(subject)
            return subject.remarks

    return run


@pytest.mark.parametrize(
    ("primitive", "condition", "witness"),
    [
        (MAC, "length % 16 == 7", "mlen="),
        (MAC, "length >= 4096 && length < 8192", r"mlen=[4-8]\d\d\d\b"),
        (MAC, "length == 54321", "mlen=54321"),
        (MAC, "length / 64 == 301", "mlen=19[23]"),
        (MAC, "length > 70000", "mlen=70001"),
        (MAC, "(unsigned long)m % 64 == 41", "m at offset 41"),
        (MAC, "(unsigned long)tag % 8 == 3 && length == 200", "mlen=200.* tag at offset 3"),
        (MAC, "tag == m", "tag = m"),
        (STREAM, "n[3] == 0x5a && n[6] == 0xc3", "n = ......5a....c3"),
        (STREAM, "*(const unsigned *)(n + 4) == 0xdeadbeef", "n = ........efbeadde"),
        (AEAD, "adlen == 333 && length == 1234", "mlen=1234, adlen=333"),
    ],
)
def test_the_search_finds_the_input_that_a_leak_waits_for(taint, primitive, condition, witness):
    with pytest.raises(Fault, match=rf"{witness}.*a secret decides .*leaky.c:3"):
        taint(f"if ({condition}) {{ {BRANCH} }}", primitive)


def test_an_alignment_is_found_even_if_calls_cost_nearly_the_whole_budget(taint, monkeypatch):
    monkeypatch.setattr(exploration, "_QUICK", Budget(3, 1_000_000))
    with pytest.raises(Fault, match=r"k at offset 39.*a secret decides .*leaky.c:3"):
        taint(f"if ((unsigned long)k % 64 == 39) {{ {BRANCH} }}")


def assembly(text):
    prologue = ".arch_extension idiv\\n .fpu neon\\n"
    return f'__asm__ volatile("{prologue} {text}" : : "r"(k[0]), "r"(k) : "r12", "lr", "d0", "d1", "cc");'


@pytest.mark.parametrize(
    ("line", "what"),
    [
        ("__builtin_prefetch(m + 64 * k[0]);", "address of pld"),
        (assembly("pli [%1, %0]"), "address of pli"),
        (assembly("udiv r12, %1, %0"), "time that udiv takes"),
        (assembly("sdiv r12, %0, %1"), "time that sdiv takes"),
        (assembly("vmov s0, %0; vsqrt.f32 s1, s0"), "time that vsqrt takes"),
        (assembly("vmov d0, %0, %0; vmul.f64 d1, d0, d0"), "time that vmul takes"),
        ("volatile unsigned q = k[0] / (unsigned)(length | 1); (void)q;", "condition of b"),
        (f"{TOUCH}(k + (k[0] & length >> 30));", "address of ldrb"),
        (assembly("cmp %0, #256; it eq; ldrbeq r12, [%1]"), "condition of ldrb"),
        (assembly("cmp %0, #256; mov r12, #0; it eq; moveq r12, #1; ldrb r12, [%1, r12]"), "address of ldrb"),
        (assembly("cmp %0, #9; teq %1, #0; mov r12, #0; adc r12, r12, #0; ldrb r12, [%1, r12]"), "address of ldrb"),
        (assembly("mov lr, #1; uadd8 r12, %0, %0; mov r12, #0; sel r12, r12, lr; pld [r12]"), "address of pld"),
        (assembly("vdup.8 d0, %0; vext.8 d1, d0, d0, #3; vmov.32 r12, d1[1]; pld [r12]"), "address of pld"),
        (assembly("strd %1, %0, [sp, #-8]!; vldr d0, [sp]; vmov r12, s1; add sp, #8; pld [r12]"), "address of pld"),
        (assembly("vldm %1, {s0-s3}; vpush {s0-s31}; vpop {s0-s31}; vmov r12, s3; pld [r12]"), "address of pld"),
        (assembly("vmov s0, %0; push {%1, lr}; vpop {s1-s2}; vmov r12, s0; pld [r12]"), "address of pld"),
        (assembly("adr r12, 1f + 1; and lr, %0, #0; add r12, lr; bx r12; .p2align 2; 1:"), "where bx leads"),
    ],
)
def test_each_way_for_a_secret_to_reach_the_time(taint, line, what):
    with pytest.raises(Fault, match=f"a secret decides (the )?{what}"):
        taint(line)


def test_what_only_looks_like_a_leak_passes(taint):
    taint(
        assembly("udiv r12, %1, %1; mov r12, %0; eor r12, r12, r12; pld [r12]")
        + assembly("vmov d0, %0, %1; vmov r12, s1; pld [r12]; cmp %0, #1; teq %1, #0; beq 1f; 1:")
        + assembly("vmov d0, %0, %0; strd %0, %1, [sp, #-8]!; vpop {s0-s1}; vmov r12, s1; pld [r12]")
        + assembly("mov r12, %0; cmp %1, #0; it ne; movne r12, #0; pld [r12]")
    )


def test_a_conditional_access_to_a_new_page_does_not_make_later_code_conditional(taint):
    access = "mov r12, #0; sub sp, #0x8000; cmp r12, #0; it eq; streq r12, [sp]; add sp, #0x8000"
    taint(assembly(f"{access}; cmp %1, #0; b 1f; 1: mov r12, sp; ldr r12, [r12]"))


def test_code_that_is_not_reached_is_named_unless_it_says_why(taint, monkeypatch):
    monkeypatch.setattr(exploration, "_QUICK", Budget(40, 1_000_000))
    with pytest.raises(Unreached, match=r"reaches leaky.c:3"):
        taint(f"if ({HOPELESS}) {HARMLESS}")
    remarks = taint(f"/* Unreached: it is hopeless. */\nif ({HOPELESS})\n    {HARMLESS}")
    assert (STATED, "leaky.c:3", "it is hopeless.") in [(heading, str(place), text) for heading, place, text in remarks]


def test_a_function_that_only_a_pointer_leads_to_must_run_too(tmp_path, monkeypatch):
    monkeypatch.setattr(exploration, "_QUICK", Budget(5, 1_000_000))
    source = tmp_path / "leaky.c"
    source.write_text(
        '#include "crypto_onetimeauth.h"\nstatic int rare(void) { return 7; }\nstatic int usual(void) { return 0; }\n'
        f"int leaky({PARAMETERS[MAC]}) {{ int (*volatile f[])(void) = {{usual, rare}};\n"
        "return f[length >> 40 & 1]() + crypto_onetimeauth(tag, m, length, k); }\n"
    )
    with planted(f"{MAC}/ref", source, main="leaky") as subject, pytest.raises(Unreached, match=r"leaky.c:2$"):
        check.taint(subject)


def with_a_call_by_pointer(folder, mention):
    """Nothing calls `rare`, but the assembly `mention` may name it."""
    source = folder / "leaky.c"
    source.write_text(
        '#include "crypto_onetimeauth.h"\nint rare(void) { return 7; }\nstatic int usual(void) { return 0; }\n'
        f"int leaky({PARAMETERS[MAC]}) {{ int (*volatile f)(void) = usual; {assembly(mention)}\n"
        "return f() + crypto_onetimeauth(tag, m, length, k); }\n"
    )
    return planted(f"{MAC}/ref", source, main="leaky")


@pytest.mark.parametrize("mention", ["b 1f; .word rare; 1:", "movw r12, #:lower16:rare; movt r12, #:upper16:rare"])
def test_so_must_one_whose_address_is_absolute(tmp_path, monkeypatch, mention):
    monkeypatch.setattr(exploration, "_QUICK", Budget(5, 1_000_000))
    with with_a_call_by_pointer(tmp_path, mention) as subject, pytest.raises(Unreached, match=r"leaky.c:2$"):
        check.taint(subject)


def test_a_number_that_equals_an_address_is_no_pointer(tmp_path):
    word = ".pushsection .rodata; .p2align 2; .word {}; .popsection".format
    with with_a_call_by_pointer(tmp_path, word(0)) as subject:
        address = subject.program.address("rare")
    with with_a_call_by_pointer(tmp_path, word(address)) as subject:
        assert subject.program.address("rare") == address
        check.taint(subject)


def test_a_direction_that_is_never_taken_is_listed(taint):
    remarks = taint(assembly("cmp %1, #0; beq 1f; mov r12, #0; 1:"))
    assert (ONE_WAY, "leaky.c:3") in [(heading, str(place)) for heading, place, _ in remarks]


def test_a_reason_covers_one_statement(tmp_path):
    source = tmp_path / "a.c"
    lines = ["a;", "/* Unreached: no. */", "if (b)", "    c;", "d;", "e; // Unreached: nor.", "/* Unreached: */", "f;"]
    source.write_text("\n".join([*lines, "/* Unreached: not its end. */", "for (;;)", "    g;"]))
    assert [line for line in range(1, 12) if stated_reason(Place(str(source), line))] == [3, 4, 6, 10]
