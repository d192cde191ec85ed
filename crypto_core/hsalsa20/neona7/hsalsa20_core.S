// Generated from kernels/arx/cores.py by `./do generate hsalsa20_core`. Edit that file, not this one.
// Options: effort 1; core a7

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

// void hsalsa20_core(uint8_t *out, const uint8_t *in, const uint8_t *key, const uint8_t *constant)
//
// HSalsa20: 20 rounds, then the words that held the constant and the input.
//
//   r0       out       secret contents, written, any alignment; 32 bytes; may be any input
//   r1       in        secret contents, read, any alignment; 16 bytes
//   r2       key       secret contents, read, any alignment; 32 bytes
//   r3       constant  secret contents, read, any alignment; 16 bytes
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 80 bytes; cleared before return.
// Schedule:  Cortex-A7. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.hsalsa20_core, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(hsalsa20_core)
    .type       CRYPTO_NAMESPACE(hsalsa20_core), %function
CRYPTO_NAMESPACE(hsalsa20_core):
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
.Lhsalsa20_core_entry:                          // 22 cycles
    ldr         r12, [r2, #24]                  //    1  load x[13] from key
    ldr         lr, [r2, #28]                   //    2  load x[14] from key
    ldr         r5, [r3, #4]                    //    3  load x[5] from constant
    ldr         r6, [r3, #8]                    //    4  load x[10] from constant
    ldr         r4, [r2, #4]                    //    5  load x[2] from key
    ldr         r9, [r2]                        //    6  load x[1] from key
    ldr         r7, [r2, #16]                   //    7  load x[11] from key
    str         r6, [sp]                        //    8  store x[10] to parked
    str         r0, [sp, #36]                   //    9  spill out
    ldr         r11, [r1, #4]                   //   10  load x[7] from in
    ldr         r0, [r1]                        //   11  load x[6] from in
    ldr         r6, [r3, #12]                   //   12  load x[15] from constant
    mov         r10, #5                         //   12  turns = 5
    ldr         r8, [r2, #20]                   //   13  load x[12] from key
    str         r6, [sp, #12]                   //   14  store x[15] to parked
    str         r10, [sp, #32]                  //   15  spill turns
    ldr         r6, [r3]                        //   16  load x[0] from constant
    str         lr, [sp, #8]                    //   17  store x[14] to parked
    str         r7, [sp, #4]                    //   18  store x[11] to parked
    ldr         lr, [r1, #8]                    //   19  load x[8] from in
    ldr         r3, [r2, #12]                   //   20  load x[4] from key
    ldr         r10, [r2, #8]                   //   21  load x[3] from key
    ldr         r2, [r1, #12]                   //   22  load x[9] from in
.Lhsalsa20_core_rounds:                         // 162 cycles an iteration
    add         r7, r6, r8                      //    1  integer block, round 4n+1: sums = x[0] + x[12]
    add         r1, r5, r9                      //    2  integer block, round 4n+1: sums = x[5] + x[1]
    eor         r7, r3, r7, ror #25             //    3  integer block, round 4n+1: x[4] ^= sums >>> 25
    eor         r2, r2, r1, ror #25             //    4  integer block, round 4n+1: x[9] ^= sums >>> 25
    add         r3, r7, r6                      //    5  integer block, round 4n+1: sums = x[4] + x[0]
    str         r7, [sp, #24]                   //    6  integer block, round 4n+1: store x[4] to parked
    eor         lr, lr, r3, ror #23             //    7  integer block, round 4n+1: x[8] ^= sums >>> 23
    add         r7, lr, r7                      //    8  integer block, round 4n+1: sums = x[8] + x[4]
    add         r1, r2, r5                      //    9  integer block, round 4n+1: sums = x[9] + x[5]
    eor         r3, r8, r7, ror #19             //   10  integer block, round 4n+1: x[12] ^= sums >>> 19
    eor         r7, r12, r1, ror #23            //   11  integer block, round 4n+1: x[13] ^= sums >>> 23
    add         r1, r3, lr                      //   12  integer block, round 4n+1: sums = x[12] + x[8]
    ldr         r12, [sp, #12]                  //   13  integer block, round 4n+1: load x[15] from parked
    eor         r8, r6, r1, ror #14             //   14  integer block, round 4n+1: x[0] ^= sums >>> 14
    ldr         r6, [sp, #4]                    //   15  integer block, round 4n+1: load x[11] from parked
    add         r1, r7, r2                      //   16  integer block, round 4n+1: sums = x[13] + x[9]
    str         r8, [sp, #16]                   //   17  integer block, round 4n+1: store x[0] to parked
    eor         r8, r9, r1, ror #19             //   18  integer block, round 4n+1: x[1] ^= sums >>> 19
    ldr         r1, [sp, #8]                    //   19  integer block, round 4n+1: load x[14] from parked
    add         r9, r8, r7                      //   20  integer block, round 4n+1: sums = x[1] + x[13]
    str         r8, [sp, #20]                   //   21  integer block, round 4n+1: store x[1] to parked
    ldr         r8, [sp]                        //   22  integer block, round 4n+1: load x[10] from parked
    eor         r9, r5, r9, ror #14             //   23  integer block, round 4n+1: x[5] ^= sums >>> 14
    str         r9, [sp, #28]                   //   24  integer block, round 4n+1: store x[5] to parked
    add         r9, r8, r0                      //   25  integer block, round 4n+1: sums = x[10] + x[6]
    add         r5, r12, r6                     //   26  integer block, round 4n+1: sums = x[15] + x[11]
    eor         r9, r1, r9, ror #25             //   27  integer block, round 4n+1: x[14] ^= sums >>> 25
    eor         r1, r10, r5, ror #25            //   28  integer block, round 4n+1: x[3] ^= sums >>> 25
    add         r5, r9, r8                      //   29  integer block, round 4n+1: sums = x[14] + x[10]
    add         r10, r1, r12                    //   30  integer block, round 4n+1: sums = x[3] + x[15]
    eor         r4, r4, r5, ror #23             //   31  integer block, round 4n+1: x[2] ^= sums >>> 23
    eor         r11, r11, r10, ror #23          //   32  integer block, round 4n+1: x[7] ^= sums >>> 23
    add         r5, r11, r1                     //   33  integer block, round 4n+1: sums = x[7] + x[3]
    add         r10, r4, r9                     //   34  integer block, round 4n+1: sums = x[2] + x[14]
    eor         r5, r6, r5, ror #19             //   35  integer block, round 4n+1: x[11] ^= sums >>> 19
    eor         r0, r0, r10, ror #19            //   36  integer block, round 4n+1: x[6] ^= sums >>> 19
    add         r6, r0, r4                      //   37  integer block, round 4n+1: sums = x[6] + x[2]
    add         r10, r5, r11                    //   38  integer block, round 4n+1: sums = x[11] + x[7]
    eor         r8, r8, r6, ror #14             //   39  integer block, round 4n+1: x[10] ^= sums >>> 14
    add         r6, r8, r2                      //   40  integer block, round 4n+2: sums = x[10] + x[9]
    eor         r12, r12, r10, ror #14          //   41  integer block, round 4n+1: x[15] ^= sums >>> 14
    add         r10, r12, r9                    //   42  integer block, round 4n+2: sums = x[15] + x[14]
    eor         r6, r5, r6, ror #25             //   43  integer block, round 4n+2: x[11] ^= sums >>> 25
    str         r6, [sp, #4]                    //   44  integer block, round 4n+2: store x[11] to parked
    add         r5, r6, r8                      //   45  integer block, round 4n+2: sums = x[11] + x[10]
    eor         r3, r3, r10, ror #25            //   46  integer block, round 4n+2: x[12] ^= sums >>> 25
    add         r10, r3, r12                    //   47  integer block, round 4n+2: sums = x[12] + x[15]
    eor         r5, lr, r5, ror #23             //   48  integer block, round 4n+2: x[8] ^= sums >>> 23
    eor         r10, r7, r10, ror #23           //   49  integer block, round 4n+2: x[13] ^= sums >>> 23
    add         r6, r5, r6                      //   50  integer block, round 4n+2: sums = x[8] + x[11]
    add         r7, r10, r3                     //   51  integer block, round 4n+2: sums = x[13] + x[12]
    eor         r6, r2, r6, ror #19             //   52  integer block, round 4n+2: x[9] ^= sums >>> 19
    add         lr, r6, r5                      //   53  integer block, round 4n+2: sums = x[9] + x[8]
    ldr         r2, [sp, #16]                   //   54  integer block, round 4n+2: load x[0] from parked
    eor         r8, r8, lr, ror #14             //   55  integer block, round 4n+2: x[10] ^= sums >>> 14
    eor         r9, r9, r7, ror #19             //   56  integer block, round 4n+2: x[14] ^= sums >>> 19
    ldr         r7, [sp, #28]                   //   57  integer block, round 4n+2: load x[5] from parked
    add         lr, r9, r10                     //   58  integer block, round 4n+2: sums = x[14] + x[13]
    str         r9, [sp, #8]                    //   59  integer block, round 4n+2: store x[14] to parked
    ldr         r9, [sp, #24]                   //   60  integer block, round 4n+2: load x[4] from parked
    eor         r12, r12, lr, ror #14           //   61  integer block, round 4n+2: x[15] ^= sums >>> 14
    str         r8, [sp]                        //   62  integer block, round 4n+2: store x[10] to parked
    ldr         r8, [sp, #20]                   //   63  integer block, round 4n+2: load x[1] from parked
    str         r12, [sp, #12]                  //   64  integer block, round 4n+2: store x[15] to parked
    add         lr, r2, r1                      //   65  integer block, round 4n+2: sums = x[0] + x[3]
    add         r12, r7, r9                     //   66  integer block, round 4n+2: sums = x[5] + x[4]
    eor         r8, r8, lr, ror #25             //   67  integer block, round 4n+2: x[1] ^= sums >>> 25
    eor         r0, r0, r12, ror #25            //   68  integer block, round 4n+2: x[6] ^= sums >>> 25
    add         r12, r8, r2                     //   69  integer block, round 4n+2: sums = x[1] + x[0]
    add         lr, r0, r7                      //   70  integer block, round 4n+2: sums = x[6] + x[5]
    eor         r12, r4, r12, ror #23           //   71  integer block, round 4n+2: x[2] ^= sums >>> 23
    add         r4, r12, r8                     //   72  integer block, round 4n+2: sums = x[2] + x[1]
    eor         lr, r11, lr, ror #23            //   73  integer block, round 4n+2: x[7] ^= sums >>> 23
    add         r11, lr, r0                     //   74  integer block, round 4n+2: sums = x[7] + x[6]
    eor         r1, r1, r4, ror #19             //   75  integer block, round 4n+2: x[3] ^= sums >>> 19
    eor         r4, r9, r11, ror #19            //   76  integer block, round 4n+2: x[4] ^= sums >>> 19
    add         r9, r4, lr                      //   77  integer block, round 4n+2: sums = x[4] + x[7]
    add         r11, r1, r12                    //   78  integer block, round 4n+2: sums = x[3] + x[2]
    eor         r7, r7, r9, ror #14             //   79  integer block, round 4n+2: x[5] ^= sums >>> 14
    add         r9, r7, r8                      //   80  integer block, round 4n+3: sums = x[5] + x[1]
    eor         r11, r2, r11, ror #14           //   81  integer block, round 4n+2: x[0] ^= sums >>> 14
    add         r2, r11, r3                     //   82  integer block, round 4n+3: sums = x[0] + x[12]
    eor         r9, r6, r9, ror #25             //   83  integer block, round 4n+3: x[9] ^= sums >>> 25
    add         r6, r9, r7                      //   84  integer block, round 4n+3: sums = x[9] + x[5]
    eor         r4, r4, r2, ror #25             //   85  integer block, round 4n+3: x[4] ^= sums >>> 25
    add         r2, r4, r11                     //   86  integer block, round 4n+3: sums = x[4] + x[0]
    eor         r10, r10, r6, ror #23           //   87  integer block, round 4n+3: x[13] ^= sums >>> 23
    add         r6, r10, r9                     //   88  integer block, round 4n+3: sums = x[13] + x[9]
    eor         r2, r5, r2, ror #23             //   89  integer block, round 4n+3: x[8] ^= sums >>> 23
    add         r5, r2, r4                      //   90  integer block, round 4n+3: sums = x[8] + x[4]
    eor         r6, r8, r6, ror #19             //   91  integer block, round 4n+3: x[1] ^= sums >>> 19
    eor         r8, r3, r5, ror #19             //   92  integer block, round 4n+3: x[12] ^= sums >>> 19
    ldr         r5, [sp]                        //   93  integer block, round 4n+3: load x[10] from parked
    add         r3, r8, r2                      //   94  integer block, round 4n+3: sums = x[12] + x[8]
    str         r4, [sp, #24]                   //   95  integer block, round 4n+3: store x[4] to parked
    eor         r11, r11, r3, ror #14           //   96  integer block, round 4n+3: x[0] ^= sums >>> 14
    str         r6, [sp, #20]                   //   97  integer block, round 4n+3: store x[1] to parked
    add         r6, r6, r10                     //   98  integer block, round 4n+3: sums = x[1] + x[13]
    ldr         r3, [sp, #8]                    //   99  integer block, round 4n+3: load x[14] from parked
    add         r4, r5, r0                      //  100  integer block, round 4n+3: sums = x[10] + x[6]
    str         r11, [sp, #16]                  //  101  integer block, round 4n+3: store x[0] to parked
    ldr         r11, [sp, #12]                  //  102  integer block, round 4n+3: load x[15] from parked
    eor         r6, r7, r6, ror #14             //  103  integer block, round 4n+3: x[5] ^= sums >>> 14
    eor         r7, r3, r4, ror #25             //  104  integer block, round 4n+3: x[14] ^= sums >>> 25
    add         r4, r7, r5                      //  105  integer block, round 4n+3: sums = x[14] + x[10]
    ldr         r3, [sp, #4]                    //  106  integer block, round 4n+3: load x[11] from parked
    str         r6, [sp, #28]                   //  107  integer block, round 4n+3: store x[5] to parked
    add         r6, r11, r3                     //  108  integer block, round 4n+3: sums = x[15] + x[11]
    eor         r4, r12, r4, ror #23            //  109  integer block, round 4n+3: x[2] ^= sums >>> 23
    add         r12, r4, r7                     //  110  integer block, round 4n+3: sums = x[2] + x[14]
    eor         r1, r1, r6, ror #25             //  111  integer block, round 4n+3: x[3] ^= sums >>> 25
    eor         r0, r0, r12, ror #19            //  112  integer block, round 4n+3: x[6] ^= sums >>> 19
    add         r6, r1, r11                     //  113  integer block, round 4n+3: sums = x[3] + x[15]
    add         r12, r0, r4                     //  114  integer block, round 4n+3: sums = x[6] + x[2]
    eor         r6, lr, r6, ror #23             //  115  integer block, round 4n+3: x[7] ^= sums >>> 23
    eor         r5, r5, r12, ror #14            //  116  integer block, round 4n+3: x[10] ^= sums >>> 14
    add         r12, r6, r1                     //  117  integer block, round 4n+3: sums = x[7] + x[3]
    add         lr, r5, r9                      //  118  integer block, round 4n+4: sums = x[10] + x[9]
    eor         r3, r3, r12, ror #19            //  119  integer block, round 4n+3: x[11] ^= sums >>> 19
    add         r12, r3, r6                     //  120  integer block, round 4n+3: sums = x[11] + x[7]
    eor         r3, r3, lr, ror #25             //  121  integer block, round 4n+4: x[11] ^= sums >>> 25
    eor         r11, r11, r12, ror #14          //  122  integer block, round 4n+3: x[15] ^= sums >>> 14
    add         r12, r11, r7                    //  123  integer block, round 4n+4: sums = x[15] + x[14]
    add         lr, r3, r5                      //  124  integer block, round 4n+4: sums = x[11] + x[10]
    eor         r8, r8, r12, ror #25            //  125  integer block, round 4n+4: x[12] ^= sums >>> 25
    eor         lr, r2, lr, ror #23             //  126  integer block, round 4n+4: x[8] ^= sums >>> 23
    add         r12, r8, r11                    //  127  integer block, round 4n+4: sums = x[12] + x[15]
    add         r2, lr, r3                      //  128  integer block, round 4n+4: sums = x[8] + x[11]
    eor         r12, r10, r12, ror #23          //  129  integer block, round 4n+4: x[13] ^= sums >>> 23
    eor         r2, r9, r2, ror #19             //  130  integer block, round 4n+4: x[9] ^= sums >>> 19
    ldr         r10, [sp, #32]                  //  131  reload turns
    add         r9, r12, r8                     //  132  integer block, round 4n+4: sums = x[13] + x[12]
    str         r3, [sp, #4]                    //  133  integer block, round 4n+4: store x[11] to parked
    add         r3, r2, lr                      //  134  integer block, round 4n+4: sums = x[9] + x[8]
    eor         r7, r7, r9, ror #19             //  135  integer block, round 4n+4: x[14] ^= sums >>> 19
    add         r9, r7, r12                     //  136  integer block, round 4n+4: sums = x[14] + x[13]
    eor         r3, r5, r3, ror #14             //  137  integer block, round 4n+4: x[10] ^= sums >>> 14
    subs        r10, r10, #1                    //  137  integer block, round 4n+4: left = turns - 1
    ldr         r5, [sp, #28]                   //  138  integer block, round 4n+4: load x[5] from parked
    str         r7, [sp, #8]                    //  139  integer block, round 4n+4: store x[14] to parked
    ldr         r7, [sp, #16]                   //  140  integer block, round 4n+4: load x[0] from parked
    eor         r11, r11, r9, ror #14           //  141  integer block, round 4n+4: x[15] ^= sums >>> 14
    str         r3, [sp]                        //  142  integer block, round 4n+4: store x[10] to parked
    add         r3, r7, r1                      //  143  integer block, round 4n+4: sums = x[0] + x[3]
    ldr         r9, [sp, #20]                   //  144  integer block, round 4n+4: load x[1] from parked
    str         r10, [sp, #32]                  //  145  spill left
    ldr         r10, [sp, #24]                  //  146  integer block, round 4n+4: load x[4] from parked
    str         r11, [sp, #12]                  //  147  integer block, round 4n+4: store x[15] to parked
    add         r11, r5, r10                    //  148  integer block, round 4n+4: sums = x[5] + x[4]
    eor         r9, r9, r3, ror #25             //  149  integer block, round 4n+4: x[1] ^= sums >>> 25
    eor         r0, r0, r11, ror #25            //  150  integer block, round 4n+4: x[6] ^= sums >>> 25
    add         r3, r9, r7                      //  151  integer block, round 4n+4: sums = x[1] + x[0]
    add         r11, r0, r5                     //  152  integer block, round 4n+4: sums = x[6] + x[5]
    eor         r4, r4, r3, ror #23             //  153  integer block, round 4n+4: x[2] ^= sums >>> 23
    eor         r11, r6, r11, ror #23           //  154  integer block, round 4n+4: x[7] ^= sums >>> 23
    add         r3, r11, r0                     //  155  integer block, round 4n+4: sums = x[7] + x[6]
    add         r6, r4, r9                      //  156  integer block, round 4n+4: sums = x[2] + x[1]
    eor         r3, r10, r3, ror #19            //  157  integer block, round 4n+4: x[4] ^= sums >>> 19
    eor         r10, r1, r6, ror #19            //  158  integer block, round 4n+4: x[3] ^= sums >>> 19
    add         r1, r3, r11                     //  159  integer block, round 4n+4: sums = x[4] + x[7]
    add         r6, r10, r4                     //  160  integer block, round 4n+4: sums = x[3] + x[2]
    eor         r5, r5, r1, ror #14             //  161  integer block, round 4n+4: x[5] ^= sums >>> 14
    eor         r6, r7, r6, ror #14             //  162  integer block, round 4n+4: x[0] ^= sums >>> 14
    bne         .Lhsalsa20_core_rounds
.Lhsalsa20_core_not_rounds:
.Lhsalsa20_core_output:                         // 11 cycles
    ldr         r1, [sp, #36]                   //    1  reload out
    ldr         r3, [sp, #12]                   //    2  load x[15] from parked
    str         r5, [r1, #4]                    //    3  store x[5] to out
    ldr         r12, [sp]                       //    4  load x[10] from parked
    str         r11, [r1, #20]                  //    5  store x[7] to out
    str         r3, [r1, #12]                   //    6  store x[15] to out
    str         r12, [r1, #8]                   //    7  store x[10] to out
    str         r0, [r1, #16]                   //    8  store x[6] to out
    str         r6, [r1]                        //    9  store x[0] to out
    str         r2, [r1, #28]                   //   10  store x[9] to out
    str         lr, [r1, #24]                   //   11  store x[8] to out
.Lhsalsa20_core_return:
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
    .size       CRYPTO_NAMESPACE(hsalsa20_core), . - CRYPTO_NAMESPACE(hsalsa20_core)

    .section    .note.GNU-stack, "", %progbits
