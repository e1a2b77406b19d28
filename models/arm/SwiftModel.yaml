# SwiftModel, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: SwiftModel
Target: arm
IssueWidth: 3
MicroOpBufferSize: 45
LoadLatency: 3
HighLatency: 10
Resources:
  SwiftUnitDiv: {NumUnits: 1, BufferSize: -1}
  SwiftUnitP0: {NumUnits: 1, BufferSize: -1, Super: SwiftUnitP01}
  SwiftUnitP1: {NumUnits: 1, BufferSize: -1, Super: SwiftUnitP01}
  SwiftUnitP2: {NumUnits: 1, BufferSize: -1}
  SwiftUnitP01: {NumUnits: 2, BufferSize: -1}
Classes:
  WriteALU:
    Latency: [1]
    ExactUses: {SwiftUnitP01: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [ADDSri, t2ADDSri, t2RSBSri, ADR, CMNri, TEQri, TSTri, t2ADDri, t2ADDri12]
  WriteALU_2:
    Latency: [1]
    ExactUses: {SwiftUnitP01: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [ADDSrr, t2ADDSrr, CMNzrr, TEQrr, TSTrr, t2ADCrr, t2ADDrr, t2CMNzrr]
  WriteALU_3:
    Latency: [1]
    ExactUses: {SwiftUnitP01: 1}
    Families: [ASRs1, LSRs1, MOVTi16_ga_pcrel, RRX, t2MOVCCi, t2MVNCCi, MOVsi, MVNsr, SXTB, t2ASRri,
        t2ASRs1, t2CLZ, t2CMPri, t2CMPrr, t2MOVi, t2MOVr, t2MVNr, t2MVNs, t2RBIT, t2RRX, t2SXTB,
        t2SXTB16, tADDhirr, tADDi3, tADDrSPi, tADDspi, tADDspr, tSXTB]
  WriteBr:
    Latency: [0]
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP01: 1}
    Families: [B, t2LoopDec, t2TBB_JT, t2HVC]
  WriteBrL:
    Latency: [2]
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP01: 1}
    Families: [BLX_noip, VDUPLN16d, VDUPLN16q, VEXTd16, VEXTq16, VMOVLsv2i64, VTBL1]
  BR_JTadd:
    Latency: [0]
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 1, SwiftUnitP01: 1}
    Families: [BR_JTadd, t2TBB]
  tMUL:
    Latency: [4]
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP01: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [tMUL]
  SMULLv5:
    Latency: [5, 5]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP0: 2, SwiftUnitP01: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [SMULLv5]
  PICSTR:
    Latency: [0]
    ExactUses: {SwiftUnitP2: 1}
    Families: [PICSTR, VST1d16, t2STL, t2STLEXD, t2STRBi12, t2STRBs, t2STREX, t2STREXD]
  WriteCMPsr:
    Latency: [2]
    ExactUses: {SwiftUnitP01: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CMNzrsr, TEQrsr, TSTrsr]
  PLDWi12:
    Latency: [0]
    ExactUses: {SwiftUnitP2: 0}
    Families: [PLDWi12, t2PLDWi12, t2PLDpci, t2PLDs]
  VADDD:
    Latency: [6]
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP01: 1}
    Families: [VADDD]
  MULv5:
    Latency: [4]
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP01: 1}
    Families: [MULv5, SMUAD, VABALsv2i64, VABAsv2i32, VABDLsv2i64, VABDLsv4i32, VABDfd, VABDfq,
        VABDsv2i32, VABSfd, VABSfq, VABSv16i8, VABSv2i32, VACGEfd, VACGEfq, VADDH, VCMPD, VCMPED,
        VCMPES, VCMPS, VQABSv16i8, VQABSv2i32, VQADDsv16i8, VQADDsv1i64, t2MUL, t2SMUAD, t2SMUSD]
  WriteFPCVT:
    Latency: [4]
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP01: 1}
    Families: [VCVTANSDf, VCVTASD, VCVTASH, VCVTASS, VCVTBDH, VCVTBHD, VCVTBHS, VCVTDS, VFMAD,
        VFMAS, VFNMAH, VMLAD, VMLAH, VMLALslsv2i32, VMLAS, VMULS, VQDMLALslv2i32, VQDMULHslv2i32,
        VSHTOD, VSHTOH]
  VDIVD:
    Latency: [32]
    ExactUses: {SwiftUnitDiv: 30, SwiftUnitP0: 1, SwiftUnitP01: 1}
    Families: [VDIVD, VSQRTD]
  VDIVH:
    Latency: [17]
    ExactUses: {SwiftUnitDiv: 15, SwiftUnitP0: 1, SwiftUnitP01: 1}
    Families: [VDIVH, VDIVS, VSQRTS]
  VFMAH:
    Latency: [4]
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP01: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VFMAH]
  VLD1d16QPseudo:
    Latency: [1]
    Families: [VLD1d16QPseudo, VLD1d16TPseudo, VLD2DUPq16EvenPseudo, VST1d16TPseudo]
  PICLDR:
    Latency: [3]
    ExactUses: {SwiftUnitP2: 1}
    Families: [PICLDR, t2LDRpci_pic, VMOVHR, VMOVRH, t2LDA, t2LDAB, t2LDAEXD, t2LDRBi12, t2LDRBpci,
        t2LDRBs, t2LDREX, t2LDREXB, t2LDREXD, t2LDRi12, t2LDRs, tLDRspi]
  VMULD:
    Latency: [6]
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP01: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [VMULD]
  WriteFPMUL32:
    Latency: [4]
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP01: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [VMULH]
  MOVCCi32imm:
    Latency: [2]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP01: 2}
    Families: [MOVCCi32imm, t2MOVCCi32imm]
  MOV_ga_pcrel:
    Latency: [3]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP01: 3}
    Families: [MOV_ga_pcrel, MOV_ga_pcrel_ldr, t2MOV_ga_pcrel, t2MOVi16_ga_pcrel]
  BFC:
    Latency: [2]
    ExactUses: {SwiftUnitP01: 1}
    Families: [BFC, QADD, SHADD16, SSAT, SXTAB, t2BFC, t2QADD, t2QDADD, t2SBFX, t2SHADD16, t2SSAT,
        t2SXTAB, t2UXTAB]
  SMULL:
    Latency: [5, 5]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP0: 2, SwiftUnitP01: 3}
    Families: [SMULL, UMULL]
  SMLALv5:
    Latency: [5, 7]
    NumMicroOps: 5
    ExactUses: {SwiftUnitP0: 2, SwiftUnitP01: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 4}, {Use: 3,
        Cycles: 3}]
    Families: [SMLALv5, SMLALDX, t2SMLAL]
  PICLDRSB:
    Latency: [4]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP2: 1, SwiftUnitP01: 1}
    Families: [PICLDRSB, t2LDRSBpcrel, t2LDRSBi12, t2LDRSBpci, t2LDRSBs]
  LDRSBTii:
    Latency: [4, 1]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP2: 1, SwiftUnitP01: 2}
    Families: [LDRSBTii, t2LDRSB_POST_imm, t2LDRSBT, t2LDRSB_POST]
  USAD8:
    Latency: [4]
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 1, SwiftUnitP01: 2}
    Families: [USAD8, VADDHNv2i32, VSHRNv2i32]
  USADA8:
    Latency: [4]
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 1, SwiftUnitP01: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 2}]
    Families: [USADA8]
  SDIV:
    Latency: [14]
    ExactUses: {SwiftUnitDiv: 14, SwiftUnitP0: 1, SwiftUnitP01: 1}
    Families: [SDIV, t2SDIV]
  LDRHTii:
    Latency: [3, 1]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP2: 1, SwiftUnitP01: 1}
    Families: [LDRHTii, LDRLIT_ga_abs, t2LDRB_POST_imm, t2LDR_POST_imm, tLDRLIT_ga_abs, t2LDRBT,
        t2LDRB_POST, t2LDRT, t2LDR_POST]
  LDRD:
    Latency: [3, 4]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP2: 2}
    Families: [LDRD, VMOVRRD, t2LDRDi8]
  LDRD_POST:
    Latency: [3, 4, 1]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP2: 2, SwiftUnitP01: 1}
    Families: [LDRD_POST, t2LDRD_POST]
  STRBT_POST:
    Latency: [1, 0]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP2: 1, SwiftUnitP01: 1}
    Families: [STRBT_POST, t2STRB_POST_imm, t2STRB_preidx, VST1d16wb_fixed, t2STRBT, t2STRB_POST]
  STRD:
    Latency: [0, 0, 1]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP2: 2, SwiftUnitP01: 1}
    Families: [STRD, t2STRDi8]
  STRD_POST:
    Latency: [1, 0, 0, 1]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP2: 2, SwiftUnitP01: 2}
    Families: [STRD_POST, t2STRD_POST]
  ITasm:
    Latency: [0]
    NumMicroOps: 0
    Families: [ITasm, t2IT]
  VMOVDcc:
    Latency: [2]
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP01: 1}
    Families: [VMOVDcc, VMOVScc, FCONSTD, FCONSTS, FMSTAT, VABSD, VABSS, VADDLsv2i64, VADDv16i8,
        VADDv1i64, VANDd, VANDq, VBICiv2i32, VBICiv4i32, VBIFd, VBIFq, VCLSv16i8, VCLZv16i8, VMOVD,
        VNEGf32q, VPADDi16, VQSHLsiv16i8]
  VQRSHRNsv2i32:
    Latency: [6]
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 1, SwiftUnitP01: 2}
    Families: [VQRSHRNsv2i32, VQSHRNsv2i32, VRADDHNv2i32, VRSHRNv2i32]
  VTBL2:
    Latency: [4]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP01: 2}
    Families: [VTBL2]
  VTBL3:
    Latency: [6]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP1: 3, SwiftUnitP01: 3}
    Families: [VTBL3]
  VTBL4:
    Latency: [8]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP1: 4, SwiftUnitP01: 4}
    Families: [VTBL4]
  VSWPd:
    Latency: [4, 4, 2]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP1: 3, SwiftUnitP01: 3}
    ReadAdvance: [{Use: 0, Cycles: 2}]
    Families: [VSWPd]
  VFMAfd:
    Latency: [8]
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP01: 1}
    Families: [VFMAfd, VRECPSfd]
  VFMAfq:
    Latency: [12]
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP01: 1}
    Families: [VFMAfq]
  VQMOVNsuv2i32:
    Latency: [6]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 1, SwiftUnitP01: 2}
    Families: [VQMOVNsuv2i32]
  VDUP16d:
    Latency: [6]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 1, SwiftUnitP01: 1}
    Families: [VDUP16d, VDUP16q]
  VMOVSR:
    Latency: [6]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP2: 1, SwiftUnitP01: 1}
    Families: [VMOVSR, VSETLNi16, VSETLNi32]
  VLD1d16:
    Latency: [4]
    ExactUses: {SwiftUnitP2: 1}
    Families: [VLD1d16, VLD1q16, VLDMQIA, VLDRD, VLDRS, VMOVDRR, VSTMQIA, VSTRD, VSTRS]
  VMOVSRR:
    Latency: [6, 7]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 2, SwiftUnitP01: 2}
    Families: [VMOVSRR]
  VGETLNi32:
    Latency: [5]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 1, SwiftUnitP01: 1}
    Families: [VGETLNi32, VGETLNu16]
  VGETLNs16:
    Latency: [6]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 1, SwiftUnitP01: 2}
    Families: [VGETLNs16]
  VMRS:
    Latency: [15, 15, 15]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP0: 15, SwiftUnitP1: 15, SwiftUnitP2: 15, SwiftUnitP01: 30}
    Families: [VMRS, VMRS_FPCXTNS, VMRS_FPSCR_NZCVQC, VMRS_P0, VMSR, VMSR_FPCXTNS]
  VLD1d16wb_fixed:
    Latency: [4, 1]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP2: 1, SwiftUnitP01: 1}
    Families: [VLD1d16wb_fixed, VLD1q16wb_fixed]
  VLD1d16T:
    Latency: [4]
    ExactUses: {SwiftUnitP2: 3}
    Families: [VLD1d16T]
  VLD1d16Twb_fixed:
    Latency: [4, 1]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP2: 3, SwiftUnitP01: 1}
    Families: [VLD1d16Twb_fixed]
  VLD1d16Q:
    Latency: [4]
    ExactUses: {SwiftUnitP2: 2}
    Families: [VLD1d16Q]
  VLD1d16Qwb_fixed:
    Latency: [4, 1]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP2: 2, SwiftUnitP01: 1}
    Families: [VLD1d16Qwb_fixed]
  VLD2b16:
    Latency: [9, 0, 0]
    NumMicroOps: 5
    ExactUses: {SwiftUnitP0: 2, SwiftUnitP1: 2, SwiftUnitP2: 1, SwiftUnitP01: 4}
    Families: [VLD2b16, VLD2q16]
  VLD2b16wb_fixed:
    Latency: [9, 1, 0, 0]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP0: 2, SwiftUnitP1: 2, SwiftUnitP2: 1, SwiftUnitP01: 5}
    Families: [VLD2b16wb_fixed, VLD2q16PseudoWB_fixed]
  VLD3d16:
    Latency: [9, 9, 9, 0, 4]
    NumMicroOps: 5
    ExactUses: {SwiftUnitP1: 3, SwiftUnitP2: 4, SwiftUnitP01: 3}
    Families: [VLD3d16]
  VLD3d16Pseudo:
    Latency: [9, 0, 4]
    NumMicroOps: 5
    ExactUses: {SwiftUnitP1: 3, SwiftUnitP2: 4, SwiftUnitP01: 3}
    Families: [VLD3d16Pseudo]
  VLD3d16_UPD:
    Latency: [9, 9, 9, 1, 0, 4]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP1: 3, SwiftUnitP2: 4, SwiftUnitP01: 4}
    Families: [VLD3d16_UPD]
  VLD3d16Pseudo_UPD:
    Latency: [9, 1, 0, 4]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP1: 3, SwiftUnitP2: 4, SwiftUnitP01: 4}
    Families: [VLD3d16Pseudo_UPD]
  VLD4d16:
    Latency: [11, 11, 11, 11, 0, 0, 4]
    NumMicroOps: 11
    ExactUses: {SwiftUnitP0: 2, SwiftUnitP1: 4, SwiftUnitP2: 7, SwiftUnitP01: 6}
    Families: [VLD4d16]
  VLD4d16Pseudo:
    Latency: [11, 0, 0, 4]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP0: 2, SwiftUnitP1: 4, SwiftUnitP2: 4, SwiftUnitP01: 6}
    Families: [VLD4d16Pseudo]
  VLD4d16_UPD:
    Latency: [11, 11, 11, 11, 1, 0, 0, 4]
    NumMicroOps: 12
    ExactUses: {SwiftUnitP0: 2, SwiftUnitP1: 4, SwiftUnitP2: 7, SwiftUnitP01: 7}
    Families: [VLD4d16_UPD]
  VLD4d16Pseudo_UPD:
    Latency: [11, 1, 0, 0, 4]
    NumMicroOps: 9
    ExactUses: {SwiftUnitP0: 2, SwiftUnitP1: 4, SwiftUnitP2: 4, SwiftUnitP01: 7}
    Families: [VLD4d16Pseudo_UPD]
  VLD1DUPd16:
    Latency: [6, 0]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 1, SwiftUnitP01: 2}
    Families: [VLD1DUPd16, VLD1DUPq16, VLD1LNd32]
  VLD1DUPd16wb_fixed:
    Latency: [6, 1, 0]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 1, SwiftUnitP01: 3}
    Families: [VLD1DUPd16wb_fixed, VLD1DUPq16wb_fixed]
  VLD2DUPd16:
    Latency: [6, 6, 0, 0]
    NumMicroOps: 5
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 2, SwiftUnitP2: 2, SwiftUnitP01: 3}
    Families: [VLD2DUPd16, VLD2LNd16]
  VLD2LNd16_UPD:
    Latency: [6, 6, 1, 0, 0]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 2, SwiftUnitP2: 2, SwiftUnitP01: 4}
    Families: [VLD2LNd16_UPD]
  VLD2DUPd16wb_fixed:
    Latency: [6, 1, 6, 0, 0]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 2, SwiftUnitP2: 2, SwiftUnitP01: 4}
    Families: [VLD2DUPd16wb_fixed]
  VLD3DUPd16:
    Latency: [7, 8, 8, 0, 0]
    NumMicroOps: 7
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 3, SwiftUnitP2: 3, SwiftUnitP01: 4}
    Families: [VLD3DUPd16]
  VLD3DUPd16_UPD:
    Latency: [7, 8, 8, 1, 0, 0]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 3, SwiftUnitP2: 3, SwiftUnitP01: 5}
    Families: [VLD3DUPd16_UPD]
  VLD3DUPd16Pseudo_UPD:
    Latency: [7, 1, 8, 8, 0, 0]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 3, SwiftUnitP2: 3, SwiftUnitP01: 5}
    Families: [VLD3DUPd16Pseudo_UPD]
  VLD4DUPd16:
    Latency: [8, 9, 10, 10, 0, 0]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 5, SwiftUnitP2: 2, SwiftUnitP01: 6}
    Families: [VLD4DUPd16, VLD4DUPd16Pseudo]
  VLD4DUPd16_UPD:
    Latency: [8, 9, 10, 10, 1, 0, 0]
    NumMicroOps: 9
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 5, SwiftUnitP2: 2, SwiftUnitP01: 7}
    Families: [VLD4DUPd16_UPD, VLD4LNd16_UPD]
  VLD4DUPd16Pseudo_UPD:
    Latency: [8, 1, 9, 10, 10, 0, 0]
    NumMicroOps: 9
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP1: 5, SwiftUnitP2: 2, SwiftUnitP01: 7}
    Families: [VLD4DUPd16Pseudo_UPD]
  VST1q16:
    Latency: [0]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP2: 2}
    Families: [VST1q16]
  VST1q16wb_fixed:
    Latency: [1, 0]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP2: 2, SwiftUnitP01: 1}
    Families: [VST1q16wb_fixed]
  VST1d16T:
    Latency: [0]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP2: 3}
    Families: [VST1d16T]
  VST1d16Twb_fixed:
    Latency: [1, 0]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP2: 3, SwiftUnitP01: 1}
    Families: [VST1d16Twb_fixed]
  VST1d16Q:
    Latency: [0]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP2: 4}
    Families: [VST1d16Q, VST1d16QPseudo]
  VST1d16QPseudoWB_fixed:
    Latency: [1, 0]
    NumMicroOps: 5
    ExactUses: {SwiftUnitP2: 4, SwiftUnitP01: 1}
    Families: [VST1d16QPseudoWB_fixed, VST1d16Qwb_fixed]
  VST1LNd16:
    Latency: [0, 0]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 1, SwiftUnitP01: 1}
    Families: [VST1LNd16, VST2b16, VST2d16]
  VST1LNd16_UPD:
    Latency: [1, 0, 0]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 1, SwiftUnitP01: 2}
    Families: [VST1LNd16_UPD, VST2b16wb_fixed]
  VST2q16:
    Latency: [0, 0]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 2, SwiftUnitP01: 2}
    Families: [VST2q16, VST2q16PseudoWB_fixed, VST4LNd16]
  VST3LNd16:
    Latency: [0, 0]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 4, SwiftUnitP01: 2}
    Families: [VST3LNd16, VST3LNq16Pseudo, VST3d16, VST3q16oddPseudo, VST4d16]
  VST3LNd16Pseudo_UPD:
    Latency: [1, 0, 0]
    NumMicroOps: 7
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 4, SwiftUnitP01: 3}
    Families: [VST3LNd16Pseudo_UPD, VST3LNd16_UPD, VST3d16Pseudo_UPD]
  VST4d16Pseudo_UPD:
    Latency: [1, 0, 0]
    NumMicroOps: 9
    ExactUses: {SwiftUnitP1: 4, SwiftUnitP2: 4, SwiftUnitP01: 5}
    Families: [VST4d16Pseudo_UPD]
  VST2LNd16:
    Latency: [0, 0]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 1, SwiftUnitP01: 2}
    Families: [VST2LNd16]
  VST2LNd16Pseudo_UPD:
    Latency: [1, 0, 0]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 1, SwiftUnitP01: 3}
    Families: [VST2LNd16Pseudo_UPD, VST2LNd16_UPD]
  VST4LNd16Pseudo_UPD:
    Latency: [1, 0, 0]
    NumMicroOps: 5
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 2, SwiftUnitP01: 3}
    Families: [VST4LNd16Pseudo_UPD, VST4LNd16_UPD]
  WriteALUSsr_2:
    Latency: [3]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP0: 3, SwiftUnitP01: 3}
    ReadAdvance: [{Use: 0, Cycles: 2}]
  MLAv5_3:
    Latency: [5]
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP01: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 4}]
  MLAv5_2:
    Latency: [4]
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP01: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
  t2ADDSrs_3:
    Latency: [2]
    ExactUses: {SwiftUnitP01: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}]
  t2ADDSrs_2:
    Latency: [1]
    ExactUses: {SwiftUnitP01: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}]
  WriteALUsr_2:
    Latency: [3]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP01: 2}
    ReadAdvance: [{Use: 0, Cycles: 2}]
  SADD16_2:
    Latency: [3]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP01: 2}
  t2CMNzrs_2:
    Latency: [2]
    ExactUses: {SwiftUnitP01: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
  SEL_3:
    Latency: [2]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP0: 2, SwiftUnitP01: 2}
  SEL_2:
    Latency: [1]
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP01: 1}
  SMLAD_2:
    Latency: [5]
    ExactUses: {SwiftUnitP0: 1, SwiftUnitP01: 2}
  LDMDA_16:
    Latency: [3, 4, 0]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP2: 2, SwiftUnitP01: 1}
  LDMDA_15:
    Latency: [3, 4, 5, 0]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP2: 3, SwiftUnitP01: 1}
  LDMDA_14:
    Latency: [3, 4, 5, 6, 0]
    NumMicroOps: 5
    ExactUses: {SwiftUnitP2: 4, SwiftUnitP01: 1}
  LDMDA_13:
    Latency: [3, 4, 5, 6, 7, 0]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP2: 5, SwiftUnitP01: 1}
  LDMDA_12:
    Latency: [3, 4, 5, 6, 7, 8, 0]
    NumMicroOps: 7
    ExactUses: {SwiftUnitP2: 6, SwiftUnitP01: 1}
  LDMDA_11:
    Latency: [3, 4, 5, 6, 7, 8, 9, 0]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP2: 7, SwiftUnitP01: 1}
  LDMDA_10:
    Latency: [3, 4, 5, 6, 7, 8, 9, 10, 0]
    NumMicroOps: 9
    ExactUses: {SwiftUnitP2: 8, SwiftUnitP01: 1}
  LDMDA_9:
    Latency: [3, 4, 5, 6, 7, 8, 9, 10, 11, 0]
    NumMicroOps: 10
    ExactUses: {SwiftUnitP2: 9, SwiftUnitP01: 1}
  LDMDA_8:
    Latency: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0]
    NumMicroOps: 11
    ExactUses: {SwiftUnitP2: 10, SwiftUnitP01: 1}
  LDMDA_7:
    Latency: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 0]
    NumMicroOps: 12
    ExactUses: {SwiftUnitP2: 11, SwiftUnitP01: 1}
  LDMDA_6:
    Latency: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0]
    NumMicroOps: 13
    ExactUses: {SwiftUnitP2: 12, SwiftUnitP01: 1}
  LDMDA_5:
    Latency: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0]
    NumMicroOps: 14
    ExactUses: {SwiftUnitP2: 13, SwiftUnitP01: 1}
  LDMDA_4:
    Latency: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 0]
    NumMicroOps: 15
    ExactUses: {SwiftUnitP2: 14, SwiftUnitP01: 1}
  LDMDA_3:
    Latency: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 0]
    NumMicroOps: 16
    ExactUses: {SwiftUnitP2: 15, SwiftUnitP01: 1}
  LDMDA_17:
    Latency: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0]
    NumMicroOps: 17
    ExactUses: {SwiftUnitP2: 16, SwiftUnitP01: 1}
  LDMDA_2:
    Latency: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP2: 2, SwiftUnitP01: 1}
  tLDMIA_UPD_16:
    Latency: [1, 3, 4]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP2: 2, SwiftUnitP01: 2}
  tLDMIA_UPD_15:
    Latency: [1, 3, 4, 5]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP2: 3, SwiftUnitP01: 2}
  tLDMIA_UPD_14:
    Latency: [1, 3, 4, 5, 6]
    NumMicroOps: 5
    ExactUses: {SwiftUnitP2: 4, SwiftUnitP01: 2}
  tLDMIA_UPD_13:
    Latency: [1, 3, 4, 5, 6, 7]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP2: 5, SwiftUnitP01: 2}
  tLDMIA_UPD_12:
    Latency: [1, 3, 4, 5, 6, 7, 8]
    NumMicroOps: 7
    ExactUses: {SwiftUnitP2: 6, SwiftUnitP01: 2}
  tLDMIA_UPD_11:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP2: 7, SwiftUnitP01: 2}
  tLDMIA_UPD_10:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10]
    NumMicroOps: 9
    ExactUses: {SwiftUnitP2: 8, SwiftUnitP01: 2}
  tLDMIA_UPD_9:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11]
    NumMicroOps: 10
    ExactUses: {SwiftUnitP2: 9, SwiftUnitP01: 2}
  tLDMIA_UPD_8:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    NumMicroOps: 11
    ExactUses: {SwiftUnitP2: 10, SwiftUnitP01: 2}
  tLDMIA_UPD_7:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
    NumMicroOps: 12
    ExactUses: {SwiftUnitP2: 11, SwiftUnitP01: 2}
  tLDMIA_UPD_6:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
    NumMicroOps: 13
    ExactUses: {SwiftUnitP2: 12, SwiftUnitP01: 2}
  tLDMIA_UPD_5:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    NumMicroOps: 14
    ExactUses: {SwiftUnitP2: 13, SwiftUnitP01: 2}
  tLDMIA_UPD_4:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
    NumMicroOps: 15
    ExactUses: {SwiftUnitP2: 14, SwiftUnitP01: 2}
  tLDMIA_UPD_3:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]
    NumMicroOps: 16
    ExactUses: {SwiftUnitP2: 15, SwiftUnitP01: 2}
  tLDMIA_UPD_17:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    NumMicroOps: 17
    ExactUses: {SwiftUnitP2: 16, SwiftUnitP01: 2}
  tLDMIA_UPD_2:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP2: 2, SwiftUnitP01: 2}
  LDMIA_RET_16:
    Latency: [1, 3, 4, 2]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 2, SwiftUnitP01: 3}
  LDMIA_RET_15:
    Latency: [1, 3, 4, 5, 2]
    NumMicroOps: 5
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 3, SwiftUnitP01: 3}
  LDMIA_RET_14:
    Latency: [1, 3, 4, 5, 6, 2]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 4, SwiftUnitP01: 3}
  LDMIA_RET_13:
    Latency: [1, 3, 4, 5, 6, 7, 2]
    NumMicroOps: 7
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 5, SwiftUnitP01: 3}
  LDMIA_RET_12:
    Latency: [1, 3, 4, 5, 6, 7, 8, 2]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 6, SwiftUnitP01: 3}
  LDMIA_RET_11:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 2]
    NumMicroOps: 9
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 7, SwiftUnitP01: 3}
  LDMIA_RET_10:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 2]
    NumMicroOps: 10
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 8, SwiftUnitP01: 3}
  LDMIA_RET_9:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 2]
    NumMicroOps: 11
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 9, SwiftUnitP01: 3}
  LDMIA_RET_8:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 2]
    NumMicroOps: 12
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 10, SwiftUnitP01: 3}
  LDMIA_RET_7:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 2]
    NumMicroOps: 13
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 11, SwiftUnitP01: 3}
  LDMIA_RET_6:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 2]
    NumMicroOps: 14
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 12, SwiftUnitP01: 3}
  LDMIA_RET_5:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 2]
    NumMicroOps: 15
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 13, SwiftUnitP01: 3}
  LDMIA_RET_4:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 2]
    NumMicroOps: 16
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 14, SwiftUnitP01: 3}
  LDMIA_RET_3:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 2]
    NumMicroOps: 17
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 15, SwiftUnitP01: 3}
  LDMIA_RET_17:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 2]
    NumMicroOps: 18
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 16, SwiftUnitP01: 3}
  LDMIA_RET_2:
    Latency: [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 2]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 2, SwiftUnitP01: 3}
  STMDA_2:
    Latency: [0]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP2: 2, SwiftUnitP01: 2}
  STMDA_15:
    Latency: [0]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP2: 3, SwiftUnitP01: 3}
  STMDA_14:
    Latency: [0]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP2: 4, SwiftUnitP01: 4}
  STMDA_13:
    Latency: [0]
    NumMicroOps: 10
    ExactUses: {SwiftUnitP2: 5, SwiftUnitP01: 5}
  STMDA_12:
    Latency: [0]
    NumMicroOps: 12
    ExactUses: {SwiftUnitP2: 6, SwiftUnitP01: 6}
  STMDA_11:
    Latency: [0]
    NumMicroOps: 14
    ExactUses: {SwiftUnitP2: 7, SwiftUnitP01: 7}
  STMDA_10:
    Latency: [0]
    NumMicroOps: 16
    ExactUses: {SwiftUnitP2: 8, SwiftUnitP01: 8}
  STMDA_9:
    Latency: [0]
    NumMicroOps: 18
    ExactUses: {SwiftUnitP2: 9, SwiftUnitP01: 9}
  STMDA_8:
    Latency: [0]
    NumMicroOps: 20
    ExactUses: {SwiftUnitP2: 10, SwiftUnitP01: 10}
  STMDA_7:
    Latency: [0]
    NumMicroOps: 22
    ExactUses: {SwiftUnitP2: 11, SwiftUnitP01: 11}
  STMDA_6:
    Latency: [0]
    NumMicroOps: 24
    ExactUses: {SwiftUnitP2: 12, SwiftUnitP01: 12}
  STMDA_5:
    Latency: [0]
    NumMicroOps: 26
    ExactUses: {SwiftUnitP2: 13, SwiftUnitP01: 13}
  STMDA_4:
    Latency: [0]
    NumMicroOps: 28
    ExactUses: {SwiftUnitP2: 14, SwiftUnitP01: 14}
  STMDA_3:
    Latency: [0]
    NumMicroOps: 30
    ExactUses: {SwiftUnitP2: 15, SwiftUnitP01: 15}
  STMDA_16:
    Latency: [0]
    NumMicroOps: 32
    ExactUses: {SwiftUnitP2: 16, SwiftUnitP01: 16}
  STMDA_UPD_2:
    Latency: [1, 0]
    NumMicroOps: 5
    ExactUses: {SwiftUnitP2: 2, SwiftUnitP01: 3}
  STMDA_UPD_15:
    Latency: [1, 0]
    NumMicroOps: 7
    ExactUses: {SwiftUnitP2: 3, SwiftUnitP01: 4}
  STMDA_UPD_14:
    Latency: [1, 0]
    NumMicroOps: 9
    ExactUses: {SwiftUnitP2: 4, SwiftUnitP01: 5}
  STMDA_UPD_13:
    Latency: [1, 0]
    NumMicroOps: 11
    ExactUses: {SwiftUnitP2: 5, SwiftUnitP01: 6}
  STMDA_UPD_12:
    Latency: [1, 0]
    NumMicroOps: 13
    ExactUses: {SwiftUnitP2: 6, SwiftUnitP01: 7}
  STMDA_UPD_11:
    Latency: [1, 0]
    NumMicroOps: 15
    ExactUses: {SwiftUnitP2: 7, SwiftUnitP01: 8}
  STMDA_UPD_10:
    Latency: [1, 0]
    NumMicroOps: 17
    ExactUses: {SwiftUnitP2: 8, SwiftUnitP01: 9}
  STMDA_UPD_9:
    Latency: [1, 0]
    NumMicroOps: 19
    ExactUses: {SwiftUnitP2: 9, SwiftUnitP01: 10}
  STMDA_UPD_8:
    Latency: [1, 0]
    NumMicroOps: 21
    ExactUses: {SwiftUnitP2: 10, SwiftUnitP01: 11}
  STMDA_UPD_7:
    Latency: [1, 0]
    NumMicroOps: 23
    ExactUses: {SwiftUnitP2: 11, SwiftUnitP01: 12}
  STMDA_UPD_6:
    Latency: [1, 0]
    NumMicroOps: 25
    ExactUses: {SwiftUnitP2: 12, SwiftUnitP01: 13}
  STMDA_UPD_5:
    Latency: [1, 0]
    NumMicroOps: 27
    ExactUses: {SwiftUnitP2: 13, SwiftUnitP01: 14}
  STMDA_UPD_4:
    Latency: [1, 0]
    NumMicroOps: 29
    ExactUses: {SwiftUnitP2: 14, SwiftUnitP01: 15}
  STMDA_UPD_3:
    Latency: [1, 0]
    NumMicroOps: 31
    ExactUses: {SwiftUnitP2: 15, SwiftUnitP01: 16}
  STMDA_UPD_16:
    Latency: [1, 0]
    NumMicroOps: 33
    ExactUses: {SwiftUnitP2: 16, SwiftUnitP01: 17}
  VLDMDIA_16:
    Latency: [4, 4]
    ExactUses: {SwiftUnitP2: 1}
  VLDMDIA_15:
    Latency: [9, 10, 13, 1, 0]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP1: 3, SwiftUnitP2: 2, SwiftUnitP01: 4}
  VLDMDIA_14:
    Latency: [4, 4, 4, 4]
    ExactUses: {SwiftUnitP2: 1}
  VLDMDIA_13:
    Latency: [9, 10, 13, 14, 17, 1, 0]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP1: 5, SwiftUnitP2: 2, SwiftUnitP01: 6}
  VLDMDIA_12:
    Latency: [7, 8, 10, 14, 14, 14, 1, 0]
    NumMicroOps: 9
    ExactUses: {SwiftUnitP1: 5, SwiftUnitP2: 3, SwiftUnitP01: 6}
  VLDMDIA_11:
    Latency: [9, 10, 13, 14, 17, 18, 21, 1, 0]
    NumMicroOps: 11
    ExactUses: {SwiftUnitP1: 7, SwiftUnitP2: 3, SwiftUnitP01: 8}
  VLDMDIA_10:
    Latency: [7, 8, 13, 13, 13, 13, 13, 13, 1, 0]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 3, SwiftUnitP01: 3}
  VLDMDIA_9:
    Latency: [9, 10, 13, 14, 17, 18, 21, 22, 25, 1, 0]
    NumMicroOps: 13
    ExactUses: {SwiftUnitP1: 9, SwiftUnitP2: 3, SwiftUnitP01: 10}
  VLDMDIA_8:
    Latency: [7, 8, 10, 14, 14, 14, 14, 14, 14, 14, 1, 0]
    NumMicroOps: 10
    ExactUses: {SwiftUnitP1: 5, SwiftUnitP2: 4, SwiftUnitP01: 6}
  VLDMDIA_7:
    Latency: [9, 10, 13, 14, 17, 18, 21, 22, 21, 22, 25, 1, 0]
    NumMicroOps: 13
    ExactUses: {SwiftUnitP1: 9, SwiftUnitP2: 3, SwiftUnitP01: 10}
  VLDMDIA_6:
    Latency: [7, 8, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 1, 0]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP1: 3, SwiftUnitP2: 4, SwiftUnitP01: 4}
  VLDMDIA_5:
    Latency: [9, 10, 13, 14, 17, 18, 21, 22, 21, 22, 21, 22, 25, 1, 0]
    NumMicroOps: 13
    ExactUses: {SwiftUnitP1: 9, SwiftUnitP2: 3, SwiftUnitP01: 10}
  VLDMDIA_4:
    Latency: [7, 8, 10, 14, 14, 14, 14, 14, 14, 14, 14, 14, 1, 0]
    NumMicroOps: 13
    ExactUses: {SwiftUnitP1: 7, SwiftUnitP2: 5, SwiftUnitP01: 8}
  VLDMDIA_3:
    Latency: [9, 10, 13, 14, 17, 18, 21, 22, 21, 22, 21, 22, 21, 22, 25, 1, 0]
    NumMicroOps: 15
    ExactUses: {SwiftUnitP1: 9, SwiftUnitP2: 5, SwiftUnitP01: 10}
  VLDMDIA_17:
    Latency: [7, 10, 11, 14, 15, 18, 19, 22, 19, 22, 19, 22, 19, 22, 19, 22, 1, 0]
    NumMicroOps: 10
    ExactUses: {SwiftUnitP1: 4, SwiftUnitP2: 5, SwiftUnitP01: 5}
  VLDMDIA_2:
    Latency: [7, 8, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13,
        13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 1, 0]
    NumMicroOps: 6
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 3, SwiftUnitP01: 3}
  VLDMDDB_UPD_17:
    Latency: [2, 4]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP2: 1, SwiftUnitP01: 2}
  VLDMDDB_UPD_16:
    Latency: [2, 4, 4]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP2: 1, SwiftUnitP01: 2}
  VLDMDDB_UPD_15:
    Latency: [2, 9, 10, 13, 1, 0]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP1: 3, SwiftUnitP2: 2, SwiftUnitP01: 6}
  VLDMDDB_UPD_14:
    Latency: [2, 4, 4, 4, 4]
    NumMicroOps: 3
    ExactUses: {SwiftUnitP2: 1, SwiftUnitP01: 2}
  VLDMDDB_UPD_13:
    Latency: [2, 9, 10, 13, 14, 17, 1, 0]
    NumMicroOps: 10
    ExactUses: {SwiftUnitP1: 5, SwiftUnitP2: 2, SwiftUnitP01: 8}
  VLDMDDB_UPD_12:
    Latency: [2, 7, 8, 10, 14, 14, 14, 1, 0]
    NumMicroOps: 11
    ExactUses: {SwiftUnitP1: 5, SwiftUnitP2: 3, SwiftUnitP01: 8}
  VLDMDDB_UPD_11:
    Latency: [2, 9, 10, 13, 14, 17, 18, 21, 1, 0]
    NumMicroOps: 13
    ExactUses: {SwiftUnitP1: 7, SwiftUnitP2: 3, SwiftUnitP01: 10}
  VLDMDDB_UPD_10:
    Latency: [2, 7, 8, 13, 13, 13, 13, 13, 13, 1, 0]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 3, SwiftUnitP01: 5}
  VLDMDDB_UPD_9:
    Latency: [2, 9, 10, 13, 14, 17, 18, 21, 22, 25, 1, 0]
    NumMicroOps: 15
    ExactUses: {SwiftUnitP1: 9, SwiftUnitP2: 3, SwiftUnitP01: 12}
  VLDMDDB_UPD_8:
    Latency: [2, 7, 8, 10, 14, 14, 14, 14, 14, 14, 14, 1, 0]
    NumMicroOps: 12
    ExactUses: {SwiftUnitP1: 5, SwiftUnitP2: 4, SwiftUnitP01: 8}
  VLDMDDB_UPD_7:
    Latency: [2, 9, 10, 13, 14, 17, 18, 21, 22, 21, 22, 25, 1, 0]
    NumMicroOps: 15
    ExactUses: {SwiftUnitP1: 9, SwiftUnitP2: 3, SwiftUnitP01: 12}
  VLDMDDB_UPD_6:
    Latency: [2, 7, 8, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 1, 0]
    NumMicroOps: 10
    ExactUses: {SwiftUnitP1: 3, SwiftUnitP2: 4, SwiftUnitP01: 6}
  VLDMDDB_UPD_5:
    Latency: [2, 9, 10, 13, 14, 17, 18, 21, 22, 21, 22, 21, 22, 25, 1, 0]
    NumMicroOps: 15
    ExactUses: {SwiftUnitP1: 9, SwiftUnitP2: 3, SwiftUnitP01: 12}
  VLDMDDB_UPD_4:
    Latency: [2, 7, 8, 10, 14, 14, 14, 14, 14, 14, 14, 14, 14, 1, 0]
    NumMicroOps: 15
    ExactUses: {SwiftUnitP1: 7, SwiftUnitP2: 5, SwiftUnitP01: 10}
  VLDMDDB_UPD_3:
    Latency: [2, 9, 10, 13, 14, 17, 18, 21, 22, 21, 22, 21, 22, 21, 22, 25, 1, 0]
    NumMicroOps: 17
    ExactUses: {SwiftUnitP1: 9, SwiftUnitP2: 5, SwiftUnitP01: 12}
  VLDMDDB_UPD_18:
    Latency: [2, 7, 10, 11, 14, 15, 18, 19, 22, 19, 22, 19, 22, 19, 22, 19, 22, 1, 0]
    NumMicroOps: 12
    ExactUses: {SwiftUnitP1: 4, SwiftUnitP2: 5, SwiftUnitP01: 7}
  VLDMDDB_UPD_2:
    Latency: [2, 7, 8, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13,
        13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 1, 0]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP1: 2, SwiftUnitP2: 3, SwiftUnitP01: 5}
  VSTMDIA_2:
    Latency: [0]
    NumMicroOps: 2
    ExactUses: {SwiftUnitP2: 1, SwiftUnitP01: 1}
  VSTMDDB_UPD_4:
    Latency: [2, 0]
    NumMicroOps: 4
    ExactUses: {SwiftUnitP2: 1, SwiftUnitP01: 3}
  VSTMDDB_UPD_3:
    Latency: [2, 0]
    NumMicroOps: 10
    ExactUses: {SwiftUnitP2: 4, SwiftUnitP01: 6}
  VSTMDDB_UPD_6:
    Latency: [2, 0]
    NumMicroOps: 14
    ExactUses: {SwiftUnitP2: 6, SwiftUnitP01: 8}
  VSTMDDB_UPD_5:
    Latency: [2, 0]
    NumMicroOps: 18
    ExactUses: {SwiftUnitP2: 8, SwiftUnitP01: 10}
  VSTMDDB_UPD_2:
    Latency: [2, 0]
    NumMicroOps: 8
    ExactUses: {SwiftUnitP2: 3, SwiftUnitP01: 5}
  VSTMDDB_UPD_10:
    Latency: [2, 0]
    NumMicroOps: 22
    ExactUses: {SwiftUnitP2: 10, SwiftUnitP01: 12}
  VSTMDDB_UPD_9:
    Latency: [2, 0]
    NumMicroOps: 26
    ExactUses: {SwiftUnitP2: 12, SwiftUnitP01: 14}
  VSTMDDB_UPD_8:
    Latency: [2, 0]
    NumMicroOps: 30
    ExactUses: {SwiftUnitP2: 14, SwiftUnitP01: 16}
  VSTMDDB_UPD_7:
    Latency: [2, 0]
    NumMicroOps: 34
    ExactUses: {SwiftUnitP2: 16, SwiftUnitP01: 18}
  VSTMDDB_UPD_11:
    Latency: [2, 0]
    NumMicroOps: 12
    ExactUses: {SwiftUnitP2: 5, SwiftUnitP01: 7}
  WriteALUsi:
    Variants:
      - {When: "op3 in [10..11, 18] and not assembly", Class: WriteCMPsr}
      - {Class: WriteALU}
    Families: [ADDSrsi, RSBSrsi, t2RSBSrs, t2ADCrs, t2ADDrs, t2PKHBT, t2SUBrs]
  WriteALUSsr:
    Variants:
      - {When: "op5 == 14", Class: WriteCMPsr}
      - {Class: WriteALUSsr_2}
    Families: [ADDSrsr, RSBSrsr]
  LDMIA_RET:
    Variants:
      - {When: "assembly or words in 0..1", Class: LDMIA_RET_2}
      - {When: "words == 15", Class: LDMIA_RET_3}
      - {When: "words == 14", Class: LDMIA_RET_4}
      - {When: "words == 13", Class: LDMIA_RET_5}
      - {When: "words == 12", Class: LDMIA_RET_6}
      - {When: "words == 11", Class: LDMIA_RET_7}
      - {When: "words == 10", Class: LDMIA_RET_8}
      - {When: "words == 9", Class: LDMIA_RET_9}
      - {When: "words == 8", Class: LDMIA_RET_10}
      - {When: "words == 7", Class: LDMIA_RET_11}
      - {When: "words == 6", Class: LDMIA_RET_12}
      - {When: "words == 5", Class: LDMIA_RET_13}
      - {When: "words == 4", Class: LDMIA_RET_14}
      - {When: "words == 3", Class: LDMIA_RET_15}
      - {When: "words == 2", Class: LDMIA_RET_16}
      - {Class: LDMIA_RET_17}
    Families: [LDMIA_RET, t2LDMIA_RET, tPOP_RET, tPOP]
  MLAv5:
    Variants:
      - {When: "op4 == 14", Class: MLAv5_2}
      - {Class: MLAv5_3}
    Families: [MLAv5, t2SMLABB, t2SMMLA]
  t2ADDSrs:
    Variants:
      - {When: "not op3 in [10..11, 18] and op4 != 14", Class: t2ADDSrs_2}
      - {When: "op4 != 14 and not assembly", Class: t2ADDSrs_3}
      - {When: "op4 != 14", Class: t2ADDSrs_2}
      - {When: "op3 in [10..11, 18] and not assembly", Class: WriteCMPsr}
      - {Class: WriteALU}
    Families: [t2ADDSrs, t2SUBSrs]
  tLDMIA_UPD:
    Variants:
      - {When: "assembly or words in 0..1", Class: tLDMIA_UPD_2}
      - {When: "words == 15", Class: tLDMIA_UPD_3}
      - {When: "words == 14", Class: tLDMIA_UPD_4}
      - {When: "words == 13", Class: tLDMIA_UPD_5}
      - {When: "words == 12", Class: tLDMIA_UPD_6}
      - {When: "words == 11", Class: tLDMIA_UPD_7}
      - {When: "words == 10", Class: tLDMIA_UPD_8}
      - {When: "words == 9", Class: tLDMIA_UPD_9}
      - {When: "words == 8", Class: tLDMIA_UPD_10}
      - {When: "words == 7", Class: tLDMIA_UPD_11}
      - {When: "words == 6", Class: tLDMIA_UPD_12}
      - {When: "words == 5", Class: tLDMIA_UPD_13}
      - {When: "words == 4", Class: tLDMIA_UPD_14}
      - {When: "words == 3", Class: tLDMIA_UPD_15}
      - {When: "words == 2", Class: tLDMIA_UPD_16}
      - {Class: tLDMIA_UPD_17}
    Families: [tLDMIA_UPD, LDMDA_UPD]
  WriteALUsr:
    Variants:
      - {When: "op5 == 14", Class: WriteCMPsr}
      - {Class: WriteALUsr_2}
    Families: [ADCrsr, SUBrsr]
  WriteCMPsi:
    Variants:
      - {When: "op3 in [10..11, 18] and not assembly", Class: WriteALU}
      - {Class: WriteCMPsr}
    Families: [CMNzrsi, TEQrsi, TSTrsi]
  LDMDA:
    Variants:
      - {When: "assembly or words in 0..1", Class: LDMDA_2}
      - {When: "words == 15", Class: LDMDA_3}
      - {When: "words == 14", Class: LDMDA_4}
      - {When: "words == 13", Class: LDMDA_5}
      - {When: "words == 12", Class: LDMDA_6}
      - {When: "words == 11", Class: LDMDA_7}
      - {When: "words == 10", Class: LDMDA_8}
      - {When: "words == 9", Class: LDMDA_9}
      - {When: "words == 8", Class: LDMDA_10}
      - {When: "words == 7", Class: LDMDA_11}
      - {When: "words == 6", Class: LDMDA_12}
      - {When: "words == 5", Class: LDMDA_13}
      - {When: "words == 4", Class: LDMDA_14}
      - {When: "words == 3", Class: LDMDA_15}
      - {When: "words == 2", Class: LDMDA_16}
      - {Class: LDMDA_17}
    Families: [LDMDA, t2LDMDB]
  SADD16:
    Variants:
      - {When: "op3 == 14", Class: BFC}
      - {Class: SADD16_2}
    Families: [SADD16, t2SADD16]
  SEL:
    Variants:
      - {When: "op3 == 14", Class: SEL_2}
      - {Class: SEL_3}
    Families: [SEL, t2SEL]
  SMLAD:
    Variants:
      - {When: "op4 == 14", Class: MULv5}
      - {Class: SMLAD_2}
    Families: [SMLAD, t2SMLAD]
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
  VLDMDDB_UPD:
    Variants:
      - {When: "assembly", Class: VLDMDDB_UPD_2}
      - {When: "words == 15", Class: VLDMDDB_UPD_3}
      - {When: "words == 14", Class: VLDMDDB_UPD_4}
      - {When: "words == 13", Class: VLDMDDB_UPD_5}
      - {When: "words == 12", Class: VLDMDDB_UPD_6}
      - {When: "words == 11", Class: VLDMDDB_UPD_7}
      - {When: "words == 10", Class: VLDMDDB_UPD_8}
      - {When: "words == 0", Class: VLDMDDB_UPD_2}
      - {When: "words == 9", Class: VLDMDDB_UPD_9}
      - {When: "words == 8", Class: VLDMDDB_UPD_10}
      - {When: "words == 7", Class: VLDMDDB_UPD_11}
      - {When: "words == 6", Class: VLDMDDB_UPD_12}
      - {When: "words == 5", Class: VLDMDDB_UPD_13}
      - {When: "words == 4", Class: VLDMDDB_UPD_14}
      - {When: "words == 3", Class: VLDMDDB_UPD_15}
      - {When: "words == 2", Class: VLDMDDB_UPD_16}
      - {When: "words == 1", Class: VLDMDDB_UPD_17}
      - {Class: VLDMDDB_UPD_18}
    Families: [VLDMDDB_UPD]
  VLDMDIA:
    Variants:
      - {When: "assembly", Class: VLDMDIA_2}
      - {When: "words == 15", Class: VLDMDIA_3}
      - {When: "words == 14", Class: VLDMDIA_4}
      - {When: "words == 13", Class: VLDMDIA_5}
      - {When: "words == 12", Class: VLDMDIA_6}
      - {When: "words == 11", Class: VLDMDIA_7}
      - {When: "words == 10", Class: VLDMDIA_8}
      - {When: "words == 0", Class: VLDMDIA_2}
      - {When: "words == 9", Class: VLDMDIA_9}
      - {When: "words == 8", Class: VLDMDIA_10}
      - {When: "words == 7", Class: VLDMDIA_11}
      - {When: "words == 6", Class: VLDMDIA_12}
      - {When: "words == 5", Class: VLDMDIA_13}
      - {When: "words == 4", Class: VLDMDIA_14}
      - {When: "words == 3", Class: VLDMDIA_15}
      - {When: "words == 2", Class: VLDMDIA_16}
      - {When: "words == 1", Class: VLD1d16}
      - {Class: VLDMDIA_17}
    Families: [VLDMDIA]
  VSTMDDB_UPD:
    Variants:
      - {When: "assembly", Class: VSTMDDB_UPD_2}
      - {When: "words in [3, 6, 12]", Class: VSTMDDB_UPD_3}
      - {When: "words in [1..2, 4]", Class: VSTMDDB_UPD_4}
      - {When: "words in [7, 14]", Class: VSTMDDB_UPD_5}
      - {When: "words in [5, 10]", Class: VSTMDDB_UPD_6}
      - {When: "words in [0, 8]", Class: VSTMDDB_UPD_2}
      - {When: "words == 15", Class: VSTMDDB_UPD_7}
      - {When: "words == 13", Class: VSTMDDB_UPD_8}
      - {When: "words == 11", Class: VSTMDDB_UPD_9}
      - {When: "words == 9", Class: VSTMDDB_UPD_10}
      - {Class: VSTMDDB_UPD_11}
    Families: [VSTMDDB_UPD]
  VSTMDIA:
    Variants:
      - {When: "assembly", Class: STMDA_15}
      - {When: "words in [3, 6, 12]", Class: STMDA_14}
      - {When: "words in [1..2, 4]", Class: VSTMDIA_2}
      - {When: "words in [7, 14]", Class: STMDA_10}
      - {When: "words in [5, 10]", Class: STMDA_12}
      - {When: "words in [0, 8]", Class: STMDA_15}
      - {When: "words == 15", Class: STMDA_16}
      - {When: "words == 13", Class: STMDA_4}
      - {When: "words == 11", Class: STMDA_6}
      - {When: "words == 9", Class: STMDA_8}
      - {Class: STMDA_13}
    Families: [VSTMDIA]
  t2CMNzrs:
    Variants:
      - {When: "op3 in [10..11, 18] and not assembly", Class: WriteALU_2}
      - {Class: t2CMNzrs_2}
    Families: [t2CMNzrs]
  t2CMPrs:
    Variants:
      - {When: "op3 in [10..11, 18] and not assembly", Class: WriteALU_3}
      - {Class: BFC}
    Families: [t2CMPrs]
