// Generated from kernels/poly1305/wide.py by `./do generate poly1305_wide`. Edit that file, not this one.
// Options: effort 0.2; core a8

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

// void poly1305_wide_blocks(void *out, const uint8_t *m, size_t count, uint32_t top, const uint8_t *ending, size_t ending_count, const uint8_t *key, uint8_t *table, size_t depth)
//
// For each 16-byte block, h = (h + block + top 2^128) r mod 2^130 - 5. The blocks at m come first, then those at `ending`.
//
//   r0       out           secret contents, written, any alignment; a state, with h[4] <= 4 before and after; or the tag
//   r1       m             secret contents, read, any alignment; 16 * count bytes
//   r2       count         public; at least depth + 2
//   r3       top           public; 1, or 0 for an ending of one block
//   [sp+0]   ending        secret contents, read, any alignment; 16 * ending_count bytes
//   [sp+4]   ending_count  public; at most 2
//   [sp+8]   key           secret contents, read, any alignment; null for a state; or 32 bytes, to start from h = 0 and end with the tag
//   [sp+12]  table         secret contents, written, 16-byte aligned, overlaps no other; 288 * depth bytes, left clear
//   [sp+16]  depth         public; one of 0, 1, 2, 4
//
// Timing:    branches and addresses depend only on the pointers and on what is marked public.
// Stack:     at most 368 bytes; cleared before return.
// Schedule:  Cortex-A8. Comments give modelled, not measured, issue cycles from the last label.

    .section    .text.poly1305_wide_blocks, "ax", %progbits
    .arm
    .p2align    4
    .global     CRYPTO_NAMESPACE(poly1305_wide_blocks)
    .type       CRYPTO_NAMESPACE(poly1305_wide_blocks), %function
