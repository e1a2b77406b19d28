# SpacemitX60Model, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: SpacemitX60Model
Target: riscv64
IssueWidth: 2
MicroOpBufferSize: 0
LoadLatency: 3
HighLatency: 10
Resources:
  SMX60_FP: {NumUnits: 1, BufferSize: 0}
  SMX60_IEU: {Members: [SMX60_IEUA, SMX60_IEUB], BufferSize: 0}
  SMX60_IEUA: {NumUnits: 1, BufferSize: 0}
  SMX60_IEUB: {NumUnits: 1, BufferSize: 0}
  SMX60_LS: {NumUnits: 2, BufferSize: 0}
  SMX60_VFP: {NumUnits: 1, BufferSize: 0}
  SMX60_VIEU: {NumUnits: 1, BufferSize: 0}
  SMX60_VLS: {NumUnits: 1, BufferSize: 0}
Classes:
  WriteIALU_WriteJalr:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SMX60_IEU: 2, SMX60_IEUA: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoCALL]
  WriteIALU:
    Latency: [1]
    ExactUses: {SMX60_IEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoMV_FPR16INX, BCLRI, BEXTI, CLZ, CSRRC, ORC_B, REV8_RV32, RORI]
  WriteIALU_2:
    Latency: [1]
    ExactUses: {SMX60_IEU: 1}
    Families: [PseudoMovAddr, CSRRCI, C_NOP]
  WriteVIALUV_M1:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M1, PseudoVAADDU_VV_M2, PseudoVADC_VVM_M1, PseudoVANDN_VV_M1,
        PseudoVIOTA_M_M1_MASK, PseudoVMADC_VIM_M1, PseudoVMSBF_M_B2_MASK, PseudoVMSEQ_VI_M1_MASK,
        PseudoVNCLIPU_WI_MF2_MASK, PseudoVRGATHEREI16_VV_MF2_E8_M1, PseudoVRGATHER_VI_M1_MASK,
        PseudoVSLIDEUP_VX_M1, PseudoVSLL_VI_M1_MASK, PseudoVSSRA_VI_M1_MASK, PseudoVWADDU_WV_M1,
        PseudoVWMACCSU_VV_M1]
  WriteVIALUV_M1_2:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M1_MASK, PseudoVAADDU_VV_M2_MASK, PseudoVANDN_VV_M1_MASK,
        PseudoVMADC_VVM_M1, PseudoVMAXU_VV_M2_MASK, PseudoVMSEQ_VV_M1_MASK,
        PseudoVNCLIPU_WV_MF2_MASK, PseudoVRGATHEREI16_VV_MF2_E8_M1_MASK, PseudoVRGATHER_VX_M1_MASK,
        PseudoVSLL_VV_M1_MASK, PseudoVSSRA_VV_M1_MASK, PseudoVWADDU_WV_M1_MASK,
        PseudoVWMULSU_VV_M1_MASK]
  WriteVIALUV_M2:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M2, PseudoVADC_VVM_M2, PseudoVANDN_VV_M2,
        PseudoVIOTA_M_M2_MASK, PseudoVMSBF_M_B1_MASK, PseudoVNCLIPU_WI_M1_MASK,
        PseudoVRGATHEREI16_VV_M1_E16_M1, PseudoVRGATHEREI16_VV_M1_E32_M1,
        PseudoVRGATHEREI16_VV_M1_E64_M1, PseudoVRGATHER_VI_M2_MASK, PseudoVRGATHER_VV_M1_E16,
        PseudoVRGATHER_VV_M1_E32, PseudoVRGATHER_VV_M1_E64, PseudoVRGATHER_VV_M1_E8,
        PseudoVRGATHER_VX_M2, PseudoVSLIDEUP_VX_M2, PseudoVSLL_VI_M2_MASK, PseudoVSSRA_VI_M2_MASK]
  WriteVIALUV_M2_2:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M2_MASK, PseudoVANDN_VV_M2_MASK, PseudoVNCLIPU_WV_M1_MASK,
        PseudoVRGATHEREI16_VV_M1_E16_M1_MASK, PseudoVRGATHEREI16_VV_M1_E32_M1_MASK,
        PseudoVRGATHEREI16_VV_M1_E64_M1_MASK, PseudoVRGATHER_VV_M1_E16_MASK,
        PseudoVRGATHER_VV_M1_E32_MASK, PseudoVRGATHER_VV_M1_E64_MASK, PseudoVRGATHER_VV_M1_E8_MASK,
        PseudoVRGATHER_VX_M2_MASK, PseudoVSLL_VV_M2_MASK, PseudoVSSRA_VV_M2_MASK]
  WriteVIALUV_M4:
    Latency: [8]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M4, PseudoVAADDU_VV_M8, PseudoVADC_VVM_M4, PseudoVANDN_VV_M4,
        PseudoVIOTA_M_M4_MASK, PseudoVNCLIPU_WI_M2_MASK, PseudoVRGATHEREI16_VV_M1_E8_M1,
        PseudoVRGATHER_VI_M4_MASK, PseudoVRGATHER_VX_M4, PseudoVSLIDEUP_VX_M4,
        PseudoVSLL_VI_M4_MASK, PseudoVSMUL_VV_M2, PseudoVSSRA_VI_M4_MASK, PseudoVWADDU_WV_M4,
        PseudoVWMACCSU_VV_M4]
  WriteVIALUV_M4_2:
    Latency: [8]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M4_MASK, PseudoVAADDU_VV_M8_MASK, PseudoVANDN_VV_M4_MASK,
        PseudoVMAXU_VV_M8_MASK, PseudoVNCLIPU_WV_M2_MASK, PseudoVRGATHEREI16_VV_M1_E8_M1_MASK,
        PseudoVRGATHER_VX_M4_MASK, PseudoVSLL_VV_M4_MASK, PseudoVSMUL_VV_M2_MASK,
        PseudoVSSRA_VV_M4_MASK, PseudoVWADDU_WV_M4_MASK, PseudoVWMULSU_VV_M4_MASK]
  WriteVIALUV_M8:
    Latency: [16]
    ExactUses: {SMX60_VIEU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M8, PseudoVADC_VVM_M8, PseudoVANDN_VV_M8,
        PseudoVIOTA_M_M8_MASK, PseudoVNCLIPU_WI_M4_MASK, PseudoVRGATHEREI16_VV_M2_E16_M1,
        PseudoVRGATHEREI16_VV_M2_E32_M1, PseudoVRGATHEREI16_VV_M2_E64_M1, PseudoVRGATHER_VI_M8_MASK,
        PseudoVRGATHER_VV_M2_E16, PseudoVRGATHER_VV_M2_E32, PseudoVRGATHER_VV_M2_E64,
        PseudoVRGATHER_VV_M2_E8, PseudoVRGATHER_VX_M8, PseudoVSEXT_VF2_M8_MASK,
        PseudoVSLIDEUP_VX_M8, PseudoVSLL_VI_M8_MASK, PseudoVSMUL_VV_M4, PseudoVSSRA_VI_M8_MASK]
  WriteVIALUV_WorstCase:
    Latency: [16]
    ExactUses: {SMX60_VIEU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M8_MASK, PseudoVANDN_VV_M8_MASK, PseudoVNCLIPU_WV_M4_MASK,
        PseudoVRGATHEREI16_VV_M2_E16_M1_MASK, PseudoVRGATHEREI16_VV_M2_E32_M1_MASK,
        PseudoVRGATHEREI16_VV_M2_E64_M1_MASK, PseudoVRGATHER_VV_M2_E16_MASK,
        PseudoVRGATHER_VV_M2_E32_MASK, PseudoVRGATHER_VV_M2_E64_MASK, PseudoVRGATHER_VV_M2_E8_MASK,
        PseudoVRGATHER_VX_M8_MASK, PseudoVSLL_VV_M8_MASK, PseudoVSMUL_VV_M4_MASK,
        PseudoVSSRA_VV_M8_MASK, VADC_VVM, VSLIDEUP_VX]
  WriteVIALUV_MF2:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_MF2, PseudoVAADDU_VV_M1, PseudoVAADDU_VV_MF2,
        PseudoVADC_VVM_MF2, PseudoVANDN_VV_MF2, PseudoVIOTA_M_MF2_MASK, PseudoVMADC_VIM_MF2,
        PseudoVMSBF_M_B16_MASK, PseudoVNCLIPU_WI_MF4_MASK, PseudoVRGATHEREI16_VV_MF2_E16_M1,
        PseudoVRGATHEREI16_VV_MF2_E32_M1, PseudoVRGATHEREI16_VV_MF4_E16_MF2,
        PseudoVRGATHEREI16_VV_MF4_E8_MF2, PseudoVRGATHEREI16_VV_MF8_E8_MF4,
        PseudoVRGATHER_VI_MF2_MASK, PseudoVRGATHER_VV_MF2_E16, PseudoVRGATHER_VV_MF2_E32,
        PseudoVRGATHER_VV_MF2_E8, PseudoVRGATHER_VV_MF4_E16, PseudoVRGATHER_VV_MF4_E8,
        PseudoVRGATHER_VV_MF8_E8, PseudoVSLIDE1DOWN_VX_MF2, PseudoVSLL_VI_MF2_MASK,
        PseudoVWADDU_WV_MF2, PseudoVWMACCSU_VV_MF2]
  WriteVIALUV_MF2_2:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_MF2_MASK, PseudoVAADDU_VV_M1_MASK, PseudoVAADDU_VV_MF2_MASK,
        PseudoVANDN_VV_MF2_MASK, PseudoVMADC_VVM_MF2, PseudoVMAXU_VV_M1_MASK,
        PseudoVMAXU_VV_MF2_MASK, PseudoVNCLIPU_WV_MF4_MASK, PseudoVRGATHEREI16_VV_MF2_E16_M1_MASK,
        PseudoVRGATHEREI16_VV_MF2_E32_M1_MASK, PseudoVRGATHEREI16_VV_MF4_E16_MF2_MASK,
        PseudoVRGATHEREI16_VV_MF4_E8_MF2_MASK, PseudoVRGATHEREI16_VV_MF8_E8_MF4_MASK,
        PseudoVRGATHER_VV_MF2_E16_MASK, PseudoVRGATHER_VV_MF2_E32_MASK,
        PseudoVRGATHER_VV_MF2_E8_MASK, PseudoVRGATHER_VV_MF4_E16_MASK,
        PseudoVRGATHER_VV_MF4_E8_MASK, PseudoVRGATHER_VV_MF8_E8_MASK, PseudoVRGATHER_VX_MF2_MASK,
        PseudoVSLIDE1DOWN_VX_MF2_MASK, PseudoVSLL_VV_MF2_MASK, PseudoVWADDU_WV_MF2_MASK,
        PseudoVWMULSU_VV_MF2_MASK]
  WriteVFNCvtFToIV_M1:
    Latency: [4]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M1, PseudoNDS_VFWCVT_S_BF16_M1, PseudoVFCLASS_ALT_V_M2,
        PseudoVFCVT_F_XU_V_M2_E16, PseudoVFCVT_F_XU_V_M2_E64, PseudoVFCVT_RTZ_XU_F_V_M2,
        PseudoVFNCVTBF16_F_F_W_M1_E32, PseudoVFNCVT_RTZ_XU_F_ALT_W_M1, PseudoVFREC7_ALT_V_M2_E16,
        PseudoVFREC7_V_M2_E64, PseudoVFWCVTBF16_F_F_V_M1_E16, PseudoVFWCVTBF16_F_F_V_M1_E32,
        PseudoVFWCVT_F_XU_V_M1_E32, PseudoVFWCVT_RTZ_XU_F_V_M1]
  WriteVFNCvtFToIV_M2:
    Latency: [8]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M2, PseudoNDS_VFWCVT_S_BF16_M2, PseudoVFCLASS_ALT_V_M4,
        PseudoVFCVT_F_XU_V_M4_E16, PseudoVFCVT_F_XU_V_M4_E64, PseudoVFCVT_RTZ_XU_F_V_M4,
        PseudoVFNCVTBF16_F_F_W_M2_E32, PseudoVFNCVT_RTZ_XU_F_ALT_W_M2, PseudoVFREC7_ALT_V_M4_E16,
        PseudoVFREC7_V_M4_E64, PseudoVFWCVTBF16_F_F_V_M2_E16, PseudoVFWCVTBF16_F_F_V_M2_E32,
        PseudoVFWCVT_F_XU_V_M2_E32, PseudoVFWCVT_RTZ_XU_F_V_M2]
  WriteVFNCvtFToIV_M4:
    Latency: [16]
    ExactUses: {SMX60_VFP: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M4, PseudoNDS_VFWCVT_S_BF16_M4, PseudoVFCLASS_ALT_V_M8,
        PseudoVFCVT_F_XU_V_M8_E16, PseudoVFCVT_F_XU_V_M8_E64, PseudoVFCVT_RTZ_XU_F_V_M8,
        PseudoVFNCVTBF16_F_F_W_M4_E32, PseudoVFNCVT_RTZ_XU_F_ALT_W_M4, PseudoVFREC7_ALT_V_M8_E16,
        PseudoVFREC7_V_M8_E64, PseudoVFWCVTBF16_F_F_V_M4_E16, PseudoVFWCVTBF16_F_F_V_M4_E32,
        PseudoVFWCVT_F_XU_V_M4_E32, PseudoVFWCVT_RTZ_XU_F_V_M4]
  WriteVFCmpF_M1:
    Latency: [4]
    ExactUses: {SMX60_VFP: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_MF2, PseudoNDS_VFWCVT_S_BF16_MF2, PseudoVFCLASS_ALT_V_M1,
        PseudoVFCVT_F_XU_V_M1_E16, PseudoVFCVT_F_XU_V_M1_E64, PseudoVFCVT_RTZ_XU_F_V_M1,
        PseudoVFNCVTBF16_F_F_W_MF2_E32, PseudoVFNCVT_RTZ_XU_F_ALT_W_MF2, PseudoVFREC7_ALT_V_M1_E16,
        PseudoVFREC7_V_M1_E64, PseudoVFWCVTBF16_F_F_V_MF2_E16, PseudoVFWCVTBF16_F_F_V_MF2_E32,
        PseudoVFWCVT_F_XU_V_MF2_E32, PseudoVFWCVT_RTZ_XU_F_V_MF2, PseudoVMFEQ_ALT_VFPR16_M1]
  WriteVFCmpF_MF2:
    Latency: [4]
    ExactUses: {SMX60_VFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_MF4, PseudoNDS_VFWCVT_S_BF16_MF4, PseudoVFCLASS_ALT_V_MF2,
        PseudoVFCVT_F_XU_V_MF2_E16, PseudoVFCVT_RTZ_XU_F_V_MF2, PseudoVFNCVT_RTZ_XU_F_ALT_W_MF4,
        PseudoVFREC7_ALT_V_MF2_E16, PseudoVFWCVTBF16_F_F_V_MF4_E16, PseudoVFWCVT_RTZ_XU_F_V_MF4,
        PseudoVMFEQ_ALT_VFPR16_MF2]
  WriteVFMulAddF_M1_E16:
    Latency: [5]
    ExactUses: {SMX60_VFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M1, PseudoNDS_VFPMADB_VFPR16_MF2, PseudoVFMUL_VFPR64_M1_E64,
        PseudoVFWADD_WFPR16_MF4_E16]
  WriteVFWALUF_MF4_E16:
    Latency: [5]
    ExactUses: {SMX60_VFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M1_MASK, PseudoNDS_VFPMADB_VFPR16_MF2_MASK,
        PseudoVFMUL_VFPR64_M1_E64_MASK, PseudoVFWADD_WFPR16_MF4_E16_MASK]
  WriteVFMulAddF_M2_E16:
    Latency: [5]
    ExactUses: {SMX60_VFP: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M2, PseudoVFMUL_VFPR64_M2_E64,
        PseudoVFWADD_ALT_VFPR16_MF2_E16, PseudoVFWADD_WFPR16_MF2_E16,
        PseudoVFWMACCBF16_VFPR16_M1_E16]
  WriteVFWALUF_MF2_E16:
    Latency: [5]
    ExactUses: {SMX60_VFP: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M2_MASK, PseudoVFMUL_VFPR64_M2_E64_MASK,
        PseudoVFWADD_ALT_VFPR16_MF2_E16_MASK, PseudoVFWADD_WFPR16_MF2_E16_MASK,
        PseudoVFWMUL_ALT_VV_M1_E16_MASK]
  WriteVFMulAddF_M4_E16:
    Latency: [5]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M4, PseudoVFADD_VFPR64_M4_E64,
        PseudoVFMAX_ALT_VFPR16_M4_E16, PseudoVFMAX_VFPR64_M4_E64, PseudoVFWADD_ALT_VFPR16_M1_E16,
        PseudoVFWADD_WFPR16_M1_E16, PseudoVFWMACCBF16_VFPR16_M2_E16]
  WriteVFALUF_M4_E16:
    Latency: [5]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M4_MASK, PseudoVFADD_VFPR64_M4_E64_MASK,
        PseudoVFMAX_ALT_VFPR16_M4_E16_MASK, PseudoVFMAX_VFPR64_M4_E64_MASK,
        PseudoVFWADD_ALT_VFPR16_M1_E16_MASK, PseudoVFWADD_WFPR16_M1_E16_MASK,
        PseudoVFWMUL_ALT_VFPR16_M2_E16_MASK]
  WriteVFMulAddF_M8_E16:
    Latency: [8]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M8, PseudoVFADD_VFPR64_M8_E64, PseudoVFCLASS_ALT_V_M4_MASK,
        PseudoVFCVT_F_XU_V_M4_E16_MASK, PseudoVFCVT_F_XU_V_M4_E64_MASK,
        PseudoVFCVT_RTZ_XU_F_V_M4_MASK, PseudoVFMAX_ALT_VFPR16_M8_E16, PseudoVFMAX_VFPR64_M8_E64,
        PseudoVFNCVTBF16_F_F_W_M2_E16_MASK, PseudoVFNCVTBF16_F_F_W_M2_E32_MASK,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_M2_MASK, PseudoVFREC7_ALT_V_M4_E16_MASK,
        PseudoVFREC7_V_M4_E64_MASK, PseudoVFSGNJN_VFPR64_M4_E64, PseudoVFWCVTBF16_F_F_V_M2_E16_MASK,
        PseudoVFWCVTBF16_F_F_V_M2_E32_MASK, PseudoVFWCVT_F_XU_ALT_V_M2_E8_MASK,
        PseudoVFWCVT_F_XU_V_M2_E32_MASK, PseudoVFWCVT_RTZ_XU_F_V_M2_MASK,
        PseudoVFWMACCBF16_VFPR16_M4_E16]
  WriteVFALUF_M8_E16:
    Latency: [8]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M8_MASK, PseudoVFADD_VFPR64_M8_E64_MASK,
        PseudoVFMAX_ALT_VFPR16_M8_E16_MASK, PseudoVFMAX_VFPR64_M8_E64_MASK,
        PseudoVFMERGE_ALT_VFPR16M_M4, PseudoVFSGNJN_VFPR64_M4_E64_MASK,
        PseudoVFWMUL_ALT_VFPR16_M4_E16_MASK]
  WriteVLDE_M1:
    Latency: [3]
    ExactUses: {SMX60_VLS: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M1, PseudoNDS_VLN8_V_MF2, VL1RE16_V]
  WriteVLDE_M1_2:
    Latency: [3]
    ExactUses: {SMX60_VLS: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M1_MASK, PseudoNDS_VLN8_V_MF2_MASK, PseudoVSOXSEG3EI32_V_MF2_MF8,
        PseudoVSOXSEG3EI64_V_M1_MF4]
  WriteVLDE_M2:
    Latency: [4]
    ExactUses: {SMX60_VLS: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M2, PseudoVLE16FF_V_MF2, VL2RE16_V]
  WriteVLDE_M2_2:
    Latency: [4]
    ExactUses: {SMX60_VLS: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M2_MASK, PseudoVLE16FF_V_MF2_MASK, PseudoVSOXEI16_V_MF2_M1,
        PseudoVSOXEI16_V_MF2_M2, PseudoVSOXSEG2EI16_V_MF4_MF8, PseudoVSOXSEG2EI64_V_M1_MF2,
        PseudoVSOXSEG4EI32_V_MF2_MF8, PseudoVSOXSEG4EI64_V_M1_MF4, PseudoVSSE16_V_MF4]
  WriteVLDE_M4:
    Latency: [8]
    ExactUses: {SMX60_VLS: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M4, PseudoVLSEG2E16FF_V_MF4, PseudoVLSEG2E32FF_V_MF2,
        PseudoVLSEG2E64FF_V_M1, VL4RE16_V]
  WriteVLDE_M4_2:
    Latency: [8]
    ExactUses: {SMX60_VLS: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M4_MASK, PseudoVLSEG2E16FF_V_MF4_MASK, PseudoVLSEG2E32FF_V_MF2_MASK,
        PseudoVLSEG2E64FF_V_M1_MASK, PseudoVSOXEI16_V_M1_M1, PseudoVSOXEI16_V_M1_M2,
        PseudoVSOXEI16_V_M1_M4, PseudoVSOXSEG2EI16_V_MF2_MF4, PseudoVSOXSEG2EI64_V_M1_M1,
        PseudoVSOXSEG4EI16_V_MF4_MF8, PseudoVSOXSEG4EI64_V_M1_MF2, PseudoVSOXSEG8EI32_V_MF2_MF8,
        PseudoVSOXSEG8EI64_V_M1_MF4, PseudoVSSE16_V_MF2, PseudoVSSE64_V_M2]
  WriteVLDE_M8:
    Latency: [16]
    ExactUses: {SMX60_VLS: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M8, PseudoVLSEG2E16FF_V_MF2, PseudoVLSEG2E32FF_V_M1,
        PseudoVLSEG2E64FF_V_M2, PseudoVLSEG2E8FF_V_MF4, PseudoVLSEG4E16FF_V_MF4, VL8RE16_V]
  WriteVLDE_WorstCase:
    Latency: [16]
    ExactUses: {SMX60_VLS: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M8_MASK, PseudoVLSEG2E16FF_V_MF2_MASK, PseudoVLSEG2E32FF_V_M1_MASK,
        PseudoVLSEG2E64FF_V_M2_MASK, PseudoVLSEG2E8FF_V_MF4_MASK, PseudoVLSEG4E16FF_V_MF4_MASK,
        PseudoVSOXEI16_V_M2_M1, PseudoVSOXEI16_V_M2_M2, PseudoVSOXEI16_V_M2_M4,
        PseudoVSOXEI16_V_M2_M8, PseudoVSOXSEG2EI16_V_M1_MF2, PseudoVSOXSEG2EI64_V_M2_M2,
        PseudoVSOXSEG4EI16_V_MF2_MF4, PseudoVSOXSEG4EI64_V_M1_M1, PseudoVSOXSEG8EI16_V_MF4_MF8,
        PseudoVSOXSEG8EI64_V_M1_MF2, PseudoVSSE16_V_M1, PseudoVSSE32_V_M2, PseudoVSSE64_V_M4,
        PseudoVSSSEG2E64_V_M2]
  WriteJal:
    Latency: [1]
    ExactUses: {SMX60_IEU: 1, SMX60_IEUA: 1}
    Families: [PseudoReadVLENB, PseudoVSETIVLI, C_J]
  WriteVSETVLI:
    Latency: [1]
    ExactUses: {SMX60_IEU: 1, SMX60_IEUA: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoReadVLENBViaVSETVLIX0, PseudoTLSDESCCall, NDS_BBC]
  WriteVAALUV_M4:
    Latency: [5]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVAADDU_VV_M4, PseudoVWADDU_VV_M2, PseudoVWADDU_WV_M2, PseudoVWMACCSU_VV_M2]
  WriteVAALUV_M4_2:
    Latency: [5]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVAADDU_VV_M4_MASK, PseudoVMAXU_VV_M4_MASK, PseudoVWADDU_VV_M2_MASK,
        PseudoVWADDU_WV_M2_MASK, PseudoVWMULSU_VV_M2_MASK]
  WriteVICmpX_M1:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M1, PseudoVADD_VI_M1, PseudoVID_V_M1_MASK, PseudoVIOTA_M_M1,
        PseudoVMADC_VI_M1, PseudoVMAXU_VV_M2, PseudoVMSBF_M_B2, PseudoVMSEQ_VV_M1,
        PseudoVNCLIPU_WI_MF2, PseudoVRGATHER_VI_M1, PseudoVSADDU_VI_M2, PseudoVSLL_VI_M1,
        PseudoVSSRA_VI_M1, PseudoVWADDU_WV_M1_TIED]
  WriteVExtV_M2:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M2, PseudoVADD_VI_M2, PseudoVFMV_S_FPR16, PseudoVID_V_M2_MASK,
        PseudoVIOTA_M_M2, PseudoVMSBF_M_B1, PseudoVMV_S_X, PseudoVNCLIPU_WI_M1,
        PseudoVRGATHER_VI_M2, PseudoVSLL_VI_M2, PseudoVSSRA_VI_M2]
  WriteVExtV_M4:
    Latency: [8]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M4, PseudoVADD_VI_M4, PseudoVID_V_M4_MASK, PseudoVIOTA_M_M4,
        PseudoVMAXU_VV_M8, PseudoVNCLIPU_WI_M2, PseudoVRGATHER_VI_M4, PseudoVSADDU_VI_M8,
        PseudoVSLL_VI_M4, PseudoVSSRA_VI_M4, PseudoVWADDU_WV_M4_TIED]
  WriteVExtV_M8:
    Latency: [16]
    ExactUses: {SMX60_VIEU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M8, PseudoVADD_VI_M8, PseudoVID_V_M8_MASK, PseudoVIOTA_M_M8,
        PseudoVNCLIPU_WI_M4, PseudoVRGATHER_VI_M8, PseudoVSEXT_VF2_M8, PseudoVSLL_VI_M8,
        PseudoVSSRA_VI_M8]
  WriteVMALUV_M1:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_MF2, PseudoVADD_VI_MF2, PseudoVCOMPRESS_VM_MF2_E16,
        PseudoVCOMPRESS_VM_MF2_E32, PseudoVCOMPRESS_VM_MF2_E8, PseudoVID_V_MF2_MASK,
        PseudoVIOTA_M_MF2, PseudoVMADC_VI_MF2, PseudoVMANDN_MM_B1, PseudoVMANDN_MM_B16,
        PseudoVMAXU_VV_M1, PseudoVMAXU_VV_MF2, PseudoVNCLIPU_WI_MF4, PseudoVRGATHER_VI_MF2,
        PseudoVSADDU_VI_M1, PseudoVSADDU_VI_MF2, PseudoVSLIDEDOWN_VI_MF2, PseudoVSLL_VI_MF2,
        PseudoVWADDU_WV_MF2_TIED]
  WriteVSlideI_M1:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M1_E16, PseudoVCOMPRESS_VM_M1_E32, PseudoVCOMPRESS_VM_M1_E64,
        PseudoVCOMPRESS_VM_M1_E8, PseudoVSLIDEDOWN_VI_M1]
  WriteVCompressV_M2_E16:
    Latency: [10]
    ExactUses: {SMX60_VIEU: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M2_E16, PseudoVCOMPRESS_VM_M2_E32, PseudoVCOMPRESS_VM_M2_E64,
        PseudoVCOMPRESS_VM_M2_E8]
  WriteVCompressV_M4_E16:
    Latency: [36]
    ExactUses: {SMX60_VIEU: 36}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M4_E16, PseudoVCOMPRESS_VM_M4_E32, PseudoVCOMPRESS_VM_M4_E64,
        PseudoVCOMPRESS_VM_M4_E8]
  WriteVCompressV_M8_E16:
    Latency: [136]
    ExactUses: {SMX60_VIEU: 136}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M8_E16, PseudoVCOMPRESS_VM_M8_E32, PseudoVCOMPRESS_VM_M8_E64,
        PseudoVCOMPRESS_VM_M8_E8]
  WriteVMFFSV_M1:
    Latency: [6]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCPOP_M_B1]
  WriteVMFFSV_M1_2:
    Latency: [6]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVCPOP_M_B16_MASK]
  WriteVIDivV_M1_E16:
    Latency: [24]
    ExactUses: {SMX60_VIEU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E16, PseudoVDIVU_VV_M1_E32, PseudoVDIVU_VV_M1_E64,
        PseudoVDIVU_VV_M1_E8]
  WriteVIDivV_M1_E16_2:
    Latency: [24]
    ExactUses: {SMX60_VIEU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E16_MASK, PseudoVDIVU_VV_M1_E32_MASK, PseudoVDIVU_VV_M1_E64_MASK,
        PseudoVDIVU_VV_M1_E8_MASK]
  WriteVIDivV_M2_E16:
    Latency: [48]
    ExactUses: {SMX60_VIEU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E16, PseudoVDIVU_VV_M2_E32, PseudoVDIVU_VV_M2_E64,
        PseudoVDIVU_VV_M2_E8]
  WriteVIDivV_M2_E16_2:
    Latency: [48]
    ExactUses: {SMX60_VIEU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E16_MASK, PseudoVDIVU_VV_M2_E32_MASK, PseudoVDIVU_VV_M2_E64_MASK,
        PseudoVDIVU_VV_M2_E8_MASK]
  WriteVIDivV_M4_E16:
    Latency: [96]
    ExactUses: {SMX60_VIEU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E16, PseudoVDIVU_VV_M4_E32, PseudoVDIVU_VV_M4_E64,
        PseudoVDIVU_VV_M4_E8]
  WriteVIDivV_M4_E16_2:
    Latency: [96]
    ExactUses: {SMX60_VIEU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E16_MASK, PseudoVDIVU_VV_M4_E32_MASK, PseudoVDIVU_VV_M4_E64_MASK,
        PseudoVDIVU_VV_M4_E8_MASK]
  WriteVIDivV_M8_E16:
    Latency: [192]
    ExactUses: {SMX60_VIEU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E16, PseudoVDIVU_VV_M8_E32, PseudoVDIVU_VV_M8_E64,
        PseudoVDIVU_VV_M8_E8]
  WriteVIDivV_M8_E16_2:
    Latency: [192]
    ExactUses: {SMX60_VIEU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E16_MASK, PseudoVDIVU_VV_M8_E32_MASK, PseudoVDIVU_VV_M8_E64_MASK,
        PseudoVDIVU_VV_M8_E8_MASK]
  WriteVIDivV_MF2_E16:
    Latency: [12]
    ExactUses: {SMX60_VIEU: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_MF2_E16, PseudoVDIVU_VV_MF2_E32, PseudoVDIVU_VV_MF2_E8,
        PseudoVDIVU_VV_MF4_E16, PseudoVDIVU_VV_MF4_E8, PseudoVDIVU_VV_MF8_E8]
  WriteVIDivV_MF2_E16_2:
    Latency: [12]
    ExactUses: {SMX60_VIEU: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_MF2_E16_MASK, PseudoVDIVU_VV_MF2_E32_MASK, PseudoVDIVU_VV_MF2_E8_MASK,
        PseudoVDIVU_VV_MF4_E16_MASK, PseudoVDIVU_VV_MF4_E8_MASK, PseudoVDIVU_VV_MF8_E8_MASK]
  WriteVFNCvtFToIV_MF4:
    Latency: [4]
    ExactUses: {SMX60_VFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFADD_ALT_VFPR16_M1_E16, PseudoVFADD_ALT_VFPR16_MF2_E16,
        PseudoVFADD_VFPR64_M1_E64, PseudoVFCLASS_ALT_V_MF2_MASK, PseudoVFCVT_F_XU_V_MF2_E16_MASK,
        PseudoVFCVT_RTZ_XU_F_V_MF2_MASK, PseudoVFMAX_ALT_VFPR16_M1_E16,
        PseudoVFMAX_ALT_VFPR16_MF2_E16, PseudoVFMAX_VFPR64_M1_E64,
        PseudoVFNCVTBF16_F_F_W_MF4_E16_MASK, PseudoVFNCVT_RTZ_XU_F_ALT_W_MF4_MASK,
        PseudoVFREC7_ALT_V_MF2_E16_MASK, PseudoVFSGNJN_ALT_VFPR16_MF2_E16,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_MF2, PseudoVFWCVTBF16_F_F_V_MF4_E16_MASK,
        PseudoVFWCVT_F_XU_ALT_V_MF4_E8_MASK, PseudoVFWCVT_RTZ_XU_F_V_MF4_MASK]
  WriteVFCmpF_MF2_2:
    Latency: [4]
    ExactUses: {SMX60_VFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFADD_ALT_VFPR16_M1_E16_MASK, PseudoVFADD_ALT_VFPR16_MF2_E16_MASK,
        PseudoVFADD_VFPR64_M1_E64_MASK, PseudoVFMAX_ALT_VFPR16_M1_E16_MASK,
        PseudoVFMAX_ALT_VFPR16_MF2_E16_MASK, PseudoVFMAX_VFPR64_M1_E64_MASK,
        PseudoVFMERGE_ALT_VFPR16M_MF2, PseudoVFSGNJN_ALT_VFPR16_MF2_E16_MASK,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_MF2_MASK, PseudoVMFEQ_ALT_VFPR16_MF2_MASK]
  WriteVFNCvtFToIV_MF2:
    Latency: [4]
    ExactUses: {SMX60_VFP: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFADD_ALT_VFPR16_M2_E16, PseudoVFADD_VFPR64_M2_E64,
        PseudoVFCLASS_ALT_V_M1_MASK, PseudoVFCVT_F_XU_V_M1_E16_MASK, PseudoVFCVT_F_XU_V_M1_E64_MASK,
        PseudoVFCVT_RTZ_XU_F_V_M1_MASK, PseudoVFMAX_ALT_VFPR16_M2_E16, PseudoVFMAX_VFPR64_M2_E64,
        PseudoVFNCVTBF16_F_F_W_MF2_E16_MASK, PseudoVFNCVTBF16_F_F_W_MF2_E32_MASK,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_MF2_MASK, PseudoVFREC7_ALT_V_M1_E16_MASK,
        PseudoVFREC7_V_M1_E64_MASK, PseudoVFSGNJN_ALT_VFPR16_M1_E16, PseudoVFSGNJN_VFPR64_M1_E64,
        PseudoVFWCVTBF16_F_F_V_MF2_E16_MASK, PseudoVFWCVTBF16_F_F_V_MF2_E32_MASK,
        PseudoVFWCVT_F_XU_ALT_V_MF2_E8_MASK, PseudoVFWCVT_F_XU_V_MF2_E32_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_MF2_MASK, PseudoVFWMUL_ALT_VFPR16_M1_E16]
  WriteVFCmpF_M1_2:
    Latency: [4]
    ExactUses: {SMX60_VFP: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFADD_ALT_VFPR16_M2_E16_MASK, PseudoVFADD_VFPR64_M2_E64_MASK,
        PseudoVFMAX_ALT_VFPR16_M2_E16_MASK, PseudoVFMAX_VFPR64_M2_E64_MASK,
        PseudoVFMERGE_ALT_VFPR16M_M1, PseudoVFSGNJN_ALT_VFPR16_M1_E16_MASK,
        PseudoVFSGNJN_VFPR64_M1_E64_MASK, PseudoVFWMUL_ALT_VFPR16_M1_E16_MASK,
        PseudoVMFEQ_ALT_VFPR16_M1_MASK]
  WriteVFNCvtFToIV_M1_2:
    Latency: [4]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFCLASS_ALT_V_M2_MASK, PseudoVFCVT_F_XU_V_M2_E16_MASK,
        PseudoVFCVT_F_XU_V_M2_E64_MASK, PseudoVFCVT_RTZ_XU_F_V_M2_MASK,
        PseudoVFNCVTBF16_F_F_W_M1_E16_MASK, PseudoVFNCVTBF16_F_F_W_M1_E32_MASK,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_M1_MASK, PseudoVFREC7_ALT_V_M2_E16_MASK,
        PseudoVFREC7_V_M2_E64_MASK, PseudoVFSGNJN_VFPR64_M2_E64, PseudoVFWCVTBF16_F_F_V_M1_E16_MASK,
        PseudoVFWCVTBF16_F_F_V_M1_E32_MASK, PseudoVFWCVT_F_XU_ALT_V_M1_E8_MASK,
        PseudoVFWCVT_F_XU_V_M1_E32_MASK, PseudoVFWCVT_RTZ_XU_F_V_M1_MASK]
  WriteVFNCvtFToIV_M4_2:
    Latency: [16]
    ExactUses: {SMX60_VFP: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFCLASS_ALT_V_M8_MASK, PseudoVFCVT_F_XU_V_M8_E16_MASK,
        PseudoVFCVT_F_XU_V_M8_E64_MASK, PseudoVFCVT_RTZ_XU_F_V_M8_MASK,
        PseudoVFNCVTBF16_F_F_W_M4_E16_MASK, PseudoVFNCVTBF16_F_F_W_M4_E32_MASK,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_M4_MASK, PseudoVFREC7_ALT_V_M8_E16_MASK,
        PseudoVFREC7_V_M8_E64_MASK, PseudoVFSGNJN_VFPR64_M8_E64, PseudoVFWCVTBF16_F_F_V_M4_E16_MASK,
        PseudoVFWCVTBF16_F_F_V_M4_E32_MASK, PseudoVFWCVT_F_XU_ALT_V_M4_E8_MASK,
        PseudoVFWCVT_F_XU_V_M4_E32_MASK, PseudoVFWCVT_RTZ_XU_F_V_M4_MASK]
  WriteVFDivF_M1_E16:
    Latency: [12]
    ExactUses: {SMX60_VFP: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M1_E16, PseudoVFDIV_VFPR16_MF2_E16, PseudoVFDIV_VFPR16_MF4_E16,
        PseudoVFDIV_VFPR32_M1_E32, PseudoVFDIV_VFPR32_MF2_E32]
  WriteVFDivF_M1_E16_2:
    Latency: [12]
    ExactUses: {SMX60_VFP: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M1_E16_MASK, PseudoVFDIV_VFPR16_MF2_E16_MASK,
        PseudoVFDIV_VFPR16_MF4_E16_MASK, PseudoVFDIV_VFPR32_M1_E32_MASK,
        PseudoVFDIV_VFPR32_MF2_E32_MASK]
  WriteVFDivF_M2_E16:
    Latency: [24]
    ExactUses: {SMX60_VFP: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M2_E16, PseudoVFDIV_VFPR32_M2_E32]
  WriteVFDivF_M2_E16_2:
    Latency: [24]
    ExactUses: {SMX60_VFP: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M2_E16_MASK, PseudoVFDIV_VFPR32_M2_E32_MASK]
  WriteVFDivF_M4_E16:
    Latency: [48]
    ExactUses: {SMX60_VFP: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M4_E16, PseudoVFDIV_VFPR32_M4_E32]
  WriteVFDivF_M4_E16_2:
    Latency: [48]
    ExactUses: {SMX60_VFP: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M4_E16_MASK, PseudoVFDIV_VFPR32_M4_E32_MASK]
  WriteVFDivF_M8_E16:
    Latency: [96]
    ExactUses: {SMX60_VFP: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M8_E16, PseudoVFDIV_VFPR32_M8_E32, PseudoVFREDOSUM_VS_M8_E64]
  WriteVFDivF_M8_E16_2:
    Latency: [96]
    ExactUses: {SMX60_VFP: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M8_E16_MASK, PseudoVFDIV_VFPR32_M8_E32_MASK]
  WriteVFDivF_M1_E64:
    Latency: [40]
    ExactUses: {SMX60_VFP: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M1_E64, PseudoVFDIV_VV_M1_E32, PseudoVFDIV_VV_MF2_E32]
  WriteVFDivF_M1_E64_2:
    Latency: [40]
    ExactUses: {SMX60_VFP: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M1_E64_MASK, PseudoVFDIV_VV_M1_E32_MASK,
        PseudoVFDIV_VV_MF2_E32_MASK]
  WriteVFDivF_M2_E64:
    Latency: [80]
    ExactUses: {SMX60_VFP: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M2_E64, PseudoVFDIV_VV_M2_E32]
  WriteVFDivF_M2_E64_2:
    Latency: [80]
    ExactUses: {SMX60_VFP: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M2_E64_MASK, PseudoVFDIV_VV_M2_E32_MASK]
  WriteVFDivF_M4_E64:
    Latency: [160]
    ExactUses: {SMX60_VFP: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M4_E64, PseudoVFDIV_VV_M4_E32]
  WriteVFDivF_M4_E64_2:
    Latency: [160]
    ExactUses: {SMX60_VFP: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M4_E64_MASK, PseudoVFDIV_VV_M4_E32_MASK]
  WriteVFDivF_M8_E64:
    Latency: [320]
    ExactUses: {SMX60_VFP: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M8_E64, PseudoVFDIV_VV_M8_E32]
  WriteVFDivF_M8_E64_2:
    Latency: [320]
    ExactUses: {SMX60_VFP: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M8_E64_MASK, PseudoVFDIV_VV_M8_E32_MASK]
  WriteVFMulAddF_M1_E16_2:
    Latency: [5]
    ExactUses: {SMX60_VFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M1_E16_MASK, PseudoVFMACC_ALT_VFPR16_MF2_E16_MASK]
  WriteVFMulAddF_M2_E16_2:
    Latency: [5]
    ExactUses: {SMX60_VFP: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M2_E16_MASK, PseudoVFWMACCBF16_VFPR16_M1_E16_MASK]
  WriteVFMulAddF_M4_E16_2:
    Latency: [5]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M4_E16_MASK, PseudoVFWMACCBF16_VFPR16_M2_E16_MASK]
  WriteVFMulAddF_M8_E16_2:
    Latency: [8]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M8_E16_MASK, PseudoVFMACC_VFPR64_M8_E64_MASK,
        PseudoVFWMACCBF16_VFPR16_M4_E16_MASK]
  WriteVFMulAddF_M1_E64:
    Latency: [6]
    ExactUses: {SMX60_VFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFMACC_VFPR64_M1_E64, PseudoVFWMACCBF16_VV_MF2_E32]
  WriteVFMulAddF_M1_E64_2:
    Latency: [6]
    ExactUses: {SMX60_VFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_VFPR64_M1_E64_MASK, PseudoVFWMACCBF16_VV_MF2_E32_MASK]
  WriteVFMulAddF_M2_E64:
    Latency: [6]
    ExactUses: {SMX60_VFP: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFMACC_VFPR64_M2_E64, PseudoVFWMACCBF16_VV_M1_E32]
  WriteVFMulAddF_M2_E64_2:
    Latency: [6]
    ExactUses: {SMX60_VFP: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_VFPR64_M2_E64_MASK, PseudoVFWMACCBF16_VV_M1_E32_MASK]
  WriteVFMulAddF_M4_E64:
    Latency: [7]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFMACC_VFPR64_M4_E64]
  WriteVFMulAddF_M4_E64_2:
    Latency: [7]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_VFPR64_M4_E64_MASK]
  WriteVFMergeV_M2:
    Latency: [4]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFMERGE_ALT_VFPR16M_M2, PseudoVFSGNJN_VFPR64_M2_E64_MASK]
  WriteVFMergeV_M8:
    Latency: [16]
    ExactUses: {SMX60_VFP: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFMERGE_ALT_VFPR16M_M8, PseudoVFSGNJN_VFPR64_M8_E64_MASK]
  WriteVMovFS:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVFMV_FPR16_S, PseudoVID_V_M2, PseudoVMV_V_I_M2, VMV1R_V, VMV2R_V]
  WriteVFRedMinMaxV_From_M1_E16:
    Latency: [15]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E16, PseudoVFREDMAX_VS_M1_E32, PseudoVFREDMAX_VS_M1_E64,
        PseudoVFREDUSUM_VS_M1_E16, PseudoVFREDUSUM_VS_M1_E32, PseudoVFREDUSUM_VS_M1_E64]
  WriteVFRedMinMaxV_From_M1_E16_2:
    Latency: [15]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E16_MASK, PseudoVFREDMAX_VS_M1_E32_MASK,
        PseudoVFREDMAX_VS_M1_E64_MASK, PseudoVFREDUSUM_VS_M1_E16_MASK,
        PseudoVFREDUSUM_VS_M1_E32_MASK, PseudoVFREDUSUM_VS_M1_E64_MASK]
  WriteVFRedMinMaxV_From_M2_E16:
    Latency: [21]
    ExactUses: {SMX60_VFP: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M2_E16, PseudoVFREDMAX_VS_M2_E32, PseudoVFREDMAX_VS_M2_E64,
        PseudoVFREDUSUM_VS_M2_E16, PseudoVFREDUSUM_VS_M2_E32, PseudoVFREDUSUM_VS_M2_E64]
  WriteVFRedMinMaxV_From_M2_E16_2:
    Latency: [21]
    ExactUses: {SMX60_VFP: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M2_E16_MASK, PseudoVFREDMAX_VS_M2_E32_MASK,
        PseudoVFREDMAX_VS_M2_E64_MASK, PseudoVFREDUSUM_VS_M2_E16_MASK,
        PseudoVFREDUSUM_VS_M2_E32_MASK, PseudoVFREDUSUM_VS_M2_E64_MASK]
  WriteVFRedMinMaxV_From_M4_E16:
    Latency: [33]
    ExactUses: {SMX60_VFP: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E16, PseudoVFREDMAX_VS_M4_E32, PseudoVFREDMAX_VS_M4_E64,
        PseudoVFREDUSUM_VS_M4_E16, PseudoVFREDUSUM_VS_M4_E32, PseudoVFREDUSUM_VS_M4_E64]
  WriteVFRedMinMaxV_From_M4_E16_2:
    Latency: [33]
    ExactUses: {SMX60_VFP: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E16_MASK, PseudoVFREDMAX_VS_M4_E32_MASK,
        PseudoVFREDMAX_VS_M4_E64_MASK, PseudoVFREDUSUM_VS_M4_E16_MASK,
        PseudoVFREDUSUM_VS_M4_E32_MASK, PseudoVFREDUSUM_VS_M4_E64_MASK]
  WriteVFRedMinMaxV_From_M8_E16:
    Latency: [57]
    ExactUses: {SMX60_VFP: 57}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M8_E16, PseudoVFREDMAX_VS_M8_E32, PseudoVFREDMAX_VS_M8_E64,
        PseudoVFREDUSUM_VS_M8_E16, PseudoVFREDUSUM_VS_M8_E32, PseudoVFREDUSUM_VS_M8_E64]
  WriteVFRedMinMaxV_From_M8_E16_2:
    Latency: [57]
    ExactUses: {SMX60_VFP: 57}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M8_E16_MASK, PseudoVFREDMAX_VS_M8_E32_MASK,
        PseudoVFREDMAX_VS_M8_E64_MASK, PseudoVFREDUSUM_VS_M8_E16_MASK,
        PseudoVFREDUSUM_VS_M8_E32_MASK, PseudoVFREDUSUM_VS_M8_E64_MASK]
  WriteVFRedMinMaxV_From_MF2_E16:
    Latency: [12]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_MF2_E16, PseudoVFREDMAX_VS_MF2_E32, PseudoVFREDOSUM_VS_MF2_E32,
        PseudoVFREDOSUM_VS_MF4_E16, PseudoVFREDUSUM_VS_MF2_E16, PseudoVFREDUSUM_VS_MF2_E32]
  WriteVFRedMinMaxV_From_MF2_E16_2:
    Latency: [12]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_MF2_E16_MASK, PseudoVFREDMAX_VS_MF2_E32_MASK,
        PseudoVFREDOSUM_VS_MF2_E32_MASK, PseudoVFREDOSUM_VS_MF4_E16_MASK,
        PseudoVFREDUSUM_VS_MF2_E16_MASK, PseudoVFREDUSUM_VS_MF2_E32_MASK]
  WriteVFRedOV_From_M1_E16:
    Latency: [48]
    ExactUses: {SMX60_VFP: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E16, PseudoVFREDOSUM_VS_M2_E32, PseudoVFREDOSUM_VS_M4_E64]
  WriteVFRedOV_From_M1_E16_2:
    Latency: [48]
    ExactUses: {SMX60_VFP: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E16_MASK, PseudoVFREDOSUM_VS_M2_E32_MASK,
        PseudoVFREDOSUM_VS_M4_E64_MASK]
  WriteVFRedOV_From_M1_E32:
    Latency: [24]
    ExactUses: {SMX60_VFP: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E32, PseudoVFREDOSUM_VS_M2_E64]
  WriteVFRedOV_From_M1_E32_2:
    Latency: [24]
    ExactUses: {SMX60_VFP: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E32_MASK, PseudoVFREDOSUM_VS_M2_E64_MASK]
  WriteVFRedOV_From_M1_E64:
    Latency: [12]
    ExactUses: {SMX60_VFP: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E64]
  WriteVFRedOV_From_M1_E64_2:
    Latency: [12]
    ExactUses: {SMX60_VFP: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E64_MASK]
  WriteVFRedOV_From_M2_E16:
    Latency: [96]
    ExactUses: {SMX60_VFP: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M2_E16, PseudoVFREDOSUM_VS_M4_E32]
  WriteVFRedOV_From_M2_E16_2:
    Latency: [96]
    ExactUses: {SMX60_VFP: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M2_E16_MASK, PseudoVFREDOSUM_VS_M4_E32_MASK]
  WriteVFRedOV_From_M4_E16:
    Latency: [192]
    ExactUses: {SMX60_VFP: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M4_E16]
  WriteVFRedOV_From_M4_E16_2:
    Latency: [192]
    ExactUses: {SMX60_VFP: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M4_E16_MASK]
  WriteVFRedOV_From_M8_E16:
    Latency: [384]
    ExactUses: {SMX60_VFP: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E16]
  WriteVFRedOV_From_M8_E16_2:
    Latency: [384]
    ExactUses: {SMX60_VFP: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E16_MASK]
  WriteVFRedOV_From_M8_E32:
    Latency: [192]
    ExactUses: {SMX60_VFP: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E32]
  WriteVFRedOV_From_M8_E32_2:
    Latency: [192]
    ExactUses: {SMX60_VFP: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E32_MASK]
  WriteVFRedOV_From_M8_E64:
    Latency: [96]
    ExactUses: {SMX60_VFP: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E64_MASK]
  WriteVFRedOV_From_MF2_E16:
    Latency: [24]
    ExactUses: {SMX60_VFP: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_MF2_E16]
  WriteVFRedOV_From_MF2_E16_2:
    Latency: [24]
    ExactUses: {SMX60_VFP: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_MF2_E16_MASK]
  WriteVFSlide1F_M1:
    Latency: [4]
    ExactUses: {SMX60_VFP: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M1]
  WriteVFSlide1F_M1_2:
    Latency: [4]
    ExactUses: {SMX60_VFP: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M1_MASK]
  WriteVFSlide1F_M2:
    Latency: [5]
    ExactUses: {SMX60_VFP: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M2, PseudoVFWMUL_VV_M2_E32]
  WriteVFSlide1F_M2_2:
    Latency: [5]
    ExactUses: {SMX60_VFP: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M2_MASK, PseudoVFWMUL_VV_M2_E32_MASK]
  WriteVFSlide1F_M4:
    Latency: [9]
    ExactUses: {SMX60_VFP: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M4]
  WriteVFSlide1F_M4_2:
    Latency: [9]
    ExactUses: {SMX60_VFP: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M4_MASK]
  WriteVFSlide1F_M8:
    Latency: [17]
    ExactUses: {SMX60_VFP: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M8, PseudoVFWADD_ALT_VFPR16_M4_E16,
        PseudoVFWADD_WFPR16_M4_E16]
  WriteVFSlide1F_M8_2:
    Latency: [17]
    ExactUses: {SMX60_VFP: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M8_MASK, PseudoVFWADD_ALT_VFPR16_M4_E16_MASK,
        PseudoVFWADD_WFPR16_M4_E16_MASK]
  WriteVFSqrtV_M1_E16:
    Latency: [12]
    ExactUses: {SMX60_VFP: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M1_E16, PseudoVFSQRT_V_MF2_E16, PseudoVFSQRT_V_MF4_E16]
  WriteVFSqrtV_M1_E32:
    Latency: [40]
    ExactUses: {SMX60_VFP: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M1_E32, PseudoVFSQRT_V_M1_E64, PseudoVFSQRT_V_MF2_E32]
  WriteVFSqrtV_M2_E16:
    Latency: [24]
    ExactUses: {SMX60_VFP: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M2_E16]
  WriteVFSqrtV_M2_E32:
    Latency: [80]
    ExactUses: {SMX60_VFP: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M2_E32, PseudoVFSQRT_V_M2_E64]
  WriteVFSqrtV_M4_E16:
    Latency: [48]
    ExactUses: {SMX60_VFP: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M4_E16]
  WriteVFSqrtV_M4_E32:
    Latency: [160]
    ExactUses: {SMX60_VFP: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M4_E32, PseudoVFSQRT_V_M4_E64]
  WriteVFSqrtV_M8_E16:
    Latency: [96]
    ExactUses: {SMX60_VFP: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M8_E16]
  WriteVFSqrtV_M8_E32:
    Latency: [320]
    ExactUses: {SMX60_VFP: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M8_E32, PseudoVFSQRT_V_M8_E64]
  WriteVFWALUV_M2_E16:
    Latency: [9]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWADD_ALT_VFPR16_M2_E16, PseudoVFWADD_WFPR16_M2_E16]
  WriteVFWALUF_M2_E16:
    Latency: [9]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFWADD_ALT_VFPR16_M2_E16_MASK, PseudoVFWADD_WFPR16_M2_E16_MASK]
  WriteVFWALUV_M1_E16:
    Latency: [5]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFWADD_ALT_WV_M1_E16_TIED, PseudoVFWADD_WV_M1_E16_TIED]
  WriteVFWALUV_M2_E16_2:
    Latency: [9]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFWADD_ALT_WV_M2_E16_TIED, PseudoVFWADD_WV_M2_E16_TIED]
  WriteVFWALUV_M4_E16:
    Latency: [17]
    ExactUses: {SMX60_VFP: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFWADD_ALT_WV_M4_E16_TIED, PseudoVFWADD_WV_M4_E16_TIED]
  WriteVFWALUV_MF2_E16:
    Latency: [5]
    ExactUses: {SMX60_VFP: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFWADD_ALT_WV_MF2_E16_TIED, PseudoVFWADD_WV_MF2_E16_TIED]
  WriteVFWALUV_MF4_E16:
    Latency: [5]
    ExactUses: {SMX60_VFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFWADD_ALT_WV_MF4_E16_TIED, PseudoVFWADD_WV_MF4_E16_TIED]
  WriteVFWMulAddV_M2_E32:
    Latency: [6]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWMACCBF16_VV_M2_E32]
  WriteVFWMulAddV_M2_E32_2:
    Latency: [6]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWMACCBF16_VV_M2_E32_MASK]
  WriteVFWMulAddV_M4_E32:
    Latency: [7]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWMACCBF16_VV_M4_E32]
  WriteVFWMulAddV_M4_E32_2:
    Latency: [7]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWMACCBF16_VV_M4_E32_MASK]
  WriteVFWMulV_M4_E16:
    Latency: [5]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWMUL_ALT_VV_M4_E16]
  WriteVFWMulV_M4_E16_2:
    Latency: [5]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFWMUL_ALT_VV_M4_E16_MASK]
  WriteVFWMulV_M1_E32:
    Latency: [5]
    ExactUses: {SMX60_VFP: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWMUL_VV_M1_E32]
  WriteVFWMulV_M1_E32_2:
    Latency: [5]
    ExactUses: {SMX60_VFP: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFWMUL_VV_M1_E32_MASK]
  WriteVFWMulV_M4_E32:
    Latency: [5]
    ExactUses: {SMX60_VFP: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWMUL_VV_M4_E32]
  WriteVFWMulV_M4_E32_2:
    Latency: [5]
    ExactUses: {SMX60_VFP: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFWMUL_VV_M4_E32_MASK]
  WriteVFWRedOV_From_M1_E16:
    Latency: [64]
    ExactUses: {SMX60_VFP: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_M1_E16, PseudoVFWREDOSUM_VS_M2_E32, PseudoVFWREDUSUM_VS_M1_E16,
        PseudoVFWREDUSUM_VS_M2_E32]
  WriteVFWRedOV_From_M1_E16_2:
    Latency: [64]
    ExactUses: {SMX60_VFP: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_M1_E16_MASK, PseudoVFWREDOSUM_VS_M2_E32_MASK,
        PseudoVFWREDUSUM_VS_M1_E16_MASK, PseudoVFWREDUSUM_VS_M2_E32_MASK]
  WriteVFWRedOV_From_M1_E32:
    Latency: [32]
    ExactUses: {SMX60_VFP: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_M1_E32, PseudoVFWREDUSUM_VS_M1_E32]
  WriteVFWRedOV_From_M1_E32_2:
    Latency: [32]
    ExactUses: {SMX60_VFP: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_M1_E32_MASK, PseudoVFWREDUSUM_VS_M1_E32_MASK]
  WriteVFWRedOV_From_M2_E16:
    Latency: [128]
    ExactUses: {SMX60_VFP: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_M2_E16, PseudoVFWREDOSUM_VS_M4_E32, PseudoVFWREDUSUM_VS_M2_E16,
        PseudoVFWREDUSUM_VS_M4_E32]
  WriteVFWRedOV_From_M2_E16_2:
    Latency: [128]
    ExactUses: {SMX60_VFP: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_M2_E16_MASK, PseudoVFWREDOSUM_VS_M4_E32_MASK,
        PseudoVFWREDUSUM_VS_M2_E16_MASK, PseudoVFWREDUSUM_VS_M4_E32_MASK]
  WriteVFWRedOV_From_M4_E16:
    Latency: [256]
    ExactUses: {SMX60_VFP: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_M4_E16, PseudoVFWREDUSUM_VS_M4_E16]
  WriteVFWRedOV_From_M4_E16_2:
    Latency: [256]
    ExactUses: {SMX60_VFP: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_M4_E16_MASK, PseudoVFWREDUSUM_VS_M4_E16_MASK]
  WriteVFWRedOV_From_M8_E16:
    Latency: [512]
    ExactUses: {SMX60_VFP: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_M8_E16, PseudoVFWREDUSUM_VS_M8_E16]
  WriteVFWRedOV_From_M8_E16_2:
    Latency: [512]
    ExactUses: {SMX60_VFP: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_M8_E16_MASK, PseudoVFWREDUSUM_VS_M8_E16_MASK]
  WriteVFWRedOV_From_M8_E32:
    Latency: [256]
    ExactUses: {SMX60_VFP: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_M8_E32, PseudoVFWREDUSUM_VS_M8_E32]
  WriteVFWRedOV_From_M8_E32_2:
    Latency: [256]
    ExactUses: {SMX60_VFP: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_M8_E32_MASK, PseudoVFWREDUSUM_VS_M8_E32_MASK]
  WriteVFWRedOV_From_MF2_E16:
    Latency: [32]
    ExactUses: {SMX60_VFP: 27}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_MF2_E16, PseudoVFWREDUSUM_VS_MF2_E16]
  WriteVFWRedOV_From_MF2_E16_2:
    Latency: [32]
    ExactUses: {SMX60_VFP: 27}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_MF2_E16_MASK, PseudoVFWREDUSUM_VS_MF2_E16_MASK]
  WriteVFWRedOV_From_MF2_E32:
    Latency: [16]
    ExactUses: {SMX60_VFP: 11}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_MF2_E32, PseudoVFWREDOSUM_VS_MF4_E16,
        PseudoVFWREDUSUM_VS_MF2_E32, PseudoVFWREDUSUM_VS_MF4_E16]
  WriteVFWRedOV_From_MF2_E32_2:
    Latency: [16]
    ExactUses: {SMX60_VFP: 11}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWREDOSUM_VS_MF2_E32_MASK, PseudoVFWREDOSUM_VS_MF4_E16_MASK,
        PseudoVFWREDUSUM_VS_MF2_E32_MASK, PseudoVFWREDUSUM_VS_MF4_E16_MASK]
  WriteVICmpI_M1:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M1, PseudoVMSEQ_VI_M1, PseudoVMV_V_I_M1]
  WriteVIMovI_M4:
    Latency: [8]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M4, PseudoVMV_V_I_M4, VMV4R_V]
  WriteVIMovI_M8:
    Latency: [16]
    ExactUses: {SMX60_VIEU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M8, PseudoVMV_V_I_M8, VMV8R_V]
  WriteVICmpI_MF2:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_MF2, PseudoVMSEQ_VI_MF2, PseudoVMV_V_I_MF2]
  WriteVLDFF_M1:
    Latency: [5]
    ExactUses: {SMX60_VLS: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLE16FF_V_M1]
  WriteVLDFF_M1_2:
    Latency: [5]
    ExactUses: {SMX60_VLS: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLE16FF_V_M1_MASK, PseudoVSOXSEG5EI32_V_MF2_MF8, PseudoVSOXSEG5EI64_V_M1_MF4]
  WriteVLDFF_M2:
    Latency: [7]
    ExactUses: {SMX60_VLS: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLE16FF_V_M2]
  WriteVLDFF_M2_2:
    Latency: [7]
    ExactUses: {SMX60_VLS: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLE16FF_V_M2_MASK, PseudoVSOXSEG7EI32_V_MF2_MF8, PseudoVSOXSEG7EI64_V_M1_MF4]
  WriteVLDFF_M4:
    Latency: [11]
    ExactUses: {SMX60_VLS: 11}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLE16FF_V_M4]
  WriteVLDFF_M4_2:
    Latency: [11]
    ExactUses: {SMX60_VLS: 11}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLE16FF_V_M4_MASK]
  WriteVLDFF_M8:
    Latency: [19]
    ExactUses: {SMX60_VLS: 19}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLE16FF_V_M8]
  WriteVLDFF_M8_2:
    Latency: [19]
    ExactUses: {SMX60_VLS: 19}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLE16FF_V_M8_MASK]
  WriteVLDM_M1:
    Latency: [1]
    ExactUses: {SMX60_VLS: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLM_V_B1, PseudoVLM_V_B16, PseudoVLM_V_B2, PseudoVLM_V_B4, VLM_V]
  WriteVLDOX16_M1:
    Latency: [8]
    ExactUses: {SMX60_VLS: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M1, PseudoVLOXEI16_V_M1_M2, PseudoVLOXEI16_V_M1_M4,
        PseudoVLOXEI16_V_M1_MF2, PseudoVLOXSEG2EI16_V_MF4_M1, PseudoVLOXSEG2EI16_V_MF4_MF2,
        PseudoVLOXSEG2EI16_V_MF4_MF4, PseudoVLOXSEG2EI16_V_MF4_MF8, PseudoVLSE16_V_MF2,
        PseudoVLSE32_V_M1, PseudoVLSE64_V_M2, PseudoVLSE8_V_MF4, PseudoVLSSEG2E16_V_MF4,
        PseudoVLSSEG2E32_V_MF2, PseudoVLSSEG2E64_V_M1, PseudoVLSSEG2E8_V_MF8, PseudoVSE16_V_M4,
        PseudoVSSEG2E16_V_MF4, PseudoVSSEG2E32_V_MF2, PseudoVSSEG2E64_V_M1, VS4R_V]
  WriteVLDOX16_M1_2:
    Latency: [8]
    ExactUses: {SMX60_VLS: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M1_MASK, PseudoVLOXEI16_V_M1_M2_MASK,
        PseudoVLOXEI16_V_M1_M4_MASK, PseudoVLOXEI16_V_M1_MF2_MASK, PseudoVLOXSEG2EI16_V_MF4_M1_MASK,
        PseudoVLOXSEG2EI16_V_MF4_MF2_MASK, PseudoVLOXSEG2EI16_V_MF4_MF4_MASK,
        PseudoVLOXSEG2EI16_V_MF4_MF8_MASK, PseudoVLSE16_V_MF2_MASK, PseudoVLSE32_V_M1_MASK,
        PseudoVLSE64_V_M2_MASK, PseudoVLSE8_V_MF4_MASK, PseudoVLSSEG2E16_V_MF4_MASK,
        PseudoVLSSEG2E32_V_MF2_MASK, PseudoVLSSEG2E64_V_M1_MASK, PseudoVLSSEG2E8_V_MF8_MASK,
        PseudoVSE16_V_M4_MASK, PseudoVSSEG2E16_V_MF4_MASK, PseudoVSSEG2E32_V_MF2_MASK,
        PseudoVSSEG2E64_V_M1_MASK]
  WriteVLDOX16_M2:
    Latency: [16]
    ExactUses: {SMX60_VLS: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M1, PseudoVLOXEI16_V_M2_M2, PseudoVLOXEI16_V_M2_M4,
        PseudoVLOXEI16_V_M2_M8, PseudoVLOXSEG2EI16_V_MF2_M1, PseudoVLOXSEG2EI16_V_MF2_M2,
        PseudoVLOXSEG2EI16_V_MF2_MF2, PseudoVLOXSEG2EI16_V_MF2_MF4, PseudoVLOXSEG4EI16_V_MF4_M1,
        PseudoVLOXSEG4EI16_V_MF4_MF2, PseudoVLOXSEG4EI16_V_MF4_MF4, PseudoVLOXSEG4EI16_V_MF4_MF8,
        PseudoVLSE16_V_M1, PseudoVLSE32_V_M2, PseudoVLSE64_V_M4, PseudoVLSE8_V_MF2,
        PseudoVLSSEG2E16_V_MF2, PseudoVLSSEG2E32_V_M1, PseudoVLSSEG2E64_V_M2, PseudoVLSSEG2E8_V_MF4,
        PseudoVLSSEG4E16_V_MF4, PseudoVLSSEG4E32_V_MF2, PseudoVLSSEG4E64_V_M1,
        PseudoVLSSEG4E8_V_MF8, PseudoVSSEG2E16_V_MF2, PseudoVSSEG2E32_V_M1, PseudoVSSEG2E64_V_M2,
        PseudoVSSEG2E8_V_MF4, PseudoVSSEG4E16_V_MF4, VS8R_V]
  WriteVLDOX16_M2_2:
    Latency: [16]
    ExactUses: {SMX60_VLS: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M1_MASK, PseudoVLOXEI16_V_M2_M2_MASK,
        PseudoVLOXEI16_V_M2_M4_MASK, PseudoVLOXEI16_V_M2_M8_MASK, PseudoVLOXSEG2EI16_V_MF2_M1_MASK,
        PseudoVLOXSEG2EI16_V_MF2_M2_MASK, PseudoVLOXSEG2EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG2EI16_V_MF2_MF4_MASK, PseudoVLOXSEG4EI16_V_MF4_M1_MASK,
        PseudoVLOXSEG4EI16_V_MF4_MF2_MASK, PseudoVLOXSEG4EI16_V_MF4_MF4_MASK,
        PseudoVLOXSEG4EI16_V_MF4_MF8_MASK, PseudoVLSE16_V_M1_MASK, PseudoVLSE32_V_M2_MASK,
        PseudoVLSE64_V_M4_MASK, PseudoVLSE8_V_MF2_MASK, PseudoVLSSEG2E16_V_MF2_MASK,
        PseudoVLSSEG2E32_V_M1_MASK, PseudoVLSSEG2E64_V_M2_MASK, PseudoVLSSEG2E8_V_MF4_MASK,
        PseudoVLSSEG4E16_V_MF4_MASK, PseudoVLSSEG4E32_V_MF2_MASK, PseudoVLSSEG4E64_V_M1_MASK,
        PseudoVLSSEG4E8_V_MF8_MASK, PseudoVSSEG2E16_V_MF2_MASK, PseudoVSSEG2E32_V_M1_MASK,
        PseudoVSSEG2E64_V_M2_MASK, PseudoVSSEG2E8_V_MF4_MASK, PseudoVSSEG4E16_V_MF4_MASK]
  WriteVLOXSEG2e16_M1:
    Latency: [32]
    ExactUses: {SMX60_VLS: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M4_M2, PseudoVLOXEI16_V_M4_M4, PseudoVLOXEI16_V_M4_M8,
        PseudoVLOXSEG2EI16_V_M1_M1, PseudoVLOXSEG2EI16_V_M1_M2, PseudoVLOXSEG2EI16_V_M1_M4,
        PseudoVLOXSEG2EI16_V_M1_MF2, PseudoVLOXSEG4EI16_V_MF2_M1, PseudoVLOXSEG4EI16_V_MF2_M2,
        PseudoVLOXSEG4EI16_V_MF2_MF2, PseudoVLOXSEG4EI16_V_MF2_MF4, PseudoVLOXSEG8EI16_V_MF4_M1,
        PseudoVLOXSEG8EI16_V_MF4_MF2, PseudoVLOXSEG8EI16_V_MF4_MF4, PseudoVLOXSEG8EI16_V_MF4_MF8,
        PseudoVLSE16_V_M2, PseudoVLSE32_V_M4, PseudoVLSE64_V_M8, PseudoVLSE8_V_M1,
        PseudoVLSSEG2E16_V_M1, PseudoVLSSEG2E32_V_M2, PseudoVLSSEG2E64_V_M4, PseudoVLSSEG2E8_V_MF2,
        PseudoVLSSEG4E16_V_MF2, PseudoVLSSEG4E32_V_M1, PseudoVLSSEG4E64_V_M2, PseudoVLSSEG4E8_V_MF4,
        PseudoVLSSEG8E16_V_MF4, PseudoVLSSEG8E32_V_MF2, PseudoVLSSEG8E64_V_M1,
        PseudoVLSSEG8E8_V_MF8, PseudoVSSEG2E16_V_M1, PseudoVSSEG2E32_V_M2, PseudoVSSEG2E64_V_M4,
        PseudoVSSEG2E8_V_MF2, PseudoVSSEG4E16_V_MF2, PseudoVSSEG4E64_V_M2, PseudoVSSEG8E16_V_MF4,
        PseudoVSSEG8E64_V_M1]
  WriteVLOXSEG2e16_M1_2:
    Latency: [32]
    ExactUses: {SMX60_VLS: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M4_M2_MASK, PseudoVLOXEI16_V_M4_M4_MASK,
        PseudoVLOXEI16_V_M4_M8_MASK, PseudoVLOXSEG2EI16_V_M1_M1_MASK,
        PseudoVLOXSEG2EI16_V_M1_M2_MASK, PseudoVLOXSEG2EI16_V_M1_M4_MASK,
        PseudoVLOXSEG2EI16_V_M1_MF2_MASK, PseudoVLOXSEG4EI16_V_MF2_M1_MASK,
        PseudoVLOXSEG4EI16_V_MF2_M2_MASK, PseudoVLOXSEG4EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG4EI16_V_MF2_MF4_MASK, PseudoVLOXSEG8EI16_V_MF4_M1_MASK,
        PseudoVLOXSEG8EI16_V_MF4_MF2_MASK, PseudoVLOXSEG8EI16_V_MF4_MF4_MASK,
        PseudoVLOXSEG8EI16_V_MF4_MF8_MASK, PseudoVLSE16_V_M2_MASK, PseudoVLSE32_V_M4_MASK,
        PseudoVLSE64_V_M8_MASK, PseudoVLSE8_V_M1_MASK, PseudoVLSSEG2E16_V_M1_MASK,
        PseudoVLSSEG2E32_V_M2_MASK, PseudoVLSSEG2E64_V_M4_MASK, PseudoVLSSEG2E8_V_MF2_MASK,
        PseudoVLSSEG4E16_V_MF2_MASK, PseudoVLSSEG4E32_V_M1_MASK, PseudoVLSSEG4E64_V_M2_MASK,
        PseudoVLSSEG4E8_V_MF4_MASK, PseudoVLSSEG8E16_V_MF4_MASK, PseudoVLSSEG8E32_V_MF2_MASK,
        PseudoVLSSEG8E64_V_M1_MASK, PseudoVLSSEG8E8_V_MF8_MASK, PseudoVSSEG2E16_V_M1_MASK,
        PseudoVSSEG2E32_V_M2_MASK, PseudoVSSEG2E64_V_M4_MASK, PseudoVSSEG2E8_V_MF2_MASK,
        PseudoVSSEG4E16_V_MF2_MASK, PseudoVSSEG4E64_V_M2_MASK, PseudoVSSEG8E16_V_MF4_MASK,
        PseudoVSSEG8E64_V_M1_MASK, VLSE64_V]
  WriteVLOXSEG2e16_M2:
    Latency: [64]
    ExactUses: {SMX60_VLS: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M8_M4, PseudoVLOXEI16_V_M8_M8, PseudoVLOXSEG2EI16_V_M2_M1,
        PseudoVLOXSEG2EI16_V_M2_M2, PseudoVLOXSEG2EI16_V_M2_M4, PseudoVLOXSEG4EI16_V_M1_M1,
        PseudoVLOXSEG4EI16_V_M1_M2, PseudoVLOXSEG4EI16_V_M1_MF2, PseudoVLOXSEG8EI16_V_MF2_M1,
        PseudoVLOXSEG8EI16_V_MF2_MF2, PseudoVLOXSEG8EI16_V_MF2_MF4, PseudoVLSE16_V_M4,
        PseudoVLSE32_V_M8, PseudoVLSE8_V_M2, PseudoVLSSEG2E16_V_M2, PseudoVLSSEG2E32_V_M4,
        PseudoVLSSEG2E8_V_M1, PseudoVLSSEG4E16_V_M1, PseudoVLSSEG4E32_V_M2, PseudoVLSSEG4E8_V_MF2,
        PseudoVLSSEG8E16_V_MF2, PseudoVLSSEG8E32_V_M1, PseudoVLSSEG8E8_V_MF4, PseudoVSSEG2E16_V_M2,
        PseudoVSSEG2E32_V_M4, PseudoVSSEG2E8_V_M1, PseudoVSSEG4E16_V_M1, PseudoVSSEG4E32_V_M2,
        PseudoVSSEG8E16_V_MF2]
  WriteVLOXSEG2e16_M2_2:
    Latency: [64]
    ExactUses: {SMX60_VLS: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M8_M4_MASK, PseudoVLOXEI16_V_M8_M8_MASK,
        PseudoVLOXSEG2EI16_V_M2_M1_MASK, PseudoVLOXSEG2EI16_V_M2_M2_MASK,
        PseudoVLOXSEG2EI16_V_M2_M4_MASK, PseudoVLOXSEG4EI16_V_M1_M1_MASK,
        PseudoVLOXSEG4EI16_V_M1_M2_MASK, PseudoVLOXSEG4EI16_V_M1_MF2_MASK,
        PseudoVLOXSEG8EI16_V_MF2_M1_MASK, PseudoVLOXSEG8EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG8EI16_V_MF2_MF4_MASK, PseudoVLSE16_V_M4_MASK, PseudoVLSE32_V_M8_MASK,
        PseudoVLSE8_V_M2_MASK, PseudoVLSSEG2E16_V_M2_MASK, PseudoVLSSEG2E32_V_M4_MASK,
        PseudoVLSSEG2E8_V_M1_MASK, PseudoVLSSEG4E16_V_M1_MASK, PseudoVLSSEG4E32_V_M2_MASK,
        PseudoVLSSEG4E8_V_MF2_MASK, PseudoVLSSEG8E16_V_MF2_MASK, PseudoVLSSEG8E32_V_M1_MASK,
        PseudoVLSSEG8E8_V_MF4_MASK, PseudoVSSEG2E16_V_M2_MASK, PseudoVSSEG2E32_V_M4_MASK,
        PseudoVSSEG2E8_V_M1_MASK, PseudoVSSEG4E16_V_M1_MASK, PseudoVSSEG4E32_V_M2_MASK,
        PseudoVSSEG8E16_V_MF2_MASK, VLOXSEG2EI64_V, VLSE32_V, VLSSEG2E64_V, VSSEG2E64_V]
  WriteVLDOX16_MF2:
    Latency: [4]
    ExactUses: {SMX60_VLS: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_M1, PseudoVLOXEI16_V_MF2_M2, PseudoVLOXEI16_V_MF2_MF2,
        PseudoVLOXEI16_V_MF2_MF4, PseudoVLSE16_V_MF4, PseudoVLSE32_V_MF2, PseudoVLSE64_V_M1,
        PseudoVLSE8_V_MF8, PseudoVSE16_V_M2, VS2R_V]
  WriteVLDOX16_MF2_2:
    Latency: [4]
    ExactUses: {SMX60_VLS: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_M1_MASK, PseudoVLOXEI16_V_MF2_M2_MASK,
        PseudoVLOXEI16_V_MF2_MF2_MASK, PseudoVLOXEI16_V_MF2_MF4_MASK, PseudoVLSE16_V_MF4_MASK,
        PseudoVLSE32_V_MF2_MASK, PseudoVLSE64_V_M1_MASK, PseudoVLSE8_V_MF8_MASK,
        PseudoVSE16_V_M2_MASK]
  WriteVLDOX16_MF4:
    Latency: [2]
    ExactUses: {SMX60_VLS: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_M1, PseudoVLOXEI16_V_MF4_MF2, PseudoVLOXEI16_V_MF4_MF4,
        PseudoVLOXEI16_V_MF4_MF8, PseudoVSE16_V_MF2, VSM_V]
  WriteVLDOX16_MF4_2:
    Latency: [2]
    ExactUses: {SMX60_VLS: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_M1_MASK, PseudoVLOXEI16_V_MF4_MF2_MASK,
        PseudoVLOXEI16_V_MF4_MF4_MASK, PseudoVLOXEI16_V_MF4_MF8_MASK, PseudoVSE16_V_MF2_MASK]
  WriteVLOXSEG4e16_M2:
    Latency: [128]
    ExactUses: {SMX60_VLS: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI8_V_M8_M8, PseudoVLOXSEG2EI16_V_M4_M2, PseudoVLOXSEG2EI16_V_M4_M4,
        PseudoVLOXSEG4EI16_V_M2_M1, PseudoVLOXSEG4EI16_V_M2_M2, PseudoVLOXSEG8EI16_V_M1_M1,
        PseudoVLOXSEG8EI16_V_M1_MF2, PseudoVLSE16_V_M8, PseudoVLSE8_V_M4, PseudoVLSSEG2E16_V_M4,
        PseudoVLSSEG2E8_V_M2, PseudoVLSSEG4E16_V_M2, PseudoVLSSEG4E8_V_M1, PseudoVLSSEG8E16_V_M1,
        PseudoVLSSEG8E8_V_MF2, PseudoVSSEG2E16_V_M4, PseudoVSSEG2E8_V_M2, PseudoVSSEG4E16_V_M2,
        PseudoVSSEG4E8_V_M1, PseudoVSSEG8E16_V_M1]
  WriteVLOXSEG4e16_M2_2:
    Latency: [128]
    ExactUses: {SMX60_VLS: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI8_V_M8_M8_MASK, PseudoVLOXSEG2EI16_V_M4_M2_MASK,
        PseudoVLOXSEG2EI16_V_M4_M4_MASK, PseudoVLOXSEG4EI16_V_M2_M1_MASK,
        PseudoVLOXSEG4EI16_V_M2_M2_MASK, PseudoVLOXSEG8EI16_V_M1_M1_MASK,
        PseudoVLOXSEG8EI16_V_M1_MF2_MASK, PseudoVLSE16_V_M8_MASK, PseudoVLSE8_V_M4_MASK,
        PseudoVLSSEG2E16_V_M4_MASK, PseudoVLSSEG2E8_V_M2_MASK, PseudoVLSSEG4E16_V_M2_MASK,
        PseudoVLSSEG4E8_V_M1_MASK, PseudoVLSSEG8E16_V_M1_MASK, PseudoVLSSEG8E8_V_MF2_MASK,
        PseudoVSSEG2E16_V_M4_MASK, PseudoVSSEG2E8_V_M2_MASK, PseudoVSSEG4E16_V_M2_MASK,
        PseudoVSSEG4E8_V_M1_MASK, PseudoVSSEG8E16_V_M1_MASK, VLOXSEG2EI32_V, VLOXSEG4EI64_V,
        VLSE16_V, VLSSEG2E32_V, VLSSEG4E64_V, VSSEG2E32_V, VSSEG4E64_V]
  WriteVLOXSEG8e8_M1:
    Latency: [256]
    ExactUses: {SMX60_VLS: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M8_M4, PseudoVLOXSEG4EI16_V_M4_M2, PseudoVLOXSEG8EI16_V_M2_M1,
        PseudoVLSE8_V_M8, PseudoVLSSEG2E8_V_M4, PseudoVLSSEG4E8_V_M2, PseudoVLSSEG8E8_V_M1,
        PseudoVSSEG2E8_V_M4, PseudoVSSEG4E8_V_M2, PseudoVSSEG8E8_V_M1]
  WriteVLOXSEG8e8_M1_2:
    Latency: [256]
    ExactUses: {SMX60_VLS: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M8_M4_MASK, PseudoVLOXSEG4EI16_V_M4_M2_MASK,
        PseudoVLOXSEG8EI16_V_M2_M1_MASK, PseudoVLSE8_V_M8_MASK, PseudoVLSSEG2E8_V_M4_MASK,
        PseudoVLSSEG4E8_V_M2_MASK, PseudoVLSSEG8E8_V_M1_MASK, PseudoVSSEG2E8_V_M4_MASK,
        PseudoVSSEG4E8_V_M2_MASK, PseudoVSSEG8E8_V_M1_MASK, VLOXSEG2EI16_V, VLOXSEG4EI32_V,
        VLOXSEG8EI64_V, VLSE8_V, VLSSEG2E16_V, VLSSEG4E32_V, VLSSEG8E64_V, VSSEG2E16_V, VSSEG4E32_V,
        VSSEG8E64_V]
  WriteVLOXSEG3e16_M1:
    Latency: [48]
    ExactUses: {SMX60_VLS: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M1_M1, PseudoVLOXSEG3EI16_V_M1_M2, PseudoVLOXSEG3EI16_V_M1_MF2,
        PseudoVLOXSEG6EI16_V_MF2_M1, PseudoVLOXSEG6EI16_V_MF2_MF2, PseudoVLOXSEG6EI16_V_MF2_MF4,
        PseudoVLSSEG3E16_V_M1, PseudoVLSSEG3E32_V_M2, PseudoVLSSEG3E8_V_MF2, PseudoVLSSEG6E16_V_MF2,
        PseudoVLSSEG6E32_V_M1, PseudoVLSSEG6E8_V_MF4, PseudoVSSEG3E16_V_M1, PseudoVSSEG3E32_V_M2,
        PseudoVSSEG6E16_V_MF2]
  WriteVLOXSEG3e16_M1_2:
    Latency: [48]
    ExactUses: {SMX60_VLS: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M1_M1_MASK, PseudoVLOXSEG3EI16_V_M1_M2_MASK,
        PseudoVLOXSEG3EI16_V_M1_MF2_MASK, PseudoVLOXSEG6EI16_V_MF2_M1_MASK,
        PseudoVLOXSEG6EI16_V_MF2_MF2_MASK, PseudoVLOXSEG6EI16_V_MF2_MF4_MASK,
        PseudoVLSSEG3E16_V_M1_MASK, PseudoVLSSEG3E32_V_M2_MASK, PseudoVLSSEG3E8_V_MF2_MASK,
        PseudoVLSSEG6E16_V_MF2_MASK, PseudoVLSSEG6E32_V_M1_MASK, PseudoVLSSEG6E8_V_MF4_MASK,
        PseudoVSSEG3E16_V_M1_MASK, PseudoVSSEG3E32_V_M2_MASK, PseudoVSSEG6E16_V_MF2_MASK]
  WriteVLOXSEG3e16_M2:
    Latency: [96]
    ExactUses: {SMX60_VLS: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M2_M1, PseudoVLOXSEG3EI16_V_M2_M2, PseudoVLOXSEG6EI16_V_M1_M1,
        PseudoVLOXSEG6EI16_V_M1_MF2, PseudoVLSSEG3E16_V_M2, PseudoVLSSEG3E8_V_M1,
        PseudoVLSSEG6E16_V_M1, PseudoVLSSEG6E8_V_MF2, PseudoVSSEG3E16_V_M2, PseudoVSSEG3E8_V_M1,
        PseudoVSSEG6E16_V_M1]
  WriteVLOXSEG3e16_M2_2:
    Latency: [96]
    ExactUses: {SMX60_VLS: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M2_M1_MASK, PseudoVLOXSEG3EI16_V_M2_M2_MASK,
        PseudoVLOXSEG6EI16_V_M1_M1_MASK, PseudoVLOXSEG6EI16_V_M1_MF2_MASK,
        PseudoVLSSEG3E16_V_M2_MASK, PseudoVLSSEG3E8_V_M1_MASK, PseudoVLSSEG6E16_V_M1_MASK,
        PseudoVLSSEG6E8_V_MF2_MASK, PseudoVSSEG3E16_V_M2_MASK, PseudoVSSEG3E8_V_M1_MASK,
        PseudoVSSEG6E16_V_M1_MASK, VLOXSEG3EI64_V, VLSSEG3E64_V, VSSEG3E64_V]
  WriteVLOXSEG6e8_M1:
    Latency: [192]
    ExactUses: {SMX60_VLS: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M4_M2, PseudoVLOXSEG6EI16_V_M2_M1, PseudoVLSSEG3E8_V_M2,
        PseudoVLSSEG6E8_V_M1, PseudoVSSEG3E8_V_M2, PseudoVSSEG6E8_V_M1]
  WriteVLOXSEG6e8_M1_2:
    Latency: [192]
    ExactUses: {SMX60_VLS: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M4_M2_MASK, PseudoVLOXSEG6EI16_V_M2_M1_MASK,
        PseudoVLSSEG3E8_V_M2_MASK, PseudoVLSSEG6E8_V_M1_MASK, PseudoVSSEG3E8_V_M2_MASK,
        PseudoVSSEG6E8_V_M1_MASK, VLOXSEG3EI32_V, VLOXSEG6EI64_V, VLSSEG3E32_V, VLSSEG6E64_V,
        VSSEG3E32_V, VSSEG6E64_V]
  WriteVLOXSEG3e16_MF2:
    Latency: [24]
    ExactUses: {SMX60_VLS: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF2_M1, PseudoVLOXSEG3EI16_V_MF2_M2,
        PseudoVLOXSEG3EI16_V_MF2_MF2, PseudoVLOXSEG3EI16_V_MF2_MF4, PseudoVLOXSEG6EI16_V_MF4_M1,
        PseudoVLOXSEG6EI16_V_MF4_MF2, PseudoVLOXSEG6EI16_V_MF4_MF4, PseudoVLOXSEG6EI16_V_MF4_MF8,
        PseudoVLSSEG3E16_V_MF2, PseudoVLSSEG3E32_V_M1, PseudoVLSSEG3E64_V_M2, PseudoVLSSEG3E8_V_MF4,
        PseudoVLSSEG6E16_V_MF4, PseudoVLSSEG6E32_V_MF2, PseudoVLSSEG6E64_V_M1,
        PseudoVLSSEG6E8_V_MF8, PseudoVSSEG3E16_V_MF2, PseudoVSSEG3E64_V_M2, PseudoVSSEG6E16_V_MF4,
        PseudoVSSEG6E64_V_M1]
  WriteVLOXSEG3e16_MF2_2:
    Latency: [24]
    ExactUses: {SMX60_VLS: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF2_M1_MASK, PseudoVLOXSEG3EI16_V_MF2_M2_MASK,
        PseudoVLOXSEG3EI16_V_MF2_MF2_MASK, PseudoVLOXSEG3EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG6EI16_V_MF4_M1_MASK, PseudoVLOXSEG6EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG6EI16_V_MF4_MF4_MASK, PseudoVLOXSEG6EI16_V_MF4_MF8_MASK,
        PseudoVLSSEG3E16_V_MF2_MASK, PseudoVLSSEG3E32_V_M1_MASK, PseudoVLSSEG3E64_V_M2_MASK,
        PseudoVLSSEG3E8_V_MF4_MASK, PseudoVLSSEG6E16_V_MF4_MASK, PseudoVLSSEG6E32_V_MF2_MASK,
        PseudoVLSSEG6E64_V_M1_MASK, PseudoVLSSEG6E8_V_MF8_MASK, PseudoVSSEG3E16_V_MF2_MASK,
        PseudoVSSEG3E64_V_M2_MASK, PseudoVSSEG6E16_V_MF4_MASK, PseudoVSSEG6E64_V_M1_MASK]
  WriteVLOXSEG3e16_MF4:
    Latency: [12]
    ExactUses: {SMX60_VLS: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF4_M1, PseudoVLOXSEG3EI16_V_MF4_MF2,
        PseudoVLOXSEG3EI16_V_MF4_MF4, PseudoVLOXSEG3EI16_V_MF4_MF8, PseudoVLSSEG3E16_V_MF4,
        PseudoVLSSEG3E32_V_MF2, PseudoVLSSEG3E64_V_M1, PseudoVLSSEG3E8_V_MF8, PseudoVSSEG3E16_V_MF4]
  WriteVLOXSEG3e16_MF4_2:
    Latency: [12]
    ExactUses: {SMX60_VLS: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF4_M1_MASK, PseudoVLOXSEG3EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG3EI16_V_MF4_MF4_MASK, PseudoVLOXSEG3EI16_V_MF4_MF8_MASK,
        PseudoVLSSEG3E16_V_MF4_MASK, PseudoVLSSEG3E32_V_MF2_MASK, PseudoVLSSEG3E64_V_M1_MASK,
        PseudoVLSSEG3E8_V_MF8_MASK, PseudoVSSEG3E16_V_MF4_MASK]
  WriteVLOXSEG5e16_M1:
    Latency: [80]
    ExactUses: {SMX60_VLS: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M1_M1, PseudoVLOXSEG5EI16_V_M1_MF2, PseudoVLSSEG5E16_V_M1,
        PseudoVLSSEG5E8_V_MF2, PseudoVSSEG5E16_V_M1]
  WriteVLOXSEG5e16_M1_2:
    Latency: [80]
    ExactUses: {SMX60_VLS: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M1_M1_MASK, PseudoVLOXSEG5EI16_V_M1_MF2_MASK,
        PseudoVLSSEG5E16_V_M1_MASK, PseudoVLSSEG5E8_V_MF2_MASK, PseudoVSSEG5E16_V_M1_MASK]
  WriteVLOXSEG5e8_M1:
    Latency: [160]
    ExactUses: {SMX60_VLS: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M2_M1, PseudoVLSSEG5E8_V_M1, PseudoVSSEG5E8_V_M1]
  WriteVLOXSEG5e8_M1_2:
    Latency: [160]
    ExactUses: {SMX60_VLS: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M2_M1_MASK, PseudoVLSSEG5E8_V_M1_MASK, PseudoVSSEG5E8_V_M1_MASK,
        VLOXSEG5EI64_V, VLSSEG5E64_V, VSSEG5E64_V]
  WriteVLOXSEG5e16_MF2:
    Latency: [40]
    ExactUses: {SMX60_VLS: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF2_M1, PseudoVLOXSEG5EI16_V_MF2_MF2,
        PseudoVLOXSEG5EI16_V_MF2_MF4, PseudoVLSSEG5E16_V_MF2, PseudoVLSSEG5E32_V_M1,
        PseudoVLSSEG5E8_V_MF4, PseudoVSSEG5E16_V_MF2]
  WriteVLOXSEG5e16_MF2_2:
    Latency: [40]
    ExactUses: {SMX60_VLS: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF2_M1_MASK, PseudoVLOXSEG5EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG5EI16_V_MF2_MF4_MASK, PseudoVLSSEG5E16_V_MF2_MASK, PseudoVLSSEG5E32_V_M1_MASK,
        PseudoVLSSEG5E8_V_MF4_MASK, PseudoVSSEG5E16_V_MF2_MASK]
  WriteVLOXSEG5e16_MF4:
    Latency: [20]
    ExactUses: {SMX60_VLS: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF4_M1, PseudoVLOXSEG5EI16_V_MF4_MF2,
        PseudoVLOXSEG5EI16_V_MF4_MF4, PseudoVLOXSEG5EI16_V_MF4_MF8, PseudoVLSSEG5E16_V_MF4,
        PseudoVLSSEG5E32_V_MF2, PseudoVLSSEG5E64_V_M1, PseudoVLSSEG5E8_V_MF8, PseudoVSSEG5E16_V_MF4,
        PseudoVSSEG5E64_V_M1]
  WriteVLOXSEG5e16_MF4_2:
    Latency: [20]
    ExactUses: {SMX60_VLS: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF4_M1_MASK, PseudoVLOXSEG5EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG5EI16_V_MF4_MF4_MASK, PseudoVLOXSEG5EI16_V_MF4_MF8_MASK,
        PseudoVLSSEG5E16_V_MF4_MASK, PseudoVLSSEG5E32_V_MF2_MASK, PseudoVLSSEG5E64_V_M1_MASK,
        PseudoVLSSEG5E8_V_MF8_MASK, PseudoVSSEG5E16_V_MF4_MASK, PseudoVSSEG5E64_V_M1_MASK]
  WriteVLOXSEG7e16_M1:
    Latency: [112]
    ExactUses: {SMX60_VLS: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M1_M1, PseudoVLOXSEG7EI16_V_M1_MF2, PseudoVLSSEG7E16_V_M1,
        PseudoVLSSEG7E8_V_MF2, PseudoVSSEG7E16_V_M1]
  WriteVLOXSEG7e16_M1_2:
    Latency: [112]
    ExactUses: {SMX60_VLS: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M1_M1_MASK, PseudoVLOXSEG7EI16_V_M1_MF2_MASK,
        PseudoVLSSEG7E16_V_M1_MASK, PseudoVLSSEG7E8_V_MF2_MASK, PseudoVSSEG7E16_V_M1_MASK]
  WriteVLOXSEG7e8_M1:
    Latency: [224]
    ExactUses: {SMX60_VLS: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M2_M1, PseudoVLSSEG7E8_V_M1, PseudoVSSEG7E8_V_M1]
  WriteVLOXSEG7e8_M1_2:
    Latency: [224]
    ExactUses: {SMX60_VLS: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M2_M1_MASK, PseudoVLSSEG7E8_V_M1_MASK, PseudoVSSEG7E8_V_M1_MASK,
        VLOXSEG7EI64_V, VLSSEG7E64_V, VSSEG7E64_V]
  WriteVLOXSEG7e16_MF2:
    Latency: [56]
    ExactUses: {SMX60_VLS: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF2_M1, PseudoVLOXSEG7EI16_V_MF2_MF2,
        PseudoVLOXSEG7EI16_V_MF2_MF4, PseudoVLSSEG7E16_V_MF2, PseudoVLSSEG7E32_V_M1,
        PseudoVLSSEG7E8_V_MF4, PseudoVSSEG7E16_V_MF2]
  WriteVLOXSEG7e16_MF2_2:
    Latency: [56]
    ExactUses: {SMX60_VLS: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF2_M1_MASK, PseudoVLOXSEG7EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG7EI16_V_MF2_MF4_MASK, PseudoVLSSEG7E16_V_MF2_MASK, PseudoVLSSEG7E32_V_M1_MASK,
        PseudoVLSSEG7E8_V_MF4_MASK, PseudoVSSEG7E16_V_MF2_MASK]
  WriteVLOXSEG7e16_MF4:
    Latency: [28]
    ExactUses: {SMX60_VLS: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF4_M1, PseudoVLOXSEG7EI16_V_MF4_MF2,
        PseudoVLOXSEG7EI16_V_MF4_MF4, PseudoVLOXSEG7EI16_V_MF4_MF8, PseudoVLSSEG7E16_V_MF4,
        PseudoVLSSEG7E32_V_MF2, PseudoVLSSEG7E64_V_M1, PseudoVLSSEG7E8_V_MF8, PseudoVSSEG7E16_V_MF4,
        PseudoVSSEG7E64_V_M1]
  WriteVLOXSEG7e16_MF4_2:
    Latency: [28]
    ExactUses: {SMX60_VLS: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF4_M1_MASK, PseudoVLOXSEG7EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG7EI16_V_MF4_MF4_MASK, PseudoVLOXSEG7EI16_V_MF4_MF8_MASK,
        PseudoVLSSEG7E16_V_MF4_MASK, PseudoVLSSEG7E32_V_MF2_MASK, PseudoVLSSEG7E64_V_M1_MASK,
        PseudoVLSSEG7E8_V_MF8_MASK, PseudoVSSEG7E16_V_MF4_MASK, PseudoVSSEG7E64_V_M1_MASK]
  WriteVLSEG2e16_M1:
    Latency: [32]
    ExactUses: {SMX60_VLS: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M1, PseudoVLSEG2E32FF_V_M2, PseudoVLSEG2E64FF_V_M4,
        PseudoVLSEG2E8FF_V_MF2, PseudoVLSEG4E16FF_V_MF2, PseudoVLSEG4E64FF_V_M2,
        PseudoVLSEG8E16FF_V_MF4, PseudoVLSEG8E64FF_V_M1]
  WriteVSOXSEG2e16_M1:
    Latency: [32]
    ExactUses: {SMX60_VLS: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M1_MASK, PseudoVLSEG2E32FF_V_M2_MASK,
        PseudoVLSEG2E64FF_V_M4_MASK, PseudoVLSEG2E8FF_V_MF2_MASK, PseudoVLSEG4E16FF_V_MF2_MASK,
        PseudoVLSEG4E64FF_V_M2_MASK, PseudoVLSEG8E16FF_V_MF4_MASK, PseudoVLSEG8E64FF_V_M1_MASK,
        PseudoVSOXEI16_V_M4_M2, PseudoVSOXEI16_V_M4_M4, PseudoVSOXEI16_V_M4_M8,
        PseudoVSOXSEG2EI16_V_M1_M1, PseudoVSOXSEG2EI32_V_M1_M2, PseudoVSOXSEG2EI64_V_M4_M4,
        PseudoVSOXSEG4EI16_V_M1_MF2, PseudoVSOXSEG4EI64_V_M2_M2, PseudoVSOXSEG8EI16_V_MF2_MF4,
        PseudoVSOXSEG8EI64_V_M1_M1, PseudoVSSE16_V_M2, PseudoVSSE32_V_M4, PseudoVSSE64_V_M8,
        PseudoVSSE8_V_M1, PseudoVSSSEG2E64_V_M4, PseudoVSSSEG4E64_V_M2]
  WriteVLSEG2e16_M2:
    Latency: [64]
    ExactUses: {SMX60_VLS: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M2, PseudoVLSEG2E32FF_V_M4, PseudoVLSEG2E8FF_V_M1,
        PseudoVLSEG4E16FF_V_M1, PseudoVLSEG4E32FF_V_M2, PseudoVLSEG8E16FF_V_MF2]
  WriteVSOXSEG2e16_M2:
    Latency: [64]
    ExactUses: {SMX60_VLS: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M2_MASK, PseudoVLSEG2E32FF_V_M4_MASK, PseudoVLSEG2E8FF_V_M1_MASK,
        PseudoVLSEG4E16FF_V_M1_MASK, PseudoVLSEG4E32FF_V_M2_MASK, PseudoVLSEG8E16FF_V_MF2_MASK,
        PseudoVSOXEI16_V_M8_M4, PseudoVSOXEI16_V_M8_M8, PseudoVSOXSEG2EI16_V_M1_M2,
        PseudoVSOXSEG2EI32_V_M2_M4, PseudoVSOXSEG2EI8_V_M1_M1, PseudoVSOXSEG4EI16_V_M1_M1,
        PseudoVSOXSEG4EI32_V_M1_M2, PseudoVSOXSEG8EI16_V_M1_MF2, PseudoVSSE16_V_M4,
        PseudoVSSE32_V_M8, PseudoVSSE8_V_M2, VLSEG2E64FF_V]
  WriteVLSEG2e16_M4:
    Latency: [128]
    ExactUses: {SMX60_VLS: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M4, PseudoVLSEG2E8FF_V_M2, PseudoVLSEG4E16FF_V_M2,
        PseudoVLSEG4E8FF_V_M1, PseudoVLSEG8E16FF_V_M1]
  WriteVSOXSEG2e16_M4:
    Latency: [128]
    ExactUses: {SMX60_VLS: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M4_MASK, PseudoVLSEG2E8FF_V_M2_MASK, PseudoVLSEG4E16FF_V_M2_MASK,
        PseudoVLSEG4E8FF_V_M1_MASK, PseudoVLSEG8E16FF_V_M1_MASK, PseudoVSOXEI8_V_M8_M8,
        PseudoVSOXSEG2EI16_V_M1_M4, PseudoVSOXSEG2EI8_V_M1_M2, PseudoVSOXSEG4EI16_V_M1_M2,
        PseudoVSOXSEG4EI8_V_M1_M1, PseudoVSOXSEG8EI16_V_M1_M1, PseudoVSSE16_V_M8, PseudoVSSE8_V_M4,
        PseudoVSSSEG2E16_V_M4, VLSEG2E32FF_V, VLSEG4E64FF_V]
  WriteVLSEG2e8_M4:
    Latency: [256]
    ExactUses: {SMX60_VLS: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E8FF_V_M4, PseudoVLSEG4E8FF_V_M2, PseudoVLSEG8E8FF_V_M1]
  WriteVSOXSEG2e8_M4:
    Latency: [256]
    ExactUses: {SMX60_VLS: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E8FF_V_M4_MASK, PseudoVLSEG4E8FF_V_M2_MASK, PseudoVLSEG8E8FF_V_M1_MASK,
        PseudoVSOXSEG2EI8_V_M1_M4, PseudoVSOXSEG4EI8_V_M1_M2, PseudoVSOXSEG8EI8_V_M1_M1,
        PseudoVSSE8_V_M8, PseudoVSSSEG2E8_V_M4, PseudoVSSSEG4E8_V_M2, VLSEG2E16FF_V, VLSEG4E32FF_V,
        VLSEG8E64FF_V]
  WriteVLSEG3e16_M1:
    Latency: [48]
    ExactUses: {SMX60_VLS: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M1, PseudoVLSEG3E32FF_V_M2, PseudoVLSEG6E16FF_V_MF2]
  WriteVSOXSEG3e16_M1:
    Latency: [48]
    ExactUses: {SMX60_VLS: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M1_MASK, PseudoVLSEG3E32FF_V_M2_MASK,
        PseudoVLSEG6E16FF_V_MF2_MASK, PseudoVSOXSEG3EI16_V_M1_M1, PseudoVSOXSEG3EI32_V_M1_M2,
        PseudoVSOXSEG6EI16_V_M1_MF2]
  WriteVLSEG3e16_M2:
    Latency: [96]
    ExactUses: {SMX60_VLS: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M2, PseudoVLSEG3E8FF_V_M1, PseudoVLSEG6E16FF_V_M1]
  WriteVSOXSEG3e16_M2:
    Latency: [96]
    ExactUses: {SMX60_VLS: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M2_MASK, PseudoVLSEG3E8FF_V_M1_MASK, PseudoVLSEG6E16FF_V_M1_MASK,
        PseudoVSOXSEG3EI16_V_M1_M2, PseudoVSOXSEG3EI8_V_M1_M1, PseudoVSOXSEG6EI16_V_M1_M1,
        VLSEG3E64FF_V]
  WriteVLSEG3e16_MF2:
    Latency: [24]
    ExactUses: {SMX60_VLS: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_MF2, PseudoVLSEG3E64FF_V_M2, PseudoVLSEG6E16FF_V_MF4,
        PseudoVLSEG6E64FF_V_M1]
  WriteVSOXSEG3e32_M1:
    Latency: [24]
    ExactUses: {SMX60_VLS: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_MF2_MASK, PseudoVLSEG3E64FF_V_M2_MASK,
        PseudoVLSEG6E16FF_V_MF4_MASK, PseudoVLSEG6E64FF_V_M1_MASK, PseudoVSOXSEG3EI16_V_M1_MF2,
        PseudoVSOXSEG3EI64_V_M2_M2, PseudoVSOXSEG6EI16_V_MF2_MF4, PseudoVSOXSEG6EI64_V_M1_M1,
        PseudoVSSSEG3E64_V_M2]
  WriteVLSEG3e16_MF4:
    Latency: [12]
    ExactUses: {SMX60_VLS: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_MF4]
  WriteVSOXSEG3e64_M1:
    Latency: [12]
    ExactUses: {SMX60_VLS: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_MF4_MASK, PseudoVSOXSEG3EI16_V_MF2_MF4,
        PseudoVSOXSEG3EI64_V_M1_M1, PseudoVSOXSEG6EI16_V_MF4_MF8, PseudoVSOXSEG6EI64_V_M1_MF2]
  WriteVLSEG3e8_M2:
    Latency: [192]
    ExactUses: {SMX60_VLS: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E8FF_V_M2, PseudoVLSEG6E8FF_V_M1]
  WriteVSOXSEG3e8_M2:
    Latency: [192]
    ExactUses: {SMX60_VLS: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E8FF_V_M2_MASK, PseudoVLSEG6E8FF_V_M1_MASK, PseudoVSOXSEG3EI8_V_M1_M2,
        PseudoVSOXSEG6EI8_V_M1_M1, PseudoVSSSEG3E8_V_M2, VLSEG3E32FF_V, VLSEG6E64FF_V]
  WriteVLSEG5e16_M1:
    Latency: [80]
    ExactUses: {SMX60_VLS: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_M1]
  WriteVSOXSEG5e16_M1:
    Latency: [80]
    ExactUses: {SMX60_VLS: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_M1_MASK, PseudoVSOXSEG5EI16_V_M1_M1]
  WriteVLSEG5e16_MF2:
    Latency: [40]
    ExactUses: {SMX60_VLS: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_MF2]
  WriteVSOXSEG5e32_M1:
    Latency: [40]
    ExactUses: {SMX60_VLS: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_MF2_MASK, PseudoVSOXSEG5EI16_V_M1_MF2]
  WriteVLSEG5e16_MF4:
    Latency: [20]
    ExactUses: {SMX60_VLS: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_MF4, PseudoVLSEG5E64FF_V_M1]
  WriteVSOXSEG5e64_M1:
    Latency: [20]
    ExactUses: {SMX60_VLS: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_MF4_MASK, PseudoVLSEG5E64FF_V_M1_MASK,
        PseudoVSOXSEG5EI16_V_MF2_MF4, PseudoVSOXSEG5EI64_V_M1_M1]
  WriteVLSEG5e8_M1:
    Latency: [160]
    ExactUses: {SMX60_VLS: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG5E8FF_V_M1]
  WriteVSOXSEG5e8_M1:
    Latency: [160]
    ExactUses: {SMX60_VLS: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG5E8FF_V_M1_MASK, PseudoVSOXSEG5EI8_V_M1_M1, VLSEG5E64FF_V]
  WriteVLSEG7e16_M1:
    Latency: [112]
    ExactUses: {SMX60_VLS: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_M1]
  WriteVSOXSEG7e16_M1:
    Latency: [112]
    ExactUses: {SMX60_VLS: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_M1_MASK, PseudoVSOXSEG7EI16_V_M1_M1]
  WriteVLSEG7e16_MF2:
    Latency: [56]
    ExactUses: {SMX60_VLS: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_MF2]
  WriteVSOXSEG7e32_M1:
    Latency: [56]
    ExactUses: {SMX60_VLS: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_MF2_MASK, PseudoVSOXSEG7EI16_V_M1_MF2]
  WriteVLSEG7e16_MF4:
    Latency: [28]
    ExactUses: {SMX60_VLS: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_MF4, PseudoVLSEG7E64FF_V_M1]
  WriteVSOXSEG7e64_M1:
    Latency: [28]
    ExactUses: {SMX60_VLS: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_MF4_MASK, PseudoVLSEG7E64FF_V_M1_MASK,
        PseudoVSOXSEG7EI16_V_MF2_MF4, PseudoVSOXSEG7EI64_V_M1_M1]
  WriteVLSEG7e8_M1:
    Latency: [224]
    ExactUses: {SMX60_VLS: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG7E8FF_V_M1]
  WriteVSOXSEG7e8_M1:
    Latency: [224]
    ExactUses: {SMX60_VLS: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG7E8FF_V_M1_MASK, PseudoVSOXSEG7EI8_V_M1_M1, VLSEG7E64FF_V]
  WriteVIMulAddV_M1:
    Latency: [7]
    ExactUses: {SMX60_VIEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMACC_VV_M1, PseudoVMACC_VV_MF2, PseudoVSMUL_VV_MF2]
  WriteVIMulAddV_M1_2:
    Latency: [7]
    ExactUses: {SMX60_VIEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVMACC_VV_M1_MASK, PseudoVMACC_VV_MF2_MASK]
  WriteVIMulAddV_M2:
    Latency: [8]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMACC_VV_M2]
  WriteVIMulAddV_M2_2:
    Latency: [8]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVMACC_VV_M2_MASK]
  WriteVIMulAddV_M4:
    Latency: [16]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMACC_VV_M4]
  WriteVIMulAddV_M4_2:
    Latency: [16]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVMACC_VV_M4_MASK]
  WriteVIMulAddV_M8:
    Latency: [32]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMACC_VV_M8]
  WriteVIMulAddV_M8_2:
    Latency: [32]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVMACC_VV_M8_MASK]
  WriteVICmpI_M2:
    Latency: [6]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMADC_VIM_M2, PseudoVMSEQ_VI_M2_MASK]
  WriteVICmpI_M4:
    Latency: [10]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMADC_VIM_M4, PseudoVMSEQ_VI_M4_MASK]
  WriteVICmpI_M8:
    Latency: [18]
    ExactUses: {SMX60_VIEU: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMADC_VIM_M8, PseudoVMSEQ_VI_M8_MASK]
  WriteVICmpX_M2:
    Latency: [6]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMADC_VI_M2, PseudoVMSEQ_VV_M2]
  WriteVICmpX_M4:
    Latency: [10]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMADC_VI_M4, PseudoVMSEQ_VV_M4]
  WriteVICmpX_M8:
    Latency: [18]
    ExactUses: {SMX60_VIEU: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMADC_VI_M8, PseudoVMSEQ_VV_M8]
  WriteVICmpX_M2_2:
    Latency: [6]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMADC_VVM_M2, PseudoVMSEQ_VV_M2_MASK]
  WriteVICmpX_M4_2:
    Latency: [10]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMADC_VVM_M4, PseudoVMSEQ_VV_M4_MASK]
  WriteVICmpX_M8_2:
    Latency: [18]
    ExactUses: {SMX60_VIEU: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMADC_VVM_M8, PseudoVMSEQ_VV_M8_MASK]
  WriteVIMinMaxV_M4:
    Latency: [5]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMAXU_VV_M4, PseudoVSADDU_VI_M4, PseudoVWADDU_WV_M2_TIED]
  WriteVFCmpF_M2:
    Latency: [6]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMFEQ_ALT_VFPR16_M2]
  WriteVFCmpF_M2_2:
    Latency: [6]
    ExactUses: {SMX60_VFP: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMFEQ_ALT_VFPR16_M2_MASK]
  WriteVFCmpF_M4:
    Latency: [10]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMFEQ_ALT_VFPR16_M4]
  WriteVFCmpF_M4_2:
    Latency: [10]
    ExactUses: {SMX60_VFP: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMFEQ_ALT_VFPR16_M4_MASK]
  WriteVFCmpF_M8:
    Latency: [18]
    ExactUses: {SMX60_VFP: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMFEQ_ALT_VFPR16_M8]
  WriteVFCmpF_M8_2:
    Latency: [18]
    ExactUses: {SMX60_VFP: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMFEQ_ALT_VFPR16_M8_MASK]
  WriteVICmpI_M2_2:
    Latency: [6]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVMSEQ_VI_M2]
  WriteVICmpI_M4_2:
    Latency: [10]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVMSEQ_VI_M4]
  WriteVICmpI_M8_2:
    Latency: [18]
    ExactUses: {SMX60_VIEU: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVMSEQ_VI_M8, VMADC_VI]
  WriteVIMulV_M1:
    Latency: [7]
    ExactUses: {SMX60_VIEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMULHSU_VV_M1, PseudoVMULHSU_VV_MF2]
  WriteVIMulV_M1_2:
    Latency: [7]
    ExactUses: {SMX60_VIEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMULHSU_VV_M1_MASK, PseudoVMULHSU_VV_MF2_MASK, PseudoVSMUL_VV_MF2_MASK]
  WriteVIMulV_M2:
    Latency: [8]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMULHSU_VV_M2]
  WriteVIMulV_M2_2:
    Latency: [8]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMULHSU_VV_M2_MASK]
  WriteVIMulV_M4:
    Latency: [16]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMULHSU_VV_M4]
  WriteVIMulV_M4_2:
    Latency: [16]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMULHSU_VV_M4_MASK]
  WriteVIMulV_M8:
    Latency: [32]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMULHSU_VV_M8]
  WriteVIMulV_M8_2:
    Latency: [32]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMULHSU_VV_M8_MASK]
  WriteVMovXS:
    Latency: [6]
    ExactUses: {SMX60_VIEU: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVMV_X_S]
  WriteVIRedMinMaxV_From_M1_E16:
    Latency: [7]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M1_E16, PseudoVREDAND_VS_M1_E32, PseudoVREDAND_VS_M1_E64,
        PseudoVREDAND_VS_M1_E8, PseudoVREDMAXU_VS_M1_E16, PseudoVREDMAXU_VS_M1_E32,
        PseudoVREDMAXU_VS_M1_E64, PseudoVREDMAXU_VS_M1_E8]
  WriteVIRedMinMaxV_From_M1_E16_2:
    Latency: [7]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M1_E16_MASK, PseudoVREDAND_VS_M1_E32_MASK,
        PseudoVREDAND_VS_M1_E64_MASK, PseudoVREDAND_VS_M1_E8_MASK, PseudoVREDMAXU_VS_M1_E16_MASK,
        PseudoVREDMAXU_VS_M1_E32_MASK, PseudoVREDMAXU_VS_M1_E64_MASK, PseudoVREDMAXU_VS_M1_E8_MASK]
  WriteVIRedMinMaxV_From_M2_E16:
    Latency: [11]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M2_E16, PseudoVREDAND_VS_M2_E32, PseudoVREDAND_VS_M2_E64,
        PseudoVREDAND_VS_M2_E8, PseudoVREDMAXU_VS_M2_E16, PseudoVREDMAXU_VS_M2_E32,
        PseudoVREDMAXU_VS_M2_E64, PseudoVREDMAXU_VS_M2_E8]
  WriteVIRedMinMaxV_From_M2_E16_2:
    Latency: [11]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M2_E16_MASK, PseudoVREDAND_VS_M2_E32_MASK,
        PseudoVREDAND_VS_M2_E64_MASK, PseudoVREDAND_VS_M2_E8_MASK, PseudoVREDMAXU_VS_M2_E16_MASK,
        PseudoVREDMAXU_VS_M2_E32_MASK, PseudoVREDMAXU_VS_M2_E64_MASK, PseudoVREDMAXU_VS_M2_E8_MASK]
  WriteVIRedMinMaxV_From_M4_E16:
    Latency: [19]
    ExactUses: {SMX60_VIEU: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M4_E16, PseudoVREDAND_VS_M4_E32, PseudoVREDAND_VS_M4_E64,
        PseudoVREDAND_VS_M4_E8, PseudoVREDMAXU_VS_M4_E16, PseudoVREDMAXU_VS_M4_E32,
        PseudoVREDMAXU_VS_M4_E64, PseudoVREDMAXU_VS_M4_E8]
  WriteVIRedMinMaxV_From_M4_E16_2:
    Latency: [19]
    ExactUses: {SMX60_VIEU: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M4_E16_MASK, PseudoVREDAND_VS_M4_E32_MASK,
        PseudoVREDAND_VS_M4_E64_MASK, PseudoVREDAND_VS_M4_E8_MASK, PseudoVREDMAXU_VS_M4_E16_MASK,
        PseudoVREDMAXU_VS_M4_E32_MASK, PseudoVREDMAXU_VS_M4_E64_MASK, PseudoVREDMAXU_VS_M4_E8_MASK]
  WriteVIRedMinMaxV_From_M8_E16:
    Latency: [35]
    ExactUses: {SMX60_VIEU: 35}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M8_E16, PseudoVREDAND_VS_M8_E32, PseudoVREDAND_VS_M8_E64,
        PseudoVREDAND_VS_M8_E8, PseudoVREDMAXU_VS_M8_E16, PseudoVREDMAXU_VS_M8_E32,
        PseudoVREDMAXU_VS_M8_E64, PseudoVREDMAXU_VS_M8_E8]
  WriteVIRedMinMaxV_From_M8_E16_2:
    Latency: [35]
    ExactUses: {SMX60_VIEU: 35}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M8_E16_MASK, PseudoVREDAND_VS_M8_E32_MASK,
        PseudoVREDAND_VS_M8_E64_MASK, PseudoVREDAND_VS_M8_E8_MASK, PseudoVREDMAXU_VS_M8_E16_MASK,
        PseudoVREDMAXU_VS_M8_E32_MASK, PseudoVREDMAXU_VS_M8_E64_MASK, PseudoVREDMAXU_VS_M8_E8_MASK]
  WriteVIRedMinMaxV_From_MF2_E16:
    Latency: [5]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDAND_VS_MF2_E16, PseudoVREDAND_VS_MF2_E32, PseudoVREDAND_VS_MF2_E8,
        PseudoVREDMAXU_VS_MF2_E16, PseudoVREDMAXU_VS_MF2_E32, PseudoVREDMAXU_VS_MF2_E8]
  WriteVIRedMinMaxV_From_MF2_E16_2:
    Latency: [5]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_MF2_E16_MASK, PseudoVREDAND_VS_MF2_E32_MASK,
        PseudoVREDAND_VS_MF2_E8_MASK, PseudoVREDMAXU_VS_MF2_E16_MASK,
        PseudoVREDMAXU_VS_MF2_E32_MASK, PseudoVREDMAXU_VS_MF2_E8_MASK]
  WriteVIRedMinMaxV_From_MF4_E16:
    Latency: [5]
    ExactUses: {SMX60_VIEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDAND_VS_MF4_E16, PseudoVREDAND_VS_MF4_E8, PseudoVREDMAXU_VS_MF4_E16,
        PseudoVREDMAXU_VS_MF4_E8, PseudoVREDMAXU_VS_MF8_E8]
  WriteVIRedMinMaxV_From_MF4_E16_2:
    Latency: [5]
    ExactUses: {SMX60_VIEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_MF4_E16_MASK, PseudoVREDAND_VS_MF4_E8_MASK,
        PseudoVREDMAXU_VS_MF4_E16_MASK, PseudoVREDMAXU_VS_MF4_E8_MASK,
        PseudoVREDMAXU_VS_MF8_E8_MASK]
  WriteVRGatherEI16VV_M2_E8:
    Latency: [32]
    ExactUses: {SMX60_VIEU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E8_M1, PseudoVSMUL_VV_M8]
  WriteVRGatherEI16VV_M2_E8_2:
    Latency: [32]
    ExactUses: {SMX60_VIEU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E8_M1_MASK, PseudoVSMUL_VV_M8_MASK]
  WriteVRGatherEI16VV_M4_E16:
    Latency: [64]
    ExactUses: {SMX60_VIEU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E16_M1, PseudoVRGATHEREI16_VV_M4_E32_M1,
        PseudoVRGATHEREI16_VV_M4_E64_M1, PseudoVRGATHER_VV_M4_E16, PseudoVRGATHER_VV_M4_E32,
        PseudoVRGATHER_VV_M4_E64, PseudoVRGATHER_VV_M4_E8]
  WriteVRGatherEI16VV_M4_E16_2:
    Latency: [64]
    ExactUses: {SMX60_VIEU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E16_M1_MASK, PseudoVRGATHEREI16_VV_M4_E32_M1_MASK,
        PseudoVRGATHEREI16_VV_M4_E64_M1_MASK, PseudoVRGATHER_VV_M4_E16_MASK,
        PseudoVRGATHER_VV_M4_E32_MASK, PseudoVRGATHER_VV_M4_E64_MASK, PseudoVRGATHER_VV_M4_E8_MASK]
  WriteVRGatherEI16VV_M4_E8:
    Latency: [128]
    ExactUses: {SMX60_VIEU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E8_M1]
  WriteVRGatherEI16VV_M4_E8_2:
    Latency: [128]
    ExactUses: {SMX60_VIEU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E8_M1_MASK]
  WriteVRGatherEI16VV_M8_E16:
    Latency: [256]
    ExactUses: {SMX60_VIEU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E16_M2, PseudoVRGATHEREI16_VV_M8_E32_M2,
        PseudoVRGATHEREI16_VV_M8_E64_M2, PseudoVRGATHEREI16_VV_M8_E8_M2, PseudoVRGATHER_VV_M8_E16,
        PseudoVRGATHER_VV_M8_E32, PseudoVRGATHER_VV_M8_E64, PseudoVRGATHER_VV_M8_E8]
  WriteVRGatherEI16VV_M8_E16_2:
    Latency: [256]
    ExactUses: {SMX60_VIEU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E16_M2_MASK, PseudoVRGATHEREI16_VV_M8_E32_M2_MASK,
        PseudoVRGATHEREI16_VV_M8_E64_M2_MASK, PseudoVRGATHEREI16_VV_M8_E8_M2_MASK,
        PseudoVRGATHER_VV_M8_E16_MASK, PseudoVRGATHER_VV_M8_E32_MASK, PseudoVRGATHER_VV_M8_E64_MASK,
        PseudoVRGATHER_VV_M8_E8_MASK]
  WriteVSTE_M1:
    Latency: [3]
    ExactUses: {SMX60_VLS: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M1, VS1R_V]
  WriteVSTE_M1_2:
    Latency: [3]
    ExactUses: {SMX60_VLS: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M1_MASK]
  WriteVSTE_M8:
    Latency: [19]
    ExactUses: {SMX60_VLS: 19}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M8]
  WriteVSTE_M8_2:
    Latency: [19]
    ExactUses: {SMX60_VLS: 19}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M8_MASK]
  WriteVISlide1X_M1:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSLIDE1DOWN_VX_M1]
  WriteVISlide1X_M1_2:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSLIDE1DOWN_VX_M1_MASK]
  WriteVISlide1X_M2:
    Latency: [5]
    ExactUses: {SMX60_VIEU: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSLIDE1DOWN_VX_M2, PseudoVSLIDEDOWN_VX_M2]
  WriteVISlide1X_M2_2:
    Latency: [5]
    ExactUses: {SMX60_VIEU: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSLIDE1DOWN_VX_M2_MASK, PseudoVSLIDEDOWN_VI_M2_MASK]
  WriteVISlide1X_M4:
    Latency: [9]
    ExactUses: {SMX60_VIEU: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSLIDE1DOWN_VX_M4, PseudoVSLIDEDOWN_VX_M4]
  WriteVISlide1X_M4_2:
    Latency: [9]
    ExactUses: {SMX60_VIEU: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSLIDE1DOWN_VX_M4_MASK, PseudoVSLIDEDOWN_VI_M4_MASK]
  WriteVISlide1X_M8:
    Latency: [17]
    ExactUses: {SMX60_VIEU: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSLIDE1DOWN_VX_M8, PseudoVSLIDEDOWN_VX_M8]
  WriteVISlide1X_M8_2:
    Latency: [17]
    ExactUses: {SMX60_VIEU: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSLIDE1DOWN_VX_M8_MASK, VSLIDEDOWN_VX]
  WriteVSlideI_M2:
    Latency: [5]
    ExactUses: {SMX60_VIEU: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VI_M2]
  WriteVSlideI_M4:
    Latency: [9]
    ExactUses: {SMX60_VIEU: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VI_M4]
  WriteVSlideI_M8:
    Latency: [17]
    ExactUses: {SMX60_VIEU: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VI_M8]
  WriteVSlideDownX_M1:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M1_MASK]
  WriteVSlideDownX_M2:
    Latency: [5]
    ExactUses: {SMX60_VIEU: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M2_MASK]
  WriteVSlideDownX_M4:
    Latency: [9]
    ExactUses: {SMX60_VIEU: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M4_MASK]
  WriteVSlideDownX_M8:
    Latency: [17]
    ExactUses: {SMX60_VIEU: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M8_MASK]
  WriteVIWMulAddX_MF2:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_MF2_MASK, PseudoVWMACCSU_VV_MF2_MASK]
  WriteVIWMulAddX_M1:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEUP_VX_M1_MASK, PseudoVWMACCSU_VV_M1_MASK]
  WriteVSlideUpX_M2:
    Latency: [4]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEUP_VX_M2_MASK]
  WriteVIWMulAddX_M4:
    Latency: [8]
    ExactUses: {SMX60_VIEU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEUP_VX_M4_MASK, PseudoVWMACCSU_VV_M4_MASK]
  WriteVSlideUpX_M8:
    Latency: [16]
    ExactUses: {SMX60_VIEU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEUP_VX_M8_MASK]
  WriteVSMulV_M1:
    Latency: [7]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSMUL_VV_M1]
  WriteVSMulV_M1_2:
    Latency: [7]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSMUL_VV_M1_MASK]
  WriteVSTM_M1:
    Latency: [2]
    ExactUses: {SMX60_VLS: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVSM_V_B1, PseudoVSM_V_B16, PseudoVSM_V_B2, PseudoVSM_V_B4]
  WriteVSOXSEG2e64_M1:
    Latency: [8]
    ExactUses: {SMX60_VLS: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M1_MASK, PseudoVSOXEI16_V_M1_M2_MASK,
        PseudoVSOXEI16_V_M1_M4_MASK, PseudoVSOXSEG2EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG2EI64_V_M1_M1_MASK, PseudoVSOXSEG4EI16_V_MF4_MF8_MASK,
        PseudoVSOXSEG4EI64_V_M1_MF2_MASK, PseudoVSOXSEG8EI32_V_MF2_MF8_MASK,
        PseudoVSOXSEG8EI64_V_M1_MF4_MASK, PseudoVSSE16_V_MF2_MASK, PseudoVSSE64_V_M2_MASK]
  WriteVSOXSEG2e32_M1:
    Latency: [16]
    ExactUses: {SMX60_VLS: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M1_MASK, PseudoVSOXEI16_V_M2_M2_MASK,
        PseudoVSOXEI16_V_M2_M4_MASK, PseudoVSOXEI16_V_M2_M8_MASK, PseudoVSOXSEG2EI16_V_M1_MF2_MASK,
        PseudoVSOXSEG2EI64_V_M2_M2_MASK, PseudoVSOXSEG4EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG4EI64_V_M1_M1_MASK, PseudoVSOXSEG8EI16_V_MF4_MF8_MASK,
        PseudoVSOXSEG8EI64_V_M1_MF2_MASK, PseudoVSSE16_V_M1_MASK, PseudoVSSE32_V_M2_MASK,
        PseudoVSSE64_V_M4_MASK, PseudoVSSSEG2E64_V_M2_MASK]
  WriteVSOXSEG2e16_M1_2:
    Latency: [32]
    ExactUses: {SMX60_VLS: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M4_M2_MASK, PseudoVSOXEI16_V_M4_M4_MASK,
        PseudoVSOXEI16_V_M4_M8_MASK, PseudoVSOXSEG2EI16_V_M1_M1_MASK,
        PseudoVSOXSEG2EI32_V_M1_M2_MASK, PseudoVSOXSEG2EI64_V_M4_M4_MASK,
        PseudoVSOXSEG4EI16_V_M1_MF2_MASK, PseudoVSOXSEG4EI64_V_M2_M2_MASK,
        PseudoVSOXSEG8EI16_V_MF2_MF4_MASK, PseudoVSOXSEG8EI64_V_M1_M1_MASK, PseudoVSSE16_V_M2_MASK,
        PseudoVSSE32_V_M4_MASK, PseudoVSSE64_V_M8_MASK, PseudoVSSE8_V_M1_MASK,
        PseudoVSSSEG2E64_V_M4_MASK, PseudoVSSSEG4E64_V_M2_MASK]
  WriteVSOXSEG2e16_M2_2:
    Latency: [64]
    ExactUses: {SMX60_VLS: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M8_M4_MASK, PseudoVSOXEI16_V_M8_M8_MASK,
        PseudoVSOXSEG2EI16_V_M1_M2_MASK, PseudoVSOXSEG2EI32_V_M2_M4_MASK,
        PseudoVSOXSEG2EI8_V_M1_M1_MASK, PseudoVSOXSEG4EI16_V_M1_M1_MASK,
        PseudoVSOXSEG4EI32_V_M1_M2_MASK, PseudoVSOXSEG8EI16_V_M1_MF2_MASK, PseudoVSSE16_V_M4_MASK,
        PseudoVSSE32_V_M8_MASK, PseudoVSSE8_V_M2_MASK, VSOXSEG2EI64_V, VSSSEG2E64_V]
  WriteVSTOX16_MF2:
    Latency: [4]
    ExactUses: {SMX60_VLS: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF2_M1_MASK, PseudoVSOXEI16_V_MF2_M2_MASK,
        PseudoVSOXSEG2EI16_V_MF4_MF8_MASK, PseudoVSOXSEG2EI64_V_M1_MF2_MASK,
        PseudoVSOXSEG4EI32_V_MF2_MF8_MASK, PseudoVSOXSEG4EI64_V_M1_MF4_MASK,
        PseudoVSSE16_V_MF4_MASK]
  WriteVSTOX16_MF4:
    Latency: [2]
    ExactUses: {SMX60_VLS: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF4_M1, PseudoVSOXSEG2EI32_V_MF2_MF8, PseudoVSOXSEG2EI64_V_M1_MF4]
  WriteVSTOX16_MF4_2:
    Latency: [2]
    ExactUses: {SMX60_VLS: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF4_M1_MASK, PseudoVSOXSEG2EI32_V_MF2_MF8_MASK,
        PseudoVSOXSEG2EI64_V_M1_MF4_MASK]
  WriteVSOXSEG2e16_M4_2:
    Latency: [128]
    ExactUses: {SMX60_VLS: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI8_V_M8_M8_MASK, PseudoVSOXSEG2EI16_V_M1_M4_MASK,
        PseudoVSOXSEG2EI8_V_M1_M2_MASK, PseudoVSOXSEG4EI16_V_M1_M2_MASK,
        PseudoVSOXSEG4EI8_V_M1_M1_MASK, PseudoVSOXSEG8EI16_V_M1_M1_MASK, PseudoVSSE16_V_M8_MASK,
        PseudoVSSE8_V_M4_MASK, PseudoVSSSEG2E16_V_M4_MASK, VSOXSEG2EI32_V, VSOXSEG4EI64_V,
        VSSSEG4E64_V]
  WriteVSOXSEG2e64_MF8:
    Latency: [0]
    ExactUses: {SMX60_VLS: 0}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI64_V_M1_MF8, PseudoVSOXSEG3EI64_V_M1_MF8,
        PseudoVSOXSEG4EI64_V_M1_MF8, PseudoVSOXSEG5EI64_V_M1_MF8, PseudoVSOXSEG6EI64_V_M1_MF8,
        PseudoVSOXSEG7EI64_V_M1_MF8, PseudoVSOXSEG8EI64_V_M1_MF8]
  WriteVSOXSEG2e64_MF8_2:
    Latency: [0]
    ExactUses: {SMX60_VLS: 0}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI64_V_M1_MF8_MASK, PseudoVSOXSEG3EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG4EI64_V_M1_MF8_MASK, PseudoVSOXSEG5EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG6EI64_V_M1_MF8_MASK, PseudoVSOXSEG7EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG8EI64_V_M1_MF8_MASK]
  WriteVSOXSEG2e8_M4_2:
    Latency: [256]
    ExactUses: {SMX60_VLS: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI8_V_M1_M4_MASK, PseudoVSOXSEG4EI8_V_M1_M2_MASK,
        PseudoVSOXSEG8EI8_V_M1_M1_MASK, PseudoVSSE8_V_M8_MASK, PseudoVSSSEG2E8_V_M4_MASK,
        PseudoVSSSEG4E8_V_M2_MASK, VSOXSEG2EI16_V, VSOXSEG4EI32_V, VSOXSEG8EI64_V, VSSSEG8E64_V]
  WriteVSOXSEG3e16_M1_2:
    Latency: [48]
    ExactUses: {SMX60_VLS: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_M1_MASK, PseudoVSOXSEG3EI32_V_M1_M2_MASK,
        PseudoVSOXSEG6EI16_V_M1_MF2_MASK]
  WriteVSOXSEG3e16_M2_2:
    Latency: [96]
    ExactUses: {SMX60_VLS: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_M2_MASK, PseudoVSOXSEG3EI8_V_M1_M1_MASK,
        PseudoVSOXSEG6EI16_V_M1_M1_MASK, VSOXSEG3EI64_V, VSSSEG3E64_V]
  WriteVSOXSEG3e32_M1_2:
    Latency: [24]
    ExactUses: {SMX60_VLS: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_MF2_MASK, PseudoVSOXSEG3EI64_V_M2_M2_MASK,
        PseudoVSOXSEG6EI16_V_MF2_MF4_MASK, PseudoVSOXSEG6EI64_V_M1_M1_MASK,
        PseudoVSSSEG3E64_V_M2_MASK]
  WriteVSOXSEG3e64_M1_2:
    Latency: [12]
    ExactUses: {SMX60_VLS: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_MF2_MF4_MASK, PseudoVSOXSEG3EI64_V_M1_M1_MASK,
        PseudoVSOXSEG6EI16_V_MF4_MF8_MASK, PseudoVSOXSEG6EI64_V_M1_MF2_MASK]
  WriteVSOXSEG3e64_MF2:
    Latency: [6]
    ExactUses: {SMX60_VLS: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_MF4_MF8, PseudoVSOXSEG3EI64_V_M1_MF2,
        PseudoVSOXSEG6EI32_V_MF2_MF8, PseudoVSOXSEG6EI64_V_M1_MF4]
  WriteVSOXSEG3e64_MF2_2:
    Latency: [6]
    ExactUses: {SMX60_VLS: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_MF4_MF8_MASK, PseudoVSOXSEG3EI64_V_M1_MF2_MASK,
        PseudoVSOXSEG6EI32_V_MF2_MF8_MASK, PseudoVSOXSEG6EI64_V_M1_MF4_MASK]
  WriteVSOXSEG3e64_MF4:
    Latency: [3]
    ExactUses: {SMX60_VLS: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI32_V_MF2_MF8_MASK, PseudoVSOXSEG3EI64_V_M1_MF4_MASK]
  WriteVSOXSEG3e8_M2_2:
    Latency: [192]
    ExactUses: {SMX60_VLS: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI8_V_M1_M2_MASK, PseudoVSOXSEG6EI8_V_M1_M1_MASK,
        PseudoVSSSEG3E8_V_M2_MASK, VSOXSEG3EI32_V, VSOXSEG6EI64_V, VSSSEG6E64_V]
  WriteVSOXSEG5e16_M1_2:
    Latency: [80]
    ExactUses: {SMX60_VLS: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_M1_M1_MASK]
  WriteVSOXSEG5e32_M1_2:
    Latency: [40]
    ExactUses: {SMX60_VLS: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_M1_MF2_MASK]
  WriteVSOXSEG5e64_M1_2:
    Latency: [20]
    ExactUses: {SMX60_VLS: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_MF2_MF4_MASK, PseudoVSOXSEG5EI64_V_M1_M1_MASK]
  WriteVSOXSEG5e64_MF2:
    Latency: [10]
    ExactUses: {SMX60_VLS: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_MF4_MF8, PseudoVSOXSEG5EI64_V_M1_MF2]
  WriteVSOXSEG5e64_MF2_2:
    Latency: [10]
    ExactUses: {SMX60_VLS: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_MF4_MF8_MASK, PseudoVSOXSEG5EI64_V_M1_MF2_MASK]
  WriteVSOXSEG5e64_MF4:
    Latency: [5]
    ExactUses: {SMX60_VLS: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI32_V_MF2_MF8_MASK, PseudoVSOXSEG5EI64_V_M1_MF4_MASK]
  WriteVSOXSEG5e8_M1_2:
    Latency: [160]
    ExactUses: {SMX60_VLS: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI8_V_M1_M1_MASK, VSOXSEG5EI64_V, VSSSEG5E64_V]
  WriteVSOXSEG7e16_M1_2:
    Latency: [112]
    ExactUses: {SMX60_VLS: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_M1_M1_MASK]
  WriteVSOXSEG7e32_M1_2:
    Latency: [56]
    ExactUses: {SMX60_VLS: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_M1_MF2_MASK]
  WriteVSOXSEG7e64_M1_2:
    Latency: [28]
    ExactUses: {SMX60_VLS: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_MF2_MF4_MASK, PseudoVSOXSEG7EI64_V_M1_M1_MASK]
  WriteVSOXSEG7e64_MF2:
    Latency: [14]
    ExactUses: {SMX60_VLS: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_MF4_MF8, PseudoVSOXSEG7EI64_V_M1_MF2]
  WriteVSOXSEG7e64_MF2_2:
    Latency: [14]
    ExactUses: {SMX60_VLS: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_MF4_MF8_MASK, PseudoVSOXSEG7EI64_V_M1_MF2_MASK]
  WriteVSOXSEG7e64_MF4:
    Latency: [7]
    ExactUses: {SMX60_VLS: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI32_V_MF2_MF8_MASK, PseudoVSOXSEG7EI64_V_M1_MF4_MASK]
  WriteVSOXSEG7e8_M1_2:
    Latency: [224]
    ExactUses: {SMX60_VLS: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI8_V_M1_M1_MASK, VSOXSEG7EI64_V, VSSSEG7E64_V]
  WriteVIWMulAddX_M2:
    Latency: [5]
    ExactUses: {SMX60_VIEU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVWMACCSU_VV_M2_MASK]
  WriteIALU_3:
    Latency: [1]
    ExactUses: {SMX60_IEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [ADD, BCLR, BEXT, MAX, ROL]
  WriteAtomicD:
    Latency: [12]
    ExactUses: {SMX60_LS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [AMOADD_D]
  WriteJmp:
    Latency: [1]
    ExactUses: {SMX60_IEU: 1, SMX60_IEUA: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [BEQ, VSETVL]
  WriteSHXADD:
    Latency: [2]
    ExactUses: {SMX60_IEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [CLMUL, SH1ADD]
  WriteIALU_WriteIALU:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SMX60_IEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [CM_MVA01S]
  CM_POP:
    Latency: [1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
    NumMicroOps: 14
    ExactUses: {SMX60_IEU: 1, SMX60_LS: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CM_POP]
  CM_POPRETZ:
    Latency: [1, 1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
    NumMicroOps: 15
    ExactUses: {SMX60_IEU: 2, SMX60_LS: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CM_POPRETZ]
  WriteIALU_4:
    Latency: [1]
    ExactUses: {SMX60_IEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}, {Use: 5, Cycles: 0}, {Use: 6, Cycles: 0}, {Use: 7,
        Cycles: 0}, {Use: 8, Cycles: 0}, {Use: 9, Cycles: 0}, {Use: 10, Cycles: 0}, {Use: 11,
        Cycles: 0}, {Use: 12, Cycles: 0}, {Use: 13, Cycles: 0}]
    Families: [CM_PUSH]
  WriteCPOP:
    Latency: [2]
    ExactUses: {SMX60_IEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CPOP]
  WriteLDB:
    Latency: [4]
    ExactUses: {SMX60_LS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [C_FLD, C_LBU, C_LD, FLH]
  WriteSTW:
    Latency: [4]
    ExactUses: {SMX60_LS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_FSD, C_SB, FSH]
  WriteIMul:
    Latency: [6]
    ExactUses: {SMX60_IEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_MUL]
  WriteIDiv:
    Latency: [20]
    ExactUses: {SMX60_IEU: 20, SMX60_IEUA: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [DIV]
  WriteIDiv32:
    Latency: [12]
    ExactUses: {SMX60_IEU: 12, SMX60_IEUA: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [DIVUW]
  WriteFSGNJ64:
    Latency: [5]
    ExactUses: {SMX60_FP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FADD_D, FMUL_D, FSGNJN_D]
  WriteFMinMax64:
    Latency: [4]
    ExactUses: {SMX60_FP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FADD_H, FADD_S, FMAXM_D, FMAXM_H, FMAXM_S, FMUL_H, FMUL_S, FSGNJN_H, FSGNJN_S]
  WriteFClass64:
    Latency: [6]
    ExactUses: {SMX60_FP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FCLASS_D, FCLASS_H]
  WriteFCvtF64ToI32:
    Latency: [6]
    ExactUses: {SMX60_IEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FCVTMOD_W_D, FCVT_LU_H, FMV_X_H, FMV_X_W]
  WriteFCvtF16ToF32:
    Latency: [4]
    ExactUses: {SMX60_FP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FCVT_BF16_S, FCVT_D_S]
  WriteFCvtI32ToF64:
    Latency: [4]
    ExactUses: {SMX60_IEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FCVT_D_L, FCVT_H_L, FMVH_X_D, FMV_D_X, FMV_H_X]
  WriteFDiv64:
    Latency: [22]
    ExactUses: {SMX60_FP: 22}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_D]
  WriteFDiv16:
    Latency: [12]
    ExactUses: {SMX60_FP: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_H]
  WriteFDiv32:
    Latency: [15]
    ExactUses: {SMX60_FP: 15}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_S]
  WriteFCmp64:
    Latency: [6]
    ExactUses: {SMX60_FP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FEQ_D, FEQ_H]
  WriteFMA64:
    Latency: [6]
    ExactUses: {SMX60_FP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [FMADD_D]
  WriteFMA16:
    Latency: [5]
    ExactUses: {SMX60_FP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [FMADD_H, FMADD_S]
  WriteFMovI64ToF64:
    Latency: [4]
    ExactUses: {SMX60_IEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FMVP_D_X]
  WriteFSqrt64:
    Latency: [22]
    ExactUses: {SMX60_FP: 22}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_D]
  WriteFSqrt16:
    Latency: [12]
    ExactUses: {SMX60_FP: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_H]
  WriteFSqrt32:
    Latency: [15]
    ExactUses: {SMX60_FP: 15}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_S]
  WriteAtomicLDD:
    Latency: [8]
    ExactUses: {SMX60_LS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [LR_D]
  WriteLDW_WriteLDW:
    Latency: [4, 4]
    NumMicroOps: 2
    ExactUses: {SMX60_LS: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [MIPS_LDP]
  WriteSTD:
    Latency: [4]
    ExactUses: {SMX60_LS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [MIPS_SDP]
  WriteIMul32:
    Latency: [3]
    ExactUses: {SMX60_IEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [MULW]
  WriteIALU_WriteIALU_2:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SMX60_IEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}, {Use: 5, Cycles: 0}, {Use: 6, Cycles: 0}, {Use: 7,
        Cycles: 0}, {Use: 8, Cycles: 0}, {Use: 9, Cycles: 0}, {Use: 10, Cycles: 0}, {Use: 11,
        Cycles: 0}, {Use: 12, Cycles: 0}, {Use: 13, Cycles: 0}]
    Families: [QC_CM_PUSHFP]
  WriteIALU_5:
    Latency: [1]
    ExactUses: {SMX60_IEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [QC_INSBHR]
  WriteIALU_6:
    Latency: [1]
    ExactUses: {SMX60_IEU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [QC_MVEQ]
  WriteAtomicSTD:
    Latency: [8]
    ExactUses: {SMX60_LS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [SC_D]
  WriteSTD_WriteSTD:
    Latency: [4, 4]
    NumMicroOps: 2
    ExactUses: {SMX60_LS: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [TH_SDD]
  WriteVCompressV_WorstCase:
    Latency: [136]
    ExactUses: {SMX60_VIEU: 136}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VCOMPRESS_VM]
  WriteVMFFSV_WorstCase:
    Latency: [6]
    ExactUses: {SMX60_VIEU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VCPOP_M]
  WriteVFMovV_WorstCase:
    Latency: [16]
    ExactUses: {SMX60_VFP: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VFMV_V_F]
  WriteVFRedMinMaxV_From_WorstCase:
    Latency: [57]
    ExactUses: {SMX60_VFP: 57}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VFREDMAX_VS, VFREDUSUM_VS]
  WriteVFRedOV_From_WorstCase:
    Latency: [384]
    ExactUses: {SMX60_VFP: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VFREDOSUM_VS]
  WriteVFWRedOV_From_WorstCase:
    Latency: [512]
    ExactUses: {SMX60_VFP: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VFWREDOSUM_VS, VFWREDUSUM_VS]
  WriteVLOXSEG2e8_WorstCase:
    Latency: [512]
    ExactUses: {SMX60_VLS: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG2EI8_V, VLOXSEG4EI16_V, VLOXSEG8EI32_V, VLSSEG2E8_V, VLSSEG4E16_V,
        VLSSEG8E32_V, VSSEG2E8_V, VSSEG4E16_V, VSSEG8E32_V]
  WriteVLOXSEG3e16_WorstCase:
    Latency: [384]
    ExactUses: {SMX60_VLS: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG3EI16_V, VLOXSEG6EI32_V, VLSSEG3E16_V, VLSSEG6E32_V, VSSEG3E16_V, VSSEG6E32_V]
  WriteVLOXSEG3e8_WorstCase:
    Latency: [768]
    ExactUses: {SMX60_VLS: 768}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG3EI8_V, VLOXSEG6EI16_V, VLSSEG3E8_V, VLSSEG6E16_V, VSSEG3E8_V, VSSEG6E16_V]
  WriteVLOXSEG4e8_WorstCase:
    Latency: [1024]
    ExactUses: {SMX60_VLS: 1024}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG4EI8_V, VLOXSEG8EI16_V, VLSSEG4E8_V, VLSSEG8E16_V, VSSEG4E8_V, VSSEG8E16_V]
  WriteVLOXSEG5e16_WorstCase:
    Latency: [640]
    ExactUses: {SMX60_VLS: 640}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG5EI16_V, VLSSEG5E16_V, VSSEG5E16_V]
  WriteVLOXSEG5e32_WorstCase:
    Latency: [320]
    ExactUses: {SMX60_VLS: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG5EI32_V, VLSSEG5E32_V, VSSEG5E32_V]
  WriteVLOXSEG5e8_WorstCase:
    Latency: [1280]
    ExactUses: {SMX60_VLS: 1280}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG5EI8_V, VLSSEG5E8_V, VSSEG5E8_V]
  WriteVLOXSEG6e8_WorstCase:
    Latency: [1536]
    ExactUses: {SMX60_VLS: 1536}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG6EI8_V, VLSSEG6E8_V, VSSEG6E8_V]
  WriteVLOXSEG7e16_WorstCase:
    Latency: [896]
    ExactUses: {SMX60_VLS: 896}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG7EI16_V, VLSSEG7E16_V, VSSEG7E16_V]
  WriteVLOXSEG7e32_WorstCase:
    Latency: [448]
    ExactUses: {SMX60_VLS: 448}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG7EI32_V, VLSSEG7E32_V, VSSEG7E32_V]
  WriteVLOXSEG7e8_WorstCase:
    Latency: [1792]
    ExactUses: {SMX60_VLS: 1792}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG7EI8_V, VLSSEG7E8_V, VSSEG7E8_V]
  WriteVLOXSEG8e8_WorstCase:
    Latency: [2048]
    ExactUses: {SMX60_VLS: 2048}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG8EI8_V, VLSSEG8E8_V, VSSEG8E8_V]
  WriteVLSEG2e8_WorstCase:
    Latency: [512]
    ExactUses: {SMX60_VLS: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG2E8FF_V, VLSEG4E16FF_V, VLSEG8E32FF_V]
  WriteVLSEG3e16_WorstCase:
    Latency: [384]
    ExactUses: {SMX60_VLS: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG3E16FF_V, VLSEG6E32FF_V]
  WriteVLSEG3e8_WorstCase:
    Latency: [768]
    ExactUses: {SMX60_VLS: 768}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG3E8FF_V, VLSEG6E16FF_V]
  WriteVLSEG4e8_WorstCase:
    Latency: [1024]
    ExactUses: {SMX60_VLS: 1024}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG4E8FF_V, VLSEG8E16FF_V]
  WriteVLSEG5e16_WorstCase:
    Latency: [640]
    ExactUses: {SMX60_VLS: 640}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG5E16FF_V]
  WriteVLSEG5e32_WorstCase:
    Latency: [320]
    ExactUses: {SMX60_VLS: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG5E32FF_V]
  WriteVLSEG5e8_WorstCase:
    Latency: [1280]
    ExactUses: {SMX60_VLS: 1280}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG5E8FF_V]
  WriteVLSEG6e8_WorstCase:
    Latency: [1536]
    ExactUses: {SMX60_VLS: 1536}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG6E8FF_V]
  WriteVLSEG7e16_WorstCase:
    Latency: [896]
    ExactUses: {SMX60_VLS: 896}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG7E16FF_V]
  WriteVLSEG7e32_WorstCase:
    Latency: [448]
    ExactUses: {SMX60_VLS: 448}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG7E32FF_V]
  WriteVLSEG7e8_WorstCase:
    Latency: [1792]
    ExactUses: {SMX60_VLS: 1792}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG7E8FF_V]
  WriteVLSEG8e8_WorstCase:
    Latency: [2048]
    ExactUses: {SMX60_VLS: 2048}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG8E8FF_V]
  WriteVIMovI_WorstCase:
    Latency: [16]
    ExactUses: {SMX60_VIEU: 16}
    Families: [VMV_V_I]
  WriteVIRedMinMaxV_From_WorstCase:
    Latency: [35]
    ExactUses: {SMX60_VIEU: 35}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VREDAND_VS, VREDMAXU_VS]
  WriteVSOXSEG2e8_WorstCase:
    Latency: [512]
    ExactUses: {SMX60_VLS: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG2EI8_V, VSOXSEG4EI16_V, VSOXSEG8EI32_V, VSSSEG2E8_V, VSSSEG4E16_V,
        VSSSEG8E32_V]
  WriteVSOXSEG3e16_WorstCase:
    Latency: [384]
    ExactUses: {SMX60_VLS: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG3EI16_V, VSOXSEG6EI32_V, VSSSEG3E16_V, VSSSEG6E32_V]
  WriteVSOXSEG3e8_WorstCase:
    Latency: [768]
    ExactUses: {SMX60_VLS: 768}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG3EI8_V, VSOXSEG6EI16_V, VSSSEG3E8_V, VSSSEG6E16_V]
  WriteVSOXSEG4e8_WorstCase:
    Latency: [1024]
    ExactUses: {SMX60_VLS: 1024}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG4EI8_V, VSOXSEG8EI16_V, VSSSEG4E8_V, VSSSEG8E16_V]
  WriteVSOXSEG5e16_WorstCase:
    Latency: [640]
    ExactUses: {SMX60_VLS: 640}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG5EI16_V, VSSSEG5E16_V]
  WriteVSOXSEG5e32_WorstCase:
    Latency: [320]
    ExactUses: {SMX60_VLS: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG5EI32_V, VSSSEG5E32_V]
  WriteVSOXSEG5e8_WorstCase:
    Latency: [1280]
    ExactUses: {SMX60_VLS: 1280}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG5EI8_V, VSSSEG5E8_V]
  WriteVSOXSEG6e8_WorstCase:
    Latency: [1536]
    ExactUses: {SMX60_VLS: 1536}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG6EI8_V, VSSSEG6E8_V]
  WriteVSOXSEG7e16_WorstCase:
    Latency: [896]
    ExactUses: {SMX60_VLS: 896}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG7EI16_V, VSSSEG7E16_V]
  WriteVSOXSEG7e32_WorstCase:
    Latency: [448]
    ExactUses: {SMX60_VLS: 448}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG7EI32_V, VSSSEG7E32_V]
  WriteVSOXSEG7e8_WorstCase:
    Latency: [1792]
    ExactUses: {SMX60_VLS: 1792}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG7EI8_V, VSSSEG7E8_V]
  WriteVSOXSEG8e8_WorstCase:
    Latency: [2048]
    ExactUses: {SMX60_VLS: 2048}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG8EI8_V, VSSSEG8E8_V]
  COPY_4:
    Latency: [4]
  COPY_2:
    Latency: [8]
  COPY_3:
    Latency: [16]
  COPY:
    Variants:
      - {When: "assembly or op0 is physical and op0 in [gprall, fpr16, gprf16, fpr32, gprf32, fpr64, fpr128, tr, gprpair, sf_vcix_state, vl, vlenb, vtype]",
          Class: WriteIALU_2}
      - {When: "op0 is physical and op0 in [vrm4, vrn2m4]", Class: COPY_2}
      - {When: "op0 is physical and op0 in vrm8", Class: COPY_3}
      - {When: "op0 is virtual and not (op0 is virtual and op0 in [vrm8, vrm8nov0, vrm8_with_sub_vrm4_0_in_vrm4_with_sub_vrm1_0_in_vmv0]) and not (op0 is virtual and op0 in [vrm4, vrm4nov0, vrm4_with_sub_vrm1_0_in_vmv0, vrn2m4, vrn2m4nov0, vrn2m4_with_sub_vrm4_0_in_vrm4_with_sub_vrm1_0_in_vmv0]) and not (op0 is virtual and op0 in [vr, zzz_vm, zzz_vrmf2, zzz_vrmf4, zzz_vrmf8, vrnov0, zzz_vmnov0, zzz_vrmf2nov0, zzz_vrmf4nov0, zzz_vrmf8nov0, vmv0, vrn2m1, vrn2m1nov0, vrm2, vrm2nov0, vrm2_with_sub_vrm1_0_in_vmv0, vrn2m1_with_sub_vrm1_0_in_vmv0, vrn3m1, vrn3m1nov0, vrn3m1_with_sub_vrm1_0_in_vmv0, vrn4m1, vrn4m1nov0, vrn2m2, vrn2m2nov0, vrn2m2_with_sub_vrm2_0_in_vrm2_with_sub_vrm1_0_in_vmv0, vrn4m1_with_sub_vrm1_0_in_vmv0, vrn5m1, vrn5m1nov0, vrn5m1_with_sub_vrm1_0_in_vmv0, vrn6m1, vrn6m1nov0, vrn3m2, vrn3m2nov0, vrn3m2_with_sub_vrm2_0_in_vrm2_with_sub_vrm1_0_in_vmv0, vrn6m1_with_sub_vrm1_0_in_vmv0, vrn7m1, vrn7m1nov0, vrn7m1_with_sub_vrm1_0_in_vmv0, vrn8m1, vrn8m1nov0, vrn4m2, vrn4m2nov0, vrn4m2_with_sub_vrm2_0_in_vrm2_with_sub_vrm1_0_in_vmv0, vrn8m1_with_sub_vrm1_0_in_vmv0])",
          Class: WriteIALU_2}
      - {When: "op0 is virtual and op0 in [vrm4, vrm4nov0, vrm4_with_sub_vrm1_0_in_vmv0, vrn2m4, vrn2m4nov0, vrn2m4_with_sub_vrm4_0_in_vrm4_with_sub_vrm1_0_in_vmv0]",
          Class: COPY_2}
      - {When: "op0 is virtual and op0 in [vrm8, vrm8nov0, vrm8_with_sub_vrm4_0_in_vrm4_with_sub_vrm1_0_in_vmv0]",
          Class: COPY_3}
      - {Class: COPY_4}
    Families: [COPY]
