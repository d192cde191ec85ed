// Generated from kernels/arx/variants.py by `./do generate chacha8_batches`. Edit that file, not this one.
// Options: effort 0.3; core a8, hedged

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

// void chacha8_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
//
// c = m xor the keystream.
//
//   r0       c       secret contents, written, any alignment; length bytes
//   r1       m       secret contents, read, any alignment; length bytes; may be c
//   r2       length  public; 193 to 256, plus any multiple of 256
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+4]   low     public; the low word of the first block's number, which alone counts up
//   [sp+8]   high    secret contents, read, any alignment; 4 bytes: the high word
//   [sp+12]  rewind  public; 0; or 256, to read the same 256 bytes of m every time
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 624 bytes; cleared before return.
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha8_batches, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha8_batches)
    .type       CRYPTO_NAMESPACE(chacha8_batches), %function
CRYPTO_NAMESPACE(chacha8_batches):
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
    sub         lr, sp, #464
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #448]
    EHABI(.pad #-100; .save {sp}; .pad #448)
    .cfi_escape 0x0f, 0x04, 0x7d, 0xc0, 0x03, 0x06 // the caller's sp is at [sp, #448]
.Lchacha8_batches_entry:                        // 87 cycles
    ldr         lr, [r3, #4]                    //    1  load x[5] from key
    str         r1, [sp, #384]                  //    2  spill m
    add         r1, sp, #0                      //    2  address of input
    ldr         r4, [r3, #16]                   //    3  load x[8] from key
    ldr         r5, [r3]                        //    4  load x[4] from key
    str         r2, [sp, #388]                  //    5  spill length
    movw        r2, #0x6574                     //    5  words = 0x6574
    movw        r6, #0x2d32                     //    6  words = 0x2d32
    str         r5, [sp, #16]                   //    6  store x[4] to input
    ldr         r5, [r12]                       //    7  load nonce from nonce
    movw        r7, #0x7865                     //    7  words = 0x7865
    ldr         r8, [r3, #8]                    //    8  load x[6] from key
    ldr         r9, [r3, #24]                   //    9  load x[10] from key
    movt        r7, #0x6170                     //    9  x[0] = words | 0x6170 << 16
    ldr         r10, [r5]                       //   10  load x[14] from nonce
    str         r0, [sp, #392]                  //   11  spill c
    str         r4, [sp, #32]                   //   12  store x[8] to input
    movt        r2, #0x6b20                     //   12  x[3] = words | 0x6b20 << 16
    str         r10, [sp, #56]                  //   13  store x[14] to input
    movw        r0, #0x646e                     //   13  words = 0x646e
    movt        r6, #0x7962                     //   14  x[2] = words | 0x7962 << 16
    str         r9, [sp, #40]                   //   14  store x[10] to input
    add         r4, r6, r8                      //   15  round 1, for all blocks: x[2] += x[6]
    str         r7, [sp]                        //   15  store x[0] to input
    ldr         r7, [r12, #8]                   //   16  load high from high
    ldr         r11, [r3, #12]                  //   17  load x[7] from key
    vmov.i64    d16, #0xffffffff                //   17  _minus_one = 0xffffffff
    str         r11, [sp, #28]                  //   18  store x[7] to input
    eor         r10, r4, r10                    //   18  round 1, for all blocks: x[14] = x[2] ^ x[14]
    str         r6, [sp, #8]                    //   19  store x[2] to input
    ldr         r6, [r7]                        //   20  load x[13] from high
    add         r7, r2, r11                     //   20  round 1, for all blocks: x[3] += x[7]
    movt        r0, #0x3320                     //   21  x[1] = words | 0x3320 << 16
    str         r2, [sp, #12]                   //   21  store x[3] to input
    str         r8, [sp, #24]                   //   22  store x[6] to input
    str         lr, [sp, #20]                   //   23  store x[5] to input
    str         r0, [sp, #4]                    //   24  store x[1] to input
    add         r0, r0, lr                      //   24  round 1, for all blocks: x[1] += x[5]
    str         r6, [sp, #396]                  //   25  spill x[13]
    add         r2, r9, r10, ror #16            //   25  round 1, for all blocks: x[10] += x[14] >>> 16
    vld1.8      {d18-d21}, [r1:128]             //   26  load (input[0], input[1]) from input
    vmov        q11, q10                        //   27  copy input[1]
    vmov        q12, q9                         //   28  copy input[0]
    eor         r1, r2, r8                      //   27  round 1, for all blocks: x[6] = x[10] ^ x[6]
    ldr         r6, [r3, #20]                   //   28  load x[9] from key
    vtrn.32     q10, q11                        //   30  x[4,6], x[5,7] = vtrn(input[1], input[1])
    ldr         r5, [r5, #4]                    //   29  load x[15] from nonce
    add         r4, r4, r1, ror #20             //   29  round 1, for all blocks: x[2] += x[6] >>> 20
    eor         r8, r4, r10, ror #16            //   30  round 1, for all blocks: x[14] = x[2] ^ (x[14] >>> 16)
    str         r6, [sp, #36]                   //   30  store x[9] to input
    ldr         r9, [sp, #396]                  //   31  reload x[13]
    vtrn.32     q9, q12                         //   32  x[0,2], x[1,3] = vtrn(input[0], input[0])
    ldr         r10, [r12, #4]                  //   32  load x[12] from low
    vmov.i64    d17, #0                         //   33  _minus_one = 0
    add         r2, r2, r8, ror #24             //   33  round 1, for all blocks: x[10] += x[14] >>> 24
    str         r10, [sp, #396]                 //   33  spill x[12]
    str         r9, [sp, #52]                   //   34  store x[13] to input
    eor         r9, r0, r9                      //   34  round 1, for all blocks: x[13] = x[1] ^ x[13]
    ldr         r3, [r3, #28]                   //   35  load x[11] from key
    vadd.i32    q12, q12, q11                   //   35  round 1, for all batches: a = x[1,3] + x[5,7]
    eor         r1, r2, r1, ror #20             //   36  round 1, for all blocks: x[6] = x[10] ^ (x[6] >>> 20)
    ldr         r10, [sp, #396]                 //   36  reload x[12]
    str         r5, [sp, #60]                   //   37  store x[15] to input
    add         r6, r6, r9, ror #16             //   37  round 1, for all blocks: x[9] += x[13] >>> 16
    str         r10, [sp, #48]                  //   38  store x[12] to input
    add         r10, sp, #32                    //   38  address of input
    eor         r5, r7, r5                      //   39  round 1, for all blocks: x[15] = x[3] ^ x[15]
    str         r3, [sp, #44]                   //   39  store x[11] to input
    eor         lr, r6, lr                      //   40  round 1, for all blocks: x[5] = x[9] ^ x[5]
    vld1.8      {d26-d29}, [r10:128]            //   40  load (input[2], input[3]) from input
    vsub.i32    q14, q14, q8                    //   41  _rows[_counter_row] = input[3] - _minus_one
    vmov        q15, q13                        //   42  copy input[2]
    vsub.i32    q8, q14, q8                     //   43  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    add         r0, r0, lr, ror #20             //   42  round 1, for all blocks: x[1] += x[5] >>> 20
    add         r10, sp, #48                    //   43  address of input
    vtrn.32     q14, q8                         //   46  x[12,14], x[13,15] = vtrn(_rows[_counter_row], _rows[_counter_row]')
    veor        q8, q8, q12                     //   48  round 1, for all batches: d = x[13,15] ^ a
    eor         r9, r0, r9, ror #16             //   44  round 1, for all blocks: x[13] = x[1] ^ (x[13] >>> 16)
    add         r3, r3, r5, ror #16             //   45  round 1, for all blocks: x[11] += x[15] >>> 16
    str         r2, [sp, #168]                  //   45  round 1, for all blocks: store x[10] to prepared
    vtrn.32     q13, q15                        //   48  x[8,10], x[9,11] = vtrn(input[2], input[2])
    vrev32.16   q8, q8                          //   51  round 1, for all batches: d = vrev32(d)
    vadd.i32    q15, q15, q8                    //   52  round 1, for all batches: c = x[9,11] + d
    ldr         r2, [r12, #12]                  //   47  load rewind from rewind
    str         r9, [sp, #180]                  //   48  round 1, for all blocks: store x[13] to prepared
    eor         r12, r3, r11                    //   48  round 1, for all blocks: x[7] = x[11] ^ x[7]
    veor        q11, q11, q15                   //   54  round 1, for all batches: b = x[5,7] ^ c
    str         r8, [sp, #184]                  //   49  round 1, for all blocks: store x[14] to prepared
    str         r1, [sp, #152]                  //   50  round 1, for all blocks: store x[6] to prepared
    add         r1, r6, r9, ror #24             //   50  round 1, for all blocks: x[9] += x[13] >>> 24
    str         r2, [sp, #396]                  //   51  spill rewind
    add         r2, r7, r12, ror #20            //   51  round 1, for all blocks: x[3] += x[7] >>> 20
    vld1.32     {d0[]}, [r10:32]                //   54  load group.x[counter] from input
    add         r6, sp, #192                    //   52  address of prepared halves
    str         r2, [sp, #140]                  //   53  round 1, for all blocks: store x[3] to prepared
    vsub.i32    d28, d28, d0                    //   56  group.x[counter] = x[12,14] - group.x[counter]
    vst1.8      {d18-d21}, [r6:128]!            //   56  store (x[0,2], x[4,6]) to prepared halves
    vshl.i32    q9, q11, #12                    //   57  round 1, for all batches: b' = b << 12
    vsra.u32    q9, q11, #20                    //   58  round 1, for all batches: b' += b >> 20
    eor         r2, r2, r5, ror #16             //   55  round 1, for all blocks: x[15] = x[3] ^ (x[15] >>> 16)
    str         r2, [sp, #188]                  //   56  round 1, for all blocks: store x[15] to prepared
    vadd.i32    q10, q12, q9                    //   63  round 1, for all batches: x[1,3] = a + b'
    veor        q8, q8, q10                     //   65  round 1, for all batches: d ^= x[1,3]
    vst1.8      {d26-d29}, [r6:128]!            //   65  store (x[8,10], group.x[counter], x[12,14]) to prepared halves
    eor         lr, r1, lr, ror #20             //   58  round 1, for all blocks: x[5] = x[9] ^ (x[5] >>> 20)
    vshl.i32    q13, q8, #8                     //   68  round 1, for all batches: d' = d << 8
    add         r2, r3, r2, ror #24             //   59  round 1, for all blocks: x[11] += x[15] >>> 24
    str         r0, [sp, #132]                  //   59  round 1, for all blocks: store x[1] to prepared
    str         r1, [sp, #164]                  //   60  round 1, for all blocks: store x[9] to prepared
    vsra.u32    q13, q8, #24                    //   69  round 1, for all batches: x[13,15] = d' + (d >> 24)
    str         r4, [sp, #136]                  //   61  round 1, for all blocks: store x[2] to prepared
    eor         r0, r2, r12, ror #20            //   61  round 1, for all blocks: x[7] = x[11] ^ (x[7] >>> 20)
    vadd.i32    q12, q15, q13                   //   74  round 1, for all batches: x[9,11] = c + x[13,15]
    str         lr, [sp, #148]                  //   62  round 1, for all blocks: store x[5] to prepared
    veor        q8, q9, q12                     //   76  round 1, for all batches: b = b' ^ x[9,11]
    str         r2, [sp, #172]                  //   63  round 1, for all blocks: store x[11] to prepared
    vshl.i32    q11, q8, #7                     //   79  round 1, for all batches: b' = b << 7
    str         r0, [sp, #156]                  //   64  round 1, for all blocks: store x[7] to prepared
    vsra.u32    q11, q8, #25                    //   80  round 1, for all batches: x[5,7] = b' + (b >> 25)
    vst1.8      {d20-d23}, [r6:128]!            //   85  store (x[1,3], x[5,7]) to prepared halves
    vst1.8      {d24-d27}, [r6:128]!            //   87  store (x[9,11], x[13,15]) to prepared halves
.Lchacha8_batches_batch:                        // 417 cycles an iteration
    add         r0, sp, #0                      //    1  address of input
    vld1.8      {d16-d19}, [r0:128]             //    1  load (input[0], input[1]) from input
    add         r0, sp, #32                     //    3  address of input
    vadd.i32    q8, q8, q9                      //    2  block 0, round 1: a = input[0] + input[1]
    add         r1, sp, #192                    //    4  address of prepared halves
    add         r2, sp, #48                     //    5  address of input
    vld1.8      {d20-d23}, [r0:128]             //    3  load (input[2], input[3]) from input
    veor        q11, q11, q8                    //    4  block 0, round 1: d = input[3] ^ a
    vld1.8      {d24-d27}, [r1:128]!            //    5  blocks 1 to 2, round 1: load loaded from prepared halves
    vrev32.16   q11, q11                        //    7  block 0, round 1: d = vrev32(d)
    vadd.i32    q10, q10, q11                   //    8  block 0, round 1: c = input[2] + d
    vld1.32     {d28[]}, [r2:32]                //    8  blocks 1 to 2, round 1: load group.x[counter] from input
    vadd.i32    q12, q12, q13                   //    9  blocks 1 to 2, round 1: a = loaded + loaded'
    vld1.8      {d0-d3}, [r1:128]!              //    9  blocks 1 to 2, round 1: load loaded from prepared halves
    vadd.i32    d2, d2, d28                     //   10  blocks 1 to 2, round 1: group.x[counter] = loaded + group.x[counter]
    veor        q9, q9, q10                     //   11  block 0, round 1: b = input[1] ^ c
    veor        q14, q1, q12                    //   12  blocks 1 to 2, round 1: d = (group.x[counter], loaded) ^ a
    ldr         r0, [sp]                        //   12  block 3, round 1: load x[0] from input
    vshl.i32    q15, q9, #12                    //   14  block 0, round 1: b' = b << 12
    vrev32.16   q14, q14                        //   15  blocks 1 to 2, round 1: d = vrev32(d)
    ldr         r2, [sp, #16]                   //   13  block 3, round 1: load x[4] from input
    ldr         r3, [sp, #48]                   //   14  block 3, round 1: load x[12] from input
    vsra.u32    q15, q9, #20                    //   15  block 0, round 1: b' += b >> 20
    add         r0, r0, r2                      //   15  block 3, round 1: x[0] += x[4]
    ldr         r12, [sp, #32]                  //   15  block 3, round 1: load x[8] from input
    vadd.i32    q9, q0, q14                     //   16  blocks 1 to 2, round 1: c = loaded + d
    ldr         lr, [sp, #132]                  //   16  block 3, round 1: load x[1] from prepared
    ldr         r4, [sp, #152]                  //   17  block 3, round 1: load x[6] from prepared
    veor        q13, q13, q9                    //   18  blocks 1 to 2, round 1: b = loaded ^ c
    vadd.i32    q8, q8, q15                     //   20  block 0, round 1: a += b'
    add         r3, r3, #3                      //   18  block 3, round 1: x = x[12] + 3
    vld1.8      {d0-d3}, [r1:128]!              //   20  blocks 1 to 2, round 1: load loaded from prepared halves
    eor         r3, r0, r3                      //   19  block 3, round 1: x[12] = x[0] ^ x
    vshl.i32    q2, q13, #12                    //   21  blocks 1 to 2, round 1: b' = b << 12
    add         lr, lr, r4, ror #25             //   20  block 3, round 2: x[1] += x[6] >>> 25
    vsra.u32    q2, q13, #20                    //   22  blocks 1 to 2, round 1: b' += b >> 20
    ldr         r5, [sp, #172]                  //   21  block 3, round 1: load x[11] from prepared
    add         r12, r12, r3, ror #16           //   22  block 3, round 1: x[8] += x[12] >>> 16
    ldr         r6, [sp, #156]                  //   22  block 3, round 1: load x[7] from prepared
    veor        q11, q11, q8                    //   23  block 0, round 1: d ^= a
    vld1.8      {d6-d9}, [r1:128]!              //   23  blocks 1 to 2, round 1: load loaded from prepared halves
    eor         r1, r12, r2                     //   24  block 3, round 1: x[4] = x[8] ^ x[4]
    vshl.i32    q13, q11, #8                    //   26  block 0, round 1: d' = d << 8
    vsra.u32    q13, q11, #24                   //   27  block 0, round 1: d' += d >> 24
    ldr         r2, [sp, #188]                  //   25  block 3, round 1: load x[15] from prepared
    ldr         r7, [sp, #148]                  //   26  block 3, round 1: load x[5] from prepared
    vswp        d8, d9                          //   27  blocks 1 to 2, round 1: x[15,13], x[15,13] = vswp(loaded, loaded')
    vadd.i32    q11, q12, q2                    //   28  blocks 1 to 2, round 1: x[0,2] = a + b'
    add         r0, r0, r1, ror #20             //   27  block 3, round 1: x[0] += x[4] >>> 20
    vext.8      q8, q8, q8, #12                 //   28  block 0, round 1: a = vext(a, a, 12)
    eor         r3, r0, r3, ror #16             //   28  block 3, round 1: x[12] = x[0] ^ (x[12] >>> 16)
    veor        q12, q14, q11                   //   30  blocks 1 to 2, round 1: d ^= x[0,2]
    add         r0, r0, r7, ror #25             //   29  block 3, round 2: x[0] += x[5] >>> 25
    vadd.i32    q11, q11, q1                    //   31  blocks 1 to 2, round 2: a = x[0,2] + loaded
    ldr         r8, [sp, #168]                  //   30  block 3, round 1: load x[10] from prepared
    vadd.i32    q10, q10, q13                   //   32  block 0, round 1: c += d'
    eor         r2, r0, r2, ror #24             //   31  block 3, round 2: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q14, q12, #8                    //   33  blocks 1 to 2, round 1: d' = d << 8
    add         r12, r12, r3, ror #24           //   32  block 3, round 1: x[8] += x[12] >>> 24
    add         r8, r8, r2, ror #16             //   33  block 3, round 2: x[10] += x[15] >>> 16
    veor        q15, q15, q10                   //   34  block 0, round 1: b = b' ^ c
    eor         r3, lr, r3, ror #24             //   34  block 3, round 2: x[12] = x[1] ^ (x[12] >>> 24)
    eor         r1, r12, r1, ror #20            //   34  block 3, round 1: x[4] = x[8] ^ (x[4] >>> 20)
    vsra.u32    q14, q12, #24                   //   35  blocks 1 to 2, round 1: x[12,14] = d' + (d >> 24)
    eor         r7, r8, r7, ror #25             //   35  block 3, round 2: x[5] = x[10] ^ (x[5] >>> 25)
    ldr         r9, [sp, #140]                  //   36  block 3, round 1: load x[3] from prepared
    veor        q12, q4, q11                    //   36  blocks 1 to 2, round 2: d = x[15,13] ^ a
    vext.8      q10, q10, q10, #4               //   36  block 0, round 1: c = vext(c, c, 4)
    vshl.i32    q4, q15, #7                     //   37  block 0, round 1: b' = b << 7
    vsra.u32    q4, q15, #25                    //   38  block 0, round 1: b' += b >> 25
    vrev32.16   q12, q12                        //   39  blocks 1 to 2, round 2: d = vrev32(d)
    ldr         r10, [sp, #164]                 //   39  block 3, round 2: load x[9] from prepared
    vadd.i32    q9, q9, q14                     //   40  blocks 1 to 2, round 1: x[8,10] = c + x[12,14]
    add         r0, r0, r7, ror #20             //   40  block 3, round 2: x[0] += x[5] >>> 20
    add         r5, r5, r3, ror #16             //   40  block 3, round 2: x[11] += x[12] >>> 16
    veor        q15, q2, q9                     //   42  blocks 1 to 2, round 1: b = b' ^ x[8,10]
    eor         r2, r0, r2, ror #16             //   41  block 3, round 2: x[15] = x[0] ^ (x[15] >>> 16)
    vswp        d26, d27                        //   42  block 0, round 1: low, high = vswp(d', d'')
    vadd.i32    q8, q8, q4                      //   43  block 0, round 2: a += b'
    veor        q13, q13, q8                    //   45  block 0, round 2: d = (low, high) ^ a
    add         r8, r8, r2, ror #24             //   43  block 3, round 2: x[10] += x[15] >>> 24
    eor         r4, r5, r4, ror #25             //   44  block 3, round 2: x[6] = x[11] ^ (x[6] >>> 25)
    vshl.i32    q2, q15, #7                     //   46  blocks 1 to 2, round 1: b' = b << 7
    add         r9, r9, r1, ror #25             //   45  block 3, round 2: x[3] += x[4] >>> 25
    str         r8, [sp, #104]                  //   45  block 3, round 2: store x[10] to integer block
    vswp        d18, d19                        //   46  blocks 1 to 2, round 1: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    str         r12, [sp, #160]                 //   46  block 3, round 1: store x[8] to prepared
    add         r12, lr, r4, ror #20            //   47  block 3, round 2: x[1] += x[6] >>> 20
    ldr         lr, [sp, #184]                  //   47  block 3, round 1: load x[14] from prepared
    vswp        d28, d29                        //   47  blocks 1 to 2, round 1: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vsra.u32    q2, q15, #25                    //   47  blocks 1 to 2, round 1: x[4,6] = b' + (b >> 25)
    vrev32.16   q13, q13                        //   48  block 0, round 2: d = vrev32(d)
    vadd.i32    q9, q9, q12                     //   48  blocks 1 to 2, round 2: c = x[10,8] + d
    eor         r7, r8, r7, ror #20             //   50  block 3, round 2: x[5] = x[10] ^ (x[5] >>> 20)
    eor         r3, r12, r3, ror #16            //   50  block 3, round 2: x[12] = x[1] ^ (x[12] >>> 16)
    vadd.i32    q10, q10, q13                   //   49  block 0, round 2: c += d
    veor        q15, q1, q9                     //   50  blocks 1 to 2, round 2: b = loaded ^ c
    veor        q1, q4, q10                     //   51  block 0, round 2: b = b' ^ c
    vswp        d0, d1                          //   51  blocks 1 to 2, round 1: x[3,1], x[3,1] = vswp(loaded, loaded')
    vadd.i32    q0, q0, q2                      //   52  blocks 1 to 2, round 2: a = x[3,1] + x[4,6]
    eor         lr, r9, lr, ror #24             //   53  block 3, round 2: x[14] = x[3] ^ (x[14] >>> 24)
    ldr         r8, [sp, #180]                  //   54  block 3, round 1: load x[13] from prepared
    add         r5, r5, r3, ror #24             //   54  block 3, round 2: x[11] += x[12] >>> 24
    ldr         r11, [sp, #136]                 //   55  block 3, round 1: load x[2] from prepared
    vshl.i32    q4, q15, #12                    //   53  blocks 1 to 2, round 2: b' = b << 12
    eor         r4, r5, r4, ror #20             //   56  block 3, round 2: x[6] = x[11] ^ (x[6] >>> 20)
    veor        q14, q14, q0                    //   54  blocks 1 to 2, round 2: d = x[14,12] ^ a
    vshl.i32    q5, q1, #12                     //   55  block 0, round 2: b' = b << 12
    vsra.u32    q5, q1, #20                     //   56  block 0, round 2: b' += b >> 20
    add         r11, r11, r6, ror #25           //   58  block 3, round 2: x[2] += x[7] >>> 25
    vrev32.16   q14, q14                        //   57  blocks 1 to 2, round 2: d = vrev32(d)
    str         r5, [sp, #108]                  //   59  block 3, round 2: store x[11] to integer block
    vsra.u32    q4, q15, #20                    //   57  blocks 1 to 2, round 2: b' += b >> 20
    vadd.i32    q15, q3, q14                    //   58  blocks 1 to 2, round 2: c = loaded + d
    eor         r5, r11, r8, ror #24            //   60  block 3, round 2: x[13] = x[2] ^ (x[13] >>> 24)
    veor        q1, q2, q15                     //   60  blocks 1 to 2, round 2: b = x[4,6] ^ c
    add         r8, r10, lr, ror #16            //   61  block 3, round 2: x[9] += x[14] >>> 16
    vadd.i32    q8, q8, q5                      //   61  block 0, round 2: a += b'
    vadd.i32    q11, q11, q4                    //   62  blocks 1 to 2, round 2: x[0,2] = a + b'
    ldr         r10, [sp, #160]                 //   63  block 3, round 2: load x[8] from prepared
    eor         r1, r8, r1, ror #25             //   63  block 3, round 2: x[4] = x[9] ^ (x[4] >>> 25)
    veor        q13, q13, q8                    //   63  block 0, round 2: d ^= a
    vshl.i32    q2, q1, #12                     //   64  blocks 1 to 2, round 2: b' = b << 12
    add         r10, r10, r5, ror #16           //   65  block 3, round 2: x[8] += x[13] >>> 16
    add         r9, r9, r1, ror #20             //   65  block 3, round 2: x[3] += x[4] >>> 20
    eor         r6, r10, r6, ror #25            //   66  block 3, round 2: x[7] = x[8] ^ (x[7] >>> 25)
    vext.8      q8, q8, q8, #4                  //   64  block 0, round 2: a = vext(a, a, 4)
    vsra.u32    q2, q1, #20                     //   65  blocks 1 to 2, round 2: b' += b >> 20
    veor        q12, q12, q11                   //   66  blocks 1 to 2, round 2: d ^= x[0,2]
    eor         lr, r9, lr, ror #16             //   68  block 3, round 2: x[14] = x[3] ^ (x[14] >>> 16)
    add         r11, r11, r6, ror #20           //   68  block 3, round 2: x[2] += x[7] >>> 20
    vshl.i32    q1, q13, #8                     //   67  block 0, round 2: d' = d << 8
    eor         r5, r11, r5, ror #16            //   69  block 3, round 2: x[13] = x[2] ^ (x[13] >>> 16)
    add         r8, r8, lr, ror #24             //   70  block 3, round 2: x[9] += x[14] >>> 24
    vsra.u32    q1, q13, #24                    //   68  block 0, round 2: d' += d >> 24
    add         r12, r12, r7, ror #25           //   71  block 3, round 3: x[1] += x[5] >>> 25
    vshl.i32    q13, q12, #8                    //   69  blocks 1 to 2, round 2: d' = d << 8
    vadd.i32    q0, q0, q2                      //   70  blocks 1 to 2, round 2: x[3,1] = a + b'
    vsra.u32    q13, q12, #24                   //   71  blocks 1 to 2, round 2: x[15,13] = d' + (d >> 24)
    eor         r1, r8, r1, ror #20             //   73  block 3, round 2: x[4] = x[9] ^ (x[4] >>> 20)
    add         r10, r10, r5, ror #24           //   73  block 3, round 2: x[8] += x[13] >>> 24
    veor        q12, q14, q0                    //   72  blocks 1 to 2, round 2: d ^= x[3,1]
    vadd.i32    q10, q10, q1                    //   73  block 0, round 2: c += d'
    eor         r6, r10, r6, ror #20            //   75  block 3, round 2: x[7] = x[8] ^ (x[7] >>> 20)
    eor         r5, r12, r5, ror #24            //   75  block 3, round 3: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q14, q12, #8                    //   75  blocks 1 to 2, round 2: d' = d << 8
    add         r0, r0, r1, ror #25             //   76  block 3, round 3: x[0] += x[4] >>> 25
    veor        q3, q5, q10                     //   76  block 0, round 2: b = b' ^ c
    vext.8      q10, q10, q10, #12              //   76  block 0, round 2: c = vext(c, c, 12)
    add         r11, r11, r4, ror #25           //   78  block 3, round 3: x[2] += x[6] >>> 25
    vsra.u32    q14, q12, #24                   //   77  blocks 1 to 2, round 2: x[14,12] = d' + (d >> 24)
    vadd.i32    q9, q9, q13                     //   78  blocks 1 to 2, round 2: x[10,8] = c + x[15,13]
    eor         r3, r0, r3, ror #24             //   79  block 3, round 3: x[12] = x[0] ^ (x[12] >>> 24)
    vshl.i32    q12, q3, #7                     //   79  block 0, round 2: b' = b << 7
    add         r8, r8, r5, ror #16             //   80  block 3, round 3: x[9] += x[13] >>> 16
    vswp        d0, d1                          //   79  blocks 1 to 2, round 2: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    add         r9, r9, r6, ror #25             //   81  block 3, round 3: x[3] += x[7] >>> 25
    vsra.u32    q12, q3, #25                    //   80  block 0, round 2: b' += b >> 25
    add         r10, r10, r3, ror #16           //   82  block 3, round 3: x[8] += x[12] >>> 16
    vswp        d2, d3                          //   81  block 0, round 2: low, high = vswp(d', d'')
    veor        q3, q4, q9                      //   81  blocks 1 to 2, round 2: b = b' ^ x[10,8]
    vadd.i32    q15, q15, q14                   //   82  blocks 1 to 2, round 2: x[9,11] = c + x[14,12]
    vshl.i32    q4, q3, #7                      //   84  blocks 1 to 2, round 2: b' = b << 7
    eor         r2, r9, r2, ror #24             //   85  block 3, round 3: x[15] = x[3] ^ (x[15] >>> 24)
    eor         r1, r10, r1, ror #25            //   85  block 3, round 3: x[4] = x[8] ^ (x[4] >>> 25)
    eor         r7, r8, r7, ror #25             //   86  block 3, round 3: x[5] = x[9] ^ (x[5] >>> 25)
    veor        q2, q2, q15                     //   85  blocks 1 to 2, round 2: b = b' ^ x[9,11]
    vadd.i32    q8, q8, q12                     //   86  block 0, round 3: a += b'
    vsra.u32    q4, q3, #25                     //   87  blocks 1 to 2, round 2: x[5,7] = b' + (b >> 25)
    vshl.i32    q3, q2, #7                      //   88  blocks 1 to 2, round 2: b' = b << 7
    vswp        d26, d27                        //   88  blocks 1 to 2, round 2: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    veor        q1, q1, q8                      //   89  block 0, round 3: d = (low, high) ^ a
    vswp        d28, d29                        //   89  blocks 1 to 2, round 2: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vsra.u32    q3, q2, #25                     //   90  blocks 1 to 2, round 2: x[4,6] = b' + (b >> 25)
    add         r12, r12, r7, ror #20           //   90  block 3, round 3: x[1] += x[5] >>> 20
    add         r0, r0, r1, ror #20             //   91  block 3, round 3: x[0] += x[4] >>> 20
    vrev32.16   q1, q1                          //   92  block 0, round 3: d = vrev32(d)
    vadd.i32    q0, q0, q4                      //   92  blocks 1 to 2, round 3: a = x[1,3] + x[5,7]
    eor         r5, r12, r5, ror #16            //   92  block 3, round 3: x[13] = x[1] ^ (x[13] >>> 16)
    vadd.i32    q10, q10, q1                    //   93  block 0, round 3: c += d
    veor        q13, q13, q0                    //   94  blocks 1 to 2, round 3: d = x[13,15] ^ a
    eor         r3, r0, r3, ror #16             //   94  block 3, round 3: x[12] = x[0] ^ (x[12] >>> 16)
    vadd.i32    q11, q11, q3                    //   95  blocks 1 to 2, round 3: a = x[0,2] + x[4,6]
    veor        q12, q12, q10                   //   96  block 0, round 3: b = b' ^ c
    add         r8, r8, r5, ror #24             //   95  block 3, round 3: x[9] += x[13] >>> 24
    add         r10, r10, r3, ror #24           //   96  block 3, round 3: x[8] += x[12] >>> 24
    eor         lr, r11, lr, ror #24            //   96  block 3, round 3: x[14] = x[2] ^ (x[14] >>> 24)
    vswp        d18, d19                        //   96  blocks 1 to 2, round 2: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    eor         r1, r10, r1, ror #20            //   97  block 3, round 3: x[4] = x[8] ^ (x[4] >>> 20)
    vrev32.16   q13, q13                        //   97  blocks 1 to 2, round 3: d = vrev32(d)
    str         r10, [sp, #96]                  //   98  block 3, round 3: store x[8] to integer block
    veor        q14, q14, q11                   //   97  blocks 1 to 2, round 3: d = x[12,14] ^ a
    vadd.i32    q15, q15, q13                   //   98  blocks 1 to 2, round 3: c = x[9,11] + d
    vshl.i32    q2, q12, #12                    //   99  block 0, round 3: b' = b << 12
    ldr         r10, [sp, #108]                 //  100  block 3, round 3: load x[11] from integer block
    vrev32.16   q14, q14                        //  100  blocks 1 to 2, round 3: d = vrev32(d)
    veor        q4, q4, q15                     //  100  blocks 1 to 2, round 3: b = x[5,7] ^ c
    vsra.u32    q2, q12, #20                    //  101  block 0, round 3: b' += b >> 20
    eor         r7, r8, r7, ror #20             //  102  block 3, round 3: x[5] = x[9] ^ (x[5] >>> 20)
    str         r8, [sp, #100]                  //  103  block 3, round 3: store x[9] to integer block
    add         r8, r10, r2, ror #16            //  103  block 3, round 3: x[11] += x[15] >>> 16
    ldr         r10, [sp, #104]                 //  104  block 3, round 3: load x[10] from integer block
    vadd.i32    q9, q9, q14                     //  102  blocks 1 to 2, round 3: c = x[8,10] + d
    vshl.i32    q12, q4, #12                    //  103  blocks 1 to 2, round 3: b' = b << 12
    veor        q3, q3, q9                      //  104  blocks 1 to 2, round 3: b = x[4,6] ^ c
    vsra.u32    q12, q4, #20                    //  105  blocks 1 to 2, round 3: b' += b >> 20
    vadd.i32    q8, q8, q2                      //  106  block 0, round 3: a += b'
    vshl.i32    q4, q3, #12                     //  107  blocks 1 to 2, round 3: b' = b << 12
    add         r10, r10, lr, ror #16           //  107  block 3, round 3: x[10] += x[14] >>> 16
    eor         r6, r8, r6, ror #25             //  108  block 3, round 3: x[7] = x[11] ^ (x[7] >>> 25)
    veor        q1, q1, q8                      //  108  block 0, round 3: d ^= a
    vsra.u32    q4, q3, #20                     //  109  blocks 1 to 2, round 3: b' += b >> 20
    add         r0, r0, r7, ror #25             //  109  block 3, round 4: x[0] += x[5] >>> 25
    vadd.i32    q0, q0, q12                     //  110  blocks 1 to 2, round 3: x[1,3] = a + b'
    vshl.i32    q3, q1, #8                      //  111  block 0, round 3: d' = d << 8
    eor         r4, r10, r4, ror #25            //  111  block 3, round 3: x[6] = x[10] ^ (x[6] >>> 25)
    veor        q13, q13, q0                    //  112  blocks 1 to 2, round 3: d ^= x[1,3]
    vsra.u32    q3, q1, #24                     //  113  block 0, round 3: d' += d >> 24
    add         r9, r9, r6, ror #20             //  112  block 3, round 3: x[3] += x[7] >>> 20
    eor         r2, r9, r2, ror #16             //  113  block 3, round 3: x[15] = x[3] ^ (x[15] >>> 16)
    vadd.i32    q11, q11, q4                    //  114  blocks 1 to 2, round 3: x[0,2] = a + b'
    add         r11, r11, r4, ror #20           //  114  block 3, round 3: x[2] += x[6] >>> 20
    vshl.i32    q1, q13, #8                     //  115  blocks 1 to 2, round 3: d' = d << 8
    veor        q14, q14, q11                   //  116  blocks 1 to 2, round 3: d ^= x[0,2]
    add         r8, r8, r2, ror #24             //  115  block 3, round 3: x[11] += x[15] >>> 24
    vswp        d0, d1                          //  116  blocks 1 to 2, round 3: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         lr, r11, lr, ror #16            //  116  block 3, round 3: x[14] = x[2] ^ (x[14] >>> 16)
    vsra.u32    q1, q13, #24                    //  117  blocks 1 to 2, round 3: x[13,15] = d' + (d >> 24)
    vadd.i32    q10, q10, q3                    //  118  block 0, round 3: c += d'
    add         r10, r10, lr, ror #24           //  118  block 3, round 3: x[10] += x[14] >>> 24
    eor         r6, r8, r6, ror #20             //  118  block 3, round 3: x[7] = x[11] ^ (x[7] >>> 20)
    eor         r2, r0, r2, ror #24             //  119  block 3, round 4: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q13, q14, #8                    //  119  blocks 1 to 2, round 3: d' = d << 8
    veor        q2, q2, q10                     //  120  block 0, round 3: b = b' ^ c
    eor         r4, r10, r4, ror #20            //  120  block 3, round 3: x[6] = x[10] ^ (x[6] >>> 20)
    vsra.u32    q13, q14, #24                   //  121  blocks 1 to 2, round 3: x[12,14] = d' + (d >> 24)
    add         r9, r9, r1, ror #25             //  121  block 3, round 4: x[3] += x[4] >>> 25
    vadd.i32    q14, q15, q1                    //  122  blocks 1 to 2, round 3: x[9,11] = c + x[13,15]
    vshl.i32    q15, q2, #7                     //  123  block 0, round 3: b' = b << 7
    vext.8      q8, q8, q8, #12                 //  123  block 0, round 3: a = vext(a, a, 12)
    add         r11, r11, r6, ror #25           //  123  block 3, round 4: x[2] += x[7] >>> 25
    add         r12, r12, r4, ror #25           //  124  block 3, round 4: x[1] += x[6] >>> 25
    veor        q12, q12, q14                   //  124  blocks 1 to 2, round 3: b = b' ^ x[9,11]
    vsra.u32    q15, q2, #25                    //  125  block 0, round 3: b' += b >> 25
    vswp        d2, d3                          //  125  blocks 1 to 2, round 3: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vadd.i32    q9, q9, q13                     //  126  blocks 1 to 2, round 3: x[8,10] = c + x[12,14]
    eor         r3, r12, r3, ror #24            //  126  block 3, round 4: x[12] = x[1] ^ (x[12] >>> 24)
    vswp        d6, d7                          //  126  block 0, round 3: low, high = vswp(d', d'')
    vshl.i32    q2, q12, #7                     //  127  blocks 1 to 2, round 3: b' = b << 7
    veor        q4, q4, q9                      //  128  blocks 1 to 2, round 3: b = b' ^ x[8,10]
    add         r10, r10, r2, ror #16           //  128  block 3, round 4: x[10] += x[15] >>> 16
    eor         r7, r10, r7, ror #25            //  129  block 3, round 4: x[5] = x[10] ^ (x[5] >>> 25)
    add         r8, r8, r3, ror #16             //  129  block 3, round 4: x[11] += x[12] >>> 16
    vsra.u32    q2, q12, #25                    //  129  blocks 1 to 2, round 3: x[5,7] = b' + (b >> 25)
    eor         r4, r8, r4, ror #25             //  130  block 3, round 4: x[6] = x[11] ^ (x[6] >>> 25)
    vext.8      q10, q10, q10, #4               //  129  block 0, round 3: c = vext(c, c, 4)
    add         r0, r0, r7, ror #20             //  131  block 3, round 4: x[0] += x[5] >>> 20
    add         r12, r12, r4, ror #20           //  132  block 3, round 4: x[1] += x[6] >>> 20
    vadd.i32    q8, q8, q15                     //  130  block 0, round 4: a += b'
    eor         r2, r0, r2, ror #16             //  133  block 3, round 4: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q12, q4, #7                     //  131  blocks 1 to 2, round 3: b' = b << 7
    vswp        d26, d27                        //  132  blocks 1 to 2, round 3: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vsra.u32    q12, q4, #25                    //  132  blocks 1 to 2, round 3: x[4,6] = b' + (b >> 25)
    vswp        d18, d19                        //  133  blocks 1 to 2, round 3: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    veor        q3, q3, q8                      //  133  block 0, round 4: d = (low, high) ^ a
    vadd.i32    q11, q11, q2                    //  134  blocks 1 to 2, round 4: a = x[0,2] + x[5,7]
    add         r10, r10, r2, ror #24           //  136  block 3, round 4: x[10] += x[15] >>> 24
    eor         r5, r11, r5, ror #24            //  137  block 3, round 4: x[13] = x[2] ^ (x[13] >>> 24)
    str         r10, [sp, #104]                 //  137  block 3, round 4: store x[10] to integer block
    veor        q1, q1, q11                     //  136  blocks 1 to 2, round 4: d = x[15,13] ^ a
    vrev32.16   q3, q3                          //  136  block 0, round 4: d = vrev32(d)
    vadd.i32    q10, q10, q3                    //  137  block 0, round 4: c += d
    eor         r3, r12, r3, ror #16            //  139  block 3, round 4: x[12] = x[1] ^ (x[12] >>> 16)
    vadd.i32    q0, q0, q12                     //  138  blocks 1 to 2, round 4: a = x[3,1] + x[4,6]
    veor        q15, q15, q10                   //  139  block 0, round 4: b = b' ^ c
    add         r8, r8, r3, ror #24             //  141  block 3, round 4: x[11] += x[12] >>> 24
    str         r8, [sp, #108]                  //  141  block 3, round 4: store x[11] to integer block
    vrev32.16   q1, q1                          //  140  blocks 1 to 2, round 4: d = vrev32(d)
    veor        q13, q13, q0                    //  140  blocks 1 to 2, round 4: d = x[14,12] ^ a
    vadd.i32    q9, q9, q1                      //  141  blocks 1 to 2, round 4: c = x[10,8] + d
    eor         r4, r8, r4, ror #20             //  143  block 3, round 4: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r8, [sp, #96]                   //  144  block 3, round 4: load x[8] from integer block
    vshl.i32    q4, q15, #12                    //  142  block 0, round 4: b' = b << 12
    vrev32.16   q13, q13                        //  143  blocks 1 to 2, round 4: d = vrev32(d)
    veor        q2, q2, q9                      //  143  blocks 1 to 2, round 4: b = x[5,7] ^ c
    add         r8, r8, r5, ror #16             //  146  block 3, round 4: x[8] += x[13] >>> 16
    vadd.i32    q14, q14, q13                   //  144  blocks 1 to 2, round 4: c = x[9,11] + d
    vsra.u32    q4, q15, #20                    //  145  block 0, round 4: b' += b >> 20
    veor        q12, q12, q14                   //  146  blocks 1 to 2, round 4: b = x[4,6] ^ c
    vshl.i32    q15, q2, #12                    //  147  blocks 1 to 2, round 4: b' = b << 12
    eor         r6, r8, r6, ror #25             //  148  block 3, round 4: x[7] = x[8] ^ (x[7] >>> 25)
    eor         r7, r10, r7, ror #20            //  149  block 3, round 4: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r10, [sp, #100]                 //  149  block 3, round 4: load x[9] from integer block
    eor         lr, r9, lr, ror #24             //  150  block 3, round 4: x[14] = x[3] ^ (x[14] >>> 24)
    vsra.u32    q15, q2, #20                    //  148  blocks 1 to 2, round 4: b' += b >> 20
    vshl.i32    q2, q12, #12                    //  149  blocks 1 to 2, round 4: b' = b << 12
    vsra.u32    q2, q12, #20                    //  150  blocks 1 to 2, round 4: b' += b >> 20
    add         r10, r10, lr, ror #16           //  152  block 3, round 4: x[9] += x[14] >>> 16
    vadd.i32    q8, q8, q4                      //  151  block 0, round 4: a += b'
    veor        q12, q3, q8                     //  153  block 0, round 4: d ^= a
    vadd.i32    q11, q11, q15                   //  154  blocks 1 to 2, round 4: x[0,2] = a + b'
    vext.8      q8, q8, q8, #4                  //  154  block 0, round 4: a = vext(a, a, 4)
    eor         r1, r10, r1, ror #25            //  154  block 3, round 4: x[4] = x[9] ^ (x[4] >>> 25)
    vadd.i32    q0, q0, q2                      //  155  blocks 1 to 2, round 4: x[3,1] = a + b'
    veor        q1, q1, q11                     //  156  blocks 1 to 2, round 4: d ^= x[0,2]
    add         r11, r11, r6, ror #20           //  156  block 3, round 4: x[2] += x[7] >>> 20
    add         r9, r9, r1, ror #20             //  156  block 3, round 4: x[3] += x[4] >>> 20
    eor         lr, r9, lr, ror #16             //  157  block 3, round 4: x[14] = x[3] ^ (x[14] >>> 16)
    vshl.i32    q3, q12, #8                     //  157  block 0, round 4: d' = d << 8
    vsra.u32    q3, q12, #24                    //  158  block 0, round 4: d' += d >> 24
    eor         r5, r11, r5, ror #16            //  158  block 3, round 4: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q12, q13, q0                    //  159  blocks 1 to 2, round 4: d ^= x[3,1]
    vshl.i32    q13, q1, #8                     //  160  blocks 1 to 2, round 4: d' = d << 8
    add         r10, r10, lr, ror #24           //  160  block 3, round 4: x[9] += x[14] >>> 24
    add         r12, r12, r7, ror #25           //  160  block 3, round 5: x[1] += x[5] >>> 25
    eor         r1, r10, r1, ror #20            //  161  block 3, round 4: x[4] = x[9] ^ (x[4] >>> 20)
    vsra.u32    q13, q1, #24                    //  161  blocks 1 to 2, round 4: x[15,13] = d' + (d >> 24)
    vshl.i32    q1, q12, #8                     //  162  blocks 1 to 2, round 4: d' = d << 8
    add         r8, r8, r5, ror #24             //  162  block 3, round 4: x[8] += x[13] >>> 24
    vsra.u32    q1, q12, #24                    //  163  blocks 1 to 2, round 4: x[14,12] = d' + (d >> 24)
    eor         r5, r12, r5, ror #24            //  163  block 3, round 5: x[13] = x[1] ^ (x[13] >>> 24)
    add         r0, r0, r1, ror #25             //  164  block 3, round 5: x[0] += x[4] >>> 25
    vadd.i32    q10, q10, q3                    //  164  block 0, round 4: c += d'
    veor        q12, q4, q10                    //  166  block 0, round 4: b = b' ^ c
    vadd.i32    q9, q9, q13                     //  167  blocks 1 to 2, round 4: x[10,8] = c + x[15,13]
    eor         r3, r0, r3, ror #24             //  166  block 3, round 5: x[12] = x[0] ^ (x[12] >>> 24)
    add         r10, r10, r5, ror #16           //  166  block 3, round 5: x[9] += x[13] >>> 16
    vswp        d0, d1                          //  167  blocks 1 to 2, round 4: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r6, r8, r6, ror #20             //  167  block 3, round 4: x[7] = x[8] ^ (x[7] >>> 20)
    add         r8, r8, r3, ror #16             //  168  block 3, round 5: x[8] += x[12] >>> 16
    eor         r7, r10, r7, ror #25            //  168  block 3, round 5: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q14, q14, q1                    //  168  blocks 1 to 2, round 4: x[9,11] = c + x[14,12]
    eor         r1, r8, r1, ror #25             //  169  block 3, round 5: x[4] = x[8] ^ (x[4] >>> 25)
    add         r12, r12, r7, ror #20           //  170  block 3, round 5: x[1] += x[5] >>> 20
    vswp        d26, d27                        //  168  blocks 1 to 2, round 4: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vswp        d6, d7                          //  169  block 0, round 4: low, high = vswp(d', d'')
    vshl.i32    q4, q12, #7                     //  169  block 0, round 4: b' = b << 7
    add         r0, r0, r1, ror #20             //  172  block 3, round 5: x[0] += x[4] >>> 20
    veor        q2, q2, q14                     //  170  blocks 1 to 2, round 4: b = b' ^ x[9,11]
    vsra.u32    q4, q12, #25                    //  171  block 0, round 4: b' += b >> 25
    vext.8      q10, q10, q10, #12              //  171  block 0, round 4: c = vext(c, c, 12)
    veor        q12, q15, q9                    //  172  blocks 1 to 2, round 4: b = b' ^ x[10,8]
    vshl.i32    q15, q2, #7                     //  173  blocks 1 to 2, round 4: b' = b << 7
    eor         r5, r12, r5, ror #16            //  175  block 3, round 5: x[13] = x[1] ^ (x[13] >>> 16)
    add         r9, r9, r6, ror #25             //  175  block 3, round 5: x[3] += x[7] >>> 25
    vsra.u32    q15, q2, #25                    //  174  blocks 1 to 2, round 4: x[4,6] = b' + (b >> 25)
    eor         r3, r0, r3, ror #16             //  176  block 3, round 5: x[12] = x[0] ^ (x[12] >>> 16)
    vswp        d18, d19                        //  175  blocks 1 to 2, round 4: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vshl.i32    q2, q12, #7                     //  175  blocks 1 to 2, round 4: b' = b << 7
    add         r11, r11, r4, ror #25           //  178  block 3, round 5: x[2] += x[6] >>> 25
    vadd.i32    q8, q8, q4                      //  176  block 0, round 5: a += b'
    add         r8, r8, r3, ror #24             //  179  block 3, round 5: x[8] += x[12] >>> 24
    vsra.u32    q2, q12, #25                    //  177  blocks 1 to 2, round 4: x[5,7] = b' + (b >> 25)
    veor        q12, q3, q8                     //  178  block 0, round 5: d = (low, high) ^ a
    vswp        d2, d3                          //  178  blocks 1 to 2, round 4: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vadd.i32    q11, q11, q15                   //  179  blocks 1 to 2, round 5: a = x[0,2] + x[4,6]
    eor         r1, r8, r1, ror #20             //  181  block 3, round 5: x[4] = x[8] ^ (x[4] >>> 20)
    vrev32.16   q12, q12                        //  181  block 0, round 5: d = vrev32(d)
    veor        q1, q1, q11                     //  181  blocks 1 to 2, round 5: d = x[12,14] ^ a
    add         r10, r10, r5, ror #24           //  183  block 3, round 5: x[9] += x[13] >>> 24
    vadd.i32    q10, q10, q12                   //  182  block 0, round 5: c += d
    vadd.i32    q0, q0, q2                      //  183  blocks 1 to 2, round 5: a = x[1,3] + x[5,7]
    str         r10, [sp, #100]                 //  184  block 3, round 5: store x[9] to integer block
    eor         r7, r10, r7, ror #20            //  185  block 3, round 5: x[5] = x[9] ^ (x[5] >>> 20)
    ldr         r10, [sp, #104]                 //  185  block 3, round 5: load x[10] from integer block
    vrev32.16   q1, q1                          //  184  blocks 1 to 2, round 5: d = vrev32(d)
    veor        q3, q4, q10                     //  184  block 0, round 5: b = b' ^ c
    vadd.i32    q9, q9, q1                      //  185  blocks 1 to 2, round 5: c = x[8,10] + d
    veor        q13, q13, q0                    //  186  blocks 1 to 2, round 5: d = x[13,15] ^ a
    add         r0, r0, r7, ror #25             //  188  block 3, round 6: x[0] += x[5] >>> 25
    veor        q15, q15, q9                    //  187  blocks 1 to 2, round 5: b = x[4,6] ^ c
    str         r8, [sp, #96]                   //  189  block 3, round 5: store x[8] to integer block
    eor         lr, r11, lr, ror #24            //  189  block 3, round 5: x[14] = x[2] ^ (x[14] >>> 24)
    eor         r2, r9, r2, ror #24             //  190  block 3, round 5: x[15] = x[3] ^ (x[15] >>> 24)
    vshl.i32    q4, q3, #12                     //  188  block 0, round 5: b' = b << 12
    vsra.u32    q4, q3, #20                     //  189  block 0, round 5: b' += b >> 20
    vrev32.16   q13, q13                        //  189  blocks 1 to 2, round 5: d = vrev32(d)
    ldr         r8, [sp, #108]                  //  192  block 3, round 5: load x[11] from integer block
    vadd.i32    q14, q14, q13                   //  190  blocks 1 to 2, round 5: c = x[9,11] + d
    vshl.i32    q3, q15, #12                    //  191  blocks 1 to 2, round 5: b' = b << 12
    add         r10, r10, lr, ror #16           //  193  block 3, round 5: x[10] += x[14] >>> 16
    veor        q2, q2, q14                     //  192  blocks 1 to 2, round 5: b = x[5,7] ^ c
    vsra.u32    q3, q15, #20                    //  193  blocks 1 to 2, round 5: b' += b >> 20
    eor         r4, r10, r4, ror #25            //  195  block 3, round 5: x[6] = x[10] ^ (x[6] >>> 25)
    add         r8, r8, r2, ror #16             //  195  block 3, round 5: x[11] += x[15] >>> 16
    vadd.i32    q8, q8, q4                      //  194  block 0, round 5: a += b'
    vshl.i32    q15, q2, #12                    //  195  blocks 1 to 2, round 5: b' = b << 12
    add         r11, r11, r4, ror #20           //  197  block 3, round 5: x[2] += x[6] >>> 20
    eor         r6, r8, r6, ror #25             //  197  block 3, round 5: x[7] = x[11] ^ (x[7] >>> 25)
    veor        q12, q12, q8                    //  196  block 0, round 5: d ^= a
    vsra.u32    q15, q2, #20                    //  197  blocks 1 to 2, round 5: b' += b >> 20
    vadd.i32    q11, q11, q3                    //  198  blocks 1 to 2, round 5: x[0,2] = a + b'
    vshl.i32    q2, q12, #8                     //  199  block 0, round 5: d' = d << 8
    add         r9, r9, r6, ror #20             //  200  block 3, round 5: x[3] += x[7] >>> 20
    veor        q1, q1, q11                     //  200  blocks 1 to 2, round 5: d ^= x[0,2]
    vsra.u32    q2, q12, #24                    //  201  block 0, round 5: d' += d >> 24
    eor         lr, r11, lr, ror #16            //  201  block 3, round 5: x[14] = x[2] ^ (x[14] >>> 16)
    vadd.i32    q12, q0, q15                    //  202  blocks 1 to 2, round 5: x[1,3] = a + b'
    eor         r2, r9, r2, ror #16             //  202  block 3, round 5: x[15] = x[3] ^ (x[15] >>> 16)
    vshl.i32    q0, q1, #8                      //  203  blocks 1 to 2, round 5: d' = d << 8
    add         r10, r10, lr, ror #24           //  203  block 3, round 5: x[10] += x[14] >>> 24
    vext.8      q8, q8, q8, #12                 //  203  block 0, round 5: a = vext(a, a, 12)
    add         r8, r8, r2, ror #24             //  204  block 3, round 5: x[11] += x[15] >>> 24
    veor        q13, q13, q12                   //  204  blocks 1 to 2, round 5: d ^= x[1,3]
    eor         r2, r0, r2, ror #24             //  205  block 3, round 6: x[15] = x[0] ^ (x[15] >>> 24)
    vsra.u32    q0, q1, #24                     //  205  blocks 1 to 2, round 5: x[12,14] = d' + (d >> 24)
    eor         r6, r8, r6, ror #20             //  206  block 3, round 5: x[7] = x[11] ^ (x[7] >>> 20)
    vadd.i32    q10, q10, q2                    //  206  block 0, round 5: c += d'
    eor         r4, r10, r4, ror #20            //  207  block 3, round 5: x[6] = x[10] ^ (x[6] >>> 20)
    vshl.i32    q1, q13, #8                     //  207  blocks 1 to 2, round 5: d' = d << 8
    add         r10, r10, r2, ror #16           //  208  block 3, round 6: x[10] += x[15] >>> 16
    add         r12, r12, r4, ror #25           //  209  block 3, round 6: x[1] += x[6] >>> 25
    vswp        d24, d25                        //  207  blocks 1 to 2, round 5: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    veor        q4, q4, q10                     //  208  block 0, round 5: b = b' ^ c
    eor         r7, r10, r7, ror #25            //  210  block 3, round 6: x[5] = x[10] ^ (x[5] >>> 25)
    vsra.u32    q1, q13, #24                    //  209  blocks 1 to 2, round 5: x[13,15] = d' + (d >> 24)
    vadd.i32    q9, q9, q0                      //  210  blocks 1 to 2, round 5: x[8,10] = c + x[12,14]
    vswp        d0, d1                          //  211  blocks 1 to 2, round 5: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    add         r0, r0, r7, ror #20             //  212  block 3, round 6: x[0] += x[5] >>> 20
    vshl.i32    q13, q4, #7                     //  211  block 0, round 5: b' = b << 7
    vsra.u32    q13, q4, #25                    //  212  block 0, round 5: b' += b >> 25
    add         r11, r11, r6, ror #25           //  214  block 3, round 6: x[2] += x[7] >>> 25
    veor        q3, q3, q9                      //  213  blocks 1 to 2, round 5: b = b' ^ x[8,10]
    vadd.i32    q14, q14, q1                    //  214  blocks 1 to 2, round 5: x[9,11] = c + x[13,15]
    eor         r2, r0, r2, ror #16             //  215  block 3, round 6: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r5, r11, r5, ror #24            //  216  block 3, round 6: x[13] = x[2] ^ (x[13] >>> 24)
    vswp        d4, d5                          //  214  block 0, round 5: low, high = vswp(d', d'')
    add         r10, r10, r2, ror #24           //  217  block 3, round 6: x[10] += x[15] >>> 24
    vext.8      q10, q10, q10, #4               //  215  block 0, round 5: c = vext(c, c, 4)
    eor         r3, r12, r3, ror #24            //  218  block 3, round 6: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q4, q3, #7                      //  216  blocks 1 to 2, round 5: b' = b << 7
    str         r10, [sp, #104]                 //  219  block 3, round 6: store x[10] to integer block
    vsra.u32    q4, q3, #25                     //  217  blocks 1 to 2, round 5: x[4,6] = b' + (b >> 25)
    vswp        d18, d19                        //  218  blocks 1 to 2, round 5: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vadd.i32    q8, q8, q13                     //  218  block 0, round 6: a += b'
    add         r9, r9, r1, ror #25             //  221  block 3, round 6: x[3] += x[4] >>> 25
    veor        q15, q15, q14                   //  219  blocks 1 to 2, round 5: b = b' ^ x[9,11]
    eor         r7, r10, r7, ror #20            //  222  block 3, round 6: x[5] = x[10] ^ (x[5] >>> 20)
    veor        q2, q2, q8                      //  220  block 0, round 6: d = (low, high) ^ a
    add         r8, r8, r3, ror #16             //  223  block 3, round 6: x[11] += x[12] >>> 16
    vswp        d2, d3                          //  221  blocks 1 to 2, round 5: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    ldr         r10, [sp, #96]                  //  224  block 3, round 6: load x[8] from integer block
    vshl.i32    q3, q15, #7                     //  222  blocks 1 to 2, round 5: b' = b << 7
    vrev32.16   q2, q2                          //  223  block 0, round 6: d = vrev32(d)
    vadd.i32    q12, q12, q4                    //  223  blocks 1 to 2, round 6: a = x[3,1] + x[4,6]
    eor         r4, r8, r4, ror #25             //  226  block 3, round 6: x[6] = x[11] ^ (x[6] >>> 25)
    vadd.i32    q10, q10, q2                    //  224  block 0, round 6: c += d
    vsra.u32    q3, q15, #25                    //  225  blocks 1 to 2, round 5: x[5,7] = b' + (b >> 25)
    veor        q13, q13, q10                   //  226  block 0, round 6: b = b' ^ c
    veor        q15, q0, q12                    //  227  blocks 1 to 2, round 6: d = x[14,12] ^ a
    add         r12, r12, r4, ror #20           //  228  block 3, round 6: x[1] += x[6] >>> 20
    vshl.i32    q0, q13, #12                    //  229  block 0, round 6: b' = b << 12
    eor         r3, r12, r3, ror #16            //  229  block 3, round 6: x[12] = x[1] ^ (x[12] >>> 16)
    vrev32.16   q15, q15                        //  230  blocks 1 to 2, round 6: d = vrev32(d)
    vsra.u32    q0, q13, #20                    //  230  block 0, round 6: b' += b >> 20
    vadd.i32    q13, q14, q15                   //  231  blocks 1 to 2, round 6: c = x[9,11] + d
    vadd.i32    q11, q11, q3                    //  232  blocks 1 to 2, round 6: a = x[0,2] + x[5,7]
    add         r8, r8, r3, ror #24             //  232  block 3, round 6: x[11] += x[12] >>> 24
    str         r8, [sp, #108]                  //  232  block 3, round 6: store x[11] to integer block
    eor         lr, r9, lr, ror #24             //  233  block 3, round 6: x[14] = x[3] ^ (x[14] >>> 24)
    eor         r4, r8, r4, ror #20             //  233  block 3, round 6: x[6] = x[11] ^ (x[6] >>> 20)
    add         r12, r12, r7, ror #25           //  234  block 3, round 7: x[1] += x[5] >>> 25
    add         r8, r10, r5, ror #16            //  234  block 3, round 6: x[8] += x[13] >>> 16
    ldr         r10, [sp, #100]                 //  235  block 3, round 6: load x[9] from integer block
    veor        q14, q4, q13                    //  233  blocks 1 to 2, round 6: b = x[4,6] ^ c
    veor        q1, q1, q11                     //  234  blocks 1 to 2, round 6: d = x[15,13] ^ a
    vadd.i32    q8, q8, q0                      //  235  block 0, round 6: a += b'
    vshl.i32    q4, q14, #12                    //  236  blocks 1 to 2, round 6: b' = b << 12
    eor         r6, r8, r6, ror #25             //  237  block 3, round 6: x[7] = x[8] ^ (x[7] >>> 25)
    vrev32.16   q1, q1                          //  237  blocks 1 to 2, round 6: d = vrev32(d)
    veor        q2, q2, q8                      //  237  block 0, round 6: d ^= a
    add         r11, r11, r6, ror #20           //  239  block 3, round 6: x[2] += x[7] >>> 20
    vsra.u32    q4, q14, #20                    //  238  blocks 1 to 2, round 6: b' += b >> 20
    add         r10, r10, lr, ror #16           //  240  block 3, round 6: x[9] += x[14] >>> 16
    vadd.i32    q9, q9, q1                      //  239  blocks 1 to 2, round 6: c = x[10,8] + d
    eor         r5, r11, r5, ror #16            //  241  block 3, round 6: x[13] = x[2] ^ (x[13] >>> 16)
    eor         r1, r10, r1, ror #25            //  241  block 3, round 6: x[4] = x[9] ^ (x[4] >>> 25)
    vshl.i32    q14, q2, #8                     //  240  block 0, round 6: d' = d << 8
    veor        q3, q3, q9                      //  241  blocks 1 to 2, round 6: b = x[5,7] ^ c
    vsra.u32    q14, q2, #24                    //  242  block 0, round 6: d' += d >> 24
    vadd.i32    q12, q12, q4                    //  243  blocks 1 to 2, round 6: x[3,1] = a + b'
    vshl.i32    q2, q3, #12                     //  244  blocks 1 to 2, round 6: b' = b << 12
    add         r9, r9, r1, ror #20             //  244  block 3, round 6: x[3] += x[4] >>> 20
    veor        q15, q15, q12                   //  245  blocks 1 to 2, round 6: d ^= x[3,1]
    vsra.u32    q2, q3, #20                     //  246  blocks 1 to 2, round 6: b' += b >> 20
    eor         lr, r9, lr, ror #16             //  246  block 3, round 6: x[14] = x[3] ^ (x[14] >>> 16)
    add         r8, r8, r5, ror #24             //  246  block 3, round 6: x[8] += x[13] >>> 24
    vext.8      q8, q8, q8, #4                  //  246  block 0, round 6: a = vext(a, a, 4)
    eor         r5, r12, r5, ror #24            //  247  block 3, round 7: x[13] = x[1] ^ (x[13] >>> 24)
    vadd.i32    q10, q10, q14                   //  247  block 0, round 6: c += d'
    vswp        d28, d29                        //  248  block 0, round 6: low, high = vswp(d', d'')
    add         r10, r10, lr, ror #24           //  249  block 3, round 6: x[9] += x[14] >>> 24
    add         r11, r11, r4, ror #25           //  249  block 3, round 7: x[2] += x[6] >>> 25
    vshl.i32    q3, q15, #8                     //  248  blocks 1 to 2, round 6: d' = d << 8
    eor         r1, r10, r1, ror #20            //  250  block 3, round 6: x[4] = x[9] ^ (x[4] >>> 20)
    add         r10, r10, r5, ror #16           //  251  block 3, round 7: x[9] += x[13] >>> 16
    veor        q0, q0, q10                     //  249  block 0, round 6: b = b' ^ c
    vsra.u32    q3, q15, #24                    //  250  blocks 1 to 2, round 6: x[14,12] = d' + (d >> 24)
    vadd.i32    q11, q11, q2                    //  251  blocks 1 to 2, round 6: x[0,2] = a + b'
    eor         r7, r10, r7, ror #25            //  253  block 3, round 7: x[5] = x[9] ^ (x[5] >>> 25)
    vswp        d24, d25                        //  251  blocks 1 to 2, round 6: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         lr, r11, lr, ror #24            //  254  block 3, round 7: x[14] = x[2] ^ (x[14] >>> 24)
    vshl.i32    q15, q0, #7                     //  252  block 0, round 6: b' = b << 7
    veor        q1, q1, q11                     //  253  blocks 1 to 2, round 6: d ^= x[0,2]
    add         r0, r0, r1, ror #25             //  255  block 3, round 7: x[0] += x[4] >>> 25
    vsra.u32    q15, q0, #25                    //  254  block 0, round 6: b' += b >> 25
    eor         r6, r8, r6, ror #20             //  256  block 3, round 6: x[7] = x[8] ^ (x[7] >>> 20)
    vadd.i32    q5, q13, q3                     //  255  blocks 1 to 2, round 6: x[9,11] = c + x[14,12]
    add         r12, r12, r7, ror #20           //  257  block 3, round 7: x[1] += x[5] >>> 20
    eor         r3, r0, r3, ror #24             //  258  block 3, round 7: x[12] = x[0] ^ (x[12] >>> 24)
    vext.8      q10, q10, q10, #12              //  256  block 0, round 6: c = vext(c, c, 12)
    veor        q0, q4, q5                      //  257  blocks 1 to 2, round 6: b = b' ^ x[9,11]
    vswp        d6, d7                          //  258  blocks 1 to 2, round 6: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    add         r9, r9, r6, ror #25             //  260  block 3, round 7: x[3] += x[7] >>> 25
    vshl.i32    q4, q1, #8                      //  258  blocks 1 to 2, round 6: d' = d << 8
    eor         r5, r12, r5, ror #16            //  261  block 3, round 7: x[13] = x[1] ^ (x[13] >>> 16)
    vsra.u32    q4, q1, #24                     //  259  blocks 1 to 2, round 6: x[15,13] = d' + (d >> 24)
    add         r8, r8, r3, ror #16             //  262  block 3, round 7: x[8] += x[12] >>> 16
    vadd.i32    q8, q8, q15                     //  260  block 0, round 7: a += b'
    vshl.i32    q1, q0, #7                      //  261  blocks 1 to 2, round 6: b' = b << 7
    add         r10, r10, r5, ror #24           //  263  block 3, round 7: x[9] += x[13] >>> 24
    veor        q14, q14, q8                    //  262  block 0, round 7: d = (low, high) ^ a
    eor         r1, r8, r1, ror #25             //  264  block 3, round 7: x[4] = x[8] ^ (x[4] >>> 25)
    vsra.u32    q1, q0, #25                     //  263  blocks 1 to 2, round 6: x[4,6] = b' + (b >> 25)
    vrev32.16   q14, q14                        //  265  block 0, round 7: d = vrev32(d)
    vadd.i32    q9, q9, q4                      //  265  blocks 1 to 2, round 6: x[10,8] = c + x[15,13]
    add         r0, r0, r1, ror #20             //  266  block 3, round 7: x[0] += x[4] >>> 20
    vadd.i32    q10, q10, q14                   //  266  block 0, round 7: c += d
    eor         r2, r9, r2, ror #24             //  267  block 3, round 7: x[15] = x[3] ^ (x[15] >>> 24)
    eor         r3, r0, r3, ror #16             //  268  block 3, round 7: x[12] = x[0] ^ (x[12] >>> 16)
    veor        q0, q2, q9                      //  267  blocks 1 to 2, round 6: b = b' ^ x[10,8]
    vswp        d8, d9                          //  267  blocks 1 to 2, round 6: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    veor        q15, q15, q10                   //  268  block 0, round 7: b = b' ^ c
    vadd.i32    q11, q11, q1                    //  269  blocks 1 to 2, round 7: a = x[0,2] + x[4,6]
    str         r10, [sp, #100]                 //  270  block 3, round 7: store x[9] to integer block
    add         r8, r8, r3, ror #24             //  271  block 3, round 7: x[8] += x[12] >>> 24
    vshl.i32    q2, q0, #7                      //  270  blocks 1 to 2, round 6: b' = b << 7
    eor         r7, r10, r7, ror #20            //  272  block 3, round 7: x[5] = x[9] ^ (x[5] >>> 20)
    ldr         r10, [sp, #104]                 //  272  block 3, round 7: load x[10] from integer block
    vsra.u32    q2, q0, #25                     //  271  blocks 1 to 2, round 6: x[5,7] = b' + (b >> 25)
    vswp        d18, d19                        //  271  blocks 1 to 2, round 6: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    veor        q0, q3, q11                     //  272  blocks 1 to 2, round 7: d = x[12,14] ^ a
    add         r10, r10, lr, ror #16           //  274  block 3, round 7: x[10] += x[14] >>> 16
    eor         r1, r8, r1, ror #20             //  275  block 3, round 7: x[4] = x[8] ^ (x[4] >>> 20)
    vshl.i32    q3, q15, #12                    //  273  block 0, round 7: b' = b << 12
    vsra.u32    q3, q15, #20                    //  274  block 0, round 7: b' += b >> 20
    str         r8, [sp, #96]                   //  276  block 3, round 7: store x[8] to integer block
    vrev32.16   q15, q0                         //  275  blocks 1 to 2, round 7: d = vrev32(d)
    ldr         r8, [sp, #108]                  //  277  block 3, round 7: load x[11] from integer block
    vadd.i32    q6, q9, q15                     //  276  blocks 1 to 2, round 7: c = x[8,10] + d
    vadd.i32    q9, q12, q2                     //  277  blocks 1 to 2, round 7: a = x[1,3] + x[5,7]
    veor        q0, q1, q6                      //  278  blocks 1 to 2, round 7: b = x[4,6] ^ c
    eor         r4, r10, r4, ror #25            //  279  block 3, round 7: x[6] = x[10] ^ (x[6] >>> 25)
    veor        q1, q4, q9                      //  279  blocks 1 to 2, round 7: d = x[13,15] ^ a
    add         r8, r8, r2, ror #16             //  280  block 3, round 7: x[11] += x[15] >>> 16
    add         r11, r11, r4, ror #20           //  281  block 3, round 7: x[2] += x[6] >>> 20
    add         r0, r0, r7, ror #25             //  281  block 3, round 8: x[0] += x[5] >>> 25
    vadd.i32    q8, q8, q3                      //  280  block 0, round 7: a += b'
    vshl.i32    q13, q0, #12                    //  281  blocks 1 to 2, round 7: b' = b << 12
    veor        q14, q14, q8                    //  282  block 0, round 7: d ^= a
    vsra.u32    q13, q0, #20                    //  283  blocks 1 to 2, round 7: b' += b >> 20
    vrev32.16   q0, q1                          //  283  blocks 1 to 2, round 7: d = vrev32(d)
    vadd.i32    q7, q5, q0                      //  284  blocks 1 to 2, round 7: c = x[9,11] + d
    vshl.i32    q1, q14, #8                     //  285  block 0, round 7: d' = d << 8
    veor        q2, q2, q7                      //  286  blocks 1 to 2, round 7: b = x[5,7] ^ c
    eor         r6, r8, r6, ror #25             //  286  block 3, round 7: x[7] = x[11] ^ (x[7] >>> 25)
    eor         lr, r11, lr, ror #16            //  286  block 3, round 7: x[14] = x[2] ^ (x[14] >>> 16)
    vsra.u32    q1, q14, #24                    //  287  block 0, round 7: d' += d >> 24
    vadd.i32    q4, q11, q13                    //  288  blocks 1 to 2, round 7: x[0,2] = a + b'
    add         r9, r9, r6, ror #20             //  288  block 3, round 7: x[3] += x[7] >>> 20
    add         r10, r10, lr, ror #24           //  288  block 3, round 7: x[10] += x[14] >>> 24
    vshl.i32    q12, q2, #12                    //  289  blocks 1 to 2, round 7: b' = b << 12
    eor         r2, r9, r2, ror #16             //  289  block 3, round 7: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q11, q15, q4                    //  290  blocks 1 to 2, round 7: d ^= x[0,2]
    vsra.u32    q12, q2, #20                    //  291  blocks 1 to 2, round 7: b' += b >> 20
    add         r8, r8, r2, ror #24             //  291  block 3, round 7: x[11] += x[15] >>> 24
    vadd.i32    q10, q10, q1                    //  292  block 0, round 7: c += d'
    vshl.i32    q5, q11, #8                     //  293  blocks 1 to 2, round 7: d' = d << 8
    eor         r6, r8, r6, ror #20             //  292  block 3, round 7: x[7] = x[11] ^ (x[7] >>> 20)
    veor        q3, q3, q10                     //  294  block 0, round 7: b = b' ^ c
    eor         r4, r10, r4, ror #20            //  293  block 3, round 7: x[6] = x[10] ^ (x[6] >>> 20)
    eor         r2, r0, r2, ror #24             //  294  block 3, round 8: x[15] = x[0] ^ (x[15] >>> 24)
    vext.8      q8, q8, q8, #12                 //  294  block 0, round 7: a = vext(a, a, 12)
    add         r12, r12, r4, ror #25           //  295  block 3, round 8: x[1] += x[6] >>> 25
    vsra.u32    q5, q11, #24                    //  295  blocks 1 to 2, round 7: x[12,14] = d' + (d >> 24)
    add         r10, r10, r2, ror #16           //  296  block 3, round 8: x[10] += x[15] >>> 16
    vadd.i32    q9, q9, q12                     //  296  blocks 1 to 2, round 7: x[1,3] = a + b'
    vswp        d2, d3                          //  296  block 0, round 7: low, high = vswp(d', d'')
    eor         r7, r10, r7, ror #25            //  297  block 3, round 8: x[5] = x[10] ^ (x[5] >>> 25)
    vshl.i32    q11, q3, #7                     //  297  block 0, round 7: b' = b << 7
    eor         r3, r12, r3, ror #24            //  298  block 3, round 8: x[12] = x[1] ^ (x[12] >>> 24)
    veor        q0, q0, q9                      //  298  blocks 1 to 2, round 7: d ^= x[1,3]
    vsra.u32    q11, q3, #25                    //  299  block 0, round 7: b' += b >> 25
    add         r9, r9, r1, ror #25             //  300  block 3, round 8: x[3] += x[4] >>> 25
    add         r0, r0, r7, ror #20             //  300  block 3, round 8: x[0] += x[5] >>> 20
    vadd.i32    q6, q6, q5                      //  300  blocks 1 to 2, round 7: x[8,10] = c + x[12,14]
    vshl.i32    q14, q0, #8                     //  301  blocks 1 to 2, round 7: d' = d << 8
    eor         r2, r0, r2, ror #16             //  302  block 3, round 8: x[15] = x[0] ^ (x[15] >>> 16)
    vext.8      q10, q10, q10, #4               //  301  block 0, round 7: c = vext(c, c, 4)
    add         r11, r11, r6, ror #25           //  303  block 3, round 8: x[2] += x[7] >>> 25
    vsra.u32    q14, q0, #24                    //  302  blocks 1 to 2, round 7: x[13,15] = d' + (d >> 24)
    eor         lr, r9, lr, ror #24             //  304  block 3, round 8: x[14] = x[3] ^ (x[14] >>> 24)
    veor        q0, q13, q6                     //  303  blocks 1 to 2, round 7: b = b' ^ x[8,10]
    add         r10, r10, r2, ror #24           //  305  block 3, round 8: x[10] += x[15] >>> 24
    vswp        d10, d11                        //  303  blocks 1 to 2, round 7: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    add         r8, r8, r3, ror #16             //  306  block 3, round 8: x[11] += x[12] >>> 16
    vadd.i32    q13, q8, q11                    //  304  block 0, round 8: a += b'
    vshl.i32    q15, q0, #7                     //  306  blocks 1 to 2, round 7: b' = b << 7
    str         r0, [sp, #64]                   //  307  store x[0] to integer block
    vswp        d18, d19                        //  306  blocks 1 to 2, round 7: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    veor        q1, q1, q13                     //  307  block 0, round 8: d = (low, high) ^ a
    eor         r5, r11, r5, ror #24            //  309  block 3, round 8: x[13] = x[2] ^ (x[13] >>> 24)
    ldr         r0, [sp, #96]                   //  309  block 3, round 8: load x[8] from integer block
    eor         r7, r10, r7, ror #20            //  310  block 3, round 8: x[5] = x[10] ^ (x[5] >>> 20)
    vadd.i32    q7, q7, q14                     //  308  blocks 1 to 2, round 7: x[9,11] = c + x[13,15]
    vsra.u32    q15, q0, #25                    //  309  blocks 1 to 2, round 7: x[4,6] = b' + (b >> 25)
    vrev32.16   q2, q1                          //  310  block 0, round 8: d = vrev32(d)
    str         r10, [sp, #104]                 //  312  block 3, round 8: store x[10] to integer block
    veor        q0, q12, q7                     //  310  blocks 1 to 2, round 7: b = b' ^ x[9,11]
    vadd.i32    q8, q10, q2                     //  311  block 0, round 8: c += d
    add         r10, sp, #0                     //  313  address of input
    add         r0, r0, r5, ror #16             //  314  block 3, round 8: x[8] += x[13] >>> 16
    veor        q11, q11, q8                    //  313  block 0, round 8: b = b' ^ c
    vshl.i32    q12, q0, #7                     //  314  blocks 1 to 2, round 7: b' = b << 7
    eor         r4, r8, r4, ror #25             //  315  block 3, round 8: x[6] = x[11] ^ (x[6] >>> 25)
    vsra.u32    q12, q0, #25                    //  315  blocks 1 to 2, round 7: x[5,7] = b' + (b >> 25)
    vadd.i32    q3, q9, q15                     //  316  blocks 1 to 2, round 8: a = x[3,1] + x[4,6]
    vld1.8      {d18-d21}, [r10:128]            //  316  load (input[0], input[1]) from input
    vshl.i32    q1, q11, #12                    //  317  block 0, round 8: b' = b << 12
    add         r12, r12, r4, ror #20           //  318  block 3, round 8: x[1] += x[6] >>> 20
    veor        q5, q5, q3                      //  318  blocks 1 to 2, round 8: d = x[14,12] ^ a
    vswp        d12, d13                        //  318  blocks 1 to 2, round 7: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vsra.u32    q1, q11, #20                    //  319  block 0, round 8: b' += b >> 20
    ror         r10, r7, #25                    //  320  pieces = x[5] >>> 25
    eor         r7, r12, r3, ror #16            //  320  block 3, round 8: x[12] = x[1] ^ (x[12] >>> 16)
    ror         r2, r2, #24                     //  321  pieces = x[15] >>> 24
    vrev32.16   q5, q5                          //  321  blocks 1 to 2, round 8: d = vrev32(d)
    add         r8, r8, r7, ror #24             //  322  block 3, round 8: x[11] += x[12] >>> 24
    str         r2, [sp, #124]                  //  322  store pieces to integer block
    vadd.i32    q11, q4, q12                    //  321  blocks 1 to 2, round 8: a = x[0,2] + x[5,7]
    vswp        d28, d29                        //  322  blocks 1 to 2, round 7: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    str         r12, [sp, #68]                  //  324  store x[1] to integer block
    vadd.i32    q7, q7, q5                      //  322  blocks 1 to 2, round 8: c = x[9,11] + d
    veor        q4, q14, q11                    //  323  blocks 1 to 2, round 8: d = x[15,13] ^ a
    vadd.i32    q0, q13, q1                     //  324  block 0, round 8: a += b'
    ldr         r2, [sp, #100]                  //  326  block 3, round 8: load x[9] from integer block
    veor        q14, q15, q7                    //  325  blocks 1 to 2, round 8: b = x[4,6] ^ c
    ldr         r3, [sp, #384]                  //  327  reload m
    veor        q13, q2, q0                     //  326  block 0, round 8: d ^= a
    vrev32.16   q4, q4                          //  326  blocks 1 to 2, round 8: d = vrev32(d)
    ror         r12, r7, #24                    //  328  pieces = x[12] >>> 24
    vadd.i32    q15, q6, q4                     //  327  blocks 1 to 2, round 8: c = x[10,8] + d
    vshl.i32    q6, q14, #12                    //  328  blocks 1 to 2, round 8: b' = b << 12
    eor         r6, r0, r6, ror #25             //  330  block 3, round 8: x[7] = x[8] ^ (x[7] >>> 25)
    vshl.i32    q2, q13, #8                     //  329  block 0, round 8: d' = d << 8
    veor        q12, q12, q15                   //  330  blocks 1 to 2, round 8: b = x[5,7] ^ c
    ldr         r7, [sp, #392]                  //  331  reload c
    vext.8      q0, q0, q0, #4                  //  330  block 0, output: a = vext(a, a, 4)
    vsra.u32    q2, q13, #24                    //  331  block 0, round 8: d' += d >> 24
    add         r2, r2, lr, ror #16             //  333  block 3, round 8: x[9] += x[14] >>> 16
    vsra.u32    q6, q14, #20                    //  332  blocks 1 to 2, round 8: b' += b >> 20
    eor         r1, r2, r1, ror #25             //  334  block 3, round 8: x[4] = x[9] ^ (x[4] >>> 25)
    add         r11, r11, r6, ror #20           //  334  block 3, round 8: x[2] += x[7] >>> 20
    vshl.i32    q14, q12, #12                   //  333  blocks 1 to 2, round 8: b' = b << 12
    vsra.u32    q14, q12, #20                   //  334  blocks 1 to 2, round 8: b' += b >> 20
    add         r9, r9, r1, ror #20             //  336  block 3, round 8: x[3] += x[4] >>> 20
    vld1.8      {d24-d27}, [r3]!                //  334  block 0, output: load results from m
    vadd.i32    q9, q0, q9                      //  336  block 0, output: piece = a + input[0]
    vadd.i32    q0, q8, q2                      //  337  block 0, round 8: c += d'
    vadd.i32    q3, q3, q6                      //  338  blocks 1 to 2, round 8: x[3,1] = a + b'
    eor         lr, r9, lr, ror #16             //  338  block 3, round 8: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q8, q1, q0                      //  339  block 0, round 8: b = b' ^ c
    str         r10, [sp, #84]                  //  339  store pieces to integer block
    veor        q5, q5, q3                      //  340  blocks 1 to 2, round 8: d ^= x[3,1]
    vadd.i32    q1, q11, q14                    //  341  blocks 1 to 2, round 8: x[0,2] = a + b'
    vswp        d4, d5                          //  341  block 0, output: low, high = vswp(d', d'')
    vshl.i32    q11, q8, #7                     //  342  block 0, round 8: b' = b << 7
    str         r12, [sp, #112]                 //  342  store pieces to integer block
    vswp        d6, d7                          //  342  block 1, output: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    add         r12, sp, #32                    //  343  address of input
    vsra.u32    q11, q8, #25                    //  343  block 0, round 8: b' += b >> 25
    eor         r5, r11, r5, ror #16            //  344  block 3, round 8: x[13] = x[2] ^ (x[13] >>> 16)
    add         r10, sp, #0                     //  344  address of input
    str         r8, [sp, #108]                  //  345  block 3, round 8: store x[11] to integer block
    veor        q4, q4, q1                      //  344  blocks 1 to 2, round 8: d ^= x[0,2]
    vext.8      q0, q0, q0, #12                 //  344  block 0, output: c = vext(c, c, 12)
    str         r11, [sp, #72]                  //  346  store x[2] to integer block
    vshl.i32    q8, q5, #8                      //  345  blocks 1 to 2, round 8: d' = d << 8
    veor        q12, q12, q9                    //  346  block 0, output: results ^= piece
    vshl.i32    q9, q4, #8                      //  347  blocks 1 to 2, round 8: d' = d << 8
    vtrn.32     q1, q3                          //  347  block 1, output: both, both = vtrn(x[0,2], x[1,3])
    ldr         r11, [sp, #48]                  //  349  block 3, round 1: load x[12] from input
    vsra.u32    q9, q4, #24                     //  348  blocks 1 to 2, round 8: x[15,13] = d' + (d >> 24)
    vadd.i32    q4, q11, q10                    //  349  block 0, output: piece = b' + input[1]
    vld1.8      {d20-d23}, [r12:128]            //  349  load (input[2], input[3]) from input
    vsra.u32    q8, q5, #24                     //  350  blocks 1 to 2, round 8: x[14,12] = d' + (d >> 24)
    veor        q13, q13, q4                    //  351  block 0, output: results ^= piece
    add         r2, r2, lr, ror #24             //  352  block 3, round 8: x[9] += x[14] >>> 24
    vld1.8      {d8-d11}, [r10:128]             //  351  load (input[0], input[1]) from input
    add         r0, r0, r5, ror #24             //  353  block 3, round 8: x[8] += x[13] >>> 24
    vadd.i32    q0, q0, q10                     //  352  block 0, output: piece = c + input[2]
    vadd.i32    q15, q15, q9                    //  353  blocks 1 to 2, round 8: x[10,8] = c + x[15,13]
    vst1.8      {d24-d27}, [r7]!                //  353  block 0, output: store results to c
    vadd.i32    q2, q2, q11                     //  355  block 0, output: piece = (low, high) + input[3]
    vadd.i32    q13, q7, q8                     //  356  blocks 1 to 2, round 8: x[9,11] = c + x[14,12]
    vswp        d16, d17                        //  356  block 1, output: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    veor        q7, q14, q15                    //  357  blocks 1 to 2, round 8: b = b' ^ x[10,8]
    vswp        d30, d31                        //  357  block 1, output: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    str         r9, [sp, #76]                   //  357  store x[3] to integer block
    veor        q6, q6, q13                     //  358  blocks 1 to 2, round 8: b = b' ^ x[9,11]
    ror         r12, r5, #24                    //  358  pieces = x[13] >>> 24
    str         r0, [sp, #96]                   //  359  store x[8] to integer block
    eor         r1, r2, r1, ror #20             //  359  block 3, round 8: x[4] = x[9] ^ (x[4] >>> 20)
    vld1.8      {d20-d23}, [r3]!                //  358  block 0, output: load results from m
    vshl.i32    q14, q7, #7                     //  360  blocks 1 to 2, round 8: b' = b << 7
    add         r5, sp, #32                     //  361  address of input
    vshl.i32    q12, q6, #7                     //  361  blocks 1 to 2, round 8: b' = b << 7
    vtrn.32     q15, q13                        //  361  block 1, output: both, both = vtrn(x[8,10], x[9,11])
    vsra.u32    q14, q7, #25                    //  362  blocks 1 to 2, round 8: x[5,7] = b' + (b >> 25)
    ldr         r9, [sp, #396]                  //  363  reload rewind
    vsra.u32    q12, q6, #25                    //  363  blocks 1 to 2, round 8: x[4,6] = b' + (b >> 25)
    veor        q10, q10, q0                    //  364  block 0, output: results ^= piece
    vld1.8      {d12-d15}, [r5:128]             //  364  load (input[2], input[3]) from input
    veor        q11, q11, q2                    //  365  block 0, output: results ^= piece
    vswp        d18, d19                        //  366  block 1, output: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    str         r12, [sp, #116]                 //  366  store pieces to integer block
    add         r12, sp, #96                    //  366  address of integer block
    vmov.i64    d1, #0                          //  366  block 1, output: _minus_one = 0
    vst1.8      {d20-d23}, [r7]!                //  367  block 0, output: store results to c
    eor         r0, r0, r6, ror #20             //  368  block 3, round 8: x[7] = x[8] ^ (x[7] >>> 20)
    vadd.i32    q10, q1, q4                     //  369  block 1, output: t = both + input[0]
    vmov.i64    d0, #0xffffffff                 //  370  block 1, output: _minus_one = 0xffffffff
    vtrn.32     q12, q14                        //  370  block 1, output: both, both = vtrn(x[4,6], x[5,7])
    vadd.i32    q11, q12, q5                    //  372  block 1, output: t = both + input[1]
    vld1.8      {d2-d5}, [r3]!                  //  372  block 1, output: load results from m
    veor        q10, q1, q10                    //  374  block 1, output: results ^= t
    eor         r4, r8, r4, ror #20             //  371  block 3, round 8: x[6] = x[11] ^ (x[6] >>> 20)
    ror         lr, lr, #24                     //  372  pieces = x[14] >>> 24
    veor        q11, q2, q11                    //  375  block 1, output: results ^= t
    vtrn.32     q8, q9                          //  375  block 1, output: both, both = vtrn(x[12,14], x[13,15])
    ldr         r5, [sp, #388]                  //  373  reload length
    vsub.i32    q12, q7, q0                     //  376  block 1, output: _rows[_counter_row] = input[3] - _minus_one
    str         r2, [sp, #100]                  //  374  store x[9] to integer block
    str         lr, [sp, #120]                  //  375  store pieces to integer block
    vadd.i32    q15, q15, q6                    //  377  block 1, output: t = both + input[2]
    vst1.8      {d20-d23}, [r7]!                //  377  block 1, output: store results to c
    ror         r1, r1, #25                     //  376  pieces = x[4] >>> 25
    subs        r2, r5, #256                    //  377  the rest of the output: left = length - 256
    add         lr, sp, #64                     //  377  address of integer block
    vadd.i32    q10, q3, q4                     //  379  block 2, output: t = both + input[0]
    str         r1, [sp, #80]                   //  379  store pieces to integer block
    vadd.i32    q8, q8, q12                     //  380  block 1, output: t = both + _rows[_counter_row]
    vld1.8      {d2-d5}, [r3]!                  //  380  block 1, output: load results from m
    ror         r1, r4, #25                     //  380  pieces = x[6] >>> 25
    ror         r0, r0, #25                     //  381  pieces = x[7] >>> 25
    add         r4, sp, #320                    //  381  address of dump
    veor        q1, q1, q15                     //  382  block 1, output: results ^= t
    veor        q2, q2, q8                      //  383  block 1, output: results ^= t
    vld1.8      {d14-d17}, [r12:128]            //  383  the rest of the output: load rest from integer block
    vadd.i32    q11, q14, q5                    //  384  block 2, output: t = both + input[1]
    str         r1, [sp, #88]                   //  385  store pieces to integer block
    add         r1, sp, #320                    //  385  address of dump
    vadd.i32    q13, q13, q6                    //  385  block 2, output: t = both + input[2]
    vst1.8      {d2-d5}, [r7]!                  //  385  block 1, output: store results to c
    vsub.i32    q12, q12, q0                    //  387  block 2, output: _rows[_counter_row] -= _minus_one
    vld1.8      {d28-d31}, [r3]!                //  388  block 2, output: load results from m
    veor        q10, q14, q10                   //  390  block 2, output: results ^= t
    veor        q11, q15, q11                   //  391  block 2, output: results ^= t
    vsub.i32    q14, q12, q0                    //  392  the rest of the output: _rows[_counter_row] -= _minus_one
    vst1.8      {d20-d23}, [r7]!                //  393  block 2, output: store results to c
    vadd.i32    q9, q9, q12                     //  395  block 2, output: t = both + _rows[_counter_row]
    add         r12, r11, #4                    //  393  the rest of the output: t = x[12] + 4
    str         r0, [sp, #92]                   //  395  store pieces to integer block
    vld1.8      {d20-d23}, [r3]!                //  396  block 2, output: load results from m
    veor        q10, q10, q13                   //  398  block 2, output: results ^= t
    str         r12, [sp, #48]                  //  399  the rest of the output: store t to input
    veor        q11, q11, q9                    //  399  block 2, output: results ^= t
    vld1.8      {d24-d27}, [lr:128]             //  399  the rest of the output: load rest from integer block
    vadd.i32    q12, q12, q4                    //  400  the rest of the output: t = rest + input[0]
    vadd.i32    q15, q7, q6                     //  401  the rest of the output: t = rest + input[2]
    vst1.8      {d20-d23}, [r7]!                //  401  block 2, output: store results to c
    vadd.i32    q8, q8, q14                     //  403  the rest of the output: t = rest + _rows[_counter_row]
    vadd.i32    q9, q13, q5                     //  404  the rest of the output: t = rest + input[1]
    movcs       r4, r3                          //  403  the rest of the output: if cs: chosen = m
    add         r0, r3, #64                     //  404  the rest of the output: m += 64
    str         r2, [sp, #388]                  //  405  spill left
    add         r12, r7, #64                    //  405  the rest of the output: c += 64
    movcs       r1, r7                          //  406  the rest of the output: if cs: chosen = c
    vld1.8      {d20-d23}, [r4]!                //  404  the rest of the output: load results from m
    sub         r0, r0, r9                      //  407  the rest of the output: following = m - rewind
    str         r12, [sp, #392]                 //  409  spill c
    veor        q10, q10, q12                   //  407  the rest of the output: results ^= t
    veor        q11, q11, q9                    //  408  the rest of the output: results ^= t
    vld1.8      {d26-d29}, [r4]!                //  408  the rest of the output: load results from m
    veor        q14, q14, q8                    //  410  the rest of the output: results ^= t
    veor        q13, q13, q15                   //  411  the rest of the output: results ^= t
    vst1.8      {d20-d23}, [r1]!                //  411  the rest of the output: store results to c
    str         r0, [sp, #384]                  //  416  spill following
    vst1.8      {d26-d29}, [r1]!                //  415  the rest of the output: store results to c
    bhi         .Lchacha8_batches_batch
.Lchacha8_batches_not_batch:
    tst         r2, #63                         //    1  the rest of the output: test left & 63
    beq         .Lchacha8_batches_return
.Lchacha8_batches_not_return:
    tst         r2, #32                         //    1  the rest of the output: test left & 32
    beq         .Lchacha8_batches_under_32
.Lchacha8_batches_not_under_32:                 // 6 cycles
    vld1.8      {d20-d23}, [r3]!                //    1  the rest of the output: load results from m
    veor        q10, q10, q12                   //    3  the rest of the output: results ^= t
    veor        q11, q11, q9                    //    4  the rest of the output: results ^= t
    vmov        q12, q15                        //    5  copy t
    vmov        q9, q8                          //    6  copy t
    vst1.8      {d20-d23}, [r7]!                //    6  the rest of the output: store results to c
.Lchacha8_batches_under_32:
    tst         r2, #16                         //    1  the rest of the output: test left & 16
    beq         .Lchacha8_batches_under_16
.Lchacha8_batches_not_under_16:                 // 5 cycles
    vld1.8      {d16-d17}, [r3]!                //    1  the rest of the output: load text from m
    veor        q8, q8, q12                     //    2  the rest of the output: text ^= t
    vmov        q12, q9                         //    3  copy t
    vst1.8      {d16-d17}, [r7]!                //    5  the rest of the output: store text to c
.Lchacha8_batches_under_16:
    tst         r2, #8                          //    1  the rest of the output: test left & 8
    beq         .Lchacha8_batches_under_8
.Lchacha8_batches_not_under_8:                  // 5 cycles
    vld1.8      {d16}, [r3]!                    //    1  the rest of the output: load text from m
    veor        d16, d16, d24                   //    2  the rest of the output: text ^= t
    vext.8      q12, q12, q12, #8               //    3  the rest of the output: key = vext(t, t, 8)
    vst1.8      {d16}, [r7]!                    //    5  the rest of the output: store text to c
.Lchacha8_batches_under_8:
    tst         r2, #4                          //    1  the rest of the output: test left & 4
    beq         .Lchacha8_batches_under_4
.Lchacha8_batches_not_under_4:                  // 6 cycles
    vld1.32     {d16[]}, [r3]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d24                   //    3  the rest of the output: text ^= t
    vext.8      q12, q12, q12, #4               //    3  the rest of the output: key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r7]!                 //    6  the rest of the output: store text.0 to c
.Lchacha8_batches_under_4:
    tst         r2, #2                          //    1  the rest of the output: test left & 2
    beq         .Lchacha8_batches_under_2
.Lchacha8_batches_not_under_2:                  // 6 cycles
    vld1.16     {d16[]}, [r3]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d24                   //    3  the rest of the output: text ^= t
    vext.8      q12, q12, q12, #2               //    3  the rest of the output: key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r7]!                 //    6  the rest of the output: store text.0 to c
.Lchacha8_batches_under_2:
    tst         r2, #1                          //    1  the rest of the output: test left & 1
    beq         .Lchacha8_batches_under_1
.Lchacha8_batches_not_under_1:                  // 6 cycles
    vld1.8      {d16[]}, [r3]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d24                   //    3  the rest of the output: text ^= t
    vst1.8      {d16[0]}, [r7]!                 //    6  the rest of the output: store text.0 to c
.Lchacha8_batches_under_1:
.Lchacha8_batches_return:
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
    .size       CRYPTO_NAMESPACE(chacha8_batches), . - CRYPTO_NAMESPACE(chacha8_batches)

    .section    .note.GNU-stack, "", %progbits
