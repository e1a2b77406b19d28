# CortexM4Model, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: CortexM4Model
Target: arm
IssueWidth: 1
MicroOpBufferSize: 0
LoadLatency: 2
HighLatency: 10
Resources:
  M4Unit: {NumUnits: 1, BufferSize: 0}
Classes:
  WriteALU:
    Latency: [1]
    ExactUses: {M4Unit: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [ADDSri, ADDSrsi, ADDSrsr, RSBSrsi, RSBSrsr, t2ADDSri, t2ADDSrs, t2RSBSri, t2RSBSrs,
        t2SUBSrs, ADCrsr, ADR, CMNri, CMNzrsi, CMNzrsr, SUBrsr, TEQri, TEQrsi, TEQrsr, TSTri,
        TSTrsi, TSTrsr, t2ADCrs, t2ADDri, t2ADDri12, t2ADDrs, t2PKHBT, t2SUBrs, t2SXTAB, t2SXTB,
        t2SXTB16, t2UXTAB]
  WriteALU_2:
    Latency: [1]
    ExactUses: {M4Unit: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [ADDSrr, MULv5, t2ADDSrr, CMNzrr, QADD, SADD16, SHADD16, SMUAD, TEQrr, TSTrr, USAD8,
        USADA8, VMULD, VMULH, VMULS, t2ADCrr, t2ADDrr, t2CMNzrr, t2CMNzrs, t2MUL, tMUL]
  WriteALU_3:
    Latency: [1]
    ExactUses: {M4Unit: 1}
    Families: [COPY, ADJCALLSTACKDOWN, ASRs1, B, BLX_noip, BR_JTadd, LSRs1, MOVTi16_ga_pcrel, RRX,
        VMOVScc, VST1LNdAsm_16, VST1LNdWB_fixed_Asm_16, VST3LNdAsm_16, VST3LNdWB_fixed_Asm_16,
        VST3dAsm_16, VST3dWB_fixed_Asm_16, VST4dAsm_16, VST4dWB_fixed_Asm_16, t2LoopDec, t2MOVCCi,
        t2MOVCCi32imm, t2MOVSsi, t2MOVSsr, t2MOV_ga_pcrel, t2MOVi16_ga_pcrel, t2MOVsi, t2MOVsr,
        t2MVNCCi, t2STRB_preidx, t2TBB_JT, tPOP_RET, FCONSTS, FMSTAT, MOVsi, MVNsr, PLDWi12, SXTAB,
        SXTB, VABSD, VABSH, VABSS, VABSfd, VABSfq, VABShd, VABShq, VABSv16i8, VABSv2i32, VADDD,
        VADDH, VCMPD, VCMPED, VCMPEH, VCMPES, VCMPS, VCVTBHD, VCVTBHS, VCVTDS, VGETLNi32, VMOVHR,
        VMOVRH, VMOVRRD, VMOVSR, VMOVSRR, VMRS, VMRS_FPCXTNS, VMRS_FPSCR_NZCVQC, VMRS_P0, VMSR,
        VMSR_FPCXTNS, VNEGf32q, VSETLNi32, VSHTOD, VSHTOH, VST1LNd16, VST1LNd16_UPD, VST1d16,
        VST1d16Q, VST1d16QPseudo, VST1d16QPseudoWB_fixed, VST1d16Qwb_fixed, VST1d16T,
        VST1d16TPseudo, VST1d16Twb_fixed, VST1d16wb_fixed, VST1q16, VST1q16wb_fixed, VST2LNd16,
        VST2LNd16Pseudo_UPD, VST2LNd16_UPD, VST2b16, VST2b16wb_fixed, VST2d16, VST2q16,
        VST2q16PseudoWB_fixed, VST3LNd16, VST3LNd16Pseudo_UPD, VST3LNd16_UPD, VST3LNq16Pseudo,
        VST3d16, VST3d16Pseudo_UPD, VST3q16oddPseudo, VST4LNd16, VST4LNd16Pseudo_UPD, VST4LNd16_UPD,
        VST4d16, VST4d16Pseudo_UPD, VSTMDDB_UPD, VSTMDIA, VSTMQIA, VSTRD, VSTRH, VSTRS,
        VSTR_FPCXTNS_off, t2ASRri, t2ASRs1, t2BFC, t2CDP, t2CLREX, t2CLZ, t2CMPri, t2CMPrr, t2CMPrs,
        t2DBG, t2HINT, t2HVC, t2IT, t2LDC2L_OFFSET, t2MOVi, t2MOVr, t2MRS_AR, t2MVNr, t2MVNs,
        t2PLDWi12, t2PLDpci, t2PLDs, t2QADD, t2QDADD, t2RBIT, t2RRX, t2SADD16, t2SBFX, t2SEL,
        t2SHADD16, t2SMLABB, t2SMLAD, t2SMLAL, t2SSAT, t2STL, t2STLEXD, t2STMDB, t2STMDB_UPD,
        t2STRBT, t2STRB_POST, t2STRBi12, t2STRBs, t2STRD_POST, t2STRDi8, t2STREX, t2STREXD, t2TBB,
        t2USAD8, t2USADA8, tADDhirr, tADDi3, tADDrSPi, tADDspi, tADDspr, tBKPT, tCPS, tSXTB]
  MLAv5:
    Latency: [2]
    ExactUses: {M4Unit: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [MLAv5, SMLAD, t2SMMLA, t2SMUAD, t2SMUSD]
  SMLALv5:
    Latency: [2, 2]
    NumMicroOps: 2
    ExactUses: {M4Unit: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [SMLALv5]
  SMULLv5:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {M4Unit: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [SMULLv5, SMLALDX, SMULL]
  VLD1LNdAsm_16:
    Latency: [2]
    ExactUses: {M4Unit: 1}
    Families: [VLD1LNdAsm_16, VMOVD0, VMOVDcc, t2LDMIA_RET, t2LDRB_POST_imm, t2LDRBpcrel,
        t2LDRSB_POST_imm, t2LDRSBpcrel, t2LDR_POST_imm, t2LDRpci_pic, t2LDRpcrel, tLDMIA_UPD,
        tLDRLIT_ga_abs, SDIV, VLD1DUPd16, VLD1DUPd16wb_fixed, VLD1DUPq16, VLD1DUPq16wb_fixed,
        VLD1LNd32, VLD1d16, VLD1d16Q, VLD1d16QPseudo, VLD1d16Qwb_fixed, VLD1d16T, VLD1d16TPseudo,
        VLD1d16Twb_fixed, VLD1d16wb_fixed, VLD1q16, VLD1q16wb_fixed, VLD2DUPd16, VLD2DUPd16wb_fixed,
        VLD2DUPq16EvenPseudo, VLD2LNd16, VLD2LNd16_UPD, VLD2b16, VLD2b16wb_fixed, VLD2q16,
        VLD2q16PseudoWB_fixed, VLD3DUPd16, VLD3DUPd16Pseudo_UPD, VLD3DUPd16_UPD, VLD3d16,
        VLD3d16Pseudo, VLD3d16Pseudo_UPD, VLD3d16_UPD, VLD4DUPd16, VLD4DUPd16Pseudo,
        VLD4DUPd16Pseudo_UPD, VLD4DUPd16_UPD, VLD4LNd16_UPD, VLD4d16, VLD4d16Pseudo,
        VLD4d16Pseudo_UPD, VLD4d16_UPD, VLDMDDB_UPD, VLDMDIA, VLDMQIA, VLDRD, VLDRH, VLDRS,
        VLDR_FPCXTNS_off, VMOVD, VMOVDRR, t2LDA, t2LDAB, t2LDAEXD, t2LDMDB, t2LDRBT, t2LDRB_POST,
        t2LDRBi12, t2LDRBpci, t2LDRBs, t2LDRD_POST, t2LDRDi8, t2LDREX, t2LDREXB, t2LDREXD, t2LDRSBT,
        t2LDRSB_POST, t2LDRSBi12, t2LDRSBpci, t2LDRSBs, t2LDRT, t2LDR_POST, t2LDRi12, t2LDRs,
        t2SDIV, tLDRspi, tPOP]
  UMULL:
    Latency: [2, 2]
    NumMicroOps: 2
    ExactUses: {M4Unit: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [UMULL]
  VDIVD:
    Latency: [14]
    ExactUses: {M4Unit: 1}
    Families: [VDIVD, VDIVH, VDIVS, VSQRTD, VSQRTS]
  VFMAD:
    Latency: [3]
    ExactUses: {M4Unit: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VFMAD, VFMAH, VFMAS, VFNMAH, VMLAD, VMLAS]
SchedWrites:
  WriteALU: {Latency: 1, ExactUses: {M4Unit: 1}, Alike: [WriteALUSsr, WriteALUsi, WriteALUsr,
      WriteBr, WriteBrL, WriteBrTbl, WriteCMP, WriteCMPsi, WriteCMPsr, WriteFPALU32, WriteFPALU64,
      WriteFPCVT, WriteFPMOV, WriteFPMUL32, WriteFPMUL64, WriteMUL16, WriteMUL32, WritePreLd,
      WriteST, WriteVLD1, WriteVLD2, WriteVLD3, WriteVLD4, WriteVST1, WriteVST2, WriteVST3,
      WriteVST4]}
  WriteDIV: {Latency: 2, ExactUses: {M4Unit: 1}, Alike: [WriteLd, WriteMAC16, WriteMAC32]}
  WriteFPDIV32: {Latency: 14, ExactUses: {M4Unit: 1}, Alike: [WriteFPDIV64, WriteFPSQRT32,
      WriteFPSQRT64]}
  WriteFPMAC32: {Latency: 3, ExactUses: {M4Unit: 1}, Alike: [WriteFPMAC64]}
SchedReads:
  ReadALU: {ReadAdvance: [{Use: 0, Cycles: 0}], Alike: [ReadALUsr, ReadFPMAC, ReadFPMUL, ReadMAC,
      ReadMUL]}
