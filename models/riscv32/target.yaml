# The CPUs of riscv32, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: riscv32
Shares: riscv64
DefaultCpu: sifive-e76
Cpus:
  andes-45-series:
    Model: Andes45Model
    TuneFeatures: [andes45, no-default-unroll, short-forward-branch-ialu, use-postra-scheduler]
  andes-a25:
    Model: NoSchedModel
    Features: [32bit, a, c, d, f, i, m, xandesperf, zicsr, zifencei]
  andes-a45:
    Model: Andes45Model
    Features: [32bit, a, c, d, f, i, m, xandesperf, zicsr, zifencei]
    TuneFeatures: [andes45, no-default-unroll, short-forward-branch-ialu, use-postra-scheduler]
  andes-n45:
    Model: Andes45Model
    Features: [32bit, a, c, d, f, i, m, xandesperf, zicsr, zifencei]
    TuneFeatures: [andes45, no-default-unroll, short-forward-branch-ialu, use-postra-scheduler]
  generic:
    Model: NoSchedModel
    Features: [32bit, i]
    TuneFeatures: [optimized-nf2-segment-load-store]
  generic-ooo:
    Model: GenericOOOModel
  generic-rv32:
    Model: NoSchedModel
    Features: [32bit, i]
    TuneFeatures: [optimized-nf2-segment-load-store]
  rocket:
    Model: RocketModel
  rocket-rv32:
    Model: RocketModel
    Features: [32bit, i, zicsr, zifencei]
  rp2350-hazard3:
    Model: NoSchedModel
    Features: [32bit, a, c, i, m, zba, zbb, zbkb, zbs, zcb, zcmp, zicsr, zifencei]
  sifive-7-series:
    Model: SiFive7VLEN512Model
    TuneFeatures: [no-default-unroll, short-forward-branch-ialu, sifive7, use-postra-scheduler]
  sifive-e20:
    Model: RocketModel
    Features: [32bit, c, i, m, zicsr, zifencei]
  sifive-e21:
    Model: RocketModel
    Features: [32bit, a, c, i, m, zicsr, zifencei]
  sifive-e24:
    Model: RocketModel
    Features: [32bit, a, c, f, i, m, zifencei]
  sifive-e31:
    Model: RocketModel
    Features: [32bit, a, c, i, m, zicsr, zifencei]
  sifive-e34:
    Model: RocketModel
    Features: [32bit, a, c, f, i, m, zifencei]
  sifive-e76:
    Model: SiFive7VLEN512Model
    Features: [32bit, a, c, f, i, m, zifencei]
    TuneFeatures: [no-default-unroll, short-forward-branch-ialu, sifive7, use-postra-scheduler]
  syntacore-scr1-base:
    Model: SyntacoreSCR1Model
    Features: [32bit, c, i, zicsr, zifencei]
    TuneFeatures: [no-default-unroll]
  syntacore-scr1-max:
    Model: SyntacoreSCR1Model
    Features: [32bit, c, i, m, zicsr, zifencei]
    TuneFeatures: [no-default-unroll]
  syntacore-scr3-rv32:
    Model: SyntacoreSCR3RV32Model
    Features: [32bit, c, i, m, zicsr, zifencei]
    TuneFeatures: [no-default-unroll, use-postra-scheduler]
  syntacore-scr4-rv32:
    Model: SyntacoreSCR4RV32Model
    Features: [32bit, c, d, f, i, m, zicsr, zifencei]
    TuneFeatures: [no-default-unroll, use-postra-scheduler]
  syntacore-scr5-rv32:
    Model: SyntacoreSCR5RV32Model
    Features: [32bit, a, c, d, f, i, m, zicsr, zifencei]
    TuneFeatures: [no-default-unroll, use-postra-scheduler]
