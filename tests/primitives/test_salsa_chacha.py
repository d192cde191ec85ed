"""What SUPERCOP's functions cannot reach: streams that start at a given block."""

import random

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms
from oracles.salsa import ChaCha, Salsa

from neoncrypto.audit.calls import U64, Buffer, output
from neoncrypto.supercop.tree import Tree

ORACLES = {"salsa20": Salsa(20), "salsa2012": Salsa(12), "salsa208": Salsa(8)}
ORACLES |= {f"chacha{rounds}": ChaCha(rounds) for rounds in (20, 12, 8)}
STREAMS = [each for each in Tree().implementations("crypto_stream") if each.primitive in ORACLES]


@pytest.mark.parametrize("stream", STREAMS, ids=lambda each: each.path)
@pytest.mark.parametrize("wrap", [2**32, 2**64], ids=["carry", "wrap"])
def test_the_block_number_carries_at_every_place_in_a_batch(arm, stream, wrap):
    server, oracle, name = arm(stream.path), ORACLES[stream.primitive], f"{stream.primitive}_xor"
    rng = random.Random(1)
    key, nonce = rng.randbytes(32), rng.randbytes(8)
    for block in range(wrap - 9, wrap):
        for length in 1, 64, 65, 128, 150, 200, 256, 320, 440, 500, 570, 600, 700, 768, 1100:
            m = rng.randbytes(length)
            expected = oracle.xor(m, nonce, key, block)
            assert server.call(name, output(length), m, length, key, nonce, U64(block)).output == expected
        keystream = oracle.xor(bytes(700), nonce, key, block)
        assert server.call(name, output(700), None, 700, key, nonce, U64(block)).output == keystream
        over_key = Buffer(key + bytes(668))
        assert server.call(name, over_key, bytes(700), 700, over_key, nonce, U64(block)).output == keystream


@pytest.mark.parametrize("stream", STREAMS, ids=lambda each: each.path)
def test_every_count_of_blocks_just_short_of_a_carry(arm, stream):
    server, oracle = arm(stream.path), ORACLES[stream.primitive]
    key, nonce = bytes(range(32)), bytes(range(8))
    for blocks in range(1, 17):
        length, block = 64 * blocks - 3, 2**33 - blocks
        made = server.call(f"{stream.primitive}_xor", output(length), None, length, key, nonce, U64(block)).output
        assert made == oracle.xor(bytes(length), nonce, key, block)


@pytest.mark.parametrize(
    "stream", [each for each in STREAMS if each.primitive == "chacha20"], ids=lambda each: each.path
)
def test_rfc_8439_nonces_agree_with_openssl(arm, stream):
    key, nonce = bytes(range(32)), bytes.fromhex("000000090000004a00000000")
    block = 1 + (int.from_bytes(nonce[:4], "little") << 32)
    keystream = arm(stream.path).call("chacha20_xor", output(999), None, 999, key, nonce[4:], U64(block)).output
    assert keystream.hex().startswith("10f1e7e4d13b5915500fdd1fa32071c4")  # section 2.3.2
    openssl = Cipher(algorithms.ChaCha20(key, b"\1\0\0\0" + nonce), None).encryptor()
    assert keystream == openssl.update(bytes(999))
