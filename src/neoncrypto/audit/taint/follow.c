/* Unicorn's hook before each instruction. It keeps labels for each byte of the registers and of memory, notes where a
 * secret can show in the time, and records which instructions ran and which way each condition went.
 *
 * A result has the labels of all its inputs, whatever their values. So one call speaks for every input that takes the
 * same path: `secret & mask` is secret even where the mask happens to be zero. */
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

/* ops.py mirrors these, and `struct op`. */
enum label { SECRET = 1, NUMBER = 2, POINTER = 4, DATA = 8, VERDICT = 16, FORBIDDEN = 128 };
enum kind { MIX, BYTEWISE, LOAD, STORE };
enum trait { JUMPS = 1, MIXED = 2, SUBTRACTS = 4, COMPARES = 8, PUSHES = 16, DECLASSIFIES = 32, PLAIN = 64 };
enum slot { SP = 13, PC = 15, FLAGS = 16, NONE = 255, SLOTS = 256 };
enum shift { LSL, LSR, ASR, ROR };
enum condition { ALWAYS = 14, IF_ZERO, IF_NOT_ZERO };
enum seen { RAN = 1, SKIPPED = 2, LISTED = 4, REPORTED = 8 };
enum finding { READS_OUTSIDE = 256, WRITES_OUTSIDE }; /* Smaller ones are slots, whose secret is exposed. */

enum { CPSR = 16, NZCV, CPSR_THUMB = 1 << 5, MOST_FINDINGS = 64, LONGEST_ACCESS = 256, AFTER_TURNS = 100000 };

struct op {
    uint8_t size, kind, traits, condition, seen, labels; /* `labels` are those that have decided its condition */
    uint8_t base, index, shift, amount, step, bytes;     /* an access, or the registers of a comparison */
    uint8_t read_count, write_count, exposed_count;
    uint8_t turn;                                        /* 1 more than a condition to make true here, once; or 0 */
    uint8_t marker[2];                                   /* with DECLASSIFIES: the registers of an address and a size */
    uint8_t sources[4];                                  /* the first slots that are read, then NONE, which has no label */
    uint8_t slots[47];                                   /* what is read, then what is written, then what is exposed */
    uint32_t offset, flags_read, flags_written, flags_kept; /* the flags are N, Z, C and V, a byte each */
    uint32_t left, right, distance;                         /* the comparison that came nearest to turning it */
    uint32_t comparers;                                     /* a bit for the place of each that has decided it */
};

struct follower {
    int (*read_register)(void *engine, int name, void *value);
    int (*write_register)(void *engine, int name, const void *value);
    int (*decode)(uint32_t address); /* odd for Thumb; fills in `numbers` and `ops`, and returns whether it could */
    int (*stop)(void *engine);
    int32_t names[NZCV + 1];
    uint32_t code_start, code_bytes, stack_start, stack_bytes;
    uint32_t *numbers; /* of the op at each halfword of code, or 0 */
    struct op *ops;
    uint32_t *turnable, turnable_count; /* conditions that went only one way so far, and came nearer in this call */
    uint32_t findings[MOST_FINDINGS][3], finding_count; /* where, what, and the address accessed */
    uint32_t slots[SLOTS];
    uint8_t *memory;
    uint64_t instructions, progress; /* how many have run, and how often one did something new */
    uint64_t last_instruction;       /* at which a call with turns is given up, or 0 */
    uint32_t turns_left;
    uint32_t declassifies;                /* whether this call has */
    uint32_t uncounted;                   /* whether this call adds nothing to the coverage */
    uint32_t next, left, right, comparer; /* the address that must follow, or 0; the latest comparison, and its bit */
};

static uint32_t spread(uint32_t labels)
{
    labels |= labels >> 16;
    return ((labels | labels >> 8) & 0xff) * 0x01010101u;
}

static uint32_t value(struct follower *f, void *engine, int name)
{
    uint32_t found;

    f->read_register(engine, f->names[name], &found);
    return found;
}

static void find(struct follower *f, struct op *op, uint32_t pc, uint32_t what, uint32_t address)
{
    if (op->seen & REPORTED || f->finding_count == MOST_FINDINGS)
        return;
    op->seen |= REPORTED;
    memcpy(f->findings[f->finding_count++], (uint32_t[]){pc, what, address}, sizeof *f->findings);
}

