/* What keystream_head.h needs, for a cipher that makes one block at a time.
 *
 * The includer defines KERNEL(name), which gives the symbol of each of its cipher's functions. */
#ifndef NEONCRYPTO_BATCH_H
#define NEONCRYPTO_BATCH_H

#include <stddef.h>
#include <stdint.h>

#include "bytes.h"
#include "wipe.h"

#define STEP static inline __attribute__((always_inline))
#define SHARED_STEP static /* For the body of several functions: here small code matters more than a call. */

#define MOST_BLOCKS 1
#define NO_MESSAGE NULL
#define odd_blocks(blocks) 1
#define made_short_head(out, blocks, key, nonce) 0
#define xor_batches KERNEL(xor)

static OWN_FRAME __attribute__((unused)) void xor_ietf(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key,
                                                       const uint8_t *nonce, uint32_t block)
{
    KERNEL(xor)(c, m, length, key, nonce + 4, (uint64_t)load_le32(nonce) << 32 | block);
}

/* For RFC 8439's nonce of 12 bytes. A word of it becomes an argument on the stack, which is then cleared. */
STEP void xor_ietf_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce,
                           uint32_t block)
{
    enum { ARGUMENT_STACK_BYTES = 256 };

    xor_ietf(c, m, length, key, nonce, block);
    wipe_stack(ARGUMENT_STACK_BYTES);
}

/* In a frame of its own, so that no keystream stays in a register that a later call would push. */
static OWN_FRAME void xor_head_bytes(uint8_t *c, const uint8_t *m, const uint8_t *keystream, size_t length)
{
    for (size_t i = 0; i < length; i++)
        c[i] = m[i] ^ keystream[i];
}

#define wipe_blocks wipe

#endif
