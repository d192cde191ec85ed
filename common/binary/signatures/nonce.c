#include "nonce.h"

#include <string.h>

static void absorb_key(hash_state *state, const uint8_t key[HASH_BYTES], uint8_t pad)
{
    uint8_t block[HASH_BLOCK_BYTES];

    for (int i = 0; i < HASH_BYTES; i++)
        block[i] = key[i] ^ pad;
    memset(block + HASH_BYTES, pad, sizeof block - HASH_BYTES);
    hash_init(state);
    hash_update(state, block, sizeof block);
}

static void set_key(nonce_generator *g, const uint8_t key[HASH_BYTES])
{
    absorb_key(&g->inner, key, 0x36);
    absorb_key(&g->outer, key, 0x5c);
}

/* HMAC_K(V, suffix) */
static void authenticate(uint8_t tag[HASH_BYTES], const nonce_generator *g, const uint8_t *suffix, size_t length)
{
    hash_state state = g->inner;

    hash_update(&state, g->v, HASH_BYTES);
    hash_update(&state, suffix, length);
    hash_finish(&state, tag);
    state = g->outer;
    hash_update(&state, tag, HASH_BYTES);
    hash_finish(&state, tag);
}

static void stir(nonce_generator *g, const uint8_t *input, size_t length)
{
    uint8_t key[HASH_BYTES];

    authenticate(key, g, input, length);
    set_key(g, key);
    authenticate(g->v, g, NULL, 0);
}

void nonce_seed(nonce_generator *g, const scalar *key, const scalar *digest, const char *label)
{
    static const uint8_t first_key[HASH_BYTES];
    uint8_t input[1 + 2 * CURVE_BYTES + LONGEST_LABEL];
    size_t length = 1 + 2 * CURVE_BYTES;

    scalar_encode(input + 1, key);
    scalar_encode(input + 1 + CURVE_BYTES, digest);
    /* Unreached: ECDSA has no label. */
    while (*label && length < sizeof input)
        input[length++] = (uint8_t)*label++;
    set_key(g, first_key);
    memset(g->v, 1, HASH_BYTES);
    for (input[0] = 0; input[0] < 2; input[0]++)
        stir(g, input, length);
}

void nonce_draw(scalar *k, nonce_generator *g)
{
    uint8_t bytes[2 * HASH_BYTES];

    for (int drawn = 0; drawn < CURVE_BYTES; drawn += HASH_BYTES) {
        authenticate(g->v, g, NULL, 0);
        memcpy(bytes + drawn, g->v, HASH_BYTES);
    }
    leading_bits(k, bytes);
}

/* Unreached: where the order is just below a power of 2, no known message has a nonce that is rejected. */
void nonce_reject(nonce_generator *g)
{
    static const uint8_t zero = 0;

    stir(g, &zero, 1);
}
