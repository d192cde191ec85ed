// Generated from kernels/arx/variants.py by `./do generate salsa20_batches`. Edit that file, not this one.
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

// void salsa20_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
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
    sub         lr, sp, #208
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #192]
    EHABI(.pad #-100; .save {sp}; .pad #192)
    .cfi_escape 0x0f, 0x04, 0x7d, 0xc0, 0x01, 0x06 // the caller's sp is at [sp, #192]
.Lsalsa20_batches_entry:                        // 138 cycles
    ldr         lr, [r12, #4]                   //    1  load x[8] from low
    movw        r4, #0x7865                     //    1  words = 0x7865
    str         r1, [sp, #128]                  //    2  spill m
    movw        r1, #0x6574                     //    2  words = 0x6574
    ldr         r5, [r3, #20]                   //    3  load x[12] from key
    movw        r6, #0x2d32                     //    3  words = 0x2d32
    movt        r6, #0x7962                     //    4  x[10] = words | 0x7962 << 16
    vdup.32     d26, r6                         //    5  x = x[10] in every lane
    ldr         r7, [r12, #8]                   //    6  load high from high
    ldr         r8, [r3, #24]                   //    7  load x[13] from key
    ldr         r9, [r3]                        //    8  load x[1] from key
    movw        r10, #0x646e                    //    8  words = 0x646e
    movt        r4, #0x6170                     //    9  x[0] = words | 0x6170 << 16
    vdup.32     d10, r5                         //   10  x = x[12] in every lane
    ldr         r7, [r7]                        //   11  load x[9] from high
    ldr         r11, [r3, #12]                  //   12  load x[4] from key
    movt        r1, #0x6b20                     //   13  x[15] = words | 0x6b20 << 16
    vdup.32     d0, r9                          //   14  x = x[1] in every lane
    vmov        d2, r5, r8                      //   15  rows = (x[12], x[13])
    movt        r10, #0x3320                    //   16  x[5] = words | 0x3320 << 16
    vdup.32     d16, r10                        //   17  x = x[5] in every lane
    ldr         r5, [r3, #16]                   //   18  load x[11] from key
    vdup.32     d6, r7                          //   19  x = x[9] in every lane
    vdup.32     d8, r4                          //   20  x = x[0] in every lane
    vadd.i32    d13, d16, d0                    //   21  round 1, for all blocks: total = x + x'
    vmov        d22, r11, r10                   //   22  rows = (x[4], x[5])
    str         r0, [sp, #132]                  //   23  spill c
    add         r0, sp, #96                     //   23  address of prepared
    ldr         r10, [r3, #28]                  //   24  load x[14] from key
    vdup.32     d9, r11                         //   25  x = x[4] in every lane
    ldr         r11, [r3, #8]                   //   26  load x[3] from key
    str         r8, [sp, #136]                  //   27  spill x[13]
    str         r1, [sp, #140]                  //   28  spill x[15]
    ldr         r1, [sp, #140]                  //   29  reload x[15]
    str         r10, [sp, #140]                 //   30  spill x[14]
    vshl.i32    d5, d13, #7                     //   31  round 1, for all blocks: rotated = total << 7
    ldr         r8, [r12]                       //   32  load nonce from nonce
    ldr         r10, [sp, #140]                 //   33  reload x[14]
    vadd.i32    d21, d8, d10                    //   34  round 1: total = x + x'
    vdup.32     d11, r1                         //   35  x = x[15] in every lane
    vmov        d12, r4, r9                     //   36  rows = (x[0], x[1])
    str         lr, [sp, #140]                  //   37  spill x[8]
    vdup.32     d14, r5                         //   38  x = x[11] in every lane
    vshl.i32    d31, d21, #7                    //   39  round 1: rotated = total << 7
    ldr         lr, [r8]                        //   40  load x[6] from nonce
    vdup.32     d18, r11                        //   41  x = x[3] in every lane
    vsri.32     d5, d13, #25                    //   42  round 1, for all blocks: rotated = vsri(rotated, total, 25)
    vadd.i32    d23, d11, d14                   //   43  round 1, for all blocks: total = x + x'
    vdup.32     d29, lr                         //   44  x = x[6] in every lane
    vst1.8      {d8-d10}, [r0:64]               //   45  store x to prepared
    vshl.i32    d24, d23, #7                    //   48  round 1, for all blocks: rotated = total << 7
    vmov        d3, r10, r1                     //   49  rows = (x[14], x[15])
    vadd.i32    d20, d26, d29                   //   50  round 1, for all blocks: total = x + x'
    vsri.32     d31, d21, #25                   //   51  round 1: rotated = vsri(rotated, total, 25)
    vsri.32     d24, d23, #25                   //   52  round 1, for all blocks: rotated = vsri(rotated, total, 25)
    vdup.32     d7, r10                         //   53  x = x[14] in every lane
    ldr         r0, [sp, #140]                  //   54  reload x[8]
    mov         r4, #0                          //   54  words = 0
    vshl.i32    d1, d20, #7                     //   55  round 1, for all blocks: rotated = total << 7
    veor        d17, d6, d5                     //   56  round 1, for all blocks: x[9] = x ^ rotated
    ldr         r1, [sp, #136]                  //   57  reload x[13]
    veor        d5, d18, d24                    //   58  round 1, for all blocks: x[3] = x ^ rotated
    vsri.32     d1, d20, #25                    //   59  round 1, for all blocks: rotated = vsri(rotated, total, 25)
    veor        d9, d9, d31                     //   60  round 1: b = x ^ rotated
    ldr         r3, [r3, #4]                    //   61  load x[2] from key
    add         r9, sp, #0                      //   61  address of prepared
    vadd.i32    d6, d17, d16                    //   62  round 1, for all blocks: total = x[9] + x
    vadd.i32    d21, d5, d11                    //   63  round 1, for all blocks: total = x[3] + x
    vdup.32     d18, r1                         //   64  x = x[13] in every lane
    veor        d27, d7, d1                     //   65  round 1, for all blocks: x[14] = x ^ rotated
    ldr         r1, [r8, #4]                    //   66  load x[7] from nonce
    vshl.i32    d30, d21, #9                    //   67  round 1, for all blocks: rotated = total << 9
    vadd.i32    d1, d9, d8                      //   68  round 1: total = b + x
    ldr         r12, [r12, #12]                 //   69  load rewind from rewind
    add         r8, r0, #1                      //   69  numbers = x[8] + 1
    vadd.i32    d25, d27, d26                   //   70  round 1, for all blocks: total = x[14] + x
    vshl.i32    d28, d6, #9                     //   71  round 1, for all blocks: rotated = total << 9
    vshl.i32    d7, d1, #9                      //   72  round 1: rotated = total << 9
    vmov        d24, r0, r8                     //   73  numbers = (x[8], numbers)
    vshl.i32    d20, d25, #9                    //   74  round 1, for all blocks: rotated = total << 9
    vsri.32     d28, d6, #23                    //   75  round 1, for all blocks: rotated = vsri(rotated, total, 23)
    vdup.32     d19, r1                         //   76  x = x[7] in every lane
    vsri.32     d30, d21, #23                   //   77  round 1, for all blocks: rotated = vsri(rotated, total, 23)
    vdup.32     d31, r3                         //   78  x = x[2] in every lane
    veor        d18, d18, d28                   //   79  round 1, for all blocks: x[13] = x ^ rotated
    vsri.32     d7, d1, #23                     //   80  round 1: rotated = vsri(rotated, total, 23)
    vsri.32     d20, d25, #23                   //   81  round 1, for all blocks: rotated = vsri(rotated, total, 23)
    vmov        d23, lr, r1                     //   82  rows = (x[6], x[7])
    veor        d6, d19, d30                    //   83  round 1, for all blocks: x[7] = x ^ rotated
    vadd.i32    d19, d18, d17                   //   84  round 1, for all blocks: total = x[13] + x[9]
    str         r2, [sp, #136]                  //   85  spill length
    veor        d28, d31, d20                   //   86  round 1, for all blocks: x[2] = x ^ rotated
    veor        d21, d24, d7                    //   87  round 1: c = numbers ^ rotated
    vmov.i32    d25, #2                         //   88  two = 2
    vadd.i32    d20, d6, d5                     //   89  round 1, for all blocks: total = x[7] + x[3]
    vadd.i32    d4, d28, d27                    //   90  round 1, for all blocks: total = x[2] + x[14]
    vmov        d13, r3, r11                    //   91  rows = (x[2], x[3])
    vshl.i32    d30, d19, #13                   //   92  round 1, for all blocks: rotated = total << 13
    vshl.i32    d7, d20, #13                    //   93  round 1, for all blocks: rotated = total << 13
    vshl.i32    d31, d4, #13                    //   94  round 1, for all blocks: rotated = total << 13
    ldr         r0, [sp, #132]                  //   95  reload c
    vadd.i32    d1, d21, d9                     //   96  round 1: total = c + b
    vmov        d15, r6, r5                     //   97  rows = (x[10], x[11])
    vsri.32     d31, d4, #19                    //   98  round 1, for all blocks: rotated = vsri(rotated, total, 19)
    vsri.32     d7, d20, #19                    //   99  round 1, for all blocks: rotated = vsri(rotated, total, 19)
    vshl.i32    d20, d1, #13                    //  100  round 1: rotated = total << 13
    vsri.32     d30, d19, #19                   //  101  round 1, for all blocks: rotated = vsri(rotated, total, 19)
    veor        d29, d29, d31                   //  102  round 1, for all blocks: x[6] = x ^ rotated
    ldr         r1, [sp, #136]                  //  103  reload length
    add         r3, sp, #64                     //  103  address of prepared
    veor        d7, d14, d7                     //  104  round 1, for all blocks: x[11] = x ^ rotated
    veor        d19, d0, d30                    //  105  round 1, for all blocks: x[1] = x ^ rotated
    ldr         r2, [sp, #128]                  //  106  reload m
    add         lr, sp, #32                     //  106  address of prepared
    vadd.i32    d4, d29, d28                    //  107  round 1, for all blocks: total = x[6] + x[2]
    vsri.32     d20, d1, #19                    //  108  round 1: rotated = vsri(rotated, total, 19)
    vadd.i32    d1, d7, d6                      //  109  round 1, for all blocks: total = x[11] + x[7]
    vadd.i32    d31, d19, d18                   //  110  round 1, for all blocks: total = x[1] + x[13]
    vshl.i32    d14, d4, #18                    //  111  round 1, for all blocks: rotated = total << 18
    veor        d20, d10, d20                   //  112  round 1: d = x ^ rotated
    vshl.i32    d30, d1, #18                    //  113  round 1, for all blocks: rotated = total << 18
    vshl.i32    d0, d31, #18                    //  114  round 1, for all blocks: rotated = total << 18
    vsri.32     d14, d4, #14                    //  115  round 1, for all blocks: rotated = vsri(rotated, total, 14)
    vadd.i32    d10, d20, d21                   //  116  round 1: total = d + c
    vsri.32     d30, d1, #14                    //  117  round 1, for all blocks: rotated = vsri(rotated, total, 14)
    vsri.32     d0, d31, #14                    //  118  round 1, for all blocks: rotated = vsri(rotated, total, 14)
    veor        d26, d26, d14                   //  119  round 1, for all blocks: x[10] = x ^ rotated
    vmov        d14, r4, r7                     //  120  rows = (words, x[9])
    vshl.i32    d31, d10, #18                   //  121  round 1: rotated = total << 18
    veor        d16, d16, d0                    //  122  round 1, for all blocks: x[5] = x ^ rotated
    vst1.8      {d26-d29}, [lr:128]             //  123  store (x[10], x[14], x[2], x[6]) to prepared
    vsri.32     d31, d10, #14                   //  127  round 1: rotated = vsri(rotated, total, 14)
    veor        d4, d11, d30                    //  128  round 1, for all blocks: x[15] = x ^ rotated
    vst1.8      {d16-d19}, [r9:128]             //  129  store (x[5], x[9], x[13], x[1]) to prepared
    vst1.8      {d4-d7}, [r3:128]               //  133  store (x[15], x[3], x[7], x[11]) to prepared
    veor        d8, d8, d31                     //  137  round 1: a = x ^ rotated
    str         r12, [sp, #128]                 //  138  spill rewind
.Lsalsa20_batches_pair:                         // 81 cycles
    add         r3, sp, #64                     //    1  address of prepared
    add         r12, sp, #32                    //    1  address of prepared
    vld1.8      {d27-d30}, [r3:128]             //    2  load (x[15], x[3], x[7], x[11]) from prepared
    add         r3, sp, #0                      //    6  address of prepared
    vld1.8      {d4-d7}, [r12:128]              //    7  load (x[10], x[14], x[2], x[6]) from prepared
    vadd.i32    d0, d27, d5                     //   11  round 2: total = x[15] + x[14]
    vld1.8      {d16-d19}, [r3:128]             //   12  load (x[5], x[9], x[13], x[1]) from prepared
    vadd.i32    d1, d4, d17                     //   16  round 2: total = x[10] + x[9]
    vshl.i32    d10, d0, #7                     //   17  round 2: rotated = total << 7
    vadd.i32    d31, d8, d28                    //   18  round 2: total = x[0] + x[3]
    mov         r3, #9                          //   19  t = 9
    vshl.i32    d26, d1, #7                     //   20  round 2: rotated = total << 7
    vadd.i32    d11, d16, d9                    //   21  round 2: total = x[5] + x[4]
    vsri.32     d10, d0, #25                    //   22  round 2: rotated = vsri(rotated, total, 25)
    vshl.i32    d0, d31, #7                     //   23  round 2: rotated = total << 7
    vsri.32     d26, d1, #25                    //   24  round 2: rotated = vsri(rotated, total, 25)
    vshl.i32    d1, d11, #7                     //   25  round 2: rotated = total << 7
    veor        d20, d20, d10                   //   26  round 2: x[12] ^= rotated
    vsri.32     d0, d31, #25                    //   27  round 2: rotated = vsri(rotated, total, 25)
    veor        d31, d30, d26                   //   28  round 2: x[11] ^= rotated
    vsri.32     d1, d11, #25                    //   29  round 2: rotated = vsri(rotated, total, 25)
    vadd.i32    d10, d20, d27                   //   30  round 2: total = x[12] + x[15]
    veor        d0, d19, d0                     //   31  round 2: x[1] ^= rotated
    vadd.i32    d30, d31, d4                    //   32  round 2: total = x[11] + x[10]
    veor        d19, d7, d1                     //   33  round 2: x[6] ^= rotated
    vshl.i32    d26, d10, #9                    //   34  round 2: rotated = total << 9
    vadd.i32    d1, d0, d8                      //   35  round 2: total = x[1] + x[0]
    vshl.i32    d11, d30, #9                    //   36  round 2: rotated = total << 9
    vadd.i32    d7, d19, d16                    //   37  round 2: total = x[6] + x[5]
    vsri.32     d26, d10, #23                   //   38  round 2: rotated = vsri(rotated, total, 23)
    vshl.i32    d10, d1, #9                     //   39  round 2: rotated = total << 9
    vsri.32     d11, d30, #23                   //   40  round 2: rotated = vsri(rotated, total, 23)
    vshl.i32    d30, d7, #9                     //   41  round 2: rotated = total << 9
    veor        d26, d18, d26                   //   42  round 2: x[13] ^= rotated
    vsri.32     d10, d1, #23                    //   43  round 2: rotated = vsri(rotated, total, 23)
    veor        d11, d21, d11                   //   44  round 2: x[8] ^= rotated
    vsri.32     d30, d7, #23                    //   45  round 2: rotated = vsri(rotated, total, 23)
    vadd.i32    d1, d26, d20                    //   46  round 2: total = x[13] + x[12]
    veor        d7, d6, d10                     //   47  round 2: x[2] ^= rotated
    vadd.i32    d10, d11, d31                   //   48  round 2: total = x[8] + x[11]
    veor        d29, d29, d30                   //   49  round 2: x[7] ^= rotated
    vshl.i32    d21, d1, #13                    //   50  round 2: rotated = total << 13
    vadd.i32    d6, d7, d0                      //   51  round 2: total = x[2] + x[1]
    vshl.i32    d30, d10, #13                   //   52  round 2: rotated = total << 13
    vadd.i32    d18, d29, d19                   //   53  round 2: total = x[7] + x[6]
    vsri.32     d21, d1, #19                    //   54  round 2: rotated = vsri(rotated, total, 19)
    vshl.i32    d1, d6, #13                     //   55  round 2: rotated = total << 13
    vsri.32     d30, d10, #19                   //   56  round 2: rotated = vsri(rotated, total, 19)
    vshl.i32    d10, d18, #13                   //   57  round 2: rotated = total << 13
    veor        d21, d5, d21                    //   58  round 2: x[14] ^= rotated
    vsri.32     d1, d6, #19                     //   59  round 2: rotated = vsri(rotated, total, 19)
    veor        d30, d17, d30                   //   60  round 2: x[9] ^= rotated
    vsri.32     d10, d18, #19                   //   61  round 2: rotated = vsri(rotated, total, 19)
    vadd.i32    d5, d21, d26                    //   62  round 2: total = x[14] + x[13]
    veor        d1, d28, d1                     //   63  round 2: x[3] ^= rotated
    vadd.i32    d28, d30, d11                   //   64  round 2: total = x[9] + x[8]
    veor        d18, d9, d10                    //   65  round 2: x[4] ^= rotated
    vshl.i32    d6, d5, #18                     //   66  round 2: rotated = total << 18
    vadd.i32    d9, d1, d7                      //   67  round 2: total = x[3] + x[2]
    vshl.i32    d17, d28, #18                   //   68  round 2: rotated = total << 18
    vadd.i32    d10, d18, d29                   //   69  round 2: total = x[4] + x[7]
    vsri.32     d6, d5, #14                     //   70  round 2: rotated = vsri(rotated, total, 14)
    vshl.i32    d5, d9, #18                     //   71  round 2: rotated = total << 18
    vsri.32     d17, d28, #14                   //   72  round 2: rotated = vsri(rotated, total, 14)
    vshl.i32    d28, d10, #18                   //   73  round 2: rotated = total << 18
    vsri.32     d5, d9, #14                     //   75  round 2: rotated = vsri(rotated, total, 14)
    vsri.32     d28, d10, #14                   //   77  round 2: rotated = vsri(rotated, total, 14)
    veor        d17, d4, d17                    //   78  round 2: x[10] ^= rotated
    veor        d27, d27, d6                    //   79  round 2: x[15] ^= rotated
    veor        d6, d8, d5                      //   80  round 2: x[0] ^= rotated
    veor        d28, d16, d28                   //   81  round 2: x[5] ^= rotated
.Lsalsa20_batches_rounds:                       // 133 cycles an iteration
    vadd.i32    d5, d6, d20                     //    1  round 2n+3: total = x[0] + x[12]
    vadd.i32    d16, d28, d0                    //    2  round 2n+3: total = x[5] + x[1]
    vshl.i32    d8, d5, #7                      //    5  round 2n+3: rotated = total << 7
    vadd.i32    d4, d17, d19                    //    6  round 2n+3: total = x[10] + x[6]
    vshl.i32    d9, d16, #7                     //    7  round 2n+3: rotated = total << 7
    vadd.i32    d10, d27, d31                   //    8  round 2n+3: total = x[15] + x[11]
    vsri.32     d8, d5, #25                     //    9  round 2n+3: rotated = vsri(rotated, total, 25)
    vshl.i32    d5, d4, #7                      //   10  round 2n+3: rotated = total << 7
    vsri.32     d9, d16, #25                    //   11  round 2n+3: rotated = vsri(rotated, total, 25)
    vshl.i32    d16, d10, #7                    //   12  round 2n+3: rotated = total << 7
    veor        d8, d18, d8                     //   13  round 2n+3: x[4] ^= rotated
    vsri.32     d5, d4, #25                     //   14  round 2n+3: rotated = vsri(rotated, total, 25)
    veor        d9, d30, d9                     //   15  round 2n+3: x[9] ^= rotated
    vsri.32     d16, d10, #25                   //   16  round 2n+3: rotated = vsri(rotated, total, 25)
    vadd.i32    d30, d8, d6                     //   17  round 2n+3: total = x[4] + x[0]
    veor        d5, d21, d5                     //   18  round 2n+3: x[14] ^= rotated
    vadd.i32    d21, d9, d28                    //   19  round 2n+3: total = x[9] + x[5]
    veor        d4, d1, d16                     //   20  round 2n+3: x[3] ^= rotated
    vshl.i32    d18, d30, #9                    //   21  round 2n+3: rotated = total << 9
    vadd.i32    d16, d5, d17                    //   22  round 2n+3: total = x[14] + x[10]
    vshl.i32    d1, d21, #9                     //   23  round 2n+3: rotated = total << 9
    vadd.i32    d10, d4, d27                    //   24  round 2n+3: total = x[3] + x[15]
    vsri.32     d18, d30, #23                   //   25  round 2n+3: rotated = vsri(rotated, total, 23)
    vshl.i32    d30, d16, #9                    //   26  round 2n+3: rotated = total << 9
    vsri.32     d1, d21, #23                    //   27  round 2n+3: rotated = vsri(rotated, total, 23)
    vshl.i32    d21, d10, #9                    //   28  round 2n+3: rotated = total << 9
    veor        d11, d11, d18                   //   29  round 2n+3: x[8] ^= rotated
    vsri.32     d30, d16, #23                   //   30  round 2n+3: rotated = vsri(rotated, total, 23)
    veor        d26, d26, d1                    //   31  round 2n+3: x[13] ^= rotated
    vsri.32     d21, d10, #23                   //   32  round 2n+3: rotated = vsri(rotated, total, 23)
    vadd.i32    d16, d11, d8                    //   33  round 2n+3: total = x[8] + x[4]
    veor        d7, d7, d30                     //   34  round 2n+3: x[2] ^= rotated
    vadd.i32    d10, d26, d9                    //   35  round 2n+3: total = x[13] + x[9]
    veor        d29, d29, d21                   //   36  round 2n+3: x[7] ^= rotated
    vshl.i32    d30, d16, #13                   //   37  round 2n+3: rotated = total << 13
    vadd.i32    d21, d7, d5                     //   38  round 2n+3: total = x[2] + x[14]
    vshl.i32    d18, d10, #13                   //   39  round 2n+3: rotated = total << 13
    vadd.i32    d1, d29, d4                     //   40  round 2n+3: total = x[7] + x[3]
    vsri.32     d30, d16, #19                   //   41  round 2n+3: rotated = vsri(rotated, total, 19)
    vshl.i32    d16, d21, #13                   //   42  round 2n+3: rotated = total << 13
    vsri.32     d18, d10, #19                   //   43  round 2n+3: rotated = vsri(rotated, total, 19)
    vshl.i32    d10, d1, #13                    //   44  round 2n+3: rotated = total << 13
    veor        d20, d20, d30                   //   45  round 2n+3: x[12] ^= rotated
    vsri.32     d16, d21, #19                   //   46  round 2n+3: rotated = vsri(rotated, total, 19)
    veor        d0, d0, d18                     //   47  round 2n+3: x[1] ^= rotated
    vsri.32     d10, d1, #19                    //   48  round 2n+3: rotated = vsri(rotated, total, 19)
    vadd.i32    d30, d20, d11                   //   49  round 2n+3: total = x[12] + x[8]
    veor        d19, d19, d16                   //   50  round 2n+3: x[6] ^= rotated
    vadd.i32    d16, d0, d26                    //   51  round 2n+3: total = x[1] + x[13]
    veor        d31, d31, d10                   //   52  round 2n+3: x[11] ^= rotated
    vshl.i32    d10, d30, #18                   //   53  round 2n+3: rotated = total << 18
    vadd.i32    d18, d19, d7                    //   54  round 2n+3: total = x[6] + x[2]
    vshl.i32    d1, d16, #18                    //   55  round 2n+3: rotated = total << 18
    vadd.i32    d21, d31, d29                   //   56  round 2n+3: total = x[11] + x[7]
    vsri.32     d10, d30, #14                   //   57  round 2n+3: rotated = vsri(rotated, total, 14)
    vshl.i32    d30, d18, #18                   //   58  round 2n+3: rotated = total << 18
    vsri.32     d1, d16, #14                    //   59  round 2n+3: rotated = vsri(rotated, total, 14)
    vshl.i32    d16, d21, #18                   //   60  round 2n+3: rotated = total << 18
    veor        d10, d6, d10                    //   61  round 2n+3: x[0] ^= rotated
    vsri.32     d30, d18, #14                   //   62  round 2n+3: rotated = vsri(rotated, total, 14)
    veor        d28, d28, d1                    //   63  round 2n+3: x[5] ^= rotated
    vsri.32     d16, d21, #14                   //   64  round 2n+3: rotated = vsri(rotated, total, 14)
    vadd.i32    d1, d10, d4                     //   65  round 2n+4: total = x[0] + x[3]
    veor        d17, d17, d30                   //   66  round 2n+3: x[10] ^= rotated
    vadd.i32    d30, d28, d8                    //   67  round 2n+4: total = x[5] + x[4]
    veor        d16, d27, d16                   //   68  round 2n+3: x[15] ^= rotated
    vshl.i32    d27, d1, #7                     //   69  round 2n+4: rotated = total << 7
    vadd.i32    d6, d17, d9                     //   70  round 2n+4: total = x[10] + x[9]
    vshl.i32    d18, d30, #7                    //   71  round 2n+4: rotated = total << 7
    vadd.i32    d21, d16, d5                    //   72  round 2n+4: total = x[15] + x[14]
    vsri.32     d27, d1, #25                    //   73  round 2n+4: rotated = vsri(rotated, total, 25)
    vshl.i32    d1, d6, #7                      //   74  round 2n+4: rotated = total << 7
    vsri.32     d18, d30, #25                   //   75  round 2n+4: rotated = vsri(rotated, total, 25)
    vshl.i32    d30, d21, #7                    //   76  round 2n+4: rotated = total << 7
    veor        d0, d0, d27                     //   77  round 2n+4: x[1] ^= rotated
    vsri.32     d1, d6, #25                     //   78  round 2n+4: rotated = vsri(rotated, total, 25)
    veor        d19, d19, d18                   //   79  round 2n+4: x[6] ^= rotated
    vsri.32     d30, d21, #25                   //   80  round 2n+4: rotated = vsri(rotated, total, 25)
    vadd.i32    d18, d0, d10                    //   81  round 2n+4: total = x[1] + x[0]
    veor        d31, d31, d1                    //   82  round 2n+4: x[11] ^= rotated
    vadd.i32    d21, d19, d28                   //   83  round 2n+4: total = x[6] + x[5]
    veor        d20, d20, d30                   //   84  round 2n+4: x[12] ^= rotated
    vshl.i32    d27, d18, #9                    //   85  round 2n+4: rotated = total << 9
    vadd.i32    d6, d31, d17                    //   86  round 2n+4: total = x[11] + x[10]
    vshl.i32    d1, d21, #9                     //   87  round 2n+4: rotated = total << 9
    vadd.i32    d30, d20, d16                   //   88  round 2n+4: total = x[12] + x[15]
    vsri.32     d27, d18, #23                   //   89  round 2n+4: rotated = vsri(rotated, total, 23)
    vshl.i32    d18, d6, #9                     //   90  round 2n+4: rotated = total << 9
    vsri.32     d1, d21, #23                    //   91  round 2n+4: rotated = vsri(rotated, total, 23)
    vshl.i32    d21, d30, #9                    //   92  round 2n+4: rotated = total << 9
    veor        d7, d7, d27                     //   93  round 2n+4: x[2] ^= rotated
    vsri.32     d18, d6, #23                    //   94  round 2n+4: rotated = vsri(rotated, total, 23)
    veor        d29, d29, d1                    //   95  round 2n+4: x[7] ^= rotated
    vsri.32     d21, d30, #23                   //   96  round 2n+4: rotated = vsri(rotated, total, 23)
    vadd.i32    d30, d7, d0                     //   97  round 2n+4: total = x[2] + x[1]
    veor        d11, d11, d18                   //   98  round 2n+4: x[8] ^= rotated
    vadd.i32    d27, d29, d19                   //   99  round 2n+4: total = x[7] + x[6]
    veor        d26, d26, d21                   //  100  round 2n+4: x[13] ^= rotated
    vshl.i32    d1, d30, #13                    //  101  round 2n+4: rotated = total << 13
    vadd.i32    d6, d11, d31                    //  102  round 2n+4: total = x[8] + x[11]
    vshl.i32    d18, d27, #13                   //  103  round 2n+4: rotated = total << 13
    vadd.i32    d21, d26, d20                   //  104  round 2n+4: total = x[13] + x[12]
    vsri.32     d1, d30, #19                    //  105  round 2n+4: rotated = vsri(rotated, total, 19)
    vshl.i32    d30, d6, #13                    //  106  round 2n+4: rotated = total << 13
    vsri.32     d18, d27, #19                   //  107  round 2n+4: rotated = vsri(rotated, total, 19)
    vshl.i32    d27, d21, #13                   //  108  round 2n+4: rotated = total << 13
    veor        d1, d4, d1                      //  109  round 2n+4: x[3] ^= rotated
    vsri.32     d30, d6, #19                    //  110  round 2n+4: rotated = vsri(rotated, total, 19)
    veor        d18, d8, d18                    //  111  round 2n+4: x[4] ^= rotated
    vsri.32     d27, d21, #19                   //  112  round 2n+4: rotated = vsri(rotated, total, 19)
    vadd.i32    d4, d1, d7                      //  113  round 2n+4: total = x[3] + x[2]
    veor        d30, d9, d30                    //  114  round 2n+4: x[9] ^= rotated
    vadd.i32    d9, d18, d29                    //  115  round 2n+4: total = x[4] + x[7]
    veor        d21, d5, d27                    //  116  round 2n+4: x[14] ^= rotated
    vshl.i32    d6, d4, #18                     //  117  round 2n+4: rotated = total << 18
    vadd.i32    d8, d30, d11                    //  118  round 2n+4: total = x[9] + x[8]
    vshl.i32    d5, d9, #18                     //  119  round 2n+4: rotated = total << 18
    vadd.i32    d27, d21, d26                   //  120  round 2n+4: total = x[14] + x[13]
    vsri.32     d6, d4, #14                     //  121  round 2n+4: rotated = vsri(rotated, total, 14)
    vshl.i32    d4, d8, #18                     //  122  round 2n+4: rotated = total << 18
    vsri.32     d5, d9, #14                     //  123  round 2n+4: rotated = vsri(rotated, total, 14)
    vshl.i32    d9, d27, #18                    //  124  round 2n+4: rotated = total << 18
    vsri.32     d4, d8, #14                     //  126  round 2n+4: rotated = vsri(rotated, total, 14)
    veor        d28, d28, d5                    //  127  round 2n+4: x[5] ^= rotated
    vsri.32     d9, d27, #14                    //  128  round 2n+4: rotated = vsri(rotated, total, 14)
    subs        r3, r3, #1                      //  129  turns = t - 1
    veor        d6, d10, d6                     //  130  round 2n+4: x[0] ^= rotated
    veor        d17, d17, d4                    //  131  round 2n+4: x[10] ^= rotated
    veor        d27, d16, d9                    //  132  round 2n+4: x[15] ^= rotated
    bne         .Lsalsa20_batches_rounds
.Lsalsa20_batches_not_rounds:                   // 89 cycles
    vtrn.32     q3, q0                          //    1  block 0, output: transposed, transposed = vtrn((x[0], x[2]), (x[1], x[3]))
    vtrn.32     q9, q14                         //    5  block 0, output: transposed, transposed = vtrn((x[4], x[6]), (x[5], x[7]))
    vadd.i32    q4, q3, q6                      //    9  block 0, output: piece = transposed + rows
    subs        r1, r1, #128                    //   11  block 1, output: left = length - 128
    add         r3, sp, #96                     //   11  address of prepared
    vld1.8      {d4-d7}, [r2]!                  //   12  block 0, output: load results from m
    veor        q2, q2, q4                      //   16  block 0, output: results ^= piece
    vld1.8      {d8-d10}, [r3:64]               //   18  load ahead from prepared
    vadd.i32    q9, q9, q11                     //   21  block 0, output: piece = transposed + rows
    vadd.i32    d16, d8, d10                    //   23  round 1: total = ahead + ahead'
    veor        q3, q3, q9                      //   25  block 0, output: results ^= piece
    vshl.i32    d18, d16, #7                    //   27  round 1: rotated = total << 7
    vst1.8      {d4-d7}, [r0]!                  //   28  block 0, output: store results to c
    vsri.32     d18, d16, #25                   //   32  round 1: rotated = vsri(rotated, total, 25)
    vtrn.32     q10, q13                        //   33  block 0, output: transposed, transposed = vtrn((x[12], x[14]), (x[13], x[15]))
    veor        d9, d9, d18                     //   37  round 1: b = ahead ^ rotated
    vadd.i32    d16, d11, d24                   //   38  block 0, output: x = x[8] + numbers
    vadd.i32    d18, d9, d8                     //   41  round 1: total = b + ahead
    vadd.i32    d24, d24, d25                   //   42  numbers += two
    vadd.i32    q14, q14, q11                   //   43  block 1, output: vectors = transposed + rows
    vshl.i32    d11, d18, #9                    //   45  round 1: rotated = total << 9
    vld1.8      {d4-d7}, [r2]!                  //   46  block 0, output: load results from m
    vsri.32     d11, d18, #23                   //   50  round 1: rotated = vsri(rotated, total, 23)
    vadd.i32    q9, q10, q1                     //   51  block 0, output: piece = transposed + rows
    veor        d21, d24, d11                   //   54  round 1: c = numbers ^ rotated
    vtrn.32     q8, q15                         //   55  block 0, output: transposed, transposed = vtrn((x, x[10]), (x[9], x[11]))
    vadd.i32    d20, d21, d9                    //   59  round 1: total = c + b
    veor        q9, q3, q9                      //   60  block 0, output: results ^= piece
    vshl.i32    d11, d20, #13                   //   63  round 1: rotated = total << 13
    vadd.i32    q15, q15, q7                    //   64  block 1, output: vectors = transposed + rows
    vsri.32     d11, d20, #19                   //   67  round 1: rotated = vsri(rotated, total, 19)
    vadd.i32    q8, q8, q7                      //   68  block 0, output: piece = transposed + rows
    veor        d20, d10, d11                   //   71  round 1: d = ahead ^ rotated
    vadd.i32    q13, q13, q1                    //   72  block 1, output: vectors = transposed + rows
    vadd.i32    d7, d20, d21                    //   75  round 1: total = d + c
    veor        q8, q2, q8                      //   76  block 0, output: results ^= piece
    vshl.i32    d6, d7, #18                     //   79  round 1: rotated = total << 18
    vst1.8      {d16-d19}, [r0]!                //   80  block 0, output: store results to c
    vsri.32     d6, d7, #14                     //   84  round 1: rotated = vsri(rotated, total, 14)
    vadd.i32    q0, q0, q6                      //   85  block 1, output: vectors = transposed + rows
    veor        d8, d8, d6                      //   88  round 1: a = ahead ^ rotated
    bls         .Lsalsa20_batches_last_block
.Lsalsa20_batches_not_last_block:               // 26 cycles
    ldr         r3, [sp, #128]                  //    1  reload rewind
    vld1.8      {d4-d7}, [r2]!                  //    2  block 1, output: load results from m
    vld1.8      {d16-d19}, [r2]!                //    6  block 1, output: load results from m
    veor        q2, q2, q0                      //   10  block 1, output: results ^= vectors
    veor        q3, q3, q14                     //   12  block 1, output: results ^= vectors
    veor        q8, q8, q15                     //   14  block 1, output: results ^= vectors
    veor        q9, q9, q13                     //   16  block 1, output: results ^= vectors
    vst1.8      {d4-d7}, [r0]!                  //   18  block 1, output: store results to c
    vst1.8      {d16-d19}, [r0]!                //   22  block 1, output: store results to c
    sub         r2, r2, r3                      //   26  t = m - rewind
    b           .Lsalsa20_batches_pair
.Lsalsa20_batches_last_block:
    tst         r1, #63                         //    1  test left & 63
    bne         .Lsalsa20_batches_short_block
.Lsalsa20_batches_not_short_block:              // 21 cycles
    vld1.8      {d16-d19}, [r2]!                //    1  load results from m
    veor        q8, q8, q0                      //    5  results ^= vectors
    veor        q9, q9, q14                     //    7  results ^= vectors
    vld1.8      {d20-d23}, [r2]!                //    9  load results from m
    veor        q10, q10, q15                   //   13  results ^= vectors
    veor        q11, q11, q13                   //   15  results ^= vectors
    vst1.8      {d16-d19}, [r0]!                //   17  store results to c
    vst1.8      {d20-d23}, [r0]!                //   21  store results to c
    b           .Lsalsa20_batches_return
.Lsalsa20_batches_short_block:
    tst         r1, #32                         //    1  test left & 32
    beq         .Lsalsa20_batches_under_32
.Lsalsa20_batches_not_under_32:                 // 15 cycles
    vld1.8      {d16-d19}, [r2]!                //    1  load results from m
    veor        q8, q8, q0                      //    5  results ^= vectors
    veor        q9, q9, q14                     //    7  results ^= vectors
    vst1.8      {d16-d19}, [r0]!                //    9  store results to c
    vmov        q0, q15                         //   13  copy vectors
    vmov        q14, q13                        //   15  copy vectors
.Lsalsa20_batches_under_32:
    tst         r1, #16                         //    1  test left & 16
    beq         .Lsalsa20_batches_under_16
.Lsalsa20_batches_not_under_16:                 // 8 cycles
    vld1.8      {d16-d17}, [r2]!                //    1  load text from m
    veor        q8, q8, q0                      //    4  text ^= vectors
    vmov        q0, q14                         //    6  copy vectors
    vst1.8      {d16-d17}, [r0]!                //    8  store text to c
.Lsalsa20_batches_under_16:
    tst         r1, #8                          //    1  test left & 8
    beq         .Lsalsa20_batches_under_8
.Lsalsa20_batches_not_under_8:                  // 8 cycles
    vld1.8      {d16}, [r2]!                    //    1  load text from m
    veor        d16, d16, d0                    //    4  text ^= vectors
    vext.8      q0, q0, q0, #8                  //    5  key = vext(vectors, vectors, 8)
    vst1.8      {d16}, [r0]!                    //    8  store text to c
.Lsalsa20_batches_under_8:
    tst         r1, #4                          //    1  test left & 4
    beq         .Lsalsa20_batches_under_4
.Lsalsa20_batches_not_under_4:                  // 8 cycles
    vld1.32     {d16[]}, [r2]!                  //    1  load text from m
    veor        d16, d16, d0                    //    4  text ^= vectors
    vext.8      q0, q0, q0, #4                  //    5  key = vext(vectors, vectors, 4)
    vst1.32     {d16[0]}, [r0]!                 //    8  store text.0 to c
.Lsalsa20_batches_under_4:
    tst         r1, #2                          //    1  test left & 2
    beq         .Lsalsa20_batches_under_2
.Lsalsa20_batches_not_under_2:                  // 8 cycles
    vld1.16     {d16[]}, [r2]!                  //    1  load text from m
    veor        d16, d16, d0                    //    4  text ^= vectors
    vext.8      q0, q0, q0, #2                  //    5  key = vext(vectors, vectors, 2)
    vst1.16     {d16[0]}, [r0]!                 //    8  store text.0 to c
.Lsalsa20_batches_under_2:
    tst         r1, #1                          //    1  test left & 1
    beq         .Lsalsa20_batches_under_1
.Lsalsa20_batches_not_under_1:                  // 8 cycles
    vld1.8      {d16[]}, [r2]!                  //    1  load text from m
    veor        d16, d16, d0                    //    4  text ^= vectors
    vst1.8      {d16[0]}, [r0]!                 //    8  store text.0 to c
.Lsalsa20_batches_under_1:
.Lsalsa20_batches_return:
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
    .size       CRYPTO_NAMESPACE(salsa20_batches), . - CRYPTO_NAMESPACE(salsa20_batches)

    .section    .note.GNU-stack, "", %progbits
