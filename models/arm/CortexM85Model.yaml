# CortexM85Model, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: CortexM85Model
Target: arm
IssueWidth: 2
MicroOpBufferSize: 0
LoadLatency: 2
HighLatency: 10
Resources:
  M85UnitALU: {NumUnits: 2, BufferSize: 0}
  M85UnitBranch: {NumUnits: 1, BufferSize: 0}
  M85UnitDiv: {NumUnits: 1, BufferSize: 0}
  M85UnitLShift: {NumUnits: 1, BufferSize: 0}
  M85UnitLoad: {Members: [M85UnitLoadL, M85UnitLoadH], BufferSize: 0}
  M85UnitLoadH: {NumUnits: 1, BufferSize: 0}
  M85UnitLoadL: {NumUnits: 1, BufferSize: 0}
  M85UnitMAC: {NumUnits: 1, BufferSize: 0}
  M85UnitSIMD: {NumUnits: 1, BufferSize: 0}
  M85UnitShift1: {NumUnits: 1, BufferSize: 0}
  M85UnitShift2: {NumUnits: 1, BufferSize: 0}
  M85UnitSlot0: {NumUnits: 1, BufferSize: 0}
  M85UnitStore: {Members: [M85UnitStoreL, M85UnitStoreH], BufferSize: 0}
  M85UnitStoreH: {NumUnits: 1, BufferSize: 0}
  M85UnitStoreL: {NumUnits: 1, BufferSize: 0}
  M85UnitVFPA: {Members: [M85UnitVFPAL, M85UnitVFPAH], BufferSize: 0}
  M85UnitVFPAH: {NumUnits: 1, BufferSize: 0}
  M85UnitVFPAL: {NumUnits: 1, BufferSize: 0}
  M85UnitVFPB: {Members: [M85UnitVFPBL, M85UnitVFPBH], BufferSize: 0}
  M85UnitVFPBH: {NumUnits: 1, BufferSize: 0}
  M85UnitVFPBL: {NumUnits: 1, BufferSize: 0}
  M85UnitVFPC: {Members: [M85UnitVFPCL, M85UnitVFPCH], BufferSize: 0}
  M85UnitVFPCH: {NumUnits: 1, BufferSize: 0}
  M85UnitVFPCL: {NumUnits: 1, BufferSize: 0}
  M85UnitVFPD: {NumUnits: 1, BufferSize: 0}
  M85UnitVPort: {Members: [M85UnitVPortL, M85UnitVPortH], BufferSize: 0}
  M85UnitVPortH: {NumUnits: 1, BufferSize: 0}
  M85UnitVPortL: {NumUnits: 1, BufferSize: 0}
