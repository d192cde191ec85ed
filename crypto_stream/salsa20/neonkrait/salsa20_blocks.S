// Generated from kernels/arx/variants.py by `./do generate salsa20_blocks`. Edit that file, not this one.
// Options: effort 0.5; core krait, hedged; 24 NEON registers; 24 NEON registers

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
// Stack:     at most 240 bytes; cleared before return.
// Schedule:  Krait. Comments give modelled, not measured, issue cycles from the last label.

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
    sub         lr, sp, #144
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #128]
    EHABI(.pad #-36; .save {sp}; .pad #128)
    .cfi_escape 0x0f, 0x04, 0x7d, 0x80, 0x01, 0x06 // the caller's sp is at [sp, #128]
.Lsalsa20_one_block_entry:                      // 18 cycles
    ldr         r7, [r3, #4]                    //    1  load x[2] from key
    ldr         r11, [r12]                      //    1  load nonce from nonce
    str         r1, [sp, #68]                   //    1  spill m
    ldr         r4, [r3, #16]                   //    2  load x[11] from key
    ldr         r9, [r12, #12]                  //    2  load x[9] from block
    movw        lr, #0x2d32                     //    2  pair = 0x2d32
    movw        r10, #0x6574                    //    3  pair = 0x6574
    ldr         r1, [r12, #8]                   //    3  load x[8] from block
    ldr         r12, [r11]                      //    3  load x[6] from nonce
    str         r7, [sp, #4]                    //    4  store x[2] to parked
    mov         r6, #10                         //    4  t = 10
    movt        r10, #0x6b20                    //    4  x[15] = pair | 0x6b20 << 16
    str         r0, [sp, #72]                   //    5  spill c
    ldr         r5, [r3, #28]                   //    5  load x[14] from key
    movt        lr, #0x7962                     //    5  x[10] = pair | 0x7962 << 16
    ldr         r0, [r3, #12]                   //    6  load x[4] from key
    str         r2, [sp, #76]                   //    6  spill length
    str         r12, [sp, #16]                  //    6  store x[6] to parked
    vmov        d17, r5, r10                    //    7  _halves[7] = (x[14], x[15])
    str         r6, [sp, #64]                   //    7  spill t
    movw        r6, #0x7865                     //    7  pair = 0x7865
    ldr         r11, [r11, #4]                  //    8  load x[7] from nonce
    str         r11, [sp, #20]                  //    8  store x[7] to parked
    movt        r6, #0x6170                     //    8  x[0] = pair | 0x6170 << 16
    movw        r8, #0x646e                     //    9  pair = 0x646e
    movt        r8, #0x3320                     //   10  x[5] = pair | 0x3320 << 16
    ldr         r2, [r3, #24]                   //   10  load x[13] from key
    vmov        d19, r12, r11                   //   11  _halves[3] = (x[6], x[7])
    ldr         r12, [r3, #20]                  //   12  load x[12] from key
    ldr         r11, [r3]                       //   13  load x[1] from key
    ldr         r3, [r3, #8]                    //   14  load x[3] from key
    str         r3, [sp, #8]                    //   15  store x[3] to parked
    vmov        d16, r12, r2                    //   15  _halves[6] = (x[12], x[13])
    vmov        d20, r1, r9                     //   16  _halves[4] = (x[8], x[9])
    vmov        d22, r6, r11                    //   17  _halves[0] = (x[0], x[1])
    str         r11, [sp]                       //   17  store x[1] to parked
    vmov        d21, lr, r4                     //   17  _halves[5] = (x[10], x[11])
    vmov        d23, r7, r3                     //   18  _halves[1] = (x[2], x[3])
    vmov        d18, r0, r8                     //   18  _halves[2] = (x[4], x[5])
.Lsalsa20_one_block_rounds:                     // 33 cycles an iteration
    ldr         r3, [sp]                        //    0  load x[1] from parked
    add         r7, r6, r12                     //    0  _sums[quarter] = x[0] + x[12]
    eor         r11, r0, r7, ror #25            //    1  x[4] ^= _sums[quarter] >>> 25
    add         r0, r8, r3                      //    3  _sums[quarter] = x[5] + x[1]
    ldr         r7, [sp, #16]                   //    3  load x[6] from parked
    eor         r0, r9, r0, ror #25             //    3  x[9] ^= _sums[quarter] >>> 25
    add         r9, r11, r6                     //    4  _sums[quarter] = x[4] + x[0]
    eor         r9, r1, r9, ror #23             //    4  x[8] ^= _sums[quarter] >>> 23
    add         r1, r9, r11                     //    4  _sums[quarter] = x[8] + x[4]
    str         r0, [sp, #28]                   //    5  store x[9] to parked
    str         r11, [sp, #12]                  //    6  store x[4] to parked
    str         r9, [sp, #24]                   //    6  store x[8] to parked
    add         r11, r0, r8                     //    6  _sums[quarter] = x[9] + x[5]
    eor         r2, r2, r11, ror #23            //    7  x[13] ^= _sums[quarter] >>> 23
    ldr         r11, [sp, #8]                   //    7  load x[3] from parked
    eor         r1, r12, r1, ror #19            //    7  x[12] ^= _sums[quarter] >>> 19
    add         r0, r2, r0                      //    8  _sums[quarter] = x[13] + x[9]
    add         r12, lr, r7                     //    8  _sums[quarter] = x[10] + x[6]
    str         r7, [sp, #80]                   //    8  spill x[6]
    ldr         r7, [sp, #4]                    //    9  load x[2] from parked
    eor         r5, r5, r12, ror #25            //    9  x[14] ^= _sums[quarter] >>> 25
    add         r12, r10, r4                    //    9  _sums[quarter] = x[15] + x[11]
    eor         r12, r11, r12, ror #25          //   10  x[3] ^= _sums[quarter] >>> 25
    add         r11, r5, lr                     //   10  _sums[quarter] = x[14] + x[10]
    eor         r0, r3, r0, ror #19             //   10  x[1] ^= _sums[quarter] >>> 19
    add         r9, r1, r9                      //   11  _sums[quarter] = x[12] + x[8]
    ldr         r3, [sp, #20]                   //   11  load x[7] from parked
    str         r2, [sp, #36]                   //   11  store x[13] to parked
    eor         r11, r7, r11, ror #23           //   12  x[2] ^= _sums[quarter] >>> 23
    str         r1, [sp, #32]                   //   12  store x[12] to parked
    eor         r6, r6, r9, ror #14             //   12  x[0] ^= _sums[quarter] >>> 14
    ldr         r9, [sp, #80]                   //   13  reload x[6]
    add         r7, r0, r2                      //   13  _sums[quarter] = x[1] + x[13]
    eor         r8, r8, r7, ror #14             //   13  x[5] ^= _sums[quarter] >>> 14
    add         r2, r12, r10                    //   14  _sums[quarter] = x[3] + x[15]
    add         r1, r11, r5                     //   14  _sums[quarter] = x[2] + x[14]
    add         r7, r6, r12                     //   14  _sums[quarter] = x[0] + x[3]
    eor         r3, r3, r2, ror #23             //   15  x[7] ^= _sums[quarter] >>> 23
    str         r5, [sp, #80]                   //   15  spill x[14]
    ldr         r2, [sp, #12]                   //   15  load x[4] from parked
    eor         r0, r0, r7, ror #25             //   16  x[1] ^= _sums[quarter] >>> 25
    eor         r5, r9, r1, ror #19             //   16  x[6] ^= _sums[quarter] >>> 19
    add         r1, r8, r2                      //   16  _sums[quarter] = x[5] + x[4]
    eor         r1, r5, r1, ror #25             //   17  x[6] ^= _sums[quarter] >>> 25
    add         r7, r0, r6                      //   17  _sums[quarter] = x[1] + x[0]
    add         r9, r3, r12                     //   17  _sums[quarter] = x[7] + x[3]
    str         r0, [sp]                        //   18  store x[1] to parked
    eor         r4, r4, r9, ror #19             //   18  x[11] ^= _sums[quarter] >>> 19
    eor         r9, r11, r7, ror #23            //   18  x[2] ^= _sums[quarter] >>> 23
    ldr         r7, [sp, #28]                   //   19  load x[9] from parked
    add         r5, r5, r11                     //   19  _sums[quarter] = x[6] + x[2]
    add         r11, r4, r3                     //   19  _sums[quarter] = x[11] + x[7]
    eor         lr, lr, r5, ror #14             //   20  x[10] ^= _sums[quarter] >>> 14
    eor         r11, r10, r11, ror #14          //   20  x[15] ^= _sums[quarter] >>> 14
    add         r10, r1, r8                     //   20  _sums[quarter] = x[6] + x[5]
    ldr         r5, [sp, #80]                   //   21  reload x[14]
    eor         r3, r3, r10, ror #23            //   21  x[7] ^= _sums[quarter] >>> 23
    add         r10, r9, r0                     //   21  _sums[quarter] = x[2] + x[1]
    add         r0, lr, r7                      //   22  _sums[quarter] = x[10] + x[9]
    eor         r10, r12, r10, ror #19          //   22  x[3] ^= _sums[quarter] >>> 19
    ldr         r12, [sp, #32]                  //   22  load x[12] from parked
    str         r9, [sp, #4]                    //   23  store x[2] to parked
    eor         r4, r4, r0, ror #25             //   23  x[11] ^= _sums[quarter] >>> 25
    add         r0, r3, r1                      //   23  _sums[quarter] = x[7] + x[6]
    str         r1, [sp, #16]                   //   24  store x[6] to parked
    add         r1, r11, r5                     //   24  _sums[quarter] = x[15] + x[14]
    eor         r12, r12, r1, ror #25           //   24  x[12] ^= _sums[quarter] >>> 25
    ldr         r1, [sp, #24]                   //   25  load x[8] from parked
    eor         r0, r2, r0, ror #19             //   25  x[4] ^= _sums[quarter] >>> 19
    str         r3, [sp, #20]                   //   25  store x[7] to parked
    add         r9, r10, r9                     //   26  _sums[quarter] = x[3] + x[2]
    add         r2, r4, lr                      //   26  _sums[quarter] = x[11] + x[10]
    str         r10, [sp, #8]                   //   26  store x[3] to parked
    ldr         r10, [sp, #36]                  //   27  load x[13] from parked
    eor         r1, r1, r2, ror #23             //   27  x[8] ^= _sums[quarter] >>> 23
    eor         r6, r6, r9, ror #14             //   27  x[0] ^= _sums[quarter] >>> 14
    ldr         r9, [sp, #64]                   //   28  reload t
    subs        r2, r9, #1                      //   28  left = t - 1
    str         r2, [sp, #64]                   //   28  spill left
    add         r9, r1, r4                      //   29  _sums[quarter] = x[8] + x[11]
    add         r3, r0, r3                      //   29  _sums[quarter] = x[4] + x[7]
    add         r2, r12, r11                    //   29  _sums[quarter] = x[12] + x[15]
    eor         r9, r7, r9, ror #19             //   30  x[9] ^= _sums[quarter] >>> 19
    add         r7, r9, r1                      //   30  _sums[quarter] = x[9] + x[8]
    eor         r2, r10, r2, ror #23            //   30  x[13] ^= _sums[quarter] >>> 23
    add         r10, r2, r12                    //   31  _sums[quarter] = x[13] + x[12]
    eor         r8, r8, r3, ror #14             //   31  x[5] ^= _sums[quarter] >>> 14
    eor         lr, lr, r7, ror #14             //   31  x[10] ^= _sums[quarter] >>> 14
    eor         r5, r5, r10, ror #19            //   32  x[14] ^= _sums[quarter] >>> 19
    add         r3, r5, r2                      //   32  _sums[quarter] = x[14] + x[13]
    eor         r10, r11, r3, ror #14           //   32  x[15] ^= _sums[quarter] >>> 14
    bne         .Lsalsa20_one_block_rounds
.Lsalsa20_one_block_not_rounds:
.Lsalsa20_one_block_output:                     // 9 cycles
    vmov        d25, r5, r10                    //    1  halves = (x[14], x[15])
    vmov        d24, r12, r2                    //    1  halves = (x[12], x[13])
    ldr         r2, [sp]                        //    1  load x[1] from parked
    ldr         r3, [sp, #16]                   //    2  load x[6] from parked
    vmov        d27, lr, r4                     //    2  halves = (x[10], x[11])
    vadd.i32    q12, q12, q8                    //    2  t = halves + (_halves[6], _halves[7])
    vmov        d28, r0, r8                     //    3  halves = (x[4], x[5])
    ldr         r0, [sp, #8]                    //    3  load x[3] from parked
    ldr         r12, [sp, #4]                   //    3  load x[2] from parked
    ldr         lr, [sp, #20]                   //    4  load x[7] from parked
    vmov        d16, r6, r2                     //    4  halves = (x[0], x[1])
    vmov        d26, r1, r9                     //    4  halves = (x[8], x[9])
    vmov        d29, r3, lr                     //    5  halves = (x[6], x[7])
    vmov        d17, r12, r0                    //    5  halves = (x[2], x[3])
    vadd.i32    q8, q8, q11                     //    5  t = halves + (_halves[0], _halves[1])
    vadd.i32    q10, q13, q10                   //    6  t = halves + (_halves[4], _halves[5])
    ldr         r0, [sp, #72]                   //    6  reload c
    ldr         r2, [sp, #76]                   //    8  reload length
    tst         r2, #63                         //    8  test length & 63
    vadd.i32    q9, q14, q9                     //    8  t = halves + (_halves[2], _halves[3])
    ldr         r1, [sp, #68]                   //    9  reload m
    bne         .Lsalsa20_one_block_short_block
.Lsalsa20_one_block_not_short_block:            // 3 cycles
    vld1.8      {d26-d29}, [r1]!                //    1  load results from m
    veor        q8, q13, q8                     //    1  results ^= t
    vld1.8      {d0-d3}, [r1]!                  //    1  load results from m
    veor        q9, q14, q9                     //    2  results ^= t
    vst1.8      {d16-d19}, [r0]!                //    2  store results to c
    veor        q8, q0, q10                     //    2  results ^= t
    veor        q9, q1, q12                     //    3  results ^= t
    vst1.8      {d16-d19}, [r0]!                //    3  store results to c
    b           .Lsalsa20_one_block_return
.Lsalsa20_one_block_short_block:
    tst         r2, #32                         //    1  test length & 32
    beq         .Lsalsa20_one_block_under_32
.Lsalsa20_one_block_not_under_32:               // 2 cycles
    vld1.8      {d26-d29}, [r1]!                //    1  load results from m
    veor        q8, q13, q8                     //    1  results ^= t
    veor        q9, q14, q9                     //    1  results ^= t
    vst1.8      {d16-d19}, [r0]!                //    2  store results to c
    vmov        q8, q10                         //    2  copy t
    vmov        q9, q12                         //    2  copy t
.Lsalsa20_one_block_under_32:
    tst         r2, #16                         //    1  test length & 16
    beq         .Lsalsa20_one_block_under_16
.Lsalsa20_one_block_not_under_16:               // 2 cycles
    vld1.8      {d20-d21}, [r1]!                //    1  load text from m
    veor        q10, q10, q8                    //    1  text ^= t
    vmov        q8, q9                          //    1  copy t
    vst1.8      {d20-d21}, [r0]!                //    2  store text to c
.Lsalsa20_one_block_under_16:
    tst         r2, #8                          //    1  test length & 8
    beq         .Lsalsa20_one_block_under_8
.Lsalsa20_one_block_not_under_8:                // 2 cycles
    vld1.8      {d18}, [r1]!                    //    1  load text from m
    veor        d18, d18, d16                   //    1  text ^= t
    vext.8      q8, q8, q8, #8                  //    1  key = vext(t, t, 8)
    vst1.8      {d18}, [r0]!                    //    2  store text to c
.Lsalsa20_one_block_under_8:
    tst         r2, #4                          //    1  test length & 4
    beq         .Lsalsa20_one_block_under_4
.Lsalsa20_one_block_not_under_4:                // 2 cycles
    vld1.32     {d18[]}, [r1]!                  //    1  load text from m
    veor        d18, d18, d16                   //    1  text ^= t
    vext.8      q8, q8, q8, #4                  //    1  key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r0]!                 //    2  store text.0 to c
.Lsalsa20_one_block_under_4:
    tst         r2, #2                          //    1  test length & 2
    beq         .Lsalsa20_one_block_under_2
.Lsalsa20_one_block_not_under_2:                // 2 cycles
    vld1.16     {d18[]}, [r1]!                  //    1  load text from m
    veor        d18, d18, d16                   //    1  text ^= t
    vext.8      q8, q8, q8, #2                  //    1  key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r0]!                 //    2  store text.0 to c
.Lsalsa20_one_block_under_2:
    tst         r2, #1                          //    1  test length & 1
    beq         .Lsalsa20_one_block_under_1
.Lsalsa20_one_block_not_under_1:
    vld1.8      {d17[]}, [r1]!                  //    1  load text from m
    veor        d16, d17, d16                   //    1  text ^= t
    vst1.8      {d16[0]}, [r0]!                 //    1  store text.0 to c
.Lsalsa20_one_block_under_1:
.Lsalsa20_one_block_return:
    ldr         r12, [sp, #128]
    .cfi_def_cfa r12, 0
    vmov.i8     q8, #0
    vmov.i8     q9, #0
    mov         r1, sp
    vst1.8      {d16-d19}, [r1:128]!
    vst1.8      {d16-d19}, [r1:128]!
    vst1.8      {d16-d19}, [r1:128]!
    sub         r12, r12, #36
    .cfi_def_cfa r12, 36
    mov         sp, r12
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
// Stack:     at most 304 bytes; cleared before return.
// Schedule:  Krait. Comments give modelled, not measured, issue cycles from the last label.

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
    sub         lr, sp, #208
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #192]
    EHABI(.pad #-36; .save {sp}; .pad #192)
    .cfi_escape 0x0f, 0x04, 0x7d, 0xc0, 0x01, 0x06 // the caller's sp is at [sp, #192]
.Lsalsa20_two_blocks_entry:                     // 20 cycles
    movw        r5, #0x2d32                     //    1  pair = 0x2d32
    movw        r10, #0x6574                    //    1  pair = 0x6574
    ldr         r4, [r12, #8]                   //    1  load x[8] from block
    movw        r7, #0x646e                     //    2  pair = 0x646e
    str         r0, [sp, #132]                  //    2  spill c
    movt        r5, #0x7962                     //    2  x[10] = pair | 0x7962 << 16
    movt        r10, #0x6b20                    //    3  x[15] = pair | 0x6b20 << 16
    movt        r7, #0x3320                     //    3  x[5] = pair | 0x3320 << 16
    ldr         r8, [r12]                       //    3  load nonce from nonce
    str         r10, [sp, #12]                  //    4  store x[15] to parked
    ldr         r6, [r3, #4]                    //    4  load x[2] from key
    movw        lr, #0x7865                     //    4  pair = 0x7865
    ldr         r0, [r3, #24]                   //    5  load x[13] from key
    movt        lr, #0x6170                     //    5  x[0] = pair | 0x6170 << 16
    vmov        d24, lr, r7                     //    5  _halves[0] = (x[0], x[5])
    vmov        d25, r5, r10                    //    6  _halves[1] = (x[10], x[15])
    ldr         r11, [r8, #4]                   //    6  load x[7] from nonce
    add         r10, r4, #1                     //    6  copied = x[8] + 1
    vmov        d30, r10, r0                    //    7  _halves[4] = (copied, x[13])
    ldr         r10, [r3, #16]                  //    7  load x[11] from key
    ldr         r9, [r3, #20]                   //    7  load x[12] from key
    vmov        d31, r6, r11                    //    8  _halves[5] = (x[2], x[7])
    str         r1, [sp, #136]                  //    8  spill m
    ldr         r1, [r3]                        //    8  load x[1] from key
    ldr         r8, [r8]                        //    9  load x[6] from nonce
    str         r5, [sp]                        //    9  store x[10] to parked
    vmov        q8, q12                         //    9  copy (_halves[0], _halves[1])
    ldr         r12, [r12, #12]                 //   10  load x[9] from block
    str         r10, [sp, #4]                   //   10  store x[11] to parked
    vmov        q9, q15                         //   10  copy (_halves[4], _halves[5])
    ldr         r5, [r3, #8]                    //   11  load x[3] from key
    vmov        d29, r8, r10                    //   11  _halves[7] = (x[6], x[11])
    ldr         r10, [r3, #12]                  //   12  load x[4] from key
    ldr         r3, [r3, #28]                   //   13  load x[14] from key
    vmov        d28, r9, r1                     //   14  _halves[6] = (x[12], x[1])
    vmov        d6, r10, r12                    //   15  _halves[2] = (x[4], x[9])
    vmov        q10, q14                        //   16  copy (_halves[6], _halves[7])
    vmov        d7, r3, r5                      //   17  _halves[3] = (x[14], x[3])
    str         r2, [sp, #140]                  //   17  spill length
    str         r3, [sp, #8]                    //   18  store x[14] to parked
    mov         r2, #5                          //   19  turns = 5
    str         r2, [sp, #128]                  //   19  spill turns
    vmov        q11, q3                         //   20  copy (_halves[2], _halves[3])
.Lsalsa20_two_blocks_rounds:                    // 112 cycles an iteration
    add         r2, r7, r1                      //    0  integer block, round 4n+1: sums = x[5] + x[1]
    eor         r12, r12, r2, ror #25           //    1  integer block, round 4n+1: x[9] ^= sums >>> 25
    add         r2, r12, r7                     //    3  integer block, round 4n+1: sums = x[9] + x[5]
    eor         r3, r0, r2, ror #23             //    4  integer block, round 4n+1: x[13] ^= sums >>> 23
    add         r0, r3, r12                     //    4  integer block, round 4n+1: sums = x[13] + x[9]
    eor         r1, r1, r0, ror #19             //    7  integer block, round 4n+1: x[1] ^= sums >>> 19
    add         r2, r1, r3                      //    8  integer block, round 4n+1: sums = x[1] + x[13]
    vadd.i32    q0, q8, q10                     //    8  block 0, round 2n+1: total = (_halves[0], _halves[1]) + (_halves[6], _halves[7])
    eor         r0, r7, r2, ror #14             //    8  integer block, round 4n+1: x[5] ^= sums >>> 14
    ldr         r7, [sp, #4]                    //    9  integer block, round 4n+1: load x[11] from parked
    add         r2, lr, r9                      //   11  integer block, round 4n+1: sums = x[0] + x[12]
    eor         r10, r10, r2, ror #25           //   11  integer block, round 4n+1: x[4] ^= sums >>> 25
    add         r2, r10, lr                     //   11  integer block, round 4n+1: sums = x[4] + x[0]
    eor         r4, r4, r2, ror #23             //   12  integer block, round 4n+1: x[8] ^= sums >>> 23
    ldr         r2, [sp]                        //   12  integer block, round 4n+1: load x[10] from parked
    str         r1, [sp, #20]                   //   12  integer block, round 4n+1: store x[1] to parked
    vshl.i32    q1, q0, #7                      //   13  block 0, round 2n+1: rotated = total << 7
    str         r10, [sp, #24]                  //   13  integer block, round 4n+1: store x[4] to parked
    ldr         r1, [sp, #8]                    //   13  integer block, round 4n+1: load x[14] from parked
    add         r10, r4, r10                    //   15  integer block, round 4n+1: sums = x[8] + x[4]
    eor         r10, r9, r10, ror #19           //   15  integer block, round 4n+1: x[12] ^= sums >>> 19
    ldr         r9, [sp, #12]                   //   15  integer block, round 4n+1: load x[15] from parked
    str         r0, [sp, #28]                   //   16  integer block, round 4n+1: store x[5] to parked
    add         r0, r2, r8                      //   16  integer block, round 4n+1: sums = x[10] + x[6]
    eor         r0, r1, r0, ror #25             //   16  integer block, round 4n+1: x[14] ^= sums >>> 25
    add         r1, r9, r7                      //   17  integer block, round 4n+1: sums = x[15] + x[11]
    eor         r1, r5, r1, ror #25             //   17  integer block, round 4n+1: x[3] ^= sums >>> 25
    add         r5, r10, r4                     //   17  integer block, round 4n+1: sums = x[12] + x[8]
    eor         r5, lr, r5, ror #14             //   19  integer block, round 4n+1: x[0] ^= sums >>> 14
    add         lr, r1, r9                      //   19  integer block, round 4n+1: sums = x[3] + x[15]
    str         r5, [sp, #16]                   //   19  integer block, round 4n+1: store x[0] to parked
    add         r5, r0, r2                      //   20  integer block, round 4n+1: sums = x[14] + x[10]
    eor         r6, r6, r5, ror #23             //   20  integer block, round 4n+1: x[2] ^= sums >>> 23
    ldr         r5, [sp, #128]                  //   20  reload turns
    vsri.32     q1, q0, #25                     //   21  block 0, round 2n+1: rotated = vsri(rotated, total, 25)
    eor         r11, r11, lr, ror #23           //   21  integer block, round 4n+1: x[7] ^= sums >>> 23
    add         lr, r11, r1                     //   21  integer block, round 4n+1: sums = x[7] + x[3]
    subs        r5, r5, #1                      //   22  integer block, round 4n+4: left = turns - 1
    eor         lr, r7, lr, ror #19             //   22  integer block, round 4n+1: x[11] ^= sums >>> 19
    str         r5, [sp, #128]                  //   23  spill left
    add         r5, r6, r0                      //   24  integer block, round 4n+1: sums = x[2] + x[14]
    eor         r7, r8, r5, ror #19             //   24  integer block, round 4n+1: x[6] ^= sums >>> 19
    add         r8, lr, r11                     //   25  integer block, round 4n+1: sums = x[11] + x[7]
    veor        q11, q11, q1                    //   25  block 0, round 2n+1: b = (_halves[2], _halves[3]) ^ rotated
    add         r5, r7, r6                      //   25  integer block, round 4n+1: sums = x[6] + x[2]
    eor         r5, r2, r5, ror #14             //   26  integer block, round 4n+1: x[10] ^= sums >>> 14
    eor         r2, r9, r8, ror #14             //   26  integer block, round 4n+1: x[15] ^= sums >>> 14
    add         r9, r5, r12                     //   26  integer block, round 4n+2: sums = x[10] + x[9]
    vadd.i32    q0, q11, q8                     //   27  block 0, round 2n+1: total = b + (_halves[0], _halves[1])
    vshl.i32    q1, q0, #9                      //   29  block 0, round 2n+1: rotated = total << 9
    vsri.32     q1, q0, #23                     //   29  block 0, round 2n+1: rotated = vsri(rotated, total, 23)
    eor         r8, lr, r9, ror #25             //   29  integer block, round 4n+2: x[11] ^= sums >>> 25
    add         lr, r8, r5                      //   30  integer block, round 4n+2: sums = x[11] + x[10]
    eor         r4, r4, lr, ror #23             //   30  integer block, round 4n+2: x[8] ^= sums >>> 23
    add         lr, r2, r0                      //   31  integer block, round 4n+2: sums = x[15] + x[14]
    eor         r9, r10, lr, ror #25            //   31  integer block, round 4n+2: x[12] ^= sums >>> 25
    add         r10, r9, r2                     //   31  integer block, round 4n+2: sums = x[12] + x[15]
    veor        q9, q9, q1                      //   32  block 0, round 2n+1: c = (_halves[4], _halves[5]) ^ rotated
    eor         r3, r3, r10, ror #23            //   32  integer block, round 4n+2: x[13] ^= sums >>> 23
    add         r10, r3, r9                     //   33  integer block, round 4n+2: sums = x[13] + x[12]
    ldr         lr, [sp, #16]                   //   33  integer block, round 4n+2: load x[0] from parked
    str         r8, [sp, #4]                    //   33  integer block, round 4n+2: store x[11] to parked
    eor         r0, r0, r10, ror #19            //   36  integer block, round 4n+2: x[14] ^= sums >>> 19
    add         r8, r4, r8                      //   36  integer block, round 4n+2: sums = x[8] + x[11]
    eor         r12, r12, r8, ror #19           //   37  integer block, round 4n+2: x[9] ^= sums >>> 19
    add         r10, r12, r4                    //   38  integer block, round 4n+2: sums = x[9] + x[8]
    ldr         r8, [sp, #28]                   //   38  integer block, round 4n+2: load x[5] from parked
    eor         r5, r5, r10, ror #14            //   38  integer block, round 4n+2: x[10] ^= sums >>> 14
    ldr         r10, [sp, #24]                  //   39  integer block, round 4n+2: load x[4] from parked
    vadd.i32    q0, q9, q11                     //   39  block 0, round 2n+1: total = c + b
    str         r0, [sp, #8]                    //   40  integer block, round 4n+2: store x[14] to parked
    add         r0, r0, r3                      //   43  integer block, round 4n+2: sums = x[14] + x[13]
    eor         r0, r2, r0, ror #14             //   43  integer block, round 4n+2: x[15] ^= sums >>> 14
    ldr         r2, [sp, #20]                   //   43  integer block, round 4n+2: load x[1] from parked
    str         r5, [sp]                        //   44  integer block, round 4n+2: store x[10] to parked
    add         r5, r8, r10                     //   44  integer block, round 4n+2: sums = x[5] + x[4]
    vshl.i32    q1, q0, #13                     //   44  block 0, round 2n+1: rotated = total << 13
    eor         r5, r7, r5, ror #25             //   45  integer block, round 4n+2: x[6] ^= sums >>> 25
    str         r0, [sp, #12]                   //   45  integer block, round 4n+2: store x[15] to parked
    add         r0, r5, r8                      //   46  integer block, round 4n+2: sums = x[6] + x[5]
    add         r7, lr, r1                      //   46  integer block, round 4n+2: sums = x[0] + x[3]
    eor         r2, r2, r7, ror #25             //   46  integer block, round 4n+2: x[1] ^= sums >>> 25
    eor         r7, r11, r0, ror #23            //   47  integer block, round 4n+2: x[7] ^= sums >>> 23
    vsri.32     q1, q0, #19                     //   47  block 0, round 2n+1: rotated = vsri(rotated, total, 19)
    veor        q10, q10, q1                    //   48  block 0, round 2n+1: d = (_halves[6], _halves[7]) ^ rotated
    add         r0, r7, r5                      //   48  integer block, round 4n+2: sums = x[7] + x[6]
    add         r11, r2, lr                     //   48  integer block, round 4n+2: sums = x[1] + x[0]
    vadd.i32    q0, q10, q9                     //   49  block 0, round 2n+1: total = d + c
    eor         r6, r6, r11, ror #23            //   49  integer block, round 4n+2: x[2] ^= sums >>> 23
    add         r11, r6, r2                     //   49  integer block, round 4n+2: sums = x[2] + x[1]
    eor         r0, r10, r0, ror #19            //   50  integer block, round 4n+2: x[4] ^= sums >>> 19
    eor         r11, r1, r11, ror #19           //   50  integer block, round 4n+2: x[3] ^= sums >>> 19
    add         r1, r11, r6                     //   50  integer block, round 4n+2: sums = x[3] + x[2]
    vshl.i32    q1, q0, #18                     //   51  block 0, round 2n+1: rotated = total << 18
    vext.8      q11, q11, q11, #12              //   51  block 0, round 2n+1: d = vext(b, b, 12)
    add         r10, r0, r7                     //   51  integer block, round 4n+2: sums = x[4] + x[7]
    eor         r8, r8, r10, ror #14            //   53  integer block, round 4n+2: x[5] ^= sums >>> 14
    vswp        d18, d19                        //   53  block 0, round 2n+1: low, high = vswp(c, c')
    add         r10, r8, r2                     //   53  integer block, round 4n+3: sums = x[5] + x[1]
    eor         r10, r12, r10, ror #25          //   57  integer block, round 4n+3: x[9] ^= sums >>> 25
    eor         r12, lr, r1, ror #14            //   57  integer block, round 4n+2: x[0] ^= sums >>> 14
    add         lr, r12, r9                     //   57  integer block, round 4n+3: sums = x[0] + x[12]
    eor         r1, r0, lr, ror #25             //   58  integer block, round 4n+3: x[4] ^= sums >>> 25
    add         r0, r10, r8                     //   58  integer block, round 4n+3: sums = x[9] + x[5]
    eor         r0, r3, r0, ror #23             //   60  integer block, round 4n+3: x[13] ^= sums >>> 23
    vsri.32     q1, q0, #14                     //   61  block 0, round 2n+1: rotated = vsri(rotated, total, 14)
    add         lr, r0, r10                     //   61  integer block, round 4n+3: sums = x[13] + x[9]
    eor         r3, r2, lr, ror #19             //   61  integer block, round 4n+3: x[1] ^= sums >>> 19
    add         lr, r1, r12                     //   62  integer block, round 4n+3: sums = x[4] + x[0]
    eor         r4, r4, lr, ror #23             //   62  integer block, round 4n+3: x[8] ^= sums >>> 23
    veor        q8, q8, q1                      //   62  block 0, round 2n+1: a = (_halves[0], _halves[1]) ^ rotated
    ldr         r2, [sp]                        //   63  integer block, round 4n+3: load x[10] from parked
    ldr         lr, [sp, #8]                    //   63  integer block, round 4n+3: load x[14] from parked
    vadd.i32    q0, q8, q11                     //   64  block 0, round 2n+2: total = a + d
    str         r1, [sp, #24]                   //   65  integer block, round 4n+3: store x[4] to parked
    add         r1, r4, r1                      //   65  integer block, round 4n+3: sums = x[8] + x[4]
    eor         r9, r9, r1, ror #19             //   65  integer block, round 4n+3: x[12] ^= sums >>> 19
    add         r1, r2, r5                      //   66  integer block, round 4n+3: sums = x[10] + x[6]
    str         r3, [sp, #20]                   //   68  integer block, round 4n+3: store x[1] to parked
    add         r3, r3, r0                      //   69  integer block, round 4n+3: sums = x[1] + x[13]
    eor         r3, r8, r3, ror #14             //   69  integer block, round 4n+3: x[5] ^= sums >>> 14
    eor         r1, lr, r1, ror #25             //   69  integer block, round 4n+3: x[14] ^= sums >>> 25
    vext.8      q10, q10, q10, #4               //   70  block 0, round 2n+1: b = vext(d, d, 4)
    ldr         r8, [sp, #4]                    //   70  integer block, round 4n+3: load x[11] from parked
    add         lr, r1, r2                      //   70  integer block, round 4n+3: sums = x[14] + x[10]
    eor         lr, r6, lr, ror #23             //   71  integer block, round 4n+3: x[2] ^= sums >>> 23
    ldr         r6, [sp, #12]                   //   71  integer block, round 4n+3: load x[15] from parked
    vshl.i32    q1, q0, #7                      //   72  block 0, round 2n+2: rotated = total << 7
    vsri.32     q1, q0, #25                     //   73  block 0, round 2n+2: rotated = vsri(rotated, total, 25)
    str         r3, [sp, #28]                   //   73  integer block, round 4n+3: store x[5] to parked
    veor        q0, q10, q1                     //   73  block 0, round 2n+2: b ^= rotated
    add         r3, lr, r1                      //   74  integer block, round 4n+3: sums = x[2] + x[14]
    eor         r5, r5, r3, ror #19             //   74  integer block, round 4n+3: x[6] ^= sums >>> 19
    add         r3, r6, r8                      //   74  integer block, round 4n+3: sums = x[15] + x[11]
    eor         r3, r11, r3, ror #25            //   75  integer block, round 4n+3: x[3] ^= sums >>> 25
    add         r11, r9, r4                     //   75  integer block, round 4n+3: sums = x[12] + x[8]
    eor         r12, r12, r11, ror #14          //   75  integer block, round 4n+3: x[0] ^= sums >>> 14
    str         r12, [sp, #16]                  //   76  integer block, round 4n+3: store x[0] to parked
    add         r12, r3, r6                     //   76  integer block, round 4n+3: sums = x[3] + x[15]
    eor         r11, r7, r12, ror #23           //   76  integer block, round 4n+3: x[7] ^= sums >>> 23
    add         r12, r5, lr                     //   78  integer block, round 4n+3: sums = x[6] + x[2]
    add         r7, r11, r3                     //   78  integer block, round 4n+3: sums = x[7] + x[3]
    eor         r7, r8, r7, ror #19             //   81  integer block, round 4n+3: x[11] ^= sums >>> 19
    eor         r8, r2, r12, ror #14            //   81  integer block, round 4n+3: x[10] ^= sums >>> 14
    add         r12, r8, r10                    //   81  integer block, round 4n+4: sums = x[10] + x[9]
    eor         r12, r7, r12, ror #25           //   82  integer block, round 4n+4: x[11] ^= sums >>> 25
    add         r2, r12, r8                     //   82  integer block, round 4n+4: sums = x[11] + x[10]
    eor         r4, r4, r2, ror #23             //   82  integer block, round 4n+4: x[8] ^= sums >>> 23
    add         r2, r7, r11                     //   83  integer block, round 4n+3: sums = x[11] + x[7]
    ldr         r7, [sp, #24]                   //   83  integer block, round 4n+4: load x[4] from parked
    str         r12, [sp, #4]                   //   83  integer block, round 4n+4: store x[11] to parked
    eor         r2, r6, r2, ror #14             //   84  integer block, round 4n+3: x[15] ^= sums >>> 14
    vadd.i32    q1, q0, q8                      //   84  block 0, round 2n+2: total = b + a
    add         r12, r4, r12                    //   84  integer block, round 4n+4: sums = x[8] + x[11]
    eor         r12, r10, r12, ror #19          //   85  integer block, round 4n+4: x[9] ^= sums >>> 19
    add         r10, r2, r1                     //   85  integer block, round 4n+4: sums = x[15] + x[14]
    vext.8      q10, q0, q0, #12                //   86  block 0, round 2n+2: d = vext(b, b, 12)
    vshl.i32    q2, q1, #9                      //   87  block 0, round 2n+2: rotated = total << 9
    add         r6, r12, r4                     //   90  integer block, round 4n+4: sums = x[9] + x[8]
    eor         r9, r9, r10, ror #25            //   91  integer block, round 4n+4: x[12] ^= sums >>> 25
    eor         r10, r8, r6, ror #14            //   91  integer block, round 4n+4: x[10] ^= sums >>> 14
    vsri.32     q2, q1, #23                     //   91  block 0, round 2n+2: rotated = vsri(rotated, total, 23)
    ldr         r6, [sp, #28]                   //   92  integer block, round 4n+4: load x[5] from parked
    add         r8, r6, r7                      //   92  integer block, round 4n+4: sums = x[5] + x[4]
    eor         r8, r5, r8, ror #25             //   92  integer block, round 4n+4: x[6] ^= sums >>> 25
    add         r5, r9, r2                      //   94  integer block, round 4n+4: sums = x[12] + x[15]
    veor        q9, q9, q2                      //   95  block 0, round 2n+2: c = (low, high) ^ rotated
    vadd.i32    q0, q9, q0                      //   95  block 0, round 2n+2: total = c + b
    eor         r0, r0, r5, ror #23             //   95  integer block, round 4n+4: x[13] ^= sums >>> 23
    add         r5, r0, r9                      //   96  integer block, round 4n+4: sums = x[13] + x[12]
    str         r10, [sp]                       //   98  integer block, round 4n+4: store x[10] to parked
    eor         r5, r1, r5, ror #19             //   98  integer block, round 4n+4: x[14] ^= sums >>> 19
    vshl.i32    q1, q0, #13                     //   99  block 0, round 2n+2: rotated = total << 13
    add         r10, r5, r0                     //   99  integer block, round 4n+4: sums = x[14] + x[13]
    add         r1, r8, r6                      //   99  integer block, round 4n+4: sums = x[6] + x[5]
    vsri.32     q1, q0, #19                     //  100  block 0, round 2n+2: rotated = vsri(rotated, total, 19)
    str         r5, [sp, #8]                    //  100  integer block, round 4n+4: store x[14] to parked
    eor         r10, r2, r10, ror #14           //  100  integer block, round 4n+4: x[15] ^= sums >>> 14
    ldr         r5, [sp, #20]                   //  101  integer block, round 4n+4: load x[1] from parked
    ldr         r2, [sp, #16]                   //  101  integer block, round 4n+4: load x[0] from parked
    eor         r11, r11, r1, ror #23           //  101  integer block, round 4n+4: x[7] ^= sums >>> 23
    str         r10, [sp, #12]                  //  102  integer block, round 4n+4: store x[15] to parked
    add         r10, r11, r8                    //  102  integer block, round 4n+4: sums = x[7] + x[6]
    add         r1, r2, r3                      //  102  integer block, round 4n+4: sums = x[0] + x[3]
    eor         r10, r7, r10, ror #19           //  103  integer block, round 4n+4: x[4] ^= sums >>> 19
    eor         r1, r5, r1, ror #25             //  104  integer block, round 4n+4: x[1] ^= sums >>> 25
    add         r5, r1, r2                      //  104  integer block, round 4n+4: sums = x[1] + x[0]
    add         r7, r10, r11                    //  106  integer block, round 4n+4: sums = x[4] + x[7]
    eor         r7, r6, r7, ror #14             //  106  integer block, round 4n+4: x[5] ^= sums >>> 14
    eor         r6, lr, r5, ror #23             //  106  integer block, round 4n+4: x[2] ^= sums >>> 23
    veor        q11, q11, q1                    //  107  block 0, round 2n+2: d ^= rotated
    vadd.i32    q0, q11, q9                     //  107  block 0, round 2n+2: total = d + c
    add         r5, r6, r1                      //  107  integer block, round 4n+4: sums = x[2] + x[1]
    eor         r5, r3, r5, ror #19             //  108  integer block, round 4n+4: x[3] ^= sums >>> 19
    vext.8      q11, q11, q11, #4               //  108  block 0, round 2n+2: b = vext(d, d, 4)
    add         r3, r5, r6                      //  108  integer block, round 4n+4: sums = x[3] + x[2]
    eor         lr, r2, r3, ror #14             //  109  integer block, round 4n+4: x[0] ^= sums >>> 14
    vshl.i32    q1, q0, #18                     //  109  block 0, round 2n+2: rotated = total << 18
    vsri.32     q1, q0, #14                     //  111  block 0, round 2n+2: rotated = vsri(rotated, total, 14)
    vswp        d18, d19                        //  111  block 0, round 2n+2: low, high = vswp(c, c')
    veor        q8, q8, q1                      //  111  block 0, round 2n+2: a ^= rotated
    bne         .Lsalsa20_two_blocks_rounds
.Lsalsa20_two_blocks_not_rounds:
.Lsalsa20_two_blocks_output:                    // 15 cycles
    ldr         r3, [sp]                        //    1  load x[10] from parked
    vmov        d1, r6, r11                     //    1  halves = (x[2], x[7])
    vmov        d2, lr, r7                      //    1  halves = (x[0], x[5])
    sub         r2, r4, #1                      //    2  halves = x[8] - 1
    ldr         r4, [sp, #4]                    //    2  load x[11] from parked
    ldr         r6, [sp, #12]                   //    2  load x[15] from parked
    vmov        d4, r9, r1                      //    3  halves = (x[12], x[1])
    vmov        d0, r2, r0                      //    3  halves = (halves, x[13])
    vmov        d3, r3, r6                      //    3  halves = (x[10], x[15])
    mov         r2, #5                          //    4  t = 5
    vmov        d5, r8, r4                      //    4  halves = (x[6], x[11])
    vmov        r7, r6, d23                     //    4  block, block = b
    vmov        r11, r3, d19                    //    5  block, block = high
    vadd.i32    q13, q0, q15                    //    5  first_sums = halves + (_halves[4], _halves[5])
    ldr         lr, [sp, #8]                    //    5  load x[14] from parked
    vmov        r0, r1, d22                     //    6  held, held = b
    vadd.i32    q11, q1, q12                    //    6  first_sums = halves + (_halves[0], _halves[1])
    vmov        r4, r9, d16                     //    6  held, held = a
    vadd.i32    q0, q2, q14                     //    7  first_sums = halves + (_halves[6], _halves[7])
    str         r2, [sp, #128]                  //    7  spill t
    vmov        d4, r10, r12                    //    8  halves = (x[4], x[9])
    vmov        r2, r8, d21                     //    8  block, block = d
    vmov        d5, lr, r5                      //    9  halves = (x[14], x[3])
    str         r6, [sp, #40]                   //   10  store block to parked
    vmov        r12, lr, d20                    //   11  block, block = d
    str         r3, [sp, #52]                   //   13  store block to parked
    vadd.i32    q10, q2, q3                     //   13  first_sums = halves + (_halves[2], _halves[3])
    vmov        r3, r5, d17                     //   13  held, held = a
    str         r2, [sp, #48]                   //   14  store block to parked
    str         r11, [sp, #36]                  //   14  store block to parked
    vmov        r10, r6, d18                    //   15  held, held = low
    str         lr, [sp, #32]                   //   15  store block to parked
.Lsalsa20_two_blocks_last_rounds:               // 33 cycles an iteration
    ldr         r2, [sp, #32]                   //    0  load x[1] from parked
    add         r11, r4, r12                    //    0  _sums[quarter] = held + block
    eor         r11, r0, r11, ror #25           //    1  x[4] = held ^ (_sums[quarter] >>> 25)
    add         r0, r9, r2                      //    3  _sums[quarter] = held + x[1]
    ldr         lr, [sp, #48]                   //    3  load x[6] from parked
    eor         r1, r1, r0, ror #25             //    3  x[9] = held ^ (_sums[quarter] >>> 25)
    add         r0, r11, r4                     //    4  _sums[quarter] = x[4] + held
    eor         r0, r10, r0, ror #23            //    4  x[8] = held ^ (_sums[quarter] >>> 23)
    add         r10, r0, r11                    //    4  _sums[quarter] = x[8] + x[4]
    str         r1, [sp, #60]                   //    5  store x[9] to parked
    str         r11, [sp, #44]                  //    6  store x[4] to parked
    str         r0, [sp, #56]                   //    6  store x[8] to parked
    add         r11, r1, r9                     //    6  _sums[quarter] = x[9] + held
    eor         r11, r6, r11, ror #23           //    7  x[13] = held ^ (_sums[quarter] >>> 23)
    ldr         r6, [sp, #40]                   //    7  load x[3] from parked
    eor         r12, r12, r10, ror #19          //    7  x[12] = block ^ (_sums[quarter] >>> 19)
    add         r10, r11, r1                    //    8  _sums[quarter] = x[13] + x[9]
    add         r1, r3, lr                      //    8  _sums[quarter] = held + x[6]
    str         lr, [sp, #144]                  //    8  spill x[6]
    ldr         lr, [sp, #36]                   //    9  load x[2] from parked
    eor         r1, r7, r1, ror #25             //    9  x[14] = block ^ (_sums[quarter] >>> 25)
    add         r7, r5, r8                      //    9  _sums[quarter] = held + block
    eor         r7, r6, r7, ror #25             //   10  x[3] ^= _sums[quarter] >>> 25
    add         r6, r1, r3                      //   10  _sums[quarter] = x[14] + held
    eor         r2, r2, r10, ror #19            //   10  x[1] ^= _sums[quarter] >>> 19
    add         r10, r12, r0                    //   11  _sums[quarter] = x[12] + x[8]
    ldr         r0, [sp, #52]                   //   11  load x[7] from parked
    str         r11, [sp, #68]                  //   11  store x[13] to parked
    eor         r6, lr, r6, ror #23             //   12  x[2] ^= _sums[quarter] >>> 23
    str         r12, [sp, #64]                  //   12  store x[12] to parked
    eor         r4, r4, r10, ror #14            //   12  x[0] = held ^ (_sums[quarter] >>> 14)
    ldr         r12, [sp, #144]                 //   13  reload x[6]
    add         lr, r2, r11                     //   13  _sums[quarter] = x[1] + x[13]
    eor         lr, r9, lr, ror #14             //   13  x[5] = held ^ (_sums[quarter] >>> 14)
    add         r9, r7, r5                      //   14  _sums[quarter] = x[3] + held
    add         r11, r6, r1                     //   14  _sums[quarter] = x[2] + x[14]
    add         r10, r4, r7                     //   14  _sums[quarter] = x[0] + x[3]
    eor         r0, r0, r9, ror #23             //   15  x[7] ^= _sums[quarter] >>> 23
    str         r1, [sp, #144]                  //   15  spill x[14]
    ldr         r9, [sp, #44]                   //   15  load x[4] from parked
    eor         r1, r2, r10, ror #25            //   16  x[1] ^= _sums[quarter] >>> 25
    eor         r2, r12, r11, ror #19           //   16  x[6] ^= _sums[quarter] >>> 19
    add         r11, lr, r9                     //   16  _sums[quarter] = x[5] + x[4]
    eor         r12, r2, r11, ror #25           //   17  x[6] ^= _sums[quarter] >>> 25
    add         r10, r1, r4                     //   17  _sums[quarter] = x[1] + x[0]
    add         r11, r0, r7                     //   17  _sums[quarter] = x[7] + x[3]
    str         r1, [sp, #32]                   //   18  store x[1] to parked
    eor         r8, r8, r11, ror #19            //   18  x[11] = block ^ (_sums[quarter] >>> 19)
    eor         r10, r6, r10, ror #23           //   18  x[2] ^= _sums[quarter] >>> 23
    ldr         r11, [sp, #60]                  //   19  load x[9] from parked
    add         r6, r2, r6                      //   19  _sums[quarter] = x[6] + x[2]
    add         r2, r8, r0                      //   19  _sums[quarter] = x[11] + x[7]
    eor         r3, r3, r6, ror #14             //   20  x[10] = held ^ (_sums[quarter] >>> 14)
    eor         r5, r5, r2, ror #14             //   20  x[15] = held ^ (_sums[quarter] >>> 14)
    add         r6, r12, lr                     //   20  _sums[quarter] = x[6] + x[5]
    ldr         r2, [sp, #144]                  //   21  reload x[14]
    eor         r6, r0, r6, ror #23             //   21  x[7] ^= _sums[quarter] >>> 23
    add         r1, r10, r1                     //   21  _sums[quarter] = x[2] + x[1]
    add         r0, r3, r11                     //   22  _sums[quarter] = x[10] + x[9]
    eor         r7, r7, r1, ror #19             //   22  x[3] ^= _sums[quarter] >>> 19
    ldr         r1, [sp, #64]                   //   22  load x[12] from parked
    str         r10, [sp, #36]                  //   23  store x[2] to parked
    eor         r8, r8, r0, ror #25             //   23  x[11] ^= _sums[quarter] >>> 25
    add         r0, r6, r12                     //   23  _sums[quarter] = x[7] + x[6]
    str         r12, [sp, #48]                  //   24  store x[6] to parked
    add         r12, r5, r2                     //   24  _sums[quarter] = x[15] + x[14]
    eor         r12, r1, r12, ror #25           //   24  x[12] ^= _sums[quarter] >>> 25
    ldr         r1, [sp, #56]                   //   25  load x[8] from parked
    eor         r0, r9, r0, ror #19             //   25  x[4] ^= _sums[quarter] >>> 19
    str         r6, [sp, #52]                   //   25  store x[7] to parked
    add         r9, r7, r10                     //   26  _sums[quarter] = x[3] + x[2]
    add         r10, r8, r3                     //   26  _sums[quarter] = x[11] + x[10]
    str         r7, [sp, #40]                   //   26  store x[3] to parked
    ldr         r7, [sp, #68]                   //   27  load x[13] from parked
    eor         r10, r1, r10, ror #23           //   27  x[8] ^= _sums[quarter] >>> 23
    eor         r4, r4, r9, ror #14             //   27  x[0] ^= _sums[quarter] >>> 14
    ldr         r1, [sp, #128]                  //   28  reload t
    subs        r1, r1, #1                      //   28  left = t - 1
    str         r1, [sp, #128]                  //   28  spill left
    add         r1, r10, r8                     //   29  _sums[quarter] = x[8] + x[11]
    add         r9, r0, r6                      //   29  _sums[quarter] = x[4] + x[7]
    add         r6, r12, r5                     //   29  _sums[quarter] = x[12] + x[15]
    eor         r1, r11, r1, ror #19            //   30  x[9] ^= _sums[quarter] >>> 19
    add         r11, r1, r10                    //   30  _sums[quarter] = x[9] + x[8]
    eor         r6, r7, r6, ror #23             //   30  x[13] ^= _sums[quarter] >>> 23
    add         r7, r6, r12                     //   31  _sums[quarter] = x[13] + x[12]
    eor         r9, lr, r9, ror #14             //   31  x[5] ^= _sums[quarter] >>> 14
    eor         r3, r3, r11, ror #14            //   31  x[10] ^= _sums[quarter] >>> 14
    eor         r7, r2, r7, ror #19             //   32  x[14] ^= _sums[quarter] >>> 19
    add         r2, r7, r6                      //   32  _sums[quarter] = x[14] + x[13]
    eor         r5, r5, r2, ror #14             //   32  x[15] ^= _sums[quarter] >>> 14
    bne         .Lsalsa20_two_blocks_last_rounds
.Lsalsa20_two_blocks_not_last_rounds:
.Lsalsa20_two_blocks_last_output:               // 20 cycles
    vmov.i64    q9, #0xffffffff00000000         //    1  odd = 0xffffffff00000000
    vmov        d16, r4, r9                     //    1  halves = (x[0], x[5])
    ldr         lr, [sp, #48]                   //    1  load x[6] from parked
    vmov.i64    q2, #0xffffffff00000000         //    2  odd = 0xffffffff00000000
    vbsl        q9, q0, q11                     //    2  first = first ? first_sums : first_sums'
    vbit        q0, q13, q2                     //    2  fourth = odd ? first_sums' : first_sums
    vbit        q13, q10, q2                    //    3  third = odd ? first_sums' : first_sums
    ldr         r4, [sp, #32]                   //    3  load x[1] from parked
    ldr         r2, [sp, #136]                  //    3  reload m
    vbit        q10, q11, q2                    //    4  second = odd ? first_sums' : first_sums
    vmov        d23, lr, r8                     //    4  halves = (x[6], x[11])
    vmov        d17, r3, r5                     //    4  halves = (x[10], x[15])
    vswp        d19, d27                        //    5  (end0, end2), (end0, end2) = vswp(first, third)
    vmov        d22, r12, r4                    //    5  halves = (x[12], x[1])
    vswp        d21, d1                         //    5  (end1, end3), (end1, end3) = vswp(second, fourth)
    ldr         r3, [sp, #52]                   //    6  load x[7] from parked
    vld1.8      {d2-d5}, [r2]!                  //    6  load results from m
    ldr         r12, [sp, #36]                  //    6  load x[2] from parked
    vadd.i32    q12, q8, q12                    //    7  t = halves + (_halves[0], _halves[1])
    vadd.i32    q11, q11, q14                   //    7  t = halves + (_halves[6], _halves[7])
    vmov        d28, r10, r6                    //    7  halves = (x[8], x[13])
    ldr         lr, [sp, #40]                   //    8  load x[3] from parked
    vmov        d29, r12, r3                    //    8  halves = (x[2], x[7])
    ldr         r3, [sp, #140]                  //    8  reload length
    veor        q2, q2, q10                     //   11  results ^= (second, (end1, end3))
    vmov.i64    q8, #0xffffffff00000000         //   11  odd = 0xffffffff00000000
    vmov        d20, r0, r1                     //   12  halves = (x[4], x[9])
    vmov        d21, r7, lr                     //   12  halves = (x[14], x[3])
    tst         r3, #63                         //   12  test length & 63
    veor        q1, q1, q9                      //   13  results ^= (first, (end0, end2))
    vbsl        q8, q11, q12                    //   13  first = first ? t : t'
    vadd.i32    q9, q14, q15                    //   13  t = halves + (_halves[4], _halves[5])
    vld1.8      {d28-d31}, [r2]!                //   14  load results from m
    ldr         r0, [sp, #132]                  //   14  reload c
    vadd.i32    q10, q10, q3                    //   14  t = halves + (_halves[2], _halves[3])
    vmov.i64    q3, #0xffffffff00000000         //   15  odd = 0xffffffff00000000
    vst1.8      {d2-d5}, [r0]!                  //   17  store results to c
    vbit        q11, q9, q3                     //   17  fourth = odd ? t' : t
    veor        q13, q14, q13                   //   17  results ^= (third, (end0, end2))
    vbit        q9, q10, q3                     //   18  third = odd ? t' : t
    vbit        q10, q12, q3                    //   18  second = odd ? t' : t
    vswp        d17, d19                        //   18  (end0, end2), (end0, end2) = vswp(first, third)
    veor        q14, q15, q0                    //   19  results ^= (fourth, (end1, end3))
    vswp        d21, d23                        //   20  (end1, end3), (end1, end3) = vswp(second, fourth)
    vst1.8      {d26-d29}, [r0]!                //   20  store results to c
    bne         .Lsalsa20_two_blocks_short_block
.Lsalsa20_two_blocks_not_short_block:           // 3 cycles
    vld1.8      {d24-d27}, [r2]!                //    1  load results from m
    veor        q12, q12, q8                    //    1  results ^= (first, (end0, end2))
    vld1.8      {d28-d31}, [r2]!                //    1  load results from m
    veor        q13, q13, q10                   //    2  results ^= (second, (end1, end3))
    vst1.8      {d24-d27}, [r0]!                //    2  store results to c
    veor        q8, q14, q9                     //    2  results ^= (third, (end0, end2))
    veor        q9, q15, q11                    //    3  results ^= (fourth, (end1, end3))
    vst1.8      {d16-d19}, [r0]!                //    3  store results to c
    b           .Lsalsa20_two_blocks_return
.Lsalsa20_two_blocks_short_block:
    tst         r3, #32                         //    1  test length & 32
    beq         .Lsalsa20_two_blocks_under_32
.Lsalsa20_two_blocks_not_under_32:              // 2 cycles
    vld1.8      {d24-d27}, [r2]!                //    1  load results from m
    veor        q12, q12, q8                    //    1  results ^= (first, (end0, end2))
    veor        q13, q13, q10                   //    1  results ^= (second, (end1, end3))
    vst1.8      {d24-d27}, [r0]!                //    2  store results to c
    vmov        q8, q9                          //    2  copy (third, (end0, end2))
    vmov        q10, q11                        //    2  copy (fourth, (end1, end3))
.Lsalsa20_two_blocks_under_32:
    tst         r3, #16                         //    1  test length & 16
    beq         .Lsalsa20_two_blocks_under_16
.Lsalsa20_two_blocks_not_under_16:              // 2 cycles
    vld1.8      {d18-d19}, [r2]!                //    1  load text from m
    veor        q9, q9, q8                      //    1  text ^= (first, (end0, end2))
    vmov        q8, q10                         //    1  copy (second, (end1, end3))
    vst1.8      {d18-d19}, [r0]!                //    2  store text to c
.Lsalsa20_two_blocks_under_16:
    tst         r3, #8                          //    1  test length & 8
    beq         .Lsalsa20_two_blocks_under_8
.Lsalsa20_two_blocks_not_under_8:               // 2 cycles
    vld1.8      {d18}, [r2]!                    //    1  load text from m
    veor        d18, d18, d16                   //    1  text ^= first
    vext.8      q8, q8, q8, #8                  //    1  key = vext((first, (end0, end2)), (first, (end0, end2)), 8)
    vst1.8      {d18}, [r0]!                    //    2  store text to c
.Lsalsa20_two_blocks_under_8:
    tst         r3, #4                          //    1  test length & 4
    beq         .Lsalsa20_two_blocks_under_4
.Lsalsa20_two_blocks_not_under_4:               // 2 cycles
    vld1.32     {d18[]}, [r2]!                  //    1  load text from m
    veor        d18, d18, d16                   //    1  text ^= first
    vext.8      q8, q8, q8, #4                  //    1  key = vext((first, (end0, end2)), (first, (end0, end2)), 4)
    vst1.32     {d18[0]}, [r0]!                 //    2  store text.0 to c
.Lsalsa20_two_blocks_under_4:
    tst         r3, #2                          //    1  test length & 2
    beq         .Lsalsa20_two_blocks_under_2
.Lsalsa20_two_blocks_not_under_2:               // 2 cycles
    vld1.16     {d18[]}, [r2]!                  //    1  load text from m
    veor        d18, d18, d16                   //    1  text ^= first
    vext.8      q8, q8, q8, #2                  //    1  key = vext((first, (end0, end2)), (first, (end0, end2)), 2)
    vst1.16     {d18[0]}, [r0]!                 //    2  store text.0 to c
.Lsalsa20_two_blocks_under_2:
    tst         r3, #1                          //    1  test length & 1
    beq         .Lsalsa20_two_blocks_under_1
.Lsalsa20_two_blocks_not_under_1:
    vld1.8      {d17[]}, [r2]!                  //    1  load text from m
    veor        d16, d17, d16                   //    1  text ^= first
    vst1.8      {d16[0]}, [r0]!                 //    1  store text.0 to c
.Lsalsa20_two_blocks_under_1:
.Lsalsa20_two_blocks_return:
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
    sub         r12, r12, #36
    .cfi_def_cfa r12, 36
    mov         sp, r12
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(salsa20_two_blocks), . - CRYPTO_NAMESPACE(salsa20_two_blocks)

    .section    .note.GNU-stack, "", %progbits
