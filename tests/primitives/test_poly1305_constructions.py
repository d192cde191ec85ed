"""secretbox and ChaCha20-Poly1305: published values, limits, detached forms and use of the keystream.

The common suite covers forgeries and short input, also in place.
"""

import contextlib
import random

import pytest
from oracles import reference
from oracles.poly1305 import ORACLES
from unicorn import UC_HOOK_CODE
from unicorn.arm_const import UC_ARM_REG_R2, UC_ARM_REG_SP

from neoncrypto.audit.calls import U64, UNWRITTEN, Buffer, output
from neoncrypto.audit.checks import CHECKS_AND_FUZZ
from neoncrypto.audit.program import Program
from neoncrypto.audit.server import Server
from neoncrypto.audit.subject import Subject
from neoncrypto.audit.workload import STANDARD, Workload
from neoncrypto.build.archives import build
from neoncrypto.build.compilers import find_compiler
from neoncrypto.build.freestanding import link_freestanding
from neoncrypto.cores.machine import Machine
from neoncrypto.supercop.tree import Tree

AEAD, SECRETBOX = "crypto_aead/chacha20poly1305", "crypto_secretbox/xsalsa20poly1305"
PORTABLE_AND_NEON = ["ref", "neon"]
RFC_LIMIT = 2**38 - 64
KEY = bytes(range(0x80, 0xA0))


def implementations(primitive):
    return [f"{primitive}/{found.name}" for found in Tree().implementations(*primitive.split("/"))]


def untouched(result):
    return all(set(buffer) <= {UNWRITTEN} for buffer in result.outputs)


@pytest.mark.parametrize("path", implementations(AEAD))
def test_the_example_of_rfc_8439(arm, path):
    m = (
        b"Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the future, "
        b"sunscreen would be it."
    )
    ad, nonce = bytes.fromhex("50515253c0c1c2c3c4c5c6c7"), bytes.fromhex("070000004041424344454647")
    c, length = arm(path).call("encrypt", output(130), output(8), m, U64(114), ad, U64(12), None, nonce, KEY).outputs
    assert (c[:16].hex(), c[-16:].hex()) == ("d31a8d34648e60db7b86afbc53ef7ec2", "1ae10b594f09e26a7e902ecbd0600691")
    assert (c, length[0]) == (ORACLES[AEAD].encrypt(m, ad, nonce, KEY), 130)
    opened = arm(path).call("decrypt", output(114), output(8), None, c, U64(130), ad, U64(12), nonce, KEY)
    assert (opened.status, opened.outputs[0]) == (0, m)


@pytest.mark.parametrize("path", implementations(AEAD))
@pytest.mark.parametrize(
    ("mlen", "adlen"), [(RFC_LIMIT + 1, 0), (2**38, 0), (2**64 - 17, 0), (2**32, 0), (2**32 + 5, 0), (5, 2**32 + 5)]
)
def test_the_aead_refuses_lengths_past_the_rfc_or_the_address_space(arm, path, mlen, adlen):
    """The ciphertext is right for the lengths' low words, so cutting them short would be accepted."""
    m, ad, nonce = bytes(min(mlen % 2**32, 5)), bytes(adlen % 2**32), bytes(12)
    c = ORACLES[AEAD].encrypt(m, ad, nonce, KEY)
    sealed = arm(path).call("encrypt", output(32), output(8), m, U64(mlen), ad, U64(adlen), None, nonce, KEY)
    opened = arm(path).call("decrypt", output(32), output(8), None, c, U64(mlen + 16), ad, U64(adlen), nonce, KEY)
    assert [(result.status, untouched(result)) for result in (sealed, opened)] == [(-1, True)] * 2


@pytest.mark.parametrize("path", implementations(SECRETBOX))
@pytest.mark.parametrize("length", [0, 15, 16, 31, 2**32, 2**32 + 40])
def test_secretbox_refuses_lengths_below_its_padding_or_past_the_address_space(arm, path, length):
    c = ORACLES[SECRETBOX].secretbox(bytes(40), bytes(24), KEY)
    for function, text in ("", bytes(40)), ("open", c):
        result = arm(path).call(function, output(40), text, U64(length), bytes(24), KEY)
        assert (result.status, untouched(result)) == (-1, True)


