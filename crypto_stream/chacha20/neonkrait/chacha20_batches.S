// Generated from kernels/arx/variants.py by `./do generate chacha20_batches`. Edit that file, not this one.
// Options: effort 0.66; core krait, hedged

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
// Stack:     at most 432 bytes; cleared before return.
// Schedule:  Krait. Comments give modelled, not measured, issue cycles from the last label.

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
    sub         lr, sp, #272
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #256]
    EHABI(.pad #-100; .save {sp}; .pad #256)
    .cfi_escape 0x0f, 0x04, 0x7d, 0x80, 0x02, 0x06 // the caller's sp is at [sp, #256]
.Lchacha20_batches_entry:                       // 50 cycles
    adr         lr, .Lchacha20_batches_numbers  //    1  address of numbers
    ldr         r4, [r3, #20]                   //    1  load x[9] from key
    ldr         r5, [r12, #8]                   //    1  load high from high
    ldr         r6, [r12]                       //    2  load nonce from nonce
    ldr         r7, [r3, #24]                   //    2  load x[10] from key
    ldr         r8, [r3, #8]                    //    2  load x[6] from key
    str         r8, [sp, #40]                   //    3  store x[6] to input
    movw        r8, #0x646e                     //    3  stored = 0x646e
    movw        r9, #0x2d32                     //    3  stored = 0x2d32
    str         r7, [sp, #56]                   //    4  store x[10] to input
    movt        r8, #0x3320                     //    4  x[1] = stored | 0x3320 << 16
    ldr         r7, [r3, #4]                    //    4  load x[5] from key
    str         r7, [sp, #36]                   //    5  store x[5] to input
    str         r4, [sp, #52]                   //    5  store x[9] to input
    ldr         r4, [sp, #36]                   //    5  round 1, for all blocks: load x[5] from input
    str         r8, [sp, #20]                   //    6  store x[1] to input
    movt        r9, #0x7962                     //    6  x[2] = stored | 0x7962 << 16
    ldr         r7, [sp, #20]                   //    6  round 1, for all blocks: load x[1] from input
    ldr         r5, [r5]                        //    7  load x[13] from high
    movw        r8, #0x6574                     //    7  stored = 0x6574
    str         r5, [sp, #68]                   //    7  store x[13] to input
    add         r5, r7, r4                      //    8  round 1, for all blocks: x[1] += x[5]
    str         r9, [sp, #24]                   //    8  store x[2] to input
    movt        r8, #0x6b20                     //    8  x[3] = stored | 0x6b20 << 16
    ldr         r7, [sp, #68]                   //    9  round 1, for all blocks: load x[13] from input
    ldr         r9, [r6]                        //   10  load x[14] from nonce
    eor         r7, r5, r7                      //   11  round 1, for all blocks: x[13] = x[1] ^ x[13]
    str         r9, [sp, #72]                   //   12  store x[14] to input
    ldr         r9, [sp, #52]                   //   12  round 1, for all blocks: load x[9] from input
    ror         r7, r7, #16                     //   13  round 1, for all blocks: x[13] = x[13] >>> 16
    ldr         r10, [sp, #40]                  //   14  round 1, for all blocks: load x[6] from input
    ldr         r11, [sp, #24]                  //   14  round 1, for all blocks: load x[2] from input
    add         r9, r9, r7                      //   15  round 1, for all blocks: x[9] += x[13]
    str         r8, [sp, #28]                   //   16  store x[3] to input
    ldr         r8, [sp, #72]                   //   16  round 1, for all blocks: load x[14] from input
    str         lr, [sp, #208]                  //   16  spill numbers
    eor         lr, r9, r4                      //   17  round 1, for all blocks: x[5] = x[9] ^ x[5]
    add         r4, r11, r10                    //   18  round 1, for all blocks: x[2] += x[6]
    ldr         r11, [sp, #56]                  //   20  round 1, for all blocks: load x[10] from input
    str         r0, [sp, #192]                  //   20  spill c
    ror         r0, lr, #20                     //   20  round 1, for all blocks: x[5] = x[5] >>> 20
    ldr         lr, [r3, #12]                   //   21  load x[7] from key
    add         r5, r5, r0                      //   21  round 1, for all blocks: x[1] += x[5]
    str         r2, [sp, #196]                  //   22  spill length
    eor         r2, r4, r8                      //   23  round 1, for all blocks: x[14] = x[2] ^ x[14]
    str         lr, [sp, #44]                   //   23  store x[7] to input
    ldr         lr, [sp, #28]                   //   24  round 1, for all blocks: load x[3] from input
    eor         r7, r5, r7                      //   25  round 1, for all blocks: x[13] = x[1] ^ x[13]
    ldr         r6, [r6, #4]                    //   25  load x[15] from nonce
    ldr         r8, [sp, #44]                   //   25  round 1, for all blocks: load x[7] from input
    ror         r2, r2, #16                     //   26  round 1, for all blocks: x[14] = x[14] >>> 16
    add         r11, r11, r2                    //   27  round 1, for all blocks: x[10] += x[14]
    eor         r10, r11, r10                   //   27  round 1, for all blocks: x[6] = x[10] ^ x[6]
    ror         r10, r10, #20                   //   28  round 1, for all blocks: x[6] = x[6] >>> 20
    ror         r7, r7, #24                     //   28  round 1, for all blocks: x[13] = x[13] >>> 24
    str         r6, [sp, #76]                   //   29  store x[15] to input
    ldr         r6, [sp, #76]                   //   29  round 1, for all blocks: load x[15] from input
    add         r4, r4, r10                     //   30  round 1, for all blocks: x[2] += x[6]
    str         r1, [sp, #200]                  //   31  spill m
    ldr         r1, [r3, #28]                   //   31  load x[11] from key
    str         r1, [sp, #60]                   //   32  store x[11] to input
    add         r1, lr, r8                      //   33  round 1, for all blocks: x[3] += x[7]
    eor         r2, r4, r2                      //   33  round 1, for all blocks: x[14] = x[2] ^ x[14]
    ldr         lr, [sp, #60]                   //   33  round 1, for all blocks: load x[11] from input
    str         r4, [sp, #104]                  //   34  round 1, for all blocks: store x[2] to prepared
    eor         r4, r1, r6                      //   34  round 1, for all blocks: x[15] = x[3] ^ x[15]
    ror         r2, r2, #24                     //   34  round 1, for all blocks: x[14] = x[14] >>> 24
    movw        r6, #0x7865                     //   35  stored = 0x7865
    str         r5, [sp, #100]                  //   35  round 1, for all blocks: store x[1] to prepared
    add         r5, r11, r2                     //   36  round 1, for all blocks: x[10] += x[14]
    ldr         r11, [r3, #16]                  //   36  load x[8] from key
    ror         r4, r4, #16                     //   37  round 1, for all blocks: x[15] = x[15] >>> 16
    movt        r6, #0x6170                     //   38  x[0] = stored | 0x6170 << 16
    str         r7, [sp, #148]                  //   38  round 1, for all blocks: store x[13] to prepared
    eor         r10, r5, r10                    //   38  round 1, for all blocks: x[6] = x[10] ^ x[6]
    add         r7, r9, r7                      //   39  round 1, for all blocks: x[9] += x[13]
    add         lr, lr, r4                      //   40  round 1, for all blocks: x[11] += x[15]
    ldr         r9, [r12, #4]                   //   40  load x[12] from low
    eor         r0, r7, r0                      //   40  round 1, for all blocks: x[5] = x[9] ^ x[5]
    str         r2, [sp, #152]                  //   41  round 1, for all blocks: store x[14] to prepared
    eor         r2, lr, r8                      //   41  round 1, for all blocks: x[7] = x[11] ^ x[7]
    ror         r2, r2, #20                     //   41  round 1, for all blocks: x[7] = x[7] >>> 20
    ldr         r12, [r12, #12]                 //   42  load rewind from rewind
    add         r1, r1, r2                      //   42  round 1, for all blocks: x[3] += x[7]
    str         r12, [sp, #212]                 //   42  spill rewind
    ror         r0, r0, #25                     //   43  round 1, for all blocks: x[5] = x[5] >>> 25
    str         r9, [sp, #64]                   //   43  store x[12] to input
    eor         r12, r1, r4                     //   43  round 1, for all blocks: x[15] = x[3] ^ x[15]
    str         r6, [sp, #16]                   //   44  store x[0] to input
    ror         r12, r12, #24                   //   44  round 1, for all blocks: x[15] = x[15] >>> 24
    add         lr, lr, r12                     //   44  round 1, for all blocks: x[11] += x[15]
    str         r0, [sp, #116]                  //   45  round 1, for all blocks: store x[5] to prepared
    ror         r0, r10, #25                    //   45  round 1, for all blocks: x[6] = x[6] >>> 25
    str         r11, [sp, #48]                  //   45  store x[8] to input
    ldr         r3, [r3]                        //   46  load x[4] from key
    eor         r2, lr, r2                      //   46  round 1, for all blocks: x[7] = x[11] ^ x[7]
    str         r3, [sp, #32]                   //   47  store x[4] to input
    str         r0, [sp, #120]                  //   47  round 1, for all blocks: store x[6] to prepared
    str         r12, [sp, #156]                 //   48  round 1, for all blocks: store x[15] to prepared
    str         lr, [sp, #140]                  //   48  round 1, for all blocks: store x[11] to prepared
    str         r1, [sp, #108]                  //   49  round 1, for all blocks: store x[3] to prepared
    str         r7, [sp, #132]                  //   49  round 1, for all blocks: store x[9] to prepared
    str         r5, [sp, #136]                  //   50  round 1, for all blocks: store x[10] to prepared
    ror         r0, r2, #25                     //   50  round 1, for all blocks: x[7] = x[7] >>> 25
    str         r0, [sp, #124]                  //   50  round 1, for all blocks: store x[7] to prepared
.Lchacha20_batches_batch:                       // 39 cycles
    ldr         r7, [sp, #32]                   //    1  round 1: load x[4] from input
    add         r5, sp, #128                    //    1  address of prepared
    ldr         r11, [sp, #16]                  //    1  round 1: load x[0] from input
    add         r10, sp, #144                   //    2  address of prepared
    ldr         r3, [sp, #64]                   //    2  round 1: load x[12] from input
    add         r12, sp, #96                    //    2  address of prepared
    add         r2, r11, r7                     //    3  round 1: x[0]' = x[0] + x[4]
    eor         lr, r2, r3                      //    3  round 1: x[12]' = x[0]' ^ x[12]
    ror         r0, lr, #16                     //    3  round 1: x[12] = x[12]' >>> 16
    mov         lr, #9                          //    4  turns = 9
    add         r4, r3, #1                      //    4  round 1: x[cipher.counter_word] = x[12] + 1
    add         r9, r11, r7                     //    4  round 1: x[0]' = x[0] + x[4]
    ldr         r8, [sp, #48]                   //    5  round 1: load x[8] from input
    eor         r4, r9, r4                      //    5  round 1: x[12] = x[0]' ^ x[cipher.counter_word]
    ror         r1, r4, #16                     //    5  round 1: x[12] = x[12] >>> 16
    add         r4, r8, r1                      //    6  round 1: x[8]' = x[8] + x[12]
    vld1.8      {d28-d29}, [r10:128]            //    6  round 1: load input[3] from prepared
    vld1.8      {d18-d19}, [r5:128]             //    6  round 1: load input[2] from prepared
    add         r6, r8, r0                      //    7  round 1: x[8]' = x[8] + x[12]
    eor         r10, r6, r7                     //    7  round 1: x[4]' = x[8]' ^ x[4]
    ror         r10, r10, #20                   //    7  round 1: x[4] = x[4]' >>> 20
    str         lr, [sp, #204]                  //    8  spill turns
    vld1.8      {d26-d27}, [r12:128]            //    8  round 1: load input[0] from prepared
    add         lr, r3, #2                      //    8  round 1: x[cipher.counter_word] = x[12] + 2
    vdup.32     q8, d28[1]                      //    9  round 1: x[13] = input[3].1 in every lane
    add         r12, sp, #112                   //    9  address of prepared
    eor         r5, r4, r7                      //    9  round 1: x[4]' = x[8]' ^ x[4]
    add         r2, r2, r10                     //   10  round 1: x[0] = x[0]' + x[4]
    eor         r0, r2, r0                      //   10  round 1: x[12] = x[0] ^ x[12]
    ror         r5, r5, #20                     //   10  round 1: x[4] = x[4]' >>> 20
    add         r9, r9, r5                      //   11  round 1: x[0] = x[0]' + x[4]
    eor         r1, r9, r1                      //   11  round 1: x[12] = x[0] ^ x[12]
    ror         r0, r0, #24                     //   11  round 1: x[12] = x[12] >>> 24
    vmov        d10, r2, r9                     //   12  round 1: scalar = (x[0], x[0]')
    add         r9, r3, #3                      //   12  round 1: x[cipher.counter_word] = x[12] + 3
    add         r3, r3, #4                      //   12  round 1: x[cipher.counter_word] = x[12] + 4
    vld1.8      {d22-d23}, [r12:128]            //   13  round 1: load input[1] from prepared
    add         r12, r11, r7                    //   13  round 1: x[0]' = x[0] + x[4]
    vdup.32     q15, d19[1]                     //   13  round 1: x[11] = input[2].1 in every lane
    eor         r9, r12, r9                     //   14  round 1: x[12] = x[0]' ^ x[cipher.counter_word]
    ror         r1, r1, #24                     //   14  round 1: x[12] = x[12] >>> 24
    add         r2, r6, r0                      //   14  round 1: x[8] = x[8]' + x[12]
    vmov        d4, r0, r1                      //   15  round 1: scalar = (x[12], x[12]')
    vdup.32     q4, d18[1]                      //   15  round 1: x[9] = input[2].1 in every lane
    add         r1, r4, r1                      //   16  round 1: x[8] = x[8]' + x[12]
    ror         r6, r9, #16                     //   16  round 1: x[12] = x[12] >>> 16
    add         r9, r11, r7                     //   16  round 1: x[0]' = x[0] + x[4]
    vdup.32     q7, d27[1]                      //   17  round 1: x[3] = input[0].1 in every lane
    vdup.32     q1, d26[1]                      //   17  round 1: x[1] = input[0].1 in every lane
    eor         r4, r2, r10                     //   17  round 1: x[4] = x[8] ^ x[4]
    ldr         r0, [sp, #132]                  //   18  round 1: load scalar from prepared
    eor         lr, r9, lr                      //   18  round 1: x[12] = x[0]' ^ x[cipher.counter_word]
    ror         r10, lr, #16                    //   18  round 1: x[12] = x[12] >>> 16
    add         lr, r11, r7                     //   19  round 1: x[0]' = x[0] + x[4]
    eor         r11, r1, r5                     //   19  round 1: x[4] = x[8] ^ x[4]
    vmov        d24, r2, r1                     //   19  round 1: scalar = (x[8], x[8]')
    add         r2, r8, r6                      //   20  round 1: x[8]' = x[8] + x[12]
    ldr         r5, [sp, #156]                  //   20  round 1: load scalar from prepared
    ror         r1, r4, #25                     //   20  round 1: x[4] = x[4] >>> 25
    eor         r3, lr, r3                      //   21  round 1: x[12] = x[0] ^ x[cipher.counter_word]
    eor         r4, r2, r7                      //   21  round 1: x[4]' = x[8]' ^ x[4]
    ror         r4, r4, #20                     //   21  round 1: x[4] = x[4]' >>> 20
    str         r0, [sp, #92]                   //   22  round 1: store scalar to parked
    ror         r11, r11, #25                   //   22  round 1: x[4] = x[4] >>> 25
    add         r0, r8, r10                     //   22  round 1: x[8]' = x[8] + x[12]
    vdup.32     q10, d23[1]                     //   23  round 1: x[7] = input[1].1 in every lane
    str         r5, [sp, #216]                  //   23  spill scalar
    vst1.8      {d30-d31}, [sp:128]             //   23  round 1: store x[11] to waiting
    eor         r5, r0, r7                      //   24  round 1: x[4]' = x[8]' ^ x[4]
    ror         r5, r5, #20                     //   24  round 1: x[4] = x[4]' >>> 20
    ror         r3, r3, #16                     //   24  round 1: x[12] = x[12] >>> 16
    add         r12, r12, r4                    //   25  round 1: x[0] = x[0]' + x[4]
    vmov        d18, r1, r11                    //   25  round 1: scalar = (x[4], x[4]')
    vdup.32     q0, d23[0]                      //   25  round 1: x[6] = input[1].0 in every lane
    eor         r1, r12, r6                     //   26  round 1: x[12] = x[0] ^ x[12]
    ror         r11, r1, #24                    //   26  round 1: x[12] = x[12] >>> 24
    ldr         r6, [sp, #124]                  //   26  round 1: load scalar from prepared
    vdup.32     q3, d29[1]                      //   27  round 1: x[15] = input[3].1 in every lane
    add         r8, r8, r3                      //   27  round 1: x[8] += x[12]
    add         r9, r9, r5                      //   27  round 1: x[0] = x[0]' + x[4]
    eor         r1, r9, r10                     //   28  round 1: x[12] = x[0] ^ x[12]
    eor         r10, r8, r7                     //   28  round 1: x[4] = x[8] ^ x[4]
    ror         r1, r1, #24                     //   28  round 1: x[12] = x[12] >>> 24
    vmov        d11, r9, r12                    //   29  round 1: scalar = (x[0], x[0]')
    ldr         r12, [sp, #104]                 //   29  round 1: load scalar from prepared
    add         r7, r0, r1                      //   29  round 1: x[8] = x[8]' + x[12]
    ldr         r9, [sp, #140]                  //   30  round 1: load scalar from prepared
    eor         r0, r7, r5                      //   30  round 1: x[4] = x[8] ^ x[4]
    ror         r5, r0, #25                     //   30  round 1: x[4] = x[4] >>> 25
    add         r0, r2, r11                     //   31  round 1: x[8] = x[8]' + x[12]
    vdup.32     q6, d19[0]                      //   31  round 1: x[10] = input[2].0 in every lane
    ror         r10, r10, #20                   //   31  round 1: x[4] = x[4] >>> 20
    add         r2, lr, r10                     //   32  round 1: x[0] += x[4]
    eor         r3, r2, r3                      //   32  round 1: x[12] = x[0] ^ x[12]
    ldr         lr, [sp, #148]                  //   32  round 1: load scalar from prepared
    eor         r4, r0, r4                      //   33  round 1: x[4] = x[8] ^ x[4]
    vmov        d5, r1, r11                     //   33  round 1: scalar = (x[12], x[12]')
    ror         r11, r3, #24                    //   33  round 1: x[12] = x[12] >>> 24
    ror         r4, r4, #25                     //   34  round 1: x[4] = x[4] >>> 25
    ldr         r1, [sp, #116]                  //   34  round 1: load scalar from prepared
    vdup.32     q15, d27[0]                     //   35  round 1: x[2] = input[0].0 in every lane
    vmov        d25, r7, r0                     //   35  round 1: scalar = (x[8], x[8]')
    ldr         r3, [sp, #100]                  //   35  round 1: load scalar from prepared
    ldr         r7, [sp, #152]                  //   36  round 1: load scalar from prepared
    add         r8, r8, r11                     //   36  round 1: x[8] += x[12]
    ldr         r0, [sp, #120]                  //   36  round 1: load scalar from prepared
    vmov        d19, r5, r4                     //   37  round 1: scalar = (x[4], x[4]')
    ldr         r5, [sp, #108]                  //   37  round 1: load scalar from prepared
    eor         r10, r8, r10                    //   37  round 1: x[4] = x[8] ^ x[4]
    str         r8, [sp, #88]                   //   38  round 1: store x[8] to parked
    ror         r8, r10, #25                    //   38  round 1: x[4] = x[4] >>> 25
    ldr         r10, [sp, #216]                 //   38  reload scalar
    vdup.32     q13, d22[1]                     //   39  round 1: x[5] = input[1].1 in every lane
    ldr         r4, [sp, #136]                  //   39  round 1: load scalar from prepared
    vdup.32     q11, d29[0]                     //   39  round 1: x[14] = input[3].0 in every lane
.Lchacha20_batches_rounds:                      // 120 cycles an iteration
    add         r3, r3, r0                      //    1  integer block, round 2n+2: x[1] = scalar + scalar'
    add         r5, r5, r8                      //    1  integer block, round 2n+2: x[3] = scalar + x[4]
    add         r2, r2, r1                      //    1  integer block, round 2n+2: x[0] += scalar
    eor         r11, r3, r11                    //    2  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    eor         r10, r2, r10                    //    3  integer block, round 2n+2: x[15] = x[0] ^ scalar
    ror         r11, r11, #16                   //    6  integer block, round 2n+2: x[12] = x[12] >>> 16
    add         r9, r9, r11                     //    6  integer block, round 2n+2: x[11] = scalar + x[12]
    vadd.i32    q7, q7, q9                      //    6  blocks 0 to 3, round 2n+2: x[3] += scalar
    vadd.i32    q15, q15, q10                   //    8  blocks 0 to 3, round 2n+2: x[2] += x[7]
    vadd.i32    q1, q1, q0                      //    8  blocks 0 to 3, round 2n+2: x[1] += x[6]
    ror         r10, r10, #16                   //    8  integer block, round 2n+2: x[15] = x[15] >>> 16
    veor        q11, q11, q7                    //    9  blocks 0 to 3, round 2n+2: x[14] ^= x[3]
    eor         r0, r9, r0                      //    9  integer block, round 2n+2: x[6] = x[11] ^ scalar
    ror         r0, r0, #20                     //    9  integer block, round 2n+2: x[6] = x[6] >>> 20
    vadd.i32    q5, q5, q13                     //   10  blocks 0 to 3, round 2n+2: x[0] = scalar + x[5]
    add         r4, r4, r10                     //   10  integer block, round 2n+2: x[10] = scalar + x[15]
    vld1.8      {d28-d29}, [sp:128]             //   10  blocks 0 to 3, round 2n+2: load x[11] from waiting
    eor         r1, r4, r1                      //   11  integer block, round 2n+2: x[5] = x[10] ^ scalar
    veor        q8, q8, q15                     //   11  blocks 0 to 3, round 2n+2: x[13] ^= x[2]
    eor         r7, r5, r7                      //   11  integer block, round 2n+2: x[14] = x[3] ^ scalar
    ror         r1, r1, #20                     //   12  integer block, round 2n+2: x[5] = x[5] >>> 20
    add         r2, r2, r1                      //   12  integer block, round 2n+2: x[0] += x[5]
    add         r12, r12, r6                    //   12  integer block, round 2n+2: x[2] = scalar + scalar'
    eor         lr, r12, lr                     //   13  integer block, round 2n+2: x[13] = x[2] ^ scalar
    veor        q2, q2, q1                      //   13  blocks 0 to 3, round 2n+2: x[12] = scalar ^ x[1]
    ror         lr, lr, #16                     //   13  integer block, round 2n+2: x[13] = x[13] >>> 16
    veor        q3, q3, q5                      //   14  blocks 0 to 3, round 2n+2: x[15] ^= x[0]
    eor         r10, r2, r10                    //   14  integer block, round 2n+2: x[15] = x[0] ^ x[15]
    ror         r7, r7, #16                     //   14  integer block, round 2n+2: x[14] = x[14] >>> 16
    vrev32.16   q3, q3                          //   15  blocks 0 to 3, round 2n+2: x[15] = vrev32(x[15])
    vrev32.16   q8, q8                          //   15  blocks 0 to 3, round 2n+2: x[13] = vrev32(x[13])
    add         r3, r3, r0                      //   15  integer block, round 2n+2: x[1] += x[6]
    eor         r11, r3, r11                    //   16  integer block, round 2n+2: x[12] = x[1] ^ x[12]
    ror         r11, r11, #24                   //   16  integer block, round 2n+2: x[12] = x[12] >>> 24
    vrev32.16   q11, q11                        //   16  blocks 0 to 3, round 2n+2: x[14] = vrev32(x[14])
    add         r9, r9, r11                     //   17  integer block, round 2n+2: x[11] += x[12]
    vadd.i32    q4, q4, q11                     //   17  blocks 0 to 3, round 2n+2: x[9] += x[14]
    str         r9, [sp, #84]                   //   17  integer block, round 2n+2: store x[11] to parked
    ror         r10, r10, #24                   //   18  integer block, round 2n+2: x[15] = x[15] >>> 24
    vrev32.16   q2, q2                          //   18  blocks 0 to 3, round 2n+2: x[12] = vrev32(x[12])
    vadd.i32    q14, q14, q2                    //   18  blocks 0 to 3, round 2n+2: x[11] += x[12]
    add         r4, r4, r10                     //   20  integer block, round 2n+2: x[10] += x[15]
    vadd.i32    q12, q12, q8                    //   20  blocks 0 to 3, round 2n+2: x[8] = scalar + x[13]
    eor         r0, r9, r0                      //   20  integer block, round 2n+2: x[6] = x[11] ^ x[6]
    ldr         r9, [sp, #92]                   //   21  integer block, round 2n+2: load x[9] from parked
    add         r9, r9, r7                      //   21  integer block, round 2n+2: x[9] += x[14]
    eor         r1, r4, r1                      //   21  integer block, round 2n+2: x[5] = x[10] ^ x[5]
    str         r4, [sp, #80]                   //   22  integer block, round 2n+2: store x[10] to parked
    ror         r1, r1, #25                     //   22  integer block, round 2n+2: x[5] = x[5] >>> 25
    veor        q10, q10, q12                   //   22  blocks 0 to 3, round 2n+2: x[7] ^= x[8]
    eor         r8, r9, r8                      //   23  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         r8, r8, #20                     //   23  integer block, round 2n+2: x[4] = x[4] >>> 20
    vadd.i32    q6, q6, q3                      //   23  blocks 0 to 3, round 2n+2: x[10] += x[15]
    veor        q13, q13, q6                    //   24  blocks 0 to 3, round 2n+2: x[5] ^= x[10]
    add         r5, r5, r8                      //   24  integer block, round 2n+2: x[3] += x[4]
    veor        q0, q0, q14                     //   24  blocks 0 to 3, round 2n+2: x[6] ^= x[11]
    veor        q9, q9, q4                      //   25  blocks 0 to 3, round 2n+2: x[4] = scalar ^ x[9]
    vst1.8      {d12-d13}, [sp:128]             //   25  blocks 0 to 3, round 2n+2: store x[10] to waiting
    vshl.i32    q6, q10, #12                    //   25  blocks 0 to 3, round 2n+2: x[7]' = x[7] << 12
    vsri.32     q6, q10, #20                    //   26  blocks 0 to 3, round 2n+2: x[7]' = vsri(x[7]', x[7], 20)
    vshl.i32    q10, q0, #12                    //   26  blocks 0 to 3, round 2n+2: x[6]' = x[6] << 12
    ldr         r4, [sp, #88]                   //   26  integer block, round 2n+2: load x[8] from parked
    add         r4, r4, lr                      //   27  integer block, round 2n+2: x[8] += x[13]
    vsri.32     q10, q0, #20                    //   27  blocks 0 to 3, round 2n+2: x[6]' = vsri(x[6]', x[6], 20)
    eor         r7, r5, r7                      //   27  integer block, round 2n+2: x[14] = x[3] ^ x[14]
    ror         r7, r7, #24                     //   28  integer block, round 2n+2: x[14] = x[14] >>> 24
    eor         r6, r4, r6                      //   28  integer block, round 2n+2: x[7] = x[8] ^ scalar
    vshl.i32    q0, q9, #12                     //   28  blocks 0 to 3, round 2n+2: x[4]' = x[4] << 12
    vsri.32     q0, q9, #20                     //   29  blocks 0 to 3, round 2n+2: x[4]' = vsri(x[4]', x[4], 20)
    ror         r6, r6, #20                     //   29  integer block, round 2n+2: x[7] = x[7] >>> 20
    ror         r0, r0, #25                     //   30  integer block, round 2n+2: x[6] = x[6] >>> 25
    add         r12, r12, r6                    //   33  integer block, round 2n+2: x[2] += x[7]
    vshl.i32    q9, q13, #12                    //   33  blocks 0 to 3, round 2n+2: x[5]' = x[5] << 12
    vadd.i32    q1, q1, q10                     //   33  blocks 0 to 3, round 2n+2: x[1] += x[6]'
    eor         lr, r12, lr                     //   34  integer block, round 2n+2: x[13] = x[2] ^ x[13]
    vadd.i32    q7, q7, q0                      //   34  blocks 0 to 3, round 2n+2: x[3] += x[4]'
    vsri.32     q9, q13, #20                    //   34  blocks 0 to 3, round 2n+2: x[5]' = vsri(x[5]', x[5], 20)
    veor        q13, q11, q7                    //   35  blocks 0 to 3, round 2n+2: x[14] ^= x[3]
    vadd.i32    q15, q15, q6                    //   35  blocks 0 to 3, round 2n+2: x[2] += x[7]'
    add         r9, r9, r7                      //   35  integer block, round 2n+2: x[9] += x[14]
    add         r3, r3, r1                      //   36  integer block, round 2n+3: x[1] += x[5]
    veor        q11, q8, q15                    //   36  blocks 0 to 3, round 2n+2: x[13] ^= x[2]
    vshl.i32    q8, q13, #8                     //   36  blocks 0 to 3, round 2n+2: x[14]' = x[14] << 8
    eor         r8, r9, r8                      //   37  integer block, round 2n+2: x[4] = x[9] ^ x[4]
    ror         lr, lr, #24                     //   37  integer block, round 2n+2: x[13] = x[13] >>> 24
    ror         r8, r8, #25                     //   37  integer block, round 2n+2: x[4] = x[4] >>> 25
    add         r4, r4, lr                      //   38  integer block, round 2n+2: x[8] += x[13]
    vadd.i32    q5, q5, q9                      //   38  blocks 0 to 3, round 2n+2: x[0] += x[5]'
    add         r2, r2, r8                      //   38  integer block, round 2n+3: x[0] += x[4]
    eor         lr, r3, lr                      //   40  integer block, round 2n+3: x[13] = x[1] ^ x[13]
    ror         lr, lr, #16                     //   40  integer block, round 2n+3: x[13] = x[13] >>> 16
    vsri.32     q8, q13, #24                    //   40  blocks 0 to 3, round 2n+2: x[14]' = vsri(x[14]', x[14], 24)
    veor        q2, q2, q1                      //   41  blocks 0 to 3, round 2n+2: x[12] ^= x[1]
    add         r12, r12, r0                    //   43  integer block, round 2n+3: x[2] += x[6]
    eor         r11, r2, r11                    //   44  integer block, round 2n+3: x[12] = x[0] ^ x[12]
    veor        q3, q3, q5                      //   44  blocks 0 to 3, round 2n+2: x[15] ^= x[0]
    eor         r6, r4, r6                      //   44  integer block, round 2n+2: x[7] = x[8] ^ x[7]
    ror         r6, r6, #25                     //   45  integer block, round 2n+2: x[7] = x[7] >>> 25
    vshl.i32    q13, q11, #8                    //   45  blocks 0 to 3, round 2n+2: x[13]' = x[13] << 8
    ror         r11, r11, #16                   //   45  integer block, round 2n+3: x[12] = x[12] >>> 16
    vsri.32     q13, q11, #24                   //   46  blocks 0 to 3, round 2n+2: x[13]' = vsri(x[13]', x[13], 24)
    vshl.i32    q11, q2, #8                     //   46  blocks 0 to 3, round 2n+2: x[12]' = x[12] << 8
    vsri.32     q11, q2, #24                    //   46  blocks 0 to 3, round 2n+2: x[12]' = vsri(x[12]', x[12], 24)
    add         r4, r4, r11                     //   47  integer block, round 2n+3: x[8] += x[12]
    vshl.i32    q2, q3, #8                      //   47  blocks 0 to 3, round 2n+2: x[15]' = x[15] << 8
    vsri.32     q2, q3, #24                     //   47  blocks 0 to 3, round 2n+2: x[15]' = vsri(x[15]', x[15], 24)
    vadd.i32    q4, q4, q8                      //   48  blocks 0 to 3, round 2n+2: x[9] += x[14]'
    add         r9, r9, lr                      //   48  integer block, round 2n+3: x[9] += x[13]
    eor         r7, r12, r7                     //   48  integer block, round 2n+3: x[14] = x[2] ^ x[14]
    vadd.i32    q3, q14, q11                    //   49  blocks 0 to 3, round 2n+2: x[11] += x[12]'
    vadd.i32    q12, q12, q13                   //   49  blocks 0 to 3, round 2n+2: x[8] += x[13]'
    vld1.8      {d28-d29}, [sp:128]             //   49  blocks 0 to 3, round 2n+2: load x[10] from waiting
    eor         r1, r9, r1                      //   51  integer block, round 2n+3: x[5] = x[9] ^ x[5]
    ror         r1, r1, #20                     //   51  integer block, round 2n+3: x[5] = x[5] >>> 20
    vst1.8      {d6-d7}, [sp:128]               //   51  blocks 0 to 3, round 2n+2: store x[11] to waiting
    veor        q3, q10, q3                     //   52  blocks 0 to 3, round 2n+2: x[6] = x[6]' ^ x[11]
    add         r3, r3, r1                      //   52  integer block, round 2n+3: x[1] += x[5]
    eor         lr, r3, lr                      //   53  integer block, round 2n+3: x[13] = x[1] ^ x[13]
    ror         lr, lr, #24                     //   53  integer block, round 2n+3: x[13] = x[13] >>> 24
    veor        q0, q0, q4                      //   53  blocks 0 to 3, round 2n+2: x[4] = x[4]' ^ x[9]
    add         r9, r9, lr                      //   54  integer block, round 2n+3: x[9] += x[13]
    eor         r8, r4, r8                      //   54  integer block, round 2n+3: x[4] = x[8] ^ x[4]
    ror         r8, r8, #20                     //   55  integer block, round 2n+3: x[4] = x[4] >>> 20
    vshl.i32    q10, q0, #7                     //   55  blocks 0 to 3, round 2n+2: x[4]' = x[4] << 7
    vadd.i32    q14, q14, q2                    //   55  blocks 0 to 3, round 2n+2: x[10] += x[15]'
    vsri.32     q10, q0, #25                    //   56  blocks 0 to 3, round 2n+2: x[4]' = vsri(x[4]', x[4], 25)
    veor        q0, q9, q14                     //   56  blocks 0 to 3, round 2n+2: x[5] = x[5]' ^ x[10]
    add         r2, r2, r8                      //   58  integer block, round 2n+3: x[0] += x[4]
    eor         r1, r9, r1                      //   58  integer block, round 2n+3: x[5] = x[9] ^ x[5]
    str         r9, [sp, #92]                   //   58  integer block, round 2n+3: store x[9] to parked
    veor        q9, q6, q12                     //   59  blocks 0 to 3, round 2n+2: x[7] = x[7]' ^ x[8]
    vshl.i32    q6, q9, #7                      //   59  blocks 0 to 3, round 2n+2: x[7]' = x[7] << 7
    vsri.32     q6, q9, #25                     //   59  blocks 0 to 3, round 2n+2: x[7]' = vsri(x[7]', x[7], 25)
    add         r5, r5, r6                      //   60  integer block, round 2n+3: x[3] += x[7]
    ror         r7, r7, #16                     //   60  integer block, round 2n+3: x[14] = x[14] >>> 16
    vshl.i32    q9, q3, #7                      //   60  blocks 0 to 3, round 2n+2: x[6]' = x[6] << 7
    vsri.32     q9, q3, #25                     //   61  blocks 0 to 3, round 2n+2: x[6]' = vsri(x[6]', x[6], 25)
    vshl.i32    q3, q0, #7                      //   63  blocks 0 to 3, round 2n+2: x[5]' = x[5] << 7
    vadd.i32    q5, q5, q10                     //   63  blocks 0 to 3, round 2n+3: x[0] += x[4]'
    eor         r11, r2, r11                    //   63  integer block, round 2n+3: x[12] = x[0] ^ x[12]
    vsri.32     q3, q0, #25                     //   64  blocks 0 to 3, round 2n+2: x[5]' = vsri(x[5]', x[5], 25)
    ror         r11, r11, #24                   //   64  integer block, round 2n+3: x[12] = x[12] >>> 24
    ldr         r9, [sp, #80]                   //   64  integer block, round 2n+3: load x[10] from parked
    eor         r10, r5, r10                    //   65  integer block, round 2n+3: x[15] = x[3] ^ x[15]
    vadd.i32    q15, q15, q9                    //   67  blocks 0 to 3, round 2n+3: x[2] += x[6]'
    add         r4, r4, r11                     //   67  integer block, round 2n+3: x[8] += x[12]
    eor         r8, r4, r8                      //   67  integer block, round 2n+3: x[4] = x[8] ^ x[4]
    vadd.i32    q1, q1, q3                      //   68  blocks 0 to 3, round 2n+3: x[1] += x[5]'
    str         r4, [sp, #88]                   //   68  integer block, round 2n+3: store x[8] to parked
    veor        q8, q8, q15                     //   68  blocks 0 to 3, round 2n+3: x[14] = x[14]' ^ x[2]
    add         r4, r9, r7                      //   69  integer block, round 2n+3: x[10] += x[14]
    veor        q11, q11, q5                    //   69  blocks 0 to 3, round 2n+3: x[12] = x[12]' ^ x[0]
    eor         r9, r4, r0                      //   69  integer block, round 2n+3: x[6] = x[10] ^ x[6]
    ror         r0, r9, #20                     //   70  integer block, round 2n+3: x[6] = x[6] >>> 20
    vadd.i32    q7, q7, q6                      //   70  blocks 0 to 3, round 2n+3: x[3] += x[7]'
    vld1.8      {d0-d1}, [sp:128]               //   70  blocks 0 to 3, round 2n+3: load x[11] from waiting
    add         r12, r12, r0                    //   71  integer block, round 2n+3: x[2] += x[6]
    veor        q2, q2, q7                      //   71  blocks 0 to 3, round 2n+3: x[15] = x[15]' ^ x[3]
    vrev32.16   q8, q8                          //   71  blocks 0 to 3, round 2n+3: x[14] = vrev32(x[14])
    ror         r10, r10, #16                   //   72  integer block, round 2n+3: x[15] = x[15] >>> 16
    vadd.i32    q14, q14, q8                    //   72  blocks 0 to 3, round 2n+3: x[10] += x[14]
    ldr         r9, [sp, #204]                  //   74  reload turns
    vst1.8      {d28-d29}, [sp:128]             //   74  blocks 0 to 3, round 2n+3: store x[10] to waiting
    subs        r9, r9, #1                      //   74  integer block, round 2n+3: left = turns - 1
    veor        q14, q9, q14                    //   75  blocks 0 to 3, round 2n+3: x[6] = x[6]' ^ x[10]
    vrev32.16   q2, q2                          //   75  blocks 0 to 3, round 2n+3: x[15] = vrev32(x[15])
    veor        q13, q13, q1                    //   75  blocks 0 to 3, round 2n+3: x[13] = x[13]' ^ x[1]
    vrev32.16   q11, q11                        //   76  blocks 0 to 3, round 2n+3: x[12] = vrev32(x[12])
    vadd.i32    q12, q12, q11                   //   76  blocks 0 to 3, round 2n+3: x[8] += x[12]
    vrev32.16   q9, q13                         //   76  blocks 0 to 3, round 2n+3: x[13] = vrev32(x[13])
    vadd.i32    q13, q0, q2                     //   78  blocks 0 to 3, round 2n+3: x[11] += x[15]
    str         r9, [sp, #204]                  //   78  spill left
    ror         r1, r1, #25                     //   82  integer block, round 2n+3: x[5] = x[5] >>> 25
    vadd.i32    q4, q4, q9                      //   82  blocks 0 to 3, round 2n+3: x[9] += x[13]
    veor        q0, q10, q12                    //   84  blocks 0 to 3, round 2n+3: x[4] = x[4]' ^ x[8]
    veor        q10, q6, q13                    //   84  blocks 0 to 3, round 2n+3: x[7] = x[7]' ^ x[11]
    veor        q3, q3, q4                      //   86  blocks 0 to 3, round 2n+3: x[5] = x[5]' ^ x[9]
    ror         r8, r8, #25                     //   86  integer block, round 2n+3: x[4] = x[4] >>> 25
    eor         r7, r12, r7                     //   86  integer block, round 2n+3: x[14] = x[2] ^ x[14]
    vshl.i32    q6, q10, #12                    //   87  blocks 0 to 3, round 2n+3: x[7]' = x[7] << 12
    vsri.32     q6, q10, #20                    //   87  blocks 0 to 3, round 2n+3: x[7]' = vsri(x[7]', x[7], 20)
    vshl.i32    q10, q0, #12                    //   87  blocks 0 to 3, round 2n+3: x[4]' = x[4] << 12
    vsri.32     q10, q0, #20                    //   88  blocks 0 to 3, round 2n+3: x[4]' = vsri(x[4]', x[4], 20)
    vadd.i32    q5, q5, q10                     //   88  blocks 0 to 3, round 2n+3: x[0] += x[4]'
    ldr         r9, [sp, #84]                   //   88  integer block, round 2n+3: load x[11] from parked
    vshl.i32    q0, q14, #12                    //   89  blocks 0 to 3, round 2n+3: x[6]' = x[6] << 12
    ror         r7, r7, #24                     //   89  integer block, round 2n+3: x[14] = x[14] >>> 24
    vsri.32     q0, q14, #20                    //   89  blocks 0 to 3, round 2n+3: x[6]' = vsri(x[6]', x[6], 20)
    vshl.i32    q14, q3, #12                    //   90  blocks 0 to 3, round 2n+3: x[5]' = x[5] << 12
    add         r9, r9, r10                     //   90  integer block, round 2n+3: x[11] += x[15]
    vadd.i32    q7, q7, q6                      //   90  blocks 0 to 3, round 2n+3: x[3] += x[7]'
    vsri.32     q14, q3, #20                    //   91  blocks 0 to 3, round 2n+3: x[5]' = vsri(x[5]', x[5], 20)
    eor         r6, r9, r6                      //   94  integer block, round 2n+3: x[7] = x[11] ^ x[7]
    veor        q2, q2, q7                      //   94  blocks 0 to 3, round 2n+3: x[15] ^= x[3]
    add         r4, r4, r7                      //   94  integer block, round 2n+3: x[10] += x[14]
    vshl.i32    q3, q2, #8                      //   95  blocks 0 to 3, round 2n+3: x[15]' = x[15] << 8
    vsri.32     q3, q2, #24                     //   95  blocks 0 to 3, round 2n+3: x[15]' = vsri(x[15]', x[15], 24)
    vadd.i32    q1, q1, q14                     //   95  blocks 0 to 3, round 2n+3: x[1] += x[5]'
    vadd.i32    q15, q15, q0                    //   96  blocks 0 to 3, round 2n+3: x[2] += x[6]'
    veor        q8, q8, q15                     //   96  blocks 0 to 3, round 2n+3: x[14] ^= x[2]
    ror         r6, r6, #20                     //   96  integer block, round 2n+3: x[7] = x[7] >>> 20
    veor        q11, q11, q5                    //   97  blocks 0 to 3, round 2n+3: x[12] ^= x[0]
    add         r5, r5, r6                      //   97  integer block, round 2n+3: x[3] += x[7]
    vshl.i32    q2, q11, #8                     //   99  blocks 0 to 3, round 2n+3: x[12]' = x[12] << 8
    vsri.32     q2, q11, #24                    //   99  blocks 0 to 3, round 2n+3: x[12]' = vsri(x[12]', x[12], 24)
    vshl.i32    q11, q8, #8                     //  101  blocks 0 to 3, round 2n+3: x[14]' = x[14] << 8
    veor        q9, q9, q1                      //  101  blocks 0 to 3, round 2n+3: x[13] ^= x[1]
    vsri.32     q11, q8, #24                    //  105  blocks 0 to 3, round 2n+3: x[14]' = vsri(x[14]', x[14], 24)
    vshl.i32    q8, q9, #8                      //  108  blocks 0 to 3, round 2n+3: x[13]' = x[13] << 8
    vsri.32     q8, q9, #24                     //  108  blocks 0 to 3, round 2n+3: x[13]' = vsri(x[13]', x[13], 24)
    eor         r10, r5, r10                    //  108  integer block, round 2n+3: x[15] = x[3] ^ x[15]
    ror         r10, r10, #24                   //  109  integer block, round 2n+3: x[15] = x[15] >>> 24
    eor         r0, r4, r0                      //  109  integer block, round 2n+3: x[6] = x[10] ^ x[6]
    add         r9, r9, r10                     //  109  integer block, round 2n+3: x[11] += x[15]
    vld1.8      {d18-d19}, [sp:128]             //  110  blocks 0 to 3, round 2n+3: load x[10] from waiting
    vadd.i32    q12, q12, q2                    //  110  blocks 0 to 3, round 2n+3: x[8] += x[12]'
    vadd.i32    q4, q4, q8                      //  110  blocks 0 to 3, round 2n+3: x[9] += x[13]'
    vadd.i32    q13, q13, q3                    //  111  blocks 0 to 3, round 2n+3: x[11] += x[15]'
    vst1.8      {d26-d27}, [sp:128]             //  111  blocks 0 to 3, round 2n+3: store x[11] to waiting
    veor        q13, q6, q13                    //  112  blocks 0 to 3, round 2n+3: x[7] = x[7]' ^ x[11]
    vadd.i32    q6, q9, q11                     //  112  blocks 0 to 3, round 2n+3: x[10] += x[14]'
    veor        q14, q14, q4                    //  113  blocks 0 to 3, round 2n+3: x[5] = x[5]' ^ x[9]
    ror         r0, r0, #25                     //  113  integer block, round 2n+3: x[6] = x[6] >>> 25
    veor        q10, q10, q12                   //  113  blocks 0 to 3, round 2n+3: x[4] = x[4]' ^ x[8]
    eor         r6, r9, r6                      //  114  integer block, round 2n+3: x[7] = x[11] ^ x[7]
    ror         r6, r6, #25                     //  114  integer block, round 2n+3: x[7] = x[7] >>> 25
    vshl.i32    q9, q10, #7                     //  114  blocks 0 to 3, round 2n+3: x[4]' = x[4] << 7
    vsri.32     q9, q10, #25                    //  115  blocks 0 to 3, round 2n+3: x[4]' = vsri(x[4]', x[4], 25)
    vshl.i32    q10, q13, #7                    //  116  blocks 0 to 3, round 2n+3: x[7]' = x[7] << 7
    vsri.32     q10, q13, #25                   //  116  blocks 0 to 3, round 2n+3: x[7]' = vsri(x[7]', x[7], 25)
    veor        q13, q0, q6                     //  116  blocks 0 to 3, round 2n+3: x[6] = x[6]' ^ x[10]
    vshl.i32    q0, q13, #7                     //  118  blocks 0 to 3, round 2n+3: x[6]' = x[6] << 7
    vsri.32     q0, q13, #25                    //  118  blocks 0 to 3, round 2n+3: x[6]' = vsri(x[6]', x[6], 25)
    vshl.i32    q13, q14, #7                    //  120  blocks 0 to 3, round 2n+3: x[5]' = x[5] << 7
    vsri.32     q13, q14, #25                   //  120  blocks 0 to 3, round 2n+3: x[5]' = vsri(x[5]', x[5], 25)
    bne         .Lchacha20_batches_rounds
.Lchacha20_batches_not_rounds:
.Lchacha20_batches_output:                      // 87 cycles
    vadd.i32    q14, q5, q13                    //    1  round 20: x[0] += x[5]
    vadd.i32    q5, q7, q9                      //    1  round 20: x[3] += x[4]
    veor        q11, q11, q5                    //    1  round 20: x[14] ^= x[3]
    veor        q7, q3, q14                     //    2  round 20: x[15] ^= x[0]
    add         r3, r3, r0                      //    2  round 20: x[1] += x[6]
    eor         r11, r3, r11                    //    2  round 20: x[12] = x[1] ^ x[12]
    vadd.i32    q15, q15, q10                   //    3  round 20: x[2] += x[7]
    vadd.i32    q3, q1, q0                      //    3  round 20: x[1] += x[6]
    veor        q1, q2, q3                      //    3  round 20: x[12] ^= x[1]
    ror         r11, r11, #16                   //    4  round 20: x[12] = x[12] >>> 16
    add         r9, r9, r11                     //    4  round 20: x[11] += x[12]
    add         r5, r5, r8                      //    4  round 20: x[3] += x[4]
    eor         r0, r9, r0                      //    5  round 20: x[6] = x[11] ^ x[6]
    veor        q2, q8, q15                     //    5  round 20: x[13] ^= x[2]
    ror         r0, r0, #20                     //    6  round 20: x[6] = x[6] >>> 20
    vrev32.16   q11, q11                        //    6  round 20: x[14] = vrev32(x[14])
    eor         r7, r5, r7                      //    6  round 20: x[14] = x[3] ^ x[14]
    add         r3, r3, r0                      //    7  round 20: x[1] += x[6]
    add         r2, r2, r1                      //    7  round 20: x[0] += x[5]
    add         r12, r12, r6                    //    7  round 20: x[2] += x[7]
    vrev32.16   q8, q2                          //    8  round 20: x[13] = vrev32(x[13])
    eor         r11, r3, r11                    //    8  round 20: x[12] = x[1] ^ x[12]
    eor         r10, r2, r10                    //    8  round 20: x[15] = x[0] ^ x[15]
    vrev32.16   q2, q7                          //    9  round 20: x[15] = vrev32(x[15])
    vld1.8      {d14-d15}, [sp:128]             //    9  round 20: load x[11] from waiting
    ror         r10, r10, #16                   //    9  round 20: x[15] = x[15] >>> 16
    vrev32.16   q1, q1                          //   10  round 20: x[12] = vrev32(x[12])
    ror         r11, r11, #24                   //   10  round 20: x[12] = x[12] >>> 24
    vadd.i32    q12, q12, q8                    //   10  round 20: x[8] += x[13]
    add         r4, r4, r10                     //   11  round 20: x[10] += x[15]
    add         r9, r9, r11                     //   11  round 20: x[11] += x[12]
    str         r9, [sp, #84]                   //   11  round 20: store x[11] to parked
    eor         r9, r9, r0                      //   12  round 20: x[6] = x[11] ^ x[6]
    vadd.i32    q6, q6, q2                      //   12  round 20: x[10] += x[15]
    vadd.i32    q4, q4, q11                     //   12  round 20: x[9] += x[14]
    ldr         r0, [sp, #92]                   //   13  round 20: load x[9] from parked
    veor        q13, q13, q6                    //   13  round 20: x[5] ^= x[10]
    vadd.i32    q7, q7, q1                      //   13  round 20: x[11] += x[12]
    veor        q10, q10, q12                   //   14  round 20: x[7] ^= x[8]
    eor         r1, r4, r1                      //   14  round 20: x[5] = x[10] ^ x[5]
    ror         r1, r1, #20                     //   15  round 20: x[5] = x[5] >>> 20
    add         r2, r2, r1                      //   15  round 20: x[0] += x[5]
    vst1.8      {d12-d13}, [sp:128]             //   15  round 20: store x[10] to waiting
    eor         lr, r12, lr                     //   16  round 20: x[13] = x[2] ^ x[13]
    eor         r10, r2, r10                    //   16  round 20: x[15] = x[0] ^ x[15]
    vshl.i32    q6, q13, #12                    //   16  round 20: x[5]' = x[5] << 12
    veor        q0, q0, q7                      //   17  round 20: x[6] ^= x[11]
    veor        q9, q9, q4                      //   17  round 20: x[4] ^= x[9]
    ror         r10, r10, #24                   //   17  round 20: x[15] = x[15] >>> 24
    vsri.32     q6, q13, #20                    //   18  round 20: x[5]' = vsri(x[5]', x[5], 20)
    vshl.i32    q13, q10, #12                   //   19  round 20: x[7]' = x[7] << 12
    vsri.32     q13, q10, #20                   //   19  round 20: x[7]' = vsri(x[7]', x[7], 20)
    ror         lr, lr, #16                     //   19  round 20: x[13] = x[13] >>> 16
    ror         r7, r7, #16                     //   20  round 20: x[14] = x[14] >>> 16
    add         r0, r0, r7                      //   20  round 20: x[9] += x[14]
    vshl.i32    q10, q9, #12                    //   20  round 20: x[4]' = x[4] << 12
    vsri.32     q10, q9, #20                    //   21  round 20: x[4]' = vsri(x[4]', x[4], 20)
    eor         r8, r0, r8                      //   21  round 20: x[4] = x[9] ^ x[4]
    add         r4, r4, r10                     //   21  round 20: x[10] += x[15]
    ror         r8, r8, #20                     //   22  round 20: x[4] = x[4] >>> 20
    add         r5, r5, r8                      //   22  round 20: x[3] += x[4]
    vadd.i32    q9, q15, q13                    //   24  round 20: x[2] += x[7]'
    str         r4, [sp, #80]                   //   24  round 20: store x[10] to parked
    vshl.i32    q15, q0, #12                    //   26  round 20: x[6]' = x[6] << 12
    eor         r7, r5, r7                      //   26  round 20: x[14] = x[3] ^ x[14]
    vadd.i32    q5, q5, q10                     //   26  round 20: x[3] += x[4]'
    eor         r1, r4, r1                      //   27  round 20: x[5] = x[10] ^ x[5]
    ldr         r4, [sp, #88]                   //   27  round 20: load x[8] from parked
    ror         r7, r7, #24                     //   27  round 20: x[14] = x[14] >>> 24
    add         r0, r0, r7                      //   28  round 20: x[9] += x[14]
    add         r4, r4, lr                      //   28  round 20: x[8] += x[13]
    eor         r6, r4, r6                      //   28  round 20: x[7] = x[8] ^ x[7]
    vsri.32     q15, q0, #20                    //   29  round 20: x[6]' = vsri(x[6]', x[6], 20)
    ror         r6, r6, #20                     //   29  round 20: x[7] = x[7] >>> 20
    add         r12, r12, r6                    //   29  round 20: x[2] += x[7]
    veor        q8, q8, q9                      //   30  round 20: x[13] ^= x[2]
    vadd.i32    q0, q14, q6                     //   30  round 20: x[0] += x[5]'
    eor         lr, r12, lr                     //   30  round 20: x[13] = x[2] ^ x[13]
    veor        q14, q2, q0                     //   31  round 20: x[15] ^= x[0]
    veor        q11, q11, q5                    //   31  round 20: x[14] ^= x[3]
    vshl.i32    q2, q11, #8                     //   31  round 20: x[14]' = x[14] << 8
    eor         r8, r0, r8                      //   33  round 20: x[4] = x[9] ^ x[4]
    vsri.32     q2, q11, #24                    //   33  round 20: x[14]' = vsri(x[14]', x[14], 24)
    vtrn.32     q9, q5                          //   33  block 0, output: early, early = vtrn(x[2], x[3])
    vadd.i32    q3, q3, q15                     //   34  round 20: x[1] += x[6]'
    vshl.i32    q11, q8, #8                     //   34  round 20: x[13]' = x[13] << 8
    ror         r8, r8, #25                     //   34  round 20: x[4] = x[4] >>> 25
    vsri.32     q11, q8, #24                    //   35  round 20: x[13]' = vsri(x[13]', x[13], 24)
    veor        q1, q1, q3                      //   35  round 20: x[12] ^= x[1]
    ror         lr, lr, #24                     //   35  round 20: x[13] = x[13] >>> 24
    add         r4, r4, lr                      //   36  round 20: x[8] += x[13]
    vshl.i32    q8, q14, #8                     //   36  round 20: x[15]' = x[15] << 8
    vsri.32     q8, q14, #24                    //   36  round 20: x[15]' = vsri(x[15]', x[15], 24)
    str         r8, [sp, #204]                  //   37  spill x[4]
    eor         r8, r4, r6                      //   39  round 20: x[7] = x[8] ^ x[7]
    vshl.i32    q14, q1, #8                     //   39  round 20: x[12]' = x[12] << 8
    vtrn.32     q0, q3                          //   39  block 0, output: early, early = vtrn(x[0], x[1])
    vsri.32     q14, q1, #24                    //   40  round 20: x[12]' = vsri(x[12]', x[12], 24)
    vld1.8      {d2-d3}, [sp:128]               //   40  round 20: load x[10] from waiting
    vadd.i32    q12, q12, q11                   //   40  round 20: x[8] += x[13]'
    ror         r8, r8, #25                     //   41  round 20: x[7] = x[7] >>> 25
    vadd.i32    q4, q4, q2                      //   41  round 20: x[9] += x[14]'
    str         r0, [sp, #216]                  //   41  spill x[9]
    vadd.i32    q1, q1, q8                      //   42  round 20: x[10] += x[15]'
    veor        q10, q10, q4                    //   44  round 20: x[4] = x[4]' ^ x[9]
    vadd.i32    q7, q7, q14                     //   44  round 20: x[11] += x[12]'
    add         r6, sp, #32                     //   44  address of input
    str         r8, [sp, #220]                  //   45  spill x[7]
    veor        q15, q15, q7                    //   45  round 20: x[6] = x[6]' ^ x[11]
    veor        q13, q13, q12                   //   45  round 20: x[7] = x[7]' ^ x[8]
    veor        q6, q6, q1                      //   46  round 20: x[5] = x[5]' ^ x[10]
    ldr         r0, [sp, #208]                  //   46  reload numbers
    vtrn.32     q2, q8                          //   46  block 0, output: late, late = vtrn(x[14]', x[15]')
    vst1.8      {d14-d15}, [sp:128]             //   47  round 20: store x[11] to waiting
    vswp        d1, d18                         //   47  block 0, output: near, far = vswp(early, early')
    vshl.i32    q7, q10, #7                     //   47  round 20: x[4]' = x[4] << 7
    vtrn.32     q12, q4                         //   50  block 0, output: late, late = vtrn(x[8], x[9])
    vsri.32     q7, q10, #25                    //   50  round 20: x[4]' = vsri(x[4]', x[4], 25)
    vshl.i32    q10, q15, #7                    //   50  round 20: x[6]' = x[6] << 7
    vsri.32     q10, q15, #25                   //   51  round 20: x[6]' = vsri(x[6]', x[6], 25)
    vshl.i32    q15, q6, #7                     //   52  round 20: x[5]' = x[5] << 7
    vsri.32     q15, q6, #25                    //   52  round 20: x[5]' = vsri(x[5]', x[5], 25)
    vshl.i32    q6, q13, #7                     //   52  round 20: x[7]' = x[7] << 7
    vsri.32     q6, q13, #25                    //   53  round 20: x[7]' = vsri(x[7]', x[7], 25)
    vld1.8      {d26-d27}, [r0:128]             //   53  block 0, output: load x[12] from numbers
    ldr         r8, [sp, #200]                  //   53  reload m
    vadd.i32    q13, q14, q13                   //   54  block 0, output: x[12] = x[12]' + x[12]
    add         r0, sp, #16                     //   54  address of input
    vld1.8      {d28-d29}, [r0:128]             //   54  block 0, output: load input[0] from input
    vswp        d7, d10                         //   57  block 0, output: near, far = vswp(early, early')
    vadd.i32    q0, q0, q14                     //   57  block 0, output: early = (early, near) + input[0]
    vadd.i32    q9, q9, q14                     //   59  block 0, output: early = (far, early) + input[0]
    vadd.i32    q5, q5, q14                     //   59  block 0, output: early = (far, early) + input[0]
    vtrn.32     q13, q11                        //   59  block 0, output: late, late = vtrn(x[12], x[13]')
    vadd.i32    q14, q3, q14                    //   60  block 0, output: early = (early, near) + input[0]
    vtrn.32     q10, q6                         //   60  block 0, output: early, early = vtrn(x[6]', x[7]')
    vld1.8      {d6-d7}, [r8]!                  //   60  block 0, output: load results from m
    add         r0, sp, #64                     //   61  address of input
    vtrn.32     q7, q15                         //   61  block 0, output: early, early = vtrn(x[4]', x[5]')
    veor        q0, q3, q0                      //   61  block 0, output: results ^= early
    vswp        d23, d16                        //   62  block 0, output: near, far = vswp(late, late')
    vswp        d15, d20                        //   62  block 0, output: near, far = vswp(early, early')
    vld1.8      {d6-d7}, [r6:128]               //   62  block 0, output: load input[1] from input
    vswp        d31, d12                        //   63  block 0, output: near, far = vswp(early, early')
    ldr         r6, [sp, #192]                  //   64  reload c
    vadd.i32    q7, q7, q3                      //   65  block 0, output: early = (early, near) + input[1]
    vadd.i32    q15, q15, q3                    //   65  block 0, output: early = (early, near) + input[1]
    vadd.i32    q10, q10, q3                    //   65  block 0, output: early = (far, early) + input[1]
    vadd.i32    q3, q6, q3                      //   66  block 0, output: early = (far, early) + input[1]
    vld1.8      {d12-d13}, [sp:128]             //   66  block 0, output: load x[_TURNS[1]] from waiting
    vst1.8      {d0-d1}, [r6]!                  //   66  block 0, output: store results to c
    vld1.8      {d0-d1}, [r8]!                  //   67  block 0, output: load results from m
    veor        q7, q0, q7                      //   72  block 0, output: results ^= early
    vld1.8      {d0-d1}, [r0:128]               //   72  block 0, output: load input[3] from input
    vtrn.32     q1, q6                          //   72  block 0, output: late, late = vtrn(x[10], x[_TURNS[1]])
    add         r0, sp, #48                     //   73  address of input
    vadd.i32    q11, q11, q0                    //   73  block 0, output: late = (late, near) + input[3]
    vswp        d27, d4                         //   74  block 0, output: near, far = vswp(late, late')
    vadd.i32    q8, q8, q0                      //   75  block 0, output: late = (far, late) + input[3]
    vadd.i32    q2, q2, q0                      //   76  block 0, output: late = (far, late) + input[3]
    vadd.i32    q0, q13, q0                     //   77  block 0, output: late = (late, near) + input[3]
    vld1.8      {d26-d27}, [r0:128]             //   77  block 0, output: load input[2] from input
    vswp        d9, d12                         //   77  block 0, output: near, far = vswp(late, late')
    vadd.i32    q6, q6, q13                     //   78  block 0, output: late = (far, late) + input[2]
    ldr         r0, [sp, #196]                  //   78  reload length
    ror         r9, r9, #25                     //   78  round 20: x[6] = x[6] >>> 25
    ror         r1, r1, #25                     //   79  round 20: x[5] = x[5] >>> 25
    vst1.8      {d14-d15}, [r6]!                //   79  block 0, output: store results to c
    vswp        d25, d2                         //   79  block 0, output: near, far = vswp(late, late')
    vadd.i32    q7, q4, q13                     //   80  block 0, output: late = (late, near) + input[2]
    vadd.i32    q4, q1, q13                     //   80  block 0, output: late = (far, late) + input[2]
    vadd.i32    q1, q12, q13                    //   81  block 0, output: late = (late, near) + input[2]
    vld1.8      {d24-d27}, [r8]!                //   82  block 0, output: load results from m
    subs        r0, r0, #192                    //   82  block 2, output: left = length - 192
    veor        q13, q13, q0                    //   82  block 0, output: results ^= late
    veor        q12, q12, q1                    //   84  block 0, output: results ^= late
    vst1.8      {d24-d27}, [r6]!                //   84  block 0, output: store results to c
    vld1.8      {d24-d27}, [r8]!                //   84  block 1, output: load results from m
    vld1.8      {d0-d3}, [r8]!                  //   85  block 1, output: load results from m
    veor        q0, q0, q7                      //   85  block 1, output: results ^= late
    veor        q1, q1, q11                     //   85  block 1, output: results ^= late
    veor        q11, q12, q14                   //   86  block 1, output: results ^= early
    veor        q12, q13, q15                   //   86  block 1, output: results ^= early
    vst1.8      {d22-d25}, [r6]!                //   87  block 1, output: store results to c
    vst1.8      {d0-d3}, [r6]!                  //   87  block 1, output: store results to c
    bls         .Lchacha20_batches_last_block
.Lchacha20_batches_not_last_block:              // 5 cycles
    vld1.8      {d22-d25}, [r8]!                //    1  block 2, output: load results from m
    vld1.8      {d26-d29}, [r8]!                //    1  block 2, output: load results from m
    ldr         r0, [sp, #196]                  //    1  reload length
    veor        q11, q11, q9                    //    2  block 2, output: results ^= early
    veor        q14, q14, q2                    //    2  block 2, output: results ^= late
    veor        q12, q12, q10                   //    2  block 2, output: results ^= early
    vmov        q10, q3                         //    3  copy early
    veor        q13, q13, q4                    //    3  block 2, output: results ^= late
    vst1.8      {d22-d25}, [r6]!                //    3  block 2, output: store results to c
    vmov        q4, q6                          //    4  copy late
    subs        r0, r0, #256                    //    4  block 3, output: left = length - 256
    vmov        q9, q5                          //    4  copy early
    vst1.8      {d26-d29}, [r6]!                //    5  block 2, output: store results to c
    vmov        q2, q8                          //    5  copy late
    bls         .Lchacha20_batches_last_block
.Lchacha20_batches_not_last_block_again:        // 18 cycles
    add         r0, sp, #48                     //    1  address of input
    vmov        d22, r11, lr                    //    1  block 4, output: halves = (x[12], x[13])
    vld1.8      {d24-d27}, [r0:128]             //    1  block 4, output: load (input[2], input[3]) from input
    vmov.i64    d28, #0xffffffff                //    2  block 4, output: _minus_one = 0xffffffff
    ldr         r0, [sp, #220]                  //    2  reload x[7]
    vld1.8      {d18-d21}, [r8]!                //    2  block 3, output: load results from m
    vmov.i64    d29, #0                         //    3  block 4, output: _minus_one = 0
    vld1.8      {d0-d3}, [r8]!                  //    3  block 3, output: load results from m
    vsub.i32    q13, q13, q14                   //    3  block 4, output: _rows[_counter_row] = input[3] - _minus_one
    ldr         lr, [sp, #196]                  //    4  reload length
    vmov        d31, r9, r0                     //    4  block 4, output: halves = (x[6], x[7])
    ldr         r0, [sp, #80]                   //    4  block 4, output: load x[10] from parked
    vmov        d4, r2, r3                      //    5  block 4, output: halves = (x[0], x[1])
    ldr         r2, [sp, #204]                  //    5  reload x[4]
    veor        q4, q9, q5                      //    5  block 3, output: results ^= early
    vsub.i32    q9, q13, q14                    //    6  block 4, output: _rows[_counter_row] -= _minus_one
    veor        q1, q1, q8                      //    6  block 3, output: results ^= late
    ldr         r3, [sp, #84]                   //    6  block 4, output: load x[11] from parked
    add         r9, sp, #16                     //    7  address of input
    veor        q5, q10, q3                     //    7  block 3, output: results ^= early
    vld1.8      {d14-d17}, [r9:128]             //   10  block 4, output: load (input[0], input[1]) from input
    vmov        d27, r0, r3                     //   10  block 4, output: halves = (x[10], x[11])
    veor        q0, q0, q6                      //   10  block 3, output: results ^= late
    vmov        d30, r2, r1                     //   11  block 4, output: halves = (x[4], x[5])
    vsub.i32    q3, q9, q14                     //   12  block 4, output: _rows[_counter_row] -= _minus_one
    subs        r0, lr, #320                    //   13  block 4, output: left = length - 320
    ldr         r1, [sp, #216]                  //   13  reload x[9]
    vmov        d23, r7, r10                    //   14  block 4, output: halves = (x[14], x[15])
    vmov        d5, r12, r5                     //   15  block 4, output: halves = (x[2], x[3])
    vadd.i32    q9, q2, q7                      //   15  block 4, output: t = halves + input[0]
    vmov        d26, r4, r1                     //   15  block 4, output: halves = (x[8], x[9])
    vadd.i32    q10, q15, q8                    //   16  block 4, output: t = halves + input[1]
    vsub.i32    q8, q3, q14                     //   16  block 4, output: _rows[_counter_row] -= _minus_one
    vadd.i32    q2, q11, q8                     //   17  block 4, output: t = halves + _rows[_counter_row]
    vst1.8      {d8-d11}, [r6]!                 //   17  block 3, output: store results to c
    vst1.8      {d0-d3}, [r6]!                  //   18  block 3, output: store results to c
    vadd.i32    q4, q13, q12                    //   18  block 4, output: t = halves + input[2]
    bls         .Lchacha20_batches_last_block
.Lchacha20_batches_not_last_block_again_again:  // 6 cycles
    vld1.8      {d22-d25}, [r8]!                //    1  block 4, output: load results from m
    vld1.8      {d26-d29}, [r8]!                //    1  block 4, output: load results from m
    ldr         r1, [sp, #212]                  //    1  reload rewind
    str         r0, [sp, #196]                  //    2  spill left
    sub         r0, r8, r1                      //    2  t = m - rewind
    veor        q13, q13, q4                    //    2  block 4, output: results ^= t
    veor        q14, q14, q2                    //    3  block 4, output: results ^= t
    ldr         r1, [sp, #64]                   //    3  load x[12] from input
    add         r1, r1, #5                      //    3  t = x[12] + 5
    str         r0, [sp, #200]                  //    4  spill t
    str         r1, [sp, #64]                   //    4  store t to input
    veor        q10, q12, q10                   //    4  block 4, output: results ^= t
    veor        q9, q11, q9                     //    5  block 4, output: results ^= t
    vst1.8      {d18-d21}, [r6]!                //    5  block 4, output: store results to c
    vst1.8      {d26-d29}, [r6]!                //    5  block 4, output: store results to c
    str         r6, [sp, #192]                  //    6  spill c
    b           .Lchacha20_batches_batch
.Lchacha20_batches_last_block:
    tst         r0, #63                         //    1  test left & 63
    bne         .Lchacha20_batches_short_block
.Lchacha20_batches_not_short_block:             // 3 cycles
    vld1.8      {d22-d25}, [r8]!                //    1  load results from m
    vld1.8      {d26-d29}, [r8]!                //    1  load results from m
    veor        q14, q14, q2                    //    1  results ^= late
    veor        q8, q11, q9                     //    2  results ^= early
    veor        q13, q13, q4                    //    2  results ^= late
    veor        q9, q12, q10                    //    2  results ^= early
    vst1.8      {d16-d19}, [r6]!                //    3  store results to c
    vst1.8      {d26-d29}, [r6]!                //    3  store results to c
    b           .Lchacha20_batches_return
.Lchacha20_batches_short_block:
    tst         r0, #32                         //    1  test left & 32
    beq         .Lchacha20_batches_under_32
.Lchacha20_batches_not_under_32:                // 2 cycles
    vld1.8      {d22-d25}, [r8]!                //    1  load results from m
    veor        q11, q11, q9                    //    1  results ^= early
    vmov        q9, q4                          //    1  copy late
    veor        q12, q12, q10                   //    2  results ^= early
    vmov        q10, q2                         //    2  copy late
    vst1.8      {d22-d25}, [r6]!                //    2  store results to c
.Lchacha20_batches_under_32:
    tst         r0, #16                         //    1  test left & 16
    beq         .Lchacha20_batches_under_16
.Lchacha20_batches_not_under_16:                // 2 cycles
    vld1.8      {d16-d17}, [r8]!                //    1  load text from m
    veor        q8, q8, q9                      //    1  text ^= early
    vst1.8      {d16-d17}, [r6]!                //    1  store text to c
    vmov        q9, q10                         //    2  copy early
.Lchacha20_batches_under_16:
    tst         r0, #8                          //    1  test left & 8
    beq         .Lchacha20_batches_under_8
.Lchacha20_batches_not_under_8:                 // 2 cycles
    vld1.8      {d16}, [r8]!                    //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= early
    vst1.8      {d16}, [r6]!                    //    1  store text to c
    vext.8      q9, q9, q9, #8                  //    2  key = vext(early, early, 8)
.Lchacha20_batches_under_8:
    tst         r0, #4                          //    1  test left & 4
    beq         .Lchacha20_batches_under_4
.Lchacha20_batches_not_under_4:                 // 2 cycles
    vld1.32     {d16[]}, [r8]!                  //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= early
    vst1.32     {d16[0]}, [r6]!                 //    1  store text.0 to c
    vext.8      q9, q9, q9, #4                  //    2  key = vext(early, early, 4)
.Lchacha20_batches_under_4:
    tst         r0, #2                          //    1  test left & 2
    beq         .Lchacha20_batches_under_2
.Lchacha20_batches_not_under_2:                 // 2 cycles
    vld1.16     {d16[]}, [r8]!                  //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= early
    vst1.16     {d16[0]}, [r6]!                 //    1  store text.0 to c
    vext.8      q9, q9, q9, #2                  //    2  key = vext(early, early, 2)
.Lchacha20_batches_under_2:
    tst         r0, #1                          //    1  test left & 1
    beq         .Lchacha20_batches_under_1
.Lchacha20_batches_not_under_1:
    vld1.8      {d16[]}, [r8]!                  //    1  load text from m
    veor        d16, d16, d18                   //    1  text ^= early
    vst1.8      {d16[0]}, [r6]!                 //    1  store text.0 to c
.Lchacha20_batches_under_1:
.Lchacha20_batches_return:
    ldr         r12, [sp, #256]
    .cfi_def_cfa r12, 0
    vmov.i8     q8, #0
    vmov.i8     q9, #0
    mov         r1, sp
    vst1.8      {d16-d19}, [r1:128]!
    vst1.8      {d16-d19}, [r1:128]!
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
