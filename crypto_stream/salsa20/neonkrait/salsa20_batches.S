// Generated from kernels/arx/variants.py by `./do generate salsa20_batches`. Edit that file, not this one.
// Options: effort 0.3; core krait, hedged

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
// Schedule:  Krait. Comments give modelled, not measured, issue cycles from the last label.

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
.Lsalsa20_batches_entry:                        // 39 cycles
    ldr         lr, [r12, #8]                   //    1  load high from high
    movw        r4, #0x2d32                     //    1  stored = 0x2d32
    movt        r4, #0x7962                     //    1  x[10] = stored | 0x7962 << 16
    str         r4, [sp, #72]                   //    2  store x[10] to arranged input
    ldr         r5, [r12, #4]                   //    2  load x[8] from low
    ldr         lr, [lr]                        //    2  load x[9] from high
    ldr         r6, [r3, #24]                   //    3  load x[13] from key
    str         r0, [sp, #192]                  //    3  spill c
    ldr         r0, [r12, #12]                  //    3  load rewind from rewind
    ldr         r7, [r3, #4]                    //    4  load x[2] from key
    str         lr, [sp, #36]                   //    4  store x[9] to input
    movw        r8, #0x6574                     //    4  stored = 0x6574
    movw        r9, #0x7865                     //    5  stored = 0x7865
    ldr         r10, [r3, #20]                  //    5  load x[12] from key
    ldr         r11, [r3]                       //    5  load x[1] from key
    str         r11, [sp, #4]                   //    6  store x[1] to input
    str         r1, [sp, #196]                  //    6  spill m
    movw        r1, #0x646e                     //    6  stored = 0x646e
    str         r0, [sp, #208]                  //    7  spill rewind
    ldr         r0, [r3, #28]                   //    7  load x[14] from key
    ldr         r12, [r12]                      //    7  load nonce from nonce
    str         r7, [sp, #104]                  //    8  store x[2] to arranged input
    str         r0, [sp, #88]                   //    9  store x[14] to arranged input
    str         r7, [sp, #8]                    //    9  store x[2] to input
    str         r2, [sp, #200]                  //    9  spill length
    str         r6, [sp, #100]                  //   10  store x[13] to arranged input
    ldr         r2, [r12]                       //   11  load x[6] from nonce
    ldr         r12, [r12, #4]                  //   12  load x[7] from nonce
    str         r10, [sp, #112]                 //   13  store x[12] to arranged input
    movt        r9, #0x6170                     //   13  x[0] = stored | 0x6170 << 16
    ldr         r7, [r3, #12]                   //   14  load x[4] from key
    str         r9, [sp, #64]                   //   15  store x[0] to arranged input
    str         r7, [sp, #16]                   //   16  store x[4] to input
    str         r4, [sp, #40]                   //   17  store x[10] to input
    str         r6, [sp, #52]                   //   18  store x[13] to input
    ldr         r4, [r3, #8]                    //   19  load x[3] from key
    movt        r8, #0x6b20                     //   20  x[15] = stored | 0x6b20 << 16
    str         r10, [sp, #48]                  //   21  store x[12] to input
    str         r4, [sp, #12]                   //   22  store x[3] to input
    str         r8, [sp, #76]                   //   23  store x[15] to arranged input
    ldr         r3, [r3, #16]                   //   24  load x[11] from key
    str         r5, [sp, #32]                   //   24  store x[8] to input
    str         r12, [sp, #108]                 //   25  store x[7] to arranged input
    movt        r1, #0x3320                     //   26  x[5] = stored | 0x3320 << 16
    str         r1, [sp, #20]                   //   27  store x[5] to input
    str         r2, [sp, #120]                  //   28  store x[6] to arranged input
    str         r0, [sp, #56]                   //   29  store x[14] to input
    str         r8, [sp, #60]                   //   30  store x[15] to input
    str         r1, [sp, #68]                   //   30  store x[5] to arranged input
    str         r3, [sp, #124]                  //   31  store x[11] to arranged input
    str         r9, [sp]                        //   32  store x[0] to input
    str         lr, [sp, #84]                   //   33  store x[9] to arranged input
    str         r11, [sp, #116]                 //   34  store x[1] to arranged input
    str         r2, [sp, #24]                   //   35  store x[6] to input
    str         r12, [sp, #28]                  //   36  store x[7] to input
    str         r3, [sp, #44]                   //   36  store x[11] to input
    str         r7, [sp, #80]                   //   37  store x[4] to arranged input
    str         r5, [sp, #96]                   //   38  store x[8] to arranged input
    str         r4, [sp, #92]                   //   39  store x[3] to arranged input
.Lsalsa20_batches_batch:                        // 18 cycles
    vmov.i64    d25, #0                         //    1  _minus_one = 0
    add         r0, sp, #96                     //    1  address of arranged input
    ldr         r1, [sp, #60]                   //    1  load x[15] from input
    vld1.8      {d26-d29}, [r0:128]             //    2  load (input[2], input[3]) from arranged input
    add         r0, sp, #64                     //    2  address of arranged input
    vld1.8      {d18-d21}, [r0:128]             //    2  load (input[0], input[1]) from arranged input
    vmov.i64    d24, #0xffffffff                //    3  _minus_one = 0xffffffff
    ldr         r2, [sp, #32]                   //    3  load x[8] from input
    str         r1, [sp, #140]                  //    3  store x[15] to parked
    mov         r8, #10                         //    4  turns = 10
    vsub.i32    q1, q13, q12                    //    4  _rows[_counter_row] = input[2] - _minus_one
    vmov        q2, q14                         //    4  copy input[3]
    ldr         r0, [sp, #48]                   //    5  load x[12] from input
    add         r1, r2, #3                      //    5  scalar = x[8] + 3
    ldr         r2, [sp, #36]                   //    5  load x[9] from input
    ldr         r3, [sp, #20]                   //    6  load x[5] from input
    vmov        q7, q14                         //    6  copy input[3]
    vmov        d7, d21                         //    6  copy input[1]
    ldr         r12, [sp, #28]                  //    7  load x[7] from input
    vsub.i32    q12, q1, q12                    //    7  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    ldr         r5, [sp, #56]                   //    7  load x[14] from input
    ldr         lr, [sp]                        //    8  load x[0] from input
    ldr         r4, [sp, #16]                   //   10  load x[4] from input
    str         r5, [sp, #136]                  //   11  store x[14] to parked
    vmov        d13, d19                        //   11  copy input[0]
    ldr         r5, [sp, #8]                    //   11  load x[2] from input
    vmov        d12, d18                        //   12  copy input[0]
    vtrn.32     q7, q2                          //   12  x[12,6], x[1,11] = vtrn(input[3], input[3])
    ldr         r6, [sp, #4]                    //   12  load x[1] from input
    vmov        d31, d21                        //   13  copy input[1]
    ldr         r9, [sp, #40]                   //   13  load x[10] from input
    vmov        d6, d20                         //   14  copy input[1]
    vtrn.32     q1, q12                         //   14  x[8,2], x[13,7] = vtrn(_rows[_counter_row], _rows[_counter_row]')
    vmov        d30, d20                        //   14  copy input[1]
    vmov        d1, d19                         //   15  copy input[0]
    ldr         r7, [sp, #52]                   //   15  load x[13] from input
    vmov        d0, d18                         //   15  copy input[0]
    vtrn.32     q3, q15                         //   16  x[4,14], x[9,3] = vtrn(input[1], input[1])
    ldr         r10, [sp, #44]                  //   16  load x[11] from input
    vtrn.32     q6, q0                          //   16  x[0,10], x[5,15] = vtrn(input[0], input[0])
    str         r10, [sp, #132]                 //   17  store x[11] to parked
    str         r9, [sp, #128]                  //   17  store x[10] to parked
    str         r8, [sp, #204]                  //   18  spill turns
    ldr         r8, [sp, #24]                   //   18  load x[6] from input
    ldr         r9, [sp, #12]                   //   18  load x[3] from input
.Lsalsa20_batches_rounds:                       // 112 cycles an iteration
    add         r10, lr, r0                     //    3  integer block, round 2n+1: sums = x[0] + x[12]
    eor         r4, r4, r10, ror #25            //    3  integer block, round 2n+1: x[4] ^= sums >>> 25
    add         r10, r4, lr                     //    3  integer block, round 2n+1: sums = x[4] + x[0]
    add         r11, r3, r6                     //    4  integer block, round 2n+1: sums = x[5] + x[1]
    eor         r1, r1, r10, ror #23            //    4  integer block, round 2n+1: x[8] = scalar ^ (sums >>> 23)
    vadd.i32    q11, q0, q2                     //    6  blocks 1 to 2, round 2n+1: total = x[5,15] + x[1,11]
    str         r4, [sp, #152]                  //    6  integer block, round 2n+1: store x[4] to parked
    eor         r2, r2, r11, ror #25            //    7  integer block, round 2n+1: x[9] ^= sums >>> 25
    vadd.i32    q8, q6, q7                      //    7  blocks 1 to 2, round 2n+1: total = x[0,10] + x[12,6]
    vshl.i32    q4, q8, #7                      //    7  blocks 1 to 2, round 2n+1: rotated = total << 7
    add         r10, r2, r3                     //    8  integer block, round 2n+1: sums = x[9] + x[5]
    ldr         r11, [sp, #204]                 //    8  reload turns
    eor         r7, r7, r10, ror #23            //    8  integer block, round 2n+1: x[13] ^= sums >>> 23
    subs        r10, r11, #1                    //    9  integer block, round 2n+2: left = turns - 1
    vadd.i32    q5, q9, q14                     //    9  block 0, round 2n+1: total = input[0] + input[3]
    add         r11, r7, r2                     //    9  integer block, round 2n+1: sums = x[13] + x[9]
    eor         r6, r6, r11, ror #19            //   10  integer block, round 2n+1: x[1] ^= sums >>> 19
    str         r6, [sp, #148]                  //   10  integer block, round 2n+1: store x[1] to parked
    add         r4, r1, r4                      //   10  integer block, round 2n+1: sums = x[8] + x[4]
    vsri.32     q4, q8, #25                     //   11  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 25)
    vshl.i32    q8, q5, #7                      //   11  block 0, round 2n+1: rotated = total << 7
    ldr         r11, [sp, #128]                 //   13  integer block, round 2n+1: load x[10] from parked
    eor         r0, r0, r4, ror #19             //   13  integer block, round 2n+1: x[12] ^= sums >>> 19
    vsri.32     q8, q5, #25                     //   13  block 0, round 2n+1: rotated = vsri(rotated, total, 25)
    str         r10, [sp, #204]                 //   14  spill left
    vshl.i32    q5, q11, #7                     //   14  blocks 1 to 2, round 2n+1: rotated = total << 7
    add         r4, r6, r7                      //   14  integer block, round 2n+1: sums = x[1] + x[13]
    add         r6, r0, r1                      //   15  integer block, round 2n+1: sums = x[12] + x[8]
    ldr         r10, [sp, #132]                 //   15  integer block, round 2n+1: load x[11] from parked
    vsri.32     q5, q11, #25                    //   16  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 25)
    veor        q15, q15, q5                    //   16  blocks 1 to 2, round 2n+1: x[9,3] ^= rotated
    veor        q3, q3, q4                      //   16  blocks 1 to 2, round 2n+1: x[4,14] ^= rotated
    eor         lr, lr, r6, ror #14             //   17  integer block, round 2n+1: x[0] ^= sums >>> 14
    str         lr, [sp, #144]                  //   17  integer block, round 2n+1: store x[0] to parked
    vadd.i32    q4, q3, q6                      //   17  blocks 1 to 2, round 2n+1: total = x[4,14] + x[0,10]
    veor        q11, q10, q8                    //   18  block 0, round 2n+1: b = input[1] ^ rotated
    ldr         lr, [sp, #140]                  //   18  integer block, round 2n+1: load x[15] from parked
    eor         r3, r3, r4, ror #14             //   18  integer block, round 2n+1: x[5] ^= sums >>> 14
    add         r4, r11, r8                     //   19  integer block, round 2n+1: sums = x[10] + x[6]
    str         r3, [sp, #156]                  //   19  integer block, round 2n+1: store x[5] to parked
    vadd.i32    q5, q11, q9                     //   19  block 0, round 2n+1: total = b + input[0]
    ldr         r3, [sp, #136]                  //   20  integer block, round 2n+1: load x[14] from parked
    add         r6, lr, r10                     //   20  integer block, round 2n+1: sums = x[15] + x[11]
    eor         r9, r9, r6, ror #25             //   20  integer block, round 2n+1: x[3] ^= sums >>> 25
    add         r6, r9, lr                      //   21  integer block, round 2n+1: sums = x[3] + x[15]
    vshl.i32    q10, q4, #9                     //   21  blocks 1 to 2, round 2n+1: rotated = total << 9
    eor         r3, r3, r4, ror #25             //   23  integer block, round 2n+1: x[14] ^= sums >>> 25
    eor         r12, r12, r6, ror #23           //   23  integer block, round 2n+1: x[7] ^= sums >>> 23
    vshl.i32    q8, q5, #9                      //   23  block 0, round 2n+1: rotated = total << 9
    add         r4, r3, r11                     //   24  integer block, round 2n+1: sums = x[14] + x[10]
    vsri.32     q8, q5, #23                     //   24  block 0, round 2n+1: rotated = vsri(rotated, total, 23)
    vadd.i32    q5, q15, q0                     //   24  blocks 1 to 2, round 2n+1: total = x[9,3] + x[5,15]
    eor         r5, r5, r4, ror #23             //   25  integer block, round 2n+1: x[2] ^= sums >>> 23
    vsri.32     q10, q4, #23                    //   25  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 23)
    add         r4, r5, r3                      //   25  integer block, round 2n+1: sums = x[2] + x[14]
    veor        q1, q1, q10                     //   26  blocks 1 to 2, round 2n+1: x[8,2] ^= rotated
    vshl.i32    q4, q5, #9                      //   28  blocks 1 to 2, round 2n+1: rotated = total << 9
    vsri.32     q4, q5, #23                     //   28  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 23)
    vadd.i32    q5, q1, q3                      //   28  blocks 1 to 2, round 2n+1: total = x[8,2] + x[4,14]
    veor        q12, q12, q4                    //   29  blocks 1 to 2, round 2n+1: x[13,7] ^= rotated
    add         r6, r12, r9                     //   29  integer block, round 2n+1: sums = x[7] + x[3]
    eor         r6, r10, r6, ror #19            //   29  integer block, round 2n+1: x[11] ^= sums >>> 19
    eor         r4, r8, r4, ror #19             //   32  integer block, round 2n+1: x[6] ^= sums >>> 19
    veor        q10, q13, q8                    //   32  block 0, round 2n+1: c = input[2] ^ rotated
    vadd.i32    q4, q12, q15                    //   32  blocks 1 to 2, round 2n+1: total = x[13,7] + x[9,3]
    add         r8, r6, r12                     //   33  integer block, round 2n+1: sums = x[11] + x[7]
    add         r10, r4, r5                     //   33  integer block, round 2n+1: sums = x[6] + x[2]
    eor         lr, lr, r8, ror #14             //   33  integer block, round 2n+1: x[15] ^= sums >>> 14
    vshl.i32    q13, q5, #13                    //   34  blocks 1 to 2, round 2n+1: rotated = total << 13
    vsri.32     q13, q5, #19                    //   34  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 19)
    vshl.i32    q5, q4, #13                     //   37  blocks 1 to 2, round 2n+1: rotated = total << 13
    add         r8, lr, r3                      //   37  integer block, round 2n+2: sums = x[15] + x[14]
    vsri.32     q5, q4, #19                     //   37  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 19)
    veor        q2, q2, q5                      //   38  blocks 1 to 2, round 2n+1: x[1,11] ^= rotated
    vadd.i32    q4, q10, q11                    //   38  block 0, round 2n+1: total = c + b
    vadd.i32    q8, q2, q12                     //   38  blocks 1 to 2, round 2n+1: total = x[1,11] + x[13,7]
    veor        q7, q7, q13                     //   39  blocks 1 to 2, round 2n+1: x[12,6] ^= rotated
    eor         r0, r0, r8, ror #25             //   39  integer block, round 2n+2: x[12] ^= sums >>> 25
    eor         r8, r11, r10, ror #14           //   39  integer block, round 2n+1: x[10] ^= sums >>> 14
    vswp        d24, d25                        //   40  blocks 1 to 2, round 2n+1: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    vshl.i32    q13, q4, #13                    //   41  block 0, round 2n+1: rotated = total << 13
    vadd.i32    q5, q7, q1                      //   44  blocks 1 to 2, round 2n+1: total = x[12,6] + x[8,2]
    add         r10, r0, lr                     //   44  integer block, round 2n+2: sums = x[12] + x[15]
    vsri.32     q13, q4, #19                    //   44  block 0, round 2n+1: rotated = vsri(rotated, total, 19)
    veor        q13, q14, q13                   //   45  block 0, round 2n+1: d = input[3] ^ rotated
    vshl.i32    q14, q8, #18                    //   48  blocks 1 to 2, round 2n+1: rotated = total << 18
    add         r11, r8, r2                     //   48  integer block, round 2n+2: sums = x[10] + x[9]
    eor         r7, r7, r10, ror #23            //   52  integer block, round 2n+2: x[13] ^= sums >>> 23
    add         r10, r7, r0                     //   52  integer block, round 2n+2: sums = x[13] + x[12]
    vadd.i32    q4, q13, q10                    //   52  block 0, round 2n+1: total = d + c
    eor         r3, r3, r10, ror #19            //   53  integer block, round 2n+2: x[14] ^= sums >>> 19
    eor         r6, r6, r11, ror #25            //   53  integer block, round 2n+2: x[11] ^= sums >>> 25
    vsri.32     q14, q8, #14                    //   53  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 14)
    vshl.i32    q8, q5, #18                     //   54  blocks 1 to 2, round 2n+1: rotated = total << 18
    ldr         r10, [sp, #144]                 //   54  integer block, round 2n+2: load x[0] from parked
    vsri.32     q8, q5, #14                     //   54  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 14)
    add         r11, r6, r8                     //   55  integer block, round 2n+2: sums = x[11] + x[10]
    eor         r1, r1, r11, ror #23            //   56  integer block, round 2n+2: x[8] ^= sums >>> 23
    str         r6, [sp, #132]                  //   56  integer block, round 2n+2: store x[11] to parked
    add         r11, r3, r7                     //   56  integer block, round 2n+2: sums = x[14] + x[13]
    str         r3, [sp, #136]                  //   57  integer block, round 2n+2: store x[14] to parked
    eor         r3, lr, r11, ror #14            //   57  integer block, round 2n+2: x[15] ^= sums >>> 14
    vshl.i32    q5, q4, #18                     //   57  block 0, round 2n+1: rotated = total << 18
    add         lr, r1, r6                      //   58  integer block, round 2n+2: sums = x[8] + x[11]
    vsri.32     q5, q4, #14                     //   59  block 0, round 2n+1: rotated = vsri(rotated, total, 14)
    eor         r2, r2, lr, ror #19             //   59  integer block, round 2n+2: x[9] ^= sums >>> 19
    str         r3, [sp, #140]                  //   59  integer block, round 2n+2: store x[15] to parked
    vext.8      q11, q11, q11, #12              //   60  block 0, round 2n+1: d = vext(b, b, 12)
    vswp        d30, d31                        //   60  blocks 1 to 2, round 2n+1: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    veor        q8, q6, q8                      //   60  blocks 1 to 2, round 2n+1: x[0,10] ^= rotated
    ldr         r3, [sp, #156]                  //   61  integer block, round 2n+2: load x[5] from parked
    veor        q0, q0, q14                     //   61  blocks 1 to 2, round 2n+1: x[5,15] ^= rotated
    add         lr, r10, r9                     //   61  integer block, round 2n+2: sums = x[0] + x[3]
    ldr         r6, [sp, #148]                  //   62  integer block, round 2n+2: load x[1] from parked
    eor         r6, r6, lr, ror #25             //   62  integer block, round 2n+2: x[1] ^= sums >>> 25
    add         lr, r2, r1                      //   62  integer block, round 2n+2: sums = x[9] + x[8]
    ldr         r11, [sp, #152]                 //   63  integer block, round 2n+2: load x[4] from parked
    vswp        d14, d15                        //   63  blocks 1 to 2, round 2n+1: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    veor        q9, q9, q5                      //   63  block 0, round 2n+1: a = input[0] ^ rotated
    eor         lr, r8, lr, ror #14             //   64  integer block, round 2n+2: x[10] ^= sums >>> 14
    str         lr, [sp, #128]                  //   64  integer block, round 2n+2: store x[10] to parked
    vadd.i32    q4, q8, q15                     //   64  blocks 1 to 2, round 2n+2: total = x[0,10] + x[3,9]
    vadd.i32    q5, q9, q11                     //   65  block 0, round 2n+2: total = a + d
    vshl.i32    q14, q5, #7                     //   65  block 0, round 2n+2: rotated = total << 7
    add         lr, r6, r10                     //   65  integer block, round 2n+2: sums = x[1] + x[0]
    add         r8, r3, r11                     //   66  integer block, round 2n+2: sums = x[5] + x[4]
    vadd.i32    q6, q0, q3                      //   66  blocks 1 to 2, round 2n+2: total = x[5,15] + x[4,14]
    vsri.32     q14, q5, #25                    //   66  block 0, round 2n+2: rotated = vsri(rotated, total, 25)
    vshl.i32    q5, q4, #7                      //   67  blocks 1 to 2, round 2n+2: rotated = total << 7
    vsri.32     q5, q4, #25                     //   67  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 25)
    eor         r8, r4, r8, ror #25             //   67  integer block, round 2n+2: x[6] ^= sums >>> 25
    vshl.i32    q4, q6, #7                      //   68  blocks 1 to 2, round 2n+2: rotated = total << 7
    add         r4, r8, r3                      //   68  integer block, round 2n+2: sums = x[6] + x[5]
    vsri.32     q4, q6, #25                     //   68  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 25)
    veor        q2, q2, q5                      //   69  blocks 1 to 2, round 2n+2: x[1,11] ^= rotated
    vadd.i32    q6, q2, q8                      //   71  blocks 1 to 2, round 2n+2: total = x[1,11] + x[0,10]
    vext.8      q13, q13, q13, #4               //   71  block 0, round 2n+1: b = vext(d, d, 4)
    vshl.i32    q5, q6, #9                      //   71  blocks 1 to 2, round 2n+2: rotated = total << 9
    eor         r12, r12, r4, ror #23           //   72  integer block, round 2n+2: x[7] ^= sums >>> 23
    add         r4, r12, r8                     //   74  integer block, round 2n+2: sums = x[7] + x[6]
    eor         r4, r11, r4, ror #19            //   74  integer block, round 2n+2: x[4] ^= sums >>> 19
    eor         r5, r5, lr, ror #23             //   74  integer block, round 2n+2: x[2] ^= sums >>> 23
    veor        q14, q13, q14                   //   75  block 0, round 2n+2: b ^= rotated
    add         lr, r4, r12                     //   75  integer block, round 2n+2: sums = x[4] + x[7]
    vswp        d2, d3                          //   75  blocks 1 to 2, round 2n+1: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    veor        q7, q7, q4                      //   76  blocks 1 to 2, round 2n+2: x[6,12] ^= rotated
    vsri.32     q5, q6, #23                     //   76  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 23)
    vadd.i32    q6, q14, q9                     //   79  block 0, round 2n+2: total = b + a
    vadd.i32    q4, q7, q0                      //   79  blocks 1 to 2, round 2n+2: total = x[6,12] + x[5,15]
    vswp        d20, d21                        //   83  block 0, round 2n+1: low, high = vswp(c, c')
    vshl.i32    q13, q6, #9                     //   83  block 0, round 2n+2: rotated = total << 9
    add         r11, r5, r6                     //   83  integer block, round 2n+2: sums = x[2] + x[1]
    veor        q1, q1, q5                      //   84  blocks 1 to 2, round 2n+2: x[2,8] ^= rotated
    vshl.i32    q5, q4, #9                      //   84  blocks 1 to 2, round 2n+2: rotated = total << 9
    eor         r3, r3, lr, ror #14             //   84  integer block, round 2n+2: x[5] ^= sums >>> 14
    vsri.32     q13, q6, #23                    //   85  block 0, round 2n+2: rotated = vsri(rotated, total, 23)
    veor        q13, q10, q13                   //   85  block 0, round 2n+2: c = (low, high) ^ rotated
    vsri.32     q5, q4, #23                     //   85  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 23)
    veor        q12, q12, q5                    //   86  blocks 1 to 2, round 2n+2: x[7,13] ^= rotated
    vadd.i32    q4, q12, q7                     //   86  blocks 1 to 2, round 2n+2: total = x[7,13] + x[6,12]
    vshl.i32    q6, q4, #13                     //   86  blocks 1 to 2, round 2n+2: rotated = total << 13
    vadd.i32    q5, q13, q14                    //   87  block 0, round 2n+2: total = c + b
    eor         r9, r9, r11, ror #19            //   87  integer block, round 2n+2: x[3] ^= sums >>> 19
    add         lr, r9, r5                      //   87  integer block, round 2n+2: sums = x[3] + x[2]
    vadd.i32    q10, q1, q2                     //   89  blocks 1 to 2, round 2n+2: total = x[2,8] + x[1,11]
    vsri.32     q6, q4, #19                     //   89  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 19)
    vshl.i32    q4, q10, #13                    //   89  blocks 1 to 2, round 2n+2: rotated = total << 13
    vsri.32     q4, q10, #19                    //   90  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 19)
    vext.8      q14, q14, q14, #12              //   91  block 0, round 2n+2: d = vext(b, b, 12)
    vswp        d14, d15                        //   91  blocks 1 to 2, round 2n+2: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    veor        q15, q15, q4                    //   91  blocks 1 to 2, round 2n+2: x[3,9] ^= rotated
    vshl.i32    q4, q5, #13                     //   94  block 0, round 2n+2: rotated = total << 13
    eor         lr, r10, lr, ror #14            //   98  integer block, round 2n+2: x[0] ^= sums >>> 14
    vsri.32     q4, q5, #19                     //   98  block 0, round 2n+2: rotated = vsri(rotated, total, 19)
    veor        q4, q11, q4                     //   98  block 0, round 2n+2: d ^= rotated
    vadd.i32    q5, q15, q1                     //   99  blocks 1 to 2, round 2n+2: total = x[3,9] + x[2,8]
    vswp        d2, d3                          //   99  blocks 1 to 2, round 2n+2: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    vswp        d30, d31                        //  101  blocks 1 to 2, round 2n+2: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vext.8      q10, q4, q4, #4                 //  101  block 0, round 2n+2: b = vext(d, d, 4)
    veor        q3, q3, q6                      //  101  blocks 1 to 2, round 2n+2: x[4,14] ^= rotated
    vadd.i32    q11, q3, q12                    //  102  blocks 1 to 2, round 2n+2: total = x[4,14] + x[7,13]
    vshl.i32    q6, q11, #18                    //  102  blocks 1 to 2, round 2n+2: rotated = total << 18
    vsri.32     q6, q11, #14                    //  103  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 14)
    vadd.i32    q4, q4, q13                     //  103  block 0, round 2n+2: total = d + c
    vshl.i32    q11, q4, #18                    //  103  block 0, round 2n+2: rotated = total << 18
    vswp        d26, d27                        //  104  block 0, round 2n+2: low, high = vswp(c, c')
    vsri.32     q11, q4, #14                    //  105  block 0, round 2n+2: rotated = vsri(rotated, total, 14)
    veor        q0, q0, q6                      //  107  blocks 1 to 2, round 2n+2: x[5,15] ^= rotated
    vswp        d24, d25                        //  107  blocks 1 to 2, round 2n+2: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    veor        q9, q9, q11                     //  107  block 0, round 2n+2: a ^= rotated
    vshl.i32    q4, q5, #18                     //  109  blocks 1 to 2, round 2n+2: rotated = total << 18
    vsri.32     q4, q5, #14                     //  109  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 14)
    veor        q6, q8, q4                      //  109  blocks 1 to 2, round 2n+2: x[0,10] ^= rotated
    bne         .Lsalsa20_batches_rounds
.Lsalsa20_batches_not_rounds:
.Lsalsa20_batches_output:                       // 40 cycles
    vtrn.32     d15, d25                        //    1  block 1, output: both, both = vtrn(x[12,6], x[13,7])
    vmov.i64    q8, #0xffffffff00000000         //    1  block 0, output: odd = 0xffffffff00000000
    vmov.i64    q11, #0xffffffff00000000        //    1  block 0, output: odd = 0xffffffff00000000
    add         r10, sp, #32                    //    2  address of input
    str         r7, [sp, #204]                  //    2  spill x[13]
    ldr         r7, [sp, #196]                  //    2  reload m
    add         r11, sp, #0                     //    3  address of input
    vld1.8      {d8-d11}, [r11:128]             //    3  block 0, output: load (input[0], input[1]) from input
    vtrn.32     d7, d1                          //    3  block 1, output: both, both = vtrn(x[4,14], x[5,15])
    add         r11, sp, #32                    //    4  address of input
    vbsl        q11, q14, q9                    //    4  block 0, output: first = first ? d : a
    vbit        q14, q13, q8                    //    4  block 0, output: fourth = odd ? (low, high) : d
    vtrn.32     d14, d24                        //    5  block 1, output: both, both = vtrn(x[12,6], x[13,7])
    vbit        q13, q10, q8                    //    5  block 0, output: third = odd ? b : (low, high)
    vswp        d23, d27                        //    5  block 0, output: (end0, end2), (end0, end2) = vswp(first, third)
    vtrn.32     d13, d5                         //    6  block 1, output: both, both = vtrn(x[0,10], x[1,11])
    vbit        q10, q9, q8                     //    6  block 0, output: second = odd ? a : b
    vtrn.32     d12, d4                         //    6  block 1, output: both, both = vtrn(x[0,10], x[1,11])
    vld1.8      {d16-d19}, [r11:128]            //    7  block 0, output: load (input[2], input[3]) from input
    vadd.i32    q11, q11, q4                    //    7  block 0, output: piece = (first, (end0, end2)) + input[0]
    add         r11, sp, #0                     //    7  address of input
    vswp        d21, d29                        //    8  block 0, output: (end1, end3), (end1, end3) = vswp(second, fourth)
    vadd.i32    q10, q10, q5                    //    8  block 0, output: piece = (second, (end1, end3)) + input[1]
    vld1.8      {d8-d11}, [r7]!                 //    8  block 0, output: load results from m
    veor        q5, q5, q10                     //    9  block 0, output: results ^= piece
    veor        q4, q4, q11                     //    9  block 0, output: results ^= piece
    vld1.8      {d20-d23}, [r10:128]            //   11  block 0, output: load (input[2], input[3]) from input
    vtrn.32     d2, d30                         //   11  block 1, output: both, both = vtrn(x[8,2], x[9,3])
    vadd.i32    q11, q14, q11                   //   11  block 0, output: piece = (fourth, (end1, end3)) + input[3]
    vmov.i64    d29, #0                         //   12  block 1, output: _minus_one = 0
    ldr         r10, [sp, #192]                 //   12  reload c
    vadd.i32    q10, q13, q10                   //   15  block 0, output: piece = (third, (end0, end2)) + input[2]
    vtrn.32     d3, d31                         //   15  block 1, output: both, both = vtrn(x[8,2], x[9,3])
    vmov.i64    d28, #0xffffffff                //   15  block 1, output: _minus_one = 0xffffffff
    vst1.8      {d8-d11}, [r10]!                //   16  block 0, output: store results to c
    vld1.8      {d8-d11}, [r7]!                 //   16  block 0, output: load results from m
    vsub.i32    q8, q8, q14                     //   20  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    vtrn.32     d6, d0                          //   20  block 1, output: both, both = vtrn(x[4,14], x[5,15])
    vadd.i32    d7, d7, d19                     //   20  block 1, output: sums = both + input[3]
    veor        q10, q4, q10                    //   21  block 0, output: results ^= piece
    veor        q11, q5, q11                    //   21  block 0, output: results ^= piece
    vld1.8      {d8-d11}, [r11:128]             //   21  block 0, output: load (input[0], input[1]) from input
    ldr         r11, [sp, #200]                 //   22  reload length
    vst1.8      {d20-d23}, [r10]!               //   22  block 0, output: store results to c
    vadd.i32    d27, d13, d17                   //   22  block 1, output: sums = both + _rows[_counter_row]
    vadd.i32    d26, d2, d16                    //   23  block 1, output: sums = both + _rows[_counter_row]
    vsub.i32    q10, q8, q14                    //   23  block 2, output: _rows[_counter_row] -= _minus_one
    vadd.i32    d2, d6, d10                     //   25  block 1, output: sums = both + input[1]
    vadd.i32    d6, d14, d18                    //   25  block 1, output: sums = both + input[3]
    vadd.i32    d22, d24, d18                   //   25  block 2, output: sums = both + input[3]
    vadd.i32    d23, d1, d19                    //   26  block 2, output: sums = both + input[3]
    vadd.i32    d16, d12, d8                    //   33  block 1, output: sums = both + input[0]
    vadd.i32    d17, d3, d9                     //   34  block 1, output: sums = both + input[0]
    vadd.i32    d24, d0, d10                    //   34  block 2, output: sums = both + input[1]
    vadd.i32    d25, d25, d11                   //   34  block 2, output: sums = both + input[1]
    vadd.i32    d3, d15, d11                    //   36  block 1, output: sums = both + input[1]
    subs        r11, r11, #192                  //   36  block 2, output: left = length - 192
    vld1.8      {d12-d15}, [r7]!                //   36  block 1, output: load results from m
    veor        q7, q7, q1                      //   37  block 1, output: results ^= sums
    vld1.8      {d0-d3}, [r7]!                  //   37  block 1, output: load results from m
    veor        q1, q1, q3                      //   37  block 1, output: results ^= sums
    veor        q6, q6, q8                      //   38  block 1, output: results ^= sums
    vadd.i32    d4, d4, d8                      //   38  block 2, output: sums = both + input[0]
    vst1.8      {d12-d15}, [r10]!               //   38  block 1, output: store results to c
    vadd.i32    d7, d5, d21                     //   39  block 2, output: sums = both + _rows[_counter_row]
    veor        q0, q0, q13                     //   39  block 1, output: results ^= sums
    vadd.i32    d5, d31, d9                     //   39  block 2, output: sums = both + input[0]
    vst1.8      {d0-d3}, [r10]!                 //   40  block 1, output: store results to c
    vadd.i32    d6, d30, d20                    //   40  block 2, output: sums = both + _rows[_counter_row]
    bls         .Lsalsa20_batches_last_block
.Lsalsa20_batches_not_last_block:               // 13 cycles
    vld1.8      {d0-d3}, [r7]!                  //    1  block 2, output: load results from m
    vld1.8      {d12-d15}, [r7]!                //    1  block 2, output: load results from m
    vmov        d16, lr, r6                     //    1  block 3, output: halves = (x[0], x[1])
    ldr         lr, [sp, #132]                  //    2  block 3, output: load x[11] from parked
    veor        q0, q0, q2                      //    2  block 2, output: results ^= sums
    veor        q1, q1, q12                     //    2  block 2, output: results ^= sums
    ldr         r6, [sp, #128]                  //    3  block 3, output: load x[10] from parked
    ldr         r11, [sp, #200]                 //    3  reload length
    vmov        d24, r4, r3                     //    3  block 3, output: halves = (x[4], x[5])
    vsub.i32    q10, q10, q14                   //    4  block 3, output: _rows[_counter_row] -= _minus_one
    veor        q13, q6, q3                     //    4  block 2, output: results ^= sums
    ldr         r3, [sp, #204]                  //    4  reload x[13]
    vmov        d25, r8, r12                    //    5  block 3, output: halves = (x[6], x[7])
    ldr         r12, [sp, #140]                 //    5  block 3, output: load x[15] from parked
    veor        q14, q7, q11                    //    5  block 2, output: results ^= sums
    ldr         r4, [sp, #136]                  //    6  block 3, output: load x[14] from parked
    subs        r11, r11, #256                  //    9  block 3, output: left = length - 256
    vmov        d22, r0, r3                     //   10  block 3, output: halves = (x[12], x[13])
    vmov        d17, r5, r9                     //   10  block 3, output: halves = (x[2], x[3])
    vadd.i32    q2, q8, q4                      //   10  block 3, output: t = halves + input[0]
    vmov        d16, r1, r2                     //   11  block 3, output: halves = (x[8], x[9])
    vmov        d17, r6, lr                     //   11  block 3, output: halves = (x[10], x[11])
    vmov        d23, r4, r12                    //   11  block 3, output: halves = (x[14], x[15])
    vst1.8      {d0-d3}, [r10]!                 //   12  block 2, output: store results to c
    vst1.8      {d26-d29}, [r10]!               //   12  block 2, output: store results to c
    vadd.i32    q12, q12, q5                    //   12  block 3, output: t = halves + input[1]
    vadd.i32    q11, q11, q9                    //   13  block 3, output: t = halves + input[3]
    vadd.i32    q3, q8, q10                     //   13  block 3, output: t = halves + _rows[_counter_row]
    bls         .Lsalsa20_batches_last_block
.Lsalsa20_batches_not_last_block_again:         // 6 cycles
    vld1.8      {d16-d19}, [r7]!                //    1  block 3, output: load results from m
    ldr         r0, [sp, #32]                   //    1  load x[8] from input
    vld1.8      {d26-d29}, [r7]!                //    1  block 3, output: load results from m
    str         r11, [sp, #200]                 //    2  spill left
    add         r0, r0, #4                      //    2  t = x[8] + 4
    veor        q10, q14, q11                   //    2  block 3, output: results ^= t
    veor        q11, q8, q2                     //    3  block 3, output: results ^= t
    ldr         r1, [sp, #208]                  //    3  reload rewind
    sub         r1, r7, r1                      //    3  t = m - rewind
    veor        q12, q9, q12                    //    4  block 3, output: results ^= t
    str         r0, [sp, #32]                   //    4  store t to input
    str         r0, [sp, #96]                   //    4  store t to arranged input
    str         r1, [sp, #196]                  //    5  spill t
    veor        q9, q13, q3                     //    5  block 3, output: results ^= t
    vst1.8      {d22-d25}, [r10]!               //    5  block 3, output: store results to c
    vst1.8      {d18-d21}, [r10]!               //    6  block 3, output: store results to c
    str         r10, [sp, #192]                 //    6  spill c
    b           .Lsalsa20_batches_batch
.Lsalsa20_batches_last_block:
    tst         r11, #63                        //    1  test left & 63
    bne         .Lsalsa20_batches_short_block
.Lsalsa20_batches_not_short_block:              // 3 cycles
    vld1.8      {d16-d19}, [r7]!                //    1  load results from m
    veor        q9, q9, q12                     //    1  results ^= sums
    veor        q8, q8, q2                      //    1  results ^= sums
    vld1.8      {d24-d27}, [r7]!                //    2  load results from m
    veor        q10, q13, q11                   //    2  results ^= sums
    vst1.8      {d16-d19}, [r10]!               //    2  store results to c
    veor        q9, q12, q3                     //    3  results ^= sums
    vst1.8      {d18-d21}, [r10]!               //    3  store results to c
    b           .Lsalsa20_batches_return
.Lsalsa20_batches_short_block:
    tst         r11, #32                        //    1  test left & 32
    beq         .Lsalsa20_batches_under_32
.Lsalsa20_batches_not_under_32:                 // 2 cycles
    vld1.8      {d16-d19}, [r7]!                //    1  load results from m
    veor        q9, q9, q12                     //    1  results ^= sums
    veor        q8, q8, q2                      //    1  results ^= sums
    vmov        q2, q3                          //    2  copy sums
    vmov        q12, q11                        //    2  copy sums
    vst1.8      {d16-d19}, [r10]!               //    2  store results to c
.Lsalsa20_batches_under_32:
    tst         r11, #16                        //    1  test left & 16
    beq         .Lsalsa20_batches_under_16
.Lsalsa20_batches_not_under_16:                 // 2 cycles
    vld1.8      {d16-d17}, [r7]!                //    1  load text from m
    veor        q8, q8, q2                      //    1  text ^= sums
    vmov        q2, q12                         //    1  copy sums
    vst1.8      {d16-d17}, [r10]!               //    2  store text to c
.Lsalsa20_batches_under_16:
    tst         r11, #8                         //    1  test left & 8
    beq         .Lsalsa20_batches_under_8
.Lsalsa20_batches_not_under_8:                  // 2 cycles
    vld1.8      {d16}, [r7]!                    //    1  load text from m
    veor        d16, d16, d4                    //    1  text ^= sums
    vext.8      q2, q2, q2, #8                  //    1  key = vext(sums, sums, 8)
    vst1.8      {d16}, [r10]!                   //    2  store text to c
.Lsalsa20_batches_under_8:
    tst         r11, #4                         //    1  test left & 4
    beq         .Lsalsa20_batches_under_4
.Lsalsa20_batches_not_under_4:                  // 2 cycles
    vld1.32     {d16[]}, [r7]!                  //    1  load text from m
    veor        d16, d16, d4                    //    1  text ^= sums
    vext.8      q2, q2, q2, #4                  //    1  key = vext(sums, sums, 4)
    vst1.32     {d16[0]}, [r10]!                //    2  store text.0 to c
.Lsalsa20_batches_under_4:
    tst         r11, #2                         //    1  test left & 2
    beq         .Lsalsa20_batches_under_2
.Lsalsa20_batches_not_under_2:                  // 2 cycles
    vld1.16     {d16[]}, [r7]!                  //    1  load text from m
    veor        d16, d16, d4                    //    1  text ^= sums
    vext.8      q2, q2, q2, #2                  //    1  key = vext(sums, sums, 2)
    vst1.16     {d16[0]}, [r10]!                //    2  store text.0 to c
.Lsalsa20_batches_under_2:
    tst         r11, #1                         //    1  test left & 1
    beq         .Lsalsa20_batches_under_1
.Lsalsa20_batches_not_under_1:
    vld1.8      {d16[]}, [r7]!                  //    1  load text from m
    veor        d16, d16, d4                    //    1  text ^= sums
    vst1.8      {d16[0]}, [r10]!                //    1  store text.0 to c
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
