// Generated from kernels/arx/variants.py by `./do generate salsa20_blocks`. Edit that file, not this one.
// Options: effort 0.5; core a8, hedged; 24 NEON registers; 24 NEON registers; defaults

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
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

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
    ldr         r7, [r12]                       //    1  load nonce from nonce
    movw        r8, #0x7865                     //    1  pair = 0x7865
    ldr         r9, [r3, #8]                    //    2  load x[3] from key
    movw        r5, #0x646e                     //    2  pair = 0x646e
    ldr         r10, [r3, #4]                   //    3  load x[2] from key
    movw        r4, #0x6574                     //    3  pair = 0x6574
    movt        r4, #0x6b20                     //    4  x[15] = pair | 0x6b20 << 16
    ldr         lr, [r3, #28]                   //    4  load x[14] from key
    ldr         r6, [r7, #4]                    //    5  load x[7] from nonce
    movt        r5, #0x3320                     //    5  x[5] = pair | 0x3320 << 16
    str         r1, [sp, #68]                   //    6  spill m
    ldr         r1, [r3, #12]                   //    7  load x[4] from key
    vmov        d19, r10, r9                    //    7  _halves[1] = (x[2], x[3])
    str         r0, [sp, #72]                   //    8  spill c
    vmov        d16, r1, r5                     //    9  _halves[2] = (x[4], x[5])
    ldr         r11, [r3]                       //    9  load x[1] from key
    ldr         r0, [r7]                        //   10  load x[6] from nonce
    vmov        d21, lr, r4                     //   11  _halves[7] = (x[14], x[15])
    ldr         r7, [r3, #24]                   //   11  load x[13] from key
    vmov        d17, r0, r6                     //   13  _halves[3] = (x[6], x[7])
    str         r10, [sp, #4]                   //   12  store x[2] to parked
    movt        r8, #0x6170                     //   13  x[0] = pair | 0x6170 << 16
    str         r2, [sp, #76]                   //   13  spill length
    movw        r2, #0x2d32                     //   14  pair = 0x2d32
    str         r11, [sp]                       //   14  store x[1] to parked
    vmov        d18, r8, r11                    //   15  _halves[0] = (x[0], x[1])
    ldr         r11, [r3, #20]                  //   15  load x[12] from key
    ldr         r3, [r3, #16]                   //   16  load x[11] from key
    movt        r2, #0x7962                     //   16  x[10] = pair | 0x7962 << 16
    ldr         r10, [r12, #8]                  //   17  load x[8] from block
    vmov        d20, r11, r7                    //   17  _halves[6] = (x[12], x[13])
    vmov        d23, r2, r3                     //   19  _halves[5] = (x[10], x[11])
    ldr         r12, [r12, #12]                 //   18  load x[9] from block
    str         r9, [sp, #8]                    //   19  store x[3] to parked
    str         r6, [sp, #20]                   //   20  store x[7] to parked
    mov         r9, #5                          //   20  t = 5
    str         r9, [sp, #64]                   //   21  spill t
    vmov        d22, r10, r12                   //   21  _halves[4] = (x[8], x[9])
    str         r0, [sp, #16]                   //   22  store x[6] to parked
.Lsalsa20_one_block_rounds:                     // 91 cycles an iteration
    add         r0, r8, r11                     //    0  _sums[quarter] = x[0] + x[12]
    ldr         r9, [sp, #16]                   //    1  load x[6] from parked
    str         r9, [sp, #80]                   //    2  spill x[6]
    eor         r1, r1, r0, ror #25             //    2  x[4] ^= _sums[quarter] >>> 25
    ldr         r6, [sp]                        //    3  load x[1] from parked
    add         r0, r1, r8                      //    3  _sums[quarter] = x[4] + x[0]
    add         r9, r2, r9                      //    4  _sums[quarter] = x[10] + x[6]
    str         r1, [sp, #12]                   //    4  store x[4] to parked
    eor         r0, r10, r0, ror #23            //    5  x[8] ^= _sums[quarter] >>> 23
    add         r10, r5, r6                     //    5  _sums[quarter] = x[5] + x[1]
    eor         r9, lr, r9, ror #25             //    6  x[14] ^= _sums[quarter] >>> 25
    add         lr, r4, r3                      //    6  _sums[quarter] = x[15] + x[11]
    eor         r10, r12, r10, ror #25          //    7  x[9] ^= _sums[quarter] >>> 25
    add         r12, r0, r1                     //    7  _sums[quarter] = x[8] + x[4]
    add         r1, r10, r5                     //    8  _sums[quarter] = x[9] + x[5]
    str         r0, [sp, #24]                   //    8  store x[8] to parked
    eor         r11, r11, r12, ror #19          //    9  x[12] ^= _sums[quarter] >>> 19
    str         r10, [sp, #28]                  //    9  store x[9] to parked
    eor         r12, r7, r1, ror #23            //   10  x[13] ^= _sums[quarter] >>> 23
    str         r11, [sp, #32]                  //   10  store x[12] to parked
    add         r0, r11, r0                     //   11  _sums[quarter] = x[12] + x[8]
    ldr         r7, [sp, #8]                    //   11  load x[3] from parked
    str         r12, [sp, #36]                  //   12  store x[13] to parked
    add         r10, r12, r10                   //   12  _sums[quarter] = x[13] + x[9]
    add         r11, r9, r2                     //   13  _sums[quarter] = x[14] + x[10]
    ldr         r1, [sp, #4]                    //   13  load x[2] from parked
    eor         r0, r8, r0, ror #14             //   14  x[0] ^= _sums[quarter] >>> 14
    ldr         r8, [sp, #20]                   //   14  load x[7] from parked
    eor         r6, r6, r10, ror #19            //   15  x[1] ^= _sums[quarter] >>> 19
    ldr         r10, [sp, #80]                  //   15  reload x[6]
    eor         r7, r7, lr, ror #25             //   16  x[3] ^= _sums[quarter] >>> 25
    eor         r11, r1, r11, ror #23           //   16  x[2] ^= _sums[quarter] >>> 23
    add         r1, r6, r12                     //   17  _sums[quarter] = x[1] + x[13]
    str         r9, [sp, #80]                   //   17  spill x[14]
    add         r12, r11, r9                    //   18  _sums[quarter] = x[2] + x[14]
    ldr         lr, [sp, #12]                   //   18  load x[4] from parked
    eor         r5, r5, r1, ror #14             //   19  x[5] ^= _sums[quarter] >>> 14
    add         r9, r0, r7                      //   19  _sums[quarter] = x[0] + x[3]
    eor         r10, r10, r12, ror #19          //   20  x[6] ^= _sums[quarter] >>> 19
    add         r1, r7, r4                      //   20  _sums[quarter] = x[3] + x[15]
    eor         r6, r6, r9, ror #25             //   21  x[1] ^= _sums[quarter] >>> 25
    add         r9, r10, r11                    //   21  _sums[quarter] = x[6] + x[2]
    eor         r12, r8, r1, ror #23            //   22  x[7] ^= _sums[quarter] >>> 23
    add         r8, r5, lr                      //   22  _sums[quarter] = x[5] + x[4]
    add         r1, r6, r0                      //   23  _sums[quarter] = x[1] + x[0]
    eor         r9, r2, r9, ror #14             //   23  x[10] ^= _sums[quarter] >>> 14
    add         r2, r12, r7                     //   24  _sums[quarter] = x[7] + x[3]
    eor         r10, r10, r8, ror #25           //   24  x[6] ^= _sums[quarter] >>> 25
    str         r10, [sp, #16]                  //   25  store x[6] to parked
    add         r8, r10, r5                     //   25  _sums[quarter] = x[6] + x[5]
    eor         r11, r11, r1, ror #23           //   26  x[2] ^= _sums[quarter] >>> 23
    ldr         r1, [sp, #80]                   //   26  reload x[14]
    eor         r3, r3, r2, ror #19             //   27  x[11] ^= _sums[quarter] >>> 19
    str         r6, [sp]                        //   27  store x[1] to parked
    eor         r2, r12, r8, ror #23            //   28  x[7] ^= _sums[quarter] >>> 23
    str         r2, [sp, #20]                   //   28  store x[7] to parked
    add         r10, r2, r10                    //   29  _sums[quarter] = x[7] + x[6]
    add         r8, r3, r12                     //   29  _sums[quarter] = x[11] + x[7]
    add         r6, r11, r6                     //   30  _sums[quarter] = x[2] + x[1]
    ldr         r12, [sp, #28]                  //   30  load x[9] from parked
    eor         lr, lr, r10, ror #19            //   31  x[4] ^= _sums[quarter] >>> 19
    eor         r4, r4, r8, ror #14             //   31  x[15] ^= _sums[quarter] >>> 14
    add         r10, r4, r1                     //   32  _sums[quarter] = x[15] + x[14]
    ldr         r8, [sp, #32]                   //   32  load x[12] from parked
    add         r2, lr, r2                      //   33  _sums[quarter] = x[4] + x[7]
    eor         r7, r7, r6, ror #19             //   33  x[3] ^= _sums[quarter] >>> 19
    str         r11, [sp, #4]                   //   34  store x[2] to parked
    add         r6, r9, r12                     //   34  _sums[quarter] = x[10] + x[9]
    eor         r2, r5, r2, ror #14             //   35  x[5] ^= _sums[quarter] >>> 14
    add         r5, r7, r11                     //   35  _sums[quarter] = x[3] + x[2]
    eor         r3, r3, r6, ror #25             //   36  x[11] ^= _sums[quarter] >>> 25
    ldr         r6, [sp, #36]                   //   36  load x[13] from parked
    eor         r8, r8, r10, ror #25            //   37  x[12] ^= _sums[quarter] >>> 25
    ldr         r10, [sp, #24]                  //   37  load x[8] from parked
    add         r11, r3, r9                     //   38  _sums[quarter] = x[11] + x[10]
    eor         r0, r0, r5, ror #14             //   38  x[0] ^= _sums[quarter] >>> 14
    add         r5, r8, r4                      //   39  _sums[quarter] = x[12] + x[15]
    str         r7, [sp, #8]                    //   39  store x[3] to parked
    ldr         r7, [sp]                        //   40  load x[1] from parked
    eor         r11, r10, r11, ror #23          //   40  x[8] ^= _sums[quarter] >>> 23
    add         r10, r0, r8                     //   41  _sums[quarter] = x[0] + x[12]
    str         r3, [sp, #80]                   //   41  spill x[11]
    add         r3, r11, r3                     //   42  _sums[quarter] = x[8] + x[11]
    eor         r5, r6, r5, ror #23             //   42  x[13] ^= _sums[quarter] >>> 23
    add         r6, r2, r7                      //   43  _sums[quarter] = x[5] + x[1]
    eor         lr, lr, r10, ror #25            //   43  x[4] ^= _sums[quarter] >>> 25
    eor         r3, r12, r3, ror #19            //   44  x[9] ^= _sums[quarter] >>> 19
    add         r10, lr, r0                     //   44  _sums[quarter] = x[4] + x[0]
    add         r12, r5, r8                     //   45  _sums[quarter] = x[13] + x[12]
    str         lr, [sp, #12]                   //   45  store x[4] to parked
    eor         r6, r3, r6, ror #25             //   46  x[9] ^= _sums[quarter] >>> 25
    eor         r10, r11, r10, ror #23          //   46  x[8] ^= _sums[quarter] >>> 23
    add         r11, r3, r11                    //   47  _sums[quarter] = x[9] + x[8]
    eor         r1, r1, r12, ror #19            //   47  x[14] ^= _sums[quarter] >>> 19
    add         r12, r6, r2                     //   48  _sums[quarter] = x[9] + x[5]
    ldr         r3, [sp, #16]                   //   48  load x[6] from parked
    eor         r9, r9, r11, ror #14            //   49  x[10] ^= _sums[quarter] >>> 14
    add         r11, r10, lr                    //   49  _sums[quarter] = x[8] + x[4]
    eor         lr, r5, r12, ror #23            //   50  x[13] ^= _sums[quarter] >>> 23
    str         r6, [sp, #28]                   //   50  store x[9] to parked
    add         r12, lr, r6                     //   51  _sums[quarter] = x[13] + x[9]
    add         r6, r1, r5                      //   51  _sums[quarter] = x[14] + x[13]
    str         lr, [sp, #36]                   //   52  store x[13] to parked
    add         r5, r9, r3                      //   52  _sums[quarter] = x[10] + x[6]
    eor         r6, r4, r6, ror #14             //   53  x[15] ^= _sums[quarter] >>> 14
    eor         r8, r8, r11, ror #19            //   53  x[12] ^= _sums[quarter] >>> 19
    eor         r12, r7, r12, ror #19           //   54  x[1] ^= _sums[quarter] >>> 19
    str         r8, [sp, #32]                   //   54  store x[12] to parked
    add         r8, r8, r10                     //   55  _sums[quarter] = x[12] + x[8]
    ldr         r7, [sp, #4]                    //   55  load x[2] from parked
    eor         r1, r1, r5, ror #25             //   56  x[14] ^= _sums[quarter] >>> 25
    ldr         r11, [sp, #80]                  //   56  reload x[11]
    eor         r8, r0, r8, ror #14             //   57  x[0] ^= _sums[quarter] >>> 14
    add         r0, r1, r9                      //   57  _sums[quarter] = x[14] + x[10]
    add         r4, r12, lr                     //   58  _sums[quarter] = x[1] + x[13]
    ldr         r5, [sp, #8]                    //   58  load x[3] from parked
    add         lr, r6, r11                     //   59  _sums[quarter] = x[15] + x[11]
    str         r1, [sp, #80]                   //   59  spill x[14]
    eor         r7, r7, r0, ror #23             //   60  x[2] ^= _sums[quarter] >>> 23
    str         r10, [sp, #24]                  //   60  store x[8] to parked
    add         r10, r7, r1                     //   61  _sums[quarter] = x[2] + x[14]
    eor         r5, r5, lr, ror #25             //   61  x[3] ^= _sums[quarter] >>> 25
    ldr         r1, [sp, #20]                   //   62  load x[7] from parked
    add         r0, r8, r5                      //   62  _sums[quarter] = x[0] + x[3]
    eor         r2, r2, r4, ror #14             //   63  x[5] ^= _sums[quarter] >>> 14
    add         lr, r5, r6                      //   63  _sums[quarter] = x[3] + x[15]
    eor         r4, r3, r10, ror #19            //   64  x[6] ^= _sums[quarter] >>> 19
    eor         r0, r12, r0, ror #25            //   64  x[1] ^= _sums[quarter] >>> 25
    eor         r12, r1, lr, ror #23            //   65  x[7] ^= _sums[quarter] >>> 23
    add         r10, r0, r8                     //   65  _sums[quarter] = x[1] + x[0]
    ldr         r1, [sp, #12]                   //   66  load x[4] from parked
    add         lr, r4, r7                      //   66  _sums[quarter] = x[6] + x[2]
    add         r3, r12, r5                     //   67  _sums[quarter] = x[7] + x[3]
    eor         r10, r7, r10, ror #23           //   67  x[2] ^= _sums[quarter] >>> 23
    str         r10, [sp, #4]                   //   68  store x[2] to parked
    add         r7, r2, r1                      //   68  _sums[quarter] = x[5] + x[4]
    eor         r3, r11, r3, ror #19            //   69  x[11] ^= _sums[quarter] >>> 19
    eor         r7, r4, r7, ror #25             //   70  x[6] ^= _sums[quarter] >>> 25
    add         r11, r10, r0                    //   70  _sums[quarter] = x[2] + x[1]
    add         r4, r3, r12                     //   71  _sums[quarter] = x[11] + x[7]
    str         r0, [sp]                        //   71  store x[1] to parked
    ldr         r0, [sp, #28]                   //   72  load x[9] from parked
    eor         r5, r5, r11, ror #19            //   72  x[3] ^= _sums[quarter] >>> 19
    eor         r4, r6, r4, ror #14             //   73  x[15] ^= _sums[quarter] >>> 14
    str         r7, [sp, #16]                   //   73  store x[6] to parked
    add         r6, r7, r2                      //   74  _sums[quarter] = x[6] + x[5]
    eor         r9, r9, lr, ror #14             //   74  x[10] ^= _sums[quarter] >>> 14
    ldr         lr, [sp, #80]                   //   75  reload x[14]
    add         r11, r9, r0                     //   75  _sums[quarter] = x[10] + x[9]
    str         r5, [sp, #8]                    //   76  store x[3] to parked
    add         r5, r5, r10                     //   76  _sums[quarter] = x[3] + x[2]
    add         r10, r4, lr                     //   77  _sums[quarter] = x[15] + x[14]
    eor         r3, r3, r11, ror #25            //   77  x[11] ^= _sums[quarter] >>> 25
    ldr         r11, [sp, #32]                  //   78  load x[12] from parked
    eor         r8, r8, r5, ror #14             //   78  x[0] ^= _sums[quarter] >>> 14
    eor         r5, r12, r6, ror #23            //   79  x[7] ^= _sums[quarter] >>> 23
    ldr         r12, [sp, #24]                  //   79  load x[8] from parked
    add         r6, r5, r7                      //   80  _sums[quarter] = x[7] + x[6]
    ldr         r7, [sp, #36]                   //   80  load x[13] from parked
    eor         r11, r11, r10, ror #25          //   81  x[12] ^= _sums[quarter] >>> 25
    add         r10, r3, r9                     //   81  _sums[quarter] = x[11] + x[10]
    eor         r1, r1, r6, ror #19             //   82  x[4] ^= _sums[quarter] >>> 19
    add         r6, r11, r4                     //   82  _sums[quarter] = x[12] + x[15]
    str         r5, [sp, #20]                   //   83  store x[7] to parked
    eor         r10, r12, r10, ror #23          //   83  x[8] ^= _sums[quarter] >>> 23
    add         r12, r10, r3                    //   84  _sums[quarter] = x[8] + x[11]
    eor         r7, r7, r6, ror #23             //   84  x[13] ^= _sums[quarter] >>> 23
    add         r5, r1, r5                      //   85  _sums[quarter] = x[4] + x[7]
    add         r6, r7, r11                     //   85  _sums[quarter] = x[13] + x[12]
    eor         r12, r0, r12, ror #19           //   86  x[9] ^= _sums[quarter] >>> 19
    ldr         r0, [sp, #64]                   //   86  reload t
    eor         r5, r2, r5, ror #14             //   87  x[5] ^= _sums[quarter] >>> 14
    eor         lr, lr, r6, ror #19             //   87  x[14] ^= _sums[quarter] >>> 19
    add         r2, lr, r7                      //   88  _sums[quarter] = x[14] + x[13]
    add         r6, r12, r10                    //   88  _sums[quarter] = x[9] + x[8]
    subs        r0, r0, #1                      //   89  left = t - 1
    str         r0, [sp, #64]                   //   89  spill left
    eor         r4, r4, r2, ror #14             //   90  x[15] ^= _sums[quarter] >>> 14
    eor         r2, r9, r6, ror #14             //   90  x[10] ^= _sums[quarter] >>> 14
    bne         .Lsalsa20_one_block_rounds
.Lsalsa20_one_block_not_rounds:
.Lsalsa20_one_block_output:                     // 17 cycles
    ldr         r0, [sp]                        //    1  load x[1] from parked
    vmov        d24, r10, r12                   //    1  halves = (x[8], x[9])
    vmov        d25, r2, r3                     //    3  halves = (x[10], x[11])
    ldr         r2, [sp, #4]                    //    2  load x[2] from parked
    vmov        d27, lr, r4                     //    5  halves = (x[14], x[15])
    ldr         r3, [sp, #20]                   //    3  load x[7] from parked
    vmov        d26, r11, r7                    //    7  halves = (x[12], x[13])
    ldr         r12, [sp, #16]                  //    4  load x[6] from parked
    ldr         lr, [sp, #76]                   //    5  reload length
    vadd.i32    q11, q12, q11                   //    8  t = halves + (_halves[4], _halves[5])
    vmov        d25, r12, r3                    //    9  halves = (x[6], x[7])
    ldr         r3, [sp, #8]                    //    6  load x[3] from parked
    vmov        d28, r8, r0                     //   11  halves = (x[0], x[1])
    vadd.i32    q10, q13, q10                   //   12  t = halves + (_halves[6], _halves[7])
    vmov        d24, r1, r5                     //   13  halves = (x[4], x[5])
    tst         lr, #63                         //    8  test length & 63
    vmov        d29, r2, r3                     //   15  halves = (x[2], x[3])
    ldr         r0, [sp, #72]                   //    9  reload c
    ldr         r1, [sp, #68]                   //   10  reload m
    vadd.i32    q8, q12, q8                     //   16  t = halves + (_halves[2], _halves[3])
    vadd.i32    q9, q14, q9                     //   17  t = halves + (_halves[0], _halves[1])
    bne         .Lsalsa20_one_block_short_block
.Lsalsa20_one_block_not_short_block:            // 10 cycles
    vld1.8      {d24-d27}, [r1]!                //    1  load results from m
    veor        q12, q12, q9                    //    3  results ^= t
    veor        q13, q13, q8                    //    4  results ^= t
    vld1.8      {d16-d19}, [r1]!                //    4  load results from m
    veor        q9, q9, q10                     //    6  results ^= t
    veor        q8, q8, q11                     //    7  results ^= t
    vst1.8      {d24-d27}, [r0]!                //    7  store results to c
    vst1.8      {d16-d19}, [r0]!                //   10  store results to c
    b           .Lsalsa20_one_block_return
.Lsalsa20_one_block_short_block:
    tst         lr, #32                         //    1  test length & 32
    beq         .Lsalsa20_one_block_under_32
.Lsalsa20_one_block_not_under_32:               // 6 cycles
    vld1.8      {d24-d27}, [r1]!                //    1  load results from m
    veor        q12, q12, q9                    //    3  results ^= t
    veor        q13, q13, q8                    //    4  results ^= t
    vmov        q8, q10                         //    5  copy t
    vmov        q9, q11                         //    6  copy t
    vst1.8      {d24-d27}, [r0]!                //    6  store results to c
.Lsalsa20_one_block_under_32:
    tst         lr, #16                         //    1  test length & 16
    beq         .Lsalsa20_one_block_under_16
.Lsalsa20_one_block_not_under_16:               // 5 cycles
    vld1.8      {d20-d21}, [r1]!                //    1  load text from m
    veor        q10, q10, q9                    //    2  text ^= t
    vmov        q9, q8                          //    3  copy t
    vst1.8      {d20-d21}, [r0]!                //    5  store text to c
.Lsalsa20_one_block_under_16:
    tst         lr, #8                          //    1  test length & 8
    beq         .Lsalsa20_one_block_under_8
.Lsalsa20_one_block_not_under_8:                // 5 cycles
    vld1.8      {d16}, [r1]!                    //    1  load text from m
    veor        d16, d16, d18                   //    2  text ^= t
    vext.8      q9, q9, q9, #8                  //    3  key = vext(t, t, 8)
    vst1.8      {d16}, [r0]!                    //    5  store text to c
.Lsalsa20_one_block_under_8:
    tst         lr, #4                          //    1  test length & 4
    beq         .Lsalsa20_one_block_under_4
.Lsalsa20_one_block_not_under_4:                // 6 cycles
    vld1.32     {d16[]}, [r1]!                  //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vext.8      q9, q9, q9, #4                  //    3  key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r0]!                 //    6  store text.0 to c
.Lsalsa20_one_block_under_4:
    tst         lr, #2                          //    1  test length & 2
    beq         .Lsalsa20_one_block_under_2
.Lsalsa20_one_block_not_under_2:                // 6 cycles
    vld1.16     {d16[]}, [r1]!                  //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vext.8      q9, q9, q9, #2                  //    3  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r0]!                 //    6  store text.0 to c
.Lsalsa20_one_block_under_2:
    tst         lr, #1                          //    1  test length & 1
    beq         .Lsalsa20_one_block_under_1
.Lsalsa20_one_block_not_under_1:                // 6 cycles
    vld1.8      {d16[]}, [r1]!                  //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vst1.8      {d16[0]}, [r0]!                 //    6  store text.0 to c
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
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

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
.Lsalsa20_two_blocks_entry:                     // 23 cycles
    movw        r5, #0x6574                     //    1  pair = 0x6574
    ldr         r7, [r3, #8]                    //    1  load x[3] from key
    movw        r8, #0x2d32                     //    2  pair = 0x2d32
    ldr         r10, [r3, #28]                  //    2  load x[14] from key
    movw        r9, #0x646e                     //    3  pair = 0x646e
    ldr         r6, [r3, #24]                   //    3  load x[13] from key
    movw        r4, #0x7865                     //    4  pair = 0x7865
    ldr         r11, [r3, #20]                  //    4  load x[12] from key
    ldr         lr, [r12, #8]                   //    5  load x[8] from block
    movt        r8, #0x7962                     //    5  x[10] = pair | 0x7962 << 16
    str         r10, [sp, #8]                   //    6  store x[14] to parked
    vmov        d29, r10, r7                    //    6  _halves[3] = (x[14], x[3])
    movt        r4, #0x6170                     //    7  x[0] = pair | 0x6170 << 16
    str         r2, [sp, #36]                   //    7  spill length
    ldr         r10, [r3]                       //    8  load x[1] from key
    movt        r5, #0x6b20                     //    8  x[15] = pair | 0x6b20 << 16
    ldr         r2, [r12]                       //    9  load nonce from nonce
    vmov        d25, r8, r5                     //    9  _halves[1] = (x[10], x[15])
    str         r1, [sp, #40]                   //   10  spill m
    movt        r9, #0x3320                     //   10  x[5] = pair | 0x3320 << 16
    str         r8, [sp]                        //   11  store x[10] to parked
    vmov        d6, r11, r10                    //   11  _halves[6] = (x[12], x[1])
    ldr         r1, [r2]                        //   12  load x[6] from nonce
    add         r8, lr, #1                      //   12  copied = x[8] + 1
    vmov        d30, r8, r6                     //   13  _halves[4] = (copied, x[13])
    ldr         r8, [r3, #16]                   //   13  load x[11] from key
    ldr         r12, [r12, #12]                 //   14  load x[9] from block
    vmov        d24, r4, r9                     //   15  _halves[0] = (x[0], x[5])
    vmov        d7, r1, r8                      //   17  _halves[7] = (x[6], x[11])
    str         r0, [sp, #44]                   //   15  spill c
    vmov        q2, q12                         //   18  copy (_halves[0], _halves[1])
    ldr         r0, [r3, #12]                   //   16  load x[4] from key
    str         r5, [sp, #12]                   //   17  store x[15] to parked
    mov         r5, #10                         //   17  left = 10
    vmov        d28, r0, r12                    //   19  _halves[2] = (x[4], x[9])
    ldr         r3, [r3, #4]                    //   18  load x[2] from key
    vmov        q9, q3                          //   20  copy (_halves[6], _halves[7])
    ldr         r2, [r2, #4]                    //   19  load x[7] from nonce
    vmov        q10, q14                        //   21  copy (_halves[2], _halves[3])
    str         r5, [sp, #32]                   //   20  spill left
    vmov        d31, r3, r2                     //   21  _halves[5] = (x[2], x[7])
    vmov        q11, q15                        //   23  copy (_halves[4], _halves[5])
    str         r8, [sp, #4]                    //   22  store x[11] to parked
.Lsalsa20_two_blocks_rounds:                    // 70 cycles an iteration
    add         r5, r4, r11                     //    1  integer block, round 2n+1: sums = x[0] + x[12]
    vadd.i32    q0, q2, q9                      //    1  block 0, round 2n+1: total = (_halves[0], _halves[1]) + (_halves[6], _halves[7])
    add         r8, r9, r10                     //    2  integer block, round 2n+1: sums = x[5] + x[1]
    vshl.i32    q1, q0, #7                      //    4  block 0, round 2n+1: x[1] = total << 7
    vshr.u32    q0, q0, #25                     //    5  block 0, round 2n+1: x[1] = total >> 25
    veor        q10, q10, q1                    //    6  block 0, round 2n+1: x[1] = (_halves[2], _halves[3]) ^ x[1]
    eor         r5, r0, r5, ror #25             //    4  integer block, round 2n+1: x[4] ^= sums >>> 25
    eor         r12, r12, r8, ror #25           //    4  integer block, round 2n+1: x[9] ^= sums >>> 25
    add         r0, r5, r4                      //    5  integer block, round 2n+1: sums = x[4] + x[0]
    add         r8, r12, r9                     //    5  integer block, round 2n+1: sums = x[9] + x[5]
    veor        q10, q10, q0                    //    8  block 0, round 2n+1: b = x[1] ^ x[1]'
    str         r5, [sp, #24]                   //    6  integer block, round 2n+1: store x[4] to parked
    eor         r8, r6, r8, ror #23             //    7  integer block, round 2n+1: x[13] ^= sums >>> 23
    eor         lr, lr, r0, ror #23             //    7  integer block, round 2n+1: x[8] ^= sums >>> 23
    add         r6, r8, r12                     //    8  integer block, round 2n+1: sums = x[13] + x[9]
    add         r0, lr, r5                      //    8  integer block, round 2n+1: sums = x[8] + x[4]
    vadd.i32    q0, q10, q2                     //   10  block 0, round 2n+1: total = b + (_halves[0], _halves[1])
    ldr         r5, [sp]                        //    9  integer block, round 2n+1: load x[10] from parked
    eor         r6, r10, r6, ror #19            //   10  integer block, round 2n+1: x[1] ^= sums >>> 19
    vext.8      q1, q10, q10, #12               //   11  block 0, round 2n+1: d = vext(b, b, 12)
    vshl.i32    q8, q0, #9                      //   13  block 0, round 2n+1: x[2] = total << 9
    eor         r11, r11, r0, ror #19           //   11  integer block, round 2n+1: x[12] ^= sums >>> 19
    add         r0, r11, lr                     //   12  integer block, round 2n+1: sums = x[12] + x[8]
    add         r10, r5, r1                     //   12  integer block, round 2n+1: sums = x[10] + x[6]
    vshr.u32    q0, q0, #23                     //   14  block 0, round 2n+1: x[2] = total >> 23
    veor        q11, q11, q8                    //   15  block 0, round 2n+1: x[2] = (_halves[4], _halves[5]) ^ x[2]
    eor         r4, r4, r0, ror #14             //   14  integer block, round 2n+1: x[0] ^= sums >>> 14
    ldr         r0, [sp, #8]                    //   14  integer block, round 2n+1: load x[14] from parked
    veor        q11, q11, q0                    //   17  block 0, round 2n+1: c = x[2] ^ x[2]'
    str         r6, [sp, #20]                   //   15  integer block, round 2n+1: store x[1] to parked
    add         r6, r6, r8                      //   16  integer block, round 2n+1: sums = x[1] + x[13]
    vadd.i32    q10, q11, q10                   //   19  block 0, round 2n+1: total = c + b
    eor         r0, r0, r10, ror #25            //   17  integer block, round 2n+1: x[14] ^= sums >>> 25
    str         r4, [sp, #16]                   //   17  integer block, round 2n+1: store x[0] to parked
    ldr         r10, [sp, #12]                  //   18  integer block, round 2n+1: load x[15] from parked
    vshl.i32    q0, q10, #13                    //   22  block 0, round 2n+1: x[3] = total << 13
    eor         r6, r9, r6, ror #14             //   19  integer block, round 2n+1: x[5] ^= sums >>> 14
    add         r9, r0, r5                      //   19  integer block, round 2n+1: sums = x[14] + x[10]
    vshr.u32    q10, q10, #19                   //   23  block 0, round 2n+1: x[3] = total >> 19
    veor        q9, q9, q0                      //   24  block 0, round 2n+1: x[3] = (_halves[6], _halves[7]) ^ x[3]
    veor        q9, q9, q10                     //   26  block 0, round 2n+1: d = x[3] ^ x[3]'
    str         r6, [sp, #28]                   //   21  integer block, round 2n+1: store x[5] to parked
    vadd.i32    q10, q9, q11                    //   28  block 0, round 2n+1: total = d + c
    ldr         r6, [sp, #4]                    //   22  integer block, round 2n+1: load x[11] from parked
    vshl.i32    q0, q10, #18                    //   31  block 0, round 2n+1: x[0] = total << 18
    add         r4, r10, r6                     //   24  integer block, round 2n+1: sums = x[15] + x[11]
    vshr.u32    q10, q10, #14                   //   32  block 0, round 2n+1: x[0] = total >> 14
    eor         r3, r3, r9, ror #23             //   25  integer block, round 2n+1: x[2] ^= sums >>> 23
    eor         r7, r7, r4, ror #25             //   26  integer block, round 2n+1: x[3] ^= sums >>> 25
    veor        q8, q2, q0                      //   33  block 0, round 2n+1: x[0] = (_halves[0], _halves[1]) ^ x[0]
    add         r9, r7, r10                     //   27  integer block, round 2n+1: sums = x[3] + x[15]
    veor        q8, q8, q10                     //   35  block 0, round 2n+1: a = x[0] ^ x[0]'
    add         r4, r3, r0                      //   28  integer block, round 2n+1: sums = x[2] + x[14]
    vadd.i32    q10, q8, q1                     //   37  block 0, round 2n+2: total = a + d
    eor         r2, r2, r9, ror #23             //   29  integer block, round 2n+1: x[7] ^= sums >>> 23
    eor         r4, r1, r4, ror #19             //   30  integer block, round 2n+1: x[6] ^= sums >>> 19
    add         r9, r2, r7                      //   30  integer block, round 2n+1: sums = x[7] + x[3]
    add         r1, r4, r3                      //   31  integer block, round 2n+1: sums = x[6] + x[2]
    vext.8      q9, q9, q9, #4                  //   37  block 0, round 2n+1: b = vext(d, d, 4)
    eor         r9, r6, r9, ror #19             //   32  integer block, round 2n+1: x[11] ^= sums >>> 19
    add         r6, r9, r2                      //   33  integer block, round 2n+1: sums = x[11] + x[7]
    eor         r1, r5, r1, ror #14             //   33  integer block, round 2n+1: x[10] ^= sums >>> 14
    add         r5, r1, r12                     //   34  integer block, round 2n+2: sums = x[10] + x[9]
    eor         r10, r10, r6, ror #14           //   35  integer block, round 2n+1: x[15] ^= sums >>> 14
    ldr         r6, [sp, #32]                   //   35  reload left
    eor         r9, r9, r5, ror #25             //   36  integer block, round 2n+2: x[11] ^= sums >>> 25
    add         r5, r10, r0                     //   36  integer block, round 2n+2: sums = x[15] + x[14]
    vshl.i32    q0, q10, #7                     //   40  block 0, round 2n+2: x[1] = total << 7
    vshr.u32    q10, q10, #25                   //   41  block 0, round 2n+2: x[1] = total >> 25
    subs        r6, r6, #1                      //   38  integer block, round 2n+2: fewer = left - 1
    str         r9, [sp, #4]                    //   38  integer block, round 2n+2: store x[11] to parked
    str         r6, [sp, #32]                   //   39  spill fewer
    veor        q9, q9, q0                      //   42  block 0, round 2n+2: x[1] = b ^ x[1]
    veor        q13, q9, q10                    //   44  block 0, round 2n+2: b = x[1] ^ x[1]'
    vadd.i32    q10, q13, q8                    //   46  block 0, round 2n+2: total = b + a
    eor         r11, r11, r5, ror #25           //   41  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         r5, r9, r1                      //   41  integer block, round 2n+2: sums = x[11] + x[10]
    add         r6, r11, r10                    //   42  integer block, round 2n+2: sums = x[12] + x[15]
    vswp        d22, d23                        //   46  block 0, round 2n+1: low, high = vswp(c, c')
    eor         lr, lr, r5, ror #23             //   43  integer block, round 2n+2: x[8] ^= sums >>> 23
    vshl.i32    q0, q10, #9                     //   49  block 0, round 2n+2: x[2] = total << 9
    add         r5, lr, r9                      //   44  integer block, round 2n+2: sums = x[8] + x[11]
    eor         r6, r8, r6, ror #23             //   44  integer block, round 2n+2: x[13] ^= sums >>> 23
    add         r9, r6, r11                     //   45  integer block, round 2n+2: sums = x[13] + x[12]
    ldr         r8, [sp, #24]                   //   45  integer block, round 2n+2: load x[4] from parked
    vshr.u32    q10, q10, #23                   //   50  block 0, round 2n+2: x[2] = total >> 23
    eor         r9, r0, r9, ror #19             //   47  integer block, round 2n+2: x[14] ^= sums >>> 19
    add         r0, r9, r6                      //   48  integer block, round 2n+2: sums = x[14] + x[13]
    eor         r12, r12, r5, ror #19           //   48  integer block, round 2n+2: x[9] ^= sums >>> 19
    ldr         r5, [sp, #16]                   //   49  integer block, round 2n+2: load x[0] from parked
    veor        q11, q11, q0                    //   51  block 0, round 2n+2: x[2] = (low, high) ^ x[2]
    str         r9, [sp, #8]                    //   50  integer block, round 2n+2: store x[14] to parked
    add         r9, r12, lr                     //   50  integer block, round 2n+2: sums = x[9] + x[8]
    eor         r10, r10, r0, ror #14           //   51  integer block, round 2n+2: x[15] ^= sums >>> 14
    veor        q11, q11, q10                   //   53  block 0, round 2n+2: c = x[2] ^ x[2]'
    vadd.i32    q10, q11, q13                   //   55  block 0, round 2n+2: total = c + b
    ldr         r0, [sp, #20]                   //   52  integer block, round 2n+2: load x[1] from parked
    eor         r1, r1, r9, ror #14             //   53  integer block, round 2n+2: x[10] ^= sums >>> 14
    add         r9, r5, r7                      //   53  integer block, round 2n+2: sums = x[0] + x[3]
    vshl.i32    q0, q10, #13                    //   58  block 0, round 2n+2: x[3] = total << 13
    vshr.u32    q10, q10, #19                   //   59  block 0, round 2n+2: x[3] = total >> 19
    veor        q0, q1, q0                      //   60  block 0, round 2n+2: x[3] = d ^ x[3]
    str         r10, [sp, #12]                  //   55  integer block, round 2n+2: store x[15] to parked
    eor         r10, r0, r9, ror #25            //   56  integer block, round 2n+2: x[1] ^= sums >>> 25
    ldr         r9, [sp, #28]                   //   56  integer block, round 2n+2: load x[5] from parked
    str         r1, [sp]                        //   57  integer block, round 2n+2: store x[10] to parked
    add         r0, r10, r5                     //   57  integer block, round 2n+2: sums = x[1] + x[0]
    veor        q10, q0, q10                    //   62  block 0, round 2n+2: d = x[3] ^ x[3]'
    add         r1, r9, r8                      //   58  integer block, round 2n+2: sums = x[5] + x[4]
    eor         r3, r3, r0, ror #23             //   59  integer block, round 2n+2: x[2] ^= sums >>> 23
    vext.8      q9, q13, q13, #12               //   62  block 0, round 2n+2: d = vext(b, b, 12)
    eor         r1, r4, r1, ror #25             //   60  integer block, round 2n+2: x[6] ^= sums >>> 25
    add         r0, r3, r10                     //   60  integer block, round 2n+2: sums = x[2] + x[1]
    vadd.i32    q0, q10, q11                    //   64  block 0, round 2n+2: total = d + c
    add         r4, r1, r9                      //   61  integer block, round 2n+2: sums = x[6] + x[5]
    vshl.i32    q1, q0, #18                     //   67  block 0, round 2n+2: x[0] = total << 18
    vshr.u32    q0, q0, #14                     //   68  block 0, round 2n+2: x[0] = total >> 14
    eor         r2, r2, r4, ror #23             //   63  integer block, round 2n+2: x[7] ^= sums >>> 23
    eor         r7, r7, r0, ror #19             //   63  integer block, round 2n+2: x[3] ^= sums >>> 19
    add         r4, r7, r3                      //   64  integer block, round 2n+2: sums = x[3] + x[2]
    add         r0, r2, r1                      //   64  integer block, round 2n+2: sums = x[7] + x[6]
    veor        q8, q8, q1                      //   69  block 0, round 2n+2: x[0] = a ^ x[0]
    vswp        d22, d23                        //   69  block 0, round 2n+2: low, high = vswp(c, c')
    veor        q2, q8, q0                      //   71  block 0, round 2n+2: a = x[0] ^ x[0]'
    eor         r0, r8, r0, ror #19             //   66  integer block, round 2n+2: x[4] ^= sums >>> 19
    add         r8, r0, r2                      //   67  integer block, round 2n+2: sums = x[4] + x[7]
    vext.8      q10, q10, q10, #4               //   71  block 0, round 2n+2: b = vext(d, d, 4)
    eor         r4, r5, r4, ror #14             //   68  integer block, round 2n+2: x[0] ^= sums >>> 14
    eor         r9, r9, r8, ror #14             //   69  integer block, round 2n+2: x[5] ^= sums >>> 14
    bne         .Lsalsa20_two_blocks_rounds
.Lsalsa20_two_blocks_not_rounds:
.Lsalsa20_two_blocks_output:                    // 41 cycles
    vmov        d26, r4, r9                     //    1  halves = (x[0], x[5])
    ldr         r4, [sp]                        //    1  load x[10] from parked
    vmov.i64    q0, #0xffffffff00000000         //    2  odd = 0xffffffff00000000
    ldr         r5, [sp, #4]                    //    2  load x[11] from parked
    vmov        d16, r11, r10                   //    3  halves = (x[12], x[1])
    vadd.i32    q1, q10, q14                    //    4  t = b + (_halves[2], _halves[3])
    vadd.i32    q10, q11, q15                   //    5  t = (low, high) + (_halves[4], _halves[5])
    sub         lr, lr, #1                      //    4  halves = x[8] - 1
    ldr         r8, [sp, #12]                   //    5  load x[15] from parked
    vmov        d17, r1, r5                     //    5  halves = (x[6], x[11])
    vadd.i32    q9, q9, q3                      //    6  t = d + (_halves[6], _halves[7])
    vadd.i32    q2, q2, q12                     //    7  t = a + (_halves[0], _halves[1])
    vmov        d27, r4, r8                     //    7  halves = (x[10], x[15])
    vadd.i32    q8, q8, q3                      //    8  first_sums = halves + (_halves[6], _halves[7])
    vmov        d23, r3, r2                     //    9  halves = (x[2], x[7])
    ldr         r1, [sp, #8]                    //    8  load x[14] from parked
    ldr         r10, [sp, #40]                  //    9  reload m
    vadd.i32    q13, q13, q12                   //   10  first_sums = halves + (_halves[0], _halves[1])
    vmov.i64    q12, #0xffffffff00000000        //   11  odd = 0xffffffff00000000
    vmov        d22, lr, r6                     //   11  halves = (halves, x[13])
    vmov.i64    q3, #0xffffffff00000000         //   12  odd = 0xffffffff00000000
    vadd.i32    q15, q11, q15                   //   13  first_sums = halves + (_halves[4], _halves[5])
    vmov        d22, r0, r12                    //   13  halves = (x[4], x[9])
    vbsl        q0, q8, q13                     //   14  first = first ? first_sums : first_sums'
    ldr         r6, [sp, #44]                   //   13  reload c
    vmov        d23, r1, r7                     //   15  halves = (x[14], x[3])
    vbit        q8, q15, q12                    //   16  fourth = odd ? first_sums' : first_sums
    vadd.i32    q11, q11, q14                   //   18  first_sums = halves + (_halves[2], _halves[3])
    vmov.i64    q14, #0xffffffff00000000        //   19  odd = 0xffffffff00000000
    ldr         r0, [sp, #36]                   //   15  reload length
    vbit        q15, q11, q12                   //   20  third = odd ? first_sums' : first_sums
    vbit        q11, q13, q12                   //   22  second = odd ? first_sums' : first_sums
    vld1.8      {d24-d27}, [r10]!               //   23  load results from m
    vbsl        q14, q9, q2                     //   25  first = first ? t : t'
    vswp        d23, d17                        //   26  (end1, end3), (end1, end3) = vswp(second, fourth)
    vbit        q9, q10, q3                     //   27  fourth = odd ? t' : t
    vswp        d1, d31                         //   28  (end0, end2), (end0, end2) = vswp(first, third)
    vbit        q10, q1, q3                     //   29  third = odd ? t' : t
    vbit        q1, q2, q3                      //   31  second = odd ? t' : t
    vld1.8      {d4-d7}, [r10]!                 //   32  load results from m
    veor        q12, q12, q0                    //   34  results ^= (first, (end0, end2))
    veor        q13, q13, q11                   //   35  results ^= (second, (end1, end3))
    vswp        d29, d21                        //   35  (end0, end2), (end0, end2) = vswp(first, third)
    veor        q11, q2, q15                    //   36  results ^= (third, (end0, end2))
    vst1.8      {d24-d27}, [r6]!                //   37  store results to c
    veor        q12, q3, q8                     //   39  results ^= (fourth, (end1, end3))
    tst         r0, #63                         //   24  test length & 63
    vswp        d3, d19                         //   40  (end1, end3), (end1, end3) = vswp(second, fourth)
    vst1.8      {d22-d25}, [r6]!                //   41  store results to c
    bne         .Lsalsa20_two_blocks_short_block
.Lsalsa20_two_blocks_not_short_block:           // 10 cycles
    vld1.8      {d22-d25}, [r10]!               //    1  load results from m
    veor        q11, q11, q14                   //    3  results ^= (first, (end0, end2))
    veor        q12, q12, q1                    //    4  results ^= (second, (end1, end3))
    vld1.8      {d26-d29}, [r10]!               //    4  load results from m
    veor        q9, q14, q9                     //    6  results ^= (fourth, (end1, end3))
    veor        q8, q13, q10                    //    7  results ^= (third, (end0, end2))
    vst1.8      {d22-d25}, [r6]!                //    7  store results to c
    vst1.8      {d16-d19}, [r6]!                //   10  store results to c
    b           .Lsalsa20_two_blocks_return
.Lsalsa20_two_blocks_short_block:
    tst         r0, #32                         //    1  test length & 32
    beq         .Lsalsa20_two_blocks_under_32
.Lsalsa20_two_blocks_not_under_32:              // 6 cycles
    vld1.8      {d22-d25}, [r10]!               //    1  load results from m
    veor        q11, q11, q14                   //    3  results ^= (first, (end0, end2))
    veor        q12, q12, q1                    //    4  results ^= (second, (end1, end3))
    vmov        q1, q9                          //    5  copy (fourth, (end1, end3))
    vmov        q14, q10                        //    6  copy (third, (end0, end2))
    vst1.8      {d22-d25}, [r6]!                //    6  store results to c
.Lsalsa20_two_blocks_under_32:
    tst         r0, #16                         //    1  test length & 16
    beq         .Lsalsa20_two_blocks_under_16
.Lsalsa20_two_blocks_not_under_16:              // 5 cycles
    vld1.8      {d16-d17}, [r10]!               //    1  load text from m
    veor        q8, q8, q14                     //    2  text ^= (first, (end0, end2))
    vmov        q14, q1                         //    3  copy (second, (end1, end3))
    vst1.8      {d16-d17}, [r6]!                //    5  store text to c
.Lsalsa20_two_blocks_under_16:
    tst         r0, #8                          //    1  test length & 8
    beq         .Lsalsa20_two_blocks_under_8
.Lsalsa20_two_blocks_not_under_8:               // 5 cycles
    vld1.8      {d16}, [r10]!                   //    1  load text from m
    veor        d16, d16, d28                   //    2  text ^= first
    vext.8      q14, q14, q14, #8               //    3  key = vext((first, (end0, end2)), (first, (end0, end2)), 8)
    vst1.8      {d16}, [r6]!                    //    5  store text to c
.Lsalsa20_two_blocks_under_8:
    tst         r0, #4                          //    1  test length & 4
    beq         .Lsalsa20_two_blocks_under_4
.Lsalsa20_two_blocks_not_under_4:               // 6 cycles
    vld1.32     {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d28                   //    3  text ^= first
    vext.8      q14, q14, q14, #4               //    3  key = vext((first, (end0, end2)), (first, (end0, end2)), 4)
    vst1.32     {d16[0]}, [r6]!                 //    6  store text.0 to c
.Lsalsa20_two_blocks_under_4:
    tst         r0, #2                          //    1  test length & 2
    beq         .Lsalsa20_two_blocks_under_2
.Lsalsa20_two_blocks_not_under_2:               // 6 cycles
    vld1.16     {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d28                   //    3  text ^= first
    vext.8      q14, q14, q14, #2               //    3  key = vext((first, (end0, end2)), (first, (end0, end2)), 2)
    vst1.16     {d16[0]}, [r6]!                 //    6  store text.0 to c
.Lsalsa20_two_blocks_under_2:
    tst         r0, #1                          //    1  test length & 1
    beq         .Lsalsa20_two_blocks_under_1
.Lsalsa20_two_blocks_not_under_1:               // 6 cycles
    vld1.8      {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d28                   //    3  text ^= first
    vst1.8      {d16[0]}, [r6]!                 //    6  store text.0 to c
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
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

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
    ldr         lr, [r12, #8]                   //    1  load high from high
    ldr         r4, [r12]                       //    2  load nonce from nonce
    movw        r5, #0x7865                     //    2  stored = 0x7865
    ldr         r6, [r3, #16]                   //    3  load x[11] from key
    ldr         r7, [r12, #12]                  //    4  load rewind from rewind
    movw        r8, #0x2d32                     //    4  stored = 0x2d32
    ldr         r9, [r3, #28]                   //    5  load x[14] from key
    ldr         r10, [r3]                       //    6  load x[1] from key
    movt        r5, #0x6170                     //    6  x[0] = stored | 0x6170 << 16
    ldr         r11, [r3, #24]                  //    7  load x[13] from key
    movt        r8, #0x7962                     //    7  x[10] = stored | 0x7962 << 16
    str         r0, [sp, #128]                  //    8  spill c
    ldr         r0, [r12, #4]                   //    9  load x[8] from low
    ldr         r12, [r3, #4]                   //   10  load x[2] from key
    ldr         lr, [lr]                        //   11  load x[9] from high
    str         r8, [sp, #40]                   //   12  store x[10] to input
    str         r5, [sp]                        //   13  store x[0] to input
    ldr         r5, [r3, #12]                   //   14  load x[4] from key
    str         r2, [sp, #132]                  //   15  spill length
    str         r6, [sp, #44]                   //   16  store x[11] to input
    movw        r2, #0x646e                     //   16  stored = 0x646e
    ldr         r6, [r3, #20]                   //   17  load x[12] from key
    ldr         r8, [r4]                        //   18  load x[6] from nonce
    ldr         r3, [r3, #8]                    //   19  load x[3] from key
    ldr         r4, [r4, #4]                    //   20  load x[7] from nonce
    str         r6, [sp, #48]                   //   21  store x[12] to input
    movt        r2, #0x3320                     //   21  x[5] = stored | 0x3320 << 16
    str         r12, [sp, #8]                   //   22  store x[2] to input
    str         lr, [sp, #36]                   //   23  store x[9] to input
    str         r11, [sp, #52]                  //   24  store x[13] to input
    str         r1, [sp, #136]                  //   25  spill m
    str         r10, [sp, #4]                   //   26  store x[1] to input
    str         r0, [sp, #32]                   //   27  store x[8] to input
    str         r3, [sp, #12]                   //   28  store x[3] to input
    str         r5, [sp, #16]                   //   29  store x[4] to input
    str         r2, [sp, #20]                   //   30  store x[5] to input
    str         r9, [sp, #56]                   //   31  store x[14] to input
    str         r4, [sp, #28]                   //   32  store x[7] to input
    str         r8, [sp, #24]                   //   33  store x[6] to input
    movw        r0, #0x6574                     //   33  stored = 0x6574
    movt        r0, #0x6b20                     //   34  x[15] = stored | 0x6b20 << 16
    str         r7, [sp, #144]                  //   34  spill rewind
    str         r0, [sp, #60]                   //   35  store x[15] to input
.Lsalsa20_small_batches_batch:                  // 25 cycles
    add         r1, sp, #32                     //    1  address of input
    ldr         r3, [sp, #44]                   //    1  load x[11] from input
    ldr         r2, [sp, #52]                   //    2  load x[13] from input
    vld1.8      {d0-d3}, [r1:128]               //    3  load (input[2], input[3]) from input
    add         r1, sp, #0                      //    3  address of input
    vdup.32     d17, d1[0]                      //    5  x[0,10] = input[2].0 in every lane
    vdup.32     d19, d3[0]                      //    6  x[4,14] = input[3].0 in every lane
    vdup.32     d16, d0[0]                      //    7  x = input[2].0 in every lane
    vld1.8      {d4-d7}, [r1:128]               //    8  load (input[0], input[1]) from input
    vdup.32     d20, d4[1]                      //   10  x[1,11] = input[0].1 in every lane
    ldr         r11, [sp, #32]                  //    7  load x[8] from input
    ldr         r6, [sp, #60]                   //    8  load x[15] from input
    ldr         r12, [sp, #56]                  //    9  load x[14] from input
    mov         r1, #10                         //    9  left = 10
    str         r1, [sp, #140]                  //   10  spill left
    vdup.32     d22, d2[0]                      //   11  x[12,6] = input[3].0 in every lane
    str         r3, [sp, #68]                   //   11  store x[11] to parked
    vmov.i64    d18, #0xffffffff00000000        //   11  minus_one = 0xffffffff00000000
    ldr         lr, [sp, #36]                   //   12  load x[9] from input
    vdup.32     d24, d0[1]                      //   12  x[9,3] = input[2].1 in every lane
    ldr         r0, [sp, #28]                   //   13  load x[7] from input
    vsub.i32    d26, d16, d18                   //   14  x[8,2] = x - minus_one
    add         r4, r11, #2                     //   14  scalar = x[8] + 2
    str         r6, [sp, #76]                   //   14  store x[15] to parked
    vdup.32     d28, d6[1]                      //   15  x[5,15] = input[1].1 in every lane
    ldr         r6, [sp, #40]                   //   15  load x[10] from input
    str         r6, [sp, #64]                   //   16  store x[10] to parked
    vdup.32     d31, d7[1]                      //   16  x[13,7] = input[1].1 in every lane
    vdup.32     d30, d2[1]                      //   17  x[13,7] = input[3].1 in every lane
    ldr         r9, [sp, #8]                    //   17  load x[2] from input
    ldr         r7, [sp]                        //   18  load x[0] from input
    vdup.32     d16, d4[0]                      //   18  x[0,10] = input[0].0 in every lane
    vdup.32     d27, d5[0]                      //   19  x[8,2] = input[0].0 in every lane
    ldr         r3, [sp, #20]                   //   19  load x[5] from input
    ldr         r5, [sp, #16]                   //   20  load x[4] from input
    vdup.32     d25, d5[1]                      //   20  x[9,3] = input[0].1 in every lane
    vdup.32     d23, d7[0]                      //   21  x[12,6] = input[1].0 in every lane
    str         r12, [sp, #72]                  //   21  store x[14] to parked
    ldr         r10, [sp, #12]                  //   22  load x[3] from input
    vdup.32     d29, d3[1]                      //   22  x[5,15] = input[3].1 in every lane
    vdup.32     d21, d1[1]                      //   23  x[1,11] = input[2].1 in every lane
    ldr         r8, [sp, #24]                   //   23  load x[6] from input
    ldr         r11, [sp, #48]                  //   24  load x[12] from input
    vdup.32     d18, d6[0]                      //   24  x[4,14] = input[1].0 in every lane
    ldr         r1, [sp, #4]                    //   25  load x[1] from input
.Lsalsa20_small_batches_rounds:                 // 87 cycles an iteration
    add         r6, r7, r11                     //    1  integer block, round 2n+1: sums = x[0] + x[12]
    vadd.i32    q0, q8, q11                     //    1  blocks 0 to 1, round 2n+1: total = x[0,10] + x[12,6]
    add         r12, r3, r1                     //    2  integer block, round 2n+1: sums = x[5] + x[1]
    vadd.i32    q1, q14, q10                    //    2  blocks 0 to 1, round 2n+1: total = x[5,15] + x[1,11]
    eor         r6, r5, r6, ror #25             //    3  integer block, round 2n+1: x[4] ^= sums >>> 25
    vshl.i32    q2, q0, #7                      //    4  blocks 0 to 1, round 2n+1: x[1] = total << 7
    eor         lr, lr, r12, ror #25            //    4  integer block, round 2n+1: x[9] ^= sums >>> 25
    vshl.i32    q3, q1, #7                      //    5  blocks 0 to 1, round 2n+1: x[1] = total << 7
    add         r5, r6, r7                      //    5  integer block, round 2n+1: sums = x[4] + x[0]
    vshr.u32    q1, q1, #25                     //    6  blocks 0 to 1, round 2n+1: x[1] = total >> 25
    veor        q9, q9, q2                      //    7  blocks 0 to 1, round 2n+1: x[1] = x[4,14] ^ x[1]
    str         r6, [sp, #88]                   //    6  integer block, round 2n+1: store x[4] to parked
    add         r12, lr, r3                     //    7  integer block, round 2n+1: sums = x[9] + x[5]
    veor        q12, q12, q3                    //    8  blocks 0 to 1, round 2n+1: x[1] = x[9,3] ^ x[1]
    eor         r4, r4, r5, ror #23             //    8  integer block, round 2n+1: x[8] = scalar ^ (sums >>> 23)
    vshr.u32    q0, q0, #25                     //    9  blocks 0 to 1, round 2n+1: x[1] = total >> 25
    veor        q12, q12, q1                    //   10  blocks 0 to 1, round 2n+1: x[9,3] = x[1] ^ x[1]'
    veor        q9, q9, q0                      //   11  blocks 0 to 1, round 2n+1: x[4,14] = x[1] ^ x[1]'
    ldr         r5, [sp, #76]                   //   10  integer block, round 2n+1: load x[15] from parked
    eor         r2, r2, r12, ror #23            //   10  integer block, round 2n+1: x[13] ^= sums >>> 23
    vadd.i32    q0, q12, q14                    //   12  blocks 0 to 1, round 2n+1: total = x[9,3] + x[5,15]
    add         r12, r4, r6                     //   11  integer block, round 2n+1: sums = x[8] + x[4]
    add         r6, r2, lr                      //   12  integer block, round 2n+1: sums = x[13] + x[9]
    vadd.i32    q1, q9, q8                      //   13  blocks 0 to 1, round 2n+1: total = x[4,14] + x[0,10]
    vshr.u32    q2, q0, #23                     //   15  blocks 0 to 1, round 2n+1: x[2] = total >> 23
    vshl.i32    q3, q1, #9                      //   16  blocks 0 to 1, round 2n+1: x[2] = total << 9
    vshl.i32    q0, q0, #9                      //   17  blocks 0 to 1, round 2n+1: x[2] = total << 9
    eor         r11, r11, r12, ror #19          //   14  integer block, round 2n+1: x[12] ^= sums >>> 19
    eor         r1, r1, r6, ror #19             //   15  integer block, round 2n+1: x[1] ^= sums >>> 19
    vshr.u32    q1, q1, #23                     //   18  blocks 0 to 1, round 2n+1: x[2] = total >> 23
    str         r1, [sp, #84]                   //   16  integer block, round 2n+1: store x[1] to parked
    add         r12, r11, r4                    //   16  integer block, round 2n+1: sums = x[12] + x[8]
    add         r6, r1, r2                      //   17  integer block, round 2n+1: sums = x[1] + x[13]
    veor        q15, q15, q0                    //   19  blocks 0 to 1, round 2n+1: x[2] = x[13,7] ^ x[2]
    ldr         r1, [sp, #68]                   //   18  integer block, round 2n+1: load x[11] from parked
    veor        q13, q13, q3                    //   20  blocks 0 to 1, round 2n+1: x[2] = x[8,2] ^ x[2]
    veor        q15, q15, q2                    //   21  blocks 0 to 1, round 2n+1: x[13,7] = x[2] ^ x[2]'
    eor         r12, r7, r12, ror #14           //   19  integer block, round 2n+1: x[0] ^= sums >>> 14
    add         r7, r5, r1                      //   20  integer block, round 2n+1: sums = x[15] + x[11]
    veor        q13, q13, q1                    //   22  blocks 0 to 1, round 2n+1: x[8,2] = x[2] ^ x[2]'
    eor         r3, r3, r6, ror #14             //   21  integer block, round 2n+1: x[5] ^= sums >>> 14
    ldr         r6, [sp, #64]                   //   21  integer block, round 2n+1: load x[10] from parked
    str         r3, [sp, #92]                   //   22  integer block, round 2n+1: store x[5] to parked
    eor         r10, r10, r7, ror #25           //   22  integer block, round 2n+1: x[3] ^= sums >>> 25
    add         r7, r10, r5                     //   23  integer block, round 2n+1: sums = x[3] + x[15]
    vadd.i32    q0, q15, q12                    //   23  blocks 0 to 1, round 2n+1: total = x[13,7] + x[9,3]
    vadd.i32    q1, q13, q9                     //   24  blocks 0 to 1, round 2n+1: total = x[8,2] + x[4,14]
    str         r12, [sp, #80]                  //   24  integer block, round 2n+1: store x[0] to parked
    ldr         r12, [sp, #72]                  //   25  integer block, round 2n+1: load x[14] from parked
    vshl.i32    q2, q0, #13                     //   26  blocks 0 to 1, round 2n+1: x[3] = total << 13
    add         r3, r6, r8                      //   26  integer block, round 2n+1: sums = x[10] + x[6]
    eor         r0, r0, r7, ror #23             //   26  integer block, round 2n+1: x[7] ^= sums >>> 23
    vshr.u32    q3, q1, #19                     //   27  blocks 0 to 1, round 2n+1: x[3] = total >> 19
    vshl.i32    q1, q1, #13                     //   28  blocks 0 to 1, round 2n+1: x[3] = total << 13
    vshr.u32    q0, q0, #19                     //   29  blocks 0 to 1, round 2n+1: x[3] = total >> 19
    veor        q10, q10, q2                    //   30  blocks 0 to 1, round 2n+1: x[3] = x[1,11] ^ x[3]
    eor         r12, r12, r3, ror #25           //   29  integer block, round 2n+1: x[14] ^= sums >>> 25
    add         r7, r0, r10                     //   29  integer block, round 2n+1: sums = x[7] + x[3]
    add         r3, r12, r6                     //   30  integer block, round 2n+1: sums = x[14] + x[10]
    veor        q11, q11, q1                    //   31  blocks 0 to 1, round 2n+1: x[3] = x[12,6] ^ x[3]
    veor        q10, q10, q0                    //   32  blocks 0 to 1, round 2n+1: x[1,11] = x[3] ^ x[3]'
    veor        q11, q11, q3                    //   33  blocks 0 to 1, round 2n+1: x[12,6] = x[3] ^ x[3]'
    vadd.i32    q0, q10, q15                    //   34  blocks 0 to 1, round 2n+1: total = x[1,11] + x[13,7]
    eor         r1, r1, r7, ror #19             //   32  integer block, round 2n+1: x[11] ^= sums >>> 19
    vadd.i32    q1, q11, q13                    //   35  blocks 0 to 1, round 2n+1: total = x[12,6] + x[8,2]
    eor         r9, r9, r3, ror #23             //   33  integer block, round 2n+1: x[2] ^= sums >>> 23
    vshr.u32    q2, q0, #14                     //   37  blocks 0 to 1, round 2n+1: x[0] = total >> 14
    add         r7, r1, r0                      //   34  integer block, round 2n+1: sums = x[11] + x[7]
    add         r3, r9, r12                     //   35  integer block, round 2n+1: sums = x[2] + x[14]
    vswp        d24, d25                        //   37  blocks 0 to 1, round 2n+1: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    eor         r5, r5, r7, ror #14             //   36  integer block, round 2n+1: x[15] ^= sums >>> 14
    vshl.i32    q3, q1, #18                     //   38  blocks 0 to 1, round 2n+1: x[0] = total << 18
    ldr         r7, [sp, #140]                  //   37  reload left
    vswp        d22, d23                        //   38  blocks 0 to 1, round 2n+1: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    vshr.u32    q1, q1, #14                     //   39  blocks 0 to 1, round 2n+1: x[0] = total >> 14
    eor         r3, r8, r3, ror #19             //   38  integer block, round 2n+1: x[6] ^= sums >>> 19
    vshl.i32    q0, q0, #18                     //   40  blocks 0 to 1, round 2n+1: x[0] = total << 18
    add         r8, r3, r9                      //   39  integer block, round 2n+1: sums = x[6] + x[2]
    veor        q8, q8, q3                      //   41  blocks 0 to 1, round 2n+1: x[0] = x[0,10] ^ x[0]
    veor        q14, q14, q0                    //   42  blocks 0 to 1, round 2n+1: x[0] = x[5,15] ^ x[0]
    eor         r8, r6, r8, ror #14             //   41  integer block, round 2n+1: x[10] ^= sums >>> 14
    veor        q8, q8, q1                      //   43  blocks 0 to 1, round 2n+1: x[0,10] = x[0] ^ x[0]'
    subs        r6, r7, #1                      //   42  integer block, round 2n+2: fewer = left - 1
    veor        q14, q14, q2                    //   44  blocks 0 to 1, round 2n+1: x[5,15] = x[0] ^ x[0]'
    vadd.i32    q0, q8, q12                     //   45  blocks 0 to 1, round 2n+2: total = x[0,10] + x[3,9]
    str         r6, [sp, #140]                  //   43  spill fewer
    add         r7, r8, lr                      //   44  integer block, round 2n+2: sums = x[10] + x[9]
    vadd.i32    q1, q14, q9                     //   46  blocks 0 to 1, round 2n+2: total = x[5,15] + x[4,14]
    vshl.i32    q2, q0, #7                      //   48  blocks 0 to 1, round 2n+2: x[1] = total << 7
    add         r6, r5, r12                     //   45  integer block, round 2n+2: sums = x[15] + x[14]
    vswp        d30, d31                        //   48  blocks 0 to 1, round 2n+1: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    vswp        d26, d27                        //   49  blocks 0 to 1, round 2n+1: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    eor         r1, r1, r7, ror #25             //   47  integer block, round 2n+2: x[11] ^= sums >>> 25
    vshr.u32    q3, q1, #25                     //   49  blocks 0 to 1, round 2n+2: x[1] = total >> 25
    eor         r11, r11, r6, ror #25           //   48  integer block, round 2n+2: x[12] ^= sums >>> 25
    vshl.i32    q1, q1, #7                      //   50  blocks 0 to 1, round 2n+2: x[1] = total << 7
    vshr.u32    q0, q0, #25                     //   51  blocks 0 to 1, round 2n+2: x[1] = total >> 25
    add         r6, r11, r5                     //   49  integer block, round 2n+2: sums = x[12] + x[15]
    str         r1, [sp, #68]                   //   50  integer block, round 2n+2: store x[11] to parked
    veor        q10, q10, q2                    //   52  blocks 0 to 1, round 2n+2: x[1] = x[1,11] ^ x[1]
    veor        q11, q11, q1                    //   53  blocks 0 to 1, round 2n+2: x[1] = x[6,12] ^ x[1]
    add         r7, r1, r8                      //   51  integer block, round 2n+2: sums = x[11] + x[10]
    veor        q10, q10, q0                    //   54  blocks 0 to 1, round 2n+2: x[1,11] = x[1] ^ x[1]'
    eor         r2, r2, r6, ror #23             //   52  integer block, round 2n+2: x[13] ^= sums >>> 23
    eor         r4, r4, r7, ror #23             //   53  integer block, round 2n+2: x[8] ^= sums >>> 23
    ldr         r7, [sp, #80]                   //   53  integer block, round 2n+2: load x[0] from parked
    add         r6, r2, r11                     //   54  integer block, round 2n+2: sums = x[13] + x[12]
    add         r1, r4, r1                      //   54  integer block, round 2n+2: sums = x[8] + x[11]
    veor        q11, q11, q3                    //   55  blocks 0 to 1, round 2n+2: x[6,12] = x[1] ^ x[1]'
    vadd.i32    q0, q10, q8                     //   56  blocks 0 to 1, round 2n+2: total = x[1,11] + x[0,10]
    eor         lr, lr, r1, ror #19             //   56  integer block, round 2n+2: x[9] ^= sums >>> 19
    vadd.i32    q1, q11, q14                    //   57  blocks 0 to 1, round 2n+2: total = x[6,12] + x[5,15]
    vshl.i32    q2, q0, #9                      //   59  blocks 0 to 1, round 2n+2: x[2] = total << 9
    vshr.u32    q3, q1, #23                     //   60  blocks 0 to 1, round 2n+2: x[2] = total >> 23
    ldr         r1, [sp, #84]                   //   58  integer block, round 2n+2: load x[1] from parked
    eor         r6, r12, r6, ror #19            //   58  integer block, round 2n+2: x[14] ^= sums >>> 19
    add         r12, r6, r2                     //   59  integer block, round 2n+2: sums = x[14] + x[13]
    vshl.i32    q1, q1, #9                      //   61  blocks 0 to 1, round 2n+2: x[2] = total << 9
    vshr.u32    q0, q0, #23                     //   62  blocks 0 to 1, round 2n+2: x[2] = total >> 23
    str         r6, [sp, #72]                   //   60  integer block, round 2n+2: store x[14] to parked
    veor        q15, q15, q1                    //   63  blocks 0 to 1, round 2n+2: x[2] = x[7,13] ^ x[2]
    add         r6, r7, r10                     //   61  integer block, round 2n+2: sums = x[0] + x[3]
    eor         r5, r5, r12, ror #14            //   62  integer block, round 2n+2: x[15] ^= sums >>> 14
    ldr         r12, [sp, #92]                  //   62  integer block, round 2n+2: load x[5] from parked
    eor         r1, r1, r6, ror #25             //   63  integer block, round 2n+2: x[1] ^= sums >>> 25
    veor        q13, q13, q2                    //   64  blocks 0 to 1, round 2n+2: x[2] = x[2,8] ^ x[2]
    add         r6, lr, r4                      //   64  integer block, round 2n+2: sums = x[9] + x[8]
    str         r5, [sp, #76]                   //   64  integer block, round 2n+2: store x[15] to parked
    veor        q15, q15, q3                    //   65  blocks 0 to 1, round 2n+2: x[7,13] = x[2] ^ x[2]'
    ldr         r5, [sp, #88]                   //   65  integer block, round 2n+2: load x[4] from parked
    veor        q13, q13, q0                    //   66  blocks 0 to 1, round 2n+2: x[2,8] = x[2] ^ x[2]'
    vadd.i32    q0, q15, q11                    //   67  blocks 0 to 1, round 2n+2: total = x[7,13] + x[6,12]
    vadd.i32    q1, q13, q10                    //   68  blocks 0 to 1, round 2n+2: total = x[2,8] + x[1,11]
    vshl.i32    q2, q0, #13                     //   70  blocks 0 to 1, round 2n+2: x[3] = total << 13
    vswp        d22, d23                        //   70  blocks 0 to 1, round 2n+2: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    vshl.i32    q3, q1, #13                     //   71  blocks 0 to 1, round 2n+2: x[3] = total << 13
    eor         r6, r8, r6, ror #14             //   69  integer block, round 2n+2: x[10] ^= sums >>> 14
    add         r8, r12, r5                     //   69  integer block, round 2n+2: sums = x[5] + x[4]
    str         r6, [sp, #64]                   //   70  integer block, round 2n+2: store x[10] to parked
    add         r6, r1, r7                      //   70  integer block, round 2n+2: sums = x[1] + x[0]
    eor         r8, r3, r8, ror #25             //   71  integer block, round 2n+2: x[6] ^= sums >>> 25
    veor        q9, q9, q2                      //   72  blocks 0 to 1, round 2n+2: x[3] = x[4,14] ^ x[3]
    vshr.u32    q1, q1, #19                     //   73  blocks 0 to 1, round 2n+2: x[3] = total >> 19
    add         r3, r8, r12                     //   72  integer block, round 2n+2: sums = x[6] + x[5]
    veor        q12, q12, q3                    //   74  blocks 0 to 1, round 2n+2: x[3] = x[3,9] ^ x[3]
    vshr.u32    q0, q0, #19                     //   75  blocks 0 to 1, round 2n+2: x[3] = total >> 19
    eor         r0, r0, r3, ror #23             //   74  integer block, round 2n+2: x[7] ^= sums >>> 23
    veor        q12, q12, q1                    //   76  blocks 0 to 1, round 2n+2: x[3,9] = x[3] ^ x[3]'
    veor        q9, q9, q0                      //   77  blocks 0 to 1, round 2n+2: x[4,14] = x[3] ^ x[3]'
    vadd.i32    q0, q12, q13                    //   78  blocks 0 to 1, round 2n+2: total = x[3,9] + x[2,8]
    add         r3, r0, r8                      //   76  integer block, round 2n+2: sums = x[7] + x[6]
    eor         r9, r9, r6, ror #23             //   76  integer block, round 2n+2: x[2] ^= sums >>> 23
    add         r6, r9, r1                      //   77  integer block, round 2n+2: sums = x[2] + x[1]
    vadd.i32    q1, q9, q15                     //   79  blocks 0 to 1, round 2n+2: total = x[4,14] + x[7,13]
    vshl.i32    q2, q0, #18                     //   81  blocks 0 to 1, round 2n+2: x[0] = total << 18
    vshr.u32    q0, q0, #14                     //   82  blocks 0 to 1, round 2n+2: x[0] = total >> 14
    vswp        d24, d25                        //   82  blocks 0 to 1, round 2n+2: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    eor         r5, r5, r3, ror #19             //   79  integer block, round 2n+2: x[4] ^= sums >>> 19
    vshr.u32    q3, q1, #14                     //   83  blocks 0 to 1, round 2n+2: x[0] = total >> 14
    add         r3, r5, r0                      //   80  integer block, round 2n+2: sums = x[4] + x[7]
    vswp        d26, d27                        //   83  blocks 0 to 1, round 2n+2: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    eor         r10, r10, r6, ror #19           //   81  integer block, round 2n+2: x[3] ^= sums >>> 19
    add         r6, r10, r9                     //   82  integer block, round 2n+2: sums = x[3] + x[2]
    vshl.i32    q1, q1, #18                     //   84  blocks 0 to 1, round 2n+2: x[0] = total << 18
    veor        q8, q8, q2                      //   85  blocks 0 to 1, round 2n+2: x[0] = x[0,10] ^ x[0]
    veor        q14, q14, q1                    //   86  blocks 0 to 1, round 2n+2: x[0] = x[5,15] ^ x[0]
    vswp        d30, d31                        //   86  blocks 0 to 1, round 2n+2: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    eor         r7, r7, r6, ror #14             //   84  integer block, round 2n+2: x[0] ^= sums >>> 14
    veor        q8, q8, q0                      //   87  blocks 0 to 1, round 2n+2: x[0,10] = x[0] ^ x[0]'
    veor        q14, q14, q3                    //   88  blocks 0 to 1, round 2n+2: x[5,15] = x[0] ^ x[0]'
    eor         r3, r12, r3, ror #14            //   86  integer block, round 2n+2: x[5] ^= sums >>> 14
    bne         .Lsalsa20_small_batches_rounds
.Lsalsa20_small_batches_not_rounds:
.Lsalsa20_small_batches_output:                 // 50 cycles
    add         r12, sp, #0                     //    1  address of input
    vtrn.32     d27, d25                        //    1  block 0, output: both, both = vtrn(x[8,2], x[9,3])
    vtrn.32     d23, d31                        //    2  block 0, output: both, both = vtrn(x[12,6], x[13,7])
    ldr         r6, [sp, #136]                  //    2  reload m
    vld1.8      {d0-d3}, [r12:128]              //    3  block 0, output: load (input[0], input[1]) from input
    vtrn.32     d18, d28                        //    5  block 0, output: both, both = vtrn(x[4,14], x[5,15])
    vadd.i32    d5, d27, d1                     //    5  block 0, output: sums = both + input[0]
    vtrn.32     d19, d29                        //    6  block 0, output: both, both = vtrn(x[4,14], x[5,15])
    add         r12, sp, #32                    //    5  address of input
    vadd.i32    d7, d23, d3                     //    6  block 0, output: sums = both + input[1]
    vmov.i64    d14, #0xffffffff                //    7  block 1, output: _minus_one = 0xffffffff
    vld1.8      {d10-d13}, [r6]!                //    7  block 0, output: load results from m
    vtrn.32     d16, d20                        //   10  block 0, output: both, both = vtrn(x[0,10], x[1,11])
    vadd.i32    d6, d18, d2                     //   10  block 0, output: sums = both + input[1]
    vadd.i32    d4, d16, d0                     //   11  block 0, output: sums = both + input[0]
    vtrn.32     d26, d24                        //   11  block 0, output: both, both = vtrn(x[8,2], x[9,3])
    vtrn.32     d17, d21                        //   12  block 0, output: both, both = vtrn(x[0,10], x[1,11])
    veor        q2, q5, q2                      //   13  block 0, output: results ^= sums
    vld1.8      {d8-d11}, [r12:128]             //   13  block 0, output: load (input[2], input[3]) from input
    veor        q3, q6, q3                      //   14  block 0, output: results ^= sums
    vadd.i32    d17, d17, d9                    //   15  block 0, output: sums = both + input[2]
    vmov        d18, r7, r1                     //   15  block 2, output: halves = (x[0], x[1])
    ldr         r12, [sp, #128]                 //   12  reload c
    vadd.i32    d16, d26, d8                    //   16  block 0, output: sums = both + input[2]
    vtrn.32     d22, d30                        //   17  block 0, output: both, both = vtrn(x[12,6], x[13,7])
    ldr         r1, [sp, #64]                   //   13  block 2, output: load x[10] from parked
    vmov.i64    d15, #0                         //   17  block 1, output: _minus_one = 0
    ldr         r7, [sp, #68]                   //   14  block 2, output: load x[11] from parked
    vadd.i32    d22, d22, d10                   //   18  block 0, output: sums = both + input[3]
    vst1.8      {d4-d7}, [r12]!                 //   18  block 0, output: store results to c
    vadd.i32    d26, d30, d10                   //   20  block 1, output: sums = both + input[3]
    vadd.i32    d30, d28, d2                    //   21  block 1, output: sums = both + input[1]
    vmov        d28, r11, r2                    //   21  block 2, output: halves = (x[12], x[13])
    vadd.i32    d23, d19, d11                   //   22  block 0, output: sums = both + input[3]
    ldr         r2, [sp, #76]                   //   18  block 2, output: load x[15] from parked
    vadd.i32    d31, d31, d3                    //   23  block 1, output: sums = both + input[1]
    vld1.8      {d4-d7}, [r6]!                  //   23  block 0, output: load results from m
    vsub.i32    q4, q4, q7                      //   25  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    veor        q2, q2, q8                      //   26  block 0, output: results ^= sums
    vmov        d19, r9, r10                    //   26  block 2, output: halves = (x[2], x[3])
    vadd.i32    d20, d20, d0                    //   27  block 1, output: sums = both + input[0]
    veor        q3, q3, q11                     //   28  block 0, output: results ^= sums
    vmov        d22, r5, r3                     //   28  block 2, output: halves = (x[4], x[5])
    ldr         r3, [sp, #132]                  //   22  reload length
    vadd.i32    d13, d21, d9                    //   29  block 1, output: sums = both + _rows[_counter_row]
    ldr         r5, [sp, #72]                   //   23  block 2, output: load x[14] from parked
    vadd.i32    d12, d24, d8                    //   30  block 1, output: sums = both + _rows[_counter_row]
    vst1.8      {d4-d7}, [r12]!                 //   30  block 0, output: store results to c
    vadd.i32    d21, d25, d1                    //   32  block 1, output: sums = both + input[0]
    vadd.i32    q8, q9, q0                      //   33  block 2, output: t = halves + input[0]
    vld1.8      {d4-d7}, [r6]!                  //   33  block 1, output: load results from m
    veor        q9, q2, q10                     //   35  block 1, output: results ^= sums
    vadd.i32    d27, d29, d11                   //   36  block 1, output: sums = both + input[3]
    vmov        d29, r5, r2                     //   36  block 2, output: halves = (x[14], x[15])
    vsub.i32    q12, q4, q7                     //   37  block 2, output: _rows[_counter_row] -= _minus_one
    vmov        d0, r4, lr                      //   38  block 2, output: halves = (x[8], x[9])
    veor        q10, q3, q15                    //   39  block 1, output: results ^= sums
    vld1.8      {d4-d7}, [r6]!                  //   40  block 1, output: load results from m
    veor        q2, q2, q6                      //   42  block 1, output: results ^= sums
    subs        r11, r3, #192                   //   31  block 2, output: left = length - 192
    vmov        d23, r8, r0                     //   43  block 2, output: halves = (x[6], x[7])
    vst1.8      {d18-d21}, [r12]!               //   45  block 1, output: store results to c
    veor        q3, q3, q13                     //   47  block 1, output: results ^= sums
    vadd.i32    q9, q11, q1                     //   48  block 2, output: t = halves + input[1]
    vmov        d1, r1, r7                      //   48  block 2, output: halves = (x[10], x[11])
    vadd.i32    q10, q14, q5                    //   49  block 2, output: t = halves + input[3]
    vadd.i32    q11, q0, q12                    //   50  block 2, output: t = halves + _rows[_counter_row]
    vst1.8      {d4-d7}, [r12]!                 //   50  block 1, output: store results to c
    bls         .Lsalsa20_small_batches_last_block
.Lsalsa20_small_batches_not_last_block:         // 18 cycles
    // Unreached: where no message, or none past its head, has two batches of this kernel.
    vld1.8      {d24-d27}, [r6]!                //    1  block 2, output: load results from m
    vld1.8      {d28-d31}, [r6]!                //    4  block 2, output: load results from m
    veor        q10, q15, q10                   //    6  block 2, output: results ^= t
    veor        q12, q12, q8                    //    7  block 2, output: results ^= t
    ldr         r0, [sp, #144]                  //    7  reload rewind
    str         r11, [sp, #132]                 //    8  spill left
    veor        q13, q13, q9                    //    8  block 2, output: results ^= t
    veor        q9, q14, q11                    //    9  block 2, output: results ^= t
    ldr         r1, [sp, #32]                   //    9  load x[8] from input
    sub         r0, r6, r0                      //   10  t = m - rewind
    vst1.8      {d24-d27}, [r12]!               //   10  block 2, output: store results to c
    vst1.8      {d18-d21}, [r12]!               //   13  block 2, output: store results to c
    str         r0, [sp, #136]                  //   16  spill t
    str         r12, [sp, #128]                 //   17  spill c
    add         r0, r1, #3                      //   17  t = x[8] + 3
    str         r0, [sp, #32]                   //   18  store t to input
    b           .Lsalsa20_small_batches_batch
.Lsalsa20_small_batches_last_block:
    tst         r11, #63                        //    1  test left & 63
    bne         .Lsalsa20_small_batches_short_block
.Lsalsa20_small_batches_not_short_block:        // 10 cycles
    vld1.8      {d24-d27}, [r6]!                //    1  load results from m
    veor        q8, q12, q8                     //    3  results ^= t
    veor        q9, q13, q9                     //    4  results ^= t
    vld1.8      {d24-d27}, [r6]!                //    4  load results from m
    veor        q13, q13, q10                   //    6  results ^= t
    veor        q12, q12, q11                   //    7  results ^= t
    vst1.8      {d16-d19}, [r12]!               //    7  store results to c
    vst1.8      {d24-d27}, [r12]!               //   10  store results to c
    b           .Lsalsa20_small_batches_return
.Lsalsa20_small_batches_short_block:
    // Unreached: where a box or an AEAD wants only whole blocks of this kernel.
    tst         r11, #32                        //    1  test left & 32
    beq         .Lsalsa20_small_batches_under_32
.Lsalsa20_small_batches_not_under_32:           // 6 cycles
    vld1.8      {d24-d27}, [r6]!                //    1  load results from m
    veor        q12, q12, q8                    //    3  results ^= t
    veor        q13, q13, q9                    //    4  results ^= t
    vmov        q9, q10                         //    5  copy t
    vmov        q8, q11                         //    6  copy t
    vst1.8      {d24-d27}, [r12]!               //    6  store results to c
.Lsalsa20_small_batches_under_32:
    tst         r11, #16                        //    1  test left & 16
    beq         .Lsalsa20_small_batches_under_16
.Lsalsa20_small_batches_not_under_16:           // 5 cycles
    vld1.8      {d20-d21}, [r6]!                //    1  load text from m
    veor        q10, q10, q8                    //    2  text ^= t
    vmov        q8, q9                          //    3  copy t
    vst1.8      {d20-d21}, [r12]!               //    5  store text to c
.Lsalsa20_small_batches_under_16:
    tst         r11, #8                         //    1  test left & 8
    beq         .Lsalsa20_small_batches_under_8
.Lsalsa20_small_batches_not_under_8:            // 5 cycles
    vld1.8      {d18}, [r6]!                    //    1  load text from m
    veor        d18, d18, d16                   //    2  text ^= t
    vext.8      q8, q8, q8, #8                  //    3  key = vext(t, t, 8)
    vst1.8      {d18}, [r12]!                   //    5  store text to c
.Lsalsa20_small_batches_under_8:
    tst         r11, #4                         //    1  test left & 4
    beq         .Lsalsa20_small_batches_under_4
.Lsalsa20_small_batches_not_under_4:            // 6 cycles
    vld1.32     {d18[]}, [r6]!                  //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vext.8      q8, q8, q8, #4                  //    3  key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r12]!                //    6  store text.0 to c
.Lsalsa20_small_batches_under_4:
    tst         r11, #2                         //    1  test left & 2
    beq         .Lsalsa20_small_batches_under_2
.Lsalsa20_small_batches_not_under_2:            // 6 cycles
    vld1.16     {d18[]}, [r6]!                  //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vext.8      q8, q8, q8, #2                  //    3  key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r12]!                //    6  store text.0 to c
.Lsalsa20_small_batches_under_2:
    tst         r11, #1                         //    1  test left & 1
    beq         .Lsalsa20_small_batches_under_1
.Lsalsa20_small_batches_not_under_1:            // 6 cycles
    vld1.8      {d17[]}, [r6]!                  //    1  load text from m
    veor        d16, d17, d16                   //    3  text ^= t
    vst1.8      {d16[0]}, [r12]!                //    6  store text.0 to c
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
