/* Makes the calls that arrive on standard input and reports on standard output what each one did.
 * wire.py is the other end and decides where everything lies; all fields are little-endian words.
 * There is no C library, so the same file runs under qemu-arm, valgrind and unicorn. */
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* All below 0x20000000, where valgrind keeps its own memory under qemu-arm. */
enum { INBOX = 0x08000000, OUTBOX = 0x0d000000, ARENA = 0x12000000, ARENA_ALIAS = 0x17000000, ARENA_BYTES = 64 << 20 };
enum { STACK_TOP = 0x1e000000, STACK_BYTES = 128 << 10, STACK_PAINT = 0x5ca1ab1e, CALLER_WORDS = 16 };
enum { FROM_THUMB = 1, WATCH_STACK = 2, INTERRUPT = 4, NEW_LAYOUT = 8 };
enum { MAX_VERDICTS = 256, INTERRUPT_MICROSECONDS = 60 };

enum { EXIT = 1, READ = 3, WRITE = 4, FTRUNCATE = 93, SETITIMER = 104, MPROTECT = 125 };
enum { SIGACTION = 174, SIGALTSTACK = 186, MMAP = 192, MEMFD_CREATE = 385 };
enum { NONE = 0, READABLE = 1, WRITABLE = 3, SHARED_FIXED = 0x11, PRIVATE_FIXED_ANONYMOUS = 0x32 };
enum { ILLEGAL = 4, TRAP = 5, BUS = 7, ARITHMETIC = 8, SEGMENT = 11, ALARM = 14, OUT_OF_TIME = 27 };
enum { WITH_CONTEXT = 4, ON_OWN_STACK = 0x08000000, WALL_TIMER = 0, CPU_TIMER = 2 };
enum { CONTEXT_SP = 21, CONTEXT_PC = 23, CONTEXT_WORDS = 132 }; /* ucontext_t, to the end of its VFP registers */
enum { FORBIDDEN = 0x4d430000, SECRET, PUBLIC }; /* memcheck's no-access, undefined and defined */

struct request { /* followed by the argument words, the entropy and the regions */
    uint32_t entry, flags, stack_skew, seconds, words, entropy_bytes, regions;
};

struct region { /* whole pages between two guards; followed by `bytes` to put at `address` */
    uint32_t start, span, writable, address, bytes, buffer, buffer_bytes, secret;
};

struct registers {
    uint32_t d8_to_d15[16], r4_to_r11[8], r0, r1, sp, fpscr, server_sp;
} registers;

struct reply { /* followed by the verdicts, the used stack and the writable regions */
    uint32_t signal, pc, address, interrupts, entropy_used, verdicts, stack_bytes, caller_frame_changed;
    uint32_t registers[28];
};

struct verdict {
    uint32_t caller, bytes;
    uint8_t value[32];
};

long system_call(long a, long b, long c, long d, long e, long f, long number);
void ask_valgrind(const uint32_t request[6]);
void call_from_arm(uint32_t entry, uint32_t *arguments);
void call_from_thumb(uint32_t entry, uint32_t *arguments);

#define SYSTEM(number, a, b, c, d) system_call((long)(a), (long)(b), (long)(c), (long)(d), 0, 0, number)

static uint32_t *const inbox = (uint32_t *)INBOX, *const outbox = (uint32_t *)OUTBOX;
static uint32_t *next_in, *next_out;
static volatile struct reply reply;
static struct verdict verdicts[MAX_VERDICTS];
static const uint8_t *entropy;
static uint32_t entropy_bytes;

static void require(int condition)
{
    if (!condition)
        SYSTEM(EXIT, 1, 0, 0, 0);
}

static void transfer(long direction, void *data, size_t bytes)
{
    for (size_t done = 0; done < bytes;) {
        long moved = SYSTEM(direction, direction == WRITE, (uint8_t *)data + done, bytes - done, 0);
        require(moved > 0);
        done += (size_t)moved;
    }
}

static void *take(size_t bytes)
{
    void *data = next_in;
    next_in += (bytes + 3) / 4;
    return data;
}

static void give(const volatile void *data, size_t bytes)
{
    next_out[bytes / 4] = 0;
    memcpy(next_out, (const void *)data, bytes);
    next_out += (bytes + 3) / 4;
}

static void flush(void)
{
    outbox[0] = 4 * (uint32_t)(next_out - outbox - 1);
    transfer(WRITE, outbox, 4 + outbox[0]);
}

