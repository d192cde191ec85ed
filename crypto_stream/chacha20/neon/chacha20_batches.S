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
    str         r12, [sp, #400]                 //   61  spill rewind
    vshl.i32    q11, q8, #7                     //   79  round 1, for all batches: b' = b << 7
    vsra.u32    q11, q8, #25                    //   80  round 1, for all batches: x[5,7] = b' + (b >> 25)
    vst1.8      {d20-d23}, [r3:128]!            //   85  store (x[1,3], x[5,7]) to prepared halves
    eor         r0, r2, lr, ror #20             //   63  round 1, for all blocks: x[5] = x[9] ^ (x[5] >>> 20)
    str         r0, [sp, #148]                  //   64  round 1, for all blocks: store x[5] to prepared
    vst1.8      {d0-d3}, [r3:128]!              //   87  store (x[9,11], x[13,15]) to prepared halves
.Lchacha20_batches_batch:                       // 89 cycles
    add         r8, sp, #192                    //    1  address of prepared halves
    ldr         lr, [sp, #164]                  //    1  block 3, round 2: load x[9] from prepared
    ldr         r10, [sp, #148]                 //    2  block 3, round 1: load x[5] from prepared
    vld1.8      {d16-d19}, [r8:128]!            //    3  blocks 1 to 2, round 1: load loaded from prepared halves
    add         r2, sp, #48                     //    3  address of input
    vadd.i32    q8, q8, q9                      //    4  blocks 1 to 2, round 1: a = loaded + loaded'
    add         r7, sp, #32                     //    4  address of input
    vld1.32     {d20[]}, [r2:32]                //    5  blocks 1 to 2, round 1: load group.x[counter] from input
    vld1.8      {d22-d25}, [r8:128]!            //    6  blocks 1 to 2, round 1: load loaded from prepared halves
    add         r12, sp, #0                     //    6  address of input
    vadd.i32    d24, d24, d20                   //    7  blocks 1 to 2, round 1: group.x[counter] = loaded + group.x[counter]
    vld1.8      {d26-d29}, [r12:128]            //    8  load (input[0], input[1]) from input
    mov         r11, #2                         //    8  left = 2
    vadd.i32    q10, q13, q14                   //    9  block 0, round 1: a = input[0] + input[1]
    veor        q12, q12, q8                    //   10  blocks 1 to 2, round 1: d = (group.x[counter], loaded) ^ a
    vld1.8      {d0-d3}, [r7:128]               //   10  load (input[2], input[3]) from input
    veor        q13, q1, q10                    //   11  block 0, round 1: d = input[3] ^ a
    vrev32.16   q12, q12                        //   13  blocks 1 to 2, round 1: d = vrev32(d)
    vrev32.16   q13, q13                        //   14  block 0, round 1: d = vrev32(d)
    vadd.i32    q11, q11, q12                   //   14  blocks 1 to 2, round 1: c = loaded + d
    ldr         r7, [sp, #16]                   //   12  block 3, round 1: load x[4] from input
    vadd.i32    q15, q0, q13                    //   15  block 0, round 1: c = input[2] + d
    ldr         r5, [sp]                        //   13  block 3, round 1: load x[0] from input
    veor        q9, q9, q11                     //   16  blocks 1 to 2, round 1: b = loaded ^ c
    ldr         r12, [sp, #48]                  //   14  block 3, round 1: load x[12] from input
    veor        q14, q14, q15                   //   17  block 0, round 1: b = input[1] ^ c
    vld1.8      {d0-d3}, [r8:128]!              //   17  blocks 1 to 2, round 1: load loaded from prepared halves
    add         r3, r12, #3                     //   16  block 3, round 1: x = x[12] + 3
    add         r2, r5, r7                      //   16  block 3, round 1: x[0] += x[4]
    eor         r6, r2, r3                      //   17  block 3, round 1: x[12] = x[0] ^ x
    ldr         r0, [sp, #156]                  //   17  block 3, round 1: load x[7] from prepared
    vshl.i32    q2, q9, #12                     //   19  blocks 1 to 2, round 1: b' = b << 12
    vshl.i32    q3, q14, #12                    //   20  block 0, round 1: b' = b << 12
    vsra.u32    q2, q9, #20                     //   21  blocks 1 to 2, round 1: b' += b >> 20
    ldr         r4, [sp, #32]                   //   19  block 3, round 1: load x[8] from input
    ldr         r12, [sp, #172]                 //   20  block 3, round 1: load x[11] from prepared
    vsra.u32    q3, q14, #20                    //   22  block 0, round 1: b' += b >> 20
    ldr         r1, [sp, #140]                  //   21  block 3, round 1: load x[3] from prepared
    vadd.i32    q8, q8, q2                      //   26  blocks 1 to 2, round 1: x[0,2] = a + b'
    add         r9, r4, r6, ror #16             //   22  block 3, round 1: x[8] += x[12] >>> 16
    ldr         r3, [sp, #132]                  //   22  block 3, round 1: load x[1] from prepared
    ldr         r4, [sp, #152]                  //   23  block 3, round 1: load x[6] from prepared
    vadd.i32    q9, q10, q3                     //   27  block 0, round 1: a += b'
    ldr         r5, [sp, #184]                  //   24  block 3, round 1: load x[14] from prepared
    eor         r7, r9, r7                      //   24  block 3, round 1: x[4] = x[8] ^ x[4]
    veor        q10, q12, q8                    //   28  blocks 1 to 2, round 1: d ^= x[0,2]
    veor        q12, q13, q9                    //   29  block 0, round 1: d ^= a
    add         r2, r2, r7, ror #20             //   26  block 3, round 1: x[0] += x[4] >>> 20
    vadd.i32    q8, q8, q1                      //   30  blocks 1 to 2, round 2: a = x[0,2] + loaded
    eor         r6, r2, r6, ror #16             //   27  block 3, round 1: x[12] = x[0] ^ (x[12] >>> 16)
    vshl.i32    q13, q10, #8                    //   31  blocks 1 to 2, round 1: d' = d << 8
    vld1.8      {d8-d11}, [r8:128]!             //   31  blocks 1 to 2, round 1: load loaded from prepared halves
    vsra.u32    q13, q10, #24                   //   32  blocks 1 to 2, round 1: x[12,14] = d' + (d >> 24)
    vshl.i32    q10, q12, #8                    //   33  block 0, round 1: d' = d << 8
    vsra.u32    q10, q12, #24                   //   34  block 0, round 1: d' += d >> 24
    add         r3, r3, r4, ror #25             //   30  block 3, round 2: x[1] += x[6] >>> 25
    ldr         r8, [sp, #188]                  //   30  block 3, round 1: load x[15] from prepared
    vswp        d10, d11                        //   34  blocks 1 to 2, round 1: x[15,13], x[15,13] = vswp(loaded, loaded')
    veor        q12, q5, q8                     //   35  blocks 1 to 2, round 2: d = x[15,13] ^ a
    vadd.i32    q11, q11, q13                   //   37  blocks 1 to 2, round 1: x[8,10] = c + x[12,14]
    add         r9, r9, r6, ror #24             //   32  block 3, round 1: x[8] += x[12] >>> 24
    vadd.i32    q14, q15, q10                   //   39  block 0, round 1: c += d'
    veor        q15, q2, q11                    //   40  blocks 1 to 2, round 1: b = b' ^ x[8,10]
    eor         r6, r3, r6, ror #24             //   34  block 3, round 2: x[12] = x[1] ^ (x[12] >>> 24)
    vswp        d22, d23                        //   40  blocks 1 to 2, round 1: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    veor        q2, q3, q14                     //   41  block 0, round 1: b = b' ^ c
    str         r11, [sp, #396]                 //   35  spill left
    add         r11, r12, r6, ror #16           //   36  block 3, round 2: x[11] += x[12] >>> 16
    vrev32.16   q12, q12                        //   41  blocks 1 to 2, round 2: d = vrev32(d)
    vadd.i32    q11, q11, q12                   //   42  blocks 1 to 2, round 2: c = x[10,8] + d
    eor         r12, r11, r4, ror #25           //   37  block 3, round 2: x[6] = x[11] ^ (x[6] >>> 25)
    ldr         r4, [sp, #168]                  //   38  block 3, round 1: load x[10] from prepared
    add         r2, r2, r10, ror #25            //   38  block 3, round 2: x[0] += x[5] >>> 25
    vshl.i32    q3, q2, #7                      //   44  block 0, round 1: b' = b << 7
    eor         r8, r2, r8, ror #24             //   39  block 3, round 2: x[15] = x[0] ^ (x[15] >>> 24)
    vswp        d0, d1                          //   44  blocks 1 to 2, round 1: x[3,1], x[3,1] = vswp(loaded, loaded')
    vsra.u32    q3, q2, #25                     //   45  block 0, round 1: b' += b >> 25
    add         r3, r3, r12, ror #20            //   41  block 3, round 2: x[1] += x[6] >>> 20
    vswp        d20, d21                        //   45  block 0, round 1: low, high = vswp(d', d'')
    veor        q1, q1, q11                     //   46  blocks 1 to 2, round 2: b = loaded ^ c
    vshl.i32    q2, q15, #7                     //   47  blocks 1 to 2, round 1: b' = b << 7
    vext.8      q9, q9, q9, #12                 //   47  block 0, round 1: a = vext(a, a, 12)
    vsra.u32    q2, q15, #25                    //   48  blocks 1 to 2, round 1: x[4,6] = b' + (b >> 25)
    vshl.i32    q15, q1, #12                    //   49  blocks 1 to 2, round 2: b' = b << 12
    vext.8      q14, q14, q14, #4               //   49  block 0, round 1: c = vext(c, c, 4)
    vadd.i32    q5, q9, q3                      //   50  block 0, round 2: a += b'
    eor         r7, r9, r7, ror #20             //   45  block 3, round 1: x[4] = x[8] ^ (x[4] >>> 20)
    vsra.u32    q15, q1, #20                    //   51  blocks 1 to 2, round 2: b' += b >> 20
    str         r9, [sp, #160]                  //   46  block 3, round 1: store x[8] to prepared
    veor        q9, q10, q5                     //   52  block 0, round 2: d = (low, high) ^ a
    vadd.i32    q0, q0, q2                      //   53  blocks 1 to 2, round 2: a = x[3,1] + x[4,6]
    eor         r9, r3, r6, ror #16             //   48  block 3, round 2: x[12] = x[1] ^ (x[12] >>> 16)
    vswp        d26, d27                        //   53  blocks 1 to 2, round 1: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    add         r6, r4, r8, ror #16             //   49  block 3, round 2: x[10] += x[15] >>> 16
    add         r1, r1, r7, ror #25             //   49  block 3, round 2: x[3] += x[4] >>> 25
    ldr         r4, [sp, #136]                  //   50  block 3, round 1: load x[2] from prepared
    veor        q10, q13, q0                    //   55  blocks 1 to 2, round 2: d = x[14,12] ^ a
    vrev32.16   q13, q9                         //   55  block 0, round 2: d = vrev32(d)
    eor         r10, r6, r10, ror #25           //   51  block 3, round 2: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q1, q14, q13                    //   56  block 0, round 2: c += d
    eor         r5, r1, r5, ror #24             //   52  block 3, round 2: x[14] = x[3] ^ (x[14] >>> 24)
    add         r2, r2, r10, ror #20            //   53  block 3, round 2: x[0] += x[5] >>> 20
    add         r11, r11, r9, ror #24           //   53  block 3, round 2: x[11] += x[12] >>> 24
    vadd.i32    q8, q8, q15                     //   57  blocks 1 to 2, round 2: x[0,2] = a + b'
    eor         r8, r2, r8, ror #16             //   54  block 3, round 2: x[15] = x[0] ^ (x[15] >>> 16)
    add         r4, r4, r0, ror #25             //   55  block 3, round 2: x[2] += x[7] >>> 25
    veor        q9, q3, q1                      //   58  block 0, round 2: b = b' ^ c
    veor        q12, q12, q8                    //   59  blocks 1 to 2, round 2: d ^= x[0,2]
    str         r11, [sp, #108]                 //   56  block 3, round 2: store x[11] to integer block
    vrev32.16   q14, q10                        //   59  blocks 1 to 2, round 2: d = vrev32(d)
    eor         r11, r11, r12, ror #20          //   57  block 3, round 2: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q3, q4, q14                     //   60  blocks 1 to 2, round 2: c = loaded + d
    add         lr, lr, r5, ror #16             //   58  block 3, round 2: x[9] += x[14] >>> 16
    vshl.i32    q4, q9, #12                     //   61  block 0, round 2: b' = b << 12
    vsra.u32    q4, q9, #20                     //   62  block 0, round 2: b' += b >> 20
    ldr         r12, [sp, #180]                 //   60  block 3, round 1: load x[13] from prepared
    add         r6, r6, r8, ror #24             //   60  block 3, round 2: x[10] += x[15] >>> 24
    veor        q10, q2, q3                     //   63  blocks 1 to 2, round 2: b = x[4,6] ^ c
    vshl.i32    q9, q12, #8                     //   64  blocks 1 to 2, round 2: d' = d << 8
    str         r6, [sp, #104]                  //   62  block 3, round 2: store x[10] to integer block
    vsra.u32    q9, q12, #24                    //   65  blocks 1 to 2, round 2: x[15,13] = d' + (d >> 24)
    eor         r7, lr, r7, ror #25             //   63  block 3, round 2: x[4] = x[9] ^ (x[4] >>> 25)
    vshl.i32    q2, q10, #12                    //   66  blocks 1 to 2, round 2: b' = b << 12
    vsra.u32    q2, q10, #20                    //   67  blocks 1 to 2, round 2: b' += b >> 20
    eor         r12, r4, r12, ror #24           //   64  block 3, round 2: x[13] = x[2] ^ (x[13] >>> 24)
    eor         r6, r6, r10, ror #20            //   65  block 3, round 2: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r10, [sp, #160]                 //   65  block 3, round 2: load x[8] from prepared
    vadd.i32    q5, q5, q4                      //   68  block 0, round 2: a += b'
    add         r1, r1, r7, ror #20             //   66  block 3, round 2: x[3] += x[4] >>> 20
    veor        q6, q13, q5                     //   70  block 0, round 2: d ^= a
    vadd.i32    q10, q11, q9                    //   71  blocks 1 to 2, round 2: x[10,8] = c + x[15,13]
    vadd.i32    q11, q0, q2                     //   72  blocks 1 to 2, round 2: x[3,1] = a + b'
    add         r10, r10, r12, ror #16          //   68  block 3, round 2: x[8] += x[13] >>> 16
    eor         r5, r1, r5, ror #16             //   69  block 3, round 2: x[14] = x[3] ^ (x[14] >>> 16)
    eor         r0, r10, r0, ror #25            //   69  block 3, round 2: x[7] = x[8] ^ (x[7] >>> 25)
    vshl.i32    q12, q6, #8                     //   73  block 0, round 2: d' = d << 8
    vswp        d18, d19                        //   73  blocks 1 to 2, round 2: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    veor        q0, q14, q11                    //   74  blocks 1 to 2, round 2: d ^= x[3,1]
    vext.8      q13, q5, q5, #4                 //   74  block 0, round 2: a = vext(a, a, 4)
    vsra.u32    q12, q6, #24                    //   75  block 0, round 2: d' += d >> 24
    veor        q5, q15, q10                    //   76  blocks 1 to 2, round 2: b = b' ^ x[10,8]
    add         lr, lr, r5, ror #24             //   73  block 3, round 2: x[9] += x[14] >>> 24
    vshl.i32    q14, q0, #8                     //   77  blocks 1 to 2, round 2: d' = d << 8
    eor         r7, lr, r7, ror #20             //   74  block 3, round 2: x[4] = x[9] ^ (x[4] >>> 20)
    vswp        d22, d23                        //   77  blocks 1 to 2, round 2: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    vsra.u32    q14, q0, #24                    //   78  blocks 1 to 2, round 2: x[14,12] = d' + (d >> 24)
    str         r7, [sp, #404]                  //   75  spill x[4]
    vswp        d20, d21                        //   78  blocks 1 to 2, round 2: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vshl.i32    q15, q5, #7                     //   79  blocks 1 to 2, round 2: b' = b << 7
    vadd.i32    q6, q1, q12                     //   80  block 0, round 2: c += d'
    add         r7, r4, r0, ror #20             //   77  block 3, round 2: x[2] += x[7] >>> 20
    eor         r12, r7, r12, ror #16           //   78  block 3, round 2: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q4, q4, q6                      //   82  block 0, round 2: b = b' ^ c
    vadd.i32    q0, q3, q14                     //   83  blocks 1 to 2, round 2: x[9,11] = c + x[14,12]
    vsra.u32    q15, q5, #25                    //   84  blocks 1 to 2, round 2: x[5,7] = b' + (b >> 25)
    vswp        d24, d25                        //   84  block 0, round 2: low, high = vswp(d', d'')
    veor        q5, q2, q0                      //   85  blocks 1 to 2, round 2: b = b' ^ x[9,11]
    vswp        d28, d29                        //   85  blocks 1 to 2, round 2: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    add         r4, r10, r12, ror #24           //   81  block 3, round 2: x[8] += x[13] >>> 24
    vshl.i32    q1, q4, #7                      //   86  block 0, round 2: b' = b << 7
    vext.8      q2, q6, q6, #12                 //   86  block 0, round 2: c = vext(c, c, 12)
    ldr         r10, [sp, #404]                 //   83  reload x[4]
    vsra.u32    q1, q4, #25                     //   87  block 0, round 2: b' += b >> 25
    vshl.i32    q3, q5, #7                      //   88  blocks 1 to 2, round 2: b' = b << 7
    vsra.u32    q3, q5, #25                     //   89  blocks 1 to 2, round 2: x[4,6] = b' + (b >> 25)
    eor         r0, r4, r0, ror #20             //   85  block 3, round 2: x[7] = x[8] ^ (x[7] >>> 20)
.Lchacha20_batches_rounds:                      // 266 cycles an iteration
    add         r3, r3, r6, ror #25             //    0  block 3, round 3: x[1] += x[5] >>> 25
    add         r2, r2, r10, ror #25            //    1  block 3, round 3: x[0] += x[4] >>> 25
    vadd.i32    q13, q13, q1                    //    1  block 0, round 3: a += b
    add         r1, r1, r0, ror #25             //    2  block 3, round 3: x[3] += x[7] >>> 25
    eor         r9, r2, r9, ror #24             //    2  block 3, round 3: x[12] = x[0] ^ (x[12] >>> 24)
    veor        q12, q12, q13                   //    3  block 0, round 3: d = (low, high) ^ a
    eor         r12, r3, r12, ror #24           //    3  block 3, round 3: x[13] = x[1] ^ (x[13] >>> 24)
    vadd.i32    q8, q8, q3                      //    4  blocks 1 to 2, round 3: a = x[0,2] + x[4,6]
    veor        q14, q14, q8                    //    6  blocks 1 to 2, round 3: d = x[12,14] ^ a
    vrev32.16   q12, q12                        //    6  block 0, round 3: d = vrev32(d)
    add         r4, r4, r9, ror #16             //    5  block 3, round 3: x[8] += x[12] >>> 16
    vadd.i32    q2, q2, q12                     //    7  block 0, round 3: c += d
    eor         r8, r1, r8, ror #24             //    6  block 3, round 3: x[15] = x[3] ^ (x[15] >>> 24)
    vadd.i32    q11, q11, q15                   //    8  blocks 1 to 2, round 3: a = x[1,3] + x[5,7]
    veor        q1, q1, q2                      //    9  block 0, round 3: b ^= c
    add         r7, r7, r11, ror #25            //    8  block 3, round 3: x[2] += x[6] >>> 25
    veor        q9, q9, q11                     //   10  blocks 1 to 2, round 3: d = x[13,15] ^ a
    vrev32.16   q14, q14                        //   10  blocks 1 to 2, round 3: d = vrev32(d)
    add         lr, lr, r12, ror #16            //    9  block 3, round 3: x[9] += x[13] >>> 16
    eor         r5, r7, r5, ror #24             //   10  block 3, round 3: x[14] = x[2] ^ (x[14] >>> 24)
    vadd.i32    q10, q10, q14                   //   11  blocks 1 to 2, round 3: c = x[8,10] + d
    vshl.i32    q4, q1, #12                     //   12  block 0, round 3: b' = b << 12
    eor         r10, r4, r10, ror #25           //   11  block 3, round 3: x[4] = x[8] ^ (x[4] >>> 25)
    veor        q3, q3, q10                     //   13  blocks 1 to 2, round 3: b = x[4,6] ^ c
    vsra.u32    q4, q1, #20                     //   14  block 0, round 3: b' += b >> 20
    eor         r6, lr, r6, ror #25             //   13  block 3, round 3: x[5] = x[9] ^ (x[5] >>> 25)
    vrev32.16   q9, q9                          //   14  blocks 1 to 2, round 3: d = vrev32(d)
    vadd.i32    q0, q0, q9                      //   15  blocks 1 to 2, round 3: c = x[9,11] + d
    add         r2, r2, r10, ror #20            //   14  block 3, round 3: x[0] += x[4] >>> 20
    vshl.i32    q1, q3, #12                     //   16  blocks 1 to 2, round 3: b' = b << 12
    veor        q15, q15, q0                    //   17  blocks 1 to 2, round 3: b = x[5,7] ^ c
    vsra.u32    q1, q3, #20                     //   18  blocks 1 to 2, round 3: b' += b >> 20
    add         r3, r3, r6, ror #20             //   16  block 3, round 3: x[1] += x[5] >>> 20
    eor         r9, r2, r9, ror #16             //   17  block 3, round 3: x[12] = x[0] ^ (x[12] >>> 16)
    vadd.i32    q13, q13, q4                    //   19  block 0, round 3: a += b'
    vshl.i32    q3, q15, #12                    //   20  blocks 1 to 2, round 3: b' = b << 12
    veor        q12, q12, q13                   //   21  block 0, round 3: d ^= a
    vsra.u32    q3, q15, #20                    //   22  blocks 1 to 2, round 3: b' += b >> 20
    vadd.i32    q8, q8, q1                      //   23  blocks 1 to 2, round 3: x[0,2] = a + b'
    eor         r12, r3, r12, ror #16           //   20  block 3, round 3: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q15, q12, #8                    //   24  block 0, round 3: d' = d << 8
    add         r4, r4, r9, ror #24             //   21  block 3, round 3: x[8] += x[12] >>> 24
    veor        q14, q14, q8                    //   25  blocks 1 to 2, round 3: d ^= x[0,2]
    add         lr, lr, r12, ror #24            //   22  block 3, round 3: x[9] += x[13] >>> 24
    str         r4, [sp, #96]                   //   22  block 3, round 3: store x[8] to integer block
    vsra.u32    q15, q12, #24                   //   26  block 0, round 3: d' += d >> 24
    str         lr, [sp, #100]                  //   23  block 3, round 3: store x[9] to integer block
    eor         r6, lr, r6, ror #20             //   24  block 3, round 3: x[5] = x[9] ^ (x[5] >>> 20)
    ldr         lr, [sp, #108]                  //   24  block 3, round 3: load x[11] from integer block
    vext.8      q12, q13, q13, #12              //   26  block 0, round 3: a = vext(a, a, 12)
    eor         r10, r4, r10, ror #20           //   25  block 3, round 3: x[4] = x[8] ^ (x[4] >>> 20)
    add         lr, lr, r8, ror #16             //   26  block 3, round 3: x[11] += x[15] >>> 16
    vadd.i32    q11, q11, q3                    //   27  blocks 1 to 2, round 3: x[1,3] = a + b'
    vshl.i32    q13, q14, #8                    //   28  blocks 1 to 2, round 3: d' = d << 8
    veor        q9, q9, q11                     //   29  blocks 1 to 2, round 3: d ^= x[1,3]
    eor         r0, lr, r0, ror #25             //   28  block 3, round 3: x[7] = x[11] ^ (x[7] >>> 25)
    ldr         r4, [sp, #104]                  //   28  block 3, round 3: load x[10] from integer block
    vsra.u32    q13, q14, #24                   //   30  blocks 1 to 2, round 3: x[12,14] = d' + (d >> 24)
    vadd.i32    q14, q2, q15                    //   31  block 0, round 3: c += d'
    vshl.i32    q2, q9, #8                      //   32  blocks 1 to 2, round 3: d' = d << 8
    add         r1, r1, r0, ror #20             //   30  block 3, round 3: x[3] += x[7] >>> 20
    veor        q4, q4, q14                     //   33  block 0, round 3: b = b' ^ c
    add         r4, r4, r5, ror #16             //   31  block 3, round 3: x[10] += x[14] >>> 16
    vswp        d30, d31                        //   33  block 0, round 3: low, high = vswp(d', d'')
    vsra.u32    q2, q9, #24                     //   34  blocks 1 to 2, round 3: x[13,15] = d' + (d >> 24)
    vswp        d22, d23                        //   34  blocks 1 to 2, round 3: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    add         r2, r2, r6, ror #25             //   33  block 3, round 4: x[0] += x[5] >>> 25
    vadd.i32    q9, q10, q13                    //   35  blocks 1 to 2, round 3: x[8,10] = c + x[12,14]
    eor         r11, r4, r11, ror #25           //   34  block 3, round 3: x[6] = x[10] ^ (x[6] >>> 25)
    vshl.i32    q10, q4, #7                     //   36  block 0, round 3: b' = b << 7
    eor         r8, r1, r8, ror #16             //   35  block 3, round 3: x[15] = x[3] ^ (x[15] >>> 16)
    vswp        d26, d27                        //   36  blocks 1 to 2, round 3: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    veor        q1, q1, q9                      //   37  blocks 1 to 2, round 3: b = b' ^ x[8,10]
    vsra.u32    q10, q4, #25                    //   38  block 0, round 3: b' += b >> 25
    vadd.i32    q0, q0, q2                      //   39  blocks 1 to 2, round 3: x[9,11] = c + x[13,15]
    add         r7, r7, r11, ror #20            //   38  block 3, round 3: x[2] += x[6] >>> 20
    add         lr, lr, r8, ror #24             //   38  block 3, round 3: x[11] += x[15] >>> 24
    vext.8      q14, q14, q14, #4               //   39  block 0, round 3: c = vext(c, c, 4)
    vshl.i32    q4, q1, #7                      //   40  blocks 1 to 2, round 3: b' = b << 7
    veor        q3, q3, q0                      //   41  blocks 1 to 2, round 3: b = b' ^ x[9,11]
    eor         r5, r7, r5, ror #16             //   40  block 3, round 3: x[14] = x[2] ^ (x[14] >>> 16)
    vsra.u32    q4, q1, #25                     //   42  blocks 1 to 2, round 3: x[4,6] = b' + (b >> 25)
    vswp        d4, d5                          //   42  blocks 1 to 2, round 3: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vadd.i32    q12, q12, q10                   //   43  block 0, round 4: a += b'
    eor         r8, r2, r8, ror #24             //   42  block 3, round 4: x[15] = x[0] ^ (x[15] >>> 24)
    vswp        d18, d19                        //   43  blocks 1 to 2, round 3: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r4, r4, r5, ror #24             //   43  block 3, round 3: x[10] += x[14] >>> 24
    eor         r11, r4, r11, ror #20           //   44  block 3, round 3: x[6] = x[10] ^ (x[6] >>> 20)
    vshl.i32    q1, q3, #7                      //   44  blocks 1 to 2, round 3: b' = b << 7
    vsra.u32    q1, q3, #25                     //   45  blocks 1 to 2, round 3: x[5,7] = b' + (b >> 25)
    veor        q15, q15, q12                   //   46  block 0, round 4: d = (low, high) ^ a
    vadd.i32    q11, q11, q4                    //   47  blocks 1 to 2, round 4: a = x[3,1] + x[4,6]
    add         r1, r1, r10, ror #25            //   46  block 3, round 4: x[3] += x[4] >>> 25
    add         r4, r4, r8, ror #16             //   47  block 3, round 4: x[10] += x[15] >>> 16
    add         r3, r3, r11, ror #25            //   47  block 3, round 4: x[1] += x[6] >>> 25
    veor        q13, q13, q11                   //   49  blocks 1 to 2, round 4: d = x[14,12] ^ a
    vrev32.16   q15, q15                        //   49  block 0, round 4: d = vrev32(d)
    vadd.i32    q14, q14, q15                   //   50  block 0, round 4: c += d
    vadd.i32    q8, q8, q1                      //   51  blocks 1 to 2, round 4: a = x[0,2] + x[5,7]
    vrev32.16   q13, q13                        //   52  blocks 1 to 2, round 4: d = vrev32(d)
    eor         r0, lr, r0, ror #20             //   50  block 3, round 3: x[7] = x[11] ^ (x[7] >>> 20)
    eor         r6, r4, r6, ror #25             //   51  block 3, round 4: x[5] = x[10] ^ (x[5] >>> 25)
    veor        q10, q10, q14                   //   52  block 0, round 4: b = b' ^ c
    veor        q2, q2, q8                      //   53  blocks 1 to 2, round 4: d = x[15,13] ^ a
    eor         r9, r3, r9, ror #24             //   52  block 3, round 4: x[12] = x[1] ^ (x[12] >>> 24)
    vadd.i32    q0, q0, q13                     //   54  blocks 1 to 2, round 4: c = x[9,11] + d
    add         r2, r2, r6, ror #20             //   53  block 3, round 4: x[0] += x[5] >>> 20
    vshl.i32    q3, q10, #12                    //   55  block 0, round 4: b' = b << 12
    eor         r8, r2, r8, ror #16             //   54  block 3, round 4: x[15] = x[0] ^ (x[15] >>> 16)
    veor        q4, q4, q0                      //   56  blocks 1 to 2, round 4: b = x[4,6] ^ c
    vsra.u32    q3, q10, #20                    //   57  block 0, round 4: b' += b >> 20
    vrev32.16   q10, q2                         //   57  blocks 1 to 2, round 4: d = vrev32(d)
    add         lr, lr, r9, ror #16             //   56  block 3, round 4: x[11] += x[12] >>> 16
    eor         r11, lr, r11, ror #25           //   57  block 3, round 4: x[6] = x[11] ^ (x[6] >>> 25)
    add         r7, r7, r0, ror #25             //   57  block 3, round 4: x[2] += x[7] >>> 25
    vadd.i32    q9, q9, q10                     //   58  blocks 1 to 2, round 4: c = x[10,8] + d
    vshl.i32    q2, q4, #12                     //   59  blocks 1 to 2, round 4: b' = b << 12
    veor        q1, q1, q9                      //   60  blocks 1 to 2, round 4: b = x[5,7] ^ c
    add         r3, r3, r11, ror #20            //   59  block 3, round 4: x[1] += x[6] >>> 20
    eor         r9, r3, r9, ror #16             //   60  block 3, round 4: x[12] = x[1] ^ (x[12] >>> 16)
    vsra.u32    q2, q4, #20                     //   61  blocks 1 to 2, round 4: b' += b >> 20
    vadd.i32    q12, q12, q3                    //   62  block 0, round 4: a += b'
    add         r4, r4, r8, ror #24             //   61  block 3, round 4: x[10] += x[15] >>> 24
    add         lr, lr, r9, ror #24             //   62  block 3, round 4: x[11] += x[12] >>> 24
    vshl.i32    q4, q1, #12                     //   63  blocks 1 to 2, round 4: b' = b << 12
    veor        q15, q15, q12                   //   64  block 0, round 4: d ^= a
    eor         r6, r4, r6, ror #20             //   63  block 3, round 4: x[5] = x[10] ^ (x[5] >>> 20)
    vsra.u32    q4, q1, #20                     //   65  blocks 1 to 2, round 4: b' += b >> 20
    eor         r11, lr, r11, ror #20           //   64  block 3, round 4: x[6] = x[11] ^ (x[6] >>> 20)
    str         lr, [sp, #108]                  //   65  block 3, round 4: store x[11] to integer block
    vadd.i32    q11, q11, q2                    //   66  blocks 1 to 2, round 4: x[3,1] = a + b'
    vshl.i32    q1, q15, #8                     //   67  block 0, round 4: d' = d << 8
    ldr         lr, [sp, #96]                   //   66  block 3, round 4: load x[8] from integer block
    veor        q13, q13, q11                   //   68  blocks 1 to 2, round 4: d ^= x[3,1]
    vext.8      q12, q12, q12, #4               //   68  block 0, round 4: a = vext(a, a, 4)
    vsra.u32    q1, q15, #24                    //   69  block 0, round 4: d' += d >> 24
    vadd.i32    q8, q8, q4                      //   70  blocks 1 to 2, round 4: x[0,2] = a + b'
    vshl.i32    q15, q13, #8                    //   71  blocks 1 to 2, round 4: d' = d << 8
    eor         r12, r7, r12, ror #24           //   69  block 3, round 4: x[13] = x[2] ^ (x[13] >>> 24)
    veor        q10, q10, q8                    //   72  blocks 1 to 2, round 4: d ^= x[0,2]
    str         r4, [sp, #104]                  //   70  block 3, round 4: store x[10] to integer block
    vsra.u32    q15, q13, #24                   //   73  blocks 1 to 2, round 4: x[14,12] = d' + (d >> 24)
    add         lr, lr, r12, ror #16            //   71  block 3, round 4: x[8] += x[13] >>> 16
    vswp        d22, d23                        //   73  blocks 1 to 2, round 4: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    vadd.i32    q13, q14, q1                    //   74  block 0, round 4: c += d'
    ldr         r4, [sp, #100]                  //   73  block 3, round 4: load x[9] from integer block
    vshl.i32    q14, q10, #8                    //   75  blocks 1 to 2, round 4: d' = d << 8
    eor         r5, r1, r5, ror #24             //   74  block 3, round 4: x[14] = x[3] ^ (x[14] >>> 24)
    veor        q3, q3, q13                     //   76  block 0, round 4: b = b' ^ c
    vsra.u32    q14, q10, #24                   //   77  blocks 1 to 2, round 4: x[15,13] = d' + (d >> 24)
    vadd.i32    q10, q0, q15                    //   78  blocks 1 to 2, round 4: x[9,11] = c + x[14,12]
    eor         r0, lr, r0, ror #25             //   76  block 3, round 4: x[7] = x[8] ^ (x[7] >>> 25)
    vswp        d2, d3                          //   78  block 0, round 4: low, high = vswp(d', d'')
    vswp        d30, d31                        //   79  blocks 1 to 2, round 4: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    add         r4, r4, r5, ror #16             //   77  block 3, round 4: x[9] += x[14] >>> 16
    add         r7, r7, r0, ror #20             //   78  block 3, round 4: x[2] += x[7] >>> 20
    vshl.i32    q0, q3, #7                      //   79  block 0, round 4: b' = b << 7
    eor         r12, r7, r12, ror #16           //   79  block 3, round 4: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q2, q2, q10                     //   80  blocks 1 to 2, round 4: b = b' ^ x[9,11]
    vsra.u32    q0, q3, #25                     //   81  block 0, round 4: b' += b >> 25
    eor         r10, r4, r10, ror #25           //   80  block 3, round 4: x[4] = x[9] ^ (x[4] >>> 25)
    vadd.i32    q9, q9, q14                     //   82  blocks 1 to 2, round 4: x[10,8] = c + x[15,13]
    add         r3, r3, r6, ror #25             //   81  block 3, round 5: x[1] += x[5] >>> 25
    vshl.i32    q3, q2, #7                      //   83  blocks 1 to 2, round 4: b' = b << 7
    add         r7, r7, r11, ror #25            //   82  block 3, round 5: x[2] += x[6] >>> 25
    add         r1, r1, r10, ror #20            //   83  block 3, round 4: x[3] += x[4] >>> 20
    veor        q4, q4, q9                      //   84  blocks 1 to 2, round 4: b = b' ^ x[10,8]
    vext.8      q13, q13, q13, #12              //   84  block 0, round 4: c = vext(c, c, 12)
    vsra.u32    q3, q2, #25                     //   85  blocks 1 to 2, round 4: x[4,6] = b' + (b >> 25)
    eor         r5, r1, r5, ror #16             //   85  block 3, round 4: x[14] = x[3] ^ (x[14] >>> 16)
    add         lr, lr, r12, ror #24            //   85  block 3, round 4: x[8] += x[13] >>> 24
    eor         r0, lr, r0, ror #20             //   86  block 3, round 4: x[7] = x[8] ^ (x[7] >>> 20)
    vswp        d18, d19                        //   86  blocks 1 to 2, round 4: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r4, r4, r5, ror #24             //   87  block 3, round 4: x[9] += x[14] >>> 24
    vshl.i32    q2, q4, #7                      //   87  blocks 1 to 2, round 4: b' = b << 7
    eor         r10, r4, r10, ror #20           //   88  block 3, round 4: x[4] = x[9] ^ (x[4] >>> 20)
    vadd.i32    q12, q12, q0                    //   88  block 0, round 5: a += b'
    vswp        d28, d29                        //   89  blocks 1 to 2, round 4: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vsra.u32    q2, q4, #25                     //   89  blocks 1 to 2, round 4: x[5,7] = b' + (b >> 25)
    eor         r12, r3, r12, ror #24           //   90  block 3, round 5: x[13] = x[1] ^ (x[13] >>> 24)
    veor        q1, q1, q12                     //   90  block 0, round 5: d = (low, high) ^ a
    vadd.i32    q8, q8, q3                      //   91  blocks 1 to 2, round 5: a = x[0,2] + x[4,6]
    vrev32.16   q1, q1                          //   93  block 0, round 5: d = vrev32(d)
    add         r2, r2, r10, ror #25            //   92  block 3, round 5: x[0] += x[4] >>> 25
    veor        q15, q15, q8                    //   93  blocks 1 to 2, round 5: d = x[12,14] ^ a
    vadd.i32    q13, q13, q1                    //   94  block 0, round 5: c += d
    eor         r9, r2, r9, ror #24             //   93  block 3, round 5: x[12] = x[0] ^ (x[12] >>> 24)
    vadd.i32    q11, q11, q2                    //   95  blocks 1 to 2, round 5: a = x[1,3] + x[5,7]
    vrev32.16   q15, q15                        //   96  blocks 1 to 2, round 5: d = vrev32(d)
    add         r4, r4, r12, ror #16            //   95  block 3, round 5: x[9] += x[13] >>> 16
    veor        q0, q0, q13                     //   96  block 0, round 5: b = b' ^ c
    add         lr, lr, r9, ror #16             //   96  block 3, round 5: x[8] += x[12] >>> 16
    add         r1, r1, r0, ror #25             //   96  block 3, round 5: x[3] += x[7] >>> 25
    veor        q14, q14, q11                   //   97  blocks 1 to 2, round 5: d = x[13,15] ^ a
    vadd.i32    q9, q9, q15                     //   98  blocks 1 to 2, round 5: c = x[8,10] + d
    vshl.i32    q4, q0, #12                     //   99  block 0, round 5: b' = b << 12
    eor         r10, lr, r10, ror #25           //   98  block 3, round 5: x[4] = x[8] ^ (x[4] >>> 25)
    veor        q3, q3, q9                      //  100  blocks 1 to 2, round 5: b = x[4,6] ^ c
    eor         r6, r4, r6, ror #25             //   99  block 3, round 5: x[5] = x[9] ^ (x[5] >>> 25)
    vrev32.16   q14, q14                        //  100  blocks 1 to 2, round 5: d = vrev32(d)
    add         r2, r2, r10, ror #20            //  100  block 3, round 5: x[0] += x[4] >>> 20
    eor         r8, r1, r8, ror #24             //  101  block 3, round 5: x[15] = x[3] ^ (x[15] >>> 24)
    vsra.u32    q4, q0, #20                     //  101  block 0, round 5: b' += b >> 20
    vadd.i32    q10, q10, q14                   //  102  blocks 1 to 2, round 5: c = x[9,11] + d
    eor         r9, r2, r9, ror #16             //  102  block 3, round 5: x[12] = x[0] ^ (x[12] >>> 16)
    eor         r5, r7, r5, ror #24             //  103  block 3, round 5: x[14] = x[2] ^ (x[14] >>> 24)
    vshl.i32    q0, q3, #12                     //  103  blocks 1 to 2, round 5: b' = b << 12
    veor        q2, q2, q10                     //  104  blocks 1 to 2, round 5: b = x[5,7] ^ c
    vsra.u32    q0, q3, #20                     //  105  blocks 1 to 2, round 5: b' += b >> 20
    vadd.i32    q12, q12, q4                    //  106  block 0, round 5: a += b'
    vshl.i32    q3, q2, #12                     //  107  blocks 1 to 2, round 5: b' = b << 12
    add         r3, r3, r6, ror #20             //  106  block 3, round 5: x[1] += x[5] >>> 20
    veor        q1, q1, q12                     //  108  block 0, round 5: d ^= a
    vsra.u32    q3, q2, #20                     //  109  blocks 1 to 2, round 5: b' += b >> 20
    eor         r12, r3, r12, ror #16           //  107  block 3, round 5: x[13] = x[1] ^ (x[13] >>> 16)
    vadd.i32    q8, q8, q0                      //  110  blocks 1 to 2, round 5: x[0,2] = a + b'
    vshl.i32    q2, q1, #8                      //  111  block 0, round 5: d' = d << 8
    add         lr, lr, r9, ror #24             //  109  block 3, round 5: x[8] += x[12] >>> 24
    str         lr, [sp, #96]                   //  109  block 3, round 5: store x[8] to integer block
    add         r4, r4, r12, ror #24            //  110  block 3, round 5: x[9] += x[13] >>> 24
    veor        q15, q15, q8                    //  112  blocks 1 to 2, round 5: d ^= x[0,2]
    eor         r10, lr, r10, ror #20           //  111  block 3, round 5: x[4] = x[8] ^ (x[4] >>> 20)
    ldr         lr, [sp, #108]                  //  111  block 3, round 5: load x[11] from integer block
    vsra.u32    q2, q1, #24                     //  113  block 0, round 5: d' += d >> 24
    vext.8      q12, q12, q12, #12              //  113  block 0, round 5: a = vext(a, a, 12)
    vadd.i32    q11, q11, q3                    //  114  blocks 1 to 2, round 5: x[1,3] = a + b'
    str         r4, [sp, #100]                  //  113  block 3, round 5: store x[9] to integer block
    add         lr, lr, r8, ror #16             //  114  block 3, round 5: x[11] += x[15] >>> 16
    vshl.i32    q1, q15, #8                     //  115  blocks 1 to 2, round 5: d' = d << 8
    eor         r0, lr, r0, ror #25             //  115  block 3, round 5: x[7] = x[11] ^ (x[7] >>> 25)
    veor        q14, q14, q11                   //  116  blocks 1 to 2, round 5: d ^= x[1,3]
    vsra.u32    q1, q15, #24                    //  117  blocks 1 to 2, round 5: x[12,14] = d' + (d >> 24)
    vadd.i32    q13, q13, q2                    //  118  block 0, round 5: c += d'
    add         r1, r1, r0, ror #20             //  117  block 3, round 5: x[3] += x[7] >>> 20
    vshl.i32    q15, q14, #8                    //  119  blocks 1 to 2, round 5: d' = d << 8
    eor         r4, r4, r6, ror #20             //  118  block 3, round 5: x[5] = x[9] ^ (x[5] >>> 20)
    eor         r8, r1, r8, ror #16             //  118  block 3, round 5: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q4, q4, q13                     //  120  block 0, round 5: b = b' ^ c
    vsra.u32    q15, q14, #24                   //  121  blocks 1 to 2, round 5: x[13,15] = d' + (d >> 24)
    vswp        d4, d5                          //  121  block 0, round 5: low, high = vswp(d', d'')
    vadd.i32    q9, q9, q1                      //  122  blocks 1 to 2, round 5: x[8,10] = c + x[12,14]
    vshl.i32    q14, q4, #7                     //  123  block 0, round 5: b' = b << 7
    ldr         r6, [sp, #104]                  //  121  block 3, round 5: load x[10] from integer block
    vswp        d22, d23                        //  123  blocks 1 to 2, round 5: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    veor        q0, q0, q9                      //  124  blocks 1 to 2, round 5: b = b' ^ x[8,10]
    vswp        d2, d3                          //  124  blocks 1 to 2, round 5: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vsra.u32    q14, q4, #25                    //  125  block 0, round 5: b' += b >> 25
    vadd.i32    q10, q10, q15                   //  126  blocks 1 to 2, round 5: x[9,11] = c + x[13,15]
    add         r1, r1, r10, ror #25            //  124  block 3, round 6: x[3] += x[4] >>> 25
    vshl.i32    q4, q0, #7                      //  127  blocks 1 to 2, round 5: b' = b << 7
    add         r2, r2, r4, ror #25             //  125  block 3, round 6: x[0] += x[5] >>> 25
    vext.8      q13, q13, q13, #4               //  127  block 0, round 5: c = vext(c, c, 4)
    add         r6, r6, r5, ror #16             //  126  block 3, round 5: x[10] += x[14] >>> 16
    eor         r11, r6, r11, ror #25           //  127  block 3, round 5: x[6] = x[10] ^ (x[6] >>> 25)
    veor        q3, q3, q10                     //  128  blocks 1 to 2, round 5: b = b' ^ x[9,11]
    vswp        d30, d31                        //  129  blocks 1 to 2, round 5: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vsra.u32    q4, q0, #25                     //  129  blocks 1 to 2, round 5: x[4,6] = b' + (b >> 25)
    add         r7, r7, r11, ror #20            //  129  block 3, round 5: x[2] += x[6] >>> 20
    add         lr, lr, r8, ror #24             //  129  block 3, round 5: x[11] += x[15] >>> 24
    vadd.i32    q12, q12, q14                   //  130  block 0, round 6: a += b'
    eor         r5, r7, r5, ror #16             //  130  block 3, round 5: x[14] = x[2] ^ (x[14] >>> 16)
    eor         r8, r2, r8, ror #24             //  131  block 3, round 6: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q0, q3, #7                      //  131  blocks 1 to 2, round 5: b' = b << 7
    vswp        d18, d19                        //  132  blocks 1 to 2, round 5: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vsra.u32    q0, q3, #25                     //  132  blocks 1 to 2, round 5: x[5,7] = b' + (b >> 25)
    eor         r0, lr, r0, ror #20             //  133  block 3, round 5: x[7] = x[11] ^ (x[7] >>> 20)
    veor        q2, q2, q12                     //  133  block 0, round 6: d = (low, high) ^ a
    vadd.i32    q11, q11, q4                    //  134  blocks 1 to 2, round 6: a = x[3,1] + x[4,6]
    add         r6, r6, r5, ror #24             //  134  block 3, round 5: x[10] += x[14] >>> 24
    veor        q1, q1, q11                     //  136  blocks 1 to 2, round 6: d = x[14,12] ^ a
    eor         r11, r6, r11, ror #20           //  135  block 3, round 5: x[6] = x[10] ^ (x[6] >>> 20)
    vrev32.16   q2, q2                          //  136  block 0, round 6: d = vrev32(d)
    vadd.i32    q13, q13, q2                    //  137  block 0, round 6: c += d
    vadd.i32    q8, q8, q0                      //  138  blocks 1 to 2, round 6: a = x[0,2] + x[5,7]
    veor        q14, q14, q13                   //  139  block 0, round 6: b = b' ^ c
    add         r6, r6, r8, ror #16             //  138  block 3, round 6: x[10] += x[15] >>> 16
    add         r3, r3, r11, ror #25            //  138  block 3, round 6: x[1] += x[6] >>> 25
    eor         r4, r6, r4, ror #25             //  139  block 3, round 6: x[5] = x[10] ^ (x[5] >>> 25)
    veor        q15, q15, q8                    //  140  blocks 1 to 2, round 6: d = x[15,13] ^ a
    eor         r9, r3, r9, ror #24             //  140  block 3, round 6: x[12] = x[1] ^ (x[12] >>> 24)
    vrev32.16   q1, q1                          //  140  blocks 1 to 2, round 6: d = vrev32(d)
    vadd.i32    q10, q10, q1                    //  141  blocks 1 to 2, round 6: c = x[9,11] + d
    vshl.i32    q3, q14, #12                    //  142  block 0, round 6: b' = b << 12
    veor        q4, q4, q10                     //  143  blocks 1 to 2, round 6: b = x[4,6] ^ c
    vrev32.16   q15, q15                        //  143  blocks 1 to 2, round 6: d = vrev32(d)
    vsra.u32    q3, q14, #20                    //  144  block 0, round 6: b' += b >> 20
    add         r2, r2, r4, ror #20             //  143  block 3, round 6: x[0] += x[5] >>> 20
    vadd.i32    q9, q9, q15                     //  145  blocks 1 to 2, round 6: c = x[10,8] + d
    add         lr, lr, r9, ror #16             //  144  block 3, round 6: x[11] += x[12] >>> 16
    vshl.i32    q14, q4, #12                    //  146  blocks 1 to 2, round 6: b' = b << 12
    eor         r11, lr, r11, ror #25           //  145  block 3, round 6: x[6] = x[11] ^ (x[6] >>> 25)
    add         r7, r7, r0, ror #25             //  146  block 3, round 6: x[2] += x[7] >>> 25
    eor         r8, r2, r8, ror #16             //  146  block 3, round 6: x[15] = x[0] ^ (x[15] >>> 16)
    veor        q0, q0, q9                      //  147  blocks 1 to 2, round 6: b = x[5,7] ^ c
    add         r3, r3, r11, ror #20            //  147  block 3, round 6: x[1] += x[6] >>> 20
    vsra.u32    q14, q4, #20                    //  148  blocks 1 to 2, round 6: b' += b >> 20
    vadd.i32    q12, q12, q3                    //  149  block 0, round 6: a += b'
    add         r6, r6, r8, ror #24             //  149  block 3, round 6: x[10] += x[15] >>> 24
    vshl.i32    q4, q0, #12                     //  150  blocks 1 to 2, round 6: b' = b << 12
    veor        q2, q2, q12                     //  151  block 0, round 6: d ^= a
    vsra.u32    q4, q0, #20                     //  152  blocks 1 to 2, round 6: b' += b >> 20
    vadd.i32    q11, q11, q14                   //  153  blocks 1 to 2, round 6: x[3,1] = a + b'
    vshl.i32    q0, q2, #8                      //  154  block 0, round 6: d' = d << 8
    veor        q1, q1, q11                     //  155  blocks 1 to 2, round 6: d ^= x[3,1]
    vext.8      q12, q12, q12, #4               //  155  block 0, round 6: a = vext(a, a, 4)
    eor         r4, r6, r4, ror #20             //  153  block 3, round 6: x[5] = x[10] ^ (x[5] >>> 20)
    vsra.u32    q0, q2, #24                     //  156  block 0, round 6: d' += d >> 24
    vadd.i32    q8, q8, q4                      //  157  blocks 1 to 2, round 6: x[0,2] = a + b'
    str         r6, [sp, #104]                  //  154  block 3, round 6: store x[10] to integer block
    ldr         r6, [sp, #100]                  //  155  block 3, round 6: load x[9] from integer block
    eor         r9, r3, r9, ror #16             //  155  block 3, round 6: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q2, q1, #8                      //  158  blocks 1 to 2, round 6: d' = d << 8
    eor         r5, r1, r5, ror #24             //  156  block 3, round 6: x[14] = x[3] ^ (x[14] >>> 24)
    vswp        d22, d23                        //  158  blocks 1 to 2, round 6: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    veor        q15, q15, q8                    //  159  blocks 1 to 2, round 6: d ^= x[0,2]
    eor         r12, r7, r12, ror #24           //  158  block 3, round 6: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q2, q1, #24                     //  160  blocks 1 to 2, round 6: x[14,12] = d' + (d >> 24)
    add         lr, lr, r9, ror #24             //  159  block 3, round 6: x[11] += x[12] >>> 24
    vadd.i32    q13, q13, q0                    //  161  block 0, round 6: c += d'
    vshl.i32    q1, q15, #8                     //  162  blocks 1 to 2, round 6: d' = d << 8
    veor        q3, q3, q13                     //  163  block 0, round 6: b = b' ^ c
    vsra.u32    q1, q15, #24                    //  164  blocks 1 to 2, round 6: x[15,13] = d' + (d >> 24)
    add         r6, r6, r5, ror #16             //  161  block 3, round 6: x[9] += x[14] >>> 16
    vswp        d0, d1                          //  164  block 0, round 6: low, high = vswp(d', d'')
    str         lr, [sp, #108]                  //  162  block 3, round 6: store x[11] to integer block
    eor         lr, lr, r11, ror #20            //  163  block 3, round 6: x[6] = x[11] ^ (x[6] >>> 20)
    eor         r10, r6, r10, ror #25           //  163  block 3, round 6: x[4] = x[9] ^ (x[4] >>> 25)
    vadd.i32    q10, q10, q2                    //  165  blocks 1 to 2, round 6: x[9,11] = c + x[14,12]
    vshl.i32    q15, q3, #7                     //  166  block 0, round 6: b' = b << 7
    ldr         r11, [sp, #96]                  //  165  block 3, round 6: load x[8] from integer block
    vswp        d4, d5                          //  166  blocks 1 to 2, round 6: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    add         r3, r3, r4, ror #25             //  166  block 3, round 7: x[1] += x[5] >>> 25
    veor        q14, q14, q10                   //  167  blocks 1 to 2, round 6: b = b' ^ x[9,11]
    vsra.u32    q15, q3, #25                    //  168  block 0, round 6: b' += b >> 25
    vext.8      q13, q13, q13, #12              //  168  block 0, round 6: c = vext(c, c, 12)
    add         r11, r11, r12, ror #16          //  168  block 3, round 6: x[8] += x[13] >>> 16
    add         r1, r1, r10, ror #20            //  168  block 3, round 6: x[3] += x[4] >>> 20
    eor         r0, r11, r0, ror #25            //  169  block 3, round 6: x[7] = x[8] ^ (x[7] >>> 25)
    vadd.i32    q9, q9, q1                      //  169  blocks 1 to 2, round 6: x[10,8] = c + x[15,13]
    vshl.i32    q3, q14, #7                     //  170  blocks 1 to 2, round 6: b' = b << 7
    veor        q4, q4, q9                      //  171  blocks 1 to 2, round 6: b = b' ^ x[10,8]
    eor         r5, r1, r5, ror #16             //  171  block 3, round 6: x[14] = x[3] ^ (x[14] >>> 16)
    add         r7, r7, r0, ror #20             //  171  block 3, round 6: x[2] += x[7] >>> 20
    vsra.u32    q3, q14, #25                    //  172  blocks 1 to 2, round 6: x[4,6] = b' + (b >> 25)
    vadd.i32    q12, q12, q15                   //  173  block 0, round 7: a += b'
    add         r6, r6, r5, ror #24             //  173  block 3, round 6: x[9] += x[14] >>> 24
    vshl.i32    q14, q4, #7                     //  174  blocks 1 to 2, round 6: b' = b << 7
    eor         r10, r6, r10, ror #20           //  174  block 3, round 6: x[4] = x[9] ^ (x[4] >>> 20)
    eor         r12, r7, r12, ror #16           //  174  block 3, round 6: x[13] = x[2] ^ (x[13] >>> 16)
    vsra.u32    q14, q4, #25                    //  175  blocks 1 to 2, round 6: x[5,7] = b' + (b >> 25)
    veor        q0, q0, q12                     //  176  block 0, round 7: d = (low, high) ^ a
    vswp        d18, d19                        //  176  blocks 1 to 2, round 6: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vadd.i32    q8, q8, q3                      //  177  blocks 1 to 2, round 7: a = x[0,2] + x[4,6]
    vswp        d2, d3                          //  177  blocks 1 to 2, round 6: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    add         r11, r11, r12, ror #24          //  177  block 3, round 6: x[8] += x[13] >>> 24
    eor         r0, r11, r0, ror #20            //  178  block 3, round 6: x[7] = x[8] ^ (x[7] >>> 20)
    veor        q2, q2, q8                      //  179  blocks 1 to 2, round 7: d = x[12,14] ^ a
    vrev32.16   q0, q0                          //  179  block 0, round 7: d = vrev32(d)
    vadd.i32    q13, q13, q0                    //  180  block 0, round 7: c += d
    eor         r12, r3, r12, ror #24           //  180  block 3, round 7: x[13] = x[1] ^ (x[13] >>> 24)
    add         r7, r7, lr, ror #25             //  180  block 3, round 7: x[2] += x[6] >>> 25
    vadd.i32    q11, q11, q14                   //  181  blocks 1 to 2, round 7: a = x[1,3] + x[5,7]
    veor        q15, q15, q13                   //  182  block 0, round 7: b = b' ^ c
    add         r2, r2, r10, ror #25            //  182  block 3, round 7: x[0] += x[4] >>> 25
    add         r6, r6, r12, ror #16            //  182  block 3, round 7: x[9] += x[13] >>> 16
    vrev32.16   q2, q2                          //  183  blocks 1 to 2, round 7: d = vrev32(d)
    veor        q1, q1, q11                     //  183  blocks 1 to 2, round 7: d = x[13,15] ^ a
    eor         r9, r2, r9, ror #24             //  184  block 3, round 7: x[12] = x[0] ^ (x[12] >>> 24)
    eor         r4, r6, r4, ror #25             //  184  block 3, round 7: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q9, q9, q2                      //  185  blocks 1 to 2, round 7: c = x[8,10] + d
    vshl.i32    q4, q15, #12                    //  186  block 0, round 7: b' = b << 12
    eor         r5, r7, r5, ror #24             //  186  block 3, round 7: x[14] = x[2] ^ (x[14] >>> 24)
    vrev32.16   q1, q1                          //  186  blocks 1 to 2, round 7: d = vrev32(d)
    veor        q3, q3, q9                      //  187  blocks 1 to 2, round 7: b = x[4,6] ^ c
    vadd.i32    q10, q10, q1                    //  188  blocks 1 to 2, round 7: c = x[9,11] + d
    add         r11, r11, r9, ror #16           //  188  block 3, round 7: x[8] += x[12] >>> 16
    add         r3, r3, r4, ror #20             //  188  block 3, round 7: x[1] += x[5] >>> 20
    vsra.u32    q4, q15, #20                    //  189  block 0, round 7: b' += b >> 20
    veor        q14, q14, q10                   //  190  blocks 1 to 2, round 7: b = x[5,7] ^ c
    vshl.i32    q15, q3, #12                    //  191  blocks 1 to 2, round 7: b' = b << 12
    vsra.u32    q15, q3, #20                    //  192  blocks 1 to 2, round 7: b' += b >> 20
    eor         r10, r11, r10, ror #25          //  191  block 3, round 7: x[4] = x[8] ^ (x[4] >>> 25)
    eor         r12, r3, r12, ror #16           //  191  block 3, round 7: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q3, q14, #12                    //  193  blocks 1 to 2, round 7: b' = b << 12
    vsra.u32    q3, q14, #20                    //  194  blocks 1 to 2, round 7: b' += b >> 20
    vadd.i32    q12, q12, q4                    //  195  block 0, round 7: a += b'
    veor        q14, q0, q12                    //  197  block 0, round 7: d ^= a
    add         r2, r2, r10, ror #20            //  194  block 3, round 7: x[0] += x[4] >>> 20
    add         r6, r6, r12, ror #24            //  194  block 3, round 7: x[9] += x[13] >>> 24
    str         r6, [sp, #100]                  //  195  block 3, round 7: store x[9] to integer block
    add         r1, r1, r0, ror #25             //  195  block 3, round 7: x[3] += x[7] >>> 25
    eor         r9, r2, r9, ror #16             //  196  block 3, round 7: x[12] = x[0] ^ (x[12] >>> 16)
    eor         r6, r6, r4, ror #20             //  196  block 3, round 7: x[5] = x[9] ^ (x[5] >>> 20)
    ldr         r4, [sp, #104]                  //  197  block 3, round 7: load x[10] from integer block
    vadd.i32    q8, q8, q15                     //  198  blocks 1 to 2, round 7: x[0,2] = a + b'
    add         r11, r11, r9, ror #24           //  198  block 3, round 7: x[8] += x[12] >>> 24
    str         r11, [sp, #96]                  //  198  block 3, round 7: store x[8] to integer block
    eor         r10, r11, r10, ror #20          //  199  block 3, round 7: x[4] = x[8] ^ (x[4] >>> 20)
    vadd.i32    q11, q11, q3                    //  199  blocks 1 to 2, round 7: x[1,3] = a + b'
    add         r4, r4, r5, ror #16             //  200  block 3, round 7: x[10] += x[14] >>> 16
    vshl.i32    q0, q14, #8                     //  200  block 0, round 7: d' = d << 8
    veor        q2, q2, q8                      //  201  blocks 1 to 2, round 7: d ^= x[0,2]
    eor         r11, r4, lr, ror #25            //  201  block 3, round 7: x[6] = x[10] ^ (x[6] >>> 25)
    veor        q1, q1, q11                     //  202  blocks 1 to 2, round 7: d ^= x[1,3]
    vsra.u32    q0, q14, #24                    //  203  block 0, round 7: d' += d >> 24
    vshl.i32    q14, q2, #8                     //  204  blocks 1 to 2, round 7: d' = d << 8
    add         r7, r7, r11, ror #20            //  203  block 3, round 7: x[2] += x[6] >>> 20
    vsra.u32    q14, q2, #24                    //  205  blocks 1 to 2, round 7: x[12,14] = d' + (d >> 24)
    ldr         lr, [sp, #108]                  //  204  block 3, round 7: load x[11] from integer block
    eor         r8, r1, r8, ror #24             //  205  block 3, round 7: x[15] = x[3] ^ (x[15] >>> 24)
    vshl.i32    q2, q1, #8                      //  206  blocks 1 to 2, round 7: d' = d << 8
    vsra.u32    q2, q1, #24                     //  207  blocks 1 to 2, round 7: x[13,15] = d' + (d >> 24)
    vswp        d22, d23                        //  207  blocks 1 to 2, round 7: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    vadd.i32    q13, q13, q0                    //  208  block 0, round 7: c += d'
    add         lr, lr, r8, ror #16             //  207  block 3, round 7: x[11] += x[15] >>> 16
    vext.8      q12, q12, q12, #12              //  208  block 0, round 7: a = vext(a, a, 12)
    eor         r5, r7, r5, ror #16             //  208  block 3, round 7: x[14] = x[2] ^ (x[14] >>> 16)
    vadd.i32    q9, q9, q14                     //  210  blocks 1 to 2, round 7: x[8,10] = c + x[12,14]
    veor        q1, q4, q13                     //  211  block 0, round 7: b = b' ^ c
    eor         r0, lr, r0, ror #25             //  210  block 3, round 7: x[7] = x[11] ^ (x[7] >>> 25)
    vswp        d28, d29                        //  211  blocks 1 to 2, round 7: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q10, q10, q2                    //  212  blocks 1 to 2, round 7: x[9,11] = c + x[13,15]
    add         r2, r2, r6, ror #25             //  211  block 3, round 8: x[0] += x[5] >>> 25
    add         r4, r4, r5, ror #24             //  212  block 3, round 7: x[10] += x[14] >>> 24
    vswp        d0, d1                          //  212  block 0, round 7: low, high = vswp(d', d'')
    veor        q15, q15, q9                    //  213  blocks 1 to 2, round 7: b = b' ^ x[8,10]
    eor         r11, r4, r11, ror #20           //  213  block 3, round 7: x[6] = x[10] ^ (x[6] >>> 20)
    vshl.i32    q4, q1, #7                      //  214  block 0, round 7: b' = b << 7
    vsra.u32    q4, q1, #25                     //  215  block 0, round 7: b' += b >> 25
    veor        q1, q3, q10                     //  216  blocks 1 to 2, round 7: b = b' ^ x[9,11]
    add         r1, r1, r0, ror #20             //  215  block 3, round 7: x[3] += x[7] >>> 20
    vshl.i32    q3, q15, #7                     //  217  blocks 1 to 2, round 7: b' = b << 7
    eor         r8, r1, r8, ror #16             //  216  block 3, round 7: x[15] = x[3] ^ (x[15] >>> 16)
    vsra.u32    q3, q15, #25                    //  218  blocks 1 to 2, round 7: x[4,6] = b' + (b >> 25)
    add         r3, r3, r11, ror #25            //  217  block 3, round 8: x[1] += x[6] >>> 25
    add         lr, lr, r8, ror #24             //  218  block 3, round 7: x[11] += x[15] >>> 24
    eor         r9, r3, r9, ror #24             //  218  block 3, round 8: x[12] = x[1] ^ (x[12] >>> 24)
    vswp        d4, d5                          //  219  blocks 1 to 2, round 7: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vshl.i32    q15, q1, #7                     //  219  blocks 1 to 2, round 7: b' = b << 7
    vsra.u32    q15, q1, #25                    //  220  blocks 1 to 2, round 7: x[5,7] = b' + (b >> 25)
    vswp        d18, d19                        //  220  blocks 1 to 2, round 7: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vadd.i32    q12, q12, q4                    //  221  block 0, round 8: a += b'
    vext.8      q13, q13, q13, #4               //  221  block 0, round 7: c = vext(c, c, 4)
    eor         r8, r2, r8, ror #24             //  222  block 3, round 8: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r0, lr, r0, ror #20             //  222  block 3, round 7: x[7] = x[11] ^ (x[7] >>> 20)
    add         r1, r1, r10, ror #25            //  223  block 3, round 8: x[3] += x[4] >>> 25
    veor        q0, q0, q12                     //  223  block 0, round 8: d = (low, high) ^ a
    vadd.i32    q11, q11, q3                    //  224  blocks 1 to 2, round 8: a = x[3,1] + x[4,6]
    add         lr, lr, r9, ror #16             //  224  block 3, round 8: x[11] += x[12] >>> 16
    add         r4, r4, r8, ror #16             //  225  block 3, round 8: x[10] += x[15] >>> 16
    veor        q14, q14, q11                   //  226  blocks 1 to 2, round 8: d = x[14,12] ^ a
    vadd.i32    q8, q8, q15                     //  227  blocks 1 to 2, round 8: a = x[0,2] + x[5,7]
    vrev32.16   q0, q0                          //  227  block 0, round 8: d = vrev32(d)
    vadd.i32    q1, q13, q0                     //  228  block 0, round 8: c += d
    vrev32.16   q13, q14                        //  229  blocks 1 to 2, round 8: d = vrev32(d)
    eor         r11, lr, r11, ror #25           //  228  block 3, round 8: x[6] = x[11] ^ (x[6] >>> 25)
    add         r7, r7, r0, ror #25             //  228  block 3, round 8: x[2] += x[7] >>> 25
    veor        q14, q2, q8                     //  229  blocks 1 to 2, round 8: d = x[15,13] ^ a
    vadd.i32    q10, q10, q13                   //  230  blocks 1 to 2, round 8: c = x[9,11] + d
    eor         r6, r4, r6, ror #25             //  230  block 3, round 8: x[5] = x[10] ^ (x[5] >>> 25)
    veor        q2, q4, q1                      //  231  block 0, round 8: b = b' ^ c
    add         r3, r3, r11, ror #20            //  231  block 3, round 8: x[1] += x[6] >>> 20
    veor        q3, q3, q10                     //  232  blocks 1 to 2, round 8: b = x[4,6] ^ c
    vrev32.16   q14, q14                        //  232  blocks 1 to 2, round 8: d = vrev32(d)
    vadd.i32    q4, q9, q14                     //  233  blocks 1 to 2, round 8: c = x[10,8] + d
    add         r2, r2, r6, ror #20             //  233  block 3, round 8: x[0] += x[5] >>> 20
    eor         r9, r3, r9, ror #16             //  233  block 3, round 8: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q5, q2, #12                     //  234  block 0, round 8: b' = b << 12
    vsra.u32    q5, q2, #20                     //  235  block 0, round 8: b' += b >> 20
    vshl.i32    q2, q3, #12                     //  236  blocks 1 to 2, round 8: b' = b << 12
    eor         r5, r1, r5, ror #24             //  235  block 3, round 8: x[14] = x[3] ^ (x[14] >>> 24)
    veor        q9, q15, q4                     //  237  blocks 1 to 2, round 8: b = x[5,7] ^ c
    add         lr, lr, r9, ror #24             //  236  block 3, round 8: x[11] += x[12] >>> 24
    vsra.u32    q2, q3, #20                     //  238  blocks 1 to 2, round 8: b' += b >> 20
    eor         r11, lr, r11, ror #20           //  237  block 3, round 8: x[6] = x[11] ^ (x[6] >>> 20)
    vshl.i32    q15, q9, #12                    //  240  blocks 1 to 2, round 8: b' = b << 12
    vsra.u32    q15, q9, #20                    //  241  blocks 1 to 2, round 8: b' += b >> 20
    str         lr, [sp, #108]                  //  239  block 3, round 8: store x[11] to integer block
    vadd.i32    q9, q12, q5                     //  242  block 0, round 8: a += b'
    eor         r8, r2, r8, ror #16             //  240  block 3, round 8: x[15] = x[0] ^ (x[15] >>> 16)
    ldr         lr, [sp, #396]                  //  240  reload left
    vadd.i32    q11, q11, q2                    //  243  blocks 1 to 2, round 8: x[3,1] = a + b'
    veor        q0, q0, q9                      //  244  block 0, round 8: d ^= a
    eor         r12, r7, r12, ror #24           //  242  block 3, round 8: x[13] = x[2] ^ (x[13] >>> 24)
    subs        lr, lr, #1                      //  242  block 3, round 8: fewer = left - 1
    veor        q3, q13, q11                    //  245  blocks 1 to 2, round 8: d ^= x[3,1]
    vadd.i32    q8, q8, q15                     //  246  blocks 1 to 2, round 8: x[0,2] = a + b'
    add         r4, r4, r8, ror #24             //  244  block 3, round 8: x[10] += x[15] >>> 24
    str         lr, [sp, #396]                  //  244  spill fewer
    ldr         lr, [sp, #96]                   //  245  block 3, round 8: load x[8] from integer block
    vshl.i32    q12, q0, #8                     //  247  block 0, round 8: d' = d << 8
    str         r4, [sp, #104]                  //  246  block 3, round 8: store x[10] to integer block
    veor        q6, q14, q8                     //  248  blocks 1 to 2, round 8: d ^= x[0,2]
    eor         r6, r4, r6, ror #20             //  247  block 3, round 8: x[5] = x[10] ^ (x[5] >>> 20)
    add         r4, lr, r12, ror #16            //  247  block 3, round 8: x[8] += x[13] >>> 16
    vsra.u32    q12, q0, #24                    //  249  block 0, round 8: d' += d >> 24
    vshl.i32    q14, q3, #8                     //  250  blocks 1 to 2, round 8: d' = d << 8
    vext.8      q13, q9, q9, #4                 //  250  block 0, round 8: a = vext(a, a, 4)
    ldr         lr, [sp, #100]                  //  249  block 3, round 8: load x[9] from integer block
    eor         r0, r4, r0, ror #25             //  250  block 3, round 8: x[7] = x[8] ^ (x[7] >>> 25)
    vsra.u32    q14, q3, #24                    //  251  blocks 1 to 2, round 8: x[14,12] = d' + (d >> 24)
    vswp        d22, d23                        //  252  blocks 1 to 2, round 8: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    add         lr, lr, r5, ror #16             //  251  block 3, round 8: x[9] += x[14] >>> 16
    vshl.i32    q9, q6, #8                      //  252  blocks 1 to 2, round 8: d' = d << 8
    add         r7, r7, r0, ror #20             //  252  block 3, round 8: x[2] += x[7] >>> 20
    vsra.u32    q9, q6, #24                     //  253  blocks 1 to 2, round 8: x[15,13] = d' + (d >> 24)
    vadd.i32    q6, q1, q12                     //  254  block 0, round 8: c += d'
    eor         r12, r7, r12, ror #16           //  254  block 3, round 8: x[13] = x[2] ^ (x[13] >>> 16)
    veor        q3, q5, q6                      //  256  block 0, round 8: b = b' ^ c
    eor         r10, lr, r10, ror #25           //  255  block 3, round 8: x[4] = x[9] ^ (x[4] >>> 25)
    vadd.i32    q0, q10, q14                    //  257  blocks 1 to 2, round 8: x[9,11] = c + x[14,12]
    vswp        d24, d25                        //  257  block 0, round 8: low, high = vswp(d', d'')
    vadd.i32    q10, q4, q9                     //  258  blocks 1 to 2, round 8: x[10,8] = c + x[15,13]
    add         r4, r4, r12, ror #24            //  257  block 3, round 8: x[8] += x[13] >>> 24
    vswp        d18, d19                        //  259  blocks 1 to 2, round 8: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    eor         r0, r4, r0, ror #20             //  258  block 3, round 8: x[7] = x[8] ^ (x[7] >>> 20)
    vshl.i32    q1, q3, #7                      //  259  block 0, round 8: b' = b << 7
    add         r1, r1, r10, ror #20            //  259  block 3, round 8: x[3] += x[4] >>> 20
    vswp        d28, d29                        //  260  blocks 1 to 2, round 8: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    veor        q4, q2, q0                      //  260  blocks 1 to 2, round 8: b = b' ^ x[9,11]
    vsra.u32    q1, q3, #25                     //  261  block 0, round 8: b' += b >> 25
    eor         r5, r1, r5, ror #16             //  261  block 3, round 8: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q5, q15, q10                    //  262  blocks 1 to 2, round 8: b = b' ^ x[10,8]
    vshl.i32    q3, q4, #7                      //  263  blocks 1 to 2, round 8: b' = b << 7
    vext.8      q2, q6, q6, #12                 //  263  block 0, round 8: c = vext(c, c, 12)
    add         lr, lr, r5, ror #24             //  263  block 3, round 8: x[9] += x[14] >>> 24
    vsra.u32    q3, q4, #25                     //  264  blocks 1 to 2, round 8: x[4,6] = b' + (b >> 25)
    eor         r10, lr, r10, ror #20           //  264  block 3, round 8: x[4] = x[9] ^ (x[4] >>> 20)
    vshl.i32    q15, q5, #7                     //  265  blocks 1 to 2, round 8: b' = b << 7
    vswp        d20, d21                        //  265  blocks 1 to 2, round 8: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vsra.u32    q15, q5, #25                    //  266  blocks 1 to 2, round 8: x[5,7] = b' + (b >> 25)
    bne         .Lchacha20_batches_rounds
.Lchacha20_batches_not_rounds:
.Lchacha20_batches_output:                      // 334 cycles
    add         r2, r2, r10, ror #25            //    1  block 3, round 15: x[0] += x[4] >>> 25
    vadd.i32    q13, q13, q1                    //    1  block 0, round 15: a += b
    vadd.i32    q8, q8, q3                      //    2  blocks 1 to 2, round 15: a = x[0,2] + x[4,6]
    veor        q12, q12, q13                   //    3  block 0, round 15: d = (low, high) ^ a
    veor        q14, q14, q8                    //    4  blocks 1 to 2, round 15: d = x[12,14] ^ a
    vadd.i32    q11, q11, q15                   //    5  blocks 1 to 2, round 15: a = x[1,3] + x[5,7]
    vrev32.16   q12, q12                        //    6  block 0, round 15: d = vrev32(d)
    vadd.i32    q2, q2, q12                     //    7  block 0, round 15: c += d
    vrev32.16   q14, q14                        //    7  blocks 1 to 2, round 15: d = vrev32(d)
    vadd.i32    q10, q10, q14                   //    8  blocks 1 to 2, round 15: c = x[8,10] + d
    eor         r9, r2, r9, ror #24             //    6  block 3, round 15: x[12] = x[0] ^ (x[12] >>> 24)
    add         r3, r3, r6, ror #25             //    6  block 3, round 15: x[1] += x[5] >>> 25
    veor        q1, q1, q2                      //    9  block 0, round 15: b ^= c
    veor        q9, q9, q11                     //   10  blocks 1 to 2, round 15: d = x[13,15] ^ a
    add         r4, r4, r9, ror #16             //    8  block 3, round 15: x[8] += x[12] >>> 16
    veor        q3, q3, q10                     //   11  blocks 1 to 2, round 15: b = x[4,6] ^ c
    eor         r10, r4, r10, ror #25           //    9  block 3, round 15: x[4] = x[8] ^ (x[4] >>> 25)
    add         r7, r7, r11, ror #25            //    9  block 3, round 15: x[2] += x[6] >>> 25
    vshl.i32    q4, q1, #12                     //   12  block 0, round 15: b' = b << 12
    add         r1, r1, r0, ror #25             //   10  block 3, round 15: x[3] += x[7] >>> 25
    vsra.u32    q4, q1, #20                     //   13  block 0, round 15: b' += b >> 20
    vrev32.16   q9, q9                          //   13  blocks 1 to 2, round 15: d = vrev32(d)
    eor         r12, r3, r12, ror #24           //   12  block 3, round 15: x[13] = x[1] ^ (x[13] >>> 24)
    add         r2, r2, r10, ror #20            //   12  block 3, round 15: x[0] += x[4] >>> 20
    vadd.i32    q0, q0, q9                      //   14  blocks 1 to 2, round 15: c = x[9,11] + d
    vshl.i32    q1, q3, #12                     //   15  blocks 1 to 2, round 15: b' = b << 12
    eor         r9, r2, r9, ror #16             //   14  block 3, round 15: x[12] = x[0] ^ (x[12] >>> 16)
    veor        q15, q15, q0                    //   16  blocks 1 to 2, round 15: b = x[5,7] ^ c
    vsra.u32    q1, q3, #20                     //   17  blocks 1 to 2, round 15: b' += b >> 20
    vadd.i32    q13, q13, q4                    //   18  block 0, round 15: a += b'
    vshl.i32    q3, q15, #12                    //   19  blocks 1 to 2, round 15: b' = b << 12
    eor         r8, r1, r8, ror #24             //   16  block 3, round 15: x[15] = x[3] ^ (x[15] >>> 24)
    add         lr, lr, r12, ror #16            //   17  block 3, round 15: x[9] += x[13] >>> 16
    veor        q12, q12, q13                   //   20  block 0, round 15: d ^= a
    vsra.u32    q3, q15, #20                    //   21  blocks 1 to 2, round 15: b' += b >> 20
    eor         r6, lr, r6, ror #25             //   18  block 3, round 15: x[5] = x[9] ^ (x[5] >>> 25)
    vadd.i32    q8, q8, q1                      //   22  blocks 1 to 2, round 15: x[0,2] = a + b'
    vext.8      q13, q13, q13, #12              //   22  block 0, round 15: a = vext(a, a, 12)
    vshl.i32    q15, q12, #8                    //   23  block 0, round 15: d' = d << 8
    veor        q14, q14, q8                    //   24  blocks 1 to 2, round 15: d ^= x[0,2]
    add         r3, r3, r6, ror #20             //   21  block 3, round 15: x[1] += x[5] >>> 20
    vsra.u32    q15, q12, #24                   //   25  block 0, round 15: d' += d >> 24
    vadd.i32    q11, q11, q3                    //   26  blocks 1 to 2, round 15: x[1,3] = a + b'
    vshl.i32    q12, q14, #8                    //   27  blocks 1 to 2, round 15: d' = d << 8
    eor         r12, r3, r12, ror #16           //   23  block 3, round 15: x[13] = x[1] ^ (x[13] >>> 16)
    veor        q9, q9, q11                     //   28  blocks 1 to 2, round 15: d ^= x[1,3]
    vsra.u32    q12, q14, #24                   //   29  blocks 1 to 2, round 15: x[12,14] = d' + (d >> 24)
    vadd.i32    q14, q2, q15                    //   30  block 0, round 15: c += d'
    eor         r5, r7, r5, ror #24             //   25  block 3, round 15: x[14] = x[2] ^ (x[14] >>> 24)
    vshl.i32    q2, q9, #8                      //   31  blocks 1 to 2, round 15: d' = d << 8
    veor        q4, q4, q14                     //   32  block 0, round 15: b = b' ^ c
    add         r4, r4, r9, ror #24             //   26  block 3, round 15: x[8] += x[12] >>> 24
    vsra.u32    q2, q9, #24                     //   33  blocks 1 to 2, round 15: x[13,15] = d' + (d >> 24)
    eor         r10, r4, r10, ror #20           //   27  block 3, round 15: x[4] = x[8] ^ (x[4] >>> 20)
    str         r4, [sp, #96]                   //   28  block 3, round 15: store x[8] to integer block
    vadd.i32    q9, q10, q12                    //   34  blocks 1 to 2, round 15: x[8,10] = c + x[12,14]
    vshl.i32    q10, q4, #7                     //   35  block 0, round 15: b' = b << 7
    veor        q1, q1, q9                      //   36  blocks 1 to 2, round 15: b = b' ^ x[8,10]
    vsra.u32    q10, q4, #25                    //   37  block 0, round 15: b' += b >> 25
    ldr         r4, [sp, #104]                  //   30  block 3, round 15: load x[10] from integer block
    vswp        d22, d23                        //   37  blocks 1 to 2, round 15: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    add         lr, lr, r12, ror #24            //   31  block 3, round 15: x[9] += x[13] >>> 24
    str         lr, [sp, #100]                  //   32  block 3, round 15: store x[9] to integer block
    add         r4, r4, r5, ror #16             //   32  block 3, round 15: x[10] += x[14] >>> 16
    vadd.i32    q0, q0, q2                      //   38  blocks 1 to 2, round 15: x[9,11] = c + x[13,15]
    eor         lr, lr, r6, ror #20             //   33  block 3, round 15: x[5] = x[9] ^ (x[5] >>> 20)
    vext.8      q14, q14, q14, #4               //   38  block 0, round 15: c = vext(c, c, 4)
    ldr         r6, [sp, #108]                  //   34  block 3, round 15: load x[11] from integer block
    vshl.i32    q4, q1, #7                      //   39  blocks 1 to 2, round 15: b' = b << 7
    vswp        d30, d31                        //   40  block 0, round 15: low, high = vswp(d', d'')
    eor         r11, r4, r11, ror #25           //   36  block 3, round 15: x[6] = x[10] ^ (x[6] >>> 25)
    veor        q3, q3, q0                      //   40  blocks 1 to 2, round 15: b = b' ^ x[9,11]
    add         r6, r6, r8, ror #16             //   37  block 3, round 15: x[11] += x[15] >>> 16
    vsra.u32    q4, q1, #25                     //   41  blocks 1 to 2, round 15: x[4,6] = b' + (b >> 25)
    vadd.i32    q13, q13, q10                   //   42  block 0, round 16: a += b'
    vswp        d24, d25                        //   42  blocks 1 to 2, round 15: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    eor         r0, r6, r0, ror #25             //   39  block 3, round 15: x[7] = x[11] ^ (x[7] >>> 25)
    vshl.i32    q1, q3, #7                      //   43  blocks 1 to 2, round 15: b' = b << 7
    add         r7, r7, r11, ror #20            //   40  block 3, round 15: x[2] += x[6] >>> 20
    vsra.u32    q1, q3, #25                     //   44  blocks 1 to 2, round 15: x[5,7] = b' + (b >> 25)
    eor         r5, r7, r5, ror #16             //   41  block 3, round 15: x[14] = x[2] ^ (x[14] >>> 16)
    veor        q15, q15, q13                   //   45  block 0, round 16: d = (low, high) ^ a
    add         r1, r1, r0, ror #20             //   42  block 3, round 15: x[3] += x[7] >>> 20
    vadd.i32    q11, q11, q4                    //   46  blocks 1 to 2, round 16: a = x[3,1] + x[4,6]
    vrev32.16   q15, q15                        //   48  block 0, round 16: d = vrev32(d)
    veor        q12, q12, q11                   //   48  blocks 1 to 2, round 16: d = x[14,12] ^ a
    vadd.i32    q14, q14, q15                   //   49  block 0, round 16: c += d
    add         r2, r2, lr, ror #25             //   44  block 3, round 16: x[0] += x[5] >>> 25
    vadd.i32    q8, q8, q1                      //   50  blocks 1 to 2, round 16: a = x[0,2] + x[5,7]
    vswp        d4, d5                          //   50  blocks 1 to 2, round 15: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    eor         r8, r1, r8, ror #16             //   46  block 3, round 15: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q10, q10, q14                   //   51  block 0, round 16: b = b' ^ c
    add         r4, r4, r5, ror #24             //   47  block 3, round 15: x[10] += x[14] >>> 24
    vrev32.16   q12, q12                        //   51  blocks 1 to 2, round 16: d = vrev32(d)
    add         r6, r6, r8, ror #24             //   48  block 3, round 15: x[11] += x[15] >>> 24
    vadd.i32    q0, q0, q12                     //   52  blocks 1 to 2, round 16: c = x[9,11] + d
    eor         r11, r4, r11, ror #20           //   49  block 3, round 15: x[6] = x[10] ^ (x[6] >>> 20)
    vswp        d18, d19                        //   52  blocks 1 to 2, round 15: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    veor        q2, q2, q8                      //   53  blocks 1 to 2, round 16: d = x[15,13] ^ a
    eor         r8, r2, r8, ror #24             //   50  block 3, round 16: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q3, q10, #12                    //   54  block 0, round 16: b' = b << 12
    veor        q4, q4, q0                      //   55  blocks 1 to 2, round 16: b = x[4,6] ^ c
    add         r4, r4, r8, ror #16             //   52  block 3, round 16: x[10] += x[15] >>> 16
    add         r1, r1, r10, ror #25            //   52  block 3, round 16: x[3] += x[4] >>> 25
    vsra.u32    q3, q10, #20                    //   56  block 0, round 16: b' += b >> 20
    vrev32.16   q10, q2                         //   56  blocks 1 to 2, round 16: d = vrev32(d)
    add         r3, r3, r11, ror #25            //   54  block 3, round 16: x[1] += x[6] >>> 25
    eor         r5, r1, r5, ror #24             //   54  block 3, round 16: x[14] = x[3] ^ (x[14] >>> 24)
    vadd.i32    q9, q9, q10                     //   57  blocks 1 to 2, round 16: c = x[10,8] + d
    eor         r9, r3, r9, ror #24             //   55  block 3, round 16: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q2, q4, #12                     //   58  blocks 1 to 2, round 16: b' = b << 12
    veor        q1, q1, q9                      //   59  blocks 1 to 2, round 16: b = x[5,7] ^ c
    eor         r0, r6, r0, ror #20             //   57  block 3, round 15: x[7] = x[11] ^ (x[7] >>> 20)
    vsra.u32    q2, q4, #20                     //   60  blocks 1 to 2, round 16: b' += b >> 20
    eor         lr, r4, lr, ror #25             //   58  block 3, round 16: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q13, q13, q3                    //   61  block 0, round 16: a += b'
    vshl.i32    q4, q1, #12                     //   62  blocks 1 to 2, round 16: b' = b << 12
    add         r6, r6, r9, ror #16             //   59  block 3, round 16: x[11] += x[12] >>> 16
    eor         r11, r6, r11, ror #25           //   60  block 3, round 16: x[6] = x[11] ^ (x[6] >>> 25)
    add         r2, r2, lr, ror #20             //   60  block 3, round 16: x[0] += x[5] >>> 20
    eor         r8, r2, r8, ror #16             //   61  block 3, round 16: x[15] = x[0] ^ (x[15] >>> 16)
    veor        q15, q15, q13                   //   63  block 0, round 16: d ^= a
    add         r3, r3, r11, ror #20            //   62  block 3, round 16: x[1] += x[6] >>> 20
    vsra.u32    q4, q1, #20                     //   64  blocks 1 to 2, round 16: b' += b >> 20
    vadd.i32    q11, q11, q2                    //   65  blocks 1 to 2, round 16: x[3,1] = a + b'
    add         r4, r4, r8, ror #24             //   63  block 3, round 16: x[10] += x[15] >>> 24
    add         r7, r7, r0, ror #25             //   64  block 3, round 16: x[2] += x[7] >>> 25
    vshl.i32    q1, q15, #8                     //   66  block 0, round 16: d' = d << 8
    veor        q12, q12, q11                   //   67  blocks 1 to 2, round 16: d ^= x[3,1]
    str         r4, [sp, #104]                  //   65  block 3, round 16: store x[10] to integer block
    vsra.u32    q1, q15, #24                    //   68  block 0, round 16: d' += d >> 24
    eor         r4, r4, lr, ror #20             //   66  block 3, round 16: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         lr, [sp, #100]                  //   67  block 3, round 16: load x[9] from integer block
    vadd.i32    q8, q8, q4                      //   69  blocks 1 to 2, round 16: x[0,2] = a + b'
    vshl.i32    q15, q12, #8                    //   70  blocks 1 to 2, round 16: d' = d << 8
    veor        q10, q10, q8                    //   71  blocks 1 to 2, round 16: d ^= x[0,2]
    vsra.u32    q15, q12, #24                   //   72  blocks 1 to 2, round 16: x[14,12] = d' + (d >> 24)
    add         lr, lr, r5, ror #16             //   69  block 3, round 16: x[9] += x[14] >>> 16
    vadd.i32    q12, q14, q1                    //   73  block 0, round 16: c += d'
    eor         r9, r3, r9, ror #16             //   70  block 3, round 16: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q14, q10, #8                    //   74  blocks 1 to 2, round 16: d' = d << 8
    eor         r12, r7, r12, ror #24           //   71  block 3, round 16: x[13] = x[2] ^ (x[13] >>> 24)
    veor        q3, q3, q12                     //   75  block 0, round 16: b = b' ^ c
    add         r6, r6, r9, ror #24             //   72  block 3, round 16: x[11] += x[12] >>> 24
    vswp        d2, d3                          //   75  block 0, round 16: low, high = vswp(d', d'')
    vsra.u32    q14, q10, #24                   //   76  blocks 1 to 2, round 16: x[15,13] = d' + (d >> 24)
    vext.8      q10, q12, q12, #12              //   76  block 0, round 16: c = vext(c, c, 12)
    eor         r10, lr, r10, ror #25           //   74  block 3, round 16: x[4] = x[9] ^ (x[4] >>> 25)
    vadd.i32    q12, q0, q15                    //   77  blocks 1 to 2, round 16: x[9,11] = c + x[14,12]
    vshl.i32    q0, q3, #7                      //   78  block 0, round 16: b' = b << 7
    add         r1, r1, r10, ror #20            //   76  block 3, round 16: x[3] += x[4] >>> 20
    str         r6, [sp, #108]                  //   76  block 3, round 16: store x[11] to integer block
    eor         r5, r1, r5, ror #16             //   77  block 3, round 16: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q2, q2, q12                     //   79  blocks 1 to 2, round 16: b = b' ^ x[9,11]
    eor         r11, r6, r11, ror #20           //   78  block 3, round 16: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r6, [sp, #96]                   //   78  block 3, round 16: load x[8] from integer block
    vsra.u32    q0, q3, #25                     //   80  block 0, round 16: b' += b >> 25
    vadd.i32    q9, q9, q14                     //   81  blocks 1 to 2, round 16: x[10,8] = c + x[15,13]
    add         r3, r3, r4, ror #25             //   80  block 3, round 17: x[1] += x[5] >>> 25
    vshl.i32    q3, q2, #7                      //   82  blocks 1 to 2, round 16: b' = b << 7
    add         lr, lr, r5, ror #24             //   81  block 3, round 16: x[9] += x[14] >>> 24
    vswp        d22, d23                        //   82  blocks 1 to 2, round 16: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    add         r6, r6, r12, ror #16            //   82  block 3, round 16: x[8] += x[13] >>> 16
    veor        q4, q4, q9                      //   83  blocks 1 to 2, round 16: b = b' ^ x[10,8]
    vext.8      q13, q13, q13, #4               //   83  block 0, round 16: a = vext(a, a, 4)
    eor         r0, r6, r0, ror #25             //   83  block 3, round 16: x[7] = x[8] ^ (x[7] >>> 25)
    vsra.u32    q3, q2, #25                     //   84  blocks 1 to 2, round 16: x[4,6] = b' + (b >> 25)
    vadd.i32    q13, q13, q0                    //   85  block 0, round 17: a += b'
    add         r7, r7, r0, ror #20             //   85  block 3, round 16: x[2] += x[7] >>> 20
    vswp        d30, d31                        //   85  blocks 1 to 2, round 16: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vshl.i32    q2, q4, #7                      //   86  blocks 1 to 2, round 16: b' = b << 7
    vsra.u32    q2, q4, #25                     //   87  blocks 1 to 2, round 16: x[5,7] = b' + (b >> 25)
    vswp        d18, d19                        //   87  blocks 1 to 2, round 16: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    eor         r12, r7, r12, ror #16           //   87  block 3, round 16: x[13] = x[2] ^ (x[13] >>> 16)
    eor         r10, lr, r10, ror #20           //   88  block 3, round 16: x[4] = x[9] ^ (x[4] >>> 20)
    veor        q1, q1, q13                     //   88  block 0, round 17: d = (low, high) ^ a
    vadd.i32    q8, q8, q3                      //   89  blocks 1 to 2, round 17: a = x[0,2] + x[4,6]
    veor        q15, q15, q8                    //   91  blocks 1 to 2, round 17: d = x[12,14] ^ a
    add         r7, r7, r11, ror #25            //   90  block 3, round 17: x[2] += x[6] >>> 25
    vrev32.16   q1, q1                          //   91  block 0, round 17: d = vrev32(d)
    add         r6, r6, r12, ror #24            //   91  block 3, round 16: x[8] += x[13] >>> 24
    eor         r12, r3, r12, ror #24           //   91  block 3, round 17: x[13] = x[1] ^ (x[13] >>> 24)
    vswp        d28, d29                        //   92  blocks 1 to 2, round 16: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q10, q10, q1                    //   92  block 0, round 17: c += d
    vadd.i32    q11, q11, q2                    //   93  blocks 1 to 2, round 17: a = x[1,3] + x[5,7]
    vrev32.16   q15, q15                        //   94  blocks 1 to 2, round 17: d = vrev32(d)
    veor        q0, q0, q10                     //   94  block 0, round 17: b = b' ^ c
    vadd.i32    q9, q9, q15                     //   95  blocks 1 to 2, round 17: c = x[8,10] + d
    add         r2, r2, r10, ror #25            //   95  block 3, round 17: x[0] += x[4] >>> 25
    add         lr, lr, r12, ror #16            //   95  block 3, round 17: x[9] += x[13] >>> 16
    veor        q14, q14, q11                   //   96  blocks 1 to 2, round 17: d = x[13,15] ^ a
    eor         r5, r7, r5, ror #24             //   96  block 3, round 17: x[14] = x[2] ^ (x[14] >>> 24)
    eor         r0, r6, r0, ror #20             //   97  block 3, round 16: x[7] = x[8] ^ (x[7] >>> 20)
    veor        q3, q3, q9                      //   97  blocks 1 to 2, round 17: b = x[4,6] ^ c
    eor         r9, r2, r9, ror #24             //   98  block 3, round 17: x[12] = x[0] ^ (x[12] >>> 24)
    vshl.i32    q4, q0, #12                     //   98  block 0, round 17: b' = b << 12
    vrev32.16   q14, q14                        //   99  blocks 1 to 2, round 17: d = vrev32(d)
    vsra.u32    q4, q0, #20                     //   99  block 0, round 17: b' += b >> 20
    vadd.i32    q12, q12, q14                   //  100  blocks 1 to 2, round 17: c = x[9,11] + d
    eor         r4, lr, r4, ror #25             //  100  block 3, round 17: x[5] = x[9] ^ (x[5] >>> 25)
    add         r6, r6, r9, ror #16             //  101  block 3, round 17: x[8] += x[12] >>> 16
    vshl.i32    q0, q3, #12                     //  101  blocks 1 to 2, round 17: b' = b << 12
    veor        q2, q2, q12                     //  102  blocks 1 to 2, round 17: b = x[5,7] ^ c
    vsra.u32    q0, q3, #20                     //  103  blocks 1 to 2, round 17: b' += b >> 20
    vadd.i32    q13, q13, q4                    //  104  block 0, round 17: a += b'
    vshl.i32    q3, q2, #12                     //  105  blocks 1 to 2, round 17: b' = b << 12
    eor         r10, r6, r10, ror #25           //  104  block 3, round 17: x[4] = x[8] ^ (x[4] >>> 25)
    veor        q1, q1, q13                     //  106  block 0, round 17: d ^= a
    add         r3, r3, r4, ror #20             //  105  block 3, round 17: x[1] += x[5] >>> 20
    vsra.u32    q3, q2, #20                     //  107  blocks 1 to 2, round 17: b' += b >> 20
    vadd.i32    q8, q8, q0                      //  108  blocks 1 to 2, round 17: x[0,2] = a + b'
    vshl.i32    q2, q1, #8                      //  109  block 0, round 17: d' = d << 8
    eor         r12, r3, r12, ror #16           //  107  block 3, round 17: x[13] = x[1] ^ (x[13] >>> 16)
    add         r2, r2, r10, ror #20            //  107  block 3, round 17: x[0] += x[4] >>> 20
    vsra.u32    q2, q1, #24                     //  110  block 0, round 17: d' += d >> 24
    add         r1, r1, r0, ror #25             //  108  block 3, round 17: x[3] += x[7] >>> 25
    veor        q15, q15, q8                    //  111  blocks 1 to 2, round 17: d ^= x[0,2]
    eor         r9, r2, r9, ror #16             //  109  block 3, round 17: x[12] = x[0] ^ (x[12] >>> 16)
    vadd.i32    q11, q11, q3                    //  112  blocks 1 to 2, round 17: x[1,3] = a + b'
    add         lr, lr, r12, ror #24            //  110  block 3, round 17: x[9] += x[13] >>> 24
    vshl.i32    q1, q15, #8                     //  114  blocks 1 to 2, round 17: d' = d << 8
    veor        q14, q14, q11                   //  115  blocks 1 to 2, round 17: d ^= x[1,3]
    add         r6, r6, r9, ror #24             //  112  block 3, round 17: x[8] += x[12] >>> 24
    vadd.i32    q10, q10, q2                    //  116  block 0, round 17: c += d'
    vsra.u32    q1, q15, #24                    //  117  blocks 1 to 2, round 17: x[12,14] = d' + (d >> 24)
    str         r6, [sp, #96]                   //  113  block 3, round 17: store x[8] to integer block
    eor         r10, r6, r10, ror #20           //  114  block 3, round 17: x[4] = x[8] ^ (x[4] >>> 20)
    ldr         r6, [sp, #104]                  //  114  block 3, round 17: load x[10] from integer block
    eor         r4, lr, r4, ror #20             //  115  block 3, round 17: x[5] = x[9] ^ (x[5] >>> 20)
    vext.8      q13, q13, q13, #12              //  117  block 0, round 17: a = vext(a, a, 12)
    str         lr, [sp, #100]                  //  116  block 3, round 17: store x[9] to integer block
    veor        q15, q4, q10                    //  118  block 0, round 17: b = b' ^ c
    ldr         lr, [sp, #108]                  //  117  block 3, round 17: load x[11] from integer block
    vshl.i32    q4, q14, #8                     //  119  blocks 1 to 2, round 17: d' = d << 8
    eor         r8, r1, r8, ror #24             //  118  block 3, round 17: x[15] = x[3] ^ (x[15] >>> 24)
    add         r6, r6, r5, ror #16             //  118  block 3, round 17: x[10] += x[14] >>> 16
    vswp        d22, d23                        //  119  blocks 1 to 2, round 17: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    vsra.u32    q4, q14, #24                    //  120  blocks 1 to 2, round 17: x[13,15] = d' + (d >> 24)
    vshl.i32    q14, q15, #7                    //  121  block 0, round 17: b' = b << 7
    add         lr, lr, r8, ror #16             //  120  block 3, round 17: x[11] += x[15] >>> 16
    eor         r0, lr, r0, ror #25             //  121  block 3, round 17: x[7] = x[11] ^ (x[7] >>> 25)
    add         r2, r2, r4, ror #25             //  121  block 3, round 18: x[0] += x[5] >>> 25
    vsra.u32    q14, q15, #25                   //  122  block 0, round 17: b' += b >> 25
    eor         r11, r6, r11, ror #25           //  122  block 3, round 17: x[6] = x[10] ^ (x[6] >>> 25)
    vext.8      q10, q10, q10, #4               //  123  block 0, round 17: c = vext(c, c, 4)
    vadd.i32    q9, q9, q1                      //  124  blocks 1 to 2, round 17: x[8,10] = c + x[12,14]
    add         r7, r7, r11, ror #20            //  124  block 3, round 17: x[2] += x[6] >>> 20
    veor        q15, q0, q9                     //  126  blocks 1 to 2, round 17: b = b' ^ x[8,10]
    vadd.i32    q12, q12, q4                    //  127  blocks 1 to 2, round 17: x[9,11] = c + x[13,15]
    add         r1, r1, r0, ror #20             //  125  block 3, round 17: x[3] += x[7] >>> 20
    vswp        d4, d5                          //  127  block 0, round 17: low, high = vswp(d', d'')
    eor         r8, r1, r8, ror #16             //  126  block 3, round 17: x[15] = x[3] ^ (x[15] >>> 16)
    vadd.i32    q13, q13, q14                   //  128  block 0, round 18: a += b'
    veor        q0, q3, q12                     //  129  blocks 1 to 2, round 17: b = b' ^ x[9,11]
    vswp        d2, d3                          //  129  blocks 1 to 2, round 17: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    add         lr, lr, r8, ror #24             //  128  block 3, round 17: x[11] += x[15] >>> 24
    eor         r5, r7, r5, ror #16             //  129  block 3, round 17: x[14] = x[2] ^ (x[14] >>> 16)
    veor        q2, q2, q13                     //  130  block 0, round 18: d = (low, high) ^ a
    vshl.i32    q3, q15, #7                     //  131  blocks 1 to 2, round 17: b' = b << 7
    eor         r0, lr, r0, ror #20             //  130  block 3, round 17: x[7] = x[11] ^ (x[7] >>> 20)
    vsra.u32    q3, q15, #25                    //  132  blocks 1 to 2, round 17: x[4,6] = b' + (b >> 25)
    eor         r8, r2, r8, ror #24             //  131  block 3, round 18: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q15, q0, #7                     //  133  blocks 1 to 2, round 17: b' = b << 7
    add         r6, r6, r5, ror #24             //  132  block 3, round 17: x[10] += x[14] >>> 24
    vrev32.16   q2, q2                          //  133  block 0, round 18: d = vrev32(d)
    vadd.i32    q10, q10, q2                    //  134  block 0, round 18: c += d
    eor         r11, r6, r11, ror #20           //  134  block 3, round 17: x[6] = x[10] ^ (x[6] >>> 20)
    vsra.u32    q15, q0, #25                    //  135  blocks 1 to 2, round 17: x[5,7] = b' + (b >> 25)
    veor        q14, q14, q10                   //  136  block 0, round 18: b = b' ^ c
    add         r6, r6, r8, ror #16             //  135  block 3, round 18: x[10] += x[15] >>> 16
    add         r3, r3, r11, ror #25            //  136  block 3, round 18: x[1] += x[6] >>> 25
    vadd.i32    q11, q11, q3                    //  137  blocks 1 to 2, round 18: a = x[3,1] + x[4,6]
    vswp        d18, d19                        //  137  blocks 1 to 2, round 17: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    eor         r9, r3, r9, ror #24             //  137  block 3, round 18: x[12] = x[1] ^ (x[12] >>> 24)
    eor         r4, r6, r4, ror #25             //  138  block 3, round 18: x[5] = x[10] ^ (x[5] >>> 25)
    vshl.i32    q0, q14, #12                    //  139  block 0, round 18: b' = b << 12
    add         r1, r1, r10, ror #25            //  139  block 3, round 18: x[3] += x[4] >>> 25
    add         lr, lr, r9, ror #16             //  139  block 3, round 18: x[11] += x[12] >>> 16
    add         r2, r2, r4, ror #20             //  140  block 3, round 18: x[0] += x[5] >>> 20
    veor        q1, q1, q11                     //  140  blocks 1 to 2, round 18: d = x[14,12] ^ a
    vadd.i32    q8, q8, q15                     //  141  blocks 1 to 2, round 18: a = x[0,2] + x[5,7]
    vswp        d8, d9                          //  141  blocks 1 to 2, round 17: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vsra.u32    q0, q14, #20                    //  142  block 0, round 18: b' += b >> 20
    veor        q14, q4, q8                     //  143  blocks 1 to 2, round 18: d = x[15,13] ^ a
    vrev32.16   q1, q1                          //  143  blocks 1 to 2, round 18: d = vrev32(d)
    vadd.i32    q12, q12, q1                    //  144  blocks 1 to 2, round 18: c = x[9,11] + d
    vrev32.16   q14, q14                        //  146  blocks 1 to 2, round 18: d = vrev32(d)
    eor         r8, r2, r8, ror #16             //  144  block 3, round 18: x[15] = x[0] ^ (x[15] >>> 16)
    add         r7, r7, r0, ror #25             //  145  block 3, round 18: x[2] += x[7] >>> 25
    eor         r11, lr, r11, ror #25           //  145  block 3, round 18: x[6] = x[11] ^ (x[6] >>> 25)
    veor        q3, q3, q12                     //  146  blocks 1 to 2, round 18: b = x[4,6] ^ c
    add         r6, r6, r8, ror #24             //  146  block 3, round 18: x[10] += x[15] >>> 24
    vadd.i32    q9, q9, q14                     //  147  blocks 1 to 2, round 18: c = x[10,8] + d
    vadd.i32    q13, q13, q0                    //  148  block 0, round 18: a += b'
    add         r3, r3, r11, ror #20            //  148  block 3, round 18: x[1] += x[6] >>> 20
    eor         r12, r7, r12, ror #24           //  148  block 3, round 18: x[13] = x[2] ^ (x[13] >>> 24)
    vshl.i32    q4, q3, #12                     //  149  blocks 1 to 2, round 18: b' = b << 12
    eor         r4, r6, r4, ror #20             //  149  block 3, round 18: x[5] = x[10] ^ (x[5] >>> 20)
    vsra.u32    q4, q3, #20                     //  150  blocks 1 to 2, round 18: b' += b >> 20
    veor        q15, q15, q9                    //  151  blocks 1 to 2, round 18: b = x[5,7] ^ c
    eor         r9, r3, r9, ror #16             //  151  block 3, round 18: x[12] = x[1] ^ (x[12] >>> 16)
    veor        q2, q2, q13                     //  152  block 0, round 18: d ^= a
    vshl.i32    q3, q15, #12                    //  154  blocks 1 to 2, round 18: b' = b << 12
    vsra.u32    q3, q15, #20                    //  155  blocks 1 to 2, round 18: b' += b >> 20
    str         r6, [sp, #104]                  //  153  block 3, round 18: store x[10] to integer block
    add         lr, lr, r9, ror #24             //  153  block 3, round 18: x[11] += x[12] >>> 24
    ldr         r6, [sp, #100]                  //  154  block 3, round 18: load x[9] from integer block
    vadd.i32    q11, q11, q4                    //  156  blocks 1 to 2, round 18: x[3,1] = a + b'
    eor         r5, r1, r5, ror #24             //  155  block 3, round 18: x[14] = x[3] ^ (x[14] >>> 24)
    vext.8      q13, q13, q13, #4               //  156  block 0, round 18: a = vext(a, a, 4)
    eor         r11, lr, r11, ror #20           //  156  block 3, round 18: x[6] = x[11] ^ (x[6] >>> 20)
    str         lr, [sp, #108]                  //  156  block 3, round 18: store x[11] to integer block
    vshl.i32    q15, q2, #8                     //  157  block 0, round 18: d' = d << 8
    veor        q1, q1, q11                     //  158  blocks 1 to 2, round 18: d ^= x[3,1]
    add         lr, r6, r5, ror #16             //  158  block 3, round 18: x[9] += x[14] >>> 16
    vsra.u32    q15, q2, #24                    //  159  block 0, round 18: d' += d >> 24
    add         r6, r3, r4, ror #25             //  159  block 3, round 19: x[1] += x[5] >>> 25
    vswp        d22, d23                        //  159  blocks 1 to 2, round 18: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    ldr         r3, [sp, #96]                   //  160  block 3, round 18: load x[8] from integer block
    vadd.i32    q8, q8, q3                      //  160  blocks 1 to 2, round 18: x[0,2] = a + b'
    vshl.i32    q2, q1, #8                      //  161  blocks 1 to 2, round 18: d' = d << 8
    eor         r10, lr, r10, ror #25           //  161  block 3, round 18: x[4] = x[9] ^ (x[4] >>> 25)
    add         r3, r3, r12, ror #16            //  162  block 3, round 18: x[8] += x[13] >>> 16
    veor        q14, q14, q8                    //  162  blocks 1 to 2, round 18: d ^= x[0,2]
    vsra.u32    q2, q1, #24                     //  163  blocks 1 to 2, round 18: x[14,12] = d' + (d >> 24)
    vadd.i32    q10, q10, q15                   //  164  block 0, round 18: c += d'
    eor         r0, r3, r0, ror #25             //  164  block 3, round 18: x[7] = x[8] ^ (x[7] >>> 25)
    add         r1, r1, r10, ror #20            //  164  block 3, round 18: x[3] += x[4] >>> 20
    vshl.i32    q1, q14, #8                     //  165  blocks 1 to 2, round 18: d' = d << 8
    vsra.u32    q1, q14, #24                    //  166  blocks 1 to 2, round 18: x[15,13] = d' + (d >> 24)
    eor         r5, r1, r5, ror #16             //  166  block 3, round 18: x[14] = x[3] ^ (x[14] >>> 16)
    add         r7, r7, r0, ror #20             //  166  block 3, round 18: x[2] += x[7] >>> 20
    veor        q14, q0, q10                    //  167  block 0, round 18: b = b' ^ c
    eor         r12, r7, r12, ror #16           //  167  block 3, round 18: x[13] = x[2] ^ (x[13] >>> 16)
    vmov.i64    d13, #0                         //  168  block 1, output: _minus_one = 0
    vadd.i32    q12, q12, q2                    //  169  blocks 1 to 2, round 18: x[9,11] = c + x[14,12]
    add         lr, lr, r5, ror #24             //  169  block 3, round 18: x[9] += x[14] >>> 24
    vext.8      q10, q10, q10, #12              //  169  block 0, round 18: c = vext(c, c, 12)
    vshl.i32    q5, q14, #7                     //  170  block 0, round 18: b' = b << 7
    veor        q4, q4, q12                     //  171  blocks 1 to 2, round 18: b = b' ^ x[9,11]
    vsra.u32    q5, q14, #25                    //  172  block 0, round 18: b' += b >> 25
    add         r3, r3, r12, ror #24            //  171  block 3, round 18: x[8] += x[13] >>> 24
    vadd.i32    q9, q9, q1                      //  173  blocks 1 to 2, round 18: x[10,8] = c + x[15,13]
    vswp        d4, d5                          //  173  blocks 1 to 2, round 18: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vshl.i32    q14, q4, #7                     //  174  blocks 1 to 2, round 18: b' = b << 7
    eor         r10, lr, r10, ror #20           //  173  block 3, round 18: x[4] = x[9] ^ (x[4] >>> 20)
    eor         r0, r3, r0, ror #20             //  174  block 3, round 18: x[7] = x[8] ^ (x[7] >>> 20)
    vsra.u32    q14, q4, #25                    //  175  blocks 1 to 2, round 18: x[4,6] = b' + (b >> 25)
    eor         r12, r6, r12, ror #24           //  175  block 3, round 19: x[13] = x[1] ^ (x[13] >>> 24)
    veor        q3, q3, q9                      //  176  blocks 1 to 2, round 18: b = b' ^ x[10,8]
    vadd.i32    q13, q13, q5                    //  177  block 0, round 19: a += b'
    add         r1, r1, r0, ror #25             //  176  block 3, round 19: x[3] += x[7] >>> 25
    add         r2, r2, r10, ror #25            //  177  block 3, round 19: x[0] += x[4] >>> 25
    add         lr, lr, r12, ror #16            //  177  block 3, round 19: x[9] += x[13] >>> 16
    vswp        d30, d31                        //  178  block 0, round 18: low, high = vswp(d', d'')
    eor         r4, lr, r4, ror #25             //  178  block 3, round 19: x[5] = x[9] ^ (x[5] >>> 25)
    vshl.i32    q4, q3, #7                      //  179  blocks 1 to 2, round 18: b' = b << 7
    eor         r9, r2, r9, ror #24             //  179  block 3, round 19: x[12] = x[0] ^ (x[12] >>> 24)
    add         r6, r6, r4, ror #20             //  180  block 3, round 19: x[1] += x[5] >>> 20
    vsra.u32    q4, q3, #25                     //  180  blocks 1 to 2, round 18: x[5,7] = b' + (b >> 25)
    veor        q15, q15, q13                   //  181  block 0, round 19: d = (low, high) ^ a
    vswp        d2, d3                          //  181  blocks 1 to 2, round 18: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q8, q8, q14                     //  182  blocks 1 to 2, round 19: a = x[0,2] + x[4,6]
    add         r7, r7, r11, ror #25            //  182  block 3, round 19: x[2] += x[6] >>> 25
    veor        q2, q2, q8                      //  184  blocks 1 to 2, round 19: d = x[12,14] ^ a
    add         r3, r3, r9, ror #16             //  183  block 3, round 19: x[8] += x[12] >>> 16
    eor         r10, r3, r10, ror #25           //  184  block 3, round 19: x[4] = x[8] ^ (x[4] >>> 25)
    vrev32.16   q15, q15                        //  184  block 0, round 19: d = vrev32(d)
    vswp        d18, d19                        //  185  blocks 1 to 2, round 18: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vadd.i32    q10, q10, q15                   //  185  block 0, round 19: c += d
    vadd.i32    q11, q11, q4                    //  186  blocks 1 to 2, round 19: a = x[1,3] + x[5,7]
    vrev32.16   q2, q2                          //  187  blocks 1 to 2, round 19: d = vrev32(d)
    eor         r12, r6, r12, ror #16           //  187  block 3, round 19: x[13] = x[1] ^ (x[13] >>> 16)
    veor        q3, q5, q10                     //  187  block 0, round 19: b = b' ^ c
    add         r2, r2, r10, ror #20            //  188  block 3, round 19: x[0] += x[4] >>> 20
    vadd.i32    q9, q9, q2                      //  188  blocks 1 to 2, round 19: c = x[8,10] + d
    veor        q1, q1, q11                     //  189  blocks 1 to 2, round 19: d = x[13,15] ^ a
    add         lr, lr, r12, ror #24            //  189  block 3, round 19: x[9] += x[13] >>> 24
    vshl.i32    q5, q3, #12                     //  190  block 0, round 19: b' = b << 12
    vsra.u32    q5, q3, #20                     //  191  block 0, round 19: b' += b >> 20
    eor         r9, r2, r9, ror #16             //  191  block 3, round 19: x[12] = x[0] ^ (x[12] >>> 16)
    veor        q14, q14, q9                    //  192  blocks 1 to 2, round 19: b = x[4,6] ^ c
    vrev32.16   q1, q1                          //  192  blocks 1 to 2, round 19: d = vrev32(d)
    vadd.i32    q12, q12, q1                    //  193  blocks 1 to 2, round 19: c = x[9,11] + d
    add         r3, r3, r9, ror #24             //  193  block 3, round 19: x[8] += x[12] >>> 24
    vmov.i64    d12, #0xffffffff                //  194  block 1, output: _minus_one = 0xffffffff
    veor        q3, q4, q12                     //  195  blocks 1 to 2, round 19: b = x[5,7] ^ c
    str         r3, [sp, #96]                   //  194  block 3, round 19: store x[8] to integer block
    eor         r5, r7, r5, ror #24             //  195  block 3, round 19: x[14] = x[2] ^ (x[14] >>> 24)
    eor         r4, lr, r4, ror #20             //  195  block 3, round 19: x[5] = x[9] ^ (x[5] >>> 20)
    vshl.i32    q4, q14, #12                    //  196  blocks 1 to 2, round 19: b' = b << 12
    vsra.u32    q4, q14, #20                    //  197  blocks 1 to 2, round 19: b' += b >> 20
    vadd.i32    q13, q13, q5                    //  198  block 0, round 19: a += b'
    eor         r10, r3, r10, ror #20           //  197  block 3, round 19: x[4] = x[8] ^ (x[4] >>> 20)
    ldr         r3, [sp, #104]                  //  198  block 3, round 19: load x[10] from integer block
    eor         r8, r1, r8, ror #24             //  198  block 3, round 19: x[15] = x[3] ^ (x[15] >>> 24)
    str         lr, [sp, #100]                  //  199  block 3, round 19: store x[9] to integer block
    vshl.i32    q14, q3, #12                    //  199  blocks 1 to 2, round 19: b' = b << 12
    veor        q15, q15, q13                   //  200  block 0, round 19: d ^= a
    ldr         lr, [sp, #108]                  //  200  block 3, round 19: load x[11] from integer block
    vsra.u32    q14, q3, #20                    //  201  blocks 1 to 2, round 19: b' += b >> 20
    vadd.i32    q0, q8, q4                      //  202  blocks 1 to 2, round 19: x[0,2] = a + b'
    vshl.i32    q3, q15, #8                     //  203  block 0, round 19: d' = d << 8
    add         lr, lr, r8, ror #16             //  202  block 3, round 19: x[11] += x[15] >>> 16
    veor        q2, q2, q0                      //  204  blocks 1 to 2, round 19: d ^= x[0,2]
    vsra.u32    q3, q15, #24                    //  205  block 0, round 19: d' += d >> 24
    vadd.i32    q11, q11, q14                   //  206  blocks 1 to 2, round 19: x[1,3] = a + b'
    vshl.i32    q15, q2, #8                     //  207  blocks 1 to 2, round 19: d' = d << 8
    vext.8      q13, q13, q13, #12              //  207  block 0, round 19: a = vext(a, a, 12)
    add         r3, r3, r5, ror #16             //  205  block 3, round 19: x[10] += x[14] >>> 16
    eor         r11, r3, r11, ror #25           //  206  block 3, round 19: x[6] = x[10] ^ (x[6] >>> 25)
    add         r2, r2, r4, ror #25             //  206  block 3, round 20: x[0] += x[5] >>> 25
    eor         r0, lr, r0, ror #25             //  207  block 3, round 19: x[7] = x[11] ^ (x[7] >>> 25)
    vsra.u32    q15, q2, #24                    //  208  blocks 1 to 2, round 19: x[12,14] = d' + (d >> 24)
    veor        q1, q1, q11                     //  209  blocks 1 to 2, round 19: d ^= x[1,3]
    vadd.i32    q10, q10, q3                    //  210  block 0, round 19: c += d'
    vshl.i32    q2, q1, #8                      //  212  blocks 1 to 2, round 19: d' = d << 8
    add         r7, r7, r11, ror #20            //  209  block 3, round 19: x[2] += x[6] >>> 20
    add         r1, r1, r0, ror #20             //  210  block 3, round 19: x[3] += x[7] >>> 20
    eor         r5, r7, r5, ror #16             //  210  block 3, round 19: x[14] = x[2] ^ (x[14] >>> 16)
    eor         r8, r1, r8, ror #16             //  211  block 3, round 19: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q5, q5, q10                     //  213  block 0, round 19: b = b' ^ c
    vswp        d22, d23                        //  213  blocks 1 to 2, round 19: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    vsra.u32    q2, q1, #24                     //  214  blocks 1 to 2, round 19: x[13,15] = d' + (d >> 24)
    add         r3, r3, r5, ror #24             //  213  block 3, round 19: x[10] += x[14] >>> 24
    vadd.i32    q8, q9, q15                     //  215  blocks 1 to 2, round 19: x[8,10] = c + x[12,14]
    eor         r11, r3, r11, ror #20           //  214  block 3, round 19: x[6] = x[10] ^ (x[6] >>> 20)
    add         lr, lr, r8, ror #24             //  214  block 3, round 19: x[11] += x[15] >>> 24
    eor         r0, lr, r0, ror #20             //  215  block 3, round 19: x[7] = x[11] ^ (x[7] >>> 20)
    eor         r8, r2, r8, ror #24             //  215  block 3, round 20: x[15] = x[0] ^ (x[15] >>> 24)
    vshl.i32    q1, q5, #7                      //  216  block 0, round 19: b' = b << 7
    veor        q4, q4, q8                      //  217  blocks 1 to 2, round 19: b = b' ^ x[8,10]
    vswp        d30, d31                        //  217  blocks 1 to 2, round 19: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vsra.u32    q1, q5, #25                     //  218  block 0, round 19: b' += b >> 25
    add         r1, r1, r10, ror #25            //  218  block 3, round 20: x[3] += x[4] >>> 25
    add         r3, r3, r8, ror #16             //  218  block 3, round 20: x[10] += x[15] >>> 16
    vext.8      q5, q10, q10, #4                //  219  block 0, round 19: c = vext(c, c, 4)
    eor         r4, r3, r4, ror #25             //  219  block 3, round 20: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q9, q12, q2                     //  220  blocks 1 to 2, round 19: x[9,11] = c + x[13,15]
    vshl.i32    q7, q4, #7                      //  221  blocks 1 to 2, round 19: b' = b << 7
    veor        q14, q14, q9                    //  222  blocks 1 to 2, round 19: b = b' ^ x[9,11]
    add         r2, r2, r4, ror #20             //  221  block 3, round 20: x[0] += x[5] >>> 20
    eor         r8, r2, r8, ror #16             //  222  block 3, round 20: x[15] = x[0] ^ (x[15] >>> 16)
    vswp        d4, d5                          //  222  blocks 1 to 2, round 19: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vsra.u32    q7, q4, #25                     //  223  blocks 1 to 2, round 19: x[4,6] = b' + (b >> 25)
    add         r6, r6, r11, ror #25            //  223  block 3, round 20: x[1] += x[6] >>> 25
    eor         r9, r6, r9, ror #24             //  224  block 3, round 20: x[12] = x[1] ^ (x[12] >>> 24)
    vadd.i32    q13, q13, q1                    //  224  block 0, round 20: a += b'
    str         r2, [sp, #64]                   //  225  store x[0] to integer block
    add         r7, r7, r0, ror #25             //  225  block 3, round 20: x[2] += x[7] >>> 25
    add         r2, lr, r9, ror #16             //  226  block 3, round 20: x[11] += x[12] >>> 16
    vshl.i32    q10, q14, #7                    //  226  blocks 1 to 2, round 19: b' = b << 7
    eor         r11, r2, r11, ror #25           //  227  block 3, round 20: x[6] = x[11] ^ (x[6] >>> 25)
    vsra.u32    q10, q14, #25                   //  227  blocks 1 to 2, round 19: x[5,7] = b' + (b >> 25)
    eor         lr, r1, r5, ror #24             //  228  block 3, round 20: x[14] = x[3] ^ (x[14] >>> 24)
    vswp        d6, d7                          //  228  block 0, round 19: low, high = vswp(d', d'')
    veor        q14, q3, q13                    //  229  block 0, round 20: d = (low, high) ^ a
    vadd.i32    q3, q11, q7                     //  230  blocks 1 to 2, round 20: a = x[3,1] + x[4,6]
    vrev32.16   q4, q14                         //  232  block 0, round 20: d = vrev32(d)
    veor        q15, q15, q3                    //  232  blocks 1 to 2, round 20: d = x[14,12] ^ a
    add         r5, r6, r11, ror #20            //  231  block 3, round 20: x[1] += x[6] >>> 20
    vadd.i32    q11, q5, q4                     //  233  block 0, round 20: c += d
    ldr         r6, [sp, #96]                   //  232  block 3, round 20: load x[8] from integer block
    vadd.i32    q5, q0, q10                     //  234  blocks 1 to 2, round 20: a = x[0,2] + x[5,7]
    add         r3, r3, r8, ror #24             //  233  block 3, round 20: x[10] += x[15] >>> 24
    eor         r12, r7, r12, ror #24           //  233  block 3, round 20: x[13] = x[2] ^ (x[13] >>> 24)
    vrev32.16   q12, q15                        //  235  blocks 1 to 2, round 20: d = vrev32(d)
    ror         r8, r8, #24                     //  234  pieces = x[15] >>> 24
    veor        q15, q1, q11                    //  235  block 0, round 20: b = b' ^ c
    vadd.i32    q14, q9, q12                    //  236  blocks 1 to 2, round 20: c = x[9,11] + d
    vswp        d16, d17                        //  236  blocks 1 to 2, round 19: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    veor        q2, q2, q5                      //  237  blocks 1 to 2, round 20: d = x[15,13] ^ a
    eor         r4, r3, r4, ror #20             //  237  block 3, round 20: x[5] = x[10] ^ (x[5] >>> 20)
    eor         r9, r5, r9, ror #16             //  237  block 3, round 20: x[12] = x[1] ^ (x[12] >>> 16)
    vshl.i32    q9, q15, #12                    //  238  block 0, round 20: b' = b << 12
    str         r3, [sp, #104]                  //  238  block 3, round 20: store x[10] to integer block
    vsra.u32    q9, q15, #20                    //  239  block 0, round 20: b' += b >> 20
    veor        q7, q7, q14                     //  240  blocks 1 to 2, round 20: b = x[4,6] ^ c
    vrev32.16   q2, q2                          //  240  blocks 1 to 2, round 20: d = vrev32(d)
    str         r8, [sp, #124]                  //  240  store pieces to integer block
    vadd.i32    q15, q8, q2                     //  241  blocks 1 to 2, round 20: c = x[10,8] + d
    add         r8, r6, r12, ror #16            //  241  block 3, round 20: x[8] += x[13] >>> 16
    add         r6, sp, #0                      //  242  address of input
    eor         r0, r8, r0, ror #25             //  242  block 3, round 20: x[7] = x[8] ^ (x[7] >>> 25)
    veor        q0, q10, q15                    //  243  blocks 1 to 2, round 20: b = x[5,7] ^ c
    ror         r4, r4, #25                     //  243  pieces = x[5] >>> 25
    ldr         r3, [sp, #100]                  //  244  block 3, round 20: load x[9] from integer block
    vadd.i32    q13, q13, q9                    //  244  block 0, round 20: a += b'
    vshl.i32    q10, q7, #12                    //  245  blocks 1 to 2, round 20: b' = b << 12
    veor        q8, q4, q13                     //  246  block 0, round 20: d ^= a
    add         r7, r7, r0, ror #20             //  246  block 3, round 20: x[2] += x[7] >>> 20
    vsra.u32    q10, q7, #20                    //  247  blocks 1 to 2, round 20: b' += b >> 20
    add         r3, r3, lr, ror #16             //  247  block 3, round 20: x[9] += x[14] >>> 16
    eor         r12, r7, r12, ror #16           //  247  block 3, round 20: x[13] = x[2] ^ (x[13] >>> 16)
    vext.8      q13, q13, q13, #4               //  248  block 0, output: a = vext(a, a, 4)
    vshl.i32    q4, q0, #12                     //  249  blocks 1 to 2, round 20: b' = b << 12
    vshl.i32    q1, q8, #8                      //  250  block 0, round 20: d' = d << 8
    vsra.u32    q1, q8, #24                     //  251  block 0, round 20: d' += d >> 24
    vld1.8      {d14-d17}, [r6:128]             //  251  block 0, output: load (input[0], input[1]) from input
    vsra.u32    q4, q0, #20                     //  252  blocks 1 to 2, round 20: b' += b >> 20
    eor         r6, r3, r10, ror #25            //  251  block 3, round 20: x[4] = x[9] ^ (x[4] >>> 25)
    vadd.i32    q3, q3, q10                     //  253  blocks 1 to 2, round 20: x[3,1] = a + b'
    vadd.i32    q7, q13, q7                     //  254  block 0, output: piece = a + input[0]
    str         r5, [sp, #68]                   //  252  store x[1] to integer block
    veor        q12, q12, q3                    //  255  blocks 1 to 2, round 20: d ^= x[3,1]
    add         r1, r1, r6, ror #20             //  253  block 3, round 20: x[3] += x[4] >>> 20
    ldr         r10, [sp, #392]                 //  254  reload m
    vswp        d6, d7                          //  256  block 1, output: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    ldr         r5, [sp, #384]                  //  255  reload length
    vadd.i32    q0, q11, q1                     //  256  block 0, round 20: c += d'
    vadd.i32    q5, q5, q4                      //  257  blocks 1 to 2, round 20: x[0,2] = a + b'
    add         r8, r8, r12, ror #24            //  256  block 3, round 20: x[8] += x[13] >>> 24
    str         r4, [sp, #84]                   //  257  store pieces to integer block
    add         r2, r2, r9, ror #24             //  257  block 3, round 20: x[11] += x[12] >>> 24
    veor        q9, q9, q0                      //  258  block 0, round 20: b = b' ^ c
    veor        q11, q2, q5                     //  259  blocks 1 to 2, round 20: d ^= x[0,2]
    str         r7, [sp, #72]                   //  259  store x[2] to integer block
    vshl.i32    q2, q12, #8                     //  260  blocks 1 to 2, round 20: d' = d << 8
    vswp        d2, d3                          //  260  block 0, output: low, high = vswp(d', d'')
    str         r2, [sp, #108]                  //  260  block 3, round 20: store x[11] to integer block
    vshl.i32    q13, q9, #7                     //  261  block 0, round 20: b' = b << 7
    vsra.u32    q13, q9, #25                    //  262  block 0, round 20: b' += b >> 25
    ldr         r7, [sp, #388]                  //  262  reload c
    vshl.i32    q9, q11, #8                     //  263  blocks 1 to 2, round 20: d' = d << 8
    vext.8      q0, q0, q0, #12                 //  263  block 0, output: c = vext(c, c, 12)
    str         r1, [sp, #76]                   //  263  store x[3] to integer block
    str         r8, [sp, #96]                   //  264  store x[8] to integer block
    vsra.u32    q9, q11, #24                    //  264  blocks 1 to 2, round 20: x[15,13] = d' + (d >> 24)
    vsra.u32    q2, q12, #24                    //  265  blocks 1 to 2, round 20: x[14,12] = d' + (d >> 24)
    vld1.8      {d22-d25}, [r10]!               //  265  block 0, output: load results from m
    vadd.i32    q13, q13, q8                    //  267  block 0, output: piece = b' + input[1]
    eor         r2, r2, r11, ror #20            //  266  block 3, round 20: x[6] = x[11] ^ (x[6] >>> 20)
    eor         r1, r1, lr, ror #16             //  267  block 3, round 20: x[14] = x[3] ^ (x[14] >>> 16)
    add         lr, sp, #32                     //  267  address of input
    vtrn.32     q5, q3                          //  268  block 1, output: both, both = vtrn(x[0,2], x[1,3])
    add         r4, sp, #64                     //  268  address of integer block
    veor        q11, q11, q7                    //  269  block 0, output: results ^= piece
    ldr         r11, [sp, #48]                  //  269  the rest of the output: load x[12] from input
    veor        q12, q12, q13                   //  270  block 0, output: results ^= piece
    vld1.8      {d14-d17}, [lr:128]             //  270  block 0, output: load (input[2], input[3]) from input
    vadd.i32    q14, q14, q2                    //  271  blocks 1 to 2, round 20: x[9,11] = c + x[14,12]
    vadd.i32    q15, q15, q9                    //  272  blocks 1 to 2, round 20: x[10,8] = c + x[15,13]
    vst1.8      {d22-d25}, [r7]!                //  272  block 0, output: store results to c
    add         r3, r3, r1, ror #24             //  272  block 3, round 20: x[9] += x[14] >>> 24
    veor        q11, q4, q15                    //  274  blocks 1 to 2, round 20: b = b' ^ x[10,8]
    add         lr, sp, #0                      //  273  address of input
    veor        q4, q10, q14                    //  275  blocks 1 to 2, round 20: b = b' ^ x[9,11]
    eor         r6, r3, r6, ror #20             //  274  block 3, round 20: x[4] = x[9] ^ (x[4] >>> 20)
    vld1.8      {d24-d27}, [lr:128]             //  275  block 0, output: load (input[0], input[1]) from input
    ror         r1, r1, #24                     //  275  pieces = x[14] >>> 24
    vadd.i32    q10, q0, q7                     //  276  block 0, output: piece = c + input[2]
    vadd.i32    q1, q1, q8                      //  277  block 0, output: piece = (low, high) + input[3]
    vld1.8      {d14-d17}, [r10]!               //  277  block 0, output: load results from m
    veor        q7, q7, q10                     //  279  block 0, output: results ^= piece
    ror         r12, r12, #24                   //  278  pieces = x[13] >>> 24
    add         lr, sp, #32                     //  278  address of input
    vshl.i32    q0, q11, #7                     //  280  blocks 1 to 2, round 20: b' = b << 7
    vswp        d30, d31                        //  280  block 1, output: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    str         r3, [sp, #100]                  //  280  store x[9] to integer block
    vsra.u32    q0, q11, #25                    //  281  blocks 1 to 2, round 20: x[5,7] = b' + (b >> 25)
    vld1.8      {d20-d23}, [lr:128]             //  281  block 0, output: load (input[2], input[3]) from input
    subs        r3, r5, #256                    //  281  the rest of the output: left = length - 256
    veor        q8, q8, q1                      //  282  block 0, output: results ^= piece
    vshl.i32    q1, q4, #7                      //  283  blocks 1 to 2, round 20: b' = b << 7
    vswp        d4, d5                          //  283  block 1, output: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    str         r1, [sp, #120]                  //  283  store pieces to integer block
    vsra.u32    q1, q4, #25                     //  284  blocks 1 to 2, round 20: x[4,6] = b' + (b >> 25)
    vst1.8      {d14-d17}, [r7]!                //  284  block 0, output: store results to c
    ror         r1, r6, #25                     //  285  pieces = x[4] >>> 25
    add         lr, sp, #320                    //  285  address of dump
    vadd.i32    q8, q5, q12                     //  286  block 1, output: t = both + input[0]
    ror         r5, r9, #24                     //  286  pieces = x[12] >>> 24
    vswp        d18, d19                        //  287  block 1, output: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vld1.8      {d8-d11}, [r10]!                //  288  block 1, output: load results from m
    vsub.i32    q11, q11, q6                    //  290  block 1, output: _rows[_counter_row] = input[3] - _minus_one
    ror         r2, r2, #25                     //  288  pieces = x[6] >>> 25
    vtrn.32     q1, q0                          //  291  block 1, output: both, both = vtrn(x[4,6], x[5,7])
    vadd.i32    q1, q1, q13                     //  293  block 1, output: t = both + input[1]
    str         r12, [sp, #116]                 //  290  store pieces to integer block
    vtrn.32     q15, q14                        //  293  block 1, output: both, both = vtrn(x[8,10], x[9,11])
    veor        q4, q4, q8                      //  294  block 1, output: results ^= t
    str         r5, [sp, #112]                  //  291  store pieces to integer block
    str         r3, [sp, #384]                  //  292  spill left
    veor        q5, q5, q1                      //  295  block 1, output: results ^= t
    vtrn.32     q2, q9                          //  295  block 1, output: both, both = vtrn(x[12,14], x[13,15])
    str         r1, [sp, #80]                   //  293  store pieces to integer block
    vadd.i32    q14, q14, q10                   //  296  block 2, output: t = both + input[2]
    str         r2, [sp, #88]                   //  294  store pieces to integer block
    vadd.i32    q8, q15, q10                    //  297  block 1, output: t = both + input[2]
    ldr         r1, [sp, #400]                  //  295  reload rewind
    vst1.8      {d8-d11}, [r7]!                 //  297  block 1, output: store results to c
    vsub.i32    q15, q11, q6                    //  299  block 2, output: _rows[_counter_row] -= _minus_one
    add         r2, sp, #96                     //  297  address of integer block
    eor         r0, r8, r0, ror #20             //  297  block 3, round 20: x[7] = x[8] ^ (x[7] >>> 20)
    vadd.i32    q11, q2, q11                    //  300  block 1, output: t = both + _rows[_counter_row]
    vld1.8      {d2-d5}, [r10]!                 //  300  block 1, output: load results from m
    veor        q1, q1, q8                      //  302  block 1, output: results ^= t
    veor        q2, q2, q11                     //  303  block 1, output: results ^= t
    vadd.i32    q8, q0, q13                     //  304  block 2, output: t = both + input[1]
    vst1.8      {d2-d5}, [r7]!                  //  305  block 1, output: store results to c
    ror         r0, r0, #25                     //  302  pieces = x[7] >>> 25
    vadd.i32    q11, q3, q12                    //  307  block 2, output: t = both + input[0]
    vadd.i32    q9, q9, q15                     //  308  block 2, output: t = both + _rows[_counter_row]
    add         r12, r11, #4                    //  304  the rest of the output: t = x[12] + 4
    vld1.8      {d0-d3}, [r10]!                 //  308  block 2, output: load results from m
    add         r5, sp, #320                    //  305  address of dump
    veor        q0, q0, q11                     //  310  block 2, output: results ^= t
    str         r0, [sp, #92]                   //  308  store pieces to integer block
    veor        q1, q1, q8                      //  311  block 2, output: results ^= t
    vld1.8      {d4-d7}, [r4:128]               //  311  the rest of the output: load rest from integer block
    vadd.i32    q8, q3, q13                     //  312  the rest of the output: t = rest + input[1]
    vst1.8      {d0-d3}, [r7]!                  //  313  block 2, output: store results to c
    vsub.i32    q11, q15, q6                    //  315  the rest of the output: _rows[_counter_row] -= _minus_one
    vld1.8      {d0-d3}, [r10]!                 //  316  block 2, output: load results from m
    veor        q13, q0, q14                    //  318  block 2, output: results ^= t
    veor        q14, q1, q9                     //  319  block 2, output: results ^= t
    vld1.8      {d0-d3}, [r2:128]               //  319  the rest of the output: load rest from integer block
    vadd.i32    q9, q2, q12                     //  320  the rest of the output: t = rest + input[0]
    vadd.i32    q10, q0, q10                    //  321  the rest of the output: t = rest + input[2]
    str         r12, [sp, #48]                  //  319  the rest of the output: store t to input
    add         r0, r10, #64                    //  319  the rest of the output: m += 64
    vst1.8      {d26-d29}, [r7]!                //  321  block 2, output: store results to c
    movcs       r5, r10                         //  320  the rest of the output: if cs: chosen = m
    sub         r0, r0, r1                      //  321  the rest of the output: following = m - rewind
    add         r1, r7, #64                     //  321  the rest of the output: c += 64
    movcs       lr, r7                          //  322  the rest of the output: if cs: chosen = c
    str         r0, [sp, #392]                  //  323  spill following
    vadd.i32    q11, q1, q11                    //  323  the rest of the output: t = rest + _rows[_counter_row]
    vld1.8      {d24-d27}, [r5]!                //  324  the rest of the output: load results from m
    veor        q13, q13, q8                    //  326  the rest of the output: results ^= t
    veor        q12, q12, q9                    //  327  the rest of the output: results ^= t
    vld1.8      {d28-d31}, [r5]!                //  327  the rest of the output: load results from m
    veor        q14, q14, q10                   //  329  the rest of the output: results ^= t
    str         r1, [sp, #388]                  //  330  spill c
    veor        q15, q15, q11                   //  330  the rest of the output: results ^= t
    vst1.8      {d24-d27}, [lr]!                //  331  the rest of the output: store results to c
    vst1.8      {d28-d31}, [lr]!                //  334  the rest of the output: store results to c
    bhi         .Lchacha20_batches_batch
.Lchacha20_batches_not_batch:
    tst         r3, #63                         //    1  the rest of the output: test left & 63
    beq         .Lchacha20_batches_return
.Lchacha20_batches_not_return:
    tst         r3, #32                         //    1  the rest of the output: test left & 32
    beq         .Lchacha20_batches_under_32
.Lchacha20_batches_not_under_32:                // 6 cycles
    vld1.8      {d24-d27}, [r10]!               //    1  the rest of the output: load results from m
    veor        q12, q12, q9                    //    3  the rest of the output: results ^= t
    veor        q13, q13, q8                    //    4  the rest of the output: results ^= t
    vmov        q8, q11                         //    5  copy t
    vmov        q9, q10                         //    6  copy t
    vst1.8      {d24-d27}, [r7]!                //    6  the rest of the output: store results to c
.Lchacha20_batches_under_32:
    tst         r3, #16                         //    1  the rest of the output: test left & 16
    beq         .Lchacha20_batches_under_16
.Lchacha20_batches_not_under_16:                // 5 cycles
    vld1.8      {d20-d21}, [r10]!               //    1  the rest of the output: load text from m
    veor        q10, q10, q9                    //    2  the rest of the output: text ^= t
    vmov        q9, q8                          //    3  copy t
    vst1.8      {d20-d21}, [r7]!                //    5  the rest of the output: store text to c
.Lchacha20_batches_under_16:
    tst         r3, #8                          //    1  the rest of the output: test left & 8
    beq         .Lchacha20_batches_under_8
.Lchacha20_batches_not_under_8:                 // 5 cycles
    vld1.8      {d16}, [r10]!                   //    1  the rest of the output: load text from m
    veor        d16, d16, d18                   //    2  the rest of the output: text ^= t
    vext.8      q9, q9, q9, #8                  //    3  the rest of the output: key = vext(t, t, 8)
    vst1.8      {d16}, [r7]!                    //    5  the rest of the output: store text to c
.Lchacha20_batches_under_8:
    tst         r3, #4                          //    1  the rest of the output: test left & 4
    beq         .Lchacha20_batches_under_4
.Lchacha20_batches_not_under_4:                 // 6 cycles
    vld1.32     {d16[]}, [r10]!                 //    1  the rest of the output: load text from m
    veor        d16, d16, d18                   //    3  the rest of the output: text ^= t
    vext.8      q9, q9, q9, #4                  //    3  the rest of the output: key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r7]!                 //    6  the rest of the output: store text.0 to c
.Lchacha20_batches_under_4:
    tst         r3, #2                          //    1  the rest of the output: test left & 2
    beq         .Lchacha20_batches_under_2
.Lchacha20_batches_not_under_2:                 // 6 cycles
    vld1.16     {d16[]}, [r10]!                 //    1  the rest of the output: load text from m
    veor        d16, d16, d18                   //    3  the rest of the output: text ^= t
    vext.8      q9, q9, q9, #2                  //    3  the rest of the output: key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r7]!                 //    6  the rest of the output: store text.0 to c
.Lchacha20_batches_under_2:
    tst         r3, #1                          //    1  the rest of the output: test left & 1
    beq         .Lchacha20_batches_under_1
.Lchacha20_batches_not_under_1:                 // 6 cycles
    vld1.8      {d16[]}, [r10]!                 //    1  the rest of the output: load text from m
    veor        d16, d16, d18                   //    3  the rest of the output: text ^= t
    vst1.8      {d16[0]}, [r7]!                 //    6  the rest of the output: store text.0 to c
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
