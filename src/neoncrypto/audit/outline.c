/* Unicorn's hook before each instruction. It hashes the instruction's address, and the registers that it watches. */
#include <stdint.h>

enum { CPSR = 15, REGISTERS, EVERY_REGISTER = (1 << REGISTERS) - 1 };

struct outline {
    int (*read_register)(void *engine, int name, void *value);
    int32_t names[REGISTERS];
    uint32_t code_start, code_bytes;
    const uint16_t *watched; /* for each halfword of code, a bit for each register */
    uint64_t hash;
};

/* A bijection of the hash, so outlines that differ in one word never agree. */
static uint64_t mixed(uint64_t hash, uint32_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return hash ^ hash >> 32;
}

void on_instruction(void *engine, uint64_t address, uint32_t size, struct outline *outline)
{
    const uint32_t offset = (uint32_t)address - outline->code_start;
    unsigned watched = offset < outline->code_bytes ? outline->watched[offset / 2] : EVERY_REGISTER;

    (void)size;
    outline->hash = mixed(outline->hash, (uint32_t)address);
    for (uint32_t value; watched; watched &= watched - 1) {
        outline->read_register(engine, outline->names[__builtin_ctz(watched)], &value);
        outline->hash = mixed(outline->hash, value);
    }
}
