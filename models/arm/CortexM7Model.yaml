# CortexM7Model, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: CortexM7Model
Target: arm
IssueWidth: 2
MicroOpBufferSize: 0
LoadLatency: 2
HighLatency: 10
Resources:
  M7UnitALU: {NumUnits: 2, BufferSize: -1}
  M7UnitBranch: {NumUnits: 1, BufferSize: 0}
  M7UnitLoad: {Members: [M7UnitLoadL, M7UnitLoadH], BufferSize: 0}
  M7UnitLoadH: {NumUnits: 1, BufferSize: 0}
  M7UnitLoadL: {NumUnits: 1, BufferSize: 0}
  M7UnitMAC: {NumUnits: 1, BufferSize: 0}
  M7UnitSIMD: {NumUnits: 1, BufferSize: 0}
  M7UnitShift1: {NumUnits: 1, BufferSize: 0}
  M7UnitShift2: {NumUnits: 1, BufferSize: 0}
  M7UnitStore: {NumUnits: 1, BufferSize: 0}
  M7UnitVFP: {NumUnits: 1, BufferSize: 0}
  M7UnitVPort: {Members: [M7UnitVPortL, M7UnitVPortH], BufferSize: 0}
  M7UnitVPortH: {NumUnits: 1, BufferSize: 0}
  M7UnitVPortL: {NumUnits: 1, BufferSize: 0}
