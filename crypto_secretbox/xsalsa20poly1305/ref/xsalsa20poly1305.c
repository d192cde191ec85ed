#include "xsalsa20poly1305.h"

#include "poly1305.h"
#include "salsa.h"
#include "tag_verdict.h"
#include "wipe.h"

#define KERNEL(name) CRYPTO_NAMESPACE(salsa20_##name)
#include "keystream_head.h"

enum { PADDING_BYTES = 32, TAG_OFFSET = PADDING_BYTES - POLY1305_TAG_BYTES };

typedef struct {
    keystream_head head;
    uint8_t subkey[32] __attribute__((aligned(4)));
} keystream;

/* The first 16 bytes of the nonce go into the subkey, and the rest into each block. */
STEP void start(keystream *stream, head_plan plan, const uint8_t *nonce, const uint8_t *key)
{
    hsalsa20_core(stream->subkey, nonce, key, SALSA_SIGMA);
    if (!made_short_head(stream->head, plan.blocks, stream->subkey, nonce + 16))
        xor_batches(stream->head, NO_MESSAGE, 64 * plan.blocks, stream->subkey, nonce + 16, 0);
}

/* The head comes last, since it may overwrite the nonce. */
STEP void apply(const keystream *stream, head_plan plan, uint8_t *out, const uint8_t *in, size_t length,
                const uint8_t *nonce)
{
    const size_t covers = plan.covers;

    if (length > covers)
        xor_batches(out + covers, in + covers, length - covers, stream->subkey, nonce + 16, plan.blocks);
    xor_head_bytes(out, in, stream->head + POLY1305_KEY_BYTES, covers);
}

STEP void forget(keystream *stream, head_plan plan)
{
    wipe_words(stream->subkey, sizeof stream->subkey);
    wipe_blocks(stream->head, 64 * plan.blocks);
}

SHARED_STEP void seal(uint8_t *c, uint8_t *tag, const uint8_t *m, size_t length, const uint8_t *nonce,
                      const uint8_t *key)
{
    const head_plan plan = plan_head(POLY1305_KEY_BYTES, length);
    keystream stream;

    start(&stream, plan, nonce, key);
    apply(&stream, plan, c, m, length, nonce);
    poly1305_auth(tag, c, length, stream.head);
    forget(&stream, plan);
}

SHARED_STEP int unseal(uint8_t *m, const uint8_t *c, const uint8_t *tag, size_t length, const uint8_t *nonce,
                       const uint8_t *key)
{
    const head_plan plan = plan_head(POLY1305_KEY_BYTES, length);
    keystream stream;
    uint8_t right[POLY1305_TAG_BYTES];
    int verdict;

    start(&stream, plan, nonce, key);
    poly1305_auth(right, c, length, stream.head);
    verdict = tag_verdict(right, tag);
    if (verdict == 0)
        apply(&stream, plan, m, c, length, nonce);
    forget(&stream, plan);
    return verdict;
}

void xsalsa20poly1305_seal(uint8_t *c, uint8_t *tag, const uint8_t *m, size_t length, const uint8_t *nonce,
                           const uint8_t *key)
{
    seal(c, tag, m, length, nonce, key);
}

int xsalsa20poly1305_open(uint8_t *m, const uint8_t *c, const uint8_t *tag, size_t length, const uint8_t *nonce,
                          const uint8_t *key)
{
    return unseal(m, c, tag, length, nonce, key);
}

static int is_padded_length(unsigned long long length)
{
    return length >= PADDING_BYTES && length == (size_t)length;
}

int xsalsa20poly1305_seal_padded(uint8_t *c, const uint8_t *m, unsigned long long length, const uint8_t *nonce,
                                 const uint8_t *key)
{
    if (!is_padded_length(length))
        return -1;
    seal(c + PADDING_BYTES, c + TAG_OFFSET, m + PADDING_BYTES, (size_t)length - PADDING_BYTES, nonce, key);
    memset(c, 0, TAG_OFFSET);
    return 0;
}

int xsalsa20poly1305_open_padded(uint8_t *m, const uint8_t *c, unsigned long long length, const uint8_t *nonce,
                                 const uint8_t *key)
{
    if (!is_padded_length(length) ||
        unseal(m + PADDING_BYTES, c + PADDING_BYTES, c + TAG_OFFSET, (size_t)length - PADDING_BYTES, nonce, key))
        return -1;
    memset(m, 0, PADDING_BYTES);
    return 0;
}
