#include "poly1305_tag.h"
#include "poly1305_tail.h"

static OWN_FRAME void auth_ragged(uint8_t *tag, const uint8_t *m, size_t length, const uint8_t *key)
{
    poly1305_block last;

    poly1305_copy_tail(&last, m, length);
    last.bytes[length % POLY1305_BLOCK_BYTES] = 1;
    poly1305_tag(tag, m, length / POLY1305_BLOCK_BYTES, 0, last.bytes, 1, key);
    wipe_words(&last, sizeof last);
}

void poly1305_auth(uint8_t *tag, const uint8_t *m, size_t length, const uint8_t *key)
{
    const size_t count = length / POLY1305_BLOCK_BYTES;

    if (length % POLY1305_BLOCK_BYTES)
        auth_ragged(tag, m, length, key);
    else if (__builtin_expect(count != 0, 1))
        poly1305_tag(tag, m, count, 1, NULL, 0, key);
    else
        memcpy(tag, key + 16, POLY1305_TAG_BYTES); /* h = 0 */
}
