// Generated from kernels/arx/variants.py by `./do generate chacha20_blocks`. Edit that file, not this one.
// Options: effort 0.5; core krait, hedged; 24 NEON registers; 24 NEON registers; defaults; defaults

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
// Schedule:  Krait. Comments give modelled, not measured, issue cycles from the last label.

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
.Lchacha20_one_block_entry:                     // 17 cycles
    ldr         r8, [r12]                       //    1  load nonce from nonce
    movw        lr, #0x6574                     //    1  pair = 0x6574
    str         r2, [sp, #20]                   //    1  spill length
    str         r0, [sp, #24]                   //    2  spill c
    movw        r0, #0x646e                     //    2  pair = 0x646e
    str         r1, [sp, #28]                   //    2  spill m
    movt        r0, #0x3320                     //    3  x[1] = pair | 0x3320 << 16
    ldr         r6, [r3, #24]                   //    3  load x[10] from key
    movw        r1, #0x2d32                     //    3  pair = 0x2d32
    ldr         r10, [r8, #4]                   //    4  load x[15] from nonce
    movt        lr, #0x6b20                     //    4  x[3] = pair | 0x6b20 << 16
    ldr         r11, [r3, #28]                  //    4  load x[11] from key
    movw        r2, #0x7865                     //    5  pair = 0x7865
    str         r6, [sp]                        //    5  store x[10] to parked
    movt        r2, #0x6170                     //    5  x[0] = pair | 0x6170 << 16
    ldr         r4, [r12, #8]                   //    6  load x[12] from block
    mov         r5, #10                         //    6  turns = 10
    str         r5, [sp, #16]                   //    6  spill turns
    ldr         r5, [r3]                        //    7  load x[4] from key
    vmov        d17, r6, r11                    //    7  _halves[5] = (x[10], x[11])
    str         r10, [sp, #32]                  //    7  spill x[15]
    movt        r1, #0x7962                     //    8  x[2] = pair | 0x7962 << 16
    vmov        d19, r1, lr                     //    8  _halves[1] = (x[2], x[3])
    ldr         r6, [r3, #12]                   //    8  load x[7] from key
    ldr         r12, [r12, #12]                 //    9  load x[13] from block
    ldr         r7, [r3, #8]                    //    9  load x[6] from key
    ldr         r8, [r8]                        //    9  load x[14] from nonce
    ldr         r9, [r3, #16]                   //   10  load x[8] from key
    vmov        d20, r4, r12                    //   10  _halves[6] = (x[12], x[13])
    str         r11, [sp, #4]                   //   10  store x[11] to parked
    vmov        d21, r8, r10                    //   11  _halves[7] = (x[14], x[15])
    ldr         r10, [sp, #32]                  //   12  reload x[15]
    ldr         r11, [r3, #4]                   //   13  load x[5] from key
    ldr         r3, [r3, #20]                   //   13  load x[9] from key
    vmov        d23, r7, r6                     //   14  _halves[3] = (x[6], x[7])
    vmov        d18, r2, r0                     //   15  _halves[0] = (x[0], x[1])
    vmov        d16, r9, r3                     //   16  _halves[4] = (x[8], x[9])
    vmov        d22, r5, r11                    //   17  _halves[2] = (x[4], x[5])
.Lchacha20_one_block_rounds:                    // 53 cycles an iteration
    add         r2, r2, r5                      //    0  integer block, round 2n+1: x[0] += x[4]
    add         r0, r0, r11                     //    1  integer block, round 2n+1: x[1] += x[5]
    eor         r12, r0, r12                    //    1  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r12, r12, #16                   //    2  integer block, round 2n+1: x[13] = x[13] >>> 16
    eor         r4, r2, r4                      //    3  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    add         r3, r3, r12                     //    3  integer block, round 2n+1: x[9] += x[13]
    add         r1, r1, r7                      //    4  integer block, round 2n+1: x[2] += x[6]
    ror         r4, r4, #16                     //    5  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r9, r9, r4                      //    5  integer block, round 2n+1: x[8] += x[12]
    eor         r11, r3, r11                    //    6  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ror         r11, r11, #20                   //    7  integer block, round 2n+1: x[5] = x[5] >>> 20
    eor         r8, r1, r8                      //    7  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    eor         r5, r9, r5                      //    7  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    ror         r5, r5, #20                     //    8  integer block, round 2n+1: x[4] = x[4] >>> 20
    add         r2, r2, r5                      //    8  integer block, round 2n+1: x[0] += x[4]
    add         lr, lr, r6                      //    8  integer block, round 2n+1: x[3] += x[7]
    ror         r8, r8, #16                     //    9  integer block, round 2n+1: x[14] = x[14] >>> 16
    add         r0, r0, r11                     //   10  integer block, round 2n+1: x[1] += x[5]
    eor         r12, r0, r12                    //   10  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r12, r12, #24                   //   10  integer block, round 2n+1: x[13] = x[13] >>> 24
    add         r3, r3, r12                     //   11  integer block, round 2n+1: x[9] += x[13]
    eor         r10, lr, r10                    //   11  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    eor         r4, r2, r4                      //   12  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    str         r3, [sp, #12]                   //   12  integer block, round 2n+1: store x[9] to parked
    ror         r4, r4, #24                     //   12  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r9, r9, r4                      //   13  integer block, round 2n+1: x[8] += x[12]
    eor         r3, r3, r11                     //   15  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ror         r10, r10, #16                   //   15  integer block, round 2n+1: x[15] = x[15] >>> 16
    eor         r5, r9, r5                      //   15  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    str         r9, [sp, #8]                    //   16  integer block, round 2n+1: store x[8] to parked
    ror         r5, r5, #25                     //   16  integer block, round 2n+1: x[4] = x[4] >>> 25
    ldr         r9, [sp, #4]                    //   16  integer block, round 2n+1: load x[11] from parked
    ror         r3, r3, #25                     //   18  integer block, round 2n+1: x[5] = x[5] >>> 25
    add         r9, r9, r10                     //   18  integer block, round 2n+1: x[11] += x[15]
    eor         r6, r9, r6                      //   18  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    ror         r6, r6, #20                     //   19  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         lr, lr, r6                      //   19  integer block, round 2n+1: x[3] += x[7]
    eor         r10, lr, r10                    //   19  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    ldr         r11, [sp]                       //   20  integer block, round 2n+1: load x[10] from parked
    ror         r10, r10, #24                   //   20  integer block, round 2n+1: x[15] = x[15] >>> 24
    add         r11, r11, r8                    //   20  integer block, round 2n+1: x[10] += x[14]
    eor         r7, r11, r7                     //   21  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         r7, r7, #20                     //   21  integer block, round 2n+1: x[6] = x[6] >>> 20
    add         r2, r2, r3                      //   21  integer block, round 2n+2: x[0] += x[5]
    add         r1, r1, r7                      //   22  integer block, round 2n+1: x[2] += x[6]
    eor         r8, r1, r8                      //   22  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         r8, r8, #24                     //   23  integer block, round 2n+1: x[14] = x[14] >>> 24
    add         r9, r9, r10                     //   24  integer block, round 2n+1: x[11] += x[15]
    eor         r10, r2, r10                    //   26  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    add         r11, r11, r8                    //   27  integer block, round 2n+1: x[10] += x[14]
    ror         r10, r10, #16                   //   27  integer block, round 2n+2: x[15] = x[15] >>> 16
    eor         r7, r11, r7                     //   28  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         r7, r7, #25                     //   28  integer block, round 2n+1: x[6] = x[6] >>> 25
    eor         r6, r9, r6                      //   28  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    add         lr, lr, r5                      //   29  integer block, round 2n+2: x[3] += x[4]
    ror         r6, r6, #25                     //   29  integer block, round 2n+1: x[7] = x[7] >>> 25
    add         r0, r0, r7                      //   29  integer block, round 2n+2: x[1] += x[6]
    add         r11, r11, r10                   //   30  integer block, round 2n+2: x[10] += x[15]
    eor         r3, r11, r3                     //   30  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r3, r3, #20                     //   30  integer block, round 2n+2: x[5] = x[5] >>> 20
    eor         r4, r0, r4                      //   31  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r4, r4, #16                     //   31  integer block, round 2n+2: x[12] = x[12] >>> 16
    add         r1, r1, r6                      //   32  integer block, round 2n+2: x[2] += x[7]
    add         r2, r2, r3                      //   32  integer block, round 2n+2: x[0] += x[5]
    eor         r10, r2, r10                    //   33  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    eor         r12, r1, r12                    //   33  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r10, r10, #24                   //   33  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r11, r11, r10                   //   34  integer block, round 2n+2: x[10] += x[15]
    str         r11, [sp]                       //   35  integer block, round 2n+2: store x[10] to parked
    add         r9, r9, r4                      //   35  integer block, round 2n+2: x[11] += x[12]
    eor         r7, r9, r7                      //   35  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ror         r7, r7, #20                     //   36  integer block, round 2n+2: x[6] = x[6] >>> 20
    add         r0, r0, r7                      //   36  integer block, round 2n+2: x[1] += x[6]
    eor         r8, lr, r8                      //   37  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    eor         r3, r11, r3                     //   37  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r12, r12, #16                   //   38  integer block, round 2n+2: x[13] = x[13] >>> 16
    eor         r4, r0, r4                      //   39  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ldr         r11, [sp, #16]                  //   39  reload turns
    ror         r4, r4, #24                     //   40  integer block, round 2n+2: x[12] = x[12] >>> 24
    ror         r8, r8, #16                     //   42  integer block, round 2n+2: x[14] = x[14] >>> 16
    subs        r11, r11, #1                    //   42  integer block, round 2n+2: left = turns - 1
    str         r11, [sp, #16]                  //   42  spill left
    ror         r11, r3, #25                    //   43  integer block, round 2n+2: x[5] = x[5] >>> 25
    ldr         r3, [sp, #12]                   //   43  integer block, round 2n+2: load x[9] from parked
    add         r9, r9, r4                      //   43  integer block, round 2n+2: x[11] += x[12]
    str         r9, [sp, #4]                    //   44  integer block, round 2n+2: store x[11] to parked
    add         r3, r3, r8                      //   44  integer block, round 2n+2: x[9] += x[14]
    eor         r5, r3, r5                      //   44  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r5, r5, #20                     //   45  integer block, round 2n+2: x[4] = x[4] >>> 20
    eor         r7, r9, r7                      //   45  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ldr         r9, [sp, #8]                    //   45  integer block, round 2n+2: load x[8] from parked
    add         r9, r9, r12                     //   46  integer block, round 2n+2: x[8] += x[13]
    eor         r6, r9, r6                      //   46  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r6, r6, #20                     //   46  integer block, round 2n+2: x[7] = x[7] >>> 20
    add         lr, lr, r5                      //   47  integer block, round 2n+2: x[3] += x[4]
    ror         r7, r7, #25                     //   47  integer block, round 2n+2: x[6] = x[6] >>> 25
    eor         r8, lr, r8                      //   47  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r8, r8, #24                     //   48  integer block, round 2n+2: x[14] = x[14] >>> 24
    add         r1, r1, r6                      //   48  integer block, round 2n+2: x[2] += x[7]
    eor         r12, r1, r12                    //   49  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r12, r12, #24                   //   50  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         r3, r3, r8                      //   50  integer block, round 2n+2: x[9] += x[14]
    eor         r5, r3, r5                      //   50  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r5, r5, #25                     //   51  integer block, round 2n+2: x[4] = x[4] >>> 25
    add         r9, r9, r12                     //   51  integer block, round 2n+2: x[8] += x[13]
    eor         r6, r9, r6                      //   52  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r6, r6, #25                     //   52  integer block, round 2n+2: x[7] = x[7] >>> 25
    bne         .Lchacha20_one_block_rounds
.Lchacha20_one_block_not_rounds:
.Lchacha20_one_block_output:                    // 7 cycles
    vmov        d24, r9, r3                     //    1  halves = (x[8], x[9])
    ldr         r3, [sp, #4]                    //    1  load x[11] from parked
    vmov        d26, r2, r0                     //    1  halves = (x[0], x[1])
    ldr         r0, [sp]                        //    2  load x[10] from parked
    vmov        d29, r7, r6                     //    2  halves = (x[6], x[7])
    vmov        d31, r8, r10                    //    2  halves = (x[14], x[15])
    vmov        d27, r1, lr                     //    3  halves = (x[2], x[3])
    vmov        d30, r4, r12                    //    3  halves = (x[12], x[13])
    vmov        d28, r5, r11                    //    3  halves = (x[4], x[5])
    vmov        d25, r0, r3                     //    4  halves = (x[10], x[11])
    vadd.i32    q12, q12, q8                    //    4  t = halves + (_halves[4], _halves[5])
    vadd.i32    q8, q13, q9                     //    4  t = halves + (_halves[0], _halves[1])
    vadd.i32    q9, q14, q11                    //    5  t = halves + (_halves[2], _halves[3])
    ldr         r0, [sp, #24]                   //    5  reload c
    ldr         r2, [sp, #20]                   //    5  reload length
    vadd.i32    q10, q15, q10                   //    6  t = halves + (_halves[6], _halves[7])
    ldr         r1, [sp, #28]                   //    6  reload m
    tst         r2, #63                         //    6  test length & 63
    bne         .Lchacha20_one_block_short_block
.Lchacha20_one_block_not_short_block:           // 3 cycles
    vld1.8      {d26-d29}, [r1]!                //    1  load results from m
    veor        q8, q13, q8                     //    1  results ^= t
    vld1.8      {d0-d3}, [r1]!                  //    1  load results from m
    veor        q10, q1, q10                    //    2  results ^= t
    veor        q9, q14, q9                     //    2  results ^= t
    vst1.8      {d16-d19}, [r0]!                //    2  store results to c
    veor        q9, q0, q12                     //    3  results ^= t
    vst1.8      {d18-d21}, [r0]!                //    3  store results to c
    b           .Lchacha20_one_block_return
.Lchacha20_one_block_short_block:
    tst         r2, #32                         //    1  test length & 32
    beq         .Lchacha20_one_block_under_32
.Lchacha20_one_block_not_under_32:              // 2 cycles
    vld1.8      {d26-d29}, [r1]!                //    1  load results from m
    veor        q8, q13, q8                     //    1  results ^= t
    veor        q9, q14, q9                     //    1  results ^= t
    vst1.8      {d16-d19}, [r0]!                //    2  store results to c
    vmov        q8, q12                         //    2  copy t
    vmov        q9, q10                         //    2  copy t
.Lchacha20_one_block_under_32:
    tst         r2, #16                         //    1  test length & 16
    beq         .Lchacha20_one_block_under_16
.Lchacha20_one_block_not_under_16:              // 2 cycles
    vld1.8      {d20-d21}, [r1]!                //    1  load text from m
    veor        q8, q10, q8                     //    1  text ^= t
    vst1.8      {d16-d17}, [r0]!                //    1  store text to c
    vmov        q8, q9                          //    2  copy t
.Lchacha20_one_block_under_16:
    tst         r2, #8                          //    1  test length & 8
    beq         .Lchacha20_one_block_under_8
.Lchacha20_one_block_not_under_8:               // 2 cycles
    vld1.8      {d18}, [r1]!                    //    1  load text from m
    veor        d18, d18, d16                   //    1  text ^= t
    vst1.8      {d18}, [r0]!                    //    1  store text to c
    vext.8      q8, q8, q8, #8                  //    2  key = vext(t, t, 8)
.Lchacha20_one_block_under_8:
    tst         r2, #4                          //    1  test length & 4
    beq         .Lchacha20_one_block_under_4
.Lchacha20_one_block_not_under_4:               // 2 cycles
    vld1.32     {d18[]}, [r1]!                  //    1  load text from m
    veor        d18, d18, d16                   //    1  text ^= t
    vst1.32     {d18[0]}, [r0]!                 //    1  store text.0 to c
    vext.8      q8, q8, q8, #4                  //    2  key = vext(t, t, 4)
.Lchacha20_one_block_under_4:
    tst         r2, #2                          //    1  test length & 2
    beq         .Lchacha20_one_block_under_2
.Lchacha20_one_block_not_under_2:               // 2 cycles
    vld1.16     {d18[]}, [r1]!                  //    1  load text from m
    veor        d18, d18, d16                   //    1  text ^= t
    vst1.16     {d18[0]}, [r0]!                 //    1  store text.0 to c
    vext.8      q8, q8, q8, #2                  //    2  key = vext(t, t, 2)
.Lchacha20_one_block_under_2:
    tst         r2, #1                          //    1  test length & 1
    beq         .Lchacha20_one_block_under_1
.Lchacha20_one_block_not_under_1:
    vld1.8      {d17[]}, [r1]!                  //    1  load text from m
    veor        d16, d17, d16                   //    1  text ^= t
    vst1.8      {d16[0]}, [r0]!                 //    1  store text.0 to c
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
// Schedule:  Krait. Comments give modelled, not measured, issue cycles from the last label.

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
.Lchacha20_two_blocks_entry:                    // 19 cycles
    ldr         r4, [r12]                       //    1  load nonce from nonce
    movw        r5, #0x6574                     //    1  pair = 0x6574
    ldr         r9, [r12, #12]                  //    1  load x[13] from block
    movw        r10, #0x646e                    //    2  pair = 0x646e
    ldr         r6, [r12, #8]                   //    2  load x[12] from block
    movw        r8, #0x2d32                     //    2  pair = 0x2d32
    ldr         lr, [r4]                        //    3  load x[14] from nonce
    add         r12, r6, #1                     //    3  copied = x[12] + 1
    movt        r5, #0x6b20                     //    3  x[3] = pair | 0x6b20 << 16
    movt        r8, #0x7962                     //    4  x[2] = pair | 0x7962 << 16
    str         r2, [sp, #36]                   //    4  spill length
    movt        r10, #0x3320                    //    4  x[1] = pair | 0x3320 << 16
    str         r0, [sp, #40]                   //    5  spill c
    ldr         r2, [r4, #4]                    //    5  load x[15] from nonce
    vmov        d24, r12, r9                    //    5  _halves[6] = (copied, x[13])
    vmov        d31, r8, r5                     //    6  _halves[1] = (x[2], x[3])
    movw        r0, #0x7865                     //    6  pair = 0x7865
    movt        r0, #0x6170                     //    6  x[0] = pair | 0x6170 << 16
    vmov        d30, r0, r10                    //    7  _halves[0] = (x[0], x[1])
    vmov        d25, lr, r2                     //    7  _halves[7] = (x[14], x[15])
    ldr         r11, [r3, #28]                  //    7  load x[11] from key
    ldr         r12, [r3, #20]                  //    8  load x[9] from key
    ldr         r7, [r3, #24]                   //    8  load x[10] from key
    str         r1, [sp, #44]                   //    8  spill m
    mov         r1, #5                          //    9  turns = 5
    vmov        q1, q15                         //    9  copy (_halves[0], _halves[1])
    str         r1, [sp, #32]                   //    9  spill turns
    str         r2, [sp, #48]                   //   10  spill x[15]
    vmov        q14, q12                        //   10  copy (_halves[6], _halves[7])
    ldr         r2, [r3, #4]                    //   10  load x[5] from key
    ldr         r1, [r3]                        //   11  load x[4] from key
    vmov        d27, r7, r11                    //   11  _halves[5] = (x[10], x[11])
    ldr         r4, [r3, #16]                   //   12  load x[8] from key
    str         r11, [sp, #4]                   //   13  store x[11] to parked
    ldr         r11, [r3, #12]                  //   14  load x[7] from key
    ldr         r3, [r3, #8]                    //   15  load x[6] from key
    vmov        d4, r1, r2                      //   15  _halves[2] = (x[4], x[5])
    vmov        d26, r4, r12                    //   16  _halves[4] = (x[8], x[9])
    vmov        q3, q13                         //   16  copy (_halves[4], _halves[5])
    vmov        d5, r3, r11                     //   17  _halves[3] = (x[6], x[7])
    str         r7, [sp]                        //   17  store x[10] to parked
    vmov        q11, q2                         //   18  copy (_halves[2], _halves[3])
    ldr         r7, [sp, #48]                   //   19  reload x[15]
.Lchacha20_two_blocks_rounds:                   // 108 cycles an iteration
    add         r10, r10, r2                    //    0  integer block, round 4n+1: x[1] += x[5]
    eor         r9, r10, r9                     //    0  integer block, round 4n+1: x[13] = x[1] ^ x[13]
    ror         r9, r9, #16                     //    1  integer block, round 4n+1: x[13] = x[13] >>> 16
    add         r0, r0, r1                      //    1  integer block, round 4n+1: x[0] += x[4]
    add         r12, r12, r9                    //    2  integer block, round 4n+1: x[9] += x[13]
    eor         r6, r0, r6                      //    2  integer block, round 4n+1: x[12] = x[0] ^ x[12]
    eor         r2, r12, r2                     //    4  integer block, round 4n+1: x[5] = x[9] ^ x[5]
    ror         r6, r6, #16                     //    4  integer block, round 4n+1: x[12] = x[12] >>> 16
    add         r4, r4, r6                      //    4  integer block, round 4n+1: x[8] += x[12]
    ror         r2, r2, #20                     //    7  integer block, round 4n+1: x[5] = x[5] >>> 20
    eor         r1, r4, r1                      //    7  integer block, round 4n+1: x[4] = x[8] ^ x[4]
    ror         r1, r1, #20                     //    7  integer block, round 4n+1: x[4] = x[4] >>> 20
    add         r10, r10, r2                    //    8  integer block, round 4n+1: x[1] += x[5]
    eor         r9, r10, r9                     //    8  integer block, round 4n+1: x[13] = x[1] ^ x[13]
    add         r5, r5, r11                     //    8  integer block, round 4n+1: x[3] += x[7]
    add         r0, r0, r1                      //    9  integer block, round 4n+1: x[0] += x[4]
    add         r8, r8, r3                      //    9  integer block, round 4n+1: x[2] += x[6]
    ror         r9, r9, #24                     //    9  integer block, round 4n+1: x[13] = x[13] >>> 24
    vadd.i32    q8, q1, q11                     //   10  block 0, round 2n+1: a = (_halves[0], _halves[1]) + (_halves[2], _halves[3])
    eor         lr, r8, lr                      //   10  integer block, round 4n+1: x[14] = x[2] ^ x[14]
    eor         r6, r0, r6                      //   10  integer block, round 4n+1: x[12] = x[0] ^ x[12]
    ror         r6, r6, #24                     //   11  integer block, round 4n+1: x[12] = x[12] >>> 24
    eor         r7, r5, r7                      //   11  integer block, round 4n+1: x[15] = x[3] ^ x[15]
    ror         r7, r7, #16                     //   11  integer block, round 4n+1: x[15] = x[15] >>> 16
    veor        q9, q14, q8                     //   12  block 0, round 2n+1: d = (_halves[6], _halves[7]) ^ a
    add         r12, r12, r9                    //   12  integer block, round 4n+1: x[9] += x[13]
    eor         r2, r12, r2                     //   12  integer block, round 4n+1: x[5] = x[9] ^ x[5]
    ror         lr, lr, #16                     //   13  integer block, round 4n+1: x[14] = x[14] >>> 16
    str         r12, [sp, #12]                  //   13  integer block, round 4n+1: store x[9] to parked
    add         r12, r4, r6                     //   13  integer block, round 4n+1: x[8] += x[12]
    ldr         r4, [sp, #4]                    //   14  integer block, round 4n+1: load x[11] from parked
    eor         r1, r12, r1                     //   14  integer block, round 4n+1: x[4] = x[8] ^ x[4]
    ror         r1, r1, #25                     //   14  integer block, round 4n+1: x[4] = x[4] >>> 25
    str         r12, [sp, #8]                   //   15  integer block, round 4n+1: store x[8] to parked
    add         r12, r4, r7                     //   15  integer block, round 4n+1: x[11] += x[15]
    eor         r11, r12, r11                   //   15  integer block, round 4n+1: x[7] = x[11] ^ x[7]
    ror         r4, r2, #25                     //   16  integer block, round 4n+1: x[5] = x[5] >>> 25
    ldr         r2, [sp]                        //   16  integer block, round 4n+1: load x[10] from parked
    ror         r11, r11, #20                   //   16  integer block, round 4n+1: x[7] = x[7] >>> 20
    add         r5, r5, r11                     //   17  integer block, round 4n+1: x[3] += x[7]
    vrev32.16   q9, q9                          //   17  block 0, round 2n+1: d = vrev32(d)
    eor         r7, r5, r7                      //   17  integer block, round 4n+1: x[15] = x[3] ^ x[15]
    ror         r7, r7, #24                     //   18  integer block, round 4n+1: x[15] = x[15] >>> 24
    add         r2, r2, lr                      //   18  integer block, round 4n+1: x[10] += x[14]
    eor         r3, r2, r3                      //   18  integer block, round 4n+1: x[6] = x[10] ^ x[6]
    ror         r3, r3, #20                     //   19  integer block, round 4n+1: x[6] = x[6] >>> 20
    add         r8, r8, r3                      //   19  integer block, round 4n+1: x[2] += x[6]
    eor         lr, r8, lr                      //   19  integer block, round 4n+1: x[14] = x[2] ^ x[14]
    vadd.i32    q10, q3, q9                     //   20  block 0, round 2n+1: c = (_halves[4], _halves[5]) + d
    veor        q11, q11, q10                   //   20  block 0, round 2n+1: b = (_halves[2], _halves[3]) ^ c
    add         r0, r0, r4                      //   20  integer block, round 4n+2: x[0] += x[5]
    ror         lr, lr, #24                     //   22  integer block, round 4n+1: x[14] = x[14] >>> 24
    add         r2, r2, lr                      //   22  integer block, round 4n+1: x[10] += x[14]
    add         r5, r5, r1                      //   23  integer block, round 4n+2: x[3] += x[4]
    add         r12, r12, r7                    //   24  integer block, round 4n+1: x[11] += x[15]
    eor         r11, r12, r11                   //   24  integer block, round 4n+1: x[7] = x[11] ^ x[7]
    eor         r7, r0, r7                      //   24  integer block, round 4n+2: x[15] = x[0] ^ x[15]
    ror         r7, r7, #16                     //   25  integer block, round 4n+2: x[15] = x[15] >>> 16
    eor         r3, r2, r3                      //   25  integer block, round 4n+1: x[6] = x[10] ^ x[6]
    ror         r3, r3, #25                     //   25  integer block, round 4n+1: x[6] = x[6] >>> 25
    vshl.i32    q0, q11, #12                    //   26  block 0, round 2n+1: b' = b << 12
    vsri.32     q0, q11, #20                    //   26  block 0, round 2n+1: b' = vsri(b', b, 20)
    add         r10, r10, r3                    //   26  integer block, round 4n+2: x[1] += x[6]
    eor         r6, r10, r6                     //   27  integer block, round 4n+2: x[12] = x[1] ^ x[12]
    ror         r11, r11, #25                   //   27  integer block, round 4n+1: x[7] = x[7] >>> 25
    add         r2, r2, r7                      //   27  integer block, round 4n+2: x[10] += x[15]
    eor         r4, r2, r4                      //   28  integer block, round 4n+2: x[5] = x[10] ^ x[5]
    eor         lr, r5, lr                      //   28  integer block, round 4n+2: x[14] = x[3] ^ x[14]
    ror         r6, r6, #16                     //   28  integer block, round 4n+2: x[12] = x[12] >>> 16
    ror         r4, r4, #20                     //   29  integer block, round 4n+2: x[5] = x[5] >>> 20
    ror         lr, lr, #16                     //   29  integer block, round 4n+2: x[14] = x[14] >>> 16
    add         r12, r12, r6                    //   29  integer block, round 4n+2: x[11] += x[12]
    eor         r3, r12, r3                     //   30  integer block, round 4n+2: x[6] = x[11] ^ x[6]
    add         r0, r0, r4                      //   33  integer block, round 4n+2: x[0] += x[5]
    ror         r3, r3, #20                     //   33  integer block, round 4n+2: x[6] = x[6] >>> 20
    add         r8, r8, r11                     //   33  integer block, round 4n+2: x[2] += x[7]
    eor         r9, r8, r9                      //   34  integer block, round 4n+2: x[13] = x[2] ^ x[13]
    eor         r7, r0, r7                      //   34  integer block, round 4n+2: x[15] = x[0] ^ x[15]
    ror         r7, r7, #24                     //   34  integer block, round 4n+2: x[15] = x[15] >>> 24
    ror         r9, r9, #16                     //   35  integer block, round 4n+2: x[13] = x[13] >>> 16
    add         r10, r10, r3                    //   35  integer block, round 4n+2: x[1] += x[6]
    add         r2, r2, r7                      //   35  integer block, round 4n+2: x[10] += x[15]
    vadd.i32    q8, q8, q0                      //   36  block 0, round 2n+1: a += b'
    eor         r6, r10, r6                     //   36  integer block, round 4n+2: x[12] = x[1] ^ x[12]
    ror         r6, r6, #24                     //   36  integer block, round 4n+2: x[12] = x[12] >>> 24
    str         r2, [sp]                        //   37  integer block, round 4n+2: store x[10] to parked
    add         r12, r12, r6                    //   37  integer block, round 4n+2: x[11] += x[12]
    eor         r4, r2, r4                      //   37  integer block, round 4n+2: x[5] = x[10] ^ x[5]
    ldr         r2, [sp, #12]                   //   38  integer block, round 4n+2: load x[9] from parked
    add         r2, r2, lr                      //   38  integer block, round 4n+2: x[9] += x[14]
    veor        q9, q9, q8                      //   38  block 0, round 2n+1: d ^= a
    eor         r3, r12, r3                     //   39  integer block, round 4n+2: x[6] = x[11] ^ x[6]
    str         r12, [sp, #4]                   //   39  integer block, round 4n+2: store x[11] to parked
    vshl.i32    q11, q9, #8                     //   40  block 0, round 2n+1: d' = d << 8
    ror         r4, r4, #25                     //   40  integer block, round 4n+2: x[5] = x[5] >>> 25
    ldr         r12, [sp, #8]                   //   40  integer block, round 4n+2: load x[8] from parked
    add         r12, r12, r9                    //   41  integer block, round 4n+2: x[8] += x[13]
    eor         r1, r2, r1                      //   41  integer block, round 4n+2: x[4] = x[9] ^ x[4]
    vsri.32     q11, q9, #24                    //   43  block 0, round 2n+1: d' = vsri(d', d, 24)
    ror         r1, r1, #20                     //   43  integer block, round 4n+2: x[4] = x[4] >>> 20
    add         r5, r5, r1                      //   43  integer block, round 4n+2: x[3] += x[4]
    eor         r11, r12, r11                   //   44  integer block, round 4n+2: x[7] = x[8] ^ x[7]
    vext.8      q8, q8, q8, #12                 //   44  block 0, round 2n+1: a = vext(a, a, 12)
    ror         r11, r11, #20                   //   44  integer block, round 4n+2: x[7] = x[7] >>> 20
    eor         lr, r5, lr                      //   45  integer block, round 4n+2: x[14] = x[3] ^ x[14]
    ror         lr, lr, #24                     //   45  integer block, round 4n+2: x[14] = x[14] >>> 24
    vadd.i32    q9, q10, q11                    //   45  block 0, round 2n+1: c += d'
    ror         r3, r3, #25                     //   46  integer block, round 4n+2: x[6] = x[6] >>> 25
    add         r8, r8, r11                     //   46  integer block, round 4n+2: x[2] += x[7]
    eor         r9, r8, r9                      //   46  integer block, round 4n+2: x[13] = x[2] ^ x[13]
    vswp        d22, d23                        //   47  block 0, round 2n+1: low, high = vswp(d', d'')
    ror         r9, r9, #24                     //   47  integer block, round 4n+2: x[13] = x[13] >>> 24
    add         r12, r12, r9                    //   47  integer block, round 4n+2: x[8] += x[13]
    add         r10, r10, r4                    //   48  integer block, round 4n+3: x[1] += x[5]
    eor         r11, r12, r11                   //   48  integer block, round 4n+2: x[7] = x[8] ^ x[7]
    ror         r11, r11, #25                   //   48  integer block, round 4n+2: x[7] = x[7] >>> 25
    add         r2, r2, lr                      //   49  integer block, round 4n+2: x[9] += x[14]
    eor         r1, r2, r1                      //   49  integer block, round 4n+2: x[4] = x[9] ^ x[4]
    veor        q10, q0, q9                     //   50  block 0, round 2n+1: b = b' ^ c
    ror         r1, r1, #25                     //   50  integer block, round 4n+2: x[4] = x[4] >>> 25
    add         r0, r0, r1                      //   50  integer block, round 4n+3: x[0] += x[4]
    eor         r6, r0, r6                      //   51  integer block, round 4n+3: x[12] = x[0] ^ x[12]
    ror         r6, r6, #16                     //   51  integer block, round 4n+3: x[12] = x[12] >>> 16
    vshl.i32    q0, q10, #7                     //   52  block 0, round 2n+1: b' = b << 7
    eor         r9, r10, r9                     //   54  integer block, round 4n+3: x[13] = x[1] ^ x[13]
    ror         r9, r9, #16                     //   54  integer block, round 4n+3: x[13] = x[13] >>> 16
    add         r12, r12, r6                    //   55  integer block, round 4n+3: x[8] += x[12]
    vext.8      q9, q9, q9, #4                  //   56  block 0, round 2n+1: c = vext(c, c, 4)
    add         r5, r5, r11                     //   56  integer block, round 4n+3: x[3] += x[7]
    add         r2, r2, r9                      //   56  integer block, round 4n+3: x[9] += x[13]
    eor         r1, r12, r1                     //   57  integer block, round 4n+3: x[4] = x[8] ^ x[4]
    eor         r7, r5, r7                      //   57  integer block, round 4n+3: x[15] = x[3] ^ x[15]
    ror         r1, r1, #20                     //   57  integer block, round 4n+3: x[4] = x[4] >>> 20
    vsri.32     q0, q10, #25                    //   58  block 0, round 2n+1: b' = vsri(b', b, 25)
    add         r0, r0, r1                      //   58  integer block, round 4n+3: x[0] += x[4]
    eor         r4, r2, r4                      //   58  integer block, round 4n+3: x[5] = x[9] ^ x[5]
    eor         r6, r0, r6                      //   59  integer block, round 4n+3: x[12] = x[0] ^ x[12]
    ror         r4, r4, #20                     //   59  integer block, round 4n+3: x[5] = x[5] >>> 20
    add         r10, r10, r4                    //   59  integer block, round 4n+3: x[1] += x[5]
    ror         r6, r6, #24                     //   60  integer block, round 4n+3: x[12] = x[12] >>> 24
    add         r8, r8, r3                      //   60  integer block, round 4n+3: x[2] += x[6]
    eor         r9, r10, r9                     //   60  integer block, round 4n+3: x[13] = x[1] ^ x[13]
    ror         r9, r9, #24                     //   61  integer block, round 4n+3: x[13] = x[13] >>> 24
    eor         lr, r8, lr                      //   61  integer block, round 4n+3: x[14] = x[2] ^ x[14]
    add         r12, r12, r6                    //   61  integer block, round 4n+3: x[8] += x[12]
    ror         lr, lr, #16                     //   62  integer block, round 4n+3: x[14] = x[14] >>> 16
    str         r12, [sp, #8]                   //   63  integer block, round 4n+3: store x[8] to parked
    add         r2, r2, r9                      //   63  integer block, round 4n+3: x[9] += x[13]
    eor         r1, r12, r1                     //   64  integer block, round 4n+3: x[4] = x[8] ^ x[4]
    vadd.i32    q8, q8, q0                      //   64  block 0, round 2n+2: a += b'
    ldr         r12, [sp]                       //   64  integer block, round 4n+3: load x[10] from parked
    ror         r7, r7, #16                     //   65  integer block, round 4n+3: x[15] = x[15] >>> 16
    eor         r4, r2, r4                      //   65  integer block, round 4n+3: x[5] = x[9] ^ x[5]
    veor        q10, q11, q8                    //   65  block 0, round 2n+2: d = (low, high) ^ a
    str         r2, [sp, #12]                   //   66  integer block, round 4n+3: store x[9] to parked
    ror         r2, r4, #25                     //   66  integer block, round 4n+3: x[5] = x[5] >>> 25
    ror         r1, r1, #25                     //   67  integer block, round 4n+3: x[4] = x[4] >>> 25
    ldr         r4, [sp, #4]                    //   68  integer block, round 4n+3: load x[11] from parked
    vrev32.16   q10, q10                        //   68  block 0, round 2n+2: d = vrev32(d)
    add         r12, r12, lr                    //   68  integer block, round 4n+3: x[10] += x[14]
    eor         r3, r12, r3                     //   69  integer block, round 4n+3: x[6] = x[10] ^ x[6]
    add         r4, r4, r7                      //   69  integer block, round 4n+3: x[11] += x[15]
    ror         r3, r3, #20                     //   69  integer block, round 4n+3: x[6] = x[6] >>> 20
    eor         r11, r4, r11                    //   70  integer block, round 4n+3: x[7] = x[11] ^ x[7]
    add         r8, r8, r3                      //   70  integer block, round 4n+3: x[2] += x[6]
    eor         lr, r8, lr                      //   70  integer block, round 4n+3: x[14] = x[2] ^ x[14]
    ror         r11, r11, #20                   //   71  integer block, round 4n+3: x[7] = x[7] >>> 20
    ror         lr, lr, #24                     //   71  integer block, round 4n+3: x[14] = x[14] >>> 24
    add         r12, r12, lr                    //   72  integer block, round 4n+3: x[10] += x[14]
    add         r5, r5, r11                     //   72  integer block, round 4n+3: x[3] += x[7]
    eor         r7, r5, r7                      //   72  integer block, round 4n+3: x[15] = x[3] ^ x[15]
    eor         r3, r12, r3                     //   73  integer block, round 4n+3: x[6] = x[10] ^ x[6]
    ror         r3, r3, #25                     //   73  integer block, round 4n+3: x[6] = x[6] >>> 25
    ror         r7, r7, #24                     //   73  integer block, round 4n+3: x[15] = x[15] >>> 24
    add         r4, r4, r7                      //   74  integer block, round 4n+3: x[11] += x[15]
    add         r5, r5, r1                      //   74  integer block, round 4n+4: x[3] += x[4]
    add         r0, r0, r2                      //   75  integer block, round 4n+4: x[0] += x[5]
    eor         r7, r0, r7                      //   76  integer block, round 4n+4: x[15] = x[0] ^ x[15]
    vadd.i32    q11, q9, q10                    //   76  block 0, round 2n+2: c += d
    ror         r7, r7, #16                     //   77  integer block, round 4n+4: x[15] = x[15] >>> 16
    eor         r11, r4, r11                    //   79  integer block, round 4n+3: x[7] = x[11] ^ x[7]
    add         r12, r12, r7                    //   79  integer block, round 4n+4: x[10] += x[15]
    add         r10, r10, r3                    //   79  integer block, round 4n+4: x[1] += x[6]
    veor        q9, q0, q11                     //   80  block 0, round 2n+2: b = b' ^ c
    vshl.i32    q0, q9, #12                     //   81  block 0, round 2n+2: b' = b << 12
    eor         r6, r10, r6                     //   81  integer block, round 4n+4: x[12] = x[1] ^ x[12]
    ror         r11, r11, #25                   //   81  integer block, round 4n+3: x[7] = x[7] >>> 25
    eor         r2, r12, r2                     //   82  integer block, round 4n+4: x[5] = x[10] ^ x[5]
    ror         r2, r2, #20                     //   82  integer block, round 4n+4: x[5] = x[5] >>> 20
    add         r0, r0, r2                      //   82  integer block, round 4n+4: x[0] += x[5]
    eor         r7, r0, r7                      //   83  integer block, round 4n+4: x[15] = x[0] ^ x[15]
    ror         r7, r7, #24                     //   83  integer block, round 4n+4: x[15] = x[15] >>> 24
    ror         r6, r6, #16                     //   83  integer block, round 4n+4: x[12] = x[12] >>> 16
    add         r4, r4, r6                      //   84  integer block, round 4n+4: x[11] += x[12]
    add         r12, r12, r7                    //   84  integer block, round 4n+4: x[10] += x[15]
    eor         lr, r5, lr                      //   84  integer block, round 4n+4: x[14] = x[3] ^ x[14]
    eor         r3, r4, r3                      //   85  integer block, round 4n+4: x[6] = x[11] ^ x[6]
    add         r8, r8, r11                     //   85  integer block, round 4n+4: x[2] += x[7]
    vsri.32     q0, q9, #20                     //   85  block 0, round 2n+2: b' = vsri(b', b, 20)
    eor         r2, r12, r2                     //   86  integer block, round 4n+4: x[5] = x[10] ^ x[5]
    str         r12, [sp]                       //   86  integer block, round 4n+4: store x[10] to parked
    vadd.i32    q8, q8, q0                      //   88  block 0, round 2n+2: a += b'
    ror         r3, r3, #20                     //   89  integer block, round 4n+4: x[6] = x[6] >>> 20
    ror         lr, lr, #16                     //   90  integer block, round 4n+4: x[14] = x[14] >>> 16
    add         r10, r10, r3                    //   90  integer block, round 4n+4: x[1] += x[6]
    ldr         r12, [sp, #32]                  //   90  reload turns
    ror         r2, r2, #25                     //   92  integer block, round 4n+4: x[5] = x[5] >>> 25
    eor         r9, r8, r9                      //   92  integer block, round 4n+4: x[13] = x[2] ^ x[13]
    subs        r12, r12, #1                    //   92  integer block, round 4n+4: left = turns - 1
    eor         r6, r10, r6                     //   93  integer block, round 4n+4: x[12] = x[1] ^ x[12]
    veor        q10, q10, q8                    //   93  block 0, round 2n+2: d ^= a
    vext.8      q1, q8, q8, #4                  //   93  block 0, round 2n+2: a = vext(a, a, 4)
    str         r12, [sp, #32]                  //   94  spill left
    ror         r6, r6, #24                     //   94  integer block, round 4n+4: x[12] = x[12] >>> 24
    ldr         r12, [sp, #12]                  //   94  integer block, round 4n+4: load x[9] from parked
    add         r4, r4, r6                      //   95  integer block, round 4n+4: x[11] += x[12]
    str         r4, [sp, #4]                    //   95  integer block, round 4n+4: store x[11] to parked
    vshl.i32    q14, q10, #8                    //   95  block 0, round 2n+2: d' = d << 8
    add         r12, r12, lr                    //   96  integer block, round 4n+4: x[9] += x[14]
    ror         r9, r9, #16                     //   96  integer block, round 4n+4: x[13] = x[13] >>> 16
    vsri.32     q14, q10, #24                   //   96  block 0, round 2n+2: d' = vsri(d', d, 24)
    eor         r1, r12, r1                     //   97  integer block, round 4n+4: x[4] = x[9] ^ x[4]
    eor         r3, r4, r3                      //   97  integer block, round 4n+4: x[6] = x[11] ^ x[6]
    ror         r1, r1, #20                     //   97  integer block, round 4n+4: x[4] = x[4] >>> 20
    ldr         r4, [sp, #8]                    //   98  integer block, round 4n+4: load x[8] from parked
    ror         r3, r3, #25                     //   98  integer block, round 4n+4: x[6] = x[6] >>> 25
    add         r4, r4, r9                      //   98  integer block, round 4n+4: x[8] += x[13]
    eor         r11, r4, r11                    //   99  integer block, round 4n+4: x[7] = x[8] ^ x[7]
    ror         r11, r11, #20                   //   99  integer block, round 4n+4: x[7] = x[7] >>> 20
    vadd.i32    q11, q11, q14                   //   99  block 0, round 2n+2: c += d'
    add         r8, r8, r11                     //  100  integer block, round 4n+4: x[2] += x[7]
    add         r5, r5, r1                      //  100  integer block, round 4n+4: x[3] += x[4]
    eor         r9, r8, r9                      //  101  integer block, round 4n+4: x[13] = x[2] ^ x[13]
    eor         lr, r5, lr                      //  101  integer block, round 4n+4: x[14] = x[3] ^ x[14]
    ror         lr, lr, #24                     //  101  integer block, round 4n+4: x[14] = x[14] >>> 24
    vext.8      q3, q11, q11, #12               //  102  block 0, round 2n+2: c = vext(c, c, 12)
    ror         r9, r9, #24                     //  102  integer block, round 4n+4: x[13] = x[13] >>> 24
    vswp        d28, d29                        //  102  block 0, round 2n+2: low, high = vswp(d', d'')
    add         r12, r12, lr                    //  103  integer block, round 4n+4: x[9] += x[14]
    add         r4, r4, r9                      //  103  integer block, round 4n+4: x[8] += x[13]
    eor         r11, r4, r11                    //  103  integer block, round 4n+4: x[7] = x[8] ^ x[7]
    veor        q0, q0, q11                     //  104  block 0, round 2n+2: b = b' ^ c
    vshl.i32    q11, q0, #7                     //  105  block 0, round 2n+2: b' = b << 7
    ror         r11, r11, #25                   //  105  integer block, round 4n+4: x[7] = x[7] >>> 25
    eor         r1, r12, r1                     //  106  integer block, round 4n+4: x[4] = x[9] ^ x[4]
    vsri.32     q11, q0, #25                    //  106  block 0, round 2n+2: b' = vsri(b', b, 25)
    ror         r1, r1, #25                     //  106  integer block, round 4n+4: x[4] = x[4] >>> 25
    bne         .Lchacha20_two_blocks_rounds
.Lchacha20_two_blocks_not_rounds:
.Lchacha20_two_blocks_output:                   // 12 cycles
    vmov        d1, r8, r5                      //    1  halves = (x[2], x[3])
    sub         r8, r6, #1                      //    1  halves = x[12] - 1
    vmov        d0, r0, r10                     //    1  halves = (x[0], x[1])
    vadd.i32    q0, q0, q15                     //    2  first_sums = halves + (_halves[0], _halves[1])
    vmov        d16, r1, r2                     //    2  halves = (x[4], x[5])
    vmov        d18, r8, r9                     //    2  halves = (halves, x[13])
    vmov        d17, r3, r11                    //    3  halves = (x[6], x[7])
    vmov        d19, lr, r7                     //    3  halves = (x[14], x[15])
    mov         r11, #5                         //    3  turns = 5
    vmov        r9, lr, d29                     //    4  scalar, scalar = high
    vmov        r6, r1, d7                      //    4  scalar, scalar = c
    vmov        d20, r4, r12                    //    4  halves = (x[8], x[9])
    ldr         r12, [sp]                       //    5  load x[10] from parked
    vmov        r4, r3, d2                      //    5  scalar, scalar = a
    vadd.i32    q9, q9, q12                     //    5  first_sums = halves + (_halves[6], _halves[7])
    vadd.i32    q8, q8, q2                      //    8  first_sums = halves + (_halves[2], _halves[3])
    vmov        r8, r5, d3                      //    8  scalar, scalar = a
    vmov        r2, r10, d6                     //    8  scalar, scalar = c
    ldr         r0, [sp, #4]                    //    9  load x[11] from parked
    str         lr, [sp, #48]                   //    9  spill scalar
    str         r1, [sp, #20]                   //    9  store scalar to parked
    vmov        d21, r12, r0                    //   10  halves = (x[10], x[11])
    str         r11, [sp, #32]                  //   10  spill turns
    ldr         r12, [sp, #48]                  //   10  reload scalar
    vmov        lr, r11, d23                    //   11  scalar, scalar = b
    str         r6, [sp, #16]                   //   11  store scalar to parked
    vadd.i32    q10, q10, q13                   //   12  first_sums = halves + (_halves[4], _halves[5])
    vmov        r7, r6, d22                     //   12  scalar, scalar = b
    vmov        r1, r0, d28                     //   12  scalar, scalar = low
.Lchacha20_two_blocks_last_rounds:              // 53 cycles an iteration
    add         r4, r4, r7                      //    0  integer block, round 2n+1: x[0] = scalar + scalar'
    add         r3, r3, r6                      //    1  integer block, round 2n+1: x[1] = scalar + scalar'
    eor         r0, r3, r0                      //    1  integer block, round 2n+1: x[13] = x[1] ^ scalar
    ror         r0, r0, #16                     //    2  integer block, round 2n+1: x[13] = x[13] >>> 16
    eor         r1, r4, r1                      //    3  integer block, round 2n+1: x[12] = x[0] ^ scalar
    add         r10, r10, r0                    //    3  integer block, round 2n+1: x[9] = scalar + x[13]
    add         r8, r8, lr                      //    4  integer block, round 2n+1: x[2] = scalar + scalar'
    ror         r1, r1, #16                     //    5  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r2, r2, r1                      //    5  integer block, round 2n+1: x[8] = scalar + x[12]
    eor         r6, r10, r6                     //    6  integer block, round 2n+1: x[5] = x[9] ^ scalar
    ror         r6, r6, #20                     //    7  integer block, round 2n+1: x[5] = x[5] >>> 20
    eor         r9, r8, r9                      //    7  integer block, round 2n+1: x[14] = x[2] ^ scalar
    eor         r7, r2, r7                      //    7  integer block, round 2n+1: x[4] = x[8] ^ scalar
    ror         r7, r7, #20                     //    8  integer block, round 2n+1: x[4] = x[4] >>> 20
    add         r4, r4, r7                      //    8  integer block, round 2n+1: x[0] += x[4]
    add         r5, r5, r11                     //    8  integer block, round 2n+1: x[3] = scalar + scalar'
    ror         r9, r9, #16                     //    9  integer block, round 2n+1: x[14] = x[14] >>> 16
    add         r3, r3, r6                      //   10  integer block, round 2n+1: x[1] += x[5]
    eor         r0, r3, r0                      //   10  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r0, r0, #24                     //   10  integer block, round 2n+1: x[13] = x[13] >>> 24
    add         r10, r10, r0                    //   11  integer block, round 2n+1: x[9] += x[13]
    eor         r12, r5, r12                    //   11  integer block, round 2n+1: x[15] = x[3] ^ scalar
    eor         r1, r4, r1                      //   12  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    str         r10, [sp, #28]                  //   12  integer block, round 2n+1: store x[9] to parked
    ror         r1, r1, #24                     //   12  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r2, r2, r1                      //   13  integer block, round 2n+1: x[8] += x[12]
    eor         r6, r10, r6                     //   15  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ror         r12, r12, #16                   //   15  integer block, round 2n+1: x[15] = x[15] >>> 16
    eor         r7, r2, r7                      //   15  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    str         r2, [sp, #24]                   //   16  integer block, round 2n+1: store x[8] to parked
    ror         r7, r7, #25                     //   16  integer block, round 2n+1: x[4] = x[4] >>> 25
    ldr         r2, [sp, #20]                   //   16  integer block, round 2n+1: load x[11] from parked
    ror         r6, r6, #25                     //   18  integer block, round 2n+1: x[5] = x[5] >>> 25
    add         r2, r2, r12                     //   18  integer block, round 2n+1: x[11] += x[15]
    eor         r10, r2, r11                    //   18  integer block, round 2n+1: x[7] = x[11] ^ scalar
    ror         r11, r10, #20                   //   19  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         r5, r5, r11                     //   19  integer block, round 2n+1: x[3] += x[7]
    eor         r12, r5, r12                    //   19  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    ldr         r10, [sp, #16]                  //   20  integer block, round 2n+1: load x[10] from parked
    ror         r12, r12, #24                   //   20  integer block, round 2n+1: x[15] = x[15] >>> 24
    add         r10, r10, r9                    //   20  integer block, round 2n+1: x[10] += x[14]
    eor         lr, r10, lr                     //   21  integer block, round 2n+1: x[6] = x[10] ^ scalar
    ror         lr, lr, #20                     //   21  integer block, round 2n+1: x[6] = x[6] >>> 20
    add         r4, r4, r6                      //   21  integer block, round 2n+2: x[0] += x[5]
    add         r8, r8, lr                      //   22  integer block, round 2n+1: x[2] += x[6]
    eor         r9, r8, r9                      //   22  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         r9, r9, #24                     //   23  integer block, round 2n+1: x[14] = x[14] >>> 24
    add         r2, r2, r12                     //   24  integer block, round 2n+1: x[11] += x[15]
    eor         r12, r4, r12                    //   26  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    add         r10, r10, r9                    //   27  integer block, round 2n+1: x[10] += x[14]
    ror         r12, r12, #16                   //   27  integer block, round 2n+2: x[15] = x[15] >>> 16
    eor         lr, r10, lr                     //   28  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         lr, lr, #25                     //   28  integer block, round 2n+1: x[6] = x[6] >>> 25
    eor         r11, r2, r11                    //   28  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    add         r5, r5, r7                      //   29  integer block, round 2n+2: x[3] += x[4]
    ror         r11, r11, #25                   //   29  integer block, round 2n+1: x[7] = x[7] >>> 25
    add         r3, r3, lr                      //   29  integer block, round 2n+2: x[1] += x[6]
    add         r10, r10, r12                   //   30  integer block, round 2n+2: x[10] += x[15]
    eor         r6, r10, r6                     //   30  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r6, r6, #20                     //   30  integer block, round 2n+2: x[5] = x[5] >>> 20
    eor         r1, r3, r1                      //   31  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r1, r1, #16                     //   31  integer block, round 2n+2: x[12] = x[12] >>> 16
    add         r8, r8, r11                     //   32  integer block, round 2n+2: x[2] += x[7]
    add         r4, r4, r6                      //   32  integer block, round 2n+2: x[0] += x[5]
    eor         r12, r4, r12                    //   33  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    eor         r0, r8, r0                      //   33  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r12, r12, #24                   //   33  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r10, r10, r12                   //   34  integer block, round 2n+2: x[10] += x[15]
    str         r10, [sp, #16]                  //   35  integer block, round 2n+2: store x[10] to parked
    add         r2, r2, r1                      //   35  integer block, round 2n+2: x[11] += x[12]
    eor         lr, r2, lr                      //   35  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ror         lr, lr, #20                     //   36  integer block, round 2n+2: x[6] = x[6] >>> 20
    add         r3, r3, lr                      //   36  integer block, round 2n+2: x[1] += x[6]
    eor         r9, r5, r9                      //   37  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    eor         r6, r10, r6                     //   37  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r0, r0, #16                     //   38  integer block, round 2n+2: x[13] = x[13] >>> 16
    eor         r1, r3, r1                      //   39  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ldr         r10, [sp, #32]                  //   39  reload turns
    ror         r1, r1, #24                     //   40  integer block, round 2n+2: x[12] = x[12] >>> 24
    ror         r9, r9, #16                     //   42  integer block, round 2n+2: x[14] = x[14] >>> 16
    subs        r10, r10, #1                    //   42  integer block, round 2n+2: left = turns - 1
    str         r10, [sp, #32]                  //   42  spill left
    ror         r6, r6, #25                     //   43  integer block, round 2n+2: x[5] = x[5] >>> 25
    ldr         r10, [sp, #28]                  //   43  integer block, round 2n+2: load x[9] from parked
    add         r2, r2, r1                      //   43  integer block, round 2n+2: x[11] += x[12]
    str         r2, [sp, #20]                   //   44  integer block, round 2n+2: store x[11] to parked
    add         r10, r10, r9                    //   44  integer block, round 2n+2: x[9] += x[14]
    eor         r7, r10, r7                     //   44  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r7, r7, #20                     //   45  integer block, round 2n+2: x[4] = x[4] >>> 20
    eor         lr, r2, lr                      //   45  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ldr         r2, [sp, #24]                   //   45  integer block, round 2n+2: load x[8] from parked
    add         r2, r2, r0                      //   46  integer block, round 2n+2: x[8] += x[13]
    eor         r11, r2, r11                    //   46  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r11, r11, #20                   //   46  integer block, round 2n+2: x[7] = x[7] >>> 20
    add         r5, r5, r7                      //   47  integer block, round 2n+2: x[3] += x[4]
    ror         lr, lr, #25                     //   47  integer block, round 2n+2: x[6] = x[6] >>> 25
    eor         r9, r5, r9                      //   47  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r9, r9, #24                     //   48  integer block, round 2n+2: x[14] = x[14] >>> 24
    add         r8, r8, r11                     //   48  integer block, round 2n+2: x[2] += x[7]
    eor         r0, r8, r0                      //   49  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r0, r0, #24                     //   50  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         r10, r10, r9                    //   50  integer block, round 2n+2: x[9] += x[14]
    eor         r7, r10, r7                     //   50  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r7, r7, #25                     //   51  integer block, round 2n+2: x[4] = x[4] >>> 25
    add         r2, r2, r0                      //   51  integer block, round 2n+2: x[8] += x[13]
    eor         r11, r2, r11                    //   52  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r11, r11, #25                   //   52  integer block, round 2n+2: x[7] = x[7] >>> 25
    bne         .Lchacha20_two_blocks_last_rounds
.Lchacha20_two_blocks_not_last_rounds:
.Lchacha20_two_blocks_last_output:              // 14 cycles
    vmov        d22, r7, r6                     //    1  halves = (x[4], x[5])
    ldr         r6, [sp, #44]                   //    1  reload m
    ldr         r7, [sp, #20]                   //    1  load x[11] from parked
    vmov        d23, lr, r11                    //    2  halves = (x[6], x[7])
    vadd.i32    q14, q11, q2                    //    2  t = halves + (_halves[2], _halves[3])
    vld1.8      {d4-d7}, [r6]!                  //    2  load results from m
    ldr         lr, [sp, #36]                   //    3  reload length
    ldr         r11, [sp, #16]                  //    3  load x[10] from parked
    tst         lr, #63                         //    3  test length & 63
    veor        q2, q2, q0                      //    4  results ^= first_sums
    vmov        d22, r4, r3                     //    4  halves = (x[0], x[1])
    vld1.8      {d0-d3}, [r6]!                  //    4  load results from m
    veor        q3, q3, q8                      //    5  results ^= first_sums
    ldr         r3, [sp, #40]                   //    5  reload c
    vmov        d17, r9, r12                    //    5  halves = (x[14], x[15])
    veor        q1, q1, q9                      //    6  results ^= first_sums
    veor        q0, q0, q10                     //   10  results ^= first_sums
    vmov        d19, r11, r7                    //   10  halves = (x[10], x[11])
    vmov        d18, r2, r10                    //   10  halves = (x[8], x[9])
    vadd.i32    q10, q9, q13                    //   11  t = halves + (_halves[4], _halves[5])
    vmov        d23, r8, r5                     //   11  halves = (x[2], x[3])
    vadd.i32    q9, q11, q15                    //   13  t = halves + (_halves[0], _halves[1])
    vmov        d16, r1, r0                     //   13  halves = (x[12], x[13])
    vst1.8      {d4-d7}, [r3]!                  //   13  store results to c
    vadd.i32    q8, q8, q12                     //   14  t = halves + (_halves[6], _halves[7])
    vst1.8      {d0-d3}, [r3]!                  //   14  store results to c
    bne         .Lchacha20_two_blocks_short_block
.Lchacha20_two_blocks_not_short_block:          // 3 cycles
    vld1.8      {d22-d25}, [r6]!                //    1  load results from m
    veor        q11, q11, q9                    //    1  results ^= t
    vld1.8      {d0-d3}, [r6]!                  //    1  load results from m
    veor        q9, q1, q8                      //    2  results ^= t
    veor        q12, q12, q14                   //    2  results ^= t
    vst1.8      {d22-d25}, [r3]!                //    2  store results to c
    veor        q8, q0, q10                     //    3  results ^= t
    vst1.8      {d16-d19}, [r3]!                //    3  store results to c
    b           .Lchacha20_two_blocks_return
.Lchacha20_two_blocks_short_block:
    tst         lr, #32                         //    1  test length & 32
    beq         .Lchacha20_two_blocks_under_32
.Lchacha20_two_blocks_not_under_32:             // 2 cycles
    vld1.8      {d22-d25}, [r6]!                //    1  load results from m
    veor        q11, q11, q9                    //    1  results ^= t
    veor        q12, q12, q14                   //    1  results ^= t
    vst1.8      {d22-d25}, [r3]!                //    2  store results to c
    vmov        q9, q10                         //    2  copy t
    vmov        q14, q8                         //    2  copy t
.Lchacha20_two_blocks_under_32:
    tst         lr, #16                         //    1  test length & 16
    beq         .Lchacha20_two_blocks_under_16
.Lchacha20_two_blocks_not_under_16:             // 2 cycles
    vld1.8      {d16-d17}, [r6]!                //    1  load text from m
    veor        q8, q8, q9                      //    1  text ^= t
    vst1.8      {d16-d17}, [r3]!                //    1  store text to c
    vmov        q9, q14                         //    2  copy t
.Lchacha20_two_blocks_under_16:
    tst         lr, #8                          //    1  test length & 8
    beq         .Lchacha20_two_blocks_under_8
.Lchacha20_two_blocks_not_under_8:              // 2 cycles
    vld1.8      {d16}, [r6]!                    //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= t
    vst1.8      {d16}, [r3]!                    //    1  store text to c
    vext.8      q9, q9, q9, #8                  //    2  key = vext(t, t, 8)
.Lchacha20_two_blocks_under_8:
    tst         lr, #4                          //    1  test length & 4
    beq         .Lchacha20_two_blocks_under_4
.Lchacha20_two_blocks_not_under_4:              // 2 cycles
    vld1.32     {d16[]}, [r6]!                  //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= t
    vst1.32     {d16[0]}, [r3]!                 //    1  store text.0 to c
    vext.8      q9, q9, q9, #4                  //    2  key = vext(t, t, 4)
.Lchacha20_two_blocks_under_4:
    tst         lr, #2                          //    1  test length & 2
    beq         .Lchacha20_two_blocks_under_2
.Lchacha20_two_blocks_not_under_2:              // 2 cycles
    vld1.16     {d16[]}, [r6]!                  //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= t
    vext.8      q9, q9, q9, #2                  //    1  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r3]!                 //    2  store text.0 to c
.Lchacha20_two_blocks_under_2:
    tst         lr, #1                          //    1  test length & 1
    beq         .Lchacha20_two_blocks_under_1
.Lchacha20_two_blocks_not_under_1:
    vld1.8      {d16[]}, [r6]!                  //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= t
    vst1.8      {d16[0]}, [r3]!                 //    1  store text.0 to c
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
// Schedule:  Krait. Comments give modelled, not measured, issue cycles from the last label.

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
.Lchacha20_small_batches_entry:                 // 23 cycles
    movw        lr, #0x7865                     //    1  stored = 0x7865
    movw        r4, #0x646e                     //    1  stored = 0x646e
    str         r1, [sp, #128]                  //    1  spill m
    ldr         r1, [r12, #12]                  //    2  load rewind from rewind
    movt        r4, #0x3320                     //    2  x[1] = stored | 0x3320 << 16
    movt        lr, #0x6170                     //    2  x[0] = stored | 0x6170 << 16
    str         r4, [sp, #4]                    //    3  store x[1] to input
    movw        r4, #0x6574                     //    3  stored = 0x6574
    ldr         r5, [r12, #4]                   //    3  load x[12] from low
    ldr         r6, [r3, #28]                   //    4  load x[11] from key
    str         r1, [sp, #144]                  //    4  spill rewind
    movt        r4, #0x6b20                     //    4  x[3] = stored | 0x6b20 << 16
    str         lr, [sp]                        //    5  store x[0] to input
    ldr         r1, [r12]                       //    5  load nonce from nonce
    str         r6, [sp, #44]                   //    5  store x[11] to input
    ldr         lr, [r3]                        //    6  load x[4] from key
    str         lr, [sp, #16]                   //    6  store x[4] to input
    ldr         lr, [r1]                        //    6  load x[14] from nonce
    ldr         r6, [r3, #24]                   //    7  load x[10] from key
    str         r6, [sp, #40]                   //    7  store x[10] to input
    ldr         r6, [r3, #8]                    //    7  load x[6] from key
    ldr         r12, [r12, #8]                  //    8  load high from high
    str         r4, [sp, #12]                   //    8  store x[3] to input
    str         r6, [sp, #24]                   //    8  store x[6] to input
    movw        r4, #0x2d32                     //    9  stored = 0x2d32
    str         r2, [sp, #132]                  //    9  spill length
    ldr         r2, [r12]                       //    9  load x[13] from high
    ldr         r1, [r1, #4]                    //   10  load x[15] from nonce
    str         r1, [sp, #60]                   //   11  store x[15] to input
    movt        r4, #0x7962                     //   12  x[2] = stored | 0x7962 << 16
    str         r2, [sp, #52]                   //   13  store x[13] to input
    str         r0, [sp, #136]                  //   14  spill c
    ldr         r0, [r3, #4]                    //   15  load x[5] from key
    ldr         r1, [r3, #20]                   //   16  load x[9] from key
    str         lr, [sp, #56]                   //   17  store x[14] to input
    ldr         r2, [r3, #16]                   //   18  load x[8] from key
    ldr         r3, [r3, #12]                   //   18  load x[7] from key
    str         r3, [sp, #28]                   //   19  store x[7] to input
    str         r0, [sp, #20]                   //   20  store x[5] to input
    str         r2, [sp, #32]                   //   21  store x[8] to input
    str         r1, [sp, #36]                   //   22  store x[9] to input
    str         r5, [sp, #48]                   //   22  store x[12] to input
    str         r4, [sp, #8]                    //   23  store x[2] to input
.Lchacha20_small_batches_batch:                 // 19 cycles
    add         r10, sp, #0                     //    1  address of input
    add         r1, sp, #32                     //    1  address of input
    ldr         r9, [sp, #24]                   //    1  load x[6] from input
    vld1.8      {d14-d17}, [r10:128]            //    2  load (input[0], input[1]) from input
    vld1.8      {d6-d9}, [r1:128]               //    2  load (input[2], input[3]) from input
    ldr         r1, [sp, #44]                   //    2  load x[11] from input
    ldr         r12, [sp, #56]                  //    3  load x[14] from input
    ldr         r4, [sp, #28]                   //    3  load x[7] from input
    vmov.i64    d4, #0xffffffff                 //    3  _minus_one = 0xffffffff
    ldr         r0, [sp]                        //    4  load x[0] from input
    ldr         r6, [sp, #52]                   //    4  load x[13] from input
    vmov.i64    d5, #0                          //    4  _minus_one = 0
    ldr         r11, [sp, #4]                   //    5  load x[1] from input
    vmov        d20, d16                        //    5  copy input[1]
    mov         r8, #10                         //    5  turns = 10
    vmov        d26, d16                        //    6  copy input[1]
    vmov        d21, d17                        //    6  copy input[1]
    vmov        d27, d17                        //    6  copy input[1]
    ldr         r2, [sp, #32]                   //    7  load x[8] from input
    vsub.i32    q14, q4, q2                     //    8  _rows[_counter_row] = input[3] - _minus_one
    ldr         r3, [sp, #8]                    //    8  load x[2] from input
    str         r1, [sp, #68]                   //    9  store x[11] to parked
    ldr         r10, [sp, #36]                  //   10  load x[9] from input
    vmov        d23, d15                        //   10  copy input[0]
    vmov        q6, q3                          //   11  copy input[2]
    ldr         r7, [sp, #12]                   //   11  load x[3] from input
    vmov        q9, q3                          //   11  copy input[2]
    vtrn.32     q10, q13                        //   12  x[4,6], x[5,7] = vtrn(input[1], input[1])
    vsub.i32    q15, q14, q2                    //   12  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    ldr         r1, [sp, #40]                   //   13  load x[10] from input
    ldr         lr, [sp, #48]                   //   13  load x[12] from input
    str         r1, [sp, #64]                   //   14  store x[10] to parked
    vmov        d22, d14                        //   14  copy input[0]
    add         lr, lr, #3                      //   14  scalar = x[12] + 3
    vtrn.32     q6, q9                          //   15  x[8,10], x[9,11] = vtrn(input[2], input[2])
    str         r8, [sp, #140]                  //   15  spill turns
    vtrn.32     q14, q15                        //   16  x[12,14], x[13,15] = vtrn(_rows[_counter_row], _rows[_counter_row]')
    ldr         r1, [sp, #16]                   //   16  load x[4] from input
    vmov        d25, d15                        //   17  copy input[0]
    vmov        d24, d14                        //   17  copy input[0]
    vtrn.32     q11, q12                        //   18  x[0,2], x[1,3] = vtrn(input[0], input[0])
    ldr         r8, [sp, #60]                   //   18  load x[15] from input
    str         r8, [sp, #148]                  //   18  spill x[15]
    ldr         r8, [sp, #148]                  //   19  reload x[15]
    ldr         r5, [sp, #20]                   //   19  load x[5] from input
.Lchacha20_small_batches_rounds:                // 108 cycles an iteration
    vadd.i32    q0, q7, q8                      //    1  block 0, round 2n+1: a = input[0] + input[1]
    add         r0, r0, r1                      //    1  integer block, round 2n+1: x[0] += x[4]
    veor        q1, q4, q0                      //    1  block 0, round 2n+1: d = input[3] ^ a
    vadd.i32    q7, q12, q13                    //    2  blocks 1 to 2, round 2n+1: a = x[1,3] + x[5,7]
    eor         lr, r0, lr                      //    2  integer block, round 2n+1: x[12] = x[0] ^ scalar
    ror         lr, lr, #16                     //    2  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r11, r11, r5                    //    3  integer block, round 2n+1: x[1] += x[5]
    add         r2, r2, lr                      //    3  integer block, round 2n+1: x[8] += x[12]
    eor         r1, r2, r1                      //    3  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    ror         r1, r1, #20                     //    4  integer block, round 2n+1: x[4] = x[4] >>> 20
    add         r0, r0, r1                      //    4  integer block, round 2n+1: x[0] += x[4]
    vadd.i32    q12, q11, q10                   //    4  blocks 1 to 2, round 2n+1: a = x[0,2] + x[4,6]
    veor        q14, q14, q12                   //    5  blocks 1 to 2, round 2n+1: d = x[12,14] ^ a
    eor         r6, r11, r6                     //    5  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    add         r7, r7, r4                      //    7  integer block, round 2n+1: x[3] += x[7]
    add         r3, r3, r9                      //    7  integer block, round 2n+1: x[2] += x[6]
    veor        q2, q15, q7                     //    7  blocks 1 to 2, round 2n+1: d = x[13,15] ^ a
    ror         r6, r6, #16                     //    8  integer block, round 2n+1: x[13] = x[13] >>> 16
    eor         lr, r0, lr                      //    8  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    ror         lr, lr, #24                     //    8  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r10, r10, r6                    //    9  integer block, round 2n+1: x[9] += x[13]
    eor         r5, r10, r5                     //    9  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    vrev32.16   q11, q1                         //   10  block 0, round 2n+1: d = vrev32(d)
    vrev32.16   q4, q2                          //   10  blocks 1 to 2, round 2n+1: d = vrev32(d)
    vrev32.16   q14, q14                        //   10  blocks 1 to 2, round 2n+1: d = vrev32(d)
    ror         r5, r5, #20                     //   11  integer block, round 2n+1: x[5] = x[5] >>> 20
    add         r2, r2, lr                      //   11  integer block, round 2n+1: x[8] += x[12]
    add         r11, r11, r5                    //   11  integer block, round 2n+1: x[1] += x[5]
    eor         r12, r3, r12                    //   12  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    vadd.i32    q1, q3, q11                     //   12  block 0, round 2n+1: c = input[2] + d
    vadd.i32    q5, q9, q4                      //   12  blocks 1 to 2, round 2n+1: c = x[9,11] + d
    eor         r6, r11, r6                     //   13  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    str         r2, [sp, #72]                   //   13  integer block, round 2n+1: store x[8] to parked
    ror         r6, r6, #24                     //   13  integer block, round 2n+1: x[13] = x[13] >>> 24
    add         r10, r10, r6                    //   14  integer block, round 2n+1: x[9] += x[13]
    str         r10, [sp, #76]                  //   14  integer block, round 2n+1: store x[9] to parked
    eor         r8, r7, r8                      //   14  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    ror         r8, r8, #16                     //   15  integer block, round 2n+1: x[15] = x[15] >>> 16
    vadd.i32    q2, q6, q14                     //   15  blocks 1 to 2, round 2n+1: c = x[8,10] + d
    eor         r5, r10, r5                     //   15  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    eor         r1, r2, r1                      //   16  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    ldr         r10, [sp, #64]                  //   16  integer block, round 2n+1: load x[10] from parked
    veor        q3, q10, q2                     //   16  blocks 1 to 2, round 2n+1: b = x[4,6] ^ c
    veor        q9, q8, q1                      //   17  block 0, round 2n+1: b = input[1] ^ c
    veor        q13, q13, q5                    //   17  blocks 1 to 2, round 2n+1: b = x[5,7] ^ c
    ror         r12, r12, #16                   //   17  integer block, round 2n+1: x[14] = x[14] >>> 16
    vshl.i32    q15, q9, #12                    //   19  block 0, round 2n+1: b' = b << 12
    vshl.i32    q6, q3, #12                     //   19  blocks 1 to 2, round 2n+1: b' = b << 12
    add         r10, r10, r12                   //   19  integer block, round 2n+1: x[10] += x[14]
    ldr         r2, [sp, #68]                   //   20  integer block, round 2n+1: load x[11] from parked
    vshl.i32    q8, q13, #12                    //   20  blocks 1 to 2, round 2n+1: b' = b << 12
    vsri.32     q15, q9, #20                    //   20  block 0, round 2n+1: b' = vsri(b', b, 20)
    ror         r1, r1, #25                     //   21  integer block, round 2n+1: x[4] = x[4] >>> 25
    eor         r9, r10, r9                     //   21  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    add         r2, r2, r8                      //   21  integer block, round 2n+1: x[11] += x[15]
    vsri.32     q6, q3, #20                     //   22  blocks 1 to 2, round 2n+1: b' = vsri(b', b, 20)
    ror         r5, r5, #25                     //   22  integer block, round 2n+1: x[5] = x[5] >>> 25
    eor         r4, r2, r4                      //   22  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    vsri.32     q8, q13, #20                    //   23  blocks 1 to 2, round 2n+1: b' = vsri(b', b, 20)
    ror         r9, r9, #20                     //   25  integer block, round 2n+1: x[6] = x[6] >>> 20
    ror         r4, r4, #20                     //   25  integer block, round 2n+1: x[7] = x[7] >>> 20
    vadd.i32    q3, q0, q15                     //   25  block 0, round 2n+1: a += b'
    add         r7, r7, r4                      //   26  integer block, round 2n+1: x[3] += x[7]
    add         r3, r3, r9                      //   26  integer block, round 2n+1: x[2] += x[6]
    eor         r8, r7, r8                      //   26  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    ror         r8, r8, #24                     //   27  integer block, round 2n+1: x[15] = x[15] >>> 24
    veor        q9, q11, q3                     //   27  block 0, round 2n+1: d ^= a
    vshl.i32    q10, q9, #8                     //   28  block 0, round 2n+1: d' = d << 8
    eor         r12, r3, r12                    //   28  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    vadd.i32    q13, q7, q8                     //   28  blocks 1 to 2, round 2n+1: x[1,3] = a + b'
    ror         r12, r12, #24                   //   29  integer block, round 2n+1: x[14] = x[14] >>> 24
    add         r2, r2, r8                      //   29  integer block, round 2n+1: x[11] += x[15]
    vadd.i32    q11, q12, q6                    //   29  blocks 1 to 2, round 2n+1: x[0,2] = a + b'
    veor        q14, q14, q11                   //   30  blocks 1 to 2, round 2n+1: d ^= x[0,2]
    veor        q4, q4, q13                     //   30  blocks 1 to 2, round 2n+1: d ^= x[1,3]
    add         r10, r10, r12                   //   30  integer block, round 2n+1: x[10] += x[14]
    add         r0, r0, r5                      //   31  integer block, round 2n+2: x[0] += x[5]
    eor         r8, r0, r8                      //   31  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    vshl.i32    q0, q4, #8                      //   33  blocks 1 to 2, round 2n+1: d' = d << 8
    eor         r4, r2, r4                      //   37  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    vswp        d26, d27                        //   37  blocks 1 to 2, round 2n+1: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r9, r10, r9                     //   37  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    vsri.32     q10, q9, #24                    //   38  block 0, round 2n+1: d' = vsri(d', d, 24)
    vadd.i32    q9, q1, q10                     //   38  block 0, round 2n+1: c += d'
    vshl.i32    q7, q14, #8                     //   38  blocks 1 to 2, round 2n+1: d' = d << 8
    ror         r8, r8, #16                     //   39  integer block, round 2n+2: x[15] = x[15] >>> 16
    vsri.32     q0, q4, #24                     //   39  blocks 1 to 2, round 2n+1: x[13,15] = vsri(d', d, 24)
    ror         r9, r9, #25                     //   39  integer block, round 2n+1: x[6] = x[6] >>> 25
    ror         r4, r4, #25                     //   40  integer block, round 2n+1: x[7] = x[7] >>> 25
    add         r3, r3, r4                      //   40  integer block, round 2n+2: x[2] += x[7]
    vsri.32     q7, q14, #24                    //   40  blocks 1 to 2, round 2n+1: x[12,14] = vsri(d', d, 24)
    vadd.i32    q14, q2, q7                     //   41  blocks 1 to 2, round 2n+1: x[8,10] = c + x[12,14]
    add         r11, r11, r9                    //   41  integer block, round 2n+2: x[1] += x[6]
    add         r7, r7, r1                      //   41  integer block, round 2n+2: x[3] += x[4]
    add         r10, r10, r8                    //   42  integer block, round 2n+2: x[10] += x[15]
    eor         r5, r10, r5                     //   43  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    vadd.i32    q5, q5, q0                      //   43  blocks 1 to 2, round 2n+1: x[9,11] = c + x[13,15]
    veor        q4, q8, q5                      //   43  blocks 1 to 2, round 2n+1: b = b' ^ x[9,11]
    vswp        d0, d1                          //   44  blocks 1 to 2, round 2n+1: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    veor        q1, q15, q9                     //   44  block 0, round 2n+1: b = b' ^ c
    eor         r12, r7, r12                    //   44  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r5, r5, #20                     //   45  integer block, round 2n+2: x[5] = x[5] >>> 20
    add         r0, r0, r5                      //   45  integer block, round 2n+2: x[0] += x[5]
    eor         r8, r0, r8                      //   45  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r8, r8, #24                     //   46  integer block, round 2n+2: x[15] = x[15] >>> 24
    vswp        d20, d21                        //   46  block 0, round 2n+1: low, high = vswp(d', d'')
    vswp        d14, d15                        //   46  blocks 1 to 2, round 2n+1: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vext.8      q8, q3, q3, #12                 //   47  block 0, round 2n+1: a = vext(a, a, 12)
    ror         r12, r12, #16                   //   47  integer block, round 2n+2: x[14] = x[14] >>> 16
    add         r10, r10, r8                    //   48  integer block, round 2n+2: x[10] += x[15]
    eor         lr, r11, lr                     //   48  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         lr, lr, #16                     //   48  integer block, round 2n+2: x[12] = x[12] >>> 16
    vext.8      q9, q9, q9, #4                  //   49  block 0, round 2n+1: c = vext(c, c, 4)
    veor        q3, q6, q14                     //   49  blocks 1 to 2, round 2n+1: b = b' ^ x[8,10]
    add         r2, r2, lr                      //   49  integer block, round 2n+2: x[11] += x[12]
    eor         r5, r10, r5                     //   50  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    vshl.i32    q12, q1, #7                     //   50  block 0, round 2n+1: b' = b << 7
    vsri.32     q12, q1, #25                    //   50  block 0, round 2n+1: b' = vsri(b', b, 25)
    vadd.i32    q2, q8, q12                     //   51  block 0, round 2n+2: a += b'
    vshl.i32    q1, q4, #7                      //   51  blocks 1 to 2, round 2n+1: b' = b << 7
    eor         r9, r2, r9                      //   51  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ror         r9, r9, #20                     //   52  integer block, round 2n+2: x[6] = x[6] >>> 20
    vshl.i32    q15, q3, #7                     //   52  blocks 1 to 2, round 2n+1: b' = b << 7
    add         r11, r11, r9                    //   52  integer block, round 2n+2: x[1] += x[6]
    eor         lr, r11, lr                     //   53  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    vsri.32     q15, q3, #25                    //   53  blocks 1 to 2, round 2n+1: x[4,6] = vsri(b', b, 25)
    ror         lr, lr, #24                     //   54  integer block, round 2n+2: x[12] = x[12] >>> 24
    vsri.32     q1, q4, #25                     //   54  blocks 1 to 2, round 2n+1: x[5,7] = vsri(b', b, 25)
    vadd.i32    q3, q11, q1                     //   54  blocks 1 to 2, round 2n+2: a = x[0,2] + x[5,7]
    veor        q11, q10, q2                    //   55  block 0, round 2n+2: d = (low, high) ^ a
    add         r2, r2, lr                      //   57  integer block, round 2n+2: x[11] += x[12]
    str         r10, [sp, #64]                  //   57  integer block, round 2n+2: store x[10] to parked
    vadd.i32    q4, q13, q15                    //   57  blocks 1 to 2, round 2n+2: a = x[3,1] + x[4,6]
    vswp        d28, d29                        //   58  blocks 1 to 2, round 2n+1: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vrev32.16   q13, q11                        //   58  block 0, round 2n+2: d = vrev32(d)
    eor         r6, r3, r6                      //   58  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r6, r6, #16                     //   59  integer block, round 2n+2: x[13] = x[13] >>> 16
    ldr         r10, [sp, #140]                 //   59  reload turns
    str         r2, [sp, #68]                   //   60  integer block, round 2n+2: store x[11] to parked
    veor        q0, q0, q3                      //   60  blocks 1 to 2, round 2n+2: d = x[15,13] ^ a
    vrev32.16   q6, q0                          //   60  blocks 1 to 2, round 2n+2: d = vrev32(d)
    eor         r9, r2, r9                      //   61  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ror         r5, r5, #25                     //   62  integer block, round 2n+2: x[5] = x[5] >>> 25
    subs        r10, r10, #1                    //   62  integer block, round 2n+2: left = turns - 1
    vadd.i32    q8, q14, q6                     //   62  blocks 1 to 2, round 2n+2: c = x[10,8] + d
    veor        q10, q7, q4                     //   63  blocks 1 to 2, round 2n+2: d = x[14,12] ^ a
    ldr         r2, [sp, #72]                   //   65  integer block, round 2n+2: load x[8] from parked
    add         r2, r2, r6                      //   65  integer block, round 2n+2: x[8] += x[13]
    vrev32.16   q14, q10                        //   65  blocks 1 to 2, round 2n+2: d = vrev32(d)
    str         r10, [sp, #140]                 //   66  spill left
    vadd.i32    q9, q9, q13                     //   66  block 0, round 2n+2: c += d
    veor        q12, q12, q9                    //   66  block 0, round 2n+2: b = b' ^ c
    ldr         r10, [sp, #76]                  //   67  integer block, round 2n+2: load x[9] from parked
    eor         r4, r2, r4                      //   67  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    vadd.i32    q7, q5, q14                     //   67  blocks 1 to 2, round 2n+2: c = x[9,11] + d
    veor        q15, q15, q7                    //   68  blocks 1 to 2, round 2n+2: b = x[4,6] ^ c
    add         r10, r10, r12                   //   70  integer block, round 2n+2: x[9] += x[14]
    veor        q1, q1, q8                      //   70  blocks 1 to 2, round 2n+2: b = x[5,7] ^ c
    ror         r4, r4, #20                     //   70  integer block, round 2n+2: x[7] = x[7] >>> 20
    eor         r1, r10, r1                     //   71  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r1, r1, #20                     //   71  integer block, round 2n+2: x[4] = x[4] >>> 20
    vshl.i32    q0, q15, #12                    //   71  blocks 1 to 2, round 2n+2: b' = b << 12
    add         r3, r3, r4                      //   72  integer block, round 2n+2: x[2] += x[7]
    vshl.i32    q5, q1, #12                     //   73  blocks 1 to 2, round 2n+2: b' = b << 12
    vshl.i32    q10, q12, #12                   //   73  block 0, round 2n+2: b' = b << 12
    add         r7, r7, r1                      //   73  integer block, round 2n+2: x[3] += x[4]
    eor         r12, r7, r12                    //   74  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    vsri.32     q0, q15, #20                    //   75  blocks 1 to 2, round 2n+2: b' = vsri(b', b, 20)
    eor         r6, r3, r6                      //   75  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    vsri.32     q10, q12, #20                   //   75  block 0, round 2n+2: b' = vsri(b', b, 20)
    vadd.i32    q2, q2, q10                     //   76  block 0, round 2n+2: a += b'
    ror         r12, r12, #24                   //   76  integer block, round 2n+2: x[14] = x[14] >>> 24
    vsri.32     q5, q1, #20                     //   76  blocks 1 to 2, round 2n+2: b' = vsri(b', b, 20)
    vadd.i32    q11, q3, q5                     //   79  blocks 1 to 2, round 2n+2: x[0,2] = a + b'
    veor        q1, q13, q2                     //   79  block 0, round 2n+2: d ^= a
    vadd.i32    q12, q4, q0                     //   79  blocks 1 to 2, round 2n+2: x[3,1] = a + b'
    add         r10, r10, r12                   //   80  integer block, round 2n+2: x[9] += x[14]
    veor        q3, q14, q12                    //   80  blocks 1 to 2, round 2n+2: d ^= x[3,1]
    vshl.i32    q14, q3, #8                     //   80  blocks 1 to 2, round 2n+2: d' = d << 8
    veor        q13, q6, q11                    //   82  blocks 1 to 2, round 2n+2: d ^= x[0,2]
    vshl.i32    q15, q13, #8                    //   82  blocks 1 to 2, round 2n+2: d' = d << 8
    vsri.32     q15, q13, #24                   //   82  blocks 1 to 2, round 2n+2: x[15,13] = vsri(d', d, 24)
    vshl.i32    q4, q1, #8                      //   83  block 0, round 2n+2: d' = d << 8
    vsri.32     q4, q1, #24                     //   83  block 0, round 2n+2: d' = vsri(d', d, 24)
    vadd.i32    q6, q8, q15                     //   83  blocks 1 to 2, round 2n+2: x[10,8] = c + x[15,13]
    ror         r9, r9, #25                     //   84  integer block, round 2n+2: x[6] = x[6] >>> 25
    vsri.32     q14, q3, #24                    //   87  blocks 1 to 2, round 2n+2: x[14,12] = vsri(d', d, 24)
    eor         r1, r10, r1                     //   87  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r6, r6, #24                     //   87  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         r2, r2, r6                      //   89  integer block, round 2n+2: x[8] += x[13]
    veor        q5, q5, q6                      //   93  blocks 1 to 2, round 2n+2: b = b' ^ x[10,8]
    vadd.i32    q1, q9, q4                      //   93  block 0, round 2n+2: c += d'
    eor         r4, r2, r4                      //   93  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    vext.8      q3, q1, q1, #12                 //   95  block 0, round 2n+2: c = vext(c, c, 12)
    vswp        d8, d9                          //   95  block 0, round 2n+2: low, high = vswp(d', d'')
    veor        q1, q10, q1                     //   95  block 0, round 2n+2: b = b' ^ c
    vshl.i32    q8, q1, #7                      //   98  block 0, round 2n+2: b' = b << 7
    vsri.32     q8, q1, #25                     //   98  block 0, round 2n+2: b' = vsri(b', b, 25)
    vshl.i32    q13, q5, #7                     //   98  blocks 1 to 2, round 2n+2: b' = b << 7
    vswp        d30, d31                        //   99  blocks 1 to 2, round 2n+2: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q9, q7, q14                     //   99  blocks 1 to 2, round 2n+2: x[9,11] = c + x[14,12]
    vswp        d24, d25                        //   99  blocks 1 to 2, round 2n+2: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    ror         r4, r4, #25                     //  102  integer block, round 2n+2: x[7] = x[7] >>> 25
    vext.8      q7, q2, q2, #4                  //  102  block 0, round 2n+2: a = vext(a, a, 4)
    vsri.32     q13, q5, #25                    //  102  blocks 1 to 2, round 2n+2: x[5,7] = vsri(b', b, 25)
    vswp        d28, d29                        //  103  blocks 1 to 2, round 2n+2: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    veor        q2, q0, q9                      //  103  blocks 1 to 2, round 2n+2: b = b' ^ x[9,11]
    vshl.i32    q10, q2, #7                     //  103  blocks 1 to 2, round 2n+2: b' = b << 7
    vswp        d12, d13                        //  105  blocks 1 to 2, round 2n+2: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vsri.32     q10, q2, #25                    //  108  blocks 1 to 2, round 2n+2: x[4,6] = vsri(b', b, 25)
    ror         r1, r1, #25                     //  108  integer block, round 2n+2: x[4] = x[4] >>> 25
    bne         .Lchacha20_small_batches_rounds
.Lchacha20_small_batches_not_rounds:
.Lchacha20_small_batches_output:                // 31 cycles
    str         r6, [sp, #140]                  //    1  spill x[13]
    add         r6, sp, #0                      //    1  address of input
    vld1.8      {d0-d3}, [r6:128]               //    1  block 0, output: load (input[0], input[1]) from input
    ldr         r6, [sp, #128]                  //    2  reload m
    str         r8, [sp, #128]                  //    2  spill x[15]
    vadd.i32    q2, q7, q0                      //    2  block 0, output: piece = a + input[0]
    add         r8, sp, #32                     //    3  address of input
    vadd.i32    q5, q8, q1                      //    3  block 0, output: piece = b + input[1]
    vld1.8      {d0-d3}, [r6]!                  //    3  block 0, output: load results from m
    vld1.8      {d14-d17}, [r8:128]             //    4  block 0, output: load (input[2], input[3]) from input
    str         r12, [sp, #148]                 //    4  spill x[14]
    veor        q0, q0, q2                      //    4  block 0, output: results ^= piece
    veor        q1, q1, q5                      //    5  block 0, output: results ^= piece
    ldr         r8, [sp, #136]                  //    5  reload c
    vadd.i32    q2, q4, q8                      //    5  block 0, output: piece = (low, high) + input[3]
    add         r12, sp, #0                     //    6  address of input
    vld1.8      {d8-d11}, [r12:128]             //    6  block 0, output: load (input[0], input[1]) from input
    add         r12, sp, #32                    //   10  address of input
    vtrn.32     q11, q12                        //   10  block 1, output: both, both = vtrn(x[0,2], x[1,3])
    vadd.i32    q3, q3, q7                      //   11  block 0, output: piece = c + input[2]
    vtrn.32     q6, q9                          //   11  block 1, output: both, both = vtrn(x[8,10], x[9,11])
    vtrn.32     q10, q13                        //   11  block 1, output: both, both = vtrn(x[4,6], x[5,7])
    vld1.8      {d14-d17}, [r12:128]            //   12  block 0, output: load (input[2], input[3]) from input
    ldr         r12, [sp, #132]                 //   15  reload length
    vadd.i32    q10, q10, q5                    //   16  block 1, output: t = both + input[1]
    vst1.8      {d0-d3}, [r8]!                  //   16  block 0, output: store results to c
    subs        r12, r12, #192                  //   17  block 2, output: left = length - 192
    vtrn.32     q14, q15                        //   17  block 1, output: both, both = vtrn(x[12,14], x[13,15])
    vld1.8      {d0-d3}, [r6]!                  //   17  block 0, output: load results from m
    vadd.i32    q13, q13, q5                    //   18  block 2, output: t = both + input[1]
    vadd.i32    q11, q11, q4                    //   18  block 1, output: t = both + input[0]
    veor        q0, q0, q3                      //   18  block 0, output: results ^= piece
    vmov.i64    d7, #0                          //   19  block 1, output: _minus_one = 0
    vadd.i32    q6, q6, q7                      //   19  block 1, output: t = both + input[2]
    vmov.i64    d6, #0xffffffff                 //   19  block 1, output: _minus_one = 0xffffffff
    vsub.i32    q8, q8, q3                      //   20  block 1, output: _rows[_counter_row] = input[3] - _minus_one
    veor        q1, q1, q2                      //   21  block 0, output: results ^= piece
    vadd.i32    q2, q12, q4                     //   21  block 2, output: t = both + input[0]
    vadd.i32    q12, q9, q7                     //   21  block 2, output: t = both + input[2]
    vadd.i32    q14, q14, q8                    //   22  block 1, output: t = both + _rows[_counter_row]
    vsub.i32    q8, q8, q3                      //   22  block 2, output: _rows[_counter_row] -= _minus_one
    vst1.8      {d0-d3}, [r8]!                  //   22  block 0, output: store results to c
    vld1.8      {d0-d3}, [r6]!                  //   23  block 1, output: load results from m
    veor        q1, q1, q10                     //   29  block 1, output: results ^= t
    vld1.8      {d18-d21}, [r6]!                //   29  block 1, output: load results from m
    vadd.i32    q15, q15, q8                    //   29  block 2, output: t = both + _rows[_counter_row]
    veor        q10, q10, q14                   //   30  block 1, output: results ^= t
    veor        q0, q0, q11                     //   30  block 1, output: results ^= t
    vst1.8      {d0-d3}, [r8]!                  //   30  block 1, output: store results to c
    veor        q9, q9, q6                      //   31  block 1, output: results ^= t
    vst1.8      {d18-d21}, [r8]!                //   31  block 1, output: store results to c
    bls         .Lchacha20_small_batches_last_block
.Lchacha20_small_batches_not_last_block:        // 13 cycles
    vsub.i32    q8, q8, q3                      //    1  block 3, output: _rows[_counter_row] -= _minus_one
    vld1.8      {d18-d21}, [r6]!                //    1  block 2, output: load results from m
    vld1.8      {d0-d3}, [r6]!                  //    1  block 2, output: load results from m
    vmov        d23, r3, r7                     //    2  block 3, output: halves = (x[2], x[3])
    veor        q10, q10, q13                   //    2  block 2, output: results ^= t
    vmov        d26, r1, r5                     //    2  block 3, output: halves = (x[4], x[5])
    veor        q9, q9, q2                      //    3  block 2, output: results ^= t
    vmov        d22, r0, r11                    //    3  block 3, output: halves = (x[0], x[1])
    ldr         r0, [sp, #132]                  //    3  reload length
    veor        q1, q1, q15                     //    4  block 2, output: results ^= t
    ldr         r1, [sp, #64]                   //    4  block 3, output: load x[10] from parked
    ldr         r3, [sp, #148]                  //    4  reload x[14]
    ldr         r5, [sp, #140]                  //    5  reload x[13]
    veor        q0, q0, q12                     //    5  block 2, output: results ^= t
    ldr         r7, [sp, #68]                   //    5  block 3, output: load x[11] from parked
    subs        r12, r0, #256                   //    6  block 3, output: left = length - 256
    ldr         r0, [sp, #128]                  //    9  reload x[15]
    vmov        d27, r9, r4                     //    9  block 3, output: halves = (x[6], x[7])
    vmov        d24, lr, r5                     //   10  block 3, output: halves = (x[12], x[13])
    vmov        d28, r2, r10                    //   10  block 3, output: halves = (x[8], x[9])
    vadd.i32    q13, q13, q5                    //   10  block 3, output: t = halves + input[1]
    vmov        d25, r3, r0                     //   11  block 3, output: halves = (x[14], x[15])
    vadd.i32    q15, q12, q8                    //   11  block 3, output: t = halves + _rows[_counter_row]
    vmov        d29, r1, r7                     //   11  block 3, output: halves = (x[10], x[11])
    vadd.i32    q2, q11, q4                     //   12  block 3, output: t = halves + input[0]
    vst1.8      {d18-d21}, [r8]!                //   12  block 2, output: store results to c
    vst1.8      {d0-d3}, [r8]!                  //   12  block 2, output: store results to c
    vadd.i32    q12, q14, q7                    //   13  block 3, output: t = halves + input[2]
    bls         .Lchacha20_small_batches_last_block
.Lchacha20_small_batches_not_last_block_again:  // 6 cycles
    // Unreached: where no message, or none past its head, has two batches of this kernel.
    vld1.8      {d16-d19}, [r6]!                //    1  block 3, output: load results from m
    vld1.8      {d20-d23}, [r6]!                //    1  block 3, output: load results from m
    ldr         r0, [sp, #144]                  //    1  reload rewind
    str         r12, [sp, #132]                 //    2  spill left
    sub         r0, r6, r0                      //    2  t = m - rewind
    veor        q10, q10, q12                   //    2  block 3, output: results ^= t
    str         r0, [sp, #128]                  //    3  spill t
    ldr         r0, [sp, #48]                   //    3  load x[12] from input
    add         r0, r0, #4                      //    3  t = x[12] + 4
    str         r0, [sp, #48]                   //    4  store t to input
    veor        q9, q9, q13                     //    4  block 3, output: results ^= t
    veor        q11, q11, q15                   //    4  block 3, output: results ^= t
    veor        q8, q8, q2                      //    5  block 3, output: results ^= t
    vst1.8      {d16-d19}, [r8]!                //    5  block 3, output: store results to c
    vst1.8      {d20-d23}, [r8]!                //    5  block 3, output: store results to c
    str         r8, [sp, #136]                  //    6  spill c
    b           .Lchacha20_small_batches_batch
.Lchacha20_small_batches_last_block:
    tst         r12, #63                        //    1  test left & 63
    bne         .Lchacha20_small_batches_short_block
.Lchacha20_small_batches_not_short_block:       // 3 cycles
    vld1.8      {d16-d19}, [r6]!                //    1  load results from m
    veor        q8, q8, q2                      //    1  results ^= t
    vld1.8      {d20-d23}, [r6]!                //    1  load results from m
    veor        q9, q9, q13                     //    2  results ^= t
    vst1.8      {d16-d19}, [r8]!                //    2  store results to c
    veor        q8, q10, q12                    //    2  results ^= t
    veor        q9, q11, q15                    //    3  results ^= t
    vst1.8      {d16-d19}, [r8]!                //    3  store results to c
    b           .Lchacha20_small_batches_return
.Lchacha20_small_batches_short_block:
    // Unreached: where a box or an AEAD wants only whole blocks of this kernel.
    tst         r12, #32                        //    1  test left & 32
    beq         .Lchacha20_small_batches_under_32
.Lchacha20_small_batches_not_under_32:          // 2 cycles
    vld1.8      {d16-d19}, [r6]!                //    1  load results from m
    veor        q8, q8, q2                      //    1  results ^= t
    veor        q9, q9, q13                     //    1  results ^= t
    vst1.8      {d16-d19}, [r8]!                //    2  store results to c
    vmov        q2, q12                         //    2  copy t
    vmov        q13, q15                        //    2  copy t
.Lchacha20_small_batches_under_32:
    tst         r12, #16                        //    1  test left & 16
    beq         .Lchacha20_small_batches_under_16
.Lchacha20_small_batches_not_under_16:          // 2 cycles
    vld1.8      {d16-d17}, [r6]!                //    1  load text from m
    veor        q8, q8, q2                      //    1  text ^= t
    vmov        q2, q13                         //    1  copy t
    vst1.8      {d16-d17}, [r8]!                //    2  store text to c
.Lchacha20_small_batches_under_16:
    tst         r12, #8                         //    1  test left & 8
    beq         .Lchacha20_small_batches_under_8
.Lchacha20_small_batches_not_under_8:           // 2 cycles
    vld1.8      {d16}, [r6]!                    //    1  load text from m
    veor        d16, d16, d4                    //    1  text ^= t
    vext.8      q2, q2, q2, #8                  //    1  key = vext(t, t, 8)
    vst1.8      {d16}, [r8]!                    //    2  store text to c
.Lchacha20_small_batches_under_8:
    tst         r12, #4                         //    1  test left & 4
    beq         .Lchacha20_small_batches_under_4
.Lchacha20_small_batches_not_under_4:           // 2 cycles
    vld1.32     {d16[]}, [r6]!                  //    1  load text from m
    veor        d16, d16, d4                    //    1  text ^= t
    vext.8      q2, q2, q2, #4                  //    1  key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r8]!                 //    2  store text.0 to c
.Lchacha20_small_batches_under_4:
    tst         r12, #2                         //    1  test left & 2
    beq         .Lchacha20_small_batches_under_2
.Lchacha20_small_batches_not_under_2:           // 2 cycles
    vld1.16     {d16[]}, [r6]!                  //    1  load text from m
    veor        d16, d16, d4                    //    1  text ^= t
    vext.8      q2, q2, q2, #2                  //    1  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r8]!                 //    2  store text.0 to c
.Lchacha20_small_batches_under_2:
    tst         r12, #1                         //    1  test left & 1
    beq         .Lchacha20_small_batches_under_1
.Lchacha20_small_batches_not_under_1:
    vld1.8      {d16[]}, [r6]!                  //    1  load text from m
    veor        d16, d16, d4                    //    1  text ^= t
    vst1.8      {d16[0]}, [r8]!                 //    1  store text.0 to c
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

// void chacha20_rolled_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
//
// c = m xor the keystream.
//
//   r0       c       secret contents, written, any alignment; length bytes
//   r1       m       secret contents, read, any alignment; length bytes; may be c
//   r2       length  public; 193 to 320, plus any multiple of 320
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+4]   low     public; the low word of the first block's number, which alone counts up
//   [sp+8]   high    secret contents, read, any alignment; 4 bytes: the high word
//   [sp+12]  rewind  public; 0; or 320, to read the same 320 bytes of m every time
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 368 bytes; cleared before return.
// Schedule:  Krait. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_rolled_batches, "ax", %progbits
    .arm
    .p2align    4
.Lchacha20_rolled_batches_numbers:
    .word       0x00000000, 0x00000001, 0x00000002, 0x00000003
    .global     CRYPTO_NAMESPACE(chacha20_rolled_batches)
    .type       CRYPTO_NAMESPACE(chacha20_rolled_batches), %function
CRYPTO_NAMESPACE(chacha20_rolled_batches):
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
.Lchacha20_rolled_batches_entry:                // 24 cycles
    str         r0, [sp, #128]                  //    1  spill c
    adr         r0, .Lchacha20_rolled_batches_numbers //    1  address of numbers
    movw        lr, #0x646e                     //    1  stored = 0x646e
    ldr         r4, [r3, #28]                   //    2  load x[11] from key
    movw        r5, #0x2d32                     //    2  stored = 0x2d32
    ldr         r6, [r12, #8]                   //    2  load high from high
    movw        r7, #0x7865                     //    3  stored = 0x7865
    ldr         r8, [r12]                       //    3  load nonce from nonce
    movt        r5, #0x7962                     //    3  x[2] = stored | 0x7962 << 16
    ldr         r9, [r3, #12]                   //    4  load x[7] from key
    ldr         r10, [r3, #24]                  //    4  load x[10] from key
    ldr         r11, [r8]                       //    4  load x[14] from nonce
    str         r1, [sp, #132]                  //    5  spill m
    str         r0, [sp, #144]                  //    5  spill numbers
    ldr         r0, [r3, #4]                    //    5  load x[5] from key
    movw        r1, #0x6574                     //    6  stored = 0x6574
    str         r0, [sp, #36]                   //    6  store x[5] to input
    movt        lr, #0x3320                     //    6  x[1] = stored | 0x3320 << 16
    movt        r7, #0x6170                     //    7  x[0] = stored | 0x6170 << 16
    str         r11, [sp, #72]                  //    7  store x[14] to input
    ldr         r0, [r12, #4]                   //    7  load x[12] from low
    str         r0, [sp, #64]                   //    8  store x[12] to input
    ldr         r0, [r3, #16]                   //    8  load x[8] from key
    str         r10, [sp, #56]                  //    8  store x[10] to input
    movt        r1, #0x6b20                     //    9  x[3] = stored | 0x6b20 << 16
    str         r7, [sp, #16]                   //    9  store x[0] to input
    ldr         r7, [r3, #8]                    //   10  load x[6] from key
    str         r7, [sp, #40]                   //   10  store x[6] to input
    ldr         r7, [r8, #4]                    //   11  load x[15] from nonce
    str         r9, [sp, #44]                   //   11  store x[7] to input
    str         r0, [sp, #48]                   //   11  store x[8] to input
    str         r1, [sp, #28]                   //   12  store x[3] to input
    ldr         r0, [r12, #12]                  //   13  load rewind from rewind
    str         lr, [sp, #20]                   //   14  store x[1] to input
    str         r0, [sp, #148]                  //   15  spill rewind
    ldr         r0, [r6]                        //   16  load x[13] from high
    str         r0, [sp, #68]                   //   16  store x[13] to input
    str         r7, [sp, #76]                   //   17  store x[15] to input
    ldr         r0, [r3]                        //   18  load x[4] from key
    str         r4, [sp, #60]                   //   19  store x[11] to input
    str         r2, [sp, #136]                  //   20  spill length
    str         r0, [sp, #32]                   //   21  store x[4] to input
    ldr         r0, [r3, #20]                   //   22  load x[9] from key
    str         r5, [sp, #24]                   //   23  store x[2] to input
    str         r0, [sp, #52]                   //   24  store x[9] to input
.Lchacha20_rolled_batches_batch:                // 20 cycles
    ldr         r3, [sp, #144]                  //    1  reload numbers
    add         r4, sp, #32                     //    1  address of input
    add         r0, sp, #16                     //    1  address of input
    add         r11, sp, #64                    //    2  address of input
    vld1.8      {d12-d13}, [r0:128]             //    2  load input[0] from input
    ldr         r1, [sp, #40]                   //    2  load x[6] from input
    vld1.8      {d8-d9}, [r11:128]              //    3  load input[3] from input
    vdup.32     q3, d13[1]                      //    3  x[3] = input[0].1 in every lane
    vdup.32     q0, d13[0]                      //    3  x[2] = input[0].0 in every lane
    vdup.32     q14, d8[0]                      //    4  x[12] = input[3].0 in every lane
    vld1.8      {d13-d14}, [r4:128]             //    4  load input[1] from input
    add         r9, sp, #48                     //    4  address of input
    ldr         r12, [sp, #76]                  //    5  load x[15] from input
    ldr         r5, [sp, #48]                   //    5  load x[8] from input
    vld1.8      {d10-d11}, [r3:128]             //    5  load x[12] from numbers
    ldr         r0, [sp, #56]                   //    6  load x[10] from input
    vld1.8      {d22-d23}, [r9:128]             //    6  load input[2] from input
    ldr         r3, [sp, #20]                   //    6  load x[1] from input
    vdup.32     q1, d8[1]                       //    7  x[13] = input[3].1 in every lane
    ldr         r4, [sp, #36]                   //    9  load x[5] from input
    mov         r8, #10                         //   10  turns = 10
    vadd.i32    q12, q14, q5                    //   11  x[12] += x[12]'
    str         r8, [sp, #140]                  //   11  spill turns
    ldr         lr, [sp, #60]                   //   11  load x[11] from input
    vdup.32     q5, d13[0]                      //   12  x[4] = input[1].0 in every lane
    ldr         r10, [sp, #64]                  //   12  load x[12] from input
    str         r12, [sp, #152]                 //   12  spill x[15]
    ldr         r7, [sp, #24]                   //   13  load x[2] from input
    vdup.32     q8, d23[1]                      //   13  x[11] = input[2].1 in every lane
    vdup.32     q14, d9[1]                      //   13  x[15] = input[3].1 in every lane
    vdup.32     q2, d22[1]                      //   14  x[9] = input[2].1 in every lane
    ldr         r11, [sp, #16]                  //   14  load x[0] from input
    add         r2, r10, #4                     //   14  scalar = x[12] + 4
    ldr         r8, [sp, #72]                   //   15  load x[14] from input
    vdup.32     q9, d14[0]                      //   15  x[6] = input[1].0 in every lane
    vdup.32     q7, d14[1]                      //   15  x[7] = input[1].1 in every lane
    vdup.32     q15, d13[1]                     //   16  x[5] = input[1].1 in every lane
    vdup.32     q13, d23[0]                     //   16  x[10] = input[2].0 in every lane
    vst1.8      {d16-d17}, [sp:128]             //   16  store x[11] to waiting
    ldr         r10, [sp, #28]                  //   17  load x[3] from input
    ldr         r6, [sp, #68]                   //   17  load x[13] from input
    str         lr, [sp, #84]                   //   17  store x[11] to parked
    vdup.32     q10, d12[0]                     //   18  x[0] = input[0].0 in every lane
    ldr         lr, [sp, #32]                   //   18  load x[4] from input
    ldr         r12, [sp, #52]                  //   18  load x[9] from input
    ldr         r9, [sp, #152]                  //   19  reload x[15]
    vdup.32     q8, d9[0]                       //   19  x[14] = input[3].0 in every lane
    str         r0, [sp, #80]                   //   19  store x[10] to parked
    vdup.32     q4, d12[1]                      //   20  x[1] = input[0].1 in every lane
    vdup.32     q11, d22[0]                     //   20  x[8] = input[2].0 in every lane
    ldr         r0, [sp, #44]                   //   20  load x[7] from input
.Lchacha20_rolled_batches_rounds:               // 120 cycles an iteration
    add         r11, r11, lr                    //    0  integer block, round 2n+1: x[0] += x[4]
    add         r3, r3, r4                      //    1  integer block, round 2n+1: x[1] += x[5]
    eor         r2, r11, r2                     //    1  integer block, round 2n+1: x[12] = x[0] ^ scalar
    vadd.i32    q3, q3, q7                      //    1  blocks 0 to 3, round 2n+1: x[3] += x[7]
    ror         r2, r2, #16                     //    2  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r5, r5, r2                      //    3  integer block, round 2n+1: x[8] += x[12]
    eor         lr, r5, lr                      //    6  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    add         r10, r10, r0                    //    6  integer block, round 2n+1: x[3] += x[7]
    ror         lr, lr, #20                     //    6  integer block, round 2n+1: x[4] = x[4] >>> 20
    eor         r9, r10, r9                     //    7  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    vadd.i32    q4, q4, q15                     //    7  blocks 0 to 3, round 2n+1: x[1] += x[5]
    vadd.i32    q10, q10, q5                    //    7  blocks 0 to 3, round 2n+1: x[0] += x[4]
    eor         r6, r3, r6                      //    8  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    vld1.8      {d12-d13}, [sp:128]             //    8  blocks 0 to 3, round 2n+1: load x[11] from waiting
    vadd.i32    q0, q0, q9                      //    8  blocks 0 to 3, round 2n+1: x[2] += x[6]
    add         r11, r11, lr                    //    9  integer block, round 2n+1: x[0] += x[4]
    ror         r6, r6, #16                     //    9  integer block, round 2n+1: x[13] = x[13] >>> 16
    add         r12, r12, r6                    //    9  integer block, round 2n+1: x[9] += x[13]
    veor        q14, q14, q3                    //   10  blocks 0 to 3, round 2n+1: x[15] ^= x[3]
    veor        q12, q12, q10                   //   10  blocks 0 to 3, round 2n+1: x[12] ^= x[0]
    eor         r4, r12, r4                     //   10  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    veor        q1, q1, q4                      //   11  blocks 0 to 3, round 2n+1: x[13] ^= x[1]
    vrev32.16   q12, q12                        //   11  blocks 0 to 3, round 2n+1: x[12] = vrev32(x[12])
    eor         r2, r11, r2                     //   11  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    ror         r4, r4, #20                     //   12  integer block, round 2n+1: x[5] = x[5] >>> 20
    vrev32.16   q1, q1                          //   12  blocks 0 to 3, round 2n+1: x[13] = vrev32(x[13])
    add         r3, r3, r4                      //   12  integer block, round 2n+1: x[1] += x[5]
    veor        q8, q8, q0                      //   13  blocks 0 to 3, round 2n+1: x[14] ^= x[2]
    add         r7, r7, r1                      //   13  integer block, round 2n+1: x[2] += x[6]
    vrev32.16   q8, q8                          //   13  blocks 0 to 3, round 2n+1: x[14] = vrev32(x[14])
    vrev32.16   q14, q14                        //   14  blocks 0 to 3, round 2n+1: x[15] = vrev32(x[15])
    ror         r2, r2, #24                     //   14  integer block, round 2n+1: x[12] = x[12] >>> 24
    vadd.i32    q11, q11, q12                   //   14  blocks 0 to 3, round 2n+1: x[8] += x[12]
    eor         r6, r3, r6                      //   15  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    add         r5, r5, r2                      //   15  integer block, round 2n+1: x[8] += x[12]
    vadd.i32    q2, q2, q1                      //   15  blocks 0 to 3, round 2n+1: x[9] += x[13]
    eor         lr, r5, lr                      //   16  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    ror         r6, r6, #24                     //   16  integer block, round 2n+1: x[13] = x[13] >>> 24
    vadd.i32    q6, q6, q14                     //   16  blocks 0 to 3, round 2n+1: x[11] += x[15]
    add         r12, r12, r6                    //   17  integer block, round 2n+1: x[9] += x[13]
    ror         r9, r9, #16                     //   17  integer block, round 2n+1: x[15] = x[15] >>> 16
    str         r5, [sp, #88]                   //   17  integer block, round 2n+1: store x[8] to parked
    vadd.i32    q13, q13, q8                    //   18  blocks 0 to 3, round 2n+1: x[10] += x[14]
    veor        q5, q5, q11                     //   18  blocks 0 to 3, round 2n+1: x[4] ^= x[8]
    veor        q15, q15, q2                    //   19  blocks 0 to 3, round 2n+1: x[5] ^= x[9]
    eor         r8, r7, r8                      //   19  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    str         r12, [sp, #92]                  //   19  integer block, round 2n+1: store x[9] to parked
    veor        q7, q7, q6                      //   20  blocks 0 to 3, round 2n+1: x[7] ^= x[11]
    eor         r5, r12, r4                     //   20  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    veor        q9, q9, q13                     //   20  blocks 0 to 3, round 2n+1: x[6] ^= x[10]
    ldr         r12, [sp, #80]                  //   21  integer block, round 2n+1: load x[10] from parked
    ror         r4, r8, #16                     //   21  integer block, round 2n+1: x[14] = x[14] >>> 16
    add         r12, r12, r4                    //   21  integer block, round 2n+1: x[10] += x[14]
    vst1.8      {d26-d27}, [sp:128]             //   22  blocks 0 to 3, round 2n+1: store x[10] to waiting
    ldr         r8, [sp, #84]                   //   22  integer block, round 2n+1: load x[11] from parked
    vshl.i32    q13, q5, #12                    //   23  blocks 0 to 3, round 2n+1: x[4]' = x[4] << 12
    eor         r1, r12, r1                     //   24  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    vsri.32     q13, q5, #20                    //   24  blocks 0 to 3, round 2n+1: x[4]' = vsri(x[4]', x[4], 20)
    ror         r5, r5, #25                     //   24  integer block, round 2n+1: x[5] = x[5] >>> 25
    vshl.i32    q5, q7, #12                     //   25  blocks 0 to 3, round 2n+1: x[7]' = x[7] << 12
    vsri.32     q5, q7, #20                     //   25  blocks 0 to 3, round 2n+1: x[7]' = vsri(x[7]', x[7], 20)
    vshl.i32    q7, q15, #12                    //   25  blocks 0 to 3, round 2n+1: x[5]' = x[5] << 12
    ror         r1, r1, #20                     //   26  integer block, round 2n+1: x[6] = x[6] >>> 20
    add         r8, r8, r9                      //   26  integer block, round 2n+1: x[11] += x[15]
    eor         r0, r8, r0                      //   26  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    ror         r0, r0, #20                     //   27  integer block, round 2n+1: x[7] = x[7] >>> 20
    vsri.32     q7, q15, #20                    //   27  blocks 0 to 3, round 2n+1: x[5]' = vsri(x[5]', x[5], 20)
    add         r7, r7, r1                      //   27  integer block, round 2n+1: x[2] += x[6]
    eor         r4, r7, r4                      //   28  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    add         r11, r11, r5                    //   30  integer block, round 2n+2: x[0] += x[5]
    vadd.i32    q10, q10, q13                   //   30  blocks 0 to 3, round 2n+1: x[0] += x[4]'
    vadd.i32    q3, q3, q5                      //   30  blocks 0 to 3, round 2n+1: x[3] += x[7]'
    vshl.i32    q15, q9, #12                    //   31  blocks 0 to 3, round 2n+1: x[6]' = x[6] << 12
    add         r10, r10, r0                    //   31  integer block, round 2n+1: x[3] += x[7]
    ror         r4, r4, #24                     //   31  integer block, round 2n+1: x[14] = x[14] >>> 24
    eor         r9, r10, r9                     //   32  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    veor        q14, q14, q3                    //   32  blocks 0 to 3, round 2n+1: x[15] ^= x[3]
    ror         r9, r9, #24                     //   32  integer block, round 2n+1: x[15] = x[15] >>> 24
    add         r8, r8, r9                      //   33  integer block, round 2n+1: x[11] += x[15]
    vadd.i32    q4, q4, q7                      //   33  blocks 0 to 3, round 2n+1: x[1] += x[5]'
    vsri.32     q15, q9, #20                    //   33  blocks 0 to 3, round 2n+1: x[6]' = vsri(x[6]', x[6], 20)
    veor        q1, q1, q4                      //   34  blocks 0 to 3, round 2n+1: x[13] ^= x[1]
    add         r12, r12, r4                    //   34  integer block, round 2n+1: x[10] += x[14]
    ror         lr, lr, #25                     //   34  integer block, round 2n+1: x[4] = x[4] >>> 25
    veor        q9, q12, q10                    //   35  blocks 0 to 3, round 2n+1: x[12] ^= x[0]
    vadd.i32    q0, q0, q15                     //   35  blocks 0 to 3, round 2n+1: x[2] += x[6]'
    eor         r1, r12, r1                     //   35  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         r1, r1, #25                     //   36  integer block, round 2n+1: x[6] = x[6] >>> 25
    add         r10, r10, lr                    //   36  integer block, round 2n+2: x[3] += x[4]
    vshl.i32    q12, q14, #8                    //   36  blocks 0 to 3, round 2n+1: x[15]' = x[15] << 8
    vsri.32     q12, q14, #24                   //   37  blocks 0 to 3, round 2n+1: x[15]' = vsri(x[15]', x[15], 24)
    vshl.i32    q14, q9, #8                     //   37  blocks 0 to 3, round 2n+1: x[12]' = x[12] << 8
    eor         r4, r10, r4                     //   37  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    eor         r0, r8, r0                      //   39  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    vsri.32     q14, q9, #24                    //   39  blocks 0 to 3, round 2n+1: x[12]' = vsri(x[12]', x[12], 24)
    vshl.i32    q9, q1, #8                      //   39  blocks 0 to 3, round 2n+1: x[13]' = x[13] << 8
    vadd.i32    q6, q6, q12                     //   40  blocks 0 to 3, round 2n+1: x[11] += x[15]'
    vsri.32     q9, q1, #24                     //   40  blocks 0 to 3, round 2n+1: x[13]' = vsri(x[13]', x[13], 24)
    eor         r9, r11, r9                     //   40  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r9, r9, #16                     //   41  integer block, round 2n+2: x[15] = x[15] >>> 16
    add         r3, r3, r1                      //   41  integer block, round 2n+2: x[1] += x[6]
    veor        q8, q8, q0                      //   41  blocks 0 to 3, round 2n+1: x[14] ^= x[2]
    eor         r2, r3, r2                      //   44  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r2, r2, #16                     //   44  integer block, round 2n+2: x[12] = x[12] >>> 16
    add         r8, r8, r2                      //   44  integer block, round 2n+2: x[11] += x[12]
    eor         r1, r8, r1                      //   45  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ror         r1, r1, #20                     //   45  integer block, round 2n+2: x[6] = x[6] >>> 20
    add         r3, r3, r1                      //   45  integer block, round 2n+2: x[1] += x[6]
    add         r12, r12, r9                    //   47  integer block, round 2n+2: x[10] += x[15]
    vadd.i32    q11, q11, q14                   //   47  blocks 0 to 3, round 2n+1: x[8] += x[12]'
    veor        q1, q5, q6                      //   47  blocks 0 to 3, round 2n+1: x[7] = x[7]' ^ x[11]
    eor         r5, r12, r5                     //   48  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    eor         r2, r3, r2                      //   48  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    vld1.8      {d10-d11}, [sp:128]             //   48  blocks 0 to 3, round 2n+1: load x[10] from waiting
    vst1.8      {d12-d13}, [sp:128]             //   49  blocks 0 to 3, round 2n+1: store x[11] to waiting
    ror         r2, r2, #24                     //   49  integer block, round 2n+2: x[12] = x[12] >>> 24
    vadd.i32    q6, q2, q9                      //   49  blocks 0 to 3, round 2n+1: x[9] += x[13]'
    ror         r5, r5, #20                     //   50  integer block, round 2n+2: x[5] = x[5] >>> 20
    add         r11, r11, r5                    //   50  integer block, round 2n+2: x[0] += x[5]
    eor         r9, r11, r9                     //   51  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r9, r9, #24                     //   51  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r12, r12, r9                    //   51  integer block, round 2n+2: x[10] += x[15]
    add         r8, r8, r2                      //   52  integer block, round 2n+2: x[11] += x[12]
    vshl.i32    q2, q8, #8                      //   52  blocks 0 to 3, round 2n+1: x[14]' = x[14] << 8
    vsri.32     q2, q8, #24                     //   52  blocks 0 to 3, round 2n+1: x[14]' = vsri(x[14]', x[14], 24)
    ror         r0, r0, #25                     //   53  integer block, round 2n+1: x[7] = x[7] >>> 25
    veor        q8, q13, q11                    //   53  blocks 0 to 3, round 2n+1: x[4] = x[4]' ^ x[8]
    veor        q13, q7, q6                     //   53  blocks 0 to 3, round 2n+1: x[5] = x[5]' ^ x[9]
    str         r8, [sp, #84]                   //   54  integer block, round 2n+2: store x[11] to parked
    vshl.i32    q7, q1, #7                      //   54  blocks 0 to 3, round 2n+1: x[7]' = x[7] << 7
    eor         r1, r8, r1                      //   54  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    vsri.32     q7, q1, #25                     //   55  blocks 0 to 3, round 2n+1: x[7]' = vsri(x[7]', x[7], 25)
    add         r7, r7, r0                      //   55  integer block, round 2n+2: x[2] += x[7]
    vadd.i32    q5, q5, q2                      //   56  blocks 0 to 3, round 2n+1: x[10] += x[14]'
    ror         r8, r4, #16                     //   56  integer block, round 2n+2: x[14] = x[14] >>> 16
    vshl.i32    q1, q13, #7                     //   56  blocks 0 to 3, round 2n+1: x[5]' = x[5] << 7
    vsri.32     q1, q13, #25                    //   57  blocks 0 to 3, round 2n+1: x[5]' = vsri(x[5]', x[5], 25)
    vadd.i32    q0, q0, q7                      //   57  blocks 0 to 3, round 2n+2: x[2] += x[7]'
    vshl.i32    q13, q8, #7                     //   57  blocks 0 to 3, round 2n+1: x[4]' = x[4] << 7
    vsri.32     q13, q8, #25                    //   58  blocks 0 to 3, round 2n+1: x[4]' = vsri(x[4]', x[4], 25)
    eor         r4, r7, r6                      //   58  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    str         r12, [sp, #80]                  //   58  integer block, round 2n+2: store x[10] to parked
    eor         r5, r12, r5                     //   59  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ldr         r12, [sp, #92]                  //   59  integer block, round 2n+2: load x[9] from parked
    veor        q8, q15, q5                     //   59  blocks 0 to 3, round 2n+1: x[6] = x[6]' ^ x[10]
    vadd.i32    q10, q10, q1                    //   60  blocks 0 to 3, round 2n+2: x[0] += x[5]'
    veor        q15, q9, q0                     //   60  blocks 0 to 3, round 2n+2: x[13] = x[13]' ^ x[2]
    ldr         r6, [sp, #140]                  //   60  reload turns
    add         r12, r12, r8                    //   63  integer block, round 2n+2: x[9] += x[14]
    eor         lr, r12, lr                     //   63  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         lr, lr, #20                     //   63  integer block, round 2n+2: x[4] = x[4] >>> 20
    subs        r6, r6, #1                      //   64  integer block, round 2n+2: left = turns - 1
    str         r6, [sp, #140]                  //   64  spill left
    vadd.i32    q3, q3, q13                     //   64  blocks 0 to 3, round 2n+2: x[3] += x[4]'
    vshl.i32    q9, q8, #7                      //   65  blocks 0 to 3, round 2n+1: x[6]' = x[6] << 7
    vsri.32     q9, q8, #25                     //   65  blocks 0 to 3, round 2n+1: x[6]' = vsri(x[6]', x[6], 25)
    ror         r6, r4, #16                     //   65  integer block, round 2n+2: x[13] = x[13] >>> 16
    veor        q8, q12, q10                    //   66  blocks 0 to 3, round 2n+2: x[15] = x[15]' ^ x[0]
    add         r10, r10, lr                    //   67  integer block, round 2n+2: x[3] += x[4]
    eor         r4, r10, r8                     //   67  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r8, r4, #24                     //   67  integer block, round 2n+2: x[14] = x[14] >>> 24
    vadd.i32    q4, q4, q9                      //   68  blocks 0 to 3, round 2n+2: x[1] += x[6]'
    vrev32.16   q15, q15                        //   68  blocks 0 to 3, round 2n+2: x[13] = vrev32(x[13])
    vadd.i32    q11, q11, q15                   //   68  blocks 0 to 3, round 2n+2: x[8] += x[13]
    vrev32.16   q8, q8                          //   69  blocks 0 to 3, round 2n+2: x[15] = vrev32(x[15])
    veor        q12, q2, q3                     //   69  blocks 0 to 3, round 2n+2: x[14] = x[14]' ^ x[3]
    vrev32.16   q12, q12                        //   69  blocks 0 to 3, round 2n+2: x[14] = vrev32(x[14])
    vadd.i32    q2, q6, q12                     //   71  blocks 0 to 3, round 2n+2: x[9] += x[14]
    veor        q6, q14, q4                     //   71  blocks 0 to 3, round 2n+2: x[12] = x[12]' ^ x[1]
    add         r12, r12, r8                    //   71  integer block, round 2n+2: x[9] += x[14]
    eor         lr, r12, lr                     //   72  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    vadd.i32    q5, q5, q8                      //   72  blocks 0 to 3, round 2n+2: x[10] += x[15]
    ror         r1, r1, #25                     //   72  integer block, round 2n+2: x[6] = x[6] >>> 25
    ror         r4, r5, #25                     //   74  integer block, round 2n+2: x[5] = x[5] >>> 25
    veor        q7, q7, q11                     //   74  blocks 0 to 3, round 2n+2: x[7] = x[7]' ^ x[8]
    ldr         r5, [sp, #88]                   //   75  integer block, round 2n+2: load x[8] from parked
    add         r5, r5, r6                      //   75  integer block, round 2n+2: x[8] += x[13]
    eor         r0, r5, r0                      //   75  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r0, r0, #20                     //   76  integer block, round 2n+2: x[7] = x[7] >>> 20
    add         r7, r7, r0                      //   77  integer block, round 2n+2: x[2] += x[7]
    eor         r6, r7, r6                      //   78  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    veor        q14, q1, q5                     //   78  blocks 0 to 3, round 2n+2: x[5] = x[5]' ^ x[10]
    vld1.8      {d2-d3}, [sp:128]               //   78  blocks 0 to 3, round 2n+2: load x[11] from waiting
    vst1.8      {d10-d11}, [sp:128]             //   79  blocks 0 to 3, round 2n+2: store x[10] to waiting
    vrev32.16   q6, q6                          //   79  blocks 0 to 3, round 2n+2: x[12] = vrev32(x[12])
    ror         lr, lr, #25                     //   79  integer block, round 2n+2: x[4] = x[4] >>> 25
    vshl.i32    q5, q7, #12                     //   80  blocks 0 to 3, round 2n+2: x[7]' = x[7] << 12
    vsri.32     q5, q7, #20                     //   80  blocks 0 to 3, round 2n+2: x[7]' = vsri(x[7]', x[7], 20)
    veor        q13, q13, q2                    //   80  blocks 0 to 3, round 2n+2: x[4] = x[4]' ^ x[9]
    vadd.i32    q7, q1, q6                      //   81  blocks 0 to 3, round 2n+2: x[11] += x[12]
    veor        q1, q9, q7                      //   81  blocks 0 to 3, round 2n+2: x[6] = x[6]' ^ x[11]
    ror         r6, r6, #24                     //   82  integer block, round 2n+2: x[13] = x[13] >>> 24
    vshl.i32    q9, q14, #12                    //   83  blocks 0 to 3, round 2n+2: x[5]' = x[5] << 12
    vsri.32     q9, q14, #20                    //   83  blocks 0 to 3, round 2n+2: x[5]' = vsri(x[5]', x[5], 20)
    vadd.i32    q0, q0, q5                      //   83  blocks 0 to 3, round 2n+2: x[2] += x[7]'
    veor        q14, q15, q0                    //   84  blocks 0 to 3, round 2n+2: x[13] ^= x[2]
    vshl.i32    q15, q13, #12                   //   84  blocks 0 to 3, round 2n+2: x[4]' = x[4] << 12
    vsri.32     q15, q13, #20                   //   84  blocks 0 to 3, round 2n+2: x[4]' = vsri(x[4]', x[4], 20)
    vadd.i32    q3, q3, q15                     //   85  blocks 0 to 3, round 2n+2: x[3] += x[4]'
    vadd.i32    q10, q10, q9                    //   87  blocks 0 to 3, round 2n+2: x[0] += x[5]'
    vshl.i32    q13, q1, #12                    //   87  blocks 0 to 3, round 2n+2: x[6]' = x[6] << 12
    vsri.32     q13, q1, #20                    //   87  blocks 0 to 3, round 2n+2: x[6]' = vsri(x[6]', x[6], 20)
    vadd.i32    q4, q4, q13                     //   90  blocks 0 to 3, round 2n+2: x[1] += x[6]'
    veor        q6, q6, q4                      //   90  blocks 0 to 3, round 2n+2: x[12] ^= x[1]
    vshl.i32    q1, q14, #8                     //   90  blocks 0 to 3, round 2n+2: x[13]' = x[13] << 8
    veor        q8, q8, q10                     //   91  blocks 0 to 3, round 2n+2: x[15] ^= x[0]
    vsri.32     q1, q14, #24                    //   92  blocks 0 to 3, round 2n+2: x[13]' = vsri(x[13]', x[13], 24)
    veor        q12, q12, q3                    //   96  blocks 0 to 3, round 2n+2: x[14] ^= x[3]
    vadd.i32    q11, q11, q1                    //   96  blocks 0 to 3, round 2n+2: x[8] += x[13]'
    vshl.i32    q14, q8, #8                     //   96  blocks 0 to 3, round 2n+2: x[15]' = x[15] << 8
    vsri.32     q14, q8, #24                    //   97  blocks 0 to 3, round 2n+2: x[15]' = vsri(x[15]', x[15], 24)
    vshl.i32    q8, q12, #8                     //   97  blocks 0 to 3, round 2n+2: x[14]' = x[14] << 8
    vsri.32     q8, q12, #24                    //   97  blocks 0 to 3, round 2n+2: x[14]' = vsri(x[14]', x[14], 24)
    vshl.i32    q12, q6, #8                     //   98  blocks 0 to 3, round 2n+2: x[12]' = x[12] << 8
    vsri.32     q12, q6, #24                    //  101  blocks 0 to 3, round 2n+2: x[12]' = vsri(x[12]', x[12], 24)
    vadd.i32    q6, q7, q12                     //  105  blocks 0 to 3, round 2n+2: x[11] += x[12]'
    veor        q5, q5, q11                     //  105  blocks 0 to 3, round 2n+2: x[7] = x[7]' ^ x[8]
    vshl.i32    q7, q5, #7                      //  105  blocks 0 to 3, round 2n+2: x[7]' = x[7] << 7
    vsri.32     q7, q5, #25                     //  106  blocks 0 to 3, round 2n+2: x[7]' = vsri(x[7]', x[7], 25)
    veor        q5, q13, q6                     //  106  blocks 0 to 3, round 2n+2: x[6] = x[6]' ^ x[11]
    vld1.8      {d26-d27}, [sp:128]             //  106  blocks 0 to 3, round 2n+2: load x[10] from waiting
    vst1.8      {d12-d13}, [sp:128]             //  107  blocks 0 to 3, round 2n+2: store x[11] to waiting
    vadd.i32    q13, q13, q14                   //  107  blocks 0 to 3, round 2n+2: x[10] += x[15]'
    add         r5, r5, r6                      //  107  integer block, round 2n+2: x[8] += x[13]
    vadd.i32    q2, q2, q8                      //  108  blocks 0 to 3, round 2n+2: x[9] += x[14]'
    veor        q15, q15, q2                    //  109  blocks 0 to 3, round 2n+2: x[4] = x[4]' ^ x[9]
    eor         r0, r5, r0                      //  112  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    veor        q6, q9, q13                     //  115  blocks 0 to 3, round 2n+2: x[5] = x[5]' ^ x[10]
    ror         r0, r0, #25                     //  115  integer block, round 2n+2: x[7] = x[7] >>> 25
    vshl.i32    q9, q5, #7                      //  115  blocks 0 to 3, round 2n+2: x[6]' = x[6] << 7
    vsri.32     q9, q5, #25                     //  117  blocks 0 to 3, round 2n+2: x[6]' = vsri(x[6]', x[6], 25)
    vshl.i32    q5, q15, #7                     //  119  blocks 0 to 3, round 2n+2: x[4]' = x[4] << 7
    vsri.32     q5, q15, #25                    //  119  blocks 0 to 3, round 2n+2: x[4]' = vsri(x[4]', x[4], 25)
    vshl.i32    q15, q6, #7                     //  119  blocks 0 to 3, round 2n+2: x[5]' = x[5] << 7
    vsri.32     q15, q6, #25                    //  120  blocks 0 to 3, round 2n+2: x[5]' = vsri(x[5]', x[5], 25)
    bne         .Lchacha20_rolled_batches_rounds
.Lchacha20_rolled_batches_not_rounds:
.Lchacha20_rolled_batches_output:               // 60 cycles
    str         r9, [sp, #140]                  //    1  spill x[15]
    ldr         r9, [sp, #144]                  //    1  reload numbers
    vtrn.32     q0, q3                          //    1  block 0, output: early, early = vtrn(x[2], x[3])
    vtrn.32     q10, q4                         //    2  block 0, output: early, early = vtrn(x[0], x[1])
    str         r6, [sp, #152]                  //    2  spill x[13]
    vtrn.32     q9, q7                          //    2  block 0, output: early, early = vtrn(x[6], x[7])
    str         r8, [sp, #156]                  //    3  spill x[14]
    vtrn.32     q5, q15                         //    3  block 0, output: early, early = vtrn(x[4], x[5])
    vld1.8      {d12-d13}, [r9:128]             //    3  block 0, output: load x[12] from numbers
    vadd.i32    q12, q12, q6                    //    4  block 0, output: x[12] += x[12]'
    vswp        d31, d14                        //    4  block 0, output: near, far = vswp(early, early')
    vswp        d21, d0                         //    4  block 0, output: near, far = vswp(early, early')
    vswp        d9, d6                          //    5  block 0, output: near, far = vswp(early, early')
    add         r6, sp, #16                     //    5  address of input
    vld1.8      {d12-d13}, [r6:128]             //    5  block 0, output: load input[0] from input
    vadd.i32    q10, q10, q6                    //    6  block 0, output: early = (early, near) + input[0]
    vadd.i32    q0, q0, q6                      //    6  block 0, output: early = (far, early) + input[0]
    vadd.i32    q4, q4, q6                      //    6  block 0, output: early = (early, near) + input[0]
    vadd.i32    q6, q3, q6                      //    7  block 0, output: early = (far, early) + input[0]
    ldr         r9, [sp, #132]                  //    7  reload m
    vld1.8      {d6-d7}, [r9]!                  //    7  block 0, output: load results from m
    veor        q3, q3, q10                     //   12  block 0, output: results ^= early
    add         r6, sp, #32                     //   14  address of input
    vld1.8      {d20-d21}, [r6:128]             //   14  block 0, output: load input[1] from input
    ldr         r8, [sp, #128]                  //   14  reload c
    vswp        d11, d18                        //   15  block 0, output: near, far = vswp(early, early')
    vadd.i32    q5, q5, q10                     //   15  block 0, output: early = (early, near) + input[1]
    vadd.i32    q9, q9, q10                     //   15  block 0, output: early = (far, early) + input[1]
    vadd.i32    q15, q15, q10                   //   16  block 0, output: early = (early, near) + input[1]
    vadd.i32    q10, q7, q10                    //   16  block 0, output: early = (far, early) + input[1]
    vtrn.32     q12, q1                         //   17  block 0, output: late, late = vtrn(x[12], x[13])
    vld1.8      {d14-d15}, [sp:128]             //   17  block 0, output: load x[_TURNS[1]] from waiting
    vst1.8      {d6-d7}, [r8]!                  //   17  block 0, output: store results to c
    vtrn.32     q8, q14                         //   18  block 0, output: late, late = vtrn(x[14], x[15])
    vtrn.32     q13, q7                         //   18  block 0, output: late, late = vtrn(x[10], x[_TURNS[1]])
    vld1.8      {d6-d7}, [r9]!                  //   18  block 0, output: load results from m
    veor        q3, q3, q5                      //   19  block 0, output: results ^= early
    add         r6, sp, #48                     //   19  address of input
    vtrn.32     q11, q2                         //   22  block 0, output: late, late = vtrn(x[8], x[9])
    vld1.8      {d10-d11}, [r6:128]             //   23  block 0, output: load input[2] from input
    vst1.8      {d6-d7}, [r8]!                  //   24  block 0, output: store results to c
    vswp        d23, d26                        //   25  block 0, output: near, far = vswp(late, late')
    vadd.i32    q11, q11, q5                    //   25  block 0, output: late = (late, near) + input[2]
    vswp        d5, d14                         //   25  block 0, output: near, far = vswp(late, late')
    vswp        d3, d28                         //   26  block 0, output: near, far = vswp(late, late')
    vadd.i32    q13, q13, q5                    //   26  block 0, output: late = (far, late) + input[2]
    vswp        d25, d16                        //   26  block 0, output: near, far = vswp(late, late')
    vadd.i32    q3, q2, q5                      //   27  block 0, output: late = (late, near) + input[2]
    add         r6, sp, #64                     //   29  address of input
    vadd.i32    q5, q7, q5                      //   29  block 0, output: late = (far, late) + input[2]
    vld1.8      {d14-d15}, [r6:128]             //   29  block 0, output: load input[3] from input
    vadd.i32    q12, q12, q7                    //   30  block 0, output: late = (late, near) + input[3]
    vadd.i32    q8, q8, q7                      //   31  block 0, output: late = (far, late) + input[3]
    ldr         r6, [sp, #136]                  //   31  reload length
    vadd.i32    q14, q14, q7                    //   35  block 0, output: late = (far, late) + input[3]
    vadd.i32    q7, q1, q7                      //   35  block 0, output: late = (late, near) + input[3]
    vld1.8      {d2-d5}, [r9]!                  //   35  block 0, output: load results from m
    veor        q2, q2, q12                     //   36  block 0, output: results ^= late
    veor        q1, q1, q11                     //   36  block 0, output: results ^= late
    vst1.8      {d2-d5}, [r8]!                  //   37  block 0, output: store results to c
    vld1.8      {d2-d5}, [r9]!                  //   37  block 1, output: load results from m
    subs        r6, r6, #256                    //   38  block 3, output: left = length - 256
    veor        q1, q1, q4                      //   38  block 1, output: results ^= early
    vld1.8      {d22-d25}, [r9]!                //   40  block 1, output: load results from m
    veor        q12, q12, q7                    //   41  block 1, output: results ^= late
    veor        q2, q2, q15                     //   41  block 1, output: results ^= early
    veor        q11, q11, q3                    //   42  block 1, output: results ^= late
    vst1.8      {d2-d5}, [r8]!                  //   43  block 1, output: store results to c
    vst1.8      {d22-d25}, [r8]!                //   43  block 1, output: store results to c
    vld1.8      {d22-d25}, [r9]!                //   44  block 2, output: load results from m
    veor        q11, q11, q0                    //   45  block 2, output: results ^= early
    veor        q12, q12, q9                    //   47  block 2, output: results ^= early
    vld1.8      {d0-d3}, [r9]!                  //   50  block 2, output: load results from m
    vst1.8      {d22-d25}, [r8]!                //   50  block 2, output: store results to c
    veor        q9, q1, q8                      //   58  block 2, output: results ^= late
    veor        q8, q0, q13                     //   58  block 2, output: results ^= late
    vst1.8      {d16-d19}, [r8]!                //   60  block 2, output: store results to c
    bls         .Lchacha20_rolled_batches_last_block
.Lchacha20_rolled_batches_not_last_block:       // 18 cycles
    vmov        d17, r7, r10                    //    1  block 4, output: halves = (x[2], x[3])
    add         r6, sp, #48                     //    1  address of input
    vld1.8      {d22-d25}, [r6:128]             //    1  block 4, output: load (input[2], input[3]) from input
    ldr         r7, [sp, #140]                  //    2  reload x[15]
    vmov.i64    d18, #0xffffffff                //    2  block 4, output: _minus_one = 0xffffffff
    vld1.8      {d0-d3}, [r9]!                  //    2  block 3, output: load results from m
    vld1.8      {d4-d7}, [r9]!                  //    3  block 3, output: load results from m
    vmov        d26, r5, r12                    //    3  block 4, output: halves = (x[8], x[9])
    add         r12, sp, #16                    //    3  address of input
    ldr         r5, [sp, #136]                  //    4  reload length
    subs        r6, r5, #320                    //    4  block 4, output: left = length - 320
    vmov.i64    d19, #0                         //    4  block 4, output: _minus_one = 0
    ldr         r5, [sp, #156]                  //    5  reload x[14]
    vsub.i32    q12, q12, q9                    //    5  block 4, output: _rows[_counter_row] = input[3] - _minus_one
    veor        q15, q1, q10                    //    5  block 3, output: results ^= early
    veor        q1, q2, q5                      //    6  block 3, output: results ^= late
    ldr         r10, [sp, #84]                  //    6  block 4, output: load x[11] from parked
    veor        q2, q3, q14                     //    6  block 3, output: results ^= late
    vsub.i32    q10, q12, q9                    //    7  block 4, output: _rows[_counter_row] -= _minus_one
    vmov        d24, lr, r4                     //    9  block 4, output: halves = (x[4], x[5])
    veor        q14, q0, q6                     //    9  block 3, output: results ^= early
    vmov        d1, r5, r7                      //   10  block 4, output: halves = (x[14], x[15])
    ldr         lr, [sp, #80]                   //   13  block 4, output: load x[10] from parked
    ldr         r4, [sp, #152]                  //   13  reload x[13]
    vsub.i32    q10, q10, q9                    //   13  block 4, output: _rows[_counter_row] -= _minus_one
    vld1.8      {d6-d9}, [r12:128]              //   14  block 4, output: load (input[0], input[1]) from input
    vmov        d16, r11, r3                    //   14  block 4, output: halves = (x[0], x[1])
    vsub.i32    q9, q10, q9                     //   15  block 4, output: _rows[_counter_row] -= _minus_one
    vmov        d0, r2, r4                      //   15  block 4, output: halves = (x[12], x[13])
    vmov        d27, lr, r10                    //   16  block 4, output: halves = (x[10], x[11])
    vadd.i32    q6, q8, q3                      //   16  block 4, output: t = halves + input[0]
    vmov        d25, r1, r0                     //   16  block 4, output: halves = (x[6], x[7])
    vadd.i32    q5, q13, q11                    //   17  block 4, output: t = halves + input[2]
    vst1.8      {d28-d31}, [r8]!                //   17  block 3, output: store results to c
    vadd.i32    q14, q0, q9                     //   17  block 4, output: t = halves + _rows[_counter_row]
    vst1.8      {d2-d5}, [r8]!                  //   18  block 3, output: store results to c
    vadd.i32    q10, q12, q4                    //   18  block 4, output: t = halves + input[1]
    bls         .Lchacha20_rolled_batches_last_block
.Lchacha20_rolled_batches_not_last_block_again: // 6 cycles
    // Unreached: where no message, or none past its head, has two batches of this kernel.
    vld1.8      {d16-d19}, [r9]!                //    1  block 4, output: load results from m
    vld1.8      {d22-d25}, [r9]!                //    1  block 4, output: load results from m
    ldr         r0, [sp, #148]                  //    1  reload rewind
    str         r6, [sp, #136]                  //    2  spill left
    sub         r0, r9, r0                      //    2  t = m - rewind
    veor        q11, q11, q5                    //    2  block 4, output: results ^= t
    str         r0, [sp, #132]                  //    3  spill t
    ldr         r0, [sp, #64]                   //    3  load x[12] from input
    add         r0, r0, #5                      //    3  t = x[12] + 5
    str         r0, [sp, #64]                   //    4  store t to input
    veor        q9, q9, q10                     //    4  block 4, output: results ^= t
    veor        q12, q12, q14                   //    4  block 4, output: results ^= t
    veor        q8, q8, q6                      //    5  block 4, output: results ^= t
    vst1.8      {d16-d19}, [r8]!                //    5  block 4, output: store results to c
    vst1.8      {d22-d25}, [r8]!                //    5  block 4, output: store results to c
    str         r8, [sp, #128]                  //    6  spill c
    b           .Lchacha20_rolled_batches_batch
.Lchacha20_rolled_batches_last_block:
    tst         r6, #63                         //    1  test left & 63
    bne         .Lchacha20_rolled_batches_short_block
.Lchacha20_rolled_batches_not_short_block:      // 3 cycles
    vld1.8      {d16-d19}, [r9]!                //    1  load results from m
    veor        q8, q8, q6                      //    1  results ^= early
    vld1.8      {d22-d25}, [r9]!                //    1  load results from m
    veor        q9, q9, q10                     //    2  results ^= early
    vst1.8      {d16-d19}, [r8]!                //    2  store results to c
    veor        q8, q11, q5                     //    2  results ^= late
    veor        q9, q12, q14                    //    3  results ^= late
    vst1.8      {d16-d19}, [r8]!                //    3  store results to c
    b           .Lchacha20_rolled_batches_return
.Lchacha20_rolled_batches_short_block:
    // Unreached: where a box or an AEAD wants only whole blocks of this kernel.
    tst         r6, #32                         //    1  test left & 32
    beq         .Lchacha20_rolled_batches_under_32
.Lchacha20_rolled_batches_not_under_32:         // 2 cycles
    vld1.8      {d16-d19}, [r9]!                //    1  load results from m
    veor        q8, q8, q6                      //    1  results ^= early
    veor        q9, q9, q10                     //    1  results ^= early
    vst1.8      {d16-d19}, [r8]!                //    2  store results to c
    vmov        q6, q5                          //    2  copy late
    vmov        q10, q14                        //    2  copy late
.Lchacha20_rolled_batches_under_32:
    tst         r6, #16                         //    1  test left & 16
    beq         .Lchacha20_rolled_batches_under_16
.Lchacha20_rolled_batches_not_under_16:         // 2 cycles
    vld1.8      {d16-d17}, [r9]!                //    1  load text from m
    veor        q8, q8, q6                      //    1  text ^= early
    vmov        q6, q10                         //    1  copy early
    vst1.8      {d16-d17}, [r8]!                //    2  store text to c
.Lchacha20_rolled_batches_under_16:
    tst         r6, #8                          //    1  test left & 8
    beq         .Lchacha20_rolled_batches_under_8
.Lchacha20_rolled_batches_not_under_8:          // 2 cycles
    vld1.8      {d16}, [r9]!                    //    1  load text from m
    veor        d16, d16, d12                   //    1  text ^= early
    vext.8      q6, q6, q6, #8                  //    1  key = vext(early, early, 8)
    vst1.8      {d16}, [r8]!                    //    2  store text to c
.Lchacha20_rolled_batches_under_8:
    tst         r6, #4                          //    1  test left & 4
    beq         .Lchacha20_rolled_batches_under_4
.Lchacha20_rolled_batches_not_under_4:          // 2 cycles
    vld1.32     {d16[]}, [r9]!                  //    1  load text from m
    veor        d16, d16, d12                   //    1  text ^= early
    vext.8      q6, q6, q6, #4                  //    1  key = vext(early, early, 4)
    vst1.32     {d16[0]}, [r8]!                 //    2  store text.0 to c
.Lchacha20_rolled_batches_under_4:
    tst         r6, #2                          //    1  test left & 2
    beq         .Lchacha20_rolled_batches_under_2
.Lchacha20_rolled_batches_not_under_2:          // 2 cycles
    vld1.16     {d16[]}, [r9]!                  //    1  load text from m
    veor        d16, d16, d12                   //    1  text ^= early
    vext.8      q6, q6, q6, #2                  //    1  key = vext(early, early, 2)
    vst1.16     {d16[0]}, [r8]!                 //    2  store text.0 to c
.Lchacha20_rolled_batches_under_2:
    tst         r6, #1                          //    1  test left & 1
    beq         .Lchacha20_rolled_batches_under_1
.Lchacha20_rolled_batches_not_under_1:
    vld1.8      {d16[]}, [r9]!                  //    1  load text from m
    veor        d16, d16, d12                   //    1  text ^= early
    vst1.8      {d16[0]}, [r8]!                 //    1  store text.0 to c
.Lchacha20_rolled_batches_under_1:
.Lchacha20_rolled_batches_return:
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
    .size       CRYPTO_NAMESPACE(chacha20_rolled_batches), . - CRYPTO_NAMESPACE(chacha20_rolled_batches)

    .section    .note.GNU-stack, "", %progbits
