// Generated from kernels/arx/variants.py by `./do generate chacha20_heads`. Edit that file, not this one.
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

// void chacha20_head_of_one(uint8_t *out, const uint8_t *key, const uint8_t *nonce)
//
// out = the keystream, but for bytes 32 to 63.
//
//   r0       out    secret contents, written, 16-byte aligned, overlaps no other; 64 bytes
//   r1       key    secret contents, read, any alignment; 32 bytes
//   r2       nonce  secret contents, read, any alignment; 12 bytes
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 64 bytes; cleared before return.
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_head_of_one, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha20_head_of_one)
    .type       CRYPTO_NAMESPACE(chacha20_head_of_one), %function
CRYPTO_NAMESPACE(chacha20_head_of_one):
    EHABI(.fnstart)
    .cfi_startproc
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         sp, sp, #28
    EHABI(.pad #28)
    .cfi_def_cfa sp, 64
.Lchacha20_head_of_one_entry:                   // 19 cycles
    ldr         r12, [r1, #28]                  //    1  load x[11] from key
    movw        r5, #0x7865                     //    1  pair = 0x7865
    movw        r11, #0x2d32                    //    2  pair = 0x2d32
    ldr         r7, [r1, #4]                    //    2  load x[5] from key
    movt        r11, #0x7962                    //    3  x[2] = pair | 0x7962 << 16
    ldr         lr, [r1, #24]                   //    3  load x[10] from key
    str         lr, [sp]                        //    4  store x[10] to parked
    ldr         r6, [r2, #8]                    //    4  load x[15] from nonce
    ldr         r10, [r1, #8]                   //    5  load x[6] from key
    movw        r3, #0x6574                     //    5  pair = 0x6574
    movt        r3, #0x6b20                     //    6  x[3] = pair | 0x6b20 << 16
    mov         r4, #0                          //    6  x[12] = 0
    ldr         lr, [r1, #16]                   //    7  load x[8] from key
    ldr         r9, [r1]                        //    7  load x[4] from key
    ldr         r8, [r1, #12]                   //    8  load x[7] from key
    str         r0, [sp, #20]                   //    8  spill out
    vmov        d17, r11, r3                    //   11  _halves[1] = (x[2], x[3])
    str         r6, [sp, #24]                   //    9  spill x[15]
    movw        r0, #0x646e                     //   10  pair = 0x646e
    str         r12, [sp, #4]                   //   10  store x[11] to parked
    vmov        d19, r10, r8                    //   14  _halves[3] = (x[6], x[7])
    movt        r5, #0x6170                     //   12  x[0] = pair | 0x6170 << 16
    mov         r12, #10                        //   12  turns = 10
    movt        r0, #0x3320                     //   13  x[1] = pair | 0x3320 << 16
    ldr         r1, [r1, #20]                   //   14  load x[9] from key
    ldr         r6, [r2, #4]                    //   14  load x[14] from nonce
    vmov        d16, r5, r0                     //   17  _halves[0] = (x[0], x[1])
    str         r12, [sp, #16]                  //   15  spill turns
    vmov        d18, r9, r7                     //   19  _halves[2] = (x[4], x[5])
    ldr         r2, [r2]                        //   16  load x[13] from nonce
    ldr         r12, [sp, #24]                  //   17  reload x[15]
.Lchacha20_head_of_one_rounds:                  // 54 cycles an iteration
    add         r5, r5, r9                      //    0  integer block, round 2n+1: x[0] += x[4]
    eor         r4, r5, r4                      //    1  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    add         r0, r0, r7                      //    1  integer block, round 2n+1: x[1] += x[5]
    ror         r4, r4, #16                     //    2  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         lr, lr, r4                      //    2  integer block, round 2n+1: x[8] += x[12]
    eor         r2, r0, r2                      //    3  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r2, r2, #16                     //    3  integer block, round 2n+1: x[13] = x[13] >>> 16
    add         r1, r1, r2                      //    4  integer block, round 2n+1: x[9] += x[13]
    eor         r9, lr, r9                      //    4  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    add         r11, r11, r10                   //    5  integer block, round 2n+1: x[2] += x[6]
    eor         r7, r1, r7                      //    5  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ror         r9, r9, #20                     //    6  integer block, round 2n+1: x[4] = x[4] >>> 20
    ror         r7, r7, #20                     //    6  integer block, round 2n+1: x[5] = x[5] >>> 20
    add         r0, r0, r7                      //    7  integer block, round 2n+1: x[1] += x[5]
    add         r5, r5, r9                      //    7  integer block, round 2n+1: x[0] += x[4]
    eor         r2, r0, r2                      //    8  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    add         r3, r3, r8                      //    8  integer block, round 2n+1: x[3] += x[7]
    eor         r4, r5, r4                      //    9  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    ror         r2, r2, #24                     //    9  integer block, round 2n+1: x[13] = x[13] >>> 24
    ror         r4, r4, #24                     //   10  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r1, r1, r2                      //   10  integer block, round 2n+1: x[9] += x[13]
    add         lr, lr, r4                      //   11  integer block, round 2n+1: x[8] += x[12]
    str         r1, [sp, #12]                   //   11  integer block, round 2n+1: store x[9] to parked
    eor         r1, r1, r7                      //   12  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ldr         r7, [sp]                        //   12  integer block, round 2n+1: load x[10] from parked
    eor         r9, lr, r9                      //   13  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    str         lr, [sp, #8]                    //   13  integer block, round 2n+1: store x[8] to parked
    eor         r12, r3, r12                    //   14  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    eor         r6, r11, r6                     //   14  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ldr         lr, [sp, #4]                    //   15  integer block, round 2n+1: load x[11] from parked
    ror         r9, r9, #25                     //   15  integer block, round 2n+1: x[4] = x[4] >>> 25
    ror         r6, r6, #16                     //   16  integer block, round 2n+1: x[14] = x[14] >>> 16
    add         r7, r7, r6                      //   16  integer block, round 2n+1: x[10] += x[14]
    eor         r10, r7, r10                    //   17  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         r1, r1, #25                     //   17  integer block, round 2n+1: x[5] = x[5] >>> 25
    add         r5, r5, r1                      //   18  integer block, round 2n+2: x[0] += x[5]
    ror         r12, r12, #16                   //   18  integer block, round 2n+1: x[15] = x[15] >>> 16
    add         lr, lr, r12                     //   19  integer block, round 2n+1: x[11] += x[15]
    ror         r10, r10, #20                   //   19  integer block, round 2n+1: x[6] = x[6] >>> 20
    add         r11, r11, r10                   //   20  integer block, round 2n+1: x[2] += x[6]
    eor         r6, r11, r6                     //   20  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         r6, r6, #24                     //   21  integer block, round 2n+1: x[14] = x[14] >>> 24
    eor         r8, lr, r8                      //   21  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    ror         r8, r8, #20                     //   22  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         r3, r3, r8                      //   22  integer block, round 2n+1: x[3] += x[7]
    eor         r12, r3, r12                    //   23  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    add         r7, r7, r6                      //   23  integer block, round 2n+1: x[10] += x[14]
    eor         r10, r7, r10                    //   24  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         r10, r10, #25                   //   24  integer block, round 2n+1: x[6] = x[6] >>> 25
    ror         r12, r12, #24                   //   25  integer block, round 2n+1: x[15] = x[15] >>> 24
    add         lr, lr, r12                     //   25  integer block, round 2n+1: x[11] += x[15]
    eor         r8, lr, r8                      //   26  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    add         r0, r0, r10                     //   26  integer block, round 2n+2: x[1] += x[6]
    eor         r4, r0, r4                      //   27  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r4, r4, #16                     //   27  integer block, round 2n+2: x[12] = x[12] >>> 16
    add         lr, lr, r4                      //   28  integer block, round 2n+2: x[11] += x[12]
    eor         r12, r5, r12                    //   28  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r12, r12, #16                   //   29  integer block, round 2n+2: x[15] = x[15] >>> 16
    add         r7, r7, r12                     //   29  integer block, round 2n+2: x[10] += x[15]
    eor         r10, lr, r10                    //   30  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    eor         r1, r7, r1                      //   30  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    add         r3, r3, r9                      //   31  integer block, round 2n+2: x[3] += x[4]
    ror         r8, r8, #25                     //   31  integer block, round 2n+1: x[7] = x[7] >>> 25
    ror         r10, r10, #20                   //   32  integer block, round 2n+2: x[6] = x[6] >>> 20
    add         r0, r0, r10                     //   32  integer block, round 2n+2: x[1] += x[6]
    ror         r1, r1, #20                     //   33  integer block, round 2n+2: x[5] = x[5] >>> 20
    add         r5, r5, r1                      //   33  integer block, round 2n+2: x[0] += x[5]
    eor         r4, r0, r4                      //   34  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r4, r4, #24                     //   34  integer block, round 2n+2: x[12] = x[12] >>> 24
    eor         r12, r5, r12                    //   35  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    add         lr, lr, r4                      //   35  integer block, round 2n+2: x[11] += x[12]
    str         lr, [sp, #4]                    //   36  integer block, round 2n+2: store x[11] to parked
    eor         r10, lr, r10                    //   36  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ldr         lr, [sp, #16]                   //   37  reload turns
    ror         r10, r10, #25                   //   37  integer block, round 2n+2: x[6] = x[6] >>> 25
    ror         r12, r12, #24                   //   38  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r11, r11, r8                    //   38  integer block, round 2n+2: x[2] += x[7]
    eor         r2, r11, r2                     //   39  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    add         r7, r7, r12                     //   39  integer block, round 2n+2: x[10] += x[15]
    subs        lr, lr, #1                      //   40  integer block, round 2n+2: left = turns - 1
    ror         r2, r2, #16                     //   40  integer block, round 2n+2: x[13] = x[13] >>> 16
    str         lr, [sp, #16]                   //   41  spill left
    eor         r6, r3, r6                      //   41  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    str         r7, [sp]                        //   42  integer block, round 2n+2: store x[10] to parked
    eor         r7, r7, r1                      //   42  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ldr         r1, [sp, #12]                   //   43  integer block, round 2n+2: load x[9] from parked
    ldr         lr, [sp, #8]                    //   43  integer block, round 2n+2: load x[8] from parked
    ror         r6, r6, #16                     //   44  integer block, round 2n+2: x[14] = x[14] >>> 16
    ror         r7, r7, #25                     //   44  integer block, round 2n+2: x[5] = x[5] >>> 25
    add         r1, r1, r6                      //   45  integer block, round 2n+2: x[9] += x[14]
    eor         r9, r1, r9                      //   45  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    add         lr, lr, r2                      //   46  integer block, round 2n+2: x[8] += x[13]
    eor         r8, lr, r8                      //   46  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r9, r9, #20                     //   47  integer block, round 2n+2: x[4] = x[4] >>> 20
    ror         r8, r8, #20                     //   47  integer block, round 2n+2: x[7] = x[7] >>> 20
    add         r3, r3, r9                      //   48  integer block, round 2n+2: x[3] += x[4]
    eor         r6, r3, r6                      //   48  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r6, r6, #24                     //   49  integer block, round 2n+2: x[14] = x[14] >>> 24
    add         r11, r11, r8                    //   49  integer block, round 2n+2: x[2] += x[7]
    eor         r2, r11, r2                     //   50  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r2, r2, #24                     //   50  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         lr, lr, r2                      //   51  integer block, round 2n+2: x[8] += x[13]
    add         r1, r1, r6                      //   51  integer block, round 2n+2: x[9] += x[14]
    eor         r9, r1, r9                      //   52  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r9, r9, #25                     //   52  integer block, round 2n+2: x[4] = x[4] >>> 25
    eor         r8, lr, r8                      //   53  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r8, r8, #25                     //   53  integer block, round 2n+2: x[7] = x[7] >>> 25
    bne         .Lchacha20_head_of_one_rounds
.Lchacha20_head_of_one_not_rounds:
.Lchacha20_head_of_one_output:                  // 12 cycles
    vmov        d20, r5, r0                     //    1  halves = (x[0], x[1])
    ldr         r0, [sp, #20]                   //    1  reload out
    vmov        d22, r9, r7                     //    3  halves = (x[4], x[5])
    vmov        d23, r10, r8                    //    5  halves = (x[6], x[7])
    vmov        d21, r11, r3                    //    7  halves = (x[2], x[3])
    vadd.i32    q8, q10, q8                     //    9  t = halves + (_halves[0], _halves[1])
    vadd.i32    q9, q11, q9                     //   10  t = halves + (_halves[2], _halves[3])
    vst1.8      {d16-d19}, [r0:128]!            //   12  store t to out
.Lchacha20_head_of_one_return:
    mov         r1, #0
    str         r1, [sp]
    str         r1, [sp, #4]
    str         r1, [sp, #8]
    str         r1, [sp, #12]
    str         r1, [sp, #16]
    str         r1, [sp, #20]
    str         r1, [sp, #24]
    add         sp, sp, #28
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(chacha20_head_of_one), . - CRYPTO_NAMESPACE(chacha20_head_of_one)

// void chacha20_head_of_two(uint8_t *out, const uint8_t *key, const uint8_t *nonce)
//
// out = the keystream, but for bytes 32 to 63.
//
//   r0       out    secret contents, written, 16-byte aligned, overlaps no other; 128 bytes
//   r1       key    secret contents, read, any alignment; 32 bytes
//   r2       nonce  secret contents, read, any alignment; 12 bytes
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 64 bytes; cleared before return.
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_head_of_two, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha20_head_of_two)
    .type       CRYPTO_NAMESPACE(chacha20_head_of_two), %function
CRYPTO_NAMESPACE(chacha20_head_of_two):
    EHABI(.fnstart)
    .cfi_startproc
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         sp, sp, #28
    EHABI(.pad #28)
    .cfi_def_cfa sp, 64
.Lchacha20_head_of_two_entry:                   // 29 cycles
    ldr         r12, [r2, #8]                   //    1  load x[15] from nonce
    ldr         r9, [r1, #12]                   //    1  load x[7] from key
    ldr         lr, [r1, #4]                    //    2  load x[5] from key
    ldr         r5, [r1, #28]                   //    2  load x[11] from key
    ldr         r10, [r2, #4]                   //    3  load x[14] from nonce
    str         r0, [sp, #20]                   //    3  spill out
    ldr         r4, [r1, #20]                   //    4  load x[9] from key
    ldr         r8, [r2]                        //    4  load x[13] from nonce
    vmov        d25, r10, r12                   //    9  _halves[7] = (x[14], x[15])
    ldr         r6, [r1, #24]                   //    6  load x[10] from key
    movw        r3, #0x7865                     //    7  pair = 0x7865
    movw        r7, #0x2d32                     //    8  pair = 0x2d32
    str         r6, [sp]                        //    9  store x[10] to parked
    mov         r11, #0                         //   10  x[12] = 0
    vmov        d27, r6, r5                     //   12  _halves[5] = (x[10], x[11])
    add         r2, r11, #1                     //   11  copied = x[12] + 1
    movw        r0, #0x6574                     //   11  pair = 0x6574
    ldr         r6, [r1, #16]                   //   12  load x[8] from key
    movt        r0, #0x6b20                     //   12  x[3] = pair | 0x6b20 << 16
    vmov        d24, r2, r8                     //   14  _halves[6] = (copied, x[13])
    ldr         r2, [r1]                        //   13  load x[4] from key
    vmov        d26, r6, r4                     //   16  _halves[4] = (x[8], x[9])
    vmov        d28, r2, lr                     //   18  _halves[2] = (x[4], x[5])
    movt        r7, #0x7962                     //   15  x[2] = pair | 0x7962 << 16
    str         r12, [sp, #24]                  //   15  spill x[15]
    str         r5, [sp, #4]                    //   16  store x[11] to parked
    vmov        d31, r7, r0                     //   20  _halves[1] = (x[2], x[3])
    vmov        q8, q12                         //   22  copy (_halves[6], _halves[7])
    movt        r3, #0x6170                     //   18  x[0] = pair | 0x6170 << 16
    vmov        q9, q13                         //   23  copy (_halves[4], _halves[5])
    movw        r5, #0x646e                     //   20  pair = 0x646e
    mov         r12, #10                        //   21  turns = 10
    movt        r5, #0x3320                     //   21  x[1] = pair | 0x3320 << 16
    ldr         r1, [r1, #8]                    //   22  load x[6] from key
    vmov        d30, r3, r5                     //   24  _halves[0] = (x[0], x[1])
    vmov        d29, r1, r9                     //   26  _halves[3] = (x[6], x[7])
    str         r12, [sp, #16]                  //   23  spill turns
    vmov        q10, q14                        //   28  copy (_halves[2], _halves[3])
    vmov        q11, q15                        //   29  copy (_halves[0], _halves[1])
    ldr         r12, [sp, #24]                  //   25  reload x[15]
.Lchacha20_head_of_two_rounds:                  // 74 cycles an iteration
    add         r7, r7, r1                      //    0  integer block, round 2n+1: x[2] += x[6]
    vadd.i32    q11, q11, q10                   //    0  block 0, round 2n+1: a = (_halves[0], _halves[1]) + (_halves[2], _halves[3])
    veor        q8, q8, q11                     //    2  block 0, round 2n+1: d = (_halves[6], _halves[7]) ^ a
    vrev32.16   q8, q8                          //    5  block 0, round 2n+1: d = vrev32(d)
    add         r3, r3, r2                      //    2  integer block, round 2n+1: x[0] += x[4]
    eor         r11, r3, r11                    //    3  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    ror         r11, r11, #16                   //    3  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r6, r6, r11                     //    4  integer block, round 2n+1: x[8] += x[12]
    eor         r2, r6, r2                      //    4  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    add         r0, r0, r9                      //    5  integer block, round 2n+1: x[3] += x[7]
    eor         r12, r0, r12                    //    5  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    add         r5, r5, lr                      //    6  integer block, round 2n+1: x[1] += x[5]
    vadd.i32    q9, q9, q8                      //    6  block 0, round 2n+1: c = (_halves[4], _halves[5]) + d
    veor        q10, q10, q9                    //    8  block 0, round 2n+1: b = (_halves[2], _halves[3]) ^ c
    vshr.u32    q0, q10, #20                    //   11  block 0, round 2n+1: b >>= 20
    ror         r2, r2, #20                     //    8  integer block, round 2n+1: x[4] = x[4] >>> 20
    eor         r8, r5, r8                      //    8  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r8, r8, #16                     //    9  integer block, round 2n+1: x[13] = x[13] >>> 16
    add         r3, r3, r2                      //    9  integer block, round 2n+1: x[0] += x[4]
    eor         r11, r3, r11                    //   10  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    vshl.i32    q10, q10, #12                   //   12  block 0, round 2n+1: b' = b << 12
    ror         r11, r11, #24                   //   11  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r6, r6, r11                     //   11  integer block, round 2n+1: x[8] += x[12]
    eor         r10, r7, r10                    //   12  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    eor         r2, r6, r2                      //   12  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    vorr        q10, q10, q0                    //   14  block 0, round 2n+1: b = b' | b
    add         r4, r4, r8                      //   13  integer block, round 2n+1: x[9] += x[13]
    eor         lr, r4, lr                      //   14  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    str         r6, [sp, #8]                    //   14  integer block, round 2n+1: store x[8] to parked
    ldr         r6, [sp, #16]                   //   15  reload turns
    ror         r12, r12, #16                   //   15  integer block, round 2n+1: x[15] = x[15] >>> 16
    ror         lr, lr, #20                     //   16  integer block, round 2n+1: x[5] = x[5] >>> 20
    vadd.i32    q11, q11, q10                   //   16  block 0, round 2n+1: a += b
    veor        q8, q8, q11                     //   18  block 0, round 2n+1: d ^= a
    add         r5, r5, lr                      //   17  integer block, round 2n+1: x[1] += x[5]
    subs        r6, r6, #1                      //   18  integer block, round 2n+2: left = turns - 1
    vext.8      q11, q11, q11, #12              //   19  block 0, round 2n+1: a = vext(a, a, 12)
    str         r6, [sp, #16]                   //   19  spill left
    ror         r10, r10, #16                   //   19  integer block, round 2n+1: x[14] = x[14] >>> 16
    ldr         r6, [sp]                        //   20  integer block, round 2n+1: load x[10] from parked
    eor         r8, r5, r8                      //   20  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    vshl.i32    q0, q8, #8                      //   21  block 0, round 2n+1: d' = d << 8
    ror         r8, r8, #24                     //   21  integer block, round 2n+1: x[13] = x[13] >>> 24
    vshr.u32    q8, q8, #24                     //   22  block 0, round 2n+1: d >>= 24
    add         r4, r4, r8                      //   22  integer block, round 2n+1: x[9] += x[13]
    str         r4, [sp, #12]                   //   23  integer block, round 2n+1: store x[9] to parked
    eor         lr, r4, lr                      //   23  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ldr         r4, [sp, #4]                    //   24  integer block, round 2n+1: load x[11] from parked
    add         r6, r6, r10                     //   24  integer block, round 2n+1: x[10] += x[14]
    eor         r1, r6, r1                      //   25  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    vorr        q8, q0, q8                      //   24  block 0, round 2n+1: d = d' | d
    vadd.i32    q9, q9, q8                      //   26  block 0, round 2n+1: c += d
    ror         r1, r1, #20                     //   26  integer block, round 2n+1: x[6] = x[6] >>> 20
    veor        q10, q10, q9                    //   28  block 0, round 2n+1: b ^= c
    vshr.u32    q0, q10, #25                    //   31  block 0, round 2n+1: b >>= 25
    add         r4, r4, r12                     //   28  integer block, round 2n+1: x[11] += x[15]
    eor         r9, r4, r9                      //   28  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    ror         lr, lr, #25                     //   29  integer block, round 2n+1: x[5] = x[5] >>> 25
    vshl.i32    q10, q10, #7                    //   32  block 0, round 2n+1: b' = b << 7
    add         r7, r7, r1                      //   30  integer block, round 2n+1: x[2] += x[6]
    eor         r10, r7, r10                    //   30  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         r10, r10, #24                   //   31  integer block, round 2n+1: x[14] = x[14] >>> 24
    vswp        d16, d17                        //   33  block 0, round 2n+1: low, high = vswp(d, d')
    add         r6, r6, r10                     //   32  integer block, round 2n+1: x[10] += x[14]
    ror         r2, r2, #25                     //   32  integer block, round 2n+1: x[4] = x[4] >>> 25
    eor         r1, r6, r1                      //   33  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    vorr        q10, q10, q0                    //   34  block 0, round 2n+1: b = b' | b
    ror         r9, r9, #20                     //   34  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         r0, r0, r9                      //   34  integer block, round 2n+1: x[3] += x[7]
    eor         r12, r0, r12                    //   35  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    add         r3, r3, lr                      //   35  integer block, round 2n+2: x[0] += x[5]
    ror         r1, r1, #25                     //   36  integer block, round 2n+1: x[6] = x[6] >>> 25
    add         r5, r5, r1                      //   36  integer block, round 2n+2: x[1] += x[6]
    vadd.i32    q11, q11, q10                   //   36  block 0, round 2n+2: a += b
    ror         r12, r12, #24                   //   37  integer block, round 2n+1: x[15] = x[15] >>> 24
    veor        q8, q8, q11                     //   38  block 0, round 2n+2: d = (low, high) ^ a
    vext.8      q9, q9, q9, #4                  //   39  block 0, round 2n+1: c = vext(c, c, 4)
    add         r4, r4, r12                     //   39  integer block, round 2n+1: x[11] += x[15]
    add         r0, r0, r2                      //   39  integer block, round 2n+2: x[3] += x[4]
    eor         r11, r5, r11                    //   40  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r11, r11, #16                   //   40  integer block, round 2n+2: x[12] = x[12] >>> 16
    eor         r9, r4, r9                      //   41  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    vrev32.16   q8, q8                          //   41  block 0, round 2n+2: d = vrev32(d)
    add         r4, r4, r11                     //   42  integer block, round 2n+2: x[11] += x[12]
    eor         r12, r3, r12                    //   42  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r12, r12, #16                   //   43  integer block, round 2n+2: x[15] = x[15] >>> 16
    eor         r1, r4, r1                      //   43  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    vadd.i32    q9, q9, q8                      //   43  block 0, round 2n+2: c += d
    ror         r9, r9, #25                     //   44  integer block, round 2n+1: x[7] = x[7] >>> 25
    veor        q10, q10, q9                    //   45  block 0, round 2n+2: b ^= c
    add         r6, r6, r12                     //   45  integer block, round 2n+2: x[10] += x[15]
    eor         lr, r6, lr                      //   46  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         lr, lr, #20                     //   46  integer block, round 2n+2: x[5] = x[5] >>> 20
    add         r3, r3, lr                      //   47  integer block, round 2n+2: x[0] += x[5]
    vshr.u32    q0, q10, #20                    //   48  block 0, round 2n+2: b >>= 20
    vshl.i32    q10, q10, #12                   //   49  block 0, round 2n+2: b' = b << 12
    ror         r1, r1, #20                     //   48  integer block, round 2n+2: x[6] = x[6] >>> 20
    add         r7, r7, r9                      //   49  integer block, round 2n+2: x[2] += x[7]
    eor         r12, r3, r12                    //   49  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    vorr        q10, q10, q0                    //   51  block 0, round 2n+2: b = b' | b
    ror         r12, r12, #24                   //   50  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r6, r6, r12                     //   51  integer block, round 2n+2: x[10] += x[15]
    str         r6, [sp]                        //   51  integer block, round 2n+2: store x[10] to parked
    eor         r10, r0, r10                    //   52  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    vadd.i32    q11, q11, q10                   //   53  block 0, round 2n+2: a += b
    add         r5, r5, r1                      //   53  integer block, round 2n+2: x[1] += x[6]
    veor        q8, q8, q11                     //   55  block 0, round 2n+2: d ^= a
    vshr.u32    q0, q8, #24                     //   58  block 0, round 2n+2: d >>= 24
    eor         lr, r6, lr                      //   54  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    eor         r11, r5, r11                    //   55  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ldr         r6, [sp, #12]                   //   55  integer block, round 2n+2: load x[9] from parked
    ror         r10, r10, #16                   //   56  integer block, round 2n+2: x[14] = x[14] >>> 16
    ror         r11, r11, #24                   //   56  integer block, round 2n+2: x[12] = x[12] >>> 24
    add         r4, r4, r11                     //   57  integer block, round 2n+2: x[11] += x[12]
    str         r4, [sp, #4]                    //   57  integer block, round 2n+2: store x[11] to parked
    vshl.i32    q8, q8, #8                      //   59  block 0, round 2n+2: d' = d << 8
    eor         r1, r4, r1                      //   58  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    vext.8      q11, q11, q11, #4               //   60  block 0, round 2n+2: a = vext(a, a, 4)
    ror         r1, r1, #25                     //   59  integer block, round 2n+2: x[6] = x[6] >>> 25
    add         r4, r6, r10                     //   60  integer block, round 2n+2: x[9] += x[14]
    ldr         r6, [sp, #8]                    //   60  integer block, round 2n+2: load x[8] from parked
    eor         r2, r4, r2                      //   61  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    eor         r8, r7, r8                      //   61  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    vorr        q8, q8, q0                      //   62  block 0, round 2n+2: d = d' | d
    vadd.i32    q9, q9, q8                      //   64  block 0, round 2n+2: c += d
    ror         r8, r8, #16                     //   63  integer block, round 2n+2: x[13] = x[13] >>> 16
    ror         lr, lr, #25                     //   63  integer block, round 2n+2: x[5] = x[5] >>> 25
    vswp        d16, d17                        //   65  block 0, round 2n+2: low, high = vswp(d, d')
    add         r6, r6, r8                      //   64  integer block, round 2n+2: x[8] += x[13]
    eor         r9, r6, r9                      //   65  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r9, r9, #20                     //   65  integer block, round 2n+2: x[7] = x[7] >>> 20
    veor        q10, q10, q9                    //   66  block 0, round 2n+2: b ^= c
    vshl.i32    q0, q10, #7                     //   69  block 0, round 2n+2: b' = b << 7
    add         r7, r7, r9                      //   67  integer block, round 2n+2: x[2] += x[7]
    ror         r2, r2, #20                     //   67  integer block, round 2n+2: x[4] = x[4] >>> 20
    add         r0, r0, r2                      //   68  integer block, round 2n+2: x[3] += x[4]
    eor         r10, r0, r10                    //   68  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    vshr.u32    q10, q10, #25                   //   70  block 0, round 2n+2: b >>= 25
    ror         r10, r10, #24                   //   69  integer block, round 2n+2: x[14] = x[14] >>> 24
    vext.8      q9, q9, q9, #12                 //   71  block 0, round 2n+2: c = vext(c, c, 12)
    add         r4, r4, r10                     //   70  integer block, round 2n+2: x[9] += x[14]
    eor         r2, r4, r2                      //   71  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    vorr        q10, q0, q10                    //   73  block 0, round 2n+2: b = b' | b
    eor         r8, r7, r8                      //   72  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r2, r2, #25                     //   72  integer block, round 2n+2: x[4] = x[4] >>> 25
    ror         r8, r8, #24                     //   73  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         r6, r6, r8                      //   73  integer block, round 2n+2: x[8] += x[13]
    eor         r9, r6, r9                      //   74  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r9, r9, #25                     //   74  integer block, round 2n+2: x[7] = x[7] >>> 25
    bne         .Lchacha20_head_of_two_rounds
.Lchacha20_head_of_two_not_rounds:
.Lchacha20_head_of_two_output:                  // 33 cycles
    ldr         r12, [sp, #20]                  //    1  reload out
    vadd.i32    q0, q11, q15                    //    2  t = a + (_halves[0], _halves[1])
    add         r4, r12, #64                    //    2  out += 64
    vadd.i32    q1, q10, q14                    //    3  t = b + (_halves[2], _halves[3])
    vadd.i32    q10, q8, q12                    //    4  t = (low, high) + (_halves[6], _halves[7])
    vst1.8      {d0-d3}, [r4:128]!              //    5  store t to out
    vmov        d16, r2, lr                     //    7  halves = (x[4], x[5])
    vadd.i32    q9, q9, q13                     //    9  t = c + (_halves[4], _halves[5])
    vmov        d17, r1, r9                     //   10  halves = (x[6], x[7])
    vmov        d22, r3, r5                     //   12  halves = (x[0], x[1])
    vmov        d23, r7, r0                     //   14  halves = (x[2], x[3])
    mov         r0, r12                         //    8  copy out
    vadd.i32    q12, q8, q14                    //   16  first_sums = halves + (_halves[2], _halves[3])
    vst1.8      {d18-d21}, [r4:128]!            //   19  store t to out
    vadd.i32    q11, q11, q15                   //   21  first_sums = halves + (_halves[0], _halves[1])
    vst1.8      {d22-d25}, [r0:128]!            //   33  store first_sums to out
.Lchacha20_head_of_two_return:
    mov         r1, #0
    str         r1, [sp]
    str         r1, [sp, #4]
    str         r1, [sp, #8]
    str         r1, [sp, #12]
    str         r1, [sp, #16]
    str         r1, [sp, #20]
    str         r1, [sp, #24]
    add         sp, sp, #28
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(chacha20_head_of_two), . - CRYPTO_NAMESPACE(chacha20_head_of_two)

    .section    .note.GNU-stack, "", %progbits