static void mark(uint32_t state, uintptr_t address, size_t bytes)
{
    const uint32_t request[6] = {state, address, bytes, 0, 0, 0};
    ask_valgrind(request);
}

static void set_timer(long timer, uint32_t seconds, uint32_t microseconds)
{
    const uint32_t once[4] = {0, 0, seconds, microseconds};
    SYSTEM(SETITIMER, timer, once, 0, 0);
}

static void on_fault(int signal, const uint32_t *information, const uint32_t *context)
{
    reply.signal = (uint32_t)signal;
    reply.address = information[3];
    reply.pc = context[CONTEXT_PC];
    mark(PUBLIC, (uintptr_t)&reply, sizeof reply);
    give(&reply, sizeof reply);
    flush();
    require(0);
}

/* Runs on the interrupted function's stack. The signal frame has overwritten much of what lay below sp, and this
 * overwrites the frame's unused end and what lies beneath it. */
static void on_alarm(int signal, const uint32_t *information, uint32_t *context)
{
    volatile uint32_t litter[64];

    (void)signal, (void)information;
    for (size_t i = 0; i < sizeof litter / sizeof *litter; i++)
        litter[i] = ~i;
    for (uint32_t *word = context + CONTEXT_WORDS; (uintptr_t)word < context[CONTEXT_SP]; word++)
        *word = (uintptr_t)word;
    reply.interrupts++;
    set_timer(WALL_TIMER, 0, INTERRUPT_MICROSECONDS);
}

static void handle(int signal, uintptr_t handler, uint32_t flags)
{
    const uint32_t action[5] = {handler, flags, 0, 0, 0};
    require(SYSTEM(SIGACTION, signal, action, 0, 8) == 0);
}

/* Global for the tracer, which calls functions without going through `serve`. */
void prepare_call(const uint8_t *new_entropy, uint32_t bytes)
{
    memset((void *)&reply, 0, sizeof reply);
    entropy = new_entropy;
    entropy_bytes = bytes;
}

void randombytes(unsigned char *out, unsigned long long bytes)
{
    if (bytes > entropy_bytes - reply.entropy_used)
        __builtin_trap();
    memcpy(out, entropy + reply.entropy_used, (size_t)bytes);
    mark(SECRET, (uintptr_t)out, (size_t)bytes);
    reply.entropy_used += (uint32_t)bytes;
}

void crypto_declassify(void *data, unsigned long long bytes)
{
    mark(PUBLIC, (uintptr_t)data, (size_t)bytes);
    if (reply.verdicts < MAX_VERDICTS) {
        struct verdict *verdict = &verdicts[reply.verdicts++];
        *verdict = (struct verdict){(uintptr_t)__builtin_return_address(0), (uint32_t)bytes, {0}};
        memcpy(verdict->value, data, bytes < sizeof verdict->value ? (size_t)bytes : sizeof verdict->value);
    }
}

static void place_regions(const struct request *request)
{
    static uint32_t arena_used;

    if (request->flags & NEW_LAYOUT)
        SYSTEM(MPROTECT, ARENA, arena_used, NONE, 0);
    for (uint32_t i = 0; i < request->regions; i++) {
        const struct region *region = take(sizeof *region);

        if (request->flags & NEW_LAYOUT) {
            require(SYSTEM(MPROTECT, region->start, region->span, region->writable ? WRITABLE : READABLE, 0) == 0);
            arena_used = region->start + region->span - ARENA;
        }
        memcpy((void *)(region->address - ARENA + ARENA_ALIAS), take(region->bytes), region->bytes);
        mark(FORBIDDEN, region->start, region->span);
        mark(region->secret ? SECRET : PUBLIC, region->buffer, region->buffer_bytes);
    }
}

static void give_regions(const struct request *request)
{
    for (uint32_t i = 0; i < request->regions; i++) {
        const struct region *region = take(sizeof *region);

        take(region->bytes);
        if (region->writable)
            give((void *)(region->address - ARENA + ARENA_ALIAS), region->bytes);
    }
}

