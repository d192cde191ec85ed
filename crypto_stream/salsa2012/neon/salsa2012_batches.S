// Generated from kernels/arx/variants.py by `./do generate salsa2012_batches`. Edit that file, not this one.
// Options: effort 0.3; core a8, hedged; plan 38809389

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
.Lsalsa2012_batches_batch:                      // 676 cycles an iteration
    ldr         r0, [sp, #32]                   //    3  block 3, round 1: load x[8] from input
    add         r1, sp, #96                     //    3  address of arranged input
    vmov.i64    d17, #0                         //    0  _minus_one = 0
    ldr         r2, [sp, #48]                   //    4  block 3, round 1: load x[12] from input
    vld1.8      {d18-d21}, [r1:128]             //    1  load (input[2], input[3]) from arranged input
    add         r1, sp, #64                     //    5  address of arranged input
    add         r0, r0, #3                      //    6  block 3, round 1: x = x[8] + 3
    vmov.i64    d16, #0xffffffff                //    2  _minus_one = 0xffffffff
    ldr         r3, [sp]                        //    7  block 3, round 1: load x[0] from input
    vld1.8      {d22-d25}, [r1:128]             //    3  load (input[0], input[1]) from arranged input
    vadd.i32    q0, q11, q10                    //    4  block 0, round 1: total = input[0] + input[3]
    vadd.i32    q14, q11, q10                   //    5  block 0, round 1: total = input[0] + input[3]
    vadd.i32    q15, q11, q10                   //    6  block 0, round 1: total = input[0] + input[3]
    vshl.i32    q13, q0, #7                     //    7  block 0, round 1: rotated = total << 7
    ldr         r1, [sp, #16]                   //   10  block 3, round 1: load x[4] from input
    vsra.u32    q13, q0, #25                    //    8  block 0, round 1: rotated += total >> 25
    vshl.i32    q0, q15, #7                     //    9  block 0, round 1: rotated = total << 7
    add         r12, r3, r2                     //   12  block 3, round 1: sums = x[0] + x[12]
    ldr         lr, [sp, #252]                  //   12  block 3, round 1: load x[15] from prepared
    vsub.i32    q1, q9, q8                      //   10  _rows[_counter_row] = input[2] - _minus_one
    ldr         r4, [sp, #248]                  //   13  block 3, round 1: load x[14] from prepared
    ldr         r5, [sp, #236]                  //   14  block 3, round 1: load x[11] from prepared
    vsra.u32    q0, q15, #25                    //   11  block 0, round 1: rotated += total >> 25
    eor         r1, r1, r12, ror #25            //   15  block 3, round 1: x[4] ^= sums >>> 25
    vsub.i32    q15, q1, q8                     //   12  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    add         r12, lr, r4                     //   16  block 3, round 2: sums = x[15] + x[14]
    veor        q13, q12, q13                   //   13  block 0, round 1: b = input[1] ^ rotated
    vshl.i32    q8, q14, #7                     //   14  block 0, round 1: rotated = total << 7
    vadd.i32    q2, q13, q11                    //   15  block 0, round 1: total = b + input[0]
    vsra.u32    q8, q14, #25                    //   16  block 0, round 1: rotated += total >> 25
    ldr         r6, [sp, #232]                  //   18  block 3, round 1: load x[10] from prepared
    veor        q0, q12, q0                     //   17  block 0, round 1: b = input[1] ^ rotated
    ldr         r7, [sp, #216]                  //   19  block 3, round 1: load x[6] from prepared
    vshl.i32    q14, q2, #9                     //   18  block 0, round 1: rotated = total << 9
    vadd.i32    q3, q0, q11                     //   19  block 0, round 1: total = b + input[0]
    vext.8      q4, q13, q13, #12               //   19  block 0, round 1: d = vext(b, b, 12)
    ldr         r8, [sp, #200]                  //   21  block 3, round 1: load x[2] from prepared
    vsra.u32    q14, q2, #23                    //   20  block 0, round 1: rotated += total >> 23
    veor        q12, q12, q8                    //   21  block 0, round 1: b = input[1] ^ rotated
    vshl.i32    q8, q3, #9                      //   22  block 0, round 1: rotated = total << 9
    vadd.i32    q2, q12, q11                    //   23  block 0, round 1: total = b + input[0]
    ldr         r9, [sp, #228]                  //   24  block 3, round 1: load x[9] from prepared
    vsra.u32    q8, q3, #23                     //   24  block 0, round 1: rotated += total >> 23
    veor        q9, q9, q14                     //   25  block 0, round 1: c = input[2] ^ rotated
    add         r10, r1, r3                     //   25  block 3, round 1: sums = x[4] + x[0]
    add         r11, r6, r9                     //   26  block 3, round 2: sums = x[10] + x[9]
    vshl.i32    q14, q2, #9                     //   26  block 0, round 1: rotated = total << 9
    vadd.i32    q13, q9, q13                    //   27  block 0, round 1: total = c + b
    vext.8      q3, q0, q0, #12                 //   27  block 0, round 1: d = vext(b, b, 12)
    str         r1, [sp, #208]                  //   28  block 3, round 1: store x[4] to prepared
    eor         r0, r0, r10, ror #23            //   28  block 3, round 1: x[8] = x ^ (sums >>> 23)
    vsra.u32    q14, q2, #23                    //   28  block 0, round 1: rotated += total >> 23
    eor         r5, r5, r11, ror #25            //   29  block 3, round 2: x[11] ^= sums >>> 25
    add         r1, r0, r1                      //   30  block 3, round 1: sums = x[8] + x[4]
    veor        q1, q1, q8                      //   29  block 1, round 1: c = _rows[_counter_row] ^ rotated
    vshl.i32    q2, q13, #13                    //   30  block 0, round 1: rotated = total << 13
    add         r10, r5, r6                     //   31  block 3, round 2: sums = x[11] + x[10]
    vext.8      q8, q12, q12, #12               //   30  block 0, round 1: d = vext(b, b, 12)
    vadd.i32    q0, q1, q0                      //   31  block 1, round 1: total = c + b
    vsra.u32    q2, q13, #19                    //   32  block 0, round 1: rotated += total >> 19
    ldr         r11, [sp, #204]                 //   33  block 3, round 1: load x[3] from prepared
    eor         r1, r2, r1, ror #19             //   34  block 3, round 1: x[12] ^= sums >>> 19
    veor        q15, q15, q14                   //   33  block 2, round 1: c = _rows[_counter_row]' ^ rotated
    vshl.i32    q14, q0, #13                    //   34  block 1, round 1: rotated = total << 13
    vadd.i32    q12, q15, q12                   //   35  block 2, round 1: total = c + b
    eor         r2, r1, r12, ror #25            //   36  block 3, round 2: x[12] ^= sums >>> 25
    eor         r12, r0, r10, ror #23           //   36  block 3, round 2: x[8] ^= sums >>> 23
    vsra.u32    q14, q0, #19                    //   36  block 1, round 1: rotated += total >> 19
    veor        q0, q10, q2                     //   37  block 0, round 1: d = input[3] ^ rotated
    ldr         r10, [sp, #244]                 //   38  block 3, round 1: load x[13] from prepared
    vshl.i32    q13, q12, #13                   //   38  block 2, round 1: rotated = total << 13
    add         r0, r1, r0                      //   39  block 3, round 1: sums = x[12] + x[8]
    str         r5, [sp, #172]                  //   39  block 3, round 2: store x[11] to integer block
    vadd.i32    q2, q0, q9                      //   39  block 0, round 1: total = d + c
    vsra.u32    q13, q12, #19                   //   40  block 2, round 1: rotated += total >> 19
    add         r1, r12, r5                     //   41  block 3, round 2: sums = x[8] + x[11]
    veor        q12, q10, q14                   //   41  block 1, round 1: d = input[3] ^ rotated
    add         r5, r2, lr                      //   42  block 3, round 2: sums = x[12] + x[15]
    eor         r1, r9, r1, ror #19             //   43  block 3, round 2: x[9] ^= sums >>> 19
    vext.8      q0, q0, q0, #4                  //   41  block 0, round 1: b = vext(d, d, 4)
    vshl.i32    q14, q2, #18                    //   42  block 0, round 1: rotated = total << 18
    vadd.i32    q5, q12, q1                     //   43  block 1, round 1: total = d + c
    vsra.u32    q14, q2, #14                    //   44  block 0, round 1: rotated += total >> 14
    eor         r0, r3, r0, ror #14             //   45  block 3, round 1: x[0] ^= sums >>> 14
    veor        q10, q10, q13                   //   45  block 2, round 1: d = input[3] ^ rotated
    eor         r3, r10, r5, ror #23            //   46  block 3, round 2: x[13] ^= sums >>> 23
    vswp        d18, d19                        //   45  block 0, round 1: low, high = vswp(c, c')
    vshl.i32    q13, q5, #18                    //   46  block 1, round 1: rotated = total << 18
    add         r5, r3, r2                      //   48  block 3, round 2: sums = x[13] + x[12]
    str         r0, [sp, #192]                  //   48  block 3, round 1: store x[0] to prepared
    vadd.i32    q2, q10, q15                    //   47  block 2, round 1: total = d + c
    vswp        d2, d3                          //   47  block 1, round 1: low, high = vswp(c, c')
    ldr         r0, [sp, #192]                  //   50  block 3, round 2: load x[0] from prepared
    vsra.u32    q13, q5, #14                    //   48  block 1, round 1: rotated += total >> 14
    veor        q14, q11, q14                   //   49  block 0, round 1: a = input[0] ^ rotated
    vext.8      q12, q12, q12, #4               //   49  block 1, round 1: b = vext(d, d, 4)
    eor         r4, r4, r5, ror #19             //   52  block 3, round 2: x[14] ^= sums >>> 19
    ldr         r5, [sp, #196]                  //   52  block 3, round 2: load x[1] from prepared
    vshl.i32    q5, q2, #18                     //   50  block 2, round 1: rotated = total << 18
    add         r9, r1, r12                     //   53  block 3, round 2: sums = x[9] + x[8]
    vadd.i32    q6, q14, q4                     //   51  block 0, round 2: total = a + d
    vsra.u32    q5, q2, #14                     //   52  block 2, round 1: rotated += total >> 14
    veor        q13, q11, q13                   //   53  block 1, round 1: a = input[0] ^ rotated
    eor         r6, r6, r9, ror #14             //   55  block 3, round 2: x[10] ^= sums >>> 14
    vshl.i32    q2, q6, #7                      //   54  block 0, round 2: rotated = total << 7
    add         r9, r4, r3                      //   56  block 3, round 2: sums = x[14] + x[13]
    eor         lr, lr, r9, ror #14             //   58  block 3, round 2: x[15] ^= sums >>> 14
    vadd.i32    q7, q13, q3                     //   55  block 1, round 2: total = a + d
    vsra.u32    q2, q6, #25                     //   56  block 0, round 2: rotated += total >> 25
    vswp        d30, d31                        //   56  block 2, round 1: low, high = vswp(c, c')
    veor        q11, q11, q5                    //   57  block 2, round 1: a = input[0] ^ rotated
    vshl.i32    q5, q7, #7                      //   58  block 1, round 2: rotated = total << 7
    vadd.i32    q6, q11, q8                     //   59  block 2, round 2: total = a + d
    vsra.u32    q5, q7, #25                     //   60  block 1, round 2: rotated += total >> 25
    veor        q0, q0, q2                      //   61  block 0, round 2: b ^= rotated
    ldr         r9, [sp, #208]                  //   62  block 3, round 2: load x[4] from prepared
    vshl.i32    q2, q6, #7                      //   62  block 2, round 2: rotated = total << 7
    vext.8      q10, q10, q10, #4               //   62  block 2, round 1: b = vext(d, d, 4)
    str         lr, [sp, #188]                  //   64  block 3, round 2: store x[15] to integer block
    vadd.i32    q7, q0, q14                     //   63  block 0, round 2: total = b + a
    str         r6, [sp, #168]                  //   65  block 3, round 2: store x[10] to integer block
    add         lr, r0, r11                     //   65  block 3, round 2: sums = x[0] + x[3]
    vsra.u32    q2, q6, #25                     //   64  block 2, round 2: rotated += total >> 25
    veor        q12, q12, q5                    //   65  block 1, round 2: b ^= rotated
    ldr         r6, [sp, #212]                  //   67  block 3, round 2: load x[5] from prepared
    vshl.i32    q5, q7, #9                      //   66  block 0, round 2: rotated = total << 9
    eor         lr, r5, lr, ror #25             //   68  block 3, round 2: x[1] ^= sums >>> 25
    vadd.i32    q6, q12, q13                    //   67  block 1, round 2: total = b + a
    add         r5, r6, r9                      //   69  block 3, round 2: sums = x[5] + x[4]
    add         r10, lr, r0                     //   69  block 3, round 2: sums = x[1] + x[0]
    vsra.u32    q5, q7, #23                     //   68  block 0, round 2: rotated += total >> 23
    veor        q10, q10, q2                    //   69  block 2, round 2: b ^= rotated
    eor         r5, r7, r5, ror #25             //   71  block 3, round 2: x[6] ^= sums >>> 25
    str         r4, [sp, #184]                  //   71  block 3, round 2: store x[14] to integer block
    vshl.i32    q2, q6, #9                      //   70  block 1, round 2: rotated = total << 9
    vadd.i32    q7, q10, q11                    //   71  block 2, round 2: total = b + a
    vsra.u32    q2, q6, #23                     //   72  block 1, round 2: rotated += total >> 23
    veor        q9, q9, q5                      //   73  block 0, round 2: c = (low, high) ^ rotated
    vshl.i32    q5, q7, #9                      //   74  block 2, round 2: rotated = total << 9
    vext.8      q6, q0, q0, #12                 //   74  block 0, round 2: d = vext(b, b, 12)
    vadd.i32    q0, q9, q0                      //   75  block 0, round 2: total = c + b
    eor         r4, r8, r10, ror #23            //   75  block 3, round 2: x[2] ^= sums >>> 23
    add         r7, r5, r6                      //   76  block 3, round 2: sums = x[6] + x[5]
    vsra.u32    q5, q7, #23                     //   76  block 2, round 2: rotated += total >> 23
    ldr         r8, [sp, #220]                  //   77  block 3, round 1: load x[7] from prepared
    veor        q1, q1, q2                      //   77  block 1, round 2: c = (low, high) ^ rotated
    add         r10, r4, lr                     //   78  block 3, round 2: sums = x[2] + x[1]
    vshl.i32    q2, q0, #13                     //   78  block 0, round 2: rotated = total << 13
    vadd.i32    q7, q1, q12                     //   79  block 1, round 2: total = c + b
    vsra.u32    q2, q0, #19                     //   80  block 0, round 2: rotated += total >> 19
    veor        q15, q15, q5                    //   81  block 2, round 2: c = (low, high) ^ rotated
    eor         r10, r11, r10, ror #19          //   80  block 3, round 2: x[3] ^= sums >>> 19
    eor         r7, r8, r7, ror #23             //   81  block 3, round 2: x[7] ^= sums >>> 23
    vshl.i32    q0, q7, #13                     //   82  block 1, round 2: rotated = total << 13
    add         r8, r10, r4                     //   82  block 3, round 2: sums = x[3] + x[2]
    eor         r0, r0, r8, ror #14             //   84  block 3, round 2: x[0] ^= sums >>> 14
    vext.8      q12, q12, q12, #12              //   82  block 1, round 2: d = vext(b, b, 12)
    add         r8, r7, r5                      //   85  block 3, round 2: sums = x[7] + x[6]
    vadd.i32    q5, q15, q10                    //   83  block 2, round 2: total = c + b
    vsra.u32    q0, q7, #19                     //   84  block 1, round 2: rotated += total >> 19
    vext.8      q10, q10, q10, #12              //   84  block 2, round 2: d = vext(b, b, 12)
    eor         r8, r9, r8, ror #19             //   87  block 3, round 2: x[4] ^= sums >>> 19
    veor        q2, q4, q2                      //   85  block 0, round 2: d ^= rotated
    vshl.i32    q4, q5, #13                     //   86  block 2, round 2: rotated = total << 13
    vadd.i32    q7, q2, q9                      //   87  block 0, round 2: total = d + c
    vsra.u32    q4, q5, #19                     //   88  block 2, round 2: rotated += total >> 19
    add         r9, r0, r2                      //   89  block 3, round 3: sums = x[0] + x[12]
    veor        q0, q3, q0                      //   89  block 1, round 2: d ^= rotated
    vshl.i32    q3, q7, #18                     //   90  block 0, round 2: rotated = total << 18
    vadd.i32    q5, q0, q1                      //   91  block 1, round 2: total = d + c
    add         r11, r8, r7                     //   91  block 3, round 2: sums = x[4] + x[7]
    vsra.u32    q3, q7, #14                     //   92  block 0, round 2: rotated += total >> 14
    eor         r6, r6, r11, ror #14            //   93  block 3, round 2: x[5] ^= sums >>> 14
    eor         r8, r8, r9, ror #25             //   93  block 3, round 3: x[4] ^= sums >>> 25
    str         r8, [sp, #144]                  //   94  block 3, round 3: store x[4] to integer block
    vswp        d2, d3                          //   92  block 1, round 2: low, high = vswp(c, c')
    veor        q8, q8, q4                      //   93  block 2, round 2: d ^= rotated
    vswp        d18, d19                        //   93  block 0, round 2: low, high = vswp(c, c')
    add         r9, r6, lr                      //   96  block 3, round 3: sums = x[5] + x[1]
    vshl.i32    q4, q5, #18                     //   94  block 1, round 2: rotated = total << 18
    add         r11, r8, r0                     //   97  block 3, round 3: sums = x[4] + x[0]
    vadd.i32    q7, q8, q15                     //   95  block 2, round 2: total = d + c
    eor         r1, r1, r9, ror #25             //   98  block 3, round 3: x[9] ^= sums >>> 25
    vswp        d30, d31                        //   95  block 2, round 2: low, high = vswp(c, c')
    add         r9, r1, r6                      //   99  block 3, round 3: sums = x[9] + x[5]
    vsra.u32    q4, q5, #14                     //   96  block 1, round 2: rotated += total >> 14
    veor        q14, q14, q3                    //   97  block 0, round 2: a ^= rotated
    vext.8      q0, q0, q0, #4                  //   97  block 1, round 2: b = vext(d, d, 4)
    vshl.i32    q3, q7, #18                     //   98  block 2, round 2: rotated = total << 18
    eor         r12, r12, r11, ror #23          //  101  block 3, round 3: x[8] ^= sums >>> 23
    vadd.i32    q5, q14, q6                     //   99  block 0, round 3: total = a + d
    vext.8      q2, q2, q2, #4                  //   99  block 0, round 2: b = vext(d, d, 4)
    eor         r3, r3, r9, ror #23             //  103  block 3, round 3: x[13] ^= sums >>> 23
    vsra.u32    q3, q7, #14                     //  100  block 2, round 2: rotated += total >> 14
    add         r8, r12, r8                     //  104  block 3, round 3: sums = x[8] + x[4]
    veor        q13, q13, q4                    //  101  block 1, round 2: a ^= rotated
    vshl.i32    q4, q5, #7                      //  102  block 0, round 3: rotated = total << 7
    vadd.i32    q7, q13, q12                    //  103  block 1, round 3: total = a + d
    vsra.u32    q4, q5, #25                     //  104  block 0, round 3: rotated += total >> 25
    veor        q11, q11, q3                    //  105  block 2, round 2: a ^= rotated
    vext.8      q8, q8, q8, #4                  //  105  block 2, round 2: b = vext(d, d, 4)
    eor         r2, r2, r8, ror #19             //  107  block 3, round 3: x[12] ^= sums >>> 19
    vshl.i32    q3, q7, #7                      //  106  block 1, round 3: rotated = total << 7
    add         r8, r2, r12                     //  108  block 3, round 3: sums = x[12] + x[8]
    vadd.i32    q5, q11, q10                    //  107  block 2, round 3: total = a + d
    vsra.u32    q3, q7, #25                     //  108  block 1, round 3: rotated += total >> 25
    ldr         r9, [sp, #172]                  //  110  block 3, round 3: load x[11] from integer block
    add         r11, r3, r1                     //  110  block 3, round 3: sums = x[13] + x[9]
    veor        q2, q2, q4                      //  109  block 0, round 3: b ^= rotated
    eor         r0, r0, r8, ror #14             //  111  block 3, round 3: x[0] ^= sums >>> 14
    vshl.i32    q4, q5, #7                      //  110  block 2, round 3: rotated = total << 7
    vadd.i32    q7, q2, q14                     //  111  block 0, round 3: total = b + a
    eor         lr, lr, r11, ror #19            //  113  block 3, round 3: x[1] ^= sums >>> 19
    vsra.u32    q4, q5, #25                     //  112  block 2, round 3: rotated += total >> 25
    veor        q0, q0, q3                      //  113  block 1, round 3: b ^= rotated
    vshl.i32    q3, q7, #9                      //  114  block 0, round 3: rotated = total << 9
    str         lr, [sp, #132]                  //  115  block 3, round 3: store x[1] to integer block
    vadd.i32    q5, q0, q13                     //  115  block 1, round 3: total = b + a
    vsra.u32    q3, q7, #23                     //  116  block 0, round 3: rotated += total >> 23
    str         r0, [sp, #128]                  //  116  block 3, round 3: store x[0] to integer block
    veor        q8, q8, q4                      //  117  block 2, round 3: b ^= rotated
    ldr         r0, [sp, #188]                  //  117  block 3, round 3: load x[15] from integer block
    vshl.i32    q4, q5, #9                      //  118  block 1, round 3: rotated = total << 9
    vadd.i32    q7, q8, q11                     //  119  block 2, round 3: total = b + a
    ldr         r8, [sp, #168]                  //  119  block 3, round 3: load x[10] from integer block
    add         r11, r0, r9                     //  119  block 3, round 3: sums = x[15] + x[11]
    vsra.u32    q4, q5, #23                     //  120  block 1, round 3: rotated += total >> 23
    add         lr, lr, r3                      //  120  block 3, round 3: sums = x[1] + x[13]
    eor         r10, r10, r11, ror #25          //  121  block 3, round 3: x[3] ^= sums >>> 25
    ldr         r11, [sp, #184]                 //  121  block 3, round 3: load x[14] from integer block
    veor        q9, q9, q3                      //  121  block 0, round 3: c = (low, high) ^ rotated
    eor         lr, r6, lr, ror #14             //  122  block 3, round 3: x[5] ^= sums >>> 14
    add         r6, r10, r0                     //  123  block 3, round 3: sums = x[3] + x[15]
    vshl.i32    q3, q7, #9                      //  122  block 2, round 3: rotated = total << 9
    vadd.i32    q5, q9, q2                      //  123  block 0, round 3: total = c + b
    vsra.u32    q3, q7, #23                     //  124  block 2, round 3: rotated += total >> 23
    veor        q1, q1, q4                      //  125  block 1, round 3: c = (low, high) ^ rotated
    eor         r6, r7, r6, ror #23             //  125  block 3, round 3: x[7] ^= sums >>> 23
    str         lr, [sp, #148]                  //  126  block 3, round 3: store x[5] to integer block
    add         lr, r8, r5                      //  126  block 3, round 3: sums = x[10] + x[6]
    vshl.i32    q4, q5, #13                     //  126  block 0, round 3: rotated = total << 13
    vadd.i32    q7, q1, q0                      //  127  block 1, round 3: total = c + b
    vsra.u32    q4, q5, #19                     //  128  block 0, round 3: rotated += total >> 19
    add         r7, r6, r10                     //  128  block 3, round 3: sums = x[7] + x[3]
    vext.8      q0, q0, q0, #12                 //  128  block 1, round 3: d = vext(b, b, 12)
    veor        q15, q15, q3                    //  129  block 2, round 3: c = (low, high) ^ rotated
    eor         lr, r11, lr, ror #25            //  130  block 3, round 3: x[14] ^= sums >>> 25
    vshl.i32    q3, q7, #13                     //  130  block 1, round 3: rotated = total << 13
    vadd.i32    q5, q15, q8                     //  131  block 2, round 3: total = c + b
    eor         r7, r9, r7, ror #19             //  131  block 3, round 3: x[11] ^= sums >>> 19
    vsra.u32    q3, q7, #19                     //  132  block 1, round 3: rotated += total >> 19
    add         r9, r7, r6                      //  132  block 3, round 3: sums = x[11] + x[7]
    eor         r0, r0, r9, ror #14             //  134  block 3, round 3: x[15] ^= sums >>> 14
    add         r9, lr, r8                      //  134  block 3, round 3: sums = x[14] + x[10]
    veor        q4, q6, q4                      //  133  block 0, round 3: d ^= rotated
    eor         r4, r4, r9, ror #23             //  136  block 3, round 3: x[2] ^= sums >>> 23
    vshl.i32    q6, q5, #13                     //  134  block 2, round 3: rotated = total << 13
    vext.8      q8, q8, q8, #12                 //  134  block 2, round 3: d = vext(b, b, 12)
    add         r9, r4, lr                      //  137  block 3, round 3: sums = x[2] + x[14]
    vadd.i32    q7, q4, q9                      //  135  block 0, round 3: total = d + c
    vsra.u32    q6, q5, #19                     //  136  block 2, round 3: rotated += total >> 19
    eor         r5, r5, r9, ror #19             //  139  block 3, round 3: x[6] ^= sums >>> 19
    vext.8      q4, q4, q4, #4                  //  136  block 0, round 3: b = vext(d, d, 4)
    add         r9, r5, r4                      //  140  block 3, round 3: sums = x[6] + x[2]
    veor        q12, q12, q3                    //  137  block 1, round 3: d ^= rotated
    vshl.i32    q3, q7, #18                     //  138  block 0, round 3: rotated = total << 18
    add         r11, r0, lr                     //  141  block 3, round 4: sums = x[15] + x[14]
    vadd.i32    q5, q12, q1                     //  139  block 1, round 3: total = d + c
    vsra.u32    q3, q7, #14                     //  140  block 0, round 3: rotated += total >> 14
    vext.8      q2, q2, q2, #12                 //  140  block 0, round 3: d = vext(b, b, 12)
    eor         r8, r8, r9, ror #14             //  143  block 3, round 3: x[10] ^= sums >>> 14
    veor        q10, q10, q6                    //  141  block 2, round 3: d ^= rotated
    eor         r2, r2, r11, ror #25            //  144  block 3, round 4: x[12] ^= sums >>> 25
    vswp        d2, d3                          //  142  block 1, round 3: low, high = vswp(c, c')
    add         r9, r8, r1                      //  145  block 3, round 4: sums = x[10] + x[9]
    vshl.i32    q6, q5, #18                     //  142  block 1, round 3: rotated = total << 18
    vadd.i32    q7, q10, q15                    //  143  block 2, round 3: total = d + c
    add         r11, r2, r0                     //  147  block 3, round 4: sums = x[12] + x[15]
    vsra.u32    q6, q5, #14                     //  144  block 1, round 3: rotated += total >> 14
    veor        q14, q14, q3                    //  145  block 0, round 3: a ^= rotated
    eor         r7, r7, r9, ror #25             //  148  block 3, round 4: x[11] ^= sums >>> 25
    vshl.i32    q3, q7, #18                     //  146  block 2, round 3: rotated = total << 18
    add         r9, r7, r8                      //  149  block 3, round 4: sums = x[11] + x[10]
    vext.8      q12, q12, q12, #4               //  146  block 1, round 3: b = vext(d, d, 4)
    vadd.i32    q5, q14, q2                     //  147  block 0, round 4: total = a + d
    vsra.u32    q3, q7, #14                     //  148  block 2, round 3: rotated += total >> 14
    eor         r12, r12, r9, ror #23           //  151  block 3, round 4: x[8] ^= sums >>> 23
    veor        q13, q13, q6                    //  149  block 1, round 3: a ^= rotated
    vshl.i32    q6, q5, #7                      //  150  block 0, round 4: rotated = total << 7
    add         r9, r12, r7                     //  153  block 3, round 4: sums = x[8] + x[11]
    eor         r3, r3, r11, ror #23            //  153  block 3, round 4: x[13] ^= sums >>> 23
    vadd.i32    q7, q13, q0                     //  151  block 1, round 4: total = a + d
    add         r11, r3, r2                     //  154  block 3, round 4: sums = x[13] + x[12]
    vsra.u32    q6, q5, #25                     //  152  block 0, round 4: rotated += total >> 25
    veor        q11, q11, q3                    //  153  block 2, round 3: a ^= rotated
    vshl.i32    q3, q7, #7                      //  154  block 1, round 4: rotated = total << 7
    eor         r1, r1, r9, ror #19             //  156  block 3, round 4: x[9] ^= sums >>> 19
    add         r9, r1, r12                     //  157  block 3, round 4: sums = x[9] + x[8]
    vadd.i32    q5, q11, q8                     //  155  block 2, round 4: total = a + d
    eor         lr, lr, r11, ror #19            //  158  block 3, round 4: x[14] ^= sums >>> 19
    vext.8      q10, q10, q10, #4               //  155  block 2, round 3: b = vext(d, d, 4)
    vsra.u32    q3, q7, #25                     //  156  block 1, round 4: rotated += total >> 25
    add         r11, lr, r3                     //  159  block 3, round 4: sums = x[14] + x[13]
    str         lr, [sp, #184]                  //  160  block 3, round 4: store x[14] to integer block
    vswp        d18, d19                        //  157  block 0, round 3: low, high = vswp(c, c')
    str         r7, [sp, #172]                  //  161  block 3, round 4: store x[11] to integer block
    eor         lr, r8, r9, ror #14             //  161  block 3, round 4: x[10] ^= sums >>> 14
    veor        q4, q4, q6                      //  157  block 0, round 4: b ^= rotated
    vshl.i32    q6, q5, #7                      //  158  block 2, round 4: rotated = total << 7
    eor         r0, r0, r11, ror #14            //  163  block 3, round 4: x[15] ^= sums >>> 14
    vadd.i32    q7, q4, q14                     //  159  block 0, round 4: total = b + a
    ldr         r7, [sp, #128]                  //  164  block 3, round 4: load x[0] from integer block
    vsra.u32    q6, q5, #25                     //  160  block 2, round 4: rotated += total >> 25
    veor        q12, q12, q3                    //  161  block 1, round 4: b ^= rotated
    str         lr, [sp, #168]                  //  165  block 3, round 4: store x[10] to integer block
    vshl.i32    q3, q7, #9                      //  162  block 0, round 4: rotated = total << 9
    ldr         lr, [sp, #148]                  //  166  block 3, round 4: load x[5] from integer block
    vadd.i32    q5, q12, q13                    //  163  block 1, round 4: total = b + a
    vsra.u32    q3, q7, #23                     //  164  block 0, round 4: rotated += total >> 23
    ldr         r8, [sp, #144]                  //  168  block 3, round 4: load x[4] from integer block
    vswp        d30, d31                        //  164  block 2, round 3: low, high = vswp(c, c')
    veor        q10, q10, q6                    //  165  block 2, round 4: b ^= rotated
    vshl.i32    q6, q5, #9                      //  166  block 1, round 4: rotated = total << 9
    vadd.i32    q7, q10, q11                    //  167  block 2, round 4: total = b + a
    ldr         r9, [sp, #132]                  //  170  block 3, round 4: load x[1] from integer block
    vsra.u32    q6, q5, #23                     //  168  block 1, round 4: rotated += total >> 23
    veor        q9, q9, q3                      //  169  block 0, round 4: c = (low, high) ^ rotated
    vshl.i32    q3, q7, #9                      //  170  block 2, round 4: rotated = total << 9
    add         r11, r7, r10                    //  172  block 3, round 4: sums = x[0] + x[3]
    str         r0, [sp, #188]                  //  173  block 3, round 4: store x[15] to integer block
    vadd.i32    q5, q9, q4                      //  171  block 0, round 4: total = c + b
    eor         r0, r9, r11, ror #25            //  174  block 3, round 4: x[1] ^= sums >>> 25
    add         r9, lr, r8                      //  174  block 3, round 4: sums = x[5] + x[4]
    vext.8      q4, q4, q4, #12                 //  171  block 0, round 4: d = vext(b, b, 12)
    vsra.u32    q3, q7, #23                     //  172  block 2, round 4: rotated += total >> 23
    eor         r5, r5, r9, ror #25             //  176  block 3, round 4: x[6] ^= sums >>> 25
    veor        q1, q1, q6                      //  173  block 1, round 4: c = (low, high) ^ rotated
    vshl.i32    q6, q5, #13                     //  174  block 0, round 4: rotated = total << 13
    add         r9, r5, lr                      //  177  block 3, round 4: sums = x[6] + x[5]
    add         r11, r0, r7                     //  178  block 3, round 4: sums = x[1] + x[0]
    vadd.i32    q7, q1, q12                     //  175  block 1, round 4: total = c + b
    vsra.u32    q6, q5, #19                     //  176  block 0, round 4: rotated += total >> 19
    veor        q15, q15, q3                    //  177  block 2, round 4: c = (low, high) ^ rotated
    eor         r4, r4, r11, ror #23            //  180  block 3, round 4: x[2] ^= sums >>> 23
    eor         r6, r6, r9, ror #23             //  180  block 3, round 4: x[7] ^= sums >>> 23
    vshl.i32    q3, q7, #13                     //  178  block 1, round 4: rotated = total << 13
    vext.8      q12, q12, q12, #12              //  178  block 1, round 4: d = vext(b, b, 12)
    add         r9, r6, r5                      //  182  block 3, round 4: sums = x[7] + x[6]
    vadd.i32    q5, q15, q10                    //  179  block 2, round 4: total = c + b
    add         r11, r4, r0                     //  183  block 3, round 4: sums = x[2] + x[1]
    vsra.u32    q3, q7, #19                     //  180  block 1, round 4: rotated += total >> 19
    veor        q2, q2, q6                      //  181  block 0, round 4: d ^= rotated
    vshl.i32    q6, q5, #13                     //  182  block 2, round 4: rotated = total << 13
    eor         r8, r8, r9, ror #19             //  185  block 3, round 4: x[4] ^= sums >>> 19
    vext.8      q10, q10, q10, #12              //  182  block 2, round 4: d = vext(b, b, 12)
    vadd.i32    q7, q2, q9                      //  183  block 0, round 4: total = d + c
    vsra.u32    q6, q5, #19                     //  184  block 2, round 4: rotated += total >> 19
    vext.8      q2, q2, q2, #4                  //  184  block 0, round 4: b = vext(d, d, 4)
    eor         r9, r10, r11, ror #19           //  187  block 3, round 4: x[3] ^= sums >>> 19
    add         r10, r8, r6                     //  188  block 3, round 4: sums = x[4] + x[7]
    add         r11, r9, r4                     //  188  block 3, round 4: sums = x[3] + x[2]
    veor        q0, q0, q3                      //  185  block 1, round 4: d ^= rotated
    vshl.i32    q3, q7, #18                     //  186  block 0, round 4: rotated = total << 18
    eor         lr, lr, r10, ror #14            //  190  block 3, round 4: x[5] ^= sums >>> 14
    vadd.i32    q5, q0, q1                      //  187  block 1, round 4: total = d + c
    vsra.u32    q3, q7, #14                     //  188  block 0, round 4: rotated += total >> 14
    add         r10, lr, r0                     //  191  block 3, round 5: sums = x[5] + x[1]
    veor        q8, q8, q6                      //  189  block 2, round 4: d ^= rotated
    eor         r7, r7, r11, ror #14            //  192  block 3, round 4: x[0] ^= sums >>> 14
    eor         r1, r1, r10, ror #25            //  193  block 3, round 5: x[9] ^= sums >>> 25
    vswp        d18, d19                        //  189  block 0, round 4: low, high = vswp(c, c')
    vshl.i32    q6, q5, #18                     //  190  block 1, round 4: rotated = total << 18
    add         r10, r1, lr                     //  194  block 3, round 5: sums = x[9] + x[5]
    add         r11, r7, r2                     //  195  block 3, round 5: sums = x[0] + x[12]
    vadd.i32    q7, q8, q15                     //  191  block 2, round 4: total = d + c
    vsra.u32    q6, q5, #14                     //  192  block 1, round 4: rotated += total >> 14
    eor         r3, r3, r10, ror #23            //  196  block 3, round 5: x[13] ^= sums >>> 23
    veor        q14, q14, q3                    //  193  block 0, round 4: a ^= rotated
    eor         r8, r8, r11, ror #25            //  197  block 3, round 5: x[4] ^= sums >>> 25
    vshl.i32    q3, q7, #18                     //  194  block 2, round 4: rotated = total << 18
    vadd.i32    q5, q14, q4                     //  195  block 0, round 5: total = a + d
    add         r10, r8, r7                     //  199  block 3, round 5: sums = x[4] + x[0]
    vsra.u32    q3, q7, #14                     //  196  block 2, round 4: rotated += total >> 14
    vext.8      q0, q0, q0, #4                  //  196  block 1, round 4: b = vext(d, d, 4)
    veor        q13, q13, q6                    //  197  block 1, round 4: a ^= rotated
    add         r11, r3, r1                     //  201  block 3, round 5: sums = x[13] + x[9]
    vshl.i32    q6, q5, #7                      //  198  block 0, round 5: rotated = total << 7
    eor         r12, r12, r10, ror #23          //  202  block 3, round 5: x[8] ^= sums >>> 23
    vswp        d2, d3                          //  198  block 1, round 4: low, high = vswp(c, c')
    eor         r0, r0, r11, ror #19            //  203  block 3, round 5: x[1] ^= sums >>> 19
    add         r10, r12, r8                    //  203  block 3, round 5: sums = x[8] + x[4]
    vadd.i32    q7, q13, q12                    //  199  block 1, round 5: total = a + d
    ldr         r11, [sp, #172]                 //  204  block 3, round 5: load x[11] from integer block
    str         r8, [sp, #144]                  //  205  block 3, round 5: store x[4] to integer block
    vsra.u32    q6, q5, #25                     //  200  block 0, round 5: rotated += total >> 25
    vswp        d30, d31                        //  200  block 2, round 4: low, high = vswp(c, c')
    str         r0, [sp, #132]                  //  206  block 3, round 5: store x[1] to integer block
    veor        q3, q11, q3                     //  201  block 2, round 4: a ^= rotated
    add         r0, r0, r3                      //  207  block 3, round 5: sums = x[1] + x[13]
    ldr         r8, [sp, #188]                  //  208  block 3, round 5: load x[15] from integer block
    vshl.i32    q11, q7, #7                     //  202  block 1, round 5: rotated = total << 7
    vext.8      q8, q8, q8, #4                  //  202  block 2, round 4: b = vext(d, d, 4)
    vadd.i32    q5, q3, q10                     //  203  block 2, round 5: total = a + d
    eor         r0, lr, r0, ror #14             //  210  block 3, round 5: x[5] ^= sums >>> 14
    eor         r2, r2, r10, ror #19            //  210  block 3, round 5: x[12] ^= sums >>> 19
    vsra.u32    q11, q7, #25                    //  204  block 1, round 5: rotated += total >> 25
    veor        q2, q2, q6                      //  205  block 0, round 5: b ^= rotated
    add         lr, r2, r12                     //  212  block 3, round 5: sums = x[12] + x[8]
    vshl.i32    q6, q5, #7                      //  206  block 2, round 5: rotated = total << 7
    vadd.i32    q7, q2, q14                     //  207  block 0, round 5: total = b + a
    vsra.u32    q6, q5, #25                     //  208  block 2, round 5: rotated += total >> 25
    ldr         r10, [sp, #168]                 //  214  block 3, round 5: load x[10] from integer block
    veor        q0, q0, q11                     //  209  block 1, round 5: b ^= rotated
    vshl.i32    q11, q7, #9                     //  210  block 0, round 5: rotated = total << 9
    vadd.i32    q5, q0, q13                     //  211  block 1, round 5: total = b + a
    vsra.u32    q11, q7, #23                    //  212  block 0, round 5: rotated += total >> 23
    eor         lr, r7, lr, ror #14             //  216  block 3, round 5: x[0] ^= sums >>> 14
    add         r7, r8, r11                     //  217  block 3, round 5: sums = x[15] + x[11]
    veor        q8, q8, q6                      //  213  block 2, round 5: b ^= rotated
    str         lr, [sp, #128]                  //  218  block 3, round 5: store x[0] to integer block
    vshl.i32    q6, q5, #9                      //  214  block 1, round 5: rotated = total << 9
    vadd.i32    q7, q8, q3                      //  215  block 2, round 5: total = b + a
    str         r0, [sp, #148]                  //  219  block 3, round 5: store x[5] to integer block
    add         r0, r10, r5                     //  220  block 3, round 5: sums = x[10] + x[6]
    vsra.u32    q6, q5, #23                     //  216  block 1, round 5: rotated += total >> 23
    ldr         lr, [sp, #184]                  //  221  block 3, round 5: load x[14] from integer block
    veor        q9, q9, q11                     //  217  block 0, round 5: c = (low, high) ^ rotated
    vext.8      q11, q2, q2, #12                //  217  block 0, round 5: d = vext(b, b, 12)
    eor         r7, r9, r7, ror #25             //  222  block 3, round 5: x[3] ^= sums >>> 25
    add         r9, r7, r8                      //  223  block 3, round 5: sums = x[3] + x[15]
    vshl.i32    q5, q7, #9                      //  218  block 2, round 5: rotated = total << 9
    eor         r0, lr, r0, ror #25             //  224  block 3, round 5: x[14] ^= sums >>> 25
    vadd.i32    q2, q9, q2                      //  219  block 0, round 5: total = c + b
    vsra.u32    q5, q7, #23                     //  220  block 2, round 5: rotated += total >> 23
    eor         lr, r6, r9, ror #23             //  225  block 3, round 5: x[7] ^= sums >>> 23
    add         r6, lr, r7                      //  226  block 3, round 5: sums = x[7] + x[3]
    add         r9, r0, r10                     //  226  block 3, round 5: sums = x[14] + x[10]
    veor        q1, q1, q6                      //  221  block 1, round 5: c = (low, high) ^ rotated
    vshl.i32    q6, q2, #13                     //  222  block 0, round 5: rotated = total << 13
    eor         r6, r11, r6, ror #19            //  228  block 3, round 5: x[11] ^= sums >>> 19
    eor         r4, r4, r9, ror #23             //  228  block 3, round 5: x[2] ^= sums >>> 23
    vadd.i32    q7, q1, q0                      //  223  block 1, round 5: total = c + b
    vsra.u32    q6, q2, #19                     //  224  block 0, round 5: rotated += total >> 19
    veor        q15, q15, q5                    //  225  block 2, round 5: c = (low, high) ^ rotated
    add         r9, r6, lr                      //  230  block 3, round 5: sums = x[11] + x[7]
    vshl.i32    q2, q7, #13                     //  226  block 1, round 5: rotated = total << 13
    add         r11, r4, r0                     //  231  block 3, round 5: sums = x[2] + x[14]
    eor         r8, r8, r9, ror #14             //  232  block 3, round 5: x[15] ^= sums >>> 14
    vadd.i32    q5, q15, q8                     //  227  block 2, round 5: total = c + b
    vext.8      q0, q0, q0, #12                 //  227  block 1, round 5: d = vext(b, b, 12)
    eor         r5, r5, r11, ror #19            //  233  block 3, round 5: x[6] ^= sums >>> 19
    vsra.u32    q2, q7, #19                     //  228  block 1, round 5: rotated += total >> 19
    veor        q4, q4, q6                      //  229  block 0, round 5: d ^= rotated
    vshl.i32    q6, q5, #13                     //  230  block 2, round 5: rotated = total << 13
    add         r9, r5, r4                      //  235  block 3, round 5: sums = x[6] + x[2]
    vext.8      q8, q8, q8, #12                 //  230  block 2, round 5: d = vext(b, b, 12)
    vadd.i32    q7, q4, q9                      //  231  block 0, round 5: total = d + c
    add         r11, r8, r0                     //  237  block 3, round 6: sums = x[15] + x[14]
    eor         r9, r10, r9, ror #14            //  237  block 3, round 5: x[10] ^= sums >>> 14
    vsra.u32    q6, q5, #19                     //  232  block 2, round 5: rotated += total >> 19
    veor        q12, q12, q2                    //  233  block 1, round 5: d ^= rotated
    vshl.i32    q2, q7, #18                     //  234  block 0, round 5: rotated = total << 18
    add         r10, r9, r1                     //  239  block 3, round 6: sums = x[10] + x[9]
    vadd.i32    q5, q12, q1                     //  235  block 1, round 5: total = d + c
    vsra.u32    q2, q7, #14                     //  236  block 0, round 5: rotated += total >> 14
    vext.8      q4, q4, q4, #4                  //  236  block 0, round 5: b = vext(d, d, 4)
    veor        q10, q10, q6                    //  237  block 2, round 5: d ^= rotated
    vswp        d18, d19                        //  238  block 0, round 5: low, high = vswp(c, c')
    vshl.i32    q6, q5, #18                     //  238  block 1, round 5: rotated = total << 18
    vadd.i32    q7, q10, q15                    //  239  block 2, round 5: total = d + c
    eor         r2, r2, r11, ror #25            //  243  block 3, round 6: x[12] ^= sums >>> 25
    add         r11, r2, r8                     //  244  block 3, round 6: sums = x[12] + x[15]
    vsra.u32    q6, q5, #14                     //  240  block 1, round 5: rotated += total >> 14
    veor        q14, q14, q2                    //  241  block 0, round 5: a ^= rotated
    eor         r6, r6, r10, ror #25            //  245  block 3, round 6: x[11] ^= sums >>> 25
    add         r10, r6, r9                     //  246  block 3, round 6: sums = x[11] + x[10]
    eor         r3, r3, r11, ror #23            //  246  block 3, round 6: x[13] ^= sums >>> 23
    add         r11, r3, r2                     //  247  block 3, round 6: sums = x[13] + x[12]
    vshl.i32    q2, q7, #18                     //  242  block 2, round 5: rotated = total << 18
    vadd.i32    q5, q14, q11                    //  243  block 0, round 6: total = a + d
    vsra.u32    q2, q7, #14                     //  244  block 2, round 5: rotated += total >> 14
    vext.8      q12, q12, q12, #4               //  244  block 1, round 5: b = vext(d, d, 4)
    eor         r0, r0, r11, ror #19            //  249  block 3, round 6: x[14] ^= sums >>> 19
    veor        q13, q13, q6                    //  245  block 1, round 5: a ^= rotated
    vswp        d30, d31                        //  246  block 2, round 5: low, high = vswp(c, c')
    vshl.i32    q6, q5, #7                      //  246  block 0, round 6: rotated = total << 7
    add         r11, r0, r3                     //  251  block 3, round 6: sums = x[14] + x[13]
    vadd.i32    q7, q13, q0                     //  247  block 1, round 6: total = a + d
    vsra.u32    q6, q5, #25                     //  248  block 0, round 6: rotated += total >> 25
    veor        q3, q3, q2                      //  249  block 2, round 5: a ^= rotated
    vshl.i32    q2, q7, #7                      //  250  block 1, round 6: rotated = total << 7
    vadd.i32    q5, q3, q8                      //  251  block 2, round 6: total = a + d
    str         r0, [sp, #184]                  //  254  block 3, round 6: store x[14] to integer block
    eor         r0, r12, r10, ror #23           //  255  block 3, round 6: x[8] ^= sums >>> 23
    ldr         r12, [sp, #128]                 //  255  block 3, round 6: load x[0] from integer block
    eor         r8, r8, r11, ror #14            //  256  block 3, round 6: x[15] ^= sums >>> 14
    str         r6, [sp, #172]                  //  256  block 3, round 6: store x[11] to integer block
    vsra.u32    q2, q7, #25                     //  252  block 1, round 6: rotated += total >> 25
    veor        q4, q4, q6                      //  253  block 0, round 6: b ^= rotated
    add         r6, r0, r6                      //  258  block 3, round 6: sums = x[8] + x[11]
    add         r10, r12, r7                    //  258  block 3, round 6: sums = x[0] + x[3]
    vswp        d2, d3                          //  253  block 1, round 5: low, high = vswp(c, c')
    vshl.i32    q6, q5, #7                      //  254  block 2, round 6: rotated = total << 7
    vadd.i32    q7, q4, q14                     //  255  block 0, round 6: total = b + a
    str         r8, [sp, #188]                  //  260  block 3, round 6: store x[15] to integer block
    vsra.u32    q6, q5, #25                     //  256  block 2, round 6: rotated += total >> 25
    ldr         r8, [sp, #132]                  //  261  block 3, round 6: load x[1] from integer block
    veor        q12, q12, q2                    //  257  block 1, round 6: b ^= rotated
    vshl.i32    q2, q7, #9                      //  258  block 0, round 6: rotated = total << 9
    vext.8      q10, q10, q10, #4               //  258  block 2, round 5: b = vext(d, d, 4)
    eor         r1, r1, r6, ror #19             //  263  block 3, round 6: x[9] ^= sums >>> 19
    vadd.i32    q5, q12, q13                    //  259  block 1, round 6: total = b + a
    vsra.u32    q2, q7, #23                     //  260  block 0, round 6: rotated += total >> 23
    veor        q10, q10, q6                    //  261  block 2, round 6: b ^= rotated
    add         r6, r1, r0                      //  265  block 3, round 6: sums = x[9] + x[8]
    vshl.i32    q6, q5, #9                      //  262  block 1, round 6: rotated = total << 9
    ldr         r11, [sp, #144]                 //  266  block 3, round 6: load x[4] from integer block
    vadd.i32    q7, q10, q3                     //  263  block 2, round 6: total = b + a
    vsra.u32    q6, q5, #23                     //  264  block 1, round 6: rotated += total >> 23
    veor        q9, q9, q2                      //  265  block 0, round 6: c = (low, high) ^ rotated
    vshl.i32    q2, q7, #9                      //  266  block 2, round 6: rotated = total << 9
    eor         r6, r9, r6, ror #14             //  269  block 3, round 6: x[10] ^= sums >>> 14
    vadd.i32    q5, q9, q4                      //  267  block 0, round 6: total = c + b
    vsra.u32    q2, q7, #23                     //  268  block 2, round 6: rotated += total >> 23
    veor        q1, q1, q6                      //  269  block 1, round 6: c = (low, high) ^ rotated
    eor         r8, r8, r10, ror #25            //  271  block 3, round 6: x[1] ^= sums >>> 25
    ldr         r9, [sp, #148]                  //  271  block 3, round 6: load x[5] from integer block
    vext.8      q4, q4, q4, #12                 //  269  block 0, round 6: d = vext(b, b, 12)
    vshl.i32    q6, q5, #13                     //  270  block 0, round 6: rotated = total << 13
    add         r10, r8, r12                    //  273  block 3, round 6: sums = x[1] + x[0]
    vadd.i32    q7, q1, q12                     //  271  block 1, round 6: total = c + b
    vsra.u32    q6, q5, #19                     //  272  block 0, round 6: rotated += total >> 19
    veor        q15, q15, q2                    //  273  block 2, round 6: c = (low, high) ^ rotated
    eor         r4, r4, r10, ror #23            //  275  block 3, round 6: x[2] ^= sums >>> 23
    add         r10, r9, r11                    //  275  block 3, round 6: sums = x[5] + x[4]
    vshl.i32    q2, q7, #13                     //  274  block 1, round 6: rotated = total << 13
    str         r6, [sp, #168]                  //  276  block 3, round 6: store x[10] to integer block
    vext.8      q5, q10, q10, #12               //  274  block 2, round 6: d = vext(b, b, 12)
    eor         r5, r5, r10, ror #25            //  277  block 3, round 6: x[6] ^= sums >>> 25
    add         r6, r5, r9                      //  278  block 3, round 6: sums = x[6] + x[5]
    add         r10, r4, r8                     //  278  block 3, round 6: sums = x[2] + x[1]
    vadd.i32    q10, q15, q10                   //  275  block 2, round 6: total = c + b
    vsra.u32    q2, q7, #19                     //  276  block 1, round 6: rotated += total >> 19
    eor         r7, r7, r10, ror #19            //  280  block 3, round 6: x[3] ^= sums >>> 19
    vext.8      q12, q12, q12, #12              //  276  block 1, round 6: d = vext(b, b, 12)
    add         r10, r7, r4                     //  281  block 3, round 6: sums = x[3] + x[2]
    veor        q7, q11, q6                     //  277  block 0, round 6: d ^= rotated
    vshl.i32    q6, q10, #13                    //  278  block 2, round 6: rotated = total << 13
    eor         lr, lr, r6, ror #23             //  282  block 3, round 6: x[7] ^= sums >>> 23
    eor         r12, r12, r10, ror #14          //  283  block 3, round 6: x[0] ^= sums >>> 14
    add         r6, lr, r5                      //  283  block 3, round 6: sums = x[7] + x[6]
    vadd.i32    q11, q7, q9                     //  279  block 0, round 6: total = d + c
    vswp        d18, d19                        //  279  block 0, round 6: low, high = vswp(c, c')
    vsra.u32    q6, q10, #19                    //  280  block 2, round 6: rotated += total >> 19
    veor        q10, q0, q2                     //  281  block 1, round 6: d ^= rotated
    vshl.i32    q0, q11, #18                    //  282  block 0, round 6: rotated = total << 18
    vadd.i32    q2, q10, q1                     //  283  block 1, round 6: total = d + c
    vsra.u32    q0, q11, #14                    //  284  block 0, round 6: rotated += total >> 14
    add         r10, r12, r2                    //  287  block 3, round 7: sums = x[0] + x[12]
    veor        q8, q8, q6                      //  285  block 2, round 6: d ^= rotated
    eor         r6, r11, r6, ror #19            //  288  block 3, round 6: x[4] ^= sums >>> 19
    vswp        d2, d3                          //  285  block 1, round 6: low, high = vswp(c, c')
    eor         r10, r6, r10, ror #25           //  289  block 3, round 7: x[4] ^= sums >>> 25
    vshl.i32    q6, q2, #18                     //  286  block 1, round 6: rotated = total << 18
    vadd.i32    q11, q8, q15                    //  287  block 2, round 6: total = d + c
    add         r6, r6, lr                      //  291  block 3, round 6: sums = x[4] + x[7]
    vsra.u32    q6, q2, #14                     //  288  block 1, round 6: rotated += total >> 14
    add         r11, r10, r12                   //  292  block 3, round 7: sums = x[4] + x[0]
    vext.8      q2, q7, q7, #4                  //  288  block 0, round 6: b = vext(d, d, 4)
    veor        q14, q14, q0                    //  289  block 0, round 6: a ^= rotated
    vshl.i32    q7, q11, #18                    //  290  block 2, round 6: rotated = total << 18
    vext.8      q10, q10, q10, #4               //  290  block 1, round 6: b = vext(d, d, 4)
    eor         r6, r9, r6, ror #14             //  294  block 3, round 6: x[5] ^= sums >>> 14
    vadd.i32    q0, q14, q4                     //  291  block 0, round 7: total = a + d
    vswp        d30, d31                        //  292  block 2, round 6: low, high = vswp(c, c')
    eor         r0, r0, r11, ror #23            //  296  block 3, round 7: x[8] ^= sums >>> 23
    ldr         r9, [sp, #184]                  //  296  block 3, round 7: load x[14] from integer block
    vsra.u32    q7, q11, #14                    //  292  block 2, round 6: rotated += total >> 14
    add         r11, r6, r8                     //  297  block 3, round 7: sums = x[5] + x[1]
    str         r10, [sp, #144]                 //  298  block 3, round 7: store x[4] to integer block
    veor        q13, q13, q6                    //  293  block 1, round 6: a ^= rotated
    eor         r1, r1, r11, ror #25            //  299  block 3, round 7: x[9] ^= sums >>> 25
    vshl.i32    q6, q0, #7                      //  294  block 0, round 7: rotated = total << 7
    vext.8      q8, q8, q8, #4                  //  294  block 2, round 6: b = vext(d, d, 4)
    vadd.i32    q11, q13, q12                   //  295  block 1, round 7: total = a + d
    add         r11, r1, r6                     //  301  block 3, round 7: sums = x[9] + x[5]
    vsra.u32    q6, q0, #25                     //  296  block 0, round 7: rotated += total >> 25
    add         r10, r0, r10                    //  302  block 3, round 7: sums = x[8] + x[4]
    veor        q3, q3, q7                      //  297  block 2, round 6: a ^= rotated
    vshl.i32    q7, q11, #7                     //  298  block 1, round 7: rotated = total << 7
    vadd.i32    q0, q3, q5                      //  299  block 2, round 7: total = a + d
    vsra.u32    q7, q11, #25                    //  300  block 1, round 7: rotated += total >> 25
    veor        q2, q2, q6                      //  301  block 0, round 7: b ^= rotated
    vshl.i32    q6, q0, #7                      //  302  block 2, round 7: rotated = total << 7
    eor         r3, r3, r11, ror #23            //  305  block 3, round 7: x[13] ^= sums >>> 23
    eor         r2, r2, r10, ror #19            //  306  block 3, round 7: x[12] ^= sums >>> 19
    add         r10, r3, r1                     //  306  block 3, round 7: sums = x[13] + x[9]
    vadd.i32    q11, q2, q14                    //  303  block 0, round 7: total = b + a
    vsra.u32    q6, q0, #25                     //  304  block 2, round 7: rotated += total >> 25
    eor         r8, r8, r10, ror #19            //  308  block 3, round 7: x[1] ^= sums >>> 19
    veor        q10, q10, q7                    //  305  block 1, round 7: b ^= rotated
    vshl.i32    q7, q11, #9                     //  306  block 0, round 7: rotated = total << 9
    vadd.i32    q0, q10, q13                    //  307  block 1, round 7: total = b + a
    vsra.u32    q7, q11, #23                    //  308  block 0, round 7: rotated += total >> 23
    add         r10, r8, r3                     //  310  block 3, round 7: sums = x[1] + x[13]
    add         r11, r2, r0                     //  311  block 3, round 7: sums = x[12] + x[8]
    veor        q8, q8, q6                      //  309  block 2, round 7: b ^= rotated
    eor         r6, r6, r10, ror #14            //  312  block 3, round 7: x[5] ^= sums >>> 14
    ldr         r10, [sp, #168]                 //  312  block 3, round 7: load x[10] from integer block
    vshl.i32    q6, q0, #9                      //  310  block 1, round 7: rotated = total << 9
    str         r6, [sp, #148]                  //  313  block 3, round 7: store x[5] to integer block
    eor         r12, r12, r11, ror #14          //  314  block 3, round 7: x[0] ^= sums >>> 14
    vadd.i32    q11, q8, q3                     //  311  block 2, round 7: total = b + a
    add         r6, r10, r5                     //  315  block 3, round 7: sums = x[10] + x[6]
    ldr         r11, [sp, #172]                 //  315  block 3, round 7: load x[11] from integer block
    vsra.u32    q6, q0, #23                     //  312  block 1, round 7: rotated += total >> 23
    str         r8, [sp, #132]                  //  316  block 3, round 7: store x[1] to integer block
    ldr         r8, [sp, #188]                  //  317  block 3, round 7: load x[15] from integer block
    veor        q9, q9, q7                      //  313  block 0, round 7: c = (low, high) ^ rotated
    eor         r6, r9, r6, ror #25             //  318  block 3, round 7: x[14] ^= sums >>> 25
    vshl.i32    q7, q11, #9                     //  314  block 2, round 7: rotated = total << 9
    vadd.i32    q0, q9, q2                      //  315  block 0, round 7: total = c + b
    vsra.u32    q7, q11, #23                    //  316  block 2, round 7: rotated += total >> 23
    veor        q1, q1, q6                      //  317  block 1, round 7: c = (low, high) ^ rotated
    vext.8      q6, q10, q10, #12               //  317  block 1, round 7: d = vext(b, b, 12)
    str         r12, [sp, #128]                 //  321  block 3, round 7: store x[0] to integer block
    add         r12, r8, r11                    //  321  block 3, round 7: sums = x[15] + x[11]
    vshl.i32    q11, q0, #13                    //  318  block 0, round 7: rotated = total << 13
    vadd.i32    q10, q1, q10                    //  319  block 1, round 7: total = c + b
    eor         r12, r7, r12, ror #25           //  323  block 3, round 7: x[3] ^= sums >>> 25
    vsra.u32    q11, q0, #19                    //  320  block 0, round 7: rotated += total >> 19
    add         r7, r12, r8                     //  324  block 3, round 7: sums = x[3] + x[15]
    add         r9, r6, r10                     //  324  block 3, round 7: sums = x[14] + x[10]
    veor        q0, q15, q7                     //  321  block 2, round 7: c = (low, high) ^ rotated
    vshl.i32    q7, q10, #13                    //  322  block 1, round 7: rotated = total << 13
    vext.8      q2, q2, q2, #12                 //  322  block 0, round 7: d = vext(b, b, 12)
    vadd.i32    q15, q0, q8                     //  323  block 2, round 7: total = c + b
    vsra.u32    q7, q10, #19                    //  324  block 1, round 7: rotated += total >> 19
    veor        q10, q4, q11                    //  325  block 0, round 7: d ^= rotated
    vshl.i32    q4, q15, #13                    //  326  block 2, round 7: rotated = total << 13
    eor         r4, r4, r9, ror #23             //  328  block 3, round 7: x[2] ^= sums >>> 23
    vadd.i32    q11, q10, q9                    //  327  block 0, round 7: total = d + c
    add         r9, r4, r6                      //  329  block 3, round 7: sums = x[2] + x[14]
    eor         lr, lr, r7, ror #23             //  330  block 3, round 7: x[7] ^= sums >>> 23
    vsra.u32    q4, q15, #19                    //  328  block 2, round 7: rotated += total >> 19
    veor        q7, q12, q7                     //  329  block 1, round 7: d ^= rotated
    vext.8      q12, q8, q8, #12                //  329  block 2, round 7: d = vext(b, b, 12)
    add         r7, lr, r12                     //  332  block 3, round 7: sums = x[7] + x[3]
    eor         r5, r5, r9, ror #19             //  332  block 3, round 7: x[6] ^= sums >>> 19
    vshl.i32    q8, q11, #18                    //  330  block 0, round 7: rotated = total << 18
    vswp        d18, d19                        //  331  block 0, round 7: low, high = vswp(c, c')
    add         r9, r5, r4                      //  334  block 3, round 7: sums = x[6] + x[2]
    eor         r7, r11, r7, ror #19            //  334  block 3, round 7: x[11] ^= sums >>> 19
    vadd.i32    q15, q7, q1                     //  331  block 1, round 7: total = d + c
    vsra.u32    q8, q11, #14                    //  332  block 0, round 7: rotated += total >> 14
    add         r11, r7, lr                     //  336  block 3, round 7: sums = x[11] + x[7]
    veor        q4, q5, q4                      //  333  block 2, round 7: d ^= rotated
    vext.8      q7, q7, q7, #4                  //  333  block 1, round 7: b = vext(d, d, 4)
    eor         r9, r10, r9, ror #14            //  337  block 3, round 7: x[10] ^= sums >>> 14
    eor         r8, r8, r11, ror #14            //  338  block 3, round 7: x[15] ^= sums >>> 14
    vshl.i32    q5, q15, #18                    //  334  block 1, round 7: rotated = total << 18
    vadd.i32    q11, q4, q0                     //  335  block 2, round 7: total = d + c
    add         r10, r9, r1                     //  339  block 3, round 8: sums = x[10] + x[9]
    vsra.u32    q5, q15, #14                    //  336  block 1, round 7: rotated += total >> 14
    veor        q14, q14, q8                    //  337  block 0, round 7: a ^= rotated
    vshl.i32    q8, q11, #18                    //  338  block 2, round 7: rotated = total << 18
    add         r11, r8, r6                     //  341  block 3, round 8: sums = x[15] + x[14]
    vadd.i32    q15, q14, q2                    //  339  block 0, round 8: total = a + d
    eor         r7, r7, r10, ror #25            //  342  block 3, round 8: x[11] ^= sums >>> 25
    vsra.u32    q8, q11, #14                    //  340  block 2, round 7: rotated += total >> 14
    eor         r2, r2, r11, ror #25            //  343  block 3, round 8: x[12] ^= sums >>> 25
    add         r10, r7, r9                     //  344  block 3, round 8: sums = x[11] + x[10]
    add         r11, r2, r8                     //  344  block 3, round 8: sums = x[12] + x[15]
    vext.8      q10, q10, q10, #4               //  340  block 0, round 7: b = vext(d, d, 4)
    veor        q13, q13, q5                    //  341  block 1, round 7: a ^= rotated
    vswp        d0, d1                          //  342  block 2, round 7: low, high = vswp(c, c')
    vshl.i32    q5, q15, #7                     //  342  block 0, round 8: rotated = total << 7
    vadd.i32    q11, q13, q6                    //  343  block 1, round 8: total = a + d
    vsra.u32    q5, q15, #25                    //  344  block 0, round 8: rotated += total >> 25
    eor         r0, r0, r10, ror #23            //  348  block 3, round 8: x[8] ^= sums >>> 23
    veor        q3, q3, q8                      //  345  block 2, round 7: a ^= rotated
    vshl.i32    q8, q11, #7                     //  346  block 1, round 8: rotated = total << 7
    eor         r3, r3, r11, ror #23            //  349  block 3, round 8: x[13] ^= sums >>> 23
    str         r7, [sp, #172]                  //  350  block 3, round 8: store x[11] to integer block
    vadd.i32    q15, q3, q12                    //  347  block 2, round 8: total = a + d
    vsra.u32    q8, q11, #25                    //  348  block 1, round 8: rotated += total >> 25
    add         r10, r3, r2                     //  351  block 3, round 8: sums = x[13] + x[12]
    add         r7, r0, r7                      //  352  block 3, round 8: sums = x[8] + x[11]
    veor        q10, q10, q5                    //  349  block 0, round 8: b ^= rotated
    eor         r6, r6, r10, ror #19            //  353  block 3, round 8: x[14] ^= sums >>> 19
    vshl.i32    q5, q15, #7                     //  350  block 2, round 8: rotated = total << 7
    str         r6, [sp, #184]                  //  354  block 3, round 8: store x[14] to integer block
    vadd.i32    q11, q10, q14                   //  351  block 0, round 8: total = b + a
    add         r6, r6, r3                      //  355  block 3, round 8: sums = x[14] + x[13]
    eor         r1, r1, r7, ror #19             //  355  block 3, round 8: x[9] ^= sums >>> 19
    vsra.u32    q5, q15, #25                    //  352  block 2, round 8: rotated += total >> 25
    ldr         r7, [sp, #148]                  //  356  block 3, round 8: load x[5] from integer block
    vswp        d2, d3                          //  352  block 1, round 7: low, high = vswp(c, c')
    add         r10, r1, r0                     //  357  block 3, round 8: sums = x[9] + x[8]
    veor        q7, q7, q8                      //  353  block 1, round 8: b ^= rotated
    vshl.i32    q8, q11, #9                     //  354  block 0, round 8: rotated = total << 9
    vext.8      q15, q4, q4, #4                 //  354  block 2, round 7: b = vext(d, d, 4)
    vadd.i32    q4, q7, q13                     //  355  block 1, round 8: total = b + a
    eor         r6, r8, r6, ror #14             //  360  block 3, round 8: x[15] ^= sums >>> 14
    ldr         r8, [sp, #132]                  //  360  block 3, round 8: load x[1] from integer block
    vsra.u32    q8, q11, #23                    //  356  block 0, round 8: rotated += total >> 23
    ldr         r11, [sp, #128]                 //  361  block 3, round 8: load x[0] from integer block
    veor        q15, q15, q5                    //  357  block 2, round 8: b ^= rotated
    vshl.i32    q5, q4, #9                      //  358  block 1, round 8: rotated = total << 9
    eor         r9, r9, r10, ror #14            //  363  block 3, round 8: x[10] ^= sums >>> 14
    vadd.i32    q11, q15, q3                    //  359  block 2, round 8: total = b + a
    add         r10, r11, r12                   //  364  block 3, round 8: sums = x[0] + x[3]
    str         r6, [sp, #188]                  //  364  block 3, round 8: store x[15] to integer block
    vsra.u32    q5, q4, #23                     //  360  block 1, round 8: rotated += total >> 23
    veor        q9, q9, q8                      //  361  block 0, round 8: c = (low, high) ^ rotated
    vshl.i32    q8, q11, #9                     //  362  block 2, round 8: rotated = total << 9
    ldr         r6, [sp, #144]                  //  366  block 3, round 8: load x[4] from integer block
    vadd.i32    q4, q9, q10                     //  363  block 0, round 8: total = c + b
    vsra.u32    q8, q11, #23                    //  364  block 2, round 8: rotated += total >> 23
    eor         r8, r8, r10, ror #25            //  368  block 3, round 8: x[1] ^= sums >>> 25
    veor        q1, q1, q5                      //  365  block 1, round 8: c = (low, high) ^ rotated
    str         r9, [sp, #168]                  //  369  block 3, round 8: store x[10] to integer block
    add         r9, r7, r6                      //  369  block 3, round 8: sums = x[5] + x[4]
    add         r10, r8, r11                    //  370  block 3, round 8: sums = x[1] + x[0]
    vshl.i32    q5, q4, #13                     //  366  block 0, round 8: rotated = total << 13
    vadd.i32    q11, q1, q7                     //  367  block 1, round 8: total = c + b
    vsra.u32    q5, q4, #19                     //  368  block 0, round 8: rotated += total >> 19
    veor        q0, q0, q8                      //  369  block 2, round 8: c = (low, high) ^ rotated
    eor         r5, r5, r9, ror #25             //  372  block 3, round 8: x[6] ^= sums >>> 25
    vext.8      q7, q7, q7, #12                 //  369  block 1, round 8: d = vext(b, b, 12)
    add         r9, r5, r7                      //  373  block 3, round 8: sums = x[6] + x[5]
    vshl.i32    q8, q11, #13                    //  370  block 1, round 8: rotated = total << 13
    eor         r4, r4, r10, ror #23            //  374  block 3, round 8: x[2] ^= sums >>> 23
    add         r10, r4, r8                     //  375  block 3, round 8: sums = x[2] + x[1]
    vadd.i32    q4, q0, q15                     //  371  block 2, round 8: total = c + b
    vsra.u32    q8, q11, #19                    //  372  block 1, round 8: rotated += total >> 19
    eor         lr, lr, r9, ror #23             //  376  block 3, round 8: x[7] ^= sums >>> 23
    vext.8      q10, q10, q10, #12              //  372  block 0, round 8: d = vext(b, b, 12)
    veor        q2, q2, q5                      //  373  block 0, round 8: d ^= rotated
    vshl.i32    q5, q4, #13                     //  374  block 2, round 8: rotated = total << 13
    vadd.i32    q11, q2, q9                     //  375  block 0, round 8: total = d + c
    vext.8      q15, q15, q15, #12              //  375  block 2, round 8: d = vext(b, b, 12)
    add         r9, lr, r5                      //  379  block 3, round 8: sums = x[7] + x[6]
    vsra.u32    q5, q4, #19                     //  376  block 2, round 8: rotated += total >> 19
    eor         r12, r12, r10, ror #19          //  380  block 3, round 8: x[3] ^= sums >>> 19
    veor        q8, q6, q8                      //  377  block 1, round 8: d ^= rotated
    eor         r6, r6, r9, ror #19             //  381  block 3, round 8: x[4] ^= sums >>> 19
    add         r9, r12, r4                     //  382  block 3, round 8: sums = x[3] + x[2]
    vshl.i32    q4, q11, #18                    //  378  block 0, round 8: rotated = total << 18
    vext.8      q2, q2, q2, #4                  //  378  block 0, round 8: b = vext(d, d, 4)
    add         r10, r6, lr                     //  383  block 3, round 8: sums = x[4] + x[7]
    vadd.i32    q6, q8, q1                      //  379  block 1, round 8: total = d + c
    vsra.u32    q4, q11, #14                    //  380  block 0, round 8: rotated += total >> 14
    eor         r9, r11, r9, ror #14            //  385  block 3, round 8: x[0] ^= sums >>> 14
    veor        q12, q12, q5                    //  381  block 2, round 8: d ^= rotated
    eor         r7, r7, r10, ror #14            //  386  block 3, round 8: x[5] ^= sums >>> 14
    vshl.i32    q5, q6, #18                     //  382  block 1, round 8: rotated = total << 18
    vadd.i32    q11, q12, q0                    //  383  block 2, round 8: total = d + c
    add         r10, r7, r8                     //  387  block 3, round 9: sums = x[5] + x[1]
    add         r11, r9, r2                     //  388  block 3, round 9: sums = x[0] + x[12]
    vswp        d2, d3                          //  383  block 1, round 8: low, high = vswp(c, c')
    vsra.u32    q5, q6, #14                     //  384  block 1, round 8: rotated += total >> 14
    eor         r1, r1, r10, ror #25            //  389  block 3, round 9: x[9] ^= sums >>> 25
    add         r10, r1, r7                     //  390  block 3, round 9: sums = x[9] + x[5]
    eor         r6, r6, r11, ror #25            //  390  block 3, round 9: x[4] ^= sums >>> 25
    add         r11, r6, r9                     //  391  block 3, round 9: sums = x[4] + x[0]
    veor        q14, q14, q4                    //  385  block 0, round 8: a ^= rotated
    eor         r3, r3, r10, ror #23            //  392  block 3, round 9: x[13] ^= sums >>> 23
    vshl.i32    q4, q11, #18                    //  386  block 2, round 8: rotated = total << 18
    eor         r0, r0, r11, ror #23            //  393  block 3, round 9: x[8] ^= sums >>> 23
    vswp        d0, d1                          //  386  block 2, round 8: low, high = vswp(c, c')
    vadd.i32    q6, q14, q10                    //  387  block 0, round 9: total = a + d
    vswp        d18, d19                        //  387  block 0, round 8: low, high = vswp(c, c')
    vsra.u32    q4, q11, #14                    //  388  block 2, round 8: rotated += total >> 14
    ldr         r10, [sp, #168]                 //  395  block 3, round 9: load x[10] from integer block
    veor        q11, q13, q5                    //  389  block 1, round 8: a ^= rotated
    vext.8      q8, q8, q8, #4                  //  389  block 1, round 8: b = vext(d, d, 4)
    vshl.i32    q5, q6, #7                      //  390  block 0, round 9: x[1] = total << 7
    vshr.u32    q6, q6, #25                     //  391  block 0, round 9: x[1] = total >> 25
    veor        q2, q2, q5                      //  392  block 0, round 9: x[1] = b ^ x[1]
    veor        q3, q3, q4                      //  393  block 2, round 8: a ^= rotated
    add         r11, r3, r1                     //  399  block 3, round 9: sums = x[13] + x[9]
    vadd.i32    q4, q11, q7                     //  394  block 1, round 9: total = a + d
    veor        q2, q2, q6                      //  395  block 0, round 9: b = x[1] ^ x[1]'
    vadd.i32    q5, q3, q15                     //  396  block 2, round 9: total = a + d
    eor         r8, r8, r11, ror #19            //  401  block 3, round 9: x[1] ^= sums >>> 19
    add         r11, r0, r6                     //  401  block 3, round 9: sums = x[8] + x[4]
    vshl.i32    q6, q4, #7                      //  397  block 1, round 9: rotated = total << 7
    vsra.u32    q6, q4, #25                     //  398  block 1, round 9: rotated += total >> 25
    eor         r2, r2, r11, ror #19            //  403  block 3, round 9: x[12] ^= sums >>> 19
    vadd.i32    q4, q2, q14                     //  399  block 0, round 9: total = b + a
    vshl.i32    q13, q5, #7                     //  400  block 2, round 9: rotated = total << 7
    str         r6, [sp, #144]                  //  404  block 3, round 9: store x[4] to integer block
    vext.8      q12, q12, q12, #4               //  400  block 2, round 8: b = vext(d, d, 4)
    str         r8, [sp, #132]                  //  405  block 3, round 9: store x[1] to integer block
    vsra.u32    q13, q5, #25                    //  401  block 2, round 9: rotated += total >> 25
    add         r6, r2, r0                      //  406  block 3, round 9: sums = x[12] + x[8]
    vshl.i32    q5, q4, #9                      //  402  block 0, round 9: x[2] = total << 9
    ldr         r11, [sp, #172]                 //  407  block 3, round 9: load x[11] from integer block
    eor         r6, r9, r6, ror #14             //  408  block 3, round 9: x[0] ^= sums >>> 14
    add         r8, r8, r3                      //  408  block 3, round 9: sums = x[1] + x[13]
    vshr.u32    q4, q4, #23                     //  403  block 0, round 9: x[2] = total >> 23
    ldr         r9, [sp, #188]                  //  409  block 3, round 9: load x[15] from integer block
    veor        q8, q8, q6                      //  404  block 1, round 9: b ^= rotated
    veor        q9, q9, q5                      //  405  block 0, round 9: x[2] = (low, high) ^ x[2]
    vadd.i32    q5, q8, q11                     //  406  block 1, round 9: total = b + a
    str         r6, [sp, #128]                  //  411  block 3, round 9: store x[0] to integer block
    veor        q6, q12, q13                    //  407  block 2, round 9: b ^= rotated
    eor         r6, r7, r8, ror #14             //  412  block 3, round 9: x[5] ^= sums >>> 14
    veor        q9, q9, q4                      //  408  block 0, round 9: c = x[2] ^ x[2]'
    vshl.i32    q4, q5, #9                      //  409  block 1, round 9: rotated = total << 9
    vadd.i32    q12, q6, q3                     //  410  block 2, round 9: total = b + a
    ldr         r7, [sp, #184]                  //  414  block 3, round 9: load x[14] from integer block
    add         r8, r9, r11                     //  415  block 3, round 9: sums = x[15] + x[11]
    vext.8      q13, q2, q2, #12                //  410  block 0, round 9: d = vext(b, b, 12)
    vsra.u32    q4, q5, #23                     //  411  block 1, round 9: rotated += total >> 23
    vadd.i32    q2, q9, q2                      //  412  block 0, round 9: total = c + b
    eor         r12, r12, r8, ror #25           //  417  block 3, round 9: x[3] ^= sums >>> 25
    add         r8, r10, r5                     //  417  block 3, round 9: sums = x[10] + x[6]
    vshl.i32    q5, q12, #9                     //  413  block 2, round 9: rotated = total << 9
    str         r6, [sp, #148]                  //  418  block 3, round 9: store x[5] to integer block
    vsra.u32    q5, q12, #23                    //  414  block 2, round 9: rotated += total >> 23
    vshl.i32    q12, q2, #13                    //  415  block 0, round 9: x[3] = total << 13
    eor         r6, r7, r8, ror #25             //  420  block 3, round 9: x[14] ^= sums >>> 25
    vshr.u32    q2, q2, #19                     //  416  block 0, round 9: x[3] = total >> 19
    veor        q1, q1, q4                      //  417  block 1, round 9: c = (low, high) ^ rotated
    veor        q10, q10, q12                   //  418  block 0, round 9: x[3] = d ^ x[3]
    add         r7, r6, r10                     //  422  block 3, round 9: sums = x[14] + x[10]
    add         r8, r12, r9                     //  422  block 3, round 9: sums = x[3] + x[15]
    vadd.i32    q4, q1, q8                      //  419  block 1, round 9: total = c + b
    veor        q0, q0, q5                      //  420  block 2, round 9: c = (low, high) ^ rotated
    eor         r4, r4, r7, ror #23             //  424  block 3, round 9: x[2] ^= sums >>> 23
    eor         lr, lr, r8, ror #23             //  424  block 3, round 9: x[7] ^= sums >>> 23
    vext.8      q12, q8, q8, #12                //  420  block 1, round 9: d = vext(b, b, 12)
    add         r7, r4, r6                      //  425  block 3, round 9: sums = x[2] + x[14]
    veor        q10, q10, q2                    //  421  block 0, round 9: d = x[3] ^ x[3]'
    add         r8, lr, r12                     //  426  block 3, round 9: sums = x[7] + x[3]
    eor         r5, r5, r7, ror #19             //  427  block 3, round 9: x[6] ^= sums >>> 19
    vadd.i32    q2, q0, q6                      //  422  block 2, round 9: total = c + b
    add         r7, r5, r4                      //  428  block 3, round 9: sums = x[6] + x[2]
    vshl.i32    q5, q4, #13                     //  423  block 1, round 9: rotated = total << 13
    eor         r8, r11, r8, ror #19            //  429  block 3, round 9: x[11] ^= sums >>> 19
    vsra.u32    q5, q4, #19                     //  424  block 1, round 9: rotated += total >> 19
    vadd.i32    q4, q10, q9                     //  425  block 0, round 9: total = d + c
    vshl.i32    q8, q2, #13                     //  426  block 2, round 9: rotated = total << 13
    add         r11, r8, lr                     //  431  block 3, round 9: sums = x[11] + x[7]
    vsra.u32    q8, q2, #19                     //  427  block 2, round 9: rotated += total >> 19
    vext.8      q6, q6, q6, #12                 //  427  block 2, round 9: d = vext(b, b, 12)
    vshl.i32    q2, q4, #18                     //  428  block 0, round 9: x[0] = total << 18
    vshr.u32    q4, q4, #14                     //  429  block 0, round 9: x[0] = total >> 14
    eor         r7, r10, r7, ror #14            //  433  block 3, round 9: x[10] ^= sums >>> 14
    veor        q7, q7, q5                      //  430  block 1, round 9: d ^= rotated
    add         r10, r7, r1                     //  434  block 3, round 10: sums = x[10] + x[9]
    veor        q14, q14, q2                    //  431  block 0, round 9: x[0] = a ^ x[0]
    eor         r9, r9, r11, ror #14            //  435  block 3, round 9: x[15] ^= sums >>> 14
    eor         r8, r8, r10, ror #25            //  436  block 3, round 10: x[11] ^= sums >>> 25
    vadd.i32    q2, q7, q1                      //  432  block 1, round 9: total = d + c
    add         r10, r9, r6                     //  437  block 3, round 10: sums = x[15] + x[14]
    veor        q5, q14, q4                     //  433  block 0, round 9: a = x[0] ^ x[0]'
    veor        q15, q15, q8                    //  434  block 2, round 9: d ^= rotated
    str         r8, [sp, #172]                  //  438  block 3, round 10: store x[11] to integer block
    add         r11, r8, r7                     //  439  block 3, round 10: sums = x[11] + x[10]
    vshl.i32    q4, q2, #18                     //  435  block 1, round 9: rotated = total << 18
    eor         r2, r2, r10, ror #25            //  440  block 3, round 10: x[12] ^= sums >>> 25
    vadd.i32    q14, q15, q0                    //  436  block 2, round 9: total = d + c
    eor         r0, r0, r11, ror #23            //  441  block 3, round 10: x[8] ^= sums >>> 23
    vext.8      q10, q10, q10, #4               //  436  block 0, round 9: b = vext(d, d, 4)
    vsra.u32    q4, q2, #14                     //  437  block 1, round 9: rotated += total >> 14
    add         r10, r2, r9                     //  442  block 3, round 10: sums = x[12] + x[15]
    ldr         r11, [sp, #148]                 //  443  block 3, round 10: load x[5] from integer block
    vadd.i32    q2, q5, q13                     //  438  block 0, round 10: total = a + d
    add         r8, r0, r8                      //  444  block 3, round 10: sums = x[8] + x[11]
    vshl.i32    q8, q14, #18                    //  439  block 2, round 9: rotated = total << 18
    eor         r3, r3, r10, ror #23            //  445  block 3, round 10: x[13] ^= sums >>> 23
    vsra.u32    q8, q14, #14                    //  440  block 2, round 9: rotated += total >> 14
    vshl.i32    q14, q2, #7                     //  441  block 0, round 10: x[1] = total << 7
    vswp        d18, d19                        //  441  block 0, round 9: low, high = vswp(c, c')
    vshr.u32    q2, q2, #25                     //  442  block 0, round 10: x[1] = total >> 25
    add         r10, r3, r2                     //  447  block 3, round 10: sums = x[13] + x[12]
    veor        q4, q11, q4                     //  443  block 1, round 9: a ^= rotated
    vswp        d2, d3                          //  443  block 1, round 9: low, high = vswp(c, c')
    veor        q11, q10, q14                   //  444  block 0, round 10: x[1] = b ^ x[1]
    eor         r1, r1, r8, ror #19             //  449  block 3, round 10: x[9] ^= sums >>> 19
    eor         r6, r6, r10, ror #19            //  450  block 3, round 10: x[14] ^= sums >>> 19
    vadd.i32    q10, q4, q12                    //  445  block 1, round 10: total = a + d
    vswp        d0, d1                          //  445  block 2, round 9: low, high = vswp(c, c')
    add         r8, r1, r0                      //  451  block 3, round 10: sums = x[9] + x[8]
    veor        q11, q11, q2                    //  446  block 0, round 10: b = x[1] ^ x[1]'
    veor        q2, q3, q8                      //  447  block 2, round 9: a ^= rotated
    ldr         r10, [sp, #128]                 //  453  block 3, round 10: load x[0] from integer block
    eor         r7, r7, r8, ror #14             //  453  block 3, round 10: x[10] ^= sums >>> 14
    vext.8      q3, q15, q15, #4                //  447  block 2, round 9: b = vext(d, d, 4)
    vshl.i32    q15, q10, #7                    //  448  block 1, round 10: rotated = total << 7
    vadd.i32    q14, q2, q6                     //  449  block 2, round 10: total = a + d
    ldr         r8, [sp, #132]                  //  455  block 3, round 10: load x[1] from integer block
    vsra.u32    q15, q10, #25                   //  450  block 1, round 10: rotated += total >> 25
    str         r7, [sp, #168]                  //  456  block 3, round 10: store x[10] to integer block
    add         r7, r10, r12                    //  457  block 3, round 10: sums = x[0] + x[3]
    vadd.i32    q10, q11, q5                    //  451  block 0, round 10: total = b + a
    vshl.i32    q8, q14, #7                     //  452  block 2, round 10: rotated = total << 7
    str         r6, [sp, #184]                  //  458  block 3, round 10: store x[14] to integer block
    add         r6, r6, r3                      //  459  block 3, round 10: sums = x[14] + x[13]
    vsra.u32    q8, q14, #25                    //  453  block 2, round 10: rotated += total >> 25
    eor         r7, r8, r7, ror #25             //  460  block 3, round 10: x[1] ^= sums >>> 25
    ldr         r8, [sp, #144]                  //  460  block 3, round 10: load x[4] from integer block
    vshr.u32    q14, q10, #23                   //  454  block 0, round 10: x[2] = total >> 23
    vext.8      q7, q7, q7, #4                  //  454  block 1, round 9: b = vext(d, d, 4)
    vshl.i32    q10, q10, #9                    //  455  block 0, round 10: x[2] = total << 9
    veor        q15, q7, q15                    //  456  block 1, round 10: b ^= rotated
    veor        q9, q9, q10                     //  457  block 0, round 10: x[2] = (low, high) ^ x[2]
    eor         r6, r9, r6, ror #14             //  463  block 3, round 10: x[15] ^= sums >>> 14
    vadd.i32    q7, q15, q4                     //  458  block 1, round 10: total = b + a
    veor        q3, q3, q8                      //  459  block 2, round 10: b ^= rotated
    str         r6, [sp, #188]                  //  465  block 3, round 10: store x[15] to integer block
    veor        q9, q9, q14                     //  460  block 0, round 10: c = x[2] ^ x[2]'
    vshl.i32    q10, q7, #9                     //  461  block 1, round 10: rotated = total << 9
    add         r6, r11, r8                     //  466  block 3, round 10: sums = x[5] + x[4]
    vadd.i32    q14, q3, q2                     //  462  block 2, round 10: total = b + a
    vsra.u32    q10, q7, #23                    //  463  block 1, round 10: rotated += total >> 23
    vadd.i32    q7, q9, q11                     //  464  block 0, round 10: total = c + b
    vshl.i32    q8, q14, #9                     //  465  block 2, round 10: rotated = total << 9
    add         r9, r7, r10                     //  469  block 3, round 10: sums = x[1] + x[0]
    vsra.u32    q8, q14, #23                    //  466  block 2, round 10: rotated += total >> 23
    eor         r5, r5, r6, ror #25             //  470  block 3, round 10: x[6] ^= sums >>> 25
    vshl.i32    q14, q7, #13                    //  467  block 0, round 10: x[3] = total << 13
    vshr.u32    q7, q7, #19                     //  468  block 0, round 10: x[3] = total >> 19
    add         r6, r5, r11                     //  471  block 3, round 10: sums = x[6] + x[5]
    vext.8      q11, q11, q11, #12              //  468  block 0, round 10: d = vext(b, b, 12)
    veor        q1, q1, q10                     //  469  block 1, round 10: c = (low, high) ^ rotated
    veor        q10, q13, q14                   //  470  block 0, round 10: x[3] = d ^ x[3]
    vadd.i32    q13, q1, q15                    //  471  block 1, round 10: total = c + b
    vext.8      q14, q3, q3, #12                //  471  block 2, round 10: d = vext(b, b, 12)
    eor         r4, r4, r9, ror #23             //  474  block 3, round 10: x[2] ^= sums >>> 23
    add         r9, r4, r7                      //  475  block 3, round 10: sums = x[2] + x[1]
    veor        q0, q0, q8                      //  472  block 2, round 10: c = (low, high) ^ rotated
    veor        q8, q10, q7                     //  473  block 0, round 10: d = x[3] ^ x[3]'
    vshl.i32    q10, q13, #13                   //  474  block 1, round 10: rotated = total << 13
    eor         lr, lr, r6, ror #23             //  477  block 3, round 10: x[7] ^= sums >>> 23
    vadd.i32    q7, q0, q3                      //  475  block 2, round 10: total = c + b
    eor         r12, r12, r9, ror #19           //  478  block 3, round 10: x[3] ^= sums >>> 19
    add         r6, lr, r5                      //  478  block 3, round 10: sums = x[7] + x[6]
    vsra.u32    q10, q13, #19                   //  476  block 1, round 10: rotated += total >> 19
    add         r9, r12, r4                     //  479  block 3, round 10: sums = x[3] + x[2]
    vext.8      q3, q15, q15, #12               //  476  block 1, round 10: d = vext(b, b, 12)
    vadd.i32    q15, q8, q9                     //  477  block 0, round 10: total = d + c
    vshl.i32    q13, q7, #13                    //  478  block 2, round 10: rotated = total << 13
    eor         r6, r8, r6, ror #19             //  481  block 3, round 10: x[4] ^= sums >>> 19
    vsra.u32    q13, q7, #19                    //  479  block 2, round 10: rotated += total >> 19
    vshr.u32    q7, q15, #14                    //  480  block 0, round 10: x[0] = total >> 14
    veor        q12, q12, q10                   //  481  block 1, round 10: d ^= rotated
    eor         r8, r10, r9, ror #14            //  483  block 3, round 10: x[0] ^= sums >>> 14
    vshl.i32    q15, q15, #18                   //  482  block 0, round 10: x[0] = total << 18
    add         r9, r6, lr                      //  484  block 3, round 10: sums = x[4] + x[7]
    vext.8      q8, q8, q8, #4                  //  482  block 0, round 10: b = vext(d, d, 4)
    vadd.i32    q10, q12, q1                    //  483  block 1, round 10: total = d + c
    veor        q6, q6, q13                     //  484  block 2, round 10: d ^= rotated
    add         r10, r8, r2                     //  486  block 3, round 11: sums = x[0] + x[12]
    eor         r6, r6, r10, ror #25            //  488  block 3, round 11: x[4] ^= sums >>> 25
    vswp        d18, d19                        //  484  block 0, round 10: low, high = vswp(c, c')
    veor        q5, q5, q15                     //  485  block 0, round 10: x[0] = a ^ x[0]
    add         r10, r6, r8                     //  489  block 3, round 11: sums = x[4] + x[0]
    eor         r9, r11, r9, ror #14            //  490  block 3, round 10: x[5] ^= sums >>> 14
    vshl.i32    q15, q10, #18                   //  486  block 1, round 10: rotated = total << 18
    vadd.i32    q13, q6, q0                     //  487  block 2, round 10: total = d + c
    add         r11, r9, r7                     //  491  block 3, round 11: sums = x[5] + x[1]
    vswp        d0, d1                          //  487  block 2, round 10: low, high = vswp(c, c')
    veor        q7, q5, q7                      //  488  block 0, round 10: a = x[0] ^ x[0]'
    eor         r1, r1, r11, ror #25            //  493  block 3, round 11: x[9] ^= sums >>> 25
    vsra.u32    q15, q10, #14                   //  489  block 1, round 10: rotated += total >> 14
    vadd.i32    q5, q7, q11                     //  490  block 0, round 11: total = a + d
    str         r6, [sp, #144]                  //  494  block 3, round 11: store x[4] to integer block
    eor         r0, r0, r10, ror #23            //  495  block 3, round 11: x[8] ^= sums >>> 23
    vshl.i32    q10, q13, #18                   //  491  block 2, round 10: rotated = total << 18
    vext.8      q12, q12, q12, #4               //  491  block 1, round 10: b = vext(d, d, 4)
    add         r10, r1, r9                     //  496  block 3, round 11: sums = x[9] + x[5]
    vsra.u32    q10, q13, #14                   //  492  block 2, round 10: rotated += total >> 14
    vshl.i32    q13, q5, #7                     //  493  block 0, round 11: x[1] = total << 7
    add         r6, r0, r6                      //  498  block 3, round 11: sums = x[8] + x[4]
    eor         r3, r3, r10, ror #23            //  498  block 3, round 11: x[13] ^= sums >>> 23
    add         r10, r3, r1                     //  499  block 3, round 11: sums = x[13] + x[9]
    vshr.u32    q5, q5, #25                     //  494  block 0, round 11: x[1] = total >> 25
    vext.8      q6, q6, q6, #4                  //  494  block 2, round 10: b = vext(d, d, 4)
    veor        q4, q4, q15                     //  495  block 1, round 10: a ^= rotated
    eor         r2, r2, r6, ror #19             //  501  block 3, round 11: x[12] ^= sums >>> 19
    ldr         r6, [sp, #188]                  //  501  block 3, round 11: load x[15] from integer block
    veor        q15, q8, q13                    //  496  block 0, round 11: x[1] = b ^ x[1]
    vadd.i32    q8, q4, q3                      //  497  block 1, round 11: total = a + d
    veor        q10, q2, q10                    //  498  block 2, round 10: a ^= rotated
    veor        q15, q15, q5                    //  499  block 0, round 11: b = x[1] ^ x[1]'
    vadd.i32    q5, q10, q14                    //  500  block 2, round 11: total = a + d
    vshl.i32    q2, q8, #7                      //  501  block 1, round 11: rotated = total << 7
    vadd.i32    q13, q15, q7                    //  502  block 0, round 11: total = b + a
    vsra.u32    q2, q8, #25                     //  503  block 1, round 11: rotated += total >> 25
    eor         r7, r7, r10, ror #19            //  506  block 3, round 11: x[1] ^= sums >>> 19
    vshl.i32    q8, q5, #7                      //  504  block 2, round 11: rotated = total << 7
    vsra.u32    q8, q5, #25                     //  505  block 2, round 11: rotated += total >> 25
    vshr.u32    q5, q13, #23                    //  506  block 0, round 11: x[2] = total >> 23
    str         r7, [sp, #132]                  //  508  block 3, round 11: store x[1] to integer block
    vshl.i32    q13, q13, #9                    //  507  block 0, round 11: x[2] = total << 9
    veor        q2, q12, q2                     //  508  block 1, round 11: b ^= rotated
    add         r10, r2, r0                     //  509  block 3, round 11: sums = x[12] + x[8]
    add         r7, r7, r3                      //  510  block 3, round 11: sums = x[1] + x[13]
    veor        q9, q9, q13                     //  509  block 0, round 11: x[2] = (low, high) ^ x[2]
    eor         r8, r8, r10, ror #14            //  511  block 3, round 11: x[0] ^= sums >>> 14
    veor        q6, q6, q8                      //  510  block 2, round 11: b ^= rotated
    vadd.i32    q8, q2, q4                      //  511  block 1, round 11: total = b + a
    ldr         r10, [sp, #172]                 //  512  block 3, round 11: load x[11] from integer block
    ldr         r11, [sp, #168]                 //  513  block 3, round 11: load x[10] from integer block
    vadd.i32    q12, q6, q10                    //  512  block 2, round 11: total = b + a
    veor        q9, q9, q5                      //  513  block 0, round 11: c = x[2] ^ x[2]'
    eor         r7, r9, r7, ror #14             //  514  block 3, round 11: x[5] ^= sums >>> 14
    add         r9, r6, r10                     //  515  block 3, round 11: sums = x[15] + x[11]
    str         r8, [sp, #128]                  //  515  block 3, round 11: store x[0] to integer block
    vswp        d2, d3                          //  513  block 1, round 10: low, high = vswp(c, c')
    vshl.i32    q5, q8, #9                      //  514  block 1, round 11: rotated = total << 9
    vsra.u32    q5, q8, #23                     //  515  block 1, round 11: rotated += total >> 23
    eor         r12, r12, r9, ror #25           //  517  block 3, round 11: x[3] ^= sums >>> 25
    vadd.i32    q8, q9, q15                     //  516  block 0, round 11: total = c + b
    ldr         r8, [sp, #184]                  //  518  block 3, round 11: load x[14] from integer block
    add         r9, r11, r5                     //  519  block 3, round 11: sums = x[10] + x[6]
    str         r7, [sp, #148]                  //  519  block 3, round 11: store x[5] to integer block
    add         r7, r12, r6                     //  520  block 3, round 11: sums = x[3] + x[15]
    vshl.i32    q13, q12, #9                    //  517  block 2, round 11: rotated = total << 9
    vsra.u32    q13, q12, #23                   //  518  block 2, round 11: rotated += total >> 23
    eor         r8, r8, r9, ror #25             //  521  block 3, round 11: x[14] ^= sums >>> 25
    add         r9, r8, r11                     //  522  block 3, round 11: sums = x[14] + x[10]
    vext.8      q12, q15, q15, #12              //  518  block 0, round 11: d = vext(b, b, 12)
    vshl.i32    q15, q8, #13                    //  519  block 0, round 11: x[3] = total << 13
    vshr.u32    q8, q8, #19                     //  520  block 0, round 11: x[3] = total >> 19
    veor        q1, q1, q5                      //  521  block 1, round 11: c = (low, high) ^ rotated
    eor         r4, r4, r9, ror #23             //  524  block 3, round 11: x[2] ^= sums >>> 23
    veor        q11, q11, q15                   //  522  block 0, round 11: x[3] = d ^ x[3]
    add         r9, r4, r8                      //  525  block 3, round 11: sums = x[2] + x[14]
    eor         lr, lr, r7, ror #23             //  526  block 3, round 11: x[7] ^= sums >>> 23
    vext.8      q15, q2, q2, #12                //  522  block 1, round 11: d = vext(b, b, 12)
    vadd.i32    q2, q1, q2                      //  523  block 1, round 11: total = c + b
    veor        q13, q0, q13                    //  524  block 2, round 11: c = (low, high) ^ rotated
    add         r7, lr, r12                     //  528  block 3, round 11: sums = x[7] + x[3]
    veor        q0, q11, q8                     //  525  block 0, round 11: d = x[3] ^ x[3]'
    eor         r5, r5, r9, ror #19             //  529  block 3, round 11: x[6] ^= sums >>> 19
    vext.8      q8, q6, q6, #12                 //  525  block 2, round 11: d = vext(b, b, 12)
    eor         r7, r10, r7, ror #19            //  530  block 3, round 11: x[11] ^= sums >>> 19
    vshl.i32    q5, q2, #13                     //  526  block 1, round 11: rotated = total << 13
    vadd.i32    q6, q13, q6                     //  527  block 2, round 11: total = c + b
    vsra.u32    q5, q2, #19                     //  528  block 1, round 11: rotated += total >> 19
    vadd.i32    q2, q0, q9                      //  529  block 0, round 11: total = d + c
    add         r9, r7, lr                      //  532  block 3, round 11: sums = x[11] + x[7]
    vshl.i32    q11, q6, #13                    //  530  block 2, round 11: rotated = total << 13
    vsra.u32    q11, q6, #19                    //  531  block 2, round 11: rotated += total >> 19
    eor         r6, r6, r9, ror #14             //  534  block 3, round 11: x[15] ^= sums >>> 14
    vswp        d18, d19                        //  531  block 0, round 11: low, high = vswp(c, c')
    vshr.u32    q6, q2, #14                     //  532  block 0, round 11: x[0] = total >> 14
    add         r9, r5, r4                      //  535  block 3, round 11: sums = x[6] + x[2]
    vshl.i32    q2, q2, #18                     //  533  block 0, round 11: x[0] = total << 18
    veor        q3, q3, q5                      //  534  block 1, round 11: d ^= rotated
    eor         r9, r11, r9, ror #14            //  537  block 3, round 11: x[10] ^= sums >>> 14
    veor        q7, q7, q2                      //  535  block 0, round 11: x[0] = a ^ x[0]
    vext.8      q0, q0, q0, #4                  //  535  block 0, round 11: b = vext(d, d, 4)
    add         r10, r6, r8                     //  538  block 3, round 12: sums = x[15] + x[14]
    vadd.i32    q2, q3, q1                      //  536  block 1, round 11: total = d + c
    eor         r2, r2, r10, ror #25            //  540  block 3, round 12: x[12] ^= sums >>> 25
    veor        q5, q14, q11                    //  537  block 2, round 11: d ^= rotated
    veor        q11, q7, q6                     //  538  block 0, round 11: a = x[0] ^ x[0]'
    add         r10, r2, r6                     //  541  block 3, round 12: sums = x[12] + x[15]
    add         r11, r9, r1                     //  542  block 3, round 12: sums = x[10] + x[9]
    vshl.i32    q14, q2, #18                    //  539  block 1, round 11: rotated = total << 18
    vadd.i32    q6, q5, q13                     //  540  block 2, round 11: total = d + c
    eor         r3, r3, r10, ror #23            //  543  block 3, round 12: x[13] ^= sums >>> 23
    vsra.u32    q14, q2, #14                    //  541  block 1, round 11: rotated += total >> 14
    vadd.i32    q2, q11, q12                    //  542  block 0, round 12: total = a + d
    vshl.i32    q7, q6, #18                     //  543  block 2, round 11: rotated = total << 18
    vswp        d2, d3                          //  543  block 1, round 11: low, high = vswp(c, c')
    vsra.u32    q7, q6, #14                     //  544  block 2, round 11: rotated += total >> 14
    eor         r7, r7, r11, ror #25            //  546  block 3, round 12: x[11] ^= sums >>> 25
    vshr.u32    q6, q2, #25                     //  545  block 0, round 12: x[1] = total >> 25
    vshl.i32    q2, q2, #7                      //  546  block 0, round 12: x[1] = total << 7
    vext.8      q3, q3, q3, #4                  //  546  block 1, round 11: b = vext(d, d, 4)
    add         r10, r3, r2                     //  548  block 3, round 12: sums = x[13] + x[12]
    ldr         r11, [sp, #148]                 //  549  block 3, round 12: load x[5] from integer block
    veor        q14, q4, q14                    //  547  block 1, round 11: a ^= rotated
    veor        q0, q0, q2                      //  548  block 0, round 12: x[1] = b ^ x[1]
    eor         r8, r8, r10, ror #19            //  550  block 3, round 12: x[14] ^= sums >>> 19
    add         r10, r7, r9                     //  551  block 3, round 12: sums = x[11] + x[10]
    str         r8, [sp, #184]                  //  551  block 3, round 12: store x[14] to integer block
    vadd.i32    q4, q14, q15                    //  549  block 1, round 12: total = a + d
    add         r8, r8, r3                      //  552  block 3, round 12: sums = x[14] + x[13]
    eor         r0, r0, r10, ror #23            //  553  block 3, round 12: x[8] ^= sums >>> 23
    veor        q10, q10, q7                    //  550  block 2, round 11: a ^= rotated
    str         r3, [sp, #180]                  //  554  store x[13] to integer block
    veor        q7, q0, q6                      //  551  block 0, round 12: b = x[1] ^ x[1]'
    str         r7, [sp, #172]                  //  555  block 3, round 12: store x[11] to integer block
    vshl.i32    q2, q4, #7                      //  552  block 1, round 12: rotated = total << 7
    ldr         r3, [sp, #144]                  //  556  block 3, round 12: load x[4] from integer block
    vadd.i32    q6, q10, q8                     //  553  block 2, round 12: total = a + d
    vsra.u32    q2, q4, #25                     //  554  block 1, round 12: rotated += total >> 25
    vadd.i32    q4, q7, q11                     //  555  block 0, round 12: total = b + a
    vshl.i32    q0, q6, #7                      //  556  block 2, round 12: rotated = total << 7
    add         r10, r11, r3                    //  558  block 3, round 12: sums = x[5] + x[4]
    vsra.u32    q0, q6, #25                     //  557  block 2, round 12: rotated += total >> 25
    eor         r6, r6, r8, ror #14             //  559  block 3, round 12: x[15] ^= sums >>> 14
    vext.8      q5, q5, q5, #4                  //  557  block 2, round 11: b = vext(d, d, 4)
    str         r6, [sp, #188]                  //  560  block 3, round 12: store x[15] to integer block
    vshl.i32    q6, q4, #9                      //  558  block 0, round 12: x[2] = total << 9
    veor        q3, q3, q2                      //  559  block 1, round 12: b ^= rotated
    veor        q6, q9, q6                      //  560  block 0, round 12: x[2] = (low, high) ^ x[2]
    vshr.u32    q4, q4, #23                     //  561  block 0, round 12: x[2] = total >> 23
    ldr         r6, [sp, #128]                  //  563  block 3, round 12: load x[0] from integer block
    veor        q9, q5, q0                      //  562  block 2, round 12: b ^= rotated
    str         r2, [sp, #176]                  //  564  store x[12] to integer block
    vadd.i32    q5, q3, q14                     //  563  block 1, round 12: total = b + a
    veor        q6, q6, q4                      //  564  block 0, round 12: c = x[2] ^ x[2]'
    vswp        d26, d27                        //  564  block 2, round 11: low, high = vswp(c, c')
    add         r2, r0, r7                      //  566  block 3, round 12: sums = x[8] + x[11]
    vadd.i32    q4, q9, q10                     //  565  block 2, round 12: total = b + a
    eor         r5, r5, r10, ror #25            //  567  block 3, round 12: x[6] ^= sums >>> 25
    vshl.i32    q0, q5, #9                      //  566  block 1, round 12: rotated = total << 9
    vadd.i32    q2, q6, q7                      //  567  block 0, round 12: total = c + b
    vsra.u32    q0, q5, #23                     //  568  block 1, round 12: rotated += total >> 23
    vshl.i32    q5, q4, #9                      //  569  block 2, round 12: rotated = total << 9
    add         r7, r6, r12                     //  569  block 3, round 12: sums = x[0] + x[3]
    eor         r1, r1, r2, ror #19             //  570  block 3, round 12: x[9] ^= sums >>> 19
    add         r2, r5, r11                     //  570  block 3, round 12: sums = x[6] + x[5]
    vsra.u32    q5, q4, #23                     //  570  block 2, round 12: rotated += total >> 23
    vshl.i32    q4, q2, #13                     //  571  block 0, round 12: x[3] = total << 13
    ldr         r8, [sp, #32]                   //  572  block 3, round 1: load x[8] from input
    vshr.u32    q2, q2, #19                     //  572  block 0, round 12: x[3] = total >> 19
    veor        q12, q12, q4                    //  573  block 0, round 12: x[3] = d ^ x[3]
    veor        q1, q1, q0                      //  574  block 1, round 12: c = (low, high) ^ rotated
    veor        q0, q13, q5                     //  575  block 2, round 12: c = (low, high) ^ rotated
    eor         r2, lr, r2, ror #23             //  574  block 3, round 12: x[7] ^= sums >>> 23
    vadd.i32    q13, q1, q3                     //  576  block 1, round 12: total = c + b
    vadd.i32    q5, q0, q9                      //  577  block 2, round 12: total = c + b
    str         r5, [sp, #152]                  //  576  store x[6] to integer block
    veor        q4, q12, q2                     //  578  block 0, round 12: d = x[3] ^ x[3]'
    vshl.i32    q12, q13, #13                   //  579  block 1, round 12: rotated = total << 13
    add         lr, sp, #0                      //  577  address of input
    vsra.u32    q12, q13, #19                   //  580  block 1, round 12: rotated += total >> 19
    ldr         r10, [sp, #132]                 //  578  block 3, round 12: load x[1] from integer block
    vadd.i32    q13, q4, q6                     //  581  block 0, round 12: total = d + c
    str         r1, [sp, #164]                  //  579  store x[9] to integer block
    eor         r7, r10, r7, ror #25            //  580  block 3, round 12: x[1] ^= sums >>> 25
    vshl.i32    q2, q5, #13                     //  582  block 2, round 12: rotated = total << 13
    vsra.u32    q2, q5, #19                     //  583  block 2, round 12: rotated += total >> 19
    add         r5, r2, r5                      //  581  block 3, round 12: sums = x[7] + x[6]
    str         r0, [sp, #160]                  //  582  store x[8] to integer block
    add         r8, r8, #4                      //  582  the rest of the output: t = x[8] + 4
    vshr.u32    q5, q13, #14                    //  584  block 0, round 12: x[0] = total >> 14
    vtrn.32     q6, q4                          //  584  block 0, output: cd_even, cd_odd = vtrn(c, d)
    vshl.i32    q13, q13, #18                   //  585  block 0, round 12: x[0] = total << 18
    str         r2, [sp, #156]                  //  584  store x[7] to integer block
    eor         r3, r3, r5, ror #19             //  585  block 3, round 12: x[4] ^= sums >>> 19
    add         r5, r7, r6                      //  585  block 3, round 12: sums = x[1] + x[0]
    veor        q15, q15, q12                   //  586  block 1, round 12: d ^= rotated
    add         r1, r1, r0                      //  586  block 3, round 12: sums = x[9] + x[8]
    veor        q13, q11, q13                   //  587  block 0, round 12: x[0] = a ^ x[0]
    vadd.i32    q12, q15, q1                    //  588  block 1, round 12: total = d + c
    eor         r4, r4, r5, ror #23             //  588  block 3, round 12: x[2] ^= sums >>> 23
    ldr         r0, [sp, #328]                  //  588  reload m
    veor        q11, q13, q5                    //  589  block 0, round 12: a = x[0] ^ x[0]'
    str         r7, [sp, #132]                  //  589  store x[1] to integer block
    veor        q8, q8, q2                      //  590  block 2, round 12: d ^= rotated
    add         r5, r4, r7                      //  590  block 3, round 12: sums = x[2] + x[1]
    vtrn.32     q1, q15                         //  590  block 1, output: cd_even, cd_odd = vtrn(c, d)
    vshl.i32    q13, q12, #18                   //  591  block 1, round 12: rotated = total << 18
    eor         r1, r9, r1, ror #14             //  592  block 3, round 12: x[10] ^= sums >>> 14
    str         r3, [sp, #144]                  //  592  store x[4] to integer block
    str         r8, [sp, #96]                   //  593  the rest of the output: store t to arranged input
    vsra.u32    q13, q12, #14                   //  592  block 1, round 12: rotated += total >> 14
    vtrn.32     q11, q7                         //  592  block 0, output: ab_even, ab_odd = vtrn(a, b)
    eor         r12, r12, r5, ror #19           //  594  block 3, round 12: x[3] ^= sums >>> 19
    vadd.i32    q2, q8, q0                      //  593  block 2, round 12: total = d + c
    str         r1, [sp, #168]                  //  595  block 3, round 12: store x[10] to integer block
    add         r5, sp, #0                      //  596  address of input
    add         r7, r12, r4                     //  596  block 3, round 12: sums = x[3] + x[2]
    add         r9, sp, #32                     //  597  address of input
    ldr         r1, [sp, #320]                  //  597  reload c
    vext.8      d10, d8, d14, #4                //  594  block 0, output: row1 = vext(cd_odd, ab_odd, 4)
    vswp        d23, d12                        //  595  block 0, output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vshl.i32    q12, q2, #18                    //  596  block 2, round 12: rotated = total << 18
    vext.8      d11, d14, d8, #4                //  596  block 0, output: row1 = vext(ab_odd, cd_odd, 4)
    vswp        d12, d13                        //  597  block 0, output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    vsra.u32    q12, q2, #14                    //  597  block 2, round 12: rotated += total >> 14
    veor        q2, q14, q13                    //  598  block 1, round 12: a ^= rotated
    vld1.8      {d26-d29}, [lr:128]             //  598  block 0, output: load (input[0], input[1]) from input
    vadd.i32    q11, q11, q13                   //  599  block 0, output: piece = (ab_even, x2_x3) + input[0]
    add         lr, sp, #256                    //  602  address of dump
    str         r4, [sp, #136]                  //  603  store x[2] to integer block
    vadd.i32    q5, q5, q14                     //  600  block 0, output: piece = row1 + input[1]
    eor         r4, r6, r7, ror #14             //  604  block 3, round 12: x[0] ^= sums >>> 14
    ldr         r6, [sp, #324]                  //  604  reload length
    vld1.8      {d26-d29}, [r9:128]             //  600  block 0, output: load (input[2], input[3]) from input
    vtrn.32     q2, q3                          //  602  block 1, output: ab_even, ab_odd = vtrn(a, b)
    vadd.i32    q6, q6, q13                     //  603  block 0, output: piece = (x8_x9, x10_x11) + input[2]
    add         r7, sp, #256                    //  606  address of dump
    veor        q10, q10, q12                   //  604  block 2, round 12: a ^= rotated
    vld1.8      {d24-d27}, [r0]!                //  604  block 0, output: load results from m
    veor        q11, q12, q11                   //  606  block 0, output: results ^= piece
    vext.8      d8, d15, d9, #4                 //  607  block 0, output: row3 = vext(ab_odd, cd_odd, 4)
    veor        q12, q13, q5                    //  607  block 0, output: results ^= piece
    vext.8      d9, d9, d15, #4                 //  608  block 0, output: row3 = vext(cd_odd, ab_odd, 4)
    vswp        d5, d2                          //  609  block 1, output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vst1.8      {d22-d25}, [r1]!                //  610  block 0, output: store results to c
    ldr         r9, [sp, #336]                  //  613  reload rewind
    vext.8      d23, d6, d30, #4                //  613  block 1, output: row1 = vext(ab_odd, cd_odd, 4)
    add         r10, sp, #32                    //  614  address of input
    vadd.i32    q14, q4, q14                    //  613  block 0, output: piece = row3 + input[3]
    vmov.i64    d25, #0                         //  614  _minus_one = 0
    vld1.8      {d8-d11}, [r0]!                 //  614  block 0, output: load results from m
    vmov.i64    d24, #0xffffffff                //  616  _minus_one = 0xffffffff
    veor        q6, q4, q6                      //  617  block 0, output: results ^= piece
    str         r12, [sp, #140]                 //  618  store x[3] to integer block
    vswp        d2, d3                          //  617  block 1, output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    veor        q7, q5, q14                     //  618  block 0, output: results ^= piece
    vext.8      d22, d30, d6, #4                //  618  block 1, output: row1 = vext(cd_odd, ab_odd, 4)
    vld1.8      {d8-d11}, [r10:128]             //  619  block 0, output: load (input[2], input[3]) from input
    vext.8      d27, d31, d7, #4                //  621  block 1, output: row3 = vext(cd_odd, ab_odd, 4)
    str         r4, [sp, #128]                  //  622  store x[0] to integer block
    vsub.i32    q14, q4, q12                    //  621  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    vext.8      d26, d7, d31, #4                //  622  block 1, output: row3 = vext(ab_odd, cd_odd, 4)
    vld1.8      {d6-d9}, [r5:128]               //  623  block 0, output: load (input[0], input[1]) from input
    add         r2, r3, r2                      //  624  block 3, round 12: sums = x[4] + x[7]
    eor         r2, r11, r2, ror #14            //  626  block 3, round 12: x[5] ^= sums >>> 14
    add         r3, sp, #256                    //  626  address of dump
    vadd.i32    q15, q2, q3                     //  624  block 1, output: piece = (ab_even, x2_x3) + input[0]
    vadd.i32    q13, q13, q5                    //  625  block 1, output: piece = row3 + input[3]
    vst1.8      {d12-d15}, [r1]!                //  625  block 0, output: store results to c
    vsub.i32    q2, q14, q12                    //  627  the rest of the output: _rows[_counter_row] -= _minus_one
    vtrn.32     q0, q8                          //  628  the rest of the output: cd_even, cd_odd = vtrn(c, d)
    vadd.i32    q7, q11, q4                     //  629  block 1, output: piece = row1 + input[1]
    str         r2, [sp, #148]                  //  631  store x[5] to integer block
    vsub.i32    q6, q2, q12                     //  630  the rest of the output: _rows[_counter_row] -= _minus_one
    vtrn.32     q10, q9                         //  630  the rest of the output: ab_even, ab_odd = vtrn(a, b)
    vld1.8      {d22-d25}, [r0]!                //  632  block 1, output: load results from m
    vadd.i32    q14, q1, q14                    //  634  block 1, output: piece = (x8_x9, x10_x11) + _rows[_counter_row]
    veor        q12, q12, q7                    //  635  block 1, output: results ^= piece
    vext.8      d14, d19, d17, #4               //  635  the rest of the output: row3 = vext(ab_odd, cd_odd, 4)
    cmp         r6, #192                        //  634  the rest of the output: compare length with 192
    vext.8      d2, d16, d18, #4                //  636  the rest of the output: row1 = vext(cd_odd, ab_odd, 4)
    add         r2, sp, #128                    //  635  address of integer block
    veor        q11, q11, q15                   //  636  block 1, output: results ^= piece
    vswp        d21, d0                         //  637  the rest of the output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vext.8      d15, d17, d19, #4               //  638  the rest of the output: row3 = vext(cd_odd, ab_odd, 4)
    vst1.8      {d22-d25}, [r1]!                //  639  block 1, output: store results to c
    vadd.i32    q7, q7, q5                      //  641  the rest of the output: t = row3 + input[3]
    vadd.i32    q15, q10, q3                    //  642  the rest of the output: t = (ab_even, x2_x3) + input[0]
    vld1.8      {d20-d23}, [r0]!                //  642  block 1, output: load results from m
    veor        q10, q10, q14                   //  644  block 1, output: results ^= piece
    veor        q11, q11, q13                   //  645  block 1, output: results ^= piece
    vld1.8      {d26-d29}, [r2:128]             //  645  the rest of the output: load rest from integer block
    vst1.8      {d20-d23}, [r1]!                //  647  block 1, output: store results to c
    add         r2, sp, #256                    //  645  address of dump
    movcs       lr, r0                          //  646  the rest of the output: if cs: chosen = m
    vext.8      d3, d18, d16, #4                //  650  the rest of the output: row1 = vext(ab_odd, cd_odd, 4)
    vswp        d0, d1                          //  651  the rest of the output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    movcs       r2, r1                          //  647  the rest of the output: if cs: chosen = c
    vadd.i32    q10, q1, q4                     //  651  the rest of the output: t = row1 + input[1]
    vld1.8      {d16-d19}, [lr]!                //  652  the rest of the output: load results from m
    veor        q11, q8, q15                    //  654  the rest of the output: results ^= t
    add         r12, r1, #64                    //  649  the rest of the output: c' = c + 64
    veor        q12, q9, q10                    //  655  the rest of the output: results ^= t
    add         r4, r0, #128                    //  650  the rest of the output: m += 128
    vld1.8      {d16-d19}, [lr]!                //  655  the rest of the output: load results from m
    veor        q9, q9, q7                      //  657  the rest of the output: results ^= t
    vadd.i32    q2, q0, q2                      //  658  the rest of the output: t = (x8_x9, x10_x11) + _rows[_counter_row]
    subs        lr, r6, #256                    //  653  the rest of the output: left = length - 256
    add         r5, sp, #160                    //  654  address of integer block
    vst1.8      {d22-d25}, [r2]!                //  658  the rest of the output: store results to c
    veor        q8, q8, q2                      //  660  the rest of the output: results ^= t
    add         r6, r0, #64                     //  655  the rest of the output: m' = m + 64
    vld1.8      {d22-d25}, [r5:128]             //  661  the rest of the output: load rest from integer block
    add         r5, r1, #128                    //  657  the rest of the output: c += 128
    vadd.i32    q14, q14, q4                    //  662  the rest of the output: t = rest + input[1]
    str         r8, [sp, #32]                   //  659  the rest of the output: store t to input
    movcs       r7, r6                          //  659  the rest of the output: if cs: chosen = m'
    vadd.i32    q12, q12, q5                    //  663  the rest of the output: t = rest + input[3]
    str         r5, [sp, #320]                  //  660  spill c
    vst1.8      {d16-d19}, [r2]!                //  663  the rest of the output: store results to c
    vadd.i32    q8, q11, q6                     //  665  the rest of the output: t = rest + _rows[_counter_row]
    vadd.i32    q9, q13, q3                     //  666  the rest of the output: t = rest + input[0]
    movcs       r3, r12                         //  662  the rest of the output: if cs: chosen = c'
    sub         r2, r4, r9                      //  663  the rest of the output: following = m - rewind
    vld1.8      {d0-d3}, [r7]!                  //  666  the rest of the output: load results from m
    veor        q1, q1, q14                     //  668  the rest of the output: results ^= t
    veor        q0, q0, q9                      //  669  the rest of the output: results ^= t
    vld1.8      {d6-d9}, [r7]!                  //  669  the rest of the output: load results from m
    veor        q4, q4, q12                     //  671  the rest of the output: results ^= t
    veor        q3, q3, q8                      //  672  the rest of the output: results ^= t
    str         lr, [sp, #324]                  //  670  spill left
    vst1.8      {d0-d3}, [r3]!                  //  672  the rest of the output: store results to c
    str         r2, [sp, #328]                  //  674  spill following
    vst1.8      {d6-d9}, [r3]!                  //  675  the rest of the output: store results to c
    bhi         .Lsalsa2012_batches_batch
.Lsalsa2012_batches_not_batch:
    tst         lr, #63                         //    1  the rest of the output: test left & 63
    beq         .Lsalsa2012_batches_return
.Lsalsa2012_batches_not_return:
    tst         lr, #64                         //    1  the rest of the output: test left & 64
    beq         .Lsalsa2012_batches_short_block
.Lsalsa2012_batches_not_short_block:            // 4 cycles
    vmov        q15, q9                         //    1  copy t
    vmov        q7, q12                         //    2  copy t
    vmov        q2, q8                          //    3  copy t
    add         r1, r1, #64                     //    2  the rest of the output: c += 64
    add         r0, r0, #64                     //    3  the rest of the output: m += 64
    vmov        q10, q14                        //    4  copy t
.Lsalsa2012_batches_short_block:
    tst         lr, #32                         //    1  the rest of the output: test left & 32
    beq         .Lsalsa2012_batches_under_32
.Lsalsa2012_batches_not_under_32:               // 6 cycles
    vld1.8      {d16-d19}, [r0]!                //    1  the rest of the output: load results from m
    veor        q8, q8, q15                     //    3  the rest of the output: results ^= t
    veor        q9, q9, q10                     //    4  the rest of the output: results ^= t
    vmov        q10, q7                         //    5  copy t
    vmov        q15, q2                         //    6  copy t
    vst1.8      {d16-d19}, [r1]!                //    6  the rest of the output: store results to c
.Lsalsa2012_batches_under_32:
    tst         lr, #16                         //    1  the rest of the output: test left & 16
    beq         .Lsalsa2012_batches_under_16
.Lsalsa2012_batches_not_under_16:               // 5 cycles
    vld1.8      {d16-d17}, [r0]!                //    1  the rest of the output: load text from m
    veor        q8, q8, q15                     //    2  the rest of the output: text ^= t
    vmov        q15, q10                        //    3  copy t
    vst1.8      {d16-d17}, [r1]!                //    5  the rest of the output: store text to c
.Lsalsa2012_batches_under_16:
    tst         lr, #8                          //    1  the rest of the output: test left & 8
    beq         .Lsalsa2012_batches_under_8
.Lsalsa2012_batches_not_under_8:                // 5 cycles
    vld1.8      {d16}, [r0]!                    //    1  the rest of the output: load text from m
    veor        d16, d16, d30                   //    2  the rest of the output: text ^= t
    vext.8      q15, q15, q15, #8               //    3  the rest of the output: key = vext(t, t, 8)
    vst1.8      {d16}, [r1]!                    //    5  the rest of the output: store text to c
.Lsalsa2012_batches_under_8:
    tst         lr, #4                          //    1  the rest of the output: test left & 4
    beq         .Lsalsa2012_batches_under_4
.Lsalsa2012_batches_not_under_4:                // 6 cycles
    vld1.32     {d16[]}, [r0]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d30                   //    3  the rest of the output: text ^= t
    vext.8      q15, q15, q15, #4               //    3  the rest of the output: key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa2012_batches_under_4:
    tst         lr, #2                          //    1  the rest of the output: test left & 2
    beq         .Lsalsa2012_batches_under_2
.Lsalsa2012_batches_not_under_2:                // 6 cycles
    vld1.16     {d16[]}, [r0]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d30                   //    3  the rest of the output: text ^= t
    vext.8      q15, q15, q15, #2               //    3  the rest of the output: key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa2012_batches_under_2:
    tst         lr, #1                          //    1  the rest of the output: test left & 1
    beq         .Lsalsa2012_batches_under_1
.Lsalsa2012_batches_not_under_1:                // 6 cycles
    vld1.8      {d16[]}, [r0]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d30                   //    3  the rest of the output: text ^= t
    vst1.8      {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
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
