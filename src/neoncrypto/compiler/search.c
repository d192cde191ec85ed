/* The scheduler's inner loops: list scheduling, then simulated annealing, both against the core's
 * model. Every step keeps the order valid and never adds to its excess of live registers. */
#include <limits.h>
#include <math.h>

#include "search.h"

enum {
    MAX_WINDOW = 96,
    TAIL = 40,       /* instructions simulated past a window, for its effects to show */
    SMALL_LOOP = 64, /* up to this size, the tail is two whole iterations */
    LARGE_LOOP = 512, /* a smaller one can borrow from NEON's queue for several iterations before it slows down */
    HOPELESS = 12,   /* a trial that stays too slow for this many instructions of the tail is dropped */
    STARVING = 4,    /* NEON goes first when it has fewer cycles of work queued */
    EXCESS_COST = 1 << 20,
    HEDGE_DISCOUNT = 6, /* this many cycles on a hedge's model weigh as much as one on the main one */
};

/* The time of one run in quarter cycles (of a loop, in steady state), plus a penalty for excess
 * registers. Writes each instruction's issue cycle on its own side to `times`, if given. */
int64_t score(const struct block *b, const int32_t *order, int32_t *times)
{
    struct cursor c = open_cursor(b);
    int64_t excess = trial_excess(b, &c, order, b->count, INT_MAX).hard, start = 0;
    const int settling = b->count <= SMALL_LOOP ? 6 : b->count <= LARGE_LOOP ? 4 : 1;
    const int warm_up = b->is_loop ? settling : 0, runs = b->is_loop ? 2 : 1;

    for (int run = -warm_up; run < runs; run++) {
        cycle origin[2] = {c.pipeline.core, c.pipeline.neon};

        if (run == 0)
            start = elapsed(&c.pipeline);
        for (int i = 0; i < b->count; i++) {
            int side = b->ops[order[i]].traits & NEON;

            issue(b->core, &c.pipeline, c.ready, &b->ops[order[i]], 0, 0);
            if (times)
                times[i] = c.pipeline.issued[side] - origin[side];
        }
    }
    close_cursor(&c);
    return EXCESS_COST * excess + (elapsed(&c.pipeline) - start) / runs;
}

static void hoist(int32_t *order, int from)
{
    int32_t node = order[from];

    memmove(order + 1, order, sizeof *order * (size_t)from);
    order[0] = node;
}

static void unhoist(int32_t *order, int to)
{
    int32_t node = order[0];

    memmove(order, order + 1, sizeof *order * (size_t)to);
    order[to] = node;
}

struct candidate {
    int at;
    cycle front, start; /* of its integer issue, and of its issue on its own side */
    int32_t rank;
};

static int by_start(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;

    return a->start != b->start ? a->start - b->start : a->rank != b->rank ? a->rank - b->rank : a->at - b->at;
}

/* Among the next `lookahead` instructions of one side, the one that can start first without leaving
 * the rest short of registers. `at` is negative if there is none. */
static struct candidate best_of_side(const struct block *b, struct cursor *c, int32_t *rest, int count, int side,
                                     int lookahead, const int32_t *waiting, const int32_t *rank)
{
    struct candidate found[lookahead];
    int total = 0;

    for (int at = 0, seen = 0; at < count && seen < lookahead; at++) {
        const struct op *op = &b->ops[rest[at]];

        if ((op->traits & NEON) != side)
            continue;
        seen++;
        if (waiting[rest[at]])
            continue;
        struct pipeline trial = c->pipeline;
        issue(b->core, &trial, c->scratch, op, 0, 0);
        resync(c, op);
        found[total++] = (struct candidate){at, trial.issued[0], trial.issued[side], rank[rest[at]]};
    }
    qsort(found, (size_t)total, sizeof *found, by_start);
    for (int i = 0; i < total; i++) {
        hoist(rest, found[i].at);
        int fits = !trial_excess(b, c, rest, found[i].at + 1, 0).hard;
        unhoist(rest, found[i].at);
        if (fits)
            return found[i];
    }
    return (struct candidate){.at = -1};
}

/* Reorders greedily. Ties go to the lower rank, and between the two sides to the one that is behind. */
void list_schedule(const struct block *b, int32_t *order, int lookahead, const int32_t *rank)
{
    struct cursor c = open_cursor(b);
    int32_t waiting[b->count];
    int64_t total[2] = {0}, done[2] = {0};

    for (int node = 0; node < b->count; node++) {
        waiting[node] = b->before.starts[node + 1] - b->before.starts[node];
        total[b->ops[node].traits & NEON]++;
    }
    for (int i = 0; i < b->movable; i++) {
        struct candidate core = best_of_side(b, &c, order + i, b->movable - i, 0, lookahead, waiting, rank);
        struct candidate neon = best_of_side(b, &c, order + i, b->movable - i, NEON, lookahead, waiting, rank);
        int neon_behind = neon.start < neon.front + STARVING || done[1] * total[0] <= done[0] * total[1];
        int side = core.at < 0 || (neon.at >= 0 && (neon.front != core.front ? neon.front < core.front : neon_behind));

        hoist(order + i, later(0, side ? neon.at : core.at));
        done[b->ops[order[i]].traits & NEON]++;
        advance(b, &c, order[i]);
        EACH(next, b->after, order[i])
            waiting[*next]--;
    }
    close_cursor(&c);
}

