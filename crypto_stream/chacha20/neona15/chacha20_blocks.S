// Generated from kernels/arx/variants.py by `./do generate chacha20_blocks`. Edit that file, not this one.
// Options: effort 0.5; core a15, hedged; 24 NEON registers; 24 NEON registers; defaults

#if defined(__unix__) && defined(__ARM_ARCH_ISA_ARM)
#define EHABI(...) __VA_ARGS__
    .weak       __aeabi_unwind_cpp_pr0, __aeabi_unwind_cpp_pr1
    .section    .unwinders, "e", %progbits
    .word       __aeabi_unwind_cpp_pr0, __aeabi_unwind_cpp_pr1
#else
#define EHABI(...)
#endif
    .cfi_sections .debug_frame
    .syntax     unified
    .arch       armv7-a
    .fpu        neon

// void chacha20_one_block(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint64_t block)
//
// c = m xor the keystream.
//
//   r0       c       secret contents, written, any alignment; length bytes
//   r1       m       secret contents, read, any alignment; length bytes; may be c
//   r2       length  public; 1 to 64
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+8]   block   secret; the first block's number; only its low word counts up
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 72 bytes; cleared before return.
// Schedule:  Cortex-A15. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_one_block, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha20_one_block)
    .type       CRYPTO_NAMESPACE(chacha20_one_block), %function
