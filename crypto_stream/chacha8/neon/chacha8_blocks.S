// Generated from kernels/arx/variants.py by `./do generate chacha8_blocks`. Edit that file, not this one.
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

// void chacha8_one_block(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint64_t block)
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
// Stack:     at most 72 bytes; cleared before return.
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha8_one_block, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha8_one_block)
    .type       CRYPTO_NAMESPACE(chacha8_one_block), %function
CRYPTO_NAMESPACE(chacha8_one_block):
    EHABI(.fnstart)
    .cfi_startproc
    mov         r12, sp
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         sp, sp, #36
    EHABI(.pad #36)
    .cfi_def_cfa sp, 72
.Lchacha8_one_block_entry:                      // 23 cycles
    movw        r9, #0x2d32                     //    1  pair = 0x2d32
    ldr         r6, [r12]                       //    1  load nonce from nonce
    movw        r5, #0x6574                     //    2  pair = 0x6574
    ldr         r11, [r3, #28]                  //    2  load x[11] from key
    str         r2, [sp, #20]                   //    3  spill length
    movt        r5, #0x6b20                     //    3  x[3] = pair | 0x6b20 << 16
    movw        r7, #0x646e                     //    4  pair = 0x646e
    ldr         r8, [r6]                        //    4  load x[14] from nonce
    movw        r10, #0x7865                    //    5  pair = 0x7865
    ldr         lr, [r3]                        //    5  load x[4] from key
    movt        r9, #0x7962                     //    6  x[2] = pair | 0x7962 << 16
    ldr         r4, [r3, #12]                   //    6  load x[7] from key
    ldr         r2, [r3, #4]                    //    7  load x[5] from key
    movt        r7, #0x3320                     //    7  x[1] = pair | 0x3320 << 16
    vmov        d17, r9, r5                     //    8  _halves[1] = (x[2], x[3])
    ldr         r6, [r6, #4]                    //    8  load x[15] from nonce
    movt        r10, #0x6170                    //    9  x[0] = pair | 0x6170 << 16
    str         r0, [sp, #24]                   //    9  spill c
    vmov        d16, r10, r7                    //   10  _halves[0] = (x[0], x[1])
    ldr         r0, [r3, #24]                   //   10  load x[10] from key
    str         r1, [sp, #28]                   //   11  spill m
    mov         r1, #2                          //   11  turns = 2
    str         r0, [sp]                        //   12  store x[10] to parked
    vmov        d19, r0, r11                    //   12  _halves[5] = (x[10], x[11])
    ldr         r0, [r3, #8]                    //   13  load x[6] from key
    vmov        d20, lr, r2                     //   14  _halves[2] = (x[4], x[5])
    str         r1, [sp, #16]                   //   14  spill turns
    vmov        d23, r8, r6                     //   16  _halves[7] = (x[14], x[15])
    ldr         r1, [r12, #12]                  //   15  load x[13] from block
    ror         r6, r6, #8                      //   15  scalar = x[15] >>> 8
    ldr         r12, [r12, #8]                  //   16  load x[12] from block
    ror         r2, r2, #7                      //   16  scalar = x[5] >>> 7
    vmov        d21, r0, r4                     //   18  _halves[3] = (x[6], x[7])
    str         r6, [sp, #32]                   //   17  spill scalar
    ldr         r6, [r3, #20]                   //   18  load x[9] from key
    ror         r0, r0, #7                      //   18  scalar = x[6] >>> 7
    vmov        d22, r12, r1                    //   20  _halves[6] = (x[12], x[13])
    ror         lr, lr, #7                      //   19  scalar = x[4] >>> 7
    ldr         r3, [r3, #16]                   //   20  load x[8] from key
    ror         r8, r8, #8                      //   20  scalar = x[14] >>> 8
    str         r11, [sp, #4]                   //   21  store x[11] to parked
    ror         r1, r1, #8                      //   21  scalar = x[13] >>> 8
    vmov        d18, r3, r6                     //   22  _halves[4] = (x[8], x[9])
    ror         r11, r4, #7                     //   22  scalar = x[7] >>> 7
    ldr         r4, [sp, #32]                   //   23  reload scalar
    ror         r12, r12, #8                    //   23  scalar = x[12] >>> 8
.Lchacha8_one_block_rounds:                     // 85 cycles an iteration
    add         r10, r10, lr, ror #25           //    1  integer block, round 4n+1: x[0] += scalar >>> 25
    add         r5, r5, r11, ror #25            //    2  integer block, round 4n+1: x[3] += scalar >>> 25
    eor         r12, r10, r12, ror #24          //    2  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    add         r7, r7, r2, ror #25             //    3  integer block, round 4n+1: x[1] += scalar >>> 25
    add         r9, r9, r0, ror #25             //    3  integer block, round 4n+1: x[2] += scalar >>> 25
    eor         r1, r7, r1, ror #24             //    4  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    add         r3, r3, r12, ror #16            //    4  integer block, round 4n+1: x[8] += x[12] >>> 16
    eor         lr, r3, lr, ror #25             //    5  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    add         r6, r6, r1, ror #16             //    6  integer block, round 4n+1: x[9] += x[13] >>> 16
    eor         r8, r9, r8, ror #24             //    6  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    eor         r2, r6, r2, ror #25             //    7  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    add         r10, r10, lr, ror #20           //    7  integer block, round 4n+1: x[0] += x[4] >>> 20
    eor         r12, r10, r12, ror #16          //    8  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    add         r7, r7, r2, ror #20             //    9  integer block, round 4n+1: x[1] += x[5] >>> 20
    eor         r4, r5, r4, ror #24             //    9  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    add         r3, r3, r12, ror #24            //   10  integer block, round 4n+1: x[8] += x[12] >>> 24
    eor         r1, r7, r1, ror #16             //   10  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    eor         lr, r3, lr, ror #20             //   11  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    str         r3, [sp, #8]                    //   11  integer block, round 4n+1: store x[8] to parked
    ldr         r3, [sp]                        //   12  integer block, round 4n+1: load x[10] from parked
    add         r6, r6, r1, ror #24             //   12  integer block, round 4n+1: x[9] += x[13] >>> 24
    str         r6, [sp, #12]                   //   13  integer block, round 4n+1: store x[9] to parked
    eor         r2, r6, r2, ror #20             //   13  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    ldr         r6, [sp, #4]                    //   14  integer block, round 4n+1: load x[11] from parked
    add         r3, r3, r8, ror #16             //   14  integer block, round 4n+1: x[10] += x[14] >>> 16
    eor         r0, r3, r0, ror #25             //   15  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    add         r6, r6, r4, ror #16             //   16  integer block, round 4n+1: x[11] += x[15] >>> 16
    add         r9, r9, r0, ror #20             //   17  integer block, round 4n+1: x[2] += x[6] >>> 20
    eor         r11, r6, r11, ror #25           //   17  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    add         r10, r10, r2, ror #25           //   18  integer block, round 4n+2: x[0] += x[5] >>> 25
    eor         r8, r9, r8, ror #16             //   18  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    add         r5, r5, r11, ror #20            //   19  integer block, round 4n+1: x[3] += x[7] >>> 20
    add         r3, r3, r8, ror #24             //   20  integer block, round 4n+1: x[10] += x[14] >>> 24
    eor         r4, r5, r4, ror #16             //   20  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    eor         r0, r3, r0, ror #20             //   21  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    add         r6, r6, r4, ror #24             //   22  integer block, round 4n+1: x[11] += x[15] >>> 24
    eor         r4, r10, r4, ror #24            //   22  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r11, r6, r11, ror #20           //   23  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    add         r7, r7, r0, ror #25             //   23  integer block, round 4n+2: x[1] += x[6] >>> 25
    eor         r12, r7, r12, ror #24           //   24  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    add         r3, r3, r4, ror #16             //   24  integer block, round 4n+2: x[10] += x[15] >>> 16
    eor         r2, r3, r2, ror #25             //   25  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    add         r9, r9, r11, ror #25            //   25  integer block, round 4n+2: x[2] += x[7] >>> 25
    add         r6, r6, r12, ror #16            //   26  integer block, round 4n+2: x[11] += x[12] >>> 16
    add         r5, r5, lr, ror #25             //   26  integer block, round 4n+2: x[3] += x[4] >>> 25
    eor         r0, r6, r0, ror #25             //   27  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    add         r10, r10, r2, ror #20           //   27  integer block, round 4n+2: x[0] += x[5] >>> 20
    eor         r4, r10, r4, ror #16            //   28  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r1, r9, r1, ror #24             //   28  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    add         r7, r7, r0, ror #20             //   29  integer block, round 4n+2: x[1] += x[6] >>> 20
    eor         r8, r5, r8, ror #24             //   29  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    add         r3, r3, r4, ror #24             //   30  integer block, round 4n+2: x[10] += x[15] >>> 24
    eor         r12, r7, r12, ror #16           //   30  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    str         r3, [sp]                        //   31  integer block, round 4n+2: store x[10] to parked
    eor         r2, r3, r2, ror #20             //   31  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    add         r3, r6, r12, ror #24            //   32  integer block, round 4n+2: x[11] += x[12] >>> 24
    ldr         r6, [sp, #8]                    //   32  integer block, round 4n+2: load x[8] from parked
    eor         r0, r3, r0, ror #20             //   33  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    str         r3, [sp, #4]                    //   33  integer block, round 4n+2: store x[11] to parked
    ldr         r3, [sp, #12]                   //   34  integer block, round 4n+2: load x[9] from parked
    add         r6, r6, r1, ror #16             //   34  integer block, round 4n+2: x[8] += x[13] >>> 16
    add         r3, r3, r8, ror #16             //   36  integer block, round 4n+2: x[9] += x[14] >>> 16
    eor         r11, r6, r11, ror #25           //   36  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    eor         lr, r3, lr, ror #25             //   37  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    add         r7, r7, r2, ror #25             //   37  integer block, round 4n+3: x[1] += x[5] >>> 25
    add         r9, r9, r11, ror #20            //   38  integer block, round 4n+2: x[2] += x[7] >>> 20
    eor         r1, r9, r1, ror #16             //   39  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    add         r5, r5, lr, ror #20             //   39  integer block, round 4n+2: x[3] += x[4] >>> 20
    eor         r8, r5, r8, ror #16             //   40  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    add         r6, r6, r1, ror #24             //   41  integer block, round 4n+2: x[8] += x[13] >>> 24
    eor         r1, r7, r1, ror #24             //   41  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    eor         r11, r6, r11, ror #20           //   42  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    add         r3, r3, r8, ror #24             //   42  integer block, round 4n+2: x[9] += x[14] >>> 24
    eor         lr, r3, lr, ror #20             //   43  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    add         r3, r3, r1, ror #16             //   43  integer block, round 4n+3: x[9] += x[13] >>> 16
    eor         r2, r3, r2, ror #25             //   44  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    add         r9, r9, r0, ror #25             //   44  integer block, round 4n+3: x[2] += x[6] >>> 25
    add         r5, r5, r11, ror #25            //   45  integer block, round 4n+3: x[3] += x[7] >>> 25
    add         r10, r10, lr, ror #25           //   45  integer block, round 4n+3: x[0] += x[4] >>> 25
    eor         r12, r10, r12, ror #24          //   46  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    add         r7, r7, r2, ror #20             //   46  integer block, round 4n+3: x[1] += x[5] >>> 20
    eor         r1, r7, r1, ror #16             //   47  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    add         r6, r6, r12, ror #16            //   48  integer block, round 4n+3: x[8] += x[12] >>> 16
    eor         r8, r9, r8, ror #24             //   48  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    eor         lr, r6, lr, ror #25             //   49  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    add         r3, r3, r1, ror #24             //   49  integer block, round 4n+3: x[9] += x[13] >>> 24
    eor         r2, r3, r2, ror #20             //   50  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    str         r3, [sp, #12]                   //   50  integer block, round 4n+3: store x[9] to parked
    ldr         r3, [sp]                        //   51  integer block, round 4n+3: load x[10] from parked
    add         r10, r10, lr, ror #20           //   51  integer block, round 4n+3: x[0] += x[4] >>> 20
    eor         r4, r5, r4, ror #24             //   52  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    eor         r12, r10, r12, ror #16          //   52  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    add         r3, r3, r8, ror #16             //   53  integer block, round 4n+3: x[10] += x[14] >>> 16
    eor         r0, r3, r0, ror #25             //   54  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    add         r6, r6, r12, ror #24            //   54  integer block, round 4n+3: x[8] += x[12] >>> 24
    str         r6, [sp, #8]                    //   55  integer block, round 4n+3: store x[8] to parked
    eor         lr, r6, lr, ror #20             //   55  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    ldr         r6, [sp, #4]                    //   56  integer block, round 4n+3: load x[11] from parked
    add         r9, r9, r0, ror #20             //   56  integer block, round 4n+3: x[2] += x[6] >>> 20
    eor         r8, r9, r8, ror #16             //   57  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    add         r6, r6, r4, ror #16             //   58  integer block, round 4n+3: x[11] += x[15] >>> 16
    add         r10, r10, r2, ror #25           //   58  integer block, round 4n+4: x[0] += x[5] >>> 25
    add         r3, r3, r8, ror #24             //   59  integer block, round 4n+3: x[10] += x[14] >>> 24
    eor         r11, r6, r11, ror #25           //   59  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    eor         r0, r3, r0, ror #20             //   60  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    add         r5, r5, r11, ror #20            //   61  integer block, round 4n+3: x[3] += x[7] >>> 20
    eor         r4, r5, r4, ror #16             //   62  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    add         r7, r7, r0, ror #25             //   62  integer block, round 4n+4: x[1] += x[6] >>> 25
    eor         r12, r7, r12, ror #24           //   63  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    add         r6, r6, r4, ror #24             //   64  integer block, round 4n+3: x[11] += x[15] >>> 24
    eor         r4, r10, r4, ror #24            //   64  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r11, r6, r11, ror #20           //   65  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    add         r6, r6, r12, ror #16            //   65  integer block, round 4n+4: x[11] += x[12] >>> 16
    eor         r0, r6, r0, ror #25             //   66  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    add         r3, r3, r4, ror #16             //   66  integer block, round 4n+4: x[10] += x[15] >>> 16
    add         r9, r9, r11, ror #25            //   67  integer block, round 4n+4: x[2] += x[7] >>> 25
    eor         r2, r3, r2, ror #25             //   67  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    add         r5, r5, lr, ror #25             //   68  integer block, round 4n+4: x[3] += x[4] >>> 25
    add         r7, r7, r0, ror #20             //   68  integer block, round 4n+4: x[1] += x[6] >>> 20
    eor         r12, r7, r12, ror #16           //   69  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    add         r10, r10, r2, ror #20           //   69  integer block, round 4n+4: x[0] += x[5] >>> 20
    eor         r4, r10, r4, ror #16            //   70  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r8, r5, r8, ror #24             //   70  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    add         r6, r6, r12, ror #24            //   71  integer block, round 4n+4: x[11] += x[12] >>> 24
    str         r6, [sp, #4]                    //   71  integer block, round 4n+4: store x[11] to parked
    add         r3, r3, r4, ror #24             //   72  integer block, round 4n+4: x[10] += x[15] >>> 24
    str         r3, [sp]                        //   72  integer block, round 4n+4: store x[10] to parked
    eor         r2, r3, r2, ror #20             //   73  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r3, [sp, #16]                   //   73  reload turns
    eor         r0, r6, r0, ror #20             //   74  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r6, [sp, #12]                   //   74  integer block, round 4n+4: load x[9] from parked
    subs        r3, r3, #1                      //   75  integer block, round 4n+4: left = turns - 1
    str         r3, [sp, #16]                   //   75  spill left
    ldr         r3, [sp, #8]                    //   76  integer block, round 4n+4: load x[8] from parked
    eor         r1, r9, r1, ror #24             //   76  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    add         r6, r6, r8, ror #16             //   77  integer block, round 4n+4: x[9] += x[14] >>> 16
    eor         lr, r6, lr, ror #25             //   78  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    add         r3, r3, r1, ror #16             //   78  integer block, round 4n+4: x[8] += x[13] >>> 16
    eor         r11, r3, r11, ror #25           //   79  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    add         r5, r5, lr, ror #20             //   80  integer block, round 4n+4: x[3] += x[4] >>> 20
    add         r9, r9, r11, ror #20            //   81  integer block, round 4n+4: x[2] += x[7] >>> 20
    eor         r8, r5, r8, ror #16             //   81  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    eor         r1, r9, r1, ror #16             //   82  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    add         r6, r6, r8, ror #24             //   83  integer block, round 4n+4: x[9] += x[14] >>> 24
    eor         lr, r6, lr, ror #20             //   84  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    add         r3, r3, r1, ror #24             //   84  integer block, round 4n+4: x[8] += x[13] >>> 24
    eor         r11, r3, r11, ror #20           //   85  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    bne         .Lchacha8_one_block_rounds
.Lchacha8_one_block_not_rounds:
.Lchacha8_one_block_output:                     // 17 cycles
    vmov        d24, r10, r7                    //    1  halves = (x[0], x[1])
    ror         r4, r4, #24                     //    1  halves = x[15] >>> 24
    vmov        d26, r3, r6                     //    3  halves = (x[8], x[9])
    ror         r3, r8, #24                     //    2  halves = x[14] >>> 24
    ldr         r6, [sp]                        //    3  load x[10] from parked
    ror         r12, r12, #24                   //    3  halves = x[12] >>> 24
    vmov        d25, r9, r5                     //    5  halves = (x[2], x[3])
    ldr         r5, [sp, #20]                   //    4  reload length
    ror         r1, r1, #24                     //    5  halves = x[13] >>> 24
    ror         r7, r0, #25                     //    5  halves = x[6] >>> 25
    vmov        d28, r12, r1                    //    7  halves = (halves, halves')
    vmov        d29, r3, r4                     //    9  halves = (halves, halves')
    ror         r3, r11, #25                    //    7  halves = x[7] >>> 25
    ldr         r0, [sp, #4]                    //    7  load x[11] from parked
    ldr         r1, [sp, #28]                   //    8  reload m
    vadd.i32    q8, q12, q8                     //   10  t = halves + (_halves[0], _halves[1])
    vmov        d27, r6, r0                     //   11  halves = (x[10], x[11])
    vadd.i32    q12, q13, q9                    //   13  t = halves + (_halves[4], _halves[5])
    ror         r12, lr, #25                    //   10  halves = x[4] >>> 25
    tst         r5, #63                         //   10  test length & 63
    ror         r2, r2, #25                     //   11  halves = x[5] >>> 25
    ldr         r0, [sp, #24]                   //   11  reload c
    vmov        d18, r12, r2                    //   13  halves = (halves, halves')
    vadd.i32    q11, q14, q11                   //   14  t = halves + (_halves[6], _halves[7])
    vmov        d19, r7, r3                     //   15  halves = (halves, halves')
    vadd.i32    q9, q9, q10                     //   17  t = halves + (_halves[2], _halves[3])
    bne         .Lchacha8_one_block_short_block
.Lchacha8_one_block_not_short_block:            // 10 cycles
    vld1.8      {d26-d29}, [r1]!                //    1  load results from m
    veor        q8, q13, q8                     //    3  results ^= t
    veor        q9, q14, q9                     //    4  results ^= t
    vld1.8      {d26-d29}, [r1]!                //    4  load results from m
    veor        q11, q14, q11                   //    6  results ^= t
    veor        q10, q13, q12                   //    7  results ^= t
    vst1.8      {d16-d19}, [r0]!                //    7  store results to c
    vst1.8      {d20-d23}, [r0]!                //   10  store results to c
    b           .Lchacha8_one_block_return
.Lchacha8_one_block_short_block:
    tst         r5, #32                         //    1  test length & 32
    beq         .Lchacha8_one_block_under_32
.Lchacha8_one_block_not_under_32:               // 6 cycles
    vld1.8      {d26-d29}, [r1]!                //    1  load results from m
    veor        q13, q13, q8                    //    3  results ^= t
    veor        q14, q14, q9                    //    4  results ^= t
    vmov        q9, q11                         //    5  copy t
    vmov        q8, q12                         //    6  copy t
    vst1.8      {d26-d29}, [r0]!                //    6  store results to c
.Lchacha8_one_block_under_32:
    tst         r5, #16                         //    1  test length & 16
    beq         .Lchacha8_one_block_under_16
.Lchacha8_one_block_not_under_16:               // 5 cycles
    vld1.8      {d20-d21}, [r1]!                //    1  load text from m
    veor        q10, q10, q8                    //    2  text ^= t
    vmov        q8, q9                          //    3  copy t
    vst1.8      {d20-d21}, [r0]!                //    5  store text to c
.Lchacha8_one_block_under_16:
    tst         r5, #8                          //    1  test length & 8
    beq         .Lchacha8_one_block_under_8
.Lchacha8_one_block_not_under_8:                // 5 cycles
    vld1.8      {d18}, [r1]!                    //    1  load text from m
    veor        d18, d18, d16                   //    2  text ^= t
    vext.8      q8, q8, q8, #8                  //    3  key = vext(t, t, 8)
    vst1.8      {d18}, [r0]!                    //    5  store text to c
.Lchacha8_one_block_under_8:
    tst         r5, #4                          //    1  test length & 4
    beq         .Lchacha8_one_block_under_4
.Lchacha8_one_block_not_under_4:                // 6 cycles
    vld1.32     {d18[]}, [r1]!                  //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vext.8      q8, q8, q8, #4                  //    3  key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r0]!                 //    6  store text.0 to c
.Lchacha8_one_block_under_4:
    tst         r5, #2                          //    1  test length & 2
    beq         .Lchacha8_one_block_under_2
.Lchacha8_one_block_not_under_2:                // 6 cycles
    vld1.16     {d18[]}, [r1]!                  //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vext.8      q8, q8, q8, #2                  //    3  key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r0]!                 //    6  store text.0 to c
.Lchacha8_one_block_under_2:
    tst         r5, #1                          //    1  test length & 1
    beq         .Lchacha8_one_block_under_1
.Lchacha8_one_block_not_under_1:                // 6 cycles
    vld1.8      {d17[]}, [r1]!                  //    1  load text from m
    veor        d16, d17, d16                   //    3  text ^= t
    vst1.8      {d16[0]}, [r0]!                 //    6  store text.0 to c
.Lchacha8_one_block_under_1:
.Lchacha8_one_block_return:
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
    add         sp, sp, #36
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(chacha8_one_block), . - CRYPTO_NAMESPACE(chacha8_one_block)

// void chacha8_two_blocks(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint64_t block)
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
// Stack:     at most 72 bytes; cleared before return.
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha8_two_blocks, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha8_two_blocks)
    .type       CRYPTO_NAMESPACE(chacha8_two_blocks), %function
CRYPTO_NAMESPACE(chacha8_two_blocks):
    EHABI(.fnstart)
    .cfi_startproc
    mov         r12, sp
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    sub         sp, sp, #36
    EHABI(.pad #36)
    .cfi_def_cfa sp, 72
.Lchacha8_two_blocks_entry:                     // 26 cycles
    movw        r11, #0x2d32                    //    1  pair = 0x2d32
    ldr         r8, [r12, #8]                   //    1  load x[12] from block
    movw        lr, #0x6574                     //    2  pair = 0x6574
    ldr         r9, [r12]                       //    2  load nonce from nonce
    movt        lr, #0x6b20                     //    3  x[3] = pair | 0x6b20 << 16
    ldr         r12, [r12, #12]                 //    3  load x[13] from block
    str         r2, [sp, #20]                   //    4  spill length
    movw        r6, #0x646e                     //    4  pair = 0x646e
    movw        r5, #0x7865                     //    5  pair = 0x7865
    mov         r4, #2                          //    5  turns = 2
    add         r10, r8, #1                     //    6  copied = x[12] + 1
    str         r1, [sp, #24]                   //    6  spill m
    ldr         r7, [r3, #4]                    //    7  load x[5] from key
    movt        r11, #0x7962                    //    7  x[2] = pair | 0x7962 << 16
    ldr         r2, [r9]                        //    8  load x[14] from nonce
    vmov        d25, r11, lr                    //    8  _halves[1] = (x[2], x[3])
    movt        r5, #0x6170                     //    9  x[0] = pair | 0x6170 << 16
    ldr         r1, [r9, #4]                    //    9  load x[15] from nonce
    ldr         r9, [r3]                        //   10  load x[4] from key
    vmov        d26, r10, r12                   //   10  _halves[6] = (copied, x[13])
    movt        r6, #0x3320                     //   11  x[1] = pair | 0x3320 << 16
    str         r0, [sp, #28]                   //   11  spill c
    ldr         r0, [r3, #24]                   //   12  load x[10] from key
    vmov        d27, r2, r1                     //   12  _halves[7] = (x[14], x[15])
    vmov        d24, r5, r6                     //   14  _halves[0] = (x[0], x[1])
    ldr         r10, [r3, #12]                  //   13  load x[7] from key
    ror         r1, r1, #8                      //   14  scalar = x[15] >>> 8
    str         r4, [sp, #16]                   //   14  spill turns
    ldr         r4, [r3, #28]                   //   15  load x[11] from key
    ror         r2, r2, #8                      //   15  scalar = x[14] >>> 8
    str         r4, [sp, #4]                    //   16  store x[11] to parked
    vmov        q8, q13                         //   16  copy (_halves[6], _halves[7])
    vmov        d7, r0, r4                      //   17  _halves[5] = (x[10], x[11])
    ldr         r4, [r3, #20]                   //   17  load x[9] from key
    vmov        d30, r9, r7                     //   19  _halves[2] = (x[4], x[5])
    str         r0, [sp]                        //   18  store x[10] to parked
    vmov        q9, q12                         //   20  copy (_halves[0], _halves[1])
    ldr         r0, [r3, #8]                    //   19  load x[6] from key
    ror         r8, r8, #8                      //   20  scalar = x[12] >>> 8
    ldr         r3, [r3, #16]                   //   20  load x[8] from key
    vmov        d31, r0, r10                    //   21  _halves[3] = (x[6], x[7])
    ror         r7, r7, #7                      //   21  scalar = x[5] >>> 7
    ror         r12, r12, #8                    //   22  scalar = x[13] >>> 8
    ror         r10, r10, #7                    //   22  scalar = x[7] >>> 7
    vmov        d6, r3, r4                      //   23  _halves[4] = (x[8], x[9])
    str         r1, [sp, #32]                   //   23  spill scalar
    ldr         r1, [sp, #32]                   //   24  reload scalar
    vmov        q10, q15                        //   24  copy (_halves[2], _halves[3])
    vmov        q11, q3                         //   25  copy (_halves[4], _halves[5])
    ror         r9, r9, #7                      //   25  scalar = x[4] >>> 7
    ror         r0, r0, #7                      //   26  scalar = x[6] >>> 7
.Lchacha8_two_blocks_rounds:                    // 132 cycles an iteration
    vadd.i32    q9, q9, q10                     //    1  block 0, round 4n+1: target = (_halves[0], _halves[1]) + (_halves[2], _halves[3])
    add         r5, r5, r9, ror #25             //    1  integer block, round 4n+1: x[0] += scalar >>> 25
    veor        q8, q8, q9                      //    3  block 0, round 4n+1: d = (_halves[6], _halves[7]) ^ target
    eor         r8, r5, r8, ror #24             //    2  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    vrev32.16   q8, q8                          //    6  block 0, round 4n+1: d = vrev32(d)
    add         r6, r6, r7, ror #25             //    3  integer block, round 4n+1: x[1] += scalar >>> 25
    add         r3, r3, r8, ror #16             //    4  integer block, round 4n+1: x[8] += x[12] >>> 16
    vadd.i32    q11, q11, q8                    //    7  block 0, round 4n+1: target = (_halves[4], _halves[5]) + d
    veor        q10, q10, q11                   //    9  block 0, round 4n+1: b = (_halves[2], _halves[3]) ^ target
    eor         r12, r6, r12, ror #24           //    5  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    eor         r9, r3, r9, ror #25             //    6  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    vshl.i32    q0, q10, #12                    //   12  block 0, round 4n+1: shifts = b << 12
    vshr.u32    q10, q10, #20                   //   13  block 0, round 4n+1: shifts = b >> 20
    vadd.i32    q9, q9, q0                      //   14  block 0, round 4n+1: target += shifts
    vorr        q0, q0, q10                     //   15  block 0, round 4n+1: rotated = shifts | shifts'
    add         r4, r4, r12, ror #16            //    8  integer block, round 4n+1: x[9] += x[13] >>> 16
    add         r5, r5, r9, ror #20             //    9  integer block, round 4n+1: x[0] += x[4] >>> 20
    vadd.i32    q9, q9, q10                     //   16  block 0, round 4n+1: target += shifts
    veor        q8, q8, q9                      //   18  block 0, round 4n+1: d ^= target
    vshl.i32    q10, q8, #8                     //   21  block 0, round 4n+1: shifts = d << 8
    vext.8      q9, q9, q9, #12                 //   21  block 0, round 4n+1: a = vext(target, target, 12)
    vshr.u32    q8, q8, #24                     //   22  block 0, round 4n+1: shifts = d >> 24
    eor         r8, r5, r8, ror #16             //   12  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    eor         r7, r4, r7, ror #25             //   12  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    vadd.i32    q11, q11, q10                   //   23  block 0, round 4n+1: target += shifts
    add         r11, r11, r0, ror #25           //   13  integer block, round 4n+1: x[2] += scalar >>> 25
    add         r3, r3, r8, ror #24             //   14  integer block, round 4n+1: x[8] += x[12] >>> 24
    str         r3, [sp, #8]                    //   14  integer block, round 4n+1: store x[8] to parked
    eor         r9, r3, r9, ror #20             //   15  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    add         r6, r6, r7, ror #20             //   15  integer block, round 4n+1: x[1] += x[5] >>> 20
    ldr         r3, [sp, #4]                    //   16  integer block, round 4n+1: load x[11] from parked
    eor         r2, r11, r2, ror #24            //   16  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    eor         r12, r6, r12, ror #16           //   17  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    add         lr, lr, r10, ror #25            //   17  integer block, round 4n+1: x[3] += scalar >>> 25
    vadd.i32    q11, q11, q8                    //   25  block 0, round 4n+1: target += shifts
    eor         r1, lr, r1, ror #24             //   18  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    add         r4, r4, r12, ror #24            //   19  integer block, round 4n+1: x[9] += x[13] >>> 24
    eor         r7, r4, r7, ror #20             //   20  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    str         r4, [sp, #12]                   //   20  integer block, round 4n+1: store x[9] to parked
    ldr         r4, [sp]                        //   21  integer block, round 4n+1: load x[10] from parked
    add         r4, r4, r2, ror #16             //   23  integer block, round 4n+1: x[10] += x[14] >>> 16
    add         r3, r3, r1, ror #16             //   23  integer block, round 4n+1: x[11] += x[15] >>> 16
    veor        q0, q0, q11                     //   27  block 0, round 4n+1: b = rotated ^ target
    eor         r0, r4, r0, ror #25             //   24  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    vext.8      q11, q11, q11, #4               //   28  block 0, round 4n+1: c = vext(target, target, 4)
    add         r11, r11, r0, ror #20           //   26  integer block, round 4n+1: x[2] += x[6] >>> 20
    eor         r10, r3, r10, ror #25           //   26  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    add         r5, r5, r7, ror #25             //   27  integer block, round 4n+2: x[0] += x[5] >>> 25
    vorr        q8, q10, q8                     //   29  block 0, round 4n+1: rotated = shifts | shifts'
    vshl.i32    q10, q0, #7                     //   30  block 0, round 4n+1: shifts = b << 7
    vshr.u32    q0, q0, #25                     //   31  block 0, round 4n+1: shifts = b >> 25
    eor         r2, r11, r2, ror #16            //   29  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    add         lr, lr, r10, ror #20            //   29  integer block, round 4n+1: x[3] += x[7] >>> 20
    eor         r1, lr, r1, ror #16             //   30  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    vadd.i32    q9, q9, q10                     //   32  block 0, round 4n+2: target = a + shifts
    vswp        d16, d17                        //   32  block 0, round 4n+1: low, high = vswp(rotated, rotated')
    vadd.i32    q9, q9, q0                      //   34  block 0, round 4n+2: target += shifts
    add         r3, r3, r1, ror #24             //   32  integer block, round 4n+1: x[11] += x[15] >>> 24
    vorr        q10, q10, q0                    //   35  block 0, round 4n+1: rotated = shifts | shifts'
    add         lr, lr, r9, ror #25             //   33  integer block, round 4n+2: x[3] += x[4] >>> 25
    eor         r1, r5, r1, ror #24             //   33  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    add         r4, r4, r2, ror #24             //   34  integer block, round 4n+1: x[10] += x[14] >>> 24
    eor         r2, lr, r2, ror #24             //   34  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    veor        q8, q8, q9                      //   36  block 0, round 4n+2: d = (low, high) ^ target
    eor         r0, r4, r0, ror #20             //   35  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    vrev32.16   q8, q8                          //   39  block 0, round 4n+2: d = vrev32(d)
    add         r4, r4, r1, ror #16             //   36  integer block, round 4n+2: x[10] += x[15] >>> 16
    eor         r7, r4, r7, ror #25             //   37  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r10, r3, r10, ror #20           //   37  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    add         r6, r6, r0, ror #25             //   38  integer block, round 4n+2: x[1] += x[6] >>> 25
    vadd.i32    q11, q11, q8                    //   40  block 0, round 4n+2: target = c + d
    eor         r8, r6, r8, ror #24             //   39  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    add         r5, r5, r7, ror #20             //   39  integer block, round 4n+2: x[0] += x[5] >>> 20
    eor         r1, r5, r1, ror #16             //   40  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    add         r3, r3, r8, ror #16             //   41  integer block, round 4n+2: x[11] += x[12] >>> 16
    veor        q10, q10, q11                   //   42  block 0, round 4n+2: b = rotated ^ target
    eor         r0, r3, r0, ror #25             //   42  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    vshl.i32    q0, q10, #12                    //   45  block 0, round 4n+2: shifts = b << 12
    vshr.u32    q10, q10, #20                   //   46  block 0, round 4n+2: shifts = b >> 20
    add         r11, r11, r10, ror #25          //   43  integer block, round 4n+2: x[2] += x[7] >>> 25
    add         r6, r6, r0, ror #20             //   44  integer block, round 4n+2: x[1] += x[6] >>> 20
    add         r4, r4, r1, ror #24             //   44  integer block, round 4n+2: x[10] += x[15] >>> 24
    vadd.i32    q9, q9, q0                      //   47  block 0, round 4n+2: target += shifts
    eor         r8, r6, r8, ror #16             //   45  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    str         r4, [sp]                        //   46  integer block, round 4n+2: store x[10] to parked
    add         r3, r3, r8, ror #24             //   47  integer block, round 4n+2: x[11] += x[12] >>> 24
    eor         r7, r4, r7, ror #20             //   47  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r4, [sp, #12]                   //   48  integer block, round 4n+2: load x[9] from parked
    eor         r12, r11, r12, ror #24          //   48  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    str         r3, [sp, #4]                    //   49  integer block, round 4n+2: store x[11] to parked
    eor         r0, r3, r0, ror #20             //   49  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    add         r4, r4, r2, ror #16             //   50  integer block, round 4n+2: x[9] += x[14] >>> 16
    vorr        q0, q0, q10                     //   48  block 0, round 4n+2: rotated = shifts | shifts'
    vadd.i32    q9, q9, q10                     //   49  block 0, round 4n+2: target += shifts
    veor        q8, q8, q9                      //   51  block 0, round 4n+2: d ^= target
    vshl.i32    q10, q8, #8                     //   54  block 0, round 4n+2: shifts = d << 8
    vshr.u32    q8, q8, #24                     //   55  block 0, round 4n+2: shifts = d >> 24
    eor         r9, r4, r9, ror #25             //   53  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    vadd.i32    q11, q11, q10                   //   56  block 0, round 4n+2: target += shifts
    ldr         r3, [sp, #8]                    //   54  integer block, round 4n+2: load x[8] from parked
    add         lr, lr, r9, ror #20             //   55  integer block, round 4n+2: x[3] += x[4] >>> 20
    add         r3, r3, r12, ror #16            //   56  integer block, round 4n+2: x[8] += x[13] >>> 16
    eor         r2, lr, r2, ror #16             //   56  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    vadd.i32    q11, q11, q8                    //   58  block 0, round 4n+2: target += shifts
    eor         r10, r3, r10, ror #25           //   57  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    add         r4, r4, r2, ror #24             //   58  integer block, round 4n+2: x[9] += x[14] >>> 24
    vorr        q8, q10, q8                     //   59  block 0, round 4n+2: rotated = shifts | shifts'
    vext.8      q9, q9, q9, #4                  //   59  block 0, round 4n+2: a = vext(target, target, 4)
    veor        q10, q0, q11                    //   60  block 0, round 4n+2: b = rotated ^ target
    add         r11, r11, r10, ror #20          //   60  integer block, round 4n+2: x[2] += x[7] >>> 20
    vshl.i32    q0, q10, #7                     //   63  block 0, round 4n+2: shifts = b << 7
    eor         r9, r4, r9, ror #20             //   61  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    vshr.u32    q10, q10, #25                   //   64  block 0, round 4n+2: shifts = b >> 25
    eor         r12, r11, r12, ror #16          //   62  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    add         r11, r11, r0, ror #25           //   62  integer block, round 4n+3: x[2] += x[6] >>> 25
    vadd.i32    q9, q9, q0                      //   65  block 0, round 4n+3: target = a + shifts
    add         r3, r3, r12, ror #24            //   64  integer block, round 4n+2: x[8] += x[13] >>> 24
    add         r5, r5, r9, ror #25             //   64  integer block, round 4n+3: x[0] += x[4] >>> 25
    eor         r10, r3, r10, ror #20           //   65  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    vorr        q0, q0, q10                     //   66  block 0, round 4n+2: rotated = shifts | shifts'
    vswp        d16, d17                        //   66  block 0, round 4n+2: low, high = vswp(rotated, rotated')
    vadd.i32    q9, q9, q10                     //   67  block 0, round 4n+3: target += shifts
    veor        q8, q8, q9                      //   69  block 0, round 4n+3: d = (low, high) ^ target
    eor         r8, r5, r8, ror #24             //   67  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    vext.8      q10, q11, q11, #12              //   69  block 0, round 4n+2: c = vext(target, target, 12)
    vrev32.16   q8, q8                          //   72  block 0, round 4n+3: d = vrev32(d)
    vadd.i32    q10, q10, q8                    //   73  block 0, round 4n+3: target = c + d
    veor        q11, q0, q10                    //   75  block 0, round 4n+3: b = rotated ^ target
    add         r6, r6, r7, ror #25             //   70  integer block, round 4n+3: x[1] += x[5] >>> 25
    vshl.i32    q0, q11, #12                    //   78  block 0, round 4n+3: shifts = b << 12
    vshr.u32    q11, q11, #20                   //   79  block 0, round 4n+3: shifts = b >> 20
    eor         r12, r6, r12, ror #24           //   71  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    add         r4, r4, r12, ror #16            //   73  integer block, round 4n+3: x[9] += x[13] >>> 16
    vadd.i32    q9, q9, q0                      //   80  block 0, round 4n+3: target += shifts
    add         r3, r3, r8, ror #16             //   74  integer block, round 4n+3: x[8] += x[12] >>> 16
    vorr        q0, q0, q11                     //   81  block 0, round 4n+3: rotated = shifts | shifts'
    eor         r7, r4, r7, ror #25             //   75  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    eor         r9, r3, r9, ror #25             //   75  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    vadd.i32    q9, q9, q11                     //   82  block 0, round 4n+3: target += shifts
    veor        q8, q8, q9                      //   84  block 0, round 4n+3: d ^= target
    vshl.i32    q11, q8, #8                     //   87  block 0, round 4n+3: shifts = d << 8
    vshr.u32    q8, q8, #24                     //   88  block 0, round 4n+3: shifts = d >> 24
    add         r5, r5, r9, ror #20             //   78  integer block, round 4n+3: x[0] += x[4] >>> 20
    eor         r2, r11, r2, ror #24            //   79  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    eor         r8, r5, r8, ror #16             //   79  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    add         lr, lr, r10, ror #25            //   80  integer block, round 4n+3: x[3] += x[7] >>> 25
    add         r6, r6, r7, ror #20             //   80  integer block, round 4n+3: x[1] += x[5] >>> 20
    vadd.i32    q10, q10, q11                   //   89  block 0, round 4n+3: target += shifts
    eor         r12, r6, r12, ror #16           //   81  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    vadd.i32    q10, q10, q8                    //   91  block 0, round 4n+3: target += shifts
    eor         r1, lr, r1, ror #24             //   82  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    add         r3, r3, r8, ror #24             //   83  integer block, round 4n+3: x[8] += x[12] >>> 24
    add         r4, r4, r12, ror #24            //   83  integer block, round 4n+3: x[9] += x[13] >>> 24
    str         r4, [sp, #12]                   //   84  integer block, round 4n+3: store x[9] to parked
    eor         r9, r3, r9, ror #20             //   84  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    str         r3, [sp, #8]                    //   85  integer block, round 4n+3: store x[8] to parked
    ldr         r3, [sp, #4]                    //   86  integer block, round 4n+3: load x[11] from parked
    eor         r7, r4, r7, ror #20             //   86  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    vext.8      q9, q9, q9, #12                 //   91  block 0, round 4n+3: a = vext(target, target, 12)
    ldr         r4, [sp]                        //   87  integer block, round 4n+3: load x[10] from parked
    add         r3, r3, r1, ror #16             //   88  integer block, round 4n+3: x[11] += x[15] >>> 16
    add         r4, r4, r2, ror #16             //   89  integer block, round 4n+3: x[10] += x[14] >>> 16
    eor         r10, r3, r10, ror #25           //   89  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    eor         r0, r4, r0, ror #25             //   90  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    vorr        q8, q11, q8                     //   92  block 0, round 4n+3: rotated = shifts | shifts'
    add         lr, lr, r10, ror #20            //   91  integer block, round 4n+3: x[3] += x[7] >>> 20
    veor        q11, q0, q10                    //   93  block 0, round 4n+3: b = rotated ^ target
    vext.8      q10, q10, q10, #4               //   94  block 0, round 4n+3: c = vext(target, target, 4)
    vshl.i32    q0, q11, #7                     //   96  block 0, round 4n+3: shifts = b << 7
    add         r11, r11, r0, ror #20           //   93  integer block, round 4n+3: x[2] += x[6] >>> 20
    eor         r1, lr, r1, ror #16             //   93  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    vshr.u32    q11, q11, #25                   //   97  block 0, round 4n+3: shifts = b >> 25
    vadd.i32    q9, q9, q0                      //   98  block 0, round 4n+4: target = a + shifts
    vadd.i32    q9, q9, q11                     //  100  block 0, round 4n+4: target += shifts
    eor         r2, r11, r2, ror #16            //   95  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    add         r3, r3, r1, ror #24             //   96  integer block, round 4n+3: x[11] += x[15] >>> 24
    add         r4, r4, r2, ror #24             //   97  integer block, round 4n+3: x[10] += x[14] >>> 24
    vorr        q11, q0, q11                    //  101  block 0, round 4n+3: rotated = shifts | shifts'
    eor         r0, r4, r0, ror #20             //   98  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    vswp        d16, d17                        //  101  block 0, round 4n+3: low, high = vswp(rotated, rotated')
    add         lr, lr, r9, ror #25             //   99  integer block, round 4n+4: x[3] += x[4] >>> 25
    eor         r10, r3, r10, ror #20           //   99  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    add         r5, r5, r7, ror #25             //  100  integer block, round 4n+4: x[0] += x[5] >>> 25
    add         r6, r6, r0, ror #25             //  100  integer block, round 4n+4: x[1] += x[6] >>> 25
    eor         r8, r6, r8, ror #24             //  101  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    veor        q8, q8, q9                      //  102  block 0, round 4n+4: d = (low, high) ^ target
    vrev32.16   q8, q8                          //  105  block 0, round 4n+4: d = vrev32(d)
    eor         r1, r5, r1, ror #24             //  102  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    add         r3, r3, r8, ror #16             //  103  integer block, round 4n+4: x[11] += x[12] >>> 16
    vadd.i32    q10, q10, q8                    //  106  block 0, round 4n+4: target = c + d
    add         r11, r11, r10, ror #25          //  104  integer block, round 4n+4: x[2] += x[7] >>> 25
    eor         r0, r3, r0, ror #25             //  104  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    add         r4, r4, r1, ror #16             //  105  integer block, round 4n+4: x[10] += x[15] >>> 16
    add         r6, r6, r0, ror #20             //  106  integer block, round 4n+4: x[1] += x[6] >>> 20
    eor         r8, r6, r8, ror #16             //  107  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    veor        q11, q11, q10                   //  108  block 0, round 4n+4: b = rotated ^ target
    eor         r7, r4, r7, ror #25             //  108  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    add         r3, r3, r8, ror #24             //  109  integer block, round 4n+4: x[11] += x[12] >>> 24
    vshl.i32    q0, q11, #12                    //  111  block 0, round 4n+4: shifts = b << 12
    vshr.u32    q11, q11, #20                   //  112  block 0, round 4n+4: shifts = b >> 20
    vadd.i32    q9, q9, q0                      //  113  block 0, round 4n+4: target += shifts
    vadd.i32    q9, q9, q11                     //  115  block 0, round 4n+4: target += shifts
    add         r5, r5, r7, ror #20             //  111  integer block, round 4n+4: x[0] += x[5] >>> 20
    eor         r0, r3, r0, ror #20             //  112  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    str         r3, [sp, #4]                    //  112  integer block, round 4n+4: store x[11] to parked
    ldr         r3, [sp, #16]                   //  113  reload turns
    eor         r1, r5, r1, ror #16             //  113  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r2, lr, r2, ror #24             //  114  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    add         r4, r4, r1, ror #24             //  115  integer block, round 4n+4: x[10] += x[15] >>> 24
    str         r4, [sp]                        //  115  integer block, round 4n+4: store x[10] to parked
    eor         r7, r4, r7, ror #20             //  116  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    vorr        q11, q0, q11                    //  116  block 0, round 4n+4: rotated = shifts | shifts'
    subs        r3, r3, #1                      //  117  integer block, round 4n+4: left = turns - 1
    ldr         r4, [sp, #12]                   //  117  integer block, round 4n+4: load x[9] from parked
    str         r3, [sp, #16]                   //  118  spill left
    ldr         r3, [sp, #8]                    //  119  integer block, round 4n+4: load x[8] from parked
    add         r4, r4, r2, ror #16             //  119  integer block, round 4n+4: x[9] += x[14] >>> 16
    eor         r9, r4, r9, ror #25             //  120  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    veor        q8, q8, q9                      //  117  block 0, round 4n+4: d ^= target
    vshl.i32    q0, q8, #8                      //  120  block 0, round 4n+4: shifts = d << 8
    eor         r12, r11, r12, ror #24          //  121  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    add         lr, lr, r9, ror #20             //  122  integer block, round 4n+4: x[3] += x[4] >>> 20
    vshr.u32    q8, q8, #24                     //  121  block 0, round 4n+4: shifts = d >> 24
    add         r3, r3, r12, ror #16            //  123  integer block, round 4n+4: x[8] += x[13] >>> 16
    eor         r2, lr, r2, ror #16             //  123  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    eor         r10, r3, r10, ror #25           //  124  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    vadd.i32    q10, q10, q0                    //  122  block 0, round 4n+4: target += shifts
    vadd.i32    q1, q10, q8                     //  124  block 0, round 4n+4: target += shifts
    veor        q10, q11, q1                    //  126  block 0, round 4n+4: b = rotated ^ target
    add         r4, r4, r2, ror #24             //  126  integer block, round 4n+4: x[9] += x[14] >>> 24
    vext.8      q9, q9, q9, #4                  //  126  block 0, round 4n+4: a = vext(target, target, 4)
    add         r11, r11, r10, ror #20          //  127  integer block, round 4n+4: x[2] += x[7] >>> 20
    vorr        q8, q0, q8                      //  127  block 0, round 4n+4: rotated = shifts | shifts'
    eor         r12, r11, r12, ror #16          //  128  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    eor         r9, r4, r9, ror #20             //  128  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    vshr.u32    q11, q10, #25                   //  129  block 0, round 4n+4: shifts = b >> 25
    vswp        d16, d17                        //  130  block 0, round 4n+4: low, high = vswp(rotated, rotated')
    add         r3, r3, r12, ror #24            //  130  integer block, round 4n+4: x[8] += x[13] >>> 24
    vshl.i32    q10, q10, #7                    //  130  block 0, round 4n+4: shifts = b << 7
    eor         r10, r3, r10, ror #20           //  131  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    vorr        q10, q10, q11                   //  132  block 0, round 4n+4: rotated = shifts | shifts'
    vext.8      q11, q1, q1, #12                //  132  block 0, round 4n+4: c = vext(target, target, 12)
    bne         .Lchacha8_two_blocks_rounds
.Lchacha8_two_blocks_not_rounds:
.Lchacha8_two_blocks_output:                    // 27 cycles
    vmov        d1, r11, lr                     //    1  halves = (x[2], x[3])
    ror         lr, r9, #25                     //    1  word = x[4] >>> 25
    ldr         r9, [sp, #4]                    //    2  load x[11] from parked
    ror         r10, r10, #25                   //    2  word = x[7] >>> 25
    ror         r7, r7, #25                     //    3  word = x[5] >>> 25
    vmov        d2, lr, r7                      //    3  halves = (word, word')
    ldr         r7, [sp, #20]                   //    4  reload length
    vadd.i32    q9, q9, q12                     //    4  t = a + (_halves[0], _halves[1])
    ror         r0, r0, #25                     //    5  word = x[6] >>> 25
    vmov        d3, r0, r10                     //    5  halves = (word, word')
    ldr         r10, [sp, #24]                  //    6  reload m
    vmov        d28, r3, r4                     //    7  halves = (x[8], x[9])
    ldr         r0, [sp]                        //    7  load x[10] from parked
    ror         r1, r1, #24                     //    7  word = x[15] >>> 24
    vadd.i32    q2, q11, q3                     //    8  t = c + (_halves[4], _halves[5])
    vmov        d0, r5, r6                      //    9  halves = (x[0], x[1])
    vadd.i32    q11, q1, q15                    //   10  first_sums = halves + (_halves[2], _halves[3])
    ldr         lr, [sp, #28]                   //    9  reload c
    vadd.i32    q12, q0, q12                    //   11  first_sums = halves + (_halves[0], _halves[1])
    ror         r3, r8, #24                     //   10  word = x[12] >>> 24
    vld1.8      {d0-d3}, [r10]!                 //   11  load results from m
    ror         r12, r12, #24                   //   11  word = x[13] >>> 24
    veor        q0, q0, q12                     //   13  results ^= first_sums
    veor        q1, q1, q11                     //   14  results ^= first_sums
    ror         r2, r2, #24                     //   13  word = x[14] >>> 24
    vmov        d29, r0, r9                     //   14  halves = (x[10], x[11])
    vld1.8      {d22-d25}, [r10]!               //   16  load results from m
    sub         r0, r3, #1                      //   14  halves = word - 1
    vadd.i32    q14, q14, q3                    //   18  first_sums = halves + (_halves[4], _halves[5])
    vmov        d7, r2, r1                      //   19  halves = (word, word')
    vmov        d6, r0, r12                     //   21  halves = (halves, word)
    veor        q11, q11, q14                   //   22  results ^= first_sums
    vadd.i32    q14, q3, q13                    //   23  first_sums = halves + (_halves[6], _halves[7])
    vst1.8      {d0-d3}, [lr]!                  //   23  store results to c
    veor        q12, q12, q14                   //   25  results ^= first_sums
    vadd.i32    q13, q8, q13                    //   26  t = (low, high) + (_halves[6], _halves[7])
    tst         r7, #63                         //   19  test length & 63
    vadd.i32    q8, q10, q15                    //   27  t = rotated + (_halves[2], _halves[3])
    vst1.8      {d22-d25}, [lr]!                //   27  store results to c
    bne         .Lchacha8_two_blocks_short_block
.Lchacha8_two_blocks_not_short_block:           // 10 cycles
    vld1.8      {d20-d23}, [r10]!               //    1  load results from m
    veor        q9, q10, q9                     //    3  results ^= t
    veor        q10, q11, q8                    //    4  results ^= t
    vld1.8      {d22-d25}, [r10]!               //    4  load results from m
    veor        q12, q12, q13                   //    6  results ^= t
    veor        q11, q11, q2                    //    7  results ^= t
    vst1.8      {d18-d21}, [lr]!                //    7  store results to c
    vst1.8      {d22-d25}, [lr]!                //   10  store results to c
    b           .Lchacha8_two_blocks_return
.Lchacha8_two_blocks_short_block:
    tst         r7, #32                         //    1  test length & 32
    beq         .Lchacha8_two_blocks_under_32
.Lchacha8_two_blocks_not_under_32:              // 6 cycles
    vld1.8      {d20-d23}, [r10]!               //    1  load results from m
    veor        q10, q10, q9                    //    3  results ^= t
    veor        q11, q11, q8                    //    4  results ^= t
    vmov        q8, q13                         //    5  copy t
    vmov        q9, q2                          //    6  copy t
    vst1.8      {d20-d23}, [lr]!                //    6  store results to c
.Lchacha8_two_blocks_under_32:
    tst         r7, #16                         //    1  test length & 16
    beq         .Lchacha8_two_blocks_under_16
.Lchacha8_two_blocks_not_under_16:              // 5 cycles
    vld1.8      {d20-d21}, [r10]!               //    1  load text from m
    veor        q10, q10, q9                    //    2  text ^= t
    vmov        q9, q8                          //    3  copy t
    vst1.8      {d20-d21}, [lr]!                //    5  store text to c
.Lchacha8_two_blocks_under_16:
    tst         r7, #8                          //    1  test length & 8
    beq         .Lchacha8_two_blocks_under_8
.Lchacha8_two_blocks_not_under_8:               // 5 cycles
    vld1.8      {d16}, [r10]!                   //    1  load text from m
    veor        d16, d16, d18                   //    2  text ^= t
    vext.8      q9, q9, q9, #8                  //    3  key = vext(t, t, 8)
    vst1.8      {d16}, [lr]!                    //    5  store text to c
.Lchacha8_two_blocks_under_8:
    tst         r7, #4                          //    1  test length & 4
    beq         .Lchacha8_two_blocks_under_4
.Lchacha8_two_blocks_not_under_4:               // 6 cycles
    vld1.32     {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vext.8      q9, q9, q9, #4                  //    3  key = vext(t, t, 4)
    vst1.32     {d16[0]}, [lr]!                 //    6  store text.0 to c
.Lchacha8_two_blocks_under_4:
    tst         r7, #2                          //    1  test length & 2
    beq         .Lchacha8_two_blocks_under_2
.Lchacha8_two_blocks_not_under_2:               // 6 cycles
    vld1.16     {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vext.8      q9, q9, q9, #2                  //    3  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [lr]!                 //    6  store text.0 to c
.Lchacha8_two_blocks_under_2:
    tst         r7, #1                          //    1  test length & 1
    beq         .Lchacha8_two_blocks_under_1
.Lchacha8_two_blocks_not_under_1:               // 6 cycles
    vld1.8      {d16[]}, [r10]!                 //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vst1.8      {d16[0]}, [lr]!                 //    6  store text.0 to c
.Lchacha8_two_blocks_under_1:
.Lchacha8_two_blocks_return:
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
    add         sp, sp, #36
    .cfi_def_cfa sp, 36
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(chacha8_two_blocks), . - CRYPTO_NAMESPACE(chacha8_two_blocks)

// void chacha8_small_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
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
// Stack:     at most 352 bytes; cleared before return.
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha8_small_batches, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha8_small_batches)
    .type       CRYPTO_NAMESPACE(chacha8_small_batches), %function
CRYPTO_NAMESPACE(chacha8_small_batches):
    EHABI(.fnstart)
    .cfi_startproc
    mov         r12, sp
    push        {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    EHABI(.save {r4, r5, r6, r7, r8, r9, r10, r11, lr})
    .cfi_def_cfa sp, 36
    .cfi_offset r4, -36; .cfi_offset r5, -32; .cfi_offset r6, -28; .cfi_offset r7, -24
    .cfi_offset r8, -20; .cfi_offset r9, -16; .cfi_offset r10, -12; .cfi_offset r11, -8
    .cfi_offset lr, -4
    vpush       {d8-d13}
    EHABI(.vsave {d8-d13})
    .cfi_def_cfa sp, 84
    .cfi_offset d8, -84; .cfi_offset d9, -76; .cfi_offset d10, -68; .cfi_offset d11, -60
    .cfi_offset d12, -52; .cfi_offset d13, -44
    sub         lr, sp, #208
    bic         lr, lr, #63
    mov         sp, lr
    .cfi_def_cfa r12, 0
    str         r12, [sp, #192]
    EHABI(.pad #-84; .save {sp}; .pad #192)
    .cfi_escape 0x0f, 0x04, 0x7d, 0xc0, 0x01, 0x06 // the caller's sp is at [sp, #192]
.Lchacha8_small_batches_entry:                  // 35 cycles
    ldr         lr, [r12, #12]                  //    1  load rewind from rewind
    str         lr, [sp, #144]                  //    2  spill rewind
    movw        lr, #0x2d32                     //    2  stored = 0x2d32
    movt        lr, #0x7962                     //    3  x[2] = stored | 0x7962 << 16
    ldr         r4, [r3, #28]                   //    3  load x[11] from key
    ldr         r5, [r3, #24]                   //    4  load x[10] from key
    str         r2, [sp, #128]                  //    5  spill length
    ldr         r2, [r3, #12]                   //    6  load x[7] from key
    str         r0, [sp, #132]                  //    7  spill c
    ldr         r0, [r12]                       //    8  load nonce from nonce
    ldr         r6, [r12, #4]                   //    9  load x[12] from low
    ldr         r7, [r3, #16]                   //   10  load x[8] from key
    ldr         r8, [r0]                        //   11  load x[14] from nonce
    movw        r9, #0x7865                     //   11  stored = 0x7865
    str         r1, [sp, #136]                  //   12  spill m
    movw        r1, #0x6574                     //   12  stored = 0x6574
    movt        r1, #0x6b20                     //   13  x[3] = stored | 0x6b20 << 16
    str         lr, [sp, #8]                    //   13  store x[2] to input
    str         r4, [sp, #44]                   //   14  store x[11] to input
    str         r8, [sp, #56]                   //   15  store x[14] to input
    ldr         r12, [r12, #8]                  //   16  load high from high
    ldr         lr, [r3]                        //   17  load x[4] from key
    movt        r9, #0x6170                     //   17  x[0] = stored | 0x6170 << 16
    ldr         r4, [r3, #20]                   //   18  load x[9] from key
    movw        r8, #0x646e                     //   18  stored = 0x646e
    ldr         r10, [r3, #4]                   //   19  load x[5] from key
    str         r5, [sp, #40]                   //   20  store x[10] to input
    str         r4, [sp, #36]                   //   21  store x[9] to input
    ldr         r0, [r0, #4]                    //   22  load x[15] from nonce
    movt        r8, #0x3320                     //   22  x[1] = stored | 0x3320 << 16
    str         r8, [sp, #4]                    //   23  store x[1] to input
    str         r6, [sp, #48]                   //   24  store x[12] to input
    str         r2, [sp, #28]                   //   25  store x[7] to input
    ldr         r2, [r12]                       //   26  load x[13] from high
    ldr         r3, [r3, #8]                    //   27  load x[6] from key
    str         lr, [sp, #16]                   //   28  store x[4] to input
    str         r7, [sp, #32]                   //   29  store x[8] to input
    str         r1, [sp, #12]                   //   30  store x[3] to input
    str         r10, [sp, #20]                  //   31  store x[5] to input
    str         r0, [sp, #60]                   //   32  store x[15] to input
    str         r2, [sp, #52]                   //   33  store x[13] to input
    str         r9, [sp]                        //   34  store x[0] to input
    str         r3, [sp, #24]                   //   35  store x[6] to input
.Lchacha8_small_batches_batch:                  // 25 cycles
    ldr         r9, [sp, #52]                   //    1  load x[13] from input
    vmov.i64    d23, #0                         //    1  _minus_one = 0
    mov         lr, #2                          //    2  turns = 2
    ldr         r12, [sp, #20]                  //    2  load x[5] from input
    add         r0, sp, #32                     //    3  address of input
    ldr         r7, [sp, #56]                   //    3  load x[14] from input
    ldr         r8, [sp, #60]                   //    4  load x[15] from input
    vld1.8      {d16-d19}, [r0:128]             //    5  load (input[2], input[3]) from input
    ror         r5, r9, #8                      //    5  scalar = x[13] >>> 8
    vmov        q10, q8                         //    6  copy input[2]
    ldr         r11, [sp, #24]                  //    7  load x[6] from input
    add         r10, sp, #0                     //    7  address of input
    ldr         r2, [sp, #16]                   //    8  load x[4] from input
    vmov.i64    d22, #0xffffffff                //    8  _minus_one = 0xffffffff
    ldr         r1, [sp, #40]                   //    9  load x[10] from input
    ldr         r3, [sp, #48]                   //   10  load x[12] from input
    vsub.i32    q11, q9, q11                    //   11  _rows[_counter_row] = input[3] - _minus_one
    vld1.8      {d24-d27}, [r10:128]            //   11  load (input[0], input[1]) from input
    ror         r10, r7, #8                     //   11  scalar = x[14] >>> 8
    ror         r4, r11, #7                     //   12  scalar = x[6] >>> 7
    ror         r8, r8, #8                      //   12  scalar = x[15] >>> 8
    ldr         r6, [sp, #44]                   //   13  load x[11] from input
    vtrn.32     q9, q11                         //   14  x[12,14], x[13,15] = vtrn(input[3], _rows[_counter_row])
    add         r3, r3, #2                      //   14  scalar = x[12] + 2
    ldr         r11, [sp, #8]                   //   14  load x[2] from input
    vmov        q14, q13                        //   15  copy input[1]
    ldr         r9, [sp, #12]                   //   15  load x[3] from input
    vtrn.32     q8, q10                         //   16  x[8,10], x[9,11] = vtrn(input[2], input[2])
    ldr         r0, [sp, #36]                   //   16  load x[9] from input
    ldr         r7, [sp, #28]                   //   17  load x[7] from input
    vmov        q15, q12                        //   17  copy input[0]
    str         r6, [sp, #68]                   //   18  store x[11] to parked
    str         r8, [sp, #148]                  //   19  spill scalar
    ror         r6, r2, #7                      //   19  scalar = x[4] >>> 7
    ldr         r8, [sp, #4]                    //   20  load x[1] from input
    vtrn.32     q12, q15                        //   20  x[0,2], x[1,3] = vtrn(input[0], input[0])
    vtrn.32     q13, q14                        //   22  x[4,6], x[5,7] = vtrn(input[1], input[1])
    str         lr, [sp, #140]                  //   21  spill turns
    ror         r7, r7, #7                      //   22  scalar = x[7] >>> 7
    ldr         r2, [sp, #148]                  //   22  reload scalar
    ldr         lr, [sp, #32]                   //   23  load x[8] from input
    ror         r12, r12, #7                    //   23  scalar = x[5] >>> 7
    str         r1, [sp, #64]                   //   24  store x[10] to parked
    ror         r1, r3, #8                      //   24  scalar = scalar >>> 8
    ldr         r3, [sp]                        //   25  load x[0] from input
.Lchacha8_small_batches_rounds:                 // 156 cycles an iteration
    vadd.i32    q15, q15, q14                   //    0  blocks 0 to 1, round 4n+1: a = x[1,3] + x[5,7]
    add         r9, r9, r7, ror #25             //    1  integer block, round 4n+1: x[3] += scalar >>> 25
    vadd.i32    q12, q12, q13                   //    1  blocks 0 to 1, round 4n+1: a = x[0,2] + x[4,6]
    add         r8, r8, r12, ror #25            //    2  integer block, round 4n+1: x[1] += scalar >>> 25
    eor         r5, r8, r5, ror #24             //    3  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    veor        q11, q11, q15                   //    2  blocks 0 to 1, round 4n+1: d = x[13,15] ^ a
    veor        q9, q9, q12                     //    3  blocks 0 to 1, round 4n+1: d = x[12,14] ^ a
    vrev32.16   q11, q11                        //    5  blocks 0 to 1, round 4n+1: d = vrev32(d)
    eor         r2, r9, r2, ror #24             //    5  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    vrev32.16   q9, q9                          //    6  blocks 0 to 1, round 4n+1: d = vrev32(d)
    add         r0, r0, r5, ror #16             //    6  integer block, round 4n+1: x[9] += x[13] >>> 16
    vadd.i32    q10, q10, q11                   //    6  blocks 0 to 1, round 4n+1: c = x[9,11] + d
    vadd.i32    q8, q8, q9                      //    7  blocks 0 to 1, round 4n+1: c = x[8,10] + d
    add         r3, r3, r6, ror #25             //    7  integer block, round 4n+1: x[0] += scalar >>> 25
    veor        q14, q14, q10                   //    8  blocks 0 to 1, round 4n+1: b = x[5,7] ^ c
    eor         r1, r3, r1, ror #24             //    8  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    add         r11, r11, r4, ror #25           //    9  integer block, round 4n+1: x[2] += scalar >>> 25
    eor         r12, r0, r12, ror #25           //    9  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    add         lr, lr, r1, ror #16             //   10  integer block, round 4n+1: x[8] += x[12] >>> 16
    veor        q13, q13, q8                    //    9  blocks 0 to 1, round 4n+1: b = x[4,6] ^ c
    vshr.u32    q0, q14, #20                    //   11  blocks 0 to 1, round 4n+1: b >>= 20
    add         r8, r8, r12, ror #20            //   11  integer block, round 4n+1: x[1] += x[5] >>> 20
    vshr.u32    q1, q13, #20                    //   12  blocks 0 to 1, round 4n+1: b >>= 20
    vshl.i32    q13, q13, #12                   //   13  blocks 0 to 1, round 4n+1: b' = b << 12
    eor         r5, r8, r5, ror #16             //   13  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q14, q14, #12                   //   14  blocks 0 to 1, round 4n+1: b' = b << 12
    vorr        q13, q13, q1                    //   15  blocks 0 to 1, round 4n+1: b = b' | b
    vorr        q14, q14, q0                    //   16  blocks 0 to 1, round 4n+1: b = b' | b
    vadd.i32    q12, q12, q13                   //   17  blocks 0 to 1, round 4n+1: x[0,2] = a + b
    vadd.i32    q15, q15, q14                   //   18  blocks 0 to 1, round 4n+1: x[1,3] = a + b
    veor        q9, q9, q12                     //   19  blocks 0 to 1, round 4n+1: d ^= x[0,2]
    eor         r6, lr, r6, ror #25             //   16  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    veor        q11, q11, q15                   //   20  blocks 0 to 1, round 4n+1: d ^= x[1,3]
    vshl.i32    q0, q9, #8                      //   22  blocks 0 to 1, round 4n+1: d' = d << 8
    add         r3, r3, r6, ror #20             //   18  integer block, round 4n+1: x[0] += x[4] >>> 20
    eor         r10, r11, r10, ror #24          //   18  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    vshr.u32    q9, q9, #24                     //   23  blocks 0 to 1, round 4n+1: d >>= 24
    eor         r1, r3, r1, ror #16             //   19  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    add         r0, r0, r5, ror #24             //   20  integer block, round 4n+1: x[9] += x[13] >>> 24
    str         r0, [sp, #76]                   //   20  integer block, round 4n+1: store x[9] to parked
    vshl.i32    q1, q11, #8                     //   24  blocks 0 to 1, round 4n+1: d' = d << 8
    vshr.u32    q11, q11, #24                   //   25  blocks 0 to 1, round 4n+1: d >>= 24
    eor         r12, r0, r12, ror #20           //   22  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    add         r0, lr, r1, ror #24             //   22  integer block, round 4n+1: x[8] += x[12] >>> 24
    vorr        q9, q0, q9                      //   26  blocks 0 to 1, round 4n+1: x[12,14] = d' | d
    vorr        q11, q1, q11                    //   27  blocks 0 to 1, round 4n+1: x[13,15] = d' | d
    ldr         lr, [sp, #64]                   //   24  integer block, round 4n+1: load x[10] from parked
    vadd.i32    q8, q8, q9                      //   28  blocks 0 to 1, round 4n+1: x[8,10] = c + x[12,14]
    vadd.i32    q10, q10, q11                   //   29  blocks 0 to 1, round 4n+1: x[9,11] = c + x[13,15]
    veor        q13, q13, q8                    //   30  blocks 0 to 1, round 4n+1: b ^= x[8,10]
    eor         r6, r0, r6, ror #20             //   26  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    add         lr, lr, r10, ror #16            //   26  integer block, round 4n+1: x[10] += x[14] >>> 16
    eor         r4, lr, r4, ror #25             //   27  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    str         r0, [sp, #72]                   //   27  integer block, round 4n+1: store x[8] to parked
    veor        q14, q14, q10                   //   31  blocks 0 to 1, round 4n+1: b ^= x[9,11]
    vshr.u32    q0, q13, #25                    //   33  blocks 0 to 1, round 4n+1: b >>= 25
    add         r11, r11, r4, ror #20           //   29  integer block, round 4n+1: x[2] += x[6] >>> 20
    vswp        d30, d31                        //   33  blocks 0 to 1, round 4n+1: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    eor         r10, r11, r10, ror #16          //   30  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    vshr.u32    q1, q14, #25                    //   34  blocks 0 to 1, round 4n+1: b >>= 25
    vshl.i32    q13, q13, #7                    //   35  blocks 0 to 1, round 4n+1: b' = b << 7
    vswp        d18, d19                        //   35  blocks 0 to 1, round 4n+1: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vshl.i32    q14, q14, #7                    //   36  blocks 0 to 1, round 4n+1: b' = b << 7
    ldr         r0, [sp, #68]                   //   32  integer block, round 4n+1: load x[11] from parked
    vorr        q13, q13, q0                    //   37  blocks 0 to 1, round 4n+1: x[4,6] = b' | b
    add         lr, lr, r10, ror #24            //   33  integer block, round 4n+1: x[10] += x[14] >>> 24
    vorr        q14, q14, q1                    //   38  blocks 0 to 1, round 4n+1: x[5,7] = b' | b
    eor         r4, lr, r4, ror #20             //   34  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    vadd.i32    q15, q15, q13                   //   39  blocks 0 to 1, round 4n+2: a = x[3,1] + x[4,6]
    add         r0, r0, r2, ror #16             //   35  integer block, round 4n+1: x[11] += x[15] >>> 16
    eor         r7, r0, r7, ror #25             //   36  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    vswp        d22, d23                        //   39  blocks 0 to 1, round 4n+1: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    add         r3, r3, r12, ror #25            //   37  integer block, round 4n+2: x[0] += x[5] >>> 25
    vadd.i32    q12, q12, q14                   //   40  blocks 0 to 1, round 4n+2: a = x[0,2] + x[5,7]
    add         r9, r9, r7, ror #20             //   38  integer block, round 4n+1: x[3] += x[7] >>> 20
    veor        q9, q9, q15                     //   41  blocks 0 to 1, round 4n+2: d = x[14,12] ^ a
    veor        q11, q11, q12                   //   42  blocks 0 to 1, round 4n+2: d = x[15,13] ^ a
    add         r8, r8, r4, ror #25             //   39  integer block, round 4n+2: x[1] += x[6] >>> 25
    eor         r2, r9, r2, ror #16             //   40  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    eor         r1, r8, r1, ror #24             //   40  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    vswp        d16, d17                        //   42  blocks 0 to 1, round 4n+1: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vrev32.16   q9, q9                          //   44  blocks 0 to 1, round 4n+2: d = vrev32(d)
    add         r0, r0, r2, ror #24             //   42  integer block, round 4n+1: x[11] += x[15] >>> 24
    eor         r2, r3, r2, ror #24             //   42  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r7, r0, r7, ror #20             //   43  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    vadd.i32    q10, q10, q9                    //   45  blocks 0 to 1, round 4n+2: c = x[9,11] + d
    vrev32.16   q11, q11                        //   45  blocks 0 to 1, round 4n+2: d = vrev32(d)
    vadd.i32    q8, q8, q11                     //   46  blocks 0 to 1, round 4n+2: c = x[10,8] + d
    veor        q13, q13, q10                   //   47  blocks 0 to 1, round 4n+2: b = x[4,6] ^ c
    add         r0, r0, r1, ror #16             //   45  integer block, round 4n+2: x[11] += x[12] >>> 16
    add         lr, lr, r2, ror #16             //   46  integer block, round 4n+2: x[10] += x[15] >>> 16
    eor         r12, lr, r12, ror #25           //   47  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    veor        q14, q14, q8                    //   48  blocks 0 to 1, round 4n+2: b = x[5,7] ^ c
    eor         r4, r0, r4, ror #25             //   48  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    add         r9, r9, r6, ror #25             //   48  integer block, round 4n+2: x[3] += x[4] >>> 25
    vshl.i32    q0, q13, #12                    //   50  blocks 0 to 1, round 4n+2: b' = b << 12
    vshl.i32    q1, q14, #12                    //   51  blocks 0 to 1, round 4n+2: b' = b << 12
    vshr.u32    q14, q14, #20                   //   52  blocks 0 to 1, round 4n+2: b >>= 20
    vshr.u32    q13, q13, #20                   //   53  blocks 0 to 1, round 4n+2: b >>= 20
    vorr        q14, q1, q14                    //   54  blocks 0 to 1, round 4n+2: b = b' | b
    vorr        q13, q0, q13                    //   55  blocks 0 to 1, round 4n+2: b = b' | b
    add         r8, r8, r4, ror #20             //   52  integer block, round 4n+2: x[1] += x[6] >>> 20
    add         r3, r3, r12, ror #20            //   52  integer block, round 4n+2: x[0] += x[5] >>> 20
    eor         r1, r8, r1, ror #16             //   53  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    vadd.i32    q12, q12, q14                   //   56  blocks 0 to 1, round 4n+2: x[0,2] = a + b
    eor         r2, r3, r2, ror #16             //   54  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r10, r9, r10, ror #24           //   54  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    add         r0, r0, r1, ror #24             //   55  integer block, round 4n+2: x[11] += x[12] >>> 24
    add         r11, r11, r7, ror #25           //   55  integer block, round 4n+2: x[2] += x[7] >>> 25
    vadd.i32    q15, q15, q13                   //   57  blocks 0 to 1, round 4n+2: x[3,1] = a + b
    veor        q11, q11, q12                   //   58  blocks 0 to 1, round 4n+2: d ^= x[0,2]
    eor         r4, r0, r4, ror #20             //   57  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    veor        q9, q9, q15                     //   59  blocks 0 to 1, round 4n+2: d ^= x[3,1]
    add         lr, lr, r2, ror #24             //   58  integer block, round 4n+2: x[10] += x[15] >>> 24
    vshl.i32    q0, q11, #8                     //   61  blocks 0 to 1, round 4n+2: d' = d << 8
    vshl.i32    q1, q9, #8                      //   62  blocks 0 to 1, round 4n+2: d' = d << 8
    vshr.u32    q11, q11, #24                   //   63  blocks 0 to 1, round 4n+2: d >>= 24
    vshr.u32    q9, q9, #24                     //   64  blocks 0 to 1, round 4n+2: d >>= 24
    str         r0, [sp, #68]                   //   60  integer block, round 4n+2: store x[11] to parked
    str         lr, [sp, #64]                   //   61  integer block, round 4n+2: store x[10] to parked
    vorr        q11, q0, q11                    //   65  blocks 0 to 1, round 4n+2: x[15,13] = d' | d
    ldr         r0, [sp, #76]                   //   62  integer block, round 4n+2: load x[9] from parked
    eor         lr, lr, r12, ror #20            //   62  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    eor         r5, r11, r5, ror #24            //   63  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    vorr        q9, q1, q9                      //   66  blocks 0 to 1, round 4n+2: x[14,12] = d' | d
    vadd.i32    q8, q8, q11                     //   67  blocks 0 to 1, round 4n+2: x[10,8] = c + x[15,13]
    ldr         r12, [sp, #72]                  //   64  integer block, round 4n+2: load x[8] from parked
    add         r8, r8, lr, ror #25             //   65  integer block, round 4n+3: x[1] += x[5] >>> 25
    vadd.i32    q10, q10, q9                    //   68  blocks 0 to 1, round 4n+2: x[9,11] = c + x[14,12]
    add         r12, r12, r5, ror #16           //   66  integer block, round 4n+2: x[8] += x[13] >>> 16
    veor        q14, q14, q8                    //   69  blocks 0 to 1, round 4n+2: b ^= x[10,8]
    add         r0, r0, r10, ror #16            //   67  integer block, round 4n+2: x[9] += x[14] >>> 16
    eor         r6, r0, r6, ror #25             //   68  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    vswp        d22, d23                        //   69  blocks 0 to 1, round 4n+2: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    veor        q13, q13, q10                   //   70  blocks 0 to 1, round 4n+2: b ^= x[9,11]
    eor         r7, r12, r7, ror #25            //   69  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    vshr.u32    q0, q14, #25                    //   72  blocks 0 to 1, round 4n+2: b >>= 25
    vshl.i32    q14, q14, #7                    //   73  blocks 0 to 1, round 4n+2: b' = b << 7
    add         r9, r9, r6, ror #20             //   71  integer block, round 4n+2: x[3] += x[4] >>> 20
    vshl.i32    q1, q13, #7                     //   74  blocks 0 to 1, round 4n+2: b' = b << 7
    eor         r10, r9, r10, ror #16           //   72  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    vshr.u32    q13, q13, #25                   //   75  blocks 0 to 1, round 4n+2: b >>= 25
    vorr        q14, q14, q0                    //   76  blocks 0 to 1, round 4n+2: x[5,7] = b' | b
    vswp        d30, d31                        //   76  blocks 0 to 1, round 4n+2: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    add         r0, r0, r10, ror #24            //   74  integer block, round 4n+2: x[9] += x[14] >>> 24
    add         r11, r11, r7, ror #20           //   74  integer block, round 4n+2: x[2] += x[7] >>> 20
    vswp        d16, d17                        //   77  blocks 0 to 1, round 4n+2: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    eor         r5, r11, r5, ror #16            //   75  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    vorr        q13, q1, q13                    //   77  blocks 0 to 1, round 4n+2: x[4,6] = b' | b
    eor         r6, r0, r6, ror #20             //   76  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    add         r12, r12, r5, ror #24           //   77  integer block, round 4n+2: x[8] += x[13] >>> 24
    vadd.i32    q15, q15, q14                   //   78  blocks 0 to 1, round 4n+3: a = x[1,3] + x[5,7]
    vadd.i32    q12, q12, q13                   //   79  blocks 0 to 1, round 4n+3: a = x[0,2] + x[4,6]
    eor         r5, r8, r5, ror #24             //   78  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    add         r3, r3, r6, ror #25             //   79  integer block, round 4n+3: x[0] += x[4] >>> 25
    veor        q11, q11, q15                   //   80  blocks 0 to 1, round 4n+3: d = x[13,15] ^ a
    eor         r1, r3, r1, ror #24             //   80  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    vswp        d18, d19                        //   80  blocks 0 to 1, round 4n+2: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    veor        q9, q9, q12                     //   81  blocks 0 to 1, round 4n+3: d = x[12,14] ^ a
    eor         r7, r12, r7, ror #20            //   81  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    add         r0, r0, r5, ror #16             //   82  integer block, round 4n+3: x[9] += x[13] >>> 16
    vrev32.16   q11, q11                        //   83  blocks 0 to 1, round 4n+3: d = vrev32(d)
    vadd.i32    q10, q10, q11                   //   84  blocks 0 to 1, round 4n+3: c = x[9,11] + d
    vrev32.16   q9, q9                          //   84  blocks 0 to 1, round 4n+3: d = vrev32(d)
    vadd.i32    q8, q8, q9                      //   85  blocks 0 to 1, round 4n+3: c = x[8,10] + d
    veor        q14, q14, q10                   //   86  blocks 0 to 1, round 4n+3: b = x[5,7] ^ c
    add         r12, r12, r1, ror #16           //   85  integer block, round 4n+3: x[8] += x[12] >>> 16
    veor        q13, q13, q8                    //   87  blocks 0 to 1, round 4n+3: b = x[4,6] ^ c
    vshl.i32    q0, q14, #12                    //   89  blocks 0 to 1, round 4n+3: b' = b << 12
    vshr.u32    q1, q13, #20                    //   90  blocks 0 to 1, round 4n+3: b >>= 20
    vshl.i32    q13, q13, #12                   //   91  blocks 0 to 1, round 4n+3: b' = b << 12
    eor         r6, r12, r6, ror #25            //   87  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    vshr.u32    q14, q14, #20                   //   92  blocks 0 to 1, round 4n+3: b >>= 20
    eor         lr, r0, lr, ror #25             //   88  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    add         r3, r3, r6, ror #20             //   89  integer block, round 4n+3: x[0] += x[4] >>> 20
    add         r11, r11, r4, ror #25           //   89  integer block, round 4n+3: x[2] += x[6] >>> 25
    eor         r10, r11, r10, ror #24          //   90  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    add         r9, r9, r7, ror #25             //   90  integer block, round 4n+3: x[3] += x[7] >>> 25
    vorr        q13, q13, q1                    //   93  blocks 0 to 1, round 4n+3: b = b' | b
    eor         r1, r3, r1, ror #16             //   91  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    vorr        q14, q0, q14                    //   94  blocks 0 to 1, round 4n+3: b = b' | b
    vadd.i32    q12, q12, q13                   //   95  blocks 0 to 1, round 4n+3: x[0,2] = a + b
    vadd.i32    q15, q15, q14                   //   96  blocks 0 to 1, round 4n+3: x[1,3] = a + b
    veor        q9, q9, q12                     //   97  blocks 0 to 1, round 4n+3: d ^= x[0,2]
    veor        q11, q11, q15                   //   98  blocks 0 to 1, round 4n+3: d ^= x[1,3]
    vshr.u32    q0, q9, #24                     //  100  blocks 0 to 1, round 4n+3: d >>= 24
    vswp        d30, d31                        //  100  blocks 0 to 1, round 4n+3: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    vshl.i32    q9, q9, #8                      //  101  blocks 0 to 1, round 4n+3: d' = d << 8
    add         r12, r12, r1, ror #24           //   96  integer block, round 4n+3: x[8] += x[12] >>> 24
    vshl.i32    q1, q11, #8                     //  102  blocks 0 to 1, round 4n+3: d' = d << 8
    vorr        q9, q9, q0                      //  103  blocks 0 to 1, round 4n+3: x[12,14] = d' | d
    add         r8, r8, lr, ror #20             //   97  integer block, round 4n+3: x[1] += x[5] >>> 20
    vshr.u32    q11, q11, #24                   //  104  blocks 0 to 1, round 4n+3: d >>= 24
    eor         r5, r8, r5, ror #16             //   98  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    str         r12, [sp, #72]                  //   99  integer block, round 4n+3: store x[8] to parked
    eor         r6, r12, r6, ror #20            //   99  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    add         r12, r0, r5, ror #24            //  100  integer block, round 4n+3: x[9] += x[13] >>> 24
    vadd.i32    q8, q8, q9                      //  105  blocks 0 to 1, round 4n+3: x[8,10] = c + x[12,14]
    vorr        q11, q1, q11                    //  106  blocks 0 to 1, round 4n+3: x[13,15] = d' | d
    veor        q13, q13, q8                    //  107  blocks 0 to 1, round 4n+3: b ^= x[8,10]
    eor         r2, r9, r2, ror #24             //  102  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    ldr         r0, [sp, #68]                   //  102  integer block, round 4n+3: load x[11] from parked
    str         r12, [sp, #76]                  //  103  integer block, round 4n+3: store x[9] to parked
    eor         r12, r12, lr, ror #20           //  103  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q10, q10, q11                   //  108  blocks 0 to 1, round 4n+3: x[9,11] = c + x[13,15]
    ldr         lr, [sp, #64]                   //  104  integer block, round 4n+3: load x[10] from parked
    veor        q14, q14, q10                   //  110  blocks 0 to 1, round 4n+3: b ^= x[9,11]
    add         r0, r0, r2, ror #16             //  105  integer block, round 4n+3: x[11] += x[15] >>> 16
    vshr.u32    q0, q13, #25                    //  111  blocks 0 to 1, round 4n+3: b >>= 25
    add         lr, lr, r10, ror #16            //  106  integer block, round 4n+3: x[10] += x[14] >>> 16
    vswp        d16, d17                        //  111  blocks 0 to 1, round 4n+3: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    eor         r7, r0, r7, ror #25             //  107  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    vshl.i32    q13, q13, #7                    //  112  blocks 0 to 1, round 4n+3: b' = b << 7
    eor         r4, lr, r4, ror #25             //  108  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    add         r9, r9, r7, ror #20             //  109  integer block, round 4n+3: x[3] += x[7] >>> 20
    vshl.i32    q1, q14, #7                     //  113  blocks 0 to 1, round 4n+3: b' = b << 7
    vswp        d18, d19                        //  113  blocks 0 to 1, round 4n+3: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vorr        q13, q13, q0                    //  114  blocks 0 to 1, round 4n+3: x[4,6] = b' | b
    add         r11, r11, r4, ror #20           //  111  integer block, round 4n+3: x[2] += x[6] >>> 20
    eor         r2, r9, r2, ror #16             //  111  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    eor         r10, r11, r10, ror #16          //  112  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    vshr.u32    q14, q14, #25                   //  115  blocks 0 to 1, round 4n+3: b >>= 25
    vadd.i32    q15, q15, q13                   //  116  blocks 0 to 1, round 4n+4: a = x[3,1] + x[4,6]
    add         r0, r0, r2, ror #24             //  113  integer block, round 4n+3: x[11] += x[15] >>> 24
    add         r3, r3, r12, ror #25            //  114  integer block, round 4n+4: x[0] += x[5] >>> 25
    vswp        d22, d23                        //  116  blocks 0 to 1, round 4n+3: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vorr        q14, q1, q14                    //  117  blocks 0 to 1, round 4n+3: x[5,7] = b' | b
    eor         r7, r0, r7, ror #20             //  115  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    add         lr, lr, r10, ror #24            //  116  integer block, round 4n+3: x[10] += x[14] >>> 24
    eor         r2, r3, r2, ror #24             //  116  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    veor        q9, q9, q15                     //  118  blocks 0 to 1, round 4n+4: d = x[14,12] ^ a
    eor         r4, lr, r4, ror #20             //  117  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    vadd.i32    q12, q12, q14                   //  119  blocks 0 to 1, round 4n+4: a = x[0,2] + x[5,7]
    add         r11, r11, r7, ror #25           //  118  integer block, round 4n+4: x[2] += x[7] >>> 25
    add         r9, r9, r6, ror #25             //  119  integer block, round 4n+4: x[3] += x[4] >>> 25
    veor        q11, q11, q12                   //  121  blocks 0 to 1, round 4n+4: d = x[15,13] ^ a
    vrev32.16   q9, q9                          //  121  blocks 0 to 1, round 4n+4: d = vrev32(d)
    add         lr, lr, r2, ror #16             //  120  integer block, round 4n+4: x[10] += x[15] >>> 16
    add         r8, r8, r4, ror #25             //  121  integer block, round 4n+4: x[1] += x[6] >>> 25
    vadd.i32    q10, q10, q9                    //  122  blocks 0 to 1, round 4n+4: c = x[9,11] + d
    eor         r5, r11, r5, ror #24            //  122  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    veor        q13, q13, q10                   //  124  blocks 0 to 1, round 4n+4: b = x[4,6] ^ c
    vrev32.16   q11, q11                        //  124  blocks 0 to 1, round 4n+4: d = vrev32(d)
    vadd.i32    q8, q8, q11                     //  125  blocks 0 to 1, round 4n+4: c = x[10,8] + d
    veor        q14, q14, q8                    //  127  blocks 0 to 1, round 4n+4: b = x[5,7] ^ c
    eor         r12, lr, r12, ror #25           //  124  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r1, r8, r1, ror #24             //  125  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    vshr.u32    q0, q13, #20                    //  128  blocks 0 to 1, round 4n+4: b >>= 20
    add         r3, r3, r12, ror #20            //  126  integer block, round 4n+4: x[0] += x[5] >>> 20
    vshl.i32    q13, q13, #12                   //  129  blocks 0 to 1, round 4n+4: b' = b << 12
    add         r0, r0, r1, ror #16             //  127  integer block, round 4n+4: x[11] += x[12] >>> 16
    eor         r2, r3, r2, ror #16             //  127  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q1, q14, #12                    //  130  blocks 0 to 1, round 4n+4: b' = b << 12
    vorr        q13, q13, q0                    //  131  blocks 0 to 1, round 4n+4: b = b' | b
    vshr.u32    q14, q14, #20                   //  132  blocks 0 to 1, round 4n+4: b >>= 20
    eor         r4, r0, r4, ror #25             //  129  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    vadd.i32    q15, q15, q13                   //  133  blocks 0 to 1, round 4n+4: x[3,1] = a + b
    add         lr, lr, r2, ror #24             //  130  integer block, round 4n+4: x[10] += x[15] >>> 24
    vorr        q14, q1, q14                    //  134  blocks 0 to 1, round 4n+4: b = b' | b
    add         r8, r8, r4, ror #20             //  131  integer block, round 4n+4: x[1] += x[6] >>> 20
    veor        q9, q9, q15                     //  135  blocks 0 to 1, round 4n+4: d ^= x[3,1]
    eor         r1, r8, r1, ror #16             //  132  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    vadd.i32    q12, q12, q14                   //  136  blocks 0 to 1, round 4n+4: x[0,2] = a + b
    veor        q11, q11, q12                   //  138  blocks 0 to 1, round 4n+4: d ^= x[0,2]
    vshl.i32    q0, q9, #8                      //  139  blocks 0 to 1, round 4n+4: d' = d << 8
    vshr.u32    q9, q9, #24                     //  140  blocks 0 to 1, round 4n+4: d >>= 24
    add         r0, r0, r1, ror #24             //  135  integer block, round 4n+4: x[11] += x[12] >>> 24
    vshl.i32    q1, q11, #8                     //  141  blocks 0 to 1, round 4n+4: d' = d << 8
    eor         r12, lr, r12, ror #20           //  136  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    str         lr, [sp, #64]                   //  136  integer block, round 4n+4: store x[10] to parked
    vshr.u32    q11, q11, #24                   //  142  blocks 0 to 1, round 4n+4: d >>= 24
    eor         r4, r0, r4, ror #20             //  137  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    vorr        q9, q0, q9                      //  143  blocks 0 to 1, round 4n+4: x[14,12] = d' | d
    ldr         lr, [sp, #72]                   //  138  integer block, round 4n+4: load x[8] from parked
    vorr        q11, q1, q11                    //  144  blocks 0 to 1, round 4n+4: x[15,13] = d' | d
    str         r0, [sp, #68]                   //  139  integer block, round 4n+4: store x[11] to parked
    eor         r10, r9, r10, ror #24           //  140  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    ldr         r0, [sp, #140]                  //  140  reload turns
    vadd.i32    q10, q10, q9                    //  145  blocks 0 to 1, round 4n+4: x[9,11] = c + x[14,12]
    add         lr, lr, r5, ror #16             //  141  integer block, round 4n+4: x[8] += x[13] >>> 16
    subs        r0, r0, #1                      //  142  integer block, round 4n+4: left = turns - 1
    str         r0, [sp, #140]                  //  142  spill left
    ldr         r0, [sp, #76]                   //  143  integer block, round 4n+4: load x[9] from parked
    eor         r7, lr, r7, ror #25             //  143  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    vswp        d18, d19                        //  146  blocks 0 to 1, round 4n+4: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vadd.i32    q8, q8, q11                     //  146  blocks 0 to 1, round 4n+4: x[10,8] = c + x[15,13]
    vswp        d30, d31                        //  147  blocks 0 to 1, round 4n+4: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    add         r11, r11, r7, ror #20           //  145  integer block, round 4n+4: x[2] += x[7] >>> 20
    veor        q13, q13, q10                   //  147  blocks 0 to 1, round 4n+4: b ^= x[9,11]
    veor        q14, q14, q8                    //  148  blocks 0 to 1, round 4n+4: b ^= x[10,8]
    vshl.i32    q0, q13, #7                     //  150  blocks 0 to 1, round 4n+4: b' = b << 7
    add         r0, r0, r10, ror #16            //  147  integer block, round 4n+4: x[9] += x[14] >>> 16
    vshr.u32    q1, q14, #25                    //  151  blocks 0 to 1, round 4n+4: b >>= 25
    eor         r6, r0, r6, ror #25             //  148  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    vshl.i32    q14, q14, #7                    //  152  blocks 0 to 1, round 4n+4: b' = b << 7
    eor         r5, r11, r5, ror #16            //  149  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    vshr.u32    q13, q13, #25                   //  153  blocks 0 to 1, round 4n+4: b >>= 25
    add         r9, r9, r6, ror #20             //  150  integer block, round 4n+4: x[3] += x[4] >>> 20
    add         lr, lr, r5, ror #24             //  151  integer block, round 4n+4: x[8] += x[13] >>> 24
    eor         r10, r9, r10, ror #16           //  151  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    eor         r7, lr, r7, ror #20             //  152  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    vorr        q14, q14, q1                    //  154  blocks 0 to 1, round 4n+4: x[5,7] = b' | b
    add         r0, r0, r10, ror #24            //  153  integer block, round 4n+4: x[9] += x[14] >>> 24
    vorr        q13, q0, q13                    //  155  blocks 0 to 1, round 4n+4: x[4,6] = b' | b
    eor         r6, r0, r6, ror #20             //  154  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    vswp        d16, d17                        //  155  blocks 0 to 1, round 4n+4: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vswp        d22, d23                        //  156  blocks 0 to 1, round 4n+4: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    bne         .Lchacha8_small_batches_rounds
.Lchacha8_small_batches_not_rounds:
.Lchacha8_small_batches_output:                 // 50 cycles
    vmov        d0, r3, r8                      //    1  block 2, output: halves = (x[0], x[1])
    ldr         r8, [sp, #136]                  //    1  reload m
    str         r2, [sp, #136]                  //    2  spill x[15]
    add         r2, sp, #0                      //    2  address of input
    str         r10, [sp, #140]                 //    3  spill x[14]
    vtrn.32     q12, q15                        //    3  block 0, output: both, both = vtrn(x[0,2], x[1,3])
    vld1.8      {d2-d5}, [r2:128]               //    5  block 0, output: load (input[0], input[1]) from input
    vmov.i64    d6, #0xffffffff                 //    6  block 1, output: _minus_one = 0xffffffff
    vtrn.32     q13, q14                        //    7  block 0, output: both, both = vtrn(x[4,6], x[5,7])
    ldr         r2, [sp, #128]                  //    6  reload length
    vadd.i32    q14, q14, q2                    //    9  block 1, output: t = both + input[1]
    vld1.8      {d8-d11}, [r8]!                 //    9  block 0, output: load results from m
    add         r3, sp, #32                     //    7  address of input
    vmov.i64    d7, #0                          //   11  block 1, output: _minus_one = 0
    vadd.i32    q12, q12, q1                    //   12  block 0, output: t = both + input[0]
    vmov        d1, r11, r9                     //   12  block 2, output: halves = (x[2], x[3])
    ror         r9, r6, #25                     //    9  block 2, output: halves = x[4] >>> 25
    vadd.i32    q13, q13, q2                    //   13  block 0, output: t = both + input[1]
    ldr         r6, [sp, #64]                   //   10  block 2, output: load x[10] from parked
    vtrn.32     q9, q11                         //   14  block 0, output: both, both = vtrn(x[12,14], x[13,15])
    ldr         r11, [sp, #132]                 //   11  reload c
    veor        q13, q5, q13                    //   15  block 0, output: results ^= t
    vld1.8      {d10-d13}, [r3:128]             //   16  block 0, output: load (input[2], input[3]) from input
    ror         r3, r5, #24                     //   13  block 2, output: halves = x[13] >>> 24
    veor        q12, q4, q12                    //   17  block 0, output: results ^= t
    ldr         r5, [sp, #140]                  //   14  reload x[14]
    vsub.i32    q4, q6, q3                      //   18  block 1, output: _rows[_counter_row] = input[3] - _minus_one
    vtrn.32     q8, q10                         //   18  block 0, output: both, both = vtrn(x[8,10], x[9,11])
    ldr         r10, [sp, #68]                  //   15  block 2, output: load x[11] from parked
    vadd.i32    q9, q9, q6                      //   19  block 0, output: t = both + input[3]
    vst1.8      {d24-d27}, [r11]!               //   20  block 0, output: store results to c
    vadd.i32    q11, q11, q4                    //   22  block 1, output: t = both + _rows[_counter_row]
    ror         r7, r7, #25                     //   17  block 2, output: halves = x[7] >>> 25
    vadd.i32    q8, q8, q5                      //   23  block 0, output: t = both + input[2]
    vld1.8      {d24-d27}, [r8]!                //   23  block 0, output: load results from m
    veor        q8, q12, q8                     //   25  block 0, output: results ^= t
    ror         r1, r1, #24                     //   20  block 2, output: halves = x[12] >>> 24
    veor        q9, q13, q9                     //   26  block 0, output: results ^= t
    vmov        d24, lr, r0                     //   26  block 2, output: halves = (x[8], x[9])
    vadd.i32    q10, q10, q5                    //   27  block 1, output: t = both + input[2]
    ror         r0, r12, #25                    //   22  block 2, output: halves = x[5] >>> 25
    ldr         r12, [sp, #136]                 //   22  reload x[15]
    vsub.i32    q13, q4, q3                     //   28  block 2, output: _rows[_counter_row] -= _minus_one
    vst1.8      {d16-d19}, [r11]!               //   28  block 0, output: store results to c
    vadd.i32    q8, q0, q1                      //   30  block 2, output: t = halves + input[0]
    vadd.i32    q9, q15, q1                     //   31  block 1, output: t = both + input[0]
    ror         lr, r5, #24                     //   25  block 2, output: halves = x[14] >>> 24
    vld1.8      {d0-d3}, [r8]!                  //   31  block 1, output: load results from m
    ror         r12, r12, #24                   //   26  block 2, output: halves = x[15] >>> 24
    veor        q0, q0, q9                      //   33  block 1, output: results ^= t
    veor        q1, q1, q14                     //   34  block 1, output: results ^= t
    vmov        d25, r6, r10                    //   34  block 2, output: halves = (x[10], x[11])
    subs        r6, r2, #192                    //   28  block 2, output: left = length - 192
    vld1.8      {d28-d31}, [r8]!                //   36  block 1, output: load results from m
    vmov        d6, r1, r3                      //   39  block 2, output: halves = (halves, halves')
    vmov        d7, lr, r12                     //   41  block 2, output: halves = (halves, halves')
    vadd.i32    q9, q12, q5                     //   42  block 2, output: t = halves + input[2]
    vmov        d24, r9, r0                     //   43  block 2, output: halves = (halves, halves')
    veor        q14, q14, q10                   //   44  block 1, output: results ^= t
    vst1.8      {d0-d3}, [r11]!                 //   45  block 1, output: store results to c
    ror         r0, r4, #25                     //   32  block 2, output: halves = x[6] >>> 25
    veor        q15, q15, q11                   //   47  block 1, output: results ^= t
    vadd.i32    q10, q3, q13                    //   48  block 2, output: t = halves + _rows[_counter_row]
    vmov        d25, r0, r7                     //   48  block 2, output: halves = (halves, halves')
    vadd.i32    q11, q12, q2                    //   50  block 2, output: t = halves + input[1]
    vst1.8      {d28-d31}, [r11]!               //   50  block 1, output: store results to c
    bls         .Lchacha8_small_batches_last_block
.Lchacha8_small_batches_not_last_block:         // 18 cycles
    // Unreached: where no message, or none past its head, has two batches of this kernel.
    vld1.8      {d24-d27}, [r8]!                //    1  block 2, output: load results from m
    vld1.8      {d28-d31}, [r8]!                //    4  block 2, output: load results from m
    veor        q10, q15, q10                   //    6  block 2, output: results ^= t
    veor        q12, q12, q8                    //    7  block 2, output: results ^= t
    ldr         r0, [sp, #144]                  //    7  reload rewind
    str         r6, [sp, #128]                  //    8  spill left
    veor        q13, q13, q11                   //    8  block 2, output: results ^= t
    veor        q9, q14, q9                     //    9  block 2, output: results ^= t
    ldr         r1, [sp, #48]                   //    9  load x[12] from input
    sub         r0, r8, r0                      //   10  t = m - rewind
    vst1.8      {d24-d27}, [r11]!               //   10  block 2, output: store results to c
    vst1.8      {d18-d21}, [r11]!               //   13  block 2, output: store results to c
    str         r0, [sp, #136]                  //   16  spill t
    str         r11, [sp, #132]                 //   17  spill c
    add         r0, r1, #3                      //   17  t = x[12] + 3
    str         r0, [sp, #48]                   //   18  store t to input
    b           .Lchacha8_small_batches_batch
.Lchacha8_small_batches_last_block:
    tst         r6, #63                         //    1  test left & 63
    bne         .Lchacha8_small_batches_short_block
.Lchacha8_small_batches_not_short_block:        // 10 cycles
    vld1.8      {d24-d27}, [r8]!                //    1  load results from m
    veor        q12, q12, q8                    //    3  results ^= t
    veor        q13, q13, q11                   //    4  results ^= t
    vld1.8      {d28-d31}, [r8]!                //    4  load results from m
    veor        q10, q15, q10                   //    6  results ^= t
    veor        q9, q14, q9                     //    7  results ^= t
    vst1.8      {d24-d27}, [r11]!               //    7  store results to c
    vst1.8      {d18-d21}, [r11]!               //   10  store results to c
    b           .Lchacha8_small_batches_return
.Lchacha8_small_batches_short_block:
    // Unreached: where a box or an AEAD wants only whole blocks of this kernel.
    tst         r6, #32                         //    1  test left & 32
    beq         .Lchacha8_small_batches_under_32
.Lchacha8_small_batches_not_under_32:           // 6 cycles
    vld1.8      {d24-d27}, [r8]!                //    1  load results from m
    veor        q12, q12, q8                    //    3  results ^= t
    veor        q13, q13, q11                   //    4  results ^= t
    vmov        q11, q10                        //    5  copy t
    vmov        q8, q9                          //    6  copy t
    vst1.8      {d24-d27}, [r11]!               //    6  store results to c
.Lchacha8_small_batches_under_32:
    tst         r6, #16                         //    1  test left & 16
    beq         .Lchacha8_small_batches_under_16
.Lchacha8_small_batches_not_under_16:           // 5 cycles
    vld1.8      {d18-d19}, [r8]!                //    1  load text from m
    veor        q9, q9, q8                      //    2  text ^= t
    vmov        q8, q11                         //    3  copy t
    vst1.8      {d18-d19}, [r11]!               //    5  store text to c
.Lchacha8_small_batches_under_16:
    tst         r6, #8                          //    1  test left & 8
    beq         .Lchacha8_small_batches_under_8
.Lchacha8_small_batches_not_under_8:            // 5 cycles
    vld1.8      {d18}, [r8]!                    //    1  load text from m
    veor        d18, d18, d16                   //    2  text ^= t
    vext.8      q8, q8, q8, #8                  //    3  key = vext(t, t, 8)
    vst1.8      {d18}, [r11]!                   //    5  store text to c
.Lchacha8_small_batches_under_8:
    tst         r6, #4                          //    1  test left & 4
    beq         .Lchacha8_small_batches_under_4
.Lchacha8_small_batches_not_under_4:            // 6 cycles
    vld1.32     {d18[]}, [r8]!                  //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vext.8      q8, q8, q8, #4                  //    3  key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r11]!                //    6  store text.0 to c
.Lchacha8_small_batches_under_4:
    tst         r6, #2                          //    1  test left & 2
    beq         .Lchacha8_small_batches_under_2
.Lchacha8_small_batches_not_under_2:            // 6 cycles
    vld1.16     {d18[]}, [r8]!                  //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vext.8      q8, q8, q8, #2                  //    3  key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r11]!                //    6  store text.0 to c
.Lchacha8_small_batches_under_2:
    tst         r6, #1                          //    1  test left & 1
    beq         .Lchacha8_small_batches_under_1
.Lchacha8_small_batches_not_under_1:            // 6 cycles
    vld1.8      {d17[]}, [r8]!                  //    1  load text from m
    veor        d16, d17, d16                   //    3  text ^= t
    vst1.8      {d16[0]}, [r11]!                //    6  store text.0 to c
.Lchacha8_small_batches_under_1:
.Lchacha8_small_batches_return:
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
    sub         r12, r12, #84
    .cfi_def_cfa r12, 84
    mov         sp, r12
    .cfi_def_cfa sp, 84
    vpop        {d8-d13}
    .cfi_def_cfa sp, 36
    .cfi_restore d8; .cfi_restore d9; .cfi_restore d10; .cfi_restore d11
    .cfi_restore d12; .cfi_restore d13
    pop         {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    EHABI(.fnend)
    .size       CRYPTO_NAMESPACE(chacha8_small_batches), . - CRYPTO_NAMESPACE(chacha8_small_batches)

    .section    .note.GNU-stack, "", %progbits