/* A block on one model, part-way through the order. */
struct timeline {
    const struct block *block;
    struct cursor cursor;
};

struct annealer {
    struct timeline main, hedge; /* the hedge's block is null if there is none */
    uint64_t random;
    int64_t *marks, stamp; /* a node is marked while marks[node] == stamp */
    double temperature;
};

static uint32_t below(struct annealer *a, uint32_t bound)
{
    a->random = a->random * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((a->random >> 32) * bound >> 32);
}

/* Moves one end of `nodes`, and whatever is chained to it, past at most `reach` other instructions each.
 * A short reach shifts the phase of a whole chain. With `one_side`, the other side's instructions keep
 * their slots. Returns whether that is a new, valid order. */
static int drag(struct annealer *a, int32_t *nodes, int count, int earlier, int one_side, int reach)
{
    const struct block *b = a->main.block;
    const struct lists chained = earlier ? b->before : b->after;
    const int step = earlier ? -1 : 1;
    int32_t *first = earlier ? nodes + count - 1 : nodes, *slots[MAX_WINDOW], moving[MAX_WINDOW];
    const int side = b->ops[*first].traits & NEON;
    int due[MAX_WINDOW], moved = 0, placed = 0, stayed = 0;

    a->marks[*first] = ++a->stamp;
    for (int i = 0; i < count; i++) {
        int32_t *slot = first + i * step, node = *slot;

        if (one_side && (b->ops[node].traits & NEON) != side)
            continue;
        slots[moved + stayed] = slot;
        if (a->marks[node] != a->stamp) {
            *slots[placed + stayed++] = node;
            for (; placed < moved && due[placed] <= stayed; placed++)
                *slots[placed + stayed] = moving[placed];
            continue;
        }
        due[moved] = stayed + reach;
        moving[moved++] = node;
        EACH(other, chained, node)
            a->marks[*other] = a->stamp;
    }
    for (; placed < moved; placed++)
        *slots[placed + stayed] = moving[placed];
    if (one_side) {
        a->stamp++;
        for (int i = count - 1; i >= 0; i--) {
            EACH(other, b->before, nodes[i])
                if (a->marks[*other] == a->stamp)
                    return 0;
            a->marks[nodes[i]] = a->stamp;
        }
    }
    return stayed > 0;
}

/* Simulates `nodes` from the cursor, recording the time after each. Returns whether it loses at most
 * `allowance` against `baseline`, which it differs from up to `changed`. Stops once it looks sure to lose more. */
static int trial_times(struct timeline *t, const int32_t *nodes, int count, int64_t *times, const int64_t *baseline,
                       int changed, int allowance)
{
    const struct block *b = t->block;
    struct pipeline pipeline = t->cursor.pipeline;
    int done = 0, behind = 0;

    for (; done < count && behind < HOPELESS; done++) {
        issue(b->core, &pipeline, t->cursor.scratch, &b->ops[nodes[done]], 0, 0);
        times[done] = elapsed(&pipeline);
        behind = done >= changed && times[done] > baseline[done] + later(0, allowance) ? behind + 1 : 0;
    }
    while (done--)
        resync(&t->cursor, &b->ops[nodes[done]]);
    return behind < HOPELESS && times[count - 1] <= baseline[count - 1] + allowance;
}

/* Metropolis's rule, drawn before the trial so that it can stop early. Getting within the register limit
 * is worth any time. Comfort is worth less than any, but it steers the walk between orders of equal time. */
static int allowed_loss(struct annealer *a, struct excess before, struct excess after)
{
    const double comfort = 0.4 * ((after.soft < before.soft) - (after.soft > before.soft));

    if (after.hard < before.hard)
        return EXCESS_COST;
    return (int)floor(comfort - a->temperature * log((1.0 + below(a, 1 << 30)) / (1 << 30)));
}

