/* How gcm.c applies its first keystream and clears up, which is much of a short message's time. */
#ifndef NEONCRYPTO_GCM_MEMORY_H
#define NEONCRYPTO_GCM_MEMORY_H

#include "aes_room.h"
#include "bytes.h"
#include "gcm_stitch.h"
#include "wipe.h"

#define SESSION_ALIGNMENT 8
#define SESSION_UNIT 1 /* of its size */

static inline void xor_bytes(uint8_t *c, const uint8_t *m, const uint8_t *keystream, size_t length)
{
    size_t i = 0;

    for (; i + 4 <= length; i += 4)
        store_le32(c + i, load_le32(m + i) ^ load_le32(keystream + i));
    for (; i < length; i++)
        c[i] = m[i] ^ keystream[i];
}

/* Clears the session, and the stack below the caller. */
static inline void forget_session(void *session, size_t bytes)
{
    wipe(session, bytes);
    wipe_stack(GCM_STACK_BYTES + GCM_KERNEL_STACK_BYTES);
}

#endif
