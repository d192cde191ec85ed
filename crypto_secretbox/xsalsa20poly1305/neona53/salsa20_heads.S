// Generated from kernels/arx/variants.py by `./do generate salsa20_heads`. Edit that file, not this one.
// Options: effort 0.5; core a53, hedged; 24 NEON registers; 24 NEON registers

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

// void salsa20_head_of_one(uint8_t *out, const uint8_t *key, const uint8_t *nonce)
//
// out = the keystream.
//
//   r0       out    secret contents, written, 16-byte aligned, overlaps no other; 64 bytes
//   r1       key    secret contents, read, any alignment; 32 bytes
//   r2       nonce  secret contents, read, any alignment; 8 bytes
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 240 bytes; cleared before return.
// Schedule:  Cortex-A53. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_head_of_one, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_head_of_one)
    .type       CRYPTO_NAMESPACE(salsa20_head_of_one), %function
CRYPTO_NAMESPACE(salsa20_head_of_one):
    EHABI(.fnstart)
    .cfi_startproc
    mov         r12, sp
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         lr, sp, #144
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #128]
    EHABI(.pad #-36; .save {sp}; .pad #128)
    .cfi_escape 0x0f, 0x04, 0x7d, 0x80, 0x01, 0x06 // the caller's sp is at [sp, #128]
.Lsalsa20_head_of_one_entry:                    // 18 cycles
    mov         r6, #0                          //    1  x[8] = 0
    ldr         r12, [r1, #28]                  //    1  load x[14] from key
    ldr         r3, [r2, #4]                    //    2  load x[7] from nonce
    movw        r10, #0x646e                    //    2  pair = 0x646e
    ldr         r5, [r1, #20]                   //    3  load x[12] from key
    movw        r4, #0x6574                     //    3  pair = 0x6574
    mov         r9, #5                          //    4  t = 5
    movw        r7, #0x7865                     //    4  pair = 0x7865
    movw        r8, #0x2d32                     //    5  pair = 0x2d32
    ldr         r11, [r1, #16]                  //    5  load x[11] from key
    movt        r4, #0x6b20                     //    6  x[15] = pair | 0x6b20 << 16
    str         r0, [sp, #68]                   //    6  spill out
    ldr         r2, [r2]                        //    7  load x[6] from nonce
    movt        r8, #0x7962                     //    7  x[10] = pair | 0x7962 << 16
    movt        r10, #0x3320                    //    8  x[5] = pair | 0x3320 << 16
    ldr         r0, [r1, #24]                   //    8  load x[13] from key
    mov         lr, #0                          //    9  x[8] = 0
    str         r2, [sp, #16]                   //    9  store x[6] to parked
    vmov        d17, r2, r3                     //   10  _halves[3] = (x[6], x[7])
    ldr         r2, [r1]                        //   10  load x[1] from key
    movt        r7, #0x6170                     //   11  x[0] = pair | 0x6170 << 16
    str         r9, [sp, #64]                   //   11  spill t
    ldr         r9, [r1, #8]                    //   12  load x[3] from key
    vmov        d18, r7, r2                     //   12  _halves[0] = (x[0], x[1])
    str         r2, [sp]                        //   13  store x[1] to parked
    vmov        d21, r8, r11                    //   13  _halves[5] = (x[10], x[11])
    str         r3, [sp, #20]                   //   14  store x[7] to parked
    vmov        d20, r6, lr                     //   14  _halves[4] = (x[8], x[9])
    vmov        d23, r12, r4                    //   15  _halves[7] = (x[14], x[15])
    ldr         r3, [r1, #12]                   //   15  load x[4] from key
    vmov        d22, r5, r0                     //   16  _halves[6] = (x[12], x[13])
    ldr         r1, [r1, #4]                    //   16  load x[2] from key
    str         r9, [sp, #8]                    //   17  store x[3] to parked
    vmov        d19, r1, r9                     //   17  _halves[1] = (x[2], x[3])
    str         r1, [sp, #4]                    //   18  store x[2] to parked
    vmov        d16, r3, r10                    //   18  _halves[2] = (x[4], x[5])
.Lsalsa20_head_of_one_rounds:                   // 91 cycles an iteration
    ldr         r2, [sp]                        //    1  load x[1] from parked
    add         r9, r7, r5                      //    1  _sums[quarter] = x[0] + x[12]
    add         r1, r10, r2                     //    3  _sums[quarter] = x[5] + x[1]
    eor         r3, r3, r9, ror #25             //    3  x[4] ^= _sums[quarter] >>> 25
    add         r9, r3, r7                      //    4  _sums[quarter] = x[4] + x[0]
    str         r3, [sp, #12]                   //    4  store x[4] to parked
    eor         r1, lr, r1, ror #25             //    5  x[9] ^= _sums[quarter] >>> 25
    ldr         lr, [sp, #16]                   //    5  load x[6] from parked
    eor         r9, r6, r9, ror #23             //    6  x[8] ^= _sums[quarter] >>> 23
    str         lr, [sp, #72]                   //    6  spill x[6]
    add         r6, r9, r3                      //    7  _sums[quarter] = x[8] + x[4]
    add         lr, r8, lr                      //    7  _sums[quarter] = x[10] + x[6]
    add         r3, r1, r10                     //    8  _sums[quarter] = x[9] + x[5]
    str         r9, [sp, #24]                   //    8  store x[8] to parked
    eor         r12, r12, lr, ror #25           //    9  x[14] ^= _sums[quarter] >>> 25
    str         r1, [sp, #28]                   //    9  store x[9] to parked
    eor         lr, r0, r3, ror #23             //   10  x[13] ^= _sums[quarter] >>> 23
    ldr         r0, [sp, #4]                    //   10  load x[2] from parked
    eor         r5, r5, r6, ror #19             //   11  x[12] ^= _sums[quarter] >>> 19
    add         r1, lr, r1                      //   11  _sums[quarter] = x[13] + x[9]
    add         r3, r4, r11                     //   12  _sums[quarter] = x[15] + x[11]
    ldr         r6, [sp, #8]                    //   12  load x[3] from parked
    eor         r1, r2, r1, ror #19             //   13  x[1] ^= _sums[quarter] >>> 19
    add         r9, r5, r9                      //   13  _sums[quarter] = x[12] + x[8]
    add         r2, r12, r8                     //   14  _sums[quarter] = x[14] + x[10]
    eor         r3, r6, r3, ror #25             //   14  x[3] ^= _sums[quarter] >>> 25
    add         r6, r1, lr                      //   15  _sums[quarter] = x[1] + x[13]
    str         r5, [sp, #32]                   //   15  store x[12] to parked
    eor         r9, r7, r9, ror #14             //   16  x[0] ^= _sums[quarter] >>> 14
    ldr         r5, [sp, #20]                   //   16  load x[7] from parked
    add         r7, r9, r3                      //   17  _sums[quarter] = x[0] + x[3]
    str         r12, [sp, #76]                  //   17  spill x[14]
    str         lr, [sp, #36]                   //   18  store x[13] to parked
    eor         r0, r0, r2, ror #23             //   18  x[2] ^= _sums[quarter] >>> 23
    add         r12, r0, r12                    //   19  _sums[quarter] = x[2] + x[14]
    add         lr, r3, r4                      //   19  _sums[quarter] = x[3] + x[15]
    eor         r2, r1, r7, ror #25             //   20  x[1] ^= _sums[quarter] >>> 25
    ldr         r1, [sp, #72]                   //   20  reload x[6]
    eor         r10, r10, r6, ror #14           //   21  x[5] ^= _sums[quarter] >>> 14
    ldr         r7, [sp, #12]                   //   21  load x[4] from parked
    eor         lr, r5, lr, ror #23             //   22  x[7] ^= _sums[quarter] >>> 23
    add         r5, r2, r9                      //   22  _sums[quarter] = x[1] + x[0]
    add         r6, r10, r7                     //   23  _sums[quarter] = x[5] + x[4]
    eor         r1, r1, r12, ror #19            //   23  x[6] ^= _sums[quarter] >>> 19
    eor         r12, r0, r5, ror #23            //   24  x[2] ^= _sums[quarter] >>> 23
    add         r5, lr, r3                      //   24  _sums[quarter] = x[7] + x[3]
    str         r2, [sp]                        //   25  store x[1] to parked
    add         r0, r1, r0                      //   25  _sums[quarter] = x[6] + x[2]
    add         r2, r12, r2                     //   26  _sums[quarter] = x[2] + x[1]
    eor         r11, r11, r5, ror #19           //   26  x[11] ^= _sums[quarter] >>> 19
    eor         r6, r1, r6, ror #25             //   27  x[6] ^= _sums[quarter] >>> 25
    add         r5, r11, lr                     //   27  _sums[quarter] = x[11] + x[7]
    str         r12, [sp, #4]                   //   28  store x[2] to parked
    eor         r3, r3, r2, ror #19             //   28  x[3] ^= _sums[quarter] >>> 19
    eor         r8, r8, r0, ror #14             //   29  x[10] ^= _sums[quarter] >>> 14
    ldr         r1, [sp, #76]                   //   29  reload x[14]
    add         r2, r6, r10                     //   30  _sums[quarter] = x[6] + x[5]
    add         r0, r3, r12                     //   30  _sums[quarter] = x[3] + x[2]
    eor         r5, r4, r5, ror #14             //   31  x[15] ^= _sums[quarter] >>> 14
    ldr         r4, [sp, #32]                   //   31  load x[12] from parked
    ldr         r12, [sp, #28]                  //   32  load x[9] from parked
    eor         r9, r9, r0, ror #14             //   32  x[0] ^= _sums[quarter] >>> 14
    str         r6, [sp, #16]                   //   33  store x[6] to parked
    add         r0, r5, r1                      //   33  _sums[quarter] = x[15] + x[14]
    str         r3, [sp, #8]                    //   34  store x[3] to parked
    eor         r3, lr, r2, ror #23             //   34  x[7] ^= _sums[quarter] >>> 23
    add         lr, r8, r12                     //   35  _sums[quarter] = x[10] + x[9]
    add         r6, r3, r6                      //   35  _sums[quarter] = x[7] + x[6]
    eor         r4, r4, r0, ror #25             //   36  x[12] ^= _sums[quarter] >>> 25
    ldr         r0, [sp]                        //   36  load x[1] from parked
    eor         r2, r7, r6, ror #19             //   37  x[4] ^= _sums[quarter] >>> 19
    eor         r6, r11, lr, ror #25            //   37  x[11] ^= _sums[quarter] >>> 25
    ldr         r7, [sp, #24]                   //   38  load x[8] from parked
    add         lr, r9, r4                      //   38  _sums[quarter] = x[0] + x[12]
    add         r11, r6, r8                     //   39  _sums[quarter] = x[11] + x[10]
    str         r3, [sp, #20]                   //   39  store x[7] to parked
    add         r3, r2, r3                      //   40  _sums[quarter] = x[4] + x[7]
    str         r6, [sp, #72]                   //   40  spill x[11]
    eor         r2, r2, lr, ror #25             //   41  x[4] ^= _sums[quarter] >>> 25
    eor         r7, r7, r11, ror #23            //   41  x[8] ^= _sums[quarter] >>> 23
    ldr         lr, [sp, #36]                   //   42  load x[13] from parked
    add         r11, r2, r9                     //   42  _sums[quarter] = x[4] + x[0]
    eor         r3, r10, r3, ror #14            //   43  x[5] ^= _sums[quarter] >>> 14
    add         r10, r4, r5                     //   43  _sums[quarter] = x[12] + x[15]
    eor         r11, r7, r11, ror #23           //   44  x[8] ^= _sums[quarter] >>> 23
    add         r6, r7, r6                      //   44  _sums[quarter] = x[8] + x[11]
    str         r2, [sp, #12]                   //   45  store x[4] to parked
    eor         lr, lr, r10, ror #23            //   45  x[13] ^= _sums[quarter] >>> 23
    eor         r12, r12, r6, ror #19           //   46  x[9] ^= _sums[quarter] >>> 19
    add         r2, r11, r2                     //   46  _sums[quarter] = x[8] + x[4]
    add         r6, lr, r4                      //   47  _sums[quarter] = x[13] + x[12]
    add         r10, r3, r0                     //   47  _sums[quarter] = x[5] + x[1]
    eor         r4, r4, r2, ror #19             //   48  x[12] ^= _sums[quarter] >>> 19
    add         r2, r12, r7                     //   48  _sums[quarter] = x[9] + x[8]
    eor         r10, r12, r10, ror #25          //   49  x[9] ^= _sums[quarter] >>> 25
    eor         r6, r1, r6, ror #19             //   49  x[14] ^= _sums[quarter] >>> 19
    add         r1, r10, r3                     //   50  _sums[quarter] = x[9] + x[5]
    ldr         r12, [sp, #72]                  //   50  reload x[11]
    eor         r2, r8, r2, ror #14             //   51  x[10] ^= _sums[quarter] >>> 14
    ldr         r7, [sp, #16]                   //   51  load x[6] from parked
    str         r4, [sp, #32]                   //   52  store x[12] to parked
    eor         r8, lr, r1, ror #23             //   52  x[13] ^= _sums[quarter] >>> 23
    str         r10, [sp, #28]                  //   53  store x[9] to parked
    add         r1, r6, lr                      //   53  _sums[quarter] = x[14] + x[13]
    add         r4, r4, r11                     //   54  _sums[quarter] = x[12] + x[8]
    str         r8, [sp, #36]                   //   54  store x[13] to parked
    add         lr, r2, r7                      //   55  _sums[quarter] = x[10] + x[6]
    str         r11, [sp, #24]                  //   55  store x[8] to parked
    ldr         r11, [sp, #8]                   //   56  load x[3] from parked
    add         r10, r8, r10                    //   56  _sums[quarter] = x[13] + x[9]
    eor         lr, r6, lr, ror #25             //   57  x[14] ^= _sums[quarter] >>> 25
    eor         r1, r5, r1, ror #14             //   57  x[15] ^= _sums[quarter] >>> 14
    eor         r6, r9, r4, ror #14             //   58  x[0] ^= _sums[quarter] >>> 14
    eor         r4, r0, r10, ror #19            //   58  x[1] ^= _sums[quarter] >>> 19
    add         r8, r4, r8                      //   59  _sums[quarter] = x[1] + x[13]
    add         r10, r1, r12                    //   59  _sums[quarter] = x[15] + x[11]
    ldr         r0, [sp, #4]                    //   60  load x[2] from parked
    add         r9, lr, r2                      //   60  _sums[quarter] = x[14] + x[10]
    eor         r5, r11, r10, ror #25           //   61  x[3] ^= _sums[quarter] >>> 25
    eor         r10, r3, r8, ror #14            //   61  x[5] ^= _sums[quarter] >>> 14
    ldr         r11, [sp, #20]                  //   62  load x[7] from parked
    add         r8, r6, r5                      //   62  _sums[quarter] = x[0] + x[3]
    ldr         r3, [sp, #12]                   //   63  load x[4] from parked
    eor         r9, r0, r9, ror #23             //   63  x[2] ^= _sums[quarter] >>> 23
    eor         r0, r4, r8, ror #25             //   64  x[1] ^= _sums[quarter] >>> 25
    add         r8, r5, r1                      //   64  _sums[quarter] = x[3] + x[15]
    str         lr, [sp, #72]                   //   65  spill x[14]
    add         lr, r9, lr                      //   65  _sums[quarter] = x[2] + x[14]
    add         r4, r0, r6                      //   66  _sums[quarter] = x[1] + x[0]
    eor         r8, r11, r8, ror #23            //   66  x[7] ^= _sums[quarter] >>> 23
    eor         lr, r7, lr, ror #19             //   67  x[6] ^= _sums[quarter] >>> 19
    add         r11, r10, r3                    //   67  _sums[quarter] = x[5] + x[4]
    eor         r7, r9, r4, ror #23             //   68  x[2] ^= _sums[quarter] >>> 23
    str         r0, [sp]                        //   68  store x[1] to parked
    add         r0, r7, r0                      //   69  _sums[quarter] = x[2] + x[1]
    add         r9, lr, r9                      //   69  _sums[quarter] = x[6] + x[2]
    ldr         r4, [sp, #72]                   //   70  reload x[14]
    eor         lr, lr, r11, ror #25            //   70  x[6] ^= _sums[quarter] >>> 25
    add         r11, r8, r5                     //   71  _sums[quarter] = x[7] + x[3]
    eor         r0, r5, r0, ror #19             //   71  x[3] ^= _sums[quarter] >>> 19
    add         r5, lr, r10                     //   72  _sums[quarter] = x[6] + x[5]
    str         lr, [sp, #16]                   //   72  store x[6] to parked
    eor         r11, r12, r11, ror #19          //   73  x[11] ^= _sums[quarter] >>> 19
    ldr         r12, [sp, #32]                  //   73  load x[12] from parked
    eor         r2, r2, r9, ror #14             //   74  x[10] ^= _sums[quarter] >>> 14
    add         r9, r11, r8                     //   74  _sums[quarter] = x[11] + x[7]
    eor         r8, r8, r5, ror #23             //   75  x[7] ^= _sums[quarter] >>> 23
    str         r7, [sp, #4]                    //   75  store x[2] to parked
    add         r5, r8, lr                      //   76  _sums[quarter] = x[7] + x[6]
    ldr         lr, [sp, #28]                   //   76  load x[9] from parked
    add         r7, r0, r7                      //   77  _sums[quarter] = x[3] + x[2]
    eor         r1, r1, r9, ror #14             //   77  x[15] ^= _sums[quarter] >>> 14
    add         r9, r2, lr                      //   78  _sums[quarter] = x[10] + x[9]
    str         r0, [sp, #8]                    //   78  store x[3] to parked
    ldr         r0, [sp, #36]                   //   79  load x[13] from parked
    eor         r3, r3, r5, ror #19             //   79  x[4] ^= _sums[quarter] >>> 19
    add         r5, r1, r4                      //   80  _sums[quarter] = x[15] + x[14]
    eor         r11, r11, r9, ror #25           //   80  x[11] ^= _sums[quarter] >>> 25
    eor         r7, r6, r7, ror #14             //   81  x[0] ^= _sums[quarter] >>> 14
    add         r9, r11, r2                     //   81  _sums[quarter] = x[11] + x[10]
    ldr         r6, [sp, #24]                   //   82  load x[8] from parked
    eor         r5, r12, r5, ror #25            //   82  x[12] ^= _sums[quarter] >>> 25
    str         r8, [sp, #20]                   //   83  store x[7] to parked
    add         r12, r5, r1                     //   83  _sums[quarter] = x[12] + x[15]
    eor         r6, r6, r9, ror #23             //   84  x[8] ^= _sums[quarter] >>> 23
    add         r9, r3, r8                      //   84  _sums[quarter] = x[4] + x[7]
    eor         r0, r0, r12, ror #23            //   85  x[13] ^= _sums[quarter] >>> 23
    add         r12, r6, r11                    //   85  _sums[quarter] = x[8] + x[11]
    add         r8, r0, r5                      //   86  _sums[quarter] = x[13] + x[12]
    eor         r10, r10, r9, ror #14           //   86  x[5] ^= _sums[quarter] >>> 14
    eor         lr, lr, r12, ror #19            //   87  x[9] ^= _sums[quarter] >>> 19
    ldr         r9, [sp, #64]                   //   87  reload t
    eor         r12, r4, r8, ror #19            //   88  x[14] ^= _sums[quarter] >>> 19
    add         r8, lr, r6                      //   88  _sums[quarter] = x[9] + x[8]
    subs        r9, r9, #1                      //   89  left = t - 1
    add         r4, r12, r0                     //   89  _sums[quarter] = x[14] + x[13]
    eor         r8, r2, r8, ror #14             //   90  x[10] ^= _sums[quarter] >>> 14
    str         r9, [sp, #64]                   //   90  spill left
    eor         r4, r1, r4, ror #14             //   91  x[15] ^= _sums[quarter] >>> 14
    bne         .Lsalsa20_head_of_one_rounds
.Lsalsa20_head_of_one_not_rounds:
.Lsalsa20_head_of_one_output:                   // 13 cycles
    ldr         r1, [sp, #16]                   //    1  load x[6] from parked
    vmov        d25, r12, r4                    //    1  halves = (x[14], x[15])
    ldr         r2, [sp, #8]                    //    2  load x[3] from parked
    vmov        d27, r8, r11                    //    2  halves = (x[10], x[11])
    ldr         r12, [sp, #20]                  //    3  load x[7] from parked
    vmov        d24, r5, r0                     //    3  halves = (x[12], x[13])
    vmov        d26, r6, lr                     //    4  halves = (x[8], x[9])
    ldr         r0, [sp]                        //    4  load x[1] from parked
    vmov        d28, r7, r0                     //    5  halves = (x[0], x[1])
    vmov        d30, r3, r10                    //    5  halves = (x[4], x[5])
    vadd.i32    q11, q12, q11                   //    6  t = halves + (_halves[6], _halves[7])
    ldr         r0, [sp, #4]                    //    6  load x[2] from parked
    vmov        d31, r1, r12                    //    7  halves = (x[6], x[7])
    vmov        d29, r0, r2                     //    7  halves = (x[2], x[3])
    vadd.i32    q10, q13, q10                   //    8  t = halves + (_halves[4], _halves[5])
    ldr         r0, [sp, #68]                   //    8  reload out
    vadd.i32    q12, q14, q9                    //    9  t = halves + (_halves[0], _halves[1])
    vadd.i32    q13, q15, q8                    //   10  t = halves + (_halves[2], _halves[3])
    vst1.8      {d24-d27}, [r0:128]!            //   11  store t to out
    vst1.8      {d20-d23}, [r0:128]!            //   13  store t to out
.Lsalsa20_head_of_one_return:
    ldr         r12, [sp, #128]
    .cfi_def_cfa r12, 0
    vmov.i8     q8, #0
    vmov.i8     q9, #0
    mov         r1, sp
    vst1.8      {d16-d19}, [r1:128]!
    vst1.8      {d16-d19}, [r1:128]!
    vst1.8      {d16-d19}, [r1:128]!
    sub         r12, r12, #36
    .cfi_def_cfa r12, 36
    mov         sp, r12
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(salsa20_head_of_one), . - CRYPTO_NAMESPACE(salsa20_head_of_one)

// void salsa20_head_of_two(uint8_t *out, const uint8_t *key, const uint8_t *nonce)
//
// out = the keystream.
//
//   r0       out    secret contents, written, 16-byte aligned, overlaps no other; 128 bytes
//   r1       key    secret contents, read, any alignment; 32 bytes
//   r2       nonce  secret contents, read, any alignment; 8 bytes
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 80 bytes; cleared before return.
// Schedule:  Cortex-A53. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_head_of_two, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_head_of_two)
    .type       CRYPTO_NAMESPACE(salsa20_head_of_two), %function
CRYPTO_NAMESPACE(salsa20_head_of_two):
    EHABI(.fnstart)
    .cfi_startproc
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         sp, sp, #44
    EHABI(.pad #44)
    .cfi_def_cfa sp, 80
.Lsalsa20_head_of_two_entry:                    // 19 cycles
    movw        r11, #0x6574                    //    1  pair = 0x6574
    ldr         r9, [r1, #24]                   //    1  load x[13] from key
    ldr         r7, [r1, #16]                   //    2  load x[11] from key
    movt        r11, #0x6b20                    //    2  x[15] = pair | 0x6b20 << 16
    movw        r8, #0x646e                     //    3  pair = 0x646e
    ldr         lr, [r1, #20]                   //    3  load x[12] from key
    movt        r8, #0x3320                     //    4  x[5] = pair | 0x3320 << 16
    str         r0, [sp, #36]                   //    4  spill out
    ldr         r12, [r1, #4]                   //    5  load x[2] from key
    movw        r6, #0x2d32                     //    5  pair = 0x2d32
    ldr         r3, [r1, #8]                    //    6  load x[3] from key
    movw        r4, #0x7865                     //    6  pair = 0x7865
    movt        r6, #0x7962                     //    7  x[10] = pair | 0x7962 << 16
    movt        r4, #0x6170                     //    7  x[0] = pair | 0x6170 << 16
    mov         r0, #0                          //    8  x[9] = 0
    ldr         r5, [r1]                        //    8  load x[1] from key
    strd        r6, r7, [sp]                    //    9  store (x[10], x[11]) to parked
    vmov        d6, r4, r8                      //    9  _halves[0] = (x[0], x[5])
    add         r10, r0, #1                     //   10  copied = x[8] + 1
    vmov        d7, r6, r11                     //   10  _halves[1] = (x[10], x[15])
    ldr         r6, [r1, #12]                   //   11  load x[4] from key
    vmov        d24, r10, r9                    //   11  _halves[4] = (copied, x[13])
    vmov        q8, q3                          //   12  copy (_halves[0], _halves[1])
    ldr         r10, [r1, #28]                  //   12  load x[14] from key
    vmov        d26, lr, r5                     //   13  _halves[6] = (x[12], x[1])
    ldr         r1, [r2]                        //   13  load x[6] from nonce
    ldr         r2, [r2, #4]                    //   14  load x[7] from nonce
    vmov        d27, r1, r7                     //   14  _halves[7] = (x[6], x[11])
    mov         r7, #0                          //   15  x[9] = 0
    vmov        d25, r12, r2                    //   15  _halves[5] = (x[2], x[7])
    vmov        d29, r10, r3                    //   16  _halves[3] = (x[14], x[3])
    vmov        d28, r6, r7                     //   16  _halves[2] = (x[4], x[9])
    vmov        q9, q12                         //   17  copy (_halves[4], _halves[5])
    strd        r10, r11, [sp, #8]              //   17  store (x[14], x[15]) to parked
    vmov        q10, q13                        //   18  copy (_halves[6], _halves[7])
    mov         r10, #5                         //   18  turns = 5
    vmov        q11, q14                        //   19  copy (_halves[2], _halves[3])
    str         r10, [sp, #32]                  //   19  spill turns
.Lsalsa20_head_of_two_rounds:                   // 120 cycles an iteration
    add         r10, r4, lr                     //    1  integer block, round 4n+1: sums = x[0] + x[12]
    add         r11, r8, r5                     //    1  integer block, round 4n+1: sums = x[5] + x[1]
    vadd.i32    q0, q8, q10                     //    2  block 0, round 4n+1: total = (_halves[0], _halves[1]) + (_halves[6], _halves[7])
    eor         r11, r7, r11, ror #25           //    3  integer block, round 4n+1: x[9] ^= sums >>> 25
    eor         r6, r6, r10, ror #25            //    3  integer block, round 4n+1: x[4] ^= sums >>> 25
    vshl.i32    q1, q0, #7                      //    4  block 0, round 4n+1: rotated = total << 7
    add         r7, r6, r4                      //    4  integer block, round 4n+1: sums = x[4] + x[0]
    vsra.u32    q1, q0, #25                     //    5  block 0, round 4n+1: rotated += total >> 25
    add         r10, r11, r8                    //    5  integer block, round 4n+1: sums = x[9] + x[5]
    eor         r0, r0, r7, ror #23             //    6  integer block, round 4n+1: x[8] ^= sums >>> 23
    add         r7, r0, r6                      //    7  integer block, round 4n+1: sums = x[8] + x[4]
    eor         r10, r9, r10, ror #23           //    7  integer block, round 4n+1: x[13] ^= sums >>> 23
    veor        q11, q11, q1                    //    8  block 0, round 4n+1: b = (_halves[2], _halves[3]) ^ rotated
    add         r9, r10, r11                    //    8  integer block, round 4n+1: sums = x[13] + x[9]
    vadd.i32    q0, q11, q8                     //    9  block 0, round 4n+1: total = b + (_halves[0], _halves[1])
    eor         lr, lr, r7, ror #19             //    9  integer block, round 4n+1: x[12] ^= sums >>> 19
    vext.8      q1, q11, q11, #12               //   10  block 0, round 4n+1: d = vext(b, b, 12)
    eor         r5, r5, r9, ror #19             //   10  integer block, round 4n+1: x[1] ^= sums >>> 19
    vshl.i32    q2, q0, #9                      //   11  block 0, round 4n+1: rotated = total << 9
    add         r7, r5, r10                     //   11  integer block, round 4n+1: sums = x[1] + x[13]
    vsra.u32    q2, q0, #23                     //   12  block 0, round 4n+1: rotated += total >> 23
    add         r9, lr, r0                      //   12  integer block, round 4n+1: sums = x[12] + x[8]
    eor         r7, r8, r7, ror #14             //   13  integer block, round 4n+1: x[5] ^= sums >>> 14
    eor         r4, r4, r9, ror #14             //   14  integer block, round 4n+1: x[0] ^= sums >>> 14
    strd        r6, r7, [sp, #24]               //   14  integer block, round 4n+1: store (x[4], x[5]) to parked
    veor        q9, q9, q2                      //   15  block 0, round 4n+1: c = (_halves[4], _halves[5]) ^ rotated
    ldrd        r8, r9, [sp]                    //   15  integer block, round 4n+1: load (x[10], x[11]) from parked
    vadd.i32    q11, q9, q11                    //   16  block 0, round 4n+1: total = c + b
    ldrd        r6, r7, [sp, #8]                //   16  integer block, round 4n+1: load (x[14], x[15]) from parked
    strd        r4, r5, [sp, #16]               //   17  integer block, round 4n+1: store (x[0], x[1]) to parked
    add         r5, r8, r1                      //   17  integer block, round 4n+1: sums = x[10] + x[6]
    vshl.i32    q0, q11, #13                    //   18  block 0, round 4n+1: rotated = total << 13
    add         r4, r7, r9                      //   18  integer block, round 4n+1: sums = x[15] + x[11]
    vsra.u32    q0, q11, #19                    //   19  block 0, round 4n+1: rotated += total >> 19
    eor         r4, r3, r4, ror #25             //   20  integer block, round 4n+1: x[3] ^= sums >>> 25
    eor         r6, r6, r5, ror #25             //   20  integer block, round 4n+1: x[14] ^= sums >>> 25
    add         r3, r4, r7                      //   21  integer block, round 4n+1: sums = x[3] + x[15]
    veor        q10, q10, q0                    //   22  block 0, round 4n+1: d = (_halves[6], _halves[7]) ^ rotated
    add         r5, r6, r8                      //   22  integer block, round 4n+1: sums = x[14] + x[10]
    vadd.i32    q11, q10, q9                    //   23  block 0, round 4n+1: total = d + c
    eor         r3, r2, r3, ror #23             //   23  integer block, round 4n+1: x[7] ^= sums >>> 23
    add         r2, r3, r4                      //   24  integer block, round 4n+1: sums = x[7] + x[3]
    vshl.i32    q0, q11, #18                    //   25  block 0, round 4n+1: rotated = total << 18
    eor         r12, r12, r5, ror #23           //   25  integer block, round 4n+1: x[2] ^= sums >>> 23
    vsra.u32    q0, q11, #14                    //   26  block 0, round 4n+1: rotated += total >> 14
    add         r5, r12, r6                     //   26  integer block, round 4n+1: sums = x[2] + x[14]
    vext.8      q10, q10, q10, #4               //   27  block 0, round 4n+1: b = vext(d, d, 4)
    eor         r9, r9, r2, ror #19             //   27  integer block, round 4n+1: x[11] ^= sums >>> 19
    add         r2, r9, r3                      //   28  integer block, round 4n+1: sums = x[11] + x[7]
    eor         r1, r1, r5, ror #19             //   28  integer block, round 4n+1: x[6] ^= sums >>> 19
    veor        q8, q8, q0                      //   29  block 0, round 4n+1: a = (_halves[0], _halves[1]) ^ rotated
    add         r5, r1, r12                     //   29  integer block, round 4n+1: sums = x[6] + x[2]
    vadd.i32    q11, q8, q1                     //   30  block 0, round 4n+2: total = a + d
    eor         r7, r7, r2, ror #14             //   30  integer block, round 4n+1: x[15] ^= sums >>> 14
    eor         r8, r8, r5, ror #14             //   31  integer block, round 4n+1: x[10] ^= sums >>> 14
    add         r2, r7, r6                      //   31  integer block, round 4n+2: sums = x[15] + x[14]
    vshl.i32    q0, q11, #7                     //   32  block 0, round 4n+2: rotated = total << 7
    add         r5, r8, r11                     //   32  integer block, round 4n+2: sums = x[10] + x[9]
    vsra.u32    q0, q11, #25                    //   33  block 0, round 4n+2: rotated += total >> 25
    eor         r9, r9, r5, ror #25             //   34  integer block, round 4n+2: x[11] ^= sums >>> 25
    eor         lr, lr, r2, ror #25             //   34  integer block, round 4n+2: x[12] ^= sums >>> 25
    vswp        d18, d19                        //   35  block 0, round 4n+1: low, high = vswp(c, c')
    add         r2, r9, r8                      //   35  integer block, round 4n+2: sums = x[11] + x[10]
    veor        q10, q10, q0                    //   36  block 0, round 4n+2: b ^= rotated
    add         r5, lr, r7                      //   36  integer block, round 4n+2: sums = x[12] + x[15]
    vadd.i32    q11, q10, q8                    //   37  block 0, round 4n+2: total = b + a
    eor         r0, r0, r2, ror #23             //   37  integer block, round 4n+2: x[8] ^= sums >>> 23
    add         r2, r0, r9                      //   38  integer block, round 4n+2: sums = x[8] + x[11]
    vshl.i32    q0, q11, #9                     //   39  block 0, round 4n+2: rotated = total << 9
    eor         r5, r10, r5, ror #23            //   39  integer block, round 4n+2: x[13] ^= sums >>> 23
    vsra.u32    q0, q11, #23                    //   40  block 0, round 4n+2: rotated += total >> 23
    add         r10, r5, lr                     //   40  integer block, round 4n+2: sums = x[13] + x[12]
    vext.8      q11, q10, q10, #12              //   41  block 0, round 4n+2: d = vext(b, b, 12)
    eor         r2, r11, r2, ror #19            //   41  integer block, round 4n+2: x[9] ^= sums >>> 19
    add         r11, r2, r0                     //   42  integer block, round 4n+2: sums = x[9] + x[8]
    eor         r6, r6, r10, ror #19            //   42  integer block, round 4n+2: x[14] ^= sums >>> 19
    veor        q9, q9, q0                      //   43  block 0, round 4n+2: c = (low, high) ^ rotated
    add         r10, r6, r5                     //   43  integer block, round 4n+2: sums = x[14] + x[13]
    vadd.i32    q10, q9, q10                    //   44  block 0, round 4n+2: total = c + b
    eor         r7, r7, r10, ror #14            //   45  integer block, round 4n+2: x[15] ^= sums >>> 14
    vshl.i32    q0, q10, #13                    //   46  block 0, round 4n+2: rotated = total << 13
    strd        r6, r7, [sp, #8]                //   46  integer block, round 4n+2: store (x[14], x[15]) to parked
    vsra.u32    q0, q10, #19                    //   47  block 0, round 4n+2: rotated += total >> 19
    ldrd        r6, r7, [sp, #24]               //   47  integer block, round 4n+2: load (x[4], x[5]) from parked
    eor         r8, r8, r11, ror #14            //   48  integer block, round 4n+2: x[10] ^= sums >>> 14
    ldrd        r10, r11, [sp, #16]             //   48  integer block, round 4n+2: load (x[0], x[1]) from parked
    strd        r8, r9, [sp]                    //   49  integer block, round 4n+2: store (x[10], x[11]) to parked
    add         r9, r7, r6                      //   49  integer block, round 4n+2: sums = x[5] + x[4]
    veor        q10, q1, q0                     //   50  block 0, round 4n+2: d ^= rotated
    add         r8, r10, r4                     //   50  integer block, round 4n+2: sums = x[0] + x[3]
    vadd.i32    q0, q10, q9                     //   51  block 0, round 4n+2: total = d + c
    eor         r1, r1, r9, ror #25             //   51  integer block, round 4n+2: x[6] ^= sums >>> 25
    eor         r11, r11, r8, ror #25           //   52  integer block, round 4n+2: x[1] ^= sums >>> 25
    add         r8, r1, r7                      //   52  integer block, round 4n+2: sums = x[6] + x[5]
    vshl.i32    q1, q0, #18                     //   53  block 0, round 4n+2: rotated = total << 18
    add         r9, r11, r10                    //   53  integer block, round 4n+2: sums = x[1] + x[0]
    vsra.u32    q1, q0, #14                     //   54  block 0, round 4n+2: rotated += total >> 14
    eor         r12, r12, r9, ror #23           //   55  integer block, round 4n+2: x[2] ^= sums >>> 23
    eor         r3, r3, r8, ror #23             //   55  integer block, round 4n+2: x[7] ^= sums >>> 23
    add         r9, r3, r1                      //   56  integer block, round 4n+2: sums = x[7] + x[6]
    add         r8, r12, r11                    //   56  integer block, round 4n+2: sums = x[2] + x[1]
    veor        q8, q8, q1                      //   57  block 0, round 4n+2: a ^= rotated
    vadd.i32    q0, q8, q11                     //   58  block 0, round 4n+3: total = a + d
    eor         r8, r4, r8, ror #19             //   58  integer block, round 4n+2: x[3] ^= sums >>> 19
    eor         r4, r6, r9, ror #19             //   59  integer block, round 4n+2: x[4] ^= sums >>> 19
    add         r6, r8, r12                     //   59  integer block, round 4n+2: sums = x[3] + x[2]
    vext.8      q10, q10, q10, #4               //   60  block 0, round 4n+2: b = vext(d, d, 4)
    add         r9, r4, r3                      //   60  integer block, round 4n+2: sums = x[4] + x[7]
    vshl.i32    q1, q0, #7                      //   61  block 0, round 4n+3: rotated = total << 7
    eor         r6, r10, r6, ror #14            //   61  integer block, round 4n+2: x[0] ^= sums >>> 14
    vsra.u32    q1, q0, #25                     //   62  block 0, round 4n+3: rotated += total >> 25
    add         r10, r6, lr                     //   62  integer block, round 4n+3: sums = x[0] + x[12]
    eor         r7, r7, r9, ror #14             //   63  integer block, round 4n+2: x[5] ^= sums >>> 14
    add         r9, r7, r11                     //   64  integer block, round 4n+3: sums = x[5] + x[1]
    eor         r10, r4, r10, ror #25           //   64  integer block, round 4n+3: x[4] ^= sums >>> 25
    veor        q10, q10, q1                    //   65  block 0, round 4n+3: b ^= rotated
    add         r4, r10, r6                     //   65  integer block, round 4n+3: sums = x[4] + x[0]
    vadd.i32    q0, q10, q8                     //   66  block 0, round 4n+3: total = b + a
    eor         r2, r2, r9, ror #25             //   66  integer block, round 4n+3: x[9] ^= sums >>> 25
    vswp        d18, d19                        //   67  block 0, round 4n+2: low, high = vswp(c, c')
    eor         r0, r0, r4, ror #23             //   67  integer block, round 4n+3: x[8] ^= sums >>> 23
    vshl.i32    q1, q0, #9                      //   68  block 0, round 4n+3: rotated = total << 9
    add         r9, r2, r7                      //   68  integer block, round 4n+3: sums = x[9] + x[5]
    vsra.u32    q1, q0, #23                     //   69  block 0, round 4n+3: rotated += total >> 23
    add         r4, r0, r10                     //   69  integer block, round 4n+3: sums = x[8] + x[4]
    vext.8      q0, q10, q10, #12               //   70  block 0, round 4n+3: d = vext(b, b, 12)
    eor         r9, r5, r9, ror #23             //   70  integer block, round 4n+3: x[13] ^= sums >>> 23
    add         r5, r9, r2                      //   71  integer block, round 4n+3: sums = x[13] + x[9]
    eor         lr, lr, r4, ror #19             //   71  integer block, round 4n+3: x[12] ^= sums >>> 19
    veor        q9, q9, q1                      //   72  block 0, round 4n+3: c = (low, high) ^ rotated
    add         r4, lr, r0                      //   72  integer block, round 4n+3: sums = x[12] + x[8]
    vadd.i32    q10, q9, q10                    //   73  block 0, round 4n+3: total = c + b
    eor         r5, r11, r5, ror #19            //   73  integer block, round 4n+3: x[1] ^= sums >>> 19
    eor         r4, r6, r4, ror #14             //   74  integer block, round 4n+3: x[0] ^= sums >>> 14
    add         r11, r5, r9                     //   74  integer block, round 4n+3: sums = x[1] + x[13]
    vshl.i32    q1, q10, #13                    //   75  block 0, round 4n+3: rotated = total << 13
    strd        r4, r5, [sp, #16]               //   75  integer block, round 4n+3: store (x[0], x[1]) to parked
    vsra.u32    q1, q10, #19                    //   76  block 0, round 4n+3: rotated += total >> 19
    ldrd        r4, r5, [sp]                    //   76  integer block, round 4n+3: load (x[10], x[11]) from parked
    eor         r11, r7, r11, ror #14           //   77  integer block, round 4n+3: x[5] ^= sums >>> 14
    ldrd        r6, r7, [sp, #8]                //   77  integer block, round 4n+3: load (x[14], x[15]) from parked
    strd        r10, r11, [sp, #24]             //   78  integer block, round 4n+3: store (x[4], x[5]) to parked
    add         r10, r4, r1                     //   78  integer block, round 4n+3: sums = x[10] + x[6]
    veor        q10, q11, q1                    //   79  block 0, round 4n+3: d ^= rotated
    add         r11, r7, r5                     //   79  integer block, round 4n+3: sums = x[15] + x[11]
    vadd.i32    q11, q10, q9                    //   80  block 0, round 4n+3: total = d + c
    eor         r10, r6, r10, ror #25           //   80  integer block, round 4n+3: x[14] ^= sums >>> 25
    add         r6, r10, r4                     //   81  integer block, round 4n+3: sums = x[14] + x[10]
    eor         r8, r8, r11, ror #25            //   81  integer block, round 4n+3: x[3] ^= sums >>> 25
    vshl.i32    q1, q11, #18                    //   82  block 0, round 4n+3: rotated = total << 18
    add         r11, r8, r7                     //   82  integer block, round 4n+3: sums = x[3] + x[15]
    vext.8      q10, q10, q10, #4               //   83  block 0, round 4n+3: b = vext(d, d, 4)
    eor         r12, r12, r6, ror #23           //   83  integer block, round 4n+3: x[2] ^= sums >>> 23
    eor         r6, r3, r11, ror #23            //   84  integer block, round 4n+3: x[7] ^= sums >>> 23
    add         r11, r12, r10                   //   84  integer block, round 4n+3: sums = x[2] + x[14]
    vsra.u32    q1, q11, #14                    //   85  block 0, round 4n+3: rotated += total >> 14
    add         r3, r6, r8                      //   85  integer block, round 4n+3: sums = x[7] + x[3]
    eor         r1, r1, r11, ror #19            //   86  integer block, round 4n+3: x[6] ^= sums >>> 19
    vswp        d18, d19                        //   86  block 0, round 4n+3: low, high = vswp(c, c')
    eor         r5, r5, r3, ror #19             //   87  integer block, round 4n+3: x[11] ^= sums >>> 19
    add         r3, r1, r12                     //   87  integer block, round 4n+3: sums = x[6] + x[2]
    veor        q8, q8, q1                      //   88  block 0, round 4n+3: a ^= rotated
    add         r11, r5, r6                     //   88  integer block, round 4n+3: sums = x[11] + x[7]
    vadd.i32    q11, q8, q0                     //   89  block 0, round 4n+4: total = a + d
    eor         r3, r4, r3, ror #14             //   89  integer block, round 4n+3: x[10] ^= sums >>> 14
    eor         r4, r7, r11, ror #14            //   90  integer block, round 4n+3: x[15] ^= sums >>> 14
    add         r11, r3, r2                     //   90  integer block, round 4n+4: sums = x[10] + x[9]
    vshl.i32    q1, q11, #7                     //   91  block 0, round 4n+4: rotated = total << 7
    add         r7, r4, r10                     //   91  integer block, round 4n+4: sums = x[15] + x[14]
    vsra.u32    q1, q11, #25                    //   92  block 0, round 4n+4: rotated += total >> 25
    eor         r11, r5, r11, ror #25           //   92  integer block, round 4n+4: x[11] ^= sums >>> 25
    eor         lr, lr, r7, ror #25             //   93  integer block, round 4n+4: x[12] ^= sums >>> 25
    add         r7, r11, r3                     //   93  integer block, round 4n+4: sums = x[11] + x[10]
    add         r5, lr, r4                      //   94  integer block, round 4n+4: sums = x[12] + x[15]
    veor        q10, q10, q1                    //   95  block 0, round 4n+4: b ^= rotated
    eor         r0, r0, r7, ror #23             //   95  integer block, round 4n+4: x[8] ^= sums >>> 23
    vadd.i32    q11, q10, q8                    //   96  block 0, round 4n+4: total = b + a
    add         r7, r0, r11                     //   96  integer block, round 4n+4: sums = x[8] + x[11]
    eor         r9, r9, r5, ror #23             //   97  integer block, round 4n+4: x[13] ^= sums >>> 23
    ldr         r5, [sp, #32]                   //   97  reload turns
    vshl.i32    q1, q11, #9                     //   98  block 0, round 4n+4: rotated = total << 9
    eor         r7, r2, r7, ror #19             //   98  integer block, round 4n+4: x[9] ^= sums >>> 19
    vsra.u32    q1, q11, #23                    //   99  block 0, round 4n+4: rotated += total >> 23
    add         r2, r9, lr                      //   99  integer block, round 4n+4: sums = x[13] + x[12]
    subs        r5, r5, #1                      //  100  integer block, round 4n+4: left = turns - 1
    str         r5, [sp, #32]                   //  100  spill left
    eor         r2, r10, r2, ror #19            //  101  integer block, round 4n+4: x[14] ^= sums >>> 19
    add         r10, r7, r0                     //  101  integer block, round 4n+4: sums = x[9] + x[8]
    veor        q9, q9, q1                      //  102  block 0, round 4n+4: c = (low, high) ^ rotated
    add         r5, r2, r9                      //  102  integer block, round 4n+4: sums = x[14] + x[13]
    eor         r10, r3, r10, ror #14           //  103  integer block, round 4n+4: x[10] ^= sums >>> 14
    strd        r10, r11, [sp]                  //  103  integer block, round 4n+4: store (x[10], x[11]) to parked
    vadd.i32    q11, q9, q10                    //  104  block 0, round 4n+4: total = c + b
    ldrd        r10, r11, [sp, #24]             //  104  integer block, round 4n+4: load (x[4], x[5]) from parked
    eor         r3, r4, r5, ror #14             //  105  integer block, round 4n+4: x[15] ^= sums >>> 14
    ldrd        r4, r5, [sp, #16]               //  105  integer block, round 4n+4: load (x[0], x[1]) from parked
    vshl.i32    q1, q11, #13                    //  106  block 0, round 4n+4: rotated = total << 13
    strd        r2, r3, [sp, #8]                //  106  integer block, round 4n+4: store (x[14], x[15]) to parked
    add         r3, r4, r8                      //  107  integer block, round 4n+4: sums = x[0] + x[3]
    add         r2, r11, r10                    //  107  integer block, round 4n+4: sums = x[5] + x[4]
    vsra.u32    q1, q11, #19                    //  108  block 0, round 4n+4: rotated += total >> 19
    eor         r5, r5, r3, ror #25             //  109  integer block, round 4n+4: x[1] ^= sums >>> 25
    eor         r1, r1, r2, ror #25             //  109  integer block, round 4n+4: x[6] ^= sums >>> 25
    add         r2, r1, r11                     //  110  integer block, round 4n+4: sums = x[6] + x[5]
    add         r3, r5, r4                      //  110  integer block, round 4n+4: sums = x[1] + x[0]
    veor        q11, q0, q1                     //  111  block 0, round 4n+4: d ^= rotated
    eor         r12, r12, r3, ror #23           //  112  integer block, round 4n+4: x[2] ^= sums >>> 23
    eor         r2, r6, r2, ror #23             //  112  integer block, round 4n+4: x[7] ^= sums >>> 23
    vadd.i32    q0, q11, q9                     //  113  block 0, round 4n+4: total = d + c
    add         r6, r2, r1                      //  113  integer block, round 4n+4: sums = x[7] + x[6]
    vext.8      q10, q10, q10, #12              //  114  block 0, round 4n+4: d = vext(b, b, 12)
    add         r3, r12, r5                     //  114  integer block, round 4n+4: sums = x[2] + x[1]
    vshl.i32    q1, q0, #18                     //  115  block 0, round 4n+4: rotated = total << 18
    eor         r6, r10, r6, ror #19            //  115  integer block, round 4n+4: x[4] ^= sums >>> 19
    vsra.u32    q1, q0, #14                     //  116  block 0, round 4n+4: rotated += total >> 14
    eor         r3, r8, r3, ror #19             //  116  integer block, round 4n+4: x[3] ^= sums >>> 19
    vext.8      q11, q11, q11, #4               //  117  block 0, round 4n+4: b = vext(d, d, 4)
    add         r8, r6, r2                      //  117  integer block, round 4n+4: sums = x[4] + x[7]
    add         r10, r3, r12                    //  118  integer block, round 4n+4: sums = x[3] + x[2]
    vswp        d18, d19                        //  118  block 0, round 4n+4: low, high = vswp(c, c')
    veor        q8, q8, q1                      //  119  block 0, round 4n+4: a ^= rotated
    eor         r8, r11, r8, ror #14            //  119  integer block, round 4n+4: x[5] ^= sums >>> 14
    eor         r4, r4, r10, ror #14            //  120  integer block, round 4n+4: x[0] ^= sums >>> 14
    bne         .Lsalsa20_head_of_two_rounds
.Lsalsa20_head_of_two_not_rounds:
.Lsalsa20_head_of_two_output:                   // 32 cycles
    vadd.i32    q0, q9, q12                     //    1  t = (low, high) + (_halves[4], _halves[5])
    sub         r0, r0, #1                      //    1  halves = x[8] - 1
    vmov        d18, r0, r9                     //    2  halves = (halves, x[13])
    vmov        d19, r12, r2                    //    2  halves = (x[2], x[7])
    vadd.i32    q11, q11, q14                   //    3  t = b + (_halves[2], _halves[3])
    ldr         r0, [sp, #4]                    //    3  load x[11] from parked
    vmov        d30, lr, r5                     //    4  halves = (x[12], x[1])
    vmov        d4, r6, r7                      //    4  halves = (x[4], x[9])
    vadd.i32    q1, q10, q13                    //    5  t = d + (_halves[6], _halves[7])
    ldr         r2, [sp, #36]                   //    5  reload out
    vadd.i32    q8, q8, q3                      //    6  t = a + (_halves[0], _halves[1])
    ldr         r12, [sp, #8]                   //    6  load x[14] from parked
    vmov.i64    q10, #0xffffffff00000000        //    7  odd = 0xffffffff00000000
    ldr         lr, [sp, #12]                   //    7  load x[15] from parked
    vmov        d31, r1, r0                     //    8  halves = (x[6], x[11])
    vmov        d5, r12, r3                     //    8  halves = (x[14], x[3])
    vbsl        q10, q1, q8                     //    9  first = first ? t : t'
    ldr         r0, [sp]                        //    9  load x[10] from parked
    vadd.i32    q12, q9, q12                    //   10  first_sums = halves + (_halves[4], _halves[5])
    mov         r1, r2                          //   10  copy out
    vmov        d19, r0, lr                     //   11  halves = (x[10], x[15])
    vmov        d18, r4, r8                     //   11  halves = (x[0], x[5])
    vadd.i32    q13, q15, q13                   //   12  first_sums = halves + (_halves[6], _halves[7])
    vadd.i32    q15, q2, q14                    //   13  first_sums = halves + (_halves[2], _halves[3])
    vmov.i64    q14, #0xffffffff00000000        //   14  odd = 0xffffffff00000000
    vadd.i32    q9, q9, q3                      //   15  first_sums = halves + (_halves[0], _halves[1])
    vmov.i64    q2, #0xffffffff00000000         //   16  odd = 0xffffffff00000000
    vbsl        q14, q13, q9                    //   17  first = first ? first_sums : first_sums'
    vbit        q13, q12, q2                    //   18  fourth = odd ? first_sums' : first_sums
    add         r0, r2, #64                     //   18  out += 64
    vmov.i64    q3, #0xffffffff00000000         //   19  odd = 0xffffffff00000000
    vbit        q12, q15, q2                    //   20  third = odd ? first_sums' : first_sums
    vbit        q15, q9, q2                     //   21  second = odd ? first_sums' : first_sums
    vswp        d29, d25                        //   22  (end0, end2), (end0, end2) = vswp(first, third)
    vswp        d31, d27                        //   22  (end1, end3), (end1, end3) = vswp(second, fourth)
    vbit        q1, q0, q3                      //   23  fourth = odd ? t' : t
    vbit        q0, q11, q3                     //   24  third = odd ? t' : t
    vst1.8      {d28-d31}, [r1:128]!            //   25  store (first, (end0, end2), second, (end1, end3)) to out
    vswp        d21, d1                         //   26  (end0, end2), (end0, end2) = vswp(first, third)
    vbit        q11, q8, q3                     //   27  second = odd ? t' : t
    vst1.8      {d24-d27}, [r1:128]!            //   28  store (third, (end0, end2), fourth, (end1, end3)) to out
    vswp        d23, d3                         //   29  (end1, end3), (end1, end3) = vswp(second, fourth)
    vst1.8      {d20-d23}, [r0:128]!            //   30  store (first, (end0, end2), second, (end1, end3)) to out
    vst1.8      {d0-d3}, [r0:128]!              //   32  store (third, (end0, end2), fourth, (end1, end3)) to out
.Lsalsa20_head_of_two_return:
    mov         r1, #0
    str         r1, [sp]
    str         r1, [sp, #4]
    str         r1, [sp, #8]
    str         r1, [sp, #12]
    str         r1, [sp, #16]
    str         r1, [sp, #20]
    str         r1, [sp, #24]
    str         r1, [sp, #28]
    str         r1, [sp, #32]
    str         r1, [sp, #36]
    add         sp, sp, #44
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(salsa20_head_of_two), . - CRYPTO_NAMESPACE(salsa20_head_of_two)

    .section    .note.GNU-stack, "", %progbits
