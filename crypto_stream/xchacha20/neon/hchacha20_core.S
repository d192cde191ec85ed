// Generated from kernels/arx/cores.py by `./do generate hchacha20_core`. Edit that file, not this one.
// Options: effort 1; core a8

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

// void hchacha20_core(uint8_t *out, const uint8_t *in, const uint8_t *key, const uint8_t *constant)
//
// HChaCha20: 20 rounds, then the words that held the constant and the input.
//
//   r0       out       secret contents, written, any alignment; 32 bytes; may be any input
//   r1       in        secret contents, read, any alignment; 16 bytes
//   r2       key       secret contents, read, any alignment; 32 bytes
//   r3       constant  secret contents, read, any alignment; 16 bytes
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 64 bytes; cleared before return.
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.hchacha20_core, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(hchacha20_core)
    .type       CRYPTO_NAMESPACE(hchacha20_core), %function
CRYPTO_NAMESPACE(hchacha20_core):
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
.Lhchacha20_core_entry:                         // 22 cycles
    ldr         r9, [r2, #4]                    //    1  load x[5] from key
    ldr         r7, [r2, #28]                   //    2  load x[11] from key
    ldr         r10, [r1, #8]                   //    3  load x[14] from in
    ldr         lr, [r1, #12]                   //    4  load x[15] from in
    mov         r4, #5                          //    4  turns = 5
    ldr         r12, [r2, #24]                  //    5  load x[10] from key
    ldr         r6, [r2, #12]                   //    6  load x[7] from key
    ldr         r8, [r1]                        //    7  load x[12] from in
    ldr         r11, [r2, #8]                   //    8  load x[6] from key
    str         r0, [sp, #20]                   //    9  spill out
    ror         r0, r10, #8                     //    9  scalar = x[14] >>> 8
    ldr         r5, [r2]                        //   10  load x[4] from key
    ror         r10, lr, #8                     //   10  scalar = x[15] >>> 8
    ror         r6, r6, #7                      //   11  scalar = x[7] >>> 7
    ldr         lr, [r3, #12]                   //   11  load x[3] from constant
    ldr         r1, [r1, #4]                    //   12  load x[13] from in
    ror         r11, r11, #7                    //   12  scalar = x[6] >>> 7
    str         r10, [sp, #24]                  //   13  spill scalar
    ldr         r10, [r3]                       //   14  load x[0] from constant
    ror         r1, r1, #8                      //   15  scalar = x[13] >>> 8
    str         r12, [sp]                       //   15  store x[10] to parked
    ldr         r12, [r3, #4]                   //   16  load x[1] from constant
    str         r7, [sp, #4]                    //   17  store x[11] to parked
    str         r4, [sp, #16]                   //   18  spill turns
    ror         r7, r5, #7                      //   18  scalar = x[4] >>> 7
    ldr         r4, [r2, #20]                   //   19  load x[9] from key
    ror         r8, r8, #8                      //   19  scalar = x[12] >>> 8
    ror         r9, r9, #7                      //   20  scalar = x[5] >>> 7
    ldr         r2, [r2, #16]                   //   20  load x[8] from key
    ldr         r5, [sp, #24]                   //   21  reload scalar
    ldr         r3, [r3, #8]                    //   22  load x[2] from constant
.Lhchacha20_core_rounds:                        // 85 cycles an iteration
    add         r12, r12, r9, ror #25           //    0  integer block, round 4n+1: x[1] += scalar >>> 25
    eor         r1, r12, r1, ror #24            //    1  integer block, round 4n+1: x[13] = x[1] ^ (scalar >>> 24)
    add         r10, r10, r7, ror #25           //    1  integer block, round 4n+1: x[0] += scalar >>> 25
    add         lr, lr, r6, ror #25             //    2  integer block, round 4n+1: x[3] += scalar >>> 25
    eor         r8, r10, r8, ror #24            //    2  integer block, round 4n+1: x[12] = x[0] ^ (scalar >>> 24)
    add         r4, r4, r1, ror #16             //    3  integer block, round 4n+1: x[9] += x[13] >>> 16
    eor         r9, r4, r9, ror #25             //    4  integer block, round 4n+1: x[5] = x[9] ^ (scalar >>> 25)
    add         r2, r2, r8, ror #16             //    4  integer block, round 4n+1: x[8] += x[12] >>> 16
    eor         r5, lr, r5, ror #24             //    5  integer block, round 4n+1: x[15] = x[3] ^ (scalar >>> 24)
    add         r12, r12, r9, ror #20           //    6  integer block, round 4n+1: x[1] += x[5] >>> 20
    eor         r7, r2, r7, ror #25             //    6  integer block, round 4n+1: x[4] = x[8] ^ (scalar >>> 25)
    eor         r1, r12, r1, ror #16            //    7  integer block, round 4n+1: x[13] = x[1] ^ (x[13] >>> 16)
    add         r3, r3, r11, ror #25            //    7  integer block, round 4n+1: x[2] += scalar >>> 25
    add         r10, r10, r7, ror #20           //    8  integer block, round 4n+1: x[0] += x[4] >>> 20
    eor         r0, r3, r0, ror #24             //    8  integer block, round 4n+1: x[14] = x[2] ^ (scalar >>> 24)
    add         r4, r4, r1, ror #24             //    9  integer block, round 4n+1: x[9] += x[13] >>> 24
    eor         r8, r10, r8, ror #16            //    9  integer block, round 4n+1: x[12] = x[0] ^ (x[12] >>> 16)
    str         r4, [sp, #12]                   //   10  integer block, round 4n+1: store x[9] to parked
    eor         r4, r4, r9, ror #20             //   10  integer block, round 4n+1: x[5] = x[9] ^ (x[5] >>> 20)
    ldr         r9, [sp]                        //   11  integer block, round 4n+1: load x[10] from parked
    add         r2, r2, r8, ror #24             //   11  integer block, round 4n+1: x[8] += x[12] >>> 24
    eor         r7, r2, r7, ror #20             //   12  integer block, round 4n+1: x[4] = x[8] ^ (x[4] >>> 20)
    str         r2, [sp, #8]                    //   12  integer block, round 4n+1: store x[8] to parked
    add         r9, r9, r0, ror #16             //   13  integer block, round 4n+1: x[10] += x[14] >>> 16
    ldr         r2, [sp, #4]                    //   13  integer block, round 4n+1: load x[11] from parked
    eor         r11, r9, r11, ror #25           //   14  integer block, round 4n+1: x[6] = x[10] ^ (scalar >>> 25)
    add         r2, r2, r5, ror #16             //   15  integer block, round 4n+1: x[11] += x[15] >>> 16
    eor         r6, r2, r6, ror #25             //   16  integer block, round 4n+1: x[7] = x[11] ^ (scalar >>> 25)
    add         r3, r3, r11, ror #20            //   16  integer block, round 4n+1: x[2] += x[6] >>> 20
    eor         r0, r3, r0, ror #16             //   17  integer block, round 4n+1: x[14] = x[2] ^ (x[14] >>> 16)
    add         lr, lr, r6, ror #20             //   18  integer block, round 4n+1: x[3] += x[7] >>> 20
    add         r10, r10, r4, ror #25           //   18  integer block, round 4n+2: x[0] += x[5] >>> 25
    add         r9, r9, r0, ror #24             //   19  integer block, round 4n+1: x[10] += x[14] >>> 24
    eor         r5, lr, r5, ror #16             //   19  integer block, round 4n+1: x[15] = x[3] ^ (x[15] >>> 16)
    add         lr, lr, r7, ror #25             //   20  integer block, round 4n+2: x[3] += x[4] >>> 25
    eor         r11, r9, r11, ror #20           //   20  integer block, round 4n+1: x[6] = x[10] ^ (x[6] >>> 20)
    add         r2, r2, r5, ror #24             //   21  integer block, round 4n+1: x[11] += x[15] >>> 24
    eor         r5, r10, r5, ror #24            //   21  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 24)
    add         r12, r12, r11, ror #25          //   22  integer block, round 4n+2: x[1] += x[6] >>> 25
    eor         r6, r2, r6, ror #20             //   22  integer block, round 4n+1: x[7] = x[11] ^ (x[7] >>> 20)
    add         r9, r9, r5, ror #16             //   23  integer block, round 4n+2: x[10] += x[15] >>> 16
    eor         r8, r12, r8, ror #24            //   23  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 24)
    eor         r4, r9, r4, ror #25             //   24  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r0, lr, r0, ror #24             //   24  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 24)
    add         r3, r3, r6, ror #25             //   25  integer block, round 4n+2: x[2] += x[7] >>> 25
    add         r2, r2, r8, ror #16             //   25  integer block, round 4n+2: x[11] += x[12] >>> 16
    add         r10, r10, r4, ror #20           //   26  integer block, round 4n+2: x[0] += x[5] >>> 20
    eor         r11, r2, r11, ror #25           //   26  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 25)
    eor         r1, r3, r1, ror #24             //   27  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 24)
    eor         r5, r10, r5, ror #16            //   27  integer block, round 4n+2: x[15] = x[0] ^ (x[15] >>> 16)
    add         r12, r12, r11, ror #20          //   28  integer block, round 4n+2: x[1] += x[6] >>> 20
    eor         r8, r12, r8, ror #16            //   29  integer block, round 4n+2: x[12] = x[1] ^ (x[12] >>> 16)
    add         r9, r9, r5, ror #24             //   29  integer block, round 4n+2: x[10] += x[15] >>> 24
    str         r9, [sp]                        //   30  integer block, round 4n+2: store x[10] to parked
    eor         r9, r9, r4, ror #20             //   30  integer block, round 4n+2: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r4, [sp, #12]                   //   31  integer block, round 4n+2: load x[9] from parked
    add         r2, r2, r8, ror #24             //   31  integer block, round 4n+2: x[11] += x[12] >>> 24
    eor         r11, r2, r11, ror #20           //   32  integer block, round 4n+2: x[6] = x[11] ^ (x[6] >>> 20)
    str         r2, [sp, #4]                    //   32  integer block, round 4n+2: store x[11] to parked
    add         r4, r4, r0, ror #16             //   33  integer block, round 4n+2: x[9] += x[14] >>> 16
    ldr         r2, [sp, #8]                    //   33  integer block, round 4n+2: load x[8] from parked
    eor         r7, r4, r7, ror #25             //   34  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 25)
    add         r2, r2, r1, ror #16             //   35  integer block, round 4n+2: x[8] += x[13] >>> 16
    add         lr, lr, r7, ror #20             //   36  integer block, round 4n+2: x[3] += x[4] >>> 20
    eor         r6, r2, r6, ror #25             //   36  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 25)
    add         r12, r12, r9, ror #25           //   37  integer block, round 4n+3: x[1] += x[5] >>> 25
    eor         r0, lr, r0, ror #16             //   37  integer block, round 4n+2: x[14] = x[3] ^ (x[14] >>> 16)
    add         r3, r3, r6, ror #20             //   38  integer block, round 4n+2: x[2] += x[7] >>> 20
    add         r4, r4, r0, ror #24             //   39  integer block, round 4n+2: x[9] += x[14] >>> 24
    eor         r1, r3, r1, ror #16             //   39  integer block, round 4n+2: x[13] = x[2] ^ (x[13] >>> 16)
    eor         r7, r4, r7, ror #20             //   40  integer block, round 4n+2: x[4] = x[9] ^ (x[4] >>> 20)
    add         r2, r2, r1, ror #24             //   41  integer block, round 4n+2: x[8] += x[13] >>> 24
    eor         r1, r12, r1, ror #24            //   41  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 24)
    add         r10, r10, r7, ror #25           //   42  integer block, round 4n+3: x[0] += x[4] >>> 25
    eor         r6, r2, r6, ror #20             //   42  integer block, round 4n+2: x[7] = x[8] ^ (x[7] >>> 20)
    add         r4, r4, r1, ror #16             //   43  integer block, round 4n+3: x[9] += x[13] >>> 16
    eor         r8, r10, r8, ror #24            //   43  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 24)
    eor         r9, r4, r9, ror #25             //   44  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 25)
    add         lr, lr, r6, ror #25             //   44  integer block, round 4n+3: x[3] += x[7] >>> 25
    add         r2, r2, r8, ror #16             //   45  integer block, round 4n+3: x[8] += x[12] >>> 16
    add         r3, r3, r11, ror #25            //   45  integer block, round 4n+3: x[2] += x[6] >>> 25
    add         r12, r12, r9, ror #20           //   46  integer block, round 4n+3: x[1] += x[5] >>> 20
    eor         r7, r2, r7, ror #25             //   46  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 25)
    eor         r1, r12, r1, ror #16            //   47  integer block, round 4n+3: x[13] = x[1] ^ (x[13] >>> 16)
    eor         r0, r3, r0, ror #24             //   47  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 24)
    add         r10, r10, r7, ror #20           //   48  integer block, round 4n+3: x[0] += x[4] >>> 20
    eor         r5, lr, r5, ror #24             //   48  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 24)
    add         r4, r4, r1, ror #24             //   49  integer block, round 4n+3: x[9] += x[13] >>> 24
    eor         r8, r10, r8, ror #16            //   49  integer block, round 4n+3: x[12] = x[0] ^ (x[12] >>> 16)
    eor         r9, r4, r9, ror #20             //   50  integer block, round 4n+3: x[5] = x[9] ^ (x[5] >>> 20)
    str         r4, [sp, #12]                   //   50  integer block, round 4n+3: store x[9] to parked
    ldr         r4, [sp, #4]                    //   51  integer block, round 4n+3: load x[11] from parked
    add         r2, r2, r8, ror #24             //   51  integer block, round 4n+3: x[8] += x[12] >>> 24
    str         r2, [sp, #8]                    //   52  integer block, round 4n+3: store x[8] to parked
    eor         r7, r2, r7, ror #20             //   52  integer block, round 4n+3: x[4] = x[8] ^ (x[4] >>> 20)
    ldr         r2, [sp]                        //   53  integer block, round 4n+3: load x[10] from parked
    add         r4, r4, r5, ror #16             //   53  integer block, round 4n+3: x[11] += x[15] >>> 16
    eor         r6, r4, r6, ror #25             //   54  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 25)
    add         r2, r2, r0, ror #16             //   55  integer block, round 4n+3: x[10] += x[14] >>> 16
    eor         r11, r2, r11, ror #25           //   56  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 25)
    add         lr, lr, r6, ror #20             //   56  integer block, round 4n+3: x[3] += x[7] >>> 20
    eor         r5, lr, r5, ror #16             //   57  integer block, round 4n+3: x[15] = x[3] ^ (x[15] >>> 16)
    add         r10, r10, r9, ror #25           //   57  integer block, round 4n+4: x[0] += x[5] >>> 25
    add         r3, r3, r11, ror #20            //   58  integer block, round 4n+3: x[2] += x[6] >>> 20
    add         r4, r4, r5, ror #24             //   59  integer block, round 4n+3: x[11] += x[15] >>> 24
    eor         r0, r3, r0, ror #16             //   59  integer block, round 4n+3: x[14] = x[2] ^ (x[14] >>> 16)
    eor         r5, r10, r5, ror #24            //   60  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 24)
    eor         r6, r4, r6, ror #20             //   60  integer block, round 4n+3: x[7] = x[11] ^ (x[7] >>> 20)
    add         lr, lr, r7, ror #25             //   61  integer block, round 4n+4: x[3] += x[4] >>> 25
    add         r2, r2, r0, ror #24             //   61  integer block, round 4n+3: x[10] += x[14] >>> 24
    eor         r11, r2, r11, ror #20           //   62  integer block, round 4n+3: x[6] = x[10] ^ (x[6] >>> 20)
    add         r2, r2, r5, ror #16             //   62  integer block, round 4n+4: x[10] += x[15] >>> 16
    eor         r9, r2, r9, ror #25             //   63  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 25)
    eor         r0, lr, r0, ror #24             //   63  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 24)
    add         r12, r12, r11, ror #25          //   64  integer block, round 4n+4: x[1] += x[6] >>> 25
    eor         r8, r12, r8, ror #24            //   65  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 24)
    add         r10, r10, r9, ror #20           //   65  integer block, round 4n+4: x[0] += x[5] >>> 20
    eor         r5, r10, r5, ror #16            //   66  integer block, round 4n+4: x[15] = x[0] ^ (x[15] >>> 16)
    add         r4, r4, r8, ror #16             //   67  integer block, round 4n+4: x[11] += x[12] >>> 16
    add         r3, r3, r6, ror #25             //   67  integer block, round 4n+4: x[2] += x[7] >>> 25
    eor         r11, r4, r11, ror #25           //   68  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 25)
    add         r2, r2, r5, ror #24             //   68  integer block, round 4n+4: x[10] += x[15] >>> 24
    str         r2, [sp]                        //   69  integer block, round 4n+4: store x[10] to parked
    eor         r9, r2, r9, ror #20             //   69  integer block, round 4n+4: x[5] = x[10] ^ (x[5] >>> 20)
    ldr         r2, [sp, #16]                   //   70  reload turns
    add         r12, r12, r11, ror #20          //   70  integer block, round 4n+4: x[1] += x[6] >>> 20
    eor         r1, r3, r1, ror #24             //   71  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 24)
    eor         r8, r12, r8, ror #16            //   71  integer block, round 4n+4: x[12] = x[1] ^ (x[12] >>> 16)
    subs        r2, r2, #1                      //   72  integer block, round 4n+4: left = turns - 1
    str         r2, [sp, #16]                   //   72  spill left
    ldr         r2, [sp, #8]                    //   73  integer block, round 4n+4: load x[8] from parked
    add         r4, r4, r8, ror #24             //   73  integer block, round 4n+4: x[11] += x[12] >>> 24
    eor         r11, r4, r11, ror #20           //   74  integer block, round 4n+4: x[6] = x[11] ^ (x[6] >>> 20)
    str         r4, [sp, #4]                    //   74  integer block, round 4n+4: store x[11] to parked
    ldr         r4, [sp, #12]                   //   75  integer block, round 4n+4: load x[9] from parked
    add         r2, r2, r1, ror #16             //   75  integer block, round 4n+4: x[8] += x[13] >>> 16
    add         r4, r4, r0, ror #16             //   77  integer block, round 4n+4: x[9] += x[14] >>> 16
    eor         r7, r4, r7, ror #25             //   78  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 25)
    eor         r6, r2, r6, ror #25             //   78  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 25)
    add         r3, r3, r6, ror #20             //   80  integer block, round 4n+4: x[2] += x[7] >>> 20
    add         lr, lr, r7, ror #20             //   80  integer block, round 4n+4: x[3] += x[4] >>> 20
    eor         r0, lr, r0, ror #16             //   81  integer block, round 4n+4: x[14] = x[3] ^ (x[14] >>> 16)
    eor         r1, r3, r1, ror #16             //   81  integer block, round 4n+4: x[13] = x[2] ^ (x[13] >>> 16)
    add         r4, r4, r0, ror #24             //   83  integer block, round 4n+4: x[9] += x[14] >>> 24
    add         r2, r2, r1, ror #24             //   83  integer block, round 4n+4: x[8] += x[13] >>> 24
    eor         r6, r2, r6, ror #20             //   84  integer block, round 4n+4: x[7] = x[8] ^ (x[7] >>> 20)
    eor         r7, r4, r7, ror #20             //   84  integer block, round 4n+4: x[4] = x[9] ^ (x[4] >>> 20)
    bne         .Lhchacha20_core_rounds
.Lhchacha20_core_not_rounds:
.Lhchacha20_core_output:                        // 11 cycles
    ldr         r2, [sp, #20]                   //    1  reload out
    str         r3, [r2, #8]                    //    4  store x[2] to out
    str         r10, [r2]                       //    5  store x[0] to out
    ror         r3, r5, #24                     //    5  t = x[15] >>> 24
    str         r3, [r2, #28]                   //    6  store t to out
    ror         r3, r8, #24                     //    6  t = x[12] >>> 24
    str         lr, [r2, #12]                   //    7  store x[3] to out
    ror         r0, r0, #24                     //    7  t = x[14] >>> 24
    str         r3, [r2, #16]                   //    8  store t to out
    str         r12, [r2, #4]                   //    9  store x[1] to out
    ror         r1, r1, #24                     //    9  t = x[13] >>> 24
    str         r1, [r2, #20]                   //   10  store t to out
    str         r0, [r2, #24]                   //   11  store t to out
.Lhchacha20_core_return:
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
    .size       CRYPTO_NAMESPACE(hchacha20_core), . - CRYPTO_NAMESPACE(hchacha20_core)

    .section    .note.GNU-stack, "", %progbits
