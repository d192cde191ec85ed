/* The first blocks of a keystream that begins with a Poly1305 key.
 *
 * They are kept in a buffer, because decryption needs that key before it may write anything, and no block is to be
 * computed twice. The head takes the blocks that would not fill a batch, so the rest runs at the cipher's full width. */
#ifndef NEONCRYPTO_KEYSTREAM_HEAD_H
#define NEONCRYPTO_KEYSTREAM_HEAD_H

#include "batch.h"

/* xor_head_bytes may read 32 too many. */
typedef uint8_t keystream_head[64 * MOST_BLOCKS + 32] __attribute__((aligned(16)));

typedef struct {
    size_t blocks; /* How many of the head's are in use. */
    size_t covers; /* How much of the message they encrypt. */
} head_plan;

/* For a message of `length` bytes whose keystream starts at byte `start`, 32 or 64. */
STEP head_plan plan_head(size_t start, size_t length)
{
    /* The sum cannot wrap: no message comes within 64 bytes of the whole address space. */
    const size_t blocks = odd_blocks((start + length - 1) / 64 + 1), room = 64 * blocks - start;

    return (head_plan){blocks, room < length ? room : length};
}

#endif
