#include "field_pair.h"
#include "pair_constants.h"

static const uint8_t places[LIMBS] = LIMB_PLACES;

/* Of limb i, in bits. */
static unsigned weight(unsigned i)
{
    return (51 * i + 1) / 2;
}

static int width(int i)
{
    return weight(i + 1) - weight(i);
}

void field_pair_set(field_pair *h, int lane, const uint32_t x[WORDS])
{
#pragma GCC unroll 10
    for (int i = 0; i < LIMBS; i++) {
        int word = weight(i) / 32;
        uint64_t bits = x[word] | (word + 1 < WORDS ? (uint64_t)x[word + 1] << 32 : 0);

        h->limbs[places[i]][lane] = (int32_t)(bits >> weight(i) % 32 & ((1u << width(i)) - 1));
    }
}

/* A reduced element is within 2^241 of the range from 0 to 2^255, so its quotient by p is -1, 0 or 1. Near 0, that is
 * its quotient by 2^255; near 2^255, it is that of the element plus 19. */
void field_pair_get(uint32_t x[WORDS], const field_pair *f, int lane)
{
    int32_t carry = 19 & ((1 << 24) - f->limbs[places[LIMBS - 1]][lane]) >> 31;
    uint32_t word = 0;

#pragma GCC unroll 10
    for (int i = 0; i < LIMBS; i++)
        carry = (carry + f->limbs[places[i]][lane]) >> width(i);
    carry *= 19;
#pragma GCC unroll 10
    for (int i = 0; i < LIMBS; i++) {
        const int32_t total = carry + f->limbs[places[i]][lane];
        const uint32_t limb = (uint32_t)total & ((1u << width(i)) - 1);
        const int shift = weight(i) % 32;

        carry = total >> width(i);
        word |= limb << shift;
        if (shift + width(i) >= 32 || i == LIMBS - 1) {
            x[weight(i) / 32] = word;
            word = limb >> (32 - shift);
        }
    }
}

void field_pair_multiply(field_pair *h, const field_pair *f, const field_pair *g)
{
    static const field_pair zeros = {{{0}}};

    field_pair_multiply_add(h, f, g, &zeros);
}

void field_pair_divide(field_pair *h, const field_pair *f, const field_pair *divisor)
{
    uint32_t z[WORDS];
    field_pair inverse;

    field_pair_get(z, divisor, 1);
    field_pair_invert(&inverse, z);
    field_pair_multiply(h, f, &inverse);
}
