# CortexM55Model, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: CortexM55Model
Target: arm
IssueWidth: 2
MicroOpBufferSize: 0
LoadLatency: 4
HighLatency: 10
Resources:
  M55UnitALU: {NumUnits: 1, BufferSize: 0}
  M55UnitLoadStore: {NumUnits: 1, BufferSize: 0}
  M55UnitVecALU: {NumUnits: 1, BufferSize: 0}
  M55UnitVecFPALU: {NumUnits: 1, BufferSize: 0}
  M55UnitVecIntFP: {Members: [M55UnitVecALU, M55UnitVecFPALU], BufferSize: -1}
  M55UnitVecSys: {NumUnits: 1, BufferSize: 0}
Classes:
  WriteALU:
    Latency: [1]
    ExactUses: {M55UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [ADDSri, ADR, CMNri, TEQri, TSTri, t2ADDri12, t2SXTAB, t2SXTB16]
  WriteALU_2:
    Latency: [1]
    ExactUses: {M55UnitALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [ADDSrr, CMNzrr, QADD, SADD16, SHADD16, TEQrr, TSTrr, USAD8, USADA8, t2ADCrr]
  WriteALUsi:
    Latency: [2]
    ExactUses: {M55UnitALU: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [ADDSrsi, ADDSrsr, RSBSrsi, RSBSrsr, t2ADDSrs, t2RSBSrs, t2SUBSrs, ADCrsr, CMNzrsi,
        CMNzrsr, SUBrsr, TEQrsi, TEQrsr, TSTrsi, TSTrsr, t2ADCrs, t2ADDrs, t2PKHBT, t2SUBrs]
  WriteALU_3:
    Latency: [1]
    ExactUses: {M55UnitALU: 1}
    Families: [ASRs1, B, BLX_noip, BR_JTadd, LSRs1, MOVTi16_ga_pcrel, RRX, t2ADDSrr, t2MOVCCi,
        t2MOVi16_ga_pcrel, t2MVNCCi, t2RSBSri, t2STRB_preidx, t2TBB_JT, tPOP_RET, MOVsi, MVNsr,
        t2ADDrr, t2ASRri, t2ASRs1, t2CLZ, t2CMNzrr, t2CMPri, t2CMPrr, t2HVC, t2MVNr, t2MVNs, t2RBIT,
        t2RRX, t2SETPAN, t2STMDB, t2STMDB_UPD, t2STRBT, t2STRB_POST, t2STRBi12, t2STRBs, t2STREX,
        t2STREXD, t2TBB, tADDhirr, tADDrSPi, tADDspi, tADDspr, tBKPT, tCPS, tMUL, tPOP]
  MLAv5:
    Latency: [2]
    ExactUses: {M55UnitALU: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [MLAv5, SMLAD, t2SMUAD, t2SMUSD]
  MULv5:
    Latency: [2]
    ExactUses: {M55UnitALU: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [MULv5, SMUAD, t2CMNzrs]
  SMLALv5:
    Latency: [2, 2]
    NumMicroOps: 2
    ExactUses: {M55UnitALU: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [SMLALv5]
  SMULLv5:
    Latency: [2, 2]
    NumMicroOps: 2
    ExactUses: {M55UnitALU: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [SMULLv5, SMLALDX, SMULL, UMULL]
  COPY_TO_REGCLASS:
    Latency: [1]
    ExactUses: {M55UnitALU: 1}
    BeginGroup: true
    EndGroup: true
    Families: [COPY_TO_REGCLASS, COPY, PLDWi12, t2BFC, t2CSEL, t2DBG, t2MRS_AR, t2PLDWi12, t2PLDpci,
        t2PLDs, t2SEL]
  t2MOVSsi:
    Latency: [2]
    ExactUses: {M55UnitALU: 1}
    BeginGroup: true
    EndGroup: true
    Families: [t2MOVSsi, t2MOVSsr, MVE_SQRSHR, MVE_SQSHL, SDIV, SXTAB, SXTB, t2CDP, t2CLREX, t2CLRM,
        t2CMPrs, t2LDA, t2LDAB, t2LDAEXD, t2LDC2L_OFFSET, t2MUL, t2QADD, t2QDADD, t2SADD16, t2SBFX,
        t2SDIV, t2SHADD16, t2SMLABB, t2SMLAD, t2SMLAL, t2SMMLA, t2SSAT, t2STL, t2STLEXD,
        t2STRD_POST, t2STRDi8, t2USAD8, t2USADA8, t2UXTAB]
  VADDD:
    Latency: [15]
    ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}
    BeginGroup: true
    EndGroup: true
    Families: [VADDD]
  WriteFPCVT:
    Latency: [2]
    ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}
    BeginGroup: true
    EndGroup: true
    Families: [VABSD, VABSH, VABSS, VADDH, VCVTASD, VCVTASH, VCVTASS, VCVTBDH, VCVTBHD, VCVTBHS,
        VCVTDS, VFMAH, VFMAS, VFNMAH, VFP_VMAXNMD, VFP_VMAXNMH, VFP_VMAXNMS, VINSH, VMOVDRR, VMOVH,
        VMOVHR, VMOVSR, VMOVSRR, VRINTAD, VRINTAH, VRINTAS, VSELEQD, VSELEQH, VSELEQS, VSHTOD,
        VSHTOH]
  VDIVD:
    Latency: [30]
    ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}
    BeginGroup: true
    EndGroup: true
    Families: [VDIVD, VSQRTD]
  VDIVS:
    Latency: [16]
    ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}
    BeginGroup: true
    EndGroup: true
    Families: [VDIVS, VSQRTS]
  VMLAD:
    Latency: [36]
    ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VMLAD]
  VMLAS:
    Latency: [4]
    ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VMLAS]
  ITasm:
    Latency: [1]
    Families: [ITasm, t2ADDSri, t2ADDri, t2IT, t2MOVi, t2MOVr, t2SXTB, tADDi3, tSXTB]
  VMULD:
    Latency: [21]
    ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [VMULD]
  WriteFPMUL32:
    Latency: [2]
    ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [VMULH, VMULS]
  t2LDMIA_RET:
    Latency: [2]
    ExactUses: {M55UnitALU: 1}
    Families: [t2LDMIA_RET, tLDMIA_UPD, t2LDMDB, t2LDRBT, t2LDRB_POST, t2LDRBi12, t2LDRBpci,
        t2LDRBs, t2LDRD_POST, t2LDRDi8, t2LDREX, t2LDREXB, t2LDREXD, t2LDRSBT, t2LDRSB_POST,
        t2LDRSBi12, t2LDRSBpci, t2LDRSBs, t2LDRT, t2LDR_POST, t2LDRi12, t2LDRs, tLDRspi]
  FCONSTD:
    Latency: [1]
    ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}
    BeginGroup: true
    EndGroup: true
    Families: [FCONSTD, FCONSTH, FCONSTS, VCMPD, VCMPED, VCMPEH, VCMPES, VCMPS, VGETLNi32, VMOVD,
        VMOVRH, VMOVRRD, VMRS, VMRS_FPCXTNS, VMRS_FPSCR_NZCVQC, VMRS_P0, VMSR, VMSR_FPCXTNS,
        VSETLNi32]
  VMLAH:
    Latency: [4]
    ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}
    BeginGroup: true
    EndGroup: true
    Families: [VMLAH]
  VFMAD:
    Latency: [24]
    ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}
    BeginGroup: true
    EndGroup: true
    Families: [VFMAD]
  VLD1LNdAsm_16:
    Latency: [2]
    ExactUses: {M55UnitLoadStore: 1}
    BeginGroup: true
    EndGroup: true
    Families: [VLD1LNdAsm_16, VLD1DUPd16, VLD1DUPd16wb_fixed, VLD1DUPq16, VLD1DUPq16wb_fixed,
        VLD1LNd32, VLD1d16, VLD1d16Q, VLD1d16QPseudo, VLD1d16Qwb_fixed, VLD1d16T, VLD1d16TPseudo,
        VLD1d16Twb_fixed, VLD1d16wb_fixed, VLD1q16, VLD1q16wb_fixed, VLD2DUPd16, VLD2DUPd16wb_fixed,
        VLD2DUPq16EvenPseudo, VLD2LNd16, VLD2LNd16_UPD, VLD2b16, VLD2b16wb_fixed, VLD2q16,
        VLD2q16PseudoWB_fixed, VLD3DUPd16, VLD3DUPd16Pseudo_UPD, VLD3DUPd16_UPD, VLD3d16,
        VLD3d16Pseudo, VLD3d16Pseudo_UPD, VLD3d16_UPD, VLD4DUPd16, VLD4DUPd16Pseudo,
        VLD4DUPd16Pseudo_UPD, VLD4DUPd16_UPD, VLD4LNd16_UPD, VLD4d16, VLD4d16Pseudo,
        VLD4d16Pseudo_UPD, VLD4d16_UPD, VLDMDDB_UPD, VLDMDIA, VLDMQIA, VLDRD, VLDRH, VLDRS,
        VLDR_FPCXTNS_off, VLLDM, VLSTM]
  VST1LNdAsm_16:
    Latency: [1]
    ExactUses: {M55UnitLoadStore: 1}
    BeginGroup: true
    EndGroup: true
    Families: [VST1LNdAsm_16, VST1LNdWB_fixed_Asm_16, VST3LNdAsm_16, VST3LNdWB_fixed_Asm_16,
        VST3dAsm_16, VST3dWB_fixed_Asm_16, VST4dAsm_16, VST4dWB_fixed_Asm_16, VST1LNd16,
        VST1LNd16_UPD, VST1d16, VST1d16Q, VST1d16QPseudo, VST1d16QPseudoWB_fixed, VST1d16Qwb_fixed,
        VST1d16T, VST1d16TPseudo, VST1d16Twb_fixed, VST1d16wb_fixed, VST1q16, VST1q16wb_fixed,
        VST2LNd16, VST2LNd16Pseudo_UPD, VST2LNd16_UPD, VST2b16, VST2b16wb_fixed, VST2d16, VST2q16,
        VST2q16PseudoWB_fixed, VST3LNd16, VST3LNd16Pseudo_UPD, VST3LNd16_UPD, VST3LNq16Pseudo,
        VST3d16, VST3d16Pseudo_UPD, VST3q16oddPseudo, VST4LNd16, VST4LNd16Pseudo_UPD, VST4LNd16_UPD,
        VST4d16, VST4d16Pseudo_UPD, VSTMDDB_UPD, VSTMDIA, VSTMQIA, VSTRD, VSTRH, VSTRS,
        VSTR_FPCXTNS_off]
  VDIVH:
    Latency: [9]
    ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}
    BeginGroup: true
    EndGroup: true
    Families: [VDIVH, VSQRTH]
  MVE_ASRLi:
    Latency: [2, 2]
    ExactUses: {M55UnitALU: 1}
    BeginGroup: true
    EndGroup: true
    Families: [MVE_ASRLi, MVE_ASRLr]
  t2LoopDec:
    Latency: [0]
    NumMicroOps: 0
    Families: [t2LoopDec]
  MVE_VLD20_16:
    Latency: [1]
    ExactUses: {M55UnitLoadStore: 2}
    BeginGroup: true
    EndGroup: true
    Families: [MVE_VLD20_16, MVE_VLDRBS16, MVE_VST20_16, MVE_VST20_16_wb]
  MVE_VLD20_16_wb:
    Latency: [1, 1]
    ExactUses: {M55UnitLoadStore: 2}
    BeginGroup: true
    EndGroup: true
    Families: [MVE_VLD20_16_wb, MVE_VLDRBS16_post]
  MVE_VLDRBS16_rq:
    Latency: [2]
    ExactUses: {M55UnitLoadStore: 2}
    BeginGroup: true
    EndGroup: true
    Writes: [MVE_VLDRBS16_rq]
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: -4}]
    Families: [MVE_VLDRBS16_rq]
  MVE_VLDRDU64_qi:
    Latency: [2]
    ExactUses: {M55UnitLoadStore: 2}
    BeginGroup: true
    EndGroup: true
    Writes: [MVE_VLDRBS16_rq]
    ReadAdvance: [{Use: 0, Cycles: -4}]
    Families: [MVE_VLDRDU64_qi]
  MVE_VLDRDU64_qi_pre:
    Latency: [1, 2]
    ExactUses: {M55UnitLoadStore: 2}
    BeginGroup: true
    EndGroup: true
    Writes: [_, MVE_VLDRBS16_rq]
    ReadAdvance: [{Use: 0, Cycles: -4}]
    Families: [MVE_VLDRDU64_qi_pre]
  MVE_VSTRB16:
    Latency: [1]
    ExactUses: {M55UnitLoadStore: 2}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 1, ValidWrites: [MVE_VLDRBS16_rq]}]
    Families: [MVE_VSTRB16, MVE_VSTRB16_post]
  MVE_VSTRB16_rq:
    Latency: [1]
    ExactUses: {M55UnitLoadStore: 2}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: -4}]
    Families: [MVE_VSTRB16_rq]
  MVE_VSTRD64_qi:
    Latency: [1]
    ExactUses: {M55UnitLoadStore: 2}
    BeginGroup: true
    EndGroup: true
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: -4}]
    Families: [MVE_VSTRD64_qi, MVE_VSTRD64_qi_pre]
  MVE_VABAVs16:
    Latency: [3]
    ExactUses: {M55UnitVecALU: 2, M55UnitVecIntFP: 2}
    BeginGroup: true
    EndGroup: true
    Families: [MVE_VABAVs16, MVE_VMOVNi16bh, MVE_VQMOVNs16bh]
  MQPRCopy:
    Latency: [1]
    ExactUses: {M55UnitVecALU: 2, M55UnitVecIntFP: 2}
    BeginGroup: true
    EndGroup: true
    Families: [MQPRCopy, MVE_VABDs16, MVE_VADD_qr_i16, MVE_VDDUPu16, MVE_VDUP16, MVE_VDWDUPu16,
        MVE_VSHLC]
  MVE_VADC:
    Latency: [2]
    ExactUses: {M55UnitVecALU: 2, M55UnitVecIntFP: 2}
    BeginGroup: true
    EndGroup: true
    Writes: [MVE_VLDRBS16_rq]
    Families: [MVE_VADC, MVE_VADCI, MVE_VMAXAVs32, MVE_VMULLBp16, MVE_VQRSHL_by_vecs16,
        MVE_VQRSHL_qrs16]
  MVE_VMAXAVs8:
    Latency: [4]
    ExactUses: {M55UnitVecALU: 2, M55UnitVecIntFP: 2}
    BeginGroup: true
    EndGroup: true
    Families: [MVE_VMAXAVs8]
  MVE_VABDf16:
    Latency: [1]
    ExactUses: {M55UnitVecFPALU: 2, M55UnitVecIntFP: 2}
    BeginGroup: true
    EndGroup: true
    Families: [MVE_VABDf16, MVE_VABSf16, MVE_VCMPf16, MVE_VCMPf16r, MVE_VMAXNMAVf16,
        MVE_VMOV_from_lane_32, MVE_VMOV_rr_q, MVE_VPTv16i8r]
  MVE_VADDVs16acc:
    Latency: [2]
    ExactUses: {M55UnitVecFPALU: 2, M55UnitVecIntFP: 2}
    BeginGroup: true
    EndGroup: true
    Writes: [MVE_VLDRBS16_rq]
    Families: [MVE_VADDVs16acc, MVE_VADDVs16no_acc, MVE_VADD_qr_f16, MVE_VCMULf16,
        MVE_VCVTf16s16_fix, MVE_VFMA_qr_Sf16, MVE_VMLADAVs16, MVE_VMLAS_qr_i16, MVE_VMOVimmf32,
        MVE_VMUL_qr_f16, MVE_VMUL_qr_i16, MVE_VQDMLAH_qrs16]
  MVE_VADDLVs32acc:
    Latency: [2, 1]
    ExactUses: {M55UnitVecFPALU: 2, M55UnitVecIntFP: 2}
    BeginGroup: true
    EndGroup: true
    Writes: [MVE_VLDRBS16_rq, _]
    Families: [MVE_VADDLVs32acc, MVE_VADDLVs32no_acc]
  MVE_VCVTf16f32bh:
    Latency: [3]
    ExactUses: {M55UnitVecFPALU: 2, M55UnitVecIntFP: 2}
    BeginGroup: true
    EndGroup: true
    Families: [MVE_VCVTf16f32bh]
  MVE_VMOV_q_rr:
    Latency: [1]
    ExactUses: {M55UnitVecIntFP: 2}
    BeginGroup: true
    EndGroup: true
    Families: [MVE_VMOV_q_rr, MVE_VMOV_to_lane_16]
  MVE_VCTP16:
    Latency: [1]
    ExactUses: {M55UnitVecSys: 1}
    BeginGroup: true
    EndGroup: true
    Families: [MVE_VCTP16, MVE_VPNOT]
