/* Cutting a message into blocks and padding it: FIPS 180-4, sections 5.1 and 5.2.
 * The including file defines `hash_state`, `hash_blocks` and initial_chain. */
#ifndef NEONCRYPTO_SHA2_MESSAGE_H
#define NEONCRYPTO_SHA2_MESSAGE_H

#include "bytes.h"
#include "wipe.h"

enum { BLOCK_BYTES = 2 * sizeof initial_chain, LENGTH_FIELD_BYTES = BLOCK_BYTES / 8 };
enum { FINISH_STACK_BYTES = 96 }; /* memcpy and memset may save registers that hold the digest. */

static inline void start_message(hash_state *state)
{
    state->length = 0;
    memcpy(state->chain, initial_chain, sizeof state->chain);
}

static inline void extend_message(hash_state *state, const uint8_t *m, size_t length)
{
    const size_t held = state->length % BLOCK_BYTES, room = BLOCK_BYTES - held;

    state->length += length;
    if (length < room) {
        if (length)
            memcpy(state->pending + held, m, length);
        return;
    }
    /* Unreached: a caller that gives its whole message at once holds nothing. */
    if (held) {
        memcpy(state->pending + held, m, room);
        hash_blocks(state->chain, state->pending, 1);
        m += room;
        length -= room;
    }

    const size_t rest = length % BLOCK_BYTES;

    if (length > rest)
        hash_blocks(state->chain, m, length / BLOCK_BYTES);
    if (rest)
        memcpy(state->pending, m + length - rest, rest);
}

static OWN_FRAME void write_digest(hash_state *state, uint8_t *digest)
{
    uint8_t *const end = state->pending + BLOCK_BYTES;
    uint8_t *zeros = state->pending + state->length % BLOCK_BYTES;

    *zeros++ = 0x80;
    memset(zeros, 0, (size_t)(end - zeros));
    if (end - zeros < LENGTH_FIELD_BYTES) {
        hash_blocks(state->chain, state->pending, 1);
        memset(state->pending, 0, BLOCK_BYTES);
    }
    if (LENGTH_FIELD_BYTES > 8)
        end[-9] = (uint8_t)(state->length >> 61);
    store_be64(end - 8, state->length << 3);
    hash_blocks(state->chain, state->pending, 1);
    memcpy(digest, state->chain, sizeof state->chain);
    wipe(state, sizeof *state);
}

static inline void finish_message(hash_state *state, uint8_t *digest)
{
    write_digest(state, digest);
    wipe_stack(FINISH_STACK_BYTES);
}

#endif
