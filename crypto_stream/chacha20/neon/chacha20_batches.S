// Generated from kernels/arx/variants.py by `./do generate chacha20_batches`. Edit that file, not this one.
// Options: effort 0.9; core a8, hedged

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
.Lchacha20_batches_entry:                       // 87 cycles
    ldr         lr, [r3, #12]                   //    1  load x[7] from key
    movw        r4, #0x2d32                     //    1  words = 0x2d32
    ldr         r5, [r12]                       //    2  load nonce from nonce
    ldr         r6, [r3, #8]                    //    3  load x[6] from key
    ldr         r7, [r3, #24]                   //    4  load x[10] from key
    movw        r8, #0x6574                     //    4  words = 0x6574
    ldr         r9, [r5]                        //    5  load x[14] from nonce
    movt        r4, #0x7962                     //    5  x[2] = words | 0x7962 << 16
    str         r4, [sp, #8]                    //    6  store x[2] to input
    ldr         r5, [r5, #4]                    //    7  load x[15] from nonce
    str         r2, [sp, #384]                  //    8  spill length
    movt        r8, #0x6b20                     //    8  x[3] = words | 0x6b20 << 16
    str         r8, [sp, #12]                   //    9  store x[3] to input
    movw        r2, #0x7865                     //    9  words = 0x7865
    movt        r2, #0x6170                     //   10  x[0] = words | 0x6170 << 16
    str         r0, [sp, #388]                  //   10  spill c
    ldr         r0, [r3, #28]                   //   11  load x[11] from key
    add         r8, r8, lr                      //   11  round 1, for all blocks: x[3] += x[7]
    add         r4, r4, r6                      //   12  round 1, for all blocks: x[2] += x[6]
    ldr         r10, [r12, #4]                  //   12  load x[12] from low
    ldr         r11, [r3]                       //   13  load x[4] from key
    str         r9, [sp, #56]                   //   14  store x[14] to input
    str         r1, [sp, #392]                  //   15  spill m
    eor         r1, r8, r5                      //   15  round 1, for all blocks: x[15] = x[3] ^ x[15]
    eor         r9, r4, r9                      //   16  round 1, for all blocks: x[14] = x[2] ^ x[14]
    str         r11, [sp, #16]                  //   16  store x[4] to input
    add         r11, r0, r1, ror #16            //   17  round 1, for all blocks: x[11] += x[15] >>> 16
    str         r0, [sp, #44]                   //   17  store x[11] to input
    add         r0, r7, r9, ror #16             //   18  round 1, for all blocks: x[10] += x[14] >>> 16
    str         r2, [sp]                        //   18  store x[0] to input
    eor         r2, r0, r6                      //   19  round 1, for all blocks: x[6] = x[10] ^ x[6]
    str         r7, [sp, #40]                   //   19  store x[10] to input
    eor         r7, r11, lr                     //   20  round 1, for all blocks: x[7] = x[11] ^ x[7]
    str         r10, [sp, #396]                 //   20  spill x[12]
    ldr         r10, [r3, #4]                   //   21  load x[5] from key
    vmov.i64    d17, #0                         //   21  _minus_one = 0
    str         r6, [sp, #24]                   //   22  store x[6] to input
    add         r6, r8, r7, ror #20             //   22  round 1, for all blocks: x[3] += x[7] >>> 20
    str         lr, [sp, #28]                   //   23  store x[7] to input
    add         lr, r4, r2, ror #20             //   23  round 1, for all blocks: x[2] += x[6] >>> 20
    movw        r4, #0x646e                     //   24  words = 0x646e
    str         r5, [sp, #60]                   //   24  store x[15] to input
    movt        r4, #0x3320                     //   25  x[1] = words | 0x3320 << 16
    str         r4, [sp, #4]                    //   25  store x[1] to input
    add         r5, sp, #0                      //   26  address of input
    ldr         r8, [r12, #8]                   //   26  load high from high
    eor         r1, r6, r1, ror #16             //   27  round 1, for all blocks: x[15] = x[3] ^ (x[15] >>> 16)
    str         r10, [sp, #20]                  //   27  store x[5] to input
    vld1.8      {d18-d21}, [r5:128]             //   28  load (input[0], input[1]) from input
    vmov        q11, q10                        //   29  copy input[1]
    vmov        q12, q9                         //   30  copy input[0]
    add         r4, r4, r10                     //   29  round 1, for all blocks: x[1] += x[5]
    ldr         r5, [r3, #20]                   //   30  load x[9] from key
    vmov.i64    d16, #0xffffffff                //   31  _minus_one = 0xffffffff
    ldr         r3, [r3, #16]                   //   31  load x[8] from key
    vtrn.32     q9, q12                         //   33  x[0,2], x[1,3] = vtrn(input[0], input[0])
    add         r11, r11, r1, ror #24           //   32  round 1, for all blocks: x[11] += x[15] >>> 24
    ldr         r8, [r8]                        //   32  load x[13] from high
    str         r8, [sp, #400]                  //   33  spill x[13]
    eor         r7, r11, r7, ror #20            //   33  round 1, for all blocks: x[7] = x[11] ^ (x[7] >>> 20)
    eor         r8, lr, r9, ror #16             //   34  round 1, for all blocks: x[14] = x[2] ^ (x[14] >>> 16)
    ldr         r9, [sp, #396]                  //   34  reload x[12]
    str         r3, [sp, #32]                   //   35  store x[8] to input
    vtrn.32     q10, q11                        //   35  x[4,6], x[5,7] = vtrn(input[1], input[1])
    str         r9, [sp, #48]                   //   36  store x[12] to input
    add         r3, sp, #32                     //   36  address of input
    ldr         r9, [sp, #400]                  //   37  reload x[13]
    add         r0, r0, r8, ror #24             //   37  round 1, for all blocks: x[10] += x[14] >>> 24
    str         r9, [sp, #52]                   //   38  store x[13] to input
    vadd.i32    q12, q12, q11                   //   38  round 1, for all batches: a = x[1,3] + x[5,7]
    str         r5, [sp, #36]                   //   39  store x[9] to input
    eor         r9, r4, r9                      //   39  round 1, for all blocks: x[13] = x[1] ^ x[13]
    vld1.8      {d26-d29}, [r3:128]             //   40  load (input[2], input[3]) from input
    add         r3, sp, #192                    //   40  address of prepared halves
    vsub.i32    q14, q14, q8                    //   41  _rows[_counter_row] = input[3] - _minus_one
    add         r5, r5, r9, ror #16             //   41  round 1, for all blocks: x[9] += x[13] >>> 16
    str         lr, [sp, #136]                  //   42  round 1, for all blocks: store x[2] to prepared
    vsub.i32    q8, q14, q8                     //   43  _rows[_counter_row]' = _rows[_counter_row] - _minus_one
    add         lr, sp, #48                     //   43  address of input
    vmov        q15, q13                        //   44  copy input[2]
    ldr         r12, [r12, #12]                 //   44  load rewind from rewind
    vtrn.32     q14, q8                         //   46  x[12,14], x[13,15] = vtrn(_rows[_counter_row], _rows[_counter_row]')
    veor        q8, q8, q12                     //   48  round 1, for all batches: d = x[13,15] ^ a
    vld1.32     {d0[]}, [lr:32]                 //   48  load group.x[counter] from input
    eor         lr, r5, r10                     //   46  round 1, for all blocks: x[5] = x[9] ^ x[5]
    vtrn.32     q13, q15                        //   49  x[8,10], x[9,11] = vtrn(input[2], input[2])
    str         r1, [sp, #188]                  //   47  round 1, for all blocks: store x[15] to prepared
    vrev32.16   q8, q8                          //   51  round 1, for all batches: d = vrev32(d)
    vsub.i32    d28, d28, d0                    //   51  group.x[counter] = x[12,14] - group.x[counter]
    str         r7, [sp, #156]                  //   48  round 1, for all blocks: store x[7] to prepared
    str         r11, [sp, #172]                 //   49  round 1, for all blocks: store x[11] to prepared
    vadd.i32    q15, q15, q8                    //   52  round 1, for all batches: c = x[9,11] + d
    add         r1, r4, lr, ror #20             //   50  round 1, for all blocks: x[1] += x[5] >>> 20
    str         r8, [sp, #184]                  //   50  round 1, for all blocks: store x[14] to prepared
    str         r0, [sp, #168]                  //   51  round 1, for all blocks: store x[10] to prepared
    eor         r4, r1, r9, ror #16             //   51  round 1, for all blocks: x[13] = x[1] ^ (x[13] >>> 16)
    veor        q11, q11, q15                   //   54  round 1, for all batches: b = x[5,7] ^ c
    str         r4, [sp, #180]                  //   52  round 1, for all blocks: store x[13] to prepared
    eor         r0, r0, r2, ror #20             //   53  round 1, for all blocks: x[6] = x[10] ^ (x[6] >>> 20)
    vst1.8      {d18-d21}, [r3:128]!            //   54  store (x[0,2], x[4,6]) to prepared halves
    vshl.i32    q9, q11, #12                    //   57  round 1, for all batches: b' = b << 12
    vsra.u32    q9, q11, #20                    //   58  round 1, for all batches: b' += b >> 20
    add         r2, r5, r4, ror #24             //   55  round 1, for all blocks: x[9] += x[13] >>> 24
    str         r1, [sp, #132]                  //   55  round 1, for all blocks: store x[1] to prepared
    vadd.i32    q10, q12, q9                    //   63  round 1, for all batches: x[1,3] = a + b'
    str         r2, [sp, #164]                  //   56  round 1, for all blocks: store x[9] to prepared
    veor        q8, q8, q10                     //   65  round 1, for all batches: d ^= x[1,3]
    str         r0, [sp, #152]                  //   57  round 1, for all blocks: store x[6] to prepared
    str         r6, [sp, #140]                  //   58  round 1, for all blocks: store x[3] to prepared
    vshl.i32    q1, q8, #8                      //   68  round 1, for all batches: d' = d << 8
    vst1.8      {d26-d29}, [r3:128]!            //   68  store (x[8,10], group.x[counter], x[12,14]) to prepared halves
    vsra.u32    q1, q8, #24                     //   69  round 1, for all batches: x[13,15] = d' + (d >> 24)
    vadd.i32    q0, q15, q1                     //   74  round 1, for all batches: x[9,11] = c + x[13,15]
    veor        q8, q9, q0                      //   76  round 1, for all batches: b = b' ^ x[9,11]
    str         r12, [sp, #396]                 //   61  spill rewind
    vshl.i32    q11, q8, #7                     //   79  round 1, for all batches: b' = b << 7
    vsra.u32    q11, q8, #25                    //   80  round 1, for all batches: x[5,7] = b' + (b >> 25)
    vst1.8      {d20-d23}, [r3:128]!            //   85  store (x[1,3], x[5,7]) to prepared halves
    eor         r0, r2, lr, ror #20             //   63  round 1, for all blocks: x[5] = x[9] ^ (x[5] >>> 20)
    str         r0, [sp, #148]                  //   64  round 1, for all blocks: store x[5] to prepared
    vst1.8      {d0-d3}, [r3:128]!              //   87  store (x[9,11], x[13,15]) to prepared halves
.Lchacha20_batches_batch:                       // 946 cycles an iteration
    add         r0, sp, #0                      //    1  address of input
    ldr         r1, [sp, #48]                   //    1  block 3, round 1: load x[12] from input
    ldr         r2, [sp]                        //    2  block 3, round 1: load x[0] from input
    add         r3, sp, #48                     //    2  address of input
    ldr         r12, [sp, #16]                  //    3  block 3, round 1: load x[4] from input
    add         lr, sp, #192                    //    3  address of prepared halves
    add         r4, sp, #32                     //    4  address of input
    vld1.8      {d16-d19}, [r0:128]             //    1  load (input[0], input[1]) from input
    add         r0, r2, r12                     //    5  block 3, round 1: x[0] += x[4]
    add         r1, r1, #3                      //    5  block 3, round 1: x = x[12] + 3
    eor         r1, r0, r1                      //    6  block 3, round 1: x[12] = x[0] ^ x
    ldr         r2, [sp, #32]                   //    6  block 3, round 1: load x[8] from input
    vadd.i32    q8, q8, q9                      //    2  block 0, round 1: a = input[0] + input[1]
    vld1.8      {d20-d23}, [r4:128]             //    3  load (input[2], input[3]) from input
    add         r2, r2, r1, ror #16             //    8  block 3, round 1: x[8] += x[12] >>> 16
    veor        q11, q11, q8                    //    4  block 0, round 1: d = input[3] ^ a
    vld1.8      {d24-d27}, [lr:128]!            //    5  blocks 1 to 2, round 1: load loaded from prepared halves
    vadd.i32    q12, q12, q13                   //    6  blocks 1 to 2, round 1: a = loaded + loaded'
    eor         r12, r2, r12                    //   10  block 3, round 1: x[4] = x[8] ^ x[4]
    vrev32.16   q11, q11                        //    7  block 0, round 1: d = vrev32(d)
    vld1.32     {d28[]}, [r3:32]                //    8  blocks 1 to 2, round 1: load group.x[counter] from input
    vadd.i32    q10, q10, q11                   //    8  block 0, round 1: c = input[2] + d
    vld1.8      {d0-d3}, [lr:128]!              //    9  blocks 1 to 2, round 1: load loaded from prepared halves
    vadd.i32    d2, d2, d28                     //   10  blocks 1 to 2, round 1: group.x[counter] = loaded + group.x[counter]
    add         r0, r0, r12, ror #20            //   13  block 3, round 1: x[0] += x[4] >>> 20
    veor        q9, q9, q10                     //   11  block 0, round 1: b = input[1] ^ c
    ldr         r3, [sp, #188]                  //   14  block 3, round 1: load x[15] from prepared
    veor        q14, q1, q12                    //   12  blocks 1 to 2, round 1: d = (group.x[counter], loaded) ^ a
    ldr         r4, [sp, #168]                  //   15  block 3, round 1: load x[10] from prepared
    vshl.i32    q15, q9, #12                    //   14  block 0, round 1: b' = b << 12
    ldr         r5, [sp, #148]                  //   16  block 3, round 1: load x[5] from prepared
    vsra.u32    q15, q9, #20                    //   15  block 0, round 1: b' += b >> 20
    vrev32.16   q9, q14                         //   15  blocks 1 to 2, round 1: d = vrev32(d)
    vadd.i32    q14, q0, q9                     //   16  blocks 1 to 2, round 1: c = loaded + d
    ldr         r6, [sp, #152]                  //   18  block 3, round 1: load x[6] from prepared
    eor         r1, r0, r1, ror #16             //   18  block 3, round 1: x[12] = x[0] ^ (x[12] >>> 16)
    ldr         r7, [sp, #132]                  //   19  block 3, round 1: load x[1] from prepared
    add         r0, r0, r5, ror #25             //   19  block 3, round 2: x[0] += x[5] >>> 25
    eor         r3, r0, r3, ror #24             //   20  block 3, round 2: x[15] = x[0] ^ (x[15] >>> 24)
    veor        q13, q13, q14                   //   18  blocks 1 to 2, round 1: b = loaded ^ c
    vadd.i32    q8, q8, q15                     //   20  block 0, round 1: a += b'
    vld1.8      {d0-d3}, [lr:128]!              //   20  blocks 1 to 2, round 1: load loaded from prepared halves
    vshl.i32    q2, q13, #12                    //   21  blocks 1 to 2, round 1: b' = b << 12
    add         r4, r4, r3, ror #16             //   22  block 3, round 2: x[10] += x[15] >>> 16
    veor        q11, q11, q8                    //   22  block 0, round 1: d ^= a
    vsra.u32    q2, q13, #20                    //   23  blocks 1 to 2, round 1: b' += b >> 20
    ldr         r8, [sp, #172]                  //   24  block 3, round 1: load x[11] from prepared
    add         r2, r2, r1, ror #24             //   24  block 3, round 1: x[8] += x[12] >>> 24
    ldr         r9, [sp, #156]                  //   25  block 3, round 1: load x[7] from prepared
    vshl.i32    q13, q11, #8                    //   25  block 0, round 1: d' = d << 8
    vsra.u32    q13, q11, #24                   //   26  block 0, round 1: d' += d >> 24
    vld1.8      {d6-d9}, [lr:128]!              //   26  blocks 1 to 2, round 1: load loaded from prepared halves
    add         lr, r7, r6, ror #25             //   27  block 3, round 2: x[1] += x[6] >>> 25
    vadd.i32    q11, q12, q2                    //   28  blocks 1 to 2, round 1: x[0,2] = a + b'
    veor        q9, q9, q11                     //   30  blocks 1 to 2, round 1: d ^= x[0,2]
    eor         r1, lr, r1, ror #24             //   28  block 3, round 2: x[12] = x[1] ^ (x[12] >>> 24)
    eor         r5, r4, r5, ror #25             //   29  block 3, round 2: x[5] = x[10] ^ (x[5] >>> 25)
    ldr         r7, [sp, #136]                  //   29  block 3, round 1: load x[2] from prepared
    vswp        d0, d1                          //   30  blocks 1 to 2, round 1: x[3,1], x[3,1] = vswp(loaded, loaded')
    ldr         r10, [sp, #184]                 //   30  block 3, round 1: load x[14] from prepared
    str         r2, [sp, #160]                  //   31  block 3, round 1: store x[8] to prepared
    add         r0, r0, r5, ror #20             //   31  block 3, round 2: x[0] += x[5] >>> 20
    vadd.i32    q11, q11, q1                    //   31  blocks 1 to 2, round 2: a = x[0,2] + loaded
    vadd.i32    q10, q10, q13                   //   32  block 0, round 1: c += d'
    add         r8, r8, r1, ror #16             //   33  block 3, round 2: x[11] += x[12] >>> 16
    vswp        d8, d9                          //   32  blocks 1 to 2, round 1: x[15,13], x[15,13] = vswp(loaded, loaded')
    vshl.i32    q12, q9, #8                     //   33  blocks 1 to 2, round 1: d' = d << 8
    ldr         r11, [sp, #180]                 //   34  block 3, round 1: load x[13] from prepared
    eor         r6, r8, r6, ror #25             //   35  block 3, round 2: x[6] = x[11] ^ (x[6] >>> 25)
    vsra.u32    q12, q9, #24                    //   34  blocks 1 to 2, round 1: x[12,14] = d' + (d >> 24)
    eor         r3, r0, r3, ror #16             //   36  block 3, round 2: x[15] = x[0] ^ (x[15] >>> 16)
    veor        q9, q15, q10                    //   35  block 0, round 1: b = b' ^ c
    add         lr, lr, r6, ror #20             //   37  block 3, round 2: x[1] += x[6] >>> 20
    add         r7, r7, r9, ror #25             //   37  block 3, round 2: x[2] += x[7] >>> 25
    veor        q15, q4, q11                    //   36  blocks 1 to 2, round 2: d = x[15,13] ^ a
    vext.8      q8, q8, q8, #12                 //   36  block 0, round 1: a = vext(a, a, 12)
    vshl.i32    q4, q9, #7                      //   38  block 0, round 1: b' = b << 7
    eor         r2, r2, r12, ror #20            //   39  block 3, round 1: x[4] = x[8] ^ (x[4] >>> 20)
    ldr         r12, [sp, #160]                 //   40  block 3, round 2: load x[8] from prepared
    add         r4, r4, r3, ror #24             //   40  block 3, round 2: x[10] += x[15] >>> 24
    eor         r11, r7, r11, ror #24           //   41  block 3, round 2: x[13] = x[2] ^ (x[13] >>> 24)
    eor         r1, lr, r1, ror #16             //   41  block 3, round 2: x[12] = x[1] ^ (x[12] >>> 16)
    str         r4, [sp, #104]                  //   42  block 3, round 2: store x[10] to integer block
    vswp        d26, d27                        //   38  block 0, round 1: low, high = vswp(d', d'')
    vrev32.16   q15, q15                        //   39  blocks 1 to 2, round 2: d = vrev32(d)
    vadd.i32    q14, q14, q12                   //   39  blocks 1 to 2, round 1: x[8,10] = c + x[12,14]
    vsra.u32    q4, q9, #25                     //   40  block 0, round 1: b' += b >> 25
    add         r12, r12, r11, ror #16          //   44  block 3, round 2: x[8] += x[13] >>> 16
    veor        q9, q2, q14                     //   41  blocks 1 to 2, round 1: b = b' ^ x[8,10]
    vswp        d28, d29                        //   42  blocks 1 to 2, round 1: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vadd.i32    q14, q14, q15                   //   43  blocks 1 to 2, round 2: c = x[10,8] + d
    vshl.i32    q2, q9, #7                      //   44  blocks 1 to 2, round 1: b' = b << 7
    eor         r9, r12, r9, ror #25            //   47  block 3, round 2: x[7] = x[8] ^ (x[7] >>> 25)
    eor         r4, r4, r5, ror #20             //   47  block 3, round 2: x[5] = x[10] ^ (x[5] >>> 20)
    vsra.u32    q2, q9, #25                     //   45  blocks 1 to 2, round 1: x[4,6] = b' + (b >> 25)
    ldr         r5, [sp, #140]                  //   48  block 3, round 1: load x[3] from prepared
    vext.8      q9, q10, q10, #4                //   45  block 0, round 1: c = vext(c, c, 4)
    vadd.i32    q8, q8, q4                      //   46  block 0, round 2: a += b'
    add         r5, r5, r2, ror #25             //   50  block 3, round 2: x[3] += x[4] >>> 25
    add         r8, r8, r1, ror #24             //   50  block 3, round 2: x[11] += x[12] >>> 24
    add         r7, r7, r9, ror #20             //   51  block 3, round 2: x[2] += x[7] >>> 20
    veor        q10, q1, q14                    //   47  blocks 1 to 2, round 2: b = loaded ^ c
    vswp        d24, d25                        //   47  blocks 1 to 2, round 1: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    veor        q13, q13, q8                    //   48  block 0, round 2: d = (low, high) ^ a
    vshl.i32    q1, q10, #12                    //   50  blocks 1 to 2, round 2: b' = b << 12
    vsra.u32    q1, q10, #20                    //   51  blocks 1 to 2, round 2: b' += b >> 20
    eor         r6, r8, r6, ror #20             //   54  block 3, round 2: x[6] = x[11] ^ (x[6] >>> 20)
    str         r8, [sp, #108]                  //   54  block 3, round 2: store x[11] to integer block
    vrev32.16   q10, q13                        //   51  block 0, round 2: d = vrev32(d)
    vadd.i32    q9, q9, q10                     //   52  block 0, round 2: c += d
    vadd.i32    q13, q0, q2                     //   53  blocks 1 to 2, round 2: a = x[3,1] + x[4,6]
    eor         r8, r5, r10, ror #24            //   56  block 3, round 2: x[14] = x[3] ^ (x[14] >>> 24)
    ldr         r10, [sp, #164]                 //   57  block 3, round 2: load x[9] from prepared
    veor        q0, q4, q9                      //   54  block 0, round 2: b = b' ^ c
    veor        q12, q12, q13                   //   55  blocks 1 to 2, round 2: d = x[14,12] ^ a
    vshl.i32    q4, q0, #12                     //   57  block 0, round 2: b' = b << 12
    add         lr, lr, r4, ror #25             //   59  block 3, round 3: x[1] += x[5] >>> 25
    vrev32.16   q12, q12                        //   58  blocks 1 to 2, round 2: d = vrev32(d)
    vsra.u32    q4, q0, #20                     //   58  block 0, round 2: b' += b >> 20
    eor         r11, r7, r11, ror #16           //   60  block 3, round 2: x[13] = x[2] ^ (x[13] >>> 16)
    vadd.i32    q0, q3, q12                     //   59  blocks 1 to 2, round 2: c = loaded + d
    vadd.i32    q11, q11, q1                    //   60  blocks 1 to 2, round 2: x[0,2] = a + b'
    add         r10, r10, r8, ror #16           //   62  block 3, round 2: x[9] += x[14] >>> 16
    veor        q2, q2, q0                      //   61  blocks 1 to 2, round 2: b = x[4,6] ^ c
    eor         r2, r10, r2, ror #25            //   63  block 3, round 2: x[4] = x[9] ^ (x[4] >>> 25)
    veor        q15, q15, q11                   //   62  blocks 1 to 2, round 2: d ^= x[0,2]
    vadd.i32    q8, q8, q4                      //   63  block 0, round 2: a += b'
    vshl.i32    q3, q2, #12                     //   64  blocks 1 to 2, round 2: b' = b << 12
    veor        q10, q10, q8                    //   65  block 0, round 2: d ^= a
    vsra.u32    q3, q2, #20                     //   66  blocks 1 to 2, round 2: b' += b >> 20
    add         r12, r12, r11, ror #24          //   66  block 3, round 2: x[8] += x[13] >>> 24
    add         r5, r5, r2, ror #20             //   66  block 3, round 2: x[3] += x[4] >>> 20
    eor         r11, lr, r11, ror #24           //   67  block 3, round 3: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q2, q15, #8                     //   67  blocks 1 to 2, round 2: d' = d << 8
    vshl.i32    q5, q10, #8                     //   68  block 0, round 2: d' = d << 8
    eor         r8, r5, r8, ror #16             //   68  block 3, round 2: x[14] = x[3] ^ (x[14] >>> 16)
    vsra.u32    q5, q10, #24                    //   69  block 0, round 2: d' += d >> 24
    vsra.u32    q2, q15, #24                    //   70  blocks 1 to 2, round 2: x[15,13] = d' + (d >> 24)
    add         r10, r10, r8, ror #24           //   70  block 3, round 2: x[9] += x[14] >>> 24
    add         r7, r7, r6, ror #25             //   70  block 3, round 3: x[2] += x[6] >>> 25
    vadd.i32    q10, q13, q3                    //   71  blocks 1 to 2, round 2: x[3,1] = a + b'
    vext.8      q8, q8, q8, #4                  //   71  block 0, round 2: a = vext(a, a, 4)
    veor        q12, q12, q10                   //   73  blocks 1 to 2, round 2: d ^= x[3,1]
    vadd.i32    q9, q9, q5                      //   74  block 0, round 2: c += d'
    eor         r2, r10, r2, ror #20            //   73  block 3, round 2: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q13, q14, q2                    //   75  blocks 1 to 2, round 2: x[10,8] = c + x[15,13]
    vswp        d20, d21                        //   75  blocks 1 to 2, round 2: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r9, r12, r9, ror #20            //   74  block 3, round 2: x[7] = x[8] ^ (x[7] >>> 20)
    vswp        d10, d11                        //   76  block 0, round 2: low, high = vswp(d', d'')
    add         r0, r0, r2, ror #25             //   75  block 3, round 3: x[0] += x[4] >>> 25
    vshl.i32    q14, q12, #8                    //   76  blocks 1 to 2, round 2: d' = d << 8
    add         r10, r10, r11, ror #16          //   76  block 3, round 3: x[9] += x[13] >>> 16
    veor        q15, q4, q9                     //   77  block 0, round 2: b = b' ^ c
    eor         r8, r7, r8, ror #24             //   77  block 3, round 3: x[14] = x[2] ^ (x[14] >>> 24)
    eor         r4, r10, r4, ror #25            //   78  block 3, round 3: x[5] = x[9] ^ (x[5] >>> 25)
    add         r5, r5, r9, ror #25             //   78  block 3, round 3: x[3] += x[7] >>> 25
    vext.8      q9, q9, q9, #12                 //   77  block 0, round 2: c = vext(c, c, 12)
    eor         r1, r0, r1, ror #24             //   79  block 3, round 3: x[12] = x[0] ^ (x[12] >>> 24)
    vsra.u32    q14, q12, #24                   //   78  blocks 1 to 2, round 2: x[14,12] = d' + (d >> 24)
    veor        q12, q1, q13                    //   79  blocks 1 to 2, round 2: b = b' ^ x[10,8]
    add         r12, r12, r1, ror #16           //   81  block 3, round 3: x[8] += x[12] >>> 16
    add         lr, lr, r4, ror #20             //   81  block 3, round 3: x[1] += x[5] >>> 20
    vshl.i32    q1, q15, #7                     //   80  block 0, round 2: b' = b << 7
    eor         r11, lr, r11, ror #16           //   82  block 3, round 3: x[13] = x[1] ^ (x[13] >>> 16)
    eor         r3, r5, r3, ror #24             //   83  block 3, round 3: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q1, q15, #25                    //   81  block 0, round 2: b' += b >> 25
    add         r10, r10, r11, ror #24          //   84  block 3, round 3: x[9] += x[13] >>> 24
    vshl.i32    q15, q12, #7                    //   82  blocks 1 to 2, round 2: b' = b << 7
    vswp        d26, d27                        //   82  blocks 1 to 2, round 2: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vadd.i32    q0, q0, q14                     //   83  blocks 1 to 2, round 2: x[9,11] = c + x[14,12]
    eor         r4, r10, r4, ror #20            //   86  block 3, round 3: x[5] = x[9] ^ (x[5] >>> 20)
    str         r10, [sp, #100]                 //   86  block 3, round 3: store x[9] to integer block
    eor         r2, r12, r2, ror #25            //   87  block 3, round 3: x[4] = x[8] ^ (x[4] >>> 25)
    vswp        d28, d29                        //   84  blocks 1 to 2, round 2: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vsra.u32    q15, q12, #25                   //   84  blocks 1 to 2, round 2: x[5,7] = b' + (b >> 25)
    vswp        d4, d5                          //   85  blocks 1 to 2, round 2: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    ldr         r10, [sp, #104]                 //   89  block 3, round 3: load x[10] from integer block
    veor        q12, q3, q0                     //   85  blocks 1 to 2, round 2: b = b' ^ x[9,11]
    vadd.i32    q8, q8, q1                      //   86  block 0, round 3: a += b'
    veor        q3, q5, q8                      //   88  block 0, round 3: d = (low, high) ^ a
    vshl.i32    q4, q12, #7                     //   89  blocks 1 to 2, round 2: b' = b << 7
    add         r0, r0, r2, ror #20             //   91  block 3, round 3: x[0] += x[4] >>> 20
    vsra.u32    q4, q12, #25                    //   90  blocks 1 to 2, round 2: x[4,6] = b' + (b >> 25)
    vadd.i32    q10, q10, q15                   //   91  blocks 1 to 2, round 3: a = x[1,3] + x[5,7]
    vrev32.16   q12, q3                         //   91  block 0, round 3: d = vrev32(d)
    vadd.i32    q9, q9, q12                     //   92  block 0, round 3: c += d
    veor        q2, q2, q10                     //   93  blocks 1 to 2, round 3: d = x[13,15] ^ a
    eor         r1, r0, r1, ror #16             //   94  block 3, round 3: x[12] = x[0] ^ (x[12] >>> 16)
    add         r10, r10, r8, ror #16           //   95  block 3, round 3: x[10] += x[14] >>> 16
    veor        q1, q1, q9                      //   94  block 0, round 3: b = b' ^ c
    add         r12, r12, r1, ror #24           //   96  block 3, round 3: x[8] += x[12] >>> 24
    vadd.i32    q11, q11, q4                    //   95  blocks 1 to 2, round 3: a = x[0,2] + x[4,6]
    vrev32.16   q2, q2                          //   96  blocks 1 to 2, round 3: d = vrev32(d)
    str         r12, [sp, #96]                  //   97  block 3, round 3: store x[8] to integer block
    vadd.i32    q0, q0, q2                      //   97  blocks 1 to 2, round 3: c = x[9,11] + d
    veor        q14, q14, q11                   //   98  blocks 1 to 2, round 3: d = x[12,14] ^ a
    vshl.i32    q3, q1, #12                     //   99  block 0, round 3: b' = b << 12
    veor        q15, q15, q0                    //  100  blocks 1 to 2, round 3: b = x[5,7] ^ c
    vrev32.16   q14, q14                        //  101  blocks 1 to 2, round 3: d = vrev32(d)
    eor         r6, r10, r6, ror #25            //  100  block 3, round 3: x[6] = x[10] ^ (x[6] >>> 25)
    eor         r2, r12, r2, ror #20            //  101  block 3, round 3: x[4] = x[8] ^ (x[4] >>> 20)
    add         r0, r0, r4, ror #25             //  101  block 3, round 4: x[0] += x[5] >>> 25
    vsra.u32    q3, q1, #20                     //  101  block 0, round 3: b' += b >> 20
    add         r12, r7, r6, ror #20            //  102  block 3, round 3: x[2] += x[6] >>> 20
    eor         r7, r12, r8, ror #16            //  103  block 3, round 3: x[14] = x[2] ^ (x[14] >>> 16)
    ldr         r8, [sp, #108]                  //  103  block 3, round 3: load x[11] from integer block
    vadd.i32    q13, q13, q14                   //  102  blocks 1 to 2, round 3: c = x[8,10] + d
    vshl.i32    q1, q15, #12                    //  103  blocks 1 to 2, round 3: b' = b << 12
    add         r10, r10, r7, ror #24           //  105  block 3, round 3: x[10] += x[14] >>> 24
    veor        q4, q4, q13                     //  104  blocks 1 to 2, round 3: b = x[4,6] ^ c
    add         r8, r8, r3, ror #16             //  106  block 3, round 3: x[11] += x[15] >>> 16
    vsra.u32    q1, q15, #20                    //  105  blocks 1 to 2, round 3: b' += b >> 20
    vadd.i32    q8, q8, q3                      //  106  block 0, round 3: a += b'
    vshl.i32    q15, q4, #12                    //  107  blocks 1 to 2, round 3: b' = b << 12
    veor        q12, q12, q8                    //  108  block 0, round 3: d ^= a
    vsra.u32    q15, q4, #20                    //  109  blocks 1 to 2, round 3: b' += b >> 20
    vadd.i32    q10, q10, q1                    //  110  blocks 1 to 2, round 3: x[1,3] = a + b'
    vshl.i32    q4, q12, #8                     //  111  block 0, round 3: d' = d << 8
    eor         r6, r10, r6, ror #20            //  110  block 3, round 3: x[6] = x[10] ^ (x[6] >>> 20)
    veor        q2, q2, q10                     //  112  blocks 1 to 2, round 3: d ^= x[1,3]
    vsra.u32    q4, q12, #24                    //  113  block 0, round 3: d' += d >> 24
    vext.8      q8, q8, q8, #12                 //  113  block 0, round 3: a = vext(a, a, 12)
    vadd.i32    q11, q11, q15                   //  114  blocks 1 to 2, round 3: x[0,2] = a + b'
    eor         r9, r8, r9, ror #25             //  112  block 3, round 3: x[7] = x[11] ^ (x[7] >>> 25)
    vshl.i32    q12, q2, #8                     //  115  blocks 1 to 2, round 3: d' = d << 8
    add         lr, lr, r6, ror #25             //  113  block 3, round 4: x[1] += x[6] >>> 25
    add         r5, r5, r9, ror #20             //  114  block 3, round 3: x[3] += x[7] >>> 20
    veor        q14, q14, q11                   //  116  blocks 1 to 2, round 3: d ^= x[0,2]
    vsra.u32    q12, q2, #24                    //  117  blocks 1 to 2, round 3: x[13,15] = d' + (d >> 24)
    vadd.i32    q9, q9, q4                      //  118  block 0, round 3: c += d'
    eor         r3, r5, r3, ror #16             //  116  block 3, round 3: x[15] = x[3] ^ (x[15] >>> 16)
    vswp        d20, d21                        //  118  blocks 1 to 2, round 3: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    add         r5, r5, r2, ror #25             //  117  block 3, round 4: x[3] += x[4] >>> 25
    vshl.i32    q2, q14, #8                     //  119  blocks 1 to 2, round 3: d' = d << 8
    veor        q3, q3, q9                      //  120  block 0, round 3: b = b' ^ c
    add         r8, r8, r3, ror #24             //  118  block 3, round 3: x[11] += x[15] >>> 24
    vsra.u32    q2, q14, #24                    //  121  blocks 1 to 2, round 3: x[12,14] = d' + (d >> 24)
    eor         r9, r8, r9, ror #20             //  119  block 3, round 3: x[7] = x[11] ^ (x[7] >>> 20)
    vswp        d8, d9                          //  121  block 0, round 3: low, high = vswp(d', d'')
    vadd.i32    q14, q0, q12                    //  122  blocks 1 to 2, round 3: x[9,11] = c + x[13,15]
    vext.8      q9, q9, q9, #4                  //  122  block 0, round 3: c = vext(c, c, 4)
    eor         r1, lr, r1, ror #24             //  121  block 3, round 4: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q0, q3, #7                      //  123  block 0, round 3: b' = b << 7
    vswp        d24, d25                        //  124  blocks 1 to 2, round 3: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    add         r8, r8, r1, ror #16             //  123  block 3, round 4: x[11] += x[12] >>> 16
    eor         r3, r0, r3, ror #24             //  123  block 3, round 4: x[15] = x[0] ^ (x[15] >>> 24)
    veor        q1, q1, q14                     //  124  blocks 1 to 2, round 3: b = b' ^ x[9,11]
    vsra.u32    q0, q3, #25                     //  125  block 0, round 3: b' += b >> 25
    add         r10, r10, r3, ror #16           //  125  block 3, round 4: x[10] += x[15] >>> 16
    vadd.i32    q13, q13, q2                    //  126  blocks 1 to 2, round 3: x[8,10] = c + x[12,14]
    eor         r4, r10, r4, ror #25            //  126  block 3, round 4: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r7, r5, r7, ror #24             //  126  block 3, round 4: x[14] = x[3] ^ (x[14] >>> 24)
    vshl.i32    q3, q1, #7                      //  127  blocks 1 to 2, round 3: b' = b << 7
    vswp        d4, d5                          //  127  blocks 1 to 2, round 3: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    eor         r6, r8, r6, ror #25             //  128  block 3, round 4: x[6] = x[11] ^ (x[6] >>> 25)
    veor        q15, q15, q13                   //  128  blocks 1 to 2, round 3: b = b' ^ x[8,10]
    vswp        d26, d27                        //  129  blocks 1 to 2, round 3: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vsra.u32    q3, q1, #25                     //  129  blocks 1 to 2, round 3: x[5,7] = b' + (b >> 25)
    vadd.i32    q8, q8, q0                      //  130  block 0, round 4: a += b'
    add         r0, r0, r4, ror #20             //  130  block 3, round 4: x[0] += x[5] >>> 20
    vshl.i32    q1, q15, #7                     //  131  blocks 1 to 2, round 3: b' = b << 7
    vsra.u32    q1, q15, #25                    //  132  blocks 1 to 2, round 3: x[4,6] = b' + (b >> 25)
    veor        q15, q4, q8                     //  133  block 0, round 4: d = (low, high) ^ a
    eor         r3, r0, r3, ror #16             //  132  block 3, round 4: x[15] = x[0] ^ (x[15] >>> 16)
    add         lr, lr, r6, ror #20             //  133  block 3, round 4: x[1] += x[6] >>> 20
    vadd.i32    q11, q11, q3                    //  134  blocks 1 to 2, round 4: a = x[0,2] + x[5,7]
    eor         r1, lr, r1, ror #16             //  134  block 3, round 4: x[12] = x[1] ^ (x[12] >>> 16)
    veor        q12, q12, q11                   //  136  blocks 1 to 2, round 4: d = x[15,13] ^ a
    vrev32.16   q15, q15                        //  136  block 0, round 4: d = vrev32(d)
    add         r10, r10, r3, ror #24           //  135  block 3, round 4: x[10] += x[15] >>> 24
    vadd.i32    q9, q9, q15                     //  137  block 0, round 4: c += d
    str         r10, [sp, #104]                 //  136  block 3, round 4: store x[10] to integer block
    vadd.i32    q10, q10, q1                    //  138  blocks 1 to 2, round 4: a = x[3,1] + x[4,6]
    vrev32.16   q12, q12                        //  139  blocks 1 to 2, round 4: d = vrev32(d)
    eor         r4, r10, r4, ror #20            //  138  block 3, round 4: x[5] = x[10] ^ (x[5] >>> 20)
    add         r8, r8, r1, ror #24             //  138  block 3, round 4: x[11] += x[12] >>> 24
    veor        q0, q0, q9                      //  139  block 0, round 4: b = b' ^ c
    veor        q2, q2, q10                     //  140  blocks 1 to 2, round 4: d = x[14,12] ^ a
    eor         r6, r8, r6, ror #20             //  140  block 3, round 4: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r10, [sp, #100]                 //  140  block 3, round 4: load x[9] from integer block
    str         r8, [sp, #108]                  //  141  block 3, round 4: store x[11] to integer block
    add         r12, r12, r9, ror #25           //  141  block 3, round 4: x[2] += x[7] >>> 25
    eor         r8, r12, r11, ror #24           //  142  block 3, round 4: x[13] = x[2] ^ (x[13] >>> 24)
    vadd.i32    q13, q13, q12                   //  141  blocks 1 to 2, round 4: c = x[10,8] + d
    add         r10, r10, r7, ror #16           //  143  block 3, round 4: x[9] += x[14] >>> 16
    ldr         r11, [sp, #96]                  //  143  block 3, round 4: load x[8] from integer block
    eor         r2, r10, r2, ror #25            //  144  block 3, round 4: x[4] = x[9] ^ (x[4] >>> 25)
    add         lr, lr, r4, ror #25             //  144  block 3, round 5: x[1] += x[5] >>> 25
    vshl.i32    q4, q0, #12                     //  142  block 0, round 4: b' = b << 12
    vrev32.16   q2, q2                          //  143  blocks 1 to 2, round 4: d = vrev32(d)
    add         r11, r11, r8, ror #16           //  146  block 3, round 4: x[8] += x[13] >>> 16
    veor        q3, q3, q13                     //  143  blocks 1 to 2, round 4: b = x[5,7] ^ c
    vsra.u32    q4, q0, #20                     //  144  block 0, round 4: b' += b >> 20
    add         r5, r5, r2, ror #20             //  147  block 3, round 4: x[3] += x[4] >>> 20
    eor         r7, r5, r7, ror #16             //  148  block 3, round 4: x[14] = x[3] ^ (x[14] >>> 16)
    vadd.i32    q14, q14, q2                    //  145  blocks 1 to 2, round 4: c = x[9,11] + d
    vshl.i32    q0, q3, #12                     //  146  blocks 1 to 2, round 4: b' = b << 12
    eor         r9, r11, r9, ror #25            //  149  block 3, round 4: x[7] = x[8] ^ (x[7] >>> 25)
    veor        q1, q1, q14                     //  147  blocks 1 to 2, round 4: b = x[4,6] ^ c
    vsra.u32    q0, q3, #20                     //  148  blocks 1 to 2, round 4: b' += b >> 20
    vadd.i32    q8, q8, q4                      //  149  block 0, round 4: a += b'
    add         r10, r10, r7, ror #24           //  151  block 3, round 4: x[9] += x[14] >>> 24
    vshl.i32    q3, q1, #12                     //  150  blocks 1 to 2, round 4: b' = b << 12
    eor         r2, r10, r2, ror #20            //  152  block 3, round 4: x[4] = x[9] ^ (x[4] >>> 20)
    veor        q15, q15, q8                    //  151  block 0, round 4: d ^= a
    vsra.u32    q3, q1, #20                     //  152  blocks 1 to 2, round 4: b' += b >> 20
    vadd.i32    q11, q11, q0                    //  153  blocks 1 to 2, round 4: x[0,2] = a + b'
    add         r0, r0, r2, ror #25             //  154  block 3, round 5: x[0] += x[4] >>> 25
    vshl.i32    q1, q15, #8                     //  154  block 0, round 4: d' = d << 8
    add         r12, r12, r9, ror #20           //  155  block 3, round 4: x[2] += x[7] >>> 20
    eor         r8, r12, r8, ror #16            //  156  block 3, round 4: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q12, q12, q11                   //  155  blocks 1 to 2, round 4: d ^= x[0,2]
    vsra.u32    q1, q15, #24                    //  156  block 0, round 4: d' += d >> 24
    vext.8      q8, q8, q8, #4                  //  156  block 0, round 4: a = vext(a, a, 4)
    vadd.i32    q10, q10, q3                    //  157  blocks 1 to 2, round 4: x[3,1] = a + b'
    vshl.i32    q15, q12, #8                    //  158  blocks 1 to 2, round 4: d' = d << 8
    eor         r1, r0, r1, ror #24             //  159  block 3, round 5: x[12] = x[0] ^ (x[12] >>> 24)
    veor        q2, q2, q10                     //  159  blocks 1 to 2, round 4: d ^= x[3,1]
    add         r11, r11, r8, ror #24           //  160  block 3, round 4: x[8] += x[13] >>> 24
    vsra.u32    q15, q12, #24                   //  160  blocks 1 to 2, round 4: x[15,13] = d' + (d >> 24)
    vadd.i32    q9, q9, q1                      //  161  block 0, round 4: c += d'
    eor         r8, lr, r8, ror #24             //  161  block 3, round 5: x[13] = x[1] ^ (x[13] >>> 24)
    add         r12, r12, r6, ror #25           //  162  block 3, round 5: x[2] += x[6] >>> 25
    vshl.i32    q12, q2, #8                     //  162  blocks 1 to 2, round 4: d' = d << 8
    veor        q4, q4, q9                      //  163  block 0, round 4: b = b' ^ c
    add         r10, r10, r8, ror #16           //  163  block 3, round 5: x[9] += x[13] >>> 16
    vswp        d20, d21                        //  163  blocks 1 to 2, round 4: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    vsra.u32    q12, q2, #24                    //  164  blocks 1 to 2, round 4: x[14,12] = d' + (d >> 24)
    vswp        d2, d3                          //  164  block 0, round 4: low, high = vswp(d', d'')
    eor         r9, r11, r9, ror #20            //  165  block 3, round 4: x[7] = x[8] ^ (x[7] >>> 20)
    vadd.i32    q13, q13, q15                   //  165  blocks 1 to 2, round 4: x[10,8] = c + x[15,13]
    eor         r4, r10, r4, ror #25            //  166  block 3, round 5: x[5] = x[9] ^ (x[5] >>> 25)
    vswp        d30, d31                        //  166  blocks 1 to 2, round 4: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vshl.i32    q2, q4, #7                      //  166  block 0, round 4: b' = b << 7
    veor        q0, q0, q13                     //  167  blocks 1 to 2, round 4: b = b' ^ x[10,8]
    vsra.u32    q2, q4, #25                     //  168  block 0, round 4: b' += b >> 25
    add         r5, r5, r9, ror #25             //  169  block 3, round 5: x[3] += x[7] >>> 25
    vadd.i32    q14, q14, q12                   //  169  blocks 1 to 2, round 4: x[9,11] = c + x[14,12]
    add         r11, r11, r1, ror #16           //  170  block 3, round 5: x[8] += x[12] >>> 16
    vshl.i32    q4, q0, #7                      //  170  blocks 1 to 2, round 4: b' = b << 7
    vext.8      q9, q9, q9, #12                 //  170  block 0, round 4: c = vext(c, c, 12)
    veor        q3, q3, q14                     //  171  blocks 1 to 2, round 4: b = b' ^ x[9,11]
    vsra.u32    q4, q0, #25                     //  172  blocks 1 to 2, round 4: x[5,7] = b' + (b >> 25)
    add         lr, lr, r4, ror #20             //  172  block 3, round 5: x[1] += x[5] >>> 20
    eor         r7, r12, r7, ror #24            //  173  block 3, round 5: x[14] = x[2] ^ (x[14] >>> 24)
    vadd.i32    q8, q8, q2                      //  173  block 0, round 5: a += b'
    eor         r2, r11, r2, ror #25            //  174  block 3, round 5: x[4] = x[8] ^ (x[4] >>> 25)
    eor         r8, lr, r8, ror #16             //  174  block 3, round 5: x[13] = x[1] ^ (x[13] >>> 16)
    vswp        d24, d25                        //  173  blocks 1 to 2, round 4: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vshl.i32    q0, q3, #7                      //  174  blocks 1 to 2, round 4: b' = b << 7
    vswp        d26, d27                        //  174  blocks 1 to 2, round 4: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vsra.u32    q0, q3, #25                     //  175  blocks 1 to 2, round 4: x[4,6] = b' + (b >> 25)
    add         r10, r10, r8, ror #24           //  177  block 3, round 5: x[9] += x[13] >>> 24
    add         r0, r0, r2, ror #20             //  177  block 3, round 5: x[0] += x[4] >>> 20
    veor        q1, q1, q8                      //  176  block 0, round 5: d = (low, high) ^ a
    vadd.i32    q10, q10, q4                    //  177  blocks 1 to 2, round 5: a = x[1,3] + x[5,7]
    veor        q15, q15, q10                   //  179  blocks 1 to 2, round 5: d = x[13,15] ^ a
    eor         r1, r0, r1, ror #16             //  179  block 3, round 5: x[12] = x[0] ^ (x[12] >>> 16)
    vrev32.16   q1, q1                          //  179  block 0, round 5: d = vrev32(d)
    vadd.i32    q9, q9, q1                      //  180  block 0, round 5: c += d
    str         r10, [sp, #100]                 //  181  block 3, round 5: store x[9] to integer block
    vadd.i32    q11, q11, q0                    //  181  blocks 1 to 2, round 5: a = x[0,2] + x[4,6]
    eor         r4, r10, r4, ror #20            //  182  block 3, round 5: x[5] = x[9] ^ (x[5] >>> 20)
    ldr         r10, [sp, #104]                 //  182  block 3, round 5: load x[10] from integer block
    veor        q2, q2, q9                      //  182  block 0, round 5: b = b' ^ c
    vrev32.16   q15, q15                        //  182  blocks 1 to 2, round 5: d = vrev32(d)
    add         r11, r11, r1, ror #24           //  184  block 3, round 5: x[8] += x[12] >>> 24
    add         r10, r10, r7, ror #16           //  184  block 3, round 5: x[10] += x[14] >>> 16
    eor         r3, r5, r3, ror #24             //  185  block 3, round 5: x[15] = x[3] ^ (x[15] >>> 24)
    veor        q12, q12, q11                   //  183  blocks 1 to 2, round 5: d = x[12,14] ^ a
    vadd.i32    q14, q14, q15                   //  184  blocks 1 to 2, round 5: c = x[9,11] + d
    vshl.i32    q3, q2, #12                     //  185  block 0, round 5: b' = b << 12
    str         r11, [sp, #96]                  //  187  block 3, round 5: store x[8] to integer block
    eor         r6, r10, r6, ror #25            //  187  block 3, round 5: x[6] = x[10] ^ (x[6] >>> 25)
    veor        q4, q4, q14                     //  186  blocks 1 to 2, round 5: b = x[5,7] ^ c
    eor         r2, r11, r2, ror #20            //  188  block 3, round 5: x[4] = x[8] ^ (x[4] >>> 20)
    vsra.u32    q3, q2, #20                     //  187  block 0, round 5: b' += b >> 20
    vrev32.16   q12, q12                        //  187  blocks 1 to 2, round 5: d = vrev32(d)
    vadd.i32    q13, q13, q12                   //  188  blocks 1 to 2, round 5: c = x[8,10] + d
    vshl.i32    q2, q4, #12                     //  189  blocks 1 to 2, round 5: b' = b << 12
    veor        q0, q0, q13                     //  190  blocks 1 to 2, round 5: b = x[4,6] ^ c
    ldr         r11, [sp, #108]                 //  191  block 3, round 5: load x[11] from integer block
    add         r12, r12, r6, ror #20           //  192  block 3, round 5: x[2] += x[6] >>> 20
    vsra.u32    q2, q4, #20                     //  191  blocks 1 to 2, round 5: b' += b >> 20
    vadd.i32    q8, q8, q3                      //  192  block 0, round 5: a += b'
    vshl.i32    q4, q0, #12                     //  193  blocks 1 to 2, round 5: b' = b << 12
    veor        q1, q1, q8                      //  194  block 0, round 5: d ^= a
    vsra.u32    q4, q0, #20                     //  195  blocks 1 to 2, round 5: b' += b >> 20
    add         r0, r0, r4, ror #25             //  195  block 3, round 6: x[0] += x[5] >>> 25
    add         r11, r11, r3, ror #16           //  195  block 3, round 5: x[11] += x[15] >>> 16
    eor         r7, r12, r7, ror #16            //  196  block 3, round 5: x[14] = x[2] ^ (x[14] >>> 16)
    vadd.i32    q10, q10, q2                    //  196  blocks 1 to 2, round 5: x[1,3] = a + b'
    vshl.i32    q0, q1, #8                      //  197  block 0, round 5: d' = d << 8
    eor         r9, r11, r9, ror #25            //  197  block 3, round 5: x[7] = x[11] ^ (x[7] >>> 25)
    veor        q15, q15, q10                   //  198  blocks 1 to 2, round 5: d ^= x[1,3]
    vsra.u32    q0, q1, #24                     //  199  block 0, round 5: d' += d >> 24
    vadd.i32    q11, q11, q4                    //  200  blocks 1 to 2, round 5: x[0,2] = a + b'
    vshl.i32    q1, q15, #8                     //  201  blocks 1 to 2, round 5: d' = d << 8
    add         r5, r5, r9, ror #20             //  200  block 3, round 5: x[3] += x[7] >>> 20
    add         r10, r10, r7, ror #24           //  200  block 3, round 5: x[10] += x[14] >>> 24
    eor         r3, r5, r3, ror #16             //  201  block 3, round 5: x[15] = x[3] ^ (x[15] >>> 16)
    add         r5, r5, r2, ror #25             //  201  block 3, round 6: x[3] += x[4] >>> 25
    eor         r6, r10, r6, ror #20            //  202  block 3, round 5: x[6] = x[10] ^ (x[6] >>> 20)
    veor        q12, q12, q11                   //  202  blocks 1 to 2, round 5: d ^= x[0,2]
    add         r11, r11, r3, ror #24           //  203  block 3, round 5: x[11] += x[15] >>> 24
    vsra.u32    q1, q15, #24                    //  203  blocks 1 to 2, round 5: x[13,15] = d' + (d >> 24)
    eor         r9, r11, r9, ror #20            //  204  block 3, round 5: x[7] = x[11] ^ (x[7] >>> 20)
    vswp        d20, d21                        //  203  blocks 1 to 2, round 5: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    add         lr, lr, r6, ror #25             //  205  block 3, round 6: x[1] += x[6] >>> 25
    eor         r7, r5, r7, ror #24             //  205  block 3, round 6: x[14] = x[3] ^ (x[14] >>> 24)
    eor         r3, r0, r3, ror #24             //  206  block 3, round 6: x[15] = x[0] ^ (x[15] >>> 24)
    vadd.i32    q9, q9, q0                      //  204  block 0, round 5: c += d'
    eor         r1, lr, r1, ror #24             //  207  block 3, round 6: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q15, q12, #8                    //  205  blocks 1 to 2, round 5: d' = d << 8
    vswp        d0, d1                          //  205  block 0, round 5: low, high = vswp(d', d'')
    veor        q3, q3, q9                      //  206  block 0, round 5: b = b' ^ c
    add         r10, r10, r3, ror #16           //  209  block 3, round 6: x[10] += x[15] >>> 16
    vsra.u32    q15, q12, #24                   //  207  blocks 1 to 2, round 5: x[12,14] = d' + (d >> 24)
    add         r11, r11, r1, ror #16           //  210  block 3, round 6: x[11] += x[12] >>> 16
    eor         r4, r10, r4, ror #25            //  210  block 3, round 6: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r6, r11, r6, ror #25            //  211  block 3, round 6: x[6] = x[11] ^ (x[6] >>> 25)
    add         r12, r12, r9, ror #25           //  211  block 3, round 6: x[2] += x[7] >>> 25
    vext.8      q8, q8, q8, #12                 //  207  block 0, round 5: a = vext(a, a, 12)
    vadd.i32    q12, q14, q1                    //  208  blocks 1 to 2, round 5: x[9,11] = c + x[13,15]
    vshl.i32    q14, q3, #7                     //  209  block 0, round 5: b' = b << 7
    eor         r8, r12, r8, ror #24            //  213  block 3, round 6: x[13] = x[2] ^ (x[13] >>> 24)
    veor        q2, q2, q12                     //  210  blocks 1 to 2, round 5: b = b' ^ x[9,11]
    vext.8      q9, q9, q9, #4                  //  210  block 0, round 5: c = vext(c, c, 4)
    add         r0, r0, r4, ror #20             //  215  block 3, round 6: x[0] += x[5] >>> 20
    vsra.u32    q14, q3, #25                    //  211  block 0, round 5: b' += b >> 25
    eor         r3, r0, r3, ror #16             //  216  block 3, round 6: x[15] = x[0] ^ (x[15] >>> 16)
    vadd.i32    q13, q13, q15                   //  212  blocks 1 to 2, round 5: x[8,10] = c + x[12,14]
    vswp        d2, d3                          //  212  blocks 1 to 2, round 5: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vshl.i32    q3, q2, #7                      //  213  blocks 1 to 2, round 5: b' = b << 7
    veor        q4, q4, q13                     //  214  blocks 1 to 2, round 5: b = b' ^ x[8,10]
    add         lr, lr, r6, ror #20             //  218  block 3, round 6: x[1] += x[6] >>> 20
    add         r10, r10, r3, ror #24           //  219  block 3, round 6: x[10] += x[15] >>> 24
    eor         r1, lr, r1, ror #16             //  219  block 3, round 6: x[12] = x[1] ^ (x[12] >>> 16)
    vsra.u32    q3, q2, #25                     //  215  blocks 1 to 2, round 5: x[5,7] = b' + (b >> 25)
    vadd.i32    q8, q8, q14                     //  216  block 0, round 6: a += b'
    str         r10, [sp, #104]                 //  221  block 3, round 6: store x[10] to integer block
    vswp        d26, d27                        //  216  blocks 1 to 2, round 5: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    eor         r4, r10, r4, ror #20            //  222  block 3, round 6: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r10, [sp, #96]                  //  222  block 3, round 6: load x[8] from integer block
    vshl.i32    q2, q4, #7                      //  217  blocks 1 to 2, round 5: b' = b << 7
    add         r11, r11, r1, ror #24           //  223  block 3, round 6: x[11] += x[12] >>> 24
    vsra.u32    q2, q4, #25                     //  218  blocks 1 to 2, round 5: x[4,6] = b' + (b >> 25)
    veor        q0, q0, q8                      //  219  block 0, round 6: d = (low, high) ^ a
    vswp        d30, d31                        //  219  blocks 1 to 2, round 5: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    add         r10, r10, r8, ror #16           //  225  block 3, round 6: x[8] += x[13] >>> 16
    vadd.i32    q11, q11, q3                    //  220  blocks 1 to 2, round 6: a = x[0,2] + x[5,7]
    vrev32.16   q0, q0                          //  222  block 0, round 6: d = vrev32(d)
    veor        q1, q1, q11                     //  222  blocks 1 to 2, round 6: d = x[15,13] ^ a
    str         r11, [sp, #108]                 //  227  block 3, round 6: store x[11] to integer block
    eor         r6, r11, r6, ror #20            //  228  block 3, round 6: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r11, [sp, #100]                 //  228  block 3, round 6: load x[9] from integer block
    vadd.i32    q9, q9, q0                      //  223  block 0, round 6: c += d
    vadd.i32    q10, q10, q2                    //  224  blocks 1 to 2, round 6: a = x[3,1] + x[4,6]
    vrev32.16   q1, q1                          //  225  blocks 1 to 2, round 6: d = vrev32(d)
    add         r11, r11, r7, ror #16           //  230  block 3, round 6: x[9] += x[14] >>> 16
    veor        q14, q14, q9                    //  225  block 0, round 6: b = b' ^ c
    eor         r2, r11, r2, ror #25            //  231  block 3, round 6: x[4] = x[9] ^ (x[4] >>> 25)
    veor        q15, q15, q10                   //  226  blocks 1 to 2, round 6: d = x[14,12] ^ a
    vadd.i32    q13, q13, q1                    //  227  blocks 1 to 2, round 6: c = x[10,8] + d
    vshl.i32    q4, q14, #12                    //  228  block 0, round 6: b' = b << 12
    add         r5, r5, r2, ror #20             //  233  block 3, round 6: x[3] += x[4] >>> 20
    veor        q3, q3, q13                     //  229  blocks 1 to 2, round 6: b = x[5,7] ^ c
    eor         r9, r10, r9, ror #25            //  234  block 3, round 6: x[7] = x[8] ^ (x[7] >>> 25)
    vrev32.16   q15, q15                        //  229  blocks 1 to 2, round 6: d = vrev32(d)
    vsra.u32    q4, q14, #20                    //  230  block 0, round 6: b' += b >> 20
    vadd.i32    q12, q12, q15                   //  231  blocks 1 to 2, round 6: c = x[9,11] + d
    eor         r7, r5, r7, ror #16             //  236  block 3, round 6: x[14] = x[3] ^ (x[14] >>> 16)
    vshl.i32    q14, q3, #12                    //  232  blocks 1 to 2, round 6: b' = b << 12
    veor        q2, q2, q12                     //  233  blocks 1 to 2, round 6: b = x[4,6] ^ c
    vsra.u32    q14, q3, #20                    //  234  blocks 1 to 2, round 6: b' += b >> 20
    add         lr, lr, r4, ror #25             //  238  block 3, round 7: x[1] += x[5] >>> 25
    add         r11, r11, r7, ror #24           //  239  block 3, round 6: x[9] += x[14] >>> 24
    vadd.i32    q8, q8, q4                      //  235  block 0, round 6: a += b'
    add         r12, r12, r9, ror #20           //  240  block 3, round 6: x[2] += x[7] >>> 20
    vshl.i32    q3, q2, #12                     //  236  blocks 1 to 2, round 6: b' = b << 12
    veor        q0, q0, q8                      //  237  block 0, round 6: d ^= a
    eor         r2, r11, r2, ror #20            //  241  block 3, round 6: x[4] = x[9] ^ (x[4] >>> 20)
    eor         r8, r12, r8, ror #16            //  242  block 3, round 6: x[13] = x[2] ^ (x[13] >>> 16)
    vsra.u32    q3, q2, #20                     //  238  blocks 1 to 2, round 6: b' += b >> 20
    vadd.i32    q11, q11, q14                   //  239  blocks 1 to 2, round 6: x[0,2] = a + b'
    vshl.i32    q2, q0, #8                      //  240  block 0, round 6: d' = d << 8
    add         r10, r10, r8, ror #24           //  244  block 3, round 6: x[8] += x[13] >>> 24
    eor         r8, lr, r8, ror #24             //  244  block 3, round 7: x[13] = x[1] ^ (x[13] >>> 24)
    veor        q1, q1, q11                     //  241  blocks 1 to 2, round 6: d ^= x[0,2]
    add         r0, r0, r2, ror #25             //  245  block 3, round 7: x[0] += x[4] >>> 25
    eor         r1, r0, r1, ror #24             //  246  block 3, round 7: x[12] = x[0] ^ (x[12] >>> 24)
    eor         r9, r10, r9, ror #20            //  246  block 3, round 6: x[7] = x[8] ^ (x[7] >>> 20)
    add         r12, r12, r6, ror #25           //  247  block 3, round 7: x[2] += x[6] >>> 25
    vsra.u32    q2, q0, #24                     //  242  block 0, round 6: d' += d >> 24
    add         r10, r10, r1, ror #16           //  248  block 3, round 7: x[8] += x[12] >>> 16
    vadd.i32    q10, q10, q3                    //  243  blocks 1 to 2, round 6: x[3,1] = a + b'
    vext.8      q8, q8, q8, #4                  //  243  block 0, round 6: a = vext(a, a, 4)
    add         r11, r11, r8, ror #16           //  249  block 3, round 7: x[9] += x[13] >>> 16
    vshl.i32    q0, q1, #8                      //  244  blocks 1 to 2, round 6: d' = d << 8
    veor        q15, q15, q10                   //  245  blocks 1 to 2, round 6: d ^= x[3,1]
    eor         r2, r10, r2, ror #25            //  251  block 3, round 7: x[4] = x[8] ^ (x[4] >>> 25)
    vsra.u32    q0, q1, #24                     //  246  blocks 1 to 2, round 6: x[15,13] = d' + (d >> 24)
    vadd.i32    q9, q9, q2                      //  247  block 0, round 6: c += d'
    vshl.i32    q1, q15, #8                     //  248  blocks 1 to 2, round 6: d' = d << 8
    vswp        d20, d21                        //  248  blocks 1 to 2, round 6: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    veor        q4, q4, q9                      //  249  block 0, round 6: b = b' ^ c
    add         r5, r5, r9, ror #25             //  254  block 3, round 7: x[3] += x[7] >>> 25
    vsra.u32    q1, q15, #24                    //  250  blocks 1 to 2, round 6: x[14,12] = d' + (d >> 24)
    add         r0, r0, r2, ror #20             //  255  block 3, round 7: x[0] += x[4] >>> 20
    vext.8      q9, q9, q9, #12                 //  250  block 0, round 6: c = vext(c, c, 12)
    vshl.i32    q15, q4, #7                     //  252  block 0, round 6: b' = b << 7
    eor         r3, r5, r3, ror #24             //  256  block 3, round 7: x[15] = x[3] ^ (x[15] >>> 24)
    vswp        d4, d5                          //  252  block 0, round 6: low, high = vswp(d', d'')
    eor         r4, r11, r4, ror #25            //  257  block 3, round 7: x[5] = x[9] ^ (x[5] >>> 25)
    vsra.u32    q15, q4, #25                    //  253  block 0, round 6: b' += b >> 25
    vadd.i32    q13, q13, q0                    //  254  blocks 1 to 2, round 6: x[10,8] = c + x[15,13]
    vswp        d0, d1                          //  254  blocks 1 to 2, round 6: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    add         lr, lr, r4, ror #20             //  259  block 3, round 7: x[1] += x[5] >>> 20
    eor         r7, r12, r7, ror #24            //  260  block 3, round 7: x[14] = x[2] ^ (x[14] >>> 24)
    eor         r1, r0, r1, ror #16             //  260  block 3, round 7: x[12] = x[0] ^ (x[12] >>> 16)
    vadd.i32    q12, q12, q1                    //  255  blocks 1 to 2, round 6: x[9,11] = c + x[14,12]
    veor        q14, q14, q13                   //  256  blocks 1 to 2, round 6: b = b' ^ x[10,8]
    veor        q3, q3, q12                     //  257  blocks 1 to 2, round 6: b = b' ^ x[9,11]
    vswp        d26, d27                        //  257  blocks 1 to 2, round 6: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vadd.i32    q8, q8, q15                     //  258  block 0, round 7: a += b'
    add         r10, r10, r1, ror #24           //  263  block 3, round 7: x[8] += x[12] >>> 24
    vswp        d2, d3                          //  258  blocks 1 to 2, round 6: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    veor        q2, q2, q8                      //  260  block 0, round 7: d = (low, high) ^ a
    eor         r8, lr, r8, ror #16             //  265  block 3, round 7: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q4, q14, #7                     //  261  blocks 1 to 2, round 6: b' = b << 7
    vsra.u32    q4, q14, #25                    //  262  blocks 1 to 2, round 6: x[5,7] = b' + (b >> 25)
    eor         r2, r10, r2, ror #20            //  266  block 3, round 7: x[4] = x[8] ^ (x[4] >>> 20)
    vrev32.16   q14, q2                         //  263  block 0, round 7: d = vrev32(d)
    add         r11, r11, r8, ror #24           //  267  block 3, round 7: x[9] += x[13] >>> 24
    vshl.i32    q2, q3, #7                      //  263  blocks 1 to 2, round 6: b' = b << 7
    vadd.i32    q9, q9, q14                     //  264  block 0, round 7: c += d
    eor         r4, r11, r4, ror #20            //  269  block 3, round 7: x[5] = x[9] ^ (x[5] >>> 20)
    str         r10, [sp, #96]                  //  269  block 3, round 7: store x[8] to integer block
    vsra.u32    q2, q3, #25                     //  265  blocks 1 to 2, round 6: x[4,6] = b' + (b >> 25)
    ldr         r10, [sp, #104]                 //  270  block 3, round 7: load x[10] from integer block
    veor        q15, q15, q9                    //  266  block 0, round 7: b = b' ^ c
    str         r11, [sp, #100]                 //  271  block 3, round 7: store x[9] to integer block
    vadd.i32    q10, q10, q4                    //  267  blocks 1 to 2, round 7: a = x[1,3] + x[5,7]
    add         r10, r10, r7, ror #16           //  272  block 3, round 7: x[10] += x[14] >>> 16
    vshl.i32    q3, q15, #12                    //  269  block 0, round 7: b' = b << 12
    ldr         r11, [sp, #108]                 //  273  block 3, round 7: load x[11] from integer block
    eor         r6, r10, r6, ror #25            //  274  block 3, round 7: x[6] = x[10] ^ (x[6] >>> 25)
    vsra.u32    q3, q15, #20                    //  270  block 0, round 7: b' += b >> 20
    add         r0, r0, r4, ror #25             //  275  block 3, round 8: x[0] += x[5] >>> 25
    veor        q15, q0, q10                    //  271  blocks 1 to 2, round 7: d = x[13,15] ^ a
    add         r12, r12, r6, ror #20           //  276  block 3, round 7: x[2] += x[6] >>> 20
    vadd.i32    q11, q11, q2                    //  272  blocks 1 to 2, round 7: a = x[0,2] + x[4,6]
    add         r11, r11, r3, ror #16           //  277  block 3, round 7: x[11] += x[15] >>> 16
    veor        q0, q1, q11                     //  274  blocks 1 to 2, round 7: d = x[12,14] ^ a
    eor         r9, r11, r9, ror #25            //  278  block 3, round 7: x[7] = x[11] ^ (x[7] >>> 25)
    vrev32.16   q15, q15                        //  274  blocks 1 to 2, round 7: d = vrev32(d)
    vadd.i32    q12, q12, q15                   //  275  blocks 1 to 2, round 7: c = x[9,11] + d
    vadd.i32    q8, q8, q3                      //  276  block 0, round 7: a += b'
    add         r5, r5, r9, ror #20             //  280  block 3, round 7: x[3] += x[7] >>> 20
    veor        q1, q4, q12                     //  277  blocks 1 to 2, round 7: b = x[5,7] ^ c
    vrev32.16   q0, q0                          //  277  blocks 1 to 2, round 7: d = vrev32(d)
    eor         r7, r12, r7, ror #16            //  281  block 3, round 7: x[14] = x[2] ^ (x[14] >>> 16)
    veor        q14, q14, q8                    //  278  block 0, round 7: d ^= a
    vadd.i32    q13, q13, q0                    //  279  blocks 1 to 2, round 7: c = x[8,10] + d
    add         r10, r10, r7, ror #24           //  283  block 3, round 7: x[10] += x[14] >>> 24
    eor         r3, r5, r3, ror #16             //  283  block 3, round 7: x[15] = x[3] ^ (x[15] >>> 16)
    vshl.i32    q4, q1, #12                     //  280  blocks 1 to 2, round 7: b' = b << 12
    veor        q2, q2, q13                     //  281  blocks 1 to 2, round 7: b = x[4,6] ^ c
    add         r5, r5, r2, ror #25             //  285  block 3, round 8: x[3] += x[4] >>> 25
    vshl.i32    q5, q14, #8                     //  282  block 0, round 7: d' = d << 8
    add         r11, r11, r3, ror #24           //  286  block 3, round 7: x[11] += x[15] >>> 24
    eor         r6, r10, r6, ror #20            //  286  block 3, round 7: x[6] = x[10] ^ (x[6] >>> 20)
    vsra.u32    q5, q14, #24                    //  283  block 0, round 7: d' += d >> 24
    eor         r3, r0, r3, ror #24             //  287  block 3, round 8: x[15] = x[0] ^ (x[15] >>> 24)
    vsra.u32    q4, q1, #20                     //  284  blocks 1 to 2, round 7: b' += b >> 20
    vext.8      q8, q8, q8, #12                 //  284  block 0, round 7: a = vext(a, a, 12)
    add         lr, lr, r6, ror #25             //  289  block 3, round 8: x[1] += x[6] >>> 25
    vshl.i32    q14, q2, #12                    //  285  blocks 1 to 2, round 7: b' = b << 12
    vsra.u32    q14, q2, #20                    //  286  blocks 1 to 2, round 7: b' += b >> 20
    vadd.i32    q9, q9, q5                      //  288  block 0, round 7: c += d'
    vadd.i32    q10, q10, q4                    //  289  blocks 1 to 2, round 7: x[1,3] = a + b'
    eor         r1, lr, r1, ror #24             //  291  block 3, round 8: x[12] = x[1] ^ (x[12] >>> 24)
    veor        q1, q3, q9                      //  290  block 0, round 7: b = b' ^ c
    eor         r9, r11, r9, ror #20            //  292  block 3, round 7: x[7] = x[11] ^ (x[7] >>> 20)
    veor        q15, q15, q10                   //  291  blocks 1 to 2, round 7: d ^= x[1,3]
    add         r10, r10, r3, ror #16           //  293  block 3, round 8: x[10] += x[15] >>> 16
    add         r11, r11, r1, ror #16           //  294  block 3, round 8: x[11] += x[12] >>> 16
    vadd.i32    q11, q11, q14                   //  292  blocks 1 to 2, round 7: x[0,2] = a + b'
    vshl.i32    q2, q1, #7                      //  293  block 0, round 7: b' = b << 7
    vswp        d10, d11                        //  293  block 0, round 7: low, high = vswp(d', d'')
    eor         r4, r10, r4, ror #25            //  296  block 3, round 8: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r6, r11, r6, ror #25            //  296  block 3, round 8: x[6] = x[11] ^ (x[6] >>> 25)
    add         r12, r12, r9, ror #25           //  297  block 3, round 8: x[2] += x[7] >>> 25
    eor         r7, r5, r7, ror #24             //  297  block 3, round 8: x[14] = x[3] ^ (x[14] >>> 24)
    veor        q0, q0, q11                     //  294  blocks 1 to 2, round 7: d ^= x[0,2]
    add         r0, r0, r4, ror #20             //  298  block 3, round 8: x[0] += x[5] >>> 20
    vsra.u32    q2, q1, #25                     //  295  block 0, round 7: b' += b >> 25
    vshl.i32    q1, q15, #8                     //  296  blocks 1 to 2, round 7: d' = d << 8
    vshl.i32    q3, q0, #8                      //  297  blocks 1 to 2, round 7: d' = d << 8
    eor         r8, r12, r8, ror #24            //  300  block 3, round 8: x[13] = x[2] ^ (x[13] >>> 24)
    add         lr, lr, r6, ror #20             //  301  block 3, round 8: x[1] += x[6] >>> 20
    vsra.u32    q3, q0, #24                     //  298  blocks 1 to 2, round 7: x[12,14] = d' + (d >> 24)
    eor         r3, r0, r3, ror #16             //  302  block 3, round 8: x[15] = x[0] ^ (x[15] >>> 16)
    vsra.u32    q1, q15, #24                    //  299  blocks 1 to 2, round 7: x[13,15] = d' + (d >> 24)
    vadd.i32    q8, q8, q2                      //  300  block 0, round 8: a += b'
    vswp        d20, d21                        //  300  blocks 1 to 2, round 7: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    vext.8      q9, q9, q9, #4                  //  301  block 0, round 7: c = vext(c, c, 4)
    eor         r1, lr, r1, ror #16             //  304  block 3, round 8: x[12] = x[1] ^ (x[12] >>> 16)
    veor        q15, q5, q8                     //  302  block 0, round 8: d = (low, high) ^ a
    add         r10, r10, r3, ror #24           //  305  block 3, round 8: x[10] += x[15] >>> 24
    vadd.i32    q13, q13, q3                    //  303  blocks 1 to 2, round 7: x[8,10] = c + x[12,14]
    vadd.i32    q12, q12, q1                    //  304  blocks 1 to 2, round 7: x[9,11] = c + x[13,15]
    eor         r4, r10, r4, ror #20            //  307  block 3, round 8: x[5] = x[10] ^ (x[5] >>> 20)
    str         r10, [sp, #104]                 //  307  block 3, round 8: store x[10] to integer block
    ldr         r10, [sp, #96]                  //  308  block 3, round 8: load x[8] from integer block
    vswp        d2, d3                          //  305  blocks 1 to 2, round 7: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    veor        q14, q14, q13                   //  305  blocks 1 to 2, round 7: b = b' ^ x[8,10]
    vrev32.16   q15, q15                        //  306  block 0, round 8: d = vrev32(d)
    add         lr, lr, r4, ror #25             //  310  block 3, round 9: x[1] += x[5] >>> 25
    add         r10, r10, r8, ror #16           //  310  block 3, round 8: x[8] += x[13] >>> 16
    eor         r9, r10, r9, ror #25            //  311  block 3, round 8: x[7] = x[8] ^ (x[7] >>> 25)
    veor        q0, q4, q12                     //  306  blocks 1 to 2, round 7: b = b' ^ x[9,11]
    add         r11, r11, r1, ror #24           //  312  block 3, round 8: x[11] += x[12] >>> 24
    vadd.i32    q9, q9, q15                     //  307  block 0, round 8: c += d
    vshl.i32    q4, q14, #7                     //  308  blocks 1 to 2, round 7: b' = b << 7
    vsra.u32    q4, q14, #25                    //  309  blocks 1 to 2, round 7: x[4,6] = b' + (b >> 25)
    add         r12, r12, r9, ror #20           //  314  block 3, round 8: x[2] += x[7] >>> 20
    str         r11, [sp, #108]                 //  314  block 3, round 8: store x[11] to integer block
    veor        q14, q2, q9                     //  310  block 0, round 8: b = b' ^ c
    vswp        d6, d7                          //  310  blocks 1 to 2, round 7: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    eor         r6, r11, r6, ror #20            //  316  block 3, round 8: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r11, [sp, #100]                 //  316  block 3, round 8: load x[9] from integer block
    vshl.i32    q2, q0, #7                      //  311  blocks 1 to 2, round 7: b' = b << 7
    eor         r8, r12, r8, ror #16            //  317  block 3, round 8: x[13] = x[2] ^ (x[13] >>> 16)
    vsra.u32    q2, q0, #25                     //  312  blocks 1 to 2, round 7: x[5,7] = b' + (b >> 25)
    vshl.i32    q0, q14, #12                    //  313  block 0, round 8: b' = b << 12
    vswp        d26, d27                        //  313  blocks 1 to 2, round 7: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vadd.i32    q10, q10, q4                    //  314  blocks 1 to 2, round 8: a = x[3,1] + x[4,6]
    vsra.u32    q0, q14, #20                    //  315  block 0, round 8: b' += b >> 20
    veor        q14, q3, q10                    //  316  blocks 1 to 2, round 8: d = x[14,12] ^ a
    add         r11, r11, r7, ror #16           //  321  block 3, round 8: x[9] += x[14] >>> 16
    vadd.i32    q11, q11, q2                    //  317  blocks 1 to 2, round 8: a = x[0,2] + x[5,7]
    add         r10, r10, r8, ror #24           //  322  block 3, round 8: x[8] += x[13] >>> 24
    vrev32.16   q14, q14                        //  319  blocks 1 to 2, round 8: d = vrev32(d)
    eor         r2, r11, r2, ror #25            //  323  block 3, round 8: x[4] = x[9] ^ (x[4] >>> 25)
    veor        q1, q1, q11                     //  319  blocks 1 to 2, round 8: d = x[15,13] ^ a
    eor         r8, lr, r8, ror #24             //  324  block 3, round 9: x[13] = x[1] ^ (x[13] >>> 24)
    add         r12, r12, r6, ror #25           //  324  block 3, round 9: x[2] += x[6] >>> 25
    vadd.i32    q12, q12, q14                   //  320  blocks 1 to 2, round 8: c = x[9,11] + d
    add         r5, r5, r2, ror #20             //  325  block 3, round 8: x[3] += x[4] >>> 20
    vadd.i32    q8, q8, q0                      //  321  block 0, round 8: a += b'
    veor        q3, q4, q12                     //  322  blocks 1 to 2, round 8: b = x[4,6] ^ c
    veor        q15, q15, q8                    //  323  block 0, round 8: d ^= a
    vrev32.16   q1, q1                          //  323  blocks 1 to 2, round 8: d = vrev32(d)
    vadd.i32    q13, q13, q1                    //  324  blocks 1 to 2, round 8: c = x[10,8] + d
    eor         r9, r10, r9, ror #20            //  328  block 3, round 8: x[7] = x[8] ^ (x[7] >>> 20)
    vshl.i32    q4, q3, #12                     //  325  blocks 1 to 2, round 8: b' = b << 12
    eor         r7, r5, r7, ror #16             //  329  block 3, round 8: x[14] = x[3] ^ (x[14] >>> 16)
    vsra.u32    q4, q3, #20                     //  326  blocks 1 to 2, round 8: b' += b >> 20
    vext.8      q8, q8, q8, #4                  //  326  block 0, round 8: a = vext(a, a, 4)
    veor        q2, q2, q13                     //  327  blocks 1 to 2, round 8: b = x[5,7] ^ c
    vshl.i32    q3, q15, #8                     //  328  block 0, round 8: d' = d << 8
    vsra.u32    q3, q15, #24                    //  329  block 0, round 8: d' += d >> 24
    add         r11, r11, r7, ror #24           //  332  block 3, round 8: x[9] += x[14] >>> 24
    vshl.i32    q15, q2, #12                    //  330  blocks 1 to 2, round 8: b' = b << 12
    vsra.u32    q15, q2, #20                    //  331  blocks 1 to 2, round 8: b' += b >> 20
    vadd.i32    q10, q10, q4                    //  332  blocks 1 to 2, round 8: x[3,1] = a + b'
    veor        q14, q14, q10                   //  334  blocks 1 to 2, round 8: d ^= x[3,1]
    vadd.i32    q9, q9, q3                      //  335  block 0, round 8: c += d'
    eor         r2, r11, r2, ror #20            //  335  block 3, round 8: x[4] = x[9] ^ (x[4] >>> 20)
    add         r11, r11, r8, ror #16           //  336  block 3, round 9: x[9] += x[13] >>> 16
    vswp        d20, d21                        //  335  blocks 1 to 2, round 8: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    vadd.i32    q11, q11, q15                   //  336  blocks 1 to 2, round 8: x[0,2] = a + b'
    add         r0, r0, r2, ror #25             //  337  block 3, round 9: x[0] += x[4] >>> 25
    eor         r4, r11, r4, ror #25            //  338  block 3, round 9: x[5] = x[9] ^ (x[5] >>> 25)
    eor         r1, r0, r1, ror #24             //  338  block 3, round 9: x[12] = x[0] ^ (x[12] >>> 24)
    vswp        d6, d7                          //  336  block 0, round 8: low, high = vswp(d', d'')
    veor        q0, q0, q9                      //  337  block 0, round 8: b = b' ^ c
    add         lr, lr, r4, ror #20             //  340  block 3, round 9: x[1] += x[5] >>> 20
    vshl.i32    q2, q14, #8                     //  338  blocks 1 to 2, round 8: d' = d << 8
    vsra.u32    q2, q14, #24                    //  339  blocks 1 to 2, round 8: x[14,12] = d' + (d >> 24)
    add         r10, r10, r1, ror #16           //  341  block 3, round 9: x[8] += x[12] >>> 16
    eor         r8, lr, r8, ror #16             //  342  block 3, round 9: x[13] = x[1] ^ (x[13] >>> 16)
    eor         r2, r10, r2, ror #25            //  342  block 3, round 9: x[4] = x[8] ^ (x[4] >>> 25)
    veor        q14, q1, q11                    //  340  blocks 1 to 2, round 8: d ^= x[0,2]
    vshl.i32    q1, q0, #7                      //  341  block 0, round 8: b' = b << 7
    vsra.u32    q1, q0, #25                     //  342  block 0, round 8: b' += b >> 25
    vshl.i32    q0, q14, #8                     //  343  blocks 1 to 2, round 8: d' = d << 8
    vsra.u32    q0, q14, #24                    //  344  blocks 1 to 2, round 8: x[15,13] = d' + (d >> 24)
    add         r0, r0, r2, ror #20             //  345  block 3, round 9: x[0] += x[4] >>> 20
    add         r11, r11, r8, ror #24           //  346  block 3, round 9: x[9] += x[13] >>> 24
    vext.8      q9, q9, q9, #12                 //  344  block 0, round 8: c = vext(c, c, 12)
    vadd.i32    q12, q12, q2                    //  345  blocks 1 to 2, round 8: x[9,11] = c + x[14,12]
    eor         r7, r12, r7, ror #24            //  347  block 3, round 9: x[14] = x[2] ^ (x[14] >>> 24)
    veor        q14, q4, q12                    //  347  blocks 1 to 2, round 8: b = b' ^ x[9,11]
    vadd.i32    q8, q8, q1                      //  348  block 0, round 9: a += b'
    eor         r1, r0, r1, ror #16             //  349  block 3, round 9: x[12] = x[0] ^ (x[12] >>> 16)
    vswp        d4, d5                          //  348  blocks 1 to 2, round 8: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vadd.i32    q13, q13, q0                    //  349  blocks 1 to 2, round 8: x[10,8] = c + x[15,13]
    add         r5, r5, r9, ror #25             //  350  block 3, round 9: x[3] += x[7] >>> 25
    veor        q3, q3, q8                      //  350  block 0, round 9: d = (low, high) ^ a
    vshl.i32    q4, q14, #7                     //  351  blocks 1 to 2, round 8: b' = b << 7
    add         r10, r10, r1, ror #24           //  352  block 3, round 9: x[8] += x[12] >>> 24
    str         r10, [sp, #96]                  //  352  block 3, round 9: store x[8] to integer block
    vswp        d0, d1                          //  351  blocks 1 to 2, round 8: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    veor        q15, q15, q13                   //  352  blocks 1 to 2, round 8: b = b' ^ x[10,8]
    str         r11, [sp, #100]                 //  354  block 3, round 9: store x[9] to integer block
    vrev32.16   q3, q3                          //  353  block 0, round 9: d = vrev32(d)
    eor         r4, r11, r4, ror #20            //  355  block 3, round 9: x[5] = x[9] ^ (x[5] >>> 20)
    ldr         r11, [sp, #104]                 //  355  block 3, round 9: load x[10] from integer block
    vsra.u32    q4, q14, #25                    //  353  blocks 1 to 2, round 8: x[4,6] = b' + (b >> 25)
    vadd.i32    q9, q9, q3                      //  354  block 0, round 9: c += d
    add         r11, r11, r7, ror #16           //  357  block 3, round 9: x[10] += x[14] >>> 16
    vshl.i32    q14, q15, #7                    //  355  blocks 1 to 2, round 8: b' = b << 7
    veor        q1, q1, q9                      //  356  block 0, round 9: b = b' ^ c
    eor         r2, r10, r2, ror #20            //  358  block 3, round 9: x[4] = x[8] ^ (x[4] >>> 20)
    ldr         r10, [sp, #108]                 //  359  block 3, round 9: load x[11] from integer block
    eor         r6, r11, r6, ror #25            //  359  block 3, round 9: x[6] = x[10] ^ (x[6] >>> 25)
    eor         r3, r5, r3, ror #24             //  360  block 3, round 9: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q14, q15, #25                   //  357  blocks 1 to 2, round 8: x[5,7] = b' + (b >> 25)
    vadd.i32    q11, q11, q4                    //  358  blocks 1 to 2, round 9: a = x[0,2] + x[4,6]
    vshl.i32    q15, q1, #12                    //  359  block 0, round 9: b' = b << 12
    add         r12, r12, r6, ror #20           //  362  block 3, round 9: x[2] += x[6] >>> 20
    vswp        d26, d27                        //  359  blocks 1 to 2, round 8: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vsra.u32    q15, q1, #20                    //  360  block 0, round 9: b' += b >> 20
    veor        q1, q2, q11                     //  361  blocks 1 to 2, round 9: d = x[12,14] ^ a
    vadd.i32    q10, q10, q14                   //  362  blocks 1 to 2, round 9: a = x[1,3] + x[5,7]
    add         r10, r10, r3, ror #16           //  364  block 3, round 9: x[11] += x[15] >>> 16
    veor        q0, q0, q10                     //  364  blocks 1 to 2, round 9: d = x[13,15] ^ a
    vrev32.16   q1, q1                          //  364  blocks 1 to 2, round 9: d = vrev32(d)
    vadd.i32    q13, q13, q1                    //  365  blocks 1 to 2, round 9: c = x[8,10] + d
    eor         r7, r12, r7, ror #16            //  366  block 3, round 9: x[14] = x[2] ^ (x[14] >>> 16)
    vadd.i32    q8, q8, q15                     //  366  block 0, round 9: a += b'
    eor         r9, r10, r9, ror #25            //  367  block 3, round 9: x[7] = x[11] ^ (x[7] >>> 25)
    vrev32.16   q0, q0                          //  367  blocks 1 to 2, round 9: d = vrev32(d)
    add         r11, r11, r7, ror #24           //  368  block 3, round 9: x[10] += x[14] >>> 24
    veor        q2, q4, q13                     //  367  blocks 1 to 2, round 9: b = x[4,6] ^ c
    add         r5, r5, r9, ror #20             //  369  block 3, round 9: x[3] += x[7] >>> 20
    eor         r3, r5, r3, ror #16             //  370  block 3, round 9: x[15] = x[3] ^ (x[15] >>> 16)
    vadd.i32    q12, q12, q0                    //  368  blocks 1 to 2, round 9: c = x[9,11] + d
    veor        q3, q3, q8                      //  369  block 0, round 9: d ^= a
    veor        q14, q14, q12                   //  370  blocks 1 to 2, round 9: b = x[5,7] ^ c
    add         r0, r0, r4, ror #25             //  372  block 3, round 10: x[0] += x[5] >>> 25
    vshl.i32    q4, q2, #12                     //  371  blocks 1 to 2, round 9: b' = b << 12
    vsra.u32    q4, q2, #20                     //  372  blocks 1 to 2, round 9: b' += b >> 20
    add         r10, r10, r3, ror #24           //  373  block 3, round 9: x[11] += x[15] >>> 24
    add         r5, r5, r2, ror #25             //  374  block 3, round 10: x[3] += x[4] >>> 25
    eor         r3, r0, r3, ror #24             //  374  block 3, round 10: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r9, r10, r9, ror #20            //  375  block 3, round 9: x[7] = x[11] ^ (x[7] >>> 20)
    eor         r6, r11, r6, ror #20            //  375  block 3, round 9: x[6] = x[10] ^ (x[6] >>> 20)
    add         r11, r11, r3, ror #16           //  376  block 3, round 10: x[10] += x[15] >>> 16
    vshl.i32    q2, q3, #8                      //  373  block 0, round 9: d' = d << 8
    vext.8      q8, q8, q8, #12                 //  373  block 0, round 9: a = vext(a, a, 12)
    vshl.i32    q5, q14, #12                    //  374  blocks 1 to 2, round 9: b' = b << 12
    vsra.u32    q5, q14, #20                    //  375  blocks 1 to 2, round 9: b' += b >> 20
    vsra.u32    q2, q3, #24                     //  376  block 0, round 9: d' += d >> 24
    vadd.i32    q11, q11, q4                    //  377  blocks 1 to 2, round 9: x[0,2] = a + b'
    veor        q14, q1, q11                    //  379  blocks 1 to 2, round 9: d ^= x[0,2]
    vadd.i32    q10, q10, q5                    //  380  blocks 1 to 2, round 9: x[1,3] = a + b'
    vadd.i32    q9, q9, q2                      //  381  block 0, round 9: c += d'
    eor         r7, r5, r7, ror #24             //  381  block 3, round 10: x[14] = x[3] ^ (x[14] >>> 24)
    eor         r4, r11, r4, ror #25            //  381  block 3, round 10: x[5] = x[10] ^ (x[5] >>> 25)
    add         lr, lr, r6, ror #25             //  382  block 3, round 10: x[1] += x[6] >>> 25
    vswp        d4, d5                          //  382  block 0, round 9: low, high = vswp(d', d'')
    vshl.i32    q1, q14, #8                     //  382  blocks 1 to 2, round 9: d' = d << 8
    veor        q15, q15, q9                    //  383  block 0, round 9: b = b' ^ c
    eor         r1, lr, r1, ror #24             //  384  block 3, round 10: x[12] = x[1] ^ (x[12] >>> 24)
    add         r0, r0, r4, ror #20             //  384  block 3, round 10: x[0] += x[5] >>> 20
    eor         r3, r0, r3, ror #16             //  385  block 3, round 10: x[15] = x[0] ^ (x[15] >>> 16)
    add         r12, r12, r9, ror #25           //  385  block 3, round 10: x[2] += x[7] >>> 25
    veor        q0, q0, q10                     //  384  blocks 1 to 2, round 9: d ^= x[1,3]
    vsra.u32    q1, q14, #24                    //  385  blocks 1 to 2, round 9: x[12,14] = d' + (d >> 24)
    vshl.i32    q14, q15, #7                    //  386  block 0, round 9: b' = b << 7
    vshl.i32    q3, q0, #8                      //  387  blocks 1 to 2, round 9: d' = d << 8
    add         r10, r10, r1, ror #16           //  388  block 3, round 10: x[11] += x[12] >>> 16
    vsra.u32    q3, q0, #24                     //  388  blocks 1 to 2, round 9: x[13,15] = d' + (d >> 24)
    vsra.u32    q14, q15, #25                   //  389  block 0, round 9: b' += b >> 25
    vadd.i32    q13, q13, q1                    //  390  blocks 1 to 2, round 9: x[8,10] = c + x[12,14]
    add         r11, r11, r3, ror #24           //  390  block 3, round 10: x[10] += x[15] >>> 24
    vswp        d2, d3                          //  391  blocks 1 to 2, round 9: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    eor         r6, r10, r6, ror #25            //  391  block 3, round 10: x[6] = x[11] ^ (x[6] >>> 25)
    vswp        d20, d21                        //  392  blocks 1 to 2, round 9: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    veor        q15, q4, q13                    //  392  blocks 1 to 2, round 9: b = b' ^ x[8,10]
    eor         r4, r11, r4, ror #20            //  392  block 3, round 10: x[5] = x[10] ^ (x[5] >>> 20)
    vadd.i32    q12, q12, q3                    //  393  blocks 1 to 2, round 9: x[9,11] = c + x[13,15]
    str         r11, [sp, #104]                 //  393  block 3, round 10: store x[10] to integer block
    ldr         r11, [sp, #100]                 //  394  block 3, round 10: load x[9] from integer block
    add         lr, lr, r6, ror #20             //  394  block 3, round 10: x[1] += x[6] >>> 20
    vadd.i32    q8, q8, q14                     //  394  block 0, round 10: a += b'
    eor         r8, r12, r8, ror #24            //  395  block 3, round 10: x[13] = x[2] ^ (x[13] >>> 24)
    add         r11, r11, r7, ror #16           //  396  block 3, round 10: x[9] += x[14] >>> 16
    vext.8      q9, q9, q9, #4                  //  394  block 0, round 9: c = vext(c, c, 4)
    eor         r1, lr, r1, ror #16             //  397  block 3, round 10: x[12] = x[1] ^ (x[12] >>> 16)
    veor        q0, q5, q12                     //  395  blocks 1 to 2, round 9: b = b' ^ x[9,11]
    vswp        d26, d27                        //  396  blocks 1 to 2, round 9: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    veor        q2, q2, q8                      //  396  block 0, round 10: d = (low, high) ^ a
    vshl.i32    q4, q15, #7                     //  397  blocks 1 to 2, round 9: b' = b << 7
    eor         r2, r11, r2, ror #25            //  399  block 3, round 10: x[4] = x[9] ^ (x[4] >>> 25)
    add         r10, r10, r1, ror #24           //  400  block 3, round 10: x[11] += x[12] >>> 24
    vshl.i32    q5, q0, #7                      //  398  blocks 1 to 2, round 9: b' = b << 7
    add         r5, r5, r2, ror #20             //  401  block 3, round 10: x[3] += x[4] >>> 20
    vsra.u32    q5, q0, #25                     //  399  blocks 1 to 2, round 9: x[5,7] = b' + (b >> 25)
    vswp        d6, d7                          //  399  blocks 1 to 2, round 9: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    eor         r7, r5, r7, ror #16             //  402  block 3, round 10: x[14] = x[3] ^ (x[14] >>> 16)
    str         r10, [sp, #108]                 //  403  block 3, round 10: store x[11] to integer block
    vrev32.16   q0, q2                          //  400  block 0, round 10: d = vrev32(d)
    add         r11, r11, r7, ror #24           //  404  block 3, round 10: x[9] += x[14] >>> 24
    vsra.u32    q4, q15, #25                    //  400  blocks 1 to 2, round 9: x[4,6] = b' + (b >> 25)
    vadd.i32    q9, q9, q0                      //  401  block 0, round 10: c += d
    eor         r2, r11, r2, ror #20            //  405  block 3, round 10: x[4] = x[9] ^ (x[4] >>> 20)
    eor         r6, r10, r6, ror #20            //  406  block 3, round 10: x[6] = x[11] ^ (x[6] >>> 20)
    veor        q14, q14, q9                    //  403  block 0, round 10: b = b' ^ c
    vadd.i32    q11, q11, q5                    //  404  blocks 1 to 2, round 10: a = x[0,2] + x[5,7]
    ldr         r10, [sp, #96]                  //  407  block 3, round 10: load x[8] from integer block
    vadd.i32    q10, q10, q4                    //  405  blocks 1 to 2, round 10: a = x[3,1] + x[4,6]
    veor        q15, q3, q11                    //  406  blocks 1 to 2, round 10: d = x[15,13] ^ a
    veor        q1, q1, q10                     //  407  blocks 1 to 2, round 10: d = x[14,12] ^ a
    vshl.i32    q2, q14, #12                    //  408  block 0, round 10: b' = b << 12
    vsra.u32    q2, q14, #20                    //  409  block 0, round 10: b' += b >> 20
    add         r10, r10, r8, ror #16           //  410  block 3, round 10: x[8] += x[13] >>> 16
    add         r0, r0, r2, ror #25             //  411  block 3, round 11: x[0] += x[4] >>> 25
    eor         r9, r10, r9, ror #25            //  411  block 3, round 10: x[7] = x[8] ^ (x[7] >>> 25)
    vrev32.16   q14, q15                        //  409  blocks 1 to 2, round 10: d = vrev32(d)
    vadd.i32    q13, q13, q14                   //  410  blocks 1 to 2, round 10: c = x[10,8] + d
    vrev32.16   q15, q1                         //  410  blocks 1 to 2, round 10: d = vrev32(d)
    add         lr, lr, r4, ror #25             //  413  block 3, round 11: x[1] += x[5] >>> 25
    add         r12, r12, r9, ror #20           //  414  block 3, round 10: x[2] += x[7] >>> 20
    vadd.i32    q12, q12, q15                   //  411  blocks 1 to 2, round 10: c = x[9,11] + d
    eor         r8, r12, r8, ror #16            //  415  block 3, round 10: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q1, q5, q13                     //  412  blocks 1 to 2, round 10: b = x[5,7] ^ c
    eor         r1, r0, r1, ror #24             //  416  block 3, round 11: x[12] = x[0] ^ (x[12] >>> 24)
    veor        q3, q4, q12                     //  413  blocks 1 to 2, round 10: b = x[4,6] ^ c
    vadd.i32    q8, q8, q2                      //  414  block 0, round 10: a += b'
    add         r10, r10, r8, ror #24           //  417  block 3, round 10: x[8] += x[13] >>> 24
    vshl.i32    q4, q1, #12                     //  415  blocks 1 to 2, round 10: b' = b << 12
    vsra.u32    q4, q1, #20                     //  416  blocks 1 to 2, round 10: b' += b >> 20
    eor         r9, r10, r9, ror #20            //  419  block 3, round 10: x[7] = x[8] ^ (x[7] >>> 20)
    add         r10, r10, r1, ror #16           //  419  block 3, round 11: x[8] += x[12] >>> 16
    eor         r2, r10, r2, ror #25            //  420  block 3, round 11: x[4] = x[8] ^ (x[4] >>> 25)
    veor        q0, q0, q8                      //  417  block 0, round 10: d ^= a
    vshl.i32    q1, q3, #12                     //  418  blocks 1 to 2, round 10: b' = b << 12
    vsra.u32    q1, q3, #20                     //  419  blocks 1 to 2, round 10: b' += b >> 20
    vext.8      q8, q8, q8, #4                  //  419  block 0, round 10: a = vext(a, a, 4)
    vshl.i32    q3, q0, #8                      //  420  block 0, round 10: d' = d << 8
    add         r0, r0, r2, ror #20             //  423  block 3, round 11: x[0] += x[4] >>> 20
    eor         r8, lr, r8, ror #24             //  423  block 3, round 11: x[13] = x[1] ^ (x[13] >>> 24)
    vsra.u32    q3, q0, #24                     //  421  block 0, round 10: d' += d >> 24
    vadd.i32    q11, q11, q4                    //  422  blocks 1 to 2, round 10: x[0,2] = a + b'
    add         r11, r11, r8, ror #16           //  425  block 3, round 11: x[9] += x[13] >>> 16
    vadd.i32    q10, q10, q1                    //  424  blocks 1 to 2, round 10: x[3,1] = a + b'
    veor        q14, q14, q11                   //  425  blocks 1 to 2, round 10: d ^= x[0,2]
    eor         r4, r11, r4, ror #25            //  426  block 3, round 11: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q9, q9, q3                      //  426  block 0, round 10: c += d'
    eor         r1, r0, r1, ror #16             //  427  block 3, round 11: x[12] = x[0] ^ (x[12] >>> 16)
    vswp        d6, d7                          //  427  block 0, round 10: low, high = vswp(d', d'')
    veor        q15, q15, q10                   //  427  blocks 1 to 2, round 10: d ^= x[3,1]
    veor        q0, q2, q9                      //  428  block 0, round 10: b = b' ^ c
    add         r10, r10, r1, ror #24           //  429  block 3, round 11: x[8] += x[12] >>> 24
    vshl.i32    q2, q14, #8                     //  429  blocks 1 to 2, round 10: d' = d << 8
    vsra.u32    q2, q14, #24                    //  430  blocks 1 to 2, round 10: x[15,13] = d' + (d >> 24)
    add         lr, lr, r4, ror #20             //  431  block 3, round 11: x[1] += x[5] >>> 20
    vshl.i32    q14, q15, #8                    //  431  blocks 1 to 2, round 10: d' = d << 8
    eor         r8, lr, r8, ror #16             //  432  block 3, round 11: x[13] = x[1] ^ (x[13] >>> 16)
    str         r10, [sp, #96]                  //  432  block 3, round 11: store x[8] to integer block
    vshl.i32    q5, q0, #7                      //  432  block 0, round 10: b' = b << 7
    add         r12, r12, r6, ror #25           //  433  block 3, round 11: x[2] += x[6] >>> 25
    eor         r7, r12, r7, ror #24            //  434  block 3, round 11: x[14] = x[2] ^ (x[14] >>> 24)
    vsra.u32    q5, q0, #25                     //  433  block 0, round 10: b' += b >> 25
    add         r5, r5, r9, ror #25             //  435  block 3, round 11: x[3] += x[7] >>> 25
    vext.8      q9, q9, q9, #12                 //  433  block 0, round 10: c = vext(c, c, 12)
    add         r11, r11, r8, ror #24           //  436  block 3, round 11: x[9] += x[13] >>> 24
    vsra.u32    q14, q15, #24                   //  434  blocks 1 to 2, round 10: x[14,12] = d' + (d >> 24)
    eor         r2, r10, r2, ror #20            //  437  block 3, round 11: x[4] = x[8] ^ (x[4] >>> 20)
    vadd.i32    q13, q13, q2                    //  435  blocks 1 to 2, round 10: x[10,8] = c + x[15,13]
    vswp        d20, d21                        //  435  blocks 1 to 2, round 10: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    vswp        d4, d5                          //  436  blocks 1 to 2, round 10: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    veor        q15, q4, q13                    //  437  blocks 1 to 2, round 10: b = b' ^ x[10,8]
    vadd.i32    q8, q8, q5                      //  438  block 0, round 11: a += b'
    ldr         r10, [sp, #104]                 //  440  block 3, round 11: load x[10] from integer block
    eor         r3, r5, r3, ror #24             //  440  block 3, round 11: x[15] = x[3] ^ (x[15] >>> 24)
    str         r11, [sp, #100]                 //  441  block 3, round 11: store x[9] to integer block
    eor         r4, r11, r4, ror #20            //  441  block 3, round 11: x[5] = x[9] ^ (x[5] >>> 20)
    add         r10, r10, r7, ror #16           //  442  block 3, round 11: x[10] += x[14] >>> 16
    vadd.i32    q12, q12, q14                   //  439  blocks 1 to 2, round 10: x[9,11] = c + x[14,12]
    eor         r6, r10, r6, ror #25            //  443  block 3, round 11: x[6] = x[10] ^ (x[6] >>> 25)
    vswp        d26, d27                        //  439  blocks 1 to 2, round 10: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    ldr         r11, [sp, #108]                 //  444  block 3, round 11: load x[11] from integer block
    veor        q0, q3, q8                      //  440  block 0, round 11: d = (low, high) ^ a
    veor        q1, q1, q12                     //  441  blocks 1 to 2, round 10: b = b' ^ x[9,11]
    add         r0, r0, r4, ror #25             //  445  block 3, round 12: x[0] += x[5] >>> 25
    add         r11, r11, r3, ror #16           //  446  block 3, round 11: x[11] += x[15] >>> 16
    vshl.i32    q3, q15, #7                     //  442  blocks 1 to 2, round 10: b' = b << 7
    vsra.u32    q3, q15, #25                    //  443  blocks 1 to 2, round 10: x[5,7] = b' + (b >> 25)
    vrev32.16   q15, q0                         //  443  block 0, round 11: d = vrev32(d)
    vadd.i32    q9, q9, q15                     //  444  block 0, round 11: c += d
    vshl.i32    q0, q1, #7                      //  445  blocks 1 to 2, round 10: b' = b << 7
    add         r12, r12, r6, ror #20           //  449  block 3, round 11: x[2] += x[6] >>> 20
    vswp        d28, d29                        //  445  blocks 1 to 2, round 10: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    eor         r9, r11, r9, ror #25            //  450  block 3, round 11: x[7] = x[11] ^ (x[7] >>> 25)
    veor        q4, q5, q9                      //  446  block 0, round 11: b = b' ^ c
    vsra.u32    q0, q1, #25                     //  447  blocks 1 to 2, round 10: x[4,6] = b' + (b >> 25)
    vadd.i32    q10, q10, q3                    //  448  blocks 1 to 2, round 11: a = x[1,3] + x[5,7]
    vshl.i32    q1, q4, #12                     //  449  block 0, round 11: b' = b << 12
    vsra.u32    q1, q4, #20                     //  450  block 0, round 11: b' += b >> 20
    veor        q2, q2, q10                     //  451  blocks 1 to 2, round 11: d = x[13,15] ^ a
    add         r5, r5, r9, ror #20             //  453  block 3, round 11: x[3] += x[7] >>> 20
    vadd.i32    q11, q11, q0                    //  452  blocks 1 to 2, round 11: a = x[0,2] + x[4,6]
    eor         r3, r5, r3, ror #16             //  454  block 3, round 11: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q14, q14, q11                   //  454  blocks 1 to 2, round 11: d = x[12,14] ^ a
    eor         r7, r12, r7, ror #16            //  455  block 3, round 11: x[14] = x[2] ^ (x[14] >>> 16)
    vrev32.16   q2, q2                          //  454  blocks 1 to 2, round 11: d = vrev32(d)
    vadd.i32    q12, q12, q2                    //  455  blocks 1 to 2, round 11: c = x[9,11] + d
    vadd.i32    q8, q8, q1                      //  456  block 0, round 11: a += b'
    vrev32.16   q14, q14                        //  457  blocks 1 to 2, round 11: d = vrev32(d)
    add         r11, r11, r3, ror #24           //  458  block 3, round 11: x[11] += x[15] >>> 24
    add         r10, r10, r7, ror #24           //  458  block 3, round 11: x[10] += x[14] >>> 24
    eor         r6, r10, r6, ror #20            //  459  block 3, round 11: x[6] = x[10] ^ (x[6] >>> 20)
    veor        q3, q3, q12                     //  457  blocks 1 to 2, round 11: b = x[5,7] ^ c
    vadd.i32    q13, q13, q14                   //  458  blocks 1 to 2, round 11: c = x[8,10] + d
    add         r5, r5, r2, ror #25             //  460  block 3, round 12: x[3] += x[4] >>> 25
    add         lr, lr, r6, ror #25             //  461  block 3, round 12: x[1] += x[6] >>> 25
    veor        q15, q15, q8                    //  459  block 0, round 11: d ^= a
    veor        q0, q0, q13                     //  460  blocks 1 to 2, round 11: b = x[4,6] ^ c
    eor         r1, lr, r1, ror #24             //  462  block 3, round 12: x[12] = x[1] ^ (x[12] >>> 24)
    eor         r9, r11, r9, ror #20            //  463  block 3, round 11: x[7] = x[11] ^ (x[7] >>> 20)
    eor         r3, r0, r3, ror #24             //  463  block 3, round 12: x[15] = x[0] ^ (x[15] >>> 24)
    add         r11, r11, r1, ror #16           //  464  block 3, round 12: x[11] += x[12] >>> 16
    vext.8      q8, q8, q8, #12                 //  460  block 0, round 11: a = vext(a, a, 12)
    vshl.i32    q4, q3, #12                     //  461  blocks 1 to 2, round 11: b' = b << 12
    eor         r6, r11, r6, ror #25            //  465  block 3, round 12: x[6] = x[11] ^ (x[6] >>> 25)
    add         r10, r10, r3, ror #16           //  466  block 3, round 12: x[10] += x[15] >>> 16
    vshl.i32    q5, q15, #8                     //  462  block 0, round 11: d' = d << 8
    vsra.u32    q4, q3, #20                     //  463  blocks 1 to 2, round 11: b' += b >> 20
    eor         r4, r10, r4, ror #25            //  467  block 3, round 12: x[5] = x[10] ^ (x[5] >>> 25)
    add         lr, lr, r6, ror #20             //  468  block 3, round 12: x[1] += x[6] >>> 20
    vsra.u32    q5, q15, #24                    //  464  block 0, round 11: d' += d >> 24
    vshl.i32    q15, q0, #12                    //  465  blocks 1 to 2, round 11: b' = b << 12
    vsra.u32    q15, q0, #20                    //  466  blocks 1 to 2, round 11: b' += b >> 20
    vadd.i32    q10, q10, q4                    //  468  blocks 1 to 2, round 11: x[1,3] = a + b'
    eor         r1, lr, r1, ror #16             //  470  block 3, round 12: x[12] = x[1] ^ (x[12] >>> 16)
    add         r0, r0, r4, ror #20             //  471  block 3, round 12: x[0] += x[5] >>> 20
    vadd.i32    q9, q9, q5                      //  469  block 0, round 11: c += d'
    add         r12, r12, r9, ror #25           //  472  block 3, round 12: x[2] += x[7] >>> 25
    eor         r3, r0, r3, ror #16             //  472  block 3, round 12: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r8, r12, r8, ror #24            //  473  block 3, round 12: x[13] = x[2] ^ (x[13] >>> 24)
    add         r11, r11, r1, ror #24           //  473  block 3, round 12: x[11] += x[12] >>> 24
    veor        q0, q2, q10                     //  470  blocks 1 to 2, round 11: d ^= x[1,3]
    veor        q1, q1, q9                      //  471  block 0, round 11: b = b' ^ c
    vadd.i32    q11, q11, q15                   //  472  blocks 1 to 2, round 11: x[0,2] = a + b'
    vshl.i32    q2, q0, #8                      //  473  blocks 1 to 2, round 11: d' = d << 8
    str         r11, [sp, #108]                 //  476  block 3, round 12: store x[11] to integer block
    vshl.i32    q3, q1, #7                      //  474  block 0, round 11: b' = b << 7
    veor        q14, q14, q11                   //  475  blocks 1 to 2, round 11: d ^= x[0,2]
    vext.8      q9, q9, q9, #4                  //  475  block 0, round 11: c = vext(c, c, 4)
    add         r10, r10, r3, ror #24           //  478  block 3, round 12: x[10] += x[15] >>> 24
    eor         r6, r11, r6, ror #20            //  478  block 3, round 12: x[6] = x[11] ^ (x[6] >>> 20)
    eor         r4, r10, r4, ror #20            //  479  block 3, round 12: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r11, [sp, #96]                  //  479  block 3, round 12: load x[8] from integer block
    vsra.u32    q3, q1, #25                     //  476  block 0, round 11: b' += b >> 25
    eor         r7, r5, r7, ror #24             //  480  block 3, round 12: x[14] = x[3] ^ (x[14] >>> 24)
    str         r10, [sp, #104]                 //  481  block 3, round 12: store x[10] to integer block
    vsra.u32    q2, q0, #24                     //  477  blocks 1 to 2, round 11: x[13,15] = d' + (d >> 24)
    vswp        d10, d11                        //  477  block 0, round 11: low, high = vswp(d', d'')
    ldr         r10, [sp, #100]                 //  482  block 3, round 12: load x[9] from integer block
    vshl.i32    q0, q14, #8                     //  478  blocks 1 to 2, round 11: d' = d << 8
    vsra.u32    q0, q14, #24                    //  479  blocks 1 to 2, round 11: x[12,14] = d' + (d >> 24)
    add         r11, r11, r8, ror #16           //  484  block 3, round 12: x[8] += x[13] >>> 16
    add         r10, r10, r7, ror #16           //  484  block 3, round 12: x[9] += x[14] >>> 16
    vswp        d20, d21                        //  479  blocks 1 to 2, round 11: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r2, r10, r2, ror #25            //  485  block 3, round 12: x[4] = x[9] ^ (x[4] >>> 25)
    vadd.i32    q8, q8, q3                      //  481  block 0, round 12: a += b'
    vadd.i32    q12, q12, q2                    //  482  blocks 1 to 2, round 11: x[9,11] = c + x[13,15]
    vswp        d4, d5                          //  483  blocks 1 to 2, round 11: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    add         r5, r5, r2, ror #20             //  487  block 3, round 12: x[3] += x[4] >>> 20
    eor         r7, r5, r7, ror #16             //  488  block 3, round 12: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q14, q5, q8                     //  483  block 0, round 12: d = (low, high) ^ a
    vadd.i32    q13, q13, q0                    //  484  blocks 1 to 2, round 11: x[8,10] = c + x[12,14]
    veor        q1, q4, q12                     //  485  blocks 1 to 2, round 11: b = b' ^ x[9,11]
    eor         r9, r11, r9, ror #25            //  490  block 3, round 12: x[7] = x[8] ^ (x[7] >>> 25)
    vswp        d0, d1                          //  485  blocks 1 to 2, round 11: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vrev32.16   q14, q14                        //  486  block 0, round 12: d = vrev32(d)
    veor        q15, q15, q13                   //  486  blocks 1 to 2, round 11: b = b' ^ x[8,10]
    vadd.i32    q9, q9, q14                     //  487  block 0, round 12: c += d
    add         r12, r12, r9, ror #20           //  492  block 3, round 12: x[2] += x[7] >>> 20
    vshl.i32    q4, q1, #7                      //  488  blocks 1 to 2, round 11: b' = b << 7
    add         r10, r10, r7, ror #24           //  493  block 3, round 12: x[9] += x[14] >>> 24
    eor         r8, r12, r8, ror #16            //  494  block 3, round 12: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q3, q3, q9                      //  489  block 0, round 12: b = b' ^ c
    vsra.u32    q4, q1, #25                     //  490  blocks 1 to 2, round 11: x[5,7] = b' + (b >> 25)
    vswp        d26, d27                        //  490  blocks 1 to 2, round 11: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vshl.i32    q1, q15, #7                     //  491  blocks 1 to 2, round 11: b' = b << 7
    vshl.i32    q5, q3, #12                     //  492  block 0, round 12: b' = b << 12
    vsra.u32    q5, q3, #20                     //  493  block 0, round 12: b' += b >> 20
    add         r11, r11, r8, ror #24           //  497  block 3, round 12: x[8] += x[13] >>> 24
    eor         r2, r10, r2, ror #20            //  498  block 3, round 12: x[4] = x[9] ^ (x[4] >>> 20)
    vsra.u32    q1, q15, #25                    //  494  blocks 1 to 2, round 11: x[4,6] = b' + (b >> 25)
    add         lr, lr, r4, ror #25             //  499  block 3, round 13: x[1] += x[5] >>> 25
    eor         r9, r11, r9, ror #20            //  499  block 3, round 12: x[7] = x[8] ^ (x[7] >>> 20)
    vadd.i32    q11, q11, q4                    //  495  blocks 1 to 2, round 12: a = x[0,2] + x[5,7]
    veor        q15, q2, q11                    //  497  blocks 1 to 2, round 12: d = x[15,13] ^ a
    vadd.i32    q8, q8, q5                      //  498  block 0, round 12: a += b'
    add         r0, r0, r2, ror #25             //  501  block 3, round 13: x[0] += x[4] >>> 25
    vadd.i32    q10, q10, q1                    //  499  blocks 1 to 2, round 12: a = x[3,1] + x[4,6]
    eor         r8, lr, r8, ror #24             //  502  block 3, round 13: x[13] = x[1] ^ (x[13] >>> 24)
    vrev32.16   q15, q15                        //  500  blocks 1 to 2, round 12: d = vrev32(d)
    veor        q14, q14, q8                    //  500  block 0, round 12: d ^= a
    veor        q0, q0, q10                     //  501  blocks 1 to 2, round 12: d = x[14,12] ^ a
    add         r10, r10, r8, ror #16           //  504  block 3, round 13: x[9] += x[13] >>> 16
    vadd.i32    q13, q13, q15                   //  502  blocks 1 to 2, round 12: c = x[10,8] + d
    eor         r4, r10, r4, ror #25            //  505  block 3, round 13: x[5] = x[9] ^ (x[5] >>> 25)
    add         r12, r12, r6, ror #25           //  506  block 3, round 13: x[2] += x[6] >>> 25
    vshl.i32    q2, q14, #8                     //  503  block 0, round 12: d' = d << 8
    eor         r1, r0, r1, ror #24             //  507  block 3, round 13: x[12] = x[0] ^ (x[12] >>> 24)
    veor        q3, q4, q13                     //  504  blocks 1 to 2, round 12: b = x[5,7] ^ c
    add         lr, lr, r4, ror #20             //  508  block 3, round 13: x[1] += x[5] >>> 20
    vrev32.16   q0, q0                          //  504  blocks 1 to 2, round 12: d = vrev32(d)
    vsra.u32    q2, q14, #24                    //  505  block 0, round 12: d' += d >> 24
    vext.8      q8, q8, q8, #4                  //  505  block 0, round 12: a = vext(a, a, 4)
    add         r11, r11, r1, ror #16           //  510  block 3, round 13: x[8] += x[12] >>> 16
    vadd.i32    q12, q12, q0                    //  506  blocks 1 to 2, round 12: c = x[9,11] + d
    eor         r2, r11, r2, ror #25            //  511  block 3, round 13: x[4] = x[8] ^ (x[4] >>> 25)
    vshl.i32    q14, q3, #12                    //  507  blocks 1 to 2, round 12: b' = b << 12
    add         r5, r5, r9, ror #25             //  512  block 3, round 13: x[3] += x[7] >>> 25
    veor        q1, q1, q12                     //  508  blocks 1 to 2, round 12: b = x[4,6] ^ c
    add         r0, r0, r2, ror #20             //  513  block 3, round 13: x[0] += x[4] >>> 20
    eor         r8, lr, r8, ror #16             //  513  block 3, round 13: x[13] = x[1] ^ (x[13] >>> 16)
    vsra.u32    q14, q3, #20                    //  509  blocks 1 to 2, round 12: b' += b >> 20
    vadd.i32    q9, q9, q2                      //  510  block 0, round 12: c += d'
    vshl.i32    q3, q1, #12                     //  511  blocks 1 to 2, round 12: b' = b << 12
    add         r10, r10, r8, ror #24           //  515  block 3, round 13: x[9] += x[13] >>> 24
    str         r10, [sp, #100]                 //  516  block 3, round 13: store x[9] to integer block
    veor        q4, q5, q9                      //  512  block 0, round 12: b = b' ^ c
    eor         r4, r10, r4, ror #20            //  517  block 3, round 13: x[5] = x[9] ^ (x[5] >>> 20)
    vswp        d4, d5                          //  512  block 0, round 12: low, high = vswp(d', d'')
    vsra.u32    q3, q1, #20                     //  513  blocks 1 to 2, round 12: b' += b >> 20
    vadd.i32    q11, q11, q14                   //  514  blocks 1 to 2, round 12: x[0,2] = a + b'
    vext.8      q9, q9, q9, #12                 //  514  block 0, round 12: c = vext(c, c, 12)
    eor         r1, r0, r1, ror #16             //  519  block 3, round 13: x[12] = x[0] ^ (x[12] >>> 16)
    ldr         r10, [sp, #104]                 //  520  block 3, round 13: load x[10] from integer block
    vshl.i32    q1, q4, #7                      //  515  block 0, round 12: b' = b << 7
    eor         r7, r12, r7, ror #24            //  521  block 3, round 13: x[14] = x[2] ^ (x[14] >>> 24)
    add         r11, r11, r1, ror #24           //  521  block 3, round 13: x[8] += x[12] >>> 24
    veor        q15, q15, q11                   //  516  blocks 1 to 2, round 12: d ^= x[0,2]
    vsra.u32    q1, q4, #25                     //  517  block 0, round 12: b' += b >> 25
    vadd.i32    q10, q10, q3                    //  518  blocks 1 to 2, round 12: x[3,1] = a + b'
    vshl.i32    q4, q15, #8                     //  519  blocks 1 to 2, round 12: d' = d << 8
    add         r10, r10, r7, ror #16           //  524  block 3, round 13: x[10] += x[14] >>> 16
    veor        q0, q0, q10                     //  520  blocks 1 to 2, round 12: d ^= x[3,1]
    vsra.u32    q4, q15, #24                    //  521  blocks 1 to 2, round 12: x[15,13] = d' + (d >> 24)
    vadd.i32    q8, q8, q1                      //  522  block 0, round 13: a += b'
    vshl.i32    q15, q0, #8                     //  523  blocks 1 to 2, round 12: d' = d << 8
    veor        q2, q2, q8                      //  524  block 0, round 13: d = (low, high) ^ a
    vsra.u32    q15, q0, #24                    //  525  blocks 1 to 2, round 12: x[14,12] = d' + (d >> 24)
    vadd.i32    q13, q13, q4                    //  526  blocks 1 to 2, round 12: x[10,8] = c + x[15,13]
    vrev32.16   q0, q2                          //  527  block 0, round 13: d = vrev32(d)
    vswp        d20, d21                        //  528  blocks 1 to 2, round 12: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    eor         r6, r10, r6, ror #25            //  529  block 3, round 13: x[6] = x[10] ^ (x[6] >>> 25)
    vadd.i32    q9, q9, q0                      //  528  block 0, round 13: c += d
    veor        q14, q14, q13                   //  529  blocks 1 to 2, round 12: b = b' ^ x[10,8]
    str         r11, [sp, #96]                  //  530  block 3, round 13: store x[8] to integer block
    eor         r2, r11, r2, ror #20            //  531  block 3, round 13: x[4] = x[8] ^ (x[4] >>> 20)
    veor        q1, q1, q9                      //  530  block 0, round 13: b = b' ^ c
    add         r12, r12, r6, ror #20           //  532  block 3, round 13: x[2] += x[6] >>> 20
    eor         r3, r5, r3, ror #24             //  532  block 3, round 13: x[15] = x[3] ^ (x[15] >>> 24)
    vadd.i32    q12, q12, q15                   //  531  blocks 1 to 2, round 12: x[9,11] = c + x[14,12]
    ldr         r11, [sp, #108]                 //  533  block 3, round 13: load x[11] from integer block
    vswp        d8, d9                          //  531  blocks 1 to 2, round 12: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    eor         r7, r12, r7, ror #16            //  534  block 3, round 13: x[14] = x[2] ^ (x[14] >>> 16)
    vshl.i32    q2, q14, #7                     //  532  blocks 1 to 2, round 12: b' = b << 7
    veor        q3, q3, q12                     //  533  blocks 1 to 2, round 12: b = b' ^ x[9,11]
    add         r0, r0, r4, ror #25             //  536  block 3, round 14: x[0] += x[5] >>> 25
    add         r10, r10, r7, ror #24           //  536  block 3, round 13: x[10] += x[14] >>> 24
    eor         r6, r10, r6, ror #20            //  537  block 3, round 13: x[6] = x[10] ^ (x[6] >>> 20)
    add         r11, r11, r3, ror #16           //  537  block 3, round 13: x[11] += x[15] >>> 16
    vsra.u32    q2, q14, #25                    //  534  blocks 1 to 2, round 12: x[5,7] = b' + (b >> 25)
    eor         r9, r11, r9, ror #25            //  538  block 3, round 13: x[7] = x[11] ^ (x[7] >>> 25)
    vswp        d26, d27                        //  534  blocks 1 to 2, round 12: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vshl.i32    q14, q1, #12                    //  535  block 0, round 13: b' = b << 12
    add         r5, r5, r9, ror #20             //  540  block 3, round 13: x[3] += x[7] >>> 20
    vsra.u32    q14, q1, #20                    //  536  block 0, round 13: b' += b >> 20
    vshl.i32    q1, q3, #7                      //  537  blocks 1 to 2, round 12: b' = b << 7
    vswp        d30, d31                        //  537  blocks 1 to 2, round 12: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vsra.u32    q1, q3, #25                     //  538  blocks 1 to 2, round 12: x[4,6] = b' + (b >> 25)
    vadd.i32    q10, q10, q2                    //  539  blocks 1 to 2, round 13: a = x[1,3] + x[5,7]
    eor         r3, r5, r3, ror #16             //  543  block 3, round 13: x[15] = x[3] ^ (x[15] >>> 16)
    add         lr, lr, r6, ror #25             //  543  block 3, round 14: x[1] += x[6] >>> 25
    vadd.i32    q8, q8, q14                     //  541  block 0, round 13: a += b'
    veor        q3, q4, q10                     //  542  blocks 1 to 2, round 13: d = x[13,15] ^ a
    vadd.i32    q11, q11, q1                    //  543  blocks 1 to 2, round 13: a = x[0,2] + x[4,6]
    veor        q0, q0, q8                      //  544  block 0, round 13: d ^= a
    eor         r1, lr, r1, ror #24             //  546  block 3, round 14: x[12] = x[1] ^ (x[12] >>> 24)
    add         r11, r11, r3, ror #24           //  546  block 3, round 13: x[11] += x[15] >>> 24
    add         r5, r5, r2, ror #25             //  547  block 3, round 14: x[3] += x[4] >>> 25
    vrev32.16   q3, q3                          //  545  blocks 1 to 2, round 13: d = vrev32(d)
    eor         r9, r11, r9, ror #20            //  548  block 3, round 13: x[7] = x[11] ^ (x[7] >>> 20)
    veor        q15, q15, q11                   //  545  blocks 1 to 2, round 13: d = x[12,14] ^ a
    vadd.i32    q12, q12, q3                    //  546  blocks 1 to 2, round 13: c = x[9,11] + d
    vshl.i32    q4, q0, #8                      //  547  block 0, round 13: d' = d << 8
    add         r11, r11, r1, ror #16           //  550  block 3, round 14: x[11] += x[12] >>> 16
    veor        q2, q2, q12                     //  548  blocks 1 to 2, round 13: b = x[5,7] ^ c
    vrev32.16   q15, q15                        //  548  blocks 1 to 2, round 13: d = vrev32(d)
    eor         r6, r11, r6, ror #25            //  551  block 3, round 14: x[6] = x[11] ^ (x[6] >>> 25)
    vsra.u32    q4, q0, #24                     //  549  block 0, round 13: d' += d >> 24
    vadd.i32    q13, q13, q15                   //  550  blocks 1 to 2, round 13: c = x[8,10] + d
    add         lr, lr, r6, ror #20             //  553  block 3, round 14: x[1] += x[6] >>> 20
    eor         r3, r0, r3, ror #24             //  553  block 3, round 14: x[15] = x[0] ^ (x[15] >>> 24)
    vext.8      q8, q8, q8, #12                 //  550  block 0, round 13: a = vext(a, a, 12)
    vshl.i32    q0, q2, #12                     //  551  blocks 1 to 2, round 13: b' = b << 12
    eor         r1, lr, r1, ror #16             //  555  block 3, round 14: x[12] = x[1] ^ (x[12] >>> 16)
    veor        q1, q1, q13                     //  552  blocks 1 to 2, round 13: b = x[4,6] ^ c
    add         r10, r10, r3, ror #16           //  556  block 3, round 14: x[10] += x[15] >>> 16
    vsra.u32    q0, q2, #20                     //  553  blocks 1 to 2, round 13: b' += b >> 20
    add         r11, r11, r1, ror #24           //  557  block 3, round 14: x[11] += x[12] >>> 24
    vadd.i32    q9, q9, q4                      //  554  block 0, round 13: c += d'
    vshl.i32    q2, q1, #12                     //  555  blocks 1 to 2, round 13: b' = b << 12
    veor        q14, q14, q9                    //  556  block 0, round 13: b = b' ^ c
    vsra.u32    q2, q1, #20                     //  557  blocks 1 to 2, round 13: b' += b >> 20
    vadd.i32    q10, q10, q0                    //  558  blocks 1 to 2, round 13: x[1,3] = a + b'
    eor         r4, r10, r4, ror #25            //  560  block 3, round 14: x[5] = x[10] ^ (x[5] >>> 25)
    vshl.i32    q1, q14, #7                     //  559  block 0, round 13: b' = b << 7
    veor        q3, q3, q10                     //  560  blocks 1 to 2, round 13: d ^= x[1,3]
    vsra.u32    q1, q14, #25                    //  561  block 0, round 13: b' += b >> 25
    add         r0, r0, r4, ror #20             //  562  block 3, round 14: x[0] += x[5] >>> 20
    add         r12, r12, r9, ror #25           //  562  block 3, round 14: x[2] += x[7] >>> 25
    eor         r3, r0, r3, ror #16             //  563  block 3, round 14: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r7, r5, r7, ror #24             //  563  block 3, round 14: x[14] = x[3] ^ (x[14] >>> 24)
    vext.8      q9, q9, q9, #4                  //  561  block 0, round 13: c = vext(c, c, 4)
    str         r11, [sp, #108]                 //  564  block 3, round 14: store x[11] to integer block
    vadd.i32    q11, q11, q2                    //  562  blocks 1 to 2, round 13: x[0,2] = a + b'
    eor         r6, r11, r6, ror #20            //  565  block 3, round 14: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r11, [sp, #100]                 //  566  block 3, round 14: load x[9] from integer block
    vshl.i32    q14, q3, #8                     //  563  blocks 1 to 2, round 13: d' = d << 8
    vswp        d8, d9                          //  563  block 0, round 13: low, high = vswp(d', d'')
    veor        q15, q15, q11                   //  564  blocks 1 to 2, round 13: d ^= x[0,2]
    add         r11, r11, r7, ror #16           //  568  block 3, round 14: x[9] += x[14] >>> 16
    vsra.u32    q14, q3, #24                    //  565  blocks 1 to 2, round 13: x[13,15] = d' + (d >> 24)
    vadd.i32    q8, q8, q1                      //  566  block 0, round 14: a += b'
    add         r10, r10, r3, ror #24           //  569  block 3, round 14: x[10] += x[15] >>> 24
    vshl.i32    q3, q15, #8                     //  567  blocks 1 to 2, round 13: d' = d << 8
    str         r10, [sp, #104]                 //  570  block 3, round 14: store x[10] to integer block
    vsra.u32    q3, q15, #24                    //  568  blocks 1 to 2, round 13: x[12,14] = d' + (d >> 24)
    vswp        d20, d21                        //  568  blocks 1 to 2, round 13: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r8, r12, r8, ror #24            //  572  block 3, round 14: x[13] = x[2] ^ (x[13] >>> 24)
    eor         r4, r10, r4, ror #20            //  572  block 3, round 14: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r10, [sp, #96]                  //  573  block 3, round 14: load x[8] from integer block
    eor         r2, r11, r2, ror #25            //  573  block 3, round 14: x[4] = x[9] ^ (x[4] >>> 25)
    veor        q15, q4, q8                     //  569  block 0, round 14: d = (low, high) ^ a
    vadd.i32    q12, q12, q14                   //  570  blocks 1 to 2, round 13: x[9,11] = c + x[13,15]
    vswp        d28, d29                        //  571  blocks 1 to 2, round 13: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    veor        q0, q0, q12                     //  572  blocks 1 to 2, round 13: b = b' ^ x[9,11]
    add         lr, lr, r4, ror #25             //  576  block 3, round 15: x[1] += x[5] >>> 25
    vrev32.16   q15, q15                        //  572  block 0, round 14: d = vrev32(d)
    add         r10, r10, r8, ror #16           //  577  block 3, round 14: x[8] += x[13] >>> 16
    vadd.i32    q13, q13, q3                    //  573  blocks 1 to 2, round 13: x[8,10] = c + x[12,14]
    vadd.i32    q9, q9, q15                     //  574  block 0, round 14: c += d
    vswp        d6, d7                          //  574  blocks 1 to 2, round 13: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    add         r5, r5, r2, ror #20             //  579  block 3, round 14: x[3] += x[4] >>> 20
    eor         r9, r10, r9, ror #25            //  579  block 3, round 14: x[7] = x[8] ^ (x[7] >>> 25)
    veor        q2, q2, q13                     //  575  blocks 1 to 2, round 13: b = b' ^ x[8,10]
    vshl.i32    q4, q0, #7                      //  576  blocks 1 to 2, round 13: b' = b << 7
    vswp        d26, d27                        //  576  blocks 1 to 2, round 13: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    veor        q1, q1, q9                      //  577  block 0, round 14: b = b' ^ c
    vsra.u32    q4, q0, #25                     //  578  blocks 1 to 2, round 13: x[5,7] = b' + (b >> 25)
    add         r12, r12, r9, ror #20           //  582  block 3, round 14: x[2] += x[7] >>> 20
    vshl.i32    q0, q2, #7                      //  579  blocks 1 to 2, round 13: b' = b << 7
    eor         r7, r5, r7, ror #16             //  583  block 3, round 14: x[14] = x[3] ^ (x[14] >>> 16)
    eor         r8, r12, r8, ror #16            //  584  block 3, round 14: x[13] = x[2] ^ (x[13] >>> 16)
    vshl.i32    q5, q1, #12                     //  580  block 0, round 14: b' = b << 12
    vsra.u32    q5, q1, #20                     //  581  block 0, round 14: b' += b >> 20
    vsra.u32    q0, q2, #25                     //  582  blocks 1 to 2, round 13: x[4,6] = b' + (b >> 25)
    add         r11, r11, r7, ror #24           //  586  block 3, round 14: x[9] += x[14] >>> 24
    vadd.i32    q11, q11, q4                    //  583  blocks 1 to 2, round 14: a = x[0,2] + x[5,7]
    add         r10, r10, r8, ror #24           //  587  block 3, round 14: x[8] += x[13] >>> 24
    veor        q14, q14, q11                   //  585  blocks 1 to 2, round 14: d = x[15,13] ^ a
    eor         r2, r11, r2, ror #20            //  588  block 3, round 14: x[4] = x[9] ^ (x[4] >>> 20)
    eor         r8, lr, r8, ror #24             //  588  block 3, round 15: x[13] = x[1] ^ (x[13] >>> 24)
    vadd.i32    q8, q8, q5                      //  586  block 0, round 14: a += b'
    vadd.i32    q10, q10, q0                    //  587  blocks 1 to 2, round 14: a = x[3,1] + x[4,6]
    veor        q15, q15, q8                    //  588  block 0, round 14: d ^= a
    veor        q1, q3, q10                     //  589  blocks 1 to 2, round 14: d = x[14,12] ^ a
    add         r0, r0, r2, ror #25             //  591  block 3, round 15: x[0] += x[4] >>> 25
    vrev32.16   q14, q14                        //  589  blocks 1 to 2, round 14: d = vrev32(d)
    vadd.i32    q13, q13, q14                   //  590  blocks 1 to 2, round 14: c = x[10,8] + d
    vshl.i32    q2, q15, #8                     //  591  block 0, round 14: d' = d << 8
    eor         r9, r10, r9, ror #20            //  593  block 3, round 14: x[7] = x[8] ^ (x[7] >>> 20)
    add         r12, r12, r6, ror #25           //  593  block 3, round 15: x[2] += x[6] >>> 25
    veor        q3, q4, q13                     //  592  blocks 1 to 2, round 14: b = x[5,7] ^ c
    eor         r1, r0, r1, ror #24             //  594  block 3, round 15: x[12] = x[0] ^ (x[12] >>> 24)
    vsra.u32    q2, q15, #24                    //  593  block 0, round 14: d' += d >> 24
    vrev32.16   q15, q1                         //  593  blocks 1 to 2, round 14: d = vrev32(d)
    vadd.i32    q12, q12, q15                   //  594  blocks 1 to 2, round 14: c = x[9,11] + d
    add         r5, r5, r9, ror #25             //  596  block 3, round 15: x[3] += x[7] >>> 25
    vshl.i32    q1, q3, #12                     //  595  blocks 1 to 2, round 14: b' = b << 12
    add         r10, r10, r1, ror #16           //  597  block 3, round 15: x[8] += x[12] >>> 16
    eor         r2, r10, r2, ror #25            //  598  block 3, round 15: x[4] = x[8] ^ (x[4] >>> 25)
    add         r11, r11, r8, ror #16           //  598  block 3, round 15: x[9] += x[13] >>> 16
    veor        q0, q0, q12                     //  596  blocks 1 to 2, round 14: b = x[4,6] ^ c
    vext.8      q8, q8, q8, #4                  //  596  block 0, round 14: a = vext(a, a, 4)
    vsra.u32    q1, q3, #20                     //  597  blocks 1 to 2, round 14: b' += b >> 20
    vadd.i32    q9, q9, q2                      //  598  block 0, round 14: c += d'
    vshl.i32    q3, q0, #12                     //  599  blocks 1 to 2, round 14: b' = b << 12
    veor        q4, q5, q9                      //  600  block 0, round 14: b = b' ^ c
    eor         r3, r5, r3, ror #24             //  602  block 3, round 15: x[15] = x[3] ^ (x[15] >>> 24)
    vswp        d4, d5                          //  600  block 0, round 14: low, high = vswp(d', d'')
    eor         r4, r11, r4, ror #25            //  603  block 3, round 15: x[5] = x[9] ^ (x[5] >>> 25)
    eor         r7, r12, r7, ror #24            //  603  block 3, round 15: x[14] = x[2] ^ (x[14] >>> 24)
    vsra.u32    q3, q0, #20                     //  601  blocks 1 to 2, round 14: b' += b >> 20
    vadd.i32    q11, q11, q1                    //  602  blocks 1 to 2, round 14: x[0,2] = a + b'
    vshl.i32    q0, q4, #7                      //  603  block 0, round 14: b' = b << 7
    veor        q14, q14, q11                   //  604  blocks 1 to 2, round 14: d ^= x[0,2]
    add         lr, lr, r4, ror #20             //  606  block 3, round 15: x[1] += x[5] >>> 20
    add         r0, r0, r2, ror #20             //  606  block 3, round 15: x[0] += x[4] >>> 20
    eor         r8, lr, r8, ror #16             //  607  block 3, round 15: x[13] = x[1] ^ (x[13] >>> 16)
    vsra.u32    q0, q4, #25                     //  605  block 0, round 14: b' += b >> 25
    vext.8      q9, q9, q9, #12                 //  605  block 0, round 14: c = vext(c, c, 12)
    vadd.i32    q10, q10, q3                    //  606  blocks 1 to 2, round 14: x[3,1] = a + b'
    add         r11, r11, r8, ror #24           //  609  block 3, round 15: x[9] += x[13] >>> 24
    vshl.i32    q4, q14, #8                     //  607  blocks 1 to 2, round 14: d' = d << 8
    eor         r1, r0, r1, ror #16             //  610  block 3, round 15: x[12] = x[0] ^ (x[12] >>> 16)
    veor        q15, q15, q10                   //  608  blocks 1 to 2, round 14: d ^= x[3,1]
    vsra.u32    q4, q14, #24                    //  609  blocks 1 to 2, round 14: x[15,13] = d' + (d >> 24)
    vswp        d20, d21                        //  609  blocks 1 to 2, round 14: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    add         r10, r10, r1, ror #24           //  612  block 3, round 15: x[8] += x[12] >>> 24
    vadd.i32    q8, q8, q0                      //  610  block 0, round 15: a += b'
    vshl.i32    q14, q15, #8                    //  611  blocks 1 to 2, round 14: d' = d << 8
    eor         r2, r10, r2, ror #20            //  613  block 3, round 15: x[4] = x[8] ^ (x[4] >>> 20)
    str         r11, [sp, #100]                 //  614  block 3, round 15: store x[9] to integer block
    eor         r4, r11, r4, ror #20            //  614  block 3, round 15: x[5] = x[9] ^ (x[5] >>> 20)
    ldr         r11, [sp, #104]                 //  615  block 3, round 15: load x[10] from integer block
    veor        q2, q2, q8                      //  612  block 0, round 15: d = (low, high) ^ a
    vsra.u32    q14, q15, #24                   //  613  blocks 1 to 2, round 14: x[14,12] = d' + (d >> 24)
    vrev32.16   q15, q2                         //  615  block 0, round 15: d = vrev32(d)
    add         r11, r11, r7, ror #16           //  617  block 3, round 15: x[10] += x[14] >>> 16
    str         r10, [sp, #96]                  //  617  block 3, round 15: store x[8] to integer block
    eor         r6, r11, r6, ror #25            //  618  block 3, round 15: x[6] = x[10] ^ (x[6] >>> 25)
    vadd.i32    q13, q13, q4                    //  615  blocks 1 to 2, round 14: x[10,8] = c + x[15,13]
    vadd.i32    q9, q9, q15                     //  616  block 0, round 15: c += d
    veor        q1, q1, q13                     //  617  blocks 1 to 2, round 14: b = b' ^ x[10,8]
    vswp        d8, d9                          //  617  blocks 1 to 2, round 14: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    veor        q0, q0, q9                      //  618  block 0, round 15: b = b' ^ c
    add         r12, r12, r6, ror #20           //  621  block 3, round 15: x[2] += x[6] >>> 20
    ldr         r10, [sp, #108]                 //  621  block 3, round 15: load x[11] from integer block
    eor         r7, r12, r7, ror #16            //  622  block 3, round 15: x[14] = x[2] ^ (x[14] >>> 16)
    vadd.i32    q12, q12, q14                   //  619  blocks 1 to 2, round 14: x[9,11] = c + x[14,12]
    add         r10, r10, r3, ror #16           //  623  block 3, round 15: x[11] += x[15] >>> 16
    vshl.i32    q2, q1, #7                      //  620  blocks 1 to 2, round 14: b' = b << 7
    veor        q3, q3, q12                     //  621  blocks 1 to 2, round 14: b = b' ^ x[9,11]
    vsra.u32    q2, q1, #25                     //  622  blocks 1 to 2, round 14: x[5,7] = b' + (b >> 25)
    add         r11, r11, r7, ror #24           //  625  block 3, round 15: x[10] += x[14] >>> 24
    vshl.i32    q1, q0, #12                     //  623  block 0, round 15: b' = b << 12
    eor         r9, r10, r9, ror #25            //  626  block 3, round 15: x[7] = x[11] ^ (x[7] >>> 25)
    vsra.u32    q1, q0, #20                     //  624  block 0, round 15: b' += b >> 20
    eor         r6, r11, r6, ror #20            //  627  block 3, round 15: x[6] = x[10] ^ (x[6] >>> 20)
    vswp        d28, d29                        //  624  blocks 1 to 2, round 14: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    add         r0, r0, r4, ror #25             //  628  block 3, round 16: x[0] += x[5] >>> 25
    vshl.i32    q0, q3, #7                      //  625  blocks 1 to 2, round 14: b' = b << 7
    vswp        d26, d27                        //  625  blocks 1 to 2, round 14: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r5, r5, r9, ror #20             //  629  block 3, round 15: x[3] += x[7] >>> 20
    vsra.u32    q0, q3, #25                     //  626  blocks 1 to 2, round 14: x[4,6] = b' + (b >> 25)
    vadd.i32    q10, q10, q2                    //  627  blocks 1 to 2, round 15: a = x[1,3] + x[5,7]
    eor         r3, r5, r3, ror #16             //  631  block 3, round 15: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q3, q4, q10                     //  629  blocks 1 to 2, round 15: d = x[13,15] ^ a
    vadd.i32    q8, q8, q1                      //  630  block 0, round 15: a += b'
    vadd.i32    q11, q11, q0                    //  631  blocks 1 to 2, round 15: a = x[0,2] + x[4,6]
    vrev32.16   q3, q3                          //  632  blocks 1 to 2, round 15: d = vrev32(d)
    add         lr, lr, r6, ror #25             //  633  block 3, round 16: x[1] += x[6] >>> 25
    add         r10, r10, r3, ror #24           //  634  block 3, round 15: x[11] += x[15] >>> 24
    veor        q15, q15, q8                    //  632  block 0, round 15: d ^= a
    veor        q14, q14, q11                   //  633  blocks 1 to 2, round 15: d = x[12,14] ^ a
    vadd.i32    q12, q12, q3                    //  634  blocks 1 to 2, round 15: c = x[9,11] + d
    eor         r9, r10, r9, ror #20            //  636  block 3, round 15: x[7] = x[11] ^ (x[7] >>> 20)
    eor         r3, r0, r3, ror #24             //  636  block 3, round 16: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q4, q15, #8                     //  635  block 0, round 15: d' = d << 8
    eor         r1, lr, r1, ror #24             //  637  block 3, round 16: x[12] = x[1] ^ (x[12] >>> 24)
    vrev32.16   q14, q14                        //  636  blocks 1 to 2, round 15: d = vrev32(d)
    veor        q2, q2, q12                     //  636  blocks 1 to 2, round 15: b = x[5,7] ^ c
    vsra.u32    q4, q15, #24                    //  637  block 0, round 15: d' += d >> 24
    vadd.i32    q13, q13, q14                   //  638  blocks 1 to 2, round 15: c = x[8,10] + d
    vshl.i32    q15, q2, #12                    //  639  blocks 1 to 2, round 15: b' = b << 12
    veor        q0, q0, q13                     //  640  blocks 1 to 2, round 15: b = x[4,6] ^ c
    add         r11, r11, r3, ror #16           //  641  block 3, round 16: x[10] += x[15] >>> 16
    vsra.u32    q15, q2, #20                    //  641  blocks 1 to 2, round 15: b' += b >> 20
    add         r10, r10, r1, ror #16           //  642  block 3, round 16: x[11] += x[12] >>> 16
    vadd.i32    q9, q9, q4                      //  642  block 0, round 15: c += d'
    vext.8      q8, q8, q8, #12                 //  642  block 0, round 15: a = vext(a, a, 12)
    vshl.i32    q2, q0, #12                     //  643  blocks 1 to 2, round 15: b' = b << 12
    add         r12, r12, r9, ror #25           //  644  block 3, round 16: x[2] += x[7] >>> 25
    eor         r4, r11, r4, ror #25            //  644  block 3, round 16: x[5] = x[10] ^ (x[5] >>> 25)
    vsra.u32    q2, q0, #20                     //  644  blocks 1 to 2, round 15: b' += b >> 20
    veor        q0, q1, q9                      //  645  block 0, round 15: b = b' ^ c
    add         r0, r0, r4, ror #20             //  646  block 3, round 16: x[0] += x[5] >>> 20
    eor         r8, r12, r8, ror #24            //  646  block 3, round 16: x[13] = x[2] ^ (x[13] >>> 24)
    eor         r6, r10, r6, ror #25            //  647  block 3, round 16: x[6] = x[11] ^ (x[6] >>> 25)
    vswp        d8, d9                          //  645  block 0, round 15: low, high = vswp(d', d'')
    vadd.i32    q10, q10, q15                   //  646  blocks 1 to 2, round 15: x[1,3] = a + b'
    veor        q1, q3, q10                     //  648  blocks 1 to 2, round 15: d ^= x[1,3]
    eor         r3, r0, r3, ror #16             //  649  block 3, round 16: x[15] = x[0] ^ (x[15] >>> 16)
    add         lr, lr, r6, ror #20             //  649  block 3, round 16: x[1] += x[6] >>> 20
    vshl.i32    q3, q0, #7                      //  649  block 0, round 15: b' = b << 7
    vadd.i32    q11, q11, q2                    //  650  blocks 1 to 2, round 15: x[0,2] = a + b'
    eor         r1, lr, r1, ror #16             //  651  block 3, round 16: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q5, q1, #8                      //  651  blocks 1 to 2, round 15: d' = d << 8
    veor        q14, q14, q11                   //  652  blocks 1 to 2, round 15: d ^= x[0,2]
    vsra.u32    q5, q1, #24                     //  653  blocks 1 to 2, round 15: x[13,15] = d' + (d >> 24)
    add         r11, r11, r3, ror #24           //  653  block 3, round 16: x[10] += x[15] >>> 24
    vsra.u32    q3, q0, #25                     //  654  block 0, round 15: b' += b >> 25
    vshl.i32    q0, q14, #8                     //  655  blocks 1 to 2, round 15: d' = d << 8
    add         r5, r5, r2, ror #25             //  654  block 3, round 16: x[3] += x[4] >>> 25
    vswp        d20, d21                        //  655  blocks 1 to 2, round 15: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r4, r11, r4, ror #20            //  655  block 3, round 16: x[5] = x[10] ^ (x[5] >>> 20)
    str         r11, [sp, #104]                 //  656  block 3, round 16: store x[10] to integer block
    vext.8      q9, q9, q9, #4                  //  656  block 0, round 15: c = vext(c, c, 4)
    eor         r7, r5, r7, ror #24             //  657  block 3, round 16: x[14] = x[3] ^ (x[14] >>> 24)
    ldr         r11, [sp, #96]                  //  657  block 3, round 16: load x[8] from integer block
    vsra.u32    q0, q14, #24                    //  657  blocks 1 to 2, round 15: x[12,14] = d' + (d >> 24)
    vadd.i32    q12, q12, q5                    //  658  blocks 1 to 2, round 15: x[9,11] = c + x[13,15]
    add         r10, r10, r1, ror #24           //  659  block 3, round 16: x[11] += x[12] >>> 24
    vadd.i32    q8, q8, q3                      //  659  block 0, round 16: a += b'
    veor        q14, q15, q12                   //  660  blocks 1 to 2, round 15: b = b' ^ x[9,11]
    veor        q15, q4, q8                     //  661  block 0, round 16: d = (low, high) ^ a
    add         r11, r11, r8, ror #16           //  661  block 3, round 16: x[8] += x[13] >>> 16
    vadd.i32    q13, q13, q0                    //  662  blocks 1 to 2, round 15: x[8,10] = c + x[12,14]
    str         r10, [sp, #108]                 //  662  block 3, round 16: store x[11] to integer block
    eor         r6, r10, r6, ror #20            //  662  block 3, round 16: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r10, [sp, #100]                 //  663  block 3, round 16: load x[9] from integer block
    vswp        d10, d11                        //  662  blocks 1 to 2, round 15: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vshl.i32    q1, q14, #7                     //  663  blocks 1 to 2, round 15: b' = b << 7
    eor         r9, r11, r9, ror #25            //  664  block 3, round 16: x[7] = x[8] ^ (x[7] >>> 25)
    veor        q2, q2, q13                     //  664  blocks 1 to 2, round 15: b = b' ^ x[8,10]
    vsra.u32    q1, q14, #25                    //  665  blocks 1 to 2, round 15: x[5,7] = b' + (b >> 25)
    add         r10, r10, r7, ror #16           //  666  block 3, round 16: x[9] += x[14] >>> 16
    vrev32.16   q14, q15                        //  665  block 0, round 16: d = vrev32(d)
    vadd.i32    q9, q9, q14                     //  666  block 0, round 16: c += d
    add         r12, r12, r9, ror #20           //  667  block 3, round 16: x[2] += x[7] >>> 20
    vswp        d0, d1                          //  666  blocks 1 to 2, round 15: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    eor         r8, r12, r8, ror #16            //  668  block 3, round 16: x[13] = x[2] ^ (x[13] >>> 16)
    add         r12, r12, r6, ror #25           //  669  block 3, round 17: x[2] += x[6] >>> 25
    vshl.i32    q15, q2, #7                     //  667  blocks 1 to 2, round 15: b' = b << 7
    veor        q3, q3, q9                      //  668  block 0, round 16: b = b' ^ c
    eor         r2, r10, r2, ror #25            //  670  block 3, round 16: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q15, q2, #25                    //  669  blocks 1 to 2, round 15: x[4,6] = b' + (b >> 25)
    vswp        d26, d27                        //  669  blocks 1 to 2, round 15: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r5, r5, r2, ror #20             //  672  block 3, round 16: x[3] += x[4] >>> 20
    vadd.i32    q11, q11, q1                    //  670  blocks 1 to 2, round 16: a = x[0,2] + x[5,7]
    eor         r7, r5, r7, ror #16             //  673  block 3, round 16: x[14] = x[3] ^ (x[14] >>> 16)
    vshl.i32    q2, q3, #12                     //  671  block 0, round 16: b' = b << 12
    vsra.u32    q2, q3, #20                     //  672  block 0, round 16: b' += b >> 20
    veor        q3, q5, q11                     //  673  blocks 1 to 2, round 16: d = x[15,13] ^ a
    vadd.i32    q10, q10, q15                   //  674  blocks 1 to 2, round 16: a = x[3,1] + x[4,6]
    vrev32.16   q3, q3                          //  676  blocks 1 to 2, round 16: d = vrev32(d)
    add         r10, r10, r7, ror #24           //  676  block 3, round 16: x[9] += x[14] >>> 24
    veor        q0, q0, q10                     //  676  blocks 1 to 2, round 16: d = x[14,12] ^ a
    vadd.i32    q13, q13, q3                    //  677  blocks 1 to 2, round 16: c = x[10,8] + d
    vadd.i32    q8, q8, q2                      //  678  block 0, round 16: a += b'
    veor        q1, q1, q13                     //  679  blocks 1 to 2, round 16: b = x[5,7] ^ c
    eor         r2, r10, r2, ror #20            //  678  block 3, round 16: x[4] = x[9] ^ (x[4] >>> 20)
    vrev32.16   q0, q0                          //  679  blocks 1 to 2, round 16: d = vrev32(d)
    veor        q14, q14, q8                    //  680  block 0, round 16: d ^= a
    add         lr, lr, r4, ror #25             //  680  block 3, round 17: x[1] += x[5] >>> 25
    add         r0, r0, r2, ror #25             //  680  block 3, round 17: x[0] += x[4] >>> 25
    vadd.i32    q12, q12, q0                    //  681  blocks 1 to 2, round 16: c = x[9,11] + d
    add         r11, r11, r8, ror #24           //  681  block 3, round 16: x[8] += x[13] >>> 24
    eor         r1, r0, r1, ror #24             //  682  block 3, round 17: x[12] = x[0] ^ (x[12] >>> 24)
    eor         r9, r11, r9, ror #20            //  682  block 3, round 16: x[7] = x[8] ^ (x[7] >>> 20)
    eor         r8, lr, r8, ror #24             //  683  block 3, round 17: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q4, q1, #12                     //  682  blocks 1 to 2, round 16: b' = b << 12
    add         r11, r11, r1, ror #16           //  684  block 3, round 17: x[8] += x[12] >>> 16
    veor        q15, q15, q12                   //  683  blocks 1 to 2, round 16: b = x[4,6] ^ c
    add         r10, r10, r8, ror #16           //  685  block 3, round 17: x[9] += x[13] >>> 16
    vshl.i32    q5, q14, #8                     //  684  block 0, round 16: d' = d << 8
    vsra.u32    q4, q1, #20                     //  685  blocks 1 to 2, round 16: b' += b >> 20
    eor         r7, r12, r7, ror #24            //  686  block 3, round 17: x[14] = x[2] ^ (x[14] >>> 24)
    vsra.u32    q5, q14, #24                    //  686  block 0, round 16: d' += d >> 24
    eor         r4, r10, r4, ror #25            //  687  block 3, round 17: x[5] = x[9] ^ (x[5] >>> 25)
    vshl.i32    q14, q15, #12                   //  687  blocks 1 to 2, round 16: b' = b << 12
    vsra.u32    q14, q15, #20                   //  688  blocks 1 to 2, round 16: b' += b >> 20
    vext.8      q8, q8, q8, #4                  //  688  block 0, round 16: a = vext(a, a, 4)
    add         lr, lr, r4, ror #20             //  689  block 3, round 17: x[1] += x[5] >>> 20
    vadd.i32    q11, q11, q4                    //  690  blocks 1 to 2, round 16: x[0,2] = a + b'
    vadd.i32    q9, q9, q5                      //  691  block 0, round 16: c += d'
    eor         r2, r11, r2, ror #25            //  691  block 3, round 17: x[4] = x[8] ^ (x[4] >>> 25)
    eor         r8, lr, r8, ror #16             //  691  block 3, round 17: x[13] = x[1] ^ (x[13] >>> 16)
    veor        q15, q3, q11                    //  692  blocks 1 to 2, round 16: d ^= x[0,2]
    vadd.i32    q10, q10, q14                   //  693  blocks 1 to 2, round 16: x[3,1] = a + b'
    add         r5, r5, r9, ror #25             //  693  block 3, round 17: x[3] += x[7] >>> 25
    veor        q1, q2, q9                      //  694  block 0, round 16: b = b' ^ c
    vswp        d10, d11                        //  694  block 0, round 16: low, high = vswp(d', d'')
    add         r10, r10, r8, ror #24           //  694  block 3, round 17: x[9] += x[13] >>> 24
    eor         r3, r5, r3, ror #24             //  695  block 3, round 17: x[15] = x[3] ^ (x[15] >>> 24)
    add         r0, r0, r2, ror #20             //  695  block 3, round 17: x[0] += x[4] >>> 20
    veor        q0, q0, q10                     //  695  blocks 1 to 2, round 16: d ^= x[3,1]
    vshl.i32    q2, q15, #8                     //  696  blocks 1 to 2, round 16: d' = d << 8
    eor         r4, r10, r4, ror #20            //  697  block 3, round 17: x[5] = x[9] ^ (x[5] >>> 20)
    eor         r1, r0, r1, ror #16             //  697  block 3, round 17: x[12] = x[0] ^ (x[12] >>> 16)
    vsra.u32    q2, q15, #24                    //  697  blocks 1 to 2, round 16: x[15,13] = d' + (d >> 24)
    str         r10, [sp, #100]                 //  698  block 3, round 17: store x[9] to integer block
    add         r10, r11, r1, ror #24           //  699  block 3, round 17: x[8] += x[12] >>> 24
    add         r0, r0, r4, ror #25             //  699  block 3, round 18: x[0] += x[5] >>> 25
    vshl.i32    q15, q1, #7                     //  698  block 0, round 16: b' = b << 7
    ldr         r11, [sp, #104]                 //  700  block 3, round 17: load x[10] from integer block
    vsra.u32    q15, q1, #25                    //  699  block 0, round 16: b' += b >> 25
    vshl.i32    q1, q0, #8                      //  700  blocks 1 to 2, round 16: d' = d << 8
    eor         r2, r10, r2, ror #20            //  702  block 3, round 17: x[4] = x[8] ^ (x[4] >>> 20)
    str         r10, [sp, #96]                  //  702  block 3, round 17: store x[8] to integer block
    add         r10, r11, r7, ror #16           //  703  block 3, round 17: x[10] += x[14] >>> 16
    vsra.u32    q1, q0, #24                     //  701  blocks 1 to 2, round 16: x[14,12] = d' + (d >> 24)
    ldr         r11, [sp, #108]                 //  704  block 3, round 17: load x[11] from integer block
    vadd.i32    q13, q13, q2                    //  702  blocks 1 to 2, round 16: x[10,8] = c + x[15,13]
    vext.8      q9, q9, q9, #12                 //  702  block 0, round 16: c = vext(c, c, 12)
    eor         r6, r10, r6, ror #25            //  705  block 3, round 17: x[6] = x[10] ^ (x[6] >>> 25)
    vswp        d20, d21                        //  704  blocks 1 to 2, round 16: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    veor        q0, q4, q13                     //  704  blocks 1 to 2, round 16: b = b' ^ x[10,8]
    vadd.i32    q8, q8, q15                     //  705  block 0, round 17: a += b'
    add         r12, r12, r6, ror #20           //  707  block 3, round 17: x[2] += x[6] >>> 20
    add         r11, r11, r3, ror #16           //  708  block 3, round 17: x[11] += x[15] >>> 16
    vadd.i32    q12, q12, q1                    //  706  blocks 1 to 2, round 16: x[9,11] = c + x[14,12]
    vswp        d4, d5                          //  706  blocks 1 to 2, round 16: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    eor         r7, r12, r7, ror #16            //  709  block 3, round 17: x[14] = x[2] ^ (x[14] >>> 16)
    vswp        d26, d27                        //  707  blocks 1 to 2, round 16: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    veor        q3, q5, q8                      //  707  block 0, round 17: d = (low, high) ^ a
    eor         r9, r11, r9, ror #25            //  711  block 3, round 17: x[7] = x[11] ^ (x[7] >>> 25)
    vshl.i32    q4, q0, #7                      //  708  blocks 1 to 2, round 16: b' = b << 7
    vswp        d2, d3                          //  708  blocks 1 to 2, round 16: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    veor        q14, q14, q12                   //  709  blocks 1 to 2, round 16: b = b' ^ x[9,11]
    add         r5, r5, r9, ror #20             //  713  block 3, round 17: x[3] += x[7] >>> 20
    vrev32.16   q3, q3                          //  710  block 0, round 17: d = vrev32(d)
    eor         r3, r5, r3, ror #16             //  714  block 3, round 17: x[15] = x[3] ^ (x[15] >>> 16)
    add         r10, r10, r7, ror #24           //  714  block 3, round 17: x[10] += x[14] >>> 24
    vsra.u32    q4, q0, #25                     //  710  blocks 1 to 2, round 16: x[5,7] = b' + (b >> 25)
    vadd.i32    q9, q9, q3                      //  711  block 0, round 17: c += d
    eor         r6, r10, r6, ror #20            //  716  block 3, round 17: x[6] = x[10] ^ (x[6] >>> 20)
    vshl.i32    q0, q14, #7                     //  712  blocks 1 to 2, round 16: b' = b << 7
    veor        q15, q15, q9                    //  713  block 0, round 17: b = b' ^ c
    vsra.u32    q0, q14, #25                    //  714  blocks 1 to 2, round 16: x[4,6] = b' + (b >> 25)
    vadd.i32    q10, q10, q4                    //  715  blocks 1 to 2, round 17: a = x[1,3] + x[5,7]
    vshl.i32    q14, q15, #12                   //  716  block 0, round 17: b' = b << 12
    add         r5, r5, r2, ror #25             //  719  block 3, round 18: x[3] += x[4] >>> 25
    add         r11, r11, r3, ror #24           //  719  block 3, round 17: x[11] += x[15] >>> 24
    eor         r3, r0, r3, ror #24             //  720  block 3, round 18: x[15] = x[0] ^ (x[15] >>> 24)
    vsra.u32    q14, q15, #20                   //  717  block 0, round 17: b' += b >> 20
    veor        q15, q2, q10                    //  718  blocks 1 to 2, round 17: d = x[13,15] ^ a
    vadd.i32    q11, q11, q0                    //  719  blocks 1 to 2, round 17: a = x[0,2] + x[4,6]
    vrev32.16   q15, q15                        //  721  blocks 1 to 2, round 17: d = vrev32(d)
    veor        q1, q1, q11                     //  721  blocks 1 to 2, round 17: d = x[12,14] ^ a
    vadd.i32    q12, q12, q15                   //  722  blocks 1 to 2, round 17: c = x[9,11] + d
    vadd.i32    q8, q8, q14                     //  723  block 0, round 17: a += b'
    vrev32.16   q1, q1                          //  724  blocks 1 to 2, round 17: d = vrev32(d)
    veor        q2, q4, q12                     //  724  blocks 1 to 2, round 17: b = x[5,7] ^ c
    add         lr, lr, r6, ror #25             //  725  block 3, round 18: x[1] += x[6] >>> 25
    add         r10, r10, r3, ror #16           //  725  block 3, round 18: x[10] += x[15] >>> 16
    veor        q3, q3, q8                      //  725  block 0, round 17: d ^= a
    eor         r1, lr, r1, ror #24             //  726  block 3, round 18: x[12] = x[1] ^ (x[12] >>> 24)
    eor         r9, r11, r9, ror #20            //  727  block 3, round 17: x[7] = x[11] ^ (x[7] >>> 20)
    vadd.i32    q13, q13, q1                    //  726  blocks 1 to 2, round 17: c = x[8,10] + d
    eor         r4, r10, r4, ror #25            //  728  block 3, round 18: x[5] = x[10] ^ (x[5] >>> 25)
    vshl.i32    q4, q2, #12                     //  727  blocks 1 to 2, round 17: b' = b << 12
    vsra.u32    q4, q2, #20                     //  728  blocks 1 to 2, round 17: b' += b >> 20
    add         r12, r12, r9, ror #25           //  729  block 3, round 18: x[2] += x[7] >>> 25
    eor         r8, r12, r8, ror #24            //  730  block 3, round 18: x[13] = x[2] ^ (x[13] >>> 24)
    veor        q0, q0, q13                     //  729  blocks 1 to 2, round 17: b = x[4,6] ^ c
    add         r11, r11, r1, ror #16           //  731  block 3, round 18: x[11] += x[12] >>> 16
    vext.8      q8, q8, q8, #12                 //  729  block 0, round 17: a = vext(a, a, 12)
    vshl.i32    q2, q3, #8                      //  730  block 0, round 17: d' = d << 8
    add         r0, r0, r4, ror #20             //  732  block 3, round 18: x[0] += x[5] >>> 20
    eor         r3, r0, r3, ror #16             //  733  block 3, round 18: x[15] = x[0] ^ (x[15] >>> 16)
    vsra.u32    q2, q3, #24                     //  731  block 0, round 17: d' += d >> 24
    vshl.i32    q3, q0, #12                     //  732  blocks 1 to 2, round 17: b' = b << 12
    vsra.u32    q3, q0, #20                     //  733  blocks 1 to 2, round 17: b' += b >> 20
    vadd.i32    q10, q10, q4                    //  734  blocks 1 to 2, round 17: x[1,3] = a + b'
    eor         r6, r11, r6, ror #25            //  735  block 3, round 18: x[6] = x[11] ^ (x[6] >>> 25)
    veor        q15, q15, q10                   //  736  blocks 1 to 2, round 17: d ^= x[1,3]
    eor         r7, r5, r7, ror #24             //  736  block 3, round 18: x[14] = x[3] ^ (x[14] >>> 24)
    vadd.i32    q9, q9, q2                      //  737  block 0, round 17: c += d'
    add         lr, lr, r6, ror #20             //  737  block 3, round 18: x[1] += x[6] >>> 20
    add         r10, r10, r3, ror #24           //  738  block 3, round 18: x[10] += x[15] >>> 24
    vadd.i32    q11, q11, q3                    //  738  blocks 1 to 2, round 17: x[0,2] = a + b'
    veor        q14, q14, q9                    //  739  block 0, round 17: b = b' ^ c
    vshl.i32    q0, q15, #8                     //  740  blocks 1 to 2, round 17: d' = d << 8
    str         r10, [sp, #104]                 //  740  block 3, round 18: store x[10] to integer block
    eor         r1, lr, r1, ror #16             //  740  block 3, round 18: x[12] = x[1] ^ (x[12] >>> 16)
    vext.8      q9, q9, q9, #4                  //  740  block 0, round 17: c = vext(c, c, 4)
    veor        q1, q1, q11                     //  741  blocks 1 to 2, round 17: d ^= x[0,2]
    eor         r4, r10, r4, ror #20            //  742  block 3, round 18: x[5] = x[10] ^ (x[5] >>> 20)
    vswp        d20, d21                        //  742  blocks 1 to 2, round 17: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    vsra.u32    q0, q15, #24                    //  742  blocks 1 to 2, round 17: x[13,15] = d' + (d >> 24)
    vshl.i32    q15, q14, #7                    //  743  block 0, round 17: b' = b << 7
    vswp        d4, d5                          //  743  block 0, round 17: low, high = vswp(d', d'')
    vshl.i32    q5, q1, #8                      //  744  blocks 1 to 2, round 17: d' = d << 8
    add         r10, r11, r1, ror #24           //  745  block 3, round 18: x[11] += x[12] >>> 24
    vsra.u32    q5, q1, #24                     //  745  blocks 1 to 2, round 17: x[12,14] = d' + (d >> 24)
    vsra.u32    q15, q14, #25                   //  746  block 0, round 17: b' += b >> 25
    ldr         r11, [sp, #100]                 //  746  block 3, round 18: load x[9] from integer block
    vadd.i32    q12, q12, q0                    //  747  blocks 1 to 2, round 17: x[9,11] = c + x[13,15]
    veor        q14, q4, q12                    //  749  blocks 1 to 2, round 17: b = b' ^ x[9,11]
    vadd.i32    q13, q13, q5                    //  750  blocks 1 to 2, round 17: x[8,10] = c + x[12,14]
    str         r10, [sp, #108]                 //  748  block 3, round 18: store x[11] to integer block
    vadd.i32    q8, q8, q15                     //  751  block 0, round 18: a += b'
    vswp        d10, d11                        //  751  blocks 1 to 2, round 17: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    veor        q1, q3, q13                     //  752  blocks 1 to 2, round 17: b = b' ^ x[8,10]
    eor         r6, r10, r6, ror #20            //  750  block 3, round 18: x[6] = x[11] ^ (x[6] >>> 20)
    add         lr, lr, r4, ror #25             //  751  block 3, round 19: x[1] += x[5] >>> 25
    veor        q2, q2, q8                      //  753  block 0, round 18: d = (low, high) ^ a
    vshl.i32    q3, q14, #7                     //  754  blocks 1 to 2, round 17: b' = b << 7
    ldr         r10, [sp, #96]                  //  752  block 3, round 18: load x[8] from integer block
    add         r11, r11, r7, ror #16           //  753  block 3, round 18: x[9] += x[14] >>> 16
    vshl.i32    q4, q1, #7                      //  755  blocks 1 to 2, round 17: b' = b << 7
    vsra.u32    q4, q1, #25                     //  756  blocks 1 to 2, round 17: x[4,6] = b' + (b >> 25)
    add         r10, r10, r8, ror #16           //  754  block 3, round 18: x[8] += x[13] >>> 16
    eor         r2, r11, r2, ror #25            //  755  block 3, round 18: x[4] = x[9] ^ (x[4] >>> 25)
    vsra.u32    q3, q14, #25                    //  757  blocks 1 to 2, round 17: x[5,7] = b' + (b >> 25)
    vrev32.16   q14, q2                         //  757  block 0, round 18: d = vrev32(d)
    eor         r9, r10, r9, ror #25            //  756  block 3, round 18: x[7] = x[8] ^ (x[7] >>> 25)
    vadd.i32    q9, q9, q14                     //  758  block 0, round 18: c += d
    add         r5, r5, r2, ror #20             //  757  block 3, round 18: x[3] += x[4] >>> 20
    add         r12, r12, r9, ror #20           //  758  block 3, round 18: x[2] += x[7] >>> 20
    veor        q15, q15, q9                    //  760  block 0, round 18: b = b' ^ c
    eor         r8, r12, r8, ror #16            //  759  block 3, round 18: x[13] = x[2] ^ (x[13] >>> 16)
    vswp        d0, d1                          //  760  blocks 1 to 2, round 17: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vadd.i32    q10, q10, q4                    //  761  blocks 1 to 2, round 18: a = x[3,1] + x[4,6]
    vadd.i32    q11, q11, q3                    //  762  blocks 1 to 2, round 18: a = x[0,2] + x[5,7]
    vswp        d26, d27                        //  762  blocks 1 to 2, round 17: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r10, r10, r8, ror #24           //  761  block 3, round 18: x[8] += x[13] >>> 24
    eor         r9, r10, r9, ror #20            //  762  block 3, round 18: x[7] = x[8] ^ (x[7] >>> 20)
    veor        q1, q5, q10                     //  763  blocks 1 to 2, round 18: d = x[14,12] ^ a
    eor         r7, r5, r7, ror #16             //  763  block 3, round 18: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q0, q0, q11                     //  764  blocks 1 to 2, round 18: d = x[15,13] ^ a
    vshl.i32    q2, q15, #12                    //  765  block 0, round 18: b' = b << 12
    eor         r8, lr, r8, ror #24             //  764  block 3, round 19: x[13] = x[1] ^ (x[13] >>> 24)
    vrev32.16   q1, q1                          //  766  blocks 1 to 2, round 18: d = vrev32(d)
    add         r11, r11, r7, ror #24           //  765  block 3, round 18: x[9] += x[14] >>> 24
    vsra.u32    q2, q15, #20                    //  766  block 0, round 18: b' += b >> 20
    vadd.i32    q12, q12, q1                    //  767  blocks 1 to 2, round 18: c = x[9,11] + d
    eor         r2, r11, r2, ror #20            //  767  block 3, round 18: x[4] = x[9] ^ (x[4] >>> 20)
    vrev32.16   q15, q0                         //  767  blocks 1 to 2, round 18: d = vrev32(d)
    vadd.i32    q13, q13, q15                   //  768  blocks 1 to 2, round 18: c = x[10,8] + d
    veor        q0, q4, q12                     //  769  blocks 1 to 2, round 18: b = x[4,6] ^ c
    add         r11, r11, r8, ror #16           //  769  block 3, round 19: x[9] += x[13] >>> 16
    veor        q3, q3, q13                     //  770  blocks 1 to 2, round 18: b = x[5,7] ^ c
    eor         r4, r11, r4, ror #25            //  770  block 3, round 19: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q8, q8, q2                      //  771  block 0, round 18: a += b'
    vshl.i32    q4, q0, #12                     //  772  blocks 1 to 2, round 18: b' = b << 12
    add         r0, r0, r2, ror #25             //  771  block 3, round 19: x[0] += x[4] >>> 25
    vsra.u32    q4, q0, #20                     //  773  blocks 1 to 2, round 18: b' += b >> 20
    eor         r1, r0, r1, ror #24             //  772  block 3, round 19: x[12] = x[0] ^ (x[12] >>> 24)
    add         lr, lr, r4, ror #20             //  773  block 3, round 19: x[1] += x[5] >>> 20
    veor        q14, q14, q8                    //  774  block 0, round 18: d ^= a
    vshl.i32    q0, q3, #12                     //  775  blocks 1 to 2, round 18: b' = b << 12
    vext.8      q8, q8, q8, #4                  //  775  block 0, round 18: a = vext(a, a, 4)
    vsra.u32    q0, q3, #20                     //  776  blocks 1 to 2, round 18: b' += b >> 20
    vshl.i32    q3, q14, #8                     //  777  block 0, round 18: d' = d << 8
    eor         r8, lr, r8, ror #16             //  776  block 3, round 19: x[13] = x[1] ^ (x[13] >>> 16)
    vadd.i32    q10, q10, q4                    //  778  blocks 1 to 2, round 18: x[3,1] = a + b'
    add         r10, r10, r1, ror #16           //  777  block 3, round 19: x[8] += x[12] >>> 16
    vsra.u32    q3, q14, #24                    //  779  block 0, round 18: d' += d >> 24
    add         r5, r5, r9, ror #25             //  778  block 3, round 19: x[3] += x[7] >>> 25
    eor         r2, r10, r2, ror #25            //  778  block 3, round 19: x[4] = x[8] ^ (x[4] >>> 25)
    veor        q14, q1, q10                    //  780  blocks 1 to 2, round 18: d ^= x[3,1]
    add         r11, r11, r8, ror #24           //  779  block 3, round 19: x[9] += x[13] >>> 24
    vadd.i32    q11, q11, q0                    //  781  blocks 1 to 2, round 18: x[0,2] = a + b'
    add         r12, r12, r6, ror #25           //  780  block 3, round 19: x[2] += x[6] >>> 25
    add         r0, r0, r2, ror #20             //  781  block 3, round 19: x[0] += x[4] >>> 20
    vswp        d20, d21                        //  781  blocks 1 to 2, round 18: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    vshl.i32    q1, q14, #8                     //  783  blocks 1 to 2, round 18: d' = d << 8
    veor        q15, q15, q11                   //  784  blocks 1 to 2, round 18: d ^= x[0,2]
    eor         r4, r11, r4, ror #20            //  783  block 3, round 19: x[5] = x[9] ^ (x[5] >>> 20)
    vsra.u32    q1, q14, #24                    //  785  blocks 1 to 2, round 18: x[14,12] = d' + (d >> 24)
    eor         r1, r0, r1, ror #16             //  784  block 3, round 19: x[12] = x[0] ^ (x[12] >>> 16)
    vadd.i32    q9, q9, q3                      //  786  block 0, round 18: c += d'
    vshl.i32    q14, q15, #8                    //  787  blocks 1 to 2, round 18: d' = d << 8
    veor        q2, q2, q9                      //  788  block 0, round 18: b = b' ^ c
    add         r0, r0, r4, ror #25             //  786  block 3, round 20: x[0] += x[5] >>> 25
    vsra.u32    q14, q15, #24                   //  789  blocks 1 to 2, round 18: x[15,13] = d' + (d >> 24)
    str         r11, [sp, #100]                 //  787  block 3, round 19: store x[9] to integer block
    add         r10, r10, r1, ror #24           //  787  block 3, round 19: x[8] += x[12] >>> 24
    ldr         r11, [sp, #108]                 //  788  block 3, round 19: load x[11] from integer block
    eor         r2, r10, r2, ror #20            //  788  block 3, round 19: x[4] = x[8] ^ (x[4] >>> 20)
    vext.8      q9, q9, q9, #12                 //  789  block 0, round 18: c = vext(c, c, 12)
    str         r10, [sp, #96]                  //  789  block 3, round 19: store x[8] to integer block
    eor         r7, r12, r7, ror #24            //  790  block 3, round 19: x[14] = x[2] ^ (x[14] >>> 24)
    ldr         r10, [sp, #104]                 //  790  block 3, round 19: load x[10] from integer block
    vadd.i32    q12, q12, q1                    //  790  blocks 1 to 2, round 18: x[9,11] = c + x[14,12]
    vswp        d6, d7                          //  791  block 0, round 18: low, high = vswp(d', d'')
    vshl.i32    q15, q2, #7                     //  791  block 0, round 18: b' = b << 7
    vswp        d2, d3                          //  792  blocks 1 to 2, round 18: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    add         r10, r10, r7, ror #16           //  793  block 3, round 19: x[10] += x[14] >>> 16
    veor        q4, q4, q12                     //  792  blocks 1 to 2, round 18: b = b' ^ x[9,11]
    vsra.u32    q15, q2, #25                    //  793  block 0, round 18: b' += b >> 25
    eor         r3, r5, r3, ror #24             //  794  block 3, round 19: x[15] = x[3] ^ (x[15] >>> 24)
    vadd.i32    q13, q13, q14                   //  794  blocks 1 to 2, round 18: x[10,8] = c + x[15,13]
    eor         r6, r10, r6, ror #25            //  795  block 3, round 19: x[6] = x[10] ^ (x[6] >>> 25)
    vshl.i32    q2, q4, #7                      //  795  blocks 1 to 2, round 18: b' = b << 7
    veor        q0, q0, q13                     //  796  blocks 1 to 2, round 18: b = b' ^ x[10,8]
    add         r11, r11, r3, ror #16           //  797  block 3, round 19: x[11] += x[15] >>> 16
    add         r12, r12, r6, ror #20           //  797  block 3, round 19: x[2] += x[6] >>> 20
    eor         r7, r12, r7, ror #16            //  798  block 3, round 19: x[14] = x[2] ^ (x[14] >>> 16)
    vswp        d26, d27                        //  797  blocks 1 to 2, round 18: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vsra.u32    q2, q4, #25                     //  797  blocks 1 to 2, round 18: x[4,6] = b' + (b >> 25)
    eor         r9, r11, r9, ror #25            //  799  block 3, round 19: x[7] = x[11] ^ (x[7] >>> 25)
    vadd.i32    q8, q8, q15                     //  798  block 0, round 19: a += b'
    add         r10, r10, r7, ror #24           //  800  block 3, round 19: x[10] += x[14] >>> 24
    vswp        d28, d29                        //  798  blocks 1 to 2, round 18: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vshl.i32    q4, q0, #7                      //  799  blocks 1 to 2, round 18: b' = b << 7
    vsra.u32    q4, q0, #25                     //  800  blocks 1 to 2, round 18: x[5,7] = b' + (b >> 25)
    add         r5, r5, r9, ror #20             //  802  block 3, round 19: x[3] += x[7] >>> 20
    veor        q0, q3, q8                      //  801  block 0, round 19: d = (low, high) ^ a
    vadd.i32    q11, q11, q2                    //  802  blocks 1 to 2, round 19: a = x[0,2] + x[4,6]
    eor         r6, r10, r6, ror #20            //  804  block 3, round 19: x[6] = x[10] ^ (x[6] >>> 20)
    vrev32.16   q0, q0                          //  804  block 0, round 19: d = vrev32(d)
    eor         r3, r5, r3, ror #16             //  805  block 3, round 19: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q1, q1, q11                     //  804  blocks 1 to 2, round 19: d = x[12,14] ^ a
    vadd.i32    q9, q9, q0                      //  805  block 0, round 19: c += d
    add         lr, lr, r6, ror #25             //  806  block 3, round 20: x[1] += x[6] >>> 25
    vadd.i32    q10, q10, q4                    //  806  blocks 1 to 2, round 19: a = x[1,3] + x[5,7]
    add         r5, r5, r2, ror #25             //  807  block 3, round 20: x[3] += x[4] >>> 25
    veor        q15, q15, q9                    //  807  block 0, round 19: b = b' ^ c
    veor        q14, q14, q10                   //  808  blocks 1 to 2, round 19: d = x[13,15] ^ a
    add         r11, r11, r3, ror #24           //  809  block 3, round 19: x[11] += x[15] >>> 24
    eor         r7, r5, r7, ror #24             //  809  block 3, round 20: x[14] = x[3] ^ (x[14] >>> 24)
    vrev32.16   q1, q1                          //  808  blocks 1 to 2, round 19: d = vrev32(d)
    vadd.i32    q13, q13, q1                    //  809  blocks 1 to 2, round 19: c = x[8,10] + d
    eor         r9, r11, r9, ror #20            //  811  block 3, round 19: x[7] = x[11] ^ (x[7] >>> 20)
    vshl.i32    q3, q15, #12                    //  810  block 0, round 19: b' = b << 12
    vrev32.16   q14, q14                        //  811  blocks 1 to 2, round 19: d = vrev32(d)
    eor         r3, r0, r3, ror #24             //  812  block 3, round 20: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r1, lr, r1, ror #24             //  813  block 3, round 20: x[12] = x[1] ^ (x[12] >>> 24)
    veor        q2, q2, q13                     //  811  blocks 1 to 2, round 19: b = x[4,6] ^ c
    vsra.u32    q3, q15, #20                    //  812  block 0, round 19: b' += b >> 20
    vadd.i32    q12, q12, q14                   //  813  blocks 1 to 2, round 19: c = x[9,11] + d
    vshl.i32    q15, q2, #12                    //  814  blocks 1 to 2, round 19: b' = b << 12
    add         r12, r12, r9, ror #25           //  815  block 3, round 20: x[2] += x[7] >>> 25
    add         r10, r10, r3, ror #16           //  816  block 3, round 20: x[10] += x[15] >>> 16
    veor        q4, q4, q12                     //  815  blocks 1 to 2, round 19: b = x[5,7] ^ c
    eor         r4, r10, r4, ror #25            //  817  block 3, round 20: x[5] = x[10] ^ (x[5] >>> 25)
    add         r11, r11, r1, ror #16           //  817  block 3, round 20: x[11] += x[12] >>> 16
    vsra.u32    q15, q2, #20                    //  816  blocks 1 to 2, round 19: b' += b >> 20
    vadd.i32    q8, q8, q3                      //  817  block 0, round 19: a += b'
    vshl.i32    q2, q4, #12                     //  818  blocks 1 to 2, round 19: b' = b << 12
    eor         r6, r11, r6, ror #25            //  819  block 3, round 20: x[6] = x[11] ^ (x[6] >>> 25)
    add         r0, r0, r4, ror #20             //  820  block 3, round 20: x[0] += x[5] >>> 20
    veor        q0, q0, q8                      //  819  block 0, round 19: d ^= a
    eor         r3, r0, r3, ror #16             //  821  block 3, round 20: x[15] = x[0] ^ (x[15] >>> 16)
    str         r0, [sp, #64]                   //  821  store x[0] to integer block
    eor         r0, r12, r8, ror #24            //  822  block 3, round 20: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q2, q4, #20                     //  820  blocks 1 to 2, round 19: b' += b >> 20
    vadd.i32    q11, q11, q15                   //  821  blocks 1 to 2, round 19: x[0,2] = a + b'
    vshl.i32    q4, q0, #8                      //  822  block 0, round 19: d' = d << 8
    add         r8, r10, r3, ror #24            //  824  block 3, round 20: x[10] += x[15] >>> 24
    add         lr, lr, r6, ror #20             //  824  block 3, round 20: x[1] += x[6] >>> 20
    veor        q1, q1, q11                     //  823  blocks 1 to 2, round 19: d ^= x[0,2]
    vsra.u32    q4, q0, #24                     //  824  block 0, round 19: d' += d >> 24
    vadd.i32    q10, q10, q2                    //  825  blocks 1 to 2, round 19: x[1,3] = a + b'
    vext.8      q8, q8, q8, #12                 //  825  block 0, round 19: a = vext(a, a, 12)
    vshl.i32    q0, q1, #8                      //  826  blocks 1 to 2, round 19: d' = d << 8
    str         lr, [sp, #68]                   //  827  store x[1] to integer block
    eor         r4, r8, r4, ror #20             //  828  block 3, round 20: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r10, [sp, #96]                  //  828  block 3, round 20: load x[8] from integer block
    eor         r1, lr, r1, ror #16             //  829  block 3, round 20: x[12] = x[1] ^ (x[12] >>> 16)
    veor        q14, q14, q10                   //  827  blocks 1 to 2, round 19: d ^= x[1,3]
    vsra.u32    q0, q1, #24                     //  828  blocks 1 to 2, round 19: x[12,14] = d' + (d >> 24)
    vadd.i32    q9, q9, q4                      //  829  block 0, round 19: c += d'
    ror         lr, r4, #25                     //  831  pieces = x[5] >>> 25
    vshl.i32    q1, q14, #8                     //  830  blocks 1 to 2, round 19: d' = d << 8
    add         r4, r10, r0, ror #16            //  832  block 3, round 20: x[8] += x[13] >>> 16
    vswp        d8, d9                          //  830  block 0, round 19: low, high = vswp(d', d'')
    ror         r10, r1, #24                    //  833  pieces = x[12] >>> 24
    eor         r9, r4, r9, ror #25             //  833  block 3, round 20: x[7] = x[8] ^ (x[7] >>> 25)
    add         r11, r11, r1, ror #24           //  834  block 3, round 20: x[11] += x[12] >>> 24
    veor        q3, q3, q9                      //  831  block 0, round 19: b = b' ^ c
    ldr         r1, [sp, #100]                  //  835  block 3, round 20: load x[9] from integer block
    vsra.u32    q1, q14, #24                    //  832  blocks 1 to 2, round 19: x[13,15] = d' + (d >> 24)
    vadd.i32    q13, q13, q0                    //  833  blocks 1 to 2, round 19: x[8,10] = c + x[12,14]
    vshl.i32    q14, q3, #7                     //  834  block 0, round 19: b' = b << 7
    veor        q15, q15, q13                   //  835  blocks 1 to 2, round 19: b = b' ^ x[8,10]
    str         lr, [sp, #84]                   //  837  store pieces to integer block
    str         r8, [sp, #104]                  //  838  block 3, round 20: store x[10] to integer block
    vsra.u32    q14, q3, #25                    //  836  block 0, round 19: b' += b >> 25
    add         r12, r12, r9, ror #20           //  839  block 3, round 20: x[2] += x[7] >>> 20
    str         r12, [sp, #72]                  //  839  store x[2] to integer block
    vswp        d0, d1                          //  836  blocks 1 to 2, round 19: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    add         r1, r1, r7, ror #16             //  840  block 3, round 20: x[9] += x[14] >>> 16
    str         r10, [sp, #112]                 //  841  store pieces to integer block
    vadd.i32    q12, q12, q1                    //  837  blocks 1 to 2, round 19: x[9,11] = c + x[13,15]
    vext.8      q9, q9, q9, #4                  //  837  block 0, round 19: c = vext(c, c, 4)
    vshl.i32    q3, q15, #7                     //  838  blocks 1 to 2, round 19: b' = b << 7
    veor        q2, q2, q12                     //  839  blocks 1 to 2, round 19: b = b' ^ x[9,11]
    vswp        d20, d21                        //  839  blocks 1 to 2, round 19: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    ror         r3, r3, #24                     //  844  pieces = x[15] >>> 24
    eor         r12, r12, r0, ror #16           //  844  block 3, round 20: x[13] = x[2] ^ (x[13] >>> 16)
    vsra.u32    q3, q15, #25                    //  840  blocks 1 to 2, round 19: x[4,6] = b' + (b >> 25)
    vswp        d2, d3                          //  840  blocks 1 to 2, round 19: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    ror         lr, r12, #24                    //  846  pieces = x[13] >>> 24
    ldr         r0, [sp, #392]                  //  846  reload m
    vadd.i32    q8, q8, q14                     //  841  block 0, round 20: a += b'
    str         lr, [sp, #116]                  //  847  store pieces to integer block
    ldr         lr, [sp, #384]                  //  848  reload length
    eor         r2, r1, r2, ror #25             //  848  block 3, round 20: x[4] = x[9] ^ (x[4] >>> 25)
    vshl.i32    q15, q2, #7                     //  842  blocks 1 to 2, round 19: b' = b << 7
    vsra.u32    q15, q2, #25                    //  843  blocks 1 to 2, round 19: x[5,7] = b' + (b >> 25)
    veor        q2, q4, q8                      //  844  block 0, round 20: d = (low, high) ^ a
    vadd.i32    q10, q10, q3                    //  845  blocks 1 to 2, round 20: a = x[3,1] + x[4,6]
    subs        lr, lr, #256                    //  851  the rest of the output: left = length - 256
    vrev32.16   q2, q2                          //  847  block 0, round 20: d = vrev32(d)
    veor        q0, q0, q10                     //  847  blocks 1 to 2, round 20: d = x[14,12] ^ a
    ldr         r8, [sp, #48]                   //  852  block 3, round 1: load x[12] from input
    vadd.i32    q9, q9, q2                      //  848  block 0, round 20: c += d
    vadd.i32    q11, q11, q15                   //  849  blocks 1 to 2, round 20: a = x[0,2] + x[5,7]
    vswp        d26, d27                        //  849  blocks 1 to 2, round 19: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r10, sp, #0                     //  854  address of input
    str         r3, [sp, #124]                  //  855  store pieces to integer block
    veor        q14, q14, q9                    //  850  block 0, round 20: b = b' ^ c
    add         r3, sp, #32                     //  856  address of input
    vrev32.16   q0, q0                          //  850  blocks 1 to 2, round 20: d = vrev32(d)
    vadd.i32    q12, q12, q0                    //  851  blocks 1 to 2, round 20: c = x[9,11] + d
    veor        q1, q1, q11                     //  852  blocks 1 to 2, round 20: d = x[15,13] ^ a
    add         r5, r5, r2, ror #20             //  858  block 3, round 20: x[3] += x[4] >>> 20
    veor        q3, q3, q12                     //  853  blocks 1 to 2, round 20: b = x[4,6] ^ c
    vld1.8      {d8-d11}, [r10:128]             //  853  load (input[0], input[1]) from input
    vshl.i32    q6, q14, #12                    //  854  block 0, round 20: b' = b << 12
    eor         r7, r5, r7, ror #16             //  860  block 3, round 20: x[14] = x[3] ^ (x[14] >>> 16)
    vsra.u32    q6, q14, #20                    //  855  block 0, round 20: b' += b >> 20
    vrev32.16   q14, q1                         //  855  blocks 1 to 2, round 20: d = vrev32(d)
    vadd.i32    q13, q13, q14                   //  856  blocks 1 to 2, round 20: c = x[10,8] + d
    vshl.i32    q1, q3, #12                     //  857  blocks 1 to 2, round 20: b' = b << 12
    veor        q15, q15, q13                   //  858  blocks 1 to 2, round 20: b = x[5,7] ^ c
    vsra.u32    q1, q3, #20                     //  859  blocks 1 to 2, round 20: b' += b >> 20
    vadd.i32    q8, q8, q6                      //  860  block 0, round 20: a += b'
    ror         r10, r7, #24                    //  864  pieces = x[14] >>> 24
    str         r5, [sp, #76]                   //  864  store x[3] to integer block
    vshl.i32    q3, q15, #12                    //  861  blocks 1 to 2, round 20: b' = b << 12
    ldr         r5, [sp, #396]                  //  865  reload rewind
    veor        q2, q2, q8                      //  862  block 0, round 20: d ^= a
    vsra.u32    q3, q15, #20                    //  863  blocks 1 to 2, round 20: b' += b >> 20
    add         r7, r1, r7, ror #24             //  867  block 3, round 20: x[9] += x[14] >>> 24
    str         r10, [sp, #120]                 //  867  store pieces to integer block
    vadd.i32    q10, q10, q1                    //  864  blocks 1 to 2, round 20: x[3,1] = a + b'
    vext.8      q8, q8, q8, #4                  //  864  block 0, output: a = vext(a, a, 4)
    vshl.i32    q15, q2, #8                     //  865  block 0, round 20: d' = d << 8
    veor        q0, q0, q10                     //  866  blocks 1 to 2, round 20: d ^= x[3,1]
    vsra.u32    q15, q2, #24                    //  867  block 0, round 20: d' += d >> 24
    vadd.i32    q11, q11, q3                    //  868  blocks 1 to 2, round 20: x[0,2] = a + b'
    vshl.i32    q2, q0, #8                      //  869  blocks 1 to 2, round 20: d' = d << 8
    vswp        d20, d21                        //  869  block 1, output: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    veor        q14, q14, q11                   //  870  blocks 1 to 2, round 20: d ^= x[0,2]
    str         r11, [sp, #108]                 //  872  block 3, round 20: store x[11] to integer block
    vsra.u32    q2, q0, #24                     //  871  blocks 1 to 2, round 20: x[14,12] = d' + (d >> 24)
    vadd.i32    q9, q9, q15                     //  872  block 0, round 20: c += d'
    eor         r2, r7, r2, ror #20             //  874  block 3, round 20: x[4] = x[9] ^ (x[4] >>> 20)
    vshl.i32    q0, q14, #8                     //  873  blocks 1 to 2, round 20: d' = d << 8
    vtrn.32     q11, q10                        //  873  block 1, output: both, both = vtrn(x[0,2], x[1,3])
    add         r12, r4, r12, ror #24           //  875  block 3, round 20: x[8] += x[13] >>> 24
    veor        q6, q6, q9                      //  874  block 0, round 20: b = b' ^ c
    vswp        d30, d31                        //  875  block 0, output: low, high = vswp(d', d'')
    vadd.i32    q4, q8, q4                      //  875  block 0, output: piece = a + input[0]
    vsra.u32    q0, q14, #24                    //  876  blocks 1 to 2, round 20: x[15,13] = d' + (d >> 24)
    str         r12, [sp, #96]                  //  878  store x[8] to integer block
    add         r4, sp, #0                      //  878  address of input
    vext.8      q9, q9, q9, #12                 //  876  block 0, output: c = vext(c, c, 12)
    vshl.i32    q14, q6, #7                     //  877  block 0, round 20: b' = b << 7
    vsra.u32    q14, q6, #25                    //  878  block 0, round 20: b' += b >> 25
    ldr         r1, [sp, #388]                  //  880  reload c
    vadd.i32    q12, q12, q2                    //  879  blocks 1 to 2, round 20: x[9,11] = c + x[14,12]
    vld1.8      {d14-d17}, [r0]!                //  879  block 0, output: load results from m
    vadd.i32    q13, q13, q0                    //  881  blocks 1 to 2, round 20: x[10,8] = c + x[15,13]
    vswp        d4, d5                          //  882  block 1, output: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    veor        q4, q7, q4                      //  882  block 0, output: results ^= piece
    vadd.i32    q14, q14, q5                    //  883  block 0, output: piece = b' + input[1]
    vld1.8      {d12-d15}, [r3:128]             //  883  load (input[2], input[3]) from input
    veor        q3, q3, q13                     //  884  blocks 1 to 2, round 20: b = b' ^ x[10,8]
    vswp        d0, d1                          //  885  block 1, output: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    veor        q5, q8, q14                     //  885  block 0, output: results ^= piece
    vswp        d26, d27                        //  886  block 1, output: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    str         r7, [sp, #100]                  //  886  store x[9] to integer block
    veor        q8, q1, q12                     //  886  blocks 1 to 2, round 20: b = b' ^ x[9,11]
    str         lr, [sp, #384]                  //  887  spill left
    vadd.i32    q9, q9, q6                      //  887  block 0, output: piece = c + input[2]
    vst1.8      {d8-d11}, [r1]!                 //  887  block 0, output: store results to c
    add         r3, sp, #32                     //  889  address of input
    vshl.i32    q5, q3, #7                      //  889  blocks 1 to 2, round 20: b' = b << 7
    eor         r12, r12, r9, ror #20           //  890  block 3, round 20: x[7] = x[8] ^ (x[7] >>> 20)
    eor         r6, r11, r6, ror #20            //  890  block 3, round 20: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q15, q15, q7                    //  890  block 0, output: piece = (low, high) + input[3]
    vld1.8      {d12-d15}, [r0]!                //  890  block 0, output: load results from m
    ror         r2, r2, #25                     //  892  pieces = x[4] >>> 25
    vshl.i32    q1, q8, #7                      //  892  blocks 1 to 2, round 20: b' = b << 7
    veor        q9, q6, q9                      //  893  block 0, output: results ^= piece
    vtrn.32     q13, q12                        //  893  block 1, output: both, both = vtrn(x[8,10], x[9,11])
    vsra.u32    q1, q8, #25                     //  894  blocks 1 to 2, round 20: x[4,6] = b' + (b >> 25)
    str         r2, [sp, #80]                   //  894  store pieces to integer block
    vsra.u32    q5, q3, #25                     //  895  blocks 1 to 2, round 20: x[5,7] = b' + (b >> 25)
    vld1.8      {d6-d9}, [r4:128]               //  895  load (input[0], input[1]) from input
    vadd.i32    q8, q10, q3                     //  896  block 2, output: t = both + input[0]
    veor        q10, q7, q15                    //  897  block 0, output: results ^= piece
    ror         r2, r6, #25                     //  897  pieces = x[6] >>> 25
    vld1.8      {d12-d15}, [r3:128]             //  897  load (input[2], input[3]) from input
    add         r3, sp, #320                    //  898  address of dump
    str         r2, [sp, #88]                   //  899  store pieces to integer block
    vmov.i64    d30, #0xffffffff                //  898  block 1, output: _minus_one = 0xffffffff
    add         r2, sp, #64                     //  900  address of integer block
    vst1.8      {d18-d21}, [r1]!                //  899  block 0, output: store results to c
    vadd.i32    q9, q11, q3                     //  901  block 1, output: t = both + input[0]
    vadd.i32    q10, q13, q6                    //  902  block 1, output: t = both + input[2]
    vtrn.32     q1, q5                          //  902  block 1, output: both, both = vtrn(x[4,6], x[5,7])
    vmov.i64    d31, #0                         //  903  block 1, output: _minus_one = 0
    vadd.i32    q11, q1, q4                     //  904  block 1, output: t = both + input[1]
    vld1.8      {d26-d29}, [r0]!                //  904  block 1, output: load results from m
    veor        q13, q13, q9                    //  906  block 1, output: results ^= t
    veor        q14, q14, q11                   //  907  block 1, output: results ^= t
    ror         r12, r12, #25                   //  905  pieces = x[7] >>> 25
    vtrn.32     q2, q0                          //  907  block 1, output: both, both = vtrn(x[12,14], x[13,15])
    vsub.i32    q9, q7, q15                     //  908  block 1, output: _rows[_counter_row] = input[3] - _minus_one
    vst1.8      {d26-d29}, [r1]!                //  909  block 1, output: store results to c
    add         r4, sp, #96                     //  907  address of integer block
    vadd.i32    q11, q2, q9                     //  911  block 1, output: t = both + _rows[_counter_row]
    vsub.i32    q9, q9, q15                     //  912  block 2, output: _rows[_counter_row] -= _minus_one
    str         r12, [sp, #92]                  //  909  store pieces to integer block
    vld1.8      {d26-d29}, [r0]!                //  912  block 1, output: load results from m
    veor        q10, q13, q10                   //  914  block 1, output: results ^= t
    veor        q11, q14, q11                   //  915  block 1, output: results ^= t
    vld1.8      {d26-d29}, [r2:128]             //  915  the rest of the output: load rest from integer block
    vadd.i32    q1, q5, q4                      //  916  block 2, output: t = both + input[1]
    vst1.8      {d20-d23}, [r1]!                //  917  block 1, output: store results to c
    vld1.8      {d20-d23}, [r0]!                //  920  block 2, output: load results from m
    veor        q10, q10, q8                    //  922  block 2, output: results ^= t
    veor        q11, q11, q1                    //  923  block 2, output: results ^= t
    add         r2, r8, #4                      //  919  the rest of the output: t = x[12] + 4
    vld1.8      {d2-d5}, [r4:128]               //  923  the rest of the output: load rest from integer block
    vadd.i32    q0, q0, q9                      //  924  block 2, output: t = both + _rows[_counter_row]
    vst1.8      {d20-d23}, [r1]!                //  925  block 2, output: store results to c
    add         r12, sp, #320                   //  923  address of dump
    vadd.i32    q10, q12, q6                    //  927  block 2, output: t = both + input[2]
    vadd.i32    q8, q13, q3                     //  928  the rest of the output: t = rest + input[0]
    vld1.8      {d22-d25}, [r0]!                //  928  block 2, output: load results from m
    veor        q10, q11, q10                   //  930  block 2, output: results ^= t
    veor        q11, q12, q0                    //  931  block 2, output: results ^= t
    vadd.i32    q12, q1, q6                     //  932  the rest of the output: t = rest + input[2]
    movcs       r12, r0                         //  928  the rest of the output: if cs: chosen = m
    vsub.i32    q13, q9, q15                    //  933  the rest of the output: _rows[_counter_row] -= _minus_one
    vst1.8      {d20-d23}, [r1]!                //  933  block 2, output: store results to c
    vadd.i32    q9, q14, q4                     //  935  the rest of the output: t = rest + input[1]
    str         r2, [sp, #48]                   //  932  the rest of the output: store t to input
    vadd.i32    q10, q2, q13                    //  936  the rest of the output: t = rest + _rows[_counter_row]
    vld1.8      {d26-d29}, [r12]!               //  936  the rest of the output: load results from m
    veor        q13, q13, q8                    //  938  the rest of the output: results ^= t
    add         r2, r0, #64                     //  934  the rest of the output: m += 64
    add         r4, r1, #64                     //  934  the rest of the output: c += 64
    veor        q14, q14, q9                    //  939  the rest of the output: results ^= t
    sub         r2, r2, r5                      //  935  the rest of the output: following = m - rewind
    vld1.8      {d0-d3}, [r12]!                 //  939  the rest of the output: load results from m
    movcs       r3, r1                          //  936  the rest of the output: if cs: chosen = c
    veor        q1, q1, q10                     //  941  the rest of the output: results ^= t
    veor        q0, q0, q12                     //  942  the rest of the output: results ^= t
    str         r2, [sp, #392]                  //  939  spill following
    vst1.8      {d26-d29}, [r3]!                //  942  the rest of the output: store results to c
    vst1.8      {d0-d3}, [r3]!                  //  945  the rest of the output: store results to c
    str         r4, [sp, #388]                  //  946  spill c
    bhi         .Lchacha20_batches_batch
.Lchacha20_batches_not_batch:
    tst         lr, #63                         //    1  the rest of the output: test left & 63
    beq         .Lchacha20_batches_return
.Lchacha20_batches_not_return:
    tst         lr, #32                         //    1  the rest of the output: test left & 32
    beq         .Lchacha20_batches_under_32
.Lchacha20_batches_not_under_32:                // 6 cycles
    vld1.8      {d26-d29}, [r0]!                //    1  the rest of the output: load results from m
    veor        q13, q13, q8                    //    3  the rest of the output: results ^= t
    veor        q14, q14, q9                    //    4  the rest of the output: results ^= t
    vmov        q9, q10                         //    5  copy t
    vmov        q8, q12                         //    6  copy t
    vst1.8      {d26-d29}, [r1]!                //    6  the rest of the output: store results to c
.Lchacha20_batches_under_32:
    tst         lr, #16                         //    1  the rest of the output: test left & 16
    beq         .Lchacha20_batches_under_16
.Lchacha20_batches_not_under_16:                // 5 cycles
    vld1.8      {d20-d21}, [r0]!                //    1  the rest of the output: load text from m
    veor        q10, q10, q8                    //    2  the rest of the output: text ^= t
    vmov        q8, q9                          //    3  copy t
    vst1.8      {d20-d21}, [r1]!                //    5  the rest of the output: store text to c
.Lchacha20_batches_under_16:
    tst         lr, #8                          //    1  the rest of the output: test left & 8
    beq         .Lchacha20_batches_under_8
.Lchacha20_batches_not_under_8:                 // 5 cycles
    vld1.8      {d18}, [r0]!                    //    1  the rest of the output: load text from m
    veor        d18, d18, d16                   //    2  the rest of the output: text ^= t
    vext.8      q8, q8, q8, #8                  //    3  the rest of the output: key = vext(t, t, 8)
    vst1.8      {d18}, [r1]!                    //    5  the rest of the output: store text to c
.Lchacha20_batches_under_8:
    tst         lr, #4                          //    1  the rest of the output: test left & 4
    beq         .Lchacha20_batches_under_4
.Lchacha20_batches_not_under_4:                 // 6 cycles
    vld1.32     {d18[]}, [r0]!                  //    1  the rest of the output: load text from m
    veor        d18, d18, d16                   //    3  the rest of the output: text ^= t
    vext.8      q8, q8, q8, #4                  //    3  the rest of the output: key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
.Lchacha20_batches_under_4:
    tst         lr, #2                          //    1  the rest of the output: test left & 2
    beq         .Lchacha20_batches_under_2
.Lchacha20_batches_not_under_2:                 // 6 cycles
    vld1.16     {d18[]}, [r0]!                  //    1  the rest of the output: load text from m
    veor        d18, d18, d16                   //    3  the rest of the output: text ^= t
    vext.8      q8, q8, q8, #2                  //    3  the rest of the output: key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
.Lchacha20_batches_under_2:
    tst         lr, #1                          //    1  the rest of the output: test left & 1
    beq         .Lchacha20_batches_under_1
.Lchacha20_batches_not_under_1:                 // 6 cycles
    vld1.8      {d17[]}, [r0]!                  //    1  the rest of the output: load text from m
    veor        d16, d17, d16                   //    3  the rest of the output: text ^= t
    vst1.8      {d16[0]}, [r1]!                 //    6  the rest of the output: store text.0 to c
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
    .size       CRYPTO_NAMESPACE(chacha20_batches), . - CRYPTO_NAMESPACE(chacha20_batches)

    .section    .note.GNU-stack, "", %progbits