static void call(const struct request *request, uint32_t *arguments)
{
    static uint32_t interrupted_calls;

    for (uint32_t i = 0; i < 16; i++)
        registers.d8_to_d15[i] = 0xc0de0000 + i;
    for (uint32_t i = 0; i < 8; i++)
        registers.r4_to_r11[i] = 0xc0de0010 + i;
    set_timer(CPU_TIMER, request->seconds, 0);
    if (request->flags & INTERRUPT) {
        handle(ALARM, (uintptr_t)on_alarm, WITH_CONTEXT);
        set_timer(WALL_TIMER, 0, 1 + interrupted_calls++ % INTERRUPT_MICROSECONDS);
    }
    (request->flags & FROM_THUMB ? call_from_thumb : call_from_arm)(request->entry, arguments);
    if (request->flags & INTERRUPT)
        handle(ALARM, 1 /* ignore */, 0);
    mark(PUBLIC, (uintptr_t)&registers, sizeof registers);
    registers.sp -= (uintptr_t)(arguments + 4);
    memcpy((void *)reply.registers, &registers, sizeof reply.registers);
}

/* Under an emulator, a branch costs more than several loads. */
static int are_eight_painted(const uint32_t *words)
{
    uint32_t changed = 0;

#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        changed |= words[i] ^ STACK_PAINT;
    return !changed;
}

static void answer_request(void)
{
    static uint32_t painted_words; /* at the deep end of the stack, as far as is known */
    const struct request *request = take(sizeof *request);
    uint32_t *const top = (uint32_t *)STACK_TOP, *used = top - STACK_BYTES / 4;
    uint32_t *const caller_frame = top - CALLER_WORDS - request->stack_skew / 4;
    uint32_t *const arguments = caller_frame - request->words, *regions;

    mark(PUBLIC, (uintptr_t)used, STACK_BYTES);
    for (uint32_t *word = request->flags & WATCH_STACK ? used + painted_words : caller_frame; word < top; word++)
        *word = STACK_PAINT;
    memcpy(arguments, take(4 * request->words), 4 * request->words);
    prepare_call(take(request->entropy_bytes), request->entropy_bytes);
    regions = next_in;
    place_regions(request);

    call(request, arguments);

    mark(PUBLIC, (uintptr_t)used, STACK_BYTES);
    for (uint32_t *word = caller_frame; word < top; word++)
        reply.caller_frame_changed |= *word != STACK_PAINT;
    if (request->flags & WATCH_STACK) {
        while (used + 8 < arguments && are_eight_painted(used))
            used += 8;
        while (used < arguments + 4 && *used == STACK_PAINT)
            used++;
        reply.stack_bytes = 4 * (uint32_t)(arguments + 4 - used);
    }
    painted_words = (uint32_t)(used - (top - STACK_BYTES / 4));
    give(&reply, sizeof reply);
    give(verdicts, reply.verdicts * sizeof *verdicts);
    give(used, reply.stack_bytes);
    next_in = regions;
    give_regions(request);
}

static void map(uintptr_t address, size_t bytes, long access, long flags, long file)
{
    require(system_call((long)address, (long)bytes, access, flags, file, 0, MMAP) == (long)address);
}

void serve(void)
{
    static const uint8_t faults[] = {ILLEGAL, TRAP, BUS, ARITHMETIC, SEGMENT, OUT_OF_TIME};
    static uint64_t fault_stack[4096];
    const uint32_t alternate[3] = {(uintptr_t)fault_stack, 0, sizeof fault_stack};
    const long arena = SYSTEM(MEMFD_CREATE, "arena", 0, 0, 0);

    /* The arena is mapped twice, so that the server can fill pages that the callee may only read. */
    require(SYSTEM(FTRUNCATE, arena, ARENA_BYTES, 0, 0) == 0);
    map(ARENA, ARENA_BYTES, NONE, SHARED_FIXED, arena);
    map(ARENA_ALIAS, ARENA_BYTES, WRITABLE, SHARED_FIXED, arena);
    map(INBOX, ARENA_BYTES, WRITABLE, PRIVATE_FIXED_ANONYMOUS, -1);
    map(OUTBOX, ARENA_BYTES, WRITABLE, PRIVATE_FIXED_ANONYMOUS, -1);
    map(STACK_TOP - STACK_BYTES, STACK_BYTES, WRITABLE, PRIVATE_FIXED_ANONYMOUS, -1);
    SYSTEM(SIGALTSTACK, alternate, 0, 0, 0);
    for (size_t i = 0; i < sizeof faults; i++)
        handle(faults[i], (uintptr_t)on_fault, WITH_CONTEXT | ON_OWN_STACK);

    for (;;) {
        uint32_t bytes;

        transfer(READ, &bytes, sizeof bytes);
        transfer(READ, inbox, bytes);
        for (next_in = inbox, next_out = outbox + 1; next_in < inbox + bytes / 4;)
            answer_request();
        flush();
    }
}
