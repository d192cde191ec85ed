"""What one call of an AEAD runs must fit an instruction cache of 16 KiB, as Krait and some Cortex-A8s have."""

import pytest

from neoncrypto.audit.program import Program
from neoncrypto.build.archives import build
from neoncrypto.build.compilers import find_compiler
from neoncrypto.cores.catalogue import CORES
from neoncrypto.cores.machine import Machine
from neoncrypto.supercop.tree import Tree

LINE, AD_BYTES = 64, 13
PRIMITIVES = "aes128gcmv1", "chacha20poly1305", "xsalsa20poly1305"
AEADS = [
    each
    for operation in ("crypto_aead", "crypto_secretbox")
    for each in Tree().implementations(operation)
    if each.primitive in PRIMITIVES and each.name.startswith("neon")
]
# The longest kernels and tables, with every remainder of their batches and a ragged end.
LENGTHS = range(4096 + 47, 4096 + 20 * 64, 64)


def sealing(program, machine, length):
    c, m, small = (machine.alloc(size) for size in (length + 32, length + 32, 32))
    if program.build.implementation.operation.name == "crypto_secretbox":
        return machine.trace(program.address(""), c, m, length + 32, 0, small, small)
    ad = small, 0, AD_BYTES, 0  # Each 64-bit length takes an aligned pair of words.
    return machine.trace(program.address("encrypt"), c, machine.alloc(8), m, 0, length, 0, *ad, 0, small, small)


@pytest.mark.parametrize("aead", AEADS, ids=lambda each: each.path)
def test_one_call_runs_at_most_16_kib_of_code(aead):
    program = Program(build(aead, find_compiler("gcc")))
    machine = Machine(program.path, CORES["a7"])
    replayer = machine.replayer(machine.core)

    def code_bytes(length):
        trace = sealing(program, machine, length)
        assert trace.result == 0
        return LINE * len({tally.address // LINE for tally in replayer.tallies(trace) if tally.runs})

    most = max(map(code_bytes, LENGTHS))
    assert 4096 < most <= 16384
