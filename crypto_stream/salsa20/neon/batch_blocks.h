/* Generated from kernels/arx/variants.py by `./do generate batch_blocks`. Edit that file, not this one. */
/* How the kernels for core a8 divide a message. */
#define BATCH_BLOCKS 4
#define LEAST_BLOCKS 3
#define SMALL_BATCH_BLOCKS 3
#define SMALL_BATCH_COUNTS (1 << 3 | 1 << 6 | 1 << 9)
#define ROLLED_BATCH_BLOCKS 1
#define ROLLED_BATCH_COUNTS (0)