Classes:
  WriteALU:
    Latency: [1]
    ExactUses: {M85UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [ADDSri, t2ADDSri, t2RSBSri, ADR, CMNri, TEQri, TSTri]
  WriteALU_2:
    Latency: [1]
    ExactUses: {M85UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [ADDSrr, CMNzrr, QADD, SADD16, SHADD16, TEQrr, TSTrr, USAD8, USADA8, t2ADDrr]
  WriteALUsi:
    Latency: [1]
    ExactUses: {M85UnitALU: 1, M85UnitShift1: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [ADDSrsi, ADDSrsr, RSBSrsi, RSBSrsr, ADCrsr, SUBrsr]
  WriteALU_3:
    Latency: [1]
    ExactUses: {M85UnitALU: 1}
    Families: [ASRs1, LSRs1, MOVTi16_ga_pcrel, RRX, t2BF_LabelPseudo, t2MOVCCi, t2MOVi16_ga_pcrel,
        t2MVNCCi, MOVsi, MVNsr, t2ASRri, t2ASRs1, t2CMPri, t2MOVi, t2SBFX, tADDi3]
  WriteBr:
    Latency: [2]
    ExactUses: {M85UnitBranch: 1}
    Families: [B, BLX_noip, BR_JTadd, t2LoopDec]
  MLAv5:
    Latency: [2]
    ExactUses: {M85UnitMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 1}]
    Families: [MLAv5, SMLAD, t2SMLABB, t2SMLAD, t2SMMLA, t2SMUAD, t2SMUSD]
  MULv5:
    Latency: [2]
    ExactUses: {M85UnitMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [MULv5, SMUAD, t2MUL, tMUL]
  SMLALv5:
    Latency: [2, 2]
    ExactUses: {M85UnitMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 1}, {Use: 3,
        Cycles: 1}]
    Families: [SMLALv5, t2SMLAL]
  SMULLv5:
    Latency: [2, 2]
    ExactUses: {M85UnitMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [SMULLv5, SMLALDX, SMULL, UMULL]
  t2STRB_preidx:
    Latency: [2]
    ExactUses: {M85UnitStore: 1}
    Families: [t2STRB_preidx, t2STREXD]
  WriteCMPsi:
    Latency: [2]
    ExactUses: {M85UnitALU: 1, M85UnitShift1: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CMNzrsi, CMNzrsr, TEQrsi, TEQrsr, TSTrsi, TSTrsr]
  t2LDRBpcrel:
    Latency: [2]
    ExactUses: {M85UnitLoad: 1}
    Families: [t2LDRBpcrel, t2LDRSBpcrel, PLDWi12, t2LDRBpci, t2LDRSBpci]
  SDIV:
    Latency: [7]
    ExactUses: {M85UnitDiv: 1}
    Families: [SDIV]
  SXTAB:
    Latency: [1]
    ExactUses: {M85UnitALU: 1, M85UnitShift1: 1}
    Families: [SXTAB, SXTB]
  VADDH:
    Latency: [2]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 1, M85UnitVPort: 1}
    Families: [VADDH]
  WriteFPCVT:
    Latency: [2]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 1, M85UnitVPort: 1}
    Families: [VCVTASH, VCVTASS, VCVTBHS, VRINTAH, VRINTAS, VSHTOH]
  VMLAH:
    Latency: [5]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 1, M85UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: 3}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VMLAH, VMLAS]
  VLD1DUPd16:
    Latency: [1]
    Families: [VLD1DUPd16, VLD1DUPq16wb_fixed, VLD1LNd32, VLD1d16, VLD1d16Q, VLD1d16QPseudo,
        VLD1d16Qwb_fixed, VLD1d16T, VLD1d16TPseudo, VLD1d16Twb_fixed, VLD1d16wb_fixed, VLD1q16,
        VLD1q16wb_fixed, VLD2DUPd16wb_fixed, VLD2DUPq16EvenPseudo, VLD2LNd16, VLD2b16,
        VLD2b16wb_fixed, VLD2q16, VLD2q16PseudoWB_fixed, VLD3DUPd16, VLD3DUPd16Pseudo_UPD,
        VLD3DUPd16_UPD, VLD3d16, VLD3d16Pseudo, VLD3d16Pseudo_UPD, VLD3d16_UPD, VLD4DUPd16Pseudo,
        VLD4DUPd16Pseudo_UPD, VLD4DUPd16_UPD, VLD4d16, VLD4d16Pseudo, VLD4d16Pseudo_UPD,
        VLD4d16_UPD, VST1LNd16, VST1LNd16_UPD, VST1d16, VST1d16Q, VST1d16QPseudo,
        VST1d16QPseudoWB_fixed, VST1d16Qwb_fixed, VST1d16T, VST1d16TPseudo, VST1d16Twb_fixed,
        VST1d16wb_fixed, VST1q16, VST1q16wb_fixed, VST2LNd16, VST2LNd16Pseudo_UPD, VST2b16wb_fixed,
        VST2d16, VST2q16, VST2q16PseudoWB_fixed, VST3LNd16, VST3LNd16Pseudo_UPD, VST3d16,
        VST3d16Pseudo_UPD, VST3q16oddPseudo, VST4LNd16, VST4LNd16Pseudo_UPD, VST4d16,
        VST4d16Pseudo_UPD]
  FCONSTH:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 1}
    Families: [FCONSTH, FCONSTS, VINSH, VMOVH]
  WriteFPMUL32:
    Latency: [3]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 1, M85UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [VMULH, VMULS]
  t2LDRpci_pic:
    Latency: [1]
    ExactUses: {M85UnitLoad: 1}
    Families: [t2LDRpci_pic, t2LDRpcrel, t2LDREXD, t2PLDpci]
  t2SXTB:
    Latency: [1]
    ExactUses: {M85UnitALU: 1, M85UnitSIMD: 1, M85UnitSlot0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [t2SXTB, t2SXTB16, tSXTB]
  t2SADD16:
    Latency: [1]
    ExactUses: {M85UnitALU: 1, M85UnitSIMD: 1, M85UnitSlot0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [t2SADD16, t2SEL, t2SHADD16]
  t2BFC:
    Latency: [1, 1]
    ExactUses: {M85UnitALU: 1, M85UnitShift1: 1, M85UnitSlot0: 1}
    Families: [t2BFC]
  t2QDADD:
    Latency: [2]
    ExactUses: {M85UnitALU: 1, M85UnitSIMD: 1, M85UnitShift1: 1, M85UnitSlot0: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: -1}]
    Families: [t2QDADD]
  t2SSAT:
    Latency: [2]
    ExactUses: {M85UnitALU: 1, M85UnitSIMD: 1, M85UnitShift1: 1, M85UnitSlot0: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2SSAT]
  t2PKHBT:
    Latency: [1]
    ExactUses: {M85UnitALU: 1, M85UnitSIMD: 1, M85UnitShift1: 1, M85UnitSlot0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: -1}]
    Families: [t2PKHBT, t2SXTAB, t2UXTAB]
  t2LDRT:
    Latency: [1]
    ExactUses: {M85UnitLoad: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDRT, t2LDRi12, t2PLDWi12]
  t2LDRs:
    Latency: [1]
    ExactUses: {M85UnitLoad: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: -1}]
    Families: [t2LDRs, t2PLDs]
  t2LDRBT:
    Latency: [2]
    ExactUses: {M85UnitLoad: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDRBT, t2LDRBi12, t2LDRSBT, t2LDRSBi12, tLDRspi]
  t2LDRBs:
    Latency: [2]
    ExactUses: {M85UnitLoad: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: -1}]
    Families: [t2LDRBs, t2LDRSBs]
  t2LDR_POST_imm:
    Latency: [1, 0]
    ExactUses: {M85UnitLoad: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDR_POST_imm, t2LDR_POST]
  t2LDRB_POST_imm:
    Latency: [2, 0]
    ExactUses: {M85UnitLoad: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDRB_POST_imm, t2LDRSB_POST_imm, t2LDRB_POST, t2LDRSB_POST]
  t2LDRDi8:
    Latency: [1, 1]
    ExactUses: {M85UnitLoad: 2, M85UnitLoadH: 1, M85UnitLoadL: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDRDi8]
  t2LDRD_POST:
    Latency: [1, 1, 0]
    ExactUses: {M85UnitLoad: 2, M85UnitLoadH: 1, M85UnitLoadL: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDRD_POST]
  tLDMIA_UPD:
    Latency: [0, 1, 1]
    ExactUses: {M85UnitLoad: 2, M85UnitLoadH: 1, M85UnitLoadL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [tLDMIA_UPD, tPOP_RET, VLDMDDB_UPD, VLLDM, tPOP]
  t2STRBT:
    Latency: [2]
    ExactUses: {M85UnitStore: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: -1}]
    Families: [t2STRBT, t2STRBi12]
  t2STRBs:
    Latency: [2]
    ExactUses: {M85UnitStore: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: -1}, {Use: 2, Cycles: -1}]
    Families: [t2STRBs]
  t2STRB_POST_imm:
    Latency: [0, 2]
    ExactUses: {M85UnitStore: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: -1}]
    Families: [t2STRB_POST_imm, t2STRB_POST]
  t2STRDi8:
    Latency: [2]
    ExactUses: {M85UnitStore: 2, M85UnitStoreH: 1, M85UnitStoreL: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: -1}]
    Families: [t2STRDi8]
  t2STRD_POST:
    Latency: [0, 2]
    ExactUses: {M85UnitStore: 2, M85UnitStoreH: 1, M85UnitStoreL: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: -1}]
    Families: [t2STRD_POST]
  t2STMDB_UPD:
    Latency: [0, 2, 1]
    ExactUses: {M85UnitStore: 2, M85UnitStoreH: 1, M85UnitStoreL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2STMDB_UPD]
  VABSD:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 2, M85UnitVFPBH: 1, M85UnitVFPBL: 1, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    Families: [VABSD]
  VABSH:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 1, M85UnitVPort: 1}
    Families: [VABSH, VABSS]
  VCMPD:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPC: 2, M85UnitVFPCH: 1, M85UnitVFPCL: 1, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    Families: [VCMPD, VCMPED]
  VCMPEH:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPC: 1, M85UnitVPort: 1}
    Families: [VCMPEH, VCMPES, VCMPS]
  VADDD:
    Latency: [2, 6]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 2, M85UnitVFPAH: 1, M85UnitVFPAL: 1, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    Families: [VADDD]
  VMLAD:
    Latency: [5, 14]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 2, M85UnitVFPBH: 1, M85UnitVFPBL: 1, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VMLAD]
  VFMAD:
    Latency: [4, 14]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 2, M85UnitVFPBH: 1, M85UnitVFPBL: 1, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VFMAD]
  VFMAH:
    Latency: [4, 5]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 1, M85UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VFMAH, VFMAS, VFNMAH]
  VCVTASD:
    Latency: [2]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 2, M85UnitVFPBH: 1, M85UnitVFPBL: 1, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    Families: [VCVTASD, VCVTBDH, VCVTBHD, VCVTDS, VRINTAD, VSHTOD]
  VMOVRH:
    Latency: [2]
    ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 1}
    Families: [VMOVRH, VSETLNi32]
  VGETLNi32:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [VGETLNi32, VMOVHR, VMOVSR]
  VMOVRRD:
    Latency: [2, 2]
    ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}
    Families: [VMOVRRD]
  VMOVDRR:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [VMOVDRR]
  VMOVSRR:
    Latency: [1, 1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [VMOVSRR]
  FMSTAT:
    Latency: [2]
    ExactUses: {M85UnitVPort: 1}
    BeginGroup: true
    EndGroup: true
    Families: [FMSTAT, VMRS_P0]
  VLDRD:
    Latency: [1]
    ExactUses: {M85UnitLoad: 2, M85UnitLoadH: 1, M85UnitLoadL: 1, M85UnitVPort: 2, M85UnitVPortH: 1,
        M85UnitVPortL: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [VLDRD]
  VLDRH:
    Latency: [1]
    ExactUses: {M85UnitLoad: 1, M85UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [VLDRH, VLDRS]
  VSTRD:
    Latency: [1]
    ExactUses: {M85UnitStore: 2, M85UnitStoreH: 1, M85UnitStoreL: 1, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: -1}]
    Families: [VSTRD]
  VSTRH:
    Latency: [1]
    ExactUses: {M85UnitStore: 1, M85UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: -1}]
    Families: [VSTRH, VSTRS]
  VLDMDIA:
    Latency: [1, 1]
    ExactUses: {M85UnitLoad: 2, M85UnitLoadH: 1, M85UnitLoadL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [VLDMDIA, VLDMQIA, t2LDMDB]
  VSTMDIA:
    Latency: [2, 1]
    ExactUses: {M85UnitStore: 2, M85UnitStoreH: 1, M85UnitStoreL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: 2}]
    Families: [VSTMDIA, VSTMQIA]
  VLSTM:
    Latency: [0, 2, 1]
    ExactUses: {M85UnitStore: 2, M85UnitStoreH: 1, M85UnitStoreL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: 2}]
    Families: [VLSTM, VSTMDDB_UPD]
  VDIVS:
    Latency: [2, 14]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 1, M85UnitVPort: 1}
    Families: [VDIVS, VSQRTS]
  VDIVD:
    Latency: [2, 29]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 2, M85UnitVFPBH: 1, M85UnitVFPBL: 1, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    Families: [VDIVD, VSQRTD]
  t2USADA8:
    Latency: [2]
    ExactUses: {M85UnitALU: 1, M85UnitSIMD: 1, M85UnitSlot0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 1}]
    Families: [t2USADA8]
  t2SDIV:
    Latency: [2, 7, 1]
    NumMicroOps: 2
    ExactUses: {M85UnitALU: 1, M85UnitDiv: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: -1}]
    Families: [t2SDIV]
  t2LDAB:
    Latency: [2, 1]
    ExactUses: {M85UnitLoad: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDAB, t2LDREXB]
  BUNDLE:
    Latency: [3]
    BeginGroup: true
    EndGroup: true
    Families: [BUNDLE, MRS, MSR, t2CLREX, t2CLRM, t2HINT, t2HVC, t2MRS_AR, tBKPT]
  t2STLEXD:
    Latency: [2, 1]
    ExactUses: {M85UnitStore: 2, M85UnitStoreH: 1, M85UnitStoreL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: -1}]
    Families: [t2STLEXD]
  VLDR_FPCXTNS_off:
    Latency: [4]
    ExactUses: {M85UnitLoad: 1, M85UnitVFPA: 1, M85UnitVFPB: 1, M85UnitVFPC: 1, M85UnitVFPD: 1,
        M85UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [VLDR_FPCXTNS_off]
  VSTR_FPCXTNS_off:
    Latency: [1]
    ExactUses: {M85UnitStore: 1, M85UnitVFPA: 1, M85UnitVFPB: 1, M85UnitVFPC: 1, M85UnitVFPD: 1,
        M85UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: -1}]
    Families: [VSTR_FPCXTNS_off]
  VSELEQH:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 1, M85UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: -1}]
    Families: [VSELEQH, VSELEQS]
  t2QADD:
    Latency: [2]
    ExactUses: {M85UnitALU: 1, M85UnitSIMD: 1, M85UnitSlot0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [t2QADD, t2USAD8]
  VDIVH:
    Latency: [2, 8]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 1, M85UnitVPort: 1}
    Families: [VDIVH, VSQRTH]
  FCONSTD:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}
    Families: [FCONSTD, VMOVD]
  t2STMDB:
    Latency: [2, 1]
    ExactUses: {M85UnitStore: 2, M85UnitStoreH: 1, M85UnitStoreL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2STMDB]
  t2RBIT:
    Latency: [0]
    ExactUses: {M85UnitALU: 1, M85UnitSIMD: 1, M85UnitShift1: 1, M85UnitSlot0: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2RBIT]
  t2CSEL:
    Latency: [2]
    ExactUses: {M85UnitALU: 1, M85UnitLShift: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: 1}]
    Families: [t2CSEL]
  MVE_SQSHL:
    Latency: [2]
    ExactUses: {M85UnitALU: 1, M85UnitLShift: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [MVE_SQSHL]
  MVE_ASRLr:
    Latency: [2, 2]
    ExactUses: {M85UnitALU: 1, M85UnitLShift: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: 1}]
    Families: [MVE_ASRLr]
  MVE_VLDRBS16:
    Latency: [1]
    ExactUses: {M85UnitLoad: 4, M85UnitLoadH: 2, M85UnitLoadL: 2, M85UnitVPort: 2, M85UnitVPortH: 1,
        M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [MVE_VLDRBS16]
  MVE_VLDRBS16_post:
    Latency: [1, 1]
    ExactUses: {M85UnitLoad: 4, M85UnitLoadH: 2, M85UnitLoadL: 2, M85UnitVPort: 2, M85UnitVPortH: 1,
        M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [MVE_VLDRBS16_post]
  MVE_VLDRBS16_rq:
    Latency: [1, 1]
    ExactUses: {M85UnitLoad: 4, M85UnitLoadH: 2, M85UnitLoadL: 2, M85UnitVPort: 2, M85UnitVPortH: 1,
        M85UnitVPortL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: -1}]
    Families: [MVE_VLDRBS16_rq]
  MVE_VLDRDU64_qi:
    Latency: [1, 1]
    ExactUses: {M85UnitLoad: 4, M85UnitLoadH: 2, M85UnitLoadL: 2, M85UnitVPort: 2, M85UnitVPortH: 1,
        M85UnitVPortL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [MVE_VLDRDU64_qi]
  MVE_VLDRDU64_qi_pre:
    Latency: [2, 1, 1]
    ExactUses: {M85UnitLoad: 4, M85UnitLoadH: 2, M85UnitLoadL: 2, M85UnitVPort: 2, M85UnitVPortH: 1,
        M85UnitVPortL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [MVE_VLDRDU64_qi_pre]
  MVE_VLD20_16:
    Latency: [4]
    ExactUses: {M85UnitLoad: 4, M85UnitLoadH: 2, M85UnitLoadL: 2, M85UnitVPort: 2, M85UnitVPortH: 1,
        M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [MVE_VLD20_16]
  MVE_VLD20_16_wb:
    Latency: [4, 1]
    ExactUses: {M85UnitLoad: 4, M85UnitLoadH: 2, M85UnitLoadL: 2, M85UnitVPort: 2, M85UnitVPortH: 1,
        M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [MVE_VLD20_16_wb]
  MVE_VST20_16:
    Latency: [1]
    ExactUses: {M85UnitStore: 4, M85UnitStoreH: 2, M85UnitStoreL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: -1}]
    Families: [MVE_VST20_16, MVE_VSTRB16]
  MVE_VST20_16_wb:
    Latency: [1, 1]
    ExactUses: {M85UnitStore: 4, M85UnitStoreH: 2, M85UnitStoreL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: -1}]
    Families: [MVE_VST20_16_wb, MVE_VSTRB16_post]
  MVE_VSTRB16_rq:
    Latency: [1, 1]
    ExactUses: {M85UnitStore: 4, M85UnitStoreH: 2, M85UnitStoreL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: -1}, {Use: 2, Cycles: -1}]
    Families: [MVE_VSTRB16_rq]
  MVE_VSTRD64_qi_pre:
    Latency: [2, 1, 1]
    ExactUses: {M85UnitStore: 4, M85UnitStoreH: 2, M85UnitStoreL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: -1}]
    Families: [MVE_VSTRD64_qi_pre]
  MVE_VABAVs16:
    Latency: [4]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 4, M85UnitVFPAH: 2, M85UnitVFPAL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 2}]
    Families: [MVE_VABAVs16, MVE_VMAXAVs32, MVE_VMAXAVs8]
  MVE_VABDs16:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 4, M85UnitVFPAH: 2, M85UnitVFPAL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VABDs16, MVE_VMOVNi16bh, MVE_VMULLBp16]
  MVE_VADCI:
    Latency: [1, 3]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 4, M85UnitVFPAH: 2, M85UnitVFPAL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VADCI]
  MQPRCopy:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MQPRCopy, MVE_VMOVimmf32]
  MVE_VADD_qr_i16:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 4, M85UnitVFPAH: 2, M85UnitVFPAL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 1}]
    Families: [MVE_VADD_qr_i16]
  MVE_VDUP16:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 4, M85UnitVFPAH: 2, M85UnitVFPAL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [MVE_VDUP16]
  MVE_VABDf16:
    Latency: [2]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 4, M85UnitVFPAH: 2, M85UnitVFPAL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VABDf16, MVE_VQMOVNs16bh, MVE_VQRSHL_by_vecs16]
  MVE_VSHLC:
    Latency: [4, 2]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 4, M85UnitVFPAH: 2, M85UnitVFPAL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 1}]
    Families: [MVE_VSHLC]
  MVE_VABSf16:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VABSf16]
  MVE_VADD_qr_f16:
    Latency: [2]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 4, M85UnitVFPAH: 2, M85UnitVFPAL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 1}]
    Families: [MVE_VADD_qr_f16, MVE_VQRSHL_qrs16]
  MVE_VADDLVs32no_acc:
    Latency: [4, 4]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VADDLVs32no_acc]
  MVE_VADDVs16no_acc:
    Latency: [4]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 4, M85UnitVFPAH: 2, M85UnitVFPAL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VADDVs16no_acc]
  MVE_VADDVs16acc:
    Latency: [4]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 2}]
    Families: [MVE_VADDVs16acc]
  MVE_VCMULf16:
    Latency: [3]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VCMULf16]
  MVE_VCMPf16:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPC: 4, M85UnitVFPCH: 2, M85UnitVFPCL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VCMPf16]
  MVE_VCVTf16f32bh:
    Latency: [2]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VCVTf16f32bh, MVE_VCVTf16s16_fix]
  MVE_VMAXNMAVf16:
    Latency: [4]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [MVE_VMAXNMAVf16]
  MVE_VMOV_from_lane_32:
    Latency: [4]
    ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VMOV_from_lane_32]
  MVE_VMOV_rr_q:
    Latency: [4, 4]
    ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VMOV_rr_q]
  MVE_VMUL_qr_i16:
    Latency: [2]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 1}]
    Families: [MVE_VMUL_qr_i16]
  MVE_VMLADAVs16:
    Latency: [4]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VMLADAVs16]
  MVE_VMOV_to_lane_16:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [MVE_VMOV_to_lane_16]
  MVE_VCTP16:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPD: 2, M85UnitVPort: 2, M85UnitVPortH: 1,
        M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [MVE_VCTP16]
  MVE_VPNOT:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPD: 2, M85UnitVPort: 2, M85UnitVPortH: 1,
        M85UnitVPortL: 1}
    EndGroup: true
    Families: [MVE_VPNOT]
  VFP_VMAXNMH:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 1, M85UnitVPort: 1}
    Families: [VFP_VMAXNMH, VFP_VMAXNMS]
  t2LDA:
    Latency: [1, 1]
    ExactUses: {M85UnitLoad: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDA, t2LDREX]
  t2STL:
    Latency: [2, 1]
    ExactUses: {M85UnitStore: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: -1}]
    Families: [t2STL, t2STREX]
  t2TBB_JT:
    Latency: [1]
    ExactUses: {M85UnitLoad: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: -1}]
    Families: [t2TBB_JT, t2TBB]
  t2RRX:
    Latency: [1]
    ExactUses: {M85UnitALU: 1, M85UnitShift2: 1}
    Families: [t2RRX]
  t2CLZ:
    Latency: [1, 1]
    ExactUses: {M85UnitALU: 1, M85UnitSlot0: 1}
    Families: [t2CLZ]
  VFP_VMAXNMD:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 2, M85UnitVFPAH: 1, M85UnitVFPAL: 1, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    Families: [VFP_VMAXNMD]
  VSELEQD:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 2, M85UnitVFPBH: 1, M85UnitVFPBL: 1, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: -1}]
    Families: [VSELEQD]
  VMULD:
    Latency: [3, 8]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 2, M85UnitVFPBH: 1, M85UnitVFPBL: 1, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    Families: [VMULD]
  t2LDAEXD:
    Latency: [1, 1, 1]
    ExactUses: {M85UnitLoad: 2, M85UnitLoadH: 1, M85UnitLoadL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDAEXD]
  MVE_VSTRD64_qi:
    Latency: [1, 1]
    ExactUses: {M85UnitStore: 4, M85UnitStoreH: 2, M85UnitStoreL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: -1}]
    Families: [MVE_VSTRD64_qi]
  tADDspi:
    Latency: [1]
    ExactUses: {M85UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [tADDspi]
  MVE_ASRLi:
    Latency: [2, 2]
    ExactUses: {M85UnitALU: 1, M85UnitLShift: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [MVE_ASRLi]
  MVE_SQRSHR:
    Latency: [2]
    ExactUses: {M85UnitALU: 1, M85UnitLShift: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [MVE_SQRSHR]
  t2LE:
    Latency: [-2]
    NumMicroOps: 0
    Families: [t2LE]
  MVE_LETP:
    Latency: [-2]
    NumMicroOps: 0
    ReadAdvance: [{Use: 0, Cycles: -2}]
    Families: [MVE_LETP]
  VMSR:
    Latency: [1]
    ExactUses: {M85UnitVPort: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [VMSR]
  VMRS_FPSCR_NZCVQC:
    Latency: [4]
    ExactUses: {M85UnitVPort: 1}
    BeginGroup: true
    EndGroup: true
    Families: [VMRS_FPSCR_NZCVQC]
  MVE_VMOV_q_rr:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: 1}]
    Families: [MVE_VMOV_q_rr]
  MVE_VADC:
    Latency: [1, 3]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 4, M85UnitVFPAH: 2, M85UnitVFPAL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 1}]
    Families: [MVE_VADC]
  MVE_VDWDUPu16:
    Latency: [2, 4]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 4, M85UnitVFPAH: 2, M85UnitVFPAL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [MVE_VDWDUPu16]
  MVE_VDDUPu16:
    Latency: [2, 4]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 4, M85UnitVFPAH: 2, M85UnitVFPAL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [MVE_VDDUPu16]
  MVE_VADDLVs32acc:
    Latency: [4, 4]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: 2}]
    Families: [MVE_VADDLVs32acc]
  MVE_VMLAS_qr_i16:
    Latency: [2]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 2}]
    Families: [MVE_VMLAS_qr_i16]
  MVE_VQDMLAH_qrs16:
    Latency: [2]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 1}]
    Families: [MVE_VQDMLAH_qrs16]
  MVE_VMUL_qr_f16:
    Latency: [3]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 1}]
    Families: [MVE_VMUL_qr_f16]
  MVE_VFMA_qr_Sf16:
    Latency: [4]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 4, M85UnitVFPBH: 2, M85UnitVFPBL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 1}]
    Families: [MVE_VFMA_qr_Sf16]
  MVE_VPTv16i8r:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPC: 4, M85UnitVFPCH: 2, M85UnitVFPCL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 1}]
    Families: [MVE_VPTv16i8r]
  MVE_VCMPf16r:
    Latency: [1]
    ExactUses: {M85UnitSlot0: 1, M85UnitVFPC: 4, M85UnitVFPCH: 2, M85UnitVFPCL: 2, M85UnitVPort: 2,
        M85UnitVPortH: 1, M85UnitVPortL: 1}
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 1}]
    Families: [MVE_VCMPf16r]
  t2MVNr_2:
    Latency: [1]
    ExactUses: {M85UnitALU: 1, M85UnitShift1: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
  t2ADDSrr_2:
    Latency: [1]
    ExactUses: {M85UnitALU: 1, M85UnitShift1: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: -1}]
  t2ADDrs_2:
    Latency: [1]
    ExactUses: {M85UnitALU: 1, M85UnitShift1: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: -1}]
  tADDhirr_2:
    Latency: [1]
    ExactUses: {M85UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: -1}]
  t2ADDSrr:
    Variants:
      - {Class: t2ADDSrr_2}
    Families: [t2ADDSrr, t2ADDSrs, t2RSBSrs, t2SUBSrs, t2ADCrr, t2ADCrs, t2CMNzrr, t2CMNzrs,
        t2CMPrr, t2CMPrs]
  VMRS:
    Variants:
      - {Class: VMRS_FPSCR_NZCVQC}
    Families: [VMRS]
  t2ADDri:
    Variants:
      - {Class: WriteALU}
    Families: [t2ADDri, t2ADDri12]
  t2ADDrs:
    Variants:
      - {When: "op0 == sp", Class: t2ADDrs_2}
      - {Class: t2ADDSrr_2}
    Families: [t2ADDrs, t2SUBrs]
  t2MOVr:
    Variants:
      - {When: "op0 == sp", Class: tADDspi}
      - {Class: WriteALU}
    Families: [t2MOVr]
  t2MVNr:
    Variants:
      - {Class: t2MVNr_2}
    Families: [t2MVNr, t2MVNs]
  tADDhirr:
    Variants:
      - {When: "op0 == sp", Class: tADDhirr_2}
      - {Class: WriteALU_2}
    Families: [tADDhirr]
  tADDrSPi:
    Variants:
      - {Class: WriteALU_2}
    Families: [tADDrSPi]
  tADDspr:
    Variants:
      - {When: "op0 is virtual", Class: WriteALU_2}
      - {Class: tADDhirr_2}
    Families: [tADDspr]