Classes:
  WriteALU:
    Latency: [1]
    ExactUses: {M7UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [ADDSri, t2ADDSri, t2RSBSri, ADR, CMNri, TEQri, TSTri, t2ADDri, t2ADDri12]
  WriteALU_2:
    Latency: [1]
    ExactUses: {M7UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [ADDSrr, t2ADDSrr, CMNzrr, QADD, SADD16, SHADD16, TEQrr, TSTrr, USAD8, USADA8,
        t2ADCrr, t2ADDrr, t2CMNzrr]
  WriteALUsi:
    Latency: [1]
    ExactUses: {M7UnitALU: 1, M7UnitShift1: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [ADDSrsi, ADDSrsr, RSBSrsi, RSBSrsr, ADCrsr, SUBrsr]
  WriteALU_3:
    Latency: [1]
    ExactUses: {M7UnitALU: 1}
    Families: [ASRs1, LSRs1, MOVTi16_ga_pcrel, RRX, t2MOVCCi, t2MOVi16_ga_pcrel, t2MVNCCi, MOVsi,
        MVNsr, t2CMPri, t2CMPrr, t2MOVi, t2MOVr, t2MVNr, tADDhirr, tADDi3, tADDrSPi, tADDspi,
        tADDspr]
  WriteBr:
    Latency: [2]
    ExactUses: {M7UnitBranch: 1}
    Families: [B, BLX_noip, BR_JTadd, t2LoopDec]
  MLAv5:
    Latency: [2]
    ExactUses: {M7UnitMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 1}]
    Families: [MLAv5, SMLAD, t2SMLABB, t2SMLAD, t2SMMLA, t2SMUAD, t2SMUSD]
  MULv5:
    Latency: [2]
    ExactUses: {M7UnitMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [MULv5, SMUAD, t2MUL, tMUL]
  SMLALv5:
    Latency: [2, 2]
    ExactUses: {M7UnitMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 1}, {Use: 3,
        Cycles: 1}]
    Families: [SMLALv5, t2SMLAL]
  SMULLv5:
    Latency: [2, 2]
    ExactUses: {M7UnitMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [SMULLv5, SMLALDX, SMULL, UMULL]
  t2STRB_preidx:
    Latency: [2]
    ExactUses: {M7UnitStore: 1}
    Families: [t2STRB_preidx, t2STL, t2STLEXD, t2STREXD]
  WriteCMPsi:
    Latency: [2]
    ExactUses: {M7UnitALU: 1, M7UnitShift1: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CMNzrsi, CMNzrsr, TEQrsi, TEQrsr, TSTrsi, TSTrsr]
  t2LDRBpcrel:
    Latency: [2]
    ExactUses: {M7UnitLoad: 1}
    Families: [t2LDRBpcrel, t2LDRSBpcrel, PLDWi12, t2LDRBpci, t2LDRSBpci]
  SDIV:
    Latency: [7]
    ExactUses: {M7UnitALU: 1}
    BeginGroup: true
    EndGroup: true
    Families: [SDIV]
  SXTAB:
    Latency: [1]
    ExactUses: {M7UnitALU: 1, M7UnitShift1: 1}
    Families: [SXTAB, SXTB, t2ASRri]
  WriteFPCVT:
    Latency: [3]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 1}
    Families: [VABSS, VADDH, VCVTASS, VCVTBHS, VCVTDS, VFP_VMAXNMS, VRINTAS, VSHTOD, VSHTOH]
  VDIVH:
    Latency: [16]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 1}
    Families: [VDIVH]
  VFMAH:
    Latency: [6]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: 3}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VFMAH, VFNMAH, VMLAS]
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
    Latency: [3]
    ExactUses: {M7UnitVPort: 1}
    Families: [FCONSTH, FCONSTS, VMOVH, VMOVHR, VMOVRH, VMOVSR]
  WriteFPMUL32:
    Latency: [3]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [VMULH, VMULS]
  t2LDRpci_pic:
    Latency: [1]
    ExactUses: {M7UnitLoad: 1}
    Writes: [t2LDRpci_pic]
    Families: [t2LDRpci_pic, t2LDRpcrel, t2LDA, t2LDAB, t2LDAEXD, t2LDREXD, t2PLDpci]
  t2SXTB:
    Latency: [1]
    ExactUses: {M7UnitALU: 1, M7UnitSIMD: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [t2SXTB, t2SXTB16, tSXTB]
  t2SADD16:
    Latency: [1]
    ExactUses: {M7UnitALU: 1, M7UnitSIMD: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [t2SADD16, t2SEL, t2SHADD16]
  t2BFC:
    Latency: [1, 1]
    ExactUses: {M7UnitALU: 1, M7UnitShift1: 1}
    BeginGroup: true
    Families: [t2BFC]
  t2QDADD:
    Latency: [2]
    ExactUses: {M7UnitALU: 1, M7UnitSIMD: 1, M7UnitShift1: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: -1}]
    Families: [t2QDADD]
  t2SSAT:
    Latency: [2]
    ExactUses: {M7UnitALU: 1, M7UnitSIMD: 1, M7UnitShift1: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2SSAT]
  t2PKHBT:
    Latency: [1]
    ExactUses: {M7UnitALU: 1, M7UnitSIMD: 1, M7UnitShift1: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: -1}]
    Families: [t2PKHBT, t2SXTAB, t2UXTAB]
  t2LDRT:
    Latency: [1]
    ExactUses: {M7UnitLoad: 1}
    Writes: [t2LDRpci_pic]
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDRT, t2LDRi12, t2PLDWi12, tLDRspi]
  t2LDRs:
    Latency: [1]
    ExactUses: {M7UnitLoad: 1}
    Writes: [t2LDRpci_pic]
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: -1}]
    Families: [t2LDRs, t2PLDs]
  t2LDRBT:
    Latency: [2]
    ExactUses: {M7UnitLoad: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDRBT, t2LDRBi12, t2LDRSBT, t2LDRSBi12]
  t2LDRBs:
    Latency: [2]
    ExactUses: {M7UnitLoad: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: -1}]
    Families: [t2LDRBs, t2LDRSBs]
  t2LDR_POST_imm:
    Latency: [1, 0]
    ExactUses: {M7UnitLoad: 1}
    Writes: [t2LDRpci_pic, _]
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDR_POST_imm, t2LDR_POST]
  t2LDRB_POST_imm:
    Latency: [2, 0]
    ExactUses: {M7UnitLoad: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDRB_POST_imm, t2LDRSB_POST_imm, t2LDRB_POST, t2LDRSB_POST]
  t2LDRDi8:
    Latency: [1, 1, 1]
    ExactUses: {M7UnitLoad: 1}
    BeginGroup: true
    EndGroup: true
    Writes: [t2LDRpci_pic, t2LDRpci_pic, _]
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDRDi8]
  t2LDRD_POST:
    Latency: [1, 1, 1, 0]
    ExactUses: {M7UnitLoad: 1}
    BeginGroup: true
    EndGroup: true
    Writes: [t2LDRpci_pic, t2LDRpci_pic, _, _]
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDRD_POST]
  tLDMIA_UPD:
    Latency: [0, 1, 1]
    ExactUses: {M7UnitLoad: 1}
    BeginGroup: true
    EndGroup: true
    Writes: [_, t2LDRpci_pic, _]
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [tLDMIA_UPD, tPOP_RET, VLDMDDB_UPD, tPOP]
  t2STRBT:
    Latency: [2]
    ExactUses: {M7UnitStore: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: -1}]
    Families: [t2STRBT, t2STRBi12]
  t2STRBs:
    Latency: [2]
    ExactUses: {M7UnitStore: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: -1}, {Use: 2, Cycles: -1}]
    Families: [t2STRBs]
  t2STRB_POST_imm:
    Latency: [0, 2]
    ExactUses: {M7UnitStore: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: -1}]
    Families: [t2STRB_POST_imm, t2STRB_POST]
  t2STRDi8:
    Latency: [2, 1]
    ExactUses: {M7UnitStore: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: -1}]
    Families: [t2STRDi8]
  t2STRD_POST:
    Latency: [0, 2, 1]
    ExactUses: {M7UnitStore: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: -1}]
    Families: [t2STRD_POST]
  VSTMDDB_UPD:
    Latency: [0, 2, 1]
    ExactUses: {M7UnitStore: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [VSTMDDB_UPD, t2STMDB_UPD]
  VABSD:
    Latency: [3, 4]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 2, M7UnitVPortH: 1, M7UnitVPortL: 1}
    BeginGroup: true
    Families: [VABSD, VADDD, VCVTASD, VCVTBHD, VFP_VMAXNMD, VRINTAD]
  VFMAD:
    Latency: [3, 11]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 2, M7UnitVPortH: 1, M7UnitVPortL: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: 3}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VFMAD, VMLAD]
  VFMAS:
    Latency: [5, 6]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VFMAS]
  VMOVDRR:
    Latency: [3, 3, 1]
    ExactUses: {M7UnitVPort: 2}
    BeginGroup: true
    EndGroup: true
    Families: [VMOVDRR, VMOVRRD, VMOVSRR]
  FMSTAT:
    Latency: [1]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 1}
    BeginGroup: true
    EndGroup: true
    Families: [FMSTAT, VMSR, VMSR_FPCXTNS]
  VLDRD:
    Latency: [2]
    ExactUses: {M7UnitLoad: 2, M7UnitLoadH: 1, M7UnitLoadL: 1, M7UnitVPort: 2, M7UnitVPortH: 1,
        M7UnitVPortL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [VLDRD]
  VLDRH:
    Latency: [1]
    ExactUses: {M7UnitLoad: 1, M7UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [VLDRH, VLDRS]
  VSTRD:
    Latency: [1]
    ExactUses: {M7UnitStore: 1, M7UnitVPort: 2, M7UnitVPortH: 1, M7UnitVPortL: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: -1}]
    Families: [VSTRD]
  VSTRH:
    Latency: [1]
    ExactUses: {M7UnitStore: 1, M7UnitVPort: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: -1}]
    Families: [VSTRH, VSTRS]
  VLDMDIA:
    Latency: [1, 1]
    ExactUses: {M7UnitLoad: 1}
    BeginGroup: true
    EndGroup: true
    Writes: [t2LDRpci_pic, _]
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [VLDMDIA, VLDMQIA, t2LDMDB]
  VSTMDIA:
    Latency: [2, 1]
    ExactUses: {M7UnitStore: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [VSTMDIA, VSTMQIA, t2STMDB]
  VDIVS:
    Latency: [3, 16]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 1}
    Families: [VDIVS, VSQRTS]
  VDIVD:
    Latency: [3, 30]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 2, M7UnitVPortH: 1, M7UnitVPortL: 1}
    BeginGroup: true
    Families: [VDIVD, VSQRTD]
  t2USADA8:
    Latency: [2]
    ExactUses: {M7UnitALU: 1, M7UnitSIMD: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 1}]
    Families: [t2USADA8]
  t2SDIV:
    Latency: [1, 7]
    NumMicroOps: 2
    ExactUses: {M7UnitALU: 2}
    BeginGroup: true
    EndGroup: true
    Families: [t2SDIV]
  t2MVNs:
    Latency: [1]
    ExactUses: {M7UnitALU: 1, M7UnitShift1: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2MVNs]
  t2ADDSrs:
    Latency: [1]
    ExactUses: {M7UnitALU: 1, M7UnitShift1: 1}
    ReadAdvance: [{Use: 0, Cycles: -1, ValidWrites: [t2LDRpci_pic]}, {Use: 1, Cycles: -1}]
    Families: [t2ADDSrs, t2RSBSrs, t2SUBSrs, t2ADCrs, t2ADDrs, t2ASRs1, t2CMNzrs, t2CMPrs, t2SUBrs]
  BUNDLE:
    Latency: [3]
    BeginGroup: true
    EndGroup: true
    Families: [BUNDLE, MRS, MSR, t2CLREX, t2HINT, t2HVC, t2MRS_AR, tBKPT]
  t2QADD:
    Latency: [2]
    ExactUses: {M7UnitALU: 1, M7UnitSIMD: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [t2QADD, t2USAD8]
  t2SBFX:
    Latency: [1]
    ExactUses: {M7UnitALU: 1, M7UnitSIMD: 1, M7UnitShift1: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2SBFX]
  FCONSTD:
    Latency: [3, 3, 1]
    ExactUses: {M7UnitVPort: 2}
    BeginGroup: true
    Families: [FCONSTD, VMOVD]
  t2RBIT:
    Latency: [0]
    ExactUses: {M7UnitALU: 1, M7UnitSIMD: 1, M7UnitShift1: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2RBIT]
  t2LDREX:
    Latency: [1, 1]
    ExactUses: {M7UnitLoad: 1}
    BeginGroup: true
    Writes: [t2LDRpci_pic, _]
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDREX]
  t2LDREXB:
    Latency: [2, 1]
    ExactUses: {M7UnitLoad: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2LDREXB]
  t2STREX:
    Latency: [2, 1]
    ExactUses: {M7UnitStore: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: -1}]
    Families: [t2STREX]
  t2TBB_JT:
    Latency: [1]
    NumMicroOps: 2
    ExactUses: {M7UnitLoad: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: -1}, {Use: 1, Cycles: -1}]
    Families: [t2TBB_JT, t2TBB]
  t2RRX:
    Latency: [1]
    ExactUses: {M7UnitALU: 1, M7UnitShift2: 1}
    ReadAdvance: [{Use: 0, Cycles: -1}]
    Families: [t2RRX]
  t2CLZ:
    Latency: [1, 1]
    ExactUses: {M7UnitALU: 1}
    BeginGroup: true
    Families: [t2CLZ]
  VCMPS:
    Latency: [0]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 1}
    Families: [VCMPS]
  VCMPD:
    Latency: [0]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 2}
    BeginGroup: true
    Families: [VCMPD]
  VSELEQS:
    Latency: [3, 1]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: -1}]
    Families: [VSELEQS]
  VSELEQD:
    Latency: [3, 4, 1]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 2, M7UnitVPortH: 1, M7UnitVPortL: 1}
    BeginGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: -1}]
    Families: [VSELEQD]
  VMULD:
    Latency: [3, 7]
    ExactUses: {M7UnitVFP: 1, M7UnitVPort: 2, M7UnitVPortH: 1, M7UnitVPortL: 1}
    BeginGroup: true
    Families: [VMULD]
