# SiFive7VLEN512Model, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: SiFive7VLEN512Model
Target: riscv64
IssueWidth: 2
MicroOpBufferSize: 0
LoadLatency: 3
HighLatency: 10
EnableIntervals: true
Resources:
  VLEN512SiFive7FDiv: {NumUnits: 1, BufferSize: 0}
  VLEN512SiFive7IDiv: {NumUnits: 1, BufferSize: 0}
  VLEN512SiFive7PipeA: {NumUnits: 1, BufferSize: 0}
  VLEN512SiFive7PipeAB: {Members: [VLEN512SiFive7PipeA, VLEN512SiFive7PipeB], BufferSize: -1}
  VLEN512SiFive7PipeB: {NumUnits: 1, BufferSize: 0}
  VLEN512SiFive7VA: {NumUnits: 1, BufferSize: 0}
  VLEN512SiFive7VCQ: {NumUnits: 1, BufferSize: 0}
  VLEN512SiFive7VL: {NumUnits: 1, BufferSize: 0}
  VLEN512SiFive7VS: {NumUnits: 1, BufferSize: 0}
Classes:
  WriteIALU_WriteJalr:
    Latency: [3, 3]
    NumMicroOps: 2
    ExactUses: {VLEN512SiFive7PipeAB: 2, VLEN512SiFive7PipeB: 1}
    Writes: [WriteIALU_WriteJalr, _]
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [PseudoCALL]
  WriteSFB:
    Latency: [3]
    NumMicroOps: 2
    ExactUses: {VLEN512SiFive7PipeA: 1, VLEN512SiFive7PipeAB: 2, VLEN512SiFive7PipeB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 0, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 0,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 2, Cycles: 0,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 3, Cycles: 0,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 4, Cycles: 0,
        ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [PseudoCCADD]
  WriteSFB_2:
    Latency: [3]
    NumMicroOps: 2
    ExactUses: {VLEN512SiFive7PipeA: 1, VLEN512SiFive7PipeAB: 2, VLEN512SiFive7PipeB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 0, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 0,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 2, Cycles: 0,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 3, Cycles: 0,
        ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [PseudoCCADDI]
  WriteIALU:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [PseudoMV_FPR16INX, BEXTI, REV8_RV32]
  WriteIALU_2:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1}
    Writes: [WriteIALU_WriteJalr]
    Families: [COPY, PseudoMovAddr]
  WriteVFSlide1F_M1:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M1, PseudoVADC_VVM_M1, PseudoVANDN_VV_M1,
        PseudoVFCLASS_ALT_V_M1_MASK, PseudoVFMAX_ALT_VFPR16_M1_E16, PseudoVFSGNJN_ALT_VFPR16_M1_E16,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M1, PseudoVIOTA_M_M1_MASK, PseudoVMADC_VIM_M1,
        PseudoVMSBF_M_B1_MASK, PseudoVSLIDE1DOWN_VX_M1, PseudoVSLIDEUP_VX_M1]
  WriteVFSlide1F_M1_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M1_MASK, PseudoVANDN_VV_M1_MASK,
        PseudoVFMAX_ALT_VFPR16_M1_E16_MASK, PseudoVFMERGE_ALT_VFPR16M_M1,
        PseudoVFSGNJN_ALT_VFPR16_M1_E16_MASK, PseudoVFSLIDE1DOWN_ALT_VFPR16_M1_MASK,
        PseudoVMADC_VVM_M1, PseudoVMAXU_VV_M1_MASK, PseudoVSLIDE1DOWN_VX_M1_MASK]
  WriteVFSlide1F_M2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M2, PseudoVADC_VVM_M2, PseudoVANDN_VV_M2,
        PseudoVFCLASS_ALT_V_M2_MASK, PseudoVFMAX_ALT_VFPR16_M2_E16,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M2, PseudoVIOTA_M_M2_MASK, PseudoVMADC_VIM_M2,
        PseudoVSLIDE1DOWN_VX_M2, PseudoVSLIDEDOWN_VX_M2, PseudoVSLIDEUP_VX_M2]
  WriteVFSlide1F_M2_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M2_MASK, PseudoVANDN_VV_M2_MASK,
        PseudoVFMAX_ALT_VFPR16_M2_E16_MASK, PseudoVFMERGE_ALT_VFPR16M_M2,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M2_MASK, PseudoVMADC_VVM_M2, PseudoVMAXU_VV_M2_MASK,
        PseudoVSLIDE1DOWN_VX_M2_MASK, PseudoVSLIDEDOWN_VI_M2_MASK]
  WriteVFSlide1F_M4:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M4, PseudoVADC_VVM_M4, PseudoVANDN_VV_M4,
        PseudoVFCLASS_ALT_V_M4_MASK, PseudoVFMAX_ALT_VFPR16_M4_E16,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M4, PseudoVIOTA_M_M4_MASK, PseudoVMADC_VIM_M4,
        PseudoVSLIDE1DOWN_VX_M4, PseudoVSLIDEDOWN_VX_M4, PseudoVSLIDEUP_VX_M4]
  WriteVFSlide1F_M4_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M4_MASK, PseudoVANDN_VV_M4_MASK,
        PseudoVFMAX_ALT_VFPR16_M4_E16_MASK, PseudoVFMERGE_ALT_VFPR16M_M4,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M4_MASK, PseudoVMADC_VVM_M4, PseudoVMAXU_VV_M4_MASK,
        PseudoVSLIDE1DOWN_VX_M4_MASK, PseudoVSLIDEDOWN_VI_M4_MASK]
  WriteVFSlide1F_M8:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M8, PseudoVADC_VVM_M8, PseudoVANDN_VV_M8,
        PseudoVFCLASS_ALT_V_M8_MASK, PseudoVFMAX_ALT_VFPR16_M8_E16,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M8, PseudoVIOTA_M_M8_MASK, PseudoVMADC_VIM_M8,
        PseudoVSEXT_VF2_M8_MASK, PseudoVSLIDE1DOWN_VX_M8, PseudoVSLIDEDOWN_VX_M8,
        PseudoVSLIDEUP_VX_M8]
  WriteVIALUV_WorstCase:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M8_MASK, PseudoVANDN_VV_M8_MASK,
        PseudoVFMAX_ALT_VFPR16_M8_E16_MASK, PseudoVFMERGE_ALT_VFPR16M_M8,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M8_MASK, PseudoVMADC_VVM_M8, PseudoVMAXU_VV_M8_MASK,
        PseudoVSLIDE1DOWN_VX_M8_MASK, VADC_VVM, VSLIDEDOWN_VX, VSLIDEUP_VX]
  WriteVFSlide1F_MF2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 2}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_MF2, PseudoVADC_VVM_MF2, PseudoVANDN_VV_MF2,
        PseudoVFCLASS_ALT_V_MF2_MASK, PseudoVFMAX_ALT_VFPR16_MF2_E16,
        PseudoVFSGNJN_ALT_VFPR16_MF2_E16, PseudoVFSLIDE1DOWN_ALT_VFPR16_MF2, PseudoVIOTA_M_MF2_MASK,
        PseudoVMADC_VIM_MF2, PseudoVMSBF_M_B16_MASK, PseudoVMSBF_M_B2_MASK,
        PseudoVSLIDE1DOWN_VX_MF2]
  WriteVFCmpF_MF2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 2}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_MF2_MASK, PseudoVANDN_VV_MF2_MASK,
        PseudoVFMAX_ALT_VFPR16_MF2_E16_MASK, PseudoVFMERGE_ALT_VFPR16M_MF2,
        PseudoVFSGNJN_ALT_VFPR16_MF2_E16_MASK, PseudoVFSLIDE1DOWN_ALT_VFPR16_MF2_MASK,
        PseudoVMADC_VVM_MF2, PseudoVMAXU_VV_MF2_MASK, PseudoVMFEQ_ALT_VFPR16_MF2_MASK,
        PseudoVSLIDE1DOWN_VX_MF2_MASK]
  WriteVFNCvtFToIV_M1:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M1, PseudoNDS_VFWCVT_S_BF16_M2, PseudoVFCVT_F_XU_V_M2_E16,
        PseudoVFCVT_RTZ_XU_F_V_M2, PseudoVFNCVT_RTZ_XU_F_ALT_W_M1, PseudoVFREC7_ALT_V_M2_E16,
        PseudoVFWADD_ALT_WV_M2_E16_TIED, PseudoVFWADD_WV_M2_E16_TIED, PseudoVFWCVTBF16_F_F_V_M2_E16,
        PseudoVFWCVT_RTZ_XU_F_V_M2, PseudoVMULHSU_VV_M2, PseudoVNCLIPU_WI_M1, PseudoVRGATHER_VI_M2,
        PseudoVSADDU_VI_M2, PseudoVSLL_VI_M2, PseudoVSSRA_VI_M2, PseudoVWADDU_WV_M2_TIED]
  WriteVFNCvtFToIV_M2:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M2, PseudoNDS_VFWCVT_S_BF16_M4, PseudoVFCVT_F_XU_V_M4_E16,
        PseudoVFCVT_RTZ_XU_F_V_M4, PseudoVFNCVT_RTZ_XU_F_ALT_W_M2, PseudoVFREC7_ALT_V_M4_E16,
        PseudoVFWADD_ALT_WV_M4_E16_TIED, PseudoVFWADD_WV_M4_E16_TIED, PseudoVFWCVTBF16_F_F_V_M4_E16,
        PseudoVFWCVT_RTZ_XU_F_V_M4, PseudoVMULHSU_VV_M4, PseudoVNCLIPU_WI_M2, PseudoVRGATHER_VI_M4,
        PseudoVSADDU_VI_M4, PseudoVSLL_VI_M4, PseudoVSSRA_VI_M4, PseudoVWADDU_WV_M4_TIED]
  WriteVFNCvtFToIV_M4:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M4, PseudoVFCVT_F_XU_V_M8_E16, PseudoVFCVT_RTZ_XU_F_V_M8,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_M4, PseudoVFREC7_ALT_V_M8_E16, PseudoVMULHSU_VV_M8,
        PseudoVNCLIPU_WI_M4, PseudoVRGATHER_VI_M8, PseudoVSADDU_VI_M8, PseudoVSLL_VI_M8,
        PseudoVSSRA_VI_M8]
  WriteVFNCvtFToIV_MF2:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_MF2, PseudoNDS_VFWCVT_S_BF16_M1,
        PseudoSF_VFNRCLIP_XU_F_QF_MF4, PseudoVFCVT_F_XU_V_M1_E16, PseudoVFCVT_RTZ_XU_F_V_M1,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_MF2, PseudoVFREC7_ALT_V_M1_E16, PseudoVFWADD_ALT_WV_M1_E16_TIED,
        PseudoVFWADD_WV_M1_E16_TIED, PseudoVFWCVTBF16_F_F_V_M1_E16, PseudoVFWCVT_RTZ_XU_F_V_M1,
        PseudoVMULHSU_VV_M1, PseudoVNCLIPU_WI_MF2, PseudoVRGATHER_VI_M1, PseudoVSADDU_VI_M1,
        PseudoVSLL_VI_M1, PseudoVSSRA_VI_M1, PseudoVWADDU_WV_M1_TIED]
  WriteVFNCvtFToIV_MF4:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 2}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_MF4, PseudoNDS_VFWCVT_S_BF16_MF2,
        PseudoNDS_VFWCVT_S_BF16_MF4, PseudoVFCVT_F_XU_V_MF2_E16, PseudoVFCVT_RTZ_XU_F_V_MF2,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_MF4, PseudoVFREC7_ALT_V_MF2_E16,
        PseudoVFWADD_ALT_WV_MF2_E16_TIED, PseudoVFWADD_ALT_WV_MF4_E16_TIED,
        PseudoVFWADD_WV_MF2_E16_TIED, PseudoVFWADD_WV_MF4_E16_TIED, PseudoVFWCVTBF16_F_F_V_MF2_E16,
        PseudoVFWCVTBF16_F_F_V_MF4_E16, PseudoVFWCVT_RTZ_XU_F_V_MF2, PseudoVFWCVT_RTZ_XU_F_V_MF4,
        PseudoVMULHSU_VV_MF2, PseudoVNCLIPU_WI_MF4, PseudoVRGATHER_VI_MF2, PseudoVSADDU_VI_MF2,
        PseudoVSLL_VI_MF2, PseudoVWADDU_WV_MF2_TIED]
  WriteVFMulAddF_M1_E16:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M1, PseudoSF_VFWMACC_4x4x4_M1, PseudoVAADDU_VV_M1,
        PseudoVFADD_ALT_VFPR16_M1_E16, PseudoVFCVT_F_XU_V_M1_E16_MASK,
        PseudoVFCVT_RTZ_XU_F_V_M1_MASK, PseudoVFNCVTBF16_F_F_W_MF2_E16_MASK,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_MF2_MASK, PseudoVFREC7_ALT_V_M1_E16_MASK,
        PseudoVFWADD_ALT_VFPR16_M1_E16, PseudoVFWADD_WFPR16_M1_E16,
        PseudoVFWCVTBF16_F_F_V_M1_E16_MASK, PseudoVFWCVT_F_XU_ALT_V_M1_E8_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_M1_MASK, PseudoVFWMACCBF16_VFPR16_M1_E16,
        PseudoVFWMACCBF16_VV_M1_E32, PseudoVFWMUL_ALT_VFPR16_M1_E16, PseudoVFWMUL_VV_M1_E32,
        PseudoVMACC_VV_M1, PseudoVNCLIPU_WI_MF2_MASK, PseudoVRGATHER_VI_M1_MASK,
        PseudoVSLL_VI_M1_MASK, PseudoVSMUL_VV_M1, PseudoVSSRA_VI_M1_MASK, PseudoVWADDU_WV_M1,
        PseudoVWMACCSU_VV_M1]
  WriteVFALUF_M1_E16:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M1_MASK, PseudoSF_VFNRCLIP_XU_F_QF_MF4_MASK,
        PseudoVAADDU_VV_M1_MASK, PseudoVFADD_ALT_VFPR16_M1_E16_MASK,
        PseudoVFWADD_ALT_VFPR16_M1_E16_MASK, PseudoVFWADD_WFPR16_M1_E16_MASK,
        PseudoVFWMUL_ALT_VFPR16_M1_E16_MASK, PseudoVFWMUL_ALT_VV_M1_E16_MASK,
        PseudoVFWMUL_VV_M1_E32_MASK, PseudoVMULHSU_VV_M1_MASK, PseudoVNCLIPU_WV_MF2_MASK,
        PseudoVRGATHER_VX_M1_MASK, PseudoVSLL_VV_M1_MASK, PseudoVSMUL_VV_M1_MASK,
        PseudoVSSRA_VV_M1_MASK, PseudoVWADDU_WV_M1_MASK, PseudoVWMULSU_VV_M1_MASK]
  WriteVFMulAddF_M2_E16:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M2, PseudoSF_VFWMACC_4x4x4_M2, PseudoVAADDU_VV_M2,
        PseudoVFADD_ALT_VFPR16_M2_E16, PseudoVFCVT_F_XU_V_M2_E16_MASK,
        PseudoVFCVT_RTZ_XU_F_V_M2_MASK, PseudoVFNCVTBF16_F_F_W_M1_E16_MASK,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_M1_MASK, PseudoVFREC7_ALT_V_M2_E16_MASK,
        PseudoVFWADD_ALT_VFPR16_M2_E16, PseudoVFWADD_WFPR16_M2_E16,
        PseudoVFWCVTBF16_F_F_V_M2_E16_MASK, PseudoVFWCVT_F_XU_ALT_V_M2_E8_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_M2_MASK, PseudoVFWMACCBF16_VFPR16_M2_E16,
        PseudoVFWMACCBF16_VV_M2_E32, PseudoVFWMUL_VV_M2_E32, PseudoVMACC_VV_M2,
        PseudoVNCLIPU_WI_M1_MASK, PseudoVRGATHER_VI_M2_MASK, PseudoVRGATHER_VX_M2,
        PseudoVSLL_VI_M2_MASK, PseudoVSMUL_VV_M2, PseudoVSSRA_VI_M2_MASK, PseudoVWADDU_VV_M2,
        PseudoVWADDU_WV_M2, PseudoVWMACCSU_VV_M2]
  WriteVFALUF_M2_E16:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M2_MASK, PseudoVAADDU_VV_M2_MASK,
        PseudoVFADD_ALT_VFPR16_M2_E16_MASK, PseudoVFWADD_ALT_VFPR16_M2_E16_MASK,
        PseudoVFWADD_WFPR16_M2_E16_MASK, PseudoVFWMUL_ALT_VFPR16_M2_E16_MASK,
        PseudoVFWMUL_VV_M2_E32_MASK, PseudoVMULHSU_VV_M2_MASK, PseudoVNCLIPU_WV_M1_MASK,
        PseudoVRGATHER_VX_M2_MASK, PseudoVSLL_VV_M2_MASK, PseudoVSMUL_VV_M2_MASK,
        PseudoVSSRA_VV_M2_MASK, PseudoVWADDU_VV_M2_MASK, PseudoVWADDU_WV_M2_MASK,
        PseudoVWMULSU_VV_M2_MASK]
  WriteVFMulAddF_M4_E16:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M4, PseudoSF_VFWMACC_4x4x4_M4, PseudoVAADDU_VV_M4,
        PseudoVFCVT_F_XU_V_M4_E16_MASK, PseudoVFCVT_RTZ_XU_F_V_M4_MASK,
        PseudoVFNCVTBF16_F_F_W_M2_E16_MASK, PseudoVFNCVT_RTZ_XU_F_ALT_W_M2_MASK,
        PseudoVFREC7_ALT_V_M4_E16_MASK, PseudoVFWADD_ALT_VFPR16_M4_E16, PseudoVFWADD_WFPR16_M4_E16,
        PseudoVFWCVTBF16_F_F_V_M4_E16_MASK, PseudoVFWCVT_F_XU_ALT_V_M4_E8_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_M4_MASK, PseudoVFWMACCBF16_VFPR16_M4_E16,
        PseudoVFWMACCBF16_VV_M4_E32, PseudoVFWMUL_ALT_VV_M4_E16, PseudoVFWMUL_VV_M4_E32,
        PseudoVMACC_VV_M4, PseudoVNCLIPU_WI_M2_MASK, PseudoVRGATHER_VI_M4_MASK,
        PseudoVRGATHER_VX_M4, PseudoVSLL_VI_M4_MASK, PseudoVSMUL_VV_M4, PseudoVSSRA_VI_M4_MASK,
        PseudoVWADDU_WV_M4, PseudoVWMACCSU_VV_M4]
  WriteVIWALUV_WorstCase:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M4_MASK, PseudoVAADDU_VV_M4_MASK,
        PseudoVFWADD_ALT_VFPR16_M4_E16_MASK, PseudoVFWADD_WFPR16_M4_E16_MASK,
        PseudoVFWMUL_ALT_VFPR16_M4_E16_MASK, PseudoVFWMUL_ALT_VV_M4_E16_MASK,
        PseudoVFWMUL_VV_M4_E32_MASK, PseudoVMULHSU_VV_M4_MASK, PseudoVNCLIPU_WV_M2_MASK,
        PseudoVRGATHER_VX_M4_MASK, PseudoVSLL_VV_M4_MASK, PseudoVSMUL_VV_M4_MASK,
        PseudoVSSRA_VV_M4_MASK, PseudoVWADDU_WV_M4_MASK, PseudoVWMULSU_VV_M4_MASK]
  WriteVFMulAddF_M8_E16:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M8, PseudoSF_VQMACCSU_2x8x2_M8, PseudoVAADDU_VV_M8,
        PseudoVFCVT_F_XU_V_M8_E16_MASK, PseudoVFCVT_RTZ_XU_F_V_M8_MASK,
        PseudoVFNCVTBF16_F_F_W_M4_E16_MASK, PseudoVFNCVT_RTZ_XU_F_ALT_W_M4_MASK,
        PseudoVFREC7_ALT_V_M8_E16_MASK, PseudoVMACC_VV_M8, PseudoVNCLIPU_WI_M4_MASK,
        PseudoVRGATHER_VI_M8_MASK, PseudoVRGATHER_VX_M8, PseudoVSLL_VI_M8_MASK, PseudoVSMUL_VV_M8,
        PseudoVSSRA_VI_M8_MASK]
  WriteVFALUF_M8_E16:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M8_MASK, PseudoVAADDU_VV_M8_MASK, PseudoVMULHSU_VV_M8_MASK,
        PseudoVNCLIPU_WV_M4_MASK, PseudoVRGATHER_VX_M8_MASK, PseudoVSLL_VV_M8_MASK,
        PseudoVSMUL_VV_M8_MASK, PseudoVSSRA_VV_M8_MASK]
  WriteVFMulAddF_MF2_E16:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 2}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_MF2, PseudoSF_VFWMACC_4x4x4_MF2, PseudoVAADDU_VV_MF2,
        PseudoVFADD_ALT_VFPR16_MF2_E16, PseudoVFCVT_F_XU_V_MF2_E16_MASK,
        PseudoVFCVT_RTZ_XU_F_V_MF2_MASK, PseudoVFNCVTBF16_F_F_W_MF4_E16_MASK,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_MF4_MASK, PseudoVFREC7_ALT_V_MF2_E16_MASK,
        PseudoVFWADD_ALT_VFPR16_MF2_E16, PseudoVFWADD_WFPR16_MF2_E16, PseudoVFWADD_WFPR16_MF4_E16,
        PseudoVFWCVTBF16_F_F_V_MF2_E16_MASK, PseudoVFWCVTBF16_F_F_V_MF4_E16_MASK,
        PseudoVFWCVT_F_XU_ALT_V_MF2_E8_MASK, PseudoVFWCVT_F_XU_ALT_V_MF4_E8_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_MF2_MASK, PseudoVFWCVT_RTZ_XU_F_V_MF4_MASK,
        PseudoVFWMACCBF16_VV_MF2_E32, PseudoVMACC_VV_MF2, PseudoVNCLIPU_WI_MF4_MASK,
        PseudoVRGATHER_VI_MF2_MASK, PseudoVSLL_VI_MF2_MASK, PseudoVSMUL_VV_MF2, PseudoVWADDU_WV_MF2,
        PseudoVWMACCSU_VV_MF2]
  WriteVFALUF_MF2_E16:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 2}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_MF2_MASK, PseudoVAADDU_VV_MF2_MASK,
        PseudoVFADD_ALT_VFPR16_MF2_E16_MASK, PseudoVFWADD_ALT_VFPR16_MF2_E16_MASK,
        PseudoVFWADD_WFPR16_MF2_E16_MASK, PseudoVFWADD_WFPR16_MF4_E16_MASK,
        PseudoVMULHSU_VV_MF2_MASK, PseudoVNCLIPU_WV_MF4_MASK, PseudoVRGATHER_VX_MF2_MASK,
        PseudoVSLL_VV_MF2_MASK, PseudoVSMUL_VV_MF2_MASK, PseudoVWADDU_WV_MF2_MASK,
        PseudoVWMULSU_VV_MF2_MASK]
  WriteVLDE_M1:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M1, PseudoVLE16FF_V_M1, PseudoVLM_V_B1, VL1RE16_V, VLM_V]
  WriteVLDE_M1_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M1_MASK, PseudoVLE16FF_V_M1_MASK]
  WriteVLDE_M2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M2, PseudoVLE16FF_V_M2, VL2RE16_V]
  WriteVLDE_M2_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M2_MASK, PseudoVLE16FF_V_M2_MASK]
  WriteVLDE_M4:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M4, PseudoVLE16FF_V_M4, VL4RE16_V]
  WriteVLDE_M4_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M4_MASK, PseudoVLE16FF_V_M4_MASK]
  WriteVLDE_M8:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 17}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M8, PseudoVLE16FF_V_M8, VL8RE16_V]
  WriteVLDE_WorstCase:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 17}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M8_MASK, PseudoVLE16FF_V_M8_MASK]
  WriteVLDE_MF2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_MF2, PseudoVLE16FF_V_MF2, PseudoVLM_V_B16, PseudoVLM_V_B2,
        PseudoVLM_V_B4, PseudoVLSEG2E16FF_V_MF4, PseudoVLSEG2E8FF_V_MF4]
  WriteVLDE_MF2_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_MF2_MASK, PseudoVLE16FF_V_MF2_MASK, PseudoVLSEG2E16FF_V_MF4_MASK,
        PseudoVLSEG2E8FF_V_MF4_MASK]
  WriteJal:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    Families: [PseudoReadVLENB, C_J]
  WriteVSETVLI:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeA: 1, VLEN512SiFive7PipeAB: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}]
    Families: [PseudoReadVLENBViaVSETVLIX0]
  WriteVC_V_FPR16VV_M1:
    Latency: [2]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    Families: [PseudoSF_VC_FPR16VV_SE_M1]
  WriteVC_V_FPR16VV_M2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    Families: [PseudoSF_VC_FPR16VV_SE_M2]
  WriteVC_V_FPR16VV_M4:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    Families: [PseudoSF_VC_FPR16VV_SE_M4]
  WriteVC_V_FPR16VV_M8:
    Latency: [16]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    Families: [PseudoSF_VC_FPR16VV_SE_M8]
  WriteVC_V_FPR16VV_MF2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 2}, VLEN512SiFive7VCQ: 1}
    Families: [PseudoSF_VC_FPR16VV_SE_MF2]
  WriteSF_VFNRClipV_M1:
    Latency: [13]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoSF_VFNRCLIP_XU_F_QF_M1]
  WriteSF_VFNRClipV_M1_2:
    Latency: [13]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoSF_VFNRCLIP_XU_F_QF_M1_MASK]
  WriteVFCmpF_M8:
    Latency: [19]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoSF_VFNRCLIP_XU_F_QF_M2, PseudoVMFEQ_ALT_VFPR16_M8, PseudoVMSEQ_VV_M8]
  WriteVFCmpF_M8_2:
    Latency: [19]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoSF_VFNRCLIP_XU_F_QF_M2_MASK, PseudoVMFEQ_ALT_VFPR16_M8_MASK,
        PseudoVMSEQ_VV_M8_MASK]
  WriteSF_VFNRClipV_MF2:
    Latency: [10]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoSF_VFNRCLIP_XU_F_QF_MF2]
  WriteSF_VFNRClipV_MF2_2:
    Latency: [10]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoSF_VFNRCLIP_XU_F_QF_MF2_MASK]
  WriteSF_VFNRClipV_MF8:
    Latency: [7]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 2}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoSF_VFNRCLIP_XU_F_QF_MF8]
  WriteSF_VFNRClipV_MF8_2:
    Latency: [7]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 2}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoSF_VFNRCLIP_XU_F_QF_MF8_MASK]
  WriteJmp:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [PseudoTLSDESCCall, NDS_BBC]
  WriteVMALUV_M8:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M1, PseudoVADD_VI_M1, PseudoVFCLASS_ALT_V_M1, PseudoVID_V_M1_MASK,
        PseudoVIOTA_M_M1, PseudoVMADC_VI_M1, PseudoVMANDN_MM_B1, PseudoVMAXU_VV_M1,
        PseudoVMSBF_M_B1, PseudoVSLIDEDOWN_VI_M1]
  WriteVExtV_M2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M2, PseudoVADD_VI_M2, PseudoVFCLASS_ALT_V_M2, PseudoVID_V_M2_MASK,
        PseudoVIOTA_M_M2, PseudoVMADC_VI_M2, PseudoVMAXU_VV_M2, PseudoVSLIDEDOWN_VI_M2]
  WriteVExtV_M4:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M4, PseudoVADD_VI_M4, PseudoVFCLASS_ALT_V_M4, PseudoVID_V_M4_MASK,
        PseudoVIOTA_M_M4, PseudoVMADC_VI_M4, PseudoVMAXU_VV_M4, PseudoVSLIDEDOWN_VI_M4]
  WriteVExtV_M8:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M8, PseudoVADD_VI_M8, PseudoVFCLASS_ALT_V_M8, PseudoVID_V_M8_MASK,
        PseudoVIOTA_M_M8, PseudoVMADC_VI_M8, PseudoVMAXU_VV_M8, PseudoVSEXT_VF2_M8,
        PseudoVSLIDEDOWN_VI_M8]
  WriteVFCmpF_MF2_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 2}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_MF2, PseudoVADD_VI_MF2, PseudoVFCLASS_ALT_V_MF2, PseudoVFMV_S_FPR16,
        PseudoVID_V_MF2_MASK, PseudoVIOTA_M_MF2, PseudoVMADC_VI_MF2, PseudoVMANDN_MM_B16,
        PseudoVMAXU_VV_MF2, PseudoVMFEQ_ALT_VFPR16_MF2, PseudoVMSBF_M_B2, PseudoVMV_S_X,
        PseudoVSLIDEDOWN_VI_MF2]
  WriteVCompressV_M1_E16:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 40}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M1_E16, PseudoVCOMPRESS_VM_M2_E32, PseudoVCOMPRESS_VM_M4_E64,
        PseudoVCOMPRESS_VM_MF2_E8]
  WriteVCompressV_M1_E32:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 24}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M1_E32, PseudoVCOMPRESS_VM_M2_E64, PseudoVCOMPRESS_VM_MF2_E16]
  WriteVCompressV_M1_E64:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 16}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M1_E64, PseudoVCOMPRESS_VM_MF2_E32]
  WriteVCompressV_M1_E8:
    Latency: [71]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 72}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M1_E8, PseudoVCOMPRESS_VM_M2_E16, PseudoVCOMPRESS_VM_M4_E32,
        PseudoVCOMPRESS_VM_M8_E64]
  WriteVCompressV_M2_E8:
    Latency: [135]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 136}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M2_E8, PseudoVCOMPRESS_VM_M4_E16, PseudoVCOMPRESS_VM_M8_E32]
  WriteVCompressV_M4_E8:
    Latency: [263]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 264}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M4_E8, PseudoVCOMPRESS_VM_M8_E16]
  WriteVCompressV_M8_E8:
    Latency: [519]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 520}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M8_E8]
  WriteVMFFSV_M1:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 4}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCPOP_M_B1]
  WriteVMFFSV_M1_2:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 4}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVCPOP_M_B16_MASK]
  WriteVIDivV_M1_E16:
    Latency: [128]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 129}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E16, PseudoVDIVU_VV_M1_E32, PseudoVDIVU_VV_M1_E64,
        PseudoVDIVU_VV_M1_E8]
  WriteVIDivV_M1_E16_2:
    Latency: [128]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 129}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E16_MASK, PseudoVDIVU_VV_M1_E32_MASK, PseudoVDIVU_VV_M1_E64_MASK,
        PseudoVDIVU_VV_M1_E8_MASK]
  WriteVIDivV_M2_E16:
    Latency: [256]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 257}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E16, PseudoVDIVU_VV_M2_E32, PseudoVDIVU_VV_M2_E64,
        PseudoVDIVU_VV_M2_E8]
  WriteVIDivV_M2_E16_2:
    Latency: [256]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 257}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E16_MASK, PseudoVDIVU_VV_M2_E32_MASK, PseudoVDIVU_VV_M2_E64_MASK,
        PseudoVDIVU_VV_M2_E8_MASK]
  WriteVIDivV_M4_E16:
    Latency: [512]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 513}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E16, PseudoVDIVU_VV_M4_E32, PseudoVDIVU_VV_M4_E64,
        PseudoVDIVU_VV_M4_E8]
  WriteVIDivV_M4_E16_2:
    Latency: [512]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 513}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E16_MASK, PseudoVDIVU_VV_M4_E32_MASK, PseudoVDIVU_VV_M4_E64_MASK,
        PseudoVDIVU_VV_M4_E8_MASK]
  WriteVIDivV_M8_E16:
    Latency: [1024]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 1025}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E16, PseudoVDIVU_VV_M8_E32, PseudoVDIVU_VV_M8_E64,
        PseudoVDIVU_VV_M8_E8]
  WriteVIDivV_M8_E16_2:
    Latency: [1024]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 1025}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E16_MASK, PseudoVDIVU_VV_M8_E32_MASK, PseudoVDIVU_VV_M8_E64_MASK,
        PseudoVDIVU_VV_M8_E8_MASK]
  WriteVIDivV_MF2_E16:
    Latency: [64]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 65}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_MF2_E16, PseudoVDIVU_VV_MF2_E32, PseudoVDIVU_VV_MF2_E8]
  WriteVIDivV_MF2_E16_2:
    Latency: [64]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 65}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_MF2_E16_MASK, PseudoVDIVU_VV_MF2_E32_MASK, PseudoVDIVU_VV_MF2_E8_MASK]
  WriteVIDivV_MF4_E16:
    Latency: [32]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 33}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_MF4_E16, PseudoVDIVU_VV_MF4_E8]
  WriteVIDivV_MF4_E16_2:
    Latency: [32]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 33}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_MF4_E16_MASK, PseudoVDIVU_VV_MF4_E8_MASK]
  WriteVIDivV_MF8_E8:
    Latency: [16]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_MF8_E8]
  WriteVIDivV_MF8_E8_2:
    Latency: [16]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_MF8_E8_MASK]
  WriteVFDivF_M1_E16:
    Latency: [120]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 121}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M1_E16]
  WriteVFDivF_M1_E16_2:
    Latency: [120]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 121}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M1_E16_MASK]
  WriteVFDivF_M2_E16:
    Latency: [240]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 241}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M2_E16]
  WriteVFDivF_M2_E16_2:
    Latency: [240]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 241}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M2_E16_MASK]
  WriteVFDivF_M4_E16:
    Latency: [480]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 481}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M4_E16]
  WriteVFDivF_M4_E16_2:
    Latency: [480]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 481}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M4_E16_MASK]
  WriteVFDivF_M8_E16:
    Latency: [960]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 961}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M8_E16]
  WriteVFDivF_M8_E16_2:
    Latency: [960]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 961}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M8_E16_MASK]
  WriteVFDivF_MF2_E16:
    Latency: [60]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 61}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_MF2_E16]
  WriteVFDivF_MF2_E16_2:
    Latency: [60]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 61}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_MF2_E16_MASK]
  WriteVFDivF_MF4_E16:
    Latency: [30]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 31}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_MF4_E16]
  WriteVFDivF_MF4_E16_2:
    Latency: [30]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 31}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_MF4_E16_MASK]
  WriteVFDivF_M1_E32:
    Latency: [112]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 113}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M1_E32, PseudoVFDIV_VV_M1_E32]
  WriteVFDivF_M1_E32_2:
    Latency: [112]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 113}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M1_E32_MASK, PseudoVFDIV_VV_M1_E32_MASK]
  WriteVFDivF_M2_E32:
    Latency: [224]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 225}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M2_E32, PseudoVFDIV_VV_M2_E32]
  WriteVFDivF_M2_E32_2:
    Latency: [224]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 225}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M2_E32_MASK, PseudoVFDIV_VV_M2_E32_MASK]
  WriteVFDivF_M4_E32:
    Latency: [448]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 449}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M4_E32, PseudoVFDIV_VV_M4_E32]
  WriteVFDivF_M4_E32_2:
    Latency: [448]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 449}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M4_E32_MASK, PseudoVFDIV_VV_M4_E32_MASK]
  WriteVFDivF_M8_E32:
    Latency: [896]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 897}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M8_E32, PseudoVFDIV_VV_M8_E32]
  WriteVFDivF_M8_E32_2:
    Latency: [896]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 897}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M8_E32_MASK, PseudoVFDIV_VV_M8_E32_MASK]
  WriteVIRedMinMaxV_From_M8_E16:
    Latency: [56]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 57}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_MF2_E32, PseudoVFDIV_VV_MF2_E32, PseudoVFREDMAX_VS_M8_E16,
        PseudoVFREDUSUM_VS_M8_E16, PseudoVFWREDUSUM_VS_M8_E16, PseudoVREDAND_VS_M8_E16,
        PseudoVREDMAXU_VS_M8_E16]
  WriteVFDivF_MF2_E32:
    Latency: [56]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 57}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_MF2_E32_MASK, PseudoVFDIV_VV_MF2_E32_MASK, VFREDMAX_VS,
        VFREDUSUM_VS, VFWREDUSUM_VS]
  WriteVFDivF_M1_E64:
    Latency: [114]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 115}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M1_E64]
  WriteVFDivF_M1_E64_2:
    Latency: [114]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 115}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M1_E64_MASK]
  WriteVFDivF_M2_E64:
    Latency: [228]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 229}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M2_E64]
  WriteVFDivF_M2_E64_2:
    Latency: [228]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 229}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M2_E64_MASK]
  WriteVFDivF_M4_E64:
    Latency: [456]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 457}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M4_E64]
  WriteVFDivF_M4_E64_2:
    Latency: [456]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 457}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M4_E64_MASK]
  WriteVFDivF_M8_E64:
    Latency: [912]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 913}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M8_E64]
  WriteVFDivF_M8_E64_2:
    Latency: [912]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 913}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M8_E64_MASK]
  WriteVFMulAddF_M1_E16_2:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M1_E16_MASK, PseudoVFWMACCBF16_VFPR16_M1_E16_MASK,
        PseudoVFWMACCBF16_VV_M1_E32_MASK, PseudoVMACC_VV_M1_MASK, PseudoVWMACCSU_VV_M1_MASK]
  WriteVFMulAddF_M2_E16_2:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M2_E16_MASK, PseudoVFWMACCBF16_VFPR16_M2_E16_MASK,
        PseudoVFWMACCBF16_VV_M2_E32_MASK, PseudoVMACC_VV_M2_MASK, PseudoVWMACCSU_VV_M2_MASK]
  WriteVFMulAddF_M4_E16_2:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M4_E16_MASK, PseudoVFWMACCBF16_VFPR16_M4_E16_MASK,
        PseudoVFWMACCBF16_VV_M4_E32_MASK, PseudoVMACC_VV_M4_MASK, PseudoVWMACCSU_VV_M4_MASK,
        SF_VFWMACC_4x4x4]
  WriteVFMulAddF_M8_E16_2:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M8_E16_MASK, PseudoVMACC_VV_M8_MASK, SF_VQMACCSU_2x8x2]
  WriteVFMulAddF_MF2_E16_2:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 2}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_MF2_E16_MASK, PseudoVFWMACCBF16_VV_MF2_E32_MASK,
        PseudoVMACC_VV_MF2_MASK, PseudoVWMACCSU_VV_MF2_MASK]
  WriteVMovFS:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 4}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVFMV_FPR16_S, PseudoVMV_X_S]
  WriteVIRedMinMaxV_From_M1_E16:
    Latency: [42]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 43}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E16, PseudoVFREDUSUM_VS_M1_E16, PseudoVFWREDUSUM_VS_M1_E16,
        PseudoVREDAND_VS_M1_E16, PseudoVREDMAXU_VS_M1_E16]
  WriteVIRedMinMaxV_From_M1_E16_2:
    Latency: [42]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 43}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E16_MASK, PseudoVFREDUSUM_VS_M1_E16_MASK,
        PseudoVFWREDUSUM_VS_M1_E16_MASK, PseudoVREDAND_VS_M1_E16_MASK,
        PseudoVREDMAXU_VS_M1_E16_MASK]
  WriteVIRedMinMaxV_From_M1_E32:
    Latency: [37]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 38}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E32, PseudoVFREDUSUM_VS_M1_E32, PseudoVFWREDUSUM_VS_M1_E32,
        PseudoVREDAND_VS_M1_E32, PseudoVREDMAXU_VS_M1_E32]
  WriteVIRedMinMaxV_From_M1_E32_2:
    Latency: [37]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 38}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E32_MASK, PseudoVFREDUSUM_VS_M1_E32_MASK,
        PseudoVFWREDUSUM_VS_M1_E32_MASK, PseudoVREDAND_VS_M1_E32_MASK,
        PseudoVREDMAXU_VS_M1_E32_MASK]
  WriteVIRedMinMaxV_From_M1_E64:
    Latency: [32]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 33}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E64, PseudoVFREDUSUM_VS_M1_E64, PseudoVREDAND_VS_M1_E64,
        PseudoVREDMAXU_VS_M1_E64]
  WriteVIRedMinMaxV_From_M1_E64_2:
    Latency: [32]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 33}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E64_MASK, PseudoVFREDUSUM_VS_M1_E64_MASK,
        PseudoVREDAND_VS_M1_E64_MASK, PseudoVREDMAXU_VS_M1_E64_MASK]
  WriteVIRedMinMaxV_From_M2_E16:
    Latency: [44]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 45}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M2_E16, PseudoVFREDUSUM_VS_M2_E16, PseudoVFWREDUSUM_VS_M2_E16,
        PseudoVREDAND_VS_M2_E16, PseudoVREDMAXU_VS_M2_E16]
  WriteVIRedMinMaxV_From_M2_E16_2:
    Latency: [44]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 45}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M2_E16_MASK, PseudoVFREDUSUM_VS_M2_E16_MASK,
        PseudoVFWREDUSUM_VS_M2_E16_MASK, PseudoVREDAND_VS_M2_E16_MASK,
        PseudoVREDMAXU_VS_M2_E16_MASK]
  WriteVIRedMinMaxV_From_M2_E32:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 40}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M2_E32, PseudoVFREDUSUM_VS_M2_E32, PseudoVFWREDUSUM_VS_M2_E32,
        PseudoVREDAND_VS_M2_E32, PseudoVREDMAXU_VS_M2_E32]
  WriteVIRedMinMaxV_From_M2_E32_2:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 40}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M2_E32_MASK, PseudoVFREDUSUM_VS_M2_E32_MASK,
        PseudoVFWREDUSUM_VS_M2_E32_MASK, PseudoVREDAND_VS_M2_E32_MASK,
        PseudoVREDMAXU_VS_M2_E32_MASK]
  WriteVIRedMinMaxV_From_M2_E64:
    Latency: [34]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 35}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M2_E64, PseudoVFREDUSUM_VS_M2_E64, PseudoVREDAND_VS_M2_E64,
        PseudoVREDMAXU_VS_M2_E64]
  WriteVIRedMinMaxV_From_M2_E64_2:
    Latency: [34]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 35}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M2_E64_MASK, PseudoVFREDUSUM_VS_M2_E64_MASK,
        PseudoVREDAND_VS_M2_E64_MASK, PseudoVREDMAXU_VS_M2_E64_MASK]
  WriteVIRedMinMaxV_From_M4_E16:
    Latency: [48]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 49}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E16, PseudoVFREDOSUM_VS_M1_E64, PseudoVFREDOSUM_VS_MF2_E32,
        PseudoVFREDOSUM_VS_MF4_E16, PseudoVFREDUSUM_VS_M4_E16, PseudoVFWREDOSUM_VS_MF2_E32,
        PseudoVFWREDOSUM_VS_MF4_E16, PseudoVFWREDUSUM_VS_M4_E16, PseudoVREDAND_VS_M4_E16,
        PseudoVREDMAXU_VS_M4_E16]
  WriteVIRedMinMaxV_From_M4_E16_2:
    Latency: [48]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 49}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E16_MASK, PseudoVFREDOSUM_VS_M1_E64_MASK,
        PseudoVFREDOSUM_VS_MF2_E32_MASK, PseudoVFREDOSUM_VS_MF4_E16_MASK,
        PseudoVFREDUSUM_VS_M4_E16_MASK, PseudoVFWREDOSUM_VS_MF2_E32_MASK,
        PseudoVFWREDOSUM_VS_MF4_E16_MASK, PseudoVFWREDUSUM_VS_M4_E16_MASK,
        PseudoVREDAND_VS_M4_E16_MASK, PseudoVREDMAXU_VS_M4_E16_MASK]
  WriteVIRedMinMaxV_From_M4_E32:
    Latency: [43]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 44}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E32, PseudoVFREDUSUM_VS_M4_E32, PseudoVFWREDUSUM_VS_M4_E32,
        PseudoVREDAND_VS_M4_E32, PseudoVREDMAXU_VS_M4_E32]
  WriteVIRedMinMaxV_From_M4_E32_2:
    Latency: [43]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 44}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E32_MASK, PseudoVFREDUSUM_VS_M4_E32_MASK,
        PseudoVFWREDUSUM_VS_M4_E32_MASK, PseudoVREDAND_VS_M4_E32_MASK,
        PseudoVREDMAXU_VS_M4_E32_MASK]
  WriteVIRedMinMaxV_From_M4_E64:
    Latency: [38]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 39}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E64, PseudoVFREDUSUM_VS_M4_E64, PseudoVREDAND_VS_M4_E64,
        PseudoVREDMAXU_VS_M4_E64]
  WriteVIRedMinMaxV_From_M4_E64_2:
    Latency: [38]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 39}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E64_MASK, PseudoVFREDUSUM_VS_M4_E64_MASK,
        PseudoVREDAND_VS_M4_E64_MASK, PseudoVREDMAXU_VS_M4_E64_MASK]
  WriteVIRedMinMaxV_From_M8_E16_2:
    Latency: [56]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 57}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M8_E16_MASK, PseudoVFREDUSUM_VS_M8_E16_MASK,
        PseudoVFWREDUSUM_VS_M8_E16_MASK, PseudoVREDAND_VS_M8_E16_MASK,
        PseudoVREDMAXU_VS_M8_E16_MASK]
  WriteVIRedMinMaxV_From_M8_E32:
    Latency: [51]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 52}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M8_E32, PseudoVFREDUSUM_VS_M8_E32, PseudoVFWREDUSUM_VS_M8_E32,
        PseudoVREDAND_VS_M8_E32, PseudoVREDMAXU_VS_M8_E32]
  WriteVIRedMinMaxV_From_M8_E32_2:
    Latency: [51]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 52}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M8_E32_MASK, PseudoVFREDUSUM_VS_M8_E32_MASK,
        PseudoVFWREDUSUM_VS_M8_E32_MASK, PseudoVREDAND_VS_M8_E32_MASK,
        PseudoVREDMAXU_VS_M8_E32_MASK]
  WriteVIRedMinMaxV_From_M8_E64:
    Latency: [46]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 47}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M8_E64, PseudoVFREDUSUM_VS_M8_E64, PseudoVREDAND_VS_M8_E64,
        PseudoVREDAND_VS_MF2_E8, PseudoVREDAND_VS_MF4_E8, PseudoVREDMAXU_VS_M8_E64,
        PseudoVREDMAXU_VS_MF2_E8, PseudoVREDMAXU_VS_MF4_E8, PseudoVREDMAXU_VS_MF8_E8]
  WriteVIRedMinMaxV_From_M8_E64_2:
    Latency: [46]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 47}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M8_E64_MASK, PseudoVFREDUSUM_VS_M8_E64_MASK,
        PseudoVREDAND_VS_M8_E64_MASK, PseudoVREDAND_VS_MF2_E8_MASK, PseudoVREDAND_VS_MF4_E8_MASK,
        PseudoVREDMAXU_VS_M8_E64_MASK, PseudoVREDMAXU_VS_MF2_E8_MASK, PseudoVREDMAXU_VS_MF4_E8_MASK,
        PseudoVREDMAXU_VS_MF8_E8_MASK]
  WriteVIRedMinMaxV_From_MF2_E16:
    Latency: [41]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 42}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_MF2_E16, PseudoVFREDUSUM_VS_MF2_E16, PseudoVFWREDUSUM_VS_MF2_E16,
        PseudoVFWREDUSUM_VS_MF4_E16, PseudoVREDAND_VS_MF2_E16, PseudoVREDAND_VS_MF4_E16,
        PseudoVREDMAXU_VS_MF2_E16, PseudoVREDMAXU_VS_MF4_E16]
  WriteVIRedMinMaxV_From_MF2_E16_2:
    Latency: [41]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 42}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_MF2_E16_MASK, PseudoVFREDUSUM_VS_MF2_E16_MASK,
        PseudoVFWREDUSUM_VS_MF2_E16_MASK, PseudoVFWREDUSUM_VS_MF4_E16_MASK,
        PseudoVREDAND_VS_MF2_E16_MASK, PseudoVREDAND_VS_MF4_E16_MASK,
        PseudoVREDMAXU_VS_MF2_E16_MASK, PseudoVREDMAXU_VS_MF4_E16_MASK]
  WriteVIRedMinMaxV_From_MF2_E32:
    Latency: [36]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 37}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_MF2_E32, PseudoVFREDUSUM_VS_MF2_E32, PseudoVFWREDUSUM_VS_MF2_E32,
        PseudoVREDAND_VS_MF2_E32, PseudoVREDMAXU_VS_MF2_E32]
  WriteVIRedMinMaxV_From_MF2_E32_2:
    Latency: [36]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 37}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_MF2_E32_MASK, PseudoVFREDUSUM_VS_MF2_E32_MASK,
        PseudoVFWREDUSUM_VS_MF2_E32_MASK, PseudoVREDAND_VS_MF2_E32_MASK,
        PseudoVREDMAXU_VS_MF2_E32_MASK]
  WriteVFRedOV_From_M1_E16:
    Latency: [192]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 193}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E16, PseudoVFREDOSUM_VS_M2_E32, PseudoVFREDOSUM_VS_M4_E64,
        PseudoVFWREDOSUM_VS_M1_E16, PseudoVFWREDOSUM_VS_M2_E32]
  WriteVFRedOV_From_M1_E16_2:
    Latency: [192]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 193}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E16_MASK, PseudoVFREDOSUM_VS_M2_E32_MASK,
        PseudoVFREDOSUM_VS_M4_E64_MASK, PseudoVFWREDOSUM_VS_M1_E16_MASK,
        PseudoVFWREDOSUM_VS_M2_E32_MASK]
  WriteVFRedOV_From_M1_E32:
    Latency: [96]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 97}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E32, PseudoVFREDOSUM_VS_M2_E64, PseudoVFREDOSUM_VS_MF2_E16,
        PseudoVFWREDOSUM_VS_M1_E32, PseudoVFWREDOSUM_VS_MF2_E16]
  WriteVFRedOV_From_M1_E32_2:
    Latency: [96]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 97}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E32_MASK, PseudoVFREDOSUM_VS_M2_E64_MASK,
        PseudoVFREDOSUM_VS_MF2_E16_MASK, PseudoVFWREDOSUM_VS_M1_E32_MASK,
        PseudoVFWREDOSUM_VS_MF2_E16_MASK]
  WriteVFRedOV_From_M2_E16:
    Latency: [384]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 385}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M2_E16, PseudoVFREDOSUM_VS_M4_E32, PseudoVFREDOSUM_VS_M8_E64,
        PseudoVFWREDOSUM_VS_M2_E16, PseudoVFWREDOSUM_VS_M4_E32]
  WriteVFRedOV_From_M2_E16_2:
    Latency: [384]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 385}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M2_E16_MASK, PseudoVFREDOSUM_VS_M4_E32_MASK,
        PseudoVFREDOSUM_VS_M8_E64_MASK, PseudoVFWREDOSUM_VS_M2_E16_MASK,
        PseudoVFWREDOSUM_VS_M4_E32_MASK]
  WriteVFRedOV_From_M4_E16:
    Latency: [768]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 769}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M4_E16, PseudoVFREDOSUM_VS_M8_E32, PseudoVFWREDOSUM_VS_M4_E16,
        PseudoVFWREDOSUM_VS_M8_E32]
  WriteVFRedOV_From_M4_E16_2:
    Latency: [768]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 769}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M4_E16_MASK, PseudoVFREDOSUM_VS_M8_E32_MASK,
        PseudoVFWREDOSUM_VS_M4_E16_MASK, PseudoVFWREDOSUM_VS_M8_E32_MASK]
  WriteVFRedOV_From_M8_E16:
    Latency: [1536]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 1537}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E16, PseudoVFWREDOSUM_VS_M8_E16]
  WriteVFRedOV_From_M8_E16_2:
    Latency: [1536]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 1537}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E16_MASK, PseudoVFWREDOSUM_VS_M8_E16_MASK]
  WriteVFSqrtV_M1_E16:
    Latency: [120]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 121}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M1_E16]
  WriteVFSqrtV_M1_E32:
    Latency: [112]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 113}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M1_E32]
  WriteVFSqrtV_M1_E64:
    Latency: [114]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 115}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M1_E64]
  WriteVFSqrtV_M2_E16:
    Latency: [240]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 241}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M2_E16]
  WriteVFSqrtV_M2_E32:
    Latency: [224]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 225}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M2_E32]
  WriteVFSqrtV_M2_E64:
    Latency: [228]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 229}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M2_E64]
  WriteVFSqrtV_M4_E16:
    Latency: [480]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 481}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M4_E16]
  WriteVFSqrtV_M4_E32:
    Latency: [448]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 449}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M4_E32]
  WriteVFSqrtV_M4_E64:
    Latency: [456]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 457}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M4_E64]
  WriteVFSqrtV_M8_E16:
    Latency: [960]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 961}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M8_E16]
  WriteVFSqrtV_M8_E32:
    Latency: [896]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 897}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M8_E32]
  WriteVFSqrtV_M8_E64:
    Latency: [912]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 913}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M8_E64]
  WriteVFSqrtV_MF2_E16:
    Latency: [60]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 61}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_MF2_E16]
  WriteVFSqrtV_MF2_E32:
    Latency: [56]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 57}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_MF2_E32]
  WriteVFSqrtV_MF4_E16:
    Latency: [30]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 31}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_MF4_E16]
  WriteVIMovI_M1:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M1, PseudoVMV_V_I_M1, VMV1R_V]
  WriteVIMovI_M2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M2, PseudoVMV_V_I_M2, VMV2R_V]
  WriteVIMovI_M4:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M4, PseudoVMV_V_I_M4, VMV4R_V]
  WriteVFMovV_WorstCase:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M8, PseudoVMV_V_I_M8, VFMV_V_F, VMADC_VI, VMV8R_V]
  WriteVICmpI_MF2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 2}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_MF2, PseudoVMSEQ_VI_MF2, PseudoVMV_V_I_MF2]
  WriteVLDOX16_M1:
    Latency: [35]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 33}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M1, PseudoVLOXEI16_V_M1_M2, PseudoVLOXEI16_V_M1_M4,
        PseudoVLOXEI16_V_M1_MF2, PseudoVLOXSEG2EI16_V_M1_M1, PseudoVLOXSEG2EI16_V_M1_M2,
        PseudoVLOXSEG2EI16_V_M1_M4, PseudoVLOXSEG2EI16_V_M1_MF2, PseudoVLOXSEG3EI16_V_M1_M1,
        PseudoVLOXSEG3EI16_V_M1_M2, PseudoVLOXSEG3EI16_V_M1_MF2, PseudoVLOXSEG4EI16_V_M1_M1,
        PseudoVLOXSEG4EI16_V_M1_M2, PseudoVLOXSEG4EI16_V_M1_MF2, PseudoVLOXSEG5EI16_V_M1_M1,
        PseudoVLOXSEG5EI16_V_M1_MF2, PseudoVLOXSEG6EI16_V_M1_M1, PseudoVLOXSEG6EI16_V_M1_MF2,
        PseudoVLOXSEG7EI16_V_M1_M1, PseudoVLOXSEG7EI16_V_M1_MF2, PseudoVLOXSEG8EI16_V_M1_M1,
        PseudoVLOXSEG8EI16_V_M1_MF2, PseudoVLSSEG2E16_V_M1, PseudoVLSSEG2E32_V_M2,
        PseudoVLSSEG2E64_V_M4, PseudoVLSSEG2E8_V_MF2, PseudoVLSSEG3E16_V_M1, PseudoVLSSEG3E32_V_M2,
        PseudoVLSSEG3E8_V_MF2, PseudoVLSSEG4E16_V_M1, PseudoVLSSEG4E32_V_M2, PseudoVLSSEG4E8_V_MF2,
        PseudoVLSSEG5E16_V_M1, PseudoVLSSEG5E8_V_MF2, PseudoVLSSEG6E16_V_M1, PseudoVLSSEG6E8_V_MF2,
        PseudoVLSSEG7E16_V_M1, PseudoVLSSEG7E8_V_MF2, PseudoVLSSEG8E16_V_M1, PseudoVLSSEG8E8_V_MF2]
  WriteVLDOX16_M1_2:
    Latency: [35]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 33}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M1_MASK, PseudoVLOXEI16_V_M1_M2_MASK,
        PseudoVLOXEI16_V_M1_M4_MASK, PseudoVLOXEI16_V_M1_MF2_MASK, PseudoVLOXSEG2EI16_V_M1_M1_MASK,
        PseudoVLOXSEG2EI16_V_M1_M2_MASK, PseudoVLOXSEG2EI16_V_M1_M4_MASK,
        PseudoVLOXSEG2EI16_V_M1_MF2_MASK, PseudoVLOXSEG3EI16_V_M1_M1_MASK,
        PseudoVLOXSEG3EI16_V_M1_M2_MASK, PseudoVLOXSEG3EI16_V_M1_MF2_MASK,
        PseudoVLOXSEG4EI16_V_M1_M1_MASK, PseudoVLOXSEG4EI16_V_M1_M2_MASK,
        PseudoVLOXSEG4EI16_V_M1_MF2_MASK, PseudoVLOXSEG5EI16_V_M1_M1_MASK,
        PseudoVLOXSEG5EI16_V_M1_MF2_MASK, PseudoVLOXSEG6EI16_V_M1_M1_MASK,
        PseudoVLOXSEG6EI16_V_M1_MF2_MASK, PseudoVLOXSEG7EI16_V_M1_M1_MASK,
        PseudoVLOXSEG7EI16_V_M1_MF2_MASK, PseudoVLOXSEG8EI16_V_M1_M1_MASK,
        PseudoVLOXSEG8EI16_V_M1_MF2_MASK, PseudoVLSSEG2E16_V_M1_MASK, PseudoVLSSEG2E32_V_M2_MASK,
        PseudoVLSSEG2E64_V_M4_MASK, PseudoVLSSEG2E8_V_MF2_MASK, PseudoVLSSEG3E16_V_M1_MASK,
        PseudoVLSSEG3E32_V_M2_MASK, PseudoVLSSEG3E8_V_MF2_MASK, PseudoVLSSEG4E16_V_M1_MASK,
        PseudoVLSSEG4E32_V_M2_MASK, PseudoVLSSEG4E8_V_MF2_MASK, PseudoVLSSEG5E16_V_M1_MASK,
        PseudoVLSSEG5E8_V_MF2_MASK, PseudoVLSSEG6E16_V_M1_MASK, PseudoVLSSEG6E8_V_MF2_MASK,
        PseudoVLSSEG7E16_V_M1_MASK, PseudoVLSSEG7E8_V_MF2_MASK, PseudoVLSSEG8E16_V_M1_MASK,
        PseudoVLSSEG8E8_V_MF2_MASK]
  WriteVLDOX16_M2:
    Latency: [67]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 65}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M1, PseudoVLOXEI16_V_M2_M2, PseudoVLOXEI16_V_M2_M4,
        PseudoVLOXEI16_V_M2_M8, PseudoVLOXSEG2EI16_V_M2_M1, PseudoVLOXSEG2EI16_V_M2_M2,
        PseudoVLOXSEG2EI16_V_M2_M4, PseudoVLOXSEG3EI16_V_M2_M1, PseudoVLOXSEG3EI16_V_M2_M2,
        PseudoVLOXSEG4EI16_V_M2_M1, PseudoVLOXSEG4EI16_V_M2_M2, PseudoVLOXSEG5EI16_V_M2_M1,
        PseudoVLOXSEG6EI16_V_M2_M1, PseudoVLOXSEG7EI16_V_M2_M1, PseudoVLOXSEG8EI16_V_M2_M1,
        PseudoVLSSEG2E16_V_M2, PseudoVLSSEG2E32_V_M4, PseudoVLSSEG2E8_V_M1, PseudoVLSSEG3E16_V_M2,
        PseudoVLSSEG3E8_V_M1, PseudoVLSSEG4E16_V_M2, PseudoVLSSEG4E8_V_M1, PseudoVLSSEG5E8_V_M1,
        PseudoVLSSEG6E8_V_M1, PseudoVLSSEG7E8_V_M1, PseudoVLSSEG8E8_V_M1]
  WriteVLDOX16_M2_2:
    Latency: [67]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 65}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M1_MASK, PseudoVLOXEI16_V_M2_M2_MASK,
        PseudoVLOXEI16_V_M2_M4_MASK, PseudoVLOXEI16_V_M2_M8_MASK, PseudoVLOXSEG2EI16_V_M2_M1_MASK,
        PseudoVLOXSEG2EI16_V_M2_M2_MASK, PseudoVLOXSEG2EI16_V_M2_M4_MASK,
        PseudoVLOXSEG3EI16_V_M2_M1_MASK, PseudoVLOXSEG3EI16_V_M2_M2_MASK,
        PseudoVLOXSEG4EI16_V_M2_M1_MASK, PseudoVLOXSEG4EI16_V_M2_M2_MASK,
        PseudoVLOXSEG5EI16_V_M2_M1_MASK, PseudoVLOXSEG6EI16_V_M2_M1_MASK,
        PseudoVLOXSEG7EI16_V_M2_M1_MASK, PseudoVLOXSEG8EI16_V_M2_M1_MASK,
        PseudoVLSSEG2E16_V_M2_MASK, PseudoVLSSEG2E32_V_M4_MASK, PseudoVLSSEG2E8_V_M1_MASK,
        PseudoVLSSEG3E16_V_M2_MASK, PseudoVLSSEG3E8_V_M1_MASK, PseudoVLSSEG4E16_V_M2_MASK,
        PseudoVLSSEG4E8_V_M1_MASK, PseudoVLSSEG5E8_V_M1_MASK, PseudoVLSSEG6E8_V_M1_MASK,
        PseudoVLSSEG7E8_V_M1_MASK, PseudoVLSSEG8E8_V_M1_MASK, VLOXSEG2EI64_V, VLOXSEG3EI64_V,
        VLOXSEG4EI64_V, VLSSEG2E64_V, VLSSEG3E64_V, VLSSEG4E64_V]
  WriteVLDOX16_M4:
    Latency: [131]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 129}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M4_M2, PseudoVLOXEI16_V_M4_M4, PseudoVLOXEI16_V_M4_M8,
        PseudoVLOXSEG2EI16_V_M4_M2, PseudoVLOXSEG2EI16_V_M4_M4, PseudoVLOXSEG3EI16_V_M4_M2,
        PseudoVLOXSEG4EI16_V_M4_M2, PseudoVLSSEG2E16_V_M4, PseudoVLSSEG2E8_V_M2,
        PseudoVLSSEG3E8_V_M2, PseudoVLSSEG4E8_V_M2]
  WriteVLDOX16_M4_2:
    Latency: [131]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 129}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M4_M2_MASK, PseudoVLOXEI16_V_M4_M4_MASK,
        PseudoVLOXEI16_V_M4_M8_MASK, PseudoVLOXSEG2EI16_V_M4_M2_MASK,
        PseudoVLOXSEG2EI16_V_M4_M4_MASK, PseudoVLOXSEG3EI16_V_M4_M2_MASK,
        PseudoVLOXSEG4EI16_V_M4_M2_MASK, PseudoVLSSEG2E16_V_M4_MASK, PseudoVLSSEG2E8_V_M2_MASK,
        PseudoVLSSEG3E8_V_M2_MASK, PseudoVLSSEG4E8_V_M2_MASK, VLOXSEG2EI32_V, VLOXSEG3EI32_V,
        VLOXSEG4EI32_V, VLOXSEG5EI32_V, VLOXSEG5EI64_V, VLOXSEG6EI32_V, VLOXSEG6EI64_V,
        VLOXSEG7EI32_V, VLOXSEG7EI64_V, VLOXSEG8EI32_V, VLOXSEG8EI64_V, VLSSEG2E32_V, VLSSEG3E32_V,
        VLSSEG4E32_V, VLSSEG5E32_V, VLSSEG5E64_V, VLSSEG6E32_V, VLSSEG6E64_V, VLSSEG7E32_V,
        VLSSEG7E64_V, VLSSEG8E32_V, VLSSEG8E64_V]
  WriteVLDOX16_M8:
    Latency: [259]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 257}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M8_M4, PseudoVLOXEI16_V_M8_M8, PseudoVLOXSEG2EI16_V_M8_M4,
        PseudoVLSSEG2E8_V_M4]
  WriteVLDOX16_M8_2:
    Latency: [259]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 257}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M8_M4_MASK, PseudoVLOXEI16_V_M8_M8_MASK,
        PseudoVLOXSEG2EI16_V_M8_M4_MASK, PseudoVLSSEG2E8_V_M4_MASK, VLOXSEG2EI16_V, VLOXSEG3EI16_V,
        VLOXSEG4EI16_V, VLOXSEG5EI16_V, VLOXSEG6EI16_V, VLOXSEG7EI16_V, VLOXSEG8EI16_V,
        VLSSEG2E16_V, VLSSEG3E16_V, VLSSEG4E16_V, VLSSEG5E16_V, VLSSEG6E16_V, VLSSEG7E16_V,
        VLSSEG8E16_V]
  WriteVLDOX16_MF2:
    Latency: [19]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 17}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_M1, PseudoVLOXEI16_V_MF2_M2, PseudoVLOXEI16_V_MF2_MF2,
        PseudoVLOXEI16_V_MF2_MF4, PseudoVLOXSEG2EI16_V_MF2_M1, PseudoVLOXSEG2EI16_V_MF2_M2,
        PseudoVLOXSEG2EI16_V_MF2_MF2, PseudoVLOXSEG2EI16_V_MF2_MF4, PseudoVLOXSEG3EI16_V_MF2_M1,
        PseudoVLOXSEG3EI16_V_MF2_M2, PseudoVLOXSEG3EI16_V_MF2_MF2, PseudoVLOXSEG3EI16_V_MF2_MF4,
        PseudoVLOXSEG4EI16_V_MF2_M1, PseudoVLOXSEG4EI16_V_MF2_M2, PseudoVLOXSEG4EI16_V_MF2_MF2,
        PseudoVLOXSEG4EI16_V_MF2_MF4, PseudoVLOXSEG5EI16_V_MF2_M1, PseudoVLOXSEG5EI16_V_MF2_MF2,
        PseudoVLOXSEG5EI16_V_MF2_MF4, PseudoVLOXSEG5EI16_V_MF4_M1, PseudoVLOXSEG6EI16_V_MF2_M1,
        PseudoVLOXSEG6EI16_V_MF2_MF2, PseudoVLOXSEG6EI16_V_MF2_MF4, PseudoVLOXSEG6EI16_V_MF4_M1,
        PseudoVLOXSEG7EI16_V_MF2_M1, PseudoVLOXSEG7EI16_V_MF2_MF2, PseudoVLOXSEG7EI16_V_MF2_MF4,
        PseudoVLOXSEG7EI16_V_MF4_M1, PseudoVLOXSEG8EI16_V_MF2_M1, PseudoVLOXSEG8EI16_V_MF2_MF2,
        PseudoVLOXSEG8EI16_V_MF2_MF4, PseudoVLOXSEG8EI16_V_MF4_M1, PseudoVLSSEG2E16_V_MF2,
        PseudoVLSSEG2E32_V_M1, PseudoVLSSEG2E64_V_M2, PseudoVLSSEG2E8_V_MF4, PseudoVLSSEG3E16_V_MF2,
        PseudoVLSSEG3E32_V_M1, PseudoVLSSEG3E64_V_M2, PseudoVLSSEG3E8_V_MF4, PseudoVLSSEG4E16_V_MF2,
        PseudoVLSSEG4E32_V_M1, PseudoVLSSEG4E64_V_M2, PseudoVLSSEG4E8_V_MF4, PseudoVLSSEG5E16_V_MF2,
        PseudoVLSSEG5E32_V_M1, PseudoVLSSEG5E64_V_M1, PseudoVLSSEG5E8_V_MF4, PseudoVLSSEG6E16_V_MF2,
        PseudoVLSSEG6E32_V_M1, PseudoVLSSEG6E64_V_M1, PseudoVLSSEG6E8_V_MF4, PseudoVLSSEG7E16_V_MF2,
        PseudoVLSSEG7E32_V_M1, PseudoVLSSEG7E64_V_M1, PseudoVLSSEG7E8_V_MF4, PseudoVLSSEG8E16_V_MF2,
        PseudoVLSSEG8E32_V_M1, PseudoVLSSEG8E64_V_M1, PseudoVLSSEG8E8_V_MF4]
  WriteVLDOX16_MF2_2:
    Latency: [19]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 17}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_M1_MASK, PseudoVLOXEI16_V_MF2_M2_MASK,
        PseudoVLOXEI16_V_MF2_MF2_MASK, PseudoVLOXEI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG2EI16_V_MF2_M1_MASK, PseudoVLOXSEG2EI16_V_MF2_M2_MASK,
        PseudoVLOXSEG2EI16_V_MF2_MF2_MASK, PseudoVLOXSEG2EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG3EI16_V_MF2_M1_MASK, PseudoVLOXSEG3EI16_V_MF2_M2_MASK,
        PseudoVLOXSEG3EI16_V_MF2_MF2_MASK, PseudoVLOXSEG3EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG4EI16_V_MF2_M1_MASK, PseudoVLOXSEG4EI16_V_MF2_M2_MASK,
        PseudoVLOXSEG4EI16_V_MF2_MF2_MASK, PseudoVLOXSEG4EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG5EI16_V_MF2_M1_MASK, PseudoVLOXSEG5EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG5EI16_V_MF2_MF4_MASK, PseudoVLOXSEG5EI16_V_MF4_M1_MASK,
        PseudoVLOXSEG6EI16_V_MF2_M1_MASK, PseudoVLOXSEG6EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG6EI16_V_MF2_MF4_MASK, PseudoVLOXSEG6EI16_V_MF4_M1_MASK,
        PseudoVLOXSEG7EI16_V_MF2_M1_MASK, PseudoVLOXSEG7EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG7EI16_V_MF2_MF4_MASK, PseudoVLOXSEG7EI16_V_MF4_M1_MASK,
        PseudoVLOXSEG8EI16_V_MF2_M1_MASK, PseudoVLOXSEG8EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG8EI16_V_MF2_MF4_MASK, PseudoVLOXSEG8EI16_V_MF4_M1_MASK,
        PseudoVLSSEG2E16_V_MF2_MASK, PseudoVLSSEG2E32_V_M1_MASK, PseudoVLSSEG2E64_V_M2_MASK,
        PseudoVLSSEG2E8_V_MF4_MASK, PseudoVLSSEG3E16_V_MF2_MASK, PseudoVLSSEG3E32_V_M1_MASK,
        PseudoVLSSEG3E64_V_M2_MASK, PseudoVLSSEG3E8_V_MF4_MASK, PseudoVLSSEG4E16_V_MF2_MASK,
        PseudoVLSSEG4E32_V_M1_MASK, PseudoVLSSEG4E64_V_M2_MASK, PseudoVLSSEG4E8_V_MF4_MASK,
        PseudoVLSSEG5E16_V_MF2_MASK, PseudoVLSSEG5E32_V_M1_MASK, PseudoVLSSEG5E64_V_M1_MASK,
        PseudoVLSSEG5E8_V_MF4_MASK, PseudoVLSSEG6E16_V_MF2_MASK, PseudoVLSSEG6E32_V_M1_MASK,
        PseudoVLSSEG6E64_V_M1_MASK, PseudoVLSSEG6E8_V_MF4_MASK, PseudoVLSSEG7E16_V_MF2_MASK,
        PseudoVLSSEG7E32_V_M1_MASK, PseudoVLSSEG7E64_V_M1_MASK, PseudoVLSSEG7E8_V_MF4_MASK,
        PseudoVLSSEG8E16_V_MF2_MASK, PseudoVLSSEG8E32_V_M1_MASK, PseudoVLSSEG8E64_V_M1_MASK,
        PseudoVLSSEG8E8_V_MF4_MASK]
  WriteVLDOX16_MF4:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_M1, PseudoVLOXEI16_V_MF4_MF2, PseudoVLOXEI16_V_MF4_MF4,
        PseudoVLOXEI16_V_MF4_MF8, PseudoVLOXSEG2EI16_V_MF4_M1, PseudoVLOXSEG2EI16_V_MF4_MF2,
        PseudoVLOXSEG2EI16_V_MF4_MF4, PseudoVLOXSEG2EI16_V_MF4_MF8, PseudoVLOXSEG3EI16_V_MF4_M1,
        PseudoVLOXSEG3EI16_V_MF4_MF2, PseudoVLOXSEG3EI16_V_MF4_MF4, PseudoVLOXSEG3EI16_V_MF4_MF8,
        PseudoVLOXSEG4EI16_V_MF4_M1, PseudoVLOXSEG4EI16_V_MF4_MF2, PseudoVLOXSEG4EI16_V_MF4_MF4,
        PseudoVLOXSEG4EI16_V_MF4_MF8, PseudoVLOXSEG5EI16_V_MF4_MF2, PseudoVLOXSEG5EI16_V_MF4_MF4,
        PseudoVLOXSEG5EI16_V_MF4_MF8, PseudoVLOXSEG6EI16_V_MF4_MF2, PseudoVLOXSEG6EI16_V_MF4_MF4,
        PseudoVLOXSEG6EI16_V_MF4_MF8, PseudoVLOXSEG7EI16_V_MF4_MF2, PseudoVLOXSEG7EI16_V_MF4_MF4,
        PseudoVLOXSEG7EI16_V_MF4_MF8, PseudoVLOXSEG8EI16_V_MF4_MF2, PseudoVLOXSEG8EI16_V_MF4_MF4,
        PseudoVLOXSEG8EI16_V_MF4_MF8, PseudoVLSSEG2E16_V_MF4, PseudoVLSSEG2E32_V_MF2,
        PseudoVLSSEG2E64_V_M1, PseudoVLSSEG2E8_V_MF8, PseudoVLSSEG3E16_V_MF4,
        PseudoVLSSEG3E32_V_MF2, PseudoVLSSEG3E64_V_M1, PseudoVLSSEG3E8_V_MF8,
        PseudoVLSSEG4E16_V_MF4, PseudoVLSSEG4E32_V_MF2, PseudoVLSSEG4E64_V_M1,
        PseudoVLSSEG4E8_V_MF8, PseudoVLSSEG5E16_V_MF4, PseudoVLSSEG5E32_V_MF2,
        PseudoVLSSEG5E8_V_MF8, PseudoVLSSEG6E16_V_MF4, PseudoVLSSEG6E32_V_MF2,
        PseudoVLSSEG6E8_V_MF8, PseudoVLSSEG7E16_V_MF4, PseudoVLSSEG7E32_V_MF2,
        PseudoVLSSEG7E8_V_MF8, PseudoVLSSEG8E16_V_MF4, PseudoVLSSEG8E32_V_MF2,
        PseudoVLSSEG8E8_V_MF8]
  WriteVLDOX16_MF4_2:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_M1_MASK, PseudoVLOXEI16_V_MF4_MF2_MASK,
        PseudoVLOXEI16_V_MF4_MF4_MASK, PseudoVLOXEI16_V_MF4_MF8_MASK,
        PseudoVLOXSEG2EI16_V_MF4_M1_MASK, PseudoVLOXSEG2EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG2EI16_V_MF4_MF4_MASK, PseudoVLOXSEG2EI16_V_MF4_MF8_MASK,
        PseudoVLOXSEG3EI16_V_MF4_M1_MASK, PseudoVLOXSEG3EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG3EI16_V_MF4_MF4_MASK, PseudoVLOXSEG3EI16_V_MF4_MF8_MASK,
        PseudoVLOXSEG4EI16_V_MF4_M1_MASK, PseudoVLOXSEG4EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG4EI16_V_MF4_MF4_MASK, PseudoVLOXSEG4EI16_V_MF4_MF8_MASK,
        PseudoVLOXSEG5EI16_V_MF4_MF2_MASK, PseudoVLOXSEG5EI16_V_MF4_MF4_MASK,
        PseudoVLOXSEG5EI16_V_MF4_MF8_MASK, PseudoVLOXSEG6EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG6EI16_V_MF4_MF4_MASK, PseudoVLOXSEG6EI16_V_MF4_MF8_MASK,
        PseudoVLOXSEG7EI16_V_MF4_MF2_MASK, PseudoVLOXSEG7EI16_V_MF4_MF4_MASK,
        PseudoVLOXSEG7EI16_V_MF4_MF8_MASK, PseudoVLOXSEG8EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG8EI16_V_MF4_MF4_MASK, PseudoVLOXSEG8EI16_V_MF4_MF8_MASK,
        PseudoVLSSEG2E16_V_MF4_MASK, PseudoVLSSEG2E32_V_MF2_MASK, PseudoVLSSEG2E64_V_M1_MASK,
        PseudoVLSSEG2E8_V_MF8_MASK, PseudoVLSSEG3E16_V_MF4_MASK, PseudoVLSSEG3E32_V_MF2_MASK,
        PseudoVLSSEG3E64_V_M1_MASK, PseudoVLSSEG3E8_V_MF8_MASK, PseudoVLSSEG4E16_V_MF4_MASK,
        PseudoVLSSEG4E32_V_MF2_MASK, PseudoVLSSEG4E64_V_M1_MASK, PseudoVLSSEG4E8_V_MF8_MASK,
        PseudoVLSSEG5E16_V_MF4_MASK, PseudoVLSSEG5E32_V_MF2_MASK, PseudoVLSSEG5E8_V_MF8_MASK,
        PseudoVLSSEG6E16_V_MF4_MASK, PseudoVLSSEG6E32_V_MF2_MASK, PseudoVLSSEG6E8_V_MF8_MASK,
        PseudoVLSSEG7E16_V_MF4_MASK, PseudoVLSSEG7E32_V_MF2_MASK, PseudoVLSSEG7E8_V_MF8_MASK,
        PseudoVLSSEG8E16_V_MF4_MASK, PseudoVLSSEG8E32_V_MF2_MASK, PseudoVLSSEG8E8_V_MF8_MASK]
  WriteVLDOX8_M8:
    Latency: [515]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 513}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI8_V_M8_M8]
  WriteVLDOX8_M8_2:
    Latency: [515]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 513}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI8_V_M8_M8_MASK, VLOXSEG2EI8_V, VLOXSEG3EI8_V, VLOXSEG4EI8_V,
        VLOXSEG5EI8_V, VLOXSEG6EI8_V, VLOXSEG7EI8_V, VLOXSEG8EI8_V, VLSSEG2E8_V, VLSSEG3E8_V,
        VLSSEG4E8_V, VLSSEG5E8_V, VLSSEG6E8_V, VLSSEG7E8_V, VLSSEG8E8_V]
  WriteVLSEG2e16_M1:
    Latency: [7]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M1, PseudoVLSEG2E32FF_V_M1, PseudoVLSEG2E64FF_V_M1,
        PseudoVLSEG2E8FF_V_M1]
  WriteVLSEG2e16_M1_2:
    Latency: [7]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M1_MASK, PseudoVLSEG2E32FF_V_M1_MASK,
        PseudoVLSEG2E64FF_V_M1_MASK, PseudoVLSEG2E8FF_V_M1_MASK]
  WriteVLSEG2e16_M2:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M2, PseudoVLSEG2E32FF_V_M2, PseudoVLSEG2E64FF_V_M2,
        PseudoVLSEG2E8FF_V_M2, PseudoVLSEG3E16FF_V_MF4, PseudoVLSEG4E16FF_V_MF4,
        PseudoVLSEG5E16FF_V_MF4, PseudoVLSEG6E16FF_V_MF4, PseudoVLSEG7E16FF_V_MF4,
        PseudoVLSEG8E16FF_V_MF4]
  WriteVLSEG2e16_M2_2:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M2_MASK, PseudoVLSEG2E32FF_V_M2_MASK,
        PseudoVLSEG2E64FF_V_M2_MASK, PseudoVLSEG2E8FF_V_M2_MASK, PseudoVLSEG3E16FF_V_MF4_MASK,
        PseudoVLSEG4E16FF_V_MF4_MASK, PseudoVLSEG5E16FF_V_MF4_MASK, PseudoVLSEG6E16FF_V_MF4_MASK,
        PseudoVLSEG7E16FF_V_MF4_MASK, PseudoVLSEG8E16FF_V_MF4_MASK]
  WriteVLSEG2e16_M4:
    Latency: [19]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 17}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M4, PseudoVLSEG2E32FF_V_M4, PseudoVLSEG2E64FF_V_M4,
        PseudoVLSEG2E8FF_V_M4, PseudoVLSEG3E16FF_V_MF2, PseudoVLSEG3E64FF_V_M2,
        PseudoVLSEG4E16FF_V_MF2, PseudoVLSEG4E64FF_V_M2, PseudoVLSEG5E16FF_V_MF2,
        PseudoVLSEG5E64FF_V_M1, PseudoVLSEG6E16FF_V_MF2, PseudoVLSEG6E64FF_V_M1,
        PseudoVLSEG7E16FF_V_MF2, PseudoVLSEG7E64FF_V_M1, PseudoVLSEG8E16FF_V_MF2,
        PseudoVLSEG8E64FF_V_M1]
  WriteVLSEG2e16_M4_2:
    Latency: [19]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 17}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M4_MASK, PseudoVLSEG2E32FF_V_M4_MASK,
        PseudoVLSEG2E64FF_V_M4_MASK, PseudoVLSEG2E8FF_V_M4_MASK, PseudoVLSEG3E16FF_V_MF2_MASK,
        PseudoVLSEG3E64FF_V_M2_MASK, PseudoVLSEG4E16FF_V_MF2_MASK, PseudoVLSEG4E64FF_V_M2_MASK,
        PseudoVLSEG5E16FF_V_MF2_MASK, PseudoVLSEG5E64FF_V_M1_MASK, PseudoVLSEG6E16FF_V_MF2_MASK,
        PseudoVLSEG6E64FF_V_M1_MASK, PseudoVLSEG7E16FF_V_MF2_MASK, PseudoVLSEG7E64FF_V_M1_MASK,
        PseudoVLSEG8E16FF_V_MF2_MASK, PseudoVLSEG8E64FF_V_M1_MASK]
  WriteVLSEG2e16_MF2:
    Latency: [5]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_MF2, PseudoVLSEG2E32FF_V_MF2, PseudoVLSEG2E8FF_V_MF2]
  WriteVLSEG2e16_MF2_2:
    Latency: [5]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_MF2_MASK, PseudoVLSEG2E32FF_V_MF2_MASK,
        PseudoVLSEG2E8FF_V_MF2_MASK]
  WriteVLSEG3e16_M1:
    Latency: [35]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 33}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M1, PseudoVLSEG3E32FF_V_M2, PseudoVLSEG4E16FF_V_M1,
        PseudoVLSEG4E32FF_V_M2, PseudoVLSEG5E16FF_V_M1, PseudoVLSEG6E16FF_V_M1,
        PseudoVLSEG7E16FF_V_M1, PseudoVLSEG8E16FF_V_M1]
  WriteVLSEG2e16_WorstCase:
    Latency: [35]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 33}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M1_MASK, PseudoVLSEG3E32FF_V_M2_MASK,
        PseudoVLSEG4E16FF_V_M1_MASK, PseudoVLSEG4E32FF_V_M2_MASK, PseudoVLSEG5E16FF_V_M1_MASK,
        PseudoVLSEG6E16FF_V_M1_MASK, PseudoVLSEG7E16FF_V_M1_MASK, PseudoVLSEG8E16FF_V_M1_MASK,
        VLSEG2E16FF_V, VLSEG2E32FF_V, VLSEG2E64FF_V, VLSEG2E8FF_V]
  WriteVLSEG3e16_M2:
    Latency: [67]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 65}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M2, PseudoVLSEG3E8FF_V_M1, PseudoVLSEG4E16FF_V_M2,
        PseudoVLSEG4E8FF_V_M1, PseudoVLSEG5E8FF_V_M1, PseudoVLSEG6E8FF_V_M1, PseudoVLSEG7E8FF_V_M1,
        PseudoVLSEG8E8FF_V_M1]
  WriteVLSEG3e16_M2_2:
    Latency: [67]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 65}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M2_MASK, PseudoVLSEG3E8FF_V_M1_MASK, PseudoVLSEG4E16FF_V_M2_MASK,
        PseudoVLSEG4E8FF_V_M1_MASK, PseudoVLSEG5E8FF_V_M1_MASK, PseudoVLSEG6E8FF_V_M1_MASK,
        PseudoVLSEG7E8FF_V_M1_MASK, PseudoVLSEG8E8FF_V_M1_MASK, VLSEG3E64FF_V, VLSEG4E64FF_V]
  WriteVLSEG3e8_M2:
    Latency: [131]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 129}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E8FF_V_M2, PseudoVLSEG4E8FF_V_M2]
  WriteVLSEG3e32_WorstCase:
    Latency: [131]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 129}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E8FF_V_M2_MASK, PseudoVLSEG4E8FF_V_M2_MASK, VLSEG3E32FF_V, VLSEG4E32FF_V,
        VLSEG5E32FF_V, VLSEG5E64FF_V, VLSEG6E32FF_V, VLSEG6E64FF_V, VLSEG7E32FF_V, VLSEG7E64FF_V,
        VLSEG8E32FF_V, VLSEG8E64FF_V]
  WriteVFCmpF_M1:
    Latency: [5]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMFEQ_ALT_VFPR16_M1, PseudoVMSEQ_VV_M1]
  WriteVFCmpF_M1_2:
    Latency: [5]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMFEQ_ALT_VFPR16_M1_MASK, PseudoVMSEQ_VV_M1_MASK]
  WriteVFCmpF_M2:
    Latency: [7]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMFEQ_ALT_VFPR16_M2, PseudoVMSEQ_VV_M2]
  WriteVFCmpF_M2_2:
    Latency: [7]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMFEQ_ALT_VFPR16_M2_MASK, PseudoVMSEQ_VV_M2_MASK]
  WriteVFCmpF_M4:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMFEQ_ALT_VFPR16_M4, PseudoVMSEQ_VV_M4]
  WriteVFCmpF_M4_2:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMFEQ_ALT_VFPR16_M4_MASK, PseudoVMSEQ_VV_M4_MASK]
  WriteVICmpI_M1:
    Latency: [5]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVMSEQ_VI_M1]
  WriteVICmpI_M1_2:
    Latency: [5]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMSEQ_VI_M1_MASK]
  WriteVICmpI_M2:
    Latency: [7]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVMSEQ_VI_M2]
  WriteVICmpI_M2_2:
    Latency: [7]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMSEQ_VI_M2_MASK]
  WriteVICmpI_M4:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVMSEQ_VI_M4]
  WriteVICmpI_M4_2:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMSEQ_VI_M4_MASK]
  WriteVICmpI_M8:
    Latency: [19]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVMSEQ_VI_M8]
  WriteVICmpI_M8_2:
    Latency: [19]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMSEQ_VI_M8_MASK]
  WriteVIRedMinMaxV_From_M1_E8:
    Latency: [47]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 48}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M1_E8, PseudoVREDMAXU_VS_M1_E8]
  WriteVIRedMinMaxV_From_M1_E8_2:
    Latency: [47]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 48}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M1_E8_MASK, PseudoVREDMAXU_VS_M1_E8_MASK]
  WriteVIRedMinMaxV_From_M2_E8:
    Latency: [49]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 50}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M2_E8, PseudoVREDMAXU_VS_M2_E8]
  WriteVIRedMinMaxV_From_M2_E8_2:
    Latency: [49]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 50}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M2_E8_MASK, PseudoVREDMAXU_VS_M2_E8_MASK]
  WriteVIRedMinMaxV_From_M4_E8:
    Latency: [53]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 54}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M4_E8, PseudoVREDMAXU_VS_M4_E8]
  WriteVIRedMinMaxV_From_M4_E8_2:
    Latency: [53]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 54}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M4_E8_MASK, PseudoVREDMAXU_VS_M4_E8_MASK]
  WriteVIRedMinMaxV_From_M8_E8:
    Latency: [61]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 62}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M8_E8, PseudoVREDMAXU_VS_M8_E8]
  WriteVIRedMinMaxV_From_M8_E8_2:
    Latency: [61]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 62}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M8_E8_MASK, PseudoVREDMAXU_VS_M8_E8_MASK]
  WriteVRGatherEI16VV_M1_E16:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 37}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M1_E16_M1, PseudoVRGATHER_VV_M1_E16]
  WriteVRGatherEI16VV_M1_E16_2:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 37}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M1_E16_M1_MASK, PseudoVRGATHER_VV_M1_E16_MASK]
  WriteVRGatherEI16VV_M1_E32:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 21}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M1_E32_M1, PseudoVRGATHER_VV_M1_E32]
  WriteVRGatherEI16VV_M1_E32_2:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 21}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M1_E32_M1_MASK, PseudoVRGATHER_VV_M1_E32_MASK]
  WriteVRGatherEI16VV_M1_E64:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 13}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M1_E64_M1, PseudoVRGATHER_VV_M1_E64]
  WriteVRGatherEI16VV_M1_E64_2:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 13}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M1_E64_M1_MASK, PseudoVRGATHER_VV_M1_E64_MASK]
  WriteVRGatherEI16VV_M1_E8:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 69}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M1_E8_M1, PseudoVRGATHER_VV_M1_E8]
  WriteVRGatherEI16VV_M1_E8_2:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 69}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M1_E8_M1_MASK, PseudoVRGATHER_VV_M1_E8_MASK]
  WriteVRGatherEI16VV_M2_E16:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 69}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E16_M1, PseudoVRGATHER_VV_M2_E16]
  WriteVRGatherEI16VV_M2_E16_2:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 69}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E16_M1_MASK, PseudoVRGATHER_VV_M2_E16_MASK]
  WriteVRGatherEI16VV_M2_E32:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 37}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E32_M1, PseudoVRGATHER_VV_M2_E32]
  WriteVRGatherEI16VV_M2_E32_2:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 37}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E32_M1_MASK, PseudoVRGATHER_VV_M2_E32_MASK]
  WriteVRGatherEI16VV_M2_E64:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 21}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E64_M1, PseudoVRGATHER_VV_M2_E64]
  WriteVRGatherEI16VV_M2_E64_2:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 21}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E64_M1_MASK, PseudoVRGATHER_VV_M2_E64_MASK]
  WriteVRGatherEI16VV_M2_E8:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 133}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E8_M1, PseudoVRGATHER_VV_M2_E8]
  WriteVRGatherEI16VV_M2_E8_2:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 133}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E8_M1_MASK, PseudoVRGATHER_VV_M2_E8_MASK]
  WriteVRGatherEI16VV_M4_E16:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 133}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E16_M1, PseudoVRGATHER_VV_M4_E16]
  WriteVRGatherEI16VV_M4_E16_2:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 133}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E16_M1_MASK, PseudoVRGATHER_VV_M4_E16_MASK]
  WriteVRGatherEI16VV_M4_E32:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 69}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E32_M1, PseudoVRGATHER_VV_M4_E32]
  WriteVRGatherEI16VV_M4_E32_2:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 69}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E32_M1_MASK, PseudoVRGATHER_VV_M4_E32_MASK]
  WriteVRGatherEI16VV_M4_E64:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 37}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E64_M1, PseudoVRGATHER_VV_M4_E64]
  WriteVRGatherEI16VV_M4_E64_2:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 37}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E64_M1_MASK, PseudoVRGATHER_VV_M4_E64_MASK]
  WriteVRGatherEI16VV_M4_E8:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 261}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E8_M1, PseudoVRGATHER_VV_M4_E8]
  WriteVRGatherEI16VV_M4_E8_2:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 261}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E8_M1_MASK, PseudoVRGATHER_VV_M4_E8_MASK]
  WriteVRGatherEI16VV_M8_E16:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 261}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E16_M2, PseudoVRGATHER_VV_M8_E16]
  WriteVRGatherEI16VV_M8_E16_2:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 261}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E16_M2_MASK, PseudoVRGATHER_VV_M8_E16_MASK]
  WriteVRGatherEI16VV_M8_E32:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 133}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E32_M2, PseudoVRGATHER_VV_M8_E32]
  WriteVRGatherEI16VV_M8_E32_2:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 133}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E32_M2_MASK, PseudoVRGATHER_VV_M8_E32_MASK]
  WriteVRGatherEI16VV_M8_E64:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 69}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E64_M2, PseudoVRGATHER_VV_M8_E64]
  WriteVRGatherEI16VV_M8_E64_2:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 69}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E64_M2_MASK, PseudoVRGATHER_VV_M8_E64_MASK]
  WriteVRGatherEI16VV_M8_E8:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 517}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E8_M2, PseudoVRGATHER_VV_M8_E8]
  WriteVRGatherEI16VV_M8_E8_2:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 517}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E8_M2_MASK, PseudoVRGATHER_VV_M8_E8_MASK]
  WriteVRGatherEI16VV_MF2_E16:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 21}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_MF2_E16_M1, PseudoVRGATHER_VV_MF2_E16]
  WriteVRGatherEI16VV_MF2_E16_2:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 21}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_MF2_E16_M1_MASK, PseudoVRGATHER_VV_MF2_E16_MASK]
  WriteVRGatherEI16VV_MF2_E32:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 13}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_MF2_E32_M1, PseudoVRGATHER_VV_MF2_E32]
  WriteVRGatherEI16VV_MF2_E32_2:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 13}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_MF2_E32_M1_MASK, PseudoVRGATHER_VV_MF2_E32_MASK]
  WriteVRGatherEI16VV_MF2_E8:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 37}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_MF2_E8_M1, PseudoVRGATHER_VV_MF2_E8]
  WriteVRGatherEI16VV_MF2_E8_2:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 37}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_MF2_E8_M1_MASK, PseudoVRGATHER_VV_MF2_E8_MASK]
  WriteVRGatherEI16VV_MF4_E16:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 13}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_MF4_E16_MF2, PseudoVRGATHER_VV_MF4_E16]
  WriteVRGatherEI16VV_MF4_E16_2:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 13}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_MF4_E16_MF2_MASK, PseudoVRGATHER_VV_MF4_E16_MASK]
  WriteVRGatherEI16VV_MF4_E8:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 21}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_MF4_E8_MF2, PseudoVRGATHER_VV_MF4_E8]
  WriteVRGatherEI16VV_MF4_E8_2:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 21}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_MF4_E8_MF2_MASK, PseudoVRGATHER_VV_MF4_E8_MASK]
  WriteVRGatherEI16VV_MF8_E8:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 13}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_MF8_E8_MF4, PseudoVRGATHER_VV_MF8_E8]
  WriteVRGatherEI16VV_MF8_E8_2:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 13}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_MF8_E8_MF4_MASK, PseudoVRGATHER_VV_MF8_E8_MASK]
  WriteVSTE_M1:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M1, PseudoVSSEG2E16_V_MF2, PseudoVSSEG2E32_V_MF2, PseudoVSSEG2E8_V_MF2,
        VS1R_V, VSM_V]
  WriteVSTE_M1_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M1_MASK, PseudoVSSEG2E16_V_MF2_MASK, PseudoVSSEG2E32_V_MF2_MASK,
        PseudoVSSEG2E8_V_MF2_MASK]
  WriteVSTE_M2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M2, PseudoVSSEG2E16_V_M1, PseudoVSSEG2E32_V_M1, PseudoVSSEG2E64_V_M1,
        PseudoVSSEG2E8_V_M1, VS2R_V]
  WriteVSTE_M2_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M2_MASK, PseudoVSSEG2E16_V_M1_MASK, PseudoVSSEG2E32_V_M1_MASK,
        PseudoVSSEG2E64_V_M1_MASK, PseudoVSSEG2E8_V_M1_MASK]
  WriteVSTE_M4:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M4, PseudoVSSEG2E16_V_M2, PseudoVSSEG2E32_V_M2, PseudoVSSEG2E64_V_M2,
        PseudoVSSEG2E8_V_M2, PseudoVSSEG3E16_V_MF4, PseudoVSSEG4E16_V_MF4, PseudoVSSEG5E16_V_MF4,
        PseudoVSSEG6E16_V_MF4, PseudoVSSEG7E16_V_MF4, PseudoVSSEG8E16_V_MF4, VS4R_V]
  WriteVSTE_M4_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M4_MASK, PseudoVSSEG2E16_V_M2_MASK, PseudoVSSEG2E32_V_M2_MASK,
        PseudoVSSEG2E64_V_M2_MASK, PseudoVSSEG2E8_V_M2_MASK, PseudoVSSEG3E16_V_MF4_MASK,
        PseudoVSSEG4E16_V_MF4_MASK, PseudoVSSEG5E16_V_MF4_MASK, PseudoVSSEG6E16_V_MF4_MASK,
        PseudoVSSEG7E16_V_MF4_MASK, PseudoVSSEG8E16_V_MF4_MASK]
  WriteVSTE_M8:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 17}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M8, PseudoVSSEG2E16_V_M4, PseudoVSSEG2E32_V_M4, PseudoVSSEG2E64_V_M4,
        PseudoVSSEG2E8_V_M4, PseudoVSSEG3E16_V_MF2, PseudoVSSEG3E64_V_M2, PseudoVSSEG4E16_V_MF2,
        PseudoVSSEG4E64_V_M2, PseudoVSSEG5E16_V_MF2, PseudoVSSEG5E64_V_M1, PseudoVSSEG6E16_V_MF2,
        PseudoVSSEG6E64_V_M1, PseudoVSSEG7E16_V_MF2, PseudoVSSEG7E64_V_M1, PseudoVSSEG8E16_V_MF2,
        PseudoVSSEG8E64_V_M1, VS8R_V]
  WriteVSTE_M8_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 17}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M8_MASK, PseudoVSSEG2E16_V_M4_MASK, PseudoVSSEG2E32_V_M4_MASK,
        PseudoVSSEG2E64_V_M4_MASK, PseudoVSSEG2E8_V_M4_MASK, PseudoVSSEG3E16_V_MF2_MASK,
        PseudoVSSEG3E64_V_M2_MASK, PseudoVSSEG4E16_V_MF2_MASK, PseudoVSSEG4E64_V_M2_MASK,
        PseudoVSSEG5E16_V_MF2_MASK, PseudoVSSEG5E64_V_M1_MASK, PseudoVSSEG6E16_V_MF2_MASK,
        PseudoVSSEG6E64_V_M1_MASK, PseudoVSSEG7E16_V_MF2_MASK, PseudoVSSEG7E64_V_M1_MASK,
        PseudoVSSEG8E16_V_MF2_MASK, PseudoVSSEG8E64_V_M1_MASK]
  WriteVSTE_MF2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_MF2, PseudoVSSEG2E16_V_MF4, PseudoVSSEG2E8_V_MF4]
  WriteVSTE_MF2_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_MF2_MASK, PseudoVSSEG2E16_V_MF4_MASK, PseudoVSSEG2E8_V_MF4_MASK]
  WriteVSETIVLI:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeA: 1, VLEN512SiFive7PipeAB: 1}
    Families: [PseudoVSETIVLI]
  WriteVSlideDownX_M1:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 3}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M1_MASK, PseudoVSLIDEUP_VX_M1_MASK]
  WriteVSlideDownX_M2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 5}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M2_MASK, PseudoVSLIDEUP_VX_M2_MASK]
  WriteVSlideDownX_M4:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M4_MASK, PseudoVSLIDEUP_VX_M4_MASK]
  WriteVSlideDownX_M8:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M8_MASK, PseudoVSLIDEUP_VX_M8_MASK]
  WriteVSlideDownX_MF2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 2}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_MF2_MASK]
  WriteVSTM_M8:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVSM_V_B1]
  WriteVSTM_M1:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVSM_V_B16, PseudoVSM_V_B2, PseudoVSM_V_B4]
  WriteVSOXSEG2e16_M1:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 33}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M1, PseudoVSOXEI16_V_M1_M2, PseudoVSOXEI16_V_M1_M4,
        PseudoVSOXSEG2EI16_V_M1_M1, PseudoVSOXSEG2EI32_V_M1_M2, PseudoVSOXSEG2EI64_V_M4_M4,
        PseudoVSOXSEG3EI16_V_M1_M1, PseudoVSOXSEG3EI32_V_M1_M2, PseudoVSOXSEG4EI16_V_M1_M1,
        PseudoVSOXSEG4EI32_V_M1_M2, PseudoVSOXSEG5EI16_V_M1_M1, PseudoVSOXSEG6EI16_V_M1_M1,
        PseudoVSOXSEG7EI16_V_M1_M1, PseudoVSOXSEG8EI16_V_M1_M1, PseudoVSSE16_V_M1,
        PseudoVSSE32_V_M2, PseudoVSSE64_V_M4, PseudoVSSSEG2E64_V_M4]
  WriteVSOXSEG2e16_M1_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 33}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M1_MASK, PseudoVSOXEI16_V_M1_M2_MASK,
        PseudoVSOXEI16_V_M1_M4_MASK, PseudoVSOXSEG2EI16_V_M1_M1_MASK,
        PseudoVSOXSEG2EI32_V_M1_M2_MASK, PseudoVSOXSEG2EI64_V_M4_M4_MASK,
        PseudoVSOXSEG3EI16_V_M1_M1_MASK, PseudoVSOXSEG3EI32_V_M1_M2_MASK,
        PseudoVSOXSEG4EI16_V_M1_M1_MASK, PseudoVSOXSEG4EI32_V_M1_M2_MASK,
        PseudoVSOXSEG5EI16_V_M1_M1_MASK, PseudoVSOXSEG6EI16_V_M1_M1_MASK,
        PseudoVSOXSEG7EI16_V_M1_M1_MASK, PseudoVSOXSEG8EI16_V_M1_M1_MASK, PseudoVSSE16_V_M1_MASK,
        PseudoVSSE32_V_M2_MASK, PseudoVSSE64_V_M4_MASK, PseudoVSSSEG2E64_V_M4_MASK]
  WriteVSOXSEG2e16_M2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 65}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M1, PseudoVSOXEI16_V_M2_M2, PseudoVSOXEI16_V_M2_M4,
        PseudoVSOXEI16_V_M2_M8, PseudoVSOXSEG2EI16_V_M1_M2, PseudoVSOXSEG2EI32_V_M2_M4,
        PseudoVSOXSEG2EI8_V_M1_M1, PseudoVSOXSEG3EI16_V_M1_M2, PseudoVSOXSEG3EI8_V_M1_M1,
        PseudoVSOXSEG4EI16_V_M1_M2, PseudoVSOXSEG4EI8_V_M1_M1, PseudoVSOXSEG5EI8_V_M1_M1,
        PseudoVSOXSEG6EI8_V_M1_M1, PseudoVSOXSEG7EI8_V_M1_M1, PseudoVSOXSEG8EI8_V_M1_M1,
        PseudoVSSE16_V_M2, PseudoVSSE32_V_M4, PseudoVSSE64_V_M8, PseudoVSSE8_V_M1]
  WriteVSOXSEG2e16_M2_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 65}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M1_MASK, PseudoVSOXEI16_V_M2_M2_MASK,
        PseudoVSOXEI16_V_M2_M4_MASK, PseudoVSOXEI16_V_M2_M8_MASK, PseudoVSOXSEG2EI16_V_M1_M2_MASK,
        PseudoVSOXSEG2EI32_V_M2_M4_MASK, PseudoVSOXSEG2EI8_V_M1_M1_MASK,
        PseudoVSOXSEG3EI16_V_M1_M2_MASK, PseudoVSOXSEG3EI8_V_M1_M1_MASK,
        PseudoVSOXSEG4EI16_V_M1_M2_MASK, PseudoVSOXSEG4EI8_V_M1_M1_MASK,
        PseudoVSOXSEG5EI8_V_M1_M1_MASK, PseudoVSOXSEG6EI8_V_M1_M1_MASK,
        PseudoVSOXSEG7EI8_V_M1_M1_MASK, PseudoVSOXSEG8EI8_V_M1_M1_MASK, PseudoVSSE16_V_M2_MASK,
        PseudoVSSE32_V_M4_MASK, PseudoVSSE64_V_M8_MASK, PseudoVSSE8_V_M1_MASK, VSOXSEG2EI64_V,
        VSOXSEG3EI64_V, VSOXSEG4EI64_V, VSSSEG2E64_V, VSSSEG3E64_V, VSSSEG4E64_V]
  WriteVSOXSEG2e16_M4:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 129}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M4_M2, PseudoVSOXEI16_V_M4_M4, PseudoVSOXEI16_V_M4_M8,
        PseudoVSOXSEG2EI16_V_M1_M4, PseudoVSOXSEG2EI8_V_M1_M2, PseudoVSOXSEG3EI8_V_M1_M2,
        PseudoVSOXSEG4EI8_V_M1_M2, PseudoVSSE16_V_M4, PseudoVSSE32_V_M8, PseudoVSSE8_V_M2,
        PseudoVSSSEG2E16_V_M4, PseudoVSSSEG3E8_V_M2, PseudoVSSSEG4E8_V_M2]
  WriteVSOXSEG2e16_M4_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 129}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M4_M2_MASK, PseudoVSOXEI16_V_M4_M4_MASK,
        PseudoVSOXEI16_V_M4_M8_MASK, PseudoVSOXSEG2EI16_V_M1_M4_MASK,
        PseudoVSOXSEG2EI8_V_M1_M2_MASK, PseudoVSOXSEG3EI8_V_M1_M2_MASK,
        PseudoVSOXSEG4EI8_V_M1_M2_MASK, PseudoVSSE16_V_M4_MASK, PseudoVSSE32_V_M8_MASK,
        PseudoVSSE8_V_M2_MASK, PseudoVSSSEG2E16_V_M4_MASK, PseudoVSSSEG3E8_V_M2_MASK,
        PseudoVSSSEG4E8_V_M2_MASK, VSOXSEG2EI32_V, VSOXSEG3EI32_V, VSOXSEG4EI32_V, VSOXSEG5EI32_V,
        VSOXSEG5EI64_V, VSOXSEG6EI32_V, VSOXSEG6EI64_V, VSOXSEG7EI32_V, VSOXSEG7EI64_V,
        VSOXSEG8EI32_V, VSOXSEG8EI64_V, VSSSEG5E32_V, VSSSEG5E64_V, VSSSEG6E32_V, VSSSEG6E64_V,
        VSSSEG7E32_V, VSSSEG7E64_V, VSSSEG8E32_V, VSSSEG8E64_V]
  WriteVSOXSEG2e8_M4:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 257}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M8_M4, PseudoVSOXEI16_V_M8_M8, PseudoVSOXSEG2EI8_V_M1_M4,
        PseudoVSSE16_V_M8, PseudoVSSE8_V_M4, PseudoVSSSEG2E8_V_M4]
  WriteVSOXSEG2e8_M4_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 257}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M8_M4_MASK, PseudoVSOXEI16_V_M8_M8_MASK,
        PseudoVSOXSEG2EI8_V_M1_M4_MASK, PseudoVSSE16_V_M8_MASK, PseudoVSSE8_V_M4_MASK,
        PseudoVSSSEG2E8_V_M4_MASK, VSOXSEG2EI16_V, VSOXSEG3EI16_V, VSOXSEG4EI16_V, VSOXSEG5EI16_V,
        VSOXSEG6EI16_V, VSOXSEG7EI16_V, VSOXSEG8EI16_V, VSSSEG3E16_V, VSSSEG4E16_V, VSSSEG5E16_V,
        VSSSEG6E16_V, VSSSEG7E16_V, VSSSEG8E16_V]
  WriteVSOXSEG2e32_M1:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 17}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF2_M1, PseudoVSOXEI16_V_MF2_M2, PseudoVSOXSEG2EI16_V_M1_MF2,
        PseudoVSOXSEG2EI64_V_M2_M2, PseudoVSOXSEG3EI16_V_M1_MF2, PseudoVSOXSEG3EI64_V_M2_M2,
        PseudoVSOXSEG4EI16_V_M1_MF2, PseudoVSOXSEG4EI64_V_M2_M2, PseudoVSOXSEG5EI16_V_M1_MF2,
        PseudoVSOXSEG5EI64_V_M1_M1, PseudoVSOXSEG6EI16_V_M1_MF2, PseudoVSOXSEG6EI64_V_M1_M1,
        PseudoVSOXSEG7EI16_V_M1_MF2, PseudoVSOXSEG7EI64_V_M1_M1, PseudoVSOXSEG8EI16_V_M1_MF2,
        PseudoVSOXSEG8EI64_V_M1_M1, PseudoVSSE16_V_MF2, PseudoVSSE64_V_M2, PseudoVSSSEG2E64_V_M2,
        PseudoVSSSEG3E64_V_M2, PseudoVSSSEG4E64_V_M2]
  WriteVSOXSEG2e32_M1_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 17}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF2_M1_MASK, PseudoVSOXEI16_V_MF2_M2_MASK,
        PseudoVSOXSEG2EI16_V_M1_MF2_MASK, PseudoVSOXSEG2EI64_V_M2_M2_MASK,
        PseudoVSOXSEG3EI16_V_M1_MF2_MASK, PseudoVSOXSEG3EI64_V_M2_M2_MASK,
        PseudoVSOXSEG4EI16_V_M1_MF2_MASK, PseudoVSOXSEG4EI64_V_M2_M2_MASK,
        PseudoVSOXSEG5EI16_V_M1_MF2_MASK, PseudoVSOXSEG5EI64_V_M1_M1_MASK,
        PseudoVSOXSEG6EI16_V_M1_MF2_MASK, PseudoVSOXSEG6EI64_V_M1_M1_MASK,
        PseudoVSOXSEG7EI16_V_M1_MF2_MASK, PseudoVSOXSEG7EI64_V_M1_M1_MASK,
        PseudoVSOXSEG8EI16_V_M1_MF2_MASK, PseudoVSOXSEG8EI64_V_M1_M1_MASK, PseudoVSSE16_V_MF2_MASK,
        PseudoVSSE64_V_M2_MASK, PseudoVSSSEG2E64_V_M2_MASK, PseudoVSSSEG3E64_V_M2_MASK,
        PseudoVSSSEG4E64_V_M2_MASK]
  WriteVSOXSEG2e64_M1:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF4_M1, PseudoVSOXSEG2EI16_V_MF2_MF4, PseudoVSOXSEG2EI64_V_M1_M1,
        PseudoVSOXSEG3EI16_V_MF2_MF4, PseudoVSOXSEG3EI64_V_M1_M1, PseudoVSOXSEG4EI16_V_MF2_MF4,
        PseudoVSOXSEG4EI64_V_M1_M1, PseudoVSOXSEG5EI16_V_MF2_MF4, PseudoVSOXSEG5EI64_V_M1_MF2,
        PseudoVSOXSEG6EI16_V_MF2_MF4, PseudoVSOXSEG6EI64_V_M1_MF2, PseudoVSOXSEG7EI16_V_MF2_MF4,
        PseudoVSOXSEG7EI64_V_M1_MF2, PseudoVSOXSEG8EI16_V_MF2_MF4, PseudoVSOXSEG8EI64_V_M1_MF2,
        PseudoVSSE16_V_MF4]
  WriteVSOXSEG2e64_M1_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF4_M1_MASK, PseudoVSOXSEG2EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG2EI64_V_M1_M1_MASK, PseudoVSOXSEG3EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG3EI64_V_M1_M1_MASK, PseudoVSOXSEG4EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG4EI64_V_M1_M1_MASK, PseudoVSOXSEG5EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG5EI64_V_M1_MF2_MASK, PseudoVSOXSEG6EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG6EI64_V_M1_MF2_MASK, PseudoVSOXSEG7EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG7EI64_V_M1_MF2_MASK, PseudoVSOXSEG8EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG8EI64_V_M1_MF2_MASK, PseudoVSSE16_V_MF4_MASK]
  WriteVSTOX8_M8:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 513}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI8_V_M8_M8, PseudoVSSE8_V_M8]
  WriteVSOXSEG2e8_WorstCase:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 513}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI8_V_M8_M8_MASK, PseudoVSSE8_V_M8_MASK, VSOXSEG2EI8_V, VSOXSEG3EI8_V,
        VSOXSEG4EI8_V, VSOXSEG5EI8_V, VSOXSEG6EI8_V, VSOXSEG7EI8_V, VSOXSEG8EI8_V, VSSSEG2E8_V,
        VSSSEG3E8_V, VSSSEG4E8_V, VSSSEG5E8_V, VSSSEG6E8_V, VSSSEG7E8_V, VSSSEG8E8_V]
  WriteVSOXSEG2e64_MF2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_MF4_MF8, PseudoVSOXSEG2EI64_V_M1_MF2,
        PseudoVSOXSEG3EI16_V_MF4_MF8, PseudoVSOXSEG3EI64_V_M1_MF2, PseudoVSOXSEG4EI16_V_MF4_MF8,
        PseudoVSOXSEG4EI64_V_M1_MF2, PseudoVSOXSEG5EI16_V_MF4_MF8, PseudoVSOXSEG5EI64_V_M1_MF4,
        PseudoVSOXSEG6EI16_V_MF4_MF8, PseudoVSOXSEG6EI64_V_M1_MF4, PseudoVSOXSEG7EI16_V_MF4_MF8,
        PseudoVSOXSEG7EI64_V_M1_MF4, PseudoVSOXSEG8EI16_V_MF4_MF8, PseudoVSOXSEG8EI64_V_M1_MF4]
  WriteVSOXSEG2e64_MF2_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_MF4_MF8_MASK, PseudoVSOXSEG2EI64_V_M1_MF2_MASK,
        PseudoVSOXSEG3EI16_V_MF4_MF8_MASK, PseudoVSOXSEG3EI64_V_M1_MF2_MASK,
        PseudoVSOXSEG4EI16_V_MF4_MF8_MASK, PseudoVSOXSEG4EI64_V_M1_MF2_MASK,
        PseudoVSOXSEG5EI16_V_MF4_MF8_MASK, PseudoVSOXSEG5EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG6EI16_V_MF4_MF8_MASK, PseudoVSOXSEG6EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG7EI16_V_MF4_MF8_MASK, PseudoVSOXSEG7EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG8EI16_V_MF4_MF8_MASK, PseudoVSOXSEG8EI64_V_M1_MF4_MASK]
  WriteVSOXSEG2e64_MF4:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI32_V_MF2_MF8, PseudoVSOXSEG2EI64_V_M1_MF4,
        PseudoVSOXSEG3EI32_V_MF2_MF8, PseudoVSOXSEG3EI64_V_M1_MF4, PseudoVSOXSEG4EI32_V_MF2_MF8,
        PseudoVSOXSEG4EI64_V_M1_MF4, PseudoVSOXSEG5EI32_V_MF2_MF8, PseudoVSOXSEG5EI64_V_M1_MF8,
        PseudoVSOXSEG6EI32_V_MF2_MF8, PseudoVSOXSEG6EI64_V_M1_MF8, PseudoVSOXSEG7EI32_V_MF2_MF8,
        PseudoVSOXSEG7EI64_V_M1_MF8, PseudoVSOXSEG8EI32_V_MF2_MF8, PseudoVSOXSEG8EI64_V_M1_MF8]
  WriteVSOXSEG2e64_MF4_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI32_V_MF2_MF8_MASK, PseudoVSOXSEG2EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG3EI32_V_MF2_MF8_MASK, PseudoVSOXSEG3EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG4EI32_V_MF2_MF8_MASK, PseudoVSOXSEG4EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG5EI32_V_MF2_MF8_MASK, PseudoVSOXSEG5EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG6EI32_V_MF2_MF8_MASK, PseudoVSOXSEG6EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG7EI32_V_MF2_MF8_MASK, PseudoVSOXSEG7EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG8EI32_V_MF2_MF8_MASK, PseudoVSOXSEG8EI64_V_M1_MF8_MASK]
  WriteVSOXSEG2e64_MF8:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI64_V_M1_MF8, PseudoVSOXSEG3EI64_V_M1_MF8,
        PseudoVSOXSEG4EI64_V_M1_MF8]
  WriteVSOXSEG2e64_MF8_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI64_V_M1_MF8_MASK, PseudoVSOXSEG3EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG4EI64_V_M1_MF8_MASK]
  WriteVSSEG3e16_M1:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 33}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_M1, PseudoVSSEG3E32_V_M2, PseudoVSSEG4E16_V_M1,
        PseudoVSSEG4E32_V_M2, PseudoVSSEG5E16_V_M1, PseudoVSSEG6E16_V_M1, PseudoVSSEG7E16_V_M1,
        PseudoVSSEG8E16_V_M1]
  WriteVSSEG2e16_WorstCase:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 33}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_M1_MASK, PseudoVSSEG3E32_V_M2_MASK, PseudoVSSEG4E16_V_M1_MASK,
        PseudoVSSEG4E32_V_M2_MASK, PseudoVSSEG5E16_V_M1_MASK, PseudoVSSEG6E16_V_M1_MASK,
        PseudoVSSEG7E16_V_M1_MASK, PseudoVSSEG8E16_V_M1_MASK, VSSEG2E16_V, VSSEG2E32_V, VSSEG2E64_V,
        VSSEG2E8_V]
  WriteVSSEG3e16_M2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 65}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_M2, PseudoVSSEG3E8_V_M1, PseudoVSSEG4E16_V_M2, PseudoVSSEG4E8_V_M1,
        PseudoVSSEG5E8_V_M1, PseudoVSSEG6E8_V_M1, PseudoVSSEG7E8_V_M1, PseudoVSSEG8E8_V_M1]
  WriteVSSEG3e16_M2_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 65}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_M2_MASK, PseudoVSSEG3E8_V_M1_MASK, PseudoVSSEG4E16_V_M2_MASK,
        PseudoVSSEG4E8_V_M1_MASK, PseudoVSSEG5E8_V_M1_MASK, PseudoVSSEG6E8_V_M1_MASK,
        PseudoVSSEG7E8_V_M1_MASK, PseudoVSSEG8E8_V_M1_MASK, VSSEG3E64_V, VSSEG4E64_V]
  WriteVSSEG3e8_M2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 129}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG3E8_V_M2, PseudoVSSEG4E8_V_M2]
  WriteVSSEG3e32_WorstCase:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 129}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG3E8_V_M2_MASK, PseudoVSSEG4E8_V_M2_MASK, VSSEG3E32_V, VSSEG4E32_V,
        VSSEG5E32_V, VSSEG5E64_V, VSSEG6E32_V, VSSEG6E64_V, VSSEG7E32_V, VSSEG7E64_V, VSSEG8E32_V,
        VSSEG8E64_V]
  WriteIALU_3:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [ADD, BEXT]
  WriteAtomicD:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeA: 1, VLEN512SiFive7PipeAB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [AMOADD_D]
  WriteIMinMax:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [BCLR, MAX, ROL, SH1ADD]
  WriteSingleBitImm:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [BCLRI, CLZ, ORC_B, RORI]
  WriteJmp_2:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [BEQ]
  WriteIALU_WriteIALU:
    Latency: [3, 3]
    NumMicroOps: 2
    ExactUses: {VLEN512SiFive7PipeAB: 2}
    Writes: [WriteIALU_WriteJalr, WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [CM_MVA01S]
  CM_POP:
    Latency: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
    NumMicroOps: 14
    ExactUses: {VLEN512SiFive7PipeA: 13, VLEN512SiFive7PipeAB: 14}
    Writes: [WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr,
        WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr,
        WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr,
        WriteIALU_WriteJalr, WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [CM_POP]
  CM_POPRETZ:
    Latency: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
    NumMicroOps: 15
    ExactUses: {VLEN512SiFive7PipeA: 13, VLEN512SiFive7PipeAB: 15}
    Writes: [WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr,
        WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr,
        WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr,
        WriteIALU_WriteJalr, WriteIALU_WriteJalr, WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [CM_POPRETZ]
  WriteIALU_4:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 2, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 3, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 4, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 5, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 6, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 7, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 8, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 9, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 10, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 11, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 12, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 13, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [CM_PUSH]
  WriteCPOP:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CPOP]
  WriteCSR:
    Latency: [1]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CSRRC]
  WriteCSR_2:
    Latency: [1]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    Families: [CSRRCI]
  WriteFLD32:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeA: 1, VLEN512SiFive7PipeAB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [C_FLD, FLH, LR_D]
  WriteFST32:
    Latency: [1]
    ExactUses: {VLEN512SiFive7PipeA: 1, VLEN512SiFive7PipeAB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_FSD, FSH, SC_D]
  WriteLDB:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeA: 1, VLEN512SiFive7PipeAB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [C_LBU, C_LD]
  WriteIMul:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_MUL, MULW]
  WriteNop:
    Latency: [1]
    Families: [C_NOP]
  WriteSTW:
    Latency: [1]
    ExactUses: {VLEN512SiFive7PipeA: 1, VLEN512SiFive7PipeAB: 1}
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 0}]
    Families: [C_SB]
  WriteIDiv:
    Latency: [66]
    ExactUses: {VLEN512SiFive7IDiv: 65, VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [DIV]
  WriteIDiv32:
    Latency: [34]
    ExactUses: {VLEN512SiFive7IDiv: 33, VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [DIVUW]
  WriteFAdd64:
    Latency: [7]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FADD_D, FMUL_D]
  WriteFAdd16:
    Latency: [5]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FADD_H, FADD_S, FMUL_H, FMUL_S]
  WriteFCvtF64ToI32:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FCLASS_D, FCLASS_H, FCVTMOD_W_D, FCVT_BF16_S, FCVT_D_L, FCVT_D_S, FCVT_H_L,
        FCVT_LU_H, FMVH_X_D, FMV_D_X, FMV_H_X, FMV_X_H, FMV_X_W]
  WriteFDiv64:
    Latency: [56]
    ExactUses: {VLEN512SiFive7FDiv: 55, VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_D]
  WriteFDiv16:
    Latency: [14]
    ExactUses: {VLEN512SiFive7FDiv: 13, VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_H]
  WriteFDiv32:
    Latency: [27]
    ExactUses: {VLEN512SiFive7FDiv: 26, VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_S]
  WriteFCmp64:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FEQ_D, FEQ_H, FMAXM_D, FMAXM_H, FMAXM_S, FMVP_D_X, FSGNJN_D, FSGNJN_H, FSGNJN_S]
  WriteFMA64:
    Latency: [7]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [FMADD_D]
  WriteFMA16:
    Latency: [5]
    ExactUses: {VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [FMADD_H, FMADD_S]
  WriteFSqrt64:
    Latency: [56]
    ExactUses: {VLEN512SiFive7FDiv: 55, VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_D]
  WriteFSqrt16:
    Latency: [14]
    ExactUses: {VLEN512SiFive7FDiv: 13, VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_H]
  WriteFSqrt32:
    Latency: [27]
    ExactUses: {VLEN512SiFive7FDiv: 26, VLEN512SiFive7PipeAB: 1, VLEN512SiFive7PipeB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_S]
  WriteLDW_WriteLDW:
    Latency: [3, 3]
    NumMicroOps: 2
    ExactUses: {VLEN512SiFive7PipeA: 2, VLEN512SiFive7PipeAB: 2}
    Writes: [WriteIALU_WriteJalr, WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [MIPS_LDP]
  WriteSTD:
    Latency: [1]
    ExactUses: {VLEN512SiFive7PipeA: 1, VLEN512SiFive7PipeAB: 1}
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 2, Cycles: 0}]
    Families: [MIPS_SDP]
  WriteIALU_WriteIALU_2:
    Latency: [3, 3]
    NumMicroOps: 2
    ExactUses: {VLEN512SiFive7PipeAB: 2}
    Writes: [WriteIALU_WriteJalr, WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 2, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 3, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 4, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 5, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 6, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 7, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 8, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 9, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 10, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 11, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 12, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 13, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [QC_CM_PUSHFP]
  WriteIALU_5:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 2, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [QC_INSBHR]
  WriteIALU_6:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeAB: 1}
    Writes: [WriteIALU_WriteJalr]
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 2, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}, {Use: 3, Cycles: 2,
        ValidWrites: [WriteIALU_WriteJalr]}]
    Families: [QC_MVEQ]
  WriteSTD_WriteSTD:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {VLEN512SiFive7PipeA: 2, VLEN512SiFive7PipeAB: 2}
    ReadAdvance: [{Use: 0, Cycles: 2, ValidWrites: [WriteIALU_WriteJalr]}, {Use: 1, Cycles: 0}]
    Families: [TH_SDD]
  WriteVCompressV_WorstCase:
    Latency: [519]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 520}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VCOMPRESS_VM]
  WriteVMFFSV_WorstCase:
    Latency: [11]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 4}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VCPOP_M]
  WriteVFRedOV_From_WorstCase:
    Latency: [1536]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 1537}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VFREDOSUM_VS, VFWREDOSUM_VS]
  WriteVLSEG3e16_WorstCase:
    Latency: [259]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 257}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG3E16FF_V, VLSEG4E16FF_V, VLSEG5E16FF_V, VLSEG6E16FF_V, VLSEG7E16FF_V,
        VLSEG8E16FF_V]
  WriteVLSEG3e8_WorstCase:
    Latency: [515]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 513}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG3E8FF_V, VLSEG4E8FF_V, VLSEG5E8FF_V, VLSEG6E8FF_V, VLSEG7E8FF_V, VLSEG8E8FF_V]
  WriteVIMovI_WorstCase:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    Families: [VMV_V_I]
  WriteVIRedMinMaxV_From_WorstCase:
    Latency: [61]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 62}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VREDAND_VS, VREDMAXU_VS]
  WriteVSETVL:
    Latency: [3]
    ExactUses: {VLEN512SiFive7PipeA: 1, VLEN512SiFive7PipeAB: 1}
    ReadAdvance: [{Use: 0, Cycles: 2}, {Use: 1, Cycles: 2}]
    Families: [VSETVL]
  WriteVSSEG3e16_WorstCase:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 257}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG3E16_V, VSSEG4E16_V, VSSEG5E16_V, VSSEG6E16_V, VSSEG7E16_V, VSSEG8E16_V]
  WriteVSSEG3e8_WorstCase:
    Latency: [1]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VS: {AcquireAtCycle: 1, ReleaseAtCycle: 513}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG3E8_V, VSSEG4E8_V, VSSEG5E8_V, VSSEG6E8_V, VSSEG7E8_V, VSSEG8E8_V]
  WriteVFMulAddF_M1_E64_3:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
  WriteVFALUF_M1_E64_2:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
  WriteVFMulAddF_M2_E64_3:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
  WriteVFALUF_M2_E64_2:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
  WriteVFMulAddF_M4_E64_3:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 33}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
  WriteVFALUF_M4_E64_2:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 33}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
  WriteVFMulAddF_M8_E64_3:
    Latency: [71]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 65}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
  WriteVFALUF_M8_E64_2:
    Latency: [71]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 65}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
  WriteVFCvtIToFV_M1_E64_2:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
  WriteVFCvtIToFV_M2_E64_2:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
  WriteVFCvtIToFV_M4_E64_2:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 33}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
  WriteVFCvtIToFV_M8_E64_2:
    Latency: [71]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 65}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
  WriteVFMulAddF_M1_E64_2_2:
    Latency: [15]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 9}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
  WriteVFMulAddF_M2_E64_2_2:
    Latency: [23]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 17}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
  WriteVFMulAddF_M4_E64_2_2:
    Latency: [39]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 33}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
  WriteVFMulAddF_M8_E64_2_2:
    Latency: [71]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 65}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
  WriteVFSgnjF_M4_E64_3:
    Latency: [35]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 33}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
  WriteVFSgnjF_M4_E64_2_2:
    Latency: [35]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 33}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
  WriteVFSgnjF_M8_E64_3:
    Latency: [67]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 65}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
  WriteVFSgnjF_M8_E64_2_2:
    Latency: [67]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 65}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
  WriteVFNCvtFToFV_M2_E32_3:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 33}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
  WriteVFNCvtFToFV_M2_E32_2_2:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 33}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
  WriteVFNCvtFToFV_M4_E32_3:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 65}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
  WriteVFNCvtFToFV_M4_E32_2_2:
    Latency: [8]
    ExactUses: {VLEN512SiFive7VA: {AcquireAtCycle: 1, ReleaseAtCycle: 65}, VLEN512SiFive7VCQ: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
  WriteVLDS16_M1_3:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
  WriteVLDS16_M1_2_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
  WriteVLDS16_M2_3:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
  WriteVLDS16_M2_2_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
  WriteVLDS16_M4_3:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
  WriteVLDS16_M4_2_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
  WriteVLDS16_M8_3:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 17}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
  WriteVLDS16_M8_2_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 17}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
  WriteVLDS16_MF2_3:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
  WriteVLDS16_MF2_2_2:
    Latency: [4]
    ExactUses: {VLEN512SiFive7VCQ: 1, VLEN512SiFive7VL: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
  WriteVFMulAddF_M1_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFMulAddF_M1_E64_3}
      - {Class: WriteVFMulAddF_M1_E16}
    Families: [PseudoVFADD_VFPR64_M1_E64, PseudoVFCVT_F_XU_V_M1_E64_MASK,
        PseudoVFMACC_VFPR64_M1_E64, PseudoVFMUL_VFPR64_M1_E64, PseudoVFREC7_V_M1_E64_MASK]
  WriteVFALUF_M1_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFALUF_M1_E64_2}
      - {Class: WriteVFALUF_M1_E16}
    Families: [PseudoVFADD_VFPR64_M1_E64_MASK, PseudoVFMUL_VFPR64_M1_E64_MASK]
  WriteVFMulAddF_M2_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFMulAddF_M2_E64_3}
      - {Class: WriteVFMulAddF_M2_E16}
    Families: [PseudoVFADD_VFPR64_M2_E64, PseudoVFCVT_F_XU_V_M2_E64_MASK,
        PseudoVFMACC_VFPR64_M2_E64, PseudoVFMUL_VFPR64_M2_E64, PseudoVFREC7_V_M2_E64_MASK]
  WriteVFALUF_M2_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFALUF_M2_E64_2}
      - {Class: WriteVFALUF_M2_E16}
    Families: [PseudoVFADD_VFPR64_M2_E64_MASK, PseudoVFMUL_VFPR64_M2_E64_MASK]
  WriteVFMulAddF_M4_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFMulAddF_M4_E64_3}
      - {Class: WriteVFMulAddF_M4_E16}
    Families: [PseudoVFADD_VFPR64_M4_E64, PseudoVFCVT_F_XU_V_M4_E64_MASK,
        PseudoVFMACC_VFPR64_M4_E64, PseudoVFREC7_V_M4_E64_MASK]
  WriteVFALUF_M4_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFALUF_M4_E64_2}
      - {Class: WriteVIWALUV_WorstCase}
    Families: [PseudoVFADD_VFPR64_M4_E64_MASK]
  WriteVFMulAddF_M8_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFMulAddF_M8_E64_3}
      - {Class: WriteVFMulAddF_M8_E16}
    Families: [PseudoVFADD_VFPR64_M8_E64, PseudoVFCVT_F_XU_V_M8_E64_MASK,
        PseudoVFREC7_V_M8_E64_MASK]
  WriteVFALUF_M8_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFALUF_M8_E64_2}
      - {Class: WriteVFALUF_M8_E16}
    Families: [PseudoVFADD_VFPR64_M8_E64_MASK]
  WriteVFCvtIToFV_M1_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFCvtIToFV_M1_E64_2}
      - {Class: WriteVFNCvtFToIV_MF2}
    Families: [PseudoVFCVT_F_XU_V_M1_E64, PseudoVFREC7_V_M1_E64]
  WriteVFCvtIToFV_M2_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFCvtIToFV_M2_E64_2}
      - {Class: WriteVFNCvtFToIV_M1}
    Families: [PseudoVFCVT_F_XU_V_M2_E64, PseudoVFREC7_V_M2_E64]
  WriteVFCvtIToFV_M4_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFCvtIToFV_M4_E64_2}
      - {Class: WriteVFNCvtFToIV_M2}
    Families: [PseudoVFCVT_F_XU_V_M4_E64, PseudoVFREC7_V_M4_E64]
  WriteVFCvtIToFV_M8_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFCvtIToFV_M8_E64_2}
      - {Class: WriteVFNCvtFToIV_M4}
    Families: [PseudoVFCVT_F_XU_V_M8_E64, PseudoVFREC7_V_M8_E64]
  WriteVFMulAddF_M1_E64_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFMulAddF_M1_E64_2_2}
      - {Class: WriteVFMulAddF_M1_E16_2}
    Families: [PseudoVFMACC_VFPR64_M1_E64_MASK]
  WriteVFMulAddF_M2_E64_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFMulAddF_M2_E64_2_2}
      - {Class: WriteVFMulAddF_M2_E16_2}
    Families: [PseudoVFMACC_VFPR64_M2_E64_MASK]
  WriteVFMulAddF_M4_E64_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFMulAddF_M4_E64_2_2}
      - {Class: WriteVFMulAddF_M4_E16_2}
    Families: [PseudoVFMACC_VFPR64_M4_E64_MASK]
  WriteVFMulAddF_M8_E64_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFMulAddF_M8_E64_2_2}
      - {Class: WriteVFMulAddF_M8_E16_2}
    Families: [PseudoVFMACC_VFPR64_M8_E64_MASK]
  WriteVFSgnjF_M1_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVICmpI_M4_2}
      - {Class: WriteVFSlide1F_M1}
    Families: [PseudoVFMAX_VFPR64_M1_E64, PseudoVFSGNJN_VFPR64_M1_E64]
  WriteVFSgnjF_M1_E64_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFCmpF_M4_2}
      - {Class: WriteVFSlide1F_M1_2}
    Families: [PseudoVFMAX_VFPR64_M1_E64_MASK, PseudoVFSGNJN_VFPR64_M1_E64_MASK]
  WriteVFSgnjF_M2_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVICmpI_M8_2}
      - {Class: WriteVFSlide1F_M2}
    Families: [PseudoVFMAX_VFPR64_M2_E64, PseudoVFSGNJN_VFPR64_M2_E64]
  WriteVFSgnjF_M2_E64_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFCmpF_M8_2}
      - {Class: WriteVFSlide1F_M2_2}
    Families: [PseudoVFMAX_VFPR64_M2_E64_MASK, PseudoVFSGNJN_VFPR64_M2_E64_MASK]
  WriteVFSgnjF_M4_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFSgnjF_M4_E64_3}
      - {Class: WriteVFSlide1F_M4}
    Families: [PseudoVFMAX_VFPR64_M4_E64, PseudoVFSGNJN_VFPR64_M4_E64]
  WriteVFSgnjF_M4_E64_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFSgnjF_M4_E64_2_2}
      - {Class: WriteVFSlide1F_M4_2}
    Families: [PseudoVFMAX_VFPR64_M4_E64_MASK, PseudoVFSGNJN_VFPR64_M4_E64_MASK]
  WriteVFSgnjF_M8_E64:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFSgnjF_M8_E64_3}
      - {Class: WriteVFSlide1F_M8}
    Families: [PseudoVFMAX_VFPR64_M8_E64, PseudoVFSGNJN_VFPR64_M8_E64]
  WriteVFSgnjF_M8_E64_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFSgnjF_M8_E64_2_2}
      - {Class: WriteVIALUV_WorstCase}
    Families: [PseudoVFMAX_VFPR64_M8_E64_MASK, PseudoVFSGNJN_VFPR64_M8_E64_MASK]
  WriteVFNCvtFToFV_M1_E32:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFNCvtFToIV_M4}
      - {Class: WriteVFNCvtFToIV_M1}
    Families: [PseudoVFNCVTBF16_F_F_W_M1_E32]
  WriteVFNCvtFToFV_M1_E32_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFMulAddF_M8_E16}
      - {Class: WriteVFMulAddF_M2_E16}
    Families: [PseudoVFNCVTBF16_F_F_W_M1_E32_MASK]
  WriteVFNCvtFToFV_M2_E32:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFNCvtFToFV_M2_E32_3}
      - {Class: WriteVFNCvtFToIV_M2}
    Families: [PseudoVFNCVTBF16_F_F_W_M2_E32]
  WriteVFNCvtFToFV_M2_E32_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFNCvtFToFV_M2_E32_2_2}
      - {Class: WriteVFMulAddF_M4_E16}
    Families: [PseudoVFNCVTBF16_F_F_W_M2_E32_MASK]
  WriteVFNCvtFToFV_M4_E32:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFNCvtFToFV_M4_E32_3}
      - {Class: WriteVFNCvtFToIV_M4}
    Families: [PseudoVFNCVTBF16_F_F_W_M4_E32]
  WriteVFNCvtFToFV_M4_E32_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFNCvtFToFV_M4_E32_2_2}
      - {Class: WriteVFMulAddF_M8_E16}
    Families: [PseudoVFNCVTBF16_F_F_W_M4_E32_MASK]
  WriteVFNCvtFToFV_MF2_E32:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFNCvtFToIV_M2}
      - {Class: WriteVFNCvtFToIV_MF2}
    Families: [PseudoVFNCVTBF16_F_F_W_MF2_E32]
  WriteVFNCvtFToFV_MF2_E32_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFMulAddF_M4_E16}
      - {Class: WriteVFMulAddF_M1_E16}
    Families: [PseudoVFNCVTBF16_F_F_W_MF2_E32_MASK]
  WriteVFWCvtFToFV_M1_E32:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFNCvtFToIV_M4}
      - {Class: WriteVFNCvtFToIV_MF2}
    Families: [PseudoVFWCVTBF16_F_F_V_M1_E32, PseudoVFWCVT_F_XU_V_M1_E32]
  WriteVFWCvtFToFV_M1_E32_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFMulAddF_M8_E16}
      - {Class: WriteVFMulAddF_M1_E16}
    Families: [PseudoVFWCVTBF16_F_F_V_M1_E32_MASK, PseudoVFWCVT_F_XU_V_M1_E32_MASK]
  WriteVFWCvtFToFV_M2_E32:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFNCvtFToFV_M2_E32_3}
      - {Class: WriteVFNCvtFToIV_M1}
    Families: [PseudoVFWCVTBF16_F_F_V_M2_E32, PseudoVFWCVT_F_XU_V_M2_E32]
  WriteVFWCvtFToFV_M2_E32_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFNCvtFToFV_M2_E32_2_2}
      - {Class: WriteVFMulAddF_M2_E16}
    Families: [PseudoVFWCVTBF16_F_F_V_M2_E32_MASK, PseudoVFWCVT_F_XU_V_M2_E32_MASK]
  WriteVFWCvtFToFV_M4_E32:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFNCvtFToFV_M4_E32_3}
      - {Class: WriteVFNCvtFToIV_M2}
    Families: [PseudoVFWCVTBF16_F_F_V_M4_E32, PseudoVFWCVT_F_XU_V_M4_E32]
  WriteVFWCvtFToFV_M4_E32_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFNCvtFToFV_M4_E32_2_2}
      - {Class: WriteVFMulAddF_M4_E16}
    Families: [PseudoVFWCVTBF16_F_F_V_M4_E32_MASK, PseudoVFWCVT_F_XU_V_M4_E32_MASK]
  WriteVFWCvtFToFV_MF2_E32:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFNCvtFToIV_M2}
      - {Class: WriteVFNCvtFToIV_MF4}
    Families: [PseudoVFWCVTBF16_F_F_V_MF2_E32, PseudoVFWCVT_F_XU_V_MF2_E32]
  WriteVFWCvtFToFV_MF2_E32_2:
    Variants:
      - {When: "has single-element-vec-fp64", Class: WriteVFMulAddF_M4_E16}
      - {Class: WriteVFMulAddF_MF2_E16}
    Families: [PseudoVFWCVTBF16_F_F_V_MF2_E32_MASK, PseudoVFWCVT_F_XU_V_MF2_E32_MASK]
  WriteVLDS16_M1:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M1_3}
      - {Class: WriteVLDOX16_M1}
    Families: [PseudoVLSE16_V_M1]
  WriteVLDS16_M1_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M1_2_2}
      - {Class: WriteVLDOX16_M1_2}
    Families: [PseudoVLSE16_V_M1_MASK]
  WriteVLDS16_M2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M2_3}
      - {Class: WriteVLDOX16_M2}
    Families: [PseudoVLSE16_V_M2]
  WriteVLDS16_M2_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M2_2_2}
      - {Class: WriteVLDOX16_M2_2}
    Families: [PseudoVLSE16_V_M2_MASK]
  WriteVLDS16_M4:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M4_3}
      - {Class: WriteVLDOX16_M4}
    Families: [PseudoVLSE16_V_M4]
  WriteVLDS16_M4_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M4_2_2}
      - {Class: WriteVLDOX16_M4_2}
    Families: [PseudoVLSE16_V_M4_MASK]
  WriteVLDS16_M8:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M8_3}
      - {Class: WriteVLDOX16_M8}
    Families: [PseudoVLSE16_V_M8]
  WriteVLDS16_M8_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M8_2_2}
      - {Class: WriteVLDOX16_M8_2}
    Families: [PseudoVLSE16_V_M8_MASK]
  WriteVLDS16_MF2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_MF2_3}
      - {Class: WriteVLDOX16_MF2}
    Families: [PseudoVLSE16_V_MF2, PseudoVLSE8_V_MF4]
  WriteVLDS16_MF2_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_MF2_2_2}
      - {Class: WriteVLDOX16_MF2_2}
    Families: [PseudoVLSE16_V_MF2_MASK, PseudoVLSE8_V_MF4_MASK]
  WriteVLDS16_MF4:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_MF2_3}
      - {Class: WriteVLDOX16_MF4}
    Families: [PseudoVLSE16_V_MF4, PseudoVLSE32_V_MF2, PseudoVLSE8_V_MF8]
  WriteVLDS16_MF4_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_MF2_2_2}
      - {Class: WriteVLDOX16_MF4_2}
    Families: [PseudoVLSE16_V_MF4_MASK, PseudoVLSE32_V_MF2_MASK, PseudoVLSE8_V_MF8_MASK]
  WriteVLDS32_M1:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M1_3}
      - {Class: WriteVLDOX16_MF2}
    Families: [PseudoVLSE32_V_M1]
  WriteVLDS32_M1_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M1_2_2}
      - {Class: WriteVLDOX16_MF2_2}
    Families: [PseudoVLSE32_V_M1_MASK]
  WriteVLDS32_M2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M2_3}
      - {Class: WriteVLDOX16_M1}
    Families: [PseudoVLSE32_V_M2]
  WriteVLDS32_M2_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M2_2_2}
      - {Class: WriteVLDOX16_M1_2}
    Families: [PseudoVLSE32_V_M2_MASK]
  WriteVLDS32_M4:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M4_3}
      - {Class: WriteVLDOX16_M2}
    Families: [PseudoVLSE32_V_M4]
  WriteVLDS32_M4_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M4_2_2}
      - {Class: WriteVLDOX16_M2_2}
    Families: [PseudoVLSE32_V_M4_MASK]
  WriteVLDS32_M8:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M8_3}
      - {Class: WriteVLDOX16_M4}
    Families: [PseudoVLSE32_V_M8]
  WriteVLDS32_M8_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M8_2_2}
      - {Class: WriteVLDOX16_M4_2}
    Families: [PseudoVLSE32_V_M8_MASK]
  WriteVLDS64_M1:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M1_3}
      - {Class: WriteVLDOX16_MF4}
    Families: [PseudoVLSE64_V_M1]
  WriteVLDS64_M1_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M1_2_2}
      - {Class: WriteVLDOX16_MF4_2}
    Families: [PseudoVLSE64_V_M1_MASK]
  WriteVLDS64_M2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M2_3}
      - {Class: WriteVLDOX16_MF2}
    Families: [PseudoVLSE64_V_M2]
  WriteVLDS64_M2_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M2_2_2}
      - {Class: WriteVLDOX16_MF2_2}
    Families: [PseudoVLSE64_V_M2_MASK]
  WriteVLDS64_M4:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M4_3}
      - {Class: WriteVLDOX16_M1}
    Families: [PseudoVLSE64_V_M4]
  WriteVLDS64_M4_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M4_2_2}
      - {Class: WriteVLDOX16_M1_2}
    Families: [PseudoVLSE64_V_M4_MASK]
  WriteVLDS64_M8:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M8_3}
      - {Class: WriteVLDOX16_M2}
    Families: [PseudoVLSE64_V_M8]
  WriteVLDS64_M8_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M8_2_2}
      - {Class: WriteVLDOX16_M2_2}
    Families: [PseudoVLSE64_V_M8_MASK]
  WriteVLDS8_M1:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M1_3}
      - {Class: WriteVLDOX16_M2}
    Families: [PseudoVLSE8_V_M1]
  WriteVLDS8_M1_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M1_2_2}
      - {Class: WriteVLDOX16_M2_2}
    Families: [PseudoVLSE8_V_M1_MASK]
  WriteVLDS8_M2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M2_3}
      - {Class: WriteVLDOX16_M4}
    Families: [PseudoVLSE8_V_M2]
  WriteVLDS8_M2_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M2_2_2}
      - {Class: WriteVLDOX16_M4_2}
    Families: [PseudoVLSE8_V_M2_MASK]
  WriteVLDS8_M4:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M4_3}
      - {Class: WriteVLDOX16_M8}
    Families: [PseudoVLSE8_V_M4]
  WriteVLDS8_M4_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M4_2_2}
      - {Class: WriteVLDOX16_M8_2}
    Families: [PseudoVLSE8_V_M4_MASK]
  WriteVLDS8_M8:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M8_3}
      - {Class: WriteVLDOX8_M8}
    Families: [PseudoVLSE8_V_M8]
  WriteVLDS8_M8_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_M8_2_2}
      - {Class: WriteVLDOX8_M8_2}
    Families: [PseudoVLSE8_V_M8_MASK]
  WriteVLDS8_MF2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_MF2_3}
      - {Class: WriteVLDOX16_M1}
    Families: [PseudoVLSE8_V_MF2]
  WriteVLDS8_MF2_2:
    Variants:
      - {When: "op3 == x0 and has optimized-zero-stride-load", Class: WriteVLDS16_MF2_2_2}
      - {Class: WriteVLDOX16_M1_2}
    Families: [PseudoVLSE8_V_MF2_MASK]
  WriteVLDS16_WorstCase:
    Variants:
      - {Class: WriteVLDOX16_M8_2}
    Families: [VLSE16_V]
  WriteVLDS32_WorstCase:
    Variants:
      - {Class: WriteVLDOX16_M4_2}
    Families: [VLSE32_V]
  WriteVLDS64_WorstCase:
    Variants:
      - {Class: WriteVLDOX16_M2_2}
    Families: [VLSE64_V]
  WriteVLDS8_WorstCase:
    Variants:
      - {Class: WriteVLDOX8_M8_2}
    Families: [VLSE8_V]
