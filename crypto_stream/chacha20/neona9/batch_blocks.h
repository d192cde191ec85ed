/* Generated from kernels/arx/variants.py by `./do generate batch_blocks`. Edit that file, not this one. */
/* How the kernels for core a9 divide a message. */
#define BATCH_BLOCKS 5
#define LEAST_BLOCKS 3
#define SMALL_BATCH_BLOCKS 4
#define SMALL_BATCH_COUNTS (1 << 3 | 1 << 4 | 1 << 7 | 1 << 8 | 1 << 12)
#define ROLLED_BATCH_BLOCKS 1
#define ROLLED_BATCH_COUNTS (0)
