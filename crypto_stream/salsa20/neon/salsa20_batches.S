// Generated from kernels/arx/variants.py by `./do generate salsa20_batches`. Edit that file, not this one.
// Options: effort 1; core a8, hedged; plan ef5bb7fa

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

// void salsa20_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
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

    .section    .text.salsa20_batches, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_batches)
    .type       CRYPTO_NAMESPACE(salsa20_batches), %function
CRYPTO_NAMESPACE(salsa20_batches):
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
.Lsalsa20_batches_entry:                        // 67 cycles
    ldr         lr, [r12, #8]                   //    1  load high from high
    ldr         r4, [r3]                        //    2  load x[1] from key
    movw        r5, #0x646e                     //    2  words = 0x646e
    ldr         r6, [r12, #4]                   //    3  load x[8] from low
    str         r1, [sp, #320]                  //    4  spill m
    ldr         r1, [lr]                        //    5  load x[9] from high
    movt        r5, #0x3320                     //    5  x[5] = words | 0x3320 << 16
    ldr         lr, [r12]                       //    6  load nonce from nonce
    add         r7, r5, r4                      //    6  round 1, for all blocks: sums = x[5] + x[1]
    str         r0, [sp, #324]                  //    7  spill c
    str         r2, [sp, #328]                  //    8  spill length
    str         r1, [sp, #36]                   //    9  store x[9] to input
    str         r6, [sp, #32]                   //   10  store x[8] to input
    eor         r0, r1, r7, ror #25             //   10  round 1, for all blocks: x[9] ^= sums >>> 25
    ldr         r2, [r3, #16]                   //   11  load x[11] from key
    ldr         r7, [r3, #20]                   //   12  load x[12] from key
    ldr         r8, [r3, #28]                   //   13  load x[14] from key
    str         r6, [sp, #96]                   //   14  store x[8] to arranged input
    ldr         r6, [r3, #4]                    //   15  load x[2] from key
    str         r0, [sp, #228]                  //   16  round 1, for all blocks: store x[9] to prepared
    add         r9, r0, r5                      //   16  round 1, for all blocks: sums = x[9] + x[5]
    ldr         r10, [r3, #24]                  //   17  load x[13] from key
    str         r1, [sp, #84]                   //   18  store x[9] to arranged input
    ldr         r1, [r3, #8]                    //   19  load x[3] from key
    movw        r11, #0x6574                    //   19  words = 0x6574
    eor         r9, r10, r9, ror #23            //   20  round 1, for all blocks: x[13] ^= sums >>> 23
    ldr         r12, [r12, #12]                 //   20  load rewind from rewind
    str         r12, [sp, #336]                 //   21  spill rewind
    movw        r12, #0x2d32                    //   21  words = 0x2d32
    str         r7, [sp, #332]                  //   22  spill x[12]
    movt        r11, #0x6b20                    //   22  x[15] = words | 0x6b20 << 16
    ldr         r7, [lr, #4]                    //   23  load x[7] from nonce
    movt        r12, #0x7962                    //   23  x[10] = words | 0x7962 << 16
    ldr         r3, [r3, #12]                   //   24  load x[4] from key
    add         r0, r9, r0                      //   24  round 1, for all blocks: sums = x[13] + x[9]
    str         r10, [sp, #100]                 //   25  store x[13] to arranged input
    str         r10, [sp, #52]                  //   26  store x[13] to input
    add         r10, r11, r2                    //   26  round 1, for all blocks: sums = x[15] + x[11]
    ldr         lr, [lr]                        //   27  load x[6] from nonce
    eor         r0, r4, r0, ror #19             //   27  round 1, for all blocks: x[1] ^= sums >>> 19
    str         r1, [sp, #92]                   //   28  store x[3] to arranged input
    eor         r10, r1, r10, ror #25           //   28  round 1, for all blocks: x[3] ^= sums >>> 25
    str         r8, [sp, #340]                  //   29  spill x[14]
    add         r8, r10, r11                    //   29  round 1, for all blocks: sums = x[3] + x[15]
    str         r4, [sp, #116]                  //   30  store x[1] to arranged input
    str         r9, [sp, #244]                  //   31  round 1, for all blocks: store x[13] to prepared
    str         r12, [sp, #40]                  //   32  store x[10] to input
    add         r9, r0, r9                      //   32  round 1, for all blocks: sums = x[1] + x[13]
    str         r3, [sp, #16]                   //   33  store x[4] to input
    eor         r8, r7, r8, ror #23             //   33  round 1, for all blocks: x[7] ^= sums >>> 23
    str         r5, [sp, #68]                   //   34  store x[5] to arranged input
    str         r7, [sp, #28]                   //   35  store x[7] to input
    str         r3, [sp, #80]                   //   36  store x[4] to arranged input
    str         r11, [sp, #60]                  //   37  store x[15] to input
    str         r0, [sp, #196]                  //   38  round 1, for all blocks: store x[1] to prepared
    add         r0, r12, lr                     //   38  round 1, for all blocks: sums = x[10] + x[6]
    str         r11, [sp, #76]                  //   39  store x[15] to arranged input
    str         r1, [sp, #12]                   //   40  store x[3] to input
    ldr         r1, [sp, #340]                  //   41  reload x[14]
    str         r8, [sp, #220]                  //   42  round 1, for all blocks: store x[7] to prepared
    str         r4, [sp, #4]                    //   43  store x[1] to input
    add         r3, r8, r10                     //   43  round 1, for all blocks: sums = x[7] + x[3]
    str         r10, [sp, #204]                 //   44  round 1, for all blocks: store x[3] to prepared
    str         r1, [sp, #88]                   //   45  store x[14] to arranged input
    eor         r0, r1, r0, ror #25             //   45  round 1, for all blocks: x[14] ^= sums >>> 25
    str         r6, [sp, #8]                    //   46  store x[2] to input
    add         r4, r0, r12                     //   46  round 1, for all blocks: sums = x[14] + x[10]
    eor         r3, r2, r3, ror #19             //   47  round 1, for all blocks: x[11] ^= sums >>> 19
    str         lr, [sp, #24]                   //   47  store x[6] to input
    str         lr, [sp, #120]                  //   48  store x[6] to arranged input
    str         r7, [sp, #108]                  //   49  store x[7] to arranged input
    ldr         r7, [sp, #332]                  //   50  reload x[12]
    add         r8, r3, r8                      //   50  round 1, for all blocks: sums = x[11] + x[7]
    str         r5, [sp, #20]                   //   51  store x[5] to input
    movw        r10, #0x7865                    //   51  words = 0x7865
    eor         r4, r6, r4, ror #23             //   52  round 1, for all blocks: x[2] ^= sums >>> 23
    str         r2, [sp, #44]                   //   52  store x[11] to input
    movt        r10, #0x6170                    //   53  x[0] = words | 0x6170 << 16
    str         r10, [sp, #64]                  //   53  store x[0] to arranged input
    eor         r8, r11, r8, ror #14            //   54  round 1, for all blocks: x[15] ^= sums >>> 14
    str         r7, [sp, #112]                  //   54  store x[12] to arranged input
    add         r11, r4, r0                     //   55  round 1, for all blocks: sums = x[2] + x[14]
    str         r0, [sp, #248]                  //   55  round 1, for all blocks: store x[14] to prepared
    eor         r0, r5, r9, ror #14             //   56  round 1, for all blocks: x[5] ^= sums >>> 14
    str         r6, [sp, #104]                  //   56  store x[2] to arranged input
    eor         lr, lr, r11, ror #19            //   57  round 1, for all blocks: x[6] ^= sums >>> 19
    str         r0, [sp, #212]                  //   57  round 1, for all blocks: store x[5] to prepared
    str         r7, [sp, #48]                   //   58  store x[12] to input
    str         r2, [sp, #124]                  //   59  store x[11] to arranged input
    add         r0, lr, r4                      //   59  round 1, for all blocks: sums = x[6] + x[2]
    str         lr, [sp, #216]                  //   60  round 1, for all blocks: store x[6] to prepared
    str         r4, [sp, #200]                  //   61  round 1, for all blocks: store x[2] to prepared
    str         r12, [sp, #72]                  //   62  store x[10] to arranged input
    str         r3, [sp, #236]                  //   63  round 1, for all blocks: store x[11] to prepared
    str         r8, [sp, #252]                  //   64  round 1, for all blocks: store x[15] to prepared
    str         r10, [sp]                       //   65  store x[0] to input
    eor         r0, r12, r0, ror #14            //   65  round 1, for all blocks: x[10] ^= sums >>> 14
    str         r1, [sp, #56]                   //   66  store x[14] to input
    str         r0, [sp, #232]                  //   67  round 1, for all blocks: store x[10] to prepared
.Lsalsa20_batches_batch:                        // 111 cycles
    add         r0, sp, #64                     //    1  address of arranged input
    ldr         r6, [sp, #48]                   //    1  block 3, round 1: load x[12] from input
    ldr         r5, [sp]                        //    2  block 3, round 1: load x[0] from input
    vmov.i64    d18, #0xffffffff                //    2  _minus_one = 0xffffffff
    vld1.8      {d24-d27}, [r0:128]             //    3  load (input[0], input[1]) from arranged input
    add         r0, sp, #96                     //    3  address of arranged input
    vmov.i64    d19, #0                         //    4  _minus_one = 0
    add         lr, r5, r6                      //    4  block 3, round 1: sums = x[0] + x[12]
    vld1.8      {d2-d5}, [r0:128]               //    5  load (input[2], input[3]) from arranged input
    vadd.i32    q10, q12, q2                    //    6  block 0, round 1: total = input[0] + input[3]
    vadd.i32    q14, q12, q2                    //    7  block 0, round 1: total = input[0] + input[3]
    vadd.i32    q7, q12, q2                     //    8  block 0, round 1: total = input[0] + input[3]
    ldr         r0, [sp, #16]                   //    7  block 3, round 1: load x[4] from input
    vshl.i32    q15, q10, #7                    //    9  block 0, round 1: rotated = total << 7
    vsra.u32    q15, q10, #25                   //   10  block 0, round 1: rotated += total >> 25
    vshl.i32    q4, q14, #7                     //   11  block 0, round 1: rotated = total << 7
    vshl.i32    q0, q7, #7                      //   12  block 0, round 1: rotated = total << 7
    ldr         r4, [sp, #232]                  //    9  block 3, round 1: load x[10] from prepared
    vsub.i32    q6, q1, q9                      //   13  _rows[_counter_row] = input[2] - _minus_one
    vsra.u32    q4, q14, #25                    //   14  block 0, round 1: rotated += total >> 25
    vshr.u32    q8, q7, #25                     //   15  block 2, round 1: x[1] = total >> 25
    veor        q5, q13, q15                    //   16  block 0, round 1: b = input[1] ^ rotated
    ldr         r3, [sp, #236]                  //   12  block 3, round 1: load x[11] from prepared
    eor         r9, r0, lr, ror #25             //   12  block 3, round 1: x[4] ^= sums >>> 25
    veor        q7, q13, q0                     //   17  block 2, round 1: x[1] = input[1] ^ x[1]
    vadd.i32    q10, q5, q12                    //   18  block 0, round 1: total = b + input[0]
    veor        q14, q7, q8                     //   19  block 2, round 1: b = x[1] ^ x[1]'
    veor        q13, q13, q4                    //   20  block 0, round 1: b = input[1] ^ rotated
    ldr         r2, [sp, #228]                  //   15  block 3, round 1: load x[9] from prepared
    vshl.i32    q3, q10, #9                     //   21  block 0, round 1: rotated = total << 9
    ldr         r7, [sp, #216]                  //   16  block 3, round 1: load x[6] from prepared
    vadd.i32    q7, q13, q12                    //   22  block 0, round 1: total = b + input[0]
    add         lr, r4, r2                      //   17  block 3, round 2: sums = x[10] + x[9]
    vadd.i32    q0, q14, q12                    //   23  block 2, round 1: total = b + input[0]
    vsra.u32    q3, q10, #23                    //   24  block 0, round 1: rotated += total >> 23
    ldr         r10, [sp, #32]                  //   18  block 3, round 1: load x[8] from input
    vshl.i32    q15, q7, #9                     //   25  block 0, round 1: rotated = total << 9
    vshr.u32    q4, q0, #23                     //   26  block 2, round 1: x[2] = total >> 23
    add         r11, r9, r5                     //   20  block 3, round 1: sums = x[4] + x[0]
    ldr         r1, [sp, #212]                  //   20  block 3, round 2: load x[5] from prepared
    ldr         r0, [sp, #244]                  //   21  block 3, round 1: load x[13] from prepared
    vsra.u32    q15, q7, #23                    //   27  block 0, round 1: rotated += total >> 23
    vshl.i32    q10, q0, #9                     //   28  block 2, round 1: x[2] = total << 9
    vsub.i32    q7, q6, q9                      //   29  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    eor         r8, r3, lr, ror #25             //   23  block 3, round 2: x[11] ^= sums >>> 25
    mov         r12, #4                         //   23  left = 4
    add         lr, r10, #3                     //   24  block 3, round 1: x = x[8] + 3
    str         r9, [sp, #208]                  //   24  block 3, round 1: store x[4] to prepared
    veor        q9, q1, q3                      //   30  block 0, round 1: c = input[2] ^ rotated
    veor        q11, q7, q10                    //   31  block 2, round 1: x[2] = _rows[_counter_row]' ^ x[2]
    vadd.i32    q8, q9, q5                      //   32  block 0, round 1: total = c + b
    veor        q0, q6, q15                     //   33  block 1, round 1: c = _rows[_counter_row] ^ rotated
    veor        q15, q11, q4                    //   34  block 2, round 1: c = x[2] ^ x[2]'
    eor         r11, lr, r11, ror #23           //   27  block 3, round 1: x[8] = x ^ (sums >>> 23)
    vext.8      q3, q5, q5, #12                 //   34  block 0, round 1: d = vext(b, b, 12)
    add         r9, r11, r9                     //   28  block 3, round 1: sums = x[8] + x[4]
    vadd.i32    q1, q0, q13                     //   35  block 1, round 1: total = c + b
    add         r3, r8, r4                      //   29  block 3, round 2: sums = x[11] + x[10]
    str         r8, [sp, #172]                  //   30  block 3, round 2: store x[11] to integer block
    eor         r6, r6, r9, ror #19             //   30  block 3, round 1: x[12] ^= sums >>> 19
    vshl.i32    q10, q8, #13                    //   36  block 0, round 1: rotated = total << 13
    vsra.u32    q10, q8, #19                    //   37  block 0, round 1: rotated += total >> 19
    vadd.i32    q6, q15, q14                    //   38  block 2, round 1: total = c + b
    vshl.i32    q8, q1, #13                     //   39  block 1, round 1: rotated = total << 13
    vext.8      q4, q13, q13, #12               //   39  block 0, round 1: d = vext(b, b, 12)
    ldr         lr, [sp, #248]                  //   33  block 3, round 1: load x[14] from prepared
    vsra.u32    q8, q1, #19                     //   40  block 1, round 1: rotated += total >> 19
    ldr         r9, [sp, #252]                  //   34  block 3, round 1: load x[15] from prepared
    vshl.i32    q1, q6, #13                     //   41  block 2, round 1: x[3] = total << 13
    vshr.u32    q5, q6, #19                     //   42  block 2, round 1: x[3] = total >> 19
    add         r10, r9, lr                     //   36  block 3, round 2: sums = x[15] + x[14]
    veor        q10, q2, q10                    //   43  block 0, round 1: d = input[3] ^ rotated
    veor        q11, q2, q1                     //   44  block 2, round 1: x[3] = input[3] ^ x[3]
    vadd.i32    q7, q10, q9                     //   45  block 0, round 1: total = d + c
    veor        q6, q2, q8                      //   46  block 1, round 1: d = input[3] ^ rotated
    eor         r3, r11, r3, ror #23            //   38  block 3, round 2: x[8] ^= sums >>> 23
    veor        q8, q11, q5                     //   47  block 2, round 1: d = x[3] ^ x[3]'
    add         r8, r3, r8                      //   39  block 3, round 2: sums = x[8] + x[11]
    vshl.i32    q5, q7, #18                     //   48  block 0, round 1: rotated = total << 18
    vext.8      q1, q14, q14, #12               //   48  block 2, round 1: d = vext(b, b, 12)
    vadd.i32    q13, q6, q0                     //   49  block 1, round 1: total = d + c
    vsra.u32    q5, q7, #14                     //   50  block 0, round 1: rotated += total >> 14
    vswp        d0, d1                          //   50  block 1, round 1: low, high = vswp(c, c')
    vadd.i32    q11, q8, q15                    //   51  block 2, round 1: total = d + c
    vshl.i32    q2, q13, #18                    //   52  block 1, round 1: rotated = total << 18
    eor         r10, r6, r10, ror #25           //   43  block 3, round 2: x[12] ^= sums >>> 25
    add         r6, r6, r11                     //   44  block 3, round 1: sums = x[12] + x[8]
    vsra.u32    q2, q13, #14                    //   53  block 1, round 1: rotated += total >> 14
    eor         r2, r2, r8, ror #19             //   45  block 3, round 2: x[9] ^= sums >>> 19
    ldr         r11, [sp, #220]                 //   45  block 3, round 1: load x[7] from prepared
    vshl.i32    q7, q11, #18                    //   54  block 2, round 1: x[0] = total << 18
    add         r8, r10, r9                     //   46  block 3, round 2: sums = x[12] + x[15]
    str         r12, [sp, #332]                 //   47  spill left
    vext.8      q13, q6, q6, #4                 //   54  block 1, round 1: b = vext(d, d, 4)
    vshr.u32    q6, q11, #14                    //   55  block 2, round 1: x[0] = total >> 14
    veor        q11, q12, q5                    //   56  block 0, round 1: a = input[0] ^ rotated
    eor         r5, r5, r6, ror #14             //   49  block 3, round 1: x[0] ^= sums >>> 14
    eor         r12, r0, r8, ror #23            //   49  block 3, round 2: x[13] ^= sums >>> 23
    add         r6, r12, r10                    //   50  block 3, round 2: sums = x[13] + x[12]
    veor        q14, q12, q7                    //   57  block 2, round 1: x[0] = input[0] ^ x[0]
    vext.8      q5, q8, q8, #4                  //   57  block 2, round 1: b = vext(d, d, 4)
    vadd.i32    q7, q11, q3                     //   58  block 0, round 2: total = a + d
    veor        q12, q12, q2                    //   59  block 1, round 1: a = input[0] ^ rotated
    veor        q2, q14, q6                     //   60  block 2, round 1: a = x[0] ^ x[0]'
    ldr         r8, [sp, #208]                  //   53  block 3, round 2: load x[4] from prepared
    vext.8      q10, q10, q10, #4               //   60  block 0, round 1: b = vext(d, d, 4)
    vshl.i32    q14, q7, #7                     //   61  block 0, round 2: rotated = total << 7
    vadd.i32    q6, q12, q4                     //   62  block 1, round 2: total = a + d
    vsra.u32    q14, q7, #25                    //   63  block 0, round 2: rotated += total >> 25
    add         r0, r1, r8                      //   55  block 3, round 2: sums = x[5] + x[4]
    vadd.i32    q8, q2, q1                      //   64  block 2, round 2: total = a + d
    vshl.i32    q7, q6, #7                      //   65  block 1, round 2: rotated = total << 7
    vsra.u32    q7, q6, #25                     //   66  block 1, round 2: rotated += total >> 25
    vshl.i32    q6, q8, #7                      //   67  block 2, round 2: x[1] = total << 7
    vshr.u32    q8, q8, #25                     //   68  block 2, round 2: x[1] = total >> 25
    str         r5, [sp, #192]                  //   58  block 3, round 1: store x[0] to prepared
    add         r5, r2, r3                      //   59  block 3, round 2: sums = x[9] + x[8]
    eor         r6, lr, r6, ror #19             //   59  block 3, round 2: x[14] ^= sums >>> 19
    ldr         lr, [sp, #192]                  //   60  block 3, round 2: load x[0] from prepared
    veor        q14, q10, q14                   //   69  block 0, round 2: b ^= rotated
    veor        q6, q5, q6                      //   70  block 2, round 2: x[1] = b ^ x[1]
    vswp        d18, d19                        //   70  block 0, round 1: low, high = vswp(c, c')
    vadd.i32    q10, q14, q11                   //   71  block 0, round 2: total = b + a
    eor         r0, r7, r0, ror #25             //   62  block 3, round 2: x[6] ^= sums >>> 25
    veor        q13, q13, q7                    //   72  block 1, round 2: b ^= rotated
    veor        q7, q6, q8                      //   73  block 2, round 2: b = x[1] ^ x[1]'
    vadd.i32    q8, q13, q12                    //   74  block 1, round 2: total = b + a
    add         r7, r0, r1                      //   64  block 3, round 2: sums = x[6] + x[5]
    vshl.i32    q6, q10, #9                     //   75  block 0, round 2: rotated = total << 9
    vsra.u32    q6, q10, #23                    //   76  block 0, round 2: rotated += total >> 23
    eor         r7, r11, r7, ror #23            //   66  block 3, round 2: x[7] ^= sums >>> 23
    eor         r11, r4, r5, ror #14            //   66  block 3, round 2: x[10] ^= sums >>> 14
    vadd.i32    q10, q7, q2                     //   77  block 2, round 2: total = b + a
    ldr         r4, [sp, #204]                  //   67  block 3, round 1: load x[3] from prepared
    vswp        d30, d31                        //   77  block 2, round 1: low, high = vswp(c, c')
    vshl.i32    q5, q8, #9                      //   78  block 1, round 2: rotated = total << 9
    vsra.u32    q5, q8, #23                     //   79  block 1, round 2: rotated += total >> 23
    add         r5, r6, r12                     //   69  block 3, round 2: sums = x[14] + x[13]
    vshl.i32    q8, q10, #9                     //   80  block 2, round 2: x[2] = total << 9
    vshr.u32    q10, q10, #23                   //   81  block 2, round 2: x[2] = total >> 23
    veor        q9, q9, q6                      //   82  block 0, round 2: c = (low, high) ^ rotated
    str         r6, [sp, #184]                  //   71  block 3, round 2: store x[14] to integer block
    vext.8      q6, q14, q14, #12               //   82  block 0, round 2: d = vext(b, b, 12)
    eor         r5, r9, r5, ror #14             //   72  block 3, round 2: x[15] ^= sums >>> 14
    str         r5, [sp, #188]                  //   73  block 3, round 2: store x[15] to integer block
    veor        q8, q15, q8                     //   83  block 2, round 2: x[2] = (low, high) ^ x[2]
    vadd.i32    q15, q9, q14                    //   84  block 0, round 2: total = c + b
    veor        q10, q8, q10                    //   85  block 2, round 2: c = x[2] ^ x[2]'
    ldr         r9, [sp, #196]                  //   75  block 3, round 2: load x[1] from prepared
    veor        q14, q0, q5                     //   86  block 1, round 2: c = (low, high) ^ rotated
    vshl.i32    q8, q15, #13                    //   87  block 0, round 2: rotated = total << 13
    vadd.i32    q0, q14, q13                    //   88  block 1, round 2: total = c + b
    vext.8      q13, q13, q13, #12              //   88  block 1, round 2: d = vext(b, b, 12)
    add         r5, lr, r4                      //   77  block 3, round 2: sums = x[0] + x[3]
    vsra.u32    q8, q15, #19                    //   89  block 0, round 2: rotated += total >> 19
    vadd.i32    q5, q10, q7                     //   90  block 2, round 2: total = c + b
    vshl.i32    q15, q0, #13                    //   91  block 1, round 2: rotated = total << 13
    add         r6, r7, r0                      //   79  block 3, round 2: sums = x[7] + x[6]
    eor         r9, r9, r5, ror #25             //   80  block 3, round 2: x[1] ^= sums >>> 25
    ldr         r5, [sp, #200]                  //   80  block 3, round 1: load x[2] from prepared
    eor         r8, r8, r6, ror #19             //   81  block 3, round 2: x[4] ^= sums >>> 19
    vext.8      q7, q7, q7, #12                 //   91  block 2, round 2: d = vext(b, b, 12)
    vsra.u32    q15, q0, #19                    //   92  block 1, round 2: rotated += total >> 19
    vshl.i32    q0, q5, #13                     //   93  block 2, round 2: x[3] = total << 13
    veor        q3, q3, q8                      //   94  block 0, round 2: d ^= rotated
    add         r6, r9, lr                      //   83  block 3, round 2: sums = x[1] + x[0]
    veor        q1, q1, q0                      //   95  block 2, round 2: x[3] = d ^ x[3]
    vadd.i32    q8, q3, q9                      //   96  block 0, round 2: total = d + c
    vswp        d18, d19                        //   96  block 0, round 2: low, high = vswp(c, c')
    veor        q0, q4, q15                     //   97  block 1, round 2: d ^= rotated
    str         r11, [sp, #168]                 //   86  block 3, round 2: store x[10] to integer block
    vext.8      q15, q3, q3, #4                 //   97  block 0, round 2: b = vext(d, d, 4)
    vshr.u32    q4, q5, #19                     //   98  block 2, round 2: x[3] = total >> 19
    eor         r6, r5, r6, ror #23             //   87  block 3, round 2: x[2] ^= sums >>> 23
    add         r5, r6, r9                      //   88  block 3, round 2: sums = x[2] + x[1]
    vshl.i32    q5, q8, #18                     //   99  block 0, round 2: rotated = total << 18
    eor         r11, r4, r5, ror #19            //   90  block 3, round 2: x[3] ^= sums >>> 19
    veor        q1, q1, q4                      //  100  block 2, round 2: d = x[3] ^ x[3]'
    add         r5, r8, r7                      //   91  block 3, round 2: sums = x[4] + x[7]
    vext.8      q4, q0, q0, #4                  //  100  block 1, round 2: b = vext(d, d, 4)
    vadd.i32    q3, q0, q14                     //  101  block 1, round 2: total = d + c
    vadd.i32    q0, q1, q10                     //  102  block 2, round 2: total = d + c
    vsra.u32    q5, q8, #14                     //  103  block 0, round 2: rotated += total >> 14
    add         r4, r11, r6                     //   93  block 3, round 2: sums = x[3] + x[2]
    vshl.i32    q8, q3, #18                     //  104  block 1, round 2: rotated = total << 18
    vsra.u32    q8, q3, #14                     //  105  block 1, round 2: rotated += total >> 14
    vswp        d20, d21                        //  105  block 2, round 2: low, high = vswp(c, c')
    eor         r1, r1, r5, ror #14             //   95  block 3, round 2: x[5] ^= sums >>> 14
    eor         r5, lr, r4, ror #14             //   96  block 3, round 2: x[0] ^= sums >>> 14
    vshl.i32    q3, q0, #18                     //  106  block 2, round 2: x[0] = total << 18
    vshr.u32    q0, q0, #14                     //  107  block 2, round 2: x[0] = total >> 14
    veor        q2, q2, q3                      //  108  block 2, round 2: x[0] = a ^ x[0]
    vswp        d28, d29                        //  108  block 1, round 2: low, high = vswp(c, c')
    veor        q5, q11, q5                     //  109  block 0, round 2: a ^= rotated
    veor        q2, q2, q0                      //  110  block 2, round 2: a = x[0] ^ x[0]'
    vext.8      q0, q1, q1, #4                  //  110  block 2, round 2: b = vext(d, d, 4)
    veor        q3, q12, q8                     //  111  block 1, round 2: a ^= rotated
.Lsalsa20_batches_rounds:                       // 198 cycles an iteration
    vadd.i32    q11, q5, q6                     //    1  block 0, round 3: total = a + d
    add         lr, r1, r9                      //    1  block 3, round 3: sums = x[5] + x[1]
    vadd.i32    q12, q3, q13                    //    2  block 1, round 3: total = a + d
    vshl.i32    q1, q11, #7                     //    4  block 0, round 3: rotated = total << 7
    add         r4, r5, r10                     //    3  block 3, round 3: sums = x[0] + x[12]
    vsra.u32    q1, q11, #25                    //    5  block 0, round 3: rotated += total >> 25
    vadd.i32    q11, q2, q7                     //    6  block 2, round 3: total = a + d
    vshl.i32    q8, q12, #7                     //    7  block 1, round 3: rotated = total << 7
    eor         r2, r2, lr, ror #25             //    5  block 3, round 3: x[9] ^= sums >>> 25
    eor         r4, r8, r4, ror #25             //    5  block 3, round 3: x[4] ^= sums >>> 25
    add         lr, r4, r5                      //    6  block 3, round 3: sums = x[4] + x[0]
    add         r8, r2, r1                      //    6  block 3, round 3: sums = x[9] + x[5]
    vsra.u32    q8, q12, #25                    //    8  block 1, round 3: rotated += total >> 25
    vshl.i32    q12, q11, #7                    //    9  block 2, round 3: rotated = total << 7
    eor         lr, r3, lr, ror #23             //    8  block 3, round 3: x[8] ^= sums >>> 23
    veor        q15, q15, q1                    //   10  block 0, round 3: b ^= rotated
    eor         r3, r12, r8, ror #23            //    9  block 3, round 3: x[13] ^= sums >>> 23
    add         r8, lr, r4                      //    9  block 3, round 3: sums = x[8] + x[4]
    add         r12, r3, r2                     //   10  block 3, round 3: sums = x[13] + x[9]
    vsra.u32    q12, q11, #25                   //   11  block 2, round 3: rotated += total >> 25
    eor         r8, r10, r8, ror #19            //   11  block 3, round 3: x[12] ^= sums >>> 19
    str         r4, [sp, #144]                  //   11  block 3, round 3: store x[4] to integer block
    vadd.i32    q11, q15, q5                    //   12  block 0, round 3: total = b + a
    eor         r4, r9, r12, ror #19            //   12  block 3, round 3: x[1] ^= sums >>> 19
    add         r12, r4, r3                     //   13  block 3, round 3: sums = x[1] + x[13]
    veor        q8, q4, q8                      //   13  block 1, round 3: b ^= rotated
    add         r10, r8, lr                     //   14  block 3, round 3: sums = x[12] + x[8]
    vshl.i32    q1, q11, #9                     //   15  block 0, round 3: rotated = total << 9
    vadd.i32    q4, q8, q3                      //   16  block 1, round 3: total = b + a
    vsra.u32    q1, q11, #23                    //   17  block 0, round 3: rotated += total >> 23
    eor         r1, r1, r12, ror #14            //   16  block 3, round 3: x[5] ^= sums >>> 14
    ldr         r9, [sp, #188]                  //   16  block 3, round 3: load x[15] from integer block
    veor        q0, q0, q12                     //   18  block 2, round 3: b ^= rotated
    eor         r10, r5, r10, ror #14           //   17  block 3, round 3: x[0] ^= sums >>> 14
    str         r4, [sp, #132]                  //   18  block 3, round 3: store x[1] to integer block
    vshl.i32    q12, q4, #9                     //   19  block 1, round 3: rotated = total << 9
    vadd.i32    q11, q0, q2                     //   20  block 2, round 3: total = b + a
    ldr         r5, [sp, #172]                  //   19  block 3, round 3: load x[11] from integer block
    vsra.u32    q12, q4, #23                    //   21  block 1, round 3: rotated += total >> 23
    ldr         r12, [sp, #168]                 //   20  block 3, round 3: load x[10] from integer block
    veor        q9, q9, q1                      //   22  block 0, round 3: c = (low, high) ^ rotated
    str         r1, [sp, #148]                  //   21  block 3, round 3: store x[5] to integer block
    add         r4, r9, r5                      //   22  block 3, round 3: sums = x[15] + x[11]
    str         r10, [sp, #128]                 //   22  block 3, round 3: store x[0] to integer block
    vshl.i32    q1, q11, #9                     //   23  block 2, round 3: rotated = total << 9
    ldr         r1, [sp, #184]                  //   23  block 3, round 3: load x[14] from integer block
    vadd.i32    q4, q9, q15                     //   24  block 0, round 3: total = c + b
    vsra.u32    q1, q11, #23                    //   25  block 2, round 3: rotated += total >> 23
    veor        q14, q14, q12                   //   26  block 1, round 3: c = (low, high) ^ rotated
    eor         r10, r11, r4, ror #25           //   25  block 3, round 3: x[3] ^= sums >>> 25
    vshl.i32    q12, q4, #13                    //   27  block 0, round 3: rotated = total << 13
    vext.8      q11, q15, q15, #12              //   27  block 0, round 3: d = vext(b, b, 12)
    add         r4, r10, r9                     //   27  block 3, round 3: sums = x[3] + x[15]
    vadd.i32    q15, q14, q8                    //   28  block 1, round 3: total = c + b
    add         r11, r12, r0                    //   28  block 3, round 3: sums = x[10] + x[6]
    vsra.u32    q12, q4, #19                    //   29  block 0, round 3: rotated += total >> 19
    eor         r4, r7, r4, ror #23             //   29  block 3, round 3: x[7] ^= sums >>> 23
    veor        q4, q10, q1                     //   30  block 2, round 3: c = (low, high) ^ rotated
    vshl.i32    q1, q15, #13                    //   31  block 1, round 3: rotated = total << 13
    eor         r1, r1, r11, ror #25            //   30  block 3, round 3: x[14] ^= sums >>> 25
    add         r7, r4, r10                     //   31  block 3, round 3: sums = x[7] + x[3]
    add         r11, r1, r12                    //   31  block 3, round 3: sums = x[14] + x[10]
    vext.8      q10, q8, q8, #12                //   31  block 1, round 3: d = vext(b, b, 12)
    vadd.i32    q8, q4, q0                      //   32  block 2, round 3: total = c + b
    eor         r11, r6, r11, ror #23           //   33  block 3, round 3: x[2] ^= sums >>> 23
    eor         r6, r5, r7, ror #19             //   33  block 3, round 3: x[11] ^= sums >>> 19
    add         r5, r6, r4                      //   34  block 3, round 3: sums = x[11] + x[7]
    add         r7, r11, r1                     //   34  block 3, round 3: sums = x[2] + x[14]
    vsra.u32    q1, q15, #19                    //   33  block 1, round 3: rotated += total >> 19
    veor        q6, q6, q12                     //   34  block 0, round 3: d ^= rotated
    vshl.i32    q12, q8, #13                    //   35  block 2, round 3: rotated = total << 13
    eor         r5, r9, r5, ror #14             //   36  block 3, round 3: x[15] ^= sums >>> 14
    vext.8      q15, q0, q0, #12                //   35  block 2, round 3: d = vext(b, b, 12)
    add         r9, r5, r1                      //   37  block 3, round 4: sums = x[15] + x[14]
    eor         r7, r0, r7, ror #19             //   38  block 3, round 3: x[6] ^= sums >>> 19
    vadd.i32    q0, q6, q9                      //   36  block 0, round 3: total = d + c
    add         r0, r7, r11                     //   39  block 3, round 3: sums = x[6] + x[2]
    vsra.u32    q12, q8, #19                    //   37  block 2, round 3: rotated += total >> 19
    veor        q1, q13, q1                     //   38  block 1, round 3: d ^= rotated
    eor         r9, r8, r9, ror #25             //   40  block 3, round 4: x[12] ^= sums >>> 25
    eor         r12, r12, r0, ror #14           //   41  block 3, round 3: x[10] ^= sums >>> 14
    vshl.i32    q13, q0, #18                    //   39  block 0, round 3: rotated = total << 18
    add         r8, r12, r2                     //   42  block 3, round 4: sums = x[10] + x[9]
    vadd.i32    q8, q1, q14                     //   40  block 1, round 3: total = d + c
    add         r0, r9, r5                      //   43  block 3, round 4: sums = x[12] + x[15]
    vsra.u32    q13, q0, #14                    //   41  block 0, round 3: rotated += total >> 14
    veor        q7, q7, q12                     //   42  block 2, round 3: d ^= rotated
    vshl.i32    q0, q8, #18                     //   43  block 1, round 3: rotated = total << 18
    vext.8      q12, q6, q6, #4                 //   43  block 0, round 3: b = vext(d, d, 4)
    vadd.i32    q6, q7, q4                      //   44  block 2, round 3: total = d + c
    eor         r0, r3, r0, ror #23             //   46  block 3, round 4: x[13] ^= sums >>> 23
    vsra.u32    q0, q8, #14                     //   45  block 1, round 3: rotated += total >> 14
    add         r3, r0, r9                      //   47  block 3, round 4: sums = x[13] + x[12]
    vext.8      q1, q1, q1, #4                  //   45  block 1, round 3: b = vext(d, d, 4)
    veor        q13, q5, q13                    //   46  block 0, round 3: a ^= rotated
    vshl.i32    q5, q6, #18                     //   47  block 2, round 3: rotated = total << 18
    eor         r8, r6, r8, ror #25             //   49  block 3, round 4: x[11] ^= sums >>> 25
    eor         r3, r1, r3, ror #19             //   49  block 3, round 4: x[14] ^= sums >>> 19
    str         r3, [sp, #184]                  //   50  block 3, round 4: store x[14] to integer block
    add         r3, r3, r0                      //   50  block 3, round 4: sums = x[14] + x[13]
    add         r6, r8, r12                     //   51  block 3, round 4: sums = x[11] + x[10]
    vswp        d28, d29                        //   47  block 1, round 3: low, high = vswp(c, c')
    eor         r3, r5, r3, ror #14             //   52  block 3, round 4: x[15] ^= sums >>> 14
    vadd.i32    q8, q13, q11                    //   48  block 0, round 4: total = a + d
    vsra.u32    q5, q6, #14                     //   49  block 2, round 3: rotated += total >> 14
    eor         r1, lr, r6, ror #23             //   53  block 3, round 4: x[8] ^= sums >>> 23
    ldr         r5, [sp, #132]                  //   54  block 3, round 4: load x[1] from integer block
    vext.8      q7, q7, q7, #4                  //   49  block 2, round 3: b = vext(d, d, 4)
    add         r6, r1, r8                      //   55  block 3, round 4: sums = x[8] + x[11]
    veor        q0, q3, q0                      //   50  block 1, round 3: a ^= rotated
    vshl.i32    q6, q8, #7                      //   51  block 0, round 4: rotated = total << 7
    vadd.i32    q3, q0, q10                     //   52  block 1, round 4: total = a + d
    vsra.u32    q6, q8, #25                     //   53  block 0, round 4: rotated += total >> 25
    str         r3, [sp, #188]                  //   57  block 3, round 4: store x[15] to integer block
    veor        q5, q2, q5                      //   54  block 2, round 3: a ^= rotated
    vswp        d18, d19                        //   54  block 0, round 3: low, high = vswp(c, c')
    vshl.i32    q8, q3, #7                      //   55  block 1, round 4: rotated = total << 7
    eor         r6, r2, r6, ror #19             //   59  block 3, round 4: x[9] ^= sums >>> 19
    ldr         r2, [sp, #148]                  //   60  block 3, round 4: load x[5] from integer block
    vadd.i32    q2, q5, q15                     //   56  block 2, round 4: total = a + d
    str         r8, [sp, #172]                  //   61  block 3, round 4: store x[11] to integer block
    add         r8, r6, r1                      //   61  block 3, round 4: sums = x[9] + x[8]
    vsra.u32    q8, q3, #25                     //   57  block 1, round 4: rotated += total >> 25
    ldr         r3, [sp, #128]                  //   62  block 3, round 4: load x[0] from integer block
    veor        q6, q12, q6                     //   58  block 0, round 4: b ^= rotated
    vshl.i32    q12, q2, #7                     //   59  block 2, round 4: rotated = total << 7
    eor         lr, r12, r8, ror #14            //   64  block 3, round 4: x[10] ^= sums >>> 14
    add         r8, r3, r10                     //   64  block 3, round 4: sums = x[0] + x[3]
    vadd.i32    q3, q6, q13                     //   60  block 0, round 4: total = b + a
    ldr         r12, [sp, #144]                 //   65  block 3, round 4: load x[4] from integer block
    vsra.u32    q12, q2, #25                    //   61  block 2, round 4: rotated += total >> 25
    str         lr, [sp, #168]                  //   66  block 3, round 4: store x[10] to integer block
    veor        q8, q1, q8                      //   62  block 1, round 4: b ^= rotated
    eor         lr, r5, r8, ror #25             //   67  block 3, round 4: x[1] ^= sums >>> 25
    vshl.i32    q1, q3, #9                      //   63  block 0, round 4: rotated = total << 9
    vadd.i32    q2, q8, q0                      //   64  block 1, round 4: total = b + a
    vsra.u32    q1, q3, #23                     //   65  block 0, round 4: rotated += total >> 23
    veor        q12, q7, q12                    //   66  block 2, round 4: b ^= rotated
    add         r8, lr, r3                      //   70  block 3, round 4: sums = x[1] + x[0]
    add         r5, r2, r12                     //   70  block 3, round 4: sums = x[5] + x[4]
    vshl.i32    q7, q2, #9                      //   67  block 1, round 4: rotated = total << 9
    vadd.i32    q3, q12, q5                     //   68  block 2, round 4: total = b + a
    vsra.u32    q7, q2, #23                     //   69  block 1, round 4: rotated += total >> 23
    veor        q9, q9, q1                      //   70  block 0, round 4: c = (low, high) ^ rotated
    vshl.i32    q2, q3, #9                      //   71  block 2, round 4: rotated = total << 9
    eor         r11, r11, r8, ror #23           //   73  block 3, round 4: x[2] ^= sums >>> 23
    add         r8, r11, lr                     //   74  block 3, round 4: sums = x[2] + x[1]
    eor         r5, r7, r5, ror #25             //   74  block 3, round 4: x[6] ^= sums >>> 25
    vadd.i32    q1, q9, q6                      //   72  block 0, round 4: total = c + b
    vsra.u32    q2, q3, #23                     //   73  block 2, round 4: rotated += total >> 23
    vswp        d8, d9                          //   73  block 2, round 3: low, high = vswp(c, c')
    eor         r7, r10, r8, ror #19            //   76  block 3, round 4: x[3] ^= sums >>> 19
    veor        q7, q14, q7                     //   74  block 1, round 4: c = (low, high) ^ rotated
    add         r8, r5, r2                      //   77  block 3, round 4: sums = x[6] + x[5]
    add         r10, r7, r11                    //   78  block 3, round 4: sums = x[3] + x[2]
    vext.8      q6, q6, q6, #12                 //   74  block 0, round 4: d = vext(b, b, 12)
    eor         r4, r4, r8, ror #23             //   79  block 3, round 4: x[7] ^= sums >>> 23
    vshl.i32    q3, q1, #13                     //   75  block 0, round 4: rotated = total << 13
    add         r8, r4, r5                      //   80  block 3, round 4: sums = x[7] + x[6]
    vadd.i32    q14, q7, q8                     //   76  block 1, round 4: total = c + b
    vsra.u32    q3, q1, #19                     //   77  block 0, round 4: rotated += total >> 19
    eor         r10, r3, r10, ror #14           //   81  block 3, round 4: x[0] ^= sums >>> 14
    eor         r8, r12, r8, ror #19            //   82  block 3, round 4: x[4] ^= sums >>> 19
    vext.8      q1, q8, q8, #12                 //   77  block 1, round 4: d = vext(b, b, 12)
    veor        q4, q4, q2                      //   78  block 2, round 4: c = (low, high) ^ rotated
    add         r3, r10, r9                     //   83  block 3, round 5: sums = x[0] + x[12]
    add         r12, r8, r4                     //   84  block 3, round 4: sums = x[4] + x[7]
    vshl.i32    q8, q14, #13                    //   79  block 1, round 4: rotated = total << 13
    vadd.i32    q2, q4, q12                     //   80  block 2, round 4: total = c + b
    eor         r8, r8, r3, ror #25             //   85  block 3, round 5: x[4] ^= sums >>> 25
    eor         r2, r2, r12, ror #14            //   86  block 3, round 4: x[5] ^= sums >>> 14
    vsra.u32    q8, q14, #19                    //   81  block 1, round 4: rotated += total >> 19
    add         r12, r2, lr                     //   87  block 3, round 5: sums = x[5] + x[1]
    veor        q11, q11, q3                    //   82  block 0, round 4: d ^= rotated
    vshl.i32    q14, q2, #13                    //   83  block 2, round 4: rotated = total << 13
    add         r3, r8, r10                     //   88  block 3, round 5: sums = x[4] + x[0]
    vext.8      q3, q12, q12, #12               //   83  block 2, round 4: d = vext(b, b, 12)
    vadd.i32    q12, q11, q9                    //   84  block 0, round 4: total = d + c
    vsra.u32    q14, q2, #19                    //   85  block 2, round 4: rotated += total >> 19
    veor        q8, q10, q8                     //   86  block 1, round 4: d ^= rotated
    eor         r6, r6, r12, ror #25            //   91  block 3, round 5: x[9] ^= sums >>> 25
    vext.8      q11, q11, q11, #4               //   86  block 0, round 4: b = vext(d, d, 4)
    vshl.i32    q2, q12, #18                    //   87  block 0, round 4: rotated = total << 18
    vswp        d18, d19                        //   88  block 0, round 4: low, high = vswp(c, c')
    vadd.i32    q10, q8, q7                     //   88  block 1, round 4: total = d + c
    eor         r3, r1, r3, ror #23             //   93  block 3, round 5: x[8] ^= sums >>> 23
    vsra.u32    q2, q12, #14                    //   89  block 0, round 4: rotated += total >> 14
    veor        q14, q15, q14                   //   90  block 2, round 4: d ^= rotated
    vshl.i32    q12, q10, #18                   //   91  block 1, round 4: rotated = total << 18
    add         r1, r6, r2                      //   95  block 3, round 5: sums = x[9] + x[5]
    vswp        d14, d15                        //   91  block 1, round 4: low, high = vswp(c, c')
    add         r12, r3, r8                     //   96  block 3, round 5: sums = x[8] + x[4]
    vadd.i32    q15, q14, q4                    //   92  block 2, round 4: total = d + c
    vsra.u32    q12, q10, #14                   //   93  block 1, round 4: rotated += total >> 14
    eor         r9, r9, r12, ror #19            //   98  block 3, round 5: x[12] ^= sums >>> 19
    eor         r12, r0, r1, ror #23            //   98  block 3, round 5: x[13] ^= sums >>> 23
    add         r0, r12, r6                     //   99  block 3, round 5: sums = x[13] + x[9]
    veor        q10, q13, q2                    //   94  block 0, round 4: a ^= rotated
    vshl.i32    q2, q15, #18                    //   95  block 2, round 4: rotated = total << 18
    add         r1, r9, r3                      //  100  block 3, round 5: sums = x[12] + x[8]
    vext.8      q14, q14, q14, #4               //   95  block 2, round 4: b = vext(d, d, 4)
    vadd.i32    q13, q10, q6                    //   96  block 0, round 5: total = a + d
    eor         r10, r10, r1, ror #14           //  102  block 3, round 5: x[0] ^= sums >>> 14
    str         r8, [sp, #144]                  //  102  block 3, round 5: store x[4] to integer block
    str         r10, [sp, #128]                 //  103  block 3, round 5: store x[0] to integer block
    vsra.u32    q2, q15, #14                    //   97  block 2, round 4: rotated += total >> 14
    veor        q12, q0, q12                    //   98  block 1, round 4: a ^= rotated
    eor         r0, lr, r0, ror #19             //  104  block 3, round 5: x[1] ^= sums >>> 19
    vshl.i32    q15, q13, #7                    //   99  block 0, round 5: rotated = total << 7
    ldr         r1, [sp, #172]                  //  105  block 3, round 5: load x[11] from integer block
    vadd.i32    q0, q12, q1                     //  100  block 1, round 5: total = a + d
    vsra.u32    q15, q13, #25                   //  101  block 0, round 5: rotated += total >> 25
    veor        q13, q5, q2                     //  102  block 2, round 4: a ^= rotated
    ldr         lr, [sp, #188]                  //  107  block 3, round 5: load x[15] from integer block
    str         r0, [sp, #132]                  //  108  block 3, round 5: store x[1] to integer block
    vshl.i32    q5, q0, #7                      //  103  block 1, round 5: rotated = total << 7
    vext.8      q8, q8, q8, #4                  //  103  block 1, round 4: b = vext(d, d, 4)
    vadd.i32    q2, q13, q3                     //  104  block 2, round 5: total = a + d
    vswp        d8, d9                          //  105  block 2, round 4: low, high = vswp(c, c')
    add         r0, r0, r12                     //  110  block 3, round 5: sums = x[1] + x[13]
    ldr         r10, [sp, #168]                 //  111  block 3, round 5: load x[10] from integer block
    vsra.u32    q5, q0, #25                     //  105  block 1, round 5: rotated += total >> 25
    eor         r0, r2, r0, ror #14             //  112  block 3, round 5: x[5] ^= sums >>> 14
    veor        q11, q11, q15                   //  106  block 0, round 5: b ^= rotated
    vshl.i32    q0, q2, #7                      //  107  block 2, round 5: rotated = total << 7
    vadd.i32    q15, q11, q10                   //  108  block 0, round 5: total = b + a
    add         r2, r10, r5                     //  114  block 3, round 5: sums = x[10] + x[6]
    add         r8, lr, r1                      //  114  block 3, round 5: sums = x[15] + x[11]
    vsra.u32    q0, q2, #25                     //  109  block 2, round 5: rotated += total >> 25
    str         r0, [sp, #148]                  //  115  block 3, round 5: store x[5] to integer block
    veor        q8, q8, q5                      //  110  block 1, round 5: b ^= rotated
    eor         r8, r7, r8, ror #25             //  116  block 3, round 5: x[3] ^= sums >>> 25
    add         r0, r8, lr                      //  117  block 3, round 5: sums = x[3] + x[15]
    vshl.i32    q2, q15, #9                     //  111  block 0, round 5: rotated = total << 9
    vadd.i32    q5, q8, q12                     //  112  block 1, round 5: total = b + a
    ldr         r7, [sp, #184]                  //  118  block 3, round 5: load x[14] from integer block
    vsra.u32    q2, q15, #23                    //  113  block 0, round 5: rotated += total >> 23
    veor        q15, q14, q0                    //  114  block 2, round 5: b ^= rotated
    vshl.i32    q0, q5, #9                      //  115  block 1, round 5: rotated = total << 9
    eor         r2, r7, r2, ror #25             //  120  block 3, round 5: x[14] ^= sums >>> 25
    vadd.i32    q14, q15, q13                   //  116  block 2, round 5: total = b + a
    vsra.u32    q0, q5, #23                     //  117  block 1, round 5: rotated += total >> 23
    eor         r4, r4, r0, ror #23             //  122  block 3, round 5: x[7] ^= sums >>> 23
    ldr         r0, [sp, #332]                  //  122  reload left
    veor        q9, q9, q2                      //  118  block 0, round 5: c = (low, high) ^ rotated
    vshl.i32    q5, q14, #9                     //  119  block 2, round 5: rotated = total << 9
    vadd.i32    q2, q9, q11                     //  120  block 0, round 5: total = c + b
    vsra.u32    q5, q14, #23                    //  121  block 2, round 5: rotated += total >> 23
    add         r7, r2, r10                     //  125  block 3, round 5: sums = x[14] + x[10]
    veor        q14, q7, q0                     //  122  block 1, round 5: c = (low, high) ^ rotated
    vshl.i32    q7, q2, #13                     //  123  block 0, round 5: rotated = total << 13
    vext.8      q0, q8, q8, #12                 //  123  block 1, round 5: d = vext(b, b, 12)
    subs        r0, r0, #1                      //  127  block 3, round 6: fewer = left - 1
    vadd.i32    q8, q14, q8                     //  124  block 1, round 5: total = c + b
    vsra.u32    q7, q2, #19                     //  125  block 0, round 5: rotated += total >> 19
    eor         r11, r11, r7, ror #23           //  128  block 3, round 5: x[2] ^= sums >>> 23
    add         r7, r4, r8                      //  129  block 3, round 5: sums = x[7] + x[3]
    veor        q4, q4, q5                      //  126  block 2, round 5: c = (low, high) ^ rotated
    vext.8      q11, q11, q11, #12              //  126  block 0, round 5: d = vext(b, b, 12)
    str         r0, [sp, #332]                  //  130  spill fewer
    vshl.i32    q2, q8, #13                     //  127  block 1, round 5: rotated = total << 13
    add         r0, r11, r2                     //  131  block 3, round 5: sums = x[2] + x[14]
    vadd.i32    q5, q4, q15                     //  128  block 2, round 5: total = c + b
    vsra.u32    q2, q8, #19                     //  129  block 1, round 5: rotated += total >> 19
    veor        q6, q6, q7                      //  130  block 0, round 5: d ^= rotated
    vshl.i32    q7, q5, #13                     //  131  block 2, round 5: rotated = total << 13
    vadd.i32    q8, q6, q9                      //  132  block 0, round 5: total = d + c
    eor         r0, r5, r0, ror #19             //  134  block 3, round 5: x[6] ^= sums >>> 19
    add         r5, r0, r11                     //  135  block 3, round 5: sums = x[6] + x[2]
    eor         r1, r1, r7, ror #19             //  135  block 3, round 5: x[11] ^= sums >>> 19
    add         r7, r1, r4                      //  136  block 3, round 5: sums = x[11] + x[7]
    vsra.u32    q7, q5, #19                     //  133  block 2, round 5: rotated += total >> 19
    veor        q5, q1, q2                      //  134  block 1, round 5: d ^= rotated
    vshl.i32    q2, q8, #18                     //  135  block 0, round 5: rotated = total << 18
    vadd.i32    q1, q5, q14                     //  136  block 1, round 5: total = d + c
    eor         lr, lr, r7, ror #14             //  138  block 3, round 5: x[15] ^= sums >>> 14
    vext.8      q6, q6, q6, #4                  //  136  block 0, round 5: b = vext(d, d, 4)
    eor         r7, r10, r5, ror #14            //  139  block 3, round 5: x[10] ^= sums >>> 14
    vsra.u32    q2, q8, #14                     //  137  block 0, round 5: rotated += total >> 14
    add         r10, lr, r2                     //  140  block 3, round 6: sums = x[15] + x[14]
    add         r5, r7, r6                      //  141  block 3, round 6: sums = x[10] + x[9]
    veor        q7, q3, q7                      //  138  block 2, round 5: d ^= rotated
    eor         r10, r9, r10, ror #25           //  142  block 3, round 6: x[12] ^= sums >>> 25
    vshl.i32    q3, q1, #18                     //  139  block 1, round 5: rotated = total << 18
    add         r9, r10, lr                     //  143  block 3, round 6: sums = x[12] + x[15]
    vswp        d28, d29                        //  139  block 1, round 5: low, high = vswp(c, c')
    vadd.i32    q8, q7, q4                      //  140  block 2, round 5: total = d + c
    vext.8      q5, q5, q5, #4                  //  140  block 1, round 5: b = vext(d, d, 4)
    vsra.u32    q3, q1, #14                     //  141  block 1, round 5: rotated += total >> 14
    eor         r5, r1, r5, ror #25             //  145  block 3, round 6: x[11] ^= sums >>> 25
    str         r5, [sp, #172]                  //  146  block 3, round 6: store x[11] to integer block
    add         r1, r5, r7                      //  146  block 3, round 6: sums = x[11] + x[10]
    veor        q2, q10, q2                     //  142  block 0, round 5: a ^= rotated
    eor         r12, r12, r9, ror #23           //  147  block 3, round 6: x[13] ^= sums >>> 23
    vshl.i32    q10, q8, #18                    //  143  block 2, round 5: rotated = total << 18
    add         r9, r12, r10                    //  148  block 3, round 6: sums = x[13] + x[12]
    vadd.i32    q1, q2, q11                     //  144  block 0, round 6: total = a + d
    vswp        d18, d19                        //  144  block 0, round 5: low, high = vswp(c, c')
    eor         r3, r3, r1, ror #23             //  150  block 3, round 6: x[8] ^= sums >>> 23
    vsra.u32    q10, q8, #14                    //  145  block 2, round 5: rotated += total >> 14
    veor        q8, q12, q3                     //  146  block 1, round 5: a ^= rotated
    vext.8      q12, q15, q15, #12              //  146  block 2, round 5: d = vext(b, b, 12)
    vshl.i32    q15, q1, #7                     //  147  block 0, round 6: rotated = total << 7
    vadd.i32    q3, q8, q0                      //  148  block 1, round 6: total = a + d
    eor         r1, r2, r9, ror #19             //  153  block 3, round 6: x[14] ^= sums >>> 19
    vext.8      q7, q7, q7, #4                  //  148  block 2, round 5: b = vext(d, d, 4)
    vsra.u32    q15, q1, #25                    //  149  block 0, round 6: rotated += total >> 25
    add         r2, r3, r5                      //  154  block 3, round 6: sums = x[8] + x[11]
    str         r1, [sp, #184]                  //  155  block 3, round 6: store x[14] to integer block
    veor        q1, q13, q10                    //  150  block 2, round 5: a ^= rotated
    vshl.i32    q13, q3, #7                     //  151  block 1, round 6: rotated = total << 7
    vadd.i32    q10, q1, q12                    //  152  block 2, round 6: total = a + d
    vsra.u32    q13, q3, #25                    //  153  block 1, round 6: rotated += total >> 25
    veor        q6, q6, q15                     //  154  block 0, round 6: b ^= rotated
    vshl.i32    q15, q10, #7                    //  155  block 2, round 6: x[1] = total << 7
    ldr         r5, [sp, #128]                  //  158  block 3, round 6: load x[0] from integer block
    vadd.i32    q3, q6, q2                      //  156  block 0, round 6: total = b + a
    eor         r2, r6, r2, ror #19             //  159  block 3, round 6: x[9] ^= sums >>> 19
    vshr.u32    q10, q10, #25                   //  157  block 2, round 6: x[1] = total >> 25
    add         r1, r1, r12                     //  160  block 3, round 6: sums = x[14] + x[13]
    veor        q15, q7, q15                    //  158  block 2, round 6: x[1] = b ^ x[1]
    veor        q13, q5, q13                    //  159  block 1, round 6: b ^= rotated
    veor        q5, q15, q10                    //  160  block 2, round 6: b = x[1] ^ x[1]'
    vadd.i32    q7, q13, q8                     //  161  block 1, round 6: total = b + a
    eor         r6, lr, r1, ror #14             //  163  block 3, round 6: x[15] ^= sums >>> 14
    add         r1, r2, r3                      //  163  block 3, round 6: sums = x[9] + x[8]
    str         r6, [sp, #188]                  //  164  block 3, round 6: store x[15] to integer block
    vswp        d8, d9                          //  161  block 2, round 5: low, high = vswp(c, c')
    ldr         r6, [sp, #132]                  //  165  block 3, round 6: load x[1] from integer block
    vshl.i32    q10, q3, #9                     //  162  block 0, round 6: rotated = total << 9
    vsra.u32    q10, q3, #23                    //  163  block 0, round 6: rotated += total >> 23
    ldr         lr, [sp, #144]                  //  166  block 3, round 6: load x[4] from integer block
    eor         r9, r7, r1, ror #14             //  167  block 3, round 6: x[10] ^= sums >>> 14
    add         r7, r5, r8                      //  167  block 3, round 6: sums = x[0] + x[3]
    vadd.i32    q15, q5, q1                     //  164  block 2, round 6: total = b + a
    vshl.i32    q3, q7, #9                      //  165  block 1, round 6: rotated = total << 9
    vsra.u32    q3, q7, #23                     //  166  block 1, round 6: rotated += total >> 23
    vshr.u32    q7, q15, #23                    //  167  block 2, round 6: x[2] = total >> 23
    str         r9, [sp, #168]                  //  170  block 3, round 6: store x[10] to integer block
    vshl.i32    q15, q15, #9                    //  168  block 2, round 6: x[2] = total << 9
    ldr         r1, [sp, #148]                  //  171  block 3, round 6: load x[5] from integer block
    veor        q9, q9, q10                     //  169  block 0, round 6: c = (low, high) ^ rotated
    eor         r9, r6, r7, ror #25             //  172  block 3, round 6: x[1] ^= sums >>> 25
    veor        q4, q4, q15                     //  170  block 2, round 6: x[2] = (low, high) ^ x[2]
    add         r6, r9, r5                      //  173  block 3, round 6: sums = x[1] + x[0]
    vadd.i32    q15, q9, q6                     //  171  block 0, round 6: total = c + b
    add         r7, r1, lr                      //  174  block 3, round 6: sums = x[5] + x[4]
    veor        q14, q14, q3                    //  172  block 1, round 6: c = (low, high) ^ rotated
    veor        q10, q4, q7                     //  173  block 2, round 6: c = x[2] ^ x[2]'
    vext.8      q7, q5, q5, #12                 //  173  block 2, round 6: d = vext(b, b, 12)
    vadd.i32    q3, q14, q13                    //  174  block 1, round 6: total = c + b
    vshl.i32    q4, q15, #13                    //  175  block 0, round 6: rotated = total << 13
    eor         r0, r0, r7, ror #25             //  177  block 3, round 6: x[6] ^= sums >>> 25
    eor         r6, r11, r6, ror #23            //  177  block 3, round 6: x[2] ^= sums >>> 23
    add         r11, r6, r9                     //  178  block 3, round 6: sums = x[2] + x[1]
    add         r7, r0, r1                      //  178  block 3, round 6: sums = x[6] + x[5]
    vext.8      q6, q6, q6, #12                 //  175  block 0, round 6: d = vext(b, b, 12)
    vsra.u32    q4, q15, #19                    //  176  block 0, round 6: rotated += total >> 19
    eor         r11, r8, r11, ror #19           //  180  block 3, round 6: x[3] ^= sums >>> 19
    vadd.i32    q5, q10, q5                     //  177  block 2, round 6: total = c + b
    vshl.i32    q15, q3, #13                    //  178  block 1, round 6: rotated = total << 13
    vsra.u32    q15, q3, #19                    //  179  block 1, round 6: rotated += total >> 19
    vshl.i32    q3, q5, #13                     //  180  block 2, round 6: x[3] = total << 13
    add         r8, r11, r6                     //  182  block 3, round 6: sums = x[3] + x[2]
    vshr.u32    q5, q5, #19                     //  181  block 2, round 6: x[3] = total >> 19
    vext.8      q13, q13, q13, #12              //  181  block 1, round 6: d = vext(b, b, 12)
    eor         r7, r4, r7, ror #23             //  184  block 3, round 6: x[7] ^= sums >>> 23
    veor        q11, q11, q4                    //  182  block 0, round 6: d ^= rotated
    veor        q12, q12, q3                    //  183  block 2, round 6: x[3] = d ^ x[3]
    add         r4, r7, r0                      //  185  block 3, round 6: sums = x[7] + x[6]
    vadd.i32    q3, q11, q9                     //  184  block 0, round 6: total = d + c
    veor        q4, q0, q15                     //  185  block 1, round 6: d ^= rotated
    vswp        d18, d19                        //  185  block 0, round 6: low, high = vswp(c, c')
    veor        q0, q12, q5                     //  186  block 2, round 6: d = x[3] ^ x[3]'
    vshl.i32    q5, q3, #18                     //  187  block 0, round 6: rotated = total << 18
    vadd.i32    q12, q4, q14                    //  188  block 1, round 6: total = d + c
    eor         r5, r5, r8, ror #14             //  189  block 3, round 6: x[0] ^= sums >>> 14
    vext.8      q15, q11, q11, #4               //  188  block 0, round 6: b = vext(d, d, 4)
    vadd.i32    q11, q0, q10                    //  189  block 2, round 6: total = d + c
    vsra.u32    q5, q3, #14                     //  190  block 0, round 6: rotated += total >> 14
    vshl.i32    q3, q12, #18                    //  191  block 1, round 6: rotated = total << 18
    vext.8      q0, q0, q0, #4                  //  191  block 2, round 6: b = vext(d, d, 4)
    vsra.u32    q3, q12, #14                    //  192  block 1, round 6: rotated += total >> 14
    eor         r8, lr, r4, ror #19             //  192  block 3, round 6: x[4] ^= sums >>> 19
    add         lr, r8, r7                      //  193  block 3, round 6: sums = x[4] + x[7]
    vshl.i32    q12, q11, #18                   //  193  block 2, round 6: x[0] = total << 18
    vext.8      q4, q4, q4, #4                  //  193  block 1, round 6: b = vext(d, d, 4)
    vshr.u32    q11, q11, #14                   //  194  block 2, round 6: x[0] = total >> 14
    eor         r1, r1, lr, ror #14             //  195  block 3, round 6: x[5] ^= sums >>> 14
    veor        q12, q1, q12                    //  195  block 2, round 6: x[0] = a ^ x[0]
    vswp        d28, d29                        //  195  block 1, round 6: low, high = vswp(c, c')
    veor        q5, q2, q5                      //  196  block 0, round 6: a ^= rotated
    veor        q2, q12, q11                    //  197  block 2, round 6: a = x[0] ^ x[0]'
    vswp        d20, d21                        //  197  block 2, round 6: low, high = vswp(c, c')
    veor        q3, q8, q3                      //  198  block 1, round 6: a ^= rotated
    bne         .Lsalsa20_batches_rounds
.Lsalsa20_batches_not_rounds:
.Lsalsa20_batches_output:                       // 178 cycles
    vadd.i32    q11, q5, q6                     //    1  block 0, round 19: total = a + d
    vadd.i32    q8, q2, q7                      //    2  block 2, round 19: total = a + d
    vadd.i32    q1, q3, q13                     //    3  block 1, round 19: total = a + d
    add         lr, r5, r10                     //    2  block 3, round 19: sums = x[0] + x[12]
    vshl.i32    q12, q11, #7                    //    4  block 0, round 19: rotated = total << 7
    vsra.u32    q12, q11, #25                   //    5  block 0, round 19: rotated += total >> 25
    vshl.i32    q11, q1, #7                     //    6  block 1, round 19: rotated = total << 7
    vsra.u32    q11, q1, #25                    //    7  block 1, round 19: rotated += total >> 25
    eor         lr, r8, lr, ror #25             //    5  block 3, round 19: x[4] ^= sums >>> 25
    vshl.i32    q1, q8, #7                      //    8  block 2, round 19: rotated = total << 7
    add         r4, lr, r5                      //    6  block 3, round 19: sums = x[4] + x[0]
    vsra.u32    q1, q8, #25                     //    9  block 2, round 19: rotated += total >> 25
    veor        q15, q15, q12                   //   10  block 0, round 19: b ^= rotated
    veor        q12, q4, q11                    //   12  block 1, round 19: b ^= rotated
    add         r8, r1, r9                      //    8  block 3, round 19: sums = x[5] + x[1]
    vadd.i32    q4, q15, q5                     //   13  block 0, round 19: total = b + a
    vadd.i32    q8, q12, q3                     //   14  block 1, round 19: total = b + a
    veor        q0, q0, q1                      //   15  block 2, round 19: b ^= rotated
    eor         r2, r2, r8, ror #25             //   10  block 3, round 19: x[9] ^= sums >>> 25
    str         lr, [sp, #144]                  //   10  block 3, round 19: store x[4] to integer block
    add         r8, r2, r1                      //   11  block 3, round 19: sums = x[9] + x[5]
    vshl.i32    q1, q4, #9                      //   16  block 0, round 19: rotated = total << 9
    vsra.u32    q1, q4, #23                     //   17  block 0, round 19: rotated += total >> 23
    eor         r3, r3, r4, ror #23             //   12  block 3, round 19: x[8] ^= sums >>> 23
    vadd.i32    q11, q0, q2                     //   18  block 2, round 19: total = b + a
    eor         r12, r12, r8, ror #23           //   13  block 3, round 19: x[13] ^= sums >>> 23
    vshl.i32    q4, q8, #9                      //   19  block 1, round 19: rotated = total << 9
    add         r4, r12, r2                     //   14  block 3, round 19: sums = x[13] + x[9]
    add         lr, r3, lr                      //   15  block 3, round 19: sums = x[8] + x[4]
    vsra.u32    q4, q8, #23                     //   20  block 1, round 19: rotated += total >> 23
    ldr         r8, [sp, #188]                  //   16  block 3, round 19: load x[15] from integer block
    eor         r4, r9, r4, ror #19             //   16  block 3, round 19: x[1] ^= sums >>> 19
    eor         lr, r10, lr, ror #19            //   17  block 3, round 19: x[12] ^= sums >>> 19
    add         r9, r4, r12                     //   17  block 3, round 19: sums = x[1] + x[13]
    vshl.i32    q8, q11, #9                     //   21  block 2, round 19: rotated = total << 9
    str         r4, [sp, #132]                  //   18  block 3, round 19: store x[1] to integer block
    veor        q9, q9, q1                      //   22  block 0, round 19: c = (low, high) ^ rotated
    ldr         r4, [sp, #172]                  //   19  block 3, round 19: load x[11] from integer block
    vsra.u32    q8, q11, #23                    //   23  block 2, round 19: rotated += total >> 23
    vadd.i32    q11, q9, q15                    //   24  block 0, round 19: total = c + b
    add         r10, lr, r3                     //   21  block 3, round 19: sums = x[12] + x[8]
    eor         r1, r1, r9, ror #14             //   21  block 3, round 19: x[5] ^= sums >>> 14
    str         r1, [sp, #148]                  //   22  block 3, round 19: store x[5] to integer block
    veor        q1, q14, q4                     //   25  block 1, round 19: c = (low, high) ^ rotated
    vadd.i32    q14, q1, q12                    //   27  block 1, round 19: total = c + b
    eor         r1, r5, r10, ror #14            //   23  block 3, round 19: x[0] ^= sums >>> 14
    vshl.i32    q4, q11, #13                    //   28  block 0, round 19: rotated = total << 13
    ldr         r5, [sp, #168]                  //   24  block 3, round 19: load x[10] from integer block
    add         r9, r8, r4                      //   25  block 3, round 19: sums = x[15] + x[11]
    vsra.u32    q4, q11, #19                    //   29  block 0, round 19: rotated += total >> 19
    vext.8      q11, q0, q0, #12                //   29  block 2, round 19: d = vext(b, b, 12)
    add         r10, r5, r0                     //   26  block 3, round 19: sums = x[10] + x[6]
    eor         r9, r11, r9, ror #25            //   27  block 3, round 19: x[3] ^= sums >>> 25
    ldr         r11, [sp, #184]                 //   27  block 3, round 19: load x[14] from integer block
    veor        q8, q10, q8                     //   30  block 2, round 19: c = (low, high) ^ rotated
    vshl.i32    q10, q14, #13                   //   31  block 1, round 19: rotated = total << 13
    eor         r10, r11, r10, ror #25          //   29  block 3, round 19: x[14] ^= sums >>> 25
    vadd.i32    q0, q8, q0                      //   32  block 2, round 19: total = c + b
    vext.8      q12, q12, q12, #12              //   32  block 1, round 19: d = vext(b, b, 12)
    add         r11, r10, r5                    //   30  block 3, round 19: sums = x[14] + x[10]
    vsra.u32    q10, q14, #19                   //   33  block 1, round 19: rotated += total >> 19
    veor        q4, q6, q4                      //   34  block 0, round 19: d ^= rotated
    eor         r6, r6, r11, ror #23            //   32  block 3, round 19: x[2] ^= sums >>> 23
    add         r11, r9, r8                     //   32  block 3, round 19: sums = x[3] + x[15]
    vshl.i32    q14, q0, #13                    //   35  block 2, round 19: rotated = total << 13
    vadd.i32    q6, q4, q9                      //   36  block 0, round 19: total = d + c
    vsra.u32    q14, q0, #19                    //   37  block 2, round 19: rotated += total >> 19
    veor        q13, q13, q10                   //   38  block 1, round 19: d ^= rotated
    eor         r7, r7, r11, ror #23            //   35  block 3, round 19: x[7] ^= sums >>> 23
    vshl.i32    q0, q6, #18                     //   39  block 0, round 19: rotated = total << 18
    vadd.i32    q10, q13, q1                    //   40  block 1, round 19: total = d + c
    vsra.u32    q0, q6, #14                     //   41  block 0, round 19: rotated += total >> 14
    veor        q14, q7, q14                    //   42  block 2, round 19: d ^= rotated
    add         r11, r7, r9                     //   37  block 3, round 19: sums = x[7] + x[3]
    vext.8      q7, q15, q15, #12               //   42  block 0, round 19: d = vext(b, b, 12)
    vshl.i32    q6, q10, #18                    //   43  block 1, round 19: rotated = total << 18
    eor         r4, r4, r11, ror #19            //   39  block 3, round 19: x[11] ^= sums >>> 19
    add         r11, r6, r10                    //   39  block 3, round 19: sums = x[2] + x[14]
    vadd.i32    q15, q14, q8                    //   44  block 2, round 19: total = d + c
    vsra.u32    q6, q10, #14                    //   45  block 1, round 19: rotated += total >> 14
    eor         r0, r0, r11, ror #19            //   41  block 3, round 19: x[6] ^= sums >>> 19
    add         r11, r4, r7                     //   41  block 3, round 19: sums = x[11] + x[7]
    vswp        d2, d3                          //   45  block 1, round 19: low, high = vswp(c, c')
    veor        q10, q5, q0                     //   46  block 0, round 19: a ^= rotated
    vshl.i32    q5, q15, #18                    //   47  block 2, round 19: rotated = total << 18
    eor         r8, r8, r11, ror #14            //   43  block 3, round 19: x[15] ^= sums >>> 14
    vext.8      q13, q13, q13, #4               //   47  block 1, round 19: b = vext(d, d, 4)
    add         r11, r0, r6                     //   44  block 3, round 19: sums = x[6] + x[2]
    vadd.i32    q0, q10, q7                     //   48  block 0, round 20: total = a + d
    str         r1, [sp, #128]                  //   45  block 3, round 19: store x[0] to integer block
    vsra.u32    q5, q15, #14                    //   49  block 2, round 19: rotated += total >> 14
    add         r1, r8, r10                     //   46  block 3, round 20: sums = x[15] + x[14]
    veor        q6, q3, q6                      //   50  block 1, round 19: a ^= rotated
    vext.8      q3, q4, q4, #4                  //   50  block 0, round 19: b = vext(d, d, 4)
    eor         r1, lr, r1, ror #25             //   48  block 3, round 20: x[12] ^= sums >>> 25
    vshl.i32    q15, q0, #7                     //   51  block 0, round 20: rotated = total << 7
    vadd.i32    q4, q6, q12                     //   52  block 1, round 20: total = a + d
    eor         lr, r5, r11, ror #14            //   49  block 3, round 19: x[10] ^= sums >>> 14
    add         r5, lr, r2                      //   50  block 3, round 20: sums = x[10] + x[9]
    vsra.u32    q15, q0, #25                    //   53  block 0, round 20: rotated += total >> 25
    veor        q0, q2, q5                      //   54  block 2, round 19: a ^= rotated
    vshl.i32    q2, q4, #7                      //   55  block 1, round 20: rotated = total << 7
    vadd.i32    q5, q0, q11                     //   56  block 2, round 20: total = a + d
    eor         r4, r4, r5, ror #25             //   52  block 3, round 20: x[11] ^= sums >>> 25
    vsra.u32    q2, q4, #25                     //   57  block 1, round 20: rotated += total >> 25
    add         r5, r4, lr                      //   53  block 3, round 20: sums = x[11] + x[10]
    veor        q3, q3, q15                     //   58  block 0, round 20: b ^= rotated
    vshl.i32    q15, q5, #7                     //   59  block 2, round 20: rotated = total << 7
    add         r11, r1, r8                     //   55  block 3, round 20: sums = x[12] + x[15]
    vadd.i32    q4, q3, q10                     //   60  block 0, round 20: total = b + a
    eor         r3, r3, r5, ror #23             //   56  block 3, round 20: x[8] ^= sums >>> 23
    str         r1, [sp, #176]                  //   56  store x[12] to integer block
    eor         r12, r12, r11, ror #23          //   57  block 3, round 20: x[13] ^= sums >>> 23
    vsra.u32    q15, q5, #25                    //   61  block 2, round 20: rotated += total >> 25
    vext.8      q14, q14, q14, #4               //   61  block 2, round 19: b = vext(d, d, 4)
    veor        q5, q13, q2                     //   62  block 1, round 20: b ^= rotated
    add         r5, r3, r4                      //   59  block 3, round 20: sums = x[8] + x[11]
    vswp        d16, d17                        //   63  block 2, round 19: low, high = vswp(c, c')
    vshl.i32    q2, q4, #9                      //   63  block 0, round 20: rotated = total << 9
    add         r1, r12, r1                     //   60  block 3, round 20: sums = x[13] + x[12]
    ldr         r11, [sp, #148]                 //   61  block 3, round 20: load x[5] from integer block
    vsra.u32    q2, q4, #23                     //   64  block 0, round 20: rotated += total >> 23
    eor         r1, r10, r1, ror #19            //   62  block 3, round 20: x[14] ^= sums >>> 19
    str         r1, [sp, #184]                  //   62  block 3, round 20: store x[14] to integer block
    ldr         r10, [sp, #144]                 //   63  block 3, round 20: load x[4] from integer block
    vadd.i32    q13, q5, q6                     //   65  block 1, round 20: total = b + a
    vswp        d18, d19                        //   65  block 0, round 19: low, high = vswp(c, c')
    veor        q14, q14, q15                   //   66  block 2, round 20: b ^= rotated
    eor         r2, r2, r5, ror #19             //   65  block 3, round 20: x[9] ^= sums >>> 19
    vshl.i32    q4, q13, #9                     //   68  block 1, round 20: rotated = total << 9
    add         r1, r1, r12                     //   66  block 3, round 20: sums = x[14] + x[13]
    str         r2, [sp, #164]                  //   66  store x[9] to integer block
    ldr         r5, [sp, #128]                  //   67  block 3, round 20: load x[0] from integer block
    vadd.i32    q15, q14, q0                    //   69  block 2, round 20: total = b + a
    veor        q9, q9, q2                      //   70  block 0, round 20: c = (low, high) ^ rotated
    vsra.u32    q4, q13, #23                    //   71  block 1, round 20: rotated += total >> 23
    vadd.i32    q2, q9, q3                      //   72  block 0, round 20: total = c + b
    str         r4, [sp, #172]                  //   69  block 3, round 20: store x[11] to integer block
    vshl.i32    q13, q15, #9                    //   73  block 2, round 20: rotated = total << 9
    vsra.u32    q13, q15, #23                   //   74  block 2, round 20: rotated += total >> 23
    add         r2, r2, r3                      //   71  block 3, round 20: sums = x[9] + x[8]
    vshl.i32    q15, q2, #13                    //   75  block 0, round 20: rotated = total << 13
    eor         r1, r8, r1, ror #14             //   72  block 3, round 20: x[15] ^= sums >>> 14
    add         r4, sp, #0                      //   72  address of input
    str         r12, [sp, #180]                 //   73  store x[13] to integer block
    vsra.u32    q15, q2, #19                    //   76  block 0, round 20: rotated += total >> 19
    str         r3, [sp, #160]                  //   74  store x[8] to integer block
    veor        q4, q1, q4                      //   77  block 1, round 20: c = (low, high) ^ rotated
    ldr         r3, [sp, #32]                   //   75  the rest of the output: load x[8] from input
    vadd.i32    q2, q4, q5                      //   79  block 1, round 20: total = c + b
    add         r12, r11, r10                   //   76  block 3, round 20: sums = x[5] + x[4]
    veor        q13, q8, q13                    //   80  block 2, round 20: c = (low, high) ^ rotated
    ldr         r8, [sp, #132]                  //   77  block 3, round 20: load x[1] from integer block
    eor         r2, lr, r2, ror #14             //   77  block 3, round 20: x[10] ^= sums >>> 14
    veor        q1, q7, q15                     //   81  block 0, round 20: d ^= rotated
    add         lr, r5, r9                      //   78  block 3, round 20: sums = x[0] + x[3]
    vadd.i32    q8, q13, q14                    //   82  block 2, round 20: total = c + b
    vadd.i32    q7, q1, q9                      //   83  block 0, round 20: total = d + c
    eor         r12, r0, r12, ror #25           //   80  block 3, round 20: x[6] ^= sums >>> 25
    eor         r0, r8, lr, ror #25             //   80  block 3, round 20: x[1] ^= sums >>> 25
    vshl.i32    q15, q2, #13                    //   84  block 1, round 20: rotated = total << 13
    vsra.u32    q15, q2, #19                    //   85  block 1, round 20: rotated += total >> 19
    vshl.i32    q2, q7, #18                     //   86  block 0, round 20: rotated = total << 18
    vsra.u32    q2, q7, #14                     //   87  block 0, round 20: rotated += total >> 14
    vtrn.32     q9, q1                          //   87  block 0, output: cd_even, cd_odd = vtrn(c, d)
    add         lr, r0, r5                      //   83  block 3, round 20: sums = x[1] + x[0]
    vshl.i32    q7, q8, #13                     //   88  block 2, round 20: rotated = total << 13
    add         r3, r3, #4                      //   84  the rest of the output: t = x[8] + 4
    str         r1, [sp, #188]                  //   85  block 3, round 20: store x[15] to integer block
    add         r1, r12, r11                    //   85  block 3, round 20: sums = x[6] + x[5]
    vsra.u32    q7, q8, #19                     //   89  block 2, round 20: rotated += total >> 19
    veor        q12, q12, q15                   //   90  block 1, round 20: d ^= rotated
    eor         lr, r6, lr, ror #23             //   87  block 3, round 20: x[2] ^= sums >>> 23
    veor        q10, q10, q2                    //   92  block 0, round 20: a ^= rotated
    add         r6, lr, r0                      //   88  block 3, round 20: sums = x[2] + x[1]
    eor         r7, r7, r1, ror #23             //   88  block 3, round 20: x[7] ^= sums >>> 23
    vadd.i32    q8, q12, q4                     //   93  block 1, round 20: total = d + c
    str         r0, [sp, #132]                  //   89  store x[1] to integer block
    vtrn.32     q4, q12                         //   93  block 1, output: cd_even, cd_odd = vtrn(c, d)
    str         r12, [sp, #152]                 //   90  store x[6] to integer block
    ldr         r0, [sp, #324]                  //   91  reload c
    veor        q15, q11, q7                    //   94  block 2, round 20: d ^= rotated
    ldr         r1, [sp, #320]                  //   92  reload m
    vtrn.32     q10, q3                         //   95  block 0, output: ab_even, ab_odd = vtrn(a, b)
    str         r2, [sp, #168]                  //   93  block 3, round 20: store x[10] to integer block
    vshl.i32    q11, q8, #18                    //   96  block 1, round 20: rotated = total << 18
    vext.8      d14, d2, d6, #4                 //   97  block 0, output: row1 = vext(cd_odd, ab_odd, 4)
    vadd.i32    q2, q15, q13                    //   97  block 2, round 20: total = d + c
    vsra.u32    q11, q8, #14                    //   98  block 1, round 20: rotated += total >> 14
    str         lr, [sp, #136]                  //   95  store x[2] to integer block
    eor         r2, r9, r6, ror #19             //   96  block 3, round 20: x[3] ^= sums >>> 19
    vswp        d21, d18                        //   98  block 0, output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vext.8      d16, d7, d3, #4                 //   99  block 0, output: row3 = vext(ab_odd, cd_odd, 4)
    str         r3, [sp, #96]                   //   97  the rest of the output: store t to arranged input
    vext.8      d17, d3, d7, #4                 //  100  block 0, output: row3 = vext(cd_odd, ab_odd, 4)
    ldr         r6, [sp, #336]                  //   98  reload rewind
    vext.8      d15, d6, d2, #4                 //  101  block 0, output: row1 = vext(ab_odd, cd_odd, 4)
    ldr         r8, [sp, #328]                  //   99  reload length
    str         r7, [sp, #156]                  //  100  store x[7] to integer block
    vshl.i32    q3, q2, #18                     //  101  block 2, round 20: rotated = total << 18
    vsra.u32    q3, q2, #14                     //  102  block 2, round 20: rotated += total >> 14
    str         r2, [sp, #140]                  //  101  store x[3] to integer block
    vld1.8      {d2-d5}, [r4:128]               //  102  block 0, output: load (input[0], input[1]) from input
    vadd.i32    q10, q10, q1                    //  103  block 0, output: piece = (ab_even, x2_x3) + input[0]
    vadd.i32    q7, q7, q2                      //  104  block 0, output: piece = row1 + input[1]
    vld1.8      {d2-d5}, [r1]!                  //  104  block 0, output: load results from m
    add         r4, sp, #32                     //  104  address of input
    vswp        d18, d19                        //  107  block 0, output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    add         r12, r7, r12                    //  105  block 3, round 20: sums = x[7] + x[6]
    veor        q11, q6, q11                    //  107  block 1, round 20: a ^= rotated
    veor        q2, q2, q7                      //  108  block 0, output: results ^= piece
    vld1.8      {d12-d15}, [r4:128]             //  108  block 0, output: load (input[2], input[3]) from input
    veor        q1, q1, q10                     //  109  block 0, output: results ^= piece
    add         r2, r2, lr                      //  108  block 3, round 20: sums = x[3] + x[2]
    add         lr, sp, #32                     //  108  address of input
    vtrn.32     q11, q5                         //  110  block 1, output: ab_even, ab_odd = vtrn(a, b)
    vst1.8      {d2-d5}, [r0]!                  //  112  block 0, output: store results to c
    vadd.i32    q2, q8, q7                      //  114  block 0, output: piece = row3 + input[3]
    vadd.i32    q7, q9, q6                      //  115  block 0, output: piece = (x8_x9, x10_x11) + input[2]
    vext.8      d2, d24, d10, #4                //  115  block 1, output: row1 = vext(cd_odd, ab_odd, 4)
    vmov.i64    d13, #0                         //  116  block 1, output: _minus_one = 0
    vswp        d23, d8                         //  116  block 1, output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vld1.8      {d18-d21}, [r1]!                //  117  block 0, output: load results from m
    eor         r12, r10, r12, ror #19          //  113  block 3, round 20: x[4] ^= sums >>> 19
    add         r4, sp, #160                    //  113  address of integer block
    veor        q9, q9, q7                      //  119  block 0, output: results ^= piece
    veor        q0, q0, q3                      //  120  block 2, round 20: a ^= rotated
    vld1.8      {d14-d17}, [lr:128]             //  120  block 0, output: load (input[2], input[3]) from input
    add         lr, sp, #0                      //  115  address of input
    veor        q10, q10, q2                    //  121  block 0, output: results ^= piece
    eor         r2, r5, r2, ror #14             //  116  block 3, round 20: x[0] ^= sums >>> 14
    vmov.i64    d12, #0xffffffff                //  122  block 1, output: _minus_one = 0xffffffff
    str         r2, [sp, #128]                  //  117  store x[0] to integer block
    vld1.8      {d4-d7}, [lr:128]               //  122  block 0, output: load (input[0], input[1]) from input
    add         r2, r12, r7                     //  118  block 3, round 20: sums = x[4] + x[7]
    vswp        d8, d9                          //  124  block 1, output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    vsub.i32    q7, q7, q6                      //  125  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    str         r12, [sp, #144]                 //  120  store x[4] to integer block
    vext.8      d3, d10, d24, #4                //  125  block 1, output: row1 = vext(ab_odd, cd_odd, 4)
    vadd.i32    q1, q1, q3                      //  126  block 1, output: piece = row1 + input[1]
    vst1.8      {d18-d21}, [r0]!                //  126  block 0, output: store results to c
    vsub.i32    q9, q7, q6                      //  128  the rest of the output: _rows[_counter_row] -= _minus_one
    vadd.i32    q4, q4, q7                      //  129  block 1, output: piece = (x8_x9, x10_x11) + _rows[_counter_row]
    vtrn.32     q13, q15                        //  129  the rest of the output: cd_even, cd_odd = vtrn(c, d)
    vadd.i32    q7, q11, q2                     //  130  block 1, output: piece = (ab_even, x2_x3) + input[0]
    eor         r2, r11, r2, ror #14            //  124  block 3, round 20: x[5] ^= sums >>> 14
    str         r2, [sp, #148]                  //  124  store x[5] to integer block
    vld1.8      {d20-d23}, [r1]!                //  131  block 1, output: load results from m
    veor        q10, q10, q7                    //  133  block 1, output: results ^= piece
    vtrn.32     q0, q14                         //  134  the rest of the output: ab_even, ab_odd = vtrn(a, b)
    veor        q11, q11, q1                    //  135  block 1, output: results ^= piece
    vext.8      d15, d25, d11, #4               //  136  block 1, output: row3 = vext(cd_odd, ab_odd, 4)
    vst1.8      {d20-d23}, [r0]!                //  137  block 1, output: store results to c
    add         r2, sp, #256                    //  128  address of dump
    vext.8      d14, d11, d25, #4               //  140  block 1, output: row3 = vext(ab_odd, cd_odd, 4)
    vswp        d1, d26                         //  141  the rest of the output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vadd.i32    q12, q7, q8                     //  141  block 1, output: piece = row3 + input[3]
    vadd.i32    q1, q0, q2                      //  142  the rest of the output: t = (ab_even, x2_x3) + input[0]
    vld1.8      {d20-d23}, [r1]!                //  142  block 1, output: load results from m
    veor        q5, q11, q12                    //  144  block 1, output: results ^= piece
    add         r12, sp, #256                   //  132  address of dump
    add         lr, sp, #256                    //  132  address of dump
    cmp         r8, #192                        //  133  the rest of the output: compare length with 192
    add         r5, r1, #128                    //  133  the rest of the output: m += 128
    veor        q4, q10, q4                     //  145  block 1, output: results ^= piece
    vld1.8      {d20-d23}, [r4:128]             //  145  the rest of the output: load rest from integer block
    vext.8      d1, d28, d30, #4                //  147  the rest of the output: row1 = vext(ab_odd, cd_odd, 4)
    vsub.i32    q7, q9, q6                      //  147  the rest of the output: _rows[_counter_row] -= _minus_one
    sub         r4, r5, r6                      //  136  the rest of the output: following = m - rewind
    str         r4, [sp, #320]                  //  136  spill following
    vst1.8      {d8-d11}, [r0]!                 //  148  block 1, output: store results to c
    add         r4, sp, #128                    //  137  address of integer block
    movcs       r12, r1                         //  138  the rest of the output: if cs: chosen = m
    vswp        d26, d27                        //  151  the rest of the output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    vext.8      d0, d30, d28, #4                //  152  the rest of the output: row1 = vext(cd_odd, ab_odd, 4)
    vext.8      d30, d29, d31, #4               //  153  the rest of the output: row3 = vext(ab_odd, cd_odd, 4)
    add         r5, r0, #128                    //  140  the rest of the output: c += 128
    str         r5, [sp, #324]                  //  140  spill c
    vadd.i32    q0, q0, q3                      //  153  the rest of the output: t = row1 + input[1]
    vld1.8      {d10-d13}, [r12]!               //  154  the rest of the output: load results from m
    veor        q12, q5, q1                     //  156  the rest of the output: results ^= t
    movcs       lr, r0                          //  142  the rest of the output: if cs: chosen = c
    vadd.i32    q9, q13, q9                     //  157  the rest of the output: t = (x8_x9, x10_x11) + _rows[_counter_row]
    subs        r5, r8, #256                    //  143  the rest of the output: left = length - 256
    str         r5, [sp, #328]                  //  144  spill left
    vld1.8      {d8-d11}, [r12]!                //  157  the rest of the output: load results from m
    add         r12, sp, #256                   //  146  address of dump
    veor        q13, q6, q0                     //  159  the rest of the output: results ^= t
    vext.8      d31, d31, d29, #4               //  160  the rest of the output: row3 = vext(cd_odd, ab_odd, 4)
    add         r6, r1, #64                     //  147  the rest of the output: m' = m + 64
    vadd.i32    q11, q11, q8                    //  160  the rest of the output: t = rest + input[3]
    vadd.i32    q6, q15, q8                     //  161  the rest of the output: t = row3 + input[3]
    str         r3, [sp, #32]                   //  149  the rest of the output: store t to input
    vld1.8      {d28-d31}, [r4:128]             //  161  the rest of the output: load rest from integer block
    veor        q4, q4, q9                      //  162  the rest of the output: results ^= t
    veor        q5, q5, q6                      //  163  the rest of the output: results ^= t
    vst1.8      {d24-d27}, [lr]!                //  163  the rest of the output: store results to c
    vadd.i32    q8, q14, q2                     //  165  the rest of the output: t = rest + input[0]
    vst1.8      {d8-d11}, [lr]!                 //  166  the rest of the output: store results to c
    vadd.i32    q12, q15, q3                    //  168  the rest of the output: t = rest + input[1]
    movcs       r2, r6                          //  156  the rest of the output: if cs: chosen = m'
    add         r3, r0, #64                     //  156  the rest of the output: c' = c + 64
    vadd.i32    q10, q10, q7                    //  169  the rest of the output: t = rest + _rows[_counter_row]
    vld1.8      {d26-d29}, [r2]!                //  169  the rest of the output: load results from m
    veor        q14, q14, q12                   //  171  the rest of the output: results ^= t
    movcs       r12, r3                         //  159  the rest of the output: if cs: chosen = c'
    veor        q13, q13, q8                    //  172  the rest of the output: results ^= t
    vld1.8      {d4-d7}, [r2]!                  //  172  the rest of the output: load results from m
    veor        q2, q2, q10                     //  174  the rest of the output: results ^= t
    veor        q3, q3, q11                     //  175  the rest of the output: results ^= t
    vst1.8      {d26-d29}, [r12]!               //  175  the rest of the output: store results to c
    vst1.8      {d4-d7}, [r12]!                 //  178  the rest of the output: store results to c
    bhi         .Lsalsa20_batches_batch
.Lsalsa20_batches_not_batch:
    tst         r5, #63                         //    1  the rest of the output: test left & 63
    beq         .Lsalsa20_batches_return
.Lsalsa20_batches_not_return:
    tst         r5, #64                         //    1  the rest of the output: test left & 64
    beq         .Lsalsa20_batches_short_block
.Lsalsa20_batches_not_short_block:              // 4 cycles
    vmov        q6, q11                         //    1  copy t
    vmov        q0, q12                         //    2  copy t
    vmov        q1, q8                          //    3  copy t
    vmov        q9, q10                         //    4  copy t
    add         r0, r0, #64                     //    3  the rest of the output: c += 64
    add         r1, r1, #64                     //    3  the rest of the output: m += 64
.Lsalsa20_batches_short_block:
    tst         r5, #32                         //    1  the rest of the output: test left & 32
    beq         .Lsalsa20_batches_under_32
.Lsalsa20_batches_not_under_32:                 // 6 cycles
    vld1.8      {d20-d23}, [r1]!                //    1  the rest of the output: load results from m
    veor        q10, q10, q1                    //    3  the rest of the output: results ^= t
    veor        q11, q11, q0                    //    4  the rest of the output: results ^= t
    vmov        q1, q9                          //    5  copy t
    vmov        q0, q6                          //    6  copy t
    vst1.8      {d20-d23}, [r0]!                //    6  the rest of the output: store results to c
.Lsalsa20_batches_under_32:
    tst         r5, #16                         //    1  the rest of the output: test left & 16
    beq         .Lsalsa20_batches_under_16
.Lsalsa20_batches_not_under_16:                 // 5 cycles
    vld1.8      {d16-d17}, [r1]!                //    1  the rest of the output: load text from m
    veor        q8, q8, q1                      //    2  the rest of the output: text ^= t
    vmov        q1, q0                          //    3  copy t
    vst1.8      {d16-d17}, [r0]!                //    5  the rest of the output: store text to c
.Lsalsa20_batches_under_16:
    tst         r5, #8                          //    1  the rest of the output: test left & 8
    beq         .Lsalsa20_batches_under_8
.Lsalsa20_batches_not_under_8:                  // 5 cycles
    vld1.8      {d16}, [r1]!                    //    1  the rest of the output: load text from m
    veor        d16, d16, d2                    //    2  the rest of the output: text ^= t
    vext.8      q1, q1, q1, #8                  //    3  the rest of the output: key = vext(t, t, 8)
    vst1.8      {d16}, [r0]!                    //    5  the rest of the output: store text to c
.Lsalsa20_batches_under_8:
    tst         r5, #4                          //    1  the rest of the output: test left & 4
    beq         .Lsalsa20_batches_under_4
.Lsalsa20_batches_not_under_4:                  // 6 cycles
    vld1.32     {d16[]}, [r1]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d2                    //    3  the rest of the output: text ^= t
    vext.8      q1, q1, q1, #4                  //    3  the rest of the output: key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r0]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa20_batches_under_4:
    tst         r5, #2                          //    1  the rest of the output: test left & 2
    beq         .Lsalsa20_batches_under_2
.Lsalsa20_batches_not_under_2:                  // 6 cycles
    vld1.16     {d16[]}, [r1]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d2                    //    3  the rest of the output: text ^= t
    vext.8      q1, q1, q1, #2                  //    3  the rest of the output: key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r0]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa20_batches_under_2:
    tst         r5, #1                          //    1  the rest of the output: test left & 1
    beq         .Lsalsa20_batches_under_1
.Lsalsa20_batches_not_under_1:                  // 6 cycles
    vld1.8      {d16[]}, [r1]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d2                    //    3  the rest of the output: text ^= t
    vst1.8      {d16[0]}, [r0]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa20_batches_under_1:
.Lsalsa20_batches_return:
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
    .size       CRYPTO_NAMESPACE(salsa20_batches), . - CRYPTO_NAMESPACE(salsa20_batches)

    .section    .note.GNU-stack, "", %progbits
