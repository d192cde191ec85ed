// Generated from kernels/arx/variants.py by `./do generate salsa20_blocks`. Edit that file, not this one.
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
// Schedule:  Cortex-A7. Comments give modelled, not measured, issue cycles from the last label.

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
.Lsalsa20_one_block_entry:                      // 33 cycles
    ldr         r4, [r3, #28]                   //    1  load x[14] from key
    movw        r6, #0x2d32                     //    1  pair = 0x2d32
    ldr         r8, [r12]                       //    2  load nonce from nonce
    ldr         lr, [r3, #8]                    //    3  load x[3] from key
    movw        r10, #0x6574                    //    3  pair = 0x6574
    str         r1, [sp, #36]                   //    4  spill m
    movt        r10, #0x6b20                    //    5  x[15] = pair | 0x6b20 << 16
    ldr         r7, [r3, #16]                   //    6  load x[11] from key
    str         r4, [sp, #8]                    //    7  store x[14] to parked
    ldr         r1, [r12, #12]                  //    8  load x[9] from block
    vmov        d21, r4, r10                    //    9  _halves[7] = (x[14], x[15])
    str         r0, [sp, #40]                   //   10  spill c
    ldr         r0, [r3, #12]                   //   11  load x[4] from key
    movt        r6, #0x7962                     //   12  x[10] = pair | 0x7962 << 16
    mov         r11, #10                        //   12  turns = 10
    ldr         r4, [r8, #4]                    //   13  load x[7] from nonce
    movw        r5, #0x7865                     //   13  pair = 0x7865
    vmov        d23, r6, r7                     //   14  _halves[5] = (x[10], x[11])
    str         r7, [sp, #4]                    //   15  store x[11] to parked
    ldr         r12, [r12, #8]                  //   16  load x[8] from block
    str         r6, [sp]                        //   17  store x[10] to parked
    movw        r6, #0x646e                     //   17  pair = 0x646e
    movt        r6, #0x3320                     //   18  x[5] = pair | 0x3320 << 16
    str         r2, [sp, #44]                   //   19  spill length
    ldr         r2, [r3, #24]                   //   20  load x[13] from key
    vmov        d22, r12, r1                    //   21  _halves[4] = (x[8], x[9])
    ldr         r7, [r3, #4]                    //   22  load x[2] from key
    ldr         r8, [r8]                        //   23  load x[6] from nonce
    vmov        d17, r7, lr                     //   24  _halves[1] = (x[2], x[3])
    movt        r5, #0x6170                     //   25  x[0] = pair | 0x6170 << 16
    ldr         r9, [r3]                        //   26  load x[1] from key
    vmov        d19, r8, r4                     //   27  _halves[3] = (x[6], x[7])
    str         r10, [sp, #12]                  //   28  store x[15] to parked
    ldr         r3, [r3, #20]                   //   29  load x[12] from key
    vmov        d18, r0, r6                     //   30  _halves[2] = (x[4], x[5])
    vmov        d16, r5, r9                     //   31  _halves[0] = (x[0], x[1])
    vmov        d20, r3, r2                     //   32  _halves[6] = (x[12], x[13])
    str         r11, [sp, #32]                  //   33  spill turns
.Lsalsa20_one_block_rounds:                     // 82 cycles an iteration
    add         r10, r5, r3                     //    1  integer block, round 2n+1: sums = x[0] + x[12]
    add         r11, r6, r9                     //    2  integer block, round 2n+1: sums = x[5] + x[1]
    eor         r0, r0, r10, ror #25            //    3  integer block, round 2n+1: x[4] ^= sums >>> 25
    add         r10, r0, r5                     //    4  integer block, round 2n+1: sums = x[4] + x[0]
    eor         r1, r1, r11, ror #25            //    5  integer block, round 2n+1: x[9] ^= sums >>> 25
    eor         r12, r12, r10, ror #23          //    6  integer block, round 2n+1: x[8] ^= sums >>> 23
    str         r0, [sp, #24]                   //    7  integer block, round 2n+1: store x[4] to parked
    add         r0, r12, r0                     //    8  integer block, round 2n+1: sums = x[8] + x[4]
    add         r10, r1, r6                     //    9  integer block, round 2n+1: sums = x[9] + x[5]
    ldr         r11, [sp]                       //   10  integer block, round 2n+1: load x[10] from parked
    eor         r2, r2, r10, ror #23            //   11  integer block, round 2n+1: x[13] ^= sums >>> 23
    eor         r0, r3, r0, ror #19             //   12  integer block, round 2n+1: x[12] ^= sums >>> 19
    add         r3, r0, r12                     //   13  integer block, round 2n+1: sums = x[12] + x[8]
    add         r10, r2, r1                     //   14  integer block, round 2n+1: sums = x[13] + x[9]
    eor         r3, r5, r3, ror #14             //   15  integer block, round 2n+1: x[0] ^= sums >>> 14
    ldr         r5, [sp, #8]                    //   16  integer block, round 2n+1: load x[14] from parked
    str         r3, [sp, #16]                   //   17  integer block, round 2n+1: store x[0] to parked
    eor         r3, r9, r10, ror #19            //   18  integer block, round 2n+1: x[1] ^= sums >>> 19
    str         r3, [sp, #20]                   //   19  integer block, round 2n+1: store x[1] to parked
    add         r9, r11, r8                     //   20  integer block, round 2n+1: sums = x[10] + x[6]
    add         r3, r3, r2                      //   21  integer block, round 2n+1: sums = x[1] + x[13]
    eor         r5, r5, r9, ror #25             //   22  integer block, round 2n+1: x[14] ^= sums >>> 25
    ldr         r9, [sp, #12]                   //   23  integer block, round 2n+1: load x[15] from parked
    ldr         r10, [sp, #4]                   //   24  integer block, round 2n+1: load x[11] from parked
    eor         r3, r6, r3, ror #14             //   25  integer block, round 2n+1: x[5] ^= sums >>> 14
    add         r6, r9, r10                     //   26  integer block, round 2n+1: sums = x[15] + x[11]
    str         r3, [sp, #28]                   //   27  integer block, round 2n+1: store x[5] to parked
    eor         lr, lr, r6, ror #25             //   28  integer block, round 2n+1: x[3] ^= sums >>> 25
    add         r3, r5, r11                     //   29  integer block, round 2n+1: sums = x[14] + x[10]
    add         r6, lr, r9                      //   30  integer block, round 2n+1: sums = x[3] + x[15]
    eor         r7, r7, r3, ror #23             //   31  integer block, round 2n+1: x[2] ^= sums >>> 23
    eor         r4, r4, r6, ror #23             //   32  integer block, round 2n+1: x[7] ^= sums >>> 23
    add         r3, r4, lr                      //   33  integer block, round 2n+1: sums = x[7] + x[3]
    add         r6, r7, r5                      //   34  integer block, round 2n+1: sums = x[2] + x[14]
    eor         r10, r10, r3, ror #19           //   35  integer block, round 2n+1: x[11] ^= sums >>> 19
    add         r3, r10, r4                     //   36  integer block, round 2n+1: sums = x[11] + x[7]
    eor         r6, r8, r6, ror #19             //   37  integer block, round 2n+1: x[6] ^= sums >>> 19
    add         r8, r6, r7                      //   38  integer block, round 2n+1: sums = x[6] + x[2]
    eor         r9, r9, r3, ror #14             //   39  integer block, round 2n+1: x[15] ^= sums >>> 14
    add         r3, r9, r5                      //   40  integer block, round 2n+2: sums = x[15] + x[14]
    eor         r8, r11, r8, ror #14            //   41  integer block, round 2n+1: x[10] ^= sums >>> 14
    add         r11, r8, r1                     //   42  integer block, round 2n+2: sums = x[10] + x[9]
    eor         r3, r0, r3, ror #25             //   43  integer block, round 2n+2: x[12] ^= sums >>> 25
    add         r0, r3, r9                      //   44  integer block, round 2n+2: sums = x[12] + x[15]
    eor         r10, r10, r11, ror #25          //   45  integer block, round 2n+2: x[11] ^= sums >>> 25
    eor         r2, r2, r0, ror #23             //   46  integer block, round 2n+2: x[13] ^= sums >>> 23
    str         r10, [sp, #4]                   //   47  integer block, round 2n+2: store x[11] to parked
    add         r0, r2, r3                      //   48  integer block, round 2n+2: sums = x[13] + x[12]
    add         r11, r10, r8                    //   49  integer block, round 2n+2: sums = x[11] + x[10]
    eor         r0, r5, r0, ror #19             //   50  integer block, round 2n+2: x[14] ^= sums >>> 19
    str         r0, [sp, #8]                    //   51  integer block, round 2n+2: store x[14] to parked
    ldr         r5, [sp, #32]                   //   52  reload turns
    eor         r12, r12, r11, ror #23          //   53  integer block, round 2n+2: x[8] ^= sums >>> 23
    add         r0, r0, r2                      //   54  integer block, round 2n+2: sums = x[14] + x[13]
    subs        r5, r5, #1                      //   54  integer block, round 2n+2: left = turns - 1
    ldr         r11, [sp, #16]                  //   55  integer block, round 2n+2: load x[0] from parked
    add         r10, r12, r10                   //   56  integer block, round 2n+2: sums = x[8] + x[11]
    eor         r0, r9, r0, ror #14             //   57  integer block, round 2n+2: x[15] ^= sums >>> 14
    str         r0, [sp, #12]                   //   58  integer block, round 2n+2: store x[15] to parked
    add         r0, r11, lr                     //   59  integer block, round 2n+2: sums = x[0] + x[3]
    eor         r1, r1, r10, ror #19            //   60  integer block, round 2n+2: x[9] ^= sums >>> 19
    ldr         r9, [sp, #20]                   //   61  integer block, round 2n+2: load x[1] from parked
    str         r5, [sp, #32]                   //   62  spill left
    add         r5, r1, r12                     //   63  integer block, round 2n+2: sums = x[9] + x[8]
    eor         r9, r9, r0, ror #25             //   64  integer block, round 2n+2: x[1] ^= sums >>> 25
    ldr         r0, [sp, #24]                   //   65  integer block, round 2n+2: load x[4] from parked
    eor         r5, r8, r5, ror #14             //   66  integer block, round 2n+2: x[10] ^= sums >>> 14
    ldr         r10, [sp, #28]                  //   67  integer block, round 2n+2: load x[5] from parked
    str         r5, [sp]                        //   68  integer block, round 2n+2: store x[10] to parked
    add         r5, r9, r11                     //   69  integer block, round 2n+2: sums = x[1] + x[0]
    add         r8, r10, r0                     //   70  integer block, round 2n+2: sums = x[5] + x[4]
    eor         r7, r7, r5, ror #23             //   71  integer block, round 2n+2: x[2] ^= sums >>> 23
    eor         r8, r6, r8, ror #25             //   72  integer block, round 2n+2: x[6] ^= sums >>> 25
    add         r5, r8, r10                     //   73  integer block, round 2n+2: sums = x[6] + x[5]
    add         r6, r7, r9                      //   74  integer block, round 2n+2: sums = x[2] + x[1]
    eor         r4, r4, r5, ror #23             //   75  integer block, round 2n+2: x[7] ^= sums >>> 23
    add         r5, r4, r8                      //   76  integer block, round 2n+2: sums = x[7] + x[6]
    eor         lr, lr, r6, ror #19             //   77  integer block, round 2n+2: x[3] ^= sums >>> 19
    eor         r0, r0, r5, ror #19             //   78  integer block, round 2n+2: x[4] ^= sums >>> 19
    add         r5, lr, r7                      //   79  integer block, round 2n+2: sums = x[3] + x[2]
    add         r6, r0, r4                      //   80  integer block, round 2n+2: sums = x[4] + x[7]
    eor         r5, r11, r5, ror #14            //   81  integer block, round 2n+2: x[0] ^= sums >>> 14
    eor         r6, r10, r6, ror #14            //   82  integer block, round 2n+2: x[5] ^= sums >>> 14
    bne         .Lsalsa20_one_block_rounds
.Lsalsa20_one_block_not_rounds:
.Lsalsa20_one_block_output:                     // 23 cycles
    vmov        d24, r5, r9                     //    1  halves = (x[0], x[1])
    vmov        d27, r8, r4                     //    2  halves = (x[6], x[7])
    vmov        d28, r12, r1                    //    3  halves = (x[8], x[9])
    vmov        d25, r7, lr                     //    4  halves = (x[2], x[3])
    ldr         r1, [sp, #4]                    //    5  load x[11] from parked
    ldr         r12, [sp, #44]                  //    6  reload length
    vmov        d26, r0, r6                     //    7  halves = (x[4], x[5])
    ldr         r0, [sp, #40]                   //    8  reload c
    ldr         lr, [sp]                        //    9  load x[10] from parked
    ldr         r4, [sp, #8]                    //   10  load x[14] from parked
    ldr         r5, [sp, #12]                   //   11  load x[15] from parked
    tst         r12, #63                        //   11  test length & 63
    vmov        d30, r3, r2                     //   12  halves = (x[12], x[13])
    vadd.i32    q8, q12, q8                     //   13  t = halves + (_halves[0], _halves[1])
    vmov        d31, r4, r5                     //   15  halves = (x[14], x[15])
    vadd.i32    q9, q13, q9                     //   16  t = halves + (_halves[2], _halves[3])
    vmov        d29, lr, r1                     //   18  halves = (x[10], x[11])
    vadd.i32    q10, q15, q10                   //   19  t = halves + (_halves[6], _halves[7])
    vadd.i32    q11, q14, q11                   //   21  t = halves + (_halves[4], _halves[5])
    ldr         r1, [sp, #36]                   //   23  reload m
    bne         .Lsalsa20_one_block_short_block
.Lsalsa20_one_block_not_short_block:            // 21 cycles
    vld1.8      {d24-d27}, [r1]!                //    1  load results from m
    vld1.8      {d28-d31}, [r1]!                //    5  load results from m
    veor        q8, q12, q8                     //    9  results ^= t
    veor        q12, q15, q10                   //   11  results ^= t
    veor        q9, q13, q9                     //   13  results ^= t
    veor        q11, q14, q11                   //   15  results ^= t
    vst1.8      {d16-d19}, [r0]!                //   17  store results to c
    vst1.8      {d22-d25}, [r0]!                //   21  store results to c
    b           .Lsalsa20_one_block_return
.Lsalsa20_one_block_short_block:
    tst         r12, #32                        //    1  test length & 32
    beq         .Lsalsa20_one_block_under_32
.Lsalsa20_one_block_not_under_32:               // 15 cycles
    vld1.8      {d24-d27}, [r1]!                //    1  load results from m
    veor        q8, q12, q8                     //    5  results ^= t
    veor        q9, q13, q9                     //    7  results ^= t
    vst1.8      {d16-d19}, [r0]!                //    9  store results to c
    vmov        q8, q11                         //   13  copy t
    vmov        q9, q10                         //   15  copy t
.Lsalsa20_one_block_under_32:
    tst         r12, #16                        //    1  test length & 16
    beq         .Lsalsa20_one_block_under_16
.Lsalsa20_one_block_not_under_16:               // 8 cycles
    vld1.8      {d20-d21}, [r1]!                //    1  load text from m
    veor        q10, q10, q8                    //    4  text ^= t
    vmov        q8, q9                          //    6  copy t
    vst1.8      {d20-d21}, [r0]!                //    8  store text to c
.Lsalsa20_one_block_under_16:
    tst         r12, #8                         //    1  test length & 8
    beq         .Lsalsa20_one_block_under_8
.Lsalsa20_one_block_not_under_8:                // 8 cycles
    vld1.8      {d18}, [r1]!                    //    1  load text from m
    veor        d18, d18, d16                   //    4  text ^= t
    vext.8      q8, q8, q8, #8                  //    5  key = vext(t, t, 8)
    vst1.8      {d18}, [r0]!                    //    8  store text to c
.Lsalsa20_one_block_under_8:
    tst         r12, #4                         //    1  test length & 4
    beq         .Lsalsa20_one_block_under_4
.Lsalsa20_one_block_not_under_4:                // 8 cycles
    vld1.32     {d18[]}, [r1]!                  //    1  load text from m
    veor        d18, d18, d16                   //    4  text ^= t
    vext.8      q8, q8, q8, #4                  //    5  key = vext(t, t, 4)
    vst1.32     {d18[0]}, [r0]!                 //    8  store text.0 to c
.Lsalsa20_one_block_under_4:
    tst         r12, #2                         //    1  test length & 2
    beq         .Lsalsa20_one_block_under_2
.Lsalsa20_one_block_not_under_2:                // 8 cycles
    vld1.16     {d18[]}, [r1]!                  //    1  load text from m
    veor        d18, d18, d16                   //    4  text ^= t
    vext.8      q8, q8, q8, #2                  //    5  key = vext(t, t, 2)
    vst1.16     {d18[0]}, [r0]!                 //    8  store text.0 to c
.Lsalsa20_one_block_under_2:
    tst         r12, #1                         //    1  test length & 1
    beq         .Lsalsa20_one_block_under_1
.Lsalsa20_one_block_not_under_1:                // 8 cycles
    vld1.8      {d17[]}, [r1]!                  //    1  load text from m
    veor        d16, d17, d16                   //    4  text ^= t
    vst1.8      {d16[0]}, [r0]!                 //    8  store text.0 to c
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

    .section    .note.GNU-stack, "", %progbits
