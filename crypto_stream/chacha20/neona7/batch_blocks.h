/* Generated from kernels/arx/variants.py by `./do generate batch_blocks`. Edit that file, not this one. */
/* How the kernels for core a7 divide a message. */
#define BATCH_BLOCKS 2
#define LEAST_BLOCKS 2
#define SMALL_BATCH_BLOCKS 1
#define SMALL_BATCH_COUNTS (0)
#define ROLLED_BATCH_BLOCKS 1
#define ROLLED_BATCH_COUNTS (0)
