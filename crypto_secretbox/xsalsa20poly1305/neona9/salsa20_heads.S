// Generated from kernels/arx/variants.py by `./do generate salsa20_heads`. Edit that file, not this one.
// Options: effort 0.5; core a9, hedged; 24 NEON registers; 24 NEON registers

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
// Stack:     at most 80 bytes; cleared before return.
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_head_of_one, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_head_of_one)
    .type       CRYPTO_NAMESPACE(salsa20_head_of_one), %function
CRYPTO_NAMESPACE(salsa20_head_of_one):
    EHABI(.fnstart)
    .cfi_startproc
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         sp, sp, #44
    EHABI(.pad #44)
    .cfi_def_cfa sp, 80
.Lsalsa20_head_of_one_entry:                    // 23 cycles
    ldr         r9, [r1, #28]                   //    1  load x[14] from key
    movw        r8, #0x2d32                     //    1  pair = 0x2d32
    ldr         r11, [r1, #12]                  //    2  load x[4] from key
    ldr         r4, [r1]                        //    2  load x[1] from key
    str         r0, [sp, #36]                   //    3  spill out
    movw        r3, #0x6574                     //    3  pair = 0x6574
    ldr         r12, [r2]                       //    4  load x[6] from nonce
    mov         lr, #10                         //    4  turns = 10
    ldr         r6, [r2, #4]                    //    5  load x[7] from nonce
    movt        r8, #0x7962                     //    5  x[10] = pair | 0x7962 << 16
    movt        r3, #0x6b20                     //    6  x[15] = pair | 0x6b20 << 16
    vmov        d17, r9, r3                     //    7  _halves[7] = (x[14], x[15])
    movw        r0, #0x646e                     //    7  pair = 0x646e
    movw        r7, #0x7865                     //    7  pair = 0x7865
    vmov        d19, r12, r6                    //    9  _halves[3] = (x[6], x[7])
    ldr         r5, [r1, #16]                   //    8  load x[11] from key
    movt        r7, #0x6170                     //    9  x[0] = pair | 0x6170 << 16
    ldr         r10, [r1, #24]                  //    9  load x[13] from key
    str         r3, [sp, #12]                   //   10  store x[15] to parked
    movt        r0, #0x3320                     //   10  x[5] = pair | 0x3320 << 16
    vmov        d21, r8, r5                     //   12  _halves[5] = (x[10], x[11])
    mov         r3, #0                          //   11  x[8] = 0
    mov         r2, #0                          //   12  x[8] = 0
    str         lr, [sp, #32]                   //   12  spill turns
    ldr         lr, [r1, #20]                   //   13  load x[12] from key
    vmov        d18, r11, r0                    //   15  _halves[2] = (x[4], x[5])
    str         r8, [sp]                        //   14  store x[10] to parked
    vmov        d22, r7, r4                     //   17  _halves[0] = (x[0], x[1])
    vmov        d16, lr, r10                    //   19  _halves[6] = (x[12], x[13])
    ldr         r8, [r1, #8]                    //   15  load x[3] from key
    vmov        d20, r3, r2                     //   21  _halves[4] = (x[8], x[9])
    ldr         r1, [r1, #4]                    //   17  load x[2] from key
    str         r5, [sp, #4]                    //   18  store x[11] to parked
    vmov        d23, r1, r8                     //   23  _halves[1] = (x[2], x[3])
    str         r9, [sp, #8]                    //   20  store x[14] to parked
.Lsalsa20_head_of_one_rounds:                   // 58 cycles an iteration
    add         r9, r7, lr                      //    0  integer block, round 2n+1: sums = x[0] + x[12]
    eor         r9, r11, r9, ror #25            //    1  integer block, round 2n+1: x[4] ^= sums >>> 25
    add         r5, r9, r7                      //    2  integer block, round 2n+1: sums = x[4] + x[0]
    str         r9, [sp, #24]                   //    2  integer block, round 2n+1: store x[4] to parked
    add         r11, r0, r4                     //    3  integer block, round 2n+1: sums = x[5] + x[1]
    eor         r2, r2, r11, ror #25            //    3  integer block, round 2n+1: x[9] ^= sums >>> 25
    eor         r3, r3, r5, ror #23             //    4  integer block, round 2n+1: x[8] ^= sums >>> 23
    add         r5, r2, r0                      //    5  integer block, round 2n+1: sums = x[9] + x[5]
    add         r11, r3, r9                     //    6  integer block, round 2n+1: sums = x[8] + x[4]
    eor         r10, r10, r5, ror #23           //    6  integer block, round 2n+1: x[13] ^= sums >>> 23
    ldr         r5, [sp, #4]                    //    7  integer block, round 2n+1: load x[11] from parked
    add         r9, r10, r2                     //    8  integer block, round 2n+1: sums = x[13] + x[9]
    eor         lr, lr, r11, ror #19            //    8  integer block, round 2n+1: x[12] ^= sums >>> 19
    add         r11, lr, r3                     //    9  integer block, round 2n+1: sums = x[12] + x[8]
    eor         r9, r4, r9, ror #19             //   10  integer block, round 2n+1: x[1] ^= sums >>> 19
    ldr         r4, [sp, #12]                   //   11  integer block, round 2n+1: load x[15] from parked
    eor         r11, r7, r11, ror #14           //   11  integer block, round 2n+1: x[0] ^= sums >>> 14
    str         r11, [sp, #16]                  //   12  integer block, round 2n+1: store x[0] to parked
    add         r11, r4, r5                     //   13  integer block, round 2n+1: sums = x[15] + x[11]
    add         r7, r9, r10                     //   13  integer block, round 2n+1: sums = x[1] + x[13]
    eor         r8, r8, r11, ror #25            //   14  integer block, round 2n+1: x[3] ^= sums >>> 25
    str         r9, [sp, #20]                   //   15  integer block, round 2n+1: store x[1] to parked
    ldr         r9, [sp]                        //   15  integer block, round 2n+1: load x[10] from parked
    ldr         r11, [sp, #8]                   //   16  integer block, round 2n+1: load x[14] from parked
    eor         r0, r0, r7, ror #14             //   16  integer block, round 2n+1: x[5] ^= sums >>> 14
    add         r7, r8, r4                      //   17  integer block, round 2n+1: sums = x[3] + x[15]
    eor         r6, r6, r7, ror #23             //   18  integer block, round 2n+1: x[7] ^= sums >>> 23
    add         r7, r6, r8                      //   19  integer block, round 2n+1: sums = x[7] + x[3]
    eor         r5, r5, r7, ror #19             //   19  integer block, round 2n+1: x[11] ^= sums >>> 19
    str         r0, [sp, #28]                   //   20  integer block, round 2n+1: store x[5] to parked
    add         r0, r5, r6                      //   21  integer block, round 2n+1: sums = x[11] + x[7]
    add         r7, r9, r12                     //   21  integer block, round 2n+1: sums = x[10] + x[6]
    eor         r11, r11, r7, ror #25           //   22  integer block, round 2n+1: x[14] ^= sums >>> 25
    add         r7, r11, r9                     //   23  integer block, round 2n+1: sums = x[14] + x[10]
    eor         r1, r1, r7, ror #23             //   23  integer block, round 2n+1: x[2] ^= sums >>> 23
    eor         r7, r4, r0, ror #14             //   24  integer block, round 2n+1: x[15] ^= sums >>> 14
    ldr         r0, [sp, #32]                   //   25  reload turns
    subs        r4, r0, #1                      //   26  integer block, round 2n+2: left = turns - 1
    add         r0, r7, r11                     //   26  integer block, round 2n+2: sums = x[15] + x[14]
    str         r4, [sp, #32]                   //   27  spill left
    eor         lr, lr, r0, ror #25             //   27  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         r0, r1, r11                     //   28  integer block, round 2n+1: sums = x[2] + x[14]
    eor         r12, r12, r0, ror #19           //   29  integer block, round 2n+1: x[6] ^= sums >>> 19
    add         r4, lr, r7                      //   30  integer block, round 2n+2: sums = x[12] + x[15]
    add         r0, r12, r1                     //   30  integer block, round 2n+1: sums = x[6] + x[2]
    eor         r0, r9, r0, ror #14             //   31  integer block, round 2n+1: x[10] ^= sums >>> 14
    eor         r10, r10, r4, ror #23           //   32  integer block, round 2n+2: x[13] ^= sums >>> 23
    add         r9, r10, lr                     //   33  integer block, round 2n+2: sums = x[13] + x[12]
    eor         r4, r11, r9, ror #19            //   33  integer block, round 2n+2: x[14] ^= sums >>> 19
    ldr         r11, [sp, #24]                  //   34  integer block, round 2n+2: load x[4] from parked
    add         r9, r0, r2                      //   35  integer block, round 2n+2: sums = x[10] + x[9]
    eor         r5, r5, r9, ror #25             //   35  integer block, round 2n+2: x[11] ^= sums >>> 25
    add         r9, r4, r10                     //   36  integer block, round 2n+2: sums = x[14] + x[13]
    eor         r7, r7, r9, ror #14             //   37  integer block, round 2n+2: x[15] ^= sums >>> 14
    str         r4, [sp, #8]                    //   38  integer block, round 2n+2: store x[14] to parked
    ldr         r9, [sp, #16]                   //   38  integer block, round 2n+2: load x[0] from parked
    str         r7, [sp, #12]                   //   39  integer block, round 2n+2: store x[15] to parked
    add         r7, r5, r0                      //   39  integer block, round 2n+2: sums = x[11] + x[10]
    eor         r3, r3, r7, ror #23             //   40  integer block, round 2n+2: x[8] ^= sums >>> 23
    ldr         r7, [sp, #20]                   //   41  integer block, round 2n+2: load x[1] from parked
    add         r4, r9, r8                      //   41  integer block, round 2n+2: sums = x[0] + x[3]
    str         r5, [sp, #4]                    //   42  integer block, round 2n+2: store x[11] to parked
    eor         r4, r7, r4, ror #25             //   42  integer block, round 2n+2: x[1] ^= sums >>> 25
    add         r7, r4, r9                      //   43  integer block, round 2n+2: sums = x[1] + x[0]
    add         r5, r3, r5                      //   44  integer block, round 2n+2: sums = x[8] + x[11]
    eor         r2, r2, r5, ror #19             //   44  integer block, round 2n+2: x[9] ^= sums >>> 19
    ldr         r5, [sp, #28]                   //   45  integer block, round 2n+2: load x[5] from parked
    eor         r1, r1, r7, ror #23             //   46  integer block, round 2n+2: x[2] ^= sums >>> 23
    add         r7, r2, r3                      //   47  integer block, round 2n+2: sums = x[9] + x[8]
    eor         r7, r0, r7, ror #14             //   47  integer block, round 2n+2: x[10] ^= sums >>> 14
    add         r0, r5, r11                     //   48  integer block, round 2n+2: sums = x[5] + x[4]
    eor         r12, r12, r0, ror #25           //   49  integer block, round 2n+2: x[6] ^= sums >>> 25
    add         r0, r12, r5                     //   50  integer block, round 2n+2: sums = x[6] + x[5]
    str         r7, [sp]                        //   50  integer block, round 2n+2: store x[10] to parked
    add         r7, r1, r4                      //   51  integer block, round 2n+2: sums = x[2] + x[1]
    eor         r6, r6, r0, ror #23             //   51  integer block, round 2n+2: x[7] ^= sums >>> 23
    add         r0, r6, r12                     //   52  integer block, round 2n+2: sums = x[7] + x[6]
    eor         r8, r8, r7, ror #19             //   53  integer block, round 2n+2: x[3] ^= sums >>> 19
    add         r7, r8, r1                      //   54  integer block, round 2n+2: sums = x[3] + x[2]
    eor         r11, r11, r0, ror #19           //   54  integer block, round 2n+2: x[4] ^= sums >>> 19
    add         r0, r11, r6                     //   55  integer block, round 2n+2: sums = x[4] + x[7]
    eor         r0, r5, r0, ror #14             //   56  integer block, round 2n+2: x[5] ^= sums >>> 14
    eor         r7, r9, r7, ror #14             //   57  integer block, round 2n+2: x[0] ^= sums >>> 14
    bne         .Lsalsa20_head_of_one_rounds
.Lsalsa20_head_of_one_not_rounds:
.Lsalsa20_head_of_one_output:                   // 26 cycles
    vmov        d25, r1, r8                     //    1  halves = (x[2], x[3])
    vmov        d24, r7, r4                     //    3  halves = (x[0], x[1])
    ldr         r1, [sp, #36]                   //    2  reload out
    vmov        d27, r12, r6                    //    5  halves = (x[6], x[7])
    ldr         r12, [sp]                       //    3  load x[10] from parked
    vmov        d26, r11, r0                    //    7  halves = (x[4], x[5])
    vadd.i32    q11, q12, q11                   //    9  t = halves + (_halves[0], _halves[1])
    ldr         r0, [sp, #12]                   //    4  load x[15] from parked
    ldr         r4, [sp, #8]                    //    5  load x[14] from parked
    vadd.i32    q12, q13, q9                    //   10  t = halves + (_halves[2], _halves[3])
    vst1.8      {d22-d25}, [r1:128]!            //   12  store t to out
    vmov        d18, lr, r10                    //   14  halves = (x[12], x[13])
    ldr         lr, [sp, #4]                    //    9  load x[11] from parked
    vmov        d19, r4, r0                     //   16  halves = (x[14], x[15])
    vmov        d23, r12, lr                    //   18  halves = (x[10], x[11])
    vadd.i32    q9, q9, q8                      //   20  t = halves + (_halves[6], _halves[7])
    vmov        d22, r3, r2                     //   21  halves = (x[8], x[9])
    vadd.i32    q8, q11, q10                    //   23  t = halves + (_halves[4], _halves[5])
    vst1.8      {d16-d19}, [r1:128]!            //   26  store t to out
.Lsalsa20_head_of_one_return:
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
    add         sp, sp, #44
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
// Stack:     at most 80 bytes; cleared before return.
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_head_of_two, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_head_of_two)
    .type       CRYPTO_NAMESPACE(salsa20_head_of_two), %function
CRYPTO_NAMESPACE(salsa20_head_of_two):
    EHABI(.fnstart)
    .cfi_startproc
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         sp, sp, #44
    EHABI(.pad #44)
    .cfi_def_cfa sp, 80
.Lsalsa20_head_of_two_entry:                    // 28 cycles
    ldr         r7, [r1, #28]                   //    1  load x[14] from key
    str         r0, [sp, #36]                   //    1  spill out
    movw        r6, #0x2d32                     //    2  pair = 0x2d32
    movt        r6, #0x7962                     //    2  x[10] = pair | 0x7962 << 16
    movw        r12, #0x7865                    //    3  pair = 0x7865
    ldr         r11, [r1, #8]                   //    3  load x[3] from key
    movw        r10, #0x6574                    //    4  pair = 0x6574
    ldr         r8, [r1, #16]                   //    4  load x[11] from key
    vmov        d27, r7, r11                    //    5  _halves[3] = (x[14], x[3])
    movt        r12, #0x6170                    //    5  x[0] = pair | 0x6170 << 16
    mov         r5, #0                          //    6  x[9] = 0
    ldr         r0, [r1, #12]                   //    6  load x[4] from key
    ldr         r9, [r2, #4]                    //    7  load x[7] from nonce
    ldr         lr, [r2]                        //    7  load x[6] from nonce
    movt        r10, #0x6b20                    //    8  x[15] = pair | 0x6b20 << 16
    str         r6, [sp]                        //    8  store x[10] to parked
    vmov        d31, r6, r10                    //   10  _halves[1] = (x[10], x[15])
    ldr         r6, [r1, #24]                   //    9  load x[13] from key
    movw        r4, #0x646e                     //   10  pair = 0x646e
    movt        r4, #0x3320                     //   10  x[5] = pair | 0x3320 << 16
    add         r2, r5, #1                      //   11  copied = x[8] + 1
    vmov        d30, r12, r4                    //   12  _halves[0] = (x[0], x[5])
    ldr         r3, [r1, #4]                    //   12  load x[2] from key
    vmov        d5, lr, r8                      //   14  _halves[7] = (x[6], x[11])
    str         r8, [sp, #4]                    //   13  store x[11] to parked
    vmov        d28, r2, r6                     //   16  _halves[4] = (copied, x[13])
    ldr         r2, [r1]                        //   14  load x[1] from key
    str         r10, [sp, #12]                  //   14  store x[15] to parked
    mov         r10, #0                         //   15  x[9] = 0
    vmov        q8, q15                         //   19  copy (_halves[0], _halves[1])
    vmov        d26, r0, r10                    //   20  _halves[2] = (x[4], x[9])
    mov         r8, #10                         //   18  turns = 10
    vmov        d29, r3, r9                     //   22  _halves[5] = (x[2], x[7])
    str         r7, [sp, #8]                    //   19  store x[14] to parked
    vmov        q12, q13                        //   24  copy (_halves[2], _halves[3])
    ldr         r1, [r1, #20]                   //   20  load x[12] from key
    vmov        q11, q14                        //   25  copy (_halves[4], _halves[5])
    vmov        d4, r1, r2                      //   26  _halves[6] = (x[12], x[1])
    vmov        q3, q2                          //   28  copy (_halves[6], _halves[7])
    str         r8, [sp, #32]                   //   24  spill turns
.Lsalsa20_head_of_two_rounds:                   // 80 cycles an iteration
    vadd.i32    q0, q8, q3                      //    0  block 0, round 2n+1: total = (_halves[0], _halves[1]) + (_halves[6], _halves[7])
    vshl.i32    q1, q0, #7                      //    3  block 0, round 2n+1: x[1] = total << 7
    add         r7, r4, r2                      //    1  integer block, round 2n+1: sums = x[5] + x[1]
    vshr.u32    q0, q0, #25                     //    4  block 0, round 2n+1: x[1] = total >> 25
    veor        q9, q12, q1                     //    5  block 0, round 2n+1: x[1] = (_halves[2], _halves[3]) ^ x[1]
    add         r8, r12, r1                     //    3  integer block, round 2n+1: sums = x[0] + x[12]
    eor         r8, r0, r8, ror #25             //    3  integer block, round 2n+1: x[4] ^= sums >>> 25
    veor        q9, q9, q0                      //    7  block 0, round 2n+1: b = x[1] ^ x[1]'
    add         r0, r8, r12                     //    5  integer block, round 2n+1: sums = x[4] + x[0]
    str         r8, [sp, #24]                   //    5  integer block, round 2n+1: store x[4] to parked
    eor         r10, r10, r7, ror #25           //    6  integer block, round 2n+1: x[9] ^= sums >>> 25
    add         r7, r10, r4                     //    7  integer block, round 2n+1: sums = x[9] + x[5]
    eor         r5, r5, r0, ror #23             //    7  integer block, round 2n+1: x[8] ^= sums >>> 23
    eor         r7, r6, r7, ror #23             //    8  integer block, round 2n+1: x[13] ^= sums >>> 23
    add         r6, r5, r8                      //    9  integer block, round 2n+1: sums = x[8] + x[4]
    vadd.i32    q0, q9, q8                      //   10  block 0, round 2n+1: total = b + (_halves[0], _halves[1])
    vshl.i32    q1, q0, #9                      //   13  block 0, round 2n+1: x[2] = total << 9
    eor         r1, r1, r6, ror #19             //   11  integer block, round 2n+1: x[12] ^= sums >>> 19
    vshr.u32    q0, q0, #23                     //   14  block 0, round 2n+1: x[2] = total >> 23
    ldr         r6, [sp]                        //   12  integer block, round 2n+1: load x[10] from parked
    add         r8, r1, r5                      //   13  integer block, round 2n+1: sums = x[12] + x[8]
    veor        q10, q11, q1                    //   15  block 0, round 2n+1: x[2] = (_halves[4], _halves[5]) ^ x[2]
    veor        q10, q10, q0                    //   17  block 0, round 2n+1: c = x[2] ^ x[2]'
    eor         r0, r12, r8, ror #14            //   14  integer block, round 2n+1: x[0] ^= sums >>> 14
    ldr         r12, [sp, #8]                   //   15  integer block, round 2n+1: load x[14] from parked
    add         r8, r7, r10                     //   16  integer block, round 2n+1: sums = x[13] + x[9]
    vadd.i32    q0, q10, q9                     //   19  block 0, round 2n+1: total = c + b
    eor         r8, r2, r8, ror #19             //   17  integer block, round 2n+1: x[1] ^= sums >>> 19
    str         r0, [sp, #16]                   //   18  integer block, round 2n+1: store x[0] to parked
    vext.8      q9, q9, q9, #12                 //   20  block 0, round 2n+1: d = vext(b, b, 12)
    ldr         r0, [sp, #12]                   //   19  integer block, round 2n+1: load x[15] from parked
    str         r8, [sp, #20]                   //   19  integer block, round 2n+1: store x[1] to parked
    vshl.i32    q1, q0, #13                     //   22  block 0, round 2n+1: x[3] = total << 13
    add         r2, r6, lr                      //   20  integer block, round 2n+1: sums = x[10] + x[6]
    veor        q11, q3, q1                     //   24  block 0, round 2n+1: x[3] = (_halves[6], _halves[7]) ^ x[3]
    vshr.u32    q0, q0, #19                     //   25  block 0, round 2n+1: x[3] = total >> 19
    eor         r2, r12, r2, ror #25            //   22  integer block, round 2n+1: x[14] ^= sums >>> 25
    ldr         r12, [sp, #4]                   //   23  integer block, round 2n+1: load x[11] from parked
    veor        q11, q11, q0                    //   27  block 0, round 2n+1: d = x[3] ^ x[3]'
    add         r8, r8, r7                      //   24  integer block, round 2n+1: sums = x[1] + x[13]
    eor         r8, r4, r8, ror #14             //   24  integer block, round 2n+1: x[5] ^= sums >>> 14
    add         r4, r0, r12                     //   25  integer block, round 2n+1: sums = x[15] + x[11]
    vadd.i32    q0, q11, q10                    //   29  block 0, round 2n+1: total = d + c
    eor         r11, r11, r4, ror #25           //   26  integer block, round 2n+1: x[3] ^= sums >>> 25
    str         r8, [sp, #28]                   //   27  integer block, round 2n+1: store x[5] to parked
    add         r4, r2, r6                      //   28  integer block, round 2n+1: sums = x[14] + x[10]
    add         r8, r11, r0                     //   28  integer block, round 2n+1: sums = x[3] + x[15]
    eor         r4, r3, r4, ror #23             //   29  integer block, round 2n+1: x[2] ^= sums >>> 23
    vext.8      q11, q11, q11, #4               //   30  block 0, round 2n+1: b = vext(d, d, 4)
    vshl.i32    q1, q0, #18                     //   32  block 0, round 2n+1: x[0] = total << 18
    vshr.u32    q0, q0, #14                     //   33  block 0, round 2n+1: x[0] = total >> 14
    veor        q8, q8, q1                      //   34  block 0, round 2n+1: x[0] = (_halves[0], _halves[1]) ^ x[0]
    eor         r9, r9, r8, ror #23             //   32  integer block, round 2n+1: x[7] ^= sums >>> 23
    add         r8, r4, r2                      //   33  integer block, round 2n+1: sums = x[2] + x[14]
    add         r3, r9, r11                     //   33  integer block, round 2n+1: sums = x[7] + x[3]
    veor        q8, q8, q0                      //   36  block 0, round 2n+1: a = x[0] ^ x[0]'
    vswp        d20, d21                        //   37  block 0, round 2n+1: low, high = vswp(c, c')
    vadd.i32    q0, q8, q9                      //   38  block 0, round 2n+2: total = a + d
    eor         r3, r12, r3, ror #19            //   35  integer block, round 2n+1: x[11] ^= sums >>> 19
    add         r12, r3, r9                     //   36  integer block, round 2n+1: sums = x[11] + x[7]
    eor         r0, r0, r12, ror #14            //   37  integer block, round 2n+1: x[15] ^= sums >>> 14
    vshl.i32    q1, q0, #7                      //   41  block 0, round 2n+2: x[1] = total << 7
    eor         r12, lr, r8, ror #19            //   38  integer block, round 2n+1: x[6] ^= sums >>> 19
    add         r8, r12, r4                     //   39  integer block, round 2n+1: sums = x[6] + x[2]
    eor         r8, r6, r8, ror #14             //   40  integer block, round 2n+1: x[10] ^= sums >>> 14
    veor        q11, q11, q1                    //   43  block 0, round 2n+2: x[1] = b ^ x[1]
    vshr.u32    q0, q0, #25                     //   44  block 0, round 2n+2: x[1] = total >> 25
    veor        q0, q11, q0                     //   46  block 0, round 2n+2: b = x[1] ^ x[1]'
    vadd.i32    q1, q0, q8                      //   48  block 0, round 2n+2: total = b + a
    add         lr, r0, r2                      //   43  integer block, round 2n+2: sums = x[15] + x[14]
    eor         r1, r1, lr, ror #25             //   43  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         lr, r1, r0                      //   44  integer block, round 2n+2: sums = x[12] + x[15]
    eor         r6, r7, lr, ror #23             //   45  integer block, round 2n+2: x[13] ^= sums >>> 23
    add         r7, r8, r10                     //   46  integer block, round 2n+2: sums = x[10] + x[9]
    ldr         lr, [sp, #32]                   //   46  reload turns
    eor         r7, r3, r7, ror #25             //   47  integer block, round 2n+2: x[11] ^= sums >>> 25
    add         r3, r7, r8                      //   48  integer block, round 2n+2: sums = x[11] + x[10]
    eor         r5, r5, r3, ror #23             //   48  integer block, round 2n+2: x[8] ^= sums >>> 23
    ldr         r3, [sp, #24]                   //   49  integer block, round 2n+2: load x[4] from parked
    vext.8      q3, q0, q0, #12                 //   50  block 0, round 2n+2: d = vext(b, b, 12)
    vshl.i32    q11, q1, #9                     //   52  block 0, round 2n+2: x[2] = total << 9
    str         r7, [sp, #4]                    //   51  integer block, round 2n+2: store x[11] to parked
    vshr.u32    q1, q1, #23                     //   53  block 0, round 2n+2: x[2] = total >> 23
    add         r7, r5, r7                      //   52  integer block, round 2n+2: sums = x[8] + x[11]
    veor        q10, q10, q11                   //   54  block 0, round 2n+2: x[2] = (low, high) ^ x[2]
    veor        q11, q10, q1                    //   56  block 0, round 2n+2: c = x[2] ^ x[2]'
    eor         r10, r10, r7, ror #19           //   53  integer block, round 2n+2: x[9] ^= sums >>> 19
    add         r7, r10, r5                     //   54  integer block, round 2n+2: sums = x[9] + x[8]
    eor         r7, r8, r7, ror #14             //   55  integer block, round 2n+2: x[10] ^= sums >>> 14
    add         r8, r6, r1                      //   56  integer block, round 2n+2: sums = x[13] + x[12]
    vadd.i32    q0, q11, q0                     //   58  block 0, round 2n+2: total = c + b
    subs        lr, lr, #1                      //   57  integer block, round 2n+2: left = turns - 1
    str         r7, [sp]                        //   57  integer block, round 2n+2: store x[10] to parked
    ldr         r7, [sp, #28]                   //   58  integer block, round 2n+2: load x[5] from parked
    eor         r2, r2, r8, ror #19             //   58  integer block, round 2n+2: x[14] ^= sums >>> 19
    ldr         r8, [sp, #16]                   //   59  integer block, round 2n+2: load x[0] from parked
    vshl.i32    q1, q0, #13                     //   61  block 0, round 2n+2: x[3] = total << 13
    vshr.u32    q0, q0, #19                     //   62  block 0, round 2n+2: x[3] = total >> 19
    str         lr, [sp, #32]                   //   61  spill left
    add         lr, r7, r3                      //   61  integer block, round 2n+2: sums = x[5] + x[4]
    eor         lr, r12, lr, ror #25            //   62  integer block, round 2n+2: x[6] ^= sums >>> 25
    veor        q9, q9, q1                      //   63  block 0, round 2n+2: x[3] = d ^ x[3]
    add         r12, r2, r6                     //   63  integer block, round 2n+2: sums = x[14] + x[13]
    str         r2, [sp, #8]                    //   64  integer block, round 2n+2: store x[14] to parked
    eor         r0, r0, r12, ror #14            //   64  integer block, round 2n+2: x[15] ^= sums >>> 14
    veor        q9, q9, q0                      //   65  block 0, round 2n+2: d = x[3] ^ x[3]'
    vadd.i32    q0, q9, q11                     //   67  block 0, round 2n+2: total = d + c
    add         r12, lr, r7                     //   66  integer block, round 2n+2: sums = x[6] + x[5]
    add         r2, r8, r11                     //   67  integer block, round 2n+2: sums = x[0] + x[3]
    str         r0, [sp, #12]                   //   67  integer block, round 2n+2: store x[15] to parked
    ldr         r0, [sp, #20]                   //   68  integer block, round 2n+2: load x[1] from parked
    eor         r2, r0, r2, ror #25             //   68  integer block, round 2n+2: x[1] ^= sums >>> 25
    vext.8      q12, q9, q9, #4                 //   69  block 0, round 2n+2: b = vext(d, d, 4)
    vshl.i32    q1, q0, #18                     //   71  block 0, round 2n+2: x[0] = total << 18
    eor         r9, r9, r12, ror #23            //   70  integer block, round 2n+2: x[7] ^= sums >>> 23
    add         r12, r2, r8                     //   71  integer block, round 2n+2: sums = x[1] + x[0]
    add         r0, r9, lr                      //   72  integer block, round 2n+2: sums = x[7] + x[6]
    eor         r0, r3, r0, ror #19             //   72  integer block, round 2n+2: x[4] ^= sums >>> 19
    eor         r3, r4, r12, ror #23            //   73  integer block, round 2n+2: x[2] ^= sums >>> 23
    veor        q8, q8, q1                      //   74  block 0, round 2n+2: x[0] = a ^ x[0]
    vshr.u32    q0, q0, #14                     //   75  block 0, round 2n+2: x[0] = total >> 14
    vswp        d22, d23                        //   76  block 0, round 2n+2: low, high = vswp(c, c')
    add         r12, r3, r2                     //   76  integer block, round 2n+2: sums = x[2] + x[1]
    add         r4, r0, r9                      //   76  integer block, round 2n+2: sums = x[4] + x[7]
    veor        q8, q8, q0                      //   77  block 0, round 2n+2: a = x[0] ^ x[0]'
    eor         r11, r11, r12, ror #19          //   77  integer block, round 2n+2: x[3] ^= sums >>> 19
    add         r12, r11, r3                    //   78  integer block, round 2n+2: sums = x[3] + x[2]
    eor         r12, r8, r12, ror #14           //   79  integer block, round 2n+2: x[0] ^= sums >>> 14
    eor         r4, r7, r4, ror #14             //   80  integer block, round 2n+2: x[5] ^= sums >>> 14
    bne         .Lsalsa20_head_of_two_rounds
.Lsalsa20_head_of_two_not_rounds:
.Lsalsa20_head_of_two_output:                   // 78 cycles
    vmov        d0, r12, r4                     //    1  halves = (x[0], x[5])
    vmov        d3, r3, r9                      //    3  halves = (x[2], x[7])
    ldr         r3, [sp, #4]                    //    2  load x[11] from parked
    ldr         r12, [sp, #8]                   //    2  load x[14] from parked
    vmov        d20, r1, r2                     //    5  halves = (x[12], x[1])
    vmov        d21, lr, r3                     //    7  halves = (x[6], x[11])
    ldr         r1, [sp, #12]                   //    4  load x[15] from parked
    ldr         r2, [sp]                        //    4  load x[10] from parked
    vadd.i32    q8, q8, q15                     //    9  t = a + (_halves[0], _halves[1])
    vmov        d1, r2, r1                      //   10  halves = (x[10], x[15])
    vadd.i32    q10, q10, q2                    //   12  first_sums = halves + (_halves[6], _halves[7])
    sub         r1, r5, #1                      //    8  halves = x[8] - 1
    ldr         r2, [sp, #36]                   //    9  reload out
    mov         r3, r2                          //   10  copy out
    vmov        d2, r1, r6                      //   13  halves = (halves, x[13])
    vadd.i32    q15, q0, q15                    //   15  first_sums = halves + (_halves[0], _halves[1])
    vadd.i32    q9, q1, q14                     //   16  first_sums = halves + (_halves[4], _halves[5])
    vmov        d3, r12, r11                    //   17  halves = (x[14], x[3])
    vmov.i64    q0, #0xffffffff00000000         //   19  odd = 0xffffffff00000000
    vadd.i32    q3, q3, q2                      //   20  t = d + (_halves[6], _halves[7])
    vmov        d2, r0, r10                     //   21  halves = (x[4], x[9])
    vmov.i64    q2, #0xffffffff00000000         //   23  odd = 0xffffffff00000000
    vbsl        q0, q10, q15                    //   24  first = first ? first_sums : first_sums'
    vadd.i32    q1, q1, q13                     //   26  first_sums = halves + (_halves[2], _halves[3])
    vbit        q10, q9, q2                     //   27  fourth = odd ? first_sums' : first_sums
    vbit        q9, q1, q2                      //   29  third = odd ? first_sums' : first_sums
    vbit        q1, q15, q2                     //   31  second = odd ? first_sums' : first_sums
    vswp        d1, d19                         //   33  (end0, end2), (end0, end2) = vswp(first, third)
    vmov.i64    q15, #0xffffffff00000000        //   34  odd = 0xffffffff00000000
    vswp        d3, d21                         //   35  (end1, end3), (end1, end3) = vswp(second, fourth)
    vst1.8      {d0-d3}, [r3:128]!              //   36  store (first, (end0, end2), second, (end1, end3)) to out
    vmov.i64    q0, #0xffffffff00000000         //   38  odd = 0xffffffff00000000
    vadd.i32    q2, q11, q14                    //   39  t = (low, high) + (_halves[4], _halves[5])
    vadd.i32    q1, q12, q13                    //   40  t = b + (_halves[2], _halves[3])
    add         r0, r2, #64                     //   35  out += 64
    vbsl        q0, q3, q8                      //   41  first = first ? t : t'
    vbit        q3, q2, q15                     //   43  fourth = odd ? t' : t
    vbit        q2, q1, q15                     //   45  third = odd ? t' : t
    vst1.8      {d18-d21}, [r3:128]!            //   50  store (third, (end0, end2), fourth, (end1, end3)) to out
    vswp        d1, d5                          //   52  (end0, end2), (end0, end2) = vswp(first, third)
    vbit        q1, q8, q15                     //   53  second = odd ? t' : t
    vswp        d3, d7                          //   57  (end1, end3), (end1, end3) = vswp(second, fourth)
    vst1.8      {d0-d3}, [r0:128]!              //   64  store (first, (end0, end2), second, (end1, end3)) to out
    vst1.8      {d4-d7}, [r0:128]!              //   78  store (third, (end0, end2), fourth, (end1, end3)) to out
.Lsalsa20_head_of_two_return:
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
    add         sp, sp, #44
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(salsa20_head_of_two), . - CRYPTO_NAMESPACE(salsa20_head_of_two)

    .section    .note.GNU-stack, "", %progbits
