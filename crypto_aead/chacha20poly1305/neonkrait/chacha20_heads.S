// Generated from kernels/arx/variants.py by `./do generate chacha20_heads`. Edit that file, not this one.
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
// Schedule:  Krait. Comments give modelled, not measured, issue cycles from the last label.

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
.Lchacha20_head_of_one_entry:                   // 11 cycles
    str         r0, [sp, #20]                   //    1  spill out
    movw        r8, #0x646e                     //    1  pair = 0x646e
    ldr         r3, [r1]                        //    1  load x[4] from key
    movt        r8, #0x3320                     //    2  x[1] = pair | 0x3320 << 16
    movw        r12, #0x7865                    //    2  pair = 0x7865
    ldr         r0, [r1, #4]                    //    2  load x[5] from key
    ldr         r6, [r1, #20]                   //    3  load x[9] from key
    movt        r12, #0x6170                    //    3  x[0] = pair | 0x6170 << 16
    ldr         r5, [r1, #8]                    //    3  load x[6] from key
    ldr         r7, [r1, #24]                   //    4  load x[10] from key
    mov         r9, #0                          //    4  x[12] = 0
    movw        r4, #0x2d32                     //    4  pair = 0x2d32
    mov         r11, #10                        //    5  turns = 10
    str         r11, [sp, #16]                  //    5  spill turns
    ldr         lr, [r2, #8]                    //    5  load x[15] from nonce
    movt        r4, #0x7962                     //    6  x[2] = pair | 0x7962 << 16
    ldr         r11, [r2]                       //    6  load x[13] from nonce
    str         lr, [sp, #24]                   //    6  spill x[15]
    str         r7, [sp]                        //    7  store x[10] to parked
    ldr         r7, [r1, #12]                   //    7  load x[7] from key
    ldr         lr, [r2, #4]                    //    7  load x[14] from nonce
    ldr         r2, [r1, #28]                   //    8  load x[11] from key
    str         r2, [sp, #4]                    //    8  store x[11] to parked
    vmov        d16, r12, r8                    //    8  _halves[0] = (x[0], x[1])
    ldr         r10, [r1, #16]                  //    9  load x[8] from key
    vmov        d18, r3, r0                     //    9  _halves[2] = (x[4], x[5])
    movw        r2, #0x6574                     //    9  pair = 0x6574
    vmov        d19, r5, r7                     //   10  _halves[3] = (x[6], x[7])
    movt        r2, #0x6b20                     //   10  x[3] = pair | 0x6b20 << 16
    vmov        d17, r4, r2                     //   10  _halves[1] = (x[2], x[3])
    ldr         r1, [sp, #24]                   //   11  reload x[15]
.Lchacha20_head_of_one_rounds:                  // 53 cycles an iteration
    add         r12, r12, r3                    //    0  integer block, round 2n+1: x[0] += x[4]
    add         r8, r8, r0                      //    1  integer block, round 2n+1: x[1] += x[5]
    eor         r11, r8, r11                    //    1  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r11, r11, #16                   //    2  integer block, round 2n+1: x[13] = x[13] >>> 16
    eor         r9, r12, r9                     //    3  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    add         r6, r6, r11                     //    3  integer block, round 2n+1: x[9] += x[13]
    add         r4, r4, r5                      //    4  integer block, round 2n+1: x[2] += x[6]
    ror         r9, r9, #16                     //    5  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r10, r10, r9                    //    5  integer block, round 2n+1: x[8] += x[12]
    eor         r0, r6, r0                      //    6  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ror         r0, r0, #20                     //    7  integer block, round 2n+1: x[5] = x[5] >>> 20
    eor         lr, r4, lr                      //    7  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    eor         r3, r10, r3                     //    7  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    ror         r3, r3, #20                     //    8  integer block, round 2n+1: x[4] = x[4] >>> 20
    add         r12, r12, r3                    //    8  integer block, round 2n+1: x[0] += x[4]
    add         r2, r2, r7                      //    8  integer block, round 2n+1: x[3] += x[7]
    ror         lr, lr, #16                     //    9  integer block, round 2n+1: x[14] = x[14] >>> 16
    add         r8, r8, r0                      //   10  integer block, round 2n+1: x[1] += x[5]
    eor         r11, r8, r11                    //   10  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r11, r11, #24                   //   10  integer block, round 2n+1: x[13] = x[13] >>> 24
    add         r6, r6, r11                     //   11  integer block, round 2n+1: x[9] += x[13]
    eor         r1, r2, r1                      //   11  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    eor         r9, r12, r9                     //   12  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    str         r6, [sp, #12]                   //   12  integer block, round 2n+1: store x[9] to parked
    ror         r9, r9, #24                     //   12  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r10, r10, r9                    //   13  integer block, round 2n+1: x[8] += x[12]
    eor         r6, r6, r0                      //   15  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ror         r1, r1, #16                     //   15  integer block, round 2n+1: x[15] = x[15] >>> 16
    eor         r3, r10, r3                     //   15  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    str         r10, [sp, #8]                   //   16  integer block, round 2n+1: store x[8] to parked
    ror         r3, r3, #25                     //   16  integer block, round 2n+1: x[4] = x[4] >>> 25
    ldr         r10, [sp, #4]                   //   16  integer block, round 2n+1: load x[11] from parked
    ror         r6, r6, #25                     //   18  integer block, round 2n+1: x[5] = x[5] >>> 25
    add         r10, r10, r1                    //   18  integer block, round 2n+1: x[11] += x[15]
    eor         r7, r10, r7                     //   18  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    ror         r7, r7, #20                     //   19  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         r2, r2, r7                      //   19  integer block, round 2n+1: x[3] += x[7]
    eor         r1, r2, r1                      //   19  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    ldr         r0, [sp]                        //   20  integer block, round 2n+1: load x[10] from parked
    ror         r1, r1, #24                     //   20  integer block, round 2n+1: x[15] = x[15] >>> 24
    add         r0, r0, lr                      //   20  integer block, round 2n+1: x[10] += x[14]
    eor         r5, r0, r5                      //   21  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         r5, r5, #20                     //   21  integer block, round 2n+1: x[6] = x[6] >>> 20
    add         r12, r12, r6                    //   21  integer block, round 2n+2: x[0] += x[5]
    add         r4, r4, r5                      //   22  integer block, round 2n+1: x[2] += x[6]
    eor         lr, r4, lr                      //   22  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         lr, lr, #24                     //   23  integer block, round 2n+1: x[14] = x[14] >>> 24
    add         r10, r10, r1                    //   24  integer block, round 2n+1: x[11] += x[15]
    eor         r1, r12, r1                     //   26  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    add         r0, r0, lr                      //   27  integer block, round 2n+1: x[10] += x[14]
    ror         r1, r1, #16                     //   27  integer block, round 2n+2: x[15] = x[15] >>> 16
    eor         r5, r0, r5                      //   28  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         r5, r5, #25                     //   28  integer block, round 2n+1: x[6] = x[6] >>> 25
    eor         r7, r10, r7                     //   28  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    add         r2, r2, r3                      //   29  integer block, round 2n+2: x[3] += x[4]
    ror         r7, r7, #25                     //   29  integer block, round 2n+1: x[7] = x[7] >>> 25
    add         r8, r8, r5                      //   29  integer block, round 2n+2: x[1] += x[6]
    add         r0, r0, r1                      //   30  integer block, round 2n+2: x[10] += x[15]
    eor         r6, r0, r6                      //   30  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r6, r6, #20                     //   30  integer block, round 2n+2: x[5] = x[5] >>> 20
    eor         r9, r8, r9                      //   31  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r9, r9, #16                     //   31  integer block, round 2n+2: x[12] = x[12] >>> 16
    add         r4, r4, r7                      //   32  integer block, round 2n+2: x[2] += x[7]
    add         r12, r12, r6                    //   32  integer block, round 2n+2: x[0] += x[5]
    eor         r1, r12, r1                     //   33  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    eor         r11, r4, r11                    //   33  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r1, r1, #24                     //   33  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r0, r0, r1                      //   34  integer block, round 2n+2: x[10] += x[15]
    str         r0, [sp]                        //   35  integer block, round 2n+2: store x[10] to parked
    add         r10, r10, r9                    //   35  integer block, round 2n+2: x[11] += x[12]
    eor         r5, r10, r5                     //   35  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ror         r5, r5, #20                     //   36  integer block, round 2n+2: x[6] = x[6] >>> 20
    add         r8, r8, r5                      //   36  integer block, round 2n+2: x[1] += x[6]
    eor         lr, r2, lr                      //   37  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    eor         r6, r0, r6                      //   37  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r11, r11, #16                   //   38  integer block, round 2n+2: x[13] = x[13] >>> 16
    eor         r9, r8, r9                      //   39  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ldr         r0, [sp, #16]                   //   39  reload turns
    ror         r9, r9, #24                     //   40  integer block, round 2n+2: x[12] = x[12] >>> 24
    ror         lr, lr, #16                     //   42  integer block, round 2n+2: x[14] = x[14] >>> 16
    subs        r0, r0, #1                      //   42  integer block, round 2n+2: left = turns - 1
    str         r0, [sp, #16]                   //   42  spill left
    ror         r0, r6, #25                     //   43  integer block, round 2n+2: x[5] = x[5] >>> 25
    ldr         r6, [sp, #12]                   //   43  integer block, round 2n+2: load x[9] from parked
    add         r10, r10, r9                    //   43  integer block, round 2n+2: x[11] += x[12]
    str         r10, [sp, #4]                   //   44  integer block, round 2n+2: store x[11] to parked
    add         r6, r6, lr                      //   44  integer block, round 2n+2: x[9] += x[14]
    eor         r3, r6, r3                      //   44  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r3, r3, #20                     //   45  integer block, round 2n+2: x[4] = x[4] >>> 20
    eor         r5, r10, r5                     //   45  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ldr         r10, [sp, #8]                   //   45  integer block, round 2n+2: load x[8] from parked
    add         r10, r10, r11                   //   46  integer block, round 2n+2: x[8] += x[13]
    eor         r7, r10, r7                     //   46  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r7, r7, #20                     //   46  integer block, round 2n+2: x[7] = x[7] >>> 20
    add         r2, r2, r3                      //   47  integer block, round 2n+2: x[3] += x[4]
    ror         r5, r5, #25                     //   47  integer block, round 2n+2: x[6] = x[6] >>> 25
    eor         lr, r2, lr                      //   47  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         lr, lr, #24                     //   48  integer block, round 2n+2: x[14] = x[14] >>> 24
    add         r4, r4, r7                      //   48  integer block, round 2n+2: x[2] += x[7]
    eor         r11, r4, r11                    //   49  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r11, r11, #24                   //   50  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         r6, r6, lr                      //   50  integer block, round 2n+2: x[9] += x[14]
    eor         r3, r6, r3                      //   50  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r3, r3, #25                     //   51  integer block, round 2n+2: x[4] = x[4] >>> 25
    add         r10, r10, r11                   //   51  integer block, round 2n+2: x[8] += x[13]
    eor         r7, r10, r7                     //   52  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r7, r7, #25                     //   52  integer block, round 2n+2: x[7] = x[7] >>> 25
    bne         .Lchacha20_head_of_one_rounds
.Lchacha20_head_of_one_not_rounds:
.Lchacha20_head_of_one_output:                  // 3 cycles
    vmov        d20, r3, r0                     //    1  halves = (x[4], x[5])
    vmov        d21, r5, r7                     //    1  halves = (x[6], x[7])
    vmov        d22, r12, r8                    //    1  halves = (x[0], x[1])
    vmov        d23, r4, r2                     //    2  halves = (x[2], x[3])
    ldr         r0, [sp, #20]                   //    2  reload out
    vadd.i32    q8, q11, q8                     //    2  t = halves + (_halves[0], _halves[1])
    vadd.i32    q9, q10, q9                     //    3  t = halves + (_halves[2], _halves[3])
    vst1.8      {d16-d19}, [r0:128]!            //    3  store t to out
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
// Schedule:  Krait. Comments give modelled, not measured, issue cycles from the last label.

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
.Lchacha20_head_of_two_entry:                   // 17 cycles
    movw        r12, #0x646e                    //    1  pair = 0x646e
    movt        r12, #0x3320                    //    1  x[1] = pair | 0x3320 << 16
    ldr         r10, [r2, #8]                   //    1  load x[15] from nonce
    ldr         r4, [r1, #20]                   //    2  load x[9] from key
    str         r0, [sp, #36]                   //    2  spill out
    movw        r7, #0x7865                     //    2  pair = 0x7865
    movw        r9, #0x2d32                     //    3  pair = 0x2d32
    ldr         r5, [r1, #8]                    //    3  load x[6] from key
    movw        r8, #0x6574                     //    3  pair = 0x6574
    movt        r9, #0x7962                     //    4  x[2] = pair | 0x7962 << 16
    ldr         r11, [r2, #4]                   //    4  load x[14] from nonce
    ldr         r6, [r2]                        //    4  load x[13] from nonce
    movt        r7, #0x6170                     //    5  x[0] = pair | 0x6170 << 16
    movt        r8, #0x6b20                     //    5  x[3] = pair | 0x6b20 << 16
    vmov        d24, r7, r12                    //    5  _halves[0] = (x[0], x[1])
    ldr         lr, [r1, #24]                   //    6  load x[10] from key
    vmov        d27, r11, r10                   //    6  _halves[7] = (x[14], x[15])
    mov         r2, #0                          //    6  x[12] = 0
    vmov        d25, r9, r8                     //    7  _halves[1] = (x[2], x[3])
    ldr         r0, [r1, #28]                   //    7  load x[11] from key
    add         r3, r2, #1                      //    7  copied = x[12] + 1
    str         r10, [sp, #40]                  //    8  spill x[15]
    vmov        d26, r3, r6                     //    8  _halves[6] = (copied, x[13])
    str         r0, [sp, #4]                    //    8  store x[11] to parked
    ldr         r3, [r1]                        //    9  load x[4] from key
    ldr         r10, [r1, #12]                  //    9  load x[7] from key
    vmov        d29, lr, r0                     //    9  _halves[5] = (x[10], x[11])
    vmov        q8, q12                         //   10  copy (_halves[0], _halves[1])
    ldr         r0, [r1, #4]                    //   10  load x[5] from key
    ldr         r1, [r1, #16]                   //   10  load x[8] from key
    vmov        d31, r5, r10                    //   11  _halves[3] = (x[6], x[7])
    vmov        d30, r3, r0                     //   11  _halves[2] = (x[4], x[5])
    vmov        d28, r1, r4                     //   11  _halves[4] = (x[8], x[9])
    vmov        q9, q15                         //   12  copy (_halves[2], _halves[3])
    str         lr, [sp]                        //   13  store x[10] to parked
    mov         lr, #5                          //   14  turns = 5
    vmov        q10, q14                        //   15  copy (_halves[4], _halves[5])
    vmov        q11, q13                        //   16  copy (_halves[6], _halves[7])
    str         lr, [sp, #32]                   //   17  spill turns
    ldr         lr, [sp, #40]                   //   17  reload x[15]
.Lchacha20_head_of_two_rounds:                  // 108 cycles an iteration
    add         r12, r12, r0                    //    1  integer block, round 4n+1: x[1] += x[5]
    eor         r6, r12, r6                     //    1  integer block, round 4n+1: x[13] = x[1] ^ x[13]
    ror         r6, r6, #16                     //    1  integer block, round 4n+1: x[13] = x[13] >>> 16
    add         r7, r7, r3                      //    2  integer block, round 4n+1: x[0] += x[4]
    add         r4, r4, r6                      //    4  integer block, round 4n+1: x[9] += x[13]
    eor         r2, r7, r2                      //    4  integer block, round 4n+1: x[12] = x[0] ^ x[12]
    eor         r0, r4, r0                      //    4  integer block, round 4n+1: x[5] = x[9] ^ x[5]
    ror         r2, r2, #16                     //    5  integer block, round 4n+1: x[12] = x[12] >>> 16
    add         r1, r1, r2                      //    5  integer block, round 4n+1: x[8] += x[12]
    ror         r0, r0, #20                     //    7  integer block, round 4n+1: x[5] = x[5] >>> 20
    eor         r3, r1, r3                      //    7  integer block, round 4n+1: x[4] = x[8] ^ x[4]
    ror         r3, r3, #20                     //    7  integer block, round 4n+1: x[4] = x[4] >>> 20
    add         r12, r12, r0                    //    8  integer block, round 4n+1: x[1] += x[5]
    eor         r6, r12, r6                     //    8  integer block, round 4n+1: x[13] = x[1] ^ x[13]
    add         r8, r8, r10                     //    8  integer block, round 4n+1: x[3] += x[7]
    add         r7, r7, r3                      //    9  integer block, round 4n+1: x[0] += x[4]
    add         r9, r9, r5                      //    9  integer block, round 4n+1: x[2] += x[6]
    ror         r6, r6, #24                     //    9  integer block, round 4n+1: x[13] = x[13] >>> 24
    vadd.i32    q8, q8, q9                      //   10  block 0, round 2n+1: a = (_halves[0], _halves[1]) + (_halves[2], _halves[3])
    eor         r11, r9, r11                    //   10  integer block, round 4n+1: x[14] = x[2] ^ x[14]
    eor         r2, r7, r2                      //   10  integer block, round 4n+1: x[12] = x[0] ^ x[12]
    ror         r2, r2, #24                     //   11  integer block, round 4n+1: x[12] = x[12] >>> 24
    eor         lr, r8, lr                      //   11  integer block, round 4n+1: x[15] = x[3] ^ x[15]
    ror         lr, lr, #16                     //   11  integer block, round 4n+1: x[15] = x[15] >>> 16
    veor        q11, q11, q8                    //   12  block 0, round 2n+1: d = (_halves[6], _halves[7]) ^ a
    add         r4, r4, r6                      //   12  integer block, round 4n+1: x[9] += x[13]
    eor         r0, r4, r0                      //   12  integer block, round 4n+1: x[5] = x[9] ^ x[5]
    ror         r11, r11, #16                   //   13  integer block, round 4n+1: x[14] = x[14] >>> 16
    str         r4, [sp, #12]                   //   13  integer block, round 4n+1: store x[9] to parked
    add         r1, r1, r2                      //   13  integer block, round 4n+1: x[8] += x[12]
    ldr         r4, [sp, #4]                    //   14  integer block, round 4n+1: load x[11] from parked
    eor         r3, r1, r3                      //   14  integer block, round 4n+1: x[4] = x[8] ^ x[4]
    ror         r3, r3, #25                     //   14  integer block, round 4n+1: x[4] = x[4] >>> 25
    str         r1, [sp, #8]                    //   15  integer block, round 4n+1: store x[8] to parked
    add         r1, r4, lr                      //   15  integer block, round 4n+1: x[11] += x[15]
    eor         r10, r1, r10                    //   15  integer block, round 4n+1: x[7] = x[11] ^ x[7]
    ror         r0, r0, #25                     //   16  integer block, round 4n+1: x[5] = x[5] >>> 25
    ldr         r4, [sp]                        //   16  integer block, round 4n+1: load x[10] from parked
    ror         r10, r10, #20                   //   16  integer block, round 4n+1: x[7] = x[7] >>> 20
    add         r8, r8, r10                     //   17  integer block, round 4n+1: x[3] += x[7]
    vrev32.16   q11, q11                        //   17  block 0, round 2n+1: d = vrev32(d)
    eor         lr, r8, lr                      //   17  integer block, round 4n+1: x[15] = x[3] ^ x[15]
    ror         lr, lr, #24                     //   18  integer block, round 4n+1: x[15] = x[15] >>> 24
    add         r4, r4, r11                     //   18  integer block, round 4n+1: x[10] += x[14]
    eor         r5, r4, r5                      //   18  integer block, round 4n+1: x[6] = x[10] ^ x[6]
    ror         r5, r5, #20                     //   19  integer block, round 4n+1: x[6] = x[6] >>> 20
    add         r9, r9, r5                      //   19  integer block, round 4n+1: x[2] += x[6]
    eor         r11, r9, r11                    //   19  integer block, round 4n+1: x[14] = x[2] ^ x[14]
    vadd.i32    q10, q10, q11                   //   20  block 0, round 2n+1: c = (_halves[4], _halves[5]) + d
    veor        q9, q9, q10                     //   20  block 0, round 2n+1: b = (_halves[2], _halves[3]) ^ c
    add         r7, r7, r0                      //   20  integer block, round 4n+2: x[0] += x[5]
    ror         r11, r11, #24                   //   22  integer block, round 4n+1: x[14] = x[14] >>> 24
    add         r4, r4, r11                     //   22  integer block, round 4n+1: x[10] += x[14]
    add         r8, r8, r3                      //   23  integer block, round 4n+2: x[3] += x[4]
    add         r1, r1, lr                      //   24  integer block, round 4n+1: x[11] += x[15]
    eor         r10, r1, r10                    //   24  integer block, round 4n+1: x[7] = x[11] ^ x[7]
    eor         lr, r7, lr                      //   24  integer block, round 4n+2: x[15] = x[0] ^ x[15]
    ror         lr, lr, #16                     //   25  integer block, round 4n+2: x[15] = x[15] >>> 16
    eor         r5, r4, r5                      //   25  integer block, round 4n+1: x[6] = x[10] ^ x[6]
    ror         r5, r5, #25                     //   25  integer block, round 4n+1: x[6] = x[6] >>> 25
    vshl.i32    q0, q9, #12                     //   26  block 0, round 2n+1: b' = b << 12
    vsri.32     q0, q9, #20                     //   26  block 0, round 2n+1: b' = vsri(b', b, 20)
    add         r12, r12, r5                    //   26  integer block, round 4n+2: x[1] += x[6]
    eor         r2, r12, r2                     //   27  integer block, round 4n+2: x[12] = x[1] ^ x[12]
    ror         r10, r10, #25                   //   27  integer block, round 4n+1: x[7] = x[7] >>> 25
    add         r4, r4, lr                      //   27  integer block, round 4n+2: x[10] += x[15]
    eor         r0, r4, r0                      //   28  integer block, round 4n+2: x[5] = x[10] ^ x[5]
    eor         r11, r8, r11                    //   28  integer block, round 4n+2: x[14] = x[3] ^ x[14]
    ror         r2, r2, #16                     //   28  integer block, round 4n+2: x[12] = x[12] >>> 16
    ror         r0, r0, #20                     //   29  integer block, round 4n+2: x[5] = x[5] >>> 20
    ror         r11, r11, #16                   //   29  integer block, round 4n+2: x[14] = x[14] >>> 16
    add         r1, r1, r2                      //   29  integer block, round 4n+2: x[11] += x[12]
    eor         r5, r1, r5                      //   30  integer block, round 4n+2: x[6] = x[11] ^ x[6]
    add         r7, r7, r0                      //   33  integer block, round 4n+2: x[0] += x[5]
    ror         r5, r5, #20                     //   33  integer block, round 4n+2: x[6] = x[6] >>> 20
    add         r9, r9, r10                     //   33  integer block, round 4n+2: x[2] += x[7]
    eor         r6, r9, r6                      //   34  integer block, round 4n+2: x[13] = x[2] ^ x[13]
    eor         lr, r7, lr                      //   34  integer block, round 4n+2: x[15] = x[0] ^ x[15]
    ror         lr, lr, #24                     //   34  integer block, round 4n+2: x[15] = x[15] >>> 24
    ror         r6, r6, #16                     //   35  integer block, round 4n+2: x[13] = x[13] >>> 16
    add         r12, r12, r5                    //   35  integer block, round 4n+2: x[1] += x[6]
    add         r4, r4, lr                      //   35  integer block, round 4n+2: x[10] += x[15]
    vadd.i32    q8, q8, q0                      //   36  block 0, round 2n+1: a += b'
    eor         r2, r12, r2                     //   36  integer block, round 4n+2: x[12] = x[1] ^ x[12]
    ror         r2, r2, #24                     //   36  integer block, round 4n+2: x[12] = x[12] >>> 24
    str         r4, [sp]                        //   37  integer block, round 4n+2: store x[10] to parked
    add         r1, r1, r2                      //   37  integer block, round 4n+2: x[11] += x[12]
    eor         r4, r4, r0                      //   37  integer block, round 4n+2: x[5] = x[10] ^ x[5]
    ldr         r0, [sp, #12]                   //   38  integer block, round 4n+2: load x[9] from parked
    add         r0, r0, r11                     //   38  integer block, round 4n+2: x[9] += x[14]
    veor        q9, q11, q8                     //   38  block 0, round 2n+1: d ^= a
    eor         r5, r1, r5                      //   39  integer block, round 4n+2: x[6] = x[11] ^ x[6]
    str         r1, [sp, #4]                    //   39  integer block, round 4n+2: store x[11] to parked
    vshl.i32    q11, q9, #8                     //   40  block 0, round 2n+1: d' = d << 8
    ror         r1, r4, #25                     //   40  integer block, round 4n+2: x[5] = x[5] >>> 25
    ldr         r4, [sp, #8]                    //   40  integer block, round 4n+2: load x[8] from parked
    add         r4, r4, r6                      //   41  integer block, round 4n+2: x[8] += x[13]
    eor         r3, r0, r3                      //   41  integer block, round 4n+2: x[4] = x[9] ^ x[4]
    vsri.32     q11, q9, #24                    //   43  block 0, round 2n+1: d' = vsri(d', d, 24)
    ror         r3, r3, #20                     //   43  integer block, round 4n+2: x[4] = x[4] >>> 20
    add         r8, r8, r3                      //   43  integer block, round 4n+2: x[3] += x[4]
    eor         r10, r4, r10                    //   44  integer block, round 4n+2: x[7] = x[8] ^ x[7]
    vext.8      q8, q8, q8, #12                 //   44  block 0, round 2n+1: a = vext(a, a, 12)
    ror         r10, r10, #20                   //   44  integer block, round 4n+2: x[7] = x[7] >>> 20
    eor         r11, r8, r11                    //   45  integer block, round 4n+2: x[14] = x[3] ^ x[14]
    ror         r11, r11, #24                   //   45  integer block, round 4n+2: x[14] = x[14] >>> 24
    vadd.i32    q9, q10, q11                    //   45  block 0, round 2n+1: c += d'
    ror         r5, r5, #25                     //   46  integer block, round 4n+2: x[6] = x[6] >>> 25
    add         r9, r9, r10                     //   46  integer block, round 4n+2: x[2] += x[7]
    eor         r6, r9, r6                      //   46  integer block, round 4n+2: x[13] = x[2] ^ x[13]
    vswp        d22, d23                        //   47  block 0, round 2n+1: low, high = vswp(d', d'')
    ror         r6, r6, #24                     //   47  integer block, round 4n+2: x[13] = x[13] >>> 24
    add         r4, r4, r6                      //   47  integer block, round 4n+2: x[8] += x[13]
    add         r12, r12, r1                    //   48  integer block, round 4n+3: x[1] += x[5]
    eor         r10, r4, r10                    //   48  integer block, round 4n+2: x[7] = x[8] ^ x[7]
    ror         r10, r10, #25                   //   48  integer block, round 4n+2: x[7] = x[7] >>> 25
    add         r0, r0, r11                     //   49  integer block, round 4n+2: x[9] += x[14]
    eor         r3, r0, r3                      //   49  integer block, round 4n+2: x[4] = x[9] ^ x[4]
    veor        q10, q0, q9                     //   50  block 0, round 2n+1: b = b' ^ c
    ror         r3, r3, #25                     //   50  integer block, round 4n+2: x[4] = x[4] >>> 25
    add         r7, r7, r3                      //   50  integer block, round 4n+3: x[0] += x[4]
    eor         r2, r7, r2                      //   51  integer block, round 4n+3: x[12] = x[0] ^ x[12]
    ror         r2, r2, #16                     //   51  integer block, round 4n+3: x[12] = x[12] >>> 16
    vshl.i32    q0, q10, #7                     //   52  block 0, round 2n+1: b' = b << 7
    eor         r6, r12, r6                     //   54  integer block, round 4n+3: x[13] = x[1] ^ x[13]
    ror         r6, r6, #16                     //   54  integer block, round 4n+3: x[13] = x[13] >>> 16
    add         r4, r4, r2                      //   55  integer block, round 4n+3: x[8] += x[12]
    vext.8      q9, q9, q9, #4                  //   56  block 0, round 2n+1: c = vext(c, c, 4)
    add         r8, r8, r10                     //   56  integer block, round 4n+3: x[3] += x[7]
    add         r0, r0, r6                      //   56  integer block, round 4n+3: x[9] += x[13]
    eor         r3, r4, r3                      //   57  integer block, round 4n+3: x[4] = x[8] ^ x[4]
    eor         lr, r8, lr                      //   57  integer block, round 4n+3: x[15] = x[3] ^ x[15]
    ror         r3, r3, #20                     //   57  integer block, round 4n+3: x[4] = x[4] >>> 20
    vsri.32     q0, q10, #25                    //   58  block 0, round 2n+1: b' = vsri(b', b, 25)
    add         r7, r7, r3                      //   58  integer block, round 4n+3: x[0] += x[4]
    eor         r1, r0, r1                      //   58  integer block, round 4n+3: x[5] = x[9] ^ x[5]
    eor         r2, r7, r2                      //   59  integer block, round 4n+3: x[12] = x[0] ^ x[12]
    ror         r1, r1, #20                     //   59  integer block, round 4n+3: x[5] = x[5] >>> 20
    add         r12, r12, r1                    //   59  integer block, round 4n+3: x[1] += x[5]
    ror         r2, r2, #24                     //   60  integer block, round 4n+3: x[12] = x[12] >>> 24
    add         r9, r9, r5                      //   60  integer block, round 4n+3: x[2] += x[6]
    eor         r6, r12, r6                     //   60  integer block, round 4n+3: x[13] = x[1] ^ x[13]
    ror         r6, r6, #24                     //   61  integer block, round 4n+3: x[13] = x[13] >>> 24
    eor         r11, r9, r11                    //   61  integer block, round 4n+3: x[14] = x[2] ^ x[14]
    add         r4, r4, r2                      //   61  integer block, round 4n+3: x[8] += x[12]
    ror         r11, r11, #16                   //   62  integer block, round 4n+3: x[14] = x[14] >>> 16
    str         r4, [sp, #8]                    //   63  integer block, round 4n+3: store x[8] to parked
    add         r0, r0, r6                      //   63  integer block, round 4n+3: x[9] += x[13]
    eor         r3, r4, r3                      //   64  integer block, round 4n+3: x[4] = x[8] ^ x[4]
    vadd.i32    q8, q8, q0                      //   64  block 0, round 2n+2: a += b'
    ldr         r4, [sp]                        //   64  integer block, round 4n+3: load x[10] from parked
    ror         lr, lr, #16                     //   65  integer block, round 4n+3: x[15] = x[15] >>> 16
    eor         r1, r0, r1                      //   65  integer block, round 4n+3: x[5] = x[9] ^ x[5]
    veor        q10, q11, q8                    //   65  block 0, round 2n+2: d = (low, high) ^ a
    str         r0, [sp, #12]                   //   66  integer block, round 4n+3: store x[9] to parked
    ror         r0, r1, #25                     //   66  integer block, round 4n+3: x[5] = x[5] >>> 25
    ror         r3, r3, #25                     //   67  integer block, round 4n+3: x[4] = x[4] >>> 25
    ldr         r1, [sp, #4]                    //   68  integer block, round 4n+3: load x[11] from parked
    vrev32.16   q10, q10                        //   68  block 0, round 2n+2: d = vrev32(d)
    add         r4, r4, r11                     //   68  integer block, round 4n+3: x[10] += x[14]
    eor         r5, r4, r5                      //   69  integer block, round 4n+3: x[6] = x[10] ^ x[6]
    add         r1, r1, lr                      //   69  integer block, round 4n+3: x[11] += x[15]
    ror         r5, r5, #20                     //   69  integer block, round 4n+3: x[6] = x[6] >>> 20
    eor         r10, r1, r10                    //   70  integer block, round 4n+3: x[7] = x[11] ^ x[7]
    add         r9, r9, r5                      //   70  integer block, round 4n+3: x[2] += x[6]
    eor         r11, r9, r11                    //   70  integer block, round 4n+3: x[14] = x[2] ^ x[14]
    ror         r10, r10, #20                   //   71  integer block, round 4n+3: x[7] = x[7] >>> 20
    ror         r11, r11, #24                   //   71  integer block, round 4n+3: x[14] = x[14] >>> 24
    add         r4, r4, r11                     //   72  integer block, round 4n+3: x[10] += x[14]
    add         r8, r8, r10                     //   72  integer block, round 4n+3: x[3] += x[7]
    eor         lr, r8, lr                      //   72  integer block, round 4n+3: x[15] = x[3] ^ x[15]
    eor         r5, r4, r5                      //   73  integer block, round 4n+3: x[6] = x[10] ^ x[6]
    ror         r5, r5, #25                     //   73  integer block, round 4n+3: x[6] = x[6] >>> 25
    ror         lr, lr, #24                     //   73  integer block, round 4n+3: x[15] = x[15] >>> 24
    add         r1, r1, lr                      //   74  integer block, round 4n+3: x[11] += x[15]
    add         r8, r8, r3                      //   74  integer block, round 4n+4: x[3] += x[4]
    add         r7, r7, r0                      //   75  integer block, round 4n+4: x[0] += x[5]
    eor         lr, r7, lr                      //   76  integer block, round 4n+4: x[15] = x[0] ^ x[15]
    vadd.i32    q9, q9, q10                     //   76  block 0, round 2n+2: c += d
    ror         lr, lr, #16                     //   77  integer block, round 4n+4: x[15] = x[15] >>> 16
    eor         r10, r1, r10                    //   79  integer block, round 4n+3: x[7] = x[11] ^ x[7]
    add         r4, r4, lr                      //   79  integer block, round 4n+4: x[10] += x[15]
    add         r12, r12, r5                    //   79  integer block, round 4n+4: x[1] += x[6]
    veor        q11, q0, q9                     //   80  block 0, round 2n+2: b = b' ^ c
    vshl.i32    q0, q11, #12                    //   81  block 0, round 2n+2: b' = b << 12
    eor         r2, r12, r2                     //   81  integer block, round 4n+4: x[12] = x[1] ^ x[12]
    ror         r10, r10, #25                   //   81  integer block, round 4n+3: x[7] = x[7] >>> 25
    eor         r0, r4, r0                      //   82  integer block, round 4n+4: x[5] = x[10] ^ x[5]
    ror         r0, r0, #20                     //   82  integer block, round 4n+4: x[5] = x[5] >>> 20
    add         r7, r7, r0                      //   82  integer block, round 4n+4: x[0] += x[5]
    eor         lr, r7, lr                      //   83  integer block, round 4n+4: x[15] = x[0] ^ x[15]
    ror         lr, lr, #24                     //   83  integer block, round 4n+4: x[15] = x[15] >>> 24
    ror         r2, r2, #16                     //   83  integer block, round 4n+4: x[12] = x[12] >>> 16
    add         r1, r1, r2                      //   84  integer block, round 4n+4: x[11] += x[12]
    add         r4, r4, lr                      //   84  integer block, round 4n+4: x[10] += x[15]
    eor         r11, r8, r11                    //   84  integer block, round 4n+4: x[14] = x[3] ^ x[14]
    eor         r5, r1, r5                      //   85  integer block, round 4n+4: x[6] = x[11] ^ x[6]
    add         r9, r9, r10                     //   85  integer block, round 4n+4: x[2] += x[7]
    vsri.32     q0, q11, #20                    //   85  block 0, round 2n+2: b' = vsri(b', b, 20)
    eor         r0, r4, r0                      //   86  integer block, round 4n+4: x[5] = x[10] ^ x[5]
    str         r4, [sp]                        //   86  integer block, round 4n+4: store x[10] to parked
    vadd.i32    q8, q8, q0                      //   88  block 0, round 2n+2: a += b'
    ror         r5, r5, #20                     //   89  integer block, round 4n+4: x[6] = x[6] >>> 20
    ror         r11, r11, #16                   //   90  integer block, round 4n+4: x[14] = x[14] >>> 16
    add         r12, r12, r5                    //   90  integer block, round 4n+4: x[1] += x[6]
    ldr         r4, [sp, #32]                   //   90  reload turns
    ror         r0, r0, #25                     //   92  integer block, round 4n+4: x[5] = x[5] >>> 25
    eor         r6, r9, r6                      //   92  integer block, round 4n+4: x[13] = x[2] ^ x[13]
    subs        r4, r4, #1                      //   92  integer block, round 4n+4: left = turns - 1
    eor         r2, r12, r2                     //   93  integer block, round 4n+4: x[12] = x[1] ^ x[12]
    veor        q10, q10, q8                    //   93  block 0, round 2n+2: d ^= a
    vext.8      q8, q8, q8, #4                  //   93  block 0, round 2n+2: a = vext(a, a, 4)
    str         r4, [sp, #32]                   //   94  spill left
    ror         r2, r2, #24                     //   94  integer block, round 4n+4: x[12] = x[12] >>> 24
    ldr         r4, [sp, #12]                   //   94  integer block, round 4n+4: load x[9] from parked
    add         r1, r1, r2                      //   95  integer block, round 4n+4: x[11] += x[12]
    str         r1, [sp, #4]                    //   95  integer block, round 4n+4: store x[11] to parked
    vshl.i32    q11, q10, #8                    //   95  block 0, round 2n+2: d' = d << 8
    add         r4, r4, r11                     //   96  integer block, round 4n+4: x[9] += x[14]
    ror         r6, r6, #16                     //   96  integer block, round 4n+4: x[13] = x[13] >>> 16
    vsri.32     q11, q10, #24                   //   96  block 0, round 2n+2: d' = vsri(d', d, 24)
    eor         r3, r4, r3                      //   97  integer block, round 4n+4: x[4] = x[9] ^ x[4]
    eor         r5, r1, r5                      //   97  integer block, round 4n+4: x[6] = x[11] ^ x[6]
    ror         r3, r3, #20                     //   97  integer block, round 4n+4: x[4] = x[4] >>> 20
    ldr         r1, [sp, #8]                    //   98  integer block, round 4n+4: load x[8] from parked
    ror         r5, r5, #25                     //   98  integer block, round 4n+4: x[6] = x[6] >>> 25
    add         r1, r1, r6                      //   98  integer block, round 4n+4: x[8] += x[13]
    eor         r10, r1, r10                    //   99  integer block, round 4n+4: x[7] = x[8] ^ x[7]
    ror         r10, r10, #20                   //   99  integer block, round 4n+4: x[7] = x[7] >>> 20
    vadd.i32    q10, q9, q11                    //   99  block 0, round 2n+2: c += d'
    add         r9, r9, r10                     //  100  integer block, round 4n+4: x[2] += x[7]
    add         r8, r8, r3                      //  100  integer block, round 4n+4: x[3] += x[4]
    eor         r6, r9, r6                      //  101  integer block, round 4n+4: x[13] = x[2] ^ x[13]
    veor        q0, q0, q10                     //  101  block 0, round 2n+2: b = b' ^ c
    vswp        d22, d23                        //  101  block 0, round 2n+2: low, high = vswp(d', d'')
    eor         r11, r8, r11                    //  102  integer block, round 4n+4: x[14] = x[3] ^ x[14]
    ror         r6, r6, #24                     //  102  integer block, round 4n+4: x[13] = x[13] >>> 24
    ror         r11, r11, #24                   //  102  integer block, round 4n+4: x[14] = x[14] >>> 24
    add         r1, r1, r6                      //  103  integer block, round 4n+4: x[8] += x[13]
    eor         r10, r1, r10                    //  103  integer block, round 4n+4: x[7] = x[8] ^ x[7]
    vshl.i32    q9, q0, #7                      //  103  block 0, round 2n+2: b' = b << 7
    vext.8      q10, q10, q10, #12              //  104  block 0, round 2n+2: c = vext(c, c, 12)
    ror         r10, r10, #25                   //  105  integer block, round 4n+4: x[7] = x[7] >>> 25
    add         r4, r4, r11                     //  105  integer block, round 4n+4: x[9] += x[14]
    eor         r3, r4, r3                      //  106  integer block, round 4n+4: x[4] = x[9] ^ x[4]
    vsri.32     q9, q0, #25                     //  108  block 0, round 2n+2: b' = vsri(b', b, 25)
    ror         r3, r3, #25                     //  108  integer block, round 4n+4: x[4] = x[4] >>> 25
    bne         .Lchacha20_head_of_two_rounds
.Lchacha20_head_of_two_not_rounds:
.Lchacha20_head_of_two_output:                  // 7 cycles
    vmov        d0, r7, r12                     //    1  halves = (x[0], x[1])
    vmov        d3, r5, r10                     //    1  halves = (x[6], x[7])
    vmov        d2, r3, r0                      //    1  halves = (x[4], x[5])
    vmov        r11, r3, d23                    //    2  scalar, scalar = high
    mov         r7, #5                          //    2  turns = 5
    vmov        r1, r4, d16                     //    2  scalar, scalar = a
    vmov        lr, r0, d21                     //    3  scalar, scalar = c
    str         r7, [sp, #32]                   //    3  spill turns
    str         r3, [sp, #40]                   //    3  spill scalar
    ldr         r12, [sp, #40]                  //    4  reload scalar
    str         r0, [sp, #20]                   //    4  store scalar to parked
    vmov        d1, r9, r8                      //    4  halves = (x[2], x[3])
    vadd.i32    q0, q0, q12                     //    5  first_sums = halves + (_halves[0], _halves[1])
    vadd.i32    q1, q1, q15                     //    5  first_sums = halves + (_halves[2], _halves[3])
    vmov        r7, r3, d22                     //    5  scalar, scalar = low
    str         lr, [sp, #16]                   //    6  store scalar to parked
    vmov        r9, r6, d18                     //    6  scalar, scalar = b
    vmov        r2, r10, d19                    //    6  scalar, scalar = b
    vmov        r5, lr, d20                     //    7  scalar, scalar = c
    vmov        r0, r8, d17                     //    7  scalar, scalar = a
.Lchacha20_head_of_two_last_rounds:             // 53 cycles an iteration
    add         r1, r1, r9                      //    0  integer block, round 2n+1: x[0] = scalar + scalar'
    add         r4, r4, r6                      //    1  integer block, round 2n+1: x[1] = scalar + scalar'
    eor         r3, r4, r3                      //    1  integer block, round 2n+1: x[13] = x[1] ^ scalar
    ror         r3, r3, #16                     //    2  integer block, round 2n+1: x[13] = x[13] >>> 16
    eor         r7, r1, r7                      //    3  integer block, round 2n+1: x[12] = x[0] ^ scalar
    add         lr, lr, r3                      //    3  integer block, round 2n+1: x[9] = scalar + x[13]
    add         r0, r0, r2                      //    4  integer block, round 2n+1: x[2] = scalar + scalar'
    ror         r7, r7, #16                     //    5  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r5, r5, r7                      //    5  integer block, round 2n+1: x[8] = scalar + x[12]
    eor         r6, lr, r6                      //    6  integer block, round 2n+1: x[5] = x[9] ^ scalar
    ror         r6, r6, #20                     //    7  integer block, round 2n+1: x[5] = x[5] >>> 20
    eor         r11, r0, r11                    //    7  integer block, round 2n+1: x[14] = x[2] ^ scalar
    eor         r9, r5, r9                      //    7  integer block, round 2n+1: x[4] = x[8] ^ scalar
    ror         r9, r9, #20                     //    8  integer block, round 2n+1: x[4] = x[4] >>> 20
    add         r1, r1, r9                      //    8  integer block, round 2n+1: x[0] += x[4]
    add         r8, r8, r10                     //    8  integer block, round 2n+1: x[3] = scalar + scalar'
    ror         r11, r11, #16                   //    9  integer block, round 2n+1: x[14] = x[14] >>> 16
    add         r4, r4, r6                      //   10  integer block, round 2n+1: x[1] += x[5]
    eor         r3, r4, r3                      //   10  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r3, r3, #24                     //   10  integer block, round 2n+1: x[13] = x[13] >>> 24
    add         lr, lr, r3                      //   11  integer block, round 2n+1: x[9] += x[13]
    eor         r12, r8, r12                    //   11  integer block, round 2n+1: x[15] = x[3] ^ scalar
    eor         r7, r1, r7                      //   12  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    str         lr, [sp, #28]                   //   12  integer block, round 2n+1: store x[9] to parked
    ror         r7, r7, #24                     //   12  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r5, r5, r7                      //   13  integer block, round 2n+1: x[8] += x[12]
    eor         r6, lr, r6                      //   15  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ror         r12, r12, #16                   //   15  integer block, round 2n+1: x[15] = x[15] >>> 16
    eor         lr, r5, r9                      //   15  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    str         r5, [sp, #24]                   //   16  integer block, round 2n+1: store x[8] to parked
    ror         r9, lr, #25                     //   16  integer block, round 2n+1: x[4] = x[4] >>> 25
    ldr         lr, [sp, #20]                   //   16  integer block, round 2n+1: load x[11] from parked
    ror         r6, r6, #25                     //   18  integer block, round 2n+1: x[5] = x[5] >>> 25
    add         r5, lr, r12                     //   18  integer block, round 2n+1: x[11] += x[15]
    eor         r10, r5, r10                    //   18  integer block, round 2n+1: x[7] = x[11] ^ scalar
    ror         r10, r10, #20                   //   19  integer block, round 2n+1: x[7] = x[7] >>> 20
    add         r8, r8, r10                     //   19  integer block, round 2n+1: x[3] += x[7]
    eor         r12, r8, r12                    //   19  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    ldr         lr, [sp, #16]                   //   20  integer block, round 2n+1: load x[10] from parked
    ror         r12, r12, #24                   //   20  integer block, round 2n+1: x[15] = x[15] >>> 24
    add         lr, lr, r11                     //   20  integer block, round 2n+1: x[10] += x[14]
    eor         r2, lr, r2                      //   21  integer block, round 2n+1: x[6] = x[10] ^ scalar
    ror         r2, r2, #20                     //   21  integer block, round 2n+1: x[6] = x[6] >>> 20
    add         r1, r1, r6                      //   21  integer block, round 2n+2: x[0] += x[5]
    add         r0, r0, r2                      //   22  integer block, round 2n+1: x[2] += x[6]
    eor         r11, r0, r11                    //   22  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    ror         r11, r11, #24                   //   23  integer block, round 2n+1: x[14] = x[14] >>> 24
    add         r5, r5, r12                     //   24  integer block, round 2n+1: x[11] += x[15]
    eor         r12, r1, r12                    //   26  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    add         lr, lr, r11                     //   27  integer block, round 2n+1: x[10] += x[14]
    ror         r12, r12, #16                   //   27  integer block, round 2n+2: x[15] = x[15] >>> 16
    eor         r2, lr, r2                      //   28  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    ror         r2, r2, #25                     //   28  integer block, round 2n+1: x[6] = x[6] >>> 25
    eor         r10, r5, r10                    //   28  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    add         r8, r8, r9                      //   29  integer block, round 2n+2: x[3] += x[4]
    ror         r10, r10, #25                   //   29  integer block, round 2n+1: x[7] = x[7] >>> 25
    add         r4, r4, r2                      //   29  integer block, round 2n+2: x[1] += x[6]
    add         lr, lr, r12                     //   30  integer block, round 2n+2: x[10] += x[15]
    eor         r6, lr, r6                      //   30  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r6, r6, #20                     //   30  integer block, round 2n+2: x[5] = x[5] >>> 20
    eor         r7, r4, r7                      //   31  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r7, r7, #16                     //   31  integer block, round 2n+2: x[12] = x[12] >>> 16
    add         r0, r0, r10                     //   32  integer block, round 2n+2: x[2] += x[7]
    add         r1, r1, r6                      //   32  integer block, round 2n+2: x[0] += x[5]
    eor         r12, r1, r12                    //   33  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    eor         r3, r0, r3                      //   33  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r12, r12, #24                   //   33  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         lr, lr, r12                     //   34  integer block, round 2n+2: x[10] += x[15]
    str         lr, [sp, #16]                   //   35  integer block, round 2n+2: store x[10] to parked
    add         r5, r5, r7                      //   35  integer block, round 2n+2: x[11] += x[12]
    eor         r2, r5, r2                      //   35  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ror         r2, r2, #20                     //   36  integer block, round 2n+2: x[6] = x[6] >>> 20
    add         r4, r4, r2                      //   36  integer block, round 2n+2: x[1] += x[6]
    eor         r11, r8, r11                    //   37  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    eor         lr, lr, r6                      //   37  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r3, r3, #16                     //   38  integer block, round 2n+2: x[13] = x[13] >>> 16
    eor         r7, r4, r7                      //   39  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ldr         r6, [sp, #32]                   //   39  reload turns
    ror         r7, r7, #24                     //   40  integer block, round 2n+2: x[12] = x[12] >>> 24
    ror         r11, r11, #16                   //   42  integer block, round 2n+2: x[14] = x[14] >>> 16
    subs        r6, r6, #1                      //   42  integer block, round 2n+2: left = turns - 1
    str         r6, [sp, #32]                   //   42  spill left
    ror         r6, lr, #25                     //   43  integer block, round 2n+2: x[5] = x[5] >>> 25
    ldr         lr, [sp, #28]                   //   43  integer block, round 2n+2: load x[9] from parked
    add         r5, r5, r7                      //   43  integer block, round 2n+2: x[11] += x[12]
    str         r5, [sp, #20]                   //   44  integer block, round 2n+2: store x[11] to parked
    add         lr, lr, r11                     //   44  integer block, round 2n+2: x[9] += x[14]
    eor         r9, lr, r9                      //   44  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r9, r9, #20                     //   45  integer block, round 2n+2: x[4] = x[4] >>> 20
    eor         r2, r5, r2                      //   45  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ldr         r5, [sp, #24]                   //   45  integer block, round 2n+2: load x[8] from parked
    add         r5, r5, r3                      //   46  integer block, round 2n+2: x[8] += x[13]
    eor         r10, r5, r10                    //   46  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r10, r10, #20                   //   46  integer block, round 2n+2: x[7] = x[7] >>> 20
    add         r8, r8, r9                      //   47  integer block, round 2n+2: x[3] += x[4]
    ror         r2, r2, #25                     //   47  integer block, round 2n+2: x[6] = x[6] >>> 25
    eor         r11, r8, r11                    //   47  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r11, r11, #24                   //   48  integer block, round 2n+2: x[14] = x[14] >>> 24
    add         r0, r0, r10                     //   48  integer block, round 2n+2: x[2] += x[7]
    eor         r3, r0, r3                      //   49  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    ror         r3, r3, #24                     //   50  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         lr, lr, r11                     //   50  integer block, round 2n+2: x[9] += x[14]
    eor         r9, lr, r9                      //   50  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r9, r9, #25                     //   51  integer block, round 2n+2: x[4] = x[4] >>> 25
    add         r5, r5, r3                      //   51  integer block, round 2n+2: x[8] += x[13]
    eor         r10, r5, r10                    //   52  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r10, r10, #25                   //   52  integer block, round 2n+2: x[7] = x[7] >>> 25
    bne         .Lchacha20_head_of_two_last_rounds
.Lchacha20_head_of_two_not_last_rounds:
.Lchacha20_head_of_two_last_output:             // 7 cycles
    vmov        d17, r2, r10                    //    1  halves = (x[6], x[7])
    ldr         r2, [sp, #36]                   //    1  reload out
    vmov        d19, r11, r12                   //    1  halves = (x[14], x[15])
    vmov        d16, r9, r6                     //    2  halves = (x[4], x[5])
    ldr         r12, [sp, #20]                  //    2  load x[11] from parked
    ldr         r6, [sp, #16]                   //    2  load x[10] from parked
    vmov        d21, r0, r8                     //    3  halves = (x[2], x[3])
    mov         r0, r2                          //    3  copy out
    vmov        d20, r1, r4                     //    3  halves = (x[0], x[1])
    vadd.i32    q11, q8, q15                    //    4  t = halves + (_halves[2], _halves[3])
    vmov        d18, r7, r3                     //    4  halves = (x[12], x[13])
    vmov        d17, r6, r12                    //    4  halves = (x[10], x[11])
    vmov        d16, r5, lr                     //    5  halves = (x[8], x[9])
    add         r1, r2, #64                     //    5  out += 64
    vst1.8      {d0-d3}, [r0:128]!              //    5  store first_sums to out
    vadd.i32    q10, q10, q12                   //    6  t = halves + (_halves[0], _halves[1])
    vst1.8      {d20-d23}, [r1:128]!            //    6  store t to out
    vadd.i32    q8, q8, q14                     //    6  t = halves + (_halves[4], _halves[5])
    vadd.i32    q9, q9, q13                     //    7  t = halves + (_halves[6], _halves[7])
    vst1.8      {d16-d19}, [r1:128]!            //    7  store t to out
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