/* The offset, plus or minus the shifted index register. */
static uint32_t displacement(struct follower *f, void *engine, const struct op *op)
{
    if (op->index == NONE)
        return op->offset;

    const uint64_t x = value(f, engine, op->index);
    const uint64_t upper = op->shift == ROR ? x : op->shift == ASR ? -(x >> 31) : 0;
    const uint32_t shifted = (uint32_t)(op->shift == LSL ? x << op->amount : (upper << 32 | x) >> op->amount);

    return op->offset + (op->traits & SUBTRACTS ? -shifted : shifted);
}

static inline uint32_t labels_read(const struct follower *f, const struct op *op)
{
    uint32_t labels = f->slots[FLAGS] & op->flags_read;

    for (int i = 0; i < op->read_count; i++)
        labels |= f->slots[op->slots[i]];
    return spread(labels);
}

/* `doubt` is the labels of the condition. Under a secret one, an output may as well keep its old value. */
static inline void compute(struct follower *restrict f, const struct op *restrict op, uint32_t doubt)
{
    const uint8_t *written = op->slots + op->read_count;
    const uint32_t all = labels_read(f, op) | doubt, kept = doubt & SECRET ? ~0u : 0;
    uint32_t results[4] = {0};

    if (op->kind == BYTEWISE) /* Each source fills as many slots as the result, which has 1, 2 or 4. */
        for (int i = 0; i < op->read_count; i++)
            results[i & (op->write_count - 1)] |= f->slots[op->slots[i]];
    for (int i = 0; i < op->write_count; i++)
        f->slots[written[i]] = (f->slots[written[i]] & kept) | (op->kind == BYTEWISE ? results[i] | doubt : all);
    f->slots[FLAGS] = (f->slots[FLAGS] & (op->flags_kept | kept)) | (all & op->flags_written);
}

/* The same without a branch, for an unconditional op with one result and at most three sources. */
static inline void compute_word(struct follower *restrict f, const struct op *restrict op)
{
    const uint32_t bytewise = f->slots[op->sources[0]] | f->slots[op->sources[1]] | f->slots[op->sources[2]];
    const uint32_t flags = f->slots[FLAGS], all = spread(bytewise | (flags & op->flags_read));

    f->slots[op->slots[op->read_count]] = op->kind == BYTEWISE ? bytewise : all;
    f->slots[FLAGS] = (flags & op->flags_kept) | (all & op->flags_written);
}

static void transfer(struct follower *f, void *engine, struct op *op, uint32_t pc)
{
    const uint8_t *written = op->slots + op->read_count;
    uint32_t data[LONGEST_ACCESS / 4], labels = 0;
    const uint32_t address = (op->base == PC ? pc : value(f, engine, op->base)) + displacement(f, engine, op);
    uint8_t *memory = f->memory + address;
    const int words = (op->bytes + 3) / 4;

    for (int i = 0; i < words; i++) {
        memcpy(&data[i], memory + 4 * i, 4);
        if (4 * i + 4 > op->bytes)
            data[i] &= ~(~0u << 8 * (op->bytes % 4));
        labels |= data[i];
    }
    if (op->base == SP ? (int32_t)op->offset < 0 && !(op->traits & PUSHES)
                       : address - f->stack_start < f->stack_bytes && address < value(f, engine, SP))
        labels |= FORBIDDEN;
    labels = spread(labels);
    if (labels & FORBIDDEN) {
        find(f, op, pc, op->kind == LOAD ? READS_OUTSIDE : WRITES_OUTSIDE, address);
        f->stop(engine);
        return;
    }
    if (op->step != NONE)
        f->slots[op->base] |= spread(f->slots[op->step]);
    if (op->traits & MIXED) {
        labels = labels_read(f, op) | (op->kind == LOAD ? labels : 0);
        if (op->kind == STORE)
            memset(memory, (uint8_t)labels, op->bytes);
        for (int i = 0; i < op->write_count; i++)
            f->slots[written[i]] = labels;
    } else if (op->kind == LOAD) {
        for (int i = 0; i < op->write_count; i++)
            f->slots[written[i]] = data[i];
    } else if (op->bytes < 4) {
        memcpy(memory, &f->slots[op->slots[0]], op->bytes);
    } else {
        for (int i = 0; i < words; i++)
            memcpy(memory + 4 * i, &f->slots[op->slots[i]], 4);
    }
    if (f->slots[PC] & SECRET * 0x01010101u)
        find(f, op, pc, PC, 0);
    f->slots[PC] = 0;
}