SchedWrites:
  (SwiftWriteP01OneCycle_SwiftWriteP01OneCycle): {Sequence: [SwiftWriteP01OneCycle,
      SwiftWriteP01OneCycle]}
  (SwiftWriteP0OneCycle_SwiftWriteP0OneCycle): {Sequence: [SwiftWriteP0OneCycle,
      SwiftWriteP0OneCycle]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr, SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr]}
  (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr): {Sequence: [SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr,
      SwiftWriteStIncAddr, SwiftWriteStIncAddr, SwiftWriteStIncAddr]}
  SwiftWriteLM4Cy: {Latency: 4, ExactUses: {SwiftUnitP2: 1}}
  SwiftWriteLM4CyNo: {Latency: 4, NumMicroOps: 0}
  SwiftWriteP01OneCycle: {Latency: 1, ExactUses: {SwiftUnitP01: 1}, Alike: [WriteALU,
      WriteALU_anonymous_20712, WriteCMP]}
  SwiftWriteP01ThreeCycleTwoUops: {Latency: 3, NumMicroOps: 2, ExactUses: {SwiftUnitP01: 2},
      Alike: [SwiftWriteP01ThreeCycleTwoUops_anonymous_20712]}
  SwiftWriteP01TwoCycle: {Latency: 2, ExactUses: {SwiftUnitP01: 1},
      Alike: [SwiftWriteP01TwoCycle_anonymous_20712, WriteCMPsr]}
  SwiftWriteP0FourCycle: {Latency: 4, ExactUses: {SwiftUnitP0: 1, SwiftUnitP01: 1},
      Alike: [WriteFPALU32, WriteMUL16, WriteMUL32]}
  SwiftWriteP0OneCycle: {Latency: 1, ExactUses: {SwiftUnitP0: 1, SwiftUnitP01: 1}}
  SwiftWriteP0P01FiveCycleTwoUops: {Latency: 5, ExactUses: {SwiftUnitP0: 1, SwiftUnitP01: 2}}
  SwiftWriteP0ThreeCycleThreeUops_anonymous_20712: {Latency: 3, NumMicroOps: 3,
      ExactUses: {SwiftUnitP0: 3, SwiftUnitP01: 3}}
  SwiftWriteStIncAddr: {Latency: 0, NumMicroOps: 2, ExactUses: {SwiftUnitP2: 1, SwiftUnitP01: 1}}
  WriteBr: {Latency: 0, ExactUses: {SwiftUnitP1: 1, SwiftUnitP01: 1}}
  WriteBrL: {Latency: 2, ExactUses: {SwiftUnitP1: 1, SwiftUnitP01: 1}}
  WriteBrTbl: {Latency: 0, ExactUses: {SwiftUnitP1: 1, SwiftUnitP2: 1, SwiftUnitP01: 1}}
  WriteDIV: {Latency: 1, ExactUses: {SwiftUnitDiv: 1}}
  WriteFPALU64: {Latency: 6, ExactUses: {SwiftUnitP0: 1, SwiftUnitP01: 1}}
  WriteFPCVT: {Latency: 4, ExactUses: {SwiftUnitP1: 1, SwiftUnitP01: 1}, Alike: [WriteFPMAC32,
      WriteFPMAC64, WriteFPMUL32]}
  WriteFPDIV32: {Latency: 17, ExactUses: {SwiftUnitDiv: 15, SwiftUnitP0: 1, SwiftUnitP01: 1},
      Alike: [WriteFPSQRT32]}
  WriteFPDIV64: {Latency: 32, ExactUses: {SwiftUnitDiv: 30, SwiftUnitP0: 1, SwiftUnitP01: 1},
      Alike: [WriteFPSQRT64]}
  WriteFPMOV: {Latency: 3, ExactUses: {SwiftUnitP2: 1}, Alike: [WriteLd]}
  WriteFPMUL64: {Latency: 6, ExactUses: {SwiftUnitP1: 1, SwiftUnitP01: 1}}
  WritePreLd: {Latency: 0, ExactUses: {SwiftUnitP2: 0}}
  WriteST: {Latency: 0, ExactUses: {SwiftUnitP2: 1}}
  WriteVLD1: {Latency: 1, Alike: [WriteVLD2, WriteVLD3, WriteVLD4, WriteVST1, WriteVST2, WriteVST3,
      WriteVST4]}