SchedWrites:
  WriteALU: {Latency: 1, ExactUses: {M7UnitALU: 1}, Alike: [WriteCMP]}
  WriteALUSsr: {Latency: 1, ExactUses: {M7UnitALU: 1, M7UnitShift1: 1}, Alike: [WriteALUsi,
      WriteALUsr]}
  WriteBr: {Latency: 2, ExactUses: {M7UnitBranch: 1}, Alike: [WriteBrL, WriteBrTbl]}
  WriteCMPsi: {Latency: 2, ExactUses: {M7UnitALU: 1, M7UnitShift1: 1}, Alike: [WriteCMPsr]}
  WriteDIV: {Latency: 7, ExactUses: {M7UnitALU: 1}, BeginGroup: true, EndGroup: true}
  WriteFPALU32: {Latency: 3, ExactUses: {M7UnitVFP: 1, M7UnitVPort: 1}, Alike: [WriteFPCVT,
      WriteFPMUL32]}
  WriteFPALU64: {Latency: 4, ExactUses: {M7UnitVFP: 1, M7UnitVPort: 2, M7UnitVPortH: 1,
      M7UnitVPortL: 1}, BeginGroup: true}
  WriteFPDIV32: {Latency: 16, ExactUses: {M7UnitVFP: 1, M7UnitVPort: 1}, Alike: [WriteFPSQRT32]}
  WriteFPDIV64: {Latency: 30, ExactUses: {M7UnitVFP: 1, M7UnitVPort: 2, M7UnitVPortH: 1,
      M7UnitVPortL: 1}, BeginGroup: true, Alike: [WriteFPSQRT64]}
  WriteFPMAC32: {Latency: 6, ExactUses: {M7UnitVFP: 1, M7UnitVPort: 1}}
  WriteFPMAC64: {Latency: 11, ExactUses: {M7UnitVFP: 1, M7UnitVPort: 2, M7UnitVPortH: 1,
      M7UnitVPortL: 1}, BeginGroup: true}
  WriteFPMOV: {Latency: 3, ExactUses: {M7UnitVPort: 1}}
  WriteFPMUL64: {Latency: 7, ExactUses: {M7UnitVFP: 1, M7UnitVPort: 2, M7UnitVPortH: 1,
      M7UnitVPortL: 1}, BeginGroup: true}
  WriteLd: {Latency: 1, ExactUses: {M7UnitLoad: 1}, Writes: t2LDRpci_pic}
  WriteMAC16: {Latency: 2, ExactUses: {M7UnitMAC: 1}, Alike: [WriteMAC32, WriteMUL16, WriteMUL32]}
  WritePreLd: {Latency: 2, ExactUses: {M7UnitLoad: 1}}
  WriteST: {Latency: 2, ExactUses: {M7UnitStore: 1}}
  WriteVLD1: {Latency: 1, Alike: [WriteVLD2, WriteVLD3, WriteVLD4, WriteVST1, WriteVST2, WriteVST3,
      WriteVST4]}
SchedReads:
  ReadALU: {ReadAdvance: [{Use: 0, Cycles: 0}], Alike: [ReadALUsr, ReadFPMUL, ReadMUL]}
  ReadFPMAC: {ReadAdvance: [{Use: 0, Cycles: 3}]}
  ReadMAC: {ReadAdvance: [{Use: 0, Cycles: 1}]}