static int holds(int condition, uint32_t cpsr)
{
    const int n = cpsr >> 31, z = cpsr >> 30 & 1, c = cpsr >> 29 & 1, v = cpsr >> 28 & 1;
    const int tests[] = {z, c, n, v, c && !z, n == v, !z && n == v};

    return tests[condition / 2] ^ (condition & 1);
}

static void turn(struct follower *f, void *engine, struct op *op)
{
    const int condition = op->turn - 1;
    uint32_t wanted = condition == IF_NOT_ZERO;

    while (condition < ALWAYS && !holds(condition, wanted))
        wanted += 1u << 28;
    f->write_register(engine, f->names[condition < ALWAYS ? NZCV : op->base], &wanted);
    op->turn = 0;
    if (!--f->turns_left)
        f->last_instruction = f->instructions + AFTER_TURNS;
}

static int passes(struct follower *f, void *engine, const struct op *op)
{
    if (op->condition > ALWAYS) {
        f->left = value(f, engine, op->base), f->right = 0;
        return !f->left == (op->condition == IF_ZERO);
    }
    return holds(op->condition, value(f, engine, CPSR));
}

static uint32_t deciding_labels(const struct follower *f, const struct op *op)
{
    static const uint32_t tested[] = {0xff00, 0xff0000, 0xff, 0xff000000, 0xffff00, 0xff0000ff, 0xff00ffff};

    return spread(op->condition > ALWAYS ? f->slots[op->base] : f->slots[FLAGS] & tested[op->condition / 2]);
}

static void see(struct follower *f, struct op *op, uint8_t ways)
{
    if (ways & ~op->seen && !f->uncounted)
        op->seen |= ways, f->progress++;
}

static void record_direction(struct follower *f, struct op *op, uint32_t pc, uint32_t labels, int runs)
{
    const uint32_t ahead = f->left - f->right, distance = (int32_t)ahead < 0 ? -ahead : ahead;

    /* Labels flow alike both ways under a secret condition. */
    see(f, op, labels & SECRET ? RAN | SKIPPED : runs ? RAN : SKIPPED);
    if ((op->seen & (RAN | SKIPPED)) == (RAN | SKIPPED))
        return;
    if (distance >= op->distance && !(labels & 0xff & ~op->labels) && !(f->comparer & ~op->comparers))
        return;
    op->comparers |= f->comparer;
    op->left = f->left, op->right = f->right, op->distance = distance;
    op->labels |= (uint8_t)labels;
    if (!(op->seen & LISTED))
        f->turnable[f->turnable_count++] = pc;
    op->seen |= LISTED;
}

static inline void note_comparison(struct follower *f, void *engine, const struct op *op, uint32_t pc)
{
    if (op->traits & COMPARES && !(f->slots[FLAGS] & SECRET))
        f->left = value(f, engine, op->base), f->right = displacement(f, engine, op), f->comparer = 1u << pc / 2 % 31;
}

static void follow(struct follower *f, void *engine, struct op *op, uint32_t pc, int runs)
{
    const uint8_t *exposed = op->slots + op->read_count + op->write_count;
    uint32_t deciding = 0;

    if (op->condition == ALWAYS) {
        see(f, op, RAN);
    } else {
        deciding = deciding_labels(f, op);
        record_direction(f, op, pc, deciding, runs);
        for (int i = 0; i < op->write_count && op->kind < LOAD && !runs; i++) /* The search needs to know this too. */
            f->slots[op->slots[op->read_count + i]] |= deciding;
        if (!(deciding & SECRET) && !runs)
            return;
    }
    for (int i = 0; i < op->exposed_count; i++)
        if ((exposed[i] == FLAGS ? deciding : f->slots[exposed[i]]) & SECRET * 0x01010101u)
            find(f, op, pc, exposed[i], 0);
    if (op->kind >= LOAD) {
        if (runs)
            transfer(f, engine, op, pc);
        return;
    }
    compute(f, op, deciding);
    note_comparison(f, engine, op, pc);
}

