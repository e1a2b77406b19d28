# SyntacoreSCR4RV32Model, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: SyntacoreSCR4RV32Model
Target: riscv32
IssueWidth: 1
MicroOpBufferSize: 0
LoadLatency: 2
HighLatency: 10
Resources:
  SCR4RV32_ALU: {NumUnits: 1, BufferSize: 0}
  SCR4RV32_CFU: {NumUnits: 1, BufferSize: 0}
  SCR4RV32_DIV: {NumUnits: 1, BufferSize: 0}
  SCR4RV32_FDU: {NumUnits: 1, BufferSize: 0}
  SCR4RV32_FPU: {NumUnits: 1, BufferSize: 0}
  SCR4RV32_LSU: {NumUnits: 1, BufferSize: 0}
  SCR4RV32_MUL: {NumUnits: 1, BufferSize: 0}
Classes:
  WriteIALU_WriteJalr:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SCR4RV32_ALU: 1, SCR4RV32_CFU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoCALL]
  WriteIALU:
    Latency: [1]
    ExactUses: {SCR4RV32_ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoMV_FPR16INX]
  WriteIALU_2:
    Latency: [1]
    ExactUses: {SCR4RV32_ALU: 1}
    Families: [COPY, PseudoMovAddr]
  WriteJmp:
    Latency: [1]
    ExactUses: {SCR4RV32_CFU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoTLSDESCCall, NDS_BBC]
  WriteIALU_3:
    Latency: [1]
    ExactUses: {SCR4RV32_ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [ADD]
  WriteAtomicD:
    Latency: [20]
    ExactUses: {SCR4RV32_LSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [AMOADD_D, SC_D]
  WriteJmp_2:
    Latency: [1]
    ExactUses: {SCR4RV32_CFU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [BEQ]
  WriteIALU_WriteIALU:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SCR4RV32_ALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [CM_MVA01S]
  CM_POP:
    Latency: [1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
    NumMicroOps: 14
    ExactUses: {SCR4RV32_ALU: 1, SCR4RV32_LSU: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CM_POP]
  CM_POPRETZ:
    Latency: [1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
    NumMicroOps: 15
    ExactUses: {SCR4RV32_ALU: 2, SCR4RV32_LSU: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CM_POPRETZ]
  WriteIALU_4:
    Latency: [1]
    ExactUses: {SCR4RV32_ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}, {Use: 5, Cycles: 0}, {Use: 6, Cycles: 0}, {Use: 7,
        Cycles: 0}, {Use: 8, Cycles: 0}, {Use: 9, Cycles: 0}, {Use: 10, Cycles: 0}, {Use: 11,
        Cycles: 0}, {Use: 12, Cycles: 0}, {Use: 13, Cycles: 0}]
    Families: [CM_PUSH]
  WriteCSR:
    Latency: [1]
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CSRRC]
  WriteCSR_2:
    Latency: [1]
    Families: [CSRRCI, C_NOP]
  WriteLDB:
    Latency: [2]
    ExactUses: {SCR4RV32_LSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [C_FLD, C_LBU, C_LD]
  WriteSTW:
    Latency: [2]
    ExactUses: {SCR4RV32_LSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_FSD, C_SB]
  WriteJal:
    Latency: [1]
    ExactUses: {SCR4RV32_CFU: 1}
    Families: [C_J]
  WriteIMul:
    Latency: [2]
    ExactUses: {SCR4RV32_MUL: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_MUL, MULW]
  WriteIDiv:
    Latency: [8]
    ExactUses: {SCR4RV32_DIV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [DIV, DIVUW]
  WriteFAdd64:
    Latency: [3]
    ExactUses: {SCR4RV32_FPU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FADD_D, FADD_S]
  WriteFCvtF64ToI32:
    Latency: [2]
    ExactUses: {SCR4RV32_FPU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FCLASS_D, FCVTMOD_W_D, FMVH_X_D, FMV_D_X, FMV_X_W]
  WriteFCvtI32ToF64:
    Latency: [3]
    ExactUses: {SCR4RV32_FPU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FCVT_D_L, FCVT_D_S]
  WriteFDiv64:
    Latency: [17]
    ExactUses: {SCR4RV32_FDU: 15}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_D]
  WriteFDiv32:
    Latency: [10]
    ExactUses: {SCR4RV32_FDU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_S]
  WriteFCmp64:
    Latency: [2]
    ExactUses: {SCR4RV32_FPU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FEQ_D, FMAXM_D, FMAXM_S, FMVP_D_X, FSGNJN_D, FSGNJN_S]
  WriteFMA64:
    Latency: [4]
    ExactUses: {SCR4RV32_FPU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [FMADD_D, FMADD_S]
  WriteFMul64:
    Latency: [4]
    ExactUses: {SCR4RV32_FPU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FMUL_D, FMUL_S]
  WriteFSqrt64:
    Latency: [33]
    ExactUses: {SCR4RV32_FDU: 33}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_D]
  WriteFSqrt32:
    Latency: [19]
    ExactUses: {SCR4RV32_FDU: 19}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_S]
  WriteAtomicLDD:
    Latency: [20]
    ExactUses: {SCR4RV32_LSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [LR_D]
  WriteLDW_WriteLDW:
    Latency: [2, 2]
    NumMicroOps: 2
    ExactUses: {SCR4RV32_LSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [MIPS_LDP]
  WriteSTD:
    Latency: [2]
    ExactUses: {SCR4RV32_LSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [MIPS_SDP]
  WriteIALU_WriteIALU_2:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SCR4RV32_ALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}, {Use: 5, Cycles: 0}, {Use: 6, Cycles: 0}, {Use: 7,
        Cycles: 0}, {Use: 8, Cycles: 0}, {Use: 9, Cycles: 0}, {Use: 10, Cycles: 0}, {Use: 11,
        Cycles: 0}, {Use: 12, Cycles: 0}, {Use: 13, Cycles: 0}]
    Families: [QC_CM_PUSHFP]
  WriteIALU_5:
    Latency: [1]
    ExactUses: {SCR4RV32_ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [QC_INSBHR]
  WriteIALU_6:
    Latency: [1]
    ExactUses: {SCR4RV32_ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [QC_MVEQ]
  WriteSTD_WriteSTD:
    Latency: [2, 2]
    NumMicroOps: 2
    ExactUses: {SCR4RV32_LSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [TH_SDD]
SchedWrites:
  WriteAtomicD: {Latency: 20, ExactUses: {SCR4RV32_LSU: 1}, Alike: [WriteAtomicLDD, WriteAtomicLDW,
      WriteAtomicSTD, WriteAtomicSTW, WriteAtomicW]}
  WriteCSR: {Latency: 1, Alike: [WriteNop]}
  WriteFAdd32: {Latency: 3, ExactUses: {SCR4RV32_FPU: 1}, Alike: [WriteFAdd64, WriteFCvtF32ToF64,
      WriteFCvtF64ToF32, WriteFCvtI32ToF32, WriteFCvtI32ToF64, WriteFCvtI64ToF32,
      WriteFCvtI64ToF64]}
  WriteFClass32: {Latency: 2, ExactUses: {SCR4RV32_FPU: 1}, Alike: [WriteFClass64, WriteFCmp32,
      WriteFCmp64, WriteFCvtF32ToI32, WriteFCvtF32ToI64, WriteFCvtF64ToI32, WriteFCvtF64ToI64,
      WriteFMinMax32, WriteFMinMax64, WriteFMovF32ToI32, WriteFMovF64ToI64, WriteFMovI32ToF32,
      WriteFMovI64ToF64, WriteFSGNJ32, WriteFSGNJ64]}
  WriteFDiv32: {Latency: 10, ExactUses: {SCR4RV32_FDU: 8}}
  WriteFDiv64: {Latency: 17, ExactUses: {SCR4RV32_FDU: 15}}
  WriteFLD32: {Latency: 2, ExactUses: {SCR4RV32_LSU: 1}, Alike: [WriteFLD64, WriteFST32, WriteFST64,
      WriteLDB, WriteLDD, WriteLDH, WriteLDW, WriteSTB, WriteSTD, WriteSTH, WriteSTW]}
  WriteFMA32: {Latency: 4, ExactUses: {SCR4RV32_FPU: 1}, Alike: [WriteFMA64, WriteFMul32,
      WriteFMul64]}
  WriteFSqrt32: {Latency: 19, ExactUses: {SCR4RV32_FDU: 19}}
  WriteFSqrt64: {Latency: 33, ExactUses: {SCR4RV32_FDU: 33}}
  WriteIALU: {Latency: 1, ExactUses: {SCR4RV32_ALU: 1}, Alike: [WriteIALU32, WriteShiftImm,
      WriteShiftImm32, WriteShiftReg, WriteShiftReg32]}
  WriteIDiv: {Latency: 8, ExactUses: {SCR4RV32_DIV: 8}, Alike: [WriteIDiv32, WriteIRem,
      WriteIRem32]}
  WriteIMul: {Latency: 2, ExactUses: {SCR4RV32_MUL: 1}, Alike: [WriteIMul32]}
  WriteJal: {Latency: 1, ExactUses: {SCR4RV32_CFU: 1}, Alike: [WriteJalr, WriteJmp]}
SchedReads:
  ReadAtomicDA: {ReadAdvance: [{Use: 0, Cycles: 0}], Alike: [ReadAtomicDD, ReadAtomicLDD,
      ReadAtomicLDW, ReadAtomicSTD, ReadAtomicSTW, ReadAtomicWA, ReadAtomicWD, ReadCSR, ReadFAdd32,
      ReadFAdd64, ReadFClass32, ReadFClass64, ReadFCmp32, ReadFCmp64, ReadFCvtF32ToF64,
      ReadFCvtF32ToI32, ReadFCvtF32ToI64, ReadFCvtF64ToF32, ReadFCvtF64ToI32, ReadFCvtF64ToI64,
      ReadFCvtI32ToF32, ReadFCvtI32ToF64, ReadFCvtI64ToF32, ReadFCvtI64ToF64, ReadFDiv32,
      ReadFDiv64, ReadFMA32, ReadFMA32Addend, ReadFMA64, ReadFMA64Addend, ReadFMemBase,
      ReadFMinMax32, ReadFMinMax64, ReadFMovF32ToI32, ReadFMovF64ToI64, ReadFMovI32ToF32,
      ReadFMovI64ToF64, ReadFMul32, ReadFMul64, ReadFSGNJ32, ReadFSGNJ64, ReadFSqrt32, ReadFSqrt64,
      ReadFStoreData, ReadIALU, ReadIALU32, ReadIDiv, ReadIDiv32, ReadIMul, ReadIMul32, ReadIRem,
      ReadIRem32, ReadJalr, ReadJmp, ReadMemBase, ReadShiftImm, ReadShiftImm32, ReadShiftReg,
      ReadShiftReg32, ReadStoreData]}
