// Generated from kernels/arx/variants.py by `./do generate chacha12_batches`. Edit that file, not this one.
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

// void chacha12_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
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

    .section    .text.chacha12_batches, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha12_batches)
    .type       CRYPTO_NAMESPACE(chacha12_batches), %function
CRYPTO_NAMESPACE(chacha12_batches):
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
.Lchacha12_batches_entry:                       // 87 cycles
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
.Lchacha12_batches_batch:                       // 594 cycles an iteration
    ldr         r0, [sp, #16]                   //    3  block 3, round 1: load x[4] from input
    add         r1, sp, #0                      //    3  address of input
    ldr         r2, [sp]                        //    4  block 3, round 1: load x[0] from input
    add         r3, sp, #32                     //    4  address of input
    ldr         r12, [sp, #48]                  //    5  block 3, round 1: load x[12] from input
    add         lr, sp, #48                     //    5  address of input
    vld1.8      {d16-d19}, [r1:128]             //    1  load (input[0], input[1]) from input
    add         r1, r2, r0                      //    6  block 3, round 1: x[0] += x[4]
    add         r2, r12, #3                     //    7  block 3, round 1: x = x[12] + 3
    add         r12, sp, #192                   //    7  address of prepared halves
    ldr         r4, [sp, #32]                   //    8  block 3, round 1: load x[8] from input
    eor         r2, r1, r2                      //    8  block 3, round 1: x[12] = x[0] ^ x
    vadd.i32    q8, q8, q9                      //    2  block 0, round 1: a = input[0] + input[1]
    vld1.8      {d20-d23}, [r3:128]             //    3  load (input[2], input[3]) from input
    add         r3, r4, r2, ror #16             //   10  block 3, round 1: x[8] += x[12] >>> 16
    veor        q11, q11, q8                    //    4  block 0, round 1: d = input[3] ^ a
    vld1.8      {d24-d27}, [r12:128]!           //    5  blocks 1 to 2, round 1: load loaded from prepared halves
    vadd.i32    q12, q12, q13                   //    6  blocks 1 to 2, round 1: a = loaded + loaded'
    eor         r0, r3, r0                      //   12  block 3, round 1: x[4] = x[8] ^ x[4]
    vrev32.16   q11, q11                        //    7  block 0, round 1: d = vrev32(d)
    vadd.i32    q10, q10, q11                   //    8  block 0, round 1: c = input[2] + d
    vld1.32     {d28[]}, [lr:32]                //    8  blocks 1 to 2, round 1: load group.x[counter] from input
    vld1.8      {d0-d3}, [r12:128]!             //    9  blocks 1 to 2, round 1: load loaded from prepared halves
    vadd.i32    d2, d2, d28                     //   10  blocks 1 to 2, round 1: group.x[counter] = loaded + group.x[counter]
    add         r1, r1, r0, ror #20             //   15  block 3, round 1: x[0] += x[4] >>> 20
    veor        q9, q9, q10                     //   11  block 0, round 1: b = input[1] ^ c
    ldr         lr, [sp, #148]                  //   16  block 3, round 1: load x[5] from prepared
    veor        q14, q1, q12                    //   12  blocks 1 to 2, round 1: d = (group.x[counter], loaded) ^ a
    vshl.i32    q15, q9, #12                    //   14  block 0, round 1: b' = b << 12
    ldr         r4, [sp, #152]                  //   17  block 3, round 1: load x[6] from prepared
    ldr         r5, [sp, #136]                  //   18  block 3, round 1: load x[2] from prepared
    vrev32.16   q14, q14                        //   15  blocks 1 to 2, round 1: d = vrev32(d)
    vsra.u32    q15, q9, #20                    //   15  block 0, round 1: b' += b >> 20
    eor         r2, r1, r2, ror #16             //   19  block 3, round 1: x[12] = x[0] ^ (x[12] >>> 16)
    vadd.i32    q9, q0, q14                     //   16  blocks 1 to 2, round 1: c = loaded + d
    ldr         r6, [sp, #184]                  //   20  block 3, round 1: load x[14] from prepared
    ldr         r7, [sp, #132]                  //   21  block 3, round 1: load x[1] from prepared
    add         r3, r3, r2, ror #24             //   21  block 3, round 1: x[8] += x[12] >>> 24
    veor        q13, q13, q9                    //   18  blocks 1 to 2, round 1: b = loaded ^ c
    vld1.8      {d0-d3}, [r12:128]!             //   18  blocks 1 to 2, round 1: load loaded from prepared halves
    eor         r0, r3, r0, ror #20             //   23  block 3, round 1: x[4] = x[8] ^ (x[4] >>> 20)
    vadd.i32    q8, q8, q15                     //   20  block 0, round 1: a += b'
    vshl.i32    q2, q13, #12                    //   21  blocks 1 to 2, round 1: b' = b << 12
    ldr         r8, [sp, #172]                  //   24  block 3, round 1: load x[11] from prepared
    vsra.u32    q2, q13, #20                    //   22  blocks 1 to 2, round 1: b' += b >> 20
    vld1.8      {d6-d9}, [r12:128]!             //   22  blocks 1 to 2, round 1: load loaded from prepared halves
    add         r1, r1, lr, ror #25             //   26  block 3, round 2: x[0] += x[5] >>> 25
    add         r12, r7, r4, ror #25            //   26  block 3, round 2: x[1] += x[6] >>> 25
    ldr         r7, [sp, #140]                  //   27  block 3, round 1: load x[3] from prepared
    veor        q11, q11, q8                    //   23  block 0, round 1: d ^= a
    ldr         r9, [sp, #188]                  //   28  block 3, round 1: load x[15] from prepared
    vshl.i32    q13, q11, #8                    //   26  block 0, round 1: d' = d << 8
    vadd.i32    q12, q12, q2                    //   27  blocks 1 to 2, round 1: x[0,2] = a + b'
    vsra.u32    q13, q11, #24                   //   28  block 0, round 1: d' += d >> 24
    ldr         r10, [sp, #156]                 //   30  block 3, round 1: load x[7] from prepared
    veor        q11, q14, q12                   //   29  blocks 1 to 2, round 1: d ^= x[0,2]
    eor         r2, r12, r2, ror #24            //   31  block 3, round 2: x[12] = x[1] ^ (x[12] >>> 24)
    ldr         r11, [sp, #168]                 //   31  block 3, round 1: load x[10] from prepared
    eor         r9, r1, r9, ror #24             //   32  block 3, round 2: x[15] = x[0] ^ (x[15] >>> 24)
    add         r7, r7, r0, ror #25             //   32  block 3, round 2: x[3] += x[4] >>> 25
    vadd.i32    q12, q12, q1                    //   30  blocks 1 to 2, round 2: a = x[0,2] + loaded
    eor         r6, r7, r6, ror #24             //   33  block 3, round 2: x[14] = x[3] ^ (x[14] >>> 24)
    vext.8      q8, q8, q8, #12                 //   30  block 0, round 1: a = vext(a, a, 12)
    vswp        d8, d9                          //   32  blocks 1 to 2, round 1: x[15,13], x[15,13] = vswp(loaded, loaded')
    vshl.i32    q14, q11, #8                    //   32  blocks 1 to 2, round 1: d' = d << 8
    add         r8, r8, r2, ror #16             //   35  block 3, round 2: x[11] += x[12] >>> 16
    vsra.u32    q14, q11, #24                   //   33  blocks 1 to 2, round 1: x[12,14] = d' + (d >> 24)
    eor         r4, r8, r4, ror #25             //   36  block 3, round 2: x[6] = x[11] ^ (x[6] >>> 25)
    str         r3, [sp, #160]                  //   37  block 3, round 1: store x[8] to prepared
    add         r3, r11, r9, ror #16            //   37  block 3, round 2: x[10] += x[15] >>> 16
    vadd.i32    q10, q10, q13                   //   34  block 0, round 1: c += d'
    veor        q11, q4, q12                    //   35  blocks 1 to 2, round 2: d = x[15,13] ^ a
    add         r12, r12, r4, ror #20           //   39  block 3, round 2: x[1] += x[6] >>> 20
    vswp        d0, d1                          //   35  blocks 1 to 2, round 1: x[3,1], x[3,1] = vswp(loaded, loaded')
    veor        q15, q15, q10                   //   36  block 0, round 1: b = b' ^ c
    vrev32.16   q11, q11                        //   38  blocks 1 to 2, round 2: d = vrev32(d)
    eor         r2, r12, r2, ror #16            //   41  block 3, round 2: x[12] = x[1] ^ (x[12] >>> 16)
    vadd.i32    q9, q9, q14                     //   38  blocks 1 to 2, round 1: x[8,10] = c + x[12,14]
    eor         lr, r3, lr, ror #25             //   42  block 3, round 2: x[5] = x[10] ^ (x[5] >>> 25)
    vswp        d26, d27                        //   39  block 0, round 1: low, high = vswp(d', d'')
    vshl.i32    q4, q15, #7                     //   39  block 0, round 1: b' = b << 7
    ldr         r11, [sp, #164]                 //   43  block 3, round 2: load x[9] from prepared
    veor        q2, q2, q9                      //   40  blocks 1 to 2, round 1: b = b' ^ x[8,10]
    add         r8, r8, r2, ror #24             //   44  block 3, round 2: x[11] += x[12] >>> 24
    vsra.u32    q4, q15, #25                    //   41  block 0, round 1: b' += b >> 25
    vswp        d18, d19                        //   41  blocks 1 to 2, round 1: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vadd.i32    q9, q9, q11                     //   42  blocks 1 to 2, round 2: c = x[10,8] + d
    add         r11, r11, r6, ror #16           //   46  block 3, round 2: x[9] += x[14] >>> 16
    add         r1, r1, lr, ror #20             //   47  block 3, round 2: x[0] += x[5] >>> 20
    add         r5, r5, r10, ror #25            //   47  block 3, round 2: x[2] += x[7] >>> 25
    vshl.i32    q15, q2, #7                     //   43  blocks 1 to 2, round 1: b' = b << 7
    str         r8, [sp, #108]                  //   48  block 3, round 2: store x[11] to integer block
    veor        q1, q1, q9                      //   44  blocks 1 to 2, round 2: b = loaded ^ c
    eor         r4, r8, r4, ror #20             //   49  block 3, round 2: x[6] = x[11] ^ (x[6] >>> 20)
    vswp        d28, d29                        //   44  blocks 1 to 2, round 1: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    eor         r8, r1, r9, ror #16             //   50  block 3, round 2: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r0, r11, r0, ror #25            //   51  block 3, round 2: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q15, q2, #25                    //   45  blocks 1 to 2, round 1: x[4,6] = b' + (b >> 25)
    vadd.i32    q8, q8, q4                      //   46  block 0, round 2: a += b'
    ldr         r9, [sp, #180]                  //   52  block 3, round 1: load x[13] from prepared
    vext.8      q10, q10, q10, #4               //   46  block 0, round 1: c = vext(c, c, 4)
    add         r3, r3, r8, ror #24             //   53  block 3, round 2: x[10] += x[15] >>> 24
    vshl.i32    q2, q1, #12                     //   47  blocks 1 to 2, round 2: b' = b << 12
    vsra.u32    q2, q1, #20                     //   48  blocks 1 to 2, round 2: b' += b >> 20
    eor         lr, r3, lr, ror #20             //   55  block 3, round 2: x[5] = x[10] ^ (x[5] >>> 20)
    veor        q13, q13, q8                    //   49  block 0, round 2: d = (low, high) ^ a
    add         r7, r7, r0, ror #20             //   56  block 3, round 2: x[3] += x[4] >>> 20
    vadd.i32    q0, q0, q15                     //   50  blocks 1 to 2, round 2: a = x[3,1] + x[4,6]
    vrev32.16   q13, q13                        //   52  block 0, round 2: d = vrev32(d)
    veor        q14, q14, q0                    //   52  blocks 1 to 2, round 2: d = x[14,12] ^ a
    vadd.i32    q10, q10, q13                   //   53  block 0, round 2: c += d
    eor         r6, r7, r6, ror #16             //   58  block 3, round 2: x[14] = x[3] ^ (x[14] >>> 16)
    vadd.i32    q12, q12, q2                    //   54  blocks 1 to 2, round 2: x[0,2] = a + b'
    str         r3, [sp, #104]                  //   59  block 3, round 2: store x[10] to integer block
    add         r3, r11, r6, ror #24            //   60  block 3, round 2: x[9] += x[14] >>> 24
    vrev32.16   q14, q14                        //   55  blocks 1 to 2, round 2: d = vrev32(d)
    ldr         r11, [sp, #160]                 //   61  block 3, round 2: load x[8] from prepared
    eor         r9, r5, r9, ror #24             //   61  block 3, round 2: x[13] = x[2] ^ (x[13] >>> 24)
    veor        q1, q4, q10                     //   55  block 0, round 2: b = b' ^ c
    veor        q11, q11, q12                   //   56  blocks 1 to 2, round 2: d ^= x[0,2]
    add         r11, r11, r9, ror #16           //   63  block 3, round 2: x[8] += x[13] >>> 16
    vadd.i32    q3, q3, q14                     //   57  blocks 1 to 2, round 2: c = loaded + d
    eor         r10, r11, r10, ror #25          //   64  block 3, round 2: x[7] = x[8] ^ (x[7] >>> 25)
    vshl.i32    q4, q1, #12                     //   58  block 0, round 2: b' = b << 12
    vsra.u32    q4, q1, #20                     //   59  block 0, round 2: b' += b >> 20
    veor        q15, q15, q3                    //   60  blocks 1 to 2, round 2: b = x[4,6] ^ c
    add         r12, r12, lr, ror #25           //   66  block 3, round 3: x[1] += x[5] >>> 25
    add         r5, r5, r10, ror #20            //   66  block 3, round 2: x[2] += x[7] >>> 20
    eor         r9, r5, r9, ror #16             //   67  block 3, round 2: x[13] = x[2] ^ (x[13] >>> 16)
    vshl.i32    q1, q11, #8                     //   61  blocks 1 to 2, round 2: d' = d << 8
    vsra.u32    q1, q11, #24                    //   62  blocks 1 to 2, round 2: x[15,13] = d' + (d >> 24)
    vshl.i32    q11, q15, #12                   //   63  blocks 1 to 2, round 2: b' = b << 12
    vsra.u32    q11, q15, #20                   //   64  blocks 1 to 2, round 2: b' += b >> 20
    vadd.i32    q8, q8, q4                      //   65  block 0, round 2: a += b'
    veor        q13, q13, q8                    //   67  block 0, round 2: d ^= a
    eor         r0, r3, r0, ror #20             //   70  block 3, round 2: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q9, q9, q1                      //   68  blocks 1 to 2, round 2: x[10,8] = c + x[15,13]
    vadd.i32    q15, q0, q11                    //   69  blocks 1 to 2, round 2: x[3,1] = a + b'
    vshl.i32    q0, q13, #8                     //   70  block 0, round 2: d' = d << 8
    add         r1, r1, r0, ror #25             //   72  block 3, round 3: x[0] += x[4] >>> 25
    vsra.u32    q0, q13, #24                    //   71  block 0, round 2: d' += d >> 24
    eor         r2, r1, r2, ror #24             //   73  block 3, round 3: x[12] = x[0] ^ (x[12] >>> 24)
    add         r11, r11, r9, ror #24           //   74  block 3, round 2: x[8] += x[13] >>> 24
    add         r5, r5, r4, ror #25             //   74  block 3, round 3: x[2] += x[6] >>> 25
    eor         r10, r11, r10, ror #20          //   75  block 3, round 2: x[7] = x[8] ^ (x[7] >>> 20)
    eor         r9, r12, r9, ror #24            //   75  block 3, round 3: x[13] = x[1] ^ (x[13] >>> 24)
    veor        q13, q14, q15                   //   72  blocks 1 to 2, round 2: d ^= x[3,1]
    vext.8      q8, q8, q8, #4                  //   72  block 0, round 2: a = vext(a, a, 4)
    veor        q14, q2, q9                     //   73  blocks 1 to 2, round 2: b = b' ^ x[10,8]
    add         r3, r3, r9, ror #16             //   77  block 3, round 3: x[9] += x[13] >>> 16
    vshl.i32    q2, q13, #8                     //   75  blocks 1 to 2, round 2: d' = d << 8
    vswp        d30, d31                        //   75  blocks 1 to 2, round 2: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    add         r11, r11, r2, ror #16           //   79  block 3, round 3: x[8] += x[12] >>> 16
    eor         r6, r5, r6, ror #24             //   79  block 3, round 3: x[14] = x[2] ^ (x[14] >>> 24)
    add         r7, r7, r10, ror #25            //   80  block 3, round 3: x[3] += x[7] >>> 25
    vsra.u32    q2, q13, #24                    //   76  blocks 1 to 2, round 2: x[14,12] = d' + (d >> 24)
    eor         lr, r3, lr, ror #25             //   81  block 3, round 3: x[5] = x[9] ^ (x[5] >>> 25)
    eor         r0, r11, r0, ror #25            //   81  block 3, round 3: x[4] = x[8] ^ (x[4] >>> 25)
    vadd.i32    q10, q10, q0                    //   77  block 0, round 2: c += d'
    vswp        d0, d1                          //   77  block 0, round 2: low, high = vswp(d', d'')
    add         r12, r12, lr, ror #20           //   83  block 3, round 3: x[1] += x[5] >>> 20
    add         r1, r1, r0, ror #20             //   83  block 3, round 3: x[0] += x[4] >>> 20
    vshl.i32    q13, q14, #7                    //   78  blocks 1 to 2, round 2: b' = b << 7
    veor        q4, q4, q10                     //   79  block 0, round 2: b = b' ^ c
    eor         r9, r12, r9, ror #16            //   85  block 3, round 3: x[13] = x[1] ^ (x[13] >>> 16)
    vsra.u32    q13, q14, #25                   //   80  blocks 1 to 2, round 2: x[5,7] = b' + (b >> 25)
    vadd.i32    q14, q3, q2                     //   81  blocks 1 to 2, round 2: x[9,11] = c + x[14,12]
    vext.8      q10, q10, q10, #12              //   81  block 0, round 2: c = vext(c, c, 12)
    eor         r8, r7, r8, ror #24             //   87  block 3, round 3: x[15] = x[3] ^ (x[15] >>> 24)
    vshl.i32    q3, q4, #7                      //   82  block 0, round 2: b' = b << 7
    veor        q11, q11, q14                   //   83  blocks 1 to 2, round 2: b = b' ^ x[9,11]
    eor         r2, r1, r2, ror #16             //   88  block 3, round 3: x[12] = x[0] ^ (x[12] >>> 16)
    add         r3, r3, r9, ror #24             //   89  block 3, round 3: x[9] += x[13] >>> 24
    vsra.u32    q3, q4, #25                     //   84  block 0, round 2: b' += b >> 25
    vadd.i32    q15, q15, q13                   //   85  blocks 1 to 2, round 3: a = x[1,3] + x[5,7]
    vshl.i32    q4, q11, #7                     //   86  blocks 1 to 2, round 2: b' = b << 7
    vswp        d2, d3                          //   86  blocks 1 to 2, round 2: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    eor         lr, r3, lr, ror #20             //   91  block 3, round 3: x[5] = x[9] ^ (x[5] >>> 20)
    veor        q1, q1, q15                     //   87  blocks 1 to 2, round 3: d = x[13,15] ^ a
    str         r3, [sp, #100]                  //   92  block 3, round 3: store x[9] to integer block
    ldr         r3, [sp, #104]                  //   93  block 3, round 3: load x[10] from integer block
    vsra.u32    q4, q11, #25                    //   88  blocks 1 to 2, round 2: x[4,6] = b' + (b >> 25)
    vadd.i32    q8, q8, q3                      //   89  block 0, round 3: a += b'
    vswp        d4, d5                          //   89  blocks 1 to 2, round 2: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    add         r3, r3, r6, ror #16             //   95  block 3, round 3: x[10] += x[14] >>> 16
    add         r11, r11, r2, ror #24           //   95  block 3, round 3: x[8] += x[12] >>> 24
    add         r1, r1, lr, ror #25             //   96  block 3, round 4: x[0] += x[5] >>> 25
    veor        q11, q0, q8                     //   91  block 0, round 3: d = (low, high) ^ a
    str         r11, [sp, #96]                  //   97  block 3, round 3: store x[8] to integer block
    vrev32.16   q0, q1                          //   91  blocks 1 to 2, round 3: d = vrev32(d)
    eor         r4, r3, r4, ror #25             //   98  block 3, round 3: x[6] = x[10] ^ (x[6] >>> 25)
    eor         r0, r11, r0, ror #20            //   98  block 3, round 3: x[4] = x[8] ^ (x[4] >>> 20)
    ldr         r11, [sp, #108]                 //   99  block 3, round 3: load x[11] from integer block
    vadd.i32    q14, q14, q0                    //   92  blocks 1 to 2, round 3: c = x[9,11] + d
    vadd.i32    q12, q12, q4                    //   93  blocks 1 to 2, round 3: a = x[0,2] + x[4,6]
    veor        q13, q13, q14                   //   94  blocks 1 to 2, round 3: b = x[5,7] ^ c
    add         r5, r5, r4, ror #20             //  101  block 3, round 3: x[2] += x[6] >>> 20
    vrev32.16   q11, q11                        //   94  block 0, round 3: d = vrev32(d)
    vadd.i32    q10, q10, q11                   //   95  block 0, round 3: c += d
    vswp        d18, d19                        //   95  blocks 1 to 2, round 2: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r11, r11, r8, ror #16           //  103  block 3, round 3: x[11] += x[15] >>> 16
    veor        q1, q2, q12                     //   96  blocks 1 to 2, round 3: d = x[12,14] ^ a
    veor        q2, q3, q10                     //   97  block 0, round 3: b = b' ^ c
    eor         r10, r11, r10, ror #25          //  104  block 3, round 3: x[7] = x[11] ^ (x[7] >>> 25)
    vshl.i32    q3, q13, #12                    //   98  blocks 1 to 2, round 3: b' = b << 12
    vsra.u32    q3, q13, #20                    //   99  blocks 1 to 2, round 3: b' += b >> 20
    eor         r6, r5, r6, ror #16             //  106  block 3, round 3: x[14] = x[2] ^ (x[14] >>> 16)
    vshl.i32    q13, q2, #12                    //  100  block 0, round 3: b' = b << 12
    vrev32.16   q1, q1                          //  100  blocks 1 to 2, round 3: d = vrev32(d)
    vadd.i32    q9, q9, q1                      //  101  blocks 1 to 2, round 3: c = x[8,10] + d
    vsra.u32    q13, q2, #20                    //  102  block 0, round 3: b' += b >> 20
    veor        q2, q4, q9                      //  103  blocks 1 to 2, round 3: b = x[4,6] ^ c
    vadd.i32    q15, q15, q3                    //  104  blocks 1 to 2, round 3: x[1,3] = a + b'
    vshl.i32    q4, q2, #12                     //  106  blocks 1 to 2, round 3: b' = b << 12
    vadd.i32    q8, q8, q13                     //  107  block 0, round 3: a += b'
    add         r3, r3, r6, ror #24             //  110  block 3, round 3: x[10] += x[14] >>> 24
    eor         r4, r3, r4, ror #20             //  111  block 3, round 3: x[6] = x[10] ^ (x[6] >>> 20)
    vsra.u32    q4, q2, #20                     //  108  blocks 1 to 2, round 3: b' += b >> 20
    veor        q11, q11, q8                    //  109  block 0, round 3: d ^= a
    add         r7, r7, r10, ror #20            //  112  block 3, round 3: x[3] += x[7] >>> 20
    veor        q0, q0, q15                     //  110  blocks 1 to 2, round 3: d ^= x[1,3]
    eor         r8, r7, r8, ror #16             //  113  block 3, round 3: x[15] = x[3] ^ (x[15] >>> 16)
    vext.8      q8, q8, q8, #12                 //  110  block 0, round 3: a = vext(a, a, 12)
    vshl.i32    q2, q11, #8                     //  112  block 0, round 3: d' = d << 8
    add         r11, r11, r8, ror #24           //  115  block 3, round 3: x[11] += x[15] >>> 24
    eor         r8, r1, r8, ror #24             //  115  block 3, round 4: x[15] = x[0] ^ (x[15] >>> 24)
    vsra.u32    q2, q11, #24                    //  113  block 0, round 3: d' += d >> 24
    vadd.i32    q11, q12, q4                    //  114  blocks 1 to 2, round 3: x[0,2] = a + b'
    add         r12, r12, r4, ror #25           //  117  block 3, round 4: x[1] += x[6] >>> 25
    add         r3, r3, r8, ror #16             //  117  block 3, round 4: x[10] += x[15] >>> 16
    eor         lr, r3, lr, ror #25             //  118  block 3, round 4: x[5] = x[10] ^ (x[5] >>> 25)
    vshl.i32    q12, q0, #8                     //  115  blocks 1 to 2, round 3: d' = d << 8
    eor         r10, r11, r10, ror #20          //  119  block 3, round 3: x[7] = x[11] ^ (x[7] >>> 20)
    veor        q1, q1, q11                     //  116  blocks 1 to 2, round 3: d ^= x[0,2]
    vswp        d30, d31                        //  116  blocks 1 to 2, round 3: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r2, r12, r2, ror #24            //  120  block 3, round 4: x[12] = x[1] ^ (x[12] >>> 24)
    add         r1, r1, lr, ror #20             //  121  block 3, round 4: x[0] += x[5] >>> 20
    add         r7, r7, r0, ror #25             //  121  block 3, round 4: x[3] += x[4] >>> 25
    vsra.u32    q12, q0, #24                    //  117  blocks 1 to 2, round 3: x[13,15] = d' + (d >> 24)
    vadd.i32    q10, q10, q2                    //  118  block 0, round 3: c += d'
    vshl.i32    q0, q1, #8                      //  119  blocks 1 to 2, round 3: d' = d << 8
    add         r5, r5, r10, ror #25            //  123  block 3, round 4: x[2] += x[7] >>> 25
    add         r11, r11, r2, ror #16           //  124  block 3, round 4: x[11] += x[12] >>> 16
    eor         r8, r1, r8, ror #16             //  124  block 3, round 4: x[15] = x[0] ^ (x[15] >>> 16)
    veor        q13, q13, q10                   //  120  block 0, round 3: b = b' ^ c
    vsra.u32    q0, q1, #24                     //  121  blocks 1 to 2, round 3: x[12,14] = d' + (d >> 24)
    eor         r4, r11, r4, ror #25            //  126  block 3, round 4: x[6] = x[11] ^ (x[6] >>> 25)
    add         r3, r3, r8, ror #24             //  126  block 3, round 4: x[10] += x[15] >>> 24
    str         r3, [sp, #104]                  //  127  block 3, round 4: store x[10] to integer block
    vadd.i32    q14, q14, q12                   //  122  blocks 1 to 2, round 3: x[9,11] = c + x[13,15]
    vext.8      q10, q10, q10, #4               //  122  block 0, round 3: c = vext(c, c, 4)
    add         r12, r12, r4, ror #20           //  128  block 3, round 4: x[1] += x[6] >>> 20
    eor         r9, r5, r9, ror #24             //  129  block 3, round 4: x[13] = x[2] ^ (x[13] >>> 24)
    vshl.i32    q1, q13, #7                     //  123  block 0, round 3: b' = b << 7
    vswp        d4, d5                          //  124  block 0, round 3: low, high = vswp(d', d'')
    veor        q3, q3, q14                     //  124  blocks 1 to 2, round 3: b = b' ^ x[9,11]
    vsra.u32    q1, q13, #25                    //  125  block 0, round 3: b' += b >> 25
    eor         r3, r3, lr, ror #20             //  131  block 3, round 4: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         lr, [sp, #96]                   //  132  block 3, round 4: load x[8] from integer block
    vadd.i32    q9, q9, q0                      //  126  blocks 1 to 2, round 3: x[8,10] = c + x[12,14]
    vshl.i32    q13, q3, #7                     //  127  blocks 1 to 2, round 3: b' = b << 7
    veor        q4, q4, q9                      //  128  blocks 1 to 2, round 3: b = b' ^ x[8,10]
    eor         r2, r12, r2, ror #16            //  134  block 3, round 4: x[12] = x[1] ^ (x[12] >>> 16)
    eor         r6, r7, r6, ror #24             //  134  block 3, round 4: x[14] = x[3] ^ (x[14] >>> 24)
    vswp        d0, d1                          //  128  blocks 1 to 2, round 3: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    add         lr, lr, r9, ror #16             //  135  block 3, round 4: x[8] += x[13] >>> 16
    vsra.u32    q13, q3, #25                    //  129  blocks 1 to 2, round 3: x[5,7] = b' + (b >> 25)
    vadd.i32    q8, q8, q1                      //  130  block 0, round 4: a += b'
    eor         r10, lr, r10, ror #25           //  137  block 3, round 4: x[7] = x[8] ^ (x[7] >>> 25)
    add         r11, r11, r2, ror #24           //  137  block 3, round 4: x[11] += x[12] >>> 24
    vswp        d24, d25                        //  131  blocks 1 to 2, round 3: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vshl.i32    q3, q4, #7                      //  131  blocks 1 to 2, round 3: b' = b << 7
    vsra.u32    q3, q4, #25                     //  132  blocks 1 to 2, round 3: x[4,6] = b' + (b >> 25)
    veor        q2, q2, q8                      //  133  block 0, round 4: d = (low, high) ^ a
    vswp        d18, d19                        //  133  blocks 1 to 2, round 3: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vadd.i32    q11, q11, q13                   //  134  blocks 1 to 2, round 4: a = x[0,2] + x[5,7]
    eor         r4, r11, r4, ror #20            //  141  block 3, round 4: x[6] = x[11] ^ (x[6] >>> 20)
    str         r11, [sp, #108]                 //  141  block 3, round 4: store x[11] to integer block
    veor        q12, q12, q11                   //  136  blocks 1 to 2, round 4: d = x[15,13] ^ a
    ldr         r11, [sp, #100]                 //  142  block 3, round 4: load x[9] from integer block
    vrev32.16   q2, q2                          //  136  block 0, round 4: d = vrev32(d)
    add         r5, r5, r10, ror #20            //  143  block 3, round 4: x[2] += x[7] >>> 20
    vadd.i32    q10, q10, q2                    //  137  block 0, round 4: c += d
    vadd.i32    q15, q15, q3                    //  138  blocks 1 to 2, round 4: a = x[3,1] + x[4,6]
    eor         r9, r5, r9, ror #16             //  145  block 3, round 4: x[13] = x[2] ^ (x[13] >>> 16)
    add         r11, r11, r6, ror #16           //  145  block 3, round 4: x[9] += x[14] >>> 16
    vrev32.16   q12, q12                        //  139  blocks 1 to 2, round 4: d = vrev32(d)
    veor        q1, q1, q10                     //  139  block 0, round 4: b = b' ^ c
    veor        q0, q0, q15                     //  140  blocks 1 to 2, round 4: d = x[14,12] ^ a
    vadd.i32    q9, q9, q12                     //  141  blocks 1 to 2, round 4: c = x[10,8] + d
    add         r12, r12, r3, ror #25           //  148  block 3, round 5: x[1] += x[5] >>> 25
    eor         r0, r11, r0, ror #25            //  148  block 3, round 4: x[4] = x[9] ^ (x[4] >>> 25)
    vshl.i32    q4, q1, #12                     //  142  block 0, round 4: b' = b << 12
    veor        q13, q13, q9                    //  143  blocks 1 to 2, round 4: b = x[5,7] ^ c
    vrev32.16   q0, q0                          //  143  blocks 1 to 2, round 4: d = vrev32(d)
    add         r7, r7, r0, ror #20             //  150  block 3, round 4: x[3] += x[4] >>> 20
    eor         r6, r7, r6, ror #16             //  151  block 3, round 4: x[14] = x[3] ^ (x[14] >>> 16)
    vsra.u32    q4, q1, #20                     //  144  block 0, round 4: b' += b >> 20
    add         lr, lr, r9, ror #24             //  152  block 3, round 4: x[8] += x[13] >>> 24
    vadd.i32    q14, q14, q0                    //  145  blocks 1 to 2, round 4: c = x[9,11] + d
    vshl.i32    q1, q13, #12                    //  146  blocks 1 to 2, round 4: b' = b << 12
    veor        q3, q3, q14                     //  147  blocks 1 to 2, round 4: b = x[4,6] ^ c
    eor         r10, lr, r10, ror #20           //  154  block 3, round 4: x[7] = x[8] ^ (x[7] >>> 20)
    vsra.u32    q1, q13, #20                    //  148  blocks 1 to 2, round 4: b' += b >> 20
    eor         r9, r12, r9, ror #24            //  155  block 3, round 5: x[13] = x[1] ^ (x[13] >>> 24)
    vadd.i32    q8, q8, q4                      //  149  block 0, round 4: a += b'
    vshl.i32    q13, q3, #12                    //  150  blocks 1 to 2, round 4: b' = b << 12
    veor        q2, q2, q8                      //  151  block 0, round 4: d ^= a
    add         r11, r11, r6, ror #24           //  157  block 3, round 4: x[9] += x[14] >>> 24
    vsra.u32    q13, q3, #20                    //  152  blocks 1 to 2, round 4: b' += b >> 20
    eor         r0, r11, r0, ror #20            //  158  block 3, round 4: x[4] = x[9] ^ (x[4] >>> 20)
    add         r11, r11, r9, ror #16           //  158  block 3, round 5: x[9] += x[13] >>> 16
    vadd.i32    q11, q11, q1                    //  153  blocks 1 to 2, round 4: x[0,2] = a + b'
    vshl.i32    q3, q2, #8                      //  154  block 0, round 4: d' = d << 8
    veor        q12, q12, q11                   //  155  blocks 1 to 2, round 4: d ^= x[0,2]
    add         r1, r1, r0, ror #25             //  160  block 3, round 5: x[0] += x[4] >>> 25
    add         r7, r7, r10, ror #25            //  161  block 3, round 5: x[3] += x[7] >>> 25
    eor         r2, r1, r2, ror #24             //  161  block 3, round 5: x[12] = x[0] ^ (x[12] >>> 24)
    vsra.u32    q3, q2, #24                     //  156  block 0, round 4: d' += d >> 24
    vadd.i32    q15, q15, q13                   //  157  blocks 1 to 2, round 4: x[3,1] = a + b'
    vext.8      q8, q8, q8, #4                  //  157  block 0, round 4: a = vext(a, a, 4)
    veor        q0, q0, q15                     //  159  blocks 1 to 2, round 4: d ^= x[3,1]
    vswp        d30, d31                        //  160  blocks 1 to 2, round 4: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r3, r11, r3, ror #25            //  164  block 3, round 5: x[5] = x[9] ^ (x[5] >>> 25)
    add         lr, lr, r2, ror #16             //  165  block 3, round 5: x[8] += x[12] >>> 16
    add         r5, r5, r4, ror #25             //  165  block 3, round 5: x[2] += x[6] >>> 25
    eor         r8, r7, r8, ror #24             //  166  block 3, round 5: x[15] = x[3] ^ (x[15] >>> 24)
    eor         r6, r5, r6, ror #24             //  166  block 3, round 5: x[14] = x[2] ^ (x[14] >>> 24)
    eor         r0, lr, r0, ror #25             //  167  block 3, round 5: x[4] = x[8] ^ (x[4] >>> 25)
    vshl.i32    q2, q12, #8                     //  160  blocks 1 to 2, round 4: d' = d << 8
    vadd.i32    q10, q10, q3                    //  161  block 0, round 4: c += d'
    vshl.i32    q5, q0, #8                      //  162  blocks 1 to 2, round 4: d' = d << 8
    add         r1, r1, r0, ror #20             //  169  block 3, round 5: x[0] += x[4] >>> 20
    veor        q4, q4, q10                     //  163  block 0, round 4: b = b' ^ c
    vsra.u32    q5, q0, #24                     //  164  blocks 1 to 2, round 4: x[14,12] = d' + (d >> 24)
    vsra.u32    q2, q12, #24                    //  165  blocks 1 to 2, round 4: x[15,13] = d' + (d >> 24)
    add         r12, r12, r3, ror #20           //  171  block 3, round 5: x[1] += x[5] >>> 20
    vshl.i32    q12, q4, #7                     //  166  block 0, round 4: b' = b << 7
    eor         r9, r12, r9, ror #16            //  172  block 3, round 5: x[13] = x[1] ^ (x[13] >>> 16)
    eor         r2, r1, r2, ror #16             //  172  block 3, round 5: x[12] = x[0] ^ (x[12] >>> 16)
    vext.8      q10, q10, q10, #12              //  166  block 0, round 4: c = vext(c, c, 12)
    vsra.u32    q12, q4, #25                    //  167  block 0, round 4: b' += b >> 25
    vswp        d6, d7                          //  168  block 0, round 4: low, high = vswp(d', d'')
    add         lr, lr, r2, ror #24             //  174  block 3, round 5: x[8] += x[12] >>> 24
    vadd.i32    q14, q14, q5                    //  169  blocks 1 to 2, round 4: x[9,11] = c + x[14,12]
    add         r11, r11, r9, ror #24           //  175  block 3, round 5: x[9] += x[13] >>> 24
    eor         r3, r11, r3, ror #20            //  176  block 3, round 5: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q9, q9, q2                      //  170  blocks 1 to 2, round 4: x[10,8] = c + x[15,13]
    vswp        d10, d11                        //  170  blocks 1 to 2, round 4: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    veor        q13, q13, q14                   //  171  blocks 1 to 2, round 4: b = b' ^ x[9,11]
    vadd.i32    q8, q8, q12                     //  172  block 0, round 5: a += b'
    str         r11, [sp, #100]                 //  178  block 3, round 5: store x[9] to integer block
    veor        q0, q1, q9                      //  173  blocks 1 to 2, round 4: b = b' ^ x[10,8]
    str         lr, [sp, #96]                   //  179  block 3, round 5: store x[8] to integer block
    eor         r0, lr, r0, ror #20             //  180  block 3, round 5: x[4] = x[8] ^ (x[4] >>> 20)
    veor        q1, q3, q8                      //  174  block 0, round 5: d = (low, high) ^ a
    ldr         lr, [sp, #104]                  //  181  block 3, round 5: load x[10] from integer block
    vswp        d18, d19                        //  174  blocks 1 to 2, round 4: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    ldr         r11, [sp, #108]                 //  182  block 3, round 5: load x[11] from integer block
    vshl.i32    q3, q13, #7                     //  175  blocks 1 to 2, round 4: b' = b << 7
    add         lr, lr, r6, ror #16             //  183  block 3, round 5: x[10] += x[14] >>> 16
    vsra.u32    q3, q13, #25                    //  176  blocks 1 to 2, round 4: x[4,6] = b' + (b >> 25)
    vshl.i32    q13, q0, #7                     //  177  blocks 1 to 2, round 4: b' = b << 7
    vsra.u32    q13, q0, #25                    //  178  blocks 1 to 2, round 4: x[5,7] = b' + (b >> 25)
    add         r11, r11, r8, ror #16           //  185  block 3, round 5: x[11] += x[15] >>> 16
    vrev32.16   q0, q1                          //  178  block 0, round 5: d = vrev32(d)
    eor         r4, lr, r4, ror #25             //  186  block 3, round 5: x[6] = x[10] ^ (x[6] >>> 25)
    eor         r10, r11, r10, ror #25          //  186  block 3, round 5: x[7] = x[11] ^ (x[7] >>> 25)
    vadd.i32    q10, q10, q0                    //  180  block 0, round 5: c += d
    vadd.i32    q11, q11, q3                    //  181  blocks 1 to 2, round 5: a = x[0,2] + x[4,6]
    veor        q12, q12, q10                   //  182  block 0, round 5: b = b' ^ c
    vadd.i32    q15, q15, q13                   //  183  blocks 1 to 2, round 5: a = x[1,3] + x[5,7]
    veor        q1, q5, q11                     //  184  blocks 1 to 2, round 5: d = x[12,14] ^ a
    vswp        d4, d5                          //  184  blocks 1 to 2, round 4: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    add         r7, r7, r10, ror #20            //  190  block 3, round 5: x[3] += x[7] >>> 20
    veor        q2, q2, q15                     //  185  blocks 1 to 2, round 5: d = x[13,15] ^ a
    vshl.i32    q4, q12, #12                    //  186  block 0, round 5: b' = b << 12
    vsra.u32    q4, q12, #20                    //  187  block 0, round 5: b' += b >> 20
    eor         r8, r7, r8, ror #16             //  192  block 3, round 5: x[15] = x[3] ^ (x[15] >>> 16)
    add         r5, r5, r4, ror #20             //  192  block 3, round 5: x[2] += x[6] >>> 20
    eor         r6, r5, r6, ror #16             //  193  block 3, round 5: x[14] = x[2] ^ (x[14] >>> 16)
    vrev32.16   q12, q1                         //  187  blocks 1 to 2, round 5: d = vrev32(d)
    add         r7, r7, r0, ror #25             //  194  block 3, round 6: x[3] += x[4] >>> 25
    vadd.i32    q9, q9, q12                     //  188  blocks 1 to 2, round 5: c = x[8,10] + d
    vrev32.16   q1, q2                          //  188  blocks 1 to 2, round 5: d = vrev32(d)
    add         r11, r11, r8, ror #24           //  195  block 3, round 5: x[11] += x[15] >>> 24
    add         r1, r1, r3, ror #25             //  196  block 3, round 6: x[0] += x[5] >>> 25
    vadd.i32    q14, q14, q1                    //  189  blocks 1 to 2, round 5: c = x[9,11] + d
    veor        q2, q3, q9                      //  190  blocks 1 to 2, round 5: b = x[4,6] ^ c
    add         lr, lr, r6, ror #24             //  197  block 3, round 5: x[10] += x[14] >>> 24
    veor        q13, q13, q14                   //  191  blocks 1 to 2, round 5: b = x[5,7] ^ c
    vadd.i32    q8, q8, q4                      //  192  block 0, round 5: a += b'
    eor         r8, r1, r8, ror #24             //  199  block 3, round 6: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q3, q2, #12                     //  193  blocks 1 to 2, round 5: b' = b << 12
    vsra.u32    q3, q2, #20                     //  194  blocks 1 to 2, round 5: b' += b >> 20
    vshl.i32    q2, q13, #12                    //  195  blocks 1 to 2, round 5: b' = b << 12
    eor         r4, lr, r4, ror #20             //  201  block 3, round 5: x[6] = x[10] ^ (x[6] >>> 20)
    eor         r10, r11, r10, ror #20          //  201  block 3, round 5: x[7] = x[11] ^ (x[7] >>> 20)
    veor        q0, q0, q8                      //  196  block 0, round 5: d ^= a
    vext.8      q8, q8, q8, #12                 //  196  block 0, round 5: a = vext(a, a, 12)
    vsra.u32    q2, q13, #20                    //  197  blocks 1 to 2, round 5: b' += b >> 20
    vshl.i32    q13, q0, #8                     //  199  block 0, round 5: d' = d << 8
    vsra.u32    q13, q0, #24                    //  200  block 0, round 5: d' += d >> 24
    add         r12, r12, r4, ror #25           //  204  block 3, round 6: x[1] += x[6] >>> 25
    vadd.i32    q11, q11, q3                    //  201  blocks 1 to 2, round 5: x[0,2] = a + b'
    eor         r2, r12, r2, ror #24            //  205  block 3, round 6: x[12] = x[1] ^ (x[12] >>> 24)
    vadd.i32    q15, q15, q2                    //  202  blocks 1 to 2, round 5: x[1,3] = a + b'
    veor        q12, q12, q11                   //  203  blocks 1 to 2, round 5: d ^= x[0,2]
    veor        q0, q1, q15                     //  204  blocks 1 to 2, round 5: d ^= x[1,3]
    add         r11, r11, r2, ror #16           //  207  block 3, round 6: x[11] += x[12] >>> 16
    add         r5, r5, r10, ror #25            //  208  block 3, round 6: x[2] += x[7] >>> 25
    eor         r4, r11, r4, ror #25            //  208  block 3, round 6: x[6] = x[11] ^ (x[6] >>> 25)
    vadd.i32    q10, q10, q13                   //  205  block 0, round 5: c += d'
    vshl.i32    q1, q12, #8                     //  206  blocks 1 to 2, round 5: d' = d << 8
    vshl.i32    q5, q0, #8                      //  207  blocks 1 to 2, round 5: d' = d << 8
    add         lr, lr, r8, ror #16             //  210  block 3, round 6: x[10] += x[15] >>> 16
    eor         r6, r7, r6, ror #24             //  211  block 3, round 6: x[14] = x[3] ^ (x[14] >>> 24)
    add         r12, r12, r4, ror #20           //  211  block 3, round 6: x[1] += x[6] >>> 20
    eor         r3, lr, r3, ror #25             //  212  block 3, round 6: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r2, r12, r2, ror #16            //  212  block 3, round 6: x[12] = x[1] ^ (x[12] >>> 16)
    vswp        d30, d31                        //  207  blocks 1 to 2, round 5: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    vsra.u32    q5, q0, #24                     //  208  blocks 1 to 2, round 5: x[13,15] = d' + (d >> 24)
    veor        q0, q4, q10                     //  209  block 0, round 5: b = b' ^ c
    add         r1, r1, r3, ror #20             //  214  block 3, round 6: x[0] += x[5] >>> 20
    add         r11, r11, r2, ror #24           //  215  block 3, round 6: x[11] += x[12] >>> 24
    str         r11, [sp, #108]                 //  215  block 3, round 6: store x[11] to integer block
    eor         r9, r5, r9, ror #24             //  216  block 3, round 6: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q1, q12, #24                    //  210  blocks 1 to 2, round 5: x[12,14] = d' + (d >> 24)
    vext.8      q10, q10, q10, #4               //  210  block 0, round 5: c = vext(c, c, 4)
    eor         r4, r11, r4, ror #20            //  217  block 3, round 6: x[6] = x[11] ^ (x[6] >>> 20)
    vshl.i32    q12, q0, #7                     //  212  block 0, round 5: b' = b << 7
    vsra.u32    q12, q0, #25                    //  213  block 0, round 5: b' += b >> 25
    eor         r8, r1, r8, ror #16             //  219  block 3, round 6: x[15] = x[0] ^ (x[15] >>> 16)
    ldr         r11, [sp, #96]                  //  219  block 3, round 6: load x[8] from integer block
    vswp        d26, d27                        //  213  block 0, round 5: low, high = vswp(d', d'')
    vadd.i32    q14, q14, q5                    //  214  blocks 1 to 2, round 5: x[9,11] = c + x[13,15]
    add         lr, lr, r8, ror #24             //  221  block 3, round 6: x[10] += x[15] >>> 24
    str         lr, [sp, #104]                  //  221  block 3, round 6: store x[10] to integer block
    vadd.i32    q9, q9, q1                      //  215  blocks 1 to 2, round 5: x[8,10] = c + x[12,14]
    veor        q0, q2, q14                     //  216  blocks 1 to 2, round 5: b = b' ^ x[9,11]
    eor         r3, lr, r3, ror #20             //  223  block 3, round 6: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         lr, [sp, #100]                  //  223  block 3, round 6: load x[9] from integer block
    veor        q2, q3, q9                      //  217  blocks 1 to 2, round 5: b = b' ^ x[8,10]
    vswp        d10, d11                        //  217  blocks 1 to 2, round 5: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vadd.i32    q8, q8, q12                     //  218  block 0, round 6: a += b'
    vshl.i32    q3, q0, #7                      //  219  blocks 1 to 2, round 5: b' = b << 7
    veor        q13, q13, q8                    //  220  block 0, round 6: d = (low, high) ^ a
    vswp        d2, d3                          //  220  blocks 1 to 2, round 5: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    add         lr, lr, r6, ror #16             //  227  block 3, round 6: x[9] += x[14] >>> 16
    add         r11, r11, r9, ror #16           //  227  block 3, round 6: x[8] += x[13] >>> 16
    vshl.i32    q4, q2, #7                      //  221  blocks 1 to 2, round 5: b' = b << 7
    eor         r0, lr, r0, ror #25             //  228  block 3, round 6: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q3, q0, #25                     //  222  blocks 1 to 2, round 5: x[5,7] = b' + (b >> 25)
    vsra.u32    q4, q2, #25                     //  223  blocks 1 to 2, round 5: x[4,6] = b' + (b >> 25)
    add         r7, r7, r0, ror #20             //  230  block 3, round 6: x[3] += x[4] >>> 20
    vrev32.16   q13, q13                        //  223  block 0, round 6: d = vrev32(d)
    vadd.i32    q10, q10, q13                   //  224  block 0, round 6: c += d
    eor         r10, r11, r10, ror #25          //  231  block 3, round 6: x[7] = x[8] ^ (x[7] >>> 25)
    veor        q12, q12, q10                   //  226  block 0, round 6: b = b' ^ c
    eor         r6, r7, r6, ror #16             //  232  block 3, round 6: x[14] = x[3] ^ (x[14] >>> 16)
    vadd.i32    q11, q11, q3                    //  227  blocks 1 to 2, round 6: a = x[0,2] + x[5,7]
    vswp        d18, d19                        //  227  blocks 1 to 2, round 5: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vadd.i32    q15, q15, q4                    //  228  blocks 1 to 2, round 6: a = x[3,1] + x[4,6]
    add         r5, r5, r10, ror #20            //  234  block 3, round 6: x[2] += x[7] >>> 20
    add         lr, lr, r6, ror #24             //  235  block 3, round 6: x[9] += x[14] >>> 24
    eor         r9, r5, r9, ror #16             //  235  block 3, round 6: x[13] = x[2] ^ (x[13] >>> 16)
    eor         r0, lr, r0, ror #20             //  236  block 3, round 6: x[4] = x[9] ^ (x[4] >>> 20)
    veor        q0, q5, q11                     //  229  blocks 1 to 2, round 6: d = x[15,13] ^ a
    veor        q1, q1, q15                     //  230  blocks 1 to 2, round 6: d = x[14,12] ^ a
    vshl.i32    q2, q12, #12                    //  231  block 0, round 6: b' = b << 12
    vrev32.16   q0, q0                          //  232  blocks 1 to 2, round 6: d = vrev32(d)
    vsra.u32    q2, q12, #20                    //  232  block 0, round 6: b' += b >> 20
    add         r11, r11, r9, ror #24           //  239  block 3, round 6: x[8] += x[13] >>> 24
    vadd.i32    q9, q9, q0                      //  233  blocks 1 to 2, round 6: c = x[10,8] + d
    add         r12, r12, r3, ror #25           //  240  block 3, round 7: x[1] += x[5] >>> 25
    vrev32.16   q12, q1                         //  233  blocks 1 to 2, round 6: d = vrev32(d)
    vadd.i32    q14, q14, q12                   //  234  blocks 1 to 2, round 6: c = x[9,11] + d
    veor        q1, q3, q9                      //  235  blocks 1 to 2, round 6: b = x[5,7] ^ c
    add         r1, r1, r0, ror #25             //  242  block 3, round 7: x[0] += x[4] >>> 25
    veor        q3, q4, q14                     //  236  blocks 1 to 2, round 6: b = x[4,6] ^ c
    eor         r10, r11, r10, ror #20          //  243  block 3, round 6: x[7] = x[8] ^ (x[7] >>> 20)
    vadd.i32    q8, q8, q2                      //  237  block 0, round 6: a += b'
    vshl.i32    q4, q1, #12                     //  238  blocks 1 to 2, round 6: b' = b << 12
    eor         r2, r1, r2, ror #24             //  244  block 3, round 7: x[12] = x[0] ^ (x[12] >>> 24)
    veor        q13, q13, q8                    //  239  block 0, round 6: d ^= a
    vsra.u32    q4, q1, #20                     //  240  blocks 1 to 2, round 6: b' += b >> 20
    vshl.i32    q1, q3, #12                     //  241  blocks 1 to 2, round 6: b' = b << 12
    add         r11, r11, r2, ror #16           //  246  block 3, round 7: x[8] += x[12] >>> 16
    eor         r0, r11, r0, ror #25            //  247  block 3, round 7: x[4] = x[8] ^ (x[4] >>> 25)
    eor         r9, r12, r9, ror #24            //  247  block 3, round 7: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q5, q13, #8                     //  242  block 0, round 6: d' = d << 8
    vsra.u32    q1, q3, #20                     //  243  blocks 1 to 2, round 6: b' += b >> 20
    vext.8      q8, q8, q8, #4                  //  243  block 0, round 6: a = vext(a, a, 4)
    add         lr, lr, r9, ror #16             //  249  block 3, round 7: x[9] += x[13] >>> 16
    add         r5, r5, r4, ror #25             //  250  block 3, round 7: x[2] += x[6] >>> 25
    vsra.u32    q5, q13, #24                    //  244  block 0, round 6: d' += d >> 24
    vadd.i32    q11, q11, q4                    //  245  blocks 1 to 2, round 6: x[0,2] = a + b'
    add         r7, r7, r10, ror #25            //  251  block 3, round 7: x[3] += x[7] >>> 25
    veor        q13, q0, q11                    //  247  blocks 1 to 2, round 6: d ^= x[0,2]
    vadd.i32    q15, q15, q1                    //  248  blocks 1 to 2, round 6: x[3,1] = a + b'
    add         r1, r1, r0, ror #20             //  253  block 3, round 7: x[0] += x[4] >>> 20
    eor         r3, lr, r3, ror #25             //  253  block 3, round 7: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q10, q10, q5                    //  249  block 0, round 6: c += d'
    vswp        d10, d11                        //  250  block 0, round 6: low, high = vswp(d', d'')
    add         r12, r12, r3, ror #20           //  255  block 3, round 7: x[1] += x[5] >>> 20
    vshl.i32    q0, q13, #8                     //  250  blocks 1 to 2, round 6: d' = d << 8
    eor         r9, r12, r9, ror #16            //  256  block 3, round 7: x[13] = x[1] ^ (x[13] >>> 16)
    veor        q2, q2, q10                     //  251  block 0, round 6: b = b' ^ c
    veor        q12, q12, q15                   //  252  blocks 1 to 2, round 6: d ^= x[3,1]
    eor         r8, r7, r8, ror #24             //  257  block 3, round 7: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q0, q13, #24                    //  253  blocks 1 to 2, round 6: x[15,13] = d' + (d >> 24)
    vshl.i32    q13, q2, #7                     //  254  block 0, round 6: b' = b << 7
    vsra.u32    q13, q2, #25                    //  255  block 0, round 6: b' += b >> 25
    eor         r2, r1, r2, ror #16             //  259  block 3, round 7: x[12] = x[0] ^ (x[12] >>> 16)
    add         lr, lr, r9, ror #24             //  260  block 3, round 7: x[9] += x[13] >>> 24
    vext.8      q10, q10, q10, #12              //  255  block 0, round 6: c = vext(c, c, 12)
    eor         r6, r5, r6, ror #24             //  261  block 3, round 7: x[14] = x[2] ^ (x[14] >>> 24)
    str         lr, [sp, #100]                  //  261  block 3, round 7: store x[9] to integer block
    add         r11, r11, r2, ror #24           //  262  block 3, round 7: x[8] += x[12] >>> 24
    str         r11, [sp, #96]                  //  262  block 3, round 7: store x[8] to integer block
    vshl.i32    q2, q12, #8                     //  256  blocks 1 to 2, round 6: d' = d << 8
    eor         r3, lr, r3, ror #20             //  263  block 3, round 7: x[5] = x[9] ^ (x[5] >>> 20)
    vsra.u32    q2, q12, #24                    //  257  blocks 1 to 2, round 6: x[14,12] = d' + (d >> 24)
    ldr         lr, [sp, #108]                  //  264  block 3, round 7: load x[11] from integer block
    vswp        d30, d31                        //  258  blocks 1 to 2, round 6: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    vadd.i32    q9, q9, q0                      //  258  blocks 1 to 2, round 6: x[10,8] = c + x[15,13]
    veor        q12, q4, q9                     //  260  blocks 1 to 2, round 6: b = b' ^ x[10,8]
    eor         r0, r11, r0, ror #20            //  266  block 3, round 7: x[4] = x[8] ^ (x[4] >>> 20)
    ldr         r11, [sp, #104]                 //  267  block 3, round 7: load x[10] from integer block
    add         lr, lr, r8, ror #16             //  267  block 3, round 7: x[11] += x[15] >>> 16
    vadd.i32    q8, q8, q13                     //  261  block 0, round 7: a += b'
    vswp        d0, d1                          //  261  blocks 1 to 2, round 6: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q14, q14, q2                    //  262  blocks 1 to 2, round 6: x[9,11] = c + x[14,12]
    add         r11, r11, r6, ror #16           //  269  block 3, round 7: x[10] += x[14] >>> 16
    veor        q3, q5, q8                      //  263  block 0, round 7: d = (low, high) ^ a
    eor         r4, r11, r4, ror #25            //  270  block 3, round 7: x[6] = x[10] ^ (x[6] >>> 25)
    vshl.i32    q4, q12, #7                     //  264  blocks 1 to 2, round 6: b' = b << 7
    veor        q1, q1, q14                     //  265  blocks 1 to 2, round 6: b = b' ^ x[9,11]
    add         r5, r5, r4, ror #20             //  272  block 3, round 7: x[2] += x[6] >>> 20
    vsra.u32    q4, q12, #25                    //  266  blocks 1 to 2, round 6: x[5,7] = b' + (b >> 25)
    vrev32.16   q12, q3                         //  266  block 0, round 7: d = vrev32(d)
    vadd.i32    q10, q10, q12                   //  267  block 0, round 7: c += d
    vshl.i32    q3, q1, #7                      //  268  blocks 1 to 2, round 6: b' = b << 7
    eor         r10, lr, r10, ror #25           //  274  block 3, round 7: x[7] = x[11] ^ (x[7] >>> 25)
    add         r1, r1, r3, ror #25             //  275  block 3, round 8: x[0] += x[5] >>> 25
    vswp        d4, d5                          //  268  blocks 1 to 2, round 6: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    veor        q13, q13, q10                   //  269  block 0, round 7: b = b' ^ c
    vsra.u32    q3, q1, #25                     //  270  blocks 1 to 2, round 6: x[4,6] = b' + (b >> 25)
    add         r7, r7, r10, ror #20            //  277  block 3, round 7: x[3] += x[7] >>> 20
    vadd.i32    q15, q15, q4                    //  271  blocks 1 to 2, round 7: a = x[1,3] + x[5,7]
    eor         r8, r7, r8, ror #16             //  278  block 3, round 7: x[15] = x[3] ^ (x[15] >>> 16)
    vshl.i32    q1, q13, #12                    //  272  block 0, round 7: b' = b << 12
    vsra.u32    q1, q13, #20                    //  273  block 0, round 7: b' += b >> 20
    veor        q13, q0, q15                    //  274  blocks 1 to 2, round 7: d = x[13,15] ^ a
    add         lr, lr, r8, ror #24             //  280  block 3, round 7: x[11] += x[15] >>> 24
    eor         r6, r5, r6, ror #16             //  280  block 3, round 7: x[14] = x[2] ^ (x[14] >>> 16)
    vswp        d18, d19                        //  274  blocks 1 to 2, round 6: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vadd.i32    q11, q11, q3                    //  275  blocks 1 to 2, round 7: a = x[0,2] + x[4,6]
    veor        q0, q2, q11                     //  277  blocks 1 to 2, round 7: d = x[12,14] ^ a
    vrev32.16   q13, q13                        //  277  blocks 1 to 2, round 7: d = vrev32(d)
    vadd.i32    q14, q14, q13                   //  278  blocks 1 to 2, round 7: c = x[9,11] + d
    add         r11, r11, r6, ror #24           //  283  block 3, round 7: x[10] += x[14] >>> 24
    vadd.i32    q8, q8, q1                      //  279  block 0, round 7: a += b'
    eor         r8, r1, r8, ror #24             //  284  block 3, round 8: x[15] = x[0] ^ (x[15] >>> 24)
    veor        q2, q4, q14                     //  280  blocks 1 to 2, round 7: b = x[5,7] ^ c
    eor         r4, r11, r4, ror #20            //  285  block 3, round 7: x[6] = x[10] ^ (x[6] >>> 20)
    vrev32.16   q0, q0                          //  280  blocks 1 to 2, round 7: d = vrev32(d)
    vadd.i32    q9, q9, q0                      //  281  blocks 1 to 2, round 7: c = x[8,10] + d
    add         r12, r12, r4, ror #25           //  287  block 3, round 8: x[1] += x[6] >>> 25
    veor        q12, q12, q8                    //  282  block 0, round 7: d ^= a
    add         r11, r11, r8, ror #16           //  288  block 3, round 8: x[10] += x[15] >>> 16
    veor        q3, q3, q9                      //  283  blocks 1 to 2, round 7: b = x[4,6] ^ c
    eor         r2, r12, r2, ror #24            //  289  block 3, round 8: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q4, q2, #12                     //  284  blocks 1 to 2, round 7: b' = b << 12
    vsra.u32    q4, q2, #20                     //  285  blocks 1 to 2, round 7: b' += b >> 20
    eor         r10, lr, r10, ror #20           //  290  block 3, round 7: x[7] = x[11] ^ (x[7] >>> 20)
    eor         r3, r11, r3, ror #25            //  291  block 3, round 8: x[5] = x[10] ^ (x[5] >>> 25)
    add         lr, lr, r2, ror #16             //  291  block 3, round 8: x[11] += x[12] >>> 16
    vext.8      q8, q8, q8, #12                 //  285  block 0, round 7: a = vext(a, a, 12)
    vshl.i32    q2, q12, #8                     //  286  block 0, round 7: d' = d << 8
    vshl.i32    q5, q3, #12                     //  287  blocks 1 to 2, round 7: b' = b << 12
    vsra.u32    q5, q3, #20                     //  288  blocks 1 to 2, round 7: b' += b >> 20
    add         r5, r5, r10, ror #25            //  294  block 3, round 8: x[2] += x[7] >>> 25
    vsra.u32    q2, q12, #24                    //  289  block 0, round 7: d' += d >> 24
    add         r1, r1, r3, ror #20             //  295  block 3, round 8: x[0] += x[5] >>> 20
    vadd.i32    q12, q15, q4                    //  290  blocks 1 to 2, round 7: x[1,3] = a + b'
    add         r7, r7, r0, ror #25             //  296  block 3, round 8: x[3] += x[4] >>> 25
    eor         r4, lr, r4, ror #25             //  296  block 3, round 8: x[6] = x[11] ^ (x[6] >>> 25)
    veor        q13, q13, q12                   //  292  blocks 1 to 2, round 7: d ^= x[1,3]
    eor         r9, r5, r9, ror #24             //  297  block 3, round 8: x[13] = x[2] ^ (x[13] >>> 24)
    vadd.i32    q11, q11, q5                    //  293  blocks 1 to 2, round 7: x[0,2] = a + b'
    vswp        d24, d25                        //  293  blocks 1 to 2, round 7: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r6, r7, r6, ror #24             //  299  block 3, round 8: x[14] = x[3] ^ (x[14] >>> 24)
    eor         r8, r1, r8, ror #16             //  299  block 3, round 8: x[15] = x[0] ^ (x[15] >>> 16)
    vadd.i32    q10, q10, q2                    //  294  block 0, round 7: c += d'
    vswp        d4, d5                          //  295  block 0, round 7: low, high = vswp(d', d'')
    vshl.i32    q15, q13, #8                    //  295  blocks 1 to 2, round 7: d' = d << 8
    veor        q0, q0, q11                     //  296  blocks 1 to 2, round 7: d ^= x[0,2]
    add         r12, r12, r4, ror #20           //  302  block 3, round 8: x[1] += x[6] >>> 20
    add         r11, r11, r8, ror #24           //  302  block 3, round 8: x[10] += x[15] >>> 24
    vsra.u32    q15, q13, #24                   //  297  blocks 1 to 2, round 7: x[13,15] = d' + (d >> 24)
    eor         r2, r12, r2, ror #16            //  303  block 3, round 8: x[12] = x[1] ^ (x[12] >>> 16)
    eor         r3, r11, r3, ror #20            //  304  block 3, round 8: x[5] = x[10] ^ (x[5] >>> 20)
    veor        q13, q1, q10                    //  298  block 0, round 7: b = b' ^ c
    vshl.i32    q1, q0, #8                      //  299  blocks 1 to 2, round 7: d' = d << 8
    vsra.u32    q1, q0, #24                     //  300  blocks 1 to 2, round 7: x[12,14] = d' + (d >> 24)
    str         r11, [sp, #104]                 //  306  block 3, round 8: store x[10] to integer block
    add         lr, lr, r2, ror #24             //  306  block 3, round 8: x[11] += x[12] >>> 24
    ldr         r11, [sp, #100]                 //  307  block 3, round 8: load x[9] from integer block
    vshl.i32    q0, q13, #7                     //  301  block 0, round 7: b' = b << 7
    vadd.i32    q14, q14, q15                   //  302  blocks 1 to 2, round 7: x[9,11] = c + x[13,15]
    vext.8      q10, q10, q10, #4               //  302  block 0, round 7: c = vext(c, c, 4)
    vsra.u32    q0, q13, #25                    //  303  block 0, round 7: b' += b >> 25
    add         r11, r11, r6, ror #16           //  309  block 3, round 8: x[9] += x[14] >>> 16
    vswp        d30, d31                        //  304  blocks 1 to 2, round 7: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    eor         r0, r11, r0, ror #25            //  310  block 3, round 8: x[4] = x[9] ^ (x[4] >>> 25)
    veor        q13, q4, q14                    //  304  blocks 1 to 2, round 7: b = b' ^ x[9,11]
    vadd.i32    q9, q9, q1                      //  305  blocks 1 to 2, round 7: x[8,10] = c + x[12,14]
    str         lr, [sp, #108]                  //  312  block 3, round 8: store x[11] to integer block
    add         r7, r7, r0, ror #20             //  312  block 3, round 8: x[3] += x[4] >>> 20
    eor         r6, r7, r6, ror #16             //  313  block 3, round 8: x[14] = x[3] ^ (x[14] >>> 16)
    eor         lr, lr, r4, ror #20             //  313  block 3, round 8: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r4, [sp, #96]                   //  314  block 3, round 8: load x[8] from integer block
    vshl.i32    q3, q13, #7                     //  307  blocks 1 to 2, round 7: b' = b << 7
    vswp        d2, d3                          //  308  blocks 1 to 2, round 7: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    veor        q4, q5, q9                      //  308  blocks 1 to 2, round 7: b = b' ^ x[8,10]
    vsra.u32    q3, q13, #25                    //  309  blocks 1 to 2, round 7: x[5,7] = b' + (b >> 25)
    add         r11, r11, r6, ror #24           //  316  block 3, round 8: x[9] += x[14] >>> 24
    vswp        d18, d19                        //  310  blocks 1 to 2, round 7: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vadd.i32    q8, q8, q0                      //  310  block 0, round 8: a += b'
    eor         r0, r11, r0, ror #20            //  318  block 3, round 8: x[4] = x[9] ^ (x[4] >>> 20)
    vshl.i32    q13, q4, #7                     //  311  blocks 1 to 2, round 7: b' = b << 7
    veor        q2, q2, q8                      //  312  block 0, round 8: d = (low, high) ^ a
    vsra.u32    q13, q4, #25                    //  313  blocks 1 to 2, round 7: x[4,6] = b' + (b >> 25)
    add         r4, r4, r9, ror #16             //  320  block 3, round 8: x[8] += x[13] >>> 16
    add         r1, r1, r0, ror #25             //  320  block 3, round 9: x[0] += x[4] >>> 25
    eor         r10, r4, r10, ror #25           //  321  block 3, round 8: x[7] = x[8] ^ (x[7] >>> 25)
    vadd.i32    q11, q11, q3                    //  314  blocks 1 to 2, round 8: a = x[0,2] + x[5,7]
    vrev32.16   q2, q2                          //  315  block 0, round 8: d = vrev32(d)
    add         r12, r12, r3, ror #25           //  322  block 3, round 9: x[1] += x[5] >>> 25
    add         r5, r5, r10, ror #20            //  323  block 3, round 8: x[2] += x[7] >>> 20
    veor        q15, q15, q11                   //  316  blocks 1 to 2, round 8: d = x[15,13] ^ a
    vadd.i32    q10, q10, q2                    //  317  block 0, round 8: c += d
    vadd.i32    q12, q12, q13                   //  318  blocks 1 to 2, round 8: a = x[3,1] + x[4,6]
    eor         r9, r5, r9, ror #16             //  325  block 3, round 8: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q0, q0, q10                     //  319  block 0, round 8: b = b' ^ c
    vrev32.16   q15, q15                        //  319  blocks 1 to 2, round 8: d = vrev32(d)
    vadd.i32    q9, q9, q15                     //  320  blocks 1 to 2, round 8: c = x[10,8] + d
    veor        q1, q1, q12                     //  321  blocks 1 to 2, round 8: d = x[14,12] ^ a
    add         r4, r4, r9, ror #24             //  327  block 3, round 8: x[8] += x[13] >>> 24
    vshl.i32    q4, q0, #12                     //  322  block 0, round 8: b' = b << 12
    veor        q3, q3, q9                      //  323  blocks 1 to 2, round 8: b = x[5,7] ^ c
    eor         r9, r12, r9, ror #24            //  329  block 3, round 9: x[13] = x[1] ^ (x[13] >>> 24)
    add         r5, r5, lr, ror #25             //  329  block 3, round 9: x[2] += x[6] >>> 25
    eor         r10, r4, r10, ror #20           //  330  block 3, round 8: x[7] = x[8] ^ (x[7] >>> 20)
    vsra.u32    q4, q0, #20                     //  324  block 0, round 8: b' += b >> 20
    add         r11, r11, r9, ror #16           //  331  block 3, round 9: x[9] += x[13] >>> 16
    vrev32.16   q0, q1                          //  324  blocks 1 to 2, round 8: d = vrev32(d)
    vadd.i32    q14, q14, q0                    //  325  blocks 1 to 2, round 8: c = x[9,11] + d
    vshl.i32    q1, q3, #12                     //  326  blocks 1 to 2, round 8: b' = b << 12
    eor         r3, r11, r3, ror #25            //  333  block 3, round 9: x[5] = x[9] ^ (x[5] >>> 25)
    veor        q13, q13, q14                   //  327  blocks 1 to 2, round 8: b = x[4,6] ^ c
    eor         r2, r1, r2, ror #24             //  334  block 3, round 9: x[12] = x[0] ^ (x[12] >>> 24)
    vsra.u32    q1, q3, #20                     //  328  blocks 1 to 2, round 8: b' += b >> 20
    vadd.i32    q8, q8, q4                      //  329  block 0, round 8: a += b'
    add         r12, r12, r3, ror #20           //  335  block 3, round 9: x[1] += x[5] >>> 20
    vshl.i32    q3, q13, #12                    //  330  blocks 1 to 2, round 8: b' = b << 12
    veor        q2, q2, q8                      //  331  block 0, round 8: d ^= a
    eor         r9, r12, r9, ror #16            //  337  block 3, round 9: x[13] = x[1] ^ (x[13] >>> 16)
    vsra.u32    q3, q13, #20                    //  332  blocks 1 to 2, round 8: b' += b >> 20
    vadd.i32    q11, q11, q1                    //  333  blocks 1 to 2, round 8: x[0,2] = a + b'
    add         r4, r4, r2, ror #16             //  338  block 3, round 9: x[8] += x[12] >>> 16
    vshl.i32    q13, q2, #8                     //  334  block 0, round 8: d' = d << 8
    eor         r0, r4, r0, ror #25             //  339  block 3, round 9: x[4] = x[8] ^ (x[4] >>> 25)
    veor        q15, q15, q11                   //  335  blocks 1 to 2, round 8: d ^= x[0,2]
    add         r11, r11, r9, ror #24           //  340  block 3, round 9: x[9] += x[13] >>> 24
    eor         r3, r11, r3, ror #20            //  341  block 3, round 9: x[5] = x[9] ^ (x[5] >>> 20)
    vext.8      q8, q8, q8, #4                  //  335  block 0, round 8: a = vext(a, a, 4)
    add         r1, r1, r0, ror #20             //  342  block 3, round 9: x[0] += x[4] >>> 20
    vsra.u32    q13, q2, #24                    //  336  block 0, round 8: d' += d >> 24
    add         r7, r7, r10, ror #25            //  343  block 3, round 9: x[3] += x[7] >>> 25
    vadd.i32    q12, q12, q3                    //  337  blocks 1 to 2, round 8: x[3,1] = a + b'
    vshl.i32    q2, q15, #8                     //  338  blocks 1 to 2, round 8: d' = d << 8
    str         r11, [sp, #100]                 //  344  block 3, round 9: store x[9] to integer block
    veor        q0, q0, q12                     //  339  blocks 1 to 2, round 8: d ^= x[3,1]
    eor         r2, r1, r2, ror #16             //  345  block 3, round 9: x[12] = x[0] ^ (x[12] >>> 16)
    vsra.u32    q2, q15, #24                    //  340  blocks 1 to 2, round 8: x[15,13] = d' + (d >> 24)
    vadd.i32    q10, q10, q13                   //  341  block 0, round 8: c += d'
    vswp        d26, d27                        //  342  block 0, round 8: low, high = vswp(d', d'')
    vshl.i32    q15, q0, #8                     //  342  blocks 1 to 2, round 8: d' = d << 8
    veor        q4, q4, q10                     //  343  block 0, round 8: b = b' ^ c
    add         r4, r4, r2, ror #24             //  348  block 3, round 9: x[8] += x[12] >>> 24
    eor         r6, r5, r6, ror #24             //  349  block 3, round 9: x[14] = x[2] ^ (x[14] >>> 24)
    vswp        d24, d25                        //  343  blocks 1 to 2, round 8: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    ldr         r11, [sp, #104]                 //  350  block 3, round 9: load x[10] from integer block
    eor         r0, r4, r0, ror #20             //  350  block 3, round 9: x[4] = x[8] ^ (x[4] >>> 20)
    vsra.u32    q15, q0, #24                    //  344  blocks 1 to 2, round 8: x[14,12] = d' + (d >> 24)
    vadd.i32    q9, q9, q2                      //  345  blocks 1 to 2, round 8: x[10,8] = c + x[15,13]
    vext.8      q10, q10, q10, #12              //  345  block 0, round 8: c = vext(c, c, 12)
    add         r11, r11, r6, ror #16           //  352  block 3, round 9: x[10] += x[14] >>> 16
    vshl.i32    q0, q4, #7                      //  346  block 0, round 8: b' = b << 7
    veor        q1, q1, q9                      //  347  blocks 1 to 2, round 8: b = b' ^ x[10,8]
    vsra.u32    q0, q4, #25                     //  348  block 0, round 8: b' += b >> 25
    vadd.i32    q14, q14, q15                   //  349  blocks 1 to 2, round 8: x[9,11] = c + x[14,12]
    vshl.i32    q4, q1, #7                      //  350  blocks 1 to 2, round 8: b' = b << 7
    eor         r8, r7, r8, ror #24             //  355  block 3, round 9: x[15] = x[3] ^ (x[15] >>> 24)
    vswp        d4, d5                          //  350  blocks 1 to 2, round 8: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    veor        q3, q3, q14                     //  351  blocks 1 to 2, round 8: b = b' ^ x[9,11]
    vsra.u32    q4, q1, #25                     //  352  blocks 1 to 2, round 8: x[5,7] = b' + (b >> 25)
    vadd.i32    q8, q8, q0                      //  353  block 0, round 9: a += b'
    add         r1, r1, r3, ror #25             //  358  block 3, round 10: x[0] += x[5] >>> 25
    str         r4, [sp, #96]                   //  358  block 3, round 9: store x[8] to integer block
    vshl.i32    q1, q3, #7                      //  354  blocks 1 to 2, round 8: b' = b << 7
    ldr         r4, [sp, #108]                  //  359  block 3, round 9: load x[11] from integer block
    vsra.u32    q1, q3, #25                     //  355  blocks 1 to 2, round 8: x[4,6] = b' + (b >> 25)
    eor         lr, r11, lr, ror #25            //  360  block 3, round 9: x[6] = x[10] ^ (x[6] >>> 25)
    add         r4, r4, r8, ror #16             //  361  block 3, round 9: x[11] += x[15] >>> 16
    veor        q13, q13, q8                    //  356  block 0, round 9: d = (low, high) ^ a
    vswp        d30, d31                        //  356  blocks 1 to 2, round 8: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vadd.i32    q12, q12, q4                    //  357  blocks 1 to 2, round 9: a = x[1,3] + x[5,7]
    veor        q2, q2, q12                     //  359  blocks 1 to 2, round 9: d = x[13,15] ^ a
    vrev32.16   q13, q13                        //  359  block 0, round 9: d = vrev32(d)
    eor         r10, r4, r10, ror #25           //  364  block 3, round 9: x[7] = x[11] ^ (x[7] >>> 25)
    add         r5, r5, lr, ror #20             //  364  block 3, round 9: x[2] += x[6] >>> 20
    eor         r6, r5, r6, ror #16             //  365  block 3, round 9: x[14] = x[2] ^ (x[14] >>> 16)
    vadd.i32    q10, q10, q13                   //  360  block 0, round 9: c += d
    vadd.i32    q11, q11, q1                    //  361  blocks 1 to 2, round 9: a = x[0,2] + x[4,6]
    add         r7, r7, r10, ror #20            //  366  block 3, round 9: x[3] += x[7] >>> 20
    eor         r8, r7, r8, ror #16             //  367  block 3, round 9: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q0, q0, q10                     //  362  block 0, round 9: b = b' ^ c
    add         r11, r11, r6, ror #24           //  368  block 3, round 9: x[10] += x[14] >>> 24
    vrev32.16   q2, q2                          //  362  blocks 1 to 2, round 9: d = vrev32(d)
    vadd.i32    q14, q14, q2                    //  363  blocks 1 to 2, round 9: c = x[9,11] + d
    veor        q15, q15, q11                   //  364  blocks 1 to 2, round 9: d = x[12,14] ^ a
    add         r4, r4, r8, ror #24             //  370  block 3, round 9: x[11] += x[15] >>> 24
    vshl.i32    q3, q0, #12                     //  365  block 0, round 9: b' = b << 12
    vswp        d18, d19                        //  365  blocks 1 to 2, round 8: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    eor         r8, r1, r8, ror #24             //  371  block 3, round 10: x[15] = x[0] ^ (x[15] >>> 24)
    eor         lr, r11, lr, ror #20            //  372  block 3, round 9: x[6] = x[10] ^ (x[6] >>> 20)
    veor        q4, q4, q14                     //  366  blocks 1 to 2, round 9: b = x[5,7] ^ c
    add         r11, r11, r8, ror #16           //  373  block 3, round 10: x[10] += x[15] >>> 16
    vsra.u32    q3, q0, #20                     //  367  block 0, round 9: b' += b >> 20
    vrev32.16   q15, q15                        //  367  blocks 1 to 2, round 9: d = vrev32(d)
    vadd.i32    q9, q9, q15                     //  368  blocks 1 to 2, round 9: c = x[8,10] + d
    vshl.i32    q0, q4, #12                     //  369  blocks 1 to 2, round 9: b' = b << 12
    add         r12, r12, lr, ror #25           //  375  block 3, round 10: x[1] += x[6] >>> 25
    eor         r2, r12, r2, ror #24            //  376  block 3, round 10: x[12] = x[1] ^ (x[12] >>> 24)
    eor         r3, r11, r3, ror #25            //  376  block 3, round 10: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r10, r4, r10, ror #20           //  377  block 3, round 9: x[7] = x[11] ^ (x[7] >>> 20)
    veor        q1, q1, q9                      //  370  blocks 1 to 2, round 9: b = x[4,6] ^ c
    vsra.u32    q0, q4, #20                     //  371  blocks 1 to 2, round 9: b' += b >> 20
    vadd.i32    q8, q8, q3                      //  372  block 0, round 9: a += b'
    vshl.i32    q4, q1, #12                     //  373  blocks 1 to 2, round 9: b' = b << 12
    add         r4, r4, r2, ror #16             //  379  block 3, round 10: x[11] += x[12] >>> 16
    veor        q13, q13, q8                    //  374  block 0, round 9: d ^= a
    vsra.u32    q4, q1, #20                     //  375  blocks 1 to 2, round 9: b' += b >> 20
    add         r5, r5, r10, ror #25            //  381  block 3, round 10: x[2] += x[7] >>> 25
    add         r7, r7, r0, ror #25             //  381  block 3, round 10: x[3] += x[4] >>> 25
    vext.8      q8, q8, q8, #12                 //  375  block 0, round 9: a = vext(a, a, 12)
    vadd.i32    q12, q12, q0                    //  376  blocks 1 to 2, round 9: x[1,3] = a + b'
    vshl.i32    q1, q13, #8                     //  377  block 0, round 9: d' = d << 8
    add         r1, r1, r3, ror #20             //  383  block 3, round 10: x[0] += x[5] >>> 20
    eor         lr, r4, lr, ror #25             //  384  block 3, round 10: x[6] = x[11] ^ (x[6] >>> 25)
    veor        q2, q2, q12                     //  378  blocks 1 to 2, round 9: d ^= x[1,3]
    vsra.u32    q1, q13, #24                    //  379  block 0, round 9: d' += d >> 24
    eor         r9, r5, r9, ror #24             //  385  block 3, round 10: x[13] = x[2] ^ (x[13] >>> 24)
    eor         r8, r1, r8, ror #16             //  386  block 3, round 10: x[15] = x[0] ^ (x[15] >>> 16)
    vadd.i32    q11, q11, q4                    //  380  blocks 1 to 2, round 9: x[0,2] = a + b'
    vshl.i32    q13, q2, #8                     //  381  blocks 1 to 2, round 9: d' = d << 8
    add         r12, r12, lr, ror #20           //  387  block 3, round 10: x[1] += x[6] >>> 20
    veor        q15, q15, q11                   //  382  blocks 1 to 2, round 9: d ^= x[0,2]
    vsra.u32    q13, q2, #24                    //  383  blocks 1 to 2, round 9: x[13,15] = d' + (d >> 24)
    eor         r2, r12, r2, ror #16            //  389  block 3, round 10: x[12] = x[1] ^ (x[12] >>> 16)
    vadd.i32    q10, q10, q1                    //  384  block 0, round 9: c += d'
    add         r11, r11, r8, ror #24           //  390  block 3, round 10: x[10] += x[15] >>> 24
    vshl.i32    q2, q15, #8                     //  385  blocks 1 to 2, round 9: d' = d << 8
    veor        q3, q3, q10                     //  386  block 0, round 9: b = b' ^ c
    eor         r3, r11, r3, ror #20            //  391  block 3, round 10: x[5] = x[10] ^ (x[5] >>> 20)
    vsra.u32    q2, q15, #24                    //  387  blocks 1 to 2, round 9: x[12,14] = d' + (d >> 24)
    add         r4, r4, r2, ror #24             //  392  block 3, round 10: x[11] += x[12] >>> 24
    str         r4, [sp, #108]                  //  393  block 3, round 10: store x[11] to integer block
    add         r12, r12, r3, ror #25           //  393  block 3, round 11: x[1] += x[5] >>> 25
    vadd.i32    q14, q14, q13                   //  388  blocks 1 to 2, round 9: x[9,11] = c + x[13,15]
    vswp        d2, d3                          //  388  block 0, round 9: low, high = vswp(d', d'')
    eor         lr, r4, lr, ror #20             //  395  block 3, round 10: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r4, [sp, #96]                   //  395  block 3, round 10: load x[8] from integer block
    vshl.i32    q15, q3, #7                     //  389  block 0, round 9: b' = b << 7
    str         r11, [sp, #104]                 //  396  block 3, round 10: store x[10] to integer block
    veor        q0, q0, q14                     //  390  blocks 1 to 2, round 9: b = b' ^ x[9,11]
    add         r4, r4, r9, ror #16             //  397  block 3, round 10: x[8] += x[13] >>> 16
    vswp        d26, d27                        //  391  blocks 1 to 2, round 9: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vsra.u32    q15, q3, #25                    //  391  block 0, round 9: b' += b >> 25
    vadd.i32    q9, q9, q2                      //  392  blocks 1 to 2, round 9: x[8,10] = c + x[12,14]
    eor         r10, r4, r10, ror #25           //  399  block 3, round 10: x[7] = x[8] ^ (x[7] >>> 25)
    vshl.i32    q3, q0, #7                      //  393  blocks 1 to 2, round 9: b' = b << 7
    eor         r6, r7, r6, ror #24             //  400  block 3, round 10: x[14] = x[3] ^ (x[14] >>> 24)
    veor        q4, q4, q9                      //  394  blocks 1 to 2, round 9: b = b' ^ x[8,10]
    ldr         r11, [sp, #100]                 //  401  block 3, round 10: load x[9] from integer block
    vswp        d4, d5                          //  395  blocks 1 to 2, round 9: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vsra.u32    q3, q0, #25                     //  395  blocks 1 to 2, round 9: x[5,7] = b' + (b >> 25)
    add         r11, r11, r6, ror #16           //  403  block 3, round 10: x[9] += x[14] >>> 16
    vext.8      q10, q10, q10, #4               //  396  block 0, round 9: c = vext(c, c, 4)
    vshl.i32    q0, q4, #7                      //  397  blocks 1 to 2, round 9: b' = b << 7
    vadd.i32    q8, q8, q15                     //  398  block 0, round 10: a += b'
    eor         r0, r11, r0, ror #25            //  405  block 3, round 10: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q0, q4, #25                     //  399  blocks 1 to 2, round 9: x[4,6] = b' + (b >> 25)
    vswp        d18, d19                        //  399  blocks 1 to 2, round 9: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    veor        q1, q1, q8                      //  400  block 0, round 10: d = (low, high) ^ a
    vadd.i32    q11, q11, q3                    //  401  blocks 1 to 2, round 10: a = x[0,2] + x[5,7]
    add         r7, r7, r0, ror #20             //  407  block 3, round 10: x[3] += x[4] >>> 20
    vswp        d24, d25                        //  401  blocks 1 to 2, round 9: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r6, r7, r6, ror #16             //  408  block 3, round 10: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q13, q13, q11                   //  403  blocks 1 to 2, round 10: d = x[15,13] ^ a
    add         r5, r5, r10, ror #20            //  409  block 3, round 10: x[2] += x[7] >>> 20
    vrev32.16   q1, q1                          //  403  block 0, round 10: d = vrev32(d)
    vadd.i32    q10, q10, q1                    //  404  block 0, round 10: c += d
    vadd.i32    q12, q12, q0                    //  405  blocks 1 to 2, round 10: a = x[3,1] + x[4,6]
    add         r11, r11, r6, ror #24           //  411  block 3, round 10: x[9] += x[14] >>> 24
    eor         r9, r5, r9, ror #16             //  412  block 3, round 10: x[13] = x[2] ^ (x[13] >>> 16)
    vrev32.16   q13, q13                        //  406  blocks 1 to 2, round 10: d = vrev32(d)
    eor         r0, r11, r0, ror #20            //  413  block 3, round 10: x[4] = x[9] ^ (x[4] >>> 20)
    veor        q15, q15, q10                   //  406  block 0, round 10: b = b' ^ c
    vadd.i32    q9, q9, q13                     //  407  blocks 1 to 2, round 10: c = x[10,8] + d
    add         r4, r4, r9, ror #24             //  414  block 3, round 10: x[8] += x[13] >>> 24
    eor         r10, r4, r10, ror #20           //  415  block 3, round 10: x[7] = x[8] ^ (x[7] >>> 20)
    veor        q2, q2, q12                     //  408  blocks 1 to 2, round 10: d = x[14,12] ^ a
    veor        q3, q3, q9                      //  409  blocks 1 to 2, round 10: b = x[5,7] ^ c
    vshl.i32    q4, q15, #12                    //  410  block 0, round 10: b' = b << 12
    add         r1, r1, r0, ror #25             //  417  block 3, round 11: x[0] += x[4] >>> 25
    vsra.u32    q4, q15, #20                    //  411  block 0, round 10: b' += b >> 20
    vrev32.16   q15, q2                         //  411  blocks 1 to 2, round 10: d = vrev32(d)
    vadd.i32    q14, q14, q15                   //  412  blocks 1 to 2, round 10: c = x[9,11] + d
    vshl.i32    q2, q3, #12                     //  413  blocks 1 to 2, round 10: b' = b << 12
    add         r5, r5, lr, ror #25             //  419  block 3, round 11: x[2] += x[6] >>> 25
    veor        q0, q0, q14                     //  414  blocks 1 to 2, round 10: b = x[4,6] ^ c
    eor         r2, r1, r2, ror #24             //  420  block 3, round 11: x[12] = x[0] ^ (x[12] >>> 24)
    vsra.u32    q2, q3, #20                     //  415  blocks 1 to 2, round 10: b' += b >> 20
    vadd.i32    q8, q8, q4                      //  416  block 0, round 10: a += b'
    eor         r6, r5, r6, ror #24             //  422  block 3, round 11: x[14] = x[2] ^ (x[14] >>> 24)
    vshl.i32    q3, q0, #12                     //  417  blocks 1 to 2, round 10: b' = b << 12
    eor         r9, r12, r9, ror #24            //  423  block 3, round 11: x[13] = x[1] ^ (x[13] >>> 24)
    add         r4, r4, r2, ror #16             //  423  block 3, round 11: x[8] += x[12] >>> 16
    veor        q1, q1, q8                      //  418  block 0, round 10: d ^= a
    vsra.u32    q3, q0, #20                     //  419  blocks 1 to 2, round 10: b' += b >> 20
    vadd.i32    q11, q11, q2                    //  420  blocks 1 to 2, round 10: x[0,2] = a + b'
    vshl.i32    q0, q1, #8                      //  421  block 0, round 10: d' = d << 8
    vsra.u32    q0, q1, #24                     //  422  block 0, round 10: d' += d >> 24
    vext.8      q8, q8, q8, #4                  //  422  block 0, round 10: a = vext(a, a, 4)
    vadd.i32    q12, q12, q3                    //  424  blocks 1 to 2, round 10: x[3,1] = a + b'
    eor         r0, r4, r0, ror #25             //  427  block 3, round 11: x[4] = x[8] ^ (x[4] >>> 25)
    add         r11, r11, r9, ror #16           //  428  block 3, round 11: x[9] += x[13] >>> 16
    veor        q13, q13, q11                   //  425  blocks 1 to 2, round 10: d ^= x[0,2]
    veor        q15, q15, q12                   //  426  blocks 1 to 2, round 10: d ^= x[3,1]
    add         r1, r1, r0, ror #20             //  429  block 3, round 11: x[0] += x[4] >>> 20
    vadd.i32    q10, q10, q0                    //  427  block 0, round 10: c += d'
    add         r7, r7, r10, ror #25            //  430  block 3, round 11: x[3] += x[7] >>> 25
    eor         r3, r11, r3, ror #25            //  431  block 3, round 11: x[5] = x[9] ^ (x[5] >>> 25)
    vshl.i32    q1, q13, #8                     //  428  blocks 1 to 2, round 10: d' = d << 8
    eor         r2, r1, r2, ror #16             //  432  block 3, round 11: x[12] = x[0] ^ (x[12] >>> 16)
    vswp        d0, d1                          //  428  block 0, round 10: low, high = vswp(d', d'')
    veor        q4, q4, q10                     //  429  block 0, round 10: b = b' ^ c
    add         r12, r12, r3, ror #20           //  433  block 3, round 11: x[1] += x[5] >>> 20
    vshl.i32    q5, q15, #8                     //  430  blocks 1 to 2, round 10: d' = d << 8
    add         r4, r4, r2, ror #24             //  434  block 3, round 11: x[8] += x[12] >>> 24
    eor         r9, r12, r9, ror #16            //  435  block 3, round 11: x[13] = x[1] ^ (x[13] >>> 16)
    eor         r0, r4, r0, ror #20             //  435  block 3, round 11: x[4] = x[8] ^ (x[4] >>> 20)
    vsra.u32    q5, q15, #24                    //  431  blocks 1 to 2, round 10: x[14,12] = d' + (d >> 24)
    str         r4, [sp, #96]                   //  436  block 3, round 11: store x[8] to integer block
    ldr         r4, [sp, #104]                  //  437  block 3, round 11: load x[10] from integer block
    vext.8      q10, q10, q10, #12              //  431  block 0, round 10: c = vext(c, c, 12)
    eor         r8, r7, r8, ror #24             //  438  block 3, round 11: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q1, q13, #24                    //  432  blocks 1 to 2, round 10: x[15,13] = d' + (d >> 24)
    add         r11, r11, r9, ror #24           //  439  block 3, round 11: x[9] += x[13] >>> 24
    vshl.i32    q13, q4, #7                     //  433  block 0, round 10: b' = b << 7
    str         r11, [sp, #100]                 //  440  block 3, round 11: store x[9] to integer block
    vswp        d24, d25                        //  433  blocks 1 to 2, round 10: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    vsra.u32    q13, q4, #25                    //  434  block 0, round 10: b' += b >> 25
    eor         r3, r11, r3, ror #20            //  441  block 3, round 11: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q7, q14, q5                     //  436  blocks 1 to 2, round 10: x[9,11] = c + x[14,12]
    add         r4, r4, r6, ror #16             //  442  block 3, round 11: x[10] += x[14] >>> 16
    eor         lr, r4, lr, ror #25             //  443  block 3, round 11: x[6] = x[10] ^ (x[6] >>> 25)
    vadd.i32    q9, q9, q1                      //  437  blocks 1 to 2, round 10: x[10,8] = c + x[15,13]
    ldr         r11, [sp, #108]                 //  444  block 3, round 11: load x[11] from integer block
    vswp        d10, d11                        //  437  blocks 1 to 2, round 10: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    veor        q15, q3, q7                     //  438  blocks 1 to 2, round 10: b = b' ^ x[9,11]
    add         r5, r5, lr, ror #20             //  445  block 3, round 11: x[2] += x[6] >>> 20
    vadd.i32    q8, q8, q13                     //  439  block 0, round 11: a += b'
    add         r11, r11, r8, ror #16           //  446  block 3, round 11: x[11] += x[15] >>> 16
    eor         r10, r11, r10, ror #25          //  447  block 3, round 11: x[7] = x[11] ^ (x[7] >>> 25)
    veor        q2, q2, q9                      //  440  blocks 1 to 2, round 10: b = b' ^ x[10,8]
    vswp        d18, d19                        //  441  blocks 1 to 2, round 10: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    veor        q0, q0, q8                      //  441  block 0, round 11: d = (low, high) ^ a
    eor         r6, r5, r6, ror #16             //  449  block 3, round 11: x[14] = x[2] ^ (x[14] >>> 16)
    vshl.i32    q3, q15, #7                     //  442  blocks 1 to 2, round 10: b' = b << 7
    vsra.u32    q3, q15, #25                    //  443  blocks 1 to 2, round 10: x[4,6] = b' + (b >> 25)
    vshl.i32    q15, q2, #7                     //  444  blocks 1 to 2, round 10: b' = b << 7
    vrev32.16   q0, q0                          //  444  block 0, round 11: d = vrev32(d)
    add         r7, r7, r10, ror #20            //  451  block 3, round 11: x[3] += x[7] >>> 20
    eor         r8, r7, r8, ror #16             //  452  block 3, round 11: x[15] = x[3] ^ (x[15] >>> 16)
    vadd.i32    q10, q10, q0                    //  445  block 0, round 11: c += d
    add         r4, r4, r6, ror #24             //  453  block 3, round 11: x[10] += x[14] >>> 24
    vsra.u32    q15, q2, #25                    //  446  blocks 1 to 2, round 10: x[5,7] = b' + (b >> 25)
    veor        q13, q13, q10                   //  447  block 0, round 11: b = b' ^ c
    add         r1, r1, r3, ror #25             //  454  block 3, round 12: x[0] += x[5] >>> 25
    vadd.i32    q11, q11, q3                    //  448  blocks 1 to 2, round 11: a = x[0,2] + x[4,6]
    add         r11, r11, r8, ror #24           //  455  block 3, round 11: x[11] += x[15] >>> 24
    add         r7, r7, r0, ror #25             //  456  block 3, round 12: x[3] += x[4] >>> 25
    vshl.i32    q2, q13, #12                    //  450  block 0, round 11: b' = b << 12
    vswp        d2, d3                          //  450  blocks 1 to 2, round 10: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    veor        q6, q5, q11                     //  451  blocks 1 to 2, round 11: d = x[12,14] ^ a
    eor         lr, r4, lr, ror #20             //  458  block 3, round 11: x[6] = x[10] ^ (x[6] >>> 20)
    vadd.i32    q4, q12, q15                    //  452  blocks 1 to 2, round 11: a = x[1,3] + x[5,7]
    vsra.u32    q2, q13, #20                    //  453  block 0, round 11: b' += b >> 20
    eor         r10, r11, r10, ror #20          //  459  block 3, round 11: x[7] = x[11] ^ (x[7] >>> 20)
    add         r12, r12, lr, ror #25           //  460  block 3, round 12: x[1] += x[6] >>> 25
    vrev32.16   q13, q6                         //  454  blocks 1 to 2, round 11: d = vrev32(d)
    veor        q1, q1, q4                      //  454  blocks 1 to 2, round 11: d = x[13,15] ^ a
    eor         r2, r12, r2, ror #24            //  461  block 3, round 12: x[12] = x[1] ^ (x[12] >>> 24)
    vadd.i32    q5, q9, q13                     //  455  blocks 1 to 2, round 11: c = x[8,10] + d
    veor        q14, q3, q5                     //  457  blocks 1 to 2, round 11: b = x[4,6] ^ c
    eor         r8, r1, r8, ror #24             //  463  block 3, round 12: x[15] = x[0] ^ (x[15] >>> 24)
    add         r11, r11, r2, ror #16           //  463  block 3, round 12: x[11] += x[12] >>> 16
    eor         lr, r11, lr, ror #25            //  464  block 3, round 12: x[6] = x[11] ^ (x[6] >>> 25)
    vrev32.16   q9, q1                          //  457  blocks 1 to 2, round 11: d = vrev32(d)
    vadd.i32    q6, q7, q9                      //  458  blocks 1 to 2, round 11: c = x[9,11] + d
    vadd.i32    q8, q8, q2                      //  459  block 0, round 11: a += b'
    add         r4, r4, r8, ror #16             //  466  block 3, round 12: x[10] += x[15] >>> 16
    veor        q15, q15, q6                    //  460  blocks 1 to 2, round 11: b = x[5,7] ^ c
    veor        q0, q0, q8                      //  461  block 0, round 11: d ^= a
    add         r12, r12, lr, ror #20           //  467  block 3, round 12: x[1] += x[6] >>> 20
    vshl.i32    q12, q14, #12                   //  462  blocks 1 to 2, round 11: b' = b << 12
    eor         r3, r4, r3, ror #25             //  468  block 3, round 12: x[5] = x[10] ^ (x[5] >>> 25)
    vshl.i32    q7, q15, #12                    //  463  blocks 1 to 2, round 11: b' = b << 12
    vsra.u32    q12, q14, #20                   //  464  blocks 1 to 2, round 11: b' += b >> 20
    vsra.u32    q7, q15, #20                    //  465  blocks 1 to 2, round 11: b' += b >> 20
    eor         r6, r7, r6, ror #24             //  470  block 3, round 12: x[14] = x[3] ^ (x[14] >>> 24)
    str         r12, [sp, #68]                  //  471  store x[1] to integer block
    vshl.i32    q1, q0, #8                      //  466  block 0, round 11: d' = d << 8
    vsra.u32    q1, q0, #24                     //  467  block 0, round 11: d' += d >> 24
    eor         r2, r12, r2, ror #16            //  472  block 3, round 12: x[12] = x[1] ^ (x[12] >>> 16)
    add         r1, r1, r3, ror #20             //  473  block 3, round 12: x[0] += x[5] >>> 20
    vext.8      q8, q8, q8, #12                 //  467  block 0, round 11: a = vext(a, a, 12)
    vadd.i32    q3, q11, q12                    //  469  blocks 1 to 2, round 11: x[0,2] = a + b'
    vadd.i32    q14, q4, q7                     //  470  blocks 1 to 2, round 11: x[1,3] = a + b'
    veor        q13, q13, q3                    //  471  blocks 1 to 2, round 11: d ^= x[0,2]
    eor         r12, r1, r8, ror #16            //  475  block 3, round 12: x[15] = x[0] ^ (x[15] >>> 16)
    veor        q0, q9, q14                     //  472  blocks 1 to 2, round 11: d ^= x[1,3]
    vadd.i32    q4, q10, q1                     //  473  block 0, round 11: c += d'
    add         r5, r5, r10, ror #25            //  477  block 3, round 12: x[2] += x[7] >>> 25
    vswp        d2, d3                          //  473  block 0, round 11: low, high = vswp(d', d'')
    add         r8, r11, r2, ror #24            //  478  block 3, round 12: x[11] += x[12] >>> 24
    ror         r2, r2, #24                     //  478  pieces = x[12] >>> 24
    vshl.i32    q11, q13, #8                    //  474  blocks 1 to 2, round 11: d' = d << 8
    eor         r9, r5, r9, ror #24             //  479  block 3, round 12: x[13] = x[2] ^ (x[13] >>> 24)
    ror         r11, r12, #24                   //  480  pieces = x[15] >>> 24
    vsra.u32    q11, q13, #24                   //  475  blocks 1 to 2, round 11: x[12,14] = d' + (d >> 24)
    veor        q13, q2, q4                     //  476  block 0, round 11: b = b' ^ c
    vshl.i32    q9, q0, #8                      //  477  blocks 1 to 2, round 11: d' = d << 8
    str         r2, [sp, #112]                  //  482  store pieces to integer block
    vswp        d28, d29                        //  477  blocks 1 to 2, round 11: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    ldr         r2, [sp, #96]                   //  483  block 3, round 12: load x[8] from integer block
    vsra.u32    q9, q0, #24                     //  478  blocks 1 to 2, round 11: x[13,15] = d' + (d >> 24)
    str         r8, [sp, #108]                  //  484  block 3, round 12: store x[11] to integer block
    add         r12, r4, r12, ror #24           //  484  block 3, round 12: x[10] += x[15] >>> 24
    str         r1, [sp, #64]                   //  485  store x[0] to integer block
    vshl.i32    q2, q13, #7                     //  479  block 0, round 11: b' = b << 7
    vext.8      q4, q4, q4, #4                  //  479  block 0, round 11: c = vext(c, c, 4)
    vsra.u32    q2, q13, #25                    //  480  block 0, round 11: b' += b >> 25
    add         r1, sp, #0                      //  487  address of input
    ldr         r4, [sp, #100]                  //  487  block 3, round 12: load x[9] from integer block
    vadd.i32    q15, q5, q11                    //  481  blocks 1 to 2, round 11: x[8,10] = c + x[12,14]
    veor        q0, q12, q15                    //  483  blocks 1 to 2, round 11: b = b' ^ x[8,10]
    add         r2, r2, r9, ror #16             //  489  block 3, round 12: x[8] += x[13] >>> 16
    add         r4, r4, r6, ror #16             //  489  block 3, round 12: x[9] += x[14] >>> 16
    vadd.i32    q5, q6, q9                      //  484  blocks 1 to 2, round 11: x[9,11] = c + x[13,15]
    vswp        d22, d23                        //  484  blocks 1 to 2, round 11: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q6, q8, q2                      //  485  block 0, round 12: a += b'
    veor        q8, q7, q5                      //  486  blocks 1 to 2, round 11: b = b' ^ x[9,11]
    eor         r0, r4, r0, ror #25             //  492  block 3, round 12: x[4] = x[9] ^ (x[4] >>> 25)
    eor         lr, r8, lr, ror #20             //  492  block 3, round 12: x[6] = x[11] ^ (x[6] >>> 20)
    veor        q13, q1, q6                     //  487  block 0, round 12: d = (low, high) ^ a
    vshl.i32    q10, q0, #7                     //  488  blocks 1 to 2, round 11: b' = b << 7
    eor         r8, r2, r10, ror #25            //  494  block 3, round 12: x[7] = x[8] ^ (x[7] >>> 25)
    eor         r3, r12, r3, ror #20            //  494  block 3, round 12: x[5] = x[10] ^ (x[5] >>> 20)
    vshl.i32    q7, q8, #7                      //  489  blocks 1 to 2, round 11: b' = b << 7
    vsra.u32    q7, q8, #25                     //  490  blocks 1 to 2, round 11: x[5,7] = b' + (b >> 25)
    vrev32.16   q8, q13                         //  490  block 0, round 12: d = vrev32(d)
    vswp        d18, d19                        //  491  blocks 1 to 2, round 11: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    add         r7, r7, r0, ror #20             //  497  block 3, round 12: x[3] += x[4] >>> 20
    vsra.u32    q10, q0, #25                    //  491  blocks 1 to 2, round 11: x[4,6] = b' + (b >> 25)
    eor         r6, r7, r6, ror #16             //  498  block 3, round 12: x[14] = x[3] ^ (x[14] >>> 16)
    vadd.i32    q0, q4, q8                      //  492  block 0, round 12: c += d
    veor        q13, q2, q0                     //  494  block 0, round 12: b = b' ^ c
    vld1.8      {d2-d5}, [r1:128]               //  494  load (input[0], input[1]) from input
    vadd.i32    q4, q3, q7                      //  495  blocks 1 to 2, round 12: a = x[0,2] + x[5,7]
    add         r1, r5, r8, ror #20             //  500  block 3, round 12: x[2] += x[7] >>> 20
    vswp        d30, d31                        //  496  blocks 1 to 2, round 11: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vadd.i32    q3, q14, q10                    //  496  blocks 1 to 2, round 12: a = x[3,1] + x[4,6]
    ror         r3, r3, #25                     //  502  pieces = x[5] >>> 25
    str         r3, [sp, #84]                   //  502  store pieces to integer block
    veor        q12, q9, q4                     //  497  blocks 1 to 2, round 12: d = x[15,13] ^ a
    veor        q14, q11, q3                    //  498  blocks 1 to 2, round 12: d = x[14,12] ^ a
    vshl.i32    q9, q13, #12                    //  499  block 0, round 12: b' = b << 12
    vsra.u32    q9, q13, #20                    //  500  block 0, round 12: b' += b >> 20
    eor         r3, r1, r9, ror #16             //  505  block 3, round 12: x[13] = x[2] ^ (x[13] >>> 16)
    vrev32.16   q12, q12                        //  500  blocks 1 to 2, round 12: d = vrev32(d)
    vrev32.16   q11, q14                        //  501  blocks 1 to 2, round 12: d = vrev32(d)
    add         r4, r4, r6, ror #24             //  506  block 3, round 12: x[9] += x[14] >>> 24
    vadd.i32    q14, q15, q12                   //  501  blocks 1 to 2, round 12: c = x[10,8] + d
    ldr         r5, [sp, #396]                  //  507  reload rewind
    vadd.i32    q13, q5, q11                    //  502  blocks 1 to 2, round 12: c = x[9,11] + d
    ror         r6, r6, #24                     //  508  pieces = x[14] >>> 24
    veor        q5, q7, q14                     //  503  blocks 1 to 2, round 12: b = x[5,7] ^ c
    str         r6, [sp, #120]                  //  509  store pieces to integer block
    veor        q15, q10, q13                   //  504  blocks 1 to 2, round 12: b = x[4,6] ^ c
    vadd.i32    q10, q6, q9                     //  505  block 0, round 12: a += b'
    vshl.i32    q7, q5, #12                     //  506  blocks 1 to 2, round 12: b' = b << 12
    ldr         r6, [sp, #388]                  //  511  reload length
    add         r9, sp, #32                     //  512  address of input
    vsra.u32    q7, q5, #20                     //  507  blocks 1 to 2, round 12: b' += b >> 20
    add         r2, r2, r3, ror #24             //  513  block 3, round 12: x[8] += x[13] >>> 24
    str         r7, [sp, #76]                   //  513  store x[3] to integer block
    veor        q5, q8, q10                     //  508  block 0, round 12: d ^= a
    ldr         r7, [sp, #384]                  //  514  reload m
    vshl.i32    q8, q15, #12                    //  509  blocks 1 to 2, round 12: b' = b << 12
    str         r2, [sp, #96]                   //  515  store x[8] to integer block
    vext.8      q10, q10, q10, #4               //  509  block 0, output: a = vext(a, a, 4)
    str         r1, [sp, #72]                   //  516  store x[2] to integer block
    vsra.u32    q8, q15, #20                    //  510  blocks 1 to 2, round 12: b' += b >> 20
    vshl.i32    q6, q5, #8                      //  511  block 0, round 12: d' = d << 8
    vsra.u32    q6, q5, #24                     //  512  block 0, round 12: d' += d >> 24
    ldr         r1, [sp, #392]                  //  518  reload c
    eor         r0, r4, r0, ror #20             //  519  block 3, round 12: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q15, q4, q7                     //  513  blocks 1 to 2, round 12: x[0,2] = a + b'
    vadd.i32    q10, q10, q1                    //  514  block 0, output: piece = a + input[0]
    ror         lr, lr, #25                     //  520  pieces = x[6] >>> 25
    vld1.8      {d8-d11}, [r7]!                 //  514  block 0, output: load results from m
    vadd.i32    q3, q3, q8                      //  516  blocks 1 to 2, round 12: x[3,1] = a + b'
    veor        q1, q12, q15                    //  517  blocks 1 to 2, round 12: d ^= x[0,2]
    vadd.i32    q0, q0, q6                      //  518  block 0, round 12: c += d'
    veor        q11, q11, q3                    //  519  blocks 1 to 2, round 12: d ^= x[3,1]
    veor        q12, q9, q0                     //  520  block 0, round 12: b = b' ^ c
    vswp        d12, d13                        //  520  block 0, output: low, high = vswp(d', d'')
    str         r4, [sp, #100]                  //  524  store x[9] to integer block
    vshl.i32    q9, q1, #8                      //  521  blocks 1 to 2, round 12: d' = d << 8
    vext.8      q0, q0, q0, #12                 //  521  block 0, output: c = vext(c, c, 12)
    subs        r4, r6, #256                    //  526  the rest of the output: left = length - 256
    ldr         r6, [sp, #48]                   //  526  block 3, round 1: load x[12] from input
    vsra.u32    q9, q1, #24                     //  522  blocks 1 to 2, round 12: x[15,13] = d' + (d >> 24)
    vswp        d6, d7                          //  523  block 1, output: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    vshl.i32    q1, q12, #7                     //  523  block 0, round 12: b' = b << 7
    str         r12, [sp, #104]                 //  528  block 3, round 12: store x[10] to integer block
    vsra.u32    q1, q12, #25                    //  524  block 0, round 12: b' += b >> 25
    vshl.i32    q12, q11, #8                    //  525  blocks 1 to 2, round 12: d' = d << 8
    vtrn.32     q15, q3                         //  525  block 1, output: both, both = vtrn(x[0,2], x[1,3])
    str         r11, [sp, #124]                 //  530  store pieces to integer block
    vsra.u32    q12, q11, #24                   //  526  blocks 1 to 2, round 12: x[14,12] = d' + (d >> 24)
    add         r12, sp, #32                    //  531  address of input
    ror         r0, r0, #25                     //  532  pieces = x[4] >>> 25
    add         r10, sp, #0                     //  532  address of input
    str         lr, [sp, #88]                   //  533  store pieces to integer block
    veor        q4, q4, q10                     //  527  block 0, output: results ^= piece
    vld1.8      {d20-d23}, [r9:128]             //  527  load (input[2], input[3]) from input
    vadd.i32    q14, q14, q9                    //  528  blocks 1 to 2, round 12: x[10,8] = c + x[15,13]
    vswp        d18, d19                        //  529  block 1, output: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q10, q0, q10                    //  529  block 0, output: piece = c + input[2]
    vadd.i32    q0, q1, q2                      //  530  block 0, output: piece = b' + input[1]
    vld1.8      {d2-d5}, [r10:128]              //  530  load (input[0], input[1]) from input
    veor        q7, q7, q14                     //  531  blocks 1 to 2, round 12: b = b' ^ x[10,8]
    vadd.i32    q13, q13, q12                   //  532  blocks 1 to 2, round 12: x[9,11] = c + x[14,12]
    veor        q5, q5, q0                      //  533  block 0, output: results ^= piece
    vswp        d24, d25                        //  533  block 1, output: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    veor        q0, q8, q13                     //  534  blocks 1 to 2, round 12: b = b' ^ x[9,11]
    str         r0, [sp, #80]                   //  539  store pieces to integer block
    ror         r0, r3, #24                     //  540  pieces = x[13] >>> 24
    str         r4, [sp, #388]                  //  540  spill left
    vswp        d28, d29                        //  534  block 1, output: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    str         r0, [sp, #116]                  //  541  store pieces to integer block
    vshl.i32    q8, q7, #7                      //  535  blocks 1 to 2, round 12: b' = b << 7
    vst1.8      {d8-d11}, [r1]!                 //  535  block 0, output: store results to c
    vmov.i64    d9, #0                          //  537  block 1, output: _minus_one = 0
    vshl.i32    q5, q0, #7                      //  538  blocks 1 to 2, round 12: b' = b << 7
    vtrn.32     q12, q9                         //  538  block 1, output: both, both = vtrn(x[12,14], x[13,15])
    vsra.u32    q8, q7, #25                     //  539  blocks 1 to 2, round 12: x[5,7] = b' + (b >> 25)
    vadd.i32    q11, q6, q11                    //  540  block 0, output: piece = (low, high) + input[3]
    vld1.8      {d12-d15}, [r7]!                //  540  block 0, output: load results from m
    vsra.u32    q5, q0, #25                     //  542  blocks 1 to 2, round 12: x[4,6] = b' + (b >> 25)
    add         r0, sp, #320                    //  546  address of dump
    veor        q6, q6, q10                     //  543  block 0, output: results ^= piece
    add         r3, sp, #320                    //  547  address of dump
    veor        q7, q7, q11                     //  544  block 0, output: results ^= piece
    vld1.8      {d20-d23}, [r12:128]            //  544  load (input[2], input[3]) from input
    vmov.i64    d8, #0xffffffff                 //  545  block 1, output: _minus_one = 0xffffffff
    eor         r2, r2, r8, ror #20             //  549  block 3, round 12: x[7] = x[8] ^ (x[7] >>> 20)
    vst1.8      {d12-d15}, [r1]!                //  546  block 0, output: store results to c
    vadd.i32    q0, q3, q1                      //  548  block 2, output: t = both + input[0]
    ror         r2, r2, #25                     //  551  pieces = x[7] >>> 25
    vsub.i32    q11, q11, q4                    //  549  block 1, output: _rows[_counter_row] = input[3] - _minus_one
    vtrn.32     q5, q8                          //  549  block 1, output: both, both = vtrn(x[4,6], x[5,7])
    vadd.i32    q15, q15, q1                    //  550  block 1, output: t = both + input[0]
    vadd.i32    q3, q5, q2                      //  551  block 1, output: t = both + input[1]
    str         r2, [sp, #92]                   //  553  store pieces to integer block
    vld1.8      {d10-d13}, [r7]!                //  551  block 1, output: load results from m
    veor        q5, q5, q15                     //  553  block 1, output: results ^= t
    veor        q6, q6, q3                      //  554  block 1, output: results ^= t
    vtrn.32     q14, q13                        //  554  block 1, output: both, both = vtrn(x[8,10], x[9,11])
    add         r2, sp, #64                     //  556  address of integer block
    vadd.i32    q8, q8, q2                      //  555  block 2, output: t = both + input[1]
    vst1.8      {d10-d13}, [r1]!                //  556  block 1, output: store results to c
    vadd.i32    q14, q14, q10                   //  558  block 1, output: t = both + input[2]
    vadd.i32    q12, q12, q11                   //  559  block 1, output: t = both + _rows[_counter_row]
    vld1.8      {d10-d13}, [r7]!                //  559  block 1, output: load results from m
    veor        q14, q5, q14                    //  561  block 1, output: results ^= t
    veor        q15, q6, q12                    //  562  block 1, output: results ^= t
    vld1.8      {d10-d13}, [r2:128]             //  562  the rest of the output: load rest from integer block
    vsub.i32    q11, q11, q4                    //  563  block 2, output: _rows[_counter_row] -= _minus_one
    vst1.8      {d28-d31}, [r1]!                //  564  block 1, output: store results to c
    add         r2, sp, #96                     //  565  address of integer block
    vsub.i32    q12, q11, q4                    //  566  the rest of the output: _rows[_counter_row] -= _minus_one
    vadd.i32    q13, q13, q10                   //  567  block 2, output: t = both + input[2]
    vld1.8      {d28-d31}, [r7]!                //  567  block 2, output: load results from m
    veor        q14, q14, q0                    //  569  block 2, output: results ^= t
    veor        q15, q15, q8                    //  570  block 2, output: results ^= t
    vld1.8      {d6-d9}, [r2:128]               //  570  the rest of the output: load rest from integer block
    vadd.i32    q10, q3, q10                    //  571  the rest of the output: t = rest + input[2]
    vst1.8      {d28-d31}, [r1]!                //  572  block 2, output: store results to c
    add         r2, r6, #4                      //  573  the rest of the output: t = x[12] + 4
    vadd.i32    q8, q6, q2                      //  574  the rest of the output: t = rest + input[1]
    vadd.i32    q9, q9, q11                     //  575  block 2, output: t = both + _rows[_counter_row]
    str         r2, [sp, #48]                   //  576  the rest of the output: store t to input
    vld1.8      {d28-d31}, [r7]!                //  575  block 2, output: load results from m
    veor        q13, q14, q13                   //  577  block 2, output: results ^= t
    veor        q14, q15, q9                    //  578  block 2, output: results ^= t
    vadd.i32    q9, q5, q1                      //  579  the rest of the output: t = rest + input[0]
    vst1.8      {d26-d29}, [r1]!                //  580  block 2, output: store results to c
    movcs       r0, r7                          //  580  the rest of the output: if cs: chosen = m
    vadd.i32    q11, q4, q12                    //  582  the rest of the output: t = rest + _rows[_counter_row]
    add         r2, r7, #64                     //  581  the rest of the output: m += 64
    movcs       r3, r1                          //  582  the rest of the output: if cs: chosen = c
    sub         r2, r2, r5                      //  582  the rest of the output: following = m - rewind
    vld1.8      {d24-d27}, [r0]!                //  583  the rest of the output: load results from m
    veor        q13, q13, q8                    //  585  the rest of the output: results ^= t
    veor        q12, q12, q9                    //  586  the rest of the output: results ^= t
    vld1.8      {d28-d31}, [r0]!                //  586  the rest of the output: load results from m
    add         r0, r1, #64                     //  587  the rest of the output: c += 64
    veor        q15, q15, q11                   //  588  the rest of the output: results ^= t
    veor        q14, q14, q10                   //  589  the rest of the output: results ^= t
    str         r0, [sp, #392]                  //  589  spill c
    str         r2, [sp, #384]                  //  590  spill following
    vst1.8      {d24-d27}, [r3]!                //  589  the rest of the output: store results to c
    vst1.8      {d28-d31}, [r3]!                //  592  the rest of the output: store results to c
    bhi         .Lchacha12_batches_batch
.Lchacha12_batches_not_batch:
    tst         r4, #63                         //    1  the rest of the output: test left & 63
    beq         .Lchacha12_batches_return
.Lchacha12_batches_not_return:
    tst         r4, #32                         //    1  the rest of the output: test left & 32
    beq         .Lchacha12_batches_under_32
.Lchacha12_batches_not_under_32:                // 6 cycles
    vld1.8      {d24-d27}, [r7]!                //    1  the rest of the output: load results from m
    veor        q12, q12, q9                    //    3  the rest of the output: results ^= t
    veor        q13, q13, q8                    //    4  the rest of the output: results ^= t
    vmov        q9, q10                         //    5  copy t
    vmov        q8, q11                         //    6  copy t
    vst1.8      {d24-d27}, [r1]!                //    6  the rest of the output: store results to c
.Lchacha12_batches_under_32:
    tst         r4, #16                         //    1  the rest of the output: test left & 16
    beq         .Lchacha12_batches_under_16
.Lchacha12_batches_not_under_16:                // 5 cycles
    vld1.8      {d20-d21}, [r7]!                //    1  the rest of the output: load text from m
    veor        q10, q10, q9                    //    2  the rest of the output: text ^= t
    vmov        q9, q8                          //    3  copy t
    vst1.8      {d20-d21}, [r1]!                //    5  the rest of the output: store text to c
.Lchacha12_batches_under_16:
    tst         r4, #8                          //    1  the rest of the output: test left & 8
    beq         .Lchacha12_batches_under_8
.Lchacha12_batches_not_under_8:                 // 5 cycles
    vld1.8      {d16}, [r7]!                    //    1  the rest of the output: load text from m
    veor        d16, d16, d18                   //    2  the rest of the output: text ^= t
    vext.8      q9, q9, q9, #8                  //    3  the rest of the output: key = vext(t, t, 8)
    vst1.8      {d16}, [r1]!                    //    5  the rest of the output: store text to c
.Lchacha12_batches_under_8:
    tst         r4, #4                          //    1  the rest of the output: test left & 4
    beq         .Lchacha12_batches_under_4
.Lchacha12_batches_not_under_4:                 // 6 cycles
    vld1.32     {d16[]}, [r7]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d18                   //    3  the rest of the output: text ^= t
    vext.8      q9, q9, q9, #4                  //    3  the rest of the output: key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
.Lchacha12_batches_under_4:
    tst         r4, #2                          //    1  the rest of the output: test left & 2
    beq         .Lchacha12_batches_under_2
.Lchacha12_batches_not_under_2:                 // 6 cycles
    vld1.16     {d16[]}, [r7]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d18                   //    3  the rest of the output: text ^= t
    vext.8      q9, q9, q9, #2                  //    3  the rest of the output: key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
.Lchacha12_batches_under_2:
    tst         r4, #1                          //    1  the rest of the output: test left & 1
    beq         .Lchacha12_batches_under_1
.Lchacha12_batches_not_under_1:                 // 6 cycles
    vld1.8      {d16[]}, [r7]!                  //    1  the rest of the output: load text from m
    veor        d16, d16, d18                   //    3  the rest of the output: text ^= t
    vst1.8      {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
.Lchacha12_batches_under_1:
.Lchacha12_batches_return:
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
    .size       CRYPTO_NAMESPACE(chacha12_batches), . - CRYPTO_NAMESPACE(chacha12_batches)

    .section    .note.GNU-stack, "", %progbits
