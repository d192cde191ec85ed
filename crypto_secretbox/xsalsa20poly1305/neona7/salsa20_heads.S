// Generated from kernels/arx/variants.py by `./do generate salsa20_heads`. Edit that file, not this one.
// Options: effort 0.5; core a7, hedged; 24 NEON registers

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
// Stack:     at most 80 bytes; cleared before return.
// Schedule:  Cortex-A7. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.salsa20_head_of_one, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(salsa20_head_of_one)
    .type       CRYPTO_NAMESPACE(salsa20_head_of_one), %function
CRYPTO_NAMESPACE(salsa20_head_of_one):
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
.Lsalsa20_head_of_one_entry:                    // 28 cycles
    ldr         r3, [r1]                        //    1  load x[1] from key
    movw        r12, #0x7865                    //    1  pair = 0x7865
    ldr         r7, [r1, #16]                   //    2  load x[11] from key
    ldr         lr, [r1, #8]                    //    3  load x[3] from key
    movw        r8, #0x2d32                     //    3  pair = 0x2d32
    str         r0, [sp, #36]                   //    4  spill out
    movw        r0, #0x646e                     //    4  pair = 0x646e
    ldr         r9, [r1, #28]                   //    5  load x[14] from key
    movt        r0, #0x3320                     //    6  x[5] = pair | 0x3320 << 16
    ldr         r4, [r1, #20]                   //    7  load x[12] from key
    movt        r8, #0x7962                     //    8  x[10] = pair | 0x7962 << 16
    movt        r12, #0x6170                    //    9  x[0] = pair | 0x6170 << 16
    str         r8, [sp]                        //   10  store x[10] to parked
    mov         r5, #0                          //   10  x[8] = 0
    ldr         r6, [r1, #4]                    //   11  load x[2] from key
    movw        r10, #0x6574                    //   11  pair = 0x6574
    movt        r10, #0x6b20                    //   12  x[15] = pair | 0x6b20 << 16
    vmov        d17, r8, r7                     //   13  _halves[5] = (x[10], x[11])
    str         r7, [sp, #4]                    //   14  store x[11] to parked
    vmov        d19, r6, lr                     //   15  _halves[1] = (x[2], x[3])
    ldr         r7, [r1, #12]                   //   16  load x[4] from key
    mov         r8, #0                          //   16  x[8] = 0
    str         r10, [sp, #12]                  //   17  store x[15] to parked
    ldr         r1, [r1, #24]                   //   18  load x[13] from key
    mov         r11, #10                        //   18  turns = 10
    vmov        d21, r9, r10                    //   19  _halves[7] = (x[14], x[15])
    vmov        d20, r4, r1                     //   20  _halves[6] = (x[12], x[13])
    vmov        d22, r7, r0                     //   21  _halves[2] = (x[4], x[5])
    str         r9, [sp, #8]                    //   22  store x[14] to parked
    ldr         r9, [r2]                        //   23  load x[6] from nonce
    ldr         r2, [r2, #4]                    //   24  load x[7] from nonce
    vmov        d16, r8, r5                     //   25  _halves[4] = (x[8], x[9])
    vmov        d18, r12, r3                    //   26  _halves[0] = (x[0], x[1])
    vmov        d23, r9, r2                     //   27  _halves[3] = (x[6], x[7])
    str         r11, [sp, #32]                  //   28  spill turns
.Lsalsa20_head_of_one_rounds:                   // 82 cycles an iteration
    add         r10, r12, r4                    //    1  integer block, round 2n+1: sums = x[0] + x[12]
    add         r11, r0, r3                     //    2  integer block, round 2n+1: sums = x[5] + x[1]
    eor         r7, r7, r10, ror #25            //    3  integer block, round 2n+1: x[4] ^= sums >>> 25
    add         r10, r7, r12                    //    4  integer block, round 2n+1: sums = x[4] + x[0]
    eor         r5, r5, r11, ror #25            //    5  integer block, round 2n+1: x[9] ^= sums >>> 25
    eor         r8, r8, r10, ror #23            //    6  integer block, round 2n+1: x[8] ^= sums >>> 23
    str         r7, [sp, #24]                   //    7  integer block, round 2n+1: store x[4] to parked
    add         r7, r8, r7                      //    8  integer block, round 2n+1: sums = x[8] + x[4]
    add         r10, r5, r0                     //    9  integer block, round 2n+1: sums = x[9] + x[5]
    ldr         r11, [sp]                       //   10  integer block, round 2n+1: load x[10] from parked
    eor         r1, r1, r10, ror #23            //   11  integer block, round 2n+1: x[13] ^= sums >>> 23
    eor         r4, r4, r7, ror #19             //   12  integer block, round 2n+1: x[12] ^= sums >>> 19
    add         r7, r4, r8                      //   13  integer block, round 2n+1: sums = x[12] + x[8]
    add         r10, r1, r5                     //   14  integer block, round 2n+1: sums = x[13] + x[9]
    eor         r12, r12, r7, ror #14           //   15  integer block, round 2n+1: x[0] ^= sums >>> 14
    ldr         r7, [sp, #8]                    //   16  integer block, round 2n+1: load x[14] from parked
    str         r12, [sp, #16]                  //   17  integer block, round 2n+1: store x[0] to parked
    eor         r3, r3, r10, ror #19            //   18  integer block, round 2n+1: x[1] ^= sums >>> 19
    str         r3, [sp, #20]                   //   19  integer block, round 2n+1: store x[1] to parked
    add         r12, r11, r9                    //   20  integer block, round 2n+1: sums = x[10] + x[6]
    add         r3, r3, r1                      //   21  integer block, round 2n+1: sums = x[1] + x[13]
    eor         r12, r7, r12, ror #25           //   22  integer block, round 2n+1: x[14] ^= sums >>> 25
    ldr         r7, [sp, #12]                   //   23  integer block, round 2n+1: load x[15] from parked
    ldr         r10, [sp, #4]                   //   24  integer block, round 2n+1: load x[11] from parked
    eor         r0, r0, r3, ror #14             //   25  integer block, round 2n+1: x[5] ^= sums >>> 14
    add         r3, r7, r10                     //   26  integer block, round 2n+1: sums = x[15] + x[11]
    str         r0, [sp, #28]                   //   27  integer block, round 2n+1: store x[5] to parked
    eor         r0, lr, r3, ror #25             //   28  integer block, round 2n+1: x[3] ^= sums >>> 25
    add         r3, r12, r11                    //   29  integer block, round 2n+1: sums = x[14] + x[10]
    add         lr, r0, r7                      //   30  integer block, round 2n+1: sums = x[3] + x[15]
    eor         r6, r6, r3, ror #23             //   31  integer block, round 2n+1: x[2] ^= sums >>> 23
    eor         r2, r2, lr, ror #23             //   32  integer block, round 2n+1: x[7] ^= sums >>> 23
    add         r3, r2, r0                      //   33  integer block, round 2n+1: sums = x[7] + x[3]
    add         lr, r6, r12                     //   34  integer block, round 2n+1: sums = x[2] + x[14]
    eor         r3, r10, r3, ror #19            //   35  integer block, round 2n+1: x[11] ^= sums >>> 19
    add         r10, r3, r2                     //   36  integer block, round 2n+1: sums = x[11] + x[7]
    eor         lr, r9, lr, ror #19             //   37  integer block, round 2n+1: x[6] ^= sums >>> 19
    add         r9, lr, r6                      //   38  integer block, round 2n+1: sums = x[6] + x[2]
    eor         r7, r7, r10, ror #14            //   39  integer block, round 2n+1: x[15] ^= sums >>> 14
    add         r10, r7, r12                    //   40  integer block, round 2n+2: sums = x[15] + x[14]
    eor         r9, r11, r9, ror #14            //   41  integer block, round 2n+1: x[10] ^= sums >>> 14
    add         r11, r9, r5                     //   42  integer block, round 2n+2: sums = x[10] + x[9]
    eor         r4, r4, r10, ror #25            //   43  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         r10, r4, r7                     //   44  integer block, round 2n+2: sums = x[12] + x[15]
    eor         r3, r3, r11, ror #25            //   45  integer block, round 2n+2: x[11] ^= sums >>> 25
    eor         r1, r1, r10, ror #23            //   46  integer block, round 2n+2: x[13] ^= sums >>> 23
    str         r3, [sp, #4]                    //   47  integer block, round 2n+2: store x[11] to parked
    add         r10, r1, r4                     //   48  integer block, round 2n+2: sums = x[13] + x[12]
    add         r11, r3, r9                     //   49  integer block, round 2n+2: sums = x[11] + x[10]
    eor         r12, r12, r10, ror #19          //   50  integer block, round 2n+2: x[14] ^= sums >>> 19
    str         r12, [sp, #8]                   //   51  integer block, round 2n+2: store x[14] to parked
    ldr         r10, [sp, #32]                  //   52  reload turns
    eor         r8, r8, r11, ror #23            //   53  integer block, round 2n+2: x[8] ^= sums >>> 23
    add         r12, r12, r1                    //   54  integer block, round 2n+2: sums = x[14] + x[13]
    subs        r10, r10, #1                    //   54  integer block, round 2n+2: left = turns - 1
    ldr         r11, [sp, #16]                  //   55  integer block, round 2n+2: load x[0] from parked
    add         r3, r8, r3                      //   56  integer block, round 2n+2: sums = x[8] + x[11]
    eor         r12, r7, r12, ror #14           //   57  integer block, round 2n+2: x[15] ^= sums >>> 14
    str         r12, [sp, #12]                  //   58  integer block, round 2n+2: store x[15] to parked
    add         r12, r11, r0                    //   59  integer block, round 2n+2: sums = x[0] + x[3]
    eor         r5, r5, r3, ror #19             //   60  integer block, round 2n+2: x[9] ^= sums >>> 19
    ldr         r3, [sp, #20]                   //   61  integer block, round 2n+2: load x[1] from parked
    str         r10, [sp, #32]                  //   62  spill left
    add         r7, r5, r8                      //   63  integer block, round 2n+2: sums = x[9] + x[8]
    eor         r3, r3, r12, ror #25            //   64  integer block, round 2n+2: x[1] ^= sums >>> 25
    ldr         r12, [sp, #24]                  //   65  integer block, round 2n+2: load x[4] from parked
    eor         r7, r9, r7, ror #14             //   66  integer block, round 2n+2: x[10] ^= sums >>> 14
    ldr         r10, [sp, #28]                  //   67  integer block, round 2n+2: load x[5] from parked
    str         r7, [sp]                        //   68  integer block, round 2n+2: store x[10] to parked
    add         r7, r3, r11                     //   69  integer block, round 2n+2: sums = x[1] + x[0]
    add         r9, r10, r12                    //   70  integer block, round 2n+2: sums = x[5] + x[4]
    eor         r6, r6, r7, ror #23             //   71  integer block, round 2n+2: x[2] ^= sums >>> 23
    eor         r9, lr, r9, ror #25             //   72  integer block, round 2n+2: x[6] ^= sums >>> 25
    add         r7, r9, r10                     //   73  integer block, round 2n+2: sums = x[6] + x[5]
    add         lr, r6, r3                      //   74  integer block, round 2n+2: sums = x[2] + x[1]
    eor         r2, r2, r7, ror #23             //   75  integer block, round 2n+2: x[7] ^= sums >>> 23
    add         r7, r2, r9                      //   76  integer block, round 2n+2: sums = x[7] + x[6]
    eor         lr, r0, lr, ror #19             //   77  integer block, round 2n+2: x[3] ^= sums >>> 19
    eor         r7, r12, r7, ror #19            //   78  integer block, round 2n+2: x[4] ^= sums >>> 19
    add         r12, lr, r6                     //   79  integer block, round 2n+2: sums = x[3] + x[2]
    add         r0, r7, r2                      //   80  integer block, round 2n+2: sums = x[4] + x[7]
    eor         r12, r11, r12, ror #14          //   81  integer block, round 2n+2: x[0] ^= sums >>> 14
    eor         r0, r10, r0, ror #14            //   82  integer block, round 2n+2: x[5] ^= sums >>> 14
    bne         .Lsalsa20_head_of_one_rounds
.Lsalsa20_head_of_one_not_rounds:
.Lsalsa20_head_of_one_output:                   // 26 cycles
    vmov        d24, r4, r1                     //    1  halves = (x[12], x[13])
    vmov        d26, r7, r0                     //    2  halves = (x[4], x[5])
    vmov        d27, r9, r2                     //    3  halves = (x[6], x[7])
    vmov        d29, r6, lr                     //    4  halves = (x[2], x[3])
    ldr         r0, [sp, #8]                    //    5  load x[14] from parked
    ldr         r1, [sp, #4]                    //    6  load x[11] from parked
    ldr         r2, [sp]                        //    7  load x[10] from parked
    vmov        d28, r12, r3                    //    8  halves = (x[0], x[1])
    ldr         r3, [sp, #12]                   //    9  load x[15] from parked
    vmov        d30, r8, r5                     //   10  halves = (x[8], x[9])
    vmov        d31, r2, r1                     //   11  halves = (x[10], x[11])
    vmov        d25, r0, r3                     //   12  halves = (x[14], x[15])
    vadd.i32    q9, q14, q9                     //   13  t = halves + (_halves[0], _halves[1])
    vadd.i32    q14, q15, q8                    //   15  t = halves + (_halves[4], _halves[5])
    ldr         r0, [sp, #36]                   //   17  reload out
    vadd.i32    q15, q12, q10                   //   18  t = halves + (_halves[6], _halves[7])
    vadd.i32    q10, q13, q11                   //   20  t = halves + (_halves[2], _halves[3])
    vst1.8      {d18-d21}, [r0:128]!            //   22  store t to out
    vst1.8      {d28-d31}, [r0:128]!            //   26  store t to out
.Lsalsa20_head_of_one_return:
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
    .size       CRYPTO_NAMESPACE(salsa20_head_of_one), . - CRYPTO_NAMESPACE(salsa20_head_of_one)

    .section    .note.GNU-stack, "", %progbits
