// Generated from kernels/arx/variants.py by `./do generate salsa2012_batches`. Edit that file, not this one.
// Options: effort 0.3; core a8, hedged; plan ef5bb7fa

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

// void salsa2012_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
//
// c = m xor the keystream.
//
//   r0       c       secret contents, written, any alignment; length bytes
//   r1       m       secret contents, read, any alignment; length bytes; may be c
//   r2       length  public; 129 to 256, plus any multiple of 256
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+4]   low     public; the low word of the first block's number, which alone counts up
//   [sp+8]   high    secret contents, read, any alignment; 4 bytes: the high word
//   [sp+12]  rewind  public; 0; or 256, to read the same 256 bytes of m every time
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 560 bytes; cleared before return.
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa2012_batches, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa2012_batches)
    .type       CRYPTO_NAMESPACE(salsa2012_batches), %function
CRYPTO_NAMESPACE(salsa2012_batches):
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
    sub         lr, sp, #400
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #384]
    EHABI(.pad #-100; .save {sp}; .pad #384)
    .cfi_escape 0x0f, 0x04, 0x7d, 0x80, 0x03, 0x06 // the caller's sp is at [sp, #384]
.Lsalsa2012_batches_entry:                      // 67 cycles
    ldr         lr, [r3]                        //    1  load x[1] from key
    movw        r4, #0x2d32                     //    1  words = 0x2d32
    ldr         r5, [r12, #4]                   //    2  load x[8] from low
    str         r5, [sp, #32]                   //    3  store x[8] to input
    str         lr, [sp, #4]                    //    4  store x[1] to input
    ldr         r6, [r12, #8]                   //    5  load high from high
    ldr         r7, [r3, #24]                   //    6  load x[13] from key
    movw        r8, #0x6574                     //    6  words = 0x6574
    str         r0, [sp, #320]                  //    7  spill c
    movw        r0, #0x646e                     //    7  words = 0x646e
    movt        r0, #0x3320                     //    8  x[5] = words | 0x3320 << 16
    ldr         r9, [r12]                       //    8  load nonce from nonce
    add         r10, r0, lr                     //    9  round 1, for all blocks: sums = x[5] + x[1]
    str         r2, [sp, #324]                  //    9  spill length
    ldr         r2, [r6]                        //   10  load x[9] from high
    ldr         r6, [r3, #28]                   //   11  load x[14] from key
    str         r6, [sp, #332]                  //   12  spill x[14]
    ldr         r12, [r12, #12]                 //   13  load rewind from rewind
    movt        r8, #0x6b20                     //   13  x[15] = words | 0x6b20 << 16
    movt        r4, #0x7962                     //   14  x[10] = words | 0x7962 << 16
    str         r12, [sp, #336]                 //   14  spill rewind
    ldr         r12, [r9, #4]                   //   15  load x[7] from nonce
    str         r2, [sp, #36]                   //   16  store x[9] to input
    eor         r6, r2, r10, ror #25            //   16  round 1, for all blocks: x[9] ^= sums >>> 25
    str         r2, [sp, #84]                   //   17  store x[9] to arranged input
    str         r12, [sp, #28]                  //   18  store x[7] to input
    add         r2, r6, r0                      //   18  round 1, for all blocks: sums = x[9] + x[5]
    ldr         r10, [r3, #16]                  //   19  load x[11] from key
    eor         r2, r7, r2, ror #23             //   20  round 1, for all blocks: x[13] ^= sums >>> 23
    str         r1, [sp, #328]                  //   20  spill m
    add         r1, r2, r6                      //   21  round 1, for all blocks: sums = x[13] + x[9]
    ldr         r11, [r3, #8]                   //   21  load x[3] from key
    str         r6, [sp, #228]                  //   22  round 1, for all blocks: store x[9] to prepared
    str         r5, [sp, #96]                   //   23  store x[8] to arranged input
    add         r5, r8, r10                     //   23  round 1, for all blocks: sums = x[15] + x[11]
    str         r7, [sp, #100]                  //   24  store x[13] to arranged input
    str         r2, [sp, #244]                  //   25  round 1, for all blocks: store x[13] to prepared
    str         r12, [sp, #108]                 //   26  store x[7] to arranged input
    ldr         r6, [r3, #20]                   //   27  load x[12] from key
    str         r7, [sp, #52]                   //   28  store x[13] to input
    eor         r1, lr, r1, ror #19             //   28  round 1, for all blocks: x[1] ^= sums >>> 19
    str         lr, [sp, #116]                  //   29  store x[1] to arranged input
    eor         lr, r11, r5, ror #25            //   29  round 1, for all blocks: x[3] ^= sums >>> 25
    add         r5, lr, r8                      //   30  round 1, for all blocks: sums = x[3] + x[15]
    ldr         r7, [r3, #4]                    //   30  load x[2] from key
    str         r6, [sp, #340]                  //   31  spill x[12]
    ldr         r3, [r3, #12]                   //   32  load x[4] from key
    eor         r12, r12, r5, ror #23           //   32  round 1, for all blocks: x[7] ^= sums >>> 23
    str         r1, [sp, #196]                  //   33  round 1, for all blocks: store x[1] to prepared
    add         r1, r1, r2                      //   33  round 1, for all blocks: sums = x[1] + x[13]
    str         r0, [sp, #68]                   //   34  store x[5] to arranged input
    add         r2, r12, lr                     //   34  round 1, for all blocks: sums = x[7] + x[3]
    str         r0, [sp, #20]                   //   35  store x[5] to input
    eor         r2, r10, r2, ror #19            //   36  round 1, for all blocks: x[11] ^= sums >>> 19
    str         lr, [sp, #204]                  //   36  round 1, for all blocks: store x[3] to prepared
    ldr         lr, [sp, #332]                  //   37  reload x[14]
    ldr         r5, [r9]                        //   38  load x[6] from nonce
    str         r3, [sp, #80]                   //   39  store x[4] to arranged input
    movw        r6, #0x7865                     //   39  words = 0x7865
    eor         r0, r0, r1, ror #14             //   40  round 1, for all blocks: x[5] ^= sums >>> 14
    ldr         r1, [sp, #340]                  //   40  reload x[12]
    str         r4, [sp, #40]                   //   41  store x[10] to input
    str         r3, [sp, #16]                   //   42  store x[4] to input
    add         r3, r4, r5                      //   42  round 1, for all blocks: sums = x[10] + x[6]
    str         r4, [sp, #72]                   //   43  store x[10] to arranged input
    add         r9, r2, r12                     //   43  round 1, for all blocks: sums = x[11] + x[7]
    str         r8, [sp, #60]                   //   44  store x[15] to input
    str         r2, [sp, #236]                  //   45  round 1, for all blocks: store x[11] to prepared
    str         r7, [sp, #104]                  //   46  store x[2] to arranged input
    str         r1, [sp, #48]                   //   47  store x[12] to input
    str         r1, [sp, #112]                  //   48  store x[12] to arranged input
    str         r10, [sp, #124]                 //   49  store x[11] to arranged input
    movt        r6, #0x6170                     //   49  x[0] = words | 0x6170 << 16
    str         r8, [sp, #76]                   //   50  store x[15] to arranged input
    eor         r1, lr, r3, ror #25             //   50  round 1, for all blocks: x[14] ^= sums >>> 25
    eor         r2, r8, r9, ror #14             //   51  round 1, for all blocks: x[15] ^= sums >>> 14
    str         r5, [sp, #24]                   //   51  store x[6] to input
    str         r7, [sp, #8]                    //   52  store x[2] to input
    str         r11, [sp, #92]                  //   53  store x[3] to arranged input
    add         r3, r1, r4                      //   53  round 1, for all blocks: sums = x[14] + x[10]
    str         r0, [sp, #212]                  //   54  round 1, for all blocks: store x[5] to prepared
    eor         r0, r7, r3, ror #23             //   55  round 1, for all blocks: x[2] ^= sums >>> 23
    str         r0, [sp, #200]                  //   55  round 1, for all blocks: store x[2] to prepared
    str         r11, [sp, #12]                  //   56  store x[3] to input
    str         lr, [sp, #88]                   //   57  store x[14] to arranged input
    str         r5, [sp, #120]                  //   58  store x[6] to arranged input
    add         r3, r0, r1                      //   58  round 1, for all blocks: sums = x[2] + x[14]
    str         r6, [sp]                        //   59  store x[0] to input
    eor         r3, r5, r3, ror #19             //   60  round 1, for all blocks: x[6] ^= sums >>> 19
    str         r2, [sp, #252]                  //   60  round 1, for all blocks: store x[15] to prepared
    str         r12, [sp, #220]                 //   61  round 1, for all blocks: store x[7] to prepared
    add         r0, r3, r0                      //   61  round 1, for all blocks: sums = x[6] + x[2]
    str         r6, [sp, #64]                   //   62  store x[0] to arranged input
    eor         r0, r4, r0, ror #14             //   63  round 1, for all blocks: x[10] ^= sums >>> 14
    str         r10, [sp, #44]                  //   63  store x[11] to input
    str         lr, [sp, #56]                   //   64  store x[14] to input
    str         r1, [sp, #248]                  //   65  round 1, for all blocks: store x[14] to prepared
    str         r0, [sp, #232]                  //   66  round 1, for all blocks: store x[10] to prepared
    str         r3, [sp, #216]                  //   67  round 1, for all blocks: store x[6] to prepared
.Lsalsa2012_batches_batch:                      // 111 cycles
    ldr         r7, [sp]                        //    1  block 3, round 1: load x[0] from input
    add         r0, sp, #64                     //    1  address of arranged input
    ldr         r5, [sp, #48]                   //    2  block 3, round 1: load x[12] from input
    add         r3, sp, #96                     //    2  address of arranged input
    vmov.i64    d23, #0                         //    3  _minus_one = 0
    vld1.8      {d8-d11}, [r0:128]              //    3  load (input[0], input[1]) from arranged input
    add         r0, r7, r5                      //    4  block 3, round 1: sums = x[0] + x[12]
    vmov.i64    d22, #0xffffffff                //    4  _minus_one = 0xffffffff
    vld1.8      {d2-d5}, [r3:128]               //    5  load (input[2], input[3]) from arranged input
    vadd.i32    q13, q4, q2                     //    6  block 0, round 1: total = input[0] + input[3]
    vadd.i32    q14, q4, q2                     //    7  block 0, round 1: total = input[0] + input[3]
    vadd.i32    q15, q4, q2                     //    8  block 0, round 1: total = input[0] + input[3]
    ldr         r3, [sp, #16]                   //    7  block 3, round 1: load x[4] from input
    vshl.i32    q0, q13, #7                     //    9  block 0, round 1: rotated = total << 7
    vshl.i32    q12, q14, #7                    //   10  block 0, round 1: rotated = total << 7
    vsra.u32    q12, q14, #25                   //   11  block 0, round 1: rotated += total >> 25
    eor         r8, r3, r0, ror #25             //    9  block 3, round 1: x[4] ^= sums >>> 25
    ldr         r0, [sp, #32]                   //    9  block 3, round 1: load x[8] from input
    vsra.u32    q0, q13, #25                    //   12  block 0, round 1: rotated += total >> 25
    vshr.u32    q13, q15, #25                   //   13  block 2, round 1: x[1] = total >> 25
    vshl.i32    q14, q15, #7                    //   14  block 0, round 1: rotated = total << 7
    vsub.i32    q9, q1, q11                     //   15  _rows[_counter_row] = input[2] - _minus_one
    veor        q14, q5, q14                    //   16  block 2, round 1: x[1] = input[1] ^ x[1]
    veor        q3, q5, q12                     //   17  block 0, round 1: b = input[1] ^ rotated
    ldr         r2, [sp, #228]                  //   13  block 3, round 1: load x[9] from prepared
    veor        q7, q14, q13                    //   18  block 2, round 1: b = x[1] ^ x[1]'
    vadd.i32    q13, q3, q4                     //   19  block 0, round 1: total = b + input[0]
    veor        q10, q5, q0                     //   20  block 0, round 1: b = input[1] ^ rotated
    ldr         r10, [sp, #232]                 //   15  block 3, round 1: load x[10] from prepared
    add         r0, r0, #3                      //   15  block 3, round 1: x = x[8] + 3
    vsub.i32    q14, q9, q11                    //   21  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    add         r9, r8, r7                      //   16  block 3, round 1: sums = x[4] + x[0]
    vshl.i32    q8, q13, #9                     //   22  block 0, round 1: rotated = total << 9
    vadd.i32    q11, q10, q4                    //   23  block 0, round 1: total = b + input[0]
    vadd.i32    q5, q7, q4                      //   24  block 2, round 1: total = b + input[0]
    vext.8      q6, q7, q7, #12                 //   24  block 2, round 1: d = vext(b, b, 12)
    vsra.u32    q8, q13, #23                    //   25  block 0, round 1: rotated += total >> 23
    vshl.i32    q12, q11, #9                    //   26  block 0, round 1: rotated = total << 9
    add         lr, r10, r2                     //   20  block 3, round 2: sums = x[10] + x[9]
    vshl.i32    q0, q5, #9                      //   27  block 2, round 1: x[2] = total << 9
    vsra.u32    q12, q11, #23                   //   28  block 0, round 1: rotated += total >> 23
    ldr         r6, [sp, #236]                  //   21  block 3, round 1: load x[11] from prepared
    vshr.u32    q11, q5, #23                    //   29  block 2, round 1: x[2] = total >> 23
    veor        q5, q14, q0                     //   30  block 2, round 1: x[2] = _rows[_counter_row]' ^ x[2]
    veor        q15, q1, q8                     //   31  block 0, round 1: c = input[2] ^ rotated
    vext.8      q13, q3, q3, #12                //   31  block 0, round 1: d = vext(b, b, 12)
    ldr         r11, [sp, #252]                 //   24  block 3, round 1: load x[15] from prepared
    veor        q0, q5, q11                     //   32  block 2, round 1: c = x[2] ^ x[2]'
    vadd.i32    q5, q15, q3                     //   33  block 0, round 1: total = c + b
    eor         r12, r6, lr, ror #25            //   25  block 3, round 2: x[11] ^= sums >>> 25
    vadd.i32    q7, q0, q7                      //   34  block 2, round 1: total = c + b
    ldr         r6, [sp, #248]                  //   26  block 3, round 1: load x[14] from prepared
    add         r3, r12, r10                    //   27  block 3, round 2: sums = x[11] + x[10]
    eor         r1, r0, r9, ror #23             //   27  block 3, round 1: x[8] = x ^ (sums >>> 23)
    veor        q3, q9, q12                     //   35  block 1, round 1: c = _rows[_counter_row] ^ rotated
    vshl.i32    q12, q5, #13                    //   36  block 0, round 1: rotated = total << 13
    vadd.i32    q14, q3, q10                    //   37  block 1, round 1: total = c + b
    vext.8      q11, q10, q10, #12              //   37  block 0, round 1: d = vext(b, b, 12)
    eor         r9, r1, r3, ror #23             //   30  block 3, round 2: x[8] ^= sums >>> 23
    vsra.u32    q12, q5, #19                    //   38  block 0, round 1: rotated += total >> 19
    vshl.i32    q1, q7, #13                     //   39  block 2, round 1: x[3] = total << 13
    add         r4, r9, r12                     //   31  block 3, round 2: sums = x[8] + x[11]
    vshl.i32    q10, q14, #13                   //   40  block 1, round 1: rotated = total << 13
    add         r0, r1, r8                      //   32  block 3, round 1: sums = x[8] + x[4]
    vshr.u32    q8, q7, #19                     //   41  block 2, round 1: x[3] = total >> 19
    vsra.u32    q10, q14, #19                   //   42  block 1, round 1: rotated += total >> 19
    veor        q5, q2, q1                      //   43  block 2, round 1: x[3] = input[3] ^ x[3]
    eor         r5, r5, r0, ror #19             //   34  block 3, round 1: x[12] ^= sums >>> 19
    veor        q1, q2, q12                     //   44  block 0, round 1: d = input[3] ^ rotated
    ldr         r3, [sp, #244]                  //   35  block 3, round 1: load x[13] from prepared
    veor        q9, q5, q8                      //   45  block 2, round 1: d = x[3] ^ x[3]'
    add         lr, r5, r1                      //   36  block 3, round 1: sums = x[12] + x[8]
    add         r0, r11, r6                     //   37  block 3, round 2: sums = x[15] + x[14]
    vadd.i32    q8, q1, q15                     //   46  block 0, round 1: total = d + c
    eor         r1, r7, lr, ror #14             //   38  block 3, round 1: x[0] ^= sums >>> 14
    vadd.i32    q5, q9, q0                      //   47  block 2, round 1: total = d + c
    eor         lr, r5, r0, ror #25             //   39  block 3, round 2: x[12] ^= sums >>> 25
    str         r8, [sp, #208]                  //   39  block 3, round 1: store x[4] to prepared
    veor        q12, q2, q10                    //   48  block 1, round 1: d = input[3] ^ rotated
    vshl.i32    q2, q8, #18                     //   49  block 0, round 1: rotated = total << 18
    ldr         r8, [sp, #204]                  //   41  block 3, round 1: load x[3] from prepared
    vadd.i32    q10, q12, q3                    //   50  block 1, round 1: total = d + c
    vsra.u32    q2, q8, #14                     //   51  block 0, round 1: rotated += total >> 14
    vext.8      q12, q12, q12, #4               //   51  block 1, round 1: b = vext(d, d, 4)
    ldr         r7, [sp, #200]                  //   43  block 3, round 1: load x[2] from prepared
    vshl.i32    q7, q5, #18                     //   52  block 2, round 1: x[0] = total << 18
    add         r5, lr, r11                     //   44  block 3, round 2: sums = x[12] + x[15]
    vshl.i32    q8, q10, #18                    //   53  block 1, round 1: rotated = total << 18
    eor         r4, r2, r4, ror #19             //   45  block 3, round 2: x[9] ^= sums >>> 19
    str         r12, [sp, #172]                 //   45  block 3, round 2: store x[11] to integer block
    vsra.u32    q8, q10, #14                    //   54  block 1, round 1: rotated += total >> 14
    ldr         r12, [sp, #216]                 //   46  block 3, round 1: load x[6] from prepared
    eor         r5, r3, r5, ror #23             //   47  block 3, round 2: x[13] ^= sums >>> 23
    ldr         r0, [sp, #212]                  //   47  block 3, round 2: load x[5] from prepared
    add         r2, r5, lr                      //   48  block 3, round 2: sums = x[13] + x[12]
    vshr.u32    q10, q5, #14                    //   55  block 2, round 1: x[0] = total >> 14
    vswp        d30, d31                        //   55  block 0, round 1: low, high = vswp(c, c')
    veor        q5, q4, q7                      //   56  block 2, round 1: x[0] = input[0] ^ x[0]
    eor         r2, r6, r2, ror #19             //   50  block 3, round 2: x[14] ^= sums >>> 19
    veor        q2, q4, q2                      //   57  block 0, round 1: a = input[0] ^ rotated
    add         r6, r2, r5                      //   51  block 3, round 2: sums = x[14] + x[13]
    veor        q14, q5, q10                    //   58  block 2, round 1: a = x[0] ^ x[0]'
    vadd.i32    q5, q2, q13                     //   59  block 0, round 2: total = a + d
    vext.8      q9, q9, q9, #4                  //   59  block 2, round 1: b = vext(d, d, 4)
    veor        q10, q4, q8                     //   60  block 1, round 1: a = input[0] ^ rotated
    ldr         r3, [sp, #208]                  //   53  block 3, round 2: load x[4] from prepared
    eor         r6, r11, r6, ror #14            //   54  block 3, round 2: x[15] ^= sums >>> 14
    vadd.i32    q8, q14, q6                     //   61  block 2, round 2: total = a + d
    vadd.i32    q4, q10, q11                    //   62  block 1, round 2: total = a + d
    str         r6, [sp, #188]                  //   55  block 3, round 2: store x[15] to integer block
    vext.8      q1, q1, q1, #4                  //   62  block 0, round 1: b = vext(d, d, 4)
    vshl.i32    q7, q5, #7                      //   63  block 0, round 2: rotated = total << 7
    vswp        d6, d7                          //   64  block 1, round 1: low, high = vswp(c, c')
    add         r6, r4, r9                      //   57  block 3, round 2: sums = x[9] + x[8]
    vsra.u32    q7, q5, #25                     //   64  block 0, round 2: rotated += total >> 25
    vshl.i32    q5, q4, #7                      //   65  block 1, round 2: rotated = total << 7
    str         r1, [sp, #192]                  //   59  block 3, round 1: store x[0] to prepared
    vsra.u32    q5, q4, #25                     //   66  block 1, round 2: rotated += total >> 25
    vswp        d0, d1                          //   66  block 2, round 1: low, high = vswp(c, c')
    vshl.i32    q4, q8, #7                      //   67  block 2, round 2: x[1] = total << 7
    vshr.u32    q8, q8, #25                     //   68  block 2, round 2: x[1] = total >> 25
    veor        q9, q9, q4                      //   69  block 2, round 2: x[1] = b ^ x[1]
    veor        q4, q1, q7                      //   70  block 0, round 2: b ^= rotated
    veor        q12, q12, q5                    //   71  block 1, round 2: b ^= rotated
    vadd.i32    q1, q4, q2                      //   72  block 0, round 2: total = b + a
    veor        q8, q9, q8                      //   73  block 2, round 2: b = x[1] ^ x[1]'
    vadd.i32    q9, q12, q10                    //   74  block 1, round 2: total = b + a
    vshl.i32    q7, q1, #9                      //   75  block 0, round 2: rotated = total << 9
    vsra.u32    q7, q1, #23                     //   76  block 0, round 2: rotated += total >> 23
    vadd.i32    q5, q8, q14                     //   77  block 2, round 2: total = b + a
    vshl.i32    q1, q9, #9                      //   78  block 1, round 2: rotated = total << 9
    vsra.u32    q1, q9, #23                     //   79  block 1, round 2: rotated += total >> 23
    vshl.i32    q9, q5, #9                      //   80  block 2, round 2: x[2] = total << 9
    add         r1, r0, r3                      //   67  block 3, round 2: sums = x[5] + x[4]
    ldr         r11, [sp, #192]                 //   68  block 3, round 2: load x[0] from prepared
    vshr.u32    q5, q5, #23                     //   81  block 2, round 2: x[2] = total >> 23
    str         r2, [sp, #184]                  //   69  block 3, round 2: store x[14] to integer block
    veor        q7, q15, q7                     //   82  block 0, round 2: c = (low, high) ^ rotated
    eor         r10, r10, r6, ror #14           //   70  block 3, round 2: x[10] ^= sums >>> 14
    ldr         r2, [sp, #196]                  //   70  block 3, round 2: load x[1] from prepared
    veor        q0, q0, q9                      //   83  block 2, round 2: x[2] = (low, high) ^ x[2]
    eor         r6, r12, r1, ror #25            //   71  block 3, round 2: x[6] ^= sums >>> 25
    vadd.i32    q9, q7, q4                      //   84  block 0, round 2: total = c + b
    add         r1, r6, r0                      //   72  block 3, round 2: sums = x[6] + x[5]
    veor        q1, q3, q1                      //   85  block 1, round 2: c = (low, high) ^ rotated
    str         r10, [sp, #168]                 //   73  block 3, round 2: store x[10] to integer block
    ldr         r10, [sp, #220]                 //   74  block 3, round 1: load x[7] from prepared
    vext.8      q4, q4, q4, #12                 //   85  block 0, round 2: d = vext(b, b, 12)
    veor        q0, q0, q5                      //   86  block 2, round 2: c = x[2] ^ x[2]'
    add         r12, r11, r8                    //   75  block 3, round 2: sums = x[0] + x[3]
    vshl.i32    q3, q9, #13                     //   87  block 0, round 2: rotated = total << 13
    eor         r2, r2, r12, ror #25            //   77  block 3, round 2: x[1] ^= sums >>> 25
    eor         r1, r10, r1, ror #23            //   77  block 3, round 2: x[7] ^= sums >>> 23
    add         r12, r1, r6                     //   78  block 3, round 2: sums = x[7] + x[6]
    vext.8      q5, q8, q8, #12                 //   87  block 2, round 2: d = vext(b, b, 12)
    vadd.i32    q15, q1, q12                    //   88  block 1, round 2: total = c + b
    vsra.u32    q3, q9, #19                     //   89  block 0, round 2: rotated += total >> 19
    vadd.i32    q9, q0, q8                      //   90  block 2, round 2: total = c + b
    mov         r10, #2                         //   80  left = 2
    vshl.i32    q8, q15, #13                    //   91  block 1, round 2: rotated = total << 13
    eor         r3, r3, r12, ror #19            //   81  block 3, round 2: x[4] ^= sums >>> 19
    add         r12, r2, r11                    //   82  block 3, round 2: sums = x[1] + x[0]
    vsra.u32    q8, q15, #19                    //   92  block 1, round 2: rotated += total >> 19
    vshr.u32    q15, q9, #19                    //   93  block 2, round 2: x[3] = total >> 19
    vext.8      q12, q12, q12, #12              //   93  block 1, round 2: d = vext(b, b, 12)
    veor        q3, q13, q3                     //   94  block 0, round 2: d ^= rotated
    vshl.i32    q9, q9, #13                     //   95  block 2, round 2: x[3] = total << 13
    vadd.i32    q13, q3, q7                     //   96  block 0, round 2: total = d + c
    eor         r7, r7, r12, ror #23            //   85  block 3, round 2: x[2] ^= sums >>> 23
    add         r12, r7, r2                     //   86  block 3, round 2: sums = x[2] + x[1]
    vswp        d14, d15                        //   96  block 0, round 2: low, high = vswp(c, c')
    veor        q9, q6, q9                      //   97  block 2, round 2: x[3] = d ^ x[3]
    vext.8      q6, q3, q3, #4                  //   97  block 0, round 2: b = vext(d, d, 4)
    str         r10, [sp, #332]                 //   88  spill left
    veor        q11, q11, q8                    //   98  block 1, round 2: d ^= rotated
    add         r10, r3, r1                     //   89  block 3, round 2: sums = x[4] + x[7]
    veor        q3, q9, q15                     //   99  block 2, round 2: d = x[3] ^ x[3]'
    vadd.i32    q15, q11, q1                    //  100  block 1, round 2: total = d + c
    vswp        d2, d3                          //  100  block 1, round 2: low, high = vswp(c, c')
    vshl.i32    q8, q13, #18                    //  101  block 0, round 2: rotated = total << 18
    eor         r8, r8, r12, ror #19            //   91  block 3, round 2: x[3] ^= sums >>> 19
    vsra.u32    q8, q13, #14                    //  102  block 0, round 2: rotated += total >> 14
    vadd.i32    q13, q3, q0                     //  103  block 2, round 2: total = d + c
    vshl.i32    q9, q15, #18                    //  104  block 1, round 2: rotated = total << 18
    add         r12, r8, r7                     //   93  block 3, round 2: sums = x[3] + x[2]
    vext.8      q3, q3, q3, #4                  //  104  block 2, round 2: b = vext(d, d, 4)
    vsra.u32    q9, q15, #14                    //  105  block 1, round 2: rotated += total >> 14
    vshl.i32    q15, q13, #18                   //  106  block 2, round 2: x[0] = total << 18
    eor         r12, r11, r12, ror #14          //   96  block 3, round 2: x[0] ^= sums >>> 14
    vswp        d0, d1                          //  106  block 2, round 2: low, high = vswp(c, c')
    vshr.u32    q13, q13, #14                   //  107  block 2, round 2: x[0] = total >> 14
    veor        q14, q14, q15                   //  108  block 2, round 2: x[0] = a ^ x[0]
    veor        q8, q2, q8                      //  109  block 0, round 2: a ^= rotated
    eor         r0, r0, r10, ror #14            //   98  block 3, round 2: x[5] ^= sums >>> 14
    vext.8      q2, q11, q11, #4                //  109  block 1, round 2: b = vext(d, d, 4)
    veor        q13, q14, q13                   //  110  block 2, round 2: a = x[0] ^ x[0]'
    veor        q10, q10, q9                    //  111  block 1, round 2: a ^= rotated
.Lsalsa2012_batches_rounds:                     // 198 cycles an iteration
    add         r10, r12, lr                    //    1  block 3, round 3: sums = x[0] + x[12]
    vadd.i32    q14, q8, q4                     //    1  block 0, round 3: total = a + d
    add         r11, r0, r2                     //    2  block 3, round 3: sums = x[5] + x[1]
    vadd.i32    q15, q10, q12                   //    2  block 1, round 3: total = a + d
    vadd.i32    q9, q13, q5                     //    3  block 2, round 3: total = a + d
    vshl.i32    q11, q14, #7                    //    4  block 0, round 3: rotated = total << 7
    eor         r4, r4, r11, ror #25            //    4  block 3, round 3: x[9] ^= sums >>> 25
    vsra.u32    q11, q14, #25                   //    5  block 0, round 3: rotated += total >> 25
    vshl.i32    q14, q15, #7                    //    6  block 1, round 3: rotated = total << 7
    vsra.u32    q14, q15, #25                   //    7  block 1, round 3: rotated += total >> 25
    eor         r3, r3, r10, ror #25            //    6  block 3, round 3: x[4] ^= sums >>> 25
    vshl.i32    q15, q9, #7                     //    8  block 2, round 3: rotated = total << 7
    str         r3, [sp, #144]                  //    7  block 3, round 3: store x[4] to integer block
    add         r11, r4, r0                     //    7  block 3, round 3: sums = x[9] + x[5]
    add         r10, r3, r12                    //    8  block 3, round 3: sums = x[4] + x[0]
    vsra.u32    q15, q9, #25                    //    9  block 2, round 3: rotated += total >> 25
    veor        q9, q6, q11                     //   10  block 0, round 3: b ^= rotated
    eor         r11, r5, r11, ror #23           //    9  block 3, round 3: x[13] ^= sums >>> 23
    vadd.i32    q11, q9, q8                     //   12  block 0, round 3: total = b + a
    veor        q6, q2, q14                     //   13  block 1, round 3: b ^= rotated
    eor         r10, r9, r10, ror #23           //   11  block 3, round 3: x[8] ^= sums >>> 23
    veor        q14, q3, q15                    //   14  block 2, round 3: b ^= rotated
    vshl.i32    q2, q11, #9                     //   15  block 0, round 3: rotated = total << 9
    add         r5, r11, r4                     //   12  block 3, round 3: sums = x[13] + x[9]
    vadd.i32    q15, q6, q10                    //   16  block 1, round 3: total = b + a
    add         r3, r10, r3                     //   13  block 3, round 3: sums = x[8] + x[4]
    ldr         r9, [sp, #188]                  //   14  block 3, round 3: load x[15] from integer block
    vsra.u32    q2, q11, #23                    //   17  block 0, round 3: rotated += total >> 23
    vadd.i32    q11, q14, q13                   //   18  block 2, round 3: total = b + a
    eor         r2, r2, r5, ror #19             //   15  block 3, round 3: x[1] ^= sums >>> 19
    eor         lr, lr, r3, ror #19             //   16  block 3, round 3: x[12] ^= sums >>> 19
    vshl.i32    q3, q15, #9                     //   19  block 1, round 3: rotated = total << 9
    vsra.u32    q3, q15, #23                    //   20  block 1, round 3: rotated += total >> 23
    add         r3, lr, r10                     //   17  block 3, round 3: sums = x[12] + x[8]
    vshl.i32    q15, q11, #9                    //   21  block 2, round 3: rotated = total << 9
    str         r2, [sp, #132]                  //   18  block 3, round 3: store x[1] to integer block
    add         r5, r2, r11                     //   19  block 3, round 3: sums = x[1] + x[13]
    eor         r3, r12, r3, ror #14            //   19  block 3, round 3: x[0] ^= sums >>> 14
    ldr         r12, [sp, #172]                 //   20  block 3, round 3: load x[11] from integer block
    veor        q2, q7, q2                      //   22  block 0, round 3: c = (low, high) ^ rotated
    ldr         r2, [sp, #184]                  //   21  block 3, round 3: load x[14] from integer block
    vsra.u32    q15, q11, #23                   //   23  block 2, round 3: rotated += total >> 23
    str         r3, [sp, #128]                  //   22  block 3, round 3: store x[0] to integer block
    add         r3, r9, r12                     //   22  block 3, round 3: sums = x[15] + x[11]
    eor         r0, r0, r5, ror #14             //   23  block 3, round 3: x[5] ^= sums >>> 14
    vext.8      q11, q9, q9, #12                //   23  block 0, round 3: d = vext(b, b, 12)
    ldr         r5, [sp, #168]                  //   24  block 3, round 3: load x[10] from integer block
    vadd.i32    q7, q2, q9                      //   24  block 0, round 3: total = c + b
    veor        q1, q1, q3                      //   25  block 1, round 3: c = (low, high) ^ rotated
    eor         r8, r8, r3, ror #25             //   25  block 3, round 3: x[3] ^= sums >>> 25
    add         r3, r5, r6                      //   26  block 3, round 3: sums = x[10] + x[6]
    vext.8      q3, q6, q6, #12                 //   25  block 1, round 3: d = vext(b, b, 12)
    str         r0, [sp, #148]                  //   27  block 3, round 3: store x[5] to integer block
    vshl.i32    q9, q7, #13                     //   27  block 0, round 3: rotated = total << 13
    add         r0, r8, r9                      //   28  block 3, round 3: sums = x[3] + x[15]
    eor         r2, r2, r3, ror #25             //   28  block 3, round 3: x[14] ^= sums >>> 25
    vadd.i32    q6, q1, q6                      //   28  block 1, round 3: total = c + b
    add         r3, r2, r5                      //   29  block 3, round 3: sums = x[14] + x[10]
    eor         r1, r1, r0, ror #23             //   30  block 3, round 3: x[7] ^= sums >>> 23
    vsra.u32    q9, q7, #19                     //   29  block 0, round 3: rotated += total >> 19
    veor        q0, q0, q15                     //   30  block 2, round 3: c = (low, high) ^ rotated
    vshl.i32    q15, q6, #13                    //   31  block 1, round 3: rotated = total << 13
    add         r0, r1, r8                      //   32  block 3, round 3: sums = x[7] + x[3]
    vadd.i32    q7, q0, q14                     //   32  block 2, round 3: total = c + b
    eor         r3, r7, r3, ror #23             //   33  block 3, round 3: x[2] ^= sums >>> 23
    vsra.u32    q15, q6, #19                    //   33  block 1, round 3: rotated += total >> 19
    veor        q4, q4, q9                      //   34  block 0, round 3: d ^= rotated
    eor         r0, r12, r0, ror #19            //   34  block 3, round 3: x[11] ^= sums >>> 19
    vshl.i32    q6, q7, #13                     //   35  block 2, round 3: rotated = total << 13
    add         r7, r0, r1                      //   35  block 3, round 3: sums = x[11] + x[7]
    vadd.i32    q9, q4, q2                      //   36  block 0, round 3: total = d + c
    add         r12, r3, r2                     //   36  block 3, round 3: sums = x[2] + x[14]
    vsra.u32    q6, q7, #19                     //   37  block 2, round 3: rotated += total >> 19
    vext.8      q14, q14, q14, #12              //   37  block 2, round 3: d = vext(b, b, 12)
    veor        q12, q12, q15                   //   38  block 1, round 3: d ^= rotated
    vshl.i32    q7, q9, #18                     //   39  block 0, round 3: rotated = total << 18
    eor         r7, r9, r7, ror #14             //   39  block 3, round 3: x[15] ^= sums >>> 14
    vswp        d4, d5                          //   39  block 0, round 3: low, high = vswp(c, c')
    add         r9, r7, r2                      //   40  block 3, round 4: sums = x[15] + x[14]
    eor         r6, r6, r12, ror #19            //   40  block 3, round 3: x[6] ^= sums >>> 19
    vadd.i32    q15, q12, q1                    //   40  block 1, round 3: total = d + c
    add         r12, r6, r3                     //   41  block 3, round 3: sums = x[6] + x[2]
    eor         r9, lr, r9, ror #25             //   42  block 3, round 4: x[12] ^= sums >>> 25
    vsra.u32    q7, q9, #14                     //   41  block 0, round 3: rotated += total >> 14
    vext.8      q9, q12, q12, #4                //   41  block 1, round 3: b = vext(d, d, 4)
    add         lr, r9, r7                      //   43  block 3, round 4: sums = x[12] + x[15]
    veor        q12, q5, q6                     //   42  block 2, round 3: d ^= rotated
    eor         r5, r5, r12, ror #14            //   44  block 3, round 3: x[10] ^= sums >>> 14
    vshl.i32    q6, q15, #18                    //   43  block 1, round 3: rotated = total << 18
    add         r12, r5, r4                     //   45  block 3, round 4: sums = x[10] + x[9]
    eor         r11, r11, lr, ror #23           //   46  block 3, round 4: x[13] ^= sums >>> 23
    ldr         lr, [sp, #132]                  //   46  block 3, round 4: load x[1] from integer block
    eor         r12, r0, r12, ror #25           //   47  block 3, round 4: x[11] ^= sums >>> 25
    add         r0, r11, r9                     //   47  block 3, round 4: sums = x[13] + x[12]
    vadd.i32    q5, q12, q0                     //   44  block 2, round 3: total = d + c
    vsra.u32    q6, q15, #14                    //   45  block 1, round 3: rotated += total >> 14
    str         r12, [sp, #172]                 //   49  block 3, round 4: store x[11] to integer block
    veor        q8, q8, q7                      //   46  block 0, round 3: a ^= rotated
    vshl.i32    q7, q5, #18                     //   47  block 2, round 3: rotated = total << 18
    vadd.i32    q15, q8, q11                    //   48  block 0, round 4: total = a + d
    vext.8      q4, q4, q4, #4                  //   48  block 0, round 3: b = vext(d, d, 4)
    vsra.u32    q7, q5, #14                     //   49  block 2, round 3: rotated += total >> 14
    eor         r2, r2, r0, ror #19             //   52  block 3, round 4: x[14] ^= sums >>> 19
    veor        q10, q10, q6                    //   50  block 1, round 3: a ^= rotated
    add         r0, r12, r5                     //   53  block 3, round 4: sums = x[11] + x[10]
    str         r2, [sp, #184]                  //   53  block 3, round 4: store x[14] to integer block
    vshl.i32    q5, q15, #7                     //   51  block 0, round 4: rotated = total << 7
    vswp        d2, d3                          //   51  block 1, round 3: low, high = vswp(c, c')
    vadd.i32    q6, q10, q3                     //   52  block 1, round 4: total = a + d
    vext.8      q12, q12, q12, #4               //   52  block 2, round 3: b = vext(d, d, 4)
    eor         r0, r10, r0, ror #23            //   56  block 3, round 4: x[8] ^= sums >>> 23
    vsra.u32    q5, q15, #25                    //   53  block 0, round 4: rotated += total >> 25
    add         r2, r2, r11                     //   57  block 3, round 4: sums = x[14] + x[13]
    veor        q7, q13, q7                     //   54  block 2, round 3: a ^= rotated
    ldr         r10, [sp, #128]                 //   58  block 3, round 4: load x[0] from integer block
    vshl.i32    q13, q6, #7                     //   55  block 1, round 4: rotated = total << 7
    add         r12, r0, r12                    //   59  block 3, round 4: sums = x[8] + x[11]
    vadd.i32    q15, q7, q14                    //   56  block 2, round 4: total = a + d
    eor         r2, r7, r2, ror #14             //   60  block 3, round 4: x[15] ^= sums >>> 14
    vsra.u32    q13, q6, #25                    //   57  block 1, round 4: rotated += total >> 25
    veor        q5, q4, q5                      //   58  block 0, round 4: b ^= rotated
    vshl.i32    q6, q15, #7                     //   59  block 2, round 4: rotated = total << 7
    str         r2, [sp, #188]                  //   62  block 3, round 4: store x[15] to integer block
    add         r2, r10, r8                     //   62  block 3, round 4: sums = x[0] + x[3]
    eor         r4, r4, r12, ror #19            //   63  block 3, round 4: x[9] ^= sums >>> 19
    vadd.i32    q4, q5, q8                      //   60  block 0, round 4: total = b + a
    vsra.u32    q6, q15, #25                    //   61  block 2, round 4: rotated += total >> 25
    veor        q13, q9, q13                    //   62  block 1, round 4: b ^= rotated
    vshl.i32    q15, q4, #9                     //   63  block 0, round 4: rotated = total << 9
    eor         r2, lr, r2, ror #25             //   65  block 3, round 4: x[1] ^= sums >>> 25
    add         r12, r4, r0                     //   66  block 3, round 4: sums = x[9] + x[8]
    vadd.i32    q9, q13, q10                    //   64  block 1, round 4: total = b + a
    ldr         r7, [sp, #144]                  //   67  block 3, round 4: load x[4] from integer block
    vswp        d0, d1                          //   64  block 2, round 3: low, high = vswp(c, c')
    eor         lr, r5, r12, ror #14            //   68  block 3, round 4: x[10] ^= sums >>> 14
    ldr         r5, [sp, #148]                  //   68  block 3, round 4: load x[5] from integer block
    str         lr, [sp, #168]                  //   69  block 3, round 4: store x[10] to integer block
    vsra.u32    q15, q4, #23                    //   65  block 0, round 4: rotated += total >> 23
    veor        q6, q12, q6                     //   66  block 2, round 4: b ^= rotated
    add         r12, r5, r7                     //   70  block 3, round 4: sums = x[5] + x[4]
    vshl.i32    q12, q9, #9                     //   67  block 1, round 4: rotated = total << 9
    add         lr, r2, r10                     //   71  block 3, round 4: sums = x[1] + x[0]
    vadd.i32    q4, q6, q7                      //   68  block 2, round 4: total = b + a
    vsra.u32    q12, q9, #23                    //   69  block 1, round 4: rotated += total >> 23
    veor        q9, q2, q15                     //   70  block 0, round 4: c = (low, high) ^ rotated
    eor         r6, r6, r12, ror #25            //   73  block 3, round 4: x[6] ^= sums >>> 25
    vshl.i32    q15, q4, #9                     //   71  block 2, round 4: rotated = total << 9
    eor         lr, r3, lr, ror #23             //   74  block 3, round 4: x[2] ^= sums >>> 23
    add         r3, lr, r2                      //   75  block 3, round 4: sums = x[2] + x[1]
    vadd.i32    q2, q9, q5                      //   72  block 0, round 4: total = c + b
    vsra.u32    q15, q4, #23                    //   73  block 2, round 4: rotated += total >> 23
    veor        q1, q1, q12                     //   74  block 1, round 4: c = (low, high) ^ rotated
    add         r12, r6, r5                     //   77  block 3, round 4: sums = x[6] + x[5]
    vshl.i32    q12, q2, #13                    //   75  block 0, round 4: rotated = total << 13
    vext.8      q4, q13, q13, #12               //   75  block 1, round 4: d = vext(b, b, 12)
    vadd.i32    q13, q1, q13                    //   76  block 1, round 4: total = c + b
    eor         r12, r1, r12, ror #23           //   79  block 3, round 4: x[7] ^= sums >>> 23
    vsra.u32    q12, q2, #19                    //   77  block 0, round 4: rotated += total >> 19
    add         r1, r12, r6                     //   80  block 3, round 4: sums = x[7] + x[6]
    eor         r8, r8, r3, ror #19             //   80  block 3, round 4: x[3] ^= sums >>> 19
    veor        q15, q0, q15                    //   78  block 2, round 4: c = (low, high) ^ rotated
    add         r3, r8, lr                      //   81  block 3, round 4: sums = x[3] + x[2]
    eor         r1, r7, r1, ror #19             //   82  block 3, round 4: x[4] ^= sums >>> 19
    vshl.i32    q2, q13, #13                    //   79  block 1, round 4: rotated = total << 13
    vext.8      q0, q6, q6, #12                 //   79  block 2, round 4: d = vext(b, b, 12)
    vadd.i32    q6, q15, q6                     //   80  block 2, round 4: total = c + b
    vsra.u32    q2, q13, #19                    //   81  block 1, round 4: rotated += total >> 19
    vext.8      q5, q5, q5, #12                 //   81  block 0, round 4: d = vext(b, b, 12)
    veor        q11, q11, q12                   //   82  block 0, round 4: d ^= rotated
    add         r7, r1, r12                     //   85  block 3, round 4: sums = x[4] + x[7]
    vshl.i32    q12, q6, #13                    //   83  block 2, round 4: rotated = total << 13
    eor         r3, r10, r3, ror #14            //   86  block 3, round 4: x[0] ^= sums >>> 14
    eor         r7, r5, r7, ror #14             //   87  block 3, round 4: x[5] ^= sums >>> 14
    vadd.i32    q13, q11, q9                    //   84  block 0, round 4: total = d + c
    vsra.u32    q12, q6, #19                    //   85  block 2, round 4: rotated += total >> 19
    veor        q2, q3, q2                      //   86  block 1, round 4: d ^= rotated
    vshl.i32    q3, q13, #18                    //   87  block 0, round 4: rotated = total << 18
    vadd.i32    q6, q2, q1                      //   88  block 1, round 4: total = d + c
    add         r5, r3, r9                      //   90  block 3, round 5: sums = x[0] + x[12]
    vswp        d18, d19                        //   88  block 0, round 4: low, high = vswp(c, c')
    add         r10, r7, r2                     //   91  block 3, round 5: sums = x[5] + x[1]
    vsra.u32    q3, q13, #14                    //   89  block 0, round 4: rotated += total >> 14
    veor        q13, q14, q12                   //   90  block 2, round 4: d ^= rotated
    eor         r1, r1, r5, ror #25             //   92  block 3, round 5: x[4] ^= sums >>> 25
    eor         r10, r4, r10, ror #25           //   93  block 3, round 5: x[9] ^= sums >>> 25
    vshl.i32    q14, q6, #18                    //   91  block 1, round 4: rotated = total << 18
    vadd.i32    q12, q13, q15                   //   92  block 2, round 4: total = d + c
    vext.8      q11, q11, q11, #4               //   92  block 0, round 4: b = vext(d, d, 4)
    vsra.u32    q14, q6, #14                    //   93  block 1, round 4: rotated += total >> 14
    add         r5, r10, r7                     //   95  block 3, round 5: sums = x[9] + x[5]
    veor        q3, q8, q3                      //   94  block 0, round 4: a ^= rotated
    vext.8      q2, q2, q2, #4                  //   94  block 1, round 4: b = vext(d, d, 4)
    vshl.i32    q6, q12, #18                    //   95  block 2, round 4: rotated = total << 18
    add         r4, r1, r3                      //   97  block 3, round 5: sums = x[4] + x[0]
    vadd.i32    q8, q3, q5                      //   96  block 0, round 5: total = a + d
    eor         r5, r11, r5, ror #23            //   98  block 3, round 5: x[13] ^= sums >>> 23
    vswp        d30, d31                        //   96  block 2, round 4: low, high = vswp(c, c')
    eor         r4, r0, r4, ror #23             //   99  block 3, round 5: x[8] ^= sums >>> 23
    add         r0, r5, r10                     //  100  block 3, round 5: sums = x[13] + x[9]
    vsra.u32    q6, q12, #14                    //   97  block 2, round 4: rotated += total >> 14
    veor        q14, q10, q14                   //   98  block 1, round 4: a ^= rotated
    vswp        d2, d3                          //   98  block 1, round 4: low, high = vswp(c, c')
    add         r11, r4, r1                     //  102  block 3, round 5: sums = x[8] + x[4]
    eor         r0, r2, r0, ror #19             //  102  block 3, round 5: x[1] ^= sums >>> 19
    vshl.i32    q12, q8, #7                     //   99  block 0, round 5: rotated = total << 7
    vadd.i32    q10, q14, q4                    //  100  block 1, round 5: total = a + d
    vsra.u32    q12, q8, #25                    //  101  block 0, round 5: rotated += total >> 25
    str         r1, [sp, #144]                  //  104  block 3, round 5: store x[4] to integer block
    veor        q8, q7, q6                      //  102  block 2, round 4: a ^= rotated
    ldr         r1, [sp, #168]                  //  105  block 3, round 5: load x[10] from integer block
    vshl.i32    q6, q10, #7                     //  103  block 1, round 5: rotated = total << 7
    vadd.i32    q7, q8, q0                      //  104  block 2, round 5: total = a + d
    vsra.u32    q6, q10, #25                    //  105  block 1, round 5: rotated += total >> 25
    veor        q11, q11, q12                   //  106  block 0, round 5: b ^= rotated
    vshl.i32    q12, q7, #7                     //  107  block 2, round 5: rotated = total << 7
    add         r2, r0, r5                      //  108  block 3, round 5: sums = x[1] + x[13]
    str         r0, [sp, #132]                  //  109  block 3, round 5: store x[1] to integer block
    eor         r0, r9, r11, ror #19            //  109  block 3, round 5: x[12] ^= sums >>> 19
    vadd.i32    q10, q11, q3                    //  108  block 0, round 5: total = b + a
    add         r11, r0, r4                     //  110  block 3, round 5: sums = x[12] + x[8]
    vext.8      q13, q13, q13, #4               //  108  block 2, round 4: b = vext(d, d, 4)
    vsra.u32    q12, q7, #25                    //  109  block 2, round 5: rotated += total >> 25
    veor        q6, q2, q6                      //  110  block 1, round 5: b ^= rotated
    eor         r3, r3, r11, ror #14            //  112  block 3, round 5: x[0] ^= sums >>> 14
    vshl.i32    q2, q10, #9                     //  111  block 0, round 5: rotated = total << 9
    ldr         r11, [sp, #184]                 //  113  block 3, round 5: load x[14] from integer block
    vadd.i32    q7, q6, q14                     //  112  block 1, round 5: total = b + a
    ldr         r9, [sp, #172]                  //  114  block 3, round 5: load x[11] from integer block
    vsra.u32    q2, q10, #23                    //  113  block 0, round 5: rotated += total >> 23
    eor         r2, r7, r2, ror #14             //  115  block 3, round 5: x[5] ^= sums >>> 14
    ldr         r7, [sp, #188]                  //  116  block 3, round 5: load x[15] from integer block
    veor        q13, q13, q12                   //  114  block 2, round 5: b ^= rotated
    str         r2, [sp, #148]                  //  117  block 3, round 5: store x[5] to integer block
    vshl.i32    q10, q7, #9                     //  115  block 1, round 5: rotated = total << 9
    add         r2, r1, r6                      //  118  block 3, round 5: sums = x[10] + x[6]
    vadd.i32    q12, q13, q8                    //  116  block 2, round 5: total = b + a
    str         r3, [sp, #128]                  //  119  block 3, round 5: store x[0] to integer block
    vsra.u32    q10, q7, #23                    //  117  block 1, round 5: rotated += total >> 23
    veor        q7, q9, q2                      //  118  block 0, round 5: c = (low, high) ^ rotated
    add         r3, r7, r9                      //  120  block 3, round 5: sums = x[15] + x[11]
    vshl.i32    q9, q12, #9                     //  119  block 2, round 5: rotated = total << 9
    eor         r11, r11, r2, ror #25           //  121  block 3, round 5: x[14] ^= sums >>> 25
    eor         r3, r8, r3, ror #25             //  122  block 3, round 5: x[3] ^= sums >>> 25
    vadd.i32    q2, q7, q11                     //  120  block 0, round 5: total = c + b
    vsra.u32    q9, q12, #23                    //  121  block 2, round 5: rotated += total >> 23
    add         r8, r11, r1                     //  123  block 3, round 5: sums = x[14] + x[10]
    veor        q1, q1, q10                     //  122  block 1, round 5: c = (low, high) ^ rotated
    vshl.i32    q10, q2, #13                    //  123  block 0, round 5: rotated = total << 13
    vadd.i32    q12, q1, q6                     //  124  block 1, round 5: total = c + b
    eor         r8, lr, r8, ror #23             //  125  block 3, round 5: x[2] ^= sums >>> 23
    vsra.u32    q10, q2, #19                    //  125  block 0, round 5: rotated += total >> 19
    add         lr, r3, r7                      //  126  block 3, round 5: sums = x[3] + x[15]
    vext.8      q2, q11, q11, #12               //  125  block 0, round 5: d = vext(b, b, 12)
    add         r2, r8, r11                     //  127  block 3, round 5: sums = x[2] + x[14]
    eor         r12, r12, lr, ror #23           //  128  block 3, round 5: x[7] ^= sums >>> 23
    veor        q15, q15, q9                    //  126  block 2, round 5: c = (low, high) ^ rotated
    vshl.i32    q11, q12, #13                   //  127  block 1, round 5: rotated = total << 13
    vext.8      q9, q13, q13, #12               //  127  block 2, round 5: d = vext(b, b, 12)
    add         lr, r12, r3                     //  130  block 3, round 5: sums = x[7] + x[3]
    vadd.i32    q13, q15, q13                   //  128  block 2, round 5: total = c + b
    vsra.u32    q11, q12, #19                   //  129  block 1, round 5: rotated += total >> 19
    veor        q5, q5, q10                     //  130  block 0, round 5: d ^= rotated
    eor         r9, r9, lr, ror #19             //  132  block 3, round 5: x[11] ^= sums >>> 19
    vshl.i32    q10, q13, #13                   //  131  block 2, round 5: rotated = total << 13
    eor         r6, r6, r2, ror #19             //  133  block 3, round 5: x[6] ^= sums >>> 19
    vadd.i32    q12, q5, q7                     //  132  block 0, round 5: total = d + c
    vswp        d14, d15                        //  132  block 0, round 5: low, high = vswp(c, c')
    add         r2, r6, r8                      //  134  block 3, round 5: sums = x[6] + x[2]
    vsra.u32    q10, q13, #19                   //  133  block 2, round 5: rotated += total >> 19
    veor        q4, q4, q11                     //  134  block 1, round 5: d ^= rotated
    vext.8      q6, q6, q6, #12                 //  134  block 1, round 5: d = vext(b, b, 12)
    vshl.i32    q11, q12, #18                   //  135  block 0, round 5: rotated = total << 18
    vadd.i32    q13, q4, q1                     //  136  block 1, round 5: total = d + c
    add         lr, r9, r12                     //  137  block 3, round 5: sums = x[11] + x[7]
    eor         r2, r1, r2, ror #14             //  138  block 3, round 5: x[10] ^= sums >>> 14
    vsra.u32    q11, q12, #14                   //  137  block 0, round 5: rotated += total >> 14
    veor        q10, q0, q10                    //  138  block 2, round 5: d ^= rotated
    eor         r1, r7, lr, ror #14             //  139  block 3, round 5: x[15] ^= sums >>> 14
    add         r7, r2, r10                     //  140  block 3, round 6: sums = x[10] + x[9]
    add         lr, r1, r11                     //  140  block 3, round 6: sums = x[15] + x[14]
    vext.8      q5, q5, q5, #4                  //  138  block 0, round 5: b = vext(d, d, 4)
    vshl.i32    q12, q13, #18                   //  139  block 1, round 5: rotated = total << 18
    vswp        d2, d3                          //  140  block 1, round 5: low, high = vswp(c, c')
    eor         r7, r9, r7, ror #25             //  142  block 3, round 6: x[11] ^= sums >>> 25
    vadd.i32    q0, q10, q15                    //  140  block 2, round 5: total = d + c
    vsra.u32    q12, q13, #14                   //  141  block 1, round 5: rotated += total >> 14
    add         r9, r7, r2                      //  144  block 3, round 6: sums = x[11] + x[10]
    veor        q11, q3, q11                    //  142  block 0, round 5: a ^= rotated
    vshl.i32    q13, q0, #18                    //  143  block 2, round 5: rotated = total << 18
    vext.8      q10, q10, q10, #4               //  143  block 2, round 5: b = vext(d, d, 4)
    eor         r9, r4, r9, ror #23             //  146  block 3, round 6: x[8] ^= sums >>> 23
    str         r7, [sp, #172]                  //  146  block 3, round 6: store x[11] to integer block
    vadd.i32    q3, q11, q2                     //  144  block 0, round 6: total = a + d
    vsra.u32    q13, q0, #14                    //  145  block 2, round 5: rotated += total >> 14
    eor         lr, r0, lr, ror #25             //  148  block 3, round 6: x[12] ^= sums >>> 25
    ldr         r0, [sp, #332]                  //  148  reload left
    add         r7, r9, r7                      //  149  block 3, round 6: sums = x[8] + x[11]
    veor        q14, q14, q12                   //  146  block 1, round 5: a ^= rotated
    vshl.i32    q0, q3, #7                      //  147  block 0, round 6: rotated = total << 7
    vadd.i32    q12, q14, q6                    //  148  block 1, round 6: total = a + d
    eor         r4, r10, r7, ror #19            //  151  block 3, round 6: x[9] ^= sums >>> 19
    add         r7, lr, r1                      //  151  block 3, round 6: sums = x[12] + x[15]
    add         r10, r4, r9                     //  152  block 3, round 6: sums = x[9] + x[8]
    vsra.u32    q0, q3, #25                     //  149  block 0, round 6: rotated += total >> 25
    vext.8      q3, q4, q4, #4                  //  149  block 1, round 5: b = vext(d, d, 4)
    veor        q8, q8, q13                     //  150  block 2, round 5: a ^= rotated
    vshl.i32    q13, q12, #7                    //  151  block 1, round 6: rotated = total << 7
    eor         r2, r2, r10, ror #14            //  154  block 3, round 6: x[10] ^= sums >>> 14
    vadd.i32    q4, q8, q9                      //  152  block 2, round 6: total = a + d
    vsra.u32    q13, q12, #25                   //  153  block 1, round 6: rotated += total >> 25
    vswp        d30, d31                        //  153  block 2, round 5: low, high = vswp(c, c')
    veor        q12, q5, q0                     //  154  block 0, round 6: b ^= rotated
    vshr.u32    q5, q4, #25                     //  155  block 2, round 6: x[1] = total >> 25
    ldr         r10, [sp, #128]                 //  157  block 3, round 6: load x[0] from integer block
    vshl.i32    q4, q4, #7                      //  156  block 2, round 6: x[1] = total << 7
    str         r2, [sp, #168]                  //  158  block 3, round 6: store x[10] to integer block
    ldr         r2, [sp, #132]                  //  159  block 3, round 6: load x[1] from integer block
    eor         r5, r5, r7, ror #23             //  159  block 3, round 6: x[13] ^= sums >>> 23
    add         r7, r5, lr                      //  160  block 3, round 6: sums = x[13] + x[12]
    vadd.i32    q0, q12, q11                    //  157  block 0, round 6: total = b + a
    veor        q13, q3, q13                    //  158  block 1, round 6: b ^= rotated
    veor        q3, q10, q4                     //  159  block 2, round 6: x[1] = b ^ x[1]
    vshl.i32    q4, q0, #9                      //  160  block 0, round 6: rotated = total << 9
    eor         r11, r11, r7, ror #19           //  162  block 3, round 6: x[14] ^= sums >>> 19
    veor        q10, q3, q5                     //  161  block 2, round 6: b = x[1] ^ x[1]'
    subs        r7, r0, #1                      //  163  block 3, round 6: fewer = left - 1
    vadd.i32    q5, q13, q14                    //  162  block 1, round 6: total = b + a
    vsra.u32    q4, q0, #23                     //  163  block 0, round 6: rotated += total >> 23
    add         r0, r11, r5                     //  165  block 3, round 6: sums = x[14] + x[13]
    vadd.i32    q3, q10, q8                     //  164  block 2, round 6: total = b + a
    vshl.i32    q0, q5, #9                      //  165  block 1, round 6: rotated = total << 9
    vsra.u32    q0, q5, #23                     //  166  block 1, round 6: rotated += total >> 23
    eor         r1, r1, r0, ror #14             //  167  block 3, round 6: x[15] ^= sums >>> 14
    vshl.i32    q5, q3, #9                      //  167  block 2, round 6: x[2] = total << 9
    str         r7, [sp, #332]                  //  168  spill fewer
    add         r7, r10, r3                     //  168  block 3, round 6: sums = x[0] + x[3]
    vshr.u32    q3, q3, #23                     //  168  block 2, round 6: x[2] = total >> 23
    veor        q7, q7, q4                      //  169  block 0, round 6: c = (low, high) ^ rotated
    veor        q15, q15, q5                    //  170  block 2, round 6: x[2] = (low, high) ^ x[2]
    eor         r2, r2, r7, ror #25             //  170  block 3, round 6: x[1] ^= sums >>> 25
    vadd.i32    q5, q7, q12                     //  171  block 0, round 6: total = c + b
    ldr         r0, [sp, #144]                  //  171  block 3, round 6: load x[4] from integer block
    add         r7, r2, r10                     //  172  block 3, round 6: sums = x[1] + x[0]
    veor        q1, q1, q0                      //  172  block 1, round 6: c = (low, high) ^ rotated
    veor        q0, q15, q3                     //  173  block 2, round 6: c = x[2] ^ x[2]'
    str         r11, [sp, #184]                 //  173  block 3, round 6: store x[14] to integer block
    ldr         r11, [sp, #148]                 //  174  block 3, round 6: load x[5] from integer block
    vext.8      q4, q12, q12, #12               //  173  block 0, round 6: d = vext(b, b, 12)
    vshl.i32    q15, q5, #13                    //  174  block 0, round 6: rotated = total << 13
    str         r1, [sp, #188]                  //  175  block 3, round 6: store x[15] to integer block
    vadd.i32    q12, q1, q13                    //  175  block 1, round 6: total = c + b
    vsra.u32    q15, q5, #19                    //  176  block 0, round 6: rotated += total >> 19
    add         r1, r11, r0                     //  177  block 3, round 6: sums = x[5] + x[4]
    eor         r7, r8, r7, ror #23             //  177  block 3, round 6: x[2] ^= sums >>> 23
    vext.8      q5, q10, q10, #12               //  176  block 2, round 6: d = vext(b, b, 12)
    vadd.i32    q10, q0, q10                    //  177  block 2, round 6: total = c + b
    eor         r6, r6, r1, ror #25             //  179  block 3, round 6: x[6] ^= sums >>> 25
    add         r8, r7, r2                      //  179  block 3, round 6: sums = x[2] + x[1]
    add         r1, r6, r11                     //  180  block 3, round 6: sums = x[6] + x[5]
    vshl.i32    q3, q12, #13                    //  178  block 1, round 6: rotated = total << 13
    vsra.u32    q3, q12, #19                    //  179  block 1, round 6: rotated += total >> 19
    eor         r8, r3, r8, ror #19             //  181  block 3, round 6: x[3] ^= sums >>> 19
    vext.8      q12, q13, q13, #12              //  179  block 1, round 6: d = vext(b, b, 12)
    vshr.u32    q13, q10, #19                   //  180  block 2, round 6: x[3] = total >> 19
    eor         r1, r12, r1, ror #23            //  183  block 3, round 6: x[7] ^= sums >>> 23
    vshl.i32    q10, q10, #13                   //  181  block 2, round 6: x[3] = total << 13
    veor        q15, q2, q15                    //  182  block 0, round 6: d ^= rotated
    add         r3, r1, r6                      //  184  block 3, round 6: sums = x[7] + x[6]
    veor        q10, q9, q10                    //  183  block 2, round 6: x[3] = d ^ x[3]
    vadd.i32    q9, q15, q7                     //  184  block 0, round 6: total = d + c
    veor        q2, q6, q3                      //  185  block 1, round 6: d ^= rotated
    vswp        d14, d15                        //  185  block 0, round 6: low, high = vswp(c, c')
    veor        q13, q10, q13                   //  186  block 2, round 6: d = x[3] ^ x[3]'
    vext.8      q6, q15, q15, #4                //  186  block 0, round 6: b = vext(d, d, 4)
    vshl.i32    q10, q9, #18                    //  187  block 0, round 6: rotated = total << 18
    eor         r3, r0, r3, ror #19             //  188  block 3, round 6: x[4] ^= sums >>> 19
    vadd.i32    q3, q2, q1                      //  188  block 1, round 6: total = d + c
    add         r0, r3, r1                      //  189  block 3, round 6: sums = x[4] + x[7]
    vswp        d2, d3                          //  188  block 1, round 6: low, high = vswp(c, c')
    vsra.u32    q10, q9, #14                    //  189  block 0, round 6: rotated += total >> 14
    eor         r0, r11, r0, ror #14            //  191  block 3, round 6: x[5] ^= sums >>> 14
    vadd.i32    q9, q13, q0                     //  190  block 2, round 6: total = d + c
    add         r12, r8, r7                     //  192  block 3, round 6: sums = x[3] + x[2]
    vswp        d0, d1                          //  190  block 2, round 6: low, high = vswp(c, c')
    vshl.i32    q15, q3, #18                    //  191  block 1, round 6: rotated = total << 18
    vsra.u32    q15, q3, #14                    //  192  block 1, round 6: rotated += total >> 14
    vext.8      q3, q13, q13, #4                //  192  block 2, round 6: b = vext(d, d, 4)
    vshl.i32    q13, q9, #18                    //  193  block 2, round 6: x[0] = total << 18
    vshr.u32    q9, q9, #14                     //  194  block 2, round 6: x[0] = total >> 14
    eor         r12, r10, r12, ror #14          //  195  block 3, round 6: x[0] ^= sums >>> 14
    veor        q13, q8, q13                    //  195  block 2, round 6: x[0] = a ^ x[0]
    veor        q8, q11, q10                    //  196  block 0, round 6: a ^= rotated
    veor        q13, q13, q9                    //  197  block 2, round 6: a = x[0] ^ x[0]'
    vext.8      q2, q2, q2, #4                  //  197  block 1, round 6: b = vext(d, d, 4)
    veor        q10, q14, q15                   //  198  block 1, round 6: a ^= rotated
    bne         .Lsalsa2012_batches_rounds
.Lsalsa2012_batches_not_rounds:
.Lsalsa2012_batches_output:                     // 178 cycles
    vadd.i32    q14, q8, q4                     //    1  block 0, round 11: total = a + d
    add         r10, r12, lr                    //    1  block 3, round 11: sums = x[0] + x[12]
    vadd.i32    q15, q13, q5                    //    2  block 2, round 11: total = a + d
    vadd.i32    q9, q10, q12                    //    3  block 1, round 11: total = a + d
    add         r11, r0, r2                     //    3  block 3, round 11: sums = x[5] + x[1]
    vshl.i32    q11, q14, #7                    //    4  block 0, round 11: rotated = total << 7
    vsra.u32    q11, q14, #25                   //    5  block 0, round 11: rotated += total >> 25
    vshl.i32    q14, q15, #7                    //    6  block 2, round 11: rotated = total << 7
    vsra.u32    q14, q15, #25                   //    7  block 2, round 11: rotated += total >> 25
    eor         r4, r4, r11, ror #25            //    5  block 3, round 11: x[9] ^= sums >>> 25
    vshl.i32    q15, q9, #7                     //    8  block 1, round 11: rotated = total << 7
    vsra.u32    q15, q9, #25                    //    9  block 1, round 11: rotated += total >> 25
    add         r11, r4, r0                     //    7  block 3, round 11: sums = x[9] + x[5]
    veor        q9, q6, q11                     //   10  block 0, round 11: b ^= rotated
    vadd.i32    q6, q9, q8                      //   12  block 0, round 11: total = b + a
    veor        q11, q3, q14                    //   13  block 2, round 11: b ^= rotated
    eor         r5, r5, r11, ror #23            //    9  block 3, round 11: x[13] ^= sums >>> 23
    veor        q2, q2, q15                     //   14  block 1, round 11: b ^= rotated
    add         r11, r5, r4                     //   10  block 3, round 11: sums = x[13] + x[9]
    vshl.i32    q15, q6, #9                     //   15  block 0, round 11: rotated = total << 9
    vsra.u32    q15, q6, #23                    //   16  block 0, round 11: rotated += total >> 23
    vadd.i32    q3, q2, q10                     //   17  block 1, round 11: total = b + a
    vadd.i32    q6, q11, q13                    //   18  block 2, round 11: total = b + a
    eor         r2, r2, r11, ror #19            //   12  block 3, round 11: x[1] ^= sums >>> 19
    add         r11, r2, r5                     //   13  block 3, round 11: sums = x[1] + x[13]
    vshl.i32    q14, q3, #9                     //   20  block 1, round 11: rotated = total << 9
    eor         r3, r3, r10, ror #25            //   14  block 3, round 11: x[4] ^= sums >>> 25
    vsra.u32    q14, q3, #23                    //   21  block 1, round 11: rotated += total >> 23
    veor        q7, q7, q15                     //   22  block 0, round 11: c = (low, high) ^ rotated
    eor         r0, r0, r11, ror #14            //   15  block 3, round 11: x[5] ^= sums >>> 14
    vshl.i32    q3, q6, #9                      //   23  block 2, round 11: rotated = total << 9
    add         r10, r3, r12                    //   16  block 3, round 11: sums = x[4] + x[0]
    str         r0, [sp, #148]                  //   17  block 3, round 11: store x[5] to integer block
    vadd.i32    q15, q7, q9                     //   24  block 0, round 11: total = c + b
    vsra.u32    q3, q6, #23                     //   25  block 2, round 11: rotated += total >> 23
    eor         r0, r9, r10, ror #23            //   18  block 3, round 11: x[8] ^= sums >>> 23
    veor        q6, q1, q14                     //   26  block 1, round 11: c = (low, high) ^ rotated
    ldr         r9, [sp, #168]                  //   19  block 3, round 11: load x[10] from integer block
    vshl.i32    q1, q15, #13                    //   27  block 0, round 11: rotated = total << 13
    vadd.i32    q14, q6, q2                     //   28  block 1, round 11: total = c + b
    add         r10, r0, r3                     //   21  block 3, round 11: sums = x[8] + x[4]
    str         r3, [sp, #144]                  //   21  block 3, round 11: store x[4] to integer block
    vsra.u32    q1, q15, #19                    //   29  block 0, round 11: rotated += total >> 19
    veor        q3, q0, q3                      //   30  block 2, round 11: c = (low, high) ^ rotated
    add         r3, r9, r6                      //   23  block 3, round 11: sums = x[10] + x[6]
    ldr         r11, [sp, #184]                 //   23  block 3, round 11: load x[14] from integer block
    vshl.i32    q15, q14, #13                   //   31  block 1, round 11: rotated = total << 13
    vext.8      q0, q9, q9, #12                 //   31  block 0, round 11: d = vext(b, b, 12)
    eor         lr, lr, r10, ror #19            //   25  block 3, round 11: x[12] ^= sums >>> 19
    eor         r3, r11, r3, ror #25            //   25  block 3, round 11: x[14] ^= sums >>> 25
    ldr         r10, [sp, #172]                 //   26  block 3, round 11: load x[11] from integer block
    vadd.i32    q9, q3, q11                     //   32  block 2, round 11: total = c + b
    vsra.u32    q15, q14, #19                   //   33  block 1, round 11: rotated += total >> 19
    add         r11, lr, r0                     //   27  block 3, round 11: sums = x[12] + x[8]
    veor        q14, q4, q1                     //   34  block 0, round 11: d ^= rotated
    vshl.i32    q4, q9, #13                     //   35  block 2, round 11: rotated = total << 13
    vadd.i32    q1, q14, q7                     //   36  block 0, round 11: total = d + c
    eor         r12, r12, r11, ror #14          //   29  block 3, round 11: x[0] ^= sums >>> 14
    str         r2, [sp, #132]                  //   30  block 3, round 11: store x[1] to integer block
    add         r2, r3, r9                      //   30  block 3, round 11: sums = x[14] + x[10]
    vswp        d14, d15                        //   36  block 0, round 11: low, high = vswp(c, c')
    ldr         r11, [sp, #188]                 //   31  block 3, round 11: load x[15] from integer block
    str         r12, [sp, #128]                 //   32  block 3, round 11: store x[0] to integer block
    eor         r2, r7, r2, ror #23             //   32  block 3, round 11: x[2] ^= sums >>> 23
    add         r12, r11, r10                   //   33  block 3, round 11: sums = x[15] + x[11]
    add         r7, r2, r3                      //   33  block 3, round 11: sums = x[2] + x[14]
    vsra.u32    q4, q9, #19                     //   37  block 2, round 11: rotated += total >> 19
    veor        q9, q12, q15                    //   38  block 1, round 11: d ^= rotated
    vshl.i32    q12, q1, #18                    //   39  block 0, round 11: rotated = total << 18
    vext.8      q15, q2, q2, #12                //   39  block 1, round 11: d = vext(b, b, 12)
    vadd.i32    q2, q9, q6                      //   40  block 1, round 11: total = d + c
    eor         r12, r8, r12, ror #25           //   36  block 3, round 11: x[3] ^= sums >>> 25
    add         r8, r12, r11                    //   37  block 3, round 11: sums = x[3] + x[15]
    vsra.u32    q12, q1, #14                    //   41  block 0, round 11: rotated += total >> 14
    veor        q1, q5, q4                      //   42  block 2, round 11: d ^= rotated
    eor         r6, r6, r7, ror #19             //   38  block 3, round 11: x[6] ^= sums >>> 19
    add         r7, r6, r2                      //   39  block 3, round 11: sums = x[6] + x[2]
    vshl.i32    q5, q2, #18                     //   43  block 1, round 11: rotated = total << 18
    vadd.i32    q4, q1, q3                      //   44  block 2, round 11: total = d + c
    eor         r1, r1, r8, ror #23             //   40  block 3, round 11: x[7] ^= sums >>> 23
    vsra.u32    q5, q2, #14                     //   45  block 1, round 11: rotated += total >> 14
    eor         r7, r9, r7, ror #14             //   41  block 3, round 11: x[10] ^= sums >>> 14
    add         r8, r7, r4                      //   42  block 3, round 12: sums = x[10] + x[9]
    vext.8      q2, q14, q14, #4                //   45  block 0, round 11: b = vext(d, d, 4)
    veor        q14, q8, q12                    //   46  block 0, round 11: a ^= rotated
    add         r9, r1, r12                     //   43  block 3, round 11: sums = x[7] + x[3]
    vshl.i32    q12, q4, #18                    //   47  block 2, round 11: rotated = total << 18
    vadd.i32    q8, q14, q0                     //   48  block 0, round 12: total = a + d
    eor         r9, r10, r9, ror #19            //   45  block 3, round 11: x[11] ^= sums >>> 19
    vswp        d12, d13                        //   48  block 1, round 11: low, high = vswp(c, c')
    vsra.u32    q12, q4, #14                    //   49  block 2, round 11: rotated += total >> 14
    add         r10, r9, r1                     //   46  block 3, round 11: sums = x[11] + x[7]
    vext.8      q4, q9, q9, #4                  //   49  block 1, round 11: b = vext(d, d, 4)
    veor        q9, q10, q5                     //   50  block 1, round 11: a ^= rotated
    vshl.i32    q5, q8, #7                      //   51  block 0, round 12: rotated = total << 7
    eor         r8, r9, r8, ror #25             //   48  block 3, round 12: x[11] ^= sums >>> 25
    vext.8      q10, q11, q11, #12              //   51  block 2, round 11: d = vext(b, b, 12)
    vadd.i32    q11, q9, q15                    //   52  block 1, round 12: total = a + d
    vsra.u32    q5, q8, #25                     //   53  block 0, round 12: rotated += total >> 25
    add         r9, r8, r7                      //   50  block 3, round 12: sums = x[11] + x[10]
    veor        q13, q13, q12                   //   54  block 2, round 11: a ^= rotated
    vswp        d6, d7                          //   54  block 2, round 11: low, high = vswp(c, c')
    eor         r10, r11, r10, ror #14          //   52  block 3, round 11: x[15] ^= sums >>> 14
    vshl.i32    q8, q11, #7                     //   55  block 1, round 12: rotated = total << 7
    vadd.i32    q12, q13, q10                   //   56  block 2, round 12: total = a + d
    add         r11, r10, r3                    //   53  block 3, round 12: sums = x[15] + x[14]
    vsra.u32    q8, q11, #25                    //   57  block 1, round 12: rotated += total >> 25
    veor        q11, q2, q5                     //   58  block 0, round 12: b ^= rotated
    str         r8, [sp, #172]                  //   55  block 3, round 12: store x[11] to integer block
    eor         r0, r0, r9, ror #23             //   55  block 3, round 12: x[8] ^= sums >>> 23
    add         r8, r0, r8                      //   56  block 3, round 12: sums = x[8] + x[11]
    eor         lr, lr, r11, ror #25            //   56  block 3, round 12: x[12] ^= sums >>> 25
    vshl.i32    q2, q12, #7                     //   59  block 2, round 12: rotated = total << 7
    vadd.i32    q5, q11, q14                    //   60  block 0, round 12: total = b + a
    add         r9, lr, r10                     //   58  block 3, round 12: sums = x[12] + x[15]
    vsra.u32    q2, q12, #25                    //   61  block 2, round 12: rotated += total >> 25
    veor        q12, q4, q8                     //   62  block 1, round 12: b ^= rotated
    vshl.i32    q4, q5, #9                      //   63  block 0, round 12: rotated = total << 9
    eor         r5, r5, r9, ror #23             //   60  block 3, round 12: x[13] ^= sums >>> 23
    vsra.u32    q4, q5, #23                     //   64  block 0, round 12: rotated += total >> 23
    vadd.i32    q5, q12, q9                     //   65  block 1, round 12: total = b + a
    ldr         r9, [sp, #144]                  //   61  block 3, round 12: load x[4] from integer block
    vext.8      q1, q1, q1, #4                  //   65  block 2, round 11: b = vext(d, d, 4)
    veor        q2, q1, q2                      //   67  block 2, round 12: b ^= rotated
    add         r11, r5, lr                     //   63  block 3, round 12: sums = x[13] + x[12]
    str         r0, [sp, #160]                  //   63  store x[8] to integer block
    eor         r4, r4, r8, ror #19             //   64  block 3, round 12: x[9] ^= sums >>> 19
    str         lr, [sp, #176]                  //   64  store x[12] to integer block
    vshl.i32    q8, q5, #9                      //   68  block 1, round 12: rotated = total << 9
    ldr         lr, [sp, #148]                  //   65  block 3, round 12: load x[5] from integer block
    str         r5, [sp, #180]                  //   66  store x[13] to integer block
    vadd.i32    q1, q2, q13                     //   69  block 2, round 12: total = b + a
    add         r8, lr, r9                      //   67  block 3, round 12: sums = x[5] + x[4]
    veor        q7, q7, q4                      //   70  block 0, round 12: c = (low, high) ^ rotated
    vsra.u32    q8, q5, #23                     //   71  block 1, round 12: rotated += total >> 23
    vadd.i32    q4, q7, q11                     //   72  block 0, round 12: total = c + b
    vshl.i32    q5, q1, #9                      //   73  block 2, round 12: rotated = total << 9
    eor         r3, r3, r11, ror #19            //   69  block 3, round 12: x[14] ^= sums >>> 19
    ldr         r11, [sp, #128]                 //   70  block 3, round 12: load x[0] from integer block
    add         r0, r4, r0                      //   70  block 3, round 12: sums = x[9] + x[8]
    vsra.u32    q5, q1, #23                     //   74  block 2, round 12: rotated += total >> 23
    eor         r6, r6, r8, ror #25             //   71  block 3, round 12: x[6] ^= sums >>> 25
    eor         r0, r7, r0, ror #14             //   72  block 3, round 12: x[10] ^= sums >>> 14
    str         r6, [sp, #152]                  //   72  store x[6] to integer block
    vshl.i32    q1, q4, #13                     //   75  block 0, round 12: rotated = total << 13
    str         r0, [sp, #168]                  //   73  block 3, round 12: store x[10] to integer block
    vsra.u32    q1, q4, #19                     //   76  block 0, round 12: rotated += total >> 19
    add         r7, sp, #0                      //   74  address of input
    veor        q8, q6, q8                      //   77  block 1, round 12: c = (low, high) ^ rotated
    ldr         r0, [sp, #132]                  //   75  block 3, round 12: load x[1] from integer block
    add         r8, r11, r12                    //   76  block 3, round 12: sums = x[0] + x[3]
    add         r5, r3, r5                      //   76  block 3, round 12: sums = x[14] + x[13]
    str         r3, [sp, #184]                  //   77  block 3, round 12: store x[14] to integer block
    vadd.i32    q4, q8, q12                     //   79  block 1, round 12: total = c + b
    veor        q6, q3, q5                      //   80  block 2, round 12: c = (low, high) ^ rotated
    veor        q1, q0, q1                      //   81  block 0, round 12: d ^= rotated
    vadd.i32    q3, q6, q2                      //   82  block 2, round 12: total = c + b
    eor         r3, r10, r5, ror #14            //   79  block 3, round 12: x[15] ^= sums >>> 14
    vadd.i32    q5, q1, q7                      //   83  block 0, round 12: total = d + c
    eor         r0, r0, r8, ror #25             //   80  block 3, round 12: x[1] ^= sums >>> 25
    add         r5, r6, lr                      //   81  block 3, round 12: sums = x[6] + x[5]
    vshl.i32    q0, q4, #13                     //   84  block 1, round 12: rotated = total << 13
    vsra.u32    q0, q4, #19                     //   85  block 1, round 12: rotated += total >> 19
    add         r8, sp, #256                    //   82  address of dump
    vshl.i32    q4, q5, #18                     //   86  block 0, round 12: rotated = total << 18
    vsra.u32    q4, q5, #14                     //   87  block 0, round 12: rotated += total >> 14
    add         r10, r0, r11                    //   84  block 3, round 12: sums = x[1] + x[0]
    vtrn.32     q7, q1                          //   87  block 0, output: cd_even, cd_odd = vtrn(c, d)
    str         r0, [sp, #132]                  //   85  store x[1] to integer block
    vshl.i32    q5, q3, #13                     //   88  block 2, round 12: rotated = total << 13
    eor         r2, r2, r10, ror #23            //   86  block 3, round 12: x[2] ^= sums >>> 23
    eor         r5, r1, r5, ror #23             //   86  block 3, round 12: x[7] ^= sums >>> 23
    vsra.u32    q5, q3, #19                     //   89  block 2, round 12: rotated += total >> 19
    veor        q3, q15, q0                     //   90  block 1, round 12: d ^= rotated
    ldr         r10, [sp, #324]                 //   88  reload length
    veor        q15, q14, q4                    //   92  block 0, round 12: a ^= rotated
    add         r1, r5, r6                      //   89  block 3, round 12: sums = x[7] + x[6]
    vadd.i32    q4, q3, q8                      //   93  block 1, round 12: total = d + c
    str         r3, [sp, #188]                  //   90  block 3, round 12: store x[15] to integer block
    vtrn.32     q8, q3                          //   93  block 1, output: cd_even, cd_odd = vtrn(c, d)
    veor        q5, q10, q5                     //   94  block 2, round 12: d ^= rotated
    vtrn.32     q15, q11                        //   95  block 0, output: ab_even, ab_odd = vtrn(a, b)
    vext.8      d28, d2, d22, #4                //   97  block 0, output: row1 = vext(cd_odd, ab_odd, 4)
    vshl.i32    q10, q4, #18                    //   97  block 1, round 12: rotated = total << 18
    add         r3, r2, r0                      //   93  block 3, round 12: sums = x[2] + x[1]
    ldr         r0, [sp, #320]                  //   93  reload c
    vadd.i32    q0, q5, q6                      //   98  block 2, round 12: total = d + c
    vswp        d31, d14                        //   98  block 0, output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vsra.u32    q10, q4, #14                    //   99  block 1, round 12: rotated += total >> 14
    str         r5, [sp, #156]                  //   95  store x[7] to integer block
    eor         r6, r9, r1, ror #19             //   96  block 3, round 12: x[4] ^= sums >>> 19
    add         r9, sp, #256                    //   96  address of dump
    vext.8      d8, d23, d3, #4                 //   99  block 0, output: row3 = vext(ab_odd, cd_odd, 4)
    str         r4, [sp, #164]                  //   97  store x[9] to integer block
    vext.8      d9, d3, d23, #4                 //  100  block 0, output: row3 = vext(cd_odd, ab_odd, 4)
    ldr         r4, [sp, #336]                  //   98  reload rewind
    str         r6, [sp, #144]                  //   99  store x[4] to integer block
    vext.8      d29, d22, d2, #4                //  101  block 0, output: row1 = vext(ab_odd, cd_odd, 4)
    vshl.i32    q11, q0, #18                    //  101  block 2, round 12: rotated = total << 18
    str         r2, [sp, #136]                  //  100  store x[2] to integer block
    eor         r3, r12, r3, ror #19            //  101  block 3, round 12: x[3] ^= sums >>> 19
    ldr         r1, [sp, #328]                  //  101  reload m
    vsra.u32    q11, q0, #14                    //  102  block 2, round 12: rotated += total >> 14
    vld1.8      {d0-d3}, [r7:128]               //  102  block 0, output: load (input[0], input[1]) from input
    add         r12, sp, #32                    //  103  address of input
    vadd.i32    q1, q14, q1                     //  103  block 0, output: piece = row1 + input[1]
    vadd.i32    q0, q15, q0                     //  104  block 0, output: piece = (ab_even, x2_x3) + input[0]
    vld1.8      {d28-d31}, [r1]!                //  104  block 0, output: load results from m
    veor        q1, q15, q1                     //  106  block 0, output: results ^= piece
    veor        q15, q9, q10                    //  107  block 1, round 12: a ^= rotated
    add         r7, sp, #32                     //  106  address of input
    vswp        d14, d15                        //  107  block 0, output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    vld1.8      {d18-d21}, [r12:128]            //  108  block 0, output: load (input[2], input[3]) from input
    veor        q11, q13, q11                   //  109  block 2, round 12: a ^= rotated
    add         r12, r6, r5                     //  108  block 3, round 12: sums = x[4] + x[7]
    veor        q0, q14, q0                     //  110  block 0, output: results ^= piece
    vld1.8      {d26-d29}, [r7:128]             //  110  block 0, output: load (input[2], input[3]) from input
    vadd.i32    q10, q4, q10                    //  111  block 0, output: piece = row3 + input[3]
    vtrn.32     q15, q12                        //  112  block 1, output: ab_even, ab_odd = vtrn(a, b)
    vadd.i32    q9, q7, q9                      //  113  block 0, output: piece = (x8_x9, x10_x11) + input[2]
    vmov.i64    d15, #0                         //  114  block 1, output: _minus_one = 0
    ldr         r5, [sp, #32]                   //  111  the rest of the output: load x[8] from input
    vst1.8      {d0-d3}, [r0]!                  //  114  block 0, output: store results to c
    eor         r12, lr, r12, ror #14           //  112  block 3, round 12: x[5] ^= sums >>> 14
    add         lr, r5, #4                      //  113  the rest of the output: t = x[8] + 4
    vmov.i64    d14, #0xffffffff                //  116  block 1, output: _minus_one = 0xffffffff
    vswp        d31, d16                        //  117  block 1, output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vld1.8      {d0-d3}, [r1]!                  //  118  block 0, output: load results from m
    veor        q9, q0, q9                      //  120  block 0, output: results ^= piece
    add         r5, sp, #128                    //  116  address of integer block
    veor        q10, q1, q10                    //  121  block 0, output: results ^= piece
    vext.8      d1, d24, d6, #4                 //  121  block 1, output: row1 = vext(ab_odd, cd_odd, 4)
    vext.8      d3, d7, d25, #4                 //  122  block 1, output: row3 = vext(cd_odd, ab_odd, 4)
    vext.8      d2, d25, d7, #4                 //  123  block 1, output: row3 = vext(ab_odd, cd_odd, 4)
    vst1.8      {d18-d21}, [r0]!                //  124  block 0, output: store results to c
    add         r6, sp, #0                      //  119  address of input
    cmp         r10, #192                       //  119  the rest of the output: compare length with 192
    vsub.i32    q13, q13, q7                    //  126  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    vswp        d16, d17                        //  127  block 1, output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    vld1.8      {d18-d21}, [r6:128]             //  128  block 0, output: load (input[0], input[1]) from input
    vadd.i32    q15, q15, q9                    //  129  block 1, output: piece = (ab_even, x2_x3) + input[0]
    vext.8      d0, d6, d24, #4                 //  130  block 1, output: row1 = vext(cd_odd, ab_odd, 4)
    add         r6, sp, #160                    //  122  address of integer block
    add         r2, r3, r2                      //  123  block 3, round 12: sums = x[3] + x[2]
    str         lr, [sp, #96]                   //  123  the rest of the output: store t to arranged input
    str         r12, [sp, #148]                 //  124  store x[5] to integer block
    vadd.i32    q12, q1, q14                    //  130  block 1, output: piece = row3 + input[3]
    vadd.i32    q0, q0, q10                     //  131  block 1, output: piece = row1 + input[1]
    vld1.8      {d6-d9}, [r1]!                  //  131  block 1, output: load results from m
    veor        q1, q4, q0                      //  133  block 1, output: results ^= piece
    vsub.i32    q4, q13, q7                     //  134  the rest of the output: _rows[_counter_row] -= _minus_one
    vtrn.32     q11, q2                         //  134  the rest of the output: ab_even, ab_odd = vtrn(a, b)
    veor        q0, q3, q15                     //  135  block 1, output: results ^= piece
    str         r3, [sp, #140]                  //  128  store x[3] to integer block
    eor         r2, r11, r2, ror #14            //  128  block 3, round 12: x[0] ^= sums >>> 14
    vtrn.32     q6, q5                          //  136  the rest of the output: cd_even, cd_odd = vtrn(c, d)
    str         r2, [sp, #128]                  //  129  store x[0] to integer block
    vsub.i32    q15, q4, q7                     //  137  the rest of the output: _rows[_counter_row] -= _minus_one
    vst1.8      {d0-d3}, [r0]!                  //  138  block 1, output: store results to c
    vext.8      d1, d4, d10, #4                 //  141  the rest of the output: row1 = vext(ab_odd, cd_odd, 4)
    add         r2, sp, #256                    //  131  address of dump
    vadd.i32    q13, q8, q13                    //  141  block 1, output: piece = (x8_x9, x10_x11) + _rows[_counter_row]
    vld1.8      {d14-d17}, [r1]!                //  142  block 1, output: load results from m
    veor        q8, q8, q12                     //  144  block 1, output: results ^= piece
    vswp        d23, d12                        //  145  the rest of the output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    veor        q7, q7, q13                     //  145  block 1, output: results ^= piece
    vadd.i32    q12, q11, q9                    //  146  the rest of the output: t = (ab_even, x2_x3) + input[0]
    vext.8      d0, d10, d4, #4                 //  146  the rest of the output: row1 = vext(cd_odd, ab_odd, 4)
    vext.8      d22, d5, d11, #4                //  147  the rest of the output: row3 = vext(ab_odd, cd_odd, 4)
    str         lr, [sp, #32]                   //  136  the rest of the output: store t to input
    movcs       r9, r1                          //  137  the rest of the output: if cs: chosen = m
    vst1.8      {d14-d17}, [r0]!                //  148  block 1, output: store results to c
    add         r3, r0, #128                    //  138  the rest of the output: c += 128
    add         r12, r1, #128                   //  138  the rest of the output: m += 128
    vadd.i32    q13, q0, q10                    //  150  the rest of the output: t = row1 + input[1]
    movcs       r2, r0                          //  139  the rest of the output: if cs: chosen = c
    vext.8      d23, d11, d5, #4                //  151  the rest of the output: row3 = vext(cd_odd, ab_odd, 4)
    str         r3, [sp, #320]                  //  140  spill c
    vadd.i32    q1, q11, q14                    //  152  the rest of the output: t = row3 + input[3]
    vld1.8      {d4-d7}, [r9]!                  //  152  the rest of the output: load results from m
    veor        q2, q2, q12                     //  154  the rest of the output: results ^= t
    vswp        d12, d13                        //  155  the rest of the output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    vadd.i32    q11, q6, q4                     //  156  the rest of the output: t = (x8_x9, x10_x11) + _rows[_counter_row]
    vld1.8      {d8-d11}, [r9]!                 //  156  the rest of the output: load results from m
    subs        r3, r10, #256                   //  144  the rest of the output: left = length - 256
    veor        q3, q3, q13                     //  158  the rest of the output: results ^= t
    veor        q4, q4, q11                     //  159  the rest of the output: results ^= t
    str         r3, [sp, #324]                  //  147  spill left
    vld1.8      {d12-d15}, [r5:128]             //  159  the rest of the output: load rest from integer block
    add         lr, r0, #64                     //  148  the rest of the output: c' = c + 64
    add         r5, r1, #64                     //  149  the rest of the output: m' = m + 64
    vadd.i32    q0, q6, q9                      //  160  the rest of the output: t = rest + input[0]
    vld1.8      {d16-d19}, [r6:128]             //  161  the rest of the output: load rest from integer block
    add         r6, sp, #256                    //  150  address of dump
    veor        q5, q5, q1                      //  162  the rest of the output: results ^= t
    vst1.8      {d4-d7}, [r2]!                  //  163  the rest of the output: store results to c
    vadd.i32    q10, q7, q10                    //  165  the rest of the output: t = rest + input[1]
    vadd.i32    q9, q9, q14                     //  166  the rest of the output: t = rest + input[3]
    movcs       r6, r5                          //  153  the rest of the output: if cs: chosen = m'
    vst1.8      {d8-d11}, [r2]!                 //  166  the rest of the output: store results to c
    sub         r2, r12, r4                     //  156  the rest of the output: following = m - rewind
    vadd.i32    q8, q8, q15                     //  168  the rest of the output: t = rest + _rows[_counter_row]
    vld1.8      {d28-d31}, [r6]!                //  169  the rest of the output: load results from m
    veor        q14, q14, q0                    //  171  the rest of the output: results ^= t
    movcs       r8, lr                          //  159  the rest of the output: if cs: chosen = c'
    str         r2, [sp, #328]                  //  161  spill following
    veor        q15, q15, q10                   //  172  the rest of the output: results ^= t
    vld1.8      {d4-d7}, [r6]!                  //  172  the rest of the output: load results from m
    veor        q2, q2, q8                      //  174  the rest of the output: results ^= t
    veor        q3, q3, q9                      //  175  the rest of the output: results ^= t
    vst1.8      {d28-d31}, [r8]!                //  175  the rest of the output: store results to c
    vst1.8      {d4-d7}, [r8]!                  //  178  the rest of the output: store results to c
    bhi         .Lsalsa2012_batches_batch
.Lsalsa2012_batches_not_batch:
    tst         r3, #63                         //    1  the rest of the output: test left & 63
    beq         .Lsalsa2012_batches_return
.Lsalsa2012_batches_not_return:
    tst         r3, #64                         //    1  the rest of the output: test left & 64
    beq         .Lsalsa2012_batches_short_block
.Lsalsa2012_batches_not_short_block:            // 4 cycles
    vmov        q12, q0                         //    1  copy t
    vmov        q1, q9                          //    2  copy t
    vmov        q11, q8                         //    3  copy t
    add         r0, r0, #64                     //    2  the rest of the output: c += 64
    add         r1, r1, #64                     //    3  the rest of the output: m += 64
    vmov        q13, q10                        //    4  copy t
.Lsalsa2012_batches_short_block:
    tst         r3, #32                         //    1  the rest of the output: test left & 32
    beq         .Lsalsa2012_batches_under_32
.Lsalsa2012_batches_not_under_32:               // 6 cycles
    vld1.8      {d16-d19}, [r1]!                //    1  the rest of the output: load results from m
    veor        q8, q8, q12                     //    3  the rest of the output: results ^= t
    veor        q9, q9, q13                     //    4  the rest of the output: results ^= t
    vmov        q13, q1                         //    5  copy t
    vmov        q12, q11                        //    6  copy t
    vst1.8      {d16-d19}, [r0]!                //    6  the rest of the output: store results to c
.Lsalsa2012_batches_under_32:
    tst         r3, #16                         //    1  the rest of the output: test left & 16
    beq         .Lsalsa2012_batches_under_16
.Lsalsa2012_batches_not_under_16:               // 5 cycles
    vld1.8      {d16-d17}, [r1]!                //    1  the rest of the output: load text from m
    veor        q8, q8, q12                     //    2  the rest of the output: text ^= t
    vmov        q12, q13                        //    3  copy t
    vst1.8      {d16-d17}, [r0]!                //    5  the rest of the output: store text to c
.Lsalsa2012_batches_under_16:
    tst         r3, #8                          //    1  the rest of the output: test left & 8
    beq         .Lsalsa2012_batches_under_8
.Lsalsa2012_batches_not_under_8:                // 5 cycles
    vld1.8      {d16}, [r1]!                    //    1  the rest of the output: load text from m
    veor        d16, d16, d24                   //    2  the rest of the output: text ^= t
    vext.8      q12, q12, q12, #8               //    3  the rest of the output: key = vext(t, t, 8)
    vst1.8      {d16}, [r0]!                    //    5  the rest of the output: store text to c
.Lsalsa2012_batches_under_8:
    tst         r3, #4                          //    1  the rest of the output: test left & 4
    beq         .Lsalsa2012_batches_under_4
.Lsalsa2012_batches_not_under_4:                // 6 cycles
    vld1.32     {d16[]}, [r1]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d24                   //    3  the rest of the output: text ^= t
    vext.8      q12, q12, q12, #4               //    3  the rest of the output: key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r0]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa2012_batches_under_4:
    tst         r3, #2                          //    1  the rest of the output: test left & 2
    beq         .Lsalsa2012_batches_under_2
.Lsalsa2012_batches_not_under_2:                // 6 cycles
    vld1.16     {d16[]}, [r1]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d24                   //    3  the rest of the output: text ^= t
    vext.8      q12, q12, q12, #2               //    3  the rest of the output: key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r0]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa2012_batches_under_2:
    tst         r3, #1                          //    1  the rest of the output: test left & 1
    beq         .Lsalsa2012_batches_under_1
.Lsalsa2012_batches_not_under_1:                // 6 cycles
    vld1.8      {d16[]}, [r1]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d24                   //    3  the rest of the output: text ^= t
    vst1.8      {d16[0]}, [r0]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa2012_batches_under_1:
.Lsalsa2012_batches_return:
    ldr         r12, [sp, #384]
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
    .size       CRYPTO_NAMESPACE(salsa2012_batches), . - CRYPTO_NAMESPACE(salsa2012_batches)

    .section    .note.GNU-stack, "", %progbits
