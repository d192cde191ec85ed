/* Defines a cipher's xor function, which feeds a message of any length to its generated kernels.
 *
 * The pieces of a message are done last to first, so that only the first can overwrite the key or the nonce. */
#ifndef NEONCRYPTO_BLOCK_STREAM_H
#define NEONCRYPTO_BLOCK_STREAM_H

#include "batch.h"
#include "wipe.h"

typedef void blocks_kernel(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce,
                           uint64_t block);
blocks_kernel KERNEL(one_block), KERNEL(two_blocks);

/* The bytes past the last batch, which are for a smaller kernel. */
STEP size_t tail_bytes(size_t length)
{
    /* Unreached: where xor_pieces asks again, there is always a tail. */
    return length % BATCH_BYTES > BLOCK_BYTES * (LEAST_BLOCKS - 1) ? 0 : length % BATCH_BYTES;
}

STEP const uint8_t *or_zeros(const uint8_t *m)
{
    return m ? m : zero_batch;
}

/* The kernels count in the low word of the block number only. */
STEP int count_carries(size_t length, uint64_t block)
{
    /* Unreached: SUPERCOP's functions start at block 0, and the count then carries only after 256 GiB. */
    return (length - 1) / BLOCK_BYTES > ~(uint32_t)block;
}

/* For a message that needs two kernels: its count carries, or it has a tail. */
static OWN_FRAME void xor_pieces(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce,
                                 uint64_t block)
{
    const uint32_t low = (uint32_t)block, high = (uint32_t)(block >> 32);

    /* Unreached: see count_carries. */
    if (count_carries(length, block)) {
        const size_t first = BLOCK_BYTES * -low;

        KERNEL(xor)(c + first, m ? m + first : NULL, length - first, key, nonce, block + -low);
        KERNEL(xor)(c, m, first, key, nonce, block);
        return;
    }

    const size_t body = length - tail_bytes(length);

    KERNEL(xor)(c + body, m ? m + body : NULL, length - body, key, nonce, block + body / BLOCK_BYTES);
    xor_by_one_kernel(c, or_zeros(m), body, key, nonce, low, &high, !m);
}

void KERNEL(xor)(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint64_t block)
{
    const uint32_t low = (uint32_t)block, high = (uint32_t)(block >> 32);

    if (length - 1 < BLOCK_BYTES) {
        KERNEL(one_block)(c, or_zeros(m), length, key, nonce, block);
    } else if (length == 0) {
        return;
    } else if (count_carries(length, block)) { /* Unreached: see count_carries. */
        xor_pieces(c, m, length, key, nonce, block); /* Unreached: likewise. */
    } else if (BATCH_BLOCKS > 2 && length <= 2 * BLOCK_BYTES) {
        KERNEL(two_blocks)(c, or_zeros(m), length, key, nonce, block);
    } else if (!xored_packet(c, or_zeros(m), length, key, nonce, low, &high, !m)) {
        if (tail_bytes(length))
            xor_pieces(c, m, length, key, nonce, block);
        else
            KERNEL(batches)(c, or_zeros(m), length, key, nonce, low, &high, m ? 0 : BATCH_BYTES);
    }
}

#endif