SchedReads:
  NoReadAdvance: {ReadAdvance: [{Use: 0, Cycles: 0}], Alike: [ReadALU, ReadALU_anonymous_20743,
      ReadFPMAC, ReadFPMUL, ReadMUL]}
Lists:
  - {HasInstRW: true, Variants: [Unknown, Unknown, Unknown, Unknown, Unknown, Unknown, Unknown,
      Unknown, Unknown, Unknown, Unknown, Unknown, Unknown,
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle), SwiftWriteLM4Cy, SwiftWriteLM4CyNo,
      SwiftWriteLM4CyNo, SwiftWriteLM4CyNo], Unknown,
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle), SwiftWriteLM4Cy, SwiftWriteLM4CyNo],
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle), SwiftWriteLM4Cy], Unknown],
      Opcodes: [VLDMDDB_UPD, VLDMDIA_UPD, VLDMSDB_UPD, VLDMSIA_UPD]}
  - {HasInstRW: true, Variants: [Unknown, Unknown, Unknown, Unknown, Unknown, Unknown, Unknown,
      Unknown, Unknown, Unknown, Unknown, Unknown, Unknown, [SwiftWriteLM4Cy, SwiftWriteLM4CyNo,
      SwiftWriteLM4CyNo, SwiftWriteLM4CyNo], Unknown, [SwiftWriteLM4Cy, SwiftWriteLM4CyNo],
      [SwiftWriteLM4Cy], Unknown], Opcodes: [VLDMDIA, VLDMSIA]}
  - {HasInstRW: true, Variants: [[(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle),
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle),
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle), SwiftWriteStIncAddr],
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle),
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle),
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle),
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle),
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle),
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle),
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle),
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteP01OneCycle_SwiftWriteP01OneCycle),
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)]],
      Opcodes: [VSTMDDB_UPD, VSTMDIA_UPD, VSTMSDB_UPD, VSTMSIA_UPD]}
  - {HasInstRW: true, Variants: [[(SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)]],
      Opcodes: [STMDA, STMDB, STMIA, STMIB, sysSTMDA, sysSTMDB, sysSTMIA, sysSTMIB, t2STMDB,
      t2STMIA]}
  - {HasInstRW: true, Variants: [[(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteStIncAddr],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [(SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)]],
      Opcodes: [VSTMDIA, VSTMSIA]}
  - {HasInstRW: true, Variants: [[SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5CyNo, SwiftWriteLM6CyNo, SwiftWriteLM7CyNo, SwiftWriteLM8CyNo, SwiftWriteLM9CyNo,
      SwiftWriteLM10CyNo, SwiftWriteLM11CyNo, SwiftWriteLM12CyNo, SwiftWriteLM13CyNo,
      SwiftWriteLM14CyNo, SwiftWriteLM15CyNo, SwiftWriteLM16CyNo, SwiftWriteLM17CyNo,
      SwiftWriteLM18CyNo, SwiftWriteP1TwoCycle], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy,
      SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy,
      SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLM12Cy, SwiftWriteLM13Cy,
      SwiftWriteLM14Cy, SwiftWriteLM15Cy, SwiftWriteLM16Cy, SwiftWriteLM17Cy, SwiftWriteP1TwoCycle],
      [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy,
      SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy,
      SwiftWriteLM12Cy, SwiftWriteLM13Cy, SwiftWriteLM14Cy, SwiftWriteLM15Cy, SwiftWriteLM16Cy,
      SwiftWriteP1TwoCycle], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy,
      SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLM12Cy, SwiftWriteLM13Cy, SwiftWriteLM14Cy,
      SwiftWriteLM15Cy, SwiftWriteP1TwoCycle], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy,
      SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy,
      SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLM12Cy, SwiftWriteLM13Cy,
      SwiftWriteLM14Cy, SwiftWriteP1TwoCycle], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy,
      SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy,
      SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLM12Cy, SwiftWriteLM13Cy,
      SwiftWriteP1TwoCycle], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy,
      SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLM12Cy, SwiftWriteP1TwoCycle],
      [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy,
      SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy,
      SwiftWriteP1TwoCycle], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy,
      SwiftWriteLM10Cy, SwiftWriteP1TwoCycle], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy,
      SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy,
      SwiftWriteLM9Cy, SwiftWriteP1TwoCycle], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy,
      SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy,
      SwiftWriteP1TwoCycle], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteP1TwoCycle],
      [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy,
      SwiftWriteP1TwoCycle], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteP1TwoCycle], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy,
      SwiftWriteLM4Cy, SwiftWriteP1TwoCycle], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy,
      SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy,
      SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLM12Cy, SwiftWriteLM13Cy,
      SwiftWriteLM14Cy, SwiftWriteLM15Cy, SwiftWriteLM16Cy, SwiftWriteLM17Cy, SwiftWriteLM18Cy,
      SwiftWriteP1TwoCycle]], Opcodes: [LDMIA_RET, t2LDMIA_RET, tPOP_RET, tPOP]}
  - {HasInstRW: true, Variants: [[SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5CyNo, SwiftWriteLM6CyNo, SwiftWriteLM7CyNo, SwiftWriteLM8CyNo, SwiftWriteLM9CyNo,
      SwiftWriteLM10CyNo, SwiftWriteLM11CyNo, SwiftWriteLM12CyNo, SwiftWriteLM13CyNo,
      SwiftWriteLM14CyNo, SwiftWriteLM15CyNo, SwiftWriteLM16CyNo, SwiftWriteLM17CyNo,
      SwiftWriteLM18CyNo], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy,
      SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy,
      SwiftWriteLM11Cy, SwiftWriteLM12Cy, SwiftWriteLM13Cy, SwiftWriteLM14Cy, SwiftWriteLM15Cy,
      SwiftWriteLM16Cy, SwiftWriteLM17Cy], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy,
      SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLM12Cy, SwiftWriteLM13Cy, SwiftWriteLM14Cy,
      SwiftWriteLM15Cy, SwiftWriteLM16Cy], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy,
      SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLM12Cy, SwiftWriteLM13Cy, SwiftWriteLM14Cy,
      SwiftWriteLM15Cy], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy,
      SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy,
      SwiftWriteLM11Cy, SwiftWriteLM12Cy, SwiftWriteLM13Cy, SwiftWriteLM14Cy], [SwiftWriteLDMAddrWB,
      SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy,
      SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLM12Cy,
      SwiftWriteLM13Cy], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy,
      SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy,
      SwiftWriteLM11Cy, SwiftWriteLM12Cy], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy,
      SwiftWriteLM10Cy, SwiftWriteLM11Cy], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy,
      SwiftWriteLM10Cy], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy,
      SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy], [SwiftWriteLDMAddrWB,
      SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy,
      SwiftWriteLM8Cy], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy,
      SwiftWriteLM6Cy, SwiftWriteLM7Cy], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy], [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy],
      [SwiftWriteLDMAddrWB, SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy,
      SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy,
      SwiftWriteLM12Cy, SwiftWriteLM13Cy, SwiftWriteLM14Cy, SwiftWriteLM15Cy, SwiftWriteLM16Cy,
      SwiftWriteLM17Cy, SwiftWriteLM18Cy]], Opcodes: [tLDMIA_UPD, LDMDA_UPD, LDMDB_UPD, LDMIA_UPD,
      LDMIB_UPD, sysLDMDA_UPD, sysLDMDB_UPD, sysLDMIA_UPD, sysLDMIB_UPD, t2LDMDB_UPD, t2LDMIA_UPD]}
  - {HasInstRW: true, Variants: [[SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5CyNo,
      SwiftWriteLM6CyNo, SwiftWriteLM7CyNo, SwiftWriteLM8CyNo, SwiftWriteLM9CyNo,
      SwiftWriteLM10CyNo, SwiftWriteLM11CyNo, SwiftWriteLM12CyNo, SwiftWriteLM13CyNo,
      SwiftWriteLM14CyNo, SwiftWriteLM15CyNo, SwiftWriteLM16CyNo, SwiftWriteLM17CyNo,
      SwiftWriteLM18CyNo, SwiftWriteLDMAddrNoWB], [SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy,
      SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLM12Cy, SwiftWriteLM13Cy, SwiftWriteLM14Cy,
      SwiftWriteLM15Cy, SwiftWriteLM16Cy, SwiftWriteLM17Cy, SwiftWriteLDMAddrNoWB],
      [SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy,
      SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLM12Cy,
      SwiftWriteLM13Cy, SwiftWriteLM14Cy, SwiftWriteLM15Cy, SwiftWriteLM16Cy,
      SwiftWriteLDMAddrNoWB], [SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy,
      SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy,
      SwiftWriteLM12Cy, SwiftWriteLM13Cy, SwiftWriteLM14Cy, SwiftWriteLM15Cy,
      SwiftWriteLDMAddrNoWB], [SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy,
      SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy,
      SwiftWriteLM12Cy, SwiftWriteLM13Cy, SwiftWriteLM14Cy, SwiftWriteLDMAddrNoWB],
      [SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy,
      SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLM12Cy,
      SwiftWriteLM13Cy, SwiftWriteLDMAddrNoWB], [SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy,
      SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy,
      SwiftWriteLM11Cy, SwiftWriteLM12Cy, SwiftWriteLDMAddrNoWB], [SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy,
      SwiftWriteLM10Cy, SwiftWriteLM11Cy, SwiftWriteLDMAddrNoWB], [SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy,
      SwiftWriteLM10Cy, SwiftWriteLDMAddrNoWB], [SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy,
      SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLDMAddrNoWB],
      [SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLM7Cy,
      SwiftWriteLM8Cy, SwiftWriteLDMAddrNoWB], [SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy,
      SwiftWriteLM6Cy, SwiftWriteLM7Cy, SwiftWriteLDMAddrNoWB], [SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLM6Cy, SwiftWriteLDMAddrNoWB], [SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLM5Cy, SwiftWriteLDMAddrNoWB], [SwiftWriteLM3Cy, SwiftWriteLM4Cy,
      SwiftWriteLDMAddrNoWB], [SwiftWriteLM3Cy, SwiftWriteLM4Cy, SwiftWriteLM5Cy, SwiftWriteLM6Cy,
      SwiftWriteLM7Cy, SwiftWriteLM8Cy, SwiftWriteLM9Cy, SwiftWriteLM10Cy, SwiftWriteLM11Cy,
      SwiftWriteLM12Cy, SwiftWriteLM13Cy, SwiftWriteLM14Cy, SwiftWriteLM15Cy, SwiftWriteLM16Cy,
      SwiftWriteLM17Cy, SwiftWriteLM18Cy, SwiftWriteLDMAddrNoWB]], Opcodes: [LDMDA, LDMDB, LDMIA,
      LDMIB, sysLDMDA, sysLDMDB, sysLDMIA, sysLDMIB, t2LDMDB, t2LDMIA, tLDMIA]}
  - {HasInstRW: true, Variants: [[SwiftWriteP01OneCycle, (SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle, (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)],
      [SwiftWriteP01OneCycle,
      (SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr_SwiftWriteStIncAddr)]],
      Opcodes: [STMDA_UPD, STMDB_UPD, STMIA_UPD, STMIB_UPD, sysSTMDA_UPD, sysSTMDB_UPD,
      sysSTMIA_UPD, sysSTMIB_UPD, t2STMDB_UPD, t2STMIA_UPD, tPUSH, tSTMIA_UPD]}
  - {HasInstRW: true, Variants: [[SwiftWriteP01OneCycle, ReadALU, ReadALU], [SwiftWriteP01TwoCycle,
      ReadALU, ReadALU]], Opcodes: [t2CMNzrs]}
  - {HasInstRW: true, Variants: [[SwiftWriteP01OneCycle], [SwiftWriteP01TwoCycle]],
      Opcodes: [t2CMPrs]}
  - {HasInstRW: true, Variants: [[SwiftWriteP01TwoCycle, ReadALU], [WriteALU, ReadALU]],
      Opcodes: [t2ADCrs, t2ADDrs, t2ANDrs, t2BICrs, t2EORrs, t2ORRrs, t2SBCrs]}
  - {HasInstRW: true, Variants: [[SwiftWriteP01TwoCycle], [SwiftWriteP01ThreeCycleTwoUops]],
      Opcodes: [SADD16, SADD8, SASX, SSAX, SSUB16, SSUB8, UADD16, UADD8, UASX, USAX, USUB16, USUB8,
      t2SADD16, t2SADD8, t2SASX, t2SSAX, t2SSUB16, t2SSUB8, t2UADD16, t2UADD8, t2UASX, t2USAX,
      t2USUB16, t2USUB8]}
  - {HasInstRW: true, Variants: [[SwiftWriteP0FourCycle, ReadALU, ReadALU, ReadALU],
      [SwiftWriteP0P01FiveCycleTwoUops, ReadALU, ReadALU_anonymous_20743]], Opcodes: [MLAv5, MLA,
      MLS, SMLABB, SMLABT, SMLATB, SMLATT, SMLAWB, SMLAWT, SMLSD, SMLSDX, SMMLA, SMMLAR, SMMLS,
      SMMLSR, t2MLA, t2MLS, t2SMLABB, t2SMLABT, t2SMLATB, t2SMLATT, t2SMLAWB, t2SMLAWT, t2SMLSD,
      t2SMLSDX, t2SMMLA, t2SMMLAR, t2SMMLS, t2SMMLSR]}
  - {HasInstRW: true, Variants: [[SwiftWriteP0FourCycle], [SwiftWriteP0P01FiveCycleTwoUops]],
      Opcodes: [SMLAD, SMLADX, t2SMLAD, t2SMLADX]}
  - {HasInstRW: true, Variants: [[SwiftWriteP0OneCycle],
      [(SwiftWriteP0OneCycle_SwiftWriteP0OneCycle)]], Opcodes: [SEL, t2SEL]}
  - {HasInstRW: true, Variants: [[WriteALU_anonymous_20712],
      [SwiftWriteP01TwoCycle_anonymous_20712], [WriteALU_anonymous_20712], [SwiftWriteP01TwoCycle,
      NoReadAdvance], [WriteALU, NoReadAdvance]], Opcodes: [t2SUBSrs]}
  - {Variants: [[SwiftWriteP01OneCycle, ReadALU], [SwiftWriteP01TwoCycle, ReadALU]],
      Opcodes: [CMNzrsi, CMPrsi, TEQrsi, TSTrsi]}
  - {Variants: [[SwiftWriteP01OneCycle], [SwiftWriteP01TwoCycle]], Opcodes: [t2TEQrs, t2TSTrs]}
  - {Variants: [[SwiftWriteP01TwoCycle, NoReadAdvance],
      [SwiftWriteP01ThreeCycleTwoUops_anonymous_20712]], Opcodes: [ADCrsr, ADDrsr, ANDrsr, BICrsr,
      EORrsr, ORRrsr, RSBrsr, RSCrsr, SBCrsr, SUBrsr]}
  - {Variants: [[SwiftWriteP01TwoCycle, NoReadAdvance],
      [SwiftWriteP0ThreeCycleThreeUops_anonymous_20712]], Opcodes: [ADDSrsr, RSBSrsr, SUBSrsr]}
  - {Variants: [[SwiftWriteP01TwoCycle, ReadALU], [WriteALU, ReadALU]], Opcodes: [ADDSrsi, RSBSrsi,
      SUBSrsi, t2RSBSrs, ADCrsi, ADDrsi, ANDrsi, BICrsi, EORrsi, ORRrsi, PKHBT, PKHTB, RSBrsi,
      RSCrsi, SBCrsi, SUBrsi, t2ORNrs, t2PKHBT, t2PKHTB, t2RSBrs, t2SUBrs]}
  - {Variants: [[WriteALU_anonymous_20712], [SwiftWriteP01TwoCycle_anonymous_20712],
      [WriteALU_anonymous_20712], [SwiftWriteP01TwoCycle, NoReadAdvance], [WriteALU,
      NoReadAdvance]], Opcodes: [t2ADDSrs]}
