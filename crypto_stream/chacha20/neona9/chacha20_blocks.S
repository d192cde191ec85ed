// Generated from kernels/arx/variants.py by `./do generate chacha20_blocks`. Edit that file, not this one.
// Options: effort 0.5; core a9, hedged; 24 NEON registers; 24 NEON registers; defaults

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
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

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
.Lchacha20_one_block_entry:                     // 28 cycles
    movw        r9, #0x7865                     //    1  pair = 0x7865
    ldr         r8, [r3, #8]                    //    1  load x[6] from key
    ldr         r11, [r12, #12]                 //    2  load x[13] from block
    str         r0, [sp, #20]                   //    2  spill c
    ldr         r6, [r3, #20]                   //    3  load x[9] from key
    movw        r10, #0x6574                    //    3  pair = 0x6574
    ldr         r7, [r3, #16]                   //    4  load x[8] from key
    ldr         lr, [r3, #28]                   //    4  load x[11] from key
    vmov        d20, r7, r6                     //    7  _halves[4] = (x[8], x[9])
    str         r2, [sp, #24]                   //    5  spill length
    ldr         r2, [r3, #24]                   //    6  load x[10] from key
    ldr         r5, [r12, #8]                   //    6  load x[12] from block
    movt        r9, #0x6170                     //    7  x[0] = pair | 0x6170 << 16
    ldr         r4, [r12]                       //    8  load nonce from nonce
    ldr         r12, [r3, #12]                  //    9  load x[7] from key
    str         r2, [sp]                        //   10  store x[10] to parked
    vmov        d21, r2, lr                     //   14  _halves[5] = (x[10], x[11])
    movw        r2, #0x646e                     //   11  pair = 0x646e
    str         lr, [sp, #4]                    //   12  store x[11] to parked
    ldr         r0, [r4, #4]                    //   13  load x[15] from nonce
    mov         lr, #10                         //   14  turns = 10
    movt        r10, #0x6b20                    //   14  x[3] = pair | 0x6b20 << 16
    vmov        d17, r8, r12                    //   17  _halves[3] = (x[6], x[7])
    vmov        d18, r5, r11                    //   19  _halves[6] = (x[12], x[13])
    ldr         r4, [r4]                        //   16  load x[14] from nonce
    str         r1, [sp, #28]                   //   17  spill m
    movt        r2, #0x3320                     //   17  x[1] = pair | 0x3320 << 16
    vmov        d19, r4, r0                     //   21  _halves[7] = (x[14], x[15])
    movw        r1, #0x2d32                     //   19  pair = 0x2d32
    movt        r1, #0x7962                     //   20  x[2] = pair | 0x7962 << 16
    str         r0, [sp, #32]                   //   20  spill x[15]
    ldr         r0, [r3, #4]                    //   21  load x[5] from key
    vmov        d22, r9, r2                     //   24  _halves[0] = (x[0], x[1])
    ldr         r3, [r3]                        //   22  load x[4] from key
    vmov        d23, r1, r10                    //   26  _halves[1] = (x[2], x[3])
    vmov        d16, r3, r0                     //   28  _halves[2] = (x[4], x[5])
    str         lr, [sp, #16]                   //   24  spill turns
    ldr         lr, [sp, #32]                   //   25  reload x[15]
.Lchacha20_one_block_rounds:                    // 54 cycles an iteration
    add         r9, r9, r3                      //    0  integer block, round 2n+1: x[0] += x[4]
    eor         r5, r9, r5                      //    1  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    add         r2, r2, r0                      //    1  integer block, round 2n+1: x[1] += x[5]
    ror         r5, r5, #16                     //    2  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r7, r7, r5                      //    2  integer block, round 2n+1: x[8] += x[12]
    eor         r11, r2, r11                    //    3  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r11, r11, #16                   //    3  integer block, round 2n+1: x[13] = x[13] >>> 16
    add         r6, r6, r11                     //    4  integer block, round 2n+1: x[9] += x[13]
    eor         r3, r7, r3                      //    4  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    add         r1, r1, r8                      //    5  integer block, round 2n+1: x[2] += x[6]
    eor         r0, r6, r0                      //    5  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ror         r3, r3, #20                     //    6  integer block, round 2n+1: x[4] = x[4] >>> 20
    ror         r0, r0, #20                     //    6  integer block, round 2n+1: x[5] = x[5] >>> 20
    add         r2, r2, r0                      //    7  integer block, round 2n+1: x[1] += x[5]
    add         r9, r9, r3                      //    7  integer block, round 2n+1: x[0] += x[4]
    eor         r11, r2, r11                    //    8  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    add         r10, r10, r12                   //    8  integer block, round 2n+1: x[3] += x[7]
    eor         r5, r9, r5                      //    9  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    ror         r11, r11, #24                   //    9  integer block, round 2n+1: x[13] = x[13] >>> 24
    ror         r5, r5, #24                     //   10  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r6, r6, r11                     //   10  integer block, round 2n+1: x[9] += x[13]
    add         r7, r7, r5                      //   11  integer block, round 2n+1: x[8] += x[12]
    str         r6, [sp, #12]                   //   11  integer block, round 2n+1: store x[9] to parked
    eor         r0, r6, r0                      //   12  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ldr         r6, [sp]                        //   12  integer block, round 2n+1: load x[10] from parked
    eor         r3, r7, r3                      //   13  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    str         r7, [sp, #8]                    //   13  integer block, round 2n+1: store x[8] to parked
    eor         lr, r10, lr                     //   14  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    eor         r4, r1, r4                      //   14  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ldr         r7, [sp, #4]                    //   15  integer block, round 2n+1: load x[11] from parked
    ror         r3, r3, #25                     //   15  integer block, round 2n+1: x[4] = x[4] >>> 25
    ror         r4, r4, #16                     //   16  integer block, round 2n+1: x[14] = x[14] >>> 16
    add         r6, r6, r4                      //   16  integer block, round 2n+1: x[10] += x[14]
    eor         r8, r6, r8                      //   17  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         r0, r0, #25                     //   17  integer block, round 2n+1: x[5] = x[5] >>> 25
    add         r9, r9, r0                      //   18  integer block, round 2n+2: x[0] += x[5]
    ror         lr, lr, #16                     //   18  integer block, round 2n+1: x[15] = x[15] >>> 16
    add         r7, r7, lr                      //   19  integer block, round 2n+1: x[11] += x[15]
    ror         r8, r8, #20                     //   19  integer block, round 2n+1: x[6] = x[6] >>> 20
    add         r1, r1, r8                      //   20  integer block, round 2n+1: x[2] += x[6]
    eor         r4, r1, r4                      //   20  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         r4, r4, #24                     //   21  integer block, round 2n+1: x[14] = x[14] >>> 24
    eor         r12, r7, r12                    //   21  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    ror         r12, r12, #20                   //   22  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         r10, r10, r12                   //   22  integer block, round 2n+1: x[3] += x[7]
    eor         lr, r10, lr                     //   23  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    add         r6, r6, r4                      //   23  integer block, round 2n+1: x[10] += x[14]
    eor         r8, r6, r8                      //   24  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         r8, r8, #25                     //   24  integer block, round 2n+1: x[6] = x[6] >>> 25
    ror         lr, lr, #24                     //   25  integer block, round 2n+1: x[15] = x[15] >>> 24
    add         r7, r7, lr                      //   25  integer block, round 2n+1: x[11] += x[15]
    eor         r12, r7, r12                    //   26  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    add         r2, r2, r8                      //   26  integer block, round 2n+2: x[1] += x[6]
    eor         r5, r2, r5                      //   27  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r5, r5, #16                     //   27  integer block, round 2n+2: x[12] = x[12] >>> 16
    add         r7, r7, r5                      //   28  integer block, round 2n+2: x[11] += x[12]
    eor         lr, r9, lr                      //   28  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         lr, lr, #16                     //   29  integer block, round 2n+2: x[15] = x[15] >>> 16
    add         r6, r6, lr                      //   29  integer block, round 2n+2: x[10] += x[15]
    eor         r8, r7, r8                      //   30  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    eor         r0, r6, r0                      //   30  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    add         r10, r10, r3                    //   31  integer block, round 2n+2: x[3] += x[4]
    ror         r12, r12, #25                   //   31  integer block, round 2n+1: x[7] = x[7] >>> 25
    ror         r8, r8, #20                     //   32  integer block, round 2n+2: x[6] = x[6] >>> 20
    add         r2, r2, r8                      //   32  integer block, round 2n+2: x[1] += x[6]
    ror         r0, r0, #20                     //   33  integer block, round 2n+2: x[5] = x[5] >>> 20
    add         r9, r9, r0                      //   33  integer block, round 2n+2: x[0] += x[5]
    eor         r5, r2, r5                      //   34  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r5, r5, #24                     //   34  integer block, round 2n+2: x[12] = x[12] >>> 24
    eor         lr, r9, lr                      //   35  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    add         r7, r7, r5                      //   35  integer block, round 2n+2: x[11] += x[12]
    str         r7, [sp, #4]                    //   36  integer block, round 2n+2: store x[11] to parked
    eor         r8, r7, r8                      //   36  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ldr         r7, [sp, #16]                   //   37  reload turns
    ror         r8, r8, #25                     //   37  integer block, round 2n+2: x[6] = x[6] >>> 25
    ror         lr, lr, #24                     //   38  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r1, r1, r12                     //   38  integer block, round 2n+2: x[2] += x[7]
    eor         r11, r1, r11                    //   39  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    add         r6, r6, lr                      //   39  integer block, round 2n+2: x[10] += x[15]
    subs        r7, r7, #1                      //   40  integer block, round 2n+2: left = turns - 1
    ror         r11, r11, #16                   //   40  integer block, round 2n+2: x[13] = x[13] >>> 16
    str         r7, [sp, #16]                   //   41  spill left
    eor         r4, r10, r4                     //   41  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    str         r6, [sp]                        //   42  integer block, round 2n+2: store x[10] to parked
    eor         r0, r6, r0                      //   42  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ldr         r6, [sp, #12]                   //   43  integer block, round 2n+2: load x[9] from parked
    ldr         r7, [sp, #8]                    //   43  integer block, round 2n+2: load x[8] from parked
    ror         r4, r4, #16                     //   44  integer block, round 2n+2: x[14] = x[14] >>> 16
    ror         r0, r0, #25                     //   44  integer block, round 2n+2: x[5] = x[5] >>> 25
    add         r6, r6, r4                      //   45  integer block, round 2n+2: x[9] += x[14]
    eor         r3, r6, r3                      //   45  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    add         r7, r7, r11                     //   46  integer block, round 2n+2: x[8] += x[13]
    eor         r12, r7, r12                    //   46  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r3, r3, #20                     //   47  integer block, round 2n+2: x[4] = x[4] >>> 20
    ror         r12, r12, #20                   //   47  integer block, round 2n+2: x[7] = x[7] >>> 20
    add         r10, r10, r3                    //   48  integer block, round 2n+2: x[3] += x[4]
    eor         r4, r10, r4                     //   48  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r4, r4, #24                     //   49  integer block, round 2n+2: x[14] = x[14] >>> 24
    add         r1, r1, r12                     //   49  integer block, round 2n+2: x[2] += x[7]
    eor         r11, r1, r11                    //   50  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r11, r11, #24                   //   50  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         r7, r7, r11                     //   51  integer block, round 2n+2: x[8] += x[13]
    add         r6, r6, r4                      //   51  integer block, round 2n+2: x[9] += x[14]
    eor         r3, r6, r3                      //   52  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r3, r3, #25                     //   52  integer block, round 2n+2: x[4] = x[4] >>> 25
    eor         r12, r7, r12                    //   53  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r12, r12, #25                   //   53  integer block, round 2n+2: x[7] = x[7] >>> 25
    bne         .Lchacha20_one_block_rounds
.Lchacha20_one_block_not_rounds:
.Lchacha20_one_block_output:                    // 20 cycles
    vmov        d25, r8, r12                    //    1  halves = (x[6], x[7])
    ldr         r12, [sp, #20]                  //    1  reload c
    vmov        d27, r4, lr                     //    3  halves = (x[14], x[15])
    vmov        d26, r5, r11                    //    5  halves = (x[12], x[13])
    vmov        d24, r3, r0                     //    7  halves = (x[4], x[5])
    ldr         r0, [sp]                        //    3  load x[10] from parked
    ldr         r3, [sp, #24]                   //    4  reload length
    vmov        d29, r1, r10                    //    9  halves = (x[2], x[3])
    tst         r3, #63                         //    5  test length & 63
    vadd.i32    q13, q13, q9                    //   11  t = halves + (_halves[6], _halves[7])
    ldr         r1, [sp, #4]                    //    7  load x[11] from parked
    ldr         r10, [sp, #28]                  //    8  reload m
    vadd.i32    q8, q12, q8                     //   12  t = halves + (_halves[2], _halves[3])
    vmov        d28, r9, r2                     //   13  halves = (x[0], x[1])
    vadd.i32    q9, q14, q11                    //   15  t = halves + (_halves[0], _halves[1])
    vmov        d23, r0, r1                     //   16  halves = (x[10], x[11])
    vmov        d22, r7, r6                     //   18  halves = (x[8], x[9])
    vadd.i32    q10, q11, q10                   //   20  t = halves + (_halves[4], _halves[5])
    bne         .Lchacha20_one_block_short_block
.Lchacha20_one_block_not_short_block:           // 23 cycles
    vld1.8      {d22-d25}, [r10]!               //    1  load results from m
    veor        q11, q11, q9                    //    4  results ^= t
    veor        q12, q12, q8                    //    5  results ^= t
    vld1.8      {d16-d19}, [r10]!               //    6  load results from m
    vst1.8      {d22-d25}, [r12]!               //    9  store results to c
    veor        q8, q8, q10                     //   12  results ^= t
    veor        q9, q9, q13                     //   13  results ^= t
    vst1.8      {d16-d19}, [r12]!               //   23  store results to c
    b           .Lchacha20_one_block_return
.Lchacha20_one_block_short_block:
    tst         r3, #32                         //    1  test length & 32
    beq         .Lchacha20_one_block_under_32
.Lchacha20_one_block_not_under_32:              // 8 cycles
    vld1.8      {d22-d25}, [r10]!               //    1  load results from m
    veor        q11, q11, q9                    //    4  results ^= t
    veor        q12, q12, q8                    //    5  results ^= t
    vmov        q8, q13                         //    6  copy t
    vmov        q9, q10                         //    7  copy t
    vst1.8      {d22-d25}, [r12]!               //    8  store results to c
.Lchacha20_one_block_under_32:
    tst         r3, #16                         //    1  test length & 16
    beq         .Lchacha20_one_block_under_16
.Lchacha20_one_block_not_under_16:              // 7 cycles
    vld1.8      {d20-d21}, [r10]!               //    1  load text from m
    veor        q10, q10, q9                    //    4  text ^= t
    vmov        q9, q8                          //    5  copy t
    vst1.8      {d20-d21}, [r12]!               //    7  store text to c
.Lchacha20_one_block_under_16:
    tst         r3, #8                          //    1  test length & 8
    beq         .Lchacha20_one_block_under_8
.Lchacha20_one_block_not_under_8:               // 7 cycles
    vld1.8      {d16}, [r10]!                   //    1  load text from m
    veor        d16, d16, d18                   //    4  text ^= t
    vext.8      q9, q9, q9, #8                  //    5  key = vext(t, t, 8)
    vst1.8      {d16}, [r12]!                   //    7  store text to c
.Lchacha20_one_block_under_8:
    tst         r3, #4                          //    1  test length & 4
    beq         .Lchacha20_one_block_under_4
.Lchacha20_one_block_not_under_4:               // 8 cycles
    vld1.32     {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d18                   //    5  text ^= t
    vext.8      q9, q9, q9, #4                  //    6  key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r12]!                //    8  store text.0 to c
.Lchacha20_one_block_under_4:
    tst         r3, #2                          //    1  test length & 2
    beq         .Lchacha20_one_block_under_2
.Lchacha20_one_block_not_under_2:               // 8 cycles
    vld1.16     {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d18                   //    5  text ^= t
    vext.8      q9, q9, q9, #2                  //    6  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r12]!                //    8  store text.0 to c
.Lchacha20_one_block_under_2:
    tst         r3, #1                          //    1  test length & 1
    beq         .Lchacha20_one_block_under_1
.Lchacha20_one_block_not_under_1:               // 8 cycles
    vld1.8      {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d18                   //    5  text ^= t
    vst1.8      {d16[0]}, [r12]!                //    8  store text.0 to c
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
// Stack:     at most 72 bytes; cleared before return.
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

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
    sub         sp, sp, #36
    EHABI(.pad #36)
    .cfi_def_cfa sp, 72
.Lchacha20_two_blocks_entry:                    // 33 cycles
    ldr         r5, [r12]                       //    1  load nonce from nonce
    ldr         r4, [r3, #28]                   //    1  load x[11] from key
    str         r0, [sp, #20]                   //    2  spill c
    ldr         r7, [r12, #8]                   //    2  load x[12] from block
    ldr         r10, [r3, #24]                  //    3  load x[10] from key
    movw        lr, #0x6574                     //    3  pair = 0x6574
    ldr         r6, [r5, #4]                    //    4  load x[15] from nonce
    movw        r0, #0x2d32                     //    4  pair = 0x2d32
    movt        lr, #0x6b20                     //    5  x[3] = pair | 0x6b20 << 16
    movt        r0, #0x7962                     //    5  x[2] = pair | 0x7962 << 16
    vmov        d7, r0, lr                      //    7  _halves[1] = (x[2], x[3])
    ldr         r9, [r3, #20]                   //    6  load x[9] from key
    str         r2, [sp, #24]                   //    7  spill length
    ldr         r2, [r12, #12]                  //    7  load x[13] from block
    ldr         r12, [r5]                       //    8  load x[14] from nonce
    str         r10, [sp]                       //    8  store x[10] to parked
    mov         r11, #10                        //    9  turns = 10
    ldr         r5, [r3, #16]                   //   10  load x[8] from key
    vmov        d29, r10, r4                    //   14  _halves[5] = (x[10], x[11])
    str         r4, [sp, #4]                    //   12  store x[11] to parked
    movw        r8, #0x7865                     //   12  pair = 0x7865
    ldr         r4, [r3]                        //   13  load x[4] from key
    add         r10, r7, #1                     //   14  copied = x[12] + 1
    vmov        d26, r10, r2                    //   17  _halves[6] = (copied, x[13])
    str         r11, [sp, #16]                  //   15  spill turns
    movw        r11, #0x646e                    //   16  pair = 0x646e
    ldr         r10, [r3, #4]                   //   16  load x[5] from key
    movt        r11, #0x3320                    //   17  x[1] = pair | 0x3320 << 16
    vmov        d28, r5, r9                     //   20  _halves[4] = (x[8], x[9])
    vmov        d24, r4, r10                    //   22  _halves[2] = (x[4], x[5])
    str         r6, [sp, #28]                   //   19  spill x[15]
    movt        r8, #0x6170                     //   19  x[0] = pair | 0x6170 << 16
    vmov        d27, r12, r6                    //   24  _halves[7] = (x[14], x[15])
    ldr         r6, [r3, #8]                    //   21  load x[6] from key
    str         r1, [sp, #32]                   //   22  spill m
    vmov        d6, r8, r11                     //   26  _halves[0] = (x[0], x[1])
    ldr         r1, [r3, #12]                   //   23  load x[7] from key
    vmov        q15, q13                        //   28  copy (_halves[6], _halves[7])
    vmov        d25, r6, r1                     //   29  _halves[3] = (x[6], x[7])
    ldr         r3, [sp, #28]                   //   26  reload x[15]
    vmov        q9, q3                          //   31  copy (_halves[0], _halves[1])
    vmov        q10, q12                        //   32  copy (_halves[2], _halves[3])
    vmov        q11, q14                        //   33  copy (_halves[4], _halves[5])
.Lchacha20_two_blocks_rounds:                   // 74 cycles an iteration
    add         r0, r0, r6                      //    0  integer block, round 2n+1: x[2] += x[6]
    vadd.i32    q9, q9, q10                     //    0  block 0, round 2n+1: a = (_halves[0], _halves[1]) + (_halves[2], _halves[3])
    veor        q8, q15, q9                     //    2  block 0, round 2n+1: d = (_halves[6], _halves[7]) ^ a
    vrev32.16   q8, q8                          //    5  block 0, round 2n+1: d = vrev32(d)
    add         r8, r8, r4                      //    2  integer block, round 2n+1: x[0] += x[4]
    eor         r7, r8, r7                      //    3  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    ror         r7, r7, #16                     //    3  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r5, r5, r7                      //    4  integer block, round 2n+1: x[8] += x[12]
    eor         r4, r5, r4                      //    4  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    add         lr, lr, r1                      //    5  integer block, round 2n+1: x[3] += x[7]
    eor         r3, lr, r3                      //    5  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    add         r11, r11, r10                   //    6  integer block, round 2n+1: x[1] += x[5]
    vadd.i32    q11, q11, q8                    //    6  block 0, round 2n+1: c = (_halves[4], _halves[5]) + d
    veor        q10, q10, q11                   //    8  block 0, round 2n+1: b = (_halves[2], _halves[3]) ^ c
    vshr.u32    q0, q10, #20                    //   11  block 0, round 2n+1: b >>= 20
    ror         r4, r4, #20                     //    8  integer block, round 2n+1: x[4] = x[4] >>> 20
    eor         r2, r11, r2                     //    8  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r2, r2, #16                     //    9  integer block, round 2n+1: x[13] = x[13] >>> 16
    add         r8, r8, r4                      //    9  integer block, round 2n+1: x[0] += x[4]
    eor         r7, r8, r7                      //   10  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    vshl.i32    q10, q10, #12                   //   12  block 0, round 2n+1: b' = b << 12
    ror         r7, r7, #24                     //   11  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r5, r5, r7                      //   11  integer block, round 2n+1: x[8] += x[12]
    eor         r12, r0, r12                    //   12  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    eor         r4, r5, r4                      //   12  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    vorr        q10, q10, q0                    //   14  block 0, round 2n+1: b = b' | b
    add         r9, r9, r2                      //   13  integer block, round 2n+1: x[9] += x[13]
    eor         r10, r9, r10                    //   14  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    str         r5, [sp, #8]                    //   14  integer block, round 2n+1: store x[8] to parked
    ldr         r5, [sp, #16]                   //   15  reload turns
    ror         r3, r3, #16                     //   15  integer block, round 2n+1: x[15] = x[15] >>> 16
    ror         r10, r10, #20                   //   16  integer block, round 2n+1: x[5] = x[5] >>> 20
    vadd.i32    q9, q9, q10                     //   16  block 0, round 2n+1: a += b
    veor        q8, q8, q9                      //   18  block 0, round 2n+1: d ^= a
    add         r11, r11, r10                   //   17  integer block, round 2n+1: x[1] += x[5]
    subs        r5, r5, #1                      //   18  integer block, round 2n+2: left = turns - 1
    vext.8      q9, q9, q9, #12                 //   19  block 0, round 2n+1: a = vext(a, a, 12)
    str         r5, [sp, #16]                   //   19  spill left
    ror         r12, r12, #16                   //   19  integer block, round 2n+1: x[14] = x[14] >>> 16
    ldr         r5, [sp]                        //   20  integer block, round 2n+1: load x[10] from parked
    eor         r2, r11, r2                     //   20  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    vshl.i32    q0, q8, #8                      //   21  block 0, round 2n+1: d' = d << 8
    ror         r2, r2, #24                     //   21  integer block, round 2n+1: x[13] = x[13] >>> 24
    vshr.u32    q8, q8, #24                     //   22  block 0, round 2n+1: d >>= 24
    add         r9, r9, r2                      //   22  integer block, round 2n+1: x[9] += x[13]
    str         r9, [sp, #12]                   //   23  integer block, round 2n+1: store x[9] to parked
    eor         r10, r9, r10                    //   23  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ldr         r9, [sp, #4]                    //   24  integer block, round 2n+1: load x[11] from parked
    add         r5, r5, r12                     //   24  integer block, round 2n+1: x[10] += x[14]
    eor         r6, r5, r6                      //   25  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    vorr        q8, q0, q8                      //   24  block 0, round 2n+1: d = d' | d
    vadd.i32    q11, q11, q8                    //   26  block 0, round 2n+1: c += d
    ror         r6, r6, #20                     //   26  integer block, round 2n+1: x[6] = x[6] >>> 20
    veor        q10, q10, q11                   //   28  block 0, round 2n+1: b ^= c
    vshr.u32    q0, q10, #25                    //   31  block 0, round 2n+1: b >>= 25
    add         r9, r9, r3                      //   28  integer block, round 2n+1: x[11] += x[15]
    eor         r1, r9, r1                      //   28  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    ror         r10, r10, #25                   //   29  integer block, round 2n+1: x[5] = x[5] >>> 25
    vshl.i32    q10, q10, #7                    //   32  block 0, round 2n+1: b' = b << 7
    add         r0, r0, r6                      //   30  integer block, round 2n+1: x[2] += x[6]
    eor         r12, r0, r12                    //   30  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         r12, r12, #24                   //   31  integer block, round 2n+1: x[14] = x[14] >>> 24
    vswp        d16, d17                        //   33  block 0, round 2n+1: low, high = vswp(d, d')
    add         r5, r5, r12                     //   32  integer block, round 2n+1: x[10] += x[14]
    ror         r4, r4, #25                     //   32  integer block, round 2n+1: x[4] = x[4] >>> 25
    eor         r6, r5, r6                      //   33  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    vorr        q10, q10, q0                    //   34  block 0, round 2n+1: b = b' | b
    ror         r1, r1, #20                     //   34  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         lr, lr, r1                      //   34  integer block, round 2n+1: x[3] += x[7]
    eor         r3, lr, r3                      //   35  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    add         r8, r8, r10                     //   35  integer block, round 2n+2: x[0] += x[5]
    ror         r6, r6, #25                     //   36  integer block, round 2n+1: x[6] = x[6] >>> 25
    add         r11, r11, r6                    //   36  integer block, round 2n+2: x[1] += x[6]
    vadd.i32    q9, q9, q10                     //   36  block 0, round 2n+2: a += b
    ror         r3, r3, #24                     //   37  integer block, round 2n+1: x[15] = x[15] >>> 24
    veor        q8, q8, q9                      //   38  block 0, round 2n+2: d = (low, high) ^ a
    vext.8      q11, q11, q11, #4               //   39  block 0, round 2n+1: c = vext(c, c, 4)
    add         r9, r9, r3                      //   39  integer block, round 2n+1: x[11] += x[15]
    add         lr, lr, r4                      //   39  integer block, round 2n+2: x[3] += x[4]
    eor         r7, r11, r7                     //   40  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r7, r7, #16                     //   40  integer block, round 2n+2: x[12] = x[12] >>> 16
    eor         r1, r9, r1                      //   41  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    vrev32.16   q8, q8                          //   41  block 0, round 2n+2: d = vrev32(d)
    add         r9, r9, r7                      //   42  integer block, round 2n+2: x[11] += x[12]
    eor         r3, r8, r3                      //   42  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r3, r3, #16                     //   43  integer block, round 2n+2: x[15] = x[15] >>> 16
    eor         r6, r9, r6                      //   43  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    vadd.i32    q11, q11, q8                    //   43  block 0, round 2n+2: c += d
    ror         r1, r1, #25                     //   44  integer block, round 2n+1: x[7] = x[7] >>> 25
    veor        q10, q10, q11                   //   45  block 0, round 2n+2: b ^= c
    add         r5, r5, r3                      //   45  integer block, round 2n+2: x[10] += x[15]
    eor         r10, r5, r10                    //   46  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r10, r10, #20                   //   46  integer block, round 2n+2: x[5] = x[5] >>> 20
    add         r8, r8, r10                     //   47  integer block, round 2n+2: x[0] += x[5]
    vshr.u32    q0, q10, #20                    //   48  block 0, round 2n+2: b >>= 20
    vshl.i32    q10, q10, #12                   //   49  block 0, round 2n+2: b' = b << 12
    ror         r6, r6, #20                     //   48  integer block, round 2n+2: x[6] = x[6] >>> 20
    add         r0, r0, r1                      //   49  integer block, round 2n+2: x[2] += x[7]
    eor         r3, r8, r3                      //   49  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    vorr        q10, q10, q0                    //   51  block 0, round 2n+2: b = b' | b
    ror         r3, r3, #24                     //   50  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r5, r5, r3                      //   51  integer block, round 2n+2: x[10] += x[15]
    str         r5, [sp]                        //   51  integer block, round 2n+2: store x[10] to parked
    eor         r12, lr, r12                    //   52  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    vadd.i32    q9, q9, q10                     //   53  block 0, round 2n+2: a += b
    add         r11, r11, r6                    //   53  integer block, round 2n+2: x[1] += x[6]
    veor        q8, q8, q9                      //   55  block 0, round 2n+2: d ^= a
    vshr.u32    q0, q8, #24                     //   58  block 0, round 2n+2: d >>= 24
    eor         r10, r5, r10                    //   54  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    eor         r7, r11, r7                     //   55  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ldr         r5, [sp, #12]                   //   55  integer block, round 2n+2: load x[9] from parked
    ror         r12, r12, #16                   //   56  integer block, round 2n+2: x[14] = x[14] >>> 16
    ror         r7, r7, #24                     //   56  integer block, round 2n+2: x[12] = x[12] >>> 24
    add         r9, r9, r7                      //   57  integer block, round 2n+2: x[11] += x[12]
    str         r9, [sp, #4]                    //   57  integer block, round 2n+2: store x[11] to parked
    vshl.i32    q8, q8, #8                      //   59  block 0, round 2n+2: d' = d << 8
    eor         r9, r9, r6                      //   58  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    vext.8      q9, q9, q9, #4                  //   60  block 0, round 2n+2: a = vext(a, a, 4)
    ror         r6, r9, #25                     //   59  integer block, round 2n+2: x[6] = x[6] >>> 25
    add         r9, r5, r12                     //   60  integer block, round 2n+2: x[9] += x[14]
    ldr         r5, [sp, #8]                    //   60  integer block, round 2n+2: load x[8] from parked
    eor         r4, r9, r4                      //   61  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    eor         r2, r0, r2                      //   61  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    vorr        q15, q8, q0                     //   62  block 0, round 2n+2: d = d' | d
    vadd.i32    q11, q11, q15                   //   64  block 0, round 2n+2: c += d
    ror         r2, r2, #16                     //   63  integer block, round 2n+2: x[13] = x[13] >>> 16
    ror         r10, r10, #25                   //   63  integer block, round 2n+2: x[5] = x[5] >>> 25
    vswp        d30, d31                        //   65  block 0, round 2n+2: low, high = vswp(d, d')
    add         r5, r5, r2                      //   64  integer block, round 2n+2: x[8] += x[13]
    eor         r1, r5, r1                      //   65  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r1, r1, #20                     //   65  integer block, round 2n+2: x[7] = x[7] >>> 20
    veor        q10, q10, q11                   //   66  block 0, round 2n+2: b ^= c
    vshl.i32    q0, q10, #7                     //   69  block 0, round 2n+2: b' = b << 7
    add         r0, r0, r1                      //   67  integer block, round 2n+2: x[2] += x[7]
    ror         r4, r4, #20                     //   67  integer block, round 2n+2: x[4] = x[4] >>> 20
    add         lr, lr, r4                      //   68  integer block, round 2n+2: x[3] += x[4]
    eor         r12, lr, r12                    //   68  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    vshr.u32    q10, q10, #25                   //   70  block 0, round 2n+2: b >>= 25
    ror         r12, r12, #24                   //   69  integer block, round 2n+2: x[14] = x[14] >>> 24
    vext.8      q11, q11, q11, #12              //   71  block 0, round 2n+2: c = vext(c, c, 12)
    add         r9, r9, r12                     //   70  integer block, round 2n+2: x[9] += x[14]
    eor         r4, r9, r4                      //   71  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    vorr        q10, q0, q10                    //   73  block 0, round 2n+2: b = b' | b
    eor         r2, r0, r2                      //   72  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r4, r4, #25                     //   72  integer block, round 2n+2: x[4] = x[4] >>> 25
    ror         r2, r2, #24                     //   73  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         r5, r5, r2                      //   73  integer block, round 2n+2: x[8] += x[13]
    eor         r1, r5, r1                      //   74  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r1, r1, #25                     //   74  integer block, round 2n+2: x[7] = x[7] >>> 25
    bne         .Lchacha20_two_blocks_rounds
.Lchacha20_two_blocks_not_rounds:
.Lchacha20_two_blocks_output:                   // 39 cycles
    vadd.i32    q9, q9, q3                      //    1  t = a + (_halves[0], _halves[1])
    sub         r7, r7, #1                      //    1  halves = x[12] - 1
    vmov        d16, r5, r9                     //    2  halves = (x[8], x[9])
    vmov        d3, r6, r1                      //    4  halves = (x[6], x[7])
    vmov        d2, r4, r10                     //    6  halves = (x[4], x[5])
    ldr         r1, [sp, #4]                    //    3  load x[11] from parked
    ldr         r4, [sp, #32]                   //    4  reload m
    ldr         r6, [sp, #20]                   //    4  reload c
    vmov        d5, r0, lr                      //    8  halves = (x[2], x[3])
    vadd.i32    q1, q1, q12                     //   10  first_sums = halves + (_halves[2], _halves[3])
    vmov        d4, r8, r11                     //   11  halves = (x[0], x[1])
    vadd.i32    q0, q2, q3                      //   13  first_sums = halves + (_halves[0], _halves[1])
    ldr         r0, [sp, #24]                   //    8  reload length
    vld1.8      {d4-d7}, [r4]!                  //   14  load results from m
    veor        q0, q2, q0                      //   17  results ^= first_sums
    veor        q1, q3, q1                      //   18  results ^= first_sums
    vld1.8      {d4-d7}, [r4]!                  //   19  load results from m
    ldr         lr, [sp]                        //   13  load x[10] from parked
    vst1.8      {d0-d3}, [r6]!                  //   22  store results to c
    vmov        d17, lr, r1                     //   25  halves = (x[10], x[11])
    tst         r0, #63                         //   18  test length & 63
    vadd.i32    q8, q8, q14                     //   27  first_sums = halves + (_halves[4], _halves[5])
    vadd.i32    q10, q10, q12                   //   28  t = b + (_halves[2], _halves[3])
    vadd.i32    q12, q15, q13                   //   29  t = (low, high) + (_halves[6], _halves[7])
    vmov        d30, r7, r2                     //   30  halves = (halves, x[13])
    veor        q0, q2, q8                      //   32  results ^= first_sums
    vmov        d31, r12, r3                    //   33  halves = (x[14], x[15])
    vadd.i32    q8, q15, q13                    //   35  first_sums = halves + (_halves[6], _halves[7])
    vadd.i32    q11, q11, q14                   //   36  t = c + (_halves[4], _halves[5])
    veor        q1, q3, q8                      //   37  results ^= first_sums
    vst1.8      {d0-d3}, [r6]!                  //   39  store results to c
    bne         .Lchacha20_two_blocks_short_block
.Lchacha20_two_blocks_not_short_block:          // 23 cycles
    vld1.8      {d26-d29}, [r4]!                //    1  load results from m
    veor        q8, q13, q9                     //    4  results ^= t
    veor        q9, q14, q10                    //    5  results ^= t
    vld1.8      {d26-d29}, [r4]!                //    6  load results from m
    vst1.8      {d16-d19}, [r6]!                //    9  store results to c
    veor        q8, q13, q11                    //   12  results ^= t
    veor        q9, q14, q12                    //   13  results ^= t
    vst1.8      {d16-d19}, [r6]!                //   23  store results to c
    b           .Lchacha20_two_blocks_return
.Lchacha20_two_blocks_short_block:
    tst         r0, #32                         //    1  test length & 32
    beq         .Lchacha20_two_blocks_under_32
.Lchacha20_two_blocks_not_under_32:             // 8 cycles
    vld1.8      {d26-d29}, [r4]!                //    1  load results from m
    veor        q13, q13, q9                    //    4  results ^= t
    veor        q14, q14, q10                   //    5  results ^= t
    vmov        q10, q12                        //    6  copy t
    vmov        q9, q11                         //    7  copy t
    vst1.8      {d26-d29}, [r6]!                //    8  store results to c
.Lchacha20_two_blocks_under_32:
    tst         r0, #16                         //    1  test length & 16
    beq         .Lchacha20_two_blocks_under_16
.Lchacha20_two_blocks_not_under_16:             // 7 cycles
    vld1.8      {d16-d17}, [r4]!                //    1  load text from m
    veor        q8, q8, q9                      //    4  text ^= t
    vmov        q9, q10                         //    5  copy t
    vst1.8      {d16-d17}, [r6]!                //    7  store text to c
.Lchacha20_two_blocks_under_16:
    tst         r0, #8                          //    1  test length & 8
    beq         .Lchacha20_two_blocks_under_8
.Lchacha20_two_blocks_not_under_8:              // 7 cycles
    vld1.8      {d16}, [r4]!                    //    1  load text from m
    veor        d16, d16, d18                   //    4  text ^= t
    vext.8      q9, q9, q9, #8                  //    5  key = vext(t, t, 8)
    vst1.8      {d16}, [r6]!                    //    7  store text to c
.Lchacha20_two_blocks_under_8:
    tst         r0, #4                          //    1  test length & 4
    beq         .Lchacha20_two_blocks_under_4
.Lchacha20_two_blocks_not_under_4:              // 8 cycles
    vld1.32     {d16[]}, [r4]!                  //    1  load text from m
    veor        d16, d16, d18                   //    5  text ^= t
    vext.8      q9, q9, q9, #4                  //    6  key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r6]!                 //    8  store text.0 to c
.Lchacha20_two_blocks_under_4:
    tst         r0, #2                          //    1  test length & 2
    beq         .Lchacha20_two_blocks_under_2
.Lchacha20_two_blocks_not_under_2:              // 8 cycles
    vld1.16     {d16[]}, [r4]!                  //    1  load text from m
    veor        d16, d16, d18                   //    5  text ^= t
    vext.8      q9, q9, q9, #2                  //    6  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r6]!                 //    8  store text.0 to c
.Lchacha20_two_blocks_under_2:
    tst         r0, #1                          //    1  test length & 1
    beq         .Lchacha20_two_blocks_under_1
.Lchacha20_two_blocks_not_under_1:              // 8 cycles
    vld1.8      {d16[]}, [r4]!                  //    1  load text from m
    veor        d16, d16, d18                   //    5  text ^= t
    vst1.8      {d16[0]}, [r6]!                 //    8  store text.0 to c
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
    add         sp, sp, #36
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
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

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
.Lchacha20_small_batches_entry:                 // 31 cycles
    ldr         lr, [r3, #12]                   //    1  load x[7] from key
    ldr         r4, [r3, #8]                    //    1  load x[6] from key
    ldr         r5, [r12]                       //    2  load nonce from nonce
    ldr         r6, [r3, #4]                    //    2  load x[5] from key
    ldr         r7, [r3, #20]                   //    3  load x[9] from key
    str         r7, [sp, #36]                   //    3  store x[9] to input
    ldr         r7, [r3, #28]                   //    4  load x[11] from key
    movw        r8, #0x646e                     //    4  stored = 0x646e
    movt        r8, #0x3320                     //    5  x[1] = stored | 0x3320 << 16
    movw        r9, #0x6574                     //    6  stored = 0x6574
    movt        r9, #0x6b20                     //    7  x[3] = stored | 0x6b20 << 16
    str         r9, [sp, #12]                   //    7  store x[3] to input
    str         r6, [sp, #20]                   //    8  store x[5] to input
    movw        r6, #0x7865                     //    8  stored = 0x7865
    movw        r9, #0x2d32                     //    9  stored = 0x2d32
    str         r7, [sp, #44]                   //    9  store x[11] to input
    ldr         r7, [r3, #24]                   //   10  load x[10] from key
    str         r7, [sp, #40]                   //   10  store x[10] to input
    str         r8, [sp, #4]                    //   11  store x[1] to input
    movt        r9, #0x7962                     //   11  x[2] = stored | 0x7962 << 16
    ldr         r7, [r3]                        //   12  load x[4] from key
    ldr         r8, [r12, #12]                  //   12  load rewind from rewind
    ldr         r10, [r5, #4]                   //   13  load x[15] from nonce
    movt        r6, #0x6170                     //   13  x[0] = stored | 0x6170 << 16
    ldr         r11, [r12, #8]                  //   14  load high from high
    str         r9, [sp, #8]                    //   15  store x[2] to input
    str         r0, [sp, #128]                  //   16  spill c
    str         r2, [sp, #132]                  //   16  spill length
    str         r10, [sp, #60]                  //   17  store x[15] to input
    ldr         r0, [r5]                        //   18  load x[14] from nonce
    ldr         r2, [r12, #4]                   //   19  load x[12] from low
    ldr         r3, [r3, #16]                   //   20  load x[8] from key
    ldr         r12, [r11]                      //   21  load x[13] from high
    str         r4, [sp, #24]                   //   22  store x[6] to input
    str         r8, [sp, #144]                  //   23  spill rewind
    str         r0, [sp, #56]                   //   24  store x[14] to input
    str         r12, [sp, #52]                  //   25  store x[13] to input
    str         r1, [sp, #136]                  //   26  spill m
    str         r6, [sp]                        //   27  store x[0] to input
    str         r3, [sp, #32]                   //   28  store x[8] to input
    str         r7, [sp, #16]                   //   29  store x[4] to input
    str         r2, [sp, #48]                   //   30  store x[12] to input
    str         lr, [sp, #28]                   //   31  store x[7] to input
.Lchacha20_small_batches_batch:                 // 42 cycles
    ldr         r9, [sp, #4]                    //    1  load x[1] from input
    add         r5, sp, #32                     //    1  address of input
    ldr         r2, [sp, #16]                   //    2  load x[4] from input
    mov         r7, #10                         //    2  turns = 10
    str         r7, [sp, #140]                  //    3  spill turns
    vmov.i64    d3, #0                          //    4  _minus_one = 0
    ldr         r7, [sp, #36]                   //    4  load x[9] from input
    vmov.i64    d2, #0xffffffff                 //    6  _minus_one = 0xffffffff
    ldr         r0, [sp, #32]                   //    5  load x[8] from input
    ldr         r6, [sp, #40]                   //    5  load x[10] from input
    ldr         r3, [sp, #44]                   //    6  load x[11] from input
    vld1.8      {d16-d19}, [r5:128]             //   10  load (input[2], input[3]) from input
    ldr         r12, [sp, #56]                  //    7  load x[14] from input
    vmov        q10, q8                         //   13  copy input[2]
    vsub.i32    q11, q9, q1                     //   14  _rows[_counter_row] = input[3] - _minus_one
    vmov        q12, q8                         //   15  copy input[2]
    add         r4, sp, #0                      //   12  address of input
    vld1.8      {d26-d29}, [r4:128]             //   16  load (input[0], input[1]) from input
    vmov        d31, d27                        //   18  copy input[0]
    ldr         r4, [sp, #12]                   //   15  load x[3] from input
    ldr         r11, [sp, #60]                  //   15  load x[15] from input
    str         r6, [sp, #64]                   //   16  store x[10] to parked
    vmov        d30, d26                        //   22  copy input[0]
    ldr         r8, [sp, #20]                   //   19  load x[5] from input
    vmov        d0, d28                         //   24  copy input[1]
    vsub.i32    q1, q11, q1                     //   25  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    ldr         r6, [sp, #48]                   //   22  load x[12] from input
    vmov        d5, d29                         //   27  copy input[1]
    vtrn.32     q11, q1                         //   28  x[12,14], x[13,15] = vtrn(_rows[_counter_row], _rows[_counter_row]')
    vtrn.32     q12, q10                        //   30  x[8,10], x[9,11] = vtrn(input[2], input[2])
    ldr         r1, [sp]                        //   26  load x[0] from input
    vmov        d14, d26                        //   32  copy input[0]
    vmov        d1, d29                         //   33  copy input[1]
    str         r3, [sp, #68]                   //   29  store x[11] to parked
    add         r5, r6, #3                      //   30  scalar = x[12] + 3
    str         r11, [sp, #148]                 //   31  spill x[15]
    ldr         r10, [sp, #28]                  //   32  load x[7] from input
    vmov        d15, d27                        //   36  copy input[0]
    ldr         r3, [sp, #148]                  //   33  reload x[15]
    vmov        d4, d28                         //   38  copy input[1]
    ldr         lr, [sp, #24]                   //   35  load x[6] from input
    vtrn.32     q15, q7                         //   40  x[0,2], x[1,3] = vtrn(input[0], input[0])
    ldr         r11, [sp, #8]                   //   37  load x[2] from input
    vtrn.32     q2, q0                          //   42  x[4,6], x[5,7] = vtrn(input[1], input[1])
    ldr         r6, [sp, #52]                   //   39  load x[13] from input
.Lchacha20_small_batches_rounds:                // 114 cycles an iteration
    vadd.i32    q3, q7, q0                      //    1  blocks 1 to 2, round 2n+1: a = x[1,3] + x[5,7]
    vadd.i32    q13, q13, q14                   //    2  block 0, round 2n+1: a = input[0] + input[1]
    add         r4, r4, r10                     //    1  integer block, round 2n+1: x[3] += x[7]
    add         r1, r1, r2                      //    2  integer block, round 2n+1: x[0] += x[4]
    veor        q1, q1, q3                      //    3  blocks 1 to 2, round 2n+1: d = x[13,15] ^ a
    veor        q9, q9, q13                     //    4  block 0, round 2n+1: d = input[3] ^ a
    eor         r5, r1, r5                      //    3  integer block, round 2n+1: x[12] = x[0] ^ scalar
    vadd.i32    q15, q15, q2                    //    5  blocks 1 to 2, round 2n+1: a = x[0,2] + x[4,6]
    add         r9, r9, r8                      //    4  integer block, round 2n+1: x[1] += x[5]
    eor         r6, r9, r6                      //    5  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    vrev32.16   q1, q1                          //    6  blocks 1 to 2, round 2n+1: d = vrev32(d)
    veor        q11, q11, q15                   //    7  blocks 1 to 2, round 2n+1: d = x[12,14] ^ a
    vrev32.16   q9, q9                          //    8  block 0, round 2n+1: d = vrev32(d)
    vadd.i32    q8, q8, q9                      //    9  block 0, round 2n+1: c = input[2] + d
    eor         r3, r4, r3                      //    7  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    vrev32.16   q11, q11                        //   10  blocks 1 to 2, round 2n+1: d = vrev32(d)
    veor        q14, q14, q8                    //   11  block 0, round 2n+1: b = input[1] ^ c
    ror         r5, r5, #16                     //    9  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r0, r0, r5                      //    9  integer block, round 2n+1: x[8] += x[12]
    eor         r2, r0, r2                      //   10  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    vadd.i32    q12, q12, q11                   //   12  blocks 1 to 2, round 2n+1: c = x[8,10] + d
    ror         r6, r6, #16                     //   11  integer block, round 2n+1: x[13] = x[13] >>> 16
    add         r7, r7, r6                      //   12  integer block, round 2n+1: x[9] += x[13]
    vadd.i32    q10, q10, q1                    //   13  blocks 1 to 2, round 2n+1: c = x[9,11] + d
    veor        q2, q2, q12                     //   14  blocks 1 to 2, round 2n+1: b = x[4,6] ^ c
    vshl.i32    q4, q14, #12                    //   15  block 0, round 2n+1: b' = b << 12
    vsra.u32    q4, q14, #20                    //   16  block 0, round 2n+1: b' += b >> 20
    veor        q14, q0, q10                    //   17  blocks 1 to 2, round 2n+1: b = x[5,7] ^ c
    vshl.i32    q0, q2, #12                     //   18  blocks 1 to 2, round 2n+1: b' = b << 12
    eor         r8, r7, r8                      //   15  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    vsra.u32    q0, q2, #20                     //   19  blocks 1 to 2, round 2n+1: b' += b >> 20
    ror         r8, r8, #20                     //   17  integer block, round 2n+1: x[5] = x[5] >>> 20
    add         r11, r11, lr                    //   18  integer block, round 2n+1: x[2] += x[6]
    vshl.i32    q2, q14, #12                    //   20  blocks 1 to 2, round 2n+1: b' = b << 12
    vsra.u32    q2, q14, #20                    //   21  blocks 1 to 2, round 2n+1: b' += b >> 20
    add         r9, r9, r8                      //   19  integer block, round 2n+1: x[1] += x[5]
    eor         r6, r9, r6                      //   20  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r6, r6, #24                     //   20  integer block, round 2n+1: x[13] = x[13] >>> 24
    ror         r2, r2, #20                     //   21  integer block, round 2n+1: x[4] = x[4] >>> 20
    vadd.i32    q13, q13, q4                    //   22  block 0, round 2n+1: a += b'
    add         r7, r7, r6                      //   22  integer block, round 2n+1: x[9] += x[13]
    veor        q9, q9, q13                     //   24  block 0, round 2n+1: d ^= a
    str         r7, [sp, #76]                   //   23  integer block, round 2n+1: store x[9] to parked
    vadd.i32    q14, q15, q0                    //   25  blocks 1 to 2, round 2n+1: x[0,2] = a + b'
    vshl.i32    q15, q9, #8                     //   27  block 0, round 2n+1: d' = d << 8
    vadd.i32    q3, q3, q2                      //   28  blocks 1 to 2, round 2n+1: x[1,3] = a + b'
    eor         r8, r7, r8                      //   25  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    veor        q11, q11, q14                   //   29  blocks 1 to 2, round 2n+1: d ^= x[0,2]
    ror         r3, r3, #16                     //   26  integer block, round 2n+1: x[15] = x[15] >>> 16
    veor        q1, q1, q3                      //   30  blocks 1 to 2, round 2n+1: d ^= x[1,3]
    vsra.u32    q15, q9, #24                    //   31  block 0, round 2n+1: d' += d >> 24
    ror         r8, r8, #25                     //   28  integer block, round 2n+1: x[5] = x[5] >>> 25
    vext.8      q9, q13, q13, #12               //   32  block 0, round 2n+1: a = vext(a, a, 12)
    ldr         r7, [sp, #68]                   //   29  integer block, round 2n+1: load x[11] from parked
    vshl.i32    q13, q11, #8                    //   34  blocks 1 to 2, round 2n+1: d' = d << 8
    vsra.u32    q13, q11, #24                   //   35  blocks 1 to 2, round 2n+1: x[12,14] = d' + (d >> 24)
    add         r7, r7, r3                      //   31  integer block, round 2n+1: x[11] += x[15]
    vshl.i32    q11, q1, #8                     //   36  blocks 1 to 2, round 2n+1: d' = d << 8
    eor         r10, r7, r10                    //   33  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    vadd.i32    q8, q8, q15                     //   37  block 0, round 2n+1: c += d'
    eor         r12, r11, r12                   //   35  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         r10, r10, #20                   //   35  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         r1, r1, r2                      //   36  integer block, round 2n+1: x[0] += x[4]
    eor         r5, r1, r5                      //   36  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    vsra.u32    q11, q1, #24                    //   38  blocks 1 to 2, round 2n+1: x[13,15] = d' + (d >> 24)
    veor        q1, q4, q8                      //   39  block 0, round 2n+1: b = b' ^ c
    vswp        d6, d7                          //   40  blocks 1 to 2, round 2n+1: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    vadd.i32    q12, q12, q13                   //   41  blocks 1 to 2, round 2n+1: x[8,10] = c + x[12,14]
    vshl.i32    q4, q1, #7                      //   42  block 0, round 2n+1: b' = b << 7
    vswp        d26, d27                        //   43  blocks 1 to 2, round 2n+1: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q10, q10, q11                   //   44  blocks 1 to 2, round 2n+1: x[9,11] = c + x[13,15]
    veor        q0, q0, q12                     //   45  blocks 1 to 2, round 2n+1: b = b' ^ x[8,10]
    ror         r5, r5, #24                     //   41  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r0, r0, r5                      //   42  integer block, round 2n+1: x[8] += x[12]
    add         r4, r4, r10                     //   43  integer block, round 2n+1: x[3] += x[7]
    vsra.u32    q4, q1, #25                     //   46  block 0, round 2n+1: b' += b >> 25
    eor         r3, r4, r3                      //   44  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    vext.8      q8, q8, q8, #4                  //   47  block 0, round 2n+1: c = vext(c, c, 4)
    ror         r3, r3, #24                     //   45  integer block, round 2n+1: x[15] = x[15] >>> 24
    str         r0, [sp, #72]                   //   46  integer block, round 2n+1: store x[8] to parked
    eor         r2, r0, r2                      //   46  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    vswp        d30, d31                        //   49  block 0, round 2n+1: low, high = vswp(d', d'')
    add         r7, r7, r3                      //   47  integer block, round 2n+1: x[11] += x[15]
    ldr         r0, [sp, #64]                   //   48  integer block, round 2n+1: load x[10] from parked
    veor        q1, q2, q10                     //   50  blocks 1 to 2, round 2n+1: b = b' ^ x[9,11]
    eor         r10, r7, r10                    //   49  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    add         r1, r1, r8                      //   49  integer block, round 2n+2: x[0] += x[5]
    ror         r12, r12, #16                   //   50  integer block, round 2n+1: x[14] = x[14] >>> 16
    eor         r3, r1, r3                      //   50  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    vshl.i32    q2, q0, #7                      //   51  blocks 1 to 2, round 2n+1: b' = b << 7
    add         r0, r0, r12                     //   51  integer block, round 2n+1: x[10] += x[14]
    vadd.i32    q9, q9, q4                      //   52  block 0, round 2n+2: a += b'
    eor         lr, r0, lr                      //   52  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    vsra.u32    q2, q0, #25                     //   53  blocks 1 to 2, round 2n+1: x[4,6] = b' + (b >> 25)
    veor        q15, q15, q9                    //   54  block 0, round 2n+2: d = (low, high) ^ a
    ror         lr, lr, #20                     //   54  integer block, round 2n+1: x[6] = x[6] >>> 20
    vshl.i32    q0, q1, #7                      //   55  blocks 1 to 2, round 2n+1: b' = b << 7
    add         r11, r11, lr                    //   55  integer block, round 2n+1: x[2] += x[6]
    vsra.u32    q0, q1, #25                     //   56  blocks 1 to 2, round 2n+1: x[5,7] = b' + (b >> 25)
    eor         r12, r11, r12                   //   56  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         r12, r12, #24                   //   56  integer block, round 2n+1: x[14] = x[14] >>> 24
    vrev32.16   q15, q15                        //   57  block 0, round 2n+2: d = vrev32(d)
    add         r0, r0, r12                     //   57  integer block, round 2n+1: x[10] += x[14]
    vadd.i32    q8, q8, q15                     //   58  block 0, round 2n+2: c += d
    vswp        d22, d23                        //   59  blocks 1 to 2, round 2n+1: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    veor        q1, q4, q8                      //   60  block 0, round 2n+2: b = b' ^ c
    vadd.i32    q3, q3, q2                      //   61  blocks 1 to 2, round 2n+2: a = x[3,1] + x[4,6]
    ror         r3, r3, #16                     //   60  integer block, round 2n+2: x[15] = x[15] >>> 16
    vadd.i32    q14, q14, q0                    //   62  blocks 1 to 2, round 2n+2: a = x[0,2] + x[5,7]
    eor         lr, r0, lr                      //   61  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    veor        q13, q13, q3                    //   63  blocks 1 to 2, round 2n+2: d = x[14,12] ^ a
    ror         lr, lr, #25                     //   62  integer block, round 2n+1: x[6] = x[6] >>> 25
    vswp        d24, d25                        //   64  blocks 1 to 2, round 2n+1: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r9, r9, lr                      //   63  integer block, round 2n+2: x[1] += x[6]
    add         r0, r0, r3                      //   63  integer block, round 2n+2: x[10] += x[15]
    eor         r8, r0, r8                      //   64  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    eor         r5, r9, r5                      //   64  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r5, r5, #16                     //   65  integer block, round 2n+2: x[12] = x[12] >>> 16
    vshl.i32    q4, q1, #12                     //   65  block 0, round 2n+2: b' = b << 12
    vsra.u32    q4, q1, #20                     //   66  block 0, round 2n+2: b' += b >> 20
    veor        q11, q11, q14                   //   67  blocks 1 to 2, round 2n+2: d = x[15,13] ^ a
    ror         r8, r8, #20                     //   67  integer block, round 2n+2: x[5] = x[5] >>> 20
    vrev32.16   q1, q13                         //   68  blocks 1 to 2, round 2n+2: d = vrev32(d)
    vadd.i32    q10, q10, q1                    //   69  blocks 1 to 2, round 2n+2: c = x[9,11] + d
    vrev32.16   q5, q11                         //   70  blocks 1 to 2, round 2n+2: d = vrev32(d)
    vadd.i32    q12, q12, q5                    //   71  blocks 1 to 2, round 2n+2: c = x[10,8] + d
    add         r7, r7, r5                      //   69  integer block, round 2n+2: x[11] += x[12]
    vadd.i32    q9, q9, q4                      //   72  block 0, round 2n+2: a += b'
    veor        q11, q2, q10                    //   73  blocks 1 to 2, round 2n+2: b = x[4,6] ^ c
    add         r1, r1, r8                      //   71  integer block, round 2n+2: x[0] += x[5]
    ror         r2, r2, #25                     //   71  integer block, round 2n+1: x[4] = x[4] >>> 25
    veor        q15, q15, q9                    //   74  block 0, round 2n+2: d ^= a
    add         r4, r4, r2                      //   73  integer block, round 2n+2: x[3] += x[4]
    veor        q0, q0, q12                     //   75  blocks 1 to 2, round 2n+2: b = x[5,7] ^ c
    ror         r10, r10, #25                   //   74  integer block, round 2n+1: x[7] = x[7] >>> 25
    vshl.i32    q2, q11, #12                    //   76  blocks 1 to 2, round 2n+2: b' = b << 12
    eor         r3, r1, r3                      //   75  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    eor         lr, r7, lr                      //   75  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    vsra.u32    q2, q11, #20                    //   77  blocks 1 to 2, round 2n+2: b' += b >> 20
    vext.8      q13, q9, q9, #4                 //   78  block 0, round 2n+2: a = vext(a, a, 4)
    vshl.i32    q6, q0, #12                     //   80  blocks 1 to 2, round 2n+2: b' = b << 12
    vshl.i32    q9, q15, #8                     //   81  block 0, round 2n+2: d' = d << 8
    ror         r3, r3, #24                     //   78  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r0, r0, r3                      //   78  integer block, round 2n+2: x[10] += x[15]
    add         r11, r11, r10                   //   79  integer block, round 2n+2: x[2] += x[7]
    ror         lr, lr, #20                     //   80  integer block, round 2n+2: x[6] = x[6] >>> 20
    str         r0, [sp, #64]                   //   80  integer block, round 2n+2: store x[10] to parked
    add         r9, r9, lr                      //   81  integer block, round 2n+2: x[1] += x[6]
    vsra.u32    q6, q0, #20                     //   82  blocks 1 to 2, round 2n+2: b' += b >> 20
    vadd.i32    q7, q3, q2                      //   83  blocks 1 to 2, round 2n+2: x[3,1] = a + b'
    eor         r12, r4, r12                    //   82  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    vsra.u32    q9, q15, #24                    //   84  block 0, round 2n+2: d' += d >> 24
    eor         r8, r0, r8                      //   83  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ldr         r0, [sp, #140]                  //   84  reload turns
    veor        q0, q1, q7                      //   86  blocks 1 to 2, round 2n+2: d ^= x[3,1]
    vadd.i32    q15, q14, q6                    //   87  blocks 1 to 2, round 2n+2: x[0,2] = a + b'
    eor         r5, r9, r5                      //   85  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    vshl.i32    q11, q0, #8                     //   89  blocks 1 to 2, round 2n+2: d' = d << 8
    ror         r5, r5, #24                     //   86  integer block, round 2n+2: x[12] = x[12] >>> 24
    ror         r8, r8, #25                     //   87  integer block, round 2n+2: x[5] = x[5] >>> 25
    veor        q14, q5, q15                    //   90  blocks 1 to 2, round 2n+2: d ^= x[0,2]
    add         r7, r7, r5                      //   88  integer block, round 2n+2: x[11] += x[12]
    eor         lr, r7, lr                      //   88  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ror         r12, r12, #16                   //   89  integer block, round 2n+2: x[14] = x[14] >>> 16
    subs        r0, r0, #1                      //   89  integer block, round 2n+2: left = turns - 1
    str         r7, [sp, #68]                   //   90  integer block, round 2n+2: store x[11] to parked
    ldr         r7, [sp, #76]                   //   90  integer block, round 2n+2: load x[9] from parked
    add         r7, r7, r12                     //   91  integer block, round 2n+2: x[9] += x[14]
    vadd.i32    q5, q8, q9                      //   92  block 0, round 2n+2: c += d'
    vshl.i32    q1, q14, #8                     //   93  blocks 1 to 2, round 2n+2: d' = d << 8
    str         r0, [sp, #140]                  //   92  spill left
    eor         r2, r7, r2                      //   94  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    vsra.u32    q11, q0, #24                    //   95  blocks 1 to 2, round 2n+2: x[14,12] = d' + (d >> 24)
    ror         lr, lr, #25                     //   95  integer block, round 2n+2: x[6] = x[6] >>> 25
    ror         r2, r2, #20                     //   95  integer block, round 2n+2: x[4] = x[4] >>> 20
    eor         r0, r11, r6                     //   96  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    vsra.u32    q1, q14, #24                    //   96  blocks 1 to 2, round 2n+2: x[15,13] = d' + (d >> 24)
    ror         r6, r0, #16                     //   97  integer block, round 2n+2: x[13] = x[13] >>> 16
    vext.8      q8, q5, q5, #12                 //   97  block 0, round 2n+2: c = vext(c, c, 12)
    ldr         r0, [sp, #72]                   //   98  integer block, round 2n+2: load x[8] from parked
    veor        q4, q4, q5                      //   99  block 0, round 2n+2: b = b' ^ c
    vswp        d18, d19                        //  100  block 0, round 2n+2: low, high = vswp(d', d'')
    vadd.i32    q10, q10, q11                   //  101  blocks 1 to 2, round 2n+2: x[9,11] = c + x[14,12]
    vadd.i32    q12, q12, q1                    //  102  blocks 1 to 2, round 2n+2: x[10,8] = c + x[15,13]
    veor        q5, q2, q10                     //  103  blocks 1 to 2, round 2n+2: b = b' ^ x[9,11]
    add         r0, r0, r6                      //  101  integer block, round 2n+2: x[8] += x[13]
    add         r4, r4, r2                      //  101  integer block, round 2n+2: x[3] += x[4]
    veor        q2, q6, q12                     //  104  blocks 1 to 2, round 2n+2: b = b' ^ x[10,8]
    eor         r10, r0, r10                    //  103  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    eor         r12, r4, r12                    //  103  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r12, r12, #24                   //  104  integer block, round 2n+2: x[14] = x[14] >>> 24
    vshl.i32    q14, q4, #7                     //  105  block 0, round 2n+2: b' = b << 7
    vswp        d22, d23                        //  106  blocks 1 to 2, round 2n+2: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    ror         r10, r10, #20                   //  105  integer block, round 2n+2: x[7] = x[7] >>> 20
    vshl.i32    q0, q2, #7                      //  107  blocks 1 to 2, round 2n+2: b' = b << 7
    add         r11, r11, r10                   //  106  integer block, round 2n+2: x[2] += x[7]
    vsra.u32    q0, q2, #25                     //  108  blocks 1 to 2, round 2n+2: x[5,7] = b' + (b >> 25)
    vsra.u32    q14, q4, #25                    //  109  block 0, round 2n+2: b' += b >> 25
    add         r7, r7, r12                     //  108  integer block, round 2n+2: x[9] += x[14]
    eor         r6, r11, r6                     //  108  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r6, r6, #24                     //  109  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         r0, r0, r6                      //  109  integer block, round 2n+2: x[8] += x[13]
    vswp        d14, d15                        //  110  blocks 1 to 2, round 2n+2: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    vshl.i32    q2, q5, #7                      //  111  blocks 1 to 2, round 2n+2: b' = b << 7
    eor         r10, r0, r10                    //  111  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    eor         r2, r7, r2                      //  111  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    vsra.u32    q2, q5, #25                     //  112  blocks 1 to 2, round 2n+2: x[4,6] = b' + (b >> 25)
    ror         r10, r10, #25                   //  112  integer block, round 2n+2: x[7] = x[7] >>> 25
    ror         r2, r2, #25                     //  113  integer block, round 2n+2: x[4] = x[4] >>> 25
    vswp        d2, d3                          //  113  blocks 1 to 2, round 2n+2: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vswp        d24, d25                        //  114  blocks 1 to 2, round 2n+2: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    bne         .Lchacha20_small_batches_rounds
.Lchacha20_small_batches_not_rounds:
.Lchacha20_small_batches_output:                // 64 cycles
    str         r3, [sp, #140]                  //    1  spill x[15]
    add         r3, sp, #0                      //    1  address of input
    vld1.8      {d8-d11}, [r3:128]              //    2  block 0, output: load (input[0], input[1]) from input
    add         r3, sp, #32                     //    2  address of input
    vtrn.32     q12, q10                        //    4  block 1, output: both, both = vtrn(x[8,10], x[9,11])
    vadd.i32    q14, q14, q5                    //    6  block 0, output: piece = b + input[1]
    vld1.8      {d10-d13}, [r3:128]             //    7  block 0, output: load (input[2], input[3]) from input
    vadd.i32    q9, q9, q6                      //   10  block 0, output: piece = (low, high) + input[3]
    ldr         r3, [sp, #136]                  //    5  reload m
    vtrn.32     q15, q7                         //   11  block 1, output: both, both = vtrn(x[0,2], x[1,3])
    vadd.i32    q13, q13, q4                    //   13  block 0, output: piece = a + input[0]
    str         r12, [sp, #136]                 //    8  spill x[14]
    ldr         r12, [sp, #128]                 //    9  reload c
    vld1.8      {d6-d9}, [r3]!                  //   14  block 0, output: load results from m
    veor        q13, q3, q13                    //   17  block 0, output: results ^= piece
    veor        q14, q4, q14                    //   18  block 0, output: results ^= piece
    vmov.i64    d8, #0xffffffff                 //   19  block 1, output: _minus_one = 0xffffffff
    vst1.8      {d26-d29}, [r12]!               //   20  block 0, output: store results to c
    vtrn.32     q2, q0                          //   23  block 1, output: both, both = vtrn(x[4,6], x[5,7])
    vadd.i32    q8, q8, q5                      //   25  block 0, output: piece = c + input[2]
    vld1.8      {d26-d29}, [r3]!                //   26  block 0, output: load results from m
    str         r6, [sp, #128]                  //   20  spill x[13]
    add         r6, sp, #0                      //   23  address of input
    vld1.8      {d10-d13}, [r6:128]             //   29  block 0, output: load (input[0], input[1]) from input
    add         r6, sp, #32                     //   25  address of input
    veor        q8, q13, q8                     //   31  block 0, output: results ^= piece
    veor        q9, q14, q9                     //   32  block 0, output: results ^= piece
    vadd.i32    q13, q2, q6                     //   33  block 1, output: t = both + input[1]
    vadd.i32    q2, q15, q5                     //   34  block 1, output: t = both + input[0]
    vst1.8      {d16-d19}, [r12]!               //   35  block 0, output: store results to c
    vld1.8      {d16-d19}, [r3]!                //   38  block 1, output: load results from m
    vld1.8      {d28-d31}, [r6:128]             //   41  block 0, output: load (input[2], input[3]) from input
    vmov.i64    d9, #0                          //   43  block 1, output: _minus_one = 0
    veor        q9, q9, q13                     //   44  block 1, output: results ^= t
    veor        q8, q8, q2                      //   45  block 1, output: results ^= t
    vld1.8      {d4-d7}, [r3]!                  //   46  block 1, output: load results from m
    vsub.i32    q13, q15, q4                    //   49  block 1, output: _rows[_counter_row] = input[3] - _minus_one
    vst1.8      {d16-d19}, [r12]!               //   50  block 1, output: store results to c
    vtrn.32     q11, q1                         //   53  block 1, output: both, both = vtrn(x[12,14], x[13,15])
    vsub.i32    q15, q13, q4                    //   55  block 2, output: _rows[_counter_row] -= _minus_one
    vadd.i32    q8, q7, q5                      //   56  block 2, output: t = both + input[0]
    ldr         r6, [sp, #132]                  //   50  reload length
    vadd.i32    q12, q12, q14                   //   57  block 1, output: t = both + input[2]
    vadd.i32    q11, q11, q13                   //   58  block 1, output: t = both + _rows[_counter_row]
    subs        r6, r6, #192                    //   55  block 2, output: left = length - 192
    vadd.i32    q9, q0, q6                      //   59  block 2, output: t = both + input[1]
    veor        q12, q2, q12                    //   60  block 1, output: results ^= t
    veor        q13, q3, q11                    //   61  block 1, output: results ^= t
    vadd.i32    q10, q10, q14                   //   62  block 2, output: t = both + input[2]
    vadd.i32    q11, q1, q15                    //   63  block 2, output: t = both + _rows[_counter_row]
    vst1.8      {d24-d27}, [r12]!               //   64  block 1, output: store results to c
    bls         .Lchacha20_small_batches_last_block
.Lchacha20_small_batches_not_last_block:        // 37 cycles
    vmov        d25, lr, r10                    //    1  block 3, output: halves = (x[6], x[7])
    vld1.8      {d0-d3}, [r3]!                  //    3  block 2, output: load results from m
    vmov        d24, r2, r8                     //    6  block 3, output: halves = (x[4], x[5])
    veor        q9, q1, q9                      //    8  block 2, output: results ^= t
    ldr         r2, [sp, #128]                  //    3  reload x[13]
    ldr         lr, [sp, #64]                   //    3  block 3, output: load x[10] from parked
    vmov        d26, r1, r9                     //    9  block 3, output: halves = (x[0], x[1])
    ldr         r1, [sp, #136]                  //    6  reload x[14]
    veor        q8, q0, q8                      //   11  block 2, output: results ^= t
    vmov        d27, r11, r4                    //   12  block 3, output: halves = (x[2], x[3])
    ldr         r4, [sp, #132]                  //    9  reload length
    vmov        d0, r5, r2                      //   14  block 3, output: halves = (x[12], x[13])
    vld1.8      {d2-d5}, [r3]!                  //   16  block 2, output: load results from m
    ldr         r2, [sp, #140]                  //   12  reload x[15]
    vst1.8      {d16-d19}, [r12]!               //   19  block 2, output: store results to c
    vmov        d1, r1, r2                      //   22  block 3, output: halves = (x[14], x[15])
    veor        q1, q1, q10                     //   24  block 2, output: results ^= t
    vadd.i32    q8, q13, q5                     //   25  block 3, output: t = halves + input[0]
    vadd.i32    q9, q12, q6                     //   26  block 3, output: t = halves + input[1]
    vmov        d20, r0, r7                     //   27  block 3, output: halves = (x[8], x[9])
    ldr         r0, [sp, #68]                   //   23  block 3, output: load x[11] from parked
    subs        r6, r4, #256                    //   24  block 3, output: left = length - 256
    veor        q2, q2, q11                     //   29  block 2, output: results ^= t
    vsub.i32    q11, q15, q4                    //   30  block 3, output: _rows[_counter_row] -= _minus_one
    vmov        d21, lr, r0                     //   31  block 3, output: halves = (x[10], x[11])
    vadd.i32    q10, q10, q14                   //   33  block 3, output: t = halves + input[2]
    vst1.8      {d2-d5}, [r12]!                 //   34  block 2, output: store results to c
    vadd.i32    q11, q0, q11                    //   37  block 3, output: t = halves + _rows[_counter_row]
    bls         .Lchacha20_small_batches_last_block
.Lchacha20_small_batches_not_last_block_again:  // 23 cycles
    // Unreached: where no message, or none past its head, has two batches of this kernel.
    vld1.8      {d24-d27}, [r3]!                //    1  block 3, output: load results from m
    veor        q8, q12, q8                     //    4  block 3, output: results ^= t
    veor        q9, q13, q9                     //    5  block 3, output: results ^= t
    vld1.8      {d24-d27}, [r3]!                //    6  block 3, output: load results from m
    vst1.8      {d16-d19}, [r12]!               //    9  block 3, output: store results to c
    ldr         r0, [sp, #144]                  //    4  reload rewind
    ldr         r1, [sp, #48]                   //    5  load x[12] from input
    veor        q9, q13, q11                    //   14  block 3, output: results ^= t
    sub         r0, r3, r0                      //    9  t = m - rewind
    str         r6, [sp, #132]                  //   12  spill left
    veor        q8, q12, q10                    //   16  block 3, output: results ^= t
    add         r1, r1, #4                      //   14  t = x[12] + 4
    str         r1, [sp, #48]                   //   15  store t to input
    str         r0, [sp, #136]                  //   15  spill t
    vst1.8      {d16-d19}, [r12]!               //   23  block 3, output: store results to c
    str         r12, [sp, #128]                 //   16  spill c
    b           .Lchacha20_small_batches_batch
.Lchacha20_small_batches_last_block:
    tst         r6, #63                         //    1  test left & 63
    bne         .Lchacha20_small_batches_short_block
.Lchacha20_small_batches_not_short_block:       // 23 cycles
    vld1.8      {d24-d27}, [r3]!                //    1  load results from m
    veor        q8, q12, q8                     //    4  results ^= t
    veor        q9, q13, q9                     //    5  results ^= t
    vld1.8      {d24-d27}, [r3]!                //    6  load results from m
    vst1.8      {d16-d19}, [r12]!               //    9  store results to c
    veor        q8, q12, q10                    //   12  results ^= t
    veor        q9, q13, q11                    //   13  results ^= t
    vst1.8      {d16-d19}, [r12]!               //   23  store results to c
    b           .Lchacha20_small_batches_return
.Lchacha20_small_batches_short_block:
    // Unreached: where a box or an AEAD wants only whole blocks of this kernel.
    tst         r6, #32                         //    1  test left & 32
    beq         .Lchacha20_small_batches_under_32
.Lchacha20_small_batches_not_under_32:          // 8 cycles
    vld1.8      {d24-d27}, [r3]!                //    1  load results from m
    veor        q12, q12, q8                    //    4  results ^= t
    veor        q13, q13, q9                    //    5  results ^= t
    vmov        q9, q11                         //    6  copy t
    vmov        q8, q10                         //    7  copy t
    vst1.8      {d24-d27}, [r12]!               //    8  store results to c
.Lchacha20_small_batches_under_32:
    tst         r6, #16                         //    1  test left & 16
    beq         .Lchacha20_small_batches_under_16
.Lchacha20_small_batches_not_under_16:          // 7 cycles
    vld1.8      {d20-d21}, [r3]!                //    1  load text from m
    veor        q10, q10, q8                    //    4  text ^= t
    vmov        q8, q9                          //    5  copy t
    vst1.8      {d20-d21}, [r12]!               //    7  store text to c
.Lchacha20_small_batches_under_16:
    tst         r6, #8                          //    1  test left & 8
    beq         .Lchacha20_small_batches_under_8
.Lchacha20_small_batches_not_under_8:           // 7 cycles
    vld1.8      {d18}, [r3]!                    //    1  load text from m
    veor        d18, d18, d16                   //    4  text ^= t
    vext.8      q8, q8, q8, #8                  //    5  key = vext(t, t, 8)
    vst1.8      {d18}, [r12]!                   //    7  store text to c
.Lchacha20_small_batches_under_8:
    tst         r6, #4                          //    1  test left & 4
    beq         .Lchacha20_small_batches_under_4
.Lchacha20_small_batches_not_under_4:           // 8 cycles
    vld1.32     {d18[]}, [r3]!                  //    1  load text from m
    veor        d18, d18, d16                   //    5  text ^= t
    vext.8      q8, q8, q8, #4                  //    6  key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r12]!                //    8  store text.0 to c
.Lchacha20_small_batches_under_4:
    tst         r6, #2                          //    1  test left & 2
    beq         .Lchacha20_small_batches_under_2
.Lchacha20_small_batches_not_under_2:           // 8 cycles
    vld1.16     {d18[]}, [r3]!                  //    1  load text from m
    veor        d18, d18, d16                   //    5  text ^= t
    vext.8      q8, q8, q8, #2                  //    6  key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r12]!                //    8  store text.0 to c
.Lchacha20_small_batches_under_2:
    tst         r6, #1                          //    1  test left & 1
    beq         .Lchacha20_small_batches_under_1
.Lchacha20_small_batches_not_under_1:           // 8 cycles
    vld1.8      {d17[]}, [r3]!                  //    1  load text from m
    veor        d16, d17, d16                   //    5  text ^= t
    vst1.8      {d16[0]}, [r12]!                //    8  store text.0 to c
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
