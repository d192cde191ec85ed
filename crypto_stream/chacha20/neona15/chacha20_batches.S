// Generated from kernels/arx/variants.py by `./do generate chacha20_batches`. Edit that file, not this one.
// Options: effort 0.3; core a15, hedged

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

// void chacha20_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
//
// c = m xor the keystream.
//
//   r0       c       secret contents, written, any alignment; length bytes
//   r1       m       secret contents, read, any alignment; length bytes; may be c
//   r2       length  public; 129 to 320, plus any multiple of 320
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+4]   low     public; the low word of the first block's number, which alone counts up
//   [sp+8]   high    secret contents, read, any alignment; 4 bytes: the high word
//   [sp+12]  rewind  public; 0; or 320, to read the same 320 bytes of m every time
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 368 bytes; cleared before return.
// Schedule:  Cortex-A15. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_batches, "ax", %progbits
    .arm
    .p2align    4
.Lchacha20_batches_numbers:
    .word       0x00000000, 0x00000001, 0x00000002, 0x00000003
    .global     CRYPTO_NAMESPACE(chacha20_batches)
    .type       CRYPTO_NAMESPACE(chacha20_batches), %function
CRYPTO_NAMESPACE(chacha20_batches):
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
.Lchacha20_batches_entry:                       // 15 cycles
    str         r2, [sp, #128]                  //    1  spill length
    adr         r2, .Lchacha20_batches_numbers  //    1  address of numbers
    ldr         lr, [r3, #20]                   //    1  load x[9] from key
    ldr         r4, [r3, #8]                    //    2  load x[6] from key
    str         r1, [sp, #132]                  //    2  spill m
    str         lr, [sp, #52]                   //    2  store x[9] to input
    movw        r1, #0x7865                     //    3  stored = 0x7865
    ldr         lr, [r12]                       //    3  load nonce from nonce
    movw        r5, #0x2d32                     //    3  stored = 0x2d32
    movt        r5, #0x7962                     //    4  x[2] = stored | 0x7962 << 16
    str         r5, [sp, #24]                   //    4  store x[2] to input
    ldr         r5, [r3, #28]                   //    4  load x[11] from key
    movt        r1, #0x6170                     //    5  x[0] = stored | 0x6170 << 16
    str         r2, [sp, #144]                  //    5  spill numbers
    movw        r2, #0x646e                     //    5  stored = 0x646e
    movt        r2, #0x3320                     //    6  x[1] = stored | 0x3320 << 16
    str         r2, [sp, #20]                   //    6  store x[1] to input
    ldr         r2, [r3, #4]                    //    6  load x[5] from key
    str         r4, [sp, #40]                   //    7  store x[6] to input
    ldr         r4, [r12, #12]                  //    7  load rewind from rewind
    str         r2, [sp, #36]                   //    7  store x[5] to input
    str         r0, [sp, #136]                  //    8  spill c
    ldr         r0, [r3, #24]                   //    8  load x[10] from key
    ldr         r2, [r3]                        //    8  load x[4] from key
    ldr         r6, [r3, #12]                   //    9  load x[7] from key
    str         r2, [sp, #32]                   //    9  store x[4] to input
    ldr         r2, [r3, #16]                   //    9  load x[8] from key
    ldr         r3, [r12, #8]                   //   10  load high from high
    ldr         r7, [lr, #4]                    //   10  load x[15] from nonce
    str         r5, [sp, #60]                   //   10  store x[11] to input
    str         r1, [sp, #16]                   //   11  store x[0] to input
    str         r4, [sp, #148]                  //   11  spill rewind
    movw        r1, #0x6574                     //   11  stored = 0x6574
    movt        r1, #0x6b20                     //   12  x[3] = stored | 0x6b20 << 16
    str         r6, [sp, #44]                   //   12  store x[7] to input
    ldr         r12, [r12, #4]                  //   12  load x[12] from low
    ldr         lr, [lr]                        //   13  load x[14] from nonce
    str         r2, [sp, #48]                   //   13  store x[8] to input
    str         lr, [sp, #72]                   //   13  store x[14] to input
    str         r1, [sp, #28]                   //   14  store x[3] to input
    str         r12, [sp, #64]                  //   14  store x[12] to input
    ldr         r1, [r3]                        //   14  load x[13] from high
    str         r1, [sp, #68]                   //   15  store x[13] to input
    str         r7, [sp, #76]                   //   15  store x[15] to input
    str         r0, [sp, #56]                   //   15  store x[10] to input
.Lchacha20_batches_batch:                       // 22 cycles
    ldr         r10, [sp, #64]                  //    1  load x[12] from input
    add         r6, sp, #16                     //    1  address of input
    add         r1, sp, #32                     //    1  address of input
    vld1.8      {d22-d23}, [r1:128]             //    2  load input[1] from input
    vld1.8      {d20-d21}, [r6:128]             //    2  load input[0] from input
    ldr         r7, [sp, #32]                   //    2  load x[4] from input
    ldr         r1, [sp, #76]                   //    3  load x[15] from input
    ldr         r6, [sp, #20]                   //    3  load x[1] from input
    vdup.32     q2, d23[1]                      //    3  x[7] = input[1].1 in every lane
    add         r2, r10, #4                     //    4  scalar = x[12] + 4
    add         r11, sp, #64                    //    4  address of input
    vdup.32     q14, d22[0]                     //    5  x[4] = input[1].0 in every lane
    ldr         r8, [sp, #144]                  //    5  reload numbers
    vld1.8      {d10-d11}, [r11:128]            //    6  load input[3] from input
    ldr         lr, [sp, #24]                   //    6  load x[2] from input
    add         r4, sp, #48                     //    6  address of input
    vdup.32     q1, d21[0]                      //    7  x[2] = input[0].0 in every lane
    vld1.8      {d16-d17}, [r8:128]             //    7  load x[12] from numbers
    vld1.8      {d24-d25}, [r4:128]             //    8  load input[2] from input
    str         r1, [sp, #140]                  //    8  spill x[15]
    ldr         r0, [sp, #56]                   //    8  load x[10] from input
    vdup.32     q6, d21[1]                      //    9  x[3] = input[0].1 in every lane
    mov         r5, #10                         //    9  turns = 10
    vdup.32     q7, d20[0]                      //   10  x[0] = input[0].0 in every lane
    ldr         r11, [sp, #44]                  //   10  load x[7] from input
    ldr         r8, [sp, #48]                   //   11  load x[8] from input
    ldr         r1, [sp, #60]                   //   11  load x[11] from input
    vdup.32     q4, d20[1]                      //   11  x[1] = input[0].1 in every lane
    vdup.32     q13, d11[1]                     //   12  x[15] = input[3].1 in every lane
    vdup.32     q10, d25[1]                     //   13  x[11] = input[2].1 in every lane
    vst1.8      {d20-d21}, [sp:128]             //   13  store x[11] to waiting
    ldr         r3, [sp, #68]                   //   14  load x[13] from input
    vdup.32     q3, d23[0]                      //   14  x[6] = input[1].0 in every lane
    vdup.32     q9, d10[0]                      //   15  x[12] = input[3].0 in every lane
    strd        r0, r1, [sp, #80]               //   15  store (x[10], x[11]) to parked
    ldr         r12, [sp, #140]                 //   16  reload x[15]
    ldr         r9, [sp, #52]                   //   16  load x[9] from input
    vdup.32     q0, d11[0]                      //   16  x[14] = input[3].0 in every lane
    vdup.32     q10, d24[1]                     //   17  x[9] = input[2].1 in every lane
    ldr         r0, [sp, #72]                   //   18  load x[14] from input
    ldr         r1, [sp, #28]                   //   18  load x[3] from input
    vdup.32     q15, d10[1]                     //   18  x[13] = input[3].1 in every lane
    ldr         r10, [sp, #36]                  //   19  load x[5] from input
    vdup.32     q5, d25[0]                      //   19  x[10] = input[2].0 in every lane
    ldr         r4, [sp, #40]                   //   20  load x[6] from input
    vadd.i32    q8, q9, q8                      //   20  x[12] += x[12]'
    str         r5, [sp, #140]                  //   21  spill turns
    vdup.32     q12, d24[0]                     //   21  x[8] = input[2].0 in every lane
    ldr         r5, [sp, #16]                   //   22  load x[0] from input
    vdup.32     q9, d22[1]                      //   22  x[5] = input[1].1 in every lane
.Lchacha20_batches_rounds:                      // 117 cycles an iteration
    vadd.i32    q11, q6, q2                     //    0  blocks 0 to 3, round 2n+1: x[3] += x[7]
    vadd.i32    q1, q1, q3                      //    1  blocks 0 to 3, round 2n+1: x[2] += x[6]
    add         r6, r6, r10                     //    2  integer block, round 2n+1: x[1] += x[5]
    vadd.i32    q4, q4, q9                      //    2  blocks 0 to 3, round 2n+1: x[1] += x[5]
    veor        q0, q0, q1                      //    3  blocks 0 to 3, round 2n+1: x[14] ^= x[2]
    veor        q13, q13, q11                   //    3  blocks 0 to 3, round 2n+1: x[15] ^= x[3]
    add         r5, r5, r7                      //    4  integer block, round 2n+1: x[0] += x[4]
    eor         r2, r5, r2                      //    4  integer block, round 2n+1: x[12] = x[0] ^ scalar
    ror         r2, r2, #16                     //    5  integer block, round 2n+1: x[12] = x[12] >>> 16
    vld1.8      {d12-d13}, [sp:128]             //    5  blocks 0 to 3, round 2n+1: load x[11] from waiting
    vrev32.16   q13, q13                        //    5  blocks 0 to 3, round 2n+1: x[15] = vrev32(x[15])
    vadd.i32    q6, q6, q13                     //    6  blocks 0 to 3, round 2n+1: x[11] += x[15]
    vadd.i32    q7, q7, q14                     //    7  blocks 0 to 3, round 2n+1: x[0] += x[4]
    vrev32.16   q0, q0                          //    7  blocks 0 to 3, round 2n+1: x[14] = vrev32(x[14])
    eor         r3, r6, r3                      //    8  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r3, r3, #16                     //    8  integer block, round 2n+1: x[13] = x[13] >>> 16
    add         r9, r9, r3                      //    9  integer block, round 2n+1: x[9] += x[13]
    vadd.i32    q5, q5, q0                      //    9  blocks 0 to 3, round 2n+1: x[10] += x[14]
    veor        q8, q8, q7                      //   10  blocks 0 to 3, round 2n+1: x[12] ^= x[0]
    vrev32.16   q8, q8                          //   10  blocks 0 to 3, round 2n+1: x[12] = vrev32(x[12])
    vst1.8      {d10-d11}, [sp:128]             //   11  blocks 0 to 3, round 2n+1: store x[10] to waiting
    veor        q15, q15, q4                    //   11  blocks 0 to 3, round 2n+1: x[13] ^= x[1]
    vadd.i32    q12, q12, q8                    //   12  blocks 0 to 3, round 2n+1: x[8] += x[12]
    veor        q2, q2, q6                      //   13  blocks 0 to 3, round 2n+1: x[7] ^= x[11]
    vrev32.16   q15, q15                        //   13  blocks 0 to 3, round 2n+1: x[13] = vrev32(x[13])
    vadd.i32    q10, q10, q15                   //   14  blocks 0 to 3, round 2n+1: x[9] += x[13]
    veor        q5, q3, q5                      //   15  blocks 0 to 3, round 2n+1: x[6] ^= x[10]
    add         r8, r8, r2                      //   15  integer block, round 2n+1: x[8] += x[12]
    vshl.i32    q3, q5, #12                     //   16  blocks 0 to 3, round 2n+1: x[6]' = x[6] << 12
    eor         r10, r9, r10                    //   16  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    veor        q9, q9, q10                     //   17  blocks 0 to 3, round 2n+1: x[5] ^= x[9]
    eor         r7, r8, r7                      //   17  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    ror         r10, r10, #20                   //   18  integer block, round 2n+1: x[5] = x[5] >>> 20
    ror         r7, r7, #20                     //   18  integer block, round 2n+1: x[4] = x[4] >>> 20
    vsri.32     q3, q5, #20                     //   18  blocks 0 to 3, round 2n+1: x[6]' = vsri(x[6]', x[6], 20)
    add         r5, r5, r7                      //   19  integer block, round 2n+1: x[0] += x[4]
    vshl.i32    q5, q2, #12                     //   19  blocks 0 to 3, round 2n+1: x[7]' = x[7] << 12
    add         r6, r6, r10                     //   20  integer block, round 2n+1: x[1] += x[5]
    veor        q14, q14, q12                   //   20  blocks 0 to 3, round 2n+1: x[4] ^= x[8]
    vsri.32     q5, q2, #20                     //   21  blocks 0 to 3, round 2n+1: x[7]' = vsri(x[7]', x[7], 20)
    add         lr, lr, r4                      //   22  integer block, round 2n+1: x[2] += x[6]
    eor         r3, r6, r3                      //   22  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    vshl.i32    q2, q14, #12                    //   22  blocks 0 to 3, round 2n+1: x[4]' = x[4] << 12
    eor         r2, r5, r2                      //   23  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    ror         r3, r3, #24                     //   23  integer block, round 2n+1: x[13] = x[13] >>> 24
    vsri.32     q2, q14, #20                    //   24  blocks 0 to 3, round 2n+1: x[4]' = vsri(x[4]', x[4], 20)
    vshl.i32    q14, q9, #12                    //   24  blocks 0 to 3, round 2n+1: x[5]' = x[5] << 12
    vsri.32     q14, q9, #20                    //   25  blocks 0 to 3, round 2n+1: x[5]' = vsri(x[5]', x[5], 20)
    vadd.i32    q11, q11, q5                    //   26  blocks 0 to 3, round 2n+1: x[3] += x[7]'
    vadd.i32    q1, q1, q3                      //   26  blocks 0 to 3, round 2n+1: x[2] += x[6]'
    add         r9, r9, r3                      //   27  integer block, round 2n+1: x[9] += x[13]
    eor         r10, r9, r10                    //   27  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ror         r10, r10, #25                   //   28  integer block, round 2n+1: x[5] = x[5] >>> 25
    eor         r0, lr, r0                      //   28  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    veor        q0, q0, q1                      //   28  blocks 0 to 3, round 2n+1: x[14] ^= x[2]
    veor        q9, q13, q11                    //   29  blocks 0 to 3, round 2n+1: x[15] ^= x[3]
    vadd.i32    q7, q7, q2                      //   30  blocks 0 to 3, round 2n+1: x[0] += x[4]'
    ror         r2, r2, #24                     //   30  integer block, round 2n+1: x[12] = x[12] >>> 24
    vadd.i32    q4, q4, q14                     //   31  blocks 0 to 3, round 2n+1: x[1] += x[5]'
    add         r8, r8, r2                      //   31  integer block, round 2n+1: x[8] += x[12]
    vshl.i32    q13, q0, #8                     //   32  blocks 0 to 3, round 2n+1: x[14]' = x[14] << 8
    vsri.32     q13, q0, #24                    //   32  blocks 0 to 3, round 2n+1: x[14]' = vsri(x[14]', x[14], 24)
    eor         r7, r8, r7                      //   33  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    strd        r8, r9, [sp, #88]               //   33  integer block, round 2n+1: store (x[8], x[9]) to parked
    ror         r0, r0, #16                     //   34  integer block, round 2n+1: x[14] = x[14] >>> 16
    add         r1, r1, r11                     //   34  integer block, round 2n+1: x[3] += x[7]
    eor         r9, r1, r12                     //   34  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    ror         r12, r9, #16                    //   35  integer block, round 2n+1: x[15] = x[15] >>> 16
    ldrd        r8, r9, [sp, #80]               //   35  integer block, round 2n+1: load (x[10], x[11]) from parked
    vshl.i32    q0, q9, #8                      //   35  blocks 0 to 3, round 2n+1: x[15]' = x[15] << 8
    vsri.32     q0, q9, #24                     //   36  blocks 0 to 3, round 2n+1: x[15]' = vsri(x[15]', x[15], 24)
    vadd.i32    q9, q6, q0                      //   37  blocks 0 to 3, round 2n+1: x[11] += x[15]'
    add         r9, r9, r12                     //   37  integer block, round 2n+1: x[11] += x[15]
    add         r8, r8, r0                      //   38  integer block, round 2n+1: x[10] += x[14]
    eor         r4, r8, r4                      //   38  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    veor        q6, q8, q7                      //   38  blocks 0 to 3, round 2n+1: x[12] ^= x[0]
    ror         r4, r4, #20                     //   39  integer block, round 2n+1: x[6] = x[6] >>> 20
    veor        q15, q15, q4                    //   39  blocks 0 to 3, round 2n+1: x[13] ^= x[1]
    vshl.i32    q8, q6, #8                      //   40  blocks 0 to 3, round 2n+1: x[12]' = x[12] << 8
    eor         r11, r9, r11                    //   41  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    vsri.32     q8, q6, #24                     //   41  blocks 0 to 3, round 2n+1: x[12]' = vsri(x[12]', x[12], 24)
    add         r5, r5, r10                     //   42  integer block, round 2n+2: x[0] += x[5]
    add         lr, lr, r4                      //   42  integer block, round 2n+1: x[2] += x[6]
    eor         r0, lr, r0                      //   42  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    vshl.i32    q6, q15, #8                     //   43  blocks 0 to 3, round 2n+1: x[13]' = x[13] << 8
    vsri.32     q6, q15, #24                    //   43  blocks 0 to 3, round 2n+1: x[13]' = vsri(x[13]', x[13], 24)
    ror         r0, r0, #24                     //   44  integer block, round 2n+1: x[14] = x[14] >>> 24
    add         r8, r8, r0                      //   44  integer block, round 2n+1: x[10] += x[14]
    eor         r4, r8, r4                      //   45  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    vadd.i32    q12, q12, q8                    //   45  blocks 0 to 3, round 2n+1: x[8] += x[12]'
    vadd.i32    q15, q10, q6                    //   46  blocks 0 to 3, round 2n+1: x[9] += x[13]'
    veor        q10, q5, q9                     //   46  blocks 0 to 3, round 2n+1: x[7] = x[7]' ^ x[11]
    vld1.8      {d10-d11}, [sp:128]             //   47  blocks 0 to 3, round 2n+1: load x[10] from waiting
    vst1.8      {d18-d19}, [sp:128]             //   47  blocks 0 to 3, round 2n+1: store x[11] to waiting
    veor        q2, q2, q12                     //   48  blocks 0 to 3, round 2n+1: x[4] = x[4]' ^ x[8]
    veor        q9, q14, q15                    //   48  blocks 0 to 3, round 2n+1: x[5] = x[5]' ^ x[9]
    ror         r7, r7, #25                     //   49  integer block, round 2n+1: x[4] = x[4] >>> 25
    ror         r4, r4, #25                     //   49  integer block, round 2n+1: x[6] = x[6] >>> 25
    vshl.i32    q14, q10, #7                    //   50  blocks 0 to 3, round 2n+1: x[7]' = x[7] << 7
    vsri.32     q14, q10, #25                   //   50  blocks 0 to 3, round 2n+1: x[7]' = vsri(x[7]', x[7], 25)
    vadd.i32    q1, q1, q14                     //   51  blocks 0 to 3, round 2n+2: x[2] += x[7]'
    vshl.i32    q10, q2, #7                     //   52  blocks 0 to 3, round 2n+1: x[4]' = x[4] << 7
    vsri.32     q10, q2, #25                    //   52  blocks 0 to 3, round 2n+1: x[4]' = vsri(x[4]', x[4], 25)
    vadd.i32    q11, q11, q10                   //   53  blocks 0 to 3, round 2n+2: x[3] += x[4]'
    vadd.i32    q5, q5, q13                     //   54  blocks 0 to 3, round 2n+1: x[10] += x[14]'
    vshl.i32    q2, q9, #7                      //   54  blocks 0 to 3, round 2n+1: x[5]' = x[5] << 7
    veor        q3, q3, q5                      //   55  blocks 0 to 3, round 2n+1: x[6] = x[6]' ^ x[10]
    vsri.32     q2, q9, #25                     //   56  blocks 0 to 3, round 2n+1: x[5]' = vsri(x[5]', x[5], 25)
    ror         r11, r11, #20                   //   56  integer block, round 2n+1: x[7] = x[7] >>> 20
    vadd.i32    q7, q7, q2                      //   57  blocks 0 to 3, round 2n+2: x[0] += x[5]'
    add         r1, r1, r11                     //   57  integer block, round 2n+1: x[3] += x[7]
    vshl.i32    q9, q3, #7                      //   58  blocks 0 to 3, round 2n+1: x[6]' = x[6] << 7
    vsri.32     q9, q3, #25                     //   58  blocks 0 to 3, round 2n+1: x[6]' = vsri(x[6]', x[6], 25)
    eor         r12, r1, r12                    //   59  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    ror         r12, r12, #24                   //   59  integer block, round 2n+1: x[15] = x[15] >>> 24
    veor        q3, q13, q11                    //   60  blocks 0 to 3, round 2n+2: x[14] = x[14]' ^ x[3]
    add         r6, r6, r4                      //   60  integer block, round 2n+2: x[1] += x[6]
    vadd.i32    q4, q4, q9                      //   61  blocks 0 to 3, round 2n+2: x[1] += x[6]'
    veor        q6, q6, q1                      //   61  blocks 0 to 3, round 2n+2: x[13] = x[13]' ^ x[2]
    vrev32.16   q6, q6                          //   62  blocks 0 to 3, round 2n+2: x[13] = vrev32(x[13])
    add         r9, r9, r12                     //   63  integer block, round 2n+1: x[11] += x[15]
    veor        q0, q0, q7                      //   63  blocks 0 to 3, round 2n+2: x[15] = x[15]' ^ x[0]
    eor         r2, r6, r2                      //   64  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    eor         r12, r5, r12                    //   64  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    vrev32.16   q3, q3                          //   64  blocks 0 to 3, round 2n+2: x[14] = vrev32(x[14])
    ror         r12, r12, #16                   //   65  integer block, round 2n+2: x[15] = x[15] >>> 16
    add         r8, r8, r12                     //   65  integer block, round 2n+2: x[10] += x[15]
    eor         r10, r8, r10                    //   66  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    ror         r10, r10, #20                   //   66  integer block, round 2n+2: x[5] = x[5] >>> 20
    vrev32.16   q13, q0                         //   66  blocks 0 to 3, round 2n+2: x[15] = vrev32(x[15])
    ror         r2, r2, #16                     //   67  integer block, round 2n+2: x[12] = x[12] >>> 16
    veor        q0, q8, q4                      //   67  blocks 0 to 3, round 2n+2: x[12] = x[12]' ^ x[1]
    vadd.i32    q8, q5, q13                     //   68  blocks 0 to 3, round 2n+2: x[10] += x[15]
    vadd.i32    q5, q15, q3                     //   69  blocks 0 to 3, round 2n+2: x[9] += x[14]
    eor         r11, r9, r11                    //   69  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    vadd.i32    q12, q12, q6                    //   70  blocks 0 to 3, round 2n+2: x[8] += x[13]
    add         r5, r5, r10                     //   70  integer block, round 2n+2: x[0] += x[5]
    veor        q14, q14, q12                   //   71  blocks 0 to 3, round 2n+2: x[7] = x[7]' ^ x[8]
    eor         r12, r5, r12                    //   71  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    veor        q15, q2, q8                     //   72  blocks 0 to 3, round 2n+2: x[5] = x[5]' ^ x[10]
    ror         r12, r12, #24                   //   72  integer block, round 2n+2: x[15] = x[15] >>> 24
    add         r8, r8, r12                     //   73  integer block, round 2n+2: x[10] += x[15]
    vld1.8      {d4-d5}, [sp:128]               //   73  blocks 0 to 3, round 2n+2: load x[11] from waiting
    vst1.8      {d16-d17}, [sp:128]             //   73  blocks 0 to 3, round 2n+2: store x[10] to waiting
    add         r9, r9, r2                      //   74  integer block, round 2n+2: x[11] += x[12]
    eor         r10, r8, r10                    //   74  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    vrev32.16   q0, q0                          //   74  blocks 0 to 3, round 2n+2: x[12] = vrev32(x[12])
    ror         r11, r11, #25                   //   75  integer block, round 2n+1: x[7] = x[7] >>> 25
    vadd.i32    q2, q2, q0                      //   75  blocks 0 to 3, round 2n+2: x[11] += x[12]
    eor         r4, r9, r4                      //   76  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ror         r10, r10, #25                   //   76  integer block, round 2n+2: x[5] = x[5] >>> 25
    vshl.i32    q8, q14, #12                    //   77  blocks 0 to 3, round 2n+2: x[7]' = x[7] << 12
    vsri.32     q8, q14, #20                    //   77  blocks 0 to 3, round 2n+2: x[7]' = vsri(x[7]', x[7], 20)
    ror         r4, r4, #20                     //   78  integer block, round 2n+2: x[6] = x[6] >>> 20
    vadd.i32    q1, q1, q8                      //   78  blocks 0 to 3, round 2n+2: x[2] += x[7]'
    add         r6, r6, r4                      //   79  integer block, round 2n+2: x[1] += x[6]
    vshl.i32    q14, q15, #12                   //   79  blocks 0 to 3, round 2n+2: x[5]' = x[5] << 12
    vsri.32     q14, q15, #20                   //   80  blocks 0 to 3, round 2n+2: x[5]' = vsri(x[5]', x[5], 20)
    veor        q10, q10, q5                    //   81  blocks 0 to 3, round 2n+2: x[4] = x[4]' ^ x[9]
    veor        q15, q9, q2                     //   81  blocks 0 to 3, round 2n+2: x[6] = x[6]' ^ x[11]
    vshl.i32    q9, q10, #12                    //   82  blocks 0 to 3, round 2n+2: x[4]' = x[4] << 12
    vsri.32     q9, q10, #20                    //   83  blocks 0 to 3, round 2n+2: x[4]' = vsri(x[4]', x[4], 20)
    add         r1, r1, r7                      //   83  integer block, round 2n+2: x[3] += x[4]
    vadd.i32    q7, q7, q14                     //   84  blocks 0 to 3, round 2n+2: x[0] += x[5]'
    eor         r0, r1, r0                      //   84  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    veor        q10, q6, q1                     //   85  blocks 0 to 3, round 2n+2: x[13] ^= x[2]
    ror         r0, r0, #16                     //   85  integer block, round 2n+2: x[14] = x[14] >>> 16
    add         lr, lr, r11                     //   86  integer block, round 2n+2: x[2] += x[7]
    vadd.i32    q6, q11, q9                     //   86  blocks 0 to 3, round 2n+2: x[3] += x[4]'
    eor         r2, r6, r2                      //   87  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r2, r2, #24                     //   87  integer block, round 2n+2: x[12] = x[12] >>> 24
    vshl.i32    q11, q15, #12                   //   87  blocks 0 to 3, round 2n+2: x[6]' = x[6] << 12
    vsri.32     q11, q15, #20                   //   88  blocks 0 to 3, round 2n+2: x[6]' = vsri(x[6]', x[6], 20)
    vshl.i32    q15, q10, #8                    //   89  blocks 0 to 3, round 2n+2: x[13]' = x[13] << 8
    vsri.32     q15, q10, #24                   //   89  blocks 0 to 3, round 2n+2: x[13]' = vsri(x[13]', x[13], 24)
    add         r9, r9, r2                      //   90  integer block, round 2n+2: x[11] += x[12]
    vadd.i32    q4, q4, q11                     //   90  blocks 0 to 3, round 2n+2: x[1] += x[6]'
    veor        q10, q13, q7                    //   91  blocks 0 to 3, round 2n+2: x[15] ^= x[0]
    eor         r3, lr, r3                      //   92  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    strd        r8, r9, [sp, #80]               //   92  integer block, round 2n+2: store (x[10], x[11]) to parked
    veor        q13, q0, q4                     //   92  blocks 0 to 3, round 2n+2: x[12] ^= x[1]
    veor        q3, q3, q6                      //   93  blocks 0 to 3, round 2n+2: x[14] ^= x[3]
    vshl.i32    q0, q3, #8                      //   94  blocks 0 to 3, round 2n+2: x[14]' = x[14] << 8
    vsri.32     q0, q3, #24                     //   94  blocks 0 to 3, round 2n+2: x[14]' = vsri(x[14]', x[14], 24)
    vadd.i32    q12, q12, q15                   //   95  blocks 0 to 3, round 2n+2: x[8] += x[13]'
    ldr         r8, [sp, #140]                  //   96  reload turns
    eor         r4, r9, r4                      //   96  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    veor        q3, q8, q12                     //   96  blocks 0 to 3, round 2n+2: x[7] = x[7]' ^ x[8]
    vshl.i32    q8, q13, #8                     //   97  blocks 0 to 3, round 2n+2: x[12]' = x[12] << 8
    vsri.32     q8, q13, #24                    //   98  blocks 0 to 3, round 2n+2: x[12]' = vsri(x[12]', x[12], 24)
    subs        r8, r8, #1                      //   98  integer block, round 2n+2: left = turns - 1
    ror         r3, r3, #16                     //   99  integer block, round 2n+2: x[13] = x[13] >>> 16
    str         r8, [sp, #140]                  //   99  spill left
    vshl.i32    q13, q10, #8                    //   99  blocks 0 to 3, round 2n+2: x[15]' = x[15] << 8
    vsri.32     q13, q10, #24                   //  100  blocks 0 to 3, round 2n+2: x[15]' = vsri(x[15]', x[15], 24)
    ldrd        r8, r9, [sp, #88]               //  101  integer block, round 2n+2: load (x[8], x[9]) from parked
    vadd.i32    q10, q5, q0                     //  101  blocks 0 to 3, round 2n+2: x[9] += x[14]'
    vadd.i32    q2, q2, q8                      //  102  blocks 0 to 3, round 2n+2: x[11] += x[12]'
    vld1.8      {d10-d11}, [sp:128]             //  102  blocks 0 to 3, round 2n+2: load x[10] from waiting
    add         r8, r8, r3                      //  103  integer block, round 2n+2: x[8] += x[13]
    ror         r4, r4, #25                     //  103  integer block, round 2n+2: x[6] = x[6] >>> 25
    vst1.8      {d4-d5}, [sp:128]               //  103  blocks 0 to 3, round 2n+2: store x[11] to waiting
    veor        q11, q11, q2                    //  104  blocks 0 to 3, round 2n+2: x[6] = x[6]' ^ x[11]
    add         r9, r9, r0                      //  104  integer block, round 2n+2: x[9] += x[14]
    eor         r7, r9, r7                      //  105  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r7, r7, #20                     //  105  integer block, round 2n+2: x[4] = x[4] >>> 20
    add         r1, r1, r7                      //  105  integer block, round 2n+2: x[3] += x[4]
    eor         r11, r8, r11                    //  106  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r11, r11, #20                   //  106  integer block, round 2n+2: x[7] = x[7] >>> 20
    vshl.i32    q2, q3, #7                      //  106  blocks 0 to 3, round 2n+2: x[7]' = x[7] << 7
    vsri.32     q2, q3, #25                     //  107  blocks 0 to 3, round 2n+2: x[7]' = vsri(x[7]', x[7], 25)
    add         lr, lr, r11                     //  108  integer block, round 2n+2: x[2] += x[7]
    veor        q9, q9, q10                     //  108  blocks 0 to 3, round 2n+2: x[4] = x[4]' ^ x[9]
    vadd.i32    q5, q5, q13                     //  109  blocks 0 to 3, round 2n+2: x[10] += x[15]'
    vshl.i32    q3, q11, #7                     //  109  blocks 0 to 3, round 2n+2: x[6]' = x[6] << 7
    vsri.32     q3, q11, #25                    //  110  blocks 0 to 3, round 2n+2: x[6]' = vsri(x[6]', x[6], 25)
    eor         r0, r1, r0                      //  111  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    veor        q11, q14, q5                    //  111  blocks 0 to 3, round 2n+2: x[5] = x[5]' ^ x[10]
    ror         r0, r0, #24                     //  112  integer block, round 2n+2: x[14] = x[14] >>> 24
    vshl.i32    q14, q9, #7                     //  112  blocks 0 to 3, round 2n+2: x[4]' = x[4] << 7
    vsri.32     q14, q9, #25                    //  113  blocks 0 to 3, round 2n+2: x[4]' = vsri(x[4]', x[4], 25)
    add         r9, r9, r0                      //  113  integer block, round 2n+2: x[9] += x[14]
    eor         r3, lr, r3                      //  114  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    eor         r7, r9, r7                      //  114  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r3, r3, #24                     //  114  integer block, round 2n+2: x[13] = x[13] >>> 24
    add         r8, r8, r3                      //  115  integer block, round 2n+2: x[8] += x[13]
    eor         r11, r8, r11                    //  115  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r7, r7, #25                     //  115  integer block, round 2n+2: x[4] = x[4] >>> 25
    ror         r11, r11, #25                   //  116  integer block, round 2n+2: x[7] = x[7] >>> 25
    vshl.i32    q9, q11, #7                     //  116  blocks 0 to 3, round 2n+2: x[5]' = x[5] << 7
    vsri.32     q9, q11, #25                    //  117  blocks 0 to 3, round 2n+2: x[5]' = vsri(x[5]', x[5], 25)
    bne         .Lchacha20_batches_rounds
.Lchacha20_batches_not_rounds:
.Lchacha20_batches_output:                      // 36 cycles
    str         r12, [sp, #140]                 //    1  spill x[15]
    vtrn.32     q7, q4                          //    1  block 0, output: early, early = vtrn(x[0], x[1])
    vtrn.32     q1, q6                          //    1  block 0, output: early, early = vtrn(x[2], x[3])
    vtrn.32     q14, q9                         //    2  block 0, output: early, early = vtrn(x[4], x[5])
    vtrn.32     q3, q2                          //    2  block 0, output: early, early = vtrn(x[6], x[7])
    vswp        d15, d2                         //    2  block 0, output: near, far = vswp(early, early')
    vswp        d9, d12                         //    3  block 0, output: near, far = vswp(early, early')
    str         r0, [sp, #152]                  //    3  spill x[14]
    vtrn.32     q0, q13                         //    3  block 0, output: late, late = vtrn(x[14], x[15])
    ldr         r12, [sp, #144]                 //    4  reload numbers
    str         r3, [sp, #156]                  //    4  spill x[13]
    ldr         r0, [sp, #132]                  //    4  reload m
    vld1.8      {d22-d23}, [r12:128]            //    5  block 0, output: load x[12] from numbers
    vtrn.32     q12, q10                        //    5  block 0, output: late, late = vtrn(x[8], x[9])
    add         r12, sp, #16                    //    5  address of input
    ldr         r3, [sp, #136]                  //    6  reload c
    vadd.i32    q8, q8, q11                     //    6  block 0, output: x[12] += x[12]'
    vswp        d29, d6                         //    7  block 0, output: near, far = vswp(early, early')
    vld1.8      {d22-d23}, [r12:128]            //    7  block 0, output: load input[0] from input
    vadd.i32    q7, q7, q11                     //    7  block 0, output: early = (early, near) + input[0]
    vadd.i32    q1, q1, q11                     //    8  block 0, output: early = (far, early) + input[0]
    vadd.i32    q6, q6, q11                     //    9  block 0, output: early = (far, early) + input[0]
    vadd.i32    q11, q4, q11                    //    9  block 0, output: early = (early, near) + input[0]
    vld1.8      {d8-d9}, [r0]!                  //   10  block 0, output: load results from m
    veor        q7, q4, q7                      //   11  block 0, output: results ^= early
    vtrn.32     q8, q15                         //   11  block 0, output: late, late = vtrn(x[12], x[13])
    vst1.8      {d14-d15}, [r3]!                //   12  block 0, output: store results to c
    vswp        d19, d4                         //   12  block 0, output: near, far = vswp(early, early')
    add         r12, sp, #32                    //   13  address of input
    vld1.8      {d14-d15}, [r12:128]            //   13  block 0, output: load input[1] from input
    vadd.i32    q14, q14, q7                    //   13  block 0, output: early = (early, near) + input[1]
    add         r12, sp, #64                    //   14  address of input
    vld1.8      {d8-d9}, [r0]!                  //   15  block 0, output: load results from m
    veor        q4, q4, q14                     //   15  block 0, output: results ^= early
    vld1.8      {d28-d29}, [sp:128]             //   16  block 0, output: load x[_TURNS[1]] from waiting
    vtrn.32     q5, q14                         //   16  block 0, output: late, late = vtrn(x[10], x[_TURNS[1]])
    vst1.8      {d8-d9}, [r3]!                  //   17  block 0, output: store results to c
    vadd.i32    q9, q9, q7                      //   17  block 0, output: early = (early, near) + input[1]
    vswp        d17, d0                         //   18  block 0, output: near, far = vswp(late, late')
    vadd.i32    q4, q3, q7                      //   18  block 0, output: early = (far, early) + input[1]
    vadd.i32    q2, q2, q7                      //   19  block 0, output: early = (far, early) + input[1]
    vld1.8      {d14-d15}, [r12:128]            //   20  block 0, output: load input[3] from input
    vswp        d25, d10                        //   21  block 0, output: near, far = vswp(late, late')
    vswp        d21, d28                        //   21  block 0, output: near, far = vswp(late, late')
    vswp        d31, d26                        //   21  block 0, output: near, far = vswp(late, late')
    vadd.i32    q0, q0, q7                      //   22  block 0, output: late = (far, late) + input[3]
    add         r12, sp, #48                    //   22  address of input
    vadd.i32    q3, q8, q7                      //   23  block 0, output: late = (late, near) + input[3]
    vadd.i32    q15, q15, q7                    //   23  block 0, output: late = (late, near) + input[3]
    vadd.i32    q13, q13, q7                    //   24  block 0, output: late = (far, late) + input[3]
    vld1.8      {d14-d17}, [r0]!                //   25  block 0, output: load results from m
    veor        q8, q8, q3                      //   25  block 0, output: results ^= late
    vld1.8      {d6-d7}, [r12:128]              //   26  block 0, output: load input[2] from input
    vadd.i32    q12, q12, q3                    //   26  block 0, output: late = (late, near) + input[2]
    veor        q7, q7, q12                     //   27  block 0, output: results ^= late
    vst1.8      {d14-d17}, [r3]!                //   28  block 0, output: store results to c
    vld1.8      {d14-d17}, [r0]!                //   28  block 1, output: load results from m
    vadd.i32    q10, q10, q3                    //   29  block 0, output: late = (late, near) + input[2]
    veor        q7, q7, q11                     //   30  block 1, output: results ^= early
    veor        q8, q8, q9                      //   30  block 1, output: results ^= early
    vld1.8      {d22-d25}, [r0]!                //   31  block 1, output: load results from m
    veor        q9, q11, q10                    //   32  block 1, output: results ^= late
    vst1.8      {d14-d17}, [r3]!                //   32  block 1, output: store results to c
    veor        q10, q12, q15                   //   33  block 1, output: results ^= late
    vst1.8      {d18-d21}, [r3]!                //   34  block 1, output: store results to c
    vadd.i32    q8, q14, q3                     //   34  block 0, output: late = (far, late) + input[2]
    ldr         r12, [sp, #128]                 //   35  reload length
    subs        r12, r12, #192                  //   35  block 2, output: left = length - 192
    vadd.i32    q14, q5, q3                     //   36  block 0, output: late = (far, late) + input[2]
    bls         .Lchacha20_batches_last_block
.Lchacha20_batches_not_last_block:              // 9 cycles
    vld1.8      {d18-d21}, [r0]!                //    1  block 2, output: load results from m
    veor        q9, q9, q1                      //    1  block 2, output: results ^= early
    ldr         r12, [sp, #128]                 //    2  reload length
    vmov        q1, q6                          //    2  copy early
    veor        q10, q10, q4                    //    3  block 2, output: results ^= early
    vld1.8      {d22-d25}, [r0]!                //    4  block 2, output: load results from m
    vst1.8      {d18-d21}, [r3]!                //    4  block 2, output: store results to c
    veor        q10, q12, q0                    //    5  block 2, output: results ^= late
    subs        r12, r12, #256                  //    6  block 3, output: left = length - 256
    vmov        q4, q2                          //    6  copy early
    veor        q9, q11, q14                    //    7  block 2, output: results ^= late
    vmov        q14, q8                         //    7  copy late
    vmov        q0, q13                         //    8  copy late
    vst1.8      {d18-d21}, [r3]!                //    9  block 2, output: store results to c
    bls         .Lchacha20_batches_last_block
.Lchacha20_batches_not_last_block_again:        // 18 cycles
    vld1.8      {d18-d21}, [r0]!                //    1  block 3, output: load results from m
    add         r12, sp, #48                    //    1  address of input
    vld1.8      {d22-d25}, [r0]!                //    2  block 3, output: load results from m
    veor        q10, q10, q2                    //    2  block 3, output: results ^= early
    vmov        d30, r5, r6                     //    3  block 4, output: halves = (x[0], x[1])
    vld1.8      {d0-d3}, [r12:128]              //    3  block 4, output: load (input[2], input[3]) from input
    vmov        d31, lr, r1                     //    4  block 4, output: halves = (x[2], x[3])
    vmov        d28, r8, r9                     //    4  block 4, output: halves = (x[8], x[9])
    vmov        d4, r7, r10                     //    4  block 4, output: halves = (x[4], x[5])
    veor        q12, q12, q13                   //    5  block 3, output: results ^= late
    ldr         r1, [sp, #152]                  //    5  reload x[14]
    vmov.i64    d27, #0                         //    6  block 4, output: _minus_one = 0
    veor        q9, q9, q6                      //    6  block 3, output: results ^= early
    vst1.8      {d18-d21}, [r3]!                //    7  block 3, output: store results to c
    veor        q11, q11, q8                    //    7  block 3, output: results ^= late
    ldr         r12, [sp, #156]                 //    8  reload x[13]
    vmov.i64    d26, #0xffffffff                //    8  block 4, output: _minus_one = 0xffffffff
    vsub.i32    q8, q1, q13                     //    9  block 4, output: _rows[_counter_row] = input[3] - _minus_one
    ldr         lr, [sp, #80]                   //    9  block 4, output: load x[10] from parked
    ldr         r5, [sp, #84]                   //   10  block 4, output: load x[11] from parked
    add         r6, sp, #16                     //   10  address of input
    vld1.8      {d18-d21}, [r6:128]             //   10  block 4, output: load (input[0], input[1]) from input
    vmov        d29, lr, r5                     //   11  block 4, output: halves = (x[10], x[11])
    vadd.i32    q14, q14, q0                    //   11  block 4, output: t = halves + input[2]
    ldr         lr, [sp, #140]                  //   12  reload x[15]
    vsub.i32    q8, q8, q13                     //   12  block 4, output: _rows[_counter_row] -= _minus_one
    vmov        d1, r1, lr                      //   13  block 4, output: halves = (x[14], x[15])
    vsub.i32    q8, q8, q13                     //   13  block 4, output: _rows[_counter_row] -= _minus_one
    vmov        d0, r2, r12                     //   14  block 4, output: halves = (x[12], x[13])
    vmov        d5, r4, r11                     //   14  block 4, output: halves = (x[6], x[7])
    ldr         r1, [sp, #128]                  //   14  reload length
    vadd.i32    q4, q2, q10                     //   15  block 4, output: t = halves + input[1]
    vst1.8      {d22-d25}, [r3]!                //   15  block 3, output: store results to c
    vsub.i32    q8, q8, q13                     //   16  block 4, output: _rows[_counter_row] -= _minus_one
    vadd.i32    q0, q0, q8                      //   17  block 4, output: t = halves + _rows[_counter_row]
    subs        r12, r1, #320                   //   17  block 4, output: left = length - 320
    vadd.i32    q1, q15, q9                     //   18  block 4, output: t = halves + input[0]
    bls         .Lchacha20_batches_last_block
.Lchacha20_batches_not_last_block_again_again:  // 8 cycles
    vld1.8      {d16-d19}, [r0]!                //    1  block 4, output: load results from m
    veor        q8, q8, q1                      //    1  block 4, output: results ^= t
    ldr         r1, [sp, #148]                  //    2  reload rewind
    veor        q9, q9, q4                      //    2  block 4, output: results ^= t
    vld1.8      {d20-d23}, [r0]!                //    3  block 4, output: load results from m
    veor        q11, q11, q0                    //    4  block 4, output: results ^= t
    str         r12, [sp, #128]                 //    4  spill left
    vst1.8      {d16-d19}, [r3]!                //    5  block 4, output: store results to c
    ldr         r2, [sp, #64]                   //    5  load x[12] from input
    veor        q10, q10, q14                   //    6  block 4, output: results ^= t
    add         r2, r2, #5                      //    6  t = x[12] + 5
    vst1.8      {d20-d23}, [r3]!                //    7  block 4, output: store results to c
    sub         r0, r0, r1                      //    7  t = m - rewind
    str         r3, [sp, #136]                  //    8  spill c
    str         r0, [sp, #132]                  //    8  spill t
    str         r2, [sp, #64]                   //    8  store t to input
    b           .Lchacha20_batches_batch
.Lchacha20_batches_last_block:
    tst         r12, #63                        //    1  test left & 63
    bne         .Lchacha20_batches_short_block
.Lchacha20_batches_not_short_block:             // 5 cycles
    vld1.8      {d16-d19}, [r0]!                //    1  load results from m
    veor        q9, q9, q4                      //    1  results ^= early
    veor        q8, q8, q1                      //    2  results ^= early
    vld1.8      {d20-d23}, [r0]!                //    3  load results from m
    veor        q11, q11, q0                    //    3  results ^= late
    vst1.8      {d16-d19}, [r3]!                //    4  store results to c
    veor        q10, q10, q14                   //    5  results ^= late
    vst1.8      {d20-d23}, [r3]!                //    5  store results to c
    b           .Lchacha20_batches_return
.Lchacha20_batches_short_block:
    tst         r12, #32                        //    1  test left & 32
    beq         .Lchacha20_batches_under_32
.Lchacha20_batches_not_under_32:                // 4 cycles
    vld1.8      {d16-d19}, [r0]!                //    1  load results from m
    veor        q9, q9, q4                      //    1  results ^= early
    veor        q8, q8, q1                      //    2  results ^= early
    vmov        q1, q14                         //    3  copy late
    vmov        q4, q0                          //    3  copy late
    vst1.8      {d16-d19}, [r3]!                //    4  store results to c
.Lchacha20_batches_under_32:
    tst         r12, #16                        //    1  test left & 16
    beq         .Lchacha20_batches_under_16
.Lchacha20_batches_not_under_16:                // 3 cycles
    vld1.8      {d16-d17}, [r0]!                //    1  load text from m
    veor        q8, q8, q1                      //    1  text ^= early
    vmov        q1, q4                          //    2  copy early
    vst1.8      {d16-d17}, [r3]!                //    3  store text to c
.Lchacha20_batches_under_16:
    tst         r12, #8                         //    1  test left & 8
    beq         .Lchacha20_batches_under_8
.Lchacha20_batches_not_under_8:                 // 2 cycles
    vld1.8      {d16}, [r0]!                    //    1  load text from m
    veor        d16, d16, d2                    //    1  text ^= early
    vext.8      q1, q1, q1, #8                  //    2  key = vext(early, early, 8)
    vst1.8      {d16}, [r3]!                    //    2  store text to c
.Lchacha20_batches_under_8:
    tst         r12, #4                         //    1  test left & 4
    beq         .Lchacha20_batches_under_4
.Lchacha20_batches_not_under_4:                 // 2 cycles
    vld1.32     {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d2                    //    1  text ^= early
    vext.8      q1, q1, q1, #4                  //    2  key = vext(early, early, 4)
    vst1.32     {d16[0]}, [r3]!                 //    2  store text.0 to c
.Lchacha20_batches_under_4:
    tst         r12, #2                         //    1  test left & 2
    beq         .Lchacha20_batches_under_2
.Lchacha20_batches_not_under_2:                 // 2 cycles
    vld1.16     {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d2                    //    1  text ^= early
    vext.8      q1, q1, q1, #2                  //    2  key = vext(early, early, 2)
    vst1.16     {d16[0]}, [r3]!                 //    2  store text.0 to c
.Lchacha20_batches_under_2:
    tst         r12, #1                         //    1  test left & 1
    beq         .Lchacha20_batches_under_1
.Lchacha20_batches_not_under_1:                 // 2 cycles
    vld1.8      {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d2                    //    1  text ^= early
    vst1.8      {d16[0]}, [r3]!                 //    2  store text.0 to c
.Lchacha20_batches_under_1:
.Lchacha20_batches_return:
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
    .size       CRYPTO_NAMESPACE(chacha20_batches), . - CRYPTO_NAMESPACE(chacha20_batches)

    .section    .note.GNU-stack, "", %progbits
