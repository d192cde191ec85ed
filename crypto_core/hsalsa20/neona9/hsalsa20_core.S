// Generated from kernels/arx/cores.py by `./do generate hsalsa20_core`. Edit that file, not this one.
// Options: effort 1; core a9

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
// Stack:     at most 80 bytes; cleared before return.
// Schedule:  Cortex-A9. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.hsalsa20_core, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(hsalsa20_core)
    .type       CRYPTO_NAMESPACE(hsalsa20_core), %function
CRYPTO_NAMESPACE(hsalsa20_core):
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
.Lhsalsa20_core_entry:                          // 18 cycles
    ldr         r6, [r2, #4]                    //    1  load x[2] from key
    ldr         r10, [r3, #8]                   //    1  load x[10] from constant
    ldr         r4, [r2, #20]                   //    2  load x[12] from key
    ldr         r5, [r3, #4]                    //    2  load x[5] from constant
    ldr         r7, [r3, #12]                   //    3  load x[15] from constant
    mov         r8, #10                         //    3  turns = 10
    ldr         lr, [r2, #28]                   //    4  load x[14] from key
    str         r7, [sp, #12]                   //    4  store x[15] to parked
    str         r8, [sp, #32]                   //    5  spill turns
    ldr         r7, [r2, #16]                   //    5  load x[11] from key
    str         r0, [sp, #36]                   //    6  spill out
    ldr         r9, [r2, #24]                   //    7  load x[13] from key
    str         r7, [sp, #4]                    //    8  store x[11] to parked
    ldr         r8, [r1, #4]                    //    9  load x[7] from in
    ldr         r0, [r1, #12]                   //   10  load x[9] from in
    ldr         r11, [r2]                       //   11  load x[1] from key
    ldr         r7, [r1]                        //   12  load x[6] from in
    ldr         r12, [r1, #8]                   //   13  load x[8] from in
    ldr         r1, [r2, #8]                    //   14  load x[3] from key
    ldr         r3, [r3]                        //   15  load x[0] from constant
    ldr         r2, [r2, #12]                   //   16  load x[4] from key
    str         r10, [sp]                       //   17  store x[10] to parked
    str         lr, [sp, #8]                    //   18  store x[14] to parked
.Lhsalsa20_core_rounds:                         // 58 cycles an iteration
    add         r10, r3, r4                     //    0  integer block, round 2n+1: sums = x[0] + x[12]
    add         lr, r5, r11                     //    1  integer block, round 2n+1: sums = x[5] + x[1]
    eor         r10, r2, r10, ror #25           //    1  integer block, round 2n+1: x[4] ^= sums >>> 25
    add         r2, r10, r3                     //    2  integer block, round 2n+1: sums = x[4] + x[0]
    eor         r12, r12, r2, ror #23           //    3  integer block, round 2n+1: x[8] ^= sums >>> 23
    eor         lr, r0, lr, ror #25             //    4  integer block, round 2n+1: x[9] ^= sums >>> 25
    ldr         r0, [sp, #12]                   //    5  integer block, round 2n+1: load x[15] from parked
    add         r2, r12, r10                    //    5  integer block, round 2n+1: sums = x[8] + x[4]
    eor         r4, r4, r2, ror #19             //    6  integer block, round 2n+1: x[12] ^= sums >>> 19
    add         r2, r4, r12                     //    7  integer block, round 2n+1: sums = x[12] + x[8]
    str         r10, [sp, #24]                  //    7  integer block, round 2n+1: store x[4] to parked
    add         r10, lr, r5                     //    8  integer block, round 2n+1: sums = x[9] + x[5]
    eor         r9, r9, r10, ror #23            //    8  integer block, round 2n+1: x[13] ^= sums >>> 23
    add         r10, r9, lr                     //    9  integer block, round 2n+1: sums = x[13] + x[9]
    eor         r10, r11, r10, ror #19          //   10  integer block, round 2n+1: x[1] ^= sums >>> 19
    eor         r2, r3, r2, ror #14             //   11  integer block, round 2n+1: x[0] ^= sums >>> 14
    ldr         r3, [sp, #4]                    //   12  integer block, round 2n+1: load x[11] from parked
    str         r2, [sp, #16]                   //   12  integer block, round 2n+1: store x[0] to parked
    str         r10, [sp, #20]                  //   13  integer block, round 2n+1: store x[1] to parked
    ldr         r2, [sp]                        //   13  integer block, round 2n+1: load x[10] from parked
    add         r11, r0, r3                     //   14  integer block, round 2n+1: sums = x[15] + x[11]
    eor         r1, r1, r11, ror #25            //   14  integer block, round 2n+1: x[3] ^= sums >>> 25
    ldr         r11, [sp, #8]                   //   15  integer block, round 2n+1: load x[14] from parked
    add         r10, r10, r9                    //   16  integer block, round 2n+1: sums = x[1] + x[13]
    eor         r10, r5, r10, ror #14           //   16  integer block, round 2n+1: x[5] ^= sums >>> 14
    add         r5, r2, r7                      //   17  integer block, round 2n+1: sums = x[10] + x[6]
    eor         r5, r11, r5, ror #25            //   18  integer block, round 2n+1: x[14] ^= sums >>> 25
    add         r11, r1, r0                     //   19  integer block, round 2n+1: sums = x[3] + x[15]
    eor         r8, r8, r11, ror #23            //   19  integer block, round 2n+1: x[7] ^= sums >>> 23
    add         r11, r5, r2                     //   20  integer block, round 2n+1: sums = x[14] + x[10]
    eor         r6, r6, r11, ror #23            //   21  integer block, round 2n+1: x[2] ^= sums >>> 23
    add         r11, r6, r5                     //   22  integer block, round 2n+1: sums = x[2] + x[14]
    eor         r7, r7, r11, ror #19            //   22  integer block, round 2n+1: x[6] ^= sums >>> 19
    add         r11, r8, r1                     //   23  integer block, round 2n+1: sums = x[7] + x[3]
    eor         r11, r3, r11, ror #19           //   24  integer block, round 2n+1: x[11] ^= sums >>> 19
    str         r10, [sp, #28]                  //   25  integer block, round 2n+1: store x[5] to parked
    add         r3, r7, r6                      //   25  integer block, round 2n+1: sums = x[6] + x[2]
    ldr         r10, [sp, #32]                  //   26  reload turns
    subs        r10, r10, #1                    //   26  integer block, round 2n+2: left = turns - 1
    eor         r2, r2, r3, ror #14             //   27  integer block, round 2n+1: x[10] ^= sums >>> 14
    add         r3, r2, lr                      //   28  integer block, round 2n+2: sums = x[10] + x[9]
    eor         r3, r11, r3, ror #25            //   28  integer block, round 2n+2: x[11] ^= sums >>> 25
    str         r10, [sp, #32]                  //   29  spill left
    add         r10, r11, r8                    //   30  integer block, round 2n+1: sums = x[11] + x[7]
    eor         r11, r0, r10, ror #14           //   30  integer block, round 2n+1: x[15] ^= sums >>> 14
    add         r10, r11, r5                    //   31  integer block, round 2n+2: sums = x[15] + x[14]
    eor         r4, r4, r10, ror #25            //   32  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         r10, r3, r2                     //   33  integer block, round 2n+2: sums = x[11] + x[10]
    add         r0, r4, r11                     //   33  integer block, round 2n+2: sums = x[12] + x[15]
    eor         r9, r9, r0, ror #23             //   34  integer block, round 2n+2: x[13] ^= sums >>> 23
    eor         r12, r12, r10, ror #23          //   35  integer block, round 2n+2: x[8] ^= sums >>> 23
    str         r3, [sp, #4]                    //   36  integer block, round 2n+2: store x[11] to parked
    add         r10, r9, r4                     //   36  integer block, round 2n+2: sums = x[13] + x[12]
    add         r3, r12, r3                     //   37  integer block, round 2n+2: sums = x[8] + x[11]
    eor         r0, lr, r3, ror #19             //   37  integer block, round 2n+2: x[9] ^= sums >>> 19
    eor         r3, r5, r10, ror #19            //   38  integer block, round 2n+2: x[14] ^= sums >>> 19
    ldr         r5, [sp, #24]                   //   39  integer block, round 2n+2: load x[4] from parked
    str         r3, [sp, #8]                    //   40  integer block, round 2n+2: store x[14] to parked
    add         r10, r3, r9                     //   40  integer block, round 2n+2: sums = x[14] + x[13]
    ldr         r3, [sp, #16]                   //   41  integer block, round 2n+2: load x[0] from parked
    add         lr, r0, r12                     //   41  integer block, round 2n+2: sums = x[9] + x[8]
    eor         r10, r11, r10, ror #14          //   42  integer block, round 2n+2: x[15] ^= sums >>> 14
    eor         lr, r2, lr, ror #14             //   43  integer block, round 2n+2: x[10] ^= sums >>> 14
    ldr         r11, [sp, #20]                  //   44  integer block, round 2n+2: load x[1] from parked
    add         r2, r3, r1                      //   44  integer block, round 2n+2: sums = x[0] + x[3]
    str         r10, [sp, #12]                  //   45  integer block, round 2n+2: store x[15] to parked
    ldr         r10, [sp, #28]                  //   45  integer block, round 2n+2: load x[5] from parked
    str         lr, [sp]                        //   46  integer block, round 2n+2: store x[10] to parked
    add         lr, r10, r5                     //   46  integer block, round 2n+2: sums = x[5] + x[4]
    eor         r11, r11, r2, ror #25           //   47  integer block, round 2n+2: x[1] ^= sums >>> 25
    add         r2, r11, r3                     //   48  integer block, round 2n+2: sums = x[1] + x[0]
    eor         r6, r6, r2, ror #23             //   48  integer block, round 2n+2: x[2] ^= sums >>> 23
    eor         r7, r7, lr, ror #25             //   49  integer block, round 2n+2: x[6] ^= sums >>> 25
    add         r2, r7, r10                     //   50  integer block, round 2n+2: sums = x[6] + x[5]
    add         lr, r6, r11                     //   51  integer block, round 2n+2: sums = x[2] + x[1]
    eor         r1, r1, lr, ror #19             //   51  integer block, round 2n+2: x[3] ^= sums >>> 19
    add         lr, r1, r6                      //   52  integer block, round 2n+2: sums = x[3] + x[2]
    eor         r8, r8, r2, ror #23             //   53  integer block, round 2n+2: x[7] ^= sums >>> 23
    add         r2, r8, r7                      //   54  integer block, round 2n+2: sums = x[7] + x[6]
    eor         r2, r5, r2, ror #19             //   54  integer block, round 2n+2: x[4] ^= sums >>> 19
    eor         r3, r3, lr, ror #14             //   55  integer block, round 2n+2: x[0] ^= sums >>> 14
    add         lr, r2, r8                      //   56  integer block, round 2n+2: sums = x[4] + x[7]
    eor         r5, r10, lr, ror #14            //   57  integer block, round 2n+2: x[5] ^= sums >>> 14
    bne         .Lhsalsa20_core_rounds
.Lhsalsa20_core_not_rounds:
.Lhsalsa20_core_output:                         // 7 cycles
    ldr         r1, [sp, #36]                   //    1  reload out
    ldr         r2, [sp, #12]                   //    1  load x[15] from parked
    ldr         lr, [sp]                        //    2  load x[10] from parked
    str         r8, [r1, #20]                   //    2  store x[7] to out
    str         lr, [r1, #8]                    //    3  store x[10] to out
    str         r12, [r1, #24]                  //    3  store x[8] to out
    str         r0, [r1, #28]                   //    4  store x[9] to out
    str         r5, [r1, #4]                    //    4  store x[5] to out
    str         r7, [r1, #16]                   //    5  store x[6] to out
    str         r2, [r1, #12]                   //    6  store x[15] to out
    str         r3, [r1]                        //    7  store x[0] to out
.Lhsalsa20_core_return:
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
    .size       CRYPTO_NAMESPACE(hsalsa20_core), . - CRYPTO_NAMESPACE(hsalsa20_core)

    .section    .note.GNU-stack, "", %progbits
