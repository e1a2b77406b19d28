# OryonModel, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: OryonModel
Target: aarch64
IssueWidth: 14
MicroOpBufferSize: 376
LoadLatency: 4
HighLatency: 10
Resources:
  ORYONFP0: {Members: [ORYONP12FP0], BufferSize: 48}
  ORYONFP0I4: {NumUnits: 1, BufferSize: -1}
  ORYONFP1: {Members: [ORYONP14FP2], BufferSize: 48}
  ORYONFP1I5: {NumUnits: 1, BufferSize: -1}
  ORYONFP2: {Members: [ORYONP14FP2], BufferSize: 48}
  ORYONFP3: {Members: [ORYONP15FP3], BufferSize: 48}
  ORYONFP01: {Members: [ORYONP12FP0, ORYONP13FP1], BufferSize: 96}
  ORYONFP0123: {Members: [ORYONP12FP0, ORYONP13FP1, ORYONP14FP2, ORYONP15FP3], BufferSize: 192}
  ORYONI0: {Members: [ORYONP0], BufferSize: 20}
  ORYONI2: {Members: [ORYONP2], BufferSize: 20}
  ORYONI2V: {Members: [ORYONI4FP0, ORYONI5FP1], BufferSize: 40}
  ORYONI4FP0: {NumUnits: 1, BufferSize: -1}
  ORYONI5: {Members: [ORYONP5], BufferSize: 20}
  ORYONI5FP1: {NumUnits: 1, BufferSize: -1}
  ORYONI01: {Members: [ORYONP0, ORYONP1], BufferSize: 40}
  ORYONI45: {Members: [ORYONP4, ORYONP5], BufferSize: 40}
  ORYONI0123: {Members: [ORYONP0, ORYONP1, ORYONP2, ORYONP3], BufferSize: 80}
  ORYONI012345: {Members: [ORYONP0, ORYONP1, ORYONP2, ORYONP3, ORYONP4, ORYONP5], BufferSize: 120}
  ORYONLD: {Members: [ORYONP6, ORYONP7, ORYONP8, ORYONP9], BufferSize: 64}
  ORYONP0: {NumUnits: 1, BufferSize: -1}
  ORYONP1: {NumUnits: 1, BufferSize: -1}
  ORYONP2: {NumUnits: 1, BufferSize: -1}
  ORYONP3: {NumUnits: 1, BufferSize: -1}
  ORYONP4: {NumUnits: 1, BufferSize: -1, Super: ORYONFP0I4}
  ORYONP5: {NumUnits: 1, BufferSize: -1, Super: ORYONFP1I5}
  ORYONP6: {NumUnits: 1, BufferSize: -1, Super: ORYONST0}
  ORYONP7: {NumUnits: 1, BufferSize: -1, Super: ORYONST0}
  ORYONP8: {NumUnits: 1, BufferSize: -1, Super: ORYONST1}
  ORYONP9: {NumUnits: 1, BufferSize: -1, Super: ORYONST1}
  ORYONP10SD0: {NumUnits: 1, BufferSize: -1, Super: ORYONST0}
  ORYONP11SD1: {NumUnits: 1, BufferSize: -1, Super: ORYONST1}
  ORYONP12FP0: {NumUnits: 1, BufferSize: -1, Super: ORYONFP0I4}
  ORYONP13FP1: {NumUnits: 1, BufferSize: -1, Super: ORYONFP1I5}
  ORYONP14FP2: {NumUnits: 1, BufferSize: -1}
  ORYONP15FP3: {NumUnits: 1, BufferSize: -1}
  ORYONST: {Members: [ORYONST0, ORYONST1], BufferSize: 64}
  ORYONST0: {NumUnits: 1, BufferSize: -1}
  ORYONST1: {NumUnits: 1, BufferSize: -1}
  ORYONV2I: {Members: [ORYONFP0I4, ORYONFP1I5], BufferSize: 96}
