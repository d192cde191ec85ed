/* The NEON ciphers' kernels, how a message is divided among them, and what else keystream_head.h needs.
 *
 * The includer defines KERNEL(name), which gives the symbol of each of its cipher's functions. */
#ifndef NEONCRYPTO_BATCH_H
#define NEONCRYPTO_BATCH_H

#include <stddef.h>
#include <stdint.h>

#include "batch_blocks.h"

/* Calls would show in the cost of a short message, and more so from a cold cache. */
#define STEP static inline __attribute__((always_inline))
#define SHARED_STEP STEP

enum { BLOCK_BYTES = 64 };
enum { BATCH_BYTES = BATCH_BLOCKS * BLOCK_BYTES };
enum { SMALL_BATCH_BYTES = SMALL_BATCH_BLOCKS * BLOCK_BYTES, ROLLED_BATCH_BYTES = ROLLED_BATCH_BLOCKS * BLOCK_BYTES };
enum { MOST_BLOCKS = ROLLED_BATCH_BLOCKS > BATCH_BLOCKS ? ROLLED_BATCH_BLOCKS : BATCH_BLOCKS }; /* in any batch */
_Static_assert(SMALL_BATCH_BLOCKS <= MOST_BLOCKS, "a head holds one batch");

/* Each file of assembly has the contract. Every kernel reads the key and the nonce before it writes. */
typedef void batches_kernel(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce,
                            uint32_t low, const void *high, size_t rewind);
batches_kernel KERNEL(small_batches), KERNEL(rolled_batches), KERNEL(batches);
void KERNEL(head_of_one)(uint8_t *out, const uint8_t *key, const uint8_t *nonce);
void KERNEL(head_of_two)(uint8_t *out, const uint8_t *key, const uint8_t *nonce);

/* Stands in for a null m, one batch at a time. */
static const uint8_t zero_batch[MOST_BLOCKS * BLOCK_BYTES] __attribute__((aligned(16)));
#define NO_MESSAGE zero_batch

STEP size_t blocks_in(size_t length)
{
    return (length - 1) / BLOCK_BYTES + 1;
}

/* `counts` has a bit for each number of blocks. A macro, so that no build refers to a kernel that has none. */
#define is_among(blocks, counts) ((counts) != 0 && (blocks) < 16 && (counts) >> (blocks) & 1)

/* As the cipher's xor function, if a kernel for packets suits the length; else returns 0. The block number is in two
 * words, and the low one must not wrap. If m `repeats`, 1 or 0, it is only one batch long. */
STEP int xored_packet(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce,
                      uint32_t low, const void *high, size_t repeats)
{
    /* Unreached: a head, or a piece of a message, can have only some counts of blocks. */
    if (is_among(blocks_in(length), SMALL_BATCH_COUNTS))
        KERNEL(small_batches)(c, m, length, key, nonce, low, high, repeats * SMALL_BATCH_BYTES);
    /* Unreached: likewise. */
    else if (is_among(blocks_in(length), ROLLED_BATCH_COUNTS))
        KERNEL(rolled_batches)(c, m, length, key, nonce, low, high, repeats * ROLLED_BATCH_BYTES);
    else
        return 0;
    return 1;
}

/* The same, also for any length that leaves at least LEAST_BLOCKS blocks for the last batch. */
STEP void xor_by_one_kernel(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce,
                            uint32_t low, const void *high, size_t repeats)
{
    /* Unreached: where every head suits a kernel for packets. */
    if (!xored_packet(c, m, length, key, nonce, low, high, repeats))
        KERNEL(batches)(c, m, length, key, nonce, low, high, repeats * BATCH_BYTES);
}

/* For a head that is not short, or for what follows any head. The nonce has 8 bytes, or for RFC 8439 12. */
STEP void xor_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce,
                      uint32_t block)
{
    const uint32_t high = 0;

    xor_by_one_kernel(c, m, length, key, nonce, block, &high, 0);
}

STEP void xor_ietf_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce,
                           uint32_t block)
{
    xor_by_one_kernel(c, m, length, key, nonce + 4, block, nonce, 0);
}

/* The first of so many blocks, 1 to a batch, that leave the rest to one kernel at its full width. */
static inline size_t odd_blocks(size_t blocks)
{
    if (blocks <= MOST_BLOCKS)
        return blocks;
    if (is_among(blocks, SMALL_BATCH_COUNTS))
        return (blocks - 1) % SMALL_BATCH_BLOCKS + 1;
    return (blocks - 1) % BATCH_BLOCKS + 1;
}

/* Returns 0, with nothing done, if so many blocks are for xor_batches. Here ChaCha's nonce has 12 bytes, and
 * bytes 32 to 63 of its keystream, which RFC 8439 discards, are not written. */
STEP int made_short_head(uint8_t *out, size_t blocks, const uint8_t *key, const uint8_t *nonce)
{
    if (blocks == 1)
        KERNEL(head_of_one)(out, key, nonce);
    else if (BATCH_BLOCKS > 2 && blocks == 2)
        KERNEL(head_of_two)(out, key, nonce);
    else
        return 0;
    return 1;
}

#define xor_head_bytes CRYPTO_NAMESPACE(xor_bytes)
void xor_head_bytes(uint8_t *c, const uint8_t *m, const uint8_t *keystream, size_t length);

#define wipe_blocks CRYPTO_NAMESPACE(wipe_aligned)
void wipe_blocks(void *secret, size_t length);

#endif
