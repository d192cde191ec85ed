// Generated from kernels/arx/variants.py by `./do generate chacha20_blocks`. Edit that file, not this one.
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
// Schedule:  Cortex-A7. Comments give modelled, not measured, issue cycles from the last label.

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
.Lchacha20_one_block_entry:                     // 41 cycles
    ldr         r11, [r3]                       //    1  load x[4] from key
    ldr         r9, [r3, #28]                   //    2  load x[11] from key
    ldr         r7, [r3, #12]                   //    3  load x[7] from key
    ldr         lr, [r3, #4]                    //    4  load x[5] from key
    ldr         r4, [r12]                       //    5  load nonce from nonce
    ldr         r8, [r12, #8]                   //    6  load x[12] from block
    vmov        d16, r11, lr                    //    7  _halves[2] = (x[4], x[5])
    ldr         r6, [r3, #24]                   //    8  load x[10] from key
    ror         r10, r11, #7                    //    9  scalar = x[4] >>> 7
    movw        r5, #0x6574                     //    9  pair = 0x6574
    ldr         r11, [r4]                       //   10  load x[14] from nonce
    str         r1, [sp, #20]                   //   11  spill m
    str         r2, [sp, #24]                   //   12  spill length
    movw        r2, #0x2d32                     //   12  pair = 0x2d32
    str         r0, [sp, #28]                   //   13  spill c
    ldr         r12, [r12, #12]                 //   14  load x[13] from block
    movt        r5, #0x6b20                     //   15  x[3] = pair | 0x6b20 << 16
    mov         r1, #5                          //   15  turns = 5
    vmov        d19, r6, r9                     //   16  _halves[5] = (x[10], x[11])
    ldr         r0, [r3, #8]                    //   17  load x[6] from key
    str         r6, [sp]                        //   18  store x[10] to parked
    movw        r6, #0x646e                     //   18  pair = 0x646e
    vmov        d20, r8, r12                    //   19  _halves[6] = (x[12], x[13])
    str         r1, [sp, #16]                   //   20  spill turns
    movw        r1, #0x7865                     //   20  pair = 0x7865
    ror         r12, r12, #8                    //   21  scalar = x[13] >>> 8
    ldr         r4, [r4, #4]                    //   22  load x[15] from nonce
    str         r9, [sp, #4]                    //   23  store x[11] to parked
    ldr         r9, [r3, #20]                   //   24  load x[9] from key
    movt        r1, #0x6170                     //   25  x[0] = pair | 0x6170 << 16
    vmov        d21, r11, r4                    //   26  _halves[7] = (x[14], x[15])
    ldr         r3, [r3, #16]                   //   27  load x[8] from key
    ror         r4, r4, #8                      //   28  scalar = x[15] >>> 8
    vmov        d17, r0, r7                     //   29  _halves[3] = (x[6], x[7])
    movt        r2, #0x7962                     //   30  x[2] = pair | 0x7962 << 16
    ror         r0, r0, #7                      //   31  scalar = x[6] >>> 7
    movt        r6, #0x3320                     //   32  x[1] = pair | 0x3320 << 16
    ror         r8, r8, #8                      //   33  scalar = x[12] >>> 8
    vmov        d23, r2, r5                     //   34  _halves[1] = (x[2], x[3])
    str         r4, [sp, #32]                   //   35  spill scalar
    vmov        d18, r3, r9                     //   36  _halves[4] = (x[8], x[9])
    ror         r4, r7, #7                      //   37  scalar = x[7] >>> 7
    ldr         r7, [sp, #32]                   //   38  reload scalar
    vmov        d22, r1, r6                     //   39  _halves[0] = (x[0], x[1])
    ror         lr, lr, #7                      //   40  scalar = x[5] >>> 7
    ror         r11, r11, #8                    //   41  scalar = x[14] >>> 8
.Lchacha20_one_block_rounds:                    // 146 cycles an iteration
    add         r6, r6, lr, ror #25             //    1  integer block, round 4n+1: x[1] += scalar >>> 25
    add         r1, r1, r10, ror #25            //    2  integer block, round 4n+1: x[0] += scalar >>> 25
    eor         r12, r6, r12, ror #24           //    3  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    add         r2, r2, r0, ror #25             //    4  integer block, round 4n+1: x[2] += scalar >>> 25
    eor         r8, r1, r8, ror #24             //    5  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    add         r9, r9, r12, ror #16            //    6  integer block, round 4n+1: x[9] += x[13] >>> 16
    eor         lr, r9, lr, ror #25             //    7  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    add         r3, r3, r8, ror #16             //    8  integer block, round 4n+1: x[8] += x[12] >>> 16
    add         r6, r6, lr, ror #20             //    9  integer block, round 4n+1: x[1] += x[5] >>> 20
    eor         r10, r3, r10, ror #25           //   10  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    eor         r12, r6, r12, ror #16           //   11  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    add         r1, r1, r10, ror #20            //   12  integer block, round 4n+1: x[0] += x[4] >>> 20
    eor         r11, r2, r11, ror #24           //   13  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    add         r9, r9, r12, ror #24            //   14  integer block, round 4n+1: x[9] += x[13] >>> 24
    eor         r8, r1, r8, ror #16             //   15  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    eor         lr, r9, lr, ror #20             //   16  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    str         r9, [sp, #12]                   //   17  integer block, round 4n+1: store x[9] to parked
    ldr         r9, [sp]                        //   18  integer block, round 4n+1: load x[10] from parked
    add         r5, r5, r4, ror #25             //   19  integer block, round 4n+1: x[3] += scalar >>> 25
    add         r9, r9, r11, ror #16            //   20  integer block, round 4n+1: x[10] += x[14] >>> 16
    eor         r0, r9, r0, ror #25             //   21  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    eor         r7, r5, r7, ror #24             //   22  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    add         r3, r3, r8, ror #24             //   23  integer block, round 4n+1: x[8] += x[12] >>> 24
    eor         r10, r3, r10, ror #20           //   24  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    str         r3, [sp, #8]                    //   25  integer block, round 4n+1: store x[8] to parked
    ldr         r3, [sp, #4]                    //   26  integer block, round 4n+1: load x[11] from parked
    add         r2, r2, r0, ror #20             //   27  integer block, round 4n+1: x[2] += x[6] >>> 20
    eor         r11, r2, r11, ror #16           //   28  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    add         r3, r3, r7, ror #16             //   29  integer block, round 4n+1: x[11] += x[15] >>> 16
    add         r9, r9, r11, ror #24            //   30  integer block, round 4n+1: x[10] += x[14] >>> 24
    eor         r4, r3, r4, ror #25             //   31  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    eor         r0, r9, r0, ror #20             //   32  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    add         r1, r1, lr, ror #25             //   33  integer block, round 4n+2: x[0] += x[5] >>> 25
    add         r6, r6, r0, ror #25             //   34  integer block, round 4n+2: x[1] += x[6] >>> 25
    add         r5, r5, r4, ror #20             //   35  integer block, round 4n+1: x[3] += x[7] >>> 20
    eor         r7, r5, r7, ror #16             //   36  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    eor         r8, r6, r8, ror #24             //   37  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    add         r5, r5, r10, ror #25            //   38  integer block, round 4n+2: x[3] += x[4] >>> 25
    add         r3, r3, r7, ror #24             //   39  integer block, round 4n+1: x[11] += x[15] >>> 24
    eor         r7, r1, r7, ror #24             //   40  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r11, r5, r11, ror #24           //   41  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    add         r9, r9, r7, ror #16             //   42  integer block, round 4n+2: x[10] += x[15] >>> 16
    eor         lr, r9, lr, ror #25             //   43  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r4, r3, r4, ror #20             //   44  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    add         r3, r3, r8, ror #16             //   45  integer block, round 4n+2: x[11] += x[12] >>> 16
    eor         r0, r3, r0, ror #25             //   46  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    add         r1, r1, lr, ror #20             //   47  integer block, round 4n+2: x[0] += x[5] >>> 20
    eor         r7, r1, r7, ror #16             //   48  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    add         r6, r6, r0, ror #20             //   49  integer block, round 4n+2: x[1] += x[6] >>> 20
    add         r9, r9, r7, ror #24             //   50  integer block, round 4n+2: x[10] += x[15] >>> 24
    eor         lr, r9, lr, ror #20             //   51  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    eor         r8, r6, r8, ror #16             //   52  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    str         r9, [sp]                        //   53  integer block, round 4n+2: store x[10] to parked
    add         r9, r3, r8, ror #24             //   54  integer block, round 4n+2: x[11] += x[12] >>> 24
    add         r2, r2, r4, ror #25             //   55  integer block, round 4n+2: x[2] += x[7] >>> 25
    eor         r12, r2, r12, ror #24           //   56  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    str         r9, [sp, #4]                    //   57  integer block, round 4n+2: store x[11] to parked
    ldr         r3, [sp, #8]                    //   58  integer block, round 4n+2: load x[8] from parked
    eor         r0, r9, r0, ror #20             //   59  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         r9, [sp, #12]                   //   60  integer block, round 4n+2: load x[9] from parked
    add         r3, r3, r12, ror #16            //   61  integer block, round 4n+2: x[8] += x[13] >>> 16
    eor         r4, r3, r4, ror #25             //   62  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    add         r9, r9, r11, ror #16            //   63  integer block, round 4n+2: x[9] += x[14] >>> 16
    add         r2, r2, r4, ror #20             //   64  integer block, round 4n+2: x[2] += x[7] >>> 20
    eor         r12, r2, r12, ror #16           //   65  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    eor         r10, r9, r10, ror #25           //   66  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    add         r2, r2, r0, ror #25             //   67  integer block, round 4n+3: x[2] += x[6] >>> 25
    add         r5, r5, r10, ror #20            //   68  integer block, round 4n+2: x[3] += x[4] >>> 20
    eor         r11, r5, r11, ror #16           //   69  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    add         r3, r3, r12, ror #24            //   70  integer block, round 4n+2: x[8] += x[13] >>> 24
    add         r9, r9, r11, ror #24            //   71  integer block, round 4n+2: x[9] += x[14] >>> 24
    eor         r10, r9, r10, ror #20           //   72  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    eor         r11, r2, r11, ror #24           //   73  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    add         r1, r1, r10, ror #25            //   74  integer block, round 4n+3: x[0] += x[4] >>> 25
    eor         r8, r1, r8, ror #24             //   75  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    eor         r4, r3, r4, ror #20             //   76  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    add         r3, r3, r8, ror #16             //   77  integer block, round 4n+3: x[8] += x[12] >>> 16
    eor         r10, r3, r10, ror #25           //   78  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    add         r5, r5, r4, ror #25             //   79  integer block, round 4n+3: x[3] += x[7] >>> 25
    add         r1, r1, r10, ror #20            //   80  integer block, round 4n+3: x[0] += x[4] >>> 20
    add         r6, r6, lr, ror #25             //   81  integer block, round 4n+3: x[1] += x[5] >>> 25
    eor         r7, r5, r7, ror #24             //   82  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    eor         r12, r6, r12, ror #24           //   83  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    eor         r8, r1, r8, ror #16             //   84  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    add         r9, r9, r12, ror #16            //   85  integer block, round 4n+3: x[9] += x[13] >>> 16
    add         r3, r3, r8, ror #24             //   86  integer block, round 4n+3: x[8] += x[12] >>> 24
    eor         lr, r9, lr, ror #25             //   87  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    eor         r10, r3, r10, ror #20           //   88  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    str         r3, [sp, #8]                    //   89  integer block, round 4n+3: store x[8] to parked
    ldr         r3, [sp, #4]                    //   90  integer block, round 4n+3: load x[11] from parked
    add         r6, r6, lr, ror #20             //   91  integer block, round 4n+3: x[1] += x[5] >>> 20
    eor         r12, r6, r12, ror #16           //   92  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    add         r3, r3, r7, ror #16             //   93  integer block, round 4n+3: x[11] += x[15] >>> 16
    add         r9, r9, r12, ror #24            //   94  integer block, round 4n+3: x[9] += x[13] >>> 24
    eor         lr, r9, lr, ror #20             //   95  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    str         r9, [sp, #12]                   //   96  integer block, round 4n+3: store x[9] to parked
    ldr         r9, [sp]                        //   97  integer block, round 4n+3: load x[10] from parked
    eor         r4, r3, r4, ror #25             //   98  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    add         r9, r9, r11, ror #16            //   99  integer block, round 4n+3: x[10] += x[14] >>> 16
    eor         r0, r9, r0, ror #25             //  100  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    add         r1, r1, lr, ror #25             //  101  integer block, round 4n+4: x[0] += x[5] >>> 25
    add         r2, r2, r0, ror #20             //  102  integer block, round 4n+3: x[2] += x[6] >>> 20
    eor         r11, r2, r11, ror #16           //  103  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    add         r5, r5, r4, ror #20             //  104  integer block, round 4n+3: x[3] += x[7] >>> 20
    eor         r7, r5, r7, ror #16             //  105  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    add         r9, r9, r11, ror #24            //  106  integer block, round 4n+3: x[10] += x[14] >>> 24
    eor         r0, r9, r0, ror #20             //  107  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    add         r3, r3, r7, ror #24             //  108  integer block, round 4n+3: x[11] += x[15] >>> 24
    eor         r7, r1, r7, ror #24             //  109  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    add         r6, r6, r0, ror #25             //  110  integer block, round 4n+4: x[1] += x[6] >>> 25
    add         r9, r9, r7, ror #16             //  111  integer block, round 4n+4: x[10] += x[15] >>> 16
    eor         lr, r9, lr, ror #25             //  112  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    add         r5, r5, r10, ror #25            //  113  integer block, round 4n+4: x[3] += x[4] >>> 25
    eor         r8, r6, r8, ror #24             //  114  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    eor         r4, r3, r4, ror #20             //  115  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    add         r3, r3, r8, ror #16             //  116  integer block, round 4n+4: x[11] += x[12] >>> 16
    eor         r0, r3, r0, ror #25             //  117  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    add         r1, r1, lr, ror #20             //  118  integer block, round 4n+4: x[0] += x[5] >>> 20
    add         r2, r2, r4, ror #25             //  119  integer block, round 4n+4: x[2] += x[7] >>> 25
    add         r6, r6, r0, ror #20             //  120  integer block, round 4n+4: x[1] += x[6] >>> 20
    eor         r12, r2, r12, ror #24           //  121  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    eor         r7, r1, r7, ror #16             //  122  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r8, r6, r8, ror #16             //  123  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    add         r9, r9, r7, ror #24             //  124  integer block, round 4n+4: x[10] += x[15] >>> 24
    add         r3, r3, r8, ror #24             //  125  integer block, round 4n+4: x[11] += x[12] >>> 24
    eor         r0, r3, r0, ror #20             //  126  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    str         r3, [sp, #4]                    //  127  integer block, round 4n+4: store x[11] to parked
    ldr         r3, [sp, #16]                   //  128  reload turns
    eor         lr, r9, lr, ror #20             //  129  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    str         r9, [sp]                        //  130  integer block, round 4n+4: store x[10] to parked
    eor         r11, r5, r11, ror #24           //  131  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    ldr         r9, [sp, #12]                   //  132  integer block, round 4n+4: load x[9] from parked
    subs        r3, r3, #1                      //  132  integer block, round 4n+4: left = turns - 1
    str         r3, [sp, #16]                   //  133  spill left
    ldr         r3, [sp, #8]                    //  134  integer block, round 4n+4: load x[8] from parked
    add         r9, r9, r11, ror #16            //  135  integer block, round 4n+4: x[9] += x[14] >>> 16
    add         r3, r3, r12, ror #16            //  136  integer block, round 4n+4: x[8] += x[13] >>> 16
    eor         r10, r9, r10, ror #25           //  137  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    eor         r4, r3, r4, ror #25             //  138  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    add         r5, r5, r10, ror #20            //  139  integer block, round 4n+4: x[3] += x[4] >>> 20
    eor         r11, r5, r11, ror #16           //  140  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    add         r2, r2, r4, ror #20             //  141  integer block, round 4n+4: x[2] += x[7] >>> 20
    eor         r12, r2, r12, ror #16           //  142  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    add         r9, r9, r11, ror #24            //  143  integer block, round 4n+4: x[9] += x[14] >>> 24
    add         r3, r3, r12, ror #24            //  144  integer block, round 4n+4: x[8] += x[13] >>> 24
    eor         r4, r3, r4, ror #20             //  145  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    eor         r10, r9, r10, ror #20           //  146  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    bne         .Lchacha20_one_block_rounds
.Lchacha20_one_block_not_rounds:
.Lchacha20_one_block_output:                    // 29 cycles
    vmov        d25, r2, r5                     //    1  halves = (x[2], x[3])
    ldr         r2, [sp, #4]                    //    2  load x[11] from parked
    ror         r5, r10, #25                    //    3  halves = x[4] >>> 25
    ror         r4, r4, #25                     //    4  halves = x[7] >>> 25
    vmov        d24, r1, r6                     //    5  halves = (x[0], x[1])
    ror         r1, lr, #25                     //    6  halves = x[5] >>> 25
    ror         r0, r0, #25                     //    7  halves = x[6] >>> 25
    ldr         lr, [sp, #24]                   //    8  reload length
    vmov        d26, r5, r1                     //    9  halves = (halves, halves')
    ldr         r1, [sp]                        //   10  load x[10] from parked
    tst         lr, #63                         //   10  test length & 63
    vmov        d28, r3, r9                     //   11  halves = (x[8], x[9])
    ror         r3, r7, #24                     //   12  halves = x[15] >>> 24
    vmov        d27, r0, r4                     //   13  halves = (halves, halves')
    vmov        d29, r1, r2                     //   14  halves = (x[10], x[11])
    ror         r0, r12, #24                    //   15  halves = x[13] >>> 24
    ror         r1, r8, #24                     //   16  halves = x[12] >>> 24
    vmov        d30, r1, r0                     //   17  halves = (halves, halves')
    vadd.i32    q8, q13, q8                     //   18  keystream = halves + (_halves[2], _halves[3])
    vadd.i32    q13, q14, q9                    //   20  keystream = halves + (_halves[4], _halves[5])
    ror         r0, r11, #24                    //   22  halves = x[14] >>> 24
    vmov        d31, r0, r3                     //   23  halves = (halves, halves')
    ldr         r0, [sp, #20]                   //   24  reload m
    vadd.i32    q9, q12, q11                    //   25  keystream = halves + (_halves[0], _halves[1])
    vadd.i32    q10, q15, q10                   //   27  keystream = halves + (_halves[6], _halves[7])
    ldr         r1, [sp, #28]                   //   29  reload c
    bne         .Lchacha20_one_block_short_block
.Lchacha20_one_block_not_short_block:           // 21 cycles
    vld1.8      {d22-d25}, [r0]!                //    1  load results from m
    vld1.8      {d28-d31}, [r0]!                //    5  load results from m
    veor        q9, q11, q9                     //    9  results ^= keystream
    veor        q15, q15, q10                   //   11  results ^= keystream
    veor        q10, q12, q8                    //   13  results ^= keystream
    veor        q14, q14, q13                   //   15  results ^= keystream
    vst1.8      {d18-d21}, [r1]!                //   17  store results to c
    vst1.8      {d28-d31}, [r1]!                //   21  store results to c
    b           .Lchacha20_one_block_return
.Lchacha20_one_block_short_block:
    tst         lr, #32                         //    1  test length & 32
    beq         .Lchacha20_one_block_under_32
.Lchacha20_one_block_not_under_32:              // 15 cycles
    vld1.8      {d22-d25}, [r0]!                //    1  load results from m
    veor        q11, q11, q9                    //    5  results ^= keystream
    veor        q12, q12, q8                    //    7  results ^= keystream
    vst1.8      {d22-d25}, [r1]!                //    9  store results to c
    vmov        q9, q13                         //   13  copy keystream
    vmov        q8, q10                         //   15  copy keystream
.Lchacha20_one_block_under_32:
    tst         lr, #16                         //    1  test length & 16
    beq         .Lchacha20_one_block_under_16
.Lchacha20_one_block_not_under_16:              // 8 cycles
    vld1.8      {d20-d21}, [r0]!                //    1  load text from m
    veor        q10, q10, q9                    //    4  text ^= keystream
    vmov        q9, q8                          //    6  copy keystream
    vst1.8      {d20-d21}, [r1]!                //    8  store text to c
.Lchacha20_one_block_under_16:
    tst         lr, #8                          //    1  test length & 8
    beq         .Lchacha20_one_block_under_8
.Lchacha20_one_block_not_under_8:               // 8 cycles
    vld1.8      {d16}, [r0]!                    //    1  load text from m
    veor        d16, d16, d18                   //    4  text ^= keystream
    vext.8      q9, q9, q9, #8                  //    5  key = vext(keystream, keystream, 8)
    vst1.8      {d16}, [r1]!                    //    8  store text to c
.Lchacha20_one_block_under_8:
    tst         lr, #4                          //    1  test length & 4
    beq         .Lchacha20_one_block_under_4
.Lchacha20_one_block_not_under_4:               // 8 cycles
    vld1.32     {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d18                   //    4  text ^= keystream
    vext.8      q9, q9, q9, #4                  //    5  key = vext(keystream, keystream, 4)
    vst1.32     {d16[0]}, [r1]!                 //    8  store text.0 to c
.Lchacha20_one_block_under_4:
    tst         lr, #2                          //    1  test length & 2
    beq         .Lchacha20_one_block_under_2
.Lchacha20_one_block_not_under_2:               // 8 cycles
    vld1.16     {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d18                   //    4  text ^= keystream
    vext.8      q9, q9, q9, #2                  //    5  key = vext(keystream, keystream, 2)
    vst1.16     {d16[0]}, [r1]!                 //    8  store text.0 to c
.Lchacha20_one_block_under_2:
    tst         lr, #1                          //    1  test length & 1
    beq         .Lchacha20_one_block_under_1
.Lchacha20_one_block_not_under_1:               // 8 cycles
    vld1.8      {d16[]}, [r0]!                  //    1  load text from m
    veor        d16, d16, d18                   //    4  text ^= keystream
    vst1.8      {d16[0]}, [r1]!                 //    8  store text.0 to c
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

    .section    .note.GNU-stack, "", %progbits