Classes:
  ADDSWrs:
    Latency: [2]
    ExactUses: {ORYONI0123: 4, ORYONI012345: 4}
    Families: [ADDSWrs, ADDSXrs, ANDSWrs, ANDSXrs, SUBSWrs, SUBSXrs]
  COPY:
    Latency: [1]
    ExactUses: {ORYONI012345: 1}
    Families: [COPY, ADDWrr, ADDXrr, ANDWrr, ANDXrr, EORWrr, EORXrr, ORRXrr, SUBWrr,
        SXTB_ZPmZ_D_UNDEF, ADDWri, ADDWrx, ADDXri, ADDXrx, ANDWri, ANDXri, ASRVWr, ASRVXr, BFMWri,
        BFMXri, CLSWr, CLSXr, CLZWr, CLZXr, EORWri, EORXri, EXTRWrri, EXTRXrri, LSLVWr, LSLVXr,
        LSRVWr, LSRVXr, MOVKWi, MOVNWi, MOVZWi, ORRWri, ORRXri, RBITWr, RBITXr, REV16Wr, REV16Xr,
        RMIF, SBFMWri, SBFMXri, SUBWri, SUBWrx, SUBXrx, SXTB_ZPzZ_D]
  AUTDA:
    Latency: [7]
    ExactUses: {ORYONI2: 1, ORYONI0123: 1, ORYONI012345: 1}
    Families: [AUTDA, AUTDZA, PACDA, PACDZA, PACGA, XPACD]
  BLRAA:
    Latency: [9]
    NumMicroOps: 3
    ExactUses: {ORYONI2: 1, ORYONI01: 1, ORYONI0123: 2, ORYONI012345: 2}
    Families: [BLRAA, BRAA, ERETAA]
  LDRAAindexed:
    Latency: [7]
    NumMicroOps: 3
    ExactUses: {ORYONI2: 1, ORYONI0123: 1, ORYONI012345: 1}
    Families: [LDRAAindexed, LDRAAwriteback]
  LDNPDi:
    Latency: [4]
    ExactUses: {ORYONLD: 1}
    Families: [LDNPDi, LDNPQi, LDNPWi, LDNPXi, LDPDi, LDPQi, LDPSWi, LDPSi, LDPWi, LDPXi, LDRBroW,
        LDRBroX, LDRBui, LDRDl, LDRHHroW, LDRHHroX, LDRHroW, LDRHroX, LDRQl, LDRQroW, LDRQroX,
        LDRQui, LDRSHWroW, LDRSHWroX, LDRSui, LDRWl, LDRWroW, LDRWroX, LDTRBi, LDTRSBWi, LDURBi,
        LDURQi]
  LDPDpost:
    Latency: [4]
    ExactUses: {ORYONI012345: 1, ORYONLD: 1}
    Families: [LDPDpost, LDPDpre, LDPQpost, LDPQpre, LDPSpost, LDPSpre, LDPWpost, LDPXpost,
        LDRBBpost, LDRBpost, LDRBpre, LDRQpost, LDRQpre, LDRSBWpost, LDRWpost, LDRWpre]
  LD1Onev16b:
    Latency: [5]
    ExactUses: {ORYONLD: 1}
    Families: [LD1Onev16b, LD1Onev1d, LD1Onev2d]
  LD1Threev16b:
    Latency: [5]
    NumMicroOps: 3
    ExactUses: {ORYONLD: 1}
    Families: [LD1Threev16b, LD1Threev2d, LD1Twov1d, LD2Rv16b, LD2Rv1d, LD2Rv2s, LD2Twov2s, LD2i16,
        LD2i32, LD2i64]
  LD1Rv16b:
    Latency: [5]
    NumMicroOps: 2
    ExactUses: {ORYONLD: 1}
    Families: [LD1Rv16b, LD1Rv1d, LD1Rv2s, LD1Twov16b, LD1Twov2d, LD1i16, LD1i64]
  LD1Fourv16b:
    Latency: [5]
    NumMicroOps: 4
    ExactUses: {ORYONLD: 1}
    Families: [LD1Fourv16b, LD1Fourv2d, LD1Threev1d, LD2Twov16b, LD2Twov2d, LD3Rv16b, LD3Rv2s,
        LD3i16, LD3i32]
  LD1Fourv1d:
    Latency: [5]
    NumMicroOps: 6
    ExactUses: {ORYONLD: 1}
    Families: [LD1Fourv1d, LD3Threev16b, LD3Threev2d, LD4Fourv2s, LD4Fourv4h, LD4Rv1d, LD4Rv2d,
        LD4i64]
  LD1Onev16b_POST:
    Latency: [5]
    ExactUses: {ORYONI012345: 1, ORYONLD: 1}
    Families: [LD1Onev16b_POST, LD1Onev1d_POST, LD1Onev2d_POST]
  LD1Threev16b_POST:
    Latency: [5]
    NumMicroOps: 3
    ExactUses: {ORYONI012345: 1, ORYONLD: 1}
    Families: [LD1Threev16b_POST, LD1Threev2d_POST, LD1Twov1d_POST, LD2Rv16b_POST, LD2Rv1d_POST,
        LD2Rv2s_POST, LD2Twov2s_POST, LD2i16_POST, LD2i32_POST, LD2i64_POST]
  LD1Rv16b_POST:
    Latency: [5]
    NumMicroOps: 2
    ExactUses: {ORYONI012345: 1, ORYONLD: 1}
    Families: [LD1Rv16b_POST, LD1Rv1d_POST, LD1Rv2s_POST, LD1Twov16b_POST, LD1Twov2d_POST,
        LD1i16_POST, LD1i64_POST]
  LD1Fourv16b_POST:
    Latency: [5]
    NumMicroOps: 4
    ExactUses: {ORYONI012345: 1, ORYONLD: 1}
    Families: [LD1Fourv16b_POST, LD1Fourv2d_POST, LD1Threev1d_POST, LD2Twov16b_POST, LD2Twov2d_POST,
        LD3Rv16b_POST, LD3Rv2s_POST, LD3i16_POST, LD3i32_POST]
  LD1Fourv1d_POST:
    Latency: [5]
    NumMicroOps: 6
    ExactUses: {ORYONI012345: 1, ORYONLD: 1}
    Families: [LD1Fourv1d_POST, LD3Threev16b_POST, LD3Threev2d_POST, LD4Fourv2s_POST,
        LD4Fourv4h_POST, LD4Rv1d_POST, LD4Rv2d_POST, LD4i64_POST]
  LD3Rv1d:
    Latency: [5]
    NumMicroOps: 5
    ExactUses: {ORYONLD: 1}
    Families: [LD3Rv1d, LD3Rv2d, LD3Threev2s, LD3i64, LD4Rv16b, LD4Rv2s, LD4Rv8h, LD4i16, LD4i32]
  LD3Rv1d_POST:
    Latency: [5]
    NumMicroOps: 5
    ExactUses: {ORYONI012345: 1, ORYONLD: 1}
    Families: [LD3Rv1d_POST, LD3Rv2d_POST, LD3Threev2s_POST, LD3i64_POST, LD4Rv16b_POST,
        LD4Rv2s_POST, LD4Rv8h_POST, LD4i16_POST, LD4i32_POST]
  LD4Fourv2d:
    Latency: [5]
    NumMicroOps: 8
    ExactUses: {ORYONLD: 1}
    Families: [LD4Fourv2d]
  LD4Fourv2d_POST:
    Latency: [5]
    NumMicroOps: 8
    ExactUses: {ORYONI012345: 1, ORYONLD: 1}
    Families: [LD4Fourv2d_POST]
  ST1Twov16b:
    Latency: [1]
    NumMicroOps: 2
    ExactUses: {ORYONST: 1}
    Families: [ST1Twov16b, ST1Twov1d, ST1i16, ST1i64, ST2Twov2s, ST2i16, ST2i64, ST3i16, ST3i32]
  ST1Onev16b:
    Latency: [1]
    ExactUses: {ORYONST: 1}
    Families: [ST1Onev16b, ST1Onev1d, STNPDi, STNPQi, STNPWi, STNPXi, STPDi, STPQi, STPWi, STPXi,
        STRBroW, STRBroX, STRBui, STRDroW, STRDroX, STRHHroW, STRHHroX, STRHroW, STRHroX, STRQroW,
        STRQroX, STRQui, STRWroW, STRWroX, STRWui, STTRBi, STURBBi, STURBi, STURQi]
  ST1Threev16b:
    Latency: [1]
    NumMicroOps: 3
    ExactUses: {ORYONST: 1}
    Families: [ST1Threev16b, ST1Threev1d, ST4i16, ST4i32]
  ST1Fourv16b:
    Latency: [1]
    NumMicroOps: 4
    ExactUses: {ORYONST: 1}
    Families: [ST1Fourv16b, ST1Fourv1d, ST2Twov16b, ST2Twov2d, ST3Threev2s, ST3i64, ST4i64]
  ST1Twov16b_POST:
    Latency: [1]
    NumMicroOps: 2
    ExactUses: {ORYONI012345: 1, ORYONST: 1}
    Families: [ST1Twov16b_POST, ST1Twov1d_POST, ST1i16_POST, ST1i64_POST, ST2Twov2s_POST,
        ST2i16_POST, ST2i64_POST, ST3i16_POST, ST3i32_POST]
  ST1Onev16b_POST:
    Latency: [1]
    NumMicroOps: 3
    ExactUses: {ORYONI012345: 1, ORYONST: 1}
    Families: [ST1Onev16b_POST, ST1Onev1d_POST, ST1Threev16b_POST, ST1Threev1d_POST, ST4i16_POST,
        ST4i32_POST, STPDpost, STPSpost, STPWpost, STPXpost, STRBBpost, STRBpost, STRBpre, STRQpost,
        STRQpre]
  ST1Fourv16b_POST:
    Latency: [1]
    NumMicroOps: 4
    ExactUses: {ORYONI012345: 1, ORYONST: 1}
    Families: [ST1Fourv16b_POST, ST1Fourv1d_POST, ST2Twov16b_POST, ST2Twov2d_POST, ST3Threev2s_POST,
        ST3i64_POST, ST4i64_POST]
  ST3Threev16b:
    Latency: [1]
    NumMicroOps: 6
    ExactUses: {ORYONST: 1}
    Families: [ST3Threev16b, ST3Threev2d]
  ST3Threev16b_POST:
    Latency: [1]
    NumMicroOps: 6
    ExactUses: {ORYONI012345: 1, ORYONST: 1}
    Families: [ST3Threev16b_POST, ST3Threev2d_POST]
  ST4Fourv2d:
    Latency: [1]
    NumMicroOps: 8
    ExactUses: {ORYONST: 1}
    Families: [ST4Fourv2d]
  ST4Fourv2d_POST:
    Latency: [1]
    NumMicroOps: 8
    ExactUses: {ORYONI012345: 1, ORYONST: 1}
    Families: [ST4Fourv2d_POST]
  AESIMCrrTied:
    Latency: [2]
    ExactUses: {ORYONFP0123: 1}
    Families: [AESIMCrrTied, ABSv16i8, ABSv1i64, ADDHNv2i64_v2i32, ADDPv16i8, ADDPv2i32, ADDPv2i64,
        ADDPv2i64p, ADDVv16i8v, ADDVv4i16v, ADDVv4i32v, ADDVv8i16v, ADDVv8i8v, ADDv16i8, ADDv1i64,
        AESIMC_ZZ_B, AESIMCrr, ANDv16i8, ANDv8i8, BCAX, BCAX_ZZZZ, BIFv16i8, BIFv8i8, CLSv16i8,
        CLSv2i32, CMEQv16i8, CMEQv1i64, CNTv16i8, CNTv8i8, DUPv16i8lane, DUPv2i32lane, DUPv2i64lane,
        EXTv16i8, EXTv8i8, FABSDr, FACGEv2f32, FACGEv2f64, FACGEv4f16, FACGEv8f16, FADDPv2f32,
        FADDPv2f64, FADDPv2i16p, FADDPv2i64p, FADDPv4f32, FADDPv8f16, FCMEQv1i16rz, FCMEQv1i32rz,
        FCMGEv1i16rz, FCMGEv1i32rz, FCMGEv2f32, FCMGEv2f64, FCMGEv4f16, FCMGEv8f16, FCSELDrrr,
        FCSELHrrr, FMAXNMPv2f32, FMAXNMPv2f64, FMAXNMPv2i16p, FMAXNMPv2i64p, FMAXNMPv8f16,
        FMAXNMVv4i16v, FMAXNMVv4i32v, FMAXNMVv8i16v, FMOVDi, FMOVDr, FMOVHi, FMOVHr, FMOVv2f32_ns,
        FMOVv2f64_ns, FMOVv4f16_ns, FMOVv8f16_ns, FNEGDr, INSvi16lane, INSvi32lane, MOVIv16b_ns,
        MOVIv2d_ns, MOVIv2i32, MOVIv2s_msl, MOVIv4i32, MOVIv4s_msl, MOVIv8b_ns, MVNIv2i32,
        MVNIv4i32, NEGv16i8, NEGv1i64, ORRv16i8, ORRv8i8, RADDHNv2i64_v2i32, RAX1, RAX1_ZZZ_D,
        RBITv16i8, RBITv8i8, REV16v16i8, REV16v8i8, RSHRNv16i8_shift, RSHRNv2i32_shift, SABAv16i8,
        SABAv2i32, SABDLv16i8_v8i16, SABDv16i8, SABDv2i32, SADDLVv16i8v, SADDLVv4i16v, SADDLVv4i32v,
        SADDLVv8i16v, SADDLVv8i8v, SADDLv16i8_v8i16, SADDWv16i8_v8i16, SHADDv16i8, SHADDv2i32,
        SHLv16i8_shift, SHLv2i32_shift, SHRNv16i8_shift, SHRNv2i32_shift, SLIv16i8_shift,
        SLIv2i32_shift, SM3PARTW1, SM3PARTW2, SMAXPv16i8, SMAXPv2i32, SMAXPv4i32, SMAXVv16i8v,
        SMAXVv4i16v, SMAXVv8i16v, SMAXVv8i8v, SMAXv16i8, SMAXv2i32, SMAXv4i32, SMOVvi16to32,
        SMOVvi16to32_idx0, SMOVvi16to64, SMOVvi16to64_idx0, SQABSv16i8, SQABSv1i16, SQADDv16i8,
        SQADDv1i16, SQNEGv16i8, SQNEGv1i16, SQRSHLv16i8, SQRSHLv1i16, SQRSHRNv16i8_shift,
        SQRSHRNv2i32_shift, SQSHLUv16i8_shift, SQSHLUv2i32_shift, SQSHLv16i8, SQSHRNv16i8_shift,
        SQSHRNv2i32_shift, SQSHRUNv16i8_shift, SQSHRUNv2i32_shift, SQXTNv16i8, SQXTNv1i16,
        SRHADDv16i8, SRHADDv2i32, SRIv16i8_shift, SRIv2i32_shift, SRSHLv16i8, SRSHLv1i64,
        SRSHRv16i8_shift, SRSHRv2i32_shift, SRSRAv16i8_shift, SRSRAv2i32_shift, SSHLLv16i8_shift,
        SSHRv16i8_shift, SSHRv2i32_shift, SSRAv16i8_shift, SSRAv2i32_shift, TBLv16i8One,
        TBLv16i8Two, TBLv8i8One, TBLv8i8Two, TBXv16i8One, TBXv8i8One, TRN1v16i8, TRN1v2i32,
        TRN1v2i64, UQSHRNv16i8_shift, UQSHRNv2i32_shift, UQXTNv16i8, UQXTNv1i16, UZP1v16i8,
        UZP1v2i64, XAR, XTNv16i8]
  FCVTASUWDr:
    Latency: [6]
    NumMicroOps: 2
    ExactUses: {ORYONV2I: 1}
    Families: [FCVTASUWDr, FCVTASUWHr, FCVTZSSWDri, FCVTZSSWHri]
  SCVTFSWDri:
    Latency: [7]
    NumMicroOps: 2
    ExactUses: {ORYONI2V: 1}
    Families: [SCVTFSWDri, SCVTFSWHri]
  BFDOTv4bf16:
    Latency: [4]
    ExactUses: {ORYONFP0123: 1}
    Families: [BFDOTv4bf16, BFDOTv8bf16, FCADDv2f32, FCADDv2f64, FCADDv4f16, FCADDv8f16, FCMLAv2f32,
        FCMLAv2f64, FMADDDrrr, FMADDHrrr, FMADDSrrr, FMLAv1i16_indexed, FMLAv1i32_indexed,
        FMLAv1i64_indexed, FMLAv2f32, FMLAv2f64, FMLAv2i64_indexed, FMLAv4f16, FMLAv4f32,
        FMLAv4i32_indexed, FMLSv1i32_indexed, FMLSv1i64_indexed, FMLSv2f32, FMLSv4f32,
        FMULXv1i16_indexed, FMULXv1i32_indexed, FMULXv1i64_indexed, FMULXv2f64, FMULXv2i64_indexed,
        FMULXv4f32, FMULXv4i32_indexed, FMULXv8f16, FRECPSv2f32, FRECPSv2f64, FRECPSv4f16,
        FRECPSv4f32, FRECPSv8f16, FRSQRTSv2f32, FRSQRTSv2f64, FRSQRTSv4f16, FRSQRTSv4f32]
  FDIVHrr:
    Latency: [7]
    ExactUses: {ORYONFP3: 1, ORYONFP0123: 1}
    Families: [FDIVHrr, FDIVv2f32, FDIVv4f32]
  FDIVSrr:
    Latency: [8]
    ExactUses: {ORYONFP3: 1, ORYONFP0123: 1}
    Families: [FDIVSrr]
  FDIVDrr:
    Latency: [10]
    ExactUses: {ORYONFP3: 1, ORYONFP0123: 1}
    Families: [FDIVDrr]
  FDIVv4f16:
    Latency: [6]
    ExactUses: {ORYONFP3: 1, ORYONFP0123: 1}
    Families: [FDIVv4f16, FDIVv8f16]
  FDIVv2f64:
    Latency: [9]
    ExactUses: {ORYONFP3: 1, ORYONFP0123: 1}
    Families: [FDIVv2f64]
  FSQRTHr:
    Latency: [8]
    ExactUses: {ORYONFP3: 2, ORYONFP0123: 2}
    Families: [FSQRTHr, FSQRTv4f16, FSQRTv8f16]
  AESDIMC_2ZZI_B:
    Latency: [3]
    ExactUses: {ORYONFP0123: 1}
    Families: [AESDIMC_2ZZI_B, AESD_ZZZ_B, AESDrr, BFCVT, BFCVTN, FABDv2f32, FABDv2f64, FABDv4f16,
        FABDv4f32, FABDv8f16, FADDv2f32, FADDv2f64, FADDv4f16, FADDv4f32, FADDv8f16, FCVTDHr,
        FCVTDSr, FCVTHDr, FCVTLv2i32, FCVTLv4i16, FCVTLv4i32, FCVTLv8i16, FCVTNv2i32, FCVTNv4i16,
        FCVTNv4i32, FCVTNv8i16, FCVTSDr, FCVTXNv1i64, FRINTADr, FRINTAv2f32, FRINTAv2f64,
        FRINTAv4f16, FRINTAv4f32, FRINTAv8f16, FRSQRTEv1f16, FRSQRTEv1i32, FRSQRTEv1i64,
        FRSQRTEv2f64, FRSQRTEv4f16, FRSQRTEv4f32, FRSQRTEv8f16, MLAv16i8, MLAv2i32,
        MLAv2i32_indexed, MLAv4i32, MLAv8i8, MULv16i8, MULv2i32, MULv2i32_indexed, MULv4i32,
        MULv8i8, PMULLv16i8, PMULLv1i64, PMULLv2i64, PMULLv8i8, PMULv16i8, PMULv8i8,
        SABALv16i8_v8i16, SADALPv16i8_v8i16, SADALPv2i32_v1i64, SADDLPv16i8_v8i16,
        SADDLPv2i32_v1i64, SDOTv16i8, SDOTv8i8, SM3TT1A, SMLALv16i8_v8i16, SMLALv2i32_indexed,
        SMULLv16i8_v8i16, SMULLv2i32_indexed, SQDMULHv1i16, SQDMULHv1i16_indexed, SQDMULHv4i32,
        SQDMULHv4i32_indexed, SQRDMLAHv1i16, SQRDMLAHv1i16_indexed, SQRDMLAHv4i32,
        SQRDMLAHv4i32_indexed, UABAv16i8, UABAv2i32, USDOTv16i8, USDOTv8i8]
  SHA1Hrr:
    Latency: [2]
    ExactUses: {ORYONFP1: 1, ORYONFP2: 1, ORYONFP0123: 1}
    Families: [SHA1Hrr, SHA1SU0rrr, SHA1SU1rr, SHA256SU0rr, SHA512SU0]
  SHA1Crrr:
    Latency: [4]
    ExactUses: {ORYONFP1: 4, ORYONFP2: 4, ORYONFP0123: 4}
    Families: [SHA1Crrr, SHA256H2rrr, SHA256Hrrr]
  SHA256SU1rrr:
    Latency: [3]
    ExactUses: {ORYONFP1: 1, ORYONFP2: 1, ORYONFP0123: 1}
    Families: [SHA256SU1rrr, SHA512H]
  SM4E:
    Latency: [5]
    ExactUses: {ORYONFP1: 1, ORYONFP2: 1, ORYONFP0123: 1}
    Families: [SM4E, SM4EKEY_ZZZ_S, SM4ENCKEY]
  CRC32Brr:
    Latency: [3]
    ExactUses: {ORYONI2: 1, ORYONI0123: 1, ORYONI012345: 1}
    Families: [CRC32Brr, CRC32CWrr, CRC32CXrr]
  BFMLALB:
    Latency: [8]
    ExactUses: {ORYONFP0123: 2}
    Families: [BFMLALB, BFMLALBIdx, BFMLALB_ZZZ, BFMMLA]
  LD4Fourv16b:
    Latency: [5]
    NumMicroOps: 10
    ExactUses: {ORYONLD: 1}
    Families: [LD4Fourv16b]
  LD4Fourv16b_POST:
    Latency: [5]
    NumMicroOps: 10
    ExactUses: {ORYONI012345: 1, ORYONLD: 1}
    Families: [LD4Fourv16b_POST]
  ST4Fourv16b:
    Latency: [1]
    NumMicroOps: 10
    ExactUses: {ORYONST: 1}
    Families: [ST4Fourv16b]
  ST4Fourv16b_POST:
    Latency: [1]
    NumMicroOps: 10
    ExactUses: {ORYONI012345: 1, ORYONST: 1}
    Families: [ST4Fourv16b_POST]
  BL:
    Latency: [1]
    ExactUses: {ORYONI01: 1, ORYONI0123: 1, ORYONI012345: 1}
    Families: [BL, Bcc, CBNZW, TBNZW, TBNZX]
  BLR:
    Latency: [1]
    ExactUses: {ORYONI0: 1, ORYONI01: 1, ORYONI0123: 1, ORYONI012345: 1}
    Families: [BLR, BR, RET]
  MADDWrrr:
    Latency: [3]
    ExactUses: {ORYONI45: 1, ORYONI012345: 1}
    Families: [MADDWrrr, MADDXrrr, SMADDLrrr, SMULHrr]
  ST4Fourv2s:
    Latency: [1]
    NumMicroOps: 5
    ExactUses: {ORYONST: 1}
    Families: [ST4Fourv2s]
  ST4Fourv2s_POST:
    Latency: [1]
    NumMicroOps: 5
    ExactUses: {ORYONI012345: 1, ORYONST: 1}
    Families: [ST4Fourv2s_POST]
  FSQRTSr:
    Latency: [10]
    ExactUses: {ORYONFP3: 2, ORYONFP0123: 2}
    Families: [FSQRTSr, FSQRTv2f32, FSQRTv4f32]
  FSQRTDr:
    Latency: [13]
    ExactUses: {ORYONFP3: 2, ORYONFP0123: 2}
    Families: [FSQRTDr, FSQRTv2f64]
  DUPv16i8gpr:
    Latency: [3]
    NumMicroOps: 2
    ExactUses: {ORYONFP0123: 1}
    Families: [DUPv16i8gpr, DUPv2i32gpr, DUPv2i64gpr, INSvi16gpr, INSvi32gpr]
  FRECPEv1f16:
    Latency: [3]
    ExactUses: {ORYONFP0: 1, ORYONFP01: 1, ORYONFP0123: 1}
    Families: [FRECPEv1f16, FRECPEv1i32, FRECPEv2f64, FRECPEv4f16, FRECPEv4f32, FRECPEv8f16,
        FRECPXv1f16, FRECPXv1i32, URECPEv2i32, URECPEv4i32, URSQRTEv2i32, URSQRTEv4i32]
  TBXv16i8Two:
    Latency: [4]
    NumMicroOps: 2
    ExactUses: {ORYONFP0123: 4}
    Families: [TBXv16i8Two, TBXv8i8Two]
  TBXv16i8Four:
    Latency: [6]
    NumMicroOps: 4
    ExactUses: {ORYONFP0123: 24}
    Families: [TBXv16i8Four, TBXv16i8Three, TBXv8i8Four, TBXv8i8Three]
  FMOVDXHighr:
    Latency: [4]
    ExactUses: {ORYONI2V: 1}
    Families: [FMOVDXHighr, FMOVDXr, FMOVHWr, FMOVSWr]
  ADDSWrr:
    Latency: [1]
    ExactUses: {ORYONI0123: 1, ORYONI012345: 1}
    Families: [ADDSWrr, ANDSWrr, ANDSXrr, SUBSWrr, ADCSWr, ADCSXr, ADCWr, ADCXr, ADDSWri, ADDSWrx,
        ADDSXrx, ANDSWri, ANDSXri, CCMNWi, CCMNWr, CCMNXi, CCMNXr, CFINV, CSINCWr, CSINCXr, SBCSWr,
        SBCSXr, SETF16, SUBSWrx, SUBSXrx]
  ADDWrs:
    Latency: [2]
    ExactUses: {ORYONI012345: 4}
    Families: [ADDWrs, ADDXrs, ANDWrs, ANDXrs, EORWrs, EORXrs, ORRWrs, ORRXrs, SUBWrs, SUBXrs]
  TBLv16i8Four:
    Latency: [4]
    NumMicroOps: 3
    ExactUses: {ORYONFP0123: 9}
    Families: [TBLv16i8Four, TBLv16i8Three, TBLv8i8Four, TBLv8i8Three]
  B:
    Latency: [1]
    Families: [B]
  FCCMPDrr:
    Latency: [2]
    ExactUses: {ORYONFP01: 1, ORYONFP0123: 1}
    Families: [FCCMPDrr, FCCMPEHrr, FCMPDri, FCMPEHri]
  FMOVWHr:
    Latency: [3]
    ExactUses: {ORYONV2I: 1}
    Families: [FMOVWHr, FMOVWSr, FMOVXDHighr, FMOVXDr, FMOVXHr]
  SDIVWr:
    Latency: [7]
    ExactUses: {ORYONI2: 2, ORYONI0123: 2, ORYONI012345: 2}
    Families: [SDIVWr]
  SDIVXr:
    Latency: [9]
    ExactUses: {ORYONI2: 2, ORYONI0123: 2, ORYONI012345: 2}
    Families: [SDIVXr]
  ADR:
    Latency: [1]
    NumMicroOps: 2
    ExactUses: {ORYONI01: 1, ORYONI0123: 1, ORYONI012345: 1}
    Families: [ADR]
  FJCVTZS:
    Latency: [6]
    NumMicroOps: 3
    ExactUses: {ORYONFP0123: 1}
    Families: [FJCVTZS]
  SMMLA:
    Latency: [4]
    ExactUses: {ORYONFP0123: 2}
    Families: [SMMLA]