/* Tries moves within order[start, start + width), judging each by the time at a horizon past it. */
static void anneal_window(struct annealer *a, int32_t *order, int start, int width, int tries)
{
    const struct block *b = a->main.block;
    const int tail = b->is_loop && b->count <= SMALL_LOOP ? later(TAIL, 2 * b->count) : TAIL;
    const int horizon = b->is_loop || start + width + tail < b->count ? width + tail : b->count - start;
    int32_t *window = order + start, nodes[horizon], saved[MAX_WINDOW];
    int64_t baseline[2][horizon], times[2][horizon]; /* on the main model, and on the hedge */
    struct excess excess = trial_excess(b, &a->main.cursor, window, width, INT_MAX);

    for (int i = 0; i < horizon; i++)
        nodes[i] = order[(start + i) % b->count];
    trial_times(&a->main, nodes, horizon, baseline[0], baseline[0], horizon, 0);
    if (a->hedge.block)
        trial_times(&a->hedge, nodes, horizon, baseline[1], baseline[1], horizon, 0);
    while (tries--) {
        int length = 2 + (int)below(a, (uint32_t)width - 1), low = (int)below(a, (uint32_t)(width - length) + 1);
        int kind = (int)below(a, 4), reach = below(a, 5) < 3 ? 1 + (int)below(a, 3) : length;
        size_t bytes = sizeof *saved * (size_t)length;
        struct excess now = excess;

        memcpy(saved, window + low, bytes);
        int accept = drag(a, window + low, length, kind & 1, kind >> 1, reach) &&
                     (now = trial_excess(b, &a->main.cursor, window, width, excess.hard)).hard <= excess.hard;
        if (accept) {
            int allowance = allowed_loss(a, excess, now);

            for (int lap = 0; lap < horizon; lap += b->count)
                memcpy(nodes + lap, window, sizeof *nodes * (size_t)(width < horizon - lap ? width : horizon - lap));
            accept = trial_times(&a->main, nodes, horizon, times[0], baseline[0], low + length, allowance);
            if (accept && a->hedge.block) {
                allowance = HEDGE_DISCOUNT * (allowance - (int)(times[0][horizon - 1] - baseline[0][horizon - 1]));
                accept = trial_times(&a->hedge, nodes, horizon, times[1], baseline[1], low + length, allowance);
            }
        }
        if (accept) {
            memcpy(baseline, times, sizeof times);
            excess = now;
        } else {
            memcpy(window + low, saved, bytes);
        }
    }
}

/* Restarts the clock, so that it cannot overflow. A loop needs an iteration behind it. */
static void restart(struct timeline *t, const int32_t *order)
{
    const struct block *b = t->block;

    if (!b)
        return;
    close_cursor(&t->cursor);
    t->cursor = open_cursor(b);
    for (int i = 0; b->is_loop && i < b->count * (b->count <= SMALL_LOOP ? 4 : 1); i++)
        advance(b, &t->cursor, order[i % b->count]);
    rewind_pressure(b, &t->cursor);
}

int64_t hedged_score(const struct block *b, const struct block *hedge, const int32_t *order)
{
    return HEDGE_DISCOUNT * score(b, order, NULL) + (hedge ? score(hedge, order, NULL) : 0);
}

/* Slides a window over the block `sweeps` times, cooling from `hot`, and leaves the best order seen.
 * Windows start only at the nodes that `focus` marks. `hedge` is null, or the same block on another model:
 * a move must then not lose on the main model, nor on the two together. */
void anneal(const struct block *b, const struct block *hedge, int32_t *best, const int32_t *focus, int sweeps,
            double hot, uint64_t seed)
{
    static const int widths[] = {6, 8, 12, 12, 16, 16, 24, 24, 32, 48, MAX_WINDOW};
    const double cold = 0.2;
    int32_t order[b->count];
    int64_t marks[b->count], best_score = hedged_score(b, hedge, best);
    struct annealer a = {{.block = b}, {.block = hedge}, seed, marks, 0, hot};

    memset(marks, 0, sizeof marks);
    memcpy(order, best, sizeof order);
    for (int sweep = 0; sweep < sweeps; sweep++) {
        a.temperature = hot * pow(cold / hot, (double)sweep / sweeps);
        restart(&a.main, order);
        restart(&a.hedge, order);
        for (int start = 0; start + 1 < b->movable;) {
            int width = widths[below(&a, sizeof widths / sizeof *widths)], stride = 1 + (int)below(&a, 6);

            if (focus[order[start]])
                anneal_window(&a, order, start, width < b->movable - start ? width : b->movable - start, 8 * stride);
            for (; stride-- && start < b->movable; start++) {
                advance(b, &a.main.cursor, order[start]);
                if (hedge)
                    advance(hedge, &a.hedge.cursor, order[start]);
            }
        }
        int64_t now = hedged_score(b, hedge, order);
        if (now <= best_score) {
            best_score = now;
            memcpy(best, order, sizeof order);
        }
    }
    close_cursor(&a.main.cursor);
    close_cursor(&a.hedge.cursor);
}
