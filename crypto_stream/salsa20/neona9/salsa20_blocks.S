// Generated from kernels/arx/variants.py by `./do generate salsa20_blocks`. Edit that file, not this one.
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

// void salsa20_one_block(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint64_t block)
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
// Stack:     at most 88 bytes; cleared before return.
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_one_block, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_one_block)
    .type       CRYPTO_NAMESPACE(salsa20_one_block), %function
CRYPTO_NAMESPACE(salsa20_one_block):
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
.Lsalsa20_one_block_entry:                      // 28 cycles
    ldr         r10, [r3, #16]                  //    1  load x[11] from key
    ldr         r4, [r3, #12]                   //    1  load x[4] from key
    ldr         r11, [r3, #28]                  //    2  load x[14] from key
    ldr         lr, [r12, #8]                   //    2  load x[8] from block
    movw        r7, #0x6574                     //    3  pair = 0x6574
    movt        r7, #0x6b20                     //    3  x[15] = pair | 0x6b20 << 16
    str         r0, [sp, #36]                   //    4  spill c
    ldr         r0, [r12]                       //    4  load nonce from nonce
    movw        r5, #0x7865                     //    5  pair = 0x7865
    movt        r5, #0x6170                     //    5  x[0] = pair | 0x6170 << 16
    mov         r9, #10                         //    6  turns = 10
    ldr         r6, [r12, #12]                  //    6  load x[9] from block
    movw        r8, #0x2d32                     //    7  pair = 0x2d32
    movt        r8, #0x7962                     //    7  x[10] = pair | 0x7962 << 16
    str         r2, [sp, #40]                   //    8  spill length
    vmov        d19, r8, r10                    //    9  _halves[5] = (x[10], x[11])
    movw        r2, #0x646e                     //    9  pair = 0x646e
    str         r7, [sp, #12]                   //    9  store x[15] to parked
    str         r9, [sp, #32]                   //   10  spill turns
    str         r1, [sp, #44]                   //   10  spill m
    movt        r2, #0x3320                     //   11  x[5] = pair | 0x3320 << 16
    vmov        d21, r11, r7                    //   13  _halves[7] = (x[14], x[15])
    ldr         r7, [r3]                        //   12  load x[1] from key
    ldr         r12, [r3, #24]                  //   12  load x[13] from key
    ldr         r9, [r0, #4]                    //   13  load x[7] from nonce
    vmov        d18, lr, r6                     //   17  _halves[4] = (x[8], x[9])
    ldr         r0, [r0]                        //   14  load x[6] from nonce
    ldr         r1, [r3, #20]                   //   15  load x[12] from key
    vmov        d22, r4, r2                     //   20  _halves[2] = (x[4], x[5])
    vmov        d23, r0, r9                     //   22  _halves[3] = (x[6], x[7])
    str         r8, [sp]                        //   18  store x[10] to parked
    vmov        d16, r5, r7                     //   24  _halves[0] = (x[0], x[1])
    ldr         r8, [r3, #4]                    //   20  load x[2] from key
    ldr         r3, [r3, #8]                    //   21  load x[3] from key
    vmov        d20, r1, r12                    //   26  _halves[6] = (x[12], x[13])
    vmov        d17, r8, r3                     //   28  _halves[1] = (x[2], x[3])
    str         r11, [sp, #8]                   //   24  store x[14] to parked
    str         r10, [sp, #4]                   //   25  store x[11] to parked
.Lsalsa20_one_block_rounds:                     // 58 cycles an iteration
    add         r11, r5, r1                     //    0  integer block, round 2n+1: sums = x[0] + x[12]
    eor         r11, r4, r11, ror #25           //    1  integer block, round 2n+1: x[4] ^= sums >>> 25
    add         r4, r11, r5                     //    2  integer block, round 2n+1: sums = x[4] + x[0]
    str         r11, [sp, #24]                  //    2  integer block, round 2n+1: store x[4] to parked
    add         r10, r2, r7                     //    3  integer block, round 2n+1: sums = x[5] + x[1]
    eor         r10, r6, r10, ror #25           //    3  integer block, round 2n+1: x[9] ^= sums >>> 25
    eor         lr, lr, r4, ror #23             //    4  integer block, round 2n+1: x[8] ^= sums >>> 23
    add         r4, r10, r2                     //    5  integer block, round 2n+1: sums = x[9] + x[5]
    add         r11, lr, r11                    //    6  integer block, round 2n+1: sums = x[8] + x[4]
    eor         r12, r12, r4, ror #23           //    6  integer block, round 2n+1: x[13] ^= sums >>> 23
    ldr         r4, [sp, #4]                    //    7  integer block, round 2n+1: load x[11] from parked
    add         r6, r12, r10                    //    8  integer block, round 2n+1: sums = x[13] + x[9]
    eor         r1, r1, r11, ror #19            //    8  integer block, round 2n+1: x[12] ^= sums >>> 19
    add         r11, r1, lr                     //    9  integer block, round 2n+1: sums = x[12] + x[8]
    eor         r7, r7, r6, ror #19             //   10  integer block, round 2n+1: x[1] ^= sums >>> 19
    ldr         r6, [sp, #12]                   //   11  integer block, round 2n+1: load x[15] from parked
    eor         r11, r5, r11, ror #14           //   11  integer block, round 2n+1: x[0] ^= sums >>> 14
    str         r11, [sp, #16]                  //   12  integer block, round 2n+1: store x[0] to parked
    add         r11, r6, r4                     //   13  integer block, round 2n+1: sums = x[15] + x[11]
    add         r5, r7, r12                     //   13  integer block, round 2n+1: sums = x[1] + x[13]
    eor         r3, r3, r11, ror #25            //   14  integer block, round 2n+1: x[3] ^= sums >>> 25
    str         r7, [sp, #20]                   //   15  integer block, round 2n+1: store x[1] to parked
    ldr         r7, [sp]                        //   15  integer block, round 2n+1: load x[10] from parked
    ldr         r11, [sp, #8]                   //   16  integer block, round 2n+1: load x[14] from parked
    eor         r2, r2, r5, ror #14             //   16  integer block, round 2n+1: x[5] ^= sums >>> 14
    add         r5, r3, r6                      //   17  integer block, round 2n+1: sums = x[3] + x[15]
    eor         r9, r9, r5, ror #23             //   18  integer block, round 2n+1: x[7] ^= sums >>> 23
    add         r5, r9, r3                      //   19  integer block, round 2n+1: sums = x[7] + x[3]
    eor         r5, r4, r5, ror #19             //   19  integer block, round 2n+1: x[11] ^= sums >>> 19
    str         r2, [sp, #28]                   //   20  integer block, round 2n+1: store x[5] to parked
    add         r2, r5, r9                      //   21  integer block, round 2n+1: sums = x[11] + x[7]
    add         r4, r7, r0                      //   21  integer block, round 2n+1: sums = x[10] + x[6]
    eor         r4, r11, r4, ror #25            //   22  integer block, round 2n+1: x[14] ^= sums >>> 25
    add         r11, r4, r7                     //   23  integer block, round 2n+1: sums = x[14] + x[10]
    eor         r8, r8, r11, ror #23            //   23  integer block, round 2n+1: x[2] ^= sums >>> 23
    eor         r11, r6, r2, ror #14            //   24  integer block, round 2n+1: x[15] ^= sums >>> 14
    ldr         r6, [sp, #32]                   //   25  reload turns
    subs        r6, r6, #1                      //   26  integer block, round 2n+2: left = turns - 1
    add         r2, r11, r4                     //   26  integer block, round 2n+2: sums = x[15] + x[14]
    str         r6, [sp, #32]                   //   27  spill left
    eor         r1, r1, r2, ror #25             //   27  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         r2, r8, r4                      //   28  integer block, round 2n+1: sums = x[2] + x[14]
    eor         r2, r0, r2, ror #19             //   29  integer block, round 2n+1: x[6] ^= sums >>> 19
    add         r6, r1, r11                     //   30  integer block, round 2n+2: sums = x[12] + x[15]
    add         r0, r2, r8                      //   30  integer block, round 2n+1: sums = x[6] + x[2]
    eor         r0, r7, r0, ror #14             //   31  integer block, round 2n+1: x[10] ^= sums >>> 14
    eor         r12, r12, r6, ror #23           //   32  integer block, round 2n+2: x[13] ^= sums >>> 23
    add         r7, r12, r1                     //   33  integer block, round 2n+2: sums = x[13] + x[12]
    eor         r7, r4, r7, ror #19             //   33  integer block, round 2n+2: x[14] ^= sums >>> 19
    ldr         r4, [sp, #24]                   //   34  integer block, round 2n+2: load x[4] from parked
    add         r6, r0, r10                     //   35  integer block, round 2n+2: sums = x[10] + x[9]
    eor         r6, r5, r6, ror #25             //   35  integer block, round 2n+2: x[11] ^= sums >>> 25
    add         r5, r7, r12                     //   36  integer block, round 2n+2: sums = x[14] + x[13]
    eor         r11, r11, r5, ror #14           //   37  integer block, round 2n+2: x[15] ^= sums >>> 14
    str         r7, [sp, #8]                    //   38  integer block, round 2n+2: store x[14] to parked
    ldr         r5, [sp, #16]                   //   38  integer block, round 2n+2: load x[0] from parked
    str         r11, [sp, #12]                  //   39  integer block, round 2n+2: store x[15] to parked
    add         r11, r6, r0                     //   39  integer block, round 2n+2: sums = x[11] + x[10]
    eor         lr, lr, r11, ror #23            //   40  integer block, round 2n+2: x[8] ^= sums >>> 23
    ldr         r7, [sp, #20]                   //   41  integer block, round 2n+2: load x[1] from parked
    add         r11, r5, r3                     //   41  integer block, round 2n+2: sums = x[0] + x[3]
    str         r6, [sp, #4]                    //   42  integer block, round 2n+2: store x[11] to parked
    eor         r7, r7, r11, ror #25            //   42  integer block, round 2n+2: x[1] ^= sums >>> 25
    add         r11, r7, r5                     //   43  integer block, round 2n+2: sums = x[1] + x[0]
    add         r6, lr, r6                      //   44  integer block, round 2n+2: sums = x[8] + x[11]
    eor         r6, r10, r6, ror #19            //   44  integer block, round 2n+2: x[9] ^= sums >>> 19
    ldr         r10, [sp, #28]                  //   45  integer block, round 2n+2: load x[5] from parked
    eor         r8, r8, r11, ror #23            //   46  integer block, round 2n+2: x[2] ^= sums >>> 23
    add         r11, r6, lr                     //   47  integer block, round 2n+2: sums = x[9] + x[8]
    eor         r11, r0, r11, ror #14           //   47  integer block, round 2n+2: x[10] ^= sums >>> 14
    add         r0, r10, r4                     //   48  integer block, round 2n+2: sums = x[5] + x[4]
    eor         r0, r2, r0, ror #25             //   49  integer block, round 2n+2: x[6] ^= sums >>> 25
    add         r2, r0, r10                     //   50  integer block, round 2n+2: sums = x[6] + x[5]
    str         r11, [sp]                       //   50  integer block, round 2n+2: store x[10] to parked
    add         r11, r8, r7                     //   51  integer block, round 2n+2: sums = x[2] + x[1]
    eor         r9, r9, r2, ror #23             //   51  integer block, round 2n+2: x[7] ^= sums >>> 23
    add         r2, r9, r0                      //   52  integer block, round 2n+2: sums = x[7] + x[6]
    eor         r3, r3, r11, ror #19            //   53  integer block, round 2n+2: x[3] ^= sums >>> 19
    add         r11, r3, r8                     //   54  integer block, round 2n+2: sums = x[3] + x[2]
    eor         r4, r4, r2, ror #19             //   54  integer block, round 2n+2: x[4] ^= sums >>> 19
    add         r2, r4, r9                      //   55  integer block, round 2n+2: sums = x[4] + x[7]
    eor         r2, r10, r2, ror #14            //   56  integer block, round 2n+2: x[5] ^= sums >>> 14
    eor         r5, r5, r11, ror #14            //   57  integer block, round 2n+2: x[0] ^= sums >>> 14
    bne         .Lsalsa20_one_block_rounds
.Lsalsa20_one_block_not_rounds:
.Lsalsa20_one_block_output:                     // 20 cycles
    vmov        d24, lr, r6                     //    1  halves = (x[8], x[9])
    vmov        d26, r4, r2                     //    3  halves = (x[4], x[5])
    ldr         r2, [sp, #40]                   //    2  reload length
    vmov        d29, r8, r3                     //    5  halves = (x[2], x[3])
    vmov        d28, r5, r7                     //    7  halves = (x[0], x[1])
    ldr         r3, [sp, #12]                   //    3  load x[15] from parked
    ldr         r10, [sp, #36]                  //    4  reload c
    vmov        d27, r0, r9                     //    9  halves = (x[6], x[7])
    ldr         r0, [sp, #4]                    //    5  load x[11] from parked
    ldr         lr, [sp, #8]                    //    6  load x[14] from parked
    vmov        d30, r1, r12                    //   11  halves = (x[12], x[13])
    vmov        d31, lr, r3                     //   13  halves = (x[14], x[15])
    ldr         r1, [sp]                        //    9  load x[10] from parked
    tst         r2, #63                         //   10  test length & 63
    vadd.i32    q8, q14, q8                     //   15  t = halves + (_halves[0], _halves[1])
    vmov        d25, r1, r0                     //   16  halves = (x[10], x[11])
    vadd.i32    q12, q12, q9                    //   18  t = halves + (_halves[4], _halves[5])
    vadd.i32    q10, q15, q10                   //   19  t = halves + (_halves[6], _halves[7])
    ldr         r1, [sp, #44]                   //   14  reload m
    vadd.i32    q9, q13, q11                    //   20  t = halves + (_halves[2], _halves[3])
    bne         .Lsalsa20_one_block_short_block
.Lsalsa20_one_block_not_short_block:            // 23 cycles
    vld1.8      {d26-d29}, [r1]!                //    1  load results from m
    veor        q8, q13, q8                     //    4  results ^= t
    veor        q9, q14, q9                     //    5  results ^= t
    vld1.8      {d26-d29}, [r1]!                //    6  load results from m
    vst1.8      {d16-d19}, [r10]!               //    9  store results to c
    veor        q8, q13, q12                    //   12  results ^= t
    veor        q9, q14, q10                    //   13  results ^= t
    vst1.8      {d16-d19}, [r10]!               //   23  store results to c
    b           .Lsalsa20_one_block_return
.Lsalsa20_one_block_short_block:
    tst         r2, #32                         //    1  test length & 32
    beq         .Lsalsa20_one_block_under_32
.Lsalsa20_one_block_not_under_32:               // 8 cycles
    vld1.8      {d26-d29}, [r1]!                //    1  load results from m
    veor        q13, q13, q8                    //    4  results ^= t
    veor        q14, q14, q9                    //    5  results ^= t
    vmov        q9, q10                         //    6  copy t
    vmov        q8, q12                         //    7  copy t
    vst1.8      {d26-d29}, [r10]!               //    8  store results to c
.Lsalsa20_one_block_under_32:
    tst         r2, #16                         //    1  test length & 16
    beq         .Lsalsa20_one_block_under_16
.Lsalsa20_one_block_not_under_16:               // 7 cycles
    vld1.8      {d20-d21}, [r1]!                //    1  load text from m
    veor        q10, q10, q8                    //    4  text ^= t
    vmov        q8, q9                          //    5  copy t
    vst1.8      {d20-d21}, [r10]!               //    7  store text to c
.Lsalsa20_one_block_under_16:
    tst         r2, #8                          //    1  test length & 8
    beq         .Lsalsa20_one_block_under_8
.Lsalsa20_one_block_not_under_8:                // 7 cycles
    vld1.8      {d18}, [r1]!                    //    1  load text from m
    veor        d18, d18, d16                   //    4  text ^= t
    vext.8      q8, q8, q8, #8                  //    5  key = vext(t, t, 8)
    vst1.8      {d18}, [r10]!                   //    7  store text to c
.Lsalsa20_one_block_under_8:
    tst         r2, #4                          //    1  test length & 4
    beq         .Lsalsa20_one_block_under_4
.Lsalsa20_one_block_not_under_4:                // 8 cycles
    vld1.32     {d18[]}, [r1]!                  //    1  load text from m
    veor        d18, d18, d16                   //    5  text ^= t
    vext.8      q8, q8, q8, #4                  //    6  key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r10]!                //    8  store text.0 to c
.Lsalsa20_one_block_under_4:
    tst         r2, #2                          //    1  test length & 2
    beq         .Lsalsa20_one_block_under_2
.Lsalsa20_one_block_not_under_2:                // 8 cycles
    vld1.16     {d18[]}, [r1]!                  //    1  load text from m
    veor        d18, d18, d16                   //    5  text ^= t
    vext.8      q8, q8, q8, #2                  //    6  key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r10]!                //    8  store text.0 to c
.Lsalsa20_one_block_under_2:
    tst         r2, #1                          //    1  test length & 1
    beq         .Lsalsa20_one_block_under_1
.Lsalsa20_one_block_not_under_1:                // 8 cycles
    vld1.8      {d17[]}, [r1]!                  //    1  load text from m
    veor        d16, d17, d16                   //    5  text ^= t
    vst1.8      {d16[0]}, [r10]!                //    8  store text.0 to c
.Lsalsa20_one_block_under_1:
.Lsalsa20_one_block_return:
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
    add         sp, sp, #52
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(salsa20_one_block), . - CRYPTO_NAMESPACE(salsa20_one_block)

// void salsa20_two_blocks(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint64_t block)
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
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_two_blocks, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_two_blocks)
    .type       CRYPTO_NAMESPACE(salsa20_two_blocks), %function
CRYPTO_NAMESPACE(salsa20_two_blocks):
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
.Lsalsa20_two_blocks_entry:                     // 33 cycles
    str         r1, [sp, #36]                   //    1  spill m
    ldr         r11, [r3, #16]                  //    1  load x[11] from key
    ldr         r5, [r3, #24]                   //    2  load x[13] from key
    ldr         r10, [r12, #8]                  //    2  load x[8] from block
    str         r2, [sp, #40]                   //    3  spill length
    ldr         lr, [r12]                       //    3  load nonce from nonce
    movw        r6, #0x7865                     //    4  pair = 0x7865
    ldr         r2, [r3, #28]                   //    4  load x[14] from key
    ldr         r7, [r3, #8]                    //    5  load x[3] from key
    ldr         r12, [r12, #12]                 //    6  load x[9] from block
    ldr         r8, [lr]                        //    6  load x[6] from nonce
    str         r2, [sp, #8]                    //    7  store x[14] to parked
    movw        r4, #0x6574                     //    8  pair = 0x6574
    movt        r4, #0x6b20                     //    9  x[15] = pair | 0x6b20 << 16
    str         r4, [sp, #12]                   //   10  store x[15] to parked
    vmov        d31, r2, r7                     //   13  _halves[3] = (x[14], x[3])
    add         r2, r10, #1                     //   11  copied = x[8] + 1
    movw        r9, #0x646e                     //   12  pair = 0x646e
    movt        r6, #0x6170                     //   12  x[0] = pair | 0x6170 << 16
    vmov        d4, r2, r5                      //   15  _halves[4] = (copied, x[13])
    movt        r9, #0x3320                     //   13  x[5] = pair | 0x3320 << 16
    ldr         r2, [r3, #12]                   //   14  load x[4] from key
    vmov        d28, r6, r9                     //   17  _halves[0] = (x[0], x[5])
    str         r0, [sp, #44]                   //   15  spill c
    ldr         r0, [r3, #4]                    //   15  load x[2] from key
    vmov        d30, r2, r12                    //   19  _halves[2] = (x[4], x[9])
    mov         r1, #10                         //   16  turns = 10
    ldr         lr, [lr, #4]                    //   17  load x[7] from nonce
    str         r1, [sp, #32]                   //   18  spill turns
    movw        r1, #0x2d32                     //   19  pair = 0x2d32
    movt        r1, #0x7962                     //   19  x[10] = pair | 0x7962 << 16
    vmov        d29, r1, r4                     //   22  _halves[1] = (x[10], x[15])
    vmov        q12, q14                        //   24  copy (_halves[0], _halves[1])
    ldr         r4, [r3, #20]                   //   21  load x[12] from key
    vmov        d5, r0, lr                      //   25  _halves[5] = (x[2], x[7])
    vmov        d7, r8, r11                     //   27  _halves[7] = (x[6], x[11])
    vmov        q10, q15                        //   29  copy (_halves[2], _halves[3])
    str         r1, [sp]                        //   24  store x[10] to parked
    ldr         r3, [r3]                        //   25  load x[1] from key
    vmov        q13, q2                         //   30  copy (_halves[4], _halves[5])
    vmov        d6, r4, r3                      //   31  _halves[6] = (x[12], x[1])
    vmov        q11, q3                         //   33  copy (_halves[6], _halves[7])
    str         r11, [sp, #4]                   //   29  store x[11] to parked
.Lsalsa20_two_blocks_rounds:                    // 80 cycles an iteration
    vadd.i32    q0, q12, q11                    //    0  block 0, round 2n+1: total = (_halves[0], _halves[1]) + (_halves[6], _halves[7])
    vshl.i32    q1, q0, #7                      //    3  block 0, round 2n+1: x[1] = total << 7
    add         r11, r9, r3                     //    1  integer block, round 2n+1: sums = x[5] + x[1]
    vshr.u32    q0, q0, #25                     //    4  block 0, round 2n+1: x[1] = total >> 25
    veor        q9, q10, q1                     //    5  block 0, round 2n+1: x[1] = (_halves[2], _halves[3]) ^ x[1]
    add         r1, r6, r4                      //    3  integer block, round 2n+1: sums = x[0] + x[12]
    eor         r2, r2, r1, ror #25             //    3  integer block, round 2n+1: x[4] ^= sums >>> 25
    veor        q9, q9, q0                      //    7  block 0, round 2n+1: b = x[1] ^ x[1]'
    add         r1, r2, r6                      //    5  integer block, round 2n+1: sums = x[4] + x[0]
    str         r2, [sp, #24]                   //    5  integer block, round 2n+1: store x[4] to parked
    eor         r12, r12, r11, ror #25          //    6  integer block, round 2n+1: x[9] ^= sums >>> 25
    add         r11, r12, r9                    //    7  integer block, round 2n+1: sums = x[9] + x[5]
    eor         r10, r10, r1, ror #23           //    7  integer block, round 2n+1: x[8] ^= sums >>> 23
    eor         r11, r5, r11, ror #23           //    8  integer block, round 2n+1: x[13] ^= sums >>> 23
    add         r1, r10, r2                     //    9  integer block, round 2n+1: sums = x[8] + x[4]
    vadd.i32    q0, q9, q12                     //   10  block 0, round 2n+1: total = b + (_halves[0], _halves[1])
    vshl.i32    q1, q0, #9                      //   13  block 0, round 2n+1: x[2] = total << 9
    eor         r5, r4, r1, ror #19             //   11  integer block, round 2n+1: x[12] ^= sums >>> 19
    vshr.u32    q0, q0, #23                     //   14  block 0, round 2n+1: x[2] = total >> 23
    ldr         r4, [sp]                        //   12  integer block, round 2n+1: load x[10] from parked
    add         r1, r5, r10                     //   13  integer block, round 2n+1: sums = x[12] + x[8]
    veor        q10, q13, q1                    //   15  block 0, round 2n+1: x[2] = (_halves[4], _halves[5]) ^ x[2]
    veor        q10, q10, q0                    //   17  block 0, round 2n+1: c = x[2] ^ x[2]'
    eor         r6, r6, r1, ror #14             //   14  integer block, round 2n+1: x[0] ^= sums >>> 14
    ldr         r2, [sp, #8]                    //   15  integer block, round 2n+1: load x[14] from parked
    add         r1, r11, r12                    //   16  integer block, round 2n+1: sums = x[13] + x[9]
    vadd.i32    q0, q10, q9                     //   19  block 0, round 2n+1: total = c + b
    eor         r1, r3, r1, ror #19             //   17  integer block, round 2n+1: x[1] ^= sums >>> 19
    str         r6, [sp, #16]                   //   18  integer block, round 2n+1: store x[0] to parked
    vext.8      q9, q9, q9, #12                 //   20  block 0, round 2n+1: d = vext(b, b, 12)
    ldr         r6, [sp, #12]                   //   19  integer block, round 2n+1: load x[15] from parked
    str         r1, [sp, #20]                   //   19  integer block, round 2n+1: store x[1] to parked
    vshl.i32    q1, q0, #13                     //   22  block 0, round 2n+1: x[3] = total << 13
    add         r3, r4, r8                      //   20  integer block, round 2n+1: sums = x[10] + x[6]
    veor        q11, q11, q1                    //   24  block 0, round 2n+1: x[3] = (_halves[6], _halves[7]) ^ x[3]
    vshr.u32    q0, q0, #19                     //   25  block 0, round 2n+1: x[3] = total >> 19
    eor         r3, r2, r3, ror #25             //   22  integer block, round 2n+1: x[14] ^= sums >>> 25
    ldr         r2, [sp, #4]                    //   23  integer block, round 2n+1: load x[11] from parked
    veor        q11, q11, q0                    //   27  block 0, round 2n+1: d = x[3] ^ x[3]'
    add         r1, r1, r11                     //   24  integer block, round 2n+1: sums = x[1] + x[13]
    eor         r1, r9, r1, ror #14             //   24  integer block, round 2n+1: x[5] ^= sums >>> 14
    add         r9, r6, r2                      //   25  integer block, round 2n+1: sums = x[15] + x[11]
    vadd.i32    q0, q11, q10                    //   29  block 0, round 2n+1: total = d + c
    eor         r7, r7, r9, ror #25             //   26  integer block, round 2n+1: x[3] ^= sums >>> 25
    str         r1, [sp, #28]                   //   27  integer block, round 2n+1: store x[5] to parked
    add         r1, r3, r4                      //   28  integer block, round 2n+1: sums = x[14] + x[10]
    add         r9, r7, r6                      //   28  integer block, round 2n+1: sums = x[3] + x[15]
    eor         r1, r0, r1, ror #23             //   29  integer block, round 2n+1: x[2] ^= sums >>> 23
    vext.8      q11, q11, q11, #4               //   30  block 0, round 2n+1: b = vext(d, d, 4)
    vshl.i32    q1, q0, #18                     //   32  block 0, round 2n+1: x[0] = total << 18
    vshr.u32    q0, q0, #14                     //   33  block 0, round 2n+1: x[0] = total >> 14
    veor        q8, q12, q1                     //   34  block 0, round 2n+1: x[0] = (_halves[0], _halves[1]) ^ x[0]
    eor         lr, lr, r9, ror #23             //   32  integer block, round 2n+1: x[7] ^= sums >>> 23
    add         r9, r1, r3                      //   33  integer block, round 2n+1: sums = x[2] + x[14]
    add         r0, lr, r7                      //   33  integer block, round 2n+1: sums = x[7] + x[3]
    veor        q8, q8, q0                      //   36  block 0, round 2n+1: a = x[0] ^ x[0]'
    vswp        d20, d21                        //   37  block 0, round 2n+1: low, high = vswp(c, c')
    vadd.i32    q0, q8, q9                      //   38  block 0, round 2n+2: total = a + d
    eor         r2, r2, r0, ror #19             //   35  integer block, round 2n+1: x[11] ^= sums >>> 19
    add         r0, r2, lr                      //   36  integer block, round 2n+1: sums = x[11] + x[7]
    eor         r0, r6, r0, ror #14             //   37  integer block, round 2n+1: x[15] ^= sums >>> 14
    vshl.i32    q1, q0, #7                      //   41  block 0, round 2n+2: x[1] = total << 7
    eor         r9, r8, r9, ror #19             //   38  integer block, round 2n+1: x[6] ^= sums >>> 19
    add         r6, r9, r1                      //   39  integer block, round 2n+1: sums = x[6] + x[2]
    eor         r6, r4, r6, ror #14             //   40  integer block, round 2n+1: x[10] ^= sums >>> 14
    veor        q11, q11, q1                    //   43  block 0, round 2n+2: x[1] = b ^ x[1]
    vshr.u32    q0, q0, #25                     //   44  block 0, round 2n+2: x[1] = total >> 25
    veor        q0, q11, q0                     //   46  block 0, round 2n+2: b = x[1] ^ x[1]'
    vadd.i32    q1, q0, q8                      //   48  block 0, round 2n+2: total = b + a
    add         r4, r0, r3                      //   43  integer block, round 2n+2: sums = x[15] + x[14]
    eor         r4, r5, r4, ror #25             //   43  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         r5, r4, r0                      //   44  integer block, round 2n+2: sums = x[12] + x[15]
    eor         r5, r11, r5, ror #23            //   45  integer block, round 2n+2: x[13] ^= sums >>> 23
    add         r11, r6, r12                    //   46  integer block, round 2n+2: sums = x[10] + x[9]
    ldr         r8, [sp, #32]                   //   46  reload turns
    eor         r11, r2, r11, ror #25           //   47  integer block, round 2n+2: x[11] ^= sums >>> 25
    add         r2, r11, r6                     //   48  integer block, round 2n+2: sums = x[11] + x[10]
    eor         r10, r10, r2, ror #23           //   48  integer block, round 2n+2: x[8] ^= sums >>> 23
    ldr         r2, [sp, #24]                   //   49  integer block, round 2n+2: load x[4] from parked
    vext.8      q11, q0, q0, #12                //   50  block 0, round 2n+2: d = vext(b, b, 12)
    vshl.i32    q13, q1, #9                     //   52  block 0, round 2n+2: x[2] = total << 9
    str         r11, [sp, #4]                   //   51  integer block, round 2n+2: store x[11] to parked
    vshr.u32    q1, q1, #23                     //   53  block 0, round 2n+2: x[2] = total >> 23
    add         r11, r10, r11                   //   52  integer block, round 2n+2: sums = x[8] + x[11]
    veor        q10, q10, q13                   //   54  block 0, round 2n+2: x[2] = (low, high) ^ x[2]
    veor        q13, q10, q1                    //   56  block 0, round 2n+2: c = x[2] ^ x[2]'
    eor         r12, r12, r11, ror #19          //   53  integer block, round 2n+2: x[9] ^= sums >>> 19
    add         r11, r12, r10                   //   54  integer block, round 2n+2: sums = x[9] + x[8]
    eor         r11, r6, r11, ror #14           //   55  integer block, round 2n+2: x[10] ^= sums >>> 14
    add         r6, r5, r4                      //   56  integer block, round 2n+2: sums = x[13] + x[12]
    vadd.i32    q0, q13, q0                     //   58  block 0, round 2n+2: total = c + b
    subs        r8, r8, #1                      //   57  integer block, round 2n+2: left = turns - 1
    str         r11, [sp]                       //   57  integer block, round 2n+2: store x[10] to parked
    ldr         r11, [sp, #28]                  //   58  integer block, round 2n+2: load x[5] from parked
    eor         r3, r3, r6, ror #19             //   58  integer block, round 2n+2: x[14] ^= sums >>> 19
    ldr         r6, [sp, #16]                   //   59  integer block, round 2n+2: load x[0] from parked
    vshl.i32    q1, q0, #13                     //   61  block 0, round 2n+2: x[3] = total << 13
    vshr.u32    q0, q0, #19                     //   62  block 0, round 2n+2: x[3] = total >> 19
    str         r8, [sp, #32]                   //   61  spill left
    add         r8, r11, r2                     //   61  integer block, round 2n+2: sums = x[5] + x[4]
    eor         r8, r9, r8, ror #25             //   62  integer block, round 2n+2: x[6] ^= sums >>> 25
    veor        q9, q9, q1                      //   63  block 0, round 2n+2: x[3] = d ^ x[3]
    add         r9, r3, r5                      //   63  integer block, round 2n+2: sums = x[14] + x[13]
    str         r3, [sp, #8]                    //   64  integer block, round 2n+2: store x[14] to parked
    eor         r0, r0, r9, ror #14             //   64  integer block, round 2n+2: x[15] ^= sums >>> 14
    veor        q9, q9, q0                      //   65  block 0, round 2n+2: d = x[3] ^ x[3]'
    vadd.i32    q0, q9, q13                     //   67  block 0, round 2n+2: total = d + c
    add         r9, r8, r11                     //   66  integer block, round 2n+2: sums = x[6] + x[5]
    add         r3, r6, r7                      //   67  integer block, round 2n+2: sums = x[0] + x[3]
    str         r0, [sp, #12]                   //   67  integer block, round 2n+2: store x[15] to parked
    ldr         r0, [sp, #20]                   //   68  integer block, round 2n+2: load x[1] from parked
    eor         r3, r0, r3, ror #25             //   68  integer block, round 2n+2: x[1] ^= sums >>> 25
    vext.8      q10, q9, q9, #4                 //   69  block 0, round 2n+2: b = vext(d, d, 4)
    vshl.i32    q1, q0, #18                     //   71  block 0, round 2n+2: x[0] = total << 18
    eor         lr, lr, r9, ror #23             //   70  integer block, round 2n+2: x[7] ^= sums >>> 23
    add         r0, r3, r6                      //   71  integer block, round 2n+2: sums = x[1] + x[0]
    add         r9, lr, r8                      //   72  integer block, round 2n+2: sums = x[7] + x[6]
    eor         r2, r2, r9, ror #19             //   72  integer block, round 2n+2: x[4] ^= sums >>> 19
    eor         r0, r1, r0, ror #23             //   73  integer block, round 2n+2: x[2] ^= sums >>> 23
    veor        q8, q8, q1                      //   74  block 0, round 2n+2: x[0] = a ^ x[0]
    vshr.u32    q0, q0, #14                     //   75  block 0, round 2n+2: x[0] = total >> 14
    vswp        d26, d27                        //   76  block 0, round 2n+2: low, high = vswp(c, c')
    add         r1, r0, r3                      //   76  integer block, round 2n+2: sums = x[2] + x[1]
    add         r9, r2, lr                      //   76  integer block, round 2n+2: sums = x[4] + x[7]
    veor        q12, q8, q0                     //   77  block 0, round 2n+2: a = x[0] ^ x[0]'
    eor         r7, r7, r1, ror #19             //   77  integer block, round 2n+2: x[3] ^= sums >>> 19
    add         r1, r7, r0                      //   78  integer block, round 2n+2: sums = x[3] + x[2]
    eor         r6, r6, r1, ror #14             //   79  integer block, round 2n+2: x[0] ^= sums >>> 14
    eor         r9, r11, r9, ror #14            //   80  integer block, round 2n+2: x[5] ^= sums >>> 14
    bne         .Lsalsa20_two_blocks_rounds
.Lsalsa20_two_blocks_not_rounds:
.Lsalsa20_two_blocks_output:                    // 64 cycles
    vmov        d2, r4, r3                      //    1  halves = (x[12], x[1])
    vmov        d0, r2, r12                     //    3  halves = (x[4], x[9])
    ldr         r1, [sp]                        //    2  load x[10] from parked
    ldr         r2, [sp, #4]                    //    2  load x[11] from parked
    vmov        d18, r6, r9                     //    5  halves = (x[0], x[5])
    vmov        d17, r0, lr                     //    7  halves = (x[2], x[7])
    ldr         r0, [sp, #8]                    //    4  load x[14] from parked
    ldr         r3, [sp, #12]                   //    4  load x[15] from parked
    vmov        d1, r0, r7                      //    9  halves = (x[14], x[3])
    vadd.i32    q12, q12, q14                   //   11  t = a + (_halves[0], _halves[1])
    vadd.i32    q11, q11, q3                    //   12  t = d + (_halves[6], _halves[7])
    vmov        d3, r8, r2                      //   13  halves = (x[6], x[11])
    sub         r0, r10, #1                     //    9  halves = x[8] - 1
    vmov        d16, r0, r5                     //   15  halves = (halves, x[13])
    vadd.i32    q3, q1, q3                      //   17  first_sums = halves + (_halves[6], _halves[7])
    vmov.i64    q1, #0xffffffff00000000         //   18  odd = 0xffffffff00000000
    vadd.i32    q10, q10, q15                   //   19  t = b + (_halves[2], _halves[3])
    vadd.i32    q15, q0, q15                    //   20  first_sums = halves + (_halves[2], _halves[3])
    vmov        d19, r1, r3                     //   21  halves = (x[10], x[15])
    ldr         r0, [sp, #36]                   //   17  reload m
    vadd.i32    q9, q9, q14                     //   23  first_sums = halves + (_halves[0], _halves[1])
    vmov.i64    q14, #0xffffffff00000000        //   24  odd = 0xffffffff00000000
    vadd.i32    q13, q13, q2                    //   25  t = (low, high) + (_halves[4], _halves[5])
    vadd.i32    q8, q8, q2                      //   26  first_sums = halves + (_halves[4], _halves[5])
    vbsl        q14, q3, q9                     //   27  first = first ? first_sums : first_sums'
    vbit        q3, q8, q1                      //   29  fourth = odd ? first_sums' : first_sums
    vbit        q8, q15, q1                     //   31  third = odd ? first_sums' : first_sums
    ldr         r1, [sp, #44]                   //   25  reload c
    vbit        q15, q9, q1                     //   33  second = odd ? first_sums' : first_sums
    vld1.8      {d0-d3}, [r0]!                  //   35  load results from m
    ldr         r2, [sp, #40]                   //   29  reload length
    vswp        d31, d7                         //   38  (end1, end3), (end1, end3) = vswp(second, fourth)
    veor        q15, q1, q15                    //   39  results ^= (second, (end1, end3))
    vswp        d29, d17                        //   40  (end0, end2), (end0, end2) = vswp(first, third)
    veor        q14, q0, q14                    //   41  results ^= (first, (end0, end2))
    vmov.i64    q9, #0xffffffff00000000         //   42  odd = 0xffffffff00000000
    tst         r2, #63                         //   38  test length & 63
    vld1.8      {d0-d3}, [r0]!                  //   43  load results from m
    vst1.8      {d28-d31}, [r1]!                //   46  store results to c
    vbsl        q9, q11, q12                    //   49  first = first ? t : t'
    veor        q14, q0, q8                     //   51  results ^= (third, (end0, end2))
    vmov.i64    q8, #0xffffffff00000000         //   52  odd = 0xffffffff00000000
    veor        q15, q1, q3                     //   53  results ^= (fourth, (end1, end3))
    vbit        q11, q13, q8                    //   54  fourth = odd ? t' : t
    vbit        q13, q10, q8                    //   56  third = odd ? t' : t
    vbit        q10, q12, q8                    //   58  second = odd ? t' : t
    vst1.8      {d28-d31}, [r1]!                //   60  store results to c
    vswp        d21, d23                        //   63  (end1, end3), (end1, end3) = vswp(second, fourth)
    vswp        d19, d27                        //   64  (end0, end2), (end0, end2) = vswp(first, third)
    bne         .Lsalsa20_two_blocks_short_block
.Lsalsa20_two_blocks_not_short_block:           // 23 cycles
    vld1.8      {d28-d31}, [r0]!                //    1  load results from m
    veor        q8, q14, q9                     //    4  results ^= (first, (end0, end2))
    veor        q9, q15, q10                    //    5  results ^= (second, (end1, end3))
    vld1.8      {d28-d31}, [r0]!                //    6  load results from m
    vst1.8      {d16-d19}, [r1]!                //    9  store results to c
    veor        q8, q14, q13                    //   12  results ^= (third, (end0, end2))
    veor        q9, q15, q11                    //   13  results ^= (fourth, (end1, end3))
    vst1.8      {d16-d19}, [r1]!                //   23  store results to c
    b           .Lsalsa20_two_blocks_return
.Lsalsa20_two_blocks_short_block:
    tst         r2, #32                         //    1  test length & 32
    beq         .Lsalsa20_two_blocks_under_32
.Lsalsa20_two_blocks_not_under_32:              // 8 cycles
    vld1.8      {d28-d31}, [r0]!                //    1  load results from m
    veor        q14, q14, q9                    //    4  results ^= (first, (end0, end2))
    veor        q15, q15, q10                   //    5  results ^= (second, (end1, end3))
    vmov        q10, q11                        //    6  copy (fourth, (end1, end3))
    vmov        q9, q13                         //    7  copy (third, (end0, end2))
    vst1.8      {d28-d31}, [r1]!                //    8  store results to c
.Lsalsa20_two_blocks_under_32:
    tst         r2, #16                         //    1  test length & 16
    beq         .Lsalsa20_two_blocks_under_16
.Lsalsa20_two_blocks_not_under_16:              // 7 cycles
    vld1.8      {d16-d17}, [r0]!                //    1  load text from m
    veor        q8, q8, q9                      //    4  text ^= (first, (end0, end2))
    vmov        q9, q10                         //    5  copy (second, (end1, end3))
    vst1.8      {d16-d17}, [r1]!                //    7  store text to c
.Lsalsa20_two_blocks_under_16:
    tst         r2, #8                          //    1  test length & 8
    beq         .Lsalsa20_two_blocks_under_8
.Lsalsa20_two_blocks_not_under_8:               // 7 cycles
    vld1.8      {d16}, [r0]!                    //    1  load text from m
    veor        d16, d16, d18                   //    4  text ^= first
    vext.8      q9, q9, q9, #8                  //    5  key = vext((first, (end0, end2)), (first, (end0, end2)), 8)
    vst1.8      {d16}, [r1]!                    //    7  store text to c
.Lsalsa20_two_blocks_under_8:
    tst         r2, #4                          //    1  test length & 4
    beq         .Lsalsa20_two_blocks_under_4
.Lsalsa20_two_blocks_not_under_4:               // 8 cycles
    vld1.32     {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d18                   //    5  text ^= first
    vext.8      q9, q9, q9, #4                  //    6  key = vext((first, (end0, end2)), (first, (end0, end2)), 4)
    vst1.32     {d16[0]}, [r1]!                 //    8  store text.0 to c
.Lsalsa20_two_blocks_under_4:
    tst         r2, #2                          //    1  test length & 2
    beq         .Lsalsa20_two_blocks_under_2
.Lsalsa20_two_blocks_not_under_2:               // 8 cycles
    vld1.16     {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d18                   //    5  text ^= first
    vext.8      q9, q9, q9, #2                  //    6  key = vext((first, (end0, end2)), (first, (end0, end2)), 2)
    vst1.16     {d16[0]}, [r1]!                 //    8  store text.0 to c
.Lsalsa20_two_blocks_under_2:
    tst         r2, #1                          //    1  test length & 1
    beq         .Lsalsa20_two_blocks_under_1
.Lsalsa20_two_blocks_not_under_1:               // 8 cycles
    vld1.8      {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d18                   //    5  text ^= first
    vst1.8      {d16[0]}, [r1]!                 //    8  store text.0 to c
.Lsalsa20_two_blocks_under_1:
.Lsalsa20_two_blocks_return:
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
    add         sp, sp, #52
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(salsa20_two_blocks), . - CRYPTO_NAMESPACE(salsa20_two_blocks)

// void salsa20_small_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
//
// c = m xor the keystream.
//
//   r0       c       secret contents, written, any alignment; length bytes
//   r1       m       secret contents, read, any alignment; length bytes; may be c
//   r2       length  public; 129 to 192, plus any multiple of 192
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+4]   low     public; the low word of the first block's number, which alone counts up
//   [sp+8]   high    secret contents, read, any alignment; 4 bytes: the high word
//   [sp+12]  rewind  public; 0; or 192, to read the same 192 bytes of m every time
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 368 bytes; cleared before return.
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_small_batches, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_small_batches)
    .type       CRYPTO_NAMESPACE(salsa20_small_batches), %function
CRYPTO_NAMESPACE(salsa20_small_batches):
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
.Lsalsa20_small_batches_entry:                  // 31 cycles
    ldr         lr, [r3, #28]                   //    1  load x[14] from key
    ldr         r4, [r12]                       //    1  load nonce from nonce
    ldr         r5, [r12, #8]                   //    2  load high from high
    ldr         r6, [r12, #12]                  //    2  load rewind from rewind
    str         r0, [sp, #128]                  //    3  spill c
    ldr         r0, [r3, #12]                   //    3  load x[4] from key
    ldr         r7, [r3, #24]                   //    4  load x[13] from key
    ldr         r8, [r3, #16]                   //    4  load x[11] from key
    movw        r9, #0x2d32                     //    5  stored = 0x2d32
    ldr         r10, [r3, #8]                   //    6  load x[3] from key
    str         r7, [sp, #52]                   //    7  store x[13] to input
    str         lr, [sp, #56]                   //    8  store x[14] to input
    str         r8, [sp, #44]                   //    8  store x[11] to input
    ldr         lr, [r3, #4]                    //    9  load x[2] from key
    str         r1, [sp, #132]                  //   10  spill m
    str         lr, [sp, #8]                    //   11  store x[2] to input
    ldr         r1, [r5]                        //   12  load x[9] from high
    movw        lr, #0x7865                     //   13  stored = 0x7865
    str         r2, [sp, #136]                  //   14  spill length
    movw        r2, #0x646e                     //   15  stored = 0x646e
    ldr         r5, [r4, #4]                    //   16  load x[7] from nonce
    movw        r7, #0x6574                     //   16  stored = 0x6574
    movt        lr, #0x6170                     //   17  x[0] = stored | 0x6170 << 16
    ldr         r8, [r3, #20]                   //   17  load x[12] from key
    ldr         r12, [r12, #4]                  //   18  load x[8] from low
    str         r0, [sp, #16]                   //   18  store x[4] to input
    movt        r7, #0x6b20                     //   19  x[15] = stored | 0x6b20 << 16
    movt        r2, #0x3320                     //   19  x[5] = stored | 0x3320 << 16
    str         r10, [sp, #12]                  //   20  store x[3] to input
    str         r1, [sp, #36]                   //   21  store x[9] to input
    str         r7, [sp, #60]                   //   21  store x[15] to input
    str         r5, [sp, #28]                   //   22  store x[7] to input
    str         r12, [sp, #32]                  //   22  store x[8] to input
    str         r8, [sp, #48]                   //   23  store x[12] to input
    ldr         r0, [r4]                        //   24  load x[6] from nonce
    str         lr, [sp]                        //   25  store x[0] to input
    movt        r9, #0x7962                     //   26  x[10] = stored | 0x7962 << 16
    str         r6, [sp, #144]                  //   27  spill rewind
    str         r2, [sp, #20]                   //   28  store x[5] to input
    ldr         r1, [r3]                        //   29  load x[1] from key
    str         r1, [sp, #4]                    //   29  store x[1] to input
    str         r9, [sp, #40]                   //   30  store x[10] to input
    str         r0, [sp, #24]                   //   31  store x[6] to input
.Lsalsa20_small_batches_batch:                  // 43 cycles
    mov         r6, #10                         //    1  turns = 10
    ldr         lr, [sp, #44]                   //    1  load x[11] from input
    add         r9, sp, #0                      //    2  address of input
    ldr         r0, [sp, #52]                   //    2  load x[13] from input
    ldr         r4, [sp, #60]                   //    3  load x[15] from input
    ldr         r1, [sp, #32]                   //    3  load x[8] from input
    ldr         r2, [sp, #4]                    //    4  load x[1] from input
    ldr         r7, [sp, #16]                   //    4  load x[4] from input
    vmov.i64    d16, #0xffffffff00000000        //    7  minus_one = 0xffffffff00000000
    vld1.8      {d0-d3}, [r9:128]               //    8  load (input[0], input[1]) from input
    vdup.32     d31, d1[0]                      //   11  x[8,2] = input[0].0 in every lane
    vdup.32     d18, d2[0]                      //   12  x[4,14] = input[1].0 in every lane
    ldr         r12, [sp, #24]                  //    7  load x[6] from input
    vdup.32     d20, d0[1]                      //   13  x[1,11] = input[0].1 in every lane
    ldr         r10, [sp, #56]                  //   10  load x[14] from input
    add         r1, r1, #2                      //   11  scalar = x[8] + 2
    str         r4, [sp, #76]                   //   12  store x[15] to parked
    add         r4, sp, #32                     //   13  address of input
    vld1.8      {d4-d7}, [r4:128]               //   16  load (input[2], input[3]) from input
    str         lr, [sp, #68]                   //   14  store x[11] to parked
    ldr         r8, [sp, #8]                    //   15  load x[2] from input
    ldr         lr, [sp, #40]                   //   15  load x[10] from input
    vdup.32     d19, d7[0]                      //   21  x[4,14] = input[3].0 in every lane
    vdup.32     d22, d2[1]                      //   22  x[5,15] = input[1].1 in every lane
    ldr         r11, [sp, #48]                  //   19  load x[12] from input
    str         r6, [sp, #140]                  //   20  spill turns
    vdup.32     d25, d5[0]                      //   25  x[0,10] = input[2].0 in every lane
    vdup.32     d26, d4[1]                      //   26  x[9,3] = input[2].1 in every lane
    vdup.32     d12, d6[1]                      //   27  x[13,7] = input[3].1 in every lane
    vdup.32     d21, d5[1]                      //   28  x[1,11] = input[2].1 in every lane
    ldr         r4, [sp, #12]                   //   25  load x[3] from input
    vdup.32     d23, d7[1]                      //   30  x[5,15] = input[3].1 in every lane
    ldr         r3, [sp]                        //   27  load x[0] from input
    vdup.32     d29, d3[0]                      //   32  x[12,6] = input[1].0 in every lane
    ldr         r6, [sp, #20]                   //   29  load x[5] from input
    str         lr, [sp, #64]                   //   30  store x[10] to parked
    vdup.32     d24, d4[0]                      //   35  x = input[2].0 in every lane
    vdup.32     d28, d6[0]                      //   36  x[12,6] = input[3].0 in every lane
    vdup.32     d27, d1[1]                      //   37  x[9,3] = input[0].1 in every lane
    ldr         r9, [sp, #36]                   //   34  load x[9] from input
    vdup.32     d13, d3[1]                      //   39  x[13,7] = input[1].1 in every lane
    str         r10, [sp, #72]                  //   36  store x[14] to parked
    ldr         lr, [sp, #28]                   //   37  load x[7] from input
    vsub.i32    d30, d24, d16                   //   42  x[8,2] = x - minus_one
    vdup.32     d24, d0[0]                      //   43  x[0,10] = input[0].0 in every lane
.Lsalsa20_small_batches_rounds:                 // 96 cycles an iteration
    add         r10, r3, r11                    //    0  integer block, round 2n+1: sums = x[0] + x[12]
    vadd.i32    q0, q12, q14                    //    1  blocks 0 to 1, round 2n+1: total = x[0,10] + x[12,6]
    eor         r5, r7, r10, ror #25            //    1  integer block, round 2n+1: x[4] ^= sums >>> 25
    add         r10, r5, r3                     //    2  integer block, round 2n+1: sums = x[4] + x[0]
    vadd.i32    q1, q11, q10                    //    2  blocks 0 to 1, round 2n+1: total = x[5,15] + x[1,11]
    eor         r10, r1, r10, ror #23           //    3  integer block, round 2n+1: x[8] = scalar ^ (sums >>> 23)
    vshl.i32    q2, q0, #7                      //    4  blocks 0 to 1, round 2n+1: rotated = total << 7
    vsra.u32    q2, q0, #25                     //    5  blocks 0 to 1, round 2n+1: rotated += total >> 25
    add         r1, r10, r5                     //    5  integer block, round 2n+1: sums = x[8] + x[4]
    add         r7, r6, r2                      //    6  integer block, round 2n+1: sums = x[5] + x[1]
    vshl.i32    q0, q1, #7                      //    6  blocks 0 to 1, round 2n+1: rotated = total << 7
    str         r5, [sp, #88]                   //    7  integer block, round 2n+1: store x[4] to parked
    eor         r5, r11, r1, ror #19            //    7  integer block, round 2n+1: x[12] ^= sums >>> 19
    vsra.u32    q0, q1, #25                     //    7  blocks 0 to 1, round 2n+1: rotated += total >> 25
    ldr         r11, [sp, #68]                  //    9  integer block, round 2n+1: load x[11] from parked
    add         r1, r5, r10                     //    9  integer block, round 2n+1: sums = x[12] + x[8]
    eor         r1, r3, r1, ror #14             //   10  integer block, round 2n+1: x[0] ^= sums >>> 14
    eor         r3, r9, r7, ror #25             //   11  integer block, round 2n+1: x[9] ^= sums >>> 25
    add         r9, r3, r6                      //   12  integer block, round 2n+1: sums = x[9] + x[5]
    veor        q9, q9, q2                      //   10  blocks 0 to 1, round 2n+1: x[4,14] ^= rotated
    veor        q13, q13, q0                    //   12  blocks 0 to 1, round 2n+1: x[9,3] ^= rotated
    vadd.i32    q0, q9, q12                     //   13  blocks 0 to 1, round 2n+1: total = x[4,14] + x[0,10]
    ldr         r7, [sp, #76]                   //   14  integer block, round 2n+1: load x[15] from parked
    vadd.i32    q1, q13, q11                    //   14  blocks 0 to 1, round 2n+1: total = x[9,3] + x[5,15]
    vshl.i32    q2, q0, #9                      //   16  blocks 0 to 1, round 2n+1: rotated = total << 9
    eor         r0, r0, r9, ror #23             //   15  integer block, round 2n+1: x[13] ^= sums >>> 23
    str         r1, [sp, #80]                   //   16  integer block, round 2n+1: store x[0] to parked
    add         r9, r7, r11                     //   17  integer block, round 2n+1: sums = x[15] + x[11]
    add         r1, r0, r3                      //   17  integer block, round 2n+1: sums = x[13] + x[9]
    eor         r1, r2, r1, ror #19             //   18  integer block, round 2n+1: x[1] ^= sums >>> 19
    vsra.u32    q2, q0, #23                     //   17  blocks 0 to 1, round 2n+1: rotated += total >> 23
    str         r1, [sp, #84]                   //   19  integer block, round 2n+1: store x[1] to parked
    vshl.i32    q0, q1, #9                      //   18  blocks 0 to 1, round 2n+1: rotated = total << 9
    vsra.u32    q0, q1, #23                     //   19  blocks 0 to 1, round 2n+1: rotated += total >> 23
    veor        q8, q15, q2                     //   22  blocks 0 to 1, round 2n+1: x[8,2] ^= rotated
    eor         r4, r4, r9, ror #25             //   21  integer block, round 2n+1: x[3] ^= sums >>> 25
    add         r1, r1, r0                      //   22  integer block, round 2n+1: sums = x[1] + x[13]
    vadd.i32    q1, q8, q9                      //   24  blocks 0 to 1, round 2n+1: total = x[8,2] + x[4,14]
    ldr         r9, [sp, #64]                   //   23  integer block, round 2n+1: load x[10] from parked
    eor         r1, r6, r1, ror #14             //   24  integer block, round 2n+1: x[5] ^= sums >>> 14
    str         r1, [sp, #92]                   //   25  integer block, round 2n+1: store x[5] to parked
    veor        q3, q6, q0                      //   25  blocks 0 to 1, round 2n+1: x[13,7] ^= rotated
    add         r1, r4, r7                      //   26  integer block, round 2n+1: sums = x[3] + x[15]
    ldr         r2, [sp, #72]                   //   26  integer block, round 2n+1: load x[14] from parked
    add         r6, r9, r12                     //   27  integer block, round 2n+1: sums = x[10] + x[6]
    vadd.i32    q0, q3, q13                     //   27  blocks 0 to 1, round 2n+1: total = x[13,7] + x[9,3]
    eor         r6, r2, r6, ror #25             //   28  integer block, round 2n+1: x[14] ^= sums >>> 25
    eor         lr, lr, r1, ror #23             //   29  integer block, round 2n+1: x[7] ^= sums >>> 23
    vshl.i32    q2, q1, #13                     //   28  blocks 0 to 1, round 2n+1: rotated = total << 13
    add         r2, lr, r4                      //   30  integer block, round 2n+1: sums = x[7] + x[3]
    eor         r1, r11, r2, ror #19            //   31  integer block, round 2n+1: x[11] ^= sums >>> 19
    vsra.u32    q2, q1, #19                     //   29  blocks 0 to 1, round 2n+1: rotated += total >> 19
    add         r2, r6, r9                      //   32  integer block, round 2n+1: sums = x[14] + x[10]
    vshl.i32    q1, q0, #13                     //   30  blocks 0 to 1, round 2n+1: rotated = total << 13
    vsra.u32    q1, q0, #19                     //   31  blocks 0 to 1, round 2n+1: rotated += total >> 19
    veor        q15, q14, q2                    //   34  blocks 0 to 1, round 2n+1: x[12,6] ^= rotated
    vswp        d26, d27                        //   35  blocks 0 to 1, round 2n+1: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    add         r11, r1, lr                     //   35  integer block, round 2n+1: sums = x[11] + x[7]
    vadd.i32    q0, q15, q8                     //   36  blocks 0 to 1, round 2n+1: total = x[12,6] + x[8,2]
    veor        q10, q10, q1                    //   37  blocks 0 to 1, round 2n+1: x[1,11] ^= rotated
    eor         r7, r7, r11, ror #14            //   36  integer block, round 2n+1: x[15] ^= sums >>> 14
    eor         r8, r8, r2, ror #23             //   37  integer block, round 2n+1: x[2] ^= sums >>> 23
    add         r11, r8, r6                     //   38  integer block, round 2n+1: sums = x[2] + x[14]
    vadd.i32    q1, q10, q3                     //   39  blocks 0 to 1, round 2n+1: total = x[1,11] + x[13,7]
    ldr         r2, [sp, #140]                  //   39  reload turns
    eor         r12, r12, r11, ror #19          //   40  integer block, round 2n+1: x[6] ^= sums >>> 19
    vshl.i32    q2, q0, #18                     //   40  blocks 0 to 1, round 2n+1: rotated = total << 18
    vsra.u32    q2, q0, #14                     //   41  blocks 0 to 1, round 2n+1: rotated += total >> 14
    add         r11, r7, r6                     //   42  integer block, round 2n+2: sums = x[15] + x[14]
    vshl.i32    q0, q1, #18                     //   42  blocks 0 to 1, round 2n+1: rotated = total << 18
    subs        r2, r2, #1                      //   43  integer block, round 2n+2: left = turns - 1
    vswp        d30, d31                        //   43  blocks 0 to 1, round 2n+1: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    eor         r11, r5, r11, ror #25           //   44  integer block, round 2n+2: x[12] ^= sums >>> 25
    vsra.u32    q0, q1, #14                     //   44  blocks 0 to 1, round 2n+1: rotated += total >> 14
    add         r5, r11, r7                     //   45  integer block, round 2n+2: sums = x[12] + x[15]
    eor         r0, r0, r5, ror #23             //   46  integer block, round 2n+2: x[13] ^= sums >>> 23
    veor        q12, q12, q2                    //   46  blocks 0 to 1, round 2n+1: x[0,10] ^= rotated
    str         r2, [sp, #140]                  //   47  spill left
    add         r2, r0, r11                     //   48  integer block, round 2n+2: sums = x[13] + x[12]
    eor         r2, r6, r2, ror #19             //   48  integer block, round 2n+2: x[14] ^= sums >>> 19
    vswp        d6, d7                          //   47  blocks 0 to 1, round 2n+1: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    vadd.i32    q1, q12, q13                    //   48  blocks 0 to 1, round 2n+2: total = x[0,10] + x[3,9]
    veor        q11, q11, q0                    //   49  blocks 0 to 1, round 2n+1: x[5,15] ^= rotated
    add         r6, r2, r0                      //   51  integer block, round 2n+2: sums = x[14] + x[13]
    eor         r7, r7, r6, ror #14             //   51  integer block, round 2n+2: x[15] ^= sums >>> 14
    vadd.i32    q0, q11, q9                     //   51  blocks 0 to 1, round 2n+2: total = x[5,15] + x[4,14]
    vshl.i32    q2, q1, #7                      //   52  blocks 0 to 1, round 2n+2: rotated = total << 7
    ldr         r5, [sp, #92]                   //   53  integer block, round 2n+2: load x[5] from parked
    add         r6, r12, r8                     //   54  integer block, round 2n+1: sums = x[6] + x[2]
    vsra.u32    q2, q1, #25                     //   53  blocks 0 to 1, round 2n+2: rotated += total >> 25
    vshl.i32    q1, q0, #7                      //   54  blocks 0 to 1, round 2n+2: rotated = total << 7
    str         r2, [sp, #72]                   //   55  integer block, round 2n+2: store x[14] to parked
    vsra.u32    q1, q0, #25                     //   55  blocks 0 to 1, round 2n+2: rotated += total >> 25
    eor         r2, r9, r6, ror #14             //   56  integer block, round 2n+1: x[10] ^= sums >>> 14
    veor        q10, q10, q2                    //   58  blocks 0 to 1, round 2n+2: x[1,11] ^= rotated
    add         r6, r2, r3                      //   58  integer block, round 2n+2: sums = x[10] + x[9]
    eor         r6, r1, r6, ror #25             //   58  integer block, round 2n+2: x[11] ^= sums >>> 25
    add         r9, r6, r2                      //   59  integer block, round 2n+2: sums = x[11] + x[10]
    str         r7, [sp, #76]                   //   60  integer block, round 2n+2: store x[15] to parked
    veor        q14, q15, q1                    //   60  blocks 0 to 1, round 2n+2: x[6,12] ^= rotated
    eor         r1, r10, r9, ror #23            //   61  integer block, round 2n+2: x[8] ^= sums >>> 23
    ldr         r10, [sp, #88]                  //   62  integer block, round 2n+2: load x[4] from parked
    vadd.i32    q0, q10, q12                    //   61  blocks 0 to 1, round 2n+2: total = x[1,11] + x[0,10]
    vswp        d16, d17                        //   62  blocks 0 to 1, round 2n+1: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    vadd.i32    q1, q14, q11                    //   63  blocks 0 to 1, round 2n+2: total = x[6,12] + x[5,15]
    add         r9, r1, r6                      //   64  integer block, round 2n+2: sums = x[8] + x[11]
    vshl.i32    q2, q0, #9                      //   64  blocks 0 to 1, round 2n+2: rotated = total << 9
    add         r7, r5, r10                     //   65  integer block, round 2n+2: sums = x[5] + x[4]
    vsra.u32    q2, q0, #23                     //   65  blocks 0 to 1, round 2n+2: rotated += total >> 23
    eor         r12, r12, r7, ror #25           //   66  integer block, round 2n+2: x[6] ^= sums >>> 25
    eor         r9, r3, r9, ror #19             //   67  integer block, round 2n+2: x[9] ^= sums >>> 19
    str         r6, [sp, #68]                   //   68  integer block, round 2n+2: store x[11] to parked
    vshl.i32    q0, q1, #9                      //   66  blocks 0 to 1, round 2n+2: rotated = total << 9
    vsra.u32    q0, q1, #23                     //   67  blocks 0 to 1, round 2n+2: rotated += total >> 23
    veor        q15, q8, q2                     //   70  blocks 0 to 1, round 2n+2: x[2,8] ^= rotated
    veor        q6, q3, q0                      //   72  blocks 0 to 1, round 2n+2: x[7,13] ^= rotated
    add         r6, r9, r1                      //   70  integer block, round 2n+2: sums = x[9] + x[8]
    eor         r2, r2, r6, ror #14             //   71  integer block, round 2n+2: x[10] ^= sums >>> 14
    add         r6, r12, r5                     //   72  integer block, round 2n+2: sums = x[6] + x[5]
    eor         lr, lr, r6, ror #23             //   72  integer block, round 2n+2: x[7] ^= sums >>> 23
    ldr         r6, [sp, #84]                   //   73  integer block, round 2n+2: load x[1] from parked
    vadd.i32    q0, q15, q10                    //   73  blocks 0 to 1, round 2n+2: total = x[2,8] + x[1,11]
    ldr         r3, [sp, #80]                   //   74  integer block, round 2n+2: load x[0] from parked
    str         r2, [sp, #64]                   //   75  integer block, round 2n+2: store x[10] to parked
    vadd.i32    q1, q6, q14                     //   74  blocks 0 to 1, round 2n+2: total = x[7,13] + x[6,12]
    vshl.i32    q2, q0, #13                     //   76  blocks 0 to 1, round 2n+2: rotated = total << 13
    add         r2, r3, r4                      //   76  integer block, round 2n+2: sums = x[0] + x[3]
    vshl.i32    q3, q1, #13                     //   77  blocks 0 to 1, round 2n+2: rotated = total << 13
    vsra.u32    q2, q0, #19                     //   78  blocks 0 to 1, round 2n+2: rotated += total >> 19
    vsra.u32    q3, q1, #19                     //   79  blocks 0 to 1, round 2n+2: rotated += total >> 19
    add         r7, lr, r12                     //   78  integer block, round 2n+2: sums = x[7] + x[6]
    vswp        d28, d29                        //   80  blocks 0 to 1, round 2n+2: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    veor        q13, q13, q2                    //   83  blocks 0 to 1, round 2n+2: x[3,9] ^= rotated
    veor        q9, q9, q3                      //   84  blocks 0 to 1, round 2n+2: x[4,14] ^= rotated
    eor         r2, r6, r2, ror #25             //   81  integer block, round 2n+2: x[1] ^= sums >>> 25
    add         r6, r2, r3                      //   82  integer block, round 2n+2: sums = x[1] + x[0]
    eor         r8, r8, r6, ror #23             //   83  integer block, round 2n+2: x[2] ^= sums >>> 23
    add         r6, r8, r2                      //   84  integer block, round 2n+2: sums = x[2] + x[1]
    vadd.i32    q0, q13, q15                    //   85  blocks 0 to 1, round 2n+2: total = x[3,9] + x[2,8]
    eor         r7, r10, r7, ror #19            //   85  integer block, round 2n+2: x[4] ^= sums >>> 19
    vswp        d26, d27                        //   86  blocks 0 to 1, round 2n+2: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vadd.i32    q1, q9, q6                      //   87  blocks 0 to 1, round 2n+2: total = x[4,14] + x[7,13]
    vshl.i32    q2, q0, #18                     //   88  blocks 0 to 1, round 2n+2: rotated = total << 18
    eor         r4, r4, r6, ror #19             //   87  integer block, round 2n+2: x[3] ^= sums >>> 19
    vsra.u32    q2, q0, #14                     //   89  blocks 0 to 1, round 2n+2: rotated += total >> 14
    add         r6, r4, r8                      //   89  integer block, round 2n+2: sums = x[3] + x[2]
    vshl.i32    q0, q1, #18                     //   90  blocks 0 to 1, round 2n+2: rotated = total << 18
    eor         r3, r3, r6, ror #14             //   90  integer block, round 2n+2: x[0] ^= sums >>> 14
    vsra.u32    q0, q1, #14                     //   91  blocks 0 to 1, round 2n+2: rotated += total >> 14
    vswp        d30, d31                        //   92  blocks 0 to 1, round 2n+2: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    vswp        d12, d13                        //   93  blocks 0 to 1, round 2n+2: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    veor        q12, q12, q2                    //   94  blocks 0 to 1, round 2n+2: x[0,10] ^= rotated
    add         r6, r7, lr                      //   93  integer block, round 2n+2: sums = x[4] + x[7]
    veor        q11, q11, q0                    //   96  blocks 0 to 1, round 2n+2: x[5,15] ^= rotated
    eor         r6, r5, r6, ror #14             //   95  integer block, round 2n+2: x[5] ^= sums >>> 14
    bne         .Lsalsa20_small_batches_rounds
.Lsalsa20_small_batches_not_rounds:
.Lsalsa20_small_batches_output:                 // 84 cycles
    vmov        d1, r8, r4                      //    1  block 2, output: halves = (x[2], x[3])
    vtrn.32     d18, d22                        //    3  block 0, output: both, both = vtrn(x[4,14], x[5,15])
    ldr         r10, [sp, #132]                 //    2  reload m
    add         r4, sp, #0                      //    2  address of input
    vtrn.32     d31, d27                        //    4  block 0, output: both, both = vtrn(x[8,2], x[9,3])
    vld1.8      {d4-d7}, [r4:128]               //    5  block 0, output: load (input[0], input[1]) from input
    vtrn.32     d29, d13                        //    7  block 0, output: both, both = vtrn(x[12,6], x[13,7])
    vld1.8      {d14-d17}, [r10]!               //    8  block 0, output: load results from m
    vadd.i32    d11, d29, d7                    //   11  block 0, output: sums = both + input[1]
    vmov        d2, r1, r9                      //   12  block 2, output: halves = (x[8], x[9])
    add         r1, sp, #32                     //    7  address of input
    vadd.i32    d10, d18, d6                    //   14  block 0, output: sums = both + input[1]
    vtrn.32     d24, d20                        //   15  block 0, output: both, both = vtrn(x[0,10], x[1,11])
    vtrn.32     d25, d21                        //   16  block 0, output: both, both = vtrn(x[0,10], x[1,11])
    vtrn.32     d28, d12                        //   17  block 0, output: both, both = vtrn(x[12,6], x[13,7])
    vadd.i32    d8, d24, d4                     //   18  block 0, output: sums = both + input[0]
    vadd.i32    d9, d31, d5                     //   19  block 0, output: sums = both + input[0]
    ldr         r9, [sp, #128]                  //   15  reload c
    veor        q8, q8, q5                      //   20  block 0, output: results ^= sums
    vmov        d0, r3, r2                      //   21  block 2, output: halves = (x[0], x[1])
    veor        q7, q7, q4                      //   23  block 0, output: results ^= sums
    vld1.8      {d8-d11}, [r1:128]              //   24  block 0, output: load (input[2], input[3]) from input
    vst1.8      {d14-d17}, [r9]!                //   26  block 0, output: store results to c
    vadd.i32    d16, d28, d10                   //   29  block 0, output: sums = both + input[3]
    vtrn.32     d19, d23                        //   30  block 0, output: both, both = vtrn(x[4,14], x[5,15])
    vadd.i32    d17, d19, d11                   //   31  block 0, output: sums = both + input[3]
    vtrn.32     d30, d26                        //   32  block 0, output: both, both = vtrn(x[8,2], x[9,3])
    vadd.i32    d19, d13, d7                    //   33  block 1, output: sums = both + input[1]
    vadd.i32    d24, d30, d8                    //   34  block 0, output: sums = both + input[2]
    vld1.8      {d28-d31}, [r10]!               //   35  block 0, output: load results from m
    vadd.i32    d25, d25, d9                    //   38  block 0, output: sums = both + input[2]
    vadd.i32    d14, d20, d4                    //   39  block 1, output: sums = both + input[0]
    vadd.i32    d18, d22, d6                    //   40  block 1, output: sums = both + input[1]
    veor        q14, q14, q12                   //   41  block 0, output: results ^= sums
    ldr         r1, [sp, #64]                   //   37  block 2, output: load x[10] from parked
    vmov.i64    d25, #0                         //   42  block 1, output: _minus_one = 0
    vmov.i64    d24, #0xffffffff                //   43  block 1, output: _minus_one = 0xffffffff
    veor        q15, q15, q8                    //   44  block 0, output: results ^= sums
    vadd.i32    q8, q0, q2                      //   45  block 2, output: t = halves + input[0]
    vst1.8      {d28-d31}, [r9]!                //   46  block 0, output: store results to c
    vsub.i32    q0, q4, q12                     //   49  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    vadd.i32    d15, d27, d5                    //   50  block 1, output: sums = both + input[0]
    vld1.8      {d28-d31}, [r10]!               //   51  block 1, output: load results from m
    veor        q14, q14, q7                    //   54  block 1, output: results ^= sums
    vmov        d5, r12, lr                     //   55  block 2, output: halves = (x[6], x[7])
    vmov        d4, r7, r6                      //   57  block 2, output: halves = (x[4], x[5])
    ldr         r2, [sp, #72]                   //   51  block 2, output: load x[14] from parked
    ldr         r3, [sp, #68]                   //   54  block 2, output: load x[11] from parked
    veor        q15, q15, q9                    //   59  block 1, output: results ^= sums
    vsub.i32    q9, q0, q12                     //   60  block 2, output: _rows[_counter_row] -= _minus_one
    vadd.i32    d9, d23, d11                    //   61  block 1, output: sums = both + input[3]
    vld1.8      {d22-d25}, [r10]!               //   62  block 1, output: load results from m
    vadd.i32    d21, d21, d1                    //   65  block 1, output: sums = both + _rows[_counter_row]
    vst1.8      {d28-d31}, [r9]!                //   66  block 1, output: store results to c
    vadd.i32    d8, d12, d10                    //   69  block 1, output: sums = both + input[3]
    vmov        d3, r1, r3                      //   70  block 2, output: halves = (x[10], x[11])
    ldr         r1, [sp, #76]                   //   65  block 2, output: load x[15] from parked
    vadd.i32    d20, d26, d0                    //   72  block 1, output: sums = both + _rows[_counter_row]
    vmov        d27, r2, r1                     //   73  block 2, output: halves = (x[14], x[15])
    vadd.i32    q9, q1, q9                      //   75  block 2, output: t = halves + _rows[_counter_row]
    ldr         r1, [sp, #136]                  //   71  reload length
    veor        q12, q12, q4                    //   76  block 1, output: results ^= sums
    subs        r1, r1, #192                    //   73  block 2, output: left = length - 192
    veor        q11, q11, q10                   //   77  block 1, output: results ^= sums
    vmov        d26, r11, r0                    //   78  block 2, output: halves = (x[12], x[13])
    vadd.i32    q10, q13, q5                    //   80  block 2, output: t = halves + input[3]
    vst1.8      {d22-d25}, [r9]!                //   81  block 1, output: store results to c
    vadd.i32    q11, q2, q3                     //   84  block 2, output: t = halves + input[1]
    bls         .Lsalsa20_small_batches_last_block
.Lsalsa20_small_batches_not_last_block:         // 23 cycles
    // Unreached: where no message, or none past its head, has two batches of this kernel.
    vld1.8      {d24-d27}, [r10]!               //    1  block 2, output: load results from m
    veor        q12, q12, q8                    //    4  block 2, output: results ^= t
    veor        q13, q13, q11                   //    5  block 2, output: results ^= t
    vld1.8      {d28-d31}, [r10]!               //    6  block 2, output: load results from m
    vst1.8      {d24-d27}, [r9]!                //    9  block 2, output: store results to c
    ldr         r0, [sp, #144]                  //    4  reload rewind
    ldr         r2, [sp, #32]                   //    5  load x[8] from input
    veor        q10, q15, q10                   //   14  block 2, output: results ^= t
    sub         r0, r10, r0                     //    9  t = m - rewind
    str         r1, [sp, #136]                  //   12  spill left
    veor        q9, q14, q9                     //   16  block 2, output: results ^= t
    add         r1, r2, #3                      //   14  t = x[8] + 3
    str         r1, [sp, #32]                   //   15  store t to input
    str         r0, [sp, #132]                  //   15  spill t
    vst1.8      {d18-d21}, [r9]!                //   23  block 2, output: store results to c
    str         r9, [sp, #128]                  //   16  spill c
    b           .Lsalsa20_small_batches_batch
.Lsalsa20_small_batches_last_block:
    tst         r1, #63                         //    1  test left & 63
    bne         .Lsalsa20_small_batches_short_block
.Lsalsa20_small_batches_not_short_block:        // 23 cycles
    vld1.8      {d24-d27}, [r10]!               //    1  load results from m
    veor        q12, q12, q8                    //    4  results ^= t
    veor        q13, q13, q11                   //    5  results ^= t
    vld1.8      {d28-d31}, [r10]!               //    6  load results from m
    vst1.8      {d24-d27}, [r9]!                //    9  store results to c
    veor        q8, q14, q9                     //   12  results ^= t
    veor        q9, q15, q10                    //   13  results ^= t
    vst1.8      {d16-d19}, [r9]!                //   23  store results to c
    b           .Lsalsa20_small_batches_return
.Lsalsa20_small_batches_short_block:
    // Unreached: where a box or an AEAD wants only whole blocks of this kernel.
    tst         r1, #32                         //    1  test left & 32
    beq         .Lsalsa20_small_batches_under_32
.Lsalsa20_small_batches_not_under_32:           // 8 cycles
    vld1.8      {d24-d27}, [r10]!               //    1  load results from m
    veor        q12, q12, q8                    //    4  results ^= t
    veor        q13, q13, q11                   //    5  results ^= t
    vmov        q11, q10                        //    6  copy t
    vmov        q8, q9                          //    7  copy t
    vst1.8      {d24-d27}, [r9]!                //    8  store results to c
.Lsalsa20_small_batches_under_32:
    tst         r1, #16                         //    1  test left & 16
    beq         .Lsalsa20_small_batches_under_16
.Lsalsa20_small_batches_not_under_16:           // 7 cycles
    vld1.8      {d18-d19}, [r10]!               //    1  load text from m
    veor        q9, q9, q8                      //    4  text ^= t
    vmov        q8, q11                         //    5  copy t
    vst1.8      {d18-d19}, [r9]!                //    7  store text to c
.Lsalsa20_small_batches_under_16:
    tst         r1, #8                          //    1  test left & 8
    beq         .Lsalsa20_small_batches_under_8
.Lsalsa20_small_batches_not_under_8:            // 7 cycles
    vld1.8      {d18}, [r10]!                   //    1  load text from m
    veor        d18, d18, d16                   //    4  text ^= t
    vext.8      q8, q8, q8, #8                  //    5  key = vext(t, t, 8)
    vst1.8      {d18}, [r9]!                    //    7  store text to c
.Lsalsa20_small_batches_under_8:
    tst         r1, #4                          //    1  test left & 4
    beq         .Lsalsa20_small_batches_under_4
.Lsalsa20_small_batches_not_under_4:            // 8 cycles
    vld1.32     {d18[]}, [r10]!                 //    1  load text from m
    veor        d18, d18, d16                   //    5  text ^= t
    vext.8      q8, q8, q8, #4                  //    6  key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r9]!                 //    8  store text.0 to c
.Lsalsa20_small_batches_under_4:
    tst         r1, #2                          //    1  test left & 2
    beq         .Lsalsa20_small_batches_under_2
.Lsalsa20_small_batches_not_under_2:            // 8 cycles
    vld1.16     {d18[]}, [r10]!                 //    1  load text from m
    veor        d18, d18, d16                   //    5  text ^= t
    vext.8      q8, q8, q8, #2                  //    6  key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r9]!                 //    8  store text.0 to c
.Lsalsa20_small_batches_under_2:
    tst         r1, #1                          //    1  test left & 1
    beq         .Lsalsa20_small_batches_under_1
.Lsalsa20_small_batches_not_under_1:            // 8 cycles
    vld1.8      {d17[]}, [r10]!                 //    1  load text from m
    veor        d16, d17, d16                   //    5  text ^= t
    vst1.8      {d16[0]}, [r9]!                 //    8  store text.0 to c
.Lsalsa20_small_batches_under_1:
.Lsalsa20_small_batches_return:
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
    .size       CRYPTO_NAMESPACE(salsa20_small_batches), . - CRYPTO_NAMESPACE(salsa20_small_batches)

    .section    .note.GNU-stack, "", %progbits