SchedWrites:
  M85NonsmallShiftWrite: {Latency: 1, ExactUses: {M85UnitALU: 1, M85UnitShift1: 1},
      Alike: [WriteALUSsr, WriteALUsi, WriteALUsr]}
  M85VMRSLate: {Latency: 4, ExactUses: {M85UnitVPort: 1}, BeginGroup: true, EndGroup: true}
  WriteALU: {Latency: 1, ExactUses: {M85UnitALU: 1}, Alike: [WriteCMP]}
  WriteBr: {Latency: 2, ExactUses: {M85UnitBranch: 1}, Alike: [WriteBrL, WriteBrTbl]}
  WriteCMPsi: {Latency: 2, ExactUses: {M85UnitALU: 1, M85UnitShift1: 1}, Alike: [WriteCMPsr]}
  WriteDIV: {Latency: 7, ExactUses: {M85UnitDiv: 1}}
  WriteFPALU32: {Latency: 2, ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 1, M85UnitVPort: 1}}
  WriteFPALU64: {Latency: 6, ExactUses: {M85UnitSlot0: 1, M85UnitVFPA: 2, M85UnitVFPAH: 1,
      M85UnitVFPAL: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}}
  WriteFPCVT: {Latency: 2, ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 1, M85UnitVPort: 1}}
  WriteFPDIV32: {Latency: 14, ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 1, M85UnitVPort: 1},
      Alike: [WriteFPSQRT32]}
  WriteFPDIV64: {Latency: 29, ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 2, M85UnitVFPBH: 1,
      M85UnitVFPBL: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}, Alike: [WriteFPSQRT64]}
  WriteFPMAC32: {Latency: 5, ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 1, M85UnitVPort: 1}}
  WriteFPMAC64: {Latency: 14, ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 2, M85UnitVFPBH: 1,
      M85UnitVFPBL: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}}
  WriteFPMOV: {Latency: 1, ExactUses: {M85UnitSlot0: 1, M85UnitVPort: 1}}
  WriteFPMUL32: {Latency: 3, ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 1, M85UnitVPort: 1}}
  WriteFPMUL64: {Latency: 8, ExactUses: {M85UnitSlot0: 1, M85UnitVFPB: 2, M85UnitVFPBH: 1,
      M85UnitVFPBL: 1, M85UnitVPort: 2, M85UnitVPortH: 1, M85UnitVPortL: 1}}
  WriteLd: {Latency: 1, ExactUses: {M85UnitLoad: 1}}
  WriteMAC16: {Latency: 2, ExactUses: {M85UnitMAC: 1}, Alike: [WriteMAC32, WriteMUL16, WriteMUL32]}
  WritePreLd: {Latency: 2, ExactUses: {M85UnitLoad: 1}}
  WriteST: {Latency: 2, ExactUses: {M85UnitStore: 1}}
  WriteVLD1: {Latency: 1, Alike: [WriteVLD2, WriteVLD3, WriteVLD4, WriteVST1, WriteVST2, WriteVST3,
      WriteVST4]}
