/* Expansions in radix tau, after Solinas, "Efficient arithmetic on Koblitz curves".
 *
 * delta = (tau^m - 1) / (tau - 1) has norm n, and sends the points of order n, but no others, to infinity. So k acts on
 * them as does rho = k - q delta, which is short. kernels/binary/tau.py derives the constants and the bounds. */
#include "tau.h"

#include "masks.h"

enum { HALF_WORDS = SCALAR_WORDS / 2 + 1 };

/* rho = low + 2^32 high, each in the basis (1, tau). As tau divides 2, the next TAU_BATCH digits depend on `low` alone.
 * They are divided out of it one by one, and out of `high` all at once. */
typedef struct {
    int64_t low[2];
    uint32_t words[2][HALF_WORDS]; /* rho in two's complement, as it was before this batch */
    int steps;
} expansion;

/* sum += a b, cut to the length of the sum. */
static void add_product(uint32_t *sum, int sum_words, const uint32_t *a, int a_words, const uint32_t b[HALF_WORDS])
{
    for (int i = 0; i < HALF_WORDS; i++) {
        uint64_t carry = 0;

        for (int j = 0; j <= a_words && i + j < sum_words; j++) {
            carry += (uint64_t)(j < a_words ? a[j] : 0) * b[i] + sum[i + j];
            sum[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
    }
}

static void start_batch(expansion *rho)
{
    rho->low[0] = rho->words[0][0];
    rho->low[1] = rho->words[1][0];
    rho->steps = 0;
}

/* Gives a rho that tau does not divide, of size under 3 sqrt(n). */
static void reduce(expansion *rho, const scalar *k)
{
    static const uint32_t reciprocal[2][HALF_WORDS] = TAU_RECIPROCAL, lattice[2][2][HALF_WORDS] = TAU_LATTICE;

    for (int i = 0; i < HALF_WORDS; i++) {
        rho->words[0][i] = k->words[i];
        rho->words[1][i] = 0;
    }
    for (int part = 0; part < 2; part++) {
        uint32_t product[SCALAR_WORDS + HALF_WORDS] = {0}, *const quotient = product + SCALAR_WORDS;

        add_product(product, SCALAR_WORDS + HALF_WORDS, k->words, SCALAR_WORDS, reciprocal[part]);
        if (part == 0) /* Of k, delta and tau delta, the last is even and the second odd. */
            quotient[0] = (quotient[0] & ~1u) | (~k->words[0] & 1);
        add_product(rho->words[0], HALF_WORDS, quotient, HALF_WORDS, lattice[part][0]);
        add_product(rho->words[1], HALF_WORDS, quotient, HALF_WORDS, lattice[part][1]);
    }
    start_batch(rho);
}

static void finish_batch(expansion *rho)
{
    static const int32_t scale[2][2] = TAU_BATCH_MATRIX; /* Multiplies by 2^32 / tau^TAU_BATCH. */
    int64_t sums[2] = {rho->low[0], rho->low[1]};

    for (int i = 0; i < HALF_WORDS; i++) {
        const int last = i == HALF_WORDS - 1;
        const uint32_t high0 = last ? mask_if_negative((int32_t)rho->words[0][i]) : rho->words[0][i + 1];
        const uint32_t high1 = last ? mask_if_negative((int32_t)rho->words[1][i]) : rho->words[1][i + 1];

        for (int part = 0; part < 2; part++) {
            sums[part] += (int64_t)scale[part][0] * high0 + (int64_t)scale[part][1] * high1;
            rho->words[part][i] = (uint32_t)sums[part];
            sums[part] >>= 32;
        }
    }
    start_batch(rho);
}

/* 2 / tau = -1 - tau. */
static inline void divide_by_tau(expansion *rho)
{
    const int64_t half = rho->low[0] >> 1;

    rho->low[0] = rho->low[1] - half;
    rho->low[1] = -half;
    if (++rho->steps == TAU_BATCH)
        finish_batch(rho);
}

/* rho modulo tau^width, as an integer from -2^(width - 1) up. */
static inline int32_t residue(const expansion *rho, int width)
{
    return (int32_t)(((uint32_t)rho->low[0] + TAU_AS_INTEGER * (uint32_t)rho->low[1]) << (32 - width)) >> (32 - width);
}

static const int8_t digit_values[MULTIPLES][2] = TAU_DIGITS;

void regular_digits(int8_t digits[REGULAR_DIGITS], const scalar *k)
{
    expansion rho;

    reduce(&rho, k);
    for (int i = 0; i < REGULAR_DIGITS - 1; i++) {
        /* Leaving 2^(WINDOW - 1) of the residue behind keeps the quotient odd. */
        const int32_t digit = (residue(&rho, WINDOW) & ((1 << WINDOW) - 1)) - (1 << (WINDOW - 1));
        const uint32_t negative = mask_if_negative(digit), index = ((uint32_t)digit ^ negative) >> 1;
        uint32_t value[2] = {0, 0};

        for (uint32_t j = 0; j < MULTIPLES; j++) {
            const uint32_t found = mask_if_zero(j ^ index);

            value[0] |= (uint32_t)digit_values[j][0] & found;
            value[1] |= (uint32_t)digit_values[j][1] & found;
        }
        rho.low[0] -= (int32_t)negate_if(negative, value[0]);
        rho.low[1] -= (int32_t)negate_if(negative, value[1]);
        for (int j = 0; j < WINDOW - 1; j++)
            divide_by_tau(&rho);
        digits[i] = (int8_t)digit;
    }
    digits[REGULAR_DIGITS - 1] = (int8_t)residue(&rho, WINDOW); /* What is left is so small that it is a digit. */
}

void sparse_digits(int8_t digits[SPARSE_DIGITS], const scalar *k, int width)
{
    static const int8_t base_digit_values[1 << (BASE_WINDOW - 2)][2] = TAU_BASE_DIGITS;
    const int8_t(*const values)[2] = width == WINDOW ? digit_values : base_digit_values;
    expansion rho;

    reduce(&rho, k);
    for (int i = 0; i < SPARSE_DIGITS; i++) {
        digits[i] = 0;
        if (rho.low[0] & 1) {
            const int32_t digit = residue(&rho, width), sign = digit < 0 ? -1 : 1;

            rho.low[0] -= sign * values[sign * digit / 2][0];
            rho.low[1] -= sign * values[sign * digit / 2][1];
            digits[i] = (int8_t)digit;
        }
        divide_by_tau(&rho);
    }
}
