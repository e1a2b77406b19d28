# SyntacoreSCR1Model, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: SyntacoreSCR1Model
Target: riscv32
IssueWidth: 1
MicroOpBufferSize: 0
LoadLatency: 2
HighLatency: 10
Resources:
  SCR1_ALU: {NumUnits: 1, BufferSize: 0}
  SCR1_CFU: {NumUnits: 1, BufferSize: 0}
  SCR1_DIV: {NumUnits: 1, BufferSize: 0}
  SCR1_LSU: {NumUnits: 1, BufferSize: 0}
  SCR1_MUL: {NumUnits: 1, BufferSize: 0}
Classes:
  WriteIALU_WriteJalr:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SCR1_ALU: 1, SCR1_CFU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoCALL]
  WriteIALU:
    Latency: [1]
    ExactUses: {SCR1_ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoMV_FPR16INX]
  WriteIALU_2:
    Latency: [1]
    ExactUses: {SCR1_ALU: 1}
    Families: [COPY, PseudoMovAddr]
  WriteJmp:
    Latency: [1]
    ExactUses: {SCR1_CFU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoTLSDESCCall, NDS_BBC]
  WriteIALU_3:
    Latency: [1]
    ExactUses: {SCR1_ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [ADD]
  WriteJmp_2:
    Latency: [1]
    ExactUses: {SCR1_CFU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [BEQ]
  WriteIALU_WriteIALU:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SCR1_ALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [CM_MVA01S]
  CM_POP:
    Latency: [1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
    NumMicroOps: 14
    ExactUses: {SCR1_ALU: 1, SCR1_LSU: 26}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CM_POP]
  CM_POPRETZ:
    Latency: [1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
    NumMicroOps: 15
    ExactUses: {SCR1_ALU: 2, SCR1_LSU: 26}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CM_POPRETZ]
  WriteIALU_4:
    Latency: [1]
    ExactUses: {SCR1_ALU: 1}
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
  WriteJal:
    Latency: [1]
    ExactUses: {SCR1_CFU: 1}
    Families: [C_J]
  WriteLDB:
    Latency: [2]
    ExactUses: {SCR1_LSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [C_LBU, C_LD]
  WriteIMul:
    Latency: [1]
    ExactUses: {SCR1_MUL: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_MUL, MULW]
  WriteSTW:
    Latency: [2]
    ExactUses: {SCR1_LSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_SB]
  WriteIDiv:
    Latency: [33]
    ExactUses: {SCR1_DIV: 33}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [DIV, DIVUW]
  WriteLDW_WriteLDW:
    Latency: [2, 2]
    NumMicroOps: 2
    ExactUses: {SCR1_LSU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [MIPS_LDP]
  WriteSTD:
    Latency: [2]
    ExactUses: {SCR1_LSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [MIPS_SDP]
  WriteIALU_WriteIALU_2:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SCR1_ALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}, {Use: 5, Cycles: 0}, {Use: 6, Cycles: 0}, {Use: 7,
        Cycles: 0}, {Use: 8, Cycles: 0}, {Use: 9, Cycles: 0}, {Use: 10, Cycles: 0}, {Use: 11,
        Cycles: 0}, {Use: 12, Cycles: 0}, {Use: 13, Cycles: 0}]
    Families: [QC_CM_PUSHFP]
  WriteIALU_5:
    Latency: [1]
    ExactUses: {SCR1_ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [QC_INSBHR]
  WriteIALU_6:
    Latency: [1]
    ExactUses: {SCR1_ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [QC_MVEQ]
  WriteSTD_WriteSTD:
    Latency: [2, 2]
    NumMicroOps: 2
    ExactUses: {SCR1_LSU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [TH_SDD]
SchedWrites:
  WriteCSR: {Latency: 1, Alike: [WriteNop]}
  WriteIALU: {Latency: 1, ExactUses: {SCR1_ALU: 1}, Alike: [WriteIALU32, WriteShiftImm,
      WriteShiftImm32, WriteShiftReg, WriteShiftReg32]}
  WriteIDiv: {Latency: 33, ExactUses: {SCR1_DIV: 33}, Alike: [WriteIDiv32, WriteIRem, WriteIRem32]}
  WriteIMul: {Latency: 1, ExactUses: {SCR1_MUL: 1}, Alike: [WriteIMul32]}
  WriteJal: {Latency: 1, ExactUses: {SCR1_CFU: 1}, Alike: [WriteJalr, WriteJmp]}
  WriteLDB: {Latency: 2, ExactUses: {SCR1_LSU: 2}, Alike: [WriteLDD, WriteLDH, WriteLDW, WriteSTB,
      WriteSTD, WriteSTH, WriteSTW]}
SchedReads:
  ReadCSR: {ReadAdvance: [{Use: 0, Cycles: 0}], Alike: [ReadIALU, ReadIALU32, ReadIDiv, ReadIDiv32,
      ReadIMul, ReadIMul32, ReadIRem, ReadIRem32, ReadJalr, ReadJmp, ReadMemBase, ReadShiftImm,
      ReadShiftImm32, ReadShiftReg, ReadShiftReg32, ReadStoreData]}