SchedReads:
  M85Read_EX1: {ReadAdvance: [{Use: 0, Cycles: 0}], Alike: [ReadALU, ReadALUsr, ReadFPMUL, ReadMUL]}
  M85Read_ISS: {ReadAdvance: [{Use: 0, Cycles: -1}]}
  ReadFPMAC: {ReadAdvance: [{Use: 0, Cycles: 3}]}
  ReadMAC: {ReadAdvance: [{Use: 0, Cycles: 1}]}
Lists:
  - {HasInstRW: true, Variants: [[M85NonsmallShiftWrite, M85Read_EX1, M85Read_ISS]],
      Opcodes: [t2ADDSrr, t2ADDSrs, t2RSBSrs, t2SUBSrr, t2SUBSrs, t2ADCrr, t2ADCrs, t2BICrr,
      t2BICrs, t2CMNzrr, t2CMNzrs, t2CMPrr, t2CMPrs, t2EORrr, t2EORrs, t2ORNrr, t2ORNrs, t2ORRrr,
      t2ORRrs, t2RSBrr, t2RSBrs, t2SBCrr, t2SBCrs, t2TEQrr, t2TEQrs, t2TSTrr, t2TSTrs]}
  - {HasInstRW: true, Variants: [[M85NonsmallShiftWrite, M85Read_ISS, M85Read_ISS],
      [M85NonsmallShiftWrite, M85Read_EX1, M85Read_ISS]], Opcodes: [t2ADDrs, t2SUBrs]}
  - {HasInstRW: true, Variants: [[M85NonsmallShiftWrite, M85Read_ISS]], Opcodes: [t2MVNr, t2MVNs]}
  - {HasInstRW: true, Variants: [[M85VMRSLate]], Opcodes: [VMRS]}
  - {HasInstRW: true, Variants: [[WriteALU, M85Read_EX1, M85Read_EX1], [WriteALU, M85Read_ISS,
      M85Read_ISS]], Opcodes: [tADDspr]}
  - {HasInstRW: true, Variants: [[WriteALU, M85Read_EX1, M85Read_EX1]], Opcodes: [tADDrSPi]}
  - {HasInstRW: true, Variants: [[WriteALU, M85Read_EX1]], Opcodes: [t2ADDri, t2ADDri12, t2SUBri,
      t2SUBri12]}
  - {HasInstRW: true, Variants: [[WriteALU, M85Read_ISS, M85Read_ISS], [WriteALU, M85Read_EX1,
      M85Read_EX1]], Opcodes: [tADDhirr, tADDrSP]}
  - {HasInstRW: true, Variants: [[WriteALU, M85Read_ISS], [WriteALU, M85Read_EX1]],
      Opcodes: [t2MOVr, tMOVr]}
