// Generated from kernels/arx/variants.py by `./do generate chacha20_heads`. Edit that file, not this one.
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

// void chacha20_head_of_one(uint8_t *out, const uint8_t *key, const uint8_t *nonce)
//
// out = the keystream, but for bytes 32 to 63.
//
//   r0       out    secret contents, written, 16-byte aligned, overlaps no other; 64 bytes
//   r1       key    secret contents, read, any alignment; 32 bytes
//   r2       nonce  secret contents, read, any alignment; 12 bytes
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 64 bytes; cleared before return.
// Schedule:  Cortex-A53. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_head_of_one, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha20_head_of_one)
    .type       CRYPTO_NAMESPACE(chacha20_head_of_one), %function
CRYPTO_NAMESPACE(chacha20_head_of_one):
    EHABI(.fnstart)
    .cfi_startproc
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         sp, sp, #28
    EHABI(.pad #28)
    .cfi_def_cfa sp, 64
.Lchacha20_head_of_one_entry:                   // 19 cycles
    ldr         r3, [r1, #12]                   //    1  load x[7] from key
    movw        r10, #0x646e                    //    1  pair = 0x646e
    ldr         r8, [r1, #8]                    //    2  load x[6] from key
    mov         r4, #0                          //    2  x[12] = 0
    movw        r12, #0x6574                    //    3  pair = 0x6574
    ldr         r7, [r2, #8]                    //    3  load x[15] from nonce
    str         r0, [sp, #20]                   //    4  spill out
    movw        r5, #0x2d32                     //    4  pair = 0x2d32
    movw        r9, #0x7865                     //    5  pair = 0x7865
    ldr         r6, [r1, #24]                   //    5  load x[10] from key
    ror         lr, r4, #8                      //    6  scalar = x[12] >>> 8
    mov         r0, #5                          //    6  turns = 5
    str         r0, [sp, #16]                   //    7  spill turns
    movt        r12, #0x6b20                    //    7  x[3] = pair | 0x6b20 << 16
    vmov        d17, r8, r3                     //    8  _halves[3] = (x[6], x[7])
    ldr         r11, [r1, #4]                   //    8  load x[5] from key
    ror         r0, r7, #8                      //    9  scalar = x[15] >>> 8
    str         r0, [sp, #24]                   //    9  spill scalar
    ldr         r7, [r1, #28]                   //   10  load x[11] from key
    movt        r9, #0x6170                     //   10  x[0] = pair | 0x6170 << 16
    movt        r10, #0x3320                    //   11  x[1] = pair | 0x3320 << 16
    ldr         r0, [r1]                        //   11  load x[4] from key
    ror         r4, r11, #7                     //   12  scalar = x[5] >>> 7
    strd        r6, r7, [sp]                    //   12  store (x[10], x[11]) to parked
    ldr         r6, [r2, #4]                    //   13  load x[14] from nonce
    vmov        d16, r0, r11                    //   13  _halves[2] = (x[4], x[5])
    ldr         r7, [r1, #20]                   //   14  load x[9] from key
    ror         r8, r8, #7                      //   14  scalar = x[6] >>> 7
    movt        r5, #0x7962                     //   15  x[2] = pair | 0x7962 << 16
    ror         r0, r0, #7                      //   15  scalar = x[4] >>> 7
    ror         r11, r6, #8                     //   16  scalar = x[14] >>> 8
    ldr         r2, [r2]                        //   16  load x[13] from nonce
    vmov        d19, r5, r12                    //   17  _halves[1] = (x[2], x[3])
    ldr         r6, [r1, #16]                   //   17  load x[8] from key
    ldr         r1, [sp, #24]                   //   18  reload scalar
    ror         r3, r3, #7                      //   18  scalar = x[7] >>> 7
    vmov        d18, r9, r10                    //   19  _halves[0] = (x[0], x[1])
    ror         r2, r2, #8                      //   19  scalar = x[13] >>> 8
.Lchacha20_head_of_one_rounds:                  // 88 cycles an iteration
    add         r10, r10, r4, ror #25           //    0  integer block, round 4n+1: x[1] += scalar >>> 25
    eor         r2, r10, r2, ror #24            //    1  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    add         r9, r9, r0, ror #25             //    1  integer block, round 4n+1: x[0] += scalar >>> 25
    add         r12, r12, r3, ror #25           //    2  integer block, round 4n+1: x[3] += scalar >>> 25
    add         r7, r7, r2, ror #16             //    3  integer block, round 4n+1: x[9] += x[13] >>> 16
    eor         lr, r9, lr, ror #24             //    3  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    add         r5, r5, r8, ror #25             //    4  integer block, round 4n+1: x[2] += scalar >>> 25
    eor         r4, r7, r4, ror #25             //    4  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    add         r6, r6, lr, ror #16             //    5  integer block, round 4n+1: x[8] += x[12] >>> 16
    add         r10, r10, r4, ror #20           //    6  integer block, round 4n+1: x[1] += x[5] >>> 20
    eor         r0, r6, r0, ror #25             //    6  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    eor         r2, r10, r2, ror #16            //    7  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    eor         r11, r5, r11, ror #24           //    7  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    add         r9, r9, r0, ror #20             //    8  integer block, round 4n+1: x[0] += x[4] >>> 20
    add         r7, r7, r2, ror #24             //    9  integer block, round 4n+1: x[9] += x[13] >>> 24
    eor         lr, r9, lr, ror #16             //    9  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    eor         r1, r12, r1, ror #24            //   10  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    eor         r4, r7, r4, ror #20             //   10  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    add         r6, r6, lr, ror #24             //   11  integer block, round 4n+1: x[8] += x[12] >>> 24
    strd        r6, r7, [sp, #8]                //   11  integer block, round 4n+1: store (x[8], x[9]) to parked
    eor         r0, r6, r0, ror #20             //   12  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    ldrd        r6, r7, [sp]                    //   12  integer block, round 4n+1: load (x[10], x[11]) from parked
    add         r7, r7, r1, ror #16             //   14  integer block, round 4n+1: x[11] += x[15] >>> 16
    add         r6, r6, r11, ror #16            //   14  integer block, round 4n+1: x[10] += x[14] >>> 16
    eor         r8, r6, r8, ror #25             //   15  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    eor         r3, r7, r3, ror #25             //   15  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    add         r12, r12, r3, ror #20           //   17  integer block, round 4n+1: x[3] += x[7] >>> 20
    add         r5, r5, r8, ror #20             //   17  integer block, round 4n+1: x[2] += x[6] >>> 20
    eor         r11, r5, r11, ror #16           //   18  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    eor         r1, r12, r1, ror #16            //   18  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    add         r9, r9, r4, ror #25             //   19  integer block, round 4n+2: x[0] += x[5] >>> 25
    add         r6, r6, r11, ror #24            //   20  integer block, round 4n+1: x[10] += x[14] >>> 24
    add         r7, r7, r1, ror #24             //   20  integer block, round 4n+1: x[11] += x[15] >>> 24
    eor         r1, r9, r1, ror #24             //   21  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r8, r6, r8, ror #20             //   21  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    eor         r3, r7, r3, ror #20             //   22  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    add         r6, r6, r1, ror #16             //   23  integer block, round 4n+2: x[10] += x[15] >>> 16
    add         r10, r10, r8, ror #25           //   23  integer block, round 4n+2: x[1] += x[6] >>> 25
    add         r5, r5, r3, ror #25             //   24  integer block, round 4n+2: x[2] += x[7] >>> 25
    eor         lr, r10, lr, ror #24            //   24  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    eor         r4, r6, r4, ror #25             //   25  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    add         r12, r12, r0, ror #25           //   25  integer block, round 4n+2: x[3] += x[4] >>> 25
    add         r7, r7, lr, ror #16             //   26  integer block, round 4n+2: x[11] += x[12] >>> 16
    eor         r8, r7, r8, ror #25             //   27  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    add         r9, r9, r4, ror #20             //   27  integer block, round 4n+2: x[0] += x[5] >>> 20
    eor         r1, r9, r1, ror #16             //   28  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r2, r5, r2, ror #24             //   28  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    add         r10, r10, r8, ror #20           //   29  integer block, round 4n+2: x[1] += x[6] >>> 20
    eor         r11, r12, r11, ror #24          //   29  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    eor         lr, r10, lr, ror #16            //   30  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    add         r6, r6, r1, ror #24             //   30  integer block, round 4n+2: x[10] += x[15] >>> 24
    eor         r4, r6, r4, ror #20             //   31  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    add         r7, r7, lr, ror #24             //   32  integer block, round 4n+2: x[11] += x[12] >>> 24
    strd        r6, r7, [sp]                    //   32  integer block, round 4n+2: store (x[10], x[11]) to parked
    eor         r8, r7, r8, ror #20             //   33  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    ldrd        r6, r7, [sp, #8]                //   33  integer block, round 4n+2: load (x[8], x[9]) from parked
    add         r7, r7, r11, ror #16            //   35  integer block, round 4n+2: x[9] += x[14] >>> 16
    add         r6, r6, r2, ror #16             //   35  integer block, round 4n+2: x[8] += x[13] >>> 16
    eor         r3, r6, r3, ror #25             //   36  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    eor         r0, r7, r0, ror #25             //   36  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    add         r10, r10, r4, ror #25           //   37  integer block, round 4n+3: x[1] += x[5] >>> 25
    add         r12, r12, r0, ror #20           //   38  integer block, round 4n+2: x[3] += x[4] >>> 20
    add         r5, r5, r3, ror #20             //   38  integer block, round 4n+2: x[2] += x[7] >>> 20
    eor         r11, r12, r11, ror #16          //   39  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    eor         r2, r5, r2, ror #16             //   39  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    add         r5, r5, r8, ror #25             //   40  integer block, round 4n+3: x[2] += x[6] >>> 25
    add         r7, r7, r11, ror #24            //   41  integer block, round 4n+2: x[9] += x[14] >>> 24
    add         r6, r6, r2, ror #24             //   41  integer block, round 4n+2: x[8] += x[13] >>> 24
    eor         r2, r10, r2, ror #24            //   42  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    eor         r0, r7, r0, ror #20             //   42  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    add         r7, r7, r2, ror #16             //   44  integer block, round 4n+3: x[9] += x[13] >>> 16
    add         r9, r9, r0, ror #25             //   44  integer block, round 4n+3: x[0] += x[4] >>> 25
    eor         lr, r9, lr, ror #24             //   45  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    eor         r4, r7, r4, ror #25             //   45  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    eor         r3, r6, r3, ror #20             //   46  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    add         r10, r10, r4, ror #20           //   47  integer block, round 4n+3: x[1] += x[5] >>> 20
    add         r6, r6, lr, ror #16             //   47  integer block, round 4n+3: x[8] += x[12] >>> 16
    eor         r0, r6, r0, ror #25             //   48  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    eor         r2, r10, r2, ror #16            //   48  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    eor         r11, r5, r11, ror #24           //   49  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    add         r9, r9, r0, ror #20             //   50  integer block, round 4n+3: x[0] += x[4] >>> 20
    add         r7, r7, r2, ror #24             //   50  integer block, round 4n+3: x[9] += x[13] >>> 24
    add         r12, r12, r3, ror #25           //   51  integer block, round 4n+3: x[3] += x[7] >>> 25
    eor         lr, r9, lr, ror #16             //   51  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    eor         r4, r7, r4, ror #20             //   52  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    eor         r1, r12, r1, ror #24            //   52  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    add         r6, r6, lr, ror #24             //   53  integer block, round 4n+3: x[8] += x[12] >>> 24
    strd        r6, r7, [sp, #8]                //   53  integer block, round 4n+3: store (x[8], x[9]) to parked
    eor         r0, r6, r0, ror #20             //   54  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    ldrd        r6, r7, [sp]                    //   54  integer block, round 4n+3: load (x[10], x[11]) from parked
    add         r7, r7, r1, ror #16             //   56  integer block, round 4n+3: x[11] += x[15] >>> 16
    add         r6, r6, r11, ror #16            //   56  integer block, round 4n+3: x[10] += x[14] >>> 16
    eor         r3, r7, r3, ror #25             //   57  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    eor         r8, r6, r8, ror #25             //   57  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    add         r9, r9, r4, ror #25             //   58  integer block, round 4n+4: x[0] += x[5] >>> 25
    add         r5, r5, r8, ror #20             //   59  integer block, round 4n+3: x[2] += x[6] >>> 20
    add         r12, r12, r3, ror #20           //   59  integer block, round 4n+3: x[3] += x[7] >>> 20
    eor         r11, r5, r11, ror #16           //   60  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    eor         r1, r12, r1, ror #16            //   60  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    add         r7, r7, r1, ror #24             //   62  integer block, round 4n+3: x[11] += x[15] >>> 24
    add         r6, r6, r11, ror #24            //   62  integer block, round 4n+3: x[10] += x[14] >>> 24
    eor         r8, r6, r8, ror #20             //   63  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    eor         r1, r9, r1, ror #24             //   63  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    add         r10, r10, r8, ror #25           //   65  integer block, round 4n+4: x[1] += x[6] >>> 25
    eor         r3, r7, r3, ror #20             //   65  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    eor         lr, r10, lr, ror #24            //   66  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    add         r6, r6, r1, ror #16             //   66  integer block, round 4n+4: x[10] += x[15] >>> 16
    add         r5, r5, r3, ror #25             //   67  integer block, round 4n+4: x[2] += x[7] >>> 25
    eor         r4, r6, r4, ror #25             //   67  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    add         r7, r7, lr, ror #16             //   68  integer block, round 4n+4: x[11] += x[12] >>> 16
    eor         r8, r7, r8, ror #25             //   69  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    add         r9, r9, r4, ror #20             //   69  integer block, round 4n+4: x[0] += x[5] >>> 20
    add         r12, r12, r0, ror #25           //   70  integer block, round 4n+4: x[3] += x[4] >>> 25
    add         r10, r10, r8, ror #20           //   71  integer block, round 4n+4: x[1] += x[6] >>> 20
    eor         r1, r9, r1, ror #16             //   71  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r2, r5, r2, ror #24             //   72  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    eor         lr, r10, lr, ror #16            //   72  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    add         r6, r6, r1, ror #24             //   73  integer block, round 4n+4: x[10] += x[15] >>> 24
    eor         r11, r12, r11, ror #24          //   73  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    add         r7, r7, lr, ror #24             //   74  integer block, round 4n+4: x[11] += x[12] >>> 24
    strd        r6, r7, [sp]                    //   74  integer block, round 4n+4: store (x[10], x[11]) to parked
    eor         r4, r6, r4, ror #20             //   75  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r6, [sp, #16]                   //   75  reload turns
    subs        r6, r6, #1                      //   77  integer block, round 4n+4: left = turns - 1
    str         r6, [sp, #16]                   //   77  spill left
    eor         r8, r7, r8, ror #20             //   78  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    ldrd        r6, r7, [sp, #8]                //   78  integer block, round 4n+4: load (x[8], x[9]) from parked
    add         r6, r6, r2, ror #16             //   80  integer block, round 4n+4: x[8] += x[13] >>> 16
    add         r7, r7, r11, ror #16            //   80  integer block, round 4n+4: x[9] += x[14] >>> 16
    eor         r0, r7, r0, ror #25             //   81  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    eor         r3, r6, r3, ror #25             //   81  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    add         r5, r5, r3, ror #20             //   83  integer block, round 4n+4: x[2] += x[7] >>> 20
    add         r12, r12, r0, ror #20           //   83  integer block, round 4n+4: x[3] += x[4] >>> 20
    eor         r2, r5, r2, ror #16             //   84  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    eor         r11, r12, r11, ror #16          //   84  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    add         r6, r6, r2, ror #24             //   86  integer block, round 4n+4: x[8] += x[13] >>> 24
    add         r7, r7, r11, ror #24            //   86  integer block, round 4n+4: x[9] += x[14] >>> 24
    eor         r0, r7, r0, ror #20             //   87  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    eor         r3, r6, r3, ror #20             //   87  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    bne         .Lchacha20_head_of_one_rounds
.Lchacha20_head_of_one_not_rounds:
.Lchacha20_head_of_one_output:                  // 8 cycles
    ror         r1, r3, #25                     //    1  halves = x[7] >>> 25
    ldr         r2, [sp, #20]                   //    1  reload out
    vmov        d20, r9, r10                    //    2  halves = (x[0], x[1])
    vmov        d21, r5, r12                    //    2  halves = (x[2], x[3])
    ror         r0, r0, #25                     //    3  halves = x[4] >>> 25
    ror         r3, r4, #25                     //    3  halves = x[5] >>> 25
    vadd.i32    q9, q10, q9                     //    4  t = halves + (_halves[0], _halves[1])
    ror         r12, r8, #25                    //    4  halves = x[6] >>> 25
    vmov        d21, r12, r1                    //    5  halves = (halves, halves')
    vmov        d20, r0, r3                     //    5  halves = (halves, halves')
    vadd.i32    q10, q10, q8                    //    7  t = halves + (_halves[2], _halves[3])
    vst1.8      {d18-d21}, [r2:128]!            //    8  store t to out
.Lchacha20_head_of_one_return:
    mov         r1, #0
    str         r1, [sp]
    str         r1, [sp, #4]
    str         r1, [sp, #8]
    str         r1, [sp, #12]
    str         r1, [sp, #16]
    str         r1, [sp, #20]
    str         r1, [sp, #24]
    add         sp, sp, #28
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(chacha20_head_of_one), . - CRYPTO_NAMESPACE(chacha20_head_of_one)

// void chacha20_head_of_two(uint8_t *out, const uint8_t *key, const uint8_t *nonce)
//
// out = the keystream, but for bytes 32 to 63.
//
//   r0       out    secret contents, written, 16-byte aligned, overlaps no other; 128 bytes
//   r1       key    secret contents, read, any alignment; 32 bytes
//   r2       nonce  secret contents, read, any alignment; 12 bytes
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 64 bytes; cleared before return.
// Schedule:  Cortex-A53. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_head_of_two, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha20_head_of_two)
    .type       CRYPTO_NAMESPACE(chacha20_head_of_two), %function
CRYPTO_NAMESPACE(chacha20_head_of_two):
    EHABI(.fnstart)
    .cfi_startproc
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         sp, sp, #28
    EHABI(.pad #28)
    .cfi_def_cfa sp, 64
.Lchacha20_head_of_two_entry:                   // 24 cycles
    ldr         r11, [r2, #8]                   //    1  load x[15] from nonce
    movw        r12, #0x646e                    //    1  pair = 0x646e
    mov         r3, #0                          //    2  x[12] = 0
    ldr         r6, [r1, #4]                    //    2  load x[5] from key
    ldr         r9, [r1, #8]                    //    3  load x[6] from key
    movt        r12, #0x3320                    //    3  x[1] = pair | 0x3320 << 16
    str         r0, [sp, #20]                   //    4  spill out
    movw        r0, #0x7865                     //    4  pair = 0x7865
    ror         r8, r11, #8                     //    5  scalar = x[15] >>> 8
    ldr         lr, [r2, #4]                    //    5  load x[14] from nonce
    str         r8, [sp, #24]                   //    6  spill scalar
    movw        r4, #0x6574                     //    6  pair = 0x6574
    movw        r5, #0x2d32                     //    7  pair = 0x2d32
    ldr         r8, [r1, #12]                   //    7  load x[7] from key
    ldr         r2, [r2]                        //    8  load x[13] from nonce
    movt        r4, #0x6b20                     //    8  x[3] = pair | 0x6b20 << 16
    ror         r7, r9, #7                      //    9  scalar = x[6] >>> 7
    movt        r0, #0x6170                     //    9  x[0] = pair | 0x6170 << 16
    ldr         r10, [r1, #24]                  //   10  load x[10] from key
    vmov        d25, lr, r11                    //   10  _halves[7] = (x[14], x[15])
    ldr         r11, [r1, #28]                  //   11  load x[11] from key
    vmov        d27, r9, r8                     //   11  _halves[3] = (x[6], x[7])
    vmov        d28, r0, r12                    //   12  _halves[0] = (x[0], x[1])
    ror         r9, r3, #8                      //   12  scalar = x[12] >>> 8
    strd        r10, r11, [sp]                  //   13  store (x[10], x[11]) to parked
    movt        r5, #0x7962                     //   13  x[2] = pair | 0x7962 << 16
    ror         lr, lr, #8                      //   14  scalar = x[14] >>> 8
    vmov        d29, r5, r4                     //   14  _halves[1] = (x[2], x[3])
    vmov        d31, r10, r11                   //   15  _halves[5] = (x[10], x[11])
    add         r3, r3, #1                      //   15  copied = x[12] + 1
    vmov        d24, r3, r2                     //   16  _halves[6] = (copied, x[13])
    ldr         r10, [r1, #16]                  //   16  load x[8] from key
    vmov        q8, q14                         //   17  copy (_halves[0], _halves[1])
    ldr         r3, [r1]                        //   17  load x[4] from key
    ldr         r11, [r1, #20]                  //   18  load x[9] from key
    vmov        d26, r3, r6                     //   18  _halves[2] = (x[4], x[5])
    vmov        q9, q12                         //   19  copy (_halves[6], _halves[7])
    ror         r1, r8, #7                      //   19  scalar = x[7] >>> 7
    vmov        d30, r10, r11                   //   20  _halves[4] = (x[8], x[9])
    ror         r8, r2, #8                      //   20  scalar = x[13] >>> 8
    mov         r2, #5                          //   21  turns = 5
    ror         r6, r6, #7                      //   21  scalar = x[5] >>> 7
    vmov        q10, q15                        //   22  copy (_halves[4], _halves[5])
    ror         r3, r3, #7                      //   22  scalar = x[4] >>> 7
    vmov        q11, q13                        //   23  copy (_halves[2], _halves[3])
    str         r2, [sp, #16]                   //   23  spill turns
    ldr         r2, [sp, #24]                   //   24  reload scalar
.Lchacha20_head_of_two_rounds:                  // 108 cycles an iteration
    add         r0, r0, r3, ror #25             //    1  integer block, round 4n+1: x[0] += scalar >>> 25
    add         r12, r12, r6, ror #25           //    1  integer block, round 4n+1: x[1] += scalar >>> 25
    vadd.i32    q8, q8, q11                     //    2  block 0, round 4n+1: a = (_halves[0], _halves[1]) + (_halves[2], _halves[3])
    eor         r8, r12, r8, ror #24            //    2  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    add         r5, r5, r7, ror #25             //    3  integer block, round 4n+1: x[2] += scalar >>> 25
    eor         r9, r0, r9, ror #24             //    3  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    veor        q9, q9, q8                      //    4  block 0, round 4n+1: d = (_halves[6], _halves[7]) ^ a
    add         r11, r11, r8, ror #16           //    4  integer block, round 4n+1: x[9] += x[13] >>> 16
    vrev32.16   q9, q9                          //    5  block 0, round 4n+1: d = vrev32(d)
    add         r10, r10, r9, ror #16           //    5  integer block, round 4n+1: x[8] += x[12] >>> 16
    eor         r6, r11, r6, ror #25            //    6  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    eor         r3, r10, r3, ror #25            //    6  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    vadd.i32    q10, q10, q9                    //    7  block 0, round 4n+1: c = (_halves[4], _halves[5]) + d
    eor         lr, r5, lr, ror #24             //    7  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    add         r0, r0, r3, ror #20             //    8  integer block, round 4n+1: x[0] += x[4] >>> 20
    add         r4, r4, r1, ror #25             //    8  integer block, round 4n+1: x[3] += scalar >>> 25
    veor        q11, q11, q10                   //    9  block 0, round 4n+1: b = (_halves[2], _halves[3]) ^ c
    add         r12, r12, r6, ror #20           //    9  integer block, round 4n+1: x[1] += x[5] >>> 20
    vshl.i32    q0, q11, #12                    //   10  block 0, round 4n+1: b' = b << 12
    eor         r8, r12, r8, ror #16            //   10  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    vsra.u32    q0, q11, #20                    //   11  block 0, round 4n+1: b' += b >> 20
    eor         r9, r0, r9, ror #16             //   11  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    eor         r2, r4, r2, ror #24             //   12  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    add         r11, r11, r8, ror #24           //   12  integer block, round 4n+1: x[9] += x[13] >>> 24
    eor         r6, r11, r6, ror #20            //   13  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    add         r10, r10, r9, ror #24           //   13  integer block, round 4n+1: x[8] += x[12] >>> 24
    vadd.i32    q8, q8, q0                      //   14  block 0, round 4n+1: a += b'
    strd        r10, r11, [sp, #8]              //   14  integer block, round 4n+1: store (x[8], x[9]) to parked
    eor         r3, r10, r3, ror #20            //   15  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    ldrd        r10, r11, [sp]                  //   15  integer block, round 4n+1: load (x[10], x[11]) from parked
    veor        q9, q9, q8                      //   16  block 0, round 4n+1: d ^= a
    vshl.i32    q11, q9, #8                     //   17  block 0, round 4n+1: d' = d << 8
    add         r11, r11, r2, ror #16           //   17  integer block, round 4n+1: x[11] += x[15] >>> 16
    vsra.u32    q11, q9, #24                    //   18  block 0, round 4n+1: d' += d >> 24
    add         r10, r10, lr, ror #16           //   18  integer block, round 4n+1: x[10] += x[14] >>> 16
    add         r0, r0, r6, ror #25             //   19  integer block, round 4n+2: x[0] += x[5] >>> 25
    eor         r7, r10, r7, ror #25            //   19  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    vext.8      q8, q8, q8, #12                 //   20  block 0, round 4n+1: a = vext(a, a, 12)
    eor         r1, r11, r1, ror #25            //   20  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    vadd.i32    q9, q10, q11                    //   21  block 0, round 4n+1: c += d'
    add         r5, r5, r7, ror #20             //   21  integer block, round 4n+1: x[2] += x[6] >>> 20
    add         r4, r4, r1, ror #20             //   22  integer block, round 4n+1: x[3] += x[7] >>> 20
    eor         lr, r5, lr, ror #16             //   22  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    veor        q10, q0, q9                     //   23  block 0, round 4n+1: b = b' ^ c
    eor         r2, r4, r2, ror #16             //   23  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    vshl.i32    q0, q10, #7                     //   24  block 0, round 4n+1: b' = b << 7
    add         r10, r10, lr, ror #24           //   24  integer block, round 4n+1: x[10] += x[14] >>> 24
    add         r11, r11, r2, ror #24           //   25  integer block, round 4n+1: x[11] += x[15] >>> 24
    vsra.u32    q0, q10, #25                    //   26  block 0, round 4n+1: b' += b >> 25
    eor         r2, r0, r2, ror #24             //   26  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r7, r10, r7, ror #20            //   27  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    vswp        d22, d23                        //   27  block 0, round 4n+1: low, high = vswp(d', d'')
    vext.8      q9, q9, q9, #4                  //   28  block 0, round 4n+1: c = vext(c, c, 4)
    add         r10, r10, r2, ror #16           //   28  integer block, round 4n+2: x[10] += x[15] >>> 16
    vadd.i32    q8, q8, q0                      //   29  block 0, round 4n+2: a += b'
    add         r12, r12, r7, ror #25           //   29  integer block, round 4n+2: x[1] += x[6] >>> 25
    eor         r1, r11, r1, ror #20            //   30  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    eor         r9, r12, r9, ror #24            //   30  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    veor        q10, q11, q8                    //   31  block 0, round 4n+2: d = (low, high) ^ a
    eor         r6, r10, r6, ror #25            //   31  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    vrev32.16   q10, q10                        //   32  block 0, round 4n+2: d = vrev32(d)
    add         r11, r11, r9, ror #16           //   32  integer block, round 4n+2: x[11] += x[12] >>> 16
    eor         r7, r11, r7, ror #25            //   33  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    add         r0, r0, r6, ror #20             //   33  integer block, round 4n+2: x[0] += x[5] >>> 20
    vadd.i32    q9, q9, q10                     //   34  block 0, round 4n+2: c += d
    add         r4, r4, r3, ror #25             //   34  integer block, round 4n+2: x[3] += x[4] >>> 25
    eor         lr, r4, lr, ror #24             //   35  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    add         r12, r12, r7, ror #20           //   35  integer block, round 4n+2: x[1] += x[6] >>> 20
    veor        q11, q0, q9                     //   36  block 0, round 4n+2: b = b' ^ c
    eor         r2, r0, r2, ror #16             //   36  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q0, q11, #12                    //   37  block 0, round 4n+2: b' = b << 12
    eor         r9, r12, r9, ror #16            //   37  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    vsra.u32    q0, q11, #20                    //   38  block 0, round 4n+2: b' += b >> 20
    add         r5, r5, r1, ror #25             //   38  integer block, round 4n+2: x[2] += x[7] >>> 25
    add         r10, r10, r2, ror #24           //   39  integer block, round 4n+2: x[10] += x[15] >>> 24
    add         r11, r11, r9, ror #24           //   39  integer block, round 4n+2: x[11] += x[12] >>> 24
    eor         r6, r10, r6, ror #20            //   40  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    eor         r7, r11, r7, ror #20            //   40  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q8, q8, q0                      //   41  block 0, round 4n+2: a += b'
    strd        r10, r11, [sp]                  //   41  integer block, round 4n+2: store (x[10], x[11]) to parked
    eor         r8, r5, r8, ror #24             //   42  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    ldrd        r10, r11, [sp, #8]              //   42  integer block, round 4n+2: load (x[8], x[9]) from parked
    veor        q10, q10, q8                    //   43  block 0, round 4n+2: d ^= a
    vshl.i32    q11, q10, #8                    //   44  block 0, round 4n+2: d' = d << 8
    add         r11, r11, lr, ror #16           //   44  integer block, round 4n+2: x[9] += x[14] >>> 16
    vsra.u32    q11, q10, #24                   //   45  block 0, round 4n+2: d' += d >> 24
    eor         r3, r11, r3, ror #25            //   45  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    add         r10, r10, r8, ror #16           //   46  integer block, round 4n+2: x[8] += x[13] >>> 16
    add         r12, r12, r6, ror #25           //   46  integer block, round 4n+3: x[1] += x[5] >>> 25
    vext.8      q8, q8, q8, #4                  //   47  block 0, round 4n+2: a = vext(a, a, 4)
    eor         r1, r10, r1, ror #25            //   47  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    vadd.i32    q9, q9, q11                     //   48  block 0, round 4n+2: c += d'
    add         r4, r4, r3, ror #20             //   48  integer block, round 4n+2: x[3] += x[4] >>> 20
    add         r5, r5, r1, ror #20             //   49  integer block, round 4n+2: x[2] += x[7] >>> 20
    eor         lr, r4, lr, ror #16             //   49  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q10, q0, q9                     //   50  block 0, round 4n+2: b = b' ^ c
    eor         r8, r5, r8, ror #16             //   50  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    vshl.i32    q0, q10, #7                     //   51  block 0, round 4n+2: b' = b << 7
    add         r11, r11, lr, ror #24           //   51  integer block, round 4n+2: x[9] += x[14] >>> 24
    vsra.u32    q0, q10, #25                    //   52  block 0, round 4n+2: b' += b >> 25
    eor         r3, r11, r3, ror #20            //   52  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    add         r10, r10, r8, ror #24           //   53  integer block, round 4n+2: x[8] += x[13] >>> 24
    vswp        d22, d23                        //   53  block 0, round 4n+2: low, high = vswp(d', d'')
    eor         r1, r10, r1, ror #20            //   54  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    eor         r8, r12, r8, ror #24            //   54  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    vext.8      q9, q9, q9, #12                 //   55  block 0, round 4n+2: c = vext(c, c, 12)
    add         r0, r0, r3, ror #25             //   55  integer block, round 4n+3: x[0] += x[4] >>> 25
    vadd.i32    q8, q8, q0                      //   56  block 0, round 4n+3: a += b'
    eor         r9, r0, r9, ror #24             //   56  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    add         r11, r11, r8, ror #16           //   57  integer block, round 4n+3: x[9] += x[13] >>> 16
    add         r5, r5, r7, ror #25             //   57  integer block, round 4n+3: x[2] += x[6] >>> 25
    veor        q10, q11, q8                    //   58  block 0, round 4n+3: d = (low, high) ^ a
    add         r10, r10, r9, ror #16           //   58  integer block, round 4n+3: x[8] += x[12] >>> 16
    vrev32.16   q10, q10                        //   59  block 0, round 4n+3: d = vrev32(d)
    eor         r3, r10, r3, ror #25            //   59  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    eor         r6, r11, r6, ror #25            //   60  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    eor         lr, r5, lr, ror #24             //   60  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    vadd.i32    q9, q9, q10                     //   61  block 0, round 4n+3: c += d
    add         r0, r0, r3, ror #20             //   61  integer block, round 4n+3: x[0] += x[4] >>> 20
    add         r12, r12, r6, ror #20           //   62  integer block, round 4n+3: x[1] += x[5] >>> 20
    eor         r9, r0, r9, ror #16             //   62  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    veor        q11, q0, q9                     //   63  block 0, round 4n+3: b = b' ^ c
    eor         r8, r12, r8, ror #16            //   63  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q0, q11, #12                    //   64  block 0, round 4n+3: b' = b << 12
    add         r4, r4, r1, ror #25             //   64  integer block, round 4n+3: x[3] += x[7] >>> 25
    vsra.u32    q0, q11, #20                    //   65  block 0, round 4n+3: b' += b >> 20
    add         r11, r11, r8, ror #24           //   65  integer block, round 4n+3: x[9] += x[13] >>> 24
    add         r10, r10, r9, ror #24           //   66  integer block, round 4n+3: x[8] += x[12] >>> 24
    strd        r10, r11, [sp, #8]              //   66  integer block, round 4n+3: store (x[8], x[9]) to parked
    eor         r3, r10, r3, ror #20            //   67  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    eor         r6, r11, r6, ror #20            //   67  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q8, q8, q0                      //   68  block 0, round 4n+3: a += b'
    ldrd        r10, r11, [sp]                  //   68  integer block, round 4n+3: load (x[10], x[11]) from parked
    eor         r2, r4, r2, ror #24             //   69  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    veor        q10, q10, q8                    //   70  block 0, round 4n+3: d ^= a
    add         r10, r10, lr, ror #16           //   70  integer block, round 4n+3: x[10] += x[14] >>> 16
    vshl.i32    q11, q10, #8                    //   71  block 0, round 4n+3: d' = d << 8
    eor         r7, r10, r7, ror #25            //   71  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    vsra.u32    q11, q10, #24                   //   72  block 0, round 4n+3: d' += d >> 24
    add         r11, r11, r2, ror #16           //   72  integer block, round 4n+3: x[11] += x[15] >>> 16
    eor         r1, r11, r1, ror #25            //   73  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    add         r5, r5, r7, ror #20             //   73  integer block, round 4n+3: x[2] += x[6] >>> 20
    add         r0, r0, r6, ror #25             //   74  integer block, round 4n+4: x[0] += x[5] >>> 25
    eor         lr, r5, lr, ror #16             //   74  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    vadd.i32    q9, q9, q11                     //   75  block 0, round 4n+3: c += d'
    add         r4, r4, r1, ror #20             //   75  integer block, round 4n+3: x[3] += x[7] >>> 20
    vext.8      q8, q8, q8, #12                 //   76  block 0, round 4n+3: a = vext(a, a, 12)
    eor         r2, r4, r2, ror #16             //   76  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q10, q0, q9                     //   77  block 0, round 4n+3: b = b' ^ c
    add         r10, r10, lr, ror #24           //   77  integer block, round 4n+3: x[10] += x[14] >>> 24
    vshl.i32    q0, q10, #7                     //   78  block 0, round 4n+3: b' = b << 7
    eor         r7, r10, r7, ror #20            //   78  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    vsra.u32    q0, q10, #25                    //   79  block 0, round 4n+3: b' += b >> 25
    add         r11, r11, r2, ror #24           //   79  integer block, round 4n+3: x[11] += x[15] >>> 24
    add         r12, r12, r7, ror #25           //   80  integer block, round 4n+4: x[1] += x[6] >>> 25
    vswp        d22, d23                        //   80  block 0, round 4n+3: low, high = vswp(d', d'')
    vext.8      q9, q9, q9, #4                  //   81  block 0, round 4n+3: c = vext(c, c, 4)
    eor         r9, r12, r9, ror #24            //   81  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    vadd.i32    q8, q8, q0                      //   82  block 0, round 4n+4: a += b'
    eor         r2, r0, r2, ror #24             //   82  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r1, r11, r1, ror #20            //   83  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    add         r11, r11, r9, ror #16           //   83  integer block, round 4n+4: x[11] += x[12] >>> 16
    veor        q10, q11, q8                    //   84  block 0, round 4n+4: d = (low, high) ^ a
    eor         r7, r11, r7, ror #25            //   84  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    vrev32.16   q10, q10                        //   85  block 0, round 4n+4: d = vrev32(d)
    add         r10, r10, r2, ror #16           //   85  integer block, round 4n+4: x[10] += x[15] >>> 16
    add         r12, r12, r7, ror #20           //   86  integer block, round 4n+4: x[1] += x[6] >>> 20
    eor         r6, r10, r6, ror #25            //   86  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q11, q9, q10                    //   87  block 0, round 4n+4: c += d
    eor         r9, r12, r9, ror #16            //   87  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    add         r0, r0, r6, ror #20             //   88  integer block, round 4n+4: x[0] += x[5] >>> 20
    add         r5, r5, r1, ror #25             //   88  integer block, round 4n+4: x[2] += x[7] >>> 25
    veor        q9, q0, q11                     //   89  block 0, round 4n+4: b = b' ^ c
    eor         r2, r0, r2, ror #16             //   89  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q0, q9, #12                     //   90  block 0, round 4n+4: b' = b << 12
    eor         r8, r5, r8, ror #24             //   90  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q0, q9, #20                     //   91  block 0, round 4n+4: b' += b >> 20
    add         r11, r11, r9, ror #24           //   91  integer block, round 4n+4: x[11] += x[12] >>> 24
    add         r10, r10, r2, ror #24           //   92  integer block, round 4n+4: x[10] += x[15] >>> 24
    strd        r10, r11, [sp]                  //   92  integer block, round 4n+4: store (x[10], x[11]) to parked
    eor         r7, r11, r7, ror #20            //   93  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r11, [sp, #16]                  //   93  reload turns
    vadd.i32    q8, q8, q0                      //   94  block 0, round 4n+4: a += b'
    eor         r6, r10, r6, ror #20            //   94  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    subs        r10, r11, #1                    //   95  integer block, round 4n+4: left = turns - 1
    str         r10, [sp, #16]                  //   95  spill left
    add         r4, r4, r3, ror #25             //   96  integer block, round 4n+4: x[3] += x[4] >>> 25
    ldrd        r10, r11, [sp, #8]              //   96  integer block, round 4n+4: load (x[8], x[9]) from parked
    veor        q10, q10, q8                    //   97  block 0, round 4n+4: d ^= a
    eor         lr, r4, lr, ror #24             //   97  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    vshl.i32    q9, q10, #8                     //   98  block 0, round 4n+4: d' = d << 8
    add         r10, r10, r8, ror #16           //   98  integer block, round 4n+4: x[8] += x[13] >>> 16
    eor         r1, r10, r1, ror #25            //   99  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    add         r11, r11, lr, ror #16           //   99  integer block, round 4n+4: x[9] += x[14] >>> 16
    vsra.u32    q9, q10, #24                    //  100  block 0, round 4n+4: d' += d >> 24
    eor         r3, r11, r3, ror #25            //  100  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    vext.8      q8, q8, q8, #4                  //  101  block 0, round 4n+4: a = vext(a, a, 4)
    add         r5, r5, r1, ror #20             //  101  integer block, round 4n+4: x[2] += x[7] >>> 20
    eor         r8, r5, r8, ror #16             //  102  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    add         r4, r4, r3, ror #20             //  102  integer block, round 4n+4: x[3] += x[4] >>> 20
    vadd.i32    q10, q11, q9                    //  103  block 0, round 4n+4: c += d'
    eor         lr, r4, lr, ror #16             //  103  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    add         r10, r10, r8, ror #24           //  104  integer block, round 4n+4: x[8] += x[13] >>> 24
    vswp        d18, d19                        //  104  block 0, round 4n+4: low, high = vswp(d', d'')
    veor        q0, q0, q10                     //  105  block 0, round 4n+4: b = b' ^ c
    eor         r1, r10, r1, ror #20            //  105  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    vshl.i32    q11, q0, #7                     //  106  block 0, round 4n+4: b' = b << 7
    add         r11, r11, lr, ror #24           //  106  integer block, round 4n+4: x[9] += x[14] >>> 24
    vsra.u32    q11, q0, #25                    //  107  block 0, round 4n+4: b' += b >> 25
    eor         r3, r11, r3, ror #20            //  107  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    vext.8      q10, q10, q10, #12              //  108  block 0, round 4n+4: c = vext(c, c, 12)
    bne         .Lchacha20_head_of_two_rounds
.Lchacha20_head_of_two_not_rounds:
.Lchacha20_head_of_two_output:                  // 13 cycles
    vadd.i32    q9, q9, q12                     //    1  t = (low, high) + (_halves[6], _halves[7])
    ldr         r2, [sp, #20]                   //    1  reload out
    vadd.i32    q12, q11, q13                   //    2  t = b + (_halves[2], _halves[3])
    ror         r3, r3, #25                     //    2  word = x[4] >>> 25
    vadd.i32    q11, q8, q14                    //    3  t = a + (_halves[0], _halves[1])
    add         lr, r2, #64                     //    3  out += 64
    ror         r6, r6, #25                     //    4  word = x[5] >>> 25
    vmov        d0, r3, r6                      //    4  halves = (word, word')
    vst1.8      {d22-d25}, [lr:128]!            //    5  store t to out
    vmov        d23, r5, r4                     //    6  halves = (x[2], x[3])
    vadd.i32    q8, q10, q15                    //    7  t = c + (_halves[4], _halves[5])
    ror         r3, r7, #25                     //    7  word = x[6] >>> 25
    vmov        d22, r0, r12                    //    8  halves = (x[0], x[1])
    ror         r0, r1, #25                     //    8  word = x[7] >>> 25
    vst1.8      {d16-d19}, [lr:128]!            //    9  store t to out
    vmov        d1, r3, r0                      //   10  halves = (word, word')
    vadd.i32    q8, q11, q14                    //   11  first_sums = halves + (_halves[0], _halves[1])
    mov         r0, r2                          //   11  copy out
    vadd.i32    q9, q0, q13                     //   12  first_sums = halves + (_halves[2], _halves[3])
    vst1.8      {d16-d19}, [r0:128]!            //   13  store first_sums to out
.Lchacha20_head_of_two_return:
    mov         r1, #0
    str         r1, [sp]
    str         r1, [sp, #4]
    str         r1, [sp, #8]
    str         r1, [sp, #12]
    str         r1, [sp, #16]
    str         r1, [sp, #20]
    str         r1, [sp, #24]
    add         sp, sp, #28
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(chacha20_head_of_two), . - CRYPTO_NAMESPACE(chacha20_head_of_two)

    .section    .note.GNU-stack, "", %progbits