static struct op *op_at(const struct follower *f, uint32_t pc)
{
    return f->ops + (pc - f->code_start < f->code_bytes ? f->numbers[(pc - f->code_start) / 2] : 0);
}

static void declassify(struct follower *f, void *engine, const uint8_t *registers)
{
    const uint32_t address = value(f, engine, registers[0]), bytes = value(f, engine, registers[1]);

    for (uint64_t at = address; at < (uint64_t)address + bytes && at >> 32 == 0 && !(f->memory[at] & FORBIDDEN); at++)
        f->memory[at] = VERDICT;
    f->declassifies = 1;
}

static __attribute__((noinline)) void on_any_instruction(struct follower *f, void *engine, struct op *op, uint32_t pc)
{
    if (op == f->ops) {
        if (!f->decode(pc | !!(value(f, engine, CPSR) & CPSR_THUMB))) {
            f->stop(engine);
            return;
        }
        op = op_at(f, pc);
    }
    /* Unicorn has no hook for an instruction that an if-then block skips. */
    for (struct op *skipped; f->next && f->next < pc && (skipped = op_at(f, f->next))->condition < ALWAYS;) {
        follow(f, engine, skipped, f->next, 0);
        f->next += skipped->size;
    }
    if (op->traits & DECLASSIFIES)
        declassify(f, engine, op->marker);
    if (op->turn)
        turn(f, engine, op);
    if (f->last_instruction && f->instructions > f->last_instruction)
        f->stop(engine);
    f->instructions++;
    f->next = op->traits & JUMPS ? 0 : pc + op->size;
    follow(f, engine, op, pc, op->condition == ALWAYS || passes(f, engine, op));
}

static __attribute__((noinline)) void on_computation(struct follower *f, void *engine, struct op *op, uint32_t pc)
{
    compute(f, op, 0);
    note_comparison(f, engine, op, pc);
}

/* Most instructions only compute, always run, and have run before. They take a short way, which needs no frame. */
void on_instruction(void *engine, uint64_t address, uint32_t size, struct follower *f)
{
    const uint32_t pc = (uint32_t)address;
    struct op *op = op_at(f, pc);

    (void)size;
    if (!(op->traits & PLAIN) || !(op->seen & RAN || f->uncounted) || f->next != pc) {
        on_any_instruction(f, engine, op, pc);
        return;
    }
    f->instructions++;
    f->next = pc + op->size;
    if (op->write_count == 1 && op->sources[3] == NONE && !(op->traits & COMPARES))
        compute_word(f, op);
    else
        on_computation(f, engine, op, pc);
}

/* Unicorn's uc_tlb_entry, and its names for a fetch and for rights. It still holds each access to the memory's own. */
struct page {
    uint64_t address;
    int rights;
};
enum { FETCH = 18, READ_WRITE = 3, EXECUTE = 4, CPSR_IF_THEN = 0x0600fc00 };

_Bool on_new_page(void *engine, uint64_t address, int access, struct page *page, struct follower *f)
{
    uint32_t cpsr = value(f, engine, CPSR);

    /* As before a memory hook, Unicorn has loaded an if-then state that would spoil the next block. See recorder.c. */
    if (access != FETCH && cpsr & CPSR_IF_THEN) {
        cpsr &= ~(uint32_t)CPSR_IF_THEN;
        f->write_register(engine, f->names[CPSR], &cpsr);
    }
    *page = (struct page){address, access == FETCH ? READ_WRITE | EXECUTE : READ_WRITE};
    return 1;
}

/* A byte of labels for each address. Pages that are never touched cost nothing. */
#define LABEL_BYTES (((size_t)1 << 32) + LONGEST_ACCESS)

int open_memory(struct follower *f)
{
    f->memory = mmap(NULL, LABEL_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return f->memory != MAP_FAILED;
}

void close_memory(struct follower *f)
{
    munmap(f->memory, LABEL_BYTES);
}
