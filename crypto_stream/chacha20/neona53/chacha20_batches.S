// Generated from kernels/arx/variants.py by `./do generate chacha20_batches`. Edit that file, not this one.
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

// void chacha20_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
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
// Stack:     at most 592 bytes; cleared before return.
// Schedule:  Cortex-A53. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_batches, "ax", %progbits
    .arm
    .p2align    4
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
    vpush       {d8-d11}
    EHABI(.vsave {d8-d11})
    .cfi_def_cfa sp, 68
    .cfi_offset d8, -68; .cfi_offset d9, -60; .cfi_offset d10, -52; .cfi_offset d11, -44
    sub         lr, sp, #464
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #448]
    EHABI(.pad #-68; .save {sp}; .pad #448)
    .cfi_escape 0x0f, 0x04, 0x7d, 0xc0, 0x03, 0x06 // the caller's sp is at [sp, #448]
.Lchacha20_batches_entry:                       // 79 cycles
    add         lr, sp, #48                     //    1  address of input
    ldr         r4, [r12, #4]                   //    1  load x[12] from low
    movw        r5, #0x7865                     //    2  words = 0x7865
    ldr         r6, [r3, #8]                    //    2  load x[6] from key
    ldr         r7, [r12, #8]                   //    3  load high from high
    movw        r8, #0x6574                     //    3  words = 0x6574
    movw        r9, #0x646e                     //    4  words = 0x646e
    ldr         r10, [r3, #4]                   //    4  load x[5] from key
    vmov.i64    d17, #0                         //    5  _minus_one = 0
    str         r4, [sp, #396]                  //    5  spill x[12]
    ldr         r4, [r12]                       //    6  load nonce from nonce
    ldr         r11, [r3]                       //    7  load x[4] from key
    movt        r9, #0x3320                     //    7  x[1] = words | 0x3320 << 16
    str         r11, [sp, #16]                  //    8  store x[4] to input
    movt        r5, #0x6170                     //    8  x[0] = words | 0x6170 << 16
    str         r2, [sp, #384]                  //    9  spill length
    ldr         r2, [r4]                        //   10  load x[14] from nonce
    str         r9, [sp, #4]                    //   11  store x[1] to input
    str         r2, [sp, #56]                   //   12  store x[14] to input
    ldr         r4, [r4, #4]                    //   13  load x[15] from nonce
    str         r6, [sp, #24]                   //   14  store x[6] to input
    str         r10, [sp, #20]                  //   15  store x[5] to input
    ldr         r11, [r3, #12]                  //   16  load x[7] from key
    str         r5, [sp]                        //   17  store x[0] to input
    movt        r8, #0x6b20                     //   17  x[3] = words | 0x6b20 << 16
    movw        r5, #0x2d32                     //   18  words = 0x2d32
    vldr        d18, [sp, #16]                  //   18  load input[1] from input
    str         r8, [sp, #12]                   //   19  store x[3] to input
    movt        r5, #0x7962                     //   19  x[2] = words | 0x7962 << 16
    str         r5, [sp, #8]                    //   20  store x[2] to input
    add         r8, r8, r11                     //   20  round 1, for all blocks: x[3] += x[7]
    vldr        d21, [sp, #8]                   //   21  load input[0] from input
    ldr         r7, [r7]                        //   22  load x[13] from high
    vmov.i64    d16, #0xffffffff                //   22  _minus_one = 0xffffffff
    vldr        d20, [sp]                       //   23  load input[0] from input
    str         r11, [sp, #28]                  //   24  store x[7] to input
    str         r7, [sp, #388]                  //   25  spill x[13]
    ldr         r7, [sp, #388]                  //   26  reload x[13]
    add         r5, r5, r6                      //   26  round 1, for all blocks: x[2] += x[6]
    vmov        q11, q10                        //   27  copy input[0]
    str         r7, [sp, #52]                   //   27  store x[13] to input
    vldr        d19, [sp, #24]                  //   28  load input[1] from input
    vtrn.32     q10, q11                        //   29  x[0,2], x[1,3] = vtrn(input[0], input[0])
    str         r0, [sp, #388]                  //   30  spill c
    vmov        q12, q9                         //   31  copy input[1]
    str         r1, [sp, #392]                  //   31  spill m
    vtrn.32     q9, q12                         //   32  x[4,6], x[5,7] = vtrn(input[1], input[1])
    ldr         r0, [sp, #396]                  //   33  reload x[12]
    add         r1, r9, r10                     //   34  round 1, for all blocks: x[1] += x[5]
    ldr         r9, [r3, #20]                   //   34  load x[9] from key
    str         r4, [sp, #60]                   //   35  store x[15] to input
    vldr        d27, [sp, #56]                  //   36  load input[3] from input
    eor         r7, r1, r7                      //   36  round 1, for all blocks: x[13] = x[1] ^ x[13]
    str         r0, [sp, #48]                   //   37  store x[12] to input
    eor         r0, r5, r2                      //   37  round 1, for all blocks: x[14] = x[2] ^ x[14]
    vldr        d26, [sp, #48]                  //   38  load input[3] from input
    eor         r2, r8, r4                      //   38  round 1, for all blocks: x[15] = x[3] ^ x[15]
    vld1.32     {d28[]}, [lr:32]                //   39  load group.x[counter] from input
    add         lr, r9, r7, ror #16             //   39  round 1, for all blocks: x[9] += x[13] >>> 16
    eor         r4, lr, r10                     //   40  round 1, for all blocks: x[5] = x[9] ^ x[5]
    ldr         r10, [r3, #28]                  //   40  load x[11] from key
    vsub.i32    q8, q13, q8                     //   41  _rows[_counter_row] = input[3] - _minus_one
    str         r9, [sp, #36]                   //   41  store x[9] to input
    vadd.i32    q11, q11, q12                   //   42  round 1, for all batches: a = x[1,3] + x[5,7]
    ldr         r9, [r3, #24]                   //   42  load x[10] from key
    ldr         r3, [r3, #16]                   //   43  load x[8] from key
    add         r1, r1, r4, ror #20             //   43  round 1, for all blocks: x[1] += x[5] >>> 20
    vtrn.32     q13, q8                         //   44  x[12,14], x[13,15] = vtrn(input[3], _rows[_counter_row])
    str         r10, [sp, #44]                  //   45  store x[11] to input
    add         r10, r10, r2, ror #16           //   46  round 1, for all blocks: x[11] += x[15] >>> 16
    str         r3, [sp, #32]                   //   46  store x[8] to input
    vldr        d30, [sp, #32]                  //   47  load input[2] from input
    add         r3, r9, r0, ror #16             //   47  round 1, for all blocks: x[10] += x[14] >>> 16
    veor        q8, q8, q11                     //   48  round 1, for all batches: d = x[13,15] ^ a
    str         r9, [sp, #40]                   //   48  store x[10] to input
    vldr        d31, [sp, #40]                  //   49  load input[2] from input
    vrev32.16   q8, q8                          //   50  round 1, for all batches: d = vrev32(d)
    add         r9, sp, #144                    //   50  address of prepared halves
    eor         r11, r10, r11                   //   51  round 1, for all blocks: x[7] = x[11] ^ x[7]
    eor         r6, r3, r6                      //   51  round 1, for all blocks: x[6] = x[10] ^ x[6]
    vmov        q0, q15                         //   52  copy input[2]
    eor         r7, r1, r7, ror #16             //   52  round 1, for all blocks: x[13] = x[1] ^ (x[13] >>> 16)
    vtrn.32     q15, q0                         //   53  x[8,10], x[9,11] = vtrn(input[2], input[2])
    add         r8, r8, r11, ror #20            //   54  round 1, for all blocks: x[3] += x[7] >>> 20
    add         lr, lr, r7, ror #24             //   55  round 1, for all blocks: x[9] += x[13] >>> 24
    add         r5, r5, r6, ror #20             //   55  round 1, for all blocks: x[2] += x[6] >>> 20
    vadd.i32    q0, q0, q8                      //   56  round 1, for all batches: c = x[9,11] + d
    ldr         r12, [r12, #12]                 //   56  load rewind from rewind
    eor         r4, lr, r4, ror #20             //   57  round 1, for all blocks: x[5] = x[9] ^ (x[5] >>> 20)
    str         r1, [sp, #84]                   //   57  round 1, for all blocks: store x[1] to prepared
    veor        q12, q12, q0                    //   58  round 1, for all batches: b = x[5,7] ^ c
    str         r4, [sp, #100]                  //   58  round 1, for all blocks: store x[5] to prepared
    vshl.i32    q1, q12, #12                    //   59  round 1, for all batches: b' = b << 12
    vsra.u32    q1, q12, #20                    //   60  round 1, for all batches: b' += b >> 20
    str         r5, [sp, #88]                   //   60  round 1, for all blocks: store x[2] to prepared
    eor         r0, r5, r0, ror #16             //   61  round 1, for all blocks: x[14] = x[2] ^ (x[14] >>> 16)
    vst1.8      {d20-d21}, [r9:128]!            //   61  store x[0,2] to prepared halves
    vst1.8      {d18-d19}, [r9:128]!            //   62  store x[4,6] to prepared halves
    vsub.i32    d26, d26, d28                   //   62  group.x[counter] = x[12,14] - group.x[counter]
    vadd.i32    q9, q11, q1                     //   63  round 1, for all batches: x[1,3] = a + b'
    str         r12, [sp, #396]                 //   63  spill rewind
    eor         r1, r8, r2, ror #16             //   64  round 1, for all blocks: x[15] = x[3] ^ (x[15] >>> 16)
    str         r8, [sp, #92]                   //   64  round 1, for all blocks: store x[3] to prepared
    veor        q8, q8, q9                      //   65  round 1, for all batches: d ^= x[1,3]
    str         r1, [sp, #140]                  //   65  round 1, for all blocks: store x[15] to prepared
    vshl.i32    q10, q8, #8                     //   66  round 1, for all batches: d' = d << 8
    str         r0, [sp, #136]                  //   66  round 1, for all blocks: store x[14] to prepared
    vsra.u32    q10, q8, #24                    //   67  round 1, for all batches: x[13,15] = d' + (d >> 24)
    add         r1, r10, r1, ror #24            //   67  round 1, for all blocks: x[11] += x[15] >>> 24
    add         r0, r3, r0, ror #24             //   68  round 1, for all blocks: x[10] += x[14] >>> 24
    str         lr, [sp, #116]                  //   68  round 1, for all blocks: store x[9] to prepared
    vst1.8      {d30-d31}, [r9:128]!            //   69  store x[8,10] to prepared halves
    vadd.i32    q8, q0, q10                     //   70  round 1, for all batches: x[9,11] = c + x[13,15]
    str         r1, [sp, #124]                  //   70  round 1, for all blocks: store x[11] to prepared
    vst1.8      {d26-d27}, [r9:128]!            //   71  store (group.x[counter], x[12,14]) to prepared halves
    eor         r1, r1, r11, ror #20            //   71  round 1, for all blocks: x[7] = x[11] ^ (x[7] >>> 20)
    veor        q11, q1, q8                     //   72  round 1, for all batches: b = b' ^ x[9,11]
    str         r1, [sp, #108]                  //   72  round 1, for all blocks: store x[7] to prepared
    vshl.i32    q12, q11, #7                    //   73  round 1, for all batches: b' = b << 7
    str         r7, [sp, #132]                  //   73  round 1, for all blocks: store x[13] to prepared
    vsra.u32    q12, q11, #25                   //   74  round 1, for all batches: x[5,7] = b' + (b >> 25)
    str         r0, [sp, #120]                  //   74  round 1, for all blocks: store x[10] to prepared
    eor         r0, r0, r6, ror #20             //   75  round 1, for all blocks: x[6] = x[10] ^ (x[6] >>> 20)
    str         r0, [sp, #104]                  //   75  round 1, for all blocks: store x[6] to prepared
    vst1.8      {d18-d19}, [r9:128]!            //   76  store x[1,3] to prepared halves
    vst1.8      {d24-d25}, [r9:128]!            //   77  store x[5,7] to prepared halves
    vst1.8      {d16-d17}, [r9:128]!            //   78  store x[9,11] to prepared halves
    vst1.8      {d20-d21}, [r9:128]!            //   79  store x[13,15] to prepared halves
.Lchacha20_batches_batch:                       // 754 cycles an iteration
    add         r2, sp, #144                    //    1  address of prepared halves
    add         r0, sp, #48                     //    1  address of input
    ldr         r4, [sp]                        //    2  block 2, round 1: load x[0] from input
    vld1.8      {d16}, [r2:64]!                 //    3  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d17}, [r2:64]!                 //    4  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d18}, [r2:64]!                 //    5  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d19}, [r2:64]!                 //    6  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d20}, [r2:64]!                 //    7  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d21}, [r2:64]!                 //    8  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.8      {d22}, [r2:64]!                 //    9  blocks 0 to 1, round 1: load halves from prepared halves
    vld1.32     {d23[]}, [r0:32]                //   10  blocks 0 to 1, round 1: load group.x[counter] from input
    vld1.8      {d25}, [r2:64]!                 //   11  blocks 0 to 1, round 1: load halves from prepared halves
    vadd.i32    d24, d22, d23                   //   12  blocks 0 to 1, round 1: group.x[counter] = halves + group.x[counter]
    vld1.8      {d22}, [r2:64]!                 //   12  blocks 0 to 1, round 1: load halves from prepared halves
    vadd.i32    q8, q8, q9                      //   13  blocks 0 to 1, round 1: a = halves + halves'
    ldr         r1, [sp, #16]                   //   13  block 2, round 1: load x[4] from input
    vld1.8      {d23}, [r2:64]!                 //   14  blocks 0 to 1, round 1: load halves from prepared halves
    veor        q12, q12, q8                    //   15  blocks 0 to 1, round 1: d = (group.x[counter], halves) ^ a
    ldr         r12, [sp, #48]                  //   15  block 2, round 1: load x[12] from input
    vrev32.16   q12, q12                        //   16  blocks 0 to 1, round 1: d = vrev32(d)
    ldr         r6, [sp, #32]                   //   16  block 2, round 1: load x[8] from input
    vld1.8      {d26}, [r2:64]!                 //   17  blocks 0 to 1, round 1: load halves from prepared halves
    vswp        d22, d23                        //   17  blocks 0 to 1, round 1: x[3,1], x[3,1] = vswp(halves, halves')
    vadd.i32    q10, q10, q12                   //   18  blocks 0 to 1, round 1: c = halves + d
    add         r9, r12, #2                     //   18  block 2, round 1: x = x[12] + 2
    vld1.8      {d27}, [r2:64]!                 //   19  blocks 0 to 1, round 1: load halves from prepared halves
    add         r3, r4, r1                      //   19  block 2, round 1: x[0] += x[4]
    veor        q9, q9, q10                     //   20  blocks 0 to 1, round 1: b = halves ^ c
    eor         lr, r3, r9                      //   20  block 2, round 1: x[12] = x[0] ^ x
    vshl.i32    q14, q9, #12                    //   21  blocks 0 to 1, round 1: b' = b << 12
    ldr         r5, [sp, #84]                   //   21  block 2, round 1: load x[1] from prepared
    vsra.u32    q14, q9, #20                    //   22  blocks 0 to 1, round 1: b' += b >> 20
    add         r12, r6, lr, ror #16            //   22  block 2, round 1: x[8] += x[12] >>> 16
    vld1.8      {d18}, [r2:64]!                 //   23  blocks 0 to 1, round 1: load halves from prepared halves
    eor         r6, r12, r1                     //   23  block 2, round 1: x[4] = x[8] ^ x[4]
    vld1.8      {d19}, [r2:64]!                 //   24  blocks 0 to 1, round 1: load halves from prepared halves
    vadd.i32    q8, q8, q14                     //   25  blocks 0 to 1, round 1: x[0,2] = a + b'
    add         r4, r3, r6, ror #20             //   25  block 2, round 1: x[0] += x[4] >>> 20
    vld1.8      {d30}, [r2:64]!                 //   26  blocks 0 to 1, round 1: load halves from prepared halves
    eor         r7, r4, lr, ror #16             //   26  block 2, round 1: x[12] = x[0] ^ (x[12] >>> 16)
    veor        q12, q12, q8                    //   27  blocks 0 to 1, round 1: d ^= x[0,2]
    ldr         lr, [sp, #88]                   //   27  block 2, round 1: load x[2] from prepared
    vshl.i32    q0, q12, #8                     //   28  blocks 0 to 1, round 1: d' = d << 8
    add         r0, r12, r7, ror #24            //   28  block 2, round 1: x[8] += x[12] >>> 24
    vsra.u32    q0, q12, #24                    //   29  blocks 0 to 1, round 1: x[12,14] = d' + (d >> 24)
    ldr         r9, [sp, #92]                   //   29  block 2, round 1: load x[3] from prepared
    vld1.8      {d31}, [r2:64]!                 //   30  blocks 0 to 1, round 1: load halves from prepared halves
    eor         r1, r0, r6, ror #20             //   30  block 2, round 1: x[4] = x[8] ^ (x[4] >>> 20)
    vadd.i32    q8, q8, q13                     //   31  blocks 0 to 1, round 2: a = x[0,2] + halves
    ldr         r8, [sp, #100]                  //   31  block 2, round 1: load x[5] from prepared
    vadd.i32    q10, q10, q0                    //   32  blocks 0 to 1, round 1: x[8,10] = c + x[12,14]
    ldr         r3, [sp, #104]                  //   32  block 2, round 1: load x[6] from prepared
    vswp        d30, d31                        //   33  blocks 0 to 1, round 1: x[15,13], x[15,13] = vswp(halves, halves')
    vswp        d0, d1                          //   33  blocks 0 to 1, round 1: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    veor        q12, q14, q10                   //   34  blocks 0 to 1, round 1: b = b' ^ x[8,10]
    ldr         r6, [sp, #108]                  //   34  block 2, round 1: load x[7] from prepared
    vshl.i32    q14, q12, #7                    //   35  blocks 0 to 1, round 1: b' = b << 7
    str         r0, [sp, #112]                  //   35  block 2, round 1: store x[8] to prepared
    vsra.u32    q14, q12, #25                   //   36  blocks 0 to 1, round 1: x[4,6] = b' + (b >> 25)
    ldr         r12, [sp, #132]                 //   36  block 2, round 1: load x[13] from prepared
    veor        q12, q15, q8                    //   37  blocks 0 to 1, round 2: d = x[15,13] ^ a
    ldr         r2, [sp, #136]                  //   37  block 2, round 1: load x[14] from prepared
    vswp        d20, d21                        //   38  blocks 0 to 1, round 1: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    ldr         r0, [sp, #140]                  //   38  block 2, round 1: load x[15] from prepared
    vadd.i32    q11, q11, q14                   //   39  blocks 0 to 1, round 2: a = x[3,1] + x[4,6]
    ldr         r10, [sp, #120]                 //   39  block 2, round 1: load x[10] from prepared
    vrev32.16   q12, q12                        //   40  blocks 0 to 1, round 2: d = vrev32(d)
    ldr         r11, [sp, #124]                 //   40  block 2, round 1: load x[11] from prepared
    veor        q15, q0, q11                    //   41  blocks 0 to 1, round 2: d = x[14,12] ^ a
    add         r4, r4, r8, ror #25             //   41  block 2, round 2: x[0] += x[5] >>> 25
    vrev32.16   q15, q15                        //   42  blocks 0 to 1, round 2: d = vrev32(d)
    add         r5, r5, r3, ror #25             //   42  block 2, round 2: x[1] += x[6] >>> 25
    vadd.i32    q10, q10, q12                   //   43  blocks 0 to 1, round 2: c = x[10,8] + d
    add         lr, lr, r6, ror #25             //   43  block 2, round 2: x[2] += x[7] >>> 25
    vadd.i32    q9, q9, q15                     //   44  blocks 0 to 1, round 2: c = halves + d
    add         r9, r9, r1, ror #25             //   44  block 2, round 2: x[3] += x[4] >>> 25
    veor        q13, q13, q10                   //   45  blocks 0 to 1, round 2: b = halves ^ c
    eor         r0, r4, r0, ror #24             //   45  block 2, round 2: x[15] = x[0] ^ (x[15] >>> 24)
    veor        q14, q14, q9                    //   46  blocks 0 to 1, round 2: b = x[4,6] ^ c
    eor         r7, r5, r7, ror #24             //   46  block 2, round 2: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q0, q13, #12                    //   47  blocks 0 to 1, round 2: b' = b << 12
    eor         r12, lr, r12, ror #24           //   47  block 2, round 2: x[13] = x[2] ^ (x[13] >>> 24)
    vshl.i32    q1, q14, #12                    //   48  blocks 0 to 1, round 2: b' = b << 12
    eor         r2, r9, r2, ror #24             //   48  block 2, round 2: x[14] = x[3] ^ (x[14] >>> 24)
    vsra.u32    q0, q13, #20                    //   49  blocks 0 to 1, round 2: b' += b >> 20
    add         r10, r10, r0, ror #16           //   49  block 2, round 2: x[10] += x[15] >>> 16
    vsra.u32    q1, q14, #20                    //   50  blocks 0 to 1, round 2: b' += b >> 20
    add         r11, r11, r7, ror #16           //   50  block 2, round 2: x[11] += x[12] >>> 16
    eor         r8, r10, r8, ror #25            //   51  block 2, round 2: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r3, r11, r3, ror #25            //   51  block 2, round 2: x[6] = x[11] ^ (x[6] >>> 25)
    vadd.i32    q8, q8, q0                      //   52  blocks 0 to 1, round 2: x[0,2] = a + b'
    vadd.i32    q11, q11, q1                    //   53  blocks 0 to 1, round 2: x[3,1] = a + b'
    add         r4, r4, r8, ror #20             //   53  block 2, round 2: x[0] += x[5] >>> 20
    veor        q12, q12, q8                    //   54  blocks 0 to 1, round 2: d ^= x[0,2]
    add         r5, r5, r3, ror #20             //   54  block 2, round 2: x[1] += x[6] >>> 20
    veor        q13, q15, q11                   //   55  blocks 0 to 1, round 2: d ^= x[3,1]
    eor         r0, r4, r0, ror #16             //   55  block 2, round 2: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q14, q12, #8                    //   56  blocks 0 to 1, round 2: d' = d << 8
    eor         r7, r5, r7, ror #16             //   56  block 2, round 2: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q15, q13, #8                    //   57  blocks 0 to 1, round 2: d' = d << 8
    add         r10, r10, r0, ror #24           //   57  block 2, round 2: x[10] += x[15] >>> 24
    vsra.u32    q14, q12, #24                   //   58  blocks 0 to 1, round 2: x[15,13] = d' + (d >> 24)
    add         r11, r11, r7, ror #24           //   58  block 2, round 2: x[11] += x[12] >>> 24
    vsra.u32    q15, q13, #24                   //   59  blocks 0 to 1, round 2: x[14,12] = d' + (d >> 24)
    eor         r8, r10, r8, ror #20            //   59  block 2, round 2: x[5] = x[10] ^ (x[5] >>> 20)
    vswp        d22, d23                        //   60  blocks 0 to 1, round 2: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r3, r11, r3, ror #20            //   60  block 2, round 2: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q10, q10, q14                   //   61  blocks 0 to 1, round 2: x[10,8] = c + x[15,13]
    strd        r10, r11, [sp, #64]             //   61  block 2, round 2: store (x[10], x[11]) to parked
    vadd.i32    q9, q9, q15                     //   62  blocks 0 to 1, round 2: x[9,11] = c + x[14,12]
    ldrd        r10, r11, [sp, #112]            //   62  block 2, round 2: load (x[8], x[9]) from prepared
    veor        q12, q0, q10                    //   63  blocks 0 to 1, round 2: b = b' ^ x[10,8]
    add         r5, r5, r8, ror #25             //   63  block 2, round 3: x[1] += x[5] >>> 25
    veor        q13, q1, q9                     //   64  blocks 0 to 1, round 2: b = b' ^ x[9,11]
    add         r10, r10, r12, ror #16          //   64  block 2, round 2: x[8] += x[13] >>> 16
    vshl.i32    q0, q12, #7                     //   65  blocks 0 to 1, round 2: b' = b << 7
    add         r11, r11, r2, ror #16           //   65  block 2, round 2: x[9] += x[14] >>> 16
    vshl.i32    q1, q13, #7                     //   66  blocks 0 to 1, round 2: b' = b << 7
    eor         r6, r10, r6, ror #25            //   66  block 2, round 2: x[7] = x[8] ^ (x[7] >>> 25)
    vsra.u32    q0, q12, #25                    //   67  blocks 0 to 1, round 2: x[5,7] = b' + (b >> 25)
    eor         r1, r11, r1, ror #25            //   67  block 2, round 2: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q1, q13, #25                    //   68  blocks 0 to 1, round 2: x[4,6] = b' + (b >> 25)
    add         lr, lr, r6, ror #20             //   68  block 2, round 2: x[2] += x[7] >>> 20
    vswp        d30, d31                        //   69  blocks 0 to 1, round 2: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d28, d29                        //   69  blocks 0 to 1, round 2: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q11, q11, q0                    //   70  blocks 0 to 1, round 3: a = x[1,3] + x[5,7]
    add         r9, r9, r1, ror #20             //   70  block 2, round 2: x[3] += x[4] >>> 20
    vadd.i32    q8, q8, q1                      //   71  blocks 0 to 1, round 3: a = x[0,2] + x[4,6]
    eor         r12, lr, r12, ror #16           //   71  block 2, round 2: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q12, q14, q11                   //   72  blocks 0 to 1, round 3: d = x[13,15] ^ a
    eor         r2, r9, r2, ror #16             //   72  block 2, round 2: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q13, q15, q8                    //   73  blocks 0 to 1, round 3: d = x[12,14] ^ a
    add         r10, r10, r12, ror #24          //   73  block 2, round 2: x[8] += x[13] >>> 24
    vswp        d20, d21                        //   74  blocks 0 to 1, round 2: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r11, r11, r2, ror #24           //   74  block 2, round 2: x[9] += x[14] >>> 24
    vrev32.16   q13, q13                        //   75  blocks 0 to 1, round 3: d = vrev32(d)
    eor         r6, r10, r6, ror #20            //   75  block 2, round 2: x[7] = x[8] ^ (x[7] >>> 20)
    vrev32.16   q12, q12                        //   76  blocks 0 to 1, round 3: d = vrev32(d)
    eor         r1, r11, r1, ror #20            //   76  block 2, round 2: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q10, q10, q13                   //   77  blocks 0 to 1, round 3: c = x[8,10] + d
    add         lr, lr, r3, ror #25             //   77  block 2, round 3: x[2] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //   78  blocks 0 to 1, round 3: c = x[9,11] + d
    add         r4, r4, r1, ror #25             //   78  block 2, round 3: x[0] += x[4] >>> 25
    veor        q14, q1, q10                    //   79  blocks 0 to 1, round 3: b = x[4,6] ^ c
    add         r9, r9, r6, ror #25             //   79  block 2, round 3: x[3] += x[7] >>> 25
    veor        q15, q0, q9                     //   80  blocks 0 to 1, round 3: b = x[5,7] ^ c
    eor         r7, r4, r7, ror #24             //   80  block 2, round 3: x[12] = x[0] ^ (x[12] >>> 24)
    vshl.i32    q0, q14, #12                    //   81  blocks 0 to 1, round 3: b' = b << 12
    eor         r12, r5, r12, ror #24           //   81  block 2, round 3: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q1, q15, #12                    //   82  blocks 0 to 1, round 3: b' = b << 12
    eor         r2, lr, r2, ror #24             //   82  block 2, round 3: x[14] = x[2] ^ (x[14] >>> 24)
    vsra.u32    q0, q14, #20                    //   83  blocks 0 to 1, round 3: b' += b >> 20
    eor         r0, r9, r0, ror #24             //   83  block 2, round 3: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q1, q15, #20                    //   84  blocks 0 to 1, round 3: b' += b >> 20
    add         r10, r10, r7, ror #16           //   84  block 2, round 3: x[8] += x[12] >>> 16
    add         r11, r11, r12, ror #16          //   85  block 2, round 3: x[9] += x[13] >>> 16
    eor         r1, r10, r1, ror #25            //   85  block 2, round 3: x[4] = x[8] ^ (x[4] >>> 25)
    vadd.i32    q8, q8, q0                      //   86  blocks 0 to 1, round 3: x[0,2] = a + b'
    eor         r8, r11, r8, ror #25            //   86  block 2, round 3: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q11, q11, q1                    //   87  blocks 0 to 1, round 3: x[1,3] = a + b'
    add         r4, r4, r1, ror #20             //   87  block 2, round 3: x[0] += x[4] >>> 20
    veor        q13, q13, q8                    //   88  blocks 0 to 1, round 3: d ^= x[0,2]
    add         r5, r5, r8, ror #20             //   88  block 2, round 3: x[1] += x[5] >>> 20
    veor        q12, q12, q11                   //   89  blocks 0 to 1, round 3: d ^= x[1,3]
    eor         r7, r4, r7, ror #16             //   89  block 2, round 3: x[12] = x[0] ^ (x[12] >>> 16)
    vshl.i32    q14, q13, #8                    //   90  blocks 0 to 1, round 3: d' = d << 8
    eor         r12, r5, r12, ror #16           //   90  block 2, round 3: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q15, q12, #8                    //   91  blocks 0 to 1, round 3: d' = d << 8
    add         r10, r10, r7, ror #24           //   91  block 2, round 3: x[8] += x[12] >>> 24
    vsra.u32    q14, q13, #24                   //   92  blocks 0 to 1, round 3: x[12,14] = d' + (d >> 24)
    add         r11, r11, r12, ror #24          //   92  block 2, round 3: x[9] += x[13] >>> 24
    vsra.u32    q15, q12, #24                   //   93  blocks 0 to 1, round 3: x[13,15] = d' + (d >> 24)
    eor         r1, r10, r1, ror #20            //   93  block 2, round 3: x[4] = x[8] ^ (x[4] >>> 20)
    vswp        d22, d23                        //   94  blocks 0 to 1, round 3: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r8, r11, r8, ror #20            //   94  block 2, round 3: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q10, q10, q14                   //   95  blocks 0 to 1, round 3: x[8,10] = c + x[12,14]
    strd        r10, r11, [sp, #72]             //   95  block 2, round 3: store (x[8], x[9]) to parked
    vadd.i32    q9, q9, q15                     //   96  blocks 0 to 1, round 3: x[9,11] = c + x[13,15]
    ldrd        r10, r11, [sp, #64]             //   96  block 2, round 3: load (x[10], x[11]) from parked
    veor        q12, q0, q10                    //   97  blocks 0 to 1, round 3: b = b' ^ x[8,10]
    add         r4, r4, r8, ror #25             //   97  block 2, round 4: x[0] += x[5] >>> 25
    veor        q13, q1, q9                     //   98  blocks 0 to 1, round 3: b = b' ^ x[9,11]
    add         r10, r10, r2, ror #16           //   98  block 2, round 3: x[10] += x[14] >>> 16
    vshl.i32    q0, q12, #7                     //   99  blocks 0 to 1, round 3: b' = b << 7
    add         r11, r11, r0, ror #16           //   99  block 2, round 3: x[11] += x[15] >>> 16
    vshl.i32    q1, q13, #7                     //  100  blocks 0 to 1, round 3: b' = b << 7
    eor         r3, r10, r3, ror #25            //  100  block 2, round 3: x[6] = x[10] ^ (x[6] >>> 25)
    vsra.u32    q0, q12, #25                    //  101  blocks 0 to 1, round 3: x[4,6] = b' + (b >> 25)
    eor         r6, r11, r6, ror #25            //  101  block 2, round 3: x[7] = x[11] ^ (x[7] >>> 25)
    vsra.u32    q1, q13, #25                    //  102  blocks 0 to 1, round 3: x[5,7] = b' + (b >> 25)
    add         lr, lr, r3, ror #20             //  102  block 2, round 3: x[2] += x[6] >>> 20
    vswp        d30, d31                        //  103  blocks 0 to 1, round 3: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vswp        d28, d29                        //  103  blocks 0 to 1, round 3: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q11, q11, q0                    //  104  blocks 0 to 1, round 4: a = x[3,1] + x[4,6]
    add         r9, r9, r6, ror #20             //  104  block 2, round 3: x[3] += x[7] >>> 20
    vadd.i32    q8, q8, q1                      //  105  blocks 0 to 1, round 4: a = x[0,2] + x[5,7]
    eor         r2, lr, r2, ror #16             //  105  block 2, round 3: x[14] = x[2] ^ (x[14] >>> 16)
    veor        q12, q14, q11                   //  106  blocks 0 to 1, round 4: d = x[14,12] ^ a
    eor         r0, r9, r0, ror #16             //  106  block 2, round 3: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q13, q15, q8                    //  107  blocks 0 to 1, round 4: d = x[15,13] ^ a
    add         r10, r10, r2, ror #24           //  107  block 2, round 3: x[10] += x[14] >>> 24
    vswp        d20, d21                        //  108  blocks 0 to 1, round 3: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r11, r11, r0, ror #24           //  108  block 2, round 3: x[11] += x[15] >>> 24
    vrev32.16   q13, q13                        //  109  blocks 0 to 1, round 4: d = vrev32(d)
    eor         r3, r10, r3, ror #20            //  109  block 2, round 3: x[6] = x[10] ^ (x[6] >>> 20)
    vrev32.16   q12, q12                        //  110  blocks 0 to 1, round 4: d = vrev32(d)
    eor         r6, r11, r6, ror #20            //  110  block 2, round 3: x[7] = x[11] ^ (x[7] >>> 20)
    vadd.i32    q10, q10, q13                   //  111  blocks 0 to 1, round 4: c = x[10,8] + d
    add         r5, r5, r3, ror #25             //  111  block 2, round 4: x[1] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  112  blocks 0 to 1, round 4: c = x[9,11] + d
    add         lr, lr, r6, ror #25             //  112  block 2, round 4: x[2] += x[7] >>> 25
    veor        q14, q1, q10                    //  113  blocks 0 to 1, round 4: b = x[5,7] ^ c
    add         r9, r9, r1, ror #25             //  113  block 2, round 4: x[3] += x[4] >>> 25
    veor        q15, q0, q9                     //  114  blocks 0 to 1, round 4: b = x[4,6] ^ c
    eor         r0, r4, r0, ror #24             //  114  block 2, round 4: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q0, q14, #12                    //  115  blocks 0 to 1, round 4: b' = b << 12
    eor         r7, r5, r7, ror #24             //  115  block 2, round 4: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q1, q15, #12                    //  116  blocks 0 to 1, round 4: b' = b << 12
    eor         r12, lr, r12, ror #24           //  116  block 2, round 4: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q0, q14, #20                    //  117  blocks 0 to 1, round 4: b' += b >> 20
    eor         r2, r9, r2, ror #24             //  117  block 2, round 4: x[14] = x[3] ^ (x[14] >>> 24)
    vsra.u32    q1, q15, #20                    //  118  blocks 0 to 1, round 4: b' += b >> 20
    add         r10, r10, r0, ror #16           //  118  block 2, round 4: x[10] += x[15] >>> 16
    add         r11, r11, r7, ror #16           //  119  block 2, round 4: x[11] += x[12] >>> 16
    eor         r8, r10, r8, ror #25            //  119  block 2, round 4: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q8, q8, q0                      //  120  blocks 0 to 1, round 4: x[0,2] = a + b'
    eor         r3, r11, r3, ror #25            //  120  block 2, round 4: x[6] = x[11] ^ (x[6] >>> 25)
    vadd.i32    q11, q11, q1                    //  121  blocks 0 to 1, round 4: x[3,1] = a + b'
    add         r4, r4, r8, ror #20             //  121  block 2, round 4: x[0] += x[5] >>> 20
    veor        q13, q13, q8                    //  122  blocks 0 to 1, round 4: d ^= x[0,2]
    add         r5, r5, r3, ror #20             //  122  block 2, round 4: x[1] += x[6] >>> 20
    veor        q12, q12, q11                   //  123  blocks 0 to 1, round 4: d ^= x[3,1]
    eor         r0, r4, r0, ror #16             //  123  block 2, round 4: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q14, q13, #8                    //  124  blocks 0 to 1, round 4: d' = d << 8
    eor         r7, r5, r7, ror #16             //  124  block 2, round 4: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q15, q12, #8                    //  125  blocks 0 to 1, round 4: d' = d << 8
    add         r10, r10, r0, ror #24           //  125  block 2, round 4: x[10] += x[15] >>> 24
    vsra.u32    q14, q13, #24                   //  126  blocks 0 to 1, round 4: x[15,13] = d' + (d >> 24)
    add         r11, r11, r7, ror #24           //  126  block 2, round 4: x[11] += x[12] >>> 24
    vsra.u32    q15, q12, #24                   //  127  blocks 0 to 1, round 4: x[14,12] = d' + (d >> 24)
    eor         r8, r10, r8, ror #20            //  127  block 2, round 4: x[5] = x[10] ^ (x[5] >>> 20)
    vswp        d22, d23                        //  128  blocks 0 to 1, round 4: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r3, r11, r3, ror #20            //  128  block 2, round 4: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q10, q10, q14                   //  129  blocks 0 to 1, round 4: x[10,8] = c + x[15,13]
    strd        r10, r11, [sp, #64]             //  129  block 2, round 4: store (x[10], x[11]) to parked
    vadd.i32    q9, q9, q15                     //  130  blocks 0 to 1, round 4: x[9,11] = c + x[14,12]
    ldrd        r10, r11, [sp, #72]             //  130  block 2, round 4: load (x[8], x[9]) from parked
    veor        q12, q0, q10                    //  131  blocks 0 to 1, round 4: b = b' ^ x[10,8]
    add         r5, r5, r8, ror #25             //  131  block 2, round 5: x[1] += x[5] >>> 25
    veor        q13, q1, q9                     //  132  blocks 0 to 1, round 4: b = b' ^ x[9,11]
    add         r10, r10, r12, ror #16          //  132  block 2, round 4: x[8] += x[13] >>> 16
    vshl.i32    q0, q12, #7                     //  133  blocks 0 to 1, round 4: b' = b << 7
    add         r11, r11, r2, ror #16           //  133  block 2, round 4: x[9] += x[14] >>> 16
    vshl.i32    q1, q13, #7                     //  134  blocks 0 to 1, round 4: b' = b << 7
    eor         r6, r10, r6, ror #25            //  134  block 2, round 4: x[7] = x[8] ^ (x[7] >>> 25)
    vsra.u32    q0, q12, #25                    //  135  blocks 0 to 1, round 4: x[5,7] = b' + (b >> 25)
    eor         r1, r11, r1, ror #25            //  135  block 2, round 4: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q1, q13, #25                    //  136  blocks 0 to 1, round 4: x[4,6] = b' + (b >> 25)
    add         lr, lr, r6, ror #20             //  136  block 2, round 4: x[2] += x[7] >>> 20
    vswp        d30, d31                        //  137  blocks 0 to 1, round 4: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d28, d29                        //  137  blocks 0 to 1, round 4: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q11, q11, q0                    //  138  blocks 0 to 1, round 5: a = x[1,3] + x[5,7]
    add         r9, r9, r1, ror #20             //  138  block 2, round 4: x[3] += x[4] >>> 20
    vadd.i32    q8, q8, q1                      //  139  blocks 0 to 1, round 5: a = x[0,2] + x[4,6]
    eor         r12, lr, r12, ror #16           //  139  block 2, round 4: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q12, q14, q11                   //  140  blocks 0 to 1, round 5: d = x[13,15] ^ a
    eor         r2, r9, r2, ror #16             //  140  block 2, round 4: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q13, q15, q8                    //  141  blocks 0 to 1, round 5: d = x[12,14] ^ a
    add         r10, r10, r12, ror #24          //  141  block 2, round 4: x[8] += x[13] >>> 24
    vswp        d20, d21                        //  142  blocks 0 to 1, round 4: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r11, r11, r2, ror #24           //  142  block 2, round 4: x[9] += x[14] >>> 24
    vrev32.16   q13, q13                        //  143  blocks 0 to 1, round 5: d = vrev32(d)
    eor         r6, r10, r6, ror #20            //  143  block 2, round 4: x[7] = x[8] ^ (x[7] >>> 20)
    vrev32.16   q12, q12                        //  144  blocks 0 to 1, round 5: d = vrev32(d)
    eor         r1, r11, r1, ror #20            //  144  block 2, round 4: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q10, q10, q13                   //  145  blocks 0 to 1, round 5: c = x[8,10] + d
    add         lr, lr, r3, ror #25             //  145  block 2, round 5: x[2] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  146  blocks 0 to 1, round 5: c = x[9,11] + d
    add         r4, r4, r1, ror #25             //  146  block 2, round 5: x[0] += x[4] >>> 25
    veor        q14, q1, q10                    //  147  blocks 0 to 1, round 5: b = x[4,6] ^ c
    add         r9, r9, r6, ror #25             //  147  block 2, round 5: x[3] += x[7] >>> 25
    veor        q15, q0, q9                     //  148  blocks 0 to 1, round 5: b = x[5,7] ^ c
    eor         r7, r4, r7, ror #24             //  148  block 2, round 5: x[12] = x[0] ^ (x[12] >>> 24)
    vshl.i32    q0, q14, #12                    //  149  blocks 0 to 1, round 5: b' = b << 12
    eor         r12, r5, r12, ror #24           //  149  block 2, round 5: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q1, q15, #12                    //  150  blocks 0 to 1, round 5: b' = b << 12
    eor         r2, lr, r2, ror #24             //  150  block 2, round 5: x[14] = x[2] ^ (x[14] >>> 24)
    vsra.u32    q0, q14, #20                    //  151  blocks 0 to 1, round 5: b' += b >> 20
    eor         r0, r9, r0, ror #24             //  151  block 2, round 5: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q1, q15, #20                    //  152  blocks 0 to 1, round 5: b' += b >> 20
    add         r10, r10, r7, ror #16           //  152  block 2, round 5: x[8] += x[12] >>> 16
    add         r11, r11, r12, ror #16          //  153  block 2, round 5: x[9] += x[13] >>> 16
    eor         r1, r10, r1, ror #25            //  153  block 2, round 5: x[4] = x[8] ^ (x[4] >>> 25)
    vadd.i32    q8, q8, q0                      //  154  blocks 0 to 1, round 5: x[0,2] = a + b'
    eor         r8, r11, r8, ror #25            //  154  block 2, round 5: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q11, q11, q1                    //  155  blocks 0 to 1, round 5: x[1,3] = a + b'
    add         r4, r4, r1, ror #20             //  155  block 2, round 5: x[0] += x[4] >>> 20
    veor        q13, q13, q8                    //  156  blocks 0 to 1, round 5: d ^= x[0,2]
    add         r5, r5, r8, ror #20             //  156  block 2, round 5: x[1] += x[5] >>> 20
    veor        q12, q12, q11                   //  157  blocks 0 to 1, round 5: d ^= x[1,3]
    eor         r7, r4, r7, ror #16             //  157  block 2, round 5: x[12] = x[0] ^ (x[12] >>> 16)
    vshl.i32    q14, q13, #8                    //  158  blocks 0 to 1, round 5: d' = d << 8
    eor         r12, r5, r12, ror #16           //  158  block 2, round 5: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q15, q12, #8                    //  159  blocks 0 to 1, round 5: d' = d << 8
    add         r10, r10, r7, ror #24           //  159  block 2, round 5: x[8] += x[12] >>> 24
    vsra.u32    q14, q13, #24                   //  160  blocks 0 to 1, round 5: x[12,14] = d' + (d >> 24)
    add         r11, r11, r12, ror #24          //  160  block 2, round 5: x[9] += x[13] >>> 24
    vsra.u32    q15, q12, #24                   //  161  blocks 0 to 1, round 5: x[13,15] = d' + (d >> 24)
    eor         r1, r10, r1, ror #20            //  161  block 2, round 5: x[4] = x[8] ^ (x[4] >>> 20)
    vswp        d22, d23                        //  162  blocks 0 to 1, round 5: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r8, r11, r8, ror #20            //  162  block 2, round 5: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q10, q10, q14                   //  163  blocks 0 to 1, round 5: x[8,10] = c + x[12,14]
    strd        r10, r11, [sp, #72]             //  163  block 2, round 5: store (x[8], x[9]) to parked
    vadd.i32    q9, q9, q15                     //  164  blocks 0 to 1, round 5: x[9,11] = c + x[13,15]
    ldrd        r10, r11, [sp, #64]             //  164  block 2, round 5: load (x[10], x[11]) from parked
    veor        q12, q0, q10                    //  165  blocks 0 to 1, round 5: b = b' ^ x[8,10]
    add         r4, r4, r8, ror #25             //  165  block 2, round 6: x[0] += x[5] >>> 25
    veor        q13, q1, q9                     //  166  blocks 0 to 1, round 5: b = b' ^ x[9,11]
    add         r10, r10, r2, ror #16           //  166  block 2, round 5: x[10] += x[14] >>> 16
    vshl.i32    q0, q12, #7                     //  167  blocks 0 to 1, round 5: b' = b << 7
    add         r11, r11, r0, ror #16           //  167  block 2, round 5: x[11] += x[15] >>> 16
    vshl.i32    q1, q13, #7                     //  168  blocks 0 to 1, round 5: b' = b << 7
    eor         r3, r10, r3, ror #25            //  168  block 2, round 5: x[6] = x[10] ^ (x[6] >>> 25)
    vsra.u32    q0, q12, #25                    //  169  blocks 0 to 1, round 5: x[4,6] = b' + (b >> 25)
    eor         r6, r11, r6, ror #25            //  169  block 2, round 5: x[7] = x[11] ^ (x[7] >>> 25)
    vsra.u32    q1, q13, #25                    //  170  blocks 0 to 1, round 5: x[5,7] = b' + (b >> 25)
    add         lr, lr, r3, ror #20             //  170  block 2, round 5: x[2] += x[6] >>> 20
    vswp        d30, d31                        //  171  blocks 0 to 1, round 5: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vswp        d28, d29                        //  171  blocks 0 to 1, round 5: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q11, q11, q0                    //  172  blocks 0 to 1, round 6: a = x[3,1] + x[4,6]
    add         r9, r9, r6, ror #20             //  172  block 2, round 5: x[3] += x[7] >>> 20
    vadd.i32    q8, q8, q1                      //  173  blocks 0 to 1, round 6: a = x[0,2] + x[5,7]
    eor         r2, lr, r2, ror #16             //  173  block 2, round 5: x[14] = x[2] ^ (x[14] >>> 16)
    veor        q12, q14, q11                   //  174  blocks 0 to 1, round 6: d = x[14,12] ^ a
    eor         r0, r9, r0, ror #16             //  174  block 2, round 5: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q13, q15, q8                    //  175  blocks 0 to 1, round 6: d = x[15,13] ^ a
    add         r10, r10, r2, ror #24           //  175  block 2, round 5: x[10] += x[14] >>> 24
    vswp        d20, d21                        //  176  blocks 0 to 1, round 5: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r11, r11, r0, ror #24           //  176  block 2, round 5: x[11] += x[15] >>> 24
    vrev32.16   q13, q13                        //  177  blocks 0 to 1, round 6: d = vrev32(d)
    eor         r3, r10, r3, ror #20            //  177  block 2, round 5: x[6] = x[10] ^ (x[6] >>> 20)
    vrev32.16   q12, q12                        //  178  blocks 0 to 1, round 6: d = vrev32(d)
    eor         r6, r11, r6, ror #20            //  178  block 2, round 5: x[7] = x[11] ^ (x[7] >>> 20)
    vadd.i32    q10, q10, q13                   //  179  blocks 0 to 1, round 6: c = x[10,8] + d
    add         r5, r5, r3, ror #25             //  179  block 2, round 6: x[1] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  180  blocks 0 to 1, round 6: c = x[9,11] + d
    add         lr, lr, r6, ror #25             //  180  block 2, round 6: x[2] += x[7] >>> 25
    veor        q14, q1, q10                    //  181  blocks 0 to 1, round 6: b = x[5,7] ^ c
    add         r9, r9, r1, ror #25             //  181  block 2, round 6: x[3] += x[4] >>> 25
    veor        q15, q0, q9                     //  182  blocks 0 to 1, round 6: b = x[4,6] ^ c
    eor         r0, r4, r0, ror #24             //  182  block 2, round 6: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q0, q14, #12                    //  183  blocks 0 to 1, round 6: b' = b << 12
    eor         r7, r5, r7, ror #24             //  183  block 2, round 6: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q1, q15, #12                    //  184  blocks 0 to 1, round 6: b' = b << 12
    eor         r12, lr, r12, ror #24           //  184  block 2, round 6: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q0, q14, #20                    //  185  blocks 0 to 1, round 6: b' += b >> 20
    eor         r2, r9, r2, ror #24             //  185  block 2, round 6: x[14] = x[3] ^ (x[14] >>> 24)
    vsra.u32    q1, q15, #20                    //  186  blocks 0 to 1, round 6: b' += b >> 20
    add         r10, r10, r0, ror #16           //  186  block 2, round 6: x[10] += x[15] >>> 16
    add         r11, r11, r7, ror #16           //  187  block 2, round 6: x[11] += x[12] >>> 16
    eor         r8, r10, r8, ror #25            //  187  block 2, round 6: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q8, q8, q0                      //  188  blocks 0 to 1, round 6: x[0,2] = a + b'
    eor         r3, r11, r3, ror #25            //  188  block 2, round 6: x[6] = x[11] ^ (x[6] >>> 25)
    vadd.i32    q11, q11, q1                    //  189  blocks 0 to 1, round 6: x[3,1] = a + b'
    add         r4, r4, r8, ror #20             //  189  block 2, round 6: x[0] += x[5] >>> 20
    veor        q13, q13, q8                    //  190  blocks 0 to 1, round 6: d ^= x[0,2]
    add         r5, r5, r3, ror #20             //  190  block 2, round 6: x[1] += x[6] >>> 20
    veor        q12, q12, q11                   //  191  blocks 0 to 1, round 6: d ^= x[3,1]
    eor         r0, r4, r0, ror #16             //  191  block 2, round 6: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q14, q13, #8                    //  192  blocks 0 to 1, round 6: d' = d << 8
    eor         r7, r5, r7, ror #16             //  192  block 2, round 6: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q15, q12, #8                    //  193  blocks 0 to 1, round 6: d' = d << 8
    add         r10, r10, r0, ror #24           //  193  block 2, round 6: x[10] += x[15] >>> 24
    vsra.u32    q14, q13, #24                   //  194  blocks 0 to 1, round 6: x[15,13] = d' + (d >> 24)
    add         r11, r11, r7, ror #24           //  194  block 2, round 6: x[11] += x[12] >>> 24
    vsra.u32    q15, q12, #24                   //  195  blocks 0 to 1, round 6: x[14,12] = d' + (d >> 24)
    eor         r8, r10, r8, ror #20            //  195  block 2, round 6: x[5] = x[10] ^ (x[5] >>> 20)
    vswp        d22, d23                        //  196  blocks 0 to 1, round 6: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r3, r11, r3, ror #20            //  196  block 2, round 6: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q10, q10, q14                   //  197  blocks 0 to 1, round 6: x[10,8] = c + x[15,13]
    strd        r10, r11, [sp, #64]             //  197  block 2, round 6: store (x[10], x[11]) to parked
    vadd.i32    q9, q9, q15                     //  198  blocks 0 to 1, round 6: x[9,11] = c + x[14,12]
    ldrd        r10, r11, [sp, #72]             //  198  block 2, round 6: load (x[8], x[9]) from parked
    veor        q12, q0, q10                    //  199  blocks 0 to 1, round 6: b = b' ^ x[10,8]
    add         r5, r5, r8, ror #25             //  199  block 2, round 7: x[1] += x[5] >>> 25
    veor        q13, q1, q9                     //  200  blocks 0 to 1, round 6: b = b' ^ x[9,11]
    add         r10, r10, r12, ror #16          //  200  block 2, round 6: x[8] += x[13] >>> 16
    vshl.i32    q0, q12, #7                     //  201  blocks 0 to 1, round 6: b' = b << 7
    add         r11, r11, r2, ror #16           //  201  block 2, round 6: x[9] += x[14] >>> 16
    vshl.i32    q1, q13, #7                     //  202  blocks 0 to 1, round 6: b' = b << 7
    eor         r6, r10, r6, ror #25            //  202  block 2, round 6: x[7] = x[8] ^ (x[7] >>> 25)
    vsra.u32    q0, q12, #25                    //  203  blocks 0 to 1, round 6: x[5,7] = b' + (b >> 25)
    eor         r1, r11, r1, ror #25            //  203  block 2, round 6: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q1, q13, #25                    //  204  blocks 0 to 1, round 6: x[4,6] = b' + (b >> 25)
    add         lr, lr, r6, ror #20             //  204  block 2, round 6: x[2] += x[7] >>> 20
    vswp        d30, d31                        //  205  blocks 0 to 1, round 6: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d28, d29                        //  205  blocks 0 to 1, round 6: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q11, q11, q0                    //  206  blocks 0 to 1, round 7: a = x[1,3] + x[5,7]
    add         r9, r9, r1, ror #20             //  206  block 2, round 6: x[3] += x[4] >>> 20
    vadd.i32    q8, q8, q1                      //  207  blocks 0 to 1, round 7: a = x[0,2] + x[4,6]
    eor         r12, lr, r12, ror #16           //  207  block 2, round 6: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q12, q14, q11                   //  208  blocks 0 to 1, round 7: d = x[13,15] ^ a
    eor         r2, r9, r2, ror #16             //  208  block 2, round 6: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q13, q15, q8                    //  209  blocks 0 to 1, round 7: d = x[12,14] ^ a
    add         r10, r10, r12, ror #24          //  209  block 2, round 6: x[8] += x[13] >>> 24
    vswp        d20, d21                        //  210  blocks 0 to 1, round 6: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r11, r11, r2, ror #24           //  210  block 2, round 6: x[9] += x[14] >>> 24
    vrev32.16   q13, q13                        //  211  blocks 0 to 1, round 7: d = vrev32(d)
    eor         r6, r10, r6, ror #20            //  211  block 2, round 6: x[7] = x[8] ^ (x[7] >>> 20)
    vrev32.16   q12, q12                        //  212  blocks 0 to 1, round 7: d = vrev32(d)
    eor         r1, r11, r1, ror #20            //  212  block 2, round 6: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q10, q10, q13                   //  213  blocks 0 to 1, round 7: c = x[8,10] + d
    add         lr, lr, r3, ror #25             //  213  block 2, round 7: x[2] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  214  blocks 0 to 1, round 7: c = x[9,11] + d
    add         r4, r4, r1, ror #25             //  214  block 2, round 7: x[0] += x[4] >>> 25
    veor        q14, q1, q10                    //  215  blocks 0 to 1, round 7: b = x[4,6] ^ c
    add         r9, r9, r6, ror #25             //  215  block 2, round 7: x[3] += x[7] >>> 25
    veor        q15, q0, q9                     //  216  blocks 0 to 1, round 7: b = x[5,7] ^ c
    eor         r7, r4, r7, ror #24             //  216  block 2, round 7: x[12] = x[0] ^ (x[12] >>> 24)
    vshl.i32    q0, q14, #12                    //  217  blocks 0 to 1, round 7: b' = b << 12
    eor         r12, r5, r12, ror #24           //  217  block 2, round 7: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q1, q15, #12                    //  218  blocks 0 to 1, round 7: b' = b << 12
    eor         r2, lr, r2, ror #24             //  218  block 2, round 7: x[14] = x[2] ^ (x[14] >>> 24)
    vsra.u32    q0, q14, #20                    //  219  blocks 0 to 1, round 7: b' += b >> 20
    eor         r0, r9, r0, ror #24             //  219  block 2, round 7: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q1, q15, #20                    //  220  blocks 0 to 1, round 7: b' += b >> 20
    add         r10, r10, r7, ror #16           //  220  block 2, round 7: x[8] += x[12] >>> 16
    add         r11, r11, r12, ror #16          //  221  block 2, round 7: x[9] += x[13] >>> 16
    eor         r1, r10, r1, ror #25            //  221  block 2, round 7: x[4] = x[8] ^ (x[4] >>> 25)
    vadd.i32    q8, q8, q0                      //  222  blocks 0 to 1, round 7: x[0,2] = a + b'
    eor         r8, r11, r8, ror #25            //  222  block 2, round 7: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q11, q11, q1                    //  223  blocks 0 to 1, round 7: x[1,3] = a + b'
    add         r4, r4, r1, ror #20             //  223  block 2, round 7: x[0] += x[4] >>> 20
    veor        q13, q13, q8                    //  224  blocks 0 to 1, round 7: d ^= x[0,2]
    add         r5, r5, r8, ror #20             //  224  block 2, round 7: x[1] += x[5] >>> 20
    veor        q12, q12, q11                   //  225  blocks 0 to 1, round 7: d ^= x[1,3]
    eor         r7, r4, r7, ror #16             //  225  block 2, round 7: x[12] = x[0] ^ (x[12] >>> 16)
    vshl.i32    q14, q13, #8                    //  226  blocks 0 to 1, round 7: d' = d << 8
    eor         r12, r5, r12, ror #16           //  226  block 2, round 7: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q15, q12, #8                    //  227  blocks 0 to 1, round 7: d' = d << 8
    add         r10, r10, r7, ror #24           //  227  block 2, round 7: x[8] += x[12] >>> 24
    vsra.u32    q14, q13, #24                   //  228  blocks 0 to 1, round 7: x[12,14] = d' + (d >> 24)
    add         r11, r11, r12, ror #24          //  228  block 2, round 7: x[9] += x[13] >>> 24
    vsra.u32    q15, q12, #24                   //  229  blocks 0 to 1, round 7: x[13,15] = d' + (d >> 24)
    eor         r1, r10, r1, ror #20            //  229  block 2, round 7: x[4] = x[8] ^ (x[4] >>> 20)
    vswp        d22, d23                        //  230  blocks 0 to 1, round 7: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r8, r11, r8, ror #20            //  230  block 2, round 7: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q10, q10, q14                   //  231  blocks 0 to 1, round 7: x[8,10] = c + x[12,14]
    strd        r10, r11, [sp, #72]             //  231  block 2, round 7: store (x[8], x[9]) to parked
    vadd.i32    q9, q9, q15                     //  232  blocks 0 to 1, round 7: x[9,11] = c + x[13,15]
    ldrd        r10, r11, [sp, #64]             //  232  block 2, round 7: load (x[10], x[11]) from parked
    veor        q12, q0, q10                    //  233  blocks 0 to 1, round 7: b = b' ^ x[8,10]
    add         r4, r4, r8, ror #25             //  233  block 2, round 8: x[0] += x[5] >>> 25
    veor        q13, q1, q9                     //  234  blocks 0 to 1, round 7: b = b' ^ x[9,11]
    add         r10, r10, r2, ror #16           //  234  block 2, round 7: x[10] += x[14] >>> 16
    vshl.i32    q0, q12, #7                     //  235  blocks 0 to 1, round 7: b' = b << 7
    add         r11, r11, r0, ror #16           //  235  block 2, round 7: x[11] += x[15] >>> 16
    vshl.i32    q1, q13, #7                     //  236  blocks 0 to 1, round 7: b' = b << 7
    eor         r3, r10, r3, ror #25            //  236  block 2, round 7: x[6] = x[10] ^ (x[6] >>> 25)
    vsra.u32    q0, q12, #25                    //  237  blocks 0 to 1, round 7: x[4,6] = b' + (b >> 25)
    eor         r6, r11, r6, ror #25            //  237  block 2, round 7: x[7] = x[11] ^ (x[7] >>> 25)
    vsra.u32    q1, q13, #25                    //  238  blocks 0 to 1, round 7: x[5,7] = b' + (b >> 25)
    add         lr, lr, r3, ror #20             //  238  block 2, round 7: x[2] += x[6] >>> 20
    vswp        d30, d31                        //  239  blocks 0 to 1, round 7: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vswp        d28, d29                        //  239  blocks 0 to 1, round 7: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q11, q11, q0                    //  240  blocks 0 to 1, round 8: a = x[3,1] + x[4,6]
    add         r9, r9, r6, ror #20             //  240  block 2, round 7: x[3] += x[7] >>> 20
    vadd.i32    q8, q8, q1                      //  241  blocks 0 to 1, round 8: a = x[0,2] + x[5,7]
    eor         r2, lr, r2, ror #16             //  241  block 2, round 7: x[14] = x[2] ^ (x[14] >>> 16)
    veor        q12, q14, q11                   //  242  blocks 0 to 1, round 8: d = x[14,12] ^ a
    eor         r0, r9, r0, ror #16             //  242  block 2, round 7: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q13, q15, q8                    //  243  blocks 0 to 1, round 8: d = x[15,13] ^ a
    add         r10, r10, r2, ror #24           //  243  block 2, round 7: x[10] += x[14] >>> 24
    vswp        d20, d21                        //  244  blocks 0 to 1, round 7: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r11, r11, r0, ror #24           //  244  block 2, round 7: x[11] += x[15] >>> 24
    vrev32.16   q13, q13                        //  245  blocks 0 to 1, round 8: d = vrev32(d)
    eor         r3, r10, r3, ror #20            //  245  block 2, round 7: x[6] = x[10] ^ (x[6] >>> 20)
    vrev32.16   q12, q12                        //  246  blocks 0 to 1, round 8: d = vrev32(d)
    eor         r6, r11, r6, ror #20            //  246  block 2, round 7: x[7] = x[11] ^ (x[7] >>> 20)
    vadd.i32    q10, q10, q13                   //  247  blocks 0 to 1, round 8: c = x[10,8] + d
    add         r5, r5, r3, ror #25             //  247  block 2, round 8: x[1] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  248  blocks 0 to 1, round 8: c = x[9,11] + d
    add         lr, lr, r6, ror #25             //  248  block 2, round 8: x[2] += x[7] >>> 25
    veor        q14, q1, q10                    //  249  blocks 0 to 1, round 8: b = x[5,7] ^ c
    add         r9, r9, r1, ror #25             //  249  block 2, round 8: x[3] += x[4] >>> 25
    veor        q15, q0, q9                     //  250  blocks 0 to 1, round 8: b = x[4,6] ^ c
    eor         r0, r4, r0, ror #24             //  250  block 2, round 8: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q0, q14, #12                    //  251  blocks 0 to 1, round 8: b' = b << 12
    eor         r7, r5, r7, ror #24             //  251  block 2, round 8: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q1, q15, #12                    //  252  blocks 0 to 1, round 8: b' = b << 12
    eor         r12, lr, r12, ror #24           //  252  block 2, round 8: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q0, q14, #20                    //  253  blocks 0 to 1, round 8: b' += b >> 20
    eor         r2, r9, r2, ror #24             //  253  block 2, round 8: x[14] = x[3] ^ (x[14] >>> 24)
    vsra.u32    q1, q15, #20                    //  254  blocks 0 to 1, round 8: b' += b >> 20
    add         r10, r10, r0, ror #16           //  254  block 2, round 8: x[10] += x[15] >>> 16
    add         r11, r11, r7, ror #16           //  255  block 2, round 8: x[11] += x[12] >>> 16
    eor         r8, r10, r8, ror #25            //  255  block 2, round 8: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q8, q8, q0                      //  256  blocks 0 to 1, round 8: x[0,2] = a + b'
    eor         r3, r11, r3, ror #25            //  256  block 2, round 8: x[6] = x[11] ^ (x[6] >>> 25)
    vadd.i32    q11, q11, q1                    //  257  blocks 0 to 1, round 8: x[3,1] = a + b'
    add         r4, r4, r8, ror #20             //  257  block 2, round 8: x[0] += x[5] >>> 20
    veor        q13, q13, q8                    //  258  blocks 0 to 1, round 8: d ^= x[0,2]
    add         r5, r5, r3, ror #20             //  258  block 2, round 8: x[1] += x[6] >>> 20
    veor        q12, q12, q11                   //  259  blocks 0 to 1, round 8: d ^= x[3,1]
    eor         r0, r4, r0, ror #16             //  259  block 2, round 8: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q14, q13, #8                    //  260  blocks 0 to 1, round 8: d' = d << 8
    eor         r7, r5, r7, ror #16             //  260  block 2, round 8: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q15, q12, #8                    //  261  blocks 0 to 1, round 8: d' = d << 8
    add         r10, r10, r0, ror #24           //  261  block 2, round 8: x[10] += x[15] >>> 24
    vsra.u32    q14, q13, #24                   //  262  blocks 0 to 1, round 8: x[15,13] = d' + (d >> 24)
    add         r11, r11, r7, ror #24           //  262  block 2, round 8: x[11] += x[12] >>> 24
    vsra.u32    q15, q12, #24                   //  263  blocks 0 to 1, round 8: x[14,12] = d' + (d >> 24)
    eor         r8, r10, r8, ror #20            //  263  block 2, round 8: x[5] = x[10] ^ (x[5] >>> 20)
    vswp        d22, d23                        //  264  blocks 0 to 1, round 8: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r3, r11, r3, ror #20            //  264  block 2, round 8: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q10, q10, q14                   //  265  blocks 0 to 1, round 8: x[10,8] = c + x[15,13]
    strd        r10, r11, [sp, #64]             //  265  block 2, round 8: store (x[10], x[11]) to parked
    vadd.i32    q9, q9, q15                     //  266  blocks 0 to 1, round 8: x[9,11] = c + x[14,12]
    ldrd        r10, r11, [sp, #72]             //  266  block 2, round 8: load (x[8], x[9]) from parked
    veor        q12, q0, q10                    //  267  blocks 0 to 1, round 8: b = b' ^ x[10,8]
    add         r5, r5, r8, ror #25             //  267  block 2, round 9: x[1] += x[5] >>> 25
    veor        q13, q1, q9                     //  268  blocks 0 to 1, round 8: b = b' ^ x[9,11]
    add         r10, r10, r12, ror #16          //  268  block 2, round 8: x[8] += x[13] >>> 16
    vshl.i32    q0, q12, #7                     //  269  blocks 0 to 1, round 8: b' = b << 7
    add         r11, r11, r2, ror #16           //  269  block 2, round 8: x[9] += x[14] >>> 16
    vshl.i32    q1, q13, #7                     //  270  blocks 0 to 1, round 8: b' = b << 7
    eor         r6, r10, r6, ror #25            //  270  block 2, round 8: x[7] = x[8] ^ (x[7] >>> 25)
    vsra.u32    q0, q12, #25                    //  271  blocks 0 to 1, round 8: x[5,7] = b' + (b >> 25)
    eor         r1, r11, r1, ror #25            //  271  block 2, round 8: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q1, q13, #25                    //  272  blocks 0 to 1, round 8: x[4,6] = b' + (b >> 25)
    add         lr, lr, r6, ror #20             //  272  block 2, round 8: x[2] += x[7] >>> 20
    vswp        d30, d31                        //  273  blocks 0 to 1, round 8: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d28, d29                        //  273  blocks 0 to 1, round 8: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q11, q11, q0                    //  274  blocks 0 to 1, round 9: a = x[1,3] + x[5,7]
    add         r9, r9, r1, ror #20             //  274  block 2, round 8: x[3] += x[4] >>> 20
    vadd.i32    q8, q8, q1                      //  275  blocks 0 to 1, round 9: a = x[0,2] + x[4,6]
    eor         r12, lr, r12, ror #16           //  275  block 2, round 8: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q12, q14, q11                   //  276  blocks 0 to 1, round 9: d = x[13,15] ^ a
    eor         r2, r9, r2, ror #16             //  276  block 2, round 8: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q13, q15, q8                    //  277  blocks 0 to 1, round 9: d = x[12,14] ^ a
    add         r10, r10, r12, ror #24          //  277  block 2, round 8: x[8] += x[13] >>> 24
    vswp        d20, d21                        //  278  blocks 0 to 1, round 8: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r11, r11, r2, ror #24           //  278  block 2, round 8: x[9] += x[14] >>> 24
    vrev32.16   q13, q13                        //  279  blocks 0 to 1, round 9: d = vrev32(d)
    eor         r6, r10, r6, ror #20            //  279  block 2, round 8: x[7] = x[8] ^ (x[7] >>> 20)
    vrev32.16   q12, q12                        //  280  blocks 0 to 1, round 9: d = vrev32(d)
    eor         r1, r11, r1, ror #20            //  280  block 2, round 8: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q10, q10, q13                   //  281  blocks 0 to 1, round 9: c = x[8,10] + d
    add         lr, lr, r3, ror #25             //  281  block 2, round 9: x[2] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  282  blocks 0 to 1, round 9: c = x[9,11] + d
    add         r4, r4, r1, ror #25             //  282  block 2, round 9: x[0] += x[4] >>> 25
    veor        q14, q1, q10                    //  283  blocks 0 to 1, round 9: b = x[4,6] ^ c
    add         r9, r9, r6, ror #25             //  283  block 2, round 9: x[3] += x[7] >>> 25
    veor        q15, q0, q9                     //  284  blocks 0 to 1, round 9: b = x[5,7] ^ c
    eor         r7, r4, r7, ror #24             //  284  block 2, round 9: x[12] = x[0] ^ (x[12] >>> 24)
    vshl.i32    q0, q14, #12                    //  285  blocks 0 to 1, round 9: b' = b << 12
    eor         r12, r5, r12, ror #24           //  285  block 2, round 9: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q1, q15, #12                    //  286  blocks 0 to 1, round 9: b' = b << 12
    eor         r2, lr, r2, ror #24             //  286  block 2, round 9: x[14] = x[2] ^ (x[14] >>> 24)
    vsra.u32    q0, q14, #20                    //  287  blocks 0 to 1, round 9: b' += b >> 20
    eor         r0, r9, r0, ror #24             //  287  block 2, round 9: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q1, q15, #20                    //  288  blocks 0 to 1, round 9: b' += b >> 20
    add         r10, r10, r7, ror #16           //  288  block 2, round 9: x[8] += x[12] >>> 16
    add         r11, r11, r12, ror #16          //  289  block 2, round 9: x[9] += x[13] >>> 16
    eor         r1, r10, r1, ror #25            //  289  block 2, round 9: x[4] = x[8] ^ (x[4] >>> 25)
    vadd.i32    q8, q8, q0                      //  290  blocks 0 to 1, round 9: x[0,2] = a + b'
    eor         r8, r11, r8, ror #25            //  290  block 2, round 9: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q11, q11, q1                    //  291  blocks 0 to 1, round 9: x[1,3] = a + b'
    add         r4, r4, r1, ror #20             //  291  block 2, round 9: x[0] += x[4] >>> 20
    veor        q13, q13, q8                    //  292  blocks 0 to 1, round 9: d ^= x[0,2]
    add         r5, r5, r8, ror #20             //  292  block 2, round 9: x[1] += x[5] >>> 20
    veor        q12, q12, q11                   //  293  blocks 0 to 1, round 9: d ^= x[1,3]
    eor         r7, r4, r7, ror #16             //  293  block 2, round 9: x[12] = x[0] ^ (x[12] >>> 16)
    vshl.i32    q14, q13, #8                    //  294  blocks 0 to 1, round 9: d' = d << 8
    eor         r12, r5, r12, ror #16           //  294  block 2, round 9: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q15, q12, #8                    //  295  blocks 0 to 1, round 9: d' = d << 8
    add         r10, r10, r7, ror #24           //  295  block 2, round 9: x[8] += x[12] >>> 24
    vsra.u32    q14, q13, #24                   //  296  blocks 0 to 1, round 9: x[12,14] = d' + (d >> 24)
    add         r11, r11, r12, ror #24          //  296  block 2, round 9: x[9] += x[13] >>> 24
    vsra.u32    q15, q12, #24                   //  297  blocks 0 to 1, round 9: x[13,15] = d' + (d >> 24)
    eor         r1, r10, r1, ror #20            //  297  block 2, round 9: x[4] = x[8] ^ (x[4] >>> 20)
    vswp        d22, d23                        //  298  blocks 0 to 1, round 9: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r8, r11, r8, ror #20            //  298  block 2, round 9: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q10, q10, q14                   //  299  blocks 0 to 1, round 9: x[8,10] = c + x[12,14]
    strd        r10, r11, [sp, #72]             //  299  block 2, round 9: store (x[8], x[9]) to parked
    vadd.i32    q9, q9, q15                     //  300  blocks 0 to 1, round 9: x[9,11] = c + x[13,15]
    ldrd        r10, r11, [sp, #64]             //  300  block 2, round 9: load (x[10], x[11]) from parked
    veor        q12, q0, q10                    //  301  blocks 0 to 1, round 9: b = b' ^ x[8,10]
    add         r4, r4, r8, ror #25             //  301  block 2, round 10: x[0] += x[5] >>> 25
    veor        q13, q1, q9                     //  302  blocks 0 to 1, round 9: b = b' ^ x[9,11]
    add         r10, r10, r2, ror #16           //  302  block 2, round 9: x[10] += x[14] >>> 16
    vshl.i32    q0, q12, #7                     //  303  blocks 0 to 1, round 9: b' = b << 7
    add         r11, r11, r0, ror #16           //  303  block 2, round 9: x[11] += x[15] >>> 16
    vshl.i32    q1, q13, #7                     //  304  blocks 0 to 1, round 9: b' = b << 7
    eor         r3, r10, r3, ror #25            //  304  block 2, round 9: x[6] = x[10] ^ (x[6] >>> 25)
    vsra.u32    q0, q12, #25                    //  305  blocks 0 to 1, round 9: x[4,6] = b' + (b >> 25)
    eor         r6, r11, r6, ror #25            //  305  block 2, round 9: x[7] = x[11] ^ (x[7] >>> 25)
    vsra.u32    q1, q13, #25                    //  306  blocks 0 to 1, round 9: x[5,7] = b' + (b >> 25)
    add         lr, lr, r3, ror #20             //  306  block 2, round 9: x[2] += x[6] >>> 20
    vswp        d30, d31                        //  307  blocks 0 to 1, round 9: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vswp        d28, d29                        //  307  blocks 0 to 1, round 9: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q11, q11, q0                    //  308  blocks 0 to 1, round 10: a = x[3,1] + x[4,6]
    add         r9, r9, r6, ror #20             //  308  block 2, round 9: x[3] += x[7] >>> 20
    vadd.i32    q8, q8, q1                      //  309  blocks 0 to 1, round 10: a = x[0,2] + x[5,7]
    eor         r2, lr, r2, ror #16             //  309  block 2, round 9: x[14] = x[2] ^ (x[14] >>> 16)
    veor        q12, q14, q11                   //  310  blocks 0 to 1, round 10: d = x[14,12] ^ a
    eor         r0, r9, r0, ror #16             //  310  block 2, round 9: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q13, q15, q8                    //  311  blocks 0 to 1, round 10: d = x[15,13] ^ a
    add         r10, r10, r2, ror #24           //  311  block 2, round 9: x[10] += x[14] >>> 24
    vswp        d20, d21                        //  312  blocks 0 to 1, round 9: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r11, r11, r0, ror #24           //  312  block 2, round 9: x[11] += x[15] >>> 24
    vrev32.16   q13, q13                        //  313  blocks 0 to 1, round 10: d = vrev32(d)
    eor         r3, r10, r3, ror #20            //  313  block 2, round 9: x[6] = x[10] ^ (x[6] >>> 20)
    vrev32.16   q12, q12                        //  314  blocks 0 to 1, round 10: d = vrev32(d)
    eor         r6, r11, r6, ror #20            //  314  block 2, round 9: x[7] = x[11] ^ (x[7] >>> 20)
    vadd.i32    q10, q10, q13                   //  315  blocks 0 to 1, round 10: c = x[10,8] + d
    add         r5, r5, r3, ror #25             //  315  block 2, round 10: x[1] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  316  blocks 0 to 1, round 10: c = x[9,11] + d
    add         lr, lr, r6, ror #25             //  316  block 2, round 10: x[2] += x[7] >>> 25
    veor        q14, q1, q10                    //  317  blocks 0 to 1, round 10: b = x[5,7] ^ c
    add         r9, r9, r1, ror #25             //  317  block 2, round 10: x[3] += x[4] >>> 25
    veor        q15, q0, q9                     //  318  blocks 0 to 1, round 10: b = x[4,6] ^ c
    eor         r0, r4, r0, ror #24             //  318  block 2, round 10: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q0, q14, #12                    //  319  blocks 0 to 1, round 10: b' = b << 12
    eor         r7, r5, r7, ror #24             //  319  block 2, round 10: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q1, q15, #12                    //  320  blocks 0 to 1, round 10: b' = b << 12
    eor         r12, lr, r12, ror #24           //  320  block 2, round 10: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q0, q14, #20                    //  321  blocks 0 to 1, round 10: b' += b >> 20
    eor         r2, r9, r2, ror #24             //  321  block 2, round 10: x[14] = x[3] ^ (x[14] >>> 24)
    vsra.u32    q1, q15, #20                    //  322  blocks 0 to 1, round 10: b' += b >> 20
    add         r10, r10, r0, ror #16           //  322  block 2, round 10: x[10] += x[15] >>> 16
    add         r11, r11, r7, ror #16           //  323  block 2, round 10: x[11] += x[12] >>> 16
    eor         r8, r10, r8, ror #25            //  323  block 2, round 10: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q8, q8, q0                      //  324  blocks 0 to 1, round 10: x[0,2] = a + b'
    eor         r3, r11, r3, ror #25            //  324  block 2, round 10: x[6] = x[11] ^ (x[6] >>> 25)
    vadd.i32    q11, q11, q1                    //  325  blocks 0 to 1, round 10: x[3,1] = a + b'
    add         r4, r4, r8, ror #20             //  325  block 2, round 10: x[0] += x[5] >>> 20
    veor        q13, q13, q8                    //  326  blocks 0 to 1, round 10: d ^= x[0,2]
    add         r5, r5, r3, ror #20             //  326  block 2, round 10: x[1] += x[6] >>> 20
    veor        q12, q12, q11                   //  327  blocks 0 to 1, round 10: d ^= x[3,1]
    eor         r0, r4, r0, ror #16             //  327  block 2, round 10: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q14, q13, #8                    //  328  blocks 0 to 1, round 10: d' = d << 8
    eor         r7, r5, r7, ror #16             //  328  block 2, round 10: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q15, q12, #8                    //  329  blocks 0 to 1, round 10: d' = d << 8
    add         r10, r10, r0, ror #24           //  329  block 2, round 10: x[10] += x[15] >>> 24
    vsra.u32    q14, q13, #24                   //  330  blocks 0 to 1, round 10: x[15,13] = d' + (d >> 24)
    add         r11, r11, r7, ror #24           //  330  block 2, round 10: x[11] += x[12] >>> 24
    vsra.u32    q15, q12, #24                   //  331  blocks 0 to 1, round 10: x[14,12] = d' + (d >> 24)
    eor         r8, r10, r8, ror #20            //  331  block 2, round 10: x[5] = x[10] ^ (x[5] >>> 20)
    vswp        d22, d23                        //  332  blocks 0 to 1, round 10: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r3, r11, r3, ror #20            //  332  block 2, round 10: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q10, q10, q14                   //  333  blocks 0 to 1, round 10: x[10,8] = c + x[15,13]
    strd        r10, r11, [sp, #64]             //  333  block 2, round 10: store (x[10], x[11]) to parked
    vadd.i32    q9, q9, q15                     //  334  blocks 0 to 1, round 10: x[9,11] = c + x[14,12]
    ldrd        r10, r11, [sp, #72]             //  334  block 2, round 10: load (x[8], x[9]) from parked
    veor        q12, q0, q10                    //  335  blocks 0 to 1, round 10: b = b' ^ x[10,8]
    add         r5, r5, r8, ror #25             //  335  block 2, round 11: x[1] += x[5] >>> 25
    veor        q13, q1, q9                     //  336  blocks 0 to 1, round 10: b = b' ^ x[9,11]
    add         r10, r10, r12, ror #16          //  336  block 2, round 10: x[8] += x[13] >>> 16
    vshl.i32    q0, q12, #7                     //  337  blocks 0 to 1, round 10: b' = b << 7
    add         r11, r11, r2, ror #16           //  337  block 2, round 10: x[9] += x[14] >>> 16
    vshl.i32    q1, q13, #7                     //  338  blocks 0 to 1, round 10: b' = b << 7
    eor         r6, r10, r6, ror #25            //  338  block 2, round 10: x[7] = x[8] ^ (x[7] >>> 25)
    vsra.u32    q0, q12, #25                    //  339  blocks 0 to 1, round 10: x[5,7] = b' + (b >> 25)
    eor         r1, r11, r1, ror #25            //  339  block 2, round 10: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q1, q13, #25                    //  340  blocks 0 to 1, round 10: x[4,6] = b' + (b >> 25)
    add         lr, lr, r6, ror #20             //  340  block 2, round 10: x[2] += x[7] >>> 20
    vswp        d30, d31                        //  341  blocks 0 to 1, round 10: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d28, d29                        //  341  blocks 0 to 1, round 10: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q11, q11, q0                    //  342  blocks 0 to 1, round 11: a = x[1,3] + x[5,7]
    add         r9, r9, r1, ror #20             //  342  block 2, round 10: x[3] += x[4] >>> 20
    vadd.i32    q8, q8, q1                      //  343  blocks 0 to 1, round 11: a = x[0,2] + x[4,6]
    eor         r12, lr, r12, ror #16           //  343  block 2, round 10: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q12, q14, q11                   //  344  blocks 0 to 1, round 11: d = x[13,15] ^ a
    eor         r2, r9, r2, ror #16             //  344  block 2, round 10: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q13, q15, q8                    //  345  blocks 0 to 1, round 11: d = x[12,14] ^ a
    add         r10, r10, r12, ror #24          //  345  block 2, round 10: x[8] += x[13] >>> 24
    vswp        d20, d21                        //  346  blocks 0 to 1, round 10: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r11, r11, r2, ror #24           //  346  block 2, round 10: x[9] += x[14] >>> 24
    vrev32.16   q13, q13                        //  347  blocks 0 to 1, round 11: d = vrev32(d)
    eor         r6, r10, r6, ror #20            //  347  block 2, round 10: x[7] = x[8] ^ (x[7] >>> 20)
    vrev32.16   q12, q12                        //  348  blocks 0 to 1, round 11: d = vrev32(d)
    eor         r1, r11, r1, ror #20            //  348  block 2, round 10: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q10, q10, q13                   //  349  blocks 0 to 1, round 11: c = x[8,10] + d
    add         lr, lr, r3, ror #25             //  349  block 2, round 11: x[2] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  350  blocks 0 to 1, round 11: c = x[9,11] + d
    add         r4, r4, r1, ror #25             //  350  block 2, round 11: x[0] += x[4] >>> 25
    veor        q14, q1, q10                    //  351  blocks 0 to 1, round 11: b = x[4,6] ^ c
    add         r9, r9, r6, ror #25             //  351  block 2, round 11: x[3] += x[7] >>> 25
    veor        q15, q0, q9                     //  352  blocks 0 to 1, round 11: b = x[5,7] ^ c
    eor         r7, r4, r7, ror #24             //  352  block 2, round 11: x[12] = x[0] ^ (x[12] >>> 24)
    vshl.i32    q0, q14, #12                    //  353  blocks 0 to 1, round 11: b' = b << 12
    eor         r12, r5, r12, ror #24           //  353  block 2, round 11: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q1, q15, #12                    //  354  blocks 0 to 1, round 11: b' = b << 12
    eor         r2, lr, r2, ror #24             //  354  block 2, round 11: x[14] = x[2] ^ (x[14] >>> 24)
    vsra.u32    q0, q14, #20                    //  355  blocks 0 to 1, round 11: b' += b >> 20
    eor         r0, r9, r0, ror #24             //  355  block 2, round 11: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q1, q15, #20                    //  356  blocks 0 to 1, round 11: b' += b >> 20
    add         r10, r10, r7, ror #16           //  356  block 2, round 11: x[8] += x[12] >>> 16
    add         r11, r11, r12, ror #16          //  357  block 2, round 11: x[9] += x[13] >>> 16
    eor         r1, r10, r1, ror #25            //  357  block 2, round 11: x[4] = x[8] ^ (x[4] >>> 25)
    vadd.i32    q8, q8, q0                      //  358  blocks 0 to 1, round 11: x[0,2] = a + b'
    eor         r8, r11, r8, ror #25            //  358  block 2, round 11: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q11, q11, q1                    //  359  blocks 0 to 1, round 11: x[1,3] = a + b'
    add         r4, r4, r1, ror #20             //  359  block 2, round 11: x[0] += x[4] >>> 20
    veor        q13, q13, q8                    //  360  blocks 0 to 1, round 11: d ^= x[0,2]
    add         r5, r5, r8, ror #20             //  360  block 2, round 11: x[1] += x[5] >>> 20
    veor        q12, q12, q11                   //  361  blocks 0 to 1, round 11: d ^= x[1,3]
    eor         r7, r4, r7, ror #16             //  361  block 2, round 11: x[12] = x[0] ^ (x[12] >>> 16)
    vshl.i32    q14, q13, #8                    //  362  blocks 0 to 1, round 11: d' = d << 8
    eor         r12, r5, r12, ror #16           //  362  block 2, round 11: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q15, q12, #8                    //  363  blocks 0 to 1, round 11: d' = d << 8
    add         r10, r10, r7, ror #24           //  363  block 2, round 11: x[8] += x[12] >>> 24
    vsra.u32    q14, q13, #24                   //  364  blocks 0 to 1, round 11: x[12,14] = d' + (d >> 24)
    add         r11, r11, r12, ror #24          //  364  block 2, round 11: x[9] += x[13] >>> 24
    vsra.u32    q15, q12, #24                   //  365  blocks 0 to 1, round 11: x[13,15] = d' + (d >> 24)
    eor         r1, r10, r1, ror #20            //  365  block 2, round 11: x[4] = x[8] ^ (x[4] >>> 20)
    vswp        d22, d23                        //  366  blocks 0 to 1, round 11: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r8, r11, r8, ror #20            //  366  block 2, round 11: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q10, q10, q14                   //  367  blocks 0 to 1, round 11: x[8,10] = c + x[12,14]
    strd        r10, r11, [sp, #72]             //  367  block 2, round 11: store (x[8], x[9]) to parked
    vadd.i32    q9, q9, q15                     //  368  blocks 0 to 1, round 11: x[9,11] = c + x[13,15]
    ldrd        r10, r11, [sp, #64]             //  368  block 2, round 11: load (x[10], x[11]) from parked
    veor        q12, q0, q10                    //  369  blocks 0 to 1, round 11: b = b' ^ x[8,10]
    add         r4, r4, r8, ror #25             //  369  block 2, round 12: x[0] += x[5] >>> 25
    veor        q13, q1, q9                     //  370  blocks 0 to 1, round 11: b = b' ^ x[9,11]
    add         r10, r10, r2, ror #16           //  370  block 2, round 11: x[10] += x[14] >>> 16
    vshl.i32    q0, q12, #7                     //  371  blocks 0 to 1, round 11: b' = b << 7
    add         r11, r11, r0, ror #16           //  371  block 2, round 11: x[11] += x[15] >>> 16
    vshl.i32    q1, q13, #7                     //  372  blocks 0 to 1, round 11: b' = b << 7
    eor         r3, r10, r3, ror #25            //  372  block 2, round 11: x[6] = x[10] ^ (x[6] >>> 25)
    vsra.u32    q0, q12, #25                    //  373  blocks 0 to 1, round 11: x[4,6] = b' + (b >> 25)
    eor         r6, r11, r6, ror #25            //  373  block 2, round 11: x[7] = x[11] ^ (x[7] >>> 25)
    vsra.u32    q1, q13, #25                    //  374  blocks 0 to 1, round 11: x[5,7] = b' + (b >> 25)
    add         lr, lr, r3, ror #20             //  374  block 2, round 11: x[2] += x[6] >>> 20
    vswp        d30, d31                        //  375  blocks 0 to 1, round 11: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vswp        d28, d29                        //  375  blocks 0 to 1, round 11: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q11, q11, q0                    //  376  blocks 0 to 1, round 12: a = x[3,1] + x[4,6]
    add         r9, r9, r6, ror #20             //  376  block 2, round 11: x[3] += x[7] >>> 20
    vadd.i32    q8, q8, q1                      //  377  blocks 0 to 1, round 12: a = x[0,2] + x[5,7]
    eor         r2, lr, r2, ror #16             //  377  block 2, round 11: x[14] = x[2] ^ (x[14] >>> 16)
    veor        q12, q14, q11                   //  378  blocks 0 to 1, round 12: d = x[14,12] ^ a
    eor         r0, r9, r0, ror #16             //  378  block 2, round 11: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q13, q15, q8                    //  379  blocks 0 to 1, round 12: d = x[15,13] ^ a
    add         r10, r10, r2, ror #24           //  379  block 2, round 11: x[10] += x[14] >>> 24
    vswp        d20, d21                        //  380  blocks 0 to 1, round 11: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r11, r11, r0, ror #24           //  380  block 2, round 11: x[11] += x[15] >>> 24
    vrev32.16   q13, q13                        //  381  blocks 0 to 1, round 12: d = vrev32(d)
    eor         r3, r10, r3, ror #20            //  381  block 2, round 11: x[6] = x[10] ^ (x[6] >>> 20)
    vrev32.16   q12, q12                        //  382  blocks 0 to 1, round 12: d = vrev32(d)
    eor         r6, r11, r6, ror #20            //  382  block 2, round 11: x[7] = x[11] ^ (x[7] >>> 20)
    vadd.i32    q10, q10, q13                   //  383  blocks 0 to 1, round 12: c = x[10,8] + d
    add         r5, r5, r3, ror #25             //  383  block 2, round 12: x[1] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  384  blocks 0 to 1, round 12: c = x[9,11] + d
    add         lr, lr, r6, ror #25             //  384  block 2, round 12: x[2] += x[7] >>> 25
    veor        q14, q1, q10                    //  385  blocks 0 to 1, round 12: b = x[5,7] ^ c
    add         r9, r9, r1, ror #25             //  385  block 2, round 12: x[3] += x[4] >>> 25
    veor        q15, q0, q9                     //  386  blocks 0 to 1, round 12: b = x[4,6] ^ c
    eor         r0, r4, r0, ror #24             //  386  block 2, round 12: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q0, q14, #12                    //  387  blocks 0 to 1, round 12: b' = b << 12
    eor         r7, r5, r7, ror #24             //  387  block 2, round 12: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q1, q15, #12                    //  388  blocks 0 to 1, round 12: b' = b << 12
    eor         r12, lr, r12, ror #24           //  388  block 2, round 12: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q0, q14, #20                    //  389  blocks 0 to 1, round 12: b' += b >> 20
    eor         r2, r9, r2, ror #24             //  389  block 2, round 12: x[14] = x[3] ^ (x[14] >>> 24)
    vsra.u32    q1, q15, #20                    //  390  blocks 0 to 1, round 12: b' += b >> 20
    add         r10, r10, r0, ror #16           //  390  block 2, round 12: x[10] += x[15] >>> 16
    add         r11, r11, r7, ror #16           //  391  block 2, round 12: x[11] += x[12] >>> 16
    eor         r8, r10, r8, ror #25            //  391  block 2, round 12: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q8, q8, q0                      //  392  blocks 0 to 1, round 12: x[0,2] = a + b'
    eor         r3, r11, r3, ror #25            //  392  block 2, round 12: x[6] = x[11] ^ (x[6] >>> 25)
    vadd.i32    q11, q11, q1                    //  393  blocks 0 to 1, round 12: x[3,1] = a + b'
    add         r4, r4, r8, ror #20             //  393  block 2, round 12: x[0] += x[5] >>> 20
    veor        q13, q13, q8                    //  394  blocks 0 to 1, round 12: d ^= x[0,2]
    add         r5, r5, r3, ror #20             //  394  block 2, round 12: x[1] += x[6] >>> 20
    veor        q12, q12, q11                   //  395  blocks 0 to 1, round 12: d ^= x[3,1]
    eor         r0, r4, r0, ror #16             //  395  block 2, round 12: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q14, q13, #8                    //  396  blocks 0 to 1, round 12: d' = d << 8
    eor         r7, r5, r7, ror #16             //  396  block 2, round 12: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q15, q12, #8                    //  397  blocks 0 to 1, round 12: d' = d << 8
    add         r10, r10, r0, ror #24           //  397  block 2, round 12: x[10] += x[15] >>> 24
    vsra.u32    q14, q13, #24                   //  398  blocks 0 to 1, round 12: x[15,13] = d' + (d >> 24)
    add         r11, r11, r7, ror #24           //  398  block 2, round 12: x[11] += x[12] >>> 24
    vsra.u32    q15, q12, #24                   //  399  blocks 0 to 1, round 12: x[14,12] = d' + (d >> 24)
    eor         r8, r10, r8, ror #20            //  399  block 2, round 12: x[5] = x[10] ^ (x[5] >>> 20)
    vswp        d22, d23                        //  400  blocks 0 to 1, round 12: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r3, r11, r3, ror #20            //  400  block 2, round 12: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q10, q10, q14                   //  401  blocks 0 to 1, round 12: x[10,8] = c + x[15,13]
    strd        r10, r11, [sp, #64]             //  401  block 2, round 12: store (x[10], x[11]) to parked
    vadd.i32    q9, q9, q15                     //  402  blocks 0 to 1, round 12: x[9,11] = c + x[14,12]
    ldrd        r10, r11, [sp, #72]             //  402  block 2, round 12: load (x[8], x[9]) from parked
    veor        q12, q0, q10                    //  403  blocks 0 to 1, round 12: b = b' ^ x[10,8]
    add         r5, r5, r8, ror #25             //  403  block 2, round 13: x[1] += x[5] >>> 25
    veor        q13, q1, q9                     //  404  blocks 0 to 1, round 12: b = b' ^ x[9,11]
    add         r10, r10, r12, ror #16          //  404  block 2, round 12: x[8] += x[13] >>> 16
    vshl.i32    q0, q12, #7                     //  405  blocks 0 to 1, round 12: b' = b << 7
    add         r11, r11, r2, ror #16           //  405  block 2, round 12: x[9] += x[14] >>> 16
    vshl.i32    q1, q13, #7                     //  406  blocks 0 to 1, round 12: b' = b << 7
    eor         r6, r10, r6, ror #25            //  406  block 2, round 12: x[7] = x[8] ^ (x[7] >>> 25)
    vsra.u32    q0, q12, #25                    //  407  blocks 0 to 1, round 12: x[5,7] = b' + (b >> 25)
    eor         r1, r11, r1, ror #25            //  407  block 2, round 12: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q1, q13, #25                    //  408  blocks 0 to 1, round 12: x[4,6] = b' + (b >> 25)
    add         lr, lr, r6, ror #20             //  408  block 2, round 12: x[2] += x[7] >>> 20
    vswp        d30, d31                        //  409  blocks 0 to 1, round 12: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d28, d29                        //  409  blocks 0 to 1, round 12: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q11, q11, q0                    //  410  blocks 0 to 1, round 13: a = x[1,3] + x[5,7]
    add         r9, r9, r1, ror #20             //  410  block 2, round 12: x[3] += x[4] >>> 20
    vadd.i32    q8, q8, q1                      //  411  blocks 0 to 1, round 13: a = x[0,2] + x[4,6]
    eor         r12, lr, r12, ror #16           //  411  block 2, round 12: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q12, q14, q11                   //  412  blocks 0 to 1, round 13: d = x[13,15] ^ a
    eor         r2, r9, r2, ror #16             //  412  block 2, round 12: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q13, q15, q8                    //  413  blocks 0 to 1, round 13: d = x[12,14] ^ a
    add         r10, r10, r12, ror #24          //  413  block 2, round 12: x[8] += x[13] >>> 24
    vswp        d20, d21                        //  414  blocks 0 to 1, round 12: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r11, r11, r2, ror #24           //  414  block 2, round 12: x[9] += x[14] >>> 24
    vrev32.16   q13, q13                        //  415  blocks 0 to 1, round 13: d = vrev32(d)
    eor         r6, r10, r6, ror #20            //  415  block 2, round 12: x[7] = x[8] ^ (x[7] >>> 20)
    vrev32.16   q12, q12                        //  416  blocks 0 to 1, round 13: d = vrev32(d)
    eor         r1, r11, r1, ror #20            //  416  block 2, round 12: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q10, q10, q13                   //  417  blocks 0 to 1, round 13: c = x[8,10] + d
    add         lr, lr, r3, ror #25             //  417  block 2, round 13: x[2] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  418  blocks 0 to 1, round 13: c = x[9,11] + d
    add         r4, r4, r1, ror #25             //  418  block 2, round 13: x[0] += x[4] >>> 25
    veor        q14, q1, q10                    //  419  blocks 0 to 1, round 13: b = x[4,6] ^ c
    add         r9, r9, r6, ror #25             //  419  block 2, round 13: x[3] += x[7] >>> 25
    veor        q15, q0, q9                     //  420  blocks 0 to 1, round 13: b = x[5,7] ^ c
    eor         r7, r4, r7, ror #24             //  420  block 2, round 13: x[12] = x[0] ^ (x[12] >>> 24)
    vshl.i32    q0, q14, #12                    //  421  blocks 0 to 1, round 13: b' = b << 12
    eor         r12, r5, r12, ror #24           //  421  block 2, round 13: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q1, q15, #12                    //  422  blocks 0 to 1, round 13: b' = b << 12
    eor         r2, lr, r2, ror #24             //  422  block 2, round 13: x[14] = x[2] ^ (x[14] >>> 24)
    vsra.u32    q0, q14, #20                    //  423  blocks 0 to 1, round 13: b' += b >> 20
    eor         r0, r9, r0, ror #24             //  423  block 2, round 13: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q1, q15, #20                    //  424  blocks 0 to 1, round 13: b' += b >> 20
    add         r10, r10, r7, ror #16           //  424  block 2, round 13: x[8] += x[12] >>> 16
    add         r11, r11, r12, ror #16          //  425  block 2, round 13: x[9] += x[13] >>> 16
    eor         r1, r10, r1, ror #25            //  425  block 2, round 13: x[4] = x[8] ^ (x[4] >>> 25)
    vadd.i32    q8, q8, q0                      //  426  blocks 0 to 1, round 13: x[0,2] = a + b'
    eor         r8, r11, r8, ror #25            //  426  block 2, round 13: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q11, q11, q1                    //  427  blocks 0 to 1, round 13: x[1,3] = a + b'
    add         r4, r4, r1, ror #20             //  427  block 2, round 13: x[0] += x[4] >>> 20
    veor        q13, q13, q8                    //  428  blocks 0 to 1, round 13: d ^= x[0,2]
    add         r5, r5, r8, ror #20             //  428  block 2, round 13: x[1] += x[5] >>> 20
    veor        q12, q12, q11                   //  429  blocks 0 to 1, round 13: d ^= x[1,3]
    eor         r7, r4, r7, ror #16             //  429  block 2, round 13: x[12] = x[0] ^ (x[12] >>> 16)
    vshl.i32    q14, q13, #8                    //  430  blocks 0 to 1, round 13: d' = d << 8
    eor         r12, r5, r12, ror #16           //  430  block 2, round 13: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q15, q12, #8                    //  431  blocks 0 to 1, round 13: d' = d << 8
    add         r10, r10, r7, ror #24           //  431  block 2, round 13: x[8] += x[12] >>> 24
    vsra.u32    q14, q13, #24                   //  432  blocks 0 to 1, round 13: x[12,14] = d' + (d >> 24)
    add         r11, r11, r12, ror #24          //  432  block 2, round 13: x[9] += x[13] >>> 24
    vsra.u32    q15, q12, #24                   //  433  blocks 0 to 1, round 13: x[13,15] = d' + (d >> 24)
    eor         r1, r10, r1, ror #20            //  433  block 2, round 13: x[4] = x[8] ^ (x[4] >>> 20)
    vswp        d22, d23                        //  434  blocks 0 to 1, round 13: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r8, r11, r8, ror #20            //  434  block 2, round 13: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q10, q10, q14                   //  435  blocks 0 to 1, round 13: x[8,10] = c + x[12,14]
    strd        r10, r11, [sp, #72]             //  435  block 2, round 13: store (x[8], x[9]) to parked
    vadd.i32    q9, q9, q15                     //  436  blocks 0 to 1, round 13: x[9,11] = c + x[13,15]
    ldrd        r10, r11, [sp, #64]             //  436  block 2, round 13: load (x[10], x[11]) from parked
    veor        q12, q0, q10                    //  437  blocks 0 to 1, round 13: b = b' ^ x[8,10]
    add         r4, r4, r8, ror #25             //  437  block 2, round 14: x[0] += x[5] >>> 25
    veor        q13, q1, q9                     //  438  blocks 0 to 1, round 13: b = b' ^ x[9,11]
    add         r10, r10, r2, ror #16           //  438  block 2, round 13: x[10] += x[14] >>> 16
    vshl.i32    q0, q12, #7                     //  439  blocks 0 to 1, round 13: b' = b << 7
    add         r11, r11, r0, ror #16           //  439  block 2, round 13: x[11] += x[15] >>> 16
    vshl.i32    q1, q13, #7                     //  440  blocks 0 to 1, round 13: b' = b << 7
    eor         r3, r10, r3, ror #25            //  440  block 2, round 13: x[6] = x[10] ^ (x[6] >>> 25)
    vsra.u32    q0, q12, #25                    //  441  blocks 0 to 1, round 13: x[4,6] = b' + (b >> 25)
    eor         r6, r11, r6, ror #25            //  441  block 2, round 13: x[7] = x[11] ^ (x[7] >>> 25)
    vsra.u32    q1, q13, #25                    //  442  blocks 0 to 1, round 13: x[5,7] = b' + (b >> 25)
    add         lr, lr, r3, ror #20             //  442  block 2, round 13: x[2] += x[6] >>> 20
    vswp        d30, d31                        //  443  blocks 0 to 1, round 13: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vswp        d28, d29                        //  443  blocks 0 to 1, round 13: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q11, q11, q0                    //  444  blocks 0 to 1, round 14: a = x[3,1] + x[4,6]
    add         r9, r9, r6, ror #20             //  444  block 2, round 13: x[3] += x[7] >>> 20
    vadd.i32    q8, q8, q1                      //  445  blocks 0 to 1, round 14: a = x[0,2] + x[5,7]
    eor         r2, lr, r2, ror #16             //  445  block 2, round 13: x[14] = x[2] ^ (x[14] >>> 16)
    veor        q12, q14, q11                   //  446  blocks 0 to 1, round 14: d = x[14,12] ^ a
    eor         r0, r9, r0, ror #16             //  446  block 2, round 13: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q13, q15, q8                    //  447  blocks 0 to 1, round 14: d = x[15,13] ^ a
    add         r10, r10, r2, ror #24           //  447  block 2, round 13: x[10] += x[14] >>> 24
    vswp        d20, d21                        //  448  blocks 0 to 1, round 13: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r11, r11, r0, ror #24           //  448  block 2, round 13: x[11] += x[15] >>> 24
    vrev32.16   q13, q13                        //  449  blocks 0 to 1, round 14: d = vrev32(d)
    eor         r3, r10, r3, ror #20            //  449  block 2, round 13: x[6] = x[10] ^ (x[6] >>> 20)
    vrev32.16   q12, q12                        //  450  blocks 0 to 1, round 14: d = vrev32(d)
    eor         r6, r11, r6, ror #20            //  450  block 2, round 13: x[7] = x[11] ^ (x[7] >>> 20)
    vadd.i32    q10, q10, q13                   //  451  blocks 0 to 1, round 14: c = x[10,8] + d
    add         r5, r5, r3, ror #25             //  451  block 2, round 14: x[1] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  452  blocks 0 to 1, round 14: c = x[9,11] + d
    add         lr, lr, r6, ror #25             //  452  block 2, round 14: x[2] += x[7] >>> 25
    veor        q14, q1, q10                    //  453  blocks 0 to 1, round 14: b = x[5,7] ^ c
    add         r9, r9, r1, ror #25             //  453  block 2, round 14: x[3] += x[4] >>> 25
    veor        q15, q0, q9                     //  454  blocks 0 to 1, round 14: b = x[4,6] ^ c
    eor         r0, r4, r0, ror #24             //  454  block 2, round 14: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q0, q14, #12                    //  455  blocks 0 to 1, round 14: b' = b << 12
    eor         r7, r5, r7, ror #24             //  455  block 2, round 14: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q1, q15, #12                    //  456  blocks 0 to 1, round 14: b' = b << 12
    eor         r12, lr, r12, ror #24           //  456  block 2, round 14: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q0, q14, #20                    //  457  blocks 0 to 1, round 14: b' += b >> 20
    eor         r2, r9, r2, ror #24             //  457  block 2, round 14: x[14] = x[3] ^ (x[14] >>> 24)
    vsra.u32    q1, q15, #20                    //  458  blocks 0 to 1, round 14: b' += b >> 20
    add         r10, r10, r0, ror #16           //  458  block 2, round 14: x[10] += x[15] >>> 16
    add         r11, r11, r7, ror #16           //  459  block 2, round 14: x[11] += x[12] >>> 16
    eor         r8, r10, r8, ror #25            //  459  block 2, round 14: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q8, q8, q0                      //  460  blocks 0 to 1, round 14: x[0,2] = a + b'
    eor         r3, r11, r3, ror #25            //  460  block 2, round 14: x[6] = x[11] ^ (x[6] >>> 25)
    vadd.i32    q11, q11, q1                    //  461  blocks 0 to 1, round 14: x[3,1] = a + b'
    add         r4, r4, r8, ror #20             //  461  block 2, round 14: x[0] += x[5] >>> 20
    veor        q13, q13, q8                    //  462  blocks 0 to 1, round 14: d ^= x[0,2]
    add         r5, r5, r3, ror #20             //  462  block 2, round 14: x[1] += x[6] >>> 20
    veor        q12, q12, q11                   //  463  blocks 0 to 1, round 14: d ^= x[3,1]
    eor         r0, r4, r0, ror #16             //  463  block 2, round 14: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q14, q13, #8                    //  464  blocks 0 to 1, round 14: d' = d << 8
    eor         r7, r5, r7, ror #16             //  464  block 2, round 14: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q15, q12, #8                    //  465  blocks 0 to 1, round 14: d' = d << 8
    add         r10, r10, r0, ror #24           //  465  block 2, round 14: x[10] += x[15] >>> 24
    vsra.u32    q14, q13, #24                   //  466  blocks 0 to 1, round 14: x[15,13] = d' + (d >> 24)
    add         r11, r11, r7, ror #24           //  466  block 2, round 14: x[11] += x[12] >>> 24
    vsra.u32    q15, q12, #24                   //  467  blocks 0 to 1, round 14: x[14,12] = d' + (d >> 24)
    eor         r8, r10, r8, ror #20            //  467  block 2, round 14: x[5] = x[10] ^ (x[5] >>> 20)
    vswp        d22, d23                        //  468  blocks 0 to 1, round 14: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r3, r11, r3, ror #20            //  468  block 2, round 14: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q10, q10, q14                   //  469  blocks 0 to 1, round 14: x[10,8] = c + x[15,13]
    strd        r10, r11, [sp, #64]             //  469  block 2, round 14: store (x[10], x[11]) to parked
    vadd.i32    q9, q9, q15                     //  470  blocks 0 to 1, round 14: x[9,11] = c + x[14,12]
    ldrd        r10, r11, [sp, #72]             //  470  block 2, round 14: load (x[8], x[9]) from parked
    veor        q12, q0, q10                    //  471  blocks 0 to 1, round 14: b = b' ^ x[10,8]
    add         r5, r5, r8, ror #25             //  471  block 2, round 15: x[1] += x[5] >>> 25
    veor        q13, q1, q9                     //  472  blocks 0 to 1, round 14: b = b' ^ x[9,11]
    add         r10, r10, r12, ror #16          //  472  block 2, round 14: x[8] += x[13] >>> 16
    vshl.i32    q0, q12, #7                     //  473  blocks 0 to 1, round 14: b' = b << 7
    add         r11, r11, r2, ror #16           //  473  block 2, round 14: x[9] += x[14] >>> 16
    vshl.i32    q1, q13, #7                     //  474  blocks 0 to 1, round 14: b' = b << 7
    eor         r6, r10, r6, ror #25            //  474  block 2, round 14: x[7] = x[8] ^ (x[7] >>> 25)
    vsra.u32    q0, q12, #25                    //  475  blocks 0 to 1, round 14: x[5,7] = b' + (b >> 25)
    eor         r1, r11, r1, ror #25            //  475  block 2, round 14: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q1, q13, #25                    //  476  blocks 0 to 1, round 14: x[4,6] = b' + (b >> 25)
    add         lr, lr, r6, ror #20             //  476  block 2, round 14: x[2] += x[7] >>> 20
    vswp        d30, d31                        //  477  blocks 0 to 1, round 14: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d28, d29                        //  477  blocks 0 to 1, round 14: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q11, q11, q0                    //  478  blocks 0 to 1, round 15: a = x[1,3] + x[5,7]
    add         r9, r9, r1, ror #20             //  478  block 2, round 14: x[3] += x[4] >>> 20
    vadd.i32    q8, q8, q1                      //  479  blocks 0 to 1, round 15: a = x[0,2] + x[4,6]
    eor         r12, lr, r12, ror #16           //  479  block 2, round 14: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q12, q14, q11                   //  480  blocks 0 to 1, round 15: d = x[13,15] ^ a
    eor         r2, r9, r2, ror #16             //  480  block 2, round 14: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q13, q15, q8                    //  481  blocks 0 to 1, round 15: d = x[12,14] ^ a
    add         r10, r10, r12, ror #24          //  481  block 2, round 14: x[8] += x[13] >>> 24
    vswp        d20, d21                        //  482  blocks 0 to 1, round 14: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r11, r11, r2, ror #24           //  482  block 2, round 14: x[9] += x[14] >>> 24
    vrev32.16   q13, q13                        //  483  blocks 0 to 1, round 15: d = vrev32(d)
    eor         r6, r10, r6, ror #20            //  483  block 2, round 14: x[7] = x[8] ^ (x[7] >>> 20)
    vrev32.16   q12, q12                        //  484  blocks 0 to 1, round 15: d = vrev32(d)
    eor         r1, r11, r1, ror #20            //  484  block 2, round 14: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q10, q10, q13                   //  485  blocks 0 to 1, round 15: c = x[8,10] + d
    add         lr, lr, r3, ror #25             //  485  block 2, round 15: x[2] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  486  blocks 0 to 1, round 15: c = x[9,11] + d
    add         r4, r4, r1, ror #25             //  486  block 2, round 15: x[0] += x[4] >>> 25
    veor        q14, q1, q10                    //  487  blocks 0 to 1, round 15: b = x[4,6] ^ c
    add         r9, r9, r6, ror #25             //  487  block 2, round 15: x[3] += x[7] >>> 25
    veor        q15, q0, q9                     //  488  blocks 0 to 1, round 15: b = x[5,7] ^ c
    eor         r7, r4, r7, ror #24             //  488  block 2, round 15: x[12] = x[0] ^ (x[12] >>> 24)
    vshl.i32    q0, q14, #12                    //  489  blocks 0 to 1, round 15: b' = b << 12
    eor         r12, r5, r12, ror #24           //  489  block 2, round 15: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q1, q15, #12                    //  490  blocks 0 to 1, round 15: b' = b << 12
    eor         r2, lr, r2, ror #24             //  490  block 2, round 15: x[14] = x[2] ^ (x[14] >>> 24)
    vsra.u32    q0, q14, #20                    //  491  blocks 0 to 1, round 15: b' += b >> 20
    eor         r0, r9, r0, ror #24             //  491  block 2, round 15: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q1, q15, #20                    //  492  blocks 0 to 1, round 15: b' += b >> 20
    add         r10, r10, r7, ror #16           //  492  block 2, round 15: x[8] += x[12] >>> 16
    add         r11, r11, r12, ror #16          //  493  block 2, round 15: x[9] += x[13] >>> 16
    eor         r1, r10, r1, ror #25            //  493  block 2, round 15: x[4] = x[8] ^ (x[4] >>> 25)
    vadd.i32    q8, q8, q0                      //  494  blocks 0 to 1, round 15: x[0,2] = a + b'
    eor         r8, r11, r8, ror #25            //  494  block 2, round 15: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q11, q11, q1                    //  495  blocks 0 to 1, round 15: x[1,3] = a + b'
    add         r4, r4, r1, ror #20             //  495  block 2, round 15: x[0] += x[4] >>> 20
    veor        q13, q13, q8                    //  496  blocks 0 to 1, round 15: d ^= x[0,2]
    add         r5, r5, r8, ror #20             //  496  block 2, round 15: x[1] += x[5] >>> 20
    veor        q12, q12, q11                   //  497  blocks 0 to 1, round 15: d ^= x[1,3]
    eor         r7, r4, r7, ror #16             //  497  block 2, round 15: x[12] = x[0] ^ (x[12] >>> 16)
    vshl.i32    q14, q13, #8                    //  498  blocks 0 to 1, round 15: d' = d << 8
    eor         r12, r5, r12, ror #16           //  498  block 2, round 15: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q15, q12, #8                    //  499  blocks 0 to 1, round 15: d' = d << 8
    add         r10, r10, r7, ror #24           //  499  block 2, round 15: x[8] += x[12] >>> 24
    vsra.u32    q14, q13, #24                   //  500  blocks 0 to 1, round 15: x[12,14] = d' + (d >> 24)
    add         r11, r11, r12, ror #24          //  500  block 2, round 15: x[9] += x[13] >>> 24
    vsra.u32    q15, q12, #24                   //  501  blocks 0 to 1, round 15: x[13,15] = d' + (d >> 24)
    eor         r1, r10, r1, ror #20            //  501  block 2, round 15: x[4] = x[8] ^ (x[4] >>> 20)
    vswp        d22, d23                        //  502  blocks 0 to 1, round 15: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r8, r11, r8, ror #20            //  502  block 2, round 15: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q10, q10, q14                   //  503  blocks 0 to 1, round 15: x[8,10] = c + x[12,14]
    strd        r10, r11, [sp, #72]             //  503  block 2, round 15: store (x[8], x[9]) to parked
    vadd.i32    q9, q9, q15                     //  504  blocks 0 to 1, round 15: x[9,11] = c + x[13,15]
    ldrd        r10, r11, [sp, #64]             //  504  block 2, round 15: load (x[10], x[11]) from parked
    veor        q12, q0, q10                    //  505  blocks 0 to 1, round 15: b = b' ^ x[8,10]
    add         r4, r4, r8, ror #25             //  505  block 2, round 16: x[0] += x[5] >>> 25
    veor        q13, q1, q9                     //  506  blocks 0 to 1, round 15: b = b' ^ x[9,11]
    add         r10, r10, r2, ror #16           //  506  block 2, round 15: x[10] += x[14] >>> 16
    vshl.i32    q0, q12, #7                     //  507  blocks 0 to 1, round 15: b' = b << 7
    add         r11, r11, r0, ror #16           //  507  block 2, round 15: x[11] += x[15] >>> 16
    vshl.i32    q1, q13, #7                     //  508  blocks 0 to 1, round 15: b' = b << 7
    eor         r3, r10, r3, ror #25            //  508  block 2, round 15: x[6] = x[10] ^ (x[6] >>> 25)
    vsra.u32    q0, q12, #25                    //  509  blocks 0 to 1, round 15: x[4,6] = b' + (b >> 25)
    eor         r6, r11, r6, ror #25            //  509  block 2, round 15: x[7] = x[11] ^ (x[7] >>> 25)
    vsra.u32    q1, q13, #25                    //  510  blocks 0 to 1, round 15: x[5,7] = b' + (b >> 25)
    add         lr, lr, r3, ror #20             //  510  block 2, round 15: x[2] += x[6] >>> 20
    vswp        d30, d31                        //  511  blocks 0 to 1, round 15: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vswp        d28, d29                        //  511  blocks 0 to 1, round 15: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q11, q11, q0                    //  512  blocks 0 to 1, round 16: a = x[3,1] + x[4,6]
    add         r9, r9, r6, ror #20             //  512  block 2, round 15: x[3] += x[7] >>> 20
    vadd.i32    q8, q8, q1                      //  513  blocks 0 to 1, round 16: a = x[0,2] + x[5,7]
    eor         r2, lr, r2, ror #16             //  513  block 2, round 15: x[14] = x[2] ^ (x[14] >>> 16)
    veor        q12, q14, q11                   //  514  blocks 0 to 1, round 16: d = x[14,12] ^ a
    eor         r0, r9, r0, ror #16             //  514  block 2, round 15: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q13, q15, q8                    //  515  blocks 0 to 1, round 16: d = x[15,13] ^ a
    add         r10, r10, r2, ror #24           //  515  block 2, round 15: x[10] += x[14] >>> 24
    vswp        d20, d21                        //  516  blocks 0 to 1, round 15: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r11, r11, r0, ror #24           //  516  block 2, round 15: x[11] += x[15] >>> 24
    vrev32.16   q13, q13                        //  517  blocks 0 to 1, round 16: d = vrev32(d)
    eor         r3, r10, r3, ror #20            //  517  block 2, round 15: x[6] = x[10] ^ (x[6] >>> 20)
    vrev32.16   q12, q12                        //  518  blocks 0 to 1, round 16: d = vrev32(d)
    eor         r6, r11, r6, ror #20            //  518  block 2, round 15: x[7] = x[11] ^ (x[7] >>> 20)
    vadd.i32    q10, q10, q13                   //  519  blocks 0 to 1, round 16: c = x[10,8] + d
    add         r5, r5, r3, ror #25             //  519  block 2, round 16: x[1] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  520  blocks 0 to 1, round 16: c = x[9,11] + d
    add         lr, lr, r6, ror #25             //  520  block 2, round 16: x[2] += x[7] >>> 25
    veor        q14, q1, q10                    //  521  blocks 0 to 1, round 16: b = x[5,7] ^ c
    add         r9, r9, r1, ror #25             //  521  block 2, round 16: x[3] += x[4] >>> 25
    veor        q15, q0, q9                     //  522  blocks 0 to 1, round 16: b = x[4,6] ^ c
    eor         r0, r4, r0, ror #24             //  522  block 2, round 16: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q0, q14, #12                    //  523  blocks 0 to 1, round 16: b' = b << 12
    eor         r7, r5, r7, ror #24             //  523  block 2, round 16: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q1, q15, #12                    //  524  blocks 0 to 1, round 16: b' = b << 12
    eor         r12, lr, r12, ror #24           //  524  block 2, round 16: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q0, q14, #20                    //  525  blocks 0 to 1, round 16: b' += b >> 20
    eor         r2, r9, r2, ror #24             //  525  block 2, round 16: x[14] = x[3] ^ (x[14] >>> 24)
    vsra.u32    q1, q15, #20                    //  526  blocks 0 to 1, round 16: b' += b >> 20
    add         r10, r10, r0, ror #16           //  526  block 2, round 16: x[10] += x[15] >>> 16
    add         r11, r11, r7, ror #16           //  527  block 2, round 16: x[11] += x[12] >>> 16
    eor         r8, r10, r8, ror #25            //  527  block 2, round 16: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q8, q8, q0                      //  528  blocks 0 to 1, round 16: x[0,2] = a + b'
    eor         r3, r11, r3, ror #25            //  528  block 2, round 16: x[6] = x[11] ^ (x[6] >>> 25)
    vadd.i32    q11, q11, q1                    //  529  blocks 0 to 1, round 16: x[3,1] = a + b'
    add         r4, r4, r8, ror #20             //  529  block 2, round 16: x[0] += x[5] >>> 20
    veor        q13, q13, q8                    //  530  blocks 0 to 1, round 16: d ^= x[0,2]
    add         r5, r5, r3, ror #20             //  530  block 2, round 16: x[1] += x[6] >>> 20
    veor        q12, q12, q11                   //  531  blocks 0 to 1, round 16: d ^= x[3,1]
    eor         r0, r4, r0, ror #16             //  531  block 2, round 16: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q14, q13, #8                    //  532  blocks 0 to 1, round 16: d' = d << 8
    eor         r7, r5, r7, ror #16             //  532  block 2, round 16: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q15, q12, #8                    //  533  blocks 0 to 1, round 16: d' = d << 8
    add         r10, r10, r0, ror #24           //  533  block 2, round 16: x[10] += x[15] >>> 24
    vsra.u32    q14, q13, #24                   //  534  blocks 0 to 1, round 16: x[15,13] = d' + (d >> 24)
    add         r11, r11, r7, ror #24           //  534  block 2, round 16: x[11] += x[12] >>> 24
    vsra.u32    q15, q12, #24                   //  535  blocks 0 to 1, round 16: x[14,12] = d' + (d >> 24)
    eor         r8, r10, r8, ror #20            //  535  block 2, round 16: x[5] = x[10] ^ (x[5] >>> 20)
    vswp        d22, d23                        //  536  blocks 0 to 1, round 16: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r3, r11, r3, ror #20            //  536  block 2, round 16: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q10, q10, q14                   //  537  blocks 0 to 1, round 16: x[10,8] = c + x[15,13]
    strd        r10, r11, [sp, #64]             //  537  block 2, round 16: store (x[10], x[11]) to parked
    vadd.i32    q9, q9, q15                     //  538  blocks 0 to 1, round 16: x[9,11] = c + x[14,12]
    ldrd        r10, r11, [sp, #72]             //  538  block 2, round 16: load (x[8], x[9]) from parked
    veor        q12, q0, q10                    //  539  blocks 0 to 1, round 16: b = b' ^ x[10,8]
    add         r5, r5, r8, ror #25             //  539  block 2, round 17: x[1] += x[5] >>> 25
    veor        q13, q1, q9                     //  540  blocks 0 to 1, round 16: b = b' ^ x[9,11]
    add         r10, r10, r12, ror #16          //  540  block 2, round 16: x[8] += x[13] >>> 16
    vshl.i32    q0, q12, #7                     //  541  blocks 0 to 1, round 16: b' = b << 7
    add         r11, r11, r2, ror #16           //  541  block 2, round 16: x[9] += x[14] >>> 16
    vshl.i32    q1, q13, #7                     //  542  blocks 0 to 1, round 16: b' = b << 7
    eor         r6, r10, r6, ror #25            //  542  block 2, round 16: x[7] = x[8] ^ (x[7] >>> 25)
    vsra.u32    q0, q12, #25                    //  543  blocks 0 to 1, round 16: x[5,7] = b' + (b >> 25)
    eor         r1, r11, r1, ror #25            //  543  block 2, round 16: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q1, q13, #25                    //  544  blocks 0 to 1, round 16: x[4,6] = b' + (b >> 25)
    add         lr, lr, r6, ror #20             //  544  block 2, round 16: x[2] += x[7] >>> 20
    vswp        d30, d31                        //  545  blocks 0 to 1, round 16: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d28, d29                        //  545  blocks 0 to 1, round 16: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q11, q11, q0                    //  546  blocks 0 to 1, round 17: a = x[1,3] + x[5,7]
    add         r9, r9, r1, ror #20             //  546  block 2, round 16: x[3] += x[4] >>> 20
    vadd.i32    q8, q8, q1                      //  547  blocks 0 to 1, round 17: a = x[0,2] + x[4,6]
    eor         r12, lr, r12, ror #16           //  547  block 2, round 16: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q12, q14, q11                   //  548  blocks 0 to 1, round 17: d = x[13,15] ^ a
    eor         r2, r9, r2, ror #16             //  548  block 2, round 16: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q13, q15, q8                    //  549  blocks 0 to 1, round 17: d = x[12,14] ^ a
    add         r10, r10, r12, ror #24          //  549  block 2, round 16: x[8] += x[13] >>> 24
    vswp        d20, d21                        //  550  blocks 0 to 1, round 16: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r11, r11, r2, ror #24           //  550  block 2, round 16: x[9] += x[14] >>> 24
    vrev32.16   q13, q13                        //  551  blocks 0 to 1, round 17: d = vrev32(d)
    eor         r6, r10, r6, ror #20            //  551  block 2, round 16: x[7] = x[8] ^ (x[7] >>> 20)
    vrev32.16   q12, q12                        //  552  blocks 0 to 1, round 17: d = vrev32(d)
    eor         r1, r11, r1, ror #20            //  552  block 2, round 16: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q10, q10, q13                   //  553  blocks 0 to 1, round 17: c = x[8,10] + d
    add         lr, lr, r3, ror #25             //  553  block 2, round 17: x[2] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  554  blocks 0 to 1, round 17: c = x[9,11] + d
    add         r4, r4, r1, ror #25             //  554  block 2, round 17: x[0] += x[4] >>> 25
    veor        q14, q1, q10                    //  555  blocks 0 to 1, round 17: b = x[4,6] ^ c
    add         r9, r9, r6, ror #25             //  555  block 2, round 17: x[3] += x[7] >>> 25
    veor        q15, q0, q9                     //  556  blocks 0 to 1, round 17: b = x[5,7] ^ c
    eor         r7, r4, r7, ror #24             //  556  block 2, round 17: x[12] = x[0] ^ (x[12] >>> 24)
    vshl.i32    q0, q14, #12                    //  557  blocks 0 to 1, round 17: b' = b << 12
    eor         r12, r5, r12, ror #24           //  557  block 2, round 17: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q1, q15, #12                    //  558  blocks 0 to 1, round 17: b' = b << 12
    eor         r2, lr, r2, ror #24             //  558  block 2, round 17: x[14] = x[2] ^ (x[14] >>> 24)
    vsra.u32    q0, q14, #20                    //  559  blocks 0 to 1, round 17: b' += b >> 20
    eor         r0, r9, r0, ror #24             //  559  block 2, round 17: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q1, q15, #20                    //  560  blocks 0 to 1, round 17: b' += b >> 20
    add         r10, r10, r7, ror #16           //  560  block 2, round 17: x[8] += x[12] >>> 16
    add         r11, r11, r12, ror #16          //  561  block 2, round 17: x[9] += x[13] >>> 16
    eor         r1, r10, r1, ror #25            //  561  block 2, round 17: x[4] = x[8] ^ (x[4] >>> 25)
    vadd.i32    q8, q8, q0                      //  562  blocks 0 to 1, round 17: x[0,2] = a + b'
    eor         r8, r11, r8, ror #25            //  562  block 2, round 17: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q11, q11, q1                    //  563  blocks 0 to 1, round 17: x[1,3] = a + b'
    add         r4, r4, r1, ror #20             //  563  block 2, round 17: x[0] += x[4] >>> 20
    veor        q13, q13, q8                    //  564  blocks 0 to 1, round 17: d ^= x[0,2]
    add         r5, r5, r8, ror #20             //  564  block 2, round 17: x[1] += x[5] >>> 20
    veor        q12, q12, q11                   //  565  blocks 0 to 1, round 17: d ^= x[1,3]
    eor         r7, r4, r7, ror #16             //  565  block 2, round 17: x[12] = x[0] ^ (x[12] >>> 16)
    vshl.i32    q14, q13, #8                    //  566  blocks 0 to 1, round 17: d' = d << 8
    eor         r12, r5, r12, ror #16           //  566  block 2, round 17: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q15, q12, #8                    //  567  blocks 0 to 1, round 17: d' = d << 8
    add         r10, r10, r7, ror #24           //  567  block 2, round 17: x[8] += x[12] >>> 24
    vsra.u32    q14, q13, #24                   //  568  blocks 0 to 1, round 17: x[12,14] = d' + (d >> 24)
    add         r11, r11, r12, ror #24          //  568  block 2, round 17: x[9] += x[13] >>> 24
    vsra.u32    q15, q12, #24                   //  569  blocks 0 to 1, round 17: x[13,15] = d' + (d >> 24)
    eor         r1, r10, r1, ror #20            //  569  block 2, round 17: x[4] = x[8] ^ (x[4] >>> 20)
    vswp        d22, d23                        //  570  blocks 0 to 1, round 17: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r8, r11, r8, ror #20            //  570  block 2, round 17: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q10, q10, q14                   //  571  blocks 0 to 1, round 17: x[8,10] = c + x[12,14]
    strd        r10, r11, [sp, #72]             //  571  block 2, round 17: store (x[8], x[9]) to parked
    vadd.i32    q9, q9, q15                     //  572  blocks 0 to 1, round 17: x[9,11] = c + x[13,15]
    ldrd        r10, r11, [sp, #64]             //  572  block 2, round 17: load (x[10], x[11]) from parked
    veor        q12, q0, q10                    //  573  blocks 0 to 1, round 17: b = b' ^ x[8,10]
    add         r4, r4, r8, ror #25             //  573  block 2, round 18: x[0] += x[5] >>> 25
    veor        q13, q1, q9                     //  574  blocks 0 to 1, round 17: b = b' ^ x[9,11]
    add         r10, r10, r2, ror #16           //  574  block 2, round 17: x[10] += x[14] >>> 16
    vshl.i32    q0, q12, #7                     //  575  blocks 0 to 1, round 17: b' = b << 7
    add         r11, r11, r0, ror #16           //  575  block 2, round 17: x[11] += x[15] >>> 16
    vshl.i32    q1, q13, #7                     //  576  blocks 0 to 1, round 17: b' = b << 7
    eor         r3, r10, r3, ror #25            //  576  block 2, round 17: x[6] = x[10] ^ (x[6] >>> 25)
    vsra.u32    q0, q12, #25                    //  577  blocks 0 to 1, round 17: x[4,6] = b' + (b >> 25)
    eor         r6, r11, r6, ror #25            //  577  block 2, round 17: x[7] = x[11] ^ (x[7] >>> 25)
    vsra.u32    q1, q13, #25                    //  578  blocks 0 to 1, round 17: x[5,7] = b' + (b >> 25)
    add         lr, lr, r3, ror #20             //  578  block 2, round 17: x[2] += x[6] >>> 20
    vswp        d30, d31                        //  579  blocks 0 to 1, round 17: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vswp        d28, d29                        //  579  blocks 0 to 1, round 17: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q11, q11, q0                    //  580  blocks 0 to 1, round 18: a = x[3,1] + x[4,6]
    add         r9, r9, r6, ror #20             //  580  block 2, round 17: x[3] += x[7] >>> 20
    vadd.i32    q8, q8, q1                      //  581  blocks 0 to 1, round 18: a = x[0,2] + x[5,7]
    eor         r2, lr, r2, ror #16             //  581  block 2, round 17: x[14] = x[2] ^ (x[14] >>> 16)
    veor        q12, q14, q11                   //  582  blocks 0 to 1, round 18: d = x[14,12] ^ a
    eor         r0, r9, r0, ror #16             //  582  block 2, round 17: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q13, q15, q8                    //  583  blocks 0 to 1, round 18: d = x[15,13] ^ a
    add         r10, r10, r2, ror #24           //  583  block 2, round 17: x[10] += x[14] >>> 24
    vswp        d20, d21                        //  584  blocks 0 to 1, round 17: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r11, r11, r0, ror #24           //  584  block 2, round 17: x[11] += x[15] >>> 24
    vrev32.16   q13, q13                        //  585  blocks 0 to 1, round 18: d = vrev32(d)
    eor         r3, r10, r3, ror #20            //  585  block 2, round 17: x[6] = x[10] ^ (x[6] >>> 20)
    vrev32.16   q12, q12                        //  586  blocks 0 to 1, round 18: d = vrev32(d)
    eor         r6, r11, r6, ror #20            //  586  block 2, round 17: x[7] = x[11] ^ (x[7] >>> 20)
    vadd.i32    q10, q10, q13                   //  587  blocks 0 to 1, round 18: c = x[10,8] + d
    add         r5, r5, r3, ror #25             //  587  block 2, round 18: x[1] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  588  blocks 0 to 1, round 18: c = x[9,11] + d
    add         lr, lr, r6, ror #25             //  588  block 2, round 18: x[2] += x[7] >>> 25
    veor        q14, q1, q10                    //  589  blocks 0 to 1, round 18: b = x[5,7] ^ c
    add         r9, r9, r1, ror #25             //  589  block 2, round 18: x[3] += x[4] >>> 25
    veor        q15, q0, q9                     //  590  blocks 0 to 1, round 18: b = x[4,6] ^ c
    eor         r0, r4, r0, ror #24             //  590  block 2, round 18: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q0, q14, #12                    //  591  blocks 0 to 1, round 18: b' = b << 12
    eor         r7, r5, r7, ror #24             //  591  block 2, round 18: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q1, q15, #12                    //  592  blocks 0 to 1, round 18: b' = b << 12
    eor         r12, lr, r12, ror #24           //  592  block 2, round 18: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q0, q14, #20                    //  593  blocks 0 to 1, round 18: b' += b >> 20
    eor         r2, r9, r2, ror #24             //  593  block 2, round 18: x[14] = x[3] ^ (x[14] >>> 24)
    vsra.u32    q1, q15, #20                    //  594  blocks 0 to 1, round 18: b' += b >> 20
    add         r10, r10, r0, ror #16           //  594  block 2, round 18: x[10] += x[15] >>> 16
    add         r11, r11, r7, ror #16           //  595  block 2, round 18: x[11] += x[12] >>> 16
    eor         r8, r10, r8, ror #25            //  595  block 2, round 18: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q8, q8, q0                      //  596  blocks 0 to 1, round 18: x[0,2] = a + b'
    eor         r3, r11, r3, ror #25            //  596  block 2, round 18: x[6] = x[11] ^ (x[6] >>> 25)
    vadd.i32    q11, q11, q1                    //  597  blocks 0 to 1, round 18: x[3,1] = a + b'
    add         r4, r4, r8, ror #20             //  597  block 2, round 18: x[0] += x[5] >>> 20
    veor        q13, q13, q8                    //  598  blocks 0 to 1, round 18: d ^= x[0,2]
    add         r5, r5, r3, ror #20             //  598  block 2, round 18: x[1] += x[6] >>> 20
    veor        q12, q12, q11                   //  599  blocks 0 to 1, round 18: d ^= x[3,1]
    eor         r0, r4, r0, ror #16             //  599  block 2, round 18: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q14, q13, #8                    //  600  blocks 0 to 1, round 18: d' = d << 8
    eor         r7, r5, r7, ror #16             //  600  block 2, round 18: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q15, q12, #8                    //  601  blocks 0 to 1, round 18: d' = d << 8
    add         r10, r10, r0, ror #24           //  601  block 2, round 18: x[10] += x[15] >>> 24
    vsra.u32    q14, q13, #24                   //  602  blocks 0 to 1, round 18: x[15,13] = d' + (d >> 24)
    add         r11, r11, r7, ror #24           //  602  block 2, round 18: x[11] += x[12] >>> 24
    vsra.u32    q15, q12, #24                   //  603  blocks 0 to 1, round 18: x[14,12] = d' + (d >> 24)
    eor         r8, r10, r8, ror #20            //  603  block 2, round 18: x[5] = x[10] ^ (x[5] >>> 20)
    vswp        d22, d23                        //  604  blocks 0 to 1, round 18: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r3, r11, r3, ror #20            //  604  block 2, round 18: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q10, q10, q14                   //  605  blocks 0 to 1, round 18: x[10,8] = c + x[15,13]
    strd        r10, r11, [sp, #64]             //  605  block 2, round 18: store (x[10], x[11]) to parked
    vadd.i32    q9, q9, q15                     //  606  blocks 0 to 1, round 18: x[9,11] = c + x[14,12]
    ldrd        r10, r11, [sp, #72]             //  606  block 2, round 18: load (x[8], x[9]) from parked
    veor        q12, q0, q10                    //  607  blocks 0 to 1, round 18: b = b' ^ x[10,8]
    add         r5, r5, r8, ror #25             //  607  block 2, round 19: x[1] += x[5] >>> 25
    veor        q13, q1, q9                     //  608  blocks 0 to 1, round 18: b = b' ^ x[9,11]
    add         r10, r10, r12, ror #16          //  608  block 2, round 18: x[8] += x[13] >>> 16
    vshl.i32    q0, q12, #7                     //  609  blocks 0 to 1, round 18: b' = b << 7
    add         r11, r11, r2, ror #16           //  609  block 2, round 18: x[9] += x[14] >>> 16
    vshl.i32    q1, q13, #7                     //  610  blocks 0 to 1, round 18: b' = b << 7
    eor         r6, r10, r6, ror #25            //  610  block 2, round 18: x[7] = x[8] ^ (x[7] >>> 25)
    vsra.u32    q0, q12, #25                    //  611  blocks 0 to 1, round 18: x[5,7] = b' + (b >> 25)
    eor         r1, r11, r1, ror #25            //  611  block 2, round 18: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q1, q13, #25                    //  612  blocks 0 to 1, round 18: x[4,6] = b' + (b >> 25)
    add         lr, lr, r6, ror #20             //  612  block 2, round 18: x[2] += x[7] >>> 20
    vswp        d30, d31                        //  613  blocks 0 to 1, round 18: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d28, d29                        //  613  blocks 0 to 1, round 18: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q11, q11, q0                    //  614  blocks 0 to 1, round 19: a = x[1,3] + x[5,7]
    add         r9, r9, r1, ror #20             //  614  block 2, round 18: x[3] += x[4] >>> 20
    vadd.i32    q8, q8, q1                      //  615  blocks 0 to 1, round 19: a = x[0,2] + x[4,6]
    eor         r12, lr, r12, ror #16           //  615  block 2, round 18: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q12, q14, q11                   //  616  blocks 0 to 1, round 19: d = x[13,15] ^ a
    eor         r2, r9, r2, ror #16             //  616  block 2, round 18: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q13, q15, q8                    //  617  blocks 0 to 1, round 19: d = x[12,14] ^ a
    add         r10, r10, r12, ror #24          //  617  block 2, round 18: x[8] += x[13] >>> 24
    vswp        d20, d21                        //  618  blocks 0 to 1, round 18: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r11, r11, r2, ror #24           //  618  block 2, round 18: x[9] += x[14] >>> 24
    vrev32.16   q13, q13                        //  619  blocks 0 to 1, round 19: d = vrev32(d)
    eor         r6, r10, r6, ror #20            //  619  block 2, round 18: x[7] = x[8] ^ (x[7] >>> 20)
    vrev32.16   q12, q12                        //  620  blocks 0 to 1, round 19: d = vrev32(d)
    eor         r1, r11, r1, ror #20            //  620  block 2, round 18: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q10, q10, q13                   //  621  blocks 0 to 1, round 19: c = x[8,10] + d
    add         lr, lr, r3, ror #25             //  621  block 2, round 19: x[2] += x[6] >>> 25
    vadd.i32    q9, q9, q12                     //  622  blocks 0 to 1, round 19: c = x[9,11] + d
    add         r4, r4, r1, ror #25             //  622  block 2, round 19: x[0] += x[4] >>> 25
    veor        q14, q1, q10                    //  623  blocks 0 to 1, round 19: b = x[4,6] ^ c
    add         r9, r9, r6, ror #25             //  623  block 2, round 19: x[3] += x[7] >>> 25
    veor        q15, q0, q9                     //  624  blocks 0 to 1, round 19: b = x[5,7] ^ c
    eor         r7, r4, r7, ror #24             //  624  block 2, round 19: x[12] = x[0] ^ (x[12] >>> 24)
    vshl.i32    q0, q14, #12                    //  625  blocks 0 to 1, round 19: b' = b << 12
    eor         r12, r5, r12, ror #24           //  625  block 2, round 19: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q1, q15, #12                    //  626  blocks 0 to 1, round 19: b' = b << 12
    eor         r2, lr, r2, ror #24             //  626  block 2, round 19: x[14] = x[2] ^ (x[14] >>> 24)
    vsra.u32    q0, q14, #20                    //  627  blocks 0 to 1, round 19: b' += b >> 20
    eor         r0, r9, r0, ror #24             //  627  block 2, round 19: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q1, q15, #20                    //  628  blocks 0 to 1, round 19: b' += b >> 20
    add         r10, r10, r7, ror #16           //  628  block 2, round 19: x[8] += x[12] >>> 16
    vldr        d28, [sp]                       //  629  block 0, output: load input[0] from input
    add         r11, r11, r12, ror #16          //  629  block 2, round 19: x[9] += x[13] >>> 16
    vadd.i32    q8, q8, q0                      //  630  blocks 0 to 1, round 19: x[0,2] = a + b'
    eor         r1, r10, r1, ror #25            //  630  block 2, round 19: x[4] = x[8] ^ (x[4] >>> 25)
    vadd.i32    q11, q11, q1                    //  631  blocks 0 to 1, round 19: x[1,3] = a + b'
    eor         r8, r11, r8, ror #25            //  631  block 2, round 19: x[5] = x[9] ^ (x[5] >>> 25)
    veor        q13, q13, q8                    //  632  blocks 0 to 1, round 19: d ^= x[0,2]
    add         r4, r4, r1, ror #20             //  632  block 2, round 19: x[0] += x[4] >>> 20
    veor        q12, q12, q11                   //  633  blocks 0 to 1, round 19: d ^= x[1,3]
    add         r5, r5, r8, ror #20             //  633  block 2, round 19: x[1] += x[5] >>> 20
    vshl.i32    q15, q13, #8                    //  634  blocks 0 to 1, round 19: d' = d << 8
    eor         r7, r4, r7, ror #16             //  634  block 2, round 19: x[12] = x[0] ^ (x[12] >>> 16)
    vshl.i32    q2, q12, #8                     //  635  blocks 0 to 1, round 19: d' = d << 8
    eor         r12, r5, r12, ror #16           //  635  block 2, round 19: x[13] = x[1] ^ (x[13] >>> 16)
    vsra.u32    q15, q13, #24                   //  636  blocks 0 to 1, round 19: x[12,14] = d' + (d >> 24)
    add         r10, r10, r7, ror #24           //  636  block 2, round 19: x[8] += x[12] >>> 24
    vsra.u32    q2, q12, #24                    //  637  blocks 0 to 1, round 19: x[13,15] = d' + (d >> 24)
    add         r11, r11, r12, ror #24          //  637  block 2, round 19: x[9] += x[13] >>> 24
    vswp        d22, d23                        //  638  blocks 0 to 1, round 19: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    vldr        d29, [sp, #8]                   //  638  block 0, output: load input[0] from input
    vadd.i32    q10, q10, q15                   //  639  blocks 0 to 1, round 19: x[8,10] = c + x[12,14]
    eor         r1, r10, r1, ror #20            //  639  block 2, round 19: x[4] = x[8] ^ (x[4] >>> 20)
    vadd.i32    q9, q9, q2                      //  640  blocks 0 to 1, round 19: x[9,11] = c + x[13,15]
    eor         r8, r11, r8, ror #20            //  640  block 2, round 19: x[5] = x[9] ^ (x[5] >>> 20)
    veor        q12, q0, q10                    //  641  blocks 0 to 1, round 19: b = b' ^ x[8,10]
    strd        r10, r11, [sp, #72]             //  641  block 2, round 19: store (x[8], x[9]) to parked
    veor        q13, q1, q9                     //  642  blocks 0 to 1, round 19: b = b' ^ x[9,11]
    ldrd        r10, r11, [sp, #64]             //  642  block 2, round 19: load (x[10], x[11]) from parked
    vshl.i32    q0, q12, #7                     //  643  blocks 0 to 1, round 19: b' = b << 7
    add         r4, r4, r8, ror #25             //  643  block 2, round 20: x[0] += x[5] >>> 25
    vshl.i32    q1, q13, #7                     //  644  blocks 0 to 1, round 19: b' = b << 7
    add         r10, r10, r2, ror #16           //  644  block 2, round 19: x[10] += x[14] >>> 16
    vsra.u32    q0, q12, #25                    //  645  blocks 0 to 1, round 19: x[4,6] = b' + (b >> 25)
    add         r11, r11, r0, ror #16           //  645  block 2, round 19: x[11] += x[15] >>> 16
    vsra.u32    q1, q13, #25                    //  646  blocks 0 to 1, round 19: x[5,7] = b' + (b >> 25)
    eor         r3, r10, r3, ror #25            //  646  block 2, round 19: x[6] = x[10] ^ (x[6] >>> 25)
    vswp        d4, d5                          //  647  blocks 0 to 1, round 19: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vswp        d30, d31                        //  647  blocks 0 to 1, round 19: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q11, q11, q0                    //  648  blocks 0 to 1, round 20: a = x[3,1] + x[4,6]
    eor         r6, r11, r6, ror #25            //  648  block 2, round 19: x[7] = x[11] ^ (x[7] >>> 25)
    vadd.i32    q8, q8, q1                      //  649  blocks 0 to 1, round 20: a = x[0,2] + x[5,7]
    add         lr, lr, r3, ror #20             //  649  block 2, round 19: x[2] += x[6] >>> 20
    veor        q12, q15, q11                   //  650  blocks 0 to 1, round 20: d = x[14,12] ^ a
    add         r9, r9, r6, ror #20             //  650  block 2, round 19: x[3] += x[7] >>> 20
    veor        q13, q2, q8                     //  651  blocks 0 to 1, round 20: d = x[15,13] ^ a
    eor         r2, lr, r2, ror #16             //  651  block 2, round 19: x[14] = x[2] ^ (x[14] >>> 16)
    vswp        d20, d21                        //  652  blocks 0 to 1, round 19: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vldr        d30, [sp, #16]                  //  652  block 0, output: load input[1] from input
    vrev32.16   q13, q13                        //  653  blocks 0 to 1, round 20: d = vrev32(d)
    eor         r0, r9, r0, ror #16             //  653  block 2, round 19: x[15] = x[3] ^ (x[15] >>> 16)
    vrev32.16   q12, q12                        //  654  blocks 0 to 1, round 20: d = vrev32(d)
    add         r10, r10, r2, ror #24           //  654  block 2, round 19: x[10] += x[14] >>> 24
    vadd.i32    q10, q10, q13                   //  655  blocks 0 to 1, round 20: c = x[10,8] + d
    add         r11, r11, r0, ror #24           //  655  block 2, round 19: x[11] += x[15] >>> 24
    vadd.i32    q9, q9, q12                     //  656  blocks 0 to 1, round 20: c = x[9,11] + d
    eor         r3, r10, r3, ror #20            //  656  block 2, round 19: x[6] = x[10] ^ (x[6] >>> 20)
    veor        q1, q1, q10                     //  657  blocks 0 to 1, round 20: b = x[5,7] ^ c
    eor         r6, r11, r6, ror #20            //  657  block 2, round 19: x[7] = x[11] ^ (x[7] >>> 20)
    veor        q0, q0, q9                      //  658  blocks 0 to 1, round 20: b = x[4,6] ^ c
    add         r5, r5, r3, ror #25             //  658  block 2, round 20: x[1] += x[6] >>> 25
    vshl.i32    q2, q1, #12                     //  659  blocks 0 to 1, round 20: b' = b << 12
    add         lr, lr, r6, ror #25             //  659  block 2, round 20: x[2] += x[7] >>> 25
    vshl.i32    q3, q0, #12                     //  660  blocks 0 to 1, round 20: b' = b << 12
    add         r9, r9, r1, ror #25             //  660  block 2, round 20: x[3] += x[4] >>> 25
    vsra.u32    q2, q1, #20                     //  661  blocks 0 to 1, round 20: b' += b >> 20
    eor         r0, r4, r0, ror #24             //  661  block 2, round 20: x[15] = x[0] ^ (x[15] >>> 24)
    vsra.u32    q3, q0, #20                     //  662  blocks 0 to 1, round 20: b' += b >> 20
    eor         r7, r5, r7, ror #24             //  662  block 2, round 20: x[12] = x[1] ^ (x[12] >>> 24)
    vldr        d31, [sp, #24]                  //  663  block 0, output: load input[1] from input
    vmov.i64    d0, #0xffffffff                 //  663  block 1, output: _minus_one = 0xffffffff
    vadd.i32    q8, q8, q2                      //  664  blocks 0 to 1, round 20: x[0,2] = a + b'
    eor         r12, lr, r12, ror #24           //  664  block 2, round 20: x[13] = x[2] ^ (x[13] >>> 24)
    vadd.i32    q11, q11, q3                    //  665  blocks 0 to 1, round 20: x[3,1] = a + b'
    eor         r2, r9, r2, ror #24             //  665  block 2, round 20: x[14] = x[3] ^ (x[14] >>> 24)
    veor        q13, q13, q8                    //  666  blocks 0 to 1, round 20: d ^= x[0,2]
    add         r10, r10, r0, ror #16           //  666  block 2, round 20: x[10] += x[15] >>> 16
    veor        q12, q12, q11                   //  667  blocks 0 to 1, round 20: d ^= x[3,1]
    add         r11, r11, r7, ror #16           //  667  block 2, round 20: x[11] += x[12] >>> 16
    vshl.i32    q1, q13, #8                     //  668  blocks 0 to 1, round 20: d' = d << 8
    eor         r8, r10, r8, ror #25            //  668  block 2, round 20: x[5] = x[10] ^ (x[5] >>> 25)
    vshl.i32    q4, q12, #8                     //  669  blocks 0 to 1, round 20: d' = d << 8
    eor         r3, r11, r3, ror #25            //  669  block 2, round 20: x[6] = x[11] ^ (x[6] >>> 25)
    vsra.u32    q1, q13, #24                    //  670  blocks 0 to 1, round 20: x[15,13] = d' + (d >> 24)
    add         r4, r4, r8, ror #20             //  670  block 2, round 20: x[0] += x[5] >>> 20
    vsra.u32    q4, q12, #24                    //  671  blocks 0 to 1, round 20: x[14,12] = d' + (d >> 24)
    add         r5, r5, r3, ror #20             //  671  block 2, round 20: x[1] += x[6] >>> 20
    vswp        d22, d23                        //  672  block 0, output: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    vldr        d24, [sp, #32]                  //  672  block 0, output: load input[2] from input
    vadd.i32    q10, q10, q1                    //  673  blocks 0 to 1, round 20: x[10,8] = c + x[15,13]
    eor         r0, r4, r0, ror #16             //  673  block 2, round 20: x[15] = x[0] ^ (x[15] >>> 16)
    vadd.i32    q9, q9, q4                      //  674  blocks 0 to 1, round 20: x[9,11] = c + x[14,12]
    eor         r7, r5, r7, ror #16             //  674  block 2, round 20: x[12] = x[1] ^ (x[12] >>> 16)
    veor        q13, q2, q10                    //  675  blocks 0 to 1, round 20: b = b' ^ x[10,8]
    add         r10, r10, r0, ror #24           //  675  block 2, round 20: x[10] += x[15] >>> 24
    veor        q2, q3, q9                      //  676  blocks 0 to 1, round 20: b = b' ^ x[9,11]
    add         r11, r11, r7, ror #24           //  676  block 2, round 20: x[11] += x[12] >>> 24
    vshl.i32    q3, q13, #7                     //  677  blocks 0 to 1, round 20: b' = b << 7
    str         r0, [sp, #400]                  //  677  spill x[15]
    vshl.i32    q5, q2, #7                      //  678  blocks 0 to 1, round 20: b' = b << 7
    ldr         r0, [sp, #392]                  //  678  reload m
    vsra.u32    q3, q13, #25                    //  679  blocks 0 to 1, round 20: x[5,7] = b' + (b >> 25)
    eor         r8, r10, r8, ror #20            //  679  block 2, round 20: x[5] = x[10] ^ (x[5] >>> 20)
    vsra.u32    q5, q2, #25                     //  680  blocks 0 to 1, round 20: x[4,6] = b' + (b >> 25)
    eor         r3, r11, r3, ror #20            //  680  block 2, round 20: x[6] = x[11] ^ (x[6] >>> 20)
    vld1.8      {d26}, [r0]!                    //  681  block 0, output: load halves from m
    vswp        d20, d21                        //  681  block 0, output: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vtrn.32     q8, q11                         //  682  block 0, output: both, both = vtrn(x[0,2], x[1,3])
    strd        r10, r11, [sp, #64]             //  683  block 2, round 20: store (x[10], x[11]) to parked
    vld1.8      {d27}, [r0]!                    //  684  block 0, output: load halves from m
    vswp        d8, d9                          //  684  block 0, output: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vtrn.32     q5, q3                          //  685  block 0, output: both, both = vtrn(x[4,6], x[5,7])
    ldrd        r10, r11, [sp, #72]             //  686  block 2, round 20: load (x[8], x[9]) from parked
    vld1.8      {d4}, [r0]!                     //  687  block 0, output: load halves from m
    vswp        d2, d3                          //  687  block 0, output: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q8, q8, q14                     //  688  block 0, output: t = both + input[0]
    add         r10, r10, r12, ror #16          //  688  block 2, round 20: x[8] += x[13] >>> 16
    vadd.i32    q5, q5, q15                     //  689  block 0, output: t = both + input[1]
    add         r11, r11, r2, ror #16           //  689  block 2, round 20: x[9] += x[14] >>> 16
    vld1.8      {d5}, [r0]!                     //  690  block 0, output: load halves from m
    vmov.i64    d1, #0                          //  690  block 1, output: _minus_one = 0
    veor        q8, q13, q8                     //  691  block 0, output: results = halves ^ t
    eor         r6, r10, r6, ror #25            //  691  block 2, round 20: x[7] = x[8] ^ (x[7] >>> 25)
    veor        q13, q2, q5                     //  692  block 0, output: results = halves ^ t
    eor         r1, r11, r1, ror #25            //  692  block 2, round 20: x[4] = x[9] ^ (x[4] >>> 25)
    vtrn.32     q10, q9                         //  693  block 0, output: both, both = vtrn(x[8,10], x[9,11])
    add         lr, lr, r6, ror #20             //  694  block 2, round 20: x[2] += x[7] >>> 20
    vldr        d25, [sp, #40]                  //  695  block 0, output: load input[2] from input
    add         r9, r9, r1, ror #20             //  695  block 2, round 20: x[3] += x[4] >>> 20
    vtrn.32     q4, q1                          //  696  block 0, output: both, both = vtrn(x[12,14], x[13,15])
    eor         r12, lr, r12, ror #16           //  697  block 2, round 20: x[13] = x[2] ^ (x[13] >>> 16)
    vldr        d4, [sp, #48]                   //  698  block 0, output: load input[3] from input
    eor         r2, r9, r2, ror #16             //  698  block 2, round 20: x[14] = x[3] ^ (x[14] >>> 16)
    vldr        d5, [sp, #56]                   //  699  block 0, output: load input[3] from input
    add         r10, r10, r12, ror #24          //  699  block 2, round 20: x[8] += x[13] >>> 24
    vadd.i32    q10, q10, q12                   //  700  block 0, output: t = both + input[2]
    add         r11, r11, r2, ror #24           //  700  block 2, round 20: x[9] += x[14] >>> 24
    vadd.i32    q4, q4, q2                      //  701  block 0, output: t = both + input[3]
    str         r2, [sp, #392]                  //  701  spill x[14]
    ldr         r2, [sp, #388]                  //  702  reload c
    eor         r6, r10, r6, ror #20            //  702  block 2, round 20: x[7] = x[8] ^ (x[7] >>> 20)
    vadd.i32    q11, q11, q14                   //  703  block 1, output: t = both + input[0]
    eor         r1, r11, r1, ror #20            //  703  block 2, round 20: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q3, q3, q15                     //  704  block 1, output: t = both + input[1]
    ror         r8, r8, #25                     //  704  the rest of the output: halves = x[5] >>> 25
    vst1.8      {d16-d17}, [r2]!                //  705  block 0, output: store results to c
    vmov        d16, r4, r5                     //  705  the rest of the output: halves = (x[0], x[1])
    vst1.8      {d26-d27}, [r2]!                //  706  block 0, output: store results to c
    add         r4, sp, #272                    //  706  address of dump
    vld1.8      {d26}, [r0]!                    //  707  block 0, output: load halves from m
    vmov        d17, lr, r9                     //  707  the rest of the output: halves = (x[2], x[3])
    vld1.8      {d27}, [r0]!                    //  708  block 0, output: load halves from m
    ror         r1, r1, #25                     //  708  the rest of the output: halves = x[4] >>> 25
    vld1.8      {d10}, [r0]!                    //  709  block 0, output: load halves from m
    ror         r3, r3, #25                     //  709  the rest of the output: halves = x[6] >>> 25
    vld1.8      {d11}, [r0]!                    //  710  block 0, output: load halves from m
    ror         lr, r6, #25                     //  710  the rest of the output: halves = x[7] >>> 25
    veor        q10, q13, q10                   //  711  block 0, output: results = halves ^ t
    ldr         r5, [sp, #384]                  //  711  reload length
    veor        q13, q5, q4                     //  712  block 0, output: results = halves ^ t
    ldr         r6, [sp, #64]                   //  712  the rest of the output: load x[10] from parked
    vst1.8      {d20-d21}, [r2]!                //  713  block 0, output: store results to c
    subs        r5, r5, #192                    //  713  the rest of the output: left = length - 192
    vst1.8      {d26-d27}, [r2]!                //  714  block 0, output: store results to c
    vmov        d20, r1, r8                     //  714  the rest of the output: halves = (halves, halves')
    vld1.8      {d26}, [r0]!                    //  715  block 1, output: load halves from m
    vmov        d21, r3, lr                     //  715  the rest of the output: halves = (halves, halves')
    vld1.8      {d27}, [r0]!                    //  716  block 1, output: load halves from m
    vmov        d8, r10, r11                    //  716  the rest of the output: halves = (x[8], x[9])
    vld1.8      {d10}, [r0]!                    //  717  block 1, output: load halves from m
    ror         r1, r7, #24                     //  717  the rest of the output: halves = x[12] >>> 24
    vld1.8      {d11}, [r0]!                    //  718  block 1, output: load halves from m
    ror         r3, r12, #24                    //  718  the rest of the output: halves = x[13] >>> 24
    veor        q11, q13, q11                   //  719  block 1, output: results = halves ^ t
    ldr         r12, [sp, #68]                  //  719  the rest of the output: load x[11] from parked
    veor        q13, q5, q3                     //  720  block 1, output: results = halves ^ t
    ldr         lr, [sp, #392]                  //  720  reload x[14]
    vst1.8      {d22-d23}, [r2]!                //  721  block 1, output: store results to c
    vmov        d9, r6, r12                     //  721  the rest of the output: halves = (x[10], x[11])
    vst1.8      {d26-d27}, [r2]!                //  722  block 1, output: store results to c
    vmov        d22, r1, r3                     //  722  the rest of the output: halves = (halves, halves')
    vld1.8      {d26}, [r0]!                    //  723  block 1, output: load halves from m
    ror         r1, lr, #24                     //  723  the rest of the output: halves = x[14] >>> 24
    vld1.8      {d27}, [r0]!                    //  724  block 1, output: load halves from m
    add         r3, sp, #272                    //  724  address of dump
    vsub.i32    q2, q2, q0                      //  725  block 1, output: _rows[_counter_row] = input[3] - _minus_one
    ldr         r12, [sp, #400]                 //  725  reload x[15]
    vld1.8      {d6}, [r0]!                     //  726  block 1, output: load halves from m
    vadd.i32    q9, q9, q12                     //  727  block 1, output: t = both + input[2]
    ldr         lr, [sp, #48]                   //  727  block 2, round 1: load x[12] from input
    vadd.i32    q1, q1, q2                      //  728  block 1, output: t = both + _rows[_counter_row]
    ror         r12, r12, #24                   //  728  the rest of the output: halves = x[15] >>> 24
    vld1.8      {d7}, [r0]!                     //  729  block 1, output: load halves from m
    movcs       r4, r0                          //  729  the rest of the output: if cs: chosen = m
    veor        q9, q13, q9                     //  730  block 1, output: results = halves ^ t
    ldr         r6, [sp, #396]                  //  730  reload rewind
    veor        q13, q3, q1                     //  731  block 1, output: results = halves ^ t
    add         r7, r0, #64                     //  731  the rest of the output: m += 64
    vst1.8      {d18-d19}, [r2]!                //  732  block 1, output: store results to c
    vmov        d23, r1, r12                    //  732  the rest of the output: halves = (halves, halves')
    vst1.8      {d26-d27}, [r2]!                //  733  block 1, output: store results to c
    movcs       r3, r2                          //  733  the rest of the output: if cs: chosen = c
    vld1.8      {d26}, [r4]!                    //  734  the rest of the output: load halves from m
    add         r1, lr, #3                      //  734  the rest of the output: t = x[12] + 3
    vld1.8      {d27}, [r4]!                    //  735  the rest of the output: load halves from m
    add         r12, r2, #64                    //  735  the rest of the output: c += 64
    vld1.8      {d2}, [r4]!                     //  736  the rest of the output: load halves from m
    sub         lr, r7, r6                      //  736  the rest of the output: following = m - rewind
    vld1.8      {d3}, [r4]!                     //  737  the rest of the output: load halves from m
    vld1.8      {d6}, [r4]!                     //  738  the rest of the output: load halves from m
    vld1.8      {d7}, [r4]!                     //  739  the rest of the output: load halves from m
    vld1.8      {d10}, [r4]!                    //  740  the rest of the output: load halves from m
    vadd.i32    q8, q8, q14                     //  741  the rest of the output: t = halves + input[0]
    str         r1, [sp, #48]                   //  741  the rest of the output: store t to input
    vsub.i32    q14, q2, q0                     //  742  the rest of the output: _rows[_counter_row] -= _minus_one
    str         r5, [sp, #384]                  //  742  spill left
    vadd.i32    q9, q10, q15                    //  743  the rest of the output: t = halves + input[1]
    str         r12, [sp, #388]                 //  743  spill c
    vld1.8      {d11}, [r4]!                    //  744  the rest of the output: load halves from m
    vadd.i32    q10, q4, q12                    //  745  the rest of the output: t = halves + input[2]
    str         lr, [sp, #392]                  //  745  spill following
    veor        q12, q13, q8                    //  746  the rest of the output: results = halves ^ t
    vadd.i32    q11, q11, q14                   //  747  the rest of the output: t = halves + _rows[_counter_row]
    veor        q13, q1, q9                     //  748  the rest of the output: results = halves ^ t
    vst1.8      {d24-d25}, [r3]!                //  749  the rest of the output: store results to c
    veor        q12, q3, q10                    //  750  the rest of the output: results = halves ^ t
    vst1.8      {d26-d27}, [r3]!                //  751  the rest of the output: store results to c
    veor        q13, q5, q11                    //  752  the rest of the output: results = halves ^ t
    vst1.8      {d24-d25}, [r3]!                //  753  the rest of the output: store results to c
    vst1.8      {d26-d27}, [r3]!                //  754  the rest of the output: store results to c
    bhi         .Lchacha20_batches_batch
.Lchacha20_batches_not_batch:
    tst         r5, #63                         //    1  the rest of the output: test left & 63
    beq         .Lchacha20_batches_return
.Lchacha20_batches_not_return:
    tst         r5, #32                         //    1  the rest of the output: test left & 32
    beq         .Lchacha20_batches_under_32
.Lchacha20_batches_not_under_32:                // 10 cycles
    vld1.8      {d24}, [r0]!                    //    1  the rest of the output: load halves from m
    vld1.8      {d25}, [r0]!                    //    2  the rest of the output: load halves from m
    vld1.8      {d26}, [r0]!                    //    3  the rest of the output: load halves from m
    vld1.8      {d27}, [r0]!                    //    4  the rest of the output: load halves from m
    veor        q8, q12, q8                     //    5  the rest of the output: results = halves ^ t
    vst1.8      {d16-d17}, [r2]!                //    6  the rest of the output: store results to c
    veor        q8, q13, q9                     //    7  the rest of the output: results = halves ^ t
    vst1.8      {d16-d17}, [r2]!                //    8  the rest of the output: store results to c
    vmov        q8, q10                         //    9  copy t
    vmov        q9, q11                         //   10  copy t
.Lchacha20_batches_under_32:
    tst         r5, #16                         //    1  the rest of the output: test left & 16
    beq         .Lchacha20_batches_under_16
.Lchacha20_batches_not_under_16:                // 6 cycles
    vld1.8      {d20}, [r0]!                    //    1  the rest of the output: load halves from m
    vld1.8      {d21}, [r0]!                    //    2  the rest of the output: load halves from m
    veor        q8, q10, q8                     //    4  the rest of the output: text = halves ^ t
    vst1.8      {d16-d17}, [r2]!                //    5  the rest of the output: store text to c
    vmov        q8, q9                          //    6  copy t
.Lchacha20_batches_under_16:
    tst         r5, #8                          //    1  the rest of the output: test left & 8
    beq         .Lchacha20_batches_under_8
.Lchacha20_batches_not_under_8:                 // 5 cycles
    vld1.8      {d18}, [r0]!                    //    1  the rest of the output: load t from m
    veor        d18, d18, d16                   //    3  the rest of the output: text = t ^ t'
    vext.8      q8, q8, q8, #8                  //    4  the rest of the output: key = vext(t, t, 8)
    vst1.8      {d18}, [r2]!                    //    5  the rest of the output: store text to c
.Lchacha20_batches_under_8:
    tst         r5, #4                          //    1  the rest of the output: test left & 4
    beq         .Lchacha20_batches_under_4
.Lchacha20_batches_not_under_4:                 // 5 cycles
    vld1.32     {d18[]}, [r0]!                  //    1  the rest of the output: load text from m
    veor        d18, d18, d16                   //    3  the rest of the output: text ^= t
    vext.8      q8, q8, q8, #4                  //    4  the rest of the output: key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r2]!                 //    5  the rest of the output: store text.0 to c
.Lchacha20_batches_under_4:
    tst         r5, #2                          //    1  the rest of the output: test left & 2
    beq         .Lchacha20_batches_under_2
.Lchacha20_batches_not_under_2:                 // 5 cycles
    vld1.16     {d18[]}, [r0]!                  //    1  the rest of the output: load text from m
    veor        d18, d18, d16                   //    3  the rest of the output: text ^= t
    vext.8      q8, q8, q8, #2                  //    4  the rest of the output: key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r2]!                 //    5  the rest of the output: store text.0 to c
.Lchacha20_batches_under_2:
    tst         r5, #1                          //    1  the rest of the output: test left & 1
    beq         .Lchacha20_batches_under_1
.Lchacha20_batches_not_under_1:                 // 4 cycles
    vld1.8      {d17[]}, [r0]!                  //    1  the rest of the output: load text from m
    veor        d16, d17, d16                   //    3  the rest of the output: text ^= t
    vst1.8      {d16[0]}, [r2]!                 //    4  the rest of the output: store text.0 to c
.Lchacha20_batches_under_1:
.Lchacha20_batches_return:
    ldr         r12, [sp, #448]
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
    sub         r12, r12, #68
    .cfi_def_cfa r12, 68
    mov         sp, r12
    .cfi_def_cfa sp, 68
    vpop        {d8-d11}
    .cfi_def_cfa sp, 36
    .cfi_restore d8; .cfi_restore d9; .cfi_restore d10; .cfi_restore d11
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(chacha20_batches), . - CRYPTO_NAMESPACE(chacha20_batches)

    .section    .note.GNU-stack, "", %progbits
