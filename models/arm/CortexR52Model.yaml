# CortexR52Model, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: CortexR52Model
Target: arm
IssueWidth: 2
MicroOpBufferSize: 0
LoadLatency: 1
HighLatency: 10
Resources:
  R52UnitALU: {NumUnits: 2, BufferSize: 0}
  R52UnitB: {NumUnits: 1, BufferSize: 0}
  R52UnitDiv: {NumUnits: 1, BufferSize: 0}
  R52UnitFPALU: {NumUnits: 2, BufferSize: 0}
  R52UnitFPMUL: {NumUnits: 2, BufferSize: 0}
  R52UnitLd: {NumUnits: 1, BufferSize: 0}
  R52UnitMAC: {NumUnits: 1, BufferSize: 0}
Classes:
  WriteALU:
    Latency: [3]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [ADDSri, MOV_ga_pcrel, RSBSrsi, t2ADDSri, t2MOVSsr, t2MOVsr, t2MVNCCi, t2RSBSri,
        t2RSBSrs, t2ADDri, t2ADDri12, t2CLZ, t2MVNr, t2MVNs, t2PKHBT, t2SUBrs]
  WriteALU_2:
    Latency: [3]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [ADDSrr, t2ADDSrr, CRC32B, SADD16, SEL, SHADD16, SXTAB, t2ADCrr, t2ADDrr, t2SADD16,
        t2SEL, t2SHADD16, t2SXTAB, t2UXTAB]
  WriteALUSsr:
    Latency: [3]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [RRX, RRXi, RSBSrsr, t2SUBSrs, SUBrsr, t2LDC2L_OFFSET]
  WriteALU_3:
    Latency: [3]
    ExactUses: {R52UnitALU: 1}
    Families: [COPY, ASRs1, t2ASRri, t2ASRs1, t2MOVr, t2RBIT, t2RRX, tADDhirr, tADDi3, tADDrSPi,
        tADDspi, tADDspr, tSXTB]
  WriteBr:
    Latency: [0]
    ExactUses: {R52UnitB: 1}
    Families: [B, BLX_noip, t2LoopDec, t2TBB_JT, t2HVC]
  WriteCMP:
    Latency: [0]
    ExactUses: {R52UnitALU: 1}
    Families: [BR_JTadd, t2CMPri, t2CMPrr, t2CMPrs, t2TBB]
  MLAv5:
    Latency: [4]
    ExactUses: {R52UnitMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [MLAv5, SMLALv5, SMLAD, SMLALDX, SMUAD, SMULL, UMULL, t2SMLABB, t2SMLAD, t2SMLAL,
        t2SMMLA, t2SMUAD]
  MULv5:
    Latency: [4]
    ExactUses: {R52UnitMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [MULv5, t2MUL, t2SMUSD, tMUL]
  SMULLv5:
    Latency: [4, 4]
    ExactUses: {R52UnitMAC: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [SMULLv5]
  LDRLIT_ga_abs:
    Latency: [4]
    ExactUses: {R52UnitLd: 1}
    Families: [LDRLIT_ga_abs, tLDRLIT_ga_abs, MRS, PLDWi12, t2PLDWi12, t2PLDpci, t2PLDs]
  WriteCMP_2:
    Latency: [0]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [TEQri, TEQrsi, TEQrsr]
  WriteCMP_3:
    Latency: [0]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [TEQrr, t2CMNzrr, t2CMNzrs]
  SDIV:
    Latency: [8]
    ExactUses: {R52UnitDiv: 8}
    Families: [SDIV]
  WriteFPCVT:
    Latency: [6]
    ExactUses: {R52UnitFPALU: 1}
    Families: [VSHTOD, VSHTOH]
  VDIVD:
    Latency: [17]
    ExactUses: {R52UnitDiv: 17}
    Families: [VDIVD]
  VDIVH:
    Latency: [7]
    ExactUses: {R52UnitDiv: 7}
    Families: [VDIVH, VDIVS]
  VFMAD:
    Latency: [11]
    ExactUses: {R52UnitFPALU: 2, R52UnitFPMUL: 2}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: 1}]
    Families: [VFMAD, VFMAfq, VFMAhq, VMLAD, VQDMLALslv2i32]
  VFMAH:
    Latency: [11]
    ExactUses: {R52UnitFPALU: 1, R52UnitFPMUL: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: 1}]
    Families: [VFMAH, VFMAS, VFMAfd, VFMAhd, VFNMAH, VMLAS]
  VLD1DUPd16:
    Latency: [6]
    NumMicroOps: 3
    ExactUses: {R52UnitLd: 2}
    BeginGroup: true
    EndGroup: true
    Families: [VLD1DUPd16, VLD1q16, VLD1q16wb_fixed, VLD2DUPq16EvenPseudo, VLD2b16, VLD2b16wb_fixed,
        VLD3DUPd16, VLD3DUPd16Pseudo_UPD, VLD3DUPd16_UPD, VLD4DUPd16Pseudo, VLD4DUPd16Pseudo_UPD,
        VLD4DUPd16_UPD]
  VLD1DUPq16wb_fixed:
    Latency: [5]
    ExactUses: {R52UnitLd: 1}
    Families: [VLD1DUPq16wb_fixed, VLD1LNd32, VLD1d16, VLD1d16wb_fixed, VLD2DUPd16wb_fixed,
        VLD2LNd16]
  VLD1d16Q:
    Latency: [8]
    NumMicroOps: 7
    ExactUses: {R52UnitLd: 4}
    BeginGroup: true
    EndGroup: true
    Families: [VLD1d16Q, VLD1d16QPseudo, VLD1d16Qwb_fixed, VLD2q16, VLD2q16PseudoWB_fixed, VLD4d16,
        VLD4d16Pseudo, VLD4d16Pseudo_UPD, VLD4d16_UPD]
  VLD1d16T:
    Latency: [7]
    NumMicroOps: 5
    ExactUses: {R52UnitLd: 3}
    BeginGroup: true
    EndGroup: true
    Families: [VLD1d16T, VLD1d16TPseudo, VLD1d16Twb_fixed, VLD3d16, VLD3d16Pseudo,
        VLD3d16Pseudo_UPD, VLD3d16_UPD]
  VMOVDRR:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 1}
    Families: [VMOVDRR, VMOVHR, VMOVRH, VMOVRRD, VMOVSR, VMOVSRR]
  VMULD:
    Latency: [6]
    ExactUses: {R52UnitFPMUL: 2}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [VMULD]
  WriteFPMUL32:
    Latency: [6]
    ExactUses: {R52UnitFPMUL: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [VMULH, VMULS]
  VSQRTD:
    Latency: [17]
    ExactUses: {R52UnitDiv: 1}
    Families: [VSQRTD]
  VSQRTS:
    Latency: [7]
    ExactUses: {R52UnitDiv: 1}
    Families: [VSQRTS]
  VST1d16QPseudo:
    Latency: [1]
    Families: [VST1d16QPseudo, VST1d16QPseudoWB_fixed, VST1d16TPseudo, VST3q16oddPseudo]
  ADDSrsi:
    Latency: [3]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 0}]
    Families: [ADDSrsi, t2ADDSrs, SXTB, t2ADCrs, t2ADDrs, t2SXTB, t2SXTB16]
  ADDSrsr:
    Latency: [3]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [ADDSrsr, ADCrsr, MVNsr]
  t2MOVSsi:
    Latency: [2]
    ExactUses: {R52UnitALU: 1}
    Families: [t2MOVSsi, t2MOVsi, ADR, MOVsi]
  ASRi:
    Latency: [2]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [ASRi, MOVCCi32imm, t2MOVCCi, t2MOVCCi32imm, t2MOVi16_ga_pcrel, t2MOVi]
  MOV_ga_pcrel_ldr:
    Latency: [4]
    ExactUses: {R52UnitLd: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [MOV_ga_pcrel_ldr]
  BFC:
    Latency: [3]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [BFC, t2BFC, t2SBFX]
  PICLDR:
    Latency: [4]
    ExactUses: {R52UnitLd: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PICLDR, PICLDRSB, t2LDRSBpcrel, t2LDRpci_pic, LDA, LDRD, t2LDA, t2LDAB, t2LDAEXD,
        t2LDRBi12, t2LDRBpci, t2LDRBs, t2LDRDi8, t2LDREX, t2LDREXB, t2LDREXD, t2LDRSBi12,
        t2LDRSBpci, t2LDRSBs, t2LDRi12, t2LDRs, tLDRspi]
  LDRBT_POST:
    Latency: [4, 0]
    NumMicroOps: 2
    ExactUses: {R52UnitLd: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [LDRBT_POST, LDRHTii, LDRSBTii, t2LDRB_POST_imm, t2LDRSB_POST_imm, t2LDR_POST_imm,
        LDRD_POST, t2LDRBT, t2LDRB_POST, t2LDRD_POST, t2LDRSBT, t2LDRSB_POST, t2LDRT, t2LDR_POST]
  QADD:
    Latency: [4]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [QADD, SSAT, t2QADD, t2QDADD, t2SSAT]
  USAD8:
    Latency: [4]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [USAD8, USADA8, t2USAD8, t2USADA8]
  PICSTR:
    Latency: [4]
    ExactUses: {R52UnitLd: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
    Families: [PICSTR, RFEDA, STRD, t2STL, t2STLEXD, t2STRBi12, t2STRBs, t2STRDi8, t2STREX,
        t2STREXD]
  STRBT_POST:
    Latency: [4, 0]
    NumMicroOps: 2
    ExactUses: {R52UnitLd: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
    Families: [STRBT_POST, t2STRB_POST_imm, t2STRB_preidx, STRD_POST, t2STRBT, t2STRB_POST,
        t2STRD_POST]
  VACGEfd:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [VACGEfd, VCLZv16i8, VCMPD, VCMPED, VCMPEH, VCMPES, VCMPS, VEXTd16, VSELEQD, VSELEQH,
        VSELEQS, VSWPd]
  VADDv16i8:
    Latency: [5]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: 2}]
    Families: [VADDv16i8]
  VABDLsv4i32:
    Latency: [5]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [VABDLsv4i32, VADDLsv2i64]
  VABSD:
    Latency: [6]
    ExactUses: {R52UnitFPALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [VABSD, VABSH, VABSS, VABSfd, VABShd, VNEGf32q, VQABSv2i32]
  VADDv1i64:
    Latency: [5]
    ExactUses: {R52UnitFPALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: 2}]
    Families: [VADDv1i64]
  VABDfd:
    Latency: [6]
    ExactUses: {R52UnitFPALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [VABDfd, VADDD, VADDH, VADDhd, VCVTANSDf, VCVTASD, VCVTASH, VCVTASS, VCVTBDH, VCVTBHD,
        VCVTBHS, VCVTDS, VQMOVNsuv2i32, VQSHLsiv16i8, VQSHRNsv2i32]
  VACGEfq:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [VACGEfq, VEXTq16]
  VABALsv2i64:
    Latency: [6]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: 1}]
    Families: [VABALsv2i64]
  VADDHNv2i32:
    Latency: [6]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: 2}]
    Families: [VADDHNv2i32, VQADDsv16i8, VRADDHNv2i32]
  VQADDsv1i64:
    Latency: [6]
    ExactUses: {R52UnitFPALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: 2}]
    Families: [VQADDsv1i64]
  VABSfq:
    Latency: [6]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [VABSfq, VABShq, VQABSv16i8]
  VABSv16i8:
    Latency: [5]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [VABSv16i8]
  VABDsv2i32:
    Latency: [5]
    ExactUses: {R52UnitFPALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [VABDsv2i32, VPADDi16, VRSHRNv2i32, VTBL1, VTBL2, VTBL3, VTBL4]
  VDUPLN16d:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [VDUPLN16d]
  VDUPLN16q:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [VDUPLN16q]
  VDUP16q:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VDUP16q]
  VMRS:
    Latency: [4]
    Families: [VMRS, VMRS_FPCXTNS, VMRS_FPSCR_NZCVQC, VMRS_P0]
  VLDRD:
    Latency: [5]
    ExactUses: {R52UnitLd: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 1}]
    Families: [VLDRD, VLDRH, VLDRS, VLDR_FPCXTNS_off, VSTRD, VSTRH, VSTRS, VSTR_FPCXTNS_off]
  VST1LNdAsm_16:
    Latency: [5]
    ExactUses: {R52UnitLd: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
    Families: [VST1LNdAsm_16, VST1LNd16, VST1d16, VST2LNd16]
  VST3LNdAsm_16:
    Latency: [6]
    NumMicroOps: 3
    ExactUses: {R52UnitLd: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
    Families: [VST3LNdAsm_16, VST1q16, VST2b16, VST2d16, VST3LNd16, VST3LNq16Pseudo, VST4LNd16]
  VST1LNdWB_fixed_Asm_16:
    Latency: [5, 0]
    NumMicroOps: 2
    ExactUses: {R52UnitLd: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
    Families: [VST1LNdWB_fixed_Asm_16, VST1LNd16_UPD, VST1d16wb_fixed, VST2LNd16Pseudo_UPD,
        VST2LNd16_UPD]
  VST3LNdWB_fixed_Asm_16:
    Latency: [6, 0]
    NumMicroOps: 4
    ExactUses: {R52UnitLd: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
    Families: [VST3LNdWB_fixed_Asm_16, VST1q16wb_fixed, VST2b16wb_fixed, VST3LNd16Pseudo_UPD,
        VST3LNd16_UPD, VST4LNd16Pseudo_UPD, VST4LNd16_UPD]
  VST1d16T:
    Latency: [7]
    NumMicroOps: 5
    ExactUses: {R52UnitLd: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
    Families: [VST1d16T]
  VST1d16Twb_fixed:
    Latency: [7, 0]
    NumMicroOps: 6
    ExactUses: {R52UnitLd: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
    Families: [VST1d16Twb_fixed]
  VST3dWB_fixed_Asm_16:
    Latency: [8, 0]
    NumMicroOps: 8
    ExactUses: {R52UnitLd: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
    Families: [VST3dWB_fixed_Asm_16, VST1d16Qwb_fixed, VST2q16PseudoWB_fixed, VST3d16Pseudo_UPD]
  VST3dAsm_16:
    Latency: [8]
    NumMicroOps: 7
    ExactUses: {R52UnitLd: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
    Families: [VST3dAsm_16, VST1d16Q, VST2q16, VST3d16]
  VST4dWB_fixed_Asm_16:
    Latency: [9, 0]
    NumMicroOps: 10
    ExactUses: {R52UnitLd: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
    Families: [VST4dWB_fixed_Asm_16, VST4d16Pseudo_UPD]
  t2SDIV:
    Latency: [8]
    ExactUses: {R52UnitDiv: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [t2SDIV]
  MOVTi16_ga_pcrel:
    Latency: [4]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}]
    Families: [MOVTi16_ga_pcrel]
  ASRr:
    Latency: [2]
    ExactUses: {R52UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [ASRr, LSRs1]
  CMNri:
    Latency: [0]
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [CMNri]
  CMNzrr:
    Latency: [0]
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [CMNzrr]
  CMNzrsi:
    Latency: [0]
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 0}]
    Families: [CMNzrsi]
  CMNzrsr:
    Latency: [0]
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [CMNzrsr]
  TSTri:
    Latency: [0]
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [TSTri, TSTrr, TSTrsi, TSTrsr]
  MSR:
    Latency: [4]
    ExactUses: {R52UnitLd: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [MSR]
  VABDfq:
    Latency: [6]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [VABDfq, VADDhq]
  VABAsv2i32:
    Latency: [6]
    ExactUses: {R52UnitFPALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: 1}]
    Families: [VABAsv2i32]
  VANDd:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: 2}]
    Families: [VANDd]
  VANDq:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: 2}]
    Families: [VANDq]
  VBICiv2i32:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}]
    Families: [VBICiv2i32]
  VBICiv4i32:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 2}]
    Families: [VBICiv4i32]
  VBIFd:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 2}, {Use: 2, Cycles: 2}]
    Families: [VBIFd]
  VBIFq:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 2}, {Use: 2, Cycles: 2}]
    Families: [VBIFq]
  VDUP16d:
    Latency: [4]
    ExactUses: {R52UnitFPALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VDUP16d]
  VQDMULHslv2i32:
    Latency: [6]
    ExactUses: {R52UnitFPMUL: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}, {Use: 2, Cycles: 1}]
    Families: [VQDMULHslv2i32]
  VST4dAsm_16:
    Latency: [9]
    NumMicroOps: 9
    ExactUses: {R52UnitLd: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
    Families: [VST4dAsm_16, VST4d16]
  LDMDA_15:
    Latency: [4, 5]
    NumMicroOps: 2
    ExactUses: {R52UnitLd: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_14:
    Latency: [4, 5, 6]
    NumMicroOps: 3
    ExactUses: {R52UnitLd: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_13:
    Latency: [4, 5, 6, 7]
    NumMicroOps: 4
    ExactUses: {R52UnitLd: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_12:
    Latency: [4, 5, 6, 7, 8]
    NumMicroOps: 5
    ExactUses: {R52UnitLd: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_11:
    Latency: [4, 5, 6, 7, 8, 9]
    NumMicroOps: 6
    ExactUses: {R52UnitLd: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_10:
    Latency: [4, 5, 6, 7, 8, 9, 10]
    NumMicroOps: 7
    ExactUses: {R52UnitLd: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_9:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11]
    NumMicroOps: 8
    ExactUses: {R52UnitLd: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_8:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12]
    NumMicroOps: 9
    ExactUses: {R52UnitLd: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_7:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
    NumMicroOps: 10
    ExactUses: {R52UnitLd: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_6:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
    NumMicroOps: 11
    ExactUses: {R52UnitLd: 11}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_5:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    NumMicroOps: 12
    ExactUses: {R52UnitLd: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_4:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
    NumMicroOps: 13
    ExactUses: {R52UnitLd: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_3:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]
    NumMicroOps: 14
    ExactUses: {R52UnitLd: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_2:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    NumMicroOps: 15
    ExactUses: {R52UnitLd: 15}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMDA_16:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    NumMicroOps: 4
    ExactUses: {R52UnitLd: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_15:
    Latency: [4, 5, 0]
    NumMicroOps: 3
    ExactUses: {R52UnitLd: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_14:
    Latency: [4, 5, 6, 0]
    NumMicroOps: 4
    ExactUses: {R52UnitLd: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_13:
    Latency: [4, 5, 6, 7, 0]
    NumMicroOps: 5
    ExactUses: {R52UnitLd: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_12:
    Latency: [4, 5, 6, 7, 8, 0]
    NumMicroOps: 6
    ExactUses: {R52UnitLd: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_11:
    Latency: [4, 5, 6, 7, 8, 9, 0]
    NumMicroOps: 7
    ExactUses: {R52UnitLd: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_10:
    Latency: [4, 5, 6, 7, 8, 9, 10, 0]
    NumMicroOps: 8
    ExactUses: {R52UnitLd: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_9:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 0]
    NumMicroOps: 9
    ExactUses: {R52UnitLd: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_8:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 0]
    NumMicroOps: 10
    ExactUses: {R52UnitLd: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_7:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 0]
    NumMicroOps: 11
    ExactUses: {R52UnitLd: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_6:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0]
    NumMicroOps: 12
    ExactUses: {R52UnitLd: 11}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_5:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0]
    NumMicroOps: 13
    ExactUses: {R52UnitLd: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_4:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 0]
    NumMicroOps: 14
    ExactUses: {R52UnitLd: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_3:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 0]
    NumMicroOps: 15
    ExactUses: {R52UnitLd: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_2:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0]
    NumMicroOps: 16
    ExactUses: {R52UnitLd: 15}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  LDMIA_RET_16:
    Latency: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 0]
    NumMicroOps: 5
    ExactUses: {R52UnitLd: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
  STMDA_2:
    Latency: [8]
    NumMicroOps: 4
    ExactUses: {R52UnitLd: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_15:
    Latency: [12]
    NumMicroOps: 6
    ExactUses: {R52UnitLd: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_14:
    Latency: [16]
    NumMicroOps: 8
    ExactUses: {R52UnitLd: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_13:
    Latency: [20]
    NumMicroOps: 10
    ExactUses: {R52UnitLd: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_12:
    Latency: [24]
    NumMicroOps: 12
    ExactUses: {R52UnitLd: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_11:
    Latency: [28]
    NumMicroOps: 14
    ExactUses: {R52UnitLd: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_10:
    Latency: [32]
    NumMicroOps: 16
    ExactUses: {R52UnitLd: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_9:
    Latency: [36]
    NumMicroOps: 18
    ExactUses: {R52UnitLd: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_8:
    Latency: [40]
    NumMicroOps: 20
    ExactUses: {R52UnitLd: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_7:
    Latency: [44]
    NumMicroOps: 22
    ExactUses: {R52UnitLd: 11}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_6:
    Latency: [48]
    NumMicroOps: 24
    ExactUses: {R52UnitLd: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_5:
    Latency: [52]
    NumMicroOps: 26
    ExactUses: {R52UnitLd: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_4:
    Latency: [56]
    NumMicroOps: 28
    ExactUses: {R52UnitLd: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_3:
    Latency: [60]
    NumMicroOps: 30
    ExactUses: {R52UnitLd: 15}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_16:
    Latency: [64]
    NumMicroOps: 32
    ExactUses: {R52UnitLd: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_2:
    Latency: [8, 0]
    NumMicroOps: 5
    ExactUses: {R52UnitLd: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_15:
    Latency: [12, 0]
    NumMicroOps: 7
    ExactUses: {R52UnitLd: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_14:
    Latency: [16, 0]
    NumMicroOps: 9
    ExactUses: {R52UnitLd: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_13:
    Latency: [20, 0]
    NumMicroOps: 11
    ExactUses: {R52UnitLd: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_12:
    Latency: [24, 0]
    NumMicroOps: 13
    ExactUses: {R52UnitLd: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_11:
    Latency: [28, 0]
    NumMicroOps: 15
    ExactUses: {R52UnitLd: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_10:
    Latency: [32, 0]
    NumMicroOps: 17
    ExactUses: {R52UnitLd: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_9:
    Latency: [36, 0]
    NumMicroOps: 19
    ExactUses: {R52UnitLd: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_8:
    Latency: [40, 0]
    NumMicroOps: 21
    ExactUses: {R52UnitLd: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_7:
    Latency: [44, 0]
    NumMicroOps: 23
    ExactUses: {R52UnitLd: 11}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_6:
    Latency: [48, 0]
    NumMicroOps: 25
    ExactUses: {R52UnitLd: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_5:
    Latency: [52, 0]
    NumMicroOps: 27
    ExactUses: {R52UnitLd: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_4:
    Latency: [56, 0]
    NumMicroOps: 29
    ExactUses: {R52UnitLd: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_3:
    Latency: [60, 0]
    NumMicroOps: 31
    ExactUses: {R52UnitLd: 15}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  STMDA_UPD_16:
    Latency: [64, 0]
    NumMicroOps: 33
    ExactUses: {R52UnitLd: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 2}]
  VLDMDIA_9:
    Latency: [5, 6, 0]
    NumMicroOps: 8
    ExactUses: {R52UnitLd: 6}
  VLDMDIA_8:
    Latency: [5, 6, 7, 0]
    NumMicroOps: 7
    ExactUses: {R52UnitLd: 4}
  VLDMDIA_7:
    Latency: [5, 6, 7, 0]
    NumMicroOps: 10
    ExactUses: {R52UnitLd: 7}
  VLDMDIA_5:
    Latency: [5, 6, 7, 8, 0]
    NumMicroOps: 12
    ExactUses: {R52UnitLd: 8}
  VLDMDIA_4:
    Latency: [5, 6, 7, 8, 9, 0]
    NumMicroOps: 14
    ExactUses: {R52UnitLd: 9}
  VLDMDIA_3:
    Latency: [5, 6, 7, 8, 9, 10, 0]
    NumMicroOps: 16
    ExactUses: {R52UnitLd: 10}
  VLDMDIA_2:
    Latency: [5, 6, 7, 8, 9, 10, 11, 0]
    NumMicroOps: 18
    ExactUses: {R52UnitLd: 11}
  VLDMDIA_6:
    Latency: [5, 6, 7, 8, 9, 10, 11, 12, 0]
    NumMicroOps: 20
    ExactUses: {R52UnitLd: 12}
  VLDMDIA_10:
    Latency: [5, 6, 7, 8, 9, 10, 11, 12, 0]
    NumMicroOps: 13
    ExactUses: {R52UnitLd: 5}
  LDMIA_RET:
    Variants:
      - {When: "words == 15 and not assembly", Class: LDMIA_RET_2}
      - {When: "words == 14 and not assembly", Class: LDMIA_RET_3}
      - {When: "words == 13 and not assembly", Class: LDMIA_RET_4}
      - {When: "words == 12 and not assembly", Class: LDMIA_RET_5}
      - {When: "words == 11 and not assembly", Class: LDMIA_RET_6}
      - {When: "words == 10 and not assembly", Class: LDMIA_RET_7}
      - {When: "words == 9 and not assembly", Class: LDMIA_RET_8}
      - {When: "words == 8 and not assembly", Class: LDMIA_RET_9}
      - {When: "words == 7 and not assembly", Class: LDMIA_RET_10}
      - {When: "words == 6 and not assembly", Class: LDMIA_RET_11}
      - {When: "words == 5 and not assembly", Class: LDMIA_RET_12}
      - {When: "words == 4 and not assembly", Class: LDMIA_RET_13}
      - {When: "words == 3 and not assembly", Class: LDMIA_RET_14}
      - {When: "words == 2 and not assembly", Class: LDMIA_RET_15}
      - {Class: LDMIA_RET_16}
    Families: [LDMIA_RET, t2LDMIA_RET, tLDMIA_UPD, tPOP_RET, LDMDA_UPD, tPOP]
  LDMDA:
    Variants:
      - {When: "words == 15 and not assembly", Class: LDMDA_2}
      - {When: "words == 14 and not assembly", Class: LDMDA_3}
      - {When: "words == 13 and not assembly", Class: LDMDA_4}
      - {When: "words == 12 and not assembly", Class: LDMDA_5}
      - {When: "words == 11 and not assembly", Class: LDMDA_6}
      - {When: "words == 10 and not assembly", Class: LDMDA_7}
      - {When: "words == 9 and not assembly", Class: LDMDA_8}
      - {When: "words == 8 and not assembly", Class: LDMDA_9}
      - {When: "words == 7 and not assembly", Class: LDMDA_10}
      - {When: "words == 6 and not assembly", Class: LDMDA_11}
      - {When: "words == 5 and not assembly", Class: LDMDA_12}
      - {When: "words == 4 and not assembly", Class: LDMDA_13}
      - {When: "words == 3 and not assembly", Class: LDMDA_14}
      - {When: "words == 2 and not assembly", Class: LDMDA_15}
      - {Class: LDMDA_16}
    Families: [LDMDA, t2LDMDB]
  STMDA:
    Variants:
      - {When: "assembly or words in 0..2", Class: STMDA_2}
      - {When: "words == 15", Class: STMDA_3}
      - {When: "words == 14", Class: STMDA_4}
      - {When: "words == 13", Class: STMDA_5}
      - {When: "words == 12", Class: STMDA_6}
      - {When: "words == 11", Class: STMDA_7}
      - {When: "words == 10", Class: STMDA_8}
      - {When: "words == 9", Class: STMDA_9}
      - {When: "words == 8", Class: STMDA_10}
      - {When: "words == 7", Class: STMDA_11}
      - {When: "words == 6", Class: STMDA_12}
      - {When: "words == 5", Class: STMDA_13}
      - {When: "words == 4", Class: STMDA_14}
      - {When: "words == 3", Class: STMDA_15}
      - {Class: STMDA_16}
    Families: [STMDA, t2STMDB]
  STMDA_UPD:
    Variants:
      - {When: "assembly or words in 0..2", Class: STMDA_UPD_2}
      - {When: "words == 15", Class: STMDA_UPD_3}
      - {When: "words == 14", Class: STMDA_UPD_4}
      - {When: "words == 13", Class: STMDA_UPD_5}
      - {When: "words == 12", Class: STMDA_UPD_6}
      - {When: "words == 11", Class: STMDA_UPD_7}
      - {When: "words == 10", Class: STMDA_UPD_8}
      - {When: "words == 9", Class: STMDA_UPD_9}
      - {When: "words == 8", Class: STMDA_UPD_10}
      - {When: "words == 7", Class: STMDA_UPD_11}
      - {When: "words == 6", Class: STMDA_UPD_12}
      - {When: "words == 5", Class: STMDA_UPD_13}
      - {When: "words == 4", Class: STMDA_UPD_14}
      - {When: "words == 3", Class: STMDA_UPD_15}
      - {Class: STMDA_UPD_16}
    Families: [STMDA_UPD, t2STMDB_UPD]
  VLDMDIA:
    Variants:
      - {When: "operands in 13..14 and not assembly", Class: VLDMDIA_2}
      - {When: "operands in 11..12 and not assembly", Class: VLDMDIA_3}
      - {When: "operands in 9..10 and not assembly", Class: VLDMDIA_4}
      - {When: "operands in 7..8 and not assembly", Class: VLDMDIA_5}
      - {When: "operands == 15 and not assembly", Class: VLDMDIA_6}
      - {When: "operands == 6 and not assembly", Class: VLDMDIA_7}
      - {When: "operands == 5 and not assembly", Class: VLDMDIA_8}
      - {When: "operands == 4 and not assembly", Class: VLDMDIA_9}
      - {Class: VLDMDIA_10}
    Families: [VLDMDIA]
SchedWrites:
  (R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 8, NumMicroOps: 4, ExactUses: {R52UnitLd: 2}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 12, NumMicroOps: 6,
      ExactUses: {R52UnitLd: 3}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 16,
      NumMicroOps: 8, ExactUses: {R52UnitLd: 4}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 20,
      NumMicroOps: 10, ExactUses: {R52UnitLd: 5}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 24,
      NumMicroOps: 12, ExactUses: {R52UnitLd: 6}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 28,
      NumMicroOps: 14, ExactUses: {R52UnitLd: 7}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 32,
      NumMicroOps: 16, ExactUses: {R52UnitLd: 8}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 36,
      NumMicroOps: 18, ExactUses: {R52UnitLd: 9}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 40,
      NumMicroOps: 20, ExactUses: {R52UnitLd: 10}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 44,
      NumMicroOps: 22, ExactUses: {R52UnitLd: 11}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 48,
      NumMicroOps: 24, ExactUses: {R52UnitLd: 12}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 52,
      NumMicroOps: 26, ExactUses: {R52UnitLd: 13}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 56,
      NumMicroOps: 28, ExactUses: {R52UnitLd: 14}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 60,
      NumMicroOps: 30, ExactUses: {R52UnitLd: 15}}
  (R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr): {Latency: 64,
      NumMicroOps: 32, ExactUses: {R52UnitLd: 16}}
  R52WriteAdr: {Latency: 0}
  WriteALU: {Latency: 3, ExactUses: {R52UnitALU: 1}, Alike: [WriteALUSsr, WriteALUsi, WriteALUsr]}
  WriteBr: {Latency: 0, ExactUses: {R52UnitB: 1}, Alike: [WriteBrL]}
  WriteBrTbl: {Latency: 0, ExactUses: {R52UnitALU: 1}, Alike: [WriteCMP, WriteCMPsi, WriteCMPsr]}
  WriteDIV: {Latency: 8, ExactUses: {R52UnitDiv: 8}}
  WriteFPALU32: {Latency: 6, ExactUses: {R52UnitFPALU: 1}, Alike: [WriteFPALU64, WriteFPCVT]}
  WriteFPDIV32: {Latency: 7, ExactUses: {R52UnitDiv: 7}}
  WriteFPDIV64: {Latency: 17, ExactUses: {R52UnitDiv: 17}}
  WriteFPMAC32: {Latency: 11, ExactUses: {R52UnitFPALU: 1, R52UnitFPMUL: 1}}
  WriteFPMAC64: {Latency: 11, ExactUses: {R52UnitFPALU: 2, R52UnitFPMUL: 2}}
  WriteFPMOV: {Latency: 4, ExactUses: {R52UnitFPALU: 1}}
  WriteFPMUL32: {Latency: 6, ExactUses: {R52UnitFPMUL: 1}}
  WriteFPMUL64: {Latency: 6, ExactUses: {R52UnitFPMUL: 2}}
  WriteFPSQRT32: {Latency: 7, ExactUses: {R52UnitDiv: 1}}
  WriteFPSQRT64: {Latency: 17, ExactUses: {R52UnitDiv: 1}}
  WriteLd: {Latency: 4, ExactUses: {R52UnitLd: 1}, Alike: [WritePreLd, WriteST]}
  WriteMAC16: {Latency: 4, ExactUses: {R52UnitMAC: 1}, Alike: [WriteMAC32, WriteMUL16, WriteMUL32]}
  WriteVLD1: {Latency: 5, ExactUses: {R52UnitLd: 1}}
  WriteVLD2: {Latency: 6, NumMicroOps: 3, ExactUses: {R52UnitLd: 2}, BeginGroup: true,
      EndGroup: true}
  WriteVLD3: {Latency: 7, NumMicroOps: 5, ExactUses: {R52UnitLd: 3}, BeginGroup: true,
      EndGroup: true}
  WriteVLD4: {Latency: 8, NumMicroOps: 7, ExactUses: {R52UnitLd: 4}, BeginGroup: true,
      EndGroup: true}
  WriteVST1: {Latency: 1, Alike: [WriteVST2, WriteVST3, WriteVST4]}
SchedReads:
  R52Read_EX2: {ReadAdvance: [{Use: 0, Cycles: 2}]}
  R52Read_ISS: {ReadAdvance: [{Use: 0, Cycles: 0}], Alike: [ReadALUsr, ReadMAC, ReadMUL]}
  ReadALU: {ReadAdvance: [{Use: 0, Cycles: 1}], Alike: [ReadFPMAC, ReadFPMUL]}
Lists:
  - {HasInstRW: true, Variants: [Unknown, Unknown, Unknown, Unknown, Unknown, Unknown, Unknown,
      Unknown, Unknown], Opcodes: [VLDMDIA, VLDMSIA]}
  - {HasInstRW: true, Variants: [[(R52WriteIStIncAddr_R52WriteIStIncAddr), R52Read_ISS,
      R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr), R52Read_ISS,
      R52Read_EX2], [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr), R52Read_ISS,
      R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52Read_ISS, R52Read_EX2]], Opcodes: [STMDA, STMDB, STMIA, STMIB, sysSTMDA, sysSTMDB,
      sysSTMIA, sysSTMIB, t2STMDB, t2STMIA]}
  - {HasInstRW: true, Variants: [[(R52WriteIStIncAddr_R52WriteIStIncAddr), R52WriteAdr, R52Read_ISS,
      R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr), R52WriteAdr,
      R52Read_ISS, R52Read_EX2], [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2],
      [(R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr_R52WriteIStIncAddr),
      R52WriteAdr, R52Read_ISS, R52Read_EX2]], Opcodes: [STMDA_UPD, STMDB_UPD, STMIA_UPD, STMIB_UPD,
      sysSTMDA_UPD, sysSTMDB_UPD, sysSTMIA_UPD, sysSTMIB_UPD, t2STMDB_UPD, t2STMIA_UPD, tPUSH,
      tSTMIA_UPD]}
  - {HasInstRW: true, Variants: [[R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy,
      R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy, R52WriteILDM10Cy, R52WriteILDM11Cy,
      R52WriteILDM12Cy, R52WriteILDM13Cy, R52WriteILDM14Cy, R52WriteILDM15Cy, R52WriteILDM16Cy,
      R52WriteILDM17Cy, R52WriteILDM18Cy, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy,
      R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy, R52WriteILDM10Cy,
      R52WriteILDM11Cy, R52WriteILDM12Cy, R52WriteILDM13Cy, R52WriteILDM14Cy, R52WriteILDM15Cy,
      R52WriteILDM16Cy, R52WriteILDM17Cy, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy,
      R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy, R52WriteILDM10Cy,
      R52WriteILDM11Cy, R52WriteILDM12Cy, R52WriteILDM13Cy, R52WriteILDM14Cy, R52WriteILDM15Cy,
      R52WriteILDM16Cy, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy,
      R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy, R52WriteILDM10Cy, R52WriteILDM11Cy,
      R52WriteILDM12Cy, R52WriteILDM13Cy, R52WriteILDM14Cy, R52WriteILDM15Cy, R52Read_ISS],
      [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy,
      R52WriteILDM9Cy, R52WriteILDM10Cy, R52WriteILDM11Cy, R52WriteILDM12Cy, R52WriteILDM13Cy,
      R52WriteILDM14Cy, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy,
      R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy, R52WriteILDM10Cy, R52WriteILDM11Cy,
      R52WriteILDM12Cy, R52WriteILDM13Cy, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy,
      R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy, R52WriteILDM10Cy,
      R52WriteILDM11Cy, R52WriteILDM12Cy, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy,
      R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy, R52WriteILDM10Cy,
      R52WriteILDM11Cy, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy,
      R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy, R52WriteILDM10Cy, R52Read_ISS],
      [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy,
      R52WriteILDM9Cy, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy,
      R52WriteILDM7Cy, R52WriteILDM8Cy, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy,
      R52WriteILDM6Cy, R52WriteILDM7Cy, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy,
      R52WriteILDM6Cy, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy, R52Read_ISS],
      [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6CyNo, R52WriteILDM7CyNo, R52WriteILDM8CyNo,
      R52WriteILDM9CyNo, R52WriteILDM10CyNo, R52WriteILDM11CyNo, R52WriteILDM12CyNo,
      R52WriteILDM13CyNo, R52WriteILDM14CyNo, R52WriteILDM15CyNo, R52WriteILDM16CyNo,
      R52WriteILDM17CyNo, R52WriteILDM18Cy, R52WriteILDM19Cy, R52Read_ISS]], Opcodes: [LDMDA, LDMDB,
      LDMIA, LDMIB, sysLDMDA, sysLDMDB, sysLDMIA, sysLDMIB, t2LDMDB, t2LDMIA, tLDMIA]}
  - {HasInstRW: true, Variants: [[R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy,
      R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy, R52WriteILDM10Cy, R52WriteILDM11Cy,
      R52WriteILDM12Cy, R52WriteILDM13Cy, R52WriteILDM14Cy, R52WriteILDM15Cy, R52WriteILDM16Cy,
      R52WriteILDM17Cy, R52WriteILDM18Cy, R52WriteAdr, R52Read_ISS], [R52WriteILDM4Cy,
      R52WriteILDM5Cy, R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy,
      R52WriteILDM10Cy, R52WriteILDM11Cy, R52WriteILDM12Cy, R52WriteILDM13Cy, R52WriteILDM14Cy,
      R52WriteILDM15Cy, R52WriteILDM16Cy, R52WriteILDM17Cy, R52WriteAdr, R52Read_ISS],
      [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy,
      R52WriteILDM9Cy, R52WriteILDM10Cy, R52WriteILDM11Cy, R52WriteILDM12Cy, R52WriteILDM13Cy,
      R52WriteILDM14Cy, R52WriteILDM15Cy, R52WriteILDM16Cy, R52WriteAdr, R52Read_ISS],
      [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy,
      R52WriteILDM9Cy, R52WriteILDM10Cy, R52WriteILDM11Cy, R52WriteILDM12Cy, R52WriteILDM13Cy,
      R52WriteILDM14Cy, R52WriteILDM15Cy, R52WriteAdr, R52Read_ISS], [R52WriteILDM4Cy,
      R52WriteILDM5Cy, R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy,
      R52WriteILDM10Cy, R52WriteILDM11Cy, R52WriteILDM12Cy, R52WriteILDM13Cy, R52WriteILDM14Cy,
      R52WriteAdr, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy,
      R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy, R52WriteILDM10Cy, R52WriteILDM11Cy,
      R52WriteILDM12Cy, R52WriteILDM13Cy, R52WriteAdr, R52Read_ISS], [R52WriteILDM4Cy,
      R52WriteILDM5Cy, R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy,
      R52WriteILDM10Cy, R52WriteILDM11Cy, R52WriteILDM12Cy, R52WriteAdr, R52Read_ISS],
      [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy,
      R52WriteILDM9Cy, R52WriteILDM10Cy, R52WriteILDM11Cy, R52WriteAdr, R52Read_ISS],
      [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy,
      R52WriteILDM9Cy, R52WriteILDM10Cy, R52WriteAdr, R52Read_ISS], [R52WriteILDM4Cy,
      R52WriteILDM5Cy, R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteILDM9Cy,
      R52WriteAdr, R52Read_ISS], [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy,
      R52WriteILDM7Cy, R52WriteILDM8Cy, R52WriteAdr, R52Read_ISS], [R52WriteILDM4Cy,
      R52WriteILDM5Cy, R52WriteILDM6Cy, R52WriteILDM7Cy, R52WriteAdr, R52Read_ISS],
      [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteILDM6Cy, R52WriteAdr, R52Read_ISS],
      [R52WriteILDM4Cy, R52WriteILDM5Cy, R52WriteAdr, R52Read_ISS], [R52WriteILDM4Cy,
      R52WriteILDM5Cy, R52WriteILDM6CyNo, R52WriteILDM7CyNo, R52WriteILDM8CyNo, R52WriteILDM9CyNo,
      R52WriteILDM10CyNo, R52WriteILDM11CyNo, R52WriteILDM12CyNo, R52WriteILDM13CyNo,
      R52WriteILDM14CyNo, R52WriteILDM15CyNo, R52WriteILDM16CyNo, R52WriteILDM17CyNo,
      R52WriteILDM18Cy, R52WriteILDM19Cy, R52WriteAdr, R52Read_ISS]], Opcodes: [LDMIA_RET,
      t2LDMIA_RET, tLDMIA_UPD, tPOP_RET, LDMDA_UPD, LDMDB_UPD, LDMIA_UPD, LDMIB_UPD, sysLDMDA_UPD,
      sysLDMDB_UPD, sysLDMIA_UPD, sysLDMIB_UPD, t2LDMDB_UPD, t2LDMIA_UPD, tPOP]}
