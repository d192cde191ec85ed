/* Multiplication on Koblitz curves, where three squarings take the place of a doubling. */
#include "masks.h"
#include "tau.h"

void multiply_by_radix(point *p, size_t times)
{
    field_square_times(&p->z, &p->z, times);
    field_square_times(&p->scaled.x, &p->scaled.x, times);
    field_square_times(&p->scaled.lambda, &p->scaled.lambda, times);
}

void shift_and_add(point *p, size_t times, const affine *q)
{
    multiply_by_radix(p, times);
    point_add(p, q, NULL);
}

static void negate(point *p)
{
    field_add(&p->scaled.lambda, &p->scaled.lambda, &p->z);
}

void digit_multiples(affine multiples[MULTIPLES], const point *p)
{
    /* Each new multiple is +-(+-tau^power left + right), for two that are known. */
    static const struct {
        uint8_t result, negate_result, negate_left, power, left, right;
    } recipes[MULTIPLES - 1] = TAU_RECIPES;
    element z[MULTIPLES];

    multiples[0] = p->scaled;
    z[0] = p->z;
    for (int i = 0; i < MULTIPLES - 1; i++) {
        point sum = {multiples[recipes[i].left], z[recipes[i].left]};

        multiply_by_radix(&sum, recipes[i].power);
        if (recipes[i].negate_left)
            negate(&sum);
        point_add(&sum, &multiples[recipes[i].right], &z[recipes[i].right]);
        if (recipes[i].negate_result)
            negate(&sum);
        multiples[recipes[i].result] = sum.scaled;
        z[recipes[i].result] = sum.z;
    }
    points_make_affine(multiples, z);
}

/* Before the last digit, the running sum plus or minus a digit is odd and has norm below n. It is then no multiple of
 * delta, and the two points neither equal nor cancel each other. */
bool multiply_secret(point *p, const scalar *k)
{
    affine multiples[MULTIPLES], entry;
    int8_t digits[REGULAR_DIGITS];

    if (!clear_cofactor(p)) /* First, because the digits stand for k only on points of order n. */
        return false;
    digit_multiples(multiples, p);
    regular_digits(digits, k);
    for (int i = REGULAR_DIGITS - 1; i >= 0; i--) {
        const uint32_t negative = mask_if_negative(digits[i]);

        point_look_up(&entry, multiples, MULTIPLES, ((uint32_t)digits[i] ^ negative) >> 1, negative);
        if (i == REGULAR_DIGITS - 1) {
            point_from_affine(p, &entry);
        } else if (i) {
            shift_and_add(p, WINDOW - 1, &entry);
        } else {
            multiply_by_radix(p, WINDOW - 1);
            point_add_any(p, &entry);
        }
    }
    return true;
}
