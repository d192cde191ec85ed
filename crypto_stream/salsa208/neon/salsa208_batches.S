// Generated from kernels/arx/variants.py by `./do generate salsa208_batches`. Edit that file, not this one.
// Options: effort 0.3; core a8, hedged; plan 94204c21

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

// void salsa208_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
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

    .section    .text.salsa208_batches, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa208_batches)
    .type       CRYPTO_NAMESPACE(salsa208_batches), %function
CRYPTO_NAMESPACE(salsa208_batches):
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
.Lsalsa208_batches_entry:                       // 67 cycles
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
.Lsalsa208_batches_batch:                       // 478 cycles an iteration
    ldr         r0, [sp, #48]                   //    3  block 3, round 1: load x[12] from input
    vmov.i64    d9, #0                          //    0  _minus_one = 0
    add         r1, sp, #96                     //    4  address of arranged input
    ldr         r2, [sp]                        //    4  block 3, round 1: load x[0] from input
    ldr         r3, [sp, #232]                  //    5  block 3, round 1: load x[10] from prepared
    vmov.i64    d8, #0xffffffff                 //    1  _minus_one = 0xffffffff
    ldr         r12, [sp, #16]                  //    6  block 3, round 1: load x[4] from input
    add         lr, r2, r0                      //    6  block 3, round 1: sums = x[0] + x[12]
    add         r4, sp, #64                     //    7  address of arranged input
    ldr         r5, [sp, #228]                  //    7  block 3, round 1: load x[9] from prepared
    eor         r12, r12, lr, ror #25           //    8  block 3, round 1: x[4] ^= sums >>> 25
    ldr         lr, [sp, #236]                  //    8  block 3, round 1: load x[11] from prepared
    ldr         r6, [sp, #32]                   //    9  block 3, round 1: load x[8] from input
    add         r7, r3, r5                      //    9  block 3, round 2: sums = x[10] + x[9]
    add         r8, r12, r2                     //   10  block 3, round 1: sums = x[4] + x[0]
    vld1.8      {d26-d29}, [r1:128]             //    1  load (input[2], input[3]) from arranged input
    eor         r1, lr, r7, ror #25             //   11  block 3, round 2: x[11] ^= sums >>> 25
    add         lr, r6, #3                      //   11  block 3, round 1: x = x[8] + 3
    add         r6, r1, r3                      //   12  block 3, round 2: sums = x[11] + x[10]
    eor         lr, lr, r8, ror #23             //   12  block 3, round 1: x[8] = x ^ (sums >>> 23)
    vld1.8      {d4-d7}, [r4:128]               //    3  load (input[0], input[1]) from arranged input
    add         r4, lr, r12                     //   13  block 3, round 1: sums = x[8] + x[4]
    vadd.i32    q9, q2, q14                     //    4  block 0, round 1: total = input[0] + input[3]
    vadd.i32    q6, q2, q14                     //    5  block 0, round 1: total = input[0] + input[3]
    vadd.i32    q15, q2, q14                    //    6  block 0, round 1: total = input[0] + input[3]
    vshl.i32    q8, q9, #7                      //    7  block 0, round 1: rotated = total << 7
    vsra.u32    q8, q9, #25                     //    8  block 0, round 1: rotated += total >> 25
    vshl.i32    q0, q15, #7                     //    9  block 0, round 1: rotated = total << 7
    eor         r6, lr, r6, ror #23             //   17  block 3, round 2: x[8] ^= sums >>> 23
    vsra.u32    q0, q15, #25                    //   10  block 0, round 1: rotated += total >> 25
    vsub.i32    q10, q13, q4                    //   11  _rows[_counter_row] = input[2] - _minus_one
    str         r12, [sp, #208]                 //   18  block 3, round 1: store x[4] to prepared
    vshl.i32    q1, q6, #7                      //   12  block 0, round 1: rotated = total << 7
    vsra.u32    q1, q6, #25                     //   13  block 0, round 1: rotated += total >> 25
    ldr         r12, [sp, #252]                 //   20  block 3, round 1: load x[15] from prepared
    veor        q9, q3, q8                      //   14  block 0, round 1: b = input[1] ^ rotated
    ldr         r7, [sp, #244]                  //   21  block 3, round 1: load x[13] from prepared
    veor        q8, q3, q0                      //   15  block 0, round 1: b = input[1] ^ rotated
    add         r8, r6, r1                      //   22  block 3, round 2: sums = x[8] + x[11]
    vadd.i32    q6, q9, q2                      //   16  block 0, round 1: total = b + input[0]
    vadd.i32    q7, q8, q2                      //   17  block 0, round 1: total = b + input[0]
    veor        q0, q3, q1                      //   18  block 0, round 1: b = input[1] ^ rotated
    vshl.i32    q15, q6, #9                     //   19  block 0, round 1: rotated = total << 9
    ldr         r9, [sp, #248]                  //   24  block 3, round 1: load x[14] from prepared
    eor         r0, r0, r4, ror #19             //   25  block 3, round 1: x[12] ^= sums >>> 19
    eor         r4, r5, r8, ror #19             //   25  block 3, round 2: x[9] ^= sums >>> 19
    ldr         r5, [sp, #212]                  //   26  block 3, round 2: load x[5] from prepared
    add         r8, r4, r6                      //   26  block 3, round 2: sums = x[9] + x[8]
    add         r10, r12, r9                    //   27  block 3, round 2: sums = x[15] + x[14]
    ldr         r11, [sp, #216]                 //   27  block 3, round 1: load x[6] from prepared
    vsra.u32    q15, q6, #23                    //   20  block 0, round 1: rotated += total >> 23
    vsub.i32    q3, q10, q4                     //   21  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    str         r1, [sp, #172]                  //   29  block 3, round 2: store x[11] to integer block
    vext.8      q12, q9, q9, #12                //   21  block 0, round 1: d = vext(b, b, 12)
    eor         r1, r3, r8, ror #14             //   30  block 3, round 2: x[10] ^= sums >>> 14
    ldr         r3, [sp, #208]                  //   30  block 3, round 2: load x[4] from prepared
    add         lr, r0, lr                      //   31  block 3, round 1: sums = x[12] + x[8]
    vadd.i32    q4, q0, q2                      //   22  block 0, round 1: total = b + input[0]
    vshl.i32    q1, q7, #9                      //   23  block 0, round 1: rotated = total << 9
    add         r8, r5, r3                      //   32  block 3, round 2: sums = x[5] + x[4]
    vsra.u32    q1, q7, #23                     //   24  block 0, round 1: rotated += total >> 23
    veor        q11, q13, q15                   //   25  block 0, round 1: c = input[2] ^ rotated
    vshl.i32    q7, q4, #9                      //   26  block 0, round 1: rotated = total << 9
    vadd.i32    q15, q11, q9                    //   27  block 0, round 1: total = c + b
    eor         r0, r0, r10, ror #25            //   35  block 3, round 2: x[12] ^= sums >>> 25
    ldr         r10, [sp, #220]                 //   35  block 3, round 1: load x[7] from prepared
    vsra.u32    q7, q4, #23                     //   28  block 0, round 1: rotated += total >> 23
    eor         r2, r2, lr, ror #14             //   36  block 3, round 1: x[0] ^= sums >>> 14
    str         r1, [sp, #168]                  //   37  block 3, round 2: store x[10] to integer block
    veor        q4, q10, q1                     //   29  block 1, round 1: c = _rows[_counter_row] ^ rotated
    vshl.i32    q1, q15, #13                    //   30  block 0, round 1: rotated = total << 13
    vadd.i32    q5, q4, q8                      //   31  block 1, round 1: total = c + b
    add         r1, r0, r12                     //   39  block 3, round 2: sums = x[12] + x[15]
    eor         lr, r11, r8, ror #25            //   39  block 3, round 2: x[6] ^= sums >>> 25
    str         r2, [sp, #192]                  //   40  block 3, round 1: store x[0] to prepared
    vsra.u32    q1, q15, #19                    //   32  block 0, round 1: rotated += total >> 19
    veor        q9, q3, q7                      //   33  block 2, round 1: c = _rows[_counter_row]' ^ rotated
    eor         r1, r7, r1, ror #23             //   41  block 3, round 2: x[13] ^= sums >>> 23
    vshl.i32    q15, q5, #13                    //   34  block 1, round 1: rotated = total << 13
    add         r2, r1, r0                      //   42  block 3, round 2: sums = x[13] + x[12]
    add         r7, lr, r5                      //   43  block 3, round 2: sums = x[6] + x[5]
    vadd.i32    q3, q9, q0                      //   35  block 2, round 1: total = c + b
    vsra.u32    q15, q5, #19                    //   36  block 1, round 1: rotated += total >> 19
    eor         r2, r9, r2, ror #19             //   44  block 3, round 2: x[14] ^= sums >>> 19
    veor        q1, q14, q1                     //   37  block 0, round 1: d = input[3] ^ rotated
    vshl.i32    q5, q3, #13                     //   38  block 2, round 1: rotated = total << 13
    vext.8      q8, q8, q8, #12                 //   38  block 0, round 1: d = vext(b, b, 12)
    vadd.i32    q6, q1, q11                     //   39  block 0, round 1: total = d + c
    vsra.u32    q5, q3, #19                     //   40  block 2, round 1: rotated += total >> 19
    ldr         r8, [sp, #204]                  //   47  block 3, round 1: load x[3] from prepared
    veor        q7, q14, q15                    //   41  block 1, round 1: d = input[3] ^ rotated
    add         r9, r2, r1                      //   48  block 3, round 2: sums = x[14] + x[13]
    vext.8      q10, q0, q0, #12                //   41  block 0, round 1: d = vext(b, b, 12)
    eor         r7, r10, r7, ror #23            //   49  block 3, round 2: x[7] ^= sums >>> 23
    ldr         r10, [sp, #192]                 //   50  block 3, round 2: load x[0] from prepared
    vshl.i32    q13, q6, #18                    //   42  block 0, round 1: rotated = total << 18
    vadd.i32    q15, q7, q4                     //   43  block 1, round 1: total = d + c
    str         r2, [sp, #184]                  //   51  block 3, round 2: store x[14] to integer block
    add         r2, r7, lr                      //   52  block 3, round 2: sums = x[7] + x[6]
    vsra.u32    q13, q6, #14                    //   44  block 0, round 1: rotated += total >> 14
    eor         r12, r12, r9, ror #14           //   53  block 3, round 2: x[15] ^= sums >>> 14
    vext.8      q0, q1, q1, #4                  //   44  block 0, round 1: b = vext(d, d, 4)
    add         r9, r10, r8                     //   54  block 3, round 2: sums = x[0] + x[3]
    ldr         r11, [sp, #196]                 //   54  block 3, round 2: load x[1] from prepared
    str         r12, [sp, #188]                 //   55  block 3, round 2: store x[15] to integer block
    veor        q6, q14, q5                     //   45  block 2, round 1: d = input[3] ^ rotated
    ldr         r12, [sp, #200]                 //   56  block 3, round 1: load x[2] from prepared
    eor         r9, r11, r9, ror #25            //   56  block 3, round 2: x[1] ^= sums >>> 25
    vswp        d22, d23                        //   46  block 0, round 1: low, high = vswp(c, c')
    vshl.i32    q14, q15, #18                   //   46  block 1, round 1: rotated = total << 18
    eor         r2, r3, r2, ror #19             //   58  block 3, round 2: x[4] ^= sums >>> 19
    vadd.i32    q1, q6, q9                      //   47  block 2, round 1: total = d + c
    vswp        d8, d9                          //   47  block 1, round 1: low, high = vswp(c, c')
    vsra.u32    q14, q15, #14                   //   48  block 1, round 1: rotated += total >> 14
    veor        q15, q2, q13                    //   49  block 0, round 1: a = input[0] ^ rotated
    vshl.i32    q5, q1, #18                     //   50  block 2, round 1: rotated = total << 18
    add         r3, r9, r10                     //   61  block 3, round 2: sums = x[1] + x[0]
    add         r11, r2, r7                     //   61  block 3, round 2: sums = x[4] + x[7]
    vadd.i32    q3, q15, q12                    //   51  block 0, round 2: total = a + d
    vsra.u32    q5, q1, #14                     //   52  block 2, round 1: rotated += total >> 14
    eor         r3, r12, r3, ror #23            //   63  block 3, round 2: x[2] ^= sums >>> 23
    veor        q13, q2, q14                    //   53  block 1, round 1: a = input[0] ^ rotated
    vshl.i32    q14, q3, #7                     //   54  block 0, round 2: rotated = total << 7
    eor         r12, r5, r11, ror #14           //   64  block 3, round 2: x[5] ^= sums >>> 14
    add         r5, r3, r9                      //   65  block 3, round 2: sums = x[2] + x[1]
    add         r11, r12, r9                    //   65  block 3, round 3: sums = x[5] + x[1]
    vadd.i32    q1, q13, q8                     //   55  block 1, round 2: total = a + d
    vsra.u32    q14, q3, #25                    //   56  block 0, round 2: rotated += total >> 25
    veor        q5, q2, q5                      //   57  block 2, round 1: a = input[0] ^ rotated
    eor         r5, r8, r5, ror #19             //   67  block 3, round 2: x[3] ^= sums >>> 19
    eor         r4, r4, r11, ror #25            //   68  block 3, round 3: x[9] ^= sums >>> 25
    add         r8, r5, r3                      //   68  block 3, round 2: sums = x[3] + x[2]
    vshl.i32    q3, q1, #7                      //   58  block 1, round 2: rotated = total << 7
    add         r11, r4, r12                    //   69  block 3, round 3: sums = x[9] + x[5]
    eor         r8, r10, r8, ror #14            //   70  block 3, round 2: x[0] ^= sums >>> 14
    vext.8      q6, q6, q6, #4                  //   58  block 2, round 1: b = vext(d, d, 4)
    vadd.i32    q2, q5, q10                     //   59  block 2, round 2: total = a + d
    vsra.u32    q3, q1, #25                     //   60  block 1, round 2: rotated += total >> 25
    veor        q1, q0, q14                     //   61  block 0, round 2: b ^= rotated
    add         r10, r8, r0                     //   72  block 3, round 3: sums = x[0] + x[12]
    vshl.i32    q14, q2, #7                     //   62  block 2, round 2: rotated = total << 7
    vext.8      q0, q7, q7, #4                  //   62  block 1, round 1: b = vext(d, d, 4)
    vadd.i32    q7, q1, q15                     //   63  block 0, round 2: total = b + a
    eor         r2, r2, r10, ror #25            //   74  block 3, round 3: x[4] ^= sums >>> 25
    eor         r1, r1, r11, ror #23            //   75  block 3, round 3: x[13] ^= sums >>> 23
    vsra.u32    q14, q2, #25                    //   64  block 2, round 2: rotated += total >> 25
    add         r10, r1, r4                     //   76  block 3, round 3: sums = x[13] + x[9]
    veor        q3, q0, q3                      //   65  block 1, round 2: b ^= rotated
    vshl.i32    q2, q7, #9                      //   66  block 0, round 2: rotated = total << 9
    str         r2, [sp, #144]                  //   77  block 3, round 3: store x[4] to integer block
    vadd.i32    q0, q3, q13                     //   67  block 1, round 2: total = b + a
    eor         r9, r9, r10, ror #19            //   78  block 3, round 3: x[1] ^= sums >>> 19
    add         r10, r9, r1                     //   79  block 3, round 3: sums = x[1] + x[13]
    add         r11, r2, r8                     //   79  block 3, round 3: sums = x[4] + x[0]
    vswp        d18, d19                        //   67  block 2, round 1: low, high = vswp(c, c')
    vsra.u32    q2, q7, #23                     //   68  block 0, round 2: rotated += total >> 23
    veor        q7, q6, q14                     //   69  block 2, round 2: b ^= rotated
    str         r9, [sp, #132]                  //   81  block 3, round 3: store x[1] to integer block
    ldr         r9, [sp, #172]                  //   82  block 3, round 3: load x[11] from integer block
    eor         r12, r12, r10, ror #14          //   82  block 3, round 3: x[5] ^= sums >>> 14
    vshl.i32    q14, q0, #9                     //   70  block 1, round 2: rotated = total << 9
    vadd.i32    q6, q7, q5                      //   71  block 2, round 2: total = b + a
    vsra.u32    q14, q0, #23                    //   72  block 1, round 2: rotated += total >> 23
    ldr         r10, [sp, #188]                 //   84  block 3, round 3: load x[15] from integer block
    eor         r6, r6, r11, ror #23            //   85  block 3, round 3: x[8] ^= sums >>> 23
    veor        q2, q11, q2                     //   73  block 0, round 2: c = (low, high) ^ rotated
    vshl.i32    q11, q6, #9                     //   74  block 2, round 2: rotated = total << 9
    add         r2, r6, r2                      //   86  block 3, round 3: sums = x[8] + x[4]
    vadd.i32    q0, q2, q1                      //   75  block 0, round 2: total = c + b
    add         r11, r10, r9                    //   87  block 3, round 3: sums = x[15] + x[11]
    vext.8      q1, q1, q1, #12                 //   75  block 0, round 2: d = vext(b, b, 12)
    vsra.u32    q11, q6, #23                    //   76  block 2, round 2: rotated += total >> 23
    eor         r5, r5, r11, ror #25            //   89  block 3, round 3: x[3] ^= sums >>> 25
    veor        q4, q4, q14                     //   77  block 1, round 2: c = (low, high) ^ rotated
    ldr         r11, [sp, #168]                 //   90  block 3, round 3: load x[10] from integer block
    eor         r0, r0, r2, ror #19             //   90  block 3, round 3: x[12] ^= sums >>> 19
    str         r12, [sp, #148]                 //   91  block 3, round 3: store x[5] to integer block
    add         r2, r5, r10                     //   91  block 3, round 3: sums = x[3] + x[15]
    vshl.i32    q14, q0, #13                    //   78  block 0, round 2: rotated = total << 13
    add         r12, r0, r6                     //   92  block 3, round 3: sums = x[12] + x[8]
    vadd.i32    q6, q4, q3                      //   79  block 1, round 2: total = c + b
    vext.8      q3, q3, q3, #12                 //   79  block 1, round 2: d = vext(b, b, 12)
    vsra.u32    q14, q0, #19                    //   80  block 0, round 2: rotated += total >> 19
    eor         r12, r8, r12, ror #14           //   94  block 3, round 3: x[0] ^= sums >>> 14
    add         r8, r11, lr                     //   95  block 3, round 3: sums = x[10] + x[6]
    str         r12, [sp, #128]                 //   95  block 3, round 3: store x[0] to integer block
    veor        q9, q9, q11                     //   81  block 2, round 2: c = (low, high) ^ rotated
    eor         r2, r7, r2, ror #23             //   96  block 3, round 3: x[7] ^= sums >>> 23
    vshl.i32    q0, q6, #13                     //   82  block 1, round 2: rotated = total << 13
    vadd.i32    q11, q9, q7                     //   83  block 2, round 2: total = c + b
    add         r12, r2, r5                     //   98  block 3, round 3: sums = x[7] + x[3]
    ldr         r7, [sp, #184]                  //   98  block 3, round 3: load x[14] from integer block
    vsra.u32    q0, q6, #19                     //   84  block 1, round 2: rotated += total >> 19
    veor        q12, q12, q14                   //   85  block 0, round 2: d ^= rotated
    vshl.i32    q6, q11, #13                    //   86  block 2, round 2: rotated = total << 13
    eor         r7, r7, r8, ror #25             //  100  block 3, round 3: x[14] ^= sums >>> 25
    vadd.i32    q14, q12, q2                    //   87  block 0, round 2: total = d + c
    vsra.u32    q6, q11, #19                    //   88  block 2, round 2: rotated += total >> 19
    veor        q0, q8, q0                      //   89  block 1, round 2: d ^= rotated
    add         r8, r7, r11                     //  102  block 3, round 3: sums = x[14] + x[10]
    vext.8      q7, q7, q7, #12                 //   89  block 2, round 2: d = vext(b, b, 12)
    vshl.i32    q11, q14, #18                   //   90  block 0, round 2: rotated = total << 18
    eor         r3, r3, r8, ror #23             //  104  block 3, round 3: x[2] ^= sums >>> 23
    vadd.i32    q8, q0, q4                      //   91  block 1, round 2: total = d + c
    vswp        d8, d9                          //   91  block 1, round 2: low, high = vswp(c, c')
    eor         r12, r9, r12, ror #19           //  105  block 3, round 3: x[11] ^= sums >>> 19
    add         r8, r3, r7                      //  106  block 3, round 3: sums = x[2] + x[14]
    add         r9, r12, r2                     //  106  block 3, round 3: sums = x[11] + x[7]
    vsra.u32    q11, q14, #14                   //   92  block 0, round 2: rotated += total >> 14
    vswp        d4, d5                          //   92  block 0, round 2: low, high = vswp(c, c')
    veor        q14, q10, q6                    //   93  block 2, round 2: d ^= rotated
    eor         lr, lr, r8, ror #19             //  108  block 3, round 3: x[6] ^= sums >>> 19
    vshl.i32    q6, q8, #18                     //   94  block 1, round 2: rotated = total << 18
    eor         r8, r10, r9, ror #14            //  109  block 3, round 3: x[15] ^= sums >>> 14
    vadd.i32    q10, q14, q9                    //   95  block 2, round 2: total = d + c
    add         r9, r8, r7                      //  110  block 3, round 4: sums = x[15] + x[14]
    vext.8      q12, q12, q12, #4               //   95  block 0, round 2: b = vext(d, d, 4)
    vsra.u32    q6, q8, #14                     //   96  block 1, round 2: rotated += total >> 14
    veor        q11, q15, q11                   //   97  block 0, round 2: a ^= rotated
    eor         r0, r0, r9, ror #25             //  112  block 3, round 4: x[12] ^= sums >>> 25
    add         r9, lr, r3                      //  113  block 3, round 3: sums = x[6] + x[2]
    vshl.i32    q15, q10, #18                   //   98  block 2, round 2: rotated = total << 18
    vadd.i32    q8, q11, q1                     //   99  block 0, round 3: total = a + d
    vsra.u32    q15, q10, #14                   //  100  block 2, round 2: rotated += total >> 14
    veor        q13, q13, q6                    //  101  block 1, round 2: a ^= rotated
    eor         r9, r11, r9, ror #14            //  115  block 3, round 3: x[10] ^= sums >>> 14
    vshl.i32    q10, q8, #7                     //  102  block 0, round 3: rotated = total << 7
    add         r10, r0, r8                     //  116  block 3, round 4: sums = x[12] + x[15]
    vadd.i32    q6, q13, q3                     //  103  block 1, round 3: total = a + d
    vext.8      q0, q0, q0, #4                  //  103  block 1, round 2: b = vext(d, d, 4)
    vsra.u32    q10, q8, #25                    //  104  block 0, round 3: rotated += total >> 25
    add         r11, r9, r4                     //  118  block 3, round 4: sums = x[10] + x[9]
    veor        q5, q5, q15                     //  105  block 2, round 2: a ^= rotated
    vswp        d18, d19                        //  105  block 2, round 2: low, high = vswp(c, c')
    vshl.i32    q15, q6, #7                     //  106  block 1, round 3: rotated = total << 7
    eor         r12, r12, r11, ror #25          //  120  block 3, round 4: x[11] ^= sums >>> 25
    add         r11, r12, r9                    //  121  block 3, round 4: sums = x[11] + x[10]
    vadd.i32    q8, q5, q7                      //  107  block 2, round 3: total = a + d
    vsra.u32    q15, q6, #25                    //  108  block 1, round 3: rotated += total >> 25
    eor         r1, r1, r10, ror #23            //  122  block 3, round 4: x[13] ^= sums >>> 23
    veor        q6, q12, q10                    //  109  block 0, round 3: b ^= rotated
    ldr         r10, [sp, #128]                 //  123  block 3, round 4: load x[0] from integer block
    eor         r6, r6, r11, ror #23            //  124  block 3, round 4: x[8] ^= sums >>> 23
    add         r11, r1, r0                     //  124  block 3, round 4: sums = x[13] + x[12]
    str         r12, [sp, #172]                 //  125  block 3, round 4: store x[11] to integer block
    vshl.i32    q10, q8, #7                     //  110  block 2, round 3: rotated = total << 7
    vadd.i32    q12, q6, q11                    //  111  block 0, round 3: total = b + a
    eor         r7, r7, r11, ror #19            //  126  block 3, round 4: x[14] ^= sums >>> 19
    vsra.u32    q10, q8, #25                    //  112  block 2, round 3: rotated += total >> 25
    add         r12, r6, r12                    //  127  block 3, round 4: sums = x[8] + x[11]
    veor        q0, q0, q15                     //  113  block 1, round 3: b ^= rotated
    ldr         r11, [sp, #144]                 //  128  block 3, round 4: load x[4] from integer block
    vshl.i32    q8, q12, #9                     //  114  block 0, round 3: rotated = total << 9
    vext.8      q14, q14, q14, #4               //  114  block 2, round 2: b = vext(d, d, 4)
    vadd.i32    q15, q0, q13                    //  115  block 1, round 3: total = b + a
    vsra.u32    q8, q12, #23                    //  116  block 0, round 3: rotated += total >> 23
    veor        q10, q14, q10                   //  117  block 2, round 3: b ^= rotated
    str         r7, [sp, #184]                  //  131  block 3, round 4: store x[14] to integer block
    add         r7, r7, r1                      //  132  block 3, round 4: sums = x[14] + x[13]
    vshl.i32    q12, q15, #9                    //  118  block 1, round 3: rotated = total << 9
    eor         r12, r4, r12, ror #19           //  133  block 3, round 4: x[9] ^= sums >>> 19
    vadd.i32    q14, q10, q5                    //  119  block 2, round 3: total = b + a
    add         r4, r12, r6                     //  134  block 3, round 4: sums = x[9] + x[8]
    vsra.u32    q12, q15, #23                   //  120  block 1, round 3: rotated += total >> 23
    eor         r7, r8, r7, ror #14             //  135  block 3, round 4: x[15] ^= sums >>> 14
    veor        q2, q2, q8                      //  121  block 0, round 3: c = (low, high) ^ rotated
    str         r7, [sp, #188]                  //  136  block 3, round 4: store x[15] to integer block
    eor         r4, r9, r4, ror #14             //  136  block 3, round 4: x[10] ^= sums >>> 14
    vshl.i32    q15, q14, #9                    //  122  block 2, round 3: rotated = total << 9
    vext.8      q8, q6, q6, #12                 //  122  block 0, round 3: d = vext(b, b, 12)
    add         r7, r10, r5                     //  138  block 3, round 4: sums = x[0] + x[3]
    ldr         r8, [sp, #132]                  //  138  block 3, round 4: load x[1] from integer block
    vadd.i32    q6, q2, q6                      //  123  block 0, round 3: total = c + b
    ldr         r9, [sp, #148]                  //  139  block 3, round 4: load x[5] from integer block
    vsra.u32    q15, q14, #23                   //  124  block 2, round 3: rotated += total >> 23
    str         r4, [sp, #168]                  //  140  block 3, round 4: store x[10] to integer block
    veor        q4, q4, q12                     //  125  block 1, round 3: c = (low, high) ^ rotated
    add         r4, r9, r11                     //  141  block 3, round 4: sums = x[5] + x[4]
    vshl.i32    q14, q6, #13                    //  126  block 0, round 3: rotated = total << 13
    vadd.i32    q12, q4, q0                     //  127  block 1, round 3: total = c + b
    eor         r7, r8, r7, ror #25             //  143  block 3, round 4: x[1] ^= sums >>> 25
    eor         lr, lr, r4, ror #25             //  143  block 3, round 4: x[6] ^= sums >>> 25
    add         r4, lr, r9                      //  144  block 3, round 4: sums = x[6] + x[5]
    vsra.u32    q14, q6, #19                    //  128  block 0, round 3: rotated += total >> 19
    veor        q15, q9, q15                    //  129  block 2, round 3: c = (low, high) ^ rotated
    vshl.i32    q9, q12, #13                    //  130  block 1, round 3: rotated = total << 13
    add         r8, r7, r10                     //  146  block 3, round 4: sums = x[1] + x[0]
    vadd.i32    q6, q15, q10                    //  131  block 2, round 3: total = c + b
    vsra.u32    q9, q12, #19                    //  132  block 1, round 3: rotated += total >> 19
    vext.8      q12, q10, q10, #12              //  132  block 2, round 3: d = vext(b, b, 12)
    eor         r3, r3, r8, ror #23             //  148  block 3, round 4: x[2] ^= sums >>> 23
    veor        q10, q1, q14                    //  133  block 0, round 3: d ^= rotated
    vshl.i32    q14, q6, #13                    //  134  block 2, round 3: rotated = total << 13
    vadd.i32    q1, q10, q2                     //  135  block 0, round 3: total = d + c
    vsra.u32    q14, q6, #19                    //  136  block 2, round 3: rotated += total >> 19
    eor         r2, r2, r4, ror #23             //  150  block 3, round 4: x[7] ^= sums >>> 23
    veor        q6, q3, q9                      //  137  block 1, round 3: d ^= rotated
    add         r4, r3, r7                      //  151  block 3, round 4: sums = x[2] + x[1]
    vext.8      q3, q0, q0, #12                 //  137  block 1, round 3: d = vext(b, b, 12)
    vshl.i32    q0, q1, #18                     //  138  block 0, round 3: rotated = total << 18
    vadd.i32    q9, q6, q4                      //  139  block 1, round 3: total = d + c
    vswp        d8, d9                          //  139  block 1, round 3: low, high = vswp(c, c')
    eor         r4, r5, r4, ror #19             //  154  block 3, round 4: x[3] ^= sums >>> 19
    add         r5, r2, lr                      //  154  block 3, round 4: sums = x[7] + x[6]
    vsra.u32    q0, q1, #14                     //  140  block 0, round 3: rotated += total >> 14
    veor        q7, q7, q14                     //  141  block 2, round 3: d ^= rotated
    add         r8, r4, r3                      //  156  block 3, round 4: sums = x[3] + x[2]
    vshl.i32    q14, q9, #18                    //  142  block 1, round 3: rotated = total << 18
    eor         r5, r11, r5, ror #19            //  157  block 3, round 4: x[4] ^= sums >>> 19
    vadd.i32    q1, q7, q15                     //  143  block 2, round 3: total = d + c
    vsra.u32    q14, q9, #14                    //  144  block 1, round 3: rotated += total >> 14
    vext.8      q10, q10, q10, #4               //  144  block 0, round 3: b = vext(d, d, 4)
    eor         r8, r10, r8, ror #14            //  159  block 3, round 4: x[0] ^= sums >>> 14
    add         r10, r5, r2                     //  159  block 3, round 4: sums = x[4] + x[7]
    veor        q11, q11, q0                    //  145  block 0, round 3: a ^= rotated
    add         r11, r8, r0                     //  160  block 3, round 5: sums = x[0] + x[12]
    vshl.i32    q9, q1, #18                     //  146  block 2, round 3: rotated = total << 18
    vext.8      q0, q6, q6, #4                  //  146  block 1, round 3: b = vext(d, d, 4)
    vadd.i32    q6, q11, q8                     //  147  block 0, round 4: total = a + d
    eor         r5, r5, r11, ror #25            //  162  block 3, round 5: x[4] ^= sums >>> 25
    vsra.u32    q9, q1, #14                     //  148  block 2, round 3: rotated += total >> 14
    veor        q13, q13, q14                   //  149  block 1, round 3: a ^= rotated
    eor         r9, r9, r10, ror #14            //  164  block 3, round 4: x[5] ^= sums >>> 14
    vshl.i32    q1, q6, #7                      //  150  block 0, round 4: rotated = total << 7
    vswp        d4, d5                          //  150  block 0, round 3: low, high = vswp(c, c')
    vadd.i32    q14, q13, q3                    //  151  block 1, round 4: total = a + d
    add         r10, r9, r7                     //  166  block 3, round 5: sums = x[5] + x[1]
    vext.8      q7, q7, q7, #4                  //  151  block 2, round 3: b = vext(d, d, 4)
    vsra.u32    q1, q6, #25                     //  152  block 0, round 4: rotated += total >> 25
    veor        q5, q5, q9                      //  153  block 2, round 3: a ^= rotated
    eor         r12, r12, r10, ror #25          //  168  block 3, round 5: x[9] ^= sums >>> 25
    vshl.i32    q6, q14, #7                     //  154  block 1, round 4: rotated = total << 7
    add         r10, r5, r8                     //  169  block 3, round 5: sums = x[4] + x[0]
    vadd.i32    q9, q5, q12                     //  155  block 2, round 4: total = a + d
    vsra.u32    q6, q14, #25                    //  156  block 1, round 4: rotated += total >> 25
    str         r5, [sp, #144]                  //  170  block 3, round 5: store x[4] to integer block
    eor         r6, r6, r10, ror #23            //  171  block 3, round 5: x[8] ^= sums >>> 23
    veor        q14, q10, q1                    //  157  block 0, round 4: b ^= rotated
    vshl.i32    q10, q9, #7                     //  158  block 2, round 4: rotated = total << 7
    add         r5, r6, r5                      //  172  block 3, round 5: sums = x[8] + x[4]
    add         r10, r12, r9                    //  173  block 3, round 5: sums = x[9] + x[5]
    vadd.i32    q1, q14, q11                    //  159  block 0, round 4: total = b + a
    eor         r0, r0, r5, ror #19             //  174  block 3, round 5: x[12] ^= sums >>> 19
    vsra.u32    q10, q9, #25                    //  160  block 2, round 4: rotated += total >> 25
    add         r5, r0, r6                      //  175  block 3, round 5: sums = x[12] + x[8]
    veor        q9, q0, q6                      //  161  block 1, round 4: b ^= rotated
    eor         r1, r1, r10, ror #23            //  176  block 3, round 5: x[13] ^= sums >>> 23
    ldr         r10, [sp, #172]                 //  176  block 3, round 5: load x[11] from integer block
    vshl.i32    q6, q1, #9                      //  162  block 0, round 4: rotated = total << 9
    vswp        d30, d31                        //  162  block 2, round 3: low, high = vswp(c, c')
    vadd.i32    q0, q9, q13                     //  163  block 1, round 4: total = b + a
    vsra.u32    q6, q1, #23                     //  164  block 0, round 4: rotated += total >> 23
    add         r11, r1, r12                    //  179  block 3, round 5: sums = x[13] + x[9]
    veor        q10, q7, q10                    //  165  block 2, round 4: b ^= rotated
    vshl.i32    q7, q0, #9                      //  166  block 1, round 4: rotated = total << 9
    eor         r5, r8, r5, ror #14             //  180  block 3, round 5: x[0] ^= sums >>> 14
    vadd.i32    q1, q10, q5                     //  167  block 2, round 4: total = b + a
    str         r5, [sp, #128]                  //  181  block 3, round 5: store x[0] to integer block
    eor         r5, r7, r11, ror #19            //  182  block 3, round 5: x[1] ^= sums >>> 19
    vsra.u32    q7, q0, #23                     //  168  block 1, round 4: rotated += total >> 23
    ldr         r7, [sp, #188]                  //  183  block 3, round 5: load x[15] from integer block
    veor        q2, q2, q6                      //  169  block 0, round 4: c = (low, high) ^ rotated
    add         r8, r5, r1                      //  184  block 3, round 5: sums = x[1] + x[13]
    str         r5, [sp, #132]                  //  184  block 3, round 5: store x[1] to integer block
    vshl.i32    q6, q1, #9                      //  170  block 2, round 4: rotated = total << 9
    vext.8      q0, q14, q14, #12               //  170  block 0, round 4: d = vext(b, b, 12)
    vadd.i32    q14, q2, q14                    //  171  block 0, round 4: total = c + b
    eor         r5, r9, r8, ror #14             //  186  block 3, round 5: x[5] ^= sums >>> 14
    vsra.u32    q6, q1, #23                     //  172  block 2, round 4: rotated += total >> 23
    ldr         r8, [sp, #184]                  //  187  block 3, round 5: load x[14] from integer block
    veor        q4, q4, q7                      //  173  block 1, round 4: c = (low, high) ^ rotated
    vshl.i32    q1, q14, #13                    //  174  block 0, round 4: rotated = total << 13
    ldr         r9, [sp, #168]                  //  189  block 3, round 5: load x[10] from integer block
    add         r11, r7, r10                    //  189  block 3, round 5: sums = x[15] + x[11]
    str         r5, [sp, #148]                  //  190  block 3, round 5: store x[5] to integer block
    vadd.i32    q7, q4, q9                      //  175  block 1, round 4: total = c + b
    add         r5, r9, lr                      //  191  block 3, round 5: sums = x[10] + x[6]
    vsra.u32    q1, q14, #19                    //  176  block 0, round 4: rotated += total >> 19
    veor        q15, q15, q6                    //  177  block 2, round 4: c = (low, high) ^ rotated
    vshl.i32    q14, q7, #13                    //  178  block 1, round 4: rotated = total << 13
    eor         r5, r8, r5, ror #25             //  193  block 3, round 5: x[14] ^= sums >>> 25
    eor         r4, r4, r11, ror #25            //  193  block 3, round 5: x[3] ^= sums >>> 25
    vadd.i32    q6, q15, q10                    //  179  block 2, round 4: total = c + b
    vsra.u32    q14, q7, #19                    //  180  block 1, round 4: rotated += total >> 19
    add         r8, r4, r7                      //  195  block 3, round 5: sums = x[3] + x[15]
    vext.8      q10, q10, q10, #12              //  180  block 2, round 4: d = vext(b, b, 12)
    add         r11, r5, r9                     //  196  block 3, round 5: sums = x[14] + x[10]
    veor        q7, q8, q1                      //  181  block 0, round 4: d ^= rotated
    vshl.i32    q1, q6, #13                     //  182  block 2, round 4: rotated = total << 13
    eor         r2, r2, r8, ror #23             //  197  block 3, round 5: x[7] ^= sums >>> 23
    vext.8      q8, q9, q9, #12                 //  182  block 1, round 4: d = vext(b, b, 12)
    vadd.i32    q9, q7, q2                      //  183  block 0, round 4: total = d + c
    vsra.u32    q1, q6, #19                     //  184  block 2, round 4: rotated += total >> 19
    add         r8, r2, r4                      //  199  block 3, round 5: sums = x[7] + x[3]
    veor        q6, q3, q14                     //  185  block 1, round 4: d ^= rotated
    vswp        d4, d5                          //  185  block 0, round 4: low, high = vswp(c, c')
    vshl.i32    q14, q9, #18                    //  186  block 0, round 4: rotated = total << 18
    eor         r3, r3, r11, ror #23            //  201  block 3, round 5: x[2] ^= sums >>> 23
    vadd.i32    q3, q6, q4                      //  187  block 1, round 4: total = d + c
    add         r11, r3, r5                     //  202  block 3, round 5: sums = x[2] + x[14]
    vsra.u32    q14, q9, #14                    //  188  block 0, round 4: rotated += total >> 14
    veor        q9, q12, q1                     //  189  block 2, round 4: d ^= rotated
    eor         lr, lr, r11, ror #19            //  204  block 3, round 5: x[6] ^= sums >>> 19
    eor         r8, r10, r8, ror #19            //  204  block 3, round 5: x[11] ^= sums >>> 19
    add         r10, r8, r2                     //  205  block 3, round 5: sums = x[11] + x[7]
    vext.8      q12, q7, q7, #4                 //  189  block 0, round 4: b = vext(d, d, 4)
    vshl.i32    q1, q3, #18                     //  190  block 1, round 4: rotated = total << 18
    vadd.i32    q7, q9, q15                     //  191  block 2, round 4: total = d + c
    vsra.u32    q1, q3, #14                     //  192  block 1, round 4: rotated += total >> 14
    veor        q3, q11, q14                    //  193  block 0, round 4: a ^= rotated
    eor         r7, r7, r10, ror #14            //  208  block 3, round 5: x[15] ^= sums >>> 14
    vshl.i32    q14, q7, #18                    //  194  block 2, round 4: rotated = total << 18
    vadd.i32    q11, q3, q0                     //  195  block 0, round 5: total = a + d
    add         r10, r7, r5                     //  209  block 3, round 6: sums = x[15] + x[14]
    vswp        d30, d31                        //  195  block 2, round 4: low, high = vswp(c, c')
    vsra.u32    q14, q7, #14                    //  196  block 2, round 4: rotated += total >> 14
    add         r11, lr, r3                     //  211  block 3, round 5: sums = x[6] + x[2]
    veor        q13, q13, q1                    //  197  block 1, round 4: a ^= rotated
    vext.8      q1, q9, q9, #4                  //  197  block 2, round 4: b = vext(d, d, 4)
    eor         r0, r0, r10, ror #25            //  212  block 3, round 6: x[12] ^= sums >>> 25
    eor         r9, r9, r11, ror #14            //  213  block 3, round 5: x[10] ^= sums >>> 14
    add         r10, r0, r7                     //  213  block 3, round 6: sums = x[12] + x[15]
    vshl.i32    q7, q11, #7                     //  198  block 0, round 5: rotated = total << 7
    vadd.i32    q9, q13, q8                     //  199  block 1, round 5: total = a + d
    eor         r1, r1, r10, ror #23            //  215  block 3, round 6: x[13] ^= sums >>> 23
    vsra.u32    q7, q11, #25                    //  200  block 0, round 5: rotated += total >> 25
    add         r10, r9, r12                    //  216  block 3, round 6: sums = x[10] + x[9]
    vext.8      q6, q6, q6, #4                  //  200  block 1, round 4: b = vext(d, d, 4)
    veor        q11, q5, q14                    //  201  block 2, round 4: a ^= rotated
    add         r11, r1, r0                     //  217  block 3, round 6: sums = x[13] + x[12]
    vshl.i32    q14, q9, #7                     //  202  block 1, round 5: rotated = total << 7
    eor         r8, r8, r10, ror #25            //  218  block 3, round 6: x[11] ^= sums >>> 25
    vadd.i32    q5, q11, q10                    //  203  block 2, round 5: total = a + d
    vsra.u32    q14, q9, #25                    //  204  block 1, round 5: rotated += total >> 25
    eor         r5, r5, r11, ror #19            //  220  block 3, round 6: x[14] ^= sums >>> 19
    vswp        d8, d9                          //  204  block 1, round 4: low, high = vswp(c, c')
    veor        q9, q12, q7                     //  205  block 0, round 5: b ^= rotated
    vshl.i32    q12, q5, #7                     //  206  block 2, round 5: rotated = total << 7
    add         r10, r8, r9                     //  222  block 3, round 6: sums = x[11] + x[10]
    vadd.i32    q7, q9, q3                      //  207  block 0, round 5: total = b + a
    ldr         r11, [sp, #148]                 //  223  block 3, round 6: load x[5] from integer block
    vsra.u32    q12, q5, #25                    //  208  block 2, round 5: rotated += total >> 25
    veor        q5, q6, q14                     //  209  block 1, round 5: b ^= rotated
    vshl.i32    q14, q7, #9                     //  210  block 0, round 5: rotated = total << 9
    str         r5, [sp, #184]                  //  225  block 3, round 6: store x[14] to integer block
    vadd.i32    q6, q5, q13                     //  211  block 1, round 5: total = b + a
    str         r8, [sp, #172]                  //  226  block 3, round 6: store x[11] to integer block
    eor         r6, r6, r10, ror #23            //  226  block 3, round 6: x[8] ^= sums >>> 23
    add         r8, r6, r8                      //  227  block 3, round 6: sums = x[8] + x[11]
    vsra.u32    q14, q7, #23                    //  212  block 0, round 5: rotated += total >> 23
    veor        q1, q1, q12                     //  213  block 2, round 5: b ^= rotated
    add         r5, r5, r1                      //  228  block 3, round 6: sums = x[14] + x[13]
    eor         r12, r12, r8, ror #19           //  229  block 3, round 6: x[9] ^= sums >>> 19
    vshl.i32    q7, q6, #9                      //  214  block 1, round 5: rotated = total << 9
    vadd.i32    q12, q1, q11                    //  215  block 2, round 5: total = b + a
    vsra.u32    q7, q6, #23                     //  216  block 1, round 5: rotated += total >> 23
    eor         r5, r7, r5, ror #14             //  231  block 3, round 6: x[15] ^= sums >>> 14
    veor        q2, q2, q14                     //  217  block 0, round 5: c = (low, high) ^ rotated
    ldr         r7, [sp, #144]                  //  232  block 3, round 6: load x[4] from integer block
    vshl.i32    q14, q12, #9                    //  218  block 2, round 5: rotated = total << 9
    vadd.i32    q6, q2, q9                      //  219  block 0, round 5: total = c + b
    vsra.u32    q14, q12, #23                   //  220  block 2, round 5: rotated += total >> 23
    vext.8      q9, q9, q9, #12                 //  220  block 0, round 5: d = vext(b, b, 12)
    add         r8, r12, r6                     //  234  block 3, round 6: sums = x[9] + x[8]
    add         r10, r11, r7                    //  235  block 3, round 6: sums = x[5] + x[4]
    veor        q4, q4, q7                      //  221  block 1, round 5: c = (low, high) ^ rotated
    vshl.i32    q12, q6, #13                    //  222  block 0, round 5: rotated = total << 13
    vadd.i32    q7, q4, q5                      //  223  block 1, round 5: total = c + b
    eor         r8, r9, r8, ror #14             //  237  block 3, round 6: x[10] ^= sums >>> 14
    str         r8, [sp, #168]                  //  237  block 3, round 6: store x[10] to integer block
    vsra.u32    q12, q6, #19                    //  224  block 0, round 5: rotated += total >> 19
    eor         lr, lr, r10, ror #25            //  238  block 3, round 6: x[6] ^= sums >>> 25
    veor        q6, q15, q14                    //  225  block 2, round 5: c = (low, high) ^ rotated
    add         r8, lr, r11                     //  239  block 3, round 6: sums = x[6] + x[5]
    ldr         r9, [sp, #132]                  //  240  block 3, round 6: load x[1] from integer block
    vshl.i32    q15, q7, #13                    //  226  block 1, round 5: rotated = total << 13
    vadd.i32    q14, q6, q1                     //  227  block 2, round 5: total = c + b
    vsra.u32    q15, q7, #19                    //  228  block 1, round 5: rotated += total >> 19
    ldr         r10, [sp, #128]                 //  242  block 3, round 6: load x[0] from integer block
    veor        q7, q0, q12                     //  229  block 0, round 5: d ^= rotated
    vshl.i32    q0, q14, #13                    //  230  block 2, round 5: rotated = total << 13
    str         r5, [sp, #188]                  //  243  block 3, round 6: store x[15] to integer block
    add         r5, r10, r4                     //  244  block 3, round 6: sums = x[0] + x[3]
    vext.8      q5, q5, q5, #12                 //  230  block 1, round 5: d = vext(b, b, 12)
    vadd.i32    q12, q7, q2                     //  231  block 0, round 5: total = d + c
    vsra.u32    q0, q14, #19                    //  232  block 2, round 5: rotated += total >> 19
    eor         r2, r2, r8, ror #23             //  246  block 3, round 6: x[7] ^= sums >>> 23
    vext.8      q14, q1, q1, #12                //  232  block 2, round 5: d = vext(b, b, 12)
    eor         r5, r9, r5, ror #25             //  247  block 3, round 6: x[1] ^= sums >>> 25
    veor        q15, q8, q15                    //  233  block 1, round 5: d ^= rotated
    add         r8, r5, r10                     //  248  block 3, round 6: sums = x[1] + x[0]
    vshl.i32    q1, q12, #18                    //  234  block 0, round 5: rotated = total << 18
    vadd.i32    q8, q15, q4                     //  235  block 1, round 5: total = d + c
    add         r9, r2, lr                      //  249  block 3, round 6: sums = x[7] + x[6]
    eor         r3, r3, r8, ror #23             //  250  block 3, round 6: x[2] ^= sums >>> 23
    vsra.u32    q1, q12, #14                    //  236  block 0, round 5: rotated += total >> 14
    vswp        d4, d5                          //  236  block 0, round 5: low, high = vswp(c, c')
    eor         r7, r7, r9, ror #19             //  251  block 3, round 6: x[4] ^= sums >>> 19
    add         r8, r7, r2                      //  252  block 3, round 6: sums = x[4] + x[7]
    add         r9, r3, r5                      //  252  block 3, round 6: sums = x[2] + x[1]
    veor        q0, q10, q0                     //  237  block 2, round 5: d ^= rotated
    vshl.i32    q12, q8, #18                    //  238  block 1, round 5: rotated = total << 18
    vadd.i32    q10, q0, q6                     //  239  block 2, round 5: total = d + c
    eor         r4, r4, r9, ror #19             //  254  block 3, round 6: x[3] ^= sums >>> 19
    eor         r8, r11, r8, ror #14            //  255  block 3, round 6: x[5] ^= sums >>> 14
    vsra.u32    q12, q8, #14                    //  240  block 1, round 5: rotated += total >> 14
    vext.8      q8, q7, q7, #4                  //  240  block 0, round 5: b = vext(d, d, 4)
    veor        q7, q3, q1                      //  241  block 0, round 5: a ^= rotated
    add         r9, r8, r5                      //  257  block 3, round 7: sums = x[5] + x[1]
    vshl.i32    q3, q10, #18                    //  242  block 2, round 5: rotated = total << 18
    vadd.i32    q1, q7, q9                      //  243  block 0, round 6: total = a + d
    add         r11, r4, r3                     //  258  block 3, round 6: sums = x[3] + x[2]
    vswp        d12, d13                        //  243  block 2, round 5: low, high = vswp(c, c')
    eor         r12, r12, r9, ror #25           //  259  block 3, round 7: x[9] ^= sums >>> 25
    vsra.u32    q3, q10, #14                    //  244  block 2, round 5: rotated += total >> 14
    veor        q12, q13, q12                   //  245  block 1, round 5: a ^= rotated
    eor         r9, r10, r11, ror #14           //  261  block 3, round 6: x[0] ^= sums >>> 14
    vswp        d8, d9                          //  245  block 1, round 5: low, high = vswp(c, c')
    add         r10, r12, r8                    //  262  block 3, round 7: sums = x[9] + x[5]
    vshl.i32    q10, q1, #7                     //  246  block 0, round 6: x[1] = total << 7
    vshr.u32    q13, q1, #25                    //  247  block 0, round 6: x[1] = total >> 25
    vadd.i32    q1, q12, q5                     //  248  block 1, round 6: total = a + d
    veor        q8, q8, q10                     //  249  block 0, round 6: x[1] = b ^ x[1]
    eor         r1, r1, r10, ror #23            //  264  block 3, round 7: x[13] ^= sums >>> 23
    veor        q11, q11, q3                    //  250  block 2, round 5: a ^= rotated
    add         r10, r1, r12                    //  265  block 3, round 7: sums = x[13] + x[9]
    add         r11, r9, r0                     //  266  block 3, round 7: sums = x[0] + x[12]
    vshl.i32    q3, q1, #7                      //  251  block 1, round 6: rotated = total << 7
    eor         r5, r5, r10, ror #19            //  267  block 3, round 7: x[1] ^= sums >>> 19
    vext.8      q10, q15, q15, #4               //  251  block 1, round 5: b = vext(d, d, 4)
    veor        q13, q8, q13                    //  252  block 0, round 6: b = x[1] ^ x[1]'
    eor         r7, r7, r11, ror #25            //  268  block 3, round 7: x[4] ^= sums >>> 25
    vadd.i32    q15, q11, q14                   //  253  block 2, round 6: total = a + d
    vext.8      q0, q0, q0, #4                  //  253  block 2, round 5: b = vext(d, d, 4)
    vsra.u32    q3, q1, #25                     //  254  block 1, round 6: rotated += total >> 25
    vadd.i32    q1, q13, q7                     //  255  block 0, round 6: total = b + a
    vshl.i32    q8, q15, #7                     //  256  block 2, round 6: rotated = total << 7
    str         r7, [sp, #144]                  //  271  block 3, round 7: store x[4] to integer block
    add         r10, r7, r9                     //  272  block 3, round 7: sums = x[4] + x[0]
    vsra.u32    q8, q15, #25                    //  257  block 2, round 6: rotated += total >> 25
    str         r5, [sp, #132]                  //  273  block 3, round 7: store x[1] to integer block
    vshl.i32    q15, q1, #9                     //  258  block 0, round 6: x[2] = total << 9
    ldr         r11, [sp, #172]                 //  274  block 3, round 7: load x[11] from integer block
    vshr.u32    q1, q1, #23                     //  259  block 0, round 6: x[2] = total >> 23
    veor        q3, q10, q3                     //  260  block 1, round 6: b ^= rotated
    eor         r6, r6, r10, ror #23            //  275  block 3, round 7: x[8] ^= sums >>> 23
    veor        q15, q2, q15                    //  261  block 0, round 6: x[2] = (low, high) ^ x[2]
    add         r5, r5, r1                      //  276  block 3, round 7: sums = x[1] + x[13]
    vadd.i32    q10, q3, q12                    //  262  block 1, round 6: total = b + a
    add         r7, r6, r7                      //  277  block 3, round 7: sums = x[8] + x[4]
    veor        q0, q0, q8                      //  263  block 2, round 6: b ^= rotated
    ldr         r10, [sp, #188]                 //  278  block 3, round 7: load x[15] from integer block
    veor        q2, q15, q1                     //  264  block 0, round 6: c = x[2] ^ x[2]'
    vshl.i32    q8, q10, #9                     //  265  block 1, round 6: rotated = total << 9
    vadd.i32    q15, q0, q11                    //  266  block 2, round 6: total = b + a
    eor         r0, r0, r7, ror #19             //  280  block 3, round 7: x[12] ^= sums >>> 19
    vsra.u32    q8, q10, #23                    //  267  block 1, round 6: rotated += total >> 23
    eor         r5, r8, r5, ror #14             //  281  block 3, round 7: x[5] ^= sums >>> 14
    vext.8      q1, q13, q13, #12               //  267  block 0, round 6: d = vext(b, b, 12)
    add         r7, r10, r11                    //  282  block 3, round 7: sums = x[15] + x[11]
    vadd.i32    q13, q2, q13                    //  268  block 0, round 6: total = c + b
    ldr         r8, [sp, #168]                  //  283  block 3, round 7: load x[10] from integer block
    vshl.i32    q10, q15, #9                    //  269  block 2, round 6: rotated = total << 9
    eor         r4, r4, r7, ror #25             //  284  block 3, round 7: x[3] ^= sums >>> 25
    vsra.u32    q10, q15, #23                   //  270  block 2, round 6: rotated += total >> 23
    vshl.i32    q15, q13, #13                   //  271  block 0, round 6: x[3] = total << 13
    add         r7, r4, r10                     //  286  block 3, round 7: sums = x[3] + x[15]
    vshr.u32    q13, q13, #19                   //  272  block 0, round 6: x[3] = total >> 19
    veor        q8, q4, q8                      //  273  block 1, round 6: c = (low, high) ^ rotated
    str         r5, [sp, #148]                  //  287  block 3, round 7: store x[5] to integer block
    eor         r2, r2, r7, ror #23             //  288  block 3, round 7: x[7] ^= sums >>> 23
    veor        q15, q9, q15                    //  274  block 0, round 6: x[3] = d ^ x[3]
    add         r5, r2, r4                      //  289  block 3, round 7: sums = x[7] + x[3]
    vadd.i32    q4, q8, q3                      //  275  block 1, round 6: total = c + b
    vext.8      q9, q0, q0, #12                 //  275  block 2, round 6: d = vext(b, b, 12)
    ldr         r7, [sp, #184]                  //  290  block 3, round 7: load x[14] from integer block
    eor         r5, r11, r5, ror #19            //  291  block 3, round 7: x[11] ^= sums >>> 19
    veor        q6, q6, q10                     //  276  block 2, round 6: c = (low, high) ^ rotated
    add         r11, r0, r6                     //  292  block 3, round 7: sums = x[12] + x[8]
    veor        q10, q15, q13                   //  277  block 0, round 6: d = x[3] ^ x[3]'
    vadd.i32    q13, q6, q0                     //  278  block 2, round 6: total = c + b
    vshl.i32    q0, q4, #13                     //  279  block 1, round 6: rotated = total << 13
    eor         r9, r9, r11, ror #14            //  294  block 3, round 7: x[0] ^= sums >>> 14
    str         r9, [sp, #128]                  //  294  block 3, round 7: store x[0] to integer block
    add         r9, r8, lr                      //  295  block 3, round 7: sums = x[10] + x[6]
    vsra.u32    q0, q4, #19                     //  280  block 1, round 6: rotated += total >> 19
    vadd.i32    q4, q10, q2                     //  281  block 0, round 6: total = d + c
    vshl.i32    q15, q13, #13                   //  282  block 2, round 6: rotated = total << 13
    add         r11, r5, r2                     //  297  block 3, round 7: sums = x[11] + x[7]
    vext.8      q3, q3, q3, #12                 //  282  block 1, round 6: d = vext(b, b, 12)
    eor         r7, r7, r9, ror #25             //  298  block 3, round 7: x[14] ^= sums >>> 25
    vsra.u32    q15, q13, #19                   //  283  block 2, round 6: rotated += total >> 19
    eor         r9, r10, r11, ror #14           //  299  block 3, round 7: x[15] ^= sums >>> 14
    vswp        d4, d5                          //  284  block 0, round 6: low, high = vswp(c, c')
    add         r10, r7, r8                     //  300  block 3, round 7: sums = x[14] + x[10]
    vshl.i32    q13, q4, #18                    //  284  block 0, round 6: x[0] = total << 18
    vshr.u32    q4, q4, #14                     //  285  block 0, round 6: x[0] = total >> 14
    veor        q0, q5, q0                      //  286  block 1, round 6: d ^= rotated
    veor        q13, q7, q13                    //  287  block 0, round 6: x[0] = a ^ x[0]
    add         r11, r9, r7                     //  302  block 3, round 8: sums = x[15] + x[14]
    vadd.i32    q7, q0, q8                      //  288  block 1, round 6: total = d + c
    eor         r3, r3, r10, ror #23            //  303  block 3, round 7: x[2] ^= sums >>> 23
    veor        q13, q13, q4                    //  289  block 0, round 6: a = x[0] ^ x[0]'
    add         r10, r3, r7                     //  304  block 3, round 7: sums = x[2] + x[14]
    eor         r0, r0, r11, ror #25            //  305  block 3, round 8: x[12] ^= sums >>> 25
    veor        q15, q14, q15                   //  290  block 2, round 6: d ^= rotated
    add         r11, r0, r9                     //  306  block 3, round 8: sums = x[12] + x[15]
    eor         lr, lr, r10, ror #19            //  306  block 3, round 7: x[6] ^= sums >>> 19
    vshl.i32    q4, q7, #18                     //  291  block 1, round 6: rotated = total << 18
    vadd.i32    q14, q15, q6                    //  292  block 2, round 6: total = d + c
    vext.8      q5, q10, q10, #4                //  292  block 0, round 6: b = vext(d, d, 4)
    eor         r1, r1, r11, ror #23            //  308  block 3, round 8: x[13] ^= sums >>> 23
    str         r0, [sp, #176]                  //  309  store x[12] to integer block
    vsra.u32    q4, q7, #14                     //  293  block 1, round 6: rotated += total >> 14
    vadd.i32    q10, q13, q1                    //  294  block 0, round 7: total = a + d
    vshl.i32    q7, q14, #18                    //  295  block 2, round 6: rotated = total << 18
    vsra.u32    q7, q14, #14                    //  296  block 2, round 6: rotated += total >> 14
    add         r0, r1, r0                      //  311  block 3, round 8: sums = x[13] + x[12]
    ldr         r10, [sp, #144]                 //  312  block 3, round 8: load x[4] from integer block
    vshr.u32    q14, q10, #25                   //  297  block 0, round 7: x[1] = total >> 25
    eor         r0, r7, r0, ror #19             //  313  block 3, round 8: x[14] ^= sums >>> 19
    vshl.i32    q10, q10, #7                    //  298  block 0, round 7: x[1] = total << 7
    veor        q4, q12, q4                     //  299  block 1, round 6: a ^= rotated
    add         r7, lr, r3                      //  314  block 3, round 7: sums = x[6] + x[2]
    str         r1, [sp, #180]                  //  315  store x[13] to integer block
    veor        q12, q5, q10                    //  300  block 0, round 7: x[1] = b ^ x[1]
    add         r1, r0, r1                      //  316  block 3, round 8: sums = x[14] + x[13]
    vswp        d12, d13                        //  300  block 2, round 6: low, high = vswp(c, c')
    vadd.i32    q5, q4, q3                      //  301  block 1, round 7: total = a + d
    eor         r7, r8, r7, ror #14             //  317  block 3, round 7: x[10] ^= sums >>> 14
    veor        q11, q11, q7                    //  302  block 2, round 6: a ^= rotated
    vext.8      q10, q0, q0, #4                 //  302  block 1, round 6: b = vext(d, d, 4)
    veor        q0, q12, q14                    //  303  block 0, round 7: b = x[1] ^ x[1]'
    vadd.i32    q12, q11, q9                    //  304  block 2, round 7: total = a + d
    add         r8, r7, r12                     //  320  block 3, round 8: sums = x[10] + x[9]
    ldr         r11, [sp, #148]                 //  320  block 3, round 8: load x[5] from integer block
    vshl.i32    q7, q5, #7                      //  305  block 1, round 7: rotated = total << 7
    vsra.u32    q7, q5, #25                     //  306  block 1, round 7: rotated += total >> 25
    eor         r5, r5, r8, ror #25             //  322  block 3, round 8: x[11] ^= sums >>> 25
    vadd.i32    q5, q0, q13                     //  307  block 0, round 7: total = b + a
    vswp        d16, d17                        //  307  block 1, round 6: low, high = vswp(c, c')
    add         r8, r5, r7                      //  323  block 3, round 8: sums = x[11] + x[10]
    eor         r1, r9, r1, ror #14             //  324  block 3, round 8: x[15] ^= sums >>> 14
    vshl.i32    q14, q12, #7                    //  308  block 2, round 7: rotated = total << 7
    add         r9, r11, r10                    //  325  block 3, round 8: sums = x[5] + x[4]
    vsra.u32    q14, q12, #25                   //  309  block 2, round 7: rotated += total >> 25
    vshl.i32    q12, q5, #9                     //  310  block 0, round 7: x[2] = total << 9
    vext.8      q15, q15, q15, #4               //  310  block 2, round 6: b = vext(d, d, 4)
    veor        q7, q10, q7                     //  311  block 1, round 7: b ^= rotated
    vshr.u32    q10, q5, #23                    //  312  block 0, round 7: x[2] = total >> 23
    veor        q5, q2, q12                     //  313  block 0, round 7: x[2] = (low, high) ^ x[2]
    eor         r6, r6, r8, ror #23             //  328  block 3, round 8: x[8] ^= sums >>> 23
    vadd.i32    q2, q7, q4                      //  314  block 1, round 7: total = b + a
    veor        q12, q15, q14                   //  315  block 2, round 7: b ^= rotated
    veor        q15, q5, q10                    //  316  block 0, round 7: c = x[2] ^ x[2]'
    eor         lr, lr, r9, ror #25             //  330  block 3, round 8: x[6] ^= sums >>> 25
    vshl.i32    q10, q2, #9                     //  317  block 1, round 7: rotated = total << 9
    add         r8, lr, r11                     //  331  block 3, round 8: sums = x[6] + x[5]
    vadd.i32    q5, q12, q11                    //  318  block 2, round 7: total = b + a
    vsra.u32    q10, q2, #23                    //  319  block 1, round 7: rotated += total >> 23
    vadd.i32    q14, q15, q0                    //  320  block 0, round 7: total = c + b
    str         lr, [sp, #152]                  //  333  store x[6] to integer block
    str         r0, [sp, #184]                  //  334  block 3, round 8: store x[14] to integer block
    vshl.i32    q2, q5, #9                      //  321  block 2, round 7: rotated = total << 9
    vsra.u32    q2, q5, #23                     //  322  block 2, round 7: rotated += total >> 23
    ldr         r0, [sp, #132]                  //  335  block 3, round 8: load x[1] from integer block
    eor         r2, r2, r8, ror #23             //  336  block 3, round 8: x[7] ^= sums >>> 23
    ldr         r8, [sp, #128]                  //  336  block 3, round 8: load x[0] from integer block
    add         lr, r2, lr                      //  337  block 3, round 8: sums = x[7] + x[6]
    vext.8      q0, q0, q0, #12                 //  322  block 0, round 7: d = vext(b, b, 12)
    vshl.i32    q5, q14, #13                    //  323  block 0, round 7: x[3] = total << 13
    veor        q8, q8, q10                     //  324  block 1, round 7: c = (low, high) ^ rotated
    eor         lr, r10, lr, ror #19            //  339  block 3, round 8: x[4] ^= sums >>> 19
    add         r9, r8, r4                      //  339  block 3, round 8: sums = x[0] + x[3]
    veor        q10, q1, q5                     //  325  block 0, round 7: x[3] = d ^ x[3]
    vext.8      q5, q7, q7, #12                 //  325  block 1, round 7: d = vext(b, b, 12)
    vadd.i32    q1, q8, q7                      //  326  block 1, round 7: total = c + b
    vshr.u32    q14, q14, #19                   //  327  block 0, round 7: x[3] = total >> 19
    add         r10, r6, r5                     //  342  block 3, round 8: sums = x[8] + x[11]
    veor        q6, q6, q2                      //  328  block 2, round 7: c = (low, high) ^ rotated
    vshl.i32    q7, q1, #13                     //  329  block 1, round 7: rotated = total << 13
    vadd.i32    q2, q6, q12                     //  330  block 2, round 7: total = c + b
    eor         r9, r0, r9, ror #25             //  344  block 3, round 8: x[1] ^= sums >>> 25
    str         lr, [sp, #144]                  //  344  store x[4] to integer block
    vsra.u32    q7, q1, #19                     //  331  block 1, round 7: rotated += total >> 19
    veor        q10, q10, q14                   //  332  block 0, round 7: d = x[3] ^ x[3]'
    eor         r0, r12, r10, ror #19           //  346  block 3, round 8: x[9] ^= sums >>> 19
    vshl.i32    q14, q2, #13                    //  333  block 2, round 7: rotated = total << 13
    add         r12, r9, r8                     //  347  block 3, round 8: sums = x[1] + x[0]
    ldr         r10, [sp, #324]                 //  347  reload length
    vadd.i32    q1, q10, q15                    //  334  block 0, round 7: total = d + c
    vext.8      q12, q12, q12, #12              //  334  block 2, round 7: d = vext(b, b, 12)
    vsra.u32    q14, q2, #19                    //  335  block 2, round 7: rotated += total >> 19
    veor        q3, q3, q7                      //  336  block 1, round 7: d ^= rotated
    str         r6, [sp, #160]                  //  350  store x[8] to integer block
    vshl.i32    q2, q1, #18                     //  337  block 0, round 7: x[0] = total << 18
    vswp        d30, d31                        //  337  block 0, round 7: low, high = vswp(c, c')
    vadd.i32    q7, q3, q8                      //  338  block 1, round 7: total = d + c
    eor         r3, r3, r12, ror #23            //  352  block 3, round 8: x[2] ^= sums >>> 23
    ldr         r12, [sp, #32]                  //  352  block 3, round 1: load x[8] from input
    vshr.u32    q1, q1, #14                     //  339  block 0, round 7: x[0] = total >> 14
    veor        q13, q13, q2                    //  340  block 0, round 7: x[0] = a ^ x[0]
    vshl.i32    q2, q7, #18                     //  341  block 1, round 7: rotated = total << 18
    add         r6, r0, r6                      //  354  block 3, round 8: sums = x[9] + x[8]
    vext.8      q3, q3, q3, #4                  //  341  block 1, round 7: b = vext(d, d, 4)
    vsra.u32    q2, q7, #14                     //  342  block 1, round 7: rotated += total >> 14
    veor        q14, q9, q14                    //  343  block 2, round 7: d ^= rotated
    veor        q7, q13, q1                     //  344  block 0, round 7: a = x[0] ^ x[0]'
    vadd.i32    q13, q14, q6                    //  345  block 2, round 7: total = d + c
    vext.8      q9, q10, q10, #4                //  345  block 0, round 7: b = vext(d, d, 4)
    eor         r6, r7, r6, ror #14             //  358  block 3, round 8: x[10] ^= sums >>> 14
    vadd.i32    q10, q7, q0                     //  346  block 0, round 8: total = a + d
    veor        q1, q4, q2                      //  347  block 1, round 7: a ^= rotated
    str         r2, [sp, #156]                  //  359  store x[7] to integer block
    vshl.i32    q2, q13, #18                    //  348  block 2, round 7: rotated = total << 18
    add         r7, r3, r9                      //  360  block 3, round 8: sums = x[2] + x[1]
    vswp        d12, d13                        //  348  block 2, round 7: low, high = vswp(c, c')
    vsra.u32    q2, q13, #14                    //  349  block 2, round 7: rotated += total >> 14
    vext.8      q14, q14, q14, #4               //  349  block 2, round 7: b = vext(d, d, 4)
    vshl.i32    q13, q10, #7                    //  350  block 0, round 8: x[1] = total << 7
    vswp        d16, d17                        //  351  block 1, round 7: low, high = vswp(c, c')
    vadd.i32    q4, q1, q5                      //  351  block 1, round 8: total = a + d
    eor         r4, r4, r7, ror #19             //  364  block 3, round 8: x[3] ^= sums >>> 19
    vshr.u32    q10, q10, #25                   //  352  block 0, round 8: x[1] = total >> 25
    add         r2, lr, r2                      //  365  block 3, round 8: sums = x[4] + x[7]
    veor        q13, q9, q13                    //  353  block 0, round 8: x[1] = b ^ x[1]
    add         lr, sp, #160                    //  366  address of integer block
    str         r4, [sp, #140]                  //  366  store x[3] to integer block
    vshl.i32    q9, q4, #7                      //  354  block 1, round 8: rotated = total << 7
    veor        q11, q11, q2                    //  355  block 2, round 7: a ^= rotated
    veor        q13, q13, q10                   //  356  block 0, round 8: b = x[1] ^ x[1]'
    vadd.i32    q10, q11, q12                   //  357  block 2, round 8: total = a + d
    str         r0, [sp, #164]                  //  369  store x[9] to integer block
    vsra.u32    q9, q4, #25                     //  358  block 1, round 8: rotated += total >> 25
    vadd.i32    q2, q13, q7                     //  359  block 0, round 8: total = b + a
    vshl.i32    q4, q10, #7                     //  360  block 2, round 8: rotated = total << 7
    vsra.u32    q4, q10, #25                    //  361  block 2, round 8: rotated += total >> 25
    vshr.u32    q10, q2, #23                    //  362  block 0, round 8: x[2] = total >> 23
    vshl.i32    q2, q2, #9                      //  363  block 0, round 8: x[2] = total << 9
    veor        q9, q3, q9                      //  364  block 1, round 8: b ^= rotated
    add         r7, sp, #32                     //  373  address of input
    veor        q15, q15, q2                    //  365  block 0, round 8: x[2] = (low, high) ^ x[2]
    add         r0, r4, r3                      //  374  block 3, round 8: sums = x[3] + x[2]
    vadd.i32    q2, q9, q1                      //  366  block 1, round 8: total = b + a
    add         r4, sp, #0                      //  375  address of input
    veor        q3, q14, q4                     //  367  block 2, round 8: b ^= rotated
    veor        q4, q15, q10                    //  368  block 0, round 8: c = x[2] ^ x[2]'
    eor         r0, r8, r0, ror #14             //  376  block 3, round 8: x[0] ^= sums >>> 14
    vshl.i32    q15, q2, #9                     //  369  block 1, round 8: rotated = total << 9
    str         r1, [sp, #188]                  //  377  block 3, round 8: store x[15] to integer block
    vadd.i32    q10, q3, q11                    //  370  block 2, round 8: total = b + a
    vadd.i32    q14, q4, q13                    //  371  block 0, round 8: total = c + b
    vsra.u32    q15, q2, #23                    //  372  block 1, round 8: rotated += total >> 23
    vshl.i32    q2, q10, #9                     //  373  block 2, round 8: rotated = total << 9
    vsra.u32    q2, q10, #23                    //  374  block 2, round 8: rotated += total >> 23
    vshl.i32    q10, q14, #13                   //  375  block 0, round 8: x[3] = total << 13
    add         r8, sp, #256                    //  381  address of dump
    vshr.u32    q14, q14, #19                   //  376  block 0, round 8: x[3] = total >> 19
    veor        q0, q0, q10                     //  377  block 0, round 8: x[3] = d ^ x[3]
    veor        q10, q8, q15                    //  378  block 1, round 8: c = (low, high) ^ rotated
    str         r0, [sp, #128]                  //  383  store x[0] to integer block
    veor        q0, q0, q14                     //  379  block 0, round 8: d = x[3] ^ x[3]'
    vadd.i32    q8, q10, q9                     //  380  block 1, round 8: total = c + b
    vadd.i32    q14, q0, q4                     //  381  block 0, round 8: total = d + c
    veor        q2, q6, q2                      //  382  block 2, round 8: c = (low, high) ^ rotated
    vshl.i32    q15, q8, #13                    //  383  block 1, round 8: rotated = total << 13
    add         r12, r12, #4                    //  386  the rest of the output: t = x[8] + 4
    vshl.i32    q6, q14, #18                    //  384  block 0, round 8: x[0] = total << 18
    ldr         r0, [sp, #336]                  //  387  reload rewind
    eor         r1, r11, r2, ror #14            //  387  block 3, round 8: x[5] ^= sums >>> 14
    str         r3, [sp, #136]                  //  388  store x[2] to integer block
    vshr.u32    q14, q14, #14                   //  385  block 0, round 8: x[0] = total >> 14
    veor        q7, q7, q6                      //  386  block 0, round 8: x[0] = a ^ x[0]
    vsra.u32    q15, q8, #19                    //  387  block 1, round 8: rotated += total >> 19
    veor        q7, q7, q14                     //  388  block 0, round 8: a = x[0] ^ x[0]'
    vadd.i32    q6, q2, q3                      //  389  block 2, round 8: total = c + b
    vtrn.32     q4, q0                          //  389  block 0, output: cd_even, cd_odd = vtrn(c, d)
    vtrn.32     q7, q13                         //  391  block 0, output: ab_even, ab_odd = vtrn(a, b)
    ldr         r3, [sp, #328]                  //  392  reload m
    veor        q5, q5, q15                     //  392  block 1, round 8: d ^= rotated
    vext.8      d17, d26, d0, #4                //  393  block 0, output: row1 = vext(ab_odd, cd_odd, 4)
    vshl.i32    q15, q6, #13                    //  393  block 2, round 8: rotated = total << 13
    str         r1, [sp, #148]                  //  395  store x[5] to integer block
    str         r9, [sp, #132]                  //  396  store x[1] to integer block
    str         r6, [sp, #168]                  //  397  block 3, round 8: store x[10] to integer block
    vadd.i32    q14, q5, q10                    //  394  block 1, round 8: total = d + c
    add         r2, sp, #32                     //  398  address of input
    vext.8      d16, d0, d26, #4                //  394  block 0, output: row1 = vext(cd_odd, ab_odd, 4)
    ldr         r1, [sp, #320]                  //  399  reload c
    vsra.u32    q15, q6, #19                    //  395  block 2, round 8: rotated += total >> 19
    vext.8      d13, d1, d27, #4                //  395  block 0, output: row3 = vext(cd_odd, ab_odd, 4)
    vext.8      d12, d27, d1, #4                //  396  block 0, output: row3 = vext(ab_odd, cd_odd, 4)
    vswp        d15, d8                         //  397  block 0, output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    add         r6, sp, #256                    //  401  address of dump
    str         r12, [sp, #96]                  //  402  the rest of the output: store t to arranged input
    vshl.i32    q0, q14, #18                    //  397  block 1, round 8: rotated = total << 18
    vsra.u32    q0, q14, #14                    //  398  block 1, round 8: rotated += total >> 14
    vld1.8      {d26-d29}, [r4:128]             //  398  block 0, output: load (input[0], input[1]) from input
    vadd.i32    q8, q8, q14                     //  399  block 0, output: piece = row1 + input[1]
    vadd.i32    q7, q7, q13                     //  400  block 0, output: piece = (ab_even, x2_x3) + input[0]
    vld1.8      {d26-d29}, [r3]!                //  400  block 0, output: load results from m
    veor        q12, q12, q15                   //  402  block 2, round 8: d ^= rotated
    veor        q15, q14, q8                    //  403  block 0, output: results ^= piece
    str         r5, [sp, #172]                  //  410  block 3, round 8: store x[11] to integer block
    add         r4, sp, #0                      //  410  address of input
    vtrn.32     q10, q5                         //  403  block 1, output: cd_even, cd_odd = vtrn(c, d)
    veor        q14, q13, q7                    //  404  block 0, output: results ^= piece
    veor        q1, q1, q0                      //  405  block 1, round 8: a ^= rotated
    vld1.8      {d14-d17}, [r2:128]             //  405  block 0, output: load (input[2], input[3]) from input
    vswp        d8, d9                          //  407  block 0, output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    vmov.i64    d1, #0                          //  407  _minus_one = 0
    vadd.i32    q13, q12, q2                    //  408  block 2, round 8: total = d + c
    vtrn.32     q1, q9                          //  408  block 1, output: ab_even, ab_odd = vtrn(a, b)
    vadd.i32    q8, q6, q8                      //  409  block 0, output: piece = row3 + input[3]
    vmov.i64    d0, #0xffffffff                 //  410  _minus_one = 0xffffffff
    vst1.8      {d28-d31}, [r1]!                //  410  block 0, output: store results to c
    vshl.i32    q15, q13, #18                   //  412  block 2, round 8: rotated = total << 18
    vadd.i32    q4, q4, q7                      //  413  block 0, output: piece = (x8_x9, x10_x11) + input[2]
    vld1.8      {d12-d15}, [r7:128]             //  413  block 0, output: load (input[2], input[3]) from input
    vsra.u32    q15, q13, #14                   //  414  block 2, round 8: rotated += total >> 14
    add         r2, sp, #256                    //  420  address of dump
    vld1.8      {d26-d29}, [r3]!                //  415  block 0, output: load results from m
    vswp        d3, d20                         //  418  block 1, output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vsub.i32    q6, q6, q0                      //  418  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    veor        q13, q13, q4                    //  419  block 0, output: results ^= piece
    vext.8      d9, d18, d10, #4                //  419  block 1, output: row1 = vext(ab_odd, cd_odd, 4)
    veor        q15, q11, q15                   //  420  block 2, round 8: a ^= rotated
    vext.8      d22, d19, d11, #4               //  420  block 1, output: row3 = vext(ab_odd, cd_odd, 4)
    vext.8      d8, d10, d18, #4                //  421  block 1, output: row1 = vext(cd_odd, ab_odd, 4)
    vext.8      d23, d11, d19, #4               //  422  block 1, output: row3 = vext(cd_odd, ab_odd, 4)
    vsub.i32    q5, q6, q0                      //  422  the rest of the output: _rows[_counter_row] -= _minus_one
    veor        q14, q14, q8                    //  423  block 0, output: results ^= piece
    vld1.8      {d16-d19}, [r4:128]             //  423  block 0, output: load (input[0], input[1]) from input
    vadd.i32    q11, q11, q7                    //  424  block 1, output: piece = row3 + input[3]
    vswp        d20, d21                        //  425  block 1, output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    vadd.i32    q10, q10, q6                    //  426  block 1, output: piece = (x8_x9, x10_x11) + _rows[_counter_row]
    vst1.8      {d26-d29}, [r1]!                //  426  block 0, output: store results to c
    vsub.i32    q6, q5, q0                      //  428  the rest of the output: _rows[_counter_row] -= _minus_one
    vadd.i32    q0, q1, q8                      //  429  block 1, output: piece = (ab_even, x2_x3) + input[0]
    add         r4, sp, #256                    //  435  address of dump
    vld1.8      {d26-d29}, [r3]!                //  429  block 1, output: load results from m
    add         r5, sp, #128                    //  436  address of integer block
    veor        q13, q13, q0                    //  431  block 1, output: results ^= piece
    vadd.i32    q0, q4, q9                      //  432  block 1, output: piece = row1 + input[1]
    vtrn.32     q15, q3                         //  432  the rest of the output: ab_even, ab_odd = vtrn(a, b)
    veor        q14, q14, q0                    //  434  block 1, output: results ^= piece
    vtrn.32     q2, q12                         //  434  the rest of the output: cd_even, cd_odd = vtrn(c, d)
    vswp        d31, d4                         //  436  the rest of the output: x2_x3, x10_x11 = vswp(ab_even, cd_even)
    vext.8      d0, d24, d6, #4                 //  437  the rest of the output: row1 = vext(cd_odd, ab_odd, 4)
    vst1.8      {d26-d29}, [r1]!                //  438  block 1, output: store results to c
    vadd.i32    q15, q15, q8                    //  440  the rest of the output: t = (ab_even, x2_x3) + input[0]
    vld1.8      {d26-d29}, [r3]!                //  441  block 1, output: load results from m
    veor        q13, q13, q10                   //  443  block 1, output: results ^= piece
    veor        q14, q14, q11                   //  444  block 1, output: results ^= piece
    vext.8      d1, d6, d24, #4                 //  444  the rest of the output: row1 = vext(ab_odd, cd_odd, 4)
    vld1.8      {d20-d23}, [lr:128]             //  445  the rest of the output: load rest from integer block
    cmp         r10, #192                       //  446  the rest of the output: compare length with 192
    vadd.i32    q4, q0, q9                      //  446  the rest of the output: t = row1 + input[1]
    movcs       r6, r3                          //  447  the rest of the output: if cs: chosen = m
    vadd.i32    q10, q10, q6                    //  447  the rest of the output: t = rest + _rows[_counter_row]
    vst1.8      {d26-d29}, [r1]!                //  447  block 1, output: store results to c
    add         lr, r3, #64                     //  449  the rest of the output: m' = m + 64
    vext.8      d27, d25, d7, #4                //  450  the rest of the output: row3 = vext(cd_odd, ab_odd, 4)
    vadd.i32    q14, q11, q7                    //  450  the rest of the output: t = rest + input[3]
    movcs       r8, r1                          //  450  the rest of the output: if cs: chosen = c
    subs        r7, r10, #256                   //  451  the rest of the output: left = length - 256
    str         r12, [sp, #32]                  //  451  the rest of the output: store t to input
    str         r7, [sp, #324]                  //  452  spill left
    add         r12, r1, #128                   //  452  the rest of the output: c += 128
    str         r12, [sp, #320]                 //  453  spill c
    add         r12, r3, #128                   //  453  the rest of the output: m += 128
    sub         r0, r12, r0                     //  454  the rest of the output: following = m - rewind
    vld1.8      {d0-d3}, [r6]!                  //  451  the rest of the output: load results from m
    veor        q0, q0, q15                     //  453  the rest of the output: results ^= t
    add         r12, r1, #64                    //  455  the rest of the output: c' = c + 64
    veor        q1, q1, q4                      //  454  the rest of the output: results ^= t
    vswp        d4, d5                          //  454  the rest of the output: x8_x9, x10_x11 = vswp(x10_x11, cd_even)
    vext.8      d26, d7, d25, #4                //  455  the rest of the output: row3 = vext(ab_odd, cd_odd, 4)
    vld1.8      {d22-d25}, [r6]!                //  456  the rest of the output: load results from m
    vadd.i32    q5, q2, q5                      //  458  the rest of the output: t = (x8_x9, x10_x11) + _rows[_counter_row]
    str         r0, [sp, #328]                  //  460  spill following
    vadd.i32    q6, q13, q7                     //  459  the rest of the output: t = row3 + input[3]
    vld1.8      {d4-d7}, [r5:128]               //  459  the rest of the output: load rest from integer block
    movcs       r2, lr                          //  462  the rest of the output: if cs: chosen = m'
    veor        q11, q11, q5                    //  460  the rest of the output: results ^= t
    veor        q12, q12, q6                    //  461  the rest of the output: results ^= t
    vst1.8      {d0-d3}, [r8]!                  //  461  the rest of the output: store results to c
    vst1.8      {d22-d25}, [r8]!                //  464  the rest of the output: store results to c
    vadd.i32    q8, q2, q8                      //  466  the rest of the output: t = rest + input[0]
    vadd.i32    q9, q3, q9                      //  467  the rest of the output: t = rest + input[1]
    vld1.8      {d22-d25}, [r2]!                //  467  the rest of the output: load results from m
    veor        q12, q12, q9                    //  469  the rest of the output: results ^= t
    veor        q11, q11, q8                    //  470  the rest of the output: results ^= t
    movcs       r4, r12                         //  471  the rest of the output: if cs: chosen = c'
    vld1.8      {d0-d3}, [r2]!                  //  470  the rest of the output: load results from m
    veor        q0, q0, q10                     //  472  the rest of the output: results ^= t
    veor        q1, q1, q14                     //  473  the rest of the output: results ^= t
    vst1.8      {d22-d25}, [r4]!                //  473  the rest of the output: store results to c
    vst1.8      {d0-d3}, [r4]!                  //  476  the rest of the output: store results to c
    bhi         .Lsalsa208_batches_batch
.Lsalsa208_batches_not_batch:
    tst         r7, #63                         //    1  the rest of the output: test left & 63
    beq         .Lsalsa208_batches_return
.Lsalsa208_batches_not_return:
    tst         r7, #64                         //    1  the rest of the output: test left & 64
    beq         .Lsalsa208_batches_short_block
.Lsalsa208_batches_not_short_block:             // 4 cycles
    vmov        q15, q8                         //    1  copy t
    vmov        q6, q14                         //    2  copy t
    vmov        q5, q10                         //    3  copy t
    add         r1, r1, #64                     //    2  the rest of the output: c += 64
    add         r3, r3, #64                     //    3  the rest of the output: m += 64
    vmov        q4, q9                          //    4  copy t
.Lsalsa208_batches_short_block:
    tst         r7, #32                         //    1  the rest of the output: test left & 32
    beq         .Lsalsa208_batches_under_32
.Lsalsa208_batches_not_under_32:                // 6 cycles
    vld1.8      {d16-d19}, [r3]!                //    1  the rest of the output: load results from m
    veor        q8, q8, q15                     //    3  the rest of the output: results ^= t
    veor        q9, q9, q4                      //    4  the rest of the output: results ^= t
    vmov        q4, q6                          //    5  copy t
    vmov        q15, q5                         //    6  copy t
    vst1.8      {d16-d19}, [r1]!                //    6  the rest of the output: store results to c
.Lsalsa208_batches_under_32:
    tst         r7, #16                         //    1  the rest of the output: test left & 16
    beq         .Lsalsa208_batches_under_16
.Lsalsa208_batches_not_under_16:                // 5 cycles
    vld1.8      {d16-d17}, [r3]!                //    1  the rest of the output: load text from m
    veor        q8, q8, q15                     //    2  the rest of the output: text ^= t
    vmov        q15, q4                         //    3  copy t
    vst1.8      {d16-d17}, [r1]!                //    5  the rest of the output: store text to c
.Lsalsa208_batches_under_16:
    tst         r7, #8                          //    1  the rest of the output: test left & 8
    beq         .Lsalsa208_batches_under_8
.Lsalsa208_batches_not_under_8:                 // 5 cycles
    vld1.8      {d16}, [r3]!                    //    1  the rest of the output: load text from m
    veor        d16, d16, d30                   //    2  the rest of the output: text ^= t
    vext.8      q15, q15, q15, #8               //    3  the rest of the output: key = vext(t, t, 8)
    vst1.8      {d16}, [r1]!                    //    5  the rest of the output: store text to c
.Lsalsa208_batches_under_8:
    tst         r7, #4                          //    1  the rest of the output: test left & 4
    beq         .Lsalsa208_batches_under_4
.Lsalsa208_batches_not_under_4:                 // 6 cycles
    vld1.32     {d16[]}, [r3]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d30                   //    3  the rest of the output: text ^= t
    vext.8      q15, q15, q15, #4               //    3  the rest of the output: key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa208_batches_under_4:
    tst         r7, #2                          //    1  the rest of the output: test left & 2
    beq         .Lsalsa208_batches_under_2
.Lsalsa208_batches_not_under_2:                 // 6 cycles
    vld1.16     {d16[]}, [r3]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d30                   //    3  the rest of the output: text ^= t
    vext.8      q15, q15, q15, #2               //    3  the rest of the output: key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa208_batches_under_2:
    tst         r7, #1                          //    1  the rest of the output: test left & 1
    beq         .Lsalsa208_batches_under_1
.Lsalsa208_batches_not_under_1:                 // 6 cycles
    vld1.8      {d16[]}, [r3]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d30                   //    3  the rest of the output: text ^= t
    vst1.8      {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
.Lsalsa208_batches_under_1:
.Lsalsa208_batches_return:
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
    .size       CRYPTO_NAMESPACE(salsa208_batches), . - CRYPTO_NAMESPACE(salsa208_batches)

    .section    .note.GNU-stack, "", %progbits
