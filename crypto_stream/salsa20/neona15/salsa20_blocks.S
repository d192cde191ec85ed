// Generated from kernels/arx/variants.py by `./do generate salsa20_blocks`. Edit that file, not this one.
// Options: effort 0.5; core a15, hedged; 24 NEON registers; 24 NEON registers; defaults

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
// Stack:     at most 88 bytes; cleared before return.
// Schedule:  Cortex-A15. Comments give modelled, not measured, issue cycles from the last label.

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
    sub         sp, sp, #52
    EHABI(.pad #52)
    .cfi_def_cfa sp, 88
.Lsalsa20_one_block_entry:                      // 12 cycles
    ldr         r7, [r12]                       //    1  load nonce from nonce
    movw        r4, #0x2d32                     //    1  pair = 0x2d32
    movw        r11, #0x6574                    //    1  pair = 0x6574
    movt        r11, #0x6b20                    //    2  x[15] = pair | 0x6b20 << 16
    ldr         r10, [r3, #28]                  //    2  load x[14] from key
    ldr         r5, [r3, #16]                   //    2  load x[11] from key
    ldr         r6, [r7, #4]                    //    3  load x[7] from nonce
    vmov        d21, r10, r11                   //    3  _halves[7] = (x[14], x[15])
    mov         r8, #5                          //    3  turns = 5
    ldr         lr, [r12, #12]                  //    4  load x[9] from block
    str         r8, [sp, #32]                   //    4  spill turns
    str         r2, [sp, #36]                   //    4  spill length
    movw        r8, #0x646e                     //    5  pair = 0x646e
    strd        r10, r11, [sp, #8]              //    5  store (x[14], x[15]) to parked
    movt        r4, #0x7962                     //    5  x[10] = pair | 0x7962 << 16
    ldr         r11, [r3, #20]                  //    6  load x[12] from key
    str         r0, [sp, #40]                   //    6  spill c
    strd        r4, r5, [sp]                    //    6  store (x[10], x[11]) to parked
    ldr         r0, [r3, #12]                   //    7  load x[4] from key
    ldr         r2, [r3, #8]                    //    7  load x[3] from key
    ldr         r10, [r7]                       //    7  load x[6] from nonce
    ldr         r7, [r3, #4]                    //    8  load x[2] from key
    ldr         r9, [r12, #8]                   //    8  load x[8] from block
    str         r1, [sp, #44]                   //    8  spill m
    ldr         r12, [r3, #24]                  //    9  load x[13] from key
    vmov        d17, r7, r2                     //    9  _halves[1] = (x[2], x[3])
    vmov        d22, r9, lr                     //    9  _halves[4] = (x[8], x[9])
    movt        r8, #0x3320                     //   10  x[5] = pair | 0x3320 << 16
    vmov        d23, r4, r5                     //   10  _halves[5] = (x[10], x[11])
    ldr         r5, [r3]                        //   10  load x[1] from key
    movw        r1, #0x7865                     //   11  pair = 0x7865
    movt        r1, #0x6170                     //   11  x[0] = pair | 0x6170 << 16
    vmov        d16, r1, r5                     //   11  _halves[0] = (x[0], x[1])
    vmov        d18, r0, r8                     //   12  _halves[2] = (x[4], x[5])
    vmov        d20, r11, r12                   //   12  _halves[6] = (x[12], x[13])
    vmov        d19, r10, r6                    //   12  _halves[3] = (x[6], x[7])
.Lsalsa20_one_block_rounds:                     // 96 cycles an iteration
    add         r4, r1, r11                     //    1  integer block, round 4n+1: sums = x[0] + x[12]
    ldr         r3, [sp, #32]                   //    2  reload turns
    eor         r4, r0, r4, ror #25             //    2  integer block, round 4n+1: x[4] ^= sums >>> 25
    subs        r3, r3, #1                      //    3  integer block, round 4n+4: left = turns - 1
    add         r0, r8, r5                      //    3  integer block, round 4n+1: sums = x[5] + x[1]
    str         r3, [sp, #32]                   //    4  spill left
    eor         lr, lr, r0, ror #25             //    5  integer block, round 4n+1: x[9] ^= sums >>> 25
    add         r3, lr, r8                      //    7  integer block, round 4n+1: sums = x[9] + x[5]
    eor         r12, r12, r3, ror #23           //    8  integer block, round 4n+1: x[13] ^= sums >>> 23
    add         r0, r4, r1                      //    8  integer block, round 4n+1: sums = x[4] + x[0]
    eor         r3, r9, r0, ror #23             //    9  integer block, round 4n+1: x[8] ^= sums >>> 23
    add         r0, r3, r4                      //    9  integer block, round 4n+1: sums = x[8] + x[4]
    eor         r9, r11, r0, ror #19            //   10  integer block, round 4n+1: x[12] ^= sums >>> 19
    add         r0, r9, r3                      //   10  integer block, round 4n+1: sums = x[12] + x[8]
    eor         r0, r1, r0, ror #14             //   11  integer block, round 4n+1: x[0] ^= sums >>> 14
    add         r1, r12, lr                     //   11  integer block, round 4n+1: sums = x[13] + x[9]
    eor         r1, r5, r1, ror #19             //   12  integer block, round 4n+1: x[1] ^= sums >>> 19
    strd        r0, r1, [sp, #16]               //   12  integer block, round 4n+1: store (x[0], x[1]) to parked
    add         r5, r1, r12                     //   13  integer block, round 4n+1: sums = x[1] + x[13]
    ldrd        r0, r1, [sp]                    //   13  integer block, round 4n+1: load (x[10], x[11]) from parked
    eor         r5, r8, r5, ror #14             //   13  integer block, round 4n+1: x[5] ^= sums >>> 14
    add         r11, r0, r10                    //   14  integer block, round 4n+1: sums = x[10] + x[6]
    strd        r4, r5, [sp, #24]               //   14  integer block, round 4n+1: store (x[4], x[5]) to parked
    ldrd        r4, r5, [sp, #8]                //   16  integer block, round 4n+1: load (x[14], x[15]) from parked
    eor         r4, r4, r11, ror #25            //   17  integer block, round 4n+1: x[14] ^= sums >>> 25
    add         r8, r4, r0                      //   17  integer block, round 4n+1: sums = x[14] + x[10]
    eor         r7, r7, r8, ror #23             //   18  integer block, round 4n+1: x[2] ^= sums >>> 23
    add         r8, r7, r4                      //   18  integer block, round 4n+1: sums = x[2] + x[14]
    add         r11, r5, r1                     //   19  integer block, round 4n+1: sums = x[15] + x[11]
    eor         r2, r2, r11, ror #25            //   20  integer block, round 4n+1: x[3] ^= sums >>> 25
    add         r11, r2, r5                     //   21  integer block, round 4n+1: sums = x[3] + x[15]
    eor         r11, r6, r11, ror #23           //   21  integer block, round 4n+1: x[7] ^= sums >>> 23
    eor         r10, r10, r8, ror #19           //   22  integer block, round 4n+1: x[6] ^= sums >>> 19
    add         r6, r10, r7                     //   22  integer block, round 4n+1: sums = x[6] + x[2]
    eor         r0, r0, r6, ror #14             //   23  integer block, round 4n+1: x[10] ^= sums >>> 14
    add         r6, r11, r2                     //   23  integer block, round 4n+1: sums = x[7] + x[3]
    eor         r6, r1, r6, ror #19             //   24  integer block, round 4n+1: x[11] ^= sums >>> 19
    add         r8, r0, lr                      //   24  integer block, round 4n+2: sums = x[10] + x[9]
    eor         r1, r6, r8, ror #25             //   25  integer block, round 4n+2: x[11] ^= sums >>> 25
    add         r6, r6, r11                     //   25  integer block, round 4n+1: sums = x[11] + x[7]
    eor         r5, r5, r6, ror #14             //   26  integer block, round 4n+1: x[15] ^= sums >>> 14
    add         r8, r1, r0                      //   26  integer block, round 4n+2: sums = x[11] + x[10]
    eor         r3, r3, r8, ror #23             //   27  integer block, round 4n+2: x[8] ^= sums >>> 23
    add         r8, r5, r4                      //   29  integer block, round 4n+2: sums = x[15] + x[14]
    eor         r6, r9, r8, ror #25             //   29  integer block, round 4n+2: x[12] ^= sums >>> 25
    add         r8, r6, r5                      //   30  integer block, round 4n+2: sums = x[12] + x[15]
    eor         r12, r12, r8, ror #23           //   30  integer block, round 4n+2: x[13] ^= sums >>> 23
    add         r8, r3, r1                      //   31  integer block, round 4n+2: sums = x[8] + x[11]
    eor         lr, lr, r8, ror #19             //   31  integer block, round 4n+2: x[9] ^= sums >>> 19
    add         r8, r12, r6                     //   32  integer block, round 4n+2: sums = x[13] + x[12]
    eor         r8, r4, r8, ror #19             //   33  integer block, round 4n+2: x[14] ^= sums >>> 19
    add         r4, lr, r3                      //   33  integer block, round 4n+2: sums = x[9] + x[8]
    eor         r0, r0, r4, ror #14             //   34  integer block, round 4n+2: x[10] ^= sums >>> 14
    strd        r0, r1, [sp]                    //   35  integer block, round 4n+2: store (x[10], x[11]) to parked
    add         r9, r8, r12                     //   36  integer block, round 4n+2: sums = x[14] + x[13]
    ldrd        r0, r1, [sp, #24]               //   36  integer block, round 4n+2: load (x[4], x[5]) from parked
    eor         r9, r5, r9, ror #14             //   36  integer block, round 4n+2: x[15] ^= sums >>> 14
    add         r4, r1, r0                      //   38  integer block, round 4n+2: sums = x[5] + x[4]
    eor         r5, r10, r4, ror #25            //   39  integer block, round 4n+2: x[6] ^= sums >>> 25
    add         r4, r5, r1                      //   39  integer block, round 4n+2: sums = x[6] + x[5]
    eor         r4, r11, r4, ror #23            //   40  integer block, round 4n+2: x[7] ^= sums >>> 23
    strd        r8, r9, [sp, #8]                //   40  integer block, round 4n+2: store (x[14], x[15]) to parked
    ldrd        r10, r11, [sp, #16]             //   41  integer block, round 4n+2: load (x[0], x[1]) from parked
    add         r8, r10, r2                     //   41  integer block, round 4n+2: sums = x[0] + x[3]
    eor         r11, r11, r8, ror #25           //   42  integer block, round 4n+2: x[1] ^= sums >>> 25
    add         r8, r4, r5                      //   43  integer block, round 4n+2: sums = x[7] + x[6]
    eor         r9, r0, r8, ror #19             //   44  integer block, round 4n+2: x[4] ^= sums >>> 19
    add         r0, r9, r4                      //   44  integer block, round 4n+2: sums = x[4] + x[7]
    eor         r8, r1, r0, ror #14             //   45  integer block, round 4n+2: x[5] ^= sums >>> 14
    add         r0, r8, r11                     //   45  integer block, round 4n+3: sums = x[5] + x[1]
    eor         lr, lr, r0, ror #25             //   46  integer block, round 4n+3: x[9] ^= sums >>> 25
    add         r0, r11, r10                    //   46  integer block, round 4n+2: sums = x[1] + x[0]
    eor         r0, r7, r0, ror #23             //   47  integer block, round 4n+2: x[2] ^= sums >>> 23
    add         r7, r0, r11                     //   47  integer block, round 4n+2: sums = x[2] + x[1]
    eor         r1, r2, r7, ror #19             //   48  integer block, round 4n+2: x[3] ^= sums >>> 19
    add         r7, r1, r0                      //   50  integer block, round 4n+2: sums = x[3] + x[2]
    eor         r2, r10, r7, ror #14            //   51  integer block, round 4n+2: x[0] ^= sums >>> 14
    add         r7, r2, r6                      //   51  integer block, round 4n+3: sums = x[0] + x[12]
    eor         r10, r9, r7, ror #25            //   52  integer block, round 4n+3: x[4] ^= sums >>> 25
    add         r7, r10, r2                     //   52  integer block, round 4n+3: sums = x[4] + x[0]
    add         r9, lr, r8                      //   53  integer block, round 4n+3: sums = x[9] + x[5]
    eor         r12, r12, r9, ror #23           //   53  integer block, round 4n+3: x[13] ^= sums >>> 23
    eor         r9, r3, r7, ror #23             //   54  integer block, round 4n+3: x[8] ^= sums >>> 23
    add         r7, r12, lr                     //   56  integer block, round 4n+3: sums = x[13] + x[9]
    eor         r3, r11, r7, ror #19            //   57  integer block, round 4n+3: x[1] ^= sums >>> 19
    add         r7, r3, r12                     //   59  integer block, round 4n+3: sums = x[1] + x[13]
    eor         r11, r8, r7, ror #14            //   60  integer block, round 4n+3: x[5] ^= sums >>> 14
    add         r7, r9, r10                     //   60  integer block, round 4n+3: sums = x[8] + x[4]
    strd        r10, r11, [sp, #24]             //   61  integer block, round 4n+3: store (x[4], x[5]) to parked
    eor         r11, r6, r7, ror #19            //   61  integer block, round 4n+3: x[12] ^= sums >>> 19
    add         r8, r11, r9                     //   62  integer block, round 4n+3: sums = x[12] + x[8]
    ldrd        r6, r7, [sp]                    //   62  integer block, round 4n+3: load (x[10], x[11]) from parked
    add         r10, r6, r5                     //   62  integer block, round 4n+3: sums = x[10] + x[6]
    eor         r2, r2, r8, ror #14             //   63  integer block, round 4n+3: x[0] ^= sums >>> 14
    strd        r2, r3, [sp, #16]               //   63  integer block, round 4n+3: store (x[0], x[1]) to parked
    ldrd        r2, r3, [sp, #8]                //   64  integer block, round 4n+3: load (x[14], x[15]) from parked
    eor         r2, r2, r10, ror #25            //   64  integer block, round 4n+3: x[14] ^= sums >>> 25
    add         r10, r2, r6                     //   65  integer block, round 4n+3: sums = x[14] + x[10]
    eor         r0, r0, r10, ror #23            //   65  integer block, round 4n+3: x[2] ^= sums >>> 23
    add         r10, r3, r7                     //   66  integer block, round 4n+3: sums = x[15] + x[11]
    eor         r1, r1, r10, ror #25            //   66  integer block, round 4n+3: x[3] ^= sums >>> 25
    add         r10, r1, r3                     //   68  integer block, round 4n+3: sums = x[3] + x[15]
    eor         r8, r4, r10, ror #23            //   69  integer block, round 4n+3: x[7] ^= sums >>> 23
    add         r10, r0, r2                     //   69  integer block, round 4n+3: sums = x[2] + x[14]
    eor         r10, r5, r10, ror #19           //   70  integer block, round 4n+3: x[6] ^= sums >>> 19
    add         r4, r8, r1                      //   70  integer block, round 4n+3: sums = x[7] + x[3]
    eor         r5, r7, r4, ror #19             //   71  integer block, round 4n+3: x[11] ^= sums >>> 19
    add         r7, r5, r8                      //   71  integer block, round 4n+3: sums = x[11] + x[7]
    eor         r3, r3, r7, ror #14             //   72  integer block, round 4n+3: x[15] ^= sums >>> 14
    add         r4, r10, r0                     //   72  integer block, round 4n+3: sums = x[6] + x[2]
    add         r7, r3, r2                      //   73  integer block, round 4n+4: sums = x[15] + x[14]
    eor         r4, r6, r4, ror #14             //   73  integer block, round 4n+3: x[10] ^= sums >>> 14
    eor         r11, r11, r7, ror #25           //   74  integer block, round 4n+4: x[12] ^= sums >>> 25
    add         r7, r4, lr                      //   74  integer block, round 4n+4: sums = x[10] + x[9]
    eor         r7, r5, r7, ror #25             //   75  integer block, round 4n+4: x[11] ^= sums >>> 25
    add         r5, r7, r4                      //   75  integer block, round 4n+4: sums = x[11] + x[10]
    eor         r9, r9, r5, ror #23             //   76  integer block, round 4n+4: x[8] ^= sums >>> 23
    add         r5, r11, r3                     //   76  integer block, round 4n+4: sums = x[12] + x[15]
    add         r6, r9, r7                      //   77  integer block, round 4n+4: sums = x[8] + x[11]
    eor         r12, r12, r5, ror #23           //   77  integer block, round 4n+4: x[13] ^= sums >>> 23
    eor         lr, lr, r6, ror #19             //   78  integer block, round 4n+4: x[9] ^= sums >>> 19
    add         r5, r12, r11                    //   79  integer block, round 4n+4: sums = x[13] + x[12]
    add         r6, lr, r9                      //   80  integer block, round 4n+4: sums = x[9] + x[8]
    eor         r2, r2, r5, ror #19             //   82  integer block, round 4n+4: x[14] ^= sums >>> 19
    eor         r6, r4, r6, ror #14             //   83  integer block, round 4n+4: x[10] ^= sums >>> 14
    strd        r6, r7, [sp]                    //   83  integer block, round 4n+4: store (x[10], x[11]) to parked
    add         r6, r2, r12                     //   85  integer block, round 4n+4: sums = x[14] + x[13]
    ldrd        r4, r5, [sp, #16]               //   85  integer block, round 4n+4: load (x[0], x[1]) from parked
    add         r7, r4, r1                      //   86  integer block, round 4n+4: sums = x[0] + x[3]
    eor         r5, r5, r7, ror #25             //   86  integer block, round 4n+4: x[1] ^= sums >>> 25
    eor         r3, r3, r6, ror #14             //   87  integer block, round 4n+4: x[15] ^= sums >>> 14
    strd        r2, r3, [sp, #8]                //   87  integer block, round 4n+4: store (x[14], x[15]) to parked
    add         r3, r5, r4                      //   88  integer block, round 4n+4: sums = x[1] + x[0]
    eor         r7, r0, r3, ror #23             //   88  integer block, round 4n+4: x[2] ^= sums >>> 23
    ldrd        r2, r3, [sp, #24]               //   89  integer block, round 4n+4: load (x[4], x[5]) from parked
    add         r0, r3, r2                      //   89  integer block, round 4n+4: sums = x[5] + x[4]
    eor         r10, r10, r0, ror #25           //   90  integer block, round 4n+4: x[6] ^= sums >>> 25
    add         r0, r10, r3                     //   91  integer block, round 4n+4: sums = x[6] + x[5]
    eor         r6, r8, r0, ror #23             //   92  integer block, round 4n+4: x[7] ^= sums >>> 23
    add         r0, r6, r10                     //   92  integer block, round 4n+4: sums = x[7] + x[6]
    eor         r0, r2, r0, ror #19             //   93  integer block, round 4n+4: x[4] ^= sums >>> 19
    add         r2, r7, r5                      //   93  integer block, round 4n+4: sums = x[2] + x[1]
    eor         r2, r1, r2, ror #19             //   94  integer block, round 4n+4: x[3] ^= sums >>> 19
    add         r1, r2, r7                      //   94  integer block, round 4n+4: sums = x[3] + x[2]
    eor         r1, r4, r1, ror #14             //   95  integer block, round 4n+4: x[0] ^= sums >>> 14
    add         r4, r0, r6                      //   96  integer block, round 4n+4: sums = x[4] + x[7]
    eor         r8, r3, r4, ror #14             //   96  integer block, round 4n+4: x[5] ^= sums >>> 14
    bne         .Lsalsa20_one_block_rounds
.Lsalsa20_one_block_not_rounds:
.Lsalsa20_one_block_output:                     // 9 cycles
    ldr         r3, [sp]                        //    1  load x[10] from parked
    vmov        d24, r11, r12                   //    1  halves = (x[12], x[13])
    ldr         r12, [sp, #12]                  //    1  load x[15] from parked
    vmov        d27, r7, r2                     //    2  halves = (x[2], x[3])
    ldr         r2, [sp, #8]                    //    2  load x[14] from parked
    vmov        d28, r0, r8                     //    2  halves = (x[4], x[5])
    ldr         r0, [sp, #4]                    //    3  load x[11] from parked
    vmov        d26, r1, r5                     //    3  halves = (x[0], x[1])
    vmov        d31, r3, r0                     //    3  halves = (x[10], x[11])
    vmov        d30, r9, lr                     //    4  halves = (x[8], x[9])
    vmov        d25, r2, r12                    //    4  halves = (x[14], x[15])
    vadd.i32    q8, q13, q8                     //    4  t = halves + (_halves[0], _halves[1])
    vmov        d29, r10, r6                    //    5  halves = (x[6], x[7])
    ldr         r2, [sp, #36]                   //    5  reload length
    vadd.i32    q9, q14, q9                     //    6  t = halves + (_halves[2], _halves[3])
    tst         r2, #63                         //    6  test length & 63
    vadd.i32    q10, q12, q10                   //    7  t = halves + (_halves[6], _halves[7])
    ldr         r0, [sp, #44]                   //    7  reload m
    vadd.i32    q11, q15, q11                   //    8  t = halves + (_halves[4], _halves[5])
    ldr         r1, [sp, #40]                   //    8  reload c
    bne         .Lsalsa20_one_block_short_block
.Lsalsa20_one_block_not_short_block:            // 5 cycles
    vld1.8      {d24-d27}, [r0]!                //    1  load results from m
    veor        q8, q12, q8                     //    1  results ^= t
    vld1.8      {d28-d31}, [r0]!                //    2  load results from m
    veor        q9, q13, q9                     //    3  results ^= t
    vst1.8      {d16-d19}, [r1]!                //    3  store results to c
    veor        q8, q14, q11                    //    4  results ^= t
    veor        q9, q15, q10                    //    5  results ^= t
    vst1.8      {d16-d19}, [r1]!                //    5  store results to c
    b           .Lsalsa20_one_block_return
.Lsalsa20_one_block_short_block:
    tst         r2, #32                         //    1  test length & 32
    beq         .Lsalsa20_one_block_under_32
.Lsalsa20_one_block_not_under_32:               // 4 cycles
    vld1.8      {d24-d27}, [r0]!                //    1  load results from m
    veor        q8, q12, q8                     //    1  results ^= t
    veor        q9, q13, q9                     //    2  results ^= t
    vst1.8      {d16-d19}, [r1]!                //    3  store results to c
    vmov        q8, q11                         //    3  copy t
    vmov        q9, q10                         //    4  copy t
.Lsalsa20_one_block_under_32:
    tst         r2, #16                         //    1  test length & 16
    beq         .Lsalsa20_one_block_under_16
.Lsalsa20_one_block_not_under_16:               // 3 cycles
    vld1.8      {d20-d21}, [r0]!                //    1  load text from m
    veor        q10, q10, q8                    //    1  text ^= t
    vmov        q8, q9                          //    2  copy t
    vst1.8      {d20-d21}, [r1]!                //    3  store text to c
.Lsalsa20_one_block_under_16:
    tst         r2, #8                          //    1  test length & 8
    beq         .Lsalsa20_one_block_under_8
.Lsalsa20_one_block_not_under_8:                // 2 cycles
    vld1.8      {d18}, [r0]!                    //    1  load text from m
    veor        d18, d18, d16                   //    1  text ^= t
    vext.8      q8, q8, q8, #8                  //    2  key = vext(t, t, 8)
    vst1.8      {d18}, [r1]!                    //    2  store text to c
.Lsalsa20_one_block_under_8:
    tst         r2, #4                          //    1  test length & 4
    beq         .Lsalsa20_one_block_under_4
.Lsalsa20_one_block_not_under_4:                // 2 cycles
    vld1.32     {d18[]}, [r0]!                  //    1  load text from m
    veor        d18, d18, d16                   //    1  text ^= t
    vext.8      q8, q8, q8, #4                  //    2  key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r1]!                 //    2  store text.0 to c
.Lsalsa20_one_block_under_4:
    tst         r2, #2                          //    1  test length & 2
    beq         .Lsalsa20_one_block_under_2
.Lsalsa20_one_block_not_under_2:                // 2 cycles
    vld1.16     {d18[]}, [r0]!                  //    1  load text from m
    veor        d18, d18, d16                   //    1  text ^= t
    vext.8      q8, q8, q8, #2                  //    2  key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r1]!                 //    2  store text.0 to c
.Lsalsa20_one_block_under_2:
    tst         r2, #1                          //    1  test length & 1
    beq         .Lsalsa20_one_block_under_1
.Lsalsa20_one_block_not_under_1:                // 2 cycles
    vld1.8      {d17[]}, [r0]!                  //    1  load text from m
    veor        d16, d17, d16                   //    1  text ^= t
    vst1.8      {d16[0]}, [r1]!                 //    2  store text.0 to c
.Lsalsa20_one_block_under_1:
.Lsalsa20_one_block_return:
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
// Stack:     at most 120 bytes; cleared before return.
// Schedule:  Cortex-A15. Comments give modelled, not measured, issue cycles from the last label.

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
    sub         sp, sp, #84
    EHABI(.pad #84)
    .cfi_def_cfa sp, 120
.Lsalsa20_two_blocks_entry:                     // 15 cycles
    ldr         r5, [r12, #8]                   //    1  load x[8] from block
    mov         r6, #5                          //    1  turns = 5
    ldr         r8, [r3, #28]                   //    1  load x[14] from key
    add         r7, r5, #1                      //    2  copied = x[8] + 1
    ldr         r10, [r3, #12]                  //    2  load x[4] from key
    ldr         r11, [r3, #8]                   //    2  load x[3] from key
    vmov        d7, r8, r11                     //    3  _halves[3] = (x[14], x[3])
    movw        r9, #0x6574                     //    3  pair = 0x6574
    ldr         r4, [r12]                       //    3  load nonce from nonce
    movt        r9, #0x6b20                     //    4  x[15] = pair | 0x6b20 << 16
    str         r1, [sp, #68]                   //    4  spill m
    ldr         lr, [r3, #24]                   //    4  load x[13] from key
    vmov        d24, r7, lr                     //    5  _halves[4] = (copied, x[13])
    ldr         r7, [r3]                        //    5  load x[1] from key
    ldr         r1, [r12, #12]                  //    5  load x[9] from block
    str         r2, [sp, #72]                   //    6  spill length
    movw        r2, #0x2d32                     //    6  pair = 0x2d32
    str         r0, [sp, #76]                   //    6  spill c
    str         r6, [sp, #64]                   //    7  spill turns
    ldr         r12, [r3, #20]                  //    7  load x[12] from key
    vmov        d6, r10, r1                     //    7  _halves[2] = (x[4], x[9])
    ldr         r0, [r4, #4]                    //    8  load x[7] from nonce
    ldr         r4, [r4]                        //    8  load x[6] from nonce
    movt        r2, #0x7962                     //    8  x[10] = pair | 0x7962 << 16
    strd        r8, r9, [sp, #8]                //    9  store (x[14], x[15]) to parked
    vmov        d20, r12, r7                    //    9  _halves[6] = (x[12], x[1])
    ldr         r8, [r3, #4]                    //    9  load x[2] from key
    ldr         r3, [r3, #16]                   //   10  load x[11] from key
    vmov        d29, r2, r9                     //   10  _halves[1] = (x[10], x[15])
    movw        r6, #0x7865                     //   10  pair = 0x7865
    movt        r6, #0x6170                     //   11  x[0] = pair | 0x6170 << 16
    strd        r2, r3, [sp]                    //   11  store (x[10], x[11]) to parked
    vmov        d25, r8, r0                     //   11  _halves[5] = (x[2], x[7])
    vmov        d21, r4, r3                     //   12  _halves[7] = (x[6], x[11])
    movw        r3, #0x646e                     //   12  pair = 0x646e
    movt        r3, #0x3320                     //   12  x[5] = pair | 0x3320 << 16
    vmov        d28, r6, r3                     //   13  _halves[0] = (x[0], x[5])
    vmov        q15, q14                        //   13  copy (_halves[0], _halves[1])
    vmov        q13, q10                        //   14  copy (_halves[6], _halves[7])
    vmov        q9, q12                         //   14  copy (_halves[4], _halves[5])
    vmov        q11, q3                         //   15  copy (_halves[2], _halves[3])
.Lsalsa20_two_blocks_rounds:                    // 104 cycles an iteration
    add         r9, r3, r7                      //    0  integer block, round 4n+1: sums = x[5] + x[1]
    eor         r1, r1, r9, ror #25             //    0  integer block, round 4n+1: x[9] ^= sums >>> 25
    add         r9, r1, r3                      //    1  integer block, round 4n+1: sums = x[9] + x[5]
    eor         lr, lr, r9, ror #23             //    1  integer block, round 4n+1: x[13] ^= sums >>> 23
    add         r9, r6, r12                     //    2  integer block, round 4n+1: sums = x[0] + x[12]
    eor         r2, r10, r9, ror #25            //    2  integer block, round 4n+1: x[4] ^= sums >>> 25
    add         r9, r2, r6                      //    6  integer block, round 4n+1: sums = x[4] + x[0]
    eor         r5, r5, r9, ror #23             //    6  integer block, round 4n+1: x[8] ^= sums >>> 23
    add         r10, lr, r1                     //    7  integer block, round 4n+1: sums = x[13] + x[9]
    add         r9, r5, r2                      //    7  integer block, round 4n+1: sums = x[8] + x[4]
    eor         r9, r12, r9, ror #19            //    7  integer block, round 4n+1: x[12] ^= sums >>> 19
    eor         r7, r7, r10, ror #19            //    9  integer block, round 4n+1: x[1] ^= sums >>> 19
    add         r12, r7, lr                     //    9  integer block, round 4n+1: sums = x[1] + x[13]
    eor         r3, r3, r12, ror #14            //   12  integer block, round 4n+1: x[5] ^= sums >>> 14
    strd        r2, r3, [sp, #24]               //   15  integer block, round 4n+1: store (x[4], x[5]) to parked
    ldrd        r2, r3, [sp, #8]                //   15  integer block, round 4n+1: load (x[14], x[15]) from parked
    ldr         r10, [sp, #64]                  //   15  reload turns
    add         r12, r9, r5                     //   16  integer block, round 4n+1: sums = x[12] + x[8]
    eor         r6, r6, r12, ror #14            //   16  integer block, round 4n+1: x[0] ^= sums >>> 14
    strd        r6, r7, [sp, #16]               //   17  integer block, round 4n+1: store (x[0], x[1]) to parked
    subs        r10, r10, #1                    //   17  integer block, round 4n+4: left = turns - 1
    ldrd        r6, r7, [sp]                    //   17  integer block, round 4n+1: load (x[10], x[11]) from parked
    vadd.i32    q0, q15, q13                    //   18  block 0, round 2n+1: total = (_halves[0], _halves[1]) + (_halves[6], _halves[7])
    str         r10, [sp, #64]                  //   18  spill left
    add         r10, r3, r7                     //   19  integer block, round 4n+1: sums = x[15] + x[11]
    eor         r10, r11, r10, ror #25          //   19  integer block, round 4n+1: x[3] ^= sums >>> 25
    vshl.i32    q1, q0, #7                      //   20  block 0, round 2n+1: rotated = total << 7
    add         r11, r6, r4                     //   20  integer block, round 4n+1: sums = x[10] + x[6]
    vsri.32     q1, q0, #25                     //   21  block 0, round 2n+1: rotated = vsri(rotated, total, 25)
    eor         r12, r2, r11, ror #25           //   21  integer block, round 4n+1: x[14] ^= sums >>> 25
    add         r2, r12, r6                     //   22  integer block, round 4n+1: sums = x[14] + x[10]
    eor         r2, r8, r2, ror #23             //   22  integer block, round 4n+1: x[2] ^= sums >>> 23
    add         r8, r10, r3                     //   23  integer block, round 4n+1: sums = x[3] + x[15]
    eor         r0, r0, r8, ror #23             //   23  integer block, round 4n+1: x[7] ^= sums >>> 23
    add         r8, r0, r10                     //   24  integer block, round 4n+1: sums = x[7] + x[3]
    veor        q11, q11, q1                    //   24  block 0, round 2n+1: b = (_halves[2], _halves[3]) ^ rotated
    vadd.i32    q0, q11, q15                    //   25  block 0, round 2n+1: total = b + (_halves[0], _halves[1])
    add         r11, r2, r12                    //   26  integer block, round 4n+1: sums = x[2] + x[14]
    eor         r8, r7, r8, ror #19             //   26  integer block, round 4n+1: x[11] ^= sums >>> 19
    eor         r11, r4, r11, ror #19           //   27  integer block, round 4n+1: x[6] ^= sums >>> 19
    add         r7, r8, r0                      //   27  integer block, round 4n+1: sums = x[11] + x[7]
    eor         r7, r3, r7, ror #14             //   28  integer block, round 4n+1: x[15] ^= sums >>> 14
    add         r4, r7, r12                     //   28  integer block, round 4n+2: sums = x[15] + x[14]
    eor         r3, r9, r4, ror #25             //   29  integer block, round 4n+2: x[12] ^= sums >>> 25
    add         r4, r11, r2                     //   29  integer block, round 4n+1: sums = x[6] + x[2]
    add         r9, r3, r7                      //   30  integer block, round 4n+2: sums = x[12] + x[15]
    eor         r4, r6, r4, ror #14             //   30  integer block, round 4n+1: x[10] ^= sums >>> 14
    vshl.i32    q1, q0, #9                      //   31  block 0, round 2n+1: rotated = total << 9
    eor         lr, lr, r9, ror #23             //   31  integer block, round 4n+2: x[13] ^= sums >>> 23
    add         r9, r4, r1                      //   32  integer block, round 4n+2: sums = x[10] + x[9]
    eor         r9, r8, r9, ror #25             //   32  integer block, round 4n+2: x[11] ^= sums >>> 25
    add         r8, lr, r3                      //   33  integer block, round 4n+2: sums = x[13] + x[12]
    vsri.32     q1, q0, #23                     //   33  block 0, round 2n+1: rotated = vsri(rotated, total, 23)
    eor         r6, r12, r8, ror #19            //   34  integer block, round 4n+2: x[14] ^= sums >>> 19
    add         r8, r9, r4                      //   35  integer block, round 4n+2: sums = x[11] + x[10]
    eor         r12, r5, r8, ror #23            //   35  integer block, round 4n+2: x[8] ^= sums >>> 23
    add         r8, r6, lr                      //   36  integer block, round 4n+2: sums = x[14] + x[13]
    eor         r7, r7, r8, ror #14             //   36  integer block, round 4n+2: x[15] ^= sums >>> 14
    add         r8, r12, r9                     //   37  integer block, round 4n+2: sums = x[8] + x[11]
    eor         r1, r1, r8, ror #19             //   37  integer block, round 4n+2: x[9] ^= sums >>> 19
    add         r8, r1, r12                     //   38  integer block, round 4n+2: sums = x[9] + x[8]
    strd        r6, r7, [sp, #8]                //   38  integer block, round 4n+2: store (x[14], x[15]) to parked
    ldrd        r6, r7, [sp, #16]               //   38  integer block, round 4n+2: load (x[0], x[1]) from parked
    veor        q2, q9, q1                      //   39  block 0, round 2n+1: c = (_halves[4], _halves[5]) ^ rotated
    eor         r8, r4, r8, ror #14             //   39  integer block, round 4n+2: x[10] ^= sums >>> 14
    strd        r8, r9, [sp]                    //   40  integer block, round 4n+2: store (x[10], x[11]) to parked
    ldrd        r8, r9, [sp, #24]               //   40  integer block, round 4n+2: load (x[4], x[5]) from parked
    vadd.i32    q0, q2, q11                     //   41  block 0, round 2n+1: total = c + b
    add         r4, r9, r8                      //   41  integer block, round 4n+2: sums = x[5] + x[4]
    eor         r5, r11, r4, ror #25            //   42  integer block, round 4n+2: x[6] ^= sums >>> 25
    vshl.i32    q1, q0, #13                     //   42  block 0, round 2n+1: rotated = total << 13
    add         r4, r5, r9                      //   43  integer block, round 4n+2: sums = x[6] + x[5]
    vext.8      q11, q11, q11, #12              //   43  block 0, round 2n+1: d = vext(b, b, 12)
    add         r11, r6, r10                    //   44  integer block, round 4n+2: sums = x[0] + x[3]
    vsri.32     q1, q0, #19                     //   44  block 0, round 2n+1: rotated = vsri(rotated, total, 19)
    eor         r0, r0, r4, ror #23             //   45  integer block, round 4n+2: x[7] ^= sums >>> 23
    eor         r11, r7, r11, ror #25           //   46  integer block, round 4n+2: x[1] ^= sums >>> 25
    add         r4, r11, r6                     //   46  integer block, round 4n+2: sums = x[1] + x[0]
    add         r7, r0, r5                      //   47  integer block, round 4n+2: sums = x[7] + x[6]
    eor         r7, r8, r7, ror #19             //   47  integer block, round 4n+2: x[4] ^= sums >>> 19
    add         r8, r7, r0                      //   48  integer block, round 4n+2: sums = x[4] + x[7]
    eor         r9, r9, r8, ror #14             //   48  integer block, round 4n+2: x[5] ^= sums >>> 14
    eor         r4, r2, r4, ror #23             //   49  integer block, round 4n+2: x[2] ^= sums >>> 23
    add         r8, r4, r11                     //   49  integer block, round 4n+2: sums = x[2] + x[1]
    veor        q9, q13, q1                     //   50  block 0, round 2n+1: d = (_halves[6], _halves[7]) ^ rotated
    add         r2, r9, r11                     //   50  integer block, round 4n+3: sums = x[5] + x[1]
    eor         r1, r1, r2, ror #25             //   51  integer block, round 4n+3: x[9] ^= sums >>> 25
    eor         r10, r10, r8, ror #19           //   51  integer block, round 4n+2: x[3] ^= sums >>> 19
    add         r2, r10, r4                     //   52  integer block, round 4n+2: sums = x[3] + x[2]
    vadd.i32    q0, q9, q2                      //   52  block 0, round 2n+1: total = d + c
    add         r8, r1, r9                      //   53  integer block, round 4n+3: sums = x[9] + x[5]
    eor         r6, r6, r2, ror #14             //   53  integer block, round 4n+2: x[0] ^= sums >>> 14
    eor         lr, lr, r8, ror #23             //   54  integer block, round 4n+3: x[13] ^= sums >>> 23
    add         r8, r6, r3                      //   55  integer block, round 4n+3: sums = x[0] + x[12]
    eor         r8, r7, r8, ror #25             //   55  integer block, round 4n+3: x[4] ^= sums >>> 25
    add         r7, lr, r1                      //   56  integer block, round 4n+3: sums = x[13] + x[9]
    vswp        d4, d5                          //   56  block 0, round 2n+1: low, high = vswp(c, c')
    add         r2, r8, r6                      //   56  integer block, round 4n+3: sums = x[4] + x[0]
    eor         r12, r12, r2, ror #23           //   57  integer block, round 4n+3: x[8] ^= sums >>> 23
    add         r2, r12, r8                     //   57  integer block, round 4n+3: sums = x[8] + x[4]
    eor         r7, r11, r7, ror #19            //   58  integer block, round 4n+3: x[1] ^= sums >>> 19
    eor         r11, r3, r2, ror #19            //   58  integer block, round 4n+3: x[12] ^= sums >>> 19
    add         r2, r11, r12                    //   59  integer block, round 4n+3: sums = x[12] + x[8]
    eor         r6, r6, r2, ror #14             //   59  integer block, round 4n+3: x[0] ^= sums >>> 14
    vshl.i32    q1, q0, #18                     //   60  block 0, round 2n+1: rotated = total << 18
    strd        r6, r7, [sp, #16]               //   61  integer block, round 4n+3: store (x[0], x[1]) to parked
    ldrd        r2, r3, [sp, #8]                //   61  integer block, round 4n+3: load (x[14], x[15]) from parked
    add         r6, r7, lr                      //   61  integer block, round 4n+3: sums = x[1] + x[13]
    eor         r9, r9, r6, ror #14             //   62  integer block, round 4n+3: x[5] ^= sums >>> 14
    strd        r8, r9, [sp, #24]               //   62  integer block, round 4n+3: store (x[4], x[5]) to parked
    vsri.32     q1, q0, #14                     //   63  block 0, round 2n+1: rotated = vsri(rotated, total, 14)
    ldrd        r6, r7, [sp]                    //   63  integer block, round 4n+3: load (x[10], x[11]) from parked
    add         r8, r3, r7                      //   64  integer block, round 4n+3: sums = x[15] + x[11]
    eor         r9, r10, r8, ror #25            //   64  integer block, round 4n+3: x[3] ^= sums >>> 25
    veor        q15, q15, q1                    //   65  block 0, round 2n+1: a = (_halves[0], _halves[1]) ^ rotated
    vadd.i32    q0, q15, q11                    //   65  block 0, round 2n+2: total = a + d
    vshl.i32    q1, q0, #7                      //   66  block 0, round 2n+2: rotated = total << 7
    add         r8, r6, r5                      //   67  integer block, round 4n+3: sums = x[10] + x[6]
    eor         r10, r2, r8, ror #25            //   67  integer block, round 4n+3: x[14] ^= sums >>> 25
    add         r8, r10, r6                     //   68  integer block, round 4n+3: sums = x[14] + x[10]
    eor         r8, r4, r8, ror #23             //   68  integer block, round 4n+3: x[2] ^= sums >>> 23
    add         r4, r9, r3                      //   69  integer block, round 4n+3: sums = x[3] + x[15]
    eor         r0, r0, r4, ror #23             //   69  integer block, round 4n+3: x[7] ^= sums >>> 23
    add         r4, r0, r9                      //   70  integer block, round 4n+3: sums = x[7] + x[3]
    eor         r2, r7, r4, ror #19             //   70  integer block, round 4n+3: x[11] ^= sums >>> 19
    add         r7, r8, r10                     //   71  integer block, round 4n+3: sums = x[2] + x[14]
    eor         r4, r5, r7, ror #19             //   71  integer block, round 4n+3: x[6] ^= sums >>> 19
    add         r7, r4, r8                      //   72  integer block, round 4n+3: sums = x[6] + x[2]
    eor         r6, r6, r7, ror #14             //   72  integer block, round 4n+3: x[10] ^= sums >>> 14
    add         r7, r2, r0                      //   73  integer block, round 4n+3: sums = x[11] + x[7]
    vext.8      q9, q9, q9, #4                  //   73  block 0, round 2n+1: b = vext(d, d, 4)
    eor         r7, r3, r7, ror #14             //   74  integer block, round 4n+3: x[15] ^= sums >>> 14
    add         r5, r6, r1                      //   74  integer block, round 4n+4: sums = x[10] + x[9]
    vsri.32     q1, q0, #25                     //   75  block 0, round 2n+2: rotated = vsri(rotated, total, 25)
    veor        q13, q9, q1                     //   75  block 0, round 2n+2: b ^= rotated
    eor         r3, r2, r5, ror #25             //   76  integer block, round 4n+4: x[11] ^= sums >>> 25
    add         r2, r7, r10                     //   77  integer block, round 4n+4: sums = x[15] + x[14]
    add         r5, r3, r6                      //   77  integer block, round 4n+4: sums = x[11] + x[10]
    eor         r5, r12, r5, ror #23            //   77  integer block, round 4n+4: x[8] ^= sums >>> 23
    eor         r12, r11, r2, ror #25           //   78  integer block, round 4n+4: x[12] ^= sums >>> 25
    add         r11, r12, r7                    //   79  integer block, round 4n+4: sums = x[12] + x[15]
    add         r2, r5, r3                      //   79  integer block, round 4n+4: sums = x[8] + x[11]
    eor         lr, lr, r11, ror #23            //   79  integer block, round 4n+4: x[13] ^= sums >>> 23
    add         r11, lr, r12                    //   80  integer block, round 4n+4: sums = x[13] + x[12]
    eor         r1, r1, r2, ror #19             //   80  integer block, round 4n+4: x[9] ^= sums >>> 19
    vadd.i32    q0, q13, q15                    //   81  block 0, round 2n+2: total = b + a
    eor         r10, r10, r11, ror #19          //   82  integer block, round 4n+4: x[14] ^= sums >>> 19
    add         r11, r10, lr                    //   82  integer block, round 4n+4: sums = x[14] + x[13]
    vshl.i32    q1, q0, #9                      //   83  block 0, round 2n+2: rotated = total << 9
    add         r2, r1, r5                      //   83  integer block, round 4n+4: sums = x[9] + x[8]
    eor         r11, r7, r11, ror #14           //   84  integer block, round 4n+4: x[15] ^= sums >>> 14
    eor         r2, r6, r2, ror #14             //   84  integer block, round 4n+4: x[10] ^= sums >>> 14
    ldrd        r6, r7, [sp, #16]               //   85  integer block, round 4n+4: load (x[0], x[1]) from parked
    strd        r2, r3, [sp]                    //   85  integer block, round 4n+4: store (x[10], x[11]) to parked
    strd        r10, r11, [sp, #8]              //   86  integer block, round 4n+4: store (x[14], x[15]) to parked
    ldrd        r2, r3, [sp, #24]               //   86  integer block, round 4n+4: load (x[4], x[5]) from parked
    add         r10, r3, r2                     //   86  integer block, round 4n+4: sums = x[5] + x[4]
    eor         r4, r4, r10, ror #25            //   87  integer block, round 4n+4: x[6] ^= sums >>> 25
    add         r10, r4, r3                     //   87  integer block, round 4n+4: sums = x[6] + x[5]
    vsri.32     q1, q0, #23                     //   88  block 0, round 2n+2: rotated = vsri(rotated, total, 23)
    veor        q9, q2, q1                      //   88  block 0, round 2n+2: c = (low, high) ^ rotated
    add         r11, r6, r9                     //   89  integer block, round 4n+4: sums = x[0] + x[3]
    eor         r7, r7, r11, ror #25            //   89  integer block, round 4n+4: x[1] ^= sums >>> 25
    eor         r0, r0, r10, ror #23            //   90  integer block, round 4n+4: x[7] ^= sums >>> 23
    add         r11, r0, r4                     //   91  integer block, round 4n+4: sums = x[7] + x[6]
    eor         r10, r2, r11, ror #19           //   91  integer block, round 4n+4: x[4] ^= sums >>> 19
    add         r11, r10, r0                    //   92  integer block, round 4n+4: sums = x[4] + x[7]
    add         r2, r7, r6                      //   92  integer block, round 4n+4: sums = x[1] + x[0]
    eor         r8, r8, r2, ror #23             //   92  integer block, round 4n+4: x[2] ^= sums >>> 23
    eor         r3, r3, r11, ror #14            //   93  integer block, round 4n+4: x[5] ^= sums >>> 14
    vadd.i32    q0, q9, q13                     //   94  block 0, round 2n+2: total = c + b
    add         r11, r8, r7                     //   94  integer block, round 4n+4: sums = x[2] + x[1]
    eor         r11, r9, r11, ror #19           //   95  integer block, round 4n+4: x[3] ^= sums >>> 19
    vshl.i32    q1, q0, #13                     //   95  block 0, round 2n+2: rotated = total << 13
    vsri.32     q1, q0, #19                     //   96  block 0, round 2n+2: rotated = vsri(rotated, total, 19)
    veor        q11, q11, q1                    //   97  block 0, round 2n+2: d ^= rotated
    vadd.i32    q0, q11, q9                     //   97  block 0, round 2n+2: total = d + c
    add         r9, r11, r8                     //   98  integer block, round 4n+4: sums = x[3] + x[2]
    vext.8      q13, q13, q13, #12              //   98  block 0, round 2n+2: d = vext(b, b, 12)
    vswp        d18, d19                        //   99  block 0, round 2n+2: low, high = vswp(c, c')
    eor         r6, r6, r9, ror #14             //   99  integer block, round 4n+4: x[0] ^= sums >>> 14
    vshl.i32    q1, q0, #18                     //  100  block 0, round 2n+2: rotated = total << 18
    vext.8      q11, q11, q11, #4               //  102  block 0, round 2n+2: b = vext(d, d, 4)
    vsri.32     q1, q0, #14                     //  102  block 0, round 2n+2: rotated = vsri(rotated, total, 14)
    veor        q15, q15, q1                    //  103  block 0, round 2n+2: a ^= rotated
    bne         .Lsalsa20_two_blocks_rounds
.Lsalsa20_two_blocks_not_rounds:
.Lsalsa20_two_blocks_output:                    // 11 cycles
    vmov        d4, r10, r1                     //    1  halves = (x[4], x[9])
    mov         r9, #5                          //    1  turns = 5
    ldr         r10, [sp, #12]                  //    1  load x[15] from parked
    ldr         r1, [sp, #4]                    //    2  load x[11] from parked
    sub         r2, r5, #1                      //    2  halves = x[8] - 1
    str         r9, [sp, #64]                   //    2  spill turns
    ldr         r9, [sp]                        //    3  load x[10] from parked
    ldr         r5, [sp, #8]                    //    3  load x[14] from parked
    vmov        d3, r4, r1                      //    3  halves = (x[6], x[11])
    vmov        d5, r5, r11                     //    4  halves = (x[14], x[3])
    vmov        d17, r9, r10                    //    4  halves = (x[10], x[15])
    vmov        d2, r12, r7                     //    4  halves = (x[12], x[1])
    vmov        d1, r8, r0                      //    5  halves = (x[2], x[7])
    vmov        d16, r6, r3                     //    5  halves = (x[0], x[5])
    vmov        r4, r1, d31                     //    5  scalar, scalar = a
    vmov        d0, r2, lr                      //    6  halves = (halves, x[13])
    vmov        lr, r5, d27                     //    6  scalar, scalar = d
    vmov        r9, r6, d26                     //    6  scalar, scalar = d
    vmov        r0, r8, d23                     //    7  scalar, scalar = b
    vadd.i32    q13, q2, q3                     //    7  first_sums = halves + (_halves[2], _halves[3])
    vmov        r10, r12, d22                   //    8  scalar, scalar = b
    vmov        r7, r3, d18                     //    8  scalar, scalar = low
    vadd.i32    q2, q8, q14                     //    8  first_sums = halves + (_halves[0], _halves[1])
    vmov        r2, r11, d30                    //    9  scalar, scalar = a
    strd        r4, r5, [sp, #32]               //    9  store scalar to parked
    vadd.i32    q8, q1, q10                     //   10  first_sums = halves + (_halves[6], _halves[7])
    strd        r0, r1, [sp, #40]               //   10  store scalar to parked
    vmov        r0, r1, d19                     //   11  scalar, scalar = high
    vadd.i32    q0, q0, q12                     //   11  first_sums = halves + (_halves[4], _halves[5])
.Lsalsa20_two_blocks_last_rounds:               // 48 cycles an iteration
    add         r5, r2, r9                      //    1  integer block, round 2n+1: sums = scalar + scalar'
    add         r4, r11, r6                     //    1  integer block, round 2n+1: sums = scalar + scalar'
    eor         r12, r12, r4, ror #25           //    1  integer block, round 2n+1: x[9] = scalar ^ (sums >>> 25)
    add         r4, r12, r11                    //    2  integer block, round 2n+1: sums = x[9] + scalar
    eor         r4, r3, r4, ror #23             //    2  integer block, round 2n+1: x[13] = scalar ^ (sums >>> 23)
    add         r3, r4, r12                     //    3  integer block, round 2n+1: sums = x[13] + x[9]
    eor         r3, r6, r3, ror #19             //    4  integer block, round 2n+1: x[1] = scalar ^ (sums >>> 19)
    ldr         r6, [sp, #64]                   //    4  reload turns
    eor         r10, r10, r5, ror #25           //    6  integer block, round 2n+1: x[4] = scalar ^ (sums >>> 25)
    add         r5, r10, r2                     //    6  integer block, round 2n+1: sums = x[4] + scalar
    subs        r6, r6, #1                      //    7  integer block, round 2n+2: left = turns - 1
    str         r6, [sp, #64]                   //    7  spill left
    eor         r5, r7, r5, ror #23             //    9  integer block, round 2n+1: x[8] = scalar ^ (sums >>> 23)
    add         r6, r3, r4                      //    9  integer block, round 2n+1: sums = x[1] + x[13]
    add         r7, r5, r10                     //   10  integer block, round 2n+1: sums = x[8] + x[4]
    eor         r11, r11, r6, ror #14           //   10  integer block, round 2n+1: x[5] = scalar ^ (sums >>> 14)
    eor         r9, r9, r7, ror #19             //   12  integer block, round 2n+1: x[12] = scalar ^ (sums >>> 19)
    ldrd        r6, r7, [sp, #40]               //   12  integer block, round 2n+1: load (x[14], x[15]) from parked
    strd        r10, r11, [sp, #56]             //   13  integer block, round 2n+1: store (x[4], x[5]) to parked
    add         r10, r9, r5                     //   13  integer block, round 2n+1: sums = x[12] + x[8]
    eor         r2, r2, r10, ror #14            //   13  integer block, round 2n+1: x[0] = scalar ^ (sums >>> 14)
    strd        r2, r3, [sp, #48]               //   15  integer block, round 2n+1: store (x[0], x[1]) to parked
    ldrd        r10, r11, [sp, #32]             //   16  integer block, round 2n+1: load (x[10], x[11]) from parked
    add         r3, r7, r11                     //   16  integer block, round 2n+1: sums = x[15] + x[11]
    add         r2, r10, lr                     //   16  integer block, round 2n+1: sums = x[10] + scalar
    eor         r2, r6, r2, ror #25             //   17  integer block, round 2n+1: x[14] ^= sums >>> 25
    eor         r8, r8, r3, ror #25             //   17  integer block, round 2n+1: x[3] = scalar ^ (sums >>> 25)
    add         r6, r2, r10                     //   18  integer block, round 2n+1: sums = x[14] + x[10]
    eor         r0, r0, r6, ror #23             //   18  integer block, round 2n+1: x[2] = scalar ^ (sums >>> 23)
    add         r3, r0, r2                      //   19  integer block, round 2n+1: sums = x[2] + x[14]
    add         r6, r8, r7                      //   19  integer block, round 2n+1: sums = x[3] + x[15]
    eor         lr, lr, r3, ror #19             //   20  integer block, round 2n+1: x[6] = scalar ^ (sums >>> 19)
    add         r3, lr, r0                      //   20  integer block, round 2n+1: sums = x[6] + x[2]
    eor         r6, r1, r6, ror #23             //   21  integer block, round 2n+1: x[7] = scalar ^ (sums >>> 23)
    eor         r10, r10, r3, ror #14           //   21  integer block, round 2n+1: x[10] ^= sums >>> 14
    add         r1, r6, r8                      //   22  integer block, round 2n+1: sums = x[7] + x[3]
    eor         r11, r11, r1, ror #19           //   23  integer block, round 2n+1: x[11] ^= sums >>> 19
    add         r1, r11, r6                     //   23  integer block, round 2n+1: sums = x[11] + x[7]
    eor         r1, r7, r1, ror #14             //   24  integer block, round 2n+1: x[15] ^= sums >>> 14
    add         r7, r1, r2                      //   24  integer block, round 2n+2: sums = x[15] + x[14]
    eor         r9, r9, r7, ror #25             //   25  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         r3, r9, r1                      //   25  integer block, round 2n+2: sums = x[12] + x[15]
    add         r7, r10, r12                    //   26  integer block, round 2n+2: sums = x[10] + x[9]
    eor         r11, r11, r7, ror #25           //   26  integer block, round 2n+2: x[11] ^= sums >>> 25
    eor         r3, r4, r3, ror #23             //   27  integer block, round 2n+2: x[13] ^= sums >>> 23
    add         r4, r11, r10                    //   28  integer block, round 2n+2: sums = x[11] + x[10]
    eor         r7, r5, r4, ror #23             //   28  integer block, round 2n+2: x[8] ^= sums >>> 23
    add         r5, r7, r11                     //   29  integer block, round 2n+2: sums = x[8] + x[11]
    eor         r12, r12, r5, ror #19           //   31  integer block, round 2n+2: x[9] ^= sums >>> 19
    add         r4, r12, r7                     //   31  integer block, round 2n+2: sums = x[9] + x[8]
    eor         r10, r10, r4, ror #14           //   32  integer block, round 2n+2: x[10] ^= sums >>> 14
    strd        r10, r11, [sp, #32]             //   32  integer block, round 2n+2: store (x[10], x[11]) to parked
    ldrd        r10, r11, [sp, #56]             //   33  integer block, round 2n+2: load (x[4], x[5]) from parked
    add         r4, r3, r9                      //   33  integer block, round 2n+2: sums = x[13] + x[12]
    eor         r4, r2, r4, ror #19             //   34  integer block, round 2n+2: x[14] ^= sums >>> 19
    add         r5, r4, r3                      //   36  integer block, round 2n+2: sums = x[14] + x[13]
    add         r2, r11, r10                    //   37  integer block, round 2n+2: sums = x[5] + x[4]
    eor         lr, lr, r2, ror #25             //   39  integer block, round 2n+2: x[6] ^= sums >>> 25
    eor         r5, r1, r5, ror #14             //   39  integer block, round 2n+2: x[15] ^= sums >>> 14
    strd        r4, r5, [sp, #40]               //   40  integer block, round 2n+2: store (x[14], x[15]) to parked
    ldrd        r4, r5, [sp, #48]               //   40  integer block, round 2n+2: load (x[0], x[1]) from parked
    add         r1, lr, r11                     //   41  integer block, round 2n+2: sums = x[6] + x[5]
    add         r2, r4, r8                      //   41  integer block, round 2n+2: sums = x[0] + x[3]
    eor         r1, r6, r1, ror #23             //   41  integer block, round 2n+2: x[7] ^= sums >>> 23
    eor         r6, r5, r2, ror #25             //   42  integer block, round 2n+2: x[1] ^= sums >>> 25
    add         r2, r1, lr                      //   43  integer block, round 2n+2: sums = x[7] + x[6]
    eor         r10, r10, r2, ror #19           //   44  integer block, round 2n+2: x[4] ^= sums >>> 19
    add         r5, r6, r4                      //   44  integer block, round 2n+2: sums = x[1] + x[0]
    add         r2, r10, r1                     //   45  integer block, round 2n+2: sums = x[4] + x[7]
    eor         r0, r0, r5, ror #23             //   45  integer block, round 2n+2: x[2] ^= sums >>> 23
    add         r5, r0, r6                      //   46  integer block, round 2n+2: sums = x[2] + x[1]
    eor         r8, r8, r5, ror #19             //   46  integer block, round 2n+2: x[3] ^= sums >>> 19
    add         r5, r8, r0                      //   47  integer block, round 2n+2: sums = x[3] + x[2]
    eor         r11, r11, r2, ror #14           //   47  integer block, round 2n+2: x[5] ^= sums >>> 14
    eor         r2, r4, r5, ror #14             //   48  integer block, round 2n+2: x[0] ^= sums >>> 14
    bne         .Lsalsa20_two_blocks_last_rounds
.Lsalsa20_two_blocks_not_last_rounds:
.Lsalsa20_two_blocks_last_output:               // 23 cycles
    vmov        d2, r7, r3                      //    1  halves = (x[8], x[13])
    vmov.i64    q15, #0xffffffff00000000        //    1  odd = 0xffffffff00000000
    vmov        d3, r0, r1                      //    2  halves = (x[2], x[7])
    vmov.i64    q9, #0xffffffff00000000         //    2  odd = 0xffffffff00000000
    vmov        d22, r9, r6                     //    3  halves = (x[12], x[1])
    ldr         r1, [sp, #68]                   //    3  reload m
    vadd.i32    q12, q1, q12                    //    3  t = halves + (_halves[4], _halves[5])
    vbsl        q15, q8, q2                     //    4  first = first ? first_sums : first_sums'
    ldr         r0, [sp, #36]                   //    5  load x[11] from parked
    vbit        q8, q0, q9                      //    5  fourth = odd ? first_sums' : first_sums
    ldr         r3, [sp, #32]                   //    6  load x[10] from parked
    vmov        d2, r2, r11                     //    6  halves = (x[0], x[5])
    vbit        q0, q13, q9                     //    6  third = odd ? first_sums' : first_sums
    vbit        q13, q2, q9                     //    7  second = odd ? first_sums' : first_sums
    ldr         r2, [sp, #44]                   //    8  load x[15] from parked
    vmov        d23, lr, r0                     //    8  halves = (x[6], x[11])
    vmov        d4, r10, r12                    //    8  halves = (x[4], x[9])
    ldr         r0, [sp, #40]                   //    9  load x[14] from parked
    vswp        d27, d17                        //    9  (end1, end3), (end1, end3) = vswp(second, fourth)
    vmov        d5, r0, r8                      //    9  halves = (x[14], x[3])
    vmov        d3, r3, r2                      //   10  halves = (x[10], x[15])
    vadd.i32    q11, q11, q10                   //   10  t = halves + (_halves[6], _halves[7])
    vld1.8      {d18-d21}, [r1]!                //   11  load results from m
    vadd.i32    q1, q1, q14                     //   11  t = halves + (_halves[0], _halves[1])
    veor        q10, q10, q13                   //   12  results ^= (second, (end1, end3))
    vld1.8      {d26-d29}, [r1]!                //   13  load results from m
    vswp        d31, d1                         //   13  (end0, end2), (end0, end2) = vswp(first, third)
    veor        q9, q9, q15                     //   14  results ^= (first, (end0, end2))
    ldr         r0, [sp, #76]                   //   14  reload c
    ldr         r2, [sp, #72]                   //   15  reload length
    vmov.i64    q15, #0xffffffff00000000        //   15  odd = 0xffffffff00000000
    vst1.8      {d18-d21}, [r0]!                //   16  store results to c
    vmov.i64    q10, #0xffffffff00000000        //   16  odd = 0xffffffff00000000
    vbsl        q10, q11, q1                    //   17  first = first ? t : t'
    vadd.i32    q9, q2, q3                      //   18  t = halves + (_halves[2], _halves[3])
    vbit        q11, q12, q15                   //   18  fourth = odd ? t' : t
    vbit        q12, q9, q15                    //   19  third = odd ? t' : t
    vswp        d21, d25                        //   20  (end0, end2), (end0, end2) = vswp(first, third)
    veor        q13, q13, q0                    //   20  results ^= (third, (end0, end2))
    veor        q14, q14, q8                    //   21  results ^= (fourth, (end1, end3))
    vst1.8      {d26-d29}, [r0]!                //   21  store results to c
    vbit        q9, q1, q15                     //   22  second = odd ? t' : t
    vswp        d19, d23                        //   23  (end1, end3), (end1, end3) = vswp(second, fourth)
    tst         r2, #63                         //   23  test length & 63
    bne         .Lsalsa20_two_blocks_short_block
.Lsalsa20_two_blocks_not_short_block:           // 5 cycles
    vld1.8      {d26-d29}, [r1]!                //    1  load results from m
    veor        q8, q13, q10                    //    1  results ^= (first, (end0, end2))
    vld1.8      {d0-d3}, [r1]!                  //    2  load results from m
    veor        q9, q14, q9                     //    3  results ^= (second, (end1, end3))
    vst1.8      {d16-d19}, [r0]!                //    3  store results to c
    veor        q8, q0, q12                     //    4  results ^= (third, (end0, end2))
    veor        q9, q1, q11                     //    5  results ^= (fourth, (end1, end3))
    vst1.8      {d16-d19}, [r0]!                //    5  store results to c
    b           .Lsalsa20_two_blocks_return
.Lsalsa20_two_blocks_short_block:
    tst         r2, #32                         //    1  test length & 32
    beq         .Lsalsa20_two_blocks_under_32
.Lsalsa20_two_blocks_not_under_32:              // 4 cycles
    vld1.8      {d26-d29}, [r1]!                //    1  load results from m
    veor        q8, q13, q10                    //    1  results ^= (first, (end0, end2))
    veor        q9, q14, q9                     //    2  results ^= (second, (end1, end3))
    vst1.8      {d16-d19}, [r0]!                //    3  store results to c
    vmov        q10, q12                        //    3  copy (third, (end0, end2))
    vmov        q9, q11                         //    4  copy (fourth, (end1, end3))
.Lsalsa20_two_blocks_under_32:
    tst         r2, #16                         //    1  test length & 16
    beq         .Lsalsa20_two_blocks_under_16
.Lsalsa20_two_blocks_not_under_16:              // 3 cycles
    vld1.8      {d16-d17}, [r1]!                //    1  load text from m
    veor        q8, q8, q10                     //    1  text ^= (first, (end0, end2))
    vmov        q10, q9                         //    2  copy (second, (end1, end3))
    vst1.8      {d16-d17}, [r0]!                //    3  store text to c
.Lsalsa20_two_blocks_under_16:
    tst         r2, #8                          //    1  test length & 8
    beq         .Lsalsa20_two_blocks_under_8
.Lsalsa20_two_blocks_not_under_8:               // 2 cycles
    vld1.8      {d16}, [r1]!                    //    1  load text from m
    veor        d16, d16, d20                   //    1  text ^= first
    vext.8      q10, q10, q10, #8               //    2  key = vext((first, (end0, end2)), (first, (end0, end2)), 8)
    vst1.8      {d16}, [r0]!                    //    2  store text to c
.Lsalsa20_two_blocks_under_8:
    tst         r2, #4                          //    1  test length & 4
    beq         .Lsalsa20_two_blocks_under_4
.Lsalsa20_two_blocks_not_under_4:               // 2 cycles
    vld1.32     {d16[]}, [r1]!                  //    1  load text from m
    veor        d16, d16, d20                   //    1  text ^= first
    vext.8      q10, q10, q10, #4               //    2  key = vext((first, (end0, end2)), (first, (end0, end2)), 4)
    vst1.32     {d16[0]}, [r0]!                 //    2  store text.0 to c
.Lsalsa20_two_blocks_under_4:
    tst         r2, #2                          //    1  test length & 2
    beq         .Lsalsa20_two_blocks_under_2
.Lsalsa20_two_blocks_not_under_2:               // 2 cycles
    vld1.16     {d16[]}, [r1]!                  //    1  load text from m
    veor        d16, d16, d20                   //    1  text ^= first
    vext.8      q10, q10, q10, #2               //    2  key = vext((first, (end0, end2)), (first, (end0, end2)), 2)
    vst1.16     {d16[0]}, [r0]!                 //    2  store text.0 to c
.Lsalsa20_two_blocks_under_2:
    tst         r2, #1                          //    1  test length & 1
    beq         .Lsalsa20_two_blocks_under_1
.Lsalsa20_two_blocks_not_under_1:               // 2 cycles
    vld1.8      {d16[]}, [r1]!                  //    1  load text from m
    veor        d16, d16, d20                   //    1  text ^= first
    vst1.8      {d16[0]}, [r0]!                 //    2  store text.0 to c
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
    str         r1, [sp, #48]
    str         r1, [sp, #52]
    str         r1, [sp, #56]
    str         r1, [sp, #60]
    str         r1, [sp, #64]
    str         r1, [sp, #68]
    str         r1, [sp, #72]
    str         r1, [sp, #76]
    add         sp, sp, #84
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
// Schedule:  Cortex-A15. Comments give modelled, not measured, issue cycles from the last label.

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
.Lsalsa20_small_batches_entry:                  // 15 cycles
    ldr         lr, [r12]                       //    1  load nonce from nonce
    str         r2, [sp, #128]                  //    1  spill length
    movw        r2, #0x2d32                     //    1  stored = 0x2d32
    ldr         r4, [r3, #24]                   //    2  load x[13] from key
    str         r1, [sp, #132]                  //    2  spill m
    str         r4, [sp, #52]                   //    2  store x[13] to input
    movt        r2, #0x7962                     //    3  x[10] = stored | 0x7962 << 16
    str         r2, [sp, #40]                   //    3  store x[10] to input
    ldr         r1, [r3]                        //    3  load x[1] from key
    ldr         r2, [lr]                        //    4  load x[6] from nonce
    ldr         r4, [r12, #4]                   //    4  load x[8] from low
    movw        r5, #0x6574                     //    4  stored = 0x6574
    movw        r6, #0x7865                     //    5  stored = 0x7865
    str         r1, [sp, #4]                    //    5  store x[1] to input
    ldr         r1, [r3, #16]                   //    5  load x[11] from key
    movw        r7, #0x646e                     //    6  stored = 0x646e
    ldr         lr, [lr, #4]                    //    6  load x[7] from nonce
    str         r4, [sp, #32]                   //    6  store x[8] to input
    str         r0, [sp, #136]                  //    7  spill c
    str         r2, [sp, #24]                   //    7  store x[6] to input
    ldr         r0, [r3, #8]                    //    7  load x[3] from key
    str         r1, [sp, #44]                   //    8  store x[11] to input
    ldr         r1, [r3, #20]                   //    8  load x[12] from key
    str         r1, [sp, #48]                   //    8  store x[12] to input
    ldr         r1, [r3, #28]                   //    9  load x[14] from key
    movt        r7, #0x3320                     //    9  x[5] = stored | 0x3320 << 16
    ldr         r2, [r12, #12]                  //    9  load rewind from rewind
    str         lr, [sp, #28]                   //   10  store x[7] to input
    str         r1, [sp, #56]                   //   10  store x[14] to input
    ldr         r1, [r12, #8]                   //   10  load high from high
    ldr         r12, [r3, #12]                  //   11  load x[4] from key
    movt        r5, #0x6b20                     //   11  x[15] = stored | 0x6b20 << 16
    ldr         r1, [r1]                        //   11  load x[9] from high
    movt        r6, #0x6170                     //   12  x[0] = stored | 0x6170 << 16
    str         r2, [sp, #144]                  //   12  spill rewind
    str         r1, [sp, #36]                   //   12  store x[9] to input
    str         r7, [sp, #20]                   //   13  store x[5] to input
    str         r0, [sp, #12]                   //   13  store x[3] to input
    str         r5, [sp, #60]                   //   13  store x[15] to input
    str         r6, [sp]                        //   14  store x[0] to input
    ldr         r0, [r3, #4]                    //   14  load x[2] from key
    str         r0, [sp, #8]                    //   14  store x[2] to input
    str         r12, [sp, #16]                  //   15  store x[4] to input
.Lsalsa20_small_batches_batch:                  // 15 cycles
    ldr         r3, [sp, #28]                   //    1  load x[7] from input
    add         r1, sp, #32                     //    1  address of input
    add         lr, sp, #0                      //    1  address of input
    vld1.8      {d28-d31}, [r1:128]             //    2  load (input[2], input[3]) from input
    vld1.8      {d0-d3}, [lr:128]               //    2  load (input[0], input[1]) from input
    ldr         r6, [sp, #56]                   //    2  load x[14] from input
    mov         r1, #10                         //    3  turns = 10
    str         r1, [sp, #140]                  //    3  spill turns
    ldr         r8, [sp, #24]                   //    3  load x[6] from input
    vdup.32     d16, d28[1]                     //    4  x[9,3] = input[2].1 in every lane
    vdup.32     d18, d30[1]                     //    4  x[13,7] = input[3].1 in every lane
    ldr         r12, [sp, #32]                  //    4  load x[8] from input
    vdup.32     d4, d28[0]                      //    5  x = input[2].0 in every lane
    ldr         r10, [sp]                       //    5  load x[0] from input
    ldr         r0, [sp, #40]                   //    5  load x[10] from input
    vdup.32     d20, d2[0]                      //    6  x[4,14] = input[1].0 in every lane
    vdup.32     d21, d31[0]                     //    6  x[4,14] = input[3].0 in every lane
    ldr         r4, [sp, #48]                   //    6  load x[12] from input
    vdup.32     d23, d29[0]                     //    7  x[0,10] = input[2].0 in every lane
    ldr         r1, [sp, #44]                   //    7  load x[11] from input
    vdup.32     d22, d0[0]                      //    7  x[0,10] = input[0].0 in every lane
    vmov.i64    d5, #0xffffffff00000000         //    8  minus_one = 0xffffffff00000000
    vdup.32     d25, d31[1]                     //    8  x[5,15] = input[3].1 in every lane
    vdup.32     d19, d3[1]                      //    8  x[13,7] = input[1].1 in every lane
    ldr         r11, [sp, #4]                   //    9  load x[1] from input
    ldr         r9, [sp, #12]                   //   10  load x[3] from input
    ldr         r2, [sp, #36]                   //   10  load x[9] from input
    ldr         r7, [sp, #60]                   //   10  load x[15] from input
    vdup.32     d27, d3[0]                      //   11  x[12,6] = input[1].0 in every lane
    strd        r0, r1, [sp, #64]               //   11  store (x[10], x[11]) to parked
    vdup.32     d26, d30[0]                     //   11  x[12,6] = input[3].0 in every lane
    add         r12, r12, #2                    //   12  scalar = x[8] + 2
    ldr         r5, [sp, #52]                   //   12  load x[13] from input
    strd        r6, r7, [sp, #72]               //   12  store (x[14], x[15]) to parked
    vdup.32     d28, d0[1]                      //   13  x[1,11] = input[0].1 in every lane
    vdup.32     d17, d1[1]                      //   13  x[9,3] = input[0].1 in every lane
    vdup.32     d24, d2[1]                      //   13  x[5,15] = input[1].1 in every lane
    vdup.32     d29, d29[1]                     //   14  x[1,11] = input[2].1 in every lane
    ldr         lr, [sp, #8]                    //   14  load x[2] from input
    ldr         r1, [sp, #20]                   //   14  load x[5] from input
    vsub.i32    d30, d4, d5                     //   15  x[8,2] = x - minus_one
    ldr         r6, [sp, #16]                   //   15  load x[4] from input
    vdup.32     d31, d1[0]                      //   15  x[8,2] = input[0].0 in every lane
.Lsalsa20_small_batches_rounds:                 // 104 cycles an iteration
    add         r7, r10, r4                     //    1  integer block, round 2n+1: sums = x[0] + x[12]
    vadd.i32    q0, q11, q13                    //    4  blocks 0 to 1, round 2n+1: total = x[0,10] + x[12,6]
    add         r0, r1, r11                     //    4  integer block, round 2n+1: sums = x[5] + x[1]
    eor         r2, r2, r0, ror #25             //    5  integer block, round 2n+1: x[9] ^= sums >>> 25
    eor         r0, r6, r7, ror #25             //    7  integer block, round 2n+1: x[4] ^= sums >>> 25
    vshl.i32    q1, q0, #7                      //    7  blocks 0 to 1, round 2n+1: rotated = total << 7
    add         r7, r0, r10                     //   11  integer block, round 2n+1: sums = x[4] + x[0]
    eor         r12, r12, r7, ror #23           //   11  integer block, round 2n+1: x[8] = scalar ^ (sums >>> 23)
    add         r7, r2, r1                      //   12  integer block, round 2n+1: sums = x[9] + x[5]
    add         r6, r12, r0                     //   12  integer block, round 2n+1: sums = x[8] + x[4]
    eor         r4, r4, r6, ror #19             //   14  integer block, round 2n+1: x[12] ^= sums >>> 19
    vsri.32     q1, q0, #25                     //   14  blocks 0 to 1, round 2n+1: rotated = vsri(rotated, total, 25)
    eor         r5, r5, r7, ror #23             //   17  integer block, round 2n+1: x[13] ^= sums >>> 23
    add         r7, r4, r12                     //   17  integer block, round 2n+1: sums = x[12] + x[8]
    eor         r10, r10, r7, ror #14           //   20  integer block, round 2n+1: x[0] ^= sums >>> 14
    add         r7, r5, r2                      //   20  integer block, round 2n+1: sums = x[13] + x[9]
    eor         r11, r11, r7, ror #19           //   21  integer block, round 2n+1: x[1] ^= sums >>> 19
    add         r7, r11, r5                     //   21  integer block, round 2n+1: sums = x[1] + x[13]
    eor         r1, r1, r7, ror #14             //   22  integer block, round 2n+1: x[5] ^= sums >>> 14
    vadd.i32    q0, q12, q14                    //   22  blocks 0 to 1, round 2n+1: total = x[5,15] + x[1,11]
    ldrd        r6, r7, [sp, #64]               //   23  integer block, round 2n+1: load (x[10], x[11]) from parked
    strd        r10, r11, [sp, #80]             //   23  integer block, round 2n+1: store (x[0], x[1]) to parked
    ldrd        r10, r11, [sp, #72]             //   24  integer block, round 2n+1: load (x[14], x[15]) from parked
    veor        q10, q10, q1                    //   24  blocks 0 to 1, round 2n+1: x[4,14] ^= rotated
    vshl.i32    q1, q0, #7                      //   25  blocks 0 to 1, round 2n+1: rotated = total << 7
    strd        r0, r1, [sp, #88]               //   25  integer block, round 2n+1: store (x[4], x[5]) to parked
    add         r1, r6, r8                      //   26  integer block, round 2n+1: sums = x[10] + x[6]
    eor         r10, r10, r1, ror #25           //   26  integer block, round 2n+1: x[14] ^= sums >>> 25
    add         r0, r10, r6                     //   27  integer block, round 2n+1: sums = x[14] + x[10]
    vsri.32     q1, q0, #25                     //   27  blocks 0 to 1, round 2n+1: rotated = vsri(rotated, total, 25)
    veor        q8, q8, q1                      //   28  blocks 0 to 1, round 2n+1: x[9,3] ^= rotated
    vadd.i32    q0, q8, q12                     //   28  blocks 0 to 1, round 2n+1: total = x[9,3] + x[5,15]
    vadd.i32    q1, q10, q11                    //   29  blocks 0 to 1, round 2n+1: total = x[4,14] + x[0,10]
    add         r1, r11, r7                     //   30  integer block, round 2n+1: sums = x[15] + x[11]
    eor         lr, lr, r0, ror #23             //   30  integer block, round 2n+1: x[2] ^= sums >>> 23
    add         r0, lr, r10                     //   31  integer block, round 2n+1: sums = x[2] + x[14]
    eor         r0, r8, r0, ror #19             //   31  integer block, round 2n+1: x[6] ^= sums >>> 19
    add         r8, r0, lr                      //   32  integer block, round 2n+1: sums = x[6] + x[2]
    vshl.i32    q2, q1, #9                      //   32  blocks 0 to 1, round 2n+1: rotated = total << 9
    vsri.32     q2, q1, #23                     //   33  blocks 0 to 1, round 2n+1: rotated = vsri(rotated, total, 23)
    eor         r9, r9, r1, ror #25             //   33  integer block, round 2n+1: x[3] ^= sums >>> 25
    eor         r1, r6, r8, ror #14             //   34  integer block, round 2n+1: x[10] ^= sums >>> 14
    add         r6, r1, r2                      //   35  integer block, round 2n+2: sums = x[10] + x[9]
    add         r8, r9, r11                     //   35  integer block, round 2n+1: sums = x[3] + x[15]
    vshl.i32    q1, q0, #9                      //   35  blocks 0 to 1, round 2n+1: rotated = total << 9
    veor        q15, q15, q2                    //   36  blocks 0 to 1, round 2n+1: x[8,2] ^= rotated
    eor         r3, r3, r8, ror #23             //   37  integer block, round 2n+1: x[7] ^= sums >>> 23
    vsri.32     q1, q0, #23                     //   37  blocks 0 to 1, round 2n+1: rotated = vsri(rotated, total, 23)
    vadd.i32    q0, q15, q10                    //   38  blocks 0 to 1, round 2n+1: total = x[8,2] + x[4,14]
    add         r8, r3, r9                      //   39  integer block, round 2n+1: sums = x[7] + x[3]
    eor         r7, r7, r8, ror #19             //   39  integer block, round 2n+1: x[11] ^= sums >>> 19
    add         r8, r7, r3                      //   40  integer block, round 2n+1: sums = x[11] + x[7]
    eor         r7, r7, r6, ror #25             //   40  integer block, round 2n+2: x[11] ^= sums >>> 25
    add         r6, r7, r1                      //   41  integer block, round 2n+2: sums = x[11] + x[10]
    veor        q9, q9, q1                      //   41  blocks 0 to 1, round 2n+1: x[13,7] ^= rotated
    eor         r12, r12, r6, ror #23           //   42  integer block, round 2n+2: x[8] ^= sums >>> 23
    vshl.i32    q1, q0, #13                     //   42  blocks 0 to 1, round 2n+1: rotated = total << 13
    vsri.32     q1, q0, #19                     //   43  blocks 0 to 1, round 2n+1: rotated = vsri(rotated, total, 19)
    vadd.i32    q0, q9, q8                      //   44  blocks 0 to 1, round 2n+1: total = x[13,7] + x[9,3]
    vshl.i32    q2, q0, #13                     //   44  blocks 0 to 1, round 2n+1: rotated = total << 13
    veor        q13, q13, q1                    //   45  blocks 0 to 1, round 2n+1: x[12,6] ^= rotated
    eor         r11, r11, r8, ror #14           //   46  integer block, round 2n+1: x[15] ^= sums >>> 14
    vadd.i32    q1, q13, q15                    //   46  blocks 0 to 1, round 2n+1: total = x[12,6] + x[8,2]
    add         r8, r11, r10                    //   47  integer block, round 2n+2: sums = x[15] + x[14]
    add         r6, r12, r7                     //   47  integer block, round 2n+2: sums = x[8] + x[11]
    eor         r4, r4, r8, ror #25             //   48  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         r8, r4, r11                     //   48  integer block, round 2n+2: sums = x[12] + x[15]
    eor         r5, r5, r8, ror #23             //   49  integer block, round 2n+2: x[13] ^= sums >>> 23
    vsri.32     q2, q0, #19                     //   49  blocks 0 to 1, round 2n+1: rotated = vsri(rotated, total, 19)
    eor         r2, r2, r6, ror #19             //   50  integer block, round 2n+2: x[9] ^= sums >>> 19
    ldr         r8, [sp, #140]                  //   51  reload turns
    veor        q14, q14, q2                    //   51  blocks 0 to 1, round 2n+1: x[1,11] ^= rotated
    add         r6, r5, r4                      //   52  integer block, round 2n+2: sums = x[13] + x[12]
    eor         r10, r10, r6, ror #19           //   52  integer block, round 2n+2: x[14] ^= sums >>> 19
    add         r6, r10, r5                     //   53  integer block, round 2n+2: sums = x[14] + x[13]
    eor         r11, r11, r6, ror #14           //   53  integer block, round 2n+2: x[15] ^= sums >>> 14
    add         r6, r2, r12                     //   54  integer block, round 2n+2: sums = x[9] + x[8]
    vshl.i32    q0, q1, #18                     //   54  blocks 0 to 1, round 2n+1: rotated = total << 18
    vswp        d16, d17                        //   56  blocks 0 to 1, round 2n+1: x[3,9], x[3,9] = vswp(x[9,3], x[9,3]')
    eor         r6, r1, r6, ror #14             //   56  integer block, round 2n+2: x[10] ^= sums >>> 14
    strd        r10, r11, [sp, #72]             //   57  integer block, round 2n+2: store (x[14], x[15]) to parked
    subs        r8, r8, #1                      //   57  integer block, round 2n+2: left = turns - 1
    strd        r6, r7, [sp, #64]               //   57  integer block, round 2n+2: store (x[10], x[11]) to parked
    vadd.i32    q2, q14, q9                     //   58  blocks 0 to 1, round 2n+1: total = x[1,11] + x[13,7]
    vsri.32     q0, q1, #14                     //   58  blocks 0 to 1, round 2n+1: rotated = vsri(rotated, total, 14)
    vswp        d30, d31                        //   59  blocks 0 to 1, round 2n+1: x[2,8], x[2,8] = vswp(x[8,2], x[8,2]')
    ldrd        r10, r11, [sp, #80]             //   59  integer block, round 2n+2: load (x[0], x[1]) from parked
    vswp        d26, d27                        //   60  blocks 0 to 1, round 2n+1: x[6,12], x[6,12] = vswp(x[12,6], x[12,6]')
    add         r6, r10, r9                     //   60  integer block, round 2n+2: sums = x[0] + x[3]
    eor         r11, r11, r6, ror #25           //   60  integer block, round 2n+2: x[1] ^= sums >>> 25
    add         r1, r11, r10                    //   61  integer block, round 2n+2: sums = x[1] + x[0]
    veor        q11, q11, q0                    //   61  blocks 0 to 1, round 2n+1: x[0,10] ^= rotated
    vadd.i32    q0, q11, q8                     //   62  blocks 0 to 1, round 2n+2: total = x[0,10] + x[3,9]
    ldrd        r6, r7, [sp, #88]               //   63  integer block, round 2n+2: load (x[4], x[5]) from parked
    vshl.i32    q1, q2, #18                     //   63  blocks 0 to 1, round 2n+1: rotated = total << 18
    str         r8, [sp, #140]                  //   64  spill left
    add         r8, r7, r6                      //   64  integer block, round 2n+2: sums = x[5] + x[4]
    vsri.32     q1, q2, #14                     //   64  blocks 0 to 1, round 2n+1: rotated = vsri(rotated, total, 14)
    veor        q12, q12, q1                    //   65  blocks 0 to 1, round 2n+1: x[5,15] ^= rotated
    vshl.i32    q1, q0, #7                      //   66  blocks 0 to 1, round 2n+2: rotated = total << 7
    vsri.32     q1, q0, #25                     //   66  blocks 0 to 1, round 2n+2: rotated = vsri(rotated, total, 25)
    veor        q14, q14, q1                    //   67  blocks 0 to 1, round 2n+2: x[1,11] ^= rotated
    vadd.i32    q0, q12, q10                    //   68  blocks 0 to 1, round 2n+2: total = x[5,15] + x[4,14]
    vshl.i32    q1, q0, #7                      //   68  blocks 0 to 1, round 2n+2: rotated = total << 7
    eor         lr, lr, r1, ror #23             //   69  integer block, round 2n+2: x[2] ^= sums >>> 23
    eor         r8, r0, r8, ror #25             //   70  integer block, round 2n+2: x[6] ^= sums >>> 25
    add         r1, lr, r11                     //   70  integer block, round 2n+2: sums = x[2] + x[1]
    eor         r9, r9, r1, ror #19             //   71  integer block, round 2n+2: x[3] ^= sums >>> 19
    vadd.i32    q2, q14, q11                    //   71  blocks 0 to 1, round 2n+2: total = x[1,11] + x[0,10]
    add         r0, r9, lr                      //   72  integer block, round 2n+2: sums = x[3] + x[2]
    vshl.i32    q3, q2, #9                      //   72  blocks 0 to 1, round 2n+2: rotated = total << 9
    vsri.32     q3, q2, #23                     //   73  blocks 0 to 1, round 2n+2: rotated = vsri(rotated, total, 23)
    veor        q15, q15, q3                    //   74  blocks 0 to 1, round 2n+2: x[2,8] ^= rotated
    vsri.32     q1, q0, #25                     //   74  blocks 0 to 1, round 2n+2: rotated = vsri(rotated, total, 25)
    add         r1, r8, r7                      //   75  integer block, round 2n+2: sums = x[6] + x[5]
    eor         r3, r3, r1, ror #23             //   75  integer block, round 2n+2: x[7] ^= sums >>> 23
    add         r1, r3, r8                      //   76  integer block, round 2n+2: sums = x[7] + x[6]
    eor         r6, r6, r1, ror #19             //   78  integer block, round 2n+2: x[4] ^= sums >>> 19
    add         r1, r6, r3                      //   78  integer block, round 2n+2: sums = x[4] + x[7]
    eor         r1, r7, r1, ror #14             //   79  integer block, round 2n+2: x[5] ^= sums >>> 14
    eor         r10, r10, r0, ror #14           //   79  integer block, round 2n+2: x[0] ^= sums >>> 14
    vswp        d18, d19                        //   80  blocks 0 to 1, round 2n+1: x[7,13], x[7,13] = vswp(x[13,7], x[13,7]')
    veor        q13, q13, q1                    //   80  blocks 0 to 1, round 2n+2: x[6,12] ^= rotated
    vadd.i32    q0, q15, q14                    //   81  blocks 0 to 1, round 2n+2: total = x[2,8] + x[1,11]
    vadd.i32    q1, q13, q12                    //   82  blocks 0 to 1, round 2n+2: total = x[6,12] + x[5,15]
    vshl.i32    q2, q0, #13                     //   82  blocks 0 to 1, round 2n+2: rotated = total << 13
    vshl.i32    q3, q1, #9                      //   85  blocks 0 to 1, round 2n+2: rotated = total << 9
    vsri.32     q3, q1, #23                     //   88  blocks 0 to 1, round 2n+2: rotated = vsri(rotated, total, 23)
    veor        q9, q9, q3                      //   91  blocks 0 to 1, round 2n+2: x[7,13] ^= rotated
    vsri.32     q2, q0, #19                     //   91  blocks 0 to 1, round 2n+2: rotated = vsri(rotated, total, 19)
    veor        q8, q8, q2                      //   92  blocks 0 to 1, round 2n+2: x[3,9] ^= rotated
    vadd.i32    q0, q9, q13                     //   93  blocks 0 to 1, round 2n+2: total = x[7,13] + x[6,12]
    vshl.i32    q1, q0, #13                     //   93  blocks 0 to 1, round 2n+2: rotated = total << 13
    vadd.i32    q2, q8, q15                     //   94  blocks 0 to 1, round 2n+2: total = x[3,9] + x[2,8]
    vswp        d30, d31                        //   95  blocks 0 to 1, round 2n+2: x[8,2], x[8,2] = vswp(x[2,8], x[2,8]')
    vsri.32     q1, q0, #19                     //   95  blocks 0 to 1, round 2n+2: rotated = vsri(rotated, total, 19)
    veor        q10, q10, q1                    //   96  blocks 0 to 1, round 2n+2: x[4,14] ^= rotated
    vshl.i32    q0, q2, #18                     //   96  blocks 0 to 1, round 2n+2: rotated = total << 18
    vadd.i32    q1, q10, q9                     //   97  blocks 0 to 1, round 2n+2: total = x[4,14] + x[7,13]
    vswp        d26, d27                        //   98  blocks 0 to 1, round 2n+2: x[12,6], x[12,6] = vswp(x[6,12], x[6,12]')
    vswp        d18, d19                        //   98  blocks 0 to 1, round 2n+2: x[13,7], x[13,7] = vswp(x[7,13], x[7,13]')
    vsri.32     q0, q2, #14                     //   98  blocks 0 to 1, round 2n+2: rotated = vsri(rotated, total, 14)
    vshl.i32    q2, q1, #18                     //   99  blocks 0 to 1, round 2n+2: rotated = total << 18
    vswp        d16, d17                        //  100  blocks 0 to 1, round 2n+2: x[9,3], x[9,3] = vswp(x[3,9], x[3,9]')
    vsri.32     q2, q1, #14                     //  100  blocks 0 to 1, round 2n+2: rotated = vsri(rotated, total, 14)
    veor        q11, q11, q0                    //  101  blocks 0 to 1, round 2n+2: x[0,10] ^= rotated
    veor        q12, q12, q2                    //  104  blocks 0 to 1, round 2n+2: x[5,15] ^= rotated
    bne         .Lsalsa20_small_batches_rounds
.Lsalsa20_small_batches_not_rounds:
.Lsalsa20_small_batches_output:                 // 31 cycles
    vtrn.32     d23, d29                        //    1  block 0, output: both, both = vtrn(x[0,10], x[1,11])
    add         r0, sp, #0                      //    1  address of input
    ldr         r7, [sp, #132]                  //    1  reload m
    vld1.8      {d0-d3}, [r0:128]               //    2  block 0, output: load (input[0], input[1]) from input
    vtrn.32     d27, d19                        //    2  block 0, output: both, both = vtrn(x[12,6], x[13,7])
    vtrn.32     d31, d17                        //    2  block 0, output: both, both = vtrn(x[8,2], x[9,3])
    add         r0, sp, #32                     //    3  address of input
    vtrn.32     d21, d25                        //    3  block 0, output: both, both = vtrn(x[4,14], x[5,15])
    vtrn.32     d20, d24                        //    3  block 0, output: both, both = vtrn(x[4,14], x[5,15])
    vadd.i32    d5, d31, d1                     //    4  block 0, output: sums = both + input[0]
    vld1.8      {d6-d9}, [r0:128]               //    4  block 0, output: load (input[2], input[3]) from input
    vld1.8      {d10-d13}, [r7]!                //    4  block 0, output: load results from m
    vtrn.32     d26, d18                        //    5  block 0, output: both, both = vtrn(x[12,6], x[13,7])
    vtrn.32     d22, d28                        //    5  block 0, output: both, both = vtrn(x[0,10], x[1,11])
    vadd.i32    d4, d22, d0                     //    6  block 0, output: sums = both + input[0]
    vadd.i32    d22, d26, d8                    //    6  block 0, output: sums = both + input[3]
    vadd.i32    d27, d27, d3                    //    6  block 0, output: sums = both + input[1]
    veor        q5, q5, q2                      //    7  block 0, output: results ^= sums
    vtrn.32     d30, d16                        //    7  block 0, output: both, both = vtrn(x[8,2], x[9,3])
    vmov        d31, r8, r3                     //    8  block 2, output: halves = (x[6], x[7])
    ldr         r0, [sp, #136]                  //    8  reload c
    vadd.i32    d4, d30, d6                     //    8  block 0, output: sums = both + input[2]
    vmov        d30, r6, r1                     //    9  block 2, output: halves = (x[4], x[5])
    vadd.i32    d26, d20, d2                    //    9  block 0, output: sums = both + input[1]
    veor        q6, q6, q13                     //    9  block 0, output: results ^= sums
    ldr         r1, [sp, #64]                   //   10  block 2, output: load x[10] from parked
    vadd.i32    d5, d23, d7                     //   10  block 0, output: sums = both + input[2]
    vst1.8      {d10-d13}, [r0]!                //   11  block 0, output: store results to c
    vld1.8      {d10-d13}, [r7]!                //   11  block 0, output: load results from m
    vadd.i32    d23, d21, d9                    //   12  block 0, output: sums = both + input[3]
    vadd.i32    d24, d24, d2                    //   12  block 1, output: sums = both + input[1]
    veor        q11, q6, q11                    //   13  block 0, output: results ^= sums
    vadd.i32    d26, d28, d0                    //   13  block 1, output: sums = both + input[0]
    veor        q10, q5, q2                     //   14  block 0, output: results ^= sums
    vmov        d4, r10, r11                    //   14  block 2, output: halves = (x[0], x[1])
    vmov.i64    d11, #0                         //   15  block 1, output: _minus_one = 0
    ldr         r3, [sp, #76]                   //   15  block 2, output: load x[15] from parked
    vmov.i64    d10, #0xffffffff                //   15  block 1, output: _minus_one = 0xffffffff
    vmov        d5, lr, r9                      //   16  block 2, output: halves = (x[2], x[3])
    vadd.i32    d12, d18, d8                    //   16  block 1, output: sums = both + input[3]
    ldr         lr, [sp, #72]                   //   16  block 2, output: load x[14] from parked
    vst1.8      {d20-d23}, [r0]!                //   17  block 0, output: store results to c
    vadd.i32    d13, d25, d9                    //   17  block 1, output: sums = both + input[3]
    vld1.8      {d20-d23}, [r7]!                //   18  block 1, output: load results from m
    ldr         r6, [sp, #68]                   //   18  block 2, output: load x[11] from parked
    vadd.i32    d27, d17, d1                    //   19  block 1, output: sums = both + input[0]
    vsub.i32    q7, q3, q5                      //   19  block 1, output: _rows[_counter_row] = input[2] - _minus_one
    vadd.i32    q3, q15, q1                     //   20  block 2, output: t = halves + input[1]
    vadd.i32    d2, d16, d14                    //   20  block 1, output: sums = both + _rows[_counter_row]
    vadd.i32    d25, d19, d3                    //   21  block 1, output: sums = both + input[1]
    vld1.8      {d16-d19}, [r7]!                //   21  block 1, output: load results from m
    vmov        d28, r12, r2                    //   22  block 2, output: halves = (x[8], x[9])
    veor        q11, q11, q12                   //   22  block 1, output: results ^= sums
    vsub.i32    q12, q7, q5                     //   23  block 2, output: _rows[_counter_row] -= _minus_one
    vmov        d30, r4, r5                     //   23  block 2, output: halves = (x[12], x[13])
    veor        q10, q10, q13                   //   24  block 1, output: results ^= sums
    vadd.i32    d3, d29, d15                    //   24  block 1, output: sums = both + _rows[_counter_row]
    vmov        d29, r1, r6                     //   25  block 2, output: halves = (x[10], x[11])
    vmov        d31, lr, r3                     //   25  block 2, output: halves = (x[14], x[15])
    ldr         r1, [sp, #128]                  //   25  reload length
    veor        q9, q9, q6                      //   26  block 1, output: results ^= sums
    vst1.8      {d20-d23}, [r0]!                //   26  block 1, output: store results to c
    veor        q8, q8, q1                      //   27  block 1, output: results ^= sums
    vst1.8      {d16-d19}, [r0]!                //   28  block 1, output: store results to c
    vadd.i32    q8, q14, q12                    //   28  block 2, output: t = halves + _rows[_counter_row]
    subs        r1, r1, #192                    //   29  block 2, output: left = length - 192
    vadd.i32    q9, q15, q4                     //   29  block 2, output: t = halves + input[3]
    vadd.i32    q11, q2, q0                     //   30  block 2, output: t = halves + input[0]
    bls         .Lsalsa20_small_batches_last_block
.Lsalsa20_small_batches_not_last_block:         // 8 cycles
    // Unreached: where no message, or none past its head, has two batches of this kernel.
    vld1.8      {d24-d27}, [r7]!                //    1  block 2, output: load results from m
    vld1.8      {d28-d31}, [r7]!                //    1  block 2, output: load results from m
    veor        q13, q13, q3                    //    2  block 2, output: results ^= t
    veor        q8, q14, q8                     //    3  block 2, output: results ^= t
    veor        q12, q12, q11                   //    3  block 2, output: results ^= t
    veor        q9, q15, q9                     //    4  block 2, output: results ^= t
    vst1.8      {d24-d27}, [r0]!                //    5  block 2, output: store results to c
    vst1.8      {d16-d19}, [r0]!                //    5  block 2, output: store results to c
    str         r0, [sp, #136]                  //    6  spill c
    ldr         r0, [sp, #32]                   //    6  load x[8] from input
    add         r0, r0, #3                      //    7  t = x[8] + 3
    str         r1, [sp, #128]                  //    7  spill left
    ldr         r1, [sp, #144]                  //    7  reload rewind
    sub         r1, r7, r1                      //    8  t = m - rewind
    str         r0, [sp, #32]                   //    8  store t to input
    str         r1, [sp, #132]                  //    8  spill t
    b           .Lsalsa20_small_batches_batch
.Lsalsa20_small_batches_last_block:
    tst         r1, #63                         //    1  test left & 63
    bne         .Lsalsa20_small_batches_short_block
.Lsalsa20_small_batches_not_short_block:        // 5 cycles
    vld1.8      {d24-d27}, [r7]!                //    1  load results from m
    veor        q10, q12, q11                   //    1  results ^= t
    vld1.8      {d28-d31}, [r7]!                //    2  load results from m
    veor        q11, q13, q3                    //    3  results ^= t
    vst1.8      {d20-d23}, [r0]!                //    3  store results to c
    veor        q8, q14, q8                     //    4  results ^= t
    veor        q9, q15, q9                     //    5  results ^= t
    vst1.8      {d16-d19}, [r0]!                //    5  store results to c
    b           .Lsalsa20_small_batches_return
.Lsalsa20_small_batches_short_block:
    // Unreached: where a box or an AEAD wants only whole blocks of this kernel.
    tst         r1, #32                         //    1  test left & 32
    beq         .Lsalsa20_small_batches_under_32
.Lsalsa20_small_batches_not_under_32:           // 4 cycles
    vld1.8      {d24-d27}, [r7]!                //    1  load results from m
    veor        q10, q12, q11                   //    1  results ^= t
    veor        q11, q13, q3                    //    2  results ^= t
    vst1.8      {d20-d23}, [r0]!                //    3  store results to c
    vmov        q11, q8                         //    3  copy t
    vmov        q3, q9                          //    4  copy t
.Lsalsa20_small_batches_under_32:
    tst         r1, #16                         //    1  test left & 16
    beq         .Lsalsa20_small_batches_under_16
.Lsalsa20_small_batches_not_under_16:           // 3 cycles
    vld1.8      {d16-d17}, [r7]!                //    1  load text from m
    veor        q8, q8, q11                     //    1  text ^= t
    vmov        q11, q3                         //    2  copy t
    vst1.8      {d16-d17}, [r0]!                //    3  store text to c
.Lsalsa20_small_batches_under_16:
    tst         r1, #8                          //    1  test left & 8
    beq         .Lsalsa20_small_batches_under_8
.Lsalsa20_small_batches_not_under_8:            // 2 cycles
    vld1.8      {d16}, [r7]!                    //    1  load text from m
    veor        d16, d16, d22                   //    1  text ^= t
    vext.8      q11, q11, q11, #8               //    2  key = vext(t, t, 8)
    vst1.8      {d16}, [r0]!                    //    2  store text to c
.Lsalsa20_small_batches_under_8:
    tst         r1, #4                          //    1  test left & 4
    beq         .Lsalsa20_small_batches_under_4
.Lsalsa20_small_batches_not_under_4:            // 2 cycles
    vld1.32     {d16[]}, [r7]!                  //    1  load text from m
    veor        d16, d16, d22                   //    1  text ^= t
    vext.8      q11, q11, q11, #4               //    2  key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r0]!                 //    2  store text.0 to c
.Lsalsa20_small_batches_under_4:
    tst         r1, #2                          //    1  test left & 2
    beq         .Lsalsa20_small_batches_under_2
.Lsalsa20_small_batches_not_under_2:            // 2 cycles
    vld1.16     {d16[]}, [r7]!                  //    1  load text from m
    veor        d16, d16, d22                   //    1  text ^= t
    vext.8      q11, q11, q11, #2               //    2  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r0]!                 //    2  store text.0 to c
.Lsalsa20_small_batches_under_2:
    tst         r1, #1                          //    1  test left & 1
    beq         .Lsalsa20_small_batches_under_1
.Lsalsa20_small_batches_not_under_1:            // 2 cycles
    vld1.8      {d16[]}, [r7]!                  //    1  load text from m
    veor        d16, d16, d22                   //    1  text ^= t
    vst1.8      {d16[0]}, [r0]!                 //    2  store text.0 to c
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
