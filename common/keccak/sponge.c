/* The sponge construction: FIPS 202, sections 4 and 5. */
#include "bytes.h"
#include "keccak.h"
#include "wipe.h"

static void permute(keccak_state *state)
{
    keccak_absorb(state->bytes, NULL, 1, 0);
    state->used = 0;
}

/* Vectorised, so short a loop gains nothing, and spills secrets to the stack. */
static inline uint32_t unvectorised(uint32_t word)
{
    __asm__("" : "+r"(word));
    return word;
}

/* No more than the current block has room for. Inlined, it would leave secrets in registers that later calls save. */
static OWN_FRAME void add_bytes(keccak_state *state, const uint8_t *m, size_t length)
{
    uint8_t *to = state->bytes + state->used;

    state->used += length;
    for (; length >= 4; length -= 4, to += 4, m += 4)
        store_le32(to, unvectorised(load_le32(to) ^ load_le32(m)));
    for (; length; length--)
        *to++ ^= (uint8_t)unvectorised(*m++);
}

void keccak_init(keccak_state *state, size_t rate)
{
    memset(state->bytes, 0, KECCAK_BYTES);
    state->rate = rate;
    state->used = 0;
}

void keccak_update(keccak_state *state, const uint8_t *m, size_t length)
{
    const size_t rate = state->rate, room = rate - state->used;
    size_t blocks = 0;

    /* Unreached: a caller that gives its whole message at once holds nothing. */
    if (state->used && length >= room) {
        add_bytes(state, m, room);
        permute(state);
        m += room;
        length -= room;
    }
    for (; length >= rate; length -= rate) /* Most of these cores cannot divide. */
        blocks++;
    if (blocks) {
        keccak_absorb(state->bytes, m, blocks, rate);
        m += blocks * rate;
    }
    add_bytes(state, m, length);
}

void keccak_pad(keccak_state *state, uint8_t suffix)
{
    state->bytes[state->used] ^= suffix;
    state->bytes[state->rate - 1] ^= 0x80;
    permute(state);
}

void keccak_squeeze(keccak_state *state, uint8_t *out, size_t length)
{
    while (length) {
        /* Unreached: a digest is shorter than a block. */
        if (state->used == state->rate)
            permute(state);

        /* Unreached: only SHAKE, and ML-KEM-512's noise, ask for more than is left of a block. */
        const size_t left = state->rate - state->used, taken = length < left ? length : left;

        memcpy(out, state->bytes + state->used, taken);
        state->used += taken;
        out += taken;
        length -= taken;
    }
}
