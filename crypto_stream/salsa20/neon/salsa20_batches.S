// Generated from kernels/arx/variants.py by `./do generate salsa20_batches`. Edit that file, not this one.
// Options: effort 0.3; core a8, hedged; plan 2fbc836f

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
.Lsalsa20_batches_batch:                        // 1071 cycles an iteration
    add         r0, sp, #64                     //    1  address of arranged input
    add         r1, sp, #96                     //    1  address of arranged input
    ldr         r2, [sp, #32]                   //    3  block 3, round 1: load x[8] from input
    vld1.8      {d0-d3}, [r0:128]               //    1  load (input[0], input[1]) from arranged input
    vmov.i64    d6, #0xffffffff                 //    2  _minus_one = 0xffffffff
    vmov.i64    d7, #0                          //    3  _minus_one = 0
    add         r0, r2, #3                      //    5  block 3, round 1: x = x[8] + 3
    vld1.8      {d22-d25}, [r1:128]             //    3  load (input[2], input[3]) from arranged input
    vadd.i32    q13, q0, q12                    //    4  block 0, round 1: total = input[0] + input[3]
    vadd.i32    q8, q0, q12                     //    5  block 0, round 1: total = input[0] + input[3]
    vadd.i32    q9, q0, q12                     //    6  block 0, round 1: total = input[0] + input[3]
    vshl.i32    q14, q13, #7                    //    7  block 0, round 1: rotated = total << 7
    ldr         r1, [sp, #48]                   //    8  block 3, round 1: load x[12] from input
    vsra.u32    q14, q13, #25                   //    8  block 0, round 1: rotated += total >> 25
    ldr         r2, [sp]                        //    9  block 3, round 1: load x[0] from input
    vsub.i32    q13, q11, q3                    //    9  _rows[_counter_row] = input[2] - _minus_one
    ldr         r3, [sp, #16]                   //   10  block 3, round 1: load x[4] from input
    vshl.i32    q10, q9, #7                     //   10  block 0, round 1: rotated = total << 7
    vsra.u32    q10, q9, #25                    //   11  block 0, round 1: rotated += total >> 25
    ldr         r12, [sp, #232]                 //   12  block 3, round 1: load x[10] from prepared
    add         lr, r2, r1                      //   12  block 3, round 1: sums = x[0] + x[12]
    vsub.i32    q3, q13, q3                     //   12  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    veor        q9, q1, q14                     //   13  block 0, round 1: b = input[1] ^ rotated
    vshl.i32    q14, q8, #7                     //   14  block 0, round 1: rotated = total << 7
    ldr         r4, [sp, #252]                  //   14  block 3, round 1: load x[15] from prepared
    ldr         r5, [sp, #228]                  //   15  block 3, round 1: load x[9] from prepared
    eor         r3, r3, lr, ror #25             //   15  block 3, round 1: x[4] ^= sums >>> 25
    vadd.i32    q2, q9, q0                      //   15  block 0, round 1: total = b + input[0]
    ldr         lr, [sp, #244]                  //   16  block 3, round 1: load x[13] from prepared
    ldr         r6, [sp, #248]                  //   17  block 3, round 1: load x[14] from prepared
    add         r7, r3, r2                      //   17  block 3, round 1: sums = x[4] + x[0]
    vsra.u32    q14, q8, #25                    //   16  block 0, round 1: rotated += total >> 25
    veor        q8, q1, q10                     //   17  block 0, round 1: b = input[1] ^ rotated
    vshl.i32    q10, q2, #9                     //   18  block 0, round 1: rotated = total << 9
    eor         r0, r0, r7, ror #23             //   19  block 3, round 1: x[8] = x ^ (sums >>> 23)
    add         r7, r4, r6                      //   20  block 3, round 2: sums = x[15] + x[14]
    ldr         r8, [sp, #236]                  //   20  block 3, round 1: load x[11] from prepared
    add         r9, r12, r5                     //   21  block 3, round 2: sums = x[10] + x[9]
    str         r3, [sp, #208]                  //   21  block 3, round 1: store x[4] to prepared
    vadd.i32    q15, q8, q0                     //   19  block 0, round 1: total = b + input[0]
    add         r3, r0, r3                      //   22  block 3, round 1: sums = x[8] + x[4]
    eor         r8, r8, r9, ror #25             //   23  block 3, round 2: x[11] ^= sums >>> 25
    ldr         r9, [sp, #220]                  //   23  block 3, round 1: load x[7] from prepared
    ldr         r10, [sp, #216]                 //   24  block 3, round 1: load x[6] from prepared
    eor         r1, r1, r3, ror #19             //   24  block 3, round 1: x[12] ^= sums >>> 19
    add         r3, r1, r0                      //   25  block 3, round 1: sums = x[12] + x[8]
    vsra.u32    q10, q2, #23                    //   20  block 0, round 1: rotated += total >> 23
    eor         r1, r1, r7, ror #25             //   26  block 3, round 2: x[12] ^= sums >>> 25
    veor        q1, q1, q14                     //   21  block 0, round 1: b = input[1] ^ rotated
    vshl.i32    q14, q15, #9                    //   22  block 0, round 1: rotated = total << 9
    add         r7, r8, r12                     //   27  block 3, round 2: sums = x[11] + x[10]
    vadd.i32    q2, q1, q0                      //   23  block 0, round 1: total = b + input[0]
    eor         r2, r2, r3, ror #14             //   28  block 3, round 1: x[0] ^= sums >>> 14
    vsra.u32    q14, q15, #23                   //   24  block 0, round 1: rotated += total >> 23
    ldr         r3, [sp, #212]                  //   29  block 3, round 2: load x[5] from prepared
    veor        q11, q11, q10                   //   25  block 0, round 1: c = input[2] ^ rotated
    vshl.i32    q10, q2, #9                     //   26  block 0, round 1: rotated = total << 9
    eor         r0, r0, r7, ror #23             //   31  block 3, round 2: x[8] ^= sums >>> 23
    str         r2, [sp, #192]                  //   31  block 3, round 1: store x[0] to prepared
    vadd.i32    q15, q11, q9                    //   27  block 0, round 1: total = c + b
    add         r2, r0, r8                      //   32  block 3, round 2: sums = x[8] + x[11]
    add         r7, r1, r4                      //   33  block 3, round 2: sums = x[12] + x[15]
    vsra.u32    q10, q2, #23                    //   28  block 0, round 1: rotated += total >> 23
    veor        q13, q13, q14                   //   29  block 1, round 1: c = _rows[_counter_row] ^ rotated
    eor         r2, r5, r2, ror #19             //   34  block 3, round 2: x[9] ^= sums >>> 19
    vshl.i32    q14, q15, #13                   //   30  block 0, round 1: rotated = total << 13
    vadd.i32    q2, q13, q8                     //   31  block 1, round 1: total = c + b
    add         r5, r2, r0                      //   36  block 3, round 2: sums = x[9] + x[8]
    str         r8, [sp, #172]                  //   36  block 3, round 2: store x[11] to integer block
    ldr         r8, [sp, #208]                  //   37  block 3, round 2: load x[4] from prepared
    vsra.u32    q14, q15, #19                   //   32  block 0, round 1: rotated += total >> 19
    veor        q10, q3, q10                    //   33  block 2, round 1: c = _rows[_counter_row]' ^ rotated
    vext.8      q8, q8, q8, #12                 //   33  block 0, round 1: d = vext(b, b, 12)
    eor         lr, lr, r7, ror #23             //   39  block 3, round 2: x[13] ^= sums >>> 23
    add         r7, r3, r8                      //   39  block 3, round 2: sums = x[5] + x[4]
    add         r11, lr, r1                     //   40  block 3, round 2: sums = x[13] + x[12]
    vshl.i32    q3, q2, #13                     //   34  block 1, round 1: rotated = total << 13
    vadd.i32    q15, q10, q1                    //   35  block 2, round 1: total = c + b
    eor         r7, r10, r7, ror #25            //   41  block 3, round 2: x[6] ^= sums >>> 25
    add         r10, r7, r3                     //   42  block 3, round 2: sums = x[6] + x[5]
    vext.8      q1, q1, q1, #12                 //   35  block 0, round 1: d = vext(b, b, 12)
    vsra.u32    q3, q2, #19                     //   36  block 1, round 1: rotated += total >> 19
    veor        q14, q12, q14                   //   37  block 0, round 1: d = input[3] ^ rotated
    eor         r6, r6, r11, ror #19            //   44  block 3, round 2: x[14] ^= sums >>> 19
    vshl.i32    q2, q15, #13                    //   38  block 2, round 1: rotated = total << 13
    vadd.i32    q4, q14, q11                    //   39  block 0, round 1: total = d + c
    vsra.u32    q2, q15, #19                    //   40  block 2, round 1: rotated += total >> 19
    str         r6, [sp, #184]                  //   46  block 3, round 2: store x[14] to integer block
    veor        q3, q12, q3                     //   41  block 1, round 1: d = input[3] ^ rotated
    vext.8      q9, q9, q9, #12                 //   41  block 0, round 1: d = vext(b, b, 12)
    eor         r12, r12, r5, ror #14           //   47  block 3, round 2: x[10] ^= sums >>> 14
    ldr         r5, [sp, #192]                  //   48  block 3, round 2: load x[0] from prepared
    vshl.i32    q15, q4, #18                    //   42  block 0, round 1: rotated = total << 18
    add         r6, r6, lr                      //   49  block 3, round 2: sums = x[14] + x[13]
    eor         r9, r9, r10, ror #23            //   49  block 3, round 2: x[7] ^= sums >>> 23
    ldr         r10, [sp, #196]                 //   50  block 3, round 2: load x[1] from prepared
    vadd.i32    q5, q3, q13                     //   43  block 1, round 1: total = d + c
    vsra.u32    q15, q4, #14                    //   44  block 0, round 1: rotated += total >> 14
    ldr         r11, [sp, #204]                 //   51  block 3, round 1: load x[3] from prepared
    vext.8      q14, q14, q14, #4               //   44  block 0, round 1: b = vext(d, d, 4)
    veor        q12, q12, q2                    //   45  block 2, round 1: d = input[3] ^ rotated
    vshl.i32    q2, q5, #18                     //   46  block 1, round 1: rotated = total << 18
    eor         r4, r4, r6, ror #14             //   53  block 3, round 2: x[15] ^= sums >>> 14
    add         r6, r5, r11                     //   54  block 3, round 2: sums = x[0] + x[3]
    str         r4, [sp, #188]                  //   54  block 3, round 2: store x[15] to integer block
    add         r4, r9, r7                      //   55  block 3, round 2: sums = x[7] + x[6]
    vadd.i32    q4, q12, q10                    //   47  block 2, round 1: total = d + c
    vsra.u32    q2, q5, #14                     //   48  block 1, round 1: rotated += total >> 14
    str         r12, [sp, #168]                 //   56  block 3, round 2: store x[10] to integer block
    vswp        d20, d21                        //   48  block 2, round 1: low, high = vswp(c, c')
    ldr         r12, [sp, #200]                 //   57  block 3, round 1: load x[2] from prepared
    eor         r6, r10, r6, ror #25            //   58  block 3, round 2: x[1] ^= sums >>> 25
    veor        q15, q0, q15                    //   49  block 0, round 1: a = input[0] ^ rotated
    eor         r4, r8, r4, ror #19             //   59  block 3, round 2: x[4] ^= sums >>> 19
    vext.8      q12, q12, q12, #4               //   49  block 2, round 1: b = vext(d, d, 4)
    add         r8, r6, r5                      //   60  block 3, round 2: sums = x[1] + x[0]
    vshl.i32    q5, q4, #18                     //   50  block 2, round 1: rotated = total << 18
    vadd.i32    q6, q15, q9                     //   51  block 0, round 2: total = a + d
    add         r10, r4, r9                     //   61  block 3, round 2: sums = x[4] + x[7]
    vsra.u32    q5, q4, #14                     //   52  block 2, round 1: rotated += total >> 14
    eor         r12, r12, r8, ror #23           //   62  block 3, round 2: x[2] ^= sums >>> 23
    veor        q2, q0, q2                      //   53  block 1, round 1: a = input[0] ^ rotated
    vshl.i32    q4, q6, #7                      //   54  block 0, round 2: rotated = total << 7
    add         r8, r12, r6                     //   64  block 3, round 2: sums = x[2] + x[1]
    vext.8      q3, q3, q3, #4                  //   54  block 1, round 1: b = vext(d, d, 4)
    vadd.i32    q7, q2, q8                      //   55  block 1, round 2: total = a + d
    vsra.u32    q4, q6, #25                     //   56  block 0, round 2: rotated += total >> 25
    eor         r3, r3, r10, ror #14            //   66  block 3, round 2: x[5] ^= sums >>> 14
    veor        q0, q0, q5                      //   57  block 2, round 1: a = input[0] ^ rotated
    eor         r8, r11, r8, ror #19            //   67  block 3, round 2: x[3] ^= sums >>> 19
    add         r10, r3, r6                     //   67  block 3, round 3: sums = x[5] + x[1]
    vshl.i32    q5, q7, #7                      //   58  block 1, round 2: rotated = total << 7
    vadd.i32    q6, q0, q1                      //   59  block 2, round 2: total = a + d
    vswp        d22, d23                        //   59  block 0, round 1: low, high = vswp(c, c')
    vsra.u32    q5, q7, #25                     //   60  block 1, round 2: rotated += total >> 25
    add         r11, r8, r12                    //   70  block 3, round 2: sums = x[3] + x[2]
    eor         r2, r2, r10, ror #25            //   70  block 3, round 3: x[9] ^= sums >>> 25
    add         r10, r2, r3                     //   71  block 3, round 3: sums = x[9] + x[5]
    veor        q14, q14, q4                    //   61  block 0, round 2: b ^= rotated
    eor         r5, r5, r11, ror #14            //   72  block 3, round 2: x[0] ^= sums >>> 14
    vshl.i32    q4, q6, #7                      //   62  block 2, round 2: rotated = total << 7
    vadd.i32    q7, q14, q15                    //   63  block 0, round 2: total = b + a
    add         r11, r5, r1                     //   73  block 3, round 3: sums = x[0] + x[12]
    eor         lr, lr, r10, ror #23            //   74  block 3, round 3: x[13] ^= sums >>> 23
    vsra.u32    q4, q6, #25                     //   64  block 2, round 2: rotated += total >> 25
    veor        q3, q3, q5                      //   65  block 1, round 2: b ^= rotated
    vshl.i32    q5, q7, #9                      //   66  block 0, round 2: rotated = total << 9
    add         r10, lr, r2                     //   76  block 3, round 3: sums = x[13] + x[9]
    vadd.i32    q6, q3, q2                      //   67  block 1, round 2: total = b + a
    vsra.u32    q5, q7, #23                     //   68  block 0, round 2: rotated += total >> 23
    eor         r4, r4, r11, ror #25            //   77  block 3, round 3: x[4] ^= sums >>> 25
    eor         r6, r6, r10, ror #19            //   78  block 3, round 3: x[1] ^= sums >>> 19
    veor        q12, q12, q4                    //   69  block 2, round 2: b ^= rotated
    vshl.i32    q4, q6, #9                      //   70  block 1, round 2: rotated = total << 9
    vadd.i32    q7, q12, q0                     //   71  block 2, round 2: total = b + a
    str         r6, [sp, #132]                  //   80  block 3, round 3: store x[1] to integer block
    add         r6, r6, lr                      //   80  block 3, round 3: sums = x[1] + x[13]
    vswp        d26, d27                        //   71  block 1, round 1: low, high = vswp(c, c')
    ldr         r10, [sp, #172]                 //   81  block 3, round 3: load x[11] from integer block
    add         r11, r4, r5                     //   82  block 3, round 3: sums = x[4] + x[0]
    vsra.u32    q4, q6, #23                     //   72  block 1, round 2: rotated += total >> 23
    str         r4, [sp, #144]                  //   83  block 3, round 3: store x[4] to integer block
    vext.8      q6, q14, q14, #12               //   72  block 0, round 2: d = vext(b, b, 12)
    eor         r0, r0, r11, ror #23            //   84  block 3, round 3: x[8] ^= sums >>> 23
    veor        q11, q11, q5                    //   73  block 0, round 2: c = (low, high) ^ rotated
    add         r4, r0, r4                      //   85  block 3, round 3: sums = x[8] + x[4]
    ldr         r11, [sp, #188]                 //   85  block 3, round 3: load x[15] from integer block
    vshl.i32    q5, q7, #9                      //   74  block 2, round 2: rotated = total << 9
    vadd.i32    q14, q11, q14                   //   75  block 0, round 2: total = c + b
    eor         r3, r3, r6, ror #14             //   87  block 3, round 3: x[5] ^= sums >>> 14
    add         r6, r11, r10                    //   87  block 3, round 3: sums = x[15] + x[11]
    vsra.u32    q5, q7, #23                     //   76  block 2, round 2: rotated += total >> 23
    veor        q13, q13, q4                    //   77  block 1, round 2: c = (low, high) ^ rotated
    vshl.i32    q4, q14, #13                    //   78  block 0, round 2: rotated = total << 13
    eor         r1, r1, r4, ror #19             //   89  block 3, round 3: x[12] ^= sums >>> 19
    eor         r4, r8, r6, ror #25             //   90  block 3, round 3: x[3] ^= sums >>> 25
    vadd.i32    q7, q13, q3                     //   79  block 1, round 2: total = c + b
    vsra.u32    q4, q14, #19                    //   80  block 0, round 2: rotated += total >> 19
    str         r3, [sp, #148]                  //   91  block 3, round 3: store x[5] to integer block
    add         r3, r4, r11                     //   92  block 3, round 3: sums = x[3] + x[15]
    add         r6, r1, r0                      //   92  block 3, round 3: sums = x[12] + x[8]
    ldr         r8, [sp, #168]                  //   93  block 3, round 3: load x[10] from integer block
    veor        q10, q10, q5                    //   81  block 2, round 2: c = (low, high) ^ rotated
    eor         r3, r9, r3, ror #23             //   94  block 3, round 3: x[7] ^= sums >>> 23
    eor         r5, r5, r6, ror #14             //   94  block 3, round 3: x[0] ^= sums >>> 14
    vext.8      q14, q12, q12, #12              //   81  block 2, round 2: d = vext(b, b, 12)
    vshl.i32    q5, q7, #13                     //   82  block 1, round 2: rotated = total << 13
    vadd.i32    q12, q10, q12                   //   83  block 2, round 2: total = c + b
    vsra.u32    q5, q7, #19                     //   84  block 1, round 2: rotated += total >> 19
    veor        q9, q9, q4                      //   85  block 0, round 2: d ^= rotated
    add         r6, r8, r7                      //   97  block 3, round 3: sums = x[10] + x[6]
    add         r9, r3, r4                      //   98  block 3, round 3: sums = x[7] + x[3]
    vshl.i32    q4, q12, #13                    //   86  block 2, round 2: rotated = total << 13
    vadd.i32    q7, q9, q11                     //   87  block 0, round 2: total = d + c
    str         r5, [sp, #128]                  //   99  block 3, round 3: store x[0] to integer block
    eor         r5, r10, r9, ror #19            //  100  block 3, round 3: x[11] ^= sums >>> 19
    vsra.u32    q4, q12, #19                    //   88  block 2, round 2: rotated += total >> 19
    add         r9, r5, r3                      //  101  block 3, round 3: sums = x[11] + x[7]
    veor        q12, q8, q5                     //   89  block 1, round 2: d ^= rotated
    ldr         r10, [sp, #184]                 //  102  block 3, round 3: load x[14] from integer block
    vshl.i32    q8, q7, #18                     //   90  block 0, round 2: rotated = total << 18
    vext.8      q3, q3, q3, #12                 //   90  block 1, round 2: d = vext(b, b, 12)
    vadd.i32    q5, q12, q13                    //   91  block 1, round 2: total = d + c
    eor         r9, r11, r9, ror #14            //  104  block 3, round 3: x[15] ^= sums >>> 14
    vsra.u32    q8, q7, #14                     //   92  block 0, round 2: rotated += total >> 14
    veor        q1, q1, q4                      //   93  block 2, round 2: d ^= rotated
    eor         r6, r10, r6, ror #25            //  105  block 3, round 3: x[14] ^= sums >>> 25
    add         r10, r9, r6                     //  106  block 3, round 4: sums = x[15] + x[14]
    vshl.i32    q4, q5, #18                     //   94  block 1, round 2: rotated = total << 18
    vswp        d26, d27                        //   94  block 1, round 2: low, high = vswp(c, c')
    add         r11, r6, r8                     //  107  block 3, round 3: sums = x[14] + x[10]
    vadd.i32    q7, q1, q10                     //   95  block 2, round 2: total = d + c
    vsra.u32    q4, q5, #14                     //   96  block 1, round 2: rotated += total >> 14
    vswp        d20, d21                        //   96  block 2, round 2: low, high = vswp(c, c')
    eor         r12, r12, r11, ror #23          //  109  block 3, round 3: x[2] ^= sums >>> 23
    add         r11, r12, r6                    //  110  block 3, round 3: sums = x[2] + x[14]
    veor        q8, q15, q8                     //   97  block 0, round 2: a ^= rotated
    eor         r1, r1, r10, ror #25            //  111  block 3, round 4: x[12] ^= sums >>> 25
    vext.8      q12, q12, q12, #4               //   97  block 1, round 2: b = vext(d, d, 4)
    vshl.i32    q15, q7, #18                    //   98  block 2, round 2: rotated = total << 18
    add         r10, r1, r9                     //  112  block 3, round 4: sums = x[12] + x[15]
    vadd.i32    q5, q8, q6                      //   99  block 0, round 3: total = a + d
    eor         r7, r7, r11, ror #19            //  113  block 3, round 3: x[6] ^= sums >>> 19
    eor         lr, lr, r10, ror #23            //  114  block 3, round 4: x[13] ^= sums >>> 23
    vext.8      q1, q1, q1, #4                  //   99  block 2, round 2: b = vext(d, d, 4)
    vsra.u32    q15, q7, #14                    //  100  block 2, round 2: rotated += total >> 14
    veor        q2, q2, q4                      //  101  block 1, round 2: a ^= rotated
    vshl.i32    q4, q5, #7                      //  102  block 0, round 3: rotated = total << 7
    add         r10, r7, r12                    //  116  block 3, round 3: sums = x[6] + x[2]
    vadd.i32    q7, q2, q3                      //  103  block 1, round 3: total = a + d
    add         r11, lr, r1                     //  117  block 3, round 4: sums = x[13] + x[12]
    eor         r8, r8, r10, ror #14            //  118  block 3, round 3: x[10] ^= sums >>> 14
    vext.8      q9, q9, q9, #4                  //  103  block 0, round 2: b = vext(d, d, 4)
    add         r10, r8, r2                     //  119  block 3, round 4: sums = x[10] + x[9]
    vsra.u32    q4, q5, #25                     //  104  block 0, round 3: rotated += total >> 25
    veor        q0, q0, q15                     //  105  block 2, round 2: a ^= rotated
    vshl.i32    q15, q7, #7                     //  106  block 1, round 3: rotated = total << 7
    eor         r5, r5, r10, ror #25            //  121  block 3, round 4: x[11] ^= sums >>> 25
    vswp        d22, d23                        //  106  block 0, round 2: low, high = vswp(c, c')
    vadd.i32    q5, q0, q14                     //  107  block 2, round 3: total = a + d
    vsra.u32    q15, q7, #25                    //  108  block 1, round 3: rotated += total >> 25
    veor        q9, q9, q4                      //  109  block 0, round 3: b ^= rotated
    add         r10, r5, r8                     //  123  block 3, round 4: sums = x[11] + x[10]
    vshl.i32    q4, q5, #7                      //  110  block 2, round 3: rotated = total << 7
    vadd.i32    q7, q9, q8                      //  111  block 0, round 3: total = b + a
    vsra.u32    q4, q5, #25                     //  112  block 2, round 3: rotated += total >> 25
    eor         r6, r6, r11, ror #19            //  125  block 3, round 4: x[14] ^= sums >>> 19
    veor        q12, q12, q15                   //  113  block 1, round 3: b ^= rotated
    eor         r0, r0, r10, ror #23            //  126  block 3, round 4: x[8] ^= sums >>> 23
    add         r10, r0, r5                     //  127  block 3, round 4: sums = x[8] + x[11]
    vshl.i32    q15, q7, #9                     //  114  block 0, round 3: rotated = total << 9
    vadd.i32    q5, q12, q2                     //  115  block 1, round 3: total = b + a
    vsra.u32    q15, q7, #23                    //  116  block 0, round 3: rotated += total >> 23
    str         r6, [sp, #184]                  //  129  block 3, round 4: store x[14] to integer block
    veor        q1, q1, q4                      //  117  block 2, round 3: b ^= rotated
    add         r6, r6, lr                      //  130  block 3, round 4: sums = x[14] + x[13]
    eor         r2, r2, r10, ror #19            //  130  block 3, round 4: x[9] ^= sums >>> 19
    vshl.i32    q4, q5, #9                      //  118  block 1, round 3: rotated = total << 9
    ldr         r10, [sp, #128]                 //  131  block 3, round 4: load x[0] from integer block
    eor         r6, r9, r6, ror #14             //  132  block 3, round 4: x[15] ^= sums >>> 14
    vadd.i32    q7, q1, q0                      //  119  block 2, round 3: total = b + a
    ldr         r9, [sp, #132]                  //  133  block 3, round 4: load x[1] from integer block
    vsra.u32    q4, q5, #23                     //  120  block 1, round 3: rotated += total >> 23
    veor        q11, q11, q15                   //  121  block 0, round 3: c = (low, high) ^ rotated
    add         r11, r2, r0                     //  134  block 3, round 4: sums = x[9] + x[8]
    vshl.i32    q15, q7, #9                     //  122  block 2, round 3: rotated = total << 9
    vadd.i32    q5, q11, q9                     //  123  block 0, round 3: total = c + b
    eor         r8, r8, r11, ror #14            //  136  block 3, round 4: x[10] ^= sums >>> 14
    str         r6, [sp, #188]                  //  136  block 3, round 4: store x[15] to integer block
    vext.8      q9, q9, q9, #12                 //  123  block 0, round 3: d = vext(b, b, 12)
    vsra.u32    q15, q7, #23                    //  124  block 2, round 3: rotated += total >> 23
    str         r5, [sp, #172]                  //  138  block 3, round 4: store x[11] to integer block
    veor        q13, q13, q4                    //  125  block 1, round 3: c = (low, high) ^ rotated
    vshl.i32    q4, q5, #13                     //  126  block 0, round 3: rotated = total << 13
    add         r5, r10, r4                     //  139  block 3, round 4: sums = x[0] + x[3]
    vadd.i32    q7, q13, q12                    //  127  block 1, round 3: total = c + b
    vsra.u32    q4, q5, #19                     //  128  block 0, round 3: rotated += total >> 19
    veor        q10, q10, q15                   //  129  block 2, round 3: c = (low, high) ^ rotated
    eor         r5, r9, r5, ror #25             //  141  block 3, round 4: x[1] ^= sums >>> 25
    ldr         r6, [sp, #144]                  //  142  block 3, round 4: load x[4] from integer block
    add         r9, r5, r10                     //  142  block 3, round 4: sums = x[1] + x[0]
    vext.8      q12, q12, q12, #12              //  129  block 1, round 3: d = vext(b, b, 12)
    vshl.i32    q15, q7, #13                    //  130  block 1, round 3: rotated = total << 13
    vadd.i32    q5, q10, q1                     //  131  block 2, round 3: total = c + b
    vsra.u32    q15, q7, #19                    //  132  block 1, round 3: rotated += total >> 19
    veor        q4, q6, q4                      //  133  block 0, round 3: d ^= rotated
    ldr         r11, [sp, #148]                 //  145  block 3, round 4: load x[5] from integer block
    vshl.i32    q6, q5, #13                     //  134  block 2, round 3: rotated = total << 13
    vadd.i32    q7, q4, q11                     //  135  block 0, round 3: total = d + c
    eor         r12, r12, r9, ror #23           //  147  block 3, round 4: x[2] ^= sums >>> 23
    add         r9, r11, r6                     //  147  block 3, round 4: sums = x[5] + x[4]
    vsra.u32    q6, q5, #19                     //  136  block 2, round 3: rotated += total >> 19
    vext.8      q4, q4, q4, #4                  //  136  block 0, round 3: b = vext(d, d, 4)
    eor         r7, r7, r9, ror #25             //  149  block 3, round 4: x[6] ^= sums >>> 25
    veor        q3, q3, q15                     //  137  block 1, round 3: d ^= rotated
    vshl.i32    q15, q7, #18                    //  138  block 0, round 3: rotated = total << 18
    add         r9, r7, r11                     //  150  block 3, round 4: sums = x[6] + x[5]
    str         r8, [sp, #168]                  //  151  block 3, round 4: store x[10] to integer block
    add         r8, r12, r5                     //  151  block 3, round 4: sums = x[2] + x[1]
    vadd.i32    q5, q3, q13                     //  139  block 1, round 3: total = d + c
    eor         r3, r3, r9, ror #23             //  152  block 3, round 4: x[7] ^= sums >>> 23
    add         r9, r3, r7                      //  153  block 3, round 4: sums = x[7] + x[6]
    eor         r4, r4, r8, ror #19             //  153  block 3, round 4: x[3] ^= sums >>> 19
    vswp        d22, d23                        //  139  block 0, round 3: low, high = vswp(c, c')
    vsra.u32    q15, q7, #14                    //  140  block 0, round 3: rotated += total >> 14
    vext.8      q3, q3, q3, #4                  //  140  block 1, round 3: b = vext(d, d, 4)
    eor         r6, r6, r9, ror #19             //  155  block 3, round 4: x[4] ^= sums >>> 19
    veor        q14, q14, q6                    //  141  block 2, round 3: d ^= rotated
    vshl.i32    q6, q5, #18                     //  142  block 1, round 3: rotated = total << 18
    vadd.i32    q7, q14, q10                    //  143  block 2, round 3: total = d + c
    add         r8, r6, r3                      //  157  block 3, round 4: sums = x[4] + x[7]
    vext.8      q1, q1, q1, #12                 //  143  block 2, round 3: d = vext(b, b, 12)
    vsra.u32    q6, q5, #14                     //  144  block 1, round 3: rotated += total >> 14
    veor        q8, q8, q15                     //  145  block 0, round 3: a ^= rotated
    vshl.i32    q15, q7, #18                    //  146  block 2, round 3: rotated = total << 18
    vadd.i32    q5, q8, q9                      //  147  block 0, round 4: total = a + d
    add         r9, r4, r12                     //  160  block 3, round 4: sums = x[3] + x[2]
    eor         r8, r11, r8, ror #14            //  161  block 3, round 4: x[5] ^= sums >>> 14
    vext.8      q14, q14, q14, #4               //  147  block 2, round 3: b = vext(d, d, 4)
    vsra.u32    q15, q7, #14                    //  148  block 2, round 3: rotated += total >> 14
    eor         r9, r10, r9, ror #14            //  162  block 3, round 4: x[0] ^= sums >>> 14
    vswp        d20, d21                        //  149  block 2, round 3: low, high = vswp(c, c')
    veor        q2, q2, q6                      //  149  block 1, round 3: a ^= rotated
    add         r10, r9, r1                     //  164  block 3, round 5: sums = x[0] + x[12]
    add         r11, r8, r5                     //  164  block 3, round 5: sums = x[5] + x[1]
    vshl.i32    q6, q5, #7                      //  150  block 0, round 4: rotated = total << 7
    vadd.i32    q7, q2, q12                     //  151  block 1, round 4: total = a + d
    vsra.u32    q6, q5, #25                     //  152  block 0, round 4: rotated += total >> 25
    eor         r2, r2, r11, ror #25            //  166  block 3, round 5: x[9] ^= sums >>> 25
    add         r11, r2, r8                     //  167  block 3, round 5: sums = x[9] + x[5]
    veor        q0, q0, q15                     //  153  block 2, round 3: a ^= rotated
    vshl.i32    q15, q7, #7                     //  154  block 1, round 4: rotated = total << 7
    eor         r6, r6, r10, ror #25            //  168  block 3, round 5: x[4] ^= sums >>> 25
    add         r10, r6, r9                     //  169  block 3, round 5: sums = x[4] + x[0]
    vadd.i32    q5, q0, q1                      //  155  block 2, round 4: total = a + d
    vsra.u32    q15, q7, #25                    //  156  block 1, round 4: rotated += total >> 25
    vswp        d26, d27                        //  156  block 1, round 3: low, high = vswp(c, c')
    veor        q4, q4, q6                      //  157  block 0, round 4: b ^= rotated
    eor         lr, lr, r11, ror #23            //  171  block 3, round 5: x[13] ^= sums >>> 23
    add         r11, lr, r2                     //  172  block 3, round 5: sums = x[13] + x[9]
    vshl.i32    q6, q5, #7                      //  158  block 2, round 4: rotated = total << 7
    vadd.i32    q7, q4, q8                      //  159  block 0, round 4: total = b + a
    vsra.u32    q6, q5, #25                     //  160  block 2, round 4: rotated += total >> 25
    veor        q3, q3, q15                     //  161  block 1, round 4: b ^= rotated
    eor         r5, r5, r11, ror #19            //  174  block 3, round 5: x[1] ^= sums >>> 19
    vshl.i32    q15, q7, #9                     //  162  block 0, round 4: rotated = total << 9
    eor         r0, r0, r10, ror #23            //  175  block 3, round 5: x[8] ^= sums >>> 23
    vadd.i32    q5, q3, q2                      //  163  block 1, round 4: total = b + a
    add         r10, r5, lr                     //  176  block 3, round 5: sums = x[1] + x[13]
    ldr         r11, [sp, #172]                 //  177  block 3, round 5: load x[11] from integer block
    vsra.u32    q15, q7, #23                    //  164  block 0, round 4: rotated += total >> 23
    veor        q14, q14, q6                    //  165  block 2, round 4: b ^= rotated
    str         r5, [sp, #132]                  //  178  block 3, round 5: store x[1] to integer block
    ldr         r5, [sp, #188]                  //  179  block 3, round 5: load x[15] from integer block
    eor         r8, r8, r10, ror #14            //  179  block 3, round 5: x[5] ^= sums >>> 14
    vshl.i32    q6, q5, #9                      //  166  block 1, round 4: rotated = total << 9
    vadd.i32    q7, q14, q0                     //  167  block 2, round 4: total = b + a
    add         r10, r0, r6                     //  181  block 3, round 5: sums = x[8] + x[4]
    vsra.u32    q6, q5, #23                     //  168  block 1, round 4: rotated += total >> 23
    str         r8, [sp, #148]                  //  182  block 3, round 5: store x[5] to integer block
    veor        q11, q11, q15                   //  169  block 0, round 4: c = (low, high) ^ rotated
    str         r6, [sp, #144]                  //  183  block 3, round 5: store x[4] to integer block
    vshl.i32    q15, q7, #9                     //  170  block 2, round 4: rotated = total << 9
    vadd.i32    q5, q11, q4                     //  171  block 0, round 4: total = c + b
    eor         r1, r1, r10, ror #19            //  184  block 3, round 5: x[12] ^= sums >>> 19
    add         r6, r5, r11                     //  185  block 3, round 5: sums = x[15] + x[11]
    ldr         r8, [sp, #168]                  //  185  block 3, round 5: load x[10] from integer block
    vsra.u32    q15, q7, #23                    //  172  block 2, round 4: rotated += total >> 23
    add         r10, r1, r0                     //  186  block 3, round 5: sums = x[12] + x[8]
    eor         r4, r4, r6, ror #25             //  187  block 3, round 5: x[3] ^= sums >>> 25
    vext.8      q7, q3, q3, #12                 //  172  block 1, round 4: d = vext(b, b, 12)
    veor        q13, q13, q6                    //  173  block 1, round 4: c = (low, high) ^ rotated
    eor         r6, r9, r10, ror #14            //  188  block 3, round 5: x[0] ^= sums >>> 14
    vshl.i32    q6, q5, #13                     //  174  block 0, round 4: rotated = total << 13
    ldr         r9, [sp, #184]                  //  189  block 3, round 5: load x[14] from integer block
    vadd.i32    q3, q13, q3                     //  175  block 1, round 4: total = c + b
    vsra.u32    q6, q5, #19                     //  176  block 0, round 4: rotated += total >> 19
    add         r10, r8, r7                     //  191  block 3, round 5: sums = x[10] + x[6]
    vext.8      q5, q14, q14, #12               //  176  block 2, round 4: d = vext(b, b, 12)
    veor        q10, q10, q15                   //  177  block 2, round 4: c = (low, high) ^ rotated
    vshl.i32    q15, q3, #13                    //  178  block 1, round 4: rotated = total << 13
    eor         r9, r9, r10, ror #25            //  193  block 3, round 5: x[14] ^= sums >>> 25
    vext.8      q4, q4, q4, #12                 //  178  block 0, round 4: d = vext(b, b, 12)
    add         r10, r4, r5                     //  194  block 3, round 5: sums = x[3] + x[15]
    vadd.i32    q14, q10, q14                   //  179  block 2, round 4: total = c + b
    vsra.u32    q15, q3, #19                    //  180  block 1, round 4: rotated += total >> 19
    veor        q9, q9, q6                      //  181  block 0, round 4: d ^= rotated
    vshl.i32    q3, q14, #13                    //  182  block 2, round 4: rotated = total << 13
    eor         r3, r3, r10, ror #23            //  196  block 3, round 5: x[7] ^= sums >>> 23
    vadd.i32    q6, q9, q11                     //  183  block 0, round 4: total = d + c
    add         r10, r9, r8                     //  197  block 3, round 5: sums = x[14] + x[10]
    vsra.u32    q3, q14, #19                    //  184  block 2, round 4: rotated += total >> 19
    veor        q12, q12, q15                   //  185  block 1, round 4: d ^= rotated
    vshl.i32    q14, q6, #18                    //  186  block 0, round 4: rotated = total << 18
    vadd.i32    q15, q12, q13                   //  187  block 1, round 4: total = d + c
    eor         r12, r12, r10, ror #23          //  200  block 3, round 5: x[2] ^= sums >>> 23
    add         r10, r3, r4                     //  200  block 3, round 5: sums = x[7] + x[3]
    vsra.u32    q14, q6, #14                    //  188  block 0, round 4: rotated += total >> 14
    vext.8      q9, q9, q9, #4                  //  188  block 0, round 4: b = vext(d, d, 4)
    veor        q1, q1, q3                      //  189  block 2, round 4: d ^= rotated
    str         r6, [sp, #128]                  //  202  block 3, round 5: store x[0] to integer block
    eor         r6, r11, r10, ror #19           //  203  block 3, round 5: x[11] ^= sums >>> 19
    vshl.i32    q3, q15, #18                    //  190  block 1, round 4: rotated = total << 18
    add         r10, r12, r9                    //  204  block 3, round 5: sums = x[2] + x[14]
    add         r11, r6, r3                     //  204  block 3, round 5: sums = x[11] + x[7]
    vswp        d22, d23                        //  190  block 0, round 4: low, high = vswp(c, c')
    vadd.i32    q6, q1, q10                     //  191  block 2, round 4: total = d + c
    vswp        d26, d27                        //  191  block 1, round 4: low, high = vswp(c, c')
    vsra.u32    q3, q15, #14                    //  192  block 1, round 4: rotated += total >> 14
    vext.8      q15, q1, q1, #4                 //  192  block 2, round 4: b = vext(d, d, 4)
    eor         r5, r5, r11, ror #14            //  207  block 3, round 5: x[15] ^= sums >>> 14
    veor        q14, q8, q14                    //  193  block 0, round 4: a ^= rotated
    eor         r7, r7, r10, ror #19            //  208  block 3, round 5: x[6] ^= sums >>> 19
    vshl.i32    q8, q6, #18                     //  194  block 2, round 4: rotated = total << 18
    add         r10, r7, r12                    //  209  block 3, round 5: sums = x[6] + x[2]
    vadd.i32    q1, q14, q4                     //  195  block 0, round 5: total = a + d
    vsra.u32    q8, q6, #14                     //  196  block 2, round 4: rotated += total >> 14
    veor        q3, q2, q3                      //  197  block 1, round 4: a ^= rotated
    vshl.i32    q2, q1, #7                      //  198  block 0, round 5: rotated = total << 7
    add         r11, r5, r9                     //  212  block 3, round 6: sums = x[15] + x[14]
    eor         r8, r8, r10, ror #14            //  212  block 3, round 5: x[10] ^= sums >>> 14
    vadd.i32    q6, q3, q7                      //  199  block 1, round 5: total = a + d
    vext.8      q12, q12, q12, #4               //  199  block 1, round 4: b = vext(d, d, 4)
    vsra.u32    q2, q1, #25                     //  200  block 0, round 5: rotated += total >> 25
    vswp        d20, d21                        //  201  block 2, round 4: low, high = vswp(c, c')
    eor         r1, r1, r11, ror #25            //  215  block 3, round 6: x[12] ^= sums >>> 25
    add         r10, r8, r2                     //  215  block 3, round 6: sums = x[10] + x[9]
    add         r11, r1, r5                     //  216  block 3, round 6: sums = x[12] + x[15]
    veor        q0, q0, q8                      //  201  block 2, round 4: a ^= rotated
    vshl.i32    q8, q6, #7                      //  202  block 1, round 5: rotated = total << 7
    vadd.i32    q1, q0, q5                      //  203  block 2, round 5: total = a + d
    eor         lr, lr, r11, ror #23            //  218  block 3, round 6: x[13] ^= sums >>> 23
    vsra.u32    q8, q6, #25                     //  204  block 1, round 5: rotated += total >> 25
    eor         r6, r6, r10, ror #25            //  219  block 3, round 6: x[11] ^= sums >>> 25
    veor        q9, q9, q2                      //  205  block 0, round 5: b ^= rotated
    add         r10, lr, r1                     //  220  block 3, round 6: sums = x[13] + x[12]
    add         r11, r6, r8                     //  220  block 3, round 6: sums = x[11] + x[10]
    vshl.i32    q2, q1, #7                      //  206  block 2, round 5: rotated = total << 7
    vadd.i32    q6, q9, q14                     //  207  block 0, round 5: total = b + a
    vsra.u32    q2, q1, #25                     //  208  block 2, round 5: rotated += total >> 25
    veor        q12, q12, q8                    //  209  block 1, round 5: b ^= rotated
    vshl.i32    q8, q6, #9                      //  210  block 0, round 5: rotated = total << 9
    eor         r0, r0, r11, ror #23            //  223  block 3, round 6: x[8] ^= sums >>> 23
    eor         r9, r9, r10, ror #19            //  224  block 3, round 6: x[14] ^= sums >>> 19
    ldr         r10, [sp, #128]                 //  224  block 3, round 6: load x[0] from integer block
    add         r11, r9, lr                     //  225  block 3, round 6: sums = x[14] + x[13]
    vadd.i32    q1, q12, q3                     //  211  block 1, round 5: total = b + a
    vsra.u32    q8, q6, #23                     //  212  block 0, round 5: rotated += total >> 23
    veor        q15, q15, q2                    //  213  block 2, round 5: b ^= rotated
    vshl.i32    q2, q1, #9                      //  214  block 1, round 5: rotated = total << 9
    str         r9, [sp, #184]                  //  227  block 3, round 6: store x[14] to integer block
    vadd.i32    q6, q15, q0                     //  215  block 2, round 5: total = b + a
    eor         r5, r5, r11, ror #14            //  228  block 3, round 6: x[15] ^= sums >>> 14
    vsra.u32    q2, q1, #23                     //  216  block 1, round 5: rotated += total >> 23
    veor        q8, q11, q8                     //  217  block 0, round 5: c = (low, high) ^ rotated
    ldr         r9, [sp, #132]                  //  230  block 3, round 6: load x[1] from integer block
    add         r11, r0, r6                     //  230  block 3, round 6: sums = x[8] + x[11]
    vshl.i32    q11, q6, #9                     //  218  block 2, round 5: rotated = total << 9
    str         r6, [sp, #172]                  //  231  block 3, round 6: store x[11] to integer block
    add         r6, r10, r4                     //  232  block 3, round 6: sums = x[0] + x[3]
    vext.8      q1, q9, q9, #12                 //  218  block 0, round 5: d = vext(b, b, 12)
    eor         r2, r2, r11, ror #19            //  233  block 3, round 6: x[9] ^= sums >>> 19
    vadd.i32    q9, q8, q9                      //  219  block 0, round 5: total = c + b
    eor         r6, r9, r6, ror #25             //  234  block 3, round 6: x[1] ^= sums >>> 25
    vsra.u32    q11, q6, #23                    //  220  block 2, round 5: rotated += total >> 23
    veor        q13, q13, q2                    //  221  block 1, round 5: c = (low, high) ^ rotated
    vshl.i32    q2, q9, #13                     //  222  block 0, round 5: rotated = total << 13
    vadd.i32    q6, q13, q12                    //  223  block 1, round 5: total = c + b
    add         r9, r6, r10                     //  236  block 3, round 6: sums = x[1] + x[0]
    str         r5, [sp, #188]                  //  237  block 3, round 6: store x[15] to integer block
    vsra.u32    q2, q9, #19                     //  224  block 0, round 5: rotated += total >> 19
    veor        q10, q10, q11                   //  225  block 2, round 5: c = (low, high) ^ rotated
    vshl.i32    q9, q6, #13                     //  226  block 1, round 5: rotated = total << 13
    ldr         r5, [sp, #148]                  //  239  block 3, round 6: load x[5] from integer block
    vext.8      q11, q15, q15, #12              //  226  block 2, round 5: d = vext(b, b, 12)
    ldr         r11, [sp, #144]                 //  240  block 3, round 6: load x[4] from integer block
    eor         r12, r12, r9, ror #23           //  240  block 3, round 6: x[2] ^= sums >>> 23
    vadd.i32    q15, q10, q15                   //  227  block 2, round 5: total = c + b
    add         r9, r2, r0                      //  241  block 3, round 6: sums = x[9] + x[8]
    vsra.u32    q9, q6, #19                     //  228  block 1, round 5: rotated += total >> 19
    vext.8      q12, q12, q12, #12              //  228  block 1, round 5: d = vext(b, b, 12)
    eor         r8, r8, r9, ror #14             //  243  block 3, round 6: x[10] ^= sums >>> 14
    add         r9, r5, r11                     //  243  block 3, round 6: sums = x[5] + x[4]
    veor        q2, q4, q2                      //  229  block 0, round 5: d ^= rotated
    vshl.i32    q4, q15, #13                    //  230  block 2, round 5: rotated = total << 13
    vadd.i32    q6, q2, q8                      //  231  block 0, round 5: total = d + c
    vsra.u32    q4, q15, #19                    //  232  block 2, round 5: rotated += total >> 19
    eor         r7, r7, r9, ror #25             //  246  block 3, round 6: x[6] ^= sums >>> 25
    add         r9, r12, r6                     //  246  block 3, round 6: sums = x[2] + x[1]
    str         r8, [sp, #168]                  //  247  block 3, round 6: store x[10] to integer block
    vswp        d16, d17                        //  232  block 0, round 5: low, high = vswp(c, c')
    add         r8, r7, r5                      //  248  block 3, round 6: sums = x[6] + x[5]
    veor        q9, q7, q9                      //  233  block 1, round 5: d ^= rotated
    vshl.i32    q15, q6, #18                    //  234  block 0, round 5: rotated = total << 18
    eor         r4, r4, r9, ror #19             //  249  block 3, round 6: x[3] ^= sums >>> 19
    eor         r3, r3, r8, ror #23             //  250  block 3, round 6: x[7] ^= sums >>> 23
    vadd.i32    q7, q9, q13                     //  235  block 1, round 5: total = d + c
    vsra.u32    q15, q6, #14                    //  236  block 0, round 5: rotated += total >> 14
    veor        q4, q5, q4                      //  237  block 2, round 5: d ^= rotated
    add         r8, r3, r7                      //  252  block 3, round 6: sums = x[7] + x[6]
    vshl.i32    q5, q7, #18                     //  238  block 1, round 5: rotated = total << 18
    vadd.i32    q6, q4, q10                     //  239  block 2, round 5: total = d + c
    vswp        d20, d21                        //  239  block 2, round 5: low, high = vswp(c, c')
    eor         r8, r11, r8, ror #19            //  254  block 3, round 6: x[4] ^= sums >>> 19
    vsra.u32    q5, q7, #14                     //  240  block 1, round 5: rotated += total >> 14
    vext.8      q4, q4, q4, #4                  //  240  block 2, round 5: b = vext(d, d, 4)
    veor        q14, q14, q15                   //  241  block 0, round 5: a ^= rotated
    vshl.i32    q15, q6, #18                    //  242  block 2, round 5: rotated = total << 18
    add         r9, r8, r3                      //  256  block 3, round 6: sums = x[4] + x[7]
    add         r11, r4, r12                    //  257  block 3, round 6: sums = x[3] + x[2]
    vadd.i32    q7, q14, q1                     //  243  block 0, round 6: total = a + d
    eor         r5, r5, r9, ror #14             //  258  block 3, round 6: x[5] ^= sums >>> 14
    vsra.u32    q15, q6, #14                    //  244  block 2, round 5: rotated += total >> 14
    add         r9, r5, r6                      //  259  block 3, round 7: sums = x[5] + x[1]
    eor         r10, r10, r11, ror #14          //  259  block 3, round 6: x[0] ^= sums >>> 14
    vswp        d26, d27                        //  245  block 1, round 5: low, high = vswp(c, c')
    veor        q3, q3, q5                      //  245  block 1, round 5: a ^= rotated
    vshl.i32    q5, q7, #7                      //  246  block 0, round 6: rotated = total << 7
    vadd.i32    q6, q3, q12                     //  247  block 1, round 6: total = a + d
    vext.8      q2, q2, q2, #4                  //  247  block 0, round 5: b = vext(d, d, 4)
    eor         r2, r2, r9, ror #25             //  262  block 3, round 7: x[9] ^= sums >>> 25
    vsra.u32    q5, q7, #25                     //  248  block 0, round 6: rotated += total >> 25
    add         r9, r2, r5                      //  263  block 3, round 7: sums = x[9] + x[5]
    veor        q0, q0, q15                     //  249  block 2, round 5: a ^= rotated
    vshl.i32    q15, q6, #7                     //  250  block 1, round 6: rotated = total << 7
    vadd.i32    q7, q0, q11                     //  251  block 2, round 6: total = a + d
    eor         lr, lr, r9, ror #23             //  265  block 3, round 7: x[13] ^= sums >>> 23
    add         r9, r10, r1                     //  266  block 3, round 7: sums = x[0] + x[12]
    vsra.u32    q15, q6, #25                    //  252  block 1, round 6: rotated += total >> 25
    veor        q2, q2, q5                      //  253  block 0, round 6: b ^= rotated
    vext.8      q9, q9, q9, #4                  //  253  block 1, round 5: b = vext(d, d, 4)
    eor         r8, r8, r9, ror #25             //  268  block 3, round 7: x[4] ^= sums >>> 25
    vshl.i32    q5, q7, #7                      //  254  block 2, round 6: rotated = total << 7
    add         r9, lr, r2                      //  269  block 3, round 7: sums = x[13] + x[9]
    str         r8, [sp, #144]                  //  269  block 3, round 7: store x[4] to integer block
    vadd.i32    q6, q2, q14                     //  255  block 0, round 6: total = b + a
    add         r11, r8, r10                    //  270  block 3, round 7: sums = x[4] + x[0]
    vsra.u32    q5, q7, #25                     //  256  block 2, round 6: rotated += total >> 25
    veor        q9, q9, q15                     //  257  block 1, round 6: b ^= rotated
    vshl.i32    q15, q6, #9                     //  258  block 0, round 6: rotated = total << 9
    eor         r6, r6, r9, ror #19             //  272  block 3, round 7: x[1] ^= sums >>> 19
    vadd.i32    q7, q9, q3                      //  259  block 1, round 6: total = b + a
    vsra.u32    q15, q6, #23                    //  260  block 0, round 6: rotated += total >> 23
    ldr         r9, [sp, #188]                  //  274  block 3, round 7: load x[15] from integer block
    eor         r0, r0, r11, ror #23            //  274  block 3, round 7: x[8] ^= sums >>> 23
    veor        q4, q4, q5                      //  261  block 2, round 6: b ^= rotated
    vshl.i32    q5, q7, #9                      //  262  block 1, round 6: rotated = total << 9
    add         r11, r6, lr                     //  276  block 3, round 7: sums = x[1] + x[13]
    add         r8, r0, r8                      //  276  block 3, round 7: sums = x[8] + x[4]
    vadd.i32    q6, q4, q0                      //  263  block 2, round 6: total = b + a
    str         r6, [sp, #132]                  //  277  block 3, round 7: store x[1] to integer block
    ldr         r6, [sp, #172]                  //  278  block 3, round 7: load x[11] from integer block
    eor         r5, r5, r11, ror #14            //  278  block 3, round 7: x[5] ^= sums >>> 14
    vsra.u32    q5, q7, #23                     //  264  block 1, round 6: rotated += total >> 23
    veor        q8, q8, q15                     //  265  block 0, round 6: c = (low, high) ^ rotated
    eor         r1, r1, r8, ror #19             //  280  block 3, round 7: x[12] ^= sums >>> 19
    vshl.i32    q15, q6, #9                     //  266  block 2, round 6: rotated = total << 9
    add         r8, r9, r6                      //  281  block 3, round 7: sums = x[15] + x[11]
    add         r11, r1, r0                     //  281  block 3, round 7: sums = x[12] + x[8]
    vadd.i32    q7, q8, q2                      //  267  block 0, round 6: total = c + b
    vsra.u32    q15, q6, #23                    //  268  block 2, round 6: rotated += total >> 23
    veor        q13, q13, q5                    //  269  block 1, round 6: c = (low, high) ^ rotated
    str         r5, [sp, #148]                  //  283  block 3, round 7: store x[5] to integer block
    vshl.i32    q5, q7, #13                     //  270  block 0, round 6: rotated = total << 13
    ldr         r5, [sp, #168]                  //  284  block 3, round 7: load x[10] from integer block
    vadd.i32    q6, q13, q9                     //  271  block 1, round 6: total = c + b
    vsra.u32    q5, q7, #19                     //  272  block 0, round 6: rotated += total >> 19
    eor         r4, r4, r8, ror #25             //  286  block 3, round 7: x[3] ^= sums >>> 25
    veor        q10, q10, q15                   //  273  block 2, round 6: c = (low, high) ^ rotated
    eor         r8, r10, r11, ror #14           //  287  block 3, round 7: x[0] ^= sums >>> 14
    vshl.i32    q15, q6, #13                    //  274  block 1, round 6: rotated = total << 13
    vext.8      q7, q4, q4, #12                 //  274  block 2, round 6: d = vext(b, b, 12)
    add         r10, r4, r9                     //  288  block 3, round 7: sums = x[3] + x[15]
    vadd.i32    q4, q10, q4                     //  275  block 2, round 6: total = c + b
    vsra.u32    q15, q6, #19                    //  276  block 1, round 6: rotated += total >> 19
    eor         r3, r3, r10, ror #23            //  290  block 3, round 7: x[7] ^= sums >>> 23
    add         r10, r5, r7                     //  290  block 3, round 7: sums = x[10] + x[6]
    add         r11, r3, r4                     //  291  block 3, round 7: sums = x[7] + x[3]
    str         r8, [sp, #128]                  //  291  block 3, round 7: store x[0] to integer block
    vext.8      q2, q2, q2, #12                 //  277  block 0, round 6: d = vext(b, b, 12)
    veor        q1, q1, q5                      //  278  block 0, round 6: d ^= rotated
    ldr         r8, [sp, #184]                  //  293  block 3, round 7: load x[14] from integer block
    vshl.i32    q5, q4, #13                     //  279  block 2, round 6: rotated = total << 13
    vext.8      q9, q9, q9, #12                 //  279  block 1, round 6: d = vext(b, b, 12)
    vadd.i32    q6, q1, q8                      //  280  block 0, round 6: total = d + c
    vsra.u32    q5, q4, #19                     //  281  block 2, round 6: rotated += total >> 19
    eor         r8, r8, r10, ror #25            //  295  block 3, round 7: x[14] ^= sums >>> 25
    add         r10, r8, r5                     //  296  block 3, round 7: sums = x[14] + x[10]
    veor        q12, q12, q15                   //  282  block 1, round 6: d ^= rotated
    vshl.i32    q15, q6, #18                    //  283  block 0, round 6: rotated = total << 18
    vext.8      q1, q1, q1, #4                  //  283  block 0, round 6: b = vext(d, d, 4)
    eor         r12, r12, r10, ror #23          //  298  block 3, round 7: x[2] ^= sums >>> 23
    eor         r6, r6, r11, ror #19            //  298  block 3, round 7: x[11] ^= sums >>> 19
    add         r10, r6, r3                     //  299  block 3, round 7: sums = x[11] + x[7]
    vadd.i32    q4, q12, q13                    //  284  block 1, round 6: total = d + c
    vsra.u32    q15, q6, #14                    //  285  block 0, round 6: rotated += total >> 14
    veor        q11, q11, q5                    //  286  block 2, round 6: d ^= rotated
    vext.8      q12, q12, q12, #4               //  286  block 1, round 6: b = vext(d, d, 4)
    vshl.i32    q5, q4, #18                     //  287  block 1, round 6: rotated = total << 18
    vadd.i32    q6, q11, q10                    //  288  block 2, round 6: total = d + c
    vswp        d16, d17                        //  288  block 0, round 6: low, high = vswp(c, c')
    vsra.u32    q5, q4, #14                     //  289  block 1, round 6: rotated += total >> 14
    eor         r9, r9, r10, ror #14            //  303  block 3, round 7: x[15] ^= sums >>> 14
    add         r10, r9, r8                     //  304  block 3, round 8: sums = x[15] + x[14]
    vswp        d26, d27                        //  289  block 1, round 6: low, high = vswp(c, c')
    veor        q14, q14, q15                   //  290  block 0, round 6: a ^= rotated
    add         r11, r12, r8                    //  305  block 3, round 7: sums = x[2] + x[14]
    vshl.i32    q15, q6, #18                    //  291  block 2, round 6: rotated = total << 18
    eor         r1, r1, r10, ror #25            //  306  block 3, round 8: x[12] ^= sums >>> 25
    vadd.i32    q4, q14, q2                     //  292  block 0, round 7: total = a + d
    eor         r7, r7, r11, ror #19            //  307  block 3, round 7: x[6] ^= sums >>> 19
    vswp        d20, d21                        //  293  block 2, round 6: low, high = vswp(c, c')
    vsra.u32    q15, q6, #14                    //  293  block 2, round 6: rotated += total >> 14
    add         r10, r7, r12                    //  309  block 3, round 7: sums = x[6] + x[2]
    veor        q3, q3, q5                      //  294  block 1, round 6: a ^= rotated
    vshl.i32    q5, q4, #7                      //  295  block 0, round 7: rotated = total << 7
    vadd.i32    q6, q3, q9                      //  296  block 1, round 7: total = a + d
    vsra.u32    q5, q4, #25                     //  297  block 0, round 7: rotated += total >> 25
    eor         r5, r5, r10, ror #14            //  311  block 3, round 7: x[10] ^= sums >>> 14
    veor        q0, q0, q15                     //  298  block 2, round 6: a ^= rotated
    add         r10, r1, r9                     //  312  block 3, round 8: sums = x[12] + x[15]
    vshl.i32    q15, q6, #7                     //  299  block 1, round 7: rotated = total << 7
    vadd.i32    q4, q0, q7                      //  300  block 2, round 7: total = a + d
    vsra.u32    q15, q6, #25                    //  301  block 1, round 7: rotated += total >> 25
    veor        q1, q1, q5                      //  302  block 0, round 7: b ^= rotated
    vshl.i32    q5, q4, #7                      //  303  block 2, round 7: rotated = total << 7
    eor         lr, lr, r10, ror #23            //  315  block 3, round 8: x[13] ^= sums >>> 23
    vadd.i32    q6, q1, q14                     //  304  block 0, round 7: total = b + a
    add         r10, lr, r1                     //  316  block 3, round 8: sums = x[13] + x[12]
    vext.8      q11, q11, q11, #4               //  304  block 2, round 6: b = vext(d, d, 4)
    add         r11, r5, r2                     //  317  block 3, round 8: sums = x[10] + x[9]
    eor         r8, r8, r10, ror #19            //  318  block 3, round 8: x[14] ^= sums >>> 19
    vsra.u32    q5, q4, #25                     //  305  block 2, round 7: rotated += total >> 25
    eor         r6, r6, r11, ror #25            //  319  block 3, round 8: x[11] ^= sums >>> 25
    veor        q12, q12, q15                   //  306  block 1, round 7: b ^= rotated
    vshl.i32    q15, q6, #9                     //  307  block 0, round 7: rotated = total << 9
    add         r10, r6, r5                     //  320  block 3, round 8: sums = x[11] + x[10]
    vadd.i32    q4, q12, q3                     //  308  block 1, round 7: total = b + a
    add         r11, r8, lr                     //  321  block 3, round 8: sums = x[14] + x[13]
    vsra.u32    q15, q6, #23                    //  309  block 0, round 7: rotated += total >> 23
    veor        q11, q11, q5                    //  310  block 2, round 7: b ^= rotated
    vshl.i32    q5, q4, #9                      //  311  block 1, round 7: rotated = total << 9
    eor         r9, r9, r11, ror #14            //  323  block 3, round 8: x[15] ^= sums >>> 14
    vadd.i32    q6, q11, q0                     //  312  block 2, round 7: total = b + a
    vsra.u32    q5, q4, #23                     //  313  block 1, round 7: rotated += total >> 23
    ldr         r11, [sp, #144]                 //  325  block 3, round 8: load x[4] from integer block
    eor         r0, r0, r10, ror #23            //  325  block 3, round 8: x[8] ^= sums >>> 23
    veor        q8, q8, q15                     //  314  block 0, round 7: c = (low, high) ^ rotated
    vshl.i32    q15, q6, #9                     //  315  block 2, round 7: rotated = total << 9
    str         r8, [sp, #184]                  //  327  block 3, round 8: store x[14] to integer block
    vadd.i32    q4, q8, q1                      //  316  block 0, round 7: total = c + b
    str         r9, [sp, #188]                  //  328  block 3, round 8: store x[15] to integer block
    add         r8, r0, r6                      //  328  block 3, round 8: sums = x[8] + x[11]
    vsra.u32    q15, q6, #23                    //  317  block 2, round 7: rotated += total >> 23
    veor        q13, q13, q5                    //  318  block 1, round 7: c = (low, high) ^ rotated
    vshl.i32    q5, q4, #13                     //  319  block 0, round 7: rotated = total << 13
    vext.8      q1, q1, q1, #12                 //  319  block 0, round 7: d = vext(b, b, 12)
    vadd.i32    q6, q13, q12                    //  320  block 1, round 7: total = c + b
    ldr         r9, [sp, #148]                  //  331  block 3, round 8: load x[5] from integer block
    vsra.u32    q5, q4, #19                     //  321  block 0, round 7: rotated += total >> 19
    veor        q10, q10, q15                   //  322  block 2, round 7: c = (low, high) ^ rotated
    ldr         r10, [sp, #128]                 //  333  block 3, round 8: load x[0] from integer block
    vshl.i32    q15, q6, #13                    //  323  block 1, round 7: rotated = total << 13
    eor         r2, r2, r8, ror #19             //  334  block 3, round 8: x[9] ^= sums >>> 19
    add         r8, r9, r11                     //  334  block 3, round 8: sums = x[5] + x[4]
    vadd.i32    q4, q10, q11                    //  324  block 2, round 7: total = c + b
    str         r6, [sp, #172]                  //  335  block 3, round 8: store x[11] to integer block
    add         r6, r2, r0                      //  336  block 3, round 8: sums = x[9] + x[8]
    vsra.u32    q15, q6, #19                    //  325  block 1, round 7: rotated += total >> 19
    eor         r7, r7, r8, ror #25             //  337  block 3, round 8: x[6] ^= sums >>> 25
    veor        q2, q2, q5                      //  326  block 0, round 7: d ^= rotated
    vshl.i32    q5, q4, #13                     //  327  block 2, round 7: rotated = total << 13
    add         r8, r7, r9                      //  338  block 3, round 8: sums = x[6] + x[5]
    vadd.i32    q6, q2, q8                      //  328  block 0, round 7: total = d + c
    vsra.u32    q5, q4, #19                     //  329  block 2, round 7: rotated += total >> 19
    vext.8      q11, q11, q11, #12              //  329  block 2, round 7: d = vext(b, b, 12)
    veor        q9, q9, q15                     //  330  block 1, round 7: d ^= rotated
    eor         r3, r3, r8, ror #23             //  341  block 3, round 8: x[7] ^= sums >>> 23
    eor         r5, r5, r6, ror #14             //  341  block 3, round 8: x[10] ^= sums >>> 14
    vshl.i32    q15, q6, #18                    //  331  block 0, round 7: rotated = total << 18
    str         r5, [sp, #168]                  //  342  block 3, round 8: store x[10] to integer block
    vswp        d16, d17                        //  331  block 0, round 7: low, high = vswp(c, c')
    vadd.i32    q4, q9, q13                     //  332  block 1, round 7: total = d + c
    add         r5, r10, r4                     //  344  block 3, round 8: sums = x[0] + x[3]
    vsra.u32    q15, q6, #14                    //  333  block 0, round 7: rotated += total >> 14
    add         r6, r3, r7                      //  345  block 3, round 8: sums = x[7] + x[6]
    ldr         r8, [sp, #132]                  //  345  block 3, round 8: load x[1] from integer block
    veor        q5, q7, q5                      //  334  block 2, round 7: d ^= rotated
    vshl.i32    q6, q4, #18                     //  335  block 1, round 7: rotated = total << 18
    vadd.i32    q7, q5, q10                     //  336  block 2, round 7: total = d + c
    vext.8      q12, q12, q12, #12              //  336  block 1, round 7: d = vext(b, b, 12)
    vsra.u32    q6, q4, #14                     //  337  block 1, round 7: rotated += total >> 14
    eor         r6, r11, r6, ror #19            //  348  block 3, round 8: x[4] ^= sums >>> 19
    veor        q14, q14, q15                   //  338  block 0, round 7: a ^= rotated
    vshl.i32    q15, q7, #18                    //  339  block 2, round 7: rotated = total << 18
    vswp        d20, d21                        //  339  block 2, round 7: low, high = vswp(c, c')
    vadd.i32    q4, q14, q1                     //  340  block 0, round 8: total = a + d
    eor         r5, r8, r5, ror #25             //  351  block 3, round 8: x[1] ^= sums >>> 25
    add         r8, r6, r3                      //  351  block 3, round 8: sums = x[4] + x[7]
    add         r11, r5, r10                    //  352  block 3, round 8: sums = x[1] + x[0]
    vext.8      q2, q2, q2, #4                  //  340  block 0, round 7: b = vext(d, d, 4)
    vsra.u32    q15, q7, #14                    //  341  block 2, round 7: rotated += total >> 14
    veor        q3, q3, q6                      //  342  block 1, round 7: a ^= rotated
    vext.8      q5, q5, q5, #4                  //  342  block 2, round 7: b = vext(d, d, 4)
    vshl.i32    q6, q4, #7                      //  343  block 0, round 8: rotated = total << 7
    vswp        d26, d27                        //  344  block 1, round 7: low, high = vswp(c, c')
    eor         r12, r12, r11, ror #23          //  355  block 3, round 8: x[2] ^= sums >>> 23
    eor         r8, r9, r8, ror #14             //  356  block 3, round 8: x[5] ^= sums >>> 14
    vadd.i32    q7, q3, q12                     //  344  block 1, round 8: total = a + d
    vsra.u32    q6, q4, #25                     //  345  block 0, round 8: rotated += total >> 25
    vext.8      q9, q9, q9, #4                  //  345  block 1, round 7: b = vext(d, d, 4)
    veor        q0, q0, q15                     //  346  block 2, round 7: a ^= rotated
    add         r9, r12, r5                     //  358  block 3, round 8: sums = x[2] + x[1]
    vshl.i32    q15, q7, #7                     //  347  block 1, round 8: rotated = total << 7
    vadd.i32    q4, q0, q11                     //  348  block 2, round 8: total = a + d
    eor         r4, r4, r9, ror #19             //  360  block 3, round 8: x[3] ^= sums >>> 19
    vsra.u32    q15, q7, #25                    //  349  block 1, round 8: rotated += total >> 25
    veor        q2, q2, q6                      //  350  block 0, round 8: b ^= rotated
    vshl.i32    q6, q4, #7                      //  351  block 2, round 8: rotated = total << 7
    add         r9, r8, r5                      //  362  block 3, round 9: sums = x[5] + x[1]
    vadd.i32    q7, q2, q14                     //  352  block 0, round 8: total = b + a
    vsra.u32    q6, q4, #25                     //  353  block 2, round 8: rotated += total >> 25
    veor        q9, q9, q15                     //  354  block 1, round 8: b ^= rotated
    vshl.i32    q15, q7, #9                     //  355  block 0, round 8: rotated = total << 9
    eor         r2, r2, r9, ror #25             //  364  block 3, round 9: x[9] ^= sums >>> 25
    vadd.i32    q4, q9, q3                      //  356  block 1, round 8: total = b + a
    add         r9, r2, r8                      //  365  block 3, round 9: sums = x[9] + x[5]
    add         r11, r4, r12                    //  366  block 3, round 8: sums = x[3] + x[2]
    vsra.u32    q15, q7, #23                    //  357  block 0, round 8: rotated += total >> 23
    veor        q5, q5, q6                      //  358  block 2, round 8: b ^= rotated
    eor         lr, lr, r9, ror #23             //  367  block 3, round 9: x[13] ^= sums >>> 23
    eor         r9, r10, r11, ror #14           //  368  block 3, round 8: x[0] ^= sums >>> 14
    vshl.i32    q6, q4, #9                      //  359  block 1, round 8: rotated = total << 9
    vadd.i32    q7, q5, q0                      //  360  block 2, round 8: total = b + a
    add         r10, lr, r2                     //  369  block 3, round 9: sums = x[13] + x[9]
    vsra.u32    q6, q4, #23                     //  361  block 1, round 8: rotated += total >> 23
    veor        q8, q8, q15                     //  362  block 0, round 8: c = (low, high) ^ rotated
    add         r11, r9, r1                     //  371  block 3, round 9: sums = x[0] + x[12]
    vshl.i32    q15, q7, #9                     //  363  block 2, round 8: rotated = total << 9
    eor         r5, r5, r10, ror #19            //  372  block 3, round 9: x[1] ^= sums >>> 19
    vadd.i32    q4, q8, q2                      //  364  block 0, round 8: total = c + b
    str         r5, [sp, #132]                  //  373  block 3, round 9: store x[1] to integer block
    vext.8      q2, q2, q2, #12                 //  364  block 0, round 8: d = vext(b, b, 12)
    vsra.u32    q15, q7, #23                    //  365  block 2, round 8: rotated += total >> 23
    eor         r6, r6, r11, ror #25            //  374  block 3, round 9: x[4] ^= sums >>> 25
    add         r10, r6, r9                     //  375  block 3, round 9: sums = x[4] + x[0]
    veor        q13, q13, q6                    //  366  block 1, round 8: c = (low, high) ^ rotated
    str         r6, [sp, #144]                  //  376  block 3, round 9: store x[4] to integer block
    vshl.i32    q6, q4, #13                     //  367  block 0, round 8: rotated = total << 13
    ldr         r11, [sp, #172]                 //  377  block 3, round 9: load x[11] from integer block
    eor         r0, r0, r10, ror #23            //  377  block 3, round 9: x[8] ^= sums >>> 23
    vadd.i32    q7, q13, q9                     //  368  block 1, round 8: total = c + b
    add         r5, r5, lr                      //  378  block 3, round 9: sums = x[1] + x[13]
    vsra.u32    q6, q4, #19                     //  369  block 0, round 8: rotated += total >> 19
    veor        q10, q10, q15                   //  370  block 2, round 8: c = (low, high) ^ rotated
    ldr         r10, [sp, #188]                 //  380  block 3, round 9: load x[15] from integer block
    eor         r5, r8, r5, ror #14             //  380  block 3, round 9: x[5] ^= sums >>> 14
    vshl.i32    q15, q7, #13                    //  371  block 1, round 8: rotated = total << 13
    ldr         r8, [sp, #168]                  //  381  block 3, round 9: load x[10] from integer block
    vadd.i32    q4, q10, q5                     //  372  block 2, round 8: total = c + b
    str         r5, [sp, #148]                  //  382  block 3, round 9: store x[5] to integer block
    add         r5, r10, r11                    //  383  block 3, round 9: sums = x[15] + x[11]
    add         r6, r0, r6                      //  383  block 3, round 9: sums = x[8] + x[4]
    vsra.u32    q15, q7, #19                    //  373  block 1, round 8: rotated += total >> 19
    vext.8      q5, q5, q5, #12                 //  373  block 2, round 8: d = vext(b, b, 12)
    veor        q1, q1, q6                      //  374  block 0, round 8: d ^= rotated
    eor         r4, r4, r5, ror #25             //  385  block 3, round 9: x[3] ^= sums >>> 25
    vshl.i32    q6, q4, #13                     //  375  block 2, round 8: rotated = total << 13
    eor         r1, r1, r6, ror #19             //  386  block 3, round 9: x[12] ^= sums >>> 19
    vadd.i32    q7, q1, q8                      //  376  block 0, round 8: total = d + c
    vsra.u32    q6, q4, #19                     //  377  block 2, round 8: rotated += total >> 19
    veor        q12, q12, q15                   //  378  block 1, round 8: d ^= rotated
    add         r5, r8, r7                      //  388  block 3, round 9: sums = x[10] + x[6]
    add         r6, r1, r0                      //  389  block 3, round 9: sums = x[12] + x[8]
    vext.8      q9, q9, q9, #12                 //  378  block 1, round 8: d = vext(b, b, 12)
    vshl.i32    q15, q7, #18                    //  379  block 0, round 8: rotated = total << 18
    vadd.i32    q4, q12, q13                    //  380  block 1, round 8: total = d + c
    eor         r6, r9, r6, ror #14             //  391  block 3, round 9: x[0] ^= sums >>> 14
    ldr         r9, [sp, #184]                  //  391  block 3, round 9: load x[14] from integer block
    vsra.u32    q15, q7, #14                    //  381  block 0, round 8: rotated += total >> 14
    vext.8      q1, q1, q1, #4                  //  381  block 0, round 8: b = vext(d, d, 4)
    veor        q11, q11, q6                    //  382  block 2, round 8: d ^= rotated
    eor         r5, r9, r5, ror #25             //  393  block 3, round 9: x[14] ^= sums >>> 25
    str         r6, [sp, #128]                  //  394  block 3, round 9: store x[0] to integer block
    add         r6, r5, r8                      //  394  block 3, round 9: sums = x[14] + x[10]
    add         r9, r4, r10                     //  395  block 3, round 9: sums = x[3] + x[15]
    vswp        d26, d27                        //  383  block 1, round 8: low, high = vswp(c, c')
    eor         r12, r12, r6, ror #23           //  396  block 3, round 9: x[2] ^= sums >>> 23
    vshl.i32    q6, q4, #18                     //  383  block 1, round 8: rotated = total << 18
    vadd.i32    q7, q11, q10                    //  384  block 2, round 8: total = d + c
    eor         r3, r3, r9, ror #23             //  397  block 3, round 9: x[7] ^= sums >>> 23
    vsra.u32    q6, q4, #14                     //  385  block 1, round 8: rotated += total >> 14
    add         r6, r12, r5                     //  398  block 3, round 9: sums = x[2] + x[14]
    vswp        d20, d21                        //  385  block 2, round 8: low, high = vswp(c, c')
    veor        q14, q14, q15                   //  386  block 0, round 8: a ^= rotated
    eor         r6, r7, r6, ror #19             //  400  block 3, round 9: x[6] ^= sums >>> 19
    add         r7, r3, r4                      //  400  block 3, round 9: sums = x[7] + x[3]
    vshl.i32    q15, q7, #18                    //  387  block 2, round 8: rotated = total << 18
    add         r9, r6, r12                     //  401  block 3, round 9: sums = x[6] + x[2]
    vadd.i32    q4, q14, q2                     //  388  block 0, round 9: total = a + d
    eor         r7, r11, r7, ror #19            //  402  block 3, round 9: x[11] ^= sums >>> 19
    vext.8      q11, q11, q11, #4               //  388  block 2, round 8: b = vext(d, d, 4)
    vsra.u32    q15, q7, #14                    //  389  block 2, round 8: rotated += total >> 14
    veor        q3, q3, q6                      //  390  block 1, round 8: a ^= rotated
    vshl.i32    q6, q4, #7                      //  391  block 0, round 9: rotated = total << 7
    eor         r8, r8, r9, ror #14             //  405  block 3, round 9: x[10] ^= sums >>> 14
    vadd.i32    q7, q3, q9                      //  392  block 1, round 9: total = a + d
    vswp        d16, d17                        //  392  block 0, round 8: low, high = vswp(c, c')
    add         r9, r8, r2                      //  406  block 3, round 10: sums = x[10] + x[9]
    vsra.u32    q6, q4, #25                     //  393  block 0, round 9: rotated += total >> 25
    add         r11, r7, r3                     //  407  block 3, round 9: sums = x[11] + x[7]
    veor        q0, q0, q15                     //  394  block 2, round 8: a ^= rotated
    vext.8      q12, q12, q12, #4               //  394  block 1, round 8: b = vext(d, d, 4)
    vshl.i32    q15, q7, #7                     //  395  block 1, round 9: rotated = total << 7
    vadd.i32    q4, q0, q5                      //  396  block 2, round 9: total = a + d
    eor         r10, r10, r11, ror #14          //  410  block 3, round 9: x[15] ^= sums >>> 14
    vsra.u32    q15, q7, #25                    //  397  block 1, round 9: rotated += total >> 25
    add         r11, r10, r5                    //  411  block 3, round 10: sums = x[15] + x[14]
    veor        q1, q1, q6                      //  398  block 0, round 9: b ^= rotated
    vshl.i32    q6, q4, #7                      //  399  block 2, round 9: rotated = total << 7
    vadd.i32    q7, q1, q14                     //  400  block 0, round 9: total = b + a
    eor         r1, r1, r11, ror #25            //  413  block 3, round 10: x[12] ^= sums >>> 25
    vsra.u32    q6, q4, #25                     //  401  block 2, round 9: rotated += total >> 25
    veor        q15, q12, q15                   //  402  block 1, round 9: b ^= rotated
    vshl.i32    q12, q7, #9                     //  403  block 0, round 9: rotated = total << 9
    vadd.i32    q4, q15, q3                     //  404  block 1, round 9: total = b + a
    eor         r7, r7, r9, ror #25             //  415  block 3, round 10: x[11] ^= sums >>> 25
    vsra.u32    q12, q7, #23                    //  405  block 0, round 9: rotated += total >> 23
    add         r9, r7, r8                      //  416  block 3, round 10: sums = x[11] + x[10]
    veor        q11, q11, q6                    //  406  block 2, round 9: b ^= rotated
    vshl.i32    q6, q4, #9                      //  407  block 1, round 9: rotated = total << 9
    eor         r0, r0, r9, ror #23             //  418  block 3, round 10: x[8] ^= sums >>> 23
    add         r9, r1, r10                     //  418  block 3, round 10: sums = x[12] + x[15]
    vadd.i32    q7, q11, q0                     //  408  block 2, round 9: total = b + a
    str         r7, [sp, #172]                  //  419  block 3, round 10: store x[11] to integer block
    add         r7, r0, r7                      //  420  block 3, round 10: sums = x[8] + x[11]
    vsra.u32    q6, q4, #23                     //  409  block 1, round 9: rotated += total >> 23
    veor        q8, q8, q12                     //  410  block 0, round 9: c = (low, high) ^ rotated
    vshl.i32    q12, q7, #9                     //  411  block 2, round 9: rotated = total << 9
    eor         lr, lr, r9, ror #23             //  422  block 3, round 10: x[13] ^= sums >>> 23
    eor         r2, r2, r7, ror #19             //  422  block 3, round 10: x[9] ^= sums >>> 19
    add         r7, lr, r1                      //  423  block 3, round 10: sums = x[13] + x[12]
    add         r9, r2, r0                      //  423  block 3, round 10: sums = x[9] + x[8]
    vadd.i32    q4, q8, q1                      //  412  block 0, round 9: total = c + b
    vext.8      q1, q1, q1, #12                 //  412  block 0, round 9: d = vext(b, b, 12)
    vsra.u32    q12, q7, #23                    //  413  block 2, round 9: rotated += total >> 23
    ldr         r11, [sp, #148]                 //  425  block 3, round 10: load x[5] from integer block
    veor        q13, q13, q6                    //  414  block 1, round 9: c = (low, high) ^ rotated
    vshl.i32    q6, q4, #13                     //  415  block 0, round 9: rotated = total << 13
    eor         r8, r8, r9, ror #14             //  427  block 3, round 10: x[10] ^= sums >>> 14
    ldr         r9, [sp, #132]                  //  427  block 3, round 10: load x[1] from integer block
    eor         r5, r5, r7, ror #19             //  428  block 3, round 10: x[14] ^= sums >>> 19
    str         r5, [sp, #184]                  //  428  block 3, round 10: store x[14] to integer block
    vext.8      q7, q15, q15, #12               //  415  block 1, round 9: d = vext(b, b, 12)
    ldr         r7, [sp, #128]                  //  429  block 3, round 10: load x[0] from integer block
    str         r8, [sp, #168]                  //  430  block 3, round 10: store x[10] to integer block
    vadd.i32    q15, q13, q15                   //  416  block 1, round 9: total = c + b
    add         r5, r5, lr                      //  431  block 3, round 10: sums = x[14] + x[13]
    vsra.u32    q6, q4, #19                     //  417  block 0, round 9: rotated += total >> 19
    veor        q10, q10, q12                   //  418  block 2, round 9: c = (low, high) ^ rotated
    vshl.i32    q12, q15, #13                   //  419  block 1, round 9: rotated = total << 13
    vadd.i32    q4, q10, q11                    //  420  block 2, round 9: total = c + b
    eor         r5, r10, r5, ror #14            //  433  block 3, round 10: x[15] ^= sums >>> 14
    vsra.u32    q12, q15, #19                   //  421  block 1, round 9: rotated += total >> 19
    ldr         r8, [sp, #144]                  //  434  block 3, round 10: load x[4] from integer block
    vext.8      q15, q11, q11, #12              //  421  block 2, round 9: d = vext(b, b, 12)
    veor        q11, q2, q6                     //  422  block 0, round 9: d ^= rotated
    vshl.i32    q2, q4, #13                     //  423  block 2, round 9: rotated = total << 13
    vadd.i32    q6, q11, q8                     //  424  block 0, round 9: total = d + c
    add         r10, r11, r8                    //  437  block 3, round 10: sums = x[5] + x[4]
    vsra.u32    q2, q4, #19                     //  425  block 2, round 9: rotated += total >> 19
    veor        q9, q9, q12                     //  426  block 1, round 9: d ^= rotated
    vshl.i32    q12, q6, #18                    //  427  block 0, round 9: rotated = total << 18
    eor         r6, r6, r10, ror #25            //  439  block 3, round 10: x[6] ^= sums >>> 25
    add         r10, r7, r4                     //  439  block 3, round 10: sums = x[0] + x[3]
    vadd.i32    q4, q9, q13                     //  428  block 1, round 9: total = d + c
    vext.8      q11, q11, q11, #4               //  428  block 0, round 9: b = vext(d, d, 4)
    vsra.u32    q12, q6, #14                    //  429  block 0, round 9: rotated += total >> 14
    eor         r9, r9, r10, ror #25            //  441  block 3, round 10: x[1] ^= sums >>> 25
    add         r10, r6, r11                    //  442  block 3, round 10: sums = x[6] + x[5]
    veor        q2, q5, q2                      //  430  block 2, round 9: d ^= rotated
    str         r5, [sp, #188]                  //  443  block 3, round 10: store x[15] to integer block
    vshl.i32    q5, q4, #18                     //  431  block 1, round 9: rotated = total << 18
    eor         r3, r3, r10, ror #23            //  444  block 3, round 10: x[7] ^= sums >>> 23
    vswp        d16, d17                        //  431  block 0, round 9: low, high = vswp(c, c')
    vadd.i32    q6, q2, q10                     //  432  block 2, round 9: total = d + c
    add         r5, r9, r7                      //  445  block 3, round 10: sums = x[1] + x[0]
    add         r10, r3, r6                     //  446  block 3, round 10: sums = x[7] + x[6]
    vsra.u32    q5, q4, #14                     //  433  block 1, round 9: rotated += total >> 14
    eor         r12, r12, r5, ror #23           //  447  block 3, round 10: x[2] ^= sums >>> 23
    veor        q14, q14, q12                   //  434  block 0, round 9: a ^= rotated
    eor         r5, r8, r10, ror #19            //  448  block 3, round 10: x[4] ^= sums >>> 19
    vswp        d26, d27                        //  434  block 1, round 9: low, high = vswp(c, c')
    vshl.i32    q12, q6, #18                    //  435  block 2, round 9: rotated = total << 18
    add         r8, r5, r3                      //  449  block 3, round 10: sums = x[4] + x[7]
    vadd.i32    q4, q14, q1                     //  436  block 0, round 10: total = a + d
    add         r10, r12, r9                    //  450  block 3, round 10: sums = x[2] + x[1]
    vsra.u32    q12, q6, #14                    //  437  block 2, round 9: rotated += total >> 14
    vswp        d20, d21                        //  437  block 2, round 9: low, high = vswp(c, c')
    veor        q3, q3, q5                      //  438  block 1, round 9: a ^= rotated
    eor         r4, r4, r10, ror #19            //  452  block 3, round 10: x[3] ^= sums >>> 19
    vshl.i32    q5, q4, #7                      //  439  block 0, round 10: rotated = total << 7
    eor         r8, r11, r8, ror #14            //  453  block 3, round 10: x[5] ^= sums >>> 14
    add         r10, r4, r12                    //  454  block 3, round 10: sums = x[3] + x[2]
    vadd.i32    q6, q3, q7                      //  440  block 1, round 10: total = a + d
    vsra.u32    q5, q4, #25                     //  441  block 0, round 10: rotated += total >> 25
    vext.8      q2, q2, q2, #4                  //  441  block 2, round 9: b = vext(d, d, 4)
    eor         r7, r7, r10, ror #14            //  456  block 3, round 10: x[0] ^= sums >>> 14
    add         r10, r8, r9                     //  456  block 3, round 11: sums = x[5] + x[1]
    add         r11, r7, r1                     //  457  block 3, round 11: sums = x[0] + x[12]
    veor        q12, q0, q12                    //  442  block 2, round 9: a ^= rotated
    vshl.i32    q0, q6, #7                      //  443  block 1, round 10: rotated = total << 7
    vext.8      q9, q9, q9, #4                  //  443  block 1, round 9: b = vext(d, d, 4)
    eor         r2, r2, r10, ror #25            //  459  block 3, round 11: x[9] ^= sums >>> 25
    vadd.i32    q4, q12, q15                    //  444  block 2, round 10: total = a + d
    add         r10, r2, r8                     //  460  block 3, round 11: sums = x[9] + x[5]
    vsra.u32    q0, q6, #25                     //  445  block 1, round 10: rotated += total >> 25
    veor        q11, q11, q5                    //  446  block 0, round 10: b ^= rotated
    vshl.i32    q5, q4, #7                      //  447  block 2, round 10: rotated = total << 7
    eor         r5, r5, r11, ror #25            //  462  block 3, round 11: x[4] ^= sums >>> 25
    vadd.i32    q6, q11, q14                    //  448  block 0, round 10: total = b + a
    eor         lr, lr, r10, ror #23            //  463  block 3, round 11: x[13] ^= sums >>> 23
    add         r10, r5, r7                     //  463  block 3, round 11: sums = x[4] + x[0]
    vsra.u32    q5, q4, #25                     //  449  block 2, round 10: rotated += total >> 25
    add         r11, lr, r2                     //  464  block 3, round 11: sums = x[13] + x[9]
    veor        q9, q9, q0                      //  450  block 1, round 10: b ^= rotated
    str         r5, [sp, #144]                  //  465  block 3, round 11: store x[4] to integer block
    vshl.i32    q0, q6, #9                      //  451  block 0, round 10: rotated = total << 9
    eor         r0, r0, r10, ror #23            //  466  block 3, round 11: x[8] ^= sums >>> 23
    vadd.i32    q4, q9, q3                      //  452  block 1, round 10: total = b + a
    vsra.u32    q0, q6, #23                     //  453  block 0, round 10: rotated += total >> 23
    add         r5, r0, r5                      //  468  block 3, round 11: sums = x[8] + x[4]
    veor        q5, q2, q5                      //  454  block 2, round 10: b ^= rotated
    vshl.i32    q2, q4, #9                      //  455  block 1, round 10: rotated = total << 9
    vadd.i32    q6, q5, q12                     //  456  block 2, round 10: total = b + a
    vsra.u32    q2, q4, #23                     //  457  block 1, round 10: rotated += total >> 23
    veor        q8, q8, q0                      //  458  block 0, round 10: c = (low, high) ^ rotated
    eor         r1, r1, r5, ror #19             //  471  block 3, round 11: x[12] ^= sums >>> 19
    vshl.i32    q0, q6, #9                      //  459  block 2, round 10: rotated = total << 9
    vadd.i32    q4, q8, q11                     //  460  block 0, round 10: total = c + b
    ldr         r5, [sp, #172]                  //  472  block 3, round 11: load x[11] from integer block
    add         r10, r1, r0                     //  473  block 3, round 11: sums = x[12] + x[8]
    vsra.u32    q0, q6, #23                     //  461  block 2, round 10: rotated += total >> 23
    veor        q13, q13, q2                    //  462  block 1, round 10: c = (low, high) ^ rotated
    eor         r9, r9, r11, ror #19            //  474  block 3, round 11: x[1] ^= sums >>> 19
    vshl.i32    q2, q4, #13                     //  463  block 0, round 10: rotated = total << 13
    vadd.i32    q6, q13, q9                     //  464  block 1, round 10: total = c + b
    vsra.u32    q2, q4, #19                     //  465  block 0, round 10: rotated += total >> 19
    ldr         r11, [sp, #188]                 //  476  block 3, round 11: load x[15] from integer block
    str         r9, [sp, #132]                  //  477  block 3, round 11: store x[1] to integer block
    add         r9, r9, lr                      //  477  block 3, round 11: sums = x[1] + x[13]
    veor        q10, q10, q0                    //  466  block 2, round 10: c = (low, high) ^ rotated
    vext.8      q0, q11, q11, #12               //  466  block 0, round 10: d = vext(b, b, 12)
    eor         r8, r8, r9, ror #14             //  479  block 3, round 11: x[5] ^= sums >>> 14
    vshl.i32    q11, q6, #13                    //  467  block 1, round 10: rotated = total << 13
    eor         r7, r7, r10, ror #14            //  480  block 3, round 11: x[0] ^= sums >>> 14
    vadd.i32    q4, q10, q5                     //  468  block 2, round 10: total = c + b
    vext.8      q9, q9, q9, #12                 //  468  block 1, round 10: d = vext(b, b, 12)
    vsra.u32    q11, q6, #19                    //  469  block 1, round 10: rotated += total >> 19
    str         r7, [sp, #128]                  //  482  block 3, round 11: store x[0] to integer block
    add         r7, r11, r5                     //  482  block 3, round 11: sums = x[15] + x[11]
    veor        q1, q1, q2                      //  470  block 0, round 10: d ^= rotated
    ldr         r9, [sp, #168]                  //  483  block 3, round 11: load x[10] from integer block
    vshl.i32    q2, q4, #13                     //  471  block 2, round 10: rotated = total << 13
    vadd.i32    q6, q1, q8                      //  472  block 0, round 10: total = d + c
    vswp        d16, d17                        //  472  block 0, round 10: low, high = vswp(c, c')
    ldr         r10, [sp, #184]                 //  485  block 3, round 11: load x[14] from integer block
    str         r8, [sp, #148]                  //  486  block 3, round 11: store x[5] to integer block
    vsra.u32    q2, q4, #19                     //  473  block 2, round 10: rotated += total >> 19
    veor        q4, q7, q11                     //  474  block 1, round 10: d ^= rotated
    eor         r4, r4, r7, ror #25             //  487  block 3, round 11: x[3] ^= sums >>> 25
    add         r7, r4, r11                     //  488  block 3, round 11: sums = x[3] + x[15]
    vshl.i32    q11, q6, #18                    //  475  block 0, round 10: rotated = total << 18
    vadd.i32    q7, q4, q13                     //  476  block 1, round 10: total = d + c
    add         r8, r9, r6                      //  489  block 3, round 11: sums = x[10] + x[6]
    vsra.u32    q11, q6, #14                    //  477  block 0, round 10: rotated += total >> 14
    vext.8      q4, q4, q4, #4                  //  477  block 1, round 10: b = vext(d, d, 4)
    veor        q15, q15, q2                    //  478  block 2, round 10: d ^= rotated
    eor         r3, r3, r7, ror #23             //  491  block 3, round 11: x[7] ^= sums >>> 23
    vshl.i32    q2, q7, #18                     //  479  block 1, round 10: rotated = total << 18
    eor         r7, r10, r8, ror #25            //  492  block 3, round 11: x[14] ^= sums >>> 25
    add         r8, r7, r9                      //  493  block 3, round 11: sums = x[14] + x[10]
    vadd.i32    q6, q15, q10                    //  480  block 2, round 10: total = d + c
    vsra.u32    q2, q7, #14                     //  481  block 1, round 10: rotated += total >> 14
    vext.8      q1, q1, q1, #4                  //  481  block 0, round 10: b = vext(d, d, 4)
    eor         r12, r12, r8, ror #23           //  495  block 3, round 11: x[2] ^= sums >>> 23
    add         r8, r3, r4                      //  495  block 3, round 11: sums = x[7] + x[3]
    add         r10, r12, r7                    //  496  block 3, round 11: sums = x[2] + x[14]
    veor        q11, q14, q11                   //  482  block 0, round 10: a ^= rotated
    vshl.i32    q14, q6, #18                    //  483  block 2, round 10: rotated = total << 18
    vext.8      q5, q5, q5, #12                 //  483  block 2, round 10: d = vext(b, b, 12)
    vadd.i32    q7, q11, q0                     //  484  block 0, round 11: total = a + d
    eor         r6, r6, r10, ror #19            //  498  block 3, round 11: x[6] ^= sums >>> 19
    add         r10, r6, r12                    //  499  block 3, round 11: sums = x[6] + x[2]
    vsra.u32    q14, q6, #14                    //  485  block 2, round 10: rotated += total >> 14
    vext.8      q15, q15, q15, #4               //  485  block 2, round 10: b = vext(d, d, 4)
    veor        q3, q3, q2                      //  486  block 1, round 10: a ^= rotated
    vshl.i32    q2, q7, #7                      //  487  block 0, round 11: rotated = total << 7
    vadd.i32    q6, q3, q9                      //  488  block 1, round 11: total = a + d
    eor         r9, r9, r10, ror #14            //  502  block 3, round 11: x[10] ^= sums >>> 14
    eor         r5, r5, r8, ror #19             //  502  block 3, round 11: x[11] ^= sums >>> 19
    add         r8, r9, r2                      //  503  block 3, round 12: sums = x[10] + x[9]
    vswp        d20, d21                        //  488  block 2, round 10: low, high = vswp(c, c')
    vsra.u32    q2, q7, #25                     //  489  block 0, round 11: rotated += total >> 25
    veor        q12, q12, q14                   //  490  block 2, round 10: a ^= rotated
    add         r10, r5, r3                     //  505  block 3, round 11: sums = x[11] + x[7]
    vswp        d26, d27                        //  490  block 1, round 10: low, high = vswp(c, c')
    vshl.i32    q14, q6, #7                     //  491  block 1, round 11: rotated = total << 7
    vadd.i32    q7, q12, q5                     //  492  block 2, round 11: total = a + d
    vsra.u32    q14, q6, #25                    //  493  block 1, round 11: rotated += total >> 25
    veor        q1, q1, q2                      //  494  block 0, round 11: b ^= rotated
    vshl.i32    q2, q7, #7                      //  495  block 2, round 11: rotated = total << 7
    eor         r10, r11, r10, ror #14          //  508  block 3, round 11: x[15] ^= sums >>> 14
    add         r11, r10, r7                    //  509  block 3, round 12: sums = x[15] + x[14]
    vadd.i32    q6, q1, q11                     //  496  block 0, round 11: total = b + a
    eor         r5, r5, r8, ror #25             //  510  block 3, round 12: x[11] ^= sums >>> 25
    vsra.u32    q2, q7, #25                     //  497  block 2, round 11: rotated += total >> 25
    add         r8, r5, r9                      //  511  block 3, round 12: sums = x[11] + x[10]
    eor         r1, r1, r11, ror #25            //  511  block 3, round 12: x[12] ^= sums >>> 25
    add         r11, r1, r10                    //  512  block 3, round 12: sums = x[12] + x[15]
    veor        q4, q4, q14                     //  498  block 1, round 11: b ^= rotated
    vshl.i32    q14, q6, #9                     //  499  block 0, round 11: rotated = total << 9
    vadd.i32    q7, q4, q3                      //  500  block 1, round 11: total = b + a
    str         r5, [sp, #172]                  //  514  block 3, round 12: store x[11] to integer block
    eor         lr, lr, r11, ror #23            //  514  block 3, round 12: x[13] ^= sums >>> 23
    vsra.u32    q14, q6, #23                    //  501  block 0, round 11: rotated += total >> 23
    veor        q15, q15, q2                    //  502  block 2, round 11: b ^= rotated
    vshl.i32    q2, q7, #9                      //  503  block 1, round 11: rotated = total << 9
    vadd.i32    q6, q15, q12                    //  504  block 2, round 11: total = b + a
    add         r11, lr, r1                     //  517  block 3, round 12: sums = x[13] + x[12]
    eor         r0, r0, r8, ror #23             //  517  block 3, round 12: x[8] ^= sums >>> 23
    vsra.u32    q2, q7, #23                     //  505  block 1, round 11: rotated += total >> 23
    add         r5, r0, r5                      //  518  block 3, round 12: sums = x[8] + x[11]
    veor        q14, q8, q14                    //  506  block 0, round 11: c = (low, high) ^ rotated
    vext.8      q8, q1, q1, #12                 //  506  block 0, round 11: d = vext(b, b, 12)
    vshl.i32    q7, q6, #9                      //  507  block 2, round 11: rotated = total << 9
    eor         r7, r7, r11, ror #19            //  520  block 3, round 12: x[14] ^= sums >>> 19
    add         r8, r7, lr                      //  521  block 3, round 12: sums = x[14] + x[13]
    vadd.i32    q1, q14, q1                     //  508  block 0, round 11: total = c + b
    vsra.u32    q7, q6, #23                     //  509  block 2, round 11: rotated += total >> 23
    veor        q13, q13, q2                    //  510  block 1, round 11: c = (low, high) ^ rotated
    eor         r8, r10, r8, ror #14            //  523  block 3, round 12: x[15] ^= sums >>> 14
    str         r7, [sp, #184]                  //  523  block 3, round 12: store x[14] to integer block
    vext.8      q2, q4, q4, #12                 //  510  block 1, round 11: d = vext(b, b, 12)
    eor         r2, r2, r5, ror #19             //  524  block 3, round 12: x[9] ^= sums >>> 19
    ldr         r5, [sp, #144]                  //  525  block 3, round 12: load x[4] from integer block
    vshl.i32    q6, q1, #13                     //  511  block 0, round 11: rotated = total << 13
    vadd.i32    q4, q13, q4                     //  512  block 1, round 11: total = c + b
    add         r7, r2, r0                      //  526  block 3, round 12: sums = x[9] + x[8]
    vsra.u32    q6, q1, #19                     //  513  block 0, round 11: rotated += total >> 19
    veor        q10, q10, q7                    //  514  block 2, round 11: c = (low, high) ^ rotated
    vshl.i32    q1, q4, #13                     //  515  block 1, round 11: rotated = total << 13
    ldr         r10, [sp, #128]                 //  528  block 3, round 12: load x[0] from integer block
    str         r8, [sp, #188]                  //  529  block 3, round 12: store x[15] to integer block
    vadd.i32    q7, q10, q15                    //  516  block 2, round 11: total = c + b
    ldr         r8, [sp, #132]                  //  530  block 3, round 12: load x[1] from integer block
    eor         r7, r9, r7, ror #14             //  530  block 3, round 12: x[10] ^= sums >>> 14
    ldr         r9, [sp, #148]                  //  531  block 3, round 12: load x[5] from integer block
    vsra.u32    q1, q4, #19                     //  517  block 1, round 11: rotated += total >> 19
    veor        q0, q0, q6                      //  518  block 0, round 11: d ^= rotated
    vshl.i32    q4, q7, #13                     //  519  block 2, round 11: rotated = total << 13
    vadd.i32    q6, q0, q14                     //  520  block 0, round 11: total = d + c
    vext.8      q15, q15, q15, #12              //  520  block 2, round 11: d = vext(b, b, 12)
    add         r11, r9, r5                     //  534  block 3, round 12: sums = x[5] + x[4]
    str         r7, [sp, #168]                  //  534  block 3, round 12: store x[10] to integer block
    vsra.u32    q4, q7, #19                     //  521  block 2, round 11: rotated += total >> 19
    veor        q9, q9, q1                      //  522  block 1, round 11: d ^= rotated
    eor         r6, r6, r11, ror #25            //  536  block 3, round 12: x[6] ^= sums >>> 25
    vshl.i32    q1, q6, #18                     //  523  block 0, round 11: rotated = total << 18
    add         r7, r6, r9                      //  537  block 3, round 12: sums = x[6] + x[5]
    vadd.i32    q7, q9, q13                     //  524  block 1, round 11: total = d + c
    vsra.u32    q1, q6, #14                     //  525  block 0, round 11: rotated += total >> 14
    vext.8      q0, q0, q0, #4                  //  525  block 0, round 11: b = vext(d, d, 4)
    veor        q4, q5, q4                      //  526  block 2, round 11: d ^= rotated
    vshl.i32    q5, q7, #18                     //  527  block 1, round 11: rotated = total << 18
    add         r11, r10, r4                    //  540  block 3, round 12: sums = x[0] + x[3]
    eor         r3, r3, r7, ror #23             //  540  block 3, round 12: x[7] ^= sums >>> 23
    vext.8      q9, q9, q9, #4                  //  527  block 1, round 11: b = vext(d, d, 4)
    vadd.i32    q6, q4, q10                     //  528  block 2, round 11: total = d + c
    vswp        d28, d29                        //  529  block 0, round 11: low, high = vswp(c, c')
    eor         r7, r8, r11, ror #25            //  542  block 3, round 12: x[1] ^= sums >>> 25
    add         r8, r3, r6                      //  543  block 3, round 12: sums = x[7] + x[6]
    vsra.u32    q5, q7, #14                     //  529  block 1, round 11: rotated += total >> 14
    veor        q11, q11, q1                    //  530  block 0, round 11: a ^= rotated
    add         r11, r7, r10                    //  544  block 3, round 12: sums = x[1] + x[0]
    vshl.i32    q1, q6, #18                     //  531  block 2, round 11: rotated = total << 18
    eor         r5, r5, r8, ror #19             //  545  block 3, round 12: x[4] ^= sums >>> 19
    add         r8, r5, r3                      //  546  block 3, round 12: sums = x[4] + x[7]
    vadd.i32    q7, q11, q8                     //  532  block 0, round 12: total = a + d
    vsra.u32    q1, q6, #14                     //  533  block 2, round 11: rotated += total >> 14
    veor        q3, q3, q5                      //  534  block 1, round 11: a ^= rotated
    eor         r12, r12, r11, ror #23          //  548  block 3, round 12: x[2] ^= sums >>> 23
    eor         r8, r9, r8, ror #14             //  548  block 3, round 12: x[5] ^= sums >>> 14
    add         r9, r12, r7                     //  549  block 3, round 12: sums = x[2] + x[1]
    vshl.i32    q5, q7, #7                      //  535  block 0, round 12: rotated = total << 7
    vadd.i32    q6, q3, q2                      //  536  block 1, round 12: total = a + d
    vswp        d26, d27                        //  536  block 1, round 11: low, high = vswp(c, c')
    vsra.u32    q5, q7, #25                     //  537  block 0, round 12: rotated += total >> 25
    veor        q12, q12, q1                    //  538  block 2, round 11: a ^= rotated
    vshl.i32    q1, q6, #7                      //  539  block 1, round 12: rotated = total << 7
    eor         r4, r4, r9, ror #19             //  552  block 3, round 12: x[3] ^= sums >>> 19
    add         r9, r8, r7                      //  553  block 3, round 13: sums = x[5] + x[1]
    vadd.i32    q7, q12, q15                    //  540  block 2, round 12: total = a + d
    add         r11, r4, r12                    //  554  block 3, round 12: sums = x[3] + x[2]
    vsra.u32    q1, q6, #25                     //  541  block 1, round 12: rotated += total >> 25
    vswp        d20, d21                        //  541  block 2, round 11: low, high = vswp(c, c')
    veor        q0, q0, q5                      //  542  block 0, round 12: b ^= rotated
    eor         r10, r10, r11, ror #14          //  556  block 3, round 12: x[0] ^= sums >>> 14
    vshl.i32    q5, q7, #7                      //  543  block 2, round 12: rotated = total << 7
    vext.8      q4, q4, q4, #4                  //  543  block 2, round 11: b = vext(d, d, 4)
    vadd.i32    q6, q0, q11                     //  544  block 0, round 12: total = b + a
    eor         r2, r2, r9, ror #25             //  558  block 3, round 13: x[9] ^= sums >>> 25
    vsra.u32    q5, q7, #25                     //  545  block 2, round 12: rotated += total >> 25
    veor        q9, q9, q1                      //  546  block 1, round 12: b ^= rotated
    add         r9, r2, r8                      //  559  block 3, round 13: sums = x[9] + x[5]
    vshl.i32    q1, q6, #9                      //  547  block 0, round 12: rotated = total << 9
    vadd.i32    q7, q9, q3                      //  548  block 1, round 12: total = b + a
    add         r11, r10, r1                    //  561  block 3, round 13: sums = x[0] + x[12]
    eor         lr, lr, r9, ror #23             //  561  block 3, round 13: x[13] ^= sums >>> 23
    vsra.u32    q1, q6, #23                     //  549  block 0, round 12: rotated += total >> 23
    veor        q4, q4, q5                      //  550  block 2, round 12: b ^= rotated
    add         r9, lr, r2                      //  563  block 3, round 13: sums = x[13] + x[9]
    eor         r5, r5, r11, ror #25            //  563  block 3, round 13: x[4] ^= sums >>> 25
    vshl.i32    q5, q7, #9                      //  551  block 1, round 12: rotated = total << 9
    add         r11, r5, r10                    //  564  block 3, round 13: sums = x[4] + x[0]
    vadd.i32    q6, q4, q12                     //  552  block 2, round 12: total = b + a
    vsra.u32    q5, q7, #23                     //  553  block 1, round 12: rotated += total >> 23
    eor         r7, r7, r9, ror #19             //  566  block 3, round 13: x[1] ^= sums >>> 19
    veor        q14, q14, q1                    //  554  block 0, round 12: c = (low, high) ^ rotated
    vshl.i32    q1, q6, #9                      //  555  block 2, round 12: rotated = total << 9
    add         r9, r7, lr                      //  567  block 3, round 13: sums = x[1] + x[13]
    vadd.i32    q7, q14, q0                     //  556  block 0, round 12: total = c + b
    eor         r0, r0, r11, ror #23            //  568  block 3, round 13: x[8] ^= sums >>> 23
    vsra.u32    q1, q6, #23                     //  557  block 2, round 12: rotated += total >> 23
    ldr         r11, [sp, #168]                 //  569  block 3, round 13: load x[10] from integer block
    eor         r8, r8, r9, ror #14             //  570  block 3, round 13: x[5] ^= sums >>> 14
    veor        q6, q13, q5                     //  558  block 1, round 12: c = (low, high) ^ rotated
    vshl.i32    q13, q7, #13                    //  559  block 0, round 12: rotated = total << 13
    str         r8, [sp, #148]                  //  571  block 3, round 13: store x[5] to integer block
    vext.8      q5, q9, q9, #12                 //  559  block 1, round 12: d = vext(b, b, 12)
    vadd.i32    q9, q6, q9                      //  560  block 1, round 12: total = c + b
    str         r7, [sp, #132]                  //  573  block 3, round 13: store x[1] to integer block
    add         r7, r0, r5                      //  573  block 3, round 13: sums = x[8] + x[4]
    vsra.u32    q13, q7, #19                    //  561  block 0, round 12: rotated += total >> 19
    ldr         r8, [sp, #184]                  //  574  block 3, round 13: load x[14] from integer block
    eor         r1, r1, r7, ror #19             //  575  block 3, round 13: x[12] ^= sums >>> 19
    ldr         r7, [sp, #188]                  //  575  block 3, round 13: load x[15] from integer block
    vext.8      q0, q0, q0, #12                 //  561  block 0, round 12: d = vext(b, b, 12)
    veor        q10, q10, q1                    //  562  block 2, round 12: c = (low, high) ^ rotated
    add         r9, r1, r0                      //  577  block 3, round 13: sums = x[12] + x[8]
    vshl.i32    q1, q9, #13                     //  563  block 1, round 12: rotated = total << 13
    str         r5, [sp, #144]                  //  578  block 3, round 13: store x[4] to integer block
    vext.8      q7, q4, q4, #12                 //  563  block 2, round 12: d = vext(b, b, 12)
    eor         r5, r10, r9, ror #14            //  579  block 3, round 13: x[0] ^= sums >>> 14
    vadd.i32    q4, q10, q4                     //  564  block 2, round 12: total = c + b
    add         r9, r11, r6                     //  580  block 3, round 13: sums = x[10] + x[6]
    vsra.u32    q1, q9, #19                     //  565  block 1, round 12: rotated += total >> 19
    veor        q9, q8, q13                     //  566  block 0, round 12: d ^= rotated
    ldr         r10, [sp, #172]                 //  581  block 3, round 13: load x[11] from integer block
    eor         r8, r8, r9, ror #25             //  582  block 3, round 13: x[14] ^= sums >>> 25
    vshl.i32    q13, q4, #13                    //  567  block 2, round 12: rotated = total << 13
    add         r9, r7, r10                     //  583  block 3, round 13: sums = x[15] + x[11]
    vadd.i32    q8, q9, q14                     //  568  block 0, round 12: total = d + c
    vswp        d28, d29                        //  569  block 0, round 12: low, high = vswp(c, c')
    vsra.u32    q13, q4, #19                    //  569  block 2, round 12: rotated += total >> 19
    veor        q4, q2, q1                      //  570  block 1, round 12: d ^= rotated
    eor         r4, r4, r9, ror #25             //  585  block 3, round 13: x[3] ^= sums >>> 25
    vshl.i32    q1, q8, #18                     //  571  block 0, round 12: rotated = total << 18
    str         r5, [sp, #128]                  //  586  block 3, round 13: store x[0] to integer block
    vadd.i32    q2, q4, q6                      //  572  block 1, round 12: total = d + c
    vsra.u32    q1, q8, #14                     //  573  block 0, round 12: rotated += total >> 14
    add         r5, r4, r7                      //  588  block 3, round 13: sums = x[3] + x[15]
    vext.8      q8, q4, q4, #4                  //  573  block 1, round 12: b = vext(d, d, 4)
    veor        q15, q15, q13                   //  574  block 2, round 12: d ^= rotated
    vshl.i32    q13, q2, #18                    //  575  block 1, round 12: rotated = total << 18
    add         r9, r8, r11                     //  590  block 3, round 13: sums = x[14] + x[10]
    eor         r3, r3, r5, ror #23             //  590  block 3, round 13: x[7] ^= sums >>> 23
    vadd.i32    q4, q15, q10                    //  576  block 2, round 12: total = d + c
    vsra.u32    q13, q2, #14                    //  577  block 1, round 12: rotated += total >> 14
    veor        q11, q11, q1                    //  578  block 0, round 12: a ^= rotated
    vshl.i32    q1, q4, #18                     //  579  block 2, round 12: rotated = total << 18
    add         r5, r3, r4                      //  593  block 3, round 13: sums = x[7] + x[3]
    vext.8      q15, q15, q15, #4               //  579  block 2, round 12: b = vext(d, d, 4)
    vadd.i32    q2, q11, q0                     //  580  block 0, round 13: total = a + d
    eor         r12, r12, r9, ror #23           //  594  block 3, round 13: x[2] ^= sums >>> 23
    eor         r5, r10, r5, ror #19            //  595  block 3, round 13: x[11] ^= sums >>> 19
    vsra.u32    q1, q4, #14                     //  581  block 2, round 12: rotated += total >> 14
    vext.8      q9, q9, q9, #4                  //  581  block 0, round 12: b = vext(d, d, 4)
    veor        q3, q3, q13                     //  582  block 1, round 12: a ^= rotated
    vshl.i32    q13, q2, #7                     //  583  block 0, round 13: rotated = total << 7
    add         r9, r5, r3                      //  597  block 3, round 13: sums = x[11] + x[7]
    vadd.i32    q4, q3, q5                      //  584  block 1, round 13: total = a + d
    add         r10, r12, r8                    //  598  block 3, round 13: sums = x[2] + x[14]
    vsra.u32    q13, q2, #25                    //  585  block 0, round 13: rotated += total >> 25
    eor         r7, r7, r9, ror #14             //  599  block 3, round 13: x[15] ^= sums >>> 14
    veor        q12, q12, q1                    //  586  block 2, round 12: a ^= rotated
    add         r9, r7, r8                      //  600  block 3, round 14: sums = x[15] + x[14]
    eor         r6, r6, r10, ror #19            //  601  block 3, round 13: x[6] ^= sums >>> 19
    vshl.i32    q1, q4, #7                      //  587  block 1, round 13: rotated = total << 7
    vadd.i32    q2, q12, q7                     //  588  block 2, round 13: total = a + d
    add         r10, r6, r12                    //  602  block 3, round 13: sums = x[6] + x[2]
    eor         r1, r1, r9, ror #25             //  603  block 3, round 14: x[12] ^= sums >>> 25
    vsra.u32    q1, q4, #25                     //  589  block 1, round 13: rotated += total >> 25
    eor         r9, r11, r10, ror #14           //  604  block 3, round 13: x[10] ^= sums >>> 14
    vswp        d12, d13                        //  589  block 1, round 12: low, high = vswp(c, c')
    veor        q13, q9, q13                    //  590  block 0, round 13: b ^= rotated
    vshl.i32    q9, q2, #7                      //  591  block 2, round 13: rotated = total << 7
    vadd.i32    q4, q13, q11                    //  592  block 0, round 13: total = b + a
    vsra.u32    q9, q2, #25                     //  593  block 2, round 13: rotated += total >> 25
    add         r10, r1, r7                     //  607  block 3, round 14: sums = x[12] + x[15]
    veor        q8, q8, q1                      //  594  block 1, round 13: b ^= rotated
    vswp        d20, d21                        //  594  block 2, round 12: low, high = vswp(c, c')
    add         r11, r9, r2                     //  608  block 3, round 14: sums = x[10] + x[9]
    eor         lr, lr, r10, ror #23            //  609  block 3, round 14: x[13] ^= sums >>> 23
    vshl.i32    q1, q4, #9                      //  595  block 0, round 13: rotated = total << 9
    eor         r5, r5, r11, ror #25            //  610  block 3, round 14: x[11] ^= sums >>> 25
    add         r10, lr, r1                     //  610  block 3, round 14: sums = x[13] + x[12]
    add         r11, r5, r9                     //  611  block 3, round 14: sums = x[11] + x[10]
    vadd.i32    q2, q8, q3                      //  596  block 1, round 13: total = b + a
    vsra.u32    q1, q4, #23                     //  597  block 0, round 13: rotated += total >> 23
    veor        q15, q15, q9                    //  598  block 2, round 13: b ^= rotated
    eor         r8, r8, r10, ror #19            //  613  block 3, round 14: x[14] ^= sums >>> 19
    eor         r0, r0, r11, ror #23            //  613  block 3, round 14: x[8] ^= sums >>> 23
    add         r10, r0, r5                     //  614  block 3, round 14: sums = x[8] + x[11]
    vshl.i32    q9, q2, #9                      //  599  block 1, round 13: rotated = total << 9
    add         r11, r8, lr                     //  615  block 3, round 14: sums = x[14] + x[13]
    vadd.i32    q4, q15, q12                    //  600  block 2, round 13: total = b + a
    vsra.u32    q9, q2, #23                     //  601  block 1, round 13: rotated += total >> 23
    veor        q14, q14, q1                    //  602  block 0, round 13: c = (low, high) ^ rotated
    eor         r7, r7, r11, ror #14            //  617  block 3, round 14: x[15] ^= sums >>> 14
    str         r5, [sp, #172]                  //  617  block 3, round 14: store x[11] to integer block
    vshl.i32    q1, q4, #9                      //  603  block 2, round 13: rotated = total << 9
    ldr         r5, [sp, #128]                  //  618  block 3, round 14: load x[0] from integer block
    ldr         r11, [sp, #132]                 //  619  block 3, round 14: load x[1] from integer block
    vsra.u32    q1, q4, #23                     //  604  block 2, round 13: rotated += total >> 23
    vadd.i32    q2, q14, q13                    //  605  block 0, round 13: total = c + b
    str         r8, [sp, #184]                  //  620  block 3, round 14: store x[14] to integer block
    vext.8      q13, q13, q13, #12              //  606  block 0, round 13: d = vext(b, b, 12)
    veor        q6, q6, q9                      //  607  block 1, round 13: c = (low, high) ^ rotated
    vshl.i32    q9, q2, #13                     //  608  block 0, round 13: rotated = total << 13
    ldr         r8, [sp, #148]                  //  622  block 3, round 14: load x[5] from integer block
    vadd.i32    q4, q6, q8                      //  609  block 1, round 13: total = c + b
    eor         r2, r2, r10, ror #19            //  623  block 3, round 14: x[9] ^= sums >>> 19
    vsra.u32    q9, q2, #19                     //  610  block 0, round 13: rotated += total >> 19
    veor        q10, q10, q1                    //  611  block 2, round 13: c = (low, high) ^ rotated
    add         r10, r2, r0                     //  625  block 3, round 14: sums = x[9] + x[8]
    vshl.i32    q1, q4, #13                     //  612  block 1, round 13: rotated = total << 13
    vext.8      q2, q15, q15, #12               //  612  block 2, round 13: d = vext(b, b, 12)
    vadd.i32    q15, q10, q15                   //  613  block 2, round 13: total = c + b
    eor         r9, r9, r10, ror #14            //  627  block 3, round 14: x[10] ^= sums >>> 14
    str         r7, [sp, #188]                  //  627  block 3, round 14: store x[15] to integer block
    ldr         r7, [sp, #144]                  //  628  block 3, round 14: load x[4] from integer block
    vsra.u32    q1, q4, #19                     //  614  block 1, round 13: rotated += total >> 19
    add         r10, r5, r4                     //  629  block 3, round 14: sums = x[0] + x[3]
    veor        q0, q0, q9                      //  615  block 0, round 13: d ^= rotated
    vext.8      q4, q8, q8, #12                 //  615  block 1, round 13: d = vext(b, b, 12)
    vshl.i32    q9, q15, #13                    //  616  block 2, round 13: rotated = total << 13
    eor         r10, r11, r10, ror #25          //  631  block 3, round 14: x[1] ^= sums >>> 25
    add         r11, r8, r7                     //  631  block 3, round 14: sums = x[5] + x[4]
    vadd.i32    q8, q0, q14                     //  617  block 0, round 13: total = d + c
    str         r9, [sp, #168]                  //  632  block 3, round 14: store x[10] to integer block
    vsra.u32    q9, q15, #19                    //  618  block 2, round 13: rotated += total >> 19
    veor        q15, q5, q1                     //  619  block 1, round 13: d ^= rotated
    vshl.i32    q1, q8, #18                     //  620  block 0, round 13: rotated = total << 18
    add         r9, r10, r5                     //  634  block 3, round 14: sums = x[1] + x[0]
    vsra.u32    q1, q8, #14                     //  621  block 0, round 13: rotated += total >> 14
    eor         r6, r6, r11, ror #25            //  635  block 3, round 14: x[6] ^= sums >>> 25
    eor         r12, r12, r9, ror #23           //  636  block 3, round 14: x[2] ^= sums >>> 23
    add         r9, r6, r8                      //  636  block 3, round 14: sums = x[6] + x[5]
    vadd.i32    q5, q15, q6                     //  622  block 1, round 13: total = d + c
    vswp        d28, d29                        //  622  block 0, round 13: low, high = vswp(c, c')
    veor        q9, q7, q9                      //  623  block 2, round 13: d ^= rotated
    vshl.i32    q8, q5, #18                     //  625  block 1, round 13: rotated = total << 18
    add         r11, r12, r10                   //  639  block 3, round 14: sums = x[2] + x[1]
    eor         r3, r3, r9, ror #23             //  639  block 3, round 14: x[7] ^= sums >>> 23
    vadd.i32    q7, q9, q10                     //  626  block 2, round 13: total = d + c
    vswp        d12, d13                        //  626  block 1, round 13: low, high = vswp(c, c')
    eor         r4, r4, r11, ror #19            //  641  block 3, round 14: x[3] ^= sums >>> 19
    add         r9, r3, r6                      //  641  block 3, round 14: sums = x[7] + x[6]
    veor        q11, q11, q1                    //  627  block 0, round 13: a ^= rotated
    vsra.u32    q8, q5, #14                     //  628  block 1, round 13: rotated += total >> 14
    vadd.i32    q1, q11, q13                    //  629  block 0, round 14: total = a + d
    add         r11, r4, r12                    //  643  block 3, round 14: sums = x[3] + x[2]
    vshl.i32    q5, q7, #18                     //  630  block 2, round 13: rotated = total << 18
    eor         r7, r7, r9, ror #19             //  644  block 3, round 14: x[4] ^= sums >>> 19
    vsra.u32    q5, q7, #14                     //  631  block 2, round 13: rotated += total >> 14
    eor         r5, r5, r11, ror #14            //  645  block 3, round 14: x[0] ^= sums >>> 14
    vext.8      q0, q0, q0, #4                  //  631  block 0, round 13: b = vext(d, d, 4)
    add         r9, r7, r3                      //  646  block 3, round 14: sums = x[4] + x[7]
    vshr.u32    q7, q1, #25                     //  632  block 0, round 14: x[1] = total >> 25
    vshl.i32    q1, q1, #7                      //  633  block 0, round 14: x[1] = total << 7
    eor         r8, r8, r9, ror #14             //  648  block 3, round 14: x[5] ^= sums >>> 14
    add         r9, r5, r1                      //  648  block 3, round 15: sums = x[0] + x[12]
    veor        q3, q3, q8                      //  634  block 1, round 13: a ^= rotated
    add         r11, r8, r10                    //  649  block 3, round 15: sums = x[5] + x[1]
    veor        q1, q0, q1                      //  635  block 0, round 14: x[1] = b ^ x[1]
    vadd.i32    q0, q3, q4                      //  636  block 1, round 14: total = a + d
    eor         r7, r7, r9, ror #25             //  651  block 3, round 15: x[4] ^= sums >>> 25
    eor         r2, r2, r11, ror #25            //  651  block 3, round 15: x[9] ^= sums >>> 25
    veor        q8, q1, q7                      //  637  block 0, round 14: b = x[1] ^ x[1]'
    veor        q12, q12, q5                    //  638  block 2, round 13: a ^= rotated
    add         r9, r7, r5                      //  653  block 3, round 15: sums = x[4] + x[0]
    vext.8      q9, q9, q9, #4                  //  638  block 2, round 13: b = vext(d, d, 4)
    add         r11, r2, r8                     //  654  block 3, round 15: sums = x[9] + x[5]
    vshl.i32    q5, q0, #7                      //  639  block 1, round 14: rotated = total << 7
    eor         r0, r0, r9, ror #23             //  655  block 3, round 15: x[8] ^= sums >>> 23
    vadd.i32    q1, q12, q2                     //  640  block 2, round 14: total = a + d
    vsra.u32    q5, q0, #25                     //  641  block 1, round 14: rotated += total >> 25
    vadd.i32    q0, q8, q11                     //  642  block 0, round 14: total = b + a
    vext.8      q15, q15, q15, #4               //  642  block 1, round 13: b = vext(d, d, 4)
    str         r7, [sp, #144]                  //  657  block 3, round 15: store x[4] to integer block
    add         r7, r0, r7                      //  658  block 3, round 15: sums = x[8] + x[4]
    vshl.i32    q7, q1, #7                      //  643  block 2, round 14: rotated = total << 7
    vsra.u32    q7, q1, #25                     //  644  block 2, round 14: rotated += total >> 25
    eor         lr, lr, r11, ror #23            //  659  block 3, round 15: x[13] ^= sums >>> 23
    add         r9, lr, r2                      //  660  block 3, round 15: sums = x[13] + x[9]
    vshr.u32    q1, q0, #23                     //  645  block 0, round 14: x[2] = total >> 23
    vswp        d20, d21                        //  646  block 2, round 13: low, high = vswp(c, c')
    vshl.i32    q0, q0, #9                      //  646  block 0, round 14: x[2] = total << 9
    eor         r9, r10, r9, ror #19            //  662  block 3, round 15: x[1] ^= sums >>> 19
    veor        q15, q15, q5                    //  647  block 1, round 14: b ^= rotated
    veor        q14, q14, q0                    //  648  block 0, round 14: x[2] = (low, high) ^ x[2]
    ldr         r10, [sp, #172]                 //  663  block 3, round 15: load x[11] from integer block
    vadd.i32    q5, q15, q3                     //  649  block 1, round 14: total = b + a
    veor        q9, q9, q7                      //  650  block 2, round 14: b ^= rotated
    eor         r1, r1, r7, ror #19             //  665  block 3, round 15: x[12] ^= sums >>> 19
    str         r9, [sp, #132]                  //  665  block 3, round 15: store x[1] to integer block
    veor        q14, q14, q1                    //  651  block 0, round 14: c = x[2] ^ x[2]'
    vshl.i32    q0, q5, #9                      //  652  block 1, round 14: rotated = total << 9
    add         r7, r9, lr                      //  667  block 3, round 15: sums = x[1] + x[13]
    vadd.i32    q1, q9, q12                     //  653  block 2, round 14: total = b + a
    vsra.u32    q0, q5, #23                     //  654  block 1, round 14: rotated += total >> 23
    ldr         r9, [sp, #188]                  //  668  block 3, round 15: load x[15] from integer block
    add         r11, r1, r0                     //  669  block 3, round 15: sums = x[12] + x[8]
    vext.8      q5, q8, q8, #12                 //  654  block 0, round 14: d = vext(b, b, 12)
    vadd.i32    q8, q14, q8                     //  655  block 0, round 14: total = c + b
    eor         r7, r8, r7, ror #14             //  670  block 3, round 15: x[5] ^= sums >>> 14
    vshl.i32    q7, q1, #9                      //  656  block 2, round 14: rotated = total << 9
    add         r8, r9, r10                     //  671  block 3, round 15: sums = x[15] + x[11]
    vsra.u32    q7, q1, #23                     //  657  block 2, round 14: rotated += total >> 23
    str         r7, [sp, #148]                  //  672  block 3, round 15: store x[5] to integer block
    vshr.u32    q1, q8, #19                     //  658  block 0, round 14: x[3] = total >> 19
    vshl.i32    q8, q8, #13                     //  659  block 0, round 14: x[3] = total << 13
    eor         r4, r4, r8, ror #25             //  674  block 3, round 15: x[3] ^= sums >>> 25
    veor        q6, q6, q0                      //  660  block 1, round 14: c = (low, high) ^ rotated
    veor        q13, q13, q8                    //  661  block 0, round 14: x[3] = d ^ x[3]
    ldr         r7, [sp, #168]                  //  675  block 3, round 15: load x[10] from integer block
    add         r8, r4, r9                      //  676  block 3, round 15: sums = x[3] + x[15]
    vext.8      q8, q15, q15, #12               //  661  block 1, round 14: d = vext(b, b, 12)
    vadd.i32    q15, q6, q15                    //  662  block 1, round 14: total = c + b
    veor        q13, q13, q1                    //  663  block 0, round 14: d = x[3] ^ x[3]'
    veor        q7, q10, q7                     //  664  block 2, round 14: c = (low, high) ^ rotated
    vshl.i32    q10, q15, #13                   //  665  block 1, round 14: rotated = total << 13
    eor         r5, r5, r11, ror #14            //  679  block 3, round 15: x[0] ^= sums >>> 14
    eor         r3, r3, r8, ror #23             //  679  block 3, round 15: x[7] ^= sums >>> 23
    ldr         r8, [sp, #184]                  //  680  block 3, round 15: load x[14] from integer block
    vadd.i32    q1, q7, q9                      //  666  block 2, round 14: total = c + b
    vsra.u32    q10, q15, #19                   //  667  block 1, round 14: rotated += total >> 19
    add         r11, r7, r6                     //  681  block 3, round 15: sums = x[10] + x[6]
    vadd.i32    q15, q13, q14                   //  668  block 0, round 14: total = d + c
    str         r5, [sp, #128]                  //  682  block 3, round 15: store x[0] to integer block
    vshl.i32    q0, q1, #13                     //  669  block 2, round 14: rotated = total << 13
    vext.8      q9, q9, q9, #12                 //  669  block 2, round 14: d = vext(b, b, 12)
    add         r5, r3, r4                      //  684  block 3, round 15: sums = x[7] + x[3]
    eor         r8, r8, r11, ror #25            //  684  block 3, round 15: x[14] ^= sums >>> 25
    vsra.u32    q0, q1, #19                     //  670  block 2, round 14: rotated += total >> 19
    vshl.i32    q1, q15, #18                    //  671  block 0, round 14: x[0] = total << 18
    add         r11, r8, r7                     //  686  block 3, round 15: sums = x[14] + x[10]
    vshr.u32    q15, q15, #14                   //  672  block 0, round 14: x[0] = total >> 14
    vswp        d28, d29                        //  672  block 0, round 14: low, high = vswp(c, c')
    veor        q4, q4, q10                     //  673  block 1, round 14: d ^= rotated
    eor         r12, r12, r11, ror #23          //  688  block 3, round 15: x[2] ^= sums >>> 23
    veor        q11, q11, q1                    //  674  block 0, round 14: x[0] = a ^ x[0]
    add         r11, r12, r8                    //  689  block 3, round 15: sums = x[2] + x[14]
    eor         r5, r10, r5, ror #19            //  689  block 3, round 15: x[11] ^= sums >>> 19
    add         r10, r5, r3                     //  690  block 3, round 15: sums = x[11] + x[7]
    vadd.i32    q10, q4, q6                     //  675  block 1, round 14: total = d + c
    veor        q2, q2, q0                      //  676  block 2, round 14: d ^= rotated
    veor        q11, q11, q15                   //  677  block 0, round 14: a = x[0] ^ x[0]'
    eor         r6, r6, r11, ror #19            //  692  block 3, round 15: x[6] ^= sums >>> 19
    vshl.i32    q1, q10, #18                    //  678  block 1, round 14: rotated = total << 18
    add         r11, r6, r12                    //  693  block 3, round 15: sums = x[6] + x[2]
    vadd.i32    q0, q2, q7                      //  679  block 2, round 14: total = d + c
    vsra.u32    q1, q10, #14                    //  680  block 1, round 14: rotated += total >> 14
    vswp        d12, d13                        //  680  block 1, round 14: low, high = vswp(c, c')
    eor         r9, r9, r10, ror #14            //  695  block 3, round 15: x[15] ^= sums >>> 14
    vadd.i32    q10, q11, q5                    //  681  block 0, round 15: total = a + d
    vext.8      q13, q13, q13, #4               //  681  block 0, round 14: b = vext(d, d, 4)
    add         r10, r9, r8                     //  696  block 3, round 16: sums = x[15] + x[14]
    vshl.i32    q15, q0, #18                    //  682  block 2, round 14: rotated = total << 18
    vsra.u32    q15, q0, #14                    //  683  block 2, round 14: rotated += total >> 14
    eor         r7, r7, r11, ror #14            //  698  block 3, round 15: x[10] ^= sums >>> 14
    eor         r1, r1, r10, ror #25            //  698  block 3, round 16: x[12] ^= sums >>> 25
    add         r10, r7, r2                     //  699  block 3, round 16: sums = x[10] + x[9]
    vshl.i32    q0, q10, #7                     //  684  block 0, round 15: x[1] = total << 7
    vshr.u32    q10, q10, #25                   //  685  block 0, round 15: x[1] = total >> 25
    veor        q1, q3, q1                      //  686  block 1, round 14: a ^= rotated
    vswp        d14, d15                        //  686  block 2, round 14: low, high = vswp(c, c')
    eor         r5, r5, r10, ror #25            //  701  block 3, round 16: x[11] ^= sums >>> 25
    veor        q13, q13, q0                    //  687  block 0, round 15: x[1] = b ^ x[1]
    add         r10, r1, r9                     //  702  block 3, round 16: sums = x[12] + x[15]
    vadd.i32    q3, q1, q8                      //  688  block 1, round 15: total = a + d
    veor        q13, q13, q10                   //  689  block 0, round 15: b = x[1] ^ x[1]'
    veor        q12, q12, q15                   //  690  block 2, round 14: a ^= rotated
    add         r11, r5, r7                     //  704  block 3, round 16: sums = x[11] + x[10]
    vext.8      q4, q4, q4, #4                  //  690  block 1, round 14: b = vext(d, d, 4)
    eor         lr, lr, r10, ror #23            //  705  block 3, round 16: x[13] ^= sums >>> 23
    vshl.i32    q10, q3, #7                     //  691  block 1, round 15: rotated = total << 7
    vadd.i32    q0, q12, q9                     //  692  block 2, round 15: total = a + d
    vsra.u32    q10, q3, #25                    //  693  block 1, round 15: rotated += total >> 25
    vadd.i32    q3, q13, q11                    //  694  block 0, round 15: total = b + a
    eor         r0, r0, r11, ror #23            //  708  block 3, round 16: x[8] ^= sums >>> 23
    str         r5, [sp, #172]                  //  708  block 3, round 16: store x[11] to integer block
    add         r5, r0, r5                      //  709  block 3, round 16: sums = x[8] + x[11]
    vshl.i32    q15, q0, #7                     //  695  block 2, round 15: rotated = total << 7
    add         r10, lr, r1                     //  710  block 3, round 16: sums = x[13] + x[12]
    vsra.u32    q15, q0, #25                    //  696  block 2, round 15: rotated += total >> 25
    vext.8      q0, q2, q2, #4                  //  696  block 2, round 14: b = vext(d, d, 4)
    vshr.u32    q2, q3, #23                     //  697  block 0, round 15: x[2] = total >> 23
    vshl.i32    q3, q3, #9                      //  698  block 0, round 15: x[2] = total << 9
    eor         r8, r8, r10, ror #19            //  712  block 3, round 16: x[14] ^= sums >>> 19
    veor        q4, q4, q10                     //  699  block 1, round 15: b ^= rotated
    veor        q14, q14, q3                    //  700  block 0, round 15: x[2] = (low, high) ^ x[2]
    eor         r2, r2, r5, ror #19             //  714  block 3, round 16: x[9] ^= sums >>> 19
    add         r5, r8, lr                      //  714  block 3, round 16: sums = x[14] + x[13]
    ldr         r10, [sp, #132]                 //  715  block 3, round 16: load x[1] from integer block
    vadd.i32    q3, q4, q1                      //  701  block 1, round 15: total = b + a
    veor        q0, q0, q15                     //  702  block 2, round 15: b ^= rotated
    veor        q10, q14, q2                    //  703  block 0, round 15: c = x[2] ^ x[2]'
    ldr         r11, [sp, #128]                 //  717  block 3, round 16: load x[0] from integer block
    eor         r5, r9, r5, ror #14             //  717  block 3, round 16: x[15] ^= sums >>> 14
    vadd.i32    q14, q0, q12                    //  704  block 2, round 15: total = b + a
    str         r8, [sp, #184]                  //  718  block 3, round 16: store x[14] to integer block
    vshl.i32    q2, q3, #9                      //  705  block 1, round 15: rotated = total << 9
    vsra.u32    q2, q3, #23                     //  706  block 1, round 15: rotated += total >> 23
    str         r5, [sp, #188]                  //  720  block 3, round 16: store x[15] to integer block
    add         r5, r11, r4                     //  720  block 3, round 16: sums = x[0] + x[3]
    ldr         r8, [sp, #148]                  //  721  block 3, round 16: load x[5] from integer block
    vadd.i32    q3, q10, q13                    //  707  block 0, round 15: total = c + b
    vshl.i32    q15, q14, #9                    //  708  block 2, round 15: rotated = total << 9
    vext.8      q13, q13, q13, #12              //  708  block 0, round 15: d = vext(b, b, 12)
    vsra.u32    q15, q14, #23                   //  709  block 2, round 15: rotated += total >> 23
    add         r9, r2, r0                      //  723  block 3, round 16: sums = x[9] + x[8]
    vshr.u32    q14, q3, #19                    //  710  block 0, round 15: x[3] = total >> 19
    vshl.i32    q3, q3, #13                     //  711  block 0, round 15: x[3] = total << 13
    veor        q6, q6, q2                      //  712  block 1, round 15: c = (low, high) ^ rotated
    eor         r7, r7, r9, ror #14             //  725  block 3, round 16: x[10] ^= sums >>> 14
    eor         r5, r10, r5, ror #25            //  726  block 3, round 16: x[1] ^= sums >>> 25
    ldr         r9, [sp, #144]                  //  726  block 3, round 16: load x[4] from integer block
    vext.8      q2, q0, q0, #12                 //  712  block 2, round 15: d = vext(b, b, 12)
    veor        q3, q5, q3                      //  713  block 0, round 15: x[3] = d ^ x[3]
    add         r10, r5, r11                    //  728  block 3, round 16: sums = x[1] + x[0]
    vadd.i32    q5, q6, q4                      //  714  block 1, round 15: total = c + b
    str         r7, [sp, #168]                  //  729  block 3, round 16: store x[10] to integer block
    veor        q7, q7, q15                     //  715  block 2, round 15: c = (low, high) ^ rotated
    vext.8      q4, q4, q4, #12                 //  715  block 1, round 15: d = vext(b, b, 12)
    veor        q3, q3, q14                     //  716  block 0, round 15: d = x[3] ^ x[3]'
    add         r7, r8, r9                      //  731  block 3, round 16: sums = x[5] + x[4]
    eor         r12, r12, r10, ror #23          //  731  block 3, round 16: x[2] ^= sums >>> 23
    vshl.i32    q14, q5, #13                    //  717  block 1, round 15: rotated = total << 13
    vadd.i32    q0, q7, q0                      //  718  block 2, round 15: total = c + b
    add         r10, r12, r5                    //  733  block 3, round 16: sums = x[2] + x[1]
    vsra.u32    q14, q5, #19                    //  719  block 1, round 15: rotated += total >> 19
    vadd.i32    q5, q3, q10                     //  720  block 0, round 15: total = d + c
    eor         r6, r6, r7, ror #25             //  734  block 3, round 16: x[6] ^= sums >>> 25
    vshl.i32    q15, q0, #13                    //  721  block 2, round 15: rotated = total << 13
    add         r7, r6, r8                      //  735  block 3, round 16: sums = x[6] + x[5]
    eor         r4, r4, r10, ror #19            //  736  block 3, round 16: x[3] ^= sums >>> 19
    vsra.u32    q15, q0, #19                    //  722  block 2, round 15: rotated += total >> 19
    add         r10, r4, r12                    //  737  block 3, round 16: sums = x[3] + x[2]
    vshl.i32    q0, q5, #18                     //  723  block 0, round 15: x[0] = total << 18
    eor         r3, r3, r7, ror #23             //  738  block 3, round 16: x[7] ^= sums >>> 23
    vshr.u32    q5, q5, #14                     //  724  block 0, round 15: x[0] = total >> 14
    eor         r7, r11, r10, ror #14           //  739  block 3, round 16: x[0] ^= sums >>> 14
    veor        q8, q8, q14                     //  725  block 1, round 15: d ^= rotated
    veor        q14, q11, q0                    //  726  block 0, round 15: x[0] = a ^ x[0]
    add         r10, r3, r6                     //  740  block 3, round 16: sums = x[7] + x[6]
    vswp        d20, d21                        //  726  block 0, round 15: low, high = vswp(c, c')
    add         r11, r7, r1                     //  741  block 3, round 17: sums = x[0] + x[12]
    vadd.i32    q0, q8, q6                      //  727  block 1, round 15: total = d + c
    veor        q11, q9, q15                    //  728  block 2, round 15: d ^= rotated
    eor         r9, r9, r10, ror #19            //  743  block 3, round 16: x[4] ^= sums >>> 19
    vext.8      q3, q3, q3, #4                  //  728  block 0, round 15: b = vext(d, d, 4)
    veor        q14, q14, q5                    //  729  block 0, round 15: a = x[0] ^ x[0]'
    vadd.i32    q5, q11, q7                     //  730  block 2, round 15: total = d + c
    add         r10, r9, r3                     //  745  block 3, round 16: sums = x[4] + x[7]
    eor         r9, r9, r11, ror #25            //  745  block 3, round 17: x[4] ^= sums >>> 25
    vshl.i32    q9, q0, #18                     //  731  block 1, round 15: rotated = total << 18
    vsra.u32    q9, q0, #14                     //  732  block 1, round 15: rotated += total >> 14
    eor         r8, r8, r10, ror #14            //  747  block 3, round 16: x[5] ^= sums >>> 14
    vext.8      q8, q8, q8, #4                  //  732  block 1, round 15: b = vext(d, d, 4)
    vadd.i32    q0, q14, q13                    //  733  block 0, round 16: total = a + d
    add         r10, r8, r5                     //  748  block 3, round 17: sums = x[5] + x[1]
    vswp        d14, d15                        //  734  block 2, round 15: low, high = vswp(c, c')
    vshl.i32    q15, q5, #18                    //  734  block 2, round 15: rotated = total << 18
    str         r9, [sp, #144]                  //  750  block 3, round 17: store x[4] to integer block
    vsra.u32    q15, q5, #14                    //  735  block 2, round 15: rotated += total >> 14
    vshl.i32    q5, q0, #7                      //  736  block 0, round 16: x[1] = total << 7
    vshr.u32    q0, q0, #25                     //  737  block 0, round 16: x[1] = total >> 25
    veor        q1, q1, q9                      //  738  block 1, round 15: a ^= rotated
    eor         r2, r2, r10, ror #25            //  752  block 3, round 17: x[9] ^= sums >>> 25
    veor        q3, q3, q5                      //  739  block 0, round 16: x[1] = b ^ x[1]
    add         r10, r9, r7                     //  753  block 3, round 17: sums = x[4] + x[0]
    vadd.i32    q5, q1, q4                      //  740  block 1, round 16: total = a + d
    vswp        d12, d13                        //  740  block 1, round 15: low, high = vswp(c, c')
    add         r11, r2, r8                     //  755  block 3, round 17: sums = x[9] + x[5]
    veor        q12, q12, q15                   //  741  block 2, round 15: a ^= rotated
    eor         r0, r0, r10, ror #23            //  756  block 3, round 17: x[8] ^= sums >>> 23
    veor        q9, q3, q0                      //  742  block 0, round 16: b = x[1] ^ x[1]'
    add         r9, r0, r9                      //  757  block 3, round 17: sums = x[8] + x[4]
    eor         lr, lr, r11, ror #23            //  757  block 3, round 17: x[13] ^= sums >>> 23
    add         r10, lr, r2                     //  758  block 3, round 17: sums = x[13] + x[9]
    vshl.i32    q0, q5, #7                      //  743  block 1, round 16: rotated = total << 7
    ldr         r11, [sp, #168]                 //  759  block 3, round 17: load x[10] from integer block
    vadd.i32    q3, q12, q2                     //  744  block 2, round 16: total = a + d
    vsra.u32    q0, q5, #25                     //  745  block 1, round 16: rotated += total >> 25
    eor         r1, r1, r9, ror #19             //  760  block 3, round 17: x[12] ^= sums >>> 19
    add         r9, r1, r0                      //  761  block 3, round 17: sums = x[12] + x[8]
    vadd.i32    q5, q9, q14                     //  746  block 0, round 16: total = b + a
    vshl.i32    q15, q3, #7                     //  747  block 2, round 16: rotated = total << 7
    vsra.u32    q15, q3, #25                    //  748  block 2, round 16: rotated += total >> 25
    vshl.i32    q3, q5, #9                      //  749  block 0, round 16: x[2] = total << 9
    eor         r5, r5, r10, ror #19            //  763  block 3, round 17: x[1] ^= sums >>> 19
    str         r5, [sp, #132]                  //  764  block 3, round 17: store x[1] to integer block
    vshr.u32    q5, q5, #23                     //  750  block 0, round 16: x[2] = total >> 23
    veor        q8, q8, q0                      //  751  block 1, round 16: b ^= rotated
    vext.8      q11, q11, q11, #4               //  751  block 2, round 15: b = vext(d, d, 4)
    veor        q10, q10, q3                    //  752  block 0, round 16: x[2] = (low, high) ^ x[2]
    vadd.i32    q0, q8, q1                      //  753  block 1, round 16: total = b + a
    eor         r7, r7, r9, ror #14             //  767  block 3, round 17: x[0] ^= sums >>> 14
    add         r5, r5, lr                      //  767  block 3, round 17: sums = x[1] + x[13]
    veor        q10, q10, q5                    //  754  block 0, round 16: c = x[2] ^ x[2]'
    add         r9, r11, r6                     //  768  block 3, round 17: sums = x[10] + x[6]
    veor        q11, q11, q15                   //  755  block 2, round 16: b ^= rotated
    ldr         r10, [sp, #184]                 //  769  block 3, round 17: load x[14] from integer block
    str         r7, [sp, #128]                  //  770  block 3, round 17: store x[0] to integer block
    vshl.i32    q5, q0, #9                      //  756  block 1, round 16: rotated = total << 9
    eor         r7, r10, r9, ror #25            //  771  block 3, round 17: x[14] ^= sums >>> 25
    vadd.i32    q3, q11, q12                    //  757  block 2, round 16: total = b + a
    eor         r5, r8, r5, ror #14             //  772  block 3, round 17: x[5] ^= sums >>> 14
    vsra.u32    q5, q0, #23                     //  758  block 1, round 16: rotated += total >> 23
    add         r8, r7, r11                     //  773  block 3, round 17: sums = x[14] + x[10]
    vadd.i32    q0, q10, q9                     //  759  block 0, round 16: total = c + b
    ldr         r9, [sp, #172]                  //  774  block 3, round 17: load x[11] from integer block
    vshl.i32    q15, q3, #9                     //  760  block 2, round 16: rotated = total << 9
    vsra.u32    q15, q3, #23                    //  761  block 2, round 16: rotated += total >> 23
    str         r5, [sp, #148]                  //  775  block 3, round 17: store x[5] to integer block
    vshr.u32    q3, q0, #19                     //  762  block 0, round 16: x[3] = total >> 19
    ldr         r5, [sp, #188]                  //  776  block 3, round 17: load x[15] from integer block
    veor        q5, q6, q5                      //  763  block 1, round 16: c = (low, high) ^ rotated
    vext.8      q9, q9, q9, #12                 //  763  block 0, round 16: d = vext(b, b, 12)
    vshl.i32    q0, q0, #13                     //  764  block 0, round 16: x[3] = total << 13
    add         r10, r5, r9                     //  778  block 3, round 17: sums = x[15] + x[11]
    eor         r12, r12, r8, ror #23           //  779  block 3, round 17: x[2] ^= sums >>> 23
    vadd.i32    q6, q5, q8                      //  765  block 1, round 16: total = c + b
    veor        q15, q7, q15                    //  766  block 2, round 16: c = (low, high) ^ rotated
    eor         r4, r4, r10, ror #25            //  780  block 3, round 17: x[3] ^= sums >>> 25
    add         r8, r12, r7                     //  781  block 3, round 17: sums = x[2] + x[14]
    add         r10, r4, r5                     //  781  block 3, round 17: sums = x[3] + x[15]
    veor        q13, q13, q0                    //  767  block 0, round 16: x[3] = d ^ x[3]
    vext.8      q0, q8, q8, #12                 //  767  block 1, round 16: d = vext(b, b, 12)
    eor         r3, r3, r10, ror #23            //  783  block 3, round 17: x[7] ^= sums >>> 23
    vadd.i32    q8, q15, q11                    //  768  block 2, round 16: total = c + b
    add         r10, r3, r4                     //  784  block 3, round 17: sums = x[7] + x[3]
    vshl.i32    q7, q6, #13                     //  769  block 1, round 16: rotated = total << 13
    veor        q13, q13, q3                    //  770  block 0, round 16: d = x[3] ^ x[3]'
    vsra.u32    q7, q6, #19                     //  771  block 1, round 16: rotated += total >> 19
    eor         r6, r6, r8, ror #19             //  786  block 3, round 17: x[6] ^= sums >>> 19
    vadd.i32    q6, q13, q10                    //  772  block 0, round 16: total = d + c
    eor         r8, r9, r10, ror #19            //  787  block 3, round 17: x[11] ^= sums >>> 19
    vshl.i32    q3, q8, #13                     //  773  block 2, round 16: rotated = total << 13
    add         r9, r6, r12                     //  788  block 3, round 17: sums = x[6] + x[2]
    vswp        d20, d21                        //  773  block 0, round 16: low, high = vswp(c, c')
    vsra.u32    q3, q8, #19                     //  774  block 2, round 16: rotated += total >> 19
    vshr.u32    q8, q6, #14                     //  775  block 0, round 16: x[0] = total >> 14
    eor         r9, r11, r9, ror #14            //  790  block 3, round 17: x[10] ^= sums >>> 14
    vshl.i32    q6, q6, #18                     //  776  block 0, round 16: x[0] = total << 18
    vext.8      q13, q13, q13, #4               //  776  block 0, round 16: b = vext(d, d, 4)
    add         r10, r8, r3                     //  791  block 3, round 17: sums = x[11] + x[7]
    veor        q4, q4, q7                      //  777  block 1, round 16: d ^= rotated
    add         r11, r9, r2                     //  792  block 3, round 18: sums = x[10] + x[9]
    veor        q14, q14, q6                    //  778  block 0, round 16: x[0] = a ^ x[0]
    vadd.i32    q6, q4, q5                      //  779  block 1, round 16: total = d + c
    eor         r8, r8, r11, ror #25            //  794  block 3, round 18: x[11] ^= sums >>> 25
    eor         r5, r5, r10, ror #14            //  794  block 3, round 17: x[15] ^= sums >>> 14
    add         r10, r8, r9                     //  795  block 3, round 18: sums = x[11] + x[10]
    veor        q7, q14, q8                     //  780  block 0, round 16: a = x[0] ^ x[0]'
    veor        q14, q2, q3                     //  781  block 2, round 16: d ^= rotated
    vshl.i32    q3, q6, #18                     //  782  block 1, round 16: rotated = total << 18
    vadd.i32    q2, q14, q15                    //  783  block 2, round 16: total = d + c
    vswp        d10, d11                        //  783  block 1, round 16: low, high = vswp(c, c')
    vsra.u32    q3, q6, #14                     //  784  block 1, round 16: rotated += total >> 14
    eor         r0, r0, r10, ror #23            //  798  block 3, round 18: x[8] ^= sums >>> 23
    vadd.i32    q6, q7, q9                      //  785  block 0, round 17: total = a + d
    add         r10, r0, r8                     //  799  block 3, round 18: sums = x[8] + x[11]
    vext.8      q11, q11, q11, #12              //  785  block 2, round 16: d = vext(b, b, 12)
    vshl.i32    q8, q2, #18                     //  786  block 2, round 16: rotated = total << 18
    vsra.u32    q8, q2, #14                     //  787  block 2, round 16: rotated += total >> 14
    add         r11, r5, r7                     //  801  block 3, round 18: sums = x[15] + x[14]
    vshr.u32    q2, q6, #25                     //  788  block 0, round 17: x[1] = total >> 25
    eor         r2, r2, r10, ror #19            //  802  block 3, round 18: x[9] ^= sums >>> 19
    vext.8      q14, q14, q14, #4               //  788  block 2, round 16: b = vext(d, d, 4)
    vshl.i32    q6, q6, #7                      //  789  block 0, round 17: x[1] = total << 7
    eor         r1, r1, r11, ror #25            //  804  block 3, round 18: x[12] ^= sums >>> 25
    add         r10, r2, r0                     //  804  block 3, round 18: sums = x[9] + x[8]
    veor        q1, q1, q3                      //  790  block 1, round 16: a ^= rotated
    add         r11, r1, r5                     //  805  block 3, round 18: sums = x[12] + x[15]
    veor        q13, q13, q6                    //  791  block 0, round 17: x[1] = b ^ x[1]
    vadd.i32    q6, q1, q0                      //  792  block 1, round 17: total = a + d
    str         r8, [sp, #172]                  //  807  block 3, round 18: store x[11] to integer block
    veor        q13, q13, q2                    //  793  block 0, round 17: b = x[1] ^ x[1]'
    veor        q12, q12, q8                    //  794  block 2, round 16: a ^= rotated
    vshl.i32    q8, q6, #7                      //  795  block 1, round 17: rotated = total << 7
    eor         lr, lr, r11, ror #23            //  809  block 3, round 18: x[13] ^= sums >>> 23
    vadd.i32    q2, q12, q11                    //  796  block 2, round 17: total = a + d
    vext.8      q3, q4, q4, #4                  //  796  block 1, round 16: b = vext(d, d, 4)
    ldr         r8, [sp, #148]                  //  810  block 3, round 18: load x[5] from integer block
    add         r11, lr, r1                     //  811  block 3, round 18: sums = x[13] + x[12]
    vsra.u32    q8, q6, #25                     //  797  block 1, round 17: rotated += total >> 25
    vadd.i32    q6, q13, q7                     //  798  block 0, round 17: total = b + a
    vshl.i32    q4, q2, #7                      //  799  block 2, round 17: rotated = total << 7
    eor         r7, r7, r11, ror #19            //  813  block 3, round 18: x[14] ^= sums >>> 19
    vsra.u32    q4, q2, #25                     //  800  block 2, round 17: rotated += total >> 25
    eor         r9, r9, r10, ror #14            //  814  block 3, round 18: x[10] ^= sums >>> 14
    vshl.i32    q2, q6, #9                      //  801  block 0, round 17: x[2] = total << 9
    vshr.u32    q6, q6, #23                     //  802  block 0, round 17: x[2] = total >> 23
    ldr         r10, [sp, #144]                 //  815  block 3, round 18: load x[4] from integer block
    veor        q8, q3, q8                      //  803  block 1, round 17: b ^= rotated
    vswp        d30, d31                        //  803  block 2, round 16: low, high = vswp(c, c')
    str         r7, [sp, #184]                  //  817  block 3, round 18: store x[14] to integer block
    add         r11, r8, r10                    //  817  block 3, round 18: sums = x[5] + x[4]
    add         r7, r7, lr                      //  818  block 3, round 18: sums = x[14] + x[13]
    veor        q10, q10, q2                    //  804  block 0, round 17: x[2] = (low, high) ^ x[2]
    vadd.i32    q3, q8, q1                      //  805  block 1, round 17: total = b + a
    eor         r6, r6, r11, ror #25            //  819  block 3, round 18: x[6] ^= sums >>> 25
    veor        q14, q14, q4                    //  806  block 2, round 17: b ^= rotated
    add         r11, r6, r8                     //  820  block 3, round 18: sums = x[6] + x[5]
    veor        q10, q10, q6                    //  807  block 0, round 17: c = x[2] ^ x[2]'
    vshl.i32    q4, q3, #9                      //  808  block 1, round 17: rotated = total << 9
    eor         r5, r5, r7, ror #14             //  822  block 3, round 18: x[15] ^= sums >>> 14
    ldr         r7, [sp, #128]                  //  822  block 3, round 18: load x[0] from integer block
    vadd.i32    q2, q14, q12                    //  809  block 2, round 17: total = b + a
    vsra.u32    q4, q3, #23                     //  810  block 1, round 17: rotated += total >> 23
    vadd.i32    q3, q10, q13                    //  811  block 0, round 17: total = c + b
    vshl.i32    q6, q2, #9                      //  812  block 2, round 17: rotated = total << 9
    vsra.u32    q6, q2, #23                     //  813  block 2, round 17: rotated += total >> 23
    str         r5, [sp, #188]                  //  825  block 3, round 18: store x[15] to integer block
    eor         r3, r3, r11, ror #23            //  826  block 3, round 18: x[7] ^= sums >>> 23
    add         r5, r7, r4                      //  826  block 3, round 18: sums = x[0] + x[3]
    vshr.u32    q2, q3, #19                     //  814  block 0, round 17: x[3] = total >> 19
    str         r9, [sp, #168]                  //  827  block 3, round 18: store x[10] to integer block
    ldr         r9, [sp, #132]                  //  828  block 3, round 18: load x[1] from integer block
    vshl.i32    q3, q3, #13                     //  815  block 0, round 17: x[3] = total << 13
    vext.8      q13, q13, q13, #12              //  815  block 0, round 17: d = vext(b, b, 12)
    add         r11, r3, r6                     //  829  block 3, round 18: sums = x[7] + x[6]
    veor        q4, q5, q4                      //  816  block 1, round 17: c = (low, high) ^ rotated
    eor         r5, r9, r5, ror #25             //  830  block 3, round 18: x[1] ^= sums >>> 25
    veor        q9, q9, q3                      //  817  block 0, round 17: x[3] = d ^ x[3]
    eor         r9, r10, r11, ror #19           //  831  block 3, round 18: x[4] ^= sums >>> 19
    vadd.i32    q5, q4, q8                      //  818  block 1, round 17: total = c + b
    veor        q15, q15, q6                    //  819  block 2, round 17: c = (low, high) ^ rotated
    add         r10, r5, r7                     //  833  block 3, round 18: sums = x[1] + x[0]
    veor        q9, q9, q2                      //  820  block 0, round 17: d = x[3] ^ x[3]'
    add         r11, r9, r3                     //  834  block 3, round 18: sums = x[4] + x[7]
    vshl.i32    q3, q5, #13                     //  821  block 1, round 17: rotated = total << 13
    vadd.i32    q6, q15, q14                    //  822  block 2, round 17: total = c + b
    vext.8      q8, q8, q8, #12                 //  822  block 1, round 17: d = vext(b, b, 12)
    vsra.u32    q3, q5, #19                     //  823  block 1, round 17: rotated += total >> 19
    eor         r8, r8, r11, ror #14            //  836  block 3, round 18: x[5] ^= sums >>> 14
    eor         r12, r12, r10, ror #23          //  837  block 3, round 18: x[2] ^= sums >>> 23
    vadd.i32    q5, q9, q10                     //  824  block 0, round 17: total = d + c
    add         r10, r12, r5                    //  838  block 3, round 18: sums = x[2] + x[1]
    add         r11, r8, r5                     //  838  block 3, round 19: sums = x[5] + x[1]
    vshl.i32    q2, q6, #13                     //  825  block 2, round 17: rotated = total << 13
    vsra.u32    q2, q6, #19                     //  826  block 2, round 17: rotated += total >> 19
    vext.8      q14, q14, q14, #12              //  826  block 2, round 17: d = vext(b, b, 12)
    vshl.i32    q6, q5, #18                     //  827  block 0, round 17: x[0] = total << 18
    vshr.u32    q5, q5, #14                     //  828  block 0, round 17: x[0] = total >> 14
    veor        q0, q0, q3                      //  829  block 1, round 17: d ^= rotated
    eor         r2, r2, r11, ror #25            //  842  block 3, round 19: x[9] ^= sums >>> 25
    eor         r4, r4, r10, ror #19            //  842  block 3, round 18: x[3] ^= sums >>> 19
    veor        q7, q7, q6                      //  830  block 0, round 17: x[0] = a ^ x[0]
    vswp        d20, d21                        //  830  block 0, round 17: low, high = vswp(c, c')
    add         r10, r4, r12                    //  844  block 3, round 18: sums = x[3] + x[2]
    add         r11, r2, r8                     //  844  block 3, round 19: sums = x[9] + x[5]
    vadd.i32    q3, q0, q4                      //  831  block 1, round 17: total = d + c
    vext.8      q9, q9, q9, #4                  //  831  block 0, round 17: b = vext(d, d, 4)
    eor         lr, lr, r11, ror #23            //  846  block 3, round 19: x[13] ^= sums >>> 23
    veor        q6, q7, q5                      //  832  block 0, round 17: a = x[0] ^ x[0]'
    veor        q11, q11, q2                    //  833  block 2, round 17: d ^= rotated
    add         r11, lr, r2                     //  847  block 3, round 19: sums = x[13] + x[9]
    vshl.i32    q5, q3, #18                     //  834  block 1, round 17: rotated = total << 18
    vswp        d8, d9                          //  834  block 1, round 17: low, high = vswp(c, c')
    vadd.i32    q7, q11, q15                    //  835  block 2, round 17: total = d + c
    eor         r5, r5, r11, ror #19            //  849  block 3, round 19: x[1] ^= sums >>> 19
    vsra.u32    q5, q3, #14                     //  836  block 1, round 17: rotated += total >> 14
    eor         r7, r7, r10, ror #14            //  850  block 3, round 18: x[0] ^= sums >>> 14
    add         r10, r5, lr                     //  851  block 3, round 19: sums = x[1] + x[13]
    vext.8      q11, q11, q11, #4               //  836  block 2, round 17: b = vext(d, d, 4)
    add         r11, r7, r1                     //  852  block 3, round 19: sums = x[0] + x[12]
    vadd.i32    q3, q6, q13                     //  837  block 0, round 18: total = a + d
    vshl.i32    q2, q7, #18                     //  838  block 2, round 17: rotated = total << 18
    vsra.u32    q2, q7, #14                     //  839  block 2, round 17: rotated += total >> 14
    str         r5, [sp, #132]                  //  854  block 3, round 19: store x[1] to integer block
    vshr.u32    q7, q3, #25                     //  840  block 0, round 18: x[1] = total >> 25
    vshl.i32    q3, q3, #7                      //  841  block 0, round 18: x[1] = total << 7
    veor        q1, q1, q5                      //  842  block 1, round 17: a ^= rotated
    eor         r5, r9, r11, ror #25            //  856  block 3, round 19: x[4] ^= sums >>> 25
    veor        q9, q9, q3                      //  843  block 0, round 18: x[1] = b ^ x[1]
    vswp        d30, d31                        //  843  block 2, round 17: low, high = vswp(c, c')
    vadd.i32    q5, q1, q8                      //  844  block 1, round 18: total = a + d
    vext.8      q0, q0, q0, #4                  //  844  block 1, round 17: b = vext(d, d, 4)
    add         r9, r5, r7                      //  858  block 3, round 19: sums = x[4] + x[0]
    veor        q9, q9, q7                      //  845  block 0, round 18: b = x[1] ^ x[1]'
    veor        q2, q12, q2                     //  846  block 2, round 17: a ^= rotated
    vshl.i32    q12, q5, #7                     //  847  block 1, round 18: rotated = total << 7
    ldr         r11, [sp, #172]                 //  860  block 3, round 19: load x[11] from integer block
    vadd.i32    q7, q2, q14                     //  848  block 2, round 18: total = a + d
    str         r5, [sp, #144]                  //  861  block 3, round 19: store x[4] to integer block
    vsra.u32    q12, q5, #25                    //  849  block 1, round 18: rotated += total >> 25
    vadd.i32    q5, q9, q6                      //  850  block 0, round 18: total = b + a
    eor         r0, r0, r9, ror #23             //  863  block 3, round 19: x[8] ^= sums >>> 23
    vshl.i32    q3, q7, #7                      //  851  block 2, round 18: rotated = total << 7
    vsra.u32    q3, q7, #25                     //  852  block 2, round 18: rotated += total >> 25
    ldr         r9, [sp, #188]                  //  864  block 3, round 19: load x[15] from integer block
    add         r5, r0, r5                      //  865  block 3, round 19: sums = x[8] + x[4]
    vshr.u32    q7, q5, #23                     //  853  block 0, round 18: x[2] = total >> 23
    vshl.i32    q5, q5, #9                      //  854  block 0, round 18: x[2] = total << 9
    veor        q0, q0, q12                     //  855  block 1, round 18: b ^= rotated
    veor        q12, q10, q5                    //  856  block 0, round 18: x[2] = (low, high) ^ x[2]
    vadd.i32    q10, q0, q1                     //  857  block 1, round 18: total = b + a
    eor         r8, r8, r10, ror #14            //  868  block 3, round 19: x[5] ^= sums >>> 14
    eor         r1, r1, r5, ror #19             //  868  block 3, round 19: x[12] ^= sums >>> 19
    add         r5, r9, r11                     //  869  block 3, round 19: sums = x[15] + x[11]
    add         r10, r1, r0                     //  869  block 3, round 19: sums = x[12] + x[8]
    veor        q5, q12, q7                     //  858  block 0, round 18: c = x[2] ^ x[2]'
    veor        q7, q11, q3                     //  859  block 2, round 18: b ^= rotated
    vshl.i32    q12, q10, #9                    //  860  block 1, round 18: rotated = total << 9
    eor         r7, r7, r10, ror #14            //  871  block 3, round 19: x[0] ^= sums >>> 14
    vadd.i32    q11, q7, q2                     //  861  block 2, round 18: total = b + a
    vsra.u32    q12, q10, #23                   //  862  block 1, round 18: rotated += total >> 23
    ldr         r10, [sp, #168]                 //  873  block 3, round 19: load x[10] from integer block
    vadd.i32    q10, q5, q9                     //  863  block 0, round 18: total = c + b
    str         r8, [sp, #148]                  //  874  block 3, round 19: store x[5] to integer block
    vshl.i32    q3, q11, #9                     //  864  block 2, round 18: rotated = total << 9
    ldr         r8, [sp, #184]                  //  875  block 3, round 19: load x[14] from integer block
    vsra.u32    q3, q11, #23                    //  865  block 2, round 18: rotated += total >> 23
    vshl.i32    q11, q10, #13                   //  866  block 0, round 18: x[3] = total << 13
    vshr.u32    q10, q10, #19                   //  867  block 0, round 18: x[3] = total >> 19
    veor        q4, q4, q12                     //  868  block 1, round 18: c = (low, high) ^ rotated
    eor         r4, r4, r5, ror #25             //  877  block 3, round 19: x[3] ^= sums >>> 25
    veor        q13, q13, q11                   //  869  block 0, round 18: x[3] = d ^ x[3]
    str         r7, [sp, #128]                  //  878  block 3, round 19: store x[0] to integer block
    add         r5, r10, r6                     //  879  block 3, round 19: sums = x[10] + x[6]
    add         r7, r4, r9                      //  879  block 3, round 19: sums = x[3] + x[15]
    vext.8      q9, q9, q9, #12                 //  869  block 0, round 18: d = vext(b, b, 12)
    vadd.i32    q12, q4, q0                     //  870  block 1, round 18: total = c + b
    eor         r3, r3, r7, ror #23             //  881  block 3, round 19: x[7] ^= sums >>> 23
    veor        q10, q13, q10                   //  871  block 0, round 18: d = x[3] ^ x[3]'
    add         r7, r3, r4                      //  882  block 3, round 19: sums = x[7] + x[3]
    veor        q11, q15, q3                    //  872  block 2, round 18: c = (low, high) ^ rotated
    vext.8      q15, q7, q7, #12                //  872  block 2, round 18: d = vext(b, b, 12)
    vshl.i32    q13, q12, #13                   //  873  block 1, round 18: rotated = total << 13
    eor         r5, r8, r5, ror #25             //  884  block 3, round 19: x[14] ^= sums >>> 25
    eor         r7, r11, r7, ror #19            //  884  block 3, round 19: x[11] ^= sums >>> 19
    add         r8, r7, r3                      //  885  block 3, round 19: sums = x[11] + x[7]
    vadd.i32    q7, q11, q7                     //  874  block 2, round 18: total = c + b
    vsra.u32    q13, q12, #19                   //  875  block 1, round 18: rotated += total >> 19
    add         r11, r5, r10                    //  886  block 3, round 19: sums = x[14] + x[10]
    vadd.i32    q12, q10, q5                    //  876  block 0, round 18: total = d + c
    vext.8      q10, q10, q10, #4               //  876  block 0, round 18: b = vext(d, d, 4)
    vshl.i32    q3, q7, #13                     //  877  block 2, round 18: rotated = total << 13
    eor         r8, r9, r8, ror #14             //  888  block 3, round 19: x[15] ^= sums >>> 14
    vsra.u32    q3, q7, #19                     //  878  block 2, round 18: rotated += total >> 19
    eor         r12, r12, r11, ror #23          //  889  block 3, round 19: x[2] ^= sums >>> 23
    vext.8      q0, q0, q0, #12                 //  878  block 1, round 18: d = vext(b, b, 12)
    add         r9, r8, r5                      //  890  block 3, round 20: sums = x[15] + x[14]
    ldr         r11, [sp, #148]                 //  891  block 3, round 20: load x[5] from integer block
    vshl.i32    q7, q12, #18                    //  879  block 0, round 18: x[0] = total << 18
    vshr.u32    q12, q12, #14                   //  880  block 0, round 18: x[0] = total >> 14
    veor        q8, q8, q13                     //  881  block 1, round 18: d ^= rotated
    eor         r1, r1, r9, ror #25             //  893  block 3, round 20: x[12] ^= sums >>> 25
    veor        q6, q6, q7                      //  882  block 0, round 18: x[0] = a ^ x[0]
    vswp        d10, d11                        //  882  block 0, round 18: low, high = vswp(c, c')
    add         r9, r1, r8                      //  894  block 3, round 20: sums = x[12] + x[15]
    vadd.i32    q7, q8, q4                      //  883  block 1, round 18: total = d + c
    veor        q14, q14, q3                    //  884  block 2, round 18: d ^= rotated
    veor        q6, q6, q12                     //  885  block 0, round 18: a = x[0] ^ x[0]'
    eor         lr, lr, r9, ror #23             //  896  block 3, round 20: x[13] ^= sums >>> 23
    vshl.i32    q13, q7, #18                    //  886  block 1, round 18: rotated = total << 18
    add         r9, lr, r1                      //  897  block 3, round 20: sums = x[13] + x[12]
    vext.8      q8, q8, q8, #4                  //  886  block 1, round 18: b = vext(d, d, 4)
    vadd.i32    q3, q14, q11                    //  887  block 2, round 18: total = d + c
    str         r1, [sp, #176]                  //  899  store x[12] to integer block
    add         r1, r12, r5                     //  899  block 3, round 19: sums = x[2] + x[14]
    vsra.u32    q13, q7, #14                    //  888  block 1, round 18: rotated += total >> 14
    vswp        d22, d23                        //  888  block 2, round 18: low, high = vswp(c, c')
    vadd.i32    q7, q6, q9                      //  889  block 0, round 19: total = a + d
    str         lr, [sp, #180]                  //  901  store x[13] to integer block
    vswp        d8, d9                          //  889  block 1, round 18: low, high = vswp(c, c')
    vshl.i32    q12, q3, #18                    //  890  block 2, round 18: rotated = total << 18
    vsra.u32    q12, q3, #14                    //  891  block 2, round 18: rotated += total >> 14
    eor         r5, r5, r9, ror #19             //  903  block 3, round 20: x[14] ^= sums >>> 19
    vshl.i32    q3, q7, #7                      //  892  block 0, round 19: x[1] = total << 7
    vshr.u32    q7, q7, #25                     //  893  block 0, round 19: x[1] = total >> 25
    ldr         r9, [sp, #144]                  //  905  block 3, round 20: load x[4] from integer block
    veor        q13, q1, q13                    //  894  block 1, round 18: a ^= rotated
    veor        q1, q10, q3                     //  895  block 0, round 19: x[1] = b ^ x[1]
    eor         r1, r6, r1, ror #19             //  906  block 3, round 19: x[6] ^= sums >>> 19
    add         r6, r11, r9                     //  907  block 3, round 20: sums = x[5] + x[4]
    add         lr, r5, lr                      //  907  block 3, round 20: sums = x[14] + x[13]
    vadd.i32    q10, q13, q0                    //  896  block 1, round 19: total = a + d
    str         r5, [sp, #184]                  //  908  block 3, round 20: store x[14] to integer block
    eor         r5, r1, r6, ror #25             //  909  block 3, round 20: x[6] ^= sums >>> 25
    add         r1, r1, r12                     //  909  block 3, round 19: sums = x[6] + x[2]
    vext.8      q14, q14, q14, #4               //  896  block 2, round 18: b = vext(d, d, 4)
    veor        q3, q1, q7                      //  897  block 0, round 19: b = x[1] ^ x[1]'
    veor        q2, q2, q12                     //  898  block 2, round 18: a ^= rotated
    vshl.i32    q1, q10, #7                     //  899  block 1, round 19: rotated = total << 7
    ldr         r6, [sp, #128]                  //  912  block 3, round 20: load x[0] from integer block
    vadd.i32    q12, q2, q15                    //  900  block 2, round 19: total = a + d
    vsra.u32    q1, q10, #25                    //  901  block 1, round 19: rotated += total >> 25
    eor         lr, r8, lr, ror #14             //  913  block 3, round 20: x[15] ^= sums >>> 14
    add         r8, r5, r11                     //  914  block 3, round 20: sums = x[6] + x[5]
    vadd.i32    q10, q3, q6                     //  902  block 0, round 19: total = b + a
    vshl.i32    q7, q12, #7                     //  903  block 2, round 19: rotated = total << 7
    vsra.u32    q7, q12, #25                    //  904  block 2, round 19: rotated += total >> 25
    vshl.i32    q12, q10, #9                    //  905  block 0, round 19: x[2] = total << 9
    str         lr, [sp, #188]                  //  916  block 3, round 20: store x[15] to integer block
    ldr         lr, [sp, #132]                  //  917  block 3, round 20: load x[1] from integer block
    vshr.u32    q10, q10, #23                   //  906  block 0, round 19: x[2] = total >> 23
    veor        q8, q8, q1                      //  907  block 1, round 19: b ^= rotated
    eor         r1, r10, r1, ror #14            //  918  block 3, round 19: x[10] ^= sums >>> 14
    veor        q1, q5, q12                     //  908  block 0, round 19: x[2] = (low, high) ^ x[2]
    vadd.i32    q12, q8, q13                    //  909  block 1, round 19: total = b + a
    add         r10, r6, r4                     //  920  block 3, round 20: sums = x[0] + x[3]
    veor        q14, q14, q7                    //  910  block 2, round 19: b ^= rotated
    veor        q7, q1, q10                     //  911  block 0, round 19: c = x[2] ^ x[2]'
    vshl.i32    q5, q12, #9                     //  912  block 1, round 19: rotated = total << 9
    vext.8      q1, q3, q3, #12                 //  912  block 0, round 19: d = vext(b, b, 12)
    vadd.i32    q10, q14, q2                    //  913  block 2, round 19: total = b + a
    vsra.u32    q5, q12, #23                    //  914  block 1, round 19: rotated += total >> 23
    vadd.i32    q3, q7, q3                      //  915  block 0, round 19: total = c + b
    eor         r3, r3, r8, ror #23             //  924  block 3, round 20: x[7] ^= sums >>> 23
    str         r5, [sp, #152]                  //  924  store x[6] to integer block
    vshl.i32    q12, q10, #9                    //  916  block 2, round 19: rotated = total << 9
    add         r8, r1, r2                      //  925  block 3, round 20: sums = x[10] + x[9]
    eor         lr, lr, r10, ror #25            //  926  block 3, round 20: x[1] ^= sums >>> 25
    vsra.u32    q12, q10, #23                   //  917  block 2, round 19: rotated += total >> 23
    vshl.i32    q10, q3, #13                    //  918  block 0, round 19: x[3] = total << 13
    vshr.u32    q3, q3, #19                     //  919  block 0, round 19: x[3] = total >> 19
    veor        q4, q4, q5                      //  920  block 1, round 19: c = (low, high) ^ rotated
    eor         r7, r7, r8, ror #25             //  928  block 3, round 20: x[11] ^= sums >>> 25
    vext.8      q5, q8, q8, #12                 //  920  block 1, round 19: d = vext(b, b, 12)
    add         r5, r3, r5                      //  929  block 3, round 20: sums = x[7] + x[6]
    add         r8, r7, r1                      //  930  block 3, round 20: sums = x[11] + x[10]
    veor        q9, q9, q10                     //  921  block 0, round 19: x[3] = d ^ x[3]
    vadd.i32    q8, q4, q8                      //  922  block 1, round 19: total = c + b
    veor        q11, q11, q12                   //  923  block 2, round 19: c = (low, high) ^ rotated
    eor         r0, r0, r8, ror #23             //  932  block 3, round 20: x[8] ^= sums >>> 23
    eor         r5, r9, r5, ror #19             //  932  block 3, round 20: x[4] ^= sums >>> 19
    add         r8, sp, #128                    //  933  address of integer block
    add         r9, r0, r7                      //  933  block 3, round 20: sums = x[8] + x[11]
    veor        q12, q9, q3                     //  924  block 0, round 19: d = x[3] ^ x[3]'
    vadd.i32    q3, q11, q14                    //  925  block 2, round 19: total = c + b
    str         lr, [sp, #132]                  //  935  store x[1] to integer block
    vshl.i32    q10, q8, #13                    //  926  block 1, round 19: rotated = total << 13
    eor         r2, r2, r9, ror #19             //  936  block 3, round 20: x[9] ^= sums >>> 19
    vsra.u32    q10, q8, #19                    //  927  block 1, round 19: rotated += total >> 19
    vext.8      q8, q14, q14, #12               //  927  block 2, round 19: d = vext(b, b, 12)
    vadd.i32    q14, q12, q7                    //  928  block 0, round 19: total = d + c
    vshl.i32    q9, q3, #13                     //  929  block 2, round 19: rotated = total << 13
    vsra.u32    q9, q3, #19                     //  930  block 2, round 19: rotated += total >> 19
    vshl.i32    q3, q14, #18                    //  931  block 0, round 19: x[0] = total << 18
    vshr.u32    q14, q14, #14                   //  932  block 0, round 19: x[0] = total >> 14
    add         r9, r5, r3                      //  940  block 3, round 20: sums = x[4] + x[7]
    add         r10, lr, r6                     //  940  block 3, round 20: sums = x[1] + x[0]
    str         r7, [sp, #172]                  //  941  block 3, round 20: store x[11] to integer block
    veor        q0, q0, q10                     //  933  block 1, round 19: d ^= rotated
    vext.8      q12, q12, q12, #4               //  933  block 0, round 19: b = vext(d, d, 4)
    ldr         r7, [sp, #324]                  //  942  reload length
    veor        q6, q6, q3                      //  934  block 0, round 19: x[0] = a ^ x[0]
    vadd.i32    q3, q0, q4                      //  935  block 1, round 19: total = d + c
    veor        q9, q15, q9                     //  936  block 2, round 19: d ^= rotated
    str         r3, [sp, #156]                  //  944  store x[7] to integer block
    vext.8      q15, q0, q0, #4                 //  936  block 1, round 19: b = vext(d, d, 4)
    veor        q6, q6, q14                     //  937  block 0, round 19: a = x[0] ^ x[0]'
    vswp        d14, d15                        //  938  block 0, round 19: low, high = vswp(c, c')
    vadd.i32    q14, q9, q11                    //  938  block 2, round 19: total = d + c
    str         r0, [sp, #160]                  //  947  store x[8] to integer block
    vshl.i32    q10, q3, #18                    //  939  block 1, round 19: rotated = total << 18
    eor         r3, r12, r10, ror #23           //  948  block 3, round 20: x[2] ^= sums >>> 23
    add         r0, r2, r0                      //  948  block 3, round 20: sums = x[9] + x[8]
    ldr         r12, [sp, #336]                 //  949  reload rewind
    vswp        d22, d23                        //  939  block 2, round 19: low, high = vswp(c, c')
    vsra.u32    q10, q3, #14                    //  940  block 1, round 19: rotated += total >> 14
    add         lr, r3, lr                      //  950  block 3, round 20: sums = x[2] + x[1]
    vext.8      q0, q9, q9, #4                  //  940  block 2, round 19: b = vext(d, d, 4)
    ldr         r10, [sp, #32]                  //  951  block 3, round 1: load x[8] from input
    vadd.i32    q3, q6, q1                      //  941  block 0, round 20: total = a + d
    vswp        d8, d9                          //  942  block 1, round 19: low, high = vswp(c, c')
    eor         lr, r4, lr, ror #19             //  953  block 3, round 20: x[3] ^= sums >>> 19
    vshl.i32    q9, q14, #18                    //  942  block 2, round 19: rotated = total << 18
    vsra.u32    q9, q14, #14                    //  943  block 2, round 19: rotated += total >> 14
    vshr.u32    q14, q3, #25                    //  944  block 0, round 20: x[1] = total >> 25
    vshl.i32    q3, q3, #7                      //  945  block 0, round 20: x[1] = total << 7
    veor        q13, q13, q10                   //  946  block 1, round 19: a ^= rotated
    veor        q10, q12, q3                    //  947  block 0, round 20: x[1] = b ^ x[1]
    vadd.i32    q12, q13, q5                    //  948  block 1, round 20: total = a + d
    veor        q2, q2, q9                      //  949  block 2, round 19: a ^= rotated
    veor        q14, q10, q14                   //  950  block 0, round 20: b = x[1] ^ x[1]'
    vadd.i32    q9, q2, q8                      //  951  block 2, round 20: total = a + d
    vshl.i32    q3, q12, #7                     //  952  block 1, round 20: rotated = total << 7
    vadd.i32    q10, q14, q6                    //  953  block 0, round 20: total = b + a
    vsra.u32    q3, q12, #25                    //  954  block 1, round 20: rotated += total >> 25
    vshl.i32    q12, q9, #7                     //  955  block 2, round 20: rotated = total << 7
    eor         r4, r11, r9, ror #14            //  960  block 3, round 20: x[5] ^= sums >>> 14
    str         r3, [sp, #136]                  //  961  store x[2] to integer block
    vsra.u32    q12, q9, #25                    //  956  block 2, round 20: rotated += total >> 25
    vshl.i32    q9, q10, #9                     //  957  block 0, round 20: x[2] = total << 9
    vshr.u32    q10, q10, #23                   //  958  block 0, round 20: x[2] = total >> 23
    add         r3, lr, r3                      //  963  block 3, round 20: sums = x[3] + x[2]
    veor        q7, q7, q9                      //  959  block 0, round 20: x[2] = (low, high) ^ x[2]
    veor        q15, q15, q3                    //  960  block 1, round 20: b ^= rotated
    eor         r9, r1, r0, ror #14             //  964  block 3, round 20: x[10] ^= sums >>> 14
    veor        q7, q7, q10                     //  961  block 0, round 20: c = x[2] ^ x[2]'
    vadd.i32    q9, q15, q13                    //  962  block 1, round 20: total = b + a
    str         r5, [sp, #144]                  //  966  store x[4] to integer block
    veor        q0, q0, q12                     //  963  block 2, round 20: b ^= rotated
    vadd.i32    q3, q7, q14                     //  964  block 0, round 20: total = c + b
    vshl.i32    q12, q9, #9                     //  965  block 1, round 20: rotated = total << 9
    add         r5, r10, #4                     //  968  the rest of the output: t = x[8] + 4
    vadd.i32    q10, q0, q2                     //  966  block 2, round 20: total = b + a
    eor         r3, r6, r3, ror #14             //  969  block 3, round 20: x[0] ^= sums >>> 14
    ldr         r0, [sp, #328]                  //  969  reload m
    vsra.u32    q12, q9, #23                    //  967  block 1, round 20: rotated += total >> 23
    vshl.i32    q9, q3, #13                     //  968  block 0, round 20: x[3] = total << 13
    vshr.u32    q3, q3, #19                     //  969  block 0, round 20: x[3] = total >> 19
    veor        q9, q1, q9                      //  970  block 0, round 20: x[3] = d ^ x[3]
    vshl.i32    q1, q10, #9                     //  971  block 2, round 20: rotated = total << 9
    ldr         r1, [sp, #320]                  //  972  reload c
    veor        q3, q9, q3                      //  972  block 0, round 20: d = x[3] ^ x[3]'
    veor        q4, q4, q12                     //  973  block 1, round 20: c = (low, high) ^ rotated
    vadd.i32    q9, q3, q7                      //  974  block 0, round 20: total = d + c
    vsra.u32    q1, q10, #23                    //  975  block 2, round 20: rotated += total >> 23
    vadd.i32    q12, q4, q15                    //  976  block 1, round 20: total = c + b
    vtrn.32     q7, q3                          //  976  block 0, output: cd_even, cd_odd = vtrn(c, d)
    vshl.i32    q10, q9, #18                    //  977  block 0, round 20: x[0] = total << 18
    vshr.u32    q9, q9, #14                     //  978  block 0, round 20: x[0] = total >> 14
    str         r3, [sp, #128]                  //  979  store x[0] to integer block
    veor        q10, q6, q10                    //  979  block 0, round 20: x[0] = a ^ x[0]
    vshl.i32    q6, q12, #13                    //  980  block 1, round 20: rotated = total << 13
    veor        q9, q10, q9                     //  981  block 0, round 20: a = x[0] ^ x[0]'
    add         r3, sp, #32                     //  982  address of input
    veor        q11, q11, q1                    //  982  block 2, round 20: c = (low, high) ^ rotated
    str         lr, [sp, #140]                  //  983  store x[3] to integer block
    vsra.u32    q6, q12, #19                    //  983  block 1, round 20: rotated += total >> 19
    str         r4, [sp, #148]                  //  984  store x[5] to integer block
    vadd.i32    q1, q11, q0                     //  984  block 2, round 20: total = c + b
    add         lr, sp, #0                      //  985  address of input
    add         r4, sp, #256                    //  986  address of dump
    add         r6, sp, #256                    //  986  address of dump
    vtrn.32     q9, q14                         //  984  block 0, output: ab_even, ab_odd = vtrn(a, b)
    vext.8      d21, d28, d6, #4                //  986  block 0, output: row1 = vext(ab_odd, cd_odd, 4)
    vshl.i32    q12, q1, #13                    //  987  block 2, round 20: rotated = total << 13
    vswp        d19, d14                        //  987  block 0, output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vsra.u32    q12, q1, #19                    //  988  block 2, round 20: rotated += total >> 19
    vext.8      d20, d6, d28, #4                //  988  block 0, output: row1 = vext(cd_odd, ab_odd, 4)
    vext.8      d28, d29, d7, #4                //  989  block 0, output: row3 = vext(ab_odd, cd_odd, 4)
    veor        q1, q5, q6                      //  989  block 1, round 20: d ^= rotated
    vext.8      d29, d7, d29, #4                //  990  block 0, output: row3 = vext(cd_odd, ab_odd, 4)
    vadd.i32    q3, q1, q4                      //  991  block 1, round 20: total = d + c
    vld1.8      {d10-d13}, [lr:128]             //  991  block 0, output: load (input[0], input[1]) from input
    vadd.i32    q5, q9, q5                      //  992  block 0, output: piece = (ab_even, x2_x3) + input[0]
    str         r2, [sp, #164]                  //  997  store x[9] to integer block
    add         r2, sp, #32                     //  997  address of input
    vadd.i32    q6, q10, q6                     //  993  block 0, output: piece = row1 + input[1]
    vtrn.32     q4, q1                          //  993  block 1, output: cd_even, cd_odd = vtrn(c, d)
    veor        q12, q8, q12                    //  994  block 2, round 20: d ^= rotated
    vshl.i32    q10, q3, #18                    //  995  block 1, round 20: rotated = total << 18
    vld1.8      {d16-d19}, [r0]!                //  995  block 0, output: load results from m
    vsra.u32    q10, q3, #14                    //  997  block 1, round 20: rotated += total >> 14
    veor        q8, q8, q5                      //  998  block 0, output: results ^= piece
    vswp        d14, d15                        //  998  block 0, output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    veor        q9, q9, q6                      //  999  block 0, output: results ^= piece
    vld1.8      {d10-d13}, [r2:128]             //  999  block 0, output: load (input[2], input[3]) from input
    vadd.i32    q3, q7, q5                      // 1000  block 0, output: piece = (x8_x9, x10_x11) + input[2]
    vadd.i32    q7, q12, q11                    // 1001  block 2, round 20: total = d + c
    add         r2, sp, #0                      // 1006  address of input
    add         lr, sp, #256                    // 1006  address of dump
    vst1.8      {d16-d19}, [r1]!                // 1001  block 0, output: store results to c
    veor        q5, q13, q10                    // 1003  block 1, round 20: a ^= rotated
    vadd.i32    q8, q14, q6                     // 1004  block 0, output: piece = row3 + input[3]
    vld1.8      {d18-d21}, [r0]!                // 1004  block 0, output: load results from m
    cmp         r7, #192                        // 1010  the rest of the output: compare length with 192
    vmov.i64    d26, #0xffffffff                // 1006  _minus_one = 0xffffffff
    vshl.i32    q6, q7, #18                     // 1007  block 2, round 20: rotated = total << 18
    vtrn.32     q5, q15                         // 1007  block 1, output: ab_even, ab_odd = vtrn(a, b)
    vsra.u32    q6, q7, #14                     // 1008  block 2, round 20: rotated += total >> 14
    veor        q10, q10, q8                    // 1009  block 0, output: results ^= piece
    vld1.8      {d14-d17}, [r3:128]             // 1009  block 0, output: load (input[2], input[3]) from input
    veor        q9, q9, q3                      // 1010  block 0, output: results ^= piece
    vswp        d11, d8                         // 1011  block 1, output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vmov.i64    d27, #0                         // 1011  _minus_one = 0
    vext.8      d29, d30, d2, #4                // 1012  block 1, output: row1 = vext(ab_odd, cd_odd, 4)
    vswp        d8, d9                          // 1013  block 1, output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    vsub.i32    q7, q7, q13                     // 1014  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    vext.8      d28, d2, d30, #4                // 1014  block 1, output: row1 = vext(cd_odd, ab_odd, 4)
    veor        q3, q2, q6                      // 1015  block 2, round 20: a ^= rotated
    vst1.8      {d18-d21}, [r1]!                // 1015  block 0, output: store results to c
    str         r9, [sp, #168]                  // 1023  block 3, round 20: store x[10] to integer block
    vsub.i32    q6, q7, q13                     // 1017  the rest of the output: _rows[_counter_row] -= _minus_one
    vadd.i32    q2, q4, q7                      // 1018  block 1, output: piece = (x8_x9, x10_x11) + _rows[_counter_row]
    vld1.8      {d18-d21}, [r2:128]             // 1018  block 0, output: load (input[0], input[1]) from input
    vadd.i32    q14, q14, q10                   // 1019  block 1, output: piece = row1 + input[1]
    vadd.i32    q7, q5, q9                      // 1020  block 1, output: piece = (ab_even, x2_x3) + input[0]
    vld1.8      {d8-d11}, [r0]!                 // 1020  block 1, output: load results from m
    veor        q5, q5, q14                     // 1022  block 1, output: results ^= piece
    veor        q4, q4, q7                      // 1023  block 1, output: results ^= piece
    vtrn.32     q11, q12                        // 1023  the rest of the output: cd_even, cd_odd = vtrn(c, d)
    vext.8      d29, d3, d31, #4                // 1025  block 1, output: row3 = vext(cd_odd, ab_odd, 4)
    vext.8      d28, d31, d3, #4                // 1026  block 1, output: row3 = vext(ab_odd, cd_odd, 4)
    vsub.i32    q13, q6, q13                    // 1026  the rest of the output: _rows[_counter_row] -= _minus_one
    vst1.8      {d8-d11}, [r1]!                 // 1027  block 1, output: store results to c
    vadd.i32    q4, q14, q8                     // 1029  block 1, output: piece = row3 + input[3]
    vtrn.32     q3, q0                          // 1030  the rest of the output: ab_even, ab_odd = vtrn(a, b)
    vld1.8      {d28-d31}, [r0]!                // 1032  block 1, output: load results from m
    veor        q14, q14, q2                    // 1034  block 1, output: results ^= piece
    add         r2, r0, #128                    // 1034  the rest of the output: m += 128
    vext.8      d3, d0, d24, #4                 // 1035  the rest of the output: row1 = vext(ab_odd, cd_odd, 4)
    vext.8      d2, d24, d0, #4                 // 1036  the rest of the output: row1 = vext(cd_odd, ab_odd, 4)
    veor        q15, q15, q4                    // 1036  block 1, output: results ^= piece
    str         r5, [sp, #96]                   // 1036  the rest of the output: store t to arranged input
    sub         r2, r2, r12                     // 1036  the rest of the output: following = m - rewind
    vswp        d7, d22                         // 1037  the rest of the output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vst1.8      {d28-d31}, [r1]!                // 1038  block 1, output: store results to c
    movcs       lr, r0                          // 1038  the rest of the output: if cs: chosen = m
    add         r3, r1, #128                    // 1039  the rest of the output: c += 128
    vadd.i32    q15, q1, q10                    // 1040  the rest of the output: t = row1 + input[1]
    vext.8      d24, d1, d25, #4                // 1041  the rest of the output: row3 = vext(ab_odd, cd_odd, 4)
    movcs       r4, r1                          // 1040  the rest of the output: if cs: chosen = c
    vadd.i32    q14, q3, q9                     // 1041  the rest of the output: t = (ab_even, x2_x3) + input[0]
    add         r12, r1, #64                    // 1041  the rest of the output: c' = c + 64
    add         r9, sp, #160                    // 1042  address of integer block
    vld1.8      {d2-d5}, [lr]!                  // 1042  the rest of the output: load results from m
    add         r10, sp, #256                   // 1043  address of dump
    veor        q1, q1, q14                     // 1044  the rest of the output: results ^= t
    str         r3, [sp, #320]                  // 1045  spill c
    subs        r3, r7, #256                    // 1045  the rest of the output: left = length - 256
    vext.8      d25, d25, d1, #4                // 1045  the rest of the output: row3 = vext(cd_odd, ab_odd, 4)
    str         r3, [sp, #324]                  // 1046  spill left
    veor        q2, q2, q15                     // 1045  the rest of the output: results ^= t
    vld1.8      {d8-d11}, [lr]!                 // 1046  the rest of the output: load results from m
    add         lr, r0, #64                     // 1048  the rest of the output: m' = m + 64
    str         r5, [sp, #32]                   // 1050  the rest of the output: store t to input
    vswp        d22, d23                        // 1049  the rest of the output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    str         r2, [sp, #328]                  // 1051  spill following
    vadd.i32    q0, q12, q8                     // 1049  the rest of the output: t = row3 + input[3]
    vadd.i32    q3, q11, q6                     // 1050  the rest of the output: t = (x8_x9, x10_x11) + _rows[_counter_row]
    vst1.8      {d2-d5}, [r4]!                  // 1050  the rest of the output: store results to c
    movcs       r10, r12                        // 1053  the rest of the output: if cs: chosen = c'
    veor        q11, q4, q3                     // 1052  the rest of the output: results ^= t
    veor        q12, q5, q0                     // 1053  the rest of the output: results ^= t
    vld1.8      {d2-d5}, [r9:128]               // 1053  the rest of the output: load rest from integer block
    vadd.i32    q8, q2, q8                      // 1054  the rest of the output: t = rest + input[3]
    vadd.i32    q13, q1, q13                    // 1055  the rest of the output: t = rest + _rows[_counter_row]
    movcs       r6, lr                          // 1057  the rest of the output: if cs: chosen = m'
    vst1.8      {d22-d25}, [r4]!                // 1055  the rest of the output: store results to c
    vld1.8      {d22-d25}, [r8:128]             // 1058  the rest of the output: load rest from integer block
    vadd.i32    q9, q11, q9                     // 1059  the rest of the output: t = rest + input[0]
    vadd.i32    q10, q12, q10                   // 1060  the rest of the output: t = rest + input[1]
    vld1.8      {d22-d25}, [r6]!                // 1060  the rest of the output: load results from m
    veor        q12, q12, q10                   // 1062  the rest of the output: results ^= t
    veor        q11, q11, q9                    // 1063  the rest of the output: results ^= t
    vld1.8      {d2-d5}, [r6]!                  // 1063  the rest of the output: load results from m
    veor        q1, q1, q13                     // 1065  the rest of the output: results ^= t
    veor        q2, q2, q8                      // 1066  the rest of the output: results ^= t
    vst1.8      {d22-d25}, [r10]!               // 1066  the rest of the output: store results to c
    vst1.8      {d2-d5}, [r10]!                 // 1069  the rest of the output: store results to c
    bhi         .Lsalsa20_batches_batch
.Lsalsa20_batches_not_batch:
    tst         r3, #63                         //    1  the rest of the output: test left & 63
    beq         .Lsalsa20_batches_return
.Lsalsa20_batches_not_return:
    tst         r3, #64                         //    1  the rest of the output: test left & 64
    beq         .Lsalsa20_batches_short_block
.Lsalsa20_batches_not_short_block:              // 4 cycles
    vmov        q14, q9                         //    1  copy t
    vmov        q0, q8                          //    2  copy t
    vmov        q3, q13                         //    3  copy t
    add         r1, r1, #64                     //    2  the rest of the output: c += 64
    add         r0, r0, #64                     //    3  the rest of the output: m += 64
    vmov        q15, q10                        //    4  copy t
.Lsalsa20_batches_short_block:
    tst         r3, #32                         //    1  the rest of the output: test left & 32
    beq         .Lsalsa20_batches_under_32
.Lsalsa20_batches_not_under_32:                 // 6 cycles
    vld1.8      {d16-d19}, [r0]!                //    1  the rest of the output: load results from m
    veor        q8, q8, q14                     //    3  the rest of the output: results ^= t
    veor        q9, q9, q15                     //    4  the rest of the output: results ^= t
    vmov        q15, q0                         //    5  copy t
    vmov        q14, q3                         //    6  copy t
    vst1.8      {d16-d19}, [r1]!                //    6  the rest of the output: store results to c
.Lsalsa20_batches_under_32:
    tst         r3, #16                         //    1  the rest of the output: test left & 16
    beq         .Lsalsa20_batches_under_16
.Lsalsa20_batches_not_under_16:                 // 5 cycles
    vld1.8      {d16-d17}, [r0]!                //    1  the rest of the output: load text from m
    veor        q8, q8, q14                     //    2  the rest of the output: text ^= t
    vmov        q14, q15                        //    3  copy t
    vst1.8      {d16-d17}, [r1]!                //    5  the rest of the output: store text to c
.Lsalsa20_batches_under_16:
    tst         r3, #8                          //    1  the rest of the output: test left & 8
    beq         .Lsalsa20_batches_under_8
.Lsalsa20_batches_not_under_8:                  // 5 cycles
    vld1.8      {d16}, [r0]!                    //    1  the rest of the output: load text from m
    veor        d16, d16, d28                   //    2  the rest of the output: text ^= t
    vext.8      q14, q14, q14, #8               //    3  the rest of the output: key = vext(t, t, 8)
    vst1.8      {d16}, [r1]!                    //    5  the rest of the output: store text to c
.Lsalsa20_batches_under_8:
    tst         r3, #4                          //    1  the rest of the output: test left & 4
    beq         .Lsalsa20_batches_under_4
.Lsalsa20_batches_not_under_4:                  // 6 cycles
    vld1.32     {d16[]}, [r0]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d28                   //    3  the rest of the output: text ^= t
    vext.8      q14, q14, q14, #4               //    3  the rest of the output: key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa20_batches_under_4:
    tst         r3, #2                          //    1  the rest of the output: test left & 2
    beq         .Lsalsa20_batches_under_2
.Lsalsa20_batches_not_under_2:                  // 6 cycles
    vld1.16     {d16[]}, [r0]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d28                   //    3  the rest of the output: text ^= t
    vext.8      q14, q14, q14, #2               //    3  the rest of the output: key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa20_batches_under_2:
    tst         r3, #1                          //    1  the rest of the output: test left & 1
    beq         .Lsalsa20_batches_under_1
.Lsalsa20_batches_not_under_1:                  // 6 cycles
    vld1.8      {d16[]}, [r0]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d28                   //    3  the rest of the output: text ^= t
    vst1.8      {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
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
