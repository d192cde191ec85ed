// Generated from kernels/arx/variants.py by `./do generate chacha20_heads`. Edit that file, not this one.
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
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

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
.Lchacha20_head_of_one_entry:                   // 20 cycles
    movw        r4, #0x6574                     //    1  pair = 0x6574
    ldr         r6, [r2, #4]                    //    1  load x[14] from nonce
    ldr         r3, [r1]                        //    2  load x[4] from key
    movw        r8, #0x7865                     //    2  pair = 0x7865
    ldr         r12, [r2]                       //    3  load x[13] from nonce
    movw        r5, #0x2d32                     //    3  pair = 0x2d32
    movt        r5, #0x7962                     //    4  x[2] = pair | 0x7962 << 16
    mov         r10, #0                         //    4  x[12] = 0
    ldr         r9, [r1, #28]                   //    5  load x[11] from key
    movw        r11, #0x646e                    //    5  pair = 0x646e
    ror         lr, r10, #8                     //    6  scalar = x[12] >>> 8
    ldr         r10, [r1, #4]                   //    6  load x[5] from key
    ldr         r7, [r2, #8]                    //    7  load x[15] from nonce
    mov         r2, #5                          //    7  turns = 5
    str         r9, [sp, #4]                    //    8  store x[11] to parked
    movt        r4, #0x6b20                     //    8  x[3] = pair | 0x6b20 << 16
    str         r0, [sp, #20]                   //    9  spill out
    ror         r0, r3, #7                      //    9  scalar = x[4] >>> 7
    ldr         r9, [r1, #8]                    //   10  load x[6] from key
    movt        r11, #0x3320                    //   10  x[1] = pair | 0x3320 << 16
    ror         r6, r6, #8                      //   11  scalar = x[14] >>> 8
    vmov        d16, r3, r10                    //   11  _halves[2] = (x[4], x[5])
    vmov        d19, r5, r4                     //   13  _halves[1] = (x[2], x[3])
    ror         r12, r12, #8                    //   12  scalar = x[13] >>> 8
    ror         r7, r7, #8                      //   13  scalar = x[15] >>> 8
    str         r7, [sp, #24]                   //   13  spill scalar
    movt        r8, #0x6170                     //   14  x[0] = pair | 0x6170 << 16
    ldr         r3, [r1, #12]                   //   14  load x[7] from key
    str         r2, [sp, #16]                   //   15  spill turns
    vmov        d18, r8, r11                    //   15  _halves[0] = (x[0], x[1])
    ror         r7, r10, #7                     //   16  scalar = x[5] >>> 7
    ldr         r2, [r1, #16]                   //   16  load x[8] from key
    vmov        d17, r9, r3                     //   17  _halves[3] = (x[6], x[7])
    ldr         r10, [r1, #24]                  //   17  load x[10] from key
    str         r10, [sp]                       //   18  store x[10] to parked
    ror         r10, r3, #7                     //   18  scalar = x[7] >>> 7
    ror         r3, r9, #7                      //   19  scalar = x[6] >>> 7
    ldr         r9, [sp, #24]                   //   19  reload scalar
    ldr         r1, [r1, #20]                   //   20  load x[9] from key
.Lchacha20_head_of_one_rounds:                  // 85 cycles an iteration
    add         r8, r8, r0, ror #25             //    1  integer block, round 4n+1: x[0] += scalar >>> 25
    add         r4, r4, r10, ror #25            //    2  integer block, round 4n+1: x[3] += scalar >>> 25
    eor         lr, r8, lr, ror #24             //    2  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    add         r11, r11, r7, ror #25           //    3  integer block, round 4n+1: x[1] += scalar >>> 25
    add         r5, r5, r3, ror #25             //    3  integer block, round 4n+1: x[2] += scalar >>> 25
    eor         r12, r11, r12, ror #24          //    4  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    add         r2, r2, lr, ror #16             //    4  integer block, round 4n+1: x[8] += x[12] >>> 16
    eor         r0, r2, r0, ror #25             //    5  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    add         r1, r1, r12, ror #16            //    6  integer block, round 4n+1: x[9] += x[13] >>> 16
    eor         r6, r5, r6, ror #24             //    6  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    eor         r7, r1, r7, ror #25             //    7  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    add         r8, r8, r0, ror #20             //    7  integer block, round 4n+1: x[0] += x[4] >>> 20
    eor         lr, r8, lr, ror #16             //    8  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    add         r11, r11, r7, ror #20           //    9  integer block, round 4n+1: x[1] += x[5] >>> 20
    eor         r9, r4, r9, ror #24             //    9  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    add         r2, r2, lr, ror #24             //   10  integer block, round 4n+1: x[8] += x[12] >>> 24
    eor         r12, r11, r12, ror #16          //   10  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    eor         r0, r2, r0, ror #20             //   11  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    str         r2, [sp, #8]                    //   11  integer block, round 4n+1: store x[8] to parked
    ldr         r2, [sp]                        //   12  integer block, round 4n+1: load x[10] from parked
    add         r1, r1, r12, ror #24            //   12  integer block, round 4n+1: x[9] += x[13] >>> 24
    str         r1, [sp, #12]                   //   13  integer block, round 4n+1: store x[9] to parked
    eor         r1, r1, r7, ror #20             //   13  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    ldr         r7, [sp, #4]                    //   14  integer block, round 4n+1: load x[11] from parked
    add         r2, r2, r6, ror #16             //   14  integer block, round 4n+1: x[10] += x[14] >>> 16
    eor         r3, r2, r3, ror #25             //   15  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    add         r7, r7, r9, ror #16             //   16  integer block, round 4n+1: x[11] += x[15] >>> 16
    add         r5, r5, r3, ror #20             //   17  integer block, round 4n+1: x[2] += x[6] >>> 20
    eor         r10, r7, r10, ror #25           //   17  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    add         r8, r8, r1, ror #25             //   18  integer block, round 4n+2: x[0] += x[5] >>> 25
    eor         r6, r5, r6, ror #16             //   18  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    add         r4, r4, r10, ror #20            //   19  integer block, round 4n+1: x[3] += x[7] >>> 20
    add         r2, r2, r6, ror #24             //   20  integer block, round 4n+1: x[10] += x[14] >>> 24
    eor         r9, r4, r9, ror #16             //   20  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    eor         r3, r2, r3, ror #20             //   21  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    add         r7, r7, r9, ror #24             //   22  integer block, round 4n+1: x[11] += x[15] >>> 24
    eor         r9, r8, r9, ror #24             //   22  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r10, r7, r10, ror #20           //   23  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    add         r11, r11, r3, ror #25           //   23  integer block, round 4n+2: x[1] += x[6] >>> 25
    eor         lr, r11, lr, ror #24            //   24  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    add         r2, r2, r9, ror #16             //   24  integer block, round 4n+2: x[10] += x[15] >>> 16
    eor         r1, r2, r1, ror #25             //   25  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    add         r5, r5, r10, ror #25            //   25  integer block, round 4n+2: x[2] += x[7] >>> 25
    add         r7, r7, lr, ror #16             //   26  integer block, round 4n+2: x[11] += x[12] >>> 16
    add         r4, r4, r0, ror #25             //   26  integer block, round 4n+2: x[3] += x[4] >>> 25
    eor         r3, r7, r3, ror #25             //   27  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    add         r8, r8, r1, ror #20             //   27  integer block, round 4n+2: x[0] += x[5] >>> 20
    eor         r9, r8, r9, ror #16             //   28  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r12, r5, r12, ror #24           //   28  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    add         r11, r11, r3, ror #20           //   29  integer block, round 4n+2: x[1] += x[6] >>> 20
    eor         r6, r4, r6, ror #24             //   29  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    add         r2, r2, r9, ror #24             //   30  integer block, round 4n+2: x[10] += x[15] >>> 24
    eor         lr, r11, lr, ror #16            //   30  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    str         r2, [sp]                        //   31  integer block, round 4n+2: store x[10] to parked
    eor         r2, r2, r1, ror #20             //   31  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    add         r7, r7, lr, ror #24             //   32  integer block, round 4n+2: x[11] += x[12] >>> 24
    ldr         r1, [sp, #8]                    //   32  integer block, round 4n+2: load x[8] from parked
    eor         r3, r7, r3, ror #20             //   33  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    str         r7, [sp, #4]                    //   33  integer block, round 4n+2: store x[11] to parked
    ldr         r7, [sp, #12]                   //   34  integer block, round 4n+2: load x[9] from parked
    add         r1, r1, r12, ror #16            //   34  integer block, round 4n+2: x[8] += x[13] >>> 16
    add         r7, r7, r6, ror #16             //   36  integer block, round 4n+2: x[9] += x[14] >>> 16
    eor         r10, r1, r10, ror #25           //   36  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    eor         r0, r7, r0, ror #25             //   37  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    add         r11, r11, r2, ror #25           //   37  integer block, round 4n+3: x[1] += x[5] >>> 25
    add         r5, r5, r10, ror #20            //   38  integer block, round 4n+2: x[2] += x[7] >>> 20
    eor         r12, r5, r12, ror #16           //   39  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    add         r4, r4, r0, ror #20             //   39  integer block, round 4n+2: x[3] += x[4] >>> 20
    eor         r6, r4, r6, ror #16             //   40  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    add         r1, r1, r12, ror #24            //   41  integer block, round 4n+2: x[8] += x[13] >>> 24
    eor         r12, r11, r12, ror #24          //   41  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    eor         r10, r1, r10, ror #20           //   42  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    add         r7, r7, r6, ror #24             //   42  integer block, round 4n+2: x[9] += x[14] >>> 24
    eor         r0, r7, r0, ror #20             //   43  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    add         r7, r7, r12, ror #16            //   43  integer block, round 4n+3: x[9] += x[13] >>> 16
    eor         r2, r7, r2, ror #25             //   44  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    add         r5, r5, r3, ror #25             //   44  integer block, round 4n+3: x[2] += x[6] >>> 25
    add         r4, r4, r10, ror #25            //   45  integer block, round 4n+3: x[3] += x[7] >>> 25
    add         r8, r8, r0, ror #25             //   45  integer block, round 4n+3: x[0] += x[4] >>> 25
    eor         lr, r8, lr, ror #24             //   46  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    add         r11, r11, r2, ror #20           //   46  integer block, round 4n+3: x[1] += x[5] >>> 20
    eor         r12, r11, r12, ror #16          //   47  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    add         r1, r1, lr, ror #16             //   48  integer block, round 4n+3: x[8] += x[12] >>> 16
    eor         r6, r5, r6, ror #24             //   48  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    eor         r0, r1, r0, ror #25             //   49  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    add         r7, r7, r12, ror #24            //   49  integer block, round 4n+3: x[9] += x[13] >>> 24
    eor         r2, r7, r2, ror #20             //   50  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    str         r7, [sp, #12]                   //   50  integer block, round 4n+3: store x[9] to parked
    ldr         r7, [sp]                        //   51  integer block, round 4n+3: load x[10] from parked
    add         r8, r8, r0, ror #20             //   51  integer block, round 4n+3: x[0] += x[4] >>> 20
    eor         r9, r4, r9, ror #24             //   52  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    eor         lr, r8, lr, ror #16             //   52  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    add         r7, r7, r6, ror #16             //   53  integer block, round 4n+3: x[10] += x[14] >>> 16
    eor         r3, r7, r3, ror #25             //   54  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    add         r1, r1, lr, ror #24             //   54  integer block, round 4n+3: x[8] += x[12] >>> 24
    str         r1, [sp, #8]                    //   55  integer block, round 4n+3: store x[8] to parked
    eor         r0, r1, r0, ror #20             //   55  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    ldr         r1, [sp, #4]                    //   56  integer block, round 4n+3: load x[11] from parked
    add         r5, r5, r3, ror #20             //   56  integer block, round 4n+3: x[2] += x[6] >>> 20
    eor         r6, r5, r6, ror #16             //   57  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    add         r1, r1, r9, ror #16             //   58  integer block, round 4n+3: x[11] += x[15] >>> 16
    add         r8, r8, r2, ror #25             //   58  integer block, round 4n+4: x[0] += x[5] >>> 25
    add         r7, r7, r6, ror #24             //   59  integer block, round 4n+3: x[10] += x[14] >>> 24
    eor         r10, r1, r10, ror #25           //   59  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    eor         r3, r7, r3, ror #20             //   60  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    add         r4, r4, r10, ror #20            //   61  integer block, round 4n+3: x[3] += x[7] >>> 20
    eor         r9, r4, r9, ror #16             //   62  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    add         r11, r11, r3, ror #25           //   62  integer block, round 4n+4: x[1] += x[6] >>> 25
    eor         lr, r11, lr, ror #24            //   63  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    add         r1, r1, r9, ror #24             //   64  integer block, round 4n+3: x[11] += x[15] >>> 24
    eor         r9, r8, r9, ror #24             //   64  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r10, r1, r10, ror #20           //   65  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    add         r1, r1, lr, ror #16             //   65  integer block, round 4n+4: x[11] += x[12] >>> 16
    eor         r3, r1, r3, ror #25             //   66  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    add         r7, r7, r9, ror #16             //   66  integer block, round 4n+4: x[10] += x[15] >>> 16
    add         r5, r5, r10, ror #25            //   67  integer block, round 4n+4: x[2] += x[7] >>> 25
    eor         r2, r7, r2, ror #25             //   67  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    add         r4, r4, r0, ror #25             //   68  integer block, round 4n+4: x[3] += x[4] >>> 25
    add         r11, r11, r3, ror #20           //   68  integer block, round 4n+4: x[1] += x[6] >>> 20
    eor         lr, r11, lr, ror #16            //   69  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    add         r8, r8, r2, ror #20             //   69  integer block, round 4n+4: x[0] += x[5] >>> 20
    eor         r9, r8, r9, ror #16             //   70  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r6, r4, r6, ror #24             //   70  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    add         r1, r1, lr, ror #24             //   71  integer block, round 4n+4: x[11] += x[12] >>> 24
    str         r1, [sp, #4]                    //   71  integer block, round 4n+4: store x[11] to parked
    add         r7, r7, r9, ror #24             //   72  integer block, round 4n+4: x[10] += x[15] >>> 24
    str         r7, [sp]                        //   72  integer block, round 4n+4: store x[10] to parked
    eor         r7, r7, r2, ror #20             //   73  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r2, [sp, #16]                   //   73  reload turns
    eor         r3, r1, r3, ror #20             //   74  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r1, [sp, #12]                   //   74  integer block, round 4n+4: load x[9] from parked
    subs        r2, r2, #1                      //   75  integer block, round 4n+4: left = turns - 1
    str         r2, [sp, #16]                   //   75  spill left
    ldr         r2, [sp, #8]                    //   76  integer block, round 4n+4: load x[8] from parked
    eor         r12, r5, r12, ror #24           //   76  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    add         r1, r1, r6, ror #16             //   77  integer block, round 4n+4: x[9] += x[14] >>> 16
    eor         r0, r1, r0, ror #25             //   78  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    add         r2, r2, r12, ror #16            //   78  integer block, round 4n+4: x[8] += x[13] >>> 16
    eor         r10, r2, r10, ror #25           //   79  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    add         r4, r4, r0, ror #20             //   80  integer block, round 4n+4: x[3] += x[4] >>> 20
    add         r5, r5, r10, ror #20            //   81  integer block, round 4n+4: x[2] += x[7] >>> 20
    eor         r6, r4, r6, ror #16             //   81  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    eor         r12, r5, r12, ror #16           //   82  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    add         r1, r1, r6, ror #24             //   83  integer block, round 4n+4: x[9] += x[14] >>> 24
    eor         r0, r1, r0, ror #20             //   84  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    add         r2, r2, r12, ror #24            //   84  integer block, round 4n+4: x[8] += x[13] >>> 24
    eor         r10, r2, r10, ror #20           //   85  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    bne         .Lchacha20_head_of_one_rounds
.Lchacha20_head_of_one_not_rounds:
.Lchacha20_head_of_one_output:                  // 11 cycles
    vmov        d20, r8, r11                    //    1  halves = (x[0], x[1])
    ror         r0, r0, #25                     //    1  halves = x[4] >>> 25
    ldr         r1, [sp, #20]                   //    2  reload out
    ror         r2, r7, #25                     //    2  halves = x[5] >>> 25
    ror         r3, r3, #25                     //    3  halves = x[6] >>> 25
    vmov        d21, r5, r4                     //    3  halves = (x[2], x[3])
    ror         r12, r10, #25                   //    4  halves = x[7] >>> 25
    vadd.i32    q9, q10, q9                     //    5  t = halves + (_halves[0], _halves[1])
    vmov        d21, r3, r12                    //    5  halves = (halves, halves')
    vmov        d20, r0, r2                     //    7  halves = (halves, halves')
    vadd.i32    q10, q10, q8                    //    9  t = halves + (_halves[2], _halves[3])
    vst1.8      {d18-d21}, [r1:128]!            //   11  store t to out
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
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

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
    ldr         lr, [r1, #24]                   //    1  load x[10] from key
    movw        r9, #0x7865                     //    1  pair = 0x7865
    ldr         r11, [r1, #16]                  //    2  load x[8] from key
    movw        r10, #0x6574                    //    2  pair = 0x6574
    str         r0, [sp, #20]                   //    3  spill out
    mov         r6, #5                          //    3  turns = 5
    mov         r7, #0                          //    4  x[12] = 0
    ldr         r0, [r2]                        //    4  load x[13] from nonce
    movw        r12, #0x2d32                    //    5  pair = 0x2d32
    ldr         r8, [r1, #28]                   //    5  load x[11] from key
    ror         r5, r7, #8                      //    6  scalar = x[12] >>> 8
    add         r3, r7, #1                      //    6  copied = x[12] + 1
    vmov        d25, lr, r8                     //    7  _halves[5] = (x[10], x[11])
    ldr         r7, [r2, #4]                    //    7  load x[14] from nonce
    movt        r12, #0x7962                    //    8  x[2] = pair | 0x7962 << 16
    str         r6, [sp, #16]                   //    8  spill turns
    ldr         r2, [r2, #8]                    //    9  load x[15] from nonce
    movt        r10, #0x6b20                    //    9  x[3] = pair | 0x6b20 << 16
    vmov        d27, r12, r10                   //   10  _halves[1] = (x[2], x[3])
    ldr         r4, [r1, #12]                   //   10  load x[7] from key
    vmov        d29, r7, r2                     //   12  _halves[7] = (x[14], x[15])
    str         lr, [sp]                        //   11  store x[10] to parked
    ror         lr, r2, #8                      //   12  scalar = x[15] >>> 8
    ldr         r6, [r1, #8]                    //   12  load x[6] from key
    ldr         r2, [r1, #4]                    //   13  load x[5] from key
    movt        r9, #0x6170                     //   13  x[0] = pair | 0x6170 << 16
    vmov        d31, r6, r4                     //   14  _halves[3] = (x[6], x[7])
    vmov        d28, r3, r0                     //   16  _halves[6] = (copied, x[13])
    ldr         r3, [r1]                        //   15  load x[4] from key
    ror         r7, r7, #8                      //   15  scalar = x[14] >>> 8
    str         r8, [sp, #4]                    //   16  store x[11] to parked
    ror         r8, r6, #7                      //   16  scalar = x[6] >>> 7
    ldr         r6, [r1, #20]                   //   17  load x[9] from key
    vmov        d30, r3, r2                     //   18  _halves[2] = (x[4], x[5])
    movw        r1, #0x646e                     //   18  pair = 0x646e
    vmov        q8, q14                         //   19  copy (_halves[6], _halves[7])
    vmov        q9, q15                         //   20  copy (_halves[2], _halves[3])
    movt        r1, #0x3320                     //   19  x[1] = pair | 0x3320 << 16
    vmov        d26, r9, r1                     //   20  _halves[0] = (x[0], x[1])
    str         lr, [sp, #24]                   //   20  spill scalar
    ldr         lr, [sp, #24]                   //   21  reload scalar
    ror         r3, r3, #7                      //   21  scalar = x[4] >>> 7
    ror         r2, r2, #7                      //   22  scalar = x[5] >>> 7
    vmov        d24, r11, r6                    //   22  _halves[4] = (x[8], x[9])
    vmov        q10, q13                        //   23  copy (_halves[0], _halves[1])
    ror         r0, r0, #8                      //   23  scalar = x[13] >>> 8
    vmov        q11, q12                        //   24  copy (_halves[4], _halves[5])
    ror         r4, r4, #7                      //   24  scalar = x[7] >>> 7
.Lchacha20_head_of_two_rounds:                  // 133 cycles an iteration
    add         r1, r1, r2, ror #25             //    1  integer block, round 4n+1: x[1] += scalar >>> 25
    eor         r0, r1, r0, ror #24             //    2  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    add         r10, r10, r4, ror #25           //    2  integer block, round 4n+1: x[3] += scalar >>> 25
    add         r9, r9, r3, ror #25             //    3  integer block, round 4n+1: x[0] += scalar >>> 25
    vadd.i32    q10, q10, q9                    //    1  block 0, round 4n+1: target = (_halves[0], _halves[1]) + (_halves[2], _halves[3])
    eor         r5, r9, r5, ror #24             //    4  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    add         r6, r6, r0, ror #16             //    4  integer block, round 4n+1: x[9] += x[13] >>> 16
    eor         r2, r6, r2, ror #25             //    5  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    veor        q8, q8, q10                     //    3  block 0, round 4n+1: d = (_halves[6], _halves[7]) ^ target
    vrev32.16   q8, q8                          //    6  block 0, round 4n+1: d = vrev32(d)
    vadd.i32    q11, q11, q8                    //    7  block 0, round 4n+1: target = (_halves[4], _halves[5]) + d
    veor        q9, q9, q11                     //    9  block 0, round 4n+1: b = (_halves[2], _halves[3]) ^ target
    add         r1, r1, r2, ror #20             //    7  integer block, round 4n+1: x[1] += x[5] >>> 20
    add         r12, r12, r8, ror #25           //    8  integer block, round 4n+1: x[2] += scalar >>> 25
    eor         r0, r1, r0, ror #16             //    8  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    eor         lr, r10, lr, ror #24            //    9  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    add         r11, r11, r5, ror #16           //    9  integer block, round 4n+1: x[8] += x[12] >>> 16
    eor         r3, r11, r3, ror #25            //   10  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    vshl.i32    q0, q9, #12                     //   12  block 0, round 4n+1: shifts = b << 12
    add         r6, r6, r0, ror #24             //   11  integer block, round 4n+1: x[9] += x[13] >>> 24
    vshr.u32    q9, q9, #20                     //   13  block 0, round 4n+1: shifts = b >> 20
    add         r9, r9, r3, ror #20             //   12  integer block, round 4n+1: x[0] += x[4] >>> 20
    eor         r2, r6, r2, ror #20             //   12  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    eor         r7, r12, r7, ror #24            //   13  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    eor         r5, r9, r5, ror #16             //   13  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    str         r6, [sp, #12]                   //   14  integer block, round 4n+1: store x[9] to parked
    vadd.i32    q10, q10, q0                    //   14  block 0, round 4n+1: target += shifts
    add         r11, r11, r5, ror #24           //   15  integer block, round 4n+1: x[8] += x[12] >>> 24
    ldr         r6, [sp]                        //   15  integer block, round 4n+1: load x[10] from parked
    str         r11, [sp, #8]                   //   16  integer block, round 4n+1: store x[8] to parked
    eor         r3, r11, r3, ror #20            //   16  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    add         r11, r6, r7, ror #16            //   17  integer block, round 4n+1: x[10] += x[14] >>> 16
    ldr         r6, [sp, #4]                    //   17  integer block, round 4n+1: load x[11] from parked
    vorr        q0, q0, q9                      //   15  block 0, round 4n+1: rotated = shifts | shifts'
    eor         r8, r11, r8, ror #25            //   18  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    vadd.i32    q9, q10, q9                     //   16  block 0, round 4n+1: target += shifts
    add         r6, r6, lr, ror #16             //   19  integer block, round 4n+1: x[11] += x[15] >>> 16
    add         r12, r12, r8, ror #20           //   20  integer block, round 4n+1: x[2] += x[6] >>> 20
    veor        q8, q8, q9                      //   18  block 0, round 4n+1: d ^= target
    eor         r4, r6, r4, ror #25             //   21  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    add         r9, r9, r2, ror #25             //   21  integer block, round 4n+2: x[0] += x[5] >>> 25
    eor         r7, r12, r7, ror #16            //   22  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    vshl.i32    q10, q8, #8                     //   21  block 0, round 4n+1: shifts = d << 8
    vext.8      q9, q9, q9, #12                 //   21  block 0, round 4n+1: a = vext(target, target, 12)
    vshr.u32    q8, q8, #24                     //   22  block 0, round 4n+1: shifts = d >> 24
    add         r10, r10, r4, ror #20           //   24  integer block, round 4n+1: x[3] += x[7] >>> 20
    add         r11, r11, r7, ror #24           //   24  integer block, round 4n+1: x[10] += x[14] >>> 24
    eor         r8, r11, r8, ror #20            //   25  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    eor         lr, r10, lr, ror #16            //   25  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    vadd.i32    q11, q11, q10                   //   23  block 0, round 4n+1: target += shifts
    vorr        q10, q10, q8                    //   24  block 0, round 4n+1: rotated = shifts | shifts'
    add         r6, r6, lr, ror #24             //   27  integer block, round 4n+1: x[11] += x[15] >>> 24
    vadd.i32    q8, q11, q8                     //   25  block 0, round 4n+1: target += shifts
    veor        q11, q0, q8                     //   27  block 0, round 4n+1: b = rotated ^ target
    eor         lr, r9, lr, ror #24             //   28  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    add         r1, r1, r8, ror #25             //   29  integer block, round 4n+2: x[1] += x[6] >>> 25
    add         r10, r10, r3, ror #25           //   29  integer block, round 4n+2: x[3] += x[4] >>> 25
    eor         r5, r1, r5, ror #24             //   30  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    vshl.i32    q0, q11, #7                     //   30  block 0, round 4n+1: shifts = b << 7
    add         r11, r11, lr, ror #16           //   31  integer block, round 4n+2: x[10] += x[15] >>> 16
    eor         r4, r6, r4, ror #20             //   31  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    add         r6, r6, r5, ror #16             //   32  integer block, round 4n+2: x[11] += x[12] >>> 16
    eor         r2, r11, r2, ror #25            //   32  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    vshr.u32    q11, q11, #25                   //   31  block 0, round 4n+1: shifts = b >> 25
    eor         r8, r6, r8, ror #25             //   33  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    add         r9, r9, r2, ror #20             //   34  integer block, round 4n+2: x[0] += x[5] >>> 20
    add         r1, r1, r8, ror #20             //   35  integer block, round 4n+2: x[1] += x[6] >>> 20
    add         r12, r12, r4, ror #25           //   35  integer block, round 4n+2: x[2] += x[7] >>> 25
    vadd.i32    q9, q9, q0                      //   32  block 0, round 4n+2: target = a + shifts
    eor         r5, r1, r5, ror #16             //   36  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    eor         lr, r9, lr, ror #16             //   37  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    vswp        d20, d21                        //   32  block 0, round 4n+1: low, high = vswp(rotated, rotated')
    vext.8      q8, q8, q8, #4                  //   33  block 0, round 4n+1: c = vext(target, target, 4)
    add         r6, r6, r5, ror #24             //   38  integer block, round 4n+2: x[11] += x[12] >>> 24
    eor         r7, r10, r7, ror #24            //   39  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    add         r11, r11, lr, ror #24           //   39  integer block, round 4n+2: x[10] += x[15] >>> 24
    str         r11, [sp]                       //   40  integer block, round 4n+2: store x[10] to parked
    vadd.i32    q9, q9, q11                     //   34  block 0, round 4n+2: target += shifts
    veor        q10, q10, q9                    //   36  block 0, round 4n+2: d = (low, high) ^ target
    vrev32.16   q10, q10                        //   39  block 0, round 4n+2: d = vrev32(d)
    eor         r0, r12, r0, ror #24            //   42  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    eor         r2, r11, r2, ror #20            //   42  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    vorr        q11, q0, q11                    //   39  block 0, round 4n+1: rotated = shifts | shifts'
    ldr         r11, [sp, #12]                  //   43  integer block, round 4n+2: load x[9] from parked
    str         r6, [sp, #4]                    //   44  integer block, round 4n+2: store x[11] to parked
    eor         r8, r6, r8, ror #20             //   44  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r6, [sp, #8]                    //   45  integer block, round 4n+2: load x[8] from parked
    add         r11, r11, r7, ror #16           //   45  integer block, round 4n+2: x[9] += x[14] >>> 16
    vadd.i32    q8, q8, q10                     //   40  block 0, round 4n+2: target = c + d
    eor         r3, r11, r3, ror #25            //   46  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    add         r6, r6, r0, ror #16             //   47  integer block, round 4n+2: x[8] += x[13] >>> 16
    veor        q11, q11, q8                    //   42  block 0, round 4n+2: b = rotated ^ target
    add         r10, r10, r3, ror #20           //   48  integer block, round 4n+2: x[3] += x[4] >>> 20
    add         r1, r1, r2, ror #25             //   48  integer block, round 4n+3: x[1] += x[5] >>> 25
    eor         r4, r6, r4, ror #25             //   49  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    vshl.i32    q0, q11, #12                    //   45  block 0, round 4n+2: shifts = b << 12
    vshr.u32    q11, q11, #20                   //   46  block 0, round 4n+2: shifts = b >> 20
    vadd.i32    q9, q9, q0                      //   47  block 0, round 4n+2: target += shifts
    vadd.i32    q9, q9, q11                     //   49  block 0, round 4n+2: target += shifts
    eor         r7, r10, r7, ror #16            //   51  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q10, q10, q9                    //   51  block 0, round 4n+2: d ^= target
    add         r12, r12, r4, ror #20           //   52  integer block, round 4n+2: x[2] += x[7] >>> 20
    eor         r0, r12, r0, ror #16            //   53  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    add         r11, r11, r7, ror #24           //   53  integer block, round 4n+2: x[9] += x[14] >>> 24
    eor         r3, r11, r3, ror #20            //   54  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    vorr        q11, q0, q11                    //   52  block 0, round 4n+2: rotated = shifts | shifts'
    add         r6, r6, r0, ror #24             //   55  integer block, round 4n+2: x[8] += x[13] >>> 24
    eor         r0, r1, r0, ror #24             //   55  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    vshl.i32    q0, q10, #8                     //   54  block 0, round 4n+2: shifts = d << 8
    vshr.u32    q10, q10, #24                   //   55  block 0, round 4n+2: shifts = d >> 24
    add         r9, r9, r3, ror #25             //   57  integer block, round 4n+3: x[0] += x[4] >>> 25
    add         r11, r11, r0, ror #16           //   57  integer block, round 4n+3: x[9] += x[13] >>> 16
    eor         r4, r6, r4, ror #20             //   58  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    vadd.i32    q8, q8, q0                      //   56  block 0, round 4n+2: target += shifts
    eor         r2, r11, r2, ror #25            //   59  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    eor         r5, r9, r5, ror #24             //   59  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    add         r12, r12, r8, ror #25           //   60  integer block, round 4n+3: x[2] += x[6] >>> 25
    vorr        q0, q0, q10                     //   57  block 0, round 4n+2: rotated = shifts | shifts'
    vadd.i32    q8, q8, q10                     //   58  block 0, round 4n+2: target += shifts
    add         r10, r10, r4, ror #25           //   61  integer block, round 4n+3: x[3] += x[7] >>> 25
    add         r1, r1, r2, ror #20             //   62  integer block, round 4n+3: x[1] += x[5] >>> 20
    eor         lr, r10, lr, ror #24            //   62  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    eor         r7, r12, r7, ror #24            //   63  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    eor         r0, r1, r0, ror #16             //   63  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    add         r6, r6, r5, ror #16             //   64  integer block, round 4n+3: x[8] += x[12] >>> 16
    vext.8      q9, q9, q9, #4                  //   58  block 0, round 4n+2: a = vext(target, target, 4)
    add         r11, r11, r0, ror #24           //   65  integer block, round 4n+3: x[9] += x[13] >>> 24
    eor         r3, r6, r3, ror #25             //   65  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    vswp        d0, d1                          //   60  block 0, round 4n+2: low, high = vswp(rotated, rotated')
    eor         r2, r11, r2, ror #20            //   66  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    veor        q10, q11, q8                    //   60  block 0, round 4n+2: b = rotated ^ target
    str         r11, [sp, #12]                  //   67  integer block, round 4n+3: store x[9] to parked
    add         r9, r9, r3, ror #20             //   68  integer block, round 4n+3: x[0] += x[4] >>> 20
    vshl.i32    q11, q10, #7                    //   63  block 0, round 4n+2: shifts = b << 7
    eor         r5, r9, r5, ror #16             //   69  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    ldr         r11, [sp, #4]                   //   69  integer block, round 4n+3: load x[11] from parked
    vshr.u32    q10, q10, #25                   //   64  block 0, round 4n+2: shifts = b >> 25
    vadd.i32    q9, q9, q11                     //   65  block 0, round 4n+3: target = a + shifts
    vorr        q11, q11, q10                   //   66  block 0, round 4n+2: rotated = shifts | shifts'
    add         r11, r11, lr, ror #16           //   71  integer block, round 4n+3: x[11] += x[15] >>> 16
    add         r6, r6, r5, ror #24             //   72  integer block, round 4n+3: x[8] += x[12] >>> 24
    eor         r4, r11, r4, ror #25            //   72  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    str         r6, [sp, #8]                    //   73  integer block, round 4n+3: store x[8] to parked
    eor         r3, r6, r3, ror #20             //   73  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    ldr         r6, [sp]                        //   74  integer block, round 4n+3: load x[10] from parked
    add         r10, r10, r4, ror #20           //   74  integer block, round 4n+3: x[3] += x[7] >>> 20
    add         r9, r9, r2, ror #25             //   75  integer block, round 4n+4: x[0] += x[5] >>> 25
    vext.8      q8, q8, q8, #12                 //   66  block 0, round 4n+2: c = vext(target, target, 12)
    vadd.i32    q9, q9, q10                     //   67  block 0, round 4n+3: target += shifts
    veor        q10, q0, q9                     //   69  block 0, round 4n+3: d = (low, high) ^ target
    eor         lr, r10, lr, ror #16            //   77  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    vrev32.16   q10, q10                        //   72  block 0, round 4n+3: d = vrev32(d)
    add         r6, r6, r7, ror #16             //   78  integer block, round 4n+3: x[10] += x[14] >>> 16
    vadd.i32    q8, q8, q10                     //   73  block 0, round 4n+3: target = c + d
    veor        q11, q11, q8                    //   75  block 0, round 4n+3: b = rotated ^ target
    eor         r8, r6, r8, ror #25             //   79  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    vshl.i32    q0, q11, #12                    //   78  block 0, round 4n+3: shifts = b << 12
    vshr.u32    q11, q11, #20                   //   79  block 0, round 4n+3: shifts = b >> 20
    add         r12, r12, r8, ror #20           //   81  integer block, round 4n+3: x[2] += x[6] >>> 20
    add         r11, r11, lr, ror #24           //   81  integer block, round 4n+3: x[11] += x[15] >>> 24
    eor         r7, r12, r7, ror #16            //   82  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    vadd.i32    q9, q9, q0                      //   80  block 0, round 4n+3: target += shifts
    vadd.i32    q9, q9, q11                     //   82  block 0, round 4n+3: target += shifts
    eor         r4, r11, r4, ror #20            //   83  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    add         r6, r6, r7, ror #24             //   84  integer block, round 4n+3: x[10] += x[14] >>> 24
    eor         lr, r9, lr, ror #24             //   84  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r8, r6, r8, ror #20             //   85  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    add         r12, r12, r4, ror #25           //   85  integer block, round 4n+4: x[2] += x[7] >>> 25
    add         r6, r6, lr, ror #16             //   86  integer block, round 4n+4: x[10] += x[15] >>> 16
    eor         r2, r6, r2, ror #25             //   87  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    add         r10, r10, r3, ror #25           //   87  integer block, round 4n+4: x[3] += x[4] >>> 25
    eor         r0, r12, r0, ror #24            //   88  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    add         r1, r1, r8, ror #25             //   88  integer block, round 4n+4: x[1] += x[6] >>> 25
    veor        q10, q10, q9                    //   84  block 0, round 4n+3: d ^= target
    add         r9, r9, r2, ror #20             //   89  integer block, round 4n+4: x[0] += x[5] >>> 20
    vshl.i32    q1, q10, #8                     //   87  block 0, round 4n+3: shifts = d << 8
    eor         r5, r1, r5, ror #24             //   90  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    vext.8      q9, q9, q9, #12                 //   87  block 0, round 4n+3: a = vext(target, target, 12)
    vshr.u32    q10, q10, #24                   //   88  block 0, round 4n+3: shifts = d >> 24
    eor         lr, r9, lr, ror #16             //   92  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    add         r11, r11, r5, ror #16           //   92  integer block, round 4n+4: x[11] += x[12] >>> 16
    vadd.i32    q8, q8, q1                      //   89  block 0, round 4n+3: target += shifts
    add         r6, r6, lr, ror #24             //   94  integer block, round 4n+4: x[10] += x[15] >>> 24
    eor         r8, r11, r8, ror #25            //   94  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    str         r6, [sp]                        //   95  integer block, round 4n+4: store x[10] to parked
    eor         r2, r6, r2, ror #20             //   95  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r6, [sp, #16]                   //   96  reload turns
    eor         r7, r10, r7, ror #24            //   96  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    vorr        q11, q0, q11                    //   90  block 0, round 4n+3: rotated = shifts | shifts'
    vadd.i32    q8, q8, q10                     //   91  block 0, round 4n+3: target += shifts
    vorr        q10, q1, q10                    //   92  block 0, round 4n+3: rotated = shifts | shifts'
    subs        r6, r6, #1                      //   98  integer block, round 4n+4: left = turns - 1
    str         r6, [sp, #16]                   //   99  spill left
    veor        q11, q11, q8                    //   93  block 0, round 4n+3: b = rotated ^ target
    vext.8      q8, q8, q8, #4                  //   94  block 0, round 4n+3: c = vext(target, target, 4)
    add         r1, r1, r8, ror #20             //  100  integer block, round 4n+4: x[1] += x[6] >>> 20
    vshl.i32    q0, q11, #7                     //   96  block 0, round 4n+3: shifts = b << 7
    vshr.u32    q11, q11, #25                   //   97  block 0, round 4n+3: shifts = b >> 25
    eor         r5, r1, r5, ror #16             //  102  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    vadd.i32    q9, q9, q0                      //   98  block 0, round 4n+4: target = a + shifts
    vorr        q0, q0, q11                     //   99  block 0, round 4n+3: rotated = shifts | shifts'
    vswp        d20, d21                        //   99  block 0, round 4n+3: low, high = vswp(rotated, rotated')
    add         r6, r11, r5, ror #24            //  104  integer block, round 4n+4: x[11] += x[12] >>> 24
    ldr         r11, [sp, #12]                  //  104  integer block, round 4n+4: load x[9] from parked
    str         r6, [sp, #4]                    //  105  integer block, round 4n+4: store x[11] to parked
    eor         r8, r6, r8, ror #20             //  105  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    add         r6, r11, r7, ror #16            //  106  integer block, round 4n+4: x[9] += x[14] >>> 16
    ldr         r11, [sp, #8]                   //  106  integer block, round 4n+4: load x[8] from parked
    add         r11, r11, r0, ror #16           //  108  integer block, round 4n+4: x[8] += x[13] >>> 16
    eor         r3, r6, r3, ror #25             //  108  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    vadd.i32    q9, q9, q11                     //  100  block 0, round 4n+4: target += shifts
    veor        q10, q10, q9                    //  102  block 0, round 4n+4: d = (low, high) ^ target
    add         r10, r10, r3, ror #20           //  110  integer block, round 4n+4: x[3] += x[4] >>> 20
    eor         r7, r10, r7, ror #16            //  111  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    add         r6, r6, r7, ror #24             //  113  integer block, round 4n+4: x[9] += x[14] >>> 24
    eor         r4, r11, r4, ror #25            //  113  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    add         r12, r12, r4, ror #20           //  115  integer block, round 4n+4: x[2] += x[7] >>> 20
    eor         r0, r12, r0, ror #16            //  116  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    eor         r3, r6, r3, ror #20             //  116  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    add         r11, r11, r0, ror #24           //  118  integer block, round 4n+4: x[8] += x[13] >>> 24
    eor         r4, r11, r4, ror #20            //  119  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    vrev32.16   q10, q10                        //  105  block 0, round 4n+4: d = vrev32(d)
    vadd.i32    q8, q8, q10                     //  106  block 0, round 4n+4: target = c + d
    veor        q11, q0, q8                     //  108  block 0, round 4n+4: b = rotated ^ target
    vshl.i32    q0, q11, #12                    //  111  block 0, round 4n+4: shifts = b << 12
    vshr.u32    q11, q11, #20                   //  112  block 0, round 4n+4: shifts = b >> 20
    vadd.i32    q9, q9, q0                      //  113  block 0, round 4n+4: target += shifts
    vorr        q0, q0, q11                     //  114  block 0, round 4n+4: rotated = shifts | shifts'
    vadd.i32    q9, q9, q11                     //  115  block 0, round 4n+4: target += shifts
    veor        q11, q10, q9                    //  117  block 0, round 4n+4: d ^= target
    vext.8      q10, q9, q9, #4                 //  118  block 0, round 4n+4: a = vext(target, target, 4)
    vshl.i32    q9, q11, #8                     //  120  block 0, round 4n+4: shifts = d << 8
    vshr.u32    q11, q11, #24                   //  121  block 0, round 4n+4: shifts = d >> 24
    vadd.i32    q8, q8, q9                      //  122  block 0, round 4n+4: target += shifts
    vadd.i32    q1, q8, q11                     //  124  block 0, round 4n+4: target += shifts
    veor        q0, q0, q1                      //  126  block 0, round 4n+4: b = rotated ^ target
    vorr        q8, q9, q11                     //  127  block 0, round 4n+4: rotated = shifts | shifts'
    vshl.i32    q9, q0, #7                      //  129  block 0, round 4n+4: shifts = b << 7
    vswp        d16, d17                        //  130  block 0, round 4n+4: low, high = vswp(rotated, rotated')
    vshr.u32    q11, q0, #25                    //  130  block 0, round 4n+4: shifts = b >> 25
    vorr        q9, q9, q11                     //  132  block 0, round 4n+4: rotated = shifts | shifts'
    vext.8      q11, q1, q1, #12                //  132  block 0, round 4n+4: c = vext(target, target, 12)
    bne         .Lchacha20_head_of_two_rounds
.Lchacha20_head_of_two_not_rounds:
.Lchacha20_head_of_two_output:                  // 13 cycles
    ldr         r0, [sp, #20]                   //    1  reload out
    vmov        d1, r12, r10                    //    1  halves = (x[2], x[3])
    ror         r3, r3, #25                     //    2  word = x[4] >>> 25
    vmov        d0, r9, r1                      //    3  halves = (x[0], x[1])
    vadd.i32    q1, q10, q13                    //    4  t = a + (_halves[0], _halves[1])
    vadd.i32    q2, q9, q15                     //    5  t = rotated + (_halves[2], _halves[3])
    ror         r1, r2, #25                     //    4  word = x[5] >>> 25
    vmov        d6, r3, r1                      //    5  halves = (word, word')
    add         r1, r0, #64                     //    5  out += 64
    ror         r2, r8, #25                     //    5  word = x[6] >>> 25
    vadd.i32    q9, q8, q14                     //    6  t = (low, high) + (_halves[6], _halves[7])
    vadd.i32    q8, q11, q12                    //    7  t = c + (_halves[4], _halves[5])
    vst1.8      {d2-d5}, [r1:128]!              //    7  store t to out
    ror         r3, r4, #25                     //    7  word = x[7] >>> 25
    vadd.i32    q10, q0, q13                    //    8  first_sums = halves + (_halves[0], _halves[1])
    vmov        d7, r2, r3                      //    9  halves = (word, word')
    vadd.i32    q11, q3, q15                    //   11  first_sums = halves + (_halves[2], _halves[3])
    vst1.8      {d16-d19}, [r1:128]!            //   11  store t to out
    vst1.8      {d20-d23}, [r0:128]!            //   13  store first_sums to out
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
