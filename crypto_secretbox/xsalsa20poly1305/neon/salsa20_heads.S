// Generated from kernels/arx/variants.py by `./do generate salsa20_heads`. Edit that file, not this one.
// Options: effort 0.5; core a8, hedged; 24 NEON registers; 24 NEON registers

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
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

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
    ldr         r5, [r2]                        //    1  load x[6] from nonce
    mov         r3, #0                          //    1  x[8] = 0
    ldr         r10, [r1, #4]                   //    2  load x[2] from key
    movw        r9, #0x2d32                     //    2  pair = 0x2d32
    mov         r4, #0                          //    3  x[8] = 0
    ldr         r7, [r1, #8]                    //    3  load x[3] from key
    ldr         r8, [r2, #4]                    //    4  load x[7] from nonce
    vmov        d16, r4, r3                     //    4  _halves[4] = (x[8], x[9])
    ldr         lr, [r1, #16]                   //    5  load x[11] from key
    vmov        d19, r10, r7                    //    6  _halves[1] = (x[2], x[3])
    movw        r12, #0x7865                    //    6  pair = 0x7865
    ldr         r6, [r1]                        //    6  load x[1] from key
    ldr         r11, [r1, #24]                  //    7  load x[13] from key
    vmov        d21, r5, r8                     //    8  _halves[3] = (x[6], x[7])
    str         r0, [sp, #68]                   //    8  spill out
    movt        r9, #0x7962                     //    8  x[10] = pair | 0x7962 << 16
    ldr         r2, [r1, #20]                   //    9  load x[12] from key
    movt        r12, #0x6170                    //    9  x[0] = pair | 0x6170 << 16
    str         r10, [sp, #4]                   //   10  store x[2] to parked
    vmov        d17, r9, lr                     //   10  _halves[5] = (x[10], x[11])
    ldr         r10, [r1, #28]                  //   11  load x[14] from key
    vmov        d22, r2, r11                    //   12  _halves[6] = (x[12], x[13])
    str         r7, [sp, #8]                    //   12  store x[3] to parked
    movw        r0, #0x6574                     //   12  pair = 0x6574
    ldr         r7, [r1, #12]                   //   13  load x[4] from key
    vmov        d18, r12, r6                    //   14  _halves[0] = (x[0], x[1])
    movw        r1, #0x646e                     //   14  pair = 0x646e
    str         r8, [sp, #20]                   //   14  store x[7] to parked
    movt        r1, #0x3320                     //   15  x[5] = pair | 0x3320 << 16
    mov         r8, #5                          //   15  t = 5
    vmov        d20, r7, r1                     //   16  _halves[2] = (x[4], x[5])
    str         r5, [sp, #16]                   //   16  store x[6] to parked
    movt        r0, #0x6b20                     //   17  x[15] = pair | 0x6b20 << 16
    str         r6, [sp]                        //   17  store x[1] to parked
    str         r8, [sp, #64]                   //   18  spill t
    vmov        d23, r10, r0                    //   18  _halves[7] = (x[14], x[15])
.Lsalsa20_head_of_one_rounds:                   // 91 cycles an iteration
    add         r8, r12, r2                     //    0  _sums[quarter] = x[0] + x[12]
    ldr         r5, [sp, #16]                   //    1  load x[6] from parked
    str         r5, [sp, #72]                   //    2  spill x[6]
    eor         r6, r7, r8, ror #25             //    2  x[4] ^= _sums[quarter] >>> 25
    ldr         r8, [sp]                        //    3  load x[1] from parked
    add         r7, r6, r12                     //    3  _sums[quarter] = x[4] + x[0]
    add         r5, r9, r5                      //    4  _sums[quarter] = x[10] + x[6]
    str         r6, [sp, #12]                   //    4  store x[4] to parked
    eor         r4, r4, r7, ror #23             //    5  x[8] ^= _sums[quarter] >>> 23
    add         r7, r1, r8                      //    5  _sums[quarter] = x[5] + x[1]
    eor         r5, r10, r5, ror #25            //    6  x[14] ^= _sums[quarter] >>> 25
    add         r10, r0, lr                     //    6  _sums[quarter] = x[15] + x[11]
    eor         r7, r3, r7, ror #25             //    7  x[9] ^= _sums[quarter] >>> 25
    add         r3, r4, r6                      //    7  _sums[quarter] = x[8] + x[4]
    add         r6, r7, r1                      //    8  _sums[quarter] = x[9] + x[5]
    str         r4, [sp, #24]                   //    8  store x[8] to parked
    eor         r3, r2, r3, ror #19             //    9  x[12] ^= _sums[quarter] >>> 19
    str         r7, [sp, #28]                   //    9  store x[9] to parked
    eor         r11, r11, r6, ror #23           //   10  x[13] ^= _sums[quarter] >>> 23
    str         r3, [sp, #32]                   //   10  store x[12] to parked
    add         r3, r3, r4                      //   11  _sums[quarter] = x[12] + x[8]
    ldr         r2, [sp, #8]                    //   11  load x[3] from parked
    str         r11, [sp, #36]                  //   12  store x[13] to parked
    add         r4, r11, r7                     //   12  _sums[quarter] = x[13] + x[9]
    add         r7, r5, r9                      //   13  _sums[quarter] = x[14] + x[10]
    ldr         r6, [sp, #4]                    //   13  load x[2] from parked
    eor         r3, r12, r3, ror #14            //   14  x[0] ^= _sums[quarter] >>> 14
    ldr         r12, [sp, #20]                  //   14  load x[7] from parked
    eor         r4, r8, r4, ror #19             //   15  x[1] ^= _sums[quarter] >>> 19
    ldr         r8, [sp, #72]                   //   15  reload x[6]
    eor         r10, r2, r10, ror #25           //   16  x[3] ^= _sums[quarter] >>> 25
    eor         r7, r6, r7, ror #23             //   16  x[2] ^= _sums[quarter] >>> 23
    add         r2, r4, r11                     //   17  _sums[quarter] = x[1] + x[13]
    str         r5, [sp, #72]                   //   17  spill x[14]
    add         r11, r7, r5                     //   18  _sums[quarter] = x[2] + x[14]
    ldr         r6, [sp, #12]                   //   18  load x[4] from parked
    eor         r5, r1, r2, ror #14             //   19  x[5] ^= _sums[quarter] >>> 14
    add         r1, r3, r10                     //   19  _sums[quarter] = x[0] + x[3]
    eor         r2, r8, r11, ror #19            //   20  x[6] ^= _sums[quarter] >>> 19
    add         r8, r10, r0                     //   20  _sums[quarter] = x[3] + x[15]
    eor         r11, r4, r1, ror #25            //   21  x[1] ^= _sums[quarter] >>> 25
    add         r4, r2, r7                      //   21  _sums[quarter] = x[6] + x[2]
    eor         r12, r12, r8, ror #23           //   22  x[7] ^= _sums[quarter] >>> 23
    add         r8, r5, r6                      //   22  _sums[quarter] = x[5] + x[4]
    add         r1, r11, r3                     //   23  _sums[quarter] = x[1] + x[0]
    eor         r4, r9, r4, ror #14             //   23  x[10] ^= _sums[quarter] >>> 14
    add         r9, r12, r10                    //   24  _sums[quarter] = x[7] + x[3]
    eor         r8, r2, r8, ror #25             //   24  x[6] ^= _sums[quarter] >>> 25
    str         r8, [sp, #16]                   //   25  store x[6] to parked
    add         r2, r8, r5                      //   25  _sums[quarter] = x[6] + x[5]
    eor         r1, r7, r1, ror #23             //   26  x[2] ^= _sums[quarter] >>> 23
    ldr         r7, [sp, #72]                   //   26  reload x[14]
    eor         lr, lr, r9, ror #19             //   27  x[11] ^= _sums[quarter] >>> 19
    str         r11, [sp]                       //   27  store x[1] to parked
    eor         r2, r12, r2, ror #23            //   28  x[7] ^= _sums[quarter] >>> 23
    str         r2, [sp, #20]                   //   28  store x[7] to parked
    add         r9, r2, r8                      //   29  _sums[quarter] = x[7] + x[6]
    add         r8, lr, r12                     //   29  _sums[quarter] = x[11] + x[7]
    add         r12, r1, r11                    //   30  _sums[quarter] = x[2] + x[1]
    ldr         r11, [sp, #28]                  //   30  load x[9] from parked
    eor         r6, r6, r9, ror #19             //   31  x[4] ^= _sums[quarter] >>> 19
    eor         r8, r0, r8, ror #14             //   31  x[15] ^= _sums[quarter] >>> 14
    add         r0, r8, r7                      //   32  _sums[quarter] = x[15] + x[14]
    ldr         r9, [sp, #32]                   //   32  load x[12] from parked
    add         r2, r6, r2                      //   33  _sums[quarter] = x[4] + x[7]
    eor         r12, r10, r12, ror #19          //   33  x[3] ^= _sums[quarter] >>> 19
    str         r1, [sp, #4]                    //   34  store x[2] to parked
    add         r10, r4, r11                    //   34  _sums[quarter] = x[10] + x[9]
    eor         r5, r5, r2, ror #14             //   35  x[5] ^= _sums[quarter] >>> 14
    add         r2, r12, r1                     //   35  _sums[quarter] = x[3] + x[2]
    eor         lr, lr, r10, ror #25            //   36  x[11] ^= _sums[quarter] >>> 25
    ldr         r10, [sp, #36]                  //   36  load x[13] from parked
    eor         r9, r9, r0, ror #25             //   37  x[12] ^= _sums[quarter] >>> 25
    ldr         r1, [sp, #24]                   //   37  load x[8] from parked
    add         r0, lr, r4                      //   38  _sums[quarter] = x[11] + x[10]
    eor         r2, r3, r2, ror #14             //   38  x[0] ^= _sums[quarter] >>> 14
    add         r3, r9, r8                      //   39  _sums[quarter] = x[12] + x[15]
    str         r12, [sp, #8]                   //   39  store x[3] to parked
    ldr         r12, [sp]                       //   40  load x[1] from parked
    eor         r0, r1, r0, ror #23             //   40  x[8] ^= _sums[quarter] >>> 23
    add         r1, r2, r9                      //   41  _sums[quarter] = x[0] + x[12]
    str         lr, [sp, #72]                   //   41  spill x[11]
    add         lr, r0, lr                      //   42  _sums[quarter] = x[8] + x[11]
    eor         r3, r10, r3, ror #23            //   42  x[13] ^= _sums[quarter] >>> 23
    add         r10, r5, r12                    //   43  _sums[quarter] = x[5] + x[1]
    eor         r1, r6, r1, ror #25             //   43  x[4] ^= _sums[quarter] >>> 25
    eor         r11, r11, lr, ror #19           //   44  x[9] ^= _sums[quarter] >>> 19
    add         lr, r1, r2                      //   44  _sums[quarter] = x[4] + x[0]
    add         r6, r3, r9                      //   45  _sums[quarter] = x[13] + x[12]
    str         r1, [sp, #12]                   //   45  store x[4] to parked
    eor         r10, r11, r10, ror #25          //   46  x[9] ^= _sums[quarter] >>> 25
    eor         lr, r0, lr, ror #23             //   46  x[8] ^= _sums[quarter] >>> 23
    add         r0, r11, r0                     //   47  _sums[quarter] = x[9] + x[8]
    eor         r7, r7, r6, ror #19             //   47  x[14] ^= _sums[quarter] >>> 19
    add         r6, r10, r5                     //   48  _sums[quarter] = x[9] + x[5]
    ldr         r11, [sp, #16]                  //   48  load x[6] from parked
    eor         r4, r4, r0, ror #14             //   49  x[10] ^= _sums[quarter] >>> 14
    add         r1, lr, r1                      //   49  _sums[quarter] = x[8] + x[4]
    eor         r6, r3, r6, ror #23             //   50  x[13] ^= _sums[quarter] >>> 23
    str         r10, [sp, #28]                  //   50  store x[9] to parked
    add         r10, r6, r10                    //   51  _sums[quarter] = x[13] + x[9]
    add         r3, r7, r3                      //   51  _sums[quarter] = x[14] + x[13]
    str         r6, [sp, #36]                   //   52  store x[13] to parked
    add         r0, r4, r11                     //   52  _sums[quarter] = x[10] + x[6]
    eor         r8, r8, r3, ror #14             //   53  x[15] ^= _sums[quarter] >>> 14
    eor         r3, r9, r1, ror #19             //   53  x[12] ^= _sums[quarter] >>> 19
    eor         r1, r12, r10, ror #19           //   54  x[1] ^= _sums[quarter] >>> 19
    str         r3, [sp, #32]                   //   54  store x[12] to parked
    add         r12, r3, lr                     //   55  _sums[quarter] = x[12] + x[8]
    ldr         r9, [sp, #4]                    //   55  load x[2] from parked
    eor         r3, r7, r0, ror #25             //   56  x[14] ^= _sums[quarter] >>> 25
    ldr         r10, [sp, #72]                  //   56  reload x[11]
    eor         r12, r2, r12, ror #14           //   57  x[0] ^= _sums[quarter] >>> 14
    add         r2, r3, r4                      //   57  _sums[quarter] = x[14] + x[10]
    add         r7, r1, r6                      //   58  _sums[quarter] = x[1] + x[13]
    ldr         r0, [sp, #8]                    //   58  load x[3] from parked
    add         r6, r8, r10                     //   59  _sums[quarter] = x[15] + x[11]
    str         r3, [sp, #72]                   //   59  spill x[14]
    eor         r2, r9, r2, ror #23             //   60  x[2] ^= _sums[quarter] >>> 23
    str         lr, [sp, #24]                   //   60  store x[8] to parked
    add         r3, r2, r3                      //   61  _sums[quarter] = x[2] + x[14]
    eor         r0, r0, r6, ror #25             //   61  x[3] ^= _sums[quarter] >>> 25
    ldr         lr, [sp, #20]                   //   62  load x[7] from parked
    add         r6, r12, r0                     //   62  _sums[quarter] = x[0] + x[3]
    eor         r9, r5, r7, ror #14             //   63  x[5] ^= _sums[quarter] >>> 14
    add         r7, r0, r8                      //   63  _sums[quarter] = x[3] + x[15]
    eor         r5, r11, r3, ror #19            //   64  x[6] ^= _sums[quarter] >>> 19
    eor         r3, r1, r6, ror #25             //   64  x[1] ^= _sums[quarter] >>> 25
    eor         r1, lr, r7, ror #23             //   65  x[7] ^= _sums[quarter] >>> 23
    add         r7, r3, r12                     //   65  _sums[quarter] = x[1] + x[0]
    ldr         r11, [sp, #12]                  //   66  load x[4] from parked
    add         r6, r5, r2                      //   66  _sums[quarter] = x[6] + x[2]
    add         lr, r1, r0                      //   67  _sums[quarter] = x[7] + x[3]
    eor         r7, r2, r7, ror #23             //   67  x[2] ^= _sums[quarter] >>> 23
    str         r7, [sp, #4]                    //   68  store x[2] to parked
    add         r2, r9, r11                     //   68  _sums[quarter] = x[5] + x[4]
    eor         lr, r10, lr, ror #19            //   69  x[11] ^= _sums[quarter] >>> 19
    eor         r10, r5, r2, ror #25            //   70  x[6] ^= _sums[quarter] >>> 25
    add         r2, r7, r3                      //   70  _sums[quarter] = x[2] + x[1]
    add         r5, lr, r1                      //   71  _sums[quarter] = x[11] + x[7]
    str         r3, [sp]                        //   71  store x[1] to parked
    ldr         r3, [sp, #28]                   //   72  load x[9] from parked
    eor         r2, r0, r2, ror #19             //   72  x[3] ^= _sums[quarter] >>> 19
    eor         r8, r8, r5, ror #14             //   73  x[15] ^= _sums[quarter] >>> 14
    str         r10, [sp, #16]                  //   73  store x[6] to parked
    add         r0, r10, r9                     //   74  _sums[quarter] = x[6] + x[5]
    eor         r5, r4, r6, ror #14             //   74  x[10] ^= _sums[quarter] >>> 14
    ldr         r6, [sp, #72]                   //   75  reload x[14]
    add         r4, r5, r3                      //   75  _sums[quarter] = x[10] + x[9]
    str         r2, [sp, #8]                    //   76  store x[3] to parked
    add         r7, r2, r7                      //   76  _sums[quarter] = x[3] + x[2]
    add         r2, r8, r6                      //   77  _sums[quarter] = x[15] + x[14]
    eor         lr, lr, r4, ror #25             //   77  x[11] ^= _sums[quarter] >>> 25
    ldr         r4, [sp, #32]                   //   78  load x[12] from parked
    eor         r12, r12, r7, ror #14           //   78  x[0] ^= _sums[quarter] >>> 14
    eor         r1, r1, r0, ror #23             //   79  x[7] ^= _sums[quarter] >>> 23
    ldr         r0, [sp, #24]                   //   79  load x[8] from parked
    add         r7, r1, r10                     //   80  _sums[quarter] = x[7] + x[6]
    ldr         r10, [sp, #36]                  //   80  load x[13] from parked
    eor         r2, r4, r2, ror #25             //   81  x[12] ^= _sums[quarter] >>> 25
    add         r4, lr, r5                      //   81  _sums[quarter] = x[11] + x[10]
    eor         r7, r11, r7, ror #19            //   82  x[4] ^= _sums[quarter] >>> 19
    add         r11, r2, r8                     //   82  _sums[quarter] = x[12] + x[15]
    str         r1, [sp, #20]                   //   83  store x[7] to parked
    eor         r4, r0, r4, ror #23             //   83  x[8] ^= _sums[quarter] >>> 23
    add         r0, r4, lr                      //   84  _sums[quarter] = x[8] + x[11]
    eor         r11, r10, r11, ror #23          //   84  x[13] ^= _sums[quarter] >>> 23
    add         r1, r7, r1                      //   85  _sums[quarter] = x[4] + x[7]
    add         r10, r11, r2                    //   85  _sums[quarter] = x[13] + x[12]
    eor         r3, r3, r0, ror #19             //   86  x[9] ^= _sums[quarter] >>> 19
    ldr         r0, [sp, #64]                   //   86  reload t
    eor         r1, r9, r1, ror #14             //   87  x[5] ^= _sums[quarter] >>> 14
    eor         r10, r6, r10, ror #19           //   87  x[14] ^= _sums[quarter] >>> 19
    add         r6, r10, r11                    //   88  _sums[quarter] = x[14] + x[13]
    add         r9, r3, r4                      //   88  _sums[quarter] = x[9] + x[8]
    subs        r0, r0, #1                      //   89  left = t - 1
    str         r0, [sp, #64]                   //   89  spill left
    eor         r0, r8, r6, ror #14             //   90  x[15] ^= _sums[quarter] >>> 14
    eor         r9, r5, r9, ror #14             //   90  x[10] ^= _sums[quarter] >>> 14
    bne         .Lsalsa20_head_of_one_rounds
.Lsalsa20_head_of_one_not_rounds:
.Lsalsa20_head_of_one_output:                   // 19 cycles
    ldr         r5, [sp, #8]                    //    1  load x[3] from parked
    vmov        d25, r9, lr                     //    1  halves = (x[10], x[11])
    ldr         lr, [sp, #16]                   //    2  load x[6] from parked
    vmov        d24, r4, r3                     //    3  halves = (x[8], x[9])
    ldr         r3, [sp]                        //    3  load x[1] from parked
    vadd.i32    q8, q12, q8                     //    5  t = halves + (_halves[4], _halves[5])
    ldr         r4, [sp, #4]                    //    4  load x[2] from parked
    vmov        d24, r12, r3                    //    5  halves = (x[0], x[1])
    ldr         r3, [sp, #20]                   //    5  load x[7] from parked
    vmov        d26, r7, r1                     //    7  halves = (x[4], x[5])
    vmov        d25, r4, r5                     //    9  halves = (x[2], x[3])
    ldr         r1, [sp, #68]                   //    7  reload out
    vadd.i32    q12, q12, q9                    //   11  t = halves + (_halves[0], _halves[1])
    vmov        d27, lr, r3                     //   11  halves = (x[6], x[7])
    vadd.i32    q13, q13, q10                   //   13  t = halves + (_halves[2], _halves[3])
    vmov        d19, r10, r0                    //   13  halves = (x[14], x[15])
    vmov        d18, r2, r11                    //   15  halves = (x[12], x[13])
    vadd.i32    q9, q9, q11                     //   17  t = halves + (_halves[6], _halves[7])
    vst1.8      {d24-d27}, [r1:128]!            //   17  store t to out
    vst1.8      {d16-d19}, [r1:128]!            //   19  store t to out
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
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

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
.Lsalsa20_head_of_two_entry:                    // 21 cycles
    movw        r10, #0x6574                    //    1  pair = 0x6574
    ldr         r4, [r1, #4]                    //    1  load x[2] from key
    movw        r12, #0x2d32                    //    2  pair = 0x2d32
    ldr         r9, [r1, #8]                    //    2  load x[3] from key
    movt        r10, #0x6b20                    //    3  x[15] = pair | 0x6b20 << 16
    ldr         r7, [r1]                        //    3  load x[1] from key
    movt        r12, #0x7962                    //    4  x[10] = pair | 0x7962 << 16
    ldr         r11, [r1, #28]                  //    4  load x[14] from key
    ldr         r3, [r1, #12]                   //    5  load x[4] from key
    vmov        d27, r12, r10                   //    5  _halves[1] = (x[10], x[15])
    movw        r8, #0x646e                     //    6  pair = 0x646e
    ldr         r5, [r2]                        //    6  load x[6] from nonce
    ldr         r6, [r2, #4]                    //    7  load x[7] from nonce
    vmov        d7, r11, r9                     //    7  _halves[3] = (x[14], x[3])
    ldr         lr, [r1, #16]                   //    8  load x[11] from key
    movt        r8, #0x3320                     //    8  x[5] = pair | 0x3320 << 16
    vmov        d29, r4, r6                     //    9  _halves[5] = (x[2], x[7])
    str         r12, [sp]                       //    9  store x[10] to parked
    str         r0, [sp, #36]                   //   10  spill out
    movw        r12, #0x7865                    //   10  pair = 0x7865
    movt        r12, #0x6170                    //   11  x[0] = pair | 0x6170 << 16
    vmov        d31, r5, lr                     //   11  _halves[7] = (x[6], x[11])
    ldr         r0, [r1, #24]                   //   12  load x[13] from key
    vmov        d26, r12, r8                    //   13  _halves[0] = (x[0], x[5])
    mov         r2, #0                          //   13  x[9] = 0
    str         lr, [sp, #4]                    //   13  store x[11] to parked
    vmov        q8, q13                         //   15  copy (_halves[0], _halves[1])
    vmov        d6, r3, r2                      //   15  _halves[2] = (x[4], x[9])
    mov         lr, #10                         //   15  turns = 10
    ldr         r1, [r1, #20]                   //   15  load x[12] from key
    str         r10, [sp, #12]                  //   16  store x[15] to parked
    mov         r10, #0                         //   16  x[9] = 0
    vmov        d30, r1, r7                     //   17  _halves[6] = (x[12], x[1])
    vmov        q9, q3                          //   18  copy (_halves[2], _halves[3])
    str         r11, [sp, #8]                   //   18  store x[14] to parked
    add         r11, r10, #1                    //   18  copied = x[8] + 1
    vmov        d28, r11, r0                    //   19  _halves[4] = (copied, x[13])
    vmov        q10, q15                        //   20  copy (_halves[6], _halves[7])
    str         lr, [sp, #32]                   //   20  spill turns
    vmov        q11, q14                        //   21  copy (_halves[4], _halves[5])
.Lsalsa20_head_of_two_rounds:                   // 70 cycles an iteration
    add         lr, r12, r1                     //    1  integer block, round 2n+1: sums = x[0] + x[12]
    vadd.i32    q0, q8, q10                     //    1  block 0, round 2n+1: total = (_halves[0], _halves[1]) + (_halves[6], _halves[7])
    add         r11, r8, r7                     //    2  integer block, round 2n+1: sums = x[5] + x[1]
    vshl.i32    q1, q0, #7                      //    4  block 0, round 2n+1: x[1] = total << 7
    vshr.u32    q0, q0, #25                     //    5  block 0, round 2n+1: x[1] = total >> 25
    veor        q9, q9, q1                      //    6  block 0, round 2n+1: x[1] = (_halves[2], _halves[3]) ^ x[1]
    eor         lr, r3, lr, ror #25             //    4  integer block, round 2n+1: x[4] ^= sums >>> 25
    eor         r2, r2, r11, ror #25            //    4  integer block, round 2n+1: x[9] ^= sums >>> 25
    add         r11, lr, r12                    //    5  integer block, round 2n+1: sums = x[4] + x[0]
    add         r3, r2, r8                      //    5  integer block, round 2n+1: sums = x[9] + x[5]
    veor        q9, q9, q0                      //    8  block 0, round 2n+1: b = x[1] ^ x[1]'
    str         lr, [sp, #24]                   //    6  integer block, round 2n+1: store x[4] to parked
    eor         r3, r0, r3, ror #23             //    7  integer block, round 2n+1: x[13] ^= sums >>> 23
    eor         r10, r10, r11, ror #23          //    7  integer block, round 2n+1: x[8] ^= sums >>> 23
    add         r11, r3, r2                     //    8  integer block, round 2n+1: sums = x[13] + x[9]
    add         r0, r10, lr                     //    8  integer block, round 2n+1: sums = x[8] + x[4]
    vadd.i32    q0, q9, q8                      //   10  block 0, round 2n+1: total = b + (_halves[0], _halves[1])
    ldr         lr, [sp]                        //    9  integer block, round 2n+1: load x[10] from parked
    eor         r11, r7, r11, ror #19           //   10  integer block, round 2n+1: x[1] ^= sums >>> 19
    vext.8      q1, q9, q9, #12                 //   11  block 0, round 2n+1: d = vext(b, b, 12)
    vshl.i32    q2, q0, #9                      //   13  block 0, round 2n+1: x[2] = total << 9
    eor         r1, r1, r0, ror #19             //   11  integer block, round 2n+1: x[12] ^= sums >>> 19
    add         r0, r1, r10                     //   12  integer block, round 2n+1: sums = x[12] + x[8]
    add         r7, lr, r5                      //   12  integer block, round 2n+1: sums = x[10] + x[6]
    vshr.u32    q0, q0, #23                     //   14  block 0, round 2n+1: x[2] = total >> 23
    veor        q11, q11, q2                    //   15  block 0, round 2n+1: x[2] = (_halves[4], _halves[5]) ^ x[2]
    eor         r0, r12, r0, ror #14            //   14  integer block, round 2n+1: x[0] ^= sums >>> 14
    ldr         r12, [sp, #8]                   //   14  integer block, round 2n+1: load x[14] from parked
    veor        q11, q11, q0                    //   17  block 0, round 2n+1: c = x[2] ^ x[2]'
    str         r11, [sp, #20]                  //   15  integer block, round 2n+1: store x[1] to parked
    add         r11, r11, r3                    //   16  integer block, round 2n+1: sums = x[1] + x[13]
    vadd.i32    q9, q11, q9                     //   19  block 0, round 2n+1: total = c + b
    eor         r7, r12, r7, ror #25            //   17  integer block, round 2n+1: x[14] ^= sums >>> 25
    str         r0, [sp, #16]                   //   17  integer block, round 2n+1: store x[0] to parked
    ldr         r0, [sp, #12]                   //   18  integer block, round 2n+1: load x[15] from parked
    vshl.i32    q0, q9, #13                     //   22  block 0, round 2n+1: x[3] = total << 13
    eor         r11, r8, r11, ror #14           //   19  integer block, round 2n+1: x[5] ^= sums >>> 14
    add         r12, r7, lr                     //   19  integer block, round 2n+1: sums = x[14] + x[10]
    vshr.u32    q9, q9, #19                     //   23  block 0, round 2n+1: x[3] = total >> 19
    veor        q10, q10, q0                    //   24  block 0, round 2n+1: x[3] = (_halves[6], _halves[7]) ^ x[3]
    veor        q9, q10, q9                     //   26  block 0, round 2n+1: d = x[3] ^ x[3]'
    str         r11, [sp, #28]                  //   21  integer block, round 2n+1: store x[5] to parked
    vadd.i32    q10, q9, q11                    //   28  block 0, round 2n+1: total = d + c
    ldr         r11, [sp, #4]                   //   22  integer block, round 2n+1: load x[11] from parked
    vshl.i32    q0, q10, #18                    //   31  block 0, round 2n+1: x[0] = total << 18
    add         r8, r0, r11                     //   24  integer block, round 2n+1: sums = x[15] + x[11]
    vshr.u32    q10, q10, #14                   //   32  block 0, round 2n+1: x[0] = total >> 14
    eor         r4, r4, r12, ror #23            //   25  integer block, round 2n+1: x[2] ^= sums >>> 23
    eor         r12, r9, r8, ror #25            //   26  integer block, round 2n+1: x[3] ^= sums >>> 25
    veor        q8, q8, q0                      //   33  block 0, round 2n+1: x[0] = (_halves[0], _halves[1]) ^ x[0]
    add         r9, r12, r0                     //   27  integer block, round 2n+1: sums = x[3] + x[15]
    veor        q8, q8, q10                     //   35  block 0, round 2n+1: a = x[0] ^ x[0]'
    add         r8, r4, r7                      //   28  integer block, round 2n+1: sums = x[2] + x[14]
    vadd.i32    q10, q8, q1                     //   37  block 0, round 2n+2: total = a + d
    eor         r6, r6, r9, ror #23             //   29  integer block, round 2n+1: x[7] ^= sums >>> 23
    eor         r9, r5, r8, ror #19             //   30  integer block, round 2n+1: x[6] ^= sums >>> 19
    add         r5, r6, r12                     //   30  integer block, round 2n+1: sums = x[7] + x[3]
    add         r8, r9, r4                      //   31  integer block, round 2n+1: sums = x[6] + x[2]
    vext.8      q9, q9, q9, #4                  //   37  block 0, round 2n+1: b = vext(d, d, 4)
    eor         r11, r11, r5, ror #19           //   32  integer block, round 2n+1: x[11] ^= sums >>> 19
    add         r5, r11, r6                     //   33  integer block, round 2n+1: sums = x[11] + x[7]
    eor         lr, lr, r8, ror #14             //   33  integer block, round 2n+1: x[10] ^= sums >>> 14
    add         r8, lr, r2                      //   34  integer block, round 2n+2: sums = x[10] + x[9]
    eor         r5, r0, r5, ror #14             //   35  integer block, round 2n+1: x[15] ^= sums >>> 14
    ldr         r0, [sp, #32]                   //   35  reload turns
    eor         r11, r11, r8, ror #25           //   36  integer block, round 2n+2: x[11] ^= sums >>> 25
    add         r8, r5, r7                      //   36  integer block, round 2n+2: sums = x[15] + x[14]
    vshl.i32    q0, q10, #7                     //   40  block 0, round 2n+2: x[1] = total << 7
    vshr.u32    q10, q10, #25                   //   41  block 0, round 2n+2: x[1] = total >> 25
    subs        r0, r0, #1                      //   38  integer block, round 2n+2: left = turns - 1
    str         r11, [sp, #4]                   //   38  integer block, round 2n+2: store x[11] to parked
    str         r0, [sp, #32]                   //   39  spill left
    veor        q9, q9, q0                      //   42  block 0, round 2n+2: x[1] = b ^ x[1]
    veor        q9, q9, q10                     //   44  block 0, round 2n+2: b = x[1] ^ x[1]'
    vadd.i32    q10, q9, q8                     //   46  block 0, round 2n+2: total = b + a
    eor         r1, r1, r8, ror #25             //   41  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         r0, r11, lr                     //   41  integer block, round 2n+2: sums = x[11] + x[10]
    add         r8, r1, r5                      //   42  integer block, round 2n+2: sums = x[12] + x[15]
    vswp        d22, d23                        //   46  block 0, round 2n+1: low, high = vswp(c, c')
    eor         r10, r10, r0, ror #23           //   43  integer block, round 2n+2: x[8] ^= sums >>> 23
    vshl.i32    q0, q10, #9                     //   49  block 0, round 2n+2: x[2] = total << 9
    add         r11, r10, r11                   //   44  integer block, round 2n+2: sums = x[8] + x[11]
    eor         r0, r3, r8, ror #23             //   44  integer block, round 2n+2: x[13] ^= sums >>> 23
    add         r8, r0, r1                      //   45  integer block, round 2n+2: sums = x[13] + x[12]
    ldr         r3, [sp, #24]                   //   45  integer block, round 2n+2: load x[4] from parked
    vshr.u32    q10, q10, #23                   //   50  block 0, round 2n+2: x[2] = total >> 23
    eor         r8, r7, r8, ror #19             //   47  integer block, round 2n+2: x[14] ^= sums >>> 19
    add         r7, r8, r0                      //   48  integer block, round 2n+2: sums = x[14] + x[13]
    eor         r2, r2, r11, ror #19            //   48  integer block, round 2n+2: x[9] ^= sums >>> 19
    ldr         r11, [sp, #16]                  //   49  integer block, round 2n+2: load x[0] from parked
    veor        q11, q11, q0                    //   51  block 0, round 2n+2: x[2] = (low, high) ^ x[2]
    str         r8, [sp, #8]                    //   50  integer block, round 2n+2: store x[14] to parked
    add         r8, r2, r10                     //   50  integer block, round 2n+2: sums = x[9] + x[8]
    eor         r7, r5, r7, ror #14             //   51  integer block, round 2n+2: x[15] ^= sums >>> 14
    veor        q11, q11, q10                   //   53  block 0, round 2n+2: c = x[2] ^ x[2]'
    vadd.i32    q10, q11, q9                    //   55  block 0, round 2n+2: total = c + b
    ldr         r5, [sp, #20]                   //   52  integer block, round 2n+2: load x[1] from parked
    eor         r8, lr, r8, ror #14             //   53  integer block, round 2n+2: x[10] ^= sums >>> 14
    add         lr, r11, r12                    //   53  integer block, round 2n+2: sums = x[0] + x[3]
    vshl.i32    q0, q10, #13                    //   58  block 0, round 2n+2: x[3] = total << 13
    vshr.u32    q10, q10, #19                   //   59  block 0, round 2n+2: x[3] = total >> 19
    veor        q0, q1, q0                      //   60  block 0, round 2n+2: x[3] = d ^ x[3]
    str         r7, [sp, #12]                   //   55  integer block, round 2n+2: store x[15] to parked
    eor         r7, r5, lr, ror #25             //   56  integer block, round 2n+2: x[1] ^= sums >>> 25
    ldr         lr, [sp, #28]                   //   56  integer block, round 2n+2: load x[5] from parked
    str         r8, [sp]                        //   57  integer block, round 2n+2: store x[10] to parked
    add         r5, r7, r11                     //   57  integer block, round 2n+2: sums = x[1] + x[0]
    veor        q0, q0, q10                     //   62  block 0, round 2n+2: d = x[3] ^ x[3]'
    add         r8, lr, r3                      //   58  integer block, round 2n+2: sums = x[5] + x[4]
    eor         r4, r4, r5, ror #23             //   59  integer block, round 2n+2: x[2] ^= sums >>> 23
    vext.8      q10, q9, q9, #12                //   62  block 0, round 2n+2: d = vext(b, b, 12)
    eor         r5, r9, r8, ror #25             //   60  integer block, round 2n+2: x[6] ^= sums >>> 25
    add         r8, r4, r7                      //   60  integer block, round 2n+2: sums = x[2] + x[1]
    vadd.i32    q9, q0, q11                     //   64  block 0, round 2n+2: total = d + c
    add         r9, r5, lr                      //   61  integer block, round 2n+2: sums = x[6] + x[5]
    vshl.i32    q1, q9, #18                     //   67  block 0, round 2n+2: x[0] = total << 18
    vshr.u32    q9, q9, #14                     //   68  block 0, round 2n+2: x[0] = total >> 14
    eor         r6, r6, r9, ror #23             //   63  integer block, round 2n+2: x[7] ^= sums >>> 23
    eor         r9, r12, r8, ror #19            //   63  integer block, round 2n+2: x[3] ^= sums >>> 19
    add         r12, r9, r4                     //   64  integer block, round 2n+2: sums = x[3] + x[2]
    add         r8, r6, r5                      //   64  integer block, round 2n+2: sums = x[7] + x[6]
    veor        q8, q8, q1                      //   69  block 0, round 2n+2: x[0] = a ^ x[0]
    vswp        d22, d23                        //   69  block 0, round 2n+2: low, high = vswp(c, c')
    veor        q8, q8, q9                      //   71  block 0, round 2n+2: a = x[0] ^ x[0]'
    eor         r3, r3, r8, ror #19             //   66  integer block, round 2n+2: x[4] ^= sums >>> 19
    add         r8, r3, r6                      //   67  integer block, round 2n+2: sums = x[4] + x[7]
    vext.8      q9, q0, q0, #4                  //   71  block 0, round 2n+2: b = vext(d, d, 4)
    eor         r12, r11, r12, ror #14          //   68  integer block, round 2n+2: x[0] ^= sums >>> 14
    eor         r8, lr, r8, ror #14             //   69  integer block, round 2n+2: x[5] ^= sums >>> 14
    bne         .Lsalsa20_head_of_two_rounds
.Lsalsa20_head_of_two_not_rounds:
.Lsalsa20_head_of_two_output:                   // 37 cycles
    vmov        d24, r12, r8                    //    1  halves = (x[0], x[5])
    ldr         r12, [sp, #4]                   //    1  load x[11] from parked
    sub         lr, r10, #1                     //    2  halves = x[8] - 1
    vadd.i32    q1, q10, q15                    //    2  t = d + (_halves[6], _halves[7])
    vmov        d5, r5, r12                     //    3  halves = (x[6], x[11])
    vadd.i32    q0, q11, q14                    //    4  t = (low, high) + (_halves[4], _halves[5])
    ldr         r12, [sp, #8]                   //    4  load x[14] from parked
    vmov        d4, r1, r7                      //    5  halves = (x[12], x[1])
    vadd.i32    q9, q9, q3                      //    6  t = b + (_halves[2], _halves[3])
    ldr         r1, [sp]                        //    5  load x[10] from parked
    ldr         r5, [sp, #12]                   //    6  load x[15] from parked
    vadd.i32    q10, q8, q13                    //    7  t = a + (_halves[0], _halves[1])
    vmov        d23, r4, r6                     //    7  halves = (x[2], x[7])
    vadd.i32    q15, q2, q15                    //    8  first_sums = halves + (_halves[6], _halves[7])
    vmov.i64    q8, #0xffffffff00000000         //    9  odd = 0xffffffff00000000
    vmov        d22, lr, r0                     //    9  halves = (halves, x[13])
    vmov.i64    q2, #0xffffffff00000000         //   10  odd = 0xffffffff00000000
    vadd.i32    q14, q11, q14                   //   11  first_sums = halves + (_halves[4], _halves[5])
    vmov        d25, r1, r5                     //   11  halves = (x[10], x[15])
    vmov.i64    q11, #0xffffffff00000000        //   12  odd = 0xffffffff00000000
    ldr         r0, [sp, #36]                   //   11  reload out
    vadd.i32    q12, q12, q13                   //   13  first_sums = halves + (_halves[0], _halves[1])
    vmov        d27, r12, r9                    //   13  halves = (x[14], x[3])
    vbsl        q8, q1, q10                     //   14  first = first ? t : t'
    vmov        d26, r3, r2                     //   15  halves = (x[4], x[9])
    vbsl        q2, q15, q12                    //   16  first = first ? first_sums : first_sums'
    vadd.i32    q3, q13, q3                     //   18  first_sums = halves + (_halves[2], _halves[3])
    vbit        q15, q14, q11                   //   19  fourth = odd ? first_sums' : first_sums
    vmov.i64    q13, #0xffffffff00000000        //   21  odd = 0xffffffff00000000
    vbit        q14, q3, q11                    //   22  third = odd ? first_sums' : first_sums
    vbit        q3, q12, q11                    //   24  second = odd ? first_sums' : first_sums
    mov         r1, r0                          //   16  copy out
    vbit        q1, q0, q13                     //   26  fourth = odd ? t' : t
    vswp        d5, d29                         //   27  (end0, end2), (end0, end2) = vswp(first, third)
    add         r0, r0, #64                     //   18  out += 64
    vswp        d7, d31                         //   28  (end1, end3), (end1, end3) = vswp(second, fourth)
    vbit        q0, q9, q13                     //   28  third = odd ? t' : t
    vst1.8      {d4-d7}, [r1:128]!              //   29  store (first, (end0, end2), second, (end1, end3)) to out
    vbit        q9, q10, q13                    //   30  second = odd ? t' : t
    vst1.8      {d28-d31}, [r1:128]!            //   31  store (third, (end0, end2), fourth, (end1, end3)) to out
    vswp        d17, d1                         //   33  (end0, end2), (end0, end2) = vswp(first, third)
    vswp        d19, d3                         //   34  (end1, end3), (end1, end3) = vswp(second, fourth)
    vst1.8      {d16-d19}, [r0:128]!            //   35  store (first, (end0, end2), second, (end1, end3)) to out
    vst1.8      {d0-d3}, [r0:128]!              //   37  store (third, (end0, end2), fourth, (end1, end3)) to out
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
