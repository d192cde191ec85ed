#include "chacha20poly1305.h"

#include "bytes.h"
#include "chacha.h"
#include "poly1305.h"
#include "poly1305_tag.h"
#include "poly1305_tail.h"
#include "tag_verdict.h"
#include "wipe.h"

#define KERNEL(name) CRYPTO_NAMESPACE(chacha20_##name)
#include "keystream_head.h"

/* Block 0 gives the Poly1305 key, and its second half is not used. */
enum { TEXT_OFFSET = 64 };

typedef struct {
    keystream_head head;
    poly1305_state mac; /* Used only with associated data. */
    poly1305_block ending[2];
} session;

/* Pads what follows the text's whole blocks with zeros, in ending[0]. Returns how many blocks that makes, 0 or 1. */
STEP size_t pad(session *s, const uint8_t *text, size_t length)
{
    if (length % POLY1305_BLOCK_BYTES == 0)
        return 0;
    poly1305_copy_tail(&s->ending[0], text, length);
    return 1;
}

STEP void start(session *s, head_plan plan, const uint8_t *ad, size_t ad_length, const uint8_t *nonce,
                const uint8_t *key)
{
    if (!made_short_head(s->head, plan.blocks, key, nonce))
        xor_ietf_batches(s->head, NO_MESSAGE, 64 * plan.blocks, key, nonce, 0);
    if (ad_length) {
        poly1305_init(&s->mac, s->head);
        poly1305_blocks_then(&s->mac, ad, ad_length / POLY1305_BLOCK_BYTES, 1, s->ending[0].bytes,
                             pad(s, ad, ad_length));
    }
}

/* The head comes last, since it may overwrite the key or the nonce. */
STEP void apply(const session *s, head_plan plan, uint8_t *out, const uint8_t *in, size_t length,
                const uint8_t *nonce, const uint8_t *key)
{
    const size_t covers = plan.covers;

    if (length > covers)
        xor_ietf_batches(out + covers, in + covers, length - covers, key, nonce, plan.blocks);
    /* Unreached: a head of one block holds only the one-time key. */
    if (covers)
        xor_head_bytes(out, in, s->head + TEXT_OFFSET, covers);
}

STEP void make_tag(session *s, uint8_t *tag, const uint8_t *c, size_t length, size_t ad_length)
{
    const size_t whole = length / POLY1305_BLOCK_BYTES, ragged = pad(s, c, length);
    const uint8_t *const ending = (const uint8_t *)&s->ending[!ragged];

    store_le64(s->ending[1].bytes, ad_length);
    store_le64(s->ending[1].bytes + 8, length);
    if (ad_length) {
        poly1305_blocks_then(&s->mac, c, whole, 1, ending, ragged + 1);
        poly1305_finish(&s->mac, tag, s->head + 16);
        wipe_words(&s->mac, sizeof s->mac);
    } else {
        poly1305_tag(tag, c, whole, 1, ending, ragged + 1, s->head);
    }
}

STEP void forget(session *s, head_plan plan)
{
    wipe_blocks(s->head, 64 * plan.blocks);
    wipe_words(&s->ending[0], sizeof s->ending[0]); /* The other holds only lengths. */
}

void chacha20poly1305_seal(uint8_t *c, uint8_t *tag, const uint8_t *m, size_t length, const uint8_t *ad,
                           size_t ad_length, const uint8_t *nonce, const uint8_t *key)
{
    const head_plan plan = plan_head(TEXT_OFFSET, length);
    session s;

    start(&s, plan, ad, ad_length, nonce, key);
    apply(&s, plan, c, m, length, nonce, key);
    make_tag(&s, tag, c, length, ad_length);
    forget(&s, plan);
}

int chacha20poly1305_open(uint8_t *m, const uint8_t *c, const uint8_t *tag, size_t length, const uint8_t *ad,
                          size_t ad_length, const uint8_t *nonce, const uint8_t *key)
{
    const head_plan plan = plan_head(TEXT_OFFSET, length);
    session s;
    int verdict;

    start(&s, plan, ad, ad_length, nonce, key);
    make_tag(&s, s.ending[0].bytes, c, length, ad_length);
    verdict = tag_verdict(s.ending[0].bytes, tag);
    if (verdict == 0)
        apply(&s, plan, m, c, length, nonce, key);
    forget(&s, plan);
    return verdict;
}
