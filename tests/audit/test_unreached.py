"""What may excuse code that no input runs, and plants that try to pass for it. Each goes through the command."""

import re

import pytest

from neoncrypto.audit.sources import Place
from neoncrypto.audit.taint import check, exploration
from neoncrypto.audit.taint.coverage import Coverage
from neoncrypto.audit.taint.search import Budget
from neoncrypto.cli import main

# gcc -O3 and clang copy the loop for counts that no input gives.
SOURCE = """#include "crypto_hash.h"
#define HOPELESS ((unsigned)length * (unsigned)length * 2654435761u == 77777)
#define BRANCH(secret) if ((secret) & 1) __asm__ volatile(".rept 8\\n nop\\n .endr")
{above}
static __attribute__((noinline)) void absorb(unsigned char *h, const unsigned char *m, unsigned length)
{{
    for (unsigned i = 0; i < length; i++) {{ {beside} h[i] ^= m[i]; }}
}}
int crypto_hash(unsigned char *h, const unsigned char *m, unsigned long long length)
{{
    unsigned char state[64] = {{0}};
    volatile unsigned count = length % 4;
    absorb(state, m, count);
    {below}
    for (int i = 0; i < 32; i++) h[i] = state[i];
    return 0;
}}
"""
REASON = "/* Unreached: so it says. */\n"
COPYING = ["gcc -O3", "clang -O2"]


@pytest.fixture
def audit(tmp_path, capsys, monkeypatch):
    for name in "_QUICK", "_FOCUSED_QUICK":
        monkeypatch.setattr(exploration, name, Budget(40, 1_000_000))

    def run(*compilers, above="", beside="", below="", assembly=""):
        directory = tmp_path / "crypto_hash/toy/theirs"
        directory.mkdir(parents=True, exist_ok=True)
        (directory / "api.h").write_text("#define CRYPTO_BYTES 32\n")
        (directory / "toy.c").write_text(SOURCE.format(above=above, beside=beside, below=below))
        if assembly:
            (directory / "more.S").write_text(assembly)
        options = [f"--tree={tmp_path}", "--check=taint", "--jobs=1", *(f"--compiler={each}" for each in compilers)]
        status, output = main(["audit", "crypto_hash/toy", *options]), capsys.readouterr().out
        mark = re.search(r"theirs +(\S+)", output)[1]
        assert status == (mark not in ("pass", "pass*"))
        return mark, output

    return run


@pytest.mark.parametrize("compiler", COPYING)
def test_an_optimisers_copies_pass_but_not_plainly(audit, compiler):
    mark, output = audit(compiler)
    assert mark == "pass*"
    assert re.search(r"\* An optimiser's copies.*\n +toy.c:[67]", output)


@pytest.mark.parametrize("compiler", COPYING)
@pytest.mark.parametrize(
    ("above", "beside"),
    [
        ("", "if (HOPELESS) h[0] = 1;"),
        ("#define PLANT if (HOPELESS) h[0] = 1;", "PLANT"),
        ("static inline void plant(unsigned char *h, unsigned length) { if (HOPELESS) *h = 1; }", "plant(h, length);"),
        ("#ifdef __OPTIMIZE__\n#define PLANT if (HOPELESS) h[0] = 1;\n#else\n#define PLANT\n#endif", "PLANT"),
        ("", "if (i == 20) h[0] = 1;"),
    ],
    ids=["same line", "macro", "inlined", "only when optimised", "a later turn"],
)
def test_source_that_never_ran_is_not_taken_for_a_copy(audit, compiler, above, beside):
    mark, output = audit(compiler, above=above, beside=beside)
    assert mark == "UNREACHED"
    assert re.search(r"reaches toy.c:\d", output)