CRYPTO_NAMESPACE(poly1305_wide_blocks):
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
.Lpoly1305_wide_blocks_entry:                   // 28 cycles
    ldr         r4, [r12, #8]                   //    1  load key from key
    lsl         r5, r3, #24                     //    1  top <<= 24
    mov         r3, #2                          //    2  t = 2
    str         r4, [sp, #128]                  //    2  spill key
    ldr         lr, [r12, #12]                  //    3  load table from table
    cmp         r4, #0                          //    3  compare key with 0
    ldr         r6, [r12, #4]                   //    4  load ending_count from ending_count
    addeq       r4, r0, #20                     //    4  r is in the state. Unreached: where every caller has a key.
    str         lr, [sp, #132]                  //    5  spill table
    ldr         r7, [r4, #8]                    //    6  load r from key
    add         lr, sp, #0                      //    6  address of strides
    add         r2, r1, r2, lsl #4              //    7  stop = m + (count << 4)
    ldr         r8, [r4, #12]                   //    7  load r from key
    ldr         r9, [r4, #4]                    //    8  load r from key
    bic         r7, r7, #0xf0000003             //    8  r &= ~0xf0000003
    str         r7, [sp, #136]                  //    9  spill r
    bic         r8, r8, #0xf0000003             //    9  r &= ~0xf0000003
    bic         r9, r9, #0xf0000003             //   10  r &= ~0xf0000003
    str         r5, [sp, #140]                  //   10  spill top
    add         r5, r8, r8, lsr #2              //   11  by_r = r + (r >> 2)
    str         r2, [sp, #144]                  //   11  spill stop
    lsr         r2, r8, #8                      //   12  x = r >> 8
    vdup.32     d0, r2                          //   12  x = x in every lane
    ldr         r2, [r4]                        //   13  load r from key
    lsr         r4, r7, #14                     //   13  spans = r >> 14
    ldr         r10, [r12, #16]                 //   14  load depth from depth
    add         r11, r9, r9, lsr #2             //   14  by_r = r + (r >> 2)
    str         r5, [sp, #148]                  //   15  spill by_r
    add         r4, r4, r8, lsl #18             //   15  spans += r << 18
    add         r5, r7, r7, lsr #2              //   16  by_r = r + (r >> 2)
    str         r6, [sp, #152]                  //   16  spill ending_count
    bic         r4, r4, #0xfc000000             //   17  x = spans & ~0xfc000000
    str         r0, [sp, #156]                  //   17  spill out
    lsr         r0, r9, #20                     //   18  spans = r >> 20
    str         r10, [sp, #160]                 //   18  spill depth
    add         r0, r0, r7, lsl #12             //   19  spans += r << 12
    bic         r2, r2, #0xf0000000             //   19  r &= ~0xf0000000
    bic         r0, r0, #0xfc000000             //   20  x = spans & ~0xfc000000
    ldr         r12, [r12]                      //   20  load ending from ending
    lsr         r6, r2, #26                     //   21  spans = r >> 26
    add         r6, r6, r9, lsl #6              //   22  spans += r << 6
    bic         r6, r6, #0xfc000000             //   23  x = spans & ~0xfc000000
    str         r2, [sp, #164]                  //   23  spill r
    str         r8, [sp, #168]                  //   24  spill r
    vdup.32     d3, r0                          //   24  x = x in every lane
    bic         r0, r2, #0xfc000000             //   25  x = r & ~0xfc000000
    str         r12, [sp, #172]                 //   25  spill ending
    str         r11, [sp, #176]                 //   26  spill by_r
    vdup.32     d2, r0                          //   26  x = x in every lane
    str         r5, [sp, #180]                  //   27  spill by_r
    vdup.32     d4, r6                          //   27  x = x in every lane
    vdup.32     d5, r4                          //   28  x = x in every lane
    str         r9, [sp, #184]                  //   28  spill r
.Lpoly1305_wide_blocks_square:                  // 65 cycles an iteration
    mov         r0, #5                          //    1  one_and_five = 5
    vadd.i32    d16, d2, d2                     //    1  doubled = x + x
    vmull.u32   q9, d2, d2                      //    2  column0 = x0 * x0
    vadd.i32    d17, d4, d4                     //    4  doubled = x + x
    vshl.i32    d20, d0, #2                     //    5  wrapped = x << 2
    vmull.u32   q11, d16, d4                    //    6  column1 = 2 x0 * x1
    mov         r2, #1                          //    5  one_and_five = 1
    subs        r3, r3, #1                      //    6  left = t - 1
    vshl.i32    d21, d5, #2                     //    8  wrapped = x << 2
    vmov        d24, r2, r0                     //    8  one_and_five = (one_and_five, one_and_five')
    vadd.i32    d20, d0, d20                    //    9  wrapped = x + wrapped
    vadd.i32    d25, d5, d5                     //   10  doubled = x + x
    vmull.u32   q13, d16, d3                    //   11  column2 = 2 x0 * x2
    vadd.i32    d28, d3, d3                     //   13  doubled = x + x
    vadd.i32    d21, d5, d21                    //   14  wrapped = x + wrapped
    vmlal.u32   q11, d28, d20                   //   15  column1 += 2 x2 * 5 x4
    vmlal.u32   q9, d17, d20                    //   17  column0 += 2 x1 * 5 x4
    vmull.u32   q15, d16, d0                    //   19  column4 = 2 x0 * x4
    vmlal.u32   q13, d4, d4                     //   21  column2 += x1 * x1
    vmlal.u32   q13, d25, d20                   //   23  column2 += 2 x3 * 5 x4
    vmlal.u32   q9, d28, d21                    //   25  column0 += 2 x2 * 5 x3
    vmull.u32   q14, d16, d5                    //   27  column3 = 2 x0 * x3
    vmlal.u32   q14, d17, d3                    //   29  column3 += 2 x1 * x2
    vmlal.u32   q14, d0, d20                    //   31  column3 += x4 * 5 x4
    vmlal.u32   q15, d17, d5                    //   33  column4 += 2 x1 * x3
    vmlal.u32   q15, d3, d3                     //   35  column4 += x2 * x2
    vsra.u64    q14, q13, #26                   //   37  c3 = column3 + (column2 >> 26)
    vmovn.i64   d16, q9                         //   37  both = low half of column0
    vmlal.u32   q11, d5, d21                    //   38  column1 += x3 * 5 x3
    vmovn.i64   d17, q13                        //   39  both = low half of column2
    vmul.i32    d25, d24, d2[0]                 //   40  stride = one_and_five * x.0
    vbic.i32    q8, #0xfc000000                 //   42  both &= ~0xfc000000
    vsra.u64    q15, q14, #26                   //   43  c4 = column4 + (c3 >> 26)
    vmovn.i64   d21, q14                        //   43  both = low half of c3
    vmul.i32    d29, d24, d0[0]                 //   44  stride = one_and_five * x.0
    vsra.u64    q11, q9, #26                    //   46  c1 = column1 + (column0 >> 26)
    vmul.i32    d27, d24, d3[0]                 //   47  stride = one_and_five * x.0
    vshr.u64    q9, q15, #26                    //   49  excess = c4 >> 26
    vmovn.i64   d0, q15                         //   49  x4 = low half of c4
    vmul.i32    d26, d24, d4[0]                 //   50  stride = one_and_five * x.0
    vaddw.u32   q15, q9, d16                    //   52  c0 = excess + both
    vmovn.i64   d20, q11                        //   52  both = low half of c1
    vmul.i32    d28, d24, d5[0]                 //   53  stride = one_and_five * x.0
    vbic.i32    q10, #0xfc000000                //   55  both &= ~0xfc000000
    vshl.i64    q9, q9, #2                      //   56  c0 = excess << 2
    vshr.u64    q11, q11, #26                   //   57  c2 = c1 >> 26
    vadd.i64    q9, q15, q9                     //   58  c0 += c0'
    vaddw.u32   q8, q11, d17                    //   59  c2 += both
    vst1.8      {d25-d28}, [lr:64]!             //   59  store stride to strides
    vbic.i32    d0, #0xfc000000                 //   61  x4 &= ~0xfc000000
    vmovn.i64   d2, q9                          //   62  both = low half of c0
    vshrn.i64   d18, q9, #26                    //   62  odd = c0 >> 26
    vmovn.i64   d3, q8                          //   63  both = low half of c2
    vshrn.i64   d19, q8, #26                    //   63  odd = c2 >> 26
    vst1.8      {d29}, [lr:64]!                 //   64  store stride to strides
    vbic.i32    q1, #0xfc000000                 //   64  both &= ~0xfc000000
    vadd.i32    q2, q10, q9                     //   65  odd = both + odd
    bne         .Lpoly1305_wide_blocks_square
.Lpoly1305_wide_blocks_not_square:              // 5 cycles
    ldr         lr, [sp, #128]                  //    1  reload key
    ldr         r0, [r1]                        //    2  load h from m
    mov         r2, #1                          //    2  h = 1
    ldr         r3, [r1, #4]                    //    3  load h from m
    ldr         r12, [r1, #12]                  //    4  load h from m
    cmp         lr, #0                          //    4  compare key with 0
    ldr         lr, [r1, #8]                    //    5  load h from m
    bne         .Lpoly1305_wide_blocks_begun
.Lpoly1305_wide_blocks_not_begun:               // 10 cycles
    // Unreached: where every caller has a key.
    ldr         r4, [sp, #156]                  //    1  reload out
    ldr         r5, [r4]                        //    4  load t from out
    ldr         r6, [r4, #4]                    //    5  load t from out
    adds        r0, r0, r5                      //    6  total = h + t
    ldr         r5, [r4, #8]                    //    6  load t from out
    adcs        r3, r3, r6                      //    7  total = h + t + carry
    ldr         r6, [r4, #12]                   //    7  load t from out
    ldr         r4, [r4, #16]                   //    8  load t from out
    adcs        lr, lr, r5                      //    8  total = h + t + carry
    adcs        r12, r12, r6                    //    9  total = h + t + carry
    adc         r2, r2, r4                      //   10  t = h + t + carry
.Lpoly1305_wide_blocks_begun:                   // 19 cycles
    ldr         r4, [sp, #160]                  //    1  reload depth
    mov         r5, #5                          //    1  one_and_five = 5
    mov         r6, #1                          //    2  one_and_five = 1
    vmov        d16, r6, r5                     //    2  one_and_five = (one_and_five, one_and_five')
    vmul.i32    d18, d16, d4[0]                 //    4  t = one_and_five * odd.0
    add         r5, sp, #80                     //    3  address of strides
    vmul.i32    d19, d16, d3[0]                 //    6  t = one_and_five * both.0
    vmul.i32    d17, d16, d2[0]                 //    8  t = one_and_five * both.0
    cmp         r4, #0                          //    5  compare depth with 0
    vmul.i32    d20, d16, d5[0]                 //   10  t = one_and_five * odd.0
    vmul.i32    d16, d16, d0[0]                 //   12  t = one_and_five * x4.0
    vst1.8      {d17-d20}, [r5:128]!            //   16  store t to strides
    vst1.8      {d16}, [r5:64]!                 //   19  store t to strides
    beq         .Lpoly1305_wide_blocks_table_done
.Lpoly1305_wide_blocks_not_table_done:          // 7 cycles
    ldr         r5, [sp, #160]                  //    1  reload depth
    vext.8      d16, d5, d28, #4                //    1  powers = vext(odd, stride, 4)
    vext.8      d17, d0, d29, #4                //    2  powers = vext(x4, stride, 4)
    vmov.i32    d10, #0                         //    2  t = 0
    vext.8      d18, d3, d27, #4                //    3  powers = vext(both, stride, 4)
    ldr         r4, [sp, #132]                  //    3  reload table
    add         r5, r5, r5, lsl #3              //    4  end = depth + (depth << 3)
    vmov.i32    d0, #0                          //    4  t = 0
    vmov.i32    d1, #0                          //    5  t = 0
    vext.8      d19, d2, d25, #4                //    5  powers = vext(both, stride, 4)
    add         r5, r4, r5, lsl #5              //    6  end = table + (end << 5)
    str         r5, [sp, #188]                  //    6  spill end
    vext.8      d20, d4, d26, #4                //    7  powers = vext(odd, stride, 4)
.Lpoly1305_wide_blocks_record:                  // 147 cycles an iteration
    add         r1, r1, #16                     //    1  m += 16
    ldr         r5, [sp, #176]                  //    1  reload by_r
    ldr         r6, [sp, #148]                  //    2  reload by_r
    add         r7, sp, #80                     //    2  address of strides
    vmov.i32    d21, #0x1000000                 //    0  scales = 0x1000000
    ldr         r8, [r1]                        //    3  load low[0] from m
    vmov.i32    d14, #0x5000000                 //    1  scales = 0x5000000
    vld1.8      {d4-d7}, [r7:128]!              //    1  load by_r4 from strides
    mul         r9, r2, r5                      //    5  high[0] = h * by_r
    vmull.u32   q12, d18, d4[0]                 //    2  column2 = x2 * y0
    vld1.8      {d2}, [r7:64]!                  //    3  load by_r4 from strides
    vmull.u32   q13, d18, d6[0]                 //    4  column4 = x2 * y2
    vmull.u32   q14, d18, d7[1]                 //    6  column0 = x2 * 5 y3
    vmlal.u32   q12, d16, d2[1]                 //    8  column2 += x3 * 5 y4
    vmlal.u32   q13, d16, d5[0]                 //   10  column4 += x3 * y1
    vmull.u32   q15, d18, d5[0]                 //   12  column3 = x2 * y1
    vmlal.u32   q15, d16, d4[0]                 //   14  column3 += x3 * y0
    vmlal.u32   q12, d17, d7[1]                 //   16  column2 += x4 * 5 y3
    mul         r7, r2, r6                      //   11  high[2] = h * by_r'
    ldr         r10, [sp, #180]                 //   12  reload by_r
    umlal       r8, r9, r12, r5                 //   13  column0 += h3 * 5/4 r1
    vmlal.u32   q12, d19, d6[0]                 //   18  column2 += x0 * y2
    ldr         r5, [r1, #8]                    //   16  load low[2] from m
    vmlal.u32   q15, d17, d2[1]                 //   20  column3 += x4 * 5 y4
    vmlal.u32   q15, d19, d7[0]                 //   22  column3 += x0 * y3
    vmlal.u32   q12, d20, d5[0]                 //   24  column2 += x1 * y1
    ldr         r11, [sp, #164]                 //   18  reload r
    vmlal.u32   q13, d17, d4[0]                 //   26  column4 += x4 * y0
    vmlal.u32   q13, d19, d2[0]                 //   28  column4 += x0 * y4
    vmlal.u32   q15, d20, d6[0]                 //   30  column3 += x1 * y2
    umlal       r5, r7, r12, r6                 //   20  column2 += h3 * 5/4 r3
    vmlal.u32   q14, d16, d6[1]                 //   32  column0 += x3 * 5 y2
    vmlal.u32   q13, d20, d7[0]                 //   34  column4 += x1 * y3
    vsra.u64    q15, q12, #26                   //   36  c3 = column3 + (column2 >> 26)
    umlal       r8, r9, lr, r10                 //   24  column0 += h2 * 5/4 r2
    vmlal.u32   q14, d17, d5[1]                 //   37  column0 += x4 * 5 y1
    vmlal.u32   q14, d19, d4[0]                 //   39  column0 += x0 * y0
    vmull.u32   q4, d18, d2[1]                  //   41  column1 = x2 * 5 y4
    vmlal.u32   q4, d16, d7[1]                  //   43  column1 += x3 * 5 y3
    vsra.u64    q13, q15, #26                   //   45  c4 = column4 + (c3 >> 26)
    umlal       r5, r7, lr, r11                 //   29  column2 += h2 * r0
    vmlal.u32   q14, d20, d2[1]                 //   46  column0 += x1 * 5 y4
    umlal       r8, r9, r3, r6                  //   32  column0 += h1 * 5/4 r3
    ldr         r6, [sp, #184]                  //   34  reload r
    vmlal.u32   q4, d17, d6[1]                  //   48  column1 += x4 * 5 y2
    vmlal.u32   q4, d19, d5[0]                  //   50  column1 += x0 * y1
    vmovn.i64   d11, q13                        //   51  x4 = low half of c4
    ldr         r10, [sp, #136]                 //   36  reload r
    umlal       r5, r7, r3, r6                  //   37  column2 += h1 * r1
    ldr         r6, [sp, #180]                  //   39  reload by_r
    vmovn.i64   d25, q12                        //   52  both = low half of column2
    vmlal.u32   q4, d20, d4[0]                  //   52  column1 += x1 * y0
    umlal       r8, r9, r0, r11                 //   41  column0 += h0 * r0
    vbic.i32    d11, #0xfc000000                //   54  x4 &= ~0xfc000000
    umlal       r5, r7, r0, r10                 //   44  column2 += h0 * r2
    ldr         r10, [sp, #164]                 //   46  reload r
    mul         r11, r2, r6                     //   47  high[1] = h * by_r
    vmovn.i64   d24, q14                        //   54  both = low half of column0
    vshr.u64    q13, q13, #26                   //   55  excess = c4 >> 26
    vbic.i32    q12, #0xfc000000                //   56  both &= ~0xfc000000
    mul         r2, r2, r10                     //   50  high[3] = h * r
    vsra.u64    q4, q14, #26                    //   57  c1 = column1 + (column0 >> 26)
    vshl.i64    q14, q13, #2                    //   58  c0 = excess << 2
    vext.8      d6, d11, d17, #4                //   58  powers = vext(x4, powers, 4)
    umlal       r9, r11, r12, r6                //   53  column1 += h3 * 5/4 r2
    ldr         r6, [sp, #148]                  //   55  reload by_r
    vaddw.u32   q13, q13, d24                   //   59  c0 = excess + both
    vshr.u32    d17, d6, #20                    //   60  y[1] = powers >> 20
    umlal       r7, r2, r12, r10                //   57  column3 += h3 * r0
    vshl.i32    d2, d6, #6                      //   61  lower = powers << 6
    ldr         r12, [sp, #184]                 //   60  reload r
    vadd.i64    q13, q13, q14                   //   62  c0 += c0'
    umlal       r9, r11, lr, r6                 //   61  column1 += h2 * 5/4 r3
    vmovn.i64   d29, q15                        //   62  both = low half of c3
    umlal       r7, r2, lr, r12                 //   64  column3 += h2 * r1
    mov         lr, #5                          //   66  one_and_five = 5
    vshr.u64    q15, q4, #26                    //   63  c2 = c1 >> 26
    vshl.i32    d24, d17, #2                    //   64  y[1]' = y[1] << 2
    vaddw.u32   q15, q15, d25                   //   65  c2 += both
    vmovn.i64   d28, q4                         //   65  both = low half of c1
    vbic.i32    q14, #0xfc000000                //   66  both &= ~0xfc000000
    mov         r6, #1                          //   69  one_and_five = 1
    vmovn.i64   d8, q13                         //   66  both = low half of c0
    vshrn.i64   d26, q13, #26                   //   67  odd = c0 >> 26
    umlal       r9, r11, r3, r10                //   71  column1 += h1 * r0
    vshrn.i64   d27, q15, #26                   //   68  odd = c2 >> 26
    vmovn.i64   d9, q15                         //   68  both = low half of c2
    ldr         r10, [sp, #136]                 //   74  reload r
    vbic.i32    q4, #0xfc000000                 //   69  both &= ~0xfc000000
    vbic.i32    d2, #0xfc000000                 //   70  lower &= ~0xfc000000
    vmov        d25, r6, lr                     //   70  one_and_five = (one_and_five, one_and_five')
    vadd.i32    q2, q14, q13                    //   71  odd = both + odd
    ldr         lr, [sp, #168]                  //   77  reload r
    vext.8      d12, d9, d18, #4                //   72  powers = vext(both, powers, 4)
    vadd.i32    d17, d17, d24                   //   72  y[1] += y[1]'
    vext.8      d24, d8, d19, #4                //   73  powers = vext(both, powers, 4)
    vmul.i32    d3, d25, d11[0]                 //   73  growth = one_and_five * x4.0
    vshl.i32    d23, d12, #6                    //   75  lower = powers << 6
    vpadd.i32   d19, d24, d24                   //   76  sums = vpadd(powers, powers)
    vext.8      d22, d5, d16, #4                //   76  powers = vext(odd, powers, 4)
    vshl.i32    d16, d24, #6                    //   77  lower = powers << 6
    vext.8      d20, d4, d20, #4                //   77  powers = vext(odd, powers, 4)
    umlal       r9, r11, r0, r12                //   82  column1 += h0 * r1
    vshl.i32    d7, d22, #6                     //   78  lower = powers << 6
    vpadd.i32   d27, d20, d12                   //   79  sums = vpadd(powers, powers')
    vadd.i32    d0, d0, d19                     //   80  sums = t + sums
    vadd.i32    d10, d10, d27                   //   81  sums = t + sums
    vsra.u32    d2, d22, #20                    //   82  moved = lower + (powers >> 20)
    umlal       r7, r2, r3, r10                 //   87  column3 += h1 * r2
    vbic.i32    d16, #0xfc000000                //   83  lower &= ~0xfc000000
    vbic.i32    d7, #0xfc000000                 //   84  lower &= ~0xfc000000
    vshl.i32    d13, d20, #6                    //   85  lower = powers << 6
    vpadd.i32   d27, d22, d6                    //   86  sums = vpadd(powers, powers')
    vmull.u32   q15, d14, d10[0]                //   87  growth = scales * sums.0
    vmull.u32   q14, d14, d10[1]                //   89  growth = scales * sums.1
    vmull.u32   q9, d21, d0[0]                  //   91  growth = scales * sums.0
    umlal       r7, r2, r0, lr                  //   94  column3 += h0 * r3
    vadd.i32    d1, d1, d27                     //   93  sums = t + sums
    vbic.i32    d23, #0xfc000000                //   94  lower &= ~0xfc000000
    vshl.i32    d21, d2, #2                     //   95  y = moved << 2
    vmull.u32   q13, d14, d1[0]                 //   96  growth = scales * sums.0
    ldr         r3, [r1, #4]                    //   98  load late from m
    bic         r0, r2, #3                      //  100  wrapped = high[3] & ~3
    vst1.8      {d30-d31}, [r4:128]!            //   97  store growth to table
    vmul.i32    d30, d25, d9[0]                 //   98  growth = one_and_five * both.0
    vsra.u32    d23, d20, #20                   //  100  moved = lower + (powers >> 20)
    add         r0, r0, r2, lsr #2              //  102  wrapped += high[3] >> 2
    vst1.8      {d28-d29}, [r4:128]!            //  100  store growth to table
    vmul.i32    d29, d25, d4[0]                 //  101  growth = one_and_five * odd.0
    vmul.i32    d28, d25, d8[0]                 //  103  growth = one_and_five * both.0
    vst1.8      {d26-d27}, [r4:128]!            //  104  store growth to table
    vsra.u32    d7, d12, #20                    //  105  moved = lower + (powers >> 20)
    vmul.i32    d31, d25, d5[0]                 //  106  growth = one_and_five * odd.0
    vbic.i32    d13, #0xfc000000                //  108  lower &= ~0xfc000000
    adds        r0, r8, r0                      //  106  h0 = low[0] + wrapped
    ldr         r12, [r1, #12]                  //  106  load late from m
    adcs        r3, r9, r3                      //  107  h1 = low[1] + late + carry
    vsra.u32    d13, d24, #20                   //  109  moved = lower + (powers >> 20)
    vmull.u32   q13, d14, d1[1]                 //  110  growth = scales * sums.1
    vshl.i32    q7, q3, #12                     //  112  lower = (powers, moved) << 12
    vadd.i32    d25, d2, d21                    //  113  y = moved + y
    vadd.i32    d21, d16, d17                   //  114  y[1] = lower + y[1]
    vshl.i32    q8, q11, #12                    //  115  lower = (powers, moved) << 12
    vbic.i32    q7, #0xfc000000                 //  116  lower &= ~0xfc000000
    adcs        lr, r5, r11                     //  111  h2 = low[2] + high[1] + carry
    vsra.u32    d21, d25, #26                   //  117  y[1] += y >> 26
    vst1.8      {d26-d27}, [r4:128]!            //  117  store growth to table
    vbic.i32    q8, #0xfc000000                 //  118  lower &= ~0xfc000000
    vbic.i32    d25, #0xfc000000                //  119  y[0] = y & ~0xfc000000
    vsra.u32    q8, q6, #14                     //  120  moved = lower + ((powers, moved) >> 14)
    vst1.8      {d18-d19}, [r4:128]!            //  120  store growth to table
    vsra.u32    q7, q11, #14                    //  121  moved = lower + ((powers, moved) >> 14)
    vst1.8      {d28-d31}, [r4:128]!            //  121  store growth to table
    vshr.u32    q9, q3, #14                     //  122  y[2] = (powers, moved) >> 14
    and         r2, r2, #3                      //  119  kept = high[3] & 3
    vst1.8      {d3}, [r4:64]!                  //  123  store growth to table
    vshl.i32    q13, q10, #12                   //  123  lower = (powers, y[1]) << 12
    add         r4, r4, #8                      //  122  table += 8
    vst1.8      {d24-d25}, [r4:128]!            //  124  store (powers, y[0]) to table
    vshl.i32    q14, q12, #12                   //  124  lower = (powers, y[0]) << 12
    vst1.8      {d20-d21}, [r4:128]!            //  125  store (powers, y[1]) to table
    vshl.i32    q15, q6, #12                    //  125  lower = (powers, moved) << 12
    vshl.i32    q1, q8, #2                      //  126  y = moved << 2
    adcs        r12, r7, r12                    //  127  h3 = low[3] + late + carry
    vst1.8      {d12-d13}, [r4:128]!            //  126  store (powers, moved) to table
    vshl.i32    q6, q7, #2                      //  127  y = moved << 2
    vst1.8      {d22-d23}, [r4:128]!            //  127  store (powers, moved) to table
    vadd.i32    q8, q8, q1                      //  128  y = moved + y
    vshl.i32    q11, q9, #2                     //  129  y[2]' = y[2] << 2
    adc         r2, r2, #1                      //  131  h4 = kept + 1 + carry
    vbic.i32    q14, #0xfc000000                //  130  lower &= ~0xfc000000
    vst1.8      {d6-d7}, [r4:128]!              //  130  store (powers, moved) to table
    vadd.i32    q1, q7, q6                      //  131  y = moved + y
    vsra.u32    q1, q8, #26                     //  132  y[1] = y + (y' >> 26)
    vbic.i32    q8, #0xfc000000                 //  133  y[0] = y & ~0xfc000000
    vadd.i32    q9, q9, q11                     //  134  y[2] += y[2]'
    vbic.i32    q13, #0xfc000000                //  135  lower &= ~0xfc000000
    vadd.i32    q11, q14, q9                    //  136  y[2] = lower + y[2]
    vst1.8      {d16-d17}, [r4:128]!            //  136  store y[0] to table
    vbic.i32    q15, #0xfc000000                //  137  lower &= ~0xfc000000
    vsra.u32    q11, q1, #26                    //  138  y[2] += y[1] >> 26
    vsra.u32    q13, q12, #14                   //  139  moved = lower + ((powers, y[0]) >> 14)
    vbic.i32    q1, #0xfc000000                 //  140  y[1] &= ~0xfc000000
    vsra.u32    q15, q10, #14                   //  141  moved = lower + ((powers, y[1]) >> 14)
    vmov        d19, d8                         //  142  copy both
    ldr         r5, [sp, #188]                  //  139  reload end
    vst1.8      {d2-d3}, [r4:128]!              //  143  store y[1] to table
    vmov        d17, d11                        //  143  copy x4
    vmov        d16, d5                         //  144  copy odd
    vst1.8      {d22-d23}, [r4:128]!            //  144  store y[2] to table
    vst1.8      {d26-d27}, [r4:128]!            //  145  store moved to table
    vmov        d18, d9                         //  145  copy both
    vmov        d20, d4                         //  146  copy odd
    vst1.8      {d30-d31}, [r4:128]!            //  147  store moved to table
    cmp         r4, r5                          //  147  compare table with end
    bne         .Lpoly1305_wide_blocks_record
.Lpoly1305_wide_blocks_not_record:
.Lpoly1305_wide_blocks_table_done:              // 6 cycles
    ldr         r4, [sp, #144]                  //    1  reload stop
    ldr         r5, [sp, #152]                  //    2  reload ending_count
    add         r6, r1, #16                     //    2  m += 16
    lsl         r2, r2, #24                     //    3  h <<= 24
    sub         r4, r4, r6                      //    3  progress = stop - m
    add         r4, r5, r4, lsr #4              //    5  progress = ending_count + (progress >> 4)
    tst         r4, #1                          //    6  test progress & 1
    beq         .Lpoly1305_wide_blocks_even
.Lpoly1305_wide_blocks_not_even:                // 10 cycles
    mov         r4, #0x1000000                  //    1  block = 0x1000000
    ldr         r5, [r1, #16]                   //    1  load block from m
    ldr         r6, [r1, #20]                   //    2  load block from m
    vmov        d9, r2, r4                      //    2  progress = (h, block)
    add         r2, r1, #32                     //    3  m += 32
    ldr         r4, [r1, #24]                   //    3  load block from m
    ldr         r1, [r1, #28]                   //    4  load block from m
    vmov        d0, r0, r5                      //    4  progress = (h, block)
    vmov        d2, r3, r6                      //    6  progress = (h, block)
    vmov        d1, lr, r4                      //    8  progress = (h, block)
    vmov        d3, r12, r1                     //   10  progress = (h, block)
    b           .Lpoly1305_wide_blocks_paired
.Lpoly1305_wide_blocks_even:                    // 9 cycles
    mov         r4, #0                          //    1  zero = 0
    vmov        d9, r4, r2                      //    1  t = (zero, h)
    add         r2, r1, #16                     //    2  m += 16
    vmov        d1, r4, lr                      //    3  t = (zero, h)
    vmov        d0, r4, r0                      //    5  t = (zero, h)
    vmov        d3, r4, r12                     //    7  t = (zero, h)
    vmov        d2, r4, r3                      //    9  t = (zero, h)
.Lpoly1305_wide_blocks_paired:                  // 5 cycles
    ldr         r0, [sp, #160]                  //    1  reload depth
    vmov.i64    q11, #0                         //    1  progress = 0
    vmov.i64    q12, #0                         //    2  progress = 0
    vmov.i64    q14, #0                         //    3  progress = 0
    cmp         r0, #0                          //    3  compare depth with 0
    vmov.i64    q15, #0                         //    4  progress = 0
    vmov.i64    q13, #0                         //    5  progress = 0
    beq         .Lpoly1305_wide_blocks_depth_0
.Lpoly1305_wide_blocks_not_depth_0:
    cmp         r0, #1                          //    1  compare depth with 1
    beq         .Lpoly1305_wide_blocks_depth_1
.Lpoly1305_wide_blocks_not_depth_1:
    cmp         r0, #2                          //    1  compare depth with 2
    beq         .Lpoly1305_wide_blocks_depth_2
.Lpoly1305_wide_blocks_not_depth_2:
.Lpoly1305_wide_blocks_depth_4:                 // 4 cycles
    ldr         r0, [sp, #144]                  //    1  reload stop
    sub         r0, r0, #320                    //    3  limit = stop - 320
    str         r0, [sp, #188]                  //    3  spill limit
    cmp         r2, r0                          //    4  compare m with limit
    bhi         .Lpoly1305_wide_blocks_depth_2
.Lpoly1305_wide_blocks_not_depth_2_again:
.Lpoly1305_wide_blocks_batch_of_20:             // 359 cycles an iteration
    vld1.8      {d14-d17}, [r2]!                //    0  load pairs from m
    vshll.u32   q5, d2, #6                      //    2  middle = progress << 6
    vaddw.u32   q6, q14, d0                     //    3  h = progress + progress'
    vtrn.32     q7, q8                          //    3  even, odd = vtrn(pairs, pairs')
    vadd.i64    q5, q15, q5                     //    4  middle = progress + middle
    ldr         r0, [sp, #132]                  //    3  reload table
    mov         r1, #0                          //    3  high[0] = 0
    ldr         r3, [sp, #132]                  //    4  reload table
    vshll.u32   q15, d1, #12                    //    5  middle = progress << 12
    vsra.u64    q5, q6, #26                     //    6  c1 = middle + (h >> 26)
    vld1.8      {d18-d21}, [r2]!                //    6  load pairs from m
    add         r3, r3, #992                    //    6  table = table' + 992
    vshll.u32   q1, d3, #18                     //    8  middle = progress << 18
    vmovn.i64   d0, q6                          //    9  both = low half of h
    add         r0, r0, #864                    //    7  table = table' + 864
    vaddw.u32   q4, q11, d9                     //    9  h = progress + progress'
    ldr         r12, [r2, #176]                 //    8  load low[0] from m
    vadd.i64    q6, q13, q1                     //   10  middle = progress + middle
    vld1.8      {d4-d7}, [r3:128]!              //   10  load group from table
    vadd.i64    q1, q12, q15                    //   11  middle = progress + middle
    vsra.u64    q1, q5, #26                     //   12  c2 = middle + (c1 >> 26)
    ldr         lr, [r2, #172]                  //   11  load t from m
    mov         r4, #0                          //   11  high[0] = 0
    vld1.8      {d28-d31}, [r0:128]!            //   12  load h from table
    vmlal.u32   q14, d14, d4[0]                 //   13  column0 += word 0 of pair 0 * limb 0 of r^n 2^0
    vmlal.u32   q15, d14, d6[0]                 //   15  column1 += word 0 of pair 0 * limb 1 of r^n 2^0
    vmlal.u32   q15, d16, d7[0]                 //   17  column1 += word 1 of pair 0 * limb 1 of r^n 2^32
    ldr         r5, [sp, #176]                  //   14  reload by_r
    vtrn.32     q9, q10                         //   18  even, odd = vtrn(pairs, pairs')
    vsra.u64    q6, q1, #26                     //   19  c3 = middle + (c2 >> 26)
    vmlal.u32   q14, d16, d5[0]                 //   20  column0 += word 1 of pair 0 * limb 0 of r^n 2^32
    vmlal.u32   q15, d18, d6[1]                 //   22  column1 += word 0 of pair 1 * limb 1 of r^n 2^0
    vld1.8      {d24-d27}, [r0:128]!            //   23  load progress from table
    umlal       r12, r4, lr, r5                 //   17  column0 += h3 * 5/4 r1
    vmlal.u32   q14, d18, d4[1]                 //   25  column0 += word 0 of pair 1 * limb 0 of r^n 2^0
    ldr         r5, [sp, #148]                  //   20  reload by_r
    vmovn.i64   d1, q5                          //   26  both = low half of c1
    vsra.u64    q4, q6, #26                     //   27  c4 = h + (c3 >> 26)
    ldr         r6, [r2, #168]                  //   21  load t from m
    vbic.i32    q0, #0xfc000000                 //   28  both &= ~0xfc000000
    vld1.8      {d22-d23}, [r0:128]!            //   28  load progress from table
    vmlal.u32   q15, d20, d7[1]                 //   29  column1 += word 1 of pair 1 * limb 1 of r^n 2^32
    ldr         r7, [sp, #164]                  //   23  reload r
    ldr         r8, [r2, #184]                  //   24  load low[2] from m
    vmovn.i64   d7, q6                          //   30  both = low half of c3
    ldr         r9, [sp, #180]                  //   25  reload by_r
    vmovn.i64   d6, q1                          //   31  both = low half of c2
    umlal       r8, r1, lr, r5                  //   26  column2 += h3 * 5/4 r3
    vmlal.u32   q14, d20, d5[1]                 //   31  column0 += word 1 of pair 1 * limb 0 of r^n 2^32
    vld1.8      {d10-d13}, [r0:128]!            //   32  load _columns from table
    vbic.i32    q3, #0xfc000000                 //   33  both &= ~0xfc000000
    umlal       r12, r4, r6, r9                 //   30  column0 += h2 * 5/4 r2
    vshr.u64    q1, q4, #52                     //   34  excess = c4 >> 52
    vshrn.i64   d4, q4, #26                     //   35  excess = c4 >> 26
    vmlal.u32   q13, d6, d11[0]                 //   36  column3 += x2 * y1
    ldr         r9, [r2, #164]                  //   34  load t from m
    vmovn.i64   d9, q4                          //   37  x4 = low half of c4
    vbic.i32    d4, #0xfc000000                 //   38  excess &= ~0xfc000000
    vmlal.u32   q11, d6, d12[0]                 //   39  column4 += x2 * y2
    umlal       r8, r1, r6, r7                  //   36  column2 += h2 * r0
    vmovn.i64   d5, q1                          //   40  excess = low half of excess
    ldr         r10, [r2, #160]                 //   39  load t from m
    vmlal.u32   q11, d7, d11[0]                 //   41  column4 += x3 * y1
    vbic.i32    d9, #0xfc000000                 //   43  x4 &= ~0xfc000000
    ldr         r11, [sp, #136]                 //   40  reload r
    umlal       r12, r4, r9, r5                 //   41  column0 += h1 * 5/4 r3
    vadd.i32    q1, q0, q2                      //   44  first = both + excess
    ldr         r5, [sp, #180]                  //   44  reload by_r
    vshl.i32    q0, q2, #2                      //   45  first = excess << 2
    vld1.8      {d8}, [r0:64]!                  //   45  load _columns from table
    vmlal.u32   q12, d6, d10[0]                 //   46  column2 += x2 * y0
    vmlal.u32   q13, d7, d10[0]                 //   48  column3 += x3 * y0
    ldr         r0, [sp, #184]                  //   46  reload r
    vadd.i32    q2, q1, q0                      //   50  first += first'
    vld1.8      {d0-d3}, [r3:128]!              //   50  load group from table
    umlal       r12, r4, r10, r7                //   48  column0 += h0 * r0
    vmlal.u32   q15, d6, d8[1]                  //   51  column1 += x2 * 5 y4
    umlal       r8, r1, r9, r0                  //   51  column2 += h1 * r1
    vmlal.u32   q12, d7, d8[1]                  //   53  column2 += x3 * 5 y4
    vmlal.u32   q11, d9, d10[0]                 //   55  column4 += x4 * y0
    mov         r0, #0                          //   54  high[0] = 0
    ldr         r7, [sp, #164]                  //   55  reload r
    vmlal.u32   q13, d9, d8[1]                  //   57  column3 += x4 * 5 y4
    vmlal.u32   q14, d6, d13[1]                 //   59  column0 += x2 * 5 y3
    vmlal.u32   q14, d7, d12[1]                 //   61  column0 += x3 * 5 y2
    umlal       r4, r0, lr, r5                  //   57  column1 += h3 * 5/4 r2
    ldr         r5, [sp, #148]                  //   59  reload by_r
    umlal       r8, r1, r10, r11                //   60  column2 += h0 * r2
    vmlal.u32   q14, d9, d11[1]                 //   63  column0 += x4 * 5 y1
    vmlal.u32   q12, d9, d13[1]                 //   65  column2 += x4 * 5 y3
    vmlal.u32   q15, d7, d13[1]                 //   67  column1 += x3 * 5 y3
    mov         r11, #0                         //   64  high[0] = 0
    vmlal.u32   q15, d9, d12[1]                 //   69  column1 += x4 * 5 y2
    umlal       r4, r0, r6, r5                  //   65  column1 += h2 * 5/4 r3
    ldr         r5, [sp, #184]                  //   67  reload r
    umlal       r1, r11, lr, r7                 //   68  column3 += h3 * r0
    vmlal.u32   q14, d4, d10[0]                 //   71  column0 += x0 * y0
    vmlal.u32   q12, d4, d12[0]                 //   73  column2 += x0 * y2
    vmlal.u32   q15, d4, d11[0]                 //   75  column1 += x0 * y1
    umlal       r4, r0, r9, r7                  //   72  column1 += h1 * r0
    vmlal.u32   q11, d4, d8[0]                  //   77  column4 += x0 * y4
    ldr         lr, [sp, #136]                  //   75  reload r
    vmlal.u32   q13, d4, d13[0]                 //   79  column3 += x0 * y3
    umlal       r1, r11, r6, r5                 //   76  column3 += h2 * r1
    ldr         r6, [r2, #180]                  //   78  load late from m
    vmlal.u32   q13, d5, d12[0]                 //   81  column3 += x1 * y2
    vmlal.u32   q14, d5, d8[1]                  //   83  column0 += x1 * 5 y4
    umlal       r4, r0, r10, r5                 //   80  column1 += h0 * r1
    vmlal.u32   q11, d5, d13[0]                 //   85  column4 += x1 * y3
    umlal       r1, r11, r9, lr                 //   83  column3 += h1 * r2
    ldr         lr, [sp, #168]                  //   85  reload r
    vmlal.u32   q13, d14, d2[0]                 //   87  column3 += word 0 of pair 0 * limb 3 of r^n 2^0
    vld1.8      {d6-d9}, [r3:128]!              //   88  load group from table
    vmlal.u32   q12, d5, d11[0]                 //   89  column2 += x1 * y1
    vmlal.u32   q12, d14, d0[0]                 //   91  column2 += word 0 of pair 0 * limb 2 of r^n 2^0
    vmlal.u32   q12, d16, d1[0]                 //   93  column2 += word 1 of pair 0 * limb 2 of r^n 2^32
    vmlal.u32   q14, d15, d8[0]                 //   95  column0 += word 2 of pair 0 * limb 0 of r^n 2^64
    vmlal.u32   q11, d14, d6[0]                 //   97  column4 += word 0 of pair 0 * limb 4 of r^n 2^0
    ldr         r5, [sp, #176]                  //   89  reload by_r
    umlal       r1, r11, r10, lr                //   90  column3 += h0 * r3
    vmlal.u32   q11, d16, d7[0]                 //   99  column4 += word 1 of pair 0 * limb 4 of r^n 2^32
    vmlal.u32   q11, d18, d6[1]                 //  101  column4 += word 0 of pair 1 * limb 4 of r^n 2^0
    ldr         lr, [sp, #148]                  //   93  reload by_r
    vmlal.u32   q13, d16, d3[0]                 //  103  column3 += word 1 of pair 0 * limb 3 of r^n 2^32
    ldr         r7, [r2, #188]                  //   94  load late from m
    vld1.8      {d11-d14}, [r3:128]!            //  104  load group from table
    vmlal.u32   q15, d5, d10[0]                 //  105  column1 += x1 * y0
    vmlal.u32   q12, d18, d0[1]                 //  107  column2 += word 0 of pair 1 * limb 2 of r^n 2^0
    bic         r9, r11, #3                     //   96  wrapped = high[3] & ~3
    add         r9, r9, r11, lsr #2             //   97  wrapped += high[3] >> 2
    vmlal.u32   q13, d18, d2[1]                 //  109  column3 += word 0 of pair 1 * limb 3 of r^n 2^0
    vmlal.u32   q11, d20, d7[1]                 //  111  column4 += word 1 of pair 1 * limb 4 of r^n 2^32
    adds        r12, r12, r9                    //   98  h0 = low[0] + wrapped
    adcs        r4, r4, r6                      //   99  h1 = low[1] + late + carry
    ldr         r6, [r2, #192]                  //   99  load low[0] from m
    adcs        r0, r8, r0                      //  100  h2 = low[2] + high[1] + carry
    ldr         r8, [sp, #164]                  //  100  reload r
    adcs        r1, r1, r7                      //  101  h3 = low[3] + late + carry
    and         r7, r11, #3                     //  101  kept = high[3] & 3
    adc         r7, r7, #0                      //  102  h4 = kept + 0 + carry
    vmlal.u32   q15, d15, d11[0]                //  113  column1 += word 2 of pair 0 * limb 1 of r^n 2^64
    vmlal.u32   q14, d17, d9[0]                 //  115  column0 += word 3 of pair 0 * limb 0 of r^n 2^96
    vld1.8      {d4-d7}, [r3:128]!              //  116  load group from table
    mul         r3, r7, r5                      //  104  high[0] = h4 * by_r'
    ldr         r9, [sp, #180]                  //  105  reload by_r
    vmlal.u32   q13, d20, d3[1]                 //  117  column3 += word 1 of pair 1 * limb 3 of r^n 2^32
    vmlal.u32   q15, d17, d12[0]                //  119  column1 += word 3 of pair 0 * limb 1 of r^n 2^96
    mul         r10, r7, lr                     //  107  high[2] = h4 * by_r'
    vmlal.u32   q12, d20, d1[1]                 //  121  column2 += word 1 of pair 1 * limb 2 of r^n 2^32
    vmlal.u32   q14, d19, d8[1]                 //  123  column0 += word 2 of pair 1 * limb 0 of r^n 2^64
    vmlal.u32   q13, d15, d4[0]                 //  125  column3 += word 2 of pair 0 * limb 3 of r^n 2^64
    vmlal.u32   q11, d15, d6[0]                 //  127  column4 += word 2 of pair 0 * limb 4 of r^n 2^64
    ldr         r11, [r2, #200]                 //  110  load low[2] from m
    umlal       r6, r3, r1, r5                  //  111  column0 += h3 * 5/4 r1
    vmlal.u32   q15, d19, d11[1]                //  129  column1 += word 2 of pair 1 * limb 1 of r^n 2^64
    umlal       r11, r10, r1, lr                //  114  column2 += h3 * 5/4 r3
    ldr         r5, [sp, #180]                  //  116  reload by_r
    vmlal.u32   q13, d17, d5[0]                 //  131  column3 += word 3 of pair 0 * limb 3 of r^n 2^96
    vld1.8      {d0-d3}, [r2]!                  //  132  load pairs from m
    umlal       r6, r3, r0, r9                  //  118  column0 += h2 * 5/4 r2
    vmlal.u32   q12, d15, d13[0]                //  134  column2 += word 2 of pair 0 * limb 2 of r^n 2^64
    umlal       r11, r10, r0, r8                //  121  column2 += h2 * r0
    vmlal.u32   q12, d17, d14[0]                //  136  column2 += word 3 of pair 0 * limb 2 of r^n 2^96
    ldr         r9, [sp, #184]                  //  124  reload r
    vmlal.u32   q14, d21, d9[1]                 //  138  column0 += word 3 of pair 1 * limb 0 of r^n 2^96
    umlal       r6, r3, r4, lr                  //  125  column0 += h1 * 5/4 r3
    vtrn.32     q0, q1                          //  139  even, odd = vtrn(pairs, pairs')
    umlal       r11, r10, r4, r9                //  128  column2 += h1 * r1
    vmlal.u32   q11, d17, d7[0]                 //  140  column4 += word 3 of pair 0 * limb 4 of r^n 2^96
    ldr         lr, [sp, #136]                  //  131  reload r
    vmlal.u32   q12, d19, d13[1]                //  142  column2 += word 2 of pair 1 * limb 2 of r^n 2^64
    umlal       r6, r3, r12, r8                 //  132  column0 += h0 * r0
    ldr         r8, [sp, #164]                  //  134  reload r
    mul         r9, r7, r5                      //  135  high[1] = h4 * by_r'
    vmlal.u32   q12, d21, d14[1]                //  144  column2 += word 3 of pair 1 * limb 2 of r^n 2^96
    mul         r7, r7, r8                      //  137  high[3] = h4 * r
    vmlal.u32   q11, d19, d6[1]                 //  146  column4 += word 2 of pair 1 * limb 4 of r^n 2^64
    umlal       r11, r10, r12, lr               //  139  column2 += h0 * r2
    ldr         lr, [sp, #132]                  //  141  reload table
    umlal       r3, r9, r1, r5                  //  142  column1 += h3 * 5/4 r2
    add         lr, lr, #704                    //  144  table = table' + 704
    umlal       r10, r7, r1, r8                 //  145  column3 += h3 * r0
    ldr         r1, [sp, #148]                  //  147  reload by_r
    vld1.8      {d8-d11}, [lr:128]!             //  147  load group from table
    vmlal.u32   q15, d21, d12[1]                //  148  column1 += word 3 of pair 1 * limb 1 of r^n 2^96
    vmlal.u32   q14, d0, d8[0]                  //  150  column0 += word 0 of pair 0 * limb 0 of r^n 2^0
    vmlal.u32   q13, d19, d4[1]                 //  152  column3 += word 2 of pair 1 * limb 3 of r^n 2^64
    vmlal.u32   q15, d0, d10[0]                 //  154  column1 += word 0 of pair 0 * limb 1 of r^n 2^0
    vmlal.u32   q15, d2, d11[0]                 //  156  column1 += word 1 of pair 0 * limb 1 of r^n 2^32
    vmlal.u32   q14, d2, d9[0]                  //  158  column0 += word 1 of pair 0 * limb 0 of r^n 2^32
    ldr         r5, [sp, #184]                  //  151  reload r
    umlal       r3, r9, r0, r1                  //  152  column1 += h2 * 5/4 r3
    vld1.8      {d14-d17}, [r2]!                //  159  load pairs from m
    umlal       r10, r7, r0, r5                 //  155  column3 += h2 * r1
    vmlal.u32   q13, d21, d5[1]                 //  161  column3 += word 3 of pair 1 * limb 3 of r^n 2^96
    vmlal.u32   q11, d21, d7[1]                 //  163  column4 += word 3 of pair 1 * limb 4 of r^n 2^96
    ldr         r0, [sp, #136]                  //  158  reload r
    umlal       r3, r9, r4, r8                  //  159  column1 += h1 * r0
    vtrn.32     q7, q8                          //  164  even, odd = vtrn(pairs, pairs')
    vmlal.u32   q14, d14, d8[1]                 //  165  column0 += word 0 of pair 1 * limb 0 of r^n 2^0
    vmlal.u32   q14, d16, d9[1]                 //  167  column0 += word 1 of pair 1 * limb 0 of r^n 2^32
    ldr         r1, [r2, #132]                  //  163  load late from m
    vmlal.u32   q15, d14, d10[1]                //  169  column1 += word 0 of pair 1 * limb 1 of r^n 2^0
    umlal       r10, r7, r4, r0                 //  164  column3 += h1 * r2
    ldr         r0, [r2, #140]                  //  166  load late from m
    vld1.8      {d5-d8}, [lr:128]!              //  170  load group from table
    vmlal.u32   q15, d16, d11[1]                //  171  column1 += word 1 of pair 1 * limb 1 of r^n 2^32
    vmlal.u32   q13, d0, d7[0]                  //  173  column3 += word 0 of pair 0 * limb 3 of r^n 2^0
    vmlal.u32   q13, d2, d8[0]                  //  175  column3 += word 1 of pair 0 * limb 3 of r^n 2^32
    ldr         r4, [sp, #168]                  //  169  reload r
    vmlal.u32   q13, d14, d7[1]                 //  177  column3 += word 0 of pair 1 * limb 3 of r^n 2^0
    vld1.8      {d10-d13}, [lr:128]!            //  178  load group from table
    vmlal.u32   q13, d16, d8[1]                 //  179  column3 += word 1 of pair 1 * limb 3 of r^n 2^32
    vmlal.u32   q12, d0, d5[0]                  //  181  column2 += word 0 of pair 0 * limb 2 of r^n 2^0
    vmlal.u32   q11, d0, d10[0]                 //  183  column4 += word 0 of pair 0 * limb 4 of r^n 2^0
    umlal       r10, r7, r12, r4                //  172  column3 += h0 * r3
    vmlal.u32   q11, d2, d11[0]                 //  185  column4 += word 1 of pair 0 * limb 4 of r^n 2^32
    umlal       r3, r9, r12, r5                 //  175  column1 += h0 * r1
    vmlal.u32   q12, d2, d6[0]                  //  187  column2 += word 1 of pair 0 * limb 2 of r^n 2^32
    vmlal.u32   q12, d14, d5[1]                 //  189  column2 += word 0 of pair 1 * limb 2 of r^n 2^0
    bic         r12, r7, #3                     //  178  wrapped = high[3] & ~3
    ldr         r4, [r2, #152]                  //  179  load low[2] from m
    add         r12, r12, r7, lsr #2            //  179  wrapped += high[3] >> 2
    ldr         r5, [sp, #176]                  //  180  reload by_r
    adds        r12, r6, r12                    //  180  h0 = low[0] + wrapped
    and         r6, r7, #3                      //  181  kept = high[3] & 3
    vmlal.u32   q11, d14, d10[1]                //  191  column4 += word 0 of pair 1 * limb 4 of r^n 2^0
    ldr         r7, [sp, #148]                  //  182  reload by_r
    vmlal.u32   q11, d16, d11[1]                //  193  column4 += word 1 of pair 1 * limb 4 of r^n 2^32
    vld1.8      {d8-d11}, [lr:128]!             //  194  load group from table
    adcs        r1, r3, r1                      //  183  h1 = low[1] + late + carry
    adcs        r3, r11, r9                     //  184  h2 = low[2] + high[1] + carry
    vmlal.u32   q14, d1, d12[0]                 //  195  column0 += word 2 of pair 0 * limb 0 of r^n 2^64
    vmlal.u32   q14, d3, d13[0]                 //  197  column0 += word 3 of pair 0 * limb 0 of r^n 2^96
    adcs        r0, r10, r0                     //  185  h3 = low[3] + late + carry
    adc         r6, r6, #1                      //  186  h4 = kept + 1 + carry
    vmlal.u32   q12, d16, d6[1]                 //  199  column2 += word 1 of pair 1 * limb 2 of r^n 2^32
    vmlal.u32   q15, d1, d8[0]                  //  201  column1 += word 2 of pair 0 * limb 1 of r^n 2^64
    vmlal.u32   q15, d3, d9[0]                  //  203  column1 += word 3 of pair 0 * limb 1 of r^n 2^96
    mul         r8, r6, r7                      //  188  high[2] = h4 * by_r'
    ldr         r9, [r2, #144]                  //  189  load low[0] from m
    vld1.8      {d4-d7}, [lr:128]!              //  204  load group from table
    vmlal.u32   q13, d1, d4[0]                  //  205  column3 += word 2 of pair 0 * limb 3 of r^n 2^64
    mul         lr, r6, r5                      //  191  high[0] = h4 * by_r'
    vmlal.u32   q11, d1, d6[0]                  //  207  column4 += word 2 of pair 0 * limb 4 of r^n 2^64
    vmlal.u32   q15, d15, d8[1]                 //  209  column1 += word 2 of pair 1 * limb 1 of r^n 2^64
    vmlal.u32   q13, d3, d5[0]                  //  211  column3 += word 3 of pair 0 * limb 3 of r^n 2^96
    umlal       r4, r8, r0, r7                  //  194  column2 += h3 * 5/4 r3
    vmlal.u32   q12, d1, d10[0]                 //  213  column2 += word 2 of pair 0 * limb 2 of r^n 2^64
    ldr         r10, [sp, #164]                 //  197  reload r
    vmlal.u32   q14, d15, d12[1]                //  215  column0 += word 2 of pair 1 * limb 0 of r^n 2^64
    umlal       r9, lr, r0, r5                  //  198  column0 += h3 * 5/4 r1
    vmlal.u32   q11, d3, d7[0]                  //  217  column4 += word 3 of pair 0 * limb 4 of r^n 2^96
    vmlal.u32   q12, d3, d11[0]                 //  219  column2 += word 3 of pair 0 * limb 2 of r^n 2^96
    ldr         r5, [sp, #180]                  //  201  reload by_r
    umlal       r4, r8, r3, r10                 //  202  column2 += h2 * r0
    vld1.8      {d18-d21}, [r2]!                //  220  load pairs from m
    umlal       r9, lr, r3, r5                  //  205  column0 += h2 * 5/4 r2
    vmlal.u32   q12, d15, d10[1]                //  222  column2 += word 2 of pair 1 * limb 2 of r^n 2^64
    ldr         r5, [sp, #184]                  //  208  reload r
    vtrn.32     q9, q10                         //  223  even, odd = vtrn(pairs, pairs')
    vmlal.u32   q13, d15, d4[1]                 //  224  column3 += word 2 of pair 1 * limb 3 of r^n 2^64
    vmlal.u32   q13, d17, d5[1]                 //  226  column3 += word 3 of pair 1 * limb 3 of r^n 2^96
    vmlal.u32   q11, d15, d6[1]                 //  228  column4 += word 2 of pair 1 * limb 4 of r^n 2^64
    ldr         r11, [sp, #136]                 //  210  reload r
    umlal       r9, lr, r1, r7                  //  212  column0 += h1 * 5/4 r3
    vld1.8      {d0-d3}, [r2]!                  //  229  load pairs from m
    vmlal.u32   q15, d17, d9[1]                 //  231  column1 += word 3 of pair 1 * limb 1 of r^n 2^96
    vmlal.u32   q12, d17, d11[1]                //  233  column2 += word 3 of pair 1 * limb 2 of r^n 2^96
    umlal       r4, r8, r1, r5                  //  216  column2 += h1 * r1
    ldr         r5, [sp, #164]                  //  218  reload r
    umlal       r9, lr, r12, r10                //  219  column0 += h0 * r0
    vmlal.u32   q11, d17, d7[1]                 //  235  column4 += word 3 of pair 1 * limb 4 of r^n 2^96
    mul         r7, r6, r5                      //  222  high[3] = h4 * r
    ldr         r10, [sp, #180]                 //  223  reload by_r
    umlal       r4, r8, r12, r11                //  224  column2 += h0 * r2
    vtrn.32     q0, q1                          //  236  even, odd = vtrn(pairs, pairs')
    ldr         r11, [sp, #132]                 //  227  reload table
    vmlal.u32   q14, d17, d13[1]                //  237  column0 += word 3 of pair 1 * limb 0 of r^n 2^96
    mul         r6, r6, r10                     //  228  high[1] = h4 * by_r'
    add         r11, r11, #416                  //  229  table = table' + 416
    umlal       r8, r7, r0, r5                  //  230  column3 += h3 * r0
    vld1.8      {d10-d13}, [r11:128]!           //  238  load group from table
    vmlal.u32   q14, d18, d10[0]                //  239  column0 += word 0 of pair 0 * limb 0 of r^n 2^0
    vmlal.u32   q14, d20, d11[0]                //  241  column0 += word 1 of pair 0 * limb 0 of r^n 2^32
    umlal       lr, r6, r0, r10                 //  234  column1 += h3 * 5/4 r2
    ldr         r0, [sp, #184]                  //  236  reload r
    vmlal.u32   q14, d0, d10[1]                 //  243  column0 += word 0 of pair 1 * limb 0 of r^n 2^0
    vmlal.u32   q14, d2, d11[1]                 //  245  column0 += word 1 of pair 1 * limb 0 of r^n 2^32
    vmlal.u32   q15, d18, d12[0]                //  247  column1 += word 0 of pair 0 * limb 1 of r^n 2^0
    ldr         r10, [sp, #148]                 //  238  reload by_r
    umlal       r8, r7, r3, r0                  //  239  column3 += h2 * r1
    vmlal.u32   q15, d20, d13[0]                //  249  column1 += word 1 of pair 0 * limb 1 of r^n 2^32
    umlal       lr, r6, r3, r10                 //  242  column1 += h2 * 5/4 r3
    ldr         r3, [sp, #136]                  //  244  reload r
    vmlal.u32   q15, d0, d12[1]                 //  251  column1 += word 0 of pair 1 * limb 1 of r^n 2^0
    vmlal.u32   q15, d2, d13[1]                 //  253  column1 += word 1 of pair 1 * limb 1 of r^n 2^32
    vld1.8      {d10-d13}, [r11:128]!           //  254  load group from table
    vmlal.u32   q12, d18, d10[0]                //  255  column2 += word 0 of pair 0 * limb 2 of r^n 2^0
    umlal       r8, r7, r1, r3                  //  247  column3 += h1 * r2
    vmlal.u32   q12, d20, d11[0]                //  257  column2 += word 1 of pair 0 * limb 2 of r^n 2^32
    ldr         r3, [sp, #168]                  //  250  reload r
    vmlal.u32   q12, d0, d10[1]                 //  259  column2 += word 0 of pair 1 * limb 2 of r^n 2^0
    umlal       lr, r6, r1, r5                  //  251  column1 += h1 * r0
    vmlal.u32   q13, d18, d12[0]                //  261  column3 += word 0 of pair 0 * limb 3 of r^n 2^0
    umlal       r8, r7, r12, r3                 //  254  column3 += h0 * r3
    ldr         r1, [r2, #92]                   //  256  load late from m
    ldr         r3, [r2, #84]                   //  257  load late from m
    vmlal.u32   q13, d20, d13[0]                //  263  column3 += word 1 of pair 0 * limb 3 of r^n 2^32
    umlal       lr, r6, r12, r0                 //  258  column1 += h0 * r1
    bic         r0, r7, #3                      //  260  wrapped = high[3] & ~3
    add         r0, r0, r7, lsr #2              //  261  wrapped += high[3] >> 2
    ldr         r12, [r2, #96]                  //  261  load low[0] from m
    ldr         r5, [sp, #176]                  //  262  reload by_r
    and         r7, r7, #3                      //  262  kept = high[3] & 3
    vld1.8      {d7-d10}, [r11:128]!            //  264  load group from table
    vmlal.u32   q11, d18, d7[0]                 //  265  column4 += word 0 of pair 0 * limb 4 of r^n 2^0
    vmlal.u32   q11, d20, d8[0]                 //  267  column4 += word 1 of pair 0 * limb 4 of r^n 2^32
    vmlal.u32   q11, d0, d7[1]                  //  269  column4 += word 0 of pair 1 * limb 4 of r^n 2^0
    adds        r0, r9, r0                      //  265  h0 = low[0] + wrapped
    vmlal.u32   q13, d0, d12[1]                 //  271  column3 += word 0 of pair 1 * limb 3 of r^n 2^0
    adcs        r3, lr, r3                      //  266  h1 = low[1] + late + carry
    ldr         lr, [sp, #164]                  //  266  reload r
    adcs        r4, r4, r6                      //  267  h2 = low[2] + high[1] + carry
    ldr         r6, [r2, #104]                  //  267  load low[2] from m
    adcs        r1, r8, r1                      //  268  h3 = low[3] + late + carry
    vld1.8      {d4-d7}, [r11:128]!             //  272  load group from table
    vmlal.u32   q13, d2, d13[1]                 //  273  column3 += word 1 of pair 1 * limb 3 of r^n 2^32
    adc         r7, r7, #1                      //  269  h4 = kept + 1 + carry
    ldr         r8, [sp, #148]                  //  270  reload by_r
    vmlal.u32   q15, d19, d4[0]                 //  275  column1 += word 2 of pair 0 * limb 1 of r^n 2^64
    mul         r9, r7, r5                      //  271  high[0] = h4 * by_r
    vmlal.u32   q11, d2, d8[1]                  //  277  column4 += word 1 of pair 1 * limb 4 of r^n 2^32
    vmlal.u32   q12, d2, d11[1]                 //  279  column2 += word 1 of pair 1 * limb 2 of r^n 2^32
    vld1.8      {d12-d15}, [r11:128]!           //  280  load group from table
    mul         r10, r7, r8                     //  274  high[2] = h4 * by_r'
    vmlal.u32   q14, d19, d9[0]                 //  281  column0 += word 2 of pair 0 * limb 0 of r^n 2^64
    vmlal.u32   q14, d21, d10[0]                //  283  column0 += word 3 of pair 0 * limb 0 of r^n 2^96
    ldr         r11, [sp, #180]                 //  276  reload by_r
    umlal       r12, r9, r1, r5                 //  277  column0 += h3 * 5/4 r1
    vmlal.u32   q12, d19, d6[0]                 //  285  column2 += word 2 of pair 0 * limb 2 of r^n 2^64
    umlal       r6, r10, r1, r8                 //  280  column2 += h3 * 5/4 r3
    vmlal.u32   q12, d21, d7[0]                 //  287  column2 += word 3 of pair 0 * limb 2 of r^n 2^96
    vmlal.u32   q13, d19, d12[0]                //  289  column3 += word 2 of pair 0 * limb 3 of r^n 2^64
    vmlal.u32   q15, d21, d5[0]                 //  291  column1 += word 3 of pair 0 * limb 1 of r^n 2^96
    umlal       r12, r9, r4, r11                //  284  column0 += h2 * 5/4 r2
    ldr         r5, [sp, #184]                  //  286  reload r
    umlal       r6, r10, r4, lr                 //  287  column2 += h2 * r0
    vmlal.u32   q11, d19, d14[0]                //  293  column4 += word 2 of pair 0 * limb 4 of r^n 2^64
    vmlal.u32   q13, d21, d13[0]                //  295  column3 += word 3 of pair 0 * limb 3 of r^n 2^96
    vmlal.u32   q14, d1, d9[1]                  //  297  column0 += word 2 of pair 1 * limb 0 of r^n 2^64
    umlal       r12, r9, r3, r8                 //  291  column0 += h1 * 5/4 r3
    ldr         r8, [sp, #136]                  //  293  reload r
    vld1.8      {d16-d19}, [r2]!                //  298  load pairs from m
    vmlal.u32   q14, d3, d10[1]                 //  300  column0 += word 3 of pair 1 * limb 0 of r^n 2^96
    umlal       r6, r10, r3, r5                 //  295  column2 += h1 * r1
    vmlal.u32   q12, d1, d6[1]                  //  302  column2 += word 2 of pair 1 * limb 2 of r^n 2^64
    vmlal.u32   q15, d1, d4[1]                  //  304  column1 += word 2 of pair 1 * limb 1 of r^n 2^64
    vmlal.u32   q13, d1, d12[1]                 //  306  column3 += word 2 of pair 1 * limb 3 of r^n 2^64
    ldr         r5, [sp, #180]                  //  299  reload by_r
    vtrn.32     q8, q9                          //  307  even, odd = vtrn(pairs, pairs')
    umlal       r12, r9, r0, lr                 //  300  column0 += h0 * r0
    ldr         lr, [sp, #164]                  //  302  reload r
    mul         r11, r7, r5                     //  303  high[1] = h4 * by_r
    vmlal.u32   q13, d3, d13[1]                 //  308  column3 += word 3 of pair 1 * limb 3 of r^n 2^96
    umlal       r6, r10, r0, r8                 //  305  column2 += h0 * r2
    vmlal.u32   q11, d21, d15[0]                //  310  column4 += word 3 of pair 0 * limb 4 of r^n 2^96
    mul         r7, r7, lr                      //  308  high[3] = h4 * r
    ldr         r8, [sp, #148]                  //  309  reload by_r
    umlal       r9, r11, r1, r5                 //  310  column1 += h3 * 5/4 r2
    vmlal.u32   q11, d1, d14[1]                 //  312  column4 += word 2 of pair 1 * limb 4 of r^n 2^64
    vmlal.u32   q11, d3, d15[1]                 //  314  column4 += word 3 of pair 1 * limb 4 of r^n 2^96
    ldr         r5, [sp, #132]                  //  313  reload table
    umlal       r10, r7, r1, lr                 //  314  column3 += h3 * r0
    add         r1, r5, #128                    //  316  table += 128
    vmlal.u32   q15, d3, d5[1]                  //  316  column1 += word 3 of pair 1 * limb 1 of r^n 2^96
    ldr         r5, [sp, #184]                  //  317  reload r
    vld1.8      {d8-d11}, [r1:128]!             //  317  load group from table
    vmlal.u32   q12, d3, d7[1]                  //  318  column2 += word 3 of pair 1 * limb 2 of r^n 2^96
    vmlal.u32   q14, d16, d8[0]                 //  320  column0 += word 0 of pair 0 * limb 0 of r^n 2^0
    vmlal.u32   q14, d18, d9[0]                 //  322  column0 += word 1 of pair 0 * limb 0 of r^n 2^32
    umlal       r9, r11, r4, r8                 //  320  column1 += h2 * 5/4 r3
    vld1.8      {d0-d3}, [r1:128]!              //  323  load group from table
    vmlal.u32   q15, d16, d10[0]                //  324  column1 += word 0 of pair 0 * limb 1 of r^n 2^0
    vmlal.u32   q13, d16, d2[0]                 //  326  column3 += word 0 of pair 0 * limb 3 of r^n 2^0
    ldr         r8, [sp, #136]                  //  324  reload r
    vmlal.u32   q12, d16, d0[0]                 //  328  column2 += word 0 of pair 0 * limb 2 of r^n 2^0
    umlal       r10, r7, r4, r5                 //  325  column3 += h2 * r1
    vld1.8      {d7-d10}, [r1:128]!             //  329  load group from table
    umlal       r9, r11, r3, lr                 //  328  column1 += h1 * r0
    vmlal.u32   q11, d16, d7[0]                 //  330  column4 += word 0 of pair 0 * limb 4 of r^n 2^0
    vmlal.u32   q11, d18, d8[0]                 //  332  column4 += word 1 of pair 0 * limb 4 of r^n 2^32
    vld1.8      {d12-d15}, [r1:128]!            //  333  load group from table
    umlal       r10, r7, r3, r8                 //  332  column3 += h1 * r2
    ldr         r3, [sp, #188]                  //  334  reload limit
    ldr         lr, [r2, #84]                   //  335  load pair from m
    vmlal.u32   q12, d18, d1[0]                 //  334  column2 += word 1 of pair 0 * limb 2 of r^n 2^32
    ldr         r4, [sp, #168]                  //  336  reload r
    vmlal.u32   q15, d18, d11[0]                //  336  column1 += word 1 of pair 0 * limb 1 of r^n 2^32
    vmlal.u32   q13, d18, d3[0]                 //  338  column3 += word 1 of pair 0 * limb 3 of r^n 2^32
    ldr         r8, [r2, #92]                   //  337  load pair from m
    vld1.8      {d5-d8}, [r1:128]!              //  339  load group from table
    vmlal.u32   q13, d17, d5[0]                 //  340  column3 += word 2 of pair 0 * limb 3 of r^n 2^64
    umlal       r10, r7, r0, r4                 //  339  column3 += h0 * r3
    vmlal.u32   q12, d17, d14[0]                //  342  column2 += word 2 of pair 0 * limb 2 of r^n 2^64
    umlal       r9, r11, r0, r5                 //  342  column1 += h0 * r1
    ldr         r0, [r2, #88]                   //  344  load pair from m
    ldr         r1, [r2, #80]                   //  345  load pair from m
    vmlal.u32   q15, d17, d12[0]                //  344  column1 += word 2 of pair 0 * limb 1 of r^n 2^64
    bic         r4, r7, #3                      //  346  wrapped = high[3] & ~3
    vmlal.u32   q11, d17, d7[0]                 //  346  column4 += word 2 of pair 0 * limb 4 of r^n 2^64
    add         r4, r4, r7, lsr #2              //  347  wrapped += high[3] >> 2
    vmlal.u32   q14, d17, d9[0]                 //  348  column0 += word 2 of pair 0 * limb 0 of r^n 2^64
    adds        r12, r12, r4                    //  348  h0 = low[0] + wrapped
    ldr         r4, [r2, #68]                   //  348  load late from m
    vmov        d0, r12, r1                     //  349  pair = (h0, pair)
    mov         r1, #0x1000000                  //  349  pair = 0x1000000
    ldr         r12, [r2, #76]                  //  350  load late from m
    and         r5, r7, #3                      //  350  kept = high[3] & 3
    adcs        r4, r9, r4                      //  351  h1 = low[1] + late + carry
    vmlal.u32   q15, d19, d13[0]                //  350  column1 += word 3 of pair 0 * limb 1 of r^n 2^96
    adcs        r6, r6, r11                     //  352  h2 = low[2] + high[1] + carry
    vmov        d2, r4, lr                      //  351  pair = (h1, pair)
    vmlal.u32   q12, d19, d15[0]                //  352  column2 += word 3 of pair 0 * limb 2 of r^n 2^96
    adcs        r12, r10, r12                   //  353  h3 = low[3] + late + carry
    vmov        d1, r6, r0                      //  353  pair = (h2, pair)
    add         r2, r2, #96                     //  354  m += 96
    vmlal.u32   q13, d19, d6[0]                 //  354  column3 += word 3 of pair 0 * limb 3 of r^n 2^96
    adc         r0, r5, #1                      //  355  h4 = kept + 1 + carry
    vmov        d3, r12, r8                     //  355  pair = (h3, pair)
    vmlal.u32   q14, d19, d10[0]                //  356  column0 += word 3 of pair 0 * limb 0 of r^n 2^96
    lsl         r0, r0, #24                     //  357  pair = h4 << 24
    vmov        d9, r0, r1                      //  357  pair = (pair, pair')
    vmlal.u32   q11, d19, d8[0]                 //  358  column4 += word 3 of pair 0 * limb 4 of r^n 2^96
    cmp         r2, r3                          //  358  compare m with limit
    bls         .Lpoly1305_wide_blocks_batch_of_20
.Lpoly1305_wide_blocks_not_batch_of_20:
.Lpoly1305_wide_blocks_depth_2:                 // 4 cycles
    ldr         r0, [sp, #144]                  //    1  reload stop
    sub         r0, r0, #192                    //    3  limit = stop - 192
    str         r0, [sp, #188]                  //    3  spill limit
    cmp         r2, r0                          //    4  compare m with limit
    bhi         .Lpoly1305_wide_blocks_depth_1
.Lpoly1305_wide_blocks_not_depth_1_again:
.Lpoly1305_wide_blocks_batch_of_12:             // 235 cycles an iteration
    ldr         r0, [sp, #132]                  //    1  reload table
    vld1.8      {d16-d19}, [r2]!                //    0  load pairs from m
    ldr         r1, [sp, #148]                  //    5  reload by_r
    vshll.u32   q3, d2, #6                      //    2  middle = progress << 6
    ldr         r3, [sp, #132]                  //    6  reload table
    vaddw.u32   q2, q14, d0                     //    3  h = progress + progress'
    add         r0, r0, #288                    //    7  table = table' + 288
    ldr         r12, [sp, #176]                 //    7  reload by_r
    vld1.8      {d12-d15}, [r2]!                //    3  load pairs from m
    ldr         lr, [sp, #180]                  //   11  reload by_r
    ldr         r4, [sp, #164]                  //   12  reload r
    add         r3, r3, #416                    //   12  table = table' + 416
    ldr         r5, [r2, #76]                   //   13  load t from m
    ldr         r6, [r2, #80]                   //   14  load low[0] from m
    vshll.u32   q1, d3, #18                     //    5  middle = progress << 18
    vmovn.i64   d8, q2                          //    6  both = low half of h
    ldr         r7, [r2, #88]                   //   15  load low[2] from m
    ldr         r8, [r2, #72]                   //   16  load t from m
    vshll.u32   q5, d1, #12                     //    6  middle = progress << 12
    umlal       r6, r12, r5, r12                //   17  column0 += h3 * 5/4 r1
    vadd.i64    q10, q13, q1                    //    7  middle = progress + middle
    mov         r9, r1                          //   20  copy by_r
    vld1.8      {d0-d3}, [r3:128]!              //    7  load group from table
    umlal       r7, r9, r5, r1                  //   21  column2 += h3 * 5/4 r3
    vadd.i64    q5, q12, q5                     //    8  middle = progress + middle
    vadd.i64    q3, q15, q3                     //    9  middle = progress + middle
    vld1.8      {d28-d31}, [r0:128]!            //    9  load h from table
    umlal       r6, r12, r8, lr                 //   25  column0 += h2 * 5/4 r2
    ldr         lr, [r2, #68]                   //   27  load t from m
    umlal       r7, r9, r8, r4                  //   28  column2 += h2 * r0
    vsra.u64    q3, q2, #26                     //   10  c1 = middle + (h >> 26)
    ldr         r10, [r2, #64]                  //   31  load t from m
    vaddw.u32   q2, q11, d9                     //   11  h = progress + progress'
    vtrn.32     q8, q9                          //   11  even, odd = vtrn(pairs, pairs')
    ldr         r11, [sp, #184]                 //   32  reload r
    umlal       r6, r12, lr, r1                 //   33  column0 += h1 * 5/4 r3
    vmlal.u32   q15, d16, d2[0]                 //   12  column1 += word 0 of pair 0 * limb 1 of r^n 2^0
    vld1.8      {d24-d27}, [r0:128]!            //   13  load progress from table
    vmlal.u32   q14, d16, d0[0]                 //   14  column0 += word 0 of pair 0 * limb 0 of r^n 2^0
    vsra.u64    q5, q3, #26                     //   16  c2 = middle + (c1 >> 26)
    vmlal.u32   q15, d18, d3[0]                 //   17  column1 += word 1 of pair 0 * limb 1 of r^n 2^32
    vtrn.32     q6, q7                          //   18  even, odd = vtrn(pairs, pairs')
    vmlal.u32   q15, d12, d2[1]                 //   19  column1 += word 0 of pair 1 * limb 1 of r^n 2^0
    vmlal.u32   q15, d14, d3[1]                 //   21  column1 += word 1 of pair 1 * limb 1 of r^n 2^32
    vmovn.i64   d9, q3                          //   22  both = low half of c1
    vsra.u64    q10, q5, #26                    //   23  c3 = middle + (c2 >> 26)
    vld1.8      {d22-d23}, [r0:128]!            //   23  load progress from table
    umlal       r7, r9, lr, r11                 //   41  column2 += h1 * r1
    vmlal.u32   q14, d18, d1[0]                 //   24  column0 += word 1 of pair 0 * limb 0 of r^n 2^32
    ldr         r1, [sp, #136]                  //   44  reload r
    vmovn.i64   d10, q5                         //   25  both = low half of c2
    vmlal.u32   q14, d12, d0[1]                 //   26  column0 += word 0 of pair 1 * limb 0 of r^n 2^0
    vmlal.u32   q14, d14, d1[1]                 //   28  column0 += word 1 of pair 1 * limb 0 of r^n 2^32
    vmovn.i64   d11, q10                        //   29  both = low half of c3
    vbic.i32    q5, #0xfc000000                 //   30  both &= ~0xfc000000
    umlal       r6, r12, r10, r4                //   47  column0 += h0 * r0
    ldr         r4, [sp, #164]                  //   49  reload r
    vbic.i32    q4, #0xfc000000                 //   31  both &= ~0xfc000000
    vld1.8      {d0-d3}, [r0:128]!              //   31  load _columns from table
    umlal       r7, r9, r10, r1                 //   51  column2 += h0 * r2
    vsra.u64    q2, q10, #26                    //   32  c4 = h + (c3 >> 26)
    ldr         r1, [sp, #180]                  //   54  reload by_r
    vmlal.u32   q13, d10, d1[0]                 //   33  column3 += x2 * y1
    vmlal.u32   q11, d10, d2[0]                 //   35  column4 += x2 * y2
    vmlal.u32   q11, d11, d1[0]                 //   37  column4 += x3 * y1
    vmlal.u32   q14, d10, d3[1]                 //   39  column0 += x2 * 5 y3
    vld1.8      {d7}, [r0:64]!                  //   40  load _columns from table
    umlal       r12, r1, r5, r1                 //   57  column1 += h3 * 5/4 r2
    vshr.u64    q10, q2, #52                    //   41  excess = c4 >> 52
    vmlal.u32   q12, d10, d0[0]                 //   42  column2 += x2 * y0
    vmovn.i64   d21, q10                        //   44  excess = low half of excess
    vmlal.u32   q15, d10, d7[1]                 //   44  column1 += x2 * 5 y4
    mov         r0, r4                          //   61  copy r
    umlal       r9, r0, r5, r4                  //   62  column3 += h3 * r0
    vshrn.i64   d20, q2, #26                    //   46  excess = c4 >> 26
    vmovn.i64   d5, q2                          //   46  x4 = low half of c4
    ldr         r5, [sp, #148]                  //   65  reload by_r
    vmlal.u32   q13, d11, d0[0]                 //   47  column3 += x3 * y0
    vbic.i32    d20, #0xfc000000                //   49  excess &= ~0xfc000000
    vbic.i32    d5, #0xfc000000                 //   50  x4 &= ~0xfc000000
    vmlal.u32   q15, d11, d3[1]                 //   51  column1 += x3 * 5 y3
    umlal       r12, r1, r8, r5                 //   68  column1 += h2 * 5/4 r3
    ldr         r5, [sp, #184]                  //   70  reload r
    vmlal.u32   q12, d11, d7[1]                 //   53  column2 += x3 * 5 y4
    vadd.i32    q4, q4, q10                     //   55  first = both + excess
    vshl.i32    q10, q10, #2                    //   56  first = excess << 2
    ldr         r11, [sp, #136]                 //   72  reload r
    umlal       r9, r0, r8, r5                  //   73  column3 += h2 * r1
    vmlal.u32   q15, d5, d2[1]                  //   57  column1 += x4 * 5 y2
    umlal       r12, r1, lr, r4                 //   76  column1 += h1 * r0
    ldr         r4, [sp, #168]                  //   78  reload r
    vadd.i32    q10, q4, q10                    //   59  first += first'
    vmlal.u32   q11, d5, d0[0]                  //   60  column4 += x4 * y0
    umlal       r9, r0, lr, r11                 //   80  column3 += h1 * r2
    ldr         lr, [r2, #84]                   //   82  load late from m
    vmlal.u32   q15, d20, d1[0]                 //   62  column1 += x0 * y1
    ldr         r8, [sp, #176]                  //   83  reload by_r
    umlal       r12, r1, r10, r5                //   84  column1 += h0 * r1
    vmlal.u32   q14, d11, d2[1]                 //   64  column0 += x3 * 5 y2
    umlal       r9, r0, r10, r4                 //   87  column3 += h0 * r3
    vmlal.u32   q14, d5, d1[1]                  //   66  column0 += x4 * 5 y1
    vld1.8      {d8-d11}, [r3:128]!             //   67  load group from table
    vmlal.u32   q13, d5, d7[1]                  //   68  column3 += x4 * 5 y4
    vmlal.u32   q11, d20, d7[0]                 //   70  column4 += x0 * y4
    vmlal.u32   q14, d20, d0[0]                 //   72  column0 += x0 * y0
    vmlal.u32   q12, d5, d3[1]                  //   74  column2 += x4 * 5 y3
    vmlal.u32   q12, d20, d2[0]                 //   76  column2 += x0 * y2
    bic         r4, r0, #3                      //   93  wrapped = high[3] & ~3
    vmlal.u32   q12, d21, d1[0]                 //   78  column2 += x1 * y1
    vmlal.u32   q12, d16, d8[0]                 //   80  column2 += word 0 of pair 0 * limb 2 of r^n 2^0
    vmlal.u32   q13, d20, d3[0]                 //   82  column3 += x0 * y3
    ldr         r5, [r2, #92]                   //   95  load late from m
    add         r4, r4, r0, lsr #2              //   95  wrapped += high[3] >> 2
    adds        r4, r6, r4                      //   96  h0 = low[0] + wrapped
    vmlal.u32   q11, d21, d3[0]                 //   84  column4 += x1 * y3
    adcs        r12, r12, lr                    //   97  h1 = low[1] + late + carry
    and         r0, r0, #3                      //   97  kept = high[3] & 3
    ldr         lr, [r2, #96]                   //   98  load low[0] from m
    adcs        r1, r7, r1                      //   98  h2 = low[2] + high[1] + carry
    adcs        r5, r9, r5                      //   99  h3 = low[3] + late + carry
    vmlal.u32   q15, d21, d0[0]                 //   86  column1 += x1 * y0
    ldr         r6, [r2, #104]                  //  100  load low[2] from m
    adc         r0, r0, #1                      //  100  h4 = kept + 1 + carry
    vmlal.u32   q14, d21, d7[1]                 //   88  column0 += x1 * 5 y4
    mul         r7, r0, r8                      //  102  high[0] = h4 * by_r
    vld1.8      {d3-d6}, [r3:128]!              //   89  load group from table
    vmlal.u32   q11, d16, d3[0]                 //   90  column4 += word 0 of pair 0 * limb 4 of r^n 2^0
    vmlal.u32   q11, d18, d4[0]                 //   92  column4 += word 1 of pair 0 * limb 4 of r^n 2^32
    vmlal.u32   q12, d18, d9[0]                 //   94  column2 += word 1 of pair 0 * limb 2 of r^n 2^32
    vmlal.u32   q12, d12, d8[1]                 //   96  column2 += word 0 of pair 1 * limb 2 of r^n 2^0
    ldr         r9, [sp, #148]                  //  106  reload by_r
    vmlal.u32   q13, d21, d2[0]                 //   98  column3 += x1 * y2
    vmlal.u32   q13, d16, d10[0]                //  100  column3 += word 0 of pair 0 * limb 3 of r^n 2^0
    vmlal.u32   q12, d14, d9[1]                 //  102  column2 += word 1 of pair 1 * limb 2 of r^n 2^32
    ldr         r10, [sp, #180]                 //  108  reload by_r
    vmlal.u32   q11, d12, d3[1]                 //  104  column4 += word 0 of pair 1 * limb 4 of r^n 2^0
    umlal       lr, r7, r5, r8                  //  109  column0 += h3 * 5/4 r1
    vmlal.u32   q13, d18, d11[0]                //  106  column3 += word 1 of pair 0 * limb 3 of r^n 2^32
    vmlal.u32   q13, d12, d10[1]                //  108  column3 += word 0 of pair 1 * limb 3 of r^n 2^0
    vld1.8      {d7-d10}, [r3:128]!             //  109  load group from table
    mul         r8, r0, r9                      //  113  high[2] = h4 * by_r'
    vmlal.u32   q13, d14, d11[1]                //  110  column3 += word 1 of pair 1 * limb 3 of r^n 2^32
    ldr         r11, [sp, #164]                 //  115  reload r
    umlal       lr, r7, r1, r10                 //  116  column0 += h2 * 5/4 r2
    vmlal.u32   q14, d17, d5[0]                 //  112  column0 += word 2 of pair 0 * limb 0 of r^n 2^64
    vmlal.u32   q12, d17, d9[0]                 //  114  column2 += word 2 of pair 0 * limb 2 of r^n 2^64
    vmlal.u32   q11, d14, d4[1]                 //  116  column4 += word 1 of pair 1 * limb 4 of r^n 2^32
    umlal       r6, r8, r5, r9                  //  120  column2 += h3 * 5/4 r3
    vld1.8      {d0-d3}, [r3:128]!              //  117  load group from table
    umlal       lr, r7, r12, r9                 //  123  column0 += h1 * 5/4 r3
    ldr         r3, [sp, #180]                  //  125  reload by_r
    vmlal.u32   q13, d17, d0[0]                 //  118  column3 += word 2 of pair 0 * limb 3 of r^n 2^64
    ldr         r9, [sp, #184]                  //  126  reload r
    vmlal.u32   q13, d19, d1[0]                 //  120  column3 += word 3 of pair 0 * limb 3 of r^n 2^96
    vmlal.u32   q13, d13, d0[1]                 //  122  column3 += word 2 of pair 1 * limb 3 of r^n 2^64
    umlal       r6, r8, r1, r11                 //  128  column2 += h2 * r0
    vmlal.u32   q11, d17, d2[0]                 //  124  column4 += word 2 of pair 0 * limb 4 of r^n 2^64
    vmlal.u32   q15, d17, d7[0]                 //  126  column1 += word 2 of pair 0 * limb 1 of r^n 2^64
    ldr         r10, [sp, #164]                 //  131  reload r
    umlal       lr, r7, r4, r11                 //  132  column0 += h0 * r0
    umlal       r6, r8, r12, r9                 //  135  column2 += h1 * r1
    ldr         r9, [sp, #136]                  //  137  reload r
    mul         r11, r0, r10                    //  138  high[3] = h4 * r
    vmlal.u32   q14, d19, d6[0]                 //  128  column0 += word 3 of pair 0 * limb 0 of r^n 2^96
    mul         r0, r0, r3                      //  140  high[1] = h4 * by_r
    vmlal.u32   q14, d13, d5[1]                 //  130  column0 += word 2 of pair 1 * limb 0 of r^n 2^64
    umlal       r6, r8, r4, r9                  //  142  column2 += h0 * r2
    vmlal.u32   q13, d15, d1[1]                 //  132  column3 += word 3 of pair 1 * limb 3 of r^n 2^96
    vmlal.u32   q12, d19, d10[0]                //  134  column2 += word 3 of pair 0 * limb 2 of r^n 2^96
    umlal       r7, r0, r5, r3                  //  146  column1 += h3 * 5/4 r2
    ldr         r3, [sp, #148]                  //  148  reload by_r
    vmlal.u32   q14, d15, d6[1]                 //  136  column0 += word 3 of pair 1 * limb 0 of r^n 2^96
    vmlal.u32   q15, d19, d8[0]                 //  138  column1 += word 3 of pair 0 * limb 1 of r^n 2^96
    umlal       r8, r11, r5, r10                //  150  column3 += h3 * r0
    ldr         r5, [sp, #184]                  //  152  reload r
    umlal       r7, r0, r1, r3                  //  153  column1 += h2 * 5/4 r3
    ldr         r3, [sp, #136]                  //  155  reload r
    vmlal.u32   q15, d13, d7[1]                 //  140  column1 += word 2 of pair 1 * limb 1 of r^n 2^64
    vld1.8      {d4-d7}, [r2]!                  //  141  load pairs from m
    umlal       r8, r11, r1, r5                 //  157  column3 += h2 * r1
    umlal       r7, r0, r12, r10                //  160  column1 += h1 * r0
    ldr         r1, [sp, #132]                  //  162  reload table
    ldr         r9, [sp, #168]                  //  163  reload r
    umlal       r8, r11, r12, r3                //  164  column3 += h1 * r2
    vmlal.u32   q11, d19, d3[0]                 //  143  column4 += word 3 of pair 0 * limb 4 of r^n 2^96
    vtrn.32     q2, q3                          //  144  even, odd = vtrn(pairs, pairs')
    vmlal.u32   q11, d13, d2[1]                 //  145  column4 += word 2 of pair 1 * limb 4 of r^n 2^64
    add         r1, r1, #128                    //  168  table += 128
    vld1.8      {d18-d21}, [r2]!                //  146  load pairs from m
    umlal       r7, r0, r4, r5                  //  169  column1 += h0 * r1
    vmlal.u32   q11, d15, d3[1]                 //  148  column4 += word 3 of pair 1 * limb 4 of r^n 2^96
    vmlal.u32   q12, d13, d9[1]                 //  150  column2 += word 2 of pair 1 * limb 2 of r^n 2^64
    vmlal.u32   q12, d15, d10[1]                //  152  column2 += word 3 of pair 1 * limb 2 of r^n 2^96
    umlal       r8, r11, r4, r9                 //  173  column3 += h0 * r3
    ldr         r3, [r2, #44]                   //  175  load late from m
    vld1.8      {d0-d3}, [r1:128]!              //  153  load group from table
    vmlal.u32   q15, d15, d8[1]                 //  154  column1 += word 3 of pair 1 * limb 1 of r^n 2^96
    vtrn.32     q9, q10                         //  155  even, odd = vtrn(pairs, pairs')
    vmlal.u32   q14, d4, d0[0]                  //  156  column0 += word 0 of pair 0 * limb 0 of r^n 2^0
    vmlal.u32   q14, d6, d1[0]                  //  158  column0 += word 1 of pair 0 * limb 0 of r^n 2^32
    vld1.8      {d8-d11}, [r1:128]!             //  159  load group from table
    bic         r12, r11, #3                    //  179  wrapped = high[3] & ~3
    add         r12, r12, r11, lsr #2           //  180  wrapped += high[3] >> 2
    ldr         r4, [r2, #60]                   //  180  load pair from m
    ldr         r5, [r2, #36]                   //  181  load late from m
    vmlal.u32   q15, d4, d2[0]                  //  160  column1 += word 0 of pair 0 * limb 1 of r^n 2^0
    vmlal.u32   q13, d4, d10[0]                 //  162  column3 += word 0 of pair 0 * limb 3 of r^n 2^0
    ldr         r9, [r2, #48]                   //  182  load pair from m
    vmlal.u32   q13, d6, d11[0]                 //  164  column3 += word 1 of pair 0 * limb 3 of r^n 2^32
    vmlal.u32   q15, d6, d3[0]                  //  166  column1 += word 1 of pair 0 * limb 1 of r^n 2^32
    vmlal.u32   q12, d4, d8[0]                  //  168  column2 += word 0 of pair 0 * limb 2 of r^n 2^0
    adds        r12, lr, r12                    //  184  h0 = low[0] + wrapped
    vmlal.u32   q13, d18, d10[1]                //  170  column3 += word 0 of pair 1 * limb 3 of r^n 2^0
    vmlal.u32   q15, d18, d2[1]                 //  172  column1 += word 0 of pair 1 * limb 1 of r^n 2^0
    adcs        lr, r7, r5                      //  186  h1 = low[1] + late + carry
    vmlal.u32   q14, d18, d0[1]                 //  174  column0 += word 0 of pair 1 * limb 0 of r^n 2^0
    vld1.8      {d12-d15}, [r1:128]!            //  175  load group from table
    vmlal.u32   q14, d20, d1[1]                 //  176  column0 += word 1 of pair 1 * limb 0 of r^n 2^32
    vmlal.u32   q11, d4, d12[0]                 //  178  column4 += word 0 of pair 0 * limb 4 of r^n 2^0
    vmlal.u32   q15, d20, d3[1]                 //  180  column1 += word 1 of pair 1 * limb 1 of r^n 2^32
    adcs        r0, r6, r0                      //  189  h2 = low[2] + high[1] + carry
    adcs        r3, r8, r3                      //  190  h3 = low[3] + late + carry
    vmlal.u32   q12, d6, d9[0]                  //  182  column2 += word 1 of pair 0 * limb 2 of r^n 2^32
    vmlal.u32   q12, d18, d8[1]                 //  184  column2 += word 0 of pair 1 * limb 2 of r^n 2^0
    and         r5, r11, #3                     //  191  kept = high[3] & 3
    vmlal.u32   q11, d6, d13[0]                 //  186  column4 += word 1 of pair 0 * limb 4 of r^n 2^32
    ldr         r6, [r2, #52]                   //  192  load pair from m
    adc         r5, r5, #1                      //  193  h4 = kept + 1 + carry
    vmlal.u32   q11, d18, d12[1]                //  188  column4 += word 0 of pair 1 * limb 4 of r^n 2^0
    lsl         r5, r5, #24                     //  195  pair = h4 << 24
    ldr         r7, [r2, #56]                   //  195  load pair from m
    add         r2, r2, #64                     //  196  m += 64
    vmlal.u32   q13, d20, d11[1]                //  190  column3 += word 1 of pair 1 * limb 3 of r^n 2^32
    vmov        d1, r0, r7                      //  191  pair = (h2, pair)
    vmlal.u32   q14, d5, d14[0]                 //  192  column0 += word 2 of pair 0 * limb 0 of r^n 2^64
    mov         r0, #0x1000000                  //  198  pair = 0x1000000
    vmlal.u32   q12, d20, d9[1]                 //  194  column2 += word 1 of pair 1 * limb 2 of r^n 2^32
    vmov        d2, lr, r6                      //  195  pair = (h1, pair)
    vmlal.u32   q11, d20, d13[1]                //  196  column4 += word 1 of pair 1 * limb 4 of r^n 2^32
    ldr         lr, [sp, #188]                  //  201  reload limit
    vld1.8      {d8-d11}, [r1:128]!             //  197  load group from table
    vmlal.u32   q14, d7, d15[0]                 //  198  column0 += word 3 of pair 0 * limb 0 of r^n 2^96
    vmov        d3, r3, r4                      //  199  pair = (h3, pair)
    vmlal.u32   q14, d19, d14[1]                //  200  column0 += word 2 of pair 1 * limb 0 of r^n 2^64
    cmp         r2, lr                          //  207  compare m with limit
    vmov        d0, r12, r9                     //  201  pair = (h0, pair)
    vmlal.u32   q14, d21, d15[1]                //  202  column0 += word 3 of pair 1 * limb 0 of r^n 2^96
    vld1.8      {d12-d15}, [r1:128]!            //  203  load group from table
    vmlal.u32   q15, d5, d8[0]                  //  204  column1 += word 2 of pair 0 * limb 1 of r^n 2^64
    vmlal.u32   q15, d7, d9[0]                  //  206  column1 += word 3 of pair 0 * limb 1 of r^n 2^96
    vmlal.u32   q15, d19, d8[1]                 //  208  column1 += word 2 of pair 1 * limb 1 of r^n 2^64
    vmlal.u32   q15, d21, d9[1]                 //  210  column1 += word 3 of pair 1 * limb 1 of r^n 2^96
    vmlal.u32   q12, d5, d10[0]                 //  212  column2 += word 2 of pair 0 * limb 2 of r^n 2^64
    vmlal.u32   q12, d7, d11[0]                 //  214  column2 += word 3 of pair 0 * limb 2 of r^n 2^96
    vmlal.u32   q12, d19, d10[1]                //  216  column2 += word 2 of pair 1 * limb 2 of r^n 2^64
    vmlal.u32   q12, d21, d11[1]                //  218  column2 += word 3 of pair 1 * limb 2 of r^n 2^96
    vmlal.u32   q13, d5, d12[0]                 //  220  column3 += word 2 of pair 0 * limb 3 of r^n 2^64
    vmlal.u32   q11, d5, d14[0]                 //  222  column4 += word 2 of pair 0 * limb 4 of r^n 2^64
    vmov        d9, r5, r0                      //  223  pair = (pair, pair')
    vmlal.u32   q11, d7, d15[0]                 //  224  column4 += word 3 of pair 0 * limb 4 of r^n 2^96
    vmlal.u32   q11, d19, d14[1]                //  226  column4 += word 2 of pair 1 * limb 4 of r^n 2^64
    vmlal.u32   q11, d21, d15[1]                //  228  column4 += word 3 of pair 1 * limb 4 of r^n 2^96
    vmlal.u32   q13, d7, d13[0]                 //  230  column3 += word 3 of pair 0 * limb 3 of r^n 2^96
    vmlal.u32   q13, d19, d12[1]                //  232  column3 += word 2 of pair 1 * limb 3 of r^n 2^64
    vmlal.u32   q13, d21, d13[1]                //  234  column3 += word 3 of pair 1 * limb 3 of r^n 2^96
    bls         .Lpoly1305_wide_blocks_batch_of_12
.Lpoly1305_wide_blocks_not_batch_of_12:
.Lpoly1305_wide_blocks_depth_1:                 // 4 cycles
    ldr         r0, [sp, #144]                  //    1  reload stop
    sub         r0, r0, #128                    //    3  limit = stop - 128
    str         r0, [sp, #188]                  //    3  spill limit
    cmp         r2, r0                          //    4  compare m with limit
    bhi         .Lpoly1305_wide_blocks_depth_0
.Lpoly1305_wide_blocks_not_depth_0_again:
.Lpoly1305_wide_blocks_batch_of_8:              // 177 cycles an iteration
    ldr         r0, [sp, #132]                  //    0  reload table
    ldr         r1, [sp, #148]                  //    1  reload by_r
    vshll.u32   q3, d2, #6                      //    0  middle = progress << 6
    vaddw.u32   q9, q14, d0                     //    1  h = progress + progress'
    vld1.8      {d14-d17}, [r2]!                //    1  load pairs from m
    vadd.i64    q2, q15, q3                     //    3  middle = progress + middle
    vsra.u64    q2, q9, #26                     //    4  c1 = middle + (h >> 26)
    vshll.u32   q10, d1, #12                    //    5  middle = progress << 12
    add         r0, r0, #128                    //    4  table += 128
    mov         r3, r1                          //    5  copy by_r
    vld1.8      {d10-d13}, [r2]!                //    5  load pairs from m
    vshll.u32   q0, d3, #18                     //    7  middle = progress << 18
    vadd.i64    q10, q12, q10                   //    8  middle = progress + middle
    vtrn.32     q7, q8                          //    8  even, odd = vtrn(pairs, pairs')
    vsra.u64    q10, q2, #26                    //   10  c2 = middle + (c1 >> 26)
    ldr         r12, [r2, #12]                  //    8  load t from m
    vmovn.i64   d18, q9                         //   10  both = low half of h
    ldr         lr, [r2, #24]                   //    9  load low[2] from m
    vaddw.u32   q11, q11, d9                    //   11  h = progress + progress'
    ldr         r4, [sp, #132]                  //   10  reload table
    vld1.8      {d6-d9}, [r0:128]!              //   11  load group from table
    vadd.i64    q1, q13, q0                     //   12  middle = progress + middle
    umlal       lr, r3, r12, r1                 //   12  column2 += h3 * 5/4 r3
    vld1.8      {d28-d31}, [r4:128]!            //   13  load h from table
    vmlal.u32   q15, d14, d8[0]                 //   14  column1 += word 0 of pair 0 * limb 1 of r^n 2^0
    vsra.u64    q1, q10, #26                    //   16  c3 = middle + (c2 >> 26)
    ldr         r5, [r2, #8]                    //   16  load t from m
    vtrn.32     q5, q6                          //   16  even, odd = vtrn(pairs, pairs')
    ldr         r6, [sp, #176]                  //   17  reload by_r
    vmlal.u32   q14, d14, d6[0]                 //   17  column0 += word 0 of pair 0 * limb 0 of r^n 2^0
    ldr         r7, [r2, #16]                   //   18  load low[0] from m
    vmovn.i64   d19, q2                         //   18  both = low half of c1
    vmlal.u32   q14, d16, d7[0]                 //   19  column0 += word 1 of pair 0 * limb 0 of r^n 2^32
    vmlal.u32   q14, d10, d6[1]                 //   21  column0 += word 0 of pair 1 * limb 0 of r^n 2^0
    vsra.u64    q11, q1, #26                    //   23  c4 = h + (c3 >> 26)
    ldr         r8, [r2, #4]                    //   20  load t from m
    ldr         r9, [sp, #180]                  //   21  reload by_r
    vbic.i32    q9, #0xfc000000                 //   24  both &= ~0xfc000000
    vmovn.i64   d3, q1                          //   24  both = low half of c3
    vmlal.u32   q15, d16, d9[0]                 //   25  column1 += word 1 of pair 0 * limb 1 of r^n 2^32
    ldr         r10, [sp, #164]                 //   23  reload r
    vmovn.i64   d2, q10                         //   26  both = low half of c2
    umlal       r7, r6, r12, r6                 //   24  column0 += h3 * 5/4 r1
    vmlal.u32   q14, d12, d7[1]                 //   27  column0 += word 1 of pair 1 * limb 0 of r^n 2^32
    umlal       lr, r3, r5, r10                 //   27  column2 += h2 * r0
    vshr.u64    q10, q11, #52                   //   29  excess = c4 >> 52
    vmlal.u32   q15, d10, d8[1]                 //   30  column1 += word 0 of pair 1 * limb 1 of r^n 2^0
    vmovn.i64   d1, q11                         //   31  x4 = low half of c4
    vshrn.i64   d6, q11, #26                    //   32  excess = c4 >> 26
    vld1.8      {d24-d27}, [r4:128]!            //   32  load progress from table
    umlal       r7, r6, r5, r9                  //   32  column0 += h2 * 5/4 r2
    vbic.i32    q1, #0xfc000000                 //   33  both &= ~0xfc000000
    vbic.i32    d6, #0xfc000000                 //   34  excess &= ~0xfc000000
    vbic.i32    d1, #0xfc000000                 //   35  x4 &= ~0xfc000000
    vmovn.i64   d7, q10                         //   35  excess = low half of excess
    vmlal.u32   q15, d12, d9[1]                 //   36  column1 += word 1 of pair 1 * limb 1 of r^n 2^32
    vld1.8      {d22-d23}, [r4:128]!            //   37  load progress from table
    vadd.i32    q9, q9, q3                      //   38  first = both + excess
    ldr         r9, [sp, #184]                  //   38  reload r
    vshl.i32    q10, q3, #2                     //   39  first = excess << 2
    vld1.8      {d5-d8}, [r4:128]!              //   39  load _columns from table
    vmlal.u32   q13, d2, d6[0]                  //   40  column3 += x2 * y1
    vadd.i32    q9, q9, q10                     //   42  first += first'
    vmlal.u32   q14, d2, d8[1]                  //   43  column0 += x2 * 5 y3
    umlal       r7, r6, r8, r1                  //   41  column0 += h1 * 5/4 r3
    ldr         r1, [sp, #180]                  //   43  reload by_r
    vmlal.u32   q14, d3, d7[1]                  //   45  column0 += x3 * 5 y2
    vld1.8      {d0}, [r4:64]!                  //   46  load _columns from table
    umlal       lr, r3, r8, r9                  //   45  column2 += h1 * r1
    ldr         r4, [r2]                        //   47  load t from m
    vmlal.u32   q12, d2, d5[0]                  //   47  column2 += x2 * y0
    ldr         r9, [sp, #136]                  //   48  reload r
    vmlal.u32   q15, d2, d0[1]                  //   49  column1 += x2 * 5 y4
    vmlal.u32   q11, d2, d7[0]                  //   51  column4 += x2 * y2
    vmlal.u32   q13, d3, d5[0]                  //   53  column3 += x3 * y0
    vmlal.u32   q15, d3, d8[1]                  //   55  column1 += x3 * 5 y3
    vmlal.u32   q11, d3, d6[0]                  //   57  column4 += x3 * y1
    vmlal.u32   q13, d1, d0[1]                  //   59  column3 += x4 * 5 y4
    umlal       r7, r6, r4, r10                 //   52  column0 += h0 * r0
    vmlal.u32   q14, d1, d6[1]                  //   61  column0 += x4 * 5 y1
    umlal       lr, r3, r4, r9                  //   55  column2 += h0 * r2
    ldr         r9, [sp, #148]                  //   57  reload by_r
    vmlal.u32   q12, d3, d0[1]                  //   63  column2 += x3 * 5 y4
    ldr         r10, [sp, #164]                 //   58  reload r
    umlal       r6, r1, r12, r1                 //   59  column1 += h3 * 5/4 r2
    mov         r11, r10                        //   61  copy r
    umlal       r3, r11, r12, r10               //   62  column3 += h3 * r0
    vmlal.u32   q15, d1, d7[1]                  //   65  column1 += x4 * 5 y2
    ldr         r12, [sp, #184]                 //   65  reload r
    vmlal.u32   q11, d1, d5[0]                  //   67  column4 += x4 * y0
    umlal       r6, r1, r5, r9                  //   66  column1 += h2 * 5/4 r3
    ldr         r9, [sp, #136]                  //   68  reload r
    vmlal.u32   q13, d18, d8[0]                 //   69  column3 += x0 * y3
    vmlal.u32   q12, d1, d8[1]                  //   71  column2 += x4 * 5 y3
    umlal       r3, r11, r5, r12                //   70  column3 += h2 * r1
    vmlal.u32   q12, d18, d7[0]                 //   73  column2 += x0 * y2
    vmlal.u32   q13, d19, d7[0]                 //   75  column3 += x1 * y2
    vld1.8      {d1-d4}, [r0:128]!              //   76  load group from table
    vmlal.u32   q11, d18, d0[0]                 //   77  column4 += x0 * y4
    vmlal.u32   q12, d19, d6[0]                 //   79  column2 += x1 * y1
    ldr         r5, [r2, #28]                   //   75  load late from m
    vmlal.u32   q13, d14, d3[0]                 //   81  column3 += word 0 of pair 0 * limb 3 of r^n 2^0
    vmlal.u32   q14, d18, d5[0]                 //   83  column0 += x0 * y0
    umlal       r3, r11, r8, r9                 //   77  column3 += h1 * r2
    ldr         r9, [sp, #168]                  //   79  reload r
    umlal       r6, r1, r8, r10                 //   80  column1 += h1 * r0
    ldr         r8, [r2, #20]                   //   82  load late from m
    vmlal.u32   q15, d18, d6[0]                 //   85  column1 += x0 * y1
    vmlal.u32   q11, d19, d8[0]                 //   87  column4 += x1 * y3
    umlal       r3, r11, r4, r9                 //   84  column3 += h0 * r3
    ldr         r9, [sp, #176]                  //   86  reload by_r
    vmlal.u32   q12, d14, d1[0]                 //   89  column2 += word 0 of pair 0 * limb 2 of r^n 2^0
    vmlal.u32   q12, d16, d2[0]                 //   91  column2 += word 1 of pair 0 * limb 2 of r^n 2^32
    umlal       r6, r1, r4, r12                 //   88  column1 += h0 * r1
    bic         r12, r11, #3                    //   90  wrapped = high[3] & ~3
    add         r12, r12, r11, lsr #2           //   91  wrapped += high[3] >> 2
    ldr         r4, [sp, #148]                  //   91  reload by_r
    vmlal.u32   q12, d10, d1[1]                 //   93  column2 += word 0 of pair 1 * limb 2 of r^n 2^0
    vmlal.u32   q15, d19, d5[0]                 //   95  column1 += x1 * y0
    adds        r12, r7, r12                    //   93  h0 = low[0] + wrapped
    ldr         r7, [r2, #32]                   //   93  load low[0] from m
    adcs        r6, r6, r8                      //   94  h1 = low[1] + late + carry
    vld1.8      {d6-d9}, [r0:128]!              //   96  load group from table
    and         r8, r11, #3                     //   95  kept = high[3] & 3
    adcs        r1, lr, r1                      //   95  h2 = low[2] + high[1] + carry
    adcs        r3, r3, r5                      //   96  h3 = low[3] + late + carry
    vmlal.u32   q11, d14, d6[0]                 //   97  column4 += word 0 of pair 0 * limb 4 of r^n 2^0
    vmlal.u32   q12, d12, d2[1]                 //   99  column2 += word 1 of pair 1 * limb 2 of r^n 2^32
    vmlal.u32   q14, d19, d0[1]                 //  101  column0 += x1 * 5 y4
    ldr         lr, [sp, #164]                  //   98  reload r
    adc         r5, r8, #1                      //   98  h4 = kept + 1 + carry
    vmlal.u32   q14, d15, d8[0]                 //  103  column0 += word 2 of pair 0 * limb 0 of r^n 2^64
    vmlal.u32   q13, d16, d4[0]                 //  105  column3 += word 1 of pair 0 * limb 3 of r^n 2^32
    mul         r8, r5, r9                      //  100  high[0] = h4 * by_r
    vmlal.u32   q13, d10, d3[1]                 //  107  column3 += word 0 of pair 1 * limb 3 of r^n 2^0
    ldr         r10, [sp, #180]                 //  102  reload by_r
    vmlal.u32   q13, d12, d4[1]                 //  109  column3 += word 1 of pair 1 * limb 3 of r^n 2^32
    mul         r11, r5, r4                     //  103  high[2] = h4 * by_r'
    vmlal.u32   q11, d16, d7[0]                 //  111  column4 += word 1 of pair 0 * limb 4 of r^n 2^32
    vld1.8      {d0-d3}, [r0:128]!              //  112  load group from table
    vmlal.u32   q11, d10, d6[1]                 //  113  column4 += word 0 of pair 1 * limb 4 of r^n 2^0
    umlal       r7, r8, r3, r9                  //  106  column0 += h3 * 5/4 r1
    ldr         r9, [r2, #40]                   //  108  load low[2] from m
    vmlal.u32   q11, d12, d7[1]                 //  115  column4 += word 1 of pair 1 * limb 4 of r^n 2^32
    vld1.8      {d4-d7}, [r0:128]!              //  116  load group from table
    umlal       r9, r11, r3, r4                 //  110  column2 += h3 * 5/4 r3
    ldr         r0, [sp, #184]                  //  112  reload r
    umlal       r7, r8, r1, r10                 //  113  column0 += h2 * 5/4 r2
    vmlal.u32   q14, d17, d9[0]                 //  117  column0 += word 3 of pair 0 * limb 0 of r^n 2^96
    vmlal.u32   q11, d15, d6[0]                 //  120  column4 += word 2 of pair 0 * limb 4 of r^n 2^64
    vmlal.u32   q14, d11, d8[1]                 //  122  column0 += word 2 of pair 1 * limb 0 of r^n 2^64
    umlal       r9, r11, r1, lr                 //  117  column2 += h2 * r0
    vmlal.u32   q12, d15, d2[0]                 //  124  column2 += word 2 of pair 0 * limb 2 of r^n 2^64
    umlal       r7, r8, r6, r4                  //  120  column0 += h1 * 5/4 r3
    vmlal.u32   q12, d17, d3[0]                 //  126  column2 += word 3 of pair 0 * limb 2 of r^n 2^96
    ldr         r4, [sp, #136]                  //  123  reload r
    vmlal.u32   q11, d17, d7[0]                 //  128  column4 += word 3 of pair 0 * limb 4 of r^n 2^96
    umlal       r9, r11, r6, r0                 //  124  column2 += h1 * r1
    ldr         r0, [sp, #164]                  //  126  reload r
    umlal       r7, r8, r12, lr                 //  127  column0 += h0 * r0
    vmlal.u32   q12, d11, d2[1]                 //  131  column2 += word 2 of pair 1 * limb 2 of r^n 2^64
    mul         lr, r5, r0                      //  130  high[3] = h4 * r
    ldr         r10, [sp, #180]                 //  131  reload by_r
    umlal       r9, r11, r12, r4                //  132  column2 += h0 * r2
    mul         r4, r5, r10                     //  135  high[1] = h4 * by_r
    vmlal.u32   q11, d11, d6[1]                 //  135  column4 += word 2 of pair 1 * limb 4 of r^n 2^64
    vmlal.u32   q15, d15, d0[0]                 //  137  column1 += word 2 of pair 0 * limb 1 of r^n 2^64
    vmlal.u32   q14, d13, d9[1]                 //  139  column0 += word 3 of pair 1 * limb 0 of r^n 2^96
    umlal       r11, lr, r3, r0                 //  138  column3 += h3 * r0
    ldr         r5, [sp, #184]                  //  140  reload r
    umlal       r8, r4, r3, r10                 //  141  column1 += h3 * 5/4 r2
    ldr         r3, [sp, #148]                  //  143  reload by_r
    vmlal.u32   q12, d13, d3[1]                 //  143  column2 += word 3 of pair 1 * limb 2 of r^n 2^96
    vmlal.u32   q15, d17, d1[0]                 //  145  column1 += word 3 of pair 0 * limb 1 of r^n 2^96
    umlal       r11, lr, r1, r5                 //  145  column3 += h2 * r1
    vmlal.u32   q15, d11, d0[1]                 //  147  column1 += word 2 of pair 1 * limb 1 of r^n 2^64
    vmlal.u32   q13, d15, d4[0]                 //  149  column3 += word 2 of pair 0 * limb 3 of r^n 2^64
    ldr         r10, [sp, #136]                 //  148  reload r
    umlal       r8, r4, r1, r3                  //  149  column1 += h2 * 5/4 r3
    vmlal.u32   q15, d13, d1[1]                 //  152  column1 += word 3 of pair 1 * limb 1 of r^n 2^96
    umlal       r11, lr, r6, r10                //  152  column3 += h1 * r2
    ldr         r1, [sp, #168]                  //  154  reload r
    vmlal.u32   q13, d17, d5[0]                 //  154  column3 += word 3 of pair 0 * limb 3 of r^n 2^96
    ldr         r3, [r2, #48]                   //  155  load pair from m
    umlal       r8, r4, r6, r0                  //  156  column1 += h1 * r0
    ldr         r0, [r2, #36]                   //  158  load late from m
    umlal       r11, lr, r12, r1                //  159  column3 += h0 * r3
    ldr         r1, [r2, #60]                   //  161  load pair from m
    mov         r6, #0x1000000                  //  162  pair = 0x1000000
    vmlal.u32   q13, d11, d4[1]                 //  161  column3 += word 2 of pair 1 * limb 3 of r^n 2^64
    umlal       r8, r4, r12, r5                 //  163  column1 += h0 * r1
    bic         r12, lr, #3                     //  165  wrapped = high[3] & ~3
    add         r12, r12, lr, lsr #2            //  166  wrapped += high[3] >> 2
    ldr         r5, [r2, #56]                   //  166  load pair from m
    and         lr, lr, #3                      //  167  kept = high[3] & 3
    vmlal.u32   q11, d13, d7[1]                 //  166  column4 += word 3 of pair 1 * limb 4 of r^n 2^96
    adds        r12, r7, r12                    //  168  h0 = low[0] + wrapped
    ldr         r7, [r2, #44]                   //  168  load late from m
    vmov        d0, r12, r3                     //  168  pair = (h0, pair)
    adcs        r0, r8, r0                      //  169  h1 = low[1] + late + carry
    adcs        r3, r9, r4                      //  170  h2 = low[2] + high[1] + carry
    ldr         r12, [r2, #52]                  //  170  load pair from m
    adcs        r4, r11, r7                     //  171  h3 = low[3] + late + carry
    vmov        d1, r3, r5                      //  170  pair = (h2, pair)
    vmov        d2, r0, r12                     //  172  pair = (h1, pair)
    ldr         r0, [sp, #188]                  //  172  reload limit
    vmlal.u32   q13, d13, d5[1]                 //  173  column3 += word 3 of pair 1 * limb 3 of r^n 2^96
    adc         r3, lr, #1                      //  173  h4 = kept + 1 + carry
    add         r2, r2, #64                     //  174  m += 64
    lsl         r3, r3, #24                     //  175  pair = h4 << 24
    vmov        d3, r4, r1                      //  174  pair = (h3, pair)
    cmp         r2, r0                          //  176  compare m with limit
    vmov        d9, r3, r6                      //  176  pair = (pair, pair')
    bls         .Lpoly1305_wide_blocks_batch_of_8
.Lpoly1305_wide_blocks_not_batch_of_8:
.Lpoly1305_wide_blocks_depth_0:                 // 4 cycles
    ldr         r0, [sp, #144]                  //    1  reload stop
    sub         r0, r0, #64                     //    3  limit = stop - 64
    str         r0, [sp, #136]                  //    3  spill limit
    cmp         r2, r0                          //    4  compare m with limit
    bhi         .Lpoly1305_wide_blocks_batches_done
.Lpoly1305_wide_blocks_not_batches_done:
.Lpoly1305_wide_blocks_batch_of_4:              // 136 cycles an iteration
    vshll.u32   q8, d2, #6                      //    1  middle = progress << 6
    vld1.8      {d12-d15}, [r2]!                //    1  load x from m
    vadd.i64    q10, q15, q8                    //    3  middle = progress + middle
    vaddw.u32   q14, q14, d0                    //    4  h = progress + progress'
    vtrn.32     q6, q7                          //    4  even, odd = vtrn(x, x')
    vshll.u32   q15, d3, #18                    //    5  middle = progress << 18
    vshll.u32   q0, d1, #12                     //    6  middle = progress << 12
    vmovn.i64   d2, q14                         //    7  both = low half of h
    vshl.i32    d4, d13, #12                    //    7  lower = even << 12
    vshl.i32    d5, d15, #18                    //    8  lower = odd << 18
    vadd.i64    q3, q13, q15                    //    9  middle = progress + middle
    vshl.i32    d17, d14, #6                    //   10  lower = odd << 6
    vbic.i32    q2, #0xfc000000                 //   11  masked = lower & ~0xfc000000
    vadd.i64    q0, q12, q0                     //   12  middle = progress + middle
    vmov        d16, d12                        //   13  copy even
    vsra.u32    d4, d14, #20                    //   14  x = masked + (odd >> 20)
    vsra.u64    q10, q14, #26                   //   15  c1 = middle + (h >> 26)
    vaddw.u32   q9, q11, d9                     //   16  h = progress + progress'
    add         r0, sp, #40                     //   33  address of strides
    vsra.u32    d5, d13, #14                    //   17  x = masked + (even >> 14)
    vld1.8      {d8-d11}, [r0:64]!              //   17  load by_r2 from strides
    vmull.u32   q13, d4, d9[0]                  //   19  column3 = x2 * y1
    vmull.u32   q12, d4, d8[0]                  //   21  column2 = x2 * y0
    vmull.u32   q14, d4, d11[1]                 //   23  column0 = x2 * 5 y3
    vld1.8      {d13}, [r0:64]!                 //   24  load by_r2 from strides
    vbic.i32    q8, #0xfc000000                 //   25  masked = (even, lower) & ~0xfc000000
    vsra.u64    q0, q10, #26                    //   26  c2 = middle + (c1 >> 26)
    vmov.i32    d14, #0x1000000                 //   27  x = 0x1000000
    vmlal.u32   q12, d5, d13[1]                 //   28  column2 += x3 * 5 y4
    vmull.u32   q15, d4, d13[1]                 //   30  column1 = x2 * 5 y4
    vsra.u32    d14, d15, #8                    //   32  x += odd >> 8
    vmovn.i64   d3, q10                         //   32  both = low half of c1
    vsra.u32    d17, d12, #26                   //   33  x = masked + (even >> 26)
    vsra.u64    q3, q0, #26                     //   34  c3 = middle + (c2 >> 26)
    vmull.u32   q11, d4, d10[0]                 //   35  column4 = x2 * y2
    vmlal.u32   q11, d5, d9[0]                  //   37  column4 += x3 * y1
    vmlal.u32   q15, d5, d11[1]                 //   39  column1 += x3 * 5 y3
    vmlal.u32   q14, d5, d10[1]                 //   41  column0 += x3 * 5 y2
    vmlal.u32   q13, d5, d8[0]                  //   43  column3 += x3 * y0
    vmovn.i64   d20, q0                         //   44  both = low half of c2
    vmlal.u32   q12, d14, d11[1]                //   45  column2 += x4 * 5 y3
    vsra.u64    q9, q3, #26                     //   47  c4 = h + (c3 >> 26)
    vmovn.i64   d21, q3                         //   47  both = low half of c3
    vbic.i32    q10, #0xfc000000                //   48  both &= ~0xfc000000
    vld1.8      {d4-d7}, [r0:128]!              //   48  load by_r4 from strides
    vmlal.u32   q13, d14, d13[1]                //   49  column3 += x4 * 5 y4
    vmlal.u32   q13, d16, d11[0]                //   51  column3 += x0 * y3
    vbic.i32    q1, #0xfc000000                 //   53  both &= ~0xfc000000
    vmlal.u32   q15, d14, d10[1]                //   54  column1 += x4 * 5 y2
    vmlal.u32   q15, d16, d9[0]                 //   56  column1 += x0 * y1
    vmlal.u32   q14, d14, d9[1]                 //   58  column0 += x4 * 5 y1
    vmlal.u32   q12, d16, d10[0]                //   60  column2 += x0 * y2
    vmlal.u32   q12, d17, d9[0]                 //   62  column2 += x1 * y1
    vmovn.i64   d12, q9                         //   63  x4 = low half of c4
    vbic.i32    d12, #0xfc000000                //   64  x4 &= ~0xfc000000
    vmlal.u32   q11, d14, d8[0]                 //   65  column4 += x4 * y0
    vmlal.u32   q11, d16, d13[0]                //   67  column4 += x0 * y4
    vmlal.u32   q11, d17, d11[0]                //   69  column4 += x1 * y3
    vmlal.u32   q11, d20, d6[0]                 //   71  column4 += x2 * y2
    vshrn.i64   d0, q9, #26                     //   73  excess = c4 >> 26
    vshr.u64    q9, q9, #52                     //   74  excess = c4 >> 52
    vmlal.u32   q14, d16, d8[0]                 //   75  column0 += x0 * y0
    vmlal.u32   q14, d17, d13[1]                //   77  column0 += x1 * 5 y4
    vmlal.u32   q14, d20, d7[1]                 //   79  column0 += x2 * 5 y3
    vmlal.u32   q12, d20, d4[0]                 //   81  column2 += x2 * y0
    ldr         r1, [sp, #136]                  //   85  reload limit
    vld1.8      {d11}, [r0:64]!                 //   82  load by_r4 from strides
    vbic.i32    d0, #0xfc000000                 //   83  excess &= ~0xfc000000
    vmlal.u32   q14, d21, d6[1]                 //   84  column0 += x3 * 5 y2
    vmovn.i64   d1, q9                          //   85  excess = low half of excess
    vadd.i32    q9, q1, q0                      //   86  first = both + excess
    vmlal.u32   q13, d17, d10[0]                //   87  column3 += x1 * y2
    vshl.i32    q0, q0, #2                      //   89  first = excess << 2
    vmlal.u32   q12, d21, d11[1]                //   90  column2 += x3 * 5 y4
    vmlal.u32   q13, d20, d5[0]                 //   92  column3 += x2 * y1
    vadd.i32    q9, q9, q0                      //   94  first += first'
    vmlal.u32   q12, d12, d7[1]                 //   95  column2 += x4 * 5 y3
    vmlal.u32   q13, d21, d4[0]                 //   97  column3 += x3 * y0
    vmov.i32    d9, #0x1000000                  //   99  x = 0x1000000
    vmlal.u32   q11, d21, d5[0]                 //  100  column4 += x3 * y1
    vld1.8      {d0-d3}, [r2]!                  //  101  load pair from m
    vmlal.u32   q11, d12, d4[0]                 //  103  column4 += x4 * y0
    vmlal.u32   q11, d18, d11[0]                //  105  column4 += x0 * y4
    vmlal.u32   q12, d18, d6[0]                 //  107  column2 += x0 * y2
    vtrn.32     q0, q1                          //  108  even, odd = vtrn(pair, pair')
    vmlal.u32   q13, d12, d11[1]                //  109  column3 += x4 * 5 y4
    vmlal.u32   q14, d12, d5[1]                 //  111  column0 += x4 * 5 y1
    vmlal.u32   q12, d19, d5[0]                 //  113  column2 += x1 * y1
    vmlal.u32   q11, d19, d7[0]                 //  115  column4 += x1 * y3
    vmlal.u32   q15, d17, d8[0]                 //  117  column1 += x1 * y0
    vmlal.u32   q15, d20, d11[1]                //  119  column1 += x2 * 5 y4
    vmlal.u32   q15, d21, d7[1]                 //  121  column1 += x3 * 5 y3
    vmlal.u32   q15, d12, d6[1]                 //  123  column1 += x4 * 5 y2
    vmlal.u32   q15, d18, d5[0]                 //  125  column1 += x0 * y1
    cmp         r2, r1                          //  128  compare m with limit
    vmlal.u32   q15, d19, d4[0]                 //  127  column1 += x1 * y0
    vmlal.u32   q13, d18, d7[0]                 //  129  column3 += x0 * y3
    vmlal.u32   q14, d18, d4[0]                 //  131  column0 += x0 * y0
    vmlal.u32   q14, d19, d11[1]                //  133  column0 += x1 * 5 y4
    vmlal.u32   q13, d19, d6[0]                 //  135  column3 += x1 * y2
    bls         .Lpoly1305_wide_blocks_batch_of_4
.Lpoly1305_wide_blocks_not_batch_of_4:
.Lpoly1305_wide_blocks_batches_done:            // 5 cycles
    ldr         r0, [sp, #144]                  //    1  reload stop
    ldr         r1, [sp, #152]                  //    2  reload ending_count
    sub         r0, r0, r2                      //    3  t = stop - m
    add         r0, r1, r0, lsr #4              //    5  t = ending_count + (t >> 4)
.Lpoly1305_wide_blocks_pair:                    // 81 cycles
    vaddw.u32   q8, q14, d0                     //    1  x = progress + progress'
    vshll.u32   q9, d2, #6                      //    2  middle = progress << 6
    add         r1, sp, #40                     //    2  address of strides
    vaddw.u32   q10, q11, d9                    //    3  x = progress + progress'
    vadd.i64    q9, q15, q9                     //    4  middle = progress + middle
    vmovn.i64   d30, q8                         //    4  both = low half of x
    cmp         r0, #0                          //    4  compare t with 0
    vsra.u64    q9, q8, #26                     //    5  c1 = middle + (x >> 26)
    vshll.u32   q8, d1, #12                     //    6  middle = progress << 12
    mov         r3, r1                          //    5  copy a stack address
    subeq       r3, r1, #40                     //    6  if eq: second = strides - 40
    vld1.8      {d4-d7}, [r1:64]!               //    6  load y from strides
    vshll.u32   q11, d3, #18                    //    8  middle = progress << 18
    vadd.i64    q8, q12, q8                     //    9  middle = progress + middle
    vadd.i64    q11, q13, q11                   //   10  middle = progress + middle
    vsra.u64    q8, q9, #26                     //   11  c2 = middle + (c1 >> 26)
    vld1.8      {d0}, [r1:64]!                  //   11  load y from strides
    vmovn.i64   d31, q9                         //   12  both = low half of c1
    vld1.8      {d8-d11}, [r3:64]!              //   13  load y from strides
    vtrn.32     d7, d11                         //   16  y, y5 = vtrn(y, y')
    vsra.u64    q11, q8, #26                    //   17  c3 = middle + (c2 >> 26)
    vmovn.i64   d16, q8                         //   17  both = low half of c2
    vbic.i32    q15, #0xfc000000                //   18  both &= ~0xfc000000
    vtrn.32     d6, d10                         //   18  y, y5 = vtrn(y, y')
    vld1.8      {d18}, [r3:64]!                 //   19  load y from strides
    vtrn.32     d4, d8                          //   20  y, y5 = vtrn(y, y')
    vtrn.32     d5, d9                          //   21  y, y5 = vtrn(y, y')
    vmovn.i64   d17, q11                        //   23  both = low half of c3
    vsra.u64    q10, q11, #26                   //   23  c4 = x + (c3 >> 26)
    vbic.i32    q8, #0xfc000000                 //   24  both &= ~0xfc000000
    vmull.u32   q14, d16, d11                   //   26  column0 = x2 * 5 y3
    vmull.u32   q13, d16, d5                    //   28  column3 = x2 * y1
    vmlal.u32   q13, d17, d4                    //   30  column3 += x3 * y0
    vshrn.i64   d2, q10, #26                    //   32  excess = c4 >> 26
    vshr.u64    q11, q10, #52                   //   33  excess = c4 >> 52
    vmull.u32   q12, d16, d4                    //   34  column2 = x2 * y0
    vmovn.i64   d19, q10                        //   35  x4 = low half of c4
    vtrn.32     d0, d18                         //   36  y, y5 = vtrn(y, y')
    vbic.i32    d2, #0xfc000000                 //   36  excess &= ~0xfc000000
    vmovn.i64   d3, q11                         //   37  excess = low half of excess
    vbic.i32    d19, #0xfc000000                //   37  x4 &= ~0xfc000000
    vmull.u32   q11, d16, d6                    //   38  column4 = x2 * y2
    vadd.i32    q10, q15, q1                    //   40  first = both + excess
    vshl.i32    q1, q1, #2                      //   41  first = excess << 2
    vmlal.u32   q14, d17, d10                   //   42  column0 += x3 * 5 y2
    vmlal.u32   q11, d17, d5                    //   44  column4 += x3 * y1
    vmull.u32   q15, d16, d18                   //   46  column1 = x2 * 5 y4
    vadd.i32    q10, q10, q1                    //   48  first += first'
    vmlal.u32   q12, d17, d18                   //   49  column2 += x3 * 5 y4
    vmlal.u32   q14, d19, d9                    //   51  column0 += x4 * 5 y1
    vmlal.u32   q15, d17, d11                   //   53  column1 += x3 * 5 y3
    vmlal.u32   q11, d19, d4                    //   55  column4 += x4 * y0
    vmlal.u32   q13, d19, d18                   //   57  column3 += x4 * 5 y4
    vmlal.u32   q15, d19, d10                   //   59  column1 += x4 * 5 y2
    vmlal.u32   q12, d19, d11                   //   61  column2 += x4 * 5 y3
    vmlal.u32   q12, d20, d6                    //   63  column2 += x0 * y2
    vmlal.u32   q12, d21, d5                    //   65  column2 += x1 * y1
    vmlal.u32   q11, d20, d0                    //   67  column4 += x0 * y4
    vmlal.u32   q15, d20, d5                    //   69  column1 += x0 * y1
    vmlal.u32   q14, d20, d4                    //   71  column0 += x0 * y0
    vmlal.u32   q13, d20, d7                    //   73  column3 += x0 * y3
    vmlal.u32   q13, d21, d6                    //   75  column3 += x1 * y2
    vmlal.u32   q14, d21, d18                   //   77  column0 += x1 * 5 y4
    vmlal.u32   q15, d21, d4                    //   79  column1 += x1 * y0
    vmlal.u32   q11, d21, d7                    //   81  column4 += x1 * y3
    beq         .Lpoly1305_wide_blocks_pairs_done
.Lpoly1305_wide_blocks_not_pairs_done:          // 13 cycles
    ldr         r1, [sp, #172]                  //    1  reload ending
    ldr         r3, [sp, #152]                  //    2  reload ending_count
    mov         r12, #0x1000000                 //    2  one = 0x1000000
    ldr         lr, [sp, #140]                  //    3  reload top
    subs        r4, r0, #1                      //    3  (left, flags) = t - 1
    mov         r5, r12                         //    4  copy one
    cmp         r0, r3                          //    4  compare t with ending_count
    moveq       r2, r1                          //    5  m = ending. Unreached: only an AEAD has an ending of two blocks.
    subs        r0, r4, #1                      //    5  (left, flags) -= 1
    moveq       r5, lr                          //    6  if eq: tops = top
    cmp         r4, r3                          //    6  compare (left, flags) with ending_count
    vmov        d9, r12, r5                     //    7  tops = (one, tops)
    vld1.8      {d0-d1}, [r2]!                  //    9  load columns from m
    moveq       r2, r1                          //    8  m = ending
    vld1.8      {d2-d3}, [r2]!                  //   11  load columns from m
    vtrn.32     q0, q1                          //   13  even, odd = vtrn(columns, columns')
    b           .Lpoly1305_wide_blocks_pair
.Lpoly1305_wide_blocks_pairs_done:              // 41 cycles
    vadd.i64    d28, d28, d29                   //    1  total = column0 + column0'
    vadd.i64    d30, d30, d31                   //    2  total = column1 + column1'
    vadd.i64    d24, d24, d25                   //    3  total = column2 + column2'
    vsra.u64    q15, q14, #26                   //    4  c1 = (total, column1) + ((total, column0) >> 26)
    vadd.i64    d22, d22, d23                   //    5  total = column4 + column4'
    vmovn.i64   d16, q14                        //    5  both = low half of (total, column0)
    vsra.u64    q12, q15, #26                   //   10  c2 = (total, column2) + (c1 >> 26)
    vadd.i64    d26, d26, d27                   //   11  total = column3 + column3'
    vmovn.i64   d17, q15                        //   11  both = low half of c1
    vbic.i32    q8, #0xfc000000                 //   12  both &= ~0xfc000000
    vmovn.i64   d18, q12                        //   16  both = low half of c2
    vsra.u64    q13, q12, #26                   //   16  c3 = (total, column3) + (c2 >> 26)
    vmovn.i64   d19, q13                        //   22  both = low half of c3
    add         r1, sp, #0                      //    7  address of strides
    vsra.u64    q11, q13, #26                   //   22  c4 = (total, column4) + (c3 >> 26)
    vmovn.i64   d20, q11                        //   28  x4 = low half of c4
    vshrn.i64   d24, q11, #26                   //   28  excess = c4 >> 26
    vshr.u64    q11, q11, #52                   //   29  excess = c4 >> 52
    vbic.i32    d24, #0xfc000000                //   30  excess &= ~0xfc000000
    vbic.i32    d20, #0xfc000000                //   31  x4 &= ~0xfc000000
    vbic.i32    q9, #0xfc000000                 //   32  both &= ~0xfc000000
    vmovn.i64   d25, q11                        //   32  excess = low half of excess
    vadd.i32    q8, q8, q12                     //   33  first = both + excess
    vshl.i32    q11, q12, #2                    //   34  first = excess << 2
    vadd.i32    q8, q8, q11                     //   36  first += first'
    vst1.8      {d16-d17}, [r1:128]!            //   39  store first to strides
    ldr         r0, [sp, #160]                  //   14  reload depth
    vst1.8      {d18-d19}, [r1:128]!            //   40  store both to strides
    cmp         r0, #0                          //   16  compare depth with 0
    vst1.8      {d20}, [r1:64]!                 //   41  store x4 to strides
    beq         .Lpoly1305_wide_blocks_cleared
.Lpoly1305_wide_blocks_not_cleared:             // 2 cycles
    vmov.i32    q9, #0                          //    1  zeros = 0
    vmov.i32    q8, #0                          //    2  zeros = 0
    ldr         r1, [sp, #132]                  //    2  reload table
.Lpoly1305_wide_blocks_clear:                   // 18 cycles an iteration
    subs        r0, r0, #1                      //    1  left = depth - 1
    vst1.8      {d16-d19}, [r1:128]!            //    1  store zeros to table
    vst1.8      {d16-d19}, [r1:128]!            //    3  store zeros to table
    vst1.8      {d16-d19}, [r1:128]!            //    5  store zeros to table
    vst1.8      {d16-d19}, [r1:128]!            //    7  store zeros to table
    vst1.8      {d16-d19}, [r1:128]!            //    9  store zeros to table
    vst1.8      {d16-d19}, [r1:128]!            //   11  store zeros to table
    vst1.8      {d16-d19}, [r1:128]!            //   13  store zeros to table
    vst1.8      {d16-d19}, [r1:128]!            //   15  store zeros to table
    vst1.8      {d16-d19}, [r1:128]!            //   17  store zeros to table
    bne         .Lpoly1305_wide_blocks_clear
.Lpoly1305_wide_blocks_not_clear:
.Lpoly1305_wide_blocks_cleared:                 // 13 cycles
    ldr         r0, [sp, #8]                    //    1  load t from strides
    ldr         r2, [sp, #24]                   //    2  load t from strides
    ldr         r3, [sp, #16]                   //    3  load t from strides
    ldr         r1, [sp]                        //    4  load t from strides
    lsr         r12, r0, #6                     //    4  upper = t >> 6
    ldr         lr, [sp, #32]                   //    5  load t from strides
    lsl         r0, r0, #26                     //    5  lower = t << 26
    adds        r0, r1, r0                      //    6  total = t + lower
    lsl         r1, r3, #20                     //    6  lower = t << 20
    adcs        r1, r12, r1                     //    7  total = upper + lower + carry
    lsl         r12, r2, #14                    //    7  lower = t << 14
    lsr         r4, lr, #24                     //    8  upper = t >> 24
    lsr         r3, r3, #12                     //    8  upper = t >> 12
    lsr         r5, r2, #18                     //    9  upper = t >> 18
    lsl         lr, lr, #8                      //    9  lower = t << 8
    adcs        r2, r3, r12                     //   10  total = upper + lower + carry
    ldr         r6, [sp, #128]                  //   10  reload key
    ldr         r7, [sp, #156]                  //   11  reload out
    adcs        r3, r5, lr                      //   11  total = upper + lower + carry
    adc         r12, r4, #0                     //   12  t = upper + 0 + carry
    cmp         r6, #0                          //   12  compare key with 0
    bne         .Lpoly1305_wide_blocks_reduce
.Lpoly1305_wide_blocks_not_reduce:              // 5 cycles
    // Unreached: where every caller has a key.
    str         r0, [r7]                        //    1  store total to out
    str         r1, [r7, #4]                    //    2  store total to out
    str         r3, [r7, #12]                   //    3  store total to out
    str         r12, [r7, #16]                  //    4  store t to out
    str         r2, [r7, #8]                    //    5  store total to out
    b           .Lpoly1305_wide_blocks_return
.Lpoly1305_wide_blocks_reduce:                  // 14 cycles
    // Unreached: where every caller has a state.
    adds        lr, r0, #5                      //    1  total' = total + 5
    ldr         lr, [r6, #16]                   //    2  load total from key
    ldr         r4, [r6, #20]                   //    3  load total from key
    adcs        r5, r1, #0                      //    3  total' = total + 0 + carry
    adcs        r5, r2, #0                      //    4  total' = total + 0 + carry
    ldr         r5, [r6, #24]                   //    5  load total from key
    ldr         r6, [r6, #28]                   //    6  load total from key
    adcs        r8, r3, #0                      //    6  total' = total + 0 + carry
    adc         r12, r12, #0                    //    7  reaches = t + 0 + carry
    adds        r0, r0, lr                      //    7  total += total'
    adcs        r1, r1, r4                      //    8  total += total' + carry
    adcs        r2, r2, r5                      //    9  total += total' + carry
    lsr         r12, r12, #2                    //    9  reaches >>= 2
    adc         r3, r3, r6                      //   10  total += total' + carry
    add         r12, r12, r12, lsl #2           //   10  total = reaches + (reaches << 2)
    adds        r0, r0, r12                     //   11  total += total'
    str         r0, [r7]                        //   11  store total to out
    adcs        r0, r1, #0                      //   12  total += 0 + carry
    str         r0, [r7, #4]                    //   12  store total to out
    adcs        r0, r2, #0                      //   13  total += 0 + carry
    str         r0, [r7, #8]                    //   13  store total to out
    adc         r0, r3, #0                      //   14  total += 0 + carry
    str         r0, [r7, #12]                   //   14  store total to out
.Lpoly1305_wide_blocks_return:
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
    .size       CRYPTO_NAMESPACE(poly1305_wide_blocks), . - CRYPTO_NAMESPACE(poly1305_wide_blocks)

    .section    .note.GNU-stack, "", %progbits