SchedWrites:
  WriteALU: {Latency: 1, ExactUses: {M55UnitALU: 1}, Alike: [WriteBr, WriteBrL, WriteBrTbl,
      WriteCMP, WriteST]}
  WriteALUSsr: {Latency: 2, ExactUses: {M55UnitALU: 1}, BeginGroup: true, EndGroup: true,
      Alike: [WriteALUsi, WriteALUsr, WriteCMPsi, WriteCMPsr, WriteDIV, WriteMAC16, WriteMAC32,
      WriteMUL16, WriteMUL32]}
  WriteFPALU32: {Latency: 2, ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}, BeginGroup: true,
      EndGroup: true, Alike: [WriteFPCVT, WriteFPMOV, WriteFPMUL32]}
  WriteFPALU64: {Latency: 15, ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}, BeginGroup: true,
      EndGroup: true}
  WriteFPDIV32: {Latency: 16, ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}, BeginGroup: true,
      EndGroup: true, Alike: [WriteFPSQRT32]}
  WriteFPDIV64: {Latency: 30, ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}, BeginGroup: true,
      EndGroup: true, Alike: [WriteFPSQRT64]}
  WriteFPMAC32: {Latency: 4, ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}, BeginGroup: true,
      EndGroup: true}
  WriteFPMAC64: {Latency: 36, ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}, BeginGroup: true,
      EndGroup: true}
  WriteFPMUL64: {Latency: 21, ExactUses: {M55UnitVecFPALU: 1, M55UnitVecIntFP: 1}, BeginGroup: true,
      EndGroup: true}
  WriteLd: {Latency: 2, ExactUses: {M55UnitALU: 1}}
  WritePreLd: {Latency: 1, ExactUses: {M55UnitALU: 1}, BeginGroup: true, EndGroup: true}
  WriteVLD1: {Latency: 1, Alike: [WriteVLD2, WriteVLD3, WriteVLD4, WriteVST1, WriteVST2, WriteVST3,
      WriteVST4]}
SchedReads:
  ReadALU: {ReadAdvance: [{Use: 0, Cycles: 0}], Alike: [ReadALUsr, ReadFPMAC, ReadFPMUL, ReadMAC,
      ReadMUL]}
