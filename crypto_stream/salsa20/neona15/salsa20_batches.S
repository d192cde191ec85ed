// Generated from kernels/arx/variants.py by `./do generate salsa20_batches`. Edit that file, not this one.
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
// Schedule:  Cortex-A15. Comments give modelled, not measured, issue cycles from the last label.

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
.Lsalsa20_batches_entry:                        // 20 cycles
    str         r0, [sp, #192]                  //    1  spill c
    ldr         r0, [r3, #16]                   //    1  load x[11] from key
    str         r2, [sp, #196]                  //    1  spill length
    movw        r2, #0x6574                     //    2  stored = 0x6574
    ldr         lr, [r12, #4]                   //    2  load x[8] from low
    ldr         r4, [r3, #4]                    //    2  load x[2] from key
    str         lr, [sp, #32]                   //    3  store x[8] to input
    str         r0, [sp, #124]                  //    3  store x[11] to arranged input
    movt        r2, #0x6b20                     //    3  x[15] = stored | 0x6b20 << 16
    str         r2, [sp, #76]                   //    4  store x[15] to arranged input
    ldr         r5, [r3]                        //    4  load x[1] from key
    ldr         r6, [r3, #20]                   //    4  load x[12] from key
    str         r0, [sp, #44]                   //    5  store x[11] to input
    movw        r0, #0x2d32                     //    5  stored = 0x2d32
    movt        r0, #0x7962                     //    5  x[10] = stored | 0x7962 << 16
    str         r0, [sp, #72]                   //    6  store x[10] to arranged input
    ldr         r7, [r3, #24]                   //    6  load x[13] from key
    ldr         r8, [r3, #8]                    //    6  load x[3] from key
    ldr         r9, [r12]                       //    7  load nonce from nonce
    str         r5, [sp, #4]                    //    7  store x[1] to input
    movw        r10, #0x646e                    //    7  stored = 0x646e
    movt        r10, #0x3320                    //    8  x[5] = stored | 0x3320 << 16
    str         r10, [sp, #20]                  //    8  store x[5] to input
    str         r1, [sp, #200]                  //    8  spill m
    ldr         r1, [r9]                        //    9  load x[6] from nonce
    str         r2, [sp, #60]                   //    9  store x[15] to input
    ldr         r2, [r3, #28]                   //    9  load x[14] from key
    ldr         r11, [r12, #8]                  //   10  load high from high
    ldr         r11, [r11]                      //   10  load x[9] from high
    str         r2, [sp, #88]                   //   10  store x[14] to arranged input
    ldr         r12, [r12, #12]                 //   11  load rewind from rewind
    str         r4, [sp, #104]                  //   11  store x[2] to arranged input
    str         lr, [sp, #96]                   //   11  store x[8] to arranged input
    str         r2, [sp, #56]                   //   12  store x[14] to input
    str         r5, [sp, #116]                  //   12  store x[1] to arranged input
    str         r11, [sp, #36]                  //   12  store x[9] to input
    ldr         r2, [r3, #12]                   //   13  load x[4] from key
    ldr         r3, [r9, #4]                    //   13  load x[7] from nonce
    str         r0, [sp, #40]                   //   13  store x[10] to input
    str         r8, [sp, #12]                   //   14  store x[3] to input
    movw        r0, #0x7865                     //   14  stored = 0x7865
    movt        r0, #0x6170                     //   14  x[0] = stored | 0x6170 << 16
    str         r6, [sp, #112]                  //   15  store x[12] to arranged input
    str         r4, [sp, #8]                    //   15  store x[2] to input
    str         r8, [sp, #92]                   //   15  store x[3] to arranged input
    str         r6, [sp, #48]                   //   16  store x[12] to input
    str         r12, [sp, #208]                 //   16  spill rewind
    str         r7, [sp, #52]                   //   16  store x[13] to input
    str         r7, [sp, #100]                  //   17  store x[13] to arranged input
    str         r10, [sp, #68]                  //   17  store x[5] to arranged input
    str         r2, [sp, #80]                   //   17  store x[4] to arranged input
    str         r3, [sp, #108]                  //   18  store x[7] to arranged input
    str         r2, [sp, #16]                   //   18  store x[4] to input
    str         r1, [sp, #24]                   //   18  store x[6] to input
    str         r11, [sp, #84]                  //   19  store x[9] to arranged input
    str         r0, [sp, #64]                   //   19  store x[0] to arranged input
    str         r1, [sp, #120]                  //   19  store x[6] to arranged input
    str         r3, [sp, #28]                   //   20  store x[7] to input
    str         r0, [sp]                        //   20  store x[0] to input
.Lsalsa20_batches_batch:                        // 16 cycles
    add         r0, sp, #96                     //    1  address of arranged input
    ldr         r10, [sp, #40]                  //    1  load x[10] from input
    vmov.i64    d28, #0xffffffff                //    1  _minus_one = 0xffffffff
    vld1.8      {d14-d17}, [r0:128]             //    2  load (input[2], input[3]) from arranged input
    add         r0, sp, #64                     //    2  address of arranged input
    vld1.8      {d10-d13}, [r0:128]             //    2  load (input[0], input[1]) from arranged input
    ldr         r6, [sp, #56]                   //    3  load x[14] from input
    ldr         r9, [sp, #12]                   //    3  load x[3] from input
    vmov.i64    d29, #0                         //    3  _minus_one = 0
    ldr         r12, [sp, #8]                   //    4  load x[2] from input
    ldr         r7, [sp, #60]                   //    4  load x[15] from input
    ldr         r2, [sp, #16]                   //    4  load x[4] from input
    vmov        q1, q8                          //    5  copy input[3]
    vmov        d23, d11                        //    5  copy input[0]
    vsub.i32    q12, q7, q14                    //    6  _rows[_counter_row] = input[2] - _minus_one
    ldr         r0, [sp, #32]                   //    6  load x[8] from input
    strd        r6, r7, [sp, #136]              //    7  store (x[14], x[15]) to parked
    vmov        d27, d13                        //    7  copy input[1]
    vmov        d31, d13                        //    7  copy input[1]
    vmov        d22, d10                        //    8  copy input[0]
    vmov        q10, q8                         //    8  copy input[3]
    ldr         r7, [sp, #52]                   //    9  load x[13] from input
    ldr         r3, [sp, #48]                   //    9  load x[12] from input
    vsub.i32    q9, q12, q14                    //    9  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    vmov        d30, d12                        //   10  copy input[1]
    vmov        d0, d10                         //   10  copy input[0]
    ldr         r5, [sp, #36]                   //   11  load x[9] from input
    add         lr, r0, #3                      //   11  scalar = x[8] + 3
    ldr         r11, [sp, #44]                  //   11  load x[11] from input
    strd        r10, r11, [sp, #128]            //   12  store (x[10], x[11]) to parked
    ldr         r1, [sp, #4]                    //   12  load x[1] from input
    vmov        d26, d12                        //   12  copy input[1]
    ldr         r8, [sp, #24]                   //   13  load x[6] from input
    mov         r0, #10                         //   13  turns = 10
    str         r0, [sp, #204]                  //   13  spill turns
    ldr         r6, [sp, #28]                   //   14  load x[7] from input
    vtrn.32     q12, q9                         //   14  x[8,2], x[13,7] = vtrn(_rows[_counter_row], _rows[_counter_row]')
    ldr         r4, [sp, #20]                   //   14  load x[5] from input
    vmov        d1, d11                         //   15  copy input[0]
    ldr         r0, [sp]                        //   15  load x[0] from input
    vtrn.32     q1, q10                         //   15  x[12,6], x[1,11] = vtrn(input[3], input[3])
    vtrn.32     q0, q11                         //   16  x[0,10], x[5,15] = vtrn(input[0], input[0])
    vtrn.32     q13, q15                        //   16  x[4,14], x[9,3] = vtrn(input[1], input[1])
.Lsalsa20_batches_rounds:                       // 112 cycles an iteration
    vadd.i32    q4, q5, q8                      //    0  block 0, round 2n+1: total = input[0] + input[3]
    add         r10, r4, r1                     //    1  integer block, round 2n+1: sums = x[5] + x[1]
    vadd.i32    q3, q0, q1                      //    1  blocks 1 to 2, round 2n+1: total = x[0,10] + x[12,6]
    vshl.i32    q14, q4, #7                     //    2  block 0, round 2n+1: rotated = total << 7
    eor         r5, r5, r10, ror #25            //    3  integer block, round 2n+1: x[9] ^= sums >>> 25
    add         r10, r5, r4                     //    3  integer block, round 2n+1: sums = x[9] + x[5]
    eor         r7, r7, r10, ror #23            //    4  integer block, round 2n+1: x[13] ^= sums >>> 23
    add         r11, r7, r5                     //    6  integer block, round 2n+1: sums = x[13] + x[9]
    eor         r1, r1, r11, ror #19            //    6  integer block, round 2n+1: x[1] ^= sums >>> 19
    vshl.i32    q2, q3, #7                      //    7  blocks 1 to 2, round 2n+1: rotated = total << 7
    add         r11, r0, r3                     //    7  integer block, round 2n+1: sums = x[0] + x[12]
    vsri.32     q2, q3, #25                     //    8  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 25)
    veor        q2, q13, q2                     //    8  blocks 1 to 2, round 2n+1: x[4,14] ^= rotated
    vsri.32     q14, q4, #25                    //    9  block 0, round 2n+1: rotated = vsri(rotated, total, 25)
    eor         r10, r2, r11, ror #25           //   11  integer block, round 2n+1: x[4] ^= sums >>> 25
    vadd.i32    q4, q11, q10                    //   11  blocks 1 to 2, round 2n+1: total = x[5,15] + x[1,11]
    ldr         r11, [sp, #204]                 //   12  reload turns
    add         r2, r10, r0                     //   12  integer block, round 2n+1: sums = x[4] + x[0]
    eor         r2, lr, r2, ror #23             //   13  integer block, round 2n+1: x[8] = scalar ^ (sums >>> 23)
    vadd.i32    q3, q2, q0                      //   13  blocks 1 to 2, round 2n+1: total = x[4,14] + x[0,10]
    vshl.i32    q13, q4, #7                     //   14  blocks 1 to 2, round 2n+1: rotated = total << 7
    subs        lr, r11, #1                     //   15  integer block, round 2n+2: left = turns - 1
    veor        q14, q6, q14                    //   15  block 0, round 2n+1: b = input[1] ^ rotated
    vsri.32     q13, q4, #25                    //   16  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 25)
    add         r11, r1, r7                     //   16  integer block, round 2n+1: sums = x[1] + x[13]
    veor        q6, q15, q13                    //   17  blocks 1 to 2, round 2n+1: x[9,3] ^= rotated
    vadd.i32    q4, q14, q5                     //   17  block 0, round 2n+1: total = b + input[0]
    eor         r11, r4, r11, ror #14           //   18  integer block, round 2n+1: x[5] ^= sums >>> 14
    vshl.i32    q13, q3, #9                     //   19  blocks 1 to 2, round 2n+1: rotated = total << 9
    add         r4, r2, r10                     //   19  integer block, round 2n+1: sums = x[8] + x[4]
    vsri.32     q13, q3, #23                    //   20  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 23)
    eor         r3, r3, r4, ror #19             //   20  integer block, round 2n+1: x[12] ^= sums >>> 19
    vshl.i32    q15, q4, #9                     //   21  block 0, round 2n+1: rotated = total << 9
    vsri.32     q15, q4, #23                    //   22  block 0, round 2n+1: rotated = vsri(rotated, total, 23)
    strd        r10, r11, [sp, #152]            //   22  integer block, round 2n+1: store (x[4], x[5]) to parked
    vadd.i32    q4, q6, q11                     //   23  blocks 1 to 2, round 2n+1: total = x[9,3] + x[5,15]
    add         r4, r3, r2                      //   23  integer block, round 2n+1: sums = x[12] + x[8]
    ldrd        r10, r11, [sp, #136]            //   24  integer block, round 2n+1: load (x[14], x[15]) from parked
    eor         r0, r0, r4, ror #14             //   24  integer block, round 2n+1: x[0] ^= sums >>> 14
    vshl.i32    q3, q4, #9                      //   25  blocks 1 to 2, round 2n+1: rotated = total << 9
    veor        q7, q7, q15                     //   25  block 0, round 2n+1: c = input[2] ^ rotated
    strd        r0, r1, [sp, #144]              //   26  integer block, round 2n+1: store (x[0], x[1]) to parked
    ldrd        r0, r1, [sp, #128]              //   26  integer block, round 2n+1: load (x[10], x[11]) from parked
    veor        q12, q12, q13                   //   27  blocks 1 to 2, round 2n+1: x[8,2] ^= rotated
    add         r4, r0, r8                      //   27  integer block, round 2n+1: sums = x[10] + x[6]
    vsri.32     q3, q4, #23                     //   28  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 23)
    vadd.i32    q13, q7, q14                    //   29  block 0, round 2n+1: total = c + b
    vadd.i32    q4, q12, q2                     //   29  blocks 1 to 2, round 2n+1: total = x[8,2] + x[4,14]
    eor         r10, r10, r4, ror #25           //   30  integer block, round 2n+1: x[14] ^= sums >>> 25
    add         r4, r11, r1                     //   31  integer block, round 2n+1: sums = x[15] + x[11]
    veor        q3, q9, q3                      //   31  blocks 1 to 2, round 2n+1: x[13,7] ^= rotated
    eor         r9, r9, r4, ror #25             //   32  integer block, round 2n+1: x[3] ^= sums >>> 25
    add         r4, r9, r11                     //   32  integer block, round 2n+1: sums = x[3] + x[15]
    eor         r6, r6, r4, ror #23             //   33  integer block, round 2n+1: x[7] ^= sums >>> 23
    str         lr, [sp, #204]                  //   33  spill left
    add         r4, r10, r0                     //   34  integer block, round 2n+1: sums = x[14] + x[10]
    eor         lr, r12, r4, ror #23            //   34  integer block, round 2n+1: x[2] ^= sums >>> 23
    add         r12, r6, r9                     //   35  integer block, round 2n+1: sums = x[7] + x[3]
    vadd.i32    q9, q3, q6                      //   35  blocks 1 to 2, round 2n+1: total = x[13,7] + x[9,3]
    vshl.i32    q15, q4, #13                    //   36  blocks 1 to 2, round 2n+1: rotated = total << 13
    vsri.32     q15, q4, #19                    //   36  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 19)
    vshl.i32    q4, q13, #13                    //   37  block 0, round 2n+1: rotated = total << 13
    vext.8      q14, q14, q14, #12              //   38  block 0, round 2n+1: d = vext(b, b, 12)
    add         r4, lr, r10                     //   38  integer block, round 2n+1: sums = x[2] + x[14]
    eor         r4, r8, r4, ror #19             //   39  integer block, round 2n+1: x[6] ^= sums >>> 19
    vsri.32     q4, q13, #19                    //   39  block 0, round 2n+1: rotated = vsri(rotated, total, 19)
    veor        q13, q8, q4                     //   40  block 0, round 2n+1: d = input[3] ^ rotated
    veor        q1, q1, q15                     //   41  blocks 1 to 2, round 2n+1: x[12,6] ^= rotated
    eor         r12, r1, r12, ror #19           //   41  integer block, round 2n+1: x[11] ^= sums >>> 19
    add         r8, r12, r6                     //   42  integer block, round 2n+1: sums = x[11] + x[7]
    vshl.i32    q4, q9, #13                     //   42  blocks 1 to 2, round 2n+1: rotated = total << 13
    vadd.i32    q8, q1, q12                     //   43  blocks 1 to 2, round 2n+1: total = x[12,6] + x[8,2]
    vadd.i32    q15, q13, q7                    //   44  block 0, round 2n+1: total = d + c
    vsri.32     q4, q9, #19                     //   44  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 19)
    eor         r1, r11, r8, ror #14            //   45  integer block, round 2n+1: x[15] ^= sums >>> 14
    vshl.i32    q9, q15, #18                    //   46  block 0, round 2n+1: rotated = total << 18
    add         r11, r1, r10                    //   46  integer block, round 2n+2: sums = x[15] + x[14]
    add         r8, r4, lr                      //   47  integer block, round 2n+1: sums = x[6] + x[2]
    eor         r3, r3, r11, ror #25            //   47  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         r11, r3, r1                     //   48  integer block, round 2n+2: sums = x[12] + x[15]
    vswp        d24, d25                        //   48  blocks 1 to 2, round 2n+1: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    eor         r8, r0, r8, ror #14             //   48  integer block, round 2n+1: x[10] ^= sums >>> 14
    vsri.32     q9, q15, #14                    //   49  block 0, round 2n+1: rotated = vsri(rotated, total, 14)
    vshl.i32    q15, q8, #18                    //   50  blocks 1 to 2, round 2n+1: rotated = total << 18
    veor        q10, q10, q4                    //   50  blocks 1 to 2, round 2n+1: x[1,11] ^= rotated
    eor         r7, r7, r11, ror #23            //   51  integer block, round 2n+2: x[13] ^= sums >>> 23
    vadd.i32    q4, q10, q3                     //   52  blocks 1 to 2, round 2n+1: total = x[1,11] + x[13,7]
    add         r11, r8, r5                     //   52  integer block, round 2n+2: sums = x[10] + x[9]
    vsri.32     q15, q8, #14                    //   53  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 14)
    add         r0, r7, r3                      //   53  integer block, round 2n+2: sums = x[13] + x[12]
    eor         r0, r10, r0, ror #19            //   54  integer block, round 2n+2: x[14] ^= sums >>> 19
    veor        q0, q0, q15                     //   55  blocks 1 to 2, round 2n+1: x[0,10] ^= rotated
    eor         r11, r12, r11, ror #25          //   55  integer block, round 2n+2: x[11] ^= sums >>> 25
    veor        q5, q5, q9                      //   56  block 0, round 2n+1: a = input[0] ^ rotated
    add         r12, r0, r7                     //   57  integer block, round 2n+2: sums = x[14] + x[13]
    vshl.i32    q15, q4, #18                    //   57  blocks 1 to 2, round 2n+1: rotated = total << 18
    vsri.32     q15, q4, #14                    //   58  blocks 1 to 2, round 2n+1: rotated = vsri(rotated, total, 14)
    vext.8      q4, q13, q13, #4                //   58  block 0, round 2n+1: b = vext(d, d, 4)
    vadd.i32    q8, q5, q14                     //   59  block 0, round 2n+2: total = a + d
    vswp        d12, d13                        //   60  blocks 1 to 2, round 2n+1: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    vadd.i32    q9, q0, q6                      //   60  blocks 1 to 2, round 2n+2: total = x[0,10] + x[3,9]
    vshl.i32    q13, q9, #7                     //   61  blocks 1 to 2, round 2n+2: rotated = total << 7
    veor        q11, q11, q15                   //   61  blocks 1 to 2, round 2n+1: x[5,15] ^= rotated
    eor         r1, r1, r12, ror #14            //   62  integer block, round 2n+2: x[15] ^= sums >>> 14
    add         r10, r11, r8                    //   63  integer block, round 2n+2: sums = x[11] + x[10]
    vshl.i32    q15, q8, #7                     //   63  block 0, round 2n+2: rotated = total << 7
    strd        r0, r1, [sp, #136]              //   64  integer block, round 2n+2: store (x[14], x[15]) to parked
    ldrd        r0, r1, [sp, #144]              //   64  integer block, round 2n+2: load (x[0], x[1]) from parked
    add         r12, r0, r9                     //   64  integer block, round 2n+2: sums = x[0] + x[3]
    vswp        d2, d3                          //   65  blocks 1 to 2, round 2n+1: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vsri.32     q15, q8, #25                    //   65  block 0, round 2n+2: rotated = vsri(rotated, total, 25)
    eor         r1, r1, r12, ror #25            //   66  integer block, round 2n+2: x[1] ^= sums >>> 25
    vadd.i32    q8, q11, q2                     //   66  blocks 1 to 2, round 2n+2: total = x[5,15] + x[4,14]
    add         r12, r1, r0                     //   67  integer block, round 2n+2: sums = x[1] + x[0]
    vsri.32     q13, q9, #25                    //   67  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 25)
    vswp        d6, d7                          //   68  blocks 1 to 2, round 2n+1: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    vshl.i32    q9, q8, #7                      //   68  blocks 1 to 2, round 2n+2: rotated = total << 7
    veor        q10, q10, q13                   //   69  blocks 1 to 2, round 2n+2: x[1,11] ^= rotated
    eor         r12, lr, r12, ror #23           //   70  integer block, round 2n+2: x[2] ^= sums >>> 23
    veor        q13, q4, q15                    //   70  block 0, round 2n+2: b ^= rotated
    vadd.i32    q15, q13, q5                    //   71  block 0, round 2n+2: total = b + a
    eor         lr, r2, r10, ror #23            //   72  integer block, round 2n+2: x[8] ^= sums >>> 23
    add         r2, lr, r11                     //   72  integer block, round 2n+2: sums = x[8] + x[11]
    eor         r5, r5, r2, ror #19             //   73  integer block, round 2n+2: x[9] ^= sums >>> 19
    add         r2, r5, lr                      //   73  integer block, round 2n+2: sums = x[9] + x[8]
    vsri.32     q9, q8, #25                     //   74  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 25)
    vadd.i32    q8, q10, q0                     //   74  blocks 1 to 2, round 2n+2: total = x[1,11] + x[0,10]
    vshl.i32    q4, q15, #9                     //   75  block 0, round 2n+2: rotated = total << 9
    eor         r10, r8, r2, ror #14            //   76  integer block, round 2n+2: x[10] ^= sums >>> 14
    add         r2, r12, r1                     //   76  integer block, round 2n+2: sums = x[2] + x[1]
    veor        q1, q1, q9                      //   77  blocks 1 to 2, round 2n+2: x[6,12] ^= rotated
    strd        r10, r11, [sp, #128]            //   77  integer block, round 2n+2: store (x[10], x[11]) to parked
    vshl.i32    q9, q8, #9                      //   78  blocks 1 to 2, round 2n+2: rotated = total << 9
    ldrd        r10, r11, [sp, #152]            //   78  integer block, round 2n+2: load (x[4], x[5]) from parked
    vsri.32     q9, q8, #23                     //   79  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 23)
    veor        q12, q12, q9                    //   79  blocks 1 to 2, round 2n+2: x[2,8] ^= rotated
    vsri.32     q4, q15, #23                    //   80  block 0, round 2n+2: rotated = vsri(rotated, total, 23)
    add         r8, r11, r10                    //   81  integer block, round 2n+2: sums = x[5] + x[4]
    vswp        d14, d15                        //   81  block 0, round 2n+1: low, high = vswp(c, c')
    vadd.i32    q15, q1, q11                    //   81  blocks 1 to 2, round 2n+2: total = x[6,12] + x[5,15]
    vshl.i32    q8, q15, #9                     //   82  blocks 1 to 2, round 2n+2: rotated = total << 9
    eor         r8, r4, r8, ror #25             //   83  integer block, round 2n+2: x[6] ^= sums >>> 25
    vsri.32     q8, q15, #23                    //   83  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 23)
    vadd.i32    q15, q12, q10                   //   84  blocks 1 to 2, round 2n+2: total = x[2,8] + x[1,11]
    veor        q7, q7, q4                      //   85  block 0, round 2n+2: c = (low, high) ^ rotated
    add         r4, r8, r11                     //   85  integer block, round 2n+2: sums = x[6] + x[5]
    veor        q9, q3, q8                      //   86  blocks 1 to 2, round 2n+2: x[7,13] ^= rotated
    vshl.i32    q4, q15, #13                    //   86  blocks 1 to 2, round 2n+2: rotated = total << 13
    vadd.i32    q3, q7, q13                     //   87  block 0, round 2n+2: total = c + b
    vsri.32     q4, q15, #19                    //   88  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 19)
    eor         r9, r9, r2, ror #19             //   88  integer block, round 2n+2: x[3] ^= sums >>> 19
    add         r2, r9, r12                     //   89  integer block, round 2n+2: sums = x[3] + x[2]
    eor         r0, r0, r2, ror #14             //   89  integer block, round 2n+2: x[0] ^= sums >>> 14
    veor        q15, q6, q4                     //   90  blocks 1 to 2, round 2n+2: x[3,9] ^= rotated
    eor         r6, r6, r4, ror #23             //   91  integer block, round 2n+2: x[7] ^= sums >>> 23
    vadd.i32    q4, q9, q1                      //   91  blocks 1 to 2, round 2n+2: total = x[7,13] + x[6,12]
    vshl.i32    q6, q3, #13                     //   92  block 0, round 2n+2: rotated = total << 13
    vext.8      q8, q13, q13, #12               //   93  block 0, round 2n+2: d = vext(b, b, 12)
    vsri.32     q6, q3, #19                     //   93  block 0, round 2n+2: rotated = vsri(rotated, total, 19)
    add         r2, r6, r8                      //   94  integer block, round 2n+2: sums = x[7] + x[6]
    vshl.i32    q13, q4, #13                    //   94  blocks 1 to 2, round 2n+2: rotated = total << 13
    vsri.32     q13, q4, #19                    //   95  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 19)
    vadd.i32    q4, q15, q12                    //   96  blocks 1 to 2, round 2n+2: total = x[3,9] + x[2,8]
    vswp        d2, d3                          //   96  blocks 1 to 2, round 2n+2: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    veor        q13, q2, q13                    //   97  blocks 1 to 2, round 2n+2: x[4,14] ^= rotated
    veor        q14, q14, q6                    //   99  block 0, round 2n+2: d ^= rotated
    eor         r2, r10, r2, ror #19            //   99  integer block, round 2n+2: x[4] ^= sums >>> 19
    vswp        d24, d25                        //  100  blocks 1 to 2, round 2n+2: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    vswp        d30, d31                        //  100  blocks 1 to 2, round 2n+2: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vadd.i32    q6, q14, q7                     //  102  block 0, round 2n+2: total = d + c
    add         r4, r2, r6                      //  102  integer block, round 2n+2: sums = x[4] + x[7]
    vshl.i32    q3, q6, #18                     //  103  block 0, round 2n+2: rotated = total << 18
    vshl.i32    q2, q4, #18                     //  103  blocks 1 to 2, round 2n+2: rotated = total << 18
    vsri.32     q2, q4, #14                     //  104  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 14)
    vsri.32     q3, q6, #14                     //  105  block 0, round 2n+2: rotated = vsri(rotated, total, 14)
    vswp        d14, d15                        //  105  block 0, round 2n+2: low, high = vswp(c, c')
    vadd.i32    q4, q13, q9                     //  106  blocks 1 to 2, round 2n+2: total = x[4,14] + x[7,13]
    veor        q5, q5, q3                      //  106  block 0, round 2n+2: a ^= rotated
    veor        q0, q0, q2                      //  107  blocks 1 to 2, round 2n+2: x[0,10] ^= rotated
    vshl.i32    q3, q4, #18                     //  108  blocks 1 to 2, round 2n+2: rotated = total << 18
    vswp        d18, d19                        //  109  blocks 1 to 2, round 2n+2: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    vext.8      q6, q14, q14, #4                //  109  block 0, round 2n+2: b = vext(d, d, 4)
    eor         r4, r11, r4, ror #14            //  110  integer block, round 2n+2: x[5] ^= sums >>> 14
    vsri.32     q3, q4, #14                     //  110  blocks 1 to 2, round 2n+2: rotated = vsri(rotated, total, 14)
    veor        q11, q11, q3                    //  111  blocks 1 to 2, round 2n+2: x[5,15] ^= rotated
    bne         .Lsalsa20_batches_rounds
.Lsalsa20_batches_not_rounds:
.Lsalsa20_batches_output:                       // 33 cycles
    vmov.i64    q14, #0xffffffff00000000        //    1  block 0, output: odd = 0xffffffff00000000
    str         r7, [sp, #204]                  //    1  spill x[13]
    vbsl        q14, q8, q5                     //    2  block 0, output: first = first ? d : a
    add         r7, sp, #0                      //    2  address of input
    vld1.8      {d4-d7}, [r7:128]               //    3  block 0, output: load (input[0], input[1]) from input
    vmov.i64    q4, #0xffffffff00000000         //    3  block 0, output: odd = 0xffffffff00000000
    add         r7, sp, #32                     //    4  address of input
    vbit        q8, q7, q4                      //    4  block 0, output: fourth = odd ? (low, high) : d
    vbit        q7, q6, q4                      //    5  block 0, output: third = odd ? b : (low, high)
    vbit        q6, q5, q4                      //    5  block 0, output: second = odd ? a : b
    ldr         r11, [sp, #200]                 //    6  reload m
    vswp        d29, d15                        //    6  block 0, output: (end0, end2), (end0, end2) = vswp(first, third)
    vld1.8      {d8-d11}, [r7:128]              //    7  block 0, output: load (input[2], input[3]) from input
    ldr         r10, [sp, #192]                 //    7  reload c
    vswp        d13, d17                        //    7  block 0, output: (end1, end3), (end1, end3) = vswp(second, fourth)
    vtrn.32     d2, d18                         //    8  block 1, output: both, both = vtrn(x[12,6], x[13,7])
    add         r7, sp, #0                      //    8  address of input
    vadd.i32    q14, q14, q2                    //    8  block 0, output: piece = (first, (end0, end2)) + input[0]
    vadd.i32    q6, q6, q3                      //    9  block 0, output: piece = (second, (end1, end3)) + input[1]
    vld1.8      {d4-d7}, [r11]!                 //   10  block 0, output: load results from m
    vadd.i32    q8, q8, q5                      //   10  block 0, output: piece = (fourth, (end1, end3)) + input[3]
    vtrn.32     d0, d20                         //   11  block 1, output: both, both = vtrn(x[0,10], x[1,11])
    vtrn.32     d25, d31                        //   11  block 1, output: both, both = vtrn(x[8,2], x[9,3])
    veor        q6, q3, q6                      //   12  block 0, output: results ^= piece
    veor        q5, q2, q14                     //   12  block 0, output: results ^= piece
    vadd.i32    q2, q7, q4                      //   13  block 0, output: piece = (third, (end0, end2)) + input[2]
    vst1.8      {d10-d13}, [r10]!               //   14  block 0, output: store results to c
    vld1.8      {d6-d9}, [r11]!                 //   14  block 0, output: load results from m
    vld1.8      {d10-d13}, [r7:128]             //   15  block 0, output: load (input[0], input[1]) from input
    vmov.i64    d28, #0xffffffff                //   15  block 1, output: _minus_one = 0xffffffff
    vtrn.32     d26, d22                        //   16  block 1, output: both, both = vtrn(x[4,14], x[5,15])
    add         r7, sp, #32                     //   16  address of input
    vtrn.32     d3, d19                         //   16  block 1, output: both, both = vtrn(x[12,6], x[13,7])
    veor        q4, q4, q8                      //   17  block 0, output: results ^= piece
    vld1.8      {d14-d17}, [r7:128]             //   17  block 0, output: load (input[2], input[3]) from input
    vmov.i64    d29, #0                         //   18  block 1, output: _minus_one = 0
    veor        q3, q3, q2                      //   18  block 0, output: results ^= piece
    vst1.8      {d6-d9}, [r10]!                 //   19  block 0, output: store results to c
    vadd.i32    d5, d3, d13                     //   19  block 1, output: sums = both + input[1]
    vadd.i32    d4, d26, d12                    //   20  block 1, output: sums = both + input[1]
    vld1.8      {d6-d9}, [r11]!                 //   20  block 1, output: load results from m
    vtrn.32     d1, d21                         //   21  block 1, output: both, both = vtrn(x[0,10], x[1,11])
    vtrn.32     d27, d23                        //   21  block 1, output: both, both = vtrn(x[4,14], x[5,15])
    vadd.i32    d26, d2, d16                    //   21  block 1, output: sums = both + input[3]
    vadd.i32    d27, d27, d17                   //   22  block 1, output: sums = both + input[3]
    vadd.i32    d2, d0, d10                     //   22  block 1, output: sums = both + input[0]
    vadd.i32    d3, d25, d11                    //   22  block 1, output: sums = both + input[0]
    vtrn.32     d24, d30                        //   23  block 1, output: both, both = vtrn(x[8,2], x[9,3])
    veor        q3, q3, q1                      //   23  block 1, output: results ^= sums
    veor        q4, q4, q2                      //   24  block 1, output: results ^= sums
    vld1.8      {d2-d5}, [r11]!                 //   24  block 1, output: load results from m
    vsub.i32    q7, q7, q14                     //   25  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    vadd.i32    d24, d24, d14                   //   26  block 1, output: sums = both + _rows[_counter_row]
    vst1.8      {d6-d9}, [r10]!                 //   26  block 1, output: store results to c
    vadd.i32    d25, d1, d15                    //   27  block 1, output: sums = both + _rows[_counter_row]
    vadd.i32    d7, d23, d17                    //   27  block 2, output: sums = both + input[3]
    ldr         r7, [sp, #196]                  //   27  reload length
    subs        r7, r7, #192                    //   28  block 2, output: left = length - 192
    veor        q2, q2, q13                     //   28  block 1, output: results ^= sums
    veor        q1, q1, q12                     //   29  block 1, output: results ^= sums
    vadd.i32    d6, d18, d16                    //   29  block 2, output: sums = both + input[3]
    vsub.i32    q12, q7, q14                    //   30  block 2, output: _rows[_counter_row] -= _minus_one
    vadd.i32    d26, d30, d24                   //   30  block 2, output: sums = both + _rows[_counter_row]
    vadd.i32    d27, d21, d25                   //   31  block 2, output: sums = both + _rows[_counter_row]
    vadd.i32    d0, d20, d10                    //   31  block 2, output: sums = both + input[0]
    vst1.8      {d2-d5}, [r10]!                 //   31  block 1, output: store results to c
    vadd.i32    d9, d19, d13                    //   32  block 2, output: sums = both + input[1]
    vadd.i32    d8, d22, d12                    //   32  block 2, output: sums = both + input[1]
    vadd.i32    d1, d31, d11                    //   33  block 2, output: sums = both + input[0]
    bls         .Lsalsa20_batches_last_block
.Lsalsa20_batches_not_last_block:               // 14 cycles
    vld1.8      {d18-d21}, [r11]!               //    1  block 2, output: load results from m
    vld1.8      {d2-d5}, [r11]!                 //    1  block 2, output: load results from m
    veor        q9, q9, q0                      //    2  block 2, output: results ^= sums
    ldr         r7, [sp, #204]                  //    3  reload x[13]
    vmov        d22, r2, r4                     //    3  block 3, output: halves = (x[4], x[5])
    ldr         r2, [sp, #140]                  //    3  block 3, output: load x[15] from parked
    ldr         r4, [sp, #132]                  //    4  block 3, output: load x[11] from parked
    vmov        d30, r3, r7                     //    4  block 3, output: halves = (x[12], x[13])
    veor        q10, q10, q4                    //    4  block 2, output: results ^= sums
    veor        q2, q2, q3                      //    5  block 2, output: results ^= sums
    vmov        d0, lr, r5                      //    6  block 3, output: halves = (x[8], x[9])
    ldr         r3, [sp, #136]                  //    6  block 3, output: load x[14] from parked
    veor        q1, q1, q13                     //    6  block 2, output: results ^= sums
    vmov        d15, r12, r9                    //    7  block 3, output: halves = (x[2], x[3])
    ldr         r12, [sp, #128]                 //    7  block 3, output: load x[10] from parked
    vmov        d23, r8, r6                     //    8  block 3, output: halves = (x[6], x[7])
    vmov        d1, r12, r4                     //    8  block 3, output: halves = (x[10], x[11])
    vadd.i32    q4, q11, q6                     //    8  block 3, output: t = halves + input[1]
    vst1.8      {d18-d21}, [r10]!               //    9  block 2, output: store results to c
    vsub.i32    q9, q12, q14                    //   10  block 3, output: _rows[_counter_row] -= _minus_one
    vadd.i32    q13, q0, q9                     //   10  block 3, output: t = halves + _rows[_counter_row]
    vmov        d31, r3, r2                     //   11  block 3, output: halves = (x[14], x[15])
    vst1.8      {d2-d5}, [r10]!                 //   11  block 2, output: store results to c
    vmov        d14, r0, r1                     //   12  block 3, output: halves = (x[0], x[1])
    ldr         r0, [sp, #196]                  //   12  reload length
    vadd.i32    q3, q15, q8                     //   13  block 3, output: t = halves + input[3]
    subs        r7, r0, #256                    //   13  block 3, output: left = length - 256
    vadd.i32    q0, q7, q5                      //   14  block 3, output: t = halves + input[0]
    bls         .Lsalsa20_batches_last_block
.Lsalsa20_batches_not_last_block_again:         // 9 cycles
    vld1.8      {d16-d19}, [r11]!               //    1  block 3, output: load results from m
    ldr         r0, [sp, #32]                   //    1  load x[8] from input
    ldr         r1, [sp, #208]                  //    2  reload rewind
    str         r7, [sp, #196]                  //    2  spill left
    add         r0, r0, #4                      //    2  t = x[8] + 4
    str         r0, [sp, #32]                   //    3  store t to input
    vld1.8      {d20-d23}, [r11]!               //    3  block 3, output: load results from m
    veor        q9, q9, q4                      //    4  block 3, output: results ^= t
    sub         r1, r11, r1                     //    4  t = m - rewind
    str         r0, [sp, #96]                   //    5  store t to arranged input
    veor        q11, q11, q3                    //    5  block 3, output: results ^= t
    veor        q10, q10, q13                   //    6  block 3, output: results ^= t
    veor        q8, q8, q0                      //    6  block 3, output: results ^= t
    str         r1, [sp, #200]                  //    7  spill t
    vst1.8      {d16-d19}, [r10]!               //    7  block 3, output: store results to c
    vst1.8      {d20-d23}, [r10]!               //    8  block 3, output: store results to c
    str         r10, [sp, #192]                 //    9  spill c
    b           .Lsalsa20_batches_batch
.Lsalsa20_batches_last_block:
    tst         r7, #63                         //    1  test left & 63
    bne         .Lsalsa20_batches_short_block
.Lsalsa20_batches_not_short_block:              // 5 cycles
    vld1.8      {d16-d19}, [r11]!               //    1  load results from m
    veor        q9, q9, q4                      //    1  results ^= sums
    veor        q8, q8, q0                      //    2  results ^= sums
    vld1.8      {d20-d23}, [r11]!               //    3  load results from m
    veor        q11, q11, q3                    //    3  results ^= sums
    vst1.8      {d16-d19}, [r10]!               //    4  store results to c
    veor        q10, q10, q13                   //    5  results ^= sums
    vst1.8      {d20-d23}, [r10]!               //    5  store results to c
    b           .Lsalsa20_batches_return
.Lsalsa20_batches_short_block:
    tst         r7, #32                         //    1  test left & 32
    beq         .Lsalsa20_batches_under_32
.Lsalsa20_batches_not_under_32:                 // 4 cycles
    vld1.8      {d16-d19}, [r11]!               //    1  load results from m
    veor        q9, q9, q4                      //    1  results ^= sums
    veor        q8, q8, q0                      //    2  results ^= sums
    vmov        q0, q13                         //    3  copy sums
    vmov        q4, q3                          //    3  copy sums
    vst1.8      {d16-d19}, [r10]!               //    4  store results to c
.Lsalsa20_batches_under_32:
    tst         r7, #16                         //    1  test left & 16
    beq         .Lsalsa20_batches_under_16
.Lsalsa20_batches_not_under_16:                 // 3 cycles
    vld1.8      {d16-d17}, [r11]!               //    1  load text from m
    veor        q8, q8, q0                      //    1  text ^= sums
    vmov        q0, q4                          //    2  copy sums
    vst1.8      {d16-d17}, [r10]!               //    3  store text to c
.Lsalsa20_batches_under_16:
    tst         r7, #8                          //    1  test left & 8
    beq         .Lsalsa20_batches_under_8
.Lsalsa20_batches_not_under_8:                  // 2 cycles
    vld1.8      {d16}, [r11]!                   //    1  load text from m
    veor        d16, d16, d0                    //    1  text ^= sums
    vext.8      q0, q0, q0, #8                  //    2  key = vext(sums, sums, 8)
    vst1.8      {d16}, [r10]!                   //    2  store text to c
.Lsalsa20_batches_under_8:
    tst         r7, #4                          //    1  test left & 4
    beq         .Lsalsa20_batches_under_4
.Lsalsa20_batches_not_under_4:                  // 2 cycles
    vld1.32     {d16[]}, [r11]!                 //    1  load text from m
    veor        d16, d16, d0                    //    1  text ^= sums
    vext.8      q0, q0, q0, #4                  //    2  key = vext(sums, sums, 4)
    vst1.32     {d16[0]}, [r10]!                //    2  store text.0 to c
.Lsalsa20_batches_under_4:
    tst         r7, #2                          //    1  test left & 2
    beq         .Lsalsa20_batches_under_2
.Lsalsa20_batches_not_under_2:                  // 2 cycles
    vld1.16     {d16[]}, [r11]!                 //    1  load text from m
    veor        d16, d16, d0                    //    1  text ^= sums
    vext.8      q0, q0, q0, #2                  //    2  key = vext(sums, sums, 2)
    vst1.16     {d16[0]}, [r10]!                //    2  store text.0 to c
.Lsalsa20_batches_under_2:
    tst         r7, #1                          //    1  test left & 1
    beq         .Lsalsa20_batches_under_1
.Lsalsa20_batches_not_under_1:                  // 2 cycles
    vld1.8      {d16[]}, [r11]!                 //    1  load text from m
    veor        d16, d16, d0                    //    1  text ^= sums
    vst1.8      {d16[0]}, [r10]!                //    2  store text.0 to c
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
