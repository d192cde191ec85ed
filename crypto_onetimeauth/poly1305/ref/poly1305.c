/* Poly1305 in 32-bit words, after Bernstein, "The Poly1305-AES message-authentication code". */
#include "poly1305.h"

#include "bytes.h"
#include "wipe.h"

enum { POLY1305_STACK_BYTES = 256 };

void poly1305_init(poly1305_state *state, const uint8_t *r)
{
    for (int i = 0; i < 5; i++)
        state->h[i] = 0;
    for (int i = 0; i < 4; i++)
        state->r[i] = load_le32(r + 4 * i) & (i ? 0x0ffffffc : 0x0fffffff);
}

/* h += x, where the sum is below 2^160. */
static void add_word(uint32_t h[5], uint32_t x)
{
    uint64_t carry = x;

    for (int i = 0; i < 5; i++, carry >>= 32) {
        carry += h[i];
        h[i] = (uint32_t)carry;
    }
}

/* h += the 16 bytes at x. */
static void add_block(uint32_t h[5], const uint8_t *x)
{
    uint64_t carry = 0;

    for (int i = 0; i < 4; i++, carry >>= 32) {
        carry += (uint64_t)h[i] + load_le32(x + 4 * i);
        h[i] = (uint32_t)carry;
    }
    h[4] += (uint32_t)carry;
}

/* h = h r, partly reduced. Clamping makes r[1], r[2] and r[3] multiples of 4, and 2^130 = 5 mod p, so a term
 * that reaches 2^128 through r[j] comes back four words lower as 5 (r[j] / 4).
 *
 *   in       h[4] <= 6, r[j] < 2^28
 *   columns  each below (1 + 3 * 5/4) 2^60 + 2^33 < 2^63, carry included
 *   top      below 6 * 2^28 + 2^30 + 2, so 5 (top / 4) < 2^32
 *   out      h < 2^130 + 2^32, so h[4] <= 4 */
static void multiply(uint32_t h[5], const uint32_t r[4])
{
    uint32_t product[4], top;
    uint64_t column = 0;

    for (int k = 0; k < 4; k++, column >>= 32) {
        for (int i = 0; i <= k; i++)
            column += (uint64_t)h[i] * r[k - i];
        for (int j = 3; j >= 1 && j >= k; j--)
            column += (uint64_t)h[k + 4 - j] * (5 * (r[j] >> 2));
        product[k] = (uint32_t)column;
    }
    top = (uint32_t)column + h[4] * r[0];
    memcpy(h, product, sizeof product);
    h[4] = top & 3;
    add_word(h, 5 * (top >> 2));
}

static OWN_FRAME void absorb(poly1305_state *state, const uint8_t *m, size_t count, uint32_t top)
{
    for (; count; count--, m += POLY1305_BLOCK_BYTES) {
        add_block(state->h, m);
        state->h[4] += top;
        multiply(state->h, state->r);
    }
}

void poly1305_blocks(poly1305_state *state, const uint8_t *m, size_t count, uint32_t top)
{
    absorb(state, m, count, top);
    wipe_stack(POLY1305_STACK_BYTES);
}

void poly1305_blocks_then(poly1305_state *state, const uint8_t *m, size_t count, uint32_t top, const uint8_t *ending,
                          size_t ending_count)
{
    absorb(state, m, count, 1);
    poly1305_blocks(state, ending, ending_count, top);
}

/* h < 2p, and h >= p exactly when h + 5 reaches 2^130. Modulo 2^128, subtracting p is adding 5. */
static OWN_FRAME void make_tag(const poly1305_state *state, uint8_t *tag, const uint8_t *s)
{
    uint32_t h[5], trial[5];

    memcpy(h, state->h, sizeof h);
    memcpy(trial, h, sizeof h);
    add_word(trial, 5);
    add_word(h, 5 * (trial[4] >> 2));
    add_block(h, s);
    for (int i = 0; i < 4; i++)
        store_le32(tag + 4 * i, h[i]);
}

void poly1305_finish(const poly1305_state *state, uint8_t *tag, const uint8_t *s)
{
    make_tag(state, tag, s);
    wipe_stack(POLY1305_STACK_BYTES);
}
