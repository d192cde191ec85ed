// Generated from kernels/arx/variants.py by `./do generate chacha20_heads`. Edit that file, not this one.
// Options: effort 0.5; core a15, hedged; 24 NEON registers; 24 NEON registers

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
// Schedule:  Cortex-A15. Comments give modelled, not measured, issue cycles from the last label.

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
.Lchacha20_head_of_one_entry:                   // 10 cycles
    ldr         r6, [r2, #8]                    //    1  load x[15] from nonce
    ldr         r3, [r1, #12]                   //    1  load x[7] from key
    ldr         r5, [r1, #28]                   //    1  load x[11] from key
    ldr         r12, [r1]                       //    2  load x[4] from key
    ldr         lr, [r1, #8]                    //    2  load x[6] from key
    ldr         r11, [r1, #20]                  //    2  load x[9] from key
    movw        r9, #0x6574                     //    3  pair = 0x6574
    str         r6, [sp, #20]                   //    3  spill x[15]
    movw        r7, #0x2d32                     //    3  pair = 0x2d32
    mov         r6, #0                          //    4  x[12] = 0
    mov         r8, #10                         //    4  turns = 10
    ldr         r4, [r1, #24]                   //    4  load x[10] from key
    ldr         r10, [r1, #16]                  //    5  load x[8] from key
    str         r0, [sp, #24]                   //    5  spill out
    ldr         r0, [r2, #4]                    //    5  load x[14] from nonce
    strd        r4, r5, [sp]                    //    6  store (x[10], x[11]) to parked
    movw        r5, #0x7865                     //    6  pair = 0x7865
    ldr         r2, [r2]                        //    6  load x[13] from nonce
    movt        r9, #0x6b20                     //    7  x[3] = pair | 0x6b20 << 16
    movt        r5, #0x6170                     //    7  x[0] = pair | 0x6170 << 16
    ldr         r1, [r1, #4]                    //    7  load x[5] from key
    vmov        d16, r12, r1                    //    8  _halves[2] = (x[4], x[5])
    str         r8, [sp, #16]                   //    8  spill turns
    movt        r7, #0x7962                     //    8  x[2] = pair | 0x7962 << 16
    movw        r8, #0x646e                     //    9  pair = 0x646e
    movt        r8, #0x3320                     //    9  x[1] = pair | 0x3320 << 16
    vmov        d19, r7, r9                     //    9  _halves[1] = (x[2], x[3])
    vmov        d17, lr, r3                     //   10  _halves[3] = (x[6], x[7])
    ldr         r4, [sp, #20]                   //   10  reload x[15]
    vmov        d18, r5, r8                     //   10  _halves[0] = (x[0], x[1])
.Lchacha20_head_of_one_rounds:                  // 48 cycles an iteration
    add         r7, r7, lr                      //    1  integer block, round 2n+1: x[2] += x[6]
    add         r5, r5, r12                     //    1  integer block, round 2n+1: x[0] += x[4]
    add         r8, r8, r1                      //    1  integer block, round 2n+1: x[1] += x[5]
    add         r9, r9, r3                      //    2  integer block, round 2n+1: x[3] += x[7]
    eor         r2, r8, r2                      //    2  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    eor         r6, r5, r6                      //    3  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    ror         r6, r6, #16                     //    4  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r10, r10, r6                    //    4  integer block, round 2n+1: x[8] += x[12]
    ror         r2, r2, #16                     //    4  integer block, round 2n+1: x[13] = x[13] >>> 16
    add         r11, r11, r2                    //    5  integer block, round 2n+1: x[9] += x[13]
    eor         r1, r11, r1                     //    6  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    eor         r12, r10, r12                   //    7  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    ror         r12, r12, #20                   //    7  integer block, round 2n+1: x[4] = x[4] >>> 20
    ror         r1, r1, #20                     //    7  integer block, round 2n+1: x[5] = x[5] >>> 20
    add         r5, r5, r12                     //    8  integer block, round 2n+1: x[0] += x[4]
    add         r8, r8, r1                      //    8  integer block, round 2n+1: x[1] += x[5]
    eor         r6, r5, r6                      //    8  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    eor         r2, r8, r2                      //    9  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r6, r6, #24                     //    9  integer block, round 2n+1: x[12] = x[12] >>> 24
    ror         r2, r2, #24                     //    9  integer block, round 2n+1: x[13] = x[13] >>> 24
    add         r11, r11, r2                    //   10  integer block, round 2n+1: x[9] += x[13]
    add         r10, r10, r6                    //   10  integer block, round 2n+1: x[8] += x[12]
    eor         r4, r9, r4                      //   11  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    eor         r0, r7, r0                      //   12  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    eor         r1, r11, r1                     //   12  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    strd        r10, r11, [sp, #8]              //   12  integer block, round 2n+1: store (x[8], x[9]) to parked
    ldr         r11, [sp, #16]                  //   13  reload turns
    subs        r11, r11, #1                    //   13  integer block, round 2n+2: left = turns - 1
    ror         r4, r4, #16                     //   14  integer block, round 2n+1: x[15] = x[15] >>> 16
    eor         r12, r10, r12                   //   14  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    str         r11, [sp, #16]                  //   15  spill left
    ldrd        r10, r11, [sp]                  //   15  integer block, round 2n+1: load (x[10], x[11]) from parked
    ror         r0, r0, #16                     //   16  integer block, round 2n+1: x[14] = x[14] >>> 16
    add         r11, r11, r4                    //   16  integer block, round 2n+1: x[11] += x[15]
    ror         r1, r1, #25                     //   17  integer block, round 2n+1: x[5] = x[5] >>> 25
    add         r10, r10, r0                    //   17  integer block, round 2n+1: x[10] += x[14]
    eor         lr, r10, lr                     //   17  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    add         r5, r5, r1                      //   18  integer block, round 2n+2: x[0] += x[5]
    eor         r3, r11, r3                     //   18  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    ror         r3, r3, #20                     //   19  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         r9, r9, r3                      //   19  integer block, round 2n+1: x[3] += x[7]
    eor         r4, r9, r4                      //   19  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    ror         lr, lr, #20                     //   20  integer block, round 2n+1: x[6] = x[6] >>> 20
    ror         r4, r4, #24                     //   20  integer block, round 2n+1: x[15] = x[15] >>> 24
    add         r7, r7, lr                      //   20  integer block, round 2n+1: x[2] += x[6]
    eor         r0, r7, r0                      //   21  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         r0, r0, #24                     //   21  integer block, round 2n+1: x[14] = x[14] >>> 24
    add         r10, r10, r0                    //   21  integer block, round 2n+1: x[10] += x[14]
    eor         lr, r10, lr                     //   22  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         lr, lr, #25                     //   22  integer block, round 2n+1: x[6] = x[6] >>> 25
    add         r8, r8, lr                      //   22  integer block, round 2n+2: x[1] += x[6]
    eor         r6, r8, r6                      //   23  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r6, r6, #16                     //   24  integer block, round 2n+2: x[12] = x[12] >>> 16
    ror         r12, r12, #25                   //   24  integer block, round 2n+1: x[4] = x[4] >>> 25
    add         r11, r11, r4                    //   24  integer block, round 2n+1: x[11] += x[15]
    add         r9, r9, r12                     //   25  integer block, round 2n+2: x[3] += x[4]
    eor         r3, r11, r3                     //   26  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    eor         r4, r5, r4                      //   27  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    add         r11, r11, r6                    //   27  integer block, round 2n+2: x[11] += x[12]
    eor         r0, r9, r0                      //   28  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r0, r0, #16                     //   28  integer block, round 2n+2: x[14] = x[14] >>> 16
    ror         r4, r4, #16                     //   28  integer block, round 2n+2: x[15] = x[15] >>> 16
    add         r10, r10, r4                    //   29  integer block, round 2n+2: x[10] += x[15]
    ror         r3, r3, #25                     //   29  integer block, round 2n+1: x[7] = x[7] >>> 25
    eor         lr, r11, lr                     //   30  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    add         r7, r7, r3                      //   31  integer block, round 2n+2: x[2] += x[7]
    eor         r1, r10, r1                     //   32  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         lr, lr, #20                     //   33  integer block, round 2n+2: x[6] = x[6] >>> 20
    ror         r1, r1, #20                     //   34  integer block, round 2n+2: x[5] = x[5] >>> 20
    add         r5, r5, r1                      //   34  integer block, round 2n+2: x[0] += x[5]
    eor         r4, r5, r4                      //   34  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r4, r4, #24                     //   35  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r10, r10, r4                    //   35  integer block, round 2n+2: x[10] += x[15]
    eor         r1, r10, r1                     //   35  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    add         r8, r8, lr                      //   36  integer block, round 2n+2: x[1] += x[6]
    eor         r6, r8, r6                      //   36  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    eor         r2, r7, r2                      //   36  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r6, r6, #24                     //   37  integer block, round 2n+2: x[12] = x[12] >>> 24
    add         r11, r11, r6                    //   37  integer block, round 2n+2: x[11] += x[12]
    ror         r1, r1, #25                     //   37  integer block, round 2n+2: x[5] = x[5] >>> 25
    eor         lr, r11, lr                     //   38  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    strd        r10, r11, [sp]                  //   38  integer block, round 2n+2: store (x[10], x[11]) to parked
    ror         lr, lr, #25                     //   38  integer block, round 2n+2: x[6] = x[6] >>> 25
    ldrd        r10, r11, [sp, #8]              //   39  integer block, round 2n+2: load (x[8], x[9]) from parked
    ror         r2, r2, #16                     //   39  integer block, round 2n+2: x[13] = x[13] >>> 16
    add         r11, r11, r0                    //   40  integer block, round 2n+2: x[9] += x[14]
    add         r10, r10, r2                    //   41  integer block, round 2n+2: x[8] += x[13]
    eor         r12, r11, r12                   //   42  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r12, r12, #20                   //   43  integer block, round 2n+2: x[4] = x[4] >>> 20
    eor         r3, r10, r3                     //   44  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r3, r3, #20                     //   44  integer block, round 2n+2: x[7] = x[7] >>> 20
    add         r7, r7, r3                      //   44  integer block, round 2n+2: x[2] += x[7]
    add         r9, r9, r12                     //   45  integer block, round 2n+2: x[3] += x[4]
    eor         r2, r7, r2                      //   45  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r2, r2, #24                     //   45  integer block, round 2n+2: x[13] = x[13] >>> 24
    eor         r0, r9, r0                      //   46  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r0, r0, #24                     //   46  integer block, round 2n+2: x[14] = x[14] >>> 24
    add         r10, r10, r2                    //   46  integer block, round 2n+2: x[8] += x[13]
    eor         r3, r10, r3                     //   47  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r3, r3, #25                     //   47  integer block, round 2n+2: x[7] = x[7] >>> 25
    add         r11, r11, r0                    //   47  integer block, round 2n+2: x[9] += x[14]
    eor         r12, r11, r12                   //   48  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r12, r12, #25                   //   48  integer block, round 2n+2: x[4] = x[4] >>> 25
    bne         .Lchacha20_head_of_one_rounds
.Lchacha20_head_of_one_not_rounds:
.Lchacha20_head_of_one_output:                  // 4 cycles
    vmov        d21, lr, r3                     //    1  halves = (x[6], x[7])
    vmov        d20, r12, r1                    //    1  halves = (x[4], x[5])
    vmov        d22, r5, r8                     //    1  halves = (x[0], x[1])
    vmov        d23, r7, r9                     //    2  halves = (x[2], x[3])
    ldr         r0, [sp, #24]                   //    2  reload out
    vadd.i32    q10, q10, q8                    //    2  t = halves + (_halves[2], _halves[3])
    vadd.i32    q9, q11, q9                     //    3  t = halves + (_halves[0], _halves[1])
    vst1.8      {d18-d21}, [r0:128]!            //    4  store t to out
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
// Stack:     at most 80 bytes; cleared before return.
// Schedule:  Cortex-A15. Comments give modelled, not measured, issue cycles from the last label.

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
    sub         sp, sp, #44
    EHABI(.pad #44)
    .cfi_def_cfa sp, 80
.Lchacha20_head_of_two_entry:                   // 15 cycles
    ldr         r6, [r2]                        //    1  load x[13] from nonce
    ldr         r4, [r1, #24]                   //    1  load x[10] from key
    ldr         r12, [r2, #4]                   //    1  load x[14] from nonce
    ldr         lr, [r2, #8]                    //    2  load x[15] from nonce
    movw        r9, #0x2d32                     //    2  pair = 0x2d32
    str         r0, [sp, #36]                   //    2  spill out
    movt        r9, #0x7962                     //    3  x[2] = pair | 0x7962 << 16
    ldr         r3, [r1]                        //    3  load x[4] from key
    ldr         r7, [r1, #8]                    //    3  load x[6] from key
    ldr         r5, [r1, #28]                   //    4  load x[11] from key
    ldr         r11, [r1, #20]                  //    4  load x[9] from key
    ldr         r8, [r1, #4]                    //    4  load x[5] from key
    vmov        d25, r12, lr                    //    5  _halves[7] = (x[14], x[15])
    str         lr, [sp, #40]                   //    5  spill x[15]
    movw        r0, #0x6574                     //    5  pair = 0x6574
    movw        lr, #0x646e                     //    6  pair = 0x646e
    movt        r0, #0x6b20                     //    6  x[3] = pair | 0x6b20 << 16
    strd        r4, r5, [sp]                    //    6  store (x[10], x[11]) to parked
    vmov        d27, r4, r5                     //    7  _halves[5] = (x[10], x[11])
    vmov        d28, r3, r8                     //    7  _halves[2] = (x[4], x[5])
    mov         r4, #5                          //    7  turns = 5
    ldr         r10, [r1, #16]                  //    8  load x[8] from key
    mov         r5, #0                          //    8  x[12] = 0
    str         r4, [sp, #32]                   //    8  spill turns
    movt        lr, #0x3320                     //    9  x[1] = pair | 0x3320 << 16
    ldr         r4, [r1, #12]                   //    9  load x[7] from key
    vmov        d29, r7, r4                     //    9  _halves[3] = (x[6], x[7])
    vmov        d26, r10, r11                   //   10  _halves[4] = (x[8], x[9])
    vmov        q8, q13                         //   10  copy (_halves[4], _halves[5])
    add         r1, r5, #1                      //   11  copied = x[12] + 1
    vmov        d24, r1, r6                     //   11  _halves[6] = (copied, x[13])
    movw        r2, #0x7865                     //   11  pair = 0x7865
    vmov        d31, r9, r0                     //   12  _halves[1] = (x[2], x[3])
    vmov        q9, q12                         //   12  copy (_halves[6], _halves[7])
    movt        r2, #0x6170                     //   13  x[0] = pair | 0x6170 << 16
    vmov        q10, q14                        //   13  copy (_halves[2], _halves[3])
    vmov        d30, r2, lr                     //   14  _halves[0] = (x[0], x[1])
    vmov        q11, q15                        //   14  copy (_halves[0], _halves[1])
    ldr         r1, [sp, #40]                   //   15  reload x[15]
.Lchacha20_head_of_two_rounds:                  // 100 cycles an iteration
    add         r2, r2, r3                      //    0  integer block, round 4n+1: x[0] += x[4]
    add         r0, r0, r4                      //    0  integer block, round 4n+1: x[3] += x[7]
    add         lr, lr, r8                      //    1  integer block, round 4n+1: x[1] += x[5]
    add         r9, r9, r7                      //    1  integer block, round 4n+1: x[2] += x[6]
    eor         r12, r9, r12                    //    1  integer block, round 4n+1: x[14] = x[2] ^ x[14]
    eor         r6, lr, r6                      //    2  integer block, round 4n+1: x[13] = x[1] ^ x[13]
    eor         r5, r2, r5                      //    3  integer block, round 4n+1: x[12] = x[0] ^ x[12]
    ror         r6, r6, #16                     //    3  integer block, round 4n+1: x[13] = x[13] >>> 16
    add         r11, r11, r6                    //    3  integer block, round 4n+1: x[9] += x[13]
    ror         r5, r5, #16                     //    4  integer block, round 4n+1: x[12] = x[12] >>> 16
    add         r10, r10, r5                    //    4  integer block, round 4n+1: x[8] += x[12]
    eor         r3, r10, r3                     //    7  integer block, round 4n+1: x[4] = x[8] ^ x[4]
    ror         r3, r3, #20                     //    7  integer block, round 4n+1: x[4] = x[4] >>> 20
    add         r2, r2, r3                      //    7  integer block, round 4n+1: x[0] += x[4]
    eor         r8, r11, r8                     //   10  integer block, round 4n+1: x[5] = x[9] ^ x[5]
    eor         r5, r2, r5                      //   10  integer block, round 4n+1: x[12] = x[0] ^ x[12]
    ror         r5, r5, #24                     //   10  integer block, round 4n+1: x[12] = x[12] >>> 24
    add         r10, r10, r5                    //   11  integer block, round 4n+1: x[8] += x[12]
    ror         r8, r8, #20                     //   11  integer block, round 4n+1: x[5] = x[5] >>> 20
    eor         r1, r0, r1                      //   11  integer block, round 4n+1: x[15] = x[3] ^ x[15]
    eor         r3, r10, r3                     //   12  integer block, round 4n+1: x[4] = x[8] ^ x[4]
    add         lr, lr, r8                      //   12  integer block, round 4n+1: x[1] += x[5]
    vadd.i32    q11, q11, q10                   //   12  block 0, round 2n+1: a = (_halves[0], _halves[1]) + (_halves[2], _halves[3])
    eor         r6, lr, r6                      //   13  integer block, round 4n+1: x[13] = x[1] ^ x[13]
    ror         r6, r6, #24                     //   13  integer block, round 4n+1: x[13] = x[13] >>> 24
    add         r11, r11, r6                    //   14  integer block, round 4n+1: x[9] += x[13]
    eor         r8, r11, r8                     //   14  integer block, round 4n+1: x[5] = x[9] ^ x[5]
    ror         r1, r1, #16                     //   14  integer block, round 4n+1: x[15] = x[15] >>> 16
    strd        r10, r11, [sp, #8]              //   15  integer block, round 4n+1: store (x[8], x[9]) to parked
    veor        q9, q9, q11                     //   15  block 0, round 2n+1: d = (_halves[6], _halves[7]) ^ a
    vrev32.16   q9, q9                          //   16  block 0, round 2n+1: d = vrev32(d)
    ldrd        r10, r11, [sp]                  //   16  integer block, round 4n+1: load (x[10], x[11]) from parked
    ror         r3, r3, #25                     //   17  integer block, round 4n+1: x[4] = x[4] >>> 25
    ror         r8, r8, #25                     //   17  integer block, round 4n+1: x[5] = x[5] >>> 25
    add         r11, r11, r1                    //   17  integer block, round 4n+1: x[11] += x[15]
    ror         r12, r12, #16                   //   18  integer block, round 4n+1: x[14] = x[14] >>> 16
    add         r10, r10, r12                   //   18  integer block, round 4n+1: x[10] += x[14]
    eor         r7, r10, r7                     //   18  integer block, round 4n+1: x[6] = x[10] ^ x[6]
    ror         r7, r7, #20                     //   19  integer block, round 4n+1: x[6] = x[6] >>> 20
    add         r9, r9, r7                      //   19  integer block, round 4n+1: x[2] += x[6]
    eor         r12, r9, r12                    //   19  integer block, round 4n+1: x[14] = x[2] ^ x[14]
    ror         r12, r12, #24                   //   20  integer block, round 4n+1: x[14] = x[14] >>> 24
    eor         r4, r11, r4                     //   20  integer block, round 4n+1: x[7] = x[11] ^ x[7]
    ror         r4, r4, #20                     //   20  integer block, round 4n+1: x[7] = x[7] >>> 20
    add         r0, r0, r4                      //   21  integer block, round 4n+1: x[3] += x[7]
    add         r2, r2, r8                      //   21  integer block, round 4n+2: x[0] += x[5]
    eor         r1, r0, r1                      //   21  integer block, round 4n+1: x[15] = x[3] ^ x[15]
    vadd.i32    q8, q8, q9                      //   22  block 0, round 2n+1: c = (_halves[4], _halves[5]) + d
    add         r10, r10, r12                   //   22  integer block, round 4n+1: x[10] += x[14]
    ror         r1, r1, #24                     //   23  integer block, round 4n+1: x[15] = x[15] >>> 24
    add         r11, r11, r1                    //   23  integer block, round 4n+1: x[11] += x[15]
    eor         r7, r10, r7                     //   23  integer block, round 4n+1: x[6] = x[10] ^ x[6]
    veor        q10, q10, q8                    //   24  block 0, round 2n+1: b = (_halves[2], _halves[3]) ^ c
    eor         r4, r11, r4                     //   24  integer block, round 4n+1: x[7] = x[11] ^ x[7]
    ror         r7, r7, #25                     //   25  integer block, round 4n+1: x[6] = x[6] >>> 25
    eor         r1, r2, r1                      //   25  integer block, round 4n+2: x[15] = x[0] ^ x[15]
    add         lr, lr, r7                      //   25  integer block, round 4n+2: x[1] += x[6]
    vshl.i32    q0, q10, #12                    //   26  block 0, round 2n+1: b' = b << 12
    eor         r5, lr, r5                      //   26  integer block, round 4n+2: x[12] = x[1] ^ x[12]
    ror         r1, r1, #16                     //   27  integer block, round 4n+2: x[15] = x[15] >>> 16
    ror         r5, r5, #16                     //   27  integer block, round 4n+2: x[12] = x[12] >>> 16
    add         r11, r11, r5                    //   27  integer block, round 4n+2: x[11] += x[12]
    eor         r7, r11, r7                     //   28  integer block, round 4n+2: x[6] = x[11] ^ x[6]
    add         r10, r10, r1                    //   28  integer block, round 4n+2: x[10] += x[15]
    eor         r8, r10, r8                     //   28  integer block, round 4n+2: x[5] = x[10] ^ x[5]
    ror         r7, r7, #20                     //   29  integer block, round 4n+2: x[6] = x[6] >>> 20
    ror         r8, r8, #20                     //   29  integer block, round 4n+2: x[5] = x[5] >>> 20
    add         r2, r2, r8                      //   29  integer block, round 4n+2: x[0] += x[5]
    eor         r1, r2, r1                      //   30  integer block, round 4n+2: x[15] = x[0] ^ x[15]
    ror         r1, r1, #24                     //   30  integer block, round 4n+2: x[15] = x[15] >>> 24
    add         lr, lr, r7                      //   30  integer block, round 4n+2: x[1] += x[6]
    vsri.32     q0, q10, #20                    //   31  block 0, round 2n+1: b' = vsri(b', b, 20)
    add         r10, r10, r1                    //   31  integer block, round 4n+2: x[10] += x[15]
    eor         r8, r10, r8                     //   32  integer block, round 4n+2: x[5] = x[10] ^ x[5]
    vadd.i32    q10, q11, q0                    //   32  block 0, round 2n+1: a += b'
    eor         r5, lr, r5                      //   33  integer block, round 4n+2: x[12] = x[1] ^ x[12]
    ror         r4, r4, #25                     //   33  integer block, round 4n+1: x[7] = x[7] >>> 25
    ror         r5, r5, #24                     //   33  integer block, round 4n+2: x[12] = x[12] >>> 24
    add         r11, r11, r5                    //   34  integer block, round 4n+2: x[11] += x[12]
    strd        r10, r11, [sp]                  //   34  integer block, round 4n+2: store (x[10], x[11]) to parked
    add         r0, r0, r3                      //   34  integer block, round 4n+2: x[3] += x[4]
    eor         r7, r11, r7                     //   35  integer block, round 4n+2: x[6] = x[11] ^ x[6]
    ror         r7, r7, #25                     //   35  integer block, round 4n+2: x[6] = x[6] >>> 25
    add         r9, r9, r4                      //   35  integer block, round 4n+2: x[2] += x[7]
    veor        q9, q9, q10                     //   36  block 0, round 2n+1: d ^= a
    vext.8      q10, q10, q10, #12              //   36  block 0, round 2n+1: a = vext(a, a, 12)
    eor         r11, r9, r6                     //   37  integer block, round 4n+2: x[13] = x[2] ^ x[13]
    ror         r6, r11, #16                    //   37  integer block, round 4n+2: x[13] = x[13] >>> 16
    vshl.i32    q11, q9, #8                     //   38  block 0, round 2n+1: d' = d << 8
    ldrd        r10, r11, [sp, #8]              //   38  integer block, round 4n+2: load (x[8], x[9]) from parked
    eor         r12, r0, r12                    //   39  integer block, round 4n+2: x[14] = x[3] ^ x[14]
    ror         r12, r12, #16                   //   39  integer block, round 4n+2: x[14] = x[14] >>> 16
    add         r11, r11, r12                   //   39  integer block, round 4n+2: x[9] += x[14]
    eor         r3, r11, r3                     //   40  integer block, round 4n+2: x[4] = x[9] ^ x[4]
    ror         r8, r8, #25                     //   40  integer block, round 4n+2: x[5] = x[5] >>> 25
    add         r10, r10, r6                    //   40  integer block, round 4n+2: x[8] += x[13]
    eor         r4, r10, r4                     //   41  integer block, round 4n+2: x[7] = x[8] ^ x[7]
    ror         r3, r3, #20                     //   41  integer block, round 4n+2: x[4] = x[4] >>> 20
    add         r0, r0, r3                      //   41  integer block, round 4n+2: x[3] += x[4]
    ror         r4, r4, #20                     //   42  integer block, round 4n+2: x[7] = x[7] >>> 20
    eor         r12, r0, r12                    //   42  integer block, round 4n+2: x[14] = x[3] ^ x[14]
    ror         r12, r12, #24                   //   42  integer block, round 4n+2: x[14] = x[14] >>> 24
    add         r9, r9, r4                      //   43  integer block, round 4n+2: x[2] += x[7]
    add         r11, r11, r12                   //   43  integer block, round 4n+2: x[9] += x[14]
    add         lr, lr, r8                      //   44  integer block, round 4n+3: x[1] += x[5]
    eor         r6, r9, r6                      //   44  integer block, round 4n+2: x[13] = x[2] ^ x[13]
    eor         r3, r11, r3                     //   44  integer block, round 4n+2: x[4] = x[9] ^ x[4]
    vsri.32     q11, q9, #24                    //   45  block 0, round 2n+1: d' = vsri(d', d, 24)
    ror         r6, r6, #24                     //   45  integer block, round 4n+2: x[13] = x[13] >>> 24
    vadd.i32    q8, q8, q11                     //   46  block 0, round 2n+1: c += d'
    add         r10, r10, r6                    //   46  integer block, round 4n+2: x[8] += x[13]
    ror         r3, r3, #25                     //   47  integer block, round 4n+2: x[4] = x[4] >>> 25
    veor        q9, q0, q8                      //   47  block 0, round 2n+1: b = b' ^ c
    eor         r6, lr, r6                      //   48  integer block, round 4n+3: x[13] = x[1] ^ x[13]
    vswp        d22, d23                        //   48  block 0, round 2n+1: low, high = vswp(d', d'')
    add         r2, r2, r3                      //   48  integer block, round 4n+3: x[0] += x[4]
    eor         r4, r10, r4                     //   49  integer block, round 4n+2: x[7] = x[8] ^ x[7]
    eor         r5, r2, r5                      //   49  integer block, round 4n+3: x[12] = x[0] ^ x[12]
    add         r9, r9, r7                      //   49  integer block, round 4n+3: x[2] += x[6]
    vshl.i32    q0, q9, #7                      //   50  block 0, round 2n+1: b' = b << 7
    ror         r6, r6, #16                     //   50  integer block, round 4n+3: x[13] = x[13] >>> 16
    ror         r5, r5, #16                     //   51  integer block, round 4n+3: x[12] = x[12] >>> 16
    vext.8      q8, q8, q8, #4                  //   51  block 0, round 2n+1: c = vext(c, c, 4)
    add         r11, r11, r6                    //   52  integer block, round 4n+3: x[9] += x[13]
    eor         r8, r11, r8                     //   52  integer block, round 4n+3: x[5] = x[9] ^ x[5]
    ror         r8, r8, #20                     //   52  integer block, round 4n+3: x[5] = x[5] >>> 20
    ror         r4, r4, #25                     //   53  integer block, round 4n+2: x[7] = x[7] >>> 25
    add         lr, lr, r8                      //   53  integer block, round 4n+3: x[1] += x[5]
    vsri.32     q0, q9, #25                     //   53  block 0, round 2n+1: b' = vsri(b', b, 25)
    eor         r12, r9, r12                    //   54  integer block, round 4n+3: x[14] = x[2] ^ x[14]
    add         r0, r0, r4                      //   54  integer block, round 4n+3: x[3] += x[7]
    add         r10, r10, r5                    //   55  integer block, round 4n+3: x[8] += x[12]
    eor         r6, lr, r6                      //   55  integer block, round 4n+3: x[13] = x[1] ^ x[13]
    ror         r6, r6, #24                     //   55  integer block, round 4n+3: x[13] = x[13] >>> 24
    eor         r3, r10, r3                     //   56  integer block, round 4n+3: x[4] = x[8] ^ x[4]
    ror         r3, r3, #20                     //   57  integer block, round 4n+3: x[4] = x[4] >>> 20
    add         r2, r2, r3                      //   57  integer block, round 4n+3: x[0] += x[4]
    add         r11, r11, r6                    //   57  integer block, round 4n+3: x[9] += x[13]
    eor         r8, r11, r8                     //   58  integer block, round 4n+3: x[5] = x[9] ^ x[5]
    eor         r5, r2, r5                      //   58  integer block, round 4n+3: x[12] = x[0] ^ x[12]
    ror         r5, r5, #24                     //   58  integer block, round 4n+3: x[12] = x[12] >>> 24
    add         r10, r10, r5                    //   59  integer block, round 4n+3: x[8] += x[12]
    eor         r3, r10, r3                     //   59  integer block, round 4n+3: x[4] = x[8] ^ x[4]
    strd        r10, r11, [sp, #8]              //   59  integer block, round 4n+3: store (x[8], x[9]) to parked
    eor         r1, r0, r1                      //   60  integer block, round 4n+3: x[15] = x[3] ^ x[15]
    ldr         r10, [sp, #32]                  //   60  reload turns
    ror         r12, r12, #16                   //   60  integer block, round 4n+3: x[14] = x[14] >>> 16
    ror         r3, r3, #25                     //   61  integer block, round 4n+3: x[4] = x[4] >>> 25
    subs        r10, r10, #1                    //   61  integer block, round 4n+4: left = turns - 1
    vadd.i32    q9, q10, q0                     //   61  block 0, round 2n+2: a += b'
    ror         r8, r8, #25                     //   62  integer block, round 4n+3: x[5] = x[5] >>> 25
    ror         r1, r1, #16                     //   62  integer block, round 4n+3: x[15] = x[15] >>> 16
    add         r2, r2, r8                      //   63  integer block, round 4n+4: x[0] += x[5]
    veor        q10, q11, q9                    //   63  block 0, round 2n+2: d = (low, high) ^ a
    str         r10, [sp, #32]                  //   64  spill left
    ldrd        r10, r11, [sp]                  //   64  integer block, round 4n+3: load (x[10], x[11]) from parked
    add         r11, r11, r1                    //   64  integer block, round 4n+3: x[11] += x[15]
    add         r10, r10, r12                   //   65  integer block, round 4n+3: x[10] += x[14]
    eor         r7, r10, r7                     //   66  integer block, round 4n+3: x[6] = x[10] ^ x[6]
    eor         r4, r11, r4                     //   66  integer block, round 4n+3: x[7] = x[11] ^ x[7]
    ror         r7, r7, #20                     //   66  integer block, round 4n+3: x[6] = x[6] >>> 20
    add         r9, r9, r7                      //   67  integer block, round 4n+3: x[2] += x[6]
    vrev32.16   q10, q10                        //   67  block 0, round 2n+2: d = vrev32(d)
    eor         r12, r9, r12                    //   68  integer block, round 4n+3: x[14] = x[2] ^ x[14]
    ror         r12, r12, #24                   //   68  integer block, round 4n+3: x[14] = x[14] >>> 24
    ror         r4, r4, #20                     //   68  integer block, round 4n+3: x[7] = x[7] >>> 20
    add         r0, r0, r4                      //   69  integer block, round 4n+3: x[3] += x[7]
    vadd.i32    q8, q8, q10                     //   69  block 0, round 2n+2: c += d
    add         r10, r10, r12                   //   70  integer block, round 4n+3: x[10] += x[14]
    eor         r1, r0, r1                      //   70  integer block, round 4n+3: x[15] = x[3] ^ x[15]
    ror         r1, r1, #24                     //   70  integer block, round 4n+3: x[15] = x[15] >>> 24
    eor         r7, r10, r7                     //   71  integer block, round 4n+3: x[6] = x[10] ^ x[6]
    add         r11, r11, r1                    //   71  integer block, round 4n+3: x[11] += x[15]
    ror         r7, r7, #25                     //   71  integer block, round 4n+3: x[6] = x[6] >>> 25
    eor         r4, r11, r4                     //   72  integer block, round 4n+3: x[7] = x[11] ^ x[7]
    add         lr, lr, r7                      //   72  integer block, round 4n+4: x[1] += x[6]
    eor         r1, r2, r1                      //   72  integer block, round 4n+4: x[15] = x[0] ^ x[15]
    ror         r4, r4, #25                     //   73  integer block, round 4n+3: x[7] = x[7] >>> 25
    eor         r5, lr, r5                      //   73  integer block, round 4n+4: x[12] = x[1] ^ x[12]
    ror         r1, r1, #16                     //   73  integer block, round 4n+4: x[15] = x[15] >>> 16
    veor        q11, q0, q8                     //   74  block 0, round 2n+2: b = b' ^ c
    add         r10, r10, r1                    //   74  integer block, round 4n+4: x[10] += x[15]
    eor         r8, r10, r8                     //   75  integer block, round 4n+4: x[5] = x[10] ^ x[5]
    ror         r5, r5, #16                     //   75  integer block, round 4n+4: x[12] = x[12] >>> 16
    add         r11, r11, r5                    //   75  integer block, round 4n+4: x[11] += x[12]
    eor         r7, r11, r7                     //   76  integer block, round 4n+4: x[6] = x[11] ^ x[6]
    ror         r8, r8, #20                     //   76  integer block, round 4n+4: x[5] = x[5] >>> 20
    add         r2, r2, r8                      //   76  integer block, round 4n+4: x[0] += x[5]
    eor         r1, r2, r1                      //   77  integer block, round 4n+4: x[15] = x[0] ^ x[15]
    ror         r7, r7, #20                     //   77  integer block, round 4n+4: x[6] = x[6] >>> 20
    add         lr, lr, r7                      //   77  integer block, round 4n+4: x[1] += x[6]
    eor         r5, lr, r5                      //   78  integer block, round 4n+4: x[12] = x[1] ^ x[12]
    ror         r5, r5, #24                     //   78  integer block, round 4n+4: x[12] = x[12] >>> 24
    add         r11, r11, r5                    //   78  integer block, round 4n+4: x[11] += x[12]
    ror         r1, r1, #24                     //   79  integer block, round 4n+4: x[15] = x[15] >>> 24
    add         r10, r10, r1                    //   79  integer block, round 4n+4: x[10] += x[15]
    vshl.i32    q0, q11, #12                    //   79  block 0, round 2n+2: b' = b << 12
    add         r0, r0, r3                      //   80  integer block, round 4n+4: x[3] += x[4]
    eor         r8, r10, r8                     //   81  integer block, round 4n+4: x[5] = x[10] ^ x[5]
    strd        r10, r11, [sp]                  //   81  integer block, round 4n+4: store (x[10], x[11]) to parked
    eor         r7, r11, r7                     //   81  integer block, round 4n+4: x[6] = x[11] ^ x[6]
    eor         r11, r0, r12                    //   82  integer block, round 4n+4: x[14] = x[3] ^ x[14]
    add         r9, r9, r4                      //   82  integer block, round 4n+4: x[2] += x[7]
    vsri.32     q0, q11, #20                    //   83  block 0, round 2n+2: b' = vsri(b', b, 20)
    ror         r12, r11, #16                   //   84  integer block, round 4n+4: x[14] = x[14] >>> 16
    ror         r8, r8, #25                     //   84  integer block, round 4n+4: x[5] = x[5] >>> 25
    vadd.i32    q11, q9, q0                     //   84  block 0, round 2n+2: a += b'
    ror         r7, r7, #25                     //   85  integer block, round 4n+4: x[6] = x[6] >>> 25
    ldrd        r10, r11, [sp, #8]              //   86  integer block, round 4n+4: load (x[8], x[9]) from parked
    add         r11, r11, r12                   //   87  integer block, round 4n+4: x[9] += x[14]
    veor        q10, q10, q11                   //   87  block 0, round 2n+2: d ^= a
    eor         r6, r9, r6                      //   88  integer block, round 4n+4: x[13] = x[2] ^ x[13]
    eor         r3, r11, r3                     //   88  integer block, round 4n+4: x[4] = x[9] ^ x[4]
    ror         r3, r3, #20                     //   88  integer block, round 4n+4: x[4] = x[4] >>> 20
    vshl.i32    q9, q10, #8                     //   89  block 0, round 2n+2: d' = d << 8
    vext.8      q11, q11, q11, #4               //   89  block 0, round 2n+2: a = vext(a, a, 4)
    ror         r6, r6, #16                     //   90  integer block, round 4n+4: x[13] = x[13] >>> 16
    add         r0, r0, r3                      //   90  integer block, round 4n+4: x[3] += x[4]
    add         r10, r10, r6                    //   91  integer block, round 4n+4: x[8] += x[13]
    eor         r12, r0, r12                    //   91  integer block, round 4n+4: x[14] = x[3] ^ x[14]
    ror         r12, r12, #24                   //   91  integer block, round 4n+4: x[14] = x[14] >>> 24
    eor         r4, r10, r4                     //   92  integer block, round 4n+4: x[7] = x[8] ^ x[7]
    ror         r4, r4, #20                     //   92  integer block, round 4n+4: x[7] = x[7] >>> 20
    add         r9, r9, r4                      //   92  integer block, round 4n+4: x[2] += x[7]
    eor         r6, r9, r6                      //   93  integer block, round 4n+4: x[13] = x[2] ^ x[13]
    vsri.32     q9, q10, #24                    //   93  block 0, round 2n+2: d' = vsri(d', d, 24)
    add         r11, r11, r12                   //   94  integer block, round 4n+4: x[9] += x[14]
    eor         r3, r11, r3                     //   94  integer block, round 4n+4: x[4] = x[9] ^ x[4]
    ror         r3, r3, #25                     //   94  integer block, round 4n+4: x[4] = x[4] >>> 25
    vadd.i32    q8, q8, q9                      //   95  block 0, round 2n+2: c += d'
    veor        q0, q0, q8                      //   95  block 0, round 2n+2: b = b' ^ c
    ror         r6, r6, #24                     //   96  integer block, round 4n+4: x[13] = x[13] >>> 24
    vext.8      q8, q8, q8, #12                 //   96  block 0, round 2n+2: c = vext(c, c, 12)
    add         r10, r10, r6                    //   97  integer block, round 4n+4: x[8] += x[13]
    vswp        d18, d19                        //   97  block 0, round 2n+2: low, high = vswp(d', d'')
    vshl.i32    q10, q0, #7                     //   98  block 0, round 2n+2: b' = b << 7
    eor         r4, r10, r4                     //   98  integer block, round 4n+4: x[7] = x[8] ^ x[7]
    ror         r4, r4, #25                     //   99  integer block, round 4n+4: x[7] = x[7] >>> 25
    vsri.32     q10, q0, #25                    //   99  block 0, round 2n+2: b' = vsri(b', b, 25)
    bne         .Lchacha20_head_of_two_rounds
.Lchacha20_head_of_two_not_rounds:
.Lchacha20_head_of_two_output:                  // 7 cycles
    vmov        d1, r9, r0                      //    1  halves = (x[2], x[3])
    vmov        r12, r0, d19                    //    1  scalar, scalar = high
    str         r0, [sp, #40]                   //    1  spill scalar
    vmov        r0, r1, d17                     //    2  scalar, scalar = c
    vmov        d0, r2, lr                      //    2  halves = (x[0], x[1])
    vmov        d2, r3, r8                      //    2  halves = (x[4], x[5])
    vadd.i32    q0, q0, q15                     //    3  first_sums = halves + (_halves[0], _halves[1])
    mov         r2, #5                          //    3  turns = 5
    str         r2, [sp, #32]                   //    4  spill turns
    vmov        d3, r7, r4                      //    4  halves = (x[6], x[7])
    strd        r0, r1, [sp, #16]               //    4  store scalar to parked
    vmov        r2, r5, d23                     //    5  scalar, scalar = a
    vmov        r4, r6, d20                     //    5  scalar, scalar = b
    vmov        lr, r10, d22                    //    5  scalar, scalar = a
    ldr         r11, [sp, #40]                  //    6  reload scalar
    vadd.i32    q1, q1, q14                     //    6  first_sums = halves + (_halves[2], _halves[3])
    vmov        r8, r9, d16                     //    7  scalar, scalar = c
    vmov        r0, r7, d21                     //    7  scalar, scalar = b
    vmov        r3, r1, d18                     //    7  scalar, scalar = low
.Lchacha20_head_of_two_last_rounds:             // 48 cycles an iteration
    add         r10, r10, r6                    //    1  integer block, round 2n+1: x[1] = scalar + scalar'
    eor         r1, r10, r1                     //    1  integer block, round 2n+1: x[13] = x[1] ^ scalar
    ror         r1, r1, #16                     //    1  integer block, round 2n+1: x[13] = x[13] >>> 16
    add         r9, r9, r1                      //    2  integer block, round 2n+1: x[9] = scalar + x[13]
    add         lr, lr, r4                      //    3  integer block, round 2n+1: x[0] = scalar + scalar'
    eor         r3, lr, r3                      //    3  integer block, round 2n+1: x[12] = x[0] ^ scalar
    ror         r3, r3, #16                     //    3  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r8, r8, r3                      //    4  integer block, round 2n+1: x[8] = scalar + x[12]
    eor         r6, r9, r6                      //    4  integer block, round 2n+1: x[5] = x[9] ^ scalar
    eor         r4, r8, r4                      //    4  integer block, round 2n+1: x[4] = x[8] ^ scalar
    ror         r6, r6, #20                     //    5  integer block, round 2n+1: x[5] = x[5] >>> 20
    add         r10, r10, r6                    //    5  integer block, round 2n+1: x[1] += x[5]
    eor         r1, r10, r1                     //    6  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r4, r4, #20                     //    6  integer block, round 2n+1: x[4] = x[4] >>> 20
    add         lr, lr, r4                      //    6  integer block, round 2n+1: x[0] += x[4]
    ror         r1, r1, #24                     //    7  integer block, round 2n+1: x[13] = x[13] >>> 24
    eor         r3, lr, r3                      //    7  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    add         r9, r9, r1                      //    8  integer block, round 2n+1: x[9] += x[13]
    eor         r6, r9, r6                      //    9  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ror         r3, r3, #24                     //   10  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r8, r8, r3                      //   10  integer block, round 2n+1: x[8] += x[12]
    strd        r8, r9, [sp, #24]               //   10  integer block, round 2n+1: store (x[8], x[9]) to parked
    eor         r4, r8, r4                      //   11  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    ldr         r8, [sp, #32]                   //   11  reload turns
    add         r2, r2, r0                      //   11  integer block, round 2n+1: x[2] = scalar + scalar'
    ror         r6, r6, #25                     //   12  integer block, round 2n+1: x[5] = x[5] >>> 25
    eor         r12, r2, r12                    //   12  integer block, round 2n+1: x[14] = x[2] ^ scalar
    add         r5, r5, r7                      //   13  integer block, round 2n+1: x[3] = scalar + scalar'
    ror         r12, r12, #16                   //   14  integer block, round 2n+1: x[14] = x[14] >>> 16
    eor         r9, r5, r11                     //   14  integer block, round 2n+1: x[15] = x[3] ^ scalar
    subs        r8, r8, #1                      //   14  integer block, round 2n+2: left = turns - 1
    add         lr, lr, r6                      //   15  integer block, round 2n+2: x[0] += x[5]
    ror         r11, r9, #16                    //   15  integer block, round 2n+1: x[15] = x[15] >>> 16
    str         r8, [sp, #32]                   //   16  spill left
    ror         r4, r4, #25                     //   17  integer block, round 2n+1: x[4] = x[4] >>> 25
    ldrd        r8, r9, [sp, #16]               //   17  integer block, round 2n+1: load (x[10], x[11]) from parked
    add         r9, r9, r11                     //   17  integer block, round 2n+1: x[11] += x[15]
    add         r8, r8, r12                     //   18  integer block, round 2n+1: x[10] += x[14]
    eor         r0, r8, r0                      //   18  integer block, round 2n+1: x[6] = x[10] ^ scalar
    ror         r0, r0, #20                     //   18  integer block, round 2n+1: x[6] = x[6] >>> 20
    add         r2, r2, r0                      //   19  integer block, round 2n+1: x[2] += x[6]
    eor         r12, r2, r12                    //   19  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    eor         r7, r9, r7                      //   19  integer block, round 2n+1: x[7] = x[11] ^ scalar
    ror         r7, r7, #20                     //   20  integer block, round 2n+1: x[7] = x[7] >>> 20
    ror         r12, r12, #24                   //   20  integer block, round 2n+1: x[14] = x[14] >>> 24
    add         r5, r5, r7                      //   20  integer block, round 2n+1: x[3] += x[7]
    eor         r11, r5, r11                    //   21  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    ror         r11, r11, #24                   //   21  integer block, round 2n+1: x[15] = x[15] >>> 24
    add         r5, r5, r4                      //   22  integer block, round 2n+2: x[3] += x[4]
    add         r9, r9, r11                     //   22  integer block, round 2n+1: x[11] += x[15]
    add         r8, r8, r12                     //   22  integer block, round 2n+1: x[10] += x[14]
    eor         r0, r8, r0                      //   23  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    eor         r11, lr, r11                    //   23  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r11, r11, #16                   //   23  integer block, round 2n+2: x[15] = x[15] >>> 16
    eor         r7, r9, r7                      //   24  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    ror         r0, r0, #25                     //   25  integer block, round 2n+1: x[6] = x[6] >>> 25
    add         r10, r10, r0                    //   26  integer block, round 2n+2: x[1] += x[6]
    eor         r3, r10, r3                     //   27  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r7, r7, #25                     //   27  integer block, round 2n+1: x[7] = x[7] >>> 25
    ror         r3, r3, #16                     //   27  integer block, round 2n+2: x[12] = x[12] >>> 16
    add         r9, r9, r3                      //   28  integer block, round 2n+2: x[11] += x[12]
    add         r8, r8, r11                     //   28  integer block, round 2n+2: x[10] += x[15]
    eor         r6, r8, r6                      //   28  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r6, r6, #20                     //   29  integer block, round 2n+2: x[5] = x[5] >>> 20
    add         lr, lr, r6                      //   29  integer block, round 2n+2: x[0] += x[5]
    eor         r11, lr, r11                    //   29  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    eor         r0, r9, r0                      //   30  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ror         r0, r0, #20                     //   31  integer block, round 2n+2: x[6] = x[6] >>> 20
    eor         r12, r5, r12                    //   31  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r11, r11, #24                   //   31  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r2, r2, r7                      //   32  integer block, round 2n+2: x[2] += x[7]
    add         r10, r10, r0                    //   32  integer block, round 2n+2: x[1] += x[6]
    eor         r3, r10, r3                     //   33  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r3, r3, #24                     //   34  integer block, round 2n+2: x[12] = x[12] >>> 24
    add         r9, r9, r3                      //   34  integer block, round 2n+2: x[11] += x[12]
    add         r8, r8, r11                     //   35  integer block, round 2n+2: x[10] += x[15]
    eor         r1, r2, r1                      //   36  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    eor         r0, r9, r0                      //   36  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    eor         r6, r8, r6                      //   36  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    strd        r8, r9, [sp, #16]               //   37  integer block, round 2n+2: store (x[10], x[11]) to parked
    ldrd        r8, r9, [sp, #24]               //   37  integer block, round 2n+2: load (x[8], x[9]) from parked
    ror         r12, r12, #16                   //   38  integer block, round 2n+2: x[14] = x[14] >>> 16
    ror         r1, r1, #16                     //   38  integer block, round 2n+2: x[13] = x[13] >>> 16
    add         r9, r9, r12                     //   38  integer block, round 2n+2: x[9] += x[14]
    eor         r4, r9, r4                      //   39  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r4, r4, #20                     //   39  integer block, round 2n+2: x[4] = x[4] >>> 20
    add         r5, r5, r4                      //   40  integer block, round 2n+2: x[3] += x[4]
    ror         r6, r6, #25                     //   40  integer block, round 2n+2: x[5] = x[5] >>> 25
    eor         r12, r5, r12                    //   41  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    add         r8, r8, r1                      //   42  integer block, round 2n+2: x[8] += x[13]
    eor         r7, r8, r7                      //   43  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r12, r12, #24                   //   43  integer block, round 2n+2: x[14] = x[14] >>> 24
    add         r9, r9, r12                     //   43  integer block, round 2n+2: x[9] += x[14]
    ror         r7, r7, #20                     //   44  integer block, round 2n+2: x[7] = x[7] >>> 20
    add         r2, r2, r7                      //   44  integer block, round 2n+2: x[2] += x[7]
    eor         r1, r2, r1                      //   44  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r1, r1, #24                     //   45  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         r8, r8, r1                      //   45  integer block, round 2n+2: x[8] += x[13]
    ror         r0, r0, #25                     //   45  integer block, round 2n+2: x[6] = x[6] >>> 25
    eor         r7, r8, r7                      //   46  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r7, r7, #25                     //   46  integer block, round 2n+2: x[7] = x[7] >>> 25
    eor         r4, r9, r4                      //   47  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r4, r4, #25                     //   48  integer block, round 2n+2: x[4] = x[4] >>> 25
    bne         .Lchacha20_head_of_two_last_rounds
.Lchacha20_head_of_two_not_last_rounds:
.Lchacha20_head_of_two_last_output:             // 9 cycles
    vmov        d17, r2, r5                     //    1  halves = (x[2], x[3])
    ldr         r2, [sp, #20]                   //    1  load x[11] from parked
    ldr         r5, [sp, #16]                   //    1  load x[10] from parked
    vmov        d19, r5, r2                     //    2  halves = (x[10], x[11])
    ldr         r2, [sp, #36]                   //    2  reload out
    vmov        d16, lr, r10                    //    2  halves = (x[0], x[1])
    vmov        d21, r0, r7                     //    3  halves = (x[6], x[7])
    vmov        d20, r4, r6                     //    3  halves = (x[4], x[5])
    vadd.i32    q10, q10, q14                   //    3  t = halves + (_halves[2], _halves[3])
    vmov        d18, r8, r9                     //    4  halves = (x[8], x[9])
    vadd.i32    q11, q9, q13                    //    4  t = halves + (_halves[4], _halves[5])
    vadd.i32    q9, q8, q15                     //    5  t = halves + (_halves[0], _halves[1])
    add         r0, r2, #64                     //    6  out += 64
    vst1.8      {d18-d21}, [r0:128]!            //    6  store t to out
    vmov        d17, r12, r11                   //    7  halves = (x[14], x[15])
    vmov        d16, r3, r1                     //    7  halves = (x[12], x[13])
    vadd.i32    q12, q8, q12                    //    7  t = halves + (_halves[6], _halves[7])
    mov         r1, r2                          //    8  copy out
    vst1.8      {d22-d25}, [r0:128]!            //    8  store t to out
    vst1.8      {d0-d3}, [r1:128]!              //    9  store first_sums to out
.Lchacha20_head_of_two_return:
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
    add         sp, sp, #44
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(chacha20_head_of_two), . - CRYPTO_NAMESPACE(chacha20_head_of_two)

    .section    .note.GNU-stack, "", %progbits
