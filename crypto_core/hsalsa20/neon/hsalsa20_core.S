// Generated from kernels/arx/cores.py by `./do generate hsalsa20_core`. Edit that file, not this one.
// Options: effort 1; core a8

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

// void hsalsa20_core(uint8_t *out, const uint8_t *in, const uint8_t *key, const uint8_t *constant)
//
// HSalsa20: 20 rounds, then the words that held the constant and the input.
//
//   r0       out       secret contents, written, any alignment; 32 bytes; may be any input
//   r1       in        secret contents, read, any alignment; 16 bytes
//   r2       key       secret contents, read, any alignment; 32 bytes
//   r3       constant  secret contents, read, any alignment; 16 bytes
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 240 bytes; cleared before return.
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.hsalsa20_core, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(hsalsa20_core)
    .type       CRYPTO_NAMESPACE(hsalsa20_core), %function
CRYPTO_NAMESPACE(hsalsa20_core):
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
.Lhsalsa20_core_entry:                          // 23 cycles
    str         r0, [sp, #68]                   //    1  spill out
    mov         r8, #5                          //    1  t = 5
    ldr         lr, [r1, #4]                    //    2  load x[7] from in
    ldr         r4, [r3, #12]                   //    3  load x[15] from constant
    ldr         r9, [r2]                        //    4  load x[1] from key
    ldr         r6, [r2, #28]                   //    5  load x[14] from key
    ldr         r0, [r2, #4]                    //    6  load x[2] from key
    ldr         r5, [r1, #12]                   //    7  load x[9] from in
    ldr         r11, [r1, #8]                   //    8  load x[8] from in
    str         r9, [sp]                        //    9  store x[1] to parked
    ldr         r10, [r3, #4]                   //   10  load x[5] from constant
    ldr         r7, [r2, #24]                   //   11  load x[13] from key
    str         r8, [sp, #64]                   //   12  spill t
    ldr         r1, [r1]                        //   13  load x[6] from in
    ldr         r8, [r2, #12]                   //   14  load x[4] from key
    str         r1, [sp, #16]                   //   15  store x[6] to parked
    ldr         r12, [r3, #8]                   //   16  load x[10] from constant
    ldr         r3, [r3]                        //   17  load x[0] from constant
    ldr         r9, [r2, #16]                   //   18  load x[11] from key
    ldr         r1, [r2, #8]                    //   19  load x[3] from key
    str         lr, [sp, #20]                   //   20  store x[7] to parked
    str         r1, [sp, #8]                    //   21  store x[3] to parked
    ldr         lr, [r2, #20]                   //   22  load x[12] from key
    str         r0, [sp, #4]                    //   23  store x[2] to parked
.Lhsalsa20_core_rounds:                         // 91 cycles an iteration
    ldr         r1, [sp]                        //    1  load x[1] from parked
    add         r0, r3, lr                      //    1  _sums[quarter] = x[0] + x[12]
    add         r2, r10, r1                     //    3  _sums[quarter] = x[5] + x[1]
    eor         r8, r8, r0, ror #25             //    3  x[4] ^= _sums[quarter] >>> 25
    add         r0, r8, r3                      //    4  _sums[quarter] = x[4] + x[0]
    str         r8, [sp, #12]                   //    4  store x[4] to parked
    eor         r2, r5, r2, ror #25             //    5  x[9] ^= _sums[quarter] >>> 25
    ldr         r5, [sp, #16]                   //    5  load x[6] from parked
    eor         r11, r11, r0, ror #23           //    6  x[8] ^= _sums[quarter] >>> 23
    str         r5, [sp, #72]                   //    6  spill x[6]
    add         r8, r11, r8                     //    7  _sums[quarter] = x[8] + x[4]
    add         r0, r12, r5                     //    7  _sums[quarter] = x[10] + x[6]
    add         r5, r2, r10                     //    8  _sums[quarter] = x[9] + x[5]
    str         r11, [sp, #24]                  //    8  store x[8] to parked
    eor         r0, r6, r0, ror #25             //    9  x[14] ^= _sums[quarter] >>> 25
    str         r2, [sp, #28]                   //    9  store x[9] to parked
    eor         r6, r7, r5, ror #23             //   10  x[13] ^= _sums[quarter] >>> 23
    ldr         r7, [sp, #4]                    //   10  load x[2] from parked
    eor         r8, lr, r8, ror #19             //   11  x[12] ^= _sums[quarter] >>> 19
    add         r5, r6, r2                      //   11  _sums[quarter] = x[13] + x[9]
    add         lr, r4, r9                      //   12  _sums[quarter] = x[15] + x[11]
    ldr         r2, [sp, #8]                    //   12  load x[3] from parked
    eor         r5, r1, r5, ror #19             //   13  x[1] ^= _sums[quarter] >>> 19
    add         r11, r8, r11                    //   13  _sums[quarter] = x[12] + x[8]
    add         r1, r0, r12                     //   14  _sums[quarter] = x[14] + x[10]
    eor         lr, r2, lr, ror #25             //   14  x[3] ^= _sums[quarter] >>> 25
    add         r2, r5, r6                      //   15  _sums[quarter] = x[1] + x[13]
    str         r8, [sp, #32]                   //   15  store x[12] to parked
    eor         r3, r3, r11, ror #14            //   16  x[0] ^= _sums[quarter] >>> 14
    ldr         r11, [sp, #20]                  //   16  load x[7] from parked
    add         r8, r3, lr                      //   17  _sums[quarter] = x[0] + x[3]
    str         r0, [sp, #76]                   //   17  spill x[14]
    str         r6, [sp, #36]                   //   18  store x[13] to parked
    eor         r6, r7, r1, ror #23             //   18  x[2] ^= _sums[quarter] >>> 23
    add         r1, r6, r0                      //   19  _sums[quarter] = x[2] + x[14]
    add         r7, lr, r4                      //   19  _sums[quarter] = x[3] + x[15]
    eor         r0, r5, r8, ror #25             //   20  x[1] ^= _sums[quarter] >>> 25
    ldr         r8, [sp, #72]                   //   20  reload x[6]
    eor         r2, r10, r2, ror #14            //   21  x[5] ^= _sums[quarter] >>> 14
    ldr         r10, [sp, #12]                  //   21  load x[4] from parked
    eor         r7, r11, r7, ror #23            //   22  x[7] ^= _sums[quarter] >>> 23
    add         r5, r0, r3                      //   22  _sums[quarter] = x[1] + x[0]
    add         r11, r2, r10                    //   23  _sums[quarter] = x[5] + x[4]
    eor         r8, r8, r1, ror #19             //   23  x[6] ^= _sums[quarter] >>> 19
    eor         r5, r6, r5, ror #23             //   24  x[2] ^= _sums[quarter] >>> 23
    add         r1, r7, lr                      //   24  _sums[quarter] = x[7] + x[3]
    str         r0, [sp]                        //   25  store x[1] to parked
    add         r6, r8, r6                      //   25  _sums[quarter] = x[6] + x[2]
    add         r0, r5, r0                      //   26  _sums[quarter] = x[2] + x[1]
    eor         r9, r9, r1, ror #19             //   26  x[11] ^= _sums[quarter] >>> 19
    eor         r1, r8, r11, ror #25            //   27  x[6] ^= _sums[quarter] >>> 25
    add         r11, r9, r7                     //   27  _sums[quarter] = x[11] + x[7]
    str         r5, [sp, #4]                    //   28  store x[2] to parked
    eor         lr, lr, r0, ror #19             //   28  x[3] ^= _sums[quarter] >>> 19
    eor         r12, r12, r6, ror #14           //   29  x[10] ^= _sums[quarter] >>> 14
    ldr         r6, [sp, #76]                   //   29  reload x[14]
    add         r8, r1, r2                      //   30  _sums[quarter] = x[6] + x[5]
    add         r5, lr, r5                      //   30  _sums[quarter] = x[3] + x[2]
    eor         r0, r4, r11, ror #14            //   31  x[15] ^= _sums[quarter] >>> 14
    ldr         r11, [sp, #32]                  //   31  load x[12] from parked
    ldr         r4, [sp, #28]                   //   32  load x[9] from parked
    eor         r3, r3, r5, ror #14             //   32  x[0] ^= _sums[quarter] >>> 14
    str         r1, [sp, #16]                   //   33  store x[6] to parked
    add         r5, r0, r6                      //   33  _sums[quarter] = x[15] + x[14]
    str         lr, [sp, #8]                    //   34  store x[3] to parked
    eor         r7, r7, r8, ror #23             //   34  x[7] ^= _sums[quarter] >>> 23
    add         r8, r12, r4                     //   35  _sums[quarter] = x[10] + x[9]
    add         lr, r7, r1                      //   35  _sums[quarter] = x[7] + x[6]
    eor         r11, r11, r5, ror #25           //   36  x[12] ^= _sums[quarter] >>> 25
    ldr         r1, [sp]                        //   36  load x[1] from parked
    eor         r10, r10, lr, ror #19           //   37  x[4] ^= _sums[quarter] >>> 19
    eor         lr, r9, r8, ror #25             //   37  x[11] ^= _sums[quarter] >>> 25
    ldr         r5, [sp, #24]                   //   38  load x[8] from parked
    add         r8, r3, r11                     //   38  _sums[quarter] = x[0] + x[12]
    add         r9, lr, r12                     //   39  _sums[quarter] = x[11] + x[10]
    str         r7, [sp, #20]                   //   39  store x[7] to parked
    add         r7, r10, r7                     //   40  _sums[quarter] = x[4] + x[7]
    str         lr, [sp, #72]                   //   40  spill x[11]
    eor         r8, r10, r8, ror #25            //   41  x[4] ^= _sums[quarter] >>> 25
    eor         r9, r5, r9, ror #23             //   41  x[8] ^= _sums[quarter] >>> 23
    ldr         r5, [sp, #36]                   //   42  load x[13] from parked
    add         r10, r8, r3                     //   42  _sums[quarter] = x[4] + x[0]
    eor         r2, r2, r7, ror #14             //   43  x[5] ^= _sums[quarter] >>> 14
    add         r7, r11, r0                     //   43  _sums[quarter] = x[12] + x[15]
    eor         r10, r9, r10, ror #23           //   44  x[8] ^= _sums[quarter] >>> 23
    add         lr, r9, lr                      //   44  _sums[quarter] = x[8] + x[11]
    str         r8, [sp, #12]                   //   45  store x[4] to parked
    eor         r5, r5, r7, ror #23             //   45  x[13] ^= _sums[quarter] >>> 23
    eor         r7, r4, lr, ror #19             //   46  x[9] ^= _sums[quarter] >>> 19
    add         r8, r10, r8                     //   46  _sums[quarter] = x[8] + x[4]
    add         r4, r5, r11                     //   47  _sums[quarter] = x[13] + x[12]
    add         lr, r2, r1                      //   47  _sums[quarter] = x[5] + x[1]
    eor         r8, r11, r8, ror #19            //   48  x[12] ^= _sums[quarter] >>> 19
    add         r11, r7, r9                     //   48  _sums[quarter] = x[9] + x[8]
    eor         lr, r7, lr, ror #25             //   49  x[9] ^= _sums[quarter] >>> 25
    eor         r6, r6, r4, ror #19             //   49  x[14] ^= _sums[quarter] >>> 19
    add         r4, lr, r2                      //   50  _sums[quarter] = x[9] + x[5]
    ldr         r9, [sp, #72]                   //   50  reload x[11]
    eor         r11, r12, r11, ror #14          //   51  x[10] ^= _sums[quarter] >>> 14
    ldr         r7, [sp, #16]                   //   51  load x[6] from parked
    str         r8, [sp, #32]                   //   52  store x[12] to parked
    eor         r4, r5, r4, ror #23             //   52  x[13] ^= _sums[quarter] >>> 23
    str         lr, [sp, #28]                   //   53  store x[9] to parked
    add         r12, r6, r5                     //   53  _sums[quarter] = x[14] + x[13]
    add         r5, r8, r10                     //   54  _sums[quarter] = x[12] + x[8]
    str         r4, [sp, #36]                   //   54  store x[13] to parked
    add         r8, r11, r7                     //   55  _sums[quarter] = x[10] + x[6]
    str         r10, [sp, #24]                  //   55  store x[8] to parked
    ldr         r10, [sp, #8]                   //   56  load x[3] from parked
    add         lr, r4, lr                      //   56  _sums[quarter] = x[13] + x[9]
    eor         r6, r6, r8, ror #25             //   57  x[14] ^= _sums[quarter] >>> 25
    eor         r0, r0, r12, ror #14            //   57  x[15] ^= _sums[quarter] >>> 14
    eor         r3, r3, r5, ror #14             //   58  x[0] ^= _sums[quarter] >>> 14
    eor         lr, r1, lr, ror #19             //   58  x[1] ^= _sums[quarter] >>> 19
    add         r8, lr, r4                      //   59  _sums[quarter] = x[1] + x[13]
    add         r5, r0, r9                      //   59  _sums[quarter] = x[15] + x[11]
    ldr         r4, [sp, #4]                    //   60  load x[2] from parked
    add         r12, r6, r11                    //   60  _sums[quarter] = x[14] + x[10]
    eor         r10, r10, r5, ror #25           //   61  x[3] ^= _sums[quarter] >>> 25
    eor         r5, r2, r8, ror #14             //   61  x[5] ^= _sums[quarter] >>> 14
    ldr         r1, [sp, #20]                   //   62  load x[7] from parked
    add         r2, r3, r10                     //   62  _sums[quarter] = x[0] + x[3]
    ldr         r8, [sp, #12]                   //   63  load x[4] from parked
    eor         r12, r4, r12, ror #23           //   63  x[2] ^= _sums[quarter] >>> 23
    eor         r4, lr, r2, ror #25             //   64  x[1] ^= _sums[quarter] >>> 25
    add         r2, r10, r0                     //   64  _sums[quarter] = x[3] + x[15]
    str         r6, [sp, #72]                   //   65  spill x[14]
    add         lr, r12, r6                     //   65  _sums[quarter] = x[2] + x[14]
    add         r6, r4, r3                      //   66  _sums[quarter] = x[1] + x[0]
    eor         r2, r1, r2, ror #23             //   66  x[7] ^= _sums[quarter] >>> 23
    eor         lr, r7, lr, ror #19             //   67  x[6] ^= _sums[quarter] >>> 19
    add         r1, r5, r8                      //   67  _sums[quarter] = x[5] + x[4]
    eor         r7, r12, r6, ror #23            //   68  x[2] ^= _sums[quarter] >>> 23
    str         r4, [sp]                        //   68  store x[1] to parked
    add         r4, r7, r4                      //   69  _sums[quarter] = x[2] + x[1]
    add         r12, lr, r12                    //   69  _sums[quarter] = x[6] + x[2]
    ldr         r6, [sp, #72]                   //   70  reload x[14]
    eor         r1, lr, r1, ror #25             //   70  x[6] ^= _sums[quarter] >>> 25
    add         lr, r2, r10                     //   71  _sums[quarter] = x[7] + x[3]
    eor         r4, r10, r4, ror #19            //   71  x[3] ^= _sums[quarter] >>> 19
    add         r10, r1, r5                     //   72  _sums[quarter] = x[6] + x[5]
    str         r1, [sp, #16]                   //   72  store x[6] to parked
    eor         r9, r9, lr, ror #19             //   73  x[11] ^= _sums[quarter] >>> 19
    ldr         lr, [sp, #32]                   //   73  load x[12] from parked
    eor         r12, r11, r12, ror #14          //   74  x[10] ^= _sums[quarter] >>> 14
    add         r11, r9, r2                     //   74  _sums[quarter] = x[11] + x[7]
    eor         r10, r2, r10, ror #23           //   75  x[7] ^= _sums[quarter] >>> 23
    str         r7, [sp, #4]                    //   75  store x[2] to parked
    add         r1, r10, r1                     //   76  _sums[quarter] = x[7] + x[6]
    ldr         r2, [sp, #28]                   //   76  load x[9] from parked
    add         r7, r4, r7                      //   77  _sums[quarter] = x[3] + x[2]
    eor         r0, r0, r11, ror #14            //   77  x[15] ^= _sums[quarter] >>> 14
    add         r11, r12, r2                    //   78  _sums[quarter] = x[10] + x[9]
    str         r4, [sp, #8]                    //   78  store x[3] to parked
    ldr         r4, [sp, #36]                   //   79  load x[13] from parked
    eor         r8, r8, r1, ror #19             //   79  x[4] ^= _sums[quarter] >>> 19
    add         r1, r0, r6                      //   80  _sums[quarter] = x[15] + x[14]
    eor         r9, r9, r11, ror #25            //   80  x[11] ^= _sums[quarter] >>> 25
    eor         r3, r3, r7, ror #14             //   81  x[0] ^= _sums[quarter] >>> 14
    add         r11, r9, r12                    //   81  _sums[quarter] = x[11] + x[10]
    ldr         r7, [sp, #24]                   //   82  load x[8] from parked
    eor         lr, lr, r1, ror #25             //   82  x[12] ^= _sums[quarter] >>> 25
    str         r10, [sp, #20]                  //   83  store x[7] to parked
    add         r1, lr, r0                      //   83  _sums[quarter] = x[12] + x[15]
    eor         r11, r7, r11, ror #23           //   84  x[8] ^= _sums[quarter] >>> 23
    add         r10, r8, r10                    //   84  _sums[quarter] = x[4] + x[7]
    eor         r7, r4, r1, ror #23             //   85  x[13] ^= _sums[quarter] >>> 23
    add         r1, r11, r9                     //   85  _sums[quarter] = x[8] + x[11]
    add         r4, r7, lr                      //   86  _sums[quarter] = x[13] + x[12]
    eor         r10, r5, r10, ror #14           //   86  x[5] ^= _sums[quarter] >>> 14
    eor         r5, r2, r1, ror #19             //   87  x[9] ^= _sums[quarter] >>> 19
    ldr         r1, [sp, #64]                   //   87  reload t
    eor         r6, r6, r4, ror #19             //   88  x[14] ^= _sums[quarter] >>> 19
    add         r4, r5, r11                     //   88  _sums[quarter] = x[9] + x[8]
    subs        r2, r1, #1                      //   89  left = t - 1
    add         r1, r6, r7                      //   89  _sums[quarter] = x[14] + x[13]
    eor         r12, r12, r4, ror #14           //   90  x[10] ^= _sums[quarter] >>> 14
    str         r2, [sp, #64]                   //   90  spill left
    eor         r4, r0, r1, ror #14             //   91  x[15] ^= _sums[quarter] >>> 14
    bne         .Lhsalsa20_core_rounds
.Lhsalsa20_core_not_rounds:
.Lhsalsa20_core_output:                         // 11 cycles
    ldr         r0, [sp, #68]                   //    1  reload out
    ldr         r1, [sp, #16]                   //    2  load x[6] from parked
    ldr         r2, [sp, #20]                   //    3  load x[7] from parked
    str         r12, [r0, #8]                   //    4  store x[10] to out
    str         r2, [r0, #20]                   //    5  store x[7] to out
    str         r4, [r0, #12]                   //    6  store x[15] to out
    str         r11, [r0, #24]                  //    7  store x[8] to out
    str         r3, [r0]                        //    8  store x[0] to out
    str         r5, [r0, #28]                   //    9  store x[9] to out
    str         r1, [r0, #16]                   //   10  store x[6] to out
    str         r10, [r0, #4]                   //   11  store x[5] to out
.Lhsalsa20_core_return:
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
    .size       CRYPTO_NAMESPACE(hsalsa20_core), . - CRYPTO_NAMESPACE(hsalsa20_core)

    .section    .note.GNU-stack, "", %progbits
