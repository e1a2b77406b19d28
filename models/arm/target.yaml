# The instruction set of arm, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: arm
DefaultCpu: cortex-m4
StackPointer: sp
IntegerClass: gpr
Features:
  32bit: []
  8msecext: []
  a12: []
  a15: []
  a17: []
  a32: []
  a35: []
  a5: []
  a53: []
  a55: []
  a57: []
  a7: []
  a72: []
  a73: []
  a75: []
  a76: []
  a77: []
  a78c: []
  a8: []
  a9: []
  aapcs-frame-chain: []
  aclass: []
  acquire-release: []
  aes: [neon]
  armv4: []
  armv4t: [v4t]
  armv5t: [v5t]
  armv5te: [v5te]
  armv5tej: [v5te]
  armv6: [dsp, v6]
  armv6-m: [db, mclass, noarm, strict-align, thumb-mode, v6m]
  armv6j: [armv6]
  armv6k: [v6k]
  armv6kz: [trustzone, v6k]
  armv6s-m: [db, mclass, noarm, strict-align, thumb-mode, v6m]
  armv6t2: [dsp, v6t2]
  armv7-a: [aclass, db, dsp, perfmon, v7, vfp3, vfp3d16]
  armv7-m: [db, hwdiv, mclass, noarm, thumb-mode, thumb2, v7]
  armv7-r: [db, dsp, hwdiv, perfmon, rclass, v7]
  armv7e-m: [db, dsp, hwdiv, mclass, noarm, thumb-mode, thumb2, v7]
  armv7k: [armv7-a]
  armv7s: [armv7-a]
  armv7ve: [aclass, db, dsp, mp, neon, perfmon, trustzone, v7, virtualization]
  armv8-a: [aclass, crc, crypto, db, dsp, fp-armv8, mp, neon, trustzone, v8, virtualization]
  armv8-m.base: [8msecext, acquire-release, db, hwdiv, mclass, noarm, strict-align, thumb-mode,
      v7clrex, v8m]
  armv8-m.main: [8msecext, acquire-release, db, hwdiv, mclass, noarm, thumb-mode, v8m.main]
  armv8-r: [crc, db, dfb, dsp, fp-armv8d16sp, mp, rclass, v8, virtualization]
  armv8.1-a: [aclass, crc, crypto, db, dsp, fp-armv8, mp, neon, trustzone, v8.1a, virtualization]
  armv8.1-m.main: [8msecext, acquire-release, db, hwdiv, lob, mclass, noarm, ras, thumb-mode,
      v8.1m.main]
  armv8.2-a: [aclass, crc, crypto, db, dsp, fp-armv8, mp, neon, ras, trustzone, v8.2a,
      virtualization]
  armv8.3-a: [aclass, crc, crypto, db, dsp, fp-armv8, mp, neon, ras, trustzone, v8.3a,
      virtualization]
  armv8.4-a: [aclass, crc, crypto, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v8.4a,
      virtualization]
  armv8.5-a: [aclass, crc, crypto, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v8.5a,
      virtualization]
  armv8.6-a: [aclass, crc, crypto, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v8.6a,
      virtualization]
  armv8.7-a: [aclass, crc, crypto, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v8.7a,
      virtualization]
  armv8.8-a: [aclass, crc, crypto, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v8.8a,
      virtualization]
  armv8.9-a: [aclass, crc, crypto, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v8.9a,
      virtualization]
  armv9-a: [aclass, crc, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v9a, virtualization]
  armv9.1-a: [aclass, crc, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v9.1a,
      virtualization]
  armv9.2-a: [aclass, crc, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v9.2a,
      virtualization]
  armv9.3-a: [aclass, crc, crypto, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v9.3a,
      virtualization]
  armv9.4-a: [aclass, crc, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v9.4a,
      virtualization]
  armv9.5-a: [aclass, crc, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v9.5a,
      virtualization]
  armv9.6-a: [aclass, crc, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v9.6a,
      virtualization]
  armv9.7-a: [aclass, crc, db, dotprod, dsp, fp-armv8, mp, neon, ras, trustzone, v9.7a,
      virtualization]
  atomics-32: []
  avoid-movs-shop: []
  avoid-muls: []
  avoid-partial-cpsr: []
  bf16: [neon]
  big-endian-instructions: []
  branch-align-64: []
  cde: [v8m.main]
  cdecp0: [cde]
  cdecp1: [cde]
  cdecp2: [cde]
  cdecp3: [cde]
  cdecp4: [cde]
  cdecp5: [cde]
  cdecp6: [cde]
  cdecp7: [cde]
  cheap-predicable-cpsr: []
  clrbhb: []
  cortex-a510: []
  cortex-a710: []
  cortex-a78: []
  cortex-a78ae: []
  cortex-x1: []
  cortex-x1c: []
  crc: []
  crypto: [aes, neon, sha2]
  d32: []
  db: []
  dfb: []
  disable-postra-scheduler: []
  dont-widen-vmovs: []
  dotprod: [neon]
  dsp: []
  execute-only: []
  expand-fp-mlx: []
  exynos: [crc, crypto, expand-fp-mlx, fuse-aes, fuse-literals, hwdiv, hwdiv-arm, prof-unpr,
      ret-addr-stack, slow-fp-brcc, slow-vdup32, slow-vgetlni32, slowfpvfmx, slowfpvmlx,
      splat-vfp-neon, wide-stride-vfp, zcz]
  fix-cmse-cve-2021-35465: []
  fix-cortex-a57-aes-1742098: []
  fp-armv8: [fp-armv8d16, fp-armv8sp, vfp4]
  fp-armv8d16: [fp-armv8d16sp, fp64, vfp4d16]
  fp-armv8d16sp: [vfp4d16sp]
  fp-armv8sp: [d32, fp-armv8d16sp, vfp4sp]
  fp16: []
  fp16fml: [fullfp16]
  fp64: [fpregs64]
  fpao: []
  fpregs: []
  fpregs16: [fpregs]
  fpregs64: [fpregs]
  fullfp16: [fp-armv8d16sp, fpregs16]
  fuse-aes: []
  fuse-literals: []
  harden-sls-blr: []
  harden-sls-nocomdat: []
  harden-sls-retbr: []
  hwdiv: []
  hwdiv-arm: []
  i8mm: [neon]
  iwmmxt: [armv5te]
  iwmmxt2: [armv5te]
  krait: []
  kryo: []
  lob: []
  long-calls: []
  loop-align: []
  m3: []
  m55: []
  m7: []
  m85: []
  mclass: []
  mp: []
  muxed-units: []
  mve: [dsp, fpregs16, fpregs64, v8.1m.main]
  mve.fp: [fp-armv8d16sp, fullfp16, mve]
  mve1beat: []
  mve2beat: []
  mve4beat: []
  neon: [vfp3]
  neon-fpmovs: []
  neonfp: []
  neoverse-v1: []
  no-branch-predictor: []
  no-bti-at-return-twice: []
  no-movt: []
  no-neg-immediates: []
  noarm: []
  nonpipelined-vfp: []
  pacbti: []
  perfmon: []
  prefer-ishst: []
  prefer-vmovsr: []
  prof-unpr: []
  r4: []
  r5: []
  r52: []
  r52plus: []
  r7: []
  ras: []
  rclass: []
  read-tp-tpidrprw: []
  read-tp-tpidruro: []
  read-tp-tpidrurw: []
  reserve-r9: []
  ret-addr-stack: []
  sb: []
  sha2: [neon]
  slow-fp-brcc: []
  slow-load-D-subreg: []
  slow-odd-reg: []
  slow-vdup32: []
  slow-vgetlni32: []
  slowfpvfmx: []
  slowfpvmlx: []
  soft-float: []
  splat-vfp-neon: [dont-widen-vmovs]
  strict-align: []
  swift: []
  thumb-mode: []
  thumb2: []
  trustzone: []
  use-mipipeliner: []
  use-misched: []
  v4t: []
  v5t: [v4t]
  v5te: [v5t]
  v6: [v5te]
  v6k: [v6]
  v6m: [v6]
  v6t2: [thumb2, v6k, v8m]
  v7: [v6t2, v7clrex]
  v7clrex: []
  v8: [acquire-release, perfmon, v7]
  v8.1a: [v8]
  v8.1m.main: [v8m.main]
  v8.2a: [v8.1a]
  v8.3a: [v8.2a]
  v8.4a: [dotprod, v8.3a]
  v8.5a: [sb, v8.4a]
  v8.6a: [bf16, i8mm, v8.5a]
  v8.7a: [v8.6a]
  v8.8a: [v8.7a]
  v8.9a: [clrbhb, v8.8a]
  v8m: [v6m]
  v8m.main: [v7]
  v9.1a: [v8.6a, v9a]
  v9.2a: [v8.7a, v9.1a]
  v9.3a: [v8.8a, v9.2a]
  v9.4a: [v8.9a, v9.3a]
  v9.5a: [v9.4a]
  v9.6a: [v9.5a]
  v9.7a: [v9.6a]
  v9a: [v8.5a]
  vfp2: [fp64, vfp2sp]
  vfp2sp: [fpregs]
  vfp3: [vfp3d16, vfp3sp]
  vfp3d16: [fp64, vfp2, vfp3d16sp]
  vfp3d16sp: [vfp2sp]
  vfp3sp: [d32, vfp3d16sp]
  vfp4: [fp16, vfp3, vfp4d16, vfp4sp]
  vfp4d16: [fp16, fp64, vfp3d16, vfp4d16sp]
  vfp4d16sp: [fp16, vfp3d16sp]
  vfp4sp: [d32, fp16, vfp3sp, vfp4d16sp]
  virtualization: [hwdiv, hwdiv-arm]
  vldn-align: []
  vmlx-forwarding: []
  vmlx-hazards: []
  wide-stride-vfp: []
  xscale: [armv5te]
  zcz: []
Cpus:
  cortex-m3:
    Model: CortexM4Model
    Features: [armv7-m, loop-align, m3, no-branch-predictor, use-misched]
  cortex-m33:
    Model: CortexM4Model
    Features: [armv8-m.main, avoid-muls, dsp, fix-cmse-cve-2021-35465, fp-armv8d16sp, loop-align,
        no-branch-predictor, slowfpvfmx, slowfpvmlx, use-misched]
  cortex-m35p:
    Model: CortexM4Model
    Features: [armv8-m.main, dsp, fix-cmse-cve-2021-35465, fp-armv8d16sp, loop-align,
        no-branch-predictor, slowfpvfmx, slowfpvmlx, use-misched]
  cortex-m4:
    Model: CortexM4Model
    Features: [armv7e-m, loop-align, no-branch-predictor, slowfpvfmx, slowfpvmlx, use-misched,
        vfp4d16sp]
  cortex-m52:
    Model: CortexM55Model
    Features: [armv8.1-m.main, dsp, fp-armv8d16, loop-align, mve.fp, mve1beat, no-branch-predictor,
        pacbti, slowfpvmlx, use-misched]
  cortex-m55:
    Model: CortexM55Model
    Features: [armv8.1-m.main, dsp, fix-cmse-cve-2021-35465, fp-armv8d16, loop-align, m55, mve.fp,
        no-branch-predictor, slowfpvmlx, use-misched]
  cortex-m7:
    Model: CortexM7Model
    Features: [armv7e-m, branch-align-64, fp-armv8d16, m7, use-mipipeliner, use-misched]
  cortex-m85:
    Model: CortexM85Model
    Features: [armv8.1-m.main, branch-align-64, dsp, fp-armv8d16, m85, mve.fp, pacbti, use-misched]
  cortex-r52:
    Model: CortexR52Model
    Features: [armv8-r, fp-armv8, fpao, neon, r52, use-misched]
  cortex-r52plus:
    Model: CortexR52Model
    Features: [armv8-r, fp-armv8, fpao, neon, r52plus, use-misched]
  cyclone:
    Model: SwiftModel
    Features: [armv8-a, avoid-movs-shop, avoid-partial-cpsr, crypto, disable-postra-scheduler,
        hwdiv, hwdiv-arm, mp, neonfp, ret-addr-stack, slowfpvfmx, slowfpvmlx, swift, use-misched,
        vfp4, zcz]
  sc300:
    Model: CortexM4Model
    Features: [armv7-m, m3, no-branch-predictor, use-misched]
  star-mc1:
    Model: CortexM4Model
    Features: [armv8-m.main, avoid-muls, dsp, fix-cmse-cve-2021-35465, fp-armv8d16sp, loop-align,
        no-branch-predictor, slowfpvfmx, slowfpvmlx, use-misched]
  star-mc3:
    Model: CortexM55Model
    Features: [armv8.1-m.main, dsp, fp-armv8d16, loop-align, mve.fp, mve1beat, no-branch-predictor,
        pacbti, slowfpvmlx, use-misched]
  swift:
    Model: SwiftModel
    Features: [armv7-a, avoid-movs-shop, avoid-partial-cpsr, disable-postra-scheduler, hwdiv,
        hwdiv-arm, mp, neonfp, prefer-ishst, prof-unpr, ret-addr-stack, slow-load-D-subreg,
        slow-odd-reg, slow-vdup32, slow-vgetlni32, slowfpvfmx, slowfpvmlx, swift, use-misched, vfp4,
        vmlx-hazards, wide-stride-vfp]
OtherCpus:
  Itineraries: [arm1136j-s, arm1136jf-s, arm1156t2-s, arm1156t2f-s, arm1176jz-s, arm1176jzf-s,
      cortex-a5, cortex-a7, cortex-a8, cortex-m0, cortex-m0plus, cortex-m1, cortex-r4, cortex-r4f,
      cortex-r5, cortex-r7, cortex-r8, generic, mpcore, mpcorenovfp, sc000]
  NoModel: [arm1020e, arm1020t, arm1022e, arm10e, arm10tdmi, arm710t, arm720t, arm7tdmi, arm7tdmi-s,
      arm8, arm810, arm9, arm920, arm920t, arm922t, arm926ej-s, arm940t, arm946e-s, arm966e-s,
      arm968e-s, arm9e, arm9tdmi, cortex-a32, cortex-a35, cortex-a510, cortex-a53, cortex-a55,
      cortex-a710, cortex-a73, cortex-a75, cortex-a76, cortex-a76ae, cortex-a77, cortex-a78,
      cortex-a78ae, cortex-a78c, cortex-m23, cortex-x1, cortex-x1c, ep9312, exynos-m3, exynos-m4,
      exynos-m5, iwmmxt, kryo, neoverse-n1, neoverse-n2, neoverse-v1, strongarm, strongarm110,
      strongarm1100, strongarm1110, xscale]
  OtherScheduler: [cortex-a12, cortex-a15, cortex-a17, cortex-a57, cortex-a72, cortex-a9, krait]
PressureSets:
  - {Name: FPCXTRegs, Limit: 1, Weight: 1, ClassSize: 1, AllocationOrder: [fpcxtns]}
  - {Name: GPRlr, Limit: 1, Weight: 1, ClassSize: 1, AllocationOrder: [lr]}
  - {Name: VCCR, Limit: 1, Weight: 1, ClassSize: 1, AllocationOrder: [vpr]}
  - {Name: hGPR_and_tGPRwithpc, Limit: 1, Weight: 1, ClassSize: 1, AllocationOrder: [pc]}
  - {Name: cl_FPSCR_NZCV, Limit: 2, Weight: 2, ClassSize: 1, AllocationOrder: [fpscr_nzcv]}
  - {Name: GPRsp, Limit: 2, Weight: 2, ClassSize: 1, AllocationOrder: [r12_sp]}
  - {Name: tGPROdd, Limit: 6, Weight: 1, ClassSize: 6, AllocationOrder: [r1, r3, r5, r7, r9, r11]}
  - {Name: tcGPR, Limit: 6, Weight: 2, ClassSize: 3, AllocationOrder: [r0_r1, r2_r3, r12_sp]}
  - {Name: hGPR, Limit: 8, Weight: 1, ClassSize: 8, AllocationOrder: [r8, r9, r10, r11, r12, sp, lr,
      pc]}
  - {Name: tGPROdd_with_tcGPR, Limit: 10, Weight: 1, ClassSize: 6, AllocationOrder: [r1, r3, r5, r7,
      r9, r11]}
  - {Name: tGPR, Limit: 11, Weight: 1, ClassSize: 9, AllocationOrder: [r0, r1, r2, r3, r4, r5, r6,
      r7, pc]}
  - {Name: tGPR_with_tcGPR, Limit: 11, Weight: 1, ClassSize: 9, AllocationOrder: [r0, r1, r2, r3,
      r4, r5, r6, r7, pc]}
  - {Name: tGPREven, Limit: 11, Weight: 1, ClassSize: 8, AllocationOrder: [r0, r2, r4, r6, r8, r10,
      r12, lr]}
  - {Name: hGPR_with_tGPREven, Limit: 12, Weight: 1, ClassSize: 8, AllocationOrder: [r8, r9, r10,
      r11, r12, sp, lr, pc]}
  - {Name: hGPR_with_tGPROdd, Limit: 12, Weight: 1, ClassSize: 8, AllocationOrder: [r8, r9, r10,
      r11, r12, sp, lr, pc]}
  - {Name: hGPR_with_tcGPR, Limit: 12, Weight: 1, ClassSize: 8, AllocationOrder: [r8, r9, r10, r11,
      r12, sp, lr, pc]}
  - {Name: tGPR_with_tGPREven, Limit: 13, Weight: 1, ClassSize: 9, AllocationOrder: [r0, r1, r2, r3,
      r4, r5, r6, r7, pc]}
  - {Name: GPR, Limit: 17, Weight: 1, ClassSize: 16, AllocationOrder: [lr, r0, r1, r2, r3, r4, r5,
      r6, r7, r8, r9, r10, r11, r12, sp, pc]}
  - {Name: GPRwithZR, Limit: 17, Weight: 1, ClassSize: 16, AllocationOrder: [lr, r0, r1, r2, r3, r4,
      r5, r6, r7, r8, r9, r10, r11, r12, sp, pc]}
  - {Name: GPRwithAPSR_with_GPRwithZR, Limit: 17, Weight: 1, ClassSize: 16, AllocationOrder: [lr,
      r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, sp]}
  - {Name: DQuad_with_dsub_0_in_DPR_8, Limit: 24, Weight: 6, ClassSize: 8,
      AllocationOrder: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10,
      d7_d9_d11]}
  - {Name: DQuad_with_ssub_2_ssub_3_ssub_4_ssub_5_in_MQPR, Limit: 32, Weight: 8, ClassSize: 7,
      AllocationOrder: [d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12,
      d11_d12_d13_d14, d13_d14_d15_d16]}
  - {Name: HPR, Limit: 32, Weight: 1, ClassSize: 32, AllocationOrder: [s0, s2, s4, s6, s8, s10, s12,
      s14, s16, s18, s20, s22, s24, s26, s28, s30, s1, s3, s5, s7, s9, s11, s13, s15, s17, s19, s21,
      s23, s25, s27, s29, s31]}
  - {Name: DTriple_with_ssub_0_and_DTriple_with_ssub_2_ssub_3_ssub_4_ssub_5_in_QPR, Limit: 34,
      Weight: 6, ClassSize: 8, AllocationOrder: [d1_d2_d3, d3_d4_d5, d5_d6_d7, d7_d8_d9, d9_d10_d11,
      d11_d12_d13, d13_d14_d15, d15_d16_d17]}
  - {Name: DPair_with_ssub_0, Limit: 34, Weight: 4, ClassSize: 16, AllocationOrder: [q0, q1, q2, q3,
      q4, q5, q6, q7, d1_d2, d3_d4, d5_d6, d7_d8, d9_d10, d11_d12, d13_d14, d15_d16]}
  - {Name: DQuad_with_ssub_0_and_DQuad_with_ssub_2_ssub_3_ssub_4_ssub_5_in_QPR, Limit: 36,
      Weight: 8, ClassSize: 8, AllocationOrder: [d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8,
      d7_d8_d9_d10, d9_d10_d11_d12, d11_d12_d13_d14, d13_d14_d15_d16, d15_d16_d17_d18]}
  - {Name: DPairSpc_with_ssub_0, Limit: 36, Weight: 4, ClassSize: 16, AllocationOrder: [d0_d2,
      d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8, d7_d9, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14,
      d13_d15, d14_d16, d15_d17]}
  - {Name: DQuad_with_ssub_0, Limit: 38, Weight: 8, ClassSize: 16, AllocationOrder: [q0_q1,
      d1_d2_d3_d4, q1_q2, d3_d4_d5_d6, q2_q3, d5_d6_d7_d8, q3_q4, d7_d8_d9_d10, q4_q5,
      d9_d10_d11_d12, q5_q6, d11_d12_d13_d14, q6_q7, d13_d14_d15_d16, q7_q8, d15_d16_d17_d18]}
  - {Name: DTripleSpc_with_ssub_0, Limit: 40, Weight: 6, ClassSize: 16, AllocationOrder: [d0_d2_d4,
      d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11, d8_d10_d12,
      d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16, d13_d15_d17, d14_d16_d18, d15_d17_d19]}
  - {Name: QQQQPR_with_ssub_0, Limit: 44, Weight: 16, ClassSize: 8, AllocationOrder: [q0_q1_q2_q3,
      q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, q5_q6_q7_q8, q6_q7_q8_q9, q7_q8_q9_q10]}
  - {Name: DQuad_with_ssub_2_ssub_3_ssub_4_ssub_5_in_QPR, Limit: 60, Weight: 8, ClassSize: 14,
      AllocationOrder: [d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12,
      d11_d12_d13_d14, d13_d14_d15_d16, d15_d16_d17_d18, d17_d18_d19_d20, d19_d20_d21_d22,
      d21_d22_d23_d24, d23_d24_d25_d26, d25_d26_d27_d28, d27_d28_d29_d30]}
  - {Name: DTriple_with_ssub_2_ssub_3_ssub_4_ssub_5_in_QPR, Limit: 62, Weight: 6, ClassSize: 15,
      AllocationOrder: [d1_d2_d3, d3_d4_d5, d5_d6_d7, d7_d8_d9, d9_d10_d11, d11_d12_d13,
      d13_d14_d15, d15_d16_d17, d17_d18_d19, d19_d20_d21, d21_d22_d23, d23_d24_d25, d25_d26_d27,
      d27_d28_d29, d29_d30_d31]}
  - {Name: DTriple_with_qsub_0_in_QPR, Limit: 62, Weight: 6, ClassSize: 15,
      AllocationOrder: [d0_d1_d2, d2_d3_d4, d4_d5_d6, d6_d7_d8, d8_d9_d10, d10_d11_d12, d12_d13_d14,
      d14_d15_d16, d16_d17_d18, d18_d19_d20, d20_d21_d22, d22_d23_d24, d24_d25_d26, d26_d27_d28,
      d28_d29_d30]}
  - {Name: DPR, Limit: 64, Weight: 2, ClassSize: 32, AllocationOrder: [d16, d17, d18, d19, d20, d21,
      d22, d23, d24, d25, d26, d27, d28, d29, d30, d31, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10,
      d11, d12, d13, d14, d15]}
RegisterUnits:
  - {}
  - {Weight: 1, PressureSets: [17, 19]}
  - {}
  - {Weight: 1, PressureSets: [0]}
  - {Count: 4}
  - {Weight: 1, PressureSets: [4]}
  - {}
  - {Weight: 1, PressureSets: [4]}
  - {Count: 4}
  - {Weight: 1, PressureSets: [1, 8, 12, 13, 14, 15, 16, 17, 18, 19]}
  - {Weight: 1, PressureSets: [3, 8, 10, 11, 13, 14, 15, 16, 17, 18]}
  - {}
  - {Weight: 1, PressureSets: [5, 7, 8, 9, 11, 12, 13, 14, 15, 17, 18, 19]}
  - {}
  - {Weight: 1, PressureSets: [2]}
  - {Weight: 1, PressureSets: [18, 19]}
  - {Count: 2, Weight: 1, PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]}
  - {Count: 22, Weight: 1, PressureSets: [20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]}
  - {Count: 8, Weight: 1, PressureSets: [21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]}
  - {Weight: 2, PressureSets: [21, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]}
  - {Weight: 2, PressureSets: [23, 25, 26, 27, 28, 29, 30, 31, 32, 33]}
  - {Weight: 2, PressureSets: [25, 27, 28, 29, 30, 31, 32, 33]}
  - {Weight: 2, PressureSets: [28, 29, 30, 31, 32, 33]}
  - {Count: 2, Weight: 2, PressureSets: [29, 30, 31, 32, 33]}
  - {Count: 9, Weight: 2, PressureSets: [30, 31, 32, 33]}
  - {Weight: 2, PressureSets: [31, 33]}
  - {Count: 5}
  - {Weight: 1, PressureSets: [7, 9, 10, 11, 12, 13, 15, 16, 17, 18, 19]}
  - {Weight: 1, PressureSets: [6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 18, 19]}
  - {Weight: 1, PressureSets: [7, 9, 10, 11, 12, 13, 15, 16, 17, 18, 19]}
  - {Weight: 1, PressureSets: [6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 18, 19]}
  - {Weight: 1, PressureSets: [10, 11, 12, 13, 16, 17, 18, 19]}
  - {Weight: 1, PressureSets: [6, 9, 10, 11, 14, 16, 17, 18, 19]}
  - {Weight: 1, PressureSets: [10, 11, 12, 13, 16, 17, 18, 19]}
  - {Weight: 1, PressureSets: [6, 9, 10, 11, 14, 16, 17, 18, 19]}
  - {Weight: 1, PressureSets: [8, 12, 13, 14, 15, 16, 17, 18, 19]}
  - {Weight: 1, PressureSets: [6, 8, 9, 10, 13, 14, 15, 17, 18, 19]}
  - {Weight: 1, PressureSets: [8, 12, 13, 14, 15, 16, 17, 18, 19]}
  - {Weight: 1, PressureSets: [6, 8, 9, 10, 13, 14, 15, 17, 18, 19]}
  - {Weight: 1, PressureSets: [5, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19]}
Registers:
  apsr: {Units: [0]}
  apsr_nzcv: {Units: [1], isAllocatable: true}
  cpsr: {Units: [2]}
  fpcxtns: {Units: [3], isAllocatable: true}
  fpcxts: {Units: [4]}
  fpexc: {Units: [5]}
  fpinst: {Units: [6]}
  fpscr: {Units: [7, 8, 9]}
  fpscr_nzcv: {Units: [8, 10], isAllocatable: true}
  fpscr_nzcvqc: {Units: [11]}
  fpscr_rm: {Units: [9, 12]}
  fpsid: {Units: [13]}
  itstate: {Units: [14]}
  lr: {Units: [15], isAllocatable: true}
  pc: {Units: [16], isAllocatable: true}
  ra_auth_code: {Units: [17]}
  sp: {Units: [18], isAllocatable: true}
  spsr: {Units: [19]}
  vpr: {Units: [20], isAllocatable: true}
  zr: {Units: [21], isAllocatable: true}
  d0: {Units: [22, 23], Lanes: [0x4, 0x8], SubRegs: [s0, s1], isAllocatable: true}
  d1: {Units: [24, 25], Lanes: [0x4, 0x8], SubRegs: [s2, s3], isAllocatable: true}
  d2: {Units: [26, 27], Lanes: [0x4, 0x8], SubRegs: [s4, s5], isAllocatable: true}
  d3: {Units: [28, 29], Lanes: [0x4, 0x8], SubRegs: [s6, s7], isAllocatable: true}
  d4: {Units: [30, 31], Lanes: [0x4, 0x8], SubRegs: [s8, s9], isAllocatable: true}
  d5: {Units: [32, 33], Lanes: [0x4, 0x8], SubRegs: [s10, s11], isAllocatable: true}
  d6: {Units: [34, 35], Lanes: [0x4, 0x8], SubRegs: [s12, s13], isAllocatable: true}
  d7: {Units: [36, 37], Lanes: [0x4, 0x8], SubRegs: [s14, s15], isAllocatable: true}
  d8: {Units: [38, 39], Lanes: [0x4, 0x8], SubRegs: [s16, s17], isAllocatable: true}
  d9: {Units: [40, 41], Lanes: [0x4, 0x8], SubRegs: [s18, s19], isAllocatable: true}
  d10: {Units: [42, 43], Lanes: [0x4, 0x8], SubRegs: [s20, s21], isAllocatable: true}
  d11: {Units: [44, 45], Lanes: [0x4, 0x8], SubRegs: [s22, s23], isAllocatable: true}
  d12: {Units: [46, 47], Lanes: [0x4, 0x8], SubRegs: [s24, s25], isAllocatable: true}
  d13: {Units: [48, 49], Lanes: [0x4, 0x8], SubRegs: [s26, s27], isAllocatable: true}
  d14: {Units: [50, 51], Lanes: [0x4, 0x8], SubRegs: [s28, s29], isAllocatable: true}
  d15: {Units: [52, 53], Lanes: [0x4, 0x8], SubRegs: [s30, s31], isAllocatable: true}
  d16: {Units: [54], isAllocatable: true}
  d17: {Units: [55], isAllocatable: true}
  d18: {Units: [56], isAllocatable: true}
  d19: {Units: [57], isAllocatable: true}
  d20: {Units: [58], isAllocatable: true}
  d21: {Units: [59], isAllocatable: true}
  d22: {Units: [60], isAllocatable: true}
  d23: {Units: [61], isAllocatable: true}
  d24: {Units: [62], isAllocatable: true}
  d25: {Units: [63], isAllocatable: true}
  d26: {Units: [64], isAllocatable: true}
  d27: {Units: [65], isAllocatable: true}
  d28: {Units: [66], isAllocatable: true}
  d29: {Units: [67], isAllocatable: true}
  d30: {Units: [68], isAllocatable: true}
  d31: {Units: [69], isAllocatable: true}
  fpinst2: {Units: [70]}
  mvfr0: {Units: [71]}
  mvfr1: {Units: [72]}
  mvfr2: {Units: [73]}
  p0: {Units: [74]}
  q0: {Units: [22, 23, 24, 25], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d0, s0, s1, d1, s2, s3],
      isAllocatable: true}
  q1: {Units: [26, 27, 28, 29], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d2, s4, s5, d3, s6, s7],
      isAllocatable: true}
  q2: {Units: [30, 31, 32, 33], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d4, s8, s9, d5, s10, s11],
      isAllocatable: true}
  q3: {Units: [34, 35, 36, 37], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d6, s12, s13, d7, s14,
      s15], isAllocatable: true}
  q4: {Units: [38, 39, 40, 41], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d8, s16, s17, d9, s18,
      s19], isAllocatable: true}
  q5: {Units: [42, 43, 44, 45], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d10, s20, s21, d11, s22,
      s23], isAllocatable: true}
  q6: {Units: [46, 47, 48, 49], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d12, s24, s25, d13, s26,
      s27], isAllocatable: true}
  q7: {Units: [50, 51, 52, 53], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d14, s28, s29, d15, s30,
      s31], isAllocatable: true}
  q8: {Units: [54, 55], Lanes: [0xc, 0x30], SubRegs: [d16, d17], isAllocatable: true}
  q9: {Units: [56, 57], Lanes: [0xc, 0x30], SubRegs: [d18, d19], isAllocatable: true}
  q10: {Units: [58, 59], Lanes: [0xc, 0x30], SubRegs: [d20, d21], isAllocatable: true}
  q11: {Units: [60, 61], Lanes: [0xc, 0x30], SubRegs: [d22, d23], isAllocatable: true}
  q12: {Units: [62, 63], Lanes: [0xc, 0x30], SubRegs: [d24, d25], isAllocatable: true}
  q13: {Units: [64, 65], Lanes: [0xc, 0x30], SubRegs: [d26, d27], isAllocatable: true}
  q14: {Units: [66, 67], Lanes: [0xc, 0x30], SubRegs: [d28, d29], isAllocatable: true}
  q15: {Units: [68, 69], Lanes: [0xc, 0x30], SubRegs: [d30, d31], isAllocatable: true}
  r0: {Units: [75], isAllocatable: true}
  r1: {Units: [76], isAllocatable: true}
  r2: {Units: [77], isAllocatable: true}
  r3: {Units: [78], isAllocatable: true}
  r4: {Units: [79], isAllocatable: true}
  r5: {Units: [80], isAllocatable: true}
  r6: {Units: [81], isAllocatable: true}
  r7: {Units: [82], isAllocatable: true}
  r8: {Units: [83], isAllocatable: true}
  r9: {Units: [84], isAllocatable: true}
  r10: {Units: [85], isAllocatable: true}
  r11: {Units: [86], isAllocatable: true}
  r12: {Units: [87], isAllocatable: true}
  s0: {Units: [22], isAllocatable: true}
  s1: {Units: [23], isAllocatable: true}
  s2: {Units: [24], isAllocatable: true}
  s3: {Units: [25], isAllocatable: true}
  s4: {Units: [26], isAllocatable: true}
  s5: {Units: [27], isAllocatable: true}
  s6: {Units: [28], isAllocatable: true}
  s7: {Units: [29], isAllocatable: true}
  s8: {Units: [30], isAllocatable: true}
  s9: {Units: [31], isAllocatable: true}
  s10: {Units: [32], isAllocatable: true}
  s11: {Units: [33], isAllocatable: true}
  s12: {Units: [34], isAllocatable: true}
  s13: {Units: [35], isAllocatable: true}
  s14: {Units: [36], isAllocatable: true}
  s15: {Units: [37], isAllocatable: true}
  s16: {Units: [38], isAllocatable: true}
  s17: {Units: [39], isAllocatable: true}
  s18: {Units: [40], isAllocatable: true}
  s19: {Units: [41], isAllocatable: true}
  s20: {Units: [42], isAllocatable: true}
  s21: {Units: [43], isAllocatable: true}
  s22: {Units: [44], isAllocatable: true}
  s23: {Units: [45], isAllocatable: true}
  s24: {Units: [46], isAllocatable: true}
  s25: {Units: [47], isAllocatable: true}
  s26: {Units: [48], isAllocatable: true}
  s27: {Units: [49], isAllocatable: true}
  s28: {Units: [50], isAllocatable: true}
  s29: {Units: [51], isAllocatable: true}
  s30: {Units: [52], isAllocatable: true}
  s31: {Units: [53], isAllocatable: true}
  d0_d2: {Units: [22, 23, 26, 27], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d0, s0, s1, d2, s4, s5],
      isAllocatable: true}
  d1_d3: {Units: [24, 25, 28, 29], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d1, s2, s3, d3, s6, s7],
      isAllocatable: true}
  d2_d4: {Units: [26, 27, 30, 31], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d2, s4, s5, d4, s8, s9],
      isAllocatable: true}
  d3_d5: {Units: [28, 29, 32, 33], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d3, s6, s7, d5, s10,
      s11], isAllocatable: true}
  d4_d6: {Units: [30, 31, 34, 35], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d4, s8, s9, d6, s12,
      s13], isAllocatable: true}
  d5_d7: {Units: [32, 33, 36, 37], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d5, s10, s11, d7, s14,
      s15], isAllocatable: true}
  d6_d8: {Units: [34, 35, 38, 39], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d6, s12, s13, d8, s16,
      s17], isAllocatable: true}
  d7_d9: {Units: [36, 37, 40, 41], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d7, s14, s15, d9, s18,
      s19], isAllocatable: true}
  d8_d10: {Units: [38, 39, 42, 43], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d8, s16, s17, d10, s20,
      s21], isAllocatable: true}
  d9_d11: {Units: [40, 41, 44, 45], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d9, s18, s19, d11, s22,
      s23], isAllocatable: true}
  d10_d12: {Units: [42, 43, 46, 47], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d10, s20, s21, d12,
      s24, s25], isAllocatable: true}
  d11_d13: {Units: [44, 45, 48, 49], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d11, s22, s23, d13,
      s26, s27], isAllocatable: true}
  d12_d14: {Units: [46, 47, 50, 51], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d12, s24, s25, d14,
      s28, s29], isAllocatable: true}
  d13_d15: {Units: [48, 49, 52, 53], Lanes: [0x4, 0x8, 0x40, 0x80], SubRegs: [d13, s26, s27, d15,
      s30, s31], isAllocatable: true}
  d14_d16: {Units: [50, 51, 54], Lanes: [0x4, 0x8, 0xc0], SubRegs: [d14, s28, s29, d16],
      isAllocatable: true}
  d15_d17: {Units: [52, 53, 55], Lanes: [0x4, 0x8, 0xc0], SubRegs: [d15, s30, s31, d17],
      isAllocatable: true}
  d16_d18: {Units: [54, 56], Lanes: [0xc, 0xc0], SubRegs: [d16, d18], isAllocatable: true}
  d17_d19: {Units: [55, 57], Lanes: [0xc, 0xc0], SubRegs: [d17, d19], isAllocatable: true}
  d18_d20: {Units: [56, 58], Lanes: [0xc, 0xc0], SubRegs: [d18, d20], isAllocatable: true}
  d19_d21: {Units: [57, 59], Lanes: [0xc, 0xc0], SubRegs: [d19, d21], isAllocatable: true}
  d20_d22: {Units: [58, 60], Lanes: [0xc, 0xc0], SubRegs: [d20, d22], isAllocatable: true}
  d21_d23: {Units: [59, 61], Lanes: [0xc, 0xc0], SubRegs: [d21, d23], isAllocatable: true}
  d22_d24: {Units: [60, 62], Lanes: [0xc, 0xc0], SubRegs: [d22, d24], isAllocatable: true}
  d23_d25: {Units: [61, 63], Lanes: [0xc, 0xc0], SubRegs: [d23, d25], isAllocatable: true}
  d24_d26: {Units: [62, 64], Lanes: [0xc, 0xc0], SubRegs: [d24, d26], isAllocatable: true}
  d25_d27: {Units: [63, 65], Lanes: [0xc, 0xc0], SubRegs: [d25, d27], isAllocatable: true}
  d26_d28: {Units: [64, 66], Lanes: [0xc, 0xc0], SubRegs: [d26, d28], isAllocatable: true}
  d27_d29: {Units: [65, 67], Lanes: [0xc, 0xc0], SubRegs: [d27, d29], isAllocatable: true}
  d28_d30: {Units: [66, 68], Lanes: [0xc, 0xc0], SubRegs: [d28, d30], isAllocatable: true}
  d29_d31: {Units: [67, 69], Lanes: [0xc, 0xc0], SubRegs: [d29, d31], isAllocatable: true}
  q0_q1: {Units: [22, 23, 24, 25, 26, 27, 28, 29], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100,
      0x200], SubRegs: [q0, d0, s0, s1, d1, s2, s3, q1, d2, s4, s5, d3, s6, s7, d0_d2, d0_d1_d2,
      d1_d3, d1_d2_d3, d1_d2], isAllocatable: true}
  q1_q2: {Units: [26, 27, 28, 29, 30, 31, 32, 33], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100,
      0x200], SubRegs: [q1, d2, s4, s5, d3, s6, s7, q2, d4, s8, s9, d5, s10, s11, d2_d4, d2_d3_d4,
      d3_d5, d3_d4_d5, d3_d4], isAllocatable: true}
  q2_q3: {Units: [30, 31, 32, 33, 34, 35, 36, 37], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100,
      0x200], SubRegs: [q2, d4, s8, s9, d5, s10, s11, q3, d6, s12, s13, d7, s14, s15, d4_d6,
      d4_d5_d6, d5_d7, d5_d6_d7, d5_d6], isAllocatable: true}
  q3_q4: {Units: [34, 35, 36, 37, 38, 39, 40, 41], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100,
      0x200], SubRegs: [q3, d6, s12, s13, d7, s14, s15, q4, d8, s16, s17, d9, s18, s19, d6_d8,
      d6_d7_d8, d7_d9, d7_d8_d9, d7_d8], isAllocatable: true}
  q4_q5: {Units: [38, 39, 40, 41, 42, 43, 44, 45], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100,
      0x200], SubRegs: [q4, d8, s16, s17, d9, s18, s19, q5, d10, s20, s21, d11, s22, s23, d8_d10,
      d8_d9_d10, d9_d11, d9_d10_d11, d9_d10], isAllocatable: true}
  q5_q6: {Units: [42, 43, 44, 45, 46, 47, 48, 49], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100,
      0x200], SubRegs: [q5, d10, s20, s21, d11, s22, s23, q6, d12, s24, s25, d13, s26, s27, d10_d12,
      d10_d11_d12, d11_d13, d11_d12_d13, d11_d12], isAllocatable: true}
  q6_q7: {Units: [46, 47, 48, 49, 50, 51, 52, 53], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100,
      0x200], SubRegs: [q6, d12, s24, s25, d13, s26, s27, q7, d14, s28, s29, d15, s30, s31, d12_d14,
      d12_d13_d14, d13_d15, d13_d14_d15, d13_d14], isAllocatable: true}
  q7_q8: {Units: [50, 51, 52, 53, 54, 55], Lanes: [0x4, 0x8, 0x10, 0x20, 0xc0, 0x300], SubRegs: [q7,
      d14, s28, s29, d15, s30, s31, q8, d16, d17, d14_d16, d14_d15_d16, d15_d17, d15_d16_d17,
      d15_d16], isAllocatable: true}
  q8_q9: {Units: [54, 55, 56, 57], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [q8, d16, d17, q9, d18,
      d19, d16_d18, d16_d17_d18, d17_d19, d17_d18_d19, d17_d18], isAllocatable: true}
  q9_q10: {Units: [56, 57, 58, 59], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [q9, d18, d19, q10,
      d20, d21, d18_d20, d18_d19_d20, d19_d21, d19_d20_d21, d19_d20], isAllocatable: true}
  q10_q11: {Units: [58, 59, 60, 61], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [q10, d20, d21, q11,
      d22, d23, d20_d22, d20_d21_d22, d21_d23, d21_d22_d23, d21_d22], isAllocatable: true}
  q11_q12: {Units: [60, 61, 62, 63], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [q11, d22, d23, q12,
      d24, d25, d22_d24, d22_d23_d24, d23_d25, d23_d24_d25, d23_d24], isAllocatable: true}
  q12_q13: {Units: [62, 63, 64, 65], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [q12, d24, d25, q13,
      d26, d27, d24_d26, d24_d25_d26, d25_d27, d25_d26_d27, d25_d26], isAllocatable: true}
  q13_q14: {Units: [64, 65, 66, 67], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [q13, d26, d27, q14,
      d28, d29, d26_d28, d26_d27_d28, d27_d29, d27_d28_d29, d27_d28], isAllocatable: true}
  q14_q15: {Units: [66, 67, 68, 69], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [q14, d28, d29, q15,
      d30, d31, d28_d30, d28_d29_d30, d29_d31, d29_d30_d31, d29_d30], isAllocatable: true}
  q0_q1_q2_q3: {Units: [22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37],
      Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000,
      0x8000, 0x10000, 0x20000], SubRegs: [q0_q1, q0, d0, s0, s1, d1, s2, s3, q1, d2, s4, s5, d3,
      s6, s7, d0_d2, d0_d1_d2, d1_d3, d1_d2_d3, d1_d2, q2_q3, q2, d4, s8, s9, d5, s10, s11, q3, d6,
      s12, s13, d7, s14, s15, d4_d6, d4_d5_d6, d5_d7, d5_d6_d7, d5_d6, d0_d2_d4, d0_d2_d4_d6,
      d1_d3_d5, d1_d3_d5_d7, d1_d2_d3_d4, d2_d4, d2_d3_d4, d2_d4_d6, d3_d5, d3_d4_d5, d3_d5_d7,
      d3_d4, d3_d4_d5_d6, q1_q2], isAllocatable: true}
  q1_q2_q3_q4: {Units: [26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41],
      Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000,
      0x8000, 0x10000, 0x20000], SubRegs: [q1_q2, q1, d2, s4, s5, d3, s6, s7, q2, d4, s8, s9, d5,
      s10, s11, d2_d4, d2_d3_d4, d3_d5, d3_d4_d5, d3_d4, q3_q4, q3, d6, s12, s13, d7, s14, s15, q4,
      d8, s16, s17, d9, s18, s19, d6_d8, d6_d7_d8, d7_d9, d7_d8_d9, d7_d8, d2_d4_d6, d2_d4_d6_d8,
      d3_d5_d7, d3_d5_d7_d9, d3_d4_d5_d6, d4_d6, d4_d5_d6, d4_d6_d8, d5_d7, d5_d6_d7, d5_d7_d9,
      d5_d6, d5_d6_d7_d8, q2_q3], isAllocatable: true}
  q2_q3_q4_q5: {Units: [30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45],
      Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000,
      0x8000, 0x10000, 0x20000], SubRegs: [q2_q3, q2, d4, s8, s9, d5, s10, s11, q3, d6, s12, s13,
      d7, s14, s15, d4_d6, d4_d5_d6, d5_d7, d5_d6_d7, d5_d6, q4_q5, q4, d8, s16, s17, d9, s18, s19,
      q5, d10, s20, s21, d11, s22, s23, d8_d10, d8_d9_d10, d9_d11, d9_d10_d11, d9_d10, d4_d6_d8,
      d4_d6_d8_d10, d5_d7_d9, d5_d7_d9_d11, d5_d6_d7_d8, d6_d8, d6_d7_d8, d6_d8_d10, d7_d9,
      d7_d8_d9, d7_d9_d11, d7_d8, d7_d8_d9_d10, q3_q4], isAllocatable: true}
  q3_q4_q5_q6: {Units: [34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49],
      Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000,
      0x8000, 0x10000, 0x20000], SubRegs: [q3_q4, q3, d6, s12, s13, d7, s14, s15, q4, d8, s16, s17,
      d9, s18, s19, d6_d8, d6_d7_d8, d7_d9, d7_d8_d9, d7_d8, q5_q6, q5, d10, s20, s21, d11, s22,
      s23, q6, d12, s24, s25, d13, s26, s27, d10_d12, d10_d11_d12, d11_d13, d11_d12_d13, d11_d12,
      d6_d8_d10, d6_d8_d10_d12, d7_d9_d11, d7_d9_d11_d13, d7_d8_d9_d10, d8_d10, d8_d9_d10,
      d8_d10_d12, d9_d11, d9_d10_d11, d9_d11_d13, d9_d10, d9_d10_d11_d12, q4_q5],
      isAllocatable: true}
  q4_q5_q6_q7: {Units: [38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53],
      Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000,
      0x8000, 0x10000, 0x20000], SubRegs: [q4_q5, q4, d8, s16, s17, d9, s18, s19, q5, d10, s20, s21,
      d11, s22, s23, d8_d10, d8_d9_d10, d9_d11, d9_d10_d11, d9_d10, q6_q7, q6, d12, s24, s25, d13,
      s26, s27, q7, d14, s28, s29, d15, s30, s31, d12_d14, d12_d13_d14, d13_d15, d13_d14_d15,
      d13_d14, d8_d10_d12, d8_d10_d12_d14, d9_d11_d13, d9_d11_d13_d15, d9_d10_d11_d12, d10_d12,
      d10_d11_d12, d10_d12_d14, d11_d13, d11_d12_d13, d11_d13_d15, d11_d12, d11_d12_d13_d14, q5_q6],
      isAllocatable: true}
  q5_q6_q7_q8: {Units: [42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55], Lanes: [0x4, 0x8,
      0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0xc000, 0x30000],
      SubRegs: [q5_q6, q5, d10, s20, s21, d11, s22, s23, q6, d12, s24, s25, d13, s26, s27, d10_d12,
      d10_d11_d12, d11_d13, d11_d12_d13, d11_d12, q7_q8, q7, d14, s28, s29, d15, s30, s31, q8, d16,
      d17, d14_d16, d14_d15_d16, d15_d17, d15_d16_d17, d15_d16, d10_d12_d14, d10_d12_d14_d16,
      d11_d13_d15, d11_d13_d15_d17, d11_d12_d13_d14, d12_d14, d12_d13_d14, d12_d14_d16, d13_d15,
      d13_d14_d15, d13_d15_d17, d13_d14, d13_d14_d15_d16, q6_q7], isAllocatable: true}
  q6_q7_q8_q9: {Units: [46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57], Lanes: [0x4, 0x8, 0x10,
      0x20, 0x40, 0x80, 0x100, 0x200, 0xc00, 0x3000, 0xc000, 0x30000], SubRegs: [q6_q7, q6, d12,
      s24, s25, d13, s26, s27, q7, d14, s28, s29, d15, s30, s31, d12_d14, d12_d13_d14, d13_d15,
      d13_d14_d15, d13_d14, q8_q9, q8, d16, d17, q9, d18, d19, d16_d18, d16_d17_d18, d17_d19,
      d17_d18_d19, d17_d18, d12_d14_d16, d12_d14_d16_d18, d13_d15_d17, d13_d15_d17_d19,
      d13_d14_d15_d16, d14_d16, d14_d15_d16, d14_d16_d18, d15_d17, d15_d16_d17, d15_d17_d19,
      d15_d16, d15_d16_d17_d18, q7_q8], isAllocatable: true}
  q7_q8_q9_q10: {Units: [50, 51, 52, 53, 54, 55, 56, 57, 58, 59], Lanes: [0x4, 0x8, 0x10, 0x20,
      0xc0, 0x300, 0xc00, 0x3000, 0xc000, 0x30000], SubRegs: [q7_q8, q7, d14, s28, s29, d15, s30,
      s31, q8, d16, d17, d14_d16, d14_d15_d16, d15_d17, d15_d16_d17, d15_d16, q9_q10, q9, d18, d19,
      q10, d20, d21, d18_d20, d18_d19_d20, d19_d21, d19_d20_d21, d19_d20, d14_d16_d18,
      d14_d16_d18_d20, d15_d17_d19, d15_d17_d19_d21, d15_d16_d17_d18, d16_d18, d16_d17_d18,
      d16_d18_d20, d17_d19, d17_d18_d19, d17_d19_d21, d17_d18, d17_d18_d19_d20, q8_q9],
      isAllocatable: true}
  q8_q9_q10_q11: {Units: [54, 55, 56, 57, 58, 59, 60, 61], Lanes: [0xc, 0x30, 0xc0, 0x300, 0xc00,
      0x3000, 0xc000, 0x30000], SubRegs: [q8_q9, q8, d16, d17, q9, d18, d19, d16_d18, d16_d17_d18,
      d17_d19, d17_d18_d19, d17_d18, q10_q11, q10, d20, d21, q11, d22, d23, d20_d22, d20_d21_d22,
      d21_d23, d21_d22_d23, d21_d22, d16_d18_d20, d16_d18_d20_d22, d17_d19_d21, d17_d19_d21_d23,
      d17_d18_d19_d20, d18_d20, d18_d19_d20, d18_d20_d22, d19_d21, d19_d20_d21, d19_d21_d23,
      d19_d20, d19_d20_d21_d22, q9_q10], isAllocatable: true}
  q9_q10_q11_q12: {Units: [56, 57, 58, 59, 60, 61, 62, 63], Lanes: [0xc, 0x30, 0xc0, 0x300, 0xc00,
      0x3000, 0xc000, 0x30000], SubRegs: [q9_q10, q9, d18, d19, q10, d20, d21, d18_d20, d18_d19_d20,
      d19_d21, d19_d20_d21, d19_d20, q11_q12, q11, d22, d23, q12, d24, d25, d22_d24, d22_d23_d24,
      d23_d25, d23_d24_d25, d23_d24, d18_d20_d22, d18_d20_d22_d24, d19_d21_d23, d19_d21_d23_d25,
      d19_d20_d21_d22, d20_d22, d20_d21_d22, d20_d22_d24, d21_d23, d21_d22_d23, d21_d23_d25,
      d21_d22, d21_d22_d23_d24, q10_q11], isAllocatable: true}
  q10_q11_q12_q13: {Units: [58, 59, 60, 61, 62, 63, 64, 65], Lanes: [0xc, 0x30, 0xc0, 0x300, 0xc00,
      0x3000, 0xc000, 0x30000], SubRegs: [q10_q11, q10, d20, d21, q11, d22, d23, d20_d22,
      d20_d21_d22, d21_d23, d21_d22_d23, d21_d22, q12_q13, q12, d24, d25, q13, d26, d27, d24_d26,
      d24_d25_d26, d25_d27, d25_d26_d27, d25_d26, d20_d22_d24, d20_d22_d24_d26, d21_d23_d25,
      d21_d23_d25_d27, d21_d22_d23_d24, d22_d24, d22_d23_d24, d22_d24_d26, d23_d25, d23_d24_d25,
      d23_d25_d27, d23_d24, d23_d24_d25_d26, q11_q12], isAllocatable: true}
  q11_q12_q13_q14: {Units: [60, 61, 62, 63, 64, 65, 66, 67], Lanes: [0xc, 0x30, 0xc0, 0x300, 0xc00,
      0x3000, 0xc000, 0x30000], SubRegs: [q11_q12, q11, d22, d23, q12, d24, d25, d22_d24,
      d22_d23_d24, d23_d25, d23_d24_d25, d23_d24, q13_q14, q13, d26, d27, q14, d28, d29, d26_d28,
      d26_d27_d28, d27_d29, d27_d28_d29, d27_d28, d22_d24_d26, d22_d24_d26_d28, d23_d25_d27,
      d23_d25_d27_d29, d23_d24_d25_d26, d24_d26, d24_d25_d26, d24_d26_d28, d25_d27, d25_d26_d27,
      d25_d27_d29, d25_d26, d25_d26_d27_d28, q12_q13], isAllocatable: true}
  q12_q13_q14_q15: {Units: [62, 63, 64, 65, 66, 67, 68, 69], Lanes: [0xc, 0x30, 0xc0, 0x300, 0xc00,
      0x3000, 0xc000, 0x30000], SubRegs: [q12_q13, q12, d24, d25, q13, d26, d27, d24_d26,
      d24_d25_d26, d25_d27, d25_d26_d27, d25_d26, q14_q15, q14, d28, d29, q15, d30, d31, d28_d30,
      d28_d29_d30, d29_d31, d29_d30_d31, d29_d30, d24_d26_d28, d24_d26_d28_d30, d25_d27_d29,
      d25_d27_d29_d31, d25_d26_d27_d28, d26_d28, d26_d27_d28, d26_d28_d30, d27_d29, d27_d28_d29,
      d27_d29_d31, d27_d28, d27_d28_d29_d30, q13_q14], isAllocatable: true}
  r0_r1: {Units: [75, 76], Lanes: [0x1, 0x2], SubRegs: [r0, r1], isAllocatable: true}
  r2_r3: {Units: [77, 78], Lanes: [0x1, 0x2], SubRegs: [r2, r3], isAllocatable: true}
  r4_r5: {Units: [79, 80], Lanes: [0x1, 0x2], SubRegs: [r4, r5], isAllocatable: true}
  r6_r7: {Units: [81, 82], Lanes: [0x1, 0x2], SubRegs: [r6, r7], isAllocatable: true}
  r8_r9: {Units: [83, 84], Lanes: [0x1, 0x2], SubRegs: [r8, r9], isAllocatable: true}
  r10_r11: {Units: [85, 86], Lanes: [0x1, 0x2], SubRegs: [r10, r11], isAllocatable: true}
  r12_sp: {Units: [18, 87], Lanes: [0x2, 0x1], SubRegs: [r12, sp], isAllocatable: true}
  d0_d1_d2: {Units: [22, 23, 24, 25, 26, 27], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d0, s0, s1, d1, s2, s3, d2, s4, s5, q0, d0_d2, d1_d2], isAllocatable: true}
  d1_d2_d3: {Units: [24, 25, 26, 27, 28, 29], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d1, s2, s3, d2, s4, s5, d3, s6, s7, d1_d2, d1_d3, q1], isAllocatable: true}
  d2_d3_d4: {Units: [26, 27, 28, 29, 30, 31], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d2, s4, s5, d3, s6, s7, d4, s8, s9, q1, d2_d4, d3_d4], isAllocatable: true}
  d3_d4_d5: {Units: [28, 29, 30, 31, 32, 33], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d3, s6, s7, d4, s8, s9, d5, s10, s11, d3_d4, d3_d5, q2], isAllocatable: true}
  d4_d5_d6: {Units: [30, 31, 32, 33, 34, 35], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d4, s8, s9, d5, s10, s11, d6, s12, s13, q2, d4_d6, d5_d6], isAllocatable: true}
  d5_d6_d7: {Units: [32, 33, 34, 35, 36, 37], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d5, s10, s11, d6, s12, s13, d7, s14, s15, d5_d6, d5_d7, q3], isAllocatable: true}
  d6_d7_d8: {Units: [34, 35, 36, 37, 38, 39], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d6, s12, s13, d7, s14, s15, d8, s16, s17, q3, d6_d8, d7_d8], isAllocatable: true}
  d7_d8_d9: {Units: [36, 37, 38, 39, 40, 41], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d7, s14, s15, d8, s16, s17, d9, s18, s19, d7_d8, d7_d9, q4], isAllocatable: true}
  d8_d9_d10: {Units: [38, 39, 40, 41, 42, 43], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d8, s16, s17, d9, s18, s19, d10, s20, s21, q4, d8_d10, d9_d10], isAllocatable: true}
  d9_d10_d11: {Units: [40, 41, 42, 43, 44, 45], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d9, s18, s19, d10, s20, s21, d11, s22, s23, d9_d10, d9_d11, q5],
      isAllocatable: true}
  d10_d11_d12: {Units: [42, 43, 44, 45, 46, 47], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d10, s20, s21, d11, s22, s23, d12, s24, s25, q5, d10_d12, d11_d12],
      isAllocatable: true}
  d11_d12_d13: {Units: [44, 45, 46, 47, 48, 49], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d11, s22, s23, d12, s24, s25, d13, s26, s27, d11_d12, d11_d13, q6],
      isAllocatable: true}
  d12_d13_d14: {Units: [46, 47, 48, 49, 50, 51], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d12, s24, s25, d13, s26, s27, d14, s28, s29, q6, d12_d14, d13_d14],
      isAllocatable: true}
  d13_d14_d15: {Units: [48, 49, 50, 51, 52, 53], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80],
      SubRegs: [d13, s26, s27, d14, s28, s29, d15, s30, s31, d13_d14, d13_d15, q7],
      isAllocatable: true}
  d14_d15_d16: {Units: [50, 51, 52, 53, 54], Lanes: [0x4, 0x8, 0x10, 0x20, 0xc0], SubRegs: [d14,
      s28, s29, d15, s30, s31, d16, q7, d14_d16, d15_d16], isAllocatable: true}
  d15_d16_d17: {Units: [52, 53, 54, 55], Lanes: [0x4, 0x8, 0x30, 0xc0], SubRegs: [d15, s30, s31,
      d16, d17, d15_d16, d15_d17, q8], isAllocatable: true}
  d16_d17_d18: {Units: [54, 55, 56], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d16, d17, d18, q8, d16_d18,
      d17_d18], isAllocatable: true}
  d17_d18_d19: {Units: [55, 56, 57], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d17, d18, d19, d17_d18,
      d17_d19, q9], isAllocatable: true}
  d18_d19_d20: {Units: [56, 57, 58], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d18, d19, d20, q9, d18_d20,
      d19_d20], isAllocatable: true}
  d19_d20_d21: {Units: [57, 58, 59], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d19, d20, d21, d19_d20,
      d19_d21, q10], isAllocatable: true}
  d20_d21_d22: {Units: [58, 59, 60], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d20, d21, d22, q10,
      d20_d22, d21_d22], isAllocatable: true}
  d21_d22_d23: {Units: [59, 60, 61], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d21, d22, d23, d21_d22,
      d21_d23, q11], isAllocatable: true}
  d22_d23_d24: {Units: [60, 61, 62], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d22, d23, d24, q11,
      d22_d24, d23_d24], isAllocatable: true}
  d23_d24_d25: {Units: [61, 62, 63], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d23, d24, d25, d23_d24,
      d23_d25, q12], isAllocatable: true}
  d24_d25_d26: {Units: [62, 63, 64], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d24, d25, d26, q12,
      d24_d26, d25_d26], isAllocatable: true}
  d25_d26_d27: {Units: [63, 64, 65], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d25, d26, d27, d25_d26,
      d25_d27, q13], isAllocatable: true}
  d26_d27_d28: {Units: [64, 65, 66], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d26, d27, d28, q13,
      d26_d28, d27_d28], isAllocatable: true}
  d27_d28_d29: {Units: [65, 66, 67], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d27, d28, d29, d27_d28,
      d27_d29, q14], isAllocatable: true}
  d28_d29_d30: {Units: [66, 67, 68], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d28, d29, d30, q14,
      d28_d30, d29_d30], isAllocatable: true}
  d29_d30_d31: {Units: [67, 68, 69], Lanes: [0xc, 0x30, 0xc0], SubRegs: [d29, d30, d31, d29_d30,
      d29_d31, q15], isAllocatable: true}
  d0_d2_d4: {Units: [22, 23, 26, 27, 30, 31], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800],
      SubRegs: [d0, s0, s1, d2, s4, s5, d4, s8, s9, d0_d2, d2_d4], isAllocatable: true}
  d1_d3_d5: {Units: [24, 25, 28, 29, 32, 33], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800],
      SubRegs: [d1, s2, s3, d3, s6, s7, d5, s10, s11, d1_d3, d3_d5], isAllocatable: true}
  d2_d4_d6: {Units: [26, 27, 30, 31, 34, 35], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800],
      SubRegs: [d2, s4, s5, d4, s8, s9, d6, s12, s13, d2_d4, d4_d6], isAllocatable: true}
  d3_d5_d7: {Units: [28, 29, 32, 33, 36, 37], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800],
      SubRegs: [d3, s6, s7, d5, s10, s11, d7, s14, s15, d3_d5, d5_d7], isAllocatable: true}
  d4_d6_d8: {Units: [30, 31, 34, 35, 38, 39], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800],
      SubRegs: [d4, s8, s9, d6, s12, s13, d8, s16, s17, d4_d6, d6_d8], isAllocatable: true}
  d5_d7_d9: {Units: [32, 33, 36, 37, 40, 41], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800],
      SubRegs: [d5, s10, s11, d7, s14, s15, d9, s18, s19, d5_d7, d7_d9], isAllocatable: true}
  d6_d8_d10: {Units: [34, 35, 38, 39, 42, 43], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800],
      SubRegs: [d6, s12, s13, d8, s16, s17, d10, s20, s21, d6_d8, d8_d10], isAllocatable: true}
  d7_d9_d11: {Units: [36, 37, 40, 41, 44, 45], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800],
      SubRegs: [d7, s14, s15, d9, s18, s19, d11, s22, s23, d7_d9, d9_d11], isAllocatable: true}
  d8_d10_d12: {Units: [38, 39, 42, 43, 46, 47], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800],
      SubRegs: [d8, s16, s17, d10, s20, s21, d12, s24, s25, d8_d10, d10_d12], isAllocatable: true}
  d9_d11_d13: {Units: [40, 41, 44, 45, 48, 49], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800],
      SubRegs: [d9, s18, s19, d11, s22, s23, d13, s26, s27, d9_d11, d11_d13], isAllocatable: true}
  d10_d12_d14: {Units: [42, 43, 46, 47, 50, 51], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800],
      SubRegs: [d10, s20, s21, d12, s24, s25, d14, s28, s29, d10_d12, d12_d14], isAllocatable: true}
  d11_d13_d15: {Units: [44, 45, 48, 49, 52, 53], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800],
      SubRegs: [d11, s22, s23, d13, s26, s27, d15, s30, s31, d11_d13, d13_d15], isAllocatable: true}
  d12_d14_d16: {Units: [46, 47, 50, 51, 54], Lanes: [0x4, 0x8, 0x40, 0x80, 0xc00], SubRegs: [d12,
      s24, s25, d14, s28, s29, d16, d12_d14, d14_d16], isAllocatable: true}
  d13_d15_d17: {Units: [48, 49, 52, 53, 55], Lanes: [0x4, 0x8, 0x40, 0x80, 0xc00], SubRegs: [d13,
      s26, s27, d15, s30, s31, d17, d13_d15, d15_d17], isAllocatable: true}
  d14_d16_d18: {Units: [50, 51, 54, 56], Lanes: [0x4, 0x8, 0xc0, 0xc00], SubRegs: [d14, s28, s29,
      d16, d18, d14_d16, d16_d18], isAllocatable: true}
  d15_d17_d19: {Units: [52, 53, 55, 57], Lanes: [0x4, 0x8, 0xc0, 0xc00], SubRegs: [d15, s30, s31,
      d17, d19, d15_d17, d17_d19], isAllocatable: true}
  d16_d18_d20: {Units: [54, 56, 58], Lanes: [0xc, 0xc0, 0xc00], SubRegs: [d16, d18, d20, d16_d18,
      d18_d20], isAllocatable: true}
  d17_d19_d21: {Units: [55, 57, 59], Lanes: [0xc, 0xc0, 0xc00], SubRegs: [d17, d19, d21, d17_d19,
      d19_d21], isAllocatable: true}
  d18_d20_d22: {Units: [56, 58, 60], Lanes: [0xc, 0xc0, 0xc00], SubRegs: [d18, d20, d22, d18_d20,
      d20_d22], isAllocatable: true}
  d19_d21_d23: {Units: [57, 59, 61], Lanes: [0xc, 0xc0, 0xc00], SubRegs: [d19, d21, d23, d19_d21,
      d21_d23], isAllocatable: true}
  d20_d22_d24: {Units: [58, 60, 62], Lanes: [0xc, 0xc0, 0xc00], SubRegs: [d20, d22, d24, d20_d22,
      d22_d24], isAllocatable: true}
  d21_d23_d25: {Units: [59, 61, 63], Lanes: [0xc, 0xc0, 0xc00], SubRegs: [d21, d23, d25, d21_d23,
      d23_d25], isAllocatable: true}
  d22_d24_d26: {Units: [60, 62, 64], Lanes: [0xc, 0xc0, 0xc00], SubRegs: [d22, d24, d26, d22_d24,
      d24_d26], isAllocatable: true}
  d23_d25_d27: {Units: [61, 63, 65], Lanes: [0xc, 0xc0, 0xc00], SubRegs: [d23, d25, d27, d23_d25,
      d25_d27], isAllocatable: true}
  d24_d26_d28: {Units: [62, 64, 66], Lanes: [0xc, 0xc0, 0xc00], SubRegs: [d24, d26, d28, d24_d26,
      d26_d28], isAllocatable: true}
  d25_d27_d29: {Units: [63, 65, 67], Lanes: [0xc, 0xc0, 0xc00], SubRegs: [d25, d27, d29, d25_d27,
      d27_d29], isAllocatable: true}
  d26_d28_d30: {Units: [64, 66, 68], Lanes: [0xc, 0xc0, 0xc00], SubRegs: [d26, d28, d30, d26_d28,
      d28_d30], isAllocatable: true}
  d27_d29_d31: {Units: [65, 67, 69], Lanes: [0xc, 0xc0, 0xc00], SubRegs: [d27, d29, d31, d27_d29,
      d29_d31], isAllocatable: true}
  d0_d2_d4_d6: {Units: [22, 23, 26, 27, 30, 31, 34, 35], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800,
      0x4000, 0x8000], SubRegs: [d0, s0, s1, d2, s4, s5, d4, s8, s9, d6, s12, s13, d0_d2, d0_d2_d4,
      d2_d4, d2_d4_d6, d4_d6]}
  d1_d3_d5_d7: {Units: [24, 25, 28, 29, 32, 33, 36, 37], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800,
      0x4000, 0x8000], SubRegs: [d1, s2, s3, d3, s6, s7, d5, s10, s11, d7, s14, s15, d1_d3,
      d1_d3_d5, d3_d5, d3_d5_d7, d5_d7]}
  d2_d4_d6_d8: {Units: [26, 27, 30, 31, 34, 35, 38, 39], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800,
      0x4000, 0x8000], SubRegs: [d2, s4, s5, d4, s8, s9, d6, s12, s13, d8, s16, s17, d2_d4,
      d2_d4_d6, d4_d6, d4_d6_d8, d6_d8]}
  d3_d5_d7_d9: {Units: [28, 29, 32, 33, 36, 37, 40, 41], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800,
      0x4000, 0x8000], SubRegs: [d3, s6, s7, d5, s10, s11, d7, s14, s15, d9, s18, s19, d3_d5,
      d3_d5_d7, d5_d7, d5_d7_d9, d7_d9]}
  d4_d6_d8_d10: {Units: [30, 31, 34, 35, 38, 39, 42, 43], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400,
      0x800, 0x4000, 0x8000], SubRegs: [d4, s8, s9, d6, s12, s13, d8, s16, s17, d10, s20, s21,
      d4_d6, d4_d6_d8, d6_d8, d6_d8_d10, d8_d10]}
  d5_d7_d9_d11: {Units: [32, 33, 36, 37, 40, 41, 44, 45], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400,
      0x800, 0x4000, 0x8000], SubRegs: [d5, s10, s11, d7, s14, s15, d9, s18, s19, d11, s22, s23,
      d5_d7, d5_d7_d9, d7_d9, d7_d9_d11, d9_d11]}
  d6_d8_d10_d12: {Units: [34, 35, 38, 39, 42, 43, 46, 47], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400,
      0x800, 0x4000, 0x8000], SubRegs: [d6, s12, s13, d8, s16, s17, d10, s20, s21, d12, s24, s25,
      d6_d8, d6_d8_d10, d8_d10, d8_d10_d12, d10_d12]}
  d7_d9_d11_d13: {Units: [36, 37, 40, 41, 44, 45, 48, 49], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400,
      0x800, 0x4000, 0x8000], SubRegs: [d7, s14, s15, d9, s18, s19, d11, s22, s23, d13, s26, s27,
      d7_d9, d7_d9_d11, d9_d11, d9_d11_d13, d11_d13]}
  d8_d10_d12_d14: {Units: [38, 39, 42, 43, 46, 47, 50, 51], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400,
      0x800, 0x4000, 0x8000], SubRegs: [d8, s16, s17, d10, s20, s21, d12, s24, s25, d14, s28, s29,
      d8_d10, d8_d10_d12, d10_d12, d10_d12_d14, d12_d14]}
  d9_d11_d13_d15: {Units: [40, 41, 44, 45, 48, 49, 52, 53], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400,
      0x800, 0x4000, 0x8000], SubRegs: [d9, s18, s19, d11, s22, s23, d13, s26, s27, d15, s30, s31,
      d9_d11, d9_d11_d13, d11_d13, d11_d13_d15, d13_d15]}
  d10_d12_d14_d16: {Units: [42, 43, 46, 47, 50, 51, 54], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800,
      0xc000], SubRegs: [d10, s20, s21, d12, s24, s25, d14, s28, s29, d16, d10_d12, d10_d12_d14,
      d12_d14, d12_d14_d16, d14_d16]}
  d11_d13_d15_d17: {Units: [44, 45, 48, 49, 52, 53, 55], Lanes: [0x4, 0x8, 0x40, 0x80, 0x400, 0x800,
      0xc000], SubRegs: [d11, s22, s23, d13, s26, s27, d15, s30, s31, d17, d11_d13, d11_d13_d15,
      d13_d15, d13_d15_d17, d15_d17]}
  d12_d14_d16_d18: {Units: [46, 47, 50, 51, 54, 56], Lanes: [0x4, 0x8, 0x40, 0x80, 0xc00, 0xc000],
      SubRegs: [d12, s24, s25, d14, s28, s29, d16, d18, d12_d14, d12_d14_d16, d14_d16, d14_d16_d18,
      d16_d18]}
  d13_d15_d17_d19: {Units: [48, 49, 52, 53, 55, 57], Lanes: [0x4, 0x8, 0x40, 0x80, 0xc00, 0xc000],
      SubRegs: [d13, s26, s27, d15, s30, s31, d17, d19, d13_d15, d13_d15_d17, d15_d17, d15_d17_d19,
      d17_d19]}
  d14_d16_d18_d20: {Units: [50, 51, 54, 56, 58], Lanes: [0x4, 0x8, 0xc0, 0xc00, 0xc000],
      SubRegs: [d14, s28, s29, d16, d18, d20, d14_d16, d14_d16_d18, d16_d18, d16_d18_d20, d18_d20]}
  d15_d17_d19_d21: {Units: [52, 53, 55, 57, 59], Lanes: [0x4, 0x8, 0xc0, 0xc00, 0xc000],
      SubRegs: [d15, s30, s31, d17, d19, d21, d15_d17, d15_d17_d19, d17_d19, d17_d19_d21, d19_d21]}
  d16_d18_d20_d22: {Units: [54, 56, 58, 60], Lanes: [0xc, 0xc0, 0xc00, 0xc000], SubRegs: [d16, d18,
      d20, d22, d16_d18, d16_d18_d20, d18_d20, d18_d20_d22, d20_d22]}
  d17_d19_d21_d23: {Units: [55, 57, 59, 61], Lanes: [0xc, 0xc0, 0xc00, 0xc000], SubRegs: [d17, d19,
      d21, d23, d17_d19, d17_d19_d21, d19_d21, d19_d21_d23, d21_d23]}
  d18_d20_d22_d24: {Units: [56, 58, 60, 62], Lanes: [0xc, 0xc0, 0xc00, 0xc000], SubRegs: [d18, d20,
      d22, d24, d18_d20, d18_d20_d22, d20_d22, d20_d22_d24, d22_d24]}
  d19_d21_d23_d25: {Units: [57, 59, 61, 63], Lanes: [0xc, 0xc0, 0xc00, 0xc000], SubRegs: [d19, d21,
      d23, d25, d19_d21, d19_d21_d23, d21_d23, d21_d23_d25, d23_d25]}
  d20_d22_d24_d26: {Units: [58, 60, 62, 64], Lanes: [0xc, 0xc0, 0xc00, 0xc000], SubRegs: [d20, d22,
      d24, d26, d20_d22, d20_d22_d24, d22_d24, d22_d24_d26, d24_d26]}
  d21_d23_d25_d27: {Units: [59, 61, 63, 65], Lanes: [0xc, 0xc0, 0xc00, 0xc000], SubRegs: [d21, d23,
      d25, d27, d21_d23, d21_d23_d25, d23_d25, d23_d25_d27, d25_d27]}
  d22_d24_d26_d28: {Units: [60, 62, 64, 66], Lanes: [0xc, 0xc0, 0xc00, 0xc000], SubRegs: [d22, d24,
      d26, d28, d22_d24, d22_d24_d26, d24_d26, d24_d26_d28, d26_d28]}
  d23_d25_d27_d29: {Units: [61, 63, 65, 67], Lanes: [0xc, 0xc0, 0xc00, 0xc000], SubRegs: [d23, d25,
      d27, d29, d23_d25, d23_d25_d27, d25_d27, d25_d27_d29, d27_d29]}
  d24_d26_d28_d30: {Units: [62, 64, 66, 68], Lanes: [0xc, 0xc0, 0xc00, 0xc000], SubRegs: [d24, d26,
      d28, d30, d24_d26, d24_d26_d28, d26_d28, d26_d28_d30, d28_d30]}
  d25_d27_d29_d31: {Units: [63, 65, 67, 69], Lanes: [0xc, 0xc0, 0xc00, 0xc000], SubRegs: [d25, d27,
      d29, d31, d25_d27, d25_d27_d29, d27_d29, d27_d29_d31, d29_d31]}
  d1_d2: {Units: [24, 25, 26, 27], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d1, s2, s3, d2, s4, s5],
      isAllocatable: true}
  d3_d4: {Units: [28, 29, 30, 31], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d3, s6, s7, d4, s8, s9],
      isAllocatable: true}
  d5_d6: {Units: [32, 33, 34, 35], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d5, s10, s11, d6, s12,
      s13], isAllocatable: true}
  d7_d8: {Units: [36, 37, 38, 39], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d7, s14, s15, d8, s16,
      s17], isAllocatable: true}
  d9_d10: {Units: [40, 41, 42, 43], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d9, s18, s19, d10, s20,
      s21], isAllocatable: true}
  d11_d12: {Units: [44, 45, 46, 47], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d11, s22, s23, d12,
      s24, s25], isAllocatable: true}
  d13_d14: {Units: [48, 49, 50, 51], Lanes: [0x4, 0x8, 0x10, 0x20], SubRegs: [d13, s26, s27, d14,
      s28, s29], isAllocatable: true}
  d15_d16: {Units: [52, 53, 54], Lanes: [0x4, 0x8, 0x30], SubRegs: [d15, s30, s31, d16],
      isAllocatable: true}
  d17_d18: {Units: [55, 56], Lanes: [0xc, 0x30], SubRegs: [d17, d18], isAllocatable: true}
  d19_d20: {Units: [57, 58], Lanes: [0xc, 0x30], SubRegs: [d19, d20], isAllocatable: true}
  d21_d22: {Units: [59, 60], Lanes: [0xc, 0x30], SubRegs: [d21, d22], isAllocatable: true}
  d23_d24: {Units: [61, 62], Lanes: [0xc, 0x30], SubRegs: [d23, d24], isAllocatable: true}
  d25_d26: {Units: [63, 64], Lanes: [0xc, 0x30], SubRegs: [d25, d26], isAllocatable: true}
  d27_d28: {Units: [65, 66], Lanes: [0xc, 0x30], SubRegs: [d27, d28], isAllocatable: true}
  d29_d30: {Units: [67, 68], Lanes: [0xc, 0x30], SubRegs: [d29, d30], isAllocatable: true}
  d1_d2_d3_d4: {Units: [24, 25, 26, 27, 28, 29, 30, 31], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80,
      0x100, 0x200], SubRegs: [d1, s2, s3, d2, s4, s5, d3, s6, s7, d4, s8, s9, d1_d2, d3_d4, d1_d3,
      d1_d2_d3, d2_d4, d2_d3_d4, q1], isAllocatable: true}
  d3_d4_d5_d6: {Units: [28, 29, 30, 31, 32, 33, 34, 35], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80,
      0x100, 0x200], SubRegs: [d3, s6, s7, d4, s8, s9, d5, s10, s11, d6, s12, s13, d3_d4, d5_d6,
      d3_d5, d3_d4_d5, d4_d6, d4_d5_d6, q2], isAllocatable: true}
  d5_d6_d7_d8: {Units: [32, 33, 34, 35, 36, 37, 38, 39], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80,
      0x100, 0x200], SubRegs: [d5, s10, s11, d6, s12, s13, d7, s14, s15, d8, s16, s17, d5_d6, d7_d8,
      d5_d7, d5_d6_d7, d6_d8, d6_d7_d8, q3], isAllocatable: true}
  d7_d8_d9_d10: {Units: [36, 37, 38, 39, 40, 41, 42, 43], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80,
      0x100, 0x200], SubRegs: [d7, s14, s15, d8, s16, s17, d9, s18, s19, d10, s20, s21, d7_d8,
      d9_d10, d7_d9, d7_d8_d9, d8_d10, d8_d9_d10, q4], isAllocatable: true}
  d9_d10_d11_d12: {Units: [40, 41, 42, 43, 44, 45, 46, 47], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40,
      0x80, 0x100, 0x200], SubRegs: [d9, s18, s19, d10, s20, s21, d11, s22, s23, d12, s24, s25,
      d9_d10, d11_d12, d9_d11, d9_d10_d11, d10_d12, d10_d11_d12, q5], isAllocatable: true}
  d11_d12_d13_d14: {Units: [44, 45, 46, 47, 48, 49, 50, 51], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40,
      0x80, 0x100, 0x200], SubRegs: [d11, s22, s23, d12, s24, s25, d13, s26, s27, d14, s28, s29,
      d11_d12, d13_d14, d11_d13, d11_d12_d13, d12_d14, d12_d13_d14, q6], isAllocatable: true}
  d13_d14_d15_d16: {Units: [48, 49, 50, 51, 52, 53, 54], Lanes: [0x4, 0x8, 0x10, 0x20, 0x40, 0x80,
      0x300], SubRegs: [d13, s26, s27, d14, s28, s29, d15, s30, s31, d16, d13_d14, d15_d16, d13_d15,
      d13_d14_d15, d14_d16, d14_d15_d16, q7], isAllocatable: true}
  d15_d16_d17_d18: {Units: [52, 53, 54, 55, 56], Lanes: [0x4, 0x8, 0x30, 0xc0, 0x300],
      SubRegs: [d15, s30, s31, d16, d17, d18, d15_d16, d17_d18, d15_d17, d15_d16_d17, d16_d18,
      d16_d17_d18, q8], isAllocatable: true}
  d17_d18_d19_d20: {Units: [55, 56, 57, 58], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [d17, d18,
      d19, d20, d17_d18, d19_d20, d17_d19, d17_d18_d19, d18_d20, d18_d19_d20, q9],
      isAllocatable: true}
  d19_d20_d21_d22: {Units: [57, 58, 59, 60], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [d19, d20,
      d21, d22, d19_d20, d21_d22, d19_d21, d19_d20_d21, d20_d22, d20_d21_d22, q10],
      isAllocatable: true}
  d21_d22_d23_d24: {Units: [59, 60, 61, 62], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [d21, d22,
      d23, d24, d21_d22, d23_d24, d21_d23, d21_d22_d23, d22_d24, d22_d23_d24, q11],
      isAllocatable: true}
  d23_d24_d25_d26: {Units: [61, 62, 63, 64], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [d23, d24,
      d25, d26, d23_d24, d25_d26, d23_d25, d23_d24_d25, d24_d26, d24_d25_d26, q12],
      isAllocatable: true}
  d25_d26_d27_d28: {Units: [63, 64, 65, 66], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [d25, d26,
      d27, d28, d25_d26, d27_d28, d25_d27, d25_d26_d27, d26_d28, d26_d27_d28, q13],
      isAllocatable: true}
  d27_d28_d29_d30: {Units: [65, 66, 67, 68], Lanes: [0xc, 0x30, 0xc0, 0x300], SubRegs: [d27, d28,
      d29, d30, d27_d28, d29_d30, d27_d29, d27_d28_d29, d28_d30, d28_d29_d30, q14],
      isAllocatable: true}
RegisterClasses:
  hpr:
    Members: [s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18,
        s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31]
    Weight: 1
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  fpwithvpr:
    Members: [s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18,
        s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31, d0, d1, d2, d3, d4, d5, d6,
        d7, d8, d9, d10, d11, d12, d13, d14, d15, d16, d17, d18, d19, d20, d21, d22, d23, d24, d25,
        d26, d27, d28, d29, d30, d31, vpr]
    Weight: 1
  spr:
    Members: [s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18,
        s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31]
    Weight: 1
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  fpwithvpr_with_ssub_0:
    Members: [d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13, d14, d15]
    Weight: 2
  gpr:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, sp, lr, pc]
    Weight: 1
    PressureSets: [17, 18]
  gprwithapsr:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, sp, lr, apsr_nzcv]
    Weight: 1
    PressureSets: [17, 19]
  gprwithzr:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, sp, lr, zr]
    Weight: 1
    PressureSets: [18, 19]
  spr_8:
    Members: [s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15]
    Weight: 1
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  gprnopc:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, sp, lr]
    Weight: 1
    PressureSets: [17, 18, 19]
  gprnosp:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr, pc]
    Weight: 1
    PressureSets: [17, 18]
  gprwithapsr_nzcvnosp:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr, apsr_nzcv]
    Weight: 1
  gprwithapsrnosp:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr, apsr]
  gprwithzrnosp:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr, zr]
    Weight: 1
    PressureSets: [18, 19]
  gprnoip:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, sp, pc]
    Weight: 1
    PressureSets: [17, 18]
  rgpr:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr]
    Weight: 1
    PressureSets: [17, 18, 19]
  gprnoip_and_gprnopc:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, sp]
    Weight: 1
    PressureSets: [17, 18, 19]
  gprnoip_and_gprnosp:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, pc]
    Weight: 1
    PressureSets: [17, 18]
  gprnoip_and_gprwithapsr_nzcvnosp:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11]
    Weight: 1
    PressureSets: [17, 18, 19]
  tgprwithpc:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7, pc]
    Weight: 1
    PressureSets: [10, 11, 16, 17, 18]
  fpwithvpr_with_ssub_0_with_ssub_0_in_spr_8:
    Members: [d0, d1, d2, d3, d4, d5, d6, d7]
    Weight: 2
  hgpr:
    Members: [r8, r9, r10, r11, r12, sp, lr, pc]
    Weight: 1
    PressureSets: [8, 13, 14, 15, 17, 18]
  tgpr:
    Members: [r0, r1, r2, r3, r4, r5, r6, r7]
    Weight: 1
    PressureSets: [10, 11, 16, 17, 18, 19]
  tgpreven:
    Members: [r0, r2, r4, r6, r8, r10, r12, lr]
    Weight: 1
    PressureSets: [12, 13, 16, 17, 18, 19]
  gprnopc_and_hgpr:
    Members: [r8, r9, r10, r11, r12, sp, lr]
    Weight: 1
    PressureSets: [8, 13, 14, 15, 17, 18, 19]
  gprnosp_and_hgpr:
    Members: [r8, r9, r10, r11, r12, lr, pc]
    Weight: 1
    PressureSets: [8, 13, 14, 15, 17, 18]
  gprnoip_and_hgpr:
    Members: [r8, r9, r10, r11, sp, pc]
    Weight: 1
    PressureSets: [8, 13, 14, 15, 17, 18]
  gprnoip_and_tgpreven:
    Members: [r0, r2, r4, r6, r8, r10]
    Weight: 1
    PressureSets: [12, 13, 16, 17, 18, 19]
  gprnosp_and_gprnopc_and_hgpr:
    Members: [r8, r9, r10, r11, r12, lr]
    Weight: 1
    PressureSets: [8, 13, 14, 15, 17, 18, 19]
  tgprodd:
    Members: [r1, r3, r5, r7, r9, r11]
    Weight: 1
    PressureSets: [6, 9, 10, 14, 17, 18, 19]
  gprnopc_and_gprnoip_and_hgpr:
    Members: [r8, r9, r10, r11, sp]
    Weight: 1
    PressureSets: [8, 13, 14, 15, 17, 18, 19]
  gprnosp_and_gprnoip_and_hgpr:
    Members: [r8, r9, r10, r11, pc]
    Weight: 1
    PressureSets: [8, 13, 14, 15, 17, 18]
  tcgpr:
    Members: [r0, r1, r2, r3, r12]
    Weight: 1
    PressureSets: [7, 9, 11, 12, 15, 16, 17, 18, 19]
  gprnosp_and_gprnopc_and_gprnoip_and_hgpr:
    Members: [r8, r9, r10, r11]
    Weight: 1
    PressureSets: [8, 13, 14, 15, 17, 18, 19]
  hgpr_and_tgpreven:
    Members: [r8, r10, r12, lr]
    Weight: 1
    PressureSets: [8, 12, 13, 14, 15, 16, 17, 18, 19]
  tgpr_and_tgpreven:
    Members: [r0, r2, r4, r6]
    Weight: 1
    PressureSets: [10, 11, 12, 13, 16, 17, 18, 19]
  tgpr_and_tgprodd:
    Members: [r1, r3, r5, r7]
    Weight: 1
    PressureSets: [6, 9, 10, 11, 14, 16, 17, 18, 19]
  tcgprnotr12:
    Members: [r0, r1, r2, r3]
    Weight: 1
    PressureSets: [7, 9, 10, 11, 12, 15, 16, 17, 18, 19]
  tgpreven_and_tcgpr:
    Members: [r0, r2, r12]
    Weight: 1
    PressureSets: [7, 9, 11, 12, 13, 15, 16, 17, 18, 19]
  fp_status_regs:
    Members: [fpscr, fpexc]
  hgpr_and_gprnoip_and_tgpreven:
    Members: [r8, r10]
    Weight: 1
    PressureSets: [8, 12, 13, 14, 15, 16, 17, 18, 19]
  hgpr_and_tgprodd:
    Members: [r9, r11]
    Weight: 1
    PressureSets: [6, 8, 9, 10, 13, 14, 15, 17, 18, 19]
  tgpreven_and_tcgprnotr12:
    Members: [r0, r2]
    Weight: 1
    PressureSets: [7, 9, 10, 11, 12, 13, 15, 16, 17, 18, 19]
  tgprodd_and_tcgpr:
    Members: [r1, r3]
    Weight: 1
    PressureSets: [6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 18, 19]
  ccr:
    Members: [cpsr]
  fpcxtregs:
    Members: [fpcxtns]
    Weight: 1
    PressureSets: [0]
  gprlr:
    Members: [lr]
    Weight: 1
    PressureSets: [1, 8, 12, 13, 14, 15, 16, 17, 18, 19]
  gprsp:
    Members: [sp]
    Weight: 1
    PressureSets: [5, 7, 8, 9, 11, 12, 13, 14, 15, 17, 18, 19]
  vccr:
    Members: [vpr]
    Weight: 1
    PressureSets: [2]
  cl_fpscr_nzcv:
    Members: [fpscr_nzcv]
    Weight: 2
    PressureSets: [4]
  hgpr_and_tgprwithpc:
    Members: [pc]
    Weight: 1
    PressureSets: [3, 8, 10, 11, 13, 14, 15, 16, 17, 18]
  hgpr_and_tcgpr:
    Members: [r12]
    Weight: 1
    PressureSets: [5, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19]
  dpr:
    Members: [d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13, d14, d15, d16, d17, d18,
        d19, d20, d21, d22, d23, d24, d25, d26, d27, d28, d29, d30, d31]
    Weight: 2
    PressureSets: [33]
  dpr_vfp2:
    Members: [d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13, d14, d15]
    Weight: 2
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  dpr_8:
    Members: [d0, d1, d2, d3, d4, d5, d6, d7]
    Weight: 2
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  gprpair:
    Members: [r0_r1, r2_r3, r4_r5, r6_r7, r8_r9, r10_r11, r12_sp]
    Weight: 2
    PressureSets: [17, 18, 19]
  gprpairnosp:
    Members: [r0_r1, r2_r3, r4_r5, r6_r7, r8_r9, r10_r11]
    Weight: 2
    PressureSets: [17, 18, 19]
  gprpair_with_gsub_0_in_tgpr:
    Members: [r0_r1, r2_r3, r4_r5, r6_r7]
    Weight: 2
    PressureSets: [10, 11, 16, 17, 18, 19]
  gprpair_with_gsub_0_in_hgpr:
    Members: [r8_r9, r10_r11, r12_sp]
    Weight: 2
    PressureSets: [8, 13, 14, 15, 17, 18, 19]
  gprpair_with_gsub_0_in_tcgpr:
    Members: [r0_r1, r2_r3, r12_sp]
    Weight: 2
    PressureSets: [7, 9, 11, 12, 15, 17, 18, 19]
  gprpair_with_gsub_0_in_tcgprnotr12:
    Members: [r0_r1, r2_r3]
    Weight: 2
    PressureSets: [7, 9, 10, 11, 12, 15, 16, 17, 18, 19]
  gprpairnosp_and_gprpair_with_gsub_0_in_hgpr:
    Members: [r8_r9, r10_r11]
    Weight: 2
    PressureSets: [8, 13, 14, 15, 17, 18, 19]
  gprpair_with_gsub_1_in_gprsp:
    Members: [r12_sp]
    Weight: 2
    PressureSets: [5, 7, 8, 9, 11, 12, 13, 14, 15, 17, 18, 19]
  dpairspc:
    Members: [d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8, d7_d9, d8_d10, d9_d11, d10_d12,
        d11_d13, d12_d14, d13_d15, d14_d16, d15_d17, d16_d18, d17_d19, d18_d20, d19_d21, d20_d22,
        d21_d23, d22_d24, d23_d25, d24_d26, d25_d27, d26_d28, d27_d29, d28_d30, d29_d31]
    Weight: 4
    PressureSets: [33]
  dpairspc_with_ssub_0:
    Members: [d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8, d7_d9, d8_d10, d9_d11, d10_d12,
        d11_d13, d12_d14, d13_d15, d14_d16, d15_d17]
    Weight: 4
    PressureSets: [26, 27, 28, 29, 32, 33]
  dpairspc_with_ssub_4:
    Members: [d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8, d7_d9, d8_d10, d9_d11, d10_d12,
        d11_d13, d12_d14, d13_d15]
    Weight: 4
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  dpairspc_with_dsub_0_in_dpr_8:
    Members: [d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8, d7_d9]
    Weight: 4
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dpairspc_with_dsub_2_in_dpr_8:
    Members: [d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7]
    Weight: 4
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dpair:
    Members: [q0, d1_d2, q1, d3_d4, q2, d5_d6, q3, d7_d8, q4, d9_d10, q5, d11_d12, q6, d13_d14, q7,
        d15_d16, q8, d17_d18, q9, d19_d20, q10, d21_d22, q11, d23_d24, q12, d25_d26, q13, d27_d28,
        q14, d29_d30, q15]
    Weight: 4
    PressureSets: [33]
  dpair_with_ssub_0:
    Members: [q0, d1_d2, q1, d3_d4, q2, d5_d6, q3, d7_d8, q4, d9_d10, q5, d11_d12, q6, d13_d14, q7,
        d15_d16]
    Weight: 4
    PressureSets: [24, 26, 27, 28, 29, 32, 33]
  qpr:
    Members: [q0, q1, q2, q3, q4, q5, q6, q7, q8, q9, q10, q11, q12, q13, q14, q15]
    Weight: 4
    PressureSets: [33]
  dpair_with_ssub_2:
    Members: [q0, d1_d2, q1, d3_d4, q2, d5_d6, q3, d7_d8, q4, d9_d10, q5, d11_d12, q6, d13_d14, q7]
    Weight: 4
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  dpair_with_dsub_0_in_dpr_8:
    Members: [q0, d1_d2, q1, d3_d4, q2, d5_d6, q3, d7_d8]
    Weight: 4
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  mqpr:
    Members: [q0, q1, q2, q3, q4, q5, q6, q7]
    Weight: 4
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  qpr_vfp2:
    Members: [q0, q1, q2, q3, q4, q5, q6, q7]
    Weight: 4
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  dpair_with_dsub_1_in_dpr_8:
    Members: [q0, d1_d2, q1, d3_d4, q2, d5_d6, q3]
    Weight: 4
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  qpr_8:
    Members: [q0, q1, q2, q3]
    Weight: 4
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dtriple:
    Members: [d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9,
        d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d14_d15_d16,
        d15_d16_d17, d16_d17_d18, d17_d18_d19, d18_d19_d20, d19_d20_d21, d20_d21_d22, d21_d22_d23,
        d22_d23_d24, d23_d24_d25, d24_d25_d26, d25_d26_d27, d26_d27_d28, d27_d28_d29, d28_d29_d30,
        d29_d30_d31]
    Weight: 6
    PressureSets: [33]
  dtriplespc:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11,
        d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16, d13_d15_d17, d14_d16_d18,
        d15_d17_d19, d16_d18_d20, d17_d19_d21, d18_d20_d22, d19_d21_d23, d20_d22_d24, d21_d23_d25,
        d22_d24_d26, d23_d25_d27, d24_d26_d28, d25_d27_d29, d26_d28_d30, d27_d29_d31]
    Weight: 6
    PressureSets: [33]
  dtriplespc_with_ssub_0:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11,
        d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16, d13_d15_d17, d14_d16_d18,
        d15_d17_d19]
    Weight: 6
    PressureSets: [28, 29, 32, 33]
  dtriple_with_ssub_0:
    Members: [d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9,
        d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d14_d15_d16,
        d15_d16_d17]
    Weight: 6
    PressureSets: [26, 27, 28, 29, 32, 33]
  dtriple_with_qsub_0_in_qpr:
    Members: [d0_d1_d2, d2_d3_d4, d4_d5_d6, d6_d7_d8, d8_d9_d10, d10_d11_d12, d12_d13_d14,
        d14_d15_d16, d16_d17_d18, d18_d19_d20, d20_d21_d22, d22_d23_d24, d24_d25_d26, d26_d27_d28,
        d28_d29_d30]
    Weight: 6
    PressureSets: [32, 33]
  dtriple_with_ssub_2:
    Members: [d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9,
        d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d14_d15_d16]
    Weight: 6
    PressureSets: [24, 26, 27, 28, 29, 32, 33]
  dtriple_with_ssub_2_ssub_3_ssub_4_ssub_5_in_qpr:
    Members: [d1_d2_d3, d3_d4_d5, d5_d6_d7, d7_d8_d9, d9_d10_d11, d11_d12_d13, d13_d14_d15,
        d15_d16_d17, d17_d18_d19, d19_d20_d21, d21_d22_d23, d23_d24_d25, d25_d26_d27, d27_d28_d29,
        d29_d30_d31]
    Weight: 6
    PressureSets: [31, 33]
  dtriplespc_with_ssub_4:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11,
        d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16, d13_d15_d17]
    Weight: 6
    PressureSets: [26, 27, 28, 29, 32, 33]
  dtriple_with_ssub_4:
    Members: [d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9,
        d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15]
    Weight: 6
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  dtriplespc_with_ssub_8:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11,
        d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15]
    Weight: 6
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  dtriplespc_with_dsub_0_in_dpr_8:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11]
    Weight: 6
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dtriple_with_dsub_0_in_dpr_8:
    Members: [d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9]
    Weight: 6
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dtriple_with_qsub_0_in_mqpr:
    Members: [d0_d1_d2, d2_d3_d4, d4_d5_d6, d6_d7_d8, d8_d9_d10, d10_d11_d12, d12_d13_d14,
        d14_d15_d16]
    Weight: 6
    PressureSets: [24, 26, 27, 28, 29, 32, 33]
  dtriple_with_ssub_0_and_dtriple_with_ssub_2_ssub_3_ssub_4_ssub_5_in_qpr:
    Members: [d1_d2_d3, d3_d4_d5, d5_d6_d7, d7_d8_d9, d9_d10_d11, d11_d12_d13, d13_d14_d15,
        d15_d16_d17]
    Weight: 6
    PressureSets: [23, 25, 26, 27, 28, 29, 30, 31, 32, 33]
  dtriple_with_dsub_1_in_dpr_8:
    Members: [d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8]
    Weight: 6
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dtriple_with_ssub_2_ssub_3_ssub_4_ssub_5_in_mqpr:
    Members: [d1_d2_d3, d3_d4_d5, d5_d6_d7, d7_d8_d9, d9_d10_d11, d11_d12_d13, d13_d14_d15]
    Weight: 6
    PressureSets: [21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]
  dtriple_with_ssub_4_and_dtriple_with_qsub_0_in_mqpr:
    Members: [d0_d1_d2, d2_d3_d4, d4_d5_d6, d6_d7_d8, d8_d9_d10, d10_d11_d12, d12_d13_d14]
    Weight: 6
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  dtriplespc_with_dsub_2_in_dpr_8:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9]
    Weight: 6
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dtriple_with_dsub_2_in_dpr_8:
    Members: [d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7]
    Weight: 6
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dtriplespc_with_dsub_4_in_dpr_8:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7]
    Weight: 6
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dtriple_with_dsub_0_in_dpr_8_and_dtriple_with_ssub_2_ssub_3_ssub_4_ssub_5_in_mqpr:
    Members: [d1_d2_d3, d3_d4_d5, d5_d6_d7, d7_d8_d9]
    Weight: 6
    PressureSets: [20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]
  dtriple_with_qsub_0_in_qpr_8:
    Members: [d0_d1_d2, d2_d3_d4, d4_d5_d6, d6_d7_d8]
    Weight: 6
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dtriple_with_qsub_0_in_mqpr_and_dtriple_with_dsub_2_in_dpr_8:
    Members: [d0_d1_d2, d2_d3_d4, d4_d5_d6]
    Weight: 6
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dtriple_with_ssub_2_ssub_3_ssub_4_ssub_5_in_qpr_8:
    Members: [d1_d2_d3, d3_d4_d5, d5_d6_d7]
    Weight: 6
    PressureSets: [20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]
  dquadspc:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11,
        d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16, d13_d15_d17, d14_d16_d18,
        d15_d17_d19, d16_d18_d20, d17_d19_d21, d18_d20_d22, d19_d21_d23, d20_d22_d24, d21_d23_d25,
        d22_d24_d26, d23_d25_d27, d24_d26_d28, d25_d27_d29, d26_d28_d30, d27_d29_d31]
    Weight: 6
    PressureSets: [33]
  dquadspc_with_ssub_0:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11,
        d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16, d13_d15_d17, d14_d16_d18,
        d15_d17_d19]
    Weight: 6
    PressureSets: [28, 29, 32, 33]
  dquadspc_with_ssub_4:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11,
        d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16, d13_d15_d17]
    Weight: 6
    PressureSets: [26, 27, 28, 29, 32, 33]
  dquadspc_with_ssub_8:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11,
        d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15]
    Weight: 6
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  dquadspc_with_dsub_0_in_dpr_8:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11]
    Weight: 6
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dquadspc_with_dsub_2_in_dpr_8:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9]
    Weight: 6
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dquadspc_with_dsub_4_in_dpr_8:
    Members: [d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7]
    Weight: 6
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dquad:
    Members: [q0_q1, d1_d2_d3_d4, q1_q2, d3_d4_d5_d6, q2_q3, d5_d6_d7_d8, q3_q4, d7_d8_d9_d10,
        q4_q5, d9_d10_d11_d12, q5_q6, d11_d12_d13_d14, q6_q7, d13_d14_d15_d16, q7_q8,
        d15_d16_d17_d18, q8_q9, d17_d18_d19_d20, q9_q10, d19_d20_d21_d22, q10_q11, d21_d22_d23_d24,
        q11_q12, d23_d24_d25_d26, q12_q13, d25_d26_d27_d28, q13_q14, d27_d28_d29_d30, q14_q15]
    Weight: 8
    PressureSets: [33]
  dquad_with_ssub_0:
    Members: [q0_q1, d1_d2_d3_d4, q1_q2, d3_d4_d5_d6, q2_q3, d5_d6_d7_d8, q3_q4, d7_d8_d9_d10,
        q4_q5, d9_d10_d11_d12, q5_q6, d11_d12_d13_d14, q6_q7, d13_d14_d15_d16, q7_q8,
        d15_d16_d17_d18]
    Weight: 8
    PressureSets: [27, 28, 29, 32, 33]
  dquad_with_ssub_2:
    Members: [q0_q1, d1_d2_d3_d4, q1_q2, d3_d4_d5_d6, q2_q3, d5_d6_d7_d8, q3_q4, d7_d8_d9_d10,
        q4_q5, d9_d10_d11_d12, q5_q6, d11_d12_d13_d14, q6_q7, d13_d14_d15_d16, q7_q8]
    Weight: 8
    PressureSets: [26, 27, 28, 29, 32, 33]
  qqpr:
    Members: [q0_q1, q1_q2, q2_q3, q3_q4, q4_q5, q5_q6, q6_q7, q7_q8, q8_q9, q9_q10, q10_q11,
        q11_q12, q12_q13, q13_q14, q14_q15]
    Weight: 8
    PressureSets: [33]
  dquad_with_ssub_2_ssub_3_ssub_4_ssub_5_in_qpr:
    Members: [d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12, d11_d12_d13_d14,
        d13_d14_d15_d16, d15_d16_d17_d18, d17_d18_d19_d20, d19_d20_d21_d22, d21_d22_d23_d24,
        d23_d24_d25_d26, d25_d26_d27_d28, d27_d28_d29_d30]
    Weight: 8
    PressureSets: [30, 31, 32, 33]
  dquad_with_ssub_4:
    Members: [q0_q1, d1_d2_d3_d4, q1_q2, d3_d4_d5_d6, q2_q3, d5_d6_d7_d8, q3_q4, d7_d8_d9_d10,
        q4_q5, d9_d10_d11_d12, q5_q6, d11_d12_d13_d14, q6_q7, d13_d14_d15_d16]
    Weight: 8
    PressureSets: [24, 26, 27, 28, 29, 32, 33]
  dquad_with_ssub_6:
    Members: [q0_q1, d1_d2_d3_d4, q1_q2, d3_d4_d5_d6, q2_q3, d5_d6_d7_d8, q3_q4, d7_d8_d9_d10,
        q4_q5, d9_d10_d11_d12, q5_q6, d11_d12_d13_d14, q6_q7]
    Weight: 8
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  dquad_with_dsub_0_in_dpr_8:
    Members: [q0_q1, d1_d2_d3_d4, q1_q2, d3_d4_d5_d6, q2_q3, d5_d6_d7_d8, q3_q4, d7_d8_d9_d10]
    Weight: 8
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dquad_with_ssub_0_and_dquad_with_ssub_2_ssub_3_ssub_4_ssub_5_in_qpr:
    Members: [d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12, d11_d12_d13_d14,
        d13_d14_d15_d16, d15_d16_d17_d18]
    Weight: 8
    PressureSets: [25, 27, 28, 29, 30, 31, 32, 33]
  qqpr_with_ssub_0:
    Members: [q0_q1, q1_q2, q2_q3, q3_q4, q4_q5, q5_q6, q6_q7, q7_q8]
    Weight: 8
    PressureSets: [26, 27, 28, 29, 32, 33]
  dquad_with_dsub_1_in_dpr_8:
    Members: [q0_q1, d1_d2_d3_d4, q1_q2, d3_d4_d5_d6, q2_q3, d5_d6_d7_d8, q3_q4]
    Weight: 8
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dquad_with_ssub_2_ssub_3_ssub_4_ssub_5_in_mqpr:
    Members: [d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12, d11_d12_d13_d14,
        d13_d14_d15_d16]
    Weight: 8
    PressureSets: [21, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]
  mqqpr:
    Members: [q0_q1, q1_q2, q2_q3, q3_q4, q4_q5, q5_q6, q6_q7]
    Weight: 8
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  dquad_with_dsub_2_in_dpr_8:
    Members: [q0_q1, d1_d2_d3_d4, q1_q2, d3_d4_d5_d6, q2_q3, d5_d6_d7_d8]
    Weight: 8
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dquad_with_ssub_6_and_dquad_with_ssub_2_ssub_3_ssub_4_ssub_5_in_mqpr:
    Members: [d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12, d11_d12_d13_d14]
    Weight: 8
    PressureSets: [21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]
  dquad_with_dsub_3_in_dpr_8:
    Members: [q0_q1, d1_d2_d3_d4, q1_q2, d3_d4_d5_d6, q2_q3]
    Weight: 8
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dquad_with_ssub_0_ssub_1_ssub_2_ssub_3_ssub_4_ssub_5_in_dtriple_with_dsub_0_in_dpr_8_and_dtriple_with_ssub_2_ssub_3_ssub_4_ssub_5_in_mqpr:
    Members: [d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10]
    Weight: 8
    PressureSets: [20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]
  mqqpr_with_qsub_0_in_qpr_8:
    Members: [q0_q1, q1_q2, q2_q3, q3_q4]
    Weight: 8
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dquad_with_ssub_2_ssub_3_ssub_4_ssub_5_in_qpr_8:
    Members: [d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8]
    Weight: 8
    PressureSets: [20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]
  mqqpr_with_dsub_2_in_dpr_8:
    Members: [q0_q1, q1_q2, q2_q3]
    Weight: 8
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  dquad_with_ssub_2_ssub_3_ssub_4_ssub_5_ssub_6_ssub_7_in_dtriple_with_qsub_0_in_mqpr_and_dtriple_with_dsub_2_in_dpr_8:
    Members: [d1_d2_d3_d4, d3_d4_d5_d6]
    Weight: 8
    PressureSets: [20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]
  qqqqpr:
    Members: [q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, q5_q6_q7_q8,
        q6_q7_q8_q9, q7_q8_q9_q10, q8_q9_q10_q11, q9_q10_q11_q12, q10_q11_q12_q13, q11_q12_q13_q14,
        q12_q13_q14_q15]
    Weight: 16
    PressureSets: [33]
  qqqqpr_with_ssub_0:
    Members: [q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, q5_q6_q7_q8,
        q6_q7_q8_q9, q7_q8_q9_q10]
    Weight: 16
    PressureSets: [29, 32, 33]
  qqqqpr_with_ssub_4:
    Members: [q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, q5_q6_q7_q8,
        q6_q7_q8_q9]
    Weight: 16
    PressureSets: [28, 29, 32, 33]
  qqqqpr_with_ssub_8:
    Members: [q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, q5_q6_q7_q8]
    Weight: 16
    PressureSets: [26, 27, 28, 29, 32, 33]
  mqqqqpr:
    Members: [q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7]
    Weight: 16
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  mqqqqpr_with_qqsub_0_in_mqqpr_with_qsub_0_in_qpr_8:
    Members: [q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6]
    Weight: 16
    PressureSets: [22, 24, 26, 27, 28, 29, 32, 33]
  mqqqqpr_with_qqsub_0_in_mqqpr_with_dsub_2_in_dpr_8:
    Members: [q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5]
    Weight: 16
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  mqqqqpr_with_qsub_2_in_qpr_8:
    Members: [q0_q1_q2_q3, q1_q2_q3_q4]
    Weight: 16
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
  mqqqqpr_with_qqsub_1_in_mqqpr_with_dsub_2_in_dpr_8:
    Members: [q0_q1_q2_q3]
    Weight: 16
    PressureSets: [20, 22, 24, 26, 27, 28, 29, 32, 33]
RegisterMasks:
  csr_aapcs: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r4, r5, r6, r7, r8, r9, r10,
      r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31, d8_d10,
      d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7, q4_q5_q6_q7, r4_r5, r6_r7,
      r8_r9, r10_r11, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15,
      d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14, d9_d11_d13_d15, d9_d10,
      d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_aapcs_fp: [fpexc, fpscr, lr, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13, d14,
      d15, q0, q1, q2, q3, q4, q5, q6, q7, r4, r5, r6, r7, r8, r9, r10, r11, s0, s1, s2, s3, s4, s5,
      s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19, s20, s21, s22, s23, s24,
      s25, s26, s27, s28, s29, s30, s31, d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8, d7_d9,
      d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q0_q1, q1_q2, q2_q3, q3_q4, q4_q5, q5_q6,
      q6_q7, q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, r4_r5, r6_r7, r8_r9,
      r10_r11, d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9,
      d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d0_d2_d4, d1_d3_d5,
      d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11, d8_d10_d12, d9_d11_d13,
      d10_d12_d14, d11_d13_d15, d0_d2_d4_d6, d1_d3_d5_d7, d2_d4_d6_d8, d3_d5_d7_d9, d4_d6_d8_d10,
      d5_d7_d9_d11, d6_d8_d10_d12, d7_d9_d11_d13, d8_d10_d12_d14, d9_d11_d13_d15, d1_d2, d3_d4,
      d5_d6, d7_d8, d9_d10, d11_d12, d13_d14, d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10,
      d9_d10_d11_d12, d11_d12_d13_d14]
  csr_aapcs_splitpush_r7: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r4, r5, r6, r7,
      r8, r9, r10, r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30,
      s31, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7, q4_q5_q6_q7,
      r4_r5, r6_r7, r8_r9, r10_r11, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14,
      d13_d14_d15, d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14, d9_d11_d13_d15,
      d9_d10, d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_aapcs_splitpush_r11: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r4, r5, r6,
      r7, r8, r9, r10, r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29,
      s30, s31, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7,
      q4_q5_q6_q7, r4_r5, r6_r7, r8_r9, r10_r11, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13,
      d12_d13_d14, d13_d14_d15, d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14,
      d9_d11_d13_d15, d9_d10, d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_aapcs_swifterror: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r4, r5, r6, r7,
      r9, r10, r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31,
      d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7, q4_q5_q6_q7, r4_r5,
      r6_r7, r10_r11, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15,
      d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14, d9_d11_d13_d15, d9_d10,
      d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_aapcs_swifttail: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r4, r5, r6, r7,
      r8, r9, r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31,
      d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7, q4_q5_q6_q7, r4_r5,
      r6_r7, r8_r9, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15,
      d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14, d9_d11_d13_d15, d9_d10,
      d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_aapcs_thisreturn: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r0, r4, r5, r6,
      r7, r8, r9, r10, r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29,
      s30, s31, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7,
      q4_q5_q6_q7, r4_r5, r6_r7, r8_r9, r10_r11, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13,
      d12_d13_d14, d13_d14_d15, d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14,
      d9_d11_d13_d15, d9_d10, d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_atpcs_splitpush: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r4, r5, r6, r7,
      r8, r9, r10, r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30,
      s31, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7, q4_q5_q6_q7,
      r4_r5, r6_r7, r8_r9, r10_r11, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14,
      d13_d14_d15, d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14, d9_d11_d13_d15,
      d9_d10, d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_atpcs_splitpush_fp: [fpexc, fpscr, lr, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12,
      d13, d14, d15, q0, q1, q2, q3, q4, q5, q6, q7, r4, r5, r6, r7, r8, r9, r10, r11, s0, s1, s2,
      s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19, s20, s21, s22,
      s23, s24, s25, s26, s27, s28, s29, s30, s31, d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8,
      d7_d9, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q0_q1, q1_q2, q2_q3, q3_q4, q4_q5,
      q5_q6, q6_q7, q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, r4_r5, r6_r7,
      r8_r9, r10_r11, d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8,
      d7_d8_d9, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d0_d2_d4,
      d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11, d8_d10_d12,
      d9_d11_d13, d10_d12_d14, d11_d13_d15, d0_d2_d4_d6, d1_d3_d5_d7, d2_d4_d6_d8, d3_d5_d7_d9,
      d4_d6_d8_d10, d5_d7_d9_d11, d6_d8_d10_d12, d7_d9_d11_d13, d8_d10_d12_d14, d9_d11_d13_d15,
      d1_d2, d3_d4, d5_d6, d7_d8, d9_d10, d11_d12, d13_d14, d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8,
      d7_d8_d9_d10, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_atpcs_splitpush_swifterror: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r4, r5,
      r6, r7, r9, r10, r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29,
      s30, s31, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7,
      q4_q5_q6_q7, r4_r5, r6_r7, r10_r11, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13,
      d12_d13_d14, d13_d14_d15, d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14,
      d9_d11_d13_d15, d9_d10, d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_atpcs_splitpush_swifttail: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r4, r5,
      r6, r7, r8, r9, r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29,
      s30, s31, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7,
      q4_q5_q6_q7, r4_r5, r6_r7, r8_r9, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13,
      d12_d13_d14, d13_d14_d15, d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14,
      d9_d11_d13_d15, d9_d10, d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_fiq: [lr, r0, r1, r2, r3, r4, r5, r6, r7, r11, r0_r1, r2_r3, r4_r5, r6_r7]
  csr_fiq_fp: [fpexc, fpscr, lr, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13, d14,
      d15, q0, q1, q2, q3, q4, q5, q6, q7, r0, r1, r2, r3, r4, r5, r6, r7, r11, s0, s1, s2, s3, s4,
      s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19, s20, s21, s22, s23, s24,
      s25, s26, s27, s28, s29, s30, s31, d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8, d7_d9,
      d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q0_q1, q1_q2, q2_q3, q3_q4, q4_q5, q5_q6,
      q6_q7, q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, r0_r1, r2_r3, r4_r5,
      r6_r7, d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9,
      d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d0_d2_d4, d1_d3_d5,
      d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11, d8_d10_d12, d9_d11_d13,
      d10_d12_d14, d11_d13_d15, d0_d2_d4_d6, d1_d3_d5_d7, d2_d4_d6_d8, d3_d5_d7_d9, d4_d6_d8_d10,
      d5_d7_d9_d11, d6_d8_d10_d12, d7_d9_d11_d13, d8_d10_d12_d14, d9_d11_d13_d15, d1_d2, d3_d4,
      d5_d6, d7_d8, d9_d10, d11_d12, d13_d14, d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10,
      d9_d10_d11_d12, d11_d12_d13_d14]
  csr_fiq_fp_neon: [fpexc, fpscr, lr, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13,
      d14, d15, d16, d17, d18, d19, d20, d21, d22, d23, d24, d25, d26, d27, d28, d29, d30, d31, q0,
      q1, q2, q3, q4, q5, q6, q7, q8, q9, q10, q11, q12, q13, q14, q15, r0, r1, r2, r3, r4, r5, r6,
      r7, r11, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18,
      s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31, d0_d2, d1_d3, d2_d4, d3_d5,
      d4_d6, d5_d7, d6_d8, d7_d9, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, d14_d16,
      d15_d17, d16_d18, d17_d19, d18_d20, d19_d21, d20_d22, d21_d23, d22_d24, d23_d25, d24_d26,
      d25_d27, d26_d28, d27_d29, d28_d30, d29_d31, q0_q1, q1_q2, q2_q3, q3_q4, q4_q5, q5_q6, q6_q7,
      q7_q8, q8_q9, q9_q10, q10_q11, q11_q12, q12_q13, q13_q14, q14_q15, q0_q1_q2_q3, q1_q2_q3_q4,
      q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, q5_q6_q7_q8, q6_q7_q8_q9, q7_q8_q9_q10, q8_q9_q10_q11,
      q9_q10_q11_q12, q10_q11_q12_q13, q11_q12_q13_q14, q12_q13_q14_q15, r0_r1, r2_r3, r4_r5, r6_r7,
      d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9, d8_d9_d10,
      d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d14_d15_d16, d15_d16_d17,
      d16_d17_d18, d17_d18_d19, d18_d19_d20, d19_d20_d21, d20_d21_d22, d21_d22_d23, d22_d23_d24,
      d23_d24_d25, d24_d25_d26, d25_d26_d27, d26_d27_d28, d27_d28_d29, d28_d29_d30, d29_d30_d31,
      d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11, d8_d10_d12,
      d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16, d13_d15_d17, d14_d16_d18, d15_d17_d19,
      d16_d18_d20, d17_d19_d21, d18_d20_d22, d19_d21_d23, d20_d22_d24, d21_d23_d25, d22_d24_d26,
      d23_d25_d27, d24_d26_d28, d25_d27_d29, d26_d28_d30, d27_d29_d31, d0_d2_d4_d6, d1_d3_d5_d7,
      d2_d4_d6_d8, d3_d5_d7_d9, d4_d6_d8_d10, d5_d7_d9_d11, d6_d8_d10_d12, d7_d9_d11_d13,
      d8_d10_d12_d14, d9_d11_d13_d15, d10_d12_d14_d16, d11_d13_d15_d17, d12_d14_d16_d18,
      d13_d15_d17_d19, d14_d16_d18_d20, d15_d17_d19_d21, d16_d18_d20_d22, d17_d19_d21_d23,
      d18_d20_d22_d24, d19_d21_d23_d25, d20_d22_d24_d26, d21_d23_d25_d27, d22_d24_d26_d28,
      d23_d25_d27_d29, d24_d26_d28_d30, d25_d27_d29_d31, d1_d2, d3_d4, d5_d6, d7_d8, d9_d10,
      d11_d12, d13_d14, d15_d16, d17_d18, d19_d20, d21_d22, d23_d24, d25_d26, d27_d28, d29_d30,
      d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12, d11_d12_d13_d14,
      d13_d14_d15_d16, d15_d16_d17_d18, d17_d18_d19_d20, d19_d20_d21_d22, d21_d22_d23_d24,
      d23_d24_d25_d26, d25_d26_d27_d28, d27_d28_d29_d30]
  csr_fpregs: [d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13, d14, d15, d16, d17, d18,
      d19, d20, d21, d22, d23, d24, d25, d26, d27, d28, d29, d30, d31, q0, q1, q2, q3, q4, q5, q6,
      q7, q8, q9, q10, q11, q12, q13, q14, q15, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11,
      s12, s13, s14, s15, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30,
      s31, d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8, d7_d9, d8_d10, d9_d11, d10_d12, d11_d13,
      d12_d14, d13_d15, d14_d16, d15_d17, d16_d18, d17_d19, d18_d20, d19_d21, d20_d22, d21_d23,
      d22_d24, d23_d25, d24_d26, d25_d27, d26_d28, d27_d29, d28_d30, d29_d31, q0_q1, q1_q2, q2_q3,
      q3_q4, q4_q5, q5_q6, q6_q7, q7_q8, q8_q9, q9_q10, q10_q11, q11_q12, q12_q13, q13_q14, q14_q15,
      q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, q5_q6_q7_q8, q6_q7_q8_q9,
      q7_q8_q9_q10, q8_q9_q10_q11, q9_q10_q11_q12, q10_q11_q12_q13, q11_q12_q13_q14,
      q12_q13_q14_q15, d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8,
      d7_d8_d9, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15,
      d14_d15_d16, d15_d16_d17, d16_d17_d18, d17_d18_d19, d18_d19_d20, d19_d20_d21, d20_d21_d22,
      d21_d22_d23, d22_d23_d24, d23_d24_d25, d24_d25_d26, d25_d26_d27, d26_d27_d28, d27_d28_d29,
      d28_d29_d30, d29_d30_d31, d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9,
      d6_d8_d10, d7_d9_d11, d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16,
      d13_d15_d17, d14_d16_d18, d15_d17_d19, d16_d18_d20, d17_d19_d21, d18_d20_d22, d19_d21_d23,
      d20_d22_d24, d21_d23_d25, d22_d24_d26, d23_d25_d27, d24_d26_d28, d25_d27_d29, d26_d28_d30,
      d27_d29_d31, d0_d2_d4_d6, d1_d3_d5_d7, d2_d4_d6_d8, d3_d5_d7_d9, d4_d6_d8_d10, d5_d7_d9_d11,
      d6_d8_d10_d12, d7_d9_d11_d13, d8_d10_d12_d14, d9_d11_d13_d15, d10_d12_d14_d16,
      d11_d13_d15_d17, d12_d14_d16_d18, d13_d15_d17_d19, d14_d16_d18_d20, d15_d17_d19_d21,
      d16_d18_d20_d22, d17_d19_d21_d23, d18_d20_d22_d24, d19_d21_d23_d25, d20_d22_d24_d26,
      d21_d23_d25_d27, d22_d24_d26_d28, d23_d25_d27_d29, d24_d26_d28_d30, d25_d27_d29_d31, d1_d2,
      d3_d4, d5_d6, d7_d8, d9_d10, d11_d12, d13_d14, d15_d16, d17_d18, d19_d20, d21_d22, d23_d24,
      d25_d26, d27_d28, d29_d30, d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10,
      d9_d10_d11_d12, d11_d12_d13_d14, d13_d14_d15_d16, d15_d16_d17_d18, d17_d18_d19_d20,
      d19_d20_d21_d22, d21_d22_d23_d24, d23_d24_d25_d26, d25_d26_d27_d28, d27_d28_d29_d30]
  csr_fp_interrupt_regs: [fpexc, fpscr, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13,
      d14, d15, q0, q1, q2, q3, q4, q5, q6, q7, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11,
      s12, s13, s14, s15, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30,
      s31, d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8, d7_d9, d8_d10, d9_d11, d10_d12, d11_d13,
      d12_d14, d13_d15, q0_q1, q1_q2, q2_q3, q3_q4, q4_q5, q5_q6, q6_q7, q0_q1_q2_q3, q1_q2_q3_q4,
      q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6,
      d5_d6_d7, d6_d7_d8, d7_d8_d9, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14,
      d13_d14_d15, d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11,
      d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d0_d2_d4_d6, d1_d3_d5_d7, d2_d4_d6_d8,
      d3_d5_d7_d9, d4_d6_d8_d10, d5_d7_d9_d11, d6_d8_d10_d12, d7_d9_d11_d13, d8_d10_d12_d14,
      d9_d11_d13_d15, d1_d2, d3_d4, d5_d6, d7_d8, d9_d10, d11_d12, d13_d14, d1_d2_d3_d4,
      d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_fp_neon_interrupt_regs: [fpexc, fpscr, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12,
      d13, d14, d15, d16, d17, d18, d19, d20, d21, d22, d23, d24, d25, d26, d27, d28, d29, d30, d31,
      q0, q1, q2, q3, q4, q5, q6, q7, q8, q9, q10, q11, q12, q13, q14, q15, s0, s1, s2, s3, s4, s5,
      s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19, s20, s21, s22, s23, s24,
      s25, s26, s27, s28, s29, s30, s31, d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8, d7_d9,
      d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, d14_d16, d15_d17, d16_d18, d17_d19,
      d18_d20, d19_d21, d20_d22, d21_d23, d22_d24, d23_d25, d24_d26, d25_d27, d26_d28, d27_d29,
      d28_d30, d29_d31, q0_q1, q1_q2, q2_q3, q3_q4, q4_q5, q5_q6, q6_q7, q7_q8, q8_q9, q9_q10,
      q10_q11, q11_q12, q12_q13, q13_q14, q14_q15, q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5,
      q3_q4_q5_q6, q4_q5_q6_q7, q5_q6_q7_q8, q6_q7_q8_q9, q7_q8_q9_q10, q8_q9_q10_q11,
      q9_q10_q11_q12, q10_q11_q12_q13, q11_q12_q13_q14, q12_q13_q14_q15, d0_d1_d2, d1_d2_d3,
      d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9, d8_d9_d10, d9_d10_d11,
      d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d14_d15_d16, d15_d16_d17, d16_d17_d18,
      d17_d18_d19, d18_d19_d20, d19_d20_d21, d20_d21_d22, d21_d22_d23, d22_d23_d24, d23_d24_d25,
      d24_d25_d26, d25_d26_d27, d26_d27_d28, d27_d28_d29, d28_d29_d30, d29_d30_d31, d0_d2_d4,
      d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11, d8_d10_d12,
      d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16, d13_d15_d17, d14_d16_d18, d15_d17_d19,
      d16_d18_d20, d17_d19_d21, d18_d20_d22, d19_d21_d23, d20_d22_d24, d21_d23_d25, d22_d24_d26,
      d23_d25_d27, d24_d26_d28, d25_d27_d29, d26_d28_d30, d27_d29_d31, d0_d2_d4_d6, d1_d3_d5_d7,
      d2_d4_d6_d8, d3_d5_d7_d9, d4_d6_d8_d10, d5_d7_d9_d11, d6_d8_d10_d12, d7_d9_d11_d13,
      d8_d10_d12_d14, d9_d11_d13_d15, d10_d12_d14_d16, d11_d13_d15_d17, d12_d14_d16_d18,
      d13_d15_d17_d19, d14_d16_d18_d20, d15_d17_d19_d21, d16_d18_d20_d22, d17_d19_d21_d23,
      d18_d20_d22_d24, d19_d21_d23_d25, d20_d22_d24_d26, d21_d23_d25_d27, d22_d24_d26_d28,
      d23_d25_d27_d29, d24_d26_d28_d30, d25_d27_d29_d31, d1_d2, d3_d4, d5_d6, d7_d8, d9_d10,
      d11_d12, d13_d14, d15_d16, d17_d18, d19_d20, d21_d22, d23_d24, d25_d26, d27_d28, d29_d30,
      d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12, d11_d12_d13_d14,
      d13_d14_d15_d16, d15_d16_d17_d18, d17_d18_d19_d20, d19_d20_d21_d22, d21_d22_d23_d24,
      d23_d24_d25_d26, d25_d26_d27_d28, d27_d28_d29_d30]
  csr_genericint: [lr, r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r0_r1, r2_r3, r4_r5,
      r6_r7, r8_r9, r10_r11]
  csr_genericint_fp: [fpexc, fpscr, lr, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13,
      d14, d15, q0, q1, q2, q3, q4, q5, q6, q7, r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11,
      r12, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19,
      s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31, d0_d2, d1_d3, d2_d4, d3_d5, d4_d6,
      d5_d7, d6_d8, d7_d9, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q0_q1, q1_q2, q2_q3,
      q3_q4, q4_q5, q5_q6, q6_q7, q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7,
      r0_r1, r2_r3, r4_r5, r6_r7, r8_r9, r10_r11, d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6,
      d5_d6_d7, d6_d7_d8, d7_d8_d9, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14,
      d13_d14_d15, d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11,
      d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d0_d2_d4_d6, d1_d3_d5_d7, d2_d4_d6_d8,
      d3_d5_d7_d9, d4_d6_d8_d10, d5_d7_d9_d11, d6_d8_d10_d12, d7_d9_d11_d13, d8_d10_d12_d14,
      d9_d11_d13_d15, d1_d2, d3_d4, d5_d6, d7_d8, d9_d10, d11_d12, d13_d14, d1_d2_d3_d4,
      d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_genericint_fp_neon: [fpexc, fpscr, lr, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12,
      d13, d14, d15, d16, d17, d18, d19, d20, d21, d22, d23, d24, d25, d26, d27, d28, d29, d30, d31,
      q0, q1, q2, q3, q4, q5, q6, q7, q8, q9, q10, q11, q12, q13, q14, q15, r0, r1, r2, r3, r4, r5,
      r6, r7, r8, r9, r10, r11, r12, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13,
      s14, s15, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31,
      d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8, d7_d9, d8_d10, d9_d11, d10_d12, d11_d13,
      d12_d14, d13_d15, d14_d16, d15_d17, d16_d18, d17_d19, d18_d20, d19_d21, d20_d22, d21_d23,
      d22_d24, d23_d25, d24_d26, d25_d27, d26_d28, d27_d29, d28_d30, d29_d31, q0_q1, q1_q2, q2_q3,
      q3_q4, q4_q5, q5_q6, q6_q7, q7_q8, q8_q9, q9_q10, q10_q11, q11_q12, q12_q13, q13_q14, q14_q15,
      q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, q5_q6_q7_q8, q6_q7_q8_q9,
      q7_q8_q9_q10, q8_q9_q10_q11, q9_q10_q11_q12, q10_q11_q12_q13, q11_q12_q13_q14,
      q12_q13_q14_q15, r0_r1, r2_r3, r4_r5, r6_r7, r8_r9, r10_r11, d0_d1_d2, d1_d2_d3, d2_d3_d4,
      d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9, d8_d9_d10, d9_d10_d11, d10_d11_d12,
      d11_d12_d13, d12_d13_d14, d13_d14_d15, d14_d15_d16, d15_d16_d17, d16_d17_d18, d17_d18_d19,
      d18_d19_d20, d19_d20_d21, d20_d21_d22, d21_d22_d23, d22_d23_d24, d23_d24_d25, d24_d25_d26,
      d25_d26_d27, d26_d27_d28, d27_d28_d29, d28_d29_d30, d29_d30_d31, d0_d2_d4, d1_d3_d5, d2_d4_d6,
      d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11, d8_d10_d12, d9_d11_d13, d10_d12_d14,
      d11_d13_d15, d12_d14_d16, d13_d15_d17, d14_d16_d18, d15_d17_d19, d16_d18_d20, d17_d19_d21,
      d18_d20_d22, d19_d21_d23, d20_d22_d24, d21_d23_d25, d22_d24_d26, d23_d25_d27, d24_d26_d28,
      d25_d27_d29, d26_d28_d30, d27_d29_d31, d0_d2_d4_d6, d1_d3_d5_d7, d2_d4_d6_d8, d3_d5_d7_d9,
      d4_d6_d8_d10, d5_d7_d9_d11, d6_d8_d10_d12, d7_d9_d11_d13, d8_d10_d12_d14, d9_d11_d13_d15,
      d10_d12_d14_d16, d11_d13_d15_d17, d12_d14_d16_d18, d13_d15_d17_d19, d14_d16_d18_d20,
      d15_d17_d19_d21, d16_d18_d20_d22, d17_d19_d21_d23, d18_d20_d22_d24, d19_d21_d23_d25,
      d20_d22_d24_d26, d21_d23_d25_d27, d22_d24_d26_d28, d23_d25_d27_d29, d24_d26_d28_d30,
      d25_d27_d29_d31, d1_d2, d3_d4, d5_d6, d7_d8, d9_d10, d11_d12, d13_d14, d15_d16, d17_d18,
      d19_d20, d21_d22, d23_d24, d25_d26, d27_d28, d29_d30, d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8,
      d7_d8_d9_d10, d9_d10_d11_d12, d11_d12_d13_d14, d13_d14_d15_d16, d15_d16_d17_d18,
      d17_d18_d19_d20, d19_d20_d21_d22, d21_d22_d23_d24, d23_d24_d25_d26, d25_d26_d27_d28,
      d27_d28_d29_d30]
  csr_noregs: []
  csr_win_aapcs_cfguard_check: [lr, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13, d14,
      d15, q0, q1, q2, q3, q4, q5, q6, q7, r4, r5, r6, r7, r8, r9, r10, r11, s0, s1, s2, s3, s4, s5,
      s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19, s20, s21, s22, s23, s24,
      s25, s26, s27, s28, s29, s30, s31, d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7, d6_d8, d7_d9,
      d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q0_q1, q1_q2, q2_q3, q3_q4, q4_q5, q5_q6,
      q6_q7, q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, r4_r5, r6_r7, r8_r9,
      r10_r11, d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9,
      d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d0_d2_d4, d1_d3_d5,
      d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11, d8_d10_d12, d9_d11_d13,
      d10_d12_d14, d11_d13_d15, d0_d2_d4_d6, d1_d3_d5_d7, d2_d4_d6_d8, d3_d5_d7_d9, d4_d6_d8_d10,
      d5_d7_d9_d11, d6_d8_d10_d12, d7_d9_d11_d13, d8_d10_d12_d14, d9_d11_d13_d15, d1_d2, d3_d4,
      d5_d6, d7_d8, d9_d10, d11_d12, d13_d14, d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10,
      d9_d10_d11_d12, d11_d12_d13_d14]
  csr_win_splitfp: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r4, r5, r6, r7, r8,
      r9, r10, r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31,
      d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7, q4_q5_q6_q7, r4_r5,
      r6_r7, r8_r9, r10_r11, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14,
      d13_d14_d15, d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14, d9_d11_d13_d15,
      d9_d10, d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_ios: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r4, r5, r6, r7, r8, r10, r11,
      s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31, d8_d10,
      d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7, q4_q5_q6_q7, r4_r5, r6_r7,
      r10_r11, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15,
      d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14, d9_d11_d13_d15, d9_d10,
      d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_ios_cxx_tls: [lr, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13, d14, d15, d16,
      d17, d18, d19, d20, d21, d22, d23, d24, d25, d26, d27, d28, d29, d30, d31, q0, q1, q2, q3, q4,
      q5, q6, q7, q8, q9, q10, q11, q12, q13, q14, q15, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10,
      r11, r12, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18,
      s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31, d0_d2, d1_d3, d2_d4, d3_d5,
      d4_d6, d5_d7, d6_d8, d7_d9, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, d14_d16,
      d15_d17, d16_d18, d17_d19, d18_d20, d19_d21, d20_d22, d21_d23, d22_d24, d23_d25, d24_d26,
      d25_d27, d26_d28, d27_d29, d28_d30, d29_d31, q0_q1, q1_q2, q2_q3, q3_q4, q4_q5, q5_q6, q6_q7,
      q7_q8, q8_q9, q9_q10, q10_q11, q11_q12, q12_q13, q13_q14, q14_q15, q0_q1_q2_q3, q1_q2_q3_q4,
      q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, q5_q6_q7_q8, q6_q7_q8_q9, q7_q8_q9_q10, q8_q9_q10_q11,
      q9_q10_q11_q12, q10_q11_q12_q13, q11_q12_q13_q14, q12_q13_q14_q15, r2_r3, r4_r5, r6_r7, r8_r9,
      r10_r11, d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9,
      d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d14_d15_d16,
      d15_d16_d17, d16_d17_d18, d17_d18_d19, d18_d19_d20, d19_d20_d21, d20_d21_d22, d21_d22_d23,
      d22_d23_d24, d23_d24_d25, d24_d25_d26, d25_d26_d27, d26_d27_d28, d27_d28_d29, d28_d29_d30,
      d29_d30_d31, d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11,
      d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16, d13_d15_d17, d14_d16_d18,
      d15_d17_d19, d16_d18_d20, d17_d19_d21, d18_d20_d22, d19_d21_d23, d20_d22_d24, d21_d23_d25,
      d22_d24_d26, d23_d25_d27, d24_d26_d28, d25_d27_d29, d26_d28_d30, d27_d29_d31, d0_d2_d4_d6,
      d1_d3_d5_d7, d2_d4_d6_d8, d3_d5_d7_d9, d4_d6_d8_d10, d5_d7_d9_d11, d6_d8_d10_d12,
      d7_d9_d11_d13, d8_d10_d12_d14, d9_d11_d13_d15, d10_d12_d14_d16, d11_d13_d15_d17,
      d12_d14_d16_d18, d13_d15_d17_d19, d14_d16_d18_d20, d15_d17_d19_d21, d16_d18_d20_d22,
      d17_d19_d21_d23, d18_d20_d22_d24, d19_d21_d23_d25, d20_d22_d24_d26, d21_d23_d25_d27,
      d22_d24_d26_d28, d23_d25_d27_d29, d24_d26_d28_d30, d25_d27_d29_d31, d1_d2, d3_d4, d5_d6,
      d7_d8, d9_d10, d11_d12, d13_d14, d15_d16, d17_d18, d19_d20, d21_d22, d23_d24, d25_d26,
      d27_d28, d29_d30, d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12,
      d11_d12_d13_d14, d13_d14_d15_d16, d15_d16_d17_d18, d17_d18_d19_d20, d19_d20_d21_d22,
      d21_d22_d23_d24, d23_d24_d25_d26, d25_d26_d27_d28, d27_d28_d29_d30]
  csr_ios_cxx_tls_pe: [lr, r4, r5, r7, r11, r12, r4_r5]
  csr_ios_cxx_tls_viacopy: [d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13, d14, d15,
      d16, d17, d18, d19, d20, d21, d22, d23, d24, d25, d26, d27, d28, d29, d30, d31, q0, q1, q2,
      q3, q4, q5, q6, q7, q8, q9, q10, q11, q12, q13, q14, q15, r1, r2, r3, r6, r8, r9, r10, s0, s1,
      s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19, s20, s21,
      s22, s23, s24, s25, s26, s27, s28, s29, s30, s31, d0_d2, d1_d3, d2_d4, d3_d5, d4_d6, d5_d7,
      d6_d8, d7_d9, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, d14_d16, d15_d17, d16_d18,
      d17_d19, d18_d20, d19_d21, d20_d22, d21_d23, d22_d24, d23_d25, d24_d26, d25_d27, d26_d28,
      d27_d29, d28_d30, d29_d31, q0_q1, q1_q2, q2_q3, q3_q4, q4_q5, q5_q6, q6_q7, q7_q8, q8_q9,
      q9_q10, q10_q11, q11_q12, q12_q13, q13_q14, q14_q15, q0_q1_q2_q3, q1_q2_q3_q4, q2_q3_q4_q5,
      q3_q4_q5_q6, q4_q5_q6_q7, q5_q6_q7_q8, q6_q7_q8_q9, q7_q8_q9_q10, q8_q9_q10_q11,
      q9_q10_q11_q12, q10_q11_q12_q13, q11_q12_q13_q14, q12_q13_q14_q15, r2_r3, r8_r9, d0_d1_d2,
      d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9, d8_d9_d10, d9_d10_d11,
      d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d14_d15_d16, d15_d16_d17, d16_d17_d18,
      d17_d18_d19, d18_d19_d20, d19_d20_d21, d20_d21_d22, d21_d22_d23, d22_d23_d24, d23_d24_d25,
      d24_d25_d26, d25_d26_d27, d26_d27_d28, d27_d28_d29, d28_d29_d30, d29_d30_d31, d0_d2_d4,
      d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11, d8_d10_d12,
      d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16, d13_d15_d17, d14_d16_d18, d15_d17_d19,
      d16_d18_d20, d17_d19_d21, d18_d20_d22, d19_d21_d23, d20_d22_d24, d21_d23_d25, d22_d24_d26,
      d23_d25_d27, d24_d26_d28, d25_d27_d29, d26_d28_d30, d27_d29_d31, d0_d2_d4_d6, d1_d3_d5_d7,
      d2_d4_d6_d8, d3_d5_d7_d9, d4_d6_d8_d10, d5_d7_d9_d11, d6_d8_d10_d12, d7_d9_d11_d13,
      d8_d10_d12_d14, d9_d11_d13_d15, d10_d12_d14_d16, d11_d13_d15_d17, d12_d14_d16_d18,
      d13_d15_d17_d19, d14_d16_d18_d20, d15_d17_d19_d21, d16_d18_d20_d22, d17_d19_d21_d23,
      d18_d20_d22_d24, d19_d21_d23_d25, d20_d22_d24_d26, d21_d23_d25_d27, d22_d24_d26_d28,
      d23_d25_d27_d29, d24_d26_d28_d30, d25_d27_d29_d31, d1_d2, d3_d4, d5_d6, d7_d8, d9_d10,
      d11_d12, d13_d14, d15_d16, d17_d18, d19_d20, d21_d22, d23_d24, d25_d26, d27_d28, d29_d30,
      d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12, d11_d12_d13_d14,
      d13_d14_d15_d16, d15_d16_d17_d18, d17_d18_d19_d20, d19_d20_d21_d22, d21_d22_d23_d24,
      d23_d24_d25_d26, d25_d26_d27_d28, d27_d28_d29_d30]
  csr_ios_swifterror: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r4, r5, r6, r7,
      r10, r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31,
      d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7, q4_q5_q6_q7, r4_r5,
      r6_r7, r10_r11, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15,
      d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14, d9_d11_d13_d15, d9_d10,
      d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_ios_swifttail: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r4, r5, r6, r7, r8,
      r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31, d8_d10,
      d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7, q4_q5_q6_q7, r4_r5, r6_r7,
      d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d8_d10_d12,
      d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14, d9_d11_d13_d15, d9_d10, d11_d12,
      d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
  csr_ios_tlscall: [lr, sp, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13, d14, d15,
      d16, d17, d18, d19, d20, d21, d22, d23, d24, d25, d26, d27, d28, d29, d30, d31, q0, q1, q2,
      q3, q4, q5, q6, q7, q8, q9, q10, q11, q12, q13, q14, q15, r1, r2, r3, r4, r5, r6, r7, r8, r10,
      r11, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19,
      s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31, d0_d2, d1_d3, d2_d4, d3_d5, d4_d6,
      d5_d7, d6_d8, d7_d9, d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, d14_d16, d15_d17,
      d16_d18, d17_d19, d18_d20, d19_d21, d20_d22, d21_d23, d22_d24, d23_d25, d24_d26, d25_d27,
      d26_d28, d27_d29, d28_d30, d29_d31, q0_q1, q1_q2, q2_q3, q3_q4, q4_q5, q5_q6, q6_q7, q7_q8,
      q8_q9, q9_q10, q10_q11, q11_q12, q12_q13, q13_q14, q14_q15, q0_q1_q2_q3, q1_q2_q3_q4,
      q2_q3_q4_q5, q3_q4_q5_q6, q4_q5_q6_q7, q5_q6_q7_q8, q6_q7_q8_q9, q7_q8_q9_q10, q8_q9_q10_q11,
      q9_q10_q11_q12, q10_q11_q12_q13, q11_q12_q13_q14, q12_q13_q14_q15, r2_r3, r4_r5, r6_r7,
      r10_r11, d0_d1_d2, d1_d2_d3, d2_d3_d4, d3_d4_d5, d4_d5_d6, d5_d6_d7, d6_d7_d8, d7_d8_d9,
      d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15, d14_d15_d16,
      d15_d16_d17, d16_d17_d18, d17_d18_d19, d18_d19_d20, d19_d20_d21, d20_d21_d22, d21_d22_d23,
      d22_d23_d24, d23_d24_d25, d24_d25_d26, d25_d26_d27, d26_d27_d28, d27_d28_d29, d28_d29_d30,
      d29_d30_d31, d0_d2_d4, d1_d3_d5, d2_d4_d6, d3_d5_d7, d4_d6_d8, d5_d7_d9, d6_d8_d10, d7_d9_d11,
      d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d12_d14_d16, d13_d15_d17, d14_d16_d18,
      d15_d17_d19, d16_d18_d20, d17_d19_d21, d18_d20_d22, d19_d21_d23, d20_d22_d24, d21_d23_d25,
      d22_d24_d26, d23_d25_d27, d24_d26_d28, d25_d27_d29, d26_d28_d30, d27_d29_d31, d0_d2_d4_d6,
      d1_d3_d5_d7, d2_d4_d6_d8, d3_d5_d7_d9, d4_d6_d8_d10, d5_d7_d9_d11, d6_d8_d10_d12,
      d7_d9_d11_d13, d8_d10_d12_d14, d9_d11_d13_d15, d10_d12_d14_d16, d11_d13_d15_d17,
      d12_d14_d16_d18, d13_d15_d17_d19, d14_d16_d18_d20, d15_d17_d19_d21, d16_d18_d20_d22,
      d17_d19_d21_d23, d18_d20_d22_d24, d19_d21_d23_d25, d20_d22_d24_d26, d21_d23_d25_d27,
      d22_d24_d26_d28, d23_d25_d27_d29, d24_d26_d28_d30, d25_d27_d29_d31, d1_d2, d3_d4, d5_d6,
      d7_d8, d9_d10, d11_d12, d13_d14, d15_d16, d17_d18, d19_d20, d21_d22, d23_d24, d25_d26,
      d27_d28, d29_d30, d1_d2_d3_d4, d3_d4_d5_d6, d5_d6_d7_d8, d7_d8_d9_d10, d9_d10_d11_d12,
      d11_d12_d13_d14, d13_d14_d15_d16, d15_d16_d17_d18, d17_d18_d19_d20, d19_d20_d21_d22,
      d21_d22_d23_d24, d23_d24_d25_d26, d25_d26_d27_d28, d27_d28_d29_d30]
  csr_ios_thisreturn: [lr, d8, d9, d10, d11, d12, d13, d14, d15, q4, q5, q6, q7, r0, r4, r5, r6, r7,
      r8, r10, r11, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25, s26, s27, s28, s29, s30, s31,
      d8_d10, d9_d11, d10_d12, d11_d13, d12_d14, d13_d15, q4_q5, q5_q6, q6_q7, q4_q5_q6_q7, r4_r5,
      r6_r7, r10_r11, d8_d9_d10, d9_d10_d11, d10_d11_d12, d11_d12_d13, d12_d13_d14, d13_d14_d15,
      d8_d10_d12, d9_d11_d13, d10_d12_d14, d11_d13_d15, d8_d10_d12_d14, d9_d11_d13_d15, d9_d10,
      d11_d12, d13_d14, d9_d10_d11_d12, d11_d12_d13_d14]
Reserved:
  - {When: Always, Registers: [apsr_nzcv, fpscr, fpscr_rm, pc, sp, zr, r12_sp]}
  - {When: FramePointer, Registers: [r7, r6_r7]}
  - {When: BasePointer, Registers: [r6]}
  - {When: WithoutFeature, Feature: d32, Registers: [d16, d17, d18, d19, d20, d21, d22, d23, d24,
      d25, d26, d27, d28, d29, d30, d31, q8, q9, q10, q11, q12, q13, q14, q15, d14_d16, d15_d17,
      d16_d18, d17_d19, d18_d20, d19_d21, d20_d22, d21_d23, d22_d24, d23_d25, d24_d26, d25_d27,
      d26_d28, d27_d29, d28_d30, d29_d31, q7_q8, q8_q9, q9_q10, q10_q11, q11_q12, q12_q13, q13_q14,
      q14_q15, q5_q6_q7_q8, q6_q7_q8_q9, q7_q8_q9_q10, q8_q9_q10_q11, q9_q10_q11_q12,
      q10_q11_q12_q13, q11_q12_q13_q14, q12_q13_q14_q15, d14_d15_d16, d15_d16_d17, d16_d17_d18,
      d17_d18_d19, d18_d19_d20, d19_d20_d21, d20_d21_d22, d21_d22_d23, d22_d23_d24, d23_d24_d25,
      d24_d25_d26, d25_d26_d27, d26_d27_d28, d27_d28_d29, d28_d29_d30, d29_d30_d31, d12_d14_d16,
      d13_d15_d17, d14_d16_d18, d15_d17_d19, d16_d18_d20, d17_d19_d21, d18_d20_d22, d19_d21_d23,
      d20_d22_d24, d21_d23_d25, d22_d24_d26, d23_d25_d27, d24_d26_d28, d25_d27_d29, d26_d28_d30,
      d27_d29_d31, d10_d12_d14_d16, d11_d13_d15_d17, d12_d14_d16_d18, d13_d15_d17_d19,
      d14_d16_d18_d20, d15_d17_d19_d21, d16_d18_d20_d22, d17_d19_d21_d23, d18_d20_d22_d24,
      d19_d21_d23_d25, d20_d22_d24_d26, d21_d23_d25_d27, d22_d24_d26_d28, d23_d25_d27_d29,
      d24_d26_d28_d30, d25_d27_d29_d31, d15_d16, d17_d18, d19_d20, d21_d22, d23_d24, d25_d26,
      d27_d28, d29_d30, d13_d14_d15_d16, d15_d16_d17_d18, d17_d18_d19_d20, d19_d20_d21_d22,
      d21_d22_d23_d24, d23_d24_d25_d26, d25_d26_d27_d28, d27_d28_d29_d30]}
  - {When: WithFeature, Feature: reserve-r9, Registers: [r9, r8_r9]}
Opcodes:
  - Names: [PHI, G_PHI]
    Flags: [isBoundary, isTransient, isVariadic, isPseudo]
    Operands: [_]
    NumDefs: 1
  - Names: [INLINEASM, BUNDLE]
    Flags: [isVariadic, isPseudo]
  - Names: [INLINEASM_BR]
    Flags: [hasSideEffects, isBoundary, isVariadic, isPseudo]
  - Names: [CFI_INSTRUCTION, EH_LABEL, GC_LABEL]
    Flags: [isBoundary, isTransient, isPseudo]
    Operands: [_]
  - Names: [ANNOTATION_LABEL]
    Flags: [isBoundary, isPseudo]
    Operands: [_]
  - Names: [KILL]
    Flags: [isTransient, isVariadic, isPseudo]
  - Names: [EXTRACT_SUBREG, COPY_TO_REGCLASS, G_ASSERT_SEXT, G_ASSERT_ZEXT, G_ASSERT_ALIGN, G_ADD,
      G_SUB, G_MUL, G_SDIV, G_UDIV, G_SREM, G_UREM, G_AND, G_OR, G_XOR, G_ABDS, G_ABDU, G_UAVGFLOOR,
      G_UAVGCEIL, G_SAVGFLOOR, G_SAVGCEIL, G_EXTRACT, G_INTRINSIC_FPTRUNC_ROUND, G_SEXT_INREG,
      G_SHL, G_LSHR, G_ASHR, G_ROTR, G_ROTL, G_SCMP, G_UCMP, G_UMULH, G_SMULH, G_UADDSAT, G_SADDSAT,
      G_USUBSAT, G_SSUBSAT, G_USHLSAT, G_SSHLSAT, G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FREM, G_FPOW,
      G_FPOWI, G_FLDEXP, G_FCOPYSIGN, G_IS_FPCLASS, G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE,
      G_FMAXNUM_IEEE, G_FMINIMUM, G_FMAXIMUM, G_FMINIMUMNUM, G_FMAXIMUMNUM, G_PTR_ADD, G_PTRMASK,
      G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_EXTRACT_SUBVECTOR, G_EXTRACT_VECTOR_ELT, G_FATAN2,
      G_VECREDUCE_SEQ_FADD, G_VECREDUCE_SEQ_FMUL]
    Flags: [isPseudo]
    Operands: [_, _, _]
    NumDefs: 1
  - Names: [INSERT_SUBREG]
    Flags: [isTransient, isPseudo]
    Operands: [_, _, _, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [IMPLICIT_DEF, CONVERGENCECTRL_ENTRY, CONVERGENCECTRL_ANCHOR]
    Flags: [isTransient, isPseudo]
    Operands: [_]
    NumDefs: 1
  - Names: [INIT_UNDEF, G_IMPLICIT_DEF]
    Flags: [isPseudo]
    Operands: [_]
    NumDefs: 1
  - Names: [SUBREG_TO_REG]
    Flags: [isTransient, isPseudo]
    Operands: [_, _, _, _]
    NumDefs: 1
  - Names: [DBG_VALUE, DBG_VALUE_LIST, DBG_INSTR_REF, DBG_PHI]
    Flags: [isDebug, isTransient, isVariadic, isPseudo]
  - Names: [DBG_LABEL]
    Flags: [isDebug, isTransient, isPseudo]
    Operands: [_]
  - Names: [REG_SEQUENCE]
    Flags: [isTransient, isVariadic, isPseudo]
    Operands: [_, _]
    NumDefs: 1
  - Names: [COPY]
    Flags: [isTransient, isCopy, isPseudo]
    Operands: [_, _]
    NumDefs: 1
  - Names: [COPY_LANEMASK]
    Flags: [isTransient, isPseudo]
    Operands: [_, _, _]
    NumDefs: 1
  - Names: [LIFETIME_START, LIFETIME_END, JUMP_TABLE_DEBUG_INFO, CONVERGENCECTRL_GLUE]
    Flags: [isTransient, isPseudo]
    Operands: [_]
  - Names: [PSEUDO_PROBE]
    Flags: [hasSideEffects, isDebug, isTransient, isPseudo]
    Operands: [_, _, _, _]
  - Names: [ARITH_FENCE]
    Flags: [isTransient, isPseudo]
    Operands: [_, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [STACKMAP]
    Flags: [mayLoad, hasSideEffects, isCall, isVariadic, isPseudo]
    Operands: [_, _]
  - Names: [FENTRY_CALL]
    Flags: [mayLoad, mayStore, hasSideEffects, isCall, isPseudo]
  - Names: [PATCHPOINT]
    Flags: [mayLoad, hasSideEffects, isCall, isVariadic, isPseudo]
    Operands: [_, _, _, _, _, _]
    NumDefs: 1
  - Names: [LOAD_STACK_GUARD]
    Flags: [mayLoad, isPseudo]
    Operands: [gpr]
    NumDefs: 1
  - Names: [PREALLOCATED_SETUP, RELOC_NONE, G_SET_FPENV, G_SET_FPMODE, G_SET_ROUNDING,
      G_STACKRESTORE, G_UBSANTRAP]
    Flags: [hasSideEffects, isPseudo]
    Operands: [_]
  - Names: [PREALLOCATED_ARG, MOVi16_ga_pcrel]
    Flags: [hasSideEffects, isPseudo]
    Operands: [gpr, _, _]
    NumDefs: 1
  - Names: [STATEPOINT]
    Flags: [mayLoad, mayStore, hasSideEffects, isCall, isVariadic, isPseudo]
  - Names: [LOCAL_ESCAPE]
    Flags: [isPseudo]
    Operands: [_, _]
  - Names: [FAULTING_OP]
    Flags: [mayLoad, mayStore, hasSideEffects, isTerminator, isVariadic, isPseudo]
    Operands: [_]
    NumDefs: 1
  - Names: [PATCHABLE_OP]
    Flags: [mayLoad, mayStore, hasSideEffects, isVariadic, isPseudo]
  - Names: [PATCHABLE_FUNCTION_ENTER, PATCHABLE_FUNCTION_EXIT, G_RESET_FPENV, G_RESET_FPMODE,
      G_DEBUGTRAP]
    Flags: [hasSideEffects, isPseudo]
  - Names: [PATCHABLE_RET]
    Flags: [hasSideEffects, isReturn, isTerminator, isVariadic, isPseudo]
  - Names: [PATCHABLE_TAIL_CALL]
    Flags: [hasSideEffects, isReturn, isVariadic, isPseudo]
  - Names: [PATCHABLE_EVENT_CALL]
    Flags: [mayLoad, mayStore, hasSideEffects, isCall, isPseudo]
    Operands: [gpr, _]
  - Names: [PATCHABLE_TYPED_EVENT_CALL]
    Flags: [mayLoad, mayStore, hasSideEffects, isCall, isPseudo]
    Operands: [_, gpr, _]
  - Names: [ICALL_BRANCH_FUNNEL]
    Flags: [hasSideEffects, isVariadic, isPseudo]
  - Names: [FAKE_USE]
    Flags: [isBoundary, isTransient, isVariadic, isPseudo]
  - Names: [MEMBARRIER]
    Flags: [hasSideEffects, isTransient, isPseudo]
  - Names: [CONVERGENCECTRL_LOOP]
    Flags: [isTransient, isPseudo]
    Operands: [_, _]
    NumDefs: 1
  - Names: [G_SDIVREM, G_UDIVREM, G_UADDO, G_USUBO, G_SADDO, G_SSUBO, G_UMULO, G_SMULO]
    Flags: [isPseudo]
    Operands: [_, _, _, _]
    NumDefs: 2
  - Names: [G_FRAME_INDEX, G_GLOBAL_VALUE, G_CONSTANT_POOL, G_PTRTOINT, G_INTTOPTR, G_BITCAST,
      G_FREEZE, G_CONSTANT_FOLD_BARRIER, G_INTRINSIC_TRUNC, G_INTRINSIC_ROUND, G_INTRINSIC_LRINT,
      G_INTRINSIC_LLRINT, G_INTRINSIC_ROUNDEVEN, G_ANYEXT, G_TRUNC, G_TRUNC_SSAT_S, G_TRUNC_SSAT_U,
      G_TRUNC_USAT_U, G_CONSTANT, G_FCONSTANT, G_SEXT, G_ZEXT, G_FEXP, G_FEXP2, G_FEXP10, G_FLOG,
      G_FLOG2, G_FLOG10, G_FNEG, G_FPEXT, G_FPTRUNC, G_FPTOSI, G_FPTOUI, G_SITOFP, G_UITOFP,
      G_FPTOSI_SAT, G_FPTOUI_SAT, G_FABS, G_FCANONICALIZE, G_ABS, G_LROUND, G_LLROUND, G_VSCALE,
      G_SPLAT_VECTOR, G_STEP_VECTOR, G_CTTZ, G_CTTZ_ZERO_UNDEF, G_CTLZ, G_CTLZ_ZERO_UNDEF, G_CTPOP,
      G_BSWAP, G_BITREVERSE, G_FCEIL, G_FCOS, G_FSIN, G_FTAN, G_FACOS, G_FASIN, G_FATAN, G_FCOSH,
      G_FSINH, G_FTANH, G_FSQRT, G_FFLOOR, G_FRINT, G_FNEARBYINT, G_ADDRSPACE_CAST, G_BLOCK_ADDR,
      G_JUMP_TABLE, G_VECREDUCE_FADD, G_VECREDUCE_FMUL, G_VECREDUCE_FMAX, G_VECREDUCE_FMIN,
      G_VECREDUCE_FMAXIMUM, G_VECREDUCE_FMINIMUM, G_VECREDUCE_ADD, G_VECREDUCE_MUL, G_VECREDUCE_AND,
      G_VECREDUCE_OR, G_VECREDUCE_XOR, G_VECREDUCE_SMAX, G_VECREDUCE_SMIN, G_VECREDUCE_UMAX,
      G_VECREDUCE_UMIN]
    Flags: [isPseudo]
    Operands: [_, _]
    NumDefs: 1
  - Names: [G_PTRAUTH_GLOBAL_VALUE]
    Flags: [isPseudo]
    Operands: [_, _, _, _, _]
    NumDefs: 1
  - Names: [G_UNMERGE_VALUES, G_MERGE_VALUES, G_BUILD_VECTOR, G_BUILD_VECTOR_TRUNC,
      G_CONCAT_VECTORS]
    Flags: [isVariadic, isPseudo]
    Operands: [_, _]
    NumDefs: 1
  - Names: [G_INSERT, G_FSHL, G_FSHR, G_ICMP, G_FCMP, G_SELECT, G_SMULFIX, G_UMULFIX, G_SMULFIXSAT,
      G_UMULFIXSAT, G_SDIVFIX, G_UDIVFIX, G_SDIVFIXSAT, G_UDIVFIXSAT, G_FMA, G_FMAD,
      G_INSERT_SUBVECTOR, G_INSERT_VECTOR_ELT, G_SHUFFLE_VECTOR, G_VECTOR_COMPRESS, G_SBFX, G_UBFX]
    Flags: [isPseudo]
    Operands: [_, _, _, _]
    NumDefs: 1
  - Names: [G_READCYCLECOUNTER, G_READSTEADYCOUNTER, G_GET_FPENV, G_GET_FPMODE, G_GET_ROUNDING,
      G_STACKSAVE]
    Flags: [hasSideEffects, isPseudo]
    Operands: [_]
    NumDefs: 1
  - Names: [G_LOAD, G_SEXTLOAD, G_ZEXTLOAD]
    Flags: [mayLoad, isPseudo]
    Operands: [_, _]
    NumDefs: 1
  - Names: [G_INDEXED_LOAD, G_INDEXED_SEXTLOAD, G_INDEXED_ZEXTLOAD]
    Flags: [mayLoad, isPseudo]
    Operands: [_, _, _, _, _]
    NumDefs: 2
  - Names: [G_STORE]
    Flags: [mayStore, isPseudo]
    Operands: [_, _]
  - Names: [G_INDEXED_STORE]
    Flags: [mayStore, isPseudo]
    Operands: [_, _, _, _, _]
    NumDefs: 1
  - Names: [G_ATOMIC_CMPXCHG_WITH_SUCCESS]
    Flags: [mayLoad, mayStore, isPseudo]
    Operands: [_, _, _, _, _]
    NumDefs: 2
  - Names: [G_ATOMIC_CMPXCHG]
    Flags: [mayLoad, mayStore, isPseudo]
    Operands: [_, _, _, _]
    NumDefs: 1
  - Names: [G_ATOMICRMW_XCHG, G_ATOMICRMW_ADD, G_ATOMICRMW_SUB, G_ATOMICRMW_AND, G_ATOMICRMW_NAND,
      G_ATOMICRMW_OR, G_ATOMICRMW_XOR, G_ATOMICRMW_MAX, G_ATOMICRMW_MIN, G_ATOMICRMW_UMAX,
      G_ATOMICRMW_UMIN, G_ATOMICRMW_FADD, G_ATOMICRMW_FSUB, G_ATOMICRMW_FMAX, G_ATOMICRMW_FMIN,
      G_ATOMICRMW_FMAXIMUM, G_ATOMICRMW_FMINIMUM, G_ATOMICRMW_UINC_WRAP, G_ATOMICRMW_UDEC_WRAP,
      G_ATOMICRMW_USUB_COND, G_ATOMICRMW_USUB_SAT, G_VAARG]
    Flags: [mayLoad, mayStore, isPseudo]
    Operands: [_, _, _]
    NumDefs: 1
  - Names: [G_FENCE, G_WRITE_REGISTER, ITasm]
    Flags: [hasSideEffects, isPseudo]
    Operands: [_, _]
  - Names: [G_PREFETCH]
    Flags: [mayLoad, mayStore, hasSideEffects, isPseudo]
    Operands: [_, _, _, _]
  - Names: [G_BRCOND]
    Flags: [isTerminator, isPseudo]
    Operands: [_, _]
  - Names: [G_BRINDIRECT, G_BR, B]
    Flags: [isTerminator, isBarrier, isPseudo]
    Operands: [_]
  - Names: [G_INVOKE_REGION_START]
    Flags: [isTerminator, isPseudo]
  - Names: [G_INTRINSIC, G_INTRINSIC_CONVERGENT]
    Flags: [isVariadic, isPseudo]
    Operands: [_]
  - Names: [G_INTRINSIC_W_SIDE_EFFECTS, G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS]
    Flags: [mayLoad, mayStore, hasSideEffects, isVariadic, isPseudo]
    Operands: [_]
  - Names: [G_VASTART]
    Flags: [mayStore, isPseudo]
    Operands: [_]
  - Names: [G_UADDE, G_USUBE, G_SADDE, G_SSUBE]
    Flags: [isPseudo]
    Operands: [_, _, _, _, _]
    NumDefs: 2
  - Names: [G_FMODF, G_FFREXP, G_FSINCOS]
    Flags: [isPseudo]
    Operands: [_, _, _]
    NumDefs: 2
  - Names: [G_BRJT]
    Flags: [isTerminator, isBarrier, isPseudo]
    Operands: [_, _, _]
  - Names: [G_DYN_STACKALLOC]
    Flags: [hasSideEffects, isPseudo]
    Operands: [_, _, _]
    NumDefs: 1
  - Names: [G_STRICT_FADD, G_STRICT_FSUB, G_STRICT_FMUL, G_STRICT_FDIV, G_STRICT_FREM,
      G_STRICT_FLDEXP]
    Flags: [hasSideEffects, mayRaiseFPException, isPseudo]
    Operands: [_, _, _]
    NumDefs: 1
  - Names: [G_STRICT_FMA]
    Flags: [hasSideEffects, mayRaiseFPException, isPseudo]
    Operands: [_, _, _, _]
    NumDefs: 1
  - Names: [G_STRICT_FSQRT]
    Flags: [hasSideEffects, mayRaiseFPException, isPseudo]
    Operands: [_, _]
    NumDefs: 1
  - Names: [G_READ_REGISTER]
    Flags: [hasSideEffects, isPseudo]
    Operands: [_, _]
    NumDefs: 1
  - Names: [G_MEMCPY, G_MEMMOVE]
    Flags: [mayLoad, mayStore, isPseudo]
    Operands: [_, _, _, _]
  - Names: [G_MEMCPY_INLINE]
    Flags: [mayLoad, mayStore, isPseudo]
    Operands: [_, _, _]
  - Names: [G_MEMSET]
    Flags: [mayStore, isPseudo]
    Operands: [_, _, _, _]
  - Names: [G_BZERO]
    Flags: [mayStore, isPseudo]
    Operands: [_, _, _]
  - Names: [G_TRAP]
    Flags: [mayStore, hasSideEffects, isPseudo]
  - Names: [ADDSri, RSBSri, SUBSri]
    Flags: [isPseudo]
    Operands: [gpr, gpr, _, _, ccr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [ADDSrr, SUBSrr]
    Flags: [isPseudo]
    Operands: [gpr, gpr, gpr, _, ccr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [ADDSrsi, RSBSrsi, SUBSrsi]
    Flags: [isPseudo]
    Operands: [gpr, gpr, gpr, _, _, ccr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [ADDSrsr, RSBSrsr, SUBSrsr]
    Flags: [isPseudo]
    Operands: [gpr, gpr, gprnopc, gprnopc, _, _, ccr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [ADJCALLSTACKDOWN, ADJCALLSTACKUP]
    Flags: [hasSideEffects, isPseudo]
    Operands: [_, _, _, ccr]
    ImplicitUses: [sp]
    ImplicitDefs: [sp]
  - Names: [ASRi, LSLi, LSRi, RORi]
    Flags: [hasSideEffects, isPseudo]
    Operands: [gpr, gpr, _, _, ccr, ccr]
  - Names: [ASRr, LSLr, LSRr, RORr]
    Flags: [hasSideEffects, isPseudo]
    Operands: [gprnopc, gprnopc, gprnopc, _, ccr, ccr]
  - Names: [ASRs1, LSRs1]
    Flags: [isPseudo]
    Operands: [gpr, gpr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [BCCZi64]
    Flags: [isTerminator, isPseudo]
    Operands: [_, gpr, gpr, _]
    ImplicitDefs: [cpsr]
  - Names: [BCCi64]
    Flags: [isTerminator, isPseudo]
    Operands: [_, gpr, gpr, gpr, gpr, _]
    ImplicitDefs: [cpsr]
  - Names: [BLX_noip, BLX_pred_noip]
    Flags: [isCall, isPseudo]
    Operands: [gprnoip]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [BL_PUSHLR]
    Flags: [hasSideEffects, isCall, isPseudo]
    Operands: [gprlr, _]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [BMOVPCB_CALL]
    Flags: [isCall, isPseudo]
    Operands: [_]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [BMOVPCRX_CALL, BX_CALL, tBX_CALL]
    Flags: [isCall, isPseudo]
    Operands: [tgpr]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [BR_JTadd, t2BR_JT]
    Flags: [isTerminator, isBarrier, isPseudo]
    Operands: [gpr, gpr, _]
  - Names: [BR_JTm_i12]
    Flags: [mayLoad, isTerminator, isBarrier, isPseudo]
    Operands: [gpr, _, _]
  - Names: [BR_JTm_rs]
    Flags: [mayLoad, isTerminator, isBarrier, isPseudo]
    Operands: [gpr, gprnopc, _, _]
  - Names: [BR_JTr]
    Flags: [isTerminator, isBarrier, isPseudo]
    Operands: [gpr, _]
  - Names: [CMP_SWAP_16, CMP_SWAP_32, CMP_SWAP_8]
    Flags: [mayLoad, mayStore, hasSideEffects, isPseudo]
    Operands: [gpr, gpr, gpr, gpr, gpr]
    NumDefs: 2
    EarlyClobbers: [0, 1]
  - Names: [CMP_SWAP_64]
    Flags: [mayLoad, mayStore, hasSideEffects, isPseudo]
    Operands: [gprpair, gprpair, gprpair, gprpair, gprpair]
    NumDefs: 2
    TiedUses: [0, 2]
    EarlyClobbers: [0]
  - Names: [CONSTPOOL_ENTRY]
    Flags: [isPseudo]
    Operands: [_, _, _]
  - Names: [COPY_STRUCT_BYVAL_I32]
    Flags: [mayLoad, mayStore, isPseudo]
    Operands: [gpr, gpr, _, _]
    ImplicitDefs: [cpsr]
  - Names: [Int_eh_sjlj_dispatchsetup, Int_eh_sjlj_setup_dispatch]
    Flags: [hasSideEffects, isBarrier, isPseudo]
  - Names: [Int_eh_sjlj_longjmp]
    Flags: [hasSideEffects, isTerminator, isBarrier, isPseudo]
    Operands: [gpr, gpr]
    ImplicitDefs: [r7, lr, sp]
  - Names: [Int_eh_sjlj_setjmp]
    Flags: [hasSideEffects, isBarrier, isPseudo]
    Operands: [gpr, gpr]
    ImplicitDefs: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr, cpsr, q0, q1, q2, q3,
        q4, q5, q6, q7, q8, q9, q10, q11, q12, q13, q14, q15]
  - Names: [Int_eh_sjlj_setjmp_nofp]
    Flags: [hasSideEffects, isBarrier, isPseudo]
    Operands: [gpr, gpr]
    ImplicitDefs: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr, cpsr]
  - Names: [JUMPTABLE_ADDRS, JUMPTABLE_INSTS, JUMPTABLE_TBB, JUMPTABLE_TBH]
    Flags: [hasSideEffects, isPseudo]
    Operands: [_, _, _]
  - Names: [KCFI_CHECK_ARM, KCFI_CHECK_Thumb1, KCFI_CHECK_Thumb2]
    Flags: [hasSideEffects, isPseudo]
    Operands: [gpr, _]
  - Names: [LDMIA_RET, t2LDMIA_RET]
    Flags: [mayLoad, hasSideEffects, isReturn, isTerminator, isBarrier, isVariadic, isPseudo]
    Operands: [gpr, gpr, _, ccr, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [LDRBT_POST, LDRT_POST]
    Flags: [hasSideEffects, isPseudo]
    Operands: [gpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [LDRConstPool, LEApcrel, LEApcrelJT]
    Flags: [hasSideEffects, isPseudo]
    Operands: [gpr, _, _, ccr]
    NumDefs: 1
  - Names: [LDRHTii, LDRSBTii, LDRSHTii]
    Flags: [mayLoad, isPseudo]
    Operands: [gpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [LDRLIT_ga_abs, LDRLIT_ga_pcrel, MOV_ga_pcrel]
    Flags: [isPseudo]
    Operands: [gpr, _]
    NumDefs: 1
  - Names: [LDRLIT_ga_pcrel_ldr, MOV_ga_pcrel_ldr]
    Flags: [mayLoad, isPseudo]
    Operands: [gpr, _]
    NumDefs: 1
  - Names: [LOADDUAL]
    Flags: [mayLoad, isPseudo]
    Operands: [gprpair, gpr, gpr, _]
    NumDefs: 1
  - Names: [MEMCPY]
    Flags: [mayLoad, mayStore, isVariadic, isPseudo]
    Operands: [gpr, gpr, gpr, gpr, _]
    NumDefs: 2
    TiedUses: [2, 3]
  - Names: [MLAv5]
    Flags: [isPseudo]
    Operands: [gprnopc, gprnopc, gprnopc, gprnopc, _, ccr, ccr]
    NumDefs: 1
    EarlyClobbers: [0]
  - Names: [MOVCCi, MOVCCi16, MOVCCi32imm, MVNCCi]
    Flags: [isMoveImm, isPseudo]
    Operands: [gpr, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MOVCCr]
    Flags: [isPseudo]
    Operands: [gpr, gpr, gpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MOVCCsi]
    Flags: [isPseudo]
    Operands: [gpr, gpr, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MOVCCsr]
    Flags: [isPseudo]
    Operands: [gpr, gpr, gprnopc, gprnopc, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MOVPCRX]
    Flags: [isTerminator, isBarrier, isPseudo]
    Operands: [gpr]
  - Names: [MOVTi16_ga_pcrel]
    Flags: [hasSideEffects, isPseudo]
    Operands: [gpr, gpr, _, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MOVi32imm]
    Flags: [isMoveImm, isPseudo]
    Operands: [gpr, _]
    NumDefs: 1
  - Names: [MQPRCopy]
    Flags: [isPseudo]
    Operands: [mqpr, mqpr]
    NumDefs: 1
  - Names: [MQQPRLoad]
    Flags: [mayLoad, isPseudo]
    Operands: [mqqpr, gprnopc]
    NumDefs: 1
  - Names: [MQQPRStore]
    Flags: [mayStore, isPseudo]
    Operands: [mqqpr, gprnopc]
  - Names: [MQQQQPRLoad]
    Flags: [mayLoad, isPseudo]
    Operands: [mqqqqpr, gprnopc]
    NumDefs: 1
  - Names: [MQQQQPRStore]
    Flags: [mayStore, isPseudo]
    Operands: [mqqqqpr, gprnopc]
  - Names: [MULv5]
    Flags: [isPseudo]
    Operands: [gprnopc, gprnopc, gprnopc, _, ccr, ccr]
    NumDefs: 1
    EarlyClobbers: [0]
  - Names: [MVE_MEMCPYLOOPINST]
    Flags: [mayLoad, mayStore, isPseudo]
    Operands: [rgpr, rgpr, rgpr]
    ImplicitDefs: [cpsr]
  - Names: [MVE_MEMSETLOOPINST]
    Flags: [mayLoad, mayStore, isPseudo]
    Operands: [rgpr, mqpr, rgpr]
    ImplicitDefs: [cpsr]
  - Names: [PICADD]
    Flags: [isPseudo]
    Operands: [gpr, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [PICLDR, PICLDRB, PICLDRH, PICLDRSB, PICLDRSH]
    Flags: [mayLoad, isPseudo]
    Operands: [gpr, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [PICSTR, PICSTRB, PICSTRH, t2STRB_OFFSET_imm, t2STRB_POST_imm, t2STRB_PRE_imm,
      t2STRH_OFFSET_imm, t2STRH_POST_imm, t2STRH_PRE_imm, t2STR_POST_imm, t2STR_PRE_imm]
    Flags: [mayStore, isPseudo]
    Operands: [gpr, gpr, _, _, ccr]
  - Names: [RRX]
    Flags: [isPseudo]
    Operands: [gpr, gpr]
    NumDefs: 1
    ImplicitUses: [cpsr]
  - Names: [RRXi]
    Flags: [hasSideEffects, isPseudo]
    Operands: [gpr, gpr, _, ccr, ccr]
  - Names: [SEH_EpilogEnd]
    Flags: [hasSideEffects, isTerminator, isPseudo]
  - Names: [SEH_EpilogStart, SEH_PrologEnd]
    Flags: [hasSideEffects, isBoundary, isPseudo]
  - Names: [SEH_Nop, SEH_SaveSP]
    Flags: [hasSideEffects, isBoundary, isPseudo]
    Operands: [_]
  - Names: [SEH_Nop_Ret, SEH_SaveLR, t2BF_LabelPseudo]
    Flags: [hasSideEffects, isTerminator, isPseudo]
    Operands: [_]
  - Names: [SEH_SaveFRegs, SEH_SaveRegs, SEH_StackAlloc]
    Flags: [hasSideEffects, isBoundary, isPseudo]
    Operands: [_, _]
  - Names: [SEH_SaveRegs_Ret]
    Flags: [hasSideEffects, isTerminator, isPseudo]
    Operands: [_, _]
  - Names: [SMLALv5, UMLALv5]
    Flags: [isPseudo]
    Operands: [gpr, gpr, gpr, gpr, gpr, gpr, _, ccr, ccr]
    NumDefs: 2
    TiedUses: [4, 5]
    EarlyClobbers: [0, 1]
  - Names: [SMULLv5, UMULLv5]
    Flags: [isPseudo]
    Operands: [gpr, gpr, gpr, gpr, _, ccr, ccr]
    NumDefs: 2
    EarlyClobbers: [0, 1]
  - Names: [SPACE]
    Flags: [mayLoad, mayStore, hasSideEffects, isPseudo]
    Operands: [gpr, _, gpr]
    NumDefs: 1
  - Names: [STOREDUAL]
    Flags: [mayStore, isPseudo]
    Operands: [gprpair, gpr, gpr, _]
  - Names: [STRBT_POST, STRT_POST]
    Flags: [mayStore, isPseudo]
    Operands: [gpr, gpr, _, ccr]
  - Names: [STRBi_preidx, STRBr_preidx, STRi_preidx, STRr_preidx]
    Flags: [mayStore, isPseudo]
    Operands: [gpr, gpr, gpr, gprnopc, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
    EarlyClobbers: [0]
  - Names: [STRH_preidx]
    Flags: [mayStore, isPseudo]
    Operands: [gpr, gpr, gpr, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
    EarlyClobbers: [0]
  - Names: [SUBS_PC_LR]
    Flags: [isReturn, isTerminator, isBarrier, isPseudo]
    Operands: [_, _, ccr]
  - Names: [SpeculationBarrierISBDSBEndBB, SpeculationBarrierSBEndBB,
      t2SpeculationBarrierISBDSBEndBB, t2SpeculationBarrierSBEndBB]
    Flags: [hasSideEffects, isTerminator, isBarrier, isPseudo]
  - Names: [TAILJMPd]
    Flags: [hasSideEffects, isCall, isReturn, isTerminator, isBarrier, isPseudo]
    Operands: [_]
    ImplicitUses: [sp]
  - Names: [TAILJMPr, tTAILJMPr]
    Flags: [hasSideEffects, isCall, isReturn, isTerminator, isBarrier, isPseudo]
    Operands: [tcgpr]
    ImplicitUses: [sp]
  - Names: [TAILJMPr4]
    Flags: [hasSideEffects, isCall, isReturn, isTerminator, isBarrier, isPseudo]
    Operands: [gpr]
    ImplicitUses: [sp]
  - Names: [TCRETURNdi]
    Flags: [isCall, isReturn, isTerminator, isBarrier, isPseudo]
    Operands: [_, _]
    ImplicitUses: [sp]
  - Names: [TCRETURNri]
    Flags: [isCall, isReturn, isTerminator, isBarrier, isPseudo]
    Operands: [tcgpr, _]
    ImplicitUses: [sp]
  - Names: [TCRETURNrinotr12]
    Flags: [isCall, isReturn, isTerminator, isBarrier, isPseudo]
    Operands: [tcgprnotr12, _]
    ImplicitUses: [sp]
  - Names: [TPsoft, tTPsoft]
    Flags: [isCall, isPseudo]
    ImplicitUses: [sp]
    ImplicitDefs: [r0, r12, lr, cpsr]
  - Names: [VLD1LNdAsm_16, VLD1LNdAsm_32, VLD1LNdAsm_8, VLD1LNdWB_fixed_Asm_16,
      VLD1LNdWB_fixed_Asm_32, VLD1LNdWB_fixed_Asm_8, VLD2LNdAsm_16, VLD2LNdAsm_32, VLD2LNdAsm_8,
      VLD2LNdWB_fixed_Asm_16, VLD2LNdWB_fixed_Asm_32, VLD2LNdWB_fixed_Asm_8, VLD2LNqAsm_16,
      VLD2LNqAsm_32, VLD2LNqWB_fixed_Asm_16, VLD2LNqWB_fixed_Asm_32, VLD3LNdAsm_16, VLD3LNdAsm_32,
      VLD3LNdAsm_8, VLD3LNdWB_fixed_Asm_16, VLD3LNdWB_fixed_Asm_32, VLD3LNdWB_fixed_Asm_8,
      VLD3LNqAsm_16, VLD3LNqAsm_32, VLD3LNqWB_fixed_Asm_16, VLD3LNqWB_fixed_Asm_32, VLD4LNdAsm_16,
      VLD4LNdAsm_32, VLD4LNdAsm_8, VLD4LNdWB_fixed_Asm_16, VLD4LNdWB_fixed_Asm_32,
      VLD4LNdWB_fixed_Asm_8, VLD4LNqAsm_16, VLD4LNqAsm_32, VLD4LNqWB_fixed_Asm_16,
      VLD4LNqWB_fixed_Asm_32]
    Flags: [hasSideEffects, isPseudo]
    Operands: [dpr, _, gpr, _, _, ccr]
  - Names: [VLD1LNdWB_register_Asm_16, VLD1LNdWB_register_Asm_32, VLD1LNdWB_register_Asm_8,
      VLD2LNdWB_register_Asm_16, VLD2LNdWB_register_Asm_32, VLD2LNdWB_register_Asm_8,
      VLD2LNqWB_register_Asm_16, VLD2LNqWB_register_Asm_32, VLD3LNdWB_register_Asm_16,
      VLD3LNdWB_register_Asm_32, VLD3LNdWB_register_Asm_8, VLD3LNqWB_register_Asm_16,
      VLD3LNqWB_register_Asm_32, VLD4LNdWB_register_Asm_16, VLD4LNdWB_register_Asm_32,
      VLD4LNdWB_register_Asm_8, VLD4LNqWB_register_Asm_16, VLD4LNqWB_register_Asm_32]
    Flags: [hasSideEffects, isPseudo]
    Operands: [dpr, _, gpr, _, rgpr, _, ccr]
  - Names: [VLD3DUPdAsm_16, VLD3DUPdAsm_32, VLD3DUPdAsm_8, VLD3DUPdWB_fixed_Asm_16,
      VLD3DUPdWB_fixed_Asm_32, VLD3DUPdWB_fixed_Asm_8, VLD3DUPqAsm_16, VLD3DUPqAsm_32,
      VLD3DUPqAsm_8, VLD3DUPqWB_fixed_Asm_16, VLD3DUPqWB_fixed_Asm_32, VLD3DUPqWB_fixed_Asm_8,
      VLD3dAsm_16, VLD3dAsm_32, VLD3dAsm_8, VLD3dWB_fixed_Asm_16, VLD3dWB_fixed_Asm_32,
      VLD3dWB_fixed_Asm_8, VLD3qAsm_16, VLD3qAsm_32, VLD3qAsm_8, VLD3qWB_fixed_Asm_16,
      VLD3qWB_fixed_Asm_32, VLD3qWB_fixed_Asm_8, VLD4DUPdAsm_16, VLD4DUPdAsm_32, VLD4DUPdAsm_8,
      VLD4DUPdWB_fixed_Asm_16, VLD4DUPdWB_fixed_Asm_32, VLD4DUPdWB_fixed_Asm_8, VLD4DUPqAsm_16,
      VLD4DUPqAsm_32, VLD4DUPqAsm_8, VLD4DUPqWB_fixed_Asm_16, VLD4DUPqWB_fixed_Asm_32,
      VLD4DUPqWB_fixed_Asm_8, VLD4dAsm_16, VLD4dAsm_32, VLD4dAsm_8, VLD4dWB_fixed_Asm_16,
      VLD4dWB_fixed_Asm_32, VLD4dWB_fixed_Asm_8, VLD4qAsm_16, VLD4qAsm_32, VLD4qAsm_8,
      VLD4qWB_fixed_Asm_16, VLD4qWB_fixed_Asm_32, VLD4qWB_fixed_Asm_8]
    Flags: [hasSideEffects, isPseudo]
    Operands: [dpr, gpr, _, _, ccr]
  - Names: [VLD3DUPdWB_register_Asm_16, VLD3DUPdWB_register_Asm_32, VLD3DUPdWB_register_Asm_8,
      VLD3DUPqWB_register_Asm_16, VLD3DUPqWB_register_Asm_32, VLD3DUPqWB_register_Asm_8,
      VLD3dWB_register_Asm_16, VLD3dWB_register_Asm_32, VLD3dWB_register_Asm_8,
      VLD3qWB_register_Asm_16, VLD3qWB_register_Asm_32, VLD3qWB_register_Asm_8,
      VLD4DUPdWB_register_Asm_16, VLD4DUPdWB_register_Asm_32, VLD4DUPdWB_register_Asm_8,
      VLD4DUPqWB_register_Asm_16, VLD4DUPqWB_register_Asm_32, VLD4DUPqWB_register_Asm_8,
      VLD4dWB_register_Asm_16, VLD4dWB_register_Asm_32, VLD4dWB_register_Asm_8,
      VLD4qWB_register_Asm_16, VLD4qWB_register_Asm_32, VLD4qWB_register_Asm_8]
    Flags: [hasSideEffects, isPseudo]
    Operands: [dpr, gpr, _, rgpr, _, ccr]
  - Names: [VMOVD0]
    Flags: [isPseudo]
    Operands: [dpr]
    NumDefs: 1
  - Names: [VMOVDcc]
    Flags: [isPseudo]
    Operands: [dpr, dpr, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VMOVHcc]
    Flags: [isPseudo]
    Operands: [hpr, hpr, hpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VMOVQ0]
    Flags: [isPseudo]
    Operands: [qpr]
    NumDefs: 1
  - Names: [VMOVScc]
    Flags: [isPseudo]
    Operands: [spr, spr, spr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST1LNdAsm_16, VST1LNdAsm_32, VST1LNdAsm_8, VST1LNdWB_fixed_Asm_16,
      VST1LNdWB_fixed_Asm_32, VST1LNdWB_fixed_Asm_8, VST2LNdAsm_16, VST2LNdAsm_32, VST2LNdAsm_8,
      VST2LNdWB_fixed_Asm_16, VST2LNdWB_fixed_Asm_32, VST2LNdWB_fixed_Asm_8, VST2LNqAsm_16,
      VST2LNqAsm_32, VST2LNqWB_fixed_Asm_16, VST2LNqWB_fixed_Asm_32, VST3LNdAsm_16, VST3LNdAsm_32,
      VST3LNdAsm_8, VST3LNdWB_fixed_Asm_16, VST3LNdWB_fixed_Asm_32, VST3LNdWB_fixed_Asm_8,
      VST3LNqAsm_16, VST3LNqAsm_32, VST3LNqWB_fixed_Asm_16, VST3LNqWB_fixed_Asm_32, VST4LNdAsm_16,
      VST4LNdAsm_32, VST4LNdAsm_8, VST4LNdWB_fixed_Asm_16, VST4LNdWB_fixed_Asm_32,
      VST4LNdWB_fixed_Asm_8, VST4LNqAsm_16, VST4LNqAsm_32, VST4LNqWB_fixed_Asm_16,
      VST4LNqWB_fixed_Asm_32]
    Flags: [mayStore, hasSideEffects, isPseudo]
    Operands: [dpr, _, gpr, _, _, ccr]
  - Names: [VST1LNdWB_register_Asm_16, VST1LNdWB_register_Asm_32, VST1LNdWB_register_Asm_8,
      VST2LNdWB_register_Asm_16, VST2LNdWB_register_Asm_32, VST2LNdWB_register_Asm_8,
      VST2LNqWB_register_Asm_16, VST2LNqWB_register_Asm_32, VST3LNdWB_register_Asm_16,
      VST3LNdWB_register_Asm_32, VST3LNdWB_register_Asm_8, VST3LNqWB_register_Asm_16,
      VST3LNqWB_register_Asm_32, VST4LNdWB_register_Asm_16, VST4LNdWB_register_Asm_32,
      VST4LNdWB_register_Asm_8, VST4LNqWB_register_Asm_16, VST4LNqWB_register_Asm_32]
    Flags: [mayStore, hasSideEffects, isPseudo]
    Operands: [dpr, _, gpr, _, rgpr, _, ccr]
  - Names: [VST3dAsm_16, VST3dAsm_32, VST3dAsm_8, VST3dWB_fixed_Asm_16, VST3dWB_fixed_Asm_32,
      VST3dWB_fixed_Asm_8, VST3qAsm_16, VST3qAsm_32, VST3qAsm_8, VST3qWB_fixed_Asm_16,
      VST3qWB_fixed_Asm_32, VST3qWB_fixed_Asm_8, VST4dAsm_16, VST4dAsm_32, VST4dAsm_8,
      VST4dWB_fixed_Asm_16, VST4dWB_fixed_Asm_32, VST4dWB_fixed_Asm_8, VST4qAsm_16, VST4qAsm_32,
      VST4qAsm_8, VST4qWB_fixed_Asm_16, VST4qWB_fixed_Asm_32, VST4qWB_fixed_Asm_8]
    Flags: [mayStore, hasSideEffects, isPseudo]
    Operands: [dpr, gpr, _, _, ccr]
  - Names: [VST3dWB_register_Asm_16, VST3dWB_register_Asm_32, VST3dWB_register_Asm_8,
      VST3qWB_register_Asm_16, VST3qWB_register_Asm_32, VST3qWB_register_Asm_8,
      VST4dWB_register_Asm_16, VST4dWB_register_Asm_32, VST4dWB_register_Asm_8,
      VST4qWB_register_Asm_16, VST4qWB_register_Asm_32, VST4qWB_register_Asm_8]
    Flags: [mayStore, hasSideEffects, isPseudo]
    Operands: [dpr, gpr, _, rgpr, _, ccr]
  - Names: [WIN__CHKSTK]
    Flags: [hasSideEffects, isPseudo]
    ImplicitUses: [r4]
    ImplicitDefs: [r4, sp]
  - Names: [WIN__DBZCHK]
    Flags: [hasSideEffects, isPseudo]
    Operands: [tgpr]
    ImplicitDefs: [cpsr]
  - Names: [t2ADDSri, t2SUBSri]
    Flags: [isPseudo]
    Operands: [rgpr, gprnopc, _, _, ccr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [t2ADDSrr, t2SUBSrr]
    Flags: [isPseudo]
    Operands: [rgpr, gprnopc, rgpr, _, ccr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [t2ADDSrs, t2SUBSrs]
    Flags: [isPseudo]
    Operands: [rgpr, gprnopc, rgpr, _, _, ccr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [t2CALL_BTI]
    Flags: [isPseudo]
    Operands: [_, ccr, _]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [t2DoLoopStart]
    Flags: [mayLoad, mayStore, hasSideEffects, isPseudo]
    Operands: [gprlr, rgpr]
    NumDefs: 1
  - Names: [t2DoLoopStartTP]
    Flags: [hasSideEffects, isTerminator, isPseudo]
    Operands: [gprlr, rgpr, rgpr]
    NumDefs: 1
  - Names: [t2LDRB_OFFSET_imm, t2LDRB_POST_imm, t2LDRB_PRE_imm, t2LDRH_OFFSET_imm, t2LDRH_POST_imm,
      t2LDRH_PRE_imm, t2LDRSB_OFFSET_imm, t2LDRSB_POST_imm, t2LDRSB_PRE_imm, t2LDRSH_OFFSET_imm,
      t2LDRSH_POST_imm, t2LDRSH_PRE_imm, t2LDR_POST_imm, t2LDR_PRE_imm]
    Flags: [hasSideEffects, isPseudo]
    Operands: [gpr, gpr, _, _, ccr]
  - Names: [t2LDRBpcrel, t2LDRHpcrel, t2LDRSBpcrel, t2LDRSHpcrel]
    Flags: [hasSideEffects, isPseudo]
    Operands: [gprnopc, _, _, ccr]
  - Names: [t2LDRConstPool, t2LDRpcrel]
    Flags: [hasSideEffects, isPseudo]
    Operands: [gpr, _, _, ccr]
  - Names: [t2LDRLIT_ga_pcrel, t2MOV_ga_pcrel]
    Flags: [isPseudo]
    Operands: [rgpr, _]
    NumDefs: 1
  - Names: [t2LDRpci_pic]
    Flags: [mayLoad, isPseudo]
    Operands: [rgpr, _, _]
    NumDefs: 1
  - Names: [t2LEApcrel]
    Flags: [isPseudo]
    Operands: [rgpr, _, _, ccr]
    NumDefs: 1
  - Names: [t2LEApcrelJT]
    Flags: [hasSideEffects, isPseudo]
    Operands: [rgpr, _, _, ccr]
    NumDefs: 1
  - Names: [t2LoopDec]
    Flags: [isPseudo]
    Operands: [gprlr, gprlr, _]
    NumDefs: 1
  - Names: [t2LoopEnd, t2WhileLoopStart]
    Flags: [hasSideEffects, isTerminator, isPseudo]
    Operands: [gprlr, _]
    ImplicitDefs: [cpsr]
  - Names: [t2LoopEndDec]
    Flags: [hasSideEffects, isTerminator, isPseudo]
    Operands: [gprlr, gprlr, _]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [t2MOVCCasr, t2MOVCClsl, t2MOVCClsr, t2MOVCCror]
    Flags: [isPseudo]
    Operands: [rgpr, rgpr, rgpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [t2MOVCCi, t2MOVCCi16, t2MOVCCi32imm, t2MVNCCi]
    Flags: [isMoveImm, isPseudo]
    Operands: [rgpr, rgpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [t2MOVCCr]
    Flags: [isPseudo]
    Operands: [rgpr, rgpr, rgpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [t2MOVSsi, t2MOVsi]
    Flags: [hasSideEffects, isPseudo]
    Operands: [rgpr, rgpr, _, _, ccr]
  - Names: [t2MOVSsr, t2MOVsr]
    Flags: [hasSideEffects, isPseudo]
    Operands: [rgpr, gprnopc, gprnopc, _, _, ccr]
  - Names: [t2MOVTi16_ga_pcrel]
    Flags: [hasSideEffects, isPseudo]
    Operands: [rgpr, rgpr, _, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [t2MOVi16_ga_pcrel]
    Flags: [hasSideEffects, isPseudo]
    Operands: [rgpr, _, _]
    NumDefs: 1
  - Names: [t2MOVi32imm]
    Flags: [isMoveImm, isPseudo]
    Operands: [rgpr, _]
    NumDefs: 1
  - Names: [t2RSBSri]
    Flags: [isPseudo]
    Operands: [rgpr, rgpr, _, _, ccr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [t2RSBSrs]
    Flags: [isPseudo]
    Operands: [rgpr, rgpr, rgpr, _, _, ccr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [t2STRB_preidx, t2STRH_preidx, t2STR_preidx]
    Flags: [mayStore, isPseudo]
    Operands: [gprnopc, rgpr, gprnopc, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
    EarlyClobbers: [0]
  - Names: [t2TBB_JT, t2TBH_JT]
    Flags: [hasSideEffects, isTerminator, isBarrier, isPseudo]
    Operands: [gpr, gpr, _, _]
  - Names: [t2WhileLoopSetup]
    Flags: [hasSideEffects, isPseudo]
    Operands: [gprlr, rgpr]
    NumDefs: 1
  - Names: [t2WhileLoopStartLR]
    Flags: [hasSideEffects, isTerminator, isPseudo]
    Operands: [gprlr, rgpr, _]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [t2WhileLoopStartTP]
    Flags: [hasSideEffects, isTerminator, isPseudo]
    Operands: [gprlr, rgpr, rgpr, _]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [tADCS, tSBCS]
    Flags: [isPseudo]
    Operands: [tgpr, tgpr, tgpr]
    NumDefs: 1
    ImplicitUses: [cpsr]
    ImplicitDefs: [cpsr]
  - Names: [tADDSi3, tADDSi8, tLSLSri, tSUBSi3, tSUBSi8]
    Flags: [isPseudo]
    Operands: [tgpr, tgpr, _]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [tADDSrr, tSUBSrr]
    Flags: [isPseudo]
    Operands: [tgpr, tgpr, tgpr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [tADDframe]
    Flags: [hasSideEffects, isPseudo]
    Operands: [tgpr, _, _]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [tADJCALLSTACKDOWN, tADJCALLSTACKUP]
    Flags: [hasSideEffects, isPseudo]
    Operands: [_, _]
    ImplicitUses: [sp]
    ImplicitDefs: [sp]
  - Names: [tBLXNS_CALL]
    Flags: [isCall, isPseudo]
    Operands: [gprnopc]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [tBLXr_noip]
    Flags: [isCall, isPseudo]
    Operands: [_, ccr, gprnoip]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [tBL_PUSHLR]
    Flags: [hasSideEffects, isCall, isPseudo]
    Operands: [gprlr, _, ccr, _]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [tBRIND]
    Flags: [isTerminator, isBarrier, isPseudo]
    Operands: [gpr, _, ccr]
  - Names: [tBR_JTr]
    Flags: [isTerminator, isBarrier, isPseudo]
    Operands: [tgpr, _]
  - Names: [tBXNS_RET]
    Flags: [isReturn, isTerminator, isBarrier, isPseudo]
  - Names: [tBX_RET]
    Flags: [isReturn, isTerminator, isBarrier, isPseudo]
    Operands: [_, ccr]
  - Names: [tBX_RET_vararg]
    Flags: [hasSideEffects, isReturn, isTerminator, isBarrier, isPseudo]
    Operands: [tgpr, _, ccr]
  - Names: [tBfar]
    Flags: [hasSideEffects, isTerminator, isBarrier, isPseudo]
    Operands: [_, _, ccr]
    ImplicitDefs: [lr]
  - Names: [tCMP_SWAP_16, tCMP_SWAP_8]
    Flags: [mayLoad, mayStore, hasSideEffects, isPseudo]
    Operands: [gpr, tgpr, gpr, tgpr, gpr]
    NumDefs: 2
    EarlyClobbers: [0, 1]
  - Names: [tCMP_SWAP_32]
    Flags: [mayLoad, mayStore, hasSideEffects, isPseudo]
    Operands: [gpr, tgpr, gpr, gpr, gpr]
    NumDefs: 2
    EarlyClobbers: [0, 1]
  - Names: [tLDMIA_UPD]
    Flags: [mayLoad, isVariadic, isPseudo]
    Operands: [tgpr, tgpr, _, ccr, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [tLDRConstPool]
    Flags: [hasSideEffects, isPseudo]
    Operands: [tgpr, _, _, ccr]
  - Names: [tLDRLIT_ga_abs, tLDRLIT_ga_pcrel]
    Flags: [isPseudo]
    Operands: [tgpr, _]
    NumDefs: 1
  - Names: [tLDR_postidx]
    Flags: [mayLoad, hasSideEffects, isPseudo]
    Operands: [tgpr, tgpr, tgpr, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
    EarlyClobbers: [1]
  - Names: [tLDRpci_pic]
    Flags: [mayLoad, isPseudo]
    Operands: [tgpr, _, _]
    NumDefs: 1
  - Names: [tLEApcrel]
    Flags: [isPseudo]
    Operands: [tgpr, _, _, ccr]
    NumDefs: 1
  - Names: [tLEApcrelJT]
    Flags: [hasSideEffects, isPseudo]
    Operands: [tgpr, _, _, ccr]
    NumDefs: 1
  - Names: [tMOVCCr_pseudo]
    Flags: [isPseudo]
    Operands: [tgpr, tgpr, tgpr, _, ccr]
    NumDefs: 1
  - Names: [tMOVi32imm]
    Flags: [isMoveImm, isPseudo]
    Operands: [rgpr, _]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [tPOP_RET]
    Flags: [mayLoad, hasSideEffects, isReturn, isTerminator, isBarrier, isVariadic, isPseudo]
    Operands: [_, ccr, _]
  - Names: [tRSBS]
    Flags: [isPseudo]
    Operands: [tgpr, tgpr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [tTAILJMPd, tTAILJMPdND]
    Flags: [hasSideEffects, isCall, isReturn, isTerminator, isBarrier, isPseudo]
    Operands: [_, _, ccr]
    ImplicitUses: [sp]
  - Names: [tTBB_JT, tTBH_JT]
    Flags: [hasSideEffects, isTerminator, isBarrier, isPseudo]
    Operands: [tgprwithpc, tgpr, _, _]
  - Names: [ADCri, RSCri, SBCri]
    Operands: [gpr, gpr, _, _, ccr, ccr]
    NumDefs: 1
    ImplicitUses: [cpsr]
    ImplicitDefs: [cpsr]
  - Names: [ADCrr, SBCrr]
    Operands: [gpr, gpr, gpr, _, ccr, ccr]
    NumDefs: 1
    ImplicitUses: [cpsr]
    ImplicitDefs: [cpsr]
  - Names: [ADCrsi, RSCrsi, SBCrsi]
    Operands: [gpr, gpr, gpr, _, _, ccr, ccr]
    NumDefs: 1
    ImplicitUses: [cpsr]
    ImplicitDefs: [cpsr]
  - Names: [ADCrsr, SBCrsr]
    Operands: [gprnopc, gprnopc, gprnopc, gprnopc, _, _, ccr, ccr]
    NumDefs: 1
    ImplicitUses: [cpsr]
    ImplicitDefs: [cpsr]
  - Names: [ADDri, ANDri, BICri, EORri, MOVsi, MVNsi, ORRri, RSBri, SUBri]
    Operands: [gpr, gpr, _, _, ccr, ccr]
    NumDefs: 1
  - Names: [ADDrr, ANDrr, BICrr, EORrr, ORRrr, SUBrr]
    Operands: [gpr, gpr, gpr, _, ccr, ccr]
    NumDefs: 1
  - Names: [ADDrsi, ANDrsi, BICrsi, EORrsi, ORRrsi, RSBrsi, SUBrsi]
    Operands: [gpr, gpr, gpr, _, _, ccr, ccr]
    NumDefs: 1
  - Names: [ADDrsr, ANDrsr, BICrsr, EORrsr, ORRrsr, RSBrsr, SUBrsr]
    Operands: [gpr, gpr, gprnopc, gprnopc, _, _, ccr, ccr]
    NumDefs: 1
  - Names: [ADR]
    Operands: [gpr, _, _, ccr]
    NumDefs: 1
  - Names: [AESD, AESE, SHA1SU1, SHA256SU0]
    Operands: [qpr, qpr, qpr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [AESIMC, AESMC, SHA1H, VCVTANSQf, VCVTANSQh, VCVTANUQf, VCVTANUQh, VCVTMNSQf, VCVTMNSQh,
      VCVTMNUQf, VCVTMNUQh, VCVTNNSQf, VCVTNNSQh, VCVTNNUQf, VCVTNNUQh, VCVTPNSQf, VCVTPNSQh,
      VCVTPNUQf, VCVTPNUQh, VRINTANQf, VRINTANQh, VRINTMNQf, VRINTMNQh, VRINTNNQf, VRINTNNQh,
      VRINTPNQf, VRINTPNQh, VRINTXNQf, VRINTXNQh, VRINTZNQf, VRINTZNQh]
    Operands: [qpr, qpr]
    NumDefs: 1
  - Names: [BF16VDOTI_VDOTD, VSDOTDI, VSUDOTDI, VUDOTDI, VUSDOTDI]
    Operands: [dpr, dpr, dpr, dpr_vfp2, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [BF16VDOTI_VDOTQ, VSDOTQI, VSUDOTQI, VUDOTQI, VUSDOTQI]
    Flags: [hasSideEffects]
    Operands: [qpr, qpr, qpr, dpr_vfp2, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [BF16VDOTS_VDOTD, VSDOTD, VUDOTD, VUSDOTD]
    Operands: [dpr, dpr, dpr, dpr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [BF16VDOTS_VDOTQ, SHA1C, SHA1M, SHA1P, SHA1SU0, SHA256H, SHA256H2, SHA256SU1, VBF16MALBQ,
      VBF16MALTQ, VMMLA, VSDOTQ, VSMMLA, VUDOTQ, VUMMLA, VUSDOTQ, VUSMMLA]
    Operands: [qpr, qpr, qpr, qpr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [BF16_VCVT]
    Flags: [hasSideEffects]
    Operands: [dpr, qpr, _, ccr]
    NumDefs: 1
  - Names: [BF16_VCVTB, BF16_VCVTT, VCVTBSH, VCVTTSH]
    Flags: [mayRaiseFPException]
    Operands: [spr, spr, spr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
    ImplicitUses: [fpscr_rm]
  - Names: [BFC]
    Operands: [gpr, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [BFI]
    Operands: [gprnopc, gprnopc, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [BKPT, CPS1p, HLT, SETEND, SETPAN, SRSDA, SRSDA_UPD, SRSDB, SRSDB_UPD, SRSIA, SRSIA_UPD,
      SRSIB, SRSIB_UPD, TSB, t2CPS1p, t2SETPAN, tBKPT, tHLT, tSETEND]
    Flags: [hasSideEffects]
    Operands: [_]
  - Names: [BL]
    Flags: [isCall]
    Operands: [_]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [BLX]
    Flags: [isCall]
    Operands: [gpr]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [BLX_pred]
    Flags: [isCall]
    Operands: [gpr, _, ccr]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [BLXi, HVC, t2HVC]
    Flags: [hasSideEffects, isCall]
    Operands: [_]
  - Names: [BL_pred]
    Flags: [isCall]
    Operands: [_, _, ccr]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [BX]
    Flags: [isTerminator, isBarrier]
    Operands: [gpr]
  - Names: [BXJ, VMSR_FPCXTNS, VMSR_FPCXTS]
    Flags: [hasSideEffects]
    Operands: [gpr, _, ccr]
  - Names: [BX_RET, MOVPCLR]
    Flags: [isReturn, isTerminator, isBarrier]
    Operands: [_, ccr]
  - Names: [BX_pred, tBX, tBXNS]
    Flags: [hasSideEffects, isTerminator, isBarrier]
    Operands: [gpr, _, ccr]
  - Names: [Bcc, t2Bcc, tBcc]
    Flags: [hasSideEffects, isTerminator]
    Operands: [_, _, ccr]
  - Names: [CDE_CX1]
    Operands: [gprwithapsr_nzcvnosp, _, _]
    NumDefs: 1
  - Names: [CDE_CX1A]
    Operands: [gprwithapsr_nzcvnosp, _, gprwithapsr_nzcvnosp, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_CX1D]
    Flags: [hasSideEffects]
    Operands: [gprpairnosp, _, _]
    NumDefs: 1
  - Names: [CDE_CX1DA]
    Flags: [hasSideEffects]
    Operands: [gprpairnosp, _, gprpairnosp, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_CX2]
    Operands: [gprwithapsr_nzcvnosp, _, gprwithapsr_nzcvnosp, _]
    NumDefs: 1
  - Names: [CDE_CX2A]
    Operands: [gprwithapsr_nzcvnosp, _, gprwithapsr_nzcvnosp, gprwithapsr_nzcvnosp, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_CX2D]
    Flags: [hasSideEffects]
    Operands: [gprpairnosp, _, gprwithapsr_nzcvnosp, _]
    NumDefs: 1
  - Names: [CDE_CX2DA]
    Flags: [hasSideEffects]
    Operands: [gprpairnosp, _, gprpairnosp, gprwithapsr_nzcvnosp, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_CX3]
    Operands: [gprwithapsr_nzcvnosp, _, gprwithapsr_nzcvnosp, gprwithapsr_nzcvnosp, _]
    NumDefs: 1
  - Names: [CDE_CX3A]
    Operands: [gprwithapsr_nzcvnosp, _, gprwithapsr_nzcvnosp, gprwithapsr_nzcvnosp,
        gprwithapsr_nzcvnosp, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_CX3D]
    Flags: [hasSideEffects]
    Operands: [gprpairnosp, _, gprwithapsr_nzcvnosp, gprwithapsr_nzcvnosp, _]
    NumDefs: 1
  - Names: [CDE_CX3DA]
    Flags: [hasSideEffects]
    Operands: [gprpairnosp, _, gprpairnosp, gprwithapsr_nzcvnosp, gprwithapsr_nzcvnosp, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_VCX1A_fpdp]
    Operands: [dpr_vfp2, _, dpr_vfp2, _]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_VCX1A_fpsp]
    Operands: [spr, _, spr, _]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_VCX1A_vec]
    Operands: [mqpr, _, mqpr, _, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_VCX1_fpdp]
    Operands: [dpr_vfp2, _, _]
    NumDefs: 1
  - Names: [CDE_VCX1_fpsp]
    Operands: [spr, _, _]
    NumDefs: 1
  - Names: [CDE_VCX1_vec]
    Operands: [mqpr, _, _, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [6]
  - Names: [CDE_VCX2A_fpdp]
    Operands: [dpr_vfp2, _, dpr_vfp2, dpr_vfp2, _]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_VCX2A_fpsp]
    Operands: [spr, _, spr, spr, _]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_VCX2A_vec]
    Operands: [mqpr, _, mqpr, mqpr, _, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_VCX2_fpdp]
    Operands: [dpr_vfp2, _, dpr_vfp2, _]
    NumDefs: 1
  - Names: [CDE_VCX2_fpsp]
    Operands: [spr, _, spr, _]
    NumDefs: 1
  - Names: [CDE_VCX2_vec]
    Operands: [mqpr, _, mqpr, _, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [7]
  - Names: [CDE_VCX3A_fpdp]
    Operands: [dpr_vfp2, _, dpr_vfp2, dpr_vfp2, dpr_vfp2, _]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_VCX3A_fpsp]
    Operands: [spr, _, spr, spr, spr, _]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_VCX3A_vec]
    Operands: [mqpr, _, mqpr, mqpr, mqpr, _, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [CDE_VCX3_fpdp]
    Operands: [dpr_vfp2, _, dpr_vfp2, dpr_vfp2, _]
    NumDefs: 1
  - Names: [CDE_VCX3_fpsp]
    Operands: [spr, _, spr, spr, _]
    NumDefs: 1
  - Names: [CDE_VCX3_vec]
    Operands: [mqpr, _, mqpr, mqpr, _, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [8]
  - Names: [CDP, t2CDP, t2CDP2]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [_, _, _, _, _, _, _, ccr]
  - Names: [CDP2]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [_, _, _, _, _, _]
  - Names: [CLREX]
    Flags: [mayLoad, mayStore, hasSideEffects]
  - Names: [CLZ, RBIT, REV, REV16, REVSH, tMOVr]
    Operands: [gpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [CMNri, CMPri, TEQri, TSTri]
    Operands: [gpr, _, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [CMNzrr, CMPrr, TEQrr, TSTrr]
    Operands: [gpr, gpr, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [CMNzrsi, CMPrsi, TEQrsi, TSTrsi]
    Operands: [gpr, gpr, _, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [CMNzrsr, CMPrsr, TEQrsr, TSTrsr]
    Operands: [gprnopc, gprnopc, gprnopc, _, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [CPS2p, t2CPS2p, tCPS]
    Flags: [hasSideEffects]
    Operands: [_, _]
  - Names: [CPS3p, t2CPS3p]
    Flags: [hasSideEffects]
    Operands: [_, _, _]
  - Names: [CRC32B, CRC32CB, CRC32CH, CRC32CW, CRC32H, CRC32W]
    Operands: [gprnopc, gprnopc, gprnopc]
    NumDefs: 1
  - Names: [DBG, HINT, t2DBG, t2DMB, t2DSB, t2HINT, t2ISB, tHINT]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [_, _, ccr]
  - Names: [DMB, DSB, ISB, UDF, t2UDF, tUDF]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [_]
  - Names: [ERET]
    Flags: [hasSideEffects, isReturn, isTerminator, isBarrier]
    Operands: [_, ccr]
    ImplicitDefs: [pc]
  - Names: [FCONSTD, VMOVv1i64, VMOVv2f32, VMOVv2i32, VMOVv4i16, VMOVv8i8, VMVNv2i32, VMVNv4i16]
    Operands: [dpr, _, _, ccr]
    NumDefs: 1
  - Names: [FCONSTH]
    Operands: [hpr, _, _, ccr]
    NumDefs: 1
  - Names: [FCONSTS]
    Operands: [spr, _, _, ccr]
    NumDefs: 1
  - Names: [FLDMXDB_UPD, FLDMXIA_UPD, FSTMXDB_UPD, FSTMXIA_UPD]
    Flags: [hasSideEffects, isVariadic]
    Operands: [gpr, gpr, _, ccr, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [FLDMXIA, FSTMXIA]
    Flags: [hasSideEffects, isVariadic]
    Operands: [gpr, _, ccr, _]
  - Names: [FMSTAT]
    Operands: [_, ccr]
    ImplicitUses: [fpscr_nzcv]
    ImplicitDefs: [cpsr]
  - Names: [LDA, LDAB, LDAH]
    Flags: [mayLoad]
    Operands: [gpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [LDAEX, LDAEXB, LDAEXH, LDREX, LDREXB, LDREXH]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [gpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [LDAEXD, LDREXD]
    Flags: [mayLoad, hasSideEffects]
    Operands: [gprpair, gpr, _, ccr]
    NumDefs: 1
  - Names: [LDC2L_OFFSET, LDC2_OFFSET, STC2L_OFFSET, STC2_OFFSET]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [_, _, gpr, _]
  - Names: [LDC2L_OPTION, LDC2L_POST, LDC2L_PRE, LDC2_OPTION, LDC2_POST, LDC2_PRE]
    Flags: [mayLoad, hasSideEffects]
    Operands: [_, _, gpr, _]
  - Names: [LDCL_OFFSET, LDC_OFFSET, STCL_OFFSET, STC_OFFSET, t2LDC2L_OFFSET, t2LDC2_OFFSET,
      t2LDCL_OFFSET, t2LDC_OFFSET, t2STC2L_OFFSET, t2STC2_OFFSET, t2STCL_OFFSET, t2STC_OFFSET]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [_, _, gpr, _, _, ccr]
  - Names: [LDCL_OPTION, LDCL_POST, LDCL_PRE, LDC_OPTION, LDC_POST, LDC_PRE, t2LDC2L_OPTION,
      t2LDC2L_POST, t2LDC2L_PRE, t2LDC2_OPTION, t2LDC2_POST, t2LDC2_PRE, t2LDCL_OPTION, t2LDCL_POST,
      t2LDCL_PRE, t2LDC_OPTION, t2LDC_POST, t2LDC_PRE]
    Flags: [mayLoad, hasSideEffects]
    Operands: [_, _, gpr, _, _, ccr]
  - Names: [LDMDA, LDMDB, LDMIA, LDMIB, t2LDMDB, t2LDMIA]
    Flags: [mayLoad, isVariadic, variadicOpsAreDefs]
    Operands: [gpr, _, ccr, _]
  - Names: [LDMDA_UPD, LDMDB_UPD, LDMIA_UPD, LDMIB_UPD, t2LDMDB_UPD, t2LDMIA_UPD]
    Flags: [mayLoad, isVariadic, variadicOpsAreDefs]
    Operands: [gpr, gpr, _, ccr, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [LDRBT_POST_IMM, LDRBT_POST_REG, LDRB_POST_IMM, LDRB_POST_REG, LDRB_PRE_REG,
      LDRT_POST_IMM, LDRT_POST_REG, LDR_POST_IMM, LDR_POST_REG, LDR_PRE_REG]
    Flags: [mayLoad]
    Operands: [gpr, gpr, gpr, gprnopc, _, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [LDRB_PRE_IMM, LDRHTi, LDRSBTi, LDRSHTi, LDR_PRE_IMM, t2LDRB_POST, t2LDRB_PRE,
      t2LDRH_POST, t2LDRH_PRE, t2LDRSB_POST, t2LDRSB_PRE, t2LDRSH_POST, t2LDRSH_PRE, t2LDR_POST,
      t2LDR_PRE]
    Flags: [mayLoad]
    Operands: [gpr, gpr, gpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [LDRBi12, t2LDRBi12, t2LDRBi8, t2LDRHi12, t2LDRHi8, t2LDRSBi12, t2LDRSBi8, t2LDRSHi12,
      t2LDRSHi8]
    Flags: [mayLoad]
    Operands: [gprnopc, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [LDRBrs]
    Flags: [mayLoad]
    Operands: [gprnopc, gpr, gprnopc, _, _, ccr]
    NumDefs: 1
  - Names: [LDRD]
    Flags: [mayLoad]
    Operands: [gpr, gpr, gpr, gpr, _, _, ccr]
    NumDefs: 2
  - Names: [LDRD_POST, LDRD_PRE]
    Flags: [mayLoad]
    Operands: [gpr, gpr, gpr, gpr, gpr, _, _, ccr]
    NumDefs: 3
    TiedUses: [0, 0, 3]
  - Names: [LDRH, LDRSB, LDRSH]
    Flags: [mayLoad]
    Operands: [gpr, gpr, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [LDRHTr, LDRSBTr, LDRSHTr]
    Flags: [mayLoad]
    Operands: [gprnopc, gprnopc, gpr, gprnopc, _, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [LDRH_POST, LDRH_PRE, LDRSB_POST, LDRSB_PRE, LDRSH_POST, LDRSH_PRE]
    Flags: [mayLoad]
    Operands: [gpr, gpr, gpr, gpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [LDRcp, LDRi12, t2LDRi12, t2LDRi8]
    Flags: [mayLoad]
    Operands: [gpr, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [LDRrs]
    Flags: [mayLoad]
    Operands: [gpr, gpr, gprnopc, _, _, ccr]
    NumDefs: 1
  - Names: [MCR, t2MCR, t2MCR2]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [_, _, gpr, _, _, _, _, ccr]
  - Names: [MCR2]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [_, _, gpr, _, _, _]
  - Names: [MCRR]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [_, _, gprnopc, gprnopc, _, _, ccr]
  - Names: [MCRR2]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [_, _, gprnopc, gprnopc, _]
  - Names: [MLA]
    Operands: [gprnopc, gprnopc, gprnopc, gprnopc, _, ccr, ccr]
    NumDefs: 1
  - Names: [MLS, SMMLA, SMMLAR, SMMLSR, USADA8]
    Operands: [gpr, gpr, gpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [MOVTi16]
    Operands: [gprnopc, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MOVi, MVNi]
    Flags: [isMoveImm]
    Operands: [gpr, _, _, ccr, ccr]
    NumDefs: 1
  - Names: [MOVi16]
    Flags: [isMoveImm]
    Operands: [gpr, _, _, ccr]
    NumDefs: 1
  - Names: [MOVr, MVNr]
    Operands: [gpr, gpr, _, ccr, ccr]
    NumDefs: 1
  - Names: [MOVr_TC]
    Operands: [tcgpr, tcgpr, _, ccr, ccr]
    NumDefs: 1
  - Names: [MOVsr]
    Operands: [gprnopc, gpr, gpr, _, _, ccr, ccr]
    NumDefs: 1
  - Names: [MRC, t2MRC, t2MRC2]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [gprwithapsr, _, _, _, _, _, _, ccr]
    NumDefs: 1
  - Names: [MRC2]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [gprwithapsr, _, _, _, _, _]
    NumDefs: 1
  - Names: [MRRC]
    Flags: [hasSideEffects]
    Operands: [gprnopc, gprnopc, _, _, _, _, ccr]
    NumDefs: 2
  - Names: [MRRC2]
    Flags: [hasSideEffects]
    Operands: [gprnopc, gprnopc, _, _, _]
    NumDefs: 2
  - Names: [MRS, MRSsys]
    Flags: [hasSideEffects]
    Operands: [gprnopc, _, ccr]
    NumDefs: 1
  - Names: [MRSbanked]
    Flags: [hasSideEffects]
    Operands: [gprnopc, _, _, ccr]
    NumDefs: 1
  - Names: [MSR]
    Flags: [hasSideEffects]
    Operands: [_, gpr, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [MSRbanked]
    Flags: [hasSideEffects]
    Operands: [_, gprnopc, _, ccr]
  - Names: [MSRi]
    Flags: [hasSideEffects]
    Operands: [_, _, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [MUL]
    Operands: [gprnopc, gprnopc, gprnopc, _, ccr, ccr]
    NumDefs: 1
  - Names: [MVE_ASRLi, MVE_LSLLi, MVE_LSRL, MVE_SQSHLL, MVE_SRSHRL, MVE_UQSHLL, MVE_URSHRL]
    Operands: [tgpreven, tgprodd, tgpreven, tgprodd, _, _, ccr]
    NumDefs: 2
    TiedUses: [2, 3]
  - Names: [MVE_ASRLr, MVE_LSLLr]
    Operands: [tgpreven, tgprodd, tgpreven, tgprodd, rgpr, _, ccr]
    NumDefs: 2
    TiedUses: [2, 3]
    EarlyClobbers: [0, 1]
  - Names: [MVE_DLSTP_16, MVE_DLSTP_32, MVE_DLSTP_64, MVE_DLSTP_8, t2DLS]
    Flags: [hasSideEffects]
    Operands: [gprlr, rgpr]
    NumDefs: 1
  - Names: [MVE_LCTP, t2DCPS1, t2DCPS2, t2DCPS3]
    Flags: [hasSideEffects]
    Operands: [_, ccr]
  - Names: [MVE_LETP, t2LEUpdate]
    Flags: [hasSideEffects, isTerminator]
    Operands: [gprlr, gprlr, _]
    NumDefs: 1
  - Names: [MVE_SQRSHR, MVE_UQRSHL]
    Operands: [rgpr, rgpr, rgpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
    EarlyClobbers: [0]
  - Names: [MVE_SQRSHRL, MVE_UQRSHLL]
    Operands: [tgpreven, tgprodd, tgpreven, tgprodd, rgpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [2, 3]
    EarlyClobbers: [0, 1]
  - Names: [MVE_SQSHL, MVE_SRSHR, MVE_UQSHL, MVE_URSHR, t2BFC, t2MOVTi16]
    Operands: [rgpr, rgpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VABAVs16, MVE_VABAVs32, MVE_VABAVs8, MVE_VABAVu16, MVE_VABAVu32, MVE_VABAVu8]
    Flags: [isReduction]
    Operands: [rgpr, rgpr, mqpr, mqpr, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VABDf16, MVE_VABDf32, MVE_VABDs16, MVE_VABDs32, MVE_VABDs8, MVE_VABDu16,
      MVE_VABDu32, MVE_VABDu8, MVE_VADDf16, MVE_VADDf32, MVE_VADDi16, MVE_VADDi32, MVE_VADDi8,
      MVE_VAND, MVE_VBIC, MVE_VEOR, MVE_VHADDs16, MVE_VHADDs32, MVE_VHADDs8, MVE_VHADDu16,
      MVE_VHADDu32, MVE_VHADDu8, MVE_VHSUBs16, MVE_VHSUBs32, MVE_VHSUBs8, MVE_VHSUBu16,
      MVE_VHSUBu32, MVE_VHSUBu8, MVE_VMAXNMf16, MVE_VMAXNMf32, MVE_VMAXs16, MVE_VMAXs32, MVE_VMAXs8,
      MVE_VMAXu16, MVE_VMAXu32, MVE_VMAXu8, MVE_VMINNMf16, MVE_VMINNMf32, MVE_VMINs16, MVE_VMINs32,
      MVE_VMINs8, MVE_VMINu16, MVE_VMINu32, MVE_VMINu8, MVE_VMULHs16, MVE_VMULHs32, MVE_VMULHs8,
      MVE_VMULHu16, MVE_VMULHu32, MVE_VMULHu8, MVE_VMULLBp16, MVE_VMULLBp8, MVE_VMULLBs16,
      MVE_VMULLBs8, MVE_VMULLBu16, MVE_VMULLBu8, MVE_VMULLTp16, MVE_VMULLTp8, MVE_VMULLTs16,
      MVE_VMULLTs8, MVE_VMULLTu16, MVE_VMULLTu8, MVE_VMULf16, MVE_VMULf32, MVE_VMULi16, MVE_VMULi32,
      MVE_VMULi8, MVE_VORN, MVE_VORR, MVE_VQADDs16, MVE_VQADDs32, MVE_VQADDs8, MVE_VQADDu16,
      MVE_VQADDu32, MVE_VQADDu8, MVE_VQDMULHi16, MVE_VQDMULHi32, MVE_VQDMULHi8, MVE_VQDMULLs16bh,
      MVE_VQDMULLs16th, MVE_VQRDMULHi16, MVE_VQRDMULHi32, MVE_VQRDMULHi8, MVE_VQRSHL_by_vecs16,
      MVE_VQRSHL_by_vecs32, MVE_VQRSHL_by_vecs8, MVE_VQRSHL_by_vecu16, MVE_VQRSHL_by_vecu32,
      MVE_VQRSHL_by_vecu8, MVE_VQSHL_by_vecs16, MVE_VQSHL_by_vecs32, MVE_VQSHL_by_vecs8,
      MVE_VQSHL_by_vecu16, MVE_VQSHL_by_vecu32, MVE_VQSHL_by_vecu8, MVE_VQSUBs16, MVE_VQSUBs32,
      MVE_VQSUBs8, MVE_VQSUBu16, MVE_VQSUBu32, MVE_VQSUBu8, MVE_VRHADDs16, MVE_VRHADDs32,
      MVE_VRHADDs8, MVE_VRHADDu16, MVE_VRHADDu32, MVE_VRHADDu8, MVE_VRMULHs16, MVE_VRMULHs32,
      MVE_VRMULHs8, MVE_VRMULHu16, MVE_VRMULHu32, MVE_VRMULHu8, MVE_VRSHL_by_vecs16,
      MVE_VRSHL_by_vecs32, MVE_VRSHL_by_vecs8, MVE_VRSHL_by_vecu16, MVE_VRSHL_by_vecu32,
      MVE_VRSHL_by_vecu8, MVE_VSHL_by_vecs16, MVE_VSHL_by_vecs32, MVE_VSHL_by_vecs8,
      MVE_VSHL_by_vecu16, MVE_VSHL_by_vecu32, MVE_VSHL_by_vecu8, MVE_VSUBf16, MVE_VSUBf32,
      MVE_VSUBi16, MVE_VSUBi32, MVE_VSUBi8]
    Operands: [mqpr, mqpr, mqpr, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [6]
  - Names: [MVE_VABSf16, MVE_VABSf32, MVE_VABSs16, MVE_VABSs32, MVE_VABSs8, MVE_VCLSs16,
      MVE_VCLSs32, MVE_VCLSs8, MVE_VCLZs16, MVE_VCLZs32, MVE_VCLZs8, MVE_VCVTf16s16n,
      MVE_VCVTf16u16n, MVE_VCVTf32f16bh, MVE_VCVTf32f16th, MVE_VCVTf32s32n, MVE_VCVTf32u32n,
      MVE_VCVTs16f16a, MVE_VCVTs16f16m, MVE_VCVTs16f16n, MVE_VCVTs16f16p, MVE_VCVTs16f16z,
      MVE_VCVTs32f32a, MVE_VCVTs32f32m, MVE_VCVTs32f32n, MVE_VCVTs32f32p, MVE_VCVTs32f32z,
      MVE_VCVTu16f16a, MVE_VCVTu16f16m, MVE_VCVTu16f16n, MVE_VCVTu16f16p, MVE_VCVTu16f16z,
      MVE_VCVTu32f32a, MVE_VCVTu32f32m, MVE_VCVTu32f32n, MVE_VCVTu32f32p, MVE_VCVTu32f32z,
      MVE_VMOVLs16bh, MVE_VMOVLs16th, MVE_VMOVLs8bh, MVE_VMOVLs8th, MVE_VMOVLu16bh, MVE_VMOVLu16th,
      MVE_VMOVLu8bh, MVE_VMOVLu8th, MVE_VMVN, MVE_VNEGf16, MVE_VNEGf32, MVE_VNEGs16, MVE_VNEGs32,
      MVE_VNEGs8, MVE_VQABSs16, MVE_VQABSs32, MVE_VQABSs8, MVE_VQNEGs16, MVE_VQNEGs32, MVE_VQNEGs8,
      MVE_VREV16_8, MVE_VREV32_16, MVE_VREV32_8, MVE_VRINTf16A, MVE_VRINTf16M, MVE_VRINTf16N,
      MVE_VRINTf16P, MVE_VRINTf16X, MVE_VRINTf16Z, MVE_VRINTf32A, MVE_VRINTf32M, MVE_VRINTf32N,
      MVE_VRINTf32P, MVE_VRINTf32X, MVE_VRINTf32Z, MVE_VSHLL_lws16bh, MVE_VSHLL_lws16th,
      MVE_VSHLL_lws8bh, MVE_VSHLL_lws8th, MVE_VSHLL_lwu16bh, MVE_VSHLL_lwu16th, MVE_VSHLL_lwu8bh,
      MVE_VSHLL_lwu8th]
    Operands: [mqpr, mqpr, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [5]
  - Names: [MVE_VADC, MVE_VSBC]
    Flags: [hasSideEffects]
    Operands: [mqpr, cl_fpscr_nzcv, mqpr, mqpr, cl_fpscr_nzcv, _, vccr, gprlr, mqpr]
    NumDefs: 2
    TiedUses: [8]
  - Names: [MVE_VADCI, MVE_VSBCI]
    Flags: [hasSideEffects]
    Operands: [mqpr, cl_fpscr_nzcv, mqpr, mqpr, _, vccr, gprlr, mqpr]
    NumDefs: 2
    TiedUses: [7]
  - Names: [MVE_VADDLVs32acc, MVE_VADDLVu32acc]
    Flags: [isReduction]
    Operands: [tgpreven, tgprodd, tgpreven, tgprodd, mqpr, _, vccr, gprlr]
    NumDefs: 2
    TiedUses: [2, 3]
  - Names: [MVE_VADDLVs32no_acc, MVE_VADDLVu32no_acc]
    Flags: [isReduction]
    Operands: [tgpreven, tgprodd, mqpr, _, vccr, gprlr]
    NumDefs: 2
  - Names: [MVE_VADDVs16acc, MVE_VADDVs32acc, MVE_VADDVs8acc, MVE_VADDVu16acc, MVE_VADDVu32acc,
      MVE_VADDVu8acc]
    Flags: [isReduction]
    Operands: [tgpreven, tgpreven, mqpr, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VADDVs16no_acc, MVE_VADDVs32no_acc, MVE_VADDVs8no_acc, MVE_VADDVu16no_acc,
      MVE_VADDVu32no_acc, MVE_VADDVu8no_acc]
    Flags: [isReduction]
    Operands: [tgpreven, mqpr, _, vccr, gprlr]
    NumDefs: 1
  - Names: [MVE_VADD_qr_f16, MVE_VADD_qr_f32, MVE_VADD_qr_i16, MVE_VADD_qr_i32, MVE_VADD_qr_i8,
      MVE_VBRSR16, MVE_VBRSR32, MVE_VBRSR8, MVE_VHADD_qr_s16, MVE_VHADD_qr_s32, MVE_VHADD_qr_s8,
      MVE_VHADD_qr_u16, MVE_VHADD_qr_u32, MVE_VHADD_qr_u8, MVE_VHSUB_qr_s16, MVE_VHSUB_qr_s32,
      MVE_VHSUB_qr_s8, MVE_VHSUB_qr_u16, MVE_VHSUB_qr_u32, MVE_VHSUB_qr_u8, MVE_VMUL_qr_f16,
      MVE_VMUL_qr_f32, MVE_VMUL_qr_i16, MVE_VMUL_qr_i32, MVE_VMUL_qr_i8, MVE_VQADD_qr_s16,
      MVE_VQADD_qr_s32, MVE_VQADD_qr_s8, MVE_VQADD_qr_u16, MVE_VQADD_qr_u32, MVE_VQADD_qr_u8,
      MVE_VQDMULH_qr_s16, MVE_VQDMULH_qr_s32, MVE_VQDMULH_qr_s8, MVE_VQDMULL_qr_s16bh,
      MVE_VQDMULL_qr_s16th, MVE_VQRDMULH_qr_s16, MVE_VQRDMULH_qr_s32, MVE_VQRDMULH_qr_s8,
      MVE_VQSUB_qr_s16, MVE_VQSUB_qr_s32, MVE_VQSUB_qr_s8, MVE_VQSUB_qr_u16, MVE_VQSUB_qr_u32,
      MVE_VQSUB_qr_u8, MVE_VSUB_qr_f16, MVE_VSUB_qr_f32, MVE_VSUB_qr_i16, MVE_VSUB_qr_i32,
      MVE_VSUB_qr_i8]
    Operands: [mqpr, mqpr, rgpr, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [6]
  - Names: [MVE_VBICimmi16, MVE_VBICimmi32, MVE_VORRimmi16, MVE_VORRimmi32]
    Operands: [mqpr, mqpr, _, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VCADDf16, MVE_VCADDi16, MVE_VCADDi8, MVE_VCMULf16, MVE_VHCADDs16, MVE_VHCADDs8]
    Operands: [mqpr, mqpr, mqpr, _, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [7]
  - Names: [MVE_VCADDf32, MVE_VCADDi32, MVE_VCMULf32, MVE_VHCADDs32]
    Operands: [mqpr, mqpr, mqpr, _, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [7]
    EarlyClobbers: [0]
  - Names: [MVE_VCMLAf16]
    Operands: [mqpr, mqpr, mqpr, mqpr, _, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VCMLAf32]
    Operands: [mqpr, mqpr, mqpr, mqpr, _, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
    EarlyClobbers: [0]
  - Names: [MVE_VCMPf16, MVE_VCMPf32, MVE_VCMPi16, MVE_VCMPi32, MVE_VCMPi8, MVE_VCMPs16,
      MVE_VCMPs32, MVE_VCMPs8, MVE_VCMPu16, MVE_VCMPu32, MVE_VCMPu8]
    Operands: [vccr, mqpr, mqpr, _, _, vccr, gprlr]
    NumDefs: 1
  - Names: [MVE_VCMPf16r, MVE_VCMPf32r, MVE_VCMPi16r, MVE_VCMPi32r, MVE_VCMPi8r, MVE_VCMPs16r,
      MVE_VCMPs32r, MVE_VCMPs8r, MVE_VCMPu16r, MVE_VCMPu32r, MVE_VCMPu8r]
    Operands: [vccr, mqpr, gprwithzr, _, _, vccr, gprlr]
    NumDefs: 1
  - Names: [MVE_VCTP16, MVE_VCTP32, MVE_VCTP64, MVE_VCTP8]
    Operands: [vccr, rgpr, _, vccr, gprlr]
    NumDefs: 1
  - Names: [MVE_VCVTf16f32bh, MVE_VCVTf16f32th, MVE_VMAXAs16, MVE_VMAXAs32, MVE_VMAXAs8,
      MVE_VMAXNMAf16, MVE_VMAXNMAf32, MVE_VMINAs16, MVE_VMINAs32, MVE_VMINAs8, MVE_VMINNMAf16,
      MVE_VMINNMAf32, MVE_VMOVNi16bh, MVE_VMOVNi16th, MVE_VMOVNi32bh, MVE_VMOVNi32th,
      MVE_VQMOVNs16bh, MVE_VQMOVNs16th, MVE_VQMOVNs32bh, MVE_VQMOVNs32th, MVE_VQMOVNu16bh,
      MVE_VQMOVNu16th, MVE_VQMOVNu32bh, MVE_VQMOVNu32th, MVE_VQMOVUNs16bh, MVE_VQMOVUNs16th,
      MVE_VQMOVUNs32bh, MVE_VQMOVUNs32th]
    Operands: [mqpr, mqpr, mqpr, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VCVTf16s16_fix, MVE_VCVTf16u16_fix, MVE_VCVTf32s32_fix, MVE_VCVTf32u32_fix,
      MVE_VCVTs16f16_fix, MVE_VCVTs32f32_fix, MVE_VCVTu16f16_fix, MVE_VCVTu32f32_fix,
      MVE_VQSHLU_imms16, MVE_VQSHLU_imms32, MVE_VQSHLU_imms8, MVE_VQSHLimms16, MVE_VQSHLimms32,
      MVE_VQSHLimms8, MVE_VQSHLimmu16, MVE_VQSHLimmu32, MVE_VQSHLimmu8, MVE_VRSHR_imms16,
      MVE_VRSHR_imms32, MVE_VRSHR_imms8, MVE_VRSHR_immu16, MVE_VRSHR_immu32, MVE_VRSHR_immu8,
      MVE_VSHLL_imms16bh, MVE_VSHLL_imms16th, MVE_VSHLL_imms8bh, MVE_VSHLL_imms8th,
      MVE_VSHLL_immu16bh, MVE_VSHLL_immu16th, MVE_VSHLL_immu8bh, MVE_VSHLL_immu8th, MVE_VSHL_immi16,
      MVE_VSHL_immi32, MVE_VSHL_immi8, MVE_VSHR_imms16, MVE_VSHR_imms32, MVE_VSHR_imms8,
      MVE_VSHR_immu16, MVE_VSHR_immu32, MVE_VSHR_immu8]
    Operands: [mqpr, mqpr, _, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [6]
  - Names: [MVE_VDDUPu16, MVE_VDDUPu32, MVE_VDDUPu8, MVE_VIDUPu16, MVE_VIDUPu32, MVE_VIDUPu8]
    Operands: [mqpr, tgpreven, tgpreven, _, _, vccr, gprlr, mqpr]
    NumDefs: 2
    TiedUses: [7, 2]
  - Names: [MVE_VDUP16, MVE_VDUP32, MVE_VDUP8]
    Operands: [mqpr, rgpr, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [5]
  - Names: [MVE_VDWDUPu16, MVE_VDWDUPu32, MVE_VDWDUPu8, MVE_VIWDUPu16, MVE_VIWDUPu32, MVE_VIWDUPu8]
    Operands: [mqpr, tgpreven, tgpreven, tgprodd, _, _, vccr, gprlr, mqpr]
    NumDefs: 2
    TiedUses: [8, 2]
  - Names: [MVE_VFMA_qr_Sf16, MVE_VFMA_qr_Sf32, MVE_VFMA_qr_f16, MVE_VFMA_qr_f32, MVE_VMLAS_qr_i16,
      MVE_VMLAS_qr_i32, MVE_VMLAS_qr_i8, MVE_VMLA_qr_i16, MVE_VMLA_qr_i32, MVE_VMLA_qr_i8,
      MVE_VQDMLAH_qrs16, MVE_VQDMLAH_qrs32, MVE_VQDMLAH_qrs8, MVE_VQDMLASH_qrs16,
      MVE_VQDMLASH_qrs32, MVE_VQDMLASH_qrs8, MVE_VQRDMLAH_qrs16, MVE_VQRDMLAH_qrs32,
      MVE_VQRDMLAH_qrs8, MVE_VQRDMLASH_qrs16, MVE_VQRDMLASH_qrs32, MVE_VQRDMLASH_qrs8]
    Operands: [mqpr, mqpr, mqpr, rgpr, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VFMAf16, MVE_VFMAf32, MVE_VFMSf16, MVE_VFMSf32, MVE_VQDMLADHXs16, MVE_VQDMLADHXs8,
      MVE_VQDMLADHs16, MVE_VQDMLADHs8, MVE_VQDMLSDHXs16, MVE_VQDMLSDHXs8, MVE_VQDMLSDHs16,
      MVE_VQDMLSDHs8, MVE_VQRDMLADHXs16, MVE_VQRDMLADHXs8, MVE_VQRDMLADHs16, MVE_VQRDMLADHs8,
      MVE_VQRDMLSDHXs16, MVE_VQRDMLSDHXs8, MVE_VQRDMLSDHs16, MVE_VQRDMLSDHs8]
    Operands: [mqpr, mqpr, mqpr, mqpr, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VLD20_16, MVE_VLD20_32, MVE_VLD20_8, MVE_VLD21_16, MVE_VLD21_32, MVE_VLD21_8]
    Flags: [mayLoad]
    Operands: [mqqpr, mqqpr, gprnopc]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VLD20_16_wb, MVE_VLD20_32_wb, MVE_VLD20_8_wb, MVE_VLD21_16_wb, MVE_VLD21_32_wb,
      MVE_VLD21_8_wb]
    Flags: [mayLoad]
    Operands: [mqqpr, rgpr, mqqpr, rgpr]
    NumDefs: 2
    TiedUses: [2, 3]
  - Names: [MVE_VLD40_16, MVE_VLD40_32, MVE_VLD40_8, MVE_VLD41_16, MVE_VLD41_32, MVE_VLD41_8,
      MVE_VLD42_16, MVE_VLD42_32, MVE_VLD42_8, MVE_VLD43_16, MVE_VLD43_32, MVE_VLD43_8]
    Flags: [mayLoad]
    Operands: [mqqqqpr, mqqqqpr, gprnopc]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VLD40_16_wb, MVE_VLD40_32_wb, MVE_VLD40_8_wb, MVE_VLD41_16_wb, MVE_VLD41_32_wb,
      MVE_VLD41_8_wb, MVE_VLD42_16_wb, MVE_VLD42_32_wb, MVE_VLD42_8_wb, MVE_VLD43_16_wb,
      MVE_VLD43_32_wb, MVE_VLD43_8_wb]
    Flags: [mayLoad]
    Operands: [mqqqqpr, rgpr, mqqqqpr, rgpr]
    NumDefs: 2
    TiedUses: [2, 3]
  - Names: [MVE_VLDRBS16, MVE_VLDRBS32, MVE_VLDRBU16, MVE_VLDRBU32, MVE_VLDRHS32, MVE_VLDRHU32]
    Flags: [mayLoad]
    Operands: [mqpr, tgpr, _, _, vccr, gprlr]
    NumDefs: 1
  - Names: [MVE_VLDRBS16_post, MVE_VLDRBS16_pre, MVE_VLDRBS32_post, MVE_VLDRBS32_pre,
      MVE_VLDRBU16_post, MVE_VLDRBU16_pre, MVE_VLDRBU32_post, MVE_VLDRBU32_pre, MVE_VLDRHS32_post,
      MVE_VLDRHS32_pre, MVE_VLDRHU32_post, MVE_VLDRHU32_pre]
    Flags: [mayLoad]
    Operands: [tgpr, mqpr, tgpr, _, _, vccr, gprlr]
    NumDefs: 2
    TiedUses: [2]
  - Names: [MVE_VLDRBS16_rq, MVE_VLDRBS32_rq, MVE_VLDRBU16_rq, MVE_VLDRBU32_rq, MVE_VLDRBU8_rq,
      MVE_VLDRDU64_rq, MVE_VLDRDU64_rq_u, MVE_VLDRHS32_rq, MVE_VLDRHS32_rq_u, MVE_VLDRHU16_rq,
      MVE_VLDRHU16_rq_u, MVE_VLDRHU32_rq, MVE_VLDRHU32_rq_u, MVE_VLDRWU32_rq, MVE_VLDRWU32_rq_u]
    Flags: [mayLoad]
    Operands: [mqpr, gprnopc, mqpr, _, vccr, gprlr]
    NumDefs: 1
    EarlyClobbers: [0]
  - Names: [MVE_VLDRBU8, MVE_VLDRHU16, MVE_VLDRWU32]
    Flags: [mayLoad]
    Operands: [mqpr, gprnopc, _, _, vccr, gprlr]
    NumDefs: 1
  - Names: [MVE_VLDRBU8_post, MVE_VLDRBU8_pre, MVE_VLDRHU16_post, MVE_VLDRHU16_pre,
      MVE_VLDRWU32_post, MVE_VLDRWU32_pre]
    Flags: [mayLoad]
    Operands: [rgpr, mqpr, rgpr, _, _, vccr, gprlr]
    NumDefs: 2
    TiedUses: [2]
  - Names: [MVE_VLDRDU64_qi, MVE_VLDRWU32_qi]
    Flags: [mayLoad]
    Operands: [mqpr, mqpr, _, _, vccr, gprlr]
    NumDefs: 1
    EarlyClobbers: [0]
  - Names: [MVE_VLDRDU64_qi_pre, MVE_VLDRWU32_qi_pre]
    Flags: [mayLoad]
    Operands: [mqpr, mqpr, mqpr, _, _, vccr, gprlr]
    NumDefs: 2
    TiedUses: [2]
    EarlyClobbers: [1]
  - Names: [MVE_VMAXAVs16, MVE_VMAXAVs32, MVE_VMAXAVs8, MVE_VMAXNMAVf16, MVE_VMAXNMAVf32,
      MVE_VMAXNMVf16, MVE_VMAXNMVf32, MVE_VMAXVs16, MVE_VMAXVs32, MVE_VMAXVs8, MVE_VMAXVu16,
      MVE_VMAXVu32, MVE_VMAXVu8, MVE_VMINAVs16, MVE_VMINAVs32, MVE_VMINAVs8, MVE_VMINNMAVf16,
      MVE_VMINNMAVf32, MVE_VMINNMVf16, MVE_VMINNMVf32, MVE_VMINVs16, MVE_VMINVs32, MVE_VMINVs8,
      MVE_VMINVu16, MVE_VMINVu32, MVE_VMINVu8]
    Flags: [isReduction]
    Operands: [rgpr, rgpr, mqpr, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VMLADAVas16, MVE_VMLADAVas32, MVE_VMLADAVas8, MVE_VMLADAVau16, MVE_VMLADAVau32,
      MVE_VMLADAVau8, MVE_VMLADAVaxs16, MVE_VMLADAVaxs32, MVE_VMLADAVaxs8, MVE_VMLSDAVas16,
      MVE_VMLSDAVas32, MVE_VMLSDAVas8, MVE_VMLSDAVaxs16, MVE_VMLSDAVaxs32, MVE_VMLSDAVaxs8]
    Flags: [isReduction]
    Operands: [tgpreven, tgpreven, mqpr, mqpr, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VMLADAVs16, MVE_VMLADAVs32, MVE_VMLADAVs8, MVE_VMLADAVu16, MVE_VMLADAVu32,
      MVE_VMLADAVu8, MVE_VMLADAVxs16, MVE_VMLADAVxs32, MVE_VMLADAVxs8, MVE_VMLSDAVs16,
      MVE_VMLSDAVs32, MVE_VMLSDAVs8, MVE_VMLSDAVxs16, MVE_VMLSDAVxs32, MVE_VMLSDAVxs8]
    Flags: [isReduction]
    Operands: [tgpreven, mqpr, mqpr, _, vccr, gprlr]
    NumDefs: 1
  - Names: [MVE_VMLALDAVas16, MVE_VMLALDAVas32, MVE_VMLALDAVau16, MVE_VMLALDAVau32,
      MVE_VMLALDAVaxs16, MVE_VMLALDAVaxs32, MVE_VMLSLDAVas16, MVE_VMLSLDAVas32, MVE_VMLSLDAVaxs16,
      MVE_VMLSLDAVaxs32, MVE_VRMLALDAVHas32, MVE_VRMLALDAVHau32, MVE_VRMLALDAVHaxs32,
      MVE_VRMLSLDAVHas32, MVE_VRMLSLDAVHaxs32]
    Flags: [isReduction]
    Operands: [tgpreven, tgprodd, tgpreven, tgprodd, mqpr, mqpr, _, vccr, gprlr]
    NumDefs: 2
    TiedUses: [2, 3]
  - Names: [MVE_VMLALDAVs16, MVE_VMLALDAVs32, MVE_VMLALDAVu16, MVE_VMLALDAVu32, MVE_VMLALDAVxs16,
      MVE_VMLALDAVxs32, MVE_VMLSLDAVs16, MVE_VMLSLDAVs32, MVE_VMLSLDAVxs16, MVE_VMLSLDAVxs32,
      MVE_VRMLALDAVHs32, MVE_VRMLALDAVHu32, MVE_VRMLALDAVHxs32, MVE_VRMLSLDAVHs32,
      MVE_VRMLSLDAVHxs32]
    Flags: [isReduction]
    Operands: [tgpreven, tgprodd, mqpr, mqpr, _, vccr, gprlr]
    NumDefs: 2
  - Names: [MVE_VMOV_from_lane_32, MVE_VMOV_from_lane_s16, MVE_VMOV_from_lane_s8,
      MVE_VMOV_from_lane_u16, MVE_VMOV_from_lane_u8]
    Operands: [rgpr, mqpr, _, _, ccr]
    NumDefs: 1
  - Names: [MVE_VMOV_q_rr]
    Operands: [mqpr, mqpr, rgpr, rgpr, _, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VMOV_rr_q]
    Operands: [rgpr, rgpr, mqpr, _, _, _, ccr]
    NumDefs: 2
  - Names: [MVE_VMOV_to_lane_16, MVE_VMOV_to_lane_32, MVE_VMOV_to_lane_8]
    Operands: [mqpr, mqpr, rgpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VMOVimmf32, MVE_VMOVimmi16, MVE_VMOVimmi32, MVE_VMOVimmi64, MVE_VMOVimmi8,
      MVE_VMVNimmi16, MVE_VMVNimmi32]
    Operands: [mqpr, _, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [5]
  - Names: [MVE_VMULLBs32, MVE_VMULLBu32, MVE_VMULLTs32, MVE_VMULLTu32, MVE_VQDMULLs32bh,
      MVE_VQDMULLs32th]
    Operands: [mqpr, mqpr, mqpr, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [6]
    EarlyClobbers: [0]
  - Names: [MVE_VPNOT]
    Operands: [vccr, vccr, _, vccr, gprlr]
    NumDefs: 1
  - Names: [MVE_VPSEL]
    Operands: [mqpr, mqpr, mqpr, _, vccr, gprlr]
    NumDefs: 1
  - Names: [MVE_VPST]
    Flags: [hasSideEffects]
    Operands: [_]
    ImplicitUses: [vpr]
  - Names: [MVE_VPTv16i8, MVE_VPTv16s8, MVE_VPTv16u8, MVE_VPTv4f32, MVE_VPTv4i32, MVE_VPTv4s32,
      MVE_VPTv4u32, MVE_VPTv8f16, MVE_VPTv8i16, MVE_VPTv8s16, MVE_VPTv8u16]
    Flags: [hasSideEffects]
    Operands: [_, mqpr, mqpr, _]
    ImplicitDefs: [vpr]
  - Names: [MVE_VPTv16i8r, MVE_VPTv16s8r, MVE_VPTv16u8r, MVE_VPTv4f32r, MVE_VPTv4i32r,
      MVE_VPTv4s32r, MVE_VPTv4u32r, MVE_VPTv8f16r, MVE_VPTv8i16r, MVE_VPTv8s16r, MVE_VPTv8u16r]
    Flags: [hasSideEffects]
    Operands: [_, mqpr, gprwithzr, _]
    ImplicitDefs: [vpr]
  - Names: [MVE_VQDMLADHXs32, MVE_VQDMLADHs32, MVE_VQDMLSDHXs32, MVE_VQDMLSDHs32, MVE_VQRDMLADHXs32,
      MVE_VQRDMLADHs32, MVE_VQRDMLSDHXs32, MVE_VQRDMLSDHs32]
    Operands: [mqpr, mqpr, mqpr, mqpr, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
    EarlyClobbers: [0]
  - Names: [MVE_VQDMULL_qr_s32bh, MVE_VQDMULL_qr_s32th]
    Operands: [mqpr, mqpr, rgpr, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [6]
    EarlyClobbers: [0]
  - Names: [MVE_VQRSHL_qrs16, MVE_VQRSHL_qrs32, MVE_VQRSHL_qrs8, MVE_VQRSHL_qru16, MVE_VQRSHL_qru32,
      MVE_VQRSHL_qru8, MVE_VQSHL_qrs16, MVE_VQSHL_qrs32, MVE_VQSHL_qrs8, MVE_VQSHL_qru16,
      MVE_VQSHL_qru32, MVE_VQSHL_qru8, MVE_VRSHL_qrs16, MVE_VRSHL_qrs32, MVE_VRSHL_qrs8,
      MVE_VRSHL_qru16, MVE_VRSHL_qru32, MVE_VRSHL_qru8, MVE_VSHL_qrs16, MVE_VSHL_qrs32,
      MVE_VSHL_qrs8, MVE_VSHL_qru16, MVE_VSHL_qru32, MVE_VSHL_qru8]
    Operands: [mqpr, mqpr, rgpr, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VQRSHRNbhs16, MVE_VQRSHRNbhs32, MVE_VQRSHRNbhu16, MVE_VQRSHRNbhu32,
      MVE_VQRSHRNths16, MVE_VQRSHRNths32, MVE_VQRSHRNthu16, MVE_VQRSHRNthu32, MVE_VQRSHRUNs16bh,
      MVE_VQRSHRUNs16th, MVE_VQRSHRUNs32bh, MVE_VQRSHRUNs32th, MVE_VQSHRNbhs16, MVE_VQSHRNbhs32,
      MVE_VQSHRNbhu16, MVE_VQSHRNbhu32, MVE_VQSHRNths16, MVE_VQSHRNths32, MVE_VQSHRNthu16,
      MVE_VQSHRNthu32, MVE_VQSHRUNs16bh, MVE_VQSHRUNs16th, MVE_VQSHRUNs32bh, MVE_VQSHRUNs32th,
      MVE_VRSHRNi16bh, MVE_VRSHRNi16th, MVE_VRSHRNi32bh, MVE_VRSHRNi32th, MVE_VSHRNi16bh,
      MVE_VSHRNi16th, MVE_VSHRNi32bh, MVE_VSHRNi32th, MVE_VSLIimm16, MVE_VSLIimm32, MVE_VSLIimm8,
      MVE_VSRIimm16, MVE_VSRIimm32, MVE_VSRIimm8]
    Operands: [mqpr, mqpr, mqpr, _, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [MVE_VREV64_16, MVE_VREV64_32, MVE_VREV64_8]
    Operands: [mqpr, mqpr, _, vccr, gprlr, mqpr]
    NumDefs: 1
    TiedUses: [5]
    EarlyClobbers: [0]
  - Names: [MVE_VSHLC]
    Flags: [hasSideEffects]
    Operands: [rgpr, mqpr, mqpr, rgpr, _, _, vccr, gprlr]
    NumDefs: 2
    TiedUses: [3, 2]
  - Names: [MVE_VST20_16, MVE_VST20_32, MVE_VST20_8, MVE_VST21_16, MVE_VST21_32, MVE_VST21_8]
    Flags: [mayStore]
    Operands: [mqqpr, gprnopc]
  - Names: [MVE_VST20_16_wb, MVE_VST20_32_wb, MVE_VST20_8_wb, MVE_VST21_16_wb, MVE_VST21_32_wb,
      MVE_VST21_8_wb]
    Flags: [mayStore]
    Operands: [rgpr, mqqpr, rgpr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [MVE_VST40_16, MVE_VST40_32, MVE_VST40_8, MVE_VST41_16, MVE_VST41_32, MVE_VST41_8,
      MVE_VST42_16, MVE_VST42_32, MVE_VST42_8, MVE_VST43_16, MVE_VST43_32, MVE_VST43_8]
    Flags: [mayStore]
    Operands: [mqqqqpr, gprnopc]
  - Names: [MVE_VST40_16_wb, MVE_VST40_32_wb, MVE_VST40_8_wb, MVE_VST41_16_wb, MVE_VST41_32_wb,
      MVE_VST41_8_wb, MVE_VST42_16_wb, MVE_VST42_32_wb, MVE_VST42_8_wb, MVE_VST43_16_wb,
      MVE_VST43_32_wb, MVE_VST43_8_wb]
    Flags: [mayStore]
    Operands: [rgpr, mqqqqpr, rgpr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [MVE_VSTRB16, MVE_VSTRB32, MVE_VSTRH32]
    Flags: [mayStore]
    Operands: [mqpr, tgpr, _, _, vccr, gprlr]
  - Names: [MVE_VSTRB16_post, MVE_VSTRB16_pre, MVE_VSTRB32_post, MVE_VSTRB32_pre, MVE_VSTRH32_post,
      MVE_VSTRH32_pre]
    Flags: [mayStore]
    Operands: [tgpr, mqpr, tgpr, _, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [MVE_VSTRB16_rq, MVE_VSTRB32_rq, MVE_VSTRB8_rq, MVE_VSTRD64_rq, MVE_VSTRD64_rq_u,
      MVE_VSTRH16_rq, MVE_VSTRH16_rq_u, MVE_VSTRH32_rq, MVE_VSTRH32_rq_u, MVE_VSTRW32_rq,
      MVE_VSTRW32_rq_u]
    Flags: [mayStore]
    Operands: [mqpr, gprnopc, mqpr, _, vccr, gprlr]
  - Names: [MVE_VSTRBU8, MVE_VSTRHU16, MVE_VSTRWU32]
    Flags: [mayStore]
    Operands: [mqpr, gprnopc, _, _, vccr, gprlr]
  - Names: [MVE_VSTRBU8_post, MVE_VSTRBU8_pre, MVE_VSTRHU16_post, MVE_VSTRHU16_pre,
      MVE_VSTRWU32_post, MVE_VSTRWU32_pre]
    Flags: [mayStore]
    Operands: [rgpr, mqpr, rgpr, _, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [MVE_VSTRD64_qi, MVE_VSTRW32_qi]
    Flags: [mayStore]
    Operands: [mqpr, mqpr, _, _, vccr, gprlr]
  - Names: [MVE_VSTRD64_qi_pre, MVE_VSTRW32_qi_pre]
    Flags: [mayStore]
    Operands: [mqpr, mqpr, mqpr, _, _, vccr, gprlr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [MVE_WLSTP_16, MVE_WLSTP_32, MVE_WLSTP_64, MVE_WLSTP_8, t2WLS]
    Flags: [hasSideEffects, isTerminator]
    Operands: [gprlr, rgpr, _]
    NumDefs: 1
  - Names: [MVNsr]
    Operands: [gprnopc, gprnopc, gprnopc, _, _, ccr, ccr]
    NumDefs: 1
  - Names: [NEON_VMAXNMNDf, NEON_VMAXNMNDh, NEON_VMINNMNDf, NEON_VMINNMNDh]
    Operands: [dpr, dpr, dpr]
    NumDefs: 1
  - Names: [NEON_VMAXNMNQf, NEON_VMAXNMNQh, NEON_VMINNMNQf, NEON_VMINNMNQh]
    Operands: [qpr, qpr, qpr]
    NumDefs: 1
  - Names: [PKHBT, PKHTB]
    Operands: [gprnopc, gprnopc, gprnopc, _, _, ccr]
    NumDefs: 1
  - Names: [PLDWi12, PLDi12, PLIi12]
    Flags: [mayLoad, mayStore]
    Operands: [gpr, _]
  - Names: [PLDWrs, PLDrs, PLIrs]
    Flags: [mayLoad, mayStore]
    Operands: [gpr, gprnopc, _]
  - Names: [QADD, QADD16, QADD8, QDADD, QDSUB, QSUB, QSUB16, QSUB8]
    Flags: [hasSideEffects]
    Operands: [gprnopc, gprnopc, gprnopc, _, ccr]
    NumDefs: 1
  - Names: [QASX, QSAX, SHADD16, SHADD8, SHASX, SHSAX, SHSUB16, SHSUB8, SMUAD, SMUADX, SMUSD,
      SMUSDX, UHADD16, UHADD8, UHASX, UHSAX, UHSUB16, UHSUB8, UQADD16, UQADD8, UQASX, UQSAX,
      UQSUB16, UQSUB8]
    Operands: [gprnopc, gprnopc, gprnopc, _, ccr]
    NumDefs: 1
  - Names: [RFEDA, RFEDA_UPD, RFEDB, RFEDB_UPD, RFEIA, RFEIA_UPD, RFEIB, RFEIB_UPD]
    Flags: [hasSideEffects]
    Operands: [gpr]
  - Names: [RSBrr]
    Flags: [hasSideEffects]
    Operands: [gpr, gpr, gpr, _, ccr, ccr]
    NumDefs: 1
  - Names: [RSCrr]
    Flags: [hasSideEffects]
    Operands: [gpr, gpr, gpr, _, ccr, ccr]
    NumDefs: 1
    ImplicitUses: [cpsr]
    ImplicitDefs: [cpsr]
  - Names: [RSCrsr]
    Operands: [gpr, gpr, gprnopc, gprnopc, _, _, ccr, ccr]
    NumDefs: 1
    ImplicitUses: [cpsr]
    ImplicitDefs: [cpsr]
  - Names: [SADD16, SADD8, SASX, SSAX, SSUB16, SSUB8, UADD16, UADD8, UASX, USAX, USUB16, USUB8]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [gprnopc, gprnopc, gprnopc, _, ccr]
    NumDefs: 1
  - Names: [SB, TRAP, t2SB, tTRAP]
    Flags: [hasSideEffects]
  - Names: [SBFX, UBFX]
    Flags: [hasSideEffects]
    Operands: [gprnopc, gprnopc, _, _, _, ccr]
    NumDefs: 1
  - Names: [SDIV, SMMUL, SMMULR, SMULBB, SMULBT, SMULTB, SMULTT, SMULWB, SMULWT, UDIV, USAD8]
    Operands: [gpr, gpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [SEL, t2SEL]
    Flags: [mayLoad]
    Operands: [gpr, gpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [SMC, t2SRSDB, t2SRSDB_UPD, t2SRSIA, t2SRSIA_UPD, t2TSB]
    Flags: [hasSideEffects]
    Operands: [_, _, ccr]
  - Names: [SMLABB, SMLABT, SMLAD, SMLADX, SMLATB, SMLATT, SMLAWB, SMLAWT, SMLSD, SMLSDX]
    Operands: [gprnopc, gprnopc, gprnopc, gpr, _, ccr]
    NumDefs: 1
  - Names: [SMLAL, UMLAL]
    Operands: [gpr, gpr, gpr, gpr, gpr, gpr, _, ccr, ccr]
    NumDefs: 2
    TiedUses: [4, 5]
  - Names: [SMLALBB, SMLALBT, SMLALD, SMLALDX, SMLALTB, SMLALTT, SMLSLD, SMLSLDX]
    Operands: [gprnopc, gprnopc, gprnopc, gprnopc, gprnopc, gprnopc, _, ccr]
    NumDefs: 2
    TiedUses: [4, 5]
  - Names: [SMMLS]
    Flags: [hasSideEffects]
    Operands: [gpr, gpr, gpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [SMULL, UMULL]
    Operands: [gpr, gpr, gpr, gpr, _, ccr, ccr]
    NumDefs: 2
  - Names: [SSAT, USAT]
    Operands: [gprnopc, _, gprnopc, _, _, ccr]
    NumDefs: 1
  - Names: [SSAT16, USAT16]
    Operands: [gprnopc, _, gprnopc, _, ccr]
    NumDefs: 1
  - Names: [STC2L_OPTION, STC2L_POST, STC2L_PRE, STC2_OPTION, STC2_POST, STC2_PRE]
    Flags: [mayStore, hasSideEffects]
    Operands: [_, _, gpr, _]
  - Names: [STCL_OPTION, STCL_POST, STCL_PRE, STC_OPTION, STC_POST, STC_PRE, t2STC2L_OPTION,
      t2STC2L_POST, t2STC2L_PRE, t2STC2_OPTION, t2STC2_POST, t2STC2_PRE, t2STCL_OPTION, t2STCL_POST,
      t2STCL_PRE, t2STC_OPTION, t2STC_POST, t2STC_PRE]
    Flags: [mayStore, hasSideEffects]
    Operands: [_, _, gpr, _, _, ccr]
  - Names: [STL, STLB, STLH]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, ccr]
  - Names: [STLEX, STLEXB, STLEXH, STREX, STREXB, STREXH]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [gpr, gpr, gpr, _, ccr]
    NumDefs: 1
    EarlyClobbers: [0]
  - Names: [STLEXD, STREXD]
    Flags: [mayStore, hasSideEffects]
    Operands: [gpr, gprpair, gpr, _, ccr]
    NumDefs: 1
    EarlyClobbers: [0]
  - Names: [STMDA, STMDB, STMIA, STMIB, VSTMDIA, VSTMSIA, t2STMDB, t2STMIA]
    Flags: [mayStore, isVariadic]
    Operands: [gpr, _, ccr, _]
  - Names: [STMDA_UPD, STMDB_UPD, STMIA_UPD, STMIB_UPD, VSTMDDB_UPD, VSTMDIA_UPD, VSTMSDB_UPD,
      VSTMSIA_UPD, t2STMDB_UPD, t2STMIA_UPD]
    Flags: [mayStore, isVariadic]
    Operands: [gpr, gpr, _, ccr, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [STRBT_POST_IMM, STRBT_POST_REG, STRHTr, STRT_POST_IMM, STRT_POST_REG]
    Flags: [mayStore]
    Operands: [gpr, gpr, gpr, gprnopc, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [STRB_POST_IMM, STRB_POST_REG, STRB_PRE_REG, STR_POST_IMM, STR_POST_REG, STR_PRE_REG]
    Flags: [mayStore]
    Operands: [gpr, gpr, gpr, gprnopc, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
    EarlyClobbers: [0]
  - Names: [STRB_PRE_IMM, STR_PRE_IMM]
    Flags: [mayStore]
    Operands: [gpr, gpr, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
    EarlyClobbers: [0]
  - Names: [STRBi12]
    Flags: [mayStore]
    Operands: [gprnopc, gpr, _, _, ccr]
  - Names: [STRBrs]
    Flags: [mayStore]
    Operands: [gprnopc, gpr, gprnopc, _, _, ccr]
  - Names: [STRD]
    Flags: [mayStore]
    Operands: [gpr, gpr, gpr, gpr, _, _, ccr]
  - Names: [STRD_POST, STRD_PRE]
    Flags: [mayStore]
    Operands: [gpr, gpr, gpr, gpr, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [3]
  - Names: [STRH]
    Flags: [mayStore]
    Operands: [gpr, gpr, gpr, _, _, ccr]
  - Names: [STRHTi]
    Flags: [mayStore]
    Operands: [gpr, gpr, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [STRH_POST, STRH_PRE]
    Flags: [mayStore]
    Operands: [gpr, gpr, gpr, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
    EarlyClobbers: [0]
  - Names: [STRi12, t2STRi12, t2STRi8]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, _, ccr]
  - Names: [STRrs]
    Flags: [mayStore]
    Operands: [gpr, gpr, gprnopc, _, _, ccr]
  - Names: [SVC, t2SMC, tSVC]
    Flags: [hasSideEffects, isCall]
    Operands: [_, _, ccr]
    ImplicitUses: [sp]
  - Names: [SWP, SWPB]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [gprnopc, gprnopc, gpr, _, ccr]
    NumDefs: 1
  - Names: [SXTAB, SXTAB16, SXTAH, UXTAB, UXTAB16, UXTAH]
    Operands: [gprnopc, gpr, gprnopc, _, _, ccr]
    NumDefs: 1
  - Names: [SXTB, SXTB16, SXTH, UXTB, UXTB16, UXTH]
    Operands: [gprnopc, gprnopc, _, _, ccr]
    NumDefs: 1
  - Names: [UMAAL]
    Operands: [gpr, gpr, gpr, gpr, gpr, gpr, _, ccr]
    NumDefs: 2
    TiedUses: [4, 5]
  - Names: [VABALsv2i64, VABALsv4i32, VABALsv8i16, VABALuv2i64, VABALuv4i32, VABALuv8i16,
      VMLALsv2i64, VMLALsv4i32, VMLALsv8i16, VMLALuv2i64, VMLALuv4i32, VMLALuv8i16, VMLSLsv2i64,
      VMLSLsv4i32, VMLSLsv8i16, VMLSLuv2i64, VMLSLuv4i32, VMLSLuv8i16, VQDMLALv2i64, VQDMLALv4i32,
      VQDMLSLv2i64, VQDMLSLv4i32]
    Operands: [qpr, qpr, dpr, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VABAsv16i8, VABAsv4i32, VABAsv8i16, VABAuv16i8, VABAuv4i32, VABAuv8i16, VFMAfq, VFMAhq,
      VFMSfq, VFMShq, VMLAfq, VMLAhq, VMLAv16i8, VMLAv4i32, VMLAv8i16, VMLSfq, VMLShq, VMLSv16i8,
      VMLSv4i32, VMLSv8i16, VQRDMLAHv4i32, VQRDMLAHv8i16, VQRDMLSHv4i32, VQRDMLSHv8i16]
    Operands: [qpr, qpr, qpr, qpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VABAsv2i32, VABAsv4i16, VABAsv8i8, VABAuv2i32, VABAuv4i16, VABAuv8i8, VFMAfd, VFMAhd,
      VFMSfd, VFMShd, VMLAfd, VMLAhd, VMLAv2i32, VMLAv4i16, VMLAv8i8, VMLSfd, VMLShd, VMLSv2i32,
      VMLSv4i16, VMLSv8i8, VQRDMLAHv2i32, VQRDMLAHv4i16, VQRDMLSHv2i32, VQRDMLSHv4i16, VTBX1]
    Operands: [dpr, dpr, dpr, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VABDLsv2i64, VABDLsv4i32, VABDLsv8i16, VABDLuv2i64, VABDLuv4i32, VABDLuv8i16,
      VADDLsv2i64, VADDLsv4i32, VADDLsv8i16, VADDLuv2i64, VADDLuv4i32, VADDLuv8i16, VMULLp8,
      VMULLsv2i64, VMULLsv4i32, VMULLsv8i16, VMULLuv2i64, VMULLuv4i32, VMULLuv8i16, VQDMULLv2i64,
      VQDMULLv4i32, VSUBLsv2i64, VSUBLsv4i32, VSUBLsv8i16, VSUBLuv2i64, VSUBLuv4i32, VSUBLuv8i16]
    Operands: [qpr, dpr, dpr, _, ccr]
    NumDefs: 1
  - Names: [VABDfd, VABDhd, VABDsv2i32, VABDsv4i16, VABDsv8i8, VABDuv2i32, VABDuv4i16, VABDuv8i8,
      VACGEfd, VACGEhd, VACGTfd, VACGThd, VADDfd, VADDhd, VADDv1i64, VADDv2i32, VADDv4i16, VADDv8i8,
      VANDd, VBICd, VCEQfd, VCEQhd, VCEQv2i32, VCEQv4i16, VCEQv8i8, VCGEfd, VCGEhd, VCGEsv2i32,
      VCGEsv4i16, VCGEsv8i8, VCGEuv2i32, VCGEuv4i16, VCGEuv8i8, VCGTfd, VCGThd, VCGTsv2i32,
      VCGTsv4i16, VCGTsv8i8, VCGTuv2i32, VCGTuv4i16, VCGTuv8i8, VEORd, VHADDsv2i32, VHADDsv4i16,
      VHADDsv8i8, VHADDuv2i32, VHADDuv4i16, VHADDuv8i8, VHSUBsv2i32, VHSUBsv4i16, VHSUBsv8i8,
      VHSUBuv2i32, VHSUBuv4i16, VHSUBuv8i8, VMAXfd, VMAXhd, VMAXsv2i32, VMAXsv4i16, VMAXsv8i8,
      VMAXuv2i32, VMAXuv4i16, VMAXuv8i8, VMINfd, VMINhd, VMINsv2i32, VMINsv4i16, VMINsv8i8,
      VMINuv2i32, VMINuv4i16, VMINuv8i8, VMULfd, VMULhd, VMULpd, VMULv2i32, VMULv4i16, VMULv8i8,
      VORNd, VORRd, VPADDf, VPADDh, VPADDi16, VPADDi32, VPADDi8, VPMAXf, VPMAXh, VPMAXs16, VPMAXs32,
      VPMAXs8, VPMAXu16, VPMAXu32, VPMAXu8, VPMINf, VPMINh, VPMINs16, VPMINs32, VPMINs8, VPMINu16,
      VPMINu32, VPMINu8, VQADDsv1i64, VQADDsv2i32, VQADDsv4i16, VQADDsv8i8, VQADDuv1i64,
      VQADDuv2i32, VQADDuv4i16, VQADDuv8i8, VQDMULHv2i32, VQDMULHv4i16, VQRDMULHv2i32,
      VQRDMULHv4i16, VQRSHLsv1i64, VQRSHLsv2i32, VQRSHLsv4i16, VQRSHLsv8i8, VQRSHLuv1i64,
      VQRSHLuv2i32, VQRSHLuv4i16, VQRSHLuv8i8, VQSHLsv1i64, VQSHLsv2i32, VQSHLsv4i16, VQSHLsv8i8,
      VQSHLuv1i64, VQSHLuv2i32, VQSHLuv4i16, VQSHLuv8i8, VQSUBsv1i64, VQSUBsv2i32, VQSUBsv4i16,
      VQSUBsv8i8, VQSUBuv1i64, VQSUBuv2i32, VQSUBuv4i16, VQSUBuv8i8, VRECPSfd, VRECPShd,
      VRHADDsv2i32, VRHADDsv4i16, VRHADDsv8i8, VRHADDuv2i32, VRHADDuv4i16, VRHADDuv8i8, VRSHLsv1i64,
      VRSHLsv2i32, VRSHLsv4i16, VRSHLsv8i8, VRSHLuv1i64, VRSHLuv2i32, VRSHLuv4i16, VRSHLuv8i8,
      VRSQRTSfd, VRSQRTShd, VSHLsv1i64, VSHLsv2i32, VSHLsv4i16, VSHLsv8i8, VSHLuv1i64, VSHLuv2i32,
      VSHLuv4i16, VSHLuv8i8, VSUBfd, VSUBhd, VSUBv1i64, VSUBv2i32, VSUBv4i16, VSUBv8i8, VTBL1,
      VTSTv2i32, VTSTv4i16, VTSTv8i8]
    Operands: [dpr, dpr, dpr, _, ccr]
    NumDefs: 1
  - Names: [VABDfq, VABDhq, VABDsv16i8, VABDsv4i32, VABDsv8i16, VABDuv16i8, VABDuv4i32, VABDuv8i16,
      VACGEfq, VACGEhq, VACGTfq, VACGThq, VADDfq, VADDhq, VADDv16i8, VADDv2i64, VADDv4i32,
      VADDv8i16, VANDq, VBICq, VCEQfq, VCEQhq, VCEQv16i8, VCEQv4i32, VCEQv8i16, VCGEfq, VCGEhq,
      VCGEsv16i8, VCGEsv4i32, VCGEsv8i16, VCGEuv16i8, VCGEuv4i32, VCGEuv8i16, VCGTfq, VCGThq,
      VCGTsv16i8, VCGTsv4i32, VCGTsv8i16, VCGTuv16i8, VCGTuv4i32, VCGTuv8i16, VEORq, VHADDsv16i8,
      VHADDsv4i32, VHADDsv8i16, VHADDuv16i8, VHADDuv4i32, VHADDuv8i16, VHSUBsv16i8, VHSUBsv4i32,
      VHSUBsv8i16, VHSUBuv16i8, VHSUBuv4i32, VHSUBuv8i16, VMAXfq, VMAXhq, VMAXsv16i8, VMAXsv4i32,
      VMAXsv8i16, VMAXuv16i8, VMAXuv4i32, VMAXuv8i16, VMINfq, VMINhq, VMINsv16i8, VMINsv4i32,
      VMINsv8i16, VMINuv16i8, VMINuv4i32, VMINuv8i16, VMULfq, VMULhq, VMULpq, VMULv16i8, VMULv4i32,
      VMULv8i16, VORNq, VORRq, VQADDsv16i8, VQADDsv2i64, VQADDsv4i32, VQADDsv8i16, VQADDuv16i8,
      VQADDuv2i64, VQADDuv4i32, VQADDuv8i16, VQDMULHv4i32, VQDMULHv8i16, VQRDMULHv4i32,
      VQRDMULHv8i16, VQRSHLsv16i8, VQRSHLsv2i64, VQRSHLsv4i32, VQRSHLsv8i16, VQRSHLuv16i8,
      VQRSHLuv2i64, VQRSHLuv4i32, VQRSHLuv8i16, VQSHLsv16i8, VQSHLsv2i64, VQSHLsv4i32, VQSHLsv8i16,
      VQSHLuv16i8, VQSHLuv2i64, VQSHLuv4i32, VQSHLuv8i16, VQSUBsv16i8, VQSUBsv2i64, VQSUBsv4i32,
      VQSUBsv8i16, VQSUBuv16i8, VQSUBuv2i64, VQSUBuv4i32, VQSUBuv8i16, VRECPSfq, VRECPShq,
      VRHADDsv16i8, VRHADDsv4i32, VRHADDsv8i16, VRHADDuv16i8, VRHADDuv4i32, VRHADDuv8i16,
      VRSHLsv16i8, VRSHLsv2i64, VRSHLsv4i32, VRSHLsv8i16, VRSHLuv16i8, VRSHLuv2i64, VRSHLuv4i32,
      VRSHLuv8i16, VRSQRTSfq, VRSQRTShq, VSHLsv16i8, VSHLsv2i64, VSHLsv4i32, VSHLsv8i16, VSHLuv16i8,
      VSHLuv2i64, VSHLuv4i32, VSHLuv8i16, VSUBfq, VSUBhq, VSUBv16i8, VSUBv2i64, VSUBv4i32,
      VSUBv8i16, VTSTv16i8, VTSTv4i32, VTSTv8i16]
    Operands: [qpr, qpr, qpr, _, ccr]
    NumDefs: 1
  - Names: [VABSD, VABSfd, VABShd, VABSv2i32, VABSv4i16, VABSv8i8, VCEQzv2f32, VCEQzv2i32,
      VCEQzv4f16, VCEQzv4i16, VCEQzv8i8, VCGEzv2f32, VCGEzv2i32, VCGEzv4f16, VCGEzv4i16, VCGEzv8i8,
      VCGTzv2f32, VCGTzv2i32, VCGTzv4f16, VCGTzv4i16, VCGTzv8i8, VCLEzv2f32, VCLEzv2i32, VCLEzv4f16,
      VCLEzv4i16, VCLEzv8i8, VCLSv2i32, VCLSv4i16, VCLSv8i8, VCLTzv2f32, VCLTzv2i32, VCLTzv4f16,
      VCLTzv4i16, VCLTzv8i8, VCLZv2i32, VCLZv4i16, VCLZv8i8, VCNTd, VCVTf2sd, VCVTf2ud, VCVTh2sd,
      VCVTh2ud, VCVTs2fd, VCVTs2hd, VCVTu2fd, VCVTu2hd, VMOVD, VMVNd, VNEGD, VNEGfd, VNEGhd,
      VNEGs16d, VNEGs32d, VNEGs8d, VPADDLsv2i32, VPADDLsv4i16, VPADDLsv8i8, VPADDLuv2i32,
      VPADDLuv4i16, VPADDLuv8i8, VQABSv2i32, VQABSv4i16, VQABSv8i8, VQNEGv2i32, VQNEGv4i16,
      VQNEGv8i8, VRECPEd, VRECPEfd, VRECPEhd, VREV16d8, VREV32d16, VREV32d8, VREV64d16, VREV64d32,
      VREV64d8, VRINTZD, VRSQRTEd, VRSQRTEfd, VRSQRTEhd]
    Operands: [dpr, dpr, _, ccr]
    NumDefs: 1
  - Names: [VABSH, VNEGH, VRINTZH]
    Operands: [hpr, hpr, _, ccr]
    NumDefs: 1
  - Names: [VABSS, VMOVS, VNEGS, VRINTZS]
    Operands: [spr, spr, _, ccr]
    NumDefs: 1
  - Names: [VABSfq, VABShq, VABSv16i8, VABSv4i32, VABSv8i16, VCEQzv16i8, VCEQzv4f32, VCEQzv4i32,
      VCEQzv8f16, VCEQzv8i16, VCGEzv16i8, VCGEzv4f32, VCGEzv4i32, VCGEzv8f16, VCGEzv8i16,
      VCGTzv16i8, VCGTzv4f32, VCGTzv4i32, VCGTzv8f16, VCGTzv8i16, VCLEzv16i8, VCLEzv4f32,
      VCLEzv4i32, VCLEzv8f16, VCLEzv8i16, VCLSv16i8, VCLSv4i32, VCLSv8i16, VCLTzv16i8, VCLTzv4f32,
      VCLTzv4i32, VCLTzv8f16, VCLTzv8i16, VCLZv16i8, VCLZv4i32, VCLZv8i16, VCNTq, VCVTf2sq,
      VCVTf2uq, VCVTh2sq, VCVTh2uq, VCVTs2fq, VCVTs2hq, VCVTu2fq, VCVTu2hq, VMVNq, VNEGf32q, VNEGhq,
      VNEGs16q, VNEGs32q, VNEGs8q, VPADDLsv16i8, VPADDLsv4i32, VPADDLsv8i16, VPADDLuv16i8,
      VPADDLuv4i32, VPADDLuv8i16, VQABSv16i8, VQABSv4i32, VQABSv8i16, VQNEGv16i8, VQNEGv4i32,
      VQNEGv8i16, VRECPEfq, VRECPEhq, VRECPEq, VREV16q8, VREV32q16, VREV32q8, VREV64q16, VREV64q32,
      VREV64q8, VRSQRTEfq, VRSQRTEhq, VRSQRTEq]
    Operands: [qpr, qpr, _, ccr]
    NumDefs: 1
  - Names: [VADDD, VDIVD, VMULD, VNMULD, VSUBD]
    Flags: [mayRaiseFPException]
    Operands: [dpr, dpr, dpr, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr_rm]
  - Names: [VADDH, VDIVH, VMULH, VNMULH, VSUBH]
    Flags: [mayRaiseFPException]
    Operands: [hpr, hpr, hpr, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr_rm]
  - Names: [VADDHNv2i32, VADDHNv4i16, VADDHNv8i8, VRADDHNv2i32, VRADDHNv4i16, VRADDHNv8i8,
      VRSUBHNv2i32, VRSUBHNv4i16, VRSUBHNv8i8, VSUBHNv2i32, VSUBHNv4i16, VSUBHNv8i8]
    Operands: [dpr, qpr, qpr, _, ccr]
    NumDefs: 1
  - Names: [VADDS, VDIVS, VMULS, VNMULS, VSUBS]
    Flags: [mayRaiseFPException]
    Operands: [spr, spr, spr, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr_rm]
  - Names: [VADDWsv2i64, VADDWsv4i32, VADDWsv8i16, VADDWuv2i64, VADDWuv4i32, VADDWuv8i16,
      VSUBWsv2i64, VSUBWsv4i32, VSUBWsv8i16, VSUBWuv2i64, VSUBWuv4i32, VSUBWuv8i16]
    Operands: [qpr, qpr, dpr, _, ccr]
    NumDefs: 1
  - Names: [VBF16MALBQI, VBF16MALTQI]
    Flags: [hasSideEffects]
    Operands: [qpr, qpr, qpr, dpr_8, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VBICiv2i32, VBICiv4i16, VORRiv2i32, VORRiv4i16]
    Operands: [dpr, _, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [VBICiv4i32, VBICiv8i16, VORRiv4i32, VORRiv8i16]
    Operands: [qpr, _, qpr, _, ccr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [VBIFd, VBITd, VBSLd, VTBX3, VTBX4]
    Flags: [hasSideEffects]
    Operands: [dpr, dpr, dpr, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VBIFq, VBITq, VBSLq]
    Flags: [hasSideEffects]
    Operands: [qpr, qpr, qpr, qpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VBSPd]
    Operands: [dpr, dpr, dpr, dpr, _, ccr]
    NumDefs: 1
  - Names: [VBSPq]
    Operands: [qpr, qpr, qpr, qpr, _, ccr]
    NumDefs: 1
  - Names: [VCADDv2f32, VCADDv4f16]
    Operands: [dpr, dpr, dpr, _]
    NumDefs: 1
  - Names: [VCADDv4f32, VCADDv8f16]
    Operands: [qpr, qpr, qpr, _]
    NumDefs: 1
  - Names: [VCMLAv2f32, VCMLAv4f16]
    Flags: [hasSideEffects]
    Operands: [dpr, dpr, dpr, dpr, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VCMLAv2f32_indexed]
    Flags: [hasSideEffects]
    Operands: [dpr, dpr, dpr, dpr, _, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VCMLAv4f16_indexed]
    Flags: [hasSideEffects]
    Operands: [dpr, dpr, dpr, dpr_vfp2, _, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VCMLAv4f32, VCMLAv8f16]
    Flags: [hasSideEffects]
    Operands: [qpr, qpr, qpr, qpr, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VCMLAv4f32_indexed]
    Flags: [hasSideEffects]
    Operands: [qpr, qpr, qpr, dpr, _, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VCMLAv8f16_indexed]
    Flags: [hasSideEffects]
    Operands: [qpr, qpr, qpr, dpr_vfp2, _, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VCMPD, VCMPED]
    Flags: [mayRaiseFPException]
    Operands: [dpr, dpr, _, ccr]
    ImplicitUses: [fpscr_rm]
    ImplicitDefs: [fpscr_nzcv]
  - Names: [VCMPEH, VCMPH]
    Flags: [mayRaiseFPException]
    Operands: [hpr, hpr, _, ccr]
    ImplicitUses: [fpscr_rm]
    ImplicitDefs: [fpscr_nzcv]
  - Names: [VCMPES, VCMPS]
    Flags: [mayRaiseFPException]
    Operands: [spr, spr, _, ccr]
    ImplicitUses: [fpscr_rm]
    ImplicitDefs: [fpscr_nzcv]
  - Names: [VCMPEZD, VCMPZD]
    Flags: [mayRaiseFPException]
    Operands: [dpr, _, ccr]
    ImplicitUses: [fpscr_rm]
    ImplicitDefs: [fpscr_nzcv]
  - Names: [VCMPEZH, VCMPZH]
    Flags: [mayRaiseFPException]
    Operands: [hpr, _, ccr]
    ImplicitUses: [fpscr_rm]
    ImplicitDefs: [fpscr_nzcv]
  - Names: [VCMPEZS, VCMPZS]
    Flags: [mayRaiseFPException]
    Operands: [spr, _, ccr]
    ImplicitUses: [fpscr_rm]
    ImplicitDefs: [fpscr_nzcv]
  - Names: [VCVTANSDf, VCVTANSDh, VCVTANUDf, VCVTANUDh, VCVTMNSDf, VCVTMNSDh, VCVTMNUDf, VCVTMNUDh,
      VCVTNNSDf, VCVTNNSDh, VCVTNNUDf, VCVTNNUDh, VCVTPNSDf, VCVTPNSDh, VCVTPNUDf, VCVTPNUDh,
      VRINTAD, VRINTANDf, VRINTANDh, VRINTMD, VRINTMNDf, VRINTMNDh, VRINTND, VRINTNNDf, VRINTNNDh,
      VRINTPD, VRINTPNDf, VRINTPNDh, VRINTXNDf, VRINTXNDh, VRINTZNDf, VRINTZNDh]
    Operands: [dpr, dpr]
    NumDefs: 1
  - Names: [VCVTASD, VCVTAUD, VCVTMSD, VCVTMUD, VCVTNSD, VCVTNUD, VCVTPSD, VCVTPUD]
    Flags: [mayRaiseFPException]
    Operands: [spr, dpr]
    NumDefs: 1
  - Names: [VCVTASH, VCVTAUH, VCVTMSH, VCVTMUH, VCVTNSH, VCVTNUH, VCVTPSH, VCVTPUH]
    Flags: [mayRaiseFPException]
    Operands: [spr, hpr]
    NumDefs: 1
  - Names: [VCVTASS, VCVTAUS, VCVTMSS, VCVTMUS, VCVTNSS, VCVTNUS, VCVTPSS, VCVTPUS]
    Flags: [mayRaiseFPException]
    Operands: [spr, spr]
    NumDefs: 1
  - Names: [VCVTBDH, VCVTTDH]
    Flags: [mayRaiseFPException]
    Operands: [spr, spr, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
    ImplicitUses: [fpscr_rm]
  - Names: [VCVTBHD, VCVTDS, VCVTTHD]
    Flags: [mayRaiseFPException]
    Operands: [dpr, spr, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr_rm]
  - Names: [VCVTBHS, VCVTTHS, VRINTXS, VSQRTS, VTOSIRH, VTOSIRS, VTOUIRH, VTOUIRS]
    Flags: [mayRaiseFPException]
    Operands: [spr, spr, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr_rm]
  - Names: [VCVTSD, VTOSIRD, VTOUIRD]
    Flags: [mayRaiseFPException]
    Operands: [spr, dpr, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr_rm]
  - Names: [VCVTf2h, VMOVNv2i32, VMOVNv4i16, VMOVNv8i8, VQMOVNsuv2i32, VQMOVNsuv4i16, VQMOVNsuv8i8,
      VQMOVNsv2i32, VQMOVNsv4i16, VQMOVNsv8i8, VQMOVNuv2i32, VQMOVNuv4i16, VQMOVNuv8i8]
    Operands: [dpr, qpr, _, ccr]
    NumDefs: 1
  - Names: [VCVTf2xsd, VCVTf2xud, VCVTh2xsd, VCVTh2xud, VCVTxs2fd, VCVTxs2hd, VCVTxu2fd, VCVTxu2hd,
      VDUPLN16d, VDUPLN32d, VDUPLN8d, VQSHLsiv1i64, VQSHLsiv2i32, VQSHLsiv4i16, VQSHLsiv8i8,
      VQSHLsuv1i64, VQSHLsuv2i32, VQSHLsuv4i16, VQSHLsuv8i8, VQSHLuiv1i64, VQSHLuiv2i32,
      VQSHLuiv4i16, VQSHLuiv8i8, VRSHRsv1i64, VRSHRsv2i32, VRSHRsv4i16, VRSHRsv8i8, VRSHRuv1i64,
      VRSHRuv2i32, VRSHRuv4i16, VRSHRuv8i8, VSHLiv1i64, VSHLiv2i32, VSHLiv4i16, VSHLiv8i8,
      VSHRsv1i64, VSHRsv2i32, VSHRsv4i16, VSHRsv8i8, VSHRuv1i64, VSHRuv2i32, VSHRuv4i16, VSHRuv8i8]
    Operands: [dpr, dpr, _, _, ccr]
    NumDefs: 1
  - Names: [VCVTf2xsq, VCVTf2xuq, VCVTh2xsq, VCVTh2xuq, VCVTxs2fq, VCVTxs2hq, VCVTxu2fq, VCVTxu2hq,
      VQSHLsiv16i8, VQSHLsiv2i64, VQSHLsiv4i32, VQSHLsiv8i16, VQSHLsuv16i8, VQSHLsuv2i64,
      VQSHLsuv4i32, VQSHLsuv8i16, VQSHLuiv16i8, VQSHLuiv2i64, VQSHLuiv4i32, VQSHLuiv8i16,
      VRSHRsv16i8, VRSHRsv2i64, VRSHRsv4i32, VRSHRsv8i16, VRSHRuv16i8, VRSHRuv2i64, VRSHRuv4i32,
      VRSHRuv8i16, VSHLiv16i8, VSHLiv2i64, VSHLiv4i32, VSHLiv8i16, VSHRsv16i8, VSHRsv2i64,
      VSHRsv4i32, VSHRsv8i16, VSHRuv16i8, VSHRuv2i64, VSHRuv4i32, VSHRuv8i16]
    Operands: [qpr, qpr, _, _, ccr]
    NumDefs: 1
  - Names: [VCVTh2f, VMOVLsv2i64, VMOVLsv4i32, VMOVLsv8i16, VMOVLuv2i64, VMOVLuv4i32, VMOVLuv8i16]
    Operands: [qpr, dpr, _, ccr]
    NumDefs: 1
  - Names: [VDUP16d, VDUP32d, VDUP8d]
    Operands: [dpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [VDUP16q, VDUP32q, VDUP8q]
    Operands: [qpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [VDUPLN16q, VDUPLN32q, VDUPLN8q, VSHLLi16, VSHLLi32, VSHLLi8, VSHLLsv2i64, VSHLLsv4i32,
      VSHLLsv8i16, VSHLLuv2i64, VSHLLuv4i32, VSHLLuv8i16]
    Operands: [qpr, dpr, _, _, ccr]
    NumDefs: 1
  - Names: [VEXTd16, VEXTd32, VEXTd8]
    Operands: [dpr, dpr, dpr, _, _, ccr]
    NumDefs: 1
  - Names: [VEXTq16, VEXTq32, VEXTq64, VEXTq8]
    Operands: [qpr, qpr, qpr, _, _, ccr]
    NumDefs: 1
  - Names: [VFMAD, VFMSD, VFNMAD, VFNMSD, VMLAD, VMLSD, VNMLAD, VNMLSD]
    Flags: [mayRaiseFPException]
    Operands: [dpr, dpr, dpr, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
    ImplicitUses: [fpscr_rm]
  - Names: [VFMAH, VFMSH, VFNMAH, VFNMSH, VMLAH, VMLSH, VNMLAH, VNMLSH]
    Flags: [mayRaiseFPException]
    Operands: [hpr, hpr, hpr, hpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
    ImplicitUses: [fpscr_rm]
  - Names: [VFMALD, VFMSLD]
    Flags: [hasSideEffects]
    Operands: [dpr, spr, spr]
    NumDefs: 1
  - Names: [VFMALDI, VFMSLDI]
    Flags: [hasSideEffects]
    Operands: [dpr, spr, spr_8, _]
    NumDefs: 1
  - Names: [VFMALQ, VFMSLQ]
    Flags: [hasSideEffects]
    Operands: [qpr, dpr, dpr]
    NumDefs: 1
  - Names: [VFMALQI, VFMSLQI]
    Flags: [hasSideEffects]
    Operands: [qpr, dpr, dpr_8, _]
    NumDefs: 1
  - Names: [VFMAS, VFMSS, VFNMAS, VFNMSS, VMLAS, VMLSS, VNMLAS, VNMLSS]
    Flags: [mayRaiseFPException]
    Operands: [spr, spr, spr, spr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
    ImplicitUses: [fpscr_rm]
  - Names: [VFP_VMAXNMD, VFP_VMINNMD]
    Flags: [mayRaiseFPException]
    Operands: [dpr, dpr, dpr]
    NumDefs: 1
  - Names: [VFP_VMAXNMH, VFP_VMINNMH]
    Flags: [mayRaiseFPException]
    Operands: [hpr, hpr, hpr]
    NumDefs: 1
  - Names: [VFP_VMAXNMS, VFP_VMINNMS]
    Flags: [mayRaiseFPException]
    Operands: [spr, spr, spr]
    NumDefs: 1
  - Names: [VGETLNi32, VGETLNs16, VGETLNs8, VGETLNu16, VGETLNu8]
    Operands: [gpr, dpr, _, _, ccr]
    NumDefs: 1
  - Names: [VINSH]
    Operands: [spr, spr, spr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VJCVT]
    Operands: [spr, dpr, _, ccr]
    NumDefs: 1
  - Names: [VLD1DUPd16, VLD1DUPd32, VLD1DUPd8, VLD1d16, VLD1d16Q, VLD1d16T, VLD1d32, VLD1d32Q,
      VLD1d32T, VLD1d64, VLD1d64Q, VLD1d64T, VLD1d8, VLD1d8Q, VLD1d8T, VLD2q16, VLD2q32, VLD2q8,
      VLDRD]
    Flags: [mayLoad]
    Operands: [dpr, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [VLD1DUPd16wb_fixed, VLD1DUPd32wb_fixed, VLD1DUPd8wb_fixed, VLD1d16Qwb_fixed,
      VLD1d16Twb_fixed, VLD1d16wb_fixed, VLD1d32Qwb_fixed, VLD1d32Twb_fixed, VLD1d32wb_fixed,
      VLD1d64Qwb_fixed, VLD1d64Twb_fixed, VLD1d64wb_fixed, VLD1d8Qwb_fixed, VLD1d8Twb_fixed,
      VLD1d8wb_fixed, VLD2q16wb_fixed, VLD2q32wb_fixed, VLD2q8wb_fixed]
    Flags: [mayLoad]
    Operands: [dpr, gpr, gpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [VLD1DUPd16wb_register, VLD1DUPd32wb_register, VLD1DUPd8wb_register, VLD1d16Qwb_register,
      VLD1d16Twb_register, VLD1d16wb_register, VLD1d32Qwb_register, VLD1d32Twb_register,
      VLD1d32wb_register, VLD1d64Qwb_register, VLD1d64Twb_register, VLD1d64wb_register,
      VLD1d8Qwb_register, VLD1d8Twb_register, VLD1d8wb_register, VLD2q16wb_register,
      VLD2q32wb_register, VLD2q8wb_register]
    Flags: [mayLoad]
    Operands: [dpr, gpr, gpr, _, rgpr, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [VLD1DUPq16, VLD1DUPq32, VLD1DUPq8, VLD1q16, VLD1q32, VLD1q64, VLD1q8, VLD2DUPd16,
      VLD2DUPd32, VLD2DUPd8, VLD2b16, VLD2b32, VLD2b8, VLD2d16, VLD2d32, VLD2d8]
    Flags: [mayLoad]
    Operands: [dpair, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [VLD1DUPq16wb_fixed, VLD1DUPq32wb_fixed, VLD1DUPq8wb_fixed, VLD1q16wb_fixed,
      VLD1q32wb_fixed, VLD1q64wb_fixed, VLD1q8wb_fixed, VLD2DUPd16wb_fixed, VLD2DUPd32wb_fixed,
      VLD2DUPd8wb_fixed, VLD2b16wb_fixed, VLD2b32wb_fixed, VLD2b8wb_fixed, VLD2d16wb_fixed,
      VLD2d32wb_fixed, VLD2d8wb_fixed]
    Flags: [mayLoad]
    Operands: [dpair, gpr, gpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [VLD1DUPq16wb_register, VLD1DUPq32wb_register, VLD1DUPq8wb_register, VLD1q16wb_register,
      VLD1q32wb_register, VLD1q64wb_register, VLD1q8wb_register, VLD2DUPd16wb_register,
      VLD2DUPd32wb_register, VLD2DUPd8wb_register, VLD2b16wb_register, VLD2b32wb_register,
      VLD2b8wb_register, VLD2d16wb_register, VLD2d32wb_register, VLD2d8wb_register]
    Flags: [mayLoad]
    Operands: [dpair, gpr, gpr, _, rgpr, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [VLD1LNd16, VLD1LNd32, VLD1LNd8]
    Flags: [mayLoad]
    Operands: [dpr, gpr, _, dpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [3]
  - Names: [VLD1LNd16_UPD, VLD1LNd32_UPD, VLD1LNd8_UPD]
    Flags: [mayLoad]
    Operands: [dpr, gpr, gpr, _, gpr, dpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [5, 2]
  - Names: [VLD1LNq16Pseudo, VLD1LNq32Pseudo, VLD1LNq8Pseudo, VLD2LNd16Pseudo, VLD2LNd32Pseudo,
      VLD2LNd8Pseudo]
    Flags: [mayLoad]
    Operands: [qpr, gpr, _, qpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [3]
  - Names: [VLD1LNq16Pseudo_UPD, VLD1LNq32Pseudo_UPD, VLD1LNq8Pseudo_UPD, VLD2LNd16Pseudo_UPD,
      VLD2LNd32Pseudo_UPD, VLD2LNd8Pseudo_UPD]
    Flags: [mayLoad]
    Operands: [qpr, gpr, gpr, _, gpr, qpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [5, 2]
  - Names: [VLD1d16QPseudo, VLD1d16TPseudo, VLD1d32QPseudo, VLD1d32TPseudo, VLD1d64QPseudo,
      VLD1d64TPseudo, VLD1d8QPseudo, VLD1d8TPseudo, VLD2q16Pseudo, VLD2q32Pseudo, VLD2q8Pseudo,
      VLD3DUPd16Pseudo, VLD3DUPd32Pseudo, VLD3DUPd8Pseudo, VLD3d16Pseudo, VLD3d32Pseudo,
      VLD3d8Pseudo, VLD4DUPd16Pseudo, VLD4DUPd32Pseudo, VLD4DUPd8Pseudo, VLD4d16Pseudo,
      VLD4d32Pseudo, VLD4d8Pseudo]
    Flags: [mayLoad]
    Operands: [qqpr, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [VLD1d16QPseudoWB_fixed, VLD1d16TPseudoWB_fixed, VLD1d32QPseudoWB_fixed,
      VLD1d32TPseudoWB_fixed, VLD1d64QPseudoWB_fixed, VLD1d64TPseudoWB_fixed, VLD1d8QPseudoWB_fixed,
      VLD1d8TPseudoWB_fixed, VLD2q16PseudoWB_fixed, VLD2q32PseudoWB_fixed, VLD2q8PseudoWB_fixed]
    Flags: [mayLoad]
    Operands: [qqpr, gpr, gpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [VLD1d16QPseudoWB_register, VLD1d16TPseudoWB_register, VLD1d32QPseudoWB_register,
      VLD1d32TPseudoWB_register, VLD1d64QPseudoWB_register, VLD1d64TPseudoWB_register,
      VLD1d8QPseudoWB_register, VLD1d8TPseudoWB_register, VLD2q16PseudoWB_register,
      VLD2q32PseudoWB_register, VLD2q8PseudoWB_register]
    Flags: [mayLoad]
    Operands: [qqpr, gpr, gpr, _, rgpr, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [VLD1q16HighQPseudo, VLD1q16HighTPseudo, VLD1q32HighQPseudo, VLD1q32HighTPseudo,
      VLD1q64HighQPseudo, VLD1q64HighTPseudo, VLD1q8HighQPseudo, VLD1q8HighTPseudo,
      VLD3DUPq16EvenPseudo, VLD3DUPq16OddPseudo, VLD3DUPq32EvenPseudo, VLD3DUPq32OddPseudo,
      VLD3DUPq8EvenPseudo, VLD3DUPq8OddPseudo, VLD3q16oddPseudo, VLD3q32oddPseudo, VLD3q8oddPseudo,
      VLD4DUPq16EvenPseudo, VLD4DUPq16OddPseudo, VLD4DUPq32EvenPseudo, VLD4DUPq32OddPseudo,
      VLD4DUPq8EvenPseudo, VLD4DUPq8OddPseudo, VLD4q16oddPseudo, VLD4q32oddPseudo, VLD4q8oddPseudo]
    Flags: [mayLoad]
    Operands: [qqqqpr, gpr, _, qqqqpr, _, ccr]
    NumDefs: 1
    TiedUses: [3]
  - Names: [VLD1q16HighQPseudo_UPD, VLD1q16HighTPseudo_UPD, VLD1q16LowQPseudo_UPD,
      VLD1q16LowTPseudo_UPD, VLD1q32HighQPseudo_UPD, VLD1q32HighTPseudo_UPD, VLD1q32LowQPseudo_UPD,
      VLD1q32LowTPseudo_UPD, VLD1q64HighQPseudo_UPD, VLD1q64HighTPseudo_UPD, VLD1q64LowQPseudo_UPD,
      VLD1q64LowTPseudo_UPD, VLD1q8HighQPseudo_UPD, VLD1q8HighTPseudo_UPD, VLD1q8LowQPseudo_UPD,
      VLD1q8LowTPseudo_UPD, VLD3DUPq16OddPseudo_UPD, VLD3DUPq32OddPseudo_UPD,
      VLD3DUPq8OddPseudo_UPD, VLD3q16Pseudo_UPD, VLD3q16oddPseudo_UPD, VLD3q32Pseudo_UPD,
      VLD3q32oddPseudo_UPD, VLD3q8Pseudo_UPD, VLD3q8oddPseudo_UPD, VLD4DUPq16OddPseudo_UPD,
      VLD4DUPq32OddPseudo_UPD, VLD4DUPq8OddPseudo_UPD, VLD4q16Pseudo_UPD, VLD4q16oddPseudo_UPD,
      VLD4q32Pseudo_UPD, VLD4q32oddPseudo_UPD, VLD4q8Pseudo_UPD, VLD4q8oddPseudo_UPD]
    Flags: [mayLoad]
    Operands: [qqqqpr, gpr, gpr, _, gpr, qqqqpr, _, ccr]
    NumDefs: 2
    TiedUses: [5, 2]
  - Names: [VLD2DUPd16x2, VLD2DUPd32x2, VLD2DUPd8x2]
    Flags: [mayLoad]
    Operands: [dpairspc, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [VLD2DUPd16x2wb_fixed, VLD2DUPd32x2wb_fixed, VLD2DUPd8x2wb_fixed]
    Flags: [mayLoad]
    Operands: [dpairspc, gpr, gpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [VLD2DUPd16x2wb_register, VLD2DUPd32x2wb_register, VLD2DUPd8x2wb_register]
    Flags: [mayLoad]
    Operands: [dpairspc, gpr, gpr, _, rgpr, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [VLD2DUPq16EvenPseudo, VLD2DUPq16OddPseudo, VLD2DUPq32EvenPseudo, VLD2DUPq32OddPseudo,
      VLD2DUPq8EvenPseudo, VLD2DUPq8OddPseudo]
    Flags: [mayLoad]
    Operands: [qqpr, gpr, _, qqpr, _, ccr]
    NumDefs: 1
    TiedUses: [3]
  - Names: [VLD2DUPq16OddPseudoWB_fixed, VLD2DUPq32OddPseudoWB_fixed, VLD2DUPq8OddPseudoWB_fixed]
    Flags: [mayLoad]
    Operands: [qqpr, gpr, gpr, _, qqpr, _, ccr]
    NumDefs: 2
    TiedUses: [4, 2]
  - Names: [VLD2DUPq16OddPseudoWB_register, VLD2DUPq32OddPseudoWB_register,
      VLD2DUPq8OddPseudoWB_register]
    Flags: [mayLoad]
    Operands: [qqpr, gpr, gpr, _, gpr, qqpr, _, ccr]
    NumDefs: 2
    TiedUses: [5, 2]
  - Names: [VLD2LNd16, VLD2LNd32, VLD2LNd8, VLD2LNq16, VLD2LNq32]
    Flags: [mayLoad]
    Operands: [dpr, dpr, gpr, _, dpr, dpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [4, 5]
  - Names: [VLD2LNd16_UPD, VLD2LNd32_UPD, VLD2LNd8_UPD, VLD2LNq16_UPD, VLD2LNq32_UPD]
    Flags: [mayLoad]
    Operands: [dpr, dpr, gpr, gpr, _, gpr, dpr, dpr, _, _, ccr]
    NumDefs: 3
    TiedUses: [6, 7, 3]
  - Names: [VLD2LNq16Pseudo, VLD2LNq32Pseudo, VLD3LNd16Pseudo, VLD3LNd32Pseudo, VLD3LNd8Pseudo,
      VLD4LNd16Pseudo, VLD4LNd32Pseudo, VLD4LNd8Pseudo]
    Flags: [mayLoad]
    Operands: [qqpr, gpr, _, qqpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [3]
  - Names: [VLD2LNq16Pseudo_UPD, VLD2LNq32Pseudo_UPD, VLD3LNd16Pseudo_UPD, VLD3LNd32Pseudo_UPD,
      VLD3LNd8Pseudo_UPD, VLD4LNd16Pseudo_UPD, VLD4LNd32Pseudo_UPD, VLD4LNd8Pseudo_UPD]
    Flags: [mayLoad]
    Operands: [qqpr, gpr, gpr, _, gpr, qqpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [5, 2]
  - Names: [VLD3DUPd16, VLD3DUPd32, VLD3DUPd8, VLD3DUPq16, VLD3DUPq32, VLD3DUPq8, VLD3d16, VLD3d32,
      VLD3d8, VLD3q16, VLD3q32, VLD3q8]
    Flags: [mayLoad]
    Operands: [dpr, dpr, dpr, gpr, _, _, ccr]
    NumDefs: 3
  - Names: [VLD3DUPd16Pseudo_UPD, VLD3DUPd32Pseudo_UPD, VLD3DUPd8Pseudo_UPD, VLD3d16Pseudo_UPD,
      VLD3d32Pseudo_UPD, VLD3d8Pseudo_UPD, VLD4DUPd16Pseudo_UPD, VLD4DUPd32Pseudo_UPD,
      VLD4DUPd8Pseudo_UPD, VLD4d16Pseudo_UPD, VLD4d32Pseudo_UPD, VLD4d8Pseudo_UPD]
    Flags: [mayLoad]
    Operands: [qqpr, gpr, gpr, _, gpr, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [VLD3DUPd16_UPD, VLD3DUPd32_UPD, VLD3DUPd8_UPD, VLD3DUPq16_UPD, VLD3DUPq32_UPD,
      VLD3DUPq8_UPD, VLD3d16_UPD, VLD3d32_UPD, VLD3d8_UPD, VLD3q16_UPD, VLD3q32_UPD, VLD3q8_UPD]
    Flags: [mayLoad]
    Operands: [dpr, dpr, dpr, gpr, gpr, _, gpr, _, ccr]
    NumDefs: 4
    TiedUses: [0, 0, 0, 4]
  - Names: [VLD3LNd16, VLD3LNd32, VLD3LNd8, VLD3LNq16, VLD3LNq32]
    Flags: [mayLoad]
    Operands: [dpr, dpr, dpr, gpr, _, dpr, dpr, dpr, _, _, ccr]
    NumDefs: 3
    TiedUses: [5, 6, 7]
  - Names: [VLD3LNd16_UPD, VLD3LNd32_UPD, VLD3LNd8_UPD, VLD3LNq16_UPD, VLD3LNq32_UPD]
    Flags: [mayLoad]
    Operands: [dpr, dpr, dpr, gpr, gpr, _, gpr, dpr, dpr, dpr, _, _, ccr]
    NumDefs: 4
    TiedUses: [7, 8, 9, 4]
  - Names: [VLD3LNq16Pseudo, VLD3LNq32Pseudo, VLD4LNq16Pseudo, VLD4LNq32Pseudo]
    Flags: [mayLoad]
    Operands: [qqqqpr, gpr, _, qqqqpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [3]
  - Names: [VLD3LNq16Pseudo_UPD, VLD3LNq32Pseudo_UPD, VLD4LNq16Pseudo_UPD, VLD4LNq32Pseudo_UPD]
    Flags: [mayLoad]
    Operands: [qqqqpr, gpr, gpr, _, gpr, qqqqpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [5, 2]
  - Names: [VLD4DUPd16, VLD4DUPd32, VLD4DUPd8, VLD4DUPq16, VLD4DUPq32, VLD4DUPq8, VLD4d16, VLD4d32,
      VLD4d8, VLD4q16, VLD4q32, VLD4q8]
    Flags: [mayLoad]
    Operands: [dpr, dpr, dpr, dpr, gpr, _, _, ccr]
    NumDefs: 4
  - Names: [VLD4DUPd16_UPD, VLD4DUPd32_UPD, VLD4DUPd8_UPD, VLD4DUPq16_UPD, VLD4DUPq32_UPD,
      VLD4DUPq8_UPD, VLD4d16_UPD, VLD4d32_UPD, VLD4d8_UPD, VLD4q16_UPD, VLD4q32_UPD, VLD4q8_UPD]
    Flags: [mayLoad]
    Operands: [dpr, dpr, dpr, dpr, gpr, gpr, _, gpr, _, ccr]
    NumDefs: 5
    TiedUses: [0, 0, 0, 0, 5]
  - Names: [VLD4LNd16, VLD4LNd32, VLD4LNd8, VLD4LNq16, VLD4LNq32]
    Flags: [mayLoad]
    Operands: [dpr, dpr, dpr, dpr, gpr, _, dpr, dpr, dpr, dpr, _, _, ccr]
    NumDefs: 4
    TiedUses: [6, 7, 8, 9]
  - Names: [VLD4LNd16_UPD, VLD4LNd32_UPD, VLD4LNd8_UPD, VLD4LNq16_UPD, VLD4LNq32_UPD]
    Flags: [mayLoad]
    Operands: [dpr, dpr, dpr, dpr, gpr, gpr, _, gpr, dpr, dpr, dpr, dpr, _, _, ccr]
    NumDefs: 5
    TiedUses: [8, 9, 10, 11, 5]
  - Names: [VLDMDDB_UPD, VLDMDIA_UPD, VLDMSDB_UPD, VLDMSIA_UPD]
    Flags: [mayLoad, isVariadic]
    Operands: [gpr, gpr, _, ccr, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VLDMDIA, VLDMSIA]
    Flags: [mayLoad, isVariadic]
    Operands: [gpr, _, ccr, _]
  - Names: [VLDMQIA]
    Flags: [mayLoad]
    Operands: [dpair, gpr, _, ccr]
    NumDefs: 1
  - Names: [VLDRH]
    Flags: [mayLoad]
    Operands: [hpr, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [VLDRS]
    Flags: [mayLoad]
    Operands: [spr, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [VLDR_FPCXTNS_off, VLDR_FPCXTS_off, VLDR_FPSCR_off]
    Flags: [mayLoad, hasSideEffects]
    Operands: [gprnopc, _, _, ccr]
    ImplicitDefs: [fpscr]
  - Names: [VLDR_FPCXTNS_post, VLDR_FPCXTNS_pre, VLDR_FPCXTS_post, VLDR_FPCXTS_pre, VLDR_FPSCR_post,
      VLDR_FPSCR_pre]
    Flags: [mayLoad, hasSideEffects]
    Operands: [gprnopc, gprnopc, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
    ImplicitDefs: [fpscr]
  - Names: [VLDR_FPSCR_NZCVQC_off]
    Flags: [mayLoad, hasSideEffects]
    Operands: [cl_fpscr_nzcv, gprnopc, _, _, ccr]
    NumDefs: 1
  - Names: [VLDR_FPSCR_NZCVQC_post, VLDR_FPSCR_NZCVQC_pre]
    Flags: [mayLoad, hasSideEffects]
    Operands: [cl_fpscr_nzcv, gprnopc, gprnopc, _, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [VLDR_P0_off]
    Flags: [mayLoad, hasSideEffects]
    Operands: [vccr, gprnopc, _, _, ccr]
    NumDefs: 1
  - Names: [VLDR_P0_post, VLDR_P0_pre]
    Flags: [mayLoad, hasSideEffects]
    Operands: [vccr, gprnopc, gprnopc, _, _, ccr]
    NumDefs: 2
    TiedUses: [0, 2]
  - Names: [VLDR_VPR_off]
    Flags: [mayLoad, hasSideEffects]
    Operands: [gprnopc, _, _, ccr]
    ImplicitDefs: [vpr]
  - Names: [VLDR_VPR_post, VLDR_VPR_pre]
    Flags: [mayLoad, hasSideEffects]
    Operands: [gprnopc, gprnopc, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
    ImplicitDefs: [vpr]
  - Names: [VLLDM]
    Flags: [mayLoad, hasSideEffects]
    Operands: [gprnopc, _, ccr, _]
    ImplicitDefs: [vpr, fpscr, fpscr_nzcv, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12,
        d13, d14, d15]
  - Names: [VLLDM_T2]
    Flags: [mayLoad, hasSideEffects]
    Operands: [gprnopc, _, ccr, _]
    ImplicitDefs: [vpr, fpscr, fpscr_nzcv, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12,
        d13, d14, d15, d16, d17, d18, d19, d20, d21, d22, d23, d24, d25, d26, d27, d28, d29, d30,
        d31]
  - Names: [VLSTM]
    Flags: [mayStore, hasSideEffects]
    Operands: [gprnopc, _, ccr, _]
    ImplicitUses: [vpr, fpscr, fpscr_nzcv, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12,
        d13, d14, d15]
    ImplicitDefs: [vpr, fpscr, fpscr_nzcv]
  - Names: [VLSTM_T2]
    Flags: [mayStore, hasSideEffects]
    Operands: [gprnopc, _, ccr, _]
    ImplicitUses: [vpr, fpscr, fpscr_nzcv, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12,
        d13, d14, d15, d16, d17, d18, d19, d20, d21, d22, d23, d24, d25, d26, d27, d28, d29, d30,
        d31]
    ImplicitDefs: [vpr, fpscr, fpscr_nzcv]
  - Names: [VMLALslsv2i32, VMLALsluv2i32, VMLSLslsv2i32, VMLSLsluv2i32, VQDMLALslv2i32,
      VQDMLSLslv2i32]
    Operands: [qpr, qpr, dpr, dpr_vfp2, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VMLALslsv4i16, VMLALsluv4i16, VMLSLslsv4i16, VMLSLsluv4i16, VQDMLALslv4i16,
      VQDMLSLslv4i16]
    Operands: [qpr, qpr, dpr, dpr_8, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VMLAslfd, VMLAslv2i32, VMLSslfd, VMLSslv2i32, VQRDMLAHslv2i32, VQRDMLSHslv2i32]
    Operands: [dpr, dpr, dpr, dpr_vfp2, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VMLAslfq, VMLAslv4i32, VMLSslfq, VMLSslv4i32]
    Operands: [qpr, qpr, qpr, dpr_vfp2, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VMLAslhd, VMLAslv4i16, VMLSslhd, VMLSslv4i16, VQRDMLAHslv4i16, VQRDMLSHslv4i16]
    Operands: [dpr, dpr, dpr, dpr_8, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VMLAslhq, VMLAslv8i16, VMLSslhq, VMLSslv8i16]
    Operands: [qpr, qpr, qpr, dpr_8, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VMOVDRR]
    Operands: [dpr, gpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [VMOVH, VRINTAS, VRINTMS, VRINTNS, VRINTPS]
    Operands: [spr, spr]
    NumDefs: 1
  - Names: [VMOVHR]
    Operands: [hpr, rgpr, _, ccr]
    NumDefs: 1
  - Names: [VMOVRH]
    Operands: [rgpr, hpr, _, ccr]
    NumDefs: 1
  - Names: [VMOVRRD]
    Operands: [gpr, gpr, dpr, _, ccr]
    NumDefs: 2
  - Names: [VMOVRRS]
    Operands: [gpr, gpr, spr, spr, _, ccr]
    NumDefs: 2
  - Names: [VMOVRS]
    Operands: [gpr, spr, _, ccr]
    NumDefs: 1
  - Names: [VMOVSR]
    Operands: [spr, gpr, _, ccr]
    NumDefs: 1
  - Names: [VMOVSRR]
    Operands: [spr, spr, gpr, gpr, _, ccr]
    NumDefs: 2
  - Names: [VMOVv16i8, VMOVv2i64, VMOVv4f32, VMOVv4i32, VMOVv8i16, VMVNv4i32, VMVNv8i16]
    Operands: [qpr, _, _, ccr]
    NumDefs: 1
  - Names: [VMRS]
    Flags: [mayLoad, hasSideEffects]
    Operands: [gprnopc, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr]
  - Names: [VMRS_FPCXTNS, VMRS_FPCXTS, t2MRS_AR, t2MRSsys_AR]
    Flags: [hasSideEffects]
    Operands: [gpr, _, ccr]
    NumDefs: 1
  - Names: [VMRS_FPEXC, VMRS_FPINST, VMRS_FPINST2, VMRS_FPSID, VMRS_MVFR0, VMRS_MVFR1, VMRS_MVFR2]
    Flags: [hasSideEffects]
    Operands: [gprnopc, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr]
  - Names: [VMRS_FPSCR_NZCVQC]
    Flags: [hasSideEffects]
    Operands: [gpr, cl_fpscr_nzcv, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr]
  - Names: [VMRS_P0]
    Flags: [hasSideEffects]
    Operands: [gpr, vccr, _, ccr]
    NumDefs: 1
  - Names: [VMRS_VPR]
    Flags: [hasSideEffects]
    Operands: [gpr, _, ccr]
    NumDefs: 1
    ImplicitUses: [vpr]
  - Names: [VMSR]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [gprnopc, _, ccr]
    ImplicitDefs: [fpscr]
  - Names: [VMSR_FPEXC, VMSR_FPINST, VMSR_FPINST2, VMSR_FPSID]
    Flags: [hasSideEffects]
    Operands: [gprnopc, _, ccr]
    ImplicitDefs: [fpscr]
  - Names: [VMSR_FPSCR_NZCVQC]
    Flags: [hasSideEffects]
    Operands: [cl_fpscr_nzcv, gpr, _, ccr]
    NumDefs: 1
  - Names: [VMSR_P0]
    Flags: [hasSideEffects]
    Operands: [vccr, gpr, _, ccr]
    NumDefs: 1
  - Names: [VMSR_VPR]
    Flags: [hasSideEffects]
    Operands: [gpr, _, ccr]
    ImplicitDefs: [vpr]
  - Names: [VMULLp64]
    Operands: [qpr, dpr, dpr]
    NumDefs: 1
  - Names: [VMULLslsv2i32, VMULLsluv2i32, VQDMULLslv2i32]
    Operands: [qpr, dpr, dpr_vfp2, _, _, ccr]
    NumDefs: 1
  - Names: [VMULLslsv4i16, VMULLsluv4i16, VQDMULLslv4i16]
    Operands: [qpr, dpr, dpr_8, _, _, ccr]
    NumDefs: 1
  - Names: [VMULslfd, VMULslv2i32, VQDMULHslv2i32, VQRDMULHslv2i32]
    Operands: [dpr, dpr, dpr_vfp2, _, _, ccr]
    NumDefs: 1
  - Names: [VMULslfq, VMULslv4i32, VQDMULHslv4i32, VQRDMULHslv4i32]
    Operands: [qpr, qpr, dpr_vfp2, _, _, ccr]
    NumDefs: 1
  - Names: [VMULslhd, VMULslv4i16, VQDMULHslv4i16, VQRDMULHslv4i16]
    Operands: [dpr, dpr, dpr_8, _, _, ccr]
    NumDefs: 1
  - Names: [VMULslhq, VMULslv8i16, VQDMULHslv8i16, VQRDMULHslv8i16]
    Operands: [qpr, qpr, dpr_8, _, _, ccr]
    NumDefs: 1
  - Names: [VPADALsv16i8, VPADALsv4i32, VPADALsv8i16, VPADALuv16i8, VPADALuv4i32, VPADALuv8i16]
    Operands: [qpr, qpr, qpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VPADALsv2i32, VPADALsv4i16, VPADALsv8i8, VPADALuv2i32, VPADALuv4i16, VPADALuv8i8]
    Operands: [dpr, dpr, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VQRDMLAHslv4i32, VQRDMLSHslv4i32]
    Flags: [hasSideEffects]
    Operands: [qpr, qpr, qpr, dpr_vfp2, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VQRDMLAHslv8i16, VQRDMLSHslv8i16]
    Flags: [hasSideEffects]
    Operands: [qpr, qpr, qpr, dpr_8, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VQRSHRNsv2i32, VQRSHRNsv4i16, VQRSHRNsv8i8, VQRSHRNuv2i32, VQRSHRNuv4i16, VQRSHRNuv8i8,
      VQRSHRUNv2i32, VQRSHRUNv4i16, VQRSHRUNv8i8, VQSHRNsv2i32, VQSHRNsv4i16, VQSHRNsv8i8,
      VQSHRNuv2i32, VQSHRNuv4i16, VQSHRNuv8i8, VQSHRUNv2i32, VQSHRUNv4i16, VQSHRUNv8i8, VRSHRNv2i32,
      VRSHRNv4i16, VRSHRNv8i8, VSHRNv2i32, VSHRNv4i16, VSHRNv8i8]
    Operands: [dpr, qpr, _, _, ccr]
    NumDefs: 1
  - Names: [VRINTAH, VRINTMH, VRINTNH, VRINTPH]
    Operands: [hpr, hpr]
    NumDefs: 1
  - Names: [VRINTRD]
    Operands: [dpr, dpr, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr_rm]
  - Names: [VRINTRH]
    Operands: [hpr, hpr, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr_rm]
  - Names: [VRINTRS]
    Operands: [spr, spr, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr_rm]
  - Names: [VRINTXD, VSQRTD]
    Flags: [mayRaiseFPException]
    Operands: [dpr, dpr, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr_rm]
  - Names: [VRINTXH, VSQRTH]
    Flags: [mayRaiseFPException]
    Operands: [hpr, hpr, _, ccr]
    NumDefs: 1
    ImplicitUses: [fpscr_rm]
  - Names: [VRSRAsv16i8, VRSRAsv2i64, VRSRAsv4i32, VRSRAsv8i16, VRSRAuv16i8, VRSRAuv2i64,
      VRSRAuv4i32, VRSRAuv8i16, VSLIv16i8, VSLIv2i64, VSLIv4i32, VSLIv8i16, VSRAsv16i8, VSRAsv2i64,
      VSRAsv4i32, VSRAsv8i16, VSRAuv16i8, VSRAuv2i64, VSRAuv4i32, VSRAuv8i16, VSRIv16i8, VSRIv2i64,
      VSRIv4i32, VSRIv8i16]
    Operands: [qpr, qpr, qpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VRSRAsv1i64, VRSRAsv2i32, VRSRAsv4i16, VRSRAsv8i8, VRSRAuv1i64, VRSRAuv2i32,
      VRSRAuv4i16, VRSRAuv8i8, VSLIv1i64, VSLIv2i32, VSLIv4i16, VSLIv8i8, VSRAsv1i64, VSRAsv2i32,
      VSRAsv4i16, VSRAsv8i8, VSRAuv1i64, VSRAuv2i32, VSRAuv4i16, VSRAuv8i8, VSRIv1i64, VSRIv2i32,
      VSRIv4i16, VSRIv8i8]
    Operands: [dpr, dpr, dpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VSCCLRMD, VSCCLRMS, t2CLRM]
    Flags: [hasSideEffects, isVariadic]
    Operands: [_, ccr, _]
  - Names: [VSELEQD, VSELGED, VSELGTD, VSELVSD]
    Operands: [dpr, dpr, dpr]
    NumDefs: 1
    ImplicitUses: [cpsr]
  - Names: [VSELEQH, VSELGEH, VSELGTH, VSELVSH]
    Operands: [hpr, hpr, hpr]
    NumDefs: 1
    ImplicitUses: [cpsr]
  - Names: [VSELEQS, VSELGES, VSELGTS, VSELVSS]
    Operands: [spr, spr, spr]
    NumDefs: 1
    ImplicitUses: [cpsr]
  - Names: [VSETLNi16, VSETLNi32, VSETLNi8]
    Operands: [dpr, dpr, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VSHTOD, VSLTOD, VTOSHD, VTOSLD, VTOUHD, VTOULD, VUHTOD, VULTOD]
    Flags: [mayRaiseFPException]
    Operands: [dpr, dpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VSHTOH, VSHTOS, VSLTOH, VSLTOS, VTOSHH, VTOSHS, VTOSLH, VTOSLS, VTOUHH, VTOUHS, VTOULH,
      VTOULS, VUHTOH, VUHTOS, VULTOH, VULTOS]
    Flags: [mayRaiseFPException]
    Operands: [spr, spr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VSITOD, VUITOD]
    Flags: [mayRaiseFPException]
    Operands: [dpr, spr, _, ccr]
    NumDefs: 1
  - Names: [VSITOH, VUITOH]
    Flags: [mayRaiseFPException]
    Operands: [hpr, spr, _, ccr]
    NumDefs: 1
  - Names: [VSITOS, VTOSIZS, VTOUIZS, VUITOS]
    Flags: [mayRaiseFPException]
    Operands: [spr, spr, _, ccr]
    NumDefs: 1
  - Names: [VST1LNd16, VST1LNd32, VST1LNd8]
    Flags: [mayStore]
    Operands: [gpr, _, dpr, _, _, ccr]
  - Names: [VST1LNd16_UPD, VST1LNd32_UPD, VST1LNd8_UPD]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, gpr, dpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST1LNq16Pseudo, VST1LNq32Pseudo, VST1LNq8Pseudo, VST2LNd16Pseudo, VST2LNd32Pseudo,
      VST2LNd8Pseudo]
    Flags: [mayStore]
    Operands: [gpr, _, qpr, _, _, ccr]
  - Names: [VST1LNq16Pseudo_UPD, VST1LNq32Pseudo_UPD, VST1LNq8Pseudo_UPD, VST2LNd16Pseudo_UPD,
      VST2LNd32Pseudo_UPD, VST2LNd8Pseudo_UPD]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, gpr, qpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST1d16, VST1d16Q, VST1d16T, VST1d32, VST1d32Q, VST1d32T, VST1d64, VST1d64Q, VST1d64T,
      VST1d8, VST1d8Q, VST1d8T, VST2q16, VST2q32, VST2q8]
    Flags: [mayStore]
    Operands: [gpr, _, dpr, _, ccr]
  - Names: [VST1d16QPseudo, VST1d16TPseudo, VST1d32QPseudo, VST1d32TPseudo, VST1d64QPseudo,
      VST1d64TPseudo, VST1d8QPseudo, VST1d8TPseudo, VST2q16Pseudo, VST2q32Pseudo, VST2q8Pseudo,
      VST3d16Pseudo, VST3d32Pseudo, VST3d8Pseudo, VST4d16Pseudo, VST4d32Pseudo, VST4d8Pseudo]
    Flags: [mayStore]
    Operands: [gpr, _, qqpr, _, ccr]
  - Names: [VST1d16QPseudoWB_fixed, VST1d16TPseudoWB_fixed, VST1d32QPseudoWB_fixed,
      VST1d32TPseudoWB_fixed, VST1d64QPseudoWB_fixed, VST1d64TPseudoWB_fixed, VST1d8QPseudoWB_fixed,
      VST1d8TPseudoWB_fixed, VST2q16PseudoWB_fixed, VST2q32PseudoWB_fixed, VST2q8PseudoWB_fixed]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, qqpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST1d16QPseudoWB_register, VST1d16TPseudoWB_register, VST1d32QPseudoWB_register,
      VST1d32TPseudoWB_register, VST1d64QPseudoWB_register, VST1d64TPseudoWB_register,
      VST1d8QPseudoWB_register, VST1d8TPseudoWB_register, VST3d16Pseudo_UPD, VST3d32Pseudo_UPD,
      VST3d8Pseudo_UPD, VST4d16Pseudo_UPD, VST4d32Pseudo_UPD, VST4d8Pseudo_UPD]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, gpr, qqpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST1d16Qwb_fixed, VST1d16Twb_fixed, VST1d16wb_fixed, VST1d32Qwb_fixed, VST1d32Twb_fixed,
      VST1d32wb_fixed, VST1d64Qwb_fixed, VST1d64Twb_fixed, VST1d64wb_fixed, VST1d8Qwb_fixed,
      VST1d8Twb_fixed, VST1d8wb_fixed, VST2q16wb_fixed, VST2q32wb_fixed, VST2q8wb_fixed]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST1d16Qwb_register, VST1d16Twb_register, VST1d16wb_register, VST1d32Qwb_register,
      VST1d32Twb_register, VST1d32wb_register, VST1d64Qwb_register, VST1d64Twb_register,
      VST1d64wb_register, VST1d8Qwb_register, VST1d8Twb_register, VST1d8wb_register,
      VST2q16wb_register, VST2q32wb_register, VST2q8wb_register]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, rgpr, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST1q16, VST1q32, VST1q64, VST1q8, VST2b16, VST2b32, VST2b8, VST2d16, VST2d32, VST2d8]
    Flags: [mayStore]
    Operands: [gpr, _, dpair, _, ccr]
  - Names: [VST1q16HighQPseudo, VST1q16HighTPseudo, VST1q32HighQPseudo, VST1q32HighTPseudo,
      VST1q64HighQPseudo, VST1q64HighTPseudo, VST1q8HighQPseudo, VST1q8HighTPseudo,
      VST3q16oddPseudo, VST3q32oddPseudo, VST3q8oddPseudo, VST4q16oddPseudo, VST4q32oddPseudo,
      VST4q8oddPseudo]
    Flags: [mayStore]
    Operands: [gpr, _, qqqqpr, _, ccr]
  - Names: [VST1q16HighQPseudo_UPD, VST1q16HighTPseudo_UPD, VST1q16LowQPseudo_UPD,
      VST1q16LowTPseudo_UPD, VST1q32HighQPseudo_UPD, VST1q32HighTPseudo_UPD, VST1q32LowQPseudo_UPD,
      VST1q32LowTPseudo_UPD, VST1q64HighQPseudo_UPD, VST1q64HighTPseudo_UPD, VST1q64LowQPseudo_UPD,
      VST1q64LowTPseudo_UPD, VST1q8HighQPseudo_UPD, VST1q8HighTPseudo_UPD, VST1q8LowQPseudo_UPD,
      VST1q8LowTPseudo_UPD, VST3q16Pseudo_UPD, VST3q16oddPseudo_UPD, VST3q32Pseudo_UPD,
      VST3q32oddPseudo_UPD, VST3q8Pseudo_UPD, VST3q8oddPseudo_UPD, VST4q16Pseudo_UPD,
      VST4q16oddPseudo_UPD, VST4q32Pseudo_UPD, VST4q32oddPseudo_UPD, VST4q8Pseudo_UPD,
      VST4q8oddPseudo_UPD]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, gpr, qqqqpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST1q16wb_fixed, VST1q32wb_fixed, VST1q64wb_fixed, VST1q8wb_fixed, VST2b16wb_fixed,
      VST2b32wb_fixed, VST2b8wb_fixed, VST2d16wb_fixed, VST2d32wb_fixed, VST2d8wb_fixed]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, dpair, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST1q16wb_register, VST1q32wb_register, VST1q64wb_register, VST1q8wb_register,
      VST2b16wb_register, VST2b32wb_register, VST2b8wb_register, VST2d16wb_register,
      VST2d32wb_register, VST2d8wb_register]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, rgpr, dpair, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST2LNd16, VST2LNd32, VST2LNd8, VST2LNq16, VST2LNq32]
    Flags: [mayStore]
    Operands: [gpr, _, dpr, dpr, _, _, ccr]
  - Names: [VST2LNd16_UPD, VST2LNd32_UPD, VST2LNd8_UPD, VST2LNq16_UPD, VST2LNq32_UPD]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, gpr, dpr, dpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST2LNq16Pseudo, VST2LNq32Pseudo, VST3LNd16Pseudo, VST3LNd32Pseudo, VST3LNd8Pseudo,
      VST4LNd16Pseudo, VST4LNd32Pseudo, VST4LNd8Pseudo]
    Flags: [mayStore]
    Operands: [gpr, _, qqpr, _, _, ccr]
  - Names: [VST2LNq16Pseudo_UPD, VST2LNq32Pseudo_UPD, VST3LNd16Pseudo_UPD, VST3LNd32Pseudo_UPD,
      VST3LNd8Pseudo_UPD, VST4LNd16Pseudo_UPD, VST4LNd32Pseudo_UPD, VST4LNd8Pseudo_UPD]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, gpr, qqpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST2q16PseudoWB_register, VST2q32PseudoWB_register, VST2q8PseudoWB_register]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, rgpr, qqpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST3LNd16, VST3LNd32, VST3LNd8, VST3LNq16, VST3LNq32]
    Flags: [mayStore]
    Operands: [gpr, _, dpr, dpr, dpr, _, _, ccr]
  - Names: [VST3LNd16_UPD, VST3LNd32_UPD, VST3LNd8_UPD, VST3LNq16_UPD, VST3LNq32_UPD]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, gpr, dpr, dpr, dpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST3LNq16Pseudo, VST3LNq32Pseudo, VST4LNq16Pseudo, VST4LNq32Pseudo]
    Flags: [mayStore]
    Operands: [gpr, _, qqqqpr, _, _, ccr]
  - Names: [VST3LNq16Pseudo_UPD, VST3LNq32Pseudo_UPD, VST4LNq16Pseudo_UPD, VST4LNq32Pseudo_UPD]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, gpr, qqqqpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST3d16, VST3d32, VST3d8, VST3q16, VST3q32, VST3q8]
    Flags: [mayStore]
    Operands: [gpr, _, dpr, dpr, dpr, _, ccr]
  - Names: [VST3d16_UPD, VST3d32_UPD, VST3d8_UPD, VST3q16_UPD, VST3q32_UPD, VST3q8_UPD]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, gpr, dpr, dpr, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST4LNd16, VST4LNd32, VST4LNd8, VST4LNq16, VST4LNq32]
    Flags: [mayStore]
    Operands: [gpr, _, dpr, dpr, dpr, dpr, _, _, ccr]
  - Names: [VST4LNd16_UPD, VST4LNd32_UPD, VST4LNd8_UPD, VST4LNq16_UPD, VST4LNq32_UPD]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, gpr, dpr, dpr, dpr, dpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VST4d16, VST4d32, VST4d8, VST4q16, VST4q32, VST4q8]
    Flags: [mayStore]
    Operands: [gpr, _, dpr, dpr, dpr, dpr, _, ccr]
  - Names: [VST4d16_UPD, VST4d32_UPD, VST4d8_UPD, VST4q16_UPD, VST4q32_UPD, VST4q8_UPD]
    Flags: [mayStore]
    Operands: [gpr, gpr, _, gpr, dpr, dpr, dpr, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VSTMQIA]
    Flags: [mayStore]
    Operands: [dpair, gpr, _, ccr]
  - Names: [VSTRD]
    Flags: [mayStore]
    Operands: [dpr, gpr, _, _, ccr]
  - Names: [VSTRH]
    Flags: [mayStore]
    Operands: [hpr, gpr, _, _, ccr]
  - Names: [VSTRS]
    Flags: [mayStore]
    Operands: [spr, gpr, _, _, ccr]
  - Names: [VSTR_FPCXTNS_off, VSTR_FPCXTS_off, VSTR_FPSCR_off]
    Flags: [mayStore, hasSideEffects]
    Operands: [gprnopc, _, _, ccr]
    ImplicitUses: [fpscr]
  - Names: [VSTR_FPCXTNS_post, VSTR_FPCXTNS_pre, VSTR_FPCXTS_post, VSTR_FPCXTS_pre, VSTR_FPSCR_post,
      VSTR_FPSCR_pre]
    Flags: [mayStore, hasSideEffects]
    Operands: [gprnopc, gprnopc, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
    ImplicitUses: [fpscr]
  - Names: [VSTR_FPSCR_NZCVQC_off]
    Flags: [mayStore, hasSideEffects]
    Operands: [cl_fpscr_nzcv, gprnopc, _, _, ccr]
  - Names: [VSTR_FPSCR_NZCVQC_post, VSTR_FPSCR_NZCVQC_pre]
    Flags: [mayStore, hasSideEffects]
    Operands: [gprnopc, cl_fpscr_nzcv, gprnopc, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [VSTR_P0_off]
    Flags: [mayStore, hasSideEffects]
    Operands: [vccr, gprnopc, _, _, ccr]
  - Names: [VSTR_P0_post, VSTR_P0_pre]
    Flags: [mayStore, hasSideEffects]
    Operands: [gprnopc, vccr, gprnopc, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
  - Names: [VSTR_VPR_off]
    Flags: [mayStore, hasSideEffects]
    Operands: [gprnopc, _, _, ccr]
    ImplicitUses: [vpr]
  - Names: [VSTR_VPR_post, VSTR_VPR_pre]
    Flags: [mayStore, hasSideEffects]
    Operands: [gprnopc, gprnopc, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
    ImplicitUses: [vpr]
  - Names: [VSWPd, VTRNd16, VTRNd32, VTRNd8, VUZPd16, VUZPd8, VZIPd16, VZIPd8]
    Flags: [hasSideEffects]
    Operands: [dpr, dpr, dpr, dpr, _, ccr]
    NumDefs: 2
    TiedUses: [2, 3]
  - Names: [VSWPq, VTRNq16, VTRNq32, VTRNq8, VUZPq16, VUZPq32, VUZPq8, VZIPq16, VZIPq32, VZIPq8]
    Flags: [hasSideEffects]
    Operands: [qpr, qpr, qpr, qpr, _, ccr]
    NumDefs: 2
    TiedUses: [2, 3]
  - Names: [VTBL2]
    Flags: [hasSideEffects]
    Operands: [dpr, dpair, dpr, _, ccr]
    NumDefs: 1
  - Names: [VTBL3, VTBL4]
    Flags: [hasSideEffects]
    Operands: [dpr, dpr, dpr, _, ccr]
    NumDefs: 1
  - Names: [VTBL3Pseudo, VTBL4Pseudo]
    Flags: [hasSideEffects]
    Operands: [dpr, qqpr, dpr, _, ccr]
    NumDefs: 1
  - Names: [VTBX2]
    Flags: [hasSideEffects]
    Operands: [dpr, dpr, dpair, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VTBX3Pseudo, VTBX4Pseudo]
    Flags: [hasSideEffects]
    Operands: [dpr, dpr, qqpr, dpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [VTOSIZD, VTOUIZD]
    Flags: [mayRaiseFPException]
    Operands: [spr, dpr, _, ccr]
    NumDefs: 1
  - Names: [VTOSIZH, VTOUIZH]
    Flags: [mayRaiseFPException]
    Operands: [spr, hpr, _, ccr]
    NumDefs: 1
  - Names: [sysLDMDA, sysLDMDB, sysLDMIA, sysLDMIB]
    Flags: [mayLoad, hasSideEffects, isVariadic]
    Operands: [gpr, _, ccr, _]
  - Names: [sysLDMDA_UPD, sysLDMDB_UPD, sysLDMIA_UPD, sysLDMIB_UPD]
    Flags: [mayLoad, hasSideEffects, isVariadic]
    Operands: [gpr, gpr, _, ccr, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [sysSTMDA, sysSTMDB, sysSTMIA, sysSTMIB]
    Flags: [mayStore, hasSideEffects, isVariadic]
    Operands: [gpr, _, ccr, _]
  - Names: [sysSTMDA_UPD, sysSTMDB_UPD, sysSTMIA_UPD, sysSTMIB_UPD]
    Flags: [mayStore, hasSideEffects, isVariadic]
    Operands: [gpr, gpr, _, ccr, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [t2ADCri, t2SBCri]
    Operands: [rgpr, rgpr, _, _, ccr, ccr]
    NumDefs: 1
    ImplicitUses: [cpsr]
    ImplicitDefs: [cpsr]
  - Names: [t2ADCrr, t2SBCrr]
    Operands: [rgpr, rgpr, rgpr, _, ccr, ccr]
    NumDefs: 1
    ImplicitUses: [cpsr]
    ImplicitDefs: [cpsr]
  - Names: [t2ADCrs, t2SBCrs]
    Operands: [rgpr, rgpr, rgpr, _, _, ccr, ccr]
    NumDefs: 1
    ImplicitUses: [cpsr]
    ImplicitDefs: [cpsr]
  - Names: [t2ADDri, t2SUBri]
    Operands: [rgpr, gprnopc, _, _, ccr, ccr]
    NumDefs: 1
  - Names: [t2ADDri12, t2SUBri12]
    Operands: [rgpr, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [t2ADDrr, t2SUBrr]
    Operands: [gprnopc, gprnopc, rgpr, _, ccr, ccr]
    NumDefs: 1
  - Names: [t2ADDrs, t2SUBrs]
    Operands: [gprnopc, gprnopc, rgpr, _, _, ccr, ccr]
    NumDefs: 1
  - Names: [t2ADDspImm, t2SUBspImm]
    Flags: [hasSideEffects]
    Operands: [gprsp, gprsp, _, _, ccr, ccr]
    NumDefs: 1
  - Names: [t2ADDspImm12, t2SUBspImm12]
    Flags: [hasSideEffects]
    Operands: [gprsp, gprsp, _, _, ccr]
    NumDefs: 1
  - Names: [t2ADR, t2MRS_M, t2MRSbanked]
    Flags: [hasSideEffects]
    Operands: [rgpr, _, _, ccr]
    NumDefs: 1
  - Names: [t2ANDri, t2ASRri, t2BICri, t2EORri, t2LSLri, t2LSRri, t2MVNs, t2ORNri, t2ORRri, t2RORri,
      t2RSBri]
    Operands: [rgpr, rgpr, _, _, ccr, ccr]
    NumDefs: 1
  - Names: [t2ANDrr, t2ASRrr, t2BICrr, t2EORrr, t2LSLrr, t2LSRrr, t2ORNrr, t2ORRrr, t2RORrr]
    Operands: [rgpr, rgpr, rgpr, _, ccr, ccr]
    NumDefs: 1
  - Names: [t2ANDrs, t2BICrs, t2EORrs, t2ORNrs, t2ORRrs, t2RSBrs]
    Operands: [rgpr, rgpr, rgpr, _, _, ccr, ccr]
    NumDefs: 1
  - Names: [t2ASRs1, t2LSRs1]
    Operands: [rgpr, rgpr, _, ccr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [t2AUT]
    Flags: [hasSideEffects]
    ImplicitUses: [r12, lr, sp]
  - Names: [t2AUTG]
    Flags: [hasSideEffects]
    Operands: [_, ccr, gprnosp, gprnopc, gprnopc]
  - Names: [t2B, tB]
    Flags: [isTerminator, isBarrier]
    Operands: [_, _, ccr]
  - Names: [t2BFI]
    Operands: [rgpr, rgpr, rgpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [t2BFLi, t2BFi]
    Flags: [hasSideEffects]
    Operands: [_, _, _, ccr]
  - Names: [t2BFLr, t2BFr, t2MSRbanked]
    Flags: [hasSideEffects]
    Operands: [_, rgpr, _, ccr]
  - Names: [t2BFic]
    Flags: [hasSideEffects]
    Operands: [_, _, _, _]
  - Names: [t2BTI]
    Flags: [hasSideEffects, isBoundary]
  - Names: [t2BXAUT]
    Flags: [hasSideEffects, isTerminator]
    Operands: [_, ccr, gprnosp, rgpr, gprnopc]
  - Names: [t2BXJ]
    Flags: [hasSideEffects, isTerminator, isBarrier]
    Operands: [gprnopc, _, ccr]
  - Names: [t2CLREX]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [_, ccr]
  - Names: [t2CLZ, t2RBIT, t2REV, t2REV16, t2REVSH]
    Operands: [rgpr, rgpr, _, ccr]
    NumDefs: 1
  - Names: [t2CMNri, t2CMPri]
    Operands: [gprnopc, _, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [t2CMNzrr, t2CMPrr]
    Operands: [gprnopc, rgpr, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [t2CMNzrs, t2CMPrs]
    Operands: [gprnopc, rgpr, _, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [t2CRC32B, t2CRC32CB, t2CRC32CH, t2CRC32CW, t2CRC32H, t2CRC32W]
    Operands: [rgpr, rgpr, rgpr]
    NumDefs: 1
  - Names: [t2CSEL, t2CSINC, t2CSINV, t2CSNEG]
    Operands: [rgpr, gprwithzrnosp, gprwithzrnosp, _]
    NumDefs: 1
    ImplicitUses: [cpsr]
  - Names: [t2IT]
    Flags: [hasSideEffects]
    Operands: [_, _]
    ImplicitDefs: [itstate]
  - Names: [t2Int_eh_sjlj_setjmp]
    Flags: [hasSideEffects, isBarrier]
    Operands: [tgpr, tgpr]
    ImplicitDefs: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr, cpsr, q0, q1, q2, q3,
        q8, q9, q10, q11, q12, q13, q14, q15]
  - Names: [t2Int_eh_sjlj_setjmp_nofp]
    Flags: [hasSideEffects, isBarrier]
    Operands: [tgpr, tgpr]
    ImplicitDefs: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr, cpsr]
  - Names: [t2LDA, t2LDAB, t2LDAH]
    Flags: [mayLoad]
    Operands: [rgpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [t2LDAEX, t2LDAEXB, t2LDAEXH, t2LDREXB, t2LDREXH]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [rgpr, gpr, _, ccr]
    NumDefs: 1
  - Names: [t2LDAEXD, t2LDREXD]
    Flags: [mayLoad, hasSideEffects]
    Operands: [rgpr, rgpr, gpr, _, ccr]
    NumDefs: 2
  - Names: [t2LDRBT, t2LDRHT, t2LDRSBT, t2LDRSHT, t2LDRT]
    Flags: [hasSideEffects]
    Operands: [rgpr, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [t2LDRBpci, t2LDRHpci, t2LDRSBpci, t2LDRSHpci]
    Flags: [mayLoad]
    Operands: [gprnopc, _, _, ccr]
    NumDefs: 1
  - Names: [t2LDRBs, t2LDRHs, t2LDRSBs, t2LDRSHs]
    Flags: [mayLoad]
    Operands: [gprnopc, gprnopc, rgpr, _, _, ccr]
    NumDefs: 1
  - Names: [t2LDRD_POST, t2LDRD_PRE]
    Flags: [mayLoad]
    Operands: [rgpr, rgpr, gpr, gpr, _, _, ccr]
    NumDefs: 3
    TiedUses: [0, 0, 3]
  - Names: [t2LDRDi8]
    Flags: [mayLoad]
    Operands: [rgpr, rgpr, gpr, _, _, ccr]
    NumDefs: 2
  - Names: [t2LDREX]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [rgpr, gprnopc, _, _, ccr]
    NumDefs: 1
  - Names: [t2LDRpci]
    Flags: [mayLoad]
    Operands: [gpr, _, _, ccr]
    NumDefs: 1
  - Names: [t2LDRs]
    Flags: [mayLoad]
    Operands: [gpr, gprnopc, rgpr, _, _, ccr]
    NumDefs: 1
  - Names: [t2LE]
    Flags: [hasSideEffects, isTerminator]
    Operands: [_]
  - Names: [t2MCRR, t2MCRR2]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [_, _, gpr, gpr, _, _, ccr]
  - Names: [t2MLA, t2MLS, t2SMLABB, t2SMLABT, t2SMLAD, t2SMLADX, t2SMLATB, t2SMLATT, t2SMLAWB,
      t2SMLAWT, t2SMLSD, t2SMLSDX, t2SMMLA, t2SMMLAR, t2SMMLSR, t2USADA8]
    Operands: [rgpr, rgpr, rgpr, rgpr, _, ccr]
    NumDefs: 1
  - Names: [t2MOVi, t2MVNi]
    Flags: [isMoveImm]
    Operands: [rgpr, _, _, ccr, ccr]
    NumDefs: 1
  - Names: [t2MOVi16]
    Flags: [isMoveImm]
    Operands: [rgpr, _, _, ccr]
    NumDefs: 1
  - Names: [t2MOVr]
    Operands: [gprnopc, gprnopc, _, ccr, ccr]
    NumDefs: 1
  - Names: [t2MRRC, t2MRRC2]
    Flags: [hasSideEffects]
    Operands: [gpr, gpr, _, _, _, _, ccr]
    NumDefs: 2
  - Names: [t2MSR_AR, t2MSR_M]
    Flags: [hasSideEffects]
    Operands: [_, rgpr, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [t2MUL, t2QADD, t2QADD16, t2QADD8, t2QASX, t2QDADD, t2QDSUB, t2QSAX, t2QSUB, t2QSUB16,
      t2QSUB8, t2SDIV, t2SHADD16, t2SHADD8, t2SHASX, t2SHSAX, t2SHSUB16, t2SHSUB8, t2SMMUL,
      t2SMMULR, t2SMUAD, t2SMUADX, t2SMULBB, t2SMULBT, t2SMULTB, t2SMULTT, t2SMULWB, t2SMULWT,
      t2SMUSD, t2SMUSDX, t2UDIV, t2UHADD16, t2UHADD8, t2UHASX, t2UHSAX, t2UHSUB16, t2UHSUB8,
      t2UQADD16, t2UQADD8, t2UQASX, t2UQSAX, t2UQSUB16, t2UQSUB8, t2USAD8]
    Operands: [rgpr, rgpr, rgpr, _, ccr]
    NumDefs: 1
  - Names: [t2MVNr]
    Operands: [rgpr, rgpr, _, ccr, ccr]
    NumDefs: 1
  - Names: [t2PAC, t2PACBTI]
    Flags: [hasSideEffects, isBoundary]
    ImplicitUses: [lr, sp]
    ImplicitDefs: [r12]
  - Names: [t2PACG]
    Flags: [hasSideEffects]
    Operands: [rgpr, _, ccr, gprnopc, gprnopc]
    NumDefs: 1
  - Names: [t2PKHBT, t2PKHTB, t2SXTAB, t2SXTAB16, t2SXTAH, t2UXTAB, t2UXTAB16, t2UXTAH]
    Operands: [rgpr, rgpr, rgpr, _, _, ccr]
    NumDefs: 1
  - Names: [t2PLDWi12, t2PLDWi8, t2PLDi12, t2PLDi8, t2PLIi12, t2PLIi8]
    Flags: [mayLoad, mayStore]
    Operands: [gpr, _, _, ccr]
  - Names: [t2PLDWs, t2PLDs, t2PLIs]
    Flags: [mayLoad, mayStore]
    Operands: [gprnopc, rgpr, _, _, ccr]
  - Names: [t2PLDpci, t2PLIpci]
    Flags: [mayLoad, mayStore]
    Operands: [_, _, ccr]
  - Names: [t2RFEDB, t2RFEDBW, t2RFEIA, t2RFEIAW]
    Flags: [hasSideEffects, isReturn, isTerminator, isBarrier]
    Operands: [gpr, _, ccr]
    ImplicitDefs: [pc]
  - Names: [t2RRX]
    Operands: [rgpr, rgpr, _, ccr, ccr]
    NumDefs: 1
    ImplicitUses: [cpsr]
  - Names: [t2RSBrr]
    Flags: [hasSideEffects]
    Operands: [rgpr, rgpr, rgpr, _, ccr, ccr]
    NumDefs: 1
  - Names: [t2SADD16, t2SADD8, t2SASX, t2SSAX, t2SSUB16, t2SSUB8, t2UADD16, t2UADD8, t2UASX, t2USAX,
      t2USUB16, t2USUB8]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [rgpr, rgpr, rgpr, _, ccr]
    NumDefs: 1
  - Names: [t2SBFX, t2UBFX]
    Operands: [rgpr, rgpr, _, _, _, ccr]
    NumDefs: 1
  - Names: [t2SG]
    Flags: [hasSideEffects, isBoundary]
    Operands: [_, ccr]
  - Names: [t2SMLAL, t2SMLALBB, t2SMLALBT, t2SMLALD, t2SMLALDX, t2SMLALTB, t2SMLALTT, t2SMLSLD,
      t2SMLSLDX, t2UMAAL, t2UMLAL]
    Operands: [rgpr, rgpr, rgpr, rgpr, rgpr, rgpr, _, ccr]
    NumDefs: 2
    TiedUses: [4, 5]
  - Names: [t2SMMLS]
    Flags: [hasSideEffects]
    Operands: [rgpr, rgpr, rgpr, rgpr, _, ccr]
    NumDefs: 1
  - Names: [t2SMULL, t2UMULL]
    Operands: [rgpr, rgpr, rgpr, rgpr, _, ccr]
    NumDefs: 2
  - Names: [t2SSAT, t2USAT]
    Operands: [rgpr, _, rgpr, _, _, ccr]
    NumDefs: 1
  - Names: [t2SSAT16, t2USAT16]
    Operands: [rgpr, _, rgpr, _, ccr]
    NumDefs: 1
  - Names: [t2STL, t2STLB, t2STLH]
    Flags: [mayStore]
    Operands: [rgpr, gpr, _, ccr]
  - Names: [t2STLEX, t2STLEXB, t2STLEXH, t2STREXB, t2STREXH]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [rgpr, rgpr, gpr, _, ccr]
    NumDefs: 1
    EarlyClobbers: [0]
  - Names: [t2STLEXD, t2STREXD]
    Flags: [mayStore, hasSideEffects]
    Operands: [rgpr, rgpr, rgpr, gpr, _, ccr]
    NumDefs: 1
    EarlyClobbers: [0]
  - Names: [t2STRBT, t2STRBi12, t2STRBi8, t2STRHT, t2STRHi12, t2STRHi8, t2STRT]
    Flags: [mayStore]
    Operands: [rgpr, gpr, _, _, ccr]
  - Names: [t2STRB_POST, t2STRB_PRE, t2STRH_POST, t2STRH_PRE]
    Flags: [mayStore]
    Operands: [gprnopc, rgpr, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
    EarlyClobbers: [0]
  - Names: [t2STRBs, t2STRHs]
    Flags: [mayStore]
    Operands: [rgpr, gprnopc, rgpr, _, _, ccr]
  - Names: [t2STRD_POST, t2STRD_PRE]
    Flags: [mayStore]
    Operands: [gpr, rgpr, rgpr, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [3]
  - Names: [t2STRDi8]
    Flags: [mayStore]
    Operands: [rgpr, rgpr, gpr, _, _, ccr]
  - Names: [t2STREX]
    Flags: [mayLoad, mayStore, hasSideEffects]
    Operands: [rgpr, rgpr, gprnopc, _, _, ccr]
    NumDefs: 1
    EarlyClobbers: [0]
  - Names: [t2STR_POST, t2STR_PRE]
    Flags: [mayStore]
    Operands: [gprnopc, gprnopc, gpr, _, _, ccr]
    NumDefs: 1
    TiedUses: [2]
    EarlyClobbers: [0]
  - Names: [t2STRs]
    Flags: [mayStore]
    Operands: [gpr, gprnopc, rgpr, _, _, ccr]
  - Names: [t2SUBS_PC_LR]
    Flags: [isReturn, isTerminator, isBarrier]
    Operands: [_, _, ccr]
    ImplicitDefs: [pc]
  - Names: [t2SXTB, t2SXTB16, t2SXTH, t2UXTB, t2UXTB16, t2UXTH]
    Operands: [rgpr, rgpr, _, _, ccr]
    NumDefs: 1
  - Names: [t2TBB, t2TBH]
    Flags: [hasSideEffects, isTerminator, isBarrier]
    Operands: [gpr, rgpr, _, ccr]
  - Names: [t2TEQri, t2TSTri]
    Operands: [rgpr, _, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [t2TEQrr, t2TSTrr]
    Operands: [rgpr, rgpr, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [t2TEQrs, t2TSTrs]
    Operands: [rgpr, rgpr, _, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [t2TT, t2TTA, t2TTAT, t2TTT]
    Operands: [rgpr, gprnopc, _, ccr]
    NumDefs: 1
  - Names: [tADC, tSBC]
    Flags: [hasSideEffects]
    Operands: [tgpr, ccr, tgpr, tgpr, _, ccr]
    NumDefs: 2
    TiedUses: [2]
    ImplicitUses: [cpsr]
  - Names: [tADDhirr]
    Operands: [gpr, gpr, gpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [tADDi3, tASRri, tLSLri, tLSRri, tSUBi3]
    Operands: [tgpr, ccr, tgpr, _, _, ccr]
    NumDefs: 2
  - Names: [tADDi8, tSUBi8]
    Operands: [tgpr, ccr, tgpr, _, _, ccr]
    NumDefs: 2
    TiedUses: [2]
  - Names: [tADDrSP]
    Flags: [hasSideEffects]
    Operands: [gpr, gprsp, gpr, _, ccr]
    NumDefs: 1
  - Names: [tADDrSPi]
    Flags: [hasSideEffects]
    Operands: [tgpr, gprsp, _, _, ccr]
    NumDefs: 1
  - Names: [tADDrr, tSUBrr]
    Operands: [tgpr, ccr, tgpr, tgpr, _, ccr]
    NumDefs: 2
  - Names: [tADDspi, tSUBspi]
    Flags: [hasSideEffects]
    Operands: [gprsp, gprsp, _, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [tADDspr]
    Flags: [hasSideEffects]
    Operands: [gprsp, gprsp, gpr, _, ccr]
    NumDefs: 1
    TiedUses: [1]
  - Names: [tADR]
    Flags: [hasSideEffects]
    Operands: [tgpr, _, _, ccr]
    NumDefs: 1
  - Names: [tAND, tASRrr, tBIC, tEOR, tLSLrr, tLSRrr, tORR, tROR]
    Operands: [tgpr, ccr, tgpr, tgpr, _, ccr]
    NumDefs: 2
    TiedUses: [2]
  - Names: [tBL]
    Flags: [isCall]
    Operands: [_, ccr, _]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [tBLXNSr]
    Flags: [hasSideEffects, isCall]
    Operands: [_, ccr, gprnopc]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [tBLXi]
    Flags: [hasSideEffects, isCall]
    Operands: [_, ccr, _]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [tBLXr]
    Flags: [isCall]
    Operands: [_, ccr, gpr]
    ImplicitUses: [sp]
    ImplicitDefs: [lr]
  - Names: [tCBNZ, tCBZ]
    Flags: [hasSideEffects, isTerminator]
    Operands: [tgpr, _]
  - Names: [tCMNz, tCMPr, tTST]
    Operands: [tgpr, tgpr, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [tCMPhir]
    Flags: [hasSideEffects]
    Operands: [gpr, gpr, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [tCMPi8]
    Operands: [tgpr, _, _, ccr]
    ImplicitDefs: [cpsr]
  - Names: [tInt_WIN_eh_sjlj_longjmp]
    Flags: [hasSideEffects, isTerminator, isBarrier]
    Operands: [gpr, gpr]
    ImplicitDefs: [r11, lr, sp]
  - Names: [tInt_eh_sjlj_longjmp]
    Flags: [hasSideEffects, isTerminator, isBarrier]
    Operands: [tgpr, tgpr]
    ImplicitDefs: [r7, lr, sp]
  - Names: [tInt_eh_sjlj_setjmp]
    Flags: [hasSideEffects, isBarrier]
    Operands: [tgpr, tgpr]
    ImplicitDefs: [r0, r1, r2, r3, r4, r5, r6, r7, r12, cpsr]
  - Names: [tLDMIA]
    Flags: [mayLoad, isVariadic, variadicOpsAreDefs]
    Operands: [tgpr, _, ccr, _]
  - Names: [tLDRBi, tLDRHi, tLDRi]
    Flags: [mayLoad]
    Operands: [tgpr, tgpr, _, _, ccr]
    NumDefs: 1
  - Names: [tLDRBr, tLDRHr, tLDRSB, tLDRSH, tLDRr]
    Flags: [mayLoad]
    Operands: [tgpr, tgpr, tgpr, _, ccr]
    NumDefs: 1
  - Names: [tLDRpci]
    Flags: [mayLoad]
    Operands: [tgpr, _, _, ccr]
    NumDefs: 1
  - Names: [tLDRspi]
    Flags: [mayLoad]
    Operands: [tgpr, gpr, _, _, ccr]
    NumDefs: 1
  - Names: [tMOVSr]
    Operands: [tgpr, tgpr]
    NumDefs: 1
    ImplicitDefs: [cpsr]
  - Names: [tMOVi8]
    Flags: [isMoveImm]
    Operands: [tgpr, ccr, _, _, ccr]
    NumDefs: 2
  - Names: [tMUL]
    Operands: [tgpr, ccr, tgpr, tgpr, _, ccr]
    NumDefs: 2
    TiedUses: [3]
  - Names: [tMVN, tRSB]
    Operands: [tgpr, ccr, tgpr, _, ccr]
    NumDefs: 2
  - Names: [tPICADD]
    Operands: [gpr, gpr, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [tPOP]
    Flags: [mayLoad, hasSideEffects, isVariadic, variadicOpsAreDefs]
    Operands: [_, ccr, _]
    ImplicitUses: [sp]
    ImplicitDefs: [sp]
  - Names: [tPUSH]
    Flags: [mayStore, hasSideEffects, isVariadic]
    Operands: [_, ccr, _]
    ImplicitUses: [sp]
    ImplicitDefs: [sp]
  - Names: [tREV, tREV16, tREVSH, tSXTB, tSXTH, tUXTB, tUXTH]
    Operands: [tgpr, tgpr, _, ccr]
    NumDefs: 1
  - Names: [tSTMIA_UPD]
    Flags: [mayStore, isVariadic]
    Operands: [tgpr, tgpr, _, ccr, _]
    NumDefs: 1
    TiedUses: [1]
  - Names: [tSTRBi, tSTRHi, tSTRi]
    Flags: [mayStore]
    Operands: [tgpr, tgpr, _, _, ccr]
  - Names: [tSTRBr, tSTRHr, tSTRr]
    Flags: [mayStore]
    Operands: [tgpr, tgpr, tgpr, _, ccr]
  - Names: [tSTRspi]
    Flags: [mayStore]
    Operands: [tgpr, gpr, _, _, ccr]
  - Names: [t__brkdiv0]
    Flags: [mayLoad, mayStore, hasSideEffects, isTerminator]
Extensions:
  - Opcodes: [ASRi, ASRr, ITasm, LDRBT_POST, LDRConstPool, LDRHTii, LDRSBTii, LDRSHTii, LDRT_POST,
      LSLi, LSLr, LSRi, LSRr, RORi, RORr, RRXi, STRBT_POST, STRT_POST, ADCri, ADCrr, ADCrsi, ADCrsr,
      ADDri, ADDrr, ADDrsi, ADDrsr, ADR, ANDri, ANDrr, ANDrsi, ANDrsr, BICri, BICrr, BICrsi, BICrsr,
      BKPT, BL, BL_pred, BXJ, Bcc, CMNri, CMNzrr, CMNzrsi, CMNzrsr, CMPri, CMPrr, CMPrsi, CMPrsr,
      CPS1p, CPS2p, CPS3p, EORri, EORrr, EORrsi, EORrsr, LDCL_OFFSET, LDCL_OPTION, LDCL_POST,
      LDCL_PRE, LDC_OFFSET, LDC_OPTION, LDC_POST, LDC_PRE, LDMDA, LDMDA_UPD, LDMDB, LDMDB_UPD,
      LDMIA, LDMIA_UPD, LDMIB, LDMIB_UPD, LDRBT_POST_IMM, LDRBT_POST_REG, LDRB_POST_IMM,
      LDRB_POST_REG, LDRB_PRE_IMM, LDRB_PRE_REG, LDRBi12, LDRBrs, LDRD_POST, LDRD_PRE, LDREX,
      LDREXB, LDREXD, LDREXH, LDRH, LDRHTi, LDRHTr, LDRH_POST, LDRH_PRE, LDRSB, LDRSBTi, LDRSBTr,
      LDRSB_POST, LDRSB_PRE, LDRSH, LDRSHTi, LDRSHTr, LDRSH_POST, LDRSH_PRE, LDRT_POST_IMM,
      LDRT_POST_REG, LDR_POST_IMM, LDR_POST_REG, LDR_PRE_IMM, LDR_PRE_REG, LDRi12, LDRrs, MCR, MCR2,
      MCRR, MLA, MOVPCLR, MOVi, MOVr, MOVr_TC, MOVsi, MOVsr, MRC, MRC2, MRRC, MRS, MRSsys, MSR,
      MSRi, MUL, MVNi, MVNr, MVNsi, MVNsr, ORRri, ORRrr, ORRrsi, ORRrsr, PLDi12, PLDrs, QADD,
      QADD16, QADD8, QASX, QDADD, QDSUB, QSAX, QSUB, QSUB16, QSUB8, RFEDA, RFEDA_UPD, RFEDB,
      RFEDB_UPD, RFEIA, RFEIA_UPD, RFEIB, RFEIB_UPD, RSBri, RSBrr, RSBrsi, RSBrsr, RSCri, RSCrr,
      RSCrsi, RSCrsr, SADD16, SADD8, SASX, SBCri, SBCrr, SBCrsi, SBCrsr, SETEND, SHADD16, SHADD8,
      SHASX, SHSAX, SHSUB16, SHSUB8, SMLAL, SMULL, SRSDA, SRSDA_UPD, SRSDB, SRSDB_UPD, SRSIA,
      SRSIA_UPD, SRSIB, SRSIB_UPD, SSAT, SSAX, SSUB16, SSUB8, STCL_OFFSET, STCL_OPTION, STCL_POST,
      STCL_PRE, STC_OFFSET, STC_OPTION, STC_POST, STC_PRE, STMDA, STMDA_UPD, STMDB, STMDB_UPD,
      STMIA, STMIA_UPD, STMIB, STMIB_UPD, STRBT_POST_IMM, STRBT_POST_REG, STRB_POST_IMM,
      STRB_POST_REG, STRB_PRE_IMM, STRB_PRE_REG, STRBi12, STRBrs, STRD_POST, STRD_PRE, STREX,
      STREXB, STREXD, STREXH, STRH, STRHTi, STRHTr, STRH_POST, STRH_PRE, STRT_POST_IMM,
      STRT_POST_REG, STR_POST_IMM, STR_POST_REG, STR_PRE_IMM, STR_PRE_REG, STRi12, STRrs, SUBri,
      SUBrr, SUBrsi, SUBrsr, SVC, SXTAB, SXTAB16, SXTAH, SXTB, SXTB16, SXTH, TEQri, TEQrr, TEQrsi,
      TEQrsr, TRAP, TSTri, TSTrr, TSTrsi, TSTrsr, UADD16, UADD8, UASX, UDF, UHADD16, UHADD8, UHASX,
      UHSAX, UHSUB16, UHSUB8, UMLAL, UMULL, UQADD16, UQADD8, UQASX, UQSAX, UQSUB16, UQSUB8, USAT,
      USAX, USUB16, USUB8, UXTAB, UXTAB16, UXTAH, UXTB, UXTB16, UXTH, sysLDMDA, sysLDMDA_UPD,
      sysLDMDB, sysLDMDB_UPD, sysLDMIA, sysLDMIA_UPD, sysLDMIB, sysLDMIB_UPD, sysSTMDA,
      sysSTMDA_UPD, sysSTMDB, sysSTMDB_UPD, sysSTMIA, sysSTMIA_UPD, sysSTMIB, sysSTMIB_UPD]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [DSB, t2DSB]
    NeedsOneOf: [db, dfb]
  - Opcodes: [VLDRD, VLDRS, VMOVDRR, VMOVRRD, VMOVRS, VMOVS, VMOVSR, VSTRD, VSTRS]
    NeedsOneOf: [fpregs, vfp2sp]
  - Opcodes: [HINT]
    NeedsOneOf: [ras, v6, v6k, v8]
  - Opcodes: [tHINT]
    NeedsOneOf: [v6m, v8]
  - Opcodes: [t2SG, t2TT, t2TTA, t2TTAT, t2TTT, tBLXNSr, tBXNS]
    Needs: [8msecext]
  - Opcodes: [VLDR_FPCXTNS_off, VLDR_FPCXTNS_post, VLDR_FPCXTNS_pre, VLDR_FPCXTS_off,
      VLDR_FPCXTS_post, VLDR_FPCXTS_pre, VLLDM_T2, VLSTM_T2, VMRS_FPCXTNS, VMRS_FPCXTS,
      VMSR_FPCXTNS, VMSR_FPCXTS, VSCCLRMD, VSCCLRMS, VSTR_FPCXTNS_off, VSTR_FPCXTNS_post,
      VSTR_FPCXTNS_pre, VSTR_FPCXTS_off, VSTR_FPCXTS_post, VSTR_FPCXTS_pre]
    Needs: [8msecext, v8.1m.main]
  - Opcodes: [VLLDM, VLSTM]
    Needs: [8msecext, v8m.main]
  - Opcodes: [t2LDA, t2LDAB, t2LDAH, t2STL, t2STLB, t2STLH]
    Needs: [acquire-release]
  - Opcodes: [LDA, LDAB, LDAH, STL, STLB, STLH]
    Needs: [acquire-release]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [t2LDAEX, t2LDAEXB, t2LDAEXH, t2STLEX, t2STLEXB, t2STLEXH]
    Needs: [acquire-release, v7clrex]
  - Opcodes: [LDAEX, LDAEXB, LDAEXD, LDAEXH, STLEX, STLEXB, STLEXD, STLEXH]
    Needs: [acquire-release, v7clrex]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [AESD, AESE, AESIMC, AESMC, VMULLp64]
    Needs: [aes, v8]
  - Opcodes: [BF16_VCVTB, BF16_VCVTT]
    Needs: [bf16]
  - Opcodes: [BF16VDOTI_VDOTD, BF16VDOTI_VDOTQ, BF16VDOTS_VDOTD, BF16VDOTS_VDOTQ, BF16_VCVT,
      VBF16MALBQ, VBF16MALBQI, VBF16MALTQ, VBF16MALTQI, VMMLA]
    Needs: [bf16, neon]
  - Opcodes: [CDE_CX1, CDE_CX1A, CDE_CX1D, CDE_CX1DA, CDE_CX2, CDE_CX2A, CDE_CX2D, CDE_CX2DA,
      CDE_CX3, CDE_CX3A, CDE_CX3D, CDE_CX3DA]
    Needs: [cde]
  - Opcodes: [CDE_VCX1A_fpdp, CDE_VCX1A_fpsp, CDE_VCX1_fpdp, CDE_VCX1_fpsp, CDE_VCX2A_fpdp,
      CDE_VCX2A_fpsp, CDE_VCX2_fpdp, CDE_VCX2_fpsp, CDE_VCX3A_fpdp, CDE_VCX3A_fpsp, CDE_VCX3_fpdp,
      CDE_VCX3_fpsp]
    Needs: [cde, fpregs]
  - Opcodes: [CDE_VCX1A_vec, CDE_VCX1_vec, CDE_VCX2A_vec, CDE_VCX2_vec, CDE_VCX3A_vec, CDE_VCX3_vec]
    Needs: [cde, mve]
  - Opcodes: [CRC32B, CRC32CB, CRC32CH, CRC32CW, CRC32H, CRC32W]
    Needs: [crc]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [t2CRC32B, t2CRC32CB, t2CRC32CH, t2CRC32CW, t2CRC32H, t2CRC32W]
    Needs: [crc, thumb2]
  - Opcodes: [t2DMB, t2ISB]
    Needs: [db]
  - Opcodes: [DMB, ISB]
    Needs: [db]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [VSDOTD, VSDOTDI, VSDOTQ, VSDOTQI, VUDOTD, VUDOTDI, VUDOTQ, VUDOTQI]
    Needs: [dotprod]
  - Opcodes: [t2PKHBT, t2PKHTB, t2QADD, t2QADD16, t2QADD8, t2QASX, t2QDADD, t2QDSUB, t2QSAX, t2QSUB,
      t2QSUB16, t2QSUB8, t2SADD16, t2SADD8, t2SASX, t2SEL, t2SHADD16, t2SHADD8, t2SHASX, t2SHSAX,
      t2SHSUB16, t2SHSUB8, t2SMLABB, t2SMLABT, t2SMLAD, t2SMLADX, t2SMLALBB, t2SMLALBT, t2SMLALD,
      t2SMLALDX, t2SMLALTB, t2SMLALTT, t2SMLATB, t2SMLATT, t2SMLAWB, t2SMLAWT, t2SMLSD, t2SMLSDX,
      t2SMLSLD, t2SMLSLDX, t2SMMLA, t2SMMLAR, t2SMMLS, t2SMMLSR, t2SMMUL, t2SMMULR, t2SMUAD,
      t2SMUADX, t2SMULBB, t2SMULBT, t2SMULTB, t2SMULTT, t2SMULWB, t2SMULWT, t2SMUSD, t2SMUSDX,
      t2SSAT16, t2SSAX, t2SSUB16, t2SSUB8, t2SXTAB, t2SXTAB16, t2SXTAH, t2SXTB16, t2UADD16, t2UADD8,
      t2UASX, t2UHADD16, t2UHADD8, t2UHASX, t2UHSAX, t2UHSUB16, t2UHSUB8, t2UMAAL, t2UQADD16,
      t2UQADD8, t2UQASX, t2UQSAX, t2UQSUB16, t2UQSUB8, t2USAD8, t2USADA8, t2USAT16, t2USAX,
      t2USUB16, t2USUB8, t2UXTAB, t2UXTAB16, t2UXTAH, t2UXTB16]
    Needs: [dsp, thumb2]
  - Opcodes: [VCVTASS, VCVTAUS, VCVTMSS, VCVTMUS, VCVTNSS, VCVTNUS, VCVTPSS, VCVTPUS, VFP_VMAXNMS,
      VFP_VMINNMS, VMRS_MVFR2, VRINTAS, VRINTMS, VRINTNS, VRINTPS, VRINTRS, VRINTXS, VRINTZS,
      VSELEQS, VSELGES, VSELGTS, VSELVSS]
    Needs: [fp-armv8d16sp]
  - Opcodes: [VCVTASD, VCVTAUD, VCVTBDH, VCVTBHD, VCVTMSD, VCVTMUD, VCVTNSD, VCVTNUD, VCVTPSD,
      VCVTPUD, VCVTTDH, VCVTTHD, VFP_VMAXNMD, VFP_VMINNMD, VRINTAD, VRINTMD, VRINTND, VRINTPD,
      VRINTRD, VRINTXD, VRINTZD, VSELEQD, VSELGED, VSELGTD, VSELVSD]
    Needs: [fp-armv8d16sp, fp64]
  - Opcodes: [NEON_VMAXNMNDh, NEON_VMAXNMNQh, NEON_VMINNMNDh, NEON_VMINNMNQh]
    Needs: [fp-armv8d16sp, fullfp16, neon]
  - Opcodes: [NEON_VMAXNMNDf, NEON_VMAXNMNQf, NEON_VMINNMNDf, NEON_VMINNMNQf]
    Needs: [fp-armv8d16sp, neon]
  - Opcodes: [VJCVT]
    Needs: [fp-armv8d16sp, v8.3a]
  - Opcodes: [VCVTBHS, VCVTBSH, VCVTTHS, VCVTTSH]
    Needs: [fp16]
  - Opcodes: [VCVTf2h, VCVTh2f]
    Needs: [fp16, neon]
  - Opcodes: [VFMALD, VFMALDI, VFMALQ, VFMALQI, VFMSLD, VFMSLDI, VFMSLQ, VFMSLQI]
    Needs: [fp16fml, neon]
  - Opcodes: [VABSD, VADDD, VCMPD, VCMPED, VCMPEZD, VCMPZD, VCVTDS, VCVTSD, VDIVD, VMLAD, VMLSD,
      VMULD, VNEGD, VNMLAD, VNMLSD, VNMULD, VSHTOD, VSITOD, VSLTOD, VSQRTD, VSUBD, VTOSHD, VTOSIRD,
      VTOSIZD, VTOSLD, VTOUHD, VTOUIRD, VTOUIZD, VTOULD, VUHTOD, VUITOD, VULTOD]
    Needs: [fp64, vfp2sp]
  - Opcodes: [VFMAD, VFMSD, VFNMAD, VFNMSD]
    Needs: [fp64, vfp4d16sp]
  - Opcodes: [FLDMXDB_UPD, FLDMXIA, FLDMXIA_UPD, FMSTAT, FSTMXDB_UPD, FSTMXIA, FSTMXIA_UPD,
      VGETLNi32, VLDMDDB_UPD, VLDMDIA, VLDMDIA_UPD, VLDMSDB_UPD, VLDMSIA, VLDMSIA_UPD, VMOVRRS,
      VMOVSRR, VMRS, VMSR, VSTMDDB_UPD, VSTMDIA, VSTMDIA_UPD, VSTMSDB_UPD, VSTMSIA, VSTMSIA_UPD]
    Needs: [fpregs]
  - Opcodes: [MVE_VMOV_from_lane_32, MVE_VMOV_to_lane_32, VLDR_FPSCR_NZCVQC_off,
      VLDR_FPSCR_NZCVQC_post, VLDR_FPSCR_NZCVQC_pre, VLDR_FPSCR_off, VLDR_FPSCR_post,
      VLDR_FPSCR_pre, VMRS_FPSCR_NZCVQC, VMSR_FPSCR_NZCVQC, VSTR_FPSCR_NZCVQC_off,
      VSTR_FPSCR_NZCVQC_post, VSTR_FPSCR_NZCVQC_pre, VSTR_FPSCR_off, VSTR_FPSCR_post,
      VSTR_FPSCR_pre]
    Needs: [fpregs, v8.1m.main]
  - Opcodes: [VLDRH, VMOVHR, VMOVRH, VSTRH]
    Needs: [fpregs16]
  - Opcodes: [VMOVD]
    Needs: [fpregs64]
  - Opcodes: [FCONSTH, VABSH, VADDH, VCMPEH, VCMPEZH, VCMPH, VCMPZH, VCVTASH, VCVTAUH, VCVTMSH,
      VCVTMUH, VCVTNSH, VCVTNUH, VCVTPSH, VCVTPUH, VDIVH, VFMAH, VFMSH, VFNMAH, VFNMSH, VFP_VMAXNMH,
      VFP_VMINNMH, VINSH, VMLAH, VMLSH, VMOVH, VMULH, VNEGH, VNMLAH, VNMLSH, VNMULH, VRINTAH,
      VRINTMH, VRINTNH, VRINTPH, VRINTRH, VRINTXH, VRINTZH, VSELEQH, VSELGEH, VSELGTH, VSELVSH,
      VSHTOH, VSITOH, VSLTOH, VSQRTH, VSUBH, VTOSHH, VTOSIRH, VTOSIZH, VTOSLH, VTOUHH, VTOUIRH,
      VTOUIZH, VTOULH, VUHTOH, VUITOH, VULTOH]
    Needs: [fullfp16]
  - Opcodes: [VABDhd, VABDhq, VABShd, VABShq, VACGEhd, VACGEhq, VACGThd, VACGThq, VADDhd, VADDhq,
      VCEQhd, VCEQhq, VCEQzv4f16, VCEQzv8f16, VCGEhd, VCGEhq, VCGEzv4f16, VCGEzv8f16, VCGThd,
      VCGThq, VCGTzv4f16, VCGTzv8f16, VCLEzv4f16, VCLEzv8f16, VCLTzv4f16, VCLTzv8f16, VCVTh2xsd,
      VCVTh2xsq, VCVTh2xud, VCVTh2xuq, VCVTxs2hd, VCVTxs2hq, VCVTxu2hd, VCVTxu2hq, VFMAhd, VFMAhq,
      VFMShd, VFMShq, VMAXhd, VMAXhq, VMINhd, VMINhq, VMLAhd, VMLAhq, VMLAslhd, VMLAslhq, VMLShd,
      VMLShq, VMLSslhd, VMLSslhq, VMULhd, VMULhq, VMULslhd, VMULslhq, VNEGhd, VNEGhq, VPADDh,
      VPMAXh, VPMINh, VRECPEhd, VRECPEhq, VRECPShd, VRECPShq, VRINTANDh, VRINTANQh, VRINTMNDh,
      VRINTMNQh, VRINTNNDh, VRINTNNQh, VRINTPNDh, VRINTPNQh, VRINTXNDh, VRINTXNQh, VRINTZNDh,
      VRINTZNQh, VRSQRTEhd, VRSQRTEhq, VRSQRTShd, VRSQRTShq, VSUBhd, VSUBhq]
    Needs: [fullfp16, neon]
  - Opcodes: [VCVTANSDh, VCVTANSQh, VCVTANUDh, VCVTANUQh, VCVTMNSDh, VCVTMNSQh, VCVTMNUDh,
      VCVTMNUQh, VCVTNNSDh, VCVTNNSQh, VCVTNNUDh, VCVTNNUQh, VCVTPNSDh, VCVTPNSQh, VCVTPNUDh,
      VCVTPNUQh]
    Needs: [fullfp16, neon, v8]
  - Opcodes: [VCADDv4f16, VCADDv8f16, VCMLAv4f16, VCMLAv4f16_indexed, VCMLAv8f16,
      VCMLAv8f16_indexed]
    Needs: [fullfp16, neon, v8.3a]
  - Opcodes: [t2SDIV, t2UDIV]
    Needs: [hwdiv, v8m]
  - Opcodes: [SDIV, UDIV]
    Needs: [hwdiv-arm]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [VSMMLA, VSUDOTDI, VSUDOTQI, VUMMLA, VUSDOTD, VUSDOTDI, VUSDOTQ, VUSDOTQI, VUSMMLA]
    Needs: [i8mm]
  - Opcodes: [t2BFLi, t2BFLr, t2BFi, t2BFic, t2BFr, t2DLS, t2LE, t2LEUpdate, t2WLS]
    Needs: [lob, thumb2, v8.1m.main]
  - Opcodes: [t2MRS_M, t2MSR_M]
    Needs: [mclass]
  - Opcodes: [t2AUT, t2BTI, t2PAC, t2PACBTI]
    Needs: [mclass, v7]
  - Opcodes: [t2PLDWi12, t2PLDWi8, t2PLDWs]
    Needs: [mp, thumb2, v7]
  - Opcodes: [PLDWi12, PLDWrs]
    Needs: [mp, v7]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [MVE_DLSTP_16, MVE_DLSTP_32, MVE_DLSTP_64, MVE_DLSTP_8, MVE_LCTP, MVE_LETP,
      MVE_VABAVs16, MVE_VABAVs32, MVE_VABAVs8, MVE_VABAVu16, MVE_VABAVu32, MVE_VABAVu8, MVE_VABDs16,
      MVE_VABDs32, MVE_VABDs8, MVE_VABDu16, MVE_VABDu32, MVE_VABDu8, MVE_VABSs16, MVE_VABSs32,
      MVE_VABSs8, MVE_VADC, MVE_VADCI, MVE_VADDLVs32acc, MVE_VADDLVs32no_acc, MVE_VADDLVu32acc,
      MVE_VADDLVu32no_acc, MVE_VADDVs16acc, MVE_VADDVs16no_acc, MVE_VADDVs32acc, MVE_VADDVs32no_acc,
      MVE_VADDVs8acc, MVE_VADDVs8no_acc, MVE_VADDVu16acc, MVE_VADDVu16no_acc, MVE_VADDVu32acc,
      MVE_VADDVu32no_acc, MVE_VADDVu8acc, MVE_VADDVu8no_acc, MVE_VADD_qr_i16, MVE_VADD_qr_i32,
      MVE_VADD_qr_i8, MVE_VADDi16, MVE_VADDi32, MVE_VADDi8, MVE_VAND, MVE_VBIC, MVE_VBICimmi16,
      MVE_VBICimmi32, MVE_VBRSR16, MVE_VBRSR32, MVE_VBRSR8, MVE_VCADDi16, MVE_VCADDi32, MVE_VCADDi8,
      MVE_VCLSs16, MVE_VCLSs32, MVE_VCLSs8, MVE_VCLZs16, MVE_VCLZs32, MVE_VCLZs8, MVE_VCMPi16,
      MVE_VCMPi16r, MVE_VCMPi32, MVE_VCMPi32r, MVE_VCMPi8, MVE_VCMPi8r, MVE_VCMPs16, MVE_VCMPs16r,
      MVE_VCMPs32, MVE_VCMPs32r, MVE_VCMPs8, MVE_VCMPs8r, MVE_VCMPu16, MVE_VCMPu16r, MVE_VCMPu32,
      MVE_VCMPu32r, MVE_VCMPu8, MVE_VCMPu8r, MVE_VCTP16, MVE_VCTP32, MVE_VCTP64, MVE_VCTP8,
      MVE_VDDUPu16, MVE_VDDUPu32, MVE_VDDUPu8, MVE_VDUP16, MVE_VDUP32, MVE_VDUP8, MVE_VDWDUPu16,
      MVE_VDWDUPu32, MVE_VDWDUPu8, MVE_VEOR, MVE_VHADD_qr_s16, MVE_VHADD_qr_s32, MVE_VHADD_qr_s8,
      MVE_VHADD_qr_u16, MVE_VHADD_qr_u32, MVE_VHADD_qr_u8, MVE_VHADDs16, MVE_VHADDs32, MVE_VHADDs8,
      MVE_VHADDu16, MVE_VHADDu32, MVE_VHADDu8, MVE_VHCADDs16, MVE_VHCADDs32, MVE_VHCADDs8,
      MVE_VHSUB_qr_s16, MVE_VHSUB_qr_s32, MVE_VHSUB_qr_s8, MVE_VHSUB_qr_u16, MVE_VHSUB_qr_u32,
      MVE_VHSUB_qr_u8, MVE_VHSUBs16, MVE_VHSUBs32, MVE_VHSUBs8, MVE_VHSUBu16, MVE_VHSUBu32,
      MVE_VHSUBu8, MVE_VIDUPu16, MVE_VIDUPu32, MVE_VIDUPu8, MVE_VIWDUPu16, MVE_VIWDUPu32,
      MVE_VIWDUPu8, MVE_VLD20_16, MVE_VLD20_16_wb, MVE_VLD20_32, MVE_VLD20_32_wb, MVE_VLD20_8,
      MVE_VLD20_8_wb, MVE_VLD21_16, MVE_VLD21_16_wb, MVE_VLD21_32, MVE_VLD21_32_wb, MVE_VLD21_8,
      MVE_VLD21_8_wb, MVE_VLD40_16, MVE_VLD40_16_wb, MVE_VLD40_32, MVE_VLD40_32_wb, MVE_VLD40_8,
      MVE_VLD40_8_wb, MVE_VLD41_16, MVE_VLD41_16_wb, MVE_VLD41_32, MVE_VLD41_32_wb, MVE_VLD41_8,
      MVE_VLD41_8_wb, MVE_VLD42_16, MVE_VLD42_16_wb, MVE_VLD42_32, MVE_VLD42_32_wb, MVE_VLD42_8,
      MVE_VLD42_8_wb, MVE_VLD43_16, MVE_VLD43_16_wb, MVE_VLD43_32, MVE_VLD43_32_wb, MVE_VLD43_8,
      MVE_VLD43_8_wb, MVE_VLDRBS16, MVE_VLDRBS16_post, MVE_VLDRBS16_pre, MVE_VLDRBS16_rq,
      MVE_VLDRBS32, MVE_VLDRBS32_post, MVE_VLDRBS32_pre, MVE_VLDRBS32_rq, MVE_VLDRBU16,
      MVE_VLDRBU16_post, MVE_VLDRBU16_pre, MVE_VLDRBU16_rq, MVE_VLDRBU32, MVE_VLDRBU32_post,
      MVE_VLDRBU32_pre, MVE_VLDRBU32_rq, MVE_VLDRBU8, MVE_VLDRBU8_post, MVE_VLDRBU8_pre,
      MVE_VLDRBU8_rq, MVE_VLDRDU64_qi, MVE_VLDRDU64_qi_pre, MVE_VLDRDU64_rq, MVE_VLDRDU64_rq_u,
      MVE_VLDRHS32, MVE_VLDRHS32_post, MVE_VLDRHS32_pre, MVE_VLDRHS32_rq, MVE_VLDRHS32_rq_u,
      MVE_VLDRHU16, MVE_VLDRHU16_post, MVE_VLDRHU16_pre, MVE_VLDRHU16_rq, MVE_VLDRHU16_rq_u,
      MVE_VLDRHU32, MVE_VLDRHU32_post, MVE_VLDRHU32_pre, MVE_VLDRHU32_rq, MVE_VLDRHU32_rq_u,
      MVE_VLDRWU32, MVE_VLDRWU32_post, MVE_VLDRWU32_pre, MVE_VLDRWU32_qi, MVE_VLDRWU32_qi_pre,
      MVE_VLDRWU32_rq, MVE_VLDRWU32_rq_u, MVE_VMAXAVs16, MVE_VMAXAVs32, MVE_VMAXAVs8, MVE_VMAXAs16,
      MVE_VMAXAs32, MVE_VMAXAs8, MVE_VMAXVs16, MVE_VMAXVs32, MVE_VMAXVs8, MVE_VMAXVu16,
      MVE_VMAXVu32, MVE_VMAXVu8, MVE_VMAXs16, MVE_VMAXs32, MVE_VMAXs8, MVE_VMAXu16, MVE_VMAXu32,
      MVE_VMAXu8, MVE_VMINAVs16, MVE_VMINAVs32, MVE_VMINAVs8, MVE_VMINAs16, MVE_VMINAs32,
      MVE_VMINAs8, MVE_VMINVs16, MVE_VMINVs32, MVE_VMINVs8, MVE_VMINVu16, MVE_VMINVu32, MVE_VMINVu8,
      MVE_VMINs16, MVE_VMINs32, MVE_VMINs8, MVE_VMINu16, MVE_VMINu32, MVE_VMINu8, MVE_VMLADAVas16,
      MVE_VMLADAVas32, MVE_VMLADAVas8, MVE_VMLADAVau16, MVE_VMLADAVau32, MVE_VMLADAVau8,
      MVE_VMLADAVaxs16, MVE_VMLADAVaxs32, MVE_VMLADAVaxs8, MVE_VMLADAVs16, MVE_VMLADAVs32,
      MVE_VMLADAVs8, MVE_VMLADAVu16, MVE_VMLADAVu32, MVE_VMLADAVu8, MVE_VMLADAVxs16,
      MVE_VMLADAVxs32, MVE_VMLADAVxs8, MVE_VMLALDAVas16, MVE_VMLALDAVas32, MVE_VMLALDAVau16,
      MVE_VMLALDAVau32, MVE_VMLALDAVaxs16, MVE_VMLALDAVaxs32, MVE_VMLALDAVs16, MVE_VMLALDAVs32,
      MVE_VMLALDAVu16, MVE_VMLALDAVu32, MVE_VMLALDAVxs16, MVE_VMLALDAVxs32, MVE_VMLAS_qr_i16,
      MVE_VMLAS_qr_i32, MVE_VMLAS_qr_i8, MVE_VMLA_qr_i16, MVE_VMLA_qr_i32, MVE_VMLA_qr_i8,
      MVE_VMLSDAVas16, MVE_VMLSDAVas32, MVE_VMLSDAVas8, MVE_VMLSDAVaxs16, MVE_VMLSDAVaxs32,
      MVE_VMLSDAVaxs8, MVE_VMLSDAVs16, MVE_VMLSDAVs32, MVE_VMLSDAVs8, MVE_VMLSDAVxs16,
      MVE_VMLSDAVxs32, MVE_VMLSDAVxs8, MVE_VMLSLDAVas16, MVE_VMLSLDAVas32, MVE_VMLSLDAVaxs16,
      MVE_VMLSLDAVaxs32, MVE_VMLSLDAVs16, MVE_VMLSLDAVs32, MVE_VMLSLDAVxs16, MVE_VMLSLDAVxs32,
      MVE_VMOVLs16bh, MVE_VMOVLs16th, MVE_VMOVLs8bh, MVE_VMOVLs8th, MVE_VMOVLu16bh, MVE_VMOVLu16th,
      MVE_VMOVLu8bh, MVE_VMOVLu8th, MVE_VMOVNi16bh, MVE_VMOVNi16th, MVE_VMOVNi32bh, MVE_VMOVNi32th,
      MVE_VMOVimmf32, MVE_VMOVimmi16, MVE_VMOVimmi32, MVE_VMOVimmi64, MVE_VMOVimmi8, MVE_VMULHs16,
      MVE_VMULHs32, MVE_VMULHs8, MVE_VMULHu16, MVE_VMULHu32, MVE_VMULHu8, MVE_VMULLBp16,
      MVE_VMULLBp8, MVE_VMULLBs16, MVE_VMULLBs32, MVE_VMULLBs8, MVE_VMULLBu16, MVE_VMULLBu32,
      MVE_VMULLBu8, MVE_VMULLTp16, MVE_VMULLTp8, MVE_VMULLTs16, MVE_VMULLTs32, MVE_VMULLTs8,
      MVE_VMULLTu16, MVE_VMULLTu32, MVE_VMULLTu8, MVE_VMUL_qr_i16, MVE_VMUL_qr_i32, MVE_VMUL_qr_i8,
      MVE_VMULi16, MVE_VMULi32, MVE_VMULi8, MVE_VMVN, MVE_VMVNimmi16, MVE_VMVNimmi32, MVE_VNEGs16,
      MVE_VNEGs32, MVE_VNEGs8, MVE_VORN, MVE_VORR, MVE_VORRimmi16, MVE_VORRimmi32, MVE_VPNOT,
      MVE_VPSEL, MVE_VPST, MVE_VPTv16i8, MVE_VPTv16i8r, MVE_VPTv16s8, MVE_VPTv16s8r, MVE_VPTv16u8,
      MVE_VPTv16u8r, MVE_VPTv4i32, MVE_VPTv4i32r, MVE_VPTv4s32, MVE_VPTv4s32r, MVE_VPTv4u32,
      MVE_VPTv4u32r, MVE_VPTv8i16, MVE_VPTv8i16r, MVE_VPTv8s16, MVE_VPTv8s16r, MVE_VPTv8u16,
      MVE_VPTv8u16r, MVE_VQABSs16, MVE_VQABSs32, MVE_VQABSs8, MVE_VQADD_qr_s16, MVE_VQADD_qr_s32,
      MVE_VQADD_qr_s8, MVE_VQADD_qr_u16, MVE_VQADD_qr_u32, MVE_VQADD_qr_u8, MVE_VQADDs16,
      MVE_VQADDs32, MVE_VQADDs8, MVE_VQADDu16, MVE_VQADDu32, MVE_VQADDu8, MVE_VQDMLADHXs16,
      MVE_VQDMLADHXs32, MVE_VQDMLADHXs8, MVE_VQDMLADHs16, MVE_VQDMLADHs32, MVE_VQDMLADHs8,
      MVE_VQDMLAH_qrs16, MVE_VQDMLAH_qrs32, MVE_VQDMLAH_qrs8, MVE_VQDMLASH_qrs16,
      MVE_VQDMLASH_qrs32, MVE_VQDMLASH_qrs8, MVE_VQDMLSDHXs16, MVE_VQDMLSDHXs32, MVE_VQDMLSDHXs8,
      MVE_VQDMLSDHs16, MVE_VQDMLSDHs32, MVE_VQDMLSDHs8, MVE_VQDMULH_qr_s16, MVE_VQDMULH_qr_s32,
      MVE_VQDMULH_qr_s8, MVE_VQDMULHi16, MVE_VQDMULHi32, MVE_VQDMULHi8, MVE_VQDMULL_qr_s16bh,
      MVE_VQDMULL_qr_s16th, MVE_VQDMULL_qr_s32bh, MVE_VQDMULL_qr_s32th, MVE_VQDMULLs16bh,
      MVE_VQDMULLs16th, MVE_VQDMULLs32bh, MVE_VQDMULLs32th, MVE_VQMOVNs16bh, MVE_VQMOVNs16th,
      MVE_VQMOVNs32bh, MVE_VQMOVNs32th, MVE_VQMOVNu16bh, MVE_VQMOVNu16th, MVE_VQMOVNu32bh,
      MVE_VQMOVNu32th, MVE_VQMOVUNs16bh, MVE_VQMOVUNs16th, MVE_VQMOVUNs32bh, MVE_VQMOVUNs32th,
      MVE_VQNEGs16, MVE_VQNEGs32, MVE_VQNEGs8, MVE_VQRDMLADHXs16, MVE_VQRDMLADHXs32,
      MVE_VQRDMLADHXs8, MVE_VQRDMLADHs16, MVE_VQRDMLADHs32, MVE_VQRDMLADHs8, MVE_VQRDMLAH_qrs16,
      MVE_VQRDMLAH_qrs32, MVE_VQRDMLAH_qrs8, MVE_VQRDMLASH_qrs16, MVE_VQRDMLASH_qrs32,
      MVE_VQRDMLASH_qrs8, MVE_VQRDMLSDHXs16, MVE_VQRDMLSDHXs32, MVE_VQRDMLSDHXs8, MVE_VQRDMLSDHs16,
      MVE_VQRDMLSDHs32, MVE_VQRDMLSDHs8, MVE_VQRDMULH_qr_s16, MVE_VQRDMULH_qr_s32,
      MVE_VQRDMULH_qr_s8, MVE_VQRDMULHi16, MVE_VQRDMULHi32, MVE_VQRDMULHi8, MVE_VQRSHL_by_vecs16,
      MVE_VQRSHL_by_vecs32, MVE_VQRSHL_by_vecs8, MVE_VQRSHL_by_vecu16, MVE_VQRSHL_by_vecu32,
      MVE_VQRSHL_by_vecu8, MVE_VQRSHL_qrs16, MVE_VQRSHL_qrs32, MVE_VQRSHL_qrs8, MVE_VQRSHL_qru16,
      MVE_VQRSHL_qru32, MVE_VQRSHL_qru8, MVE_VQRSHRNbhs16, MVE_VQRSHRNbhs32, MVE_VQRSHRNbhu16,
      MVE_VQRSHRNbhu32, MVE_VQRSHRNths16, MVE_VQRSHRNths32, MVE_VQRSHRNthu16, MVE_VQRSHRNthu32,
      MVE_VQRSHRUNs16bh, MVE_VQRSHRUNs16th, MVE_VQRSHRUNs32bh, MVE_VQRSHRUNs32th, MVE_VQSHLU_imms16,
      MVE_VQSHLU_imms32, MVE_VQSHLU_imms8, MVE_VQSHL_by_vecs16, MVE_VQSHL_by_vecs32,
      MVE_VQSHL_by_vecs8, MVE_VQSHL_by_vecu16, MVE_VQSHL_by_vecu32, MVE_VQSHL_by_vecu8,
      MVE_VQSHL_qrs16, MVE_VQSHL_qrs32, MVE_VQSHL_qrs8, MVE_VQSHL_qru16, MVE_VQSHL_qru32,
      MVE_VQSHL_qru8, MVE_VQSHLimms16, MVE_VQSHLimms32, MVE_VQSHLimms8, MVE_VQSHLimmu16,
      MVE_VQSHLimmu32, MVE_VQSHLimmu8, MVE_VQSHRNbhs16, MVE_VQSHRNbhs32, MVE_VQSHRNbhu16,
      MVE_VQSHRNbhu32, MVE_VQSHRNths16, MVE_VQSHRNths32, MVE_VQSHRNthu16, MVE_VQSHRNthu32,
      MVE_VQSHRUNs16bh, MVE_VQSHRUNs16th, MVE_VQSHRUNs32bh, MVE_VQSHRUNs32th, MVE_VQSUB_qr_s16,
      MVE_VQSUB_qr_s32, MVE_VQSUB_qr_s8, MVE_VQSUB_qr_u16, MVE_VQSUB_qr_u32, MVE_VQSUB_qr_u8,
      MVE_VQSUBs16, MVE_VQSUBs32, MVE_VQSUBs8, MVE_VQSUBu16, MVE_VQSUBu32, MVE_VQSUBu8,
      MVE_VREV16_8, MVE_VREV32_16, MVE_VREV32_8, MVE_VREV64_16, MVE_VREV64_32, MVE_VREV64_8,
      MVE_VRHADDs16, MVE_VRHADDs32, MVE_VRHADDs8, MVE_VRHADDu16, MVE_VRHADDu32, MVE_VRHADDu8,
      MVE_VRMLALDAVHas32, MVE_VRMLALDAVHau32, MVE_VRMLALDAVHaxs32, MVE_VRMLALDAVHs32,
      MVE_VRMLALDAVHu32, MVE_VRMLALDAVHxs32, MVE_VRMLSLDAVHas32, MVE_VRMLSLDAVHaxs32,
      MVE_VRMLSLDAVHs32, MVE_VRMLSLDAVHxs32, MVE_VRMULHs16, MVE_VRMULHs32, MVE_VRMULHs8,
      MVE_VRMULHu16, MVE_VRMULHu32, MVE_VRMULHu8, MVE_VRSHL_by_vecs16, MVE_VRSHL_by_vecs32,
      MVE_VRSHL_by_vecs8, MVE_VRSHL_by_vecu16, MVE_VRSHL_by_vecu32, MVE_VRSHL_by_vecu8,
      MVE_VRSHL_qrs16, MVE_VRSHL_qrs32, MVE_VRSHL_qrs8, MVE_VRSHL_qru16, MVE_VRSHL_qru32,
      MVE_VRSHL_qru8, MVE_VRSHRNi16bh, MVE_VRSHRNi16th, MVE_VRSHRNi32bh, MVE_VRSHRNi32th,
      MVE_VRSHR_imms16, MVE_VRSHR_imms32, MVE_VRSHR_imms8, MVE_VRSHR_immu16, MVE_VRSHR_immu32,
      MVE_VRSHR_immu8, MVE_VSBC, MVE_VSBCI, MVE_VSHLC, MVE_VSHLL_imms16bh, MVE_VSHLL_imms16th,
      MVE_VSHLL_imms8bh, MVE_VSHLL_imms8th, MVE_VSHLL_immu16bh, MVE_VSHLL_immu16th,
      MVE_VSHLL_immu8bh, MVE_VSHLL_immu8th, MVE_VSHLL_lws16bh, MVE_VSHLL_lws16th, MVE_VSHLL_lws8bh,
      MVE_VSHLL_lws8th, MVE_VSHLL_lwu16bh, MVE_VSHLL_lwu16th, MVE_VSHLL_lwu8bh, MVE_VSHLL_lwu8th,
      MVE_VSHL_by_vecs16, MVE_VSHL_by_vecs32, MVE_VSHL_by_vecs8, MVE_VSHL_by_vecu16,
      MVE_VSHL_by_vecu32, MVE_VSHL_by_vecu8, MVE_VSHL_immi16, MVE_VSHL_immi32, MVE_VSHL_immi8,
      MVE_VSHL_qrs16, MVE_VSHL_qrs32, MVE_VSHL_qrs8, MVE_VSHL_qru16, MVE_VSHL_qru32, MVE_VSHL_qru8,
      MVE_VSHRNi16bh, MVE_VSHRNi16th, MVE_VSHRNi32bh, MVE_VSHRNi32th, MVE_VSHR_imms16,
      MVE_VSHR_imms32, MVE_VSHR_imms8, MVE_VSHR_immu16, MVE_VSHR_immu32, MVE_VSHR_immu8,
      MVE_VSLIimm16, MVE_VSLIimm32, MVE_VSLIimm8, MVE_VSRIimm16, MVE_VSRIimm32, MVE_VSRIimm8,
      MVE_VST20_16, MVE_VST20_16_wb, MVE_VST20_32, MVE_VST20_32_wb, MVE_VST20_8, MVE_VST20_8_wb,
      MVE_VST21_16, MVE_VST21_16_wb, MVE_VST21_32, MVE_VST21_32_wb, MVE_VST21_8, MVE_VST21_8_wb,
      MVE_VST40_16, MVE_VST40_16_wb, MVE_VST40_32, MVE_VST40_32_wb, MVE_VST40_8, MVE_VST40_8_wb,
      MVE_VST41_16, MVE_VST41_16_wb, MVE_VST41_32, MVE_VST41_32_wb, MVE_VST41_8, MVE_VST41_8_wb,
      MVE_VST42_16, MVE_VST42_16_wb, MVE_VST42_32, MVE_VST42_32_wb, MVE_VST42_8, MVE_VST42_8_wb,
      MVE_VST43_16, MVE_VST43_16_wb, MVE_VST43_32, MVE_VST43_32_wb, MVE_VST43_8, MVE_VST43_8_wb,
      MVE_VSTRB16, MVE_VSTRB16_post, MVE_VSTRB16_pre, MVE_VSTRB16_rq, MVE_VSTRB32, MVE_VSTRB32_post,
      MVE_VSTRB32_pre, MVE_VSTRB32_rq, MVE_VSTRB8_rq, MVE_VSTRBU8, MVE_VSTRBU8_post,
      MVE_VSTRBU8_pre, MVE_VSTRD64_qi, MVE_VSTRD64_qi_pre, MVE_VSTRD64_rq, MVE_VSTRD64_rq_u,
      MVE_VSTRH16_rq, MVE_VSTRH16_rq_u, MVE_VSTRH32, MVE_VSTRH32_post, MVE_VSTRH32_pre,
      MVE_VSTRH32_rq, MVE_VSTRH32_rq_u, MVE_VSTRHU16, MVE_VSTRHU16_post, MVE_VSTRHU16_pre,
      MVE_VSTRW32_qi, MVE_VSTRW32_qi_pre, MVE_VSTRW32_rq, MVE_VSTRW32_rq_u, MVE_VSTRWU32,
      MVE_VSTRWU32_post, MVE_VSTRWU32_pre, MVE_VSUB_qr_i16, MVE_VSUB_qr_i32, MVE_VSUB_qr_i8,
      MVE_VSUBi16, MVE_VSUBi32, MVE_VSUBi8, MVE_WLSTP_16, MVE_WLSTP_32, MVE_WLSTP_64, MVE_WLSTP_8]
    Needs: [mve]
  - Opcodes: [MVE_ASRLi, MVE_ASRLr, MVE_LSLLi, MVE_LSLLr, MVE_LSRL, MVE_SQRSHR, MVE_SQRSHRL,
      MVE_SQSHL, MVE_SQSHLL, MVE_SRSHR, MVE_SRSHRL, MVE_UQRSHL, MVE_UQRSHLL, MVE_UQSHL, MVE_UQSHLL,
      MVE_URSHR, MVE_URSHRL, MVE_VMOV_from_lane_s16, MVE_VMOV_from_lane_s8, MVE_VMOV_from_lane_u16,
      MVE_VMOV_from_lane_u8, MVE_VMOV_q_rr, MVE_VMOV_rr_q, MVE_VMOV_to_lane_16, MVE_VMOV_to_lane_8,
      VLDR_P0_off, VLDR_P0_post, VLDR_P0_pre, VLDR_VPR_off, VLDR_VPR_post, VLDR_VPR_pre, VMRS_P0,
      VMRS_VPR, VMSR_P0, VMSR_VPR, VSTR_P0_off, VSTR_P0_post, VSTR_P0_pre, VSTR_VPR_off,
      VSTR_VPR_post, VSTR_VPR_pre]
    Needs: [mve, v8.1m.main]
  - Opcodes: [MVE_VABDf16, MVE_VABDf32, MVE_VABSf16, MVE_VABSf32, MVE_VADD_qr_f16, MVE_VADD_qr_f32,
      MVE_VADDf16, MVE_VADDf32, MVE_VCADDf16, MVE_VCADDf32, MVE_VCMLAf16, MVE_VCMLAf32, MVE_VCMPf16,
      MVE_VCMPf16r, MVE_VCMPf32, MVE_VCMPf32r, MVE_VCMULf16, MVE_VCMULf32, MVE_VCVTf16f32bh,
      MVE_VCVTf16f32th, MVE_VCVTf16s16_fix, MVE_VCVTf16s16n, MVE_VCVTf16u16_fix, MVE_VCVTf16u16n,
      MVE_VCVTf32f16bh, MVE_VCVTf32f16th, MVE_VCVTf32s32_fix, MVE_VCVTf32s32n, MVE_VCVTf32u32_fix,
      MVE_VCVTf32u32n, MVE_VCVTs16f16_fix, MVE_VCVTs16f16a, MVE_VCVTs16f16m, MVE_VCVTs16f16n,
      MVE_VCVTs16f16p, MVE_VCVTs16f16z, MVE_VCVTs32f32_fix, MVE_VCVTs32f32a, MVE_VCVTs32f32m,
      MVE_VCVTs32f32n, MVE_VCVTs32f32p, MVE_VCVTs32f32z, MVE_VCVTu16f16_fix, MVE_VCVTu16f16a,
      MVE_VCVTu16f16m, MVE_VCVTu16f16n, MVE_VCVTu16f16p, MVE_VCVTu16f16z, MVE_VCVTu32f32_fix,
      MVE_VCVTu32f32a, MVE_VCVTu32f32m, MVE_VCVTu32f32n, MVE_VCVTu32f32p, MVE_VCVTu32f32z,
      MVE_VFMA_qr_Sf16, MVE_VFMA_qr_Sf32, MVE_VFMA_qr_f16, MVE_VFMA_qr_f32, MVE_VFMAf16,
      MVE_VFMAf32, MVE_VFMSf16, MVE_VFMSf32, MVE_VMAXNMAVf16, MVE_VMAXNMAVf32, MVE_VMAXNMAf16,
      MVE_VMAXNMAf32, MVE_VMAXNMVf16, MVE_VMAXNMVf32, MVE_VMAXNMf16, MVE_VMAXNMf32, MVE_VMINNMAVf16,
      MVE_VMINNMAVf32, MVE_VMINNMAf16, MVE_VMINNMAf32, MVE_VMINNMVf16, MVE_VMINNMVf32,
      MVE_VMINNMf16, MVE_VMINNMf32, MVE_VMUL_qr_f16, MVE_VMUL_qr_f32, MVE_VMULf16, MVE_VMULf32,
      MVE_VNEGf16, MVE_VNEGf32, MVE_VPTv4f32, MVE_VPTv4f32r, MVE_VPTv8f16, MVE_VPTv8f16r,
      MVE_VRINTf16A, MVE_VRINTf16M, MVE_VRINTf16N, MVE_VRINTf16P, MVE_VRINTf16X, MVE_VRINTf16Z,
      MVE_VRINTf32A, MVE_VRINTf32M, MVE_VRINTf32N, MVE_VRINTf32P, MVE_VRINTf32X, MVE_VRINTf32Z,
      MVE_VSUB_qr_f16, MVE_VSUB_qr_f32, MVE_VSUBf16, MVE_VSUBf32]
    Needs: [mve.fp]
  - Opcodes: [VLD1LNdAsm_16, VLD1LNdAsm_32, VLD1LNdAsm_8, VLD1LNdWB_fixed_Asm_16,
      VLD1LNdWB_fixed_Asm_32, VLD1LNdWB_fixed_Asm_8, VLD1LNdWB_register_Asm_16,
      VLD1LNdWB_register_Asm_32, VLD1LNdWB_register_Asm_8, VLD2LNdAsm_16, VLD2LNdAsm_32,
      VLD2LNdAsm_8, VLD2LNdWB_fixed_Asm_16, VLD2LNdWB_fixed_Asm_32, VLD2LNdWB_fixed_Asm_8,
      VLD2LNdWB_register_Asm_16, VLD2LNdWB_register_Asm_32, VLD2LNdWB_register_Asm_8, VLD2LNqAsm_16,
      VLD2LNqAsm_32, VLD2LNqWB_fixed_Asm_16, VLD2LNqWB_fixed_Asm_32, VLD2LNqWB_register_Asm_16,
      VLD2LNqWB_register_Asm_32, VLD3DUPdAsm_16, VLD3DUPdAsm_32, VLD3DUPdAsm_8,
      VLD3DUPdWB_fixed_Asm_16, VLD3DUPdWB_fixed_Asm_32, VLD3DUPdWB_fixed_Asm_8,
      VLD3DUPdWB_register_Asm_16, VLD3DUPdWB_register_Asm_32, VLD3DUPdWB_register_Asm_8,
      VLD3DUPqAsm_16, VLD3DUPqAsm_32, VLD3DUPqAsm_8, VLD3DUPqWB_fixed_Asm_16,
      VLD3DUPqWB_fixed_Asm_32, VLD3DUPqWB_fixed_Asm_8, VLD3DUPqWB_register_Asm_16,
      VLD3DUPqWB_register_Asm_32, VLD3DUPqWB_register_Asm_8, VLD3LNdAsm_16, VLD3LNdAsm_32,
      VLD3LNdAsm_8, VLD3LNdWB_fixed_Asm_16, VLD3LNdWB_fixed_Asm_32, VLD3LNdWB_fixed_Asm_8,
      VLD3LNdWB_register_Asm_16, VLD3LNdWB_register_Asm_32, VLD3LNdWB_register_Asm_8, VLD3LNqAsm_16,
      VLD3LNqAsm_32, VLD3LNqWB_fixed_Asm_16, VLD3LNqWB_fixed_Asm_32, VLD3LNqWB_register_Asm_16,
      VLD3LNqWB_register_Asm_32, VLD3dAsm_16, VLD3dAsm_32, VLD3dAsm_8, VLD3dWB_fixed_Asm_16,
      VLD3dWB_fixed_Asm_32, VLD3dWB_fixed_Asm_8, VLD3dWB_register_Asm_16, VLD3dWB_register_Asm_32,
      VLD3dWB_register_Asm_8, VLD3qAsm_16, VLD3qAsm_32, VLD3qAsm_8, VLD3qWB_fixed_Asm_16,
      VLD3qWB_fixed_Asm_32, VLD3qWB_fixed_Asm_8, VLD3qWB_register_Asm_16, VLD3qWB_register_Asm_32,
      VLD3qWB_register_Asm_8, VLD4DUPdAsm_16, VLD4DUPdAsm_32, VLD4DUPdAsm_8,
      VLD4DUPdWB_fixed_Asm_16, VLD4DUPdWB_fixed_Asm_32, VLD4DUPdWB_fixed_Asm_8,
      VLD4DUPdWB_register_Asm_16, VLD4DUPdWB_register_Asm_32, VLD4DUPdWB_register_Asm_8,
      VLD4DUPqAsm_16, VLD4DUPqAsm_32, VLD4DUPqAsm_8, VLD4DUPqWB_fixed_Asm_16,
      VLD4DUPqWB_fixed_Asm_32, VLD4DUPqWB_fixed_Asm_8, VLD4DUPqWB_register_Asm_16,
      VLD4DUPqWB_register_Asm_32, VLD4DUPqWB_register_Asm_8, VLD4LNdAsm_16, VLD4LNdAsm_32,
      VLD4LNdAsm_8, VLD4LNdWB_fixed_Asm_16, VLD4LNdWB_fixed_Asm_32, VLD4LNdWB_fixed_Asm_8,
      VLD4LNdWB_register_Asm_16, VLD4LNdWB_register_Asm_32, VLD4LNdWB_register_Asm_8, VLD4LNqAsm_16,
      VLD4LNqAsm_32, VLD4LNqWB_fixed_Asm_16, VLD4LNqWB_fixed_Asm_32, VLD4LNqWB_register_Asm_16,
      VLD4LNqWB_register_Asm_32, VLD4dAsm_16, VLD4dAsm_32, VLD4dAsm_8, VLD4dWB_fixed_Asm_16,
      VLD4dWB_fixed_Asm_32, VLD4dWB_fixed_Asm_8, VLD4dWB_register_Asm_16, VLD4dWB_register_Asm_32,
      VLD4dWB_register_Asm_8, VLD4qAsm_16, VLD4qAsm_32, VLD4qAsm_8, VLD4qWB_fixed_Asm_16,
      VLD4qWB_fixed_Asm_32, VLD4qWB_fixed_Asm_8, VLD4qWB_register_Asm_16, VLD4qWB_register_Asm_32,
      VLD4qWB_register_Asm_8, VST1LNdAsm_16, VST1LNdAsm_32, VST1LNdAsm_8, VST1LNdWB_fixed_Asm_16,
      VST1LNdWB_fixed_Asm_32, VST1LNdWB_fixed_Asm_8, VST1LNdWB_register_Asm_16,
      VST1LNdWB_register_Asm_32, VST1LNdWB_register_Asm_8, VST2LNdAsm_16, VST2LNdAsm_32,
      VST2LNdAsm_8, VST2LNdWB_fixed_Asm_16, VST2LNdWB_fixed_Asm_32, VST2LNdWB_fixed_Asm_8,
      VST2LNdWB_register_Asm_16, VST2LNdWB_register_Asm_32, VST2LNdWB_register_Asm_8, VST2LNqAsm_16,
      VST2LNqAsm_32, VST2LNqWB_fixed_Asm_16, VST2LNqWB_fixed_Asm_32, VST2LNqWB_register_Asm_16,
      VST2LNqWB_register_Asm_32, VST3LNdAsm_16, VST3LNdAsm_32, VST3LNdAsm_8, VST3LNdWB_fixed_Asm_16,
      VST3LNdWB_fixed_Asm_32, VST3LNdWB_fixed_Asm_8, VST3LNdWB_register_Asm_16,
      VST3LNdWB_register_Asm_32, VST3LNdWB_register_Asm_8, VST3LNqAsm_16, VST3LNqAsm_32,
      VST3LNqWB_fixed_Asm_16, VST3LNqWB_fixed_Asm_32, VST3LNqWB_register_Asm_16,
      VST3LNqWB_register_Asm_32, VST3dAsm_16, VST3dAsm_32, VST3dAsm_8, VST3dWB_fixed_Asm_16,
      VST3dWB_fixed_Asm_32, VST3dWB_fixed_Asm_8, VST3dWB_register_Asm_16, VST3dWB_register_Asm_32,
      VST3dWB_register_Asm_8, VST3qAsm_16, VST3qAsm_32, VST3qAsm_8, VST3qWB_fixed_Asm_16,
      VST3qWB_fixed_Asm_32, VST3qWB_fixed_Asm_8, VST3qWB_register_Asm_16, VST3qWB_register_Asm_32,
      VST3qWB_register_Asm_8, VST4LNdAsm_16, VST4LNdAsm_32, VST4LNdAsm_8, VST4LNdWB_fixed_Asm_16,
      VST4LNdWB_fixed_Asm_32, VST4LNdWB_fixed_Asm_8, VST4LNdWB_register_Asm_16,
      VST4LNdWB_register_Asm_32, VST4LNdWB_register_Asm_8, VST4LNqAsm_16, VST4LNqAsm_32,
      VST4LNqWB_fixed_Asm_16, VST4LNqWB_fixed_Asm_32, VST4LNqWB_register_Asm_16,
      VST4LNqWB_register_Asm_32, VST4dAsm_16, VST4dAsm_32, VST4dAsm_8, VST4dWB_fixed_Asm_16,
      VST4dWB_fixed_Asm_32, VST4dWB_fixed_Asm_8, VST4dWB_register_Asm_16, VST4dWB_register_Asm_32,
      VST4dWB_register_Asm_8, VST4qAsm_16, VST4qAsm_32, VST4qAsm_8, VST4qWB_fixed_Asm_16,
      VST4qWB_fixed_Asm_32, VST4qWB_fixed_Asm_8, VST4qWB_register_Asm_16, VST4qWB_register_Asm_32,
      VST4qWB_register_Asm_8, VABALsv2i64, VABALsv4i32, VABALsv8i16, VABALuv2i64, VABALuv4i32,
      VABALuv8i16, VABAsv16i8, VABAsv2i32, VABAsv4i16, VABAsv4i32, VABAsv8i16, VABAsv8i8,
      VABAuv16i8, VABAuv2i32, VABAuv4i16, VABAuv4i32, VABAuv8i16, VABAuv8i8, VABDLsv2i64,
      VABDLsv4i32, VABDLsv8i16, VABDLuv2i64, VABDLuv4i32, VABDLuv8i16, VABDfd, VABDfq, VABDsv16i8,
      VABDsv2i32, VABDsv4i16, VABDsv4i32, VABDsv8i16, VABDsv8i8, VABDuv16i8, VABDuv2i32, VABDuv4i16,
      VABDuv4i32, VABDuv8i16, VABDuv8i8, VABSfd, VABSfq, VABSv16i8, VABSv2i32, VABSv4i16, VABSv4i32,
      VABSv8i16, VABSv8i8, VACGEfd, VACGEfq, VACGTfd, VACGTfq, VADDHNv2i32, VADDHNv4i16, VADDHNv8i8,
      VADDLsv2i64, VADDLsv4i32, VADDLsv8i16, VADDLuv2i64, VADDLuv4i32, VADDLuv8i16, VADDWsv2i64,
      VADDWsv4i32, VADDWsv8i16, VADDWuv2i64, VADDWuv4i32, VADDWuv8i16, VADDfd, VADDfq, VADDv16i8,
      VADDv1i64, VADDv2i32, VADDv2i64, VADDv4i16, VADDv4i32, VADDv8i16, VADDv8i8, VANDd, VANDq,
      VBICd, VBICiv2i32, VBICiv4i16, VBICiv4i32, VBICiv8i16, VBICq, VBIFd, VBIFq, VBITd, VBITq,
      VBSLd, VBSLq, VCEQfd, VCEQfq, VCEQv16i8, VCEQv2i32, VCEQv4i16, VCEQv4i32, VCEQv8i16, VCEQv8i8,
      VCEQzv16i8, VCEQzv2f32, VCEQzv2i32, VCEQzv4f32, VCEQzv4i16, VCEQzv4i32, VCEQzv8i16, VCEQzv8i8,
      VCGEfd, VCGEfq, VCGEsv16i8, VCGEsv2i32, VCGEsv4i16, VCGEsv4i32, VCGEsv8i16, VCGEsv8i8,
      VCGEuv16i8, VCGEuv2i32, VCGEuv4i16, VCGEuv4i32, VCGEuv8i16, VCGEuv8i8, VCGEzv16i8, VCGEzv2f32,
      VCGEzv2i32, VCGEzv4f32, VCGEzv4i16, VCGEzv4i32, VCGEzv8i16, VCGEzv8i8, VCGTfd, VCGTfq,
      VCGTsv16i8, VCGTsv2i32, VCGTsv4i16, VCGTsv4i32, VCGTsv8i16, VCGTsv8i8, VCGTuv16i8, VCGTuv2i32,
      VCGTuv4i16, VCGTuv4i32, VCGTuv8i16, VCGTuv8i8, VCGTzv16i8, VCGTzv2f32, VCGTzv2i32, VCGTzv4f32,
      VCGTzv4i16, VCGTzv4i32, VCGTzv8i16, VCGTzv8i8, VCLEzv16i8, VCLEzv2f32, VCLEzv2i32, VCLEzv4f32,
      VCLEzv4i16, VCLEzv4i32, VCLEzv8i16, VCLEzv8i8, VCLSv16i8, VCLSv2i32, VCLSv4i16, VCLSv4i32,
      VCLSv8i16, VCLSv8i8, VCLTzv16i8, VCLTzv2f32, VCLTzv2i32, VCLTzv4f32, VCLTzv4i16, VCLTzv4i32,
      VCLTzv8i16, VCLTzv8i8, VCLZv16i8, VCLZv2i32, VCLZv4i16, VCLZv4i32, VCLZv8i16, VCLZv8i8, VCNTd,
      VCNTq, VCVTf2sd, VCVTf2sq, VCVTf2ud, VCVTf2uq, VCVTf2xsd, VCVTf2xsq, VCVTf2xud, VCVTf2xuq,
      VCVTh2sd, VCVTh2sq, VCVTh2ud, VCVTh2uq, VCVTs2fd, VCVTs2fq, VCVTs2hd, VCVTs2hq, VCVTu2fd,
      VCVTu2fq, VCVTu2hd, VCVTu2hq, VCVTxs2fd, VCVTxs2fq, VCVTxu2fd, VCVTxu2fq, VDUP16d, VDUP16q,
      VDUP32d, VDUP32q, VDUP8d, VDUP8q, VDUPLN16d, VDUPLN16q, VDUPLN32d, VDUPLN32q, VDUPLN8d,
      VDUPLN8q, VEORd, VEORq, VEXTd16, VEXTd32, VEXTd8, VEXTq16, VEXTq32, VEXTq64, VEXTq8,
      VGETLNs16, VGETLNs8, VGETLNu16, VGETLNu8, VHADDsv16i8, VHADDsv2i32, VHADDsv4i16, VHADDsv4i32,
      VHADDsv8i16, VHADDsv8i8, VHADDuv16i8, VHADDuv2i32, VHADDuv4i16, VHADDuv4i32, VHADDuv8i16,
      VHADDuv8i8, VHSUBsv16i8, VHSUBsv2i32, VHSUBsv4i16, VHSUBsv4i32, VHSUBsv8i16, VHSUBsv8i8,
      VHSUBuv16i8, VHSUBuv2i32, VHSUBuv4i16, VHSUBuv4i32, VHSUBuv8i16, VHSUBuv8i8, VLD1DUPd16,
      VLD1DUPd16wb_fixed, VLD1DUPd16wb_register, VLD1DUPd32, VLD1DUPd32wb_fixed,
      VLD1DUPd32wb_register, VLD1DUPd8, VLD1DUPd8wb_fixed, VLD1DUPd8wb_register, VLD1DUPq16,
      VLD1DUPq16wb_fixed, VLD1DUPq16wb_register, VLD1DUPq32, VLD1DUPq32wb_fixed,
      VLD1DUPq32wb_register, VLD1DUPq8, VLD1DUPq8wb_fixed, VLD1DUPq8wb_register, VLD1LNd16,
      VLD1LNd16_UPD, VLD1LNd32, VLD1LNd32_UPD, VLD1LNd8, VLD1LNd8_UPD, VLD1d16, VLD1d16Q,
      VLD1d16Qwb_fixed, VLD1d16Qwb_register, VLD1d16T, VLD1d16Twb_fixed, VLD1d16Twb_register,
      VLD1d16wb_fixed, VLD1d16wb_register, VLD1d32, VLD1d32Q, VLD1d32Qwb_fixed, VLD1d32Qwb_register,
      VLD1d32T, VLD1d32Twb_fixed, VLD1d32Twb_register, VLD1d32wb_fixed, VLD1d32wb_register, VLD1d64,
      VLD1d64Q, VLD1d64Qwb_fixed, VLD1d64Qwb_register, VLD1d64T, VLD1d64Twb_fixed,
      VLD1d64Twb_register, VLD1d64wb_fixed, VLD1d64wb_register, VLD1d8, VLD1d8Q, VLD1d8Qwb_fixed,
      VLD1d8Qwb_register, VLD1d8T, VLD1d8Twb_fixed, VLD1d8Twb_register, VLD1d8wb_fixed,
      VLD1d8wb_register, VLD1q16, VLD1q16wb_fixed, VLD1q16wb_register, VLD1q32, VLD1q32wb_fixed,
      VLD1q32wb_register, VLD1q64, VLD1q64wb_fixed, VLD1q64wb_register, VLD1q8, VLD1q8wb_fixed,
      VLD1q8wb_register, VLD2DUPd16, VLD2DUPd16wb_fixed, VLD2DUPd16wb_register, VLD2DUPd16x2,
      VLD2DUPd16x2wb_fixed, VLD2DUPd16x2wb_register, VLD2DUPd32, VLD2DUPd32wb_fixed,
      VLD2DUPd32wb_register, VLD2DUPd32x2, VLD2DUPd32x2wb_fixed, VLD2DUPd32x2wb_register, VLD2DUPd8,
      VLD2DUPd8wb_fixed, VLD2DUPd8wb_register, VLD2DUPd8x2, VLD2DUPd8x2wb_fixed,
      VLD2DUPd8x2wb_register, VLD2b16, VLD2b16wb_fixed, VLD2b16wb_register, VLD2b32,
      VLD2b32wb_fixed, VLD2b32wb_register, VLD2b8, VLD2b8wb_fixed, VLD2b8wb_register, VLD2d16,
      VLD2d16wb_fixed, VLD2d16wb_register, VLD2d32, VLD2d32wb_fixed, VLD2d32wb_register, VLD2d8,
      VLD2d8wb_fixed, VLD2d8wb_register, VLD2q16, VLD2q16wb_fixed, VLD2q16wb_register, VLD2q32,
      VLD2q32wb_fixed, VLD2q32wb_register, VLD2q8, VLD2q8wb_fixed, VLD2q8wb_register, VLD3DUPd16,
      VLD3DUPd16_UPD, VLD3DUPd32, VLD3DUPd32_UPD, VLD3DUPd8, VLD3DUPd8_UPD, VLD3DUPq16,
      VLD3DUPq16_UPD, VLD3DUPq32, VLD3DUPq32_UPD, VLD3DUPq8, VLD3DUPq8_UPD, VLD3d16, VLD3d16_UPD,
      VLD3d32, VLD3d32_UPD, VLD3d8, VLD3d8_UPD, VLD3q16, VLD3q16_UPD, VLD3q32, VLD3q32_UPD, VLD3q8,
      VLD3q8_UPD, VLD4DUPd16, VLD4DUPd16_UPD, VLD4DUPd32, VLD4DUPd32_UPD, VLD4DUPd8, VLD4DUPd8_UPD,
      VLD4DUPq16, VLD4DUPq16_UPD, VLD4DUPq32, VLD4DUPq32_UPD, VLD4DUPq8, VLD4DUPq8_UPD, VLD4d16,
      VLD4d16_UPD, VLD4d32, VLD4d32_UPD, VLD4d8, VLD4d8_UPD, VLD4q16, VLD4q16_UPD, VLD4q32,
      VLD4q32_UPD, VLD4q8, VLD4q8_UPD, VMAXfd, VMAXfq, VMAXsv16i8, VMAXsv2i32, VMAXsv4i16,
      VMAXsv4i32, VMAXsv8i16, VMAXsv8i8, VMAXuv16i8, VMAXuv2i32, VMAXuv4i16, VMAXuv4i32, VMAXuv8i16,
      VMAXuv8i8, VMINfd, VMINfq, VMINsv16i8, VMINsv2i32, VMINsv4i16, VMINsv4i32, VMINsv8i16,
      VMINsv8i8, VMINuv16i8, VMINuv2i32, VMINuv4i16, VMINuv4i32, VMINuv8i16, VMINuv8i8,
      VMLALslsv2i32, VMLALslsv4i16, VMLALsluv2i32, VMLALsluv4i16, VMLALsv2i64, VMLALsv4i32,
      VMLALsv8i16, VMLALuv2i64, VMLALuv4i32, VMLALuv8i16, VMLAfd, VMLAfq, VMLAslfd, VMLAslfq,
      VMLAslv2i32, VMLAslv4i16, VMLAslv4i32, VMLAslv8i16, VMLAv16i8, VMLAv2i32, VMLAv4i16,
      VMLAv4i32, VMLAv8i16, VMLAv8i8, VMLSLslsv2i32, VMLSLslsv4i16, VMLSLsluv2i32, VMLSLsluv4i16,
      VMLSLsv2i64, VMLSLsv4i32, VMLSLsv8i16, VMLSLuv2i64, VMLSLuv4i32, VMLSLuv8i16, VMLSfd, VMLSfq,
      VMLSslfd, VMLSslfq, VMLSslv2i32, VMLSslv4i16, VMLSslv4i32, VMLSslv8i16, VMLSv16i8, VMLSv2i32,
      VMLSv4i16, VMLSv4i32, VMLSv8i16, VMLSv8i8, VMOVLsv2i64, VMOVLsv4i32, VMOVLsv8i16, VMOVLuv2i64,
      VMOVLuv4i32, VMOVLuv8i16, VMOVNv2i32, VMOVNv4i16, VMOVNv8i8, VMOVv16i8, VMOVv1i64, VMOVv2f32,
      VMOVv2i32, VMOVv2i64, VMOVv4f32, VMOVv4i16, VMOVv4i32, VMOVv8i16, VMOVv8i8, VMULLp8,
      VMULLslsv2i32, VMULLslsv4i16, VMULLsluv2i32, VMULLsluv4i16, VMULLsv2i64, VMULLsv4i32,
      VMULLsv8i16, VMULLuv2i64, VMULLuv4i32, VMULLuv8i16, VMULfd, VMULfq, VMULpd, VMULpq, VMULslfd,
      VMULslfq, VMULslv2i32, VMULslv4i16, VMULslv4i32, VMULslv8i16, VMULv16i8, VMULv2i32, VMULv4i16,
      VMULv4i32, VMULv8i16, VMULv8i8, VMVNd, VMVNq, VMVNv2i32, VMVNv4i16, VMVNv4i32, VMVNv8i16,
      VNEGf32q, VNEGfd, VNEGs16d, VNEGs16q, VNEGs32d, VNEGs32q, VNEGs8d, VNEGs8q, VORNd, VORNq,
      VORRd, VORRiv2i32, VORRiv4i16, VORRiv4i32, VORRiv8i16, VORRq, VPADALsv16i8, VPADALsv2i32,
      VPADALsv4i16, VPADALsv4i32, VPADALsv8i16, VPADALsv8i8, VPADALuv16i8, VPADALuv2i32,
      VPADALuv4i16, VPADALuv4i32, VPADALuv8i16, VPADALuv8i8, VPADDLsv16i8, VPADDLsv2i32,
      VPADDLsv4i16, VPADDLsv4i32, VPADDLsv8i16, VPADDLsv8i8, VPADDLuv16i8, VPADDLuv2i32,
      VPADDLuv4i16, VPADDLuv4i32, VPADDLuv8i16, VPADDLuv8i8, VPADDf, VPADDi16, VPADDi32, VPADDi8,
      VPMAXf, VPMAXs16, VPMAXs32, VPMAXs8, VPMAXu16, VPMAXu32, VPMAXu8, VPMINf, VPMINs16, VPMINs32,
      VPMINs8, VPMINu16, VPMINu32, VPMINu8, VQABSv16i8, VQABSv2i32, VQABSv4i16, VQABSv4i32,
      VQABSv8i16, VQABSv8i8, VQADDsv16i8, VQADDsv1i64, VQADDsv2i32, VQADDsv2i64, VQADDsv4i16,
      VQADDsv4i32, VQADDsv8i16, VQADDsv8i8, VQADDuv16i8, VQADDuv1i64, VQADDuv2i32, VQADDuv2i64,
      VQADDuv4i16, VQADDuv4i32, VQADDuv8i16, VQADDuv8i8, VQDMLALslv2i32, VQDMLALslv4i16,
      VQDMLALv2i64, VQDMLALv4i32, VQDMLSLslv2i32, VQDMLSLslv4i16, VQDMLSLv2i64, VQDMLSLv4i32,
      VQDMULHslv2i32, VQDMULHslv4i16, VQDMULHslv4i32, VQDMULHslv8i16, VQDMULHv2i32, VQDMULHv4i16,
      VQDMULHv4i32, VQDMULHv8i16, VQDMULLslv2i32, VQDMULLslv4i16, VQDMULLv2i64, VQDMULLv4i32,
      VQMOVNsuv2i32, VQMOVNsuv4i16, VQMOVNsuv8i8, VQMOVNsv2i32, VQMOVNsv4i16, VQMOVNsv8i8,
      VQMOVNuv2i32, VQMOVNuv4i16, VQMOVNuv8i8, VQNEGv16i8, VQNEGv2i32, VQNEGv4i16, VQNEGv4i32,
      VQNEGv8i16, VQNEGv8i8, VQRDMULHslv2i32, VQRDMULHslv4i16, VQRDMULHslv4i32, VQRDMULHslv8i16,
      VQRDMULHv2i32, VQRDMULHv4i16, VQRDMULHv4i32, VQRDMULHv8i16, VQRSHLsv16i8, VQRSHLsv1i64,
      VQRSHLsv2i32, VQRSHLsv2i64, VQRSHLsv4i16, VQRSHLsv4i32, VQRSHLsv8i16, VQRSHLsv8i8,
      VQRSHLuv16i8, VQRSHLuv1i64, VQRSHLuv2i32, VQRSHLuv2i64, VQRSHLuv4i16, VQRSHLuv4i32,
      VQRSHLuv8i16, VQRSHLuv8i8, VQRSHRNsv2i32, VQRSHRNsv4i16, VQRSHRNsv8i8, VQRSHRNuv2i32,
      VQRSHRNuv4i16, VQRSHRNuv8i8, VQRSHRUNv2i32, VQRSHRUNv4i16, VQRSHRUNv8i8, VQSHLsiv16i8,
      VQSHLsiv1i64, VQSHLsiv2i32, VQSHLsiv2i64, VQSHLsiv4i16, VQSHLsiv4i32, VQSHLsiv8i16,
      VQSHLsiv8i8, VQSHLsuv16i8, VQSHLsuv1i64, VQSHLsuv2i32, VQSHLsuv2i64, VQSHLsuv4i16,
      VQSHLsuv4i32, VQSHLsuv8i16, VQSHLsuv8i8, VQSHLsv16i8, VQSHLsv1i64, VQSHLsv2i32, VQSHLsv2i64,
      VQSHLsv4i16, VQSHLsv4i32, VQSHLsv8i16, VQSHLsv8i8, VQSHLuiv16i8, VQSHLuiv1i64, VQSHLuiv2i32,
      VQSHLuiv2i64, VQSHLuiv4i16, VQSHLuiv4i32, VQSHLuiv8i16, VQSHLuiv8i8, VQSHLuv16i8, VQSHLuv1i64,
      VQSHLuv2i32, VQSHLuv2i64, VQSHLuv4i16, VQSHLuv4i32, VQSHLuv8i16, VQSHLuv8i8, VQSHRNsv2i32,
      VQSHRNsv4i16, VQSHRNsv8i8, VQSHRNuv2i32, VQSHRNuv4i16, VQSHRNuv8i8, VQSHRUNv2i32,
      VQSHRUNv4i16, VQSHRUNv8i8, VQSUBsv16i8, VQSUBsv1i64, VQSUBsv2i32, VQSUBsv2i64, VQSUBsv4i16,
      VQSUBsv4i32, VQSUBsv8i16, VQSUBsv8i8, VQSUBuv16i8, VQSUBuv1i64, VQSUBuv2i32, VQSUBuv2i64,
      VQSUBuv4i16, VQSUBuv4i32, VQSUBuv8i16, VQSUBuv8i8, VRADDHNv2i32, VRADDHNv4i16, VRADDHNv8i8,
      VRECPEd, VRECPEfd, VRECPEfq, VRECPEq, VRECPSfd, VRECPSfq, VREV16d8, VREV16q8, VREV32d16,
      VREV32d8, VREV32q16, VREV32q8, VREV64d16, VREV64d32, VREV64d8, VREV64q16, VREV64q32, VREV64q8,
      VRHADDsv16i8, VRHADDsv2i32, VRHADDsv4i16, VRHADDsv4i32, VRHADDsv8i16, VRHADDsv8i8,
      VRHADDuv16i8, VRHADDuv2i32, VRHADDuv4i16, VRHADDuv4i32, VRHADDuv8i16, VRHADDuv8i8, VRINTANDf,
      VRINTANQf, VRINTMNDf, VRINTMNQf, VRINTNNDf, VRINTNNQf, VRINTPNDf, VRINTPNQf, VRINTXNDf,
      VRINTXNQf, VRINTZNDf, VRINTZNQf, VRSHLsv16i8, VRSHLsv1i64, VRSHLsv2i32, VRSHLsv2i64,
      VRSHLsv4i16, VRSHLsv4i32, VRSHLsv8i16, VRSHLsv8i8, VRSHLuv16i8, VRSHLuv1i64, VRSHLuv2i32,
      VRSHLuv2i64, VRSHLuv4i16, VRSHLuv4i32, VRSHLuv8i16, VRSHLuv8i8, VRSHRNv2i32, VRSHRNv4i16,
      VRSHRNv8i8, VRSHRsv16i8, VRSHRsv1i64, VRSHRsv2i32, VRSHRsv2i64, VRSHRsv4i16, VRSHRsv4i32,
      VRSHRsv8i16, VRSHRsv8i8, VRSHRuv16i8, VRSHRuv1i64, VRSHRuv2i32, VRSHRuv2i64, VRSHRuv4i16,
      VRSHRuv4i32, VRSHRuv8i16, VRSHRuv8i8, VRSQRTEd, VRSQRTEfd, VRSQRTEfq, VRSQRTEq, VRSQRTSfd,
      VRSQRTSfq, VRSRAsv16i8, VRSRAsv1i64, VRSRAsv2i32, VRSRAsv2i64, VRSRAsv4i16, VRSRAsv4i32,
      VRSRAsv8i16, VRSRAsv8i8, VRSRAuv16i8, VRSRAuv1i64, VRSRAuv2i32, VRSRAuv2i64, VRSRAuv4i16,
      VRSRAuv4i32, VRSRAuv8i16, VRSRAuv8i8, VRSUBHNv2i32, VRSUBHNv4i16, VRSUBHNv8i8, VSETLNi16,
      VSETLNi8, VSHLLi16, VSHLLi32, VSHLLi8, VSHLLsv2i64, VSHLLsv4i32, VSHLLsv8i16, VSHLLuv2i64,
      VSHLLuv4i32, VSHLLuv8i16, VSHLiv16i8, VSHLiv1i64, VSHLiv2i32, VSHLiv2i64, VSHLiv4i16,
      VSHLiv4i32, VSHLiv8i16, VSHLiv8i8, VSHLsv16i8, VSHLsv1i64, VSHLsv2i32, VSHLsv2i64, VSHLsv4i16,
      VSHLsv4i32, VSHLsv8i16, VSHLsv8i8, VSHLuv16i8, VSHLuv1i64, VSHLuv2i32, VSHLuv2i64, VSHLuv4i16,
      VSHLuv4i32, VSHLuv8i16, VSHLuv8i8, VSHRNv2i32, VSHRNv4i16, VSHRNv8i8, VSHRsv16i8, VSHRsv1i64,
      VSHRsv2i32, VSHRsv2i64, VSHRsv4i16, VSHRsv4i32, VSHRsv8i16, VSHRsv8i8, VSHRuv16i8, VSHRuv1i64,
      VSHRuv2i32, VSHRuv2i64, VSHRuv4i16, VSHRuv4i32, VSHRuv8i16, VSHRuv8i8, VSLIv16i8, VSLIv1i64,
      VSLIv2i32, VSLIv2i64, VSLIv4i16, VSLIv4i32, VSLIv8i16, VSLIv8i8, VSRAsv16i8, VSRAsv1i64,
      VSRAsv2i32, VSRAsv2i64, VSRAsv4i16, VSRAsv4i32, VSRAsv8i16, VSRAsv8i8, VSRAuv16i8, VSRAuv1i64,
      VSRAuv2i32, VSRAuv2i64, VSRAuv4i16, VSRAuv4i32, VSRAuv8i16, VSRAuv8i8, VSRIv16i8, VSRIv1i64,
      VSRIv2i32, VSRIv2i64, VSRIv4i16, VSRIv4i32, VSRIv8i16, VSRIv8i8, VST1LNd16, VST1LNd16_UPD,
      VST1LNd32, VST1LNd32_UPD, VST1LNd8, VST1LNd8_UPD, VST1d16, VST1d16Q, VST1d16Qwb_fixed,
      VST1d16Qwb_register, VST1d16T, VST1d16Twb_fixed, VST1d16Twb_register, VST1d16wb_fixed,
      VST1d16wb_register, VST1d32, VST1d32Q, VST1d32Qwb_fixed, VST1d32Qwb_register, VST1d32T,
      VST1d32Twb_fixed, VST1d32Twb_register, VST1d32wb_fixed, VST1d32wb_register, VST1d64, VST1d64Q,
      VST1d64Qwb_fixed, VST1d64Qwb_register, VST1d64T, VST1d64Twb_fixed, VST1d64Twb_register,
      VST1d64wb_fixed, VST1d64wb_register, VST1d8, VST1d8Q, VST1d8Qwb_fixed, VST1d8Qwb_register,
      VST1d8T, VST1d8Twb_fixed, VST1d8Twb_register, VST1d8wb_fixed, VST1d8wb_register, VST1q16,
      VST1q16wb_fixed, VST1q16wb_register, VST1q32, VST1q32wb_fixed, VST1q32wb_register, VST1q64,
      VST1q64wb_fixed, VST1q64wb_register, VST1q8, VST1q8wb_fixed, VST1q8wb_register, VST2b16,
      VST2b16wb_fixed, VST2b16wb_register, VST2b32, VST2b32wb_fixed, VST2b32wb_register, VST2b8,
      VST2b8wb_fixed, VST2b8wb_register, VST2d16, VST2d16wb_fixed, VST2d16wb_register, VST2d32,
      VST2d32wb_fixed, VST2d32wb_register, VST2d8, VST2d8wb_fixed, VST2d8wb_register, VST2q16,
      VST2q16wb_fixed, VST2q16wb_register, VST2q32, VST2q32wb_fixed, VST2q32wb_register, VST2q8,
      VST2q8wb_fixed, VST2q8wb_register, VST3d16, VST3d16_UPD, VST3d32, VST3d32_UPD, VST3d8,
      VST3d8_UPD, VST3q16, VST3q16_UPD, VST3q32, VST3q32_UPD, VST3q8, VST3q8_UPD, VST4d16,
      VST4d16_UPD, VST4d32, VST4d32_UPD, VST4d8, VST4d8_UPD, VST4q16, VST4q16_UPD, VST4q32,
      VST4q32_UPD, VST4q8, VST4q8_UPD, VSUBHNv2i32, VSUBHNv4i16, VSUBHNv8i8, VSUBLsv2i64,
      VSUBLsv4i32, VSUBLsv8i16, VSUBLuv2i64, VSUBLuv4i32, VSUBLuv8i16, VSUBWsv2i64, VSUBWsv4i32,
      VSUBWsv8i16, VSUBWuv2i64, VSUBWuv4i32, VSUBWuv8i16, VSUBfd, VSUBfq, VSUBv16i8, VSUBv1i64,
      VSUBv2i32, VSUBv2i64, VSUBv4i16, VSUBv4i32, VSUBv8i16, VSUBv8i8, VSWPd, VSWPq, VTBL1, VTBL2,
      VTBL3, VTBL4, VTBX1, VTBX2, VTBX3, VTBX4, VTRNd16, VTRNd32, VTRNd8, VTRNq16, VTRNq32, VTRNq8,
      VTSTv16i8, VTSTv2i32, VTSTv4i16, VTSTv4i32, VTSTv8i16, VTSTv8i8, VUZPd16, VUZPd8, VUZPq16,
      VUZPq32, VUZPq8, VZIPd16, VZIPd8, VZIPq16, VZIPq32, VZIPq8]
    Needs: [neon]
  - Opcodes: [VCVTANSDf, VCVTANSQf, VCVTANUDf, VCVTANUQf, VCVTMNSDf, VCVTMNSQf, VCVTMNUDf,
      VCVTMNUQf, VCVTNNSDf, VCVTNNSQf, VCVTNNUDf, VCVTNNUQf, VCVTPNSDf, VCVTPNSQf, VCVTPNUDf,
      VCVTPNUQf]
    Needs: [neon, v8]
  - Opcodes: [VQRDMLAHslv2i32, VQRDMLAHslv4i16, VQRDMLAHslv4i32, VQRDMLAHslv8i16, VQRDMLAHv2i32,
      VQRDMLAHv4i16, VQRDMLAHv4i32, VQRDMLAHv8i16, VQRDMLSHslv2i32, VQRDMLSHslv4i16,
      VQRDMLSHslv4i32, VQRDMLSHslv8i16, VQRDMLSHv2i32, VQRDMLSHv4i16, VQRDMLSHv4i32, VQRDMLSHv8i16]
    Needs: [neon, v8.1a]
  - Opcodes: [VCADDv2f32, VCADDv4f32, VCMLAv2f32, VCMLAv2f32_indexed, VCMLAv4f32,
      VCMLAv4f32_indexed]
    Needs: [neon, v8.3a]
  - Opcodes: [VFMAfd, VFMAfq, VFMSfd, VFMSfq]
    Needs: [neon, vfp4d16sp]
  - Opcodes: [t2AUTG, t2BXAUT, t2PACG]
    Needs: [pacbti, thumb2, v8.1m.main]
  - Opcodes: [SB]
    Needs: [sb]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [t2SB]
    Needs: [sb, thumb2]
  - Opcodes: [SHA1C, SHA1H, SHA1M, SHA1P, SHA1SU0, SHA1SU1, SHA256H, SHA256H2, SHA256SU0, SHA256SU1]
    Needs: [sha2, v8]
  - Opcodes: [t2LDRB_OFFSET_imm, t2LDRB_POST_imm, t2LDRB_PRE_imm, t2LDRBpcrel, t2LDRConstPool,
      t2LDRH_OFFSET_imm, t2LDRH_POST_imm, t2LDRH_PRE_imm, t2LDRHpcrel, t2LDRSB_OFFSET_imm,
      t2LDRSB_POST_imm, t2LDRSB_PRE_imm, t2LDRSBpcrel, t2LDRSH_OFFSET_imm, t2LDRSH_POST_imm,
      t2LDRSH_PRE_imm, t2LDRSHpcrel, t2LDR_POST_imm, t2LDR_PRE_imm, t2LDRpcrel, t2MOVSsi, t2MOVSsr,
      t2MOVsi, t2MOVsr, t2STRB_OFFSET_imm, t2STRB_POST_imm, t2STRB_PRE_imm, t2STRH_OFFSET_imm,
      t2STRH_POST_imm, t2STRH_PRE_imm, t2STR_POST_imm, t2STR_PRE_imm, t2ADCri, t2ADCrr, t2ADCrs,
      t2ADDri, t2ADDri12, t2ADDrr, t2ADDrs, t2ADDspImm, t2ADDspImm12, t2ADR, t2ANDri, t2ANDrr,
      t2ANDrs, t2ASRri, t2ASRrr, t2BFC, t2BFI, t2BICri, t2BICrr, t2BICrs, t2Bcc, t2CLZ, t2CMNri,
      t2CMNzrr, t2CMNzrs, t2CMPri, t2CMPrr, t2CMPrs, t2CPS1p, t2CPS3p, t2DBG, t2EORri, t2EORrr,
      t2EORrs, t2HINT, t2HVC, t2IT, t2LDCL_OFFSET, t2LDCL_OPTION, t2LDCL_POST, t2LDCL_PRE,
      t2LDC_OFFSET, t2LDC_OPTION, t2LDC_POST, t2LDC_PRE, t2LDMDB, t2LDMDB_UPD, t2LDMIA, t2LDMIA_UPD,
      t2LDRBT, t2LDRB_POST, t2LDRB_PRE, t2LDRBi12, t2LDRBi8, t2LDRBpci, t2LDRBs, t2LDRD_POST,
      t2LDRD_PRE, t2LDRDi8, t2LDRHT, t2LDRH_POST, t2LDRH_PRE, t2LDRHi12, t2LDRHi8, t2LDRHpci,
      t2LDRHs, t2LDRSBT, t2LDRSB_POST, t2LDRSB_PRE, t2LDRSBi12, t2LDRSBi8, t2LDRSBpci, t2LDRSBs,
      t2LDRSHT, t2LDRSH_POST, t2LDRSH_PRE, t2LDRSHi12, t2LDRSHi8, t2LDRSHpci, t2LDRSHs, t2LDRT,
      t2LDR_POST, t2LDR_PRE, t2LDRi12, t2LDRi8, t2LDRpci, t2LDRs, t2LSLri, t2LSLrr, t2LSRri,
      t2LSRrr, t2MCR, t2MCR2, t2MCRR, t2MLA, t2MLS, t2MOVi, t2MOVr, t2MRC, t2MRC2, t2MRRC, t2MRS_AR,
      t2MUL, t2MVNi, t2MVNr, t2MVNs, t2ORNri, t2ORNrr, t2ORNrs, t2ORRri, t2ORRrr, t2ORRrs, t2PLDi12,
      t2PLDi8, t2PLDpci, t2PLDs, t2RBIT, t2REV, t2REV16, t2REVSH, t2RORri, t2RORrr, t2RRX, t2RSBri,
      t2RSBrr, t2RSBrs, t2SBCri, t2SBCrr, t2SBCrs, t2SBFX, t2SMLAL, t2SMULL, t2SRSDB, t2SRSDB_UPD,
      t2SRSIA, t2SRSIA_UPD, t2SSAT, t2STCL_OFFSET, t2STCL_OPTION, t2STCL_POST, t2STCL_PRE,
      t2STC_OFFSET, t2STC_OPTION, t2STC_POST, t2STC_PRE, t2STMDB, t2STMDB_UPD, t2STMIA, t2STMIA_UPD,
      t2STRBT, t2STRB_POST, t2STRB_PRE, t2STRBi12, t2STRBi8, t2STRBs, t2STRD_POST, t2STRD_PRE,
      t2STRDi8, t2STRHT, t2STRH_POST, t2STRH_PRE, t2STRHi12, t2STRHi8, t2STRHs, t2STRT, t2STR_POST,
      t2STR_PRE, t2STRi12, t2STRi8, t2STRs, t2SUBS_PC_LR, t2SUBri, t2SUBri12, t2SUBrr, t2SUBrs,
      t2SUBspImm, t2SUBspImm12, t2SXTB, t2SXTH, t2TBB, t2TBH, t2TEQri, t2TEQrr, t2TEQrs, t2TSTri,
      t2TSTrr, t2TSTrs, t2UBFX, t2UDF, t2UMLAL, t2UMULL, t2USAT, t2UXTB, t2UXTH]
    Needs: [thumb2]
  - Opcodes: [t2SMC]
    Needs: [thumb2, trustzone]
  - Opcodes: [t2PLIi12, t2PLIi8, t2PLIpci, t2PLIs]
    Needs: [thumb2, v7]
  - Opcodes: [t2DCPS1, t2DCPS2, t2DCPS3]
    Needs: [thumb2, v8]
  - Opcodes: [t2SETPAN]
    Needs: [thumb2, v8, v8.1a]
  - Opcodes: [SMC]
    Needs: [trustzone]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [BX, BX_RET, BX_pred]
    Needs: [v4t]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [tBLXr]
    Needs: [v5t]
  - Opcodes: [BLX, BLX_pred, BLXi, CLZ]
    Needs: [v5t]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [LDRD, SMLABB, SMLABT, SMLALBB, SMLALBT, SMLALTB, SMLALTT, SMLATB, SMLATT, SMLAWB,
      SMLAWT, SMULBB, SMULBT, SMULTB, SMULTT, SMULWB, SMULWT, STRD]
    Needs: [v5te]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [tREV, tREV16, tREVSH, tSXTB, tSXTH, tUXTB, tUXTH]
    Needs: [v6]
  - Opcodes: [PKHBT, PKHTB, REV, REV16, REVSH, SEL, SMLAD, SMLADX, SMLALD, SMLALDX, SMLSD, SMLSDX,
      SMLSLD, SMLSLDX, SMMLA, SMMLAR, SMMLS, SMMLSR, SMMUL, SMMULR, SMUAD, SMUADX, SMUSD, SMUSDX,
      SSAT16, UMAAL, USAD8, USADA8, USAT16]
    Needs: [v6]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [CLREX]
    Needs: [v6k]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [BFC, BFI, MLS, MOVTi16, MOVi16, RBIT, SBFX, UBFX]
    Needs: [v6t2]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [DBG, PLIi12, PLIrs]
    Needs: [v7]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [t2CLREX]
    Needs: [v7clrex]
  - Opcodes: [tHLT]
    Needs: [v8]
  - Opcodes: [HLT]
    Needs: [v8]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [SETPAN]
    Needs: [v8, v8.1a]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [t2CLRM, t2CSEL, t2CSINC, t2CSINV, t2CSNEG]
    Needs: [v8.1m.main]
  - Opcodes: [t2TSB]
    Needs: [v8.4a]
  - Opcodes: [TSB]
    Needs: [v8.4a]
    NeedsOneOf: [aclass, rclass]
  - Opcodes: [t2B, t2LDREX, t2LDREXB, t2LDREXH, t2MOVTi16, t2MOVi16, t2STREX, t2STREXB, t2STREXH,
      tCBNZ, tCBZ]
    Needs: [v8m]
  - Opcodes: [VABSS, VADDS, VCMPES, VCMPEZS, VCMPS, VCMPZS, VDIVS, VMLAS, VMLSS, VMRS_FPEXC,
      VMRS_FPINST, VMRS_FPINST2, VMRS_FPSID, VMRS_MVFR0, VMRS_MVFR1, VMSR_FPEXC, VMSR_FPINST,
      VMSR_FPINST2, VMSR_FPSID, VMULS, VNEGS, VNMLAS, VNMLSS, VNMULS, VSETLNi32, VSHTOS, VSITOS,
      VSLTOS, VSQRTS, VSUBS, VTOSHS, VTOSIRS, VTOSIZS, VTOSLS, VTOUHS, VTOUIRS, VTOUIZS, VTOULS,
      VUHTOS, VUITOS, VULTOS]
    Needs: [vfp2sp]
  - Opcodes: [FCONSTD, FCONSTS]
    Needs: [vfp3d16sp]
  - Opcodes: [VFMAS, VFMSS, VFNMAS, VFNMSS]
    Needs: [vfp4d16sp]
  - Opcodes: [t2MRSbanked, t2MSRbanked]
    Needs: [virtualization]
  - Opcodes: [ERET, HVC, MRSbanked, MSRbanked]
    Needs: [virtualization]
    NeedsOneOf: [aclass, rclass]
Families:
  - [PHI, INLINEASM, INLINEASM_BR, CFI_INSTRUCTION, EH_LABEL, GC_LABEL, ANNOTATION_LABEL, KILL,
      EXTRACT_SUBREG, INSERT_SUBREG, IMPLICIT_DEF, INIT_UNDEF, SUBREG_TO_REG, DBG_VALUE,
      DBG_VALUE_LIST, DBG_INSTR_REF, DBG_PHI, DBG_LABEL, REG_SEQUENCE, LIFETIME_START, LIFETIME_END,
      PSEUDO_PROBE, ARITH_FENCE, STACKMAP, FENTRY_CALL, PATCHPOINT, LOAD_STACK_GUARD,
      PREALLOCATED_SETUP, PREALLOCATED_ARG, STATEPOINT, LOCAL_ESCAPE, FAULTING_OP, PATCHABLE_OP,
      PATCHABLE_FUNCTION_ENTER, PATCHABLE_RET, PATCHABLE_FUNCTION_EXIT, PATCHABLE_TAIL_CALL,
      PATCHABLE_EVENT_CALL, PATCHABLE_TYPED_EVENT_CALL, ICALL_BRANCH_FUNNEL, FAKE_USE, MEMBARRIER,
      JUMP_TABLE_DEBUG_INFO, RELOC_NONE, CONVERGENCECTRL_ENTRY, CONVERGENCECTRL_ANCHOR,
      CONVERGENCECTRL_LOOP, CONVERGENCECTRL_GLUE, G_ASSERT_SEXT, G_ASSERT_ZEXT, G_ASSERT_ALIGN,
      G_ADD, G_SUB, G_MUL, G_SDIV, G_UDIV, G_SREM, G_UREM, G_SDIVREM, G_UDIVREM, G_AND, G_OR, G_XOR,
      G_ABDS, G_ABDU, G_UAVGFLOOR, G_UAVGCEIL, G_SAVGFLOOR, G_SAVGCEIL, G_IMPLICIT_DEF, G_PHI,
      G_FRAME_INDEX, G_GLOBAL_VALUE, G_PTRAUTH_GLOBAL_VALUE, G_CONSTANT_POOL, G_EXTRACT,
      G_UNMERGE_VALUES, G_INSERT, G_MERGE_VALUES, G_BUILD_VECTOR, G_BUILD_VECTOR_TRUNC,
      G_CONCAT_VECTORS, G_PTRTOINT, G_INTTOPTR, G_BITCAST, G_FREEZE, G_CONSTANT_FOLD_BARRIER,
      G_INTRINSIC_FPTRUNC_ROUND, G_INTRINSIC_TRUNC, G_INTRINSIC_ROUND, G_INTRINSIC_LRINT,
      G_INTRINSIC_LLRINT, G_INTRINSIC_ROUNDEVEN, G_READCYCLECOUNTER, G_READSTEADYCOUNTER, G_LOAD,
      G_SEXTLOAD, G_ZEXTLOAD, G_INDEXED_LOAD, G_INDEXED_SEXTLOAD, G_INDEXED_ZEXTLOAD, G_STORE,
      G_INDEXED_STORE, G_ATOMIC_CMPXCHG_WITH_SUCCESS, G_ATOMIC_CMPXCHG, G_ATOMICRMW_XCHG,
      G_ATOMICRMW_ADD, G_ATOMICRMW_SUB, G_ATOMICRMW_AND, G_ATOMICRMW_NAND, G_ATOMICRMW_OR,
      G_ATOMICRMW_XOR, G_ATOMICRMW_MAX, G_ATOMICRMW_MIN, G_ATOMICRMW_UMAX, G_ATOMICRMW_UMIN,
      G_ATOMICRMW_FADD, G_ATOMICRMW_FSUB, G_ATOMICRMW_FMAX, G_ATOMICRMW_FMIN, G_ATOMICRMW_FMAXIMUM,
      G_ATOMICRMW_FMINIMUM, G_ATOMICRMW_UINC_WRAP, G_ATOMICRMW_UDEC_WRAP, G_ATOMICRMW_USUB_COND,
      G_ATOMICRMW_USUB_SAT, G_FENCE, G_PREFETCH, G_BRCOND, G_BRINDIRECT, G_INVOKE_REGION_START,
      G_INTRINSIC, G_INTRINSIC_W_SIDE_EFFECTS, G_INTRINSIC_CONVERGENT,
      G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS, G_ANYEXT, G_TRUNC, G_TRUNC_SSAT_S, G_TRUNC_SSAT_U,
      G_TRUNC_USAT_U, G_CONSTANT, G_FCONSTANT, G_VASTART, G_VAARG, G_SEXT, G_SEXT_INREG, G_ZEXT,
      G_SHL, G_LSHR, G_ASHR, G_FSHL, G_FSHR, G_ROTR, G_ROTL, G_ICMP, G_FCMP, G_SCMP, G_UCMP,
      G_SELECT, G_UADDO, G_UADDE, G_USUBO, G_USUBE, G_SADDO, G_SADDE, G_SSUBO, G_SSUBE, G_UMULO,
      G_SMULO, G_UMULH, G_SMULH, G_UADDSAT, G_SADDSAT, G_USUBSAT, G_SSUBSAT, G_USHLSAT, G_SSHLSAT,
      G_SMULFIX, G_UMULFIX, G_SMULFIXSAT, G_UMULFIXSAT, G_SDIVFIX, G_UDIVFIX, G_SDIVFIXSAT,
      G_UDIVFIXSAT, G_FADD, G_FSUB, G_FMUL, G_FMA, G_FMAD, G_FDIV, G_FREM, G_FMODF, G_FPOW, G_FPOWI,
      G_FEXP, G_FEXP2, G_FEXP10, G_FLOG, G_FLOG2, G_FLOG10, G_FLDEXP, G_FFREXP, G_FNEG, G_FPEXT,
      G_FPTRUNC, G_FPTOSI, G_FPTOUI, G_SITOFP, G_UITOFP, G_FPTOSI_SAT, G_FPTOUI_SAT, G_FABS,
      G_FCOPYSIGN, G_IS_FPCLASS, G_FCANONICALIZE, G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE,
      G_FMAXNUM_IEEE, G_FMINIMUM, G_FMAXIMUM, G_FMINIMUMNUM, G_FMAXIMUMNUM, G_GET_FPENV,
      G_SET_FPENV, G_RESET_FPENV, G_GET_FPMODE, G_SET_FPMODE, G_RESET_FPMODE, G_GET_ROUNDING,
      G_SET_ROUNDING, G_PTR_ADD, G_PTRMASK, G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_ABS, G_LROUND,
      G_LLROUND, G_BR, G_BRJT, G_VSCALE, G_INSERT_SUBVECTOR, G_EXTRACT_SUBVECTOR,
      G_INSERT_VECTOR_ELT, G_EXTRACT_VECTOR_ELT, G_SHUFFLE_VECTOR, G_SPLAT_VECTOR, G_STEP_VECTOR,
      G_VECTOR_COMPRESS, G_CTTZ, G_CTTZ_ZERO_UNDEF, G_CTLZ, G_CTLZ_ZERO_UNDEF, G_CTPOP, G_BSWAP,
      G_BITREVERSE, G_FCEIL, G_FCOS, G_FSIN, G_FSINCOS, G_FTAN, G_FACOS, G_FASIN, G_FATAN, G_FATAN2,
      G_FCOSH, G_FSINH, G_FTANH, G_FSQRT, G_FFLOOR, G_FRINT, G_FNEARBYINT, G_ADDRSPACE_CAST,
      G_BLOCK_ADDR, G_JUMP_TABLE, G_DYN_STACKALLOC, G_STACKSAVE, G_STACKRESTORE, G_STRICT_FADD,
      G_STRICT_FSUB, G_STRICT_FMUL, G_STRICT_FDIV, G_STRICT_FREM, G_STRICT_FMA, G_STRICT_FSQRT,
      G_STRICT_FLDEXP, G_READ_REGISTER, G_WRITE_REGISTER, G_MEMCPY, G_MEMCPY_INLINE, G_MEMMOVE,
      G_MEMSET, G_BZERO, G_TRAP, G_DEBUGTRAP, G_UBSANTRAP, G_VECREDUCE_SEQ_FADD,
      G_VECREDUCE_SEQ_FMUL, G_VECREDUCE_FADD, G_VECREDUCE_FMUL, G_VECREDUCE_FMAX, G_VECREDUCE_FMIN,
      G_VECREDUCE_FMAXIMUM, G_VECREDUCE_FMINIMUM, G_VECREDUCE_ADD, G_VECREDUCE_MUL, G_VECREDUCE_AND,
      G_VECREDUCE_OR, G_VECREDUCE_XOR, G_VECREDUCE_SMAX, G_VECREDUCE_SMIN, G_VECREDUCE_UMAX,
      G_VECREDUCE_UMIN, G_SBFX, G_UBFX, CONSTPOOL_ENTRY, KCFI_CHECK_ARM, KCFI_CHECK_Thumb1,
      KCFI_CHECK_Thumb2, LDRConstPool, LDRT_POST, LOADDUAL, MQQPRLoad, MQQPRStore, MQQQQPRLoad,
      MQQQQPRStore, MVE_MEMCPYLOOPINST, MVE_MEMSETLOOPINST, SEH_EpilogEnd, SEH_EpilogStart, SEH_Nop,
      SEH_Nop_Ret, SEH_PrologEnd, SEH_SaveFRegs, SEH_SaveLR, SEH_SaveRegs, SEH_SaveRegs_Ret,
      SEH_SaveSP, SEH_StackAlloc, SPACE, STOREDUAL, SUBS_PC_LR, SpeculationBarrierISBDSBEndBB,
      SpeculationBarrierSBEndBB, VMOVHcc, VMOVQ0, WIN__CHKSTK, WIN__DBZCHK, t2DoLoopStart,
      t2DoLoopStartTP, t2STRB_OFFSET_imm, t2STRH_OFFSET_imm, t2SpeculationBarrierISBDSBEndBB,
      t2SpeculationBarrierSBEndBB, t2WhileLoopSetup, tCMP_SWAP_16, tCMP_SWAP_32, tCMP_SWAP_8, AESD,
      AESE, AESIMC, AESMC, BF16VDOTI_VDOTD, BF16VDOTI_VDOTQ, BF16VDOTS_VDOTD, BF16VDOTS_VDOTQ,
      BF16_VCVT, BF16_VCVTB, BF16_VCVTT, BKPT, CDE_CX1, CDE_CX1A, CDE_CX1D, CDE_CX1DA, CDE_CX2,
      CDE_CX2A, CDE_CX2D, CDE_CX2DA, CDE_CX3, CDE_CX3A, CDE_CX3D, CDE_CX3DA, CDE_VCX1A_fpdp,
      CDE_VCX1A_fpsp, CDE_VCX1A_vec, CDE_VCX1_fpdp, CDE_VCX1_fpsp, CDE_VCX1_vec, CDE_VCX2A_fpdp,
      CDE_VCX2A_fpsp, CDE_VCX2A_vec, CDE_VCX2_fpdp, CDE_VCX2_fpsp, CDE_VCX2_vec, CDE_VCX3A_fpdp,
      CDE_VCX3A_fpsp, CDE_VCX3A_vec, CDE_VCX3_fpdp, CDE_VCX3_fpsp, CDE_VCX3_vec, CDP, CDP2, CLREX,
      CPS1p, CPS2p, CPS3p, DBG, DMB, DSB, FLDMXDB_UPD, FLDMXIA, FLDMXIA_UPD, FSTMXDB_UPD, FSTMXIA,
      FSTMXIA_UPD, HINT, HLT, HVC, ISB, LDC2L_OFFSET, LDC2L_OPTION, LDC2L_POST, LDC2L_PRE,
      LDC2_OFFSET, LDC2_OPTION, LDC2_POST, LDC2_PRE, LDCL_OFFSET, LDCL_OPTION, LDCL_POST, LDCL_PRE,
      LDC_OFFSET, LDC_OPTION, LDC_POST, LDC_PRE, MCR, MCR2, MCRR, MCRR2, MRC, MRC2, MRRC, MRRC2,
      NEON_VMAXNMNDf, NEON_VMAXNMNDh, NEON_VMAXNMNQf, NEON_VMAXNMNQh, NEON_VMINNMNDf,
      NEON_VMINNMNDh, NEON_VMINNMNQf, NEON_VMINNMNQh, SB, SETEND, SETPAN, SHA1C, SHA1H, SHA1M,
      SHA1P, SHA1SU0, SHA1SU1, SHA256H, SHA256H2, SHA256SU0, SHA256SU1, SMC, STC2L_OFFSET,
      STC2L_OPTION, STC2L_POST, STC2L_PRE, STC2_OFFSET, STC2_OPTION, STC2_POST, STC2_PRE,
      STCL_OFFSET, STCL_OPTION, STCL_POST, STCL_PRE, STC_OFFSET, STC_OPTION, STC_POST, STC_PRE, SWP,
      SWPB, TRAP, TSB, UDF, VBF16MALBQ, VBF16MALBQI, VBF16MALTQ, VBF16MALTQI, VCADDv2f32,
      VCADDv4f16, VCADDv4f32, VCADDv8f16, VCMLAv2f32, VCMLAv2f32_indexed, VCMLAv4f16,
      VCMLAv4f16_indexed, VCMLAv4f32, VCMLAv4f32_indexed, VCMLAv8f16, VCMLAv8f16_indexed, VFMALD,
      VFMALDI, VFMALQ, VFMALQI, VFMSLD, VFMSLDI, VFMSLQ, VFMSLQI, VJCVT, VMMLA, VMULhd, VMULhq,
      VPADDh, VQRDMLAHslv2i32, VQRDMLAHslv4i16, VQRDMLAHslv4i32, VQRDMLAHslv8i16, VQRDMLAHv2i32,
      VQRDMLAHv4i16, VQRDMLAHv4i32, VQRDMLAHv8i16, VQRDMLSHslv2i32, VQRDMLSHslv4i16,
      VQRDMLSHslv4i32, VQRDMLSHslv8i16, VQRDMLSHv2i32, VQRDMLSHv4i16, VQRDMLSHv4i32, VQRDMLSHv8i16,
      VRINTANDf, VRINTANDh, VRINTANQf, VRINTANQh, VRINTMNDf, VRINTMNDh, VRINTMNQf, VRINTMNQh,
      VRINTNNDf, VRINTNNDh, VRINTNNQf, VRINTNNQh, VRINTPNDf, VRINTPNDh, VRINTPNQf, VRINTPNQh,
      VRINTXNDf, VRINTXNDh, VRINTXNQf, VRINTXNQh, VRINTZNDf, VRINTZNDh, VRINTZNQf, VRINTZNQh,
      VSCCLRMD, VSCCLRMS, VSDOTD, VSDOTDI, VSDOTQ, VSDOTQI, VSMMLA, VSUDOTDI, VSUDOTQI, VUDOTD,
      VUDOTDI, VUDOTQ, VUDOTQI, VUMMLA, VUSDOTD, VUSDOTDI, VUSDOTQ, VUSDOTQI, VUSMMLA, t2AUT,
      t2AUTG, t2BTI, t2BXAUT, t2DCPS1, t2DCPS2, t2DCPS3, t2PAC, t2PACBTI, t2PACG, t2SB, t2TSB,
      tInt_WIN_eh_sjlj_longjmp, t__brkdiv0]
  - [COPY_TO_REGCLASS, COPY_LANEMASK, COPY_STRUCT_BYVAL_I32, t2CPS1p, t2CPS2p, t2CPS3p, t2SG,
      t2SUBS_PC_LR, t2TT, t2TTA, t2TTAT, t2TTT]
  - [BUNDLE, ERET, t2SMC]
  - [ADDSri, LEApcrel, LEApcrelJT, PICADD, RSBSri, SUBSri, t2LEApcrel, t2LEApcrelJT, ADCri, ADDri,
      ANDri, BICri, EORri, ORRri, RSBri, RSCri, SBCri, SUBri, t2ADCri, t2ADDspImm, t2ADDspImm12,
      t2ADR, t2ANDri, t2BICri, t2EORri, t2ORNri, t2ORRri, t2SBCri, t2SUBspImm, t2SUBspImm12]
  - [ADDSrr, SUBSrr, ADCrr, ADDrr, ANDrr, BICrr, EORrr, ORRrr, RSBrr, RSCrr, SBCrr, SUBrr]
  - [ADDSrsi, ADCrsi, ADDrsi, ANDrsi, BICrsi, EORrsi, ORRrsi, RSBrsi, RSCrsi, SBCrsi, t2ANDrs]
  - [ADJCALLSTACKDOWN, ADJCALLSTACKUP, CMP_SWAP_16, CMP_SWAP_32, CMP_SWAP_64, CMP_SWAP_8,
      Int_eh_sjlj_dispatchsetup, Int_eh_sjlj_longjmp, Int_eh_sjlj_setjmp, Int_eh_sjlj_setjmp_nofp,
      Int_eh_sjlj_setup_dispatch, JUMPTABLE_ADDRS, JUMPTABLE_INSTS, JUMPTABLE_TBB, JUMPTABLE_TBH,
      MEMCPY, tADDframe, tADJCALLSTACKDOWN, tADJCALLSTACKUP, tMOVCCr_pseudo, tMOVi32imm,
      t2Int_eh_sjlj_setjmp, t2Int_eh_sjlj_setjmp_nofp, t2MRRC, t2MRRC2, tInt_eh_sjlj_longjmp,
      tInt_eh_sjlj_setjmp]
  - [ASRi, RORi]
  - [ASRr, LSLi, LSLr, LSRi, LSRr, RORr]
  - [ASRs1, MOVCCi, MOVCCi16, MOVCCr, MOVCCsi, MOVCCsr, MOVi16_ga_pcrel, MVNCCi, t2MOVCCasr,
      t2MOVCClsl, t2MOVCClsr, t2MOVCCr, t2MOVCCror, tADCS, tADDSi3, tADDSi8, tADDSrr, tLEApcrel,
      tLEApcrelJT, tLSLSri, tRSBS, tSBCS, tSUBSi3, tSUBSi8, tSUBSrr, MOVi, MOVi16, MOVr, MOVr_TC,
      tADC, tADDrr, tADR, tAND, tBIC, tEOR, tMOVSr, tMVN, tORR, tPICADD, tRSB, tSBC, tSUBrr, tTST]
  - [B, BCCZi64, BCCi64, BL_PUSHLR, BMOVPCB_CALL, BMOVPCRX_CALL, BR_JTr, BX_CALL, MOVPCRX, TAILJMPd,
      TAILJMPr, TAILJMPr4, TCRETURNdi, TCRETURNri, TCRETURNrinotr12, TPsoft, t2BR_JT, t2LoopEnd,
      t2LoopEndDec, t2WhileLoopStart, t2WhileLoopStartLR, t2WhileLoopStartTP, tBLXNS_CALL,
      tBL_PUSHLR, tBRIND, tBXNS_RET, tBX_CALL, tBX_RET, tBX_RET_vararg, tTAILJMPd, tTAILJMPdND,
      tTAILJMPr, tTBB_JT, tTBH_JT, tTPsoft, BX, BXJ, BX_RET, BX_pred, Bcc, MOVPCLR, SVC, t2B, t2BXJ,
      t2Bcc, tB, tBX, tBXNS, tBcc, tCBNZ, tCBZ, tTRAP]
  - [BLX_noip, BLX_pred_noip, t2CALL_BTI, tBLXr_noip, BL, BLX, BLX_pred, BLXi, BL_pred, tBL,
      tBLXNSr, tBLXi, tBLXr]
  - [BR_JTadd, BR_JTm_i12, BR_JTm_rs, tBR_JTr, tBfar]
  - [LDRHTii, LDRBT_POST_IMM, LDRBT_POST_REG, LDRB_POST_IMM, LDRB_POST_REG, LDRB_PRE_IMM,
      LDRB_PRE_REG, LDRHTi, LDRHTr, LDRH_POST, LDRH_PRE, LDRT_POST_IMM, LDRT_POST_REG, LDR_POST_IMM,
      LDR_POST_REG, LDR_PRE_IMM, LDR_PRE_REG]
  - [LDRLIT_ga_abs, LDRLIT_ga_pcrel, LDRLIT_ga_pcrel_ldr]
  - [LDRSBTii, LDRSHTii, LDRSBTi, LDRSBTr, LDRSB_POST, LDRSB_PRE, LDRSHTi, LDRSHTr, LDRSH_POST,
      LDRSH_PRE]
  - [MLAv5, MLA, MLS, SMLABB, SMLABT, SMLATB, SMLATT, SMLAWB, SMLAWT, SMLSD, SMLSDX, SMMLA, SMMLAR,
      SMMLS, SMMLSR, t2MLA, t2MLS]
  - [MOVCCi32imm, MOVi32imm]
  - [MOVTi16_ga_pcrel, t2MOVTi16_ga_pcrel, MOVTi16, t2MOVTi16]
  - [MQPRCopy, MVE_VAND, MVE_VBIC, MVE_VBICimmi16, MVE_VBICimmi32, MVE_VCLSs16, MVE_VCLSs32,
      MVE_VCLSs8, MVE_VCLZs16, MVE_VCLZs32, MVE_VCLZs8, MVE_VEOR, MVE_VMVN, MVE_VMVNimmi16,
      MVE_VMVNimmi32, MVE_VORN, MVE_VORR, MVE_VORRimmi16, MVE_VORRimmi32, MVE_VPSEL, MVE_VREV16_8,
      MVE_VREV32_16, MVE_VREV32_8, MVE_VREV64_16, MVE_VREV64_32, MVE_VREV64_8]
  - [MULv5, MUL, SMMUL, SMMULR, SMULBB, SMULBT, SMULTB, SMULTT, SMULWB, SMULWT, SMUSD, SMUSDX,
      t2SMULBB, t2SMULBT, t2SMULTB, t2SMULTT, t2SMULWB, t2SMULWT]
  - [PICLDR, PICLDRB, PICLDRH, LDRBi12, LDRBrs, LDREX, LDREXB, LDREXD, LDREXH, LDRH, LDRcp, LDRi12,
      LDRrs]
  - [PICLDRSB, PICLDRSH, LDRSB, LDRSH]
  - [PICSTR, PICSTRB, PICSTRH, STRBi12, STRBrs, STREX, STREXB, STREXD, STREXH, STRH, STRi12, STRrs]
  - [RRX, RBIT, REV, REV16, REVSH]
  - [RSBSrsi, SUBSrsi, PKHBT, PKHTB, SUBrsi]
  - [RSBSrsr, SUBSrsr]
  - [SMLALv5, UMLALv5, SMLAL, SMLALBB, SMLALBT, SMLALD, SMLALTB, SMLALTT, SMLSLD, UMAAL, UMLAL,
      t2UMAAL, t2UMLAL]
  - [SMULLv5, UMULLv5]
  - [STRBT_POST, STRBi_preidx, STRBr_preidx, STRH_preidx, STRT_POST, STRi_preidx, STRr_preidx,
      STRBT_POST_IMM, STRBT_POST_REG, STRB_POST_IMM, STRB_POST_REG, STRB_PRE_IMM, STRB_PRE_REG,
      STRHTi, STRHTr, STRH_POST, STRH_PRE, STRT_POST_IMM, STRT_POST_REG, STR_POST_IMM, STR_POST_REG,
      STR_PRE_IMM, STR_PRE_REG]
  - [VLD1LNdAsm_16, VLD1LNdAsm_32, VLD1LNdAsm_8, VLD1LNdWB_fixed_Asm_16, VLD1LNdWB_fixed_Asm_32,
      VLD1LNdWB_fixed_Asm_8, VLD1LNdWB_register_Asm_16, VLD1LNdWB_register_Asm_32,
      VLD1LNdWB_register_Asm_8, VLD2LNdAsm_16, VLD2LNdAsm_32, VLD2LNdAsm_8, VLD2LNdWB_fixed_Asm_16,
      VLD2LNdWB_fixed_Asm_32, VLD2LNdWB_fixed_Asm_8, VLD2LNdWB_register_Asm_16,
      VLD2LNdWB_register_Asm_32, VLD2LNdWB_register_Asm_8, VLD2LNqAsm_16, VLD2LNqAsm_32,
      VLD2LNqWB_fixed_Asm_16, VLD2LNqWB_fixed_Asm_32, VLD2LNqWB_register_Asm_16,
      VLD2LNqWB_register_Asm_32, VLD3DUPdAsm_16, VLD3DUPdAsm_32, VLD3DUPdAsm_8,
      VLD3DUPdWB_fixed_Asm_16, VLD3DUPdWB_fixed_Asm_32, VLD3DUPdWB_fixed_Asm_8,
      VLD3DUPdWB_register_Asm_16, VLD3DUPdWB_register_Asm_32, VLD3DUPdWB_register_Asm_8,
      VLD3DUPqAsm_16, VLD3DUPqAsm_32, VLD3DUPqAsm_8, VLD3DUPqWB_fixed_Asm_16,
      VLD3DUPqWB_fixed_Asm_32, VLD3DUPqWB_fixed_Asm_8, VLD3DUPqWB_register_Asm_16,
      VLD3DUPqWB_register_Asm_32, VLD3DUPqWB_register_Asm_8, VLD3LNdAsm_16, VLD3LNdAsm_32,
      VLD3LNdAsm_8, VLD3LNdWB_fixed_Asm_16, VLD3LNdWB_fixed_Asm_32, VLD3LNdWB_fixed_Asm_8,
      VLD3LNdWB_register_Asm_16, VLD3LNdWB_register_Asm_32, VLD3LNdWB_register_Asm_8, VLD3LNqAsm_16,
      VLD3LNqAsm_32, VLD3LNqWB_fixed_Asm_16, VLD3LNqWB_fixed_Asm_32, VLD3LNqWB_register_Asm_16,
      VLD3LNqWB_register_Asm_32, VLD3dAsm_16, VLD3dAsm_32, VLD3dAsm_8, VLD3dWB_fixed_Asm_16,
      VLD3dWB_fixed_Asm_32, VLD3dWB_fixed_Asm_8, VLD3dWB_register_Asm_16, VLD3dWB_register_Asm_32,
      VLD3dWB_register_Asm_8, VLD3qAsm_16, VLD3qAsm_32, VLD3qAsm_8, VLD3qWB_fixed_Asm_16,
      VLD3qWB_fixed_Asm_32, VLD3qWB_fixed_Asm_8, VLD3qWB_register_Asm_16, VLD3qWB_register_Asm_32,
      VLD3qWB_register_Asm_8, VLD4DUPdAsm_16, VLD4DUPdAsm_32, VLD4DUPdAsm_8,
      VLD4DUPdWB_fixed_Asm_16, VLD4DUPdWB_fixed_Asm_32, VLD4DUPdWB_fixed_Asm_8,
      VLD4DUPdWB_register_Asm_16, VLD4DUPdWB_register_Asm_32, VLD4DUPdWB_register_Asm_8,
      VLD4DUPqAsm_16, VLD4DUPqAsm_32, VLD4DUPqAsm_8, VLD4DUPqWB_fixed_Asm_16,
      VLD4DUPqWB_fixed_Asm_32, VLD4DUPqWB_fixed_Asm_8, VLD4DUPqWB_register_Asm_16,
      VLD4DUPqWB_register_Asm_32, VLD4DUPqWB_register_Asm_8, VLD4LNdAsm_16, VLD4LNdAsm_32,
      VLD4LNdAsm_8, VLD4LNdWB_fixed_Asm_16, VLD4LNdWB_fixed_Asm_32, VLD4LNdWB_fixed_Asm_8,
      VLD4LNdWB_register_Asm_16, VLD4LNdWB_register_Asm_32, VLD4LNdWB_register_Asm_8, VLD4LNqAsm_16,
      VLD4LNqAsm_32, VLD4LNqWB_fixed_Asm_16, VLD4LNqWB_fixed_Asm_32, VLD4LNqWB_register_Asm_16,
      VLD4LNqWB_register_Asm_32, VLD4dAsm_16, VLD4dAsm_32, VLD4dAsm_8, VLD4dWB_fixed_Asm_16,
      VLD4dWB_fixed_Asm_32, VLD4dWB_fixed_Asm_8, VLD4dWB_register_Asm_16, VLD4dWB_register_Asm_32,
      VLD4dWB_register_Asm_8, VLD4qAsm_16, VLD4qAsm_32, VLD4qAsm_8, VLD4qWB_fixed_Asm_16,
      VLD4qWB_fixed_Asm_32, VLD4qWB_fixed_Asm_8, VLD4qWB_register_Asm_16, VLD4qWB_register_Asm_32,
      VLD4qWB_register_Asm_8]
  - [VMOVD0, t2LDRB_OFFSET_imm, t2LDRConstPool, t2LDRH_OFFSET_imm, t2LDRLIT_ga_pcrel,
      t2LDRSB_OFFSET_imm, t2LDRSH_OFFSET_imm, tLDRConstPool, tLDR_postidx]
  - [VST1LNdAsm_16, VST1LNdAsm_32, VST1LNdAsm_8, VST2LNdAsm_16, VST2LNdAsm_32, VST2LNdAsm_8,
      VST2LNqAsm_16, VST2LNqAsm_32]
  - [VST1LNdWB_fixed_Asm_16, VST1LNdWB_fixed_Asm_32, VST1LNdWB_fixed_Asm_8,
      VST1LNdWB_register_Asm_16, VST1LNdWB_register_Asm_32, VST1LNdWB_register_Asm_8,
      VST2LNdWB_fixed_Asm_16, VST2LNdWB_fixed_Asm_32, VST2LNdWB_fixed_Asm_8,
      VST2LNdWB_register_Asm_16, VST2LNdWB_register_Asm_32, VST2LNdWB_register_Asm_8,
      VST2LNqWB_fixed_Asm_16, VST2LNqWB_fixed_Asm_32, VST2LNqWB_register_Asm_16,
      VST2LNqWB_register_Asm_32]
  - [VST3LNdAsm_16, VST3LNdAsm_32, VST3LNdAsm_8, VST3LNqAsm_16, VST3LNqAsm_32, VST4LNdAsm_16,
      VST4LNdAsm_32, VST4LNdAsm_8, VST4LNqAsm_16, VST4LNqAsm_32]
  - [VST3LNdWB_fixed_Asm_16, VST3LNdWB_fixed_Asm_32, VST3LNdWB_fixed_Asm_8,
      VST3LNdWB_register_Asm_16, VST3LNdWB_register_Asm_32, VST3LNdWB_register_Asm_8,
      VST3LNqWB_fixed_Asm_16, VST3LNqWB_fixed_Asm_32, VST3LNqWB_register_Asm_16,
      VST3LNqWB_register_Asm_32, VST4LNdWB_fixed_Asm_16, VST4LNdWB_fixed_Asm_32,
      VST4LNdWB_fixed_Asm_8, VST4LNdWB_register_Asm_16, VST4LNdWB_register_Asm_32,
      VST4LNdWB_register_Asm_8, VST4LNqWB_fixed_Asm_16, VST4LNqWB_fixed_Asm_32,
      VST4LNqWB_register_Asm_16, VST4LNqWB_register_Asm_32]
  - [VST3dAsm_16, VST3dAsm_32, VST3dAsm_8, VST3qAsm_16, VST3qAsm_32, VST3qAsm_8]
  - [VST3dWB_fixed_Asm_16, VST3dWB_fixed_Asm_32, VST3dWB_fixed_Asm_8, VST3dWB_register_Asm_16,
      VST3dWB_register_Asm_32, VST3dWB_register_Asm_8, VST3qWB_fixed_Asm_16, VST3qWB_fixed_Asm_32,
      VST3qWB_fixed_Asm_8, VST3qWB_register_Asm_16, VST3qWB_register_Asm_32, VST3qWB_register_Asm_8]
  - [VST4dAsm_16, VST4dAsm_32, VST4dAsm_8, VST4qAsm_16, VST4qAsm_32, VST4qAsm_8]
  - [VST4dWB_fixed_Asm_16, VST4dWB_fixed_Asm_32, VST4dWB_fixed_Asm_8, VST4dWB_register_Asm_16,
      VST4dWB_register_Asm_32, VST4dWB_register_Asm_8, VST4qWB_fixed_Asm_16, VST4qWB_fixed_Asm_32,
      VST4qWB_fixed_Asm_8, VST4qWB_register_Asm_16, VST4qWB_register_Asm_32, VST4qWB_register_Asm_8]
  - [t2ADDSri, t2SUBSri]
  - [t2ADDSrr, t2SUBSrr, t2BICrr, t2EORrr, t2ORRrr, t2RSBrr, t2SBCrr]
  - [t2BF_LabelPseudo, MVE_DLSTP_16, MVE_DLSTP_32, MVE_DLSTP_64, MVE_DLSTP_8, MVE_LCTP,
      MVE_WLSTP_16, MVE_WLSTP_32, MVE_WLSTP_64, MVE_WLSTP_8, t2BFLi, t2BFLr, t2BFi, t2BFic, t2BFr,
      t2DLS, t2WLS]
  - [t2LDRB_POST_imm, t2LDRB_PRE_imm, t2LDRH_POST_imm, t2LDRH_PRE_imm]
  - [t2LDRBpcrel, t2LDRHpcrel]
  - [t2LDRSB_POST_imm, t2LDRSB_PRE_imm, t2LDRSH_POST_imm, t2LDRSH_PRE_imm]
  - [t2LDRSBpcrel, t2LDRSHpcrel]
  - [t2LDR_POST_imm, t2LDR_PRE_imm]
  - [t2LDRpci_pic, tLDRpci_pic]
  - [t2MOVCCi, t2MOVCCi16]
  - [t2MOVCCi32imm, t2MOVi32imm]
  - [t2MVNCCi, CLZ, MOVsr, MVNr, t2MVNi]
  - [t2RSBSri, t2RSBri]
  - [t2RSBSrs, t2ORNrs]
  - [t2STRB_POST_imm, t2STRB_PRE_imm, t2STRH_POST_imm, t2STRH_PRE_imm, t2STR_POST_imm,
      t2STR_PRE_imm]
  - [t2STRB_preidx, t2STRH_preidx, t2STR_preidx]
  - [t2TBB_JT, t2TBH_JT]
  - [tLDMIA_UPD, t2LDMDB_UPD, t2LDMIA_UPD]
  - [tLDRLIT_ga_abs, tLDRLIT_ga_pcrel]
  - [ADCrsr, ADDrsr, ANDrsr, BICrsr, EORrsr, ORRrsr, RSBrsr, RSCrsr, SBCrsr]
  - [BFC, BFI, SBFX, UBFX]
  - [CMNri, CMPri]
  - [CMNzrr, CMPrr]
  - [CMNzrsi, CMPrsi]
  - [CMNzrsr, CMPrsr]
  - [CRC32B, CRC32CB, CRC32CH, CRC32CW, CRC32H, CRC32W, t2CRC32B, t2CRC32CB, t2CRC32CH, t2CRC32CW,
      t2CRC32H, t2CRC32W]
  - [FCONSTS, VMOVS]
  - [LDA, LDAB, LDAEX, LDAEXB, LDAEXD, LDAEXH, LDAH]
  - [LDMDA, LDMDB, LDMIA, LDMIB, sysLDMDA, sysLDMDB, sysLDMIA, sysLDMIB]
  - [LDMDA_UPD, LDMDB_UPD, LDMIA_UPD, LDMIB_UPD, sysLDMDA_UPD, sysLDMDB_UPD, sysLDMIA_UPD,
      sysLDMIB_UPD]
  - [LDRD_POST, LDRD_PRE]
  - [MOVsi, MVNi, MVNsi]
  - [MRS, MRSbanked, MRSsys]
  - [MSR, MSRbanked, MSRi]
  - [MVE_ASRLi, MVE_LSLLi, MVE_LSRL, MVE_SQSHLL, MVE_SRSHRL, MVE_UQSHLL, MVE_URSHRL]
  - [MVE_ASRLr, MVE_LSLLr, MVE_SQRSHRL, MVE_UQRSHLL]
  - [MVE_LETP, t2LEUpdate]
  - [MVE_SQRSHR, MVE_UQRSHL]
  - [MVE_SQSHL, MVE_SRSHR, MVE_UQSHL, MVE_URSHR]
  - [MVE_VABAVs16, MVE_VABAVs32, MVE_VABAVs8, MVE_VABAVu16, MVE_VABAVu32, MVE_VABAVu8,
      MVE_VMAXAVs16, MVE_VMAXVs16, MVE_VMAXVu16, MVE_VMINAVs16, MVE_VMINVs16, MVE_VMINVu16]
  - [MVE_VABDf16, MVE_VABDf32, MVE_VADDf16, MVE_VADDf32, MVE_VCADDf16, MVE_VCADDf32, MVE_VSUBf16,
      MVE_VSUBf32]
  - [MVE_VABDs16, MVE_VABDs32, MVE_VABDs8, MVE_VABDu16, MVE_VABDu32, MVE_VABDu8, MVE_VABSs16,
      MVE_VABSs32, MVE_VABSs8, MVE_VADDi16, MVE_VADDi32, MVE_VADDi8, MVE_VCADDi16, MVE_VCADDi32,
      MVE_VCADDi8, MVE_VHADDs16, MVE_VHADDs32, MVE_VHADDs8, MVE_VHADDu16, MVE_VHADDu32, MVE_VHADDu8,
      MVE_VHCADDs16, MVE_VHCADDs32, MVE_VHCADDs8, MVE_VHSUBs16, MVE_VHSUBs32, MVE_VHSUBs8,
      MVE_VHSUBu16, MVE_VHSUBu32, MVE_VHSUBu8, MVE_VMAXAs16, MVE_VMAXAs32, MVE_VMAXAs8, MVE_VMAXs16,
      MVE_VMAXs32, MVE_VMAXs8, MVE_VMAXu16, MVE_VMAXu32, MVE_VMAXu8, MVE_VMINAs16, MVE_VMINAs32,
      MVE_VMINAs8, MVE_VMINs16, MVE_VMINs32, MVE_VMINs8, MVE_VMINu16, MVE_VMINu32, MVE_VMINu8,
      MVE_VMOVLs16bh, MVE_VMOVLs16th, MVE_VMOVLs8bh, MVE_VMOVLs8th, MVE_VMOVLu16bh, MVE_VMOVLu16th,
      MVE_VMOVLu8bh, MVE_VMOVLu8th, MVE_VNEGs16, MVE_VNEGs32, MVE_VNEGs8, MVE_VQABSs16,
      MVE_VQABSs32, MVE_VQABSs8, MVE_VQADDs16, MVE_VQADDs32, MVE_VQADDs8, MVE_VQADDu16,
      MVE_VQADDu32, MVE_VQADDu8, MVE_VQNEGs16, MVE_VQNEGs32, MVE_VQNEGs8, MVE_VQSUBs16,
      MVE_VQSUBs32, MVE_VQSUBs8, MVE_VQSUBu16, MVE_VQSUBu32, MVE_VQSUBu8, MVE_VRHADDs16,
      MVE_VRHADDs32, MVE_VRHADDs8, MVE_VRHADDu16, MVE_VRHADDu32, MVE_VRHADDu8, MVE_VSHLL_imms16bh,
      MVE_VSHLL_imms16th, MVE_VSHLL_imms8bh, MVE_VSHLL_imms8th, MVE_VSHLL_immu16bh,
      MVE_VSHLL_immu16th, MVE_VSHLL_immu8bh, MVE_VSHLL_immu8th, MVE_VSHLL_lws16bh,
      MVE_VSHLL_lws16th, MVE_VSHLL_lws8bh, MVE_VSHLL_lws8th, MVE_VSHLL_lwu16bh, MVE_VSHLL_lwu16th,
      MVE_VSHLL_lwu8bh, MVE_VSHLL_lwu8th, MVE_VSHL_by_vecs16, MVE_VSHL_by_vecs32, MVE_VSHL_by_vecs8,
      MVE_VSHL_by_vecu16, MVE_VSHL_by_vecu32, MVE_VSHL_by_vecu8, MVE_VSHL_immi16, MVE_VSHL_immi32,
      MVE_VSHL_immi8, MVE_VSHR_imms16, MVE_VSHR_imms32, MVE_VSHR_imms8, MVE_VSHR_immu16,
      MVE_VSHR_immu32, MVE_VSHR_immu8, MVE_VSLIimm16, MVE_VSLIimm32, MVE_VSLIimm8, MVE_VSRIimm16,
      MVE_VSRIimm32, MVE_VSRIimm8, MVE_VSUBi16, MVE_VSUBi32, MVE_VSUBi8]
  - [MVE_VABSf16, MVE_VABSf32, MVE_VMAXNMAf16, MVE_VMAXNMAf32, MVE_VMAXNMf16, MVE_VMAXNMf32,
      MVE_VMINNMAf16, MVE_VMINNMAf32, MVE_VMINNMf16, MVE_VMINNMf32, MVE_VNEGf16, MVE_VNEGf32]
  - [MVE_VADDLVs32acc, MVE_VADDLVu32acc, MVE_VMLALDAVas16, MVE_VMLALDAVas32, MVE_VMLALDAVau16,
      MVE_VMLALDAVau32, MVE_VMLALDAVaxs16, MVE_VMLALDAVaxs32, MVE_VMLSLDAVas16, MVE_VMLSLDAVas32,
      MVE_VMLSLDAVaxs16, MVE_VMLSLDAVaxs32, MVE_VRMLALDAVHas32, MVE_VRMLALDAVHau32,
      MVE_VRMLALDAVHaxs32, MVE_VRMLSLDAVHas32, MVE_VRMLSLDAVHaxs32]
  - [MVE_VADDLVs32no_acc, MVE_VADDLVu32no_acc, MVE_VMLALDAVs16, MVE_VMLALDAVs32, MVE_VMLALDAVu16,
      MVE_VMLALDAVu32, MVE_VMLALDAVxs16, MVE_VMLALDAVxs32, MVE_VMLSLDAVs16, MVE_VMLSLDAVs32,
      MVE_VMLSLDAVxs16, MVE_VMLSLDAVxs32, MVE_VRMLALDAVHs32, MVE_VRMLALDAVHu32, MVE_VRMLALDAVHxs32,
      MVE_VRMLSLDAVHs32, MVE_VRMLSLDAVHxs32]
  - [MVE_VADDVs16acc, MVE_VADDVs32acc, MVE_VADDVs8acc, MVE_VADDVu16acc, MVE_VADDVu32acc,
      MVE_VADDVu8acc, MVE_VCMLAf16, MVE_VCMLAf32, MVE_VFMAf16, MVE_VFMAf32, MVE_VFMSf16,
      MVE_VFMSf32, MVE_VMLADAVas16, MVE_VMLADAVas32, MVE_VMLADAVas8, MVE_VMLADAVau16,
      MVE_VMLADAVau32, MVE_VMLADAVau8, MVE_VMLADAVaxs16, MVE_VMLADAVaxs32, MVE_VMLADAVaxs8,
      MVE_VMLSDAVas16, MVE_VMLSDAVas32, MVE_VMLSDAVas8, MVE_VMLSDAVaxs16, MVE_VMLSDAVaxs32,
      MVE_VMLSDAVaxs8]
  - [MVE_VADDVs16no_acc, MVE_VADDVs32no_acc, MVE_VADDVs8no_acc, MVE_VADDVu16no_acc,
      MVE_VADDVu32no_acc, MVE_VADDVu8no_acc]
  - [MVE_VADD_qr_f16, MVE_VADD_qr_f32, MVE_VSUB_qr_f16, MVE_VSUB_qr_f32]
  - [MVE_VADD_qr_i16, MVE_VADD_qr_i32, MVE_VADD_qr_i8, MVE_VBRSR16, MVE_VBRSR32, MVE_VBRSR8,
      MVE_VHADD_qr_s16, MVE_VHADD_qr_s32, MVE_VHADD_qr_s8, MVE_VHADD_qr_u16, MVE_VHADD_qr_u32,
      MVE_VHADD_qr_u8, MVE_VHSUB_qr_s16, MVE_VHSUB_qr_s32, MVE_VHSUB_qr_s8, MVE_VHSUB_qr_u16,
      MVE_VHSUB_qr_u32, MVE_VHSUB_qr_u8, MVE_VQADD_qr_s16, MVE_VQADD_qr_s32, MVE_VQADD_qr_s8,
      MVE_VQADD_qr_u16, MVE_VQADD_qr_u32, MVE_VQADD_qr_u8, MVE_VQSUB_qr_s16, MVE_VQSUB_qr_s32,
      MVE_VQSUB_qr_s8, MVE_VQSUB_qr_u16, MVE_VQSUB_qr_u32, MVE_VQSUB_qr_u8, MVE_VSHL_qrs16,
      MVE_VSHL_qrs32, MVE_VSHL_qrs8, MVE_VSHL_qru16, MVE_VSHL_qru32, MVE_VSHL_qru8, MVE_VSUB_qr_i16,
      MVE_VSUB_qr_i32, MVE_VSUB_qr_i8]
  - [MVE_VCMPf16, MVE_VCMPf32, MVE_VCMPi16, MVE_VCMPi32, MVE_VCMPi8, MVE_VCMPs16, MVE_VCMPs32,
      MVE_VCMPs8, MVE_VCMPu16, MVE_VCMPu32, MVE_VCMPu8, MVE_VPTv16i8, MVE_VPTv16s8, MVE_VPTv16u8,
      MVE_VPTv4f32, MVE_VPTv4i32, MVE_VPTv4s32, MVE_VPTv4u32, MVE_VPTv8f16, MVE_VPTv8i16,
      MVE_VPTv8s16, MVE_VPTv8u16]
  - [MVE_VCMPf16r, MVE_VCMPf32r, MVE_VCMPi16r, MVE_VCMPi32r, MVE_VCMPi8r, MVE_VCMPs16r,
      MVE_VCMPs32r, MVE_VCMPs8r, MVE_VCMPu16r, MVE_VCMPu32r, MVE_VCMPu8r]
  - [MVE_VCMULf16, MVE_VCMULf32, MVE_VMULf16, MVE_VMULf32]
  - [MVE_VCTP16, MVE_VCTP32, MVE_VCTP64, MVE_VCTP8]
  - [MVE_VCVTf16f32bh, MVE_VCVTf16f32th]
  - [MVE_VCVTf16s16_fix, MVE_VCVTf16s16n, MVE_VCVTf16u16_fix, MVE_VCVTf16u16n, MVE_VCVTf32f16bh,
      MVE_VCVTf32f16th, MVE_VCVTf32s32_fix, MVE_VCVTf32s32n, MVE_VCVTf32u32_fix, MVE_VCVTf32u32n,
      MVE_VCVTs16f16_fix, MVE_VCVTs16f16a, MVE_VCVTs16f16m, MVE_VCVTs16f16n, MVE_VCVTs16f16p,
      MVE_VCVTs16f16z, MVE_VCVTs32f32_fix, MVE_VCVTs32f32a, MVE_VCVTs32f32m, MVE_VCVTs32f32n,
      MVE_VCVTs32f32p, MVE_VCVTs32f32z, MVE_VCVTu16f16_fix, MVE_VCVTu16f16a, MVE_VCVTu16f16m,
      MVE_VCVTu16f16n, MVE_VCVTu16f16p, MVE_VCVTu16f16z, MVE_VCVTu32f32_fix, MVE_VCVTu32f32a,
      MVE_VCVTu32f32m, MVE_VCVTu32f32n, MVE_VCVTu32f32p, MVE_VCVTu32f32z, MVE_VMULHs16,
      MVE_VMULHs32, MVE_VMULHs8, MVE_VMULHu16, MVE_VMULHu32, MVE_VMULHu8, MVE_VMULLBs16,
      MVE_VMULLBs32, MVE_VMULLBs8, MVE_VMULLBu16, MVE_VMULLBu32, MVE_VMULLBu8, MVE_VMULLTs16,
      MVE_VMULLTs32, MVE_VMULLTs8, MVE_VMULLTu16, MVE_VMULLTu32, MVE_VMULLTu8, MVE_VMULi16,
      MVE_VMULi32, MVE_VMULi8, MVE_VQDMLADHXs16, MVE_VQDMLADHXs32, MVE_VQDMLADHXs8, MVE_VQDMLADHs16,
      MVE_VQDMLADHs32, MVE_VQDMLADHs8, MVE_VQDMLSDHXs16, MVE_VQDMLSDHXs32, MVE_VQDMLSDHXs8,
      MVE_VQDMLSDHs16, MVE_VQDMLSDHs32, MVE_VQDMLSDHs8, MVE_VQDMULHi16, MVE_VQDMULHi32,
      MVE_VQDMULHi8, MVE_VQDMULLs16bh, MVE_VQDMULLs16th, MVE_VQDMULLs32bh, MVE_VQDMULLs32th,
      MVE_VQRDMLADHXs16, MVE_VQRDMLADHXs32, MVE_VQRDMLADHXs8, MVE_VQRDMLADHs16, MVE_VQRDMLADHs32,
      MVE_VQRDMLADHs8, MVE_VQRDMLSDHXs16, MVE_VQRDMLSDHXs32, MVE_VQRDMLSDHXs8, MVE_VQRDMLSDHs16,
      MVE_VQRDMLSDHs32, MVE_VQRDMLSDHs8, MVE_VQRDMULHi16, MVE_VQRDMULHi32, MVE_VQRDMULHi8,
      MVE_VRINTf16A, MVE_VRINTf16M, MVE_VRINTf16N, MVE_VRINTf16P, MVE_VRINTf16X, MVE_VRINTf16Z,
      MVE_VRINTf32A, MVE_VRINTf32M, MVE_VRINTf32N, MVE_VRINTf32P, MVE_VRINTf32X, MVE_VRINTf32Z,
      MVE_VRMULHs16, MVE_VRMULHs32, MVE_VRMULHs8, MVE_VRMULHu16, MVE_VRMULHu32, MVE_VRMULHu8]
  - [MVE_VDDUPu16, MVE_VDDUPu32, MVE_VDDUPu8, MVE_VIDUPu16, MVE_VIDUPu32, MVE_VIDUPu8]
  - [MVE_VDUP16, MVE_VDUP32, MVE_VDUP8]
  - [MVE_VDWDUPu16, MVE_VDWDUPu32, MVE_VDWDUPu8, MVE_VIWDUPu16, MVE_VIWDUPu32, MVE_VIWDUPu8]
  - [MVE_VFMA_qr_Sf16, MVE_VFMA_qr_Sf32, MVE_VFMA_qr_f16, MVE_VFMA_qr_f32]
  - [MVE_VLD20_16, MVE_VLD20_32, MVE_VLD20_8, MVE_VLD21_16, MVE_VLD21_32, MVE_VLD21_8, MVE_VLD40_16,
      MVE_VLD40_32, MVE_VLD40_8, MVE_VLD41_16, MVE_VLD41_32, MVE_VLD41_8, MVE_VLD42_16,
      MVE_VLD42_32, MVE_VLD42_8, MVE_VLD43_16, MVE_VLD43_32, MVE_VLD43_8]
  - [MVE_VLD20_16_wb, MVE_VLD20_32_wb, MVE_VLD20_8_wb, MVE_VLD21_16_wb, MVE_VLD21_32_wb,
      MVE_VLD21_8_wb, MVE_VLD40_16_wb, MVE_VLD40_32_wb, MVE_VLD40_8_wb, MVE_VLD41_16_wb,
      MVE_VLD41_32_wb, MVE_VLD41_8_wb, MVE_VLD42_16_wb, MVE_VLD42_32_wb, MVE_VLD42_8_wb,
      MVE_VLD43_16_wb, MVE_VLD43_32_wb, MVE_VLD43_8_wb]
  - [MVE_VLDRBS16, MVE_VLDRBS32, MVE_VLDRBU16, MVE_VLDRBU32, MVE_VLDRBU8, MVE_VLDRHS32,
      MVE_VLDRHU16, MVE_VLDRHU32, MVE_VLDRWU32]
  - [MVE_VLDRBS16_post, MVE_VLDRBS16_pre, MVE_VLDRBS32_post, MVE_VLDRBS32_pre, MVE_VLDRBU16_post,
      MVE_VLDRBU16_pre, MVE_VLDRBU32_post, MVE_VLDRBU32_pre, MVE_VLDRBU8_post, MVE_VLDRBU8_pre,
      MVE_VLDRHS32_post, MVE_VLDRHS32_pre, MVE_VLDRHU16_post, MVE_VLDRHU16_pre, MVE_VLDRHU32_post,
      MVE_VLDRHU32_pre, MVE_VLDRWU32_post, MVE_VLDRWU32_pre]
  - [MVE_VLDRBS16_rq, MVE_VLDRBS32_rq, MVE_VLDRBU16_rq, MVE_VLDRBU32_rq, MVE_VLDRBU8_rq,
      MVE_VLDRDU64_rq, MVE_VLDRDU64_rq_u, MVE_VLDRHS32_rq, MVE_VLDRHS32_rq_u, MVE_VLDRHU16_rq,
      MVE_VLDRHU16_rq_u, MVE_VLDRHU32_rq, MVE_VLDRHU32_rq_u, MVE_VLDRWU32_rq, MVE_VLDRWU32_rq_u]
  - [MVE_VLDRDU64_qi, MVE_VLDRWU32_qi]
  - [MVE_VLDRDU64_qi_pre, MVE_VLDRWU32_qi_pre]
  - [MVE_VMAXAVs32, MVE_VMAXVs32, MVE_VMAXVu32, MVE_VMINAVs32, MVE_VMINVs32, MVE_VMINVu32]
  - [MVE_VMAXAVs8, MVE_VMAXVs8, MVE_VMAXVu8, MVE_VMINAVs8, MVE_VMINVs8, MVE_VMINVu8]
  - [MVE_VMAXNMAVf16, MVE_VMAXNMAVf32, MVE_VMAXNMVf16, MVE_VMAXNMVf32, MVE_VMINNMAVf16,
      MVE_VMINNMAVf32, MVE_VMINNMVf16, MVE_VMINNMVf32]
  - [MVE_VMLADAVs16, MVE_VMLADAVs32, MVE_VMLADAVs8, MVE_VMLADAVu16, MVE_VMLADAVu32, MVE_VMLADAVu8,
      MVE_VMLADAVxs16, MVE_VMLADAVxs32, MVE_VMLADAVxs8, MVE_VMLSDAVs16, MVE_VMLSDAVs32,
      MVE_VMLSDAVs8, MVE_VMLSDAVxs16, MVE_VMLSDAVxs32, MVE_VMLSDAVxs8]
  - [MVE_VMLAS_qr_i16, MVE_VMLAS_qr_i32, MVE_VMLAS_qr_i8, MVE_VMLA_qr_i16, MVE_VMLA_qr_i32,
      MVE_VMLA_qr_i8]
  - [MVE_VMOVNi16bh, MVE_VMOVNi16th, MVE_VMOVNi32bh, MVE_VMOVNi32th, MVE_VSHRNi16bh, MVE_VSHRNi16th,
      MVE_VSHRNi32bh, MVE_VSHRNi32th]
  - [MVE_VMOV_from_lane_32, MVE_VMOV_from_lane_s16, MVE_VMOV_from_lane_s8, MVE_VMOV_from_lane_u16,
      MVE_VMOV_from_lane_u8]
  - [MVE_VMOV_to_lane_16, MVE_VMOV_to_lane_32, MVE_VMOV_to_lane_8]
  - [MVE_VMOVimmf32, MVE_VMOVimmi16, MVE_VMOVimmi32, MVE_VMOVimmi64, MVE_VMOVimmi8]
  - [MVE_VMULLBp16, MVE_VMULLBp8, MVE_VMULLTp16, MVE_VMULLTp8, MVE_VSBC, MVE_VSBCI]
  - [MVE_VMUL_qr_f16, MVE_VMUL_qr_f32]
  - [MVE_VMUL_qr_i16, MVE_VMUL_qr_i32, MVE_VMUL_qr_i8, MVE_VQDMULH_qr_s16, MVE_VQDMULH_qr_s32,
      MVE_VQDMULH_qr_s8, MVE_VQDMULL_qr_s16bh, MVE_VQDMULL_qr_s16th, MVE_VQDMULL_qr_s32bh,
      MVE_VQDMULL_qr_s32th, MVE_VQRDMULH_qr_s16, MVE_VQRDMULH_qr_s32, MVE_VQRDMULH_qr_s8]
  - [MVE_VPNOT, MVE_VPST]
  - [MVE_VPTv16i8r, MVE_VPTv16s8r, MVE_VPTv16u8r, MVE_VPTv4f32r, MVE_VPTv4i32r, MVE_VPTv4s32r,
      MVE_VPTv4u32r, MVE_VPTv8f16r, MVE_VPTv8i16r, MVE_VPTv8s16r, MVE_VPTv8u16r]
  - [MVE_VQDMLAH_qrs16, MVE_VQDMLAH_qrs32, MVE_VQDMLAH_qrs8, MVE_VQDMLASH_qrs16, MVE_VQDMLASH_qrs32,
      MVE_VQDMLASH_qrs8, MVE_VQRDMLAH_qrs16, MVE_VQRDMLAH_qrs32, MVE_VQRDMLAH_qrs8,
      MVE_VQRDMLASH_qrs16, MVE_VQRDMLASH_qrs32, MVE_VQRDMLASH_qrs8]
  - [MVE_VQMOVNs16bh, MVE_VQMOVNs16th, MVE_VQMOVNs32bh, MVE_VQMOVNs32th, MVE_VQMOVNu16bh,
      MVE_VQMOVNu16th, MVE_VQMOVNu32bh, MVE_VQMOVNu32th, MVE_VQMOVUNs16bh, MVE_VQMOVUNs16th,
      MVE_VQMOVUNs32bh, MVE_VQMOVUNs32th, MVE_VQRSHRNbhs16, MVE_VQRSHRNbhs32, MVE_VQRSHRNbhu16,
      MVE_VQRSHRNbhu32, MVE_VQRSHRNths16, MVE_VQRSHRNths32, MVE_VQRSHRNthu16, MVE_VQRSHRNthu32,
      MVE_VQRSHRUNs16bh, MVE_VQRSHRUNs16th, MVE_VQRSHRUNs32bh, MVE_VQRSHRUNs32th, MVE_VQSHRNbhs16,
      MVE_VQSHRNbhs32, MVE_VQSHRNbhu16, MVE_VQSHRNbhu32, MVE_VQSHRNths16, MVE_VQSHRNths32,
      MVE_VQSHRNthu16, MVE_VQSHRNthu32, MVE_VQSHRUNs16bh, MVE_VQSHRUNs16th, MVE_VQSHRUNs32bh,
      MVE_VQSHRUNs32th, MVE_VRSHRNi16bh, MVE_VRSHRNi16th, MVE_VRSHRNi32bh, MVE_VRSHRNi32th]
  - [MVE_VQRSHL_by_vecs16, MVE_VQRSHL_by_vecs32, MVE_VQRSHL_by_vecs8, MVE_VQRSHL_by_vecu16,
      MVE_VQRSHL_by_vecu32, MVE_VQRSHL_by_vecu8, MVE_VQSHLU_imms16, MVE_VQSHLU_imms32,
      MVE_VQSHLU_imms8, MVE_VQSHL_by_vecs16, MVE_VQSHL_by_vecs32, MVE_VQSHL_by_vecs8,
      MVE_VQSHL_by_vecu16, MVE_VQSHL_by_vecu32, MVE_VQSHL_by_vecu8, MVE_VQSHLimms16,
      MVE_VQSHLimms32, MVE_VQSHLimms8, MVE_VQSHLimmu16, MVE_VQSHLimmu32, MVE_VQSHLimmu8,
      MVE_VRSHL_by_vecs16, MVE_VRSHL_by_vecs32, MVE_VRSHL_by_vecs8, MVE_VRSHL_by_vecu16,
      MVE_VRSHL_by_vecu32, MVE_VRSHL_by_vecu8, MVE_VRSHR_imms16, MVE_VRSHR_imms32, MVE_VRSHR_imms8,
      MVE_VRSHR_immu16, MVE_VRSHR_immu32, MVE_VRSHR_immu8]
  - [MVE_VQRSHL_qrs16, MVE_VQRSHL_qrs32, MVE_VQRSHL_qrs8, MVE_VQRSHL_qru16, MVE_VQRSHL_qru32,
      MVE_VQRSHL_qru8, MVE_VQSHL_qrs16, MVE_VQSHL_qrs32, MVE_VQSHL_qrs8, MVE_VQSHL_qru16,
      MVE_VQSHL_qru32, MVE_VQSHL_qru8, MVE_VRSHL_qrs16, MVE_VRSHL_qrs32, MVE_VRSHL_qrs8,
      MVE_VRSHL_qru16, MVE_VRSHL_qru32, MVE_VRSHL_qru8]
  - [MVE_VST20_16, MVE_VST20_32, MVE_VST20_8, MVE_VST21_16, MVE_VST21_32, MVE_VST21_8, MVE_VST40_16,
      MVE_VST40_32, MVE_VST40_8, MVE_VST41_16, MVE_VST41_32, MVE_VST41_8, MVE_VST42_16,
      MVE_VST42_32, MVE_VST42_8, MVE_VST43_16, MVE_VST43_32, MVE_VST43_8]
  - [MVE_VST20_16_wb, MVE_VST20_32_wb, MVE_VST20_8_wb, MVE_VST21_16_wb, MVE_VST21_32_wb,
      MVE_VST21_8_wb, MVE_VST40_16_wb, MVE_VST40_32_wb, MVE_VST40_8_wb, MVE_VST41_16_wb,
      MVE_VST41_32_wb, MVE_VST41_8_wb, MVE_VST42_16_wb, MVE_VST42_32_wb, MVE_VST42_8_wb,
      MVE_VST43_16_wb, MVE_VST43_32_wb, MVE_VST43_8_wb]
  - [MVE_VSTRB16, MVE_VSTRB32, MVE_VSTRBU8, MVE_VSTRH32, MVE_VSTRHU16, MVE_VSTRWU32]
  - [MVE_VSTRB16_post, MVE_VSTRB16_pre, MVE_VSTRB32_post, MVE_VSTRB32_pre, MVE_VSTRBU8_post,
      MVE_VSTRBU8_pre, MVE_VSTRH32_post, MVE_VSTRH32_pre, MVE_VSTRHU16_post, MVE_VSTRHU16_pre,
      MVE_VSTRWU32_post, MVE_VSTRWU32_pre]
  - [MVE_VSTRB16_rq, MVE_VSTRB32_rq, MVE_VSTRB8_rq, MVE_VSTRD64_rq, MVE_VSTRD64_rq_u,
      MVE_VSTRH16_rq, MVE_VSTRH16_rq_u, MVE_VSTRH32_rq, MVE_VSTRH32_rq_u, MVE_VSTRW32_rq,
      MVE_VSTRW32_rq_u]
  - [MVE_VSTRD64_qi, MVE_VSTRW32_qi]
  - [MVE_VSTRD64_qi_pre, MVE_VSTRW32_qi_pre]
  - [PLDWi12, PLDWrs, PLDi12, PLDrs, PLIi12, PLIrs, t2PLDWs]
  - [QADD, QADD16, QADD8, QASX, QDADD, QDSUB, QSAX, QSUB, QSUB16, QSUB8, UQADD16, UQADD8, UQASX,
      UQSAX, UQSUB16, UQSUB8]
  - [RFEDA, RFEDA_UPD, RFEDB, RFEDB_UPD, RFEIA, RFEIA_UPD, RFEIB, RFEIB_UPD, SRSDA, SRSDA_UPD,
      SRSDB, SRSDB_UPD, SRSIA, SRSIA_UPD, SRSIB, SRSIB_UPD, STL, STLB, STLEX, STLEXB, STLEXD,
      STLEXH, STLH, t2RFEDB, t2RFEDBW, t2RFEIA, t2RFEIAW, t2SRSDB, t2SRSDB_UPD, t2SRSIA,
      t2SRSIA_UPD]
  - [SADD16, SADD8, SASX, SSAX, SSUB16, SSUB8, UADD16, UADD8, UASX, USAX, USUB16, USUB8]
  - [SDIV, UDIV]
  - [SHADD16, SHADD8, SHASX, SHSAX, SHSUB16, SHSUB8, UHADD16, UHADD8, UHASX, UHSAX, UHSUB16, UHSUB8]
  - [SMLAD, SMLADX]
  - [SMLALDX, SMLSLDX]
  - [SMUAD, SMUADX]
  - [SMULL, t2SMULL, t2UMULL]
  - [SSAT, SSAT16, USAT, USAT16]
  - [STMDA, STMDB, STMIA, STMIB, sysSTMDA, sysSTMDB, sysSTMIA, sysSTMIB]
  - [STMDA_UPD, STMDB_UPD, STMIA_UPD, STMIB_UPD, sysSTMDA_UPD, sysSTMDB_UPD, sysSTMIA_UPD,
      sysSTMIB_UPD]
  - [STRD_POST, STRD_PRE]
  - [SXTAB, SXTAB16, SXTAH, UXTAB, UXTAB16, UXTAH]
  - [SXTB, SXTB16, SXTH, UXTB, UXTB16, UXTH]
  - [TEQri, t2CMNri]
  - [VABALsv2i64, VABALsv4i32, VABALsv8i16, VABALuv2i64, VABALuv4i32, VABALuv8i16, VABAsv16i8,
      VABAsv4i32, VABAsv8i16, VABAuv16i8, VABAuv4i32, VABAuv8i16]
  - [VABAsv2i32, VABAsv4i16, VABAsv8i8, VABAuv2i32, VABAuv4i16, VABAuv8i8]
  - [VABDLsv2i64, VABDLuv2i64, VPADDf, VQRSHLsv16i8, VQRSHLsv1i64, VQRSHLsv2i32, VQRSHLsv2i64,
      VQRSHLsv4i16, VQRSHLsv4i32, VQRSHLsv8i16, VQRSHLsv8i8, VQRSHLuv16i8, VQRSHLuv1i64,
      VQRSHLuv2i32, VQRSHLuv2i64, VQRSHLuv4i16, VQRSHLuv4i32, VQRSHLuv8i16, VQRSHLuv8i8,
      VRSRAsv16i8, VRSRAsv1i64, VRSRAsv2i32, VRSRAsv2i64, VRSRAsv4i16, VRSRAsv4i32, VRSRAsv8i16,
      VRSRAsv8i8, VRSRAuv16i8, VRSRAuv1i64, VRSRAuv2i32, VRSRAuv2i64, VRSRAuv4i16, VRSRAuv4i32,
      VRSRAuv8i16, VRSRAuv8i8, VSRAsv16i8, VSRAsv1i64, VSRAsv2i32, VSRAsv2i64, VSRAsv4i16,
      VSRAsv4i32, VSRAsv8i16, VSRAsv8i8, VSRAuv16i8, VSRAuv1i64, VSRAuv2i32, VSRAuv2i64, VSRAuv4i16,
      VSRAuv4i32, VSRAuv8i16, VSRAuv8i8]
  - [VABDLsv4i32, VABDLsv8i16, VABDLuv4i32, VABDLuv8i16, VABDsv16i8, VABDsv4i32, VABDsv8i16,
      VABDuv16i8, VABDuv4i32, VABDuv8i16, VPADALsv16i8, VPADALsv2i32, VPADALsv4i16, VPADALsv4i32,
      VPADALsv8i16, VPADALsv8i8, VPADALuv16i8, VPADALuv2i32, VPADALuv4i16, VPADALuv4i32,
      VPADALuv8i16, VPADALuv8i8]
  - [VABDfd, VABDhd, VADDfd, VQNEGv16i8, VQNEGv2i32, VQNEGv4i16, VQNEGv4i32, VQNEGv8i16, VQNEGv8i8,
      VSUBfd]
  - [VABDfq, VABDhq, VADDfq, VSUBfq]
  - [VABDsv2i32, VABDsv4i16, VABDsv8i8, VABDuv2i32, VABDuv4i16, VABDuv8i8, VMAXfd, VMAXfq, VMAXhd,
      VMAXhq, VMAXsv16i8, VMAXsv2i32, VMAXsv4i16, VMAXsv4i32, VMAXsv8i16, VMAXsv8i8, VMAXuv16i8,
      VMAXuv2i32, VMAXuv4i16, VMAXuv4i32, VMAXuv8i16, VMAXuv8i8, VMINfd, VMINfq, VMINhd, VMINhq,
      VMINsv16i8, VMINsv2i32, VMINsv4i16, VMINsv4i32, VMINsv8i16, VMINsv8i8, VMINuv16i8, VMINuv2i32,
      VMINuv4i16, VMINuv4i32, VMINuv8i16, VMINuv8i8, VPMAXf, VPMAXh, VPMAXs16, VPMAXs32, VPMAXs8,
      VPMAXu16, VPMAXu32, VPMAXu8, VPMINf, VPMINh, VPMINs16, VPMINs32, VPMINs8, VPMINu16, VPMINu32,
      VPMINu8, VRSHLsv16i8, VRSHLsv1i64, VRSHLsv2i32, VRSHLsv2i64, VRSHLsv4i16, VRSHLsv4i32,
      VRSHLsv8i16, VRSHLsv8i8, VRSHLuv16i8, VRSHLuv1i64, VRSHLuv2i32, VRSHLuv2i64, VRSHLuv4i16,
      VRSHLuv4i32, VRSHLuv8i16, VRSHLuv8i8, VRSHRsv16i8, VRSHRsv1i64, VRSHRsv2i32, VRSHRsv2i64,
      VRSHRsv4i16, VRSHRsv4i32, VRSHRsv8i16, VRSHRsv8i8, VRSHRuv16i8, VRSHRuv1i64, VRSHRuv2i32,
      VRSHRuv2i64, VRSHRuv4i16, VRSHRuv4i32, VRSHRuv8i16, VRSHRuv8i8]
  - [VABSD, VNEGD]
  - [VABSH, VNEGH]
  - [VABSS, VNEGS]
  - [VABShd, VNEGhd, VNEGhq]
  - [VABSv16i8, VABSv4i32, VABSv8i16]
  - [VABSv2i32, VABSv4i16, VABSv8i8]
  - [VACGEfd, VACGEhd, VACGTfd, VACGThd, VCEQfd, VCEQfq, VCEQhd, VCEQhq, VCEQv16i8, VCEQv2i32,
      VCEQv4i16, VCEQv4i32, VCEQv8i16, VCEQv8i8, VCEQzv16i8, VCEQzv2f32, VCEQzv2i32, VCEQzv4f16,
      VCEQzv4f32, VCEQzv4i16, VCEQzv4i32, VCEQzv8f16, VCEQzv8i16, VCEQzv8i8, VCGEfd, VCGEfq, VCGEhd,
      VCGEhq, VCGEsv16i8, VCGEsv2i32, VCGEsv4i16, VCGEsv4i32, VCGEsv8i16, VCGEsv8i8, VCGEuv16i8,
      VCGEuv2i32, VCGEuv4i16, VCGEuv4i32, VCGEuv8i16, VCGEuv8i8, VCGEzv16i8, VCGEzv2f32, VCGEzv2i32,
      VCGEzv4f16, VCGEzv4f32, VCGEzv4i16, VCGEzv4i32, VCGEzv8f16, VCGEzv8i16, VCGEzv8i8, VCGTfd,
      VCGTfq, VCGThd, VCGThq, VCGTsv16i8, VCGTsv2i32, VCGTsv4i16, VCGTsv4i32, VCGTsv8i16, VCGTsv8i8,
      VCGTuv16i8, VCGTuv2i32, VCGTuv4i16, VCGTuv4i32, VCGTuv8i16, VCGTuv8i8, VCGTzv16i8, VCGTzv2f32,
      VCGTzv2i32, VCGTzv4f16, VCGTzv4f32, VCGTzv4i16, VCGTzv4i32, VCGTzv8f16, VCGTzv8i16, VCGTzv8i8,
      VCLEzv16i8, VCLEzv2f32, VCLEzv2i32, VCLEzv4f16, VCLEzv4f32, VCLEzv4i16, VCLEzv4i32,
      VCLEzv8f16, VCLEzv8i16, VCLEzv8i8, VCLTzv16i8, VCLTzv2f32, VCLTzv2i32, VCLTzv4f16, VCLTzv4f32,
      VCLTzv4i16, VCLTzv4i32, VCLTzv8f16, VCLTzv8i16, VCLTzv8i8]
  - [VACGEfq, VACGEhq, VACGTfq, VACGThq]
  - [VADDD, VSUBD]
  - [VADDH, VADDS, VSUBH, VSUBS]
  - [VADDHNv2i32, VADDHNv4i16, VADDHNv8i8, VSUBHNv2i32, VSUBHNv4i16, VSUBHNv8i8]
  - [VADDLsv2i64, VADDLsv4i32, VADDLsv8i16, VADDLuv2i64, VADDLuv4i32, VADDLuv8i16, VADDWsv2i64,
      VADDWsv4i32, VADDWsv8i16, VADDWuv2i64, VADDWuv4i32, VADDWuv8i16, VPADDLsv16i8, VPADDLsv2i32,
      VPADDLsv4i16, VPADDLsv4i32, VPADDLsv8i16, VPADDLsv8i8, VPADDLuv16i8, VPADDLuv2i32,
      VPADDLuv4i16, VPADDLuv4i32, VPADDLuv8i16, VPADDLuv8i8, VSUBLsv2i64, VSUBLsv4i32, VSUBLsv8i16,
      VSUBLuv2i64, VSUBLuv4i32, VSUBLuv8i16, VSUBWsv2i64, VSUBWsv4i32, VSUBWsv8i16, VSUBWuv2i64,
      VSUBWuv4i32, VSUBWuv8i16]
  - [VADDhd, VSUBhd]
  - [VADDhq, VSUBhq]
  - [VADDv16i8, VADDv2i64, VADDv4i32, VADDv8i16, VHADDsv16i8, VHADDsv4i32, VHADDsv8i16, VHADDuv16i8,
      VHADDuv4i32, VHADDuv8i16, VHSUBsv16i8, VHSUBsv4i32, VHSUBsv8i16, VHSUBuv16i8, VHSUBuv4i32,
      VHSUBuv8i16, VSUBv16i8, VSUBv2i64, VSUBv4i32, VSUBv8i16]
  - [VADDv1i64, VADDv2i32, VADDv4i16, VADDv8i8, VHADDsv2i32, VHADDsv4i16, VHADDsv8i8, VHADDuv2i32,
      VHADDuv4i16, VHADDuv8i8, VHSUBsv2i32, VHSUBsv4i16, VHSUBsv8i8, VHSUBuv2i32, VHSUBuv4i16,
      VHSUBuv8i8, VSUBv1i64, VSUBv2i32, VSUBv4i16, VSUBv8i8]
  - [VANDd, VBICd, VEORd]
  - [VANDq, VBICq, VEORq]
  - [VBICiv2i32, VBICiv4i16]
  - [VBICiv4i32, VBICiv8i16]
  - [VBIFd, VBITd, VBSLd, VBSPd]
  - [VBIFq, VBITq, VBSLq, VBSPq]
  - [VCLSv16i8, VCLSv2i32, VCLSv4i16, VCLSv4i32, VCLSv8i16, VCLSv8i8, VMOVv16i8, VMOVv1i64,
      VMOVv2f32, VMOVv2i32, VMOVv2i64, VMOVv4f32, VMOVv4i16, VMOVv4i32, VMOVv8i16, VMOVv8i8, VMVNd,
      VMVNq, VMVNv2i32, VMVNv4i16, VMVNv4i32, VMVNv8i16, VRHADDsv16i8, VRHADDsv2i32, VRHADDsv4i16,
      VRHADDsv4i32, VRHADDsv8i16, VRHADDsv8i8, VRHADDuv16i8, VRHADDuv2i32, VRHADDuv4i16,
      VRHADDuv4i32, VRHADDuv8i16, VRHADDuv8i8, VSHLLi16, VSHLLi32, VSHLLi8, VSHLLsv2i64,
      VSHLLsv4i32, VSHLLsv8i16, VSHLLuv2i64, VSHLLuv4i32, VSHLLuv8i16, VSHLiv16i8, VSHLiv1i64,
      VSHLiv2i32, VSHLiv2i64, VSHLiv4i16, VSHLiv4i32, VSHLiv8i16, VSHLiv8i8, VSHLsv16i8, VSHLsv1i64,
      VSHLsv2i32, VSHLsv2i64, VSHLsv4i16, VSHLsv4i32, VSHLsv8i16, VSHLsv8i8, VSHLuv16i8, VSHLuv1i64,
      VSHLuv2i32, VSHLuv2i64, VSHLuv4i16, VSHLuv4i32, VSHLuv8i16, VSHLuv8i8, VSHRsv16i8, VSHRsv1i64,
      VSHRsv2i32, VSHRsv2i64, VSHRsv4i16, VSHRsv4i32, VSHRsv8i16, VSHRsv8i8, VSHRuv16i8, VSHRuv1i64,
      VSHRuv2i32, VSHRuv2i64, VSHRuv4i16, VSHRuv4i32, VSHRuv8i16, VSHRuv8i8, VSLIv16i8, VSLIv1i64,
      VSLIv2i32, VSLIv2i64, VSLIv4i16, VSLIv4i32, VSLIv8i16, VSLIv8i8, VSRIv16i8, VSRIv1i64,
      VSRIv2i32, VSRIv2i64, VSRIv4i16, VSRIv4i32, VSRIv8i16, VSRIv8i8, VTSTv16i8, VTSTv2i32,
      VTSTv4i16, VTSTv4i32, VTSTv8i16, VTSTv8i8]
  - [VCLZv16i8, VCLZv2i32, VCLZv4i16, VCLZv4i32, VCLZv8i16, VCLZv8i8, VCNTd, VCNTq, VORNd, VORNq,
      VORRd, VORRiv2i32, VORRiv4i16, VORRiv4i32, VORRiv8i16, VORRq]
  - [VCMPED, VCMPEZD, VCMPZD]
  - [VCMPEH, VCMPEZH, VCMPH, VCMPZH]
  - [VCMPES, VCMPEZS, VCMPZS]
  - [VCVTANSDf, VCVTANSDh, VCVTANSQf, VCVTANSQh, VCVTANUDf, VCVTANUDh, VCVTANUQf, VCVTANUQh,
      VCVTMNSDf, VCVTMNSDh, VCVTMNSQf, VCVTMNSQh, VCVTMNUDf, VCVTMNUDh, VCVTMNUQf, VCVTMNUQh,
      VCVTNNSDf, VCVTNNSDh, VCVTNNSQf, VCVTNNSQh, VCVTNNUDf, VCVTNNUDh, VCVTNNUQf, VCVTNNUQh,
      VCVTPNSDf, VCVTPNSDh, VCVTPNSQf, VCVTPNSQh, VCVTPNUDf, VCVTPNUDh, VCVTPNUQf, VCVTPNUQh,
      VCVTf2h, VCVTf2sd, VCVTf2sq, VCVTf2ud, VCVTf2uq, VCVTf2xsd, VCVTf2xsq, VCVTf2xud, VCVTf2xuq,
      VCVTh2f, VCVTh2sd, VCVTh2sq, VCVTh2ud, VCVTh2uq, VCVTh2xsd, VCVTh2xsq, VCVTh2xud, VCVTh2xuq,
      VCVTs2fd, VCVTs2fq, VCVTs2hd, VCVTs2hq, VCVTu2fd, VCVTu2fq, VCVTu2hd, VCVTu2hq, VCVTxs2fd,
      VCVTxs2fq, VCVTxs2hd, VCVTxs2hq, VCVTxu2fd, VCVTxu2fq, VCVTxu2hd, VCVTxu2hq]
  - [VCVTASD, VCVTAUD, VCVTMSD, VCVTMUD, VCVTNSD, VCVTNUD, VCVTPSD, VCVTPUD, VCVTTHD]
  - [VCVTASH, VCVTAUH, VCVTMSH, VCVTMUH, VCVTNSH, VCVTNUH, VCVTPSH, VCVTPUH]
  - [VCVTASS, VCVTAUS, VCVTMSS, VCVTMUS, VCVTNSS, VCVTNUS, VCVTPSS, VCVTPUS]
  - [VCVTBDH, VCVTTDH]
  - [VCVTBHD, VCVTSD]
  - [VCVTBHS, VCVTBSH, VCVTTHS, VCVTTSH, VSITOH, VSITOS, VTOSHH, VTOSHS, VTOSIRH, VTOSIRS, VTOSIZH,
      VTOSIZS, VTOSLH, VTOSLS, VTOUHH, VTOUHS, VTOUIRH, VTOUIRS, VTOUIZH, VTOUIZS, VTOULH, VTOULS,
      VUITOH, VUITOS]
  - [VCVTDS, VSITOD, VTOSHD, VTOSIRD, VTOSIZD, VTOSLD, VTOUHD, VTOUIRD, VTOUIZD, VTOULD, VUITOD]
  - [VDUP16d, VDUP32d, VDUP8d]
  - [VDUP16q, VDUP32q, VDUP8q]
  - [VDUPLN16d, VDUPLN32d, VDUPLN8d]
  - [VDUPLN16q, VDUPLN32q, VDUPLN8q]
  - [VEXTd16, VEXTd32, VEXTd8, VREV16d8, VREV16q8, VREV32d16, VREV32d8, VREV32q16, VREV32q8,
      VREV64d16, VREV64d32, VREV64d8, VREV64q16, VREV64q32, VREV64q8]
  - [VEXTq16, VEXTq32, VEXTq64, VEXTq8]
  - [VFMAD, VFMSD, VFNMAD, VFNMSD]
  - [VFMAH, VFMSH]
  - [VFMAS, VFMSS, VFNMAS, VFNMSS]
  - [VFMAfd, VFMSfd]
  - [VFMAfq, VFMSfq]
  - [VFMAhd, VFMShd]
  - [VFMAhq, VFMShq]
  - [VFNMAH, VFNMSH]
  - [VFP_VMAXNMD, VFP_VMINNMD]
  - [VFP_VMAXNMH, VFP_VMINNMH]
  - [VFP_VMAXNMS, VFP_VMINNMS]
  - [VGETLNs16, VGETLNs8]
  - [VGETLNu16, VGETLNu8]
  - [VLD1DUPd16, VLD1DUPd32, VLD1DUPd8]
  - [VLD1DUPd16wb_fixed, VLD1DUPd16wb_register, VLD1DUPd32wb_fixed, VLD1DUPd32wb_register,
      VLD1DUPd8wb_fixed, VLD1DUPd8wb_register, VLD1DUPq16wb_register, VLD1DUPq32wb_register,
      VLD1DUPq8wb_register]
  - [VLD1DUPq16, VLD1DUPq32, VLD1DUPq8, VLD1LNd16, VLD1LNd8]
  - [VLD1DUPq16wb_fixed, VLD1DUPq32wb_fixed, VLD1DUPq8wb_fixed, VLD1LNd16_UPD, VLD1LNd32_UPD,
      VLD1LNd8_UPD, VLD1LNq16Pseudo_UPD, VLD1LNq32Pseudo_UPD, VLD1LNq8Pseudo_UPD]
  - [VLD1LNd32, VLD1LNq16Pseudo, VLD1LNq32Pseudo, VLD1LNq8Pseudo]
  - [VLD1d16, VLD1d32, VLD1d64, VLD1d8]
  - [VLD1d16Q, VLD1d32Q, VLD1d64Q, VLD1d64QPseudo, VLD1d64QPseudoWB_fixed,
      VLD1d64QPseudoWB_register, VLD1d8Q]
  - [VLD1d16QPseudo, VLD1d16QPseudoWB_fixed, VLD1d16QPseudoWB_register, VLD1d32QPseudo,
      VLD1d32QPseudoWB_fixed, VLD1d32QPseudoWB_register, VLD1d8QPseudo, VLD1d8QPseudoWB_fixed,
      VLD1d8QPseudoWB_register, VLD1q16HighQPseudo, VLD1q16HighQPseudo_UPD, VLD1q16LowQPseudo_UPD,
      VLD1q32HighQPseudo, VLD1q32HighQPseudo_UPD, VLD1q32LowQPseudo_UPD, VLD1q64HighQPseudo,
      VLD1q64HighQPseudo_UPD, VLD1q64LowQPseudo_UPD, VLD1q8HighQPseudo, VLD1q8HighQPseudo_UPD,
      VLD1q8LowQPseudo_UPD]
  - [VLD1d16Qwb_fixed, VLD1d16Qwb_register, VLD1d32Qwb_fixed, VLD1d32Qwb_register, VLD1d64Qwb_fixed,
      VLD1d64Qwb_register, VLD1d8Qwb_fixed, VLD1d8Qwb_register]
  - [VLD1d16T, VLD1d32T, VLD1d64T, VLD1d64TPseudo, VLD1d64TPseudoWB_fixed,
      VLD1d64TPseudoWB_register, VLD1d8T]
  - [VLD1d16TPseudo, VLD1d16TPseudoWB_fixed, VLD1d16TPseudoWB_register, VLD1d32TPseudo,
      VLD1d32TPseudoWB_fixed, VLD1d32TPseudoWB_register, VLD1d8TPseudo, VLD1d8TPseudoWB_fixed,
      VLD1d8TPseudoWB_register, VLD1q16HighTPseudo, VLD1q16HighTPseudo_UPD, VLD1q16LowTPseudo_UPD,
      VLD1q32HighTPseudo, VLD1q32HighTPseudo_UPD, VLD1q32LowTPseudo_UPD, VLD1q64HighTPseudo,
      VLD1q64HighTPseudo_UPD, VLD1q64LowTPseudo_UPD, VLD1q8HighTPseudo, VLD1q8HighTPseudo_UPD,
      VLD1q8LowTPseudo_UPD]
  - [VLD1d16Twb_fixed, VLD1d16Twb_register, VLD1d32Twb_fixed, VLD1d32Twb_register, VLD1d64Twb_fixed,
      VLD1d64Twb_register, VLD1d8Twb_fixed, VLD1d8Twb_register]
  - [VLD1d16wb_fixed, VLD1d16wb_register, VLD1d32wb_fixed, VLD1d32wb_register, VLD1d64wb_fixed,
      VLD1d64wb_register, VLD1d8wb_fixed, VLD1d8wb_register]
  - [VLD1q16, VLD1q32, VLD1q64, VLD1q8]
  - [VLD1q16wb_fixed, VLD1q16wb_register, VLD1q32wb_fixed, VLD1q32wb_register, VLD1q64wb_fixed,
      VLD1q64wb_register, VLD1q8wb_fixed, VLD1q8wb_register]
  - [VLD2DUPd16, VLD2DUPd16x2, VLD2DUPd32, VLD2DUPd32x2, VLD2DUPd8, VLD2DUPd8x2]
  - [VLD2DUPd16wb_fixed, VLD2DUPd16wb_register, VLD2DUPd16x2wb_fixed, VLD2DUPd16x2wb_register,
      VLD2DUPd32wb_fixed, VLD2DUPd32wb_register, VLD2DUPd32x2wb_fixed, VLD2DUPd32x2wb_register,
      VLD2DUPd8wb_fixed, VLD2DUPd8wb_register, VLD2DUPd8x2wb_fixed, VLD2DUPd8x2wb_register,
      VLD2LNd16Pseudo_UPD, VLD2LNd32Pseudo_UPD, VLD2LNd8Pseudo_UPD, VLD2LNq16Pseudo_UPD,
      VLD2LNq32Pseudo_UPD]
  - [VLD2DUPq16EvenPseudo, VLD2DUPq16OddPseudo, VLD2DUPq16OddPseudoWB_fixed,
      VLD2DUPq16OddPseudoWB_register, VLD2DUPq32EvenPseudo, VLD2DUPq32OddPseudo,
      VLD2DUPq32OddPseudoWB_fixed, VLD2DUPq32OddPseudoWB_register, VLD2DUPq8EvenPseudo,
      VLD2DUPq8OddPseudo, VLD2DUPq8OddPseudoWB_fixed, VLD2DUPq8OddPseudoWB_register,
      VLD3DUPq16EvenPseudo, VLD3DUPq16OddPseudo, VLD3DUPq16OddPseudo_UPD, VLD3DUPq32EvenPseudo,
      VLD3DUPq32OddPseudo, VLD3DUPq32OddPseudo_UPD, VLD3DUPq8EvenPseudo, VLD3DUPq8OddPseudo,
      VLD3DUPq8OddPseudo_UPD, VLD4DUPq16EvenPseudo, VLD4DUPq16OddPseudo, VLD4DUPq16OddPseudo_UPD,
      VLD4DUPq32EvenPseudo, VLD4DUPq32OddPseudo, VLD4DUPq32OddPseudo_UPD, VLD4DUPq8EvenPseudo,
      VLD4DUPq8OddPseudo, VLD4DUPq8OddPseudo_UPD]
  - [VLD2LNd16, VLD2LNd16Pseudo, VLD2LNd32, VLD2LNd32Pseudo, VLD2LNd8, VLD2LNd8Pseudo, VLD2LNq16,
      VLD2LNq16Pseudo, VLD2LNq32, VLD2LNq32Pseudo]
  - [VLD2LNd16_UPD, VLD2LNd32_UPD, VLD2LNd8_UPD, VLD2LNq16_UPD, VLD2LNq32_UPD]
  - [VLD2b16, VLD2b32, VLD2b8, VLD2d16, VLD2d32, VLD2d8]
  - [VLD2b16wb_fixed, VLD2b16wb_register, VLD2b32wb_fixed, VLD2b32wb_register, VLD2b8wb_fixed,
      VLD2b8wb_register, VLD2d16wb_fixed, VLD2d16wb_register, VLD2d32wb_fixed, VLD2d32wb_register,
      VLD2d8wb_fixed, VLD2d8wb_register]
  - [VLD2q16, VLD2q16Pseudo, VLD2q32, VLD2q32Pseudo, VLD2q8, VLD2q8Pseudo]
  - [VLD2q16PseudoWB_fixed, VLD2q16PseudoWB_register, VLD2q16wb_fixed, VLD2q16wb_register,
      VLD2q32PseudoWB_fixed, VLD2q32PseudoWB_register, VLD2q32wb_fixed, VLD2q32wb_register,
      VLD2q8PseudoWB_fixed, VLD2q8PseudoWB_register, VLD2q8wb_fixed, VLD2q8wb_register]
  - [VLD3DUPd16, VLD3DUPd16Pseudo, VLD3DUPd32, VLD3DUPd32Pseudo, VLD3DUPd8, VLD3DUPd8Pseudo,
      VLD3DUPq16, VLD3DUPq32, VLD3DUPq8, VLD3LNd16, VLD3LNd16Pseudo, VLD3LNd32, VLD3LNd32Pseudo,
      VLD3LNd8, VLD3LNd8Pseudo, VLD3LNq16, VLD3LNq16Pseudo, VLD3LNq32, VLD3LNq32Pseudo]
  - [VLD3DUPd16Pseudo_UPD, VLD3DUPd32Pseudo_UPD, VLD3DUPd8Pseudo_UPD, VLD3LNd16Pseudo_UPD,
      VLD3LNd32Pseudo_UPD, VLD3LNd8Pseudo_UPD, VLD3LNq16Pseudo_UPD, VLD3LNq32Pseudo_UPD]
  - [VLD3DUPd16_UPD, VLD3DUPd32_UPD, VLD3DUPd8_UPD, VLD3DUPq16_UPD, VLD3DUPq32_UPD, VLD3DUPq8_UPD,
      VLD3LNd16_UPD, VLD3LNd32_UPD, VLD3LNd8_UPD, VLD3LNq16_UPD, VLD3LNq32_UPD]
  - [VLD3d16, VLD3d32, VLD3d8, VLD3q16, VLD3q32, VLD3q8]
  - [VLD3d16Pseudo, VLD3d32Pseudo, VLD3d8Pseudo, VLD3q16oddPseudo, VLD3q32oddPseudo,
      VLD3q8oddPseudo]
  - [VLD3d16Pseudo_UPD, VLD3d32Pseudo_UPD, VLD3d8Pseudo_UPD, VLD3q16Pseudo_UPD,
      VLD3q16oddPseudo_UPD, VLD3q32Pseudo_UPD, VLD3q32oddPseudo_UPD, VLD3q8Pseudo_UPD,
      VLD3q8oddPseudo_UPD]
  - [VLD3d16_UPD, VLD3d32_UPD, VLD3d8_UPD, VLD3q16_UPD, VLD3q32_UPD, VLD3q8_UPD]
  - [VLD4DUPd16, VLD4DUPd32, VLD4DUPd8, VLD4DUPq16, VLD4DUPq32, VLD4DUPq8]
  - [VLD4DUPd16Pseudo, VLD4DUPd32Pseudo, VLD4DUPd8Pseudo, VLD4LNd16, VLD4LNd16Pseudo, VLD4LNd32,
      VLD4LNd32Pseudo, VLD4LNd8, VLD4LNd8Pseudo, VLD4LNq16, VLD4LNq16Pseudo, VLD4LNq32,
      VLD4LNq32Pseudo]
  - [VLD4DUPd16Pseudo_UPD, VLD4DUPd32Pseudo_UPD, VLD4DUPd8Pseudo_UPD, VLD4LNd16Pseudo_UPD,
      VLD4LNd32Pseudo_UPD, VLD4LNd8Pseudo_UPD, VLD4LNq16Pseudo_UPD, VLD4LNq32Pseudo_UPD]
  - [VLD4DUPd16_UPD, VLD4DUPd32_UPD, VLD4DUPd8_UPD, VLD4DUPq16_UPD, VLD4DUPq32_UPD, VLD4DUPq8_UPD]
  - [VLD4LNd16_UPD, VLD4LNd32_UPD, VLD4LNd8_UPD, VLD4LNq16_UPD, VLD4LNq32_UPD]
  - [VLD4d16, VLD4d32, VLD4d8, VLD4q16, VLD4q32, VLD4q8]
  - [VLD4d16Pseudo, VLD4d32Pseudo, VLD4d8Pseudo, VLD4q16oddPseudo, VLD4q32oddPseudo,
      VLD4q8oddPseudo]
  - [VLD4d16Pseudo_UPD, VLD4d32Pseudo_UPD, VLD4d8Pseudo_UPD, VLD4q16Pseudo_UPD,
      VLD4q16oddPseudo_UPD, VLD4q32Pseudo_UPD, VLD4q32oddPseudo_UPD, VLD4q8Pseudo_UPD,
      VLD4q8oddPseudo_UPD]
  - [VLD4d16_UPD, VLD4d32_UPD, VLD4d8_UPD, VLD4q16_UPD, VLD4q32_UPD, VLD4q8_UPD]
  - [VLDMDDB_UPD, VLDMDIA_UPD, VLDMSDB_UPD, VLDMSIA_UPD]
  - [VLDMDIA, VLDMSIA]
  - [VLDR_FPCXTNS_off, VLDR_FPCXTNS_post, VLDR_FPCXTNS_pre, VLDR_FPCXTS_off, VLDR_FPCXTS_post,
      VLDR_FPCXTS_pre, VLDR_FPSCR_NZCVQC_off, VLDR_FPSCR_NZCVQC_post, VLDR_FPSCR_NZCVQC_pre,
      VLDR_FPSCR_off, VLDR_FPSCR_post, VLDR_FPSCR_pre, VLDR_P0_off, VLDR_P0_post, VLDR_P0_pre,
      VLDR_VPR_off, VLDR_VPR_post, VLDR_VPR_pre]
  - [VLLDM, VLLDM_T2]
  - [VLSTM, VLSTM_T2]
  - [VMLAD, VMLSD, VNMLAD, VNMLSD]
  - [VMLAH, VMLSH, VNMLAH, VNMLSH]
  - [VMLALslsv2i32, VMLALslsv4i16, VMLALsluv2i32, VMLALsluv4i16, VMLALsv2i64, VMLALsv4i32,
      VMLALsv8i16, VMLALuv2i64, VMLALuv4i32, VMLALuv8i16, VMLAfd, VMLAfq, VMLAhd, VMLAhq, VMLAslfd,
      VMLAslfq, VMLAslhd, VMLAslhq, VMLAslv2i32, VMLAslv4i16, VMLAslv4i32, VMLAslv8i16, VMLAv16i8,
      VMLAv2i32, VMLAv4i16, VMLAv4i32, VMLAv8i16, VMLAv8i8, VMLSLslsv2i32, VMLSLslsv4i16,
      VMLSLsluv2i32, VMLSLsluv4i16, VMLSLsv2i64, VMLSLsv4i32, VMLSLsv8i16, VMLSLuv2i64, VMLSLuv4i32,
      VMLSLuv8i16, VMLSfd, VMLSfq, VMLShd, VMLShq, VMLSslfd, VMLSslfq, VMLSslhd, VMLSslhq,
      VMLSslv2i32, VMLSslv4i16, VMLSslv4i32, VMLSslv8i16, VMLSv16i8, VMLSv2i32, VMLSv4i16,
      VMLSv4i32, VMLSv8i16, VMLSv8i8, VMULLp64, VMULLp8, VMULLslsv2i32, VMULLslsv4i16,
      VMULLsluv2i32, VMULLsluv4i16, VMULLsv2i64, VMULLsv4i32, VMULLsv8i16, VMULLuv2i64, VMULLuv4i32,
      VMULLuv8i16, VMULfd, VMULfq, VMULpd, VMULpq, VMULslfd, VMULslfq, VMULslhd, VMULslhq,
      VMULslv2i32, VMULslv4i16, VMULslv4i32, VMULslv8i16, VMULv16i8, VMULv2i32, VMULv4i16,
      VMULv4i32, VMULv8i16, VMULv8i8, VRECPEd, VRECPEfd, VRECPEfq, VRECPEhd, VRECPEhq, VRECPEq,
      VRSQRTEd, VRSQRTEfd, VRSQRTEfq, VRSQRTEhd, VRSQRTEhq, VRSQRTEq]
  - [VMLAS, VMLSS, VNMLAS, VNMLSS]
  - [VMOVLsv2i64, VMOVLsv4i32, VMOVLsv8i16, VMOVLuv2i64, VMOVLuv4i32, VMOVLuv8i16, VMOVNv2i32,
      VMOVNv4i16, VMOVNv8i8]
  - [VMOVRH, VMOVRS]
  - [VMOVRRD, VMOVRRS]
  - [VMRS_FPCXTNS, VMRS_FPCXTS, VMRS_FPEXC, VMRS_FPINST, VMRS_FPINST2, VMRS_FPSID, VMRS_MVFR0,
      VMRS_MVFR1, VMRS_MVFR2]
  - [VMRS_P0, VMRS_VPR]
  - [VMSR, VMSR_FPSCR_NZCVQC, VMSR_P0, VMSR_VPR]
  - [VMSR_FPCXTNS, VMSR_FPCXTS, VMSR_FPEXC, VMSR_FPINST, VMSR_FPINST2, VMSR_FPSID]
  - [VMULD, VNMULD]
  - [VMULH, VNMULH]
  - [VMULS, VNMULS]
  - [VNEGf32q, VNEGfd, VNEGs16d, VNEGs16q, VNEGs32d, VNEGs32q, VNEGs8d, VNEGs8q]
  - [VPADDi16, VPADDi32, VPADDi8]
  - [VQABSv16i8, VQABSv4i32, VQABSv8i16]
  - [VQABSv2i32, VQABSv4i16, VQABSv8i8]
  - [VQADDsv16i8, VQADDsv2i64, VQADDsv4i32, VQADDsv8i16, VQADDuv16i8, VQADDuv2i64, VQADDuv4i32,
      VQADDuv8i16, VQSUBsv16i8, VQSUBsv2i64, VQSUBsv4i32, VQSUBsv8i16, VQSUBuv16i8, VQSUBuv2i64,
      VQSUBuv4i32, VQSUBuv8i16]
  - [VQADDsv1i64, VQADDsv2i32, VQADDsv4i16, VQADDsv8i8, VQADDuv1i64, VQADDuv2i32, VQADDuv4i16,
      VQADDuv8i8, VQSUBsv1i64, VQSUBsv2i32, VQSUBsv4i16, VQSUBsv8i8, VQSUBuv1i64, VQSUBuv2i32,
      VQSUBuv4i16, VQSUBuv8i8]
  - [VQDMLALslv2i32, VQDMLALslv4i16, VQDMLALv2i64, VQDMLALv4i32, VQDMLSLslv2i32, VQDMLSLslv4i16,
      VQDMLSLv2i64, VQDMLSLv4i32]
  - [VQDMULHslv2i32, VQDMULHslv4i16, VQDMULHslv4i32, VQDMULHslv8i16, VQDMULHv2i32, VQDMULHv4i16,
      VQDMULHv4i32, VQDMULHv8i16, VQDMULLslv2i32, VQDMULLslv4i16, VQDMULLv2i64, VQDMULLv4i32,
      VQRDMULHslv2i32, VQRDMULHslv4i16, VQRDMULHslv4i32, VQRDMULHslv8i16, VQRDMULHv2i32,
      VQRDMULHv4i16, VQRDMULHv4i32, VQRDMULHv8i16]
  - [VQMOVNsuv2i32, VQMOVNsuv4i16, VQMOVNsuv8i8, VQMOVNsv2i32, VQMOVNsv4i16, VQMOVNsv8i8,
      VQMOVNuv2i32, VQMOVNuv4i16, VQMOVNuv8i8]
  - [VQRSHRNsv2i32, VQRSHRNsv4i16, VQRSHRNsv8i8, VQRSHRNuv2i32, VQRSHRNuv4i16, VQRSHRNuv8i8,
      VQRSHRUNv2i32, VQRSHRUNv4i16, VQRSHRUNv8i8, VQSHRUNv2i32, VQSHRUNv4i16, VQSHRUNv8i8]
  - [VQSHLsiv16i8, VQSHLsiv1i64, VQSHLsiv2i32, VQSHLsiv2i64, VQSHLsiv4i16, VQSHLsiv4i32,
      VQSHLsiv8i16, VQSHLsiv8i8, VQSHLsuv16i8, VQSHLsuv1i64, VQSHLsuv2i32, VQSHLsuv2i64,
      VQSHLsuv4i16, VQSHLsuv4i32, VQSHLsuv8i16, VQSHLsuv8i8, VQSHLsv16i8, VQSHLsv1i64, VQSHLsv2i32,
      VQSHLsv2i64, VQSHLsv4i16, VQSHLsv4i32, VQSHLsv8i16, VQSHLsv8i8, VQSHLuiv16i8, VQSHLuiv1i64,
      VQSHLuiv2i32, VQSHLuiv2i64, VQSHLuiv4i16, VQSHLuiv4i32, VQSHLuiv8i16, VQSHLuiv8i8,
      VQSHLuv16i8, VQSHLuv1i64, VQSHLuv2i32, VQSHLuv2i64, VQSHLuv4i16, VQSHLuv4i32, VQSHLuv8i16,
      VQSHLuv8i8]
  - [VQSHRNsv2i32, VQSHRNsv4i16, VQSHRNsv8i8, VQSHRNuv2i32, VQSHRNuv4i16, VQSHRNuv8i8]
  - [VRADDHNv2i32, VRADDHNv4i16, VRADDHNv8i8, VRSUBHNv2i32, VRSUBHNv4i16, VRSUBHNv8i8]
  - [VRECPSfd, VRECPSfq, VRECPShd, VRECPShq, VRSQRTSfd, VRSQRTSfq, VRSQRTShd, VRSQRTShq]
  - [VRINTAD, VRINTMD, VRINTND, VRINTPD, VRINTRD, VRINTXD, VRINTZD]
  - [VRINTAH, VRINTMH, VRINTNH, VRINTPH, VRINTRH, VRINTXH, VRINTZH]
  - [VRINTAS, VRINTMS, VRINTNS, VRINTPS, VRINTRS, VRINTXS, VRINTZS]
  - [VRSHRNv2i32, VRSHRNv4i16, VRSHRNv8i8]
  - [VSELEQD, VSELGED, VSELGTD, VSELVSD]
  - [VSELEQH, VSELGEH, VSELGTH, VSELVSH]
  - [VSELEQS, VSELGES, VSELGTS, VSELVSS]
  - [VSETLNi16, VSETLNi8]
  - [VSHRNv2i32, VSHRNv4i16, VSHRNv8i8]
  - [VSHTOD, VSLTOD, VUHTOD, VULTOD]
  - [VSHTOH, VSHTOS, VSLTOH, VSLTOS, VUHTOH, VUHTOS, VULTOH, VULTOS]
  - [VST1LNd16, VST1LNd32, VST1LNd8, VST1LNq16Pseudo, VST1LNq32Pseudo, VST1LNq8Pseudo]
  - [VST1LNd16_UPD, VST1LNd32_UPD, VST1LNd8_UPD, VST1LNq16Pseudo_UPD, VST1LNq32Pseudo_UPD,
      VST1LNq8Pseudo_UPD]
  - [VST1d16, VST1d32, VST1d64, VST1d8]
  - [VST1d16Q, VST1d32Q, VST1d64Q, VST1d64QPseudo, VST1d8Q]
  - [VST1d16QPseudo, VST1d32QPseudo, VST1d8QPseudo]
  - [VST1d16QPseudoWB_fixed, VST1d16QPseudoWB_register, VST1d32QPseudoWB_fixed,
      VST1d32QPseudoWB_register, VST1d8QPseudoWB_fixed, VST1d8QPseudoWB_register]
  - [VST1d16Qwb_fixed, VST1d16Qwb_register, VST1d32Qwb_fixed, VST1d32Qwb_register,
      VST1d64QPseudoWB_fixed, VST1d64QPseudoWB_register, VST1d64Qwb_fixed, VST1d64Qwb_register,
      VST1d8Qwb_fixed, VST1d8Qwb_register]
  - [VST1d16T, VST1d32T, VST1d64T, VST1d64TPseudo, VST1d8T]
  - [VST1d16TPseudo, VST1d16TPseudoWB_fixed, VST1d16TPseudoWB_register, VST1d32TPseudo,
      VST1d32TPseudoWB_fixed, VST1d32TPseudoWB_register, VST1d8TPseudo, VST1d8TPseudoWB_fixed,
      VST1d8TPseudoWB_register, VST1q16HighQPseudo, VST1q16HighQPseudo_UPD, VST1q16HighTPseudo,
      VST1q16HighTPseudo_UPD, VST1q16LowQPseudo_UPD, VST1q16LowTPseudo_UPD, VST1q32HighQPseudo,
      VST1q32HighQPseudo_UPD, VST1q32HighTPseudo, VST1q32HighTPseudo_UPD, VST1q32LowQPseudo_UPD,
      VST1q32LowTPseudo_UPD, VST1q64HighQPseudo, VST1q64HighQPseudo_UPD, VST1q64HighTPseudo,
      VST1q64HighTPseudo_UPD, VST1q64LowQPseudo_UPD, VST1q64LowTPseudo_UPD, VST1q8HighQPseudo,
      VST1q8HighQPseudo_UPD, VST1q8HighTPseudo, VST1q8HighTPseudo_UPD, VST1q8LowQPseudo_UPD,
      VST1q8LowTPseudo_UPD]
  - [VST1d16Twb_fixed, VST1d16Twb_register, VST1d32Twb_fixed, VST1d32Twb_register,
      VST1d64TPseudoWB_fixed, VST1d64TPseudoWB_register, VST1d64Twb_fixed, VST1d64Twb_register,
      VST1d8Twb_fixed, VST1d8Twb_register]
  - [VST1d16wb_fixed, VST1d16wb_register, VST1d32wb_fixed, VST1d32wb_register, VST1d64wb_fixed,
      VST1d64wb_register, VST1d8wb_fixed, VST1d8wb_register]
  - [VST1q16, VST1q32, VST1q64, VST1q8]
  - [VST1q16wb_fixed, VST1q16wb_register, VST1q32wb_fixed, VST1q32wb_register, VST1q64wb_fixed,
      VST1q64wb_register, VST1q8wb_fixed, VST1q8wb_register]
  - [VST2LNd16, VST2LNd16Pseudo, VST2LNd32, VST2LNd32Pseudo, VST2LNd8, VST2LNd8Pseudo, VST2LNq16,
      VST2LNq16Pseudo, VST2LNq32, VST2LNq32Pseudo]
  - [VST2LNd16Pseudo_UPD, VST2LNd32Pseudo_UPD, VST2LNd8Pseudo_UPD, VST2LNq16Pseudo_UPD,
      VST2LNq32Pseudo_UPD]
  - [VST2LNd16_UPD, VST2LNd32_UPD, VST2LNd8_UPD, VST2LNq16_UPD, VST2LNq32_UPD]
  - [VST2b16, VST2b32, VST2b8]
  - [VST2b16wb_fixed, VST2b16wb_register, VST2b32wb_fixed, VST2b32wb_register, VST2b8wb_fixed,
      VST2b8wb_register, VST2d16wb_fixed, VST2d16wb_register, VST2d32wb_fixed, VST2d32wb_register,
      VST2d8wb_fixed, VST2d8wb_register]
  - [VST2d16, VST2d32, VST2d8]
  - [VST2q16, VST2q16Pseudo, VST2q32, VST2q32Pseudo, VST2q8, VST2q8Pseudo]
  - [VST2q16PseudoWB_fixed, VST2q16PseudoWB_register, VST2q16wb_fixed, VST2q16wb_register,
      VST2q32PseudoWB_fixed, VST2q32PseudoWB_register, VST2q32wb_fixed, VST2q32wb_register,
      VST2q8PseudoWB_fixed, VST2q8PseudoWB_register, VST2q8wb_fixed, VST2q8wb_register]
  - [VST3LNd16, VST3LNd16Pseudo, VST3LNd32, VST3LNd32Pseudo, VST3LNd8, VST3LNd8Pseudo, VST3LNq16,
      VST3LNq32]
  - [VST3LNd16Pseudo_UPD, VST3LNd32Pseudo_UPD, VST3LNd8Pseudo_UPD, VST3LNq16Pseudo_UPD,
      VST3LNq32Pseudo_UPD]
  - [VST3LNd16_UPD, VST3LNd32_UPD, VST3LNd8_UPD, VST3LNq16_UPD, VST3LNq32_UPD]
  - [VST3LNq16Pseudo, VST3LNq32Pseudo]
  - [VST3d16, VST3d16Pseudo, VST3d32, VST3d32Pseudo, VST3d8, VST3d8Pseudo, VST3q16, VST3q32, VST3q8]
  - [VST3d16Pseudo_UPD, VST3d16_UPD, VST3d32Pseudo_UPD, VST3d32_UPD, VST3d8Pseudo_UPD, VST3d8_UPD,
      VST3q16Pseudo_UPD, VST3q16_UPD, VST3q16oddPseudo_UPD, VST3q32Pseudo_UPD, VST3q32_UPD,
      VST3q32oddPseudo_UPD, VST3q8Pseudo_UPD, VST3q8_UPD, VST3q8oddPseudo_UPD]
  - [VST3q16oddPseudo, VST3q32oddPseudo, VST3q8oddPseudo, VST4q16oddPseudo, VST4q32oddPseudo,
      VST4q8oddPseudo]
  - [VST4LNd16, VST4LNd16Pseudo, VST4LNd32, VST4LNd32Pseudo, VST4LNd8, VST4LNd8Pseudo, VST4LNq16,
      VST4LNq16Pseudo, VST4LNq32, VST4LNq32Pseudo]
  - [VST4LNd16Pseudo_UPD, VST4LNd32Pseudo_UPD, VST4LNd8Pseudo_UPD, VST4LNq16Pseudo_UPD,
      VST4LNq32Pseudo_UPD]
  - [VST4LNd16_UPD, VST4LNd32_UPD, VST4LNd8_UPD, VST4LNq16_UPD, VST4LNq32_UPD]
  - [VST4d16, VST4d16Pseudo, VST4d32, VST4d32Pseudo, VST4d8, VST4d8Pseudo, VST4q16, VST4q32, VST4q8]
  - [VST4d16Pseudo_UPD, VST4d16_UPD, VST4d32Pseudo_UPD, VST4d32_UPD, VST4d8Pseudo_UPD, VST4d8_UPD,
      VST4q16Pseudo_UPD, VST4q16_UPD, VST4q16oddPseudo_UPD, VST4q32Pseudo_UPD, VST4q32_UPD,
      VST4q32oddPseudo_UPD, VST4q8Pseudo_UPD, VST4q8_UPD, VST4q8oddPseudo_UPD]
  - [VSTMDDB_UPD, VSTMDIA_UPD, VSTMSDB_UPD, VSTMSIA_UPD]
  - [VSTMDIA, VSTMSIA]
  - [VSTR_FPCXTNS_off, VSTR_FPCXTNS_post, VSTR_FPCXTNS_pre, VSTR_FPCXTS_off, VSTR_FPCXTS_post,
      VSTR_FPCXTS_pre, VSTR_FPSCR_NZCVQC_off, VSTR_FPSCR_NZCVQC_post, VSTR_FPSCR_NZCVQC_pre,
      VSTR_FPSCR_off, VSTR_FPSCR_post, VSTR_FPSCR_pre, VSTR_P0_off, VSTR_P0_post, VSTR_P0_pre,
      VSTR_VPR_off, VSTR_VPR_post, VSTR_VPR_pre]
  - [VSWPd, VSWPq, VTRNd16, VTRNd32, VTRNd8, VTRNq16, VTRNq32, VTRNq8, VUZPd16, VUZPd8, VUZPq16,
      VUZPq32, VUZPq8, VZIPd16, VZIPd8, VZIPq16, VZIPq32, VZIPq8]
  - [VTBL1, VTBX1]
  - [VTBL2, VTBX2]
  - [VTBL3, VTBL3Pseudo, VTBX3, VTBX3Pseudo]
  - [VTBL4, VTBL4Pseudo, VTBX4, VTBX4Pseudo]
  - [t2ADCrr, t2ORNrr]
  - [t2ADCrs, t2BICrs, t2EORrs, t2ORRrs, t2RSBrs, t2SBCrs]
  - [t2ADDri, t2SUBri]
  - [t2ADDri12, t2SUBri12]
  - [t2ADDrr, t2ANDrr, t2SUBrr]
  - [t2ASRri, t2ASRrr, t2LSLri, t2LSLrr, t2LSRri, t2LSRrr, t2RORri, t2RORrr, tASRri, tASRrr, tLSLri,
      tLSLrr, tLSRri, tLSRrr, tROR]
  - [t2ASRs1, t2LSRs1]
  - [t2BFC, t2BFI]
  - [t2CDP, t2CDP2, t2MCR, t2MCR2, t2MCRR, t2MCRR2, t2MRC, t2MRC2, t2STC2L_OFFSET, t2STC2L_OPTION,
      t2STC2L_POST, t2STC2L_PRE, t2STC2_OFFSET, t2STC2_OPTION, t2STC2_POST, t2STC2_PRE,
      t2STCL_OFFSET, t2STCL_OPTION, t2STCL_POST, t2STCL_PRE, t2STC_OFFSET, t2STC_OPTION, t2STC_POST,
      t2STC_PRE]
  - [t2CLREX, t2DMB, t2DSB, t2ISB]
  - [t2CMPri, t2TEQri, t2TSTri, tCMNz, tCMPhir, tCMPi8, tCMPr]
  - [t2CMPrr, t2TEQrr, t2TSTrr]
  - [t2CMPrs, t2TEQrs, t2TSTrs]
  - [t2CSEL, t2CSINC, t2CSINV, t2CSNEG]
  - [t2HINT, t2UDF]
  - [t2HVC, tSVC]
  - [t2LDA, t2LDAEX]
  - [t2LDAB, t2LDAEXB, t2LDAEXH, t2LDAH]
  - [t2LDC2L_OFFSET, t2LDC2L_OPTION, t2LDC2L_POST, t2LDC2L_PRE, t2LDC2_OFFSET, t2LDC2_OPTION,
      t2LDC2_POST, t2LDC2_PRE, t2LDCL_OFFSET, t2LDCL_OPTION, t2LDCL_POST, t2LDCL_PRE, t2LDC_OFFSET,
      t2LDC_OPTION, t2LDC_POST, t2LDC_PRE]
  - [t2LDMDB, t2LDMIA, tLDMIA]
  - [t2LDRBT, t2LDRHT]
  - [t2LDRB_POST, t2LDRB_PRE, t2LDRH_POST, t2LDRH_PRE]
  - [t2LDRBi12, t2LDRBi8, t2LDRHi12, t2LDRHi8, tLDRBi, tLDRHi]
  - [t2LDRBpci, t2LDRHpci]
  - [t2LDRBs, t2LDRHs, tLDRBr, tLDRHr]
  - [t2LDRD_POST, t2LDRD_PRE]
  - [t2LDREXB, t2LDREXH]
  - [t2LDREXD, t2LDRpci, tLDRpci]
  - [t2LDRSBT, t2LDRSHT]
  - [t2LDRSB_POST, t2LDRSB_PRE, t2LDRSH_POST, t2LDRSH_PRE]
  - [t2LDRSBi12, t2LDRSBi8, t2LDRSHi12, t2LDRSHi8]
  - [t2LDRSBpci, t2LDRSHpci]
  - [t2LDRSBs, t2LDRSHs, tLDRSB, tLDRSH]
  - [t2LDR_POST, t2LDR_PRE]
  - [t2LDRi12, t2LDRi8, tLDRi]
  - [t2LDRs, tLDRr]
  - [t2MOVi, t2MOVi16]
  - [t2MOVr, tMOVr]
  - [t2MRS_AR, t2MRS_M, t2MRSbanked, t2MRSsys_AR, t2MSR_AR, t2MSR_M, t2MSRbanked]
  - [t2MUL, t2SMMUL, t2SMMULR]
  - [t2PKHBT, t2PKHTB]
  - [t2PLDWi12, t2PLDWi8, t2PLDi12, t2PLDi8, t2PLIi12, t2PLIi8]
  - [t2PLDpci, t2PLIpci]
  - [t2PLDs, t2PLIs]
  - [t2QADD, t2QADD16, t2QADD8, t2QASX, t2QSAX, t2QSUB, t2QSUB16, t2QSUB8, t2UQADD16, t2UQADD8,
      t2UQASX, t2UQSAX, t2UQSUB16, t2UQSUB8]
  - [t2QDADD, t2QDSUB]
  - [t2RBIT, t2REV, t2REV16, t2REVSH, tREV, tREV16, tREVSH]
  - [t2SADD16, t2SADD8, t2SASX, t2SSAX, t2SSUB16, t2SSUB8, t2UADD16, t2UADD8, t2UASX, t2USAX,
      t2USUB16, t2USUB8]
  - [t2SBFX, t2UBFX]
  - [t2SDIV, t2UDIV]
  - [t2SETPAN, tHLT, tSETEND]
  - [t2SHADD16, t2SHADD8, t2SHASX, t2SHSAX, t2SHSUB16, t2SHSUB8, t2UHADD16, t2UHADD8, t2UHASX,
      t2UHSAX, t2UHSUB16, t2UHSUB8]
  - [t2SMLABB, t2SMLABT, t2SMLATB, t2SMLATT, t2SMLAWB, t2SMLAWT, t2SMLSD, t2SMLSDX]
  - [t2SMLAD, t2SMLADX]
  - [t2SMLAL, t2SMLALBB, t2SMLALBT, t2SMLALD, t2SMLALDX, t2SMLALTB, t2SMLALTT, t2SMLSLD, t2SMLSLDX]
  - [t2SMMLA, t2SMMLAR, t2SMMLS, t2SMMLSR]
  - [t2SMUAD, t2SMUADX]
  - [t2SMUSD, t2SMUSDX]
  - [t2SSAT, t2SSAT16, t2USAT, t2USAT16]
  - [t2STL, t2STLB, t2STLEX, t2STLEXB, t2STLEXH, t2STLH]
  - [t2STMDB, t2STMIA]
  - [t2STMDB_UPD, t2STMIA_UPD, tPUSH, tSTMIA_UPD]
  - [t2STRBT, t2STRHT, t2STRT]
  - [t2STRB_POST, t2STRB_PRE, t2STRH_POST, t2STRH_PRE, t2STR_POST, t2STR_PRE]
  - [t2STRBi12, t2STRBi8, t2STRHi12, t2STRHi8, t2STRi12, t2STRi8, tSTRBi, tSTRHi, tSTRi, tSTRspi]
  - [t2STRBs, t2STRHs, t2STRs, tSTRBr, tSTRHr, tSTRr]
  - [t2STRD_POST, t2STRD_PRE]
  - [t2STREX, t2STREXB, t2STREXH]
  - [t2SXTAB, t2SXTAB16, t2SXTAH]
  - [t2SXTB, t2SXTH, t2UXTB, t2UXTH]
  - [t2SXTB16, t2UXTB16]
  - [t2TBB, t2TBH]
  - [t2UXTAB, t2UXTAB16, t2UXTAH]
  - [tADDhirr, tADDrSP]
  - [tADDi3, tADDi8, tMOVi8, tSUBi3, tSUBi8]
  - [tADDspi, tSUBspi]
  - [tBKPT, tHINT]
  - [tCPS, tUDF]
  - [tSXTB, tSXTH, tUXTB, tUXTH]
SchedRW:
  - {Writes: [WriteALU], Reads: [ReadALU], Opcodes: [LEApcrel, LEApcrelJT, SUBSri, t2LEApcrel,
      t2LEApcrelJT, SUBri, t2ADDspImm, t2ADDspImm12, t2ADR, t2SUBspImm, t2SUBspImm12],
      Inferred: [ADDSri, RSBSri, t2ADDSri, t2RSBSri, t2SUBSri, ADCri, ADDri, ANDri, BICri, EORri,
      ORRri, RSBri, RSCri, SBCri, TSTri, t2ADCri, t2ADDri, t2ADDri12, t2ANDri, t2BICri, t2EORri,
      t2ORRri, t2RSBri, t2SBCri, t2SUBri]}
  - {Writes: [WriteALU], Reads: [ReadALU, ReadALU], Opcodes: [SUBSrr, SUBrr], Inferred: [ADDSrr,
      t2ADDSrr, t2SUBSrr, ADCrr, ADDrr, QADD, QADD16, QADD8, QASX, QDADD, QDSUB, QSAX, QSUB, QSUB16,
      QSUB8, RSBrr, RSCrr, SADD16, SADD8, SASX, SBCrr, SHADD16, SHADD8, SHASX, SHSAX, SHSUB16,
      SHSUB8, SSAX, SSUB16, SSUB8, TSTrr, UADD16, UADD8, UASX, UHADD16, UHADD8, UHASX, UHSAX,
      UHSUB16, UHSUB8, UQADD16, UQADD8, UQASX, UQSAX, UQSUB16, UQSUB8, USAX, USUB16, USUB8, t2ADCrr,
      t2ADDrr, t2ANDrr, t2BICrr, t2EORrr, t2ORNrr, t2RSBrr, t2SBCrr, t2SUBrr]}
  - {Writes: [WriteALUsi], Reads: [ReadALU], Opcodes: [RSBSrsi, SUBSrsi, SUBrsi],
      Inferred: [ADDSrsi, ADCrsi, ADDrsi, RSBrsi, RSCrsi, SBCrsi, t2ORNrs, t2PKHBT, t2PKHTB]}
  - {Writes: [WriteALUSsr], Reads: [ReadALUsr], Opcodes: [RSBSrsr, SUBSrsr], Inferred: [ADDSrsr]}
  - {Writes: [WriteALU], Opcodes: [ASRs1], Inferred: [LSRs1, t2ASRs1, t2LSRs1]}
  - {Writes: [WriteBr], Opcodes: [BL_PUSHLR, t2LoopEnd, t2LoopEndDec, t2WhileLoopStart,
      t2WhileLoopStartLR, t2WhileLoopStartTP, tBLXNS_CALL, tBL_PUSHLR, tTBB_JT, tTBH_JT],
      Inferred: [B, BLX_noip, BLX_pred_noip, BMOVPCB_CALL, BMOVPCRX_CALL, BR_JTr, BX_CALL, MOVPCRX,
      TAILJMPd, TAILJMPr, TAILJMPr4, TCRETURNdi, TCRETURNri, TCRETURNrinotr12, TPsoft, t2BR_JT,
      t2LoopDec, t2TBB_JT, t2TBH_JT, tBLXr_noip, tBRIND, tBXNS_RET, tBX_CALL, tBX_RET,
      tBX_RET_vararg, tTAILJMPd, tTAILJMPdND, tTAILJMPr, tTPsoft, BLX, BLX_pred, BX, BXJ, BX_RET,
      BX_pred, Bcc, MOVPCLR, SVC, t2B, t2BXJ, t2Bcc, t2HVC, tB, tBLXNSr, tBLXr, tBX, tBXNS, tBcc,
      tCBNZ, tCBZ, tSVC, tTRAP]}
  - {Writes: [WriteBrL], Opcodes: [t2CALL_BTI], Inferred: [BCCZi64, BCCi64]}
  - {Writes: [WriteBrTbl], Inferred: [BR_JTadd, BR_JTm_i12, BR_JTm_rs, tBR_JTr, tBfar, t2TBB,
      t2TBH]}
  - {Writes: [WriteMAC32], Reads: [ReadMUL, ReadMUL, ReadMAC], Inferred: [MLAv5, MLA, MLS, SMMLA,
      SMMLAR, SMMLS, SMMLSR, t2MLA, t2MLS, t2SMMLA, t2SMMLAR, t2SMMLS, t2SMMLSR, t2SMUAD, t2SMUADX,
      t2SMUSD, t2SMUSDX]}
  - {Writes: [WriteALU], Inferred: [MOVCCi, MVNCCi, t2MVNCCi]}
  - {Writes: [WriteALU], Inferred: [MOVCCi16, MOVTi16_ga_pcrel, MOVi16_ga_pcrel, t2MOVTi16_ga_pcrel,
      t2MOVi16_ga_pcrel, MOVTi16, MOVi, MOVi16, t2MOVTi16, tMOVi8]}
  - {Writes: [WriteALU], Inferred: [MOVCCr]}
  - {Writes: [WriteALU], Inferred: [MOVCCsi, MOVCCsr]}
  - {Writes: [WriteMUL32], Reads: [ReadMUL, ReadMUL], Inferred: [MULv5, MUL, SMMUL, SMMULR, t2MUL,
      t2SMMUL, t2SMMULR, tMUL]}
  - {Writes: [WriteALU], Reads: [ReadALU], Opcodes: [PICADD]}
  - {Writes: [WriteMAC64Lo, WriteMAC64Hi], Reads: [ReadMUL, ReadMUL, ReadMAC, ReadMAC],
      Inferred: [SMLALv5, UMLALv5, SMLAL, SMLALBB, SMLALBT, SMLALTB, SMLALTT, UMAAL, UMLAL, t2SMLAL,
      t2SMLALBB, t2SMLALBT, t2SMLALD, t2SMLALDX, t2SMLALTB, t2SMLALTT, t2SMLSLD, t2SMLSLDX, t2UMAAL,
      t2UMLAL]}
  - {Writes: [WriteMUL64Lo, WriteMUL64Hi], Reads: [ReadMUL, ReadMUL], Inferred: [SMULLv5, UMULLv5,
      SMULL, t2SMULL, t2UMULL]}
  - {Writes: [WriteALUsi], Reads: [ReadALUsr], Inferred: [t2ADDSrs, t2ADCrs, t2ADDrs, t2ANDrs,
      t2BICrs, t2EORrs, t2ORRrs, t2SBCrs]}
  - {Writes: [WriteALU], Inferred: [t2MOVCCasr, t2MOVCClsl, t2MOVCClsr, t2MOVCCr, t2MOVCCror]}
  - {Writes: [WriteALUsi], Reads: [ReadALU], Opcodes: [PKHBT], Inferred: [t2RSBSrs, t2RSBrs,
      t2SUBrs]}
  - {Writes: [WriteST], Inferred: [t2STRB_preidx, t2STRH_preidx, t2STR_preidx]}
  - {Writes: [WriteALU], Opcodes: [tADCS, tADDSrr, tRSBS, tSBCS, tSUBSrr]}
  - {Writes: [WriteALU], Opcodes: [tADDSi3, tADDSi8, tLEApcrel, tLEApcrelJT, tSUBSi3, tSUBSi8],
      Inferred: [tADDi3, tADDi8, tSUBi3, tSUBi8]}
  - {Writes: [WriteBrL]}
  - {Writes: [WriteALUsr], Reads: [ReadALUsr], Opcodes: [SUBrsr], Inferred: [ADCrsr, ADDrsr, RSBrsr,
      RSCrsr, SBCrsr]}
  - {Writes: [WriteALU], Reads: [ReadALU], Opcodes: [t2ORNri], Inferred: [ADR]}
  - {Writes: [WriteALU], Reads: [ReadALU, ReadALU], Inferred: [ANDrr, BICrr, EORrr, ORRrr, t2ORRrr]}
  - {Writes: [WriteALUsi], Reads: [ReadALU], Inferred: [ANDrsi, BICrsi, EORrsi, ORRrsi]}
  - {Writes: [WriteALUsr], Reads: [ReadALUsr], Inferred: [ANDrsr, BICrsr, EORrsr, ORRrsr]}
  - {Writes: [WriteBrL], Inferred: [BL, BL_pred, tBL, tBLXi]}
  - {Writes: [WriteBr], Inferred: [BLXi]}
  - {Writes: [WriteALU], Inferred: [CLZ, t2CLZ]}
  - {Writes: [WriteCMP], Reads: [ReadALU], Opcodes: [t2CMNri], Inferred: [CMNri, CMPri]}
  - {Writes: [WriteCMP], Reads: [ReadALU, ReadALU], Inferred: [CMNzrr, CMPrr, t2CMNzrr]}
  - {Writes: [WriteCMPsi], Reads: [ReadALU], Inferred: [CMNzrsi, CMPrsi]}
  - {Writes: [WriteCMPsr], Reads: [ReadALU], Inferred: [CMNzrsr, CMPrsr]}
  - {Writes: [WriteALU], Inferred: [MOVr, MOVr_TC, tMOVSr, tMOVr]}
  - {Writes: [WriteALU], Inferred: [MOVsi, MOVsr]}
  - {Writes: [WriteALU], Inferred: [MVNi]}
  - {Writes: [WriteALU], Inferred: [MVNr]}
  - {Writes: [WriteALU], Inferred: [MVNsi]}
  - {Writes: [WriteALUsi], Reads: [ReadALU], Opcodes: [PKHTB]}
  - {Writes: [WritePreLd], Inferred: [PLDWi12, PLDWrs, PLDi12, PLDrs, PLIi12, PLIrs, t2PLDWi12,
      t2PLDWi8, t2PLDWs, t2PLDi12, t2PLDi8, t2PLDpci, t2PLDs, t2PLIi12, t2PLIi8, t2PLIpci, t2PLIs]}
  - {Writes: [WriteDIV], Inferred: [SDIV, UDIV, t2SDIV, t2UDIV]}
  - {Writes: [WriteMAC16], Reads: [ReadMUL, ReadMUL, ReadMAC], Inferred: [SMLABB, SMLABT, SMLATB,
      SMLATT, SMLAWB, SMLAWT]}
  - {Writes: [WriteMAC32], Reads: [ReadMUL, ReadMUL, ReadMAC], Inferred: [SMLAD, SMLADX, SMLSD,
      SMLSDX, t2SMLSD, t2SMLSDX]}
  - {Writes: [WriteMAC64Lo, WriteMAC64Hi], Reads: [ReadMUL, ReadMUL, ReadMAC, ReadMAC],
      Inferred: [SMLALD, SMLSLD]}
  - {Writes: [WriteMUL64Lo, WriteMUL64Hi], Reads: [ReadMUL, ReadMUL], Inferred: [SMLALDX, SMLSLDX]}
  - {Writes: [WriteMUL32], Reads: [ReadMUL, ReadMUL], Inferred: [SMUAD, SMUADX, SMUSD, SMUSDX]}
  - {Writes: [WriteMUL16], Reads: [ReadMUL, ReadMUL], Inferred: [SMULBB, SMULBT, SMULTB, SMULTT,
      SMULWB, SMULWT, t2SMULBB, t2SMULBT, t2SMULTB, t2SMULTT, t2SMULWB, t2SMULWT]}
  - {Writes: [WriteALUsr], Inferred: [SXTAB, SXTAB16, SXTAH, UXTAB, UXTAB16, UXTAH]}
  - {Writes: [WriteALUsi], Inferred: [SXTB, SXTB16, SXTH, UXTB, UXTB16, UXTH]}
  - {Writes: [WriteCMP], Reads: [ReadALU], Opcodes: [TEQri]}
  - {Writes: [WriteCMP], Reads: [ReadALU, ReadALU], Opcodes: [TEQrr]}
  - {Writes: [WriteCMPsi], Reads: [ReadALU], Opcodes: [TEQrsi], Inferred: [TSTrsi]}
  - {Writes: [WriteCMPsr], Reads: [ReadALU], Opcodes: [TEQrsr], Inferred: [TSTrsr]}
  - {Writes: [WriteMAC64Lo, WriteMAC64Hi], Reads: [ReadMUL, ReadMUL], Inferred: [UMULL]}
  - {Writes: [WriteALU], Reads: [ReadALU, ReadALU], Inferred: [USAD8, USADA8]}
  - {Writes: [WriteFPALU64], Inferred: [VADDD, VSUBD]}
  - {Writes: [WriteFPALU32], Inferred: [VADDH, VSUBH]}
  - {Writes: [WriteFPALU32], Inferred: [VADDS, VSUBS]}
  - {Writes: [WriteFPCVT], Inferred: [VCVTBHD]}
  - {Writes: [WriteFPCVT], Inferred: [VCVTBHS, VCVTTHS]}
  - {Writes: [WriteFPCVT], Inferred: [VCVTBSH, VCVTTSH]}
  - {Writes: [WriteFPCVT], Inferred: [VCVTDS]}
  - {Writes: [WriteFPCVT], Inferred: [VCVTSD]}
  - {Writes: [WriteFPDIV64], Inferred: [VDIVD]}
  - {Writes: [WriteFPDIV32], Inferred: [VDIVH]}
  - {Writes: [WriteFPDIV32], Inferred: [VDIVS]}
  - {Writes: [WriteFPMAC64], Reads: [ReadFPMAC, ReadFPMUL, ReadFPMUL], Inferred: [VMLAD, VMLSD,
      VNMLAD, VNMLSD]}
  - {Writes: [WriteFPMAC32], Reads: [ReadFPMAC, ReadFPMUL, ReadFPMUL], Inferred: [VMLAS, VMLSS,
      VNMLAS, VNMLSS]}
  - {Writes: [WriteFPMAC32], Reads: [ReadFPMAC, ReadFPMUL, ReadFPMUL]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD1]}
  - {Writes: [WriteVLD1]}
  - {Writes: [WriteVLD1]}
  - {Writes: [WriteVLD1]}
  - {Writes: [WriteVLD4]}
  - {Writes: [WriteVLD4]}
  - {Writes: [WriteVLD3]}
  - {Writes: [WriteVLD3]}
  - {Writes: [WriteVLD1]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD1]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD1]}
  - {Writes: [WriteVLD1]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD4]}
  - {Writes: [WriteVLD4]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD3]}
  - {Writes: [WriteVLD3]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD2]}
  - {Writes: [WriteVLD4]}
  - {Writes: [WriteVLD4]}
  - {Writes: [WriteFPMAC64], Reads: [ReadFPMAC, ReadFPMUL, ReadFPMUL]}
  - {Writes: [WriteFPMAC32], Reads: [ReadFPMAC, ReadFPMUL, ReadFPMUL]}
  - {Writes: [WriteFPMOV]}
  - {Writes: [WriteFPMOV]}
  - {Writes: [WriteFPMOV]}
  - {Writes: [WriteFPMOV]}
  - {Writes: [WriteFPMUL64], Reads: [ReadFPMUL, ReadFPMUL], Inferred: [VMULD, VNMULD]}
  - {Writes: [WriteFPMUL32], Reads: [ReadFPMUL, ReadFPMUL], Opcodes: [VMULH, VNMULH]}
  - {Writes: [WriteFPMUL32], Reads: [ReadFPMUL, ReadFPMUL], Inferred: [VMULS, VNMULS]}
  - {Writes: [WriteFPCVT], Inferred: [VSHTOD, VSITOD, VSLTOD, VUHTOD, VUITOD, VULTOD]}
  - {Writes: [WriteFPCVT], Opcodes: [VSHTOH, VSLTOH, VUHTOH, VULTOH], Inferred: [VSITOH, VUITOH]}
  - {Writes: [WriteFPCVT], Opcodes: [VSHTOS, VSLTOS, VUHTOS, VULTOS], Inferred: [VSITOS, VUITOS]}
  - {Writes: [WriteFPSQRT64], Inferred: [VSQRTD]}
  - {Writes: [WriteFPSQRT32], Inferred: [VSQRTS]}
  - {Writes: [WriteVST1], Inferred: [VST1LNd16, VST1LNd32, VST1LNd8, VST1LNq16Pseudo,
      VST1LNq32Pseudo, VST1LNq8Pseudo, VST2LNd16, VST2LNd16Pseudo, VST2LNd32, VST2LNd32Pseudo,
      VST2LNd8, VST2LNd8Pseudo, VST2LNq16, VST2LNq16Pseudo, VST2LNq32, VST2LNq32Pseudo, VST3LNd16,
      VST3LNd16Pseudo, VST3LNd32, VST3LNd32Pseudo, VST3LNd8, VST3LNd8Pseudo, VST3LNq16, VST3LNq32,
      VST4LNd16, VST4LNd16Pseudo, VST4LNd32, VST4LNd32Pseudo, VST4LNd8, VST4LNd8Pseudo, VST4LNq16,
      VST4LNq16Pseudo, VST4LNq32, VST4LNq32Pseudo]}
  - {Writes: [WriteVST1], Inferred: [VST1LNd16_UPD, VST1LNd32_UPD, VST1LNd8_UPD,
      VST1LNq16Pseudo_UPD, VST1LNq32Pseudo_UPD, VST1LNq8Pseudo_UPD, VST2LNd16Pseudo_UPD,
      VST2LNd32Pseudo_UPD, VST2LNd8Pseudo_UPD, VST2LNq16Pseudo_UPD, VST2LNq32Pseudo_UPD,
      VST3LNd16Pseudo_UPD, VST3LNd32Pseudo_UPD, VST3LNd8Pseudo_UPD, VST3LNq16Pseudo_UPD,
      VST3LNq32Pseudo_UPD, VST4LNd16Pseudo_UPD, VST4LNd32Pseudo_UPD, VST4LNd8Pseudo_UPD,
      VST4LNq16Pseudo_UPD, VST4LNq32Pseudo_UPD]}
  - {Writes: [WriteVST1], Inferred: [VST1d16, VST1d32, VST1d64, VST1d8, VST2d16, VST2d32, VST2d8]}
  - {Writes: [WriteVST4], Inferred: [VST1d16Q, VST1d16QPseudo, VST1d32Q, VST1d32QPseudo, VST1d64Q,
      VST1d64QPseudo, VST1d8Q, VST1d8QPseudo]}
  - {Writes: [WriteVST4], Inferred: [VST1d16QPseudoWB_fixed, VST1d16QPseudoWB_register,
      VST1d32QPseudoWB_fixed, VST1d32QPseudoWB_register, VST1d64QPseudoWB_fixed,
      VST1d64QPseudoWB_register, VST1d8QPseudoWB_fixed, VST1d8QPseudoWB_register]}
  - {Writes: [WriteVST4], Inferred: [VST1d16Qwb_fixed, VST1d16Qwb_register, VST1d32Qwb_fixed,
      VST1d32Qwb_register, VST1d64Qwb_fixed, VST1d64Qwb_register, VST1d8Qwb_fixed,
      VST1d8Qwb_register]}
  - {Writes: [WriteVST3], Inferred: [VST1d16T, VST1d32T, VST1d64T, VST1d64TPseudo, VST1d8T]}
  - {Writes: [WriteVST3], Inferred: [VST1d16TPseudo, VST1d32TPseudo, VST1d8TPseudo,
      VST1q16HighTPseudo, VST1q16HighTPseudo_UPD, VST1q16LowTPseudo_UPD, VST1q32HighTPseudo,
      VST1q32HighTPseudo_UPD, VST1q32LowTPseudo_UPD, VST1q64HighTPseudo, VST1q64HighTPseudo_UPD,
      VST1q64LowTPseudo_UPD, VST1q8HighTPseudo, VST1q8HighTPseudo_UPD, VST1q8LowTPseudo_UPD]}
  - {Writes: [WriteVST3], Inferred: [VST1d16TPseudoWB_fixed, VST1d16TPseudoWB_register,
      VST1d32TPseudoWB_fixed, VST1d32TPseudoWB_register, VST1d8TPseudoWB_fixed,
      VST1d8TPseudoWB_register]}
  - {Writes: [WriteVST1], Inferred: [VST1d16Twb_fixed, VST1d16Twb_register, VST1d32Twb_fixed,
      VST1d32Twb_register, VST1d64Twb_fixed, VST1d64Twb_register, VST1d8Twb_fixed,
      VST1d8Twb_register]}
  - {Writes: [WriteVST2], Inferred: [VST1d16wb_fixed, VST1d16wb_register, VST1d32wb_fixed,
      VST1d32wb_register, VST1d64wb_fixed, VST1d64wb_register, VST1d8wb_fixed, VST1d8wb_register,
      VST1q16wb_fixed, VST1q16wb_register, VST1q32wb_fixed, VST1q32wb_register, VST1q64wb_fixed,
      VST1q64wb_register, VST1q8wb_fixed, VST1q8wb_register, VST2b16wb_fixed, VST2b16wb_register,
      VST2b32wb_fixed, VST2b32wb_register, VST2b8wb_fixed, VST2b8wb_register, VST2d16wb_fixed,
      VST2d16wb_register, VST2d32wb_fixed, VST2d32wb_register, VST2d8wb_fixed, VST2d8wb_register,
      VST2q16wb_fixed, VST2q16wb_register, VST2q32wb_fixed, VST2q32wb_register, VST2q8wb_fixed,
      VST2q8wb_register]}
  - {Writes: [WriteVST2], Inferred: [VST1d64TPseudoWB_fixed, VST1d64TPseudoWB_register]}
  - {Writes: [WriteVST1], Inferred: [VST1q16, VST1q32, VST1q64, VST1q8, VST2q16, VST2q16Pseudo,
      VST2q32, VST2q32Pseudo, VST2q8, VST2q8Pseudo]}
  - {Writes: [WriteVST1], Inferred: [VST1q16HighQPseudo, VST1q16HighQPseudo_UPD,
      VST1q16LowQPseudo_UPD, VST1q32HighQPseudo, VST1q32HighQPseudo_UPD, VST1q32LowQPseudo_UPD,
      VST1q64HighQPseudo, VST1q64HighQPseudo_UPD, VST1q64LowQPseudo_UPD, VST1q8HighQPseudo,
      VST1q8HighQPseudo_UPD, VST1q8LowQPseudo_UPD]}
  - {Writes: [WriteVST2]}
  - {Writes: [WriteVST2]}
  - {Writes: [WriteVST4]}
  - {Writes: [WriteVST4]}
  - {Writes: [WriteVST4]}
  - {Writes: [WriteVST2]}
  - {Writes: [WriteVST2]}
  - {Writes: [WriteVST3]}
  - {Writes: [WriteVST3]}
  - {Writes: [WriteVST2]}
  - {Writes: [WriteVST2]}
  - {Writes: [WriteVST4]}
  - {Writes: [WriteVST4]}
  - {Writes: [WriteFPCVT]}
  - {Writes: [WriteFPCVT]}
  - {Writes: [WriteFPCVT]}
  - {Writes: [WriteALU], Inferred: [t2MOVi, t2MOVi16]}
  - {Writes: [WriteALU], Inferred: [t2MOVr]}
  - {Writes: [WriteCMPsi], Reads: [ReadALU, ReadALU]}
  - {Writes: [WriteCMP], Inferred: [t2MVNi]}
  - {Writes: [WriteCMP], Inferred: [t2MVNr]}
  - {Writes: [WriteCMPsi], Inferred: [t2SADD16, t2SADD8, t2SASX, t2SSAX, t2SSUB16, t2SSUB8,
      t2UADD16, t2UADD8, t2UASX, t2USAX, t2USUB16, t2USUB8]}
  - {Writes: [WriteLd]}
  - {Writes: [WriteLd]}
  - {Writes: [WriteLd]}
  - {Writes: [WriteLd]}
  - {Writes: [WriteLd]}
  - {Writes: [WriteLd]}
  - {Writes: [WriteLd]}
  - {Writes: [WriteLd]}
  - {Writes: [WriteLd]}
  - {Writes: [WriteALU]}
  - {Writes: [WriteALUsi], Reads: [ReadALU]}
  - {Writes: [WriteMAC16], Reads: [ReadMUL, ReadMUL, ReadMAC], Inferred: [t2SMLABB, t2SMLABT,
      t2SMLAD, t2SMLADX, t2SMLATB, t2SMLATT, t2SMLAWB, t2SMLAWT]}
  - {Writes: [WriteALU]}
  - {Writes: [WriteST], Inferred: [t2STL, t2STLB, t2STLEX, t2STLEXB, t2STLEXD, t2STLEXH, t2STLH]}
  - {Writes: [WriteST], Inferred: [t2STRBi12, t2STRBi8, t2STRHi12, t2STRHi8, tSTRBi, tSTRHi]}
  - {Writes: [WriteST], Inferred: [t2STRBs, t2STRHs]}
  - {Writes: [WriteST], Inferred: [t2STREX, t2STREXB, t2STREXD, t2STREXH]}
  - {Writes: [WriteST], Inferred: [t2STRi12, t2STRi8, tSTRi, tSTRspi]}
  - {Writes: [WriteST], Inferred: [t2STRs]}
  - {Writes: [WriteST]}
  - {Writes: [WriteST]}
  - {Writes: [WriteST]}
  - {Writes: [WriteALU], Reads: [ReadALU], Inferred: [t2SUBri12]}
  - {Writes: [WriteALU], Reads: [ReadALU]}
  - {Writes: [WriteCMP], Opcodes: [t2TEQri, t2TSTri]}
  - {Writes: [WriteCMP], Inferred: [t2TEQrr, t2TSTrr]}
  - {Writes: [WriteCMPsi], Inferred: [t2TEQrs, t2TSTrs]}
  - {Writes: [WriteALU], Inferred: [tADC, tADDhirr, tADDrSP, tADDrSPi, tADDrr, tADDspi, tADDspr,
      tADR, tAND, tBIC, tEOR, tORR, tPICADD, tRSB, tSBC, tSUBrr, tSUBspi]}
  - {Writes: [WriteLd], Inferred: [tLDRBr, tLDRHr]}
  - {Writes: [WriteLd], Inferred: [tLDRr]}
  - {Writes: [WriteLd]}
  - {Writes: [WriteST], Inferred: [tSTRBr, tSTRHr]}
  - {Writes: [WriteST], Inferred: [tSTRr]}
  - {Writes: [WriteST]}
  - {Writes: [WriteALU], Inferred: [tSXTB, tSXTH, tUXTB, tUXTH]}
