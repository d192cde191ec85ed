// Generated from kernels/arx/variants.py by `./do generate chacha20_heads`. Edit that file, not this one.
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
// Schedule:  Cortex-A7. Comments give modelled, not measured, issue cycles from the last label.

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
.Lchacha20_head_of_one_entry:                   // 33 cycles
    ldr         r5, [r1, #4]                    //    1  load x[5] from key
    movw        r4, #0x7865                     //    1  pair = 0x7865
    ldr         r12, [r2, #8]                   //    2  load x[15] from nonce
    ldr         r3, [r1]                        //    3  load x[4] from key
    movw        r6, #0x646e                     //    3  pair = 0x646e
    ldr         lr, [r1, #20]                   //    4  load x[9] from key
    ldr         r8, [r1, #24]                   //    5  load x[10] from key
    ldr         r7, [r1, #8]                    //    6  load x[6] from key
    ldr         r11, [r2]                       //    7  load x[13] from nonce
    ror         r9, r12, #8                     //    8  scalar = x[15] >>> 8
    movw        r10, #0x6574                    //    8  pair = 0x6574
    movt        r4, #0x6170                     //    9  x[0] = pair | 0x6170 << 16
    str         r0, [sp, #20]                   //   10  spill out
    movt        r10, #0x6b20                    //   11  x[3] = pair | 0x6b20 << 16
    ldr         r0, [r1, #28]                   //   12  load x[11] from key
    str         r0, [sp, #4]                    //   13  store x[11] to parked
    mov         r0, #0                          //   13  x[12] = 0
    str         r9, [sp, #24]                   //   14  spill scalar
    ldr         r9, [r2, #4]                    //   15  load x[14] from nonce
    ror         r12, r11, #8                    //   16  scalar = x[13] >>> 8
    movw        r2, #0x2d32                     //   16  pair = 0x2d32
    movt        r2, #0x7962                     //   17  x[2] = pair | 0x7962 << 16
    vmov        d16, r3, r5                     //   18  _halves[2] = (x[4], x[5])
    ldr         r11, [r1, #12]                  //   19  load x[7] from key
    str         r8, [sp]                        //   20  store x[10] to parked
    ror         r8, r0, #8                      //   21  scalar = x[12] >>> 8
    movt        r6, #0x3320                     //   22  x[1] = pair | 0x3320 << 16
    ror         r5, r5, #7                      //   23  scalar = x[5] >>> 7
    vmov        d19, r2, r10                    //   24  _halves[1] = (x[2], x[3])
    ror         r9, r9, #8                      //   25  scalar = x[14] >>> 8
    mov         r0, #5                          //   25  turns = 5
    vmov        d17, r7, r11                    //   26  _halves[3] = (x[6], x[7])
    ldr         r1, [r1, #16]                   //   27  load x[8] from key
    ror         r3, r3, #7                      //   28  scalar = x[4] >>> 7
    vmov        d18, r4, r6                     //   29  _halves[0] = (x[0], x[1])
    ror         r7, r7, #7                      //   30  scalar = x[6] >>> 7
    str         r0, [sp, #16]                   //   31  spill turns
    ror         r0, r11, #7                     //   32  scalar = x[7] >>> 7
    ldr         r11, [sp, #24]                  //   33  reload scalar
.Lchacha20_head_of_one_rounds:                  // 146 cycles an iteration
    add         r6, r6, r5, ror #25             //    1  integer block, round 4n+1: x[1] += scalar >>> 25
    add         r4, r4, r3, ror #25             //    2  integer block, round 4n+1: x[0] += scalar >>> 25
    eor         r12, r6, r12, ror #24           //    3  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    add         r2, r2, r7, ror #25             //    4  integer block, round 4n+1: x[2] += scalar >>> 25
    eor         r8, r4, r8, ror #24             //    5  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    add         lr, lr, r12, ror #16            //    6  integer block, round 4n+1: x[9] += x[13] >>> 16
    eor         r5, lr, r5, ror #25             //    7  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    add         r1, r1, r8, ror #16             //    8  integer block, round 4n+1: x[8] += x[12] >>> 16
    add         r6, r6, r5, ror #20             //    9  integer block, round 4n+1: x[1] += x[5] >>> 20
    eor         r3, r1, r3, ror #25             //   10  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    eor         r12, r6, r12, ror #16           //   11  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    add         r4, r4, r3, ror #20             //   12  integer block, round 4n+1: x[0] += x[4] >>> 20
    eor         r9, r2, r9, ror #24             //   13  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    add         lr, lr, r12, ror #24            //   14  integer block, round 4n+1: x[9] += x[13] >>> 24
    eor         r8, r4, r8, ror #16             //   15  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    eor         r5, lr, r5, ror #20             //   16  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    str         lr, [sp, #12]                   //   17  integer block, round 4n+1: store x[9] to parked
    ldr         lr, [sp]                        //   18  integer block, round 4n+1: load x[10] from parked
    add         r10, r10, r0, ror #25           //   19  integer block, round 4n+1: x[3] += scalar >>> 25
    add         lr, lr, r9, ror #16             //   20  integer block, round 4n+1: x[10] += x[14] >>> 16
    eor         r7, lr, r7, ror #25             //   21  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    eor         r11, r10, r11, ror #24          //   22  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    add         r1, r1, r8, ror #24             //   23  integer block, round 4n+1: x[8] += x[12] >>> 24
    eor         r3, r1, r3, ror #20             //   24  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    str         r1, [sp, #8]                    //   25  integer block, round 4n+1: store x[8] to parked
    ldr         r1, [sp, #4]                    //   26  integer block, round 4n+1: load x[11] from parked
    add         r2, r2, r7, ror #20             //   27  integer block, round 4n+1: x[2] += x[6] >>> 20
    eor         r9, r2, r9, ror #16             //   28  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    add         r1, r1, r11, ror #16            //   29  integer block, round 4n+1: x[11] += x[15] >>> 16
    add         lr, lr, r9, ror #24             //   30  integer block, round 4n+1: x[10] += x[14] >>> 24
    eor         r0, r1, r0, ror #25             //   31  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    eor         r7, lr, r7, ror #20             //   32  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    add         r4, r4, r5, ror #25             //   33  integer block, round 4n+2: x[0] += x[5] >>> 25
    add         r6, r6, r7, ror #25             //   34  integer block, round 4n+2: x[1] += x[6] >>> 25
    add         r10, r10, r0, ror #20           //   35  integer block, round 4n+1: x[3] += x[7] >>> 20
    eor         r11, r10, r11, ror #16          //   36  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    eor         r8, r6, r8, ror #24             //   37  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    add         r10, r10, r3, ror #25           //   38  integer block, round 4n+2: x[3] += x[4] >>> 25
    add         r1, r1, r11, ror #24            //   39  integer block, round 4n+1: x[11] += x[15] >>> 24
    eor         r11, r4, r11, ror #24           //   40  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r9, r10, r9, ror #24            //   41  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    add         lr, lr, r11, ror #16            //   42  integer block, round 4n+2: x[10] += x[15] >>> 16
    eor         r5, lr, r5, ror #25             //   43  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r0, r1, r0, ror #20             //   44  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    add         r1, r1, r8, ror #16             //   45  integer block, round 4n+2: x[11] += x[12] >>> 16
    eor         r7, r1, r7, ror #25             //   46  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    add         r4, r4, r5, ror #20             //   47  integer block, round 4n+2: x[0] += x[5] >>> 20
    eor         r11, r4, r11, ror #16           //   48  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    add         r6, r6, r7, ror #20             //   49  integer block, round 4n+2: x[1] += x[6] >>> 20
    add         lr, lr, r11, ror #24            //   50  integer block, round 4n+2: x[10] += x[15] >>> 24
    eor         r5, lr, r5, ror #20             //   51  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    eor         r8, r6, r8, ror #16             //   52  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    str         lr, [sp]                        //   53  integer block, round 4n+2: store x[10] to parked
    add         lr, r1, r8, ror #24             //   54  integer block, round 4n+2: x[11] += x[12] >>> 24
    add         r2, r2, r0, ror #25             //   55  integer block, round 4n+2: x[2] += x[7] >>> 25
    eor         r12, r2, r12, ror #24           //   56  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    str         lr, [sp, #4]                    //   57  integer block, round 4n+2: store x[11] to parked
    ldr         r1, [sp, #8]                    //   58  integer block, round 4n+2: load x[8] from parked
    eor         r7, lr, r7, ror #20             //   59  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    ldr         lr, [sp, #12]                   //   60  integer block, round 4n+2: load x[9] from parked
    add         r1, r1, r12, ror #16            //   61  integer block, round 4n+2: x[8] += x[13] >>> 16
    eor         r0, r1, r0, ror #25             //   62  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    add         lr, lr, r9, ror #16             //   63  integer block, round 4n+2: x[9] += x[14] >>> 16
    add         r2, r2, r0, ror #20             //   64  integer block, round 4n+2: x[2] += x[7] >>> 20
    eor         r12, r2, r12, ror #16           //   65  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    eor         r3, lr, r3, ror #25             //   66  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    add         r2, r2, r7, ror #25             //   67  integer block, round 4n+3: x[2] += x[6] >>> 25
    add         r10, r10, r3, ror #20           //   68  integer block, round 4n+2: x[3] += x[4] >>> 20
    eor         r9, r10, r9, ror #16            //   69  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    add         r1, r1, r12, ror #24            //   70  integer block, round 4n+2: x[8] += x[13] >>> 24
    add         lr, lr, r9, ror #24             //   71  integer block, round 4n+2: x[9] += x[14] >>> 24
    eor         r3, lr, r3, ror #20             //   72  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    eor         r9, r2, r9, ror #24             //   73  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    add         r4, r4, r3, ror #25             //   74  integer block, round 4n+3: x[0] += x[4] >>> 25
    eor         r8, r4, r8, ror #24             //   75  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    eor         r0, r1, r0, ror #20             //   76  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    add         r1, r1, r8, ror #16             //   77  integer block, round 4n+3: x[8] += x[12] >>> 16
    eor         r3, r1, r3, ror #25             //   78  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    add         r10, r10, r0, ror #25           //   79  integer block, round 4n+3: x[3] += x[7] >>> 25
    add         r4, r4, r3, ror #20             //   80  integer block, round 4n+3: x[0] += x[4] >>> 20
    add         r6, r6, r5, ror #25             //   81  integer block, round 4n+3: x[1] += x[5] >>> 25
    eor         r11, r10, r11, ror #24          //   82  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    eor         r12, r6, r12, ror #24           //   83  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    eor         r8, r4, r8, ror #16             //   84  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    add         lr, lr, r12, ror #16            //   85  integer block, round 4n+3: x[9] += x[13] >>> 16
    add         r1, r1, r8, ror #24             //   86  integer block, round 4n+3: x[8] += x[12] >>> 24
    eor         r5, lr, r5, ror #25             //   87  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    eor         r3, r1, r3, ror #20             //   88  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    str         r1, [sp, #8]                    //   89  integer block, round 4n+3: store x[8] to parked
    ldr         r1, [sp, #4]                    //   90  integer block, round 4n+3: load x[11] from parked
    add         r6, r6, r5, ror #20             //   91  integer block, round 4n+3: x[1] += x[5] >>> 20
    eor         r12, r6, r12, ror #16           //   92  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    add         r1, r1, r11, ror #16            //   93  integer block, round 4n+3: x[11] += x[15] >>> 16
    add         lr, lr, r12, ror #24            //   94  integer block, round 4n+3: x[9] += x[13] >>> 24
    eor         r5, lr, r5, ror #20             //   95  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    str         lr, [sp, #12]                   //   96  integer block, round 4n+3: store x[9] to parked
    ldr         lr, [sp]                        //   97  integer block, round 4n+3: load x[10] from parked
    eor         r0, r1, r0, ror #25             //   98  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    add         lr, lr, r9, ror #16             //   99  integer block, round 4n+3: x[10] += x[14] >>> 16
    eor         r7, lr, r7, ror #25             //  100  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    add         r4, r4, r5, ror #25             //  101  integer block, round 4n+4: x[0] += x[5] >>> 25
    add         r2, r2, r7, ror #20             //  102  integer block, round 4n+3: x[2] += x[6] >>> 20
    eor         r9, r2, r9, ror #16             //  103  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    add         r10, r10, r0, ror #20           //  104  integer block, round 4n+3: x[3] += x[7] >>> 20
    eor         r11, r10, r11, ror #16          //  105  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    add         lr, lr, r9, ror #24             //  106  integer block, round 4n+3: x[10] += x[14] >>> 24
    eor         r7, lr, r7, ror #20             //  107  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    add         r1, r1, r11, ror #24            //  108  integer block, round 4n+3: x[11] += x[15] >>> 24
    eor         r11, r4, r11, ror #24           //  109  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    add         r6, r6, r7, ror #25             //  110  integer block, round 4n+4: x[1] += x[6] >>> 25
    add         lr, lr, r11, ror #16            //  111  integer block, round 4n+4: x[10] += x[15] >>> 16
    eor         r5, lr, r5, ror #25             //  112  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    add         r10, r10, r3, ror #25           //  113  integer block, round 4n+4: x[3] += x[4] >>> 25
    eor         r8, r6, r8, ror #24             //  114  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    eor         r0, r1, r0, ror #20             //  115  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    add         r1, r1, r8, ror #16             //  116  integer block, round 4n+4: x[11] += x[12] >>> 16
    eor         r7, r1, r7, ror #25             //  117  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    add         r4, r4, r5, ror #20             //  118  integer block, round 4n+4: x[0] += x[5] >>> 20
    add         r2, r2, r0, ror #25             //  119  integer block, round 4n+4: x[2] += x[7] >>> 25
    add         r6, r6, r7, ror #20             //  120  integer block, round 4n+4: x[1] += x[6] >>> 20
    eor         r12, r2, r12, ror #24           //  121  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    eor         r11, r4, r11, ror #16           //  122  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    eor         r8, r6, r8, ror #16             //  123  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    add         lr, lr, r11, ror #24            //  124  integer block, round 4n+4: x[10] += x[15] >>> 24
    add         r1, r1, r8, ror #24             //  125  integer block, round 4n+4: x[11] += x[12] >>> 24
    eor         r7, r1, r7, ror #20             //  126  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    str         r1, [sp, #4]                    //  127  integer block, round 4n+4: store x[11] to parked
    ldr         r1, [sp, #16]                   //  128  reload turns
    eor         r5, lr, r5, ror #20             //  129  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    str         lr, [sp]                        //  130  integer block, round 4n+4: store x[10] to parked
    eor         r9, r10, r9, ror #24            //  131  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    ldr         lr, [sp, #12]                   //  132  integer block, round 4n+4: load x[9] from parked
    subs        r1, r1, #1                      //  132  integer block, round 4n+4: left = turns - 1
    str         r1, [sp, #16]                   //  133  spill left
    ldr         r1, [sp, #8]                    //  134  integer block, round 4n+4: load x[8] from parked
    add         lr, lr, r9, ror #16             //  135  integer block, round 4n+4: x[9] += x[14] >>> 16
    add         r1, r1, r12, ror #16            //  136  integer block, round 4n+4: x[8] += x[13] >>> 16
    eor         r3, lr, r3, ror #25             //  137  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    eor         r0, r1, r0, ror #25             //  138  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    add         r10, r10, r3, ror #20           //  139  integer block, round 4n+4: x[3] += x[4] >>> 20
    eor         r9, r10, r9, ror #16            //  140  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    add         r2, r2, r0, ror #20             //  141  integer block, round 4n+4: x[2] += x[7] >>> 20
    eor         r12, r2, r12, ror #16           //  142  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    add         lr, lr, r9, ror #24             //  143  integer block, round 4n+4: x[9] += x[14] >>> 24
    add         r1, r1, r12, ror #24            //  144  integer block, round 4n+4: x[8] += x[13] >>> 24
    eor         r0, r1, r0, ror #20             //  145  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    eor         r3, lr, r3, ror #20             //  146  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    bne         .Lchacha20_head_of_one_rounds
.Lchacha20_head_of_one_not_rounds:
.Lchacha20_head_of_one_output:                  // 14 cycles
    ror         r1, r5, #25                     //    1  halves = x[5] >>> 25
    vmov        d20, r4, r6                     //    2  halves = (x[0], x[1])
    ror         r0, r0, #25                     //    3  halves = x[7] >>> 25
    vmov        d21, r2, r10                    //    4  halves = (x[2], x[3])
    ror         r2, r7, #25                     //    5  halves = x[6] >>> 25
    vmov        d23, r2, r0                     //    6  halves = (halves, halves')
    ror         r0, r3, #25                     //    7  halves = x[4] >>> 25
    vmov        d22, r0, r1                     //    8  halves = (halves, halves')
    ldr         r0, [sp, #20]                   //    9  reload out
    vadd.i32    q9, q10, q9                     //   10  t = halves + (_halves[0], _halves[1])
    vadd.i32    q10, q11, q8                    //   12  t = halves + (_halves[2], _halves[3])
    vst1.8      {d18-d21}, [r0:128]!            //   14  store t to out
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

    .section    .note.GNU-stack, "", %progbits
