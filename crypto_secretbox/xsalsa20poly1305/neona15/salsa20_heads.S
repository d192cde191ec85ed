// Generated from kernels/arx/variants.py by `./do generate salsa20_heads`. Edit that file, not this one.
// Options: effort 0.5; core a15, hedged; 24 NEON registers; 24 NEON registers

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
// Schedule:  Cortex-A15. Comments give modelled, not measured, issue cycles from the last label.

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
.Lsalsa20_head_of_one_entry:                    // 11 cycles
    ldr         r4, [r1, #28]                   //    1  load x[14] from key
    ldr         r9, [r2]                        //    1  load x[6] from nonce
    movw        r5, #0x6574                     //    1  pair = 0x6574
    movt        r5, #0x6b20                     //    2  x[15] = pair | 0x6b20 << 16
    ldr         r3, [r1, #12]                   //    2  load x[4] from key
    strd        r4, r5, [sp, #8]                //    2  store (x[14], x[15]) to parked
    mov         r12, #0                         //    3  x[8] = 0
    ldr         r6, [r1, #20]                   //    3  load x[12] from key
    movw        r10, #0x2d32                    //    3  pair = 0x2d32
    ldr         r11, [r1, #16]                  //    4  load x[11] from key
    str         r0, [sp, #36]                   //    4  spill out
    movt        r10, #0x7962                    //    4  x[10] = pair | 0x7962 << 16
    ldr         lr, [r1]                        //    5  load x[1] from key
    strd        r10, r11, [sp]                  //    5  store (x[10], x[11]) to parked
    ldr         r8, [r1, #8]                    //    5  load x[3] from key
    mov         r7, #0                          //    6  x[8] = 0
    movw        r0, #0x7865                     //    6  pair = 0x7865
    vmov        d17, r10, r11                   //    6  _halves[5] = (x[10], x[11])
    movt        r0, #0x6170                     //    7  x[0] = pair | 0x6170 << 16
    ldr         r11, [r1, #4]                   //    7  load x[2] from key
    vmov        d16, r12, r7                    //    7  _halves[4] = (x[8], x[9])
    vmov        d18, r0, lr                     //    8  _halves[0] = (x[0], x[1])
    vmov        d21, r4, r5                     //    8  _halves[7] = (x[14], x[15])
    ldr         r10, [r1, #24]                  //    8  load x[13] from key
    movw        r5, #0x646e                     //    9  pair = 0x646e
    ldr         r2, [r2, #4]                    //    9  load x[7] from nonce
    movt        r5, #0x3320                     //    9  x[5] = pair | 0x3320 << 16
    vmov        d22, r3, r5                     //   10  _halves[2] = (x[4], x[5])
    mov         r1, #5                          //   10  turns = 5
    vmov        d20, r6, r10                    //   10  _halves[6] = (x[12], x[13])
    vmov        d19, r11, r8                    //   11  _halves[1] = (x[2], x[3])
    str         r1, [sp, #32]                   //   11  spill turns
    vmov        d23, r9, r2                     //   11  _halves[3] = (x[6], x[7])
.Lsalsa20_head_of_one_rounds:                   // 96 cycles an iteration
    add         r4, r0, r6                      //    0  integer block, round 4n+1: sums = x[0] + x[12]
    eor         r4, r3, r4, ror #25             //    1  integer block, round 4n+1: x[4] ^= sums >>> 25
    add         r3, r5, lr                      //    1  integer block, round 4n+1: sums = x[5] + x[1]
    add         r1, r4, r0                      //    2  integer block, round 4n+1: sums = x[4] + x[0]
    eor         r3, r7, r3, ror #25             //    2  integer block, round 4n+1: x[9] ^= sums >>> 25
    eor         r7, r12, r1, ror #23            //    4  integer block, round 4n+1: x[8] ^= sums >>> 23
    add         r1, r3, r5                      //    4  integer block, round 4n+1: sums = x[9] + x[5]
    eor         r10, r10, r1, ror #23           //    5  integer block, round 4n+1: x[13] ^= sums >>> 23
    add         r1, r10, r3                     //    5  integer block, round 4n+1: sums = x[13] + x[9]
    add         r12, r7, r4                     //    6  integer block, round 4n+1: sums = x[8] + x[4]
    eor         r12, r6, r12, ror #19           //    6  integer block, round 4n+1: x[12] ^= sums >>> 19
    eor         r1, lr, r1, ror #19             //    7  integer block, round 4n+1: x[1] ^= sums >>> 19
    add         lr, r12, r7                     //    8  integer block, round 4n+1: sums = x[12] + x[8]
    eor         r0, r0, lr, ror #14             //    8  integer block, round 4n+1: x[0] ^= sums >>> 14
    add         lr, r1, r10                     //    9  integer block, round 4n+1: sums = x[1] + x[13]
    eor         r5, r5, lr, ror #14             //    9  integer block, round 4n+1: x[5] ^= sums >>> 14
    strd        r4, r5, [sp, #24]               //   10  integer block, round 4n+1: store (x[4], x[5]) to parked
    ldrd        r4, r5, [sp, #8]                //   11  integer block, round 4n+1: load (x[14], x[15]) from parked
    strd        r0, r1, [sp, #16]               //   11  integer block, round 4n+1: store (x[0], x[1]) to parked
    ldrd        r0, r1, [sp]                    //   13  integer block, round 4n+1: load (x[10], x[11]) from parked
    add         lr, r5, r1                      //   13  integer block, round 4n+1: sums = x[15] + x[11]
    add         r6, r0, r9                      //   14  integer block, round 4n+1: sums = x[10] + x[6]
    eor         r4, r4, r6, ror #25             //   14  integer block, round 4n+1: x[14] ^= sums >>> 25
    eor         r6, r8, lr, ror #25             //   15  integer block, round 4n+1: x[3] ^= sums >>> 25
    add         r8, r6, r5                      //   17  integer block, round 4n+1: sums = x[3] + x[15]
    eor         r2, r2, r8, ror #23             //   17  integer block, round 4n+1: x[7] ^= sums >>> 23
    add         r8, r4, r0                      //   18  integer block, round 4n+1: sums = x[14] + x[10]
    add         lr, r2, r6                      //   18  integer block, round 4n+1: sums = x[7] + x[3]
    eor         r8, r11, r8, ror #23            //   19  integer block, round 4n+1: x[2] ^= sums >>> 23
    add         r11, r8, r4                     //   20  integer block, round 4n+1: sums = x[2] + x[14]
    eor         r9, r9, r11, ror #19            //   20  integer block, round 4n+1: x[6] ^= sums >>> 19
    add         r11, r9, r8                     //   21  integer block, round 4n+1: sums = x[6] + x[2]
    eor         r11, r0, r11, ror #14           //   21  integer block, round 4n+1: x[10] ^= sums >>> 14
    eor         r0, r1, lr, ror #19             //   22  integer block, round 4n+1: x[11] ^= sums >>> 19
    add         r1, r0, r2                      //   22  integer block, round 4n+1: sums = x[11] + x[7]
    eor         r1, r5, r1, ror #14             //   23  integer block, round 4n+1: x[15] ^= sums >>> 14
    add         r5, r11, r3                     //   23  integer block, round 4n+2: sums = x[10] + x[9]
    eor         r5, r0, r5, ror #25             //   24  integer block, round 4n+2: x[11] ^= sums >>> 25
    add         r0, r1, r4                      //   24  integer block, round 4n+2: sums = x[15] + x[14]
    eor         lr, r12, r0, ror #25            //   25  integer block, round 4n+2: x[12] ^= sums >>> 25
    add         r0, lr, r1                      //   25  integer block, round 4n+2: sums = x[12] + x[15]
    add         r12, r5, r11                    //   26  integer block, round 4n+2: sums = x[11] + x[10]
    eor         r10, r10, r0, ror #23           //   26  integer block, round 4n+2: x[13] ^= sums >>> 23
    add         r0, r10, lr                     //   28  integer block, round 4n+2: sums = x[13] + x[12]
    eor         r0, r4, r0, ror #19             //   28  integer block, round 4n+2: x[14] ^= sums >>> 19
    eor         r7, r7, r12, ror #23            //   29  integer block, round 4n+2: x[8] ^= sums >>> 23
    add         r12, r7, r5                     //   30  integer block, round 4n+2: sums = x[8] + x[11]
    eor         r12, r3, r12, ror #19           //   32  integer block, round 4n+2: x[9] ^= sums >>> 19
    ldr         r3, [sp, #32]                   //   33  reload turns
    add         r4, r12, r7                     //   33  integer block, round 4n+2: sums = x[9] + x[8]
    subs        r3, r3, #1                      //   33  integer block, round 4n+4: left = turns - 1
    eor         r4, r11, r4, ror #14            //   34  integer block, round 4n+2: x[10] ^= sums >>> 14
    str         r3, [sp, #32]                   //   35  spill left
    add         r3, r0, r10                     //   36  integer block, round 4n+2: sums = x[14] + x[13]
    eor         r1, r1, r3, ror #14             //   36  integer block, round 4n+2: x[15] ^= sums >>> 14
    strd        r0, r1, [sp, #8]                //   37  integer block, round 4n+2: store (x[14], x[15]) to parked
    ldrd        r0, r1, [sp, #16]               //   37  integer block, round 4n+2: load (x[0], x[1]) from parked
    add         r3, r0, r6                      //   38  integer block, round 4n+2: sums = x[0] + x[3]
    eor         r1, r1, r3, ror #25             //   38  integer block, round 4n+2: x[1] ^= sums >>> 25
    add         r3, r1, r0                      //   40  integer block, round 4n+2: sums = x[1] + x[0]
    strd        r4, r5, [sp]                    //   41  integer block, round 4n+2: store (x[10], x[11]) to parked
    eor         r3, r8, r3, ror #23             //   41  integer block, round 4n+2: x[2] ^= sums >>> 23
    add         r5, r3, r1                      //   42  integer block, round 4n+2: sums = x[2] + x[1]
    eor         r8, r6, r5, ror #19             //   43  integer block, round 4n+2: x[3] ^= sums >>> 19
    ldrd        r4, r5, [sp, #24]               //   43  integer block, round 4n+2: load (x[4], x[5]) from parked
    add         r11, r5, r4                     //   45  integer block, round 4n+2: sums = x[5] + x[4]
    eor         r6, r9, r11, ror #25            //   45  integer block, round 4n+2: x[6] ^= sums >>> 25
    add         r9, r6, r5                      //   46  integer block, round 4n+2: sums = x[6] + x[5]
    eor         r11, r2, r9, ror #23            //   46  integer block, round 4n+2: x[7] ^= sums >>> 23
    add         r9, r11, r6                     //   47  integer block, round 4n+2: sums = x[7] + x[6]
    eor         r2, r4, r9, ror #19             //   47  integer block, round 4n+2: x[4] ^= sums >>> 19
    add         r4, r2, r11                     //   48  integer block, round 4n+2: sums = x[4] + x[7]
    eor         r5, r5, r4, ror #14             //   48  integer block, round 4n+2: x[5] ^= sums >>> 14
    add         r9, r8, r3                      //   49  integer block, round 4n+2: sums = x[3] + x[2]
    eor         r0, r0, r9, ror #14             //   49  integer block, round 4n+2: x[0] ^= sums >>> 14
    add         r9, r0, lr                      //   50  integer block, round 4n+3: sums = x[0] + x[12]
    eor         r4, r2, r9, ror #25             //   50  integer block, round 4n+3: x[4] ^= sums >>> 25
    add         r2, r4, r0                      //   51  integer block, round 4n+3: sums = x[4] + x[0]
    eor         r7, r7, r2, ror #23             //   52  integer block, round 4n+3: x[8] ^= sums >>> 23
    add         r2, r7, r4                      //   53  integer block, round 4n+3: sums = x[8] + x[4]
    add         r9, r5, r1                      //   53  integer block, round 4n+3: sums = x[5] + x[1]
    eor         r9, r12, r9, ror #25            //   53  integer block, round 4n+3: x[9] ^= sums >>> 25
    add         r12, r9, r5                     //   54  integer block, round 4n+3: sums = x[9] + x[5]
    eor         lr, lr, r2, ror #19             //   54  integer block, round 4n+3: x[12] ^= sums >>> 19
    eor         r12, r10, r12, ror #23          //   55  integer block, round 4n+3: x[13] ^= sums >>> 23
    add         r2, r12, r9                     //   56  integer block, round 4n+3: sums = x[13] + x[9]
    eor         r1, r1, r2, ror #19             //   56  integer block, round 4n+3: x[1] ^= sums >>> 19
    add         r2, lr, r7                      //   57  integer block, round 4n+3: sums = x[12] + x[8]
    add         r10, r1, r12                    //   58  integer block, round 4n+3: sums = x[1] + x[13]
    eor         r0, r0, r2, ror #14             //   58  integer block, round 4n+3: x[0] ^= sums >>> 14
    strd        r0, r1, [sp, #16]               //   59  integer block, round 4n+3: store (x[0], x[1]) to parked
    eor         r5, r5, r10, ror #14            //   59  integer block, round 4n+3: x[5] ^= sums >>> 14
    strd        r4, r5, [sp, #24]               //   60  integer block, round 4n+3: store (x[4], x[5]) to parked
    ldrd        r4, r5, [sp, #8]                //   61  integer block, round 4n+3: load (x[14], x[15]) from parked
    ldrd        r0, r1, [sp]                    //   62  integer block, round 4n+3: load (x[10], x[11]) from parked
    add         r2, r0, r6                      //   64  integer block, round 4n+3: sums = x[10] + x[6]
    add         r10, r5, r1                     //   64  integer block, round 4n+3: sums = x[15] + x[11]
    eor         r8, r8, r10, ror #25            //   64  integer block, round 4n+3: x[3] ^= sums >>> 25
    eor         r4, r4, r2, ror #25             //   65  integer block, round 4n+3: x[14] ^= sums >>> 25
    add         r2, r4, r0                      //   66  integer block, round 4n+3: sums = x[14] + x[10]
    eor         r2, r3, r2, ror #23             //   66  integer block, round 4n+3: x[2] ^= sums >>> 23
    add         r10, r2, r4                     //   67  integer block, round 4n+3: sums = x[2] + x[14]
    add         r3, r8, r5                      //   67  integer block, round 4n+3: sums = x[3] + x[15]
    eor         r3, r11, r3, ror #23            //   67  integer block, round 4n+3: x[7] ^= sums >>> 23
    add         r11, r3, r8                     //   69  integer block, round 4n+3: sums = x[7] + x[3]
    eor         r1, r1, r11, ror #19            //   69  integer block, round 4n+3: x[11] ^= sums >>> 19
    add         r11, r1, r3                     //   70  integer block, round 4n+3: sums = x[11] + x[7]
    eor         r5, r5, r11, ror #14            //   70  integer block, round 4n+3: x[15] ^= sums >>> 14
    eor         r11, r6, r10, ror #19           //   71  integer block, round 4n+3: x[6] ^= sums >>> 19
    add         r6, r11, r2                     //   71  integer block, round 4n+3: sums = x[6] + x[2]
    eor         r0, r0, r6, ror #14             //   72  integer block, round 4n+3: x[10] ^= sums >>> 14
    add         r6, r5, r4                      //   72  integer block, round 4n+4: sums = x[15] + x[14]
    eor         r6, lr, r6, ror #25             //   73  integer block, round 4n+4: x[12] ^= sums >>> 25
    add         lr, r6, r5                      //   73  integer block, round 4n+4: sums = x[12] + x[15]
    add         r10, r0, r9                     //   74  integer block, round 4n+4: sums = x[10] + x[9]
    eor         r1, r1, r10, ror #25            //   74  integer block, round 4n+4: x[11] ^= sums >>> 25
    eor         r10, r12, lr, ror #23           //   75  integer block, round 4n+4: x[13] ^= sums >>> 23
    add         r12, r1, r0                     //   77  integer block, round 4n+4: sums = x[11] + x[10]
    add         lr, r10, r6                     //   77  integer block, round 4n+4: sums = x[13] + x[12]
    eor         r4, r4, lr, ror #19             //   77  integer block, round 4n+4: x[14] ^= sums >>> 19
    eor         r12, r7, r12, ror #23           //   78  integer block, round 4n+4: x[8] ^= sums >>> 23
    add         r7, r12, r1                     //   79  integer block, round 4n+4: sums = x[8] + x[11]
    eor         r7, r9, r7, ror #19             //   80  integer block, round 4n+4: x[9] ^= sums >>> 19
    add         r9, r4, r10                     //   81  integer block, round 4n+4: sums = x[14] + x[13]
    add         lr, r7, r12                     //   81  integer block, round 4n+4: sums = x[9] + x[8]
    eor         r0, r0, lr, ror #14             //   81  integer block, round 4n+4: x[10] ^= sums >>> 14
    strd        r0, r1, [sp]                    //   82  integer block, round 4n+4: store (x[10], x[11]) to parked
    ldrd        r0, r1, [sp, #16]               //   83  integer block, round 4n+4: load (x[0], x[1]) from parked
    eor         r5, r5, r9, ror #14             //   84  integer block, round 4n+4: x[15] ^= sums >>> 14
    strd        r4, r5, [sp, #8]                //   86  integer block, round 4n+4: store (x[14], x[15]) to parked
    ldrd        r4, r5, [sp, #24]               //   86  integer block, round 4n+4: load (x[4], x[5]) from parked
    add         lr, r0, r8                      //   86  integer block, round 4n+4: sums = x[0] + x[3]
    add         r9, r5, r4                      //   87  integer block, round 4n+4: sums = x[5] + x[4]
    eor         r9, r11, r9, ror #25            //   87  integer block, round 4n+4: x[6] ^= sums >>> 25
    eor         lr, r1, lr, ror #25             //   89  integer block, round 4n+4: x[1] ^= sums >>> 25
    add         r1, lr, r0                      //   90  integer block, round 4n+4: sums = x[1] + x[0]
    eor         r11, r2, r1, ror #23            //   90  integer block, round 4n+4: x[2] ^= sums >>> 23
    add         r1, r11, lr                     //   91  integer block, round 4n+4: sums = x[2] + x[1]
    add         r2, r9, r5                      //   91  integer block, round 4n+4: sums = x[6] + x[5]
    eor         r2, r3, r2, ror #23             //   92  integer block, round 4n+4: x[7] ^= sums >>> 23
    add         r3, r2, r9                      //   92  integer block, round 4n+4: sums = x[7] + x[6]
    eor         r8, r8, r1, ror #19             //   93  integer block, round 4n+4: x[3] ^= sums >>> 19
    eor         r3, r4, r3, ror #19             //   93  integer block, round 4n+4: x[4] ^= sums >>> 19
    add         r1, r8, r11                     //   94  integer block, round 4n+4: sums = x[3] + x[2]
    eor         r0, r0, r1, ror #14             //   94  integer block, round 4n+4: x[0] ^= sums >>> 14
    add         r1, r3, r2                      //   95  integer block, round 4n+4: sums = x[4] + x[7]
    eor         r5, r5, r1, ror #14             //   95  integer block, round 4n+4: x[5] ^= sums >>> 14
    bne         .Lsalsa20_head_of_one_rounds
.Lsalsa20_head_of_one_not_rounds:
.Lsalsa20_head_of_one_output:                   // 8 cycles
    ldr         r1, [sp]                        //    1  load x[10] from parked
    ldr         r4, [sp, #12]                   //    1  load x[15] from parked
    vmov        d24, r3, r5                     //    1  halves = (x[4], x[5])
    ldr         r3, [sp, #4]                    //    2  load x[11] from parked
    vmov        d27, r1, r3                     //    2  halves = (x[10], x[11])
    vmov        d26, r12, r7                    //    2  halves = (x[8], x[9])
    ldr         r1, [sp, #8]                    //    3  load x[14] from parked
    vmov        d28, r0, lr                     //    3  halves = (x[0], x[1])
    vmov        d25, r9, r2                     //    3  halves = (x[6], x[7])
    vmov        d29, r11, r8                    //    4  halves = (x[2], x[3])
    vadd.i32    q14, q14, q9                    //    4  t = halves + (_halves[0], _halves[1])
    ldr         r0, [sp, #36]                   //    5  reload out
    vadd.i32    q8, q13, q8                     //    5  t = halves + (_halves[4], _halves[5])
    vmov        d19, r1, r4                     //    6  halves = (x[14], x[15])
    vadd.i32    q15, q12, q11                   //    6  t = halves + (_halves[2], _halves[3])
    vmov        d18, r6, r10                    //    7  halves = (x[12], x[13])
    vadd.i32    q9, q9, q10                     //    7  t = halves + (_halves[6], _halves[7])
    vst1.8      {d28-d31}, [r0:128]!            //    8  store t to out
    vst1.8      {d16-d19}, [r0:128]!            //    8  store t to out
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

// void salsa20_head_of_two(uint8_t *out, const uint8_t *key, const uint8_t *nonce)
//
// out = the keystream.
//
//   r0       out    secret contents, written, 16-byte aligned, overlaps no other; 128 bytes
//   r1       key    secret contents, read, any alignment; 32 bytes
//   r2       nonce  secret contents, read, any alignment; 8 bytes
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 112 bytes; cleared before return.
// Schedule:  Cortex-A15. Comments give modelled, not measured, issue cycles from the last label.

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
    sub         sp, sp, #76
    EHABI(.pad #76)
    .cfi_def_cfa sp, 112
.Lsalsa20_head_of_two_entry:                    // 14 cycles
    ldr         r3, [r1, #4]                    //    1  load x[2] from key
    ldr         r6, [r1, #28]                   //    1  load x[14] from key
    ldr         lr, [r2, #4]                    //    1  load x[7] from nonce
    movw        r10, #0x2d32                    //    2  pair = 0x2d32
    ldr         r12, [r1, #24]                  //    2  load x[13] from key
    movw        r7, #0x6574                     //    2  pair = 0x6574
    ldr         r8, [r1, #12]                   //    3  load x[4] from key
    movt        r10, #0x7962                    //    3  x[10] = pair | 0x7962 << 16
    movt        r7, #0x6b20                     //    3  x[15] = pair | 0x6b20 << 16
    mov         r4, #0                          //    4  x[9] = 0
    vmov        d25, r3, lr                     //    4  _halves[5] = (x[2], x[7])
    str         r0, [sp, #68]                   //    4  spill out
    movw        r0, #0x646e                     //    5  pair = 0x646e
    ldr         r5, [r1, #8]                    //    5  load x[3] from key
    strd        r6, r7, [sp, #8]                //    5  store (x[14], x[15]) to parked
    movt        r0, #0x3320                     //    6  x[5] = pair | 0x3320 << 16
    mov         r9, #5                          //    6  turns = 5
    vmov        d31, r6, r5                     //    6  _halves[3] = (x[14], x[3])
    vmov        d5, r10, r7                     //    7  _halves[1] = (x[10], x[15])
    mov         r6, #0                          //    7  x[9] = 0
    ldr         r11, [r1, #16]                  //    7  load x[11] from key
    ldr         r7, [r1, #20]                   //    8  load x[12] from key
    ldr         r1, [r1]                        //    8  load x[1] from key
    str         r9, [sp, #64]                   //    8  spill turns
    vmov        d30, r8, r4                     //    9  _halves[2] = (x[4], x[9])
    strd        r10, r11, [sp]                  //    9  store (x[10], x[11]) to parked
    vmov        q8, q15                         //    9  copy (_halves[2], _halves[3])
    ldr         r2, [r2]                        //   10  load x[6] from nonce
    vmov        d27, r2, r11                    //   10  _halves[7] = (x[6], x[11])
    add         r9, r6, #1                      //   11  copied = x[8] + 1
    movw        r10, #0x7865                    //   11  pair = 0x7865
    movt        r10, #0x6170                    //   11  x[0] = pair | 0x6170 << 16
    vmov        d4, r10, r0                     //   12  _halves[0] = (x[0], x[5])
    vmov        d26, r7, r1                     //   12  _halves[6] = (x[12], x[1])
    vmov        d24, r9, r12                    //   12  _halves[4] = (copied, x[13])
    vmov        q9, q12                         //   13  copy (_halves[4], _halves[5])
    vmov        q10, q2                         //   13  copy (_halves[0], _halves[1])
    vmov        q11, q13                        //   14  copy (_halves[6], _halves[7])
.Lsalsa20_head_of_two_rounds:                   // 104 cycles an iteration
    add         r9, r0, r1                      //    0  integer block, round 4n+1: sums = x[5] + x[1]
    eor         r4, r4, r9, ror #25             //    1  integer block, round 4n+1: x[9] ^= sums >>> 25
    add         r9, r4, r0                      //    1  integer block, round 4n+1: sums = x[9] + x[5]
    eor         r12, r12, r9, ror #23           //    2  integer block, round 4n+1: x[13] ^= sums >>> 23
    add         r9, r12, r4                     //    2  integer block, round 4n+1: sums = x[13] + x[9]
    add         r11, r10, r7                    //    3  integer block, round 4n+1: sums = x[0] + x[12]
    eor         r8, r8, r11, ror #25            //    6  integer block, round 4n+1: x[4] ^= sums >>> 25
    add         r11, r8, r10                    //    9  integer block, round 4n+1: sums = x[4] + x[0]
    eor         r6, r6, r11, ror #23            //    9  integer block, round 4n+1: x[8] ^= sums >>> 23
    add         r11, r6, r8                     //   10  integer block, round 4n+1: sums = x[8] + x[4]
    eor         r7, r7, r11, ror #19            //   12  integer block, round 4n+1: x[12] ^= sums >>> 19
    eor         r11, r1, r9, ror #19            //   12  integer block, round 4n+1: x[1] ^= sums >>> 19
    add         r1, r11, r12                    //   13  integer block, round 4n+1: sums = x[1] + x[13]
    eor         r9, r0, r1, ror #14             //   13  integer block, round 4n+1: x[5] ^= sums >>> 14
    strd        r8, r9, [sp, #24]               //   15  integer block, round 4n+1: store (x[4], x[5]) to parked
    add         r0, r7, r6                      //   15  integer block, round 4n+1: sums = x[12] + x[8]
    ldrd        r8, r9, [sp]                    //   15  integer block, round 4n+1: load (x[10], x[11]) from parked
    eor         r10, r10, r0, ror #14           //   16  integer block, round 4n+1: x[0] ^= sums >>> 14
    ldrd        r0, r1, [sp, #8]                //   16  integer block, round 4n+1: load (x[14], x[15]) from parked
    strd        r10, r11, [sp, #16]             //   17  integer block, round 4n+1: store (x[0], x[1]) to parked
    ldr         r11, [sp, #64]                  //   17  reload turns
    add         r10, r8, r2                     //   17  integer block, round 4n+1: sums = x[10] + x[6]
    eor         r0, r0, r10, ror #25            //   18  integer block, round 4n+1: x[14] ^= sums >>> 25
    add         r10, r1, r9                     //   18  integer block, round 4n+1: sums = x[15] + x[11]
    vadd.i32    q0, q10, q11                    //   19  block 0, round 2n+1: total = (_halves[0], _halves[1]) + (_halves[6], _halves[7])
    vshl.i32    q1, q0, #7                      //   19  block 0, round 2n+1: rotated = total << 7
    eor         r5, r5, r10, ror #25            //   20  integer block, round 4n+1: x[3] ^= sums >>> 25
    subs        r10, r11, #1                    //   21  integer block, round 4n+4: left = turns - 1
    vsri.32     q1, q0, #25                     //   21  block 0, round 2n+1: rotated = vsri(rotated, total, 25)
    add         r11, r5, r1                     //   22  integer block, round 4n+1: sums = x[3] + x[15]
    str         r10, [sp, #64]                  //   22  spill left
    add         r10, r0, r8                     //   22  integer block, round 4n+1: sums = x[14] + x[10]
    eor         r3, r3, r10, ror #23            //   23  integer block, round 4n+1: x[2] ^= sums >>> 23
    eor         lr, lr, r11, ror #23            //   23  integer block, round 4n+1: x[7] ^= sums >>> 23
    add         r10, r3, r0                     //   24  integer block, round 4n+1: sums = x[2] + x[14]
    add         r11, lr, r5                     //   24  integer block, round 4n+1: sums = x[7] + x[3]
    eor         r9, r9, r11, ror #19            //   25  integer block, round 4n+1: x[11] ^= sums >>> 19
    veor        q8, q8, q1                      //   25  block 0, round 2n+1: b = (_halves[2], _halves[3]) ^ rotated
    add         r11, r9, lr                     //   26  integer block, round 4n+1: sums = x[11] + x[7]
    eor         r11, r1, r11, ror #14           //   26  integer block, round 4n+1: x[15] ^= sums >>> 14
    eor         r2, r2, r10, ror #19            //   27  integer block, round 4n+1: x[6] ^= sums >>> 19
    vadd.i32    q0, q8, q10                     //   28  block 0, round 2n+1: total = b + (_halves[0], _halves[1])
    add         r1, r2, r3                      //   28  integer block, round 4n+1: sums = x[6] + x[2]
    eor         r1, r8, r1, ror #14             //   29  integer block, round 4n+1: x[10] ^= sums >>> 14
    add         r10, r1, r4                     //   29  integer block, round 4n+2: sums = x[10] + x[9]
    add         r8, r11, r0                     //   30  integer block, round 4n+2: sums = x[15] + x[14]
    eor         r9, r9, r10, ror #25            //   30  integer block, round 4n+2: x[11] ^= sums >>> 25
    vshl.i32    q1, q0, #9                      //   31  block 0, round 2n+1: rotated = total << 9
    add         r10, r9, r1                     //   31  integer block, round 4n+2: sums = x[11] + x[10]
    eor         r6, r6, r10, ror #23            //   32  integer block, round 4n+2: x[8] ^= sums >>> 23
    eor         r7, r7, r8, ror #25             //   32  integer block, round 4n+2: x[12] ^= sums >>> 25
    add         r10, r7, r11                    //   33  integer block, round 4n+2: sums = x[12] + x[15]
    vsri.32     q1, q0, #23                     //   33  block 0, round 2n+1: rotated = vsri(rotated, total, 23)
    add         r8, r6, r9                      //   34  integer block, round 4n+2: sums = x[8] + x[11]
    eor         r12, r12, r10, ror #23          //   34  integer block, round 4n+2: x[13] ^= sums >>> 23
    add         r10, r12, r7                    //   35  integer block, round 4n+2: sums = x[13] + x[12]
    eor         r10, r0, r10, ror #19           //   35  integer block, round 4n+2: x[14] ^= sums >>> 19
    add         r0, r10, r12                    //   36  integer block, round 4n+2: sums = x[14] + x[13]
    eor         r11, r11, r0, ror #14           //   36  integer block, round 4n+2: x[15] ^= sums >>> 14
    strd        r10, r11, [sp, #8]              //   37  integer block, round 4n+2: store (x[14], x[15]) to parked
    ldrd        r10, r11, [sp, #16]             //   37  integer block, round 4n+2: load (x[0], x[1]) from parked
    add         r0, r10, r5                     //   38  integer block, round 4n+2: sums = x[0] + x[3]
    eor         r11, r11, r0, ror #25           //   38  integer block, round 4n+2: x[1] ^= sums >>> 25
    eor         r4, r4, r8, ror #19             //   39  integer block, round 4n+2: x[9] ^= sums >>> 19
    add         r8, r4, r6                      //   39  integer block, round 4n+2: sums = x[9] + x[8]
    eor         r8, r1, r8, ror #14             //   40  integer block, round 4n+2: x[10] ^= sums >>> 14
    ldrd        r0, r1, [sp, #24]               //   40  integer block, round 4n+2: load (x[4], x[5]) from parked
    strd        r8, r9, [sp]                    //   41  integer block, round 4n+2: store (x[10], x[11]) to parked
    veor        q9, q9, q1                      //   41  block 0, round 2n+1: c = (_halves[4], _halves[5]) ^ rotated
    vext.8      q0, q8, q8, #12                 //   42  block 0, round 2n+1: d = vext(b, b, 12)
    vadd.i32    q8, q9, q8                      //   42  block 0, round 2n+1: total = c + b
    add         r8, r1, r0                      //   43  integer block, round 4n+2: sums = x[5] + x[4]
    eor         r2, r2, r8, ror #25             //   43  integer block, round 4n+2: x[6] ^= sums >>> 25
    add         r8, r11, r10                    //   44  integer block, round 4n+2: sums = x[1] + x[0]
    eor         r3, r3, r8, ror #23             //   44  integer block, round 4n+2: x[2] ^= sums >>> 23
    add         r8, r2, r1                      //   45  integer block, round 4n+2: sums = x[6] + x[5]
    eor         lr, lr, r8, ror #23             //   45  integer block, round 4n+2: x[7] ^= sums >>> 23
    add         r8, lr, r2                      //   46  integer block, round 4n+2: sums = x[7] + x[6]
    add         r9, r3, r11                     //   46  integer block, round 4n+2: sums = x[2] + x[1]
    vshl.i32    q1, q8, #13                     //   47  block 0, round 2n+1: rotated = total << 13
    eor         r5, r5, r9, ror #19             //   47  integer block, round 4n+2: x[3] ^= sums >>> 19
    vsri.32     q1, q8, #19                     //   48  block 0, round 2n+1: rotated = vsri(rotated, total, 19)
    eor         r0, r0, r8, ror #19             //   49  integer block, round 4n+2: x[4] ^= sums >>> 19
    veor        q8, q11, q1                     //   49  block 0, round 2n+1: d = (_halves[6], _halves[7]) ^ rotated
    add         r9, r5, r3                      //   50  integer block, round 4n+2: sums = x[3] + x[2]
    add         r8, r0, lr                      //   50  integer block, round 4n+2: sums = x[4] + x[7]
    eor         r10, r10, r9, ror #14           //   51  integer block, round 4n+2: x[0] ^= sums >>> 14
    eor         r1, r1, r8, ror #14             //   51  integer block, round 4n+2: x[5] ^= sums >>> 14
    add         r9, r10, r7                     //   52  integer block, round 4n+3: sums = x[0] + x[12]
    add         r8, r1, r11                     //   52  integer block, round 4n+3: sums = x[5] + x[1]
    eor         r0, r0, r9, ror #25             //   53  integer block, round 4n+3: x[4] ^= sums >>> 25
    eor         r4, r4, r8, ror #25             //   53  integer block, round 4n+3: x[9] ^= sums >>> 25
    add         r9, r4, r1                      //   54  integer block, round 4n+3: sums = x[9] + x[5]
    add         r8, r0, r10                     //   54  integer block, round 4n+3: sums = x[4] + x[0]
    eor         r12, r12, r9, ror #23           //   55  integer block, round 4n+3: x[13] ^= sums >>> 23
    vadd.i32    q11, q8, q9                     //   55  block 0, round 2n+1: total = d + c
    vshl.i32    q1, q11, #18                    //   56  block 0, round 2n+1: rotated = total << 18
    vsri.32     q1, q11, #14                    //   57  block 0, round 2n+1: rotated = vsri(rotated, total, 14)
    add         r9, r12, r4                     //   57  integer block, round 4n+3: sums = x[13] + x[9]
    eor         r11, r11, r9, ror #19           //   58  integer block, round 4n+3: x[1] ^= sums >>> 19
    add         r9, r11, r12                    //   58  integer block, round 4n+3: sums = x[1] + x[13]
    eor         r1, r1, r9, ror #14             //   59  integer block, round 4n+3: x[5] ^= sums >>> 14
    strd        r0, r1, [sp, #24]               //   59  integer block, round 4n+3: store (x[4], x[5]) to parked
    eor         r8, r6, r8, ror #23             //   60  integer block, round 4n+3: x[8] ^= sums >>> 23
    add         r1, r8, r0                      //   60  integer block, round 4n+3: sums = x[8] + x[4]
    eor         r9, r7, r1, ror #19             //   61  integer block, round 4n+3: x[12] ^= sums >>> 19
    add         r6, r9, r8                      //   61  integer block, round 4n+3: sums = x[12] + x[8]
    vext.8      q8, q8, q8, #4                  //   62  block 0, round 2n+1: b = vext(d, d, 4)
    ldrd        r0, r1, [sp, #8]                //   62  integer block, round 4n+3: load (x[14], x[15]) from parked
    eor         r10, r10, r6, ror #14           //   63  integer block, round 4n+3: x[0] ^= sums >>> 14
    ldrd        r6, r7, [sp]                    //   63  integer block, round 4n+3: load (x[10], x[11]) from parked
    veor        q10, q10, q1                    //   64  block 0, round 2n+1: a = (_halves[0], _halves[1]) ^ rotated
    strd        r10, r11, [sp, #16]             //   64  integer block, round 4n+3: store (x[0], x[1]) to parked
    add         r11, r6, r2                     //   65  integer block, round 4n+3: sums = x[10] + x[6]
    eor         r10, r0, r11, ror #25           //   65  integer block, round 4n+3: x[14] ^= sums >>> 25
    add         r11, r10, r6                    //   66  integer block, round 4n+3: sums = x[14] + x[10]
    eor         r3, r3, r11, ror #23            //   66  integer block, round 4n+3: x[2] ^= sums >>> 23
    add         r0, r1, r7                      //   67  integer block, round 4n+3: sums = x[15] + x[11]
    add         r11, r3, r10                    //   67  integer block, round 4n+3: sums = x[2] + x[14]
    eor         r5, r5, r0, ror #25             //   67  integer block, round 4n+3: x[3] ^= sums >>> 25
    add         r0, r5, r1                      //   68  integer block, round 4n+3: sums = x[3] + x[15]
    eor         r2, r2, r11, ror #19            //   68  integer block, round 4n+3: x[6] ^= sums >>> 19
    eor         lr, lr, r0, ror #23             //   69  integer block, round 4n+3: x[7] ^= sums >>> 23
    add         r0, r2, r3                      //   70  integer block, round 4n+3: sums = x[6] + x[2]
    eor         r11, r6, r0, ror #14            //   70  integer block, round 4n+3: x[10] ^= sums >>> 14
    vadd.i32    q11, q10, q0                    //   71  block 0, round 2n+2: total = a + d
    add         r0, lr, r5                      //   71  integer block, round 4n+3: sums = x[7] + x[3]
    vswp        d18, d19                        //   72  block 0, round 2n+1: low, high = vswp(c, c')
    vshl.i32    q1, q11, #7                     //   72  block 0, round 2n+2: rotated = total << 7
    eor         r6, r7, r0, ror #19             //   73  integer block, round 4n+3: x[11] ^= sums >>> 19
    vsri.32     q1, q11, #25                    //   73  block 0, round 2n+2: rotated = vsri(rotated, total, 25)
    add         r0, r6, lr                      //   74  integer block, round 4n+3: sums = x[11] + x[7]
    veor        q8, q8, q1                      //   74  block 0, round 2n+2: b ^= rotated
    eor         r1, r1, r0, ror #14             //   75  integer block, round 4n+3: x[15] ^= sums >>> 14
    add         r0, r1, r10                     //   76  integer block, round 4n+4: sums = x[15] + x[14]
    eor         r7, r9, r0, ror #25             //   76  integer block, round 4n+4: x[12] ^= sums >>> 25
    add         r0, r11, r4                     //   77  integer block, round 4n+4: sums = x[10] + x[9]
    eor         r9, r6, r0, ror #25             //   77  integer block, round 4n+4: x[11] ^= sums >>> 25
    add         r6, r7, r1                      //   78  integer block, round 4n+4: sums = x[12] + x[15]
    eor         r12, r12, r6, ror #23           //   78  integer block, round 4n+4: x[13] ^= sums >>> 23
    add         r6, r9, r11                     //   79  integer block, round 4n+4: sums = x[11] + x[10]
    eor         r6, r8, r6, ror #23             //   79  integer block, round 4n+4: x[8] ^= sums >>> 23
    add         r0, r6, r9                      //   80  integer block, round 4n+4: sums = x[8] + x[11]
    add         r8, r12, r7                     //   80  integer block, round 4n+4: sums = x[13] + x[12]
    vadd.i32    q11, q8, q10                    //   80  block 0, round 2n+2: total = b + a
    eor         r4, r4, r0, ror #19             //   81  integer block, round 4n+4: x[9] ^= sums >>> 19
    vshl.i32    q1, q11, #9                     //   82  block 0, round 2n+2: rotated = total << 9
    eor         r0, r10, r8, ror #19            //   82  integer block, round 4n+4: x[14] ^= sums >>> 19
    add         r10, r4, r6                     //   83  integer block, round 4n+4: sums = x[9] + x[8]
    eor         r8, r11, r10, ror #14           //   83  integer block, round 4n+4: x[10] ^= sums >>> 14
    vsri.32     q1, q11, #23                    //   84  block 0, round 2n+2: rotated = vsri(rotated, total, 23)
    strd        r8, r9, [sp]                    //   85  integer block, round 4n+4: store (x[10], x[11]) to parked
    add         r8, r0, r12                     //   85  integer block, round 4n+4: sums = x[14] + x[13]
    ldrd        r10, r11, [sp, #16]             //   85  integer block, round 4n+4: load (x[0], x[1]) from parked
    eor         r1, r1, r8, ror #14             //   86  integer block, round 4n+4: x[15] ^= sums >>> 14
    strd        r0, r1, [sp, #8]                //   86  integer block, round 4n+4: store (x[14], x[15]) to parked
    vext.8      q11, q8, q8, #12                //   87  block 0, round 2n+2: d = vext(b, b, 12)
    ldrd        r8, r9, [sp, #24]               //   87  integer block, round 4n+4: load (x[4], x[5]) from parked
    add         r1, r9, r8                      //   88  integer block, round 4n+4: sums = x[5] + x[4]
    veor        q9, q9, q1                      //   88  block 0, round 2n+2: c = (low, high) ^ rotated
    eor         r2, r2, r1, ror #25             //   89  integer block, round 4n+4: x[6] ^= sums >>> 25
    add         r0, r2, r9                      //   89  integer block, round 4n+4: sums = x[6] + x[5]
    add         r1, r10, r5                     //   90  integer block, round 4n+4: sums = x[0] + x[3]
    eor         r1, r11, r1, ror #25            //   90  integer block, round 4n+4: x[1] ^= sums >>> 25
    vadd.i32    q8, q9, q8                      //   91  block 0, round 2n+2: total = c + b
    vshl.i32    q1, q8, #13                     //   91  block 0, round 2n+2: rotated = total << 13
    add         r11, r1, r10                    //   92  integer block, round 4n+4: sums = x[1] + x[0]
    vsri.32     q1, q8, #19                     //   92  block 0, round 2n+2: rotated = vsri(rotated, total, 19)
    eor         r3, r3, r11, ror #23            //   93  integer block, round 4n+4: x[2] ^= sums >>> 23
    eor         lr, lr, r0, ror #23             //   94  integer block, round 4n+4: x[7] ^= sums >>> 23
    add         r0, lr, r2                      //   94  integer block, round 4n+4: sums = x[7] + x[6]
    eor         r8, r8, r0, ror #19             //   95  integer block, round 4n+4: x[4] ^= sums >>> 19
    add         r0, r8, lr                      //   95  integer block, round 4n+4: sums = x[4] + x[7]
    eor         r0, r9, r0, ror #14             //   96  integer block, round 4n+4: x[5] ^= sums >>> 14
    add         r11, r3, r1                     //   96  integer block, round 4n+4: sums = x[2] + x[1]
    veor        q8, q0, q1                      //   97  block 0, round 2n+2: d ^= rotated
    vadd.i32    q0, q8, q9                      //   97  block 0, round 2n+2: total = d + c
    vshl.i32    q1, q0, #18                     //   98  block 0, round 2n+2: rotated = total << 18
    eor         r5, r5, r11, ror #19            //   99  integer block, round 4n+4: x[3] ^= sums >>> 19
    add         r9, r5, r3                      //   99  integer block, round 4n+4: sums = x[3] + x[2]
    vsri.32     q1, q0, #14                     //  100  block 0, round 2n+2: rotated = vsri(rotated, total, 14)
    vswp        d18, d19                        //  100  block 0, round 2n+2: low, high = vswp(c, c')
    eor         r10, r10, r9, ror #14           //  101  integer block, round 4n+4: x[0] ^= sums >>> 14
    vext.8      q8, q8, q8, #4                  //  103  block 0, round 2n+2: b = vext(d, d, 4)
    veor        q10, q10, q1                    //  103  block 0, round 2n+2: a ^= rotated
    bne         .Lsalsa20_head_of_two_rounds
.Lsalsa20_head_of_two_not_rounds:
.Lsalsa20_head_of_two_output:                   // 11 cycles
    vmov        d0, r8, r4                      //    1  halves = (x[4], x[9])
    mov         r8, #5                          //    1  turns = 5
    ldr         r11, [sp, #12]                  //    1  load x[15] from parked
    ldr         r4, [sp, #4]                    //    2  load x[11] from parked
    sub         r6, r6, #1                      //    2  halves = x[8] - 1
    str         r8, [sp, #64]                   //    2  spill turns
    ldr         r8, [sp]                        //    3  load x[10] from parked
    ldr         r9, [sp, #8]                    //    3  load x[14] from parked
    vmov        d3, r2, r4                      //    3  halves = (x[6], x[11])
    vmov        d1, r9, r5                      //    4  halves = (x[14], x[3])
    vmov        d29, r8, r11                    //    4  halves = (x[10], x[15])
    vmov        d2, r7, r1                      //    4  halves = (x[12], x[1])
    vmov        d7, r3, lr                      //    5  halves = (x[2], x[7])
    vmov        d28, r10, r0                    //    5  halves = (x[0], x[5])
    vmov        r0, r9, d21                     //    5  scalar, scalar = a
    vmov        d6, r6, r12                     //    6  halves = (halves, x[13])
    vmov        r11, r1, d23                    //    6  scalar, scalar = d
    vmov        r12, r5, d22                    //    6  scalar, scalar = d
    vmov        r8, r2, d17                     //    7  scalar, scalar = b
    vadd.i32    q11, q0, q15                    //    7  first_sums = halves + (_halves[2], _halves[3])
    vmov        r6, lr, d16                     //    8  scalar, scalar = b
    vmov        r10, r3, d18                    //    8  scalar, scalar = low
    vadd.i32    q8, q14, q2                     //    8  first_sums = halves + (_halves[0], _halves[1])
    vmov        r4, r7, d20                     //    9  scalar, scalar = a
    strd        r0, r1, [sp, #32]               //    9  store scalar to parked
    vadd.i32    q1, q1, q13                     //   10  first_sums = halves + (_halves[6], _halves[7])
    strd        r8, r9, [sp, #40]               //   10  store scalar to parked
    vmov        r8, r9, d19                     //   11  scalar, scalar = high
    vadd.i32    q0, q3, q12                     //   11  first_sums = halves + (_halves[4], _halves[5])
.Lsalsa20_head_of_two_last_rounds:              // 48 cycles an iteration
    add         r0, r4, r12                     //    1  integer block, round 2n+1: sums = scalar + scalar'
    add         r1, r7, r5                      //    1  integer block, round 2n+1: sums = scalar + scalar'
    eor         lr, lr, r1, ror #25             //    1  integer block, round 2n+1: x[9] = scalar ^ (sums >>> 25)
    add         r1, lr, r7                      //    2  integer block, round 2n+1: sums = x[9] + scalar
    eor         r3, r3, r1, ror #23             //    2  integer block, round 2n+1: x[13] = scalar ^ (sums >>> 23)
    add         r1, r3, lr                      //    3  integer block, round 2n+1: sums = x[13] + x[9]
    eor         r5, r5, r1, ror #19             //    4  integer block, round 2n+1: x[1] = scalar ^ (sums >>> 19)
    ldr         r1, [sp, #64]                   //    4  reload turns
    eor         r0, r6, r0, ror #25             //    6  integer block, round 2n+1: x[4] = scalar ^ (sums >>> 25)
    add         r6, r0, r4                      //    6  integer block, round 2n+1: sums = x[4] + scalar
    subs        r1, r1, #1                      //    7  integer block, round 2n+2: left = turns - 1
    str         r1, [sp, #64]                   //    7  spill left
    eor         r10, r10, r6, ror #23           //    9  integer block, round 2n+1: x[8] = scalar ^ (sums >>> 23)
    add         r1, r5, r3                      //    9  integer block, round 2n+1: sums = x[1] + x[13]
    add         r6, r10, r0                     //   10  integer block, round 2n+1: sums = x[8] + x[4]
    eor         r1, r7, r1, ror #14             //   10  integer block, round 2n+1: x[5] = scalar ^ (sums >>> 14)
    eor         r12, r12, r6, ror #19           //   12  integer block, round 2n+1: x[12] = scalar ^ (sums >>> 19)
    ldrd        r6, r7, [sp, #40]               //   12  integer block, round 2n+1: load (x[14], x[15]) from parked
    strd        r0, r1, [sp, #56]               //   13  integer block, round 2n+1: store (x[4], x[5]) to parked
    add         r0, r12, r10                    //   13  integer block, round 2n+1: sums = x[12] + x[8]
    eor         r4, r4, r0, ror #14             //   13  integer block, round 2n+1: x[0] = scalar ^ (sums >>> 14)
    strd        r4, r5, [sp, #48]               //   15  integer block, round 2n+1: store (x[0], x[1]) to parked
    ldrd        r0, r1, [sp, #32]               //   16  integer block, round 2n+1: load (x[10], x[11]) from parked
    add         r4, r7, r1                      //   16  integer block, round 2n+1: sums = x[15] + x[11]
    add         r5, r0, r11                     //   16  integer block, round 2n+1: sums = x[10] + scalar
    eor         r6, r6, r5, ror #25             //   17  integer block, round 2n+1: x[14] ^= sums >>> 25
    eor         r2, r2, r4, ror #25             //   17  integer block, round 2n+1: x[3] = scalar ^ (sums >>> 25)
    add         r4, r6, r0                      //   18  integer block, round 2n+1: sums = x[14] + x[10]
    eor         r8, r8, r4, ror #23             //   18  integer block, round 2n+1: x[2] = scalar ^ (sums >>> 23)
    add         r4, r8, r6                      //   19  integer block, round 2n+1: sums = x[2] + x[14]
    add         r5, r2, r7                      //   19  integer block, round 2n+1: sums = x[3] + x[15]
    eor         r11, r11, r4, ror #19           //   20  integer block, round 2n+1: x[6] = scalar ^ (sums >>> 19)
    add         r4, r11, r8                     //   20  integer block, round 2n+1: sums = x[6] + x[2]
    eor         r9, r9, r5, ror #23             //   21  integer block, round 2n+1: x[7] = scalar ^ (sums >>> 23)
    eor         r0, r0, r4, ror #14             //   21  integer block, round 2n+1: x[10] ^= sums >>> 14
    add         r4, r9, r2                      //   22  integer block, round 2n+1: sums = x[7] + x[3]
    eor         r1, r1, r4, ror #19             //   23  integer block, round 2n+1: x[11] ^= sums >>> 19
    add         r5, r1, r9                      //   23  integer block, round 2n+1: sums = x[11] + x[7]
    eor         r7, r7, r5, ror #14             //   24  integer block, round 2n+1: x[15] ^= sums >>> 14
    add         r4, r7, r6                      //   24  integer block, round 2n+2: sums = x[15] + x[14]
    eor         r12, r12, r4, ror #25           //   25  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         r4, r12, r7                     //   25  integer block, round 2n+2: sums = x[12] + x[15]
    add         r5, r0, lr                      //   26  integer block, round 2n+2: sums = x[10] + x[9]
    eor         r1, r1, r5, ror #25             //   26  integer block, round 2n+2: x[11] ^= sums >>> 25
    eor         r3, r3, r4, ror #23             //   27  integer block, round 2n+2: x[13] ^= sums >>> 23
    add         r5, r1, r0                      //   28  integer block, round 2n+2: sums = x[11] + x[10]
    eor         r10, r10, r5, ror #23           //   28  integer block, round 2n+2: x[8] ^= sums >>> 23
    add         r5, r10, r1                     //   29  integer block, round 2n+2: sums = x[8] + x[11]
    eor         lr, lr, r5, ror #19             //   31  integer block, round 2n+2: x[9] ^= sums >>> 19
    add         r4, lr, r10                     //   31  integer block, round 2n+2: sums = x[9] + x[8]
    eor         r0, r0, r4, ror #14             //   32  integer block, round 2n+2: x[10] ^= sums >>> 14
    strd        r0, r1, [sp, #32]               //   32  integer block, round 2n+2: store (x[10], x[11]) to parked
    ldrd        r0, r1, [sp, #56]               //   33  integer block, round 2n+2: load (x[4], x[5]) from parked
    add         r5, r3, r12                     //   33  integer block, round 2n+2: sums = x[13] + x[12]
    eor         r6, r6, r5, ror #19             //   34  integer block, round 2n+2: x[14] ^= sums >>> 19
    add         r4, r6, r3                      //   36  integer block, round 2n+2: sums = x[14] + x[13]
    add         r5, r1, r0                      //   37  integer block, round 2n+2: sums = x[5] + x[4]
    eor         r11, r11, r5, ror #25           //   39  integer block, round 2n+2: x[6] ^= sums >>> 25
    eor         r7, r7, r4, ror #14             //   39  integer block, round 2n+2: x[15] ^= sums >>> 14
    strd        r6, r7, [sp, #40]               //   40  integer block, round 2n+2: store (x[14], x[15]) to parked
    ldrd        r4, r5, [sp, #48]               //   40  integer block, round 2n+2: load (x[0], x[1]) from parked
    add         r7, r11, r1                     //   41  integer block, round 2n+2: sums = x[6] + x[5]
    add         r6, r4, r2                      //   41  integer block, round 2n+2: sums = x[0] + x[3]
    eor         r9, r9, r7, ror #23             //   41  integer block, round 2n+2: x[7] ^= sums >>> 23
    eor         r5, r5, r6, ror #25             //   42  integer block, round 2n+2: x[1] ^= sums >>> 25
    add         r7, r9, r11                     //   43  integer block, round 2n+2: sums = x[7] + x[6]
    eor         r6, r0, r7, ror #19             //   44  integer block, round 2n+2: x[4] ^= sums >>> 19
    add         r0, r5, r4                      //   44  integer block, round 2n+2: sums = x[1] + x[0]
    add         r7, r6, r9                      //   45  integer block, round 2n+2: sums = x[4] + x[7]
    eor         r8, r8, r0, ror #23             //   45  integer block, round 2n+2: x[2] ^= sums >>> 23
    add         r0, r8, r5                      //   46  integer block, round 2n+2: sums = x[2] + x[1]
    eor         r2, r2, r0, ror #19             //   46  integer block, round 2n+2: x[3] ^= sums >>> 19
    add         r0, r2, r8                      //   47  integer block, round 2n+2: sums = x[3] + x[2]
    eor         r7, r1, r7, ror #14             //   47  integer block, round 2n+2: x[5] ^= sums >>> 14
    eor         r4, r4, r0, ror #14             //   48  integer block, round 2n+2: x[0] ^= sums >>> 14
    bne         .Lsalsa20_head_of_two_last_rounds
.Lsalsa20_head_of_two_not_last_rounds:
.Lsalsa20_head_of_two_last_output:              // 19 cycles
    ldr         r0, [sp, #44]                   //    1  load x[15] from parked
    vmov.i64    q14, #0xffffffff00000000        //    1  odd = 0xffffffff00000000
    vmov.i64    q10, #0xffffffff00000000        //    2  odd = 0xffffffff00000000
    ldr         r1, [sp, #40]                   //    2  load x[14] from parked
    vmov        d18, r6, lr                     //    3  halves = (x[4], x[9])
    ldr         lr, [sp, #32]                   //    3  load x[10] from parked
    vmov        d7, r8, r9                      //    3  halves = (x[2], x[7])
    vbsl        q10, q1, q8                     //    4  first = first ? first_sums : first_sums'
    vmov        d6, r10, r3                     //    4  halves = (x[8], x[13])
    vmov        d19, r1, r2                     //    5  halves = (x[14], x[3])
    vbit        q1, q0, q14                     //    5  fourth = odd ? first_sums' : first_sums
    vbit        q0, q11, q14                    //    6  third = odd ? first_sums' : first_sums
    ldr         r1, [sp, #36]                   //    6  load x[11] from parked
    vadd.i32    q12, q3, q12                    //    7  t = halves + (_halves[4], _halves[5])
    vmov        d7, r11, r1                     //    7  halves = (x[6], x[11])
    vadd.i32    q9, q9, q15                     //    8  t = halves + (_halves[2], _halves[3])
    vbit        q11, q8, q14                    //    8  second = odd ? first_sums' : first_sums
    vmov        d28, r4, r7                     //    9  halves = (x[0], x[5])
    vmov        d29, lr, r0                     //    9  halves = (x[10], x[15])
    vmov.i64    q15, #0xffffffff00000000        //   10  odd = 0xffffffff00000000
    vmov        d6, r12, r5                     //   10  halves = (x[12], x[1])
    vmov.i64    q8, #0xffffffff00000000         //   11  odd = 0xffffffff00000000
    ldr         r0, [sp, #68]                   //   11  reload out
    add         r1, r0, #64                     //   12  out += 64
    vswp        d23, d3                         //   12  (end1, end3), (end1, end3) = vswp(second, fourth)
    vswp        d21, d1                         //   12  (end0, end2), (end0, end2) = vswp(first, third)
    vadd.i32    q14, q14, q2                    //   13  t = halves + (_halves[0], _halves[1])
    vst1.8      {d20-d23}, [r0:128]!            //   13  store (first, (end0, end2), second, (end1, end3)) to out
    vadd.i32    q13, q3, q13                    //   14  t = halves + (_halves[6], _halves[7])
    vbsl        q8, q13, q14                    //   15  first = first ? t : t'
    vbit        q13, q12, q15                   //   15  fourth = odd ? t' : t
    vbit        q12, q9, q15                    //   16  third = odd ? t' : t
    vswp        d17, d25                        //   17  (end0, end2), (end0, end2) = vswp(first, third)
    vbit        q9, q14, q15                    //   17  second = odd ? t' : t
    vswp        d19, d27                        //   18  (end1, end3), (end1, end3) = vswp(second, fourth)
    vst1.8      {d16-d19}, [r1:128]!            //   18  store (first, (end0, end2), second, (end1, end3)) to out
    vst1.8      {d24-d27}, [r1:128]!            //   19  store (third, (end0, end2), fourth, (end1, end3)) to out
    vst1.8      {d0-d3}, [r0:128]!              //   19  store (third, (end0, end2), fourth, (end1, end3)) to out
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
    str         r1, [sp, #40]
    str         r1, [sp, #44]
    str         r1, [sp, #48]
    str         r1, [sp, #52]
    str         r1, [sp, #56]
    str         r1, [sp, #60]
    str         r1, [sp, #64]
    str         r1, [sp, #68]
    add         sp, sp, #76
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(salsa20_head_of_two), . - CRYPTO_NAMESPACE(salsa20_head_of_two)

    .section    .note.GNU-stack, "", %progbits
