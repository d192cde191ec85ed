// Generated from kernels/arx/variants.py by `./do generate salsa20_heads`. Edit that file, not this one.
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

// void salsa20_head_of_one(uint8_t *out, const uint8_t *key, const uint8_t *nonce)
//
// out = the keystream.
//
//   r0       out    secret contents, written, 16-byte aligned, overlaps no other; 64 bytes
//   r1       key    secret contents, read, any alignment; 32 bytes
//   r2       nonce  secret contents, read, any alignment; 8 bytes
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 240 bytes; cleared before return.
// Schedule:  Krait. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_head_of_one, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_head_of_one)
    .type       CRYPTO_NAMESPACE(salsa20_head_of_one), %function
CRYPTO_NAMESPACE(salsa20_head_of_one):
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
.Lsalsa20_head_of_one_entry:                    // 13 cycles
    ldr         r4, [r1, #28]                   //    1  load x[14] from key
    movw        r3, #0x6574                     //    1  pair = 0x6574
    ldr         r10, [r1, #4]                   //    1  load x[2] from key
    movw        r12, #0x7865                    //    2  pair = 0x7865
    mov         r7, #0                          //    2  x[8] = 0
    ldr         r11, [r2, #4]                   //    2  load x[7] from nonce
    movw        lr, #0x646e                     //    3  pair = 0x646e
    str         r10, [sp, #4]                   //    3  store x[2] to parked
    ldr         r5, [r1, #12]                   //    3  load x[4] from key
    ldr         r6, [r1, #8]                    //    4  load x[3] from key
    movt        lr, #0x3320                     //    4  x[5] = pair | 0x3320 << 16
    movt        r12, #0x6170                    //    4  x[0] = pair | 0x6170 << 16
    str         r0, [sp, #68]                   //    5  spill out
    ldr         r0, [r1, #24]                   //    5  load x[13] from key
    movt        r3, #0x6b20                     //    5  x[15] = pair | 0x6b20 << 16
    str         r6, [sp, #8]                    //    6  store x[3] to parked
    mov         r9, #10                         //    6  t = 10
    vmov        d17, r10, r6                    //    6  _halves[1] = (x[2], x[3])
    movw        r6, #0x2d32                     //    7  pair = 0x2d32
    mov         r8, #0                          //    7  x[8] = 0
    movt        r6, #0x7962                     //    7  x[10] = pair | 0x7962 << 16
    vmov        d19, r4, r3                     //    8  _halves[7] = (x[14], x[15])
    str         r9, [sp, #64]                   //    8  spill t
    ldr         r10, [r1]                       //    8  load x[1] from key
    ldr         r2, [r2]                        //    9  load x[6] from nonce
    str         r2, [sp, #16]                   //    9  store x[6] to parked
    ldr         r9, [r1, #16]                   //    9  load x[11] from key
    ldr         r1, [r1, #20]                   //   10  load x[12] from key
    str         r11, [sp, #20]                  //   10  store x[7] to parked
    vmov        d21, r2, r11                    //   10  _halves[3] = (x[6], x[7])
    vmov        d22, r7, r8                     //   11  _halves[4] = (x[8], x[9])
    str         r10, [sp]                       //   11  store x[1] to parked
    vmov        d16, r12, r10                   //   11  _halves[0] = (x[0], x[1])
    vmov        d18, r1, r0                     //   12  _halves[6] = (x[12], x[13])
    vmov        d20, r5, lr                     //   12  _halves[2] = (x[4], x[5])
    vmov        d23, r6, r9                     //   13  _halves[5] = (x[10], x[11])
.Lsalsa20_head_of_one_rounds:                   // 33 cycles an iteration
    ldr         r11, [sp]                       //    0  load x[1] from parked
    add         r2, r12, r1                     //    0  _sums[quarter] = x[0] + x[12]
    eor         r2, r5, r2, ror #25             //    1  x[4] ^= _sums[quarter] >>> 25
    add         r5, lr, r11                     //    3  _sums[quarter] = x[5] + x[1]
    ldr         r10, [sp, #16]                  //    3  load x[6] from parked
    eor         r8, r8, r5, ror #25             //    3  x[9] ^= _sums[quarter] >>> 25
    add         r5, r2, r12                     //    4  _sums[quarter] = x[4] + x[0]
    eor         r5, r7, r5, ror #23             //    4  x[8] ^= _sums[quarter] >>> 23
    add         r7, r5, r2                      //    4  _sums[quarter] = x[8] + x[4]
    str         r8, [sp, #28]                   //    5  store x[9] to parked
    str         r2, [sp, #12]                   //    6  store x[4] to parked
    str         r5, [sp, #24]                   //    6  store x[8] to parked
    add         r2, r8, lr                      //    6  _sums[quarter] = x[9] + x[5]
    eor         r2, r0, r2, ror #23             //    7  x[13] ^= _sums[quarter] >>> 23
    ldr         r0, [sp, #8]                    //    7  load x[3] from parked
    eor         r7, r1, r7, ror #19             //    7  x[12] ^= _sums[quarter] >>> 19
    add         r1, r2, r8                      //    8  _sums[quarter] = x[13] + x[9]
    add         r8, r6, r10                     //    8  _sums[quarter] = x[10] + x[6]
    str         r10, [sp, #72]                  //    8  spill x[6]
    ldr         r10, [sp, #4]                   //    9  load x[2] from parked
    eor         r8, r4, r8, ror #25             //    9  x[14] ^= _sums[quarter] >>> 25
    add         r4, r3, r9                      //    9  _sums[quarter] = x[15] + x[11]
    eor         r0, r0, r4, ror #25             //   10  x[3] ^= _sums[quarter] >>> 25
    add         r4, r8, r6                      //   10  _sums[quarter] = x[14] + x[10]
    eor         r1, r11, r1, ror #19            //   10  x[1] ^= _sums[quarter] >>> 19
    add         r11, r7, r5                     //   11  _sums[quarter] = x[12] + x[8]
    ldr         r5, [sp, #20]                   //   11  load x[7] from parked
    str         r2, [sp, #36]                   //   11  store x[13] to parked
    eor         r10, r10, r4, ror #23           //   12  x[2] ^= _sums[quarter] >>> 23
    str         r7, [sp, #32]                   //   12  store x[12] to parked
    eor         r11, r12, r11, ror #14          //   12  x[0] ^= _sums[quarter] >>> 14
    ldr         r7, [sp, #72]                   //   13  reload x[6]
    add         r4, r1, r2                      //   13  _sums[quarter] = x[1] + x[13]
    eor         r4, lr, r4, ror #14             //   13  x[5] ^= _sums[quarter] >>> 14
    add         lr, r0, r3                      //   14  _sums[quarter] = x[3] + x[15]
    add         r2, r10, r8                     //   14  _sums[quarter] = x[2] + x[14]
    add         r12, r11, r0                    //   14  _sums[quarter] = x[0] + x[3]
    eor         lr, r5, lr, ror #23             //   15  x[7] ^= _sums[quarter] >>> 23
    str         r8, [sp, #72]                   //   15  spill x[14]
    ldr         r5, [sp, #12]                   //   15  load x[4] from parked
    eor         r1, r1, r12, ror #25            //   16  x[1] ^= _sums[quarter] >>> 25
    eor         r2, r7, r2, ror #19             //   16  x[6] ^= _sums[quarter] >>> 19
    add         r7, r4, r5                      //   16  _sums[quarter] = x[5] + x[4]
    eor         r7, r2, r7, ror #25             //   17  x[6] ^= _sums[quarter] >>> 25
    add         r8, r1, r11                     //   17  _sums[quarter] = x[1] + x[0]
    add         r12, lr, r0                     //   17  _sums[quarter] = x[7] + x[3]
    str         r1, [sp]                        //   18  store x[1] to parked
    eor         r9, r9, r12, ror #19            //   18  x[11] ^= _sums[quarter] >>> 19
    eor         r12, r10, r8, ror #23           //   18  x[2] ^= _sums[quarter] >>> 23
    ldr         r8, [sp, #28]                   //   19  load x[9] from parked
    add         r10, r2, r10                    //   19  _sums[quarter] = x[6] + x[2]
    add         r2, r9, lr                      //   19  _sums[quarter] = x[11] + x[7]
    eor         r6, r6, r10, ror #14            //   20  x[10] ^= _sums[quarter] >>> 14
    eor         r3, r3, r2, ror #14             //   20  x[15] ^= _sums[quarter] >>> 14
    add         r10, r7, r4                     //   20  _sums[quarter] = x[6] + x[5]
    ldr         r2, [sp, #72]                   //   21  reload x[14]
    eor         lr, lr, r10, ror #23            //   21  x[7] ^= _sums[quarter] >>> 23
    add         r1, r12, r1                     //   21  _sums[quarter] = x[2] + x[1]
    add         r10, r6, r8                     //   22  _sums[quarter] = x[10] + x[9]
    eor         r0, r0, r1, ror #19             //   22  x[3] ^= _sums[quarter] >>> 19
    ldr         r1, [sp, #32]                   //   22  load x[12] from parked
    str         r12, [sp, #4]                   //   23  store x[2] to parked
    eor         r9, r9, r10, ror #25            //   23  x[11] ^= _sums[quarter] >>> 25
    add         r10, lr, r7                     //   23  _sums[quarter] = x[7] + x[6]
    str         r7, [sp, #16]                   //   24  store x[6] to parked
    add         r7, r3, r2                      //   24  _sums[quarter] = x[15] + x[14]
    eor         r1, r1, r7, ror #25             //   24  x[12] ^= _sums[quarter] >>> 25
    ldr         r7, [sp, #24]                   //   25  load x[8] from parked
    eor         r5, r5, r10, ror #19            //   25  x[4] ^= _sums[quarter] >>> 19
    str         lr, [sp, #20]                   //   25  store x[7] to parked
    add         r12, r0, r12                    //   26  _sums[quarter] = x[3] + x[2]
    add         r10, r9, r6                     //   26  _sums[quarter] = x[11] + x[10]
    str         r0, [sp, #8]                    //   26  store x[3] to parked
    ldr         r0, [sp, #36]                   //   27  load x[13] from parked
    eor         r7, r7, r10, ror #23            //   27  x[8] ^= _sums[quarter] >>> 23
    eor         r12, r11, r12, ror #14          //   27  x[0] ^= _sums[quarter] >>> 14
    ldr         r10, [sp, #64]                  //   28  reload t
    subs        r10, r10, #1                    //   28  left = t - 1
    str         r10, [sp, #64]                  //   28  spill left
    add         r10, r7, r9                     //   29  _sums[quarter] = x[8] + x[11]
    add         lr, r5, lr                      //   29  _sums[quarter] = x[4] + x[7]
    add         r11, r1, r3                     //   29  _sums[quarter] = x[12] + x[15]
    eor         r8, r8, r10, ror #19            //   30  x[9] ^= _sums[quarter] >>> 19
    add         r10, r8, r7                     //   30  _sums[quarter] = x[9] + x[8]
    eor         r0, r0, r11, ror #23            //   30  x[13] ^= _sums[quarter] >>> 23
    add         r11, r0, r1                     //   31  _sums[quarter] = x[13] + x[12]
    eor         lr, r4, lr, ror #14             //   31  x[5] ^= _sums[quarter] >>> 14
    eor         r6, r6, r10, ror #14            //   31  x[10] ^= _sums[quarter] >>> 14
    eor         r4, r2, r11, ror #19            //   32  x[14] ^= _sums[quarter] >>> 19
    add         r2, r4, r0                      //   32  _sums[quarter] = x[14] + x[13]
    eor         r3, r3, r2, ror #14             //   32  x[15] ^= _sums[quarter] >>> 14
    bne         .Lsalsa20_head_of_one_rounds
.Lsalsa20_head_of_one_not_rounds:
.Lsalsa20_head_of_one_output:                   // 8 cycles
    ldr         r2, [sp, #16]                   //    1  load x[6] from parked
    vmov        d24, r1, r0                     //    1  halves = (x[12], x[13])
    ldr         r0, [sp]                        //    1  load x[1] from parked
    ldr         r1, [sp, #4]                    //    2  load x[2] from parked
    ldr         r10, [sp, #20]                  //    2  load x[7] from parked
    ldr         r11, [sp, #8]                   //    2  load x[3] from parked
    vmov        d26, r5, lr                     //    3  halves = (x[4], x[5])
    vmov        d28, r12, r0                    //    3  halves = (x[0], x[1])
    vmov        d29, r1, r11                    //    3  halves = (x[2], x[3])
    vmov        d27, r2, r10                    //    4  halves = (x[6], x[7])
    vmov        d30, r7, r8                     //    4  halves = (x[8], x[9])
    vmov        d25, r4, r3                     //    4  halves = (x[14], x[15])
    vmov        d31, r6, r9                     //    5  halves = (x[10], x[11])
    vadd.i32    q11, q15, q11                   //    5  t = halves + (_halves[4], _halves[5])
    vadd.i32    q12, q12, q9                    //    5  t = halves + (_halves[6], _halves[7])
    ldr         r0, [sp, #68]                   //    6  reload out
    vadd.i32    q8, q14, q8                     //    6  t = halves + (_halves[0], _halves[1])
    vadd.i32    q9, q13, q10                    //    6  t = halves + (_halves[2], _halves[3])
    vst1.8      {d16-d19}, [r0:128]!            //    7  store t to out
    vst1.8      {d22-d25}, [r0:128]!            //    8  store t to out
.Lsalsa20_head_of_one_return:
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
    .size       CRYPTO_NAMESPACE(salsa20_head_of_one), . - CRYPTO_NAMESPACE(salsa20_head_of_one)

// void salsa20_head_of_two(uint8_t *out, const uint8_t *key, const uint8_t *nonce)
//
// out = the keystream.
//
//   r0       out    secret contents, written, 16-byte aligned, overlaps no other; 128 bytes
//   r1       key    secret contents, read, any alignment; 32 bytes
//   r2       nonce  secret contents, read, any alignment; 8 bytes
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 304 bytes; cleared before return.
// Schedule:  Krait. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_head_of_two, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_head_of_two)
    .type       CRYPTO_NAMESPACE(salsa20_head_of_two), %function
CRYPTO_NAMESPACE(salsa20_head_of_two):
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
.Lsalsa20_head_of_two_entry:                    // 16 cycles
    ldr         r12, [r1, #16]                  //    1  load x[11] from key
    mov         r4, #0                          //    1  x[9] = 0
    str         r0, [sp, #132]                  //    1  spill out
    movw        r7, #0x7865                     //    2  pair = 0x7865
    movw        r0, #0x2d32                     //    2  pair = 0x2d32
    ldr         lr, [r2, #4]                    //    2  load x[7] from nonce
    add         r10, r4, #1                     //    3  copied = x[8] + 1
    movw        r11, #0x6574                    //    3  pair = 0x6574
    movt        r0, #0x7962                     //    3  x[10] = pair | 0x7962 << 16
    ldr         r5, [r1, #4]                    //    4  load x[2] from key
    ldr         r6, [r1, #24]                   //    4  load x[13] from key
    ldr         r3, [r1]                        //    4  load x[1] from key
    ldr         r9, [r1, #20]                   //    5  load x[12] from key
    movt        r7, #0x6170                     //    5  x[0] = pair | 0x6170 << 16
    vmov        d24, r10, r6                    //    5  _halves[4] = (copied, x[13])
    movw        r8, #0x646e                     //    6  pair = 0x646e
    vmov        d25, r5, lr                     //    6  _halves[5] = (x[2], x[7])
    ldr         r2, [r2]                        //    6  load x[6] from nonce
    str         r12, [sp, #4]                   //    7  store x[11] to parked
    ldr         r10, [r1, #12]                  //    7  load x[4] from key
    vmov        d27, r2, r12                    //    7  _halves[7] = (x[6], x[11])
    mov         r12, #0                         //    8  x[9] = 0
    movt        r11, #0x6b20                    //    8  x[15] = pair | 0x6b20 << 16
    vmov        d29, r0, r11                    //    8  _halves[1] = (x[10], x[15])
    str         r0, [sp]                        //    9  store x[10] to parked
    movt        r8, #0x3320                     //    9  x[5] = pair | 0x3320 << 16
    ldr         r0, [r1, #28]                   //    9  load x[14] from key
    vmov        q8, q12                         //   10  copy (_halves[4], _halves[5])
    ldr         r1, [r1, #8]                    //   10  load x[3] from key
    vmov        d28, r7, r8                     //   10  _halves[0] = (x[0], x[5])
    vmov        d26, r9, r3                     //   11  _halves[6] = (x[12], x[1])
    vmov        d31, r0, r1                     //   12  _halves[3] = (x[14], x[3])
    vmov        d30, r10, r12                   //   13  _halves[2] = (x[4], x[9])
    vmov        q9, q15                         //   13  copy (_halves[2], _halves[3])
    str         r0, [sp, #8]                    //   13  store x[14] to parked
    vmov        q10, q13                        //   14  copy (_halves[6], _halves[7])
    vmov        q11, q14                        //   15  copy (_halves[0], _halves[1])
    mov         r0, #5                          //   15  turns = 5
    str         r0, [sp, #128]                  //   16  spill turns
    str         r11, [sp, #12]                  //   16  store x[15] to parked
.Lsalsa20_head_of_two_rounds:                   // 112 cycles an iteration
    add         r11, r8, r3                     //    0  integer block, round 4n+1: sums = x[5] + x[1]
    eor         r0, r12, r11, ror #25           //    1  integer block, round 4n+1: x[9] ^= sums >>> 25
    add         r12, r0, r8                     //    3  integer block, round 4n+1: sums = x[9] + x[5]
    eor         r11, r6, r12, ror #23           //    4  integer block, round 4n+1: x[13] ^= sums >>> 23
    add         r12, r11, r0                    //    4  integer block, round 4n+1: sums = x[13] + x[9]
    eor         r12, r3, r12, ror #19           //    7  integer block, round 4n+1: x[1] ^= sums >>> 19
    add         r6, r12, r11                    //    8  integer block, round 4n+1: sums = x[1] + x[13]
    vadd.i32    q0, q11, q10                    //    8  block 0, round 2n+1: total = (_halves[0], _halves[1]) + (_halves[6], _halves[7])
    eor         r3, r8, r6, ror #14             //    8  integer block, round 4n+1: x[5] ^= sums >>> 14
    ldr         r8, [sp, #4]                    //    9  integer block, round 4n+1: load x[11] from parked
    add         r6, r7, r9                      //   11  integer block, round 4n+1: sums = x[0] + x[12]
    eor         r10, r10, r6, ror #25           //   11  integer block, round 4n+1: x[4] ^= sums >>> 25
    add         r6, r10, r7                     //   11  integer block, round 4n+1: sums = x[4] + x[0]
    eor         r6, r4, r6, ror #23             //   12  integer block, round 4n+1: x[8] ^= sums >>> 23
    ldr         r4, [sp]                        //   12  integer block, round 4n+1: load x[10] from parked
    str         r12, [sp, #20]                  //   12  integer block, round 4n+1: store x[1] to parked
    vshl.i32    q1, q0, #7                      //   13  block 0, round 2n+1: rotated = total << 7
    str         r10, [sp, #24]                  //   13  integer block, round 4n+1: store x[4] to parked
    ldr         r12, [sp, #8]                   //   13  integer block, round 4n+1: load x[14] from parked
    add         r10, r6, r10                    //   15  integer block, round 4n+1: sums = x[8] + x[4]
    eor         r9, r9, r10, ror #19            //   15  integer block, round 4n+1: x[12] ^= sums >>> 19
    ldr         r10, [sp, #12]                  //   15  integer block, round 4n+1: load x[15] from parked
    str         r3, [sp, #28]                   //   16  integer block, round 4n+1: store x[5] to parked
    add         r3, r4, r2                      //   16  integer block, round 4n+1: sums = x[10] + x[6]
    eor         r12, r12, r3, ror #25           //   16  integer block, round 4n+1: x[14] ^= sums >>> 25
    add         r3, r10, r8                     //   17  integer block, round 4n+1: sums = x[15] + x[11]
    eor         r1, r1, r3, ror #25             //   17  integer block, round 4n+1: x[3] ^= sums >>> 25
    add         r3, r9, r6                      //   17  integer block, round 4n+1: sums = x[12] + x[8]
    eor         r3, r7, r3, ror #14             //   19  integer block, round 4n+1: x[0] ^= sums >>> 14
    add         r7, r1, r10                     //   19  integer block, round 4n+1: sums = x[3] + x[15]
    str         r3, [sp, #16]                   //   19  integer block, round 4n+1: store x[0] to parked
    add         r3, r12, r4                     //   20  integer block, round 4n+1: sums = x[14] + x[10]
    eor         r5, r5, r3, ror #23             //   20  integer block, round 4n+1: x[2] ^= sums >>> 23
    ldr         r3, [sp, #128]                  //   20  reload turns
    vsri.32     q1, q0, #25                     //   21  block 0, round 2n+1: rotated = vsri(rotated, total, 25)
    eor         lr, lr, r7, ror #23             //   21  integer block, round 4n+1: x[7] ^= sums >>> 23
    add         r7, lr, r1                      //   21  integer block, round 4n+1: sums = x[7] + x[3]
    subs        r3, r3, #1                      //   22  integer block, round 4n+4: left = turns - 1
    eor         r8, r8, r7, ror #19             //   22  integer block, round 4n+1: x[11] ^= sums >>> 19
    str         r3, [sp, #128]                  //   23  spill left
    add         r3, r5, r12                     //   24  integer block, round 4n+1: sums = x[2] + x[14]
    eor         r7, r2, r3, ror #19             //   24  integer block, round 4n+1: x[6] ^= sums >>> 19
    add         r3, r8, lr                      //   25  integer block, round 4n+1: sums = x[11] + x[7]
    veor        q9, q9, q1                      //   25  block 0, round 2n+1: b = (_halves[2], _halves[3]) ^ rotated
    add         r2, r7, r5                      //   25  integer block, round 4n+1: sums = x[6] + x[2]
    eor         r2, r4, r2, ror #14             //   26  integer block, round 4n+1: x[10] ^= sums >>> 14
    eor         r3, r10, r3, ror #14            //   26  integer block, round 4n+1: x[15] ^= sums >>> 14
    add         r4, r2, r0                      //   26  integer block, round 4n+2: sums = x[10] + x[9]
    vadd.i32    q0, q9, q11                     //   27  block 0, round 2n+1: total = b + (_halves[0], _halves[1])
    vshl.i32    q1, q0, #9                      //   29  block 0, round 2n+1: rotated = total << 9
    vsri.32     q1, q0, #23                     //   29  block 0, round 2n+1: rotated = vsri(rotated, total, 23)
    eor         r10, r8, r4, ror #25            //   29  integer block, round 4n+2: x[11] ^= sums >>> 25
    add         r4, r10, r2                     //   30  integer block, round 4n+2: sums = x[11] + x[10]
    eor         r6, r6, r4, ror #23             //   30  integer block, round 4n+2: x[8] ^= sums >>> 23
    add         r4, r3, r12                     //   31  integer block, round 4n+2: sums = x[15] + x[14]
    eor         r8, r9, r4, ror #25             //   31  integer block, round 4n+2: x[12] ^= sums >>> 25
    add         r9, r8, r3                      //   31  integer block, round 4n+2: sums = x[12] + x[15]
    veor        q8, q8, q1                      //   32  block 0, round 2n+1: c = (_halves[4], _halves[5]) ^ rotated
    eor         r4, r11, r9, ror #23            //   32  integer block, round 4n+2: x[13] ^= sums >>> 23
    add         r11, r4, r8                     //   33  integer block, round 4n+2: sums = x[13] + x[12]
    ldr         r9, [sp, #16]                   //   33  integer block, round 4n+2: load x[0] from parked
    str         r10, [sp, #4]                   //   33  integer block, round 4n+2: store x[11] to parked
    eor         r11, r12, r11, ror #19          //   36  integer block, round 4n+2: x[14] ^= sums >>> 19
    add         r12, r6, r10                    //   36  integer block, round 4n+2: sums = x[8] + x[11]
    eor         r10, r0, r12, ror #19           //   37  integer block, round 4n+2: x[9] ^= sums >>> 19
    add         r12, r10, r6                    //   38  integer block, round 4n+2: sums = x[9] + x[8]
    ldr         r0, [sp, #28]                   //   38  integer block, round 4n+2: load x[5] from parked
    eor         r12, r2, r12, ror #14           //   38  integer block, round 4n+2: x[10] ^= sums >>> 14
    ldr         r2, [sp, #24]                   //   39  integer block, round 4n+2: load x[4] from parked
    vadd.i32    q0, q8, q9                      //   39  block 0, round 2n+1: total = c + b
    str         r11, [sp, #8]                   //   40  integer block, round 4n+2: store x[14] to parked
    add         r11, r11, r4                    //   43  integer block, round 4n+2: sums = x[14] + x[13]
    eor         r3, r3, r11, ror #14            //   43  integer block, round 4n+2: x[15] ^= sums >>> 14
    ldr         r11, [sp, #20]                  //   43  integer block, round 4n+2: load x[1] from parked
    str         r12, [sp]                       //   44  integer block, round 4n+2: store x[10] to parked
    add         r12, r0, r2                     //   44  integer block, round 4n+2: sums = x[5] + x[4]
    vshl.i32    q1, q0, #13                     //   44  block 0, round 2n+1: rotated = total << 13
    eor         r7, r7, r12, ror #25            //   45  integer block, round 4n+2: x[6] ^= sums >>> 25
    str         r3, [sp, #12]                   //   45  integer block, round 4n+2: store x[15] to parked
    add         r12, r7, r0                     //   46  integer block, round 4n+2: sums = x[6] + x[5]
    add         r3, r9, r1                      //   46  integer block, round 4n+2: sums = x[0] + x[3]
    eor         r11, r11, r3, ror #25           //   46  integer block, round 4n+2: x[1] ^= sums >>> 25
    eor         lr, lr, r12, ror #23            //   47  integer block, round 4n+2: x[7] ^= sums >>> 23
    vsri.32     q1, q0, #19                     //   47  block 0, round 2n+1: rotated = vsri(rotated, total, 19)
    veor        q10, q10, q1                    //   48  block 0, round 2n+1: d = (_halves[6], _halves[7]) ^ rotated
    add         r12, lr, r7                     //   48  integer block, round 4n+2: sums = x[7] + x[6]
    add         r3, r11, r9                     //   48  integer block, round 4n+2: sums = x[1] + x[0]
    vadd.i32    q0, q10, q8                     //   49  block 0, round 2n+1: total = d + c
    eor         r5, r5, r3, ror #23             //   49  integer block, round 4n+2: x[2] ^= sums >>> 23
    add         r3, r5, r11                     //   49  integer block, round 4n+2: sums = x[2] + x[1]
    eor         r12, r2, r12, ror #19           //   50  integer block, round 4n+2: x[4] ^= sums >>> 19
    eor         r1, r1, r3, ror #19             //   50  integer block, round 4n+2: x[3] ^= sums >>> 19
    add         r3, r1, r5                      //   50  integer block, round 4n+2: sums = x[3] + x[2]
    vshl.i32    q1, q0, #18                     //   51  block 0, round 2n+1: rotated = total << 18
    vext.8      q9, q9, q9, #12                 //   51  block 0, round 2n+1: d = vext(b, b, 12)
    add         r2, r12, lr                     //   51  integer block, round 4n+2: sums = x[4] + x[7]
    eor         r2, r0, r2, ror #14             //   53  integer block, round 4n+2: x[5] ^= sums >>> 14
    vswp        d16, d17                        //   53  block 0, round 2n+1: low, high = vswp(c, c')
    add         r0, r2, r11                     //   53  integer block, round 4n+3: sums = x[5] + x[1]
    eor         r10, r10, r0, ror #25           //   57  integer block, round 4n+3: x[9] ^= sums >>> 25
    eor         r9, r9, r3, ror #14             //   57  integer block, round 4n+2: x[0] ^= sums >>> 14
    add         r0, r9, r8                      //   57  integer block, round 4n+3: sums = x[0] + x[12]
    eor         r0, r12, r0, ror #25            //   58  integer block, round 4n+3: x[4] ^= sums >>> 25
    add         r12, r10, r2                    //   58  integer block, round 4n+3: sums = x[9] + x[5]
    eor         r3, r4, r12, ror #23            //   60  integer block, round 4n+3: x[13] ^= sums >>> 23
    vsri.32     q1, q0, #14                     //   61  block 0, round 2n+1: rotated = vsri(rotated, total, 14)
    add         r12, r3, r10                    //   61  integer block, round 4n+3: sums = x[13] + x[9]
    eor         r11, r11, r12, ror #19          //   61  integer block, round 4n+3: x[1] ^= sums >>> 19
    add         r12, r0, r9                     //   62  integer block, round 4n+3: sums = x[4] + x[0]
    eor         r4, r6, r12, ror #23            //   62  integer block, round 4n+3: x[8] ^= sums >>> 23
    veor        q11, q11, q1                    //   62  block 0, round 2n+1: a = (_halves[0], _halves[1]) ^ rotated
    ldr         r6, [sp]                        //   63  integer block, round 4n+3: load x[10] from parked
    ldr         r12, [sp, #8]                   //   63  integer block, round 4n+3: load x[14] from parked
    vadd.i32    q0, q11, q9                     //   64  block 0, round 2n+2: total = a + d
    str         r0, [sp, #24]                   //   65  integer block, round 4n+3: store x[4] to parked
    add         r0, r4, r0                      //   65  integer block, round 4n+3: sums = x[8] + x[4]
    eor         r8, r8, r0, ror #19             //   65  integer block, round 4n+3: x[12] ^= sums >>> 19
    add         r0, r6, r7                      //   66  integer block, round 4n+3: sums = x[10] + x[6]
    str         r11, [sp, #20]                  //   68  integer block, round 4n+3: store x[1] to parked
    add         r11, r11, r3                    //   69  integer block, round 4n+3: sums = x[1] + x[13]
    eor         r2, r2, r11, ror #14            //   69  integer block, round 4n+3: x[5] ^= sums >>> 14
    eor         r11, r12, r0, ror #25           //   69  integer block, round 4n+3: x[14] ^= sums >>> 25
    vext.8      q10, q10, q10, #4               //   70  block 0, round 2n+1: b = vext(d, d, 4)
    ldr         r0, [sp, #4]                    //   70  integer block, round 4n+3: load x[11] from parked
    add         r12, r11, r6                    //   70  integer block, round 4n+3: sums = x[14] + x[10]
    eor         r5, r5, r12, ror #23            //   71  integer block, round 4n+3: x[2] ^= sums >>> 23
    ldr         r12, [sp, #12]                  //   71  integer block, round 4n+3: load x[15] from parked
    vshl.i32    q1, q0, #7                      //   72  block 0, round 2n+2: rotated = total << 7
    vsri.32     q1, q0, #25                     //   73  block 0, round 2n+2: rotated = vsri(rotated, total, 25)
    str         r2, [sp, #28]                   //   73  integer block, round 4n+3: store x[5] to parked
    veor        q0, q10, q1                     //   73  block 0, round 2n+2: b ^= rotated
    add         r2, r5, r11                     //   74  integer block, round 4n+3: sums = x[2] + x[14]
    eor         r2, r7, r2, ror #19             //   74  integer block, round 4n+3: x[6] ^= sums >>> 19
    add         r7, r12, r0                     //   74  integer block, round 4n+3: sums = x[15] + x[11]
    eor         r1, r1, r7, ror #25             //   75  integer block, round 4n+3: x[3] ^= sums >>> 25
    add         r7, r8, r4                      //   75  integer block, round 4n+3: sums = x[12] + x[8]
    eor         r7, r9, r7, ror #14             //   75  integer block, round 4n+3: x[0] ^= sums >>> 14
    str         r7, [sp, #16]                   //   76  integer block, round 4n+3: store x[0] to parked
    add         r9, r1, r12                     //   76  integer block, round 4n+3: sums = x[3] + x[15]
    eor         lr, lr, r9, ror #23             //   76  integer block, round 4n+3: x[7] ^= sums >>> 23
    add         r7, r2, r5                      //   78  integer block, round 4n+3: sums = x[6] + x[2]
    add         r9, lr, r1                      //   78  integer block, round 4n+3: sums = x[7] + x[3]
    eor         r0, r0, r9, ror #19             //   81  integer block, round 4n+3: x[11] ^= sums >>> 19
    eor         r6, r6, r7, ror #14             //   81  integer block, round 4n+3: x[10] ^= sums >>> 14
    add         r9, r6, r10                     //   81  integer block, round 4n+4: sums = x[10] + x[9]
    eor         r9, r0, r9, ror #25             //   82  integer block, round 4n+4: x[11] ^= sums >>> 25
    add         r7, r9, r6                      //   82  integer block, round 4n+4: sums = x[11] + x[10]
    eor         r4, r4, r7, ror #23             //   82  integer block, round 4n+4: x[8] ^= sums >>> 23
    add         r0, r0, lr                      //   83  integer block, round 4n+3: sums = x[11] + x[7]
    ldr         r7, [sp, #24]                   //   83  integer block, round 4n+4: load x[4] from parked
    str         r9, [sp, #4]                    //   83  integer block, round 4n+4: store x[11] to parked
    eor         r0, r12, r0, ror #14            //   84  integer block, round 4n+3: x[15] ^= sums >>> 14
    vadd.i32    q1, q0, q11                     //   84  block 0, round 2n+2: total = b + a
    add         r9, r4, r9                      //   84  integer block, round 4n+4: sums = x[8] + x[11]
    eor         r12, r10, r9, ror #19           //   85  integer block, round 4n+4: x[9] ^= sums >>> 19
    add         r9, r0, r11                     //   85  integer block, round 4n+4: sums = x[15] + x[14]
    vext.8      q10, q0, q0, #12                //   86  block 0, round 2n+2: d = vext(b, b, 12)
    vshl.i32    q2, q1, #9                      //   87  block 0, round 2n+2: rotated = total << 9
    add         r10, r12, r4                    //   90  integer block, round 4n+4: sums = x[9] + x[8]
    eor         r9, r8, r9, ror #25             //   91  integer block, round 4n+4: x[12] ^= sums >>> 25
    eor         r10, r6, r10, ror #14           //   91  integer block, round 4n+4: x[10] ^= sums >>> 14
    vsri.32     q2, q1, #23                     //   91  block 0, round 2n+2: rotated = vsri(rotated, total, 23)
    ldr         r8, [sp, #28]                   //   92  integer block, round 4n+4: load x[5] from parked
    add         r6, r8, r7                      //   92  integer block, round 4n+4: sums = x[5] + x[4]
    eor         r2, r2, r6, ror #25             //   92  integer block, round 4n+4: x[6] ^= sums >>> 25
    add         r6, r9, r0                      //   94  integer block, round 4n+4: sums = x[12] + x[15]
    veor        q8, q8, q2                      //   95  block 0, round 2n+2: c = (low, high) ^ rotated
    vadd.i32    q0, q8, q0                      //   95  block 0, round 2n+2: total = c + b
    eor         r6, r3, r6, ror #23             //   95  integer block, round 4n+4: x[13] ^= sums >>> 23
    add         r3, r6, r9                      //   96  integer block, round 4n+4: sums = x[13] + x[12]
    str         r10, [sp]                       //   98  integer block, round 4n+4: store x[10] to parked
    eor         r3, r11, r3, ror #19            //   98  integer block, round 4n+4: x[14] ^= sums >>> 19
    vshl.i32    q1, q0, #13                     //   99  block 0, round 2n+2: rotated = total << 13
    add         r10, r3, r6                     //   99  integer block, round 4n+4: sums = x[14] + x[13]
    add         r11, r2, r8                     //   99  integer block, round 4n+4: sums = x[6] + x[5]
    vsri.32     q1, q0, #19                     //  100  block 0, round 2n+2: rotated = vsri(rotated, total, 19)
    str         r3, [sp, #8]                    //  100  integer block, round 4n+4: store x[14] to parked
    eor         r10, r0, r10, ror #14           //  100  integer block, round 4n+4: x[15] ^= sums >>> 14
    ldr         r3, [sp, #20]                   //  101  integer block, round 4n+4: load x[1] from parked
    ldr         r0, [sp, #16]                   //  101  integer block, round 4n+4: load x[0] from parked
    eor         lr, lr, r11, ror #23            //  101  integer block, round 4n+4: x[7] ^= sums >>> 23
    str         r10, [sp, #12]                  //  102  integer block, round 4n+4: store x[15] to parked
    add         r10, lr, r2                     //  102  integer block, round 4n+4: sums = x[7] + x[6]
    add         r11, r0, r1                     //  102  integer block, round 4n+4: sums = x[0] + x[3]
    eor         r10, r7, r10, ror #19           //  103  integer block, round 4n+4: x[4] ^= sums >>> 19
    eor         r3, r3, r11, ror #25            //  104  integer block, round 4n+4: x[1] ^= sums >>> 25
    add         r11, r3, r0                     //  104  integer block, round 4n+4: sums = x[1] + x[0]
    add         r7, r10, lr                     //  106  integer block, round 4n+4: sums = x[4] + x[7]
    eor         r8, r8, r7, ror #14             //  106  integer block, round 4n+4: x[5] ^= sums >>> 14
    eor         r5, r5, r11, ror #23            //  106  integer block, round 4n+4: x[2] ^= sums >>> 23
    veor        q9, q9, q1                      //  107  block 0, round 2n+2: d ^= rotated
    vadd.i32    q0, q9, q8                      //  107  block 0, round 2n+2: total = d + c
    add         r7, r5, r3                      //  107  integer block, round 4n+4: sums = x[2] + x[1]
    eor         r1, r1, r7, ror #19             //  108  integer block, round 4n+4: x[3] ^= sums >>> 19
    vext.8      q9, q9, q9, #4                  //  108  block 0, round 2n+2: b = vext(d, d, 4)
    add         r7, r1, r5                      //  108  integer block, round 4n+4: sums = x[3] + x[2]
    eor         r7, r0, r7, ror #14             //  109  integer block, round 4n+4: x[0] ^= sums >>> 14
    vshl.i32    q1, q0, #18                     //  109  block 0, round 2n+2: rotated = total << 18
    vsri.32     q1, q0, #14                     //  111  block 0, round 2n+2: rotated = vsri(rotated, total, 14)
    vswp        d16, d17                        //  111  block 0, round 2n+2: low, high = vswp(c, c')
    veor        q11, q11, q1                    //  111  block 0, round 2n+2: a ^= rotated
    bne         .Lsalsa20_head_of_two_rounds
.Lsalsa20_head_of_two_not_rounds:
.Lsalsa20_head_of_two_output:                   // 15 cycles
    ldr         r0, [sp]                        //    1  load x[10] from parked
    vmov        d1, r5, lr                      //    1  halves = (x[2], x[7])
    vmov        d2, r7, r8                      //    1  halves = (x[0], x[5])
    sub         r11, r4, #1                     //    2  halves = x[8] - 1
    ldr         r5, [sp, #4]                    //    2  load x[11] from parked
    ldr         r7, [sp, #12]                   //    2  load x[15] from parked
    vmov        d4, r9, r3                      //    3  halves = (x[12], x[1])
    vmov        d0, r11, r6                     //    3  halves = (halves, x[13])
    vmov        d3, r0, r7                      //    3  halves = (x[10], x[15])
    mov         r4, #5                          //    4  t = 5
    vmov        d5, r2, r5                      //    4  halves = (x[6], x[11])
    vmov        r3, r7, d19                     //    4  block, block = b
    vmov        r11, r6, d17                    //    5  block, block = high
    vadd.i32    q0, q0, q12                     //    5  first_sums = halves + (_halves[4], _halves[5])
    ldr         r0, [sp, #8]                    //    5  load x[14] from parked
    vmov        r2, r5, d18                     //    6  held, held = b
    vadd.i32    q9, q1, q14                     //    6  first_sums = halves + (_halves[0], _halves[1])
    vmov        lr, r9, d22                     //    6  held, held = a
    vadd.i32    q1, q2, q13                     //    7  first_sums = halves + (_halves[6], _halves[7])
    str         r4, [sp, #128]                  //    7  spill t
    vmov        d4, r10, r12                    //    8  halves = (x[4], x[9])
    vmov        r10, r12, d21                   //    8  block, block = d
    vmov        d5, r0, r1                      //    9  halves = (x[14], x[3])
    str         r7, [sp, #40]                   //   10  store block to parked
    vmov        r4, r0, d20                     //   11  block, block = d
    str         r6, [sp, #52]                   //   13  store block to parked
    vadd.i32    q3, q2, q15                     //   13  first_sums = halves + (_halves[2], _halves[3])
    vmov        r1, r6, d23                     //   13  held, held = a
    str         r10, [sp, #48]                  //   14  store block to parked
    str         r11, [sp, #36]                  //   14  store block to parked
    vmov        r8, r11, d16                    //   15  held, held = low
    str         r0, [sp, #32]                   //   15  store block to parked
.Lsalsa20_head_of_two_last_rounds:              // 33 cycles an iteration
    ldr         r0, [sp, #32]                   //    0  load x[1] from parked
    add         r10, lr, r4                     //    0  _sums[quarter] = held + block
    eor         r7, r2, r10, ror #25            //    1  x[4] = held ^ (_sums[quarter] >>> 25)
    add         r10, r9, r0                     //    3  _sums[quarter] = held + x[1]
    ldr         r2, [sp, #48]                   //    3  load x[6] from parked
    eor         r10, r5, r10, ror #25           //    3  x[9] = held ^ (_sums[quarter] >>> 25)
    add         r5, r7, lr                      //    4  _sums[quarter] = x[4] + held
    eor         r5, r8, r5, ror #23             //    4  x[8] = held ^ (_sums[quarter] >>> 23)
    add         r8, r5, r7                      //    4  _sums[quarter] = x[8] + x[4]
    str         r10, [sp, #60]                  //    5  store x[9] to parked
    str         r7, [sp, #44]                   //    6  store x[4] to parked
    str         r5, [sp, #56]                   //    6  store x[8] to parked
    add         r7, r10, r9                     //    6  _sums[quarter] = x[9] + held
    eor         r7, r11, r7, ror #23            //    7  x[13] = held ^ (_sums[quarter] >>> 23)
    ldr         r11, [sp, #40]                  //    7  load x[3] from parked
    eor         r8, r4, r8, ror #19             //    7  x[12] = block ^ (_sums[quarter] >>> 19)
    add         r10, r7, r10                    //    8  _sums[quarter] = x[13] + x[9]
    add         r4, r1, r2                      //    8  _sums[quarter] = held + x[6]
    str         r2, [sp, #136]                  //    8  spill x[6]
    ldr         r2, [sp, #36]                   //    9  load x[2] from parked
    eor         r4, r3, r4, ror #25             //    9  x[14] = block ^ (_sums[quarter] >>> 25)
    add         r3, r6, r12                     //    9  _sums[quarter] = held + block
    eor         r11, r11, r3, ror #25           //   10  x[3] ^= _sums[quarter] >>> 25
    add         r3, r4, r1                      //   10  _sums[quarter] = x[14] + held
    eor         r0, r0, r10, ror #19            //   10  x[1] ^= _sums[quarter] >>> 19
    add         r5, r8, r5                      //   11  _sums[quarter] = x[12] + x[8]
    ldr         r10, [sp, #52]                  //   11  load x[7] from parked
    str         r7, [sp, #68]                   //   11  store x[13] to parked
    eor         r3, r2, r3, ror #23             //   12  x[2] ^= _sums[quarter] >>> 23
    str         r8, [sp, #64]                   //   12  store x[12] to parked
    eor         lr, lr, r5, ror #14             //   12  x[0] = held ^ (_sums[quarter] >>> 14)
    ldr         r8, [sp, #136]                  //   13  reload x[6]
    add         r7, r0, r7                      //   13  _sums[quarter] = x[1] + x[13]
    eor         r9, r9, r7, ror #14             //   13  x[5] = held ^ (_sums[quarter] >>> 14)
    add         r2, r11, r6                     //   14  _sums[quarter] = x[3] + held
    add         r7, r3, r4                      //   14  _sums[quarter] = x[2] + x[14]
    add         r5, lr, r11                     //   14  _sums[quarter] = x[0] + x[3]
    eor         r10, r10, r2, ror #23           //   15  x[7] ^= _sums[quarter] >>> 23
    str         r4, [sp, #136]                  //   15  spill x[14]
    ldr         r2, [sp, #44]                   //   15  load x[4] from parked
    eor         r5, r0, r5, ror #25             //   16  x[1] ^= _sums[quarter] >>> 25
    eor         r0, r8, r7, ror #19             //   16  x[6] ^= _sums[quarter] >>> 19
    add         r8, r9, r2                      //   16  _sums[quarter] = x[5] + x[4]
    eor         r4, r0, r8, ror #25             //   17  x[6] ^= _sums[quarter] >>> 25
    add         r8, r5, lr                      //   17  _sums[quarter] = x[1] + x[0]
    add         r7, r10, r11                    //   17  _sums[quarter] = x[7] + x[3]
    str         r5, [sp, #32]                   //   18  store x[1] to parked
    eor         r12, r12, r7, ror #19           //   18  x[11] = block ^ (_sums[quarter] >>> 19)
    eor         r8, r3, r8, ror #23             //   18  x[2] ^= _sums[quarter] >>> 23
    ldr         r7, [sp, #60]                   //   19  load x[9] from parked
    add         r0, r0, r3                      //   19  _sums[quarter] = x[6] + x[2]
    add         r3, r12, r10                    //   19  _sums[quarter] = x[11] + x[7]
    eor         r1, r1, r0, ror #14             //   20  x[10] = held ^ (_sums[quarter] >>> 14)
    eor         r0, r6, r3, ror #14             //   20  x[15] = held ^ (_sums[quarter] >>> 14)
    add         r6, r4, r9                      //   20  _sums[quarter] = x[6] + x[5]
    ldr         r3, [sp, #136]                  //   21  reload x[14]
    eor         r10, r10, r6, ror #23           //   21  x[7] ^= _sums[quarter] >>> 23
    add         r6, r8, r5                      //   21  _sums[quarter] = x[2] + x[1]
    add         r5, r1, r7                      //   22  _sums[quarter] = x[10] + x[9]
    eor         r11, r11, r6, ror #19           //   22  x[3] ^= _sums[quarter] >>> 19
    ldr         r6, [sp, #64]                   //   22  load x[12] from parked
    str         r8, [sp, #36]                   //   23  store x[2] to parked
    eor         r12, r12, r5, ror #25           //   23  x[11] ^= _sums[quarter] >>> 25
    add         r5, r10, r4                     //   23  _sums[quarter] = x[7] + x[6]
    str         r4, [sp, #48]                   //   24  store x[6] to parked
    add         r4, r0, r3                      //   24  _sums[quarter] = x[15] + x[14]
    eor         r4, r6, r4, ror #25             //   24  x[12] ^= _sums[quarter] >>> 25
    ldr         r6, [sp, #56]                   //   25  load x[8] from parked
    eor         r2, r2, r5, ror #19             //   25  x[4] ^= _sums[quarter] >>> 19
    str         r10, [sp, #52]                  //   25  store x[7] to parked
    add         r5, r11, r8                     //   26  _sums[quarter] = x[3] + x[2]
    add         r8, r12, r1                     //   26  _sums[quarter] = x[11] + x[10]
    str         r11, [sp, #40]                  //   26  store x[3] to parked
    ldr         r11, [sp, #68]                  //   27  load x[13] from parked
    eor         r8, r6, r8, ror #23             //   27  x[8] ^= _sums[quarter] >>> 23
    eor         lr, lr, r5, ror #14             //   27  x[0] ^= _sums[quarter] >>> 14
    ldr         r5, [sp, #128]                  //   28  reload t
    subs        r5, r5, #1                      //   28  left = t - 1
    str         r5, [sp, #128]                  //   28  spill left
    add         r5, r8, r12                     //   29  _sums[quarter] = x[8] + x[11]
    add         r10, r2, r10                    //   29  _sums[quarter] = x[4] + x[7]
    add         r6, r4, r0                      //   29  _sums[quarter] = x[12] + x[15]
    eor         r5, r7, r5, ror #19             //   30  x[9] ^= _sums[quarter] >>> 19
    add         r7, r5, r8                      //   30  _sums[quarter] = x[9] + x[8]
    eor         r11, r11, r6, ror #23           //   30  x[13] ^= _sums[quarter] >>> 23
    add         r6, r11, r4                     //   31  _sums[quarter] = x[13] + x[12]
    eor         r9, r9, r10, ror #14            //   31  x[5] ^= _sums[quarter] >>> 14
    eor         r1, r1, r7, ror #14             //   31  x[10] ^= _sums[quarter] >>> 14
    eor         r3, r3, r6, ror #19             //   32  x[14] ^= _sums[quarter] >>> 19
    add         r6, r3, r11                     //   32  _sums[quarter] = x[14] + x[13]
    eor         r6, r0, r6, ror #14             //   32  x[15] ^= _sums[quarter] >>> 14
    bne         .Lsalsa20_head_of_two_last_rounds
.Lsalsa20_head_of_two_not_last_rounds:
.Lsalsa20_head_of_two_last_output:              // 14 cycles
    vmov.i64    q8, #0xffffffff00000000         //    1  odd = 0xffffffff00000000
    vmov        d20, r2, r5                     //    1  halves = (x[4], x[9])
    ldr         r0, [sp, #40]                   //    1  load x[3] from parked
    vmov.i64    q2, #0xffffffff00000000         //    2  odd = 0xffffffff00000000
    vbsl        q2, q1, q9                      //    2  first = first ? first_sums : first_sums'
    vmov        d23, r1, r6                     //    2  halves = (x[10], x[15])
    vbit        q1, q0, q8                      //    3  fourth = odd ? first_sums' : first_sums
    vbit        q0, q3, q8                      //    3  third = odd ? first_sums' : first_sums
    ldr         r1, [sp, #48]                   //    3  load x[6] from parked
    vmov        d22, lr, r9                     //    4  halves = (x[0], x[5])
    vmov        d21, r3, r0                     //    4  halves = (x[14], x[3])
    ldr         r0, [sp, #132]                  //    4  reload out
    ldr         r2, [sp, #32]                   //    5  load x[1] from parked
    ldr         r3, [sp, #36]                   //    5  load x[2] from parked
    vbit        q3, q9, q8                      //    5  second = odd ? first_sums' : first_sums
    ldr         lr, [sp, #52]                   //    6  load x[7] from parked
    vadd.i32    q8, q11, q14                    //    6  t = halves + (_halves[0], _halves[1])
    vswp        d5, d1                          //    6  (end0, end2), (end0, end2) = vswp(first, third)
    vmov.i64    q9, #0xffffffff00000000         //    7  odd = 0xffffffff00000000
    vmov        d22, r4, r2                     //    7  halves = (x[12], x[1])
    vadd.i32    q15, q10, q15                   //    7  t = halves + (_halves[2], _halves[3])
    vmov        d20, r8, r11                    //    8  halves = (x[8], x[13])
    mov         r2, r0                          //    8  copy out
    vswp        d7, d3                          //    8  (end1, end3), (end1, end3) = vswp(second, fourth)
    vmov        d23, r1, r12                    //    9  halves = (x[6], x[11])
    vmov.i64    q14, #0xffffffff00000000        //    9  odd = 0xffffffff00000000
    vmov        d21, r3, lr                     //    9  halves = (x[2], x[7])
    add         r0, r0, #64                     //   10  out += 64
    vadd.i32    q10, q10, q12                   //   11  t = halves + (_halves[4], _halves[5])
    vadd.i32    q11, q11, q13                   //   11  t = halves + (_halves[6], _halves[7])
    vst1.8      {d4-d7}, [r2:128]!              //   11  store (first, (end0, end2), second, (end1, end3)) to out
    vbsl        q14, q11, q8                    //   12  first = first ? t : t'
    vbit        q11, q10, q9                    //   12  fourth = odd ? t' : t
    vbit        q10, q15, q9                    //   12  third = odd ? t' : t
    vst1.8      {d0-d3}, [r2:128]!              //   13  store (third, (end0, end2), fourth, (end1, end3)) to out
    vswp        d29, d21                        //   13  (end0, end2), (end0, end2) = vswp(first, third)
    vbit        q15, q8, q9                     //   13  second = odd ? t' : t
    vswp        d31, d23                        //   14  (end1, end3), (end1, end3) = vswp(second, fourth)
    vst1.8      {d28-d31}, [r0:128]!            //   14  store (first, (end0, end2), second, (end1, end3)) to out
    vst1.8      {d20-d23}, [r0:128]!            //   14  store (third, (end0, end2), fourth, (end1, end3)) to out
.Lsalsa20_head_of_two_return:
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
    .size       CRYPTO_NAMESPACE(salsa20_head_of_two), . - CRYPTO_NAMESPACE(salsa20_head_of_two)

    .section    .note.GNU-stack, "", %progbits
