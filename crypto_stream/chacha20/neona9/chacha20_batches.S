// Generated from kernels/arx/variants.py by `./do generate chacha20_batches`. Edit that file, not this one.
// Options: effort 0.3; core a9, hedged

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
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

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
.Lchacha20_batches_entry:                       // 32 cycles
    str         r0, [sp, #128]                  //    1  spill c
    adr         r0, .Lchacha20_batches_numbers  //    1  address of numbers
    movw        lr, #0x7865                     //    2  stored = 0x7865
    ldr         r4, [r3, #4]                    //    2  load x[5] from key
    str         r4, [sp, #36]                   //    3  store x[5] to input
    movw        r4, #0x2d32                     //    3  stored = 0x2d32
    ldr         r5, [r3]                        //    4  load x[4] from key
    str         r2, [sp, #132]                  //    4  spill length
    movw        r2, #0x646e                     //    5  stored = 0x646e
    movt        r4, #0x7962                     //    5  x[2] = stored | 0x7962 << 16
    ldr         r6, [r12]                       //    6  load nonce from nonce
    ldr         r7, [r3, #16]                   //    6  load x[8] from key
    ldr         r8, [r12, #8]                   //    7  load high from high
    str         r7, [sp, #48]                   //    7  store x[8] to input
    movt        lr, #0x6170                     //    8  x[0] = stored | 0x6170 << 16
    ldr         r7, [r6]                        //    8  load x[14] from nonce
    ldr         r9, [r3, #20]                   //    9  load x[9] from key
    ldr         r8, [r8]                        //    9  load x[13] from high
    str         lr, [sp, #16]                   //   10  store x[0] to input
    ldr         lr, [r3, #8]                    //   10  load x[6] from key
    str         r4, [sp, #24]                   //   11  store x[2] to input
    str         lr, [sp, #40]                   //   12  store x[6] to input
    str         r8, [sp, #68]                   //   13  store x[13] to input
    str         r5, [sp, #32]                   //   14  store x[4] to input
    movw        lr, #0x6574                     //   15  stored = 0x6574
    movt        lr, #0x6b20                     //   16  x[3] = stored | 0x6b20 << 16
    ldr         r4, [r3, #28]                   //   17  load x[11] from key
    str         r4, [sp, #60]                   //   18  store x[11] to input
    movt        r2, #0x3320                     //   18  x[1] = stored | 0x3320 << 16
    str         r2, [sp, #20]                   //   19  store x[1] to input
    ldr         r2, [r3, #24]                   //   19  load x[10] from key
    ldr         r4, [r12, #4]                   //   20  load x[12] from low
    str         r1, [sp, #136]                  //   20  spill m
    ldr         r1, [r6, #4]                    //   21  load x[15] from nonce
    ldr         r3, [r3, #12]                   //   22  load x[7] from key
    str         r4, [sp, #64]                   //   23  store x[12] to input
    ldr         r12, [r12, #12]                 //   24  load rewind from rewind
    str         r12, [sp, #144]                 //   25  spill rewind
    str         r7, [sp, #72]                   //   26  store x[14] to input
    str         r9, [sp, #52]                   //   27  store x[9] to input
    str         r0, [sp, #148]                  //   28  spill numbers
    str         r3, [sp, #44]                   //   29  store x[7] to input
    str         lr, [sp, #28]                   //   30  store x[3] to input
    str         r2, [sp, #56]                   //   31  store x[10] to input
    str         r1, [sp, #76]                   //   32  store x[15] to input
.Lchacha20_batches_batch:                       // 45 cycles
    ldr         r5, [sp, #28]                   //    1  load x[3] from input
    add         r6, sp, #16                     //    1  address of input
    add         r10, sp, #64                    //    2  address of input
    vld1.8      {d28-d29}, [r6:128]             //    2  load input[0] from input
    ldr         r8, [sp, #56]                   //    3  load x[10] from input
    vld1.8      {d17-d18}, [r10:128]            //    4  load input[3] from input
    vdup.32     q6, d18[1]                      //    7  x[15] = input[3].1 in every lane
    ldr         r4, [sp, #148]                  //    4  reload numbers
    add         r0, sp, #48                     //    5  address of input
    mov         lr, #10                         //    5  turns = 10
    ldr         r7, [sp, #60]                   //    6  load x[11] from input
    ldr         r10, [sp, #64]                  //    6  load x[12] from input
    vld1.8      {d8-d9}, [r0:128]               //    9  load input[2] from input
    add         r1, sp, #32                     //    7  address of input
    vld1.8      {d25-d26}, [r1:128]             //   10  load input[1] from input
    vdup.32     q1, d8[0]                       //   12  x[8] = input[2].0 in every lane
    vdup.32     q10, d25[1]                     //   13  x[5] = input[1].1 in every lane
    vdup.32     q5, d9[1]                       //   14  x[11] = input[2].1 in every lane
    ldr         r12, [sp, #20]                  //   10  load x[1] from input
    ldr         r0, [sp, #44]                   //   11  load x[7] from input
    ldr         r2, [sp, #32]                   //   12  load x[4] from input
    vdup.32     q3, d26[0]                      //   17  x[6] = input[1].0 in every lane
    ldr         r1, [sp, #48]                   //   14  load x[8] from input
    str         lr, [sp, #140]                  //   15  spill turns
    str         r7, [sp, #84]                   //   16  store x[11] to parked
    ldr         r6, [sp, #68]                   //   17  load x[13] from input
    vdup.32     q7, d18[0]                      //   22  x[14] = input[3].0 in every lane
    vdup.32     q11, d28[1]                     //   23  x[1] = input[0].1 in every lane
    vdup.32     q9, d25[0]                      //   24  x[4] = input[1].0 in every lane
    ldr         r11, [sp, #40]                  //   21  load x[6] from input
    ldr         lr, [sp, #52]                   //   22  load x[9] from input
    ldr         r7, [sp, #76]                   //   23  load x[15] from input
    str         r7, [sp, #152]                  //   24  spill x[15]
    ldr         r3, [sp, #72]                   //   25  load x[14] from input
    vdup.32     q0, d29[0]                      //   30  x[2] = input[0].0 in every lane
    vdup.32     q12, d26[1]                     //   31  x[7] = input[1].1 in every lane
    str         r8, [sp, #80]                   //   28  store x[10] to parked
    ldr         r9, [sp, #36]                   //   29  load x[5] from input
    vdup.32     q2, d28[0]                      //   34  x[0] = input[0].0 in every lane
    vdup.32     q13, d8[1]                      //   35  x[9] = input[2].1 in every lane
    vdup.32     q15, d17[1]                     //   36  x[13] = input[3].1 in every lane
    add         r10, r10, #4                    //   33  scalar = x[12] + 4
    vst1.8      {d10-d11}, [sp:128]             //   37  store x[11] to waiting
    vdup.32     q14, d29[1]                     //   38  x[3] = input[0].1 in every lane
    ldr         r8, [sp, #24]                   //   36  load x[2] from input
    vld1.8      {d10-d11}, [r4:128]             //   40  load x[12] from numbers
    vdup.32     q4, d9[0]                       //   41  x[10] = input[2].0 in every lane
    vdup.32     q8, d17[0]                      //   42  x[12] = input[3].0 in every lane
    ldr         r4, [sp, #16]                   //   39  load x[0] from input
    ldr         r7, [sp, #152]                  //   40  reload x[15]
    vadd.i32    q8, q8, q5                      //   45  x[12] += x[12]'
.Lchacha20_batches_rounds:                      // 138 cycles an iteration
    vadd.i32    q0, q0, q3                      //    1  blocks 0 to 3, round 2n+1: x[2] += x[6]
    add         r4, r4, r2                      //    2  integer block, round 2n+1: x[0] += x[4]
    eor         r10, r4, r10                    //    2  integer block, round 2n+1: x[12] = x[0] ^ scalar
    ror         r10, r10, #16                   //    3  integer block, round 2n+1: x[12] = x[12] >>> 16
    add         r1, r1, r10                     //    3  integer block, round 2n+1: x[8] += x[12]
    vadd.i32    q11, q11, q10                   //    2  blocks 0 to 3, round 2n+1: x[1] += x[5]
    veor        q7, q7, q0                      //    3  blocks 0 to 3, round 2n+1: x[14] ^= x[2]
    veor        q15, q15, q11                   //    4  blocks 0 to 3, round 2n+1: x[13] ^= x[1]
    vld1.8      {d10-d11}, [sp:128]             //    5  blocks 0 to 3, round 2n+1: load x[11] from waiting
    add         r5, r5, r0                      //    6  integer block, round 2n+1: x[3] += x[7]
    eor         r7, r5, r7                      //    6  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    add         r12, r12, r9                    //    7  integer block, round 2n+1: x[1] += x[5]
    eor         r6, r12, r6                     //    7  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    vadd.i32    q14, q14, q12                   //    6  blocks 0 to 3, round 2n+1: x[3] += x[7]
    vadd.i32    q2, q2, q9                      //    7  blocks 0 to 3, round 2n+1: x[0] += x[4]
    add         r8, r8, r11                     //    9  integer block, round 2n+1: x[2] += x[6]
    ror         r6, r6, #16                     //    9  integer block, round 2n+1: x[13] = x[13] >>> 16
    veor        q6, q6, q14                     //    8  blocks 0 to 3, round 2n+1: x[15] ^= x[3]
    add         lr, lr, r6                      //   10  integer block, round 2n+1: x[9] += x[13]
    veor        q8, q8, q2                      //    9  blocks 0 to 3, round 2n+1: x[12] ^= x[0]
    vrev32.16   q15, q15                        //   10  blocks 0 to 3, round 2n+1: x[13] = vrev32(x[13])
    eor         r3, r8, r3                      //   12  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    vrev32.16   q6, q6                          //   11  blocks 0 to 3, round 2n+1: x[15] = vrev32(x[15])
    vadd.i32    q5, q5, q6                      //   12  blocks 0 to 3, round 2n+1: x[11] += x[15]
    vrev32.16   q7, q7                          //   13  blocks 0 to 3, round 2n+1: x[14] = vrev32(x[14])
    vadd.i32    q4, q4, q7                      //   14  blocks 0 to 3, round 2n+1: x[10] += x[14]
    veor        q3, q3, q4                      //   16  blocks 0 to 3, round 2n+1: x[6] ^= x[10]
    eor         r9, lr, r9                      //   15  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    eor         r2, r1, r2                      //   15  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    veor        q12, q12, q5                    //   17  blocks 0 to 3, round 2n+1: x[7] ^= x[11]
    vst1.8      {d8-d9}, [sp:128]               //   18  blocks 0 to 3, round 2n+1: store x[10] to waiting
    vadd.i32    q13, q13, q15                   //   19  blocks 0 to 3, round 2n+1: x[9] += x[13]
    vshl.i32    q4, q12, #12                    //   20  blocks 0 to 3, round 2n+1: x[7]' = x[7] << 12
    ror         r9, r9, #20                     //   18  integer block, round 2n+1: x[5] = x[5] >>> 20
    vsra.u32    q4, q12, #20                    //   21  blocks 0 to 3, round 2n+1: x[7]' += x[7] >> 20
    ror         r2, r2, #20                     //   20  integer block, round 2n+1: x[4] = x[4] >>> 20
    add         r4, r4, r2                      //   21  integer block, round 2n+1: x[0] += x[4]
    veor        q12, q10, q13                   //   22  blocks 0 to 3, round 2n+1: x[5] ^= x[9]
    add         r12, r12, r9                    //   22  integer block, round 2n+1: x[1] += x[5]
    vshl.i32    q10, q3, #12                    //   23  blocks 0 to 3, round 2n+1: x[6]' = x[6] << 12
    vsra.u32    q10, q3, #20                    //   24  blocks 0 to 3, round 2n+1: x[6]' += x[6] >> 20
    vshl.i32    q3, q12, #12                    //   25  blocks 0 to 3, round 2n+1: x[5]' = x[5] << 12
    eor         r10, r4, r10                    //   24  integer block, round 2n+1: x[12] = x[0] ^ x[12]
    vrev32.16   q8, q8                          //   26  blocks 0 to 3, round 2n+1: x[12] = vrev32(x[12])
    eor         r6, r12, r6                     //   25  integer block, round 2n+1: x[13] = x[1] ^ x[13]
    ror         r6, r6, #24                     //   26  integer block, round 2n+1: x[13] = x[13] >>> 24
    vsra.u32    q3, q12, #20                    //   27  blocks 0 to 3, round 2n+1: x[5]' += x[5] >> 20
    vadd.i32    q1, q1, q8                      //   28  blocks 0 to 3, round 2n+1: x[8] += x[12]
    add         lr, lr, r6                      //   27  integer block, round 2n+1: x[9] += x[13]
    veor        q9, q9, q1                      //   30  blocks 0 to 3, round 2n+1: x[4] ^= x[8]
    eor         r9, lr, r9                      //   28  integer block, round 2n+1: x[5] = x[9] ^ x[5]
    ror         r9, r9, #25                     //   29  integer block, round 2n+1: x[5] = x[5] >>> 25
    str         lr, [sp, #92]                   //   29  integer block, round 2n+1: store x[9] to parked
    vadd.i32    q14, q14, q4                    //   31  blocks 0 to 3, round 2n+1: x[3] += x[7]'
    ror         r3, r3, #16                     //   30  integer block, round 2n+1: x[14] = x[14] >>> 16
    ldr         lr, [sp, #80]                   //   31  integer block, round 2n+1: load x[10] from parked
    vadd.i32    q11, q11, q3                    //   32  blocks 0 to 3, round 2n+1: x[1] += x[5]'
    veor        q6, q6, q14                     //   33  blocks 0 to 3, round 2n+1: x[15] ^= x[3]
    ror         r7, r7, #16                     //   32  integer block, round 2n+1: x[15] = x[15] >>> 16
    ror         r10, r10, #24                   //   33  integer block, round 2n+1: x[12] = x[12] >>> 24
    add         r1, r1, r10                     //   34  integer block, round 2n+1: x[8] += x[12]
    vshl.i32    q12, q9, #12                    //   34  blocks 0 to 3, round 2n+1: x[4]' = x[4] << 12
    str         r1, [sp, #88]                   //   35  integer block, round 2n+1: store x[8] to parked
    vsra.u32    q12, q9, #20                    //   36  blocks 0 to 3, round 2n+1: x[4]' += x[4] >> 20
    vshl.i32    q9, q6, #8                      //   37  blocks 0 to 3, round 2n+1: x[15]' = x[15] << 8
    veor        q15, q15, q11                   //   38  blocks 0 to 3, round 2n+1: x[13] ^= x[1]
    vsra.u32    q9, q6, #24                     //   39  blocks 0 to 3, round 2n+1: x[15]' += x[15] >> 24
    vadd.i32    q0, q0, q10                     //   40  blocks 0 to 3, round 2n+1: x[2] += x[6]'
    vshl.i32    q6, q15, #8                     //   41  blocks 0 to 3, round 2n+1: x[13]' = x[13] << 8
    add         lr, lr, r3                      //   40  integer block, round 2n+1: x[10] += x[14]
    vadd.i32    q2, q2, q12                     //   42  blocks 0 to 3, round 2n+1: x[0] += x[4]'
    eor         r2, r1, r2                      //   42  integer block, round 2n+1: x[4] = x[8] ^ x[4]
    ldr         r1, [sp, #84]                   //   43  integer block, round 2n+1: load x[11] from parked
    add         r4, r4, r9                      //   43  integer block, round 2n+2: x[0] += x[5]
    vsra.u32    q6, q15, #24                    //   44  blocks 0 to 3, round 2n+1: x[13]' += x[13] >> 24
    veor        q8, q8, q2                      //   45  blocks 0 to 3, round 2n+1: x[12] ^= x[0]
    vadd.i32    q5, q5, q9                      //   46  blocks 0 to 3, round 2n+1: x[11] += x[15]'
    veor        q7, q7, q0                      //   47  blocks 0 to 3, round 2n+1: x[14] ^= x[2]
    ror         r2, r2, #25                     //   46  integer block, round 2n+1: x[4] = x[4] >>> 25
    vshl.i32    q15, q8, #8                     //   48  blocks 0 to 3, round 2n+1: x[12]' = x[12] << 8
    vsra.u32    q15, q8, #24                    //   49  blocks 0 to 3, round 2n+1: x[12]' += x[12] >> 24
    eor         r11, lr, r11                    //   49  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    vadd.i32    q8, q13, q6                     //   50  blocks 0 to 3, round 2n+1: x[9] += x[13]'
    vld1.8      {d26-d27}, [sp:128]             //   51  blocks 0 to 3, round 2n+1: load x[10] from waiting
    ror         r11, r11, #20                   //   51  integer block, round 2n+1: x[6] = x[6] >>> 20
    add         r1, r1, r7                      //   51  integer block, round 2n+1: x[11] += x[15]
    vst1.8      {d10-d11}, [sp:128]             //   52  blocks 0 to 3, round 2n+1: store x[11] to waiting
    eor         r0, r1, r0                      //   53  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    veor        q5, q4, q5                      //   53  blocks 0 to 3, round 2n+1: x[7] = x[7]' ^ x[11]
    add         r8, r8, r11                     //   54  integer block, round 2n+1: x[2] += x[6]
    eor         r3, r8, r3                      //   54  integer block, round 2n+1: x[14] = x[2] ^ x[14]
    vshl.i32    q4, q7, #8                      //   54  blocks 0 to 3, round 2n+1: x[14]' = x[14] << 8
    vsra.u32    q4, q7, #24                     //   55  blocks 0 to 3, round 2n+1: x[14]' += x[14] >> 24
    veor        q3, q3, q8                      //   56  blocks 0 to 3, round 2n+1: x[5] = x[5]' ^ x[9]
    vshl.i32    q7, q5, #7                      //   57  blocks 0 to 3, round 2n+1: x[7]' = x[7] << 7
    ror         r0, r0, #20                     //   57  integer block, round 2n+1: x[7] = x[7] >>> 20
    vsra.u32    q7, q5, #25                     //   58  blocks 0 to 3, round 2n+1: x[7]' += x[7] >> 25
    vadd.i32    q1, q1, q15                     //   59  blocks 0 to 3, round 2n+1: x[8] += x[12]'
    add         r5, r5, r0                      //   59  integer block, round 2n+1: x[3] += x[7]
    ror         r3, r3, #24                     //   59  integer block, round 2n+1: x[14] = x[14] >>> 24
    eor         r7, r5, r7                      //   60  integer block, round 2n+1: x[15] = x[3] ^ x[15]
    vshl.i32    q5, q3, #7                      //   60  blocks 0 to 3, round 2n+1: x[5]' = x[5] << 7
    vadd.i32    q13, q13, q4                    //   61  blocks 0 to 3, round 2n+1: x[10] += x[14]'
    veor        q12, q12, q1                    //   62  blocks 0 to 3, round 2n+1: x[4] = x[4]' ^ x[8]
    ror         r7, r7, #24                     //   62  integer block, round 2n+1: x[15] = x[15] >>> 24
    add         r1, r1, r7                      //   63  integer block, round 2n+1: x[11] += x[15]
    eor         r0, r1, r0                      //   63  integer block, round 2n+1: x[7] = x[11] ^ x[7]
    veor        q10, q10, q13                   //   63  blocks 0 to 3, round 2n+1: x[6] = x[6]' ^ x[10]
    add         r5, r5, r2                      //   64  integer block, round 2n+2: x[3] += x[4]
    eor         r7, r4, r7                      //   65  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r7, r7, #16                     //   65  integer block, round 2n+2: x[15] = x[15] >>> 16
    add         lr, lr, r3                      //   66  integer block, round 2n+1: x[10] += x[14]
    vsra.u32    q5, q3, #25                     //   64  blocks 0 to 3, round 2n+1: x[5]' += x[5] >> 25
    vadd.i32    q0, q0, q7                      //   65  blocks 0 to 3, round 2n+2: x[2] += x[7]'
    vshl.i32    q3, q12, #7                     //   66  blocks 0 to 3, round 2n+1: x[4]' = x[4] << 7
    vsra.u32    q3, q12, #25                    //   67  blocks 0 to 3, round 2n+1: x[4]' += x[4] >> 25
    eor         r11, lr, r11                    //   68  integer block, round 2n+1: x[6] = x[10] ^ x[6]
    add         lr, lr, r7                      //   69  integer block, round 2n+2: x[10] += x[15]
    vshl.i32    q12, q10, #7                    //   68  blocks 0 to 3, round 2n+1: x[6]' = x[6] << 7
    vsra.u32    q12, q10, #25                   //   69  blocks 0 to 3, round 2n+1: x[6]' += x[6] >> 25
    vadd.i32    q2, q2, q5                      //   70  blocks 0 to 3, round 2n+2: x[0] += x[5]'
    ror         r0, r0, #25                     //   71  integer block, round 2n+1: x[7] = x[7] >>> 25
    eor         r9, lr, r9                      //   71  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    veor        q10, q6, q0                     //   71  blocks 0 to 3, round 2n+2: x[13] = x[13]' ^ x[2]
    ror         r9, r9, #20                     //   72  integer block, round 2n+2: x[5] = x[5] >>> 20
    add         r4, r4, r9                      //   73  integer block, round 2n+2: x[0] += x[5]
    add         r8, r8, r0                      //   73  integer block, round 2n+2: x[2] += x[7]
    veor        q9, q9, q2                      //   72  blocks 0 to 3, round 2n+2: x[15] = x[15]' ^ x[0]
    vadd.i32    q14, q14, q3                    //   73  blocks 0 to 3, round 2n+2: x[3] += x[4]'
    vrev32.16   q10, q10                        //   74  blocks 0 to 3, round 2n+2: x[13] = vrev32(x[13])
    eor         r7, r4, r7                      //   75  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r7, r7, #24                     //   76  integer block, round 2n+2: x[15] = x[15] >>> 24
    eor         r3, r5, r3                      //   76  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    veor        q6, q4, q14                     //   75  blocks 0 to 3, round 2n+2: x[14] = x[14]' ^ x[3]
    ror         r3, r3, #16                     //   77  integer block, round 2n+2: x[14] = x[14] >>> 16
    add         lr, lr, r7                      //   78  integer block, round 2n+2: x[10] += x[15]
    vadd.i32    q11, q11, q12                   //   76  blocks 0 to 3, round 2n+2: x[1] += x[6]'
    veor        q15, q15, q11                   //   78  blocks 0 to 3, round 2n+2: x[12] = x[12]' ^ x[1]
    vrev32.16   q9, q9                          //   79  blocks 0 to 3, round 2n+2: x[15] = vrev32(x[15])
    vadd.i32    q13, q13, q9                    //   80  blocks 0 to 3, round 2n+2: x[10] += x[15]
    ror         r11, r11, #25                   //   80  integer block, round 2n+1: x[6] = x[6] >>> 25
    str         lr, [sp, #80]                   //   81  integer block, round 2n+2: store x[10] to parked
    eor         r9, lr, r9                      //   81  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    vadd.i32    q1, q1, q10                     //   81  blocks 0 to 3, round 2n+2: x[8] += x[13]
    add         lr, r12, r11                    //   82  integer block, round 2n+2: x[1] += x[6]
    eor         r6, r8, r6                      //   83  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    eor         r10, lr, r10                    //   83  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    vrev32.16   q15, q15                        //   82  blocks 0 to 3, round 2n+2: x[12] = vrev32(x[12])
    ror         r9, r9, #25                     //   84  integer block, round 2n+2: x[5] = x[5] >>> 25
    ror         r10, r10, #16                   //   85  integer block, round 2n+2: x[12] = x[12] >>> 16
    vrev32.16   q6, q6                          //   83  blocks 0 to 3, round 2n+2: x[14] = vrev32(x[14])
    add         r1, r1, r10                     //   86  integer block, round 2n+2: x[11] += x[12]
    veor        q4, q5, q13                     //   84  blocks 0 to 3, round 2n+2: x[5] = x[5]' ^ x[10]
    eor         r12, r1, r11                    //   87  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    vld1.8      {d10-d11}, [sp:128]             //   85  blocks 0 to 3, round 2n+2: load x[11] from waiting
    vst1.8      {d26-d27}, [sp:128]             //   86  blocks 0 to 3, round 2n+2: store x[10] to waiting
    veor        q13, q7, q1                     //   87  blocks 0 to 3, round 2n+2: x[7] = x[7]' ^ x[8]
    vadd.i32    q7, q5, q15                     //   88  blocks 0 to 3, round 2n+2: x[11] += x[12]
    vshl.i32    q5, q13, #12                    //   90  blocks 0 to 3, round 2n+2: x[7]' = x[7] << 12
    vsra.u32    q5, q13, #20                    //   91  blocks 0 to 3, round 2n+2: x[7]' += x[7] >> 20
    ror         r11, r12, #20                   //   90  integer block, round 2n+2: x[6] = x[6] >>> 20
    ror         r6, r6, #16                     //   91  integer block, round 2n+2: x[13] = x[13] >>> 16
    vadd.i32    q13, q8, q6                     //   92  blocks 0 to 3, round 2n+2: x[9] += x[14]
    veor        q12, q12, q7                    //   93  blocks 0 to 3, round 2n+2: x[6] = x[6]' ^ x[11]
    add         r12, lr, r11                    //   92  integer block, round 2n+2: x[1] += x[6]
    veor        q8, q3, q13                     //   94  blocks 0 to 3, round 2n+2: x[4] = x[4]' ^ x[9]
    eor         r10, r12, r10                   //   93  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ldr         lr, [sp, #140]                  //   94  reload turns
    ror         r10, r10, #24                   //   94  integer block, round 2n+2: x[12] = x[12] >>> 24
    add         r1, r1, r10                     //   95  integer block, round 2n+2: x[11] += x[12]
    vshl.i32    q3, q4, #12                     //   95  blocks 0 to 3, round 2n+2: x[5]' = x[5] << 12
    vsra.u32    q3, q4, #20                     //   96  blocks 0 to 3, round 2n+2: x[5]' += x[5] >> 20
    vadd.i32    q0, q0, q5                      //   97  blocks 0 to 3, round 2n+2: x[2] += x[7]'
    vshl.i32    q4, q12, #12                    //   98  blocks 0 to 3, round 2n+2: x[6]' = x[6] << 12
    vsra.u32    q4, q12, #20                    //   99  blocks 0 to 3, round 2n+2: x[6]' += x[6] >> 20
    eor         r11, r1, r11                    //   98  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    str         r1, [sp, #84]                   //   99  integer block, round 2n+2: store x[11] to parked
    ror         r11, r11, #25                   //  100  integer block, round 2n+2: x[6] = x[6] >>> 25
    vshl.i32    q12, q8, #12                    //  101  blocks 0 to 3, round 2n+2: x[4]' = x[4] << 12
    vsra.u32    q12, q8, #20                    //  102  blocks 0 to 3, round 2n+2: x[4]' += x[4] >> 20
    ldr         r1, [sp, #92]                   //  102  integer block, round 2n+2: load x[9] from parked
    vadd.i32    q11, q11, q4                    //  104  blocks 0 to 3, round 2n+2: x[1] += x[6]'
    vadd.i32    q2, q2, q3                      //  105  blocks 0 to 3, round 2n+2: x[0] += x[5]'
    veor        q15, q15, q11                   //  106  blocks 0 to 3, round 2n+2: x[12] ^= x[1]
    subs        lr, lr, #1                      //  105  integer block, round 2n+2: left = turns - 1
    str         lr, [sp, #140]                  //  106  spill left
    veor        q10, q10, q0                    //  108  blocks 0 to 3, round 2n+2: x[13] ^= x[2]
    vadd.i32    q14, q14, q12                   //  109  blocks 0 to 3, round 2n+2: x[3] += x[4]'
    vshl.i32    q8, q15, #8                     //  110  blocks 0 to 3, round 2n+2: x[12]' = x[12] << 8
    vsra.u32    q8, q15, #24                    //  111  blocks 0 to 3, round 2n+2: x[12]' += x[12] >> 24
    vshl.i32    q15, q10, #8                    //  112  blocks 0 to 3, round 2n+2: x[13]' = x[13] << 8
    vsra.u32    q15, q10, #24                   //  113  blocks 0 to 3, round 2n+2: x[13]' += x[13] >> 24
    add         lr, r1, r3                      //  112  integer block, round 2n+2: x[9] += x[14]
    veor        q10, q9, q2                     //  114  blocks 0 to 3, round 2n+2: x[15] ^= x[0]
    eor         r2, lr, r2                      //  114  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r2, r2, #20                     //  115  integer block, round 2n+2: x[4] = x[4] >>> 20
    veor        q9, q6, q14                     //  115  blocks 0 to 3, round 2n+2: x[14] ^= x[3]
    add         r5, r5, r2                      //  116  integer block, round 2n+2: x[3] += x[4]
    vshl.i32    q6, q10, #8                     //  117  blocks 0 to 3, round 2n+2: x[15]' = x[15] << 8
    vsra.u32    q6, q10, #24                    //  118  blocks 0 to 3, round 2n+2: x[15]' += x[15] >> 24
    eor         r1, r5, r3                      //  117  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r3, r1, #24                     //  118  integer block, round 2n+2: x[14] = x[14] >>> 24
    ldr         r1, [sp, #88]                   //  118  integer block, round 2n+2: load x[8] from parked
    vadd.i32    q10, q7, q8                     //  119  blocks 0 to 3, round 2n+2: x[11] += x[12]'
    add         lr, lr, r3                      //  119  integer block, round 2n+2: x[9] += x[14]
    vshl.i32    q7, q9, #8                      //  120  blocks 0 to 3, round 2n+2: x[14]' = x[14] << 8
    vsra.u32    q7, q9, #24                     //  121  blocks 0 to 3, round 2n+2: x[14]' += x[14] >> 24
    add         r1, r1, r6                      //  121  integer block, round 2n+2: x[8] += x[13]
    eor         r2, lr, r2                      //  121  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    eor         r0, r1, r0                      //  122  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r0, r0, #20                     //  123  integer block, round 2n+2: x[7] = x[7] >>> 20
    add         r8, r8, r0                      //  123  integer block, round 2n+2: x[2] += x[7]
    vadd.i32    q1, q1, q15                     //  122  blocks 0 to 3, round 2n+2: x[8] += x[13]'
    vld1.8      {d18-d19}, [sp:128]             //  123  blocks 0 to 3, round 2n+2: load x[10] from waiting
    vst1.8      {d20-d21}, [sp:128]             //  124  blocks 0 to 3, round 2n+2: store x[11] to waiting
    veor        q10, q4, q10                    //  125  blocks 0 to 3, round 2n+2: x[6] = x[6]' ^ x[11]
    vadd.i32    q4, q9, q6                      //  126  blocks 0 to 3, round 2n+2: x[10] += x[15]'
    vadd.i32    q13, q13, q7                    //  127  blocks 0 to 3, round 2n+2: x[9] += x[14]'
    veor        q9, q5, q1                      //  128  blocks 0 to 3, round 2n+2: x[7] = x[7]' ^ x[8]
    veor        q5, q12, q13                    //  129  blocks 0 to 3, round 2n+2: x[4] = x[4]' ^ x[9]
    ror         r2, r2, #25                     //  128  integer block, round 2n+2: x[4] = x[4] >>> 25
    eor         r6, r8, r6                      //  129  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    veor        q12, q3, q4                     //  130  blocks 0 to 3, round 2n+2: x[5] = x[5]' ^ x[10]
    vshl.i32    q3, q10, #7                     //  131  blocks 0 to 3, round 2n+2: x[6]' = x[6] << 7
    vsra.u32    q3, q10, #25                    //  132  blocks 0 to 3, round 2n+2: x[6]' += x[6] >> 25
    ror         r6, r6, #24                     //  132  integer block, round 2n+2: x[13] = x[13] >>> 24
    vshl.i32    q10, q12, #7                    //  133  blocks 0 to 3, round 2n+2: x[5]' = x[5] << 7
    vsra.u32    q10, q12, #25                   //  134  blocks 0 to 3, round 2n+2: x[5]' += x[5] >> 25
    vshl.i32    q12, q9, #7                     //  135  blocks 0 to 3, round 2n+2: x[7]' = x[7] << 7
    vsra.u32    q12, q9, #25                    //  136  blocks 0 to 3, round 2n+2: x[7]' += x[7] >> 25
    add         r1, r1, r6                      //  135  integer block, round 2n+2: x[8] += x[13]
    eor         r0, r1, r0                      //  136  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    vshl.i32    q9, q5, #7                      //  137  blocks 0 to 3, round 2n+2: x[4]' = x[4] << 7
    vsra.u32    q9, q5, #25                     //  138  blocks 0 to 3, round 2n+2: x[4]' += x[4] >> 25
    ror         r0, r0, #25                     //  138  integer block, round 2n+2: x[7] = x[7] >>> 25
    bne         .Lchacha20_batches_rounds
.Lchacha20_batches_not_rounds:
.Lchacha20_batches_output:                      // 92 cycles
    vtrn.32     q9, q10                         //    1  block 0, output: early, early = vtrn(x[4], x[5])
    str         r3, [sp, #140]                  //    1  spill x[14]
    vtrn.32     q7, q6                          //    3  block 0, output: late, late = vtrn(x[14], x[15])
    str         r6, [sp, #152]                  //    2  spill x[13]
    vtrn.32     q3, q12                         //    5  block 0, output: early, early = vtrn(x[6], x[7])
    ldr         r3, [sp, #148]                  //    3  reload numbers
    vtrn.32     q2, q11                         //    7  block 0, output: early, early = vtrn(x[0], x[1])
    str         r7, [sp, #156]                  //    4  spill x[15]
    vtrn.32     q0, q14                         //    9  block 0, output: early, early = vtrn(x[2], x[3])
    add         r6, sp, #16                     //    6  address of input
    vswp        d21, d24                        //   11  block 0, output: near, far = vswp(early, early')
    vswp        d5, d0                          //   12  block 0, output: near, far = vswp(early, early')
    vld1.8      {d10-d11}, [r3:128]             //   13  block 0, output: load x[12] from numbers
    vtrn.32     q1, q13                         //   14  block 0, output: late, late = vtrn(x[8], x[9])
    vadd.i32    q5, q8, q5                      //   16  block 0, output: x[12] += x[12]'
    ldr         r7, [sp, #136]                  //   11  reload m
    add         r3, sp, #32                     //   12  address of input
    vld1.8      {d16-d17}, [r6:128]             //   17  block 0, output: load input[0] from input
    vswp        d23, d28                        //   18  block 0, output: near, far = vswp(early, early')
    vadd.i32    q11, q11, q8                    //   19  block 0, output: early = (early, near) + input[0]
    vadd.i32    q2, q2, q8                      //   20  block 0, output: early = (early, near) + input[0]
    vadd.i32    q0, q0, q8                      //   21  block 0, output: early = (far, early) + input[0]
    vadd.i32    q8, q14, q8                     //   22  block 0, output: early = (far, early) + input[0]
    vld1.8      {d28-d29}, [r7]!                //   23  block 0, output: load results from m
    vtrn.32     q5, q15                         //   25  block 0, output: late, late = vtrn(x[12], x[13])
    veor        q2, q14, q2                     //   27  block 0, output: results ^= early
    ldr         r6, [sp, #128]                  //   21  reload c
    vswp        d19, d6                         //   28  block 0, output: near, far = vswp(early, early')
    vld1.8      {d28-d29}, [r3:128]             //   29  block 0, output: load input[1] from input
    vst1.8      {d4-d5}, [r6]!                  //   30  block 0, output: store results to c
    vadd.i32    q2, q9, q14                     //   32  block 0, output: early = (early, near) + input[1]
    vadd.i32    q10, q10, q14                   //   33  block 0, output: early = (early, near) + input[1]
    vadd.i32    q9, q3, q14                     //   34  block 0, output: early = (far, early) + input[1]
    vswp        d11, d14                        //   35  block 0, output: near, far = vswp(late, late')
    vadd.i32    q12, q12, q14                   //   36  block 0, output: early = (far, early) + input[1]
    vld1.8      {d6-d7}, [r7]!                  //   37  block 0, output: load results from m
    add         r3, sp, #64                     //   33  address of input
    vswp        d31, d12                        //   39  block 0, output: near, far = vswp(late, late')
    veor        q2, q3, q2                      //   40  block 0, output: results ^= early
    vld1.8      {d6-d7}, [r3:128]               //   41  block 0, output: load input[3] from input
    vld1.8      {d28-d29}, [sp:128]             //   42  block 0, output: load x[_TURNS[1]] from waiting
    add         r3, sp, #48                     //   38  address of input
    vst1.8      {d4-d5}, [r6]!                  //   43  block 0, output: store results to c
    vadd.i32    q2, q7, q3                      //   45  block 0, output: late = (far, late) + input[3]
    vtrn.32     q4, q14                         //   46  block 0, output: late, late = vtrn(x[10], x[_TURNS[1]])
    vadd.i32    q7, q6, q3                      //   48  block 0, output: late = (far, late) + input[3]
    vadd.i32    q6, q5, q3                      //   49  block 0, output: late = (late, near) + input[3]
    vadd.i32    q5, q15, q3                     //   50  block 0, output: late = (late, near) + input[3]
    vld1.8      {d6-d7}, [r3:128]               //   51  block 0, output: load input[2] from input
    vswp        d3, d8                          //   52  block 0, output: near, far = vswp(late, late')
    vadd.i32    q1, q1, q3                      //   53  block 0, output: late = (late, near) + input[2]
    vswp        d27, d28                        //   54  block 0, output: near, far = vswp(late, late')
    vadd.i32    q15, q13, q3                    //   55  block 0, output: late = (late, near) + input[2]
    vadd.i32    q4, q4, q3                      //   56  block 0, output: late = (far, late) + input[2]
    vadd.i32    q3, q14, q3                     //   57  block 0, output: late = (far, late) + input[2]
    vld1.8      {d26-d29}, [r7]!                //   58  block 0, output: load results from m
    veor        q13, q13, q1                    //   61  block 0, output: results ^= late
    veor        q14, q14, q6                    //   62  block 0, output: results ^= late
    vst1.8      {d26-d29}, [r6]!                //   64  block 0, output: store results to c
    vld1.8      {d26-d29}, [r7]!                //   67  block 1, output: load results from m
    veor        q13, q13, q11                   //   70  block 1, output: results ^= early
    ldr         r3, [sp, #132]                  //   61  reload length
    subs        r3, r3, #192                    //   62  block 2, output: left = length - 192
    veor        q14, q14, q10                   //   71  block 1, output: results ^= early
    vld1.8      {d20-d23}, [r7]!                //   72  block 1, output: load results from m
    veor        q10, q10, q15                   //   75  block 1, output: results ^= late
    veor        q11, q11, q5                    //   76  block 1, output: results ^= late
    vst1.8      {d26-d29}, [r6]!                //   78  block 1, output: store results to c
    vst1.8      {d20-d23}, [r6]!                //   92  block 1, output: store results to c
    bls         .Lchacha20_batches_last_block
.Lchacha20_batches_not_last_block:              // 23 cycles
    vld1.8      {d20-d23}, [r7]!                //    1  block 2, output: load results from m
    veor        q10, q10, q0                    //    4  block 2, output: results ^= early
    veor        q11, q11, q9                    //    5  block 2, output: results ^= early
    vld1.8      {d26-d29}, [r7]!                //    6  block 2, output: load results from m
    vst1.8      {d20-d23}, [r6]!                //    9  block 2, output: store results to c
    ldr         r3, [sp, #132]                  //    4  reload length
    subs        r3, r3, #256                    //    5  block 3, output: left = length - 256
    vmov        q9, q12                         //   13  copy early
    veor        q10, q13, q4                    //   14  block 2, output: results ^= late
    vmov        q4, q3                          //   15  copy late
    veor        q11, q14, q2                    //   16  block 2, output: results ^= late
    vmov        q0, q8                          //   17  copy early
    vmov        q2, q7                          //   18  copy late
    vst1.8      {d20-d23}, [r6]!                //   23  block 2, output: store results to c
    bls         .Lchacha20_batches_last_block
.Lchacha20_batches_not_last_block_again:        // 46 cycles
    vmov        d18, r4, r12                    //    1  block 4, output: halves = (x[0], x[1])
    ldr         r3, [sp, #80]                   //    1  block 4, output: load x[10] from parked
    vmov.i64    d20, #0xffffffff                //    3  block 4, output: _minus_one = 0xffffffff
    vmov        d22, r1, lr                     //    4  block 4, output: halves = (x[8], x[9])
    vmov        d27, r11, r0                    //    6  block 4, output: halves = (x[6], x[7])
    ldr         r0, [sp, #156]                  //    3  reload x[15]
    vmov.i64    d21, #0                         //    8  block 4, output: _minus_one = 0
    ldr         r1, [sp, #84]                   //    4  block 4, output: load x[11] from parked
    vld1.8      {d28-d31}, [r7]!                //    9  block 3, output: load results from m
    vmov        d23, r3, r1                     //   12  block 4, output: halves = (x[10], x[11])
    ldr         r1, [sp, #140]                  //    7  reload x[14]
    add         r3, sp, #48                     //    8  address of input
    vld1.8      {d0-d3}, [r3:128]               //   14  block 4, output: load (input[2], input[3]) from input
    veor        q15, q15, q12                   //   16  block 3, output: results ^= early
    vmov        d25, r1, r0                     //   17  block 4, output: halves = (x[14], x[15])
    ldr         r0, [sp, #152]                  //   13  reload x[13]
    vld1.8      {d8-d11}, [r7]!                 //   19  block 3, output: load results from m
    vsub.i32    q1, q1, q10                     //   22  block 4, output: _rows[_counter_row] = input[3] - _minus_one
    veor        q14, q14, q8                    //   23  block 3, output: results ^= early
    vsub.i32    q8, q1, q10                     //   24  block 4, output: _rows[_counter_row] -= _minus_one
    veor        q6, q4, q3                      //   25  block 3, output: results ^= late
    vmov        d19, r8, r5                     //   26  block 4, output: halves = (x[2], x[3])
    ldr         r1, [sp, #132]                  //   23  reload length
    vst1.8      {d28-d31}, [r6]!                //   28  block 3, output: store results to c
    vsub.i32    q8, q8, q10                     //   31  block 4, output: _rows[_counter_row] -= _minus_one
    add         r12, sp, #16                    //   26  address of input
    veor        q7, q5, q7                      //   32  block 3, output: results ^= late
    vsub.i32    q8, q8, q10                     //   33  block 4, output: _rows[_counter_row] -= _minus_one
    vmov        d24, r10, r0                    //   34  block 4, output: halves = (x[12], x[13])
    vadd.i32    q2, q12, q8                     //   36  block 4, output: t = halves + _rows[_counter_row]
    vadd.i32    q4, q11, q0                     //   37  block 4, output: t = halves + input[2]
    vmov        d26, r2, r9                     //   38  block 4, output: halves = (x[4], x[5])
    subs        r3, r1, #320                    //   34  block 4, output: left = length - 320
    vld1.8      {d20-d23}, [r12:128]            //   40  block 4, output: load (input[0], input[1]) from input
    vadd.i32    q0, q9, q10                     //   42  block 4, output: t = halves + input[0]
    vst1.8      {d12-d15}, [r6]!                //   43  block 3, output: store results to c
    vadd.i32    q9, q13, q11                    //   46  block 4, output: t = halves + input[1]
    bls         .Lchacha20_batches_last_block
.Lchacha20_batches_not_last_block_again_again:  // 23 cycles
    vld1.8      {d20-d23}, [r7]!                //    1  block 4, output: load results from m
    veor        q8, q10, q0                     //    4  block 4, output: results ^= t
    veor        q9, q11, q9                     //    5  block 4, output: results ^= t
    vld1.8      {d20-d23}, [r7]!                //    6  block 4, output: load results from m
    vst1.8      {d16-d19}, [r6]!                //    9  block 4, output: store results to c
    ldr         r0, [sp, #64]                   //    4  load x[12] from input
    ldr         r1, [sp, #144]                  //    5  reload rewind
    veor        q8, q10, q4                     //   14  block 4, output: results ^= t
    veor        q9, q11, q2                     //   15  block 4, output: results ^= t
    add         r0, r0, #5                      //   12  t = x[12] + 5
    vst1.8      {d16-d19}, [r6]!                //   23  block 4, output: store results to c
    sub         r1, r7, r1                      //   14  t = m - rewind
    str         r6, [sp, #128]                  //   15  spill c
    str         r1, [sp, #136]                  //   15  spill t
    str         r0, [sp, #64]                   //   16  store t to input
    str         r3, [sp, #132]                  //   16  spill left
    b           .Lchacha20_batches_batch
.Lchacha20_batches_last_block:
    tst         r3, #63                         //    1  test left & 63
    bne         .Lchacha20_batches_short_block
.Lchacha20_batches_not_short_block:             // 23 cycles
    vld1.8      {d20-d23}, [r7]!                //    1  load results from m
    veor        q8, q10, q0                     //    4  results ^= early
    veor        q9, q11, q9                     //    5  results ^= early
    vld1.8      {d20-d23}, [r7]!                //    6  load results from m
    vst1.8      {d16-d19}, [r6]!                //    9  store results to c
    veor        q8, q10, q4                     //   12  results ^= late
    veor        q9, q11, q2                     //   13  results ^= late
    vst1.8      {d16-d19}, [r6]!                //   23  store results to c
    b           .Lchacha20_batches_return
.Lchacha20_batches_short_block:
    tst         r3, #32                         //    1  test left & 32
    beq         .Lchacha20_batches_under_32
.Lchacha20_batches_not_under_32:                // 10 cycles
    vld1.8      {d20-d23}, [r7]!                //    1  load results from m
    veor        q10, q10, q0                    //    4  results ^= early
    veor        q11, q11, q9                    //    5  results ^= early
    vmov        q9, q2                          //    6  copy late
    vst1.8      {d20-d23}, [r6]!                //    7  store results to c
    vmov        q0, q4                          //   10  copy late
.Lchacha20_batches_under_32:
    tst         r3, #16                         //    1  test left & 16
    beq         .Lchacha20_batches_under_16
.Lchacha20_batches_not_under_16:                // 7 cycles
    vld1.8      {d16-d17}, [r7]!                //    1  load text from m
    veor        q8, q8, q0                      //    4  text ^= early
    vmov        q0, q9                          //    5  copy early
    vst1.8      {d16-d17}, [r6]!                //    7  store text to c
.Lchacha20_batches_under_16:
    tst         r3, #8                          //    1  test left & 8
    beq         .Lchacha20_batches_under_8
.Lchacha20_batches_not_under_8:                 // 7 cycles
    vld1.8      {d16}, [r7]!                    //    1  load text from m
    veor        d16, d16, d0                    //    4  text ^= early
    vext.8      q0, q0, q0, #8                  //    5  key = vext(early, early, 8)
    vst1.8      {d16}, [r6]!                    //    7  store text to c
.Lchacha20_batches_under_8:
    tst         r3, #4                          //    1  test left & 4
    beq         .Lchacha20_batches_under_4
.Lchacha20_batches_not_under_4:                 // 8 cycles
    vld1.32     {d16[]}, [r7]!                  //    1  load text from m
    veor        d16, d16, d0                    //    5  text ^= early
    vext.8      q0, q0, q0, #4                  //    6  key = vext(early, early, 4)
    vst1.32     {d16[0]}, [r6]!                 //    8  store text.0 to c
.Lchacha20_batches_under_4:
    tst         r3, #2                          //    1  test left & 2
    beq         .Lchacha20_batches_under_2
.Lchacha20_batches_not_under_2:                 // 8 cycles
    vld1.16     {d16[]}, [r7]!                  //    1  load text from m
    veor        d16, d16, d0                    //    5  text ^= early
    vext.8      q0, q0, q0, #2                  //    6  key = vext(early, early, 2)
    vst1.16     {d16[0]}, [r6]!                 //    8  store text.0 to c
.Lchacha20_batches_under_2:
    tst         r3, #1                          //    1  test left & 1
    beq         .Lchacha20_batches_under_1
.Lchacha20_batches_not_under_1:                 // 8 cycles
    vld1.8      {d16[]}, [r7]!                  //    1  load text from m
    veor        d16, d16, d0                    //    5  text ^= early
    vst1.8      {d16[0]}, [r6]!                 //    8  store text.0 to c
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
