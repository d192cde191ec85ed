// Generated from kernels/arx/variants.py by `./do generate salsa20_batches`. Edit that file, not this one.
// Options: effort 0.5; core a9, hedged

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
// Stack:     at most 432 bytes; cleared before return.
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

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
    sub         lr, sp, #272
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #256]
    EHABI(.pad #-100; .save {sp}; .pad #256)
    .cfi_escape 0x0f, 0x04, 0x7d, 0x80, 0x02, 0x06 // the caller's sp is at [sp, #256]
.Lsalsa20_batches_entry:                        // 47 cycles
    ldr         lr, [r12, #8]                   //    1  load high from high
    ldr         r4, [r3, #20]                   //    1  load x[12] from key
    str         r0, [sp, #192]                  //    2  spill c
    ldr         r0, [r12]                       //    2  load nonce from nonce
    ldr         r5, [r12, #4]                   //    3  load x[8] from low
    ldr         lr, [lr]                        //    3  load x[9] from high
    ldr         r6, [r3, #16]                   //    4  load x[11] from key
    movw        r7, #0x646e                     //    4  stored = 0x646e
    str         r2, [sp, #196]                  //    5  spill length
    str         lr, [sp, #36]                   //    6  store x[9] to input
    ldr         r2, [r3, #24]                   //    7  load x[13] from key
    str         r1, [sp, #200]                  //    7  spill m
    str         r4, [sp, #112]                  //    8  store x[12] to arranged input
    movw        r1, #0x6574                     //    9  stored = 0x6574
    movt        r7, #0x3320                     //   10  x[5] = stored | 0x3320 << 16
    movw        r8, #0x7865                     //   11  stored = 0x7865
    movt        r1, #0x6b20                     //   12  x[15] = stored | 0x6b20 << 16
    movw        r9, #0x2d32                     //   12  stored = 0x2d32
    ldr         r12, [r12, #12]                 //   13  load rewind from rewind
    str         r12, [sp, #208]                 //   13  spill rewind
    ldr         r12, [r3]                       //   14  load x[1] from key
    movt        r8, #0x6170                     //   14  x[0] = stored | 0x6170 << 16
    ldr         r10, [r3, #28]                  //   15  load x[14] from key
    str         r7, [sp, #20]                   //   15  store x[5] to input
    str         r7, [sp, #68]                   //   16  store x[5] to arranged input
    ldr         r7, [r3, #12]                   //   16  load x[4] from key
    ldr         r11, [r3, #4]                   //   17  load x[2] from key
    str         r10, [sp, #88]                  //   17  store x[14] to arranged input
    str         r12, [sp, #4]                   //   18  store x[1] to input
    str         r2, [sp, #52]                   //   19  store x[13] to input
    str         r8, [sp]                        //   20  store x[0] to input
    movt        r9, #0x7962                     //   21  x[10] = stored | 0x7962 << 16
    str         r1, [sp, #60]                   //   22  store x[15] to input
    str         r7, [sp, #80]                   //   23  store x[4] to arranged input
    str         r1, [sp, #76]                   //   24  store x[15] to arranged input
    ldr         r1, [r3, #8]                    //   24  load x[3] from key
    ldr         r3, [r0]                        //   25  load x[6] from nonce
    str         r8, [sp, #64]                   //   26  store x[0] to arranged input
    str         r11, [sp, #104]                 //   27  store x[2] to arranged input
    str         r9, [sp, #40]                   //   28  store x[10] to input
    str         r11, [sp, #8]                   //   29  store x[2] to input
    str         r5, [sp, #96]                   //   30  store x[8] to arranged input
    str         r1, [sp, #12]                   //   31  store x[3] to input
    ldr         r0, [r0, #4]                    //   32  load x[7] from nonce
    str         r10, [sp, #56]                  //   33  store x[14] to input
    str         r3, [sp, #24]                   //   34  store x[6] to input
    str         r5, [sp, #32]                   //   35  store x[8] to input
    str         r6, [sp, #44]                   //   36  store x[11] to input
    str         r2, [sp, #100]                  //   37  store x[13] to arranged input
    str         r7, [sp, #16]                   //   38  store x[4] to input
    str         lr, [sp, #84]                   //   39  store x[9] to arranged input
    str         r12, [sp, #116]                 //   40  store x[1] to arranged input
    str         r6, [sp, #124]                  //   41  store x[11] to arranged input
    str         r0, [sp, #28]                   //   42  store x[7] to input
    str         r3, [sp, #120]                  //   43  store x[6] to arranged input
    str         r1, [sp, #92]                   //   44  store x[3] to arranged input
    str         r4, [sp, #48]                   //   45  store x[12] to input
    str         r0, [sp, #108]                  //   46  store x[7] to arranged input
    str         r9, [sp, #72]                   //   47  store x[10] to arranged input
.Lsalsa20_batches_batch:                        // 42 cycles
    ldr         r0, [sp, #4]                    //    1  load x[1] from input
    add         r1, sp, #64                     //    1  address of arranged input
    vld1.8      {d18-d21}, [r1:128]             //    2  load (input[0], input[1]) from arranged input
    vmov.i64    d10, #0xffffffff                //    4  _minus_one = 0xffffffff
    vmov        d1, d19                         //    5  copy input[0]
    ldr         r7, [sp, #56]                   //    3  load x[14] from input
    vmov.i64    d11, #0                         //    7  _minus_one = 0
    ldr         r1, [sp, #20]                   //    4  load x[5] from input
    vmov        d16, d20                        //    9  copy input[1]
    ldr         r9, [sp, #40]                   //    6  load x[10] from input
    ldr         r2, [sp, #24]                   //    7  load x[6] from input
    ldr         r3, [sp]                        //    8  load x[0] from input
    add         lr, sp, #96                     //    9  address of arranged input
    vmov        d7, d19                         //   13  copy input[0]
    ldr         r12, [sp, #52]                  //   11  load x[13] from input
    ldr         r4, [sp, #60]                   //   12  load x[15] from input
    str         r4, [sp, #140]                  //   12  store x[15] to parked
    ldr         r4, [sp, #32]                   //   13  load x[8] from input
    vmov        d17, d21                        //   18  copy input[1]
    vld1.8      {d26-d29}, [lr:128]             //   19  load (input[2], input[3]) from arranged input
    vsub.i32    q1, q13, q5                     //   21  _rows[_counter_row] = input[2] - _minus_one
    vmov        d5, d21                         //   22  copy input[1]
    vmov        d0, d18                         //   23  copy input[0]
    vsub.i32    q15, q1, q5                     //   24  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    vmov        q12, q14                        //   25  copy input[3]
    ldr         lr, [sp, #36]                   //   22  load x[9] from input
    vmov        d6, d18                         //   27  copy input[0]
    vmov        d4, d20                         //   28  copy input[1]
    add         r4, r4, #3                      //   25  scalar = x[8] + 3
    vmov        q11, q14                        //   29  copy input[3]
    ldr         r5, [sp, #28]                   //   27  load x[7] from input
    vtrn.32     q11, q12                        //   32  x[12,6], x[1,11] = vtrn(input[3], input[3])
    ldr         r6, [sp, #8]                    //   28  load x[2] from input
    mov         r8, #10                         //   29  turns = 10
    vtrn.32     q8, q2                          //   34  x[4,14], x[9,3] = vtrn(input[1], input[1])
    str         r7, [sp, #136]                  //   31  store x[14] to parked
    str         r8, [sp, #204]                  //   32  spill turns
    ldr         r7, [sp, #12]                   //   32  load x[3] from input
    ldr         r8, [sp, #48]                   //   33  load x[12] from input
    vtrn.32     q3, q0                          //   38  x[0,10], x[5,15] = vtrn(input[0], input[0])
    str         r9, [sp, #128]                  //   35  store x[10] to parked
    ldr         r9, [sp, #16]                   //   36  load x[4] from input
    ldr         r10, [sp, #44]                  //   37  load x[11] from input
    vtrn.32     q1, q15                         //   42  x[8,2], x[13,7] = vtrn(_rows[_counter_row], _rows[_counter_row]')
    str         r10, [sp, #132]                 //   39  store x[11] to parked
.Lsalsa20_batches_rounds:                       // 128 cycles an iteration
    vadd.i32    q4, q0, q12                     //    1  blocks 1 to 2, round 2n+1: total = x[5,15] + x[1,11]
    add         r10, r3, r8                     //    2  integer block, round 2n+1: sums = x[0] + x[12]
    add         r11, r1, r0                     //    3  integer block, round 2n+1: sums = x[5] + x[1]
    vadd.i32    q5, q3, q11                     //    2  blocks 1 to 2, round 2n+1: total = x[0,10] + x[12,6]
    vadd.i32    q6, q9, q14                     //    3  block 0, round 2n+1: total = input[0] + input[3]
    vshl.i32    q7, q4, #7                      //    4  blocks 1 to 2, round 2n+1: rotated = total << 7
    eor         r9, r9, r10, ror #25            //    5  integer block, round 2n+1: x[4] ^= sums >>> 25
    eor         lr, lr, r11, ror #25            //    6  integer block, round 2n+1: x[9] ^= sums >>> 25
    vsra.u32    q7, q4, #25                     //    5  blocks 1 to 2, round 2n+1: rotated += total >> 25
    add         r10, r9, r3                     //    7  integer block, round 2n+1: sums = x[4] + x[0]
    vshl.i32    q4, q5, #7                      //    6  blocks 1 to 2, round 2n+1: rotated = total << 7
    add         r11, lr, r1                     //    8  integer block, round 2n+1: sums = x[9] + x[5]
    vsra.u32    q4, q5, #25                     //    7  blocks 1 to 2, round 2n+1: rotated += total >> 25
    eor         r4, r4, r10, ror #23            //    9  integer block, round 2n+1: x[8] = scalar ^ (sums >>> 23)
    vshl.i32    q5, q6, #7                      //    8  block 0, round 2n+1: rotated = total << 7
    eor         r12, r12, r11, ror #23          //   11  integer block, round 2n+1: x[13] ^= sums >>> 23
    add         r10, r12, lr                    //   12  integer block, round 2n+1: sums = x[13] + x[9]
    vsra.u32    q5, q6, #25                     //    9  block 0, round 2n+1: rotated += total >> 25
    veor        q2, q2, q7                      //   10  blocks 1 to 2, round 2n+1: x[9,3] ^= rotated
    veor        q8, q8, q4                      //   12  blocks 1 to 2, round 2n+1: x[4,14] ^= rotated
    vadd.i32    q4, q2, q0                      //   13  blocks 1 to 2, round 2n+1: total = x[9,3] + x[5,15]
    str         r9, [sp, #152]                  //   14  integer block, round 2n+1: store x[4] to parked
    vadd.i32    q6, q8, q3                      //   14  blocks 1 to 2, round 2n+1: total = x[4,14] + x[0,10]
    add         r9, r4, r9                      //   15  integer block, round 2n+1: sums = x[8] + x[4]
    veor        q10, q10, q5                    //   15  block 0, round 2n+1: b = input[1] ^ rotated
    ldr         r11, [sp, #132]                 //   16  integer block, round 2n+1: load x[11] from parked
    vshl.i32    q5, q6, #9                      //   17  blocks 1 to 2, round 2n+1: rotated = total << 9
    eor         r0, r0, r10, ror #19            //   17  integer block, round 2n+1: x[1] ^= sums >>> 19
    vadd.i32    q7, q10, q9                     //   18  block 0, round 2n+1: total = b + input[0]
    vsra.u32    q5, q6, #23                     //   19  blocks 1 to 2, round 2n+1: rotated += total >> 23
    vshl.i32    q6, q4, #9                      //   20  blocks 1 to 2, round 2n+1: rotated = total << 9
    vsra.u32    q6, q4, #23                     //   21  blocks 1 to 2, round 2n+1: rotated += total >> 23
    vshl.i32    q4, q7, #9                      //   22  block 0, round 2n+1: rotated = total << 9
    str         r0, [sp, #148]                  //   22  integer block, round 2n+1: store x[1] to parked
    eor         r8, r8, r9, ror #19             //   23  integer block, round 2n+1: x[12] ^= sums >>> 19
    vsra.u32    q4, q7, #23                     //   24  block 0, round 2n+1: rotated += total >> 23
    veor        q1, q1, q5                      //   25  blocks 1 to 2, round 2n+1: x[8,2] ^= rotated
    ldr         r9, [sp, #140]                  //   26  integer block, round 2n+1: load x[15] from parked
    veor        q15, q15, q6                    //   27  blocks 1 to 2, round 2n+1: x[13,7] ^= rotated
    add         r10, r9, r11                    //   27  integer block, round 2n+1: sums = x[15] + x[11]
    vadd.i32    q5, q1, q8                      //   28  blocks 1 to 2, round 2n+1: total = x[8,2] + x[4,14]
    eor         r7, r7, r10, ror #25            //   29  integer block, round 2n+1: x[3] ^= sums >>> 25
    vadd.i32    q6, q15, q2                     //   29  blocks 1 to 2, round 2n+1: total = x[13,7] + x[9,3]
    veor        q13, q13, q4                    //   30  block 0, round 2n+1: c = input[2] ^ rotated
    vshl.i32    q4, q5, #13                     //   31  blocks 1 to 2, round 2n+1: rotated = total << 13
    vsra.u32    q4, q5, #19                     //   32  blocks 1 to 2, round 2n+1: rotated += total >> 19
    add         r10, r8, r4                     //   33  integer block, round 2n+1: sums = x[12] + x[8]
    vadd.i32    q5, q13, q10                    //   33  block 0, round 2n+1: total = c + b
    add         r0, r0, r12                     //   34  integer block, round 2n+1: sums = x[1] + x[13]
    eor         r0, r1, r0, ror #14             //   35  integer block, round 2n+1: x[5] ^= sums >>> 14
    eor         r1, r3, r10, ror #14            //   36  integer block, round 2n+1: x[0] ^= sums >>> 14
    vshl.i32    q7, q6, #13                     //   34  blocks 1 to 2, round 2n+1: rotated = total << 13
    vsra.u32    q7, q6, #19                     //   35  blocks 1 to 2, round 2n+1: rotated += total >> 19
    vshl.i32    q6, q5, #13                     //   36  block 0, round 2n+1: rotated = total << 13
    add         r3, r7, r9                      //   38  integer block, round 2n+1: sums = x[3] + x[15]
    eor         r3, r5, r3, ror #23             //   39  integer block, round 2n+1: x[7] ^= sums >>> 23
    vsra.u32    q6, q5, #19                     //   37  block 0, round 2n+1: rotated += total >> 19
    veor        q11, q11, q4                    //   38  blocks 1 to 2, round 2n+1: x[12,6] ^= rotated
    ldr         r5, [sp, #128]                  //   41  integer block, round 2n+1: load x[10] from parked
    vadd.i32    q4, q11, q1                     //   40  blocks 1 to 2, round 2n+1: total = x[12,6] + x[8,2]
    add         r10, r3, r7                     //   42  integer block, round 2n+1: sums = x[7] + x[3]
    vext.8      q10, q10, q10, #12              //   41  block 0, round 2n+1: d = vext(b, b, 12)
    str         r0, [sp, #156]                  //   43  integer block, round 2n+1: store x[5] to parked
    veor        q12, q12, q7                    //   43  blocks 1 to 2, round 2n+1: x[1,11] ^= rotated
    ldr         r0, [sp, #136]                  //   44  integer block, round 2n+1: load x[14] from parked
    eor         r10, r11, r10, ror #19          //   44  integer block, round 2n+1: x[11] ^= sums >>> 19
    veor        q14, q14, q6                    //   45  block 0, round 2n+1: d = input[3] ^ rotated
    vadd.i32    q5, q12, q15                    //   46  blocks 1 to 2, round 2n+1: total = x[1,11] + x[13,7]
    add         r11, r5, r2                     //   47  integer block, round 2n+1: sums = x[10] + x[6]
    vadd.i32    q6, q14, q13                    //   47  block 0, round 2n+1: total = d + c
    eor         r0, r0, r11, ror #25            //   48  integer block, round 2n+1: x[14] ^= sums >>> 25
    add         r11, r0, r5                     //   49  integer block, round 2n+1: sums = x[14] + x[10]
    vshl.i32    q7, q4, #18                     //   48  blocks 1 to 2, round 2n+1: rotated = total << 18
    vsra.u32    q7, q4, #14                     //   49  blocks 1 to 2, round 2n+1: rotated += total >> 14
    vshl.i32    q4, q5, #18                     //   50  blocks 1 to 2, round 2n+1: rotated = total << 18
    vsra.u32    q4, q5, #14                     //   51  blocks 1 to 2, round 2n+1: rotated += total >> 14
    str         r1, [sp, #144]                  //   52  integer block, round 2n+1: store x[0] to parked
    eor         r1, r6, r11, ror #23            //   53  integer block, round 2n+1: x[2] ^= sums >>> 23
    vswp        d4, d5                          //   53  blocks 1 to 2, round 2n+1: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    add         r6, r10, r3                     //   54  integer block, round 2n+1: sums = x[11] + x[7]
    vshl.i32    q5, q6, #18                     //   54  block 0, round 2n+1: rotated = total << 18
    add         r11, r1, r0                     //   55  integer block, round 2n+1: sums = x[2] + x[14]
    eor         r2, r2, r11, ror #19            //   56  integer block, round 2n+1: x[6] ^= sums >>> 19
    vsra.u32    q5, q6, #14                     //   55  block 0, round 2n+1: rotated += total >> 14
    add         r11, r2, r1                     //   57  integer block, round 2n+1: sums = x[6] + x[2]
    veor        q3, q3, q7                      //   56  blocks 1 to 2, round 2n+1: x[0,10] ^= rotated
    eor         r5, r5, r11, ror #14            //   58  integer block, round 2n+1: x[10] ^= sums >>> 14
    vswp        d26, d27                        //   57  block 0, round 2n+1: low, high = vswp(c, c')
    add         r11, r5, lr                     //   60  integer block, round 2n+2: sums = x[10] + x[9]
    veor        q0, q0, q4                      //   58  blocks 1 to 2, round 2n+1: x[5,15] ^= rotated
    vswp        d2, d3                          //   59  blocks 1 to 2, round 2n+1: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    vadd.i32    q4, q0, q8                      //   60  blocks 1 to 2, round 2n+2: total = x[5,15] + x[4,14]
    veor        q9, q9, q5                      //   61  block 0, round 2n+1: a = input[0] ^ rotated
    vswp        d30, d31                        //   62  blocks 1 to 2, round 2n+1: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    vadd.i32    q5, q9, q10                     //   63  block 0, round 2n+2: total = a + d
    eor         r10, r10, r11, ror #25          //   63  integer block, round 2n+2: x[11] ^= sums >>> 25
    vshl.i32    q6, q4, #7                      //   64  blocks 1 to 2, round 2n+2: rotated = total << 7
    vadd.i32    q7, q3, q2                      //   65  blocks 1 to 2, round 2n+2: total = x[0,10] + x[3,9]
    vsra.u32    q6, q4, #25                     //   66  blocks 1 to 2, round 2n+2: rotated += total >> 25
    add         r11, r10, r5                    //   66  integer block, round 2n+2: sums = x[11] + x[10]
    vshl.i32    q4, q5, #7                      //   67  block 0, round 2n+2: rotated = total << 7
    vsra.u32    q4, q5, #25                     //   68  block 0, round 2n+2: rotated += total >> 25
    eor         r6, r9, r6, ror #14             //   69  integer block, round 2n+1: x[15] ^= sums >>> 14
    eor         r4, r4, r11, ror #23            //   70  integer block, round 2n+2: x[8] ^= sums >>> 23
    vswp        d22, d23                        //   69  blocks 1 to 2, round 2n+1: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vext.8      q14, q14, q14, #4               //   70  block 0, round 2n+1: b = vext(d, d, 4)
    veor        q11, q11, q6                    //   72  blocks 1 to 2, round 2n+2: x[6,12] ^= rotated
    add         r9, r6, r0                      //   72  integer block, round 2n+2: sums = x[15] + x[14]
    vshl.i32    q5, q7, #7                      //   73  blocks 1 to 2, round 2n+2: rotated = total << 7
    add         r11, r4, r10                    //   73  integer block, round 2n+2: sums = x[8] + x[11]
    eor         r8, r8, r9, ror #25             //   74  integer block, round 2n+2: x[12] ^= sums >>> 25
    veor        q14, q14, q4                    //   74  block 0, round 2n+2: b ^= rotated
    add         r9, r8, r6                      //   75  integer block, round 2n+2: sums = x[12] + x[15]
    vadd.i32    q4, q11, q0                     //   75  blocks 1 to 2, round 2n+2: total = x[6,12] + x[5,15]
    eor         r12, r12, r9, ror #23           //   76  integer block, round 2n+2: x[13] ^= sums >>> 23
    vsra.u32    q5, q7, #25                     //   76  blocks 1 to 2, round 2n+2: rotated += total >> 25
    vadd.i32    q6, q14, q9                     //   77  block 0, round 2n+2: total = b + a
    add         r9, r12, r8                     //   78  integer block, round 2n+2: sums = x[13] + x[12]
    eor         lr, lr, r11, ror #19            //   79  integer block, round 2n+2: x[9] ^= sums >>> 19
    vshl.i32    q7, q4, #9                      //   78  blocks 1 to 2, round 2n+2: rotated = total << 9
    vsra.u32    q7, q4, #23                     //   79  blocks 1 to 2, round 2n+2: rotated += total >> 23
    veor        q12, q12, q5                    //   81  blocks 1 to 2, round 2n+2: x[1,11] ^= rotated
    vshl.i32    q4, q6, #9                      //   82  block 0, round 2n+2: rotated = total << 9
    add         r11, lr, r4                     //   82  integer block, round 2n+2: sums = x[9] + x[8]
    str         r10, [sp, #132]                 //   82  integer block, round 2n+2: store x[11] to parked
    eor         r0, r0, r9, ror #19             //   83  integer block, round 2n+2: x[14] ^= sums >>> 19
    ldr         r10, [sp, #156]                 //   84  integer block, round 2n+2: load x[5] from parked
    vadd.i32    q5, q12, q3                     //   83  blocks 1 to 2, round 2n+2: total = x[1,11] + x[0,10]
    eor         r5, r5, r11, ror #14            //   85  integer block, round 2n+2: x[10] ^= sums >>> 14
    vsra.u32    q4, q6, #23                     //   84  block 0, round 2n+2: rotated += total >> 23
    add         r9, r0, r12                     //   86  integer block, round 2n+2: sums = x[14] + x[13]
    veor        q15, q15, q7                    //   85  blocks 1 to 2, round 2n+2: x[7,13] ^= rotated
    ldr         r11, [sp, #148]                 //   87  integer block, round 2n+2: load x[1] from parked
    str         r5, [sp, #128]                  //   88  integer block, round 2n+2: store x[10] to parked
    vshl.i32    q6, q5, #9                      //   88  blocks 1 to 2, round 2n+2: rotated = total << 9
    vsra.u32    q6, q5, #23                     //   89  blocks 1 to 2, round 2n+2: rotated += total >> 23
    eor         r6, r6, r9, ror #14             //   89  integer block, round 2n+2: x[15] ^= sums >>> 14
    veor        q13, q13, q4                    //   90  block 0, round 2n+2: c = (low, high) ^ rotated
    vadd.i32    q4, q15, q11                    //   91  blocks 1 to 2, round 2n+2: total = x[7,13] + x[6,12]
    vadd.i32    q5, q13, q14                    //   92  block 0, round 2n+2: total = c + b
    ldr         r9, [sp, #152]                  //   92  integer block, round 2n+2: load x[4] from parked
    add         r5, r10, r9                     //   93  integer block, round 2n+2: sums = x[5] + x[4]
    veor        q1, q1, q6                      //   94  blocks 1 to 2, round 2n+2: x[2,8] ^= rotated
    vswp        d22, d23                        //   95  blocks 1 to 2, round 2n+2: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    eor         r2, r2, r5, ror #25             //   96  integer block, round 2n+2: x[6] ^= sums >>> 25
    vshl.i32    q6, q5, #13                     //   96  block 0, round 2n+2: rotated = total << 13
    vsra.u32    q6, q5, #19                     //   97  block 0, round 2n+2: rotated += total >> 19
    add         r5, r2, r10                     //  100  integer block, round 2n+2: sums = x[6] + x[5]
    vshl.i32    q5, q4, #13                     //   98  blocks 1 to 2, round 2n+2: rotated = total << 13
    vsra.u32    q5, q4, #19                     //   99  blocks 1 to 2, round 2n+2: rotated += total >> 19
    eor         r5, r3, r5, ror #23             //  101  integer block, round 2n+2: x[7] ^= sums >>> 23
    vadd.i32    q4, q1, q12                     //  100  blocks 1 to 2, round 2n+2: total = x[2,8] + x[1,11]
    vshl.i32    q7, q4, #13                     //  103  blocks 1 to 2, round 2n+2: rotated = total << 13
    ldr         r3, [sp, #144]                  //  103  integer block, round 2n+2: load x[0] from parked
    str         r6, [sp, #140]                  //  104  integer block, round 2n+2: store x[15] to parked
    veor        q6, q10, q6                     //  104  block 0, round 2n+2: d ^= rotated
    add         r6, r3, r7                      //  105  integer block, round 2n+2: sums = x[0] + x[3]
    str         r0, [sp, #136]                  //  105  integer block, round 2n+2: store x[14] to parked
    eor         r0, r11, r6, ror #25            //  106  integer block, round 2n+2: x[1] ^= sums >>> 25
    veor        q8, q8, q5                      //  106  blocks 1 to 2, round 2n+2: x[4,14] ^= rotated
    vsra.u32    q7, q4, #19                     //  107  blocks 1 to 2, round 2n+2: rotated += total >> 19
    vext.8      q14, q14, q14, #12              //  108  block 0, round 2n+2: d = vext(b, b, 12)
    add         r6, r0, r3                      //  109  integer block, round 2n+2: sums = x[1] + x[0]
    ldr         r11, [sp, #204]                 //  109  reload turns
    eor         r6, r1, r6, ror #23             //  110  integer block, round 2n+2: x[2] ^= sums >>> 23
    subs        r1, r11, #1                     //  111  integer block, round 2n+2: left = turns - 1
    vadd.i32    q4, q8, q15                     //  110  blocks 1 to 2, round 2n+2: total = x[4,14] + x[7,13]
    vext.8      q10, q6, q6, #4                 //  111  block 0, round 2n+2: b = vext(d, d, 4)
    veor        q2, q2, q7                      //  113  blocks 1 to 2, round 2n+2: x[3,9] ^= rotated
    str         r1, [sp, #204]                  //  115  spill left
    vadd.i32    q5, q6, q13                     //  114  block 0, round 2n+2: total = d + c
    vshl.i32    q6, q4, #18                     //  115  blocks 1 to 2, round 2n+2: rotated = total << 18
    add         r1, r5, r2                      //  116  integer block, round 2n+2: sums = x[7] + x[6]
    vadd.i32    q7, q2, q1                      //  116  blocks 1 to 2, round 2n+2: total = x[3,9] + x[2,8]
    vswp        d4, d5                          //  117  blocks 1 to 2, round 2n+2: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    eor         r9, r9, r1, ror #19             //  118  integer block, round 2n+2: x[4] ^= sums >>> 19
    add         r1, r9, r5                      //  119  integer block, round 2n+2: sums = x[4] + x[7]
    add         r11, r6, r0                     //  119  integer block, round 2n+2: sums = x[2] + x[1]
    vsra.u32    q6, q4, #14                     //  118  blocks 1 to 2, round 2n+2: rotated += total >> 14
    vshl.i32    q4, q7, #18                     //  119  blocks 1 to 2, round 2n+2: rotated = total << 18
    vsra.u32    q4, q7, #14                     //  120  blocks 1 to 2, round 2n+2: rotated += total >> 14
    vshl.i32    q7, q5, #18                     //  121  block 0, round 2n+2: rotated = total << 18
    eor         r7, r7, r11, ror #19            //  122  integer block, round 2n+2: x[3] ^= sums >>> 19
    eor         r1, r10, r1, ror #14            //  123  integer block, round 2n+2: x[5] ^= sums >>> 14
    add         r10, r7, r6                     //  124  integer block, round 2n+2: sums = x[3] + x[2]
    vsra.u32    q7, q5, #14                     //  122  block 0, round 2n+2: rotated += total >> 14
    vswp        d30, d31                        //  123  blocks 1 to 2, round 2n+2: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    veor        q0, q0, q6                      //  124  blocks 1 to 2, round 2n+2: x[5,15] ^= rotated
    vswp        d26, d27                        //  125  block 0, round 2n+2: low, high = vswp(c, c')
    eor         r3, r3, r10, ror #14            //  126  integer block, round 2n+2: x[0] ^= sums >>> 14
    vswp        d2, d3                          //  126  blocks 1 to 2, round 2n+2: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    veor        q3, q3, q4                      //  127  blocks 1 to 2, round 2n+2: x[0,10] ^= rotated
    veor        q9, q9, q7                      //  128  block 0, round 2n+2: a ^= rotated
    bne         .Lsalsa20_batches_rounds
.Lsalsa20_batches_not_rounds:
.Lsalsa20_batches_output:                       // 82 cycles
    vmov.i64    q4, #0xffffffff00000000         //    1  block 0, output: odd = 0xffffffff00000000
    vmov.i64    q5, #0xffffffff00000000         //    2  block 0, output: odd = 0xffffffff00000000
    vbsl        q4, q14, q9                     //    3  block 0, output: first = first ? d : a
    vbit        q14, q13, q5                    //    5  block 0, output: fourth = odd ? (low, high) : d
    str         r12, [sp, #204]                 //    3  spill x[13]
    vbit        q13, q10, q5                    //    7  block 0, output: third = odd ? b : (low, high)
    add         r12, sp, #0                     //    4  address of input
    vld1.8      {d12-d15}, [r12:128]            //    9  block 0, output: load (input[0], input[1]) from input
    ldr         r12, [sp, #192]                 //    5  reload c
    vbit        q10, q9, q5                     //   11  block 0, output: second = odd ? a : b
    vtrn.32     d6, d24                         //   13  block 1, output: both, both = vtrn(x[0,10], x[1,11])
    ldr         r10, [sp, #200]                 //    7  reload m
    vswp        d9, d27                         //   14  block 0, output: (end0, end2), (end0, end2) = vswp(first, third)
    vswp        d21, d29                        //   15  block 0, output: (end1, end3), (end1, end3) = vswp(second, fourth)
    vadd.i32    q7, q10, q7                     //   16  block 0, output: piece = (second, (end1, end3)) + input[1]
    vld1.8      {d18-d21}, [r10]!               //   17  block 0, output: load results from m
    vtrn.32     d3, d5                          //   20  block 1, output: both, both = vtrn(x[8,2], x[9,3])
    vtrn.32     d7, d25                         //   21  block 1, output: both, both = vtrn(x[0,10], x[1,11])
    vtrn.32     d23, d31                        //   22  block 1, output: both, both = vtrn(x[12,6], x[13,7])
    add         r11, sp, #0                     //   16  address of input
    veor        q10, q10, q7                    //   23  block 0, output: results ^= piece
    vadd.i32    q6, q4, q6                      //   24  block 0, output: piece = (first, (end0, end2)) + input[0]
    vld1.8      {d8-d11}, [r11:128]             //   25  block 0, output: load (input[0], input[1]) from input
    veor        q9, q9, q6                      //   27  block 0, output: results ^= piece
    add         r11, sp, #32                    //   22  address of input
    vld1.8      {d12-d15}, [r11:128]            //   28  block 0, output: load (input[2], input[3]) from input
    vst1.8      {d18-d21}, [r12]!               //   30  block 0, output: store results to c
    vadd.i32    q7, q14, q7                     //   33  block 0, output: piece = (fourth, (end1, end3)) + input[3]
    vadd.i32    d19, d3, d9                     //   34  block 1, output: sums = both + input[0]
    vadd.i32    q10, q13, q6                    //   35  block 0, output: piece = (third, (end0, end2)) + input[2]
    vld1.8      {d26-d29}, [r10]!               //   36  block 0, output: load results from m
    vtrn.32     d22, d30                        //   39  block 1, output: both, both = vtrn(x[12,6], x[13,7])
    add         r11, sp, #32                    //   33  address of input
    veor        q14, q14, q7                    //   40  block 0, output: results ^= piece
    vld1.8      {d12-d15}, [r11:128]            //   41  block 0, output: load (input[2], input[3]) from input
    veor        q13, q13, q10                   //   43  block 0, output: results ^= piece
    vadd.i32    d18, d6, d8                     //   44  block 1, output: sums = both + input[0]
    vmov.i64    d20, #0xffffffff                //   45  block 1, output: _minus_one = 0xffffffff
    vtrn.32     d16, d0                         //   46  block 1, output: both, both = vtrn(x[4,14], x[5,15])
    ldr         r11, [sp, #196]                 //   42  reload length
    vmov.i64    d21, #0                         //   47  block 1, output: _minus_one = 0
    vst1.8      {d26-d29}, [r12]!               //   48  block 0, output: store results to c
    vld1.8      {d26-d29}, [r10]!               //   51  block 1, output: load results from m
    veor        q13, q13, q9                    //   54  block 1, output: results ^= sums
    vsub.i32    q6, q6, q10                     //   55  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    vadd.i32    d19, d23, d11                   //   56  block 1, output: sums = both + input[1]
    vadd.i32    d22, d22, d14                   //   57  block 1, output: sums = both + input[3]
    vadd.i32    d18, d16, d10                   //   58  block 1, output: sums = both + input[1]
    subs        r11, r11, #192                  //   55  block 2, output: left = length - 192
    vtrn.32     d2, d4                          //   59  block 1, output: both, both = vtrn(x[8,2], x[9,3])
    vtrn.32     d17, d1                         //   60  block 1, output: both, both = vtrn(x[4,14], x[5,15])
    veor        q14, q14, q9                    //   61  block 1, output: results ^= sums
    vadd.i32    d23, d17, d15                   //   62  block 1, output: sums = both + input[3]
    vld1.8      {d16-d19}, [r10]!               //   63  block 1, output: load results from m
    vst1.8      {d26-d29}, [r12]!               //   66  block 1, output: store results to c
    vadd.i32    d28, d2, d12                    //   69  block 1, output: sums = both + _rows[_counter_row]
    vadd.i32    d27, d5, d9                     //   70  block 2, output: sums = both + input[0]
    vadd.i32    d29, d7, d13                    //   71  block 1, output: sums = both + _rows[_counter_row]
    vadd.i32    d26, d24, d8                    //   72  block 2, output: sums = both + input[0]
    vadd.i32    d7, d1, d15                     //   73  block 2, output: sums = both + input[3]
    veor        q1, q8, q14                     //   74  block 1, output: results ^= sums
    vsub.i32    q14, q6, q10                    //   75  block 2, output: _rows[_counter_row] -= _minus_one
    vadd.i32    d6, d30, d14                    //   76  block 2, output: sums = both + input[3]
    vadd.i32    d30, d4, d28                    //   77  block 2, output: sums = both + _rows[_counter_row]
    vadd.i32    d17, d31, d11                   //   78  block 2, output: sums = both + input[1]
    vadd.i32    d31, d25, d29                   //   79  block 2, output: sums = both + _rows[_counter_row]
    veor        q2, q9, q11                     //   80  block 1, output: results ^= sums
    vadd.i32    d16, d0, d10                    //   81  block 2, output: sums = both + input[1]
    vst1.8      {d2-d5}, [r12]!                 //   82  block 1, output: store results to c
    bls         .Lsalsa20_batches_last_block
.Lsalsa20_batches_not_last_block:               // 37 cycles
    vld1.8      {d22-d25}, [r10]!               //    1  block 2, output: load results from m
    veor        q11, q11, q13                   //    4  block 2, output: results ^= sums
    vld1.8      {d0-d3}, [r10]!                 //    5  block 2, output: load results from m
    veor        q12, q12, q8                    //    8  block 2, output: results ^= sums
    vmov        d19, r6, r7                     //    9  block 3, output: halves = (x[2], x[3])
    veor        q13, q0, q15                    //   11  block 2, output: results ^= sums
    vmov        d18, r3, r0                     //   12  block 3, output: halves = (x[0], x[1])
    ldr         r0, [sp, #136]                  //    8  block 3, output: load x[14] from parked
    ldr         r3, [sp, #196]                  //    9  reload length
    vsub.i32    q10, q14, q10                   //   14  block 3, output: _rows[_counter_row] -= _minus_one
    vst1.8      {d22-d25}, [r12]!               //   15  block 2, output: store results to c
    veor        q14, q1, q3                     //   18  block 2, output: results ^= sums
    vmov        d16, r9, r1                     //   19  block 3, output: halves = (x[4], x[5])
    ldr         r1, [sp, #204]                  //   14  reload x[13]
    vmov        d17, r2, r5                     //   21  block 3, output: halves = (x[6], x[7])
    vmov        d22, r4, lr                     //   23  block 3, output: halves = (x[8], x[9])
    subs        r11, r3, #256                   //   19  block 3, output: left = length - 256
    ldr         r2, [sp, #132]                  //   20  block 3, output: load x[11] from parked
    vadd.i32    q8, q8, q5                      //   25  block 3, output: t = halves + input[1]
    ldr         r3, [sp, #140]                  //   22  block 3, output: load x[15] from parked
    vmov        d24, r8, r1                     //   26  block 3, output: halves = (x[12], x[13])
    ldr         r1, [sp, #128]                  //   23  block 3, output: load x[10] from parked
    vmov        d25, r0, r3                     //   28  block 3, output: halves = (x[14], x[15])
    vmov        d23, r1, r2                     //   30  block 3, output: halves = (x[10], x[11])
    vadd.i32    q3, q12, q7                     //   32  block 3, output: t = halves + input[3]
    vst1.8      {d26-d29}, [r12]!               //   33  block 2, output: store results to c
    vadd.i32    q15, q11, q10                   //   36  block 3, output: t = halves + _rows[_counter_row]
    vadd.i32    q13, q9, q4                     //   37  block 3, output: t = halves + input[0]
    bls         .Lsalsa20_batches_last_block
.Lsalsa20_batches_not_last_block_again:         // 23 cycles
    vld1.8      {d18-d21}, [r10]!               //    1  block 3, output: load results from m
    veor        q9, q9, q13                     //    4  block 3, output: results ^= t
    veor        q10, q10, q8                    //    5  block 3, output: results ^= t
    vld1.8      {d22-d25}, [r10]!               //    6  block 3, output: load results from m
    vst1.8      {d18-d21}, [r12]!               //    9  block 3, output: store results to c
    ldr         r0, [sp, #32]                   //    4  load x[8] from input
    veor        q8, q11, q15                    //   13  block 3, output: results ^= t
    add         r0, r0, #4                      //    6  t = x[8] + 4
    ldr         r1, [sp, #208]                  //    9  reload rewind
    veor        q9, q12, q3                     //   15  block 3, output: results ^= t
    str         r11, [sp, #196]                 //   13  spill left
    str         r0, [sp, #96]                   //   15  store t to arranged input
    sub         r1, r10, r1                     //   15  t = m - rewind
    vst1.8      {d16-d19}, [r12]!               //   23  block 3, output: store results to c
    str         r1, [sp, #200]                  //   16  spill t
    str         r0, [sp, #32]                   //   17  store t to input
    str         r12, [sp, #192]                 //   17  spill c
    b           .Lsalsa20_batches_batch
.Lsalsa20_batches_last_block:
    tst         r11, #63                        //    1  test left & 63
    bne         .Lsalsa20_batches_short_block
.Lsalsa20_batches_not_short_block:              // 23 cycles
    vld1.8      {d18-d21}, [r10]!               //    1  load results from m
    veor        q9, q9, q13                     //    4  results ^= sums
    veor        q10, q10, q8                    //    5  results ^= sums
    vld1.8      {d22-d25}, [r10]!               //    6  load results from m
    vst1.8      {d18-d21}, [r12]!               //    9  store results to c
    veor        q8, q11, q15                    //   12  results ^= sums
    veor        q9, q12, q3                     //   13  results ^= sums
    vst1.8      {d16-d19}, [r12]!               //   23  store results to c
    b           .Lsalsa20_batches_return
.Lsalsa20_batches_short_block:
    tst         r11, #32                        //    1  test left & 32
    beq         .Lsalsa20_batches_under_32
.Lsalsa20_batches_not_under_32:                 // 8 cycles
    vld1.8      {d18-d21}, [r10]!               //    1  load results from m
    veor        q9, q9, q13                     //    4  results ^= sums
    veor        q10, q10, q8                    //    5  results ^= sums
    vmov        q8, q3                          //    6  copy sums
    vmov        q13, q15                        //    7  copy sums
    vst1.8      {d18-d21}, [r12]!               //    8  store results to c
.Lsalsa20_batches_under_32:
    tst         r11, #16                        //    1  test left & 16
    beq         .Lsalsa20_batches_under_16
.Lsalsa20_batches_not_under_16:                 // 7 cycles
    vld1.8      {d18-d19}, [r10]!               //    1  load text from m
    veor        q9, q9, q13                     //    4  text ^= sums
    vmov        q13, q8                         //    5  copy sums
    vst1.8      {d18-d19}, [r12]!               //    7  store text to c
.Lsalsa20_batches_under_16:
    tst         r11, #8                         //    1  test left & 8
    beq         .Lsalsa20_batches_under_8
.Lsalsa20_batches_not_under_8:                  // 7 cycles
    vld1.8      {d16}, [r10]!                   //    1  load text from m
    veor        d16, d16, d26                   //    4  text ^= sums
    vext.8      q13, q13, q13, #8               //    5  key = vext(sums, sums, 8)
    vst1.8      {d16}, [r12]!                   //    7  store text to c
.Lsalsa20_batches_under_8:
    tst         r11, #4                         //    1  test left & 4
    beq         .Lsalsa20_batches_under_4
.Lsalsa20_batches_not_under_4:                  // 8 cycles
    vld1.32     {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d26                   //    5  text ^= sums
    vext.8      q13, q13, q13, #4               //    6  key = vext(sums, sums, 4)
    vst1.32     {d16[0]}, [r12]!                //    8  store text.0 to c
.Lsalsa20_batches_under_4:
    tst         r11, #2                         //    1  test left & 2
    beq         .Lsalsa20_batches_under_2
.Lsalsa20_batches_not_under_2:                  // 8 cycles
    vld1.16     {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d26                   //    5  text ^= sums
    vext.8      q13, q13, q13, #2               //    6  key = vext(sums, sums, 2)
    vst1.16     {d16[0]}, [r12]!                //    8  store text.0 to c
.Lsalsa20_batches_under_2:
    tst         r11, #1                         //    1  test left & 1
    beq         .Lsalsa20_batches_under_1
.Lsalsa20_batches_not_under_1:                  // 8 cycles
    vld1.8      {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d26                   //    5  text ^= sums
    vst1.8      {d16[0]}, [r12]!                //    8  store text.0 to c
.Lsalsa20_batches_under_1:
.Lsalsa20_batches_return:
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
    .size       CRYPTO_NAMESPACE(salsa20_batches), . - CRYPTO_NAMESPACE(salsa20_batches)

    .section    .note.GNU-stack, "", %progbits
