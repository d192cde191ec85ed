// Generated from kernels/arx/variants.py by `./do generate chacha20_blocks`. Edit that file, not this one.
// Options: effort 0.5; core a53, hedged; 24 NEON registers; 24 NEON registers; defaults; defaults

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

// void chacha20_one_block(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint64_t block)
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
// Schedule:  Cortex-A53. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_one_block, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha20_one_block)
    .type       CRYPTO_NAMESPACE(chacha20_one_block), %function
CRYPTO_NAMESPACE(chacha20_one_block):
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
.Lchacha20_one_block_entry:                     // 23 cycles
    mov         r11, #5                         //    1  turns = 5
    ldr         r9, [r3, #4]                    //    1  load x[5] from key
    movw        lr, #0x6574                     //    2  pair = 0x6574
    str         r0, [sp, #20]                   //    2  spill c
    movw        r4, #0x7865                     //    3  pair = 0x7865
    ldr         r7, [r12]                       //    3  load nonce from nonce
    ldr         r10, [r3, #24]                  //    4  load x[10] from key
    movw        r6, #0x646e                     //    4  pair = 0x646e
    movw        r0, #0x2d32                     //    5  pair = 0x2d32
    str         r11, [sp, #16]                  //    5  spill turns
    movt        r4, #0x6170                     //    6  x[0] = pair | 0x6170 << 16
    ldr         r8, [r7, #4]                    //    6  load x[15] from nonce
    movt        lr, #0x6b20                     //    7  x[3] = pair | 0x6b20 << 16
    ldr         r11, [r3, #28]                  //    7  load x[11] from key
    vmov        d21, r10, r11                   //    8  _halves[5] = (x[10], x[11])
    ldr         r5, [r7]                        //    8  load x[14] from nonce
    strd        r10, r11, [sp]                  //    9  store (x[10], x[11]) to parked
    movt        r6, #0x3320                     //    9  x[1] = pair | 0x3320 << 16
    ror         r11, r8, #8                     //   10  scalar = x[15] >>> 8
    str         r2, [sp, #24]                   //   10  spill length
    ldr         r10, [r3, #12]                  //   11  load x[7] from key
    movt        r0, #0x7962                     //   11  x[2] = pair | 0x7962 << 16
    vmov        d23, r5, r8                     //   12  _halves[7] = (x[14], x[15])
    ldr         r7, [r3]                        //   12  load x[4] from key
    str         r11, [sp, #28]                  //   13  spill scalar
    vmov        d17, r0, lr                     //   13  _halves[1] = (x[2], x[3])
    ror         r11, r9, #7                     //   14  scalar = x[5] >>> 7
    ldr         r2, [r12, #8]                   //   14  load x[12] from block
    ldr         r12, [r12, #12]                 //   15  load x[13] from block
    vmov        d18, r7, r9                     //   15  _halves[2] = (x[4], x[5])
    ror         r5, r5, #8                      //   16  scalar = x[14] >>> 8
    ldr         r8, [r3, #16]                   //   16  load x[8] from key
    str         r1, [sp, #32]                   //   17  spill m
    vmov        d16, r4, r6                     //   17  _halves[0] = (x[0], x[1])
    ror         r7, r7, #7                      //   18  scalar = x[4] >>> 7
    ldr         r9, [r3, #20]                   //   18  load x[9] from key
    ldr         r3, [r3, #8]                    //   19  load x[6] from key
    vmov        d20, r8, r9                     //   19  _halves[4] = (x[8], x[9])
    vmov        d19, r3, r10                    //   20  _halves[3] = (x[6], x[7])
    vmov        d22, r2, r12                    //   20  _halves[6] = (x[12], x[13])
    ror         r1, r10, #7                     //   21  scalar = x[7] >>> 7
    ror         r10, r2, #8                     //   21  scalar = x[12] >>> 8
    ror         r3, r3, #7                      //   22  scalar = x[6] >>> 7
    ror         r2, r12, #8                     //   22  scalar = x[13] >>> 8
    ldr         r12, [sp, #28]                  //   23  reload scalar
.Lchacha20_one_block_rounds:                    // 88 cycles an iteration
    add         r6, r6, r11, ror #25            //    0  integer block, round 4n+1: x[1] += scalar >>> 25
    eor         r2, r6, r2, ror #24             //    1  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    add         r4, r4, r7, ror #25             //    1  integer block, round 4n+1: x[0] += scalar >>> 25
    add         lr, lr, r1, ror #25             //    2  integer block, round 4n+1: x[3] += scalar >>> 25
    eor         r10, r4, r10, ror #24           //    2  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    add         r9, r9, r2, ror #16             //    3  integer block, round 4n+1: x[9] += x[13] >>> 16
    eor         r11, r9, r11, ror #25           //    4  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    add         r8, r8, r10, ror #16            //    4  integer block, round 4n+1: x[8] += x[12] >>> 16
    eor         r7, r8, r7, ror #25             //    5  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    add         r6, r6, r11, ror #20            //    6  integer block, round 4n+1: x[1] += x[5] >>> 20
    eor         r2, r6, r2, ror #16             //    7  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    add         r4, r4, r7, ror #20             //    7  integer block, round 4n+1: x[0] += x[4] >>> 20
    eor         r10, r4, r10, ror #16           //    8  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    eor         r12, lr, r12, ror #24           //    8  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    add         r9, r9, r2, ror #24             //    9  integer block, round 4n+1: x[9] += x[13] >>> 24
    add         r0, r0, r3, ror #25             //    9  integer block, round 4n+1: x[2] += scalar >>> 25
    add         r8, r8, r10, ror #24            //   10  integer block, round 4n+1: x[8] += x[12] >>> 24
    strd        r8, r9, [sp, #8]                //   10  integer block, round 4n+1: store (x[8], x[9]) to parked
    eor         r11, r9, r11, ror #20           //   11  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    eor         r5, r0, r5, ror #24             //   11  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    eor         r7, r8, r7, ror #20             //   12  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    ldrd        r8, r9, [sp]                    //   12  integer block, round 4n+1: load (x[10], x[11]) from parked
    add         r9, r9, r12, ror #16            //   14  integer block, round 4n+1: x[11] += x[15] >>> 16
    add         r8, r8, r5, ror #16             //   14  integer block, round 4n+1: x[10] += x[14] >>> 16
    eor         r1, r9, r1, ror #25             //   15  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    eor         r3, r8, r3, ror #25             //   15  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    add         r4, r4, r11, ror #25            //   16  integer block, round 4n+2: x[0] += x[5] >>> 25
    add         lr, lr, r1, ror #20             //   17  integer block, round 4n+1: x[3] += x[7] >>> 20
    add         r0, r0, r3, ror #20             //   17  integer block, round 4n+1: x[2] += x[6] >>> 20
    eor         r5, r0, r5, ror #16             //   18  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    eor         r12, lr, r12, ror #16           //   18  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    add         r9, r9, r12, ror #24            //   20  integer block, round 4n+1: x[11] += x[15] >>> 24
    add         r8, r8, r5, ror #24             //   20  integer block, round 4n+1: x[10] += x[14] >>> 24
    eor         r3, r8, r3, ror #20             //   21  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    eor         r12, r4, r12, ror #24           //   21  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    add         lr, lr, r7, ror #25             //   22  integer block, round 4n+2: x[3] += x[4] >>> 25
    eor         r1, r9, r1, ror #20             //   22  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    add         r8, r8, r12, ror #16            //   23  integer block, round 4n+2: x[10] += x[15] >>> 16
    add         r6, r6, r3, ror #25             //   23  integer block, round 4n+2: x[1] += x[6] >>> 25
    add         r0, r0, r1, ror #25             //   24  integer block, round 4n+2: x[2] += x[7] >>> 25
    eor         r10, r6, r10, ror #24           //   24  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    eor         r2, r0, r2, ror #24             //   25  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    eor         r11, r8, r11, ror #25           //   25  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    add         r9, r9, r10, ror #16            //   26  integer block, round 4n+2: x[11] += x[12] >>> 16
    eor         r3, r9, r3, ror #25             //   27  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    add         r4, r4, r11, ror #20            //   27  integer block, round 4n+2: x[0] += x[5] >>> 20
    eor         r5, lr, r5, ror #24             //   28  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    eor         r12, r4, r12, ror #16           //   28  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    add         r6, r6, r3, ror #20             //   29  integer block, round 4n+2: x[1] += x[6] >>> 20
    eor         r10, r6, r10, ror #16           //   30  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    add         r8, r8, r12, ror #24            //   30  integer block, round 4n+2: x[10] += x[15] >>> 24
    eor         r11, r8, r11, ror #20           //   31  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    add         r9, r9, r10, ror #24            //   32  integer block, round 4n+2: x[11] += x[12] >>> 24
    strd        r8, r9, [sp]                    //   32  integer block, round 4n+2: store (x[10], x[11]) to parked
    eor         r3, r9, r3, ror #20             //   33  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    ldrd        r8, r9, [sp, #8]                //   33  integer block, round 4n+2: load (x[8], x[9]) from parked
    add         r8, r8, r2, ror #16             //   35  integer block, round 4n+2: x[8] += x[13] >>> 16
    add         r9, r9, r5, ror #16             //   35  integer block, round 4n+2: x[9] += x[14] >>> 16
    eor         r1, r8, r1, ror #25             //   36  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    eor         r7, r9, r7, ror #25             //   36  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    add         lr, lr, r7, ror #20             //   38  integer block, round 4n+2: x[3] += x[4] >>> 20
    add         r0, r0, r1, ror #20             //   38  integer block, round 4n+2: x[2] += x[7] >>> 20
    eor         r2, r0, r2, ror #16             //   39  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    eor         r5, lr, r5, ror #16             //   39  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    add         r6, r6, r11, ror #25            //   40  integer block, round 4n+3: x[1] += x[5] >>> 25
    add         r8, r8, r2, ror #24             //   41  integer block, round 4n+2: x[8] += x[13] >>> 24
    add         r9, r9, r5, ror #24             //   41  integer block, round 4n+2: x[9] += x[14] >>> 24
    eor         r2, r6, r2, ror #24             //   42  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    eor         r7, r9, r7, ror #20             //   42  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    eor         r1, r8, r1, ror #20             //   43  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    add         r0, r0, r3, ror #25             //   43  integer block, round 4n+3: x[2] += x[6] >>> 25
    add         r9, r9, r2, ror #16             //   44  integer block, round 4n+3: x[9] += x[13] >>> 16
    add         r4, r4, r7, ror #25             //   44  integer block, round 4n+3: x[0] += x[4] >>> 25
    eor         r11, r9, r11, ror #25           //   45  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    eor         r10, r4, r10, ror #24           //   45  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    add         r8, r8, r10, ror #16            //   47  integer block, round 4n+3: x[8] += x[12] >>> 16
    eor         r7, r8, r7, ror #25             //   48  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    add         r6, r6, r11, ror #20            //   48  integer block, round 4n+3: x[1] += x[5] >>> 20
    eor         r2, r6, r2, ror #16             //   49  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    add         lr, lr, r1, ror #25             //   49  integer block, round 4n+3: x[3] += x[7] >>> 25
    add         r4, r4, r7, ror #20             //   50  integer block, round 4n+3: x[0] += x[4] >>> 20
    eor         r5, r0, r5, ror #24             //   50  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    eor         r10, r4, r10, ror #16           //   51  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    add         r9, r9, r2, ror #24             //   51  integer block, round 4n+3: x[9] += x[13] >>> 24
    eor         r11, r9, r11, ror #20           //   52  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    eor         r12, lr, r12, ror #24           //   52  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    add         r8, r8, r10, ror #24            //   53  integer block, round 4n+3: x[8] += x[12] >>> 24
    strd        r8, r9, [sp, #8]                //   53  integer block, round 4n+3: store (x[8], x[9]) to parked
    eor         r7, r8, r7, ror #20             //   54  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    ldrd        r8, r9, [sp]                    //   54  integer block, round 4n+3: load (x[10], x[11]) from parked
    add         r9, r9, r12, ror #16            //   56  integer block, round 4n+3: x[11] += x[15] >>> 16
    add         r8, r8, r5, ror #16             //   56  integer block, round 4n+3: x[10] += x[14] >>> 16
    eor         r1, r9, r1, ror #25             //   57  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    eor         r3, r8, r3, ror #25             //   57  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    add         r0, r0, r3, ror #20             //   59  integer block, round 4n+3: x[2] += x[6] >>> 20
    add         lr, lr, r1, ror #20             //   59  integer block, round 4n+3: x[3] += x[7] >>> 20
    eor         r12, lr, r12, ror #16           //   60  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    eor         r5, r0, r5, ror #16             //   60  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    add         lr, lr, r7, ror #25             //   61  integer block, round 4n+4: x[3] += x[4] >>> 25
    add         r4, r4, r11, ror #25            //   61  integer block, round 4n+4: x[0] += x[5] >>> 25
    add         r8, r8, r5, ror #24             //   62  integer block, round 4n+3: x[10] += x[14] >>> 24
    eor         r3, r8, r3, ror #20             //   63  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    add         r9, r9, r12, ror #24            //   63  integer block, round 4n+3: x[11] += x[15] >>> 24
    eor         r12, r4, r12, ror #24           //   64  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    add         r6, r6, r3, ror #25             //   65  integer block, round 4n+4: x[1] += x[6] >>> 25
    eor         r10, r6, r10, ror #24           //   66  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    add         r8, r8, r12, ror #16            //   66  integer block, round 4n+4: x[10] += x[15] >>> 16
    eor         r11, r8, r11, ror #25           //   67  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r1, r9, r1, ror #20             //   67  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    add         r9, r9, r10, ror #16            //   68  integer block, round 4n+4: x[11] += x[12] >>> 16
    eor         r3, r9, r3, ror #25             //   69  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    add         r4, r4, r11, ror #20            //   69  integer block, round 4n+4: x[0] += x[5] >>> 20
    add         r6, r6, r3, ror #20             //   71  integer block, round 4n+4: x[1] += x[6] >>> 20
    eor         r12, r4, r12, ror #16           //   71  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    add         r0, r0, r1, ror #25             //   72  integer block, round 4n+4: x[2] += x[7] >>> 25
    eor         r10, r6, r10, ror #16           //   72  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    eor         r5, lr, r5, ror #24             //   73  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    add         r8, r8, r12, ror #24            //   73  integer block, round 4n+4: x[10] += x[15] >>> 24
    add         r9, r9, r10, ror #24            //   74  integer block, round 4n+4: x[11] += x[12] >>> 24
    strd        r8, r9, [sp]                    //   74  integer block, round 4n+4: store (x[10], x[11]) to parked
    eor         r11, r8, r11, ror #20           //   75  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r8, [sp, #16]                   //   75  reload turns
    eor         r3, r9, r3, ror #20             //   76  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    subs        r8, r8, #1                      //   77  integer block, round 4n+4: left = turns - 1
    str         r8, [sp, #16]                   //   77  spill left
    eor         r2, r0, r2, ror #24             //   78  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    ldrd        r8, r9, [sp, #8]                //   78  integer block, round 4n+4: load (x[8], x[9]) from parked
    add         r8, r8, r2, ror #16             //   80  integer block, round 4n+4: x[8] += x[13] >>> 16
    add         r9, r9, r5, ror #16             //   80  integer block, round 4n+4: x[9] += x[14] >>> 16
    eor         r1, r8, r1, ror #25             //   81  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    eor         r7, r9, r7, ror #25             //   81  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    add         r0, r0, r1, ror #20             //   83  integer block, round 4n+4: x[2] += x[7] >>> 20
    add         lr, lr, r7, ror #20             //   83  integer block, round 4n+4: x[3] += x[4] >>> 20
    eor         r2, r0, r2, ror #16             //   84  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    eor         r5, lr, r5, ror #16             //   84  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    add         r9, r9, r5, ror #24             //   86  integer block, round 4n+4: x[9] += x[14] >>> 24
    add         r8, r8, r2, ror #24             //   86  integer block, round 4n+4: x[8] += x[13] >>> 24
    eor         r1, r8, r1, ror #20             //   87  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    eor         r7, r9, r7, ror #20             //   87  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    bne         .Lchacha20_one_block_rounds
.Lchacha20_one_block_not_rounds:
.Lchacha20_one_block_output:                    // 14 cycles
    vmov        d24, r4, r6                     //    1  halves = (x[0], x[1])
    vmov        d25, r0, lr                     //    1  halves = (x[2], x[3])
    ldr         lr, [sp, #24]                   //    2  reload length
    ror         r0, r10, #24                    //    2  halves = x[12] >>> 24
    ldr         r4, [sp, #4]                    //    3  load x[11] from parked
    ror         r2, r2, #24                     //    3  halves = x[13] >>> 24
    vmov        d26, r8, r9                     //    4  halves = (x[8], x[9])
    ror         r1, r1, #25                     //    4  halves = x[7] >>> 25
    ror         r6, r11, #25                    //    5  halves = x[5] >>> 25
    ror         r3, r3, #25                     //    5  halves = x[6] >>> 25
    vmov        d28, r0, r2                     //    6  halves = (halves, halves')
    vmov        d31, r3, r1                     //    6  halves = (halves, halves')
    ror         r0, r7, #25                     //    7  halves = x[4] >>> 25
    vmov        d30, r0, r6                     //    7  halves = (halves, halves')
    vadd.i32    q8, q12, q8                     //    8  t = halves + (_halves[0], _halves[1])
    ror         r0, r5, #24                     //    8  halves = x[14] >>> 24
    vadd.i32    q9, q15, q9                     //    9  t = halves + (_halves[2], _halves[3])
    ldr         r1, [sp]                        //    9  load x[10] from parked
    ror         r2, r12, #24                    //   10  halves = x[15] >>> 24
    vmov        d29, r0, r2                     //   10  halves = (halves, halves')
    vmov        d27, r1, r4                     //   11  halves = (x[10], x[11])
    tst         lr, #63                         //   11  test length & 63
    vadd.i32    q11, q14, q11                   //   12  t = halves + (_halves[6], _halves[7])
    ldr         r0, [sp, #32]                   //   12  reload m
    vadd.i32    q10, q13, q10                   //   13  t = halves + (_halves[4], _halves[5])
    ldr         r1, [sp, #20]                   //   13  reload c
    bne         .Lchacha20_one_block_short_block
.Lchacha20_one_block_not_short_block:           // 15 cycles
    vld1.8      {d24-d27}, [r0]!                //    1  load results from m
    vld1.8      {d28-d31}, [r0]!                //    5  load results from m
    veor        q9, q13, q9                     //    9  results ^= t
    veor        q11, q15, q11                   //   10  results ^= t
    veor        q10, q14, q10                   //   11  results ^= t
    veor        q8, q12, q8                     //   12  results ^= t
    vst1.8      {d16-d19}, [r1]!                //   13  store results to c
    vst1.8      {d20-d23}, [r1]!                //   15  store results to c
    b           .Lchacha20_one_block_return
.Lchacha20_one_block_short_block:
    tst         lr, #32                         //    1  test length & 32
    beq         .Lchacha20_one_block_under_32
.Lchacha20_one_block_not_under_32:              // 10 cycles
    vld1.8      {d24-d27}, [r0]!                //    1  load results from m
    veor        q12, q12, q8                    //    5  results ^= t
    vmov        q8, q10                         //    6  copy t
    veor        q13, q13, q9                    //    7  results ^= t
    vst1.8      {d24-d27}, [r1]!                //    8  store results to c
    vmov        q9, q11                         //   10  copy t
.Lchacha20_one_block_under_32:
    tst         lr, #16                         //    1  test length & 16
    beq         .Lchacha20_one_block_under_16
.Lchacha20_one_block_not_under_16:              // 6 cycles
    vld1.8      {d20-d21}, [r0]!                //    1  load text from m
    veor        q8, q10, q8                     //    4  text ^= t
    vst1.8      {d16-d17}, [r1]!                //    5  store text to c
    vmov        q8, q9                          //    6  copy t
.Lchacha20_one_block_under_16:
    tst         lr, #8                          //    1  test length & 8
    beq         .Lchacha20_one_block_under_8
.Lchacha20_one_block_not_under_8:               // 5 cycles
    vld1.8      {d18}, [r0]!                    //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vst1.8      {d18}, [r1]!                    //    4  store text to c
    vext.8      q8, q8, q8, #8                  //    5  key = vext(t, t, 8)
.Lchacha20_one_block_under_8:
    tst         lr, #4                          //    1  test length & 4
    beq         .Lchacha20_one_block_under_4
.Lchacha20_one_block_not_under_4:               // 5 cycles
    vld1.32     {d18[]}, [r0]!                  //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vst1.32     {d18[0]}, [r1]!                 //    4  store text.0 to c
    vext.8      q8, q8, q8, #4                  //    5  key = vext(t, t, 4)
.Lchacha20_one_block_under_4:
    tst         lr, #2                          //    1  test length & 2
    beq         .Lchacha20_one_block_under_2
.Lchacha20_one_block_not_under_2:               // 5 cycles
    vld1.16     {d18[]}, [r0]!                  //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vst1.16     {d18[0]}, [r1]!                 //    4  store text.0 to c
    vext.8      q8, q8, q8, #2                  //    5  key = vext(t, t, 2)
.Lchacha20_one_block_under_2:
    tst         lr, #1                          //    1  test length & 1
    beq         .Lchacha20_one_block_under_1
.Lchacha20_one_block_not_under_1:               // 4 cycles
    vld1.8      {d17[]}, [r0]!                  //    1  load text from m
    veor        d16, d17, d16                   //    3  text ^= t
    vst1.8      {d16[0]}, [r1]!                 //    4  store text.0 to c
.Lchacha20_one_block_under_1:
.Lchacha20_one_block_return:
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
    .size       CRYPTO_NAMESPACE(chacha20_one_block), . - CRYPTO_NAMESPACE(chacha20_one_block)

// void chacha20_two_blocks(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint64_t block)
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
// Schedule:  Cortex-A53. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_two_blocks, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha20_two_blocks)
    .type       CRYPTO_NAMESPACE(chacha20_two_blocks), %function
CRYPTO_NAMESPACE(chacha20_two_blocks):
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
.Lchacha20_two_blocks_entry:                    // 25 cycles
    ldr         r6, [r12]                       //    1  load nonce from nonce
    movw        r7, #0x646e                     //    1  pair = 0x646e
    movw        r5, #0x2d32                     //    2  pair = 0x2d32
    ldr         lr, [r12, #8]                   //    2  load x[12] from block
    ldr         r10, [r3, #24]                  //    3  load x[10] from key
    movw        r8, #0x6574                     //    3  pair = 0x6574
    movw        r9, #0x7865                     //    4  pair = 0x7865
    str         r0, [sp, #20]                   //    4  spill c
    movt        r7, #0x3320                     //    5  x[1] = pair | 0x3320 << 16
    ldr         r11, [r3, #28]                  //    5  load x[11] from key
    add         r0, lr, #1                      //    6  copied = x[12] + 1
    ldr         r4, [r3, #12]                   //    6  load x[7] from key
    vmov        d25, r10, r11                   //    7  _halves[5] = (x[10], x[11])
    strd        r10, r11, [sp]                  //    7  store (x[10], x[11]) to parked
    movt        r8, #0x6b20                     //    8  x[3] = pair | 0x6b20 << 16
    ldr         r10, [r6]                       //    8  load x[14] from nonce
    ldr         r6, [r6, #4]                    //    9  load x[15] from nonce
    movt        r5, #0x7962                     //    9  x[2] = pair | 0x7962 << 16
    ror         lr, lr, #8                      //   10  scalar = x[12] >>> 8
    ldr         r12, [r12, #12]                 //   10  load x[13] from block
    str         r1, [sp, #24]                   //   11  spill m
    vmov        d27, r10, r6                    //   11  _halves[7] = (x[14], x[15])
    str         r2, [sp, #28]                   //   12  spill length
    mov         r11, #5                         //   12  turns = 5
    vmov        d26, r0, r12                    //   13  _halves[6] = (copied, x[13])
    ldr         r2, [r3, #4]                    //   13  load x[5] from key
    ror         r1, r10, #8                     //   14  scalar = x[14] >>> 8
    ldr         r10, [r3, #16]                  //   14  load x[8] from key
    vmov        d29, r5, r8                     //   15  _halves[1] = (x[2], x[3])
    movt        r9, #0x6170                     //   15  x[0] = pair | 0x6170 << 16
    str         r11, [sp, #16]                  //   16  spill turns
    ror         r0, r6, #8                      //   16  scalar = x[15] >>> 8
    ldr         r6, [r3]                        //   17  load x[4] from key
    vmov        d28, r9, r7                     //   17  _halves[0] = (x[0], x[1])
    str         r0, [sp, #32]                   //   18  spill scalar
    ror         r12, r12, #8                    //   18  scalar = x[13] >>> 8
    vmov        q8, q13                         //   19  copy (_halves[6], _halves[7])
    ldr         r11, [r3, #20]                  //   19  load x[9] from key
    vmov        d30, r6, r2                     //   20  _halves[2] = (x[4], x[5])
    ldr         r0, [r3, #8]                    //   20  load x[6] from key
    vmov        d24, r10, r11                   //   21  _halves[4] = (x[8], x[9])
    ror         r3, r6, #7                      //   21  scalar = x[4] >>> 7
    vmov        d31, r0, r4                     //   22  _halves[3] = (x[6], x[7])
    ror         r6, r2, #7                      //   22  scalar = x[5] >>> 7
    vmov        q9, q12                         //   23  copy (_halves[4], _halves[5])
    ror         r2, r4, #7                      //   23  scalar = x[7] >>> 7
    vmov        q10, q14                        //   24  copy (_halves[0], _halves[1])
    ror         r4, r0, #7                      //   24  scalar = x[6] >>> 7
    vmov        q11, q15                        //   25  copy (_halves[2], _halves[3])
    ldr         r0, [sp, #32]                   //   25  reload scalar
.Lchacha20_two_blocks_rounds:                   // 108 cycles an iteration
    add         r7, r7, r6, ror #25             //    1  integer block, round 4n+1: x[1] += scalar >>> 25
    add         r9, r9, r3, ror #25             //    1  integer block, round 4n+1: x[0] += scalar >>> 25
    vadd.i32    q10, q10, q11                   //    2  block 0, round 4n+1: a = (_halves[0], _halves[1]) + (_halves[2], _halves[3])
    eor         r12, r7, r12, ror #24           //    2  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    add         r5, r5, r4, ror #25             //    3  integer block, round 4n+1: x[2] += scalar >>> 25
    eor         lr, r9, lr, ror #24             //    3  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    veor        q8, q8, q10                     //    4  block 0, round 4n+1: d = (_halves[6], _halves[7]) ^ a
    add         r11, r11, r12, ror #16          //    4  integer block, round 4n+1: x[9] += x[13] >>> 16
    vrev32.16   q8, q8                          //    5  block 0, round 4n+1: d = vrev32(d)
    add         r10, r10, lr, ror #16           //    5  integer block, round 4n+1: x[8] += x[12] >>> 16
    eor         r3, r10, r3, ror #25            //    6  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    eor         r6, r11, r6, ror #25            //    6  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    vadd.i32    q9, q9, q8                      //    7  block 0, round 4n+1: c = (_halves[4], _halves[5]) + d
    eor         r1, r5, r1, ror #24             //    7  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    add         r8, r8, r2, ror #25             //    8  integer block, round 4n+1: x[3] += scalar >>> 25
    add         r9, r9, r3, ror #20             //    8  integer block, round 4n+1: x[0] += x[4] >>> 20
    veor        q11, q11, q9                    //    9  block 0, round 4n+1: b = (_halves[2], _halves[3]) ^ c
    add         r7, r7, r6, ror #20             //    9  integer block, round 4n+1: x[1] += x[5] >>> 20
    vshl.i32    q0, q11, #12                    //   10  block 0, round 4n+1: b' = b << 12
    eor         r12, r7, r12, ror #16           //   10  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    vsra.u32    q0, q11, #20                    //   11  block 0, round 4n+1: b' += b >> 20
    eor         lr, r9, lr, ror #16             //   11  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    add         r11, r11, r12, ror #24          //   12  integer block, round 4n+1: x[9] += x[13] >>> 24
    add         r10, r10, lr, ror #24           //   13  integer block, round 4n+1: x[8] += x[12] >>> 24
    eor         r6, r11, r6, ror #20            //   13  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q10, q10, q0                    //   14  block 0, round 4n+1: a += b'
    strd        r10, r11, [sp, #8]              //   14  integer block, round 4n+1: store (x[8], x[9]) to parked
    eor         r3, r10, r3, ror #20            //   15  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    eor         r0, r8, r0, ror #24             //   15  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    veor        q8, q8, q10                     //   16  block 0, round 4n+1: d ^= a
    ldrd        r10, r11, [sp]                  //   16  integer block, round 4n+1: load (x[10], x[11]) from parked
    vshl.i32    q11, q8, #8                     //   17  block 0, round 4n+1: d' = d << 8
    vsra.u32    q11, q8, #24                    //   18  block 0, round 4n+1: d' += d >> 24
    add         r10, r10, r1, ror #16           //   18  integer block, round 4n+1: x[10] += x[14] >>> 16
    add         r11, r11, r0, ror #16           //   19  integer block, round 4n+1: x[11] += x[15] >>> 16
    eor         r4, r10, r4, ror #25            //   19  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    vext.8      q8, q10, q10, #12               //   20  block 0, round 4n+1: a = vext(a, a, 12)
    eor         r2, r11, r2, ror #25            //   20  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    vadd.i32    q9, q9, q11                     //   21  block 0, round 4n+1: c += d'
    add         r5, r5, r4, ror #20             //   21  integer block, round 4n+1: x[2] += x[6] >>> 20
    eor         r1, r5, r1, ror #16             //   22  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    add         r8, r8, r2, ror #20             //   22  integer block, round 4n+1: x[3] += x[7] >>> 20
    veor        q10, q0, q9                     //   23  block 0, round 4n+1: b = b' ^ c
    eor         r0, r8, r0, ror #16             //   23  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    vshl.i32    q0, q10, #7                     //   24  block 0, round 4n+1: b' = b << 7
    add         r9, r9, r6, ror #25             //   24  integer block, round 4n+2: x[0] += x[5] >>> 25
    add         r10, r10, r1, ror #24           //   25  integer block, round 4n+1: x[10] += x[14] >>> 24
    add         r11, r11, r0, ror #24           //   25  integer block, round 4n+1: x[11] += x[15] >>> 24
    vsra.u32    q0, q10, #25                    //   26  block 0, round 4n+1: b' += b >> 25
    eor         r0, r9, r0, ror #24             //   26  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    vswp        d22, d23                        //   27  block 0, round 4n+1: low, high = vswp(d', d'')
    eor         r4, r10, r4, ror #20            //   27  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    vext.8      q9, q9, q9, #4                  //   28  block 0, round 4n+1: c = vext(c, c, 4)
    add         r10, r10, r0, ror #16           //   28  integer block, round 4n+2: x[10] += x[15] >>> 16
    vadd.i32    q8, q8, q0                      //   29  block 0, round 4n+2: a += b'
    add         r7, r7, r4, ror #25             //   29  integer block, round 4n+2: x[1] += x[6] >>> 25
    eor         r2, r11, r2, ror #20            //   30  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    eor         lr, r7, lr, ror #24             //   30  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    veor        q10, q11, q8                    //   31  block 0, round 4n+2: d = (low, high) ^ a
    eor         r6, r10, r6, ror #25            //   31  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    vrev32.16   q10, q10                        //   32  block 0, round 4n+2: d = vrev32(d)
    add         r11, r11, lr, ror #16           //   32  integer block, round 4n+2: x[11] += x[12] >>> 16
    eor         r4, r11, r4, ror #25            //   33  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    add         r9, r9, r6, ror #20             //   33  integer block, round 4n+2: x[0] += x[5] >>> 20
    vadd.i32    q9, q9, q10                     //   34  block 0, round 4n+2: c += d
    add         r8, r8, r3, ror #25             //   34  integer block, round 4n+2: x[3] += x[4] >>> 25
    eor         r1, r8, r1, ror #24             //   35  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    add         r7, r7, r4, ror #20             //   35  integer block, round 4n+2: x[1] += x[6] >>> 20
    veor        q11, q0, q9                     //   36  block 0, round 4n+2: b = b' ^ c
    eor         r0, r9, r0, ror #16             //   36  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q0, q11, #12                    //   37  block 0, round 4n+2: b' = b << 12
    eor         lr, r7, lr, ror #16             //   37  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    vsra.u32    q0, q11, #20                    //   38  block 0, round 4n+2: b' += b >> 20
    add         r10, r10, r0, ror #24           //   38  integer block, round 4n+2: x[10] += x[15] >>> 24
    add         r5, r5, r2, ror #25             //   39  integer block, round 4n+2: x[2] += x[7] >>> 25
    add         r11, r11, lr, ror #24           //   39  integer block, round 4n+2: x[11] += x[12] >>> 24
    eor         r6, r10, r6, ror #20            //   40  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    eor         r4, r11, r4, ror #20            //   40  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    vadd.i32    q8, q8, q0                      //   41  block 0, round 4n+2: a += b'
    strd        r10, r11, [sp]                  //   41  integer block, round 4n+2: store (x[10], x[11]) to parked
    ldrd        r10, r11, [sp, #8]              //   42  integer block, round 4n+2: load (x[8], x[9]) from parked
    veor        q10, q10, q8                    //   43  block 0, round 4n+2: d ^= a
    eor         r12, r5, r12, ror #24           //   43  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    vshl.i32    q11, q10, #8                    //   44  block 0, round 4n+2: d' = d << 8
    add         r11, r11, r1, ror #16           //   44  integer block, round 4n+2: x[9] += x[14] >>> 16
    vsra.u32    q11, q10, #24                   //   45  block 0, round 4n+2: d' += d >> 24
    add         r10, r10, r12, ror #16          //   45  integer block, round 4n+2: x[8] += x[13] >>> 16
    eor         r3, r11, r3, ror #25            //   46  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    add         r7, r7, r6, ror #25             //   46  integer block, round 4n+3: x[1] += x[5] >>> 25
    vext.8      q8, q8, q8, #4                  //   47  block 0, round 4n+2: a = vext(a, a, 4)
    eor         r2, r10, r2, ror #25            //   47  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    vadd.i32    q9, q9, q11                     //   48  block 0, round 4n+2: c += d'
    add         r8, r8, r3, ror #20             //   48  integer block, round 4n+2: x[3] += x[4] >>> 20
    add         r5, r5, r2, ror #20             //   49  integer block, round 4n+2: x[2] += x[7] >>> 20
    eor         r1, r8, r1, ror #16             //   49  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    veor        q10, q0, q9                     //   50  block 0, round 4n+2: b = b' ^ c
    eor         r12, r5, r12, ror #16           //   50  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    vshl.i32    q0, q10, #7                     //   51  block 0, round 4n+2: b' = b << 7
    add         r11, r11, r1, ror #24           //   51  integer block, round 4n+2: x[9] += x[14] >>> 24
    eor         r3, r11, r3, ror #20            //   52  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    vswp        d22, d23                        //   52  block 0, round 4n+2: low, high = vswp(d', d'')
    vsra.u32    q0, q10, #25                    //   53  block 0, round 4n+2: b' += b >> 25
    add         r10, r10, r12, ror #24          //   53  integer block, round 4n+2: x[8] += x[13] >>> 24
    vext.8      q9, q9, q9, #12                 //   54  block 0, round 4n+2: c = vext(c, c, 12)
    add         r9, r9, r3, ror #25             //   54  integer block, round 4n+3: x[0] += x[4] >>> 25
    eor         r12, r7, r12, ror #24           //   55  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    add         r5, r5, r4, ror #25             //   55  integer block, round 4n+3: x[2] += x[6] >>> 25
    vadd.i32    q8, q8, q0                      //   56  block 0, round 4n+3: a += b'
    eor         lr, r9, lr, ror #24             //   56  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    eor         r2, r10, r2, ror #20            //   57  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    add         r11, r11, r12, ror #16          //   57  integer block, round 4n+3: x[9] += x[13] >>> 16
    veor        q10, q11, q8                    //   58  block 0, round 4n+3: d = (low, high) ^ a
    add         r10, r10, lr, ror #16           //   58  integer block, round 4n+3: x[8] += x[12] >>> 16
    vrev32.16   q10, q10                        //   59  block 0, round 4n+3: d = vrev32(d)
    eor         r3, r10, r3, ror #25            //   59  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    eor         r6, r11, r6, ror #25            //   60  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    eor         r1, r5, r1, ror #24             //   60  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    vadd.i32    q9, q9, q10                     //   61  block 0, round 4n+3: c += d
    add         r9, r9, r3, ror #20             //   61  integer block, round 4n+3: x[0] += x[4] >>> 20
    add         r7, r7, r6, ror #20             //   62  integer block, round 4n+3: x[1] += x[5] >>> 20
    eor         lr, r9, lr, ror #16             //   62  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    veor        q11, q0, q9                     //   63  block 0, round 4n+3: b = b' ^ c
    eor         r12, r7, r12, ror #16           //   63  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q0, q11, #12                    //   64  block 0, round 4n+3: b' = b << 12
    add         r8, r8, r2, ror #25             //   64  integer block, round 4n+3: x[3] += x[7] >>> 25
    vsra.u32    q0, q11, #20                    //   65  block 0, round 4n+3: b' += b >> 20
    add         r10, r10, lr, ror #24           //   65  integer block, round 4n+3: x[8] += x[12] >>> 24
    add         r11, r11, r12, ror #24          //   66  integer block, round 4n+3: x[9] += x[13] >>> 24
    strd        r10, r11, [sp, #8]              //   66  integer block, round 4n+3: store (x[8], x[9]) to parked
    eor         r3, r10, r3, ror #20            //   67  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    eor         r6, r11, r6, ror #20            //   67  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    vadd.i32    q8, q8, q0                      //   68  block 0, round 4n+3: a += b'
    ldrd        r10, r11, [sp]                  //   68  integer block, round 4n+3: load (x[10], x[11]) from parked
    add         r9, r9, r6, ror #25             //   69  integer block, round 4n+4: x[0] += x[5] >>> 25
    eor         r0, r8, r0, ror #24             //   69  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    veor        q10, q10, q8                    //   70  block 0, round 4n+3: d ^= a
    add         r10, r10, r1, ror #16           //   70  integer block, round 4n+3: x[10] += x[14] >>> 16
    vshl.i32    q11, q10, #8                    //   71  block 0, round 4n+3: d' = d << 8
    eor         r4, r10, r4, ror #25            //   71  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    vsra.u32    q11, q10, #24                   //   72  block 0, round 4n+3: d' += d >> 24
    add         r11, r11, r0, ror #16           //   72  integer block, round 4n+3: x[11] += x[15] >>> 16
    add         r5, r5, r4, ror #20             //   73  integer block, round 4n+3: x[2] += x[6] >>> 20
    eor         r2, r11, r2, ror #25            //   73  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    eor         r1, r5, r1, ror #16             //   74  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    vadd.i32    q9, q9, q11                     //   75  block 0, round 4n+3: c += d'
    add         r8, r8, r2, ror #20             //   75  integer block, round 4n+3: x[3] += x[7] >>> 20
    vext.8      q8, q8, q8, #12                 //   76  block 0, round 4n+3: a = vext(a, a, 12)
    eor         r0, r8, r0, ror #16             //   76  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    veor        q10, q0, q9                     //   77  block 0, round 4n+3: b = b' ^ c
    add         r10, r10, r1, ror #24           //   77  integer block, round 4n+3: x[10] += x[14] >>> 24
    vshl.i32    q0, q10, #7                     //   78  block 0, round 4n+3: b' = b << 7
    eor         r4, r10, r4, ror #20            //   78  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    vsra.u32    q0, q10, #25                    //   79  block 0, round 4n+3: b' += b >> 25
    add         r11, r11, r0, ror #24           //   79  integer block, round 4n+3: x[11] += x[15] >>> 24
    vswp        d22, d23                        //   80  block 0, round 4n+3: low, high = vswp(d', d'')
    add         r7, r7, r4, ror #25             //   80  integer block, round 4n+4: x[1] += x[6] >>> 25
    vext.8      q9, q9, q9, #4                  //   81  block 0, round 4n+3: c = vext(c, c, 4)
    eor         lr, r7, lr, ror #24             //   81  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    vadd.i32    q8, q8, q0                      //   82  block 0, round 4n+4: a += b'
    eor         r0, r9, r0, ror #24             //   82  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r2, r11, r2, ror #20            //   83  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    add         r11, r11, lr, ror #16           //   83  integer block, round 4n+4: x[11] += x[12] >>> 16
    veor        q10, q11, q8                    //   84  block 0, round 4n+4: d = (low, high) ^ a
    eor         r4, r11, r4, ror #25            //   84  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    vrev32.16   q10, q10                        //   85  block 0, round 4n+4: d = vrev32(d)
    add         r10, r10, r0, ror #16           //   85  integer block, round 4n+4: x[10] += x[15] >>> 16
    add         r7, r7, r4, ror #20             //   86  integer block, round 4n+4: x[1] += x[6] >>> 20
    eor         r6, r10, r6, ror #25            //   86  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    vadd.i32    q9, q9, q10                     //   87  block 0, round 4n+4: c += d
    add         r5, r5, r2, ror #25             //   87  integer block, round 4n+4: x[2] += x[7] >>> 25
    add         r9, r9, r6, ror #20             //   88  integer block, round 4n+4: x[0] += x[5] >>> 20
    eor         lr, r7, lr, ror #16             //   88  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    veor        q11, q0, q9                     //   89  block 0, round 4n+4: b = b' ^ c
    eor         r0, r9, r0, ror #16             //   89  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    vshl.i32    q0, q11, #12                    //   90  block 0, round 4n+4: b' = b << 12
    eor         r12, r5, r12, ror #24           //   90  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q0, q11, #20                    //   91  block 0, round 4n+4: b' += b >> 20
    add         r11, r11, lr, ror #24           //   91  integer block, round 4n+4: x[11] += x[12] >>> 24
    add         r10, r10, r0, ror #24           //   92  integer block, round 4n+4: x[10] += x[15] >>> 24
    strd        r10, r11, [sp]                  //   92  integer block, round 4n+4: store (x[10], x[11]) to parked
    eor         r4, r11, r4, ror #20            //   93  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r11, [sp, #16]                  //   93  reload turns
    vadd.i32    q11, q8, q0                     //   94  block 0, round 4n+4: a += b'
    eor         r6, r10, r6, ror #20            //   94  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    subs        r10, r11, #1                    //   95  integer block, round 4n+4: left = turns - 1
    str         r10, [sp, #16]                  //   95  spill left
    add         r8, r8, r3, ror #25             //   96  integer block, round 4n+4: x[3] += x[4] >>> 25
    ldrd        r10, r11, [sp, #8]              //   96  integer block, round 4n+4: load (x[8], x[9]) from parked
    veor        q10, q10, q11                   //   97  block 0, round 4n+4: d ^= a
    eor         r1, r8, r1, ror #24             //   97  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    vshl.i32    q8, q10, #8                     //   98  block 0, round 4n+4: d' = d << 8
    add         r10, r10, r12, ror #16          //   98  integer block, round 4n+4: x[8] += x[13] >>> 16
    add         r11, r11, r1, ror #16           //   99  integer block, round 4n+4: x[9] += x[14] >>> 16
    eor         r2, r10, r2, ror #25            //   99  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    vsra.u32    q8, q10, #24                    //  100  block 0, round 4n+4: d' += d >> 24
    eor         r3, r11, r3, ror #25            //  100  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    vext.8      q10, q11, q11, #4               //  101  block 0, round 4n+4: a = vext(a, a, 4)
    add         r5, r5, r2, ror #20             //  101  integer block, round 4n+4: x[2] += x[7] >>> 20
    add         r8, r8, r3, ror #20             //  102  integer block, round 4n+4: x[3] += x[4] >>> 20
    eor         r12, r5, r12, ror #16           //  102  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    vadd.i32    q9, q9, q8                      //  103  block 0, round 4n+4: c += d'
    eor         r1, r8, r1, ror #16             //  103  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    add         r10, r10, r12, ror #24          //  104  integer block, round 4n+4: x[8] += x[13] >>> 24
    vswp        d16, d17                        //  104  block 0, round 4n+4: low, high = vswp(d', d'')
    veor        q0, q0, q9                      //  105  block 0, round 4n+4: b = b' ^ c
    eor         r2, r10, r2, ror #20            //  105  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    vshl.i32    q11, q0, #7                     //  106  block 0, round 4n+4: b' = b << 7
    add         r11, r11, r1, ror #24           //  106  integer block, round 4n+4: x[9] += x[14] >>> 24
    vsra.u32    q11, q0, #25                    //  107  block 0, round 4n+4: b' += b >> 25
    eor         r3, r11, r3, ror #20            //  107  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    vext.8      q9, q9, q9, #12                 //  108  block 0, round 4n+4: c = vext(c, c, 12)
    bne         .Lchacha20_two_blocks_rounds
.Lchacha20_two_blocks_not_rounds:
.Lchacha20_two_blocks_output:                   // 29 cycles
    vmov        d0, r9, r7                      //    1  halves = (x[0], x[1])
    ldr         r7, [sp, #24]                   //    1  reload m
    vmov        d1, r5, r8                      //    2  halves = (x[2], x[3])
    ror         r5, r6, #25                     //    2  word = x[5] >>> 25
    ldr         r9, [sp, #20]                   //    3  reload c
    ror         r4, r4, #25                     //    3  word = x[6] >>> 25
    vadd.i32    q1, q9, q12                     //    4  t = c + (_halves[4], _halves[5])
    ror         r2, r2, #25                     //    4  word = x[7] >>> 25
    vadd.i32    q9, q10, q14                    //    5  t = a + (_halves[0], _halves[1])
    ldr         r6, [sp, #4]                    //    5  load x[11] from parked
    vadd.i32    q10, q8, q13                    //    6  t = (low, high) + (_halves[6], _halves[7])
    ror         r3, r3, #25                     //    6  word = x[4] >>> 25
    ror         r12, r12, #24                   //    7  word = x[13] >>> 24
    vmov        d16, r3, r5                     //    7  halves = (word, word')
    vld1.8      {d4-d7}, [r7]!                  //    8  load results from m
    vmov        d17, r4, r2                     //   11  halves = (word, word')
    vadd.i32    q14, q0, q14                    //   12  first_sums = halves + (_halves[0], _halves[1])
    ror         r1, r1, #24                     //   12  word = x[14] >>> 24
    vadd.i32    q0, q8, q15                     //   13  first_sums = halves + (_halves[2], _halves[3])
    ror         r2, lr, #24                     //   13  word = x[12] >>> 24
    vadd.i32    q8, q11, q15                    //   14  t = b + (_halves[2], _halves[3])
    ldr         r3, [sp]                        //   14  load x[10] from parked
    veor        q14, q2, q14                    //   15  results ^= first_sums
    ror         r0, r0, #24                     //   15  word = x[15] >>> 24
    veor        q15, q3, q0                     //   16  results ^= first_sums
    sub         r2, r2, #1                      //   16  halves = word - 1
    vld1.8      {d4-d7}, [r7]!                  //   17  load results from m
    vmov        d23, r1, r0                     //   20  halves = (word, word')
    vst1.8      {d28-d31}, [r9]!                //   21  store results to c
    vmov        d22, r2, r12                    //   22  halves = (halves, word)
    vmov        d28, r10, r11                   //   23  halves = (x[8], x[9])
    vmov        d29, r3, r6                     //   23  halves = (x[10], x[11])
    vadd.i32    q11, q11, q13                   //   24  first_sums = halves + (_halves[6], _halves[7])
    ldr         r0, [sp, #28]                   //   24  reload length
    vadd.i32    q12, q14, q12                   //   25  first_sums = halves + (_halves[4], _halves[5])
    veor        q13, q3, q11                    //   26  results ^= first_sums
    veor        q12, q2, q12                    //   27  results ^= first_sums
    tst         r0, #63                         //   27  test length & 63
    vst1.8      {d24-d27}, [r9]!                //   28  store results to c
    bne         .Lchacha20_two_blocks_short_block
.Lchacha20_two_blocks_not_short_block:          // 15 cycles
    vld1.8      {d22-d25}, [r7]!                //    1  load results from m
    vld1.8      {d26-d29}, [r7]!                //    5  load results from m
    veor        q12, q12, q8                    //    9  results ^= t
    veor        q14, q14, q10                   //   10  results ^= t
    veor        q13, q13, q1                    //   11  results ^= t
    veor        q11, q11, q9                    //   12  results ^= t
    vst1.8      {d22-d25}, [r9]!                //   13  store results to c
    vst1.8      {d26-d29}, [r9]!                //   15  store results to c
    b           .Lchacha20_two_blocks_return
.Lchacha20_two_blocks_short_block:
    tst         r0, #32                         //    1  test length & 32
    beq         .Lchacha20_two_blocks_under_32
.Lchacha20_two_blocks_not_under_32:             // 10 cycles
    vld1.8      {d22-d25}, [r7]!                //    1  load results from m
    veor        q11, q11, q9                    //    5  results ^= t
    vmov        q9, q1                          //    6  copy t
    veor        q12, q12, q8                    //    7  results ^= t
    vst1.8      {d22-d25}, [r9]!                //    8  store results to c
    vmov        q8, q10                         //   10  copy t
.Lchacha20_two_blocks_under_32:
    tst         r0, #16                         //    1  test length & 16
    beq         .Lchacha20_two_blocks_under_16
.Lchacha20_two_blocks_not_under_16:             // 6 cycles
    vld1.8      {d20-d21}, [r7]!                //    1  load text from m
    veor        q9, q10, q9                     //    4  text ^= t
    vst1.8      {d18-d19}, [r9]!                //    5  store text to c
    vmov        q9, q8                          //    6  copy t
.Lchacha20_two_blocks_under_16:
    tst         r0, #8                          //    1  test length & 8
    beq         .Lchacha20_two_blocks_under_8
.Lchacha20_two_blocks_not_under_8:              // 5 cycles
    vld1.8      {d16}, [r7]!                    //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vst1.8      {d16}, [r9]!                    //    4  store text to c
    vext.8      q9, q9, q9, #8                  //    5  key = vext(t, t, 8)
.Lchacha20_two_blocks_under_8:
    tst         r0, #4                          //    1  test length & 4
    beq         .Lchacha20_two_blocks_under_4
.Lchacha20_two_blocks_not_under_4:              // 5 cycles
    vld1.32     {d16[]}, [r7]!                  //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vext.8      q9, q9, q9, #4                  //    4  key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r9]!                 //    5  store text.0 to c
.Lchacha20_two_blocks_under_4:
    tst         r0, #2                          //    1  test length & 2
    beq         .Lchacha20_two_blocks_under_2
.Lchacha20_two_blocks_not_under_2:              // 5 cycles
    vld1.16     {d16[]}, [r7]!                  //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vext.8      q9, q9, q9, #2                  //    4  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r9]!                 //    5  store text.0 to c
.Lchacha20_two_blocks_under_2:
    tst         r0, #1                          //    1  test length & 1
    beq         .Lchacha20_two_blocks_under_1
.Lchacha20_two_blocks_not_under_1:              // 4 cycles
    vld1.8      {d16[]}, [r7]!                  //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vst1.8      {d16[0]}, [r9]!                 //    4  store text.0 to c
.Lchacha20_two_blocks_under_1:
.Lchacha20_two_blocks_return:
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
    .size       CRYPTO_NAMESPACE(chacha20_two_blocks), . - CRYPTO_NAMESPACE(chacha20_two_blocks)

// void chacha20_small_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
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

    .section    .text.chacha20_small_batches, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha20_small_batches)
    .type       CRYPTO_NAMESPACE(chacha20_small_batches), %function
CRYPTO_NAMESPACE(chacha20_small_batches):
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
.Lchacha20_small_batches_entry:                 // 35 cycles
    ldr         lr, [r12, #8]                   //    1  load high from high
    movw        r4, #0x2d32                     //    1  stored = 0x2d32
    str         r0, [sp, #128]                  //    2  spill c
    movw        r0, #0x646e                     //    2  stored = 0x646e
    ldr         r5, [r3, #20]                   //    3  load x[9] from key
    ldr         r6, [r3, #8]                    //    4  load x[6] from key
    ldr         r7, [r12]                       //    5  load nonce from nonce
    str         r1, [sp, #132]                  //    6  spill m
    str         r2, [sp, #136]                  //    7  spill length
    ldr         r1, [r3]                        //    8  load x[4] from key
    ldr         r2, [r3, #24]                   //    9  load x[10] from key
    ldr         r8, [r3, #16]                   //   10  load x[8] from key
    ldr         r9, [r3, #28]                   //   11  load x[11] from key
    ldr         r10, [r12, #12]                 //   12  load rewind from rewind
    ldr         r11, [r7, #4]                   //   13  load x[15] from nonce
    str         r8, [sp, #32]                   //   14  store x[8] to input
    str         r11, [sp, #60]                  //   15  store x[15] to input
    str         r10, [sp, #144]                 //   16  spill rewind
    movt        r4, #0x7962                     //   16  x[2] = stored | 0x7962 << 16
    ldr         r8, [r3, #12]                   //   17  load x[7] from key
    ldr         r3, [r3, #4]                    //   18  load x[5] from key
    movw        r10, #0x7865                    //   18  stored = 0x7865
    movt        r10, #0x6170                    //   19  x[0] = stored | 0x6170 << 16
    str         r4, [sp, #8]                    //   19  store x[2] to input
    movt        r0, #0x3320                     //   20  x[1] = stored | 0x3320 << 16
    str         r5, [sp, #36]                   //   20  store x[9] to input
    str         r2, [sp, #40]                   //   21  store x[10] to input
    movw        r2, #0x6574                     //   21  stored = 0x6574
    ldr         r4, [r7]                        //   22  load x[14] from nonce
    str         r4, [sp, #56]                   //   23  store x[14] to input
    str         r6, [sp, #24]                   //   24  store x[6] to input
    movt        r2, #0x6b20                     //   24  x[3] = stored | 0x6b20 << 16
    str         r1, [sp, #16]                   //   25  store x[4] to input
    str         r10, [sp]                       //   26  store x[0] to input
    str         r8, [sp, #28]                   //   27  store x[7] to input
    ldr         r1, [r12, #4]                   //   28  load x[12] from low
    ldr         r12, [lr]                       //   29  load x[13] from high
    str         r3, [sp, #20]                   //   30  store x[5] to input
    str         r9, [sp, #44]                   //   31  store x[11] to input
    str         r0, [sp, #4]                    //   32  store x[1] to input
    str         r2, [sp, #12]                   //   33  store x[3] to input
    str         r1, [sp, #48]                   //   34  store x[12] to input
    str         r12, [sp, #52]                  //   35  store x[13] to input
.Lchacha20_small_batches_batch:                 // 32 cycles
    ldr         r0, [sp, #28]                   //    1  load x[7] from input
    ldr         r5, [sp, #56]                   //    2  load x[14] from input
    vldr        d16, [sp, #32]                  //    3  load input[2] from input
    ldr         r1, [sp, #44]                   //    4  load x[11] from input
    vldr        d19, [sp, #24]                  //    5  load input[1] from input
    vldr        d18, [sp, #16]                  //    6  load input[1] from input
    ror         r2, r0, #7                      //    6  scalar = x[7] >>> 7
    vldr        d17, [sp, #40]                  //    7  load input[2] from input
    vldr        d21, [sp, #56]                  //    8  load input[3] from input
    vmov.i64    d26, #0xffffffff                //    8  _minus_one = 0xffffffff
    vldr        d22, [sp]                       //    9  load input[0] from input
    mov         r4, #5                          //    9  turns = 5
    vmov        q12, q9                         //   10  copy input[1]
    ldr         r0, [sp, #48]                   //   10  load x[12] from input
    vldr        d20, [sp, #48]                  //   11  load input[3] from input
    ror         lr, r5, #8                      //   11  scalar = x[14] >>> 8
    vmov.i64    d27, #0                         //   12  _minus_one = 0
    ldr         r6, [sp, #20]                   //   12  load x[5] from input
    vsub.i32    q13, q10, q13                   //   13  _rows[_counter_row] = input[3] - _minus_one
    ldr         r9, [sp, #36]                   //   13  load x[9] from input
    ldr         r10, [sp, #16]                  //   14  load x[4] from input
    ldr         r7, [sp, #24]                   //   15  load x[6] from input
    ror         r12, r6, #7                     //   15  scalar = x[5] >>> 7
    vldr        d23, [sp, #8]                   //   16  load input[0] from input
    add         r11, r0, #2                     //   16  scalar = x[12] + 2
    vtrn.32     q10, q13                        //   17  x[12,14], x[13,15] = vtrn(input[3], _rows[_counter_row])
    ldr         r5, [sp, #60]                   //   18  load x[15] from input
    vmov        q14, q11                        //   19  copy input[0]
    str         r4, [sp, #140]                  //   19  spill turns
    ldr         r4, [sp, #52]                   //   20  load x[13] from input
    ror         r3, r10, #7                     //   20  scalar = x[4] >>> 7
    vmov        q15, q8                         //   21  copy input[2]
    ldr         r0, [sp, #40]                   //   21  load x[10] from input
    ror         r10, r11, #8                    //   22  scalar = scalar >>> 8
    ldr         r8, [sp, #32]                   //   22  load x[8] from input
    ror         r5, r5, #8                      //   23  scalar = x[15] >>> 8
    strd        r0, r1, [sp, #64]               //   23  store (x[10], x[11]) to parked
    vtrn.32     q8, q15                         //   24  x[8,10], x[9,11] = vtrn(input[2], input[2])
    ldr         r11, [sp, #12]                  //   25  load x[3] from input
    vtrn.32     q9, q12                         //   26  x[4,6], x[5,7] = vtrn(input[1], input[1])
    ldr         r1, [sp, #8]                    //   27  load x[2] from input
    vtrn.32     q11, q14                        //   28  x[0,2], x[1,3] = vtrn(input[0], input[0])
    str         r5, [sp, #148]                  //   29  spill scalar
    ror         r0, r7, #7                      //   30  scalar = x[6] >>> 7
    ldr         r6, [sp, #4]                    //   30  load x[1] from input
    ldr         r7, [sp, #148]                  //   31  reload scalar
    ror         r4, r4, #8                      //   31  scalar = x[13] >>> 8
    ldr         r5, [sp]                        //   32  load x[0] from input
.Lchacha20_small_batches_rounds:                // 140 cycles an iteration
    vadd.i32    q11, q11, q9                    //    1  blocks 0 to 1, round 4n+1: a = x[0,2] + x[4,6]
    add         r5, r5, r3, ror #25             //    1  integer block, round 4n+1: x[0] += scalar >>> 25
    vadd.i32    q14, q14, q12                   //    2  blocks 0 to 1, round 4n+1: a = x[1,3] + x[5,7]
    add         r6, r6, r12, ror #25            //    2  integer block, round 4n+1: x[1] += scalar >>> 25
    veor        q10, q10, q11                   //    3  blocks 0 to 1, round 4n+1: d = x[12,14] ^ a
    add         r1, r1, r0, ror #25             //    3  integer block, round 4n+1: x[2] += scalar >>> 25
    veor        q13, q13, q14                   //    4  blocks 0 to 1, round 4n+1: d = x[13,15] ^ a
    add         r11, r11, r2, ror #25           //    4  integer block, round 4n+1: x[3] += scalar >>> 25
    vrev32.16   q10, q10                        //    5  blocks 0 to 1, round 4n+1: d = vrev32(d)
    eor         r10, r5, r10, ror #24           //    5  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    vrev32.16   q13, q13                        //    6  blocks 0 to 1, round 4n+1: d = vrev32(d)
    eor         r4, r6, r4, ror #24             //    6  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    vadd.i32    q8, q8, q10                     //    7  blocks 0 to 1, round 4n+1: c = x[8,10] + d
    eor         lr, r1, lr, ror #24             //    7  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    vadd.i32    q15, q15, q13                   //    8  blocks 0 to 1, round 4n+1: c = x[9,11] + d
    eor         r7, r11, r7, ror #24            //    8  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    veor        q9, q9, q8                      //    9  blocks 0 to 1, round 4n+1: b = x[4,6] ^ c
    add         r8, r8, r10, ror #16            //    9  integer block, round 4n+1: x[8] += x[12] >>> 16
    veor        q12, q12, q15                   //   10  blocks 0 to 1, round 4n+1: b = x[5,7] ^ c
    add         r9, r9, r4, ror #16             //   10  integer block, round 4n+1: x[9] += x[13] >>> 16
    vshl.i32    q0, q9, #12                     //   11  blocks 0 to 1, round 4n+1: b' = b << 12
    eor         r3, r8, r3, ror #25             //   11  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    vshl.i32    q1, q12, #12                    //   12  blocks 0 to 1, round 4n+1: b' = b << 12
    eor         r12, r9, r12, ror #25           //   12  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    vsra.u32    q0, q9, #20                     //   13  blocks 0 to 1, round 4n+1: b' += b >> 20
    add         r5, r5, r3, ror #20             //   13  integer block, round 4n+1: x[0] += x[4] >>> 20
    vsra.u32    q1, q12, #20                    //   14  blocks 0 to 1, round 4n+1: b' += b >> 20
    add         r6, r6, r12, ror #20            //   14  integer block, round 4n+1: x[1] += x[5] >>> 20
    eor         r10, r5, r10, ror #16           //   15  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    eor         r4, r6, r4, ror #16             //   15  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    vadd.i32    q9, q11, q0                     //   16  blocks 0 to 1, round 4n+1: x[0,2] = a + b'
    vadd.i32    q11, q14, q1                    //   17  blocks 0 to 1, round 4n+1: x[1,3] = a + b'
    add         r8, r8, r10, ror #24            //   17  integer block, round 4n+1: x[8] += x[12] >>> 24
    veor        q10, q10, q9                    //   18  blocks 0 to 1, round 4n+1: d ^= x[0,2]
    add         r9, r9, r4, ror #24             //   18  integer block, round 4n+1: x[9] += x[13] >>> 24
    veor        q12, q13, q11                   //   19  blocks 0 to 1, round 4n+1: d ^= x[1,3]
    eor         r3, r8, r3, ror #20             //   19  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    vshl.i32    q13, q10, #8                    //   20  blocks 0 to 1, round 4n+1: d' = d << 8
    eor         r12, r9, r12, ror #20           //   20  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    vshl.i32    q14, q12, #8                    //   21  blocks 0 to 1, round 4n+1: d' = d << 8
    strd        r8, r9, [sp, #72]               //   21  integer block, round 4n+1: store (x[8], x[9]) to parked
    vsra.u32    q13, q10, #24                   //   22  blocks 0 to 1, round 4n+1: x[12,14] = d' + (d >> 24)
    ldrd        r8, r9, [sp, #64]               //   22  integer block, round 4n+1: load (x[10], x[11]) from parked
    vsra.u32    q14, q12, #24                   //   23  blocks 0 to 1, round 4n+1: x[13,15] = d' + (d >> 24)
    add         r5, r5, r12, ror #25            //   23  integer block, round 4n+2: x[0] += x[5] >>> 25
    vswp        d22, d23                        //   24  blocks 0 to 1, round 4n+1: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    add         r8, r8, lr, ror #16             //   24  integer block, round 4n+1: x[10] += x[14] >>> 16
    vadd.i32    q8, q8, q13                     //   25  blocks 0 to 1, round 4n+1: x[8,10] = c + x[12,14]
    add         r9, r9, r7, ror #16             //   25  integer block, round 4n+1: x[11] += x[15] >>> 16
    vadd.i32    q10, q15, q14                   //   26  blocks 0 to 1, round 4n+1: x[9,11] = c + x[13,15]
    eor         r0, r8, r0, ror #25             //   26  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    veor        q12, q0, q8                     //   27  blocks 0 to 1, round 4n+1: b = b' ^ x[8,10]
    eor         r2, r9, r2, ror #25             //   27  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    veor        q15, q1, q10                    //   28  blocks 0 to 1, round 4n+1: b = b' ^ x[9,11]
    add         r1, r1, r0, ror #20             //   28  integer block, round 4n+1: x[2] += x[6] >>> 20
    vshl.i32    q0, q12, #7                     //   29  blocks 0 to 1, round 4n+1: b' = b << 7
    add         r11, r11, r2, ror #20           //   29  integer block, round 4n+1: x[3] += x[7] >>> 20
    vshl.i32    q1, q15, #7                     //   30  blocks 0 to 1, round 4n+1: b' = b << 7
    eor         lr, r1, lr, ror #16             //   30  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    vsra.u32    q0, q12, #25                    //   31  blocks 0 to 1, round 4n+1: x[4,6] = b' + (b >> 25)
    eor         r7, r11, r7, ror #16            //   31  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    vsra.u32    q1, q15, #25                    //   32  blocks 0 to 1, round 4n+1: x[5,7] = b' + (b >> 25)
    add         r8, r8, lr, ror #24             //   32  integer block, round 4n+1: x[10] += x[14] >>> 24
    vswp        d28, d29                        //   33  blocks 0 to 1, round 4n+1: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vswp        d26, d27                        //   33  blocks 0 to 1, round 4n+1: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q11, q11, q0                    //   34  blocks 0 to 1, round 4n+2: a = x[3,1] + x[4,6]
    add         r9, r9, r7, ror #24             //   34  integer block, round 4n+1: x[11] += x[15] >>> 24
    vadd.i32    q9, q9, q1                      //   35  blocks 0 to 1, round 4n+2: a = x[0,2] + x[5,7]
    eor         r0, r8, r0, ror #20             //   35  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    veor        q12, q13, q11                   //   36  blocks 0 to 1, round 4n+2: d = x[14,12] ^ a
    eor         r2, r9, r2, ror #20             //   36  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    veor        q13, q14, q9                    //   37  blocks 0 to 1, round 4n+2: d = x[15,13] ^ a
    add         r6, r6, r0, ror #25             //   37  integer block, round 4n+2: x[1] += x[6] >>> 25
    vswp        d16, d17                        //   38  blocks 0 to 1, round 4n+1: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r1, r1, r2, ror #25             //   38  integer block, round 4n+2: x[2] += x[7] >>> 25
    vrev32.16   q13, q13                        //   39  blocks 0 to 1, round 4n+2: d = vrev32(d)
    add         r11, r11, r3, ror #25           //   39  integer block, round 4n+2: x[3] += x[4] >>> 25
    vrev32.16   q12, q12                        //   40  blocks 0 to 1, round 4n+2: d = vrev32(d)
    eor         r7, r5, r7, ror #24             //   40  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    vadd.i32    q8, q8, q13                     //   41  blocks 0 to 1, round 4n+2: c = x[10,8] + d
    eor         r10, r6, r10, ror #24           //   41  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    vadd.i32    q10, q10, q12                   //   42  blocks 0 to 1, round 4n+2: c = x[9,11] + d
    eor         r4, r1, r4, ror #24             //   42  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    veor        q14, q1, q8                     //   43  blocks 0 to 1, round 4n+2: b = x[5,7] ^ c
    eor         lr, r11, lr, ror #24            //   43  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    veor        q15, q0, q10                    //   44  blocks 0 to 1, round 4n+2: b = x[4,6] ^ c
    add         r8, r8, r7, ror #16             //   44  integer block, round 4n+2: x[10] += x[15] >>> 16
    vshl.i32    q0, q14, #12                    //   45  blocks 0 to 1, round 4n+2: b' = b << 12
    add         r9, r9, r10, ror #16            //   45  integer block, round 4n+2: x[11] += x[12] >>> 16
    vshl.i32    q1, q15, #12                    //   46  blocks 0 to 1, round 4n+2: b' = b << 12
    eor         r12, r8, r12, ror #25           //   46  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    vsra.u32    q0, q14, #20                    //   47  blocks 0 to 1, round 4n+2: b' += b >> 20
    eor         r0, r9, r0, ror #25             //   47  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    vsra.u32    q1, q15, #20                    //   48  blocks 0 to 1, round 4n+2: b' += b >> 20
    add         r5, r5, r12, ror #20            //   48  integer block, round 4n+2: x[0] += x[5] >>> 20
    add         r6, r6, r0, ror #20             //   49  integer block, round 4n+2: x[1] += x[6] >>> 20
    eor         r7, r5, r7, ror #16             //   49  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    vadd.i32    q9, q9, q0                      //   50  blocks 0 to 1, round 4n+2: x[0,2] = a + b'
    eor         r10, r6, r10, ror #16           //   50  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    vadd.i32    q11, q11, q1                    //   51  blocks 0 to 1, round 4n+2: x[3,1] = a + b'
    add         r8, r8, r7, ror #24             //   51  integer block, round 4n+2: x[10] += x[15] >>> 24
    veor        q13, q13, q9                    //   52  blocks 0 to 1, round 4n+2: d ^= x[0,2]
    add         r9, r9, r10, ror #24            //   52  integer block, round 4n+2: x[11] += x[12] >>> 24
    veor        q12, q12, q11                   //   53  blocks 0 to 1, round 4n+2: d ^= x[3,1]
    eor         r12, r8, r12, ror #20           //   53  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    vshl.i32    q14, q13, #8                    //   54  blocks 0 to 1, round 4n+2: d' = d << 8
    eor         r0, r9, r0, ror #20             //   54  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    vshl.i32    q15, q12, #8                    //   55  blocks 0 to 1, round 4n+2: d' = d << 8
    strd        r8, r9, [sp, #64]               //   55  integer block, round 4n+2: store (x[10], x[11]) to parked
    vsra.u32    q14, q13, #24                   //   56  blocks 0 to 1, round 4n+2: x[15,13] = d' + (d >> 24)
    ldrd        r8, r9, [sp, #72]               //   56  integer block, round 4n+2: load (x[8], x[9]) from parked
    vsra.u32    q15, q12, #24                   //   57  blocks 0 to 1, round 4n+2: x[14,12] = d' + (d >> 24)
    add         r6, r6, r12, ror #25            //   57  integer block, round 4n+3: x[1] += x[5] >>> 25
    vswp        d22, d23                        //   58  blocks 0 to 1, round 4n+2: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    add         r8, r8, r4, ror #16             //   58  integer block, round 4n+2: x[8] += x[13] >>> 16
    vadd.i32    q8, q8, q14                     //   59  blocks 0 to 1, round 4n+2: x[10,8] = c + x[15,13]
    add         r9, r9, lr, ror #16             //   59  integer block, round 4n+2: x[9] += x[14] >>> 16
    vadd.i32    q10, q10, q15                   //   60  blocks 0 to 1, round 4n+2: x[9,11] = c + x[14,12]
    eor         r2, r8, r2, ror #25             //   60  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    veor        q12, q0, q8                     //   61  blocks 0 to 1, round 4n+2: b = b' ^ x[10,8]
    eor         r3, r9, r3, ror #25             //   61  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    veor        q13, q1, q10                    //   62  blocks 0 to 1, round 4n+2: b = b' ^ x[9,11]
    add         r1, r1, r2, ror #20             //   62  integer block, round 4n+2: x[2] += x[7] >>> 20
    vshl.i32    q0, q12, #7                     //   63  blocks 0 to 1, round 4n+2: b' = b << 7
    add         r11, r11, r3, ror #20           //   63  integer block, round 4n+2: x[3] += x[4] >>> 20
    vshl.i32    q1, q13, #7                     //   64  blocks 0 to 1, round 4n+2: b' = b << 7
    eor         r4, r1, r4, ror #16             //   64  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    vsra.u32    q0, q12, #25                    //   65  blocks 0 to 1, round 4n+2: x[5,7] = b' + (b >> 25)
    eor         lr, r11, lr, ror #16            //   65  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    vsra.u32    q1, q13, #25                    //   66  blocks 0 to 1, round 4n+2: x[4,6] = b' + (b >> 25)
    add         r8, r8, r4, ror #24             //   66  integer block, round 4n+2: x[8] += x[13] >>> 24
    vswp        d30, d31                        //   67  blocks 0 to 1, round 4n+2: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d28, d29                        //   67  blocks 0 to 1, round 4n+2: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vadd.i32    q11, q11, q0                    //   68  blocks 0 to 1, round 4n+3: a = x[1,3] + x[5,7]
    add         r9, r9, lr, ror #24             //   68  integer block, round 4n+2: x[9] += x[14] >>> 24
    vadd.i32    q9, q9, q1                      //   69  blocks 0 to 1, round 4n+3: a = x[0,2] + x[4,6]
    eor         r2, r8, r2, ror #20             //   69  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    veor        q12, q14, q11                   //   70  blocks 0 to 1, round 4n+3: d = x[13,15] ^ a
    eor         r3, r9, r3, ror #20             //   70  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    veor        q13, q15, q9                    //   71  blocks 0 to 1, round 4n+3: d = x[12,14] ^ a
    add         r1, r1, r0, ror #25             //   71  integer block, round 4n+3: x[2] += x[6] >>> 25
    vswp        d16, d17                        //   72  blocks 0 to 1, round 4n+2: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    add         r5, r5, r3, ror #25             //   72  integer block, round 4n+3: x[0] += x[4] >>> 25
    vrev32.16   q13, q13                        //   73  blocks 0 to 1, round 4n+3: d = vrev32(d)
    add         r11, r11, r2, ror #25           //   73  integer block, round 4n+3: x[3] += x[7] >>> 25
    vrev32.16   q12, q12                        //   74  blocks 0 to 1, round 4n+3: d = vrev32(d)
    eor         r10, r5, r10, ror #24           //   74  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    vadd.i32    q8, q8, q13                     //   75  blocks 0 to 1, round 4n+3: c = x[8,10] + d
    eor         r4, r6, r4, ror #24             //   75  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    vadd.i32    q10, q10, q12                   //   76  blocks 0 to 1, round 4n+3: c = x[9,11] + d
    eor         lr, r1, lr, ror #24             //   76  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    veor        q14, q1, q8                     //   77  blocks 0 to 1, round 4n+3: b = x[4,6] ^ c
    eor         r7, r11, r7, ror #24            //   77  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    veor        q15, q0, q10                    //   78  blocks 0 to 1, round 4n+3: b = x[5,7] ^ c
    add         r8, r8, r10, ror #16            //   78  integer block, round 4n+3: x[8] += x[12] >>> 16
    vshl.i32    q0, q14, #12                    //   79  blocks 0 to 1, round 4n+3: b' = b << 12
    add         r9, r9, r4, ror #16             //   79  integer block, round 4n+3: x[9] += x[13] >>> 16
    vshl.i32    q1, q15, #12                    //   80  blocks 0 to 1, round 4n+3: b' = b << 12
    eor         r3, r8, r3, ror #25             //   80  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    vsra.u32    q0, q14, #20                    //   81  blocks 0 to 1, round 4n+3: b' += b >> 20
    eor         r12, r9, r12, ror #25           //   81  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    vsra.u32    q1, q15, #20                    //   82  blocks 0 to 1, round 4n+3: b' += b >> 20
    add         r5, r5, r3, ror #20             //   82  integer block, round 4n+3: x[0] += x[4] >>> 20
    add         r6, r6, r12, ror #20            //   83  integer block, round 4n+3: x[1] += x[5] >>> 20
    eor         r10, r5, r10, ror #16           //   83  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    vadd.i32    q9, q9, q0                      //   84  blocks 0 to 1, round 4n+3: x[0,2] = a + b'
    eor         r4, r6, r4, ror #16             //   84  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    vadd.i32    q11, q11, q1                    //   85  blocks 0 to 1, round 4n+3: x[1,3] = a + b'
    add         r8, r8, r10, ror #24            //   85  integer block, round 4n+3: x[8] += x[12] >>> 24
    veor        q13, q13, q9                    //   86  blocks 0 to 1, round 4n+3: d ^= x[0,2]
    add         r9, r9, r4, ror #24             //   86  integer block, round 4n+3: x[9] += x[13] >>> 24
    veor        q12, q12, q11                   //   87  blocks 0 to 1, round 4n+3: d ^= x[1,3]
    eor         r3, r8, r3, ror #20             //   87  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    vshl.i32    q14, q13, #8                    //   88  blocks 0 to 1, round 4n+3: d' = d << 8
    eor         r12, r9, r12, ror #20           //   88  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    vshl.i32    q15, q12, #8                    //   89  blocks 0 to 1, round 4n+3: d' = d << 8
    strd        r8, r9, [sp, #72]               //   89  integer block, round 4n+3: store (x[8], x[9]) to parked
    vsra.u32    q14, q13, #24                   //   90  blocks 0 to 1, round 4n+3: x[12,14] = d' + (d >> 24)
    ldrd        r8, r9, [sp, #64]               //   90  integer block, round 4n+3: load (x[10], x[11]) from parked
    vsra.u32    q15, q12, #24                   //   91  blocks 0 to 1, round 4n+3: x[13,15] = d' + (d >> 24)
    add         r5, r5, r12, ror #25            //   91  integer block, round 4n+4: x[0] += x[5] >>> 25
    vswp        d22, d23                        //   92  blocks 0 to 1, round 4n+3: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    add         r8, r8, lr, ror #16             //   92  integer block, round 4n+3: x[10] += x[14] >>> 16
    vadd.i32    q8, q8, q14                     //   93  blocks 0 to 1, round 4n+3: x[8,10] = c + x[12,14]
    add         r9, r9, r7, ror #16             //   93  integer block, round 4n+3: x[11] += x[15] >>> 16
    vadd.i32    q10, q10, q15                   //   94  blocks 0 to 1, round 4n+3: x[9,11] = c + x[13,15]
    eor         r0, r8, r0, ror #25             //   94  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    veor        q12, q0, q8                     //   95  blocks 0 to 1, round 4n+3: b = b' ^ x[8,10]
    eor         r2, r9, r2, ror #25             //   95  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    veor        q13, q1, q10                    //   96  blocks 0 to 1, round 4n+3: b = b' ^ x[9,11]
    add         r1, r1, r0, ror #20             //   96  integer block, round 4n+3: x[2] += x[6] >>> 20
    vshl.i32    q0, q12, #7                     //   97  blocks 0 to 1, round 4n+3: b' = b << 7
    add         r11, r11, r2, ror #20           //   97  integer block, round 4n+3: x[3] += x[7] >>> 20
    vshl.i32    q1, q13, #7                     //   98  blocks 0 to 1, round 4n+3: b' = b << 7
    eor         lr, r1, lr, ror #16             //   98  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    vsra.u32    q0, q12, #25                    //   99  blocks 0 to 1, round 4n+3: x[4,6] = b' + (b >> 25)
    eor         r7, r11, r7, ror #16            //   99  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    vsra.u32    q1, q13, #25                    //  100  blocks 0 to 1, round 4n+3: x[5,7] = b' + (b >> 25)
    add         r8, r8, lr, ror #24             //  100  integer block, round 4n+3: x[10] += x[14] >>> 24
    vswp        d30, d31                        //  101  blocks 0 to 1, round 4n+3: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vswp        d28, d29                        //  101  blocks 0 to 1, round 4n+3: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q12, q11, q0                    //  102  blocks 0 to 1, round 4n+4: a = x[3,1] + x[4,6]
    add         r9, r9, r7, ror #24             //  102  integer block, round 4n+3: x[11] += x[15] >>> 24
    vadd.i32    q9, q9, q1                      //  103  blocks 0 to 1, round 4n+4: a = x[0,2] + x[5,7]
    eor         r0, r8, r0, ror #20             //  103  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    veor        q11, q14, q12                   //  104  blocks 0 to 1, round 4n+4: d = x[14,12] ^ a
    eor         r2, r9, r2, ror #20             //  104  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    veor        q13, q15, q9                    //  105  blocks 0 to 1, round 4n+4: d = x[15,13] ^ a
    add         r6, r6, r0, ror #25             //  105  integer block, round 4n+4: x[1] += x[6] >>> 25
    vswp        d16, d17                        //  106  blocks 0 to 1, round 4n+3: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    add         r1, r1, r2, ror #25             //  106  integer block, round 4n+4: x[2] += x[7] >>> 25
    vrev32.16   q13, q13                        //  107  blocks 0 to 1, round 4n+4: d = vrev32(d)
    add         r11, r11, r3, ror #25           //  107  integer block, round 4n+4: x[3] += x[4] >>> 25
    vrev32.16   q15, q11                        //  108  blocks 0 to 1, round 4n+4: d = vrev32(d)
    eor         r7, r5, r7, ror #24             //  108  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    vadd.i32    q8, q8, q13                     //  109  blocks 0 to 1, round 4n+4: c = x[10,8] + d
    eor         r10, r6, r10, ror #24           //  109  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    vadd.i32    q2, q10, q15                    //  110  blocks 0 to 1, round 4n+4: c = x[9,11] + d
    eor         r4, r1, r4, ror #24             //  110  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    veor        q10, q1, q8                     //  111  blocks 0 to 1, round 4n+4: b = x[5,7] ^ c
    eor         lr, r11, lr, ror #24            //  111  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    veor        q11, q0, q2                     //  112  blocks 0 to 1, round 4n+4: b = x[4,6] ^ c
    add         r8, r8, r7, ror #16             //  112  integer block, round 4n+4: x[10] += x[15] >>> 16
    vshl.i32    q0, q10, #12                    //  113  blocks 0 to 1, round 4n+4: b' = b << 12
    add         r9, r9, r10, ror #16            //  113  integer block, round 4n+4: x[11] += x[12] >>> 16
    vshl.i32    q1, q11, #12                    //  114  blocks 0 to 1, round 4n+4: b' = b << 12
    eor         r12, r8, r12, ror #25           //  114  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    vsra.u32    q0, q10, #20                    //  115  blocks 0 to 1, round 4n+4: b' += b >> 20
    eor         r0, r9, r0, ror #25             //  115  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    vsra.u32    q1, q11, #20                    //  116  blocks 0 to 1, round 4n+4: b' += b >> 20
    add         r5, r5, r12, ror #20            //  116  integer block, round 4n+4: x[0] += x[5] >>> 20
    add         r6, r6, r0, ror #20             //  117  integer block, round 4n+4: x[1] += x[6] >>> 20
    eor         r7, r5, r7, ror #16             //  117  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    vadd.i32    q11, q9, q0                     //  118  blocks 0 to 1, round 4n+4: x[0,2] = a + b'
    eor         r10, r6, r10, ror #16           //  118  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    vadd.i32    q14, q12, q1                    //  119  blocks 0 to 1, round 4n+4: x[3,1] = a + b'
    add         r8, r8, r7, ror #24             //  119  integer block, round 4n+4: x[10] += x[15] >>> 24
    veor        q9, q13, q11                    //  120  blocks 0 to 1, round 4n+4: d ^= x[0,2]
    add         r9, r9, r10, ror #24            //  120  integer block, round 4n+4: x[11] += x[12] >>> 24
    veor        q12, q15, q14                   //  121  blocks 0 to 1, round 4n+4: d ^= x[3,1]
    eor         r12, r8, r12, ror #20           //  121  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    vshl.i32    q13, q9, #8                     //  122  blocks 0 to 1, round 4n+4: d' = d << 8
    eor         r0, r9, r0, ror #20             //  122  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    vshl.i32    q10, q12, #8                    //  123  blocks 0 to 1, round 4n+4: d' = d << 8
    strd        r8, r9, [sp, #64]               //  123  integer block, round 4n+4: store (x[10], x[11]) to parked
    vsra.u32    q13, q9, #24                    //  124  blocks 0 to 1, round 4n+4: x[15,13] = d' + (d >> 24)
    ldr         r8, [sp, #140]                  //  124  reload turns
    vsra.u32    q10, q12, #24                   //  125  blocks 0 to 1, round 4n+4: x[14,12] = d' + (d >> 24)
    vswp        d28, d29                        //  126  blocks 0 to 1, round 4n+4: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    subs        r8, r8, #1                      //  126  integer block, round 4n+4: left = turns - 1
    vadd.i32    q8, q8, q13                     //  127  blocks 0 to 1, round 4n+4: x[10,8] = c + x[15,13]
    str         r8, [sp, #140]                  //  127  spill left
    vadd.i32    q15, q2, q10                    //  128  blocks 0 to 1, round 4n+4: x[9,11] = c + x[14,12]
    ldrd        r8, r9, [sp, #72]               //  128  integer block, round 4n+4: load (x[8], x[9]) from parked
    veor        q0, q0, q8                      //  129  blocks 0 to 1, round 4n+4: b = b' ^ x[10,8]
    veor        q1, q1, q15                     //  130  blocks 0 to 1, round 4n+4: b = b' ^ x[9,11]
    add         r8, r8, r4, ror #16             //  130  integer block, round 4n+4: x[8] += x[13] >>> 16
    add         r9, r9, lr, ror #16             //  131  integer block, round 4n+4: x[9] += x[14] >>> 16
    eor         r2, r8, r2, ror #25             //  131  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    vshl.i32    q12, q0, #7                     //  132  blocks 0 to 1, round 4n+4: b' = b << 7
    eor         r3, r9, r3, ror #25             //  132  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    vshl.i32    q9, q1, #7                      //  133  blocks 0 to 1, round 4n+4: b' = b << 7
    add         r1, r1, r2, ror #20             //  133  integer block, round 4n+4: x[2] += x[7] >>> 20
    add         r11, r11, r3, ror #20           //  134  integer block, round 4n+4: x[3] += x[4] >>> 20
    eor         r4, r1, r4, ror #16             //  134  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    vsra.u32    q12, q0, #25                    //  135  blocks 0 to 1, round 4n+4: x[5,7] = b' + (b >> 25)
    eor         lr, r11, lr, ror #16            //  135  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    vsra.u32    q9, q1, #25                     //  136  blocks 0 to 1, round 4n+4: x[4,6] = b' + (b >> 25)
    add         r8, r8, r4, ror #24             //  136  integer block, round 4n+4: x[8] += x[13] >>> 24
    vswp        d16, d17                        //  137  blocks 0 to 1, round 4n+4: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vswp        d20, d21                        //  137  blocks 0 to 1, round 4n+4: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d26, d27                        //  138  blocks 0 to 1, round 4n+4: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    add         r9, r9, lr, ror #24             //  138  integer block, round 4n+4: x[9] += x[14] >>> 24
    eor         r2, r8, r2, ror #20             //  139  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    eor         r3, r9, r3, ror #20             //  139  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    bne         .Lchacha20_small_batches_rounds
.Lchacha20_small_batches_not_rounds:
.Lchacha20_small_batches_output:                // 62 cycles
    vtrn.32     q9, q12                         //    1  block 0, output: both, both = vtrn(x[4,6], x[5,7])
    str         lr, [sp, #140]                  //    2  spill x[14]
    vldr        d0, [sp]                        //    3  block 0, output: load input[0] from input
    vldr        d2, [sp, #16]                   //    4  block 0, output: load input[1] from input
    vtrn.32     q8, q15                         //    5  block 0, output: both, both = vtrn(x[8,10], x[9,11])
    ldr         lr, [sp, #132]                  //    6  reload m
    vmov        d5, r1, r11                     //    7  block 2, output: halves = (x[2], x[3])
    vldr        d7, [sp, #40]                   //    7  block 0, output: load input[2] from input
    vmov        d4, r5, r6                      //    8  block 2, output: halves = (x[0], x[1])
    vldr        d9, [sp, #56]                   //    8  block 0, output: load input[3] from input
    vldr        d3, [sp, #24]                   //    9  block 0, output: load input[1] from input
    vldr        d1, [sp, #8]                    //   10  block 0, output: load input[0] from input
    vtrn.32     q11, q14                        //   11  block 0, output: both, both = vtrn(x[0,2], x[1,3])
    ldr         r11, [sp, #128]                 //   12  reload c
    vldr        d6, [sp, #32]                   //   13  block 0, output: load input[2] from input
    vadd.i32    q12, q12, q1                    //   14  block 1, output: t = both + input[1]
    vadd.i32    q11, q11, q0                    //   15  block 0, output: t = both + input[0]
    str         r7, [sp, #128]                  //   15  spill x[15]
    vldr        d8, [sp, #48]                   //   16  block 0, output: load input[3] from input
    ror         r1, r12, #25                    //   16  block 2, output: halves = x[5] >>> 25
    vld1.8      {d10}, [lr]!                    //   17  block 0, output: load halves from m
    vld1.8      {d11}, [lr]!                    //   18  block 0, output: load halves from m
    vld1.8      {d12}, [lr]!                    //   19  block 0, output: load halves from m
    vmov.i64    d14, #0xffffffff                //   19  block 1, output: _minus_one = 0xffffffff
    vadd.i32    q9, q9, q1                      //   20  block 0, output: t = both + input[1]
    vld1.8      {d13}, [lr]!                    //   21  block 0, output: load halves from m
    ror         r2, r2, #25                     //   21  block 2, output: halves = x[7] >>> 25
    veor        q11, q5, q11                    //   22  block 0, output: results = halves ^ t
    ldr         r12, [sp, #128]                 //   22  reload x[15]
    vtrn.32     q10, q13                        //   23  block 0, output: both, both = vtrn(x[12,14], x[13,15])
    ldr         r5, [sp, #68]                   //   24  block 2, output: load x[11] from parked
    vadd.i32    q8, q8, q3                      //   25  block 0, output: t = both + input[2]
    vst1.8      {d22-d23}, [r11]!               //   26  block 0, output: store results to c
    veor        q9, q6, q9                      //   27  block 0, output: results = halves ^ t
    ldr         r6, [sp, #140]                  //   27  reload x[14]
    vst1.8      {d18-d19}, [r11]!               //   28  block 0, output: store results to c
    vld1.8      {d18}, [lr]!                    //   29  block 0, output: load halves from m
    ror         r7, r10, #24                    //   29  block 2, output: halves = x[12] >>> 24
    vld1.8      {d19}, [lr]!                    //   30  block 0, output: load halves from m
    vld1.8      {d22}, [lr]!                    //   31  block 0, output: load halves from m
    vld1.8      {d23}, [lr]!                    //   32  block 0, output: load halves from m
    vmov.i64    d15, #0                         //   32  block 1, output: _minus_one = 0
    veor        q8, q9, q8                      //   33  block 0, output: results = halves ^ t
    ror         r12, r12, #24                   //   33  block 2, output: halves = x[15] >>> 24
    vst1.8      {d16-d17}, [r11]!               //   34  block 0, output: store results to c
    vadd.i32    q9, q14, q0                     //   35  block 1, output: t = both + input[0]
    vadd.i32    q10, q10, q4                    //   36  block 0, output: t = both + input[3]
    vadd.i32    q8, q2, q0                      //   37  block 2, output: t = halves + input[0]
    ror         r3, r3, #25                     //   37  block 2, output: halves = x[4] >>> 25
    veor        q10, q11, q10                   //   38  block 0, output: results = halves ^ t
    ldr         r10, [sp, #136]                 //   38  reload length
    vst1.8      {d20-d21}, [r11]!               //   39  block 0, output: store results to c
    ror         r0, r0, #25                     //   39  block 2, output: halves = x[6] >>> 25
    vld1.8      {d20}, [lr]!                    //   40  block 1, output: load halves from m
    vmov        d23, r0, r2                     //   40  block 2, output: halves = (halves, halves')
    vld1.8      {d21}, [lr]!                    //   41  block 1, output: load halves from m
    ror         r2, r4, #24                     //   41  block 2, output: halves = x[13] >>> 24
    vld1.8      {d28}, [lr]!                    //   42  block 1, output: load halves from m
    vld1.8      {d29}, [lr]!                    //   43  block 1, output: load halves from m
    vsub.i32    q0, q4, q7                      //   44  block 1, output: _rows[_counter_row] = input[3] - _minus_one
    vadd.i32    q15, q15, q3                    //   45  block 1, output: t = both + input[2]
    ror         r4, r6, #24                     //   45  block 2, output: halves = x[14] >>> 24
    veor        q9, q10, q9                     //   46  block 1, output: results = halves ^ t
    ldr         r0, [sp, #64]                   //   46  block 2, output: load x[10] from parked
    vld1.8      {d20}, [lr]!                    //   47  block 1, output: load halves from m
    vmov        d5, r0, r5                      //   47  block 2, output: halves = (x[10], x[11])
    veor        q12, q14, q12                   //   48  block 1, output: results = halves ^ t
    vld1.8      {d21}, [lr]!                    //   49  block 1, output: load halves from m
    vld1.8      {d28}, [lr]!                    //   50  block 1, output: load halves from m
    vmov        d4, r8, r9                      //   50  block 2, output: halves = (x[8], x[9])
    vld1.8      {d29}, [lr]!                    //   51  block 1, output: load halves from m
    vmov        d22, r3, r1                     //   51  block 2, output: halves = (halves, halves')
    vadd.i32    q13, q13, q0                    //   52  block 1, output: t = both + _rows[_counter_row]
    vst1.8      {d18-d19}, [r11]!               //   53  block 1, output: store results to c
    vsub.i32    q0, q0, q7                      //   54  block 2, output: _rows[_counter_row] -= _minus_one
    subs        r0, r10, #192                   //   54  block 2, output: left = length - 192
    vst1.8      {d24-d25}, [r11]!               //   55  block 1, output: store results to c
    vmov        d25, r4, r12                    //   55  block 2, output: halves = (halves, halves')
    veor        q9, q10, q15                    //   56  block 1, output: results = halves ^ t
    vmov        d24, r7, r2                     //   57  block 2, output: halves = (halves, halves')
    vst1.8      {d18-d19}, [r11]!               //   57  block 1, output: store results to c
    veor        q9, q14, q13                    //   58  block 1, output: results = halves ^ t
    vst1.8      {d18-d19}, [r11]!               //   59  block 1, output: store results to c
    vadd.i32    q9, q2, q3                      //   60  block 2, output: t = halves + input[2]
    vadd.i32    q10, q11, q1                    //   61  block 2, output: t = halves + input[1]
    vadd.i32    q11, q12, q0                    //   62  block 2, output: t = halves + _rows[_counter_row]
    bls         .Lchacha20_small_batches_last_block
.Lchacha20_small_batches_not_last_block:        // 18 cycles
    // Unreached: where no message, or none past its head, has two batches of this kernel.
    vld1.8      {d24}, [lr]!                    //    1  block 2, output: load halves from m
    vld1.8      {d25}, [lr]!                    //    2  block 2, output: load halves from m
    vld1.8      {d26}, [lr]!                    //    3  block 2, output: load halves from m
    str         r0, [sp, #136]                  //    4  spill left
    veor        q8, q12, q8                     //    5  block 2, output: results = halves ^ t
    ldr         r0, [sp, #48]                   //    5  load x[12] from input
    vld1.8      {d27}, [lr]!                    //    6  block 2, output: load halves from m
    vld1.8      {d24}, [lr]!                    //    7  block 2, output: load halves from m
    vld1.8      {d25}, [lr]!                    //    8  block 2, output: load halves from m
    veor        q10, q13, q10                   //    9  block 2, output: results = halves ^ t
    ldr         r1, [sp, #144]                  //    9  reload rewind
    vld1.8      {d26}, [lr]!                    //   10  block 2, output: load halves from m
    add         r0, r0, #3                      //   10  t = x[12] + 3
    veor        q9, q12, q9                     //   11  block 2, output: results = halves ^ t
    str         r0, [sp, #48]                   //   11  store t to input
    vld1.8      {d27}, [lr]!                    //   12  block 2, output: load halves from m
    vst1.8      {d16-d17}, [r11]!               //   13  block 2, output: store results to c
    vst1.8      {d20-d21}, [r11]!               //   14  block 2, output: store results to c
    sub         r0, lr, r1                      //   14  t = m - rewind
    veor        q8, q13, q11                    //   15  block 2, output: results = halves ^ t
    str         r0, [sp, #132]                  //   15  spill t
    vst1.8      {d18-d19}, [r11]!               //   16  block 2, output: store results to c
    vst1.8      {d16-d17}, [r11]!               //   17  block 2, output: store results to c
    str         r11, [sp, #128]                 //   18  spill c
    b           .Lchacha20_small_batches_batch
.Lchacha20_small_batches_last_block:
    tst         r0, #63                         //    1  test left & 63
    bne         .Lchacha20_small_batches_short_block
.Lchacha20_small_batches_not_short_block:       // 16 cycles
    vld1.8      {d24}, [lr]!                    //    1  load halves from m
    vld1.8      {d25}, [lr]!                    //    2  load halves from m
    vld1.8      {d26}, [lr]!                    //    3  load halves from m
    vld1.8      {d27}, [lr]!                    //    4  load halves from m
    veor        q8, q12, q8                     //    5  results = halves ^ t
    veor        q10, q13, q10                   //    6  results = halves ^ t
    vld1.8      {d24}, [lr]!                    //    7  load halves from m
    vld1.8      {d25}, [lr]!                    //    8  load halves from m
    vld1.8      {d26}, [lr]!                    //    9  load halves from m
    veor        q9, q12, q9                     //   10  results = halves ^ t
    vld1.8      {d27}, [lr]!                    //   11  load halves from m
    vst1.8      {d16-d17}, [r11]!               //   12  store results to c
    veor        q8, q13, q11                    //   13  results = halves ^ t
    vst1.8      {d20-d21}, [r11]!               //   14  store results to c
    vst1.8      {d18-d19}, [r11]!               //   15  store results to c
    vst1.8      {d16-d17}, [r11]!               //   16  store results to c
    b           .Lchacha20_small_batches_return
.Lchacha20_small_batches_short_block:
    // Unreached: where a box or an AEAD wants only whole blocks of this kernel.
    tst         r0, #32                         //    1  test left & 32
    beq         .Lchacha20_small_batches_under_32
.Lchacha20_small_batches_not_under_32:          // 10 cycles
    vld1.8      {d24}, [lr]!                    //    1  load halves from m
    vld1.8      {d25}, [lr]!                    //    2  load halves from m
    vld1.8      {d26}, [lr]!                    //    3  load halves from m
    vld1.8      {d27}, [lr]!                    //    4  load halves from m
    veor        q12, q12, q8                    //    5  results = halves ^ t
    vmov        q8, q9                          //    6  copy t
    vst1.8      {d24-d25}, [r11]!               //    7  store results to c
    veor        q9, q13, q10                    //    8  results = halves ^ t
    vmov        q10, q11                        //    9  copy t
    vst1.8      {d18-d19}, [r11]!               //   10  store results to c
.Lchacha20_small_batches_under_32:
    tst         r0, #16                         //    1  test left & 16
    beq         .Lchacha20_small_batches_under_16
.Lchacha20_small_batches_not_under_16:          // 6 cycles
    vld1.8      {d18}, [lr]!                    //    1  load halves from m
    vld1.8      {d19}, [lr]!                    //    2  load halves from m
    veor        q9, q9, q8                      //    4  text = halves ^ t
    vmov        q8, q10                         //    5  copy t
    vst1.8      {d18-d19}, [r11]!               //    6  store text to c
.Lchacha20_small_batches_under_16:
    tst         r0, #8                          //    1  test left & 8
    beq         .Lchacha20_small_batches_under_8
.Lchacha20_small_batches_not_under_8:           // 5 cycles
    vld1.8      {d18}, [lr]!                    //    1  load t from m
    veor        d18, d18, d16                   //    3  text = t ^ t'
    vext.8      q8, q8, q8, #8                  //    4  key = vext(t, t, 8)
    vst1.8      {d18}, [r11]!                   //    5  store text to c
.Lchacha20_small_batches_under_8:
    tst         r0, #4                          //    1  test left & 4
    beq         .Lchacha20_small_batches_under_4
.Lchacha20_small_batches_not_under_4:           // 5 cycles
    vld1.32     {d18[]}, [lr]!                  //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vext.8      q8, q8, q8, #4                  //    4  key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r11]!                //    5  store text.0 to c
.Lchacha20_small_batches_under_4:
    tst         r0, #2                          //    1  test left & 2
    beq         .Lchacha20_small_batches_under_2
.Lchacha20_small_batches_not_under_2:           // 5 cycles
    vld1.16     {d18[]}, [lr]!                  //    1  load text from m
    veor        d18, d18, d16                   //    3  text ^= t
    vext.8      q8, q8, q8, #2                  //    4  key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r11]!                //    5  store text.0 to c
.Lchacha20_small_batches_under_2:
    tst         r0, #1                          //    1  test left & 1
    beq         .Lchacha20_small_batches_under_1
.Lchacha20_small_batches_not_under_1:           // 4 cycles
    vld1.8      {d17[]}, [lr]!                  //    1  load text from m
    veor        d16, d17, d16                   //    3  text ^= t
    vst1.8      {d16[0]}, [r11]!                //    4  store text.0 to c
.Lchacha20_small_batches_under_1:
.Lchacha20_small_batches_return:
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
    .size       CRYPTO_NAMESPACE(chacha20_small_batches), . - CRYPTO_NAMESPACE(chacha20_small_batches)

// void chacha20_rolled_batches(uint8_t *c, const uint8_t *m, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t low, const void *high, size_t rewind)
//
// c = m xor the keystream.
//
//   r0       c       secret contents, written, any alignment; length bytes
//   r1       m       secret contents, read, any alignment; length bytes; may be c
//   r2       length  public; 193 to 256, plus any multiple of 256
//   r3       key     secret contents, read, any alignment; 32 bytes
//   [sp+0]   nonce   secret contents, read, any alignment; 8 bytes
//   [sp+4]   low     public; the low word of the first block's number, which alone counts up
//   [sp+8]   high    secret contents, read, any alignment; 4 bytes: the high word
//   [sp+12]  rewind  public; 0; or 256, to read the same 256 bytes of m every time
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 368 bytes; cleared before return.
// Schedule:  Cortex-A53. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.chacha20_rolled_batches, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(chacha20_rolled_batches)
    .type       CRYPTO_NAMESPACE(chacha20_rolled_batches), %function
CRYPTO_NAMESPACE(chacha20_rolled_batches):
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
.Lchacha20_rolled_batches_entry:                // 35 cycles
    ldr         lr, [r12, #8]                   //    1  load high from high
    movw        r4, #0x2d32                     //    1  stored = 0x2d32
    str         r0, [sp, #128]                  //    2  spill c
    movw        r0, #0x646e                     //    2  stored = 0x646e
    ldr         r5, [r3, #20]                   //    3  load x[9] from key
    ldr         r6, [r3, #8]                    //    4  load x[6] from key
    ldr         r7, [r12]                       //    5  load nonce from nonce
    str         r1, [sp, #132]                  //    6  spill m
    str         r2, [sp, #136]                  //    7  spill length
    ldr         r1, [r3]                        //    8  load x[4] from key
    ldr         r2, [r3, #24]                   //    9  load x[10] from key
    ldr         r8, [r3, #16]                   //   10  load x[8] from key
    ldr         r9, [r3, #28]                   //   11  load x[11] from key
    ldr         r10, [r12, #12]                 //   12  load rewind from rewind
    ldr         r11, [r7, #4]                   //   13  load x[15] from nonce
    str         r8, [sp, #32]                   //   14  store x[8] to input
    str         r11, [sp, #60]                  //   15  store x[15] to input
    str         r10, [sp, #144]                 //   16  spill rewind
    movt        r4, #0x7962                     //   16  x[2] = stored | 0x7962 << 16
    ldr         r8, [r3, #12]                   //   17  load x[7] from key
    ldr         r3, [r3, #4]                    //   18  load x[5] from key
    movw        r10, #0x7865                    //   18  stored = 0x7865
    movt        r10, #0x6170                    //   19  x[0] = stored | 0x6170 << 16
    str         r4, [sp, #8]                    //   19  store x[2] to input
    movt        r0, #0x3320                     //   20  x[1] = stored | 0x3320 << 16
    str         r5, [sp, #36]                   //   20  store x[9] to input
    str         r2, [sp, #40]                   //   21  store x[10] to input
    movw        r2, #0x6574                     //   21  stored = 0x6574
    ldr         r4, [r7]                        //   22  load x[14] from nonce
    str         r4, [sp, #56]                   //   23  store x[14] to input
    str         r6, [sp, #24]                   //   24  store x[6] to input
    movt        r2, #0x6b20                     //   24  x[3] = stored | 0x6b20 << 16
    str         r1, [sp, #16]                   //   25  store x[4] to input
    str         r10, [sp]                       //   26  store x[0] to input
    str         r8, [sp, #28]                   //   27  store x[7] to input
    ldr         r1, [r12, #4]                   //   28  load x[12] from low
    ldr         r12, [lr]                       //   29  load x[13] from high
    str         r3, [sp, #20]                   //   30  store x[5] to input
    str         r9, [sp, #44]                   //   31  store x[11] to input
    str         r0, [sp, #4]                    //   32  store x[1] to input
    str         r2, [sp, #12]                   //   33  store x[3] to input
    str         r1, [sp, #48]                   //   34  store x[12] to input
    str         r12, [sp, #52]                  //   35  store x[13] to input
.Lchacha20_rolled_batches_batch:                // 34 cycles
    vldr        d17, [sp, #40]                  //    1  load input[2] from input
    mov         r3, #10                         //    1  turns = 10
    vmov.i64    d7, #0                          //    2  _minus_one = 0
    vldr        d18, [sp]                       //    2  load input[0] from input
    vldr        d20, [sp, #48]                  //    3  load input[3] from input
    vmov.i64    d6, #0xffffffff                 //    3  _minus_one = 0xffffffff
    ldr         r0, [sp, #48]                   //    4  load x[12] from input
    vmov        d23, d17                        //    4  copy input[2]
    vldr        d25, [sp, #24]                  //    5  load input[1] from input
    vmov        d27, d17                        //    5  copy input[2]
    vldr        d16, [sp, #32]                  //    6  load input[2] from input
    add         r9, r0, #3                      //    6  scalar = x[12] + 3
    vldr        d21, [sp, #56]                  //    7  load input[3] from input
    vmov        d29, d25                        //    7  copy input[1]
    ldr         r4, [sp, #32]                   //    8  load x[8] from input
    vmov        d31, d25                        //    8  copy input[1]
    vmov        d0, d18                         //    9  copy input[0]
    vldr        d19, [sp, #8]                   //    9  load input[0] from input
    ldr         r1, [sp, #20]                   //   10  load x[5] from input
    vmov        d2, d18                         //   10  copy input[0]
    ldr         r0, [sp, #28]                   //   11  load x[7] from input
    vmov        d26, d16                        //   11  copy input[2]
    vsub.i32    q4, q10, q3                     //   12  _rows[_counter_row] = input[3] - _minus_one
    ldr         r2, [sp, #60]                   //   12  load x[15] from input
    ldr         r8, [sp, #16]                   //   13  load x[4] from input
    ror         r10, r1, #7                     //   13  scalar = x[5] >>> 7
    vmov        q2, q4                          //   14  copy _rows[_counter_row]
    ldr         r11, [sp, #12]                  //   14  load x[3] from input
    ror         r7, r9, #8                      //   15  scalar = scalar >>> 8
    vldr        d24, [sp, #16]                  //   15  load input[1] from input
    vmov        d22, d16                        //   16  copy input[2]
    ldr         r12, [sp, #52]                  //   16  load x[13] from input
    vmov        d28, d24                        //   17  copy input[1]
    ldr         r1, [sp, #56]                   //   17  load x[14] from input
    vmov        d3, d19                         //   18  copy input[0]
    vmov        d30, d24                        //   18  copy input[1]
    ror         r6, r2, #8                      //   19  scalar = x[15] >>> 8
    str         r3, [sp, #140]                  //   19  spill turns
    ldr         r9, [sp, #44]                   //   20  load x[11] from input
    vmov        d1, d19                         //   20  copy input[0]
    vtrn.32     q10, q2                         //   21  x[12,14], x[13,15] = vtrn(input[3], _rows[_counter_row])
    ldr         r3, [sp, #24]                   //   22  load x[6] from input
    ldr         r5, [sp, #36]                   //   23  load x[9] from input
    ror         r2, r0, #7                      //   23  scalar = x[7] >>> 7
    vtrn.32     q13, q11                        //   24  x[8,10], x[9,11] = vtrn(input[2], input[2])
    ldr         r0, [sp, #8]                    //   25  load x[2] from input
    ror         lr, r8, #7                      //   26  scalar = x[4] >>> 7
    ldr         r8, [sp, #40]                   //   26  load x[10] from input
    strd        r8, r9, [sp, #64]               //   27  store (x[10], x[11]) to parked
    ror         r9, r3, #7                      //   27  scalar = x[6] >>> 7
    vsub.i32    q3, q4, q3                      //   28  _rows[_counter_row] -= _minus_one
    ldr         r3, [sp, #4]                    //   28  load x[1] from input
    vtrn.32     q1, q0                          //   29  x[0,2], x[1,3] = vtrn(input[0], input[0])
    str         r6, [sp, #148]                  //   30  spill scalar
    ror         r6, r1, #8                      //   31  scalar = x[14] >>> 8
    ldr         r8, [sp, #148]                  //   31  reload scalar
    vtrn.32     q14, q15                        //   32  x[4,6], x[5,7] = vtrn(input[1], input[1])
    ror         r12, r12, #8                    //   33  scalar = x[13] >>> 8
    ldr         r1, [sp]                        //   34  load x[0] from input
.Lchacha20_rolled_batches_rounds:               // 100 cycles an iteration
    vadd.i32    q0, q0, q15                     //    1  blocks 0 to 1, round 2n+1: a = x[1,3] + x[5,7]
    add         r3, r3, r10, ror #25            //    1  integer block, round 2n+1: x[1] += scalar >>> 25
    vadd.i32    q1, q1, q14                     //    2  blocks 0 to 1, round 2n+1: a = x[0,2] + x[4,6]
    eor         r12, r3, r12, ror #24           //    2  integer block, round 2n+1: x[13] = x[1] ^ (scalar >>> 24)
    veor        q2, q2, q0                      //    3  blocks 0 to 1, round 2n+1: d = x[13,15] ^ a
    add         r0, r0, r9, ror #25             //    3  integer block, round 2n+1: x[2] += scalar >>> 25
    vrev32.16   q2, q2                          //    4  blocks 0 to 1, round 2n+1: d = vrev32(d)
    add         r1, r1, lr, ror #25             //    4  integer block, round 2n+1: x[0] += scalar >>> 25
    veor        q10, q10, q1                    //    5  blocks 0 to 1, round 2n+1: d = x[12,14] ^ a
    eor         r7, r1, r7, ror #24             //    5  integer block, round 2n+1: x[12] = x[0] ^ (scalar >>> 24)
    vrev32.16   q10, q10                        //    6  blocks 0 to 1, round 2n+1: d = vrev32(d)
    vadd.i32    q11, q11, q2                    //    7  blocks 0 to 1, round 2n+1: c = x[9,11] + d
    add         r5, r5, r12, ror #16            //    7  integer block, round 2n+1: x[9] += x[13] >>> 16
    vadd.i32    q9, q9, q12                     //    8  block 2, round 2n+1: a = input[0] + input[1]
    eor         r10, r5, r10, ror #25           //    8  integer block, round 2n+1: x[5] = x[9] ^ (scalar >>> 25)
    veor        q15, q15, q11                   //    9  blocks 0 to 1, round 2n+1: b = x[5,7] ^ c
    veor        q3, q3, q9                      //   10  block 2, round 2n+1: d = _rows[_counter_row] ^ a
    vadd.i32    q13, q13, q10                   //   11  blocks 0 to 1, round 2n+1: c = x[8,10] + d
    add         r4, r4, r7, ror #16             //   11  integer block, round 2n+1: x[8] += x[12] >>> 16
    vshl.i32    q4, q15, #12                    //   12  blocks 0 to 1, round 2n+1: b' = b << 12
    add         r11, r11, r2, ror #25           //   12  integer block, round 2n+1: x[3] += scalar >>> 25
    vrev32.16   q3, q3                          //   13  block 2, round 2n+1: d = vrev32(d)
    add         r3, r3, r10, ror #20            //   13  integer block, round 2n+1: x[1] += x[5] >>> 20
    vsra.u32    q4, q15, #20                    //   14  blocks 0 to 1, round 2n+1: b' += b >> 20
    eor         lr, r4, lr, ror #25             //   14  integer block, round 2n+1: x[4] = x[8] ^ (scalar >>> 25)
    vadd.i32    q8, q8, q3                      //   15  block 2, round 2n+1: c = input[2] + d
    veor        q14, q14, q13                   //   16  blocks 0 to 1, round 2n+1: b = x[4,6] ^ c
    eor         r12, r3, r12, ror #16           //   16  integer block, round 2n+1: x[13] = x[1] ^ (x[13] >>> 16)
    vshl.i32    q15, q14, #12                   //   17  blocks 0 to 1, round 2n+1: b' = b << 12
    vsra.u32    q15, q14, #20                   //   18  blocks 0 to 1, round 2n+1: b' += b >> 20
    add         r1, r1, lr, ror #20             //   18  integer block, round 2n+1: x[0] += x[4] >>> 20
    vadd.i32    q14, q0, q4                     //   19  blocks 0 to 1, round 2n+1: x[1,3] = a + b'
    eor         r6, r0, r6, ror #24             //   19  integer block, round 2n+1: x[14] = x[2] ^ (scalar >>> 24)
    veor        q12, q12, q8                    //   20  block 2, round 2n+1: b = input[1] ^ c
    add         r5, r5, r12, ror #24            //   20  integer block, round 2n+1: x[9] += x[13] >>> 24
    vshl.i32    q0, q12, #12                    //   21  block 2, round 2n+1: b' = b << 12
    vadd.i32    q1, q1, q15                     //   22  blocks 0 to 1, round 2n+1: x[0,2] = a + b'
    eor         r7, r1, r7, ror #16             //   22  integer block, round 2n+1: x[12] = x[0] ^ (x[12] >>> 16)
    veor        q2, q2, q14                     //   23  blocks 0 to 1, round 2n+1: d ^= x[1,3]
    veor        q10, q10, q1                    //   24  blocks 0 to 1, round 2n+1: d ^= x[0,2]
    vsra.u32    q0, q12, #20                    //   25  block 2, round 2n+1: b' += b >> 20
    eor         r10, r5, r10, ror #20           //   25  integer block, round 2n+1: x[5] = x[9] ^ (x[5] >>> 20)
    vshl.i32    q12, q10, #8                    //   26  blocks 0 to 1, round 2n+1: d' = d << 8
    add         r4, r4, r7, ror #24             //   26  integer block, round 2n+1: x[8] += x[12] >>> 24
    vsra.u32    q12, q10, #24                   //   27  blocks 0 to 1, round 2n+1: x[12,14] = d' + (d >> 24)
    vadd.i32    q9, q9, q0                      //   28  block 2, round 2n+1: a += b'
    eor         lr, r4, lr, ror #20             //   28  integer block, round 2n+1: x[4] = x[8] ^ (x[4] >>> 20)
    vshl.i32    q10, q2, #8                     //   29  blocks 0 to 1, round 2n+1: d' = d << 8
    strd        r4, r5, [sp, #72]               //   29  integer block, round 2n+1: store (x[8], x[9]) to parked
    vadd.i32    q13, q13, q12                   //   30  blocks 0 to 1, round 2n+1: x[8,10] = c + x[12,14]
    veor        q3, q3, q9                      //   31  block 2, round 2n+1: d ^= a
    ldrd        r4, r5, [sp, #64]               //   31  integer block, round 2n+1: load (x[10], x[11]) from parked
    vsra.u32    q10, q2, #24                    //   32  blocks 0 to 1, round 2n+1: x[13,15] = d' + (d >> 24)
    vshl.i32    q2, q3, #8                      //   33  block 2, round 2n+1: d' = d << 8
    vsra.u32    q2, q3, #24                     //   34  block 2, round 2n+1: d' += d >> 24
    veor        q15, q15, q13                   //   35  blocks 0 to 1, round 2n+1: b = b' ^ x[8,10]
    eor         r8, r11, r8, ror #24            //   35  integer block, round 2n+1: x[15] = x[3] ^ (scalar >>> 24)
    vshl.i32    q3, q15, #7                     //   36  blocks 0 to 1, round 2n+1: b' = b << 7
    add         r4, r4, r6, ror #16             //   36  integer block, round 2n+1: x[10] += x[14] >>> 16
    vadd.i32    q11, q11, q10                   //   37  blocks 0 to 1, round 2n+1: x[9,11] = c + x[13,15]
    add         r5, r5, r8, ror #16             //   37  integer block, round 2n+1: x[11] += x[15] >>> 16
    vadd.i32    q8, q8, q2                      //   38  block 2, round 2n+1: c += d'
    eor         r9, r4, r9, ror #25             //   38  integer block, round 2n+1: x[6] = x[10] ^ (scalar >>> 25)
    vext.8      q9, q9, q9, #12                 //   39  block 2, round 2n+1: a = vext(a, a, 12)
    eor         r2, r5, r2, ror #25             //   39  integer block, round 2n+1: x[7] = x[11] ^ (scalar >>> 25)
    vswp        d4, d5                          //   40  block 2, round 2n+1: low, high = vswp(d', d'')
    vswp        d28, d29                        //   40  blocks 0 to 1, round 2n+1: x[3,1], x[3,1] = vswp(x[1,3], x[1,3]')
    veor        q0, q0, q8                      //   41  block 2, round 2n+1: b = b' ^ c
    add         r11, r11, r2, ror #20           //   41  integer block, round 2n+1: x[3] += x[7] >>> 20
    veor        q4, q4, q11                     //   42  blocks 0 to 1, round 2n+1: b = b' ^ x[9,11]
    eor         r8, r11, r8, ror #16            //   42  integer block, round 2n+1: x[15] = x[3] ^ (x[15] >>> 16)
    vsra.u32    q3, q15, #25                    //   43  blocks 0 to 1, round 2n+1: x[4,6] = b' + (b >> 25)
    add         r11, r11, lr, ror #25           //   43  integer block, round 2n+2: x[3] += x[4] >>> 25
    vshl.i32    q15, q0, #7                     //   44  block 2, round 2n+1: b' = b << 7
    add         r0, r0, r9, ror #20             //   44  integer block, round 2n+1: x[2] += x[6] >>> 20
    vsra.u32    q15, q0, #25                    //   45  block 2, round 2n+1: b' += b >> 25
    eor         r6, r0, r6, ror #16             //   45  integer block, round 2n+1: x[14] = x[2] ^ (x[14] >>> 16)
    vswp        d20, d21                        //   46  blocks 0 to 1, round 2n+1: x[15,13], x[15,13] = vswp(x[13,15], x[13,15]')
    vswp        d24, d25                        //   46  blocks 0 to 1, round 2n+1: x[14,12], x[14,12] = vswp(x[12,14], x[12,14]')
    vadd.i32    q14, q14, q3                    //   47  blocks 0 to 1, round 2n+2: a = x[3,1] + x[4,6]
    add         r4, r4, r6, ror #24             //   47  integer block, round 2n+1: x[10] += x[14] >>> 24
    vshl.i32    q0, q4, #7                      //   48  blocks 0 to 1, round 2n+1: b' = b << 7
    add         r1, r1, r10, ror #25            //   48  integer block, round 2n+2: x[0] += x[5] >>> 25
    vadd.i32    q9, q9, q15                     //   49  block 2, round 2n+2: a += b'
    add         r5, r5, r8, ror #24             //   49  integer block, round 2n+1: x[11] += x[15] >>> 24
    veor        q12, q12, q14                   //   50  blocks 0 to 1, round 2n+2: d = x[14,12] ^ a
    vrev32.16   q12, q12                        //   51  blocks 0 to 1, round 2n+2: d = vrev32(d)
    eor         r8, r1, r8, ror #24             //   51  integer block, round 2n+2: x[15] = x[0] ^ (x[15] >>> 24)
    vsra.u32    q0, q4, #25                     //   52  blocks 0 to 1, round 2n+1: x[5,7] = b' + (b >> 25)
    eor         r9, r4, r9, ror #20             //   52  integer block, round 2n+1: x[6] = x[10] ^ (x[6] >>> 20)
    veor        q2, q2, q9                      //   53  block 2, round 2n+2: d = (low, high) ^ a
    add         r4, r4, r8, ror #16             //   53  integer block, round 2n+2: x[10] += x[15] >>> 16
    eor         r10, r4, r10, ror #25           //   54  integer block, round 2n+2: x[5] = x[10] ^ (x[5] >>> 25)
    vswp        d26, d27                        //   54  blocks 0 to 1, round 2n+1: x[10,8], x[10,8] = vswp(x[8,10], x[8,10]')
    vadd.i32    q11, q11, q12                   //   55  blocks 0 to 1, round 2n+2: c = x[9,11] + d
    add         r3, r3, r9, ror #25             //   55  integer block, round 2n+2: x[1] += x[6] >>> 25
    vext.8      q8, q8, q8, #4                  //   56  block 2, round 2n+1: c = vext(c, c, 4)
    eor         r2, r5, r2, ror #20             //   56  integer block, round 2n+1: x[7] = x[11] ^ (x[7] >>> 20)
    veor        q3, q3, q11                     //   57  blocks 0 to 1, round 2n+2: b = x[4,6] ^ c
    eor         r7, r3, r7, ror #24             //   57  integer block, round 2n+2: x[12] = x[1] ^ (x[12] >>> 24)
    vadd.i32    q1, q1, q0                      //   58  blocks 0 to 1, round 2n+2: a = x[0,2] + x[5,7]
    eor         r6, r11, r6, ror #24            //   58  integer block, round 2n+2: x[14] = x[3] ^ (x[14] >>> 24)
    vrev32.16   q2, q2                          //   59  block 2, round 2n+2: d = vrev32(d)
    add         r5, r5, r7, ror #16             //   59  integer block, round 2n+2: x[11] += x[12] >>> 16
    vshl.i32    q4, q3, #12                     //   60  blocks 0 to 1, round 2n+2: b' = b << 12
    vadd.i32    q8, q8, q2                      //   61  block 2, round 2n+2: c += d
    add         r1, r1, r10, ror #20            //   61  integer block, round 2n+2: x[0] += x[5] >>> 20
    veor        q10, q10, q1                    //   62  blocks 0 to 1, round 2n+2: d = x[15,13] ^ a
    eor         r9, r5, r9, ror #25             //   62  integer block, round 2n+2: x[6] = x[11] ^ (x[6] >>> 25)
    veor        q15, q15, q8                    //   63  block 2, round 2n+2: b = b' ^ c
    vrev32.16   q10, q10                        //   64  blocks 0 to 1, round 2n+2: d = vrev32(d)
    add         r3, r3, r9, ror #20             //   64  integer block, round 2n+2: x[1] += x[6] >>> 20
    vsra.u32    q4, q3, #20                     //   65  blocks 0 to 1, round 2n+2: b' += b >> 20
    vadd.i32    q13, q13, q10                   //   66  blocks 0 to 1, round 2n+2: c = x[10,8] + d
    vshl.i32    q5, q15, #12                    //   67  block 2, round 2n+2: b' = b << 12
    eor         r8, r1, r8, ror #16             //   67  integer block, round 2n+2: x[15] = x[0] ^ (x[15] >>> 16)
    veor        q3, q0, q13                     //   68  blocks 0 to 1, round 2n+2: b = x[5,7] ^ c
    eor         r7, r3, r7, ror #16             //   68  integer block, round 2n+2: x[12] = x[1] ^ (x[12] >>> 16)
    vsra.u32    q5, q15, #20                    //   69  block 2, round 2n+2: b' += b >> 20
    add         r4, r4, r8, ror #24             //   69  integer block, round 2n+2: x[10] += x[15] >>> 24
    vadd.i32    q0, q14, q4                     //   70  blocks 0 to 1, round 2n+2: x[3,1] = a + b'
    vshl.i32    q14, q3, #12                    //   71  blocks 0 to 1, round 2n+2: b' = b << 12
    add         r0, r0, r2, ror #25             //   71  integer block, round 2n+2: x[2] += x[7] >>> 25
    vadd.i32    q9, q9, q5                      //   72  block 2, round 2n+2: a += b'
    add         r5, r5, r7, ror #24             //   72  integer block, round 2n+2: x[11] += x[12] >>> 24
    vsra.u32    q14, q3, #20                    //   73  blocks 0 to 1, round 2n+2: b' += b >> 20
    eor         r10, r4, r10, ror #20           //   73  integer block, round 2n+2: x[5] = x[10] ^ (x[5] >>> 20)
    veor        q15, q2, q9                     //   74  block 2, round 2n+2: d ^= a
    strd        r4, r5, [sp, #64]               //   74  integer block, round 2n+2: store (x[10], x[11]) to parked
    vshl.i32    q3, q15, #8                     //   75  block 2, round 2n+2: d' = d << 8
    ldr         r4, [sp, #140]                  //   75  reload turns
    vadd.i32    q1, q1, q14                     //   76  blocks 0 to 1, round 2n+2: x[0,2] = a + b'
    veor        q12, q12, q0                    //   77  blocks 0 to 1, round 2n+2: d ^= x[3,1]
    veor        q6, q10, q1                     //   78  blocks 0 to 1, round 2n+2: d ^= x[0,2]
    subs        r4, r4, #1                      //   78  integer block, round 2n+2: left = turns - 1
    vshl.i32    q10, q12, #8                    //   79  blocks 0 to 1, round 2n+2: d' = d << 8
    eor         r9, r5, r9, ror #20             //   79  integer block, round 2n+2: x[6] = x[11] ^ (x[6] >>> 20)
    vshl.i32    q2, q6, #8                      //   80  blocks 0 to 1, round 2n+2: d' = d << 8
    str         r4, [sp, #140]                  //   80  spill left
    vsra.u32    q3, q15, #24                    //   81  block 2, round 2n+2: d' += d >> 24
    eor         r12, r0, r12, ror #24           //   81  integer block, round 2n+2: x[13] = x[2] ^ (x[13] >>> 24)
    vsra.u32    q2, q6, #24                     //   82  blocks 0 to 1, round 2n+2: x[15,13] = d' + (d >> 24)
    ldrd        r4, r5, [sp, #72]               //   82  integer block, round 2n+2: load (x[8], x[9]) from parked
    vsra.u32    q10, q12, #24                   //   83  blocks 0 to 1, round 2n+2: x[14,12] = d' + (d >> 24)
    vadd.i32    q8, q8, q3                      //   84  block 2, round 2n+2: c += d'
    add         r5, r5, r6, ror #16             //   84  integer block, round 2n+2: x[9] += x[14] >>> 16
    vadd.i32    q13, q13, q2                    //   85  blocks 0 to 1, round 2n+2: x[10,8] = c + x[15,13]
    add         r4, r4, r12, ror #16            //   85  integer block, round 2n+2: x[8] += x[13] >>> 16
    vadd.i32    q11, q11, q10                   //   86  blocks 0 to 1, round 2n+2: x[9,11] = c + x[14,12]
    eor         r2, r4, r2, ror #25             //   86  integer block, round 2n+2: x[7] = x[8] ^ (x[7] >>> 25)
    veor        q6, q14, q13                    //   87  blocks 0 to 1, round 2n+2: b = b' ^ x[10,8]
    eor         lr, r5, lr, ror #25             //   87  integer block, round 2n+2: x[4] = x[9] ^ (x[4] >>> 25)
    veor        q5, q5, q8                      //   88  block 2, round 2n+2: b = b' ^ c
    add         r0, r0, r2, ror #20             //   88  integer block, round 2n+2: x[2] += x[7] >>> 20
    veor        q4, q4, q11                     //   89  blocks 0 to 1, round 2n+2: b = b' ^ x[9,11]
    eor         r12, r0, r12, ror #16           //   89  integer block, round 2n+2: x[13] = x[2] ^ (x[13] >>> 16)
    vshl.i32    q12, q5, #7                     //   90  block 2, round 2n+2: b' = b << 7
    vshl.i32    q15, q6, #7                     //   91  blocks 0 to 1, round 2n+2: b' = b << 7
    add         r11, r11, lr, ror #20           //   91  integer block, round 2n+2: x[3] += x[4] >>> 20
    vswp        d20, d21                        //   92  blocks 0 to 1, round 2n+2: x[12,14], x[12,14] = vswp(x[14,12], x[14,12]')
    vswp        d26, d27                        //   92  blocks 0 to 1, round 2n+2: x[8,10], x[8,10] = vswp(x[10,8], x[10,8]')
    vext.8      q9, q9, q9, #4                  //   93  block 2, round 2n+2: a = vext(a, a, 4)
    eor         r6, r11, r6, ror #16            //   93  integer block, round 2n+2: x[14] = x[3] ^ (x[14] >>> 16)
    vswp        d4, d5                          //   94  blocks 0 to 1, round 2n+2: x[13,15], x[13,15] = vswp(x[15,13], x[15,13]')
    vswp        d6, d7                          //   94  block 2, round 2n+2: low, high = vswp(d', d'')
    add         r5, r5, r6, ror #24             //   95  integer block, round 2n+2: x[9] += x[14] >>> 24
    vswp        d0, d1                          //   95  blocks 0 to 1, round 2n+2: x[1,3], x[1,3] = vswp(x[3,1], x[3,1]')
    vshl.i32    q14, q4, #7                     //   96  blocks 0 to 1, round 2n+2: b' = b << 7
    add         r4, r4, r12, ror #24            //   96  integer block, round 2n+2: x[8] += x[13] >>> 24
    vsra.u32    q15, q6, #25                    //   97  blocks 0 to 1, round 2n+2: x[5,7] = b' + (b >> 25)
    eor         r2, r4, r2, ror #20             //   97  integer block, round 2n+2: x[7] = x[8] ^ (x[7] >>> 20)
    vext.8      q8, q8, q8, #12                 //   98  block 2, round 2n+2: c = vext(c, c, 12)
    vsra.u32    q14, q4, #25                    //   99  blocks 0 to 1, round 2n+2: x[4,6] = b' + (b >> 25)
    eor         lr, r5, lr, ror #20             //   99  integer block, round 2n+2: x[4] = x[9] ^ (x[4] >>> 20)
    vsra.u32    q12, q5, #25                    //  100  block 2, round 2n+2: b' += b >> 25
    bne         .Lchacha20_rolled_batches_rounds
.Lchacha20_rolled_batches_not_rounds:
.Lchacha20_rolled_batches_output:               // 91 cycles
    vtrn.32     q13, q11                        //    1  block 0, output: both, both = vtrn(x[8,10], x[9,11])
    str         r8, [sp, #140]                  //    2  spill x[15]
    vldr        d8, [sp]                        //    3  block 0, output: load input[0] from input
    vldr        d9, [sp, #8]                    //    4  block 0, output: load input[0] from input
    vldr        d11, [sp, #40]                  //    5  block 0, output: load input[2] from input
    vtrn.32     q10, q2                         //    6  block 0, output: both, both = vtrn(x[12,14], x[13,15])
    vtrn.32     q1, q0                          //    8  block 0, output: both, both = vtrn(x[0,2], x[1,3])
    ldr         r8, [sp, #132]                  //    9  reload m
    vldr        d13, [sp, #24]                  //   10  block 0, output: load input[1] from input
    vtrn.32     q14, q15                        //   11  block 0, output: both, both = vtrn(x[4,6], x[5,7])
    str         r6, [sp, #132]                  //   12  spill x[14]
    ror         r12, r12, #24                   //   13  block 3, output: halves = x[13] >>> 24
    vldr        d12, [sp, #16]                  //   13  block 0, output: load input[1] from input
    vadd.i32    q1, q1, q4                      //   14  block 0, output: t = both + input[0]
    ldr         r6, [sp, #128]                  //   14  reload c
    vld1.8      {d8}, [r8]!                     //   15  block 0, output: load halves from m
    vadd.i32    q14, q14, q6                    //   16  block 0, output: t = both + input[1]
    vldr        d13, [sp, #56]                  //   17  block 0, output: load input[3] from input
    vld1.8      {d9}, [r8]!                     //   18  block 0, output: load halves from m
    vld1.8      {d14}, [r8]!                    //   19  block 0, output: load halves from m
    veor        q1, q4, q1                      //   20  block 0, output: results = halves ^ t
    vldr        d12, [sp, #48]                  //   21  block 0, output: load input[3] from input
    vld1.8      {d15}, [r8]!                    //   22  block 0, output: load halves from m
    vldr        d10, [sp, #32]                  //   23  block 0, output: load input[2] from input
    vldr        d8, [sp]                        //   24  block 0, output: load input[0] from input
    veor        q14, q7, q14                    //   25  block 0, output: results = halves ^ t
    vst1.8      {d2-d3}, [r6]!                  //   26  block 0, output: store results to c
    vadd.i32    q13, q13, q5                    //   27  block 0, output: t = both + input[2]
    vst1.8      {d28-d29}, [r6]!                //   28  block 0, output: store results to c
    vld1.8      {d28}, [r8]!                    //   29  block 0, output: load halves from m
    vldr        d2, [sp, #32]                   //   30  block 0, output: load input[2] from input
    vadd.i32    q10, q10, q6                    //   31  block 0, output: t = both + input[3]
    vldr        d3, [sp, #40]                   //   32  block 0, output: load input[2] from input
    vld1.8      {d29}, [r8]!                    //   33  block 0, output: load halves from m
    ror         lr, lr, #25                     //   33  block 3, output: halves = x[4] >>> 25
    vld1.8      {d10}, [r8]!                    //   34  block 0, output: load halves from m
    vmov.i64    d13, #0                         //   34  block 1, output: _minus_one = 0
    vldr        d15, [sp, #56]                  //   35  block 0, output: load input[3] from input
    ror         r9, r9, #25                     //   35  block 3, output: halves = x[6] >>> 25
    vmov.i64    d12, #0xffffffff                //   36  block 1, output: _minus_one = 0xffffffff
    vldr        d9, [sp, #8]                    //   36  block 0, output: load input[0] from input
    vld1.8      {d11}, [r8]!                    //   37  block 0, output: load halves from m
    veor        q13, q14, q13                   //   38  block 0, output: results = halves ^ t
    vmov        d29, r0, r11                    //   39  block 3, output: halves = (x[2], x[3])
    vldr        d14, [sp, #48]                  //   39  block 0, output: load input[3] from input
    veor        q10, q5, q10                    //   40  block 0, output: results = halves ^ t
    ldr         r0, [sp, #64]                   //   40  block 3, output: load x[10] from parked
    vadd.i32    q0, q0, q4                      //   41  block 1, output: t = both + input[0]
    vsub.i32    q5, q7, q6                      //   42  block 1, output: _rows[_counter_row] = input[3] - _minus_one
    vst1.8      {d26-d27}, [r6]!                //   43  block 0, output: store results to c
    vmov        d28, r1, r3                     //   43  block 3, output: halves = (x[0], x[1])
    vldr        d26, [sp, #16]                  //   44  block 0, output: load input[1] from input
    vldr        d27, [sp, #24]                  //   45  block 0, output: load input[1] from input
    vadd.i32    q7, q9, q4                      //   46  block 2, output: t = a + input[0]
    ldr         r1, [sp, #136]                  //   46  reload length
    vadd.i32    q2, q2, q5                      //   47  block 1, output: t = both + _rows[_counter_row]
    ldr         r3, [sp, #140]                  //   47  reload x[15]
    vadd.i32    q15, q15, q13                   //   48  block 1, output: t = both + input[1]
    ror         r7, r7, #24                     //   48  block 3, output: halves = x[12] >>> 24
    vsub.i32    q5, q5, q6                      //   49  block 2, output: _rows[_counter_row] -= _minus_one
    ldr         r11, [sp, #132]                 //   49  reload x[14]
    vadd.i32    q12, q12, q13                   //   50  block 2, output: t = b + input[1]
    vadd.i32    q9, q14, q4                     //   51  block 3, output: t = halves + input[0]
    vst1.8      {d20-d21}, [r6]!                //   52  block 0, output: store results to c
    vld1.8      {d20}, [r8]!                    //   53  block 1, output: load halves from m
    vadd.i32    q14, q8, q1                     //   54  block 2, output: t = c + input[2]
    vadd.i32    q8, q11, q1                     //   55  block 1, output: t = both + input[2]
    ror         r2, r2, #25                     //   55  block 3, output: halves = x[7] >>> 25
    vadd.i32    q11, q3, q5                     //   56  block 2, output: t = (low, high) + _rows[_counter_row]
    vld1.8      {d21}, [r8]!                    //   57  block 1, output: load halves from m
    vld1.8      {d6}, [r8]!                     //   58  block 1, output: load halves from m
    vld1.8      {d7}, [r8]!                     //   59  block 1, output: load halves from m
    veor        q10, q10, q0                    //   60  block 1, output: results = halves ^ t
    ror         r10, r10, #25                   //   60  block 3, output: halves = x[5] >>> 25
    subs        r1, r1, #256                    //   61  block 3, output: left = length - 256
    vld1.8      {d0}, [r8]!                     //   61  block 1, output: load halves from m
    vld1.8      {d1}, [r8]!                     //   62  block 1, output: load halves from m
    veor        q15, q3, q15                    //   63  block 1, output: results = halves ^ t
    veor        q8, q0, q8                      //   64  block 1, output: results = halves ^ t
    vmov        d0, r7, r12                     //   65  block 3, output: halves = (halves, halves')
    vld1.8      {d6}, [r8]!                     //   65  block 1, output: load halves from m
    vld1.8      {d7}, [r8]!                     //   66  block 1, output: load halves from m
    vst1.8      {d20-d21}, [r6]!                //   67  block 1, output: store results to c
    veor        q10, q3, q2                     //   68  block 1, output: results = halves ^ t
    vst1.8      {d30-d31}, [r6]!                //   69  block 1, output: store results to c
    vst1.8      {d16-d17}, [r6]!                //   70  block 1, output: store results to c
    vst1.8      {d20-d21}, [r6]!                //   71  block 1, output: store results to c
    vmov        d16, r4, r5                     //   71  block 3, output: halves = (x[8], x[9])
    vmov        d21, r9, r2                     //   72  block 3, output: halves = (halves, halves')
    vld1.8      {d30}, [r8]!                    //   72  block 2, output: load halves from m
    vld1.8      {d31}, [r8]!                    //   73  block 2, output: load halves from m
    vld1.8      {d4}, [r8]!                     //   74  block 2, output: load halves from m
    vld1.8      {d5}, [r8]!                     //   75  block 2, output: load halves from m
    vld1.8      {d6}, [r8]!                     //   76  block 2, output: load halves from m
    vsub.i32    q4, q5, q6                      //   77  block 3, output: _rows[_counter_row] -= _minus_one
    ldr         r2, [sp, #68]                   //   77  block 3, output: load x[11] from parked
    vld1.8      {d7}, [r8]!                     //   78  block 2, output: load halves from m
    vmov        d17, r0, r2                     //   78  block 3, output: halves = (x[10], x[11])
    ror         r0, r11, #24                    //   79  block 3, output: halves = x[14] >>> 24
    vld1.8      {d10}, [r8]!                    //   79  block 2, output: load halves from m
    veor        q12, q2, q12                    //   80  block 2, output: results = halves ^ t
    veor        q15, q15, q7                    //   81  block 2, output: results = halves ^ t
    vmov        d20, lr, r10                    //   82  block 3, output: halves = (halves, halves')
    vld1.8      {d11}, [r8]!                    //   82  block 2, output: load halves from m
    vadd.i32    q8, q8, q1                      //   83  block 3, output: t = halves + input[2]
    vadd.i32    q10, q10, q13                   //   84  block 3, output: t = halves + input[1]
    veor        q11, q5, q11                    //   85  block 2, output: results = halves ^ t
    veor        q13, q3, q14                    //   86  block 2, output: results = halves ^ t
    ror         r2, r3, #24                     //   86  block 3, output: halves = x[15] >>> 24
    vst1.8      {d30-d31}, [r6]!                //   87  block 2, output: store results to c
    vmov        d1, r0, r2                      //   87  block 3, output: halves = (halves, halves')
    vst1.8      {d24-d25}, [r6]!                //   88  block 2, output: store results to c
    vst1.8      {d26-d27}, [r6]!                //   89  block 2, output: store results to c
    vst1.8      {d22-d23}, [r6]!                //   90  block 2, output: store results to c
    vadd.i32    q11, q0, q4                     //   91  block 3, output: t = halves + _rows[_counter_row]
    bls         .Lchacha20_rolled_batches_last_block
.Lchacha20_rolled_batches_not_last_block:       // 18 cycles
    // Unreached: where no message, or none past its head, has two batches of this kernel.
    vld1.8      {d24}, [r8]!                    //    1  block 3, output: load halves from m
    vld1.8      {d25}, [r8]!                    //    2  block 3, output: load halves from m
    vld1.8      {d26}, [r8]!                    //    3  block 3, output: load halves from m
    str         r1, [sp, #136]                  //    4  spill left
    veor        q9, q12, q9                     //    5  block 3, output: results = halves ^ t
    ldr         r0, [sp, #48]                   //    5  load x[12] from input
    vld1.8      {d27}, [r8]!                    //    6  block 3, output: load halves from m
    vld1.8      {d24}, [r8]!                    //    7  block 3, output: load halves from m
    vld1.8      {d25}, [r8]!                    //    8  block 3, output: load halves from m
    veor        q10, q13, q10                   //    9  block 3, output: results = halves ^ t
    ldr         r1, [sp, #144]                  //    9  reload rewind
    vld1.8      {d26}, [r8]!                    //   10  block 3, output: load halves from m
    add         r0, r0, #4                      //   10  t = x[12] + 4
    veor        q8, q12, q8                     //   11  block 3, output: results = halves ^ t
    str         r0, [sp, #48]                   //   11  store t to input
    vld1.8      {d27}, [r8]!                    //   12  block 3, output: load halves from m
    vst1.8      {d18-d19}, [r6]!                //   13  block 3, output: store results to c
    vst1.8      {d20-d21}, [r6]!                //   14  block 3, output: store results to c
    sub         r0, r8, r1                      //   14  t = m - rewind
    veor        q9, q13, q11                    //   15  block 3, output: results = halves ^ t
    str         r0, [sp, #132]                  //   15  spill t
    vst1.8      {d16-d17}, [r6]!                //   16  block 3, output: store results to c
    vst1.8      {d18-d19}, [r6]!                //   17  block 3, output: store results to c
    str         r6, [sp, #128]                  //   18  spill c
    b           .Lchacha20_rolled_batches_batch
.Lchacha20_rolled_batches_last_block:
    tst         r1, #63                         //    1  test left & 63
    bne         .Lchacha20_rolled_batches_short_block
.Lchacha20_rolled_batches_not_short_block:      // 16 cycles
    vld1.8      {d24}, [r8]!                    //    1  load halves from m
    vld1.8      {d25}, [r8]!                    //    2  load halves from m
    vld1.8      {d26}, [r8]!                    //    3  load halves from m
    vld1.8      {d27}, [r8]!                    //    4  load halves from m
    veor        q9, q12, q9                     //    5  results = halves ^ t
    veor        q10, q13, q10                   //    6  results = halves ^ t
    vld1.8      {d24}, [r8]!                    //    7  load halves from m
    vld1.8      {d25}, [r8]!                    //    8  load halves from m
    vld1.8      {d26}, [r8]!                    //    9  load halves from m
    veor        q8, q12, q8                     //   10  results = halves ^ t
    vld1.8      {d27}, [r8]!                    //   11  load halves from m
    vst1.8      {d18-d19}, [r6]!                //   12  store results to c
    veor        q9, q13, q11                    //   13  results = halves ^ t
    vst1.8      {d20-d21}, [r6]!                //   14  store results to c
    vst1.8      {d16-d17}, [r6]!                //   15  store results to c
    vst1.8      {d18-d19}, [r6]!                //   16  store results to c
    b           .Lchacha20_rolled_batches_return
.Lchacha20_rolled_batches_short_block:
    // Unreached: where a box or an AEAD wants only whole blocks of this kernel.
    tst         r1, #32                         //    1  test left & 32
    beq         .Lchacha20_rolled_batches_under_32
.Lchacha20_rolled_batches_not_under_32:         // 10 cycles
    vld1.8      {d24}, [r8]!                    //    1  load halves from m
    vld1.8      {d25}, [r8]!                    //    2  load halves from m
    vld1.8      {d26}, [r8]!                    //    3  load halves from m
    vld1.8      {d27}, [r8]!                    //    4  load halves from m
    veor        q12, q12, q9                    //    5  results = halves ^ t
    vmov        q9, q8                          //    6  copy t
    vst1.8      {d24-d25}, [r6]!                //    7  store results to c
    veor        q8, q13, q10                    //    8  results = halves ^ t
    vmov        q10, q11                        //    9  copy t
    vst1.8      {d16-d17}, [r6]!                //   10  store results to c
.Lchacha20_rolled_batches_under_32:
    tst         r1, #16                         //    1  test left & 16
    beq         .Lchacha20_rolled_batches_under_16
.Lchacha20_rolled_batches_not_under_16:         // 6 cycles
    vld1.8      {d16}, [r8]!                    //    1  load halves from m
    vld1.8      {d17}, [r8]!                    //    2  load halves from m
    veor        q8, q8, q9                      //    4  text = halves ^ t
    vmov        q9, q10                         //    5  copy t
    vst1.8      {d16-d17}, [r6]!                //    6  store text to c
.Lchacha20_rolled_batches_under_16:
    tst         r1, #8                          //    1  test left & 8
    beq         .Lchacha20_rolled_batches_under_8
.Lchacha20_rolled_batches_not_under_8:          // 5 cycles
    vld1.8      {d16}, [r8]!                    //    1  load t from m
    veor        d16, d16, d18                   //    3  text = t ^ t'
    vext.8      q9, q9, q9, #8                  //    4  key = vext(t, t, 8)
    vst1.8      {d16}, [r6]!                    //    5  store text to c
.Lchacha20_rolled_batches_under_8:
    tst         r1, #4                          //    1  test left & 4
    beq         .Lchacha20_rolled_batches_under_4
.Lchacha20_rolled_batches_not_under_4:          // 5 cycles
    vld1.32     {d16[]}, [r8]!                  //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vext.8      q9, q9, q9, #4                  //    4  key = vext(t, t, 4)
    vst1.32     {d16[0]}, [r6]!                 //    5  store text.0 to c
.Lchacha20_rolled_batches_under_4:
    tst         r1, #2                          //    1  test left & 2
    beq         .Lchacha20_rolled_batches_under_2
.Lchacha20_rolled_batches_not_under_2:          // 5 cycles
    vld1.16     {d16[]}, [r8]!                  //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vext.8      q9, q9, q9, #2                  //    4  key = vext(t, t, 2)
    vst1.16     {d16[0]}, [r6]!                 //    5  store text.0 to c
.Lchacha20_rolled_batches_under_2:
    tst         r1, #1                          //    1  test left & 1
    beq         .Lchacha20_rolled_batches_under_1
.Lchacha20_rolled_batches_not_under_1:          // 4 cycles
    vld1.8      {d16[]}, [r8]!                  //    1  load text from m
    veor        d16, d16, d18                   //    3  text ^= t
    vst1.8      {d16[0]}, [r6]!                 //    4  store text.0 to c
.Lchacha20_rolled_batches_under_1:
.Lchacha20_rolled_batches_return:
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
    .size       CRYPTO_NAMESPACE(chacha20_rolled_batches), . - CRYPTO_NAMESPACE(chacha20_rolled_batches)

    .section    .note.GNU-stack, "", %progbits
