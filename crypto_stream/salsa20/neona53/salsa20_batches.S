// Generated from kernels/arx/variants.py by `./do generate salsa20_batches`. Edit that file, not this one.
// Options: effort 0.3; core a53, hedged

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
//   r2       length  public; 129 to 192, plus any multiple of 192
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+4]   low     public; the low word of the first block's number, which alone counts up
//   [sp+8]   high    secret contents, read, any alignment; 4 bytes: the high word
//   [sp+12]  rewind  public; 0; or 192, to read the same 192 bytes of m every time
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 688 bytes; cleared before return.
// Schedule:  Cortex-A53. Comments give modelled, not measured, issue cycles from the last label.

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
    sub         lr, sp, #528
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #512]
    EHABI(.pad #-100; .save {sp}; .pad #512)
    .cfi_escape 0x0f, 0x04, 0x7d, 0x80, 0x04, 0x06 // the caller's sp is at [sp, #512]
.Lsalsa20_batches_entry:                        // 91 cycles
    movw        lr, #0x646e                     //    1  words = 0x646e
    ldr         r4, [r12, #4]                   //    1  load x[8] from low
    ldr         r5, [r3, #16]                   //    2  load x[11] from key
    ldr         r6, [r12, #8]                   //    3  load high from high
    movw        r7, #0x7865                     //    3  words = 0x7865
    ldr         r8, [r3, #20]                   //    4  load x[12] from key
    str         r8, [sp, #448]                  //    5  spill x[12]
    ldr         r8, [sp, #448]                  //    6  reload x[12]
    ldr         r6, [r6]                        //    7  load x[9] from high
    ldr         r9, [r3]                        //    8  load x[1] from key
    str         r9, [sp, #116]                  //    9  store x[1] to arranged input
    ldr         r10, [r3, #28]                  //   10  load x[14] from key
    str         r4, [sp, #96]                   //   11  store x[8] to arranged input
    str         r4, [sp, #32]                   //   12  store x[8] to input
    ldr         r4, [r12, #12]                  //   13  load rewind from rewind
    str         r2, [sp, #448]                  //   14  spill length
    str         r4, [sp, #460]                  //   15  spill rewind
    str         r1, [sp, #452]                  //   16  spill m
    movt        lr, #0x3320                     //   16  x[5] = words | 0x3320 << 16
    str         r0, [sp, #456]                  //   17  spill c
    vmov.i64    d16, #0xffffffff                //   17  _minus_one = 0xffffffff
    movt        r7, #0x6170                     //   18  x[0] = words | 0x6170 << 16
    ldr         r0, [r12]                       //   18  load nonce from nonce
    ldr         r1, [r3, #24]                   //   19  load x[13] from key
    movw        r2, #0x6574                     //   19  words = 0x6574
    str         r1, [sp, #100]                  //   20  store x[13] to arranged input
    ldr         r12, [r0]                       //   21  load x[6] from nonce
    movw        r4, #0x2d32                     //   21  words = 0x2d32
    movt        r4, #0x7962                     //   22  x[10] = words | 0x7962 << 16
    str         lr, [sp, #68]                   //   22  store x[5] to arranged input
    str         r7, [sp, #64]                   //   23  store x[0] to arranged input
    str         r12, [sp, #120]                 //   24  store x[6] to arranged input
    str         r7, [sp]                        //   25  store x[0] to input
    add         r7, lr, r9                      //   25  round 1, for all blocks: sums = x[5] + x[1]
    movt        r2, #0x6b20                     //   26  x[15] = words | 0x6b20 << 16
    str         r2, [sp, #76]                   //   26  store x[15] to arranged input
    eor         r7, r6, r7, ror #25             //   27  round 1, for all blocks: x[9] ^= sums >>> 25
    ldr         r11, [r3, #12]                  //   27  load x[4] from key
    str         r5, [sp, #124]                  //   28  store x[11] to arranged input
    str         r10, [sp, #464]                 //   29  spill x[14]
    str         r8, [sp, #112]                  //   30  store x[12] to arranged input
    str         r4, [sp, #72]                   //   31  store x[10] to arranged input
    vmov.i64    d17, #0                         //   31  _minus_one = 0
    vldr        d18, [sp, #64]                  //   32  load input[0] from arranged input
    vldr        d19, [sp, #72]                  //   33  load input[0] from arranged input
    vldr        d20, [sp, #96]                  //   34  load input[2] from arranged input
    str         r8, [sp, #48]                   //   35  store x[12] to input
    add         r8, r7, lr                      //   35  round 1, for all blocks: sums = x[9] + x[5]
    vldr        d23, [sp, #120]                 //   36  load input[3] from arranged input
    eor         r8, r1, r8, ror #23             //   37  round 1, for all blocks: x[13] ^= sums >>> 23
    str         r1, [sp, #52]                   //   37  store x[13] to input
    add         r1, r4, r12                     //   38  round 1, for all blocks: sums = x[10] + x[6]
    str         r7, [sp, #196]                  //   38  round 1, for all blocks: store x[9] to prepared
    vmov        q12, q9                         //   39  copy input[0]
    str         r6, [sp, #84]                   //   39  store x[9] to arranged input
    vldr        d22, [sp, #112]                 //   40  load input[3] from arranged input
    add         r10, r2, r5                     //   40  round 1, for all blocks: sums = x[15] + x[11]
    vtrn.32     q9, q12                         //   41  x[0,10], x[5,15] = vtrn(input[0], input[0])
    str         r6, [sp, #36]                   //   42  store x[9] to input
    ldr         r6, [sp, #464]                  //   43  reload x[14]
    add         r7, r8, r7                      //   43  round 1, for all blocks: sums = x[13] + x[9]
    str         r6, [sp, #88]                   //   44  store x[14] to arranged input
    vmov        q13, q11                        //   45  copy input[3]
    str         r9, [sp, #4]                    //   45  store x[1] to input
    eor         r7, r9, r7, ror #19             //   46  round 1, for all blocks: x[1] ^= sums >>> 19
    ldr         r9, [r3, #8]                    //   46  load x[3] from key
    vtrn.32     q11, q13                        //   47  x[12,6], x[1,11] = vtrn(input[3], input[3])
    str         r11, [sp, #80]                  //   48  store x[4] to arranged input
    vldr        d28, [sp, #80]                  //   49  load input[1] from arranged input
    eor         r1, r6, r1, ror #25             //   49  round 1, for all blocks: x[14] ^= sums >>> 25
    str         r6, [sp, #56]                   //   50  store x[14] to input
    add         r6, sp, #32                     //   50  address of input
    vadd.i32    q15, q12, q13                   //   51  round 1, for all batches: total = x[5,15] + x[1,11]
    str         r9, [sp, #92]                   //   51  store x[3] to arranged input
    vldr        d29, [sp, #88]                  //   52  load input[1] from arranged input
    eor         r10, r9, r10, ror #25           //   52  round 1, for all blocks: x[3] ^= sums >>> 25
    vshl.i32    q0, q15, #7                     //   53  round 1, for all batches: rotated = total << 7
    ldr         r0, [r0, #4]                    //   53  load x[7] from nonce
    vsra.u32    q0, q15, #25                    //   54  round 1, for all batches: rotated += total >> 25
    ldr         r3, [r3, #4]                    //   54  load x[2] from key
    vmov        q15, q14                        //   55  copy input[1]
    str         r3, [sp, #8]                    //   55  store x[2] to input
    str         r11, [sp, #16]                  //   56  store x[4] to input
    add         r11, r1, r4                     //   56  round 1, for all blocks: sums = x[14] + x[10]
    vtrn.32     q14, q15                        //   57  x[4,14], x[9,3] = vtrn(input[1], input[1])
    str         r3, [sp, #104]                  //   58  store x[2] to arranged input
    vld1.32     {d2[]}, [r6:32]                 //   59  load group.x[counter] from input
    eor         r3, r3, r11, ror #23            //   59  round 1, for all blocks: x[2] ^= sums >>> 23
    veor        q15, q15, q0                    //   60  round 1, for all batches: x[9,3] ^= rotated
    str         r0, [sp, #108]                  //   60  store x[7] to arranged input
    vadd.i32    q0, q15, q12                    //   61  round 1, for all batches: total = x[9,3] + x[5,15]
    str         r2, [sp, #60]                   //   61  store x[15] to input
    vldr        d21, [sp, #104]                 //   62  load input[2] from arranged input
    add         r6, sp, #224                    //   62  address of prepared halves
    vshl.i32    q2, q0, #9                      //   63  round 1, for all batches: rotated = total << 9
    vst1.8      {d18-d19}, [r6:128]!            //   64  store x[0,10] to prepared halves
    add         r11, r7, r8                     //   64  round 1, for all blocks: sums = x[1] + x[13]
    vsub.i32    q8, q10, q8                     //   65  _rows[_counter_row] = input[2] - _minus_one
    str         lr, [sp, #20]                   //   65  store x[5] to input
    vsra.u32    q2, q0, #23                     //   66  round 1, for all batches: rotated += total >> 23
    str         r8, [sp, #212]                  //   66  round 1, for all blocks: store x[13] to prepared
    vtrn.32     q10, q8                         //   67  x[8,2], x[13,7] = vtrn(input[2], _rows[_counter_row])
    str         r12, [sp, #24]                  //   68  store x[6] to input
    str         r0, [sp, #28]                   //   69  store x[7] to input
    add         r8, r3, r1                      //   69  round 1, for all blocks: sums = x[2] + x[14]
    veor        q8, q8, q2                      //   70  round 1, for all batches: x[13,7] ^= rotated
    str         r7, [sp, #164]                  //   70  round 1, for all blocks: store x[1] to prepared
    vadd.i32    q9, q8, q15                     //   71  round 1, for all batches: total = x[13,7] + x[9,3]
    str         r5, [sp, #44]                   //   71  store x[11] to input
    vst1.8      {d28-d29}, [r6:128]!            //   72  store x[4,14] to prepared halves
    add         r7, r10, r2                     //   72  round 1, for all blocks: sums = x[3] + x[15]
    vshl.i32    q14, q9, #13                    //   73  round 1, for all batches: rotated = total << 13
    str         r4, [sp, #40]                   //   73  store x[10] to input
    str         r9, [sp, #12]                   //   74  store x[3] to input
    eor         r0, r0, r7, ror #23             //   74  round 1, for all blocks: x[7] ^= sums >>> 23
    vsra.u32    q14, q9, #19                    //   75  round 1, for all batches: rotated += total >> 19
    str         r1, [sp, #216]                  //   75  round 1, for all blocks: store x[14] to prepared
    eor         r1, r12, r8, ror #19            //   76  round 1, for all blocks: x[6] ^= sums >>> 19
    add         r12, r0, r10                    //   76  round 1, for all blocks: sums = x[7] + x[3]
    str         r10, [sp, #172]                 //   77  round 1, for all blocks: store x[3] to prepared
    vsub.i32    d20, d20, d2                    //   77  group.x[counter] = x[8,2] - group.x[counter]
    veor        q9, q13, q14                    //   78  round 1, for all batches: x[1,11] ^= rotated
    str         r0, [sp, #188]                  //   78  round 1, for all blocks: store x[7] to prepared
    vadd.i32    q13, q9, q8                     //   79  round 1, for all batches: total = x[1,11] + x[13,7]
    eor         lr, lr, r11, ror #14            //   79  round 1, for all blocks: x[5] ^= sums >>> 14
    vst1.8      {d20-d21}, [r6:128]!            //   80  store (group.x[counter], x[8,2]) to prepared halves
    add         r7, r1, r3                      //   80  round 1, for all blocks: sums = x[6] + x[2]
    vshl.i32    q10, q13, #18                   //   81  round 1, for all batches: rotated = total << 18
    str         r1, [sp, #184]                  //   81  round 1, for all blocks: store x[6] to prepared
    vsra.u32    q10, q13, #14                   //   82  round 1, for all batches: rotated += total >> 14
    str         lr, [sp, #180]                  //   82  round 1, for all blocks: store x[5] to prepared
    vst1.8      {d22-d23}, [r6:128]!            //   83  store x[12,6] to prepared halves
    eor         r1, r5, r12, ror #19            //   83  round 1, for all blocks: x[11] ^= sums >>> 19
    str         r1, [sp, #204]                  //   84  round 1, for all blocks: store x[11] to prepared
    veor        q10, q12, q10                   //   85  round 1, for all batches: x[5,15] ^= rotated
    str         r3, [sp, #168]                  //   85  round 1, for all blocks: store x[2] to prepared
    eor         r3, r4, r7, ror #14             //   86  round 1, for all blocks: x[10] ^= sums >>> 14
    vst1.8      {d20-d21}, [r6:128]!            //   86  store x[5,15] to prepared halves
    add         r0, r1, r0                      //   87  round 1, for all blocks: sums = x[11] + x[7]
    vst1.8      {d30-d31}, [r6:128]!            //   87  store x[9,3] to prepared halves
    vst1.8      {d16-d17}, [r6:128]!            //   88  store x[13,7] to prepared halves
    str         r3, [sp, #200]                  //   89  round 1, for all blocks: store x[10] to prepared
    vst1.8      {d18-d19}, [r6:128]!            //   90  store x[1,11] to prepared halves
    eor         r0, r2, r0, ror #14             //   90  round 1, for all blocks: x[15] ^= sums >>> 14
    str         r0, [sp, #220]                  //   91  round 1, for all blocks: store x[15] to prepared
.Lsalsa20_batches_batch:                        // 793 cycles an iteration
    add         r4, sp, #224                    //    1  address of prepared halves
    add         r1, sp, #32                     //    1  address of input
    ldr         r6, [sp]                        //    2  block 2, round 1: load x[0] from input
    vld1.8      {d16}, [r4:64]!                 //    3  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d17}, [r4:64]!                 //    4  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d18}, [r4:64]!                 //    5  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d19}, [r4:64]!                 //    6  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d20}, [r4:64]!                 //    7  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d21}, [r4:64]!                 //    8  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d22}, [r4:64]!                 //    9  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d23}, [r4:64]!                 //   10  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.32     {d24[]}, [r1:32]                //   11  blocks 0 to 1, round 1: load group.x[counter] from input
    vadd.i32    q13, q8, q11                    //   12  blocks 0 to 1, round 1: total = halves + halves'
    ldr         r1, [sp, #48]                   //   12  block 2, round 1: load x[12] from input
    vadd.i32    d20, d20, d24                   //   13  blocks 0 to 1, round 1: group.x[counter] = halves + group.x[counter]
    vld1.8      {d24}, [r4:64]!                 //   13  blocks 0 to 1, round 1: load halves from prepared halves
    vshl.i32    q14, q13, #7                    //   14  blocks 0 to 1, round 1: rotated = total << 7
    ldr         r3, [sp, #16]                   //   14  block 2, round 1: load x[4] from input
    vsra.u32    q14, q13, #25                   //   15  blocks 0 to 1, round 1: rotated += total >> 25
    ldr         r12, [sp, #32]                  //   15  block 2, round 1: load x[8] from input
    vld1.8      {d25}, [r4:64]!                 //   16  blocks 0 to 1, round 1: load halves from prepared halves
    add         lr, r6, r1                      //   16  block 2, round 1: sums = x[0] + x[12]
    vld1.8      {d26}, [r4:64]!                 //   17  blocks 0 to 1, round 1: load halves from prepared halves
    add         r12, r12, #2                    //   17  block 2, round 1: x = x[8] + 2
    veor        q9, q9, q14                     //   18  blocks 0 to 1, round 1: x[4,14] = halves ^ rotated
    eor         r11, r3, lr, ror #25            //   18  block 2, round 1: x[4] ^= sums >>> 25
    vadd.i32    q14, q9, q8                     //   19  blocks 0 to 1, round 1: total = x[4,14] + halves
    add         lr, r11, r6                     //   19  block 2, round 1: sums = x[4] + x[0]
    vld1.8      {d27}, [r4:64]!                 //   20  blocks 0 to 1, round 1: load halves from prepared halves
    vshl.i32    q15, q14, #9                    //   21  blocks 0 to 1, round 1: rotated = total << 9
    eor         r7, r12, lr, ror #23            //   21  block 2, round 1: x[8] = x ^ (sums >>> 23)
    vsra.u32    q15, q14, #23                   //   22  blocks 0 to 1, round 1: rotated += total >> 23
    add         lr, r7, r11                     //   22  block 2, round 1: sums = x[8] + x[4]
    vswp        d26, d27                        //   23  blocks 0 to 1, round 1: x[3,9], x[3,9] = vswp(halves, halves')
    vld1.8      {d28}, [r4:64]!                 //   23  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d29}, [r4:64]!                 //   24  blocks 0 to 1, round 1: load halves from prepared halves
    eor         r0, r1, lr, ror #19             //   24  block 2, round 1: x[12] ^= sums >>> 19
    veor        q10, q10, q15                   //   25  blocks 0 to 1, round 1: x[8,2] = (group.x[counter], halves) ^ rotated
    add         r10, r0, r7                     //   25  block 2, round 1: sums = x[12] + x[8]
    vadd.i32    q15, q10, q9                    //   26  blocks 0 to 1, round 1: total = x[8,2] + x[4,14]
    ldr         r8, [sp, #196]                  //   26  block 2, round 1: load x[9] from prepared
    vadd.i32    q0, q12, q9                     //   27  blocks 0 to 1, round 2: total = halves + x[4,14]
    eor         r10, r6, r10, ror #14           //   27  block 2, round 1: x[0] ^= sums >>> 14
    vshl.i32    q1, q15, #13                    //   28  blocks 0 to 1, round 1: rotated = total << 13
    str         r10, [sp, #160]                 //   28  block 2, round 1: store x[0] to prepared
    vsra.u32    q1, q15, #19                    //   29  blocks 0 to 1, round 1: rotated += total >> 19
    ldr         r10, [sp, #200]                 //   29  block 2, round 1: load x[10] from prepared
    vld1.8      {d30}, [r4:64]!                 //   30  blocks 0 to 1, round 1: load halves from prepared halves
    vswp        d28, d29                        //   30  blocks 0 to 1, round 1: x[7,13], x[7,13] = vswp(halves, halves')
    vshl.i32    q2, q0, #7                      //   31  blocks 0 to 1, round 2: rotated = total << 7
    str         r11, [sp, #176]                 //   31  block 2, round 1: store x[4] to prepared
    veor        q11, q11, q1                    //   32  blocks 0 to 1, round 1: x[12,6] = halves ^ rotated
    ldr         lr, [sp, #172]                  //   32  block 2, round 1: load x[3] from prepared
    vadd.i32    q1, q11, q10                    //   33  blocks 0 to 1, round 1: total = x[12,6] + x[8,2]
    ldr         r1, [sp, #204]                  //   33  block 2, round 1: load x[11] from prepared
    vld1.8      {d31}, [r4:64]!                 //   34  blocks 0 to 1, round 1: load halves from prepared halves
    vswp        d22, d23                        //   34  blocks 0 to 1, round 1: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vshl.i32    q3, q1, #18                     //   35  blocks 0 to 1, round 1: rotated = total << 18
    ldr         r4, [sp, #216]                  //   35  block 2, round 1: load x[14] from prepared
    vsra.u32    q3, q1, #14                     //   36  blocks 0 to 1, round 1: rotated += total >> 14
    ldr         r5, [sp, #220]                  //   36  block 2, round 1: load x[15] from prepared
    vsra.u32    q2, q0, #25                     //   37  blocks 0 to 1, round 2: rotated += total >> 25
    add         r2, r10, r8                     //   37  block 2, round 2: sums = x[10] + x[9]
    vswp        d20, d21                        //   38  blocks 0 to 1, round 1: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    ldr         r9, [sp, #184]                  //   38  block 2, round 1: load x[6] from prepared
    veor        q8, q8, q3                      //   39  blocks 0 to 1, round 1: x[0,10] = halves ^ rotated
    add         r12, r5, r4                     //   39  block 2, round 2: sums = x[15] + x[14]
    vadd.i32    q0, q8, q13                     //   40  blocks 0 to 1, round 2: total = x[0,10] + x[3,9]
    eor         r11, r1, r2, ror #25            //   40  block 2, round 2: x[11] ^= sums >>> 25
    veor        q11, q11, q2                    //   41  blocks 0 to 1, round 2: x[6,12] ^= rotated
    ldr         r6, [sp, #168]                  //   41  block 2, round 1: load x[2] from prepared
    vshl.i32    q1, q0, #7                      //   42  blocks 0 to 1, round 2: rotated = total << 7
    ldr         r1, [sp, #212]                  //   42  block 2, round 1: load x[13] from prepared
    vsra.u32    q1, q0, #25                     //   43  blocks 0 to 1, round 2: rotated += total >> 25
    eor         r3, r0, r12, ror #25            //   43  block 2, round 2: x[12] ^= sums >>> 25
    vadd.i32    q0, q11, q12                    //   44  blocks 0 to 1, round 2: total = x[6,12] + halves
    add         r12, r11, r10                   //   44  block 2, round 2: sums = x[11] + x[10]
    ldr         r2, [sp, #188]                  //   45  block 2, round 1: load x[7] from prepared
    add         r0, r3, r5                      //   45  block 2, round 2: sums = x[12] + x[15]
    veor        q15, q15, q1                    //   46  blocks 0 to 1, round 2: x[1,11] = halves ^ rotated
    eor         r7, r7, r12, ror #23            //   46  block 2, round 2: x[8] ^= sums >>> 23
    vadd.i32    q1, q15, q8                     //   47  blocks 0 to 1, round 2: total = x[1,11] + x[0,10]
    eor         r12, r1, r0, ror #23            //   47  block 2, round 2: x[13] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //   48  blocks 0 to 1, round 2: rotated = total << 9
    add         r1, r7, r11                     //   48  block 2, round 2: sums = x[8] + x[11]
    vshl.i32    q3, q1, #9                      //   49  blocks 0 to 1, round 2: rotated = total << 9
    add         r0, r12, r3                     //   49  block 2, round 2: sums = x[13] + x[12]
    vsra.u32    q3, q1, #23                     //   50  blocks 0 to 1, round 2: rotated += total >> 23
    eor         r8, r8, r1, ror #19             //   50  block 2, round 2: x[9] ^= sums >>> 19
    vsra.u32    q2, q0, #23                     //   51  blocks 0 to 1, round 2: rotated += total >> 23
    eor         r0, r4, r0, ror #19             //   51  block 2, round 2: x[14] ^= sums >>> 19
    add         r4, r8, r7                      //   52  block 2, round 2: sums = x[9] + x[8]
    add         r1, r0, r12                     //   52  block 2, round 2: sums = x[14] + x[13]
    veor        q10, q10, q3                    //   53  blocks 0 to 1, round 2: x[2,8] ^= rotated
    vadd.i32    q0, q10, q15                    //   54  blocks 0 to 1, round 2: total = x[2,8] + x[1,11]
    eor         r10, r10, r4, ror #14           //   54  block 2, round 2: x[10] ^= sums >>> 14
    veor        q14, q14, q2                    //   55  blocks 0 to 1, round 2: x[7,13] ^= rotated
    eor         r1, r5, r1, ror #14             //   55  block 2, round 2: x[15] ^= sums >>> 14
    vadd.i32    q1, q14, q11                    //   56  blocks 0 to 1, round 2: total = x[7,13] + x[6,12]
    ldrd        r4, r5, [sp, #160]              //   56  block 2, round 2: load (x[0], x[1]) from prepared
    vshl.i32    q2, q0, #13                     //   57  blocks 0 to 1, round 2: rotated = total << 13
    strd        r10, r11, [sp, #128]            //   57  block 2, round 2: store (x[10], x[11]) to parked
    vshl.i32    q3, q1, #13                     //   58  blocks 0 to 1, round 2: rotated = total << 13
    ldrd        r10, r11, [sp, #176]            //   58  block 2, round 2: load (x[4], x[5]) from prepared
    vsra.u32    q2, q0, #19                     //   59  blocks 0 to 1, round 2: rotated += total >> 19
    strd        r0, r1, [sp, #136]              //   59  block 2, round 2: store (x[14], x[15]) to parked
    vsra.u32    q3, q1, #19                     //   60  blocks 0 to 1, round 2: rotated += total >> 19
    add         r1, r4, lr                      //   60  block 2, round 2: sums = x[0] + x[3]
    vswp        d22, d23                        //   61  blocks 0 to 1, round 2: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    add         r0, r11, r10                    //   61  block 2, round 2: sums = x[5] + x[4]
    veor        q13, q13, q2                    //   62  blocks 0 to 1, round 2: x[3,9] ^= rotated
    eor         r5, r5, r1, ror #25             //   62  block 2, round 2: x[1] ^= sums >>> 25
    vadd.i32    q0, q13, q10                    //   63  blocks 0 to 1, round 2: total = x[3,9] + x[2,8]
    eor         r0, r9, r0, ror #25             //   63  block 2, round 2: x[6] ^= sums >>> 25
    veor        q9, q9, q3                      //   64  blocks 0 to 1, round 2: x[4,14] ^= rotated
    add         r1, r5, r4                      //   64  block 2, round 2: sums = x[1] + x[0]
    vadd.i32    q1, q9, q14                     //   65  blocks 0 to 1, round 2: total = x[4,14] + x[7,13]
    add         r9, r0, r11                     //   65  block 2, round 2: sums = x[6] + x[5]
    vshl.i32    q2, q0, #18                     //   66  blocks 0 to 1, round 2: rotated = total << 18
    eor         r1, r6, r1, ror #23             //   66  block 2, round 2: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //   67  blocks 0 to 1, round 2: rotated = total << 18
    eor         r9, r2, r9, ror #23             //   67  block 2, round 2: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //   68  blocks 0 to 1, round 2: rotated += total >> 14
    add         r6, r1, r5                      //   68  block 2, round 2: sums = x[2] + x[1]
    vsra.u32    q3, q1, #14                     //   69  blocks 0 to 1, round 2: rotated += total >> 14
    add         r2, r9, r0                      //   69  block 2, round 2: sums = x[7] + x[6]
    vswp        d26, d27                        //   70  blocks 0 to 1, round 2: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vswp        d20, d21                        //   70  blocks 0 to 1, round 2: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    veor        q8, q8, q2                      //   71  blocks 0 to 1, round 2: x[0,10] ^= rotated
    eor         lr, lr, r6, ror #19             //   71  block 2, round 2: x[3] ^= sums >>> 19
    veor        q12, q12, q3                    //   72  blocks 0 to 1, round 2: x[5,15] = halves ^ rotated
    eor         r6, r10, r2, ror #19            //   72  block 2, round 2: x[4] ^= sums >>> 19
    vadd.i32    q0, q8, q11                     //   73  blocks 0 to 1, round 3: total = x[0,10] + x[12,6]
    add         r2, lr, r1                      //   73  block 2, round 2: sums = x[3] + x[2]
    vadd.i32    q1, q12, q15                    //   74  blocks 0 to 1, round 3: total = x[5,15] + x[1,11]
    add         r10, r6, r9                     //   74  block 2, round 2: sums = x[4] + x[7]
    vshl.i32    q2, q0, #7                      //   75  blocks 0 to 1, round 3: rotated = total << 7
    eor         r2, r4, r2, ror #14             //   75  block 2, round 2: x[0] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //   76  blocks 0 to 1, round 3: rotated = total << 7
    eor         r11, r11, r10, ror #14          //   76  block 2, round 2: x[5] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //   77  blocks 0 to 1, round 3: rotated += total >> 25
    add         r4, r2, r3                      //   77  block 2, round 3: sums = x[0] + x[12]
    vsra.u32    q3, q1, #25                     //   78  blocks 0 to 1, round 3: rotated += total >> 25
    add         r10, r11, r5                    //   78  block 2, round 3: sums = x[5] + x[1]
    vswp        d28, d29                        //   79  blocks 0 to 1, round 2: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    eor         r4, r6, r4, ror #25             //   79  block 2, round 3: x[4] ^= sums >>> 25
    veor        q9, q9, q2                      //   80  blocks 0 to 1, round 3: x[4,14] ^= rotated
    eor         r8, r8, r10, ror #25            //   80  block 2, round 3: x[9] ^= sums >>> 25
    vadd.i32    q0, q9, q8                      //   81  blocks 0 to 1, round 3: total = x[4,14] + x[0,10]
    add         r10, r4, r2                     //   81  block 2, round 3: sums = x[4] + x[0]
    veor        q13, q13, q3                    //   82  blocks 0 to 1, round 3: x[9,3] ^= rotated
    add         r6, r8, r11                     //   82  block 2, round 3: sums = x[9] + x[5]
    vadd.i32    q1, q13, q12                    //   83  blocks 0 to 1, round 3: total = x[9,3] + x[5,15]
    eor         r7, r7, r10, ror #23            //   83  block 2, round 3: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //   84  blocks 0 to 1, round 3: rotated = total << 9
    eor         r6, r12, r6, ror #23            //   84  block 2, round 3: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //   85  blocks 0 to 1, round 3: rotated = total << 9
    add         r12, r7, r4                     //   85  block 2, round 3: sums = x[8] + x[4]
    vsra.u32    q2, q0, #23                     //   86  blocks 0 to 1, round 3: rotated += total >> 23
    add         r10, r6, r8                     //   86  block 2, round 3: sums = x[13] + x[9]
    vsra.u32    q3, q1, #23                     //   87  blocks 0 to 1, round 3: rotated += total >> 23
    eor         r12, r3, r12, ror #19           //   87  block 2, round 3: x[12] ^= sums >>> 19
    eor         r3, r5, r10, ror #19            //   88  block 2, round 3: x[1] ^= sums >>> 19
    add         r5, r12, r7                     //   88  block 2, round 3: sums = x[12] + x[8]
    veor        q10, q10, q2                    //   89  blocks 0 to 1, round 3: x[8,2] ^= rotated
    add         r10, r3, r6                     //   89  block 2, round 3: sums = x[1] + x[13]
    vadd.i32    q0, q10, q9                     //   90  blocks 0 to 1, round 3: total = x[8,2] + x[4,14]
    eor         r2, r2, r5, ror #14             //   90  block 2, round 3: x[0] ^= sums >>> 14
    veor        q14, q14, q3                    //   91  blocks 0 to 1, round 3: x[13,7] ^= rotated
    eor         r5, r11, r10, ror #14           //   91  block 2, round 3: x[5] ^= sums >>> 14
    vadd.i32    q1, q14, q13                    //   92  blocks 0 to 1, round 3: total = x[13,7] + x[9,3]
    ldrd        r10, r11, [sp, #128]            //   92  block 2, round 3: load (x[10], x[11]) from parked
    vshl.i32    q2, q0, #13                     //   93  blocks 0 to 1, round 3: rotated = total << 13
    strd        r2, r3, [sp, #144]              //   93  block 2, round 3: store (x[0], x[1]) to parked
    vshl.i32    q3, q1, #13                     //   94  blocks 0 to 1, round 3: rotated = total << 13
    ldrd        r2, r3, [sp, #136]              //   94  block 2, round 3: load (x[14], x[15]) from parked
    vsra.u32    q2, q0, #19                     //   95  blocks 0 to 1, round 3: rotated += total >> 19
    strd        r4, r5, [sp, #152]              //   95  block 2, round 3: store (x[4], x[5]) to parked
    vsra.u32    q3, q1, #19                     //   96  blocks 0 to 1, round 3: rotated += total >> 19
    add         r4, r10, r0                     //   96  block 2, round 3: sums = x[10] + x[6]
    vswp        d26, d27                        //   97  blocks 0 to 1, round 3: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    add         r5, r3, r11                     //   97  block 2, round 3: sums = x[15] + x[11]
    veor        q11, q11, q2                    //   98  blocks 0 to 1, round 3: x[12,6] ^= rotated
    eor         r2, r2, r4, ror #25             //   98  block 2, round 3: x[14] ^= sums >>> 25
    vadd.i32    q0, q11, q10                    //   99  blocks 0 to 1, round 3: total = x[12,6] + x[8,2]
    eor         r4, lr, r5, ror #25             //   99  block 2, round 3: x[3] ^= sums >>> 25
    veor        q15, q15, q3                    //  100  blocks 0 to 1, round 3: x[1,11] ^= rotated
    add         lr, r2, r10                     //  100  block 2, round 3: sums = x[14] + x[10]
    vadd.i32    q1, q15, q14                    //  101  blocks 0 to 1, round 3: total = x[1,11] + x[13,7]
    add         r5, r4, r3                      //  101  block 2, round 3: sums = x[3] + x[15]
    vshl.i32    q2, q0, #18                     //  102  blocks 0 to 1, round 3: rotated = total << 18
    eor         lr, r1, lr, ror #23             //  102  block 2, round 3: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  103  blocks 0 to 1, round 3: rotated = total << 18
    eor         r5, r9, r5, ror #23             //  103  block 2, round 3: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  104  blocks 0 to 1, round 3: rotated += total >> 14
    add         r9, lr, r2                      //  104  block 2, round 3: sums = x[2] + x[14]
    vsra.u32    q3, q1, #14                     //  105  blocks 0 to 1, round 3: rotated += total >> 14
    add         r1, r5, r4                      //  105  block 2, round 3: sums = x[7] + x[3]
    vswp        d22, d23                        //  106  blocks 0 to 1, round 3: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vswp        d20, d21                        //  106  blocks 0 to 1, round 3: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    veor        q8, q8, q2                      //  107  blocks 0 to 1, round 3: x[0,10] ^= rotated
    eor         r0, r0, r9, ror #19             //  107  block 2, round 3: x[6] ^= sums >>> 19
    veor        q12, q12, q3                    //  108  blocks 0 to 1, round 3: x[5,15] ^= rotated
    eor         r1, r11, r1, ror #19            //  108  block 2, round 3: x[11] ^= sums >>> 19
    vadd.i32    q0, q8, q13                     //  109  blocks 0 to 1, round 4: total = x[0,10] + x[3,9]
    add         r9, r0, lr                      //  109  block 2, round 3: sums = x[6] + x[2]
    vadd.i32    q1, q12, q9                     //  110  blocks 0 to 1, round 4: total = x[5,15] + x[4,14]
    add         r11, r1, r5                     //  110  block 2, round 3: sums = x[11] + x[7]
    vshl.i32    q2, q0, #7                      //  111  blocks 0 to 1, round 4: rotated = total << 7
    eor         r9, r10, r9, ror #14            //  111  block 2, round 3: x[10] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  112  blocks 0 to 1, round 4: rotated = total << 7
    eor         r11, r3, r11, ror #14           //  112  block 2, round 3: x[15] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  113  blocks 0 to 1, round 4: rotated += total >> 25
    add         r3, r9, r8                      //  113  block 2, round 4: sums = x[10] + x[9]
    vsra.u32    q3, q1, #25                     //  114  blocks 0 to 1, round 4: rotated += total >> 25
    add         r10, r11, r2                    //  114  block 2, round 4: sums = x[15] + x[14]
    vswp        d28, d29                        //  115  blocks 0 to 1, round 3: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    eor         r3, r1, r3, ror #25             //  115  block 2, round 4: x[11] ^= sums >>> 25
    veor        q15, q15, q2                    //  116  blocks 0 to 1, round 4: x[1,11] ^= rotated
    eor         r1, r12, r10, ror #25           //  116  block 2, round 4: x[12] ^= sums >>> 25
    vadd.i32    q0, q15, q8                     //  117  blocks 0 to 1, round 4: total = x[1,11] + x[0,10]
    add         r10, r3, r9                     //  117  block 2, round 4: sums = x[11] + x[10]
    veor        q11, q11, q3                    //  118  blocks 0 to 1, round 4: x[6,12] ^= rotated
    add         r12, r1, r11                    //  118  block 2, round 4: sums = x[12] + x[15]
    vadd.i32    q1, q11, q12                    //  119  blocks 0 to 1, round 4: total = x[6,12] + x[5,15]
    eor         r7, r7, r10, ror #23            //  119  block 2, round 4: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  120  blocks 0 to 1, round 4: rotated = total << 9
    eor         r6, r6, r12, ror #23            //  120  block 2, round 4: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  121  blocks 0 to 1, round 4: rotated = total << 9
    add         r12, r7, r3                     //  121  block 2, round 4: sums = x[8] + x[11]
    vsra.u32    q2, q0, #23                     //  122  blocks 0 to 1, round 4: rotated += total >> 23
    add         r10, r6, r1                     //  122  block 2, round 4: sums = x[13] + x[12]
    vsra.u32    q3, q1, #23                     //  123  blocks 0 to 1, round 4: rotated += total >> 23
    eor         r12, r8, r12, ror #19           //  123  block 2, round 4: x[9] ^= sums >>> 19
    eor         r10, r2, r10, ror #19           //  124  block 2, round 4: x[14] ^= sums >>> 19
    add         r2, r12, r7                     //  124  block 2, round 4: sums = x[9] + x[8]
    veor        q10, q10, q2                    //  125  blocks 0 to 1, round 4: x[2,8] ^= rotated
    add         r8, r10, r6                     //  125  block 2, round 4: sums = x[14] + x[13]
    vadd.i32    q0, q10, q15                    //  126  blocks 0 to 1, round 4: total = x[2,8] + x[1,11]
    eor         r2, r9, r2, ror #14             //  126  block 2, round 4: x[10] ^= sums >>> 14
    veor        q14, q14, q3                    //  127  blocks 0 to 1, round 4: x[7,13] ^= rotated
    eor         r11, r11, r8, ror #14           //  127  block 2, round 4: x[15] ^= sums >>> 14
    vadd.i32    q1, q14, q11                    //  128  blocks 0 to 1, round 4: total = x[7,13] + x[6,12]
    ldrd        r8, r9, [sp, #144]              //  128  block 2, round 4: load (x[0], x[1]) from parked
    vshl.i32    q2, q0, #13                     //  129  blocks 0 to 1, round 4: rotated = total << 13
    strd        r2, r3, [sp, #128]              //  129  block 2, round 4: store (x[10], x[11]) to parked
    vshl.i32    q3, q1, #13                     //  130  blocks 0 to 1, round 4: rotated = total << 13
    ldrd        r2, r3, [sp, #152]              //  130  block 2, round 4: load (x[4], x[5]) from parked
    vsra.u32    q2, q0, #19                     //  131  blocks 0 to 1, round 4: rotated += total >> 19
    strd        r10, r11, [sp, #136]            //  131  block 2, round 4: store (x[14], x[15]) to parked
    vsra.u32    q3, q1, #19                     //  132  blocks 0 to 1, round 4: rotated += total >> 19
    add         r10, r8, r4                     //  132  block 2, round 4: sums = x[0] + x[3]
    vswp        d22, d23                        //  133  blocks 0 to 1, round 4: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    add         r11, r3, r2                     //  133  block 2, round 4: sums = x[5] + x[4]
    veor        q13, q13, q2                    //  134  blocks 0 to 1, round 4: x[3,9] ^= rotated
    eor         r9, r9, r10, ror #25            //  134  block 2, round 4: x[1] ^= sums >>> 25
    vadd.i32    q0, q13, q10                    //  135  blocks 0 to 1, round 4: total = x[3,9] + x[2,8]
    eor         r10, r0, r11, ror #25           //  135  block 2, round 4: x[6] ^= sums >>> 25
    veor        q9, q9, q3                      //  136  blocks 0 to 1, round 4: x[4,14] ^= rotated
    add         r0, r9, r8                      //  136  block 2, round 4: sums = x[1] + x[0]
    vadd.i32    q1, q9, q14                     //  137  blocks 0 to 1, round 4: total = x[4,14] + x[7,13]
    add         r11, r10, r3                    //  137  block 2, round 4: sums = x[6] + x[5]
    vshl.i32    q2, q0, #18                     //  138  blocks 0 to 1, round 4: rotated = total << 18
    eor         lr, lr, r0, ror #23             //  138  block 2, round 4: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  139  blocks 0 to 1, round 4: rotated = total << 18
    eor         r5, r5, r11, ror #23            //  139  block 2, round 4: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  140  blocks 0 to 1, round 4: rotated += total >> 14
    add         r0, lr, r9                      //  140  block 2, round 4: sums = x[2] + x[1]
    vsra.u32    q3, q1, #14                     //  141  blocks 0 to 1, round 4: rotated += total >> 14
    add         r11, r5, r10                    //  141  block 2, round 4: sums = x[7] + x[6]
    vswp        d26, d27                        //  142  blocks 0 to 1, round 4: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vswp        d20, d21                        //  142  blocks 0 to 1, round 4: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    veor        q8, q8, q2                      //  143  blocks 0 to 1, round 4: x[0,10] ^= rotated
    eor         r4, r4, r0, ror #19             //  143  block 2, round 4: x[3] ^= sums >>> 19
    veor        q12, q12, q3                    //  144  blocks 0 to 1, round 4: x[5,15] ^= rotated
    eor         r0, r2, r11, ror #19            //  144  block 2, round 4: x[4] ^= sums >>> 19
    vadd.i32    q0, q8, q11                     //  145  blocks 0 to 1, round 5: total = x[0,10] + x[12,6]
    add         r2, r4, lr                      //  145  block 2, round 4: sums = x[3] + x[2]
    vadd.i32    q1, q12, q15                    //  146  blocks 0 to 1, round 5: total = x[5,15] + x[1,11]
    add         r11, r0, r5                     //  146  block 2, round 4: sums = x[4] + x[7]
    vshl.i32    q2, q0, #7                      //  147  blocks 0 to 1, round 5: rotated = total << 7
    eor         r2, r8, r2, ror #14             //  147  block 2, round 4: x[0] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  148  blocks 0 to 1, round 5: rotated = total << 7
    eor         r3, r3, r11, ror #14            //  148  block 2, round 4: x[5] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  149  blocks 0 to 1, round 5: rotated += total >> 25
    add         r8, r2, r1                      //  149  block 2, round 5: sums = x[0] + x[12]
    vsra.u32    q3, q1, #25                     //  150  blocks 0 to 1, round 5: rotated += total >> 25
    add         r11, r3, r9                     //  150  block 2, round 5: sums = x[5] + x[1]
    vswp        d28, d29                        //  151  blocks 0 to 1, round 4: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    eor         r0, r0, r8, ror #25             //  151  block 2, round 5: x[4] ^= sums >>> 25
    veor        q9, q9, q2                      //  152  blocks 0 to 1, round 5: x[4,14] ^= rotated
    eor         r11, r12, r11, ror #25          //  152  block 2, round 5: x[9] ^= sums >>> 25
    vadd.i32    q0, q9, q8                      //  153  blocks 0 to 1, round 5: total = x[4,14] + x[0,10]
    add         r12, r0, r2                     //  153  block 2, round 5: sums = x[4] + x[0]
    veor        q13, q13, q3                    //  154  blocks 0 to 1, round 5: x[9,3] ^= rotated
    add         r8, r11, r3                     //  154  block 2, round 5: sums = x[9] + x[5]
    vadd.i32    q1, q13, q12                    //  155  blocks 0 to 1, round 5: total = x[9,3] + x[5,15]
    eor         r12, r7, r12, ror #23           //  155  block 2, round 5: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  156  blocks 0 to 1, round 5: rotated = total << 9
    eor         r7, r6, r8, ror #23             //  156  block 2, round 5: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  157  blocks 0 to 1, round 5: rotated = total << 9
    add         r6, r12, r0                     //  157  block 2, round 5: sums = x[8] + x[4]
    vsra.u32    q2, q0, #23                     //  158  blocks 0 to 1, round 5: rotated += total >> 23
    add         r8, r7, r11                     //  158  block 2, round 5: sums = x[13] + x[9]
    vsra.u32    q3, q1, #23                     //  159  blocks 0 to 1, round 5: rotated += total >> 23
    eor         r6, r1, r6, ror #19             //  159  block 2, round 5: x[12] ^= sums >>> 19
    eor         r9, r9, r8, ror #19             //  160  block 2, round 5: x[1] ^= sums >>> 19
    add         r8, r6, r12                     //  160  block 2, round 5: sums = x[12] + x[8]
    veor        q10, q10, q2                    //  161  blocks 0 to 1, round 5: x[8,2] ^= rotated
    add         r1, r9, r7                      //  161  block 2, round 5: sums = x[1] + x[13]
    vadd.i32    q0, q10, q9                     //  162  blocks 0 to 1, round 5: total = x[8,2] + x[4,14]
    eor         r8, r2, r8, ror #14             //  162  block 2, round 5: x[0] ^= sums >>> 14
    veor        q14, q14, q3                    //  163  blocks 0 to 1, round 5: x[13,7] ^= rotated
    eor         r1, r3, r1, ror #14             //  163  block 2, round 5: x[5] ^= sums >>> 14
    vadd.i32    q1, q14, q13                    //  164  blocks 0 to 1, round 5: total = x[13,7] + x[9,3]
    ldrd        r2, r3, [sp, #128]              //  164  block 2, round 5: load (x[10], x[11]) from parked
    vshl.i32    q2, q0, #13                     //  165  blocks 0 to 1, round 5: rotated = total << 13
    strd        r8, r9, [sp, #144]              //  165  block 2, round 5: store (x[0], x[1]) to parked
    vshl.i32    q3, q1, #13                     //  166  blocks 0 to 1, round 5: rotated = total << 13
    ldrd        r8, r9, [sp, #136]              //  166  block 2, round 5: load (x[14], x[15]) from parked
    vsra.u32    q2, q0, #19                     //  167  blocks 0 to 1, round 5: rotated += total >> 19
    strd        r0, r1, [sp, #152]              //  167  block 2, round 5: store (x[4], x[5]) to parked
    vsra.u32    q3, q1, #19                     //  168  blocks 0 to 1, round 5: rotated += total >> 19
    add         r0, r2, r10                     //  168  block 2, round 5: sums = x[10] + x[6]
    vswp        d26, d27                        //  169  blocks 0 to 1, round 5: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    add         r1, r9, r3                      //  169  block 2, round 5: sums = x[15] + x[11]
    veor        q11, q11, q2                    //  170  blocks 0 to 1, round 5: x[12,6] ^= rotated
    eor         r0, r8, r0, ror #25             //  170  block 2, round 5: x[14] ^= sums >>> 25
    vadd.i32    q0, q11, q10                    //  171  blocks 0 to 1, round 5: total = x[12,6] + x[8,2]
    eor         r8, r4, r1, ror #25             //  171  block 2, round 5: x[3] ^= sums >>> 25
    veor        q15, q15, q3                    //  172  blocks 0 to 1, round 5: x[1,11] ^= rotated
    add         r4, r0, r2                      //  172  block 2, round 5: sums = x[14] + x[10]
    vadd.i32    q1, q15, q14                    //  173  blocks 0 to 1, round 5: total = x[1,11] + x[13,7]
    add         r1, r8, r9                      //  173  block 2, round 5: sums = x[3] + x[15]
    vshl.i32    q2, q0, #18                     //  174  blocks 0 to 1, round 5: rotated = total << 18
    eor         r4, lr, r4, ror #23             //  174  block 2, round 5: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  175  blocks 0 to 1, round 5: rotated = total << 18
    eor         lr, r5, r1, ror #23             //  175  block 2, round 5: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  176  blocks 0 to 1, round 5: rotated += total >> 14
    add         r5, r4, r0                      //  176  block 2, round 5: sums = x[2] + x[14]
    vsra.u32    q3, q1, #14                     //  177  blocks 0 to 1, round 5: rotated += total >> 14
    add         r1, lr, r8                      //  177  block 2, round 5: sums = x[7] + x[3]
    vswp        d22, d23                        //  178  blocks 0 to 1, round 5: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vswp        d20, d21                        //  178  blocks 0 to 1, round 5: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    veor        q8, q8, q2                      //  179  blocks 0 to 1, round 5: x[0,10] ^= rotated
    eor         r5, r10, r5, ror #19            //  179  block 2, round 5: x[6] ^= sums >>> 19
    veor        q12, q12, q3                    //  180  blocks 0 to 1, round 5: x[5,15] ^= rotated
    eor         r1, r3, r1, ror #19             //  180  block 2, round 5: x[11] ^= sums >>> 19
    vadd.i32    q0, q8, q13                     //  181  blocks 0 to 1, round 6: total = x[0,10] + x[3,9]
    add         r3, r5, r4                      //  181  block 2, round 5: sums = x[6] + x[2]
    vadd.i32    q1, q12, q9                     //  182  blocks 0 to 1, round 6: total = x[5,15] + x[4,14]
    add         r10, r1, lr                     //  182  block 2, round 5: sums = x[11] + x[7]
    vshl.i32    q2, q0, #7                      //  183  blocks 0 to 1, round 6: rotated = total << 7
    eor         r2, r2, r3, ror #14             //  183  block 2, round 5: x[10] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  184  blocks 0 to 1, round 6: rotated = total << 7
    eor         r10, r9, r10, ror #14           //  184  block 2, round 5: x[15] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  185  blocks 0 to 1, round 6: rotated += total >> 25
    add         r3, r2, r11                     //  185  block 2, round 6: sums = x[10] + x[9]
    vsra.u32    q3, q1, #25                     //  186  blocks 0 to 1, round 6: rotated += total >> 25
    add         r9, r10, r0                     //  186  block 2, round 6: sums = x[15] + x[14]
    vswp        d28, d29                        //  187  blocks 0 to 1, round 5: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    eor         r3, r1, r3, ror #25             //  187  block 2, round 6: x[11] ^= sums >>> 25
    veor        q15, q15, q2                    //  188  blocks 0 to 1, round 6: x[1,11] ^= rotated
    eor         r9, r6, r9, ror #25             //  188  block 2, round 6: x[12] ^= sums >>> 25
    vadd.i32    q0, q15, q8                     //  189  blocks 0 to 1, round 6: total = x[1,11] + x[0,10]
    add         r1, r3, r2                      //  189  block 2, round 6: sums = x[11] + x[10]
    veor        q11, q11, q3                    //  190  blocks 0 to 1, round 6: x[6,12] ^= rotated
    add         r6, r9, r10                     //  190  block 2, round 6: sums = x[12] + x[15]
    vadd.i32    q1, q11, q12                    //  191  blocks 0 to 1, round 6: total = x[6,12] + x[5,15]
    eor         r12, r12, r1, ror #23           //  191  block 2, round 6: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  192  blocks 0 to 1, round 6: rotated = total << 9
    eor         r7, r7, r6, ror #23             //  192  block 2, round 6: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  193  blocks 0 to 1, round 6: rotated = total << 9
    add         r6, r12, r3                     //  193  block 2, round 6: sums = x[8] + x[11]
    vsra.u32    q2, q0, #23                     //  194  blocks 0 to 1, round 6: rotated += total >> 23
    add         r1, r7, r9                      //  194  block 2, round 6: sums = x[13] + x[12]
    vsra.u32    q3, q1, #23                     //  195  blocks 0 to 1, round 6: rotated += total >> 23
    eor         r6, r11, r6, ror #19            //  195  block 2, round 6: x[9] ^= sums >>> 19
    eor         r0, r0, r1, ror #19             //  196  block 2, round 6: x[14] ^= sums >>> 19
    add         r1, r6, r12                     //  196  block 2, round 6: sums = x[9] + x[8]
    veor        q10, q10, q2                    //  197  blocks 0 to 1, round 6: x[2,8] ^= rotated
    add         r11, r0, r7                     //  197  block 2, round 6: sums = x[14] + x[13]
    vadd.i32    q0, q10, q15                    //  198  blocks 0 to 1, round 6: total = x[2,8] + x[1,11]
    eor         r2, r2, r1, ror #14             //  198  block 2, round 6: x[10] ^= sums >>> 14
    veor        q14, q14, q3                    //  199  blocks 0 to 1, round 6: x[7,13] ^= rotated
    eor         r1, r10, r11, ror #14           //  199  block 2, round 6: x[15] ^= sums >>> 14
    vadd.i32    q1, q14, q11                    //  200  blocks 0 to 1, round 6: total = x[7,13] + x[6,12]
    ldrd        r10, r11, [sp, #144]            //  200  block 2, round 6: load (x[0], x[1]) from parked
    vshl.i32    q2, q0, #13                     //  201  blocks 0 to 1, round 6: rotated = total << 13
    strd        r2, r3, [sp, #128]              //  201  block 2, round 6: store (x[10], x[11]) to parked
    vshl.i32    q3, q1, #13                     //  202  blocks 0 to 1, round 6: rotated = total << 13
    ldrd        r2, r3, [sp, #152]              //  202  block 2, round 6: load (x[4], x[5]) from parked
    vsra.u32    q2, q0, #19                     //  203  blocks 0 to 1, round 6: rotated += total >> 19
    strd        r0, r1, [sp, #136]              //  203  block 2, round 6: store (x[14], x[15]) to parked
    vsra.u32    q3, q1, #19                     //  204  blocks 0 to 1, round 6: rotated += total >> 19
    add         r1, r10, r8                     //  204  block 2, round 6: sums = x[0] + x[3]
    vswp        d22, d23                        //  205  blocks 0 to 1, round 6: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    add         r0, r3, r2                      //  205  block 2, round 6: sums = x[5] + x[4]
    veor        q13, q13, q2                    //  206  blocks 0 to 1, round 6: x[3,9] ^= rotated
    eor         r11, r11, r1, ror #25           //  206  block 2, round 6: x[1] ^= sums >>> 25
    vadd.i32    q0, q13, q10                    //  207  blocks 0 to 1, round 6: total = x[3,9] + x[2,8]
    eor         r5, r5, r0, ror #25             //  207  block 2, round 6: x[6] ^= sums >>> 25
    veor        q9, q9, q3                      //  208  blocks 0 to 1, round 6: x[4,14] ^= rotated
    add         r0, r11, r10                    //  208  block 2, round 6: sums = x[1] + x[0]
    vadd.i32    q1, q9, q14                     //  209  blocks 0 to 1, round 6: total = x[4,14] + x[7,13]
    add         r1, r5, r3                      //  209  block 2, round 6: sums = x[6] + x[5]
    vshl.i32    q2, q0, #18                     //  210  blocks 0 to 1, round 6: rotated = total << 18
    eor         r0, r4, r0, ror #23             //  210  block 2, round 6: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  211  blocks 0 to 1, round 6: rotated = total << 18
    eor         r4, lr, r1, ror #23             //  211  block 2, round 6: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  212  blocks 0 to 1, round 6: rotated += total >> 14
    add         r1, r0, r11                     //  212  block 2, round 6: sums = x[2] + x[1]
    vsra.u32    q3, q1, #14                     //  213  blocks 0 to 1, round 6: rotated += total >> 14
    add         lr, r4, r5                      //  213  block 2, round 6: sums = x[7] + x[6]
    vswp        d26, d27                        //  214  blocks 0 to 1, round 6: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vswp        d20, d21                        //  214  blocks 0 to 1, round 6: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    veor        q8, q8, q2                      //  215  blocks 0 to 1, round 6: x[0,10] ^= rotated
    eor         r1, r8, r1, ror #19             //  215  block 2, round 6: x[3] ^= sums >>> 19
    veor        q12, q12, q3                    //  216  blocks 0 to 1, round 6: x[5,15] ^= rotated
    eor         lr, r2, lr, ror #19             //  216  block 2, round 6: x[4] ^= sums >>> 19
    vadd.i32    q0, q8, q11                     //  217  blocks 0 to 1, round 7: total = x[0,10] + x[12,6]
    add         r8, r1, r0                      //  217  block 2, round 6: sums = x[3] + x[2]
    vadd.i32    q1, q12, q15                    //  218  blocks 0 to 1, round 7: total = x[5,15] + x[1,11]
    add         r2, lr, r4                      //  218  block 2, round 6: sums = x[4] + x[7]
    vshl.i32    q2, q0, #7                      //  219  blocks 0 to 1, round 7: rotated = total << 7
    eor         r8, r10, r8, ror #14            //  219  block 2, round 6: x[0] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  220  blocks 0 to 1, round 7: rotated = total << 7
    eor         r2, r3, r2, ror #14             //  220  block 2, round 6: x[5] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  221  blocks 0 to 1, round 7: rotated += total >> 25
    add         r10, r8, r9                     //  221  block 2, round 7: sums = x[0] + x[12]
    vsra.u32    q3, q1, #25                     //  222  blocks 0 to 1, round 7: rotated += total >> 25
    add         r3, r2, r11                     //  222  block 2, round 7: sums = x[5] + x[1]
    vswp        d28, d29                        //  223  blocks 0 to 1, round 6: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    eor         r10, lr, r10, ror #25           //  223  block 2, round 7: x[4] ^= sums >>> 25
    veor        q9, q9, q2                      //  224  blocks 0 to 1, round 7: x[4,14] ^= rotated
    eor         r6, r6, r3, ror #25             //  224  block 2, round 7: x[9] ^= sums >>> 25
    vadd.i32    q0, q9, q8                      //  225  blocks 0 to 1, round 7: total = x[4,14] + x[0,10]
    add         r3, r10, r8                     //  225  block 2, round 7: sums = x[4] + x[0]
    veor        q13, q13, q3                    //  226  blocks 0 to 1, round 7: x[9,3] ^= rotated
    add         lr, r6, r2                      //  226  block 2, round 7: sums = x[9] + x[5]
    vadd.i32    q1, q13, q12                    //  227  blocks 0 to 1, round 7: total = x[9,3] + x[5,15]
    eor         r12, r12, r3, ror #23           //  227  block 2, round 7: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  228  blocks 0 to 1, round 7: rotated = total << 9
    eor         r7, r7, lr, ror #23             //  228  block 2, round 7: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  229  blocks 0 to 1, round 7: rotated = total << 9
    add         lr, r12, r10                    //  229  block 2, round 7: sums = x[8] + x[4]
    vsra.u32    q2, q0, #23                     //  230  blocks 0 to 1, round 7: rotated += total >> 23
    add         r3, r7, r6                      //  230  block 2, round 7: sums = x[13] + x[9]
    vsra.u32    q3, q1, #23                     //  231  blocks 0 to 1, round 7: rotated += total >> 23
    eor         lr, r9, lr, ror #19             //  231  block 2, round 7: x[12] ^= sums >>> 19
    eor         r9, r11, r3, ror #19            //  232  block 2, round 7: x[1] ^= sums >>> 19
    add         r11, lr, r12                    //  232  block 2, round 7: sums = x[12] + x[8]
    veor        q10, q10, q2                    //  233  blocks 0 to 1, round 7: x[8,2] ^= rotated
    add         r3, r9, r7                      //  233  block 2, round 7: sums = x[1] + x[13]
    vadd.i32    q0, q10, q9                     //  234  blocks 0 to 1, round 7: total = x[8,2] + x[4,14]
    eor         r8, r8, r11, ror #14            //  234  block 2, round 7: x[0] ^= sums >>> 14
    veor        q14, q14, q3                    //  235  blocks 0 to 1, round 7: x[13,7] ^= rotated
    eor         r11, r2, r3, ror #14            //  235  block 2, round 7: x[5] ^= sums >>> 14
    vadd.i32    q1, q14, q13                    //  236  blocks 0 to 1, round 7: total = x[13,7] + x[9,3]
    ldrd        r2, r3, [sp, #128]              //  236  block 2, round 7: load (x[10], x[11]) from parked
    vshl.i32    q2, q0, #13                     //  237  blocks 0 to 1, round 7: rotated = total << 13
    strd        r8, r9, [sp, #144]              //  237  block 2, round 7: store (x[0], x[1]) to parked
    vshl.i32    q3, q1, #13                     //  238  blocks 0 to 1, round 7: rotated = total << 13
    ldrd        r8, r9, [sp, #136]              //  238  block 2, round 7: load (x[14], x[15]) from parked
    vsra.u32    q2, q0, #19                     //  239  blocks 0 to 1, round 7: rotated += total >> 19
    strd        r10, r11, [sp, #152]            //  239  block 2, round 7: store (x[4], x[5]) to parked
    vsra.u32    q3, q1, #19                     //  240  blocks 0 to 1, round 7: rotated += total >> 19
    add         r11, r2, r5                     //  240  block 2, round 7: sums = x[10] + x[6]
    vswp        d26, d27                        //  241  blocks 0 to 1, round 7: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    add         r10, r9, r3                     //  241  block 2, round 7: sums = x[15] + x[11]
    veor        q11, q11, q2                    //  242  blocks 0 to 1, round 7: x[12,6] ^= rotated
    eor         r11, r8, r11, ror #25           //  242  block 2, round 7: x[14] ^= sums >>> 25
    vadd.i32    q0, q11, q10                    //  243  blocks 0 to 1, round 7: total = x[12,6] + x[8,2]
    eor         r1, r1, r10, ror #25            //  243  block 2, round 7: x[3] ^= sums >>> 25
    veor        q15, q15, q3                    //  244  blocks 0 to 1, round 7: x[1,11] ^= rotated
    add         r10, r11, r2                    //  244  block 2, round 7: sums = x[14] + x[10]
    vadd.i32    q1, q15, q14                    //  245  blocks 0 to 1, round 7: total = x[1,11] + x[13,7]
    add         r8, r1, r9                      //  245  block 2, round 7: sums = x[3] + x[15]
    vshl.i32    q2, q0, #18                     //  246  blocks 0 to 1, round 7: rotated = total << 18
    eor         r0, r0, r10, ror #23            //  246  block 2, round 7: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  247  blocks 0 to 1, round 7: rotated = total << 18
    eor         r4, r4, r8, ror #23             //  247  block 2, round 7: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  248  blocks 0 to 1, round 7: rotated += total >> 14
    add         r8, r0, r11                     //  248  block 2, round 7: sums = x[2] + x[14]
    vsra.u32    q3, q1, #14                     //  249  blocks 0 to 1, round 7: rotated += total >> 14
    add         r10, r4, r1                     //  249  block 2, round 7: sums = x[7] + x[3]
    vswp        d22, d23                        //  250  blocks 0 to 1, round 7: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vswp        d20, d21                        //  250  blocks 0 to 1, round 7: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    veor        q8, q8, q2                      //  251  blocks 0 to 1, round 7: x[0,10] ^= rotated
    eor         r8, r5, r8, ror #19             //  251  block 2, round 7: x[6] ^= sums >>> 19
    veor        q12, q12, q3                    //  252  blocks 0 to 1, round 7: x[5,15] ^= rotated
    eor         r3, r3, r10, ror #19            //  252  block 2, round 7: x[11] ^= sums >>> 19
    vadd.i32    q0, q8, q13                     //  253  blocks 0 to 1, round 8: total = x[0,10] + x[3,9]
    add         r5, r8, r0                      //  253  block 2, round 7: sums = x[6] + x[2]
    vadd.i32    q1, q12, q9                     //  254  blocks 0 to 1, round 8: total = x[5,15] + x[4,14]
    add         r10, r3, r4                     //  254  block 2, round 7: sums = x[11] + x[7]
    vshl.i32    q2, q0, #7                      //  255  blocks 0 to 1, round 8: rotated = total << 7
    eor         r2, r2, r5, ror #14             //  255  block 2, round 7: x[10] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  256  blocks 0 to 1, round 8: rotated = total << 7
    eor         r10, r9, r10, ror #14           //  256  block 2, round 7: x[15] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  257  blocks 0 to 1, round 8: rotated += total >> 25
    add         r9, r2, r6                      //  257  block 2, round 8: sums = x[10] + x[9]
    vsra.u32    q3, q1, #25                     //  258  blocks 0 to 1, round 8: rotated += total >> 25
    add         r5, r10, r11                    //  258  block 2, round 8: sums = x[15] + x[14]
    vswp        d28, d29                        //  259  blocks 0 to 1, round 7: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    eor         r3, r3, r9, ror #25             //  259  block 2, round 8: x[11] ^= sums >>> 25
    veor        q15, q15, q2                    //  260  blocks 0 to 1, round 8: x[1,11] ^= rotated
    eor         r9, lr, r5, ror #25             //  260  block 2, round 8: x[12] ^= sums >>> 25
    vadd.i32    q0, q15, q8                     //  261  blocks 0 to 1, round 8: total = x[1,11] + x[0,10]
    add         lr, r3, r2                      //  261  block 2, round 8: sums = x[11] + x[10]
    veor        q11, q11, q3                    //  262  blocks 0 to 1, round 8: x[6,12] ^= rotated
    add         r5, r9, r10                     //  262  block 2, round 8: sums = x[12] + x[15]
    vadd.i32    q1, q11, q12                    //  263  blocks 0 to 1, round 8: total = x[6,12] + x[5,15]
    eor         lr, r12, lr, ror #23            //  263  block 2, round 8: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  264  blocks 0 to 1, round 8: rotated = total << 9
    eor         r5, r7, r5, ror #23             //  264  block 2, round 8: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  265  blocks 0 to 1, round 8: rotated = total << 9
    add         r12, lr, r3                     //  265  block 2, round 8: sums = x[8] + x[11]
    vsra.u32    q2, q0, #23                     //  266  blocks 0 to 1, round 8: rotated += total >> 23
    add         r7, r5, r9                      //  266  block 2, round 8: sums = x[13] + x[12]
    vsra.u32    q3, q1, #23                     //  267  blocks 0 to 1, round 8: rotated += total >> 23
    eor         r12, r6, r12, ror #19           //  267  block 2, round 8: x[9] ^= sums >>> 19
    eor         r6, r11, r7, ror #19            //  268  block 2, round 8: x[14] ^= sums >>> 19
    add         r7, r12, lr                     //  268  block 2, round 8: sums = x[9] + x[8]
    veor        q10, q10, q2                    //  269  blocks 0 to 1, round 8: x[2,8] ^= rotated
    add         r11, r6, r5                     //  269  block 2, round 8: sums = x[14] + x[13]
    vadd.i32    q0, q10, q15                    //  270  blocks 0 to 1, round 8: total = x[2,8] + x[1,11]
    eor         r2, r2, r7, ror #14             //  270  block 2, round 8: x[10] ^= sums >>> 14
    veor        q14, q14, q3                    //  271  blocks 0 to 1, round 8: x[7,13] ^= rotated
    eor         r7, r10, r11, ror #14           //  271  block 2, round 8: x[15] ^= sums >>> 14
    vadd.i32    q1, q14, q11                    //  272  blocks 0 to 1, round 8: total = x[7,13] + x[6,12]
    ldrd        r10, r11, [sp, #144]            //  272  block 2, round 8: load (x[0], x[1]) from parked
    vshl.i32    q2, q0, #13                     //  273  blocks 0 to 1, round 8: rotated = total << 13
    strd        r2, r3, [sp, #128]              //  273  block 2, round 8: store (x[10], x[11]) to parked
    vshl.i32    q3, q1, #13                     //  274  blocks 0 to 1, round 8: rotated = total << 13
    ldrd        r2, r3, [sp, #152]              //  274  block 2, round 8: load (x[4], x[5]) from parked
    vsra.u32    q2, q0, #19                     //  275  blocks 0 to 1, round 8: rotated += total >> 19
    strd        r6, r7, [sp, #136]              //  275  block 2, round 8: store (x[14], x[15]) to parked
    vsra.u32    q3, q1, #19                     //  276  blocks 0 to 1, round 8: rotated += total >> 19
    add         r7, r10, r1                     //  276  block 2, round 8: sums = x[0] + x[3]
    vswp        d22, d23                        //  277  blocks 0 to 1, round 8: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    add         r6, r3, r2                      //  277  block 2, round 8: sums = x[5] + x[4]
    veor        q13, q13, q2                    //  278  blocks 0 to 1, round 8: x[3,9] ^= rotated
    eor         r11, r11, r7, ror #25           //  278  block 2, round 8: x[1] ^= sums >>> 25
    vadd.i32    q0, q13, q10                    //  279  blocks 0 to 1, round 8: total = x[3,9] + x[2,8]
    eor         r6, r8, r6, ror #25             //  279  block 2, round 8: x[6] ^= sums >>> 25
    veor        q9, q9, q3                      //  280  blocks 0 to 1, round 8: x[4,14] ^= rotated
    add         r7, r11, r10                    //  280  block 2, round 8: sums = x[1] + x[0]
    vadd.i32    q1, q9, q14                     //  281  blocks 0 to 1, round 8: total = x[4,14] + x[7,13]
    add         r8, r6, r3                      //  281  block 2, round 8: sums = x[6] + x[5]
    vshl.i32    q2, q0, #18                     //  282  blocks 0 to 1, round 8: rotated = total << 18
    eor         r0, r0, r7, ror #23             //  282  block 2, round 8: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  283  blocks 0 to 1, round 8: rotated = total << 18
    eor         r7, r4, r8, ror #23             //  283  block 2, round 8: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  284  blocks 0 to 1, round 8: rotated += total >> 14
    add         r8, r0, r11                     //  284  block 2, round 8: sums = x[2] + x[1]
    vsra.u32    q3, q1, #14                     //  285  blocks 0 to 1, round 8: rotated += total >> 14
    add         r4, r7, r6                      //  285  block 2, round 8: sums = x[7] + x[6]
    vswp        d26, d27                        //  286  blocks 0 to 1, round 8: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vswp        d20, d21                        //  286  blocks 0 to 1, round 8: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    veor        q8, q8, q2                      //  287  blocks 0 to 1, round 8: x[0,10] ^= rotated
    eor         r1, r1, r8, ror #19             //  287  block 2, round 8: x[3] ^= sums >>> 19
    veor        q12, q12, q3                    //  288  blocks 0 to 1, round 8: x[5,15] ^= rotated
    eor         r8, r2, r4, ror #19             //  288  block 2, round 8: x[4] ^= sums >>> 19
    vadd.i32    q0, q8, q11                     //  289  blocks 0 to 1, round 9: total = x[0,10] + x[12,6]
    add         r4, r1, r0                      //  289  block 2, round 8: sums = x[3] + x[2]
    vadd.i32    q1, q12, q15                    //  290  blocks 0 to 1, round 9: total = x[5,15] + x[1,11]
    add         r2, r8, r7                      //  290  block 2, round 8: sums = x[4] + x[7]
    vshl.i32    q2, q0, #7                      //  291  blocks 0 to 1, round 9: rotated = total << 7
    eor         r10, r10, r4, ror #14           //  291  block 2, round 8: x[0] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  292  blocks 0 to 1, round 9: rotated = total << 7
    eor         r4, r3, r2, ror #14             //  292  block 2, round 8: x[5] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  293  blocks 0 to 1, round 9: rotated += total >> 25
    add         r2, r10, r9                     //  293  block 2, round 9: sums = x[0] + x[12]
    vsra.u32    q3, q1, #25                     //  294  blocks 0 to 1, round 9: rotated += total >> 25
    add         r3, r4, r11                     //  294  block 2, round 9: sums = x[5] + x[1]
    vswp        d28, d29                        //  295  blocks 0 to 1, round 8: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    eor         r8, r8, r2, ror #25             //  295  block 2, round 9: x[4] ^= sums >>> 25
    veor        q9, q9, q2                      //  296  blocks 0 to 1, round 9: x[4,14] ^= rotated
    eor         r3, r12, r3, ror #25            //  296  block 2, round 9: x[9] ^= sums >>> 25
    vadd.i32    q0, q9, q8                      //  297  blocks 0 to 1, round 9: total = x[4,14] + x[0,10]
    add         r12, r8, r10                    //  297  block 2, round 9: sums = x[4] + x[0]
    veor        q13, q13, q3                    //  298  blocks 0 to 1, round 9: x[9,3] ^= rotated
    add         r2, r3, r4                      //  298  block 2, round 9: sums = x[9] + x[5]
    vadd.i32    q1, q13, q12                    //  299  blocks 0 to 1, round 9: total = x[9,3] + x[5,15]
    eor         lr, lr, r12, ror #23            //  299  block 2, round 9: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  300  blocks 0 to 1, round 9: rotated = total << 9
    eor         r2, r5, r2, ror #23             //  300  block 2, round 9: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  301  blocks 0 to 1, round 9: rotated = total << 9
    add         r12, lr, r8                     //  301  block 2, round 9: sums = x[8] + x[4]
    vsra.u32    q2, q0, #23                     //  302  blocks 0 to 1, round 9: rotated += total >> 23
    add         r5, r2, r3                      //  302  block 2, round 9: sums = x[13] + x[9]
    vsra.u32    q3, q1, #23                     //  303  blocks 0 to 1, round 9: rotated += total >> 23
    eor         r12, r9, r12, ror #19           //  303  block 2, round 9: x[12] ^= sums >>> 19
    eor         r11, r11, r5, ror #19           //  304  block 2, round 9: x[1] ^= sums >>> 19
    add         r5, r12, lr                     //  304  block 2, round 9: sums = x[12] + x[8]
    veor        q10, q10, q2                    //  305  blocks 0 to 1, round 9: x[8,2] ^= rotated
    add         r9, r11, r2                     //  305  block 2, round 9: sums = x[1] + x[13]
    vadd.i32    q0, q10, q9                     //  306  blocks 0 to 1, round 9: total = x[8,2] + x[4,14]
    eor         r10, r10, r5, ror #14           //  306  block 2, round 9: x[0] ^= sums >>> 14
    veor        q14, q14, q3                    //  307  blocks 0 to 1, round 9: x[13,7] ^= rotated
    eor         r9, r4, r9, ror #14             //  307  block 2, round 9: x[5] ^= sums >>> 14
    vadd.i32    q1, q14, q13                    //  308  blocks 0 to 1, round 9: total = x[13,7] + x[9,3]
    ldrd        r4, r5, [sp, #128]              //  308  block 2, round 9: load (x[10], x[11]) from parked
    vshl.i32    q2, q0, #13                     //  309  blocks 0 to 1, round 9: rotated = total << 13
    strd        r10, r11, [sp, #144]            //  309  block 2, round 9: store (x[0], x[1]) to parked
    vshl.i32    q3, q1, #13                     //  310  blocks 0 to 1, round 9: rotated = total << 13
    ldrd        r10, r11, [sp, #136]            //  310  block 2, round 9: load (x[14], x[15]) from parked
    vsra.u32    q2, q0, #19                     //  311  blocks 0 to 1, round 9: rotated += total >> 19
    strd        r8, r9, [sp, #152]              //  311  block 2, round 9: store (x[4], x[5]) to parked
    vsra.u32    q3, q1, #19                     //  312  blocks 0 to 1, round 9: rotated += total >> 19
    add         r9, r4, r6                      //  312  block 2, round 9: sums = x[10] + x[6]
    vswp        d26, d27                        //  313  blocks 0 to 1, round 9: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    add         r8, r11, r5                     //  313  block 2, round 9: sums = x[15] + x[11]
    veor        q11, q11, q2                    //  314  blocks 0 to 1, round 9: x[12,6] ^= rotated
    eor         r10, r10, r9, ror #25           //  314  block 2, round 9: x[14] ^= sums >>> 25
    vadd.i32    q0, q11, q10                    //  315  blocks 0 to 1, round 9: total = x[12,6] + x[8,2]
    eor         r9, r1, r8, ror #25             //  315  block 2, round 9: x[3] ^= sums >>> 25
    veor        q15, q15, q3                    //  316  blocks 0 to 1, round 9: x[1,11] ^= rotated
    add         r8, r10, r4                     //  316  block 2, round 9: sums = x[14] + x[10]
    vadd.i32    q1, q15, q14                    //  317  blocks 0 to 1, round 9: total = x[1,11] + x[13,7]
    add         r1, r9, r11                     //  317  block 2, round 9: sums = x[3] + x[15]
    vshl.i32    q2, q0, #18                     //  318  blocks 0 to 1, round 9: rotated = total << 18
    eor         r0, r0, r8, ror #23             //  318  block 2, round 9: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  319  blocks 0 to 1, round 9: rotated = total << 18
    eor         r8, r7, r1, ror #23             //  319  block 2, round 9: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  320  blocks 0 to 1, round 9: rotated += total >> 14
    add         r1, r0, r10                     //  320  block 2, round 9: sums = x[2] + x[14]
    vsra.u32    q3, q1, #14                     //  321  blocks 0 to 1, round 9: rotated += total >> 14
    add         r7, r8, r9                      //  321  block 2, round 9: sums = x[7] + x[3]
    vswp        d22, d23                        //  322  blocks 0 to 1, round 9: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vswp        d20, d21                        //  322  blocks 0 to 1, round 9: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    veor        q8, q8, q2                      //  323  blocks 0 to 1, round 9: x[0,10] ^= rotated
    eor         r1, r6, r1, ror #19             //  323  block 2, round 9: x[6] ^= sums >>> 19
    veor        q12, q12, q3                    //  324  blocks 0 to 1, round 9: x[5,15] ^= rotated
    eor         r5, r5, r7, ror #19             //  324  block 2, round 9: x[11] ^= sums >>> 19
    vadd.i32    q0, q8, q13                     //  325  blocks 0 to 1, round 10: total = x[0,10] + x[3,9]
    add         r6, r1, r0                      //  325  block 2, round 9: sums = x[6] + x[2]
    vadd.i32    q1, q12, q9                     //  326  blocks 0 to 1, round 10: total = x[5,15] + x[4,14]
    add         r7, r5, r8                      //  326  block 2, round 9: sums = x[11] + x[7]
    vshl.i32    q2, q0, #7                      //  327  blocks 0 to 1, round 10: rotated = total << 7
    eor         r6, r4, r6, ror #14             //  327  block 2, round 9: x[10] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  328  blocks 0 to 1, round 10: rotated = total << 7
    eor         r11, r11, r7, ror #14           //  328  block 2, round 9: x[15] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  329  blocks 0 to 1, round 10: rotated += total >> 25
    add         r7, r6, r3                      //  329  block 2, round 10: sums = x[10] + x[9]
    vsra.u32    q3, q1, #25                     //  330  blocks 0 to 1, round 10: rotated += total >> 25
    add         r4, r11, r10                    //  330  block 2, round 10: sums = x[15] + x[14]
    vswp        d28, d29                        //  331  blocks 0 to 1, round 9: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    eor         r7, r5, r7, ror #25             //  331  block 2, round 10: x[11] ^= sums >>> 25
    veor        q15, q15, q2                    //  332  blocks 0 to 1, round 10: x[1,11] ^= rotated
    eor         r5, r12, r4, ror #25            //  332  block 2, round 10: x[12] ^= sums >>> 25
    vadd.i32    q0, q15, q8                     //  333  blocks 0 to 1, round 10: total = x[1,11] + x[0,10]
    add         r4, r7, r6                      //  333  block 2, round 10: sums = x[11] + x[10]
    veor        q11, q11, q3                    //  334  blocks 0 to 1, round 10: x[6,12] ^= rotated
    add         r12, r5, r11                    //  334  block 2, round 10: sums = x[12] + x[15]
    vadd.i32    q1, q11, q12                    //  335  blocks 0 to 1, round 10: total = x[6,12] + x[5,15]
    eor         lr, lr, r4, ror #23             //  335  block 2, round 10: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  336  blocks 0 to 1, round 10: rotated = total << 9
    eor         r4, r2, r12, ror #23            //  336  block 2, round 10: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  337  blocks 0 to 1, round 10: rotated = total << 9
    add         r12, lr, r7                     //  337  block 2, round 10: sums = x[8] + x[11]
    vsra.u32    q2, q0, #23                     //  338  blocks 0 to 1, round 10: rotated += total >> 23
    add         r2, r4, r5                      //  338  block 2, round 10: sums = x[13] + x[12]
    vsra.u32    q3, q1, #23                     //  339  blocks 0 to 1, round 10: rotated += total >> 23
    eor         r12, r3, r12, ror #19           //  339  block 2, round 10: x[9] ^= sums >>> 19
    eor         r2, r10, r2, ror #19            //  340  block 2, round 10: x[14] ^= sums >>> 19
    add         r10, r12, lr                    //  340  block 2, round 10: sums = x[9] + x[8]
    veor        q10, q10, q2                    //  341  blocks 0 to 1, round 10: x[2,8] ^= rotated
    add         r3, r2, r4                      //  341  block 2, round 10: sums = x[14] + x[13]
    vadd.i32    q0, q10, q15                    //  342  blocks 0 to 1, round 10: total = x[2,8] + x[1,11]
    eor         r6, r6, r10, ror #14            //  342  block 2, round 10: x[10] ^= sums >>> 14
    veor        q14, q14, q3                    //  343  blocks 0 to 1, round 10: x[7,13] ^= rotated
    eor         r3, r11, r3, ror #14            //  343  block 2, round 10: x[15] ^= sums >>> 14
    vadd.i32    q1, q14, q11                    //  344  blocks 0 to 1, round 10: total = x[7,13] + x[6,12]
    ldrd        r10, r11, [sp, #144]            //  344  block 2, round 10: load (x[0], x[1]) from parked
    vshl.i32    q2, q0, #13                     //  345  blocks 0 to 1, round 10: rotated = total << 13
    strd        r6, r7, [sp, #128]              //  345  block 2, round 10: store (x[10], x[11]) to parked
    vshl.i32    q3, q1, #13                     //  346  blocks 0 to 1, round 10: rotated = total << 13
    ldrd        r6, r7, [sp, #152]              //  346  block 2, round 10: load (x[4], x[5]) from parked
    vsra.u32    q2, q0, #19                     //  347  blocks 0 to 1, round 10: rotated += total >> 19
    strd        r2, r3, [sp, #136]              //  347  block 2, round 10: store (x[14], x[15]) to parked
    vsra.u32    q3, q1, #19                     //  348  blocks 0 to 1, round 10: rotated += total >> 19
    add         r3, r10, r9                     //  348  block 2, round 10: sums = x[0] + x[3]
    vswp        d22, d23                        //  349  blocks 0 to 1, round 10: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    add         r2, r7, r6                      //  349  block 2, round 10: sums = x[5] + x[4]
    veor        q13, q13, q2                    //  350  blocks 0 to 1, round 10: x[3,9] ^= rotated
    eor         r11, r11, r3, ror #25           //  350  block 2, round 10: x[1] ^= sums >>> 25
    vadd.i32    q0, q13, q10                    //  351  blocks 0 to 1, round 10: total = x[3,9] + x[2,8]
    eor         r2, r1, r2, ror #25             //  351  block 2, round 10: x[6] ^= sums >>> 25
    veor        q9, q9, q3                      //  352  blocks 0 to 1, round 10: x[4,14] ^= rotated
    add         r3, r11, r10                    //  352  block 2, round 10: sums = x[1] + x[0]
    vadd.i32    q1, q9, q14                     //  353  blocks 0 to 1, round 10: total = x[4,14] + x[7,13]
    add         r1, r2, r7                      //  353  block 2, round 10: sums = x[6] + x[5]
    vshl.i32    q2, q0, #18                     //  354  blocks 0 to 1, round 10: rotated = total << 18
    eor         r0, r0, r3, ror #23             //  354  block 2, round 10: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  355  blocks 0 to 1, round 10: rotated = total << 18
    eor         r1, r8, r1, ror #23             //  355  block 2, round 10: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  356  blocks 0 to 1, round 10: rotated += total >> 14
    add         r8, r0, r11                     //  356  block 2, round 10: sums = x[2] + x[1]
    vsra.u32    q3, q1, #14                     //  357  blocks 0 to 1, round 10: rotated += total >> 14
    add         r3, r1, r2                      //  357  block 2, round 10: sums = x[7] + x[6]
    vswp        d26, d27                        //  358  blocks 0 to 1, round 10: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vswp        d20, d21                        //  358  blocks 0 to 1, round 10: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    veor        q8, q8, q2                      //  359  blocks 0 to 1, round 10: x[0,10] ^= rotated
    eor         r9, r9, r8, ror #19             //  359  block 2, round 10: x[3] ^= sums >>> 19
    veor        q12, q12, q3                    //  360  blocks 0 to 1, round 10: x[5,15] ^= rotated
    eor         r8, r6, r3, ror #19             //  360  block 2, round 10: x[4] ^= sums >>> 19
    vadd.i32    q0, q8, q11                     //  361  blocks 0 to 1, round 11: total = x[0,10] + x[12,6]
    add         r6, r9, r0                      //  361  block 2, round 10: sums = x[3] + x[2]
    vadd.i32    q1, q12, q15                    //  362  blocks 0 to 1, round 11: total = x[5,15] + x[1,11]
    add         r3, r8, r1                      //  362  block 2, round 10: sums = x[4] + x[7]
    vshl.i32    q2, q0, #7                      //  363  blocks 0 to 1, round 11: rotated = total << 7
    eor         r6, r10, r6, ror #14            //  363  block 2, round 10: x[0] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  364  blocks 0 to 1, round 11: rotated = total << 7
    eor         r7, r7, r3, ror #14             //  364  block 2, round 10: x[5] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  365  blocks 0 to 1, round 11: rotated += total >> 25
    add         r10, r6, r5                     //  365  block 2, round 11: sums = x[0] + x[12]
    vsra.u32    q3, q1, #25                     //  366  blocks 0 to 1, round 11: rotated += total >> 25
    add         r3, r7, r11                     //  366  block 2, round 11: sums = x[5] + x[1]
    vswp        d28, d29                        //  367  blocks 0 to 1, round 10: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    eor         r10, r8, r10, ror #25           //  367  block 2, round 11: x[4] ^= sums >>> 25
    veor        q9, q9, q2                      //  368  blocks 0 to 1, round 11: x[4,14] ^= rotated
    eor         r8, r12, r3, ror #25            //  368  block 2, round 11: x[9] ^= sums >>> 25
    vadd.i32    q0, q9, q8                      //  369  blocks 0 to 1, round 11: total = x[4,14] + x[0,10]
    add         r12, r10, r6                    //  369  block 2, round 11: sums = x[4] + x[0]
    veor        q13, q13, q3                    //  370  blocks 0 to 1, round 11: x[9,3] ^= rotated
    add         r3, r8, r7                      //  370  block 2, round 11: sums = x[9] + x[5]
    vadd.i32    q1, q13, q12                    //  371  blocks 0 to 1, round 11: total = x[9,3] + x[5,15]
    eor         r12, lr, r12, ror #23           //  371  block 2, round 11: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  372  blocks 0 to 1, round 11: rotated = total << 9
    eor         lr, r4, r3, ror #23             //  372  block 2, round 11: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  373  blocks 0 to 1, round 11: rotated = total << 9
    add         r3, r12, r10                    //  373  block 2, round 11: sums = x[8] + x[4]
    vsra.u32    q2, q0, #23                     //  374  blocks 0 to 1, round 11: rotated += total >> 23
    add         r4, lr, r8                      //  374  block 2, round 11: sums = x[13] + x[9]
    vsra.u32    q3, q1, #23                     //  375  blocks 0 to 1, round 11: rotated += total >> 23
    eor         r3, r5, r3, ror #19             //  375  block 2, round 11: x[12] ^= sums >>> 19
    eor         r5, r11, r4, ror #19            //  376  block 2, round 11: x[1] ^= sums >>> 19
    add         r4, r3, r12                     //  376  block 2, round 11: sums = x[12] + x[8]
    veor        q10, q10, q2                    //  377  blocks 0 to 1, round 11: x[8,2] ^= rotated
    add         r11, r5, lr                     //  377  block 2, round 11: sums = x[1] + x[13]
    vadd.i32    q0, q10, q9                     //  378  blocks 0 to 1, round 11: total = x[8,2] + x[4,14]
    eor         r4, r6, r4, ror #14             //  378  block 2, round 11: x[0] ^= sums >>> 14
    veor        q14, q14, q3                    //  379  blocks 0 to 1, round 11: x[13,7] ^= rotated
    eor         r11, r7, r11, ror #14           //  379  block 2, round 11: x[5] ^= sums >>> 14
    vadd.i32    q1, q14, q13                    //  380  blocks 0 to 1, round 11: total = x[13,7] + x[9,3]
    ldrd        r6, r7, [sp, #128]              //  380  block 2, round 11: load (x[10], x[11]) from parked
    vshl.i32    q2, q0, #13                     //  381  blocks 0 to 1, round 11: rotated = total << 13
    strd        r4, r5, [sp, #144]              //  381  block 2, round 11: store (x[0], x[1]) to parked
    vshl.i32    q3, q1, #13                     //  382  blocks 0 to 1, round 11: rotated = total << 13
    ldrd        r4, r5, [sp, #136]              //  382  block 2, round 11: load (x[14], x[15]) from parked
    vsra.u32    q2, q0, #19                     //  383  blocks 0 to 1, round 11: rotated += total >> 19
    strd        r10, r11, [sp, #152]            //  383  block 2, round 11: store (x[4], x[5]) to parked
    vsra.u32    q3, q1, #19                     //  384  blocks 0 to 1, round 11: rotated += total >> 19
    add         r11, r6, r2                     //  384  block 2, round 11: sums = x[10] + x[6]
    vswp        d26, d27                        //  385  blocks 0 to 1, round 11: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    add         r10, r5, r7                     //  385  block 2, round 11: sums = x[15] + x[11]
    veor        q11, q11, q2                    //  386  blocks 0 to 1, round 11: x[12,6] ^= rotated
    eor         r11, r4, r11, ror #25           //  386  block 2, round 11: x[14] ^= sums >>> 25
    vadd.i32    q0, q11, q10                    //  387  blocks 0 to 1, round 11: total = x[12,6] + x[8,2]
    eor         r4, r9, r10, ror #25            //  387  block 2, round 11: x[3] ^= sums >>> 25
    veor        q15, q15, q3                    //  388  blocks 0 to 1, round 11: x[1,11] ^= rotated
    add         r9, r11, r6                     //  388  block 2, round 11: sums = x[14] + x[10]
    vadd.i32    q1, q15, q14                    //  389  blocks 0 to 1, round 11: total = x[1,11] + x[13,7]
    add         r10, r4, r5                     //  389  block 2, round 11: sums = x[3] + x[15]
    vshl.i32    q2, q0, #18                     //  390  blocks 0 to 1, round 11: rotated = total << 18
    eor         r0, r0, r9, ror #23             //  390  block 2, round 11: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  391  blocks 0 to 1, round 11: rotated = total << 18
    eor         r1, r1, r10, ror #23            //  391  block 2, round 11: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  392  blocks 0 to 1, round 11: rotated += total >> 14
    add         r9, r0, r11                     //  392  block 2, round 11: sums = x[2] + x[14]
    vsra.u32    q3, q1, #14                     //  393  blocks 0 to 1, round 11: rotated += total >> 14
    add         r10, r1, r4                     //  393  block 2, round 11: sums = x[7] + x[3]
    vswp        d22, d23                        //  394  blocks 0 to 1, round 11: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vswp        d20, d21                        //  394  blocks 0 to 1, round 11: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    veor        q8, q8, q2                      //  395  blocks 0 to 1, round 11: x[0,10] ^= rotated
    eor         r2, r2, r9, ror #19             //  395  block 2, round 11: x[6] ^= sums >>> 19
    veor        q12, q12, q3                    //  396  blocks 0 to 1, round 11: x[5,15] ^= rotated
    eor         r9, r7, r10, ror #19            //  396  block 2, round 11: x[11] ^= sums >>> 19
    vadd.i32    q0, q8, q13                     //  397  blocks 0 to 1, round 12: total = x[0,10] + x[3,9]
    add         r10, r2, r0                     //  397  block 2, round 11: sums = x[6] + x[2]
    vadd.i32    q1, q12, q9                     //  398  blocks 0 to 1, round 12: total = x[5,15] + x[4,14]
    add         r7, r9, r1                      //  398  block 2, round 11: sums = x[11] + x[7]
    vshl.i32    q2, q0, #7                      //  399  blocks 0 to 1, round 12: rotated = total << 7
    eor         r10, r6, r10, ror #14           //  399  block 2, round 11: x[10] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  400  blocks 0 to 1, round 12: rotated = total << 7
    eor         r7, r5, r7, ror #14             //  400  block 2, round 11: x[15] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  401  blocks 0 to 1, round 12: rotated += total >> 25
    add         r5, r10, r8                     //  401  block 2, round 12: sums = x[10] + x[9]
    vsra.u32    q3, q1, #25                     //  402  blocks 0 to 1, round 12: rotated += total >> 25
    add         r6, r7, r11                     //  402  block 2, round 12: sums = x[15] + x[14]
    vswp        d28, d29                        //  403  blocks 0 to 1, round 11: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    eor         r9, r9, r5, ror #25             //  403  block 2, round 12: x[11] ^= sums >>> 25
    veor        q15, q15, q2                    //  404  blocks 0 to 1, round 12: x[1,11] ^= rotated
    eor         r3, r3, r6, ror #25             //  404  block 2, round 12: x[12] ^= sums >>> 25
    vadd.i32    q0, q15, q8                     //  405  blocks 0 to 1, round 12: total = x[1,11] + x[0,10]
    add         r6, r9, r10                     //  405  block 2, round 12: sums = x[11] + x[10]
    veor        q11, q11, q3                    //  406  blocks 0 to 1, round 12: x[6,12] ^= rotated
    add         r5, r3, r7                      //  406  block 2, round 12: sums = x[12] + x[15]
    vadd.i32    q1, q11, q12                    //  407  blocks 0 to 1, round 12: total = x[6,12] + x[5,15]
    eor         r12, r12, r6, ror #23           //  407  block 2, round 12: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  408  blocks 0 to 1, round 12: rotated = total << 9
    eor         lr, lr, r5, ror #23             //  408  block 2, round 12: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  409  blocks 0 to 1, round 12: rotated = total << 9
    add         r5, r12, r9                     //  409  block 2, round 12: sums = x[8] + x[11]
    vsra.u32    q2, q0, #23                     //  410  blocks 0 to 1, round 12: rotated += total >> 23
    add         r6, lr, r3                      //  410  block 2, round 12: sums = x[13] + x[12]
    vsra.u32    q3, q1, #23                     //  411  blocks 0 to 1, round 12: rotated += total >> 23
    eor         r5, r8, r5, ror #19             //  411  block 2, round 12: x[9] ^= sums >>> 19
    eor         r6, r11, r6, ror #19            //  412  block 2, round 12: x[14] ^= sums >>> 19
    add         r8, r5, r12                     //  412  block 2, round 12: sums = x[9] + x[8]
    veor        q10, q10, q2                    //  413  blocks 0 to 1, round 12: x[2,8] ^= rotated
    add         r11, r6, lr                     //  413  block 2, round 12: sums = x[14] + x[13]
    vadd.i32    q0, q10, q15                    //  414  blocks 0 to 1, round 12: total = x[2,8] + x[1,11]
    eor         r8, r10, r8, ror #14            //  414  block 2, round 12: x[10] ^= sums >>> 14
    veor        q14, q14, q3                    //  415  blocks 0 to 1, round 12: x[7,13] ^= rotated
    eor         r7, r7, r11, ror #14            //  415  block 2, round 12: x[15] ^= sums >>> 14
    vadd.i32    q1, q14, q11                    //  416  blocks 0 to 1, round 12: total = x[7,13] + x[6,12]
    ldrd        r10, r11, [sp, #144]            //  416  block 2, round 12: load (x[0], x[1]) from parked
    vshl.i32    q2, q0, #13                     //  417  blocks 0 to 1, round 12: rotated = total << 13
    strd        r8, r9, [sp, #128]              //  417  block 2, round 12: store (x[10], x[11]) to parked
    vshl.i32    q3, q1, #13                     //  418  blocks 0 to 1, round 12: rotated = total << 13
    ldrd        r8, r9, [sp, #152]              //  418  block 2, round 12: load (x[4], x[5]) from parked
    vsra.u32    q2, q0, #19                     //  419  blocks 0 to 1, round 12: rotated += total >> 19
    strd        r6, r7, [sp, #136]              //  419  block 2, round 12: store (x[14], x[15]) to parked
    vsra.u32    q3, q1, #19                     //  420  blocks 0 to 1, round 12: rotated += total >> 19
    add         r7, r10, r4                     //  420  block 2, round 12: sums = x[0] + x[3]
    vswp        d22, d23                        //  421  blocks 0 to 1, round 12: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    add         r6, r9, r8                      //  421  block 2, round 12: sums = x[5] + x[4]
    veor        q13, q13, q2                    //  422  blocks 0 to 1, round 12: x[3,9] ^= rotated
    eor         r11, r11, r7, ror #25           //  422  block 2, round 12: x[1] ^= sums >>> 25
    vadd.i32    q0, q13, q10                    //  423  blocks 0 to 1, round 12: total = x[3,9] + x[2,8]
    eor         r6, r2, r6, ror #25             //  423  block 2, round 12: x[6] ^= sums >>> 25
    veor        q9, q9, q3                      //  424  blocks 0 to 1, round 12: x[4,14] ^= rotated
    add         r7, r11, r10                    //  424  block 2, round 12: sums = x[1] + x[0]
    vadd.i32    q1, q9, q14                     //  425  blocks 0 to 1, round 12: total = x[4,14] + x[7,13]
    add         r2, r6, r9                      //  425  block 2, round 12: sums = x[6] + x[5]
    vshl.i32    q2, q0, #18                     //  426  blocks 0 to 1, round 12: rotated = total << 18
    eor         r0, r0, r7, ror #23             //  426  block 2, round 12: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  427  blocks 0 to 1, round 12: rotated = total << 18
    eor         r7, r1, r2, ror #23             //  427  block 2, round 12: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  428  blocks 0 to 1, round 12: rotated += total >> 14
    add         r2, r0, r11                     //  428  block 2, round 12: sums = x[2] + x[1]
    vsra.u32    q3, q1, #14                     //  429  blocks 0 to 1, round 12: rotated += total >> 14
    add         r1, r7, r6                      //  429  block 2, round 12: sums = x[7] + x[6]
    vswp        d26, d27                        //  430  blocks 0 to 1, round 12: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vswp        d20, d21                        //  430  blocks 0 to 1, round 12: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    veor        q8, q8, q2                      //  431  blocks 0 to 1, round 12: x[0,10] ^= rotated
    eor         r4, r4, r2, ror #19             //  431  block 2, round 12: x[3] ^= sums >>> 19
    veor        q12, q12, q3                    //  432  blocks 0 to 1, round 12: x[5,15] ^= rotated
    eor         r1, r8, r1, ror #19             //  432  block 2, round 12: x[4] ^= sums >>> 19
    vadd.i32    q0, q8, q11                     //  433  blocks 0 to 1, round 13: total = x[0,10] + x[12,6]
    add         r2, r4, r0                      //  433  block 2, round 12: sums = x[3] + x[2]
    vadd.i32    q1, q12, q15                    //  434  blocks 0 to 1, round 13: total = x[5,15] + x[1,11]
    add         r8, r1, r7                      //  434  block 2, round 12: sums = x[4] + x[7]
    vshl.i32    q2, q0, #7                      //  435  blocks 0 to 1, round 13: rotated = total << 7
    eor         r2, r10, r2, ror #14            //  435  block 2, round 12: x[0] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  436  blocks 0 to 1, round 13: rotated = total << 7
    eor         r9, r9, r8, ror #14             //  436  block 2, round 12: x[5] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  437  blocks 0 to 1, round 13: rotated += total >> 25
    add         r8, r2, r3                      //  437  block 2, round 13: sums = x[0] + x[12]
    vsra.u32    q3, q1, #25                     //  438  blocks 0 to 1, round 13: rotated += total >> 25
    add         r10, r9, r11                    //  438  block 2, round 13: sums = x[5] + x[1]
    vswp        d28, d29                        //  439  blocks 0 to 1, round 12: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    eor         r8, r1, r8, ror #25             //  439  block 2, round 13: x[4] ^= sums >>> 25
    veor        q9, q9, q2                      //  440  blocks 0 to 1, round 13: x[4,14] ^= rotated
    eor         r5, r5, r10, ror #25            //  440  block 2, round 13: x[9] ^= sums >>> 25
    vadd.i32    q0, q9, q8                      //  441  blocks 0 to 1, round 13: total = x[4,14] + x[0,10]
    add         r1, r8, r2                      //  441  block 2, round 13: sums = x[4] + x[0]
    veor        q13, q13, q3                    //  442  blocks 0 to 1, round 13: x[9,3] ^= rotated
    add         r10, r5, r9                     //  442  block 2, round 13: sums = x[9] + x[5]
    vadd.i32    q1, q13, q12                    //  443  blocks 0 to 1, round 13: total = x[9,3] + x[5,15]
    eor         r1, r12, r1, ror #23            //  443  block 2, round 13: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  444  blocks 0 to 1, round 13: rotated = total << 9
    eor         lr, lr, r10, ror #23            //  444  block 2, round 13: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  445  blocks 0 to 1, round 13: rotated = total << 9
    add         r12, r1, r8                     //  445  block 2, round 13: sums = x[8] + x[4]
    vsra.u32    q2, q0, #23                     //  446  blocks 0 to 1, round 13: rotated += total >> 23
    add         r10, lr, r5                     //  446  block 2, round 13: sums = x[13] + x[9]
    vsra.u32    q3, q1, #23                     //  447  blocks 0 to 1, round 13: rotated += total >> 23
    eor         r12, r3, r12, ror #19           //  447  block 2, round 13: x[12] ^= sums >>> 19
    eor         r11, r11, r10, ror #19          //  448  block 2, round 13: x[1] ^= sums >>> 19
    add         r10, r12, r1                    //  448  block 2, round 13: sums = x[12] + x[8]
    veor        q10, q10, q2                    //  449  blocks 0 to 1, round 13: x[8,2] ^= rotated
    add         r3, r11, lr                     //  449  block 2, round 13: sums = x[1] + x[13]
    vadd.i32    q0, q10, q9                     //  450  blocks 0 to 1, round 13: total = x[8,2] + x[4,14]
    eor         r10, r2, r10, ror #14           //  450  block 2, round 13: x[0] ^= sums >>> 14
    veor        q14, q14, q3                    //  451  blocks 0 to 1, round 13: x[13,7] ^= rotated
    eor         r9, r9, r3, ror #14             //  451  block 2, round 13: x[5] ^= sums >>> 14
    vadd.i32    q1, q14, q13                    //  452  blocks 0 to 1, round 13: total = x[13,7] + x[9,3]
    ldrd        r2, r3, [sp, #128]              //  452  block 2, round 13: load (x[10], x[11]) from parked
    vshl.i32    q2, q0, #13                     //  453  blocks 0 to 1, round 13: rotated = total << 13
    strd        r10, r11, [sp, #144]            //  453  block 2, round 13: store (x[0], x[1]) to parked
    vshl.i32    q3, q1, #13                     //  454  blocks 0 to 1, round 13: rotated = total << 13
    ldrd        r10, r11, [sp, #136]            //  454  block 2, round 13: load (x[14], x[15]) from parked
    vsra.u32    q2, q0, #19                     //  455  blocks 0 to 1, round 13: rotated += total >> 19
    strd        r8, r9, [sp, #152]              //  455  block 2, round 13: store (x[4], x[5]) to parked
    vsra.u32    q3, q1, #19                     //  456  blocks 0 to 1, round 13: rotated += total >> 19
    add         r8, r2, r6                      //  456  block 2, round 13: sums = x[10] + x[6]
    vswp        d26, d27                        //  457  blocks 0 to 1, round 13: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    add         r9, r11, r3                     //  457  block 2, round 13: sums = x[15] + x[11]
    veor        q11, q11, q2                    //  458  blocks 0 to 1, round 13: x[12,6] ^= rotated
    eor         r10, r10, r8, ror #25           //  458  block 2, round 13: x[14] ^= sums >>> 25
    vadd.i32    q0, q11, q10                    //  459  blocks 0 to 1, round 13: total = x[12,6] + x[8,2]
    eor         r9, r4, r9, ror #25             //  459  block 2, round 13: x[3] ^= sums >>> 25
    veor        q15, q15, q3                    //  460  blocks 0 to 1, round 13: x[1,11] ^= rotated
    add         r8, r10, r2                     //  460  block 2, round 13: sums = x[14] + x[10]
    vadd.i32    q1, q15, q14                    //  461  blocks 0 to 1, round 13: total = x[1,11] + x[13,7]
    add         r4, r9, r11                     //  461  block 2, round 13: sums = x[3] + x[15]
    vshl.i32    q2, q0, #18                     //  462  blocks 0 to 1, round 13: rotated = total << 18
    eor         r8, r0, r8, ror #23             //  462  block 2, round 13: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  463  blocks 0 to 1, round 13: rotated = total << 18
    eor         r7, r7, r4, ror #23             //  463  block 2, round 13: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  464  blocks 0 to 1, round 13: rotated += total >> 14
    add         r4, r8, r10                     //  464  block 2, round 13: sums = x[2] + x[14]
    vsra.u32    q3, q1, #14                     //  465  blocks 0 to 1, round 13: rotated += total >> 14
    add         r0, r7, r9                      //  465  block 2, round 13: sums = x[7] + x[3]
    vswp        d22, d23                        //  466  blocks 0 to 1, round 13: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vswp        d20, d21                        //  466  blocks 0 to 1, round 13: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    veor        q8, q8, q2                      //  467  blocks 0 to 1, round 13: x[0,10] ^= rotated
    eor         r6, r6, r4, ror #19             //  467  block 2, round 13: x[6] ^= sums >>> 19
    veor        q12, q12, q3                    //  468  blocks 0 to 1, round 13: x[5,15] ^= rotated
    eor         r0, r3, r0, ror #19             //  468  block 2, round 13: x[11] ^= sums >>> 19
    vadd.i32    q0, q8, q13                     //  469  blocks 0 to 1, round 14: total = x[0,10] + x[3,9]
    add         r4, r6, r8                      //  469  block 2, round 13: sums = x[6] + x[2]
    vadd.i32    q1, q12, q9                     //  470  blocks 0 to 1, round 14: total = x[5,15] + x[4,14]
    add         r3, r0, r7                      //  470  block 2, round 13: sums = x[11] + x[7]
    vshl.i32    q2, q0, #7                      //  471  blocks 0 to 1, round 14: rotated = total << 7
    eor         r4, r2, r4, ror #14             //  471  block 2, round 13: x[10] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  472  blocks 0 to 1, round 14: rotated = total << 7
    eor         r3, r11, r3, ror #14            //  472  block 2, round 13: x[15] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  473  blocks 0 to 1, round 14: rotated += total >> 25
    add         r11, r4, r5                     //  473  block 2, round 14: sums = x[10] + x[9]
    vsra.u32    q3, q1, #25                     //  474  blocks 0 to 1, round 14: rotated += total >> 25
    add         r2, r3, r10                     //  474  block 2, round 14: sums = x[15] + x[14]
    vswp        d28, d29                        //  475  blocks 0 to 1, round 13: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    eor         r11, r0, r11, ror #25           //  475  block 2, round 14: x[11] ^= sums >>> 25
    veor        q15, q15, q2                    //  476  blocks 0 to 1, round 14: x[1,11] ^= rotated
    eor         r12, r12, r2, ror #25           //  476  block 2, round 14: x[12] ^= sums >>> 25
    vadd.i32    q0, q15, q8                     //  477  blocks 0 to 1, round 14: total = x[1,11] + x[0,10]
    add         r0, r11, r4                     //  477  block 2, round 14: sums = x[11] + x[10]
    veor        q11, q11, q3                    //  478  blocks 0 to 1, round 14: x[6,12] ^= rotated
    add         r2, r12, r3                     //  478  block 2, round 14: sums = x[12] + x[15]
    vadd.i32    q1, q11, q12                    //  479  blocks 0 to 1, round 14: total = x[6,12] + x[5,15]
    eor         r0, r1, r0, ror #23             //  479  block 2, round 14: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  480  blocks 0 to 1, round 14: rotated = total << 9
    eor         r1, lr, r2, ror #23             //  480  block 2, round 14: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  481  blocks 0 to 1, round 14: rotated = total << 9
    add         lr, r0, r11                     //  481  block 2, round 14: sums = x[8] + x[11]
    vsra.u32    q2, q0, #23                     //  482  blocks 0 to 1, round 14: rotated += total >> 23
    add         r2, r1, r12                     //  482  block 2, round 14: sums = x[13] + x[12]
    vsra.u32    q3, q1, #23                     //  483  blocks 0 to 1, round 14: rotated += total >> 23
    eor         lr, r5, lr, ror #19             //  483  block 2, round 14: x[9] ^= sums >>> 19
    eor         r2, r10, r2, ror #19            //  484  block 2, round 14: x[14] ^= sums >>> 19
    add         r10, lr, r0                     //  484  block 2, round 14: sums = x[9] + x[8]
    veor        q10, q10, q2                    //  485  blocks 0 to 1, round 14: x[2,8] ^= rotated
    add         r5, r2, r1                      //  485  block 2, round 14: sums = x[14] + x[13]
    vadd.i32    q0, q10, q15                    //  486  blocks 0 to 1, round 14: total = x[2,8] + x[1,11]
    eor         r10, r4, r10, ror #14           //  486  block 2, round 14: x[10] ^= sums >>> 14
    veor        q14, q14, q3                    //  487  blocks 0 to 1, round 14: x[7,13] ^= rotated
    eor         r3, r3, r5, ror #14             //  487  block 2, round 14: x[15] ^= sums >>> 14
    vadd.i32    q1, q14, q11                    //  488  blocks 0 to 1, round 14: total = x[7,13] + x[6,12]
    ldrd        r4, r5, [sp, #144]              //  488  block 2, round 14: load (x[0], x[1]) from parked
    vshl.i32    q2, q0, #13                     //  489  blocks 0 to 1, round 14: rotated = total << 13
    strd        r10, r11, [sp, #128]            //  489  block 2, round 14: store (x[10], x[11]) to parked
    vshl.i32    q3, q1, #13                     //  490  blocks 0 to 1, round 14: rotated = total << 13
    ldrd        r10, r11, [sp, #152]            //  490  block 2, round 14: load (x[4], x[5]) from parked
    vsra.u32    q2, q0, #19                     //  491  blocks 0 to 1, round 14: rotated += total >> 19
    strd        r2, r3, [sp, #136]              //  491  block 2, round 14: store (x[14], x[15]) to parked
    vsra.u32    q3, q1, #19                     //  492  blocks 0 to 1, round 14: rotated += total >> 19
    add         r2, r4, r9                      //  492  block 2, round 14: sums = x[0] + x[3]
    vswp        d22, d23                        //  493  blocks 0 to 1, round 14: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    add         r3, r11, r10                    //  493  block 2, round 14: sums = x[5] + x[4]
    veor        q13, q13, q2                    //  494  blocks 0 to 1, round 14: x[3,9] ^= rotated
    eor         r5, r5, r2, ror #25             //  494  block 2, round 14: x[1] ^= sums >>> 25
    vadd.i32    q0, q13, q10                    //  495  blocks 0 to 1, round 14: total = x[3,9] + x[2,8]
    eor         r3, r6, r3, ror #25             //  495  block 2, round 14: x[6] ^= sums >>> 25
    veor        q9, q9, q3                      //  496  blocks 0 to 1, round 14: x[4,14] ^= rotated
    add         r2, r5, r4                      //  496  block 2, round 14: sums = x[1] + x[0]
    vadd.i32    q1, q9, q14                     //  497  blocks 0 to 1, round 14: total = x[4,14] + x[7,13]
    add         r6, r3, r11                     //  497  block 2, round 14: sums = x[6] + x[5]
    vshl.i32    q2, q0, #18                     //  498  blocks 0 to 1, round 14: rotated = total << 18
    eor         r2, r8, r2, ror #23             //  498  block 2, round 14: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  499  blocks 0 to 1, round 14: rotated = total << 18
    eor         r8, r7, r6, ror #23             //  499  block 2, round 14: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  500  blocks 0 to 1, round 14: rotated += total >> 14
    add         r7, r2, r5                      //  500  block 2, round 14: sums = x[2] + x[1]
    vsra.u32    q3, q1, #14                     //  501  blocks 0 to 1, round 14: rotated += total >> 14
    add         r6, r8, r3                      //  501  block 2, round 14: sums = x[7] + x[6]
    vswp        d26, d27                        //  502  blocks 0 to 1, round 14: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vswp        d20, d21                        //  502  blocks 0 to 1, round 14: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    veor        q8, q8, q2                      //  503  blocks 0 to 1, round 14: x[0,10] ^= rotated
    eor         r9, r9, r7, ror #19             //  503  block 2, round 14: x[3] ^= sums >>> 19
    veor        q12, q12, q3                    //  504  blocks 0 to 1, round 14: x[5,15] ^= rotated
    eor         r7, r10, r6, ror #19            //  504  block 2, round 14: x[4] ^= sums >>> 19
    vadd.i32    q0, q8, q11                     //  505  blocks 0 to 1, round 15: total = x[0,10] + x[12,6]
    add         r6, r9, r2                      //  505  block 2, round 14: sums = x[3] + x[2]
    vadd.i32    q1, q12, q15                    //  506  blocks 0 to 1, round 15: total = x[5,15] + x[1,11]
    add         r10, r7, r8                     //  506  block 2, round 14: sums = x[4] + x[7]
    vshl.i32    q2, q0, #7                      //  507  blocks 0 to 1, round 15: rotated = total << 7
    eor         r4, r4, r6, ror #14             //  507  block 2, round 14: x[0] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  508  blocks 0 to 1, round 15: rotated = total << 7
    eor         r11, r11, r10, ror #14          //  508  block 2, round 14: x[5] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  509  blocks 0 to 1, round 15: rotated += total >> 25
    add         r10, r4, r12                    //  509  block 2, round 15: sums = x[0] + x[12]
    vsra.u32    q3, q1, #25                     //  510  blocks 0 to 1, round 15: rotated += total >> 25
    add         r6, r11, r5                     //  510  block 2, round 15: sums = x[5] + x[1]
    vswp        d28, d29                        //  511  blocks 0 to 1, round 14: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    eor         r10, r7, r10, ror #25           //  511  block 2, round 15: x[4] ^= sums >>> 25
    veor        q9, q9, q2                      //  512  blocks 0 to 1, round 15: x[4,14] ^= rotated
    eor         r6, lr, r6, ror #25             //  512  block 2, round 15: x[9] ^= sums >>> 25
    vadd.i32    q0, q9, q8                      //  513  blocks 0 to 1, round 15: total = x[4,14] + x[0,10]
    add         lr, r10, r4                     //  513  block 2, round 15: sums = x[4] + x[0]
    veor        q13, q13, q3                    //  514  blocks 0 to 1, round 15: x[9,3] ^= rotated
    add         r7, r6, r11                     //  514  block 2, round 15: sums = x[9] + x[5]
    vadd.i32    q1, q13, q12                    //  515  blocks 0 to 1, round 15: total = x[9,3] + x[5,15]
    eor         lr, r0, lr, ror #23             //  515  block 2, round 15: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  516  blocks 0 to 1, round 15: rotated = total << 9
    eor         r7, r1, r7, ror #23             //  516  block 2, round 15: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  517  blocks 0 to 1, round 15: rotated = total << 9
    add         r0, lr, r10                     //  517  block 2, round 15: sums = x[8] + x[4]
    vsra.u32    q2, q0, #23                     //  518  blocks 0 to 1, round 15: rotated += total >> 23
    add         r1, r7, r6                      //  518  block 2, round 15: sums = x[13] + x[9]
    vsra.u32    q3, q1, #23                     //  519  blocks 0 to 1, round 15: rotated += total >> 23
    eor         r12, r12, r0, ror #19           //  519  block 2, round 15: x[12] ^= sums >>> 19
    eor         r1, r5, r1, ror #19             //  520  block 2, round 15: x[1] ^= sums >>> 19
    add         r0, r12, lr                     //  520  block 2, round 15: sums = x[12] + x[8]
    veor        q10, q10, q2                    //  521  blocks 0 to 1, round 15: x[8,2] ^= rotated
    add         r5, r1, r7                      //  521  block 2, round 15: sums = x[1] + x[13]
    vadd.i32    q0, q10, q9                     //  522  blocks 0 to 1, round 15: total = x[8,2] + x[4,14]
    eor         r0, r4, r0, ror #14             //  522  block 2, round 15: x[0] ^= sums >>> 14
    veor        q14, q14, q3                    //  523  blocks 0 to 1, round 15: x[13,7] ^= rotated
    eor         r11, r11, r5, ror #14           //  523  block 2, round 15: x[5] ^= sums >>> 14
    vadd.i32    q1, q14, q13                    //  524  blocks 0 to 1, round 15: total = x[13,7] + x[9,3]
    ldrd        r4, r5, [sp, #128]              //  524  block 2, round 15: load (x[10], x[11]) from parked
    vshl.i32    q2, q0, #13                     //  525  blocks 0 to 1, round 15: rotated = total << 13
    strd        r0, r1, [sp, #144]              //  525  block 2, round 15: store (x[0], x[1]) to parked
    vshl.i32    q3, q1, #13                     //  526  blocks 0 to 1, round 15: rotated = total << 13
    ldrd        r0, r1, [sp, #136]              //  526  block 2, round 15: load (x[14], x[15]) from parked
    vsra.u32    q2, q0, #19                     //  527  blocks 0 to 1, round 15: rotated += total >> 19
    strd        r10, r11, [sp, #152]            //  527  block 2, round 15: store (x[4], x[5]) to parked
    vsra.u32    q3, q1, #19                     //  528  blocks 0 to 1, round 15: rotated += total >> 19
    add         r10, r4, r3                     //  528  block 2, round 15: sums = x[10] + x[6]
    vswp        d26, d27                        //  529  blocks 0 to 1, round 15: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    add         r11, r1, r5                     //  529  block 2, round 15: sums = x[15] + x[11]
    veor        q11, q11, q2                    //  530  blocks 0 to 1, round 15: x[12,6] ^= rotated
    eor         r0, r0, r10, ror #25            //  530  block 2, round 15: x[14] ^= sums >>> 25
    vadd.i32    q0, q11, q10                    //  531  blocks 0 to 1, round 15: total = x[12,6] + x[8,2]
    eor         r9, r9, r11, ror #25            //  531  block 2, round 15: x[3] ^= sums >>> 25
    veor        q15, q15, q3                    //  532  blocks 0 to 1, round 15: x[1,11] ^= rotated
    add         r10, r0, r4                     //  532  block 2, round 15: sums = x[14] + x[10]
    vadd.i32    q1, q15, q14                    //  533  blocks 0 to 1, round 15: total = x[1,11] + x[13,7]
    add         r11, r9, r1                     //  533  block 2, round 15: sums = x[3] + x[15]
    vshl.i32    q2, q0, #18                     //  534  blocks 0 to 1, round 15: rotated = total << 18
    eor         r10, r2, r10, ror #23           //  534  block 2, round 15: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  535  blocks 0 to 1, round 15: rotated = total << 18
    eor         r11, r8, r11, ror #23           //  535  block 2, round 15: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  536  blocks 0 to 1, round 15: rotated += total >> 14
    add         r8, r10, r0                     //  536  block 2, round 15: sums = x[2] + x[14]
    vsra.u32    q3, q1, #14                     //  537  blocks 0 to 1, round 15: rotated += total >> 14
    add         r2, r11, r9                     //  537  block 2, round 15: sums = x[7] + x[3]
    vswp        d22, d23                        //  538  blocks 0 to 1, round 15: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vswp        d20, d21                        //  538  blocks 0 to 1, round 15: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    veor        q8, q8, q2                      //  539  blocks 0 to 1, round 15: x[0,10] ^= rotated
    eor         r8, r3, r8, ror #19             //  539  block 2, round 15: x[6] ^= sums >>> 19
    veor        q12, q12, q3                    //  540  blocks 0 to 1, round 15: x[5,15] ^= rotated
    eor         r5, r5, r2, ror #19             //  540  block 2, round 15: x[11] ^= sums >>> 19
    vadd.i32    q0, q8, q13                     //  541  blocks 0 to 1, round 16: total = x[0,10] + x[3,9]
    add         r2, r8, r10                     //  541  block 2, round 15: sums = x[6] + x[2]
    vadd.i32    q1, q12, q9                     //  542  blocks 0 to 1, round 16: total = x[5,15] + x[4,14]
    add         r3, r5, r11                     //  542  block 2, round 15: sums = x[11] + x[7]
    vshl.i32    q2, q0, #7                      //  543  blocks 0 to 1, round 16: rotated = total << 7
    eor         r2, r4, r2, ror #14             //  543  block 2, round 15: x[10] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  544  blocks 0 to 1, round 16: rotated = total << 7
    eor         r1, r1, r3, ror #14             //  544  block 2, round 15: x[15] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  545  blocks 0 to 1, round 16: rotated += total >> 25
    add         r3, r2, r6                      //  545  block 2, round 16: sums = x[10] + x[9]
    vsra.u32    q3, q1, #25                     //  546  blocks 0 to 1, round 16: rotated += total >> 25
    add         r4, r1, r0                      //  546  block 2, round 16: sums = x[15] + x[14]
    vswp        d28, d29                        //  547  blocks 0 to 1, round 15: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    eor         r3, r5, r3, ror #25             //  547  block 2, round 16: x[11] ^= sums >>> 25
    veor        q15, q15, q2                    //  548  blocks 0 to 1, round 16: x[1,11] ^= rotated
    eor         r5, r12, r4, ror #25            //  548  block 2, round 16: x[12] ^= sums >>> 25
    vadd.i32    q0, q15, q8                     //  549  blocks 0 to 1, round 16: total = x[1,11] + x[0,10]
    add         r4, r3, r2                      //  549  block 2, round 16: sums = x[11] + x[10]
    veor        q11, q11, q3                    //  550  blocks 0 to 1, round 16: x[6,12] ^= rotated
    add         r12, r5, r1                     //  550  block 2, round 16: sums = x[12] + x[15]
    vadd.i32    q1, q11, q12                    //  551  blocks 0 to 1, round 16: total = x[6,12] + x[5,15]
    eor         lr, lr, r4, ror #23             //  551  block 2, round 16: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  552  blocks 0 to 1, round 16: rotated = total << 9
    eor         r4, r7, r12, ror #23            //  552  block 2, round 16: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  553  blocks 0 to 1, round 16: rotated = total << 9
    add         r12, lr, r3                     //  553  block 2, round 16: sums = x[8] + x[11]
    vsra.u32    q2, q0, #23                     //  554  blocks 0 to 1, round 16: rotated += total >> 23
    add         r7, r4, r5                      //  554  block 2, round 16: sums = x[13] + x[12]
    vsra.u32    q3, q1, #23                     //  555  blocks 0 to 1, round 16: rotated += total >> 23
    eor         r12, r6, r12, ror #19           //  555  block 2, round 16: x[9] ^= sums >>> 19
    eor         r0, r0, r7, ror #19             //  556  block 2, round 16: x[14] ^= sums >>> 19
    add         r6, r12, lr                     //  556  block 2, round 16: sums = x[9] + x[8]
    veor        q10, q10, q2                    //  557  blocks 0 to 1, round 16: x[2,8] ^= rotated
    add         r7, r0, r4                      //  557  block 2, round 16: sums = x[14] + x[13]
    vadd.i32    q0, q10, q15                    //  558  blocks 0 to 1, round 16: total = x[2,8] + x[1,11]
    eor         r2, r2, r6, ror #14             //  558  block 2, round 16: x[10] ^= sums >>> 14
    veor        q14, q14, q3                    //  559  blocks 0 to 1, round 16: x[7,13] ^= rotated
    eor         r1, r1, r7, ror #14             //  559  block 2, round 16: x[15] ^= sums >>> 14
    vadd.i32    q1, q14, q11                    //  560  blocks 0 to 1, round 16: total = x[7,13] + x[6,12]
    ldrd        r6, r7, [sp, #144]              //  560  block 2, round 16: load (x[0], x[1]) from parked
    vshl.i32    q2, q0, #13                     //  561  blocks 0 to 1, round 16: rotated = total << 13
    strd        r2, r3, [sp, #128]              //  561  block 2, round 16: store (x[10], x[11]) to parked
    vshl.i32    q3, q1, #13                     //  562  blocks 0 to 1, round 16: rotated = total << 13
    ldrd        r2, r3, [sp, #152]              //  562  block 2, round 16: load (x[4], x[5]) from parked
    vsra.u32    q2, q0, #19                     //  563  blocks 0 to 1, round 16: rotated += total >> 19
    strd        r0, r1, [sp, #136]              //  563  block 2, round 16: store (x[14], x[15]) to parked
    vsra.u32    q3, q1, #19                     //  564  blocks 0 to 1, round 16: rotated += total >> 19
    add         r0, r6, r9                      //  564  block 2, round 16: sums = x[0] + x[3]
    vswp        d22, d23                        //  565  blocks 0 to 1, round 16: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    add         r1, r3, r2                      //  565  block 2, round 16: sums = x[5] + x[4]
    veor        q13, q13, q2                    //  566  blocks 0 to 1, round 16: x[3,9] ^= rotated
    eor         r7, r7, r0, ror #25             //  566  block 2, round 16: x[1] ^= sums >>> 25
    vadd.i32    q0, q13, q10                    //  567  blocks 0 to 1, round 16: total = x[3,9] + x[2,8]
    eor         r0, r8, r1, ror #25             //  567  block 2, round 16: x[6] ^= sums >>> 25
    veor        q9, q9, q3                      //  568  blocks 0 to 1, round 16: x[4,14] ^= rotated
    add         r8, r7, r6                      //  568  block 2, round 16: sums = x[1] + x[0]
    vadd.i32    q1, q9, q14                     //  569  blocks 0 to 1, round 16: total = x[4,14] + x[7,13]
    add         r1, r0, r3                      //  569  block 2, round 16: sums = x[6] + x[5]
    vshl.i32    q2, q0, #18                     //  570  blocks 0 to 1, round 16: rotated = total << 18
    eor         r8, r10, r8, ror #23            //  570  block 2, round 16: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  571  blocks 0 to 1, round 16: rotated = total << 18
    eor         r1, r11, r1, ror #23            //  571  block 2, round 16: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  572  blocks 0 to 1, round 16: rotated += total >> 14
    add         r10, r8, r7                     //  572  block 2, round 16: sums = x[2] + x[1]
    vsra.u32    q3, q1, #14                     //  573  blocks 0 to 1, round 16: rotated += total >> 14
    add         r11, r1, r0                     //  573  block 2, round 16: sums = x[7] + x[6]
    vswp        d26, d27                        //  574  blocks 0 to 1, round 16: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vswp        d20, d21                        //  574  blocks 0 to 1, round 16: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    veor        q8, q8, q2                      //  575  blocks 0 to 1, round 16: x[0,10] ^= rotated
    eor         r10, r9, r10, ror #19           //  575  block 2, round 16: x[3] ^= sums >>> 19
    veor        q12, q12, q3                    //  576  blocks 0 to 1, round 16: x[5,15] ^= rotated
    eor         r11, r2, r11, ror #19           //  576  block 2, round 16: x[4] ^= sums >>> 19
    vadd.i32    q0, q8, q11                     //  577  blocks 0 to 1, round 17: total = x[0,10] + x[12,6]
    add         r9, r10, r8                     //  577  block 2, round 16: sums = x[3] + x[2]
    vadd.i32    q1, q12, q15                    //  578  blocks 0 to 1, round 17: total = x[5,15] + x[1,11]
    add         r2, r11, r1                     //  578  block 2, round 16: sums = x[4] + x[7]
    vshl.i32    q2, q0, #7                      //  579  blocks 0 to 1, round 17: rotated = total << 7
    eor         r6, r6, r9, ror #14             //  579  block 2, round 16: x[0] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  580  blocks 0 to 1, round 17: rotated = total << 7
    eor         r3, r3, r2, ror #14             //  580  block 2, round 16: x[5] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  581  blocks 0 to 1, round 17: rotated += total >> 25
    add         r2, r6, r5                      //  581  block 2, round 17: sums = x[0] + x[12]
    vsra.u32    q3, q1, #25                     //  582  blocks 0 to 1, round 17: rotated += total >> 25
    add         r9, r3, r7                      //  582  block 2, round 17: sums = x[5] + x[1]
    vswp        d28, d29                        //  583  blocks 0 to 1, round 16: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    eor         r2, r11, r2, ror #25            //  583  block 2, round 17: x[4] ^= sums >>> 25
    veor        q9, q9, q2                      //  584  blocks 0 to 1, round 17: x[4,14] ^= rotated
    eor         r11, r12, r9, ror #25           //  584  block 2, round 17: x[9] ^= sums >>> 25
    vadd.i32    q0, q9, q8                      //  585  blocks 0 to 1, round 17: total = x[4,14] + x[0,10]
    add         r12, r2, r6                     //  585  block 2, round 17: sums = x[4] + x[0]
    veor        q13, q13, q3                    //  586  blocks 0 to 1, round 17: x[9,3] ^= rotated
    add         r9, r11, r3                     //  586  block 2, round 17: sums = x[9] + x[5]
    vadd.i32    q1, q13, q12                    //  587  blocks 0 to 1, round 17: total = x[9,3] + x[5,15]
    eor         lr, lr, r12, ror #23            //  587  block 2, round 17: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  588  blocks 0 to 1, round 17: rotated = total << 9
    eor         r9, r4, r9, ror #23             //  588  block 2, round 17: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  589  blocks 0 to 1, round 17: rotated = total << 9
    add         r12, lr, r2                     //  589  block 2, round 17: sums = x[8] + x[4]
    vsra.u32    q2, q0, #23                     //  590  blocks 0 to 1, round 17: rotated += total >> 23
    add         r4, r9, r11                     //  590  block 2, round 17: sums = x[13] + x[9]
    vsra.u32    q3, q1, #23                     //  591  blocks 0 to 1, round 17: rotated += total >> 23
    eor         r12, r5, r12, ror #19           //  591  block 2, round 17: x[12] ^= sums >>> 19
    eor         r7, r7, r4, ror #19             //  592  block 2, round 17: x[1] ^= sums >>> 19
    add         r5, r12, lr                     //  592  block 2, round 17: sums = x[12] + x[8]
    veor        q10, q10, q2                    //  593  blocks 0 to 1, round 17: x[8,2] ^= rotated
    add         r4, r7, r9                      //  593  block 2, round 17: sums = x[1] + x[13]
    vadd.i32    q0, q10, q9                     //  594  blocks 0 to 1, round 17: total = x[8,2] + x[4,14]
    eor         r6, r6, r5, ror #14             //  594  block 2, round 17: x[0] ^= sums >>> 14
    veor        q14, q14, q3                    //  595  blocks 0 to 1, round 17: x[13,7] ^= rotated
    eor         r3, r3, r4, ror #14             //  595  block 2, round 17: x[5] ^= sums >>> 14
    vadd.i32    q1, q14, q13                    //  596  blocks 0 to 1, round 17: total = x[13,7] + x[9,3]
    ldrd        r4, r5, [sp, #128]              //  596  block 2, round 17: load (x[10], x[11]) from parked
    vshl.i32    q2, q0, #13                     //  597  blocks 0 to 1, round 17: rotated = total << 13
    strd        r6, r7, [sp, #144]              //  597  block 2, round 17: store (x[0], x[1]) to parked
    vshl.i32    q3, q1, #13                     //  598  blocks 0 to 1, round 17: rotated = total << 13
    ldrd        r6, r7, [sp, #136]              //  598  block 2, round 17: load (x[14], x[15]) from parked
    vsra.u32    q2, q0, #19                     //  599  blocks 0 to 1, round 17: rotated += total >> 19
    strd        r2, r3, [sp, #152]              //  599  block 2, round 17: store (x[4], x[5]) to parked
    vsra.u32    q3, q1, #19                     //  600  blocks 0 to 1, round 17: rotated += total >> 19
    add         r2, r4, r0                      //  600  block 2, round 17: sums = x[10] + x[6]
    vswp        d26, d27                        //  601  blocks 0 to 1, round 17: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    add         r3, r7, r5                      //  601  block 2, round 17: sums = x[15] + x[11]
    veor        q11, q11, q2                    //  602  blocks 0 to 1, round 17: x[12,6] ^= rotated
    eor         r6, r6, r2, ror #25             //  602  block 2, round 17: x[14] ^= sums >>> 25
    vadd.i32    q0, q11, q10                    //  603  blocks 0 to 1, round 17: total = x[12,6] + x[8,2]
    eor         r3, r10, r3, ror #25            //  603  block 2, round 17: x[3] ^= sums >>> 25
    veor        q15, q15, q3                    //  604  blocks 0 to 1, round 17: x[1,11] ^= rotated
    add         r2, r6, r4                      //  604  block 2, round 17: sums = x[14] + x[10]
    vadd.i32    q1, q15, q14                    //  605  blocks 0 to 1, round 17: total = x[1,11] + x[13,7]
    add         r10, r3, r7                     //  605  block 2, round 17: sums = x[3] + x[15]
    vshl.i32    q2, q0, #18                     //  606  blocks 0 to 1, round 17: rotated = total << 18
    eor         r2, r8, r2, ror #23             //  606  block 2, round 17: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  607  blocks 0 to 1, round 17: rotated = total << 18
    eor         r10, r1, r10, ror #23           //  607  block 2, round 17: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  608  blocks 0 to 1, round 17: rotated += total >> 14
    add         r8, r2, r6                      //  608  block 2, round 17: sums = x[2] + x[14]
    vsra.u32    q3, q1, #14                     //  609  blocks 0 to 1, round 17: rotated += total >> 14
    add         r1, r10, r3                     //  609  block 2, round 17: sums = x[7] + x[3]
    vswp        d22, d23                        //  610  blocks 0 to 1, round 17: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vswp        d20, d21                        //  610  blocks 0 to 1, round 17: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    veor        q8, q8, q2                      //  611  blocks 0 to 1, round 17: x[0,10] ^= rotated
    eor         r8, r0, r8, ror #19             //  611  block 2, round 17: x[6] ^= sums >>> 19
    veor        q12, q12, q3                    //  612  blocks 0 to 1, round 17: x[5,15] ^= rotated
    eor         r0, r5, r1, ror #19             //  612  block 2, round 17: x[11] ^= sums >>> 19
    vadd.i32    q0, q8, q13                     //  613  blocks 0 to 1, round 18: total = x[0,10] + x[3,9]
    add         r1, r8, r2                      //  613  block 2, round 17: sums = x[6] + x[2]
    vadd.i32    q1, q12, q9                     //  614  blocks 0 to 1, round 18: total = x[5,15] + x[4,14]
    add         r5, r0, r10                     //  614  block 2, round 17: sums = x[11] + x[7]
    vshl.i32    q2, q0, #7                      //  615  blocks 0 to 1, round 18: rotated = total << 7
    eor         r1, r4, r1, ror #14             //  615  block 2, round 17: x[10] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  616  blocks 0 to 1, round 18: rotated = total << 7
    eor         r5, r7, r5, ror #14             //  616  block 2, round 17: x[15] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  617  blocks 0 to 1, round 18: rotated += total >> 25
    add         r7, r1, r11                     //  617  block 2, round 18: sums = x[10] + x[9]
    vsra.u32    q3, q1, #25                     //  618  blocks 0 to 1, round 18: rotated += total >> 25
    add         r4, r5, r6                      //  618  block 2, round 18: sums = x[15] + x[14]
    vswp        d28, d29                        //  619  blocks 0 to 1, round 17: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    eor         r7, r0, r7, ror #25             //  619  block 2, round 18: x[11] ^= sums >>> 25
    veor        q15, q15, q2                    //  620  blocks 0 to 1, round 18: x[1,11] ^= rotated
    eor         r12, r12, r4, ror #25           //  620  block 2, round 18: x[12] ^= sums >>> 25
    vadd.i32    q0, q15, q8                     //  621  blocks 0 to 1, round 18: total = x[1,11] + x[0,10]
    add         r4, r7, r1                      //  621  block 2, round 18: sums = x[11] + x[10]
    veor        q11, q11, q3                    //  622  blocks 0 to 1, round 18: x[6,12] ^= rotated
    add         r0, r12, r5                     //  622  block 2, round 18: sums = x[12] + x[15]
    vadd.i32    q1, q11, q12                    //  623  blocks 0 to 1, round 18: total = x[6,12] + x[5,15]
    eor         lr, lr, r4, ror #23             //  623  block 2, round 18: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  624  blocks 0 to 1, round 18: rotated = total << 9
    eor         r9, r9, r0, ror #23             //  624  block 2, round 18: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  625  blocks 0 to 1, round 18: rotated = total << 9
    add         r4, lr, r7                      //  625  block 2, round 18: sums = x[8] + x[11]
    vsra.u32    q2, q0, #23                     //  626  blocks 0 to 1, round 18: rotated += total >> 23
    add         r0, r9, r12                     //  626  block 2, round 18: sums = x[13] + x[12]
    vsra.u32    q3, q1, #23                     //  627  blocks 0 to 1, round 18: rotated += total >> 23
    eor         r11, r11, r4, ror #19           //  627  block 2, round 18: x[9] ^= sums >>> 19
    eor         r0, r6, r0, ror #19             //  628  block 2, round 18: x[14] ^= sums >>> 19
    add         r6, r11, lr                     //  628  block 2, round 18: sums = x[9] + x[8]
    veor        q10, q10, q2                    //  629  blocks 0 to 1, round 18: x[2,8] ^= rotated
    add         r4, r0, r9                      //  629  block 2, round 18: sums = x[14] + x[13]
    vadd.i32    q0, q10, q15                    //  630  blocks 0 to 1, round 18: total = x[2,8] + x[1,11]
    eor         r6, r1, r6, ror #14             //  630  block 2, round 18: x[10] ^= sums >>> 14
    veor        q14, q14, q3                    //  631  blocks 0 to 1, round 18: x[7,13] ^= rotated
    eor         r1, r5, r4, ror #14             //  631  block 2, round 18: x[15] ^= sums >>> 14
    vadd.i32    q1, q14, q11                    //  632  blocks 0 to 1, round 18: total = x[7,13] + x[6,12]
    ldrd        r4, r5, [sp, #144]              //  632  block 2, round 18: load (x[0], x[1]) from parked
    vshl.i32    q2, q0, #13                     //  633  blocks 0 to 1, round 18: rotated = total << 13
    strd        r6, r7, [sp, #128]              //  633  block 2, round 18: store (x[10], x[11]) to parked
    vshl.i32    q3, q1, #13                     //  634  blocks 0 to 1, round 18: rotated = total << 13
    ldrd        r6, r7, [sp, #152]              //  634  block 2, round 18: load (x[4], x[5]) from parked
    vsra.u32    q2, q0, #19                     //  635  blocks 0 to 1, round 18: rotated += total >> 19
    strd        r0, r1, [sp, #136]              //  635  block 2, round 18: store (x[14], x[15]) to parked
    vsra.u32    q3, q1, #19                     //  636  blocks 0 to 1, round 18: rotated += total >> 19
    add         r0, r4, r3                      //  636  block 2, round 18: sums = x[0] + x[3]
    vswp        d22, d23                        //  637  blocks 0 to 1, round 18: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    add         r1, r7, r6                      //  637  block 2, round 18: sums = x[5] + x[4]
    veor        q13, q13, q2                    //  638  blocks 0 to 1, round 18: x[3,9] ^= rotated
    eor         r5, r5, r0, ror #25             //  638  block 2, round 18: x[1] ^= sums >>> 25
    vadd.i32    q0, q13, q10                    //  639  blocks 0 to 1, round 18: total = x[3,9] + x[2,8]
    eor         r8, r8, r1, ror #25             //  639  block 2, round 18: x[6] ^= sums >>> 25
    veor        q9, q9, q3                      //  640  blocks 0 to 1, round 18: x[4,14] ^= rotated
    add         r1, r5, r4                      //  640  block 2, round 18: sums = x[1] + x[0]
    vadd.i32    q1, q9, q14                     //  641  blocks 0 to 1, round 18: total = x[4,14] + x[7,13]
    add         r0, r8, r7                      //  641  block 2, round 18: sums = x[6] + x[5]
    vshl.i32    q2, q0, #18                     //  642  blocks 0 to 1, round 18: rotated = total << 18
    eor         r1, r2, r1, ror #23             //  642  block 2, round 18: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  643  blocks 0 to 1, round 18: rotated = total << 18
    eor         r10, r10, r0, ror #23           //  643  block 2, round 18: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  644  blocks 0 to 1, round 18: rotated += total >> 14
    add         r0, r1, r5                      //  644  block 2, round 18: sums = x[2] + x[1]
    vsra.u32    q3, q1, #14                     //  645  blocks 0 to 1, round 18: rotated += total >> 14
    add         r2, r10, r8                     //  645  block 2, round 18: sums = x[7] + x[6]
    vswp        d26, d27                        //  646  blocks 0 to 1, round 18: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vswp        d20, d21                        //  646  blocks 0 to 1, round 18: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    veor        q8, q8, q2                      //  647  blocks 0 to 1, round 18: x[0,10] ^= rotated
    eor         r0, r3, r0, ror #19             //  647  block 2, round 18: x[3] ^= sums >>> 19
    veor        q12, q12, q3                    //  648  blocks 0 to 1, round 18: x[5,15] ^= rotated
    eor         r2, r6, r2, ror #19             //  648  block 2, round 18: x[4] ^= sums >>> 19
    vadd.i32    q0, q8, q11                     //  649  blocks 0 to 1, round 19: total = x[0,10] + x[12,6]
    add         r3, r0, r1                      //  649  block 2, round 18: sums = x[3] + x[2]
    vadd.i32    q1, q12, q15                    //  650  blocks 0 to 1, round 19: total = x[5,15] + x[1,11]
    add         r6, r2, r10                     //  650  block 2, round 18: sums = x[4] + x[7]
    vshl.i32    q2, q0, #7                      //  651  blocks 0 to 1, round 19: rotated = total << 7
    eor         r3, r4, r3, ror #14             //  651  block 2, round 18: x[0] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  652  blocks 0 to 1, round 19: rotated = total << 7
    eor         r4, r7, r6, ror #14             //  652  block 2, round 18: x[5] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  653  blocks 0 to 1, round 19: rotated += total >> 25
    add         r6, r3, r12                     //  653  block 2, round 19: sums = x[0] + x[12]
    vsra.u32    q3, q1, #25                     //  654  blocks 0 to 1, round 19: rotated += total >> 25
    add         r7, r4, r5                      //  654  block 2, round 19: sums = x[5] + x[1]
    vswp        d28, d29                        //  655  blocks 0 to 1, round 18: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    eor         r2, r2, r6, ror #25             //  655  block 2, round 19: x[4] ^= sums >>> 25
    veor        q9, q9, q2                      //  656  blocks 0 to 1, round 19: x[4,14] ^= rotated
    eor         r11, r11, r7, ror #25           //  656  block 2, round 19: x[9] ^= sums >>> 25
    vadd.i32    q0, q9, q8                      //  657  blocks 0 to 1, round 19: total = x[4,14] + x[0,10]
    add         r6, r2, r3                      //  657  block 2, round 19: sums = x[4] + x[0]
    veor        q13, q13, q3                    //  658  blocks 0 to 1, round 19: x[9,3] ^= rotated
    add         r7, r11, r4                     //  658  block 2, round 19: sums = x[9] + x[5]
    vadd.i32    q1, q13, q12                    //  659  blocks 0 to 1, round 19: total = x[9,3] + x[5,15]
    eor         lr, lr, r6, ror #23             //  659  block 2, round 19: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  660  blocks 0 to 1, round 19: rotated = total << 9
    eor         r9, r9, r7, ror #23             //  660  block 2, round 19: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  661  blocks 0 to 1, round 19: rotated = total << 9
    add         r7, lr, r2                      //  661  block 2, round 19: sums = x[8] + x[4]
    vsra.u32    q2, q0, #23                     //  662  blocks 0 to 1, round 19: rotated += total >> 23
    add         r6, r9, r11                     //  662  block 2, round 19: sums = x[13] + x[9]
    vsra.u32    q3, q1, #23                     //  663  blocks 0 to 1, round 19: rotated += total >> 23
    eor         r12, r12, r7, ror #19           //  663  block 2, round 19: x[12] ^= sums >>> 19
    eor         r7, r5, r6, ror #19             //  664  block 2, round 19: x[1] ^= sums >>> 19
    add         r6, r12, lr                     //  664  block 2, round 19: sums = x[12] + x[8]
    veor        q10, q10, q2                    //  665  blocks 0 to 1, round 19: x[8,2] ^= rotated
    add         r5, r7, r9                      //  665  block 2, round 19: sums = x[1] + x[13]
    vadd.i32    q0, q10, q9                     //  666  blocks 0 to 1, round 19: total = x[8,2] + x[4,14]
    eor         r6, r3, r6, ror #14             //  666  block 2, round 19: x[0] ^= sums >>> 14
    veor        q14, q14, q3                    //  667  blocks 0 to 1, round 19: x[13,7] ^= rotated
    eor         r3, r4, r5, ror #14             //  667  block 2, round 19: x[5] ^= sums >>> 14
    vadd.i32    q1, q14, q13                    //  668  blocks 0 to 1, round 19: total = x[13,7] + x[9,3]
    ldrd        r4, r5, [sp, #128]              //  668  block 2, round 19: load (x[10], x[11]) from parked
    vshl.i32    q2, q0, #13                     //  669  blocks 0 to 1, round 19: rotated = total << 13
    strd        r6, r7, [sp, #144]              //  669  block 2, round 19: store (x[0], x[1]) to parked
    vshl.i32    q3, q1, #13                     //  670  blocks 0 to 1, round 19: rotated = total << 13
    ldrd        r6, r7, [sp, #136]              //  670  block 2, round 19: load (x[14], x[15]) from parked
    vsra.u32    q2, q0, #19                     //  671  blocks 0 to 1, round 19: rotated += total >> 19
    strd        r2, r3, [sp, #152]              //  671  block 2, round 19: store (x[4], x[5]) to parked
    vsra.u32    q3, q1, #19                     //  672  blocks 0 to 1, round 19: rotated += total >> 19
    add         r3, r4, r8                      //  672  block 2, round 19: sums = x[10] + x[6]
    vswp        d26, d27                        //  673  blocks 0 to 1, round 19: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    add         r2, r7, r5                      //  673  block 2, round 19: sums = x[15] + x[11]
    veor        q11, q11, q2                    //  674  blocks 0 to 1, round 19: x[12,6] ^= rotated
    eor         r6, r6, r3, ror #25             //  674  block 2, round 19: x[14] ^= sums >>> 25
    vadd.i32    q0, q11, q10                    //  675  blocks 0 to 1, round 19: total = x[12,6] + x[8,2]
    eor         r3, r0, r2, ror #25             //  675  block 2, round 19: x[3] ^= sums >>> 25
    veor        q15, q15, q3                    //  676  blocks 0 to 1, round 19: x[1,11] ^= rotated
    add         r2, r6, r4                      //  676  block 2, round 19: sums = x[14] + x[10]
    vadd.i32    q1, q15, q14                    //  677  blocks 0 to 1, round 19: total = x[1,11] + x[13,7]
    add         r0, r3, r7                      //  677  block 2, round 19: sums = x[3] + x[15]
    vshl.i32    q2, q0, #18                     //  678  blocks 0 to 1, round 19: rotated = total << 18
    eor         r2, r1, r2, ror #23             //  678  block 2, round 19: x[2] ^= sums >>> 23
    vshl.i32    q3, q1, #18                     //  679  blocks 0 to 1, round 19: rotated = total << 18
    eor         r0, r10, r0, ror #23            //  679  block 2, round 19: x[7] ^= sums >>> 23
    vsra.u32    q2, q0, #14                     //  680  blocks 0 to 1, round 19: rotated += total >> 14
    add         r10, r2, r6                     //  680  block 2, round 19: sums = x[2] + x[14]
    vsra.u32    q3, q1, #14                     //  681  blocks 0 to 1, round 19: rotated += total >> 14
    add         r1, r0, r3                      //  681  block 2, round 19: sums = x[7] + x[3]
    vswp        d22, d23                        //  682  blocks 0 to 1, round 19: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vswp        d20, d21                        //  682  blocks 0 to 1, round 19: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    veor        q8, q8, q2                      //  683  blocks 0 to 1, round 19: x[0,10] ^= rotated
    eor         r10, r8, r10, ror #19           //  683  block 2, round 19: x[6] ^= sums >>> 19
    veor        q12, q12, q3                    //  684  blocks 0 to 1, round 19: x[5,15] ^= rotated
    eor         r1, r5, r1, ror #19             //  684  block 2, round 19: x[11] ^= sums >>> 19
    vadd.i32    q0, q8, q13                     //  685  blocks 0 to 1, round 20: total = x[0,10] + x[3,9]
    add         r8, r10, r2                     //  685  block 2, round 19: sums = x[6] + x[2]
    vadd.i32    q1, q12, q9                     //  686  blocks 0 to 1, round 20: total = x[5,15] + x[4,14]
    add         r5, r1, r0                      //  686  block 2, round 19: sums = x[11] + x[7]
    vshl.i32    q2, q0, #7                      //  687  blocks 0 to 1, round 20: rotated = total << 7
    eor         r8, r4, r8, ror #14             //  687  block 2, round 19: x[10] ^= sums >>> 14
    vshl.i32    q3, q1, #7                      //  688  blocks 0 to 1, round 20: rotated = total << 7
    eor         r5, r7, r5, ror #14             //  688  block 2, round 19: x[15] ^= sums >>> 14
    vsra.u32    q2, q0, #25                     //  689  blocks 0 to 1, round 20: rotated += total >> 25
    add         r7, r8, r11                     //  689  block 2, round 20: sums = x[10] + x[9]
    vsra.u32    q3, q1, #25                     //  690  blocks 0 to 1, round 20: rotated += total >> 25
    add         r4, r5, r6                      //  690  block 2, round 20: sums = x[15] + x[14]
    vswp        d28, d29                        //  691  blocks 0 to 1, round 19: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    eor         r7, r1, r7, ror #25             //  691  block 2, round 20: x[11] ^= sums >>> 25
    veor        q15, q15, q2                    //  692  blocks 0 to 1, round 20: x[1,11] ^= rotated
    eor         r1, r12, r4, ror #25            //  692  block 2, round 20: x[12] ^= sums >>> 25
    vadd.i32    q0, q15, q8                     //  693  blocks 0 to 1, round 20: total = x[1,11] + x[0,10]
    add         r12, r7, r8                     //  693  block 2, round 20: sums = x[11] + x[10]
    veor        q11, q11, q3                    //  694  blocks 0 to 1, round 20: x[6,12] ^= rotated
    add         r4, r1, r5                      //  694  block 2, round 20: sums = x[12] + x[15]
    vadd.i32    q1, q11, q12                    //  695  blocks 0 to 1, round 20: total = x[6,12] + x[5,15]
    eor         lr, lr, r12, ror #23            //  695  block 2, round 20: x[8] ^= sums >>> 23
    vshl.i32    q2, q0, #9                      //  696  blocks 0 to 1, round 20: rotated = total << 9
    eor         r12, r9, r4, ror #23            //  696  block 2, round 20: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #9                      //  697  blocks 0 to 1, round 20: rotated = total << 9
    add         r9, lr, r7                      //  697  block 2, round 20: sums = x[8] + x[11]
    vsra.u32    q2, q0, #23                     //  698  blocks 0 to 1, round 20: rotated += total >> 23
    add         r4, r12, r1                     //  698  block 2, round 20: sums = x[13] + x[12]
    vsra.u32    q3, q1, #23                     //  699  blocks 0 to 1, round 20: rotated += total >> 23
    eor         r11, r11, r9, ror #19           //  699  block 2, round 20: x[9] ^= sums >>> 19
    vldr        d0, [sp]                        //  700  block 0, output: load input[0] from input
    eor         r4, r6, r4, ror #19             //  700  block 2, round 20: x[14] ^= sums >>> 19
    veor        q10, q10, q2                    //  701  blocks 0 to 1, round 20: x[2,8] ^= rotated
    add         r6, r11, lr                     //  701  block 2, round 20: sums = x[9] + x[8]
    vadd.i32    q1, q10, q15                    //  702  blocks 0 to 1, round 20: total = x[2,8] + x[1,11]
    add         r9, r4, r12                     //  702  block 2, round 20: sums = x[14] + x[13]
    veor        q14, q14, q3                    //  703  blocks 0 to 1, round 20: x[7,13] ^= rotated
    eor         r6, r8, r6, ror #14             //  703  block 2, round 20: x[10] ^= sums >>> 14
    vadd.i32    q2, q14, q11                    //  704  blocks 0 to 1, round 20: total = x[7,13] + x[6,12]
    eor         r5, r5, r9, ror #14             //  704  block 2, round 20: x[15] ^= sums >>> 14
    vshl.i32    q3, q1, #13                     //  705  blocks 0 to 1, round 20: rotated = total << 13
    ldrd        r8, r9, [sp, #144]              //  705  block 2, round 20: load (x[0], x[1]) from parked
    vshl.i32    q4, q2, #13                     //  706  blocks 0 to 1, round 20: rotated = total << 13
    strd        r6, r7, [sp, #128]              //  706  block 2, round 20: store (x[10], x[11]) to parked
    vsra.u32    q3, q1, #19                     //  707  blocks 0 to 1, round 20: rotated += total >> 19
    ldrd        r6, r7, [sp, #152]              //  707  block 2, round 20: load (x[4], x[5]) from parked
    vsra.u32    q4, q2, #19                     //  708  blocks 0 to 1, round 20: rotated += total >> 19
    strd        r4, r5, [sp, #136]              //  708  block 2, round 20: store (x[14], x[15]) to parked
    vldr        d1, [sp, #8]                    //  709  block 0, output: load input[0] from input
    add         r4, r8, r3                      //  709  block 2, round 20: sums = x[0] + x[3]
    veor        q13, q13, q3                    //  710  blocks 0 to 1, round 20: x[3,9] ^= rotated
    add         r5, r7, r6                      //  710  block 2, round 20: sums = x[5] + x[4]
    vadd.i32    q1, q13, q10                    //  711  blocks 0 to 1, round 20: total = x[3,9] + x[2,8]
    eor         r4, r9, r4, ror #25             //  711  block 2, round 20: x[1] ^= sums >>> 25
    veor        q9, q9, q4                      //  712  blocks 0 to 1, round 20: x[4,14] ^= rotated
    eor         r5, r10, r5, ror #25            //  712  block 2, round 20: x[6] ^= sums >>> 25
    vadd.i32    q2, q9, q14                     //  713  blocks 0 to 1, round 20: total = x[4,14] + x[7,13]
    add         r9, r4, r8                      //  713  block 2, round 20: sums = x[1] + x[0]
    vshl.i32    q3, q1, #18                     //  714  blocks 0 to 1, round 20: rotated = total << 18
    add         r10, r5, r7                     //  714  block 2, round 20: sums = x[6] + x[5]
    vshl.i32    q4, q2, #18                     //  715  blocks 0 to 1, round 20: rotated = total << 18
    eor         r2, r2, r9, ror #23             //  715  block 2, round 20: x[2] ^= sums >>> 23
    vsra.u32    q3, q1, #14                     //  716  blocks 0 to 1, round 20: rotated += total >> 14
    eor         r0, r0, r10, ror #23            //  716  block 2, round 20: x[7] ^= sums >>> 23
    vsra.u32    q4, q2, #14                     //  717  blocks 0 to 1, round 20: rotated += total >> 14
    add         r10, r2, r4                     //  717  block 2, round 20: sums = x[2] + x[1]
    vtrn.32     d20, d26                        //  718  block 0, output: both, both = vtrn(x[2,8], x[3,9])
    vldr        d2, [sp, #16]                   //  718  block 0, output: load input[1] from input
    veor        q8, q8, q3                      //  719  blocks 0 to 1, round 20: x[0,10] ^= rotated
    add         r9, r0, r5                      //  719  block 2, round 20: sums = x[7] + x[6]
    veor        q12, q12, q4                    //  720  blocks 0 to 1, round 20: x[5,15] ^= rotated
    eor         r10, r3, r10, ror #19           //  720  block 2, round 20: x[3] ^= sums >>> 19
    vtrn.32     d16, d30                        //  721  block 0, output: both, both = vtrn(x[0,10], x[1,11])
    vldr        d3, [sp, #24]                   //  721  block 0, output: load input[1] from input
    vtrn.32     d18, d24                        //  722  block 0, output: both, both = vtrn(x[4,14], x[5,15])
    vtrn.32     d22, d28                        //  722  block 0, output: both, both = vtrn(x[6,12], x[7,13])
    vadd.i32    d4, d16, d0                     //  723  block 0, output: sums = both + input[0]
    vadd.i32    d5, d20, d1                     //  723  block 0, output: sums = both + input[0]
    vadd.i32    d6, d18, d2                     //  724  block 0, output: sums = both + input[1]
    vadd.i32    d7, d22, d3                     //  724  block 0, output: sums = both + input[1]
    vldr        d8, [sp, #32]                   //  725  block 0, output: load input[2] from input
    vtrn.32     d21, d27                        //  725  block 0, output: both, both = vtrn(x[2,8], x[3,9])
    vldr        d9, [sp, #40]                   //  726  block 0, output: load input[2] from input
    vtrn.32     d17, d31                        //  726  block 0, output: both, both = vtrn(x[0,10], x[1,11])
    vldr        d10, [sp, #48]                  //  727  block 0, output: load input[3] from input
    vtrn.32     d23, d29                        //  727  block 0, output: both, both = vtrn(x[6,12], x[7,13])
    vldr        d11, [sp, #56]                  //  728  block 0, output: load input[3] from input
    vtrn.32     d19, d25                        //  728  block 0, output: both, both = vtrn(x[4,14], x[5,15])
    vadd.i32    d16, d21, d8                    //  729  block 0, output: sums = both + input[2]
    vadd.i32    d17, d17, d9                    //  729  block 0, output: sums = both + input[2]
    vadd.i32    d18, d23, d10                   //  730  block 0, output: sums = both + input[3]
    vadd.i32    d19, d19, d11                   //  730  block 0, output: sums = both + input[3]
    vadd.i32    d20, d30, d0                    //  731  block 1, output: sums = both + input[0]
    vadd.i32    d21, d26, d1                    //  731  block 1, output: sums = both + input[0]
    vadd.i32    d22, d24, d2                    //  732  block 1, output: sums = both + input[1]
    vadd.i32    d23, d28, d3                    //  732  block 1, output: sums = both + input[1]
    vadd.i32    d24, d29, d10                   //  733  block 1, output: sums = both + input[3]
    vadd.i32    d25, d25, d11                   //  733  block 1, output: sums = both + input[3]
    vmov.i64    d28, #0xffffffff                //  734  block 1, output: _minus_one = 0xffffffff
    vmov.i64    d29, #0                         //  734  block 1, output: _minus_one = 0
    vsub.i32    q4, q4, q14                     //  735  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    eor         r6, r6, r9, ror #19             //  735  block 2, round 20: x[4] ^= sums >>> 19
    add         r9, r10, r2                     //  736  block 2, round 20: sums = x[3] + x[2]
    add         r3, r6, r0                      //  736  block 2, round 20: sums = x[4] + x[7]
    vadd.i32    d26, d27, d8                    //  737  block 1, output: sums = both + _rows[_counter_row]
    vadd.i32    d27, d31, d9                    //  737  block 1, output: sums = both + _rows[_counter_row]
    eor         r8, r8, r9, ror #14             //  738  block 2, round 20: x[0] ^= sums >>> 14
    ldr         r9, [sp, #452]                  //  738  reload m
    eor         r7, r7, r3, ror #14             //  739  block 2, round 20: x[5] ^= sums >>> 14
    ldr         r3, [sp, #456]                  //  739  reload c
    vmov        d30, r8, r4                     //  740  the rest of the output: halves = (x[0], x[1])
    vmov        d31, r2, r10                    //  740  the rest of the output: halves = (x[2], x[3])
    vld1.8      {d12}, [r9]!                    //  741  block 0, output: load halves from m
    vld1.8      {d13}, [r9]!                    //  742  block 0, output: load halves from m
    vld1.8      {d14}, [r9]!                    //  743  block 0, output: load halves from m
    vld1.8      {d15}, [r9]!                    //  744  block 0, output: load halves from m
    veor        q2, q6, q2                      //  745  block 0, output: results = halves ^ sums
    ldr         r2, [sp, #448]                  //  745  reload length
    veor        q3, q7, q3                      //  746  block 0, output: results = halves ^ sums
    ldr         r4, [sp, #128]                  //  746  the rest of the output: load x[10] from parked
    vst1.8      {d4-d5}, [r3]!                  //  747  block 0, output: store results to c
    subs        r2, r2, #192                    //  747  the rest of the output: left = length - 192
    vst1.8      {d6-d7}, [r3]!                  //  748  block 0, output: store results to c
    add         r8, sp, #352                    //  748  address of dump
    vld1.8      {d4}, [r9]!                     //  749  block 0, output: load halves from m
    vmov        d6, r6, r7                      //  749  the rest of the output: halves = (x[4], x[5])
    vld1.8      {d5}, [r9]!                     //  750  block 0, output: load halves from m
    vmov        d7, r5, r0                      //  750  the rest of the output: halves = (x[6], x[7])
    vld1.8      {d12}, [r9]!                    //  751  block 0, output: load halves from m
    vmov        d14, lr, r11                    //  751  the rest of the output: halves = (x[8], x[9])
    vld1.8      {d13}, [r9]!                    //  752  block 0, output: load halves from m
    add         r0, sp, #352                    //  752  address of dump
    veor        q8, q2, q8                      //  753  block 0, output: results = halves ^ sums
    ldr         lr, [sp, #132]                  //  753  the rest of the output: load x[11] from parked
    veor        q9, q6, q9                      //  754  block 0, output: results = halves ^ sums
    ldr         r5, [sp, #136]                  //  754  the rest of the output: load x[14] from parked
    vst1.8      {d16-d17}, [r3]!                //  755  block 0, output: store results to c
    vmov        d15, r4, lr                     //  755  the rest of the output: halves = (x[10], x[11])
    vst1.8      {d18-d19}, [r3]!                //  756  block 0, output: store results to c
    vmov        d4, r1, r12                     //  756  the rest of the output: halves = (x[12], x[13])
    vld1.8      {d16}, [r9]!                    //  757  block 1, output: load halves from m
    vld1.8      {d17}, [r9]!                    //  758  block 1, output: load halves from m
    vld1.8      {d18}, [r9]!                    //  759  block 1, output: load halves from m
    vld1.8      {d19}, [r9]!                    //  760  block 1, output: load halves from m
    veor        q8, q8, q10                     //  761  block 1, output: results = halves ^ sums
    ldr         r1, [sp, #140]                  //  761  the rest of the output: load x[15] from parked
    veor        q9, q9, q11                     //  762  block 1, output: results = halves ^ sums
    ldr         r12, [sp, #32]                  //  762  block 2, round 1: load x[8] from input
    vst1.8      {d16-d17}, [r3]!                //  763  block 1, output: store results to c
    vmov        d5, r5, r1                      //  763  the rest of the output: halves = (x[14], x[15])
    vst1.8      {d18-d19}, [r3]!                //  764  block 1, output: store results to c
    add         r1, r12, #3                     //  764  the rest of the output: t = x[8] + 3
    vld1.8      {d16}, [r9]!                    //  765  block 1, output: load halves from m
    vld1.8      {d17}, [r9]!                    //  766  block 1, output: load halves from m
    vld1.8      {d18}, [r9]!                    //  767  block 1, output: load halves from m
    vld1.8      {d19}, [r9]!                    //  768  block 1, output: load halves from m
    movcs       r8, r9                          //  768  the rest of the output: if cs: chosen = m
    veor        q8, q8, q13                     //  769  block 1, output: results = halves ^ sums
    ldr         r12, [sp, #460]                 //  769  reload rewind
    veor        q9, q9, q12                     //  770  block 1, output: results = halves ^ sums
    add         lr, r9, #64                     //  770  the rest of the output: m += 64
    vst1.8      {d16-d17}, [r3]!                //  771  block 1, output: store results to c
    sub         r12, lr, r12                    //  771  the rest of the output: following = m - rewind
    vst1.8      {d18-d19}, [r3]!                //  772  block 1, output: store results to c
    movcs       r0, r3                          //  772  the rest of the output: if cs: chosen = c
    vld1.8      {d20}, [r8]!                    //  773  the rest of the output: load halves from m
    add         lr, r3, #64                     //  773  the rest of the output: c += 64
    vld1.8      {d21}, [r8]!                    //  774  the rest of the output: load halves from m
    vld1.8      {d22}, [r8]!                    //  775  the rest of the output: load halves from m
    vld1.8      {d23}, [r8]!                    //  776  the rest of the output: load halves from m
    vld1.8      {d24}, [r8]!                    //  777  the rest of the output: load halves from m
    vld1.8      {d25}, [r8]!                    //  778  the rest of the output: load halves from m
    vld1.8      {d26}, [r8]!                    //  779  the rest of the output: load halves from m
    vsub.i32    q14, q4, q14                    //  780  the rest of the output: _rows[_counter_row] -= _minus_one
    str         r1, [sp, #32]                   //  780  the rest of the output: store t to input
    vadd.i32    q8, q15, q0                     //  781  the rest of the output: t = halves + input[0]
    str         r1, [sp, #96]                   //  781  the rest of the output: store t to arranged input
    vadd.i32    q9, q3, q1                      //  782  the rest of the output: t = halves + input[1]
    str         r2, [sp, #448]                  //  782  spill left
    vld1.8      {d27}, [r8]!                    //  783  the rest of the output: load halves from m
    vadd.i32    q14, q7, q14                    //  784  the rest of the output: t = halves + _rows[_counter_row]
    str         lr, [sp, #456]                  //  784  spill c
    veor        q10, q10, q8                    //  785  the rest of the output: results = halves ^ t
    str         r12, [sp, #452]                 //  785  spill following
    vadd.i32    q15, q2, q5                     //  786  the rest of the output: t = halves + input[3]
    veor        q11, q11, q9                    //  787  the rest of the output: results = halves ^ t
    vst1.8      {d20-d21}, [r0]!                //  788  the rest of the output: store results to c
    veor        q10, q12, q14                   //  789  the rest of the output: results = halves ^ t
    vst1.8      {d22-d23}, [r0]!                //  790  the rest of the output: store results to c
    veor        q11, q13, q15                   //  791  the rest of the output: results = halves ^ t
    vst1.8      {d20-d21}, [r0]!                //  792  the rest of the output: store results to c
    vst1.8      {d22-d23}, [r0]!                //  793  the rest of the output: store results to c
    bhi         .Lsalsa20_batches_batch
.Lsalsa20_batches_not_batch:
    tst         r2, #63                         //    1  the rest of the output: test left & 63
    beq         .Lsalsa20_batches_return
.Lsalsa20_batches_not_return:
    tst         r2, #32                         //    1  the rest of the output: test left & 32
    beq         .Lsalsa20_batches_under_32
.Lsalsa20_batches_not_under_32:                 // 10 cycles
    vld1.8      {d20}, [r9]!                    //    1  the rest of the output: load halves from m
    vld1.8      {d21}, [r9]!                    //    2  the rest of the output: load halves from m
    vld1.8      {d22}, [r9]!                    //    3  the rest of the output: load halves from m
    vld1.8      {d23}, [r9]!                    //    4  the rest of the output: load halves from m
    veor        q8, q10, q8                     //    5  the rest of the output: results = halves ^ t
    vst1.8      {d16-d17}, [r3]!                //    6  the rest of the output: store results to c
    veor        q8, q11, q9                     //    7  the rest of the output: results = halves ^ t
    vst1.8      {d16-d17}, [r3]!                //    8  the rest of the output: store results to c
    vmov        q8, q14                         //    9  copy t
    vmov        q9, q15                         //   10  copy t
.Lsalsa20_batches_under_32:
    tst         r2, #16                         //    1  the rest of the output: test left & 16
    beq         .Lsalsa20_batches_under_16
.Lsalsa20_batches_not_under_16:                 // 6 cycles
    vld1.8      {d20}, [r9]!                    //    1  the rest of the output: load halves from m
    vld1.8      {d21}, [r9]!                    //    2  the rest of the output: load halves from m
    veor        q8, q10, q8                     //    4  the rest of the output: text = halves ^ t
    vst1.8      {d16-d17}, [r3]!                //    5  the rest of the output: store text to c
    vmov        q8, q9                          //    6  copy t
.Lsalsa20_batches_under_16:
    tst         r2, #8                          //    1  the rest of the output: test left & 8
    beq         .Lsalsa20_batches_under_8
.Lsalsa20_batches_not_under_8:                  // 5 cycles
    vld1.8      {d18}, [r9]!                    //    1  the rest of the output: load t from m
    veor        d18, d18, d16                   //    3  the rest of the output: text = t ^ t'
    vext.8      q8, q8, q8, #8                  //    4  the rest of the output: key = vext(t, t, 8)
    vst1.8      {d18}, [r3]!                    //    5  the rest of the output: store text to c
.Lsalsa20_batches_under_8:
    tst         r2, #4                          //    1  the rest of the output: test left & 4
    beq         .Lsalsa20_batches_under_4
.Lsalsa20_batches_not_under_4:                  // 5 cycles
    vld1.32     {d18[]}, [r9]!                  //    1  the rest of the output: load text from m
    veor        d18, d18, d16                   //    3  the rest of the output: text ^= t
    vext.8      q8, q8, q8, #4                  //    4  the rest of the output: key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r3]!                 //    5  the rest of the output: store text.0 to c
.Lsalsa20_batches_under_4:
    tst         r2, #2                          //    1  the rest of the output: test left & 2
    beq         .Lsalsa20_batches_under_2
.Lsalsa20_batches_not_under_2:                  // 5 cycles
    vld1.16     {d18[]}, [r9]!                  //    1  the rest of the output: load text from m
    veor        d18, d18, d16                   //    3  the rest of the output: text ^= t
    vext.8      q8, q8, q8, #2                  //    4  the rest of the output: key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r3]!                 //    5  the rest of the output: store text.0 to c
.Lsalsa20_batches_under_2:
    tst         r2, #1                          //    1  the rest of the output: test left & 1
    beq         .Lsalsa20_batches_under_1
.Lsalsa20_batches_not_under_1:                  // 4 cycles
    vld1.8      {d17[]}, [r9]!                  //    1  the rest of the output: load text from m
    veor        d16, d17, d16                   //    3  the rest of the output: text ^= t
    vst1.8      {d16[0]}, [r3]!                 //    4  the rest of the output: store text.0 to c
.Lsalsa20_batches_under_1:
.Lsalsa20_batches_return:
    ldr         r12, [sp, #512]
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
