/* FIPS 197 without tables, two blocks at a time. Plane b holds bit b of all 32 bytes: that of row r and column c of
 * block n is at bit 8 r + 2 c + n. */
#include "aes.h"

#include "aes_counter.h"
#include "aes_sbox.h"
#include "aes_words.h"
#include "wipe.h"

enum { PAIR_BYTES = 2 * AES_BLOCK_BYTES, AES_STACK_BYTES = 768 };

static void shift_rows(uint32_t planes[8])
{
    for (int b = 0; b < 8; b++) {
        const uint32_t x = planes[b];

        planes[b] = (x & 0xff) | (x >> 2 & 0x3f00) | (x << 6 & 0xc000) | (x >> 4 & 0x0f0000) | (x << 4 & 0xf00000) |
                    (x >> 6 & 0x03000000) | (x << 2 & 0xfc000000);
    }
}

/* A byte a, with b, c and d below it, becomes 2 (a + b) + b + (c + d), modulo x^8 + 0x1b. */
static void mix_columns(uint32_t planes[8])
{
    const uint32_t overflow = planes[7] ^ rotate_left32(planes[7], 24);
    uint32_t doubled = 0;

    for (int b = 0; b < 8; b++) {
        const uint32_t below = rotate_left32(planes[b], 24), sum = planes[b] ^ below;

        planes[b] = doubled ^ (0x1b >> b & 1 ? overflow : 0) ^ below ^ rotate_left32(sum, 16);
        doubled = sum;
    }
}

static void add_round_key(uint32_t planes[8], const aes_key *key, uint32_t round)
{
    for (int b = 0; b < 8; b++)
        planes[b] ^= key->round_keys[8 * round + b];
}

static void encrypt_pair(uint8_t *pair, const aes_key *key)
{
    uint32_t planes[8];

    for (int i = 0; i < 8; i++)
        planes[i] = load_le32(pair + place_in_pair(i));
    transpose(planes);
    add_round_key(planes, key, 0);
    for (uint32_t round = 1; round <= key->rounds; round++) {
        sub_bytes(planes);
        shift_rows(planes);
        if (round < key->rounds)
            mix_columns(planes);
        add_round_key(planes, key, round);
    }
    transpose(planes);
    for (int i = 0; i < 8; i++)
        store_le32(pair + place_in_pair(i), planes[i]);
}

static uint32_t sub_word(uint32_t word)
{
    uint32_t planes[8] = {word};

    transpose(planes);
    sub_bytes(planes);
    transpose(planes);
    return planes[0];
}

static OWN_FRAME void expand(aes_key *expanded, const uint8_t *key, uint32_t key_words)
{
    uint32_t *const w = expanded->round_keys;

    expanded->rounds = key_words + 6;
    expand_words(w, key, key_words, sub_word);
    for (uint32_t round = 0; round <= expanded->rounds; round++)
        transpose(w + 8 * round);
}

static OWN_FRAME void encrypt_blocks(uint8_t *blocks, size_t count, const aes_key *key)
{
    for (size_t i = 0; i < count; i += 2)
        encrypt_pair(blocks + AES_BLOCK_BYTES * i, key);
}

static OWN_FRAME void xor_keystream(uint8_t *c, const uint8_t *m, size_t length, const aes_key *key,
                                    const uint8_t *first_counter)
{
    uint8_t counter[AES_BLOCK_BYTES], pair[PAIR_BYTES];

    memcpy(counter, first_counter, sizeof counter);
    for (size_t done = 0; done < length; add_to_counter(counter, counter, 2)) {
        memcpy(pair, counter, sizeof counter);
        add_to_counter(pair + AES_BLOCK_BYTES, counter, 1);
        encrypt_pair(pair, key);
        for (int i = 0; i < PAIR_BYTES && done < length; i++, done++)
            /* Unreached: GCM always has a message. */
            c[done] = pair[i] ^ (m ? m[done] : 0);
    }
}

void aes128_expand(aes_key *expanded, const uint8_t *key)
{
    expand(expanded, key, 4);
    wipe_stack(AES_STACK_BYTES);
}

void aes256_expand(aes_key *expanded, const uint8_t *key)
{
    expand(expanded, key, 8);
    wipe_stack(AES_STACK_BYTES);
}

void aes_forget(aes_key *expanded)
{
    wipe(expanded->round_keys, PAIR_BYTES * (expanded->rounds + 1));
}

void aes_encrypt(uint8_t *batch, size_t count, const aes_key *key)
{
    encrypt_blocks(batch, count, key);
    wipe_stack(AES_STACK_BYTES);
}

void aes_ctr(uint8_t *c, const uint8_t *m, size_t length, const aes_key *key, const uint8_t *counter)
{
    xor_keystream(c, m, length, key, counter);
    wipe_stack(AES_STACK_BYTES);
}