CRYPTO_NAMESPACE(chacha20_one_block):
    EHABI(.fnstart)
    .cfi_startproc
    mov         r12, sp
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         sp, sp, #36
    EHABI(.pad #36)
    .cfi_def_cfa sp, 72
.Lchacha20_one_block_entry:                     // 13 cycles
    ldr         r9, [r3, #28]                   //    1  load x[11] from key
    str         r2, [sp, #20]                   //    1  spill length
    ldr         r8, [r3, #24]                   //    1  load x[10] from key
    ldr         r2, [r3, #8]                    //    2  load x[6] from key
    movw        lr, #0x2d32                     //    2  pair = 0x2d32
    movw        r4, #0x646e                     //    2  pair = 0x646e
    ldr         r5, [r12, #8]                   //    3  load x[12] from block
    ldr         r10, [r12]                      //    3  load nonce from nonce
    movw        r6, #0x6574                     //    3  pair = 0x6574
    ldr         r7, [r3]                        //    4  load x[4] from key
    movt        r6, #0x6b20                     //    4  x[3] = pair | 0x6b20 << 16
    vmov        d21, r8, r9                     //    4  _halves[5] = (x[10], x[11])
    ldr         r12, [r12, #12]                 //    5  load x[13] from block
    strd        r8, r9, [sp]                    //    5  store (x[10], x[11]) to parked
    mov         r8, #10                         //    5  turns = 10
    ldr         r11, [r10, #4]                  //    6  load x[15] from nonce
    movt        lr, #0x7962                     //    6  x[2] = pair | 0x7962 << 16
    str         r8, [sp, #16]                   //    6  spill turns
    vmov        d22, r5, r12                    //    7  _halves[6] = (x[12], x[13])
    vmov        d19, lr, r6                     //    7  _halves[1] = (x[2], x[3])
    str         r0, [sp, #24]                   //    7  spill c
    ldr         r0, [r3, #12]                   //    8  load x[7] from key
    ldr         r8, [r3, #16]                   //    8  load x[8] from key
    str         r1, [sp, #28]                   //    8  spill m
    movt        r4, #0x3320                     //    9  x[1] = pair | 0x3320 << 16
    ldr         r1, [r10]                       //    9  load x[14] from nonce
    ldr         r9, [r3, #20]                   //    9  load x[9] from key
    movw        r10, #0x7865                    //   10  pair = 0x7865
    movt        r10, #0x6170                    //   10  x[0] = pair | 0x6170 << 16
    vmov        d23, r1, r11                    //   10  _halves[7] = (x[14], x[15])
    vmov        d17, r2, r0                     //   11  _halves[3] = (x[6], x[7])
    ldr         r3, [r3, #4]                    //   11  load x[5] from key
    str         r11, [sp, #32]                  //   11  spill x[15]
    ldr         r11, [sp, #32]                  //   12  reload x[15]
    vmov        d20, r8, r9                     //   12  _halves[4] = (x[8], x[9])
    vmov        d18, r10, r4                    //   12  _halves[0] = (x[0], x[1])
    vmov        d16, r7, r3                     //   13  _halves[2] = (x[4], x[5])
.Lchacha20_one_block_rounds:                    // 48 cycles an iteration
    add         lr, lr, r2                      //    1  integer block, round 2n+1: x[2] += x[6]
    add         r10, r10, r7                    //    1  integer block, round 2n+1: x[0] += x[4]
    add         r4, r4, r3                      //    1  integer block, round 2n+1: x[1] += x[5]
    add         r6, r6, r0                      //    2  integer block, round 2n+1: x[3] += x[7]
    eor         r12, r4, r12                    //    2  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    eor         r5, r10, r5                     //    3  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    ror         r5, r5, #16                     //    4  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r8, r8, r5                      //    4  integer block, round 2n+1: x[8] += x[12]
    ror         r12, r12, #16                   //    4  integer block, round 2n+1: x[13] = x[13] >>> 16
    add         r9, r9, r12                     //    5  integer block, round 2n+1: x[9] += x[13]
    eor         r3, r9, r3                      //    6  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    eor         r7, r8, r7                      //    7  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    ror         r7, r7, #20                     //    7  integer block, round 2n+1: x[4] = x[4] >>> 20
    ror         r3, r3, #20                     //    7  integer block, round 2n+1: x[5] = x[5] >>> 20
    add         r10, r10, r7                    //    8  integer block, round 2n+1: x[0] += x[4]
    add         r4, r4, r3                      //    8  integer block, round 2n+1: x[1] += x[5]
    eor         r5, r10, r5                     //    8  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    eor         r12, r4, r12                    //    9  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r5, r5, #24                     //    9  integer block, round 2n+1: x[12] = x[12] >>> 24
    ror         r12, r12, #24                   //    9  integer block, round 2n+1: x[13] = x[13] >>> 24
    add         r9, r9, r12                     //   10  integer block, round 2n+1: x[9] += x[13]
    add         r8, r8, r5                      //   10  integer block, round 2n+1: x[8] += x[12]
    eor         r11, r6, r11                    //   11  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    eor         r1, lr, r1                      //   12  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    eor         r3, r9, r3                      //   12  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    strd        r8, r9, [sp, #8]                //   12  integer block, round 2n+1: store (x[8], x[9]) to parked
    ldr         r9, [sp, #16]                   //   13  reload turns
    subs        r9, r9, #1                      //   13  integer block, round 2n+2: left = turns - 1
    ror         r11, r11, #16                   //   14  integer block, round 2n+1: x[15] = x[15] >>> 16
    eor         r7, r8, r7                      //   14  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    str         r9, [sp, #16]                   //   15  spill left
    ldrd        r8, r9, [sp]                    //   15  integer block, round 2n+1: load (x[10], x[11]) from parked
    ror         r1, r1, #16                     //   16  integer block, round 2n+1: x[14] = x[14] >>> 16
    add         r9, r9, r11                     //   16  integer block, round 2n+1: x[11] += x[15]
    ror         r3, r3, #25                     //   17  integer block, round 2n+1: x[5] = x[5] >>> 25
    add         r8, r8, r1                      //   17  integer block, round 2n+1: x[10] += x[14]
    eor         r2, r8, r2                      //   17  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    add         r10, r10, r3                    //   18  integer block, round 2n+2: x[0] += x[5]
    eor         r0, r9, r0                      //   18  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    ror         r0, r0, #20                     //   19  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         r6, r6, r0                      //   19  integer block, round 2n+1: x[3] += x[7]
    eor         r11, r6, r11                    //   19  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    ror         r2, r2, #20                     //   20  integer block, round 2n+1: x[6] = x[6] >>> 20
    ror         r11, r11, #24                   //   20  integer block, round 2n+1: x[15] = x[15] >>> 24
    add         lr, lr, r2                      //   20  integer block, round 2n+1: x[2] += x[6]
    eor         r1, lr, r1                      //   21  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         r1, r1, #24                     //   21  integer block, round 2n+1: x[14] = x[14] >>> 24
    add         r8, r8, r1                      //   21  integer block, round 2n+1: x[10] += x[14]
    eor         r2, r8, r2                      //   22  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         r2, r2, #25                     //   22  integer block, round 2n+1: x[6] = x[6] >>> 25
    add         r4, r4, r2                      //   22  integer block, round 2n+2: x[1] += x[6]
    eor         r5, r4, r5                      //   23  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r5, r5, #16                     //   24  integer block, round 2n+2: x[12] = x[12] >>> 16
    ror         r7, r7, #25                     //   24  integer block, round 2n+1: x[4] = x[4] >>> 25
    add         r9, r9, r11                     //   24  integer block, round 2n+1: x[11] += x[15]
    add         r6, r6, r7                      //   25  integer block, round 2n+2: x[3] += x[4]
    eor         r0, r9, r0                      //   26  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    eor         r11, r10, r11                   //   27  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    add         r9, r9, r5                      //   27  integer block, round 2n+2: x[11] += x[12]
    eor         r1, r6, r1                      //   28  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r1, r1, #16                     //   28  integer block, round 2n+2: x[14] = x[14] >>> 16
    ror         r11, r11, #16                   //   28  integer block, round 2n+2: x[15] = x[15] >>> 16
    add         r8, r8, r11                     //   29  integer block, round 2n+2: x[10] += x[15]
    ror         r0, r0, #25                     //   29  integer block, round 2n+1: x[7] = x[7] >>> 25
    eor         r2, r9, r2                      //   30  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    add         lr, lr, r0                      //   31  integer block, round 2n+2: x[2] += x[7]
    eor         r3, r8, r3                      //   32  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r2, r2, #20                     //   33  integer block, round 2n+2: x[6] = x[6] >>> 20
    ror         r3, r3, #20                     //   34  integer block, round 2n+2: x[5] = x[5] >>> 20
    add         r10, r10, r3                    //   34  integer block, round 2n+2: x[0] += x[5]
    eor         r11, r10, r11                   //   34  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r11, r11, #24                   //   35  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r8, r8, r11                     //   35  integer block, round 2n+2: x[10] += x[15]
    eor         r3, r8, r3                      //   35  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    add         r4, r4, r2                      //   36  integer block, round 2n+2: x[1] += x[6]
    eor         r5, r4, r5                      //   36  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    eor         r12, lr, r12                    //   36  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r5, r5, #24                     //   37  integer block, round 2n+2: x[12] = x[12] >>> 24
    add         r9, r9, r5                      //   37  integer block, round 2n+2: x[11] += x[12]
    ror         r3, r3, #25                     //   37  integer block, round 2n+2: x[5] = x[5] >>> 25
    eor         r2, r9, r2                      //   38  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    strd        r8, r9, [sp]                    //   38  integer block, round 2n+2: store (x[10], x[11]) to parked
    ror         r2, r2, #25                     //   38  integer block, round 2n+2: x[6] = x[6] >>> 25
    ldrd        r8, r9, [sp, #8]                //   39  integer block, round 2n+2: load (x[8], x[9]) from parked
    ror         r12, r12, #16                   //   39  integer block, round 2n+2: x[13] = x[13] >>> 16
    add         r9, r9, r1                      //   40  integer block, round 2n+2: x[9] += x[14]
    add         r8, r8, r12                     //   41  integer block, round 2n+2: x[8] += x[13]
    eor         r7, r9, r7                      //   42  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r7, r7, #20                     //   43  integer block, round 2n+2: x[4] = x[4] >>> 20
    eor         r0, r8, r0                      //   44  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r0, r0, #20                     //   44  integer block, round 2n+2: x[7] = x[7] >>> 20
    add         lr, lr, r0                      //   44  integer block, round 2n+2: x[2] += x[7]
    add         r6, r6, r7                      //   45  integer block, round 2n+2: x[3] += x[4]
    eor         r12, lr, r12                    //   45  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r12, r12, #24                   //   45  integer block, round 2n+2: x[13] = x[13] >>> 24
    eor         r1, r6, r1                      //   46  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r1, r1, #24                     //   46  integer block, round 2n+2: x[14] = x[14] >>> 24
    add         r8, r8, r12                     //   46  integer block, round 2n+2: x[8] += x[13]
    eor         r0, r8, r0                      //   47  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r0, r0, #25                     //   47  integer block, round 2n+2: x[7] = x[7] >>> 25
    add         r9, r9, r1                      //   47  integer block, round 2n+2: x[9] += x[14]
    eor         r7, r9, r7                      //   48  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r7, r7, #25                     //   48  integer block, round 2n+2: x[4] = x[4] >>> 25
    bne         .Lchacha20_one_block_rounds
.Lchacha20_one_block_not_rounds:
.Lchacha20_one_block_output:                    // 8 cycles
    vmov        d24, r7, r3                     //    1  halves = (x[4], x[5])
    ldr         r3, [sp]                        //    1  load x[10] from parked
    vmov        d26, r10, r4                    //    1  halves = (x[0], x[1])
    vmov        d25, r2, r0                     //    2  halves = (x[6], x[7])
    vadd.i32    q8, q12, q8                     //    2  t = halves + (_halves[2], _halves[3])
    vmov        d25, r1, r11                    //    3  halves = (x[14], x[15])
    ldr         r0, [sp, #4]                    //    3  load x[11] from parked
    vmov        d24, r5, r12                    //    3  halves = (x[12], x[13])
    vmov        d27, lr, r6                     //    4  halves = (x[2], x[3])
    vmov        d29, r3, r0                     //    4  halves = (x[10], x[11])
    vadd.i32    q9, q13, q9                     //    4  t = halves + (_halves[0], _halves[1])
    vadd.i32    q11, q12, q11                   //    5  t = halves + (_halves[6], _halves[7])
    vmov        d28, r8, r9                     //    6  halves = (x[8], x[9])
    ldr         r2, [sp, #20]                   //    6  reload length
    tst         r2, #63                         //    6  test length & 63
    vadd.i32    q10, q14, q10                   //    7  t = halves + (_halves[4], _halves[5])
    ldr         r0, [sp, #28]                   //    7  reload m
    ldr         r1, [sp, #24]                   //    8  reload c
    bne         .Lchacha20_one_block_short_block
.Lchacha20_one_block_not_short_block:           // 5 cycles
    vld1.8      {d24-d27}, [r0]!                //    1  load results from m
    veor        q12, q12, q9                    //    1  results ^= t
    vld1.8      {d28-d31}, [r0]!                //    2  load results from m
    veor        q13, q13, q8                    //    3  results ^= t
    vst1.8      {d24-d27}, [r1]!                //    3  store results to c
    veor        q8, q14, q10                    //    4  results ^= t
    veor        q9, q15, q11                    //    5  results ^= t
    vst1.8      {d16-d19}, [r1]!                //    5  store results to c
    b           .Lchacha20_one_block_return
.Lchacha20_one_block_short_block:
    tst         r2, #32                         //    1  test length & 32
    beq         .Lchacha20_one_block_under_32
.Lchacha20_one_block_not_under_32:              // 4 cycles
    vld1.8      {d24-d27}, [r0]!                //    1  load results from m
    veor        q12, q12, q9                    //    1  results ^= t
    veor        q13, q13, q8                    //    2  results ^= t
    vst1.8      {d24-d27}, [r1]!                //    3  store results to c
    vmov        q9, q10                         //    3  copy t
    vmov        q8, q11                         //    4  copy t
.Lchacha20_one_block_under_32:
    tst         r2, #16                         //    1  test length & 16
    beq         .Lchacha20_one_block_under_16
.Lchacha20_one_block_not_under_16:              // 3 cycles
    vld1.8      {d20-d21}, [r0]!                //    1  load text from m
    veor        q10, q10, q9                    //    1  text ^= t
    vmov        q9, q8                          //    2  copy t
    vst1.8      {d20-d21}, [r1]!                //    3  store text to c
.Lchacha20_one_block_under_16:
    tst         r2, #8                          //    1  test length & 8
    beq         .Lchacha20_one_block_under_8
.Lchacha20_one_block_not_under_8:               // 2 cycles
    vld1.8      {d16}, [r0]!                    //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= t
    vext.8      q9, q9, q9, #8                  //    2  key = vext(t, t, 8)
    vst1.8      {d16}, [r1]!                    //    2  store text to c
.Lchacha20_one_block_under_8:
    tst         r2, #4                          //    1  test length & 4
    beq         .Lchacha20_one_block_under_4
.Lchacha20_one_block_not_under_4:               // 2 cycles
    vld1.32     {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= t
    vext.8      q9, q9, q9, #4                  //    2  key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r1]!                 //    2  store text.0 to c
.Lchacha20_one_block_under_4:
    tst         r2, #2                          //    1  test length & 2
    beq         .Lchacha20_one_block_under_2
.Lchacha20_one_block_not_under_2:               // 2 cycles
    vld1.16     {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= t
    vext.8      q9, q9, q9, #2                  //    2  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r1]!                 //    2  store text.0 to c
.Lchacha20_one_block_under_2:
    tst         r2, #1                          //    1  test length & 1
    beq         .Lchacha20_one_block_under_1
.Lchacha20_one_block_not_under_1:               // 2 cycles
    vld1.8      {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= t
    vst1.8      {d16[0]}, [r1]!                 //    2  store text.0 to c
.Lchacha20_one_block_under_1:
.Lchacha20_one_block_return:
    mov         r1, #0
    str         r1, [sp]
    str         r1, [sp, #4]
    str         r1, [sp, #8]
    str         r1, [sp, #12]
    str         r1, [sp, #16]
    str         r1, [sp, #20]
    str         r1, [sp, #24]
    str         r1, [sp, #28]
    str         r1, [sp, #32]
    add         sp, sp, #36
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(chacha20_one_block), . - CRYPTO_NAMESPACE(chacha20_one_block)

// void chacha20_two_blocks(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint64_t block)
//
// c = m xor the keystream.
//
//   r0       c       secret contents, written, any alignment; length bytes
//   r1       m       secret contents, read, any alignment; length bytes; may be c
//   r2       length  public; 65 to 128
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+8]   block   secret; the first block's number; only its low word counts up
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 88 bytes; cleared before return.
// Schedule:  Cortex-A15. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_two_blocks, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha20_two_blocks)
    .type       CRYPTO_NAMESPACE(chacha20_two_blocks), %function
CRYPTO_NAMESPACE(chacha20_two_blocks):
    EHABI(.fnstart)
    .cfi_startproc
    mov         r12, sp
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         sp, sp, #52
    EHABI(.pad #52)
    .cfi_def_cfa sp, 88
.Lchacha20_two_blocks_entry:                    // 15 cycles
    ldr         r6, [r3, #24]                   //    1  load x[10] from key
    mov         r11, #5                         //    1  turns = 5
    ldr         r9, [r12]                       //    1  load nonce from nonce
    ldr         r4, [r3, #16]                   //    2  load x[8] from key
    ldr         r7, [r3, #28]                   //    2  load x[11] from key
    ldr         r5, [r3, #20]                   //    2  load x[9] from key
    movw        lr, #0x646e                     //    3  pair = 0x646e
    strd        r6, r7, [sp]                    //    3  store (x[10], x[11]) to parked
    str         r11, [sp, #32]                  //    3  spill turns
    ldr         r11, [r12, #8]                  //    4  load x[12] from block
    ldr         r8, [r12, #12]                  //    4  load x[13] from block
    str         r0, [sp, #36]                   //    4  spill c
    ldr         r12, [r9, #4]                   //    5  load x[15] from nonce
    str         r1, [sp, #40]                   //    5  spill m
    vmov        d25, r6, r7                     //    5  _halves[5] = (x[10], x[11])
    ldr         r0, [r3, #4]                    //    6  load x[5] from key
    add         r10, r11, #1                    //    6  copied = x[12] + 1
    ldr         r1, [r3]                        //    6  load x[4] from key
    vmov        d26, r10, r8                    //    7  _halves[6] = (copied, x[13])
    movw        r6, #0x6574                     //    7  pair = 0x6574
    str         r2, [sp, #44]                   //    7  spill length
    ldr         r2, [r3, #12]                   //    8  load x[7] from key
    ldr         r9, [r9]                        //    8  load x[14] from nonce
    movw        r7, #0x7865                     //    8  pair = 0x7865
    vmov        d24, r4, r5                     //    9  _halves[4] = (x[8], x[9])
    str         r12, [sp, #48]                  //    9  spill x[15]
    movt        r6, #0x6b20                     //    9  x[3] = pair | 0x6b20 << 16
    vmov        d27, r9, r12                    //   10  _halves[7] = (x[14], x[15])
    movt        r7, #0x6170                     //   10  x[0] = pair | 0x6170 << 16
    movw        r12, #0x2d32                    //   10  pair = 0x2d32
    ldr         r10, [r3, #8]                   //   11  load x[6] from key
    movt        r12, #0x7962                    //   11  x[2] = pair | 0x7962 << 16
    vmov        d28, r1, r0                     //   11  _halves[2] = (x[4], x[5])
    movt        lr, #0x3320                     //   12  x[1] = pair | 0x3320 << 16
    vmov        d30, r7, lr                     //   12  _halves[0] = (x[0], x[1])
    vmov        d31, r12, r6                    //   12  _halves[1] = (x[2], x[3])
    vmov        q8, q15                         //   13  copy (_halves[0], _halves[1])
    vmov        d29, r10, r2                    //   13  _halves[3] = (x[6], x[7])
    vmov        q9, q14                         //   14  copy (_halves[2], _halves[3])
    ldr         r3, [sp, #48]                   //   14  reload x[15]
    vmov        q10, q13                        //   15  copy (_halves[6], _halves[7])
    vmov        q11, q12                        //   15  copy (_halves[4], _halves[5])
.Lchacha20_two_blocks_rounds:                   // 100 cycles an iteration
    add         lr, lr, r0                      //    0  integer block, round 4n+1: x[1] += x[5]
    add         r6, r6, r2                      //    1  integer block, round 4n+1: x[3] += x[7]
    add         r7, r7, r1                      //    1  integer block, round 4n+1: x[0] += x[4]
    eor         r11, r7, r11                    //    1  integer block, round 4n+1: x[12] = x[0] ^ x[12]
    add         r12, r12, r10                   //    2  integer block, round 4n+1: x[2] += x[6]
    eor         r8, lr, r8                      //    2  integer block, round 4n+1: x[13] = x[1] ^ x[13]
    ror         r11, r11, #16                   //    2  integer block, round 4n+1: x[12] = x[12] >>> 16
    add         r4, r4, r11                     //    3  integer block, round 4n+1: x[8] += x[12]
    ror         r8, r8, #16                     //    3  integer block, round 4n+1: x[13] = x[13] >>> 16
    eor         r1, r4, r1                      //    3  integer block, round 4n+1: x[4] = x[8] ^ x[4]
    ror         r1, r1, #20                     //    4  integer block, round 4n+1: x[4] = x[4] >>> 20
    add         r5, r5, r8                      //    4  integer block, round 4n+1: x[9] += x[13]
    eor         r0, r5, r0                      //    7  integer block, round 4n+1: x[5] = x[9] ^ x[5]
    ror         r0, r0, #20                     //    7  integer block, round 4n+1: x[5] = x[5] >>> 20
    add         lr, lr, r0                      //   10  integer block, round 4n+1: x[1] += x[5]
    eor         r3, r6, r3                      //   10  integer block, round 4n+1: x[15] = x[3] ^ x[15]
    eor         r8, lr, r8                      //   10  integer block, round 4n+1: x[13] = x[1] ^ x[13]
    ror         r8, r8, #24                     //   11  integer block, round 4n+1: x[13] = x[13] >>> 24
    add         r5, r5, r8                      //   11  integer block, round 4n+1: x[9] += x[13]
    add         r7, r7, r1                      //   11  integer block, round 4n+1: x[0] += x[4]
    vadd.i32    q8, q8, q9                      //   12  block 0, round 2n+1: a = (_halves[0], _halves[1]) + (_halves[2], _halves[3])
    eor         r11, r7, r11                    //   12  integer block, round 4n+1: x[12] = x[0] ^ x[12]
    ror         r11, r11, #24                   //   13  integer block, round 4n+1: x[12] = x[12] >>> 24
    add         r4, r4, r11                     //   13  integer block, round 4n+1: x[8] += x[12]
    eor         r1, r4, r1                      //   13  integer block, round 4n+1: x[4] = x[8] ^ x[4]
    strd        r4, r5, [sp, #8]                //   14  integer block, round 4n+1: store (x[8], x[9]) to parked
    eor         r0, r5, r0                      //   14  integer block, round 4n+1: x[5] = x[9] ^ x[5]
    eor         r9, r12, r9                     //   14  integer block, round 4n+1: x[14] = x[2] ^ x[14]
    ror         r3, r3, #16                     //   15  integer block, round 4n+1: x[15] = x[15] >>> 16
    ror         r9, r9, #16                     //   15  integer block, round 4n+1: x[14] = x[14] >>> 16
    ldrd        r4, r5, [sp]                    //   15  integer block, round 4n+1: load (x[10], x[11]) from parked
    veor        q10, q10, q8                    //   16  block 0, round 2n+1: d = (_halves[6], _halves[7]) ^ a
    add         r5, r5, r3                      //   16  integer block, round 4n+1: x[11] += x[15]
    eor         r2, r5, r2                      //   17  integer block, round 4n+1: x[7] = x[11] ^ x[7]
    add         r4, r4, r9                      //   17  integer block, round 4n+1: x[10] += x[14]
    ror         r2, r2, #20                     //   17  integer block, round 4n+1: x[7] = x[7] >>> 20
    ror         r0, r0, #25                     //   18  integer block, round 4n+1: x[5] = x[5] >>> 25
    vrev32.16   q10, q10                        //   18  block 0, round 2n+1: d = vrev32(d)
    add         r6, r6, r2                      //   19  integer block, round 4n+1: x[3] += x[7]
    eor         r10, r4, r10                    //   19  integer block, round 4n+1: x[6] = x[10] ^ x[6]
    eor         r3, r6, r3                      //   19  integer block, round 4n+1: x[15] = x[3] ^ x[15]
    ror         r3, r3, #24                     //   20  integer block, round 4n+1: x[15] = x[15] >>> 24
    ror         r1, r1, #25                     //   20  integer block, round 4n+1: x[4] = x[4] >>> 25
    add         r7, r7, r0                      //   20  integer block, round 4n+2: x[0] += x[5]
    vadd.i32    q11, q11, q10                   //   21  block 0, round 2n+1: c = (_halves[4], _halves[5]) + d
    ror         r10, r10, #20                   //   21  integer block, round 4n+1: x[6] = x[6] >>> 20
    add         r12, r12, r10                   //   22  integer block, round 4n+1: x[2] += x[6]
    eor         r9, r12, r9                     //   22  integer block, round 4n+1: x[14] = x[2] ^ x[14]
    add         r5, r5, r3                      //   22  integer block, round 4n+1: x[11] += x[15]
    ror         r9, r9, #24                     //   23  integer block, round 4n+1: x[14] = x[14] >>> 24
    eor         r3, r7, r3                      //   23  integer block, round 4n+2: x[15] = x[0] ^ x[15]
    add         r4, r4, r9                      //   23  integer block, round 4n+1: x[10] += x[14]
    ror         r3, r3, #16                     //   24  integer block, round 4n+2: x[15] = x[15] >>> 16
    eor         r10, r4, r10                    //   24  integer block, round 4n+1: x[6] = x[10] ^ x[6]
    ror         r10, r10, #25                   //   24  integer block, round 4n+1: x[6] = x[6] >>> 25
    veor        q9, q9, q11                     //   25  block 0, round 2n+1: b = (_halves[2], _halves[3]) ^ c
    add         lr, lr, r10                     //   25  integer block, round 4n+2: x[1] += x[6]
    vshl.i32    q0, q9, #12                     //   26  block 0, round 2n+1: b' = b << 12
    add         r4, r4, r3                      //   26  integer block, round 4n+2: x[10] += x[15]
    add         r6, r6, r1                      //   27  integer block, round 4n+2: x[3] += x[4]
    eor         r11, lr, r11                    //   27  integer block, round 4n+2: x[12] = x[1] ^ x[12]
    ror         r11, r11, #16                   //   27  integer block, round 4n+2: x[12] = x[12] >>> 16
    eor         r0, r4, r0                      //   28  integer block, round 4n+2: x[5] = x[10] ^ x[5]
    eor         r2, r5, r2                      //   28  integer block, round 4n+1: x[7] = x[11] ^ x[7]
    add         r5, r5, r11                     //   28  integer block, round 4n+2: x[11] += x[12]
    ror         r0, r0, #20                     //   29  integer block, round 4n+2: x[5] = x[5] >>> 20
    add         r7, r7, r0                      //   29  integer block, round 4n+2: x[0] += x[5]
    eor         r10, r5, r10                    //   29  integer block, round 4n+2: x[6] = x[11] ^ x[6]
    ror         r10, r10, #20                   //   30  integer block, round 4n+2: x[6] = x[6] >>> 20
    vsri.32     q0, q9, #20                     //   30  block 0, round 2n+1: b' = vsri(b', b, 20)
    eor         r3, r7, r3                      //   31  integer block, round 4n+2: x[15] = x[0] ^ x[15]
    ror         r3, r3, #24                     //   31  integer block, round 4n+2: x[15] = x[15] >>> 24
    add         lr, lr, r10                     //   31  integer block, round 4n+2: x[1] += x[6]
    eor         r11, lr, r11                    //   32  integer block, round 4n+2: x[12] = x[1] ^ x[12]
    ror         r2, r2, #25                     //   32  integer block, round 4n+1: x[7] = x[7] >>> 25
    eor         r9, r6, r9                      //   32  integer block, round 4n+2: x[14] = x[3] ^ x[14]
    ror         r9, r9, #16                     //   33  integer block, round 4n+2: x[14] = x[14] >>> 16
    ror         r11, r11, #24                   //   33  integer block, round 4n+2: x[12] = x[12] >>> 24
    add         r4, r4, r3                      //   33  integer block, round 4n+2: x[10] += x[15]
    add         r5, r5, r11                     //   34  integer block, round 4n+2: x[11] += x[12]
    strd        r4, r5, [sp]                    //   34  integer block, round 4n+2: store (x[10], x[11]) to parked
    eor         r0, r4, r0                      //   34  integer block, round 4n+2: x[5] = x[10] ^ x[5]
    vadd.i32    q8, q8, q0                      //   35  block 0, round 2n+1: a += b'
    veor        q9, q10, q8                     //   35  block 0, round 2n+1: d ^= a
    add         r12, r12, r2                    //   36  integer block, round 4n+2: x[2] += x[7]
    eor         r10, r5, r10                    //   36  integer block, round 4n+2: x[6] = x[11] ^ x[6]
    eor         r4, r12, r8                     //   37  integer block, round 4n+2: x[13] = x[2] ^ x[13]
    ror         r0, r0, #25                     //   37  integer block, round 4n+2: x[5] = x[5] >>> 25
    ror         r10, r10, #25                   //   37  integer block, round 4n+2: x[6] = x[6] >>> 25
    vext.8      q8, q8, q8, #12                 //   38  block 0, round 2n+1: a = vext(a, a, 12)
    ldr         r5, [sp, #32]                   //   38  reload turns
    ror         r8, r4, #16                     //   39  integer block, round 4n+2: x[13] = x[13] >>> 16
    subs        r5, r5, #1                      //   39  integer block, round 4n+4: left = turns - 1
    str         r5, [sp, #32]                   //   39  spill left
    add         lr, lr, r0                      //   40  integer block, round 4n+3: x[1] += x[5]
    ldrd        r4, r5, [sp, #8]                //   40  integer block, round 4n+2: load (x[8], x[9]) from parked
    add         r5, r5, r9                      //   40  integer block, round 4n+2: x[9] += x[14]
    vshl.i32    q10, q9, #8                     //   41  block 0, round 2n+1: d' = d << 8
    add         r4, r4, r8                      //   41  integer block, round 4n+2: x[8] += x[13]
    eor         r2, r4, r2                      //   42  integer block, round 4n+2: x[7] = x[8] ^ x[7]
    ror         r2, r2, #20                     //   42  integer block, round 4n+2: x[7] = x[7] >>> 20
    vsri.32     q10, q9, #24                    //   42  block 0, round 2n+1: d' = vsri(d', d, 24)
    add         r12, r12, r2                    //   43  integer block, round 4n+2: x[2] += x[7]
    eor         r1, r5, r1                      //   43  integer block, round 4n+2: x[4] = x[9] ^ x[4]
    ror         r1, r1, #20                     //   44  integer block, round 4n+2: x[4] = x[4] >>> 20
    eor         r8, r12, r8                     //   44  integer block, round 4n+2: x[13] = x[2] ^ x[13]
    add         r6, r6, r1                      //   44  integer block, round 4n+2: x[3] += x[4]
    eor         r9, r6, r9                      //   45  integer block, round 4n+2: x[14] = x[3] ^ x[14]
    ror         r9, r9, #24                     //   45  integer block, round 4n+2: x[14] = x[14] >>> 24
    add         r5, r5, r9                      //   45  integer block, round 4n+2: x[9] += x[14]
    eor         r1, r5, r1                      //   46  integer block, round 4n+2: x[4] = x[9] ^ x[4]
    ror         r8, r8, #24                     //   46  integer block, round 4n+2: x[13] = x[13] >>> 24
    add         r4, r4, r8                      //   46  integer block, round 4n+2: x[8] += x[13]
    ror         r1, r1, #25                     //   47  integer block, round 4n+2: x[4] = x[4] >>> 25
    add         r7, r7, r1                      //   47  integer block, round 4n+3: x[0] += x[4]
    vadd.i32    q9, q11, q10                    //   47  block 0, round 2n+1: c += d'
    eor         r8, lr, r8                      //   48  integer block, round 4n+3: x[13] = x[1] ^ x[13]
    eor         r11, r7, r11                    //   48  integer block, round 4n+3: x[12] = x[0] ^ x[12]
    eor         r2, r4, r2                      //   49  integer block, round 4n+2: x[7] = x[8] ^ x[7]
    ror         r8, r8, #16                     //   49  integer block, round 4n+3: x[13] = x[13] >>> 16
    veor        q11, q0, q9                     //   49  block 0, round 2n+1: b = b' ^ c
    vswp        d20, d21                        //   50  block 0, round 2n+1: low, high = vswp(d', d'')
    ror         r2, r2, #25                     //   50  integer block, round 4n+2: x[7] = x[7] >>> 25
    add         r5, r5, r8                      //   51  integer block, round 4n+3: x[9] += x[13]
    eor         r0, r5, r0                      //   51  integer block, round 4n+3: x[5] = x[9] ^ x[5]
    ror         r11, r11, #16                   //   51  integer block, round 4n+3: x[12] = x[12] >>> 16
    ror         r0, r0, #20                     //   52  integer block, round 4n+3: x[5] = x[5] >>> 20
    add         r4, r4, r11                     //   52  integer block, round 4n+3: x[8] += x[12]
    add         r6, r6, r2                      //   52  integer block, round 4n+3: x[3] += x[7]
    eor         r1, r4, r1                      //   53  integer block, round 4n+3: x[4] = x[8] ^ x[4]
    ror         r1, r1, #20                     //   53  integer block, round 4n+3: x[4] = x[4] >>> 20
    vshl.i32    q0, q11, #7                     //   53  block 0, round 2n+1: b' = b << 7
    add         lr, lr, r0                      //   54  integer block, round 4n+3: x[1] += x[5]
    add         r7, r7, r1                      //   54  integer block, round 4n+3: x[0] += x[4]
    eor         r11, r7, r11                    //   55  integer block, round 4n+3: x[12] = x[0] ^ x[12]
    eor         r8, lr, r8                      //   55  integer block, round 4n+3: x[13] = x[1] ^ x[13]
    ror         r8, r8, #24                     //   55  integer block, round 4n+3: x[13] = x[13] >>> 24
    add         r5, r5, r8                      //   56  integer block, round 4n+3: x[9] += x[13]
    add         r12, r12, r10                   //   56  integer block, round 4n+3: x[2] += x[6]
    ror         r11, r11, #24                   //   56  integer block, round 4n+3: x[12] = x[12] >>> 24
    eor         r9, r12, r9                     //   57  integer block, round 4n+3: x[14] = x[2] ^ x[14]
    ror         r9, r9, #16                     //   57  integer block, round 4n+3: x[14] = x[14] >>> 16
    vsri.32     q0, q11, #25                    //   57  block 0, round 2n+1: b' = vsri(b', b, 25)
    eor         r3, r6, r3                      //   58  integer block, round 4n+3: x[15] = x[3] ^ x[15]
    add         r4, r4, r11                     //   58  integer block, round 4n+3: x[8] += x[12]
    eor         r1, r4, r1                      //   59  integer block, round 4n+3: x[4] = x[8] ^ x[4]
    strd        r4, r5, [sp, #8]                //   59  integer block, round 4n+3: store (x[8], x[9]) to parked
    eor         r0, r5, r0                      //   59  integer block, round 4n+3: x[5] = x[9] ^ x[5]
    ldrd        r4, r5, [sp]                    //   60  integer block, round 4n+3: load (x[10], x[11]) from parked
    vadd.i32    q8, q8, q0                      //   60  block 0, round 2n+2: a += b'
    ror         r3, r3, #16                     //   61  integer block, round 4n+3: x[15] = x[15] >>> 16
    veor        q10, q10, q8                    //   61  block 0, round 2n+2: d = (low, high) ^ a
    add         r5, r5, r3                      //   62  integer block, round 4n+3: x[11] += x[15]
    add         r4, r4, r9                      //   62  integer block, round 4n+3: x[10] += x[14]
    eor         r2, r5, r2                      //   62  integer block, round 4n+3: x[7] = x[11] ^ x[7]
    eor         r10, r4, r10                    //   63  integer block, round 4n+3: x[6] = x[10] ^ x[6]
    ror         r10, r10, #20                   //   63  integer block, round 4n+3: x[6] = x[6] >>> 20
    add         r12, r12, r10                   //   64  integer block, round 4n+3: x[2] += x[6]
    ror         r2, r2, #20                     //   64  integer block, round 4n+3: x[7] = x[7] >>> 20
    add         r6, r6, r2                      //   64  integer block, round 4n+3: x[3] += x[7]
    eor         r9, r12, r9                     //   65  integer block, round 4n+3: x[14] = x[2] ^ x[14]
    ror         r0, r0, #25                     //   66  integer block, round 4n+3: x[5] = x[5] >>> 25
    add         r7, r7, r0                      //   66  integer block, round 4n+4: x[0] += x[5]
    ror         r9, r9, #24                     //   66  integer block, round 4n+3: x[14] = x[14] >>> 24
    eor         r3, r6, r3                      //   67  integer block, round 4n+3: x[15] = x[3] ^ x[15]
    ror         r3, r3, #24                     //   67  integer block, round 4n+3: x[15] = x[15] >>> 24
    vext.8      q9, q9, q9, #4                  //   67  block 0, round 2n+1: c = vext(c, c, 4)
    add         r5, r5, r3                      //   68  integer block, round 4n+3: x[11] += x[15]
    eor         r2, r5, r2                      //   68  integer block, round 4n+3: x[7] = x[11] ^ x[7]
    add         r4, r4, r9                      //   69  integer block, round 4n+3: x[10] += x[14]
    eor         r3, r7, r3                      //   69  integer block, round 4n+4: x[15] = x[0] ^ x[15]
    ror         r3, r3, #16                     //   69  integer block, round 4n+4: x[15] = x[15] >>> 16
    vrev32.16   q10, q10                        //   70  block 0, round 2n+2: d = vrev32(d)
    eor         r10, r4, r10                    //   70  integer block, round 4n+3: x[6] = x[10] ^ x[6]
    add         r4, r4, r3                      //   71  integer block, round 4n+4: x[10] += x[15]
    ror         r2, r2, #25                     //   71  integer block, round 4n+3: x[7] = x[7] >>> 25
    vadd.i32    q9, q9, q10                     //   71  block 0, round 2n+2: c += d
    eor         r0, r4, r0                      //   72  integer block, round 4n+4: x[5] = x[10] ^ x[5]
    ror         r0, r0, #20                     //   72  integer block, round 4n+4: x[5] = x[5] >>> 20
    add         r7, r7, r0                      //   73  integer block, round 4n+4: x[0] += x[5]
    eor         r3, r7, r3                      //   73  integer block, round 4n+4: x[15] = x[0] ^ x[15]
    ror         r3, r3, #24                     //   74  integer block, round 4n+4: x[15] = x[15] >>> 24
    ror         r10, r10, #25                   //   74  integer block, round 4n+3: x[6] = x[6] >>> 25
    veor        q11, q0, q9                     //   75  block 0, round 2n+2: b = b' ^ c
    add         lr, lr, r10                     //   76  integer block, round 4n+4: x[1] += x[6]
    vshl.i32    q0, q11, #12                    //   76  block 0, round 2n+2: b' = b << 12
    add         r4, r4, r3                      //   77  integer block, round 4n+4: x[10] += x[15]
    ror         r1, r1, #25                     //   77  integer block, round 4n+3: x[4] = x[4] >>> 25
    eor         r11, lr, r11                    //   77  integer block, round 4n+4: x[12] = x[1] ^ x[12]
    ror         r11, r11, #16                   //   78  integer block, round 4n+4: x[12] = x[12] >>> 16
    add         r5, r5, r11                     //   78  integer block, round 4n+4: x[11] += x[12]
    eor         r10, r5, r10                    //   78  integer block, round 4n+4: x[6] = x[11] ^ x[6]
    vsri.32     q0, q11, #20                    //   79  block 0, round 2n+2: b' = vsri(b', b, 20)
    ror         r10, r10, #20                   //   79  integer block, round 4n+4: x[6] = x[6] >>> 20
    add         lr, lr, r10                     //   80  integer block, round 4n+4: x[1] += x[6]
    eor         r11, lr, r11                    //   80  integer block, round 4n+4: x[12] = x[1] ^ x[12]
    ror         r11, r11, #24                   //   81  integer block, round 4n+4: x[12] = x[12] >>> 24
    add         r6, r6, r1                      //   82  integer block, round 4n+4: x[3] += x[4]
    eor         r0, r4, r0                      //   82  integer block, round 4n+4: x[5] = x[10] ^ x[5]
    ror         r0, r0, #25                     //   82  integer block, round 4n+4: x[5] = x[5] >>> 25
    add         r5, r5, r11                     //   83  integer block, round 4n+4: x[11] += x[12]
    strd        r4, r5, [sp]                    //   83  integer block, round 4n+4: store (x[10], x[11]) to parked
    eor         r9, r6, r9                      //   83  integer block, round 4n+4: x[14] = x[3] ^ x[14]
    eor         r10, r5, r10                    //   84  integer block, round 4n+4: x[6] = x[11] ^ x[6]
    ldrd        r4, r5, [sp, #8]                //   84  integer block, round 4n+4: load (x[8], x[9]) from parked
    add         r12, r12, r2                    //   84  integer block, round 4n+4: x[2] += x[7]
    eor         r8, r12, r8                     //   85  integer block, round 4n+4: x[13] = x[2] ^ x[13]
    ror         r8, r8, #16                     //   85  integer block, round 4n+4: x[13] = x[13] >>> 16
    add         r4, r4, r8                      //   85  integer block, round 4n+4: x[8] += x[13]
    vadd.i32    q8, q8, q0                      //   86  block 0, round 2n+2: a += b'
    veor        q11, q10, q8                    //   86  block 0, round 2n+2: d ^= a
    vshl.i32    q10, q11, #8                    //   87  block 0, round 2n+2: d' = d << 8
    ror         r9, r9, #16                     //   88  integer block, round 4n+4: x[14] = x[14] >>> 16
    add         r5, r5, r9                      //   88  integer block, round 4n+4: x[9] += x[14]
    eor         r1, r5, r1                      //   88  integer block, round 4n+4: x[4] = x[9] ^ x[4]
    ror         r1, r1, #20                     //   89  integer block, round 4n+4: x[4] = x[4] >>> 20
    add         r6, r6, r1                      //   89  integer block, round 4n+4: x[3] += x[4]
    eor         r2, r4, r2                      //   89  integer block, round 4n+4: x[7] = x[8] ^ x[7]
    eor         r9, r6, r9                      //   90  integer block, round 4n+4: x[14] = x[3] ^ x[14]
    ror         r2, r2, #20                     //   90  integer block, round 4n+4: x[7] = x[7] >>> 20
    ror         r9, r9, #24                     //   90  integer block, round 4n+4: x[14] = x[14] >>> 24
    add         r5, r5, r9                      //   91  integer block, round 4n+4: x[9] += x[14]
    eor         r1, r5, r1                      //   91  integer block, round 4n+4: x[4] = x[9] ^ x[4]
    ror         r1, r1, #25                     //   91  integer block, round 4n+4: x[4] = x[4] >>> 25
    add         r12, r12, r2                    //   92  integer block, round 4n+4: x[2] += x[7]
    eor         r8, r12, r8                     //   92  integer block, round 4n+4: x[13] = x[2] ^ x[13]
    ror         r8, r8, #24                     //   92  integer block, round 4n+4: x[13] = x[13] >>> 24
    add         r4, r4, r8                      //   94  integer block, round 4n+4: x[8] += x[13]
    eor         r2, r4, r2                      //   94  integer block, round 4n+4: x[7] = x[8] ^ x[7]
    ror         r2, r2, #25                     //   94  integer block, round 4n+4: x[7] = x[7] >>> 25
    vsri.32     q10, q11, #24                   //   95  block 0, round 2n+2: d' = vsri(d', d, 24)
    ror         r10, r10, #25                   //   95  integer block, round 4n+4: x[6] = x[6] >>> 25
    vadd.i32    q11, q9, q10                    //   96  block 0, round 2n+2: c += d'
    vext.8      q8, q8, q8, #4                  //   96  block 0, round 2n+2: a = vext(a, a, 4)
    vswp        d20, d21                        //   97  block 0, round 2n+2: low, high = vswp(d', d'')
    veor        q0, q0, q11                     //   97  block 0, round 2n+2: b = b' ^ c
    vshl.i32    q9, q0, #7                      //   98  block 0, round 2n+2: b' = b << 7
    vext.8      q11, q11, q11, #12              //   99  block 0, round 2n+2: c = vext(c, c, 12)
    vsri.32     q9, q0, #25                     //   99  block 0, round 2n+2: b' = vsri(b', b, 25)
    bne         .Lchacha20_two_blocks_rounds
.Lchacha20_two_blocks_not_rounds:
.Lchacha20_two_blocks_output:                   // 11 cycles
    vmov        d1, r12, r6                     //    1  halves = (x[2], x[3])
    mov         r12, #5                         //    1  turns = 5
    vmov        d0, r7, lr                      //    1  halves = (x[0], x[1])
    vmov        r6, r7, d23                     //    2  scalar, scalar = c
    vmov        d2, r1, r0                      //    2  halves = (x[4], x[5])
    strd        r6, r7, [sp, #16]               //    2  store scalar to parked
    ldr         r6, [sp]                        //    3  load x[10] from parked
    vmov        d3, r10, r2                     //    3  halves = (x[6], x[7])
    ldr         lr, [sp, #4]                    //    3  load x[11] from parked
    sub         r1, r11, #1                     //    4  halves = x[12] - 1
    vmov        r0, r2, d21                     //    4  scalar, scalar = high
    vadd.i32    q0, q0, q15                     //    4  first_sums = halves + (_halves[0], _halves[1])
    vmov        d4, r1, r8                      //    5  halves = (halves, x[13])
    vmov        d5, r9, r3                      //    5  halves = (x[14], x[15])
    vmov        d7, r6, lr                      //    6  halves = (x[10], x[11])
    vmov        d6, r4, r5                      //    6  halves = (x[8], x[9])
    vmov        r6, r7, d22                     //    6  scalar, scalar = c
    vmov        r11, r3, d18                    //    7  scalar, scalar = b
    str         r2, [sp, #32]                   //    7  spill scalar
    vmov        r9, r10, d19                    //    7  scalar, scalar = b
    vadd.i32    q9, q2, q13                     //    8  first_sums = halves + (_halves[6], _halves[7])
    vmov        r8, lr, d17                     //    8  scalar, scalar = a
    vmov        r1, r4, d16                     //    9  scalar, scalar = a
    vadd.i32    q11, q3, q12                    //    9  first_sums = halves + (_halves[4], _halves[5])
    ldr         r5, [sp, #32]                   //   10  reload scalar
    str         r12, [sp, #32]                  //   10  spill turns
    vadd.i32    q1, q1, q14                     //   10  first_sums = halves + (_halves[2], _halves[3])
    vmov        r2, r12, d20                    //   11  scalar, scalar = low
.Lchacha20_two_blocks_last_rounds:              // 48 cycles an iteration
    add         r1, r1, r11                     //    1  integer block, round 2n+1: x[0] = scalar + scalar'
    add         r8, r8, r9                      //    2  integer block, round 2n+1: x[2] = scalar + scalar'
    add         r4, r4, r3                      //    3  integer block, round 2n+1: x[1] = scalar + scalar'
    eor         r12, r4, r12                    //    4  integer block, round 2n+1: x[13] = x[1] ^ scalar
    ror         r12, r12, #16                   //    5  integer block, round 2n+1: x[13] = x[13] >>> 16
    eor         r2, r1, r2                      //    5  integer block, round 2n+1: x[12] = x[0] ^ scalar
    ror         r2, r2, #16                     //    5  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r7, r7, r12                     //    6  integer block, round 2n+1: x[9] = scalar + x[13]
    add         r6, r6, r2                      //    6  integer block, round 2n+1: x[8] = scalar + x[12]
    eor         r3, r7, r3                      //    6  integer block, round 2n+1: x[5] = x[9] ^ scalar
    ror         r3, r3, #20                     //    7  integer block, round 2n+1: x[5] = x[5] >>> 20
    add         lr, lr, r10                     //    7  integer block, round 2n+1: x[3] = scalar + scalar'
    eor         r11, r6, r11                    //    7  integer block, round 2n+1: x[4] = x[8] ^ scalar
    ror         r11, r11, #20                   //    8  integer block, round 2n+1: x[4] = x[4] >>> 20
    add         r4, r4, r3                      //    8  integer block, round 2n+1: x[1] += x[5]
    add         r1, r1, r11                     //    8  integer block, round 2n+1: x[0] += x[4]
    eor         r2, r1, r2                      //    9  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    ror         r2, r2, #24                     //    9  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r6, r6, r2                      //    9  integer block, round 2n+1: x[8] += x[12]
    eor         r12, r4, r12                    //   10  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r12, r12, #24                   //   10  integer block, round 2n+1: x[13] = x[13] >>> 24
    eor         r11, r6, r11                    //   10  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    add         r7, r7, r12                     //   11  integer block, round 2n+1: x[9] += x[13]
    eor         r3, r7, r3                      //   11  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    strd        r6, r7, [sp, #24]               //   11  integer block, round 2n+1: store (x[8], x[9]) to parked
    ror         r3, r3, #25                     //   12  integer block, round 2n+1: x[5] = x[5] >>> 25
    add         r1, r1, r3                      //   13  integer block, round 2n+2: x[0] += x[5]
    ldr         r6, [sp, #32]                   //   13  reload turns
    subs        r6, r6, #1                      //   13  integer block, round 2n+2: left = turns - 1
    eor         r0, r8, r0                      //   14  integer block, round 2n+1: x[14] = x[2] ^ scalar
    ror         r0, r0, #16                     //   14  integer block, round 2n+1: x[14] = x[14] >>> 16
    eor         r5, lr, r5                      //   15  integer block, round 2n+1: x[15] = x[3] ^ scalar
    ror         r11, r11, #25                   //   16  integer block, round 2n+1: x[4] = x[4] >>> 25
    ror         r5, r5, #16                     //   17  integer block, round 2n+1: x[15] = x[15] >>> 16
    str         r6, [sp, #32]                   //   18  spill left
    ldrd        r6, r7, [sp, #16]               //   18  integer block, round 2n+1: load (x[10], x[11]) from parked
    add         r6, r6, r0                      //   18  integer block, round 2n+1: x[10] += x[14]
    eor         r9, r6, r9                      //   19  integer block, round 2n+1: x[6] = x[10] ^ scalar
    ror         r9, r9, #20                     //   19  integer block, round 2n+1: x[6] = x[6] >>> 20
    add         r7, r7, r5                      //   19  integer block, round 2n+1: x[11] += x[15]
    add         r8, r8, r9                      //   20  integer block, round 2n+1: x[2] += x[6]
    eor         r0, r8, r0                      //   20  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         r0, r0, #24                     //   20  integer block, round 2n+1: x[14] = x[14] >>> 24
    add         r6, r6, r0                      //   21  integer block, round 2n+1: x[10] += x[14]
    eor         r9, r6, r9                      //   21  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    eor         r10, r7, r10                    //   21  integer block, round 2n+1: x[7] = x[11] ^ scalar
    ror         r10, r10, #20                   //   22  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         lr, lr, r10                     //   22  integer block, round 2n+1: x[3] += x[7]
    eor         r5, lr, r5                      //   22  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    ror         r5, r5, #24                     //   23  integer block, round 2n+1: x[15] = x[15] >>> 24
    add         r7, r7, r5                      //   23  integer block, round 2n+1: x[11] += x[15]
    eor         r10, r7, r10                    //   23  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    ror         r10, r10, #25                   //   24  integer block, round 2n+1: x[7] = x[7] >>> 25
    ror         r9, r9, #25                     //   24  integer block, round 2n+1: x[6] = x[6] >>> 25
    add         r4, r4, r9                      //   25  integer block, round 2n+2: x[1] += x[6]
    eor         r2, r4, r2                      //   25  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r2, r2, #16                     //   26  integer block, round 2n+2: x[12] = x[12] >>> 16
    add         r8, r8, r10                     //   27  integer block, round 2n+2: x[2] += x[7]
    eor         r12, r8, r12                    //   28  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    add         lr, lr, r11                     //   29  integer block, round 2n+2: x[3] += x[4]
    eor         r5, r1, r5                      //   30  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    eor         r0, lr, r0                      //   30  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r5, r5, #16                     //   30  integer block, round 2n+2: x[15] = x[15] >>> 16
    add         r6, r6, r5                      //   31  integer block, round 2n+2: x[10] += x[15]
    eor         r3, r6, r3                      //   31  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r0, r0, #16                     //   31  integer block, round 2n+2: x[14] = x[14] >>> 16
    ror         r3, r3, #20                     //   32  integer block, round 2n+2: x[5] = x[5] >>> 20
    add         r1, r1, r3                      //   32  integer block, round 2n+2: x[0] += x[5]
    ror         r12, r12, #16                   //   32  integer block, round 2n+2: x[13] = x[13] >>> 16
    add         r7, r7, r2                      //   33  integer block, round 2n+2: x[11] += x[12]
    eor         r9, r7, r9                      //   33  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ror         r9, r9, #20                     //   33  integer block, round 2n+2: x[6] = x[6] >>> 20
    add         r4, r4, r9                      //   34  integer block, round 2n+2: x[1] += x[6]
    eor         r2, r4, r2                      //   34  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r2, r2, #24                     //   34  integer block, round 2n+2: x[12] = x[12] >>> 24
    eor         r5, r1, r5                      //   35  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r5, r5, #24                     //   35  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r7, r7, r2                      //   36  integer block, round 2n+2: x[11] += x[12]
    eor         r9, r7, r9                      //   36  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    add         r6, r6, r5                      //   37  integer block, round 2n+2: x[10] += x[15]
    eor         r3, r6, r3                      //   38  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    strd        r6, r7, [sp, #16]               //   38  integer block, round 2n+2: store (x[10], x[11]) to parked
    ldrd        r6, r7, [sp, #24]               //   39  integer block, round 2n+2: load (x[8], x[9]) from parked
    ror         r9, r9, #25                     //   40  integer block, round 2n+2: x[6] = x[6] >>> 25
    add         r7, r7, r0                      //   40  integer block, round 2n+2: x[9] += x[14]
    ror         r3, r3, #25                     //   40  integer block, round 2n+2: x[5] = x[5] >>> 25
    add         r6, r6, r12                     //   41  integer block, round 2n+2: x[8] += x[13]
    eor         r10, r6, r10                    //   41  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r10, r10, #20                   //   42  integer block, round 2n+2: x[7] = x[7] >>> 20
    add         r8, r8, r10                     //   43  integer block, round 2n+2: x[2] += x[7]
    eor         r12, r8, r12                    //   44  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r12, r12, #24                   //   44  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         r6, r6, r12                     //   44  integer block, round 2n+2: x[8] += x[13]
    eor         r11, r7, r11                    //   45  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r11, r11, #20                   //   46  integer block, round 2n+2: x[4] = x[4] >>> 20
    add         lr, lr, r11                     //   46  integer block, round 2n+2: x[3] += x[4]
    eor         r0, lr, r0                      //   46  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r0, r0, #24                     //   47  integer block, round 2n+2: x[14] = x[14] >>> 24
    add         r7, r7, r0                      //   47  integer block, round 2n+2: x[9] += x[14]
    eor         r11, r7, r11                    //   47  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    eor         r10, r6, r10                    //   48  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r11, r11, #25                   //   48  integer block, round 2n+2: x[4] = x[4] >>> 25
    ror         r10, r10, #25                   //   48  integer block, round 2n+2: x[7] = x[7] >>> 25
    bne         .Lchacha20_two_blocks_last_rounds
.Lchacha20_two_blocks_not_last_rounds:
.Lchacha20_two_blocks_last_output:              // 13 cycles
    vmov        d16, r11, r3                    //    1  halves = (x[4], x[5])
    vmov        d20, r2, r12                    //    1  halves = (x[12], x[13])
    ldr         r3, [sp, #40]                   //    1  reload m
    ldr         r2, [sp, #20]                   //    2  load x[11] from parked
    vmov        d17, r9, r10                    //    2  halves = (x[6], x[7])
    vld1.8      {d4-d7}, [r3]!                  //    2  load results from m
    vmov        d21, r0, r5                     //    3  halves = (x[14], x[15])
    ldr         r9, [sp, #36]                   //    3  reload c
    vadd.i32    q10, q10, q13                   //    4  t = halves + (_halves[6], _halves[7])
    vadd.i32    q8, q8, q14                     //    4  t = halves + (_halves[2], _halves[3])
    ldr         r0, [sp, #16]                   //    5  load x[10] from parked
    vld1.8      {d26-d29}, [r3]!                //    5  load results from m
    veor        q1, q3, q1                      //    6  results ^= first_sums
    veor        q14, q14, q9                    //    7  results ^= first_sums
    vmov        d19, r8, lr                     //    7  halves = (x[2], x[3])
    vmov        d18, r1, r4                     //    8  halves = (x[0], x[1])
    vmov        d7, r0, r2                      //    8  halves = (x[10], x[11])
    vmov        d6, r6, r7                      //    8  halves = (x[8], x[9])
    vadd.i32    q9, q9, q15                     //    9  t = halves + (_halves[0], _halves[1])
    vadd.i32    q12, q3, q12                    //    9  t = halves + (_halves[4], _halves[5])
    ldr         r0, [sp, #44]                   //   10  reload length
    tst         r0, #63                         //   10  test length & 63
    veor        q13, q13, q11                   //   11  results ^= first_sums
    veor        q0, q2, q0                      //   11  results ^= first_sums
    vst1.8      {d0-d3}, [r9]!                  //   12  store results to c
    vst1.8      {d26-d29}, [r9]!                //   13  store results to c
    bne         .Lchacha20_two_blocks_short_block
.Lchacha20_two_blocks_not_short_block:          // 5 cycles
    vld1.8      {d26-d29}, [r3]!                //    1  load results from m
    veor        q13, q13, q9                    //    1  results ^= t
    vld1.8      {d0-d3}, [r3]!                  //    2  load results from m
    veor        q14, q14, q8                    //    3  results ^= t
    vst1.8      {d26-d29}, [r9]!                //    3  store results to c
    veor        q8, q0, q12                     //    4  results ^= t
    veor        q9, q1, q10                     //    5  results ^= t
    vst1.8      {d16-d19}, [r9]!                //    5  store results to c
    b           .Lchacha20_two_blocks_return
.Lchacha20_two_blocks_short_block:
    tst         r0, #32                         //    1  test length & 32
    beq         .Lchacha20_two_blocks_under_32
.Lchacha20_two_blocks_not_under_32:             // 4 cycles
    vld1.8      {d26-d29}, [r3]!                //    1  load results from m
    veor        q13, q13, q9                    //    1  results ^= t
    veor        q14, q14, q8                    //    2  results ^= t
    vst1.8      {d26-d29}, [r9]!                //    3  store results to c
    vmov        q9, q12                         //    3  copy t
    vmov        q8, q10                         //    4  copy t
.Lchacha20_two_blocks_under_32:
    tst         r0, #16                         //    1  test length & 16
    beq         .Lchacha20_two_blocks_under_16
.Lchacha20_two_blocks_not_under_16:             // 3 cycles
    vld1.8      {d20-d21}, [r3]!                //    1  load text from m
    veor        q10, q10, q9                    //    1  text ^= t
    vmov        q9, q8                          //    2  copy t
    vst1.8      {d20-d21}, [r9]!                //    3  store text to c
.Lchacha20_two_blocks_under_16:
    tst         r0, #8                          //    1  test length & 8
    beq         .Lchacha20_two_blocks_under_8
.Lchacha20_two_blocks_not_under_8:              // 2 cycles
    vld1.8      {d16}, [r3]!                    //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= t
    vext.8      q9, q9, q9, #8                  //    2  key = vext(t, t, 8)
    vst1.8      {d16}, [r9]!                    //    2  store text to c
.Lchacha20_two_blocks_under_8:
    tst         r0, #4                          //    1  test length & 4
    beq         .Lchacha20_two_blocks_under_4
.Lchacha20_two_blocks_not_under_4:              // 2 cycles
    vld1.32     {d16[]}, [r3]!                  //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= t
    vext.8      q9, q9, q9, #4                  //    2  key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r9]!                 //    2  store text.0 to c
.Lchacha20_two_blocks_under_4:
    tst         r0, #2                          //    1  test length & 2
    beq         .Lchacha20_two_blocks_under_2
.Lchacha20_two_blocks_not_under_2:              // 2 cycles
    vld1.16     {d16[]}, [r3]!                  //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= t
    vext.8      q9, q9, q9, #2                  //    2  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r9]!                 //    2  store text.0 to c
.Lchacha20_two_blocks_under_2:
    tst         r0, #1                          //    1  test length & 1
    beq         .Lchacha20_two_blocks_under_1
.Lchacha20_two_blocks_not_under_1:              // 2 cycles
    vld1.8      {d16[]}, [r3]!                  //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= t
    vst1.8      {d16[0]}, [r9]!                 //    2  store text.0 to c
.Lchacha20_two_blocks_under_1:
.Lchacha20_two_blocks_return:
    mov         r1, #0
    str         r1, [sp]
    str         r1, [sp, #4]
    str         r1, [sp, #8]
    str         r1, [sp, #12]
    str         r1, [sp, #16]
    str         r1, [sp, #20]
    str         r1, [sp, #24]
    str         r1, [sp, #28]
    str         r1, [sp, #32]
    str         r1, [sp, #36]
    str         r1, [sp, #40]
    str         r1, [sp, #44]
    str         r1, [sp, #48]
    add         sp, sp, #52
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(chacha20_two_blocks), . - CRYPTO_NAMESPACE(chacha20_two_blocks)

// void chacha20_small_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
//
// c = m xor the keystream.
//
//   r0       c       secret contents, written, any alignment; length bytes
//   r1       m       secret contents, read, any alignment; length bytes; may be c
//   r2       length  public; 129 to 256, plus any multiple of 256
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+4]   low     public; the low word of the first block's number, which alone counts up
//   [sp+8]   high    secret contents, read, any alignment; 4 bytes: the high word
//   [sp+12]  rewind  public; 0; or 256, to read the same 256 bytes of m every time
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 368 bytes; cleared before return.
// Schedule:  Cortex-A15. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_small_batches, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha20_small_batches)
    .type       CRYPTO_NAMESPACE(chacha20_small_batches), %function
CRYPTO_NAMESPACE(chacha20_small_batches):
    EHABI(.fnstart)
    .cfi_startproc
    mov         r12, sp
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    vpush       {d8-d15}
    EHABI(.vsave {d8-d15})
    .cfi_def_cfa sp, 100
    .cfi_offset d8, -100; .cfi_offset d9, -92; .cfi_offset d10, -84; .cfi_offset d11, -76
    .cfi_offset d12, -68; .cfi_offset d13, -60; .cfi_offset d14, -52; .cfi_offset d15, -44
    sub         lr, sp, #208
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #192]
    EHABI(.pad #-100; .save {sp}; .pad #192)
    .cfi_escape 0x0f, 0x04, 0x7d, 0xc0, 0x01, 0x06 // the caller's sp is at [sp, #192]
.Lchacha20_small_batches_entry:                 // 15 cycles
    ldr         lr, [r3, #16]                   //    1  load x[8] from key
    str         r1, [sp, #128]                  //    1  spill m
    ldr         r1, [r3, #24]                   //    1  load x[10] from key
    str         r1, [sp, #40]                   //    2  store x[10] to input
    str         r0, [sp, #132]                  //    2  spill c
    ldr         r0, [r12]                       //    2  load nonce from nonce
    str         r2, [sp, #136]                  //    3  spill length
    ldr         r1, [r3, #4]                    //    3  load x[5] from key
    ldr         r2, [r3, #8]                    //    3  load x[6] from key
    str         lr, [sp, #32]                   //    4  store x[8] to input
    movw        lr, #0x646e                     //    4  stored = 0x646e
    movw        r4, #0x2d32                     //    4  stored = 0x2d32
    ldr         r5, [r3]                        //    5  load x[4] from key
    str         r1, [sp, #20]                   //    5  store x[5] to input
    ldr         r1, [r12, #8]                   //    5  load high from high
    ldr         r6, [r0]                        //    6  load x[14] from nonce
    str         r5, [sp, #16]                   //    6  store x[4] to input
    movt        r4, #0x7962                     //    6  x[2] = stored | 0x7962 << 16
    str         r6, [sp, #56]                   //    7  store x[14] to input
    movw        r5, #0x6574                     //    7  stored = 0x6574
    str         r4, [sp, #8]                    //    7  store x[2] to input
    ldr         r4, [r3, #20]                   //    8  load x[9] from key
    movw        r6, #0x7865                     //    8  stored = 0x7865
    ldr         r7, [r12, #12]                  //    8  load rewind from rewind
    ldr         r12, [r12, #4]                  //    9  load x[12] from low
    str         r2, [sp, #24]                   //    9  store x[6] to input
    movt        r6, #0x6170                     //    9  x[0] = stored | 0x6170 << 16
    ldr         r1, [r1]                        //   10  load x[13] from high
    ldr         r0, [r0, #4]                    //   10  load x[15] from nonce
    str         r7, [sp, #144]                  //   10  spill rewind
    str         r6, [sp]                        //   11  store x[0] to input
    ldr         r2, [r3, #12]                   //   11  load x[7] from key
    movt        lr, #0x3320                     //   11  x[1] = stored | 0x3320 << 16
    str         r4, [sp, #36]                   //   12  store x[9] to input
    str         r0, [sp, #60]                   //   12  store x[15] to input
    str         lr, [sp, #4]                    //   12  store x[1] to input
    ldr         r0, [r3, #28]                   //   13  load x[11] from key
    str         r0, [sp, #44]                   //   13  store x[11] to input
    movt        r5, #0x6b20                     //   13  x[3] = stored | 0x6b20 << 16
    str         r5, [sp, #12]                   //   14  store x[3] to input
    str         r1, [sp, #52]                   //   14  store x[13] to input
    str         r12, [sp, #48]                  //   14  store x[12] to input
    str         r2, [sp, #28]                   //   15  store x[7] to input
.Lchacha20_small_batches_batch:                 // 16 cycles
    vmov.i64    d6, #0xffffffff                 //    1  _minus_one = 0xffffffff
    add         r0, sp, #32                     //    1  address of input
    vmov.i64    d7, #0                          //    1  _minus_one = 0
    vld1.8      {d28-d31}, [r0:128]             //    2  load (input[2], input[3]) from input
    add         r0, sp, #0                      //    2  address of input
    vld1.8      {d20-d23}, [r0:128]             //    2  load (input[0], input[1]) from input
    ldr         r0, [sp, #60]                   //    3  load x[15] from input
    str         r0, [sp, #148]                  //    3  spill x[15]
    ldr         r3, [sp, #8]                    //    3  load x[2] from input
    mov         r4, #10                         //    4  turns = 10
    ldr         r1, [sp, #44]                   //    4  load x[11] from input
    ldr         r0, [sp, #40]                   //    4  load x[10] from input
    ldr         r6, [sp]                        //    5  load x[0] from input
    vmov        d13, d21                        //    5  copy input[0]
    ldr         r8, [sp, #16]                   //    5  load x[4] from input
    vsub.i32    q13, q15, q3                    //    6  _rows[_counter_row] = input[3] - _minus_one
    vmov        q7, q14                         //    6  copy input[2]
    strd        r0, r1, [sp, #64]               //    7  store (x[10], x[11]) to parked
    vmov        d1, d21                         //    7  copy input[0]
    vsub.i32    q1, q13, q3                     //    8  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    vmov        d6, d22                         //    8  copy input[1]
    vmov        d0, d20                         //    9  copy input[0]
    vmov        d12, d20                        //    9  copy input[0]
    ldr         r1, [sp, #52]                   //    9  load x[13] from input
    vmov        q12, q14                        //   10  copy input[2]
    ldr         lr, [sp, #48]                   //   10  load x[12] from input
    ldr         r5, [sp, #4]                    //   11  load x[1] from input
    vmov        d7, d23                         //   11  copy input[1]
    ldr         r10, [sp, #32]                  //   11  load x[8] from input
    vmov        d5, d23                         //   12  copy input[1]
    vmov        d4, d22                         //   12  copy input[1]
    ldr         r7, [sp, #20]                   //   12  load x[5] from input
    ldr         r9, [sp, #24]                   //   13  load x[6] from input
    vtrn.32     q12, q7                         //   13  x[8,10], x[9,11] = vtrn(input[2], input[2])
    ldr         r2, [sp, #12]                   //   13  load x[3] from input
    ldr         r11, [sp, #36]                  //   14  load x[9] from input
    str         r4, [sp, #140]                  //   14  spill turns
    vtrn.32     q13, q1                         //   14  x[12,14], x[13,15] = vtrn(_rows[_counter_row], _rows[_counter_row]')
    vtrn.32     q0, q6                          //   15  x[0,2], x[1,3] = vtrn(input[0], input[0])
    ldr         r12, [sp, #28]                  //   15  load x[7] from input
    ldr         r0, [sp, #56]                   //   15  load x[14] from input
    vtrn.32     q2, q3                          //   16  x[4,6], x[5,7] = vtrn(input[1], input[1])
    ldr         r4, [sp, #148]                  //   16  reload x[15]
    add         lr, lr, #3                      //   16  scalar = x[12] + 3
.Lchacha20_small_batches_rounds:                // 101 cycles an iteration
    vadd.i32    q10, q10, q11                   //    1  block 0, round 2n+1: a = input[0] + input[1]
    add         r5, r5, r7                      //    1  integer block, round 2n+1: x[1] += x[5]
    add         r2, r2, r12                     //    2  integer block, round 2n+1: x[3] += x[7]
    eor         r1, r5, r1                      //    2  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r1, r1, #16                     //    2  integer block, round 2n+1: x[13] = x[13] >>> 16
    veor        q9, q15, q10                    //    3  block 0, round 2n+1: d = input[3] ^ a
    eor         r4, r2, r4                      //    3  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    add         r11, r11, r1                    //    4  integer block, round 2n+1: x[9] += x[13]
    vadd.i32    q4, q6, q3                      //    4  blocks 1 to 2, round 2n+1: a = x[1,3] + x[5,7]
    vadd.i32    q15, q0, q2                     //    5  blocks 1 to 2, round 2n+1: a = x[0,2] + x[4,6]
    add         r6, r6, r8                      //    5  integer block, round 2n+1: x[0] += x[4]
    eor         r7, r11, r7                     //    6  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    eor         lr, r6, lr                      //    6  integer block, round 2n+1: x[12] = x[0] ^ scalar
    ror         r7, r7, #20                     //    7  integer block, round 2n+1: x[5] = x[5] >>> 20
    add         r5, r5, r7                      //    7  integer block, round 2n+1: x[1] += x[5]
    vrev32.16   q9, q9                          //    7  block 0, round 2n+1: d = vrev32(d)
    ror         lr, lr, #16                     //    8  integer block, round 2n+1: x[12] = x[12] >>> 16
    eor         r1, r5, r1                      //    8  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r1, r1, #24                     //    9  integer block, round 2n+1: x[13] = x[13] >>> 24
    add         r11, r11, r1                    //    9  integer block, round 2n+1: x[9] += x[13]
    veor        q0, q1, q4                      //    9  blocks 1 to 2, round 2n+1: d = x[13,15] ^ a
    vadd.i32    q8, q14, q9                     //   10  block 0, round 2n+1: c = input[2] + d
    veor        q13, q13, q15                   //   11  blocks 1 to 2, round 2n+1: d = x[12,14] ^ a
    vrev32.16   q13, q13                        //   11  blocks 1 to 2, round 2n+1: d = vrev32(d)
    add         r10, r10, lr                    //   12  integer block, round 2n+1: x[8] += x[12]
    vrev32.16   q0, q0                          //   12  blocks 1 to 2, round 2n+1: d = vrev32(d)
    eor         r7, r11, r7                     //   13  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ror         r7, r7, #25                     //   13  integer block, round 2n+1: x[5] = x[5] >>> 25
    eor         r8, r10, r8                     //   14  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    ror         r8, r8, #20                     //   14  integer block, round 2n+1: x[4] = x[4] >>> 20
    add         r6, r6, r8                      //   14  integer block, round 2n+1: x[0] += x[4]
    add         r3, r3, r9                      //   15  integer block, round 2n+1: x[2] += x[6]
    eor         lr, r6, lr                      //   15  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    ror         lr, lr, #24                     //   15  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r10, r10, lr                    //   16  integer block, round 2n+1: x[8] += x[12]
    veor        q11, q11, q8                    //   16  block 0, round 2n+1: b = input[1] ^ c
    vadd.i32    q6, q12, q13                    //   17  blocks 1 to 2, round 2n+1: c = x[8,10] + d
    eor         r0, r3, r0                      //   17  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    vshl.i32    q12, q11, #12                   //   18  block 0, round 2n+1: b' = b << 12
    vsri.32     q12, q11, #20                   //   18  block 0, round 2n+1: b' = vsri(b', b, 20)
    strd        r10, r11, [sp, #72]             //   19  integer block, round 2n+1: store (x[8], x[9]) to parked
    vadd.i32    q10, q10, q12                   //   19  block 0, round 2n+1: a += b'
    vadd.i32    q11, q7, q0                     //   20  blocks 1 to 2, round 2n+1: c = x[9,11] + d
    veor        q14, q3, q11                    //   21  blocks 1 to 2, round 2n+1: b = x[5,7] ^ c
    eor         r8, r10, r8                     //   21  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    ldrd        r10, r11, [sp, #64]             //   22  integer block, round 2n+1: load (x[10], x[11]) from parked
    veor        q1, q2, q6                      //   22  blocks 1 to 2, round 2n+1: b = x[4,6] ^ c
    ror         r0, r0, #16                     //   23  integer block, round 2n+1: x[14] = x[14] >>> 16
    add         r10, r10, r0                    //   23  integer block, round 2n+1: x[10] += x[14]
    eor         r9, r10, r9                     //   23  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    vshl.i32    q3, q14, #12                    //   24  blocks 1 to 2, round 2n+1: b' = b << 12
    vshl.i32    q5, q1, #12                     //   24  blocks 1 to 2, round 2n+1: b' = b << 12
    ror         r4, r4, #16                     //   25  integer block, round 2n+1: x[15] = x[15] >>> 16
    vsri.32     q3, q14, #20                    //   25  blocks 1 to 2, round 2n+1: b' = vsri(b', b, 20)
    veor        q9, q9, q10                     //   26  block 0, round 2n+1: d ^= a
    vsri.32     q5, q1, #20                     //   27  blocks 1 to 2, round 2n+1: b' = vsri(b', b, 20)
    add         r11, r11, r4                    //   27  integer block, round 2n+1: x[11] += x[15]
    eor         r12, r11, r12                   //   28  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    ror         r8, r8, #25                     //   28  integer block, round 2n+1: x[4] = x[4] >>> 25
    vadd.i32    q7, q4, q3                      //   28  blocks 1 to 2, round 2n+1: x[1,3] = a + b'
    vshl.i32    q14, q9, #8                     //   29  block 0, round 2n+1: d' = d << 8
    ror         r9, r9, #20                     //   30  integer block, round 2n+1: x[6] = x[6] >>> 20
    ror         r12, r12, #20                   //   30  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         r3, r3, r9                      //   30  integer block, round 2n+1: x[2] += x[6]
    eor         r0, r3, r0                      //   31  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    add         r2, r2, r12                     //   31  integer block, round 2n+1: x[3] += x[7]
    eor         r4, r2, r4                      //   31  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    vadd.i32    q15, q15, q5                    //   32  blocks 1 to 2, round 2n+1: x[0,2] = a + b'
    veor        q13, q13, q15                   //   32  blocks 1 to 2, round 2n+1: d ^= x[0,2]
    ror         r0, r0, #24                     //   33  integer block, round 2n+1: x[14] = x[14] >>> 24
    add         r6, r6, r7                      //   33  integer block, round 2n+2: x[0] += x[5]
    vsri.32     q14, q9, #24                    //   34  block 0, round 2n+1: d' = vsri(d', d, 24)
    add         r10, r10, r0                    //   34  integer block, round 2n+1: x[10] += x[14]
    ror         r4, r4, #24                     //   35  integer block, round 2n+1: x[15] = x[15] >>> 24
    eor         r9, r10, r9                     //   35  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    vshl.i32    q9, q13, #8                     //   35  blocks 1 to 2, round 2n+1: d' = d << 8
    veor        q0, q0, q7                      //   36  blocks 1 to 2, round 2n+1: d ^= x[1,3]
    ror         r9, r9, #25                     //   37  integer block, round 2n+1: x[6] = x[6] >>> 25
    vext.8      q10, q10, q10, #12              //   37  block 0, round 2n+1: a = vext(a, a, 12)
    add         r11, r11, r4                    //   38  integer block, round 2n+1: x[11] += x[15]
    vadd.i32    q8, q8, q14                     //   38  block 0, round 2n+1: c += d'
    vshl.i32    q1, q0, #8                      //   39  blocks 1 to 2, round 2n+1: d' = d << 8
    eor         r12, r11, r12                   //   39  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    vsri.32     q9, q13, #24                    //   40  blocks 1 to 2, round 2n+1: x[12,14] = vsri(d', d, 24)
    add         r5, r5, r9                      //   40  integer block, round 2n+2: x[1] += x[6]
    veor        q13, q12, q8                    //   41  block 0, round 2n+1: b = b' ^ c
    vadd.i32    q2, q6, q9                      //   41  blocks 1 to 2, round 2n+1: x[8,10] = c + x[12,14]
    vshl.i32    q4, q13, #7                     //   42  block 0, round 2n+1: b' = b << 7
    vswp        d14, d15                        //   43  blocks 1 to 2, round 2n+1: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    vsri.32     q4, q13, #25                    //   43  block 0, round 2n+1: b' = vsri(b', b, 25)
    vsri.32     q1, q0, #24                     //   44  blocks 1 to 2, round 2n+1: x[13,15] = vsri(d', d, 24)
    add         r2, r2, r8                      //   44  integer block, round 2n+2: x[3] += x[4]
    veor        q13, q5, q2                     //   45  blocks 1 to 2, round 2n+1: b = b' ^ x[8,10]
    vadd.i32    q10, q10, q4                    //   45  block 0, round 2n+2: a += b'
    eor         r4, r6, r4                      //   46  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    eor         lr, r5, lr                      //   46  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         lr, lr, #16                     //   47  integer block, round 2n+2: x[12] = x[12] >>> 16
    vadd.i32    q11, q11, q1                    //   47  blocks 1 to 2, round 2n+1: x[9,11] = c + x[13,15]
    veor        q0, q3, q11                     //   48  blocks 1 to 2, round 2n+1: b = b' ^ x[9,11]
    vswp        d18, d19                        //   48  blocks 1 to 2, round 2n+1: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    ror         r12, r12, #25                   //   49  integer block, round 2n+1: x[7] = x[7] >>> 25
    vshl.i32    q3, q13, #7                     //   49  blocks 1 to 2, round 2n+1: b' = b << 7
    vswp        d28, d29                        //   50  block 0, round 2n+1: low, high = vswp(d', d'')
    vshl.i32    q5, q0, #7                      //   50  blocks 1 to 2, round 2n+1: b' = b << 7
    vext.8      q8, q8, q8, #4                  //   51  block 0, round 2n+1: c = vext(c, c, 4)
    vsri.32     q3, q13, #25                    //   51  blocks 1 to 2, round 2n+1: x[4,6] = vsri(b', b, 25)
    vsri.32     q5, q0, #25                     //   52  blocks 1 to 2, round 2n+1: x[5,7] = vsri(b', b, 25)
    veor        q13, q14, q10                   //   53  block 0, round 2n+2: d = (low, high) ^ a
    vadd.i32    q12, q7, q3                     //   53  blocks 1 to 2, round 2n+2: a = x[3,1] + x[4,6]
    ror         r4, r4, #16                     //   54  integer block, round 2n+2: x[15] = x[15] >>> 16
    vrev32.16   q13, q13                        //   54  block 0, round 2n+2: d = vrev32(d)
    eor         r0, r2, r0                      //   55  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    add         r10, r10, r4                    //   55  integer block, round 2n+2: x[10] += x[15]
    vswp        d4, d5                          //   56  blocks 1 to 2, round 2n+1: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vadd.i32    q7, q15, q5                     //   56  blocks 1 to 2, round 2n+2: a = x[0,2] + x[5,7]
    veor        q9, q9, q12                     //   57  blocks 1 to 2, round 2n+2: d = x[14,12] ^ a
    eor         r7, r10, r7                     //   57  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    vswp        d2, d3                          //   58  blocks 1 to 2, round 2n+1: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    ror         r7, r7, #20                     //   58  integer block, round 2n+2: x[5] = x[5] >>> 20
    veor        q15, q1, q7                     //   58  blocks 1 to 2, round 2n+2: d = x[15,13] ^ a
    add         r6, r6, r7                      //   59  integer block, round 2n+2: x[0] += x[5]
    add         r11, r11, lr                    //   59  integer block, round 2n+2: x[11] += x[12]
    eor         r9, r11, r9                     //   60  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ror         r9, r9, #20                     //   60  integer block, round 2n+2: x[6] = x[6] >>> 20
    eor         r4, r6, r4                      //   60  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    vadd.i32    q8, q8, q13                     //   61  block 0, round 2n+2: c += d
    ror         r4, r4, #24                     //   61  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r10, r10, r4                    //   62  integer block, round 2n+2: x[10] += x[15]
    add         r3, r3, r12                     //   62  integer block, round 2n+2: x[2] += x[7]
    add         r5, r5, r9                      //   62  integer block, round 2n+2: x[1] += x[6]
    eor         lr, r5, lr                      //   63  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         lr, lr, #24                     //   63  integer block, round 2n+2: x[12] = x[12] >>> 24
    add         r11, r11, lr                    //   63  integer block, round 2n+2: x[11] += x[12]
    vrev32.16   q0, q9                          //   64  blocks 1 to 2, round 2n+2: d = vrev32(d)
    eor         r7, r10, r7                     //   64  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    veor        q9, q4, q8                      //   65  block 0, round 2n+2: b = b' ^ c
    vadd.i32    q14, q11, q0                    //   65  blocks 1 to 2, round 2n+2: c = x[9,11] + d
    vrev32.16   q11, q15                        //   66  blocks 1 to 2, round 2n+2: d = vrev32(d)
    veor        q15, q3, q14                    //   67  blocks 1 to 2, round 2n+2: b = x[4,6] ^ c
    strd        r10, r11, [sp, #64]             //   67  integer block, round 2n+2: store (x[10], x[11]) to parked
    ror         r0, r0, #16                     //   68  integer block, round 2n+2: x[14] = x[14] >>> 16
    ldr         r10, [sp, #140]                 //   68  reload turns
    vshl.i32    q3, q9, #12                     //   68  block 0, round 2n+2: b' = b << 12
    vsri.32     q3, q9, #20                     //   69  block 0, round 2n+2: b' = vsri(b', b, 20)
    vshl.i32    q4, q15, #12                    //   70  blocks 1 to 2, round 2n+2: b' = b << 12
    vadd.i32    q9, q2, q11                     //   70  blocks 1 to 2, round 2n+2: c = x[10,8] + d
    subs        r10, r10, #1                    //   71  integer block, round 2n+2: left = turns - 1
    eor         r1, r3, r1                      //   71  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r1, r1, #16                     //   72  integer block, round 2n+2: x[13] = x[13] >>> 16
    veor        q1, q5, q9                      //   72  blocks 1 to 2, round 2n+2: b = x[5,7] ^ c
    vadd.i32    q10, q10, q3                    //   73  block 0, round 2n+2: a += b'
    eor         r9, r11, r9                     //   73  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    str         r10, [sp, #140]                 //   74  spill left
    veor        q13, q13, q10                   //   74  block 0, round 2n+2: d ^= a
    ldrd        r10, r11, [sp, #72]             //   75  integer block, round 2n+2: load (x[8], x[9]) from parked
    vsri.32     q4, q15, #20                    //   75  blocks 1 to 2, round 2n+2: b' = vsri(b', b, 20)
    vshl.i32    q5, q1, #12                     //   76  blocks 1 to 2, round 2n+2: b' = b << 12
    vsri.32     q5, q1, #20                     //   76  blocks 1 to 2, round 2n+2: b' = vsri(b', b, 20)
    ror         r9, r9, #25                     //   77  integer block, round 2n+2: x[6] = x[6] >>> 25
    add         r10, r10, r1                    //   77  integer block, round 2n+2: x[8] += x[13]
    vext.8      q10, q10, q10, #4               //   78  block 0, round 2n+2: a = vext(a, a, 4)
    vadd.i32    q6, q12, q4                     //   78  blocks 1 to 2, round 2n+2: x[3,1] = a + b'
    eor         r12, r10, r12                   //   79  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    vshl.i32    q15, q13, #8                    //   79  block 0, round 2n+2: d' = d << 8
    add         r11, r11, r0                    //   80  integer block, round 2n+2: x[9] += x[14]
    eor         r8, r11, r8                     //   80  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r8, r8, #20                     //   81  integer block, round 2n+2: x[4] = x[4] >>> 20
    ror         r12, r12, #20                   //   81  integer block, round 2n+2: x[7] = x[7] >>> 20
    veor        q12, q0, q6                     //   81  blocks 1 to 2, round 2n+2: d ^= x[3,1]
    add         r2, r2, r8                      //   82  integer block, round 2n+2: x[3] += x[4]
    add         r3, r3, r12                     //   82  integer block, round 2n+2: x[2] += x[7]
    vsri.32     q15, q13, #24                   //   83  block 0, round 2n+2: d' = vsri(d', d, 24)
    vadd.i32    q8, q8, q15                     //   83  block 0, round 2n+2: c += d'
    vshl.i32    q13, q12, #8                    //   84  blocks 1 to 2, round 2n+2: d' = d << 8
    veor        q2, q3, q8                      //   85  block 0, round 2n+2: b = b' ^ c
    vadd.i32    q0, q7, q5                      //   85  blocks 1 to 2, round 2n+2: x[0,2] = a + b'
    veor        q11, q11, q0                    //   86  blocks 1 to 2, round 2n+2: d ^= x[0,2]
    eor         r1, r3, r1                      //   87  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r7, r7, #25                     //   87  integer block, round 2n+2: x[5] = x[5] >>> 25
    vshl.i32    q1, q11, #8                     //   87  blocks 1 to 2, round 2n+2: d' = d << 8
    ror         r1, r1, #24                     //   88  integer block, round 2n+2: x[13] = x[13] >>> 24
    eor         r0, r2, r0                      //   88  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    vsri.32     q1, q11, #24                    //   89  blocks 1 to 2, round 2n+2: x[15,13] = vsri(d', d, 24)
    vsri.32     q13, q12, #24                   //   89  blocks 1 to 2, round 2n+2: x[14,12] = vsri(d', d, 24)
    add         r10, r10, r1                    //   90  integer block, round 2n+2: x[8] += x[13]
    vswp        d30, d31                        //   90  block 0, round 2n+2: low, high = vswp(d', d'')
    ror         r0, r0, #24                     //   91  integer block, round 2n+2: x[14] = x[14] >>> 24
    vshl.i32    q11, q2, #7                     //   91  block 0, round 2n+2: b' = b << 7
    vadd.i32    q12, q9, q1                     //   92  blocks 1 to 2, round 2n+2: x[10,8] = c + x[15,13]
    vadd.i32    q7, q14, q13                    //   92  blocks 1 to 2, round 2n+2: x[9,11] = c + x[14,12]
    add         r11, r11, r0                    //   93  integer block, round 2n+2: x[9] += x[14]
    vext.8      q14, q8, q8, #12                //   93  block 0, round 2n+2: c = vext(c, c, 12)
    veor        q5, q5, q12                     //   94  blocks 1 to 2, round 2n+2: b = b' ^ x[10,8]
    vsri.32     q11, q2, #25                    //   95  block 0, round 2n+2: b' = vsri(b', b, 25)
    eor         r12, r10, r12                   //   95  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r12, r12, #25                   //   96  integer block, round 2n+2: x[7] = x[7] >>> 25
    eor         r8, r11, r8                     //   96  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    vswp        d2, d3                          //   96  blocks 1 to 2, round 2n+2: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    veor        q4, q4, q7                      //   97  blocks 1 to 2, round 2n+2: b = b' ^ x[9,11]
    ror         r8, r8, #25                     //   97  integer block, round 2n+2: x[4] = x[4] >>> 25
    vshl.i32    q2, q4, #7                      //   98  blocks 1 to 2, round 2n+2: b' = b << 7
    vswp        d26, d27                        //   98  blocks 1 to 2, round 2n+2: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d24, d25                        //   99  blocks 1 to 2, round 2n+2: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vshl.i32    q3, q5, #7                      //   99  blocks 1 to 2, round 2n+2: b' = b << 7
    vsri.32     q2, q4, #25                     //  100  blocks 1 to 2, round 2n+2: x[4,6] = vsri(b', b, 25)
    vsri.32     q3, q5, #25                     //  100  blocks 1 to 2, round 2n+2: x[5,7] = vsri(b', b, 25)
    vswp        d12, d13                        //  101  blocks 1 to 2, round 2n+2: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    bne         .Lchacha20_small_batches_rounds
.Lchacha20_small_batches_not_rounds:
.Lchacha20_small_batches_output:                // 28 cycles
    str         r4, [sp, #140]                  //    1  spill x[15]
    add         r4, sp, #32                     //    1  address of input
    str         r0, [sp, #148]                  //    1  spill x[14]
    vtrn.32     q0, q6                          //    2  block 1, output: both, both = vtrn(x[0,2], x[1,3])
    vld1.8      {d16-d19}, [r4:128]             //    2  block 0, output: load (input[2], input[3]) from input
    vtrn.32     q12, q7                         //    2  block 1, output: both, both = vtrn(x[8,10], x[9,11])
    add         r0, sp, #0                      //    3  address of input
    str         r1, [sp, #152]                  //    3  spill x[13]
    ldr         r4, [sp, #128]                  //    3  reload m
    vld1.8      {d8-d11}, [r0:128]              //    4  block 0, output: load (input[0], input[1]) from input
    ldr         r1, [sp, #132]                  //    4  reload c
    vadd.i32    q10, q10, q4                    //    4  block 0, output: piece = a + input[0]
    vtrn.32     q13, q1                         //    5  block 1, output: both, both = vtrn(x[12,14], x[13,15])
    vtrn.32     q2, q3                          //    5  block 1, output: both, both = vtrn(x[4,6], x[5,7])
    vadd.i32    q8, q14, q8                     //    6  block 0, output: piece = c + input[2]
    vadd.i32    q9, q15, q9                     //    6  block 0, output: piece = (low, high) + input[3]
    vadd.i32    q11, q11, q5                    //    7  block 0, output: piece = b + input[1]
    vld1.8      {d8-d11}, [r4]!                 //    8  block 0, output: load results from m
    add         r0, sp, #0                      //    8  address of input
    vld1.8      {d28-d31}, [r0:128]             //    9  block 0, output: load (input[0], input[1]) from input
    veor        q10, q4, q10                    //    9  block 0, output: results ^= piece
    veor        q11, q5, q11                    //   10  block 0, output: results ^= piece
    vst1.8      {d20-d23}, [r1]!                //   10  block 0, output: store results to c
    vadd.i32    q10, q0, q14                    //   11  block 1, output: t = both + input[0]
    vld1.8      {d8-d11}, [r4]!                 //   12  block 0, output: load results from m
    add         r0, sp, #32                     //   12  address of input
    veor        q9, q5, q9                      //   13  block 0, output: results ^= piece
    veor        q8, q4, q8                      //   13  block 0, output: results ^= piece
    vld1.8      {d8-d11}, [r0:128]              //   14  block 0, output: load (input[2], input[3]) from input
    vmov.i64    d1, #0                          //   14  block 1, output: _minus_one = 0
    vmov.i64    d0, #0xffffffff                 //   15  block 1, output: _minus_one = 0xffffffff
    vst1.8      {d16-d19}, [r1]!                //   15  block 0, output: store results to c
    vld1.8      {d16-d19}, [r4]!                //   16  block 1, output: load results from m
    vsub.i32    q5, q5, q0                      //   16  block 1, output: _rows[_counter_row] = input[3] - _minus_one
    veor        q8, q8, q10                     //   17  block 1, output: results ^= t
    vadd.i32    q10, q2, q15                    //   18  block 1, output: t = both + input[1]
    veor        q9, q9, q10                     //   18  block 1, output: results ^= t
    vld1.8      {d20-d23}, [r4]!                //   19  block 1, output: load results from m
    vadd.i32    q2, q13, q5                     //   20  block 1, output: t = both + _rows[_counter_row]
    vadd.i32    q12, q12, q4                    //   20  block 1, output: t = both + input[2]
    vadd.i32    q13, q6, q14                    //   21  block 2, output: t = both + input[0]
    veor        q10, q10, q12                   //   22  block 1, output: results ^= t
    veor        q11, q11, q2                    //   22  block 1, output: results ^= t
    vsub.i32    q12, q5, q0                     //   23  block 2, output: _rows[_counter_row] -= _minus_one
    vst1.8      {d16-d19}, [r1]!                //   24  block 1, output: store results to c
    ldr         r0, [sp, #136]                  //   24  reload length
    subs        r0, r0, #192                    //   25  block 2, output: left = length - 192
    vst1.8      {d20-d23}, [r1]!                //   25  block 1, output: store results to c
    vadd.i32    q9, q1, q12                     //   26  block 2, output: t = both + _rows[_counter_row]
    vadd.i32    q10, q7, q4                     //   26  block 2, output: t = both + input[2]
    vadd.i32    q11, q3, q15                    //   27  block 2, output: t = both + input[1]
    bls         .Lchacha20_small_batches_last_block
.Lchacha20_small_batches_not_last_block:        // 14 cycles
    vsub.i32    q8, q12, q0                     //    1  block 3, output: _rows[_counter_row] -= _minus_one
    ldr         r0, [sp, #148]                  //    1  reload x[14]
    vld1.8      {d0-d3}, [r4]!                  //    2  block 2, output: load results from m
    vld1.8      {d4-d7}, [r4]!                  //    2  block 2, output: load results from m
    veor        q12, q0, q13                    //    3  block 2, output: results ^= t
    vmov        d1, r9, r12                     //    4  block 3, output: halves = (x[6], x[7])
    ldr         r12, [sp, #140]                 //    4  reload x[15]
    veor        q13, q1, q11                    //    4  block 2, output: results ^= t
    vmov        d0, r8, r7                      //    5  block 3, output: halves = (x[4], x[5])
    ldr         r7, [sp, #68]                   //    5  block 3, output: load x[11] from parked
    vmov        d2, r10, r11                    //    6  block 3, output: halves = (x[8], x[9])
    ldr         r8, [sp, #152]                  //    6  reload x[13]
    ldr         r9, [sp, #64]                   //    6  block 3, output: load x[10] from parked
    vmov        d3, r9, r7                      //    7  block 3, output: halves = (x[10], x[11])
    vmov        d10, lr, r8                     //    7  block 3, output: halves = (x[12], x[13])
    vadd.i32    q11, q0, q15                    //    7  block 3, output: t = halves + input[1]
    vmov        d31, r3, r2                     //    8  block 3, output: halves = (x[2], x[3])
    vmov        d11, r0, r12                    //    8  block 3, output: halves = (x[14], x[15])
    vmov        d30, r6, r5                     //    9  block 3, output: halves = (x[0], x[1])
    veor        q0, q2, q10                     //    9  block 2, output: results ^= t
    vadd.i32    q10, q1, q4                     //   10  block 3, output: t = halves + input[2]
    vst1.8      {d24-d27}, [r1]!                //   10  block 2, output: store results to c
    veor        q1, q3, q9                      //   11  block 2, output: results ^= t
    vadd.i32    q9, q5, q8                      //   12  block 3, output: t = halves + _rows[_counter_row]
    ldr         r0, [sp, #136]                  //   12  reload length
    vadd.i32    q13, q15, q14                   //   13  block 3, output: t = halves + input[0]
    subs        r0, r0, #256                    //   13  block 3, output: left = length - 256
    vst1.8      {d0-d3}, [r1]!                  //   14  block 2, output: store results to c
    bls         .Lchacha20_small_batches_last_block
.Lchacha20_small_batches_not_last_block_again:  // 8 cycles
    // Unreached: where no message, or none past its head, has two batches of this kernel.
    vld1.8      {d28-d31}, [r4]!                //    1  block 3, output: load results from m
    vld1.8      {d0-d3}, [r4]!                  //    1  block 3, output: load results from m
    veor        q11, q15, q11                   //    2  block 3, output: results ^= t
    veor        q8, q0, q10                     //    3  block 3, output: results ^= t
    veor        q10, q14, q13                   //    3  block 3, output: results ^= t
    veor        q9, q1, q9                      //    4  block 3, output: results ^= t
    vst1.8      {d20-d23}, [r1]!                //    5  block 3, output: store results to c
    vst1.8      {d16-d19}, [r1]!                //    5  block 3, output: store results to c
    str         r1, [sp, #132]                  //    6  spill c
    ldr         r1, [sp, #48]                   //    6  load x[12] from input
    add         r1, r1, #4                      //    7  t = x[12] + 4
    str         r0, [sp, #136]                  //    7  spill left
    ldr         r0, [sp, #144]                  //    7  reload rewind
    sub         r0, r4, r0                      //    8  t = m - rewind
    str         r1, [sp, #48]                   //    8  store t to input
    str         r0, [sp, #128]                  //    8  spill t
    b           .Lchacha20_small_batches_batch
.Lchacha20_small_batches_last_block:
    tst         r0, #63                         //    1  test left & 63
    bne         .Lchacha20_small_batches_short_block
.Lchacha20_small_batches_not_short_block:       // 5 cycles
    vld1.8      {d28-d31}, [r4]!                //    1  load results from m
    veor        q12, q14, q13                   //    1  results ^= t
    vld1.8      {d0-d3}, [r4]!                  //    2  load results from m
    veor        q13, q15, q11                   //    3  results ^= t
    vst1.8      {d24-d27}, [r1]!                //    3  store results to c
    veor        q8, q0, q10                     //    4  results ^= t
    veor        q9, q1, q9                      //    5  results ^= t
    vst1.8      {d16-d19}, [r1]!                //    5  store results to c
    b           .Lchacha20_small_batches_return
.Lchacha20_small_batches_short_block:
    // Unreached: where a box or an AEAD wants only whole blocks of this kernel.
    tst         r0, #32                         //    1  test left & 32
    beq         .Lchacha20_small_batches_under_32
.Lchacha20_small_batches_not_under_32:          // 4 cycles
    vld1.8      {d28-d31}, [r4]!                //    1  load results from m
    veor        q12, q14, q13                   //    1  results ^= t
    veor        q13, q15, q11                   //    2  results ^= t
    vst1.8      {d24-d27}, [r1]!                //    3  store results to c
    vmov        q13, q10                        //    3  copy t
    vmov        q11, q9                         //    4  copy t
.Lchacha20_small_batches_under_32:
    tst         r0, #16                         //    1  test left & 16
    beq         .Lchacha20_small_batches_under_16
.Lchacha20_small_batches_not_under_16:          // 3 cycles
    vld1.8      {d16-d17}, [r4]!                //    1  load text from m
    veor        q8, q8, q13                     //    1  text ^= t
    vmov        q13, q11                        //    2  copy t
    vst1.8      {d16-d17}, [r1]!                //    3  store text to c
.Lchacha20_small_batches_under_16:
    tst         r0, #8                          //    1  test left & 8
    beq         .Lchacha20_small_batches_under_8
.Lchacha20_small_batches_not_under_8:           // 2 cycles
    vld1.8      {d16}, [r4]!                    //    1  load text from m
    veor        d16, d16, d26                   //    1  text ^= t
    vext.8      q13, q13, q13, #8               //    2  key = vext(t, t, 8)
    vst1.8      {d16}, [r1]!                    //    2  store text to c
.Lchacha20_small_batches_under_8:
    tst         r0, #4                          //    1  test left & 4
    beq         .Lchacha20_small_batches_under_4
.Lchacha20_small_batches_not_under_4:           // 2 cycles
    vld1.32     {d16[]}, [r4]!                  //    1  load text from m
    veor        d16, d16, d26                   //    1  text ^= t
    vext.8      q13, q13, q13, #4               //    2  key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r1]!                 //    2  store text.0 to c
.Lchacha20_small_batches_under_4:
    tst         r0, #2                          //    1  test left & 2
    beq         .Lchacha20_small_batches_under_2
.Lchacha20_small_batches_not_under_2:           // 2 cycles
    vld1.16     {d16[]}, [r4]!                  //    1  load text from m
    veor        d16, d16, d26                   //    1  text ^= t
    vext.8      q13, q13, q13, #2               //    2  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r1]!                 //    2  store text.0 to c
.Lchacha20_small_batches_under_2:
    tst         r0, #1                          //    1  test left & 1
    beq         .Lchacha20_small_batches_under_1
.Lchacha20_small_batches_not_under_1:           // 2 cycles
    vld1.8      {d16[]}, [r4]!                  //    1  load text from m
    veor        d16, d16, d26                   //    1  text ^= t
    vst1.8      {d16[0]}, [r1]!                 //    2  store text.0 to c
.Lchacha20_small_batches_under_1:
.Lchacha20_small_batches_return:
    ldr         r12, [sp, #192]
    .cfi_def_cfa r12, 0
    vmov.i8     q8, #0
    vmov.i8     q9, #0
    mov         r1, sp
    vst1.8      {d16-d19}, [r1:128]!
    vst1.8      {d16-d19}, [r1:128]!
    vst1.8      {d16-d19}, [r1:128]!
    vst1.8      {d16-d19}, [r1:128]!
    vst1.8      {d16-d19}, [r1:128]!
    sub         r12, r12, #100
    .cfi_def_cfa r12, 100
    mov         sp, r12
    .cfi_def_cfa sp, 100
    vpop        {d8-d15}
    .cfi_def_cfa sp, 36
    .cfi_restore d8; .cfi_restore d9; .cfi_restore d10; .cfi_restore d11
    .cfi_restore d12; .cfi_restore d13; .cfi_restore d14; .cfi_restore d15
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(chacha20_small_batches), . - CRYPTO_NAMESPACE(chacha20_small_batches)

    .section    .note.GNU-stack, "", %progbits
