// Generated from kernels/arx/variants.py by `./do generate chacha20_batches`. Edit that file, not this one.
// Options: effort 0.3; core a7, hedged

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
//   r2       length  public; 65 to 128, plus any multiple of 128
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+4]   low     public; the low word of the first block's number, which alone counts up
//   [sp+8]   high    secret contents, read, any alignment; 4 bytes: the high word
//   [sp+12]  rewind  public; 0; or 128, to read the same 128 bytes of m every time
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 368 bytes; cleared before return.
// Schedule:  Cortex-A7. Comments give modelled, not measured, issue cycles from the last label.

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
    sub         lr, sp, #208
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #192]
    EHABI(.pad #-100; .save {sp}; .pad #192)
    .cfi_escape 0x0f, 0x04, 0x7d, 0xc0, 0x01, 0x06 // the caller's sp is at [sp, #192]
.Lchacha20_batches_entry:                       // 134 cycles
    ldr         lr, [r3, #8]                    //    1  load x[6] from key
    movw        r4, #0x646e                     //    1  words = 0x646e
    ldr         r5, [r12]                       //    2  load nonce from nonce
    movw        r6, #0x2d32                     //    2  words = 0x2d32
    ldr         r7, [r12, #4]                   //    3  load x[12] from low
    str         r2, [sp, #128]                  //    4  spill length
    ldr         r2, [r12, #8]                   //    5  load high from high
    ldr         r8, [r3]                        //    6  load x[4] from key
    ldr         r9, [r5]                        //    7  load x[14] from nonce
    movw        r10, #0x7865                    //    7  words = 0x7865
    movt        r10, #0x6170                    //    8  x[0] = words | 0x6170 << 16
    ldr         r5, [r5, #4]                    //    9  load x[15] from nonce
    ldr         r11, [r3, #12]                  //   10  load x[7] from key
    ldr         r2, [r2]                        //   11  load x[13] from high
    vmov        d7, lr, r11                     //   12  rows = (x[6], x[7])
    vdup.32     d17, r10                        //   13  x = x[0] in every lane
    str         r5, [sp, #132]                  //   14  spill x[15]
    str         r1, [sp, #136]                  //   15  spill m
    movt        r4, #0x3320                     //   16  x[1] = words | 0x3320 << 16
    vdup.32     d28, r11                        //   17  x = x[7] in every lane
    str         r2, [sp, #140]                  //   18  spill x[13]
    movw        r1, #0x6574                     //   18  words = 0x6574
    ldr         r2, [sp, #132]                  //   19  reload x[15]
    movt        r1, #0x6b20                     //   20  x[3] = words | 0x6b20 << 16
    vdup.32     d9, r4                          //   21  x = x[1] in every lane
    ldr         r5, [r3, #4]                    //   22  load x[5] from key
    mov         r11, #0                         //   22  words = 0
    movt        r6, #0x7962                     //   23  x[2] = words | 0x7962 << 16
    ldr         r12, [r12, #12]                 //   24  load rewind from rewind
    vdup.32     d5, lr                          //   25  x = x[6] in every lane
    str         r9, [sp, #132]                  //   26  spill x[14]
    vdup.32     d27, r1                         //   27  x = x[3] in every lane
    ldr         lr, [sp, #132]                  //   28  reload x[14]
    vdup.32     d18, r8                         //   29  x = x[4] in every lane
    ldr         r9, [r3, #16]                   //   30  load x[8] from key
    vmov        d12, r10, r4                    //   31  rows = (x[0], x[1])
    vdup.32     d3, r6                          //   32  x = x[2] in every lane
    ldr         r4, [r3, #20]                   //   33  load x[9] from key
    str         r7, [sp, #132]                  //   34  spill x[12]
    movw        r7, #3                          //   34  _by_8 = 3
    vdup.32     d15, r5                         //   35  x = x[5] in every lane
    vdup.32     d1, r2                          //   36  x = x[15] in every lane
    ldr         r10, [r3, #24]                  //   37  load x[10] from key
    vadd.i32    d20, d27, d28                   //   38  round 1, for all blocks: a = x + x'
    vadd.i32    d26, d17, d18                   //   39  round 1: a = x + x'
    vdup.32     d16, r4                         //   40  x = x[9] in every lane
    vmov        d4, r9, r4                      //   41  rows = (x[8], x[9])
    ldr         r4, [sp, #140]                  //   42  reload x[13]
    vmov        d13, r6, r1                     //   43  rows = (x[2], x[3])
    vdup.32     d30, r4                         //   44  x = x[13] in every lane
    str         r0, [sp, #144]                  //   45  spill c
    add         r1, sp, #0                      //   45  address of prepared
    vadd.i32    d25, d9, d15                    //   46  round 1, for all blocks: a = x + x'
    vdup.32     d27, lr                         //   47  x = x[14] in every lane
    vadd.i32    d2, d3, d5                      //   48  round 1, for all blocks: a = x + x'
    ldr         r0, [sp, #140]                  //   49  reload x[13]
    veor        d23, d1, d20                    //   50  round 1, for all blocks: d = x ^ a
    veor        d8, d30, d25                    //   51  round 1, for all blocks: d = x ^ a
    vdup.32     d19, r9                         //   52  x = x[8] in every lane
    ldr         r4, [sp, #132]                  //   53  reload x[12]
    movw        r6, #1031                       //   53  _by_8 = 0x407
    vrev32.16   d0, d23                         //   54  round 1, for all blocks: d = vrev32(d)
    ldr         r3, [r3, #28]                   //   55  load x[11] from key
    add         r9, r4, #1                      //   55  numbers = x[12] + 1
    str         r12, [sp, #132]                 //   56  spill rewind
    add         r12, sp, #96                    //   56  address of prepared
    vdup.32     d31, r3                         //   57  x = x[11] in every lane
    veor        d27, d27, d2                    //   58  round 1, for all blocks: d = x ^ a
    vdup.32     d30, r10                        //   59  x = x[10] in every lane
    vrev32.16   d8, d8                          //   60  round 1, for all blocks: d = vrev32(d)
    vadd.i32    d3, d31, d0                     //   61  round 1, for all blocks: c = x + d
    vmov        d29, r4, r9                     //   62  numbers = (x[12], numbers)
    vrev32.16   d9, d27                         //   63  round 1, for all blocks: d = vrev32(d)
    movt        r6, #1541                       //   64  _by_8 |= 0x605 << 16
    vmov        d21, lr, r2                     //   65  rows = (x[14], x[15])
    veor        d31, d29, d26                   //   66  round 1: d = numbers ^ a
    movt        r7, #513                        //   67  _by_8 |= 513 << 16
    add         r2, sp, #32                     //   67  address of prepared
    veor        d1, d28, d3                     //   68  round 1, for all blocks: b = x ^ c
    vadd.i32    d10, d16, d8                    //   69  round 1, for all blocks: c = x + d
    vrev32.16   d14, d31                        //   70  round 1: d = vrev32(d)
    vadd.i32    d30, d30, d9                    //   71  round 1, for all blocks: c = x + d
    vshl.i32    d11, d1, #12                    //   72  round 1, for all blocks: b' = b << 12
    vmov.i32    d22, #2                         //   73  two = 2
    vadd.i32    d6, d19, d14                    //   74  round 1: c = x + d
    veor        d31, d15, d10                   //   75  round 1, for all blocks: b = x ^ c
    veor        d27, d5, d30                    //   76  round 1, for all blocks: b = x ^ c
    vmov        d28, r7, r6                     //   77  rotation by 8 = (_by_8, _by_8')
    vsri.32     d11, d1, #20                    //   78  round 1, for all blocks: b' = vsri(b', b, 20)
    vshl.i32    d16, d31, #12                   //   79  round 1, for all blocks: b' = b << 12
    veor        d1, d18, d6                     //   80  round 1: b = x ^ c
    vshl.i32    d15, d27, #12                   //   81  round 1, for all blocks: b' = b << 12
    vadd.i32    d24, d20, d11                   //   82  round 1, for all blocks: x[3] = a + b'
    vsri.32     d16, d31, #20                   //   83  round 1, for all blocks: b' = vsri(b', b, 20)
    vshl.i32    d31, d1, #12                    //   84  round 1: b' = b << 12
    vmov        d5, r10, r3                     //   85  rows = (x[10], x[11])
    veor        d23, d0, d24                    //   86  round 1, for all blocks: d ^= x[3]
    vadd.i32    d0, d25, d16                    //   87  round 1, for all blocks: x[1] = a + b'
    vsri.32     d31, d1, #20                    //   88  round 1: b' = vsri(b', b, 20)
    vsri.32     d15, d27, #20                   //   89  round 1, for all blocks: b' = vsri(b', b, 20)
    vmov        d20, r11, r0                    //   90  rows = (words, x[13])
    vtbl.8      d27, {d23}, d28                 //   91  round 1, for all blocks: x[15] = vtbl(d, rotation by 8)
    veor        d1, d8, d0                      //   92  round 1, for all blocks: d ^= x[1]
    vadd.i32    d8, d2, d15                     //   93  round 1, for all blocks: x[2] = a + b'
    vadd.i32    d23, d26, d31                   //   94  round 1: a += b'
    vadd.i32    d26, d3, d27                    //   95  round 1, for all blocks: x[11] = c + x[15]
    vtbl.8      d3, {d1}, d28                   //   96  round 1, for all blocks: x[13] = vtbl(d, rotation by 8)
    veor        d1, d9, d8                      //   97  round 1, for all blocks: d ^= x[2]
    ldr         r0, [sp, #128]                  //   98  reload length
    add         r3, sp, #64                     //   98  address of prepared
    veor        d9, d11, d26                    //   99  round 1, for all blocks: b = b' ^ x[11]
    vadd.i32    d2, d10, d3                     //  100  round 1, for all blocks: x[9] = c + x[13]
    vtbl.8      d11, {d1}, d28                  //  101  round 1, for all blocks: x[14] = vtbl(d, rotation by 8)
    veor        d1, d14, d23                    //  102  round 1: d ^= a
    vshl.i32    d25, d9, #7                     //  103  round 1, for all blocks: b' = b << 7
    veor        d16, d16, d2                    //  104  round 1, for all blocks: b = b' ^ x[9]
    vadd.i32    d10, d30, d11                   //  105  round 1, for all blocks: x[10] = c + x[14]
    vtbl.8      d30, {d1}, d28                  //  106  round 1: d = vtbl(d, rotation by 8)
    vst1.8      {d17-d19}, [r12:64]             //  107  store x to prepared
    vshl.i32    d1, d16, #7                     //  110  round 1, for all blocks: b' = b << 7
    vsri.32     d25, d9, #25                    //  111  round 1, for all blocks: x[7] = vsri(b', b, 25)
    veor        d17, d15, d10                   //  112  round 1, for all blocks: b = b' ^ x[10]
    vadd.i32    d18, d6, d30                    //  113  round 1: c += d
    vmov        d6, r8, r5                      //  114  rows = (x[4], x[5])
    vsri.32     d1, d16, #25                    //  115  round 1, for all blocks: x[5] = vsri(b', b, 25)
    vshl.i32    d9, d17, #7                     //  116  round 1, for all blocks: b' = b << 7
    veor        d15, d31, d18                   //  117  round 1: b = b' ^ c
    vst1.8      {d0-d3}, [r1:128]               //  118  store (x[1], x[5], x[9], x[13]) to prepared
    vst1.8      {d24-d27}, [r3:128]             //  122  store (x[3], x[7], x[11], x[15]) to prepared
    vsri.32     d9, d17, #25                    //  126  round 1, for all blocks: x[6] = vsri(b', b, 25)
    ldr         r1, [sp, #144]                  //  127  reload c
    vshl.i32    d19, d15, #7                    //  128  round 1: b' = b << 7
    vst1.8      {d8-d11}, [r2:128]              //  129  store (x[2], x[6], x[10], x[14]) to prepared
    vsri.32     d19, d15, #25                   //  133  round 1: b' = vsri(b', b, 25)
    ldr         r2, [sp, #136]                  //  134  reload m
.Lchacha20_batches_pair:                        // 70 cycles
    add         r12, sp, #0                     //    1  address of prepared
    add         lr, sp, #32                     //    1  address of prepared
    mov         r3, #3                          //    2  t = 3
    add         r4, sp, #64                     //    2  address of prepared
    vld1.8      {d0-d3}, [r12:128]              //    3  load (x[1], x[5], x[9], x[13]) from prepared
    vadd.i32    d16, d23, d1                    //    7  round 2: a = x[0] + x[5]
    vld1.8      {d8-d11}, [r4:128]              //    8  load (x[3], x[7], x[11], x[15]) from prepared
    vld1.8      {d23-d26}, [lr:128]             //   12  load (x[2], x[6], x[10], x[14]) from prepared
    vadd.i32    d17, d0, d24                    //   16  round 2: a = x[1] + x[6]
    vadd.i32    d27, d8, d19                    //   17  round 2: a = x[3] + x[4]
    vadd.i32    d15, d23, d9                    //   18  round 2: a = x[2] + x[7]
    veor        d0, d11, d16                    //   19  round 2: d = x[15] ^ a
    veor        d8, d30, d17                    //   20  round 2: d = x[12] ^ a
    veor        d26, d26, d27                   //   21  round 2: d = x[14] ^ a
    veor        d11, d3, d15                    //   22  round 2: d = x[13] ^ a
    vrev32.16   d30, d0                         //   23  round 2: d = vrev32(d)
    vrev32.16   d31, d8                         //   24  round 2: d = vrev32(d)
    vrev32.16   d3, d26                         //   25  round 2: d = vrev32(d)
    vrev32.16   d8, d11                         //   26  round 2: d = vrev32(d)
    vadd.i32    d14, d25, d30                   //   27  round 2: c = x[10] + d
    vadd.i32    d0, d10, d31                    //   28  round 2: c = x[11] + d
    vadd.i32    d2, d2, d3                      //   29  round 2: c = x[9] + d
    vadd.i32    d23, d18, d8                    //   30  round 2: c = x[8] + d
    veor        d26, d1, d14                    //   31  round 2: b = x[5] ^ c
    veor        d1, d24, d0                     //   32  round 2: b = x[6] ^ c
    veor        d25, d19, d2                    //   33  round 2: b = x[4] ^ c
    veor        d9, d9, d23                     //   34  round 2: b = x[7] ^ c
    vshl.i32    d11, d26, #12                   //   35  round 2: b' = b << 12
    vshl.i32    d19, d1, #12                    //   36  round 2: b' = b << 12
    vshl.i32    d10, d25, #12                   //   37  round 2: b' = b << 12
    vshl.i32    d18, d9, #12                    //   38  round 2: b' = b << 12
    vsri.32     d11, d26, #20                   //   39  round 2: b' = vsri(b', b, 20)
    vsri.32     d19, d1, #20                    //   40  round 2: b' = vsri(b', b, 20)
    vsri.32     d10, d25, #20                   //   41  round 2: b' = vsri(b', b, 20)
    vsri.32     d18, d9, #20                    //   42  round 2: b' = vsri(b', b, 20)
    vadd.i32    d24, d16, d11                   //   43  round 2: x[0] = a + b'
    vadd.i32    d26, d17, d19                   //   44  round 2: x[1] = a + b'
    vadd.i32    d27, d27, d10                   //   45  round 2: x[3] = a + b'
    vadd.i32    d25, d15, d18                   //   46  round 2: x[2] = a + b'
    veor        d9, d30, d24                    //   47  round 2: d ^= x[0]
    veor        d30, d31, d26                   //   48  round 2: d ^= x[1]
    veor        d17, d3, d27                    //   49  round 2: d ^= x[3]
    veor        d16, d8, d25                    //   50  round 2: d ^= x[2]
    vtbl.8      d9, {d9}, d28                   //   51  round 2: x[15] = vtbl(d, rotation by 8)
    vtbl.8      d30, {d30}, d28                 //   52  round 2: x[12] = vtbl(d, rotation by 8)
    vtbl.8      d31, {d17}, d28                 //   53  round 2: x[14] = vtbl(d, rotation by 8)
    vtbl.8      d8, {d16}, d28                  //   54  round 2: x[13] = vtbl(d, rotation by 8)
    vadd.i32    d1, d14, d9                     //   55  round 2: x[10] = c + x[15]
    vadd.i32    d3, d0, d30                     //   56  round 2: x[11] = c + x[12]
    vadd.i32    d2, d2, d31                     //   57  round 2: x[9] = c + x[14]
    vadd.i32    d0, d23, d8                     //   58  round 2: x[8] = c + x[13]
    veor        d16, d11, d1                    //   59  round 2: b = b' ^ x[10]
    veor        d19, d19, d3                    //   60  round 2: b = b' ^ x[11]
    veor        d17, d10, d2                    //   61  round 2: b = b' ^ x[9]
    veor        d23, d18, d0                    //   62  round 2: b = b' ^ x[8]
    vshl.i32    d14, d16, #7                    //   63  round 2: b' = b << 7
    vshl.i32    d11, d19, #7                    //   64  round 2: b' = b << 7
    vshl.i32    d10, d17, #7                    //   65  round 2: b' = b << 7
    vshl.i32    d15, d23, #7                    //   66  round 2: b' = b << 7
    vsri.32     d14, d16, #25                   //   67  round 2: x[5] = vsri(b', b, 25)
    vsri.32     d11, d19, #25                   //   68  round 2: x[6] = vsri(b', b, 25)
    vsri.32     d10, d17, #25                   //   69  round 2: x[4] = vsri(b', b, 25)
    vsri.32     d15, d23, #25                   //   70  round 2: x[7] = vsri(b', b, 25)
.Lchacha20_batches_rounds:                      // 337 cycles an iteration
    vadd.i32    d16, d24, d10                   //    1  round 6n+3: a = x[0] + x[4]
    vadd.i32    d17, d26, d14                   //    2  round 6n+3: a = x[1] + x[5]
    vadd.i32    d26, d25, d11                   //    3  round 6n+3: a = x[2] + x[6]
    vadd.i32    d23, d27, d15                   //    4  round 6n+3: a = x[3] + x[7]
    veor        d30, d30, d16                   //    5  round 6n+3: d = x[12] ^ a
    veor        d18, d8, d17                    //    6  round 6n+3: d = x[13] ^ a
    veor        d24, d31, d26                   //    7  round 6n+3: d = x[14] ^ a
    veor        d19, d9, d23                    //    8  round 6n+3: d = x[15] ^ a
    vrev32.16   d30, d30                        //    9  round 6n+3: d = vrev32(d)
    vrev32.16   d27, d18                        //   10  round 6n+3: d = vrev32(d)
    vrev32.16   d18, d24                        //   11  round 6n+3: d = vrev32(d)
    vrev32.16   d9, d19                         //   12  round 6n+3: d = vrev32(d)
    vadd.i32    d8, d0, d30                     //   13  round 6n+3: c = x[8] + d
    vadd.i32    d2, d2, d27                     //   14  round 6n+3: c = x[9] + d
    vadd.i32    d31, d1, d18                    //   15  round 6n+3: c = x[10] + d
    vadd.i32    d19, d3, d9                     //   16  round 6n+3: c = x[11] + d
    veor        d10, d10, d8                    //   17  round 6n+3: b = x[4] ^ c
    veor        d24, d14, d2                    //   18  round 6n+3: b = x[5] ^ c
    veor        d25, d11, d31                   //   19  round 6n+3: b = x[6] ^ c
    veor        d14, d15, d19                   //   20  round 6n+3: b = x[7] ^ c
    vshl.i32    d1, d10, #12                    //   21  round 6n+3: b' = b << 12
    vshl.i32    d0, d24, #12                    //   22  round 6n+3: b' = b << 12
    vshl.i32    d3, d25, #12                    //   23  round 6n+3: b' = b << 12
    vshl.i32    d11, d14, #12                   //   24  round 6n+3: b' = b << 12
    vsri.32     d1, d10, #20                    //   25  round 6n+3: b' = vsri(b', b, 20)
    vsri.32     d0, d24, #20                    //   26  round 6n+3: b' = vsri(b', b, 20)
    vsri.32     d3, d25, #20                    //   27  round 6n+3: b' = vsri(b', b, 20)
    vsri.32     d11, d14, #20                   //   28  round 6n+3: b' = vsri(b', b, 20)
    vadd.i32    d10, d16, d1                    //   29  round 6n+3: x[0] = a + b'
    vadd.i32    d24, d17, d0                    //   30  round 6n+3: x[1] = a + b'
    vadd.i32    d25, d26, d3                    //   31  round 6n+3: x[2] = a + b'
    vadd.i32    d17, d23, d11                   //   32  round 6n+3: x[3] = a + b'
    veor        d14, d30, d10                   //   33  round 6n+3: d ^= x[0]
    veor        d23, d27, d24                   //   34  round 6n+3: d ^= x[1]
    veor        d26, d18, d25                   //   35  round 6n+3: d ^= x[2]
    veor        d27, d9, d17                    //   36  round 6n+3: d ^= x[3]
    vtbl.8      d15, {d14}, d28                 //   37  round 6n+3: x[12] = vtbl(d, rotation by 8)
    vtbl.8      d23, {d23}, d28                 //   38  round 6n+3: x[13] = vtbl(d, rotation by 8)
    vtbl.8      d26, {d26}, d28                 //   39  round 6n+3: x[14] = vtbl(d, rotation by 8)
    vtbl.8      d27, {d27}, d28                 //   40  round 6n+3: x[15] = vtbl(d, rotation by 8)
    vadd.i32    d8, d8, d15                     //   41  round 6n+3: x[8] = c + x[12]
    vadd.i32    d14, d2, d23                    //   42  round 6n+3: x[9] = c + x[13]
    vadd.i32    d31, d31, d26                   //   43  round 6n+3: x[10] = c + x[14]
    vadd.i32    d16, d19, d27                   //   44  round 6n+3: x[11] = c + x[15]
    veor        d18, d1, d8                     //   45  round 6n+3: b = b' ^ x[8]
    veor        d9, d0, d14                     //   46  round 6n+3: b = b' ^ x[9]
    veor        d30, d3, d31                    //   47  round 6n+3: b = b' ^ x[10]
    veor        d19, d11, d16                   //   48  round 6n+3: b = b' ^ x[11]
    vshl.i32    d1, d18, #7                     //   49  round 6n+3: b' = b << 7
    vshl.i32    d2, d9, #7                      //   50  round 6n+3: b' = b << 7
    vshl.i32    d11, d30, #7                    //   51  round 6n+3: b' = b << 7
    vshl.i32    d3, d19, #7                     //   52  round 6n+3: b' = b << 7
    vsri.32     d1, d18, #25                    //   53  round 6n+3: x[4] = vsri(b', b, 25)
    vsri.32     d2, d9, #25                     //   54  round 6n+3: x[5] = vsri(b', b, 25)
    vsri.32     d11, d30, #25                   //   55  round 6n+3: x[6] = vsri(b', b, 25)
    vsri.32     d3, d19, #25                    //   56  round 6n+3: x[7] = vsri(b', b, 25)
    vadd.i32    d9, d17, d1                     //   57  round 6n+4: a = x[3] + x[4]
    vadd.i32    d18, d10, d2                    //   58  round 6n+4: a = x[0] + x[5]
    vadd.i32    d10, d24, d11                   //   59  round 6n+4: a = x[1] + x[6]
    vadd.i32    d19, d25, d3                    //   60  round 6n+4: a = x[2] + x[7]
    veor        d26, d26, d9                    //   61  round 6n+4: d = x[14] ^ a
    veor        d27, d27, d18                   //   62  round 6n+4: d = x[15] ^ a
    veor        d17, d15, d10                   //   63  round 6n+4: d = x[12] ^ a
    veor        d23, d23, d19                   //   64  round 6n+4: d = x[13] ^ a
    vrev32.16   d26, d26                        //   65  round 6n+4: d = vrev32(d)
    vrev32.16   d27, d27                        //   66  round 6n+4: d = vrev32(d)
    vrev32.16   d17, d17                        //   67  round 6n+4: d = vrev32(d)
    vrev32.16   d23, d23                        //   68  round 6n+4: d = vrev32(d)
    vadd.i32    d30, d14, d26                   //   69  round 6n+4: c = x[9] + d
    vadd.i32    d31, d31, d27                   //   70  round 6n+4: c = x[10] + d
    vadd.i32    d0, d16, d17                    //   71  round 6n+4: c = x[11] + d
    vadd.i32    d24, d8, d23                    //   72  round 6n+4: c = x[8] + d
    veor        d1, d1, d30                     //   73  round 6n+4: b = x[4] ^ c
    veor        d2, d2, d31                     //   74  round 6n+4: b = x[5] ^ c
    veor        d15, d11, d0                    //   75  round 6n+4: b = x[6] ^ c
    veor        d8, d3, d24                     //   76  round 6n+4: b = x[7] ^ c
    vshl.i32    d25, d1, #12                    //   77  round 6n+4: b' = b << 12
    vshl.i32    d16, d2, #12                    //   78  round 6n+4: b' = b << 12
    vshl.i32    d11, d15, #12                   //   79  round 6n+4: b' = b << 12
    vshl.i32    d14, d8, #12                    //   80  round 6n+4: b' = b << 12
    vsri.32     d25, d1, #20                    //   81  round 6n+4: b' = vsri(b', b, 20)
    vsri.32     d16, d2, #20                    //   82  round 6n+4: b' = vsri(b', b, 20)
    vsri.32     d11, d15, #20                   //   83  round 6n+4: b' = vsri(b', b, 20)
    vsri.32     d14, d8, #20                    //   84  round 6n+4: b' = vsri(b', b, 20)
    vadd.i32    d9, d9, d25                     //   85  round 6n+4: x[3] = a + b'
    vadd.i32    d18, d18, d16                   //   86  round 6n+4: x[0] = a + b'
    vadd.i32    d15, d10, d11                   //   87  round 6n+4: x[1] = a + b'
    vadd.i32    d19, d19, d14                   //   88  round 6n+4: x[2] = a + b'
    veor        d26, d26, d9                    //   89  round 6n+4: d ^= x[3]
    veor        d27, d27, d18                   //   90  round 6n+4: d ^= x[0]
    veor        d17, d17, d15                   //   91  round 6n+4: d ^= x[1]
    veor        d23, d23, d19                   //   92  round 6n+4: d ^= x[2]
    vtbl.8      d26, {d26}, d28                 //   93  round 6n+4: x[14] = vtbl(d, rotation by 8)
    vtbl.8      d27, {d27}, d28                 //   94  round 6n+4: x[15] = vtbl(d, rotation by 8)
    vtbl.8      d17, {d17}, d28                 //   95  round 6n+4: x[12] = vtbl(d, rotation by 8)
    vtbl.8      d23, {d23}, d28                 //   96  round 6n+4: x[13] = vtbl(d, rotation by 8)
    vadd.i32    d30, d30, d26                   //   97  round 6n+4: x[9] = c + x[14]
    vadd.i32    d31, d31, d27                   //   98  round 6n+4: x[10] = c + x[15]
    vadd.i32    d0, d0, d17                     //   99  round 6n+4: x[11] = c + x[12]
    vadd.i32    d24, d24, d23                   //  100  round 6n+4: x[8] = c + x[13]
    veor        d1, d25, d30                    //  101  round 6n+4: b = b' ^ x[9]
    veor        d2, d16, d31                    //  102  round 6n+4: b = b' ^ x[10]
    veor        d25, d11, d0                    //  103  round 6n+4: b = b' ^ x[11]
    veor        d8, d14, d24                    //  104  round 6n+4: b = b' ^ x[8]
    vshl.i32    d16, d1, #7                     //  105  round 6n+4: b' = b << 7
    vshl.i32    d10, d2, #7                     //  106  round 6n+4: b' = b << 7
    vshl.i32    d11, d25, #7                    //  107  round 6n+4: b' = b << 7
    vshl.i32    d14, d8, #7                     //  108  round 6n+4: b' = b << 7
    vsri.32     d16, d1, #25                    //  109  round 6n+4: x[4] = vsri(b', b, 25)
    vsri.32     d10, d2, #25                    //  110  round 6n+4: x[5] = vsri(b', b, 25)
    vsri.32     d11, d25, #25                   //  111  round 6n+4: x[6] = vsri(b', b, 25)
    vsri.32     d14, d8, #25                    //  112  round 6n+4: x[7] = vsri(b', b, 25)
    vadd.i32    d18, d18, d16                   //  113  round 6n+5: a = x[0] + x[4]
    vadd.i32    d15, d15, d10                   //  114  round 6n+5: a = x[1] + x[5]
    vadd.i32    d19, d19, d11                   //  115  round 6n+5: a = x[2] + x[6]
    vadd.i32    d9, d9, d14                     //  116  round 6n+5: a = x[3] + x[7]
    veor        d17, d17, d18                   //  117  round 6n+5: d = x[12] ^ a
    veor        d23, d23, d15                   //  118  round 6n+5: d = x[13] ^ a
    veor        d26, d26, d19                   //  119  round 6n+5: d = x[14] ^ a
    veor        d27, d27, d9                    //  120  round 6n+5: d = x[15] ^ a
    vrev32.16   d17, d17                        //  121  round 6n+5: d = vrev32(d)
    vrev32.16   d23, d23                        //  122  round 6n+5: d = vrev32(d)
    vrev32.16   d26, d26                        //  123  round 6n+5: d = vrev32(d)
    vrev32.16   d27, d27                        //  124  round 6n+5: d = vrev32(d)
    vadd.i32    d24, d24, d17                   //  125  round 6n+5: c = x[8] + d
    vadd.i32    d30, d30, d23                   //  126  round 6n+5: c = x[9] + d
    vadd.i32    d31, d31, d26                   //  127  round 6n+5: c = x[10] + d
    vadd.i32    d0, d0, d27                     //  128  round 6n+5: c = x[11] + d
    veor        d1, d16, d24                    //  129  round 6n+5: b = x[4] ^ c
    veor        d2, d10, d30                    //  130  round 6n+5: b = x[5] ^ c
    veor        d16, d11, d31                   //  131  round 6n+5: b = x[6] ^ c
    veor        d8, d14, d0                     //  132  round 6n+5: b = x[7] ^ c
    vshl.i32    d3, d1, #12                     //  133  round 6n+5: b' = b << 12
    vshl.i32    d10, d2, #12                    //  134  round 6n+5: b' = b << 12
    vshl.i32    d11, d16, #12                   //  135  round 6n+5: b' = b << 12
    vshl.i32    d14, d8, #12                    //  136  round 6n+5: b' = b << 12
    vsri.32     d3, d1, #20                     //  137  round 6n+5: b' = vsri(b', b, 20)
    vsri.32     d10, d2, #20                    //  138  round 6n+5: b' = vsri(b', b, 20)
    vsri.32     d11, d16, #20                   //  139  round 6n+5: b' = vsri(b', b, 20)
    vsri.32     d14, d8, #20                    //  140  round 6n+5: b' = vsri(b', b, 20)
    vadd.i32    d18, d18, d3                    //  141  round 6n+5: x[0] = a + b'
    vadd.i32    d15, d15, d10                   //  142  round 6n+5: x[1] = a + b'
    vadd.i32    d19, d19, d11                   //  143  round 6n+5: x[2] = a + b'
    vadd.i32    d9, d9, d14                     //  144  round 6n+5: x[3] = a + b'
    veor        d17, d17, d18                   //  145  round 6n+5: d ^= x[0]
    veor        d23, d23, d15                   //  146  round 6n+5: d ^= x[1]
    veor        d26, d26, d19                   //  147  round 6n+5: d ^= x[2]
    veor        d27, d27, d9                    //  148  round 6n+5: d ^= x[3]
    vtbl.8      d17, {d17}, d28                 //  149  round 6n+5: x[12] = vtbl(d, rotation by 8)
    vtbl.8      d23, {d23}, d28                 //  150  round 6n+5: x[13] = vtbl(d, rotation by 8)
    vtbl.8      d26, {d26}, d28                 //  151  round 6n+5: x[14] = vtbl(d, rotation by 8)
    vtbl.8      d27, {d27}, d28                 //  152  round 6n+5: x[15] = vtbl(d, rotation by 8)
    vadd.i32    d24, d24, d17                   //  153  round 6n+5: x[8] = c + x[12]
    vadd.i32    d30, d30, d23                   //  154  round 6n+5: x[9] = c + x[13]
    vadd.i32    d16, d31, d26                   //  155  round 6n+5: x[10] = c + x[14]
    vadd.i32    d0, d0, d27                     //  156  round 6n+5: x[11] = c + x[15]
    veor        d1, d3, d24                     //  157  round 6n+5: b = b' ^ x[8]
    veor        d2, d10, d30                    //  158  round 6n+5: b = b' ^ x[9]
    veor        d25, d11, d16                   //  159  round 6n+5: b = b' ^ x[10]
    veor        d8, d14, d0                     //  160  round 6n+5: b = b' ^ x[11]
    vshl.i32    d3, d1, #7                      //  161  round 6n+5: b' = b << 7
    vshl.i32    d10, d2, #7                     //  162  round 6n+5: b' = b << 7
    vshl.i32    d11, d25, #7                    //  163  round 6n+5: b' = b << 7
    vshl.i32    d14, d8, #7                     //  164  round 6n+5: b' = b << 7
    vsri.32     d3, d1, #25                     //  165  round 6n+5: x[4] = vsri(b', b, 25)
    vsri.32     d10, d2, #25                    //  166  round 6n+5: x[5] = vsri(b', b, 25)
    vsri.32     d11, d25, #25                   //  167  round 6n+5: x[6] = vsri(b', b, 25)
    vsri.32     d14, d8, #25                    //  168  round 6n+5: x[7] = vsri(b', b, 25)
    vadd.i32    d9, d9, d3                      //  169  round 6n+6: a = x[3] + x[4]
    vadd.i32    d18, d18, d10                   //  170  round 6n+6: a = x[0] + x[5]
    vadd.i32    d15, d15, d11                   //  171  round 6n+6: a = x[1] + x[6]
    vadd.i32    d19, d19, d14                   //  172  round 6n+6: a = x[2] + x[7]
    veor        d26, d26, d9                    //  173  round 6n+6: d = x[14] ^ a
    veor        d27, d27, d18                   //  174  round 6n+6: d = x[15] ^ a
    veor        d17, d17, d15                   //  175  round 6n+6: d = x[12] ^ a
    veor        d23, d23, d19                   //  176  round 6n+6: d = x[13] ^ a
    vrev32.16   d26, d26                        //  177  round 6n+6: d = vrev32(d)
    vrev32.16   d27, d27                        //  178  round 6n+6: d = vrev32(d)
    vrev32.16   d17, d17                        //  179  round 6n+6: d = vrev32(d)
    vrev32.16   d23, d23                        //  180  round 6n+6: d = vrev32(d)
    vadd.i32    d30, d30, d26                   //  181  round 6n+6: c = x[9] + d
    vadd.i32    d31, d16, d27                   //  182  round 6n+6: c = x[10] + d
    vadd.i32    d0, d0, d17                     //  183  round 6n+6: c = x[11] + d
    vadd.i32    d24, d24, d23                   //  184  round 6n+6: c = x[8] + d
    veor        d1, d3, d30                     //  185  round 6n+6: b = x[4] ^ c
    veor        d2, d10, d31                    //  186  round 6n+6: b = x[5] ^ c
    veor        d25, d11, d0                    //  187  round 6n+6: b = x[6] ^ c
    veor        d8, d14, d24                    //  188  round 6n+6: b = x[7] ^ c
    vshl.i32    d3, d1, #12                     //  189  round 6n+6: b' = b << 12
    vshl.i32    d10, d2, #12                    //  190  round 6n+6: b' = b << 12
    vshl.i32    d11, d25, #12                   //  191  round 6n+6: b' = b << 12
    vshl.i32    d14, d8, #12                    //  192  round 6n+6: b' = b << 12
    vsri.32     d3, d1, #20                     //  193  round 6n+6: b' = vsri(b', b, 20)
    vsri.32     d10, d2, #20                    //  194  round 6n+6: b' = vsri(b', b, 20)
    vsri.32     d11, d25, #20                   //  195  round 6n+6: b' = vsri(b', b, 20)
    vsri.32     d14, d8, #20                    //  196  round 6n+6: b' = vsri(b', b, 20)
    vadd.i32    d25, d9, d3                     //  197  round 6n+6: x[3] = a + b'
    vadd.i32    d18, d18, d10                   //  198  round 6n+6: x[0] = a + b'
    vadd.i32    d16, d15, d11                   //  199  round 6n+6: x[1] = a + b'
    vadd.i32    d19, d19, d14                   //  200  round 6n+6: x[2] = a + b'
    veor        d26, d26, d25                   //  201  round 6n+6: d ^= x[3]
    veor        d27, d27, d18                   //  202  round 6n+6: d ^= x[0]
    veor        d17, d17, d16                   //  203  round 6n+6: d ^= x[1]
    veor        d23, d23, d19                   //  204  round 6n+6: d ^= x[2]
    vtbl.8      d26, {d26}, d28                 //  205  round 6n+6: x[14] = vtbl(d, rotation by 8)
    vtbl.8      d27, {d27}, d28                 //  206  round 6n+6: x[15] = vtbl(d, rotation by 8)
    vtbl.8      d17, {d17}, d28                 //  207  round 6n+6: x[12] = vtbl(d, rotation by 8)
    vtbl.8      d23, {d23}, d28                 //  208  round 6n+6: x[13] = vtbl(d, rotation by 8)
    vadd.i32    d30, d30, d26                   //  209  round 6n+6: x[9] = c + x[14]
    vadd.i32    d31, d31, d27                   //  210  round 6n+6: x[10] = c + x[15]
    vadd.i32    d0, d0, d17                     //  211  round 6n+6: x[11] = c + x[12]
    vadd.i32    d24, d24, d23                   //  212  round 6n+6: x[8] = c + x[13]
    veor        d1, d3, d30                     //  213  round 6n+6: b = b' ^ x[9]
    veor        d2, d10, d31                    //  214  round 6n+6: b = b' ^ x[10]
    veor        d11, d11, d0                    //  215  round 6n+6: b = b' ^ x[11]
    veor        d15, d14, d24                   //  216  round 6n+6: b = b' ^ x[8]
    vshl.i32    d3, d1, #7                      //  217  round 6n+6: b' = b << 7
    vshl.i32    d10, d2, #7                     //  218  round 6n+6: b' = b << 7
    vshl.i32    d8, d11, #7                     //  219  round 6n+6: b' = b << 7
    vshl.i32    d14, d15, #7                    //  220  round 6n+6: b' = b << 7
    vsri.32     d3, d1, #25                     //  221  round 6n+6: x[4] = vsri(b', b, 25)
    vsri.32     d10, d2, #25                    //  222  round 6n+6: x[5] = vsri(b', b, 25)
    vsri.32     d8, d11, #25                    //  223  round 6n+6: x[6] = vsri(b', b, 25)
    vsri.32     d14, d15, #25                   //  224  round 6n+6: x[7] = vsri(b', b, 25)
    vadd.i32    d18, d18, d3                    //  225  round 6n+7: a = x[0] + x[4]
    vadd.i32    d11, d16, d10                   //  226  round 6n+7: a = x[1] + x[5]
    vadd.i32    d19, d19, d8                    //  227  round 6n+7: a = x[2] + x[6]
    vadd.i32    d9, d25, d14                    //  228  round 6n+7: a = x[3] + x[7]
    veor        d17, d17, d18                   //  229  round 6n+7: d = x[12] ^ a
    veor        d23, d23, d11                   //  230  round 6n+7: d = x[13] ^ a
    veor        d26, d26, d19                   //  231  round 6n+7: d = x[14] ^ a
    veor        d27, d27, d9                    //  232  round 6n+7: d = x[15] ^ a
    vrev32.16   d17, d17                        //  233  round 6n+7: d = vrev32(d)
    vrev32.16   d23, d23                        //  234  round 6n+7: d = vrev32(d)
    vrev32.16   d26, d26                        //  235  round 6n+7: d = vrev32(d)
    vrev32.16   d27, d27                        //  236  round 6n+7: d = vrev32(d)
    vadd.i32    d15, d24, d17                   //  237  round 6n+7: c = x[8] + d
    vadd.i32    d25, d30, d23                   //  238  round 6n+7: c = x[9] + d
    vadd.i32    d31, d31, d26                   //  239  round 6n+7: c = x[10] + d
    vadd.i32    d0, d0, d27                     //  240  round 6n+7: c = x[11] + d
    veor        d1, d3, d15                     //  241  round 6n+7: b = x[4] ^ c
    veor        d2, d10, d25                    //  242  round 6n+7: b = x[5] ^ c
    veor        d30, d8, d31                    //  243  round 6n+7: b = x[6] ^ c
    veor        d8, d14, d0                     //  244  round 6n+7: b = x[7] ^ c
    vshl.i32    d16, d1, #12                    //  245  round 6n+7: b' = b << 12
    vshl.i32    d3, d2, #12                     //  246  round 6n+7: b' = b << 12
    vshl.i32    d10, d30, #12                   //  247  round 6n+7: b' = b << 12
    vshl.i32    d24, d8, #12                    //  248  round 6n+7: b' = b << 12
    vsri.32     d16, d1, #20                    //  249  round 6n+7: b' = vsri(b', b, 20)
    vsri.32     d3, d2, #20                     //  250  round 6n+7: b' = vsri(b', b, 20)
    vsri.32     d10, d30, #20                   //  251  round 6n+7: b' = vsri(b', b, 20)
    vsri.32     d24, d8, #20                    //  252  round 6n+7: b' = vsri(b', b, 20)
    vadd.i32    d8, d18, d16                    //  253  round 6n+7: x[0] = a + b'
    vadd.i32    d30, d11, d3                    //  254  round 6n+7: x[1] = a + b'
    vadd.i32    d11, d19, d10                   //  255  round 6n+7: x[2] = a + b'
    vadd.i32    d14, d9, d24                    //  256  round 6n+7: x[3] = a + b'
    veor        d17, d17, d8                    //  257  round 6n+7: d ^= x[0]
    veor        d23, d23, d30                   //  258  round 6n+7: d ^= x[1]
    veor        d18, d26, d11                   //  259  round 6n+7: d ^= x[2]
    veor        d27, d27, d14                   //  260  round 6n+7: d ^= x[3]
    vtbl.8      d19, {d17}, d28                 //  261  round 6n+7: x[12] = vtbl(d, rotation by 8)
    vtbl.8      d9, {d23}, d28                  //  262  round 6n+7: x[13] = vtbl(d, rotation by 8)
    vtbl.8      d17, {d18}, d28                 //  263  round 6n+7: x[14] = vtbl(d, rotation by 8)
    vtbl.8      d1, {d27}, d28                  //  264  round 6n+7: x[15] = vtbl(d, rotation by 8)
    vadd.i32    d27, d15, d19                   //  265  round 6n+7: x[8] = c + x[12]
    vadd.i32    d23, d25, d9                    //  266  round 6n+7: x[9] = c + x[13]
    vadd.i32    d26, d31, d17                   //  267  round 6n+7: x[10] = c + x[14]
    vadd.i32    d2, d0, d1                      //  268  round 6n+7: x[11] = c + x[15]
    veor        d0, d16, d27                    //  269  round 6n+7: b = b' ^ x[8]
    veor        d31, d3, d23                    //  270  round 6n+7: b = b' ^ x[9]
    veor        d15, d10, d26                   //  271  round 6n+7: b = b' ^ x[10]
    veor        d24, d24, d2                    //  272  round 6n+7: b = b' ^ x[11]
    vshl.i32    d3, d0, #7                      //  273  round 6n+7: b' = b << 7
    vshl.i32    d18, d31, #7                    //  274  round 6n+7: b' = b << 7
    vshl.i32    d10, d15, #7                    //  275  round 6n+7: b' = b << 7
    vshl.i32    d16, d24, #7                    //  276  round 6n+7: b' = b << 7
    vsri.32     d3, d0, #25                     //  277  round 6n+7: x[4] = vsri(b', b, 25)
    vsri.32     d18, d31, #25                   //  278  round 6n+7: x[5] = vsri(b', b, 25)
    vsri.32     d10, d15, #25                   //  279  round 6n+7: x[6] = vsri(b', b, 25)
    vsri.32     d16, d24, #25                   //  280  round 6n+7: x[7] = vsri(b', b, 25)
    vadd.i32    d25, d14, d3                    //  281  round 6n+8: a = x[3] + x[4]
    vadd.i32    d24, d8, d18                    //  282  round 6n+8: a = x[0] + x[5]
    vadd.i32    d31, d30, d10                   //  283  round 6n+8: a = x[1] + x[6]
    vadd.i32    d15, d11, d16                   //  284  round 6n+8: a = x[2] + x[7]
    veor        d14, d17, d25                   //  285  round 6n+8: d = x[14] ^ a
    veor        d0, d1, d24                     //  286  round 6n+8: d = x[15] ^ a
    veor        d8, d19, d31                    //  287  round 6n+8: d = x[12] ^ a
    veor        d11, d9, d15                    //  288  round 6n+8: d = x[13] ^ a
    vrev32.16   d30, d14                        //  289  round 6n+8: d = vrev32(d)
    vrev32.16   d0, d0                          //  290  round 6n+8: d = vrev32(d)
    vrev32.16   d9, d8                          //  291  round 6n+8: d = vrev32(d)
    vrev32.16   d8, d11                         //  292  round 6n+8: d = vrev32(d)
    vadd.i32    d1, d23, d30                    //  293  round 6n+8: c = x[9] + d
    vadd.i32    d14, d26, d0                    //  294  round 6n+8: c = x[10] + d
    vadd.i32    d11, d2, d9                     //  295  round 6n+8: c = x[11] + d
    vadd.i32    d17, d27, d8                    //  296  round 6n+8: c = x[8] + d
    veor        d27, d3, d1                     //  297  round 6n+8: b = x[4] ^ c
    veor        d26, d18, d14                   //  298  round 6n+8: b = x[5] ^ c
    veor        d3, d10, d11                    //  299  round 6n+8: b = x[6] ^ c
    veor        d2, d16, d17                    //  300  round 6n+8: b = x[7] ^ c
    vshl.i32    d16, d27, #12                   //  301  round 6n+8: b' = b << 12
    vshl.i32    d18, d26, #12                   //  302  round 6n+8: b' = b << 12
    vshl.i32    d19, d3, #12                    //  303  round 6n+8: b' = b << 12
    vshl.i32    d10, d2, #12                    //  304  round 6n+8: b' = b << 12
    vsri.32     d16, d27, #20                   //  305  round 6n+8: b' = vsri(b', b, 20)
    vsri.32     d18, d26, #20                   //  306  round 6n+8: b' = vsri(b', b, 20)
    vsri.32     d19, d3, #20                    //  307  round 6n+8: b' = vsri(b', b, 20)
    vsri.32     d10, d2, #20                    //  308  round 6n+8: b' = vsri(b', b, 20)
    vadd.i32    d27, d25, d16                   //  309  round 6n+8: x[3] = a + b'
    vadd.i32    d24, d24, d18                   //  310  round 6n+8: x[0] = a + b'
    vadd.i32    d26, d31, d19                   //  311  round 6n+8: x[1] = a + b'
    vadd.i32    d25, d15, d10                   //  312  round 6n+8: x[2] = a + b'
    veor        d3, d30, d27                    //  313  round 6n+8: d ^= x[3]
    veor        d2, d0, d24                     //  314  round 6n+8: d ^= x[0]
    veor        d0, d9, d26                     //  315  round 6n+8: d ^= x[1]
    veor        d23, d8, d25                    //  316  round 6n+8: d ^= x[2]
    vtbl.8      d31, {d3}, d28                  //  317  round 6n+8: x[14] = vtbl(d, rotation by 8)
    vtbl.8      d9, {d2}, d28                   //  318  round 6n+8: x[15] = vtbl(d, rotation by 8)
    vtbl.8      d30, {d0}, d28                  //  319  round 6n+8: x[12] = vtbl(d, rotation by 8)
    vtbl.8      d8, {d23}, d28                  //  320  round 6n+8: x[13] = vtbl(d, rotation by 8)
    vadd.i32    d2, d1, d31                     //  321  round 6n+8: x[9] = c + x[14]
    vadd.i32    d1, d14, d9                     //  322  round 6n+8: x[10] = c + x[15]
    vadd.i32    d3, d11, d30                    //  323  round 6n+8: x[11] = c + x[12]
    vadd.i32    d0, d17, d8                     //  324  round 6n+8: x[8] = c + x[13]
    veor        d17, d16, d2                    //  325  round 6n+8: b = b' ^ x[9]
    veor        d23, d18, d1                    //  326  round 6n+8: b = b' ^ x[10]
    veor        d19, d19, d3                    //  327  round 6n+8: b = b' ^ x[11]
    veor        d16, d10, d0                    //  328  round 6n+8: b = b' ^ x[8]
    vshl.i32    d10, d17, #7                    //  329  round 6n+8: b' = b << 7
    vshl.i32    d14, d23, #7                    //  330  round 6n+8: b' = b << 7
    vshl.i32    d11, d19, #7                    //  331  round 6n+8: b' = b << 7
    vshl.i32    d15, d16, #7                    //  332  round 6n+8: b' = b << 7
    vsri.32     d10, d17, #25                   //  333  round 6n+8: x[4] = vsri(b', b, 25)
    vsri.32     d14, d23, #25                   //  334  round 6n+8: x[5] = vsri(b', b, 25)
    vsri.32     d11, d19, #25                   //  335  round 6n+8: x[6] = vsri(b', b, 25)
    vsri.32     d15, d16, #25                   //  336  round 6n+8: x[7] = vsri(b', b, 25)
    subs        r3, r3, #1                      //  337  turns = t - 1
    bne         .Lchacha20_batches_rounds
.Lchacha20_batches_not_rounds:                  // 84 cycles
    vtrn.32     q12, q13                        //    1  block 0, output: transposed, transposed = vtrn((x[0], x[2]), (x[1], x[3]))
    vtrn.32     q5, q7                          //    5  block 0, output: transposed, transposed = vtrn((x[4], x[6]), (x[5], x[7]))
    vld1.8      {d16-d19}, [r2]!                //    9  block 0, output: load results from m
    vadd.i32    q12, q12, q6                    //   13  block 0, output: piece = transposed + rows
    add         r3, sp, #96                     //   15  address of prepared
    subs        r0, r0, #128                    //   15  block 1, output: left = length - 128
    vadd.i32    q5, q5, q3                      //   16  block 0, output: piece = transposed + rows
    veor        q8, q8, q12                     //   18  block 0, output: results ^= piece
    vadd.i32    d30, d30, d29                   //   20  block 0, output: x = x[12] + numbers
    vld1.8      {d23-d25}, [r3:64]              //   21  load ahead from prepared
    vadd.i32    d29, d29, d22                   //   24  numbers += two
    vadd.i32    d23, d23, d24                   //   25  round 1: a = ahead + ahead'
    veor        q9, q9, q5                      //   26  block 0, output: results ^= piece
    veor        d11, d29, d23                   //   29  round 1: d = numbers ^ a
    vtrn.32     q0, q1                          //   30  block 0, output: transposed, transposed = vtrn((x[8], x[10]), (x[9], x[11]))
    vrev32.16   d11, d11                        //   34  round 1: d = vrev32(d)
    vst1.8      {d16-d19}, [r1]!                //   35  block 0, output: store results to c
    vadd.i32    d25, d25, d11                   //   39  round 1: c = ahead + d
    vld1.8      {d16-d19}, [r2]!                //   40  block 0, output: load results from m
    veor        d24, d24, d25                   //   44  round 1: b = ahead ^ c
    vtrn.32     q15, q4                         //   45  block 0, output: transposed, transposed = vtrn((x, x[14]), (x[13], x[15]))
    vshl.i32    d10, d24, #12                   //   49  round 1: b' = b << 12
    vadd.i32    q1, q1, q2                      //   50  block 1, output: vectors = transposed + rows
    vsri.32     d10, d24, #20                   //   53  round 1: b' = vsri(b', b, 20)
    vadd.i32    q15, q15, q10                   //   54  block 0, output: piece = transposed + rows
    vadd.i32    q0, q0, q2                      //   56  block 0, output: piece = transposed + rows
    vadd.i32    d23, d23, d10                   //   58  round 1: a += b'
    veor        q9, q9, q15                     //   59  block 0, output: results ^= piece
    veor        d24, d11, d23                   //   62  round 1: d ^= a
    veor        q8, q8, q0                      //   63  block 0, output: results ^= piece
    vtbl.8      d30, {d24}, d28                 //   66  round 1: d = vtbl(d, rotation by 8)
    vst1.8      {d16-d19}, [r1]!                //   67  block 0, output: store results to c
    vadd.i32    d18, d25, d30                   //   71  round 1: c += d
    vadd.i32    q8, q13, q6                     //   72  block 1, output: vectors = transposed + rows
    veor        d24, d10, d18                   //   75  round 1: b = b' ^ c
    vadd.i32    q5, q7, q3                      //   76  block 1, output: vectors = transposed + rows
    vshl.i32    d19, d24, #7                    //   79  round 1: b' = b << 7
    vadd.i32    q7, q4, q10                     //   80  block 1, output: vectors = transposed + rows
    vsri.32     d19, d24, #25                   //   83  round 1: b' = vsri(b', b, 25)
    bls         .Lchacha20_batches_last_block
.Lchacha20_batches_not_last_block:              // 26 cycles
    ldr         r3, [sp, #132]                  //    1  reload rewind
    vld1.8      {d24-d27}, [r2]!                //    2  block 1, output: load results from m
    veor        q12, q12, q8                    //    6  block 1, output: results ^= vectors
    veor        q13, q13, q5                    //    8  block 1, output: results ^= vectors
    vld1.8      {d8-d11}, [r2]!                 //   10  block 1, output: load results from m
    vst1.8      {d24-d27}, [r1]!                //   14  block 1, output: store results to c
    veor        q12, q4, q1                     //   18  block 1, output: results ^= vectors
    veor        q13, q5, q7                     //   20  block 1, output: results ^= vectors
    vst1.8      {d24-d27}, [r1]!                //   22  block 1, output: store results to c
    sub         r2, r2, r3                      //   26  t = m - rewind
    b           .Lchacha20_batches_pair
.Lchacha20_batches_last_block:
    tst         r0, #63                         //    1  test left & 63
    bne         .Lchacha20_batches_short_block
.Lchacha20_batches_not_short_block:             // 21 cycles
    vld1.8      {d18-d21}, [r2]!                //    1  load results from m
    veor        q8, q9, q8                      //    5  results ^= vectors
    vld1.8      {d22-d25}, [r2]!                //    7  load results from m
    veor        q11, q11, q1                    //   11  results ^= vectors
    veor        q9, q10, q5                     //   13  results ^= vectors
    vst1.8      {d16-d19}, [r1]!                //   15  store results to c
    veor        q12, q12, q7                    //   19  results ^= vectors
    vst1.8      {d22-d25}, [r1]!                //   21  store results to c
    b           .Lchacha20_batches_return
.Lchacha20_batches_short_block:
    tst         r0, #32                         //    1  test left & 32
    beq         .Lchacha20_batches_under_32
.Lchacha20_batches_not_under_32:                // 13 cycles
    vld1.8      {d18-d21}, [r2]!                //    1  load results from m
    veor        q9, q9, q8                      //    5  results ^= vectors
    veor        q10, q10, q5                    //    7  results ^= vectors
    vmov        q5, q7                          //    9  copy vectors
    vmov        q8, q1                          //   11  copy vectors
    vst1.8      {d18-d21}, [r1]!                //   13  store results to c
.Lchacha20_batches_under_32:
    tst         r0, #16                         //    1  test left & 16
    beq         .Lchacha20_batches_under_16
.Lchacha20_batches_not_under_16:                // 8 cycles
    vld1.8      {d18-d19}, [r2]!                //    1  load text from m
    veor        q9, q9, q8                      //    4  text ^= vectors
    vmov        q8, q5                          //    6  copy vectors
    vst1.8      {d18-d19}, [r1]!                //    8  store text to c
.Lchacha20_batches_under_16:
    tst         r0, #8                          //    1  test left & 8
    beq         .Lchacha20_batches_under_8
.Lchacha20_batches_not_under_8:                 // 8 cycles
    vld1.8      {d18}, [r2]!                    //    1  load text from m
    veor        d18, d18, d16                   //    4  text ^= vectors
    vext.8      q8, q8, q8, #8                  //    5  key = vext(vectors, vectors, 8)
    vst1.8      {d18}, [r1]!                    //    8  store text to c
.Lchacha20_batches_under_8:
    tst         r0, #4                          //    1  test left & 4
    beq         .Lchacha20_batches_under_4
.Lchacha20_batches_not_under_4:                 // 8 cycles
    vld1.32     {d18[]}, [r2]!                  //    1  load text from m
    veor        d18, d18, d16                   //    4  text ^= vectors
    vext.8      q8, q8, q8, #4                  //    5  key = vext(vectors, vectors, 4)
    vst1.32     {d18[0]}, [r1]!                 //    8  store text.0 to c
.Lchacha20_batches_under_4:
    tst         r0, #2                          //    1  test left & 2
    beq         .Lchacha20_batches_under_2
.Lchacha20_batches_not_under_2:                 // 8 cycles
    vld1.16     {d18[]}, [r2]!                  //    1  load text from m
    veor        d18, d18, d16                   //    4  text ^= vectors
    vext.8      q8, q8, q8, #2                  //    5  key = vext(vectors, vectors, 2)
    vst1.16     {d18[0]}, [r1]!                 //    8  store text.0 to c
.Lchacha20_batches_under_2:
    tst         r0, #1                          //    1  test left & 1
    beq         .Lchacha20_batches_under_1
.Lchacha20_batches_not_under_1:                 // 8 cycles
    vld1.8      {d17[]}, [r2]!                  //    1  load text from m
    veor        d16, d17, d16                   //    4  text ^= vectors
    vst1.8      {d16[0]}, [r1]!                 //    8  store text.0 to c
.Lchacha20_batches_under_1:
.Lchacha20_batches_return:
    ldr         r12, [sp, #192]
    .cfi_def_cfa r12, 0
    vmov.i8     q8, #0
    vmov.i8     q9, #0
    mov         r1, sp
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
