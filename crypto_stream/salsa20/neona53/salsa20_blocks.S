// Generated from kernels/arx/variants.py by `./do generate salsa20_blocks`. Edit that file, not this one.
// Options: effort 0.5; core a53, hedged; 24 NEON registers; 24 NEON registers; defaults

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

// void salsa20_one_block(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint64_t block)
//
// c = m xor the keystream.
//
//   r0       c       secret contents, written, any alignment; length bytes
//   r1       m       secret contents, read, any alignment; length bytes; may be c
//   r2       length  public; 1 to 64
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+8]   block   secret; the first block's number; only its low word counts up
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 240 bytes; cleared before return.
// Schedule:  Cortex-A53. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_one_block, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_one_block)
    .type       CRYPTO_NAMESPACE(salsa20_one_block), %function
CRYPTO_NAMESPACE(salsa20_one_block):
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
.Lsalsa20_one_block_entry:                      // 22 cycles
    ldr         lr, [r12]                       //    1  load nonce from nonce
    ldr         r6, [r3, #8]                    //    2  load x[3] from key
    movw        r11, #0x2d32                    //    2  pair = 0x2d32
    movw        r9, #0x6574                     //    3  pair = 0x6574
    str         r6, [sp, #8]                    //    3  store x[3] to parked
    movt        r9, #0x6b20                     //    4  x[15] = pair | 0x6b20 << 16
    str         r1, [sp, #68]                   //    4  spill m
    movw        r4, #0x646e                     //    5  pair = 0x646e
    ldr         r5, [lr, #4]                    //    5  load x[7] from nonce
    ldr         r1, [r12, #12]                  //    6  load x[9] from block
    ldr         r8, [r3, #4]                    //    7  load x[2] from key
    mov         r7, #5                          //    7  t = 5
    str         r2, [sp, #72]                   //    8  spill length
    movt        r11, #0x7962                    //    8  x[10] = pair | 0x7962 << 16
    ldr         r2, [r12, #8]                   //    9  load x[8] from block
    vmov        d17, r8, r6                     //    9  _halves[1] = (x[2], x[3])
    movw        r10, #0x7865                    //   10  pair = 0x7865
    ldr         lr, [lr]                        //   10  load x[6] from nonce
    ldr         r6, [r3]                        //   11  load x[1] from key
    str         lr, [sp, #16]                   //   12  store x[6] to parked
    movt        r4, #0x3320                     //   12  x[5] = pair | 0x3320 << 16
    str         r0, [sp, #76]                   //   13  spill c
    ldr         r0, [r3, #24]                   //   14  load x[13] from key
    vmov        d18, r2, r1                     //   14  _halves[4] = (x[8], x[9])
    movt        r10, #0x6170                    //   15  x[0] = pair | 0x6170 << 16
    ldr         r12, [r3, #12]                  //   15  load x[4] from key
    vmov        d21, lr, r5                     //   16  _halves[3] = (x[6], x[7])
    ldr         lr, [r3, #16]                   //   16  load x[11] from key
    vmov        d19, r11, lr                    //   17  _halves[5] = (x[10], x[11])
    str         r5, [sp, #20]                   //   17  store x[7] to parked
    vmov        d20, r12, r4                    //   18  _halves[2] = (x[4], x[5])
    ldr         r5, [r3, #20]                   //   18  load x[12] from key
    vmov        d22, r5, r0                     //   19  _halves[6] = (x[12], x[13])
    ldr         r3, [r3, #28]                   //   19  load x[14] from key
    str         r8, [sp, #4]                    //   20  store x[2] to parked
    vmov        d23, r3, r9                     //   20  _halves[7] = (x[14], x[15])
    str         r6, [sp]                        //   21  store x[1] to parked
    vmov        d16, r10, r6                    //   21  _halves[0] = (x[0], x[1])
    str         r7, [sp, #64]                   //   22  spill t
.Lsalsa20_one_block_rounds:                     // 91 cycles an iteration
    ldr         r8, [sp]                        //    1  load x[1] from parked
    add         r7, r10, r5                     //    1  _sums[quarter] = x[0] + x[12]
    add         r6, r4, r8                      //    3  _sums[quarter] = x[5] + x[1]
    eor         r7, r12, r7, ror #25            //    3  x[4] ^= _sums[quarter] >>> 25
    add         r12, r7, r10                    //    4  _sums[quarter] = x[4] + x[0]
    str         r7, [sp, #12]                   //    4  store x[4] to parked
    eor         r6, r1, r6, ror #25             //    5  x[9] ^= _sums[quarter] >>> 25
    ldr         r1, [sp, #16]                   //    5  load x[6] from parked
    eor         r2, r2, r12, ror #23            //    6  x[8] ^= _sums[quarter] >>> 23
    str         r1, [sp, #80]                   //    6  spill x[6]
    add         r12, r2, r7                     //    7  _sums[quarter] = x[8] + x[4]
    add         r1, r11, r1                     //    7  _sums[quarter] = x[10] + x[6]
    add         r7, r6, r4                      //    8  _sums[quarter] = x[9] + x[5]
    str         r2, [sp, #24]                   //    8  store x[8] to parked
    eor         r3, r3, r1, ror #25             //    9  x[14] ^= _sums[quarter] >>> 25
    str         r6, [sp, #28]                   //    9  store x[9] to parked
    eor         r1, r0, r7, ror #23             //   10  x[13] ^= _sums[quarter] >>> 23
    ldr         r7, [sp, #4]                    //   10  load x[2] from parked
    eor         r0, r5, r12, ror #19            //   11  x[12] ^= _sums[quarter] >>> 19
    add         r12, r1, r6                     //   11  _sums[quarter] = x[13] + x[9]
    add         r5, r9, lr                      //   12  _sums[quarter] = x[15] + x[11]
    ldr         r6, [sp, #8]                    //   12  load x[3] from parked
    eor         r8, r8, r12, ror #19            //   13  x[1] ^= _sums[quarter] >>> 19
    add         r2, r0, r2                      //   13  _sums[quarter] = x[12] + x[8]
    add         r12, r3, r11                    //   14  _sums[quarter] = x[14] + x[10]
    eor         r6, r6, r5, ror #25             //   14  x[3] ^= _sums[quarter] >>> 25
    add         r5, r8, r1                      //   15  _sums[quarter] = x[1] + x[13]
    str         r0, [sp, #32]                   //   15  store x[12] to parked
    eor         r0, r10, r2, ror #14            //   16  x[0] ^= _sums[quarter] >>> 14
    ldr         r10, [sp, #20]                  //   16  load x[7] from parked
    add         r2, r0, r6                      //   17  _sums[quarter] = x[0] + x[3]
    str         r3, [sp, #84]                   //   17  spill x[14]
    str         r1, [sp, #36]                   //   18  store x[13] to parked
    eor         r12, r7, r12, ror #23           //   18  x[2] ^= _sums[quarter] >>> 23
    add         r1, r12, r3                     //   19  _sums[quarter] = x[2] + x[14]
    add         r7, r6, r9                      //   19  _sums[quarter] = x[3] + x[15]
    eor         r2, r8, r2, ror #25             //   20  x[1] ^= _sums[quarter] >>> 25
    ldr         r8, [sp, #80]                   //   20  reload x[6]
    eor         r3, r4, r5, ror #14             //   21  x[5] ^= _sums[quarter] >>> 14
    ldr         r5, [sp, #12]                   //   21  load x[4] from parked
    eor         r7, r10, r7, ror #23            //   22  x[7] ^= _sums[quarter] >>> 23
    add         r4, r2, r0                      //   22  _sums[quarter] = x[1] + x[0]
    add         r10, r3, r5                     //   23  _sums[quarter] = x[5] + x[4]
    eor         r8, r8, r1, ror #19             //   23  x[6] ^= _sums[quarter] >>> 19
    eor         r1, r12, r4, ror #23            //   24  x[2] ^= _sums[quarter] >>> 23
    add         r4, r7, r6                      //   24  _sums[quarter] = x[7] + x[3]
    str         r2, [sp]                        //   25  store x[1] to parked
    add         r12, r8, r12                    //   25  _sums[quarter] = x[6] + x[2]
    add         r2, r1, r2                      //   26  _sums[quarter] = x[2] + x[1]
    eor         r4, lr, r4, ror #19             //   26  x[11] ^= _sums[quarter] >>> 19
    eor         lr, r8, r10, ror #25            //   27  x[6] ^= _sums[quarter] >>> 25
    add         r10, r4, r7                     //   27  _sums[quarter] = x[11] + x[7]
    str         r1, [sp, #4]                    //   28  store x[2] to parked
    eor         r6, r6, r2, ror #19             //   28  x[3] ^= _sums[quarter] >>> 19
    eor         r8, r11, r12, ror #14           //   29  x[10] ^= _sums[quarter] >>> 14
    ldr         r12, [sp, #84]                  //   29  reload x[14]
    add         r11, lr, r3                     //   30  _sums[quarter] = x[6] + x[5]
    add         r2, r6, r1                      //   30  _sums[quarter] = x[3] + x[2]
    eor         r9, r9, r10, ror #14            //   31  x[15] ^= _sums[quarter] >>> 14
    ldr         r1, [sp, #32]                   //   31  load x[12] from parked
    ldr         r10, [sp, #28]                  //   32  load x[9] from parked
    eor         r0, r0, r2, ror #14             //   32  x[0] ^= _sums[quarter] >>> 14
    str         lr, [sp, #16]                   //   33  store x[6] to parked
    add         r2, r9, r12                     //   33  _sums[quarter] = x[15] + x[14]
    str         r6, [sp, #8]                    //   34  store x[3] to parked
    eor         r11, r7, r11, ror #23           //   34  x[7] ^= _sums[quarter] >>> 23
    add         r6, r8, r10                     //   35  _sums[quarter] = x[10] + x[9]
    add         lr, r11, lr                     //   35  _sums[quarter] = x[7] + x[6]
    eor         r2, r1, r2, ror #25             //   36  x[12] ^= _sums[quarter] >>> 25
    ldr         r7, [sp]                        //   36  load x[1] from parked
    eor         r1, r5, lr, ror #19             //   37  x[4] ^= _sums[quarter] >>> 19
    eor         r5, r4, r6, ror #25             //   37  x[11] ^= _sums[quarter] >>> 25
    ldr         r4, [sp, #24]                   //   38  load x[8] from parked
    add         r6, r0, r2                      //   38  _sums[quarter] = x[0] + x[12]
    add         lr, r5, r8                      //   39  _sums[quarter] = x[11] + x[10]
    str         r11, [sp, #20]                  //   39  store x[7] to parked
    add         r11, r1, r11                    //   40  _sums[quarter] = x[4] + x[7]
    str         r5, [sp, #80]                   //   40  spill x[11]
    eor         r6, r1, r6, ror #25             //   41  x[4] ^= _sums[quarter] >>> 25
    eor         lr, r4, lr, ror #23             //   41  x[8] ^= _sums[quarter] >>> 23
    ldr         r1, [sp, #36]                   //   42  load x[13] from parked
    add         r4, r6, r0                      //   42  _sums[quarter] = x[4] + x[0]
    eor         r3, r3, r11, ror #14            //   43  x[5] ^= _sums[quarter] >>> 14
    add         r11, r2, r9                     //   43  _sums[quarter] = x[12] + x[15]
    eor         r4, lr, r4, ror #23             //   44  x[8] ^= _sums[quarter] >>> 23
    add         r5, lr, r5                      //   44  _sums[quarter] = x[8] + x[11]
    str         r6, [sp, #12]                   //   45  store x[4] to parked
    eor         r1, r1, r11, ror #23            //   45  x[13] ^= _sums[quarter] >>> 23
    eor         r11, r10, r5, ror #19           //   46  x[9] ^= _sums[quarter] >>> 19
    add         r6, r4, r6                      //   46  _sums[quarter] = x[8] + x[4]
    add         r5, r1, r2                      //   47  _sums[quarter] = x[13] + x[12]
    add         r10, r3, r7                     //   47  _sums[quarter] = x[5] + x[1]
    eor         r2, r2, r6, ror #19             //   48  x[12] ^= _sums[quarter] >>> 19
    add         r6, r11, lr                     //   48  _sums[quarter] = x[9] + x[8]
    eor         r11, r11, r10, ror #25          //   49  x[9] ^= _sums[quarter] >>> 25
    eor         lr, r12, r5, ror #19            //   49  x[14] ^= _sums[quarter] >>> 19
    add         r10, r11, r3                    //   50  _sums[quarter] = x[9] + x[5]
    ldr         r5, [sp, #80]                   //   50  reload x[11]
    eor         r6, r8, r6, ror #14             //   51  x[10] ^= _sums[quarter] >>> 14
    ldr         r12, [sp, #16]                  //   51  load x[6] from parked
    str         r2, [sp, #32]                   //   52  store x[12] to parked
    eor         r8, r1, r10, ror #23            //   52  x[13] ^= _sums[quarter] >>> 23
    str         r11, [sp, #28]                  //   53  store x[9] to parked
    add         r10, lr, r1                     //   53  _sums[quarter] = x[14] + x[13]
    add         r2, r2, r4                      //   54  _sums[quarter] = x[12] + x[8]
    str         r8, [sp, #36]                   //   54  store x[13] to parked
    add         r1, r6, r12                     //   55  _sums[quarter] = x[10] + x[6]
    str         r4, [sp, #24]                   //   55  store x[8] to parked
    ldr         r4, [sp, #8]                    //   56  load x[3] from parked
    add         r11, r8, r11                    //   56  _sums[quarter] = x[13] + x[9]
    eor         lr, lr, r1, ror #25             //   57  x[14] ^= _sums[quarter] >>> 25
    eor         r10, r9, r10, ror #14           //   57  x[15] ^= _sums[quarter] >>> 14
    eor         r2, r0, r2, ror #14             //   58  x[0] ^= _sums[quarter] >>> 14
    eor         r7, r7, r11, ror #19            //   58  x[1] ^= _sums[quarter] >>> 19
    add         r1, r7, r8                      //   59  _sums[quarter] = x[1] + x[13]
    add         r0, r10, r5                     //   59  _sums[quarter] = x[15] + x[11]
    ldr         r11, [sp, #4]                   //   60  load x[2] from parked
    add         r8, lr, r6                      //   60  _sums[quarter] = x[14] + x[10]
    eor         r0, r4, r0, ror #25             //   61  x[3] ^= _sums[quarter] >>> 25
    eor         r9, r3, r1, ror #14             //   61  x[5] ^= _sums[quarter] >>> 14
    ldr         r4, [sp, #20]                   //   62  load x[7] from parked
    add         r3, r2, r0                      //   62  _sums[quarter] = x[0] + x[3]
    ldr         r1, [sp, #12]                   //   63  load x[4] from parked
    eor         r11, r11, r8, ror #23           //   63  x[2] ^= _sums[quarter] >>> 23
    eor         r8, r7, r3, ror #25             //   64  x[1] ^= _sums[quarter] >>> 25
    add         r3, r0, r10                     //   64  _sums[quarter] = x[3] + x[15]
    str         lr, [sp, #80]                   //   65  spill x[14]
    add         lr, r11, lr                     //   65  _sums[quarter] = x[2] + x[14]
    add         r7, r8, r2                      //   66  _sums[quarter] = x[1] + x[0]
    eor         r3, r4, r3, ror #23             //   66  x[7] ^= _sums[quarter] >>> 23
    eor         r12, r12, lr, ror #19           //   67  x[6] ^= _sums[quarter] >>> 19
    add         lr, r9, r1                      //   67  _sums[quarter] = x[5] + x[4]
    eor         r4, r11, r7, ror #23            //   68  x[2] ^= _sums[quarter] >>> 23
    str         r8, [sp]                        //   68  store x[1] to parked
    add         r8, r4, r8                      //   69  _sums[quarter] = x[2] + x[1]
    add         r11, r12, r11                   //   69  _sums[quarter] = x[6] + x[2]
    ldr         r7, [sp, #80]                   //   70  reload x[14]
    eor         r12, r12, lr, ror #25           //   70  x[6] ^= _sums[quarter] >>> 25
    add         lr, r3, r0                      //   71  _sums[quarter] = x[7] + x[3]
    eor         r0, r0, r8, ror #19             //   71  x[3] ^= _sums[quarter] >>> 19
    add         r8, r12, r9                     //   72  _sums[quarter] = x[6] + x[5]
    str         r12, [sp, #16]                  //   72  store x[6] to parked
    eor         lr, r5, lr, ror #19             //   73  x[11] ^= _sums[quarter] >>> 19
    ldr         r5, [sp, #32]                   //   73  load x[12] from parked
    eor         r11, r6, r11, ror #14           //   74  x[10] ^= _sums[quarter] >>> 14
    add         r6, lr, r3                      //   74  _sums[quarter] = x[11] + x[7]
    eor         r8, r3, r8, ror #23             //   75  x[7] ^= _sums[quarter] >>> 23
    str         r4, [sp, #4]                    //   75  store x[2] to parked
    add         r12, r8, r12                    //   76  _sums[quarter] = x[7] + x[6]
    ldr         r3, [sp, #28]                   //   76  load x[9] from parked
    add         r4, r0, r4                      //   77  _sums[quarter] = x[3] + x[2]
    eor         r6, r10, r6, ror #14            //   77  x[15] ^= _sums[quarter] >>> 14
    add         r10, r11, r3                    //   78  _sums[quarter] = x[10] + x[9]
    str         r0, [sp, #8]                    //   78  store x[3] to parked
    ldr         r0, [sp, #36]                   //   79  load x[13] from parked
    eor         r12, r1, r12, ror #19           //   79  x[4] ^= _sums[quarter] >>> 19
    add         r1, r6, r7                      //   80  _sums[quarter] = x[15] + x[14]
    eor         lr, lr, r10, ror #25            //   80  x[11] ^= _sums[quarter] >>> 25
    eor         r10, r2, r4, ror #14            //   81  x[0] ^= _sums[quarter] >>> 14
    add         r4, lr, r11                     //   81  _sums[quarter] = x[11] + x[10]
    ldr         r2, [sp, #24]                   //   82  load x[8] from parked
    eor         r5, r5, r1, ror #25             //   82  x[12] ^= _sums[quarter] >>> 25
    str         r8, [sp, #20]                   //   83  store x[7] to parked
    add         r1, r5, r6                      //   83  _sums[quarter] = x[12] + x[15]
    eor         r2, r2, r4, ror #23             //   84  x[8] ^= _sums[quarter] >>> 23
    add         r4, r12, r8                     //   84  _sums[quarter] = x[4] + x[7]
    eor         r0, r0, r1, ror #23             //   85  x[13] ^= _sums[quarter] >>> 23
    add         r1, r2, lr                      //   85  _sums[quarter] = x[8] + x[11]
    add         r8, r0, r5                      //   86  _sums[quarter] = x[13] + x[12]
    eor         r4, r9, r4, ror #14             //   86  x[5] ^= _sums[quarter] >>> 14
    eor         r1, r3, r1, ror #19             //   87  x[9] ^= _sums[quarter] >>> 19
    ldr         r9, [sp, #64]                   //   87  reload t
    eor         r3, r7, r8, ror #19             //   88  x[14] ^= _sums[quarter] >>> 19
    add         r8, r1, r2                      //   88  _sums[quarter] = x[9] + x[8]
    subs        r9, r9, #1                      //   89  left = t - 1
    add         r7, r3, r0                      //   89  _sums[quarter] = x[14] + x[13]
    eor         r11, r11, r8, ror #14           //   90  x[10] ^= _sums[quarter] >>> 14
    str         r9, [sp, #64]                   //   90  spill left
    eor         r9, r6, r7, ror #14             //   91  x[15] ^= _sums[quarter] >>> 14
    bne         .Lsalsa20_one_block_rounds
.Lsalsa20_one_block_not_rounds:
.Lsalsa20_one_block_output:                     // 11 cycles
    vmov        d25, r3, r9                     //    1  halves = (x[14], x[15])
    ldr         r3, [sp, #72]                   //    1  reload length
    vmov        d27, r11, lr                    //    2  halves = (x[10], x[11])
    ldr         lr, [sp]                        //    2  load x[1] from parked
    vmov        d28, r12, r4                    //    3  halves = (x[4], x[5])
    vmov        d26, r2, r1                     //    3  halves = (x[8], x[9])
    vmov        d24, r5, r0                     //    4  halves = (x[12], x[13])
    ldr         r5, [sp, #68]                   //    4  reload m
    ldr         r0, [sp, #8]                    //    5  load x[3] from parked
    vmov        d30, r10, lr                    //    5  halves = (x[0], x[1])
    vadd.i32    q11, q12, q11                   //    6  t = halves + (_halves[6], _halves[7])
    ldr         r1, [sp, #20]                   //    6  load x[7] from parked
    vadd.i32    q12, q13, q9                    //    7  t = halves + (_halves[4], _halves[5])
    ldr         r2, [sp, #4]                    //    7  load x[2] from parked
    ldr         r12, [sp, #16]                  //    8  load x[6] from parked
    vmov        d31, r2, r0                     //    8  halves = (x[2], x[3])
    tst         r3, #63                         //    9  test length & 63
    vmov        d29, r12, r1                    //    9  halves = (x[6], x[7])
    vadd.i32    q8, q15, q8                     //   10  t = halves + (_halves[0], _halves[1])
    ldr         r1, [sp, #76]                   //   10  reload c
    vadd.i32    q9, q14, q10                    //   11  t = halves + (_halves[2], _halves[3])
    bne         .Lsalsa20_one_block_short_block
.Lsalsa20_one_block_not_short_block:            // 15 cycles
    vld1.8      {d26-d29}, [r5]!                //    1  load results from m
    vld1.8      {d0-d3}, [r5]!                  //    5  load results from m
    veor        q10, q0, q12                    //    9  results ^= t
    veor        q9, q14, q9                     //   10  results ^= t
    veor        q11, q1, q11                    //   11  results ^= t
    veor        q8, q13, q8                     //   12  results ^= t
    vst1.8      {d16-d19}, [r1]!                //   13  store results to c
    vst1.8      {d20-d23}, [r1]!                //   15  store results to c
    b           .Lsalsa20_one_block_return
.Lsalsa20_one_block_short_block:
    tst         r3, #32                         //    1  test length & 32
    beq         .Lsalsa20_one_block_under_32
.Lsalsa20_one_block_not_under_32:               // 10 cycles
    vld1.8      {d26-d29}, [r5]!                //    1  load results from m
    veor        q8, q13, q8                     //    5  results ^= t
    veor        q9, q14, q9                     //    6  results ^= t
    vst1.8      {d16-d19}, [r1]!                //    7  store results to c
    vmov        q8, q12                         //    9  copy t
    vmov        q9, q11                         //   10  copy t
.Lsalsa20_one_block_under_32:
    tst         r3, #16                         //    1  test length & 16
    beq         .Lsalsa20_one_block_under_16
.Lsalsa20_one_block_not_under_16:               // 6 cycles
    vld1.8      {d20-d21}, [r5]!                //    1  load text from m
    veor        q10, q10, q8                    //    4  text ^= t
    vmov        q8, q9                          //    5  copy t
    vst1.8      {d20-d21}, [r1]!                //    6  store text to c
.Lsalsa20_one_block_under_16:
    tst         r3, #8                          //    1  test length & 8
    beq         .Lsalsa20_one_block_under_8
.Lsalsa20_one_block_not_under_8:                // 5 cycles
    vld1.8      {d18}, [r5]!                    //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vext.8      q8, q8, q8, #8                  //    4  key = vext(t, t, 8)
    vst1.8      {d18}, [r1]!                    //    5  store text to c
.Lsalsa20_one_block_under_8:
    tst         r3, #4                          //    1  test length & 4
    beq         .Lsalsa20_one_block_under_4
.Lsalsa20_one_block_not_under_4:                // 5 cycles
    vld1.32     {d18[]}, [r5]!                  //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vext.8      q8, q8, q8, #4                  //    4  key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r1]!                 //    5  store text.0 to c
.Lsalsa20_one_block_under_4:
    tst         r3, #2                          //    1  test length & 2
    beq         .Lsalsa20_one_block_under_2
.Lsalsa20_one_block_not_under_2:                // 5 cycles
    vld1.16     {d18[]}, [r5]!                  //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vext.8      q8, q8, q8, #2                  //    4  key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r1]!                 //    5  store text.0 to c
.Lsalsa20_one_block_under_2:
    tst         r3, #1                          //    1  test length & 1
    beq         .Lsalsa20_one_block_under_1
.Lsalsa20_one_block_not_under_1:                // 4 cycles
    vld1.8      {d17[]}, [r5]!                  //    1  load text from m
    veor        d16, d17, d16                   //    3  text ^= t
    vst1.8      {d16[0]}, [r1]!                 //    4  store text.0 to c
.Lsalsa20_one_block_under_1:
.Lsalsa20_one_block_return:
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
    .size       CRYPTO_NAMESPACE(salsa20_one_block), . - CRYPTO_NAMESPACE(salsa20_one_block)

// void salsa20_two_blocks(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint64_t block)
//
// c = m xor the keystream.
//
//   r0       c       secret contents, written, any alignment; length bytes
//   r1       m       secret contents, read, any alignment; length bytes; may be c
//   r2       length  public; 65 to 128
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+8]   block   secret; the first block's number; only its low word counts up
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 88 bytes; cleared before return.
// Schedule:  Cortex-A53. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_two_blocks, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_two_blocks)
    .type       CRYPTO_NAMESPACE(salsa20_two_blocks), %function
CRYPTO_NAMESPACE(salsa20_two_blocks):
    EHABI(.fnstart)
    .cfi_startproc
    mov         r12, sp
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         sp, sp, #52
    EHABI(.pad #52)
    .cfi_def_cfa sp, 88
.Lsalsa20_two_blocks_entry:                     // 21 cycles
    ldr         r4, [r3, #12]                   //    1  load x[4] from key
    movw        lr, #0x646e                     //    1  pair = 0x646e
    movt        lr, #0x3320                     //    2  x[5] = pair | 0x3320 << 16
    str         r1, [sp, #36]                   //    2  spill m
    movw        r10, #0x2d32                    //    3  pair = 0x2d32
    str         r0, [sp, #40]                   //    3  spill c
    movw        r5, #0x7865                     //    4  pair = 0x7865
    ldr         r7, [r3, #24]                   //    4  load x[13] from key
    movw        r9, #0x6574                     //    5  pair = 0x6574
    ldr         r1, [r12, #8]                   //    5  load x[8] from block
    ldr         r8, [r3, #28]                   //    6  load x[14] from key
    movt        r9, #0x6b20                     //    6  x[15] = pair | 0x6b20 << 16
    movt        r5, #0x6170                     //    7  x[0] = pair | 0x6170 << 16
    ldr         r6, [r3, #8]                    //    7  load x[3] from key
    movt        r10, #0x7962                    //    8  x[10] = pair | 0x7962 << 16
    ldr         r11, [r3, #16]                  //    8  load x[11] from key
    str         r2, [sp, #44]                   //    9  spill length
    vmov        d21, r8, r6                     //    9  _halves[3] = (x[14], x[3])
    ldr         r0, [r12, #12]                  //   10  load x[9] from block
    vmov        d25, r10, r9                    //   10  _halves[1] = (x[10], x[15])
    vmov        d24, r5, lr                     //   11  _halves[0] = (x[0], x[5])
    ldr         r2, [r12]                       //   11  load nonce from nonce
    strd        r8, r9, [sp, #8]                //   12  store (x[14], x[15]) to parked
    vmov        d20, r4, r0                     //   12  _halves[2] = (x[4], x[9])
    add         r9, r1, #1                      //   13  copied = x[8] + 1
    ldr         r8, [r3, #4]                    //   13  load x[2] from key
    vmov        q15, q12                        //   14  copy (_halves[0], _halves[1])
    strd        r10, r11, [sp]                  //   14  store (x[10], x[11]) to parked
    ldr         r12, [r2, #4]                   //   15  load x[7] from nonce
    vmov        d4, r9, r7                      //   15  _halves[4] = (copied, x[13])
    vmov        q14, q10                        //   16  copy (_halves[2], _halves[3])
    ldr         r10, [r3, #20]                  //   16  load x[12] from key
    vmov        d5, r8, r12                     //   17  _halves[5] = (x[2], x[7])
    ldr         r3, [r3]                        //   17  load x[1] from key
    ldr         r9, [r2]                        //   18  load x[6] from nonce
    vmov        d26, r10, r3                    //   18  _halves[6] = (x[12], x[1])
    vmov        d27, r9, r11                    //   19  _halves[7] = (x[6], x[11])
    mov         r2, #5                          //   19  turns = 5
    vmov        q11, q2                         //   20  copy (_halves[4], _halves[5])
    str         r2, [sp, #32]                   //   20  spill turns
    vmov        q9, q13                         //   21  copy (_halves[6], _halves[7])
.Lsalsa20_two_blocks_rounds:                    // 120 cycles an iteration
    add         r11, lr, r3                     //    1  integer block, round 4n+1: sums = x[5] + x[1]
    add         r2, r5, r10                     //    1  integer block, round 4n+1: sums = x[0] + x[12]
    vadd.i32    q0, q15, q9                     //    2  block 0, round 4n+1: total = (_halves[0], _halves[1]) + (_halves[6], _halves[7])
    eor         r0, r0, r11, ror #25            //    3  integer block, round 4n+1: x[9] ^= sums >>> 25
    eor         r4, r4, r2, ror #25             //    3  integer block, round 4n+1: x[4] ^= sums >>> 25
    vshl.i32    q1, q0, #7                      //    4  block 0, round 4n+1: rotated = total << 7
    add         r2, r4, r5                      //    4  integer block, round 4n+1: sums = x[4] + x[0]
    vsra.u32    q1, q0, #25                     //    5  block 0, round 4n+1: rotated += total >> 25
    add         r11, r0, lr                     //    5  integer block, round 4n+1: sums = x[9] + x[5]
    eor         r1, r1, r2, ror #23             //    6  integer block, round 4n+1: x[8] ^= sums >>> 23
    eor         r7, r7, r11, ror #23            //    7  integer block, round 4n+1: x[13] ^= sums >>> 23
    add         r11, r1, r4                     //    7  integer block, round 4n+1: sums = x[8] + x[4]
    veor        q3, q14, q1                     //    8  block 0, round 4n+1: b = (_halves[2], _halves[3]) ^ rotated
    add         r2, r7, r0                      //    8  integer block, round 4n+1: sums = x[13] + x[9]
    vadd.i32    q0, q3, q15                     //    9  block 0, round 4n+1: total = b + (_halves[0], _halves[1])
    eor         r11, r10, r11, ror #19          //    9  integer block, round 4n+1: x[12] ^= sums >>> 19
    eor         r3, r3, r2, ror #19             //   10  integer block, round 4n+1: x[1] ^= sums >>> 19
    add         r2, r11, r1                     //   10  integer block, round 4n+1: sums = x[12] + x[8]
    vshl.i32    q1, q0, #9                      //   11  block 0, round 4n+1: rotated = total << 9
    add         r10, r3, r7                     //   11  integer block, round 4n+1: sums = x[1] + x[13]
    vsra.u32    q1, q0, #23                     //   12  block 0, round 4n+1: rotated += total >> 23
    eor         r2, r5, r2, ror #14             //   12  integer block, round 4n+1: x[0] ^= sums >>> 14
    eor         r5, lr, r10, ror #14            //   13  integer block, round 4n+1: x[5] ^= sums >>> 14
    strd        r2, r3, [sp, #16]               //   13  integer block, round 4n+1: store (x[0], x[1]) to parked
    ldrd        r2, r3, [sp, #8]                //   14  integer block, round 4n+1: load (x[14], x[15]) from parked
    veor        q14, q11, q1                    //   15  block 0, round 4n+1: c = (_halves[4], _halves[5]) ^ rotated
    strd        r4, r5, [sp, #24]               //   15  integer block, round 4n+1: store (x[4], x[5]) to parked
    vadd.i32    q0, q14, q3                     //   16  block 0, round 4n+1: total = c + b
    ldrd        r4, r5, [sp]                    //   16  integer block, round 4n+1: load (x[10], x[11]) from parked
    vshl.i32    q1, q0, #13                     //   18  block 0, round 4n+1: rotated = total << 13
    add         lr, r3, r5                      //   18  integer block, round 4n+1: sums = x[15] + x[11]
    vsra.u32    q1, q0, #19                     //   19  block 0, round 4n+1: rotated += total >> 19
    add         r10, r4, r9                     //   19  integer block, round 4n+1: sums = x[10] + x[6]
    eor         r6, r6, lr, ror #25             //   20  integer block, round 4n+1: x[3] ^= sums >>> 25
    add         lr, r6, r3                      //   21  integer block, round 4n+1: sums = x[3] + x[15]
    eor         r2, r2, r10, ror #25            //   21  integer block, round 4n+1: x[14] ^= sums >>> 25
    veor        q11, q9, q1                     //   22  block 0, round 4n+1: d = (_halves[6], _halves[7]) ^ rotated
    add         r10, r2, r4                     //   22  integer block, round 4n+1: sums = x[14] + x[10]
    vadd.i32    q0, q11, q14                    //   23  block 0, round 4n+1: total = d + c
    eor         lr, r12, lr, ror #23            //   23  integer block, round 4n+1: x[7] ^= sums >>> 23
    vext.8      q11, q11, q11, #4               //   24  block 0, round 4n+1: b = vext(d, d, 4)
    eor         r8, r8, r10, ror #23            //   24  integer block, round 4n+1: x[2] ^= sums >>> 23
    vshl.i32    q1, q0, #18                     //   25  block 0, round 4n+1: rotated = total << 18
    add         r12, lr, r6                     //   25  integer block, round 4n+1: sums = x[7] + x[3]
    vsra.u32    q1, q0, #14                     //   26  block 0, round 4n+1: rotated += total >> 14
    add         r10, r8, r2                     //   26  integer block, round 4n+1: sums = x[2] + x[14]
    vext.8      q9, q3, q3, #12                 //   27  block 0, round 4n+1: d = vext(b, b, 12)
    eor         r5, r5, r12, ror #19            //   27  integer block, round 4n+1: x[11] ^= sums >>> 19
    eor         r12, r9, r10, ror #19           //   28  integer block, round 4n+1: x[6] ^= sums >>> 19
    add         r10, r5, lr                     //   28  integer block, round 4n+1: sums = x[11] + x[7]
    veor        q3, q15, q1                     //   29  block 0, round 4n+1: a = (_halves[0], _halves[1]) ^ rotated
    add         r9, r12, r8                     //   29  integer block, round 4n+1: sums = x[6] + x[2]
    vadd.i32    q0, q3, q9                      //   30  block 0, round 4n+2: total = a + d
    eor         r10, r3, r10, ror #14           //   30  integer block, round 4n+1: x[15] ^= sums >>> 14
    eor         r4, r4, r9, ror #14             //   31  integer block, round 4n+1: x[10] ^= sums >>> 14
    vshl.i32    q1, q0, #7                      //   32  block 0, round 4n+2: rotated = total << 7
    add         r9, r10, r2                     //   32  integer block, round 4n+2: sums = x[15] + x[14]
    vsra.u32    q1, q0, #25                     //   33  block 0, round 4n+2: rotated += total >> 25
    add         r3, r4, r0                      //   33  integer block, round 4n+2: sums = x[10] + x[9]
    eor         r9, r11, r9, ror #25            //   34  integer block, round 4n+2: x[12] ^= sums >>> 25
    eor         r11, r5, r3, ror #25            //   35  integer block, round 4n+2: x[11] ^= sums >>> 25
    add         r5, r9, r10                     //   35  integer block, round 4n+2: sums = x[12] + x[15]
    veor        q11, q11, q1                    //   36  block 0, round 4n+2: b ^= rotated
    add         r3, r11, r4                     //   36  integer block, round 4n+2: sums = x[11] + x[10]
    vadd.i32    q0, q11, q3                     //   37  block 0, round 4n+2: total = b + a
    eor         r7, r7, r5, ror #23             //   37  integer block, round 4n+2: x[13] ^= sums >>> 23
    vswp        d28, d29                        //   38  block 0, round 4n+1: low, high = vswp(c, c')
    eor         r1, r1, r3, ror #23             //   38  integer block, round 4n+2: x[8] ^= sums >>> 23
    vshl.i32    q1, q0, #9                      //   39  block 0, round 4n+2: rotated = total << 9
    add         r5, r1, r11                     //   39  integer block, round 4n+2: sums = x[8] + x[11]
    vsra.u32    q1, q0, #23                     //   40  block 0, round 4n+2: rotated += total >> 23
    add         r3, r7, r9                      //   40  integer block, round 4n+2: sums = x[13] + x[12]
    eor         r0, r0, r5, ror #19             //   41  integer block, round 4n+2: x[9] ^= sums >>> 19
    vext.8      q0, q11, q11, #12               //   42  block 0, round 4n+2: d = vext(b, b, 12)
    eor         r2, r2, r3, ror #19             //   42  integer block, round 4n+2: x[14] ^= sums >>> 19
    veor        q15, q14, q1                    //   43  block 0, round 4n+2: c = (low, high) ^ rotated
    add         r3, r2, r7                      //   43  integer block, round 4n+2: sums = x[14] + x[13]
    vadd.i32    q11, q15, q11                   //   44  block 0, round 4n+2: total = c + b
    eor         r3, r10, r3, ror #14            //   45  integer block, round 4n+2: x[15] ^= sums >>> 14
    strd        r2, r3, [sp, #8]                //   45  integer block, round 4n+2: store (x[14], x[15]) to parked
    vshl.i32    q1, q11, #13                    //   46  block 0, round 4n+2: rotated = total << 13
    add         r10, r0, r1                     //   46  integer block, round 4n+2: sums = x[9] + x[8]
    vsra.u32    q1, q11, #19                    //   47  block 0, round 4n+2: rotated += total >> 19
    ldrd        r2, r3, [sp, #24]               //   47  integer block, round 4n+2: load (x[4], x[5]) from parked
    eor         r10, r4, r10, ror #14           //   48  integer block, round 4n+2: x[10] ^= sums >>> 14
    ldrd        r4, r5, [sp, #16]               //   48  integer block, round 4n+2: load (x[0], x[1]) from parked
    strd        r10, r11, [sp]                  //   49  integer block, round 4n+2: store (x[10], x[11]) to parked
    add         r10, r3, r2                     //   49  integer block, round 4n+2: sums = x[5] + x[4]
    veor        q9, q9, q1                      //   50  block 0, round 4n+2: d ^= rotated
    add         r11, r4, r6                     //   50  integer block, round 4n+2: sums = x[0] + x[3]
    vadd.i32    q11, q9, q15                    //   51  block 0, round 4n+2: total = d + c
    eor         r12, r12, r10, ror #25          //   51  integer block, round 4n+2: x[6] ^= sums >>> 25
    add         r10, r12, r3                    //   52  integer block, round 4n+2: sums = x[6] + x[5]
    eor         r5, r5, r11, ror #25            //   52  integer block, round 4n+2: x[1] ^= sums >>> 25
    vshl.i32    q1, q11, #18                    //   53  block 0, round 4n+2: rotated = total << 18
    add         r11, r5, r4                     //   53  integer block, round 4n+2: sums = x[1] + x[0]
    vsra.u32    q1, q11, #14                    //   54  block 0, round 4n+2: rotated += total >> 14
    eor         lr, lr, r10, ror #23            //   54  integer block, round 4n+2: x[7] ^= sums >>> 23
    eor         r10, r8, r11, ror #23           //   55  integer block, round 4n+2: x[2] ^= sums >>> 23
    add         r11, lr, r12                    //   55  integer block, round 4n+2: sums = x[7] + x[6]
    vext.8      q9, q9, q9, #4                  //   56  block 0, round 4n+2: b = vext(d, d, 4)
    add         r8, r10, r5                     //   56  integer block, round 4n+2: sums = x[2] + x[1]
    veor        q14, q3, q1                     //   57  block 0, round 4n+2: a ^= rotated
    eor         r2, r2, r11, ror #19            //   57  integer block, round 4n+2: x[4] ^= sums >>> 19
    vadd.i32    q11, q14, q0                    //   58  block 0, round 4n+3: total = a + d
    eor         r11, r6, r8, ror #19            //   58  integer block, round 4n+2: x[3] ^= sums >>> 19
    vswp        d30, d31                        //   59  block 0, round 4n+2: low, high = vswp(c, c')
    add         r6, r11, r10                    //   59  integer block, round 4n+2: sums = x[3] + x[2]
    vshl.i32    q1, q11, #7                     //   60  block 0, round 4n+3: rotated = total << 7
    add         r8, r2, lr                      //   60  integer block, round 4n+2: sums = x[4] + x[7]
    vsra.u32    q1, q11, #25                    //   61  block 0, round 4n+3: rotated += total >> 25
    eor         r4, r4, r6, ror #14             //   61  integer block, round 4n+2: x[0] ^= sums >>> 14
    eor         r8, r3, r8, ror #14             //   62  integer block, round 4n+2: x[5] ^= sums >>> 14
    add         r6, r4, r9                      //   62  integer block, round 4n+3: sums = x[0] + x[12]
    add         r3, r8, r5                      //   63  integer block, round 4n+3: sums = x[5] + x[1]
    veor        q9, q9, q1                      //   64  block 0, round 4n+3: b ^= rotated
    eor         r6, r2, r6, ror #25             //   64  integer block, round 4n+3: x[4] ^= sums >>> 25
    eor         r0, r0, r3, ror #25             //   65  integer block, round 4n+3: x[9] ^= sums >>> 25
    add         r3, r6, r4                      //   65  integer block, round 4n+3: sums = x[4] + x[0]
    vadd.i32    q11, q9, q14                    //   66  block 0, round 4n+3: total = b + a
    eor         r1, r1, r3, ror #23             //   67  integer block, round 4n+3: x[8] ^= sums >>> 23
    add         r3, r0, r8                      //   67  integer block, round 4n+3: sums = x[9] + x[5]
    vshl.i32    q1, q11, #9                     //   68  block 0, round 4n+3: rotated = total << 9
    add         r2, r1, r6                      //   68  integer block, round 4n+3: sums = x[8] + x[4]
    vsra.u32    q1, q11, #23                    //   69  block 0, round 4n+3: rotated += total >> 23
    eor         r3, r7, r3, ror #23             //   69  integer block, round 4n+3: x[13] ^= sums >>> 23
    eor         r2, r9, r2, ror #19             //   70  integer block, round 4n+3: x[12] ^= sums >>> 19
    add         r9, r3, r0                      //   70  integer block, round 4n+3: sums = x[13] + x[9]
    vext.8      q3, q9, q9, #12                 //   71  block 0, round 4n+3: d = vext(b, b, 12)
    add         r7, r2, r1                      //   71  integer block, round 4n+3: sums = x[12] + x[8]
    veor        q15, q15, q1                    //   72  block 0, round 4n+3: c = (low, high) ^ rotated
    eor         r5, r5, r9, ror #19             //   72  integer block, round 4n+3: x[1] ^= sums >>> 19
    vadd.i32    q9, q15, q9                     //   73  block 0, round 4n+3: total = c + b
    eor         r4, r4, r7, ror #14             //   73  integer block, round 4n+3: x[0] ^= sums >>> 14
    add         r7, r5, r3                      //   74  integer block, round 4n+3: sums = x[1] + x[13]
    strd        r4, r5, [sp, #16]               //   74  integer block, round 4n+3: store (x[0], x[1]) to parked
    vshl.i32    q1, q9, #13                     //   75  block 0, round 4n+3: rotated = total << 13
    ldrd        r4, r5, [sp]                    //   75  integer block, round 4n+3: load (x[10], x[11]) from parked
    vsra.u32    q1, q9, #19                     //   76  block 0, round 4n+3: rotated += total >> 19
    eor         r7, r8, r7, ror #14             //   76  integer block, round 4n+3: x[5] ^= sums >>> 14
    ldrd        r8, r9, [sp, #8]                //   77  integer block, round 4n+3: load (x[14], x[15]) from parked
    strd        r6, r7, [sp, #24]               //   78  integer block, round 4n+3: store (x[4], x[5]) to parked
    add         r6, r4, r12                     //   78  integer block, round 4n+3: sums = x[10] + x[6]
    veor        q9, q0, q1                      //   79  block 0, round 4n+3: d ^= rotated
    add         r7, r9, r5                      //   79  integer block, round 4n+3: sums = x[15] + x[11]
    vadd.i32    q0, q9, q15                     //   80  block 0, round 4n+3: total = d + c
    eor         r8, r8, r6, ror #25             //   80  integer block, round 4n+3: x[14] ^= sums >>> 25
    add         r6, r8, r4                      //   81  integer block, round 4n+3: sums = x[14] + x[10]
    eor         r11, r11, r7, ror #25           //   81  integer block, round 4n+3: x[3] ^= sums >>> 25
    vshl.i32    q1, q0, #18                     //   82  block 0, round 4n+3: rotated = total << 18
    add         r7, r11, r9                     //   82  integer block, round 4n+3: sums = x[3] + x[15]
    vext.8      q9, q9, q9, #4                  //   83  block 0, round 4n+3: b = vext(d, d, 4)
    eor         r6, r10, r6, ror #23            //   83  integer block, round 4n+3: x[2] ^= sums >>> 23
    eor         lr, lr, r7, ror #23             //   84  integer block, round 4n+3: x[7] ^= sums >>> 23
    add         r10, r6, r8                     //   84  integer block, round 4n+3: sums = x[2] + x[14]
    vsra.u32    q1, q0, #14                     //   85  block 0, round 4n+3: rotated += total >> 14
    add         r7, lr, r11                     //   85  integer block, round 4n+3: sums = x[7] + x[3]
    eor         r12, r12, r10, ror #19          //   86  integer block, round 4n+3: x[6] ^= sums >>> 19
    eor         r7, r5, r7, ror #19             //   87  integer block, round 4n+3: x[11] ^= sums >>> 19
    add         r10, r12, r6                    //   87  integer block, round 4n+3: sums = x[6] + x[2]
    veor        q8, q14, q1                     //   88  block 0, round 4n+3: a ^= rotated
    add         r5, r7, lr                      //   88  integer block, round 4n+3: sums = x[11] + x[7]
    vadd.i32    q0, q8, q3                      //   89  block 0, round 4n+4: total = a + d
    eor         r4, r4, r10, ror #14            //   89  integer block, round 4n+3: x[10] ^= sums >>> 14
    eor         r9, r9, r5, ror #14             //   90  integer block, round 4n+3: x[15] ^= sums >>> 14
    add         r5, r4, r0                      //   90  integer block, round 4n+4: sums = x[10] + x[9]
    vshl.i32    q1, q0, #7                      //   91  block 0, round 4n+4: rotated = total << 7
    add         r10, r9, r8                     //   91  integer block, round 4n+4: sums = x[15] + x[14]
    vsra.u32    q1, q0, #25                     //   92  block 0, round 4n+4: rotated += total >> 25
    eor         r5, r7, r5, ror #25             //   92  integer block, round 4n+4: x[11] ^= sums >>> 25
    eor         r10, r2, r10, ror #25           //   93  integer block, round 4n+4: x[12] ^= sums >>> 25
    add         r2, r5, r4                      //   93  integer block, round 4n+4: sums = x[11] + x[10]
    vswp        d30, d31                        //   94  block 0, round 4n+3: low, high = vswp(c, c')
    add         r7, r10, r9                     //   94  integer block, round 4n+4: sums = x[12] + x[15]
    veor        q9, q9, q1                      //   95  block 0, round 4n+4: b ^= rotated
    eor         r1, r1, r2, ror #23             //   95  integer block, round 4n+4: x[8] ^= sums >>> 23
    vadd.i32    q0, q9, q8                      //   96  block 0, round 4n+4: total = b + a
    add         r2, r1, r5                      //   96  integer block, round 4n+4: sums = x[8] + x[11]
    eor         r7, r3, r7, ror #23             //   97  integer block, round 4n+4: x[13] ^= sums >>> 23
    ldr         r3, [sp, #32]                   //   97  reload turns
    vshl.i32    q1, q0, #9                      //   98  block 0, round 4n+4: rotated = total << 9
    eor         r0, r0, r2, ror #19             //   98  integer block, round 4n+4: x[9] ^= sums >>> 19
    vsra.u32    q1, q0, #23                     //   99  block 0, round 4n+4: rotated += total >> 23
    add         r2, r7, r10                     //   99  integer block, round 4n+4: sums = x[13] + x[12]
    subs        r3, r3, #1                      //  100  integer block, round 4n+4: left = turns - 1
    str         r3, [sp, #32]                   //  100  spill left
    eor         r8, r8, r2, ror #19             //  101  integer block, round 4n+4: x[14] ^= sums >>> 19
    add         r3, r0, r1                      //  101  integer block, round 4n+4: sums = x[9] + x[8]
    veor        q11, q15, q1                    //  102  block 0, round 4n+4: c = (low, high) ^ rotated
    add         r2, r8, r7                      //  102  integer block, round 4n+4: sums = x[14] + x[13]
    eor         r4, r4, r3, ror #14             //  103  integer block, round 4n+4: x[10] ^= sums >>> 14
    strd        r4, r5, [sp]                    //  103  integer block, round 4n+4: store (x[10], x[11]) to parked
    vadd.i32    q0, q11, q9                     //  104  block 0, round 4n+4: total = c + b
    ldrd        r4, r5, [sp, #24]               //  104  integer block, round 4n+4: load (x[4], x[5]) from parked
    eor         r9, r9, r2, ror #14             //  105  integer block, round 4n+4: x[15] ^= sums >>> 14
    ldrd        r2, r3, [sp, #16]               //  105  integer block, round 4n+4: load (x[0], x[1]) from parked
    vshl.i32    q1, q0, #13                     //  106  block 0, round 4n+4: rotated = total << 13
    strd        r8, r9, [sp, #8]                //  106  integer block, round 4n+4: store (x[14], x[15]) to parked
    add         r9, r2, r11                     //  107  integer block, round 4n+4: sums = x[0] + x[3]
    add         r8, r5, r4                      //  107  integer block, round 4n+4: sums = x[5] + x[4]
    vsra.u32    q1, q0, #19                     //  108  block 0, round 4n+4: rotated += total >> 19
    eor         r3, r3, r9, ror #25             //  109  integer block, round 4n+4: x[1] ^= sums >>> 25
    eor         r9, r12, r8, ror #25            //  109  integer block, round 4n+4: x[6] ^= sums >>> 25
    add         r12, r9, r5                     //  110  integer block, round 4n+4: sums = x[6] + x[5]
    add         r8, r3, r2                      //  110  integer block, round 4n+4: sums = x[1] + x[0]
    veor        q0, q3, q1                      //  111  block 0, round 4n+4: d ^= rotated
    eor         r8, r6, r8, ror #23             //  112  integer block, round 4n+4: x[2] ^= sums >>> 23
    eor         r12, lr, r12, ror #23           //  112  integer block, round 4n+4: x[7] ^= sums >>> 23
    vadd.i32    q1, q0, q11                     //  113  block 0, round 4n+4: total = d + c
    add         lr, r12, r9                     //  113  integer block, round 4n+4: sums = x[7] + x[6]
    vext.8      q9, q9, q9, #12                 //  114  block 0, round 4n+4: d = vext(b, b, 12)
    add         r6, r8, r3                      //  114  integer block, round 4n+4: sums = x[2] + x[1]
    vshl.i32    q3, q1, #18                     //  115  block 0, round 4n+4: rotated = total << 18
    eor         r4, r4, lr, ror #19             //  115  integer block, round 4n+4: x[4] ^= sums >>> 19
    vsra.u32    q3, q1, #14                     //  116  block 0, round 4n+4: rotated += total >> 14
    eor         r6, r11, r6, ror #19            //  116  integer block, round 4n+4: x[3] ^= sums >>> 19
    vext.8      q14, q0, q0, #4                 //  117  block 0, round 4n+4: b = vext(d, d, 4)
    add         lr, r4, r12                     //  117  integer block, round 4n+4: sums = x[4] + x[7]
    add         r11, r6, r8                     //  118  integer block, round 4n+4: sums = x[3] + x[2]
    vswp        d22, d23                        //  118  block 0, round 4n+4: low, high = vswp(c, c')
    veor        q15, q8, q3                     //  119  block 0, round 4n+4: a ^= rotated
    eor         lr, r5, lr, ror #14             //  119  integer block, round 4n+4: x[5] ^= sums >>> 14
    eor         r5, r2, r11, ror #14            //  120  integer block, round 4n+4: x[0] ^= sums >>> 14
    bne         .Lsalsa20_two_blocks_rounds
.Lsalsa20_two_blocks_not_rounds:
.Lsalsa20_two_blocks_output:                    // 41 cycles
    vadd.i32    q8, q14, q10                    //    1  t = b + (_halves[2], _halves[3])
    ldr         r2, [sp, #8]                    //    1  load x[14] from parked
    vmov.i64    q14, #0xffffffff00000000        //    2  odd = 0xffffffff00000000
    sub         r1, r1, #1                      //    2  halves = x[8] - 1
    vmov        d7, r2, r6                      //    3  halves = (x[14], x[3])
    vmov        d6, r4, r0                      //    3  halves = (x[4], x[9])
    vadd.i32    q0, q9, q13                     //    4  t = d + (_halves[6], _halves[7])
    ldr         r0, [sp, #12]                   //    4  load x[15] from parked
    vadd.i32    q1, q11, q2                     //    5  t = (low, high) + (_halves[4], _halves[5])
    ldr         r2, [sp, #4]                    //    5  load x[11] from parked
    vmov        d23, r8, r12                    //    6  halves = (x[2], x[7])
    vmov        d18, r10, r3                    //    6  halves = (x[12], x[1])
    vadd.i32    q15, q15, q12                   //    7  t = a + (_halves[0], _halves[1])
    vadd.i32    q3, q3, q10                     //    8  first_sums = halves + (_halves[2], _halves[3])
    vmov.i64    q10, #0xffffffff00000000        //    9  odd = 0xffffffff00000000
    ldr         r3, [sp]                        //    9  load x[10] from parked
    vbsl        q10, q0, q15                    //   10  first = first ? t : t'
    vmov        d19, r9, r2                     //   11  halves = (x[6], x[11])
    vmov        d22, r1, r7                     //   11  halves = (halves, x[13])
    vbit        q0, q1, q14                     //   12  fourth = odd ? t' : t
    vadd.i32    q9, q9, q13                     //   13  first_sums = halves + (_halves[6], _halves[7])
    vmov        d26, r5, lr                     //   14  halves = (x[0], x[5])
    vmov        d27, r3, r0                     //   14  halves = (x[10], x[15])
    vadd.i32    q2, q11, q2                     //   15  first_sums = halves + (_halves[4], _halves[5])
    vmov.i64    q11, #0xffffffff00000000        //   16  odd = 0xffffffff00000000
    vadd.i32    q12, q13, q12                   //   17  first_sums = halves + (_halves[0], _halves[1])
    vmov.i64    q13, #0xffffffff00000000        //   18  odd = 0xffffffff00000000
    vbit        q1, q8, q14                     //   19  third = odd ? t' : t
    ldr         r0, [sp, #36]                   //   19  reload m
    vbsl        q13, q9, q12                    //   20  first = first ? first_sums : first_sums'
    ldr         r2, [sp, #44]                   //   20  reload length
    vbit        q8, q15, q14                    //   21  second = odd ? t' : t
    vbit        q9, q2, q11                     //   22  fourth = odd ? first_sums' : first_sums
    vbit        q2, q3, q11                     //   23  third = odd ? first_sums' : first_sums
    vld1.8      {d28-d31}, [r0]!                //   24  load results from m
    vswp        d27, d5                         //   27  (end0, end2), (end0, end2) = vswp(first, third)
    vbit        q3, q12, q11                    //   28  second = odd ? first_sums' : first_sums
    tst         r2, #63                         //   28  test length & 63
    vld1.8      {d22-d25}, [r0]!                //   29  load results from m
    vswp        d7, d19                         //   32  (end1, end3), (end1, end3) = vswp(second, fourth)
    veor        q11, q11, q2                    //   33  results ^= (third, (end0, end2))
    ldr         r1, [sp, #40]                   //   33  reload c
    veor        q15, q15, q3                    //   34  results ^= (second, (end1, end3))
    veor        q14, q14, q13                   //   35  results ^= (first, (end0, end2))
    veor        q12, q12, q9                    //   36  results ^= (fourth, (end1, end3))
    vst1.8      {d28-d31}, [r1]!                //   37  store results to c
    vswp        d17, d1                         //   38  (end1, end3), (end1, end3) = vswp(second, fourth)
    vst1.8      {d22-d25}, [r1]!                //   39  store results to c
    vswp        d21, d3                         //   40  (end0, end2), (end0, end2) = vswp(first, third)
    bne         .Lsalsa20_two_blocks_short_block
.Lsalsa20_two_blocks_not_short_block:           // 15 cycles
    vld1.8      {d22-d25}, [r0]!                //    1  load results from m
    vld1.8      {d26-d29}, [r0]!                //    5  load results from m
    veor        q13, q13, q1                    //    9  results ^= (third, (end0, end2))
    veor        q9, q12, q8                     //   10  results ^= (second, (end1, end3))
    veor        q14, q14, q0                    //   11  results ^= (fourth, (end1, end3))
    veor        q8, q11, q10                    //   12  results ^= (first, (end0, end2))
    vst1.8      {d16-d19}, [r1]!                //   13  store results to c
    vst1.8      {d26-d29}, [r1]!                //   15  store results to c
    b           .Lsalsa20_two_blocks_return
.Lsalsa20_two_blocks_short_block:
    tst         r2, #32                         //    1  test length & 32
    beq         .Lsalsa20_two_blocks_under_32
.Lsalsa20_two_blocks_not_under_32:              // 10 cycles
    vld1.8      {d22-d25}, [r0]!                //    1  load results from m
    veor        q9, q11, q10                    //    5  results ^= (first, (end0, end2))
    veor        q10, q12, q8                    //    6  results ^= (second, (end1, end3))
    vst1.8      {d18-d21}, [r1]!                //    7  store results to c
    vmov        q10, q1                         //    9  copy (third, (end0, end2))
    vmov        q8, q0                          //   10  copy (fourth, (end1, end3))
.Lsalsa20_two_blocks_under_32:
    tst         r2, #16                         //    1  test length & 16
    beq         .Lsalsa20_two_blocks_under_16
.Lsalsa20_two_blocks_not_under_16:              // 6 cycles
    vld1.8      {d18-d19}, [r0]!                //    1  load text from m
    veor        q9, q9, q10                     //    4  text ^= (first, (end0, end2))
    vmov        q10, q8                         //    5  copy (second, (end1, end3))
    vst1.8      {d18-d19}, [r1]!                //    6  store text to c
.Lsalsa20_two_blocks_under_16:
    tst         r2, #8                          //    1  test length & 8
    beq         .Lsalsa20_two_blocks_under_8
.Lsalsa20_two_blocks_not_under_8:               // 5 cycles
    vld1.8      {d16}, [r0]!                    //    1  load text from m
    veor        d16, d16, d20                   //    3  text ^= first
    vext.8      q10, q10, q10, #8               //    4  key = vext((first, (end0, end2)), (first, (end0, end2)), 8)
    vst1.8      {d16}, [r1]!                    //    5  store text to c
.Lsalsa20_two_blocks_under_8:
    tst         r2, #4                          //    1  test length & 4
    beq         .Lsalsa20_two_blocks_under_4
.Lsalsa20_two_blocks_not_under_4:               // 5 cycles
    vld1.32     {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d20                   //    3  text ^= first
    vext.8      q10, q10, q10, #4               //    4  key = vext((first, (end0, end2)), (first, (end0, end2)), 4)
    vst1.32     {d16[0]}, [r1]!                 //    5  store text.0 to c
.Lsalsa20_two_blocks_under_4:
    tst         r2, #2                          //    1  test length & 2
    beq         .Lsalsa20_two_blocks_under_2
.Lsalsa20_two_blocks_not_under_2:               // 5 cycles
    vld1.16     {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d20                   //    3  text ^= first
    vext.8      q10, q10, q10, #2               //    4  key = vext((first, (end0, end2)), (first, (end0, end2)), 2)
    vst1.16     {d16[0]}, [r1]!                 //    5  store text.0 to c
.Lsalsa20_two_blocks_under_2:
    tst         r2, #1                          //    1  test length & 1
    beq         .Lsalsa20_two_blocks_under_1
.Lsalsa20_two_blocks_not_under_1:               // 4 cycles
    vld1.8      {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d20                   //    3  text ^= first
    vst1.8      {d16[0]}, [r1]!                 //    4  store text.0 to c
.Lsalsa20_two_blocks_under_1:
.Lsalsa20_two_blocks_return:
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
    str         r1, [sp, #40]
    str         r1, [sp, #44]
    add         sp, sp, #52
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(salsa20_two_blocks), . - CRYPTO_NAMESPACE(salsa20_two_blocks)

// void salsa20_small_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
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
// Stack:     at most 368 bytes; cleared before return.
// Schedule:  Cortex-A53. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_small_batches, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_small_batches)
    .type       CRYPTO_NAMESPACE(salsa20_small_batches), %function
CRYPTO_NAMESPACE(salsa20_small_batches):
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
.Lsalsa20_small_batches_entry:                  // 35 cycles
    ldr         lr, [r12]                       //    1  load nonce from nonce
    str         r2, [sp, #128]                  //    2  spill length
    movw        r2, #0x6574                     //    2  stored = 0x6574
    ldr         r4, [r3, #20]                   //    3  load x[12] from key
    movw        r5, #0x646e                     //    3  stored = 0x646e
    movt        r5, #0x3320                     //    4  x[5] = stored | 0x3320 << 16
    ldr         r6, [r3, #28]                   //    4  load x[14] from key
    ldr         r7, [r3, #24]                   //    5  load x[13] from key
    ldr         r8, [r3]                        //    6  load x[1] from key
    ldr         r9, [r12, #4]                   //    7  load x[8] from low
    str         r6, [sp, #56]                   //    8  store x[14] to input
    str         r0, [sp, #132]                  //    9  spill c
    str         r8, [sp, #4]                    //   10  store x[1] to input
    ldr         r0, [r3, #16]                   //   11  load x[11] from key
    movw        r6, #0x2d32                     //   11  stored = 0x2d32
    ldr         r8, [r12, #8]                   //   12  load high from high
    ldr         r10, [r3, #12]                  //   13  load x[4] from key
    str         r4, [sp, #48]                   //   14  store x[12] to input
    ldr         r4, [lr, #4]                    //   15  load x[7] from nonce
    ldr         r8, [r8]                        //   16  load x[9] from high
    movw        r11, #0x7865                    //   16  stored = 0x7865
    str         r9, [sp, #32]                   //   17  store x[8] to input
    ldr         r9, [r3, #4]                    //   18  load x[2] from key
    movt        r11, #0x6170                    //   18  x[0] = stored | 0x6170 << 16
    str         r1, [sp, #136]                  //   19  spill m
    str         r9, [sp, #8]                    //   20  store x[2] to input
    str         r11, [sp]                       //   21  store x[0] to input
    movt        r2, #0x6b20                     //   21  x[15] = stored | 0x6b20 << 16
    str         r4, [sp, #28]                   //   22  store x[7] to input
    ldr         r1, [r12, #12]                  //   23  load rewind from rewind
    str         r1, [sp, #144]                  //   24  spill rewind
    ldr         r1, [lr]                        //   25  load x[6] from nonce
    str         r8, [sp, #36]                   //   26  store x[9] to input
    str         r5, [sp, #20]                   //   27  store x[5] to input
    str         r7, [sp, #52]                   //   28  store x[13] to input
    ldr         r3, [r3, #8]                    //   29  load x[3] from key
    str         r2, [sp, #60]                   //   30  store x[15] to input
    movt        r6, #0x7962                     //   30  x[10] = stored | 0x7962 << 16
    str         r10, [sp, #16]                  //   31  store x[4] to input
    str         r1, [sp, #24]                   //   32  store x[6] to input
    str         r6, [sp, #40]                   //   33  store x[10] to input
    str         r3, [sp, #12]                   //   34  store x[3] to input
    str         r0, [sp, #44]                   //   35  store x[11] to input
.Lsalsa20_small_batches_batch:                  // 27 cycles
    vldr        d17, [sp, #48]                  //    1  load input[3] from input
    vldr        d18, [sp, #56]                  //    2  load input[3] from input
    vldr        d20, [sp, #16]                  //    3  load input[1] from input
    vdup.32     d16, d17[1]                     //    3  x[13,7] = input[3].1 in every lane
    ldr         lr, [sp, #32]                   //    4  load x[8] from input
    vldr        d23, [sp, #32]                  //    5  load input[2] from input
    vdup.32     d19, d18[1]                     //    5  x[5,15] = input[3].1 in every lane
    vdup.32     d21, d18[0]                     //    6  x[4,14] = input[3].0 in every lane
    vldr        d25, [sp]                       //    6  load input[0] from input
    vldr        d0, [sp, #40]                   //    7  load input[2] from input
    vdup.32     d22, d25[1]                     //    8  x[1,11] = input[0].1 in every lane
    vldr        d28, [sp, #8]                   //    8  load input[0] from input
    ldr         r6, [sp, #52]                   //    9  load x[13] from input
    ldr         r7, [sp, #36]                   //   10  load x[9] from input
    vdup.32     d24, d17[0]                     //   10  x[12,6] = input[3].0 in every lane
    ldr         r9, [sp, #44]                   //   11  load x[11] from input
    vdup.32     d27, d0[0]                      //   11  x[0,10] = input[2].0 in every lane
    add         lr, lr, #2                      //   12  scalar = x[8] + 2
    ldr         r12, [sp, #28]                  //   12  load x[7] from input
    vdup.32     d18, d20[1]                     //   13  x[5,15] = input[1].1 in every lane
    ldr         r1, [sp, #48]                   //   13  load x[12] from input
    ldr         r8, [sp, #40]                   //   14  load x[10] from input
    vmov.i64    d1, #0xffffffff00000000         //   14  minus_one = 0xffffffff00000000
    vdup.32     d29, d28[0]                     //   15  x[8,2] = input[0].0 in every lane
    ldr         r0, [sp, #20]                   //   15  load x[5] from input
    vdup.32     d30, d23[1]                     //   16  x[9,3] = input[2].1 in every lane
    vldr        d2, [sp, #24]                   //   16  load input[1] from input
    vdup.32     d26, d25[0]                     //   17  x[0,10] = input[0].0 in every lane
    ldr         r11, [sp, #60]                  //   17  load x[15] from input
    vdup.32     d17, d2[1]                      //   18  x[13,7] = input[1].1 in every lane
    ldr         r5, [sp, #24]                   //   18  load x[6] from input
    mov         r2, #5                          //   19  turns = 5
    str         r2, [sp, #140]                  //   19  spill turns
    vdup.32     d20, d20[0]                     //   20  x[4,14] = input[1].0 in every lane
    ldr         r4, [sp, #12]                   //   20  load x[3] from input
    vdup.32     d23, d23[0]                     //   21  x = input[2].0 in every lane
    ldr         r3, [sp, #4]                    //   21  load x[1] from input
    vdup.32     d31, d28[1]                     //   22  x[9,3] = input[0].1 in every lane
    ldr         r10, [sp, #56]                  //   22  load x[14] from input
    ldr         r2, [sp]                        //   23  load x[0] from input
    strd        r8, r9, [sp, #64]               //   24  store (x[10], x[11]) to parked
    vsub.i32    d28, d23, d1                    //   24  x[8,2] = x - minus_one
    ldr         r9, [sp, #16]                   //   25  load x[4] from input
    vdup.32     d23, d0[1]                      //   25  x[1,11] = input[2].1 in every lane
    ldr         r8, [sp, #8]                    //   26  load x[2] from input
    vdup.32     d25, d2[0]                      //   26  x[12,6] = input[1].0 in every lane
    strd        r10, r11, [sp, #72]             //   27  store (x[14], x[15]) to parked
.Lsalsa20_small_batches_rounds:                 // 147 cycles an iteration
    vadd.i32    q0, q9, q11                     //    1  blocks 0 to 1, round 4n+1: total = x[5,15] + x[1,11]
    add         r10, r2, r1                     //    1  integer block, round 4n+1: sums = x[0] + x[12]
    vadd.i32    q1, q13, q12                    //    2  blocks 0 to 1, round 4n+1: total = x[0,10] + x[12,6]
    add         r11, r0, r3                     //    2  integer block, round 4n+1: sums = x[5] + x[1]
    vshl.i32    q2, q0, #7                      //    3  blocks 0 to 1, round 4n+1: rotated = total << 7
    eor         r10, r9, r10, ror #25           //    3  integer block, round 4n+1: x[4] ^= sums >>> 25
    vsra.u32    q2, q0, #25                     //    4  blocks 0 to 1, round 4n+1: rotated += total >> 25
    add         r9, r10, r2                     //    4  integer block, round 4n+1: sums = x[4] + x[0]
    vshl.i32    q0, q1, #7                      //    5  blocks 0 to 1, round 4n+1: rotated = total << 7
    eor         r7, r7, r11, ror #25            //    5  integer block, round 4n+1: x[9] ^= sums >>> 25
    vsra.u32    q0, q1, #25                     //    6  blocks 0 to 1, round 4n+1: rotated += total >> 25
    eor         lr, lr, r9, ror #23             //    6  integer block, round 4n+1: x[8] = scalar ^ (sums >>> 23)
    veor        q15, q15, q2                    //    7  blocks 0 to 1, round 4n+1: x[9,3] ^= rotated
    add         r11, r7, r0                     //    7  integer block, round 4n+1: sums = x[9] + x[5]
    vadd.i32    q1, q15, q9                     //    8  blocks 0 to 1, round 4n+1: total = x[9,3] + x[5,15]
    add         r9, lr, r10                     //    8  integer block, round 4n+1: sums = x[8] + x[4]
    veor        q10, q10, q0                    //    9  blocks 0 to 1, round 4n+1: x[4,14] ^= rotated
    eor         r6, r6, r11, ror #23            //    9  integer block, round 4n+1: x[13] ^= sums >>> 23
    vshl.i32    q0, q1, #9                      //   10  blocks 0 to 1, round 4n+1: rotated = total << 9
    eor         r9, r1, r9, ror #19             //   10  integer block, round 4n+1: x[12] ^= sums >>> 19
    vadd.i32    q2, q10, q13                    //   11  blocks 0 to 1, round 4n+1: total = x[4,14] + x[0,10]
    add         r1, r6, r7                      //   11  integer block, round 4n+1: sums = x[13] + x[9]
    vsra.u32    q0, q1, #23                     //   12  blocks 0 to 1, round 4n+1: rotated += total >> 23
    add         r11, r9, lr                     //   12  integer block, round 4n+1: sums = x[12] + x[8]
    vshl.i32    q1, q2, #9                      //   13  blocks 0 to 1, round 4n+1: rotated = total << 9
    eor         r3, r3, r1, ror #19             //   13  integer block, round 4n+1: x[1] ^= sums >>> 19
    add         r1, r3, r6                      //   14  integer block, round 4n+1: sums = x[1] + x[13]
    eor         r2, r2, r11, ror #14            //   14  integer block, round 4n+1: x[0] ^= sums >>> 14
    vsra.u32    q1, q2, #23                     //   15  blocks 0 to 1, round 4n+1: rotated += total >> 23
    strd        r2, r3, [sp, #80]               //   15  integer block, round 4n+1: store (x[0], x[1]) to parked
    veor        q8, q8, q0                      //   16  blocks 0 to 1, round 4n+1: x[13,7] ^= rotated
    ldrd        r2, r3, [sp, #72]               //   16  integer block, round 4n+1: load (x[14], x[15]) from parked
    eor         r11, r0, r1, ror #14            //   17  integer block, round 4n+1: x[5] ^= sums >>> 14
    ldrd        r0, r1, [sp, #64]               //   17  integer block, round 4n+1: load (x[10], x[11]) from parked
    vadd.i32    q0, q8, q15                     //   18  blocks 0 to 1, round 4n+1: total = x[13,7] + x[9,3]
    strd        r10, r11, [sp, #88]             //   18  integer block, round 4n+1: store (x[4], x[5]) to parked
    vswp        d30, d31                        //   19  blocks 0 to 1, round 4n+1: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    add         r11, r0, r5                     //   19  integer block, round 4n+1: sums = x[10] + x[6]
    vshl.i32    q2, q0, #13                     //   20  blocks 0 to 1, round 4n+1: rotated = total << 13
    add         r10, r3, r1                     //   20  integer block, round 4n+1: sums = x[15] + x[11]
    veor        q14, q14, q1                    //   21  blocks 0 to 1, round 4n+1: x[8,2] ^= rotated
    eor         r2, r2, r11, ror #25            //   21  integer block, round 4n+1: x[14] ^= sums >>> 25
    vadd.i32    q1, q14, q10                    //   22  blocks 0 to 1, round 4n+1: total = x[8,2] + x[4,14]
    eor         r11, r4, r10, ror #25           //   22  integer block, round 4n+1: x[3] ^= sums >>> 25
    vsra.u32    q2, q0, #19                     //   23  blocks 0 to 1, round 4n+1: rotated += total >> 19
    add         r10, r11, r3                    //   23  integer block, round 4n+1: sums = x[3] + x[15]
    vshl.i32    q0, q1, #13                     //   24  blocks 0 to 1, round 4n+1: rotated = total << 13
    add         r4, r2, r0                      //   24  integer block, round 4n+1: sums = x[14] + x[10]
    vsra.u32    q0, q1, #19                     //   25  blocks 0 to 1, round 4n+1: rotated += total >> 19
    eor         r12, r12, r10, ror #23          //   25  integer block, round 4n+1: x[7] ^= sums >>> 23
    veor        q11, q11, q2                    //   26  blocks 0 to 1, round 4n+1: x[1,11] ^= rotated
    eor         r8, r8, r4, ror #23             //   26  integer block, round 4n+1: x[2] ^= sums >>> 23
    vadd.i32    q1, q11, q8                     //   27  blocks 0 to 1, round 4n+1: total = x[1,11] + x[13,7]
    add         r10, r8, r2                     //   27  integer block, round 4n+1: sums = x[2] + x[14]
    veor        q12, q12, q0                    //   28  blocks 0 to 1, round 4n+1: x[12,6] ^= rotated
    add         r4, r12, r11                    //   28  integer block, round 4n+1: sums = x[7] + x[3]
    vadd.i32    q0, q12, q14                    //   29  blocks 0 to 1, round 4n+1: total = x[12,6] + x[8,2]
    eor         r10, r5, r10, ror #19           //   29  integer block, round 4n+1: x[6] ^= sums >>> 19
    vshl.i32    q2, q1, #18                     //   30  blocks 0 to 1, round 4n+1: rotated = total << 18
    eor         r4, r1, r4, ror #19             //   30  integer block, round 4n+1: x[11] ^= sums >>> 19
    vshl.i32    q3, q0, #18                     //   31  blocks 0 to 1, round 4n+1: rotated = total << 18
    add         r5, r4, r12                     //   31  integer block, round 4n+1: sums = x[11] + x[7]
    vsra.u32    q2, q1, #14                     //   32  blocks 0 to 1, round 4n+1: rotated += total >> 14
    add         r1, r10, r8                     //   32  integer block, round 4n+1: sums = x[6] + x[2]
    vsra.u32    q3, q0, #14                     //   33  blocks 0 to 1, round 4n+1: rotated += total >> 14
    eor         r3, r3, r5, ror #14             //   33  integer block, round 4n+1: x[15] ^= sums >>> 14
    vswp        d28, d29                        //   34  blocks 0 to 1, round 4n+1: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    eor         r0, r0, r1, ror #14             //   34  integer block, round 4n+1: x[10] ^= sums >>> 14
    veor        q9, q9, q2                      //   35  blocks 0 to 1, round 4n+1: x[5,15] ^= rotated
    add         r5, r3, r2                      //   35  integer block, round 4n+2: sums = x[15] + x[14]
    veor        q13, q13, q3                    //   36  blocks 0 to 1, round 4n+1: x[0,10] ^= rotated
    add         r1, r0, r7                      //   36  integer block, round 4n+2: sums = x[10] + x[9]
    vadd.i32    q0, q9, q10                     //   37  blocks 0 to 1, round 4n+2: total = x[5,15] + x[4,14]
    eor         r5, r9, r5, ror #25             //   37  integer block, round 4n+2: x[12] ^= sums >>> 25
    vadd.i32    q1, q13, q15                    //   38  blocks 0 to 1, round 4n+2: total = x[0,10] + x[3,9]
    add         r9, r5, r3                      //   38  integer block, round 4n+2: sums = x[12] + x[15]
    vshl.i32    q2, q0, #7                      //   39  blocks 0 to 1, round 4n+2: rotated = total << 7
    eor         r1, r4, r1, ror #25             //   39  integer block, round 4n+2: x[11] ^= sums >>> 25
    vshl.i32    q3, q1, #7                      //   40  blocks 0 to 1, round 4n+2: rotated = total << 7
    eor         r6, r6, r9, ror #23             //   40  integer block, round 4n+2: x[13] ^= sums >>> 23
    vsra.u32    q3, q1, #25                     //   41  blocks 0 to 1, round 4n+2: rotated += total >> 25
    add         r4, r1, r0                      //   41  integer block, round 4n+2: sums = x[11] + x[10]
    vswp        d16, d17                        //   42  blocks 0 to 1, round 4n+1: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    vswp        d24, d25                        //   42  blocks 0 to 1, round 4n+1: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vsra.u32    q2, q0, #25                     //   43  blocks 0 to 1, round 4n+2: rotated += total >> 25
    add         r9, r6, r5                      //   43  integer block, round 4n+2: sums = x[13] + x[12]
    veor        q11, q11, q3                    //   44  blocks 0 to 1, round 4n+2: x[1,11] ^= rotated
    eor         r4, lr, r4, ror #23             //   44  integer block, round 4n+2: x[8] ^= sums >>> 23
    vadd.i32    q0, q11, q13                    //   45  blocks 0 to 1, round 4n+2: total = x[1,11] + x[0,10]
    add         lr, r4, r1                      //   45  integer block, round 4n+2: sums = x[8] + x[11]
    veor        q12, q12, q2                    //   46  blocks 0 to 1, round 4n+2: x[6,12] ^= rotated
    eor         r2, r2, r9, ror #19             //   46  integer block, round 4n+2: x[14] ^= sums >>> 19
    vshl.i32    q1, q0, #9                      //   47  blocks 0 to 1, round 4n+2: rotated = total << 9
    eor         r7, r7, lr, ror #19             //   47  integer block, round 4n+2: x[9] ^= sums >>> 19
    vadd.i32    q2, q12, q9                     //   48  blocks 0 to 1, round 4n+2: total = x[6,12] + x[5,15]
    add         lr, r2, r6                      //   48  integer block, round 4n+2: sums = x[14] + x[13]
    vsra.u32    q1, q0, #23                     //   49  blocks 0 to 1, round 4n+2: rotated += total >> 23
    add         r9, r7, r4                      //   49  integer block, round 4n+2: sums = x[9] + x[8]
    vshl.i32    q0, q2, #9                      //   50  blocks 0 to 1, round 4n+2: rotated = total << 9
    eor         r3, r3, lr, ror #14             //   50  integer block, round 4n+2: x[15] ^= sums >>> 14
    vsra.u32    q0, q2, #23                     //   51  blocks 0 to 1, round 4n+2: rotated += total >> 23
    strd        r2, r3, [sp, #72]               //   51  integer block, round 4n+2: store (x[14], x[15]) to parked
    veor        q14, q14, q1                    //   52  blocks 0 to 1, round 4n+2: x[2,8] ^= rotated
    ldrd        r2, r3, [sp, #88]               //   52  integer block, round 4n+2: load (x[4], x[5]) from parked
    vadd.i32    q1, q14, q11                    //   53  blocks 0 to 1, round 4n+2: total = x[2,8] + x[1,11]
    eor         r0, r0, r9, ror #14             //   53  integer block, round 4n+2: x[10] ^= sums >>> 14
    strd        r0, r1, [sp, #64]               //   54  integer block, round 4n+2: store (x[10], x[11]) to parked
    add         lr, r3, r2                      //   54  integer block, round 4n+2: sums = x[5] + x[4]
    veor        q8, q8, q0                      //   55  blocks 0 to 1, round 4n+2: x[7,13] ^= rotated
    ldrd        r0, r1, [sp, #80]               //   55  integer block, round 4n+2: load (x[0], x[1]) from parked
    vshl.i32    q0, q1, #13                     //   56  blocks 0 to 1, round 4n+2: rotated = total << 13
    eor         r10, r10, lr, ror #25           //   56  integer block, round 4n+2: x[6] ^= sums >>> 25
    vadd.i32    q2, q8, q12                     //   57  blocks 0 to 1, round 4n+2: total = x[7,13] + x[6,12]
    add         r9, r10, r3                     //   57  integer block, round 4n+2: sums = x[6] + x[5]
    vsra.u32    q0, q1, #19                     //   58  blocks 0 to 1, round 4n+2: rotated += total >> 19
    add         lr, r0, r11                     //   58  integer block, round 4n+2: sums = x[0] + x[3]
    vshl.i32    q1, q2, #13                     //   59  blocks 0 to 1, round 4n+2: rotated = total << 13
    eor         r9, r12, r9, ror #23            //   59  integer block, round 4n+2: x[7] ^= sums >>> 23
    vswp        d24, d25                        //   60  blocks 0 to 1, round 4n+2: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    eor         r1, r1, lr, ror #25             //   60  integer block, round 4n+2: x[1] ^= sums >>> 25
    vsra.u32    q1, q2, #19                     //   61  blocks 0 to 1, round 4n+2: rotated += total >> 19
    add         lr, r9, r10                     //   61  integer block, round 4n+2: sums = x[7] + x[6]
    veor        q15, q15, q0                    //   62  blocks 0 to 1, round 4n+2: x[3,9] ^= rotated
    add         r12, r1, r0                     //   62  integer block, round 4n+2: sums = x[1] + x[0]
    vadd.i32    q0, q15, q14                    //   63  blocks 0 to 1, round 4n+2: total = x[3,9] + x[2,8]
    veor        q10, q10, q1                    //   64  blocks 0 to 1, round 4n+2: x[4,14] ^= rotated
    eor         r12, r8, r12, ror #23           //   64  integer block, round 4n+2: x[2] ^= sums >>> 23
    vshl.i32    q1, q0, #18                     //   65  blocks 0 to 1, round 4n+2: rotated = total << 18
    eor         lr, r2, lr, ror #19             //   65  integer block, round 4n+2: x[4] ^= sums >>> 19
    vadd.i32    q2, q10, q8                     //   66  blocks 0 to 1, round 4n+2: total = x[4,14] + x[7,13]
    add         r8, r12, r1                     //   66  integer block, round 4n+2: sums = x[2] + x[1]
    vsra.u32    q1, q0, #14                     //   67  blocks 0 to 1, round 4n+2: rotated += total >> 14
    add         r2, lr, r9                      //   67  integer block, round 4n+2: sums = x[4] + x[7]
    vshl.i32    q0, q2, #18                     //   68  blocks 0 to 1, round 4n+2: rotated = total << 18
    eor         r8, r11, r8, ror #19            //   68  integer block, round 4n+2: x[3] ^= sums >>> 19
    add         r11, r8, r12                    //   69  integer block, round 4n+2: sums = x[3] + x[2]
    vswp        d16, d17                        //   69  blocks 0 to 1, round 4n+2: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    vsra.u32    q0, q2, #14                     //   70  blocks 0 to 1, round 4n+2: rotated += total >> 14
    eor         r3, r3, r2, ror #14             //   70  integer block, round 4n+2: x[5] ^= sums >>> 14
    add         r2, r3, r1                      //   71  integer block, round 4n+3: sums = x[5] + x[1]
    vswp        d28, d29                        //   71  blocks 0 to 1, round 4n+2: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    veor        q13, q13, q1                    //   72  blocks 0 to 1, round 4n+2: x[0,10] ^= rotated
    eor         r0, r0, r11, ror #14            //   72  integer block, round 4n+2: x[0] ^= sums >>> 14
    veor        q9, q9, q0                      //   73  blocks 0 to 1, round 4n+2: x[5,15] ^= rotated
    add         r11, r0, r5                     //   73  integer block, round 4n+3: sums = x[0] + x[12]
    vadd.i32    q0, q13, q12                    //   74  blocks 0 to 1, round 4n+3: total = x[0,10] + x[12,6]
    eor         r7, r7, r2, ror #25             //   74  integer block, round 4n+3: x[9] ^= sums >>> 25
    vadd.i32    q1, q9, q11                     //   75  blocks 0 to 1, round 4n+3: total = x[5,15] + x[1,11]
    eor         r2, lr, r11, ror #25            //   75  integer block, round 4n+3: x[4] ^= sums >>> 25
    vshl.i32    q2, q0, #7                      //   76  blocks 0 to 1, round 4n+3: rotated = total << 7
    add         lr, r7, r3                      //   76  integer block, round 4n+3: sums = x[9] + x[5]
    vshl.i32    q3, q1, #7                      //   77  blocks 0 to 1, round 4n+3: rotated = total << 7
    add         r11, r2, r0                     //   77  integer block, round 4n+3: sums = x[4] + x[0]
    vsra.u32    q3, q1, #25                     //   78  blocks 0 to 1, round 4n+3: rotated += total >> 25
    eor         r6, r6, lr, ror #23             //   78  integer block, round 4n+3: x[13] ^= sums >>> 23
    vswp        d30, d31                        //   79  blocks 0 to 1, round 4n+2: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    eor         lr, r4, r11, ror #23            //   79  integer block, round 4n+3: x[8] ^= sums >>> 23
    vsra.u32    q2, q0, #25                     //   80  blocks 0 to 1, round 4n+3: rotated += total >> 25
    add         r11, lr, r2                     //   80  integer block, round 4n+3: sums = x[8] + x[4]
    veor        q15, q15, q3                    //   81  blocks 0 to 1, round 4n+3: x[9,3] ^= rotated
    add         r4, r6, r7                      //   81  integer block, round 4n+3: sums = x[13] + x[9]
    vadd.i32    q0, q15, q9                     //   82  blocks 0 to 1, round 4n+3: total = x[9,3] + x[5,15]
    eor         r11, r5, r11, ror #19           //   82  integer block, round 4n+3: x[12] ^= sums >>> 19
    veor        q10, q10, q2                    //   83  blocks 0 to 1, round 4n+3: x[4,14] ^= rotated
    eor         r5, r1, r4, ror #19             //   83  integer block, round 4n+3: x[1] ^= sums >>> 19
    vshl.i32    q1, q0, #9                      //   84  blocks 0 to 1, round 4n+3: rotated = total << 9
    add         r4, r11, lr                     //   84  integer block, round 4n+3: sums = x[12] + x[8]
    vadd.i32    q2, q10, q13                    //   85  blocks 0 to 1, round 4n+3: total = x[4,14] + x[0,10]
    add         r1, r5, r6                      //   85  integer block, round 4n+3: sums = x[1] + x[13]
    vsra.u32    q1, q0, #23                     //   86  blocks 0 to 1, round 4n+3: rotated += total >> 23
    eor         r4, r0, r4, ror #14             //   86  integer block, round 4n+3: x[0] ^= sums >>> 14
    eor         r3, r3, r1, ror #14             //   87  integer block, round 4n+3: x[5] ^= sums >>> 14
    ldrd        r0, r1, [sp, #72]               //   87  integer block, round 4n+3: load (x[14], x[15]) from parked
    vshl.i32    q0, q2, #9                      //   88  blocks 0 to 1, round 4n+3: rotated = total << 9
    strd        r2, r3, [sp, #88]               //   88  integer block, round 4n+3: store (x[4], x[5]) to parked
    vsra.u32    q0, q2, #23                     //   89  blocks 0 to 1, round 4n+3: rotated += total >> 23
    ldrd        r2, r3, [sp, #64]               //   89  integer block, round 4n+3: load (x[10], x[11]) from parked
    veor        q8, q8, q1                      //   90  blocks 0 to 1, round 4n+3: x[13,7] ^= rotated
    strd        r4, r5, [sp, #80]               //   90  integer block, round 4n+3: store (x[0], x[1]) to parked
    add         r5, r2, r10                     //   91  integer block, round 4n+3: sums = x[10] + x[6]
    vadd.i32    q1, q8, q15                     //   92  blocks 0 to 1, round 4n+3: total = x[13,7] + x[9,3]
    add         r4, r1, r3                      //   92  integer block, round 4n+3: sums = x[15] + x[11]
    veor        q14, q14, q0                    //   93  blocks 0 to 1, round 4n+3: x[8,2] ^= rotated
    eor         r5, r0, r5, ror #25             //   93  integer block, round 4n+3: x[14] ^= sums >>> 25
    vadd.i32    q0, q14, q10                    //   94  blocks 0 to 1, round 4n+3: total = x[8,2] + x[4,14]
    eor         r4, r8, r4, ror #25             //   94  integer block, round 4n+3: x[3] ^= sums >>> 25
    vshl.i32    q2, q1, #13                     //   95  blocks 0 to 1, round 4n+3: rotated = total << 13
    add         r0, r4, r1                      //   95  integer block, round 4n+3: sums = x[3] + x[15]
    vsra.u32    q2, q1, #19                     //   96  blocks 0 to 1, round 4n+3: rotated += total >> 19
    add         r8, r5, r2                      //   96  integer block, round 4n+3: sums = x[14] + x[10]
    vshl.i32    q1, q0, #13                     //   97  blocks 0 to 1, round 4n+3: rotated = total << 13
    eor         r9, r9, r0, ror #23             //   97  integer block, round 4n+3: x[7] ^= sums >>> 23
    vsra.u32    q1, q0, #19                     //   98  blocks 0 to 1, round 4n+3: rotated += total >> 19
    add         r0, r9, r4                      //   98  integer block, round 4n+3: sums = x[7] + x[3]
    veor        q11, q11, q2                    //   99  blocks 0 to 1, round 4n+3: x[1,11] ^= rotated
    eor         r8, r12, r8, ror #23            //   99  integer block, round 4n+3: x[2] ^= sums >>> 23
    vadd.i32    q0, q11, q8                     //  100  blocks 0 to 1, round 4n+3: total = x[1,11] + x[13,7]
    add         r12, r8, r5                     //  100  integer block, round 4n+3: sums = x[2] + x[14]
    veor        q12, q12, q1                    //  101  blocks 0 to 1, round 4n+3: x[12,6] ^= rotated
    eor         r3, r3, r0, ror #19             //  101  integer block, round 4n+3: x[11] ^= sums >>> 19
    vadd.i32    q1, q12, q14                    //  102  blocks 0 to 1, round 4n+3: total = x[12,6] + x[8,2]
    eor         r12, r10, r12, ror #19          //  102  integer block, round 4n+3: x[6] ^= sums >>> 19
    vshl.i32    q2, q0, #18                     //  103  blocks 0 to 1, round 4n+3: rotated = total << 18
    add         r0, r3, r9                      //  103  integer block, round 4n+3: sums = x[11] + x[7]
    vshl.i32    q3, q1, #18                     //  104  blocks 0 to 1, round 4n+3: rotated = total << 18
    add         r10, r12, r8                    //  104  integer block, round 4n+3: sums = x[6] + x[2]
    vswp        d16, d17                        //  105  blocks 0 to 1, round 4n+3: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    vswp        d30, d31                        //  105  blocks 0 to 1, round 4n+3: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    vsra.u32    q2, q0, #14                     //  106  blocks 0 to 1, round 4n+3: rotated += total >> 14
    eor         r0, r1, r0, ror #14             //  106  integer block, round 4n+3: x[15] ^= sums >>> 14
    vsra.u32    q3, q1, #14                     //  107  blocks 0 to 1, round 4n+3: rotated += total >> 14
    add         r1, r0, r5                      //  107  integer block, round 4n+4: sums = x[15] + x[14]
    eor         r10, r2, r10, ror #14           //  108  integer block, round 4n+3: x[10] ^= sums >>> 14
    vswp        d28, d29                        //  108  blocks 0 to 1, round 4n+3: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    veor        q9, q9, q2                      //  109  blocks 0 to 1, round 4n+3: x[5,15] ^= rotated
    eor         r1, r11, r1, ror #25            //  109  integer block, round 4n+4: x[12] ^= sums >>> 25
    veor        q13, q13, q3                    //  110  blocks 0 to 1, round 4n+3: x[0,10] ^= rotated
    add         r11, r10, r7                    //  110  integer block, round 4n+4: sums = x[10] + x[9]
    vadd.i32    q0, q13, q15                    //  111  blocks 0 to 1, round 4n+4: total = x[0,10] + x[3,9]
    add         r2, r1, r0                      //  111  integer block, round 4n+4: sums = x[12] + x[15]
    vadd.i32    q1, q9, q10                     //  112  blocks 0 to 1, round 4n+4: total = x[5,15] + x[4,14]
    eor         r11, r3, r11, ror #25           //  112  integer block, round 4n+4: x[11] ^= sums >>> 25
    vshl.i32    q2, q0, #7                      //  113  blocks 0 to 1, round 4n+4: rotated = total << 7
    eor         r6, r6, r2, ror #23             //  113  integer block, round 4n+4: x[13] ^= sums >>> 23
    vshl.i32    q3, q1, #7                      //  114  blocks 0 to 1, round 4n+4: rotated = total << 7
    add         r3, r11, r10                    //  114  integer block, round 4n+4: sums = x[11] + x[10]
    vsra.u32    q2, q0, #25                     //  115  blocks 0 to 1, round 4n+4: rotated += total >> 25
    add         r2, r6, r1                      //  115  integer block, round 4n+4: sums = x[13] + x[12]
    vsra.u32    q3, q1, #25                     //  116  blocks 0 to 1, round 4n+4: rotated += total >> 25
    eor         lr, lr, r3, ror #23             //  116  integer block, round 4n+4: x[8] ^= sums >>> 23
    add         r3, lr, r11                     //  117  integer block, round 4n+4: sums = x[8] + x[11]
    vswp        d24, d25                        //  117  blocks 0 to 1, round 4n+3: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    veor        q11, q11, q2                    //  118  blocks 0 to 1, round 4n+4: x[1,11] ^= rotated
    eor         r2, r5, r2, ror #19             //  118  integer block, round 4n+4: x[14] ^= sums >>> 19
    vadd.i32    q0, q11, q13                    //  119  blocks 0 to 1, round 4n+4: total = x[1,11] + x[0,10]
    eor         r7, r7, r3, ror #19             //  119  integer block, round 4n+4: x[9] ^= sums >>> 19
    veor        q12, q12, q3                    //  120  blocks 0 to 1, round 4n+4: x[6,12] ^= rotated
    add         r3, r2, r6                      //  120  integer block, round 4n+4: sums = x[14] + x[13]
    vadd.i32    q1, q12, q9                     //  121  blocks 0 to 1, round 4n+4: total = x[6,12] + x[5,15]
    add         r5, r7, lr                      //  121  integer block, round 4n+4: sums = x[9] + x[8]
    vshl.i32    q2, q0, #9                      //  122  blocks 0 to 1, round 4n+4: rotated = total << 9
    eor         r3, r0, r3, ror #14             //  122  integer block, round 4n+4: x[15] ^= sums >>> 14
    vsra.u32    q2, q0, #23                     //  123  blocks 0 to 1, round 4n+4: rotated += total >> 23
    strd        r2, r3, [sp, #72]               //  123  integer block, round 4n+4: store (x[14], x[15]) to parked
    vshl.i32    q0, q1, #9                      //  124  blocks 0 to 1, round 4n+4: rotated = total << 9
    ldr         r0, [sp, #140]                  //  124  reload turns
    vsra.u32    q0, q1, #23                     //  125  blocks 0 to 1, round 4n+4: rotated += total >> 23
    ldrd        r2, r3, [sp, #80]               //  125  integer block, round 4n+4: load (x[0], x[1]) from parked
    veor        q14, q14, q2                    //  126  blocks 0 to 1, round 4n+4: x[2,8] ^= rotated
    subs        r0, r0, #1                      //  126  integer block, round 4n+4: left = turns - 1
    vadd.i32    q1, q14, q11                    //  127  blocks 0 to 1, round 4n+4: total = x[2,8] + x[1,11]
    eor         r10, r10, r5, ror #14           //  127  integer block, round 4n+4: x[10] ^= sums >>> 14
    add         r5, r2, r4                      //  128  integer block, round 4n+4: sums = x[0] + x[3]
    strd        r10, r11, [sp, #64]             //  128  integer block, round 4n+4: store (x[10], x[11]) to parked
    vshl.i32    q2, q1, #13                     //  129  blocks 0 to 1, round 4n+4: rotated = total << 13
    ldrd        r10, r11, [sp, #88]             //  129  integer block, round 4n+4: load (x[4], x[5]) from parked
    vsra.u32    q2, q1, #19                     //  130  blocks 0 to 1, round 4n+4: rotated += total >> 19
    str         r0, [sp, #140]                  //  130  spill left
    veor        q8, q8, q0                      //  131  blocks 0 to 1, round 4n+4: x[7,13] ^= rotated
    add         r0, r11, r10                    //  131  integer block, round 4n+4: sums = x[5] + x[4]
    vadd.i32    q0, q8, q12                     //  132  blocks 0 to 1, round 4n+4: total = x[7,13] + x[6,12]
    eor         r3, r3, r5, ror #25             //  132  integer block, round 4n+4: x[1] ^= sums >>> 25
    veor        q15, q15, q2                    //  133  blocks 0 to 1, round 4n+4: x[3,9] ^= rotated
    eor         r5, r12, r0, ror #25            //  133  integer block, round 4n+4: x[6] ^= sums >>> 25
    vshl.i32    q1, q0, #13                     //  134  blocks 0 to 1, round 4n+4: rotated = total << 13
    add         r0, r3, r2                      //  134  integer block, round 4n+4: sums = x[1] + x[0]
    vsra.u32    q1, q0, #19                     //  135  blocks 0 to 1, round 4n+4: rotated += total >> 19
    add         r12, r5, r11                    //  135  integer block, round 4n+4: sums = x[6] + x[5]
    vadd.i32    q0, q15, q14                    //  136  blocks 0 to 1, round 4n+4: total = x[3,9] + x[2,8]
    eor         r8, r8, r0, ror #23             //  136  integer block, round 4n+4: x[2] ^= sums >>> 23
    vswp        d24, d25                        //  137  blocks 0 to 1, round 4n+4: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    vswp        d28, d29                        //  137  blocks 0 to 1, round 4n+4: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    veor        q10, q10, q1                    //  138  blocks 0 to 1, round 4n+4: x[4,14] ^= rotated
    add         r0, r8, r3                      //  138  integer block, round 4n+4: sums = x[2] + x[1]
    vadd.i32    q1, q10, q8                     //  139  blocks 0 to 1, round 4n+4: total = x[4,14] + x[7,13]
    eor         r12, r9, r12, ror #23           //  139  integer block, round 4n+4: x[7] ^= sums >>> 23
    add         r9, r12, r5                     //  140  integer block, round 4n+4: sums = x[7] + x[6]
    eor         r4, r4, r0, ror #19             //  140  integer block, round 4n+4: x[3] ^= sums >>> 19
    vshl.i32    q2, q1, #18                     //  141  blocks 0 to 1, round 4n+4: rotated = total << 18
    add         r0, r4, r8                      //  141  integer block, round 4n+4: sums = x[3] + x[2]
    vsra.u32    q2, q1, #14                     //  142  blocks 0 to 1, round 4n+4: rotated += total >> 14
    eor         r9, r10, r9, ror #19            //  142  integer block, round 4n+4: x[4] ^= sums >>> 19
    vshl.i32    q1, q0, #18                     //  143  blocks 0 to 1, round 4n+4: rotated = total << 18
    add         r10, r9, r12                    //  143  integer block, round 4n+4: sums = x[4] + x[7]
    vsra.u32    q1, q0, #14                     //  144  blocks 0 to 1, round 4n+4: rotated += total >> 14
    eor         r2, r2, r0, ror #14             //  144  integer block, round 4n+4: x[0] ^= sums >>> 14
    veor        q9, q9, q2                      //  145  blocks 0 to 1, round 4n+4: x[5,15] ^= rotated
    eor         r0, r11, r10, ror #14           //  145  integer block, round 4n+4: x[5] ^= sums >>> 14
    vswp        d16, d17                        //  146  blocks 0 to 1, round 4n+4: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    vswp        d30, d31                        //  146  blocks 0 to 1, round 4n+4: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    veor        q13, q13, q1                    //  147  blocks 0 to 1, round 4n+4: x[0,10] ^= rotated
    bne         .Lsalsa20_small_batches_rounds
.Lsalsa20_small_batches_not_rounds:
.Lsalsa20_small_batches_output:                 // 48 cycles
    vtrn.32     d25, d17                        //    1  block 0, output: both, both = vtrn(x[12,6], x[13,7])
    vldr        d0, [sp]                        //    1  block 0, output: load input[0] from input
    vtrn.32     d26, d22                        //    2  block 0, output: both, both = vtrn(x[0,10], x[1,11])
    ldr         r10, [sp, #136]                 //    2  reload m
    vtrn.32     d27, d23                        //    3  block 0, output: both, both = vtrn(x[0,10], x[1,11])
    vldr        d2, [sp, #16]                   //    3  block 0, output: load input[1] from input
    vtrn.32     d20, d18                        //    4  block 0, output: both, both = vtrn(x[4,14], x[5,15])
    vldr        d4, [sp, #48]                   //    4  block 0, output: load input[3] from input
    vld1.8      {d6}, [r10]!                    //    5  block 0, output: load halves from m
    vtrn.32     d24, d16                        //    5  block 0, output: both, both = vtrn(x[12,6], x[13,7])
    vld1.8      {d7}, [r10]!                    //    6  block 0, output: load halves from m
    vmov.i64    d9, #0                          //    6  block 1, output: _minus_one = 0
    vldr        d3, [sp, #24]                   //    7  block 0, output: load input[1] from input
    vadd.i32    d24, d24, d4                    //    7  block 0, output: sums = both + input[3]
    vldr        d11, [sp, #40]                  //    8  block 0, output: load input[2] from input
    vtrn.32     d29, d31                        //    8  block 0, output: both, both = vtrn(x[8,2], x[9,3])
    vadd.i32    d13, d25, d3                    //    9  block 0, output: sums = both + input[1]
    vld1.8      {d14}, [r10]!                   //    9  block 0, output: load halves from m
    vadd.i32    d12, d20, d2                    //   10  block 0, output: sums = both + input[1]
    vldr        d1, [sp, #8]                    //   10  block 0, output: load input[0] from input
    vld1.8      {d15}, [r10]!                   //   11  block 0, output: load halves from m
    vtrn.32     d28, d30                        //   11  block 0, output: both, both = vtrn(x[8,2], x[9,3])
    vldr        d10, [sp, #32]                  //   12  block 0, output: load input[2] from input
    vmov.i64    d8, #0xffffffff                 //   12  block 1, output: _minus_one = 0xffffffff
    veor        q6, q7, q6                      //   13  block 0, output: results = halves ^ sums
    ldr         r11, [sp, #132]                 //   13  reload c
    vadd.i32    d14, d26, d0                    //   14  block 0, output: sums = both + input[0]
    vadd.i32    d15, d29, d1                    //   14  block 0, output: sums = both + input[0]
    vtrn.32     d21, d19                        //   15  block 0, output: both, both = vtrn(x[4,14], x[5,15])
    vldr        d5, [sp, #56]                   //   15  block 0, output: load input[3] from input
    veor        q3, q3, q7                      //   16  block 0, output: results = halves ^ sums
    vst1.8      {d6-d7}, [r11]!                 //   17  block 0, output: store results to c
    vadd.i32    d27, d27, d11                   //   17  block 0, output: sums = both + input[2]
    vst1.8      {d12-d13}, [r11]!               //   18  block 0, output: store results to c
    vmov        d7, r8, r4                      //   18  block 2, output: halves = (x[2], x[3])
    vld1.8      {d12}, [r10]!                   //   19  block 0, output: load halves from m
    vmov        d6, r2, r3                      //   19  block 2, output: halves = (x[0], x[1])
    vsub.i32    q7, q5, q4                      //   20  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    vadd.i32    d26, d28, d10                   //   21  block 0, output: sums = both + input[2]
    vld1.8      {d13}, [r10]!                   //   21  block 0, output: load halves from m
    vadd.i32    d20, d18, d2                    //   22  block 1, output: sums = both + input[1]
    vld1.8      {d28}, [r10]!                   //   22  block 0, output: load halves from m
    veor        q13, q6, q13                    //   23  block 0, output: results = halves ^ sums
    vadd.i32    d25, d21, d5                    //   24  block 0, output: sums = both + input[3]
    vld1.8      {d29}, [r10]!                   //   24  block 0, output: load halves from m
    vadd.i32    d18, d22, d0                    //   25  block 1, output: sums = both + input[0]
    vst1.8      {d26-d27}, [r11]!               //   25  block 0, output: store results to c
    veor        q12, q14, q12                   //   26  block 0, output: results = halves ^ sums
    vst1.8      {d24-d25}, [r11]!               //   27  block 0, output: store results to c
    vadd.i32    d21, d17, d3                    //   27  block 1, output: sums = both + input[1]
    vadd.i32    d23, d23, d15                   //   28  block 1, output: sums = both + _rows[_counter_row]
    vld1.8      {d24}, [r10]!                   //   28  block 1, output: load halves from m
    vld1.8      {d25}, [r10]!                   //   29  block 1, output: load halves from m
    vadd.i32    d27, d19, d5                    //   29  block 1, output: sums = both + input[3]
    vld1.8      {d28}, [r10]!                   //   30  block 1, output: load halves from m
    vadd.i32    d22, d30, d14                   //   30  block 1, output: sums = both + _rows[_counter_row]
    vld1.8      {d29}, [r10]!                   //   31  block 1, output: load halves from m
    vmov        d30, r9, r0                     //   31  block 2, output: halves = (x[4], x[5])
    vadd.i32    d19, d31, d1                    //   32  block 1, output: sums = both + input[0]
    vld1.8      {d10}, [r10]!                   //   32  block 1, output: load halves from m
    vsub.i32    q4, q7, q4                      //   33  block 2, output: _rows[_counter_row] -= _minus_one
    ldr         r0, [sp, #68]                   //   33  block 2, output: load x[11] from parked
    veor        q10, q14, q10                   //   34  block 1, output: results = halves ^ sums
    vmov        d31, r5, r12                    //   35  block 2, output: halves = (x[6], x[7])
    vld1.8      {d11}, [r10]!                   //   35  block 1, output: load halves from m
    veor        q9, q12, q9                     //   36  block 1, output: results = halves ^ sums
    ldr         r2, [sp, #76]                   //   36  block 2, output: load x[15] from parked
    vld1.8      {d24}, [r10]!                   //   37  block 1, output: load halves from m
    vadd.i32    d26, d16, d4                    //   37  block 1, output: sums = both + input[3]
    veor        q11, q5, q11                    //   38  block 1, output: results = halves ^ sums
    ldr         r3, [sp, #64]                   //   38  block 2, output: load x[10] from parked
    vld1.8      {d25}, [r10]!                   //   39  block 1, output: load halves from m
    vmov        d28, lr, r7                     //   39  block 2, output: halves = (x[8], x[9])
    vst1.8      {d18-d19}, [r11]!               //   40  block 1, output: store results to c
    vmov        d18, r1, r6                     //   40  block 2, output: halves = (x[12], x[13])
    vadd.i32    q8, q15, q1                     //   41  block 2, output: t = halves + input[1]
    ldr         r1, [sp, #128]                  //   41  reload length
    veor        q12, q12, q13                   //   42  block 1, output: results = halves ^ sums
    ldr         r12, [sp, #72]                  //   42  block 2, output: load x[14] from parked
    vst1.8      {d20-d21}, [r11]!               //   43  block 1, output: store results to c
    subs        r1, r1, #192                    //   43  block 2, output: left = length - 192
    vst1.8      {d22-d23}, [r11]!               //   44  block 1, output: store results to c
    vmov        d19, r12, r2                    //   44  block 2, output: halves = (x[14], x[15])
    vmov        d29, r3, r0                     //   45  block 2, output: halves = (x[10], x[11])
    vst1.8      {d24-d25}, [r11]!               //   45  block 1, output: store results to c
    vadd.i32    q9, q9, q2                      //   46  block 2, output: t = halves + input[3]
    vadd.i32    q10, q3, q0                     //   47  block 2, output: t = halves + input[0]
    vadd.i32    q11, q14, q4                    //   48  block 2, output: t = halves + _rows[_counter_row]
    bls         .Lsalsa20_small_batches_last_block
.Lsalsa20_small_batches_not_last_block:         // 18 cycles
    // Unreached: where no message, or none past its head, has two batches of this kernel.
    vld1.8      {d24}, [r10]!                   //    1  block 2, output: load halves from m
    vld1.8      {d25}, [r10]!                   //    2  block 2, output: load halves from m
    vld1.8      {d26}, [r10]!                   //    3  block 2, output: load halves from m
    str         r1, [sp, #128]                  //    4  spill left
    veor        q10, q12, q10                   //    5  block 2, output: results = halves ^ t
    ldr         r0, [sp, #32]                   //    5  load x[8] from input
    vld1.8      {d27}, [r10]!                   //    6  block 2, output: load halves from m
    vld1.8      {d24}, [r10]!                   //    7  block 2, output: load halves from m
    vld1.8      {d25}, [r10]!                   //    8  block 2, output: load halves from m
    veor        q8, q13, q8                     //    9  block 2, output: results = halves ^ t
    ldr         r1, [sp, #144]                  //    9  reload rewind
    vld1.8      {d26}, [r10]!                   //   10  block 2, output: load halves from m
    add         r0, r0, #3                      //   10  t = x[8] + 3
    veor        q11, q12, q11                   //   11  block 2, output: results = halves ^ t
    str         r0, [sp, #32]                   //   11  store t to input
    vld1.8      {d27}, [r10]!                   //   12  block 2, output: load halves from m
    vst1.8      {d20-d21}, [r11]!               //   13  block 2, output: store results to c
    vst1.8      {d16-d17}, [r11]!               //   14  block 2, output: store results to c
    sub         r0, r10, r1                     //   14  t = m - rewind
    veor        q8, q13, q9                     //   15  block 2, output: results = halves ^ t
    str         r0, [sp, #136]                  //   15  spill t
    vst1.8      {d22-d23}, [r11]!               //   16  block 2, output: store results to c
    vst1.8      {d16-d17}, [r11]!               //   17  block 2, output: store results to c
    str         r11, [sp, #132]                 //   18  spill c
    b           .Lsalsa20_small_batches_batch
.Lsalsa20_small_batches_last_block:
    tst         r1, #63                         //    1  test left & 63
    bne         .Lsalsa20_small_batches_short_block
.Lsalsa20_small_batches_not_short_block:        // 16 cycles
    vld1.8      {d24}, [r10]!                   //    1  load halves from m
    vld1.8      {d25}, [r10]!                   //    2  load halves from m
    vld1.8      {d26}, [r10]!                   //    3  load halves from m
    vld1.8      {d27}, [r10]!                   //    4  load halves from m
    veor        q10, q12, q10                   //    5  results = halves ^ t
    veor        q8, q13, q8                     //    6  results = halves ^ t
    vld1.8      {d24}, [r10]!                   //    7  load halves from m
    vld1.8      {d25}, [r10]!                   //    8  load halves from m
    vld1.8      {d26}, [r10]!                   //    9  load halves from m
    veor        q11, q12, q11                   //   10  results = halves ^ t
    vld1.8      {d27}, [r10]!                   //   11  load halves from m
    vst1.8      {d20-d21}, [r11]!               //   12  store results to c
    veor        q9, q13, q9                     //   13  results = halves ^ t
    vst1.8      {d16-d17}, [r11]!               //   14  store results to c
    vst1.8      {d22-d23}, [r11]!               //   15  store results to c
    vst1.8      {d18-d19}, [r11]!               //   16  store results to c
    b           .Lsalsa20_small_batches_return
.Lsalsa20_small_batches_short_block:
    // Unreached: where a box or an AEAD wants only whole blocks of this kernel.
    tst         r1, #32                         //    1  test left & 32
    beq         .Lsalsa20_small_batches_under_32
.Lsalsa20_small_batches_not_under_32:           // 10 cycles
    vld1.8      {d24}, [r10]!                   //    1  load halves from m
    vld1.8      {d25}, [r10]!                   //    2  load halves from m
    vld1.8      {d26}, [r10]!                   //    3  load halves from m
    vld1.8      {d27}, [r10]!                   //    4  load halves from m
    veor        q12, q12, q10                   //    5  results = halves ^ t
    vmov        q10, q11                        //    6  copy t
    vst1.8      {d24-d25}, [r11]!               //    7  store results to c
    veor        q11, q13, q8                    //    8  results = halves ^ t
    vmov        q8, q9                          //    9  copy t
    vst1.8      {d22-d23}, [r11]!               //   10  store results to c
.Lsalsa20_small_batches_under_32:
    tst         r1, #16                         //    1  test left & 16
    beq         .Lsalsa20_small_batches_under_16
.Lsalsa20_small_batches_not_under_16:           // 6 cycles
    vld1.8      {d18}, [r10]!                   //    1  load halves from m
    vld1.8      {d19}, [r10]!                   //    2  load halves from m
    veor        q9, q9, q10                     //    4  text = halves ^ t
    vmov        q10, q8                         //    5  copy t
    vst1.8      {d18-d19}, [r11]!               //    6  store text to c
.Lsalsa20_small_batches_under_16:
    tst         r1, #8                          //    1  test left & 8
    beq         .Lsalsa20_small_batches_under_8
.Lsalsa20_small_batches_not_under_8:            // 5 cycles
    vld1.8      {d16}, [r10]!                   //    1  load t from m
    veor        d16, d16, d20                   //    3  text = t ^ t'
    vext.8      q10, q10, q10, #8               //    4  key = vext(t, t, 8)
    vst1.8      {d16}, [r11]!                   //    5  store text to c
.Lsalsa20_small_batches_under_8:
    tst         r1, #4                          //    1  test left & 4
    beq         .Lsalsa20_small_batches_under_4
.Lsalsa20_small_batches_not_under_4:            // 5 cycles
    vld1.32     {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d20                   //    3  text ^= t
    vext.8      q10, q10, q10, #4               //    4  key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r11]!                //    5  store text.0 to c
.Lsalsa20_small_batches_under_4:
    tst         r1, #2                          //    1  test left & 2
    beq         .Lsalsa20_small_batches_under_2
.Lsalsa20_small_batches_not_under_2:            // 5 cycles
    vld1.16     {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d20                   //    3  text ^= t
    vext.8      q10, q10, q10, #2               //    4  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r11]!                //    5  store text.0 to c
.Lsalsa20_small_batches_under_2:
    tst         r1, #1                          //    1  test left & 1
    beq         .Lsalsa20_small_batches_under_1
.Lsalsa20_small_batches_not_under_1:            // 4 cycles
    vld1.8      {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d20                   //    3  text ^= t
    vst1.8      {d16[0]}, [r11]!                //    4  store text.0 to c
.Lsalsa20_small_batches_under_1:
.Lsalsa20_small_batches_return:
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
    .size       CRYPTO_NAMESPACE(salsa20_small_batches), . - CRYPTO_NAMESPACE(salsa20_small_batches)

    .section    .note.GNU-stack, "", %progbits