@pytest.mark.parametrize("name", PORTABLE_AND_NEON)
@pytest.mark.parametrize("primitive", [AEAD, SECRETBOX])
def test_detached_forms_over_each_input_and_against_forgeries(arm, primitive, name):
    server, chooser, stem = arm(f"{primitive}/{name}"), random.Random(1), primitive.split("/")[1]
    for length in *range(32, 330, 16), 33, 223, 225, 449, 1000:
        m, ad, nonce = (chooser.randbytes(size) for size in (length, 21, 12 if primitive == AEAD else 24))
        if primitive == AEAD:
            sealed, rest = ORACLES[AEAD].encrypt(m, ad, nonce, KEY), [ad, len(ad), nonce, KEY]
            c, tag = sealed[:-16], sealed[-16:]
        else:
            sealed, rest = ORACLES[SECRETBOX].secretbox(bytes(32) + m, nonce, KEY), [nonce, KEY]
            c, tag = sealed[32:], sealed[16:32]
        for shared in m, nonce, KEY:
            target = Buffer(shared.ljust(length))
            inputs = [target if argument is shared else argument for argument in (m, length, *rest)]
            outputs = server.call(f"{stem}_seal", target, output(16), *inputs).outputs
            assert outputs[:2] == [c, tag]
        forged = bytes([*tag[:-1], tag[-1] ^ 0x80])
        for received, status, text in (tag, 0, m), (forged, -1, c):
            both = Buffer(c)
            result = server.call(f"{stem}_open", both, both, received, length, *rest)
            assert (result.status, result.outputs[0]) == (status, text)


@pytest.mark.parametrize("name", [*PORTABLE_AND_NEON, "neona7", "neona9"])  # batches of 1, 4, 2 and 5 blocks
@pytest.mark.parametrize(("primitive", "cipher", "start"), [(AEAD, "chacha20", 64), (SECRETBOX, "salsa20", 32)])
def test_no_keystream_block_is_asked_for_twice(primitive, cipher, start, name):
    found = Tree().find(f"{primitive}/{name}")
    machine, blocks = Machine(link_freestanding(build(found, find_compiler("gcc")))), []

    def numbered_at(offset):
        def record(engine, *_):
            first = int.from_bytes(machine.read(engine.reg_read(UC_ARM_REG_SP) + offset, 4), "little")
            blocks.extend(range(first, first + (engine.reg_read(UC_ARM_REG_R2) + 63) // 64))

        return record

    recorders = {
        "xor": numbered_at(8),
        **dict.fromkeys(("batches", "small_batches", "rolled_batches"), numbered_at(4)),
        "head_of_one": lambda *_: blocks.append(0),
        "head_of_two": lambda *_: blocks.extend((0, 1)),
    }
    for function, record in recorders.items():
        if entry := machine.image.symbols.get(found.symbol(f"_{cipher}_{function}"), 0) & ~1:
            machine._quick.hook_add(UC_HOOK_CODE, record, begin=entry, end=entry)
    text, tag, key, no_ad = machine.alloc(800), machine.alloc(16), machine.alloc(KEY), [0, 0] * (primitive == AEAD)
    for length in range(0, 800, 31):
        for function, buffers in ("seal", (text, tag, text)), ("open", (text, text, tag)):
            blocks.clear()
            machine.call(found.symbol(f"_{found.primitive}_{function}"), *buffers, length, *no_ad, key, key)
            assert sorted(blocks) == list(range(len(blocks)))
            assert start + length <= 64 * len(blocks) < start + length + 3 * 64


def test_no_secret_waits_in_a_register_that_a_kernel_saves():
    """clang keeps what it copies in r4-r11. It shows at few lengths, which the common suite's sample misses."""
    found = Tree().find(f"{AEAD}/neon")
    cases = Workload(found.operation.name, dict(found.sizes), reference(AEAD))
    with contextlib.closing(Server(Program(build(found, find_compiler("clang"))))) as server:
        CHECKS_AND_FUZZ["residue"](Subject(server, cases, STANDARD))