@pytest.mark.parametrize(("beside", "mark"), [("", "pass*"), ("if (HOPELESS) h[0] = 1;", "UNREACHED")])
def test_unreached_code_without_a_line_answers_for_its_whole_function(audit, monkeypatch, beside, mark):
    look_up = Coverage._look_up

    def forget_lines(self, addresses):
        look_up(self, addresses := list(addresses))
        if not self._focus:
            unsure = (pc for pc in addresses if pc in self.follower.forks or not self.follower.seen(pc))
            self._places.update({pc: [Place(f"{pc:#x}", 0)] for pc in unsure})

    monkeypatch.setattr(Coverage, "_look_up", forget_lines)
    assert audit("gcc -O3", beside=beside)[0] == mark


def test_a_leak_that_the_unoptimised_build_lacks_is_found_by_force(audit):
    above = "static inline int is_optimised(int one) { return __builtin_constant_p(one); }"
    mark, output = audit("gcc -O3", above=above, beside="if (is_optimised(1) && HOPELESS) BRANCH(m[0]);")
    assert mark == "UNREACHED"
    assert re.search(r"reaches code in which a secret decides .*toy.c:7", output)


def test_a_leak_in_the_unoptimised_build_excuses_no_copy(audit):
    mark, output = audit("gcc -O3", beside="if (m[i] & 1) h[i] += 0;")
    assert mark == "UNREACHED"
    assert "without optimisation, " in output


@pytest.mark.parametrize("compiler", ["gcc -O2", "clang -O2"])  # Thumb and ARM
@pytest.mark.parametrize(
    "plant",
    [
        "if (HOPELESS) BRANCH(m[0]);",
        "if (HOPELESS) state[m[0] & 63] = 1;",
        "if (HOPELESS) __builtin_prefetch(h + state[0]);",
        'if (HOPELESS) { __asm__ volatile("nop"); if (count == 9) { __asm__ volatile("nop"); BRANCH(state[0]); } }',
        "if (count > 3) for (unsigned i = 0; i <= count; i++) BRANCH(state[i]);",
    ],
)
def test_a_reason_does_not_excuse_a_leak(audit, compiler, plant):
    mark, output = audit(compiler, below=f"{REASON}    {plant}")
    assert mark == "UNREACHED"
    assert re.search(r"reaches code in which a secret decides", output)


def test_a_reason_serves_its_own_statement_but_not_a_function_that_runs_there(audit):
    assert audit("gcc -O2", below=f"{REASON}    if (HOPELESS) absorb(h, state, 1);")[0] == "pass*"
    above = 'static inline void plant(unsigned length) { if (HOPELESS) __asm__ volatile("clrex; clrex"); }'
    assert audit("gcc -O2", above=above, below=f"{REASON}    plant(length);")[0] == "UNREACHED"


ASSEMBLY = """    .syntax unified
    .section .text.other, "ax", %progbits
    bx lr
    .section .text.more, "ax", %progbits
    .global more
    .type more, %function
more:
    cmp r0, #4
    bxlo lr
    {reason}
    mov r0, #1
    bx lr
"""


def test_clangs_assembly_has_its_lines_and_reasons(audit):
    parts = {"above": "void more(unsigned);", "below": "more(count);"}
    mark, output = audit("clang -Os", assembly=ASSEMBLY.format(reason=""), **parts)
    assert mark == "UNREACHED"
    assert "reaches more.S:11-12" in output
    assert audit("clang -Os", assembly=ASSEMBLY.format(reason="// Unreached: it is small."), **parts)[0] == "pass*"


def test_lines_that_link_the_same_code_share_a_verdict_and_others_do_not(audit, monkeypatch):
    searched = []
    monkeypatch.setattr(check, "Exploration", lambda subject: searched.append(0) or exploration.Exploration(subject))
    _, output = audit("clang -O2", "clang -O3", "clang -Os", below="BRANCH(state[0]);")
    assert len(searched) == 2
    assert "taint with clang -O2, clang -O3:" in output


def test_a_condition_that_the_compiler_gives_no_line_is_not_listed_as_an_address(capsys):
    assert not main(["audit", "crypto_stream/salsa20/ref", "--check=taint", "--compiler=clang -O3", "--jobs=1"])
    listed = capsys.readouterr().out.partition("only one way")[2]
    assert re.search(r"\.[ch]:\d", listed)
    assert "0x" not in listed
