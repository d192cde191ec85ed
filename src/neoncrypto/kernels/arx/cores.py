"""Single permutations, on the integer side: Salsa20's core function, HSalsa20 and HChaCha20.

After Bernstein, "Extending the Salsa20 nonce", and Arciszewski, "XChaCha: eXtended-nonce ChaCha and
AEAD_XChaCha20_Poly1305", section 2.2.
"""

from __future__ import annotations

from functools import cache, partial

from neoncrypto.compiler import Assembly, Kernel, Pointer, Word
from neoncrypto.kernels.arx.chacha import ChaCha
from neoncrypto.kernels.arx.cipher import Cipher, Result, Source
from neoncrypto.kernels.arx.loops import permuted
from neoncrypto.kernels.arx.salsa import Salsa
from neoncrypto.kernels.arx.shape import Shape

_HALF = "20 rounds, then the words that held the constant and the input."
_PLAIN, _ROLLING = Shape(loop_rounds=4), Shape(loop_rounds=4, rolls=True)
_SHORT = Shape(loop_rounds=2)  # for the Cortex-A9, whose misses cost more than its branches


def _permute(k: Kernel, cipher: Cipher, output_bytes: int, shape: Shape) -> tuple[Pointer, Source, Result]:
    """Declares the arguments. Returns where the output goes, and the words before and after the rounds."""
    out = k.pointer("out", f"{output_bytes} bytes; may be any input", writable=True)
    nonce, key, constant = k.pointer("in", "16 bytes"), k.pointer("key", "32 bytes"), k.pointer("constant", "16 bytes")
    places = [part + offset for part, size in ((constant, 16), (key, 32), (nonce, 16)) for offset in range(0, size, 4)]
    if cipher.is_rearranged:  # Salsa20 has its nonce before its block number.
        places[12:] = places[14:] + places[12:14]

    @cache
    def word(index: int) -> Word:
        return k.named(k.ldr(places[cipher.input_order[index]]), f"x[{index}]")

    return out, word, permuted(k, cipher, shape, word)


def salsa_core(cipher: Salsa) -> Kernel:
    k = Kernel(f"{cipher.name}_core", f"One Salsa20 block of {cipher.rounds} rounds.")
    out, word, x = _permute(k, cipher, 64, _ROLLING)
    for index in range(16):
        total = k.add(word(index), x(index))
        k.str_(out + 4 * index, total)
    return k


def _half(k: Kernel, cipher: Cipher, kept: tuple[int, ...], shape: Shape) -> Kernel:
    out, _, x = _permute(k, cipher, 32, shape)
    for position, index in enumerate(kept):
        k.str_(out + 4 * position, k.mov(x(index)))
    return k


def hsalsa20(shape: Shape) -> Kernel:
    k = Kernel("hsalsa20_core", f"HSalsa20: {_HALF}")
    return _half(k, Salsa("hsalsa20", 20), (0, 5, 10, 15, 6, 7, 8, 9), shape)


def hchacha20(thumb: bool) -> Kernel:
    k = Kernel("hchacha20_core", f"HChaCha20: {_HALF}", thumb=thumb)
    return _half(k, ChaCha("hchacha20", 20), (0, 1, 2, 3, 12, 13, 14, 15), _PLAIN)


OUTPUTS = [
    *(
        Assembly(f"crypto_core/{name}/neon/{name}_core.S", [partial(salsa_core, Salsa(name, rounds))])
        for name, rounds in (("salsa20", 20), ("salsa2012", 12), ("salsa208", 8))
    ),
    Assembly("crypto_core/hsalsa20/neon/hsalsa20_core.S", [partial(hsalsa20, _ROLLING)]),
    *(
        Assembly(f"crypto_core/hsalsa20/neon{core}/hsalsa20_core.S", [partial(hsalsa20, shape)], core)
        for core, shape in (("a7", _PLAIN), ("a9", _SHORT))
    ),
    *(
        Assembly(f"crypto_stream/xchacha20/{directory}/hchacha20_core.S", [partial(hchacha20, core == "m4")], core)
        for directory, core in (("neon", "a8"), ("m4", "m4"))
    ),
]
