# SiFiveP400Model, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: SiFiveP400Model
Target: riscv64
IssueWidth: 3
MicroOpBufferSize: 96
LoadLatency: 4
HighLatency: 10
Resources:
  SiFiveP400Div: {NumUnits: 1, BufferSize: -1}
  SiFiveP400FEXQ0: {NumUnits: 1, BufferSize: -1}
  SiFiveP400FloatDiv: {NumUnits: 1, BufferSize: -1}
  SiFiveP400IEXQ0: {NumUnits: 1, BufferSize: -1}
  SiFiveP400IEXQ1: {NumUnits: 1, BufferSize: -1}
  SiFiveP400IEXQ2: {NumUnits: 1, BufferSize: -1}
  SiFiveP400IntArith: {Members: [SiFiveP400IEXQ0, SiFiveP400IEXQ1, SiFiveP400IEXQ2], BufferSize: -1}
  SiFiveP400Load: {NumUnits: 1, BufferSize: -1}
  SiFiveP400Store: {NumUnits: 1, BufferSize: -1}
  SiFiveP400VDiv: {NumUnits: 1, BufferSize: -1}
  SiFiveP400VEXQ0: {NumUnits: 1, BufferSize: -1}
  SiFiveP400VFloatDiv: {NumUnits: 1, BufferSize: -1}
  SiFiveP400VLD: {NumUnits: 1, BufferSize: -1}
  SiFiveP400VST: {NumUnits: 1, BufferSize: -1}
Classes:
  WriteIALU_WriteJalr:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SiFiveP400IEXQ0: 1, SiFiveP400IntArith: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoCALL]
  WriteIALU:
    Latency: [1]
    ExactUses: {SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [COPY, PseudoMV_FPR16INX, BCLRI, BEXTI, CLZ, ORC_B, REV8_RV32, RORI]
  WriteIALU_2:
    Latency: [1]
    ExactUses: {SiFiveP400IntArith: 1}
    Families: [PseudoMovAddr]
  WriteVFSlide1F_M1:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M1, PseudoNDS_VD4DOTSU_VV_MF2, PseudoVADC_VVM_M1,
        PseudoVADC_VVM_MF2, PseudoVAESKF1_VI_M1, PseudoVANDN_VV_M1, PseudoVANDN_VV_MF2,
        PseudoVFCLASS_ALT_V_M1_MASK, PseudoVFCLASS_ALT_V_MF2_MASK, PseudoVFMAX_ALT_VFPR16_M1_E16,
        PseudoVFMAX_ALT_VFPR16_MF2_E16, PseudoVFMAX_VFPR64_M1_E64, PseudoVFREC7_ALT_V_M1_E16_MASK,
        PseudoVFREC7_ALT_V_MF2_E16_MASK, PseudoVFREC7_V_M1_E64_MASK,
        PseudoVFSGNJN_ALT_VFPR16_M1_E16, PseudoVFSGNJN_ALT_VFPR16_MF2_E16,
        PseudoVFSGNJN_VFPR64_M1_E64, PseudoVFSLIDE1DOWN_ALT_VFPR16_M1,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_MF2, PseudoVIOTA_M_M1_MASK, PseudoVIOTA_M_MF2_MASK,
        PseudoVMADC_VIM_M1, PseudoVMADC_VIM_MF2, PseudoVMSBF_M_B16_MASK, PseudoVMSBF_M_B1_MASK,
        PseudoVMSBF_M_B2_MASK, PseudoVMSEQ_VI_M1_MASK, PseudoVNCLIPU_WI_M1_MASK,
        PseudoVNCLIPU_WI_MF2_MASK, PseudoVNCLIPU_WI_MF4_MASK, PseudoVREDAND_VS_M1_E16,
        PseudoVREDAND_VS_M1_E32, PseudoVREDAND_VS_M1_E64, PseudoVREDAND_VS_M1_E8,
        PseudoVREDAND_VS_MF2_E16, PseudoVREDAND_VS_MF2_E32, PseudoVREDAND_VS_MF2_E8,
        PseudoVREDAND_VS_MF4_E16, PseudoVREDAND_VS_MF4_E8, PseudoVSLIDE1DOWN_VX_M1,
        PseudoVSLIDE1DOWN_VX_MF2, PseudoVSLIDEUP_VX_M1, PseudoVSLL_VI_M1_MASK,
        PseudoVSLL_VI_MF2_MASK, VCPOP_M]
  WriteVFCmpF_M1:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M1_MASK, PseudoNDS_VD4DOTSU_VV_MF2_MASK,
        PseudoVANDN_VV_M1_MASK, PseudoVANDN_VV_MF2_MASK, PseudoVCLMULH_VV_M1_MASK,
        PseudoVCPOP_M_B16_MASK, PseudoVFMAX_ALT_VFPR16_M1_E16_MASK,
        PseudoVFMAX_ALT_VFPR16_MF2_E16_MASK, PseudoVFMAX_VFPR64_M1_E64_MASK,
        PseudoVFMERGE_ALT_VFPR16M_M1, PseudoVFMERGE_ALT_VFPR16M_MF2,
        PseudoVFSGNJN_ALT_VFPR16_M1_E16_MASK, PseudoVFSGNJN_ALT_VFPR16_MF2_E16_MASK,
        PseudoVFSGNJN_VFPR64_M1_E64_MASK, PseudoVFSLIDE1DOWN_ALT_VFPR16_M1_MASK,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_MF2_MASK, PseudoVMADC_VVM_M1, PseudoVMADC_VVM_MF2,
        PseudoVMAXU_VV_M1_MASK, PseudoVMAXU_VV_MF2_MASK, PseudoVMFEQ_ALT_VFPR16_M1_MASK,
        PseudoVMFEQ_ALT_VFPR16_MF2_MASK, PseudoVMSEQ_VV_M1_MASK, PseudoVNCLIPU_WV_M1_MASK,
        PseudoVNCLIPU_WV_MF2_MASK, PseudoVNCLIPU_WV_MF4_MASK, PseudoVSLIDE1DOWN_VX_M1_MASK,
        PseudoVSLIDE1DOWN_VX_MF2_MASK, PseudoVSLL_VV_M1_MASK, PseudoVSLL_VV_MF2_MASK]
  WriteVFSlide1F_M2:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M2, PseudoVADC_VVM_M2, PseudoVAESKF1_VI_M2, PseudoVANDN_VV_M2,
        PseudoVFCLASS_ALT_V_M2_MASK, PseudoVFMAX_ALT_VFPR16_M2_E16, PseudoVFMAX_VFPR64_M2_E64,
        PseudoVFREC7_ALT_V_M2_E16_MASK, PseudoVFREC7_V_M2_E64_MASK, PseudoVFSGNJN_VFPR64_M2_E64,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M2, PseudoVIOTA_M_M2_MASK, PseudoVMADC_VIM_M2,
        PseudoVMSEQ_VI_M2_MASK, PseudoVNCLIPU_WI_M2_MASK, PseudoVSLIDE1DOWN_VX_M2,
        PseudoVSLL_VI_M2_MASK]
  WriteVFCmpF_M2:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M2_MASK, PseudoVANDN_VV_M2_MASK, PseudoVCLMULH_VV_M2_MASK,
        PseudoVFMAX_ALT_VFPR16_M2_E16_MASK, PseudoVFMAX_VFPR64_M2_E64_MASK,
        PseudoVFMERGE_ALT_VFPR16M_M2, PseudoVFSGNJN_VFPR64_M2_E64_MASK,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M2_MASK, PseudoVMADC_VVM_M2, PseudoVMAXU_VV_M2_MASK,
        PseudoVMFEQ_ALT_VFPR16_M2_MASK, PseudoVMSEQ_VV_M2_MASK, PseudoVNCLIPU_WV_M2_MASK,
        PseudoVSLIDE1DOWN_VX_M2_MASK, PseudoVSLIDEDOWN_VI_M2_MASK, PseudoVSLL_VV_M2_MASK]
  WriteVFSlide1F_M4:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M4, PseudoVADC_VVM_M4, PseudoVAESKF1_VI_M4, PseudoVANDN_VV_M4,
        PseudoVBREV8_V_M4_MASK, PseudoVFCLASS_ALT_V_M4_MASK, PseudoVFMAX_ALT_VFPR16_M4_E16,
        PseudoVFMAX_VFPR64_M4_E64, PseudoVFREC7_ALT_V_M4_E16_MASK, PseudoVFREC7_V_M4_E64_MASK,
        PseudoVFSGNJN_VFPR64_M4_E64, PseudoVFSLIDE1DOWN_ALT_VFPR16_M4, PseudoVIOTA_M_M4_MASK,
        PseudoVMADC_VIM_M4, PseudoVMSEQ_VI_M4_MASK, PseudoVNCLIPU_WI_M4_MASK,
        PseudoVSLIDE1DOWN_VX_M4]
  WriteVFCmpF_M4:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M4_MASK, PseudoVANDN_VV_M4_MASK, PseudoVCLMULH_VV_M4_MASK,
        PseudoVFMAX_ALT_VFPR16_M4_E16_MASK, PseudoVFMAX_VFPR64_M4_E64_MASK,
        PseudoVFMERGE_ALT_VFPR16M_M4, PseudoVFSGNJN_VFPR64_M4_E64_MASK,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M4_MASK, PseudoVMADC_VVM_M4, PseudoVMAXU_VV_M4_MASK,
        PseudoVMFEQ_ALT_VFPR16_M4_MASK, PseudoVMSEQ_VV_M4_MASK, PseudoVNCLIPU_WV_M4_MASK,
        PseudoVSLIDE1DOWN_VX_M4_MASK, PseudoVSLIDEDOWN_VI_M4_MASK, PseudoVWSLL_VV_M4_MASK]
  WriteVFSlide1F_M8:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M8, PseudoVADC_VVM_M8, PseudoVAESKF1_VI_M8, PseudoVANDN_VV_M8,
        PseudoVBREV8_V_M8_MASK, PseudoVFCLASS_ALT_V_M8_MASK, PseudoVFMAX_ALT_VFPR16_M8_E16,
        PseudoVFMAX_VFPR64_M8_E64, PseudoVFREC7_ALT_V_M8_E16_MASK, PseudoVFREC7_V_M8_E64_MASK,
        PseudoVFSGNJN_VFPR64_M8_E64, PseudoVFSLIDE1DOWN_ALT_VFPR16_M8, PseudoVIOTA_M_M8_MASK,
        PseudoVMADC_VIM_M8, PseudoVMSEQ_VI_M8_MASK, PseudoVSEXT_VF2_M8_MASK,
        PseudoVSLIDE1DOWN_VX_M8]
  WriteVFCmpF_M8:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M8_MASK, PseudoVANDN_VV_M8_MASK, PseudoVCLMULH_VV_M8_MASK,
        PseudoVFMAX_ALT_VFPR16_M8_E16_MASK, PseudoVFMAX_VFPR64_M8_E64_MASK,
        PseudoVFMERGE_ALT_VFPR16M_M8, PseudoVFSGNJN_VFPR64_M8_E64_MASK,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M8_MASK, PseudoVMADC_VVM_M8, PseudoVMAXU_VV_M8_MASK,
        PseudoVMFEQ_ALT_VFPR16_M8_MASK, PseudoVMSEQ_VV_M8_MASK, PseudoVSLIDE1DOWN_VX_M8_MASK,
        VADC_VVM, VAESDF_VS, VAESZ_VS]
  WriteVFNCvtFToIV_M1:
    Latency: [3]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M1, PseudoNDS_VFNCVT_BF16_S_MF2, PseudoNDS_VFNCVT_BF16_S_MF4,
        PseudoNDS_VFWCVT_S_BF16_M1, PseudoNDS_VFWCVT_S_BF16_MF2, PseudoNDS_VFWCVT_S_BF16_MF4,
        PseudoVCOMPRESS_VM_M1_E16, PseudoVCOMPRESS_VM_M1_E32, PseudoVCOMPRESS_VM_M1_E64,
        PseudoVCOMPRESS_VM_M1_E8, PseudoVCOMPRESS_VM_MF2_E16, PseudoVCOMPRESS_VM_MF2_E32,
        PseudoVCOMPRESS_VM_MF2_E8, PseudoVFCVT_F_XU_V_M1_E16, PseudoVFCVT_F_XU_V_M1_E64,
        PseudoVFCVT_F_XU_V_MF2_E16, PseudoVFCVT_RTZ_XU_F_V_M1, PseudoVFCVT_RTZ_XU_F_V_MF2,
        PseudoVFNCVTBF16_F_F_W_M1_E32, PseudoVFNCVTBF16_F_F_W_MF2_E32,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_M1, PseudoVFNCVT_RTZ_XU_F_ALT_W_MF2,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_MF4, PseudoVFWCVT_F_XU_V_M1_E32, PseudoVFWCVT_F_XU_V_MF2_E32,
        PseudoVRGATHER_VI_M1, PseudoVRGATHER_VI_MF2, PseudoVSM4R_VS_M1_M1]
  WriteVFNCvtFToIV_M2:
    Latency: [3]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M2, PseudoNDS_VFWCVT_S_BF16_M2, PseudoVFCVT_F_XU_V_M2_E16,
        PseudoVFCVT_F_XU_V_M2_E64, PseudoVFCVT_RTZ_XU_F_V_M2, PseudoVFNCVTBF16_F_F_W_M2_E32,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_M2, PseudoVFWCVT_F_XU_V_M2_E32, PseudoVRGATHER_VI_M2,
        PseudoVSM4R_VS_M2_M1]
  WriteVFNCvtFToIV_M4:
    Latency: [3]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M4, PseudoNDS_VFWCVT_S_BF16_M4, PseudoVFCVT_F_XU_V_M4_E16,
        PseudoVFCVT_F_XU_V_M4_E64, PseudoVFCVT_RTZ_XU_F_V_M4, PseudoVFNCVTBF16_F_F_W_M4_E32,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_M4, PseudoVFWCVT_F_XU_V_M4_E32, PseudoVRGATHER_VI_M4,
        PseudoVSM4R_VS_M4_M1]
  WriteVFMulAddF_M1_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M1, PseudoNDS_VFPMADB_VFPR16_MF2, PseudoVAADDU_VV_M1,
        PseudoVAADDU_VV_MF2, PseudoVFADD_ALT_VFPR16_M1_E16, PseudoVFADD_ALT_VFPR16_MF2_E16,
        PseudoVFADD_VFPR64_M1_E64, PseudoVFMACC_VFPR64_M1_E64, PseudoVFMUL_VFPR64_M1_E64,
        PseudoVFWADD_ALT_VFPR16_M1_E16, PseudoVFWADD_ALT_VFPR16_MF2_E16, PseudoVFWADD_WFPR16_M1_E16,
        PseudoVFWADD_WFPR16_MF2_E16, PseudoVFWADD_WFPR16_MF4_E16,
        PseudoVFWCVTBF16_F_F_V_M1_E16_MASK, PseudoVFWCVTBF16_F_F_V_M1_E32_MASK,
        PseudoVFWCVTBF16_F_F_V_MF2_E16_MASK, PseudoVFWCVTBF16_F_F_V_MF2_E32_MASK,
        PseudoVFWCVTBF16_F_F_V_MF4_E16_MASK, PseudoVFWCVT_RTZ_XU_F_V_M1_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_MF2_MASK, PseudoVFWCVT_RTZ_XU_F_V_MF4_MASK,
        PseudoVFWMACCBF16_VFPR16_M1_E16, PseudoVFWMACCBF16_VV_M1_E32, PseudoVFWMACCBF16_VV_MF2_E32,
        PseudoVFWMUL_ALT_VFPR16_M1_E16, PseudoVFWMUL_VV_M1_E32, PseudoVMACC_VV_M1,
        PseudoVMACC_VV_MF2, PseudoVSM3ME_VV_M1, PseudoVSMUL_VV_M1, PseudoVSMUL_VV_MF2,
        PseudoVSSRA_VI_M1_MASK, PseudoVWADDU_WV_M1, PseudoVWADDU_WV_MF2, PseudoVWMACCSU_VV_M1,
        PseudoVWMACCSU_VV_MF2]
  WriteVFALUF_M1_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M1_MASK, PseudoNDS_VFPMADB_VFPR16_MF2_MASK,
        PseudoVAADDU_VV_M1_MASK, PseudoVAADDU_VV_MF2_MASK, PseudoVFADD_ALT_VFPR16_M1_E16_MASK,
        PseudoVFADD_ALT_VFPR16_MF2_E16_MASK, PseudoVFADD_VFPR64_M1_E64_MASK,
        PseudoVFMUL_VFPR64_M1_E64_MASK, PseudoVFWADD_ALT_VFPR16_M1_E16_MASK,
        PseudoVFWADD_ALT_VFPR16_MF2_E16_MASK, PseudoVFWADD_WFPR16_M1_E16_MASK,
        PseudoVFWADD_WFPR16_MF2_E16_MASK, PseudoVFWADD_WFPR16_MF4_E16_MASK,
        PseudoVFWMUL_ALT_VFPR16_M1_E16_MASK, PseudoVFWMUL_ALT_VV_M1_E16_MASK,
        PseudoVFWMUL_VV_M1_E32_MASK, PseudoVMULHSU_VV_M1_MASK, PseudoVMULHSU_VV_MF2_MASK,
        PseudoVSMUL_VV_M1_MASK, PseudoVSMUL_VV_MF2_MASK, PseudoVSSRA_VV_M1_MASK,
        PseudoVWADDU_WV_M1_MASK, PseudoVWADDU_WV_MF2_MASK, PseudoVWMULSU_VV_M1_MASK,
        PseudoVWMULSU_VV_MF2_MASK]
  WriteVFMulAddF_M2_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M2, PseudoVAADDU_VV_M2, PseudoVFADD_ALT_VFPR16_M2_E16,
        PseudoVFADD_VFPR64_M2_E64, PseudoVFMACC_VFPR64_M2_E64, PseudoVFMUL_VFPR64_M2_E64,
        PseudoVFWADD_ALT_VFPR16_M2_E16, PseudoVFWADD_WFPR16_M2_E16,
        PseudoVFWCVTBF16_F_F_V_M2_E16_MASK, PseudoVFWCVTBF16_F_F_V_M2_E32_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_M2_MASK, PseudoVFWMACCBF16_VFPR16_M2_E16,
        PseudoVFWMACCBF16_VV_M2_E32, PseudoVFWMUL_VV_M2_E32, PseudoVMACC_VV_M2,
        PseudoVRGATHER_VX_M2, PseudoVSM3ME_VV_M2, PseudoVSMUL_VV_M2, PseudoVSSRA_VI_M2_MASK,
        PseudoVWADDU_VV_M2, PseudoVWADDU_WV_M2, PseudoVWMACCSU_VV_M2]
  WriteVFALUF_M2_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M2_MASK, PseudoVAADDU_VV_M2_MASK,
        PseudoVFADD_ALT_VFPR16_M2_E16_MASK, PseudoVFADD_VFPR64_M2_E64_MASK,
        PseudoVFMUL_VFPR64_M2_E64_MASK, PseudoVFWADD_ALT_VFPR16_M2_E16_MASK,
        PseudoVFWADD_WFPR16_M2_E16_MASK, PseudoVFWMUL_ALT_VFPR16_M2_E16_MASK,
        PseudoVFWMUL_VV_M2_E32_MASK, PseudoVMULHSU_VV_M2_MASK, PseudoVRGATHER_VX_M2_MASK,
        PseudoVSMUL_VV_M2_MASK, PseudoVSSRA_VV_M2_MASK, PseudoVWADDU_VV_M2_MASK,
        PseudoVWADDU_WV_M2_MASK, PseudoVWMULSU_VV_M2_MASK]
  WriteVFMulAddF_M4_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M4, PseudoVAADDU_VV_M4, PseudoVFADD_VFPR64_M4_E64,
        PseudoVFMACC_VFPR64_M4_E64, PseudoVFWADD_ALT_VFPR16_M4_E16, PseudoVFWADD_WFPR16_M4_E16,
        PseudoVFWCVTBF16_F_F_V_M4_E16_MASK, PseudoVFWCVTBF16_F_F_V_M4_E32_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_M4_MASK, PseudoVFWMACCBF16_VFPR16_M4_E16,
        PseudoVFWMACCBF16_VV_M4_E32, PseudoVFWMUL_ALT_VV_M4_E16, PseudoVFWMUL_VV_M4_E32,
        PseudoVMACC_VV_M4, PseudoVRGATHER_VX_M4, PseudoVSM3ME_VV_M4, PseudoVSMUL_VV_M4,
        PseudoVSSRA_VI_M4_MASK, PseudoVWADDU_WV_M4, PseudoVWMACCSU_VV_M4]
  WriteVIWALUV_WorstCase:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M4_MASK, PseudoVAADDU_VV_M4_MASK,
        PseudoVFADD_VFPR64_M4_E64_MASK, PseudoVFWADD_ALT_VFPR16_M4_E16_MASK,
        PseudoVFWADD_WFPR16_M4_E16_MASK, PseudoVFWMUL_ALT_VFPR16_M4_E16_MASK,
        PseudoVFWMUL_ALT_VV_M4_E16_MASK, PseudoVFWMUL_VV_M4_E32_MASK, PseudoVMULHSU_VV_M4_MASK,
        PseudoVRGATHER_VX_M4_MASK, PseudoVSMUL_VV_M4_MASK, PseudoVSSRA_VV_M4_MASK,
        PseudoVWADDU_WV_M4_MASK, PseudoVWMULSU_VV_M4_MASK]
  WriteVFMulAddF_M8_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M8, PseudoVAADDU_VV_M8, PseudoVFADD_VFPR64_M8_E64,
        PseudoVRGATHER_VX_M8, PseudoVSM3ME_VV_M8, PseudoVSMUL_VV_M8, PseudoVSSRA_VI_M8_MASK]
  WriteVFALUF_M8_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M8_MASK, PseudoVAADDU_VV_M8_MASK,
        PseudoVFADD_VFPR64_M8_E64_MASK, PseudoVRGATHER_VX_M8_MASK, PseudoVSMUL_VV_M8_MASK,
        PseudoVSSRA_VV_M8_MASK]
  WriteVLDE_M1:
    Latency: [8]
    ExactUses: {SiFiveP400VLD: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M1, PseudoNDS_VLN8_V_MF2, PseudoVLE16FF_V_M1, PseudoVLE16FF_V_MF2,
        PseudoVLM_V_B1, PseudoVLM_V_B16, PseudoVLM_V_B2, PseudoVLM_V_B4, VL1RE16_V, VLM_V]
  WriteVLDE_M1_2:
    Latency: [8]
    ExactUses: {SiFiveP400VLD: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M1_MASK, PseudoNDS_VLN8_V_MF2_MASK, PseudoVLE16FF_V_M1_MASK,
        PseudoVLE16FF_V_MF2_MASK]
  WriteVLDE_M2:
    Latency: [8]
    ExactUses: {SiFiveP400VLD: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M2, PseudoVLE16FF_V_M2, VL2RE16_V]
  WriteVLDE_M2_2:
    Latency: [8]
    ExactUses: {SiFiveP400VLD: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M2_MASK, PseudoVLE16FF_V_M2_MASK]
  WriteVLDE_M4:
    Latency: [8]
    ExactUses: {SiFiveP400VLD: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M4, PseudoVLE16FF_V_M4, VL4RE16_V]
  WriteVLDE_M4_2:
    Latency: [8]
    ExactUses: {SiFiveP400VLD: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M4_MASK, PseudoVLE16FF_V_M4_MASK]
  WriteVLDE_M8:
    Latency: [8]
    ExactUses: {SiFiveP400VLD: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M8, PseudoVLE16FF_V_M8, VL8RE16_V]
  WriteVLDE_WorstCase:
    Latency: [8]
    ExactUses: {SiFiveP400VLD: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M8_MASK, PseudoVLE16FF_V_M8_MASK]
  WriteCSR:
    Latency: [1]
    ExactUses: {SiFiveP400IEXQ1: 1, SiFiveP400IntArith: 1}
    Families: [PseudoReadVLENB, PseudoVSETIVLI, CSRRCI]
  WriteVSETVLI:
    Latency: [1]
    ExactUses: {SiFiveP400IEXQ1: 1, SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoReadVLENBViaVSETVLIX0, CSRRC]
  WriteJmp:
    Latency: [1]
    ExactUses: {SiFiveP400IEXQ0: 1, SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoTLSDESCCall, NDS_BBC]
  WriteVFCmpF_M1_2:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M1, PseudoVADC_VIM_MF2, PseudoVADD_VI_M1, PseudoVADD_VI_MF2,
        PseudoVAESDF_VS_M1_M1, PseudoVCPOP_M_B1, PseudoVFCLASS_ALT_V_M1, PseudoVFCLASS_ALT_V_MF2,
        PseudoVFREC7_ALT_V_M1_E16, PseudoVFREC7_ALT_V_MF2_E16, PseudoVFREC7_V_M1_E64,
        PseudoVID_V_M1_MASK, PseudoVID_V_MF2_MASK, PseudoVIOTA_M_M1, PseudoVIOTA_M_MF2,
        PseudoVMADC_VI_M1, PseudoVMADC_VI_MF2, PseudoVMANDN_MM_B1, PseudoVMANDN_MM_B16,
        PseudoVMAXU_VV_M1, PseudoVMAXU_VV_MF2, PseudoVMFEQ_ALT_VFPR16_M1,
        PseudoVMFEQ_ALT_VFPR16_MF2, PseudoVMSBF_M_B1, PseudoVMSBF_M_B2, PseudoVMSEQ_VV_M1,
        PseudoVNCLIPU_WI_M1, PseudoVNCLIPU_WI_MF2, PseudoVNCLIPU_WI_MF4, PseudoVSLIDEDOWN_VI_M1,
        PseudoVSLIDEDOWN_VI_MF2, PseudoVSLL_VI_M1, PseudoVSLL_VI_MF2]
  WriteVFCmpF_M2_2:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M2, PseudoVADD_VI_M2, PseudoVAESDF_VS_M2_M1, PseudoVAESZ_VS_M2_M1,
        PseudoVFCLASS_ALT_V_M2, PseudoVFREC7_ALT_V_M2_E16, PseudoVFREC7_V_M2_E64,
        PseudoVID_V_M2_MASK, PseudoVIOTA_M_M2, PseudoVMADC_VI_M2, PseudoVMAXU_VV_M2,
        PseudoVMFEQ_ALT_VFPR16_M2, PseudoVMSEQ_VV_M2, PseudoVMV_S_X, PseudoVNCLIPU_WI_M2,
        PseudoVSLIDEDOWN_VI_M2, PseudoVSLL_VI_M2]
  WriteVFCmpF_M4_2:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M4, PseudoVADD_VI_M4, PseudoVAESDF_VS_M4_M1, PseudoVAESZ_VS_M4_M1,
        PseudoVBREV8_V_M4, PseudoVFCLASS_ALT_V_M4, PseudoVFREC7_ALT_V_M4_E16, PseudoVFREC7_V_M4_E64,
        PseudoVID_V_M4_MASK, PseudoVIOTA_M_M4, PseudoVMADC_VI_M4, PseudoVMAXU_VV_M4,
        PseudoVMFEQ_ALT_VFPR16_M4, PseudoVMSEQ_VV_M4, PseudoVNCLIPU_WI_M4, PseudoVSLIDEDOWN_VI_M4]
  WriteVFCmpF_M8_2:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M8, PseudoVADD_VI_M8, PseudoVAESDF_VS_M8_M1, PseudoVAESZ_VS_M8_M1,
        PseudoVBREV8_V_M8, PseudoVFCLASS_ALT_V_M8, PseudoVFREC7_ALT_V_M8_E16, PseudoVFREC7_V_M8_E64,
        PseudoVID_V_M8_MASK, PseudoVIOTA_M_M8, PseudoVMADC_VI_M8, PseudoVMAXU_VV_M8,
        PseudoVMFEQ_ALT_VFPR16_M8, PseudoVMSEQ_VV_M8, PseudoVSEXT_VF2_M8, PseudoVSLIDEDOWN_VI_M8]
  WriteVCompressV_M2_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M2_E16, PseudoVCOMPRESS_VM_M2_E32, PseudoVCOMPRESS_VM_M2_E64,
        PseudoVCOMPRESS_VM_M2_E8]
  WriteVCompressV_M4_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M4_E16, PseudoVCOMPRESS_VM_M4_E32, PseudoVCOMPRESS_VM_M4_E64,
        PseudoVCOMPRESS_VM_M4_E8]
  WriteVCompressV_M8_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M8_E16, PseudoVCOMPRESS_VM_M8_E32, PseudoVCOMPRESS_VM_M8_E64,
        PseudoVCOMPRESS_VM_M8_E8]
  WriteVIDivV_M1_E16:
    Latency: [45]
    ExactUses: {SiFiveP400VDiv: 45, SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E16, PseudoVDIVU_VV_MF2_E16, PseudoVDIVU_VV_MF4_E16]
  WriteVIDivV_M1_E16_2:
    Latency: [45]
    ExactUses: {SiFiveP400VDiv: 45, SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E16_MASK, PseudoVDIVU_VV_MF2_E16_MASK, PseudoVDIVU_VV_MF4_E16_MASK]
  WriteVIDivV_M1_E32:
    Latency: [42]
    ExactUses: {SiFiveP400VDiv: 42, SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E32, PseudoVDIVU_VV_MF2_E32]
  WriteVIDivV_M1_E32_2:
    Latency: [42]
    ExactUses: {SiFiveP400VDiv: 42, SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E32_MASK, PseudoVDIVU_VV_MF2_E32_MASK]
  WriteVIDivV_M1_E64:
    Latency: [72]
    ExactUses: {SiFiveP400VDiv: 72, SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E64]
  WriteVIDivV_M1_E64_2:
    Latency: [72]
    ExactUses: {SiFiveP400VDiv: 72, SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E64_MASK]
  WriteVIDivV_M1_E8:
    Latency: [51]
    ExactUses: {SiFiveP400VDiv: 51, SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E8, PseudoVDIVU_VV_MF2_E8, PseudoVDIVU_VV_MF4_E8,
        PseudoVDIVU_VV_MF8_E8]
  WriteVIDivV_M1_E8_2:
    Latency: [51]
    ExactUses: {SiFiveP400VDiv: 51, SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E8_MASK, PseudoVDIVU_VV_MF2_E8_MASK, PseudoVDIVU_VV_MF4_E8_MASK,
        PseudoVDIVU_VV_MF8_E8_MASK]
  WriteVIDivV_M2_E16:
    Latency: [90]
    ExactUses: {SiFiveP400VDiv: 90, SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E16]
  WriteVIDivV_M2_E16_2:
    Latency: [90]
    ExactUses: {SiFiveP400VDiv: 90, SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E16_MASK]
  WriteVIDivV_M2_E32:
    Latency: [84]
    ExactUses: {SiFiveP400VDiv: 84, SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E32]
  WriteVIDivV_M2_E32_2:
    Latency: [84]
    ExactUses: {SiFiveP400VDiv: 84, SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E32_MASK]
  WriteVIDivV_M2_E64:
    Latency: [144]
    ExactUses: {SiFiveP400VDiv: 144, SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E64]
  WriteVIDivV_M2_E64_2:
    Latency: [144]
    ExactUses: {SiFiveP400VDiv: 144, SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E64_MASK]
  WriteVIDivV_M2_E8:
    Latency: [102]
    ExactUses: {SiFiveP400VDiv: 102, SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E8]
  WriteVIDivV_M2_E8_2:
    Latency: [102]
    ExactUses: {SiFiveP400VDiv: 102, SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E8_MASK]
  WriteVIDivV_M4_E16:
    Latency: [180]
    ExactUses: {SiFiveP400VDiv: 180, SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E16]
  WriteVIDivV_M4_E16_2:
    Latency: [180]
    ExactUses: {SiFiveP400VDiv: 180, SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E16_MASK]
  WriteVIDivV_M4_E32:
    Latency: [168]
    ExactUses: {SiFiveP400VDiv: 168, SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E32]
  WriteVIDivV_M4_E32_2:
    Latency: [168]
    ExactUses: {SiFiveP400VDiv: 168, SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E32_MASK]
  WriteVIDivV_M4_E64:
    Latency: [288]
    ExactUses: {SiFiveP400VDiv: 288, SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E64]
  WriteVIDivV_M4_E64_2:
    Latency: [288]
    ExactUses: {SiFiveP400VDiv: 288, SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E64_MASK]
  WriteVIDivV_M4_E8:
    Latency: [204]
    ExactUses: {SiFiveP400VDiv: 204, SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E8]
  WriteVIDivV_M4_E8_2:
    Latency: [204]
    ExactUses: {SiFiveP400VDiv: 204, SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E8_MASK]
  WriteVIDivV_M8_E16:
    Latency: [360]
    ExactUses: {SiFiveP400VDiv: 360, SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E16]
  WriteVIDivV_M8_E16_2:
    Latency: [360]
    ExactUses: {SiFiveP400VDiv: 360, SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E16_MASK]
  WriteVIDivV_M8_E32:
    Latency: [336]
    ExactUses: {SiFiveP400VDiv: 336, SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E32]
  WriteVIDivV_M8_E32_2:
    Latency: [336]
    ExactUses: {SiFiveP400VDiv: 336, SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E32_MASK]
  WriteVIDivV_M8_E64:
    Latency: [576]
    ExactUses: {SiFiveP400VDiv: 576, SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E64]
  WriteVIDivV_M8_E64_2:
    Latency: [576]
    ExactUses: {SiFiveP400VDiv: 576, SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E64_MASK]
  WriteVIDivV_M8_E8:
    Latency: [408]
    ExactUses: {SiFiveP400VDiv: 408, SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E8]
  WriteVIDivV_M8_E8_2:
    Latency: [408]
    ExactUses: {SiFiveP400VDiv: 408, SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E8_MASK]
  WriteVFNCvtFToIV_M1_2:
    Latency: [3]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFCVT_F_XU_V_M1_E16_MASK, PseudoVFCVT_F_XU_V_M1_E64_MASK,
        PseudoVFCVT_F_XU_V_MF2_E16_MASK, PseudoVFCVT_RTZ_XU_F_V_M1_MASK,
        PseudoVFCVT_RTZ_XU_F_V_MF2_MASK, PseudoVFNCVTBF16_F_F_W_M1_E16_MASK,
        PseudoVFNCVTBF16_F_F_W_M1_E32_MASK, PseudoVFNCVTBF16_F_F_W_MF2_E16_MASK,
        PseudoVFNCVTBF16_F_F_W_MF2_E32_MASK, PseudoVFNCVTBF16_F_F_W_MF4_E16_MASK,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_M1_MASK, PseudoVFNCVT_RTZ_XU_F_ALT_W_MF2_MASK,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_MF4_MASK, PseudoVFWCVT_F_XU_ALT_V_M1_E8_MASK,
        PseudoVFWCVT_F_XU_ALT_V_MF2_E8_MASK, PseudoVFWCVT_F_XU_ALT_V_MF4_E8_MASK,
        PseudoVFWCVT_F_XU_V_M1_E32_MASK, PseudoVFWCVT_F_XU_V_MF2_E32_MASK,
        PseudoVRGATHEREI16_VV_M1_E16_M1, PseudoVRGATHEREI16_VV_M1_E32_M1,
        PseudoVRGATHEREI16_VV_M1_E64_M1, PseudoVRGATHEREI16_VV_M1_E8_M1,
        PseudoVRGATHEREI16_VV_MF2_E16_M1, PseudoVRGATHEREI16_VV_MF2_E32_M1,
        PseudoVRGATHEREI16_VV_MF2_E8_M1, PseudoVRGATHEREI16_VV_MF4_E16_MF2,
        PseudoVRGATHEREI16_VV_MF4_E8_MF2, PseudoVRGATHEREI16_VV_MF8_E8_MF4,
        PseudoVRGATHER_VI_M1_MASK, PseudoVRGATHER_VI_MF2_MASK, PseudoVRGATHER_VV_M1_E16,
        PseudoVRGATHER_VV_M1_E32, PseudoVRGATHER_VV_M1_E64, PseudoVRGATHER_VV_M1_E8,
        PseudoVRGATHER_VV_MF2_E16, PseudoVRGATHER_VV_MF2_E32, PseudoVRGATHER_VV_MF2_E8,
        PseudoVRGATHER_VV_MF4_E16, PseudoVRGATHER_VV_MF4_E8, PseudoVRGATHER_VV_MF8_E8,
        PseudoVSHA2CH_VV_M1]
  WriteVFNCvtFToIV_M2_2:
    Latency: [3]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFCVT_F_XU_V_M2_E16_MASK, PseudoVFCVT_F_XU_V_M2_E64_MASK,
        PseudoVFCVT_RTZ_XU_F_V_M2_MASK, PseudoVFNCVTBF16_F_F_W_M2_E16_MASK,
        PseudoVFNCVTBF16_F_F_W_M2_E32_MASK, PseudoVFNCVT_RTZ_XU_F_ALT_W_M2_MASK,
        PseudoVFWCVT_F_XU_ALT_V_M2_E8_MASK, PseudoVFWCVT_F_XU_V_M2_E32_MASK,
        PseudoVRGATHER_VI_M2_MASK, PseudoVSHA2CH_VV_M2, PseudoVSHA2MS_VV_M2_E64]
  WriteVFNCvtFToIV_M4_2:
    Latency: [3]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFCVT_F_XU_V_M4_E16_MASK, PseudoVFCVT_F_XU_V_M4_E64_MASK,
        PseudoVFCVT_RTZ_XU_F_V_M4_MASK, PseudoVFNCVTBF16_F_F_W_M4_E16_MASK,
        PseudoVFNCVTBF16_F_F_W_M4_E32_MASK, PseudoVFNCVT_RTZ_XU_F_ALT_W_M4_MASK,
        PseudoVFWCVT_F_XU_ALT_V_M4_E8_MASK, PseudoVFWCVT_F_XU_V_M4_E32_MASK,
        PseudoVRGATHER_VI_M4_MASK, PseudoVSHA2CH_VV_M4, PseudoVSHA2MS_VV_M4_E64]
  WriteVSM4RV_M8:
    Latency: [3]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFCVT_F_XU_V_M8_E16, PseudoVFCVT_F_XU_V_M8_E64, PseudoVFCVT_RTZ_XU_F_V_M8,
        PseudoVRGATHER_VI_M8, PseudoVSM4R_VS_M8_M1]
  WriteVFCvtFToIV_M8:
    Latency: [3]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFCVT_F_XU_V_M8_E16_MASK, PseudoVFCVT_F_XU_V_M8_E64_MASK,
        PseudoVFCVT_RTZ_XU_F_V_M8_MASK, PseudoVRGATHER_VI_M8_MASK, PseudoVSHA2CH_VV_M8,
        PseudoVSHA2MS_VV_M8_E64]
  WriteVFDivF_M1_E16:
    Latency: [29]
    ExactUses: {SiFiveP400VEXQ0: 1, SiFiveP400VFloatDiv: 29}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M1_E16, PseudoVFDIV_VFPR16_MF2_E16, PseudoVFDIV_VFPR16_MF4_E16]
  WriteVFDivF_M1_E16_2:
    Latency: [29]
    ExactUses: {SiFiveP400VEXQ0: 1, SiFiveP400VFloatDiv: 29}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M1_E16_MASK, PseudoVFDIV_VFPR16_MF2_E16_MASK,
        PseudoVFDIV_VFPR16_MF4_E16_MASK]
  WriteVFDivF_M2_E16:
    Latency: [58]
    ExactUses: {SiFiveP400VEXQ0: 2, SiFiveP400VFloatDiv: 58}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M2_E16]
  WriteVFDivF_M2_E16_2:
    Latency: [58]
    ExactUses: {SiFiveP400VEXQ0: 2, SiFiveP400VFloatDiv: 58}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M2_E16_MASK]
  WriteVFDivF_M4_E16:
    Latency: [116]
    ExactUses: {SiFiveP400VEXQ0: 4, SiFiveP400VFloatDiv: 116}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M4_E16]
  WriteVFDivF_M4_E16_2:
    Latency: [116]
    ExactUses: {SiFiveP400VEXQ0: 4, SiFiveP400VFloatDiv: 116}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M4_E16_MASK]
  WriteVFDivF_M8_E16:
    Latency: [232]
    ExactUses: {SiFiveP400VEXQ0: 8, SiFiveP400VFloatDiv: 232}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M8_E16]
  WriteVFDivF_M8_E16_2:
    Latency: [232]
    ExactUses: {SiFiveP400VEXQ0: 8, SiFiveP400VFloatDiv: 232}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M8_E16_MASK]
  WriteVFDivF_M1_E32:
    Latency: [25]
    ExactUses: {SiFiveP400VEXQ0: 1, SiFiveP400VFloatDiv: 25}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M1_E32, PseudoVFDIV_VFPR32_MF2_E32, PseudoVFDIV_VV_M1_E32,
        PseudoVFDIV_VV_MF2_E32]
  WriteVFDivF_M1_E32_2:
    Latency: [25]
    ExactUses: {SiFiveP400VEXQ0: 1, SiFiveP400VFloatDiv: 25}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M1_E32_MASK, PseudoVFDIV_VFPR32_MF2_E32_MASK,
        PseudoVFDIV_VV_M1_E32_MASK, PseudoVFDIV_VV_MF2_E32_MASK]
  WriteVFDivF_M2_E32:
    Latency: [50]
    ExactUses: {SiFiveP400VEXQ0: 2, SiFiveP400VFloatDiv: 50}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M2_E32, PseudoVFDIV_VV_M2_E32]
  WriteVFDivF_M2_E32_2:
    Latency: [50]
    ExactUses: {SiFiveP400VEXQ0: 2, SiFiveP400VFloatDiv: 50}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M2_E32_MASK, PseudoVFDIV_VV_M2_E32_MASK]
  WriteVFDivF_M4_E32:
    Latency: [100]
    ExactUses: {SiFiveP400VEXQ0: 4, SiFiveP400VFloatDiv: 100}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M4_E32, PseudoVFDIV_VV_M4_E32]
  WriteVFDivF_M4_E32_2:
    Latency: [100]
    ExactUses: {SiFiveP400VEXQ0: 4, SiFiveP400VFloatDiv: 100}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M4_E32_MASK, PseudoVFDIV_VV_M4_E32_MASK]
  WriteVFDivF_M8_E32:
    Latency: [200]
    ExactUses: {SiFiveP400VEXQ0: 8, SiFiveP400VFloatDiv: 200}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M8_E32, PseudoVFDIV_VV_M8_E32]
  WriteVFDivF_M8_E32_2:
    Latency: [200]
    ExactUses: {SiFiveP400VEXQ0: 8, SiFiveP400VFloatDiv: 200}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M8_E32_MASK, PseudoVFDIV_VV_M8_E32_MASK]
  WriteVFDivF_M1_E64:
    Latency: [37]
    ExactUses: {SiFiveP400VEXQ0: 1, SiFiveP400VFloatDiv: 37}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M1_E64]
  WriteVFDivF_M1_E64_2:
    Latency: [37]
    ExactUses: {SiFiveP400VEXQ0: 1, SiFiveP400VFloatDiv: 37}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M1_E64_MASK]
  WriteVFDivF_M2_E64:
    Latency: [74]
    ExactUses: {SiFiveP400VEXQ0: 2, SiFiveP400VFloatDiv: 74}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M2_E64]
  WriteVFDivF_M2_E64_2:
    Latency: [74]
    ExactUses: {SiFiveP400VEXQ0: 2, SiFiveP400VFloatDiv: 74}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M2_E64_MASK]
  WriteVFDivF_M4_E64:
    Latency: [148]
    ExactUses: {SiFiveP400VEXQ0: 4, SiFiveP400VFloatDiv: 148}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M4_E64]
  WriteVFDivF_M4_E64_2:
    Latency: [148]
    ExactUses: {SiFiveP400VEXQ0: 4, SiFiveP400VFloatDiv: 148}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M4_E64_MASK]
  WriteVFDivF_M8_E64:
    Latency: [296]
    ExactUses: {SiFiveP400VEXQ0: 8, SiFiveP400VFloatDiv: 296}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M8_E64]
  WriteVFDivF_M8_E64_2:
    Latency: [296]
    ExactUses: {SiFiveP400VEXQ0: 8, SiFiveP400VFloatDiv: 296}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M8_E64_MASK]
  WriteVFMulAddF_M1_E16_2:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M1_E16_MASK, PseudoVFMACC_ALT_VFPR16_MF2_E16_MASK,
        PseudoVFMACC_VFPR64_M1_E64_MASK, PseudoVFWMACCBF16_VFPR16_M1_E16_MASK,
        PseudoVFWMACCBF16_VV_M1_E32_MASK, PseudoVFWMACCBF16_VV_MF2_E32_MASK, PseudoVMACC_VV_M1_MASK,
        PseudoVMACC_VV_MF2_MASK, PseudoVWMACCSU_VV_M1_MASK, PseudoVWMACCSU_VV_MF2_MASK]
  WriteVFMulAddF_M2_E16_2:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M2_E16_MASK, PseudoVFMACC_VFPR64_M2_E64_MASK,
        PseudoVFWMACCBF16_VFPR16_M2_E16_MASK, PseudoVFWMACCBF16_VV_M2_E32_MASK,
        PseudoVMACC_VV_M2_MASK, PseudoVWMACCSU_VV_M2_MASK]
  WriteVFMulAddF_M4_E16_2:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M4_E16_MASK, PseudoVFMACC_VFPR64_M4_E64_MASK,
        PseudoVFWMACCBF16_VFPR16_M4_E16_MASK, PseudoVFWMACCBF16_VV_M4_E32_MASK,
        PseudoVMACC_VV_M4_MASK, PseudoVWMACCSU_VV_M4_MASK]
  WriteVFMulAddF_M8_E16_2:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M8_E16_MASK, PseudoVFMACC_VFPR64_M8_E64_MASK]
  WriteVMovFS:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVFMV_FPR16_S]
  WriteVMovSF:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFMV_S_FPR16, PseudoVFWADD_ALT_WV_M2_E16_TIED, PseudoVFWADD_WV_M2_E16_TIED,
        PseudoVFWCVTBF16_F_F_V_M2_E16, PseudoVFWCVTBF16_F_F_V_M2_E32, PseudoVFWCVT_RTZ_XU_F_V_M2,
        PseudoVMULHSU_VV_M2, PseudoVSADDU_VI_M2, PseudoVSSRA_VI_M2, PseudoVWADDU_WV_M2_TIED]
  WriteVIRedMinMaxV_From_M1_E32:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E16, PseudoVFREDMAX_VS_M1_E32, PseudoVFREDMAX_VS_M2_E64,
        PseudoVFREDMAX_VS_MF2_E16, PseudoVFREDMAX_VS_MF2_E32, PseudoVREDMAXU_VS_M1_E32,
        PseudoVREDMAXU_VS_M2_E64]
  WriteVIRedMinMaxV_From_M1_E32_2:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E16_MASK, PseudoVFREDMAX_VS_M1_E32_MASK,
        PseudoVFREDMAX_VS_M2_E64_MASK, PseudoVFREDMAX_VS_MF2_E16_MASK,
        PseudoVFREDMAX_VS_MF2_E32_MASK, PseudoVREDMAXU_VS_M1_E32_MASK,
        PseudoVREDMAXU_VS_M2_E64_MASK]
  WriteVIRedMinMaxV_From_M1_E64:
    Latency: [4]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E64, PseudoVREDAND_VS_M2_E16, PseudoVREDAND_VS_M2_E32,
        PseudoVREDAND_VS_M2_E64, PseudoVREDAND_VS_M2_E8, PseudoVREDMAXU_VS_M1_E64]
  WriteVIRedMinMaxV_From_M1_E64_2:
    Latency: [4]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E64_MASK, PseudoVREDAND_VS_M2_E16_MASK,
        PseudoVREDAND_VS_M2_E32_MASK, PseudoVREDAND_VS_M2_E64_MASK, PseudoVREDAND_VS_M2_E8_MASK,
        PseudoVREDMAXU_VS_M1_E64_MASK]
  WriteVIRedMinMaxV_From_M1_E16:
    Latency: [8]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M2_E16, PseudoVFREDMAX_VS_M2_E32, PseudoVREDAND_VS_M4_E16,
        PseudoVREDAND_VS_M4_E32, PseudoVREDAND_VS_M4_E64, PseudoVREDAND_VS_M4_E8,
        PseudoVREDMAXU_VS_M1_E16, PseudoVREDMAXU_VS_M2_E32]
  WriteVIRedMinMaxV_From_M1_E16_2:
    Latency: [8]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M2_E16_MASK, PseudoVFREDMAX_VS_M2_E32_MASK,
        PseudoVREDAND_VS_M4_E16_MASK, PseudoVREDAND_VS_M4_E32_MASK, PseudoVREDAND_VS_M4_E64_MASK,
        PseudoVREDAND_VS_M4_E8_MASK, PseudoVREDMAXU_VS_M1_E16_MASK, PseudoVREDMAXU_VS_M2_E32_MASK]
  WriteVIRedMinMaxV_From_M4_E32:
    Latency: [10]
    ExactUses: {SiFiveP400VEXQ0: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E16, PseudoVFREDMAX_VS_M4_E32, PseudoVREDMAXU_VS_M4_E32]
  WriteVIRedMinMaxV_From_M4_E32_2:
    Latency: [10]
    ExactUses: {SiFiveP400VEXQ0: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E16_MASK, PseudoVFREDMAX_VS_M4_E32_MASK,
        PseudoVREDMAXU_VS_M4_E32_MASK]
  WriteVIRedMinMaxV_From_M4_E64:
    Latency: [8]
    ExactUses: {SiFiveP400VEXQ0: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E64, PseudoVREDMAXU_VS_M4_E64]
  WriteVIRedMinMaxV_From_M4_E64_2:
    Latency: [8]
    ExactUses: {SiFiveP400VEXQ0: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E64_MASK, PseudoVREDMAXU_VS_M4_E64_MASK]
  WriteVIRedMinMaxV_From_M8_E32:
    Latency: [13]
    ExactUses: {SiFiveP400VEXQ0: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M8_E16, PseudoVFREDMAX_VS_M8_E32, PseudoVREDMAXU_VS_M8_E32]
  WriteVIRedMinMaxV_From_M8_E32_2:
    Latency: [13]
    ExactUses: {SiFiveP400VEXQ0: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M8_E16_MASK, PseudoVFREDMAX_VS_M8_E32_MASK,
        PseudoVREDMAXU_VS_M8_E32_MASK]
  WriteVIRedMinMaxV_From_M8_E64:
    Latency: [11]
    ExactUses: {SiFiveP400VEXQ0: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M8_E64, PseudoVREDMAXU_VS_M8_E64]
  WriteVIRedMinMaxV_From_M8_E64_2:
    Latency: [11]
    ExactUses: {SiFiveP400VEXQ0: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M8_E64_MASK, PseudoVREDMAXU_VS_M8_E64_MASK]
  WriteVFRedOV_From_M1_E16:
    Latency: [16]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E16, PseudoVFREDOSUM_VS_MF2_E16, PseudoVFREDOSUM_VS_MF4_E16,
        PseudoVFREDUSUM_VS_M1_E16, PseudoVFREDUSUM_VS_MF2_E16, PseudoVFWREDOSUM_VS_M1_E16,
        PseudoVFWREDOSUM_VS_MF2_E16, PseudoVFWREDOSUM_VS_MF4_E16, PseudoVSLIDEUP_VX_M8]
  WriteVFRedOV_From_M1_E16_2:
    Latency: [16]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E16_MASK, PseudoVFREDOSUM_VS_MF2_E16_MASK,
        PseudoVFREDOSUM_VS_MF4_E16_MASK, PseudoVFREDUSUM_VS_M1_E16_MASK,
        PseudoVFREDUSUM_VS_MF2_E16_MASK, PseudoVFWREDOSUM_VS_M1_E16_MASK,
        PseudoVFWREDOSUM_VS_MF2_E16_MASK, PseudoVFWREDOSUM_VS_MF4_E16_MASK,
        PseudoVSLIDEUP_VX_M8_MASK]
  WriteVFRedOV_From_M1_E32:
    Latency: [10]
    ExactUses: {SiFiveP400VEXQ0: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E32, PseudoVFREDOSUM_VS_MF2_E32, PseudoVFREDUSUM_VS_M1_E32,
        PseudoVFREDUSUM_VS_MF2_E32, PseudoVFWREDOSUM_VS_M1_E32, PseudoVFWREDOSUM_VS_MF2_E32,
        PseudoVSLIDEUP_VX_M2]
  WriteVFRedOV_From_M1_E32_2:
    Latency: [10]
    ExactUses: {SiFiveP400VEXQ0: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E32_MASK, PseudoVFREDOSUM_VS_MF2_E32_MASK,
        PseudoVFREDUSUM_VS_M1_E32_MASK, PseudoVFREDUSUM_VS_MF2_E32_MASK,
        PseudoVFWREDOSUM_VS_M1_E32_MASK, PseudoVFWREDOSUM_VS_MF2_E32_MASK,
        PseudoVSLIDEUP_VX_M2_MASK]
  WriteVFRedOV_From_M1_E64:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E64, PseudoVFREDUSUM_VS_M1_E64]
  WriteVFRedOV_From_M1_E64_2:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E64_MASK, PseudoVFREDUSUM_VS_M1_E64_MASK]
  WriteVFRedOV_From_M2_E16:
    Latency: [32]
    ExactUses: {SiFiveP400VEXQ0: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M2_E16, PseudoVFWREDOSUM_VS_M2_E16]
  WriteVFRedOV_From_M2_E16_2:
    Latency: [32]
    ExactUses: {SiFiveP400VEXQ0: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M2_E16_MASK, PseudoVFWREDOSUM_VS_M2_E16_MASK]
  WriteVFRedOV_From_M2_E32:
    Latency: [20]
    ExactUses: {SiFiveP400VEXQ0: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M2_E32, PseudoVFWREDOSUM_VS_M2_E32, PseudoVSLIDEDOWN_VX_M8]
  WriteVFRedOV_From_M2_E32_2:
    Latency: [20]
    ExactUses: {SiFiveP400VEXQ0: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M2_E32_MASK, PseudoVFWREDOSUM_VS_M2_E32_MASK,
        PseudoVSLIDEDOWN_VX_M8_MASK]
  WriteVFRedOV_From_M2_E64:
    Latency: [12]
    ExactUses: {SiFiveP400VEXQ0: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M2_E64, PseudoVSLIDEUP_VX_M4]
  WriteVFRedOV_From_M2_E64_2:
    Latency: [12]
    ExactUses: {SiFiveP400VEXQ0: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M2_E64_MASK, PseudoVSLIDEUP_VX_M4_MASK]
  WriteVFRedOV_From_M4_E16:
    Latency: [64]
    ExactUses: {SiFiveP400VEXQ0: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M4_E16, PseudoVFWREDOSUM_VS_M4_E16]
  WriteVFRedOV_From_M4_E16_2:
    Latency: [64]
    ExactUses: {SiFiveP400VEXQ0: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M4_E16_MASK, PseudoVFWREDOSUM_VS_M4_E16_MASK]
  WriteVFRedOV_From_M4_E32:
    Latency: [40]
    ExactUses: {SiFiveP400VEXQ0: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M4_E32, PseudoVFWREDOSUM_VS_M4_E32]
  WriteVFRedOV_From_M4_E32_2:
    Latency: [40]
    ExactUses: {SiFiveP400VEXQ0: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M4_E32_MASK, PseudoVFWREDOSUM_VS_M4_E32_MASK]
  WriteVFRedOV_From_M4_E64:
    Latency: [24]
    ExactUses: {SiFiveP400VEXQ0: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M4_E64]
  WriteVFRedOV_From_M4_E64_2:
    Latency: [24]
    ExactUses: {SiFiveP400VEXQ0: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M4_E64_MASK]
  WriteVFRedOV_From_M8_E16:
    Latency: [128]
    ExactUses: {SiFiveP400VEXQ0: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E16, PseudoVFWREDOSUM_VS_M8_E16]
  WriteVFRedOV_From_M8_E16_2:
    Latency: [128]
    ExactUses: {SiFiveP400VEXQ0: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E16_MASK, PseudoVFWREDOSUM_VS_M8_E16_MASK]
  WriteVFRedOV_From_M8_E32:
    Latency: [80]
    ExactUses: {SiFiveP400VEXQ0: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E32, PseudoVFWREDOSUM_VS_M8_E32]
  WriteVFRedOV_From_M8_E32_2:
    Latency: [80]
    ExactUses: {SiFiveP400VEXQ0: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E32_MASK, PseudoVFWREDOSUM_VS_M8_E32_MASK]
  WriteVFRedOV_From_M8_E64:
    Latency: [48]
    ExactUses: {SiFiveP400VEXQ0: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E64]
  WriteVFRedOV_From_M8_E64_2:
    Latency: [48]
    ExactUses: {SiFiveP400VEXQ0: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E64_MASK]
  WriteVFRedV_From_M2_E16:
    Latency: [22]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M2_E16]
  WriteVFRedV_From_M2_E16_2:
    Latency: [22]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M2_E16_MASK]
  WriteVFRedV_From_M2_E32:
    Latency: [16]
    ExactUses: {SiFiveP400VEXQ0: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M2_E32]
  WriteVFRedV_From_M2_E32_2:
    Latency: [16]
    ExactUses: {SiFiveP400VEXQ0: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M2_E32_MASK]
  WriteVIRedMinMaxV_From_M2_E8:
    Latency: [12]
    ExactUses: {SiFiveP400VEXQ0: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M2_E64, PseudoVREDMAXU_VS_M2_E8]
  WriteVIRedMinMaxV_From_M2_E8_2:
    Latency: [12]
    ExactUses: {SiFiveP400VEXQ0: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M2_E64_MASK, PseudoVREDMAXU_VS_M2_E8_MASK]
  WriteVFRedV_From_M4_E16:
    Latency: [28]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M4_E16]
  WriteVFRedV_From_M4_E16_2:
    Latency: [28]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M4_E16_MASK]
  WriteVFRedV_From_M4_E32:
    Latency: [22]
    ExactUses: {SiFiveP400VEXQ0: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M4_E32]
  WriteVFRedV_From_M4_E32_2:
    Latency: [22]
    ExactUses: {SiFiveP400VEXQ0: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M4_E32_MASK]
  WriteVFRedV_From_M4_E64:
    Latency: [18]
    ExactUses: {SiFiveP400VEXQ0: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M4_E64]
  WriteVFRedV_From_M4_E64_2:
    Latency: [18]
    ExactUses: {SiFiveP400VEXQ0: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M4_E64_MASK]
  WriteVFRedV_From_M8_E16:
    Latency: [34]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M8_E16]
  WriteVFRedV_From_M8_E16_2:
    Latency: [34]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M8_E16_MASK]
  WriteVFRedV_From_M8_E32:
    Latency: [28]
    ExactUses: {SiFiveP400VEXQ0: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M8_E32]
  WriteVFRedV_From_M8_E32_2:
    Latency: [28]
    ExactUses: {SiFiveP400VEXQ0: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M8_E32_MASK]
  WriteVFRedV_From_M8_E64:
    Latency: [24]
    ExactUses: {SiFiveP400VEXQ0: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M8_E64]
  WriteVFRedV_From_M8_E64_2:
    Latency: [24]
    ExactUses: {SiFiveP400VEXQ0: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDUSUM_VS_M8_E64_MASK]
  WriteVFSqrtV_M1_E16:
    Latency: [29]
    ExactUses: {SiFiveP400VEXQ0: 1, SiFiveP400VFloatDiv: 29}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M1_E16, PseudoVFSQRT_V_MF2_E16, PseudoVFSQRT_V_MF4_E16]
  WriteVFSqrtV_M1_E32:
    Latency: [25]
    ExactUses: {SiFiveP400VEXQ0: 1, SiFiveP400VFloatDiv: 25}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M1_E32, PseudoVFSQRT_V_MF2_E32]
  WriteVFSqrtV_M1_E64:
    Latency: [37]
    ExactUses: {SiFiveP400VEXQ0: 1, SiFiveP400VFloatDiv: 37}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M1_E64]
  WriteVFSqrtV_M2_E16:
    Latency: [58]
    ExactUses: {SiFiveP400VEXQ0: 2, SiFiveP400VFloatDiv: 58}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M2_E16]
  WriteVFSqrtV_M2_E32:
    Latency: [50]
    ExactUses: {SiFiveP400VEXQ0: 2, SiFiveP400VFloatDiv: 50}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M2_E32]
  WriteVFSqrtV_M2_E64:
    Latency: [74]
    ExactUses: {SiFiveP400VEXQ0: 2, SiFiveP400VFloatDiv: 74}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M2_E64]
  WriteVFSqrtV_M4_E16:
    Latency: [116]
    ExactUses: {SiFiveP400VEXQ0: 4, SiFiveP400VFloatDiv: 116}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M4_E16]
  WriteVFSqrtV_M4_E32:
    Latency: [100]
    ExactUses: {SiFiveP400VEXQ0: 4, SiFiveP400VFloatDiv: 100}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M4_E32]
  WriteVFSqrtV_M4_E64:
    Latency: [148]
    ExactUses: {SiFiveP400VEXQ0: 4, SiFiveP400VFloatDiv: 148}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M4_E64]
  WriteVFSqrtV_M8_E16:
    Latency: [232]
    ExactUses: {SiFiveP400VEXQ0: 8, SiFiveP400VFloatDiv: 232}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M8_E16]
  WriteVFSqrtV_M8_E32:
    Latency: [200]
    ExactUses: {SiFiveP400VEXQ0: 8, SiFiveP400VFloatDiv: 200}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M8_E32]
  WriteVFSqrtV_M8_E64:
    Latency: [296]
    ExactUses: {SiFiveP400VEXQ0: 8, SiFiveP400VFloatDiv: 296}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M8_E64]
  WriteVFWCvtFToIV_M1:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFWADD_ALT_WV_M1_E16_TIED, PseudoVFWADD_ALT_WV_MF2_E16_TIED,
        PseudoVFWADD_ALT_WV_MF4_E16_TIED, PseudoVFWADD_WV_M1_E16_TIED, PseudoVFWADD_WV_MF2_E16_TIED,
        PseudoVFWADD_WV_MF4_E16_TIED, PseudoVFWCVTBF16_F_F_V_M1_E16, PseudoVFWCVTBF16_F_F_V_M1_E32,
        PseudoVFWCVTBF16_F_F_V_MF2_E16, PseudoVFWCVTBF16_F_F_V_MF2_E32,
        PseudoVFWCVTBF16_F_F_V_MF4_E16, PseudoVFWCVT_RTZ_XU_F_V_M1, PseudoVFWCVT_RTZ_XU_F_V_MF2,
        PseudoVFWCVT_RTZ_XU_F_V_MF4, PseudoVMULHSU_VV_M1, PseudoVMULHSU_VV_MF2, PseudoVSADDU_VI_M1,
        PseudoVSADDU_VI_MF2, PseudoVSSRA_VI_M1, PseudoVWADDU_WV_M1_TIED, PseudoVWADDU_WV_MF2_TIED]
  WriteVFWCvtFToIV_M4:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFWADD_ALT_WV_M4_E16_TIED, PseudoVFWADD_WV_M4_E16_TIED,
        PseudoVFWCVTBF16_F_F_V_M4_E16, PseudoVFWCVTBF16_F_F_V_M4_E32, PseudoVFWCVT_RTZ_XU_F_V_M4,
        PseudoVMULHSU_VV_M4, PseudoVSADDU_VI_M4, PseudoVSSRA_VI_M4, PseudoVWADDU_WV_M4_TIED]
  WriteVFWRedV_From_M1_E16:
    Latency: [12]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWREDUSUM_VS_M1_E16, PseudoVFWREDUSUM_VS_M1_E32, PseudoVFWREDUSUM_VS_MF2_E16,
        PseudoVFWREDUSUM_VS_MF2_E32, PseudoVFWREDUSUM_VS_MF4_E16]
  WriteVFWRedV_From_M1_E16_2:
    Latency: [12]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWREDUSUM_VS_M1_E16_MASK, PseudoVFWREDUSUM_VS_M1_E32_MASK,
        PseudoVFWREDUSUM_VS_MF2_E16_MASK, PseudoVFWREDUSUM_VS_MF2_E32_MASK,
        PseudoVFWREDUSUM_VS_MF4_E16_MASK]
  WriteVFWRedV_From_M2_E16:
    Latency: [18]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWREDUSUM_VS_M2_E16, PseudoVFWREDUSUM_VS_M2_E32]
  WriteVFWRedV_From_M2_E16_2:
    Latency: [18]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWREDUSUM_VS_M2_E16_MASK, PseudoVFWREDUSUM_VS_M2_E32_MASK]
  WriteVFWRedV_From_M4_E16:
    Latency: [30]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWREDUSUM_VS_M4_E16, PseudoVFWREDUSUM_VS_M4_E32]
  WriteVFWRedV_From_M4_E16_2:
    Latency: [30]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWREDUSUM_VS_M4_E16_MASK, PseudoVFWREDUSUM_VS_M4_E32_MASK]
  WriteVFWRedV_From_M8_E16:
    Latency: [54]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFWREDUSUM_VS_M8_E16, PseudoVFWREDUSUM_VS_M8_E32]
  WriteVFWRedV_From_M8_E16_2:
    Latency: [54]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFWREDUSUM_VS_M8_E16_MASK, PseudoVFWREDUSUM_VS_M8_E32_MASK]
  WriteVICmpI_M1:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M1, PseudoVID_V_MF2, PseudoVMSEQ_VI_M1, PseudoVMSEQ_VI_MF2,
        PseudoVMV_V_I_M1, PseudoVMV_V_I_MF2, VMV1R_V]
  WriteVICmpI_M2:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M2, PseudoVMSEQ_VI_M2, PseudoVMV_V_I_M2, PseudoVMV_X_S, VMV2R_V]
  WriteVICmpI_M4:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M4, PseudoVMSEQ_VI_M4, PseudoVMV_V_I_M4, VMV4R_V]
  WriteVICmpI_M8:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M8, PseudoVMSEQ_VI_M8, PseudoVMV_V_I_M8, VFMV_V_F, VMADC_VI, VMV8R_V]
  WriteVLDOX16_M1:
    Latency: [22]
    ExactUses: {SiFiveP400VLD: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M1, PseudoVLOXEI16_V_M1_M2, PseudoVLOXEI16_V_M1_M4,
        PseudoVLOXEI16_V_M1_MF2, PseudoVLSE16_V_M1, PseudoVLSE32_V_M2, PseudoVLSE64_V_M4,
        PseudoVLSE8_V_MF2]
  WriteVLDOX16_M1_2:
    Latency: [22]
    ExactUses: {SiFiveP400VLD: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M1_MASK, PseudoVLOXEI16_V_M1_M2_MASK,
        PseudoVLOXEI16_V_M1_M4_MASK, PseudoVLOXEI16_V_M1_MF2_MASK, PseudoVLSE16_V_M1_MASK,
        PseudoVLSE32_V_M2_MASK, PseudoVLSE64_V_M4_MASK, PseudoVLSE8_V_MF2_MASK]
  WriteVLDOX16_M2:
    Latency: [30]
    ExactUses: {SiFiveP400VLD: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M1, PseudoVLOXEI16_V_M2_M2, PseudoVLOXEI16_V_M2_M4,
        PseudoVLOXEI16_V_M2_M8, PseudoVLSE16_V_M2, PseudoVLSE32_V_M4, PseudoVLSE64_V_M8,
        PseudoVLSE8_V_M1]
  WriteVLDOX16_M2_2:
    Latency: [30]
    ExactUses: {SiFiveP400VLD: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M1_MASK, PseudoVLOXEI16_V_M2_M2_MASK,
        PseudoVLOXEI16_V_M2_M4_MASK, PseudoVLOXEI16_V_M2_M8_MASK, PseudoVLSE16_V_M2_MASK,
        PseudoVLSE32_V_M4_MASK, PseudoVLSE64_V_M8_MASK, PseudoVLSE8_V_M1_MASK, VLSE64_V]
  WriteVLDOX16_M4:
    Latency: [30]
    ExactUses: {SiFiveP400VLD: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M4_M2, PseudoVLOXEI16_V_M4_M4, PseudoVLOXEI16_V_M4_M8,
        PseudoVLSE16_V_M4, PseudoVLSE32_V_M8, PseudoVLSE8_V_M2]
  WriteVLDOX16_M4_2:
    Latency: [30]
    ExactUses: {SiFiveP400VLD: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M4_M2_MASK, PseudoVLOXEI16_V_M4_M4_MASK,
        PseudoVLOXEI16_V_M4_M8_MASK, PseudoVLSE16_V_M4_MASK, PseudoVLSE32_V_M8_MASK,
        PseudoVLSE8_V_M2_MASK, VLSE32_V]
  WriteVLDOX16_M8:
    Latency: [62]
    ExactUses: {SiFiveP400VLD: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M8_M4, PseudoVLOXEI16_V_M8_M8, PseudoVLSE16_V_M8, PseudoVLSE8_V_M4]
  WriteVLDOX16_M8_2:
    Latency: [62]
    ExactUses: {SiFiveP400VLD: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M8_M4_MASK, PseudoVLOXEI16_V_M8_M8_MASK, PseudoVLSE16_V_M8_MASK,
        PseudoVLSE8_V_M4_MASK, VLSE16_V]
  WriteVLDOX16_MF2:
    Latency: [18]
    ExactUses: {SiFiveP400VLD: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_M1, PseudoVLOXEI16_V_MF2_M2, PseudoVLOXEI16_V_MF2_MF2,
        PseudoVLOXEI16_V_MF2_MF4, PseudoVLSE16_V_MF2, PseudoVLSE32_V_M1, PseudoVLSE64_V_M2,
        PseudoVLSE8_V_MF4]
  WriteVLDOX16_MF2_2:
    Latency: [18]
    ExactUses: {SiFiveP400VLD: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_M1_MASK, PseudoVLOXEI16_V_MF2_M2_MASK,
        PseudoVLOXEI16_V_MF2_MF2_MASK, PseudoVLOXEI16_V_MF2_MF4_MASK, PseudoVLSE16_V_MF2_MASK,
        PseudoVLSE32_V_M1_MASK, PseudoVLSE64_V_M2_MASK, PseudoVLSE8_V_MF4_MASK]
  WriteVLDOX16_MF4:
    Latency: [13]
    ExactUses: {SiFiveP400VLD: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_M1, PseudoVLOXEI16_V_MF4_MF2, PseudoVLOXEI16_V_MF4_MF4,
        PseudoVLOXEI16_V_MF4_MF8, PseudoVLSE16_V_MF4, PseudoVLSE32_V_MF2, PseudoVLSE64_V_M1,
        PseudoVLSE8_V_MF8]
  WriteVLDOX16_MF4_2:
    Latency: [13]
    ExactUses: {SiFiveP400VLD: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_M1_MASK, PseudoVLOXEI16_V_MF4_MF2_MASK,
        PseudoVLOXEI16_V_MF4_MF4_MASK, PseudoVLOXEI16_V_MF4_MF8_MASK, PseudoVLSE16_V_MF4_MASK,
        PseudoVLSE32_V_MF2_MASK, PseudoVLSE64_V_M1_MASK, PseudoVLSE8_V_MF8_MASK]
  WriteVLDOX8_M8:
    Latency: [126]
    ExactUses: {SiFiveP400VLD: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI8_V_M8_M8, PseudoVLSE8_V_M8]
  WriteVLDOX8_M8_2:
    Latency: [126]
    ExactUses: {SiFiveP400VLD: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI8_V_M8_M8_MASK, PseudoVLSE8_V_M8_MASK, VLSE8_V]
  WriteVLOXSEG2e16_M1:
    Latency: [28]
    ExactUses: {SiFiveP400VLD: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M1_M1, PseudoVLOXSEG2EI16_V_M1_M2, PseudoVLOXSEG2EI16_V_M1_M4,
        PseudoVLOXSEG2EI16_V_M1_MF2, PseudoVLOXSEG4EI16_V_MF2_M1, PseudoVLOXSEG4EI16_V_MF2_M2,
        PseudoVLOXSEG4EI16_V_MF2_MF2, PseudoVLOXSEG4EI16_V_MF2_MF4, PseudoVLOXSEG8EI16_V_MF4_M1,
        PseudoVLOXSEG8EI16_V_MF4_MF2, PseudoVLOXSEG8EI16_V_MF4_MF4, PseudoVLOXSEG8EI16_V_MF4_MF8,
        PseudoVLSSEG2E16_V_M1, PseudoVLSSEG2E32_V_M2, PseudoVLSSEG2E64_V_M4, PseudoVLSSEG2E8_V_MF2,
        PseudoVLSSEG4E16_V_MF2, PseudoVLSSEG4E32_V_M1, PseudoVLSSEG4E64_V_M2, PseudoVLSSEG4E8_V_MF4,
        PseudoVLSSEG8E16_V_MF4, PseudoVLSSEG8E32_V_MF2, PseudoVLSSEG8E64_V_M1,
        PseudoVLSSEG8E8_V_MF8]
  WriteVLOXSEG2e16_M1_2:
    Latency: [28]
    ExactUses: {SiFiveP400VLD: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M1_M1_MASK, PseudoVLOXSEG2EI16_V_M1_M2_MASK,
        PseudoVLOXSEG2EI16_V_M1_M4_MASK, PseudoVLOXSEG2EI16_V_M1_MF2_MASK,
        PseudoVLOXSEG4EI16_V_MF2_M1_MASK, PseudoVLOXSEG4EI16_V_MF2_M2_MASK,
        PseudoVLOXSEG4EI16_V_MF2_MF2_MASK, PseudoVLOXSEG4EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG8EI16_V_MF4_M1_MASK, PseudoVLOXSEG8EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG8EI16_V_MF4_MF4_MASK, PseudoVLOXSEG8EI16_V_MF4_MF8_MASK,
        PseudoVLSSEG2E16_V_M1_MASK, PseudoVLSSEG2E32_V_M2_MASK, PseudoVLSSEG2E64_V_M4_MASK,
        PseudoVLSSEG2E8_V_MF2_MASK, PseudoVLSSEG4E16_V_MF2_MASK, PseudoVLSSEG4E32_V_M1_MASK,
        PseudoVLSSEG4E64_V_M2_MASK, PseudoVLSSEG4E8_V_MF4_MASK, PseudoVLSSEG8E16_V_MF4_MASK,
        PseudoVLSSEG8E32_V_MF2_MASK, PseudoVLSSEG8E64_V_M1_MASK, PseudoVLSSEG8E8_V_MF8_MASK]
  WriteVLOXSEG2e16_M2:
    Latency: [44]
    ExactUses: {SiFiveP400VLD: 44}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M2_M1, PseudoVLOXSEG2EI16_V_M2_M2, PseudoVLOXSEG2EI16_V_M2_M4,
        PseudoVLOXSEG4EI16_V_M1_M1, PseudoVLOXSEG4EI16_V_M1_M2, PseudoVLOXSEG4EI16_V_M1_MF2,
        PseudoVLOXSEG8EI16_V_MF2_M1, PseudoVLOXSEG8EI16_V_MF2_MF2, PseudoVLOXSEG8EI16_V_MF2_MF4,
        PseudoVLSSEG2E16_V_M2, PseudoVLSSEG2E32_V_M4, PseudoVLSSEG2E8_V_M1, PseudoVLSSEG4E16_V_M1,
        PseudoVLSSEG4E32_V_M2, PseudoVLSSEG4E8_V_MF2, PseudoVLSSEG8E16_V_MF2, PseudoVLSSEG8E32_V_M1,
        PseudoVLSSEG8E8_V_MF4]
  WriteVLOXSEG2e16_M2_2:
    Latency: [44]
    ExactUses: {SiFiveP400VLD: 44}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M2_M1_MASK, PseudoVLOXSEG2EI16_V_M2_M2_MASK,
        PseudoVLOXSEG2EI16_V_M2_M4_MASK, PseudoVLOXSEG4EI16_V_M1_M1_MASK,
        PseudoVLOXSEG4EI16_V_M1_M2_MASK, PseudoVLOXSEG4EI16_V_M1_MF2_MASK,
        PseudoVLOXSEG8EI16_V_MF2_M1_MASK, PseudoVLOXSEG8EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG8EI16_V_MF2_MF4_MASK, PseudoVLSSEG2E16_V_M2_MASK, PseudoVLSSEG2E32_V_M4_MASK,
        PseudoVLSSEG2E8_V_M1_MASK, PseudoVLSSEG4E16_V_M1_MASK, PseudoVLSSEG4E32_V_M2_MASK,
        PseudoVLSSEG4E8_V_MF2_MASK, PseudoVLSSEG8E16_V_MF2_MASK, PseudoVLSSEG8E32_V_M1_MASK,
        PseudoVLSSEG8E8_V_MF4_MASK, VLOXSEG2EI64_V, VLSSEG2E64_V]
  WriteVLOXSEG4e16_M2:
    Latency: [76]
    ExactUses: {SiFiveP400VLD: 76}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M4_M2, PseudoVLOXSEG2EI16_V_M4_M4, PseudoVLOXSEG4EI16_V_M2_M1,
        PseudoVLOXSEG4EI16_V_M2_M2, PseudoVLOXSEG8EI16_V_M1_M1, PseudoVLOXSEG8EI16_V_M1_MF2,
        PseudoVLSSEG2E16_V_M4, PseudoVLSSEG2E8_V_M2, PseudoVLSSEG4E16_V_M2, PseudoVLSSEG4E8_V_M1,
        PseudoVLSSEG8E16_V_M1, PseudoVLSSEG8E8_V_MF2]
  WriteVLOXSEG4e16_M2_2:
    Latency: [76]
    ExactUses: {SiFiveP400VLD: 76}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M4_M2_MASK, PseudoVLOXSEG2EI16_V_M4_M4_MASK,
        PseudoVLOXSEG4EI16_V_M2_M1_MASK, PseudoVLOXSEG4EI16_V_M2_M2_MASK,
        PseudoVLOXSEG8EI16_V_M1_M1_MASK, PseudoVLOXSEG8EI16_V_M1_MF2_MASK,
        PseudoVLSSEG2E16_V_M4_MASK, PseudoVLSSEG2E8_V_M2_MASK, PseudoVLSSEG4E16_V_M2_MASK,
        PseudoVLSSEG4E8_V_M1_MASK, PseudoVLSSEG8E16_V_M1_MASK, PseudoVLSSEG8E8_V_MF2_MASK,
        VLOXSEG2EI32_V, VLOXSEG4EI64_V, VLSSEG2E32_V, VLSSEG4E64_V]
  WriteVLOXSEG8e8_M1:
    Latency: [140]
    ExactUses: {SiFiveP400VLD: 140}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M8_M4, PseudoVLOXSEG4EI16_V_M4_M2, PseudoVLOXSEG8EI16_V_M2_M1,
        PseudoVLSSEG2E8_V_M4, PseudoVLSSEG4E8_V_M2, PseudoVLSSEG8E8_V_M1]
  WriteVLOXSEG8e8_M1_2:
    Latency: [140]
    ExactUses: {SiFiveP400VLD: 140}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M8_M4_MASK, PseudoVLOXSEG4EI16_V_M4_M2_MASK,
        PseudoVLOXSEG8EI16_V_M2_M1_MASK, PseudoVLSSEG2E8_V_M4_MASK, PseudoVLSSEG4E8_V_M2_MASK,
        PseudoVLSSEG8E8_V_M1_MASK, VLOXSEG2EI16_V, VLOXSEG4EI32_V, VLOXSEG8EI64_V, VLSSEG2E16_V,
        VLSSEG4E32_V, VLSSEG8E64_V]
  WriteVLOXSEG2e16_MF2:
    Latency: [20]
    ExactUses: {SiFiveP400VLD: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF2_M1, PseudoVLOXSEG2EI16_V_MF2_M2,
        PseudoVLOXSEG2EI16_V_MF2_MF2, PseudoVLOXSEG2EI16_V_MF2_MF4, PseudoVLOXSEG4EI16_V_MF4_M1,
        PseudoVLOXSEG4EI16_V_MF4_MF2, PseudoVLOXSEG4EI16_V_MF4_MF4, PseudoVLOXSEG4EI16_V_MF4_MF8,
        PseudoVLSSEG2E16_V_MF2, PseudoVLSSEG2E32_V_M1, PseudoVLSSEG2E64_V_M2, PseudoVLSSEG2E8_V_MF4,
        PseudoVLSSEG4E16_V_MF4, PseudoVLSSEG4E32_V_MF2, PseudoVLSSEG4E64_V_M1,
        PseudoVLSSEG4E8_V_MF8]
  WriteVLOXSEG2e16_MF2_2:
    Latency: [20]
    ExactUses: {SiFiveP400VLD: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF2_M1_MASK, PseudoVLOXSEG2EI16_V_MF2_M2_MASK,
        PseudoVLOXSEG2EI16_V_MF2_MF2_MASK, PseudoVLOXSEG2EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG4EI16_V_MF4_M1_MASK, PseudoVLOXSEG4EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG4EI16_V_MF4_MF4_MASK, PseudoVLOXSEG4EI16_V_MF4_MF8_MASK,
        PseudoVLSSEG2E16_V_MF2_MASK, PseudoVLSSEG2E32_V_M1_MASK, PseudoVLSSEG2E64_V_M2_MASK,
        PseudoVLSSEG2E8_V_MF4_MASK, PseudoVLSSEG4E16_V_MF4_MASK, PseudoVLSSEG4E32_V_MF2_MASK,
        PseudoVLSSEG4E64_V_M1_MASK, PseudoVLSSEG4E8_V_MF8_MASK]
  WriteVLOXSEG2e16_MF4:
    Latency: [16]
    ExactUses: {SiFiveP400VLD: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF4_M1, PseudoVLOXSEG2EI16_V_MF4_MF2,
        PseudoVLOXSEG2EI16_V_MF4_MF4, PseudoVLOXSEG2EI16_V_MF4_MF8, PseudoVLSSEG2E16_V_MF4,
        PseudoVLSSEG2E32_V_MF2, PseudoVLSSEG2E64_V_M1, PseudoVLSSEG2E8_V_MF8]
  WriteVLOXSEG2e16_MF4_2:
    Latency: [16]
    ExactUses: {SiFiveP400VLD: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF4_M1_MASK, PseudoVLOXSEG2EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG2EI16_V_MF4_MF4_MASK, PseudoVLOXSEG2EI16_V_MF4_MF8_MASK,
        PseudoVLSSEG2E16_V_MF4_MASK, PseudoVLSSEG2E32_V_MF2_MASK, PseudoVLSSEG2E64_V_M1_MASK,
        PseudoVLSSEG2E8_V_MF8_MASK]
  WriteVLOXSEG3e16_M1:
    Latency: [36]
    ExactUses: {SiFiveP400VLD: 36}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M1_M1, PseudoVLOXSEG3EI16_V_M1_M2, PseudoVLOXSEG3EI16_V_M1_MF2,
        PseudoVLOXSEG6EI16_V_MF2_M1, PseudoVLOXSEG6EI16_V_MF2_MF2, PseudoVLOXSEG6EI16_V_MF2_MF4,
        PseudoVLSSEG3E16_V_M1, PseudoVLSSEG3E32_V_M2, PseudoVLSSEG3E8_V_MF2, PseudoVLSSEG6E16_V_MF2,
        PseudoVLSSEG6E32_V_M1, PseudoVLSSEG6E8_V_MF4]
  WriteVLOXSEG3e16_M1_2:
    Latency: [36]
    ExactUses: {SiFiveP400VLD: 36}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M1_M1_MASK, PseudoVLOXSEG3EI16_V_M1_M2_MASK,
        PseudoVLOXSEG3EI16_V_M1_MF2_MASK, PseudoVLOXSEG6EI16_V_MF2_M1_MASK,
        PseudoVLOXSEG6EI16_V_MF2_MF2_MASK, PseudoVLOXSEG6EI16_V_MF2_MF4_MASK,
        PseudoVLSSEG3E16_V_M1_MASK, PseudoVLSSEG3E32_V_M2_MASK, PseudoVLSSEG3E8_V_MF2_MASK,
        PseudoVLSSEG6E16_V_MF2_MASK, PseudoVLSSEG6E32_V_M1_MASK, PseudoVLSSEG6E8_V_MF4_MASK]
  WriteVLOXSEG3e16_M2:
    Latency: [60]
    ExactUses: {SiFiveP400VLD: 60}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M2_M1, PseudoVLOXSEG3EI16_V_M2_M2, PseudoVLOXSEG6EI16_V_M1_M1,
        PseudoVLOXSEG6EI16_V_M1_MF2, PseudoVLSSEG3E16_V_M2, PseudoVLSSEG3E8_V_M1,
        PseudoVLSSEG6E16_V_M1, PseudoVLSSEG6E8_V_MF2]
  WriteVLOXSEG3e16_M2_2:
    Latency: [60]
    ExactUses: {SiFiveP400VLD: 60}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M2_M1_MASK, PseudoVLOXSEG3EI16_V_M2_M2_MASK,
        PseudoVLOXSEG6EI16_V_M1_M1_MASK, PseudoVLOXSEG6EI16_V_M1_MF2_MASK,
        PseudoVLSSEG3E16_V_M2_MASK, PseudoVLSSEG3E8_V_M1_MASK, PseudoVLSSEG6E16_V_M1_MASK,
        PseudoVLSSEG6E8_V_MF2_MASK, VLOXSEG3EI64_V, VLSSEG3E64_V]
  WriteVLOXSEG6e8_M1:
    Latency: [108]
    ExactUses: {SiFiveP400VLD: 108}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M4_M2, PseudoVLOXSEG6EI16_V_M2_M1, PseudoVLSSEG3E8_V_M2,
        PseudoVLSSEG6E8_V_M1]
  WriteVLOXSEG6e8_M1_2:
    Latency: [108]
    ExactUses: {SiFiveP400VLD: 108}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M4_M2_MASK, PseudoVLOXSEG6EI16_V_M2_M1_MASK,
        PseudoVLSSEG3E8_V_M2_MASK, PseudoVLSSEG6E8_V_M1_MASK, VLOXSEG3EI32_V, VLOXSEG6EI64_V,
        VLSSEG3E32_V, VLSSEG6E64_V]
  WriteVLOXSEG3e16_MF2:
    Latency: [24]
    ExactUses: {SiFiveP400VLD: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF2_M1, PseudoVLOXSEG3EI16_V_MF2_M2,
        PseudoVLOXSEG3EI16_V_MF2_MF2, PseudoVLOXSEG3EI16_V_MF2_MF4, PseudoVLOXSEG6EI16_V_MF4_M1,
        PseudoVLOXSEG6EI16_V_MF4_MF2, PseudoVLOXSEG6EI16_V_MF4_MF4, PseudoVLOXSEG6EI16_V_MF4_MF8,
        PseudoVLSSEG3E16_V_MF2, PseudoVLSSEG3E32_V_M1, PseudoVLSSEG3E64_V_M2, PseudoVLSSEG3E8_V_MF4,
        PseudoVLSSEG6E16_V_MF4, PseudoVLSSEG6E32_V_MF2, PseudoVLSSEG6E64_V_M1,
        PseudoVLSSEG6E8_V_MF8]
  WriteVLOXSEG3e16_MF2_2:
    Latency: [24]
    ExactUses: {SiFiveP400VLD: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF2_M1_MASK, PseudoVLOXSEG3EI16_V_MF2_M2_MASK,
        PseudoVLOXSEG3EI16_V_MF2_MF2_MASK, PseudoVLOXSEG3EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG6EI16_V_MF4_M1_MASK, PseudoVLOXSEG6EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG6EI16_V_MF4_MF4_MASK, PseudoVLOXSEG6EI16_V_MF4_MF8_MASK,
        PseudoVLSSEG3E16_V_MF2_MASK, PseudoVLSSEG3E32_V_M1_MASK, PseudoVLSSEG3E64_V_M2_MASK,
        PseudoVLSSEG3E8_V_MF4_MASK, PseudoVLSSEG6E16_V_MF4_MASK, PseudoVLSSEG6E32_V_MF2_MASK,
        PseudoVLSSEG6E64_V_M1_MASK, PseudoVLSSEG6E8_V_MF8_MASK]
  WriteVLOXSEG3e16_MF4:
    Latency: [18]
    ExactUses: {SiFiveP400VLD: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF4_M1, PseudoVLOXSEG3EI16_V_MF4_MF2,
        PseudoVLOXSEG3EI16_V_MF4_MF4, PseudoVLOXSEG3EI16_V_MF4_MF8, PseudoVLSSEG3E16_V_MF4,
        PseudoVLSSEG3E32_V_MF2, PseudoVLSSEG3E64_V_M1, PseudoVLSSEG3E8_V_MF8]
  WriteVLOXSEG3e16_MF4_2:
    Latency: [18]
    ExactUses: {SiFiveP400VLD: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF4_M1_MASK, PseudoVLOXSEG3EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG3EI16_V_MF4_MF4_MASK, PseudoVLOXSEG3EI16_V_MF4_MF8_MASK,
        PseudoVLSSEG3E16_V_MF4_MASK, PseudoVLSSEG3E32_V_MF2_MASK, PseudoVLSSEG3E64_V_M1_MASK,
        PseudoVLSSEG3E8_V_MF8_MASK]
  WriteVLOXSEG5e16_M1:
    Latency: [52]
    ExactUses: {SiFiveP400VLD: 52}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M1_M1, PseudoVLOXSEG5EI16_V_M1_MF2, PseudoVLSSEG5E16_V_M1,
        PseudoVLSSEG5E8_V_MF2]
  WriteVLOXSEG5e16_M1_2:
    Latency: [52]
    ExactUses: {SiFiveP400VLD: 52}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M1_M1_MASK, PseudoVLOXSEG5EI16_V_M1_MF2_MASK,
        PseudoVLSSEG5E16_V_M1_MASK, PseudoVLSSEG5E8_V_MF2_MASK]
  WriteVLOXSEG5e8_M1:
    Latency: [92]
    ExactUses: {SiFiveP400VLD: 92}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M2_M1, PseudoVLSSEG5E8_V_M1]
  WriteVLOXSEG5e8_M1_2:
    Latency: [92]
    ExactUses: {SiFiveP400VLD: 92}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M2_M1_MASK, PseudoVLSSEG5E8_V_M1_MASK, VLOXSEG5EI64_V,
        VLSSEG5E64_V]
  WriteVLOXSEG5e16_MF2:
    Latency: [32]
    ExactUses: {SiFiveP400VLD: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF2_M1, PseudoVLOXSEG5EI16_V_MF2_MF2,
        PseudoVLOXSEG5EI16_V_MF2_MF4, PseudoVLSSEG5E16_V_MF2, PseudoVLSSEG5E32_V_M1,
        PseudoVLSSEG5E8_V_MF4]
  WriteVLOXSEG5e16_MF2_2:
    Latency: [32]
    ExactUses: {SiFiveP400VLD: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF2_M1_MASK, PseudoVLOXSEG5EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG5EI16_V_MF2_MF4_MASK, PseudoVLSSEG5E16_V_MF2_MASK, PseudoVLSSEG5E32_V_M1_MASK,
        PseudoVLSSEG5E8_V_MF4_MASK]
  WriteVLOXSEG5e16_MF4:
    Latency: [22]
    ExactUses: {SiFiveP400VLD: 22}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF4_M1, PseudoVLOXSEG5EI16_V_MF4_MF2,
        PseudoVLOXSEG5EI16_V_MF4_MF4, PseudoVLOXSEG5EI16_V_MF4_MF8, PseudoVLSSEG5E16_V_MF4,
        PseudoVLSSEG5E32_V_MF2, PseudoVLSSEG5E64_V_M1, PseudoVLSSEG5E8_V_MF8]
  WriteVLOXSEG5e16_MF4_2:
    Latency: [22]
    ExactUses: {SiFiveP400VLD: 22}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF4_M1_MASK, PseudoVLOXSEG5EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG5EI16_V_MF4_MF4_MASK, PseudoVLOXSEG5EI16_V_MF4_MF8_MASK,
        PseudoVLSSEG5E16_V_MF4_MASK, PseudoVLSSEG5E32_V_MF2_MASK, PseudoVLSSEG5E64_V_M1_MASK,
        PseudoVLSSEG5E8_V_MF8_MASK]
  WriteVLOXSEG7e16_M1:
    Latency: [68]
    ExactUses: {SiFiveP400VLD: 68}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M1_M1, PseudoVLOXSEG7EI16_V_M1_MF2, PseudoVLSSEG7E16_V_M1,
        PseudoVLSSEG7E8_V_MF2]
  WriteVLOXSEG7e16_M1_2:
    Latency: [68]
    ExactUses: {SiFiveP400VLD: 68}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M1_M1_MASK, PseudoVLOXSEG7EI16_V_M1_MF2_MASK,
        PseudoVLSSEG7E16_V_M1_MASK, PseudoVLSSEG7E8_V_MF2_MASK]
  WriteVLOXSEG7e8_M1:
    Latency: [124]
    ExactUses: {SiFiveP400VLD: 124}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M2_M1, PseudoVLSSEG7E8_V_M1]
  WriteVLOXSEG7e8_M1_2:
    Latency: [124]
    ExactUses: {SiFiveP400VLD: 124}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M2_M1_MASK, PseudoVLSSEG7E8_V_M1_MASK, VLOXSEG7EI64_V,
        VLSSEG7E64_V]
  WriteVLOXSEG7e16_MF2:
    Latency: [40]
    ExactUses: {SiFiveP400VLD: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF2_M1, PseudoVLOXSEG7EI16_V_MF2_MF2,
        PseudoVLOXSEG7EI16_V_MF2_MF4, PseudoVLSSEG7E16_V_MF2, PseudoVLSSEG7E32_V_M1,
        PseudoVLSSEG7E8_V_MF4]
  WriteVLOXSEG7e16_MF2_2:
    Latency: [40]
    ExactUses: {SiFiveP400VLD: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF2_M1_MASK, PseudoVLOXSEG7EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG7EI16_V_MF2_MF4_MASK, PseudoVLSSEG7E16_V_MF2_MASK, PseudoVLSSEG7E32_V_M1_MASK,
        PseudoVLSSEG7E8_V_MF4_MASK]
  WriteVLOXSEG7e16_MF4:
    Latency: [26]
    ExactUses: {SiFiveP400VLD: 26}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF4_M1, PseudoVLOXSEG7EI16_V_MF4_MF2,
        PseudoVLOXSEG7EI16_V_MF4_MF4, PseudoVLOXSEG7EI16_V_MF4_MF8, PseudoVLSSEG7E16_V_MF4,
        PseudoVLSSEG7E32_V_MF2, PseudoVLSSEG7E64_V_M1, PseudoVLSSEG7E8_V_MF8]
  WriteVLOXSEG7e16_MF4_2:
    Latency: [26]
    ExactUses: {SiFiveP400VLD: 26}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF4_M1_MASK, PseudoVLOXSEG7EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG7EI16_V_MF4_MF4_MASK, PseudoVLOXSEG7EI16_V_MF4_MF8_MASK,
        PseudoVLSSEG7E16_V_MF4_MASK, PseudoVLSSEG7E32_V_MF2_MASK, PseudoVLSSEG7E64_V_M1_MASK,
        PseudoVLSSEG7E8_V_MF8_MASK]
  WriteVLSEG2e16_M1:
    Latency: [28]
    ExactUses: {SiFiveP400VLD: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M1, PseudoVLSEG2E32FF_V_M2, PseudoVLSEG2E64FF_V_M4,
        PseudoVLSEG2E8FF_V_MF2, PseudoVLSEG4E16FF_V_MF2, PseudoVLSEG4E64FF_V_M2,
        PseudoVLSEG8E16FF_V_MF4, PseudoVLSEG8E64FF_V_M1]
  WriteVLSEG2e16_M1_2:
    Latency: [28]
    ExactUses: {SiFiveP400VLD: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M1_MASK, PseudoVLSEG2E32FF_V_M2_MASK,
        PseudoVLSEG2E64FF_V_M4_MASK, PseudoVLSEG2E8FF_V_MF2_MASK, PseudoVLSEG4E16FF_V_MF2_MASK,
        PseudoVLSEG4E64FF_V_M2_MASK, PseudoVLSEG8E16FF_V_MF4_MASK, PseudoVLSEG8E64FF_V_M1_MASK]
  WriteVLSEG2e16_M2:
    Latency: [44]
    ExactUses: {SiFiveP400VLD: 44}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M2, PseudoVLSEG2E32FF_V_M4, PseudoVLSEG2E8FF_V_M1,
        PseudoVLSEG4E16FF_V_M1, PseudoVLSEG4E32FF_V_M2, PseudoVLSEG8E16FF_V_MF2]
  WriteVLSEG2e16_M2_2:
    Latency: [44]
    ExactUses: {SiFiveP400VLD: 44}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M2_MASK, PseudoVLSEG2E32FF_V_M4_MASK, PseudoVLSEG2E8FF_V_M1_MASK,
        PseudoVLSEG4E16FF_V_M1_MASK, PseudoVLSEG4E32FF_V_M2_MASK, PseudoVLSEG8E16FF_V_MF2_MASK,
        VLSEG2E64FF_V]
  WriteVLSEG2e16_M4:
    Latency: [76]
    ExactUses: {SiFiveP400VLD: 76}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M4, PseudoVLSEG2E8FF_V_M2, PseudoVLSEG4E16FF_V_M2,
        PseudoVLSEG4E8FF_V_M1, PseudoVLSEG8E16FF_V_M1]
  WriteVLSEG2e16_M4_2:
    Latency: [76]
    ExactUses: {SiFiveP400VLD: 76}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M4_MASK, PseudoVLSEG2E8FF_V_M2_MASK, PseudoVLSEG4E16FF_V_M2_MASK,
        PseudoVLSEG4E8FF_V_M1_MASK, PseudoVLSEG8E16FF_V_M1_MASK, VLSEG2E32FF_V, VLSEG4E64FF_V]
  WriteVLSEG2e16_MF2:
    Latency: [20]
    ExactUses: {SiFiveP400VLD: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_MF2, PseudoVLSEG2E32FF_V_M1, PseudoVLSEG2E64FF_V_M2,
        PseudoVLSEG2E8FF_V_MF4, PseudoVLSEG4E16FF_V_MF4]
  WriteVLSEG2e16_MF2_2:
    Latency: [20]
    ExactUses: {SiFiveP400VLD: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_MF2_MASK, PseudoVLSEG2E32FF_V_M1_MASK,
        PseudoVLSEG2E64FF_V_M2_MASK, PseudoVLSEG2E8FF_V_MF4_MASK, PseudoVLSEG4E16FF_V_MF4_MASK]
  WriteVLSEG2e16_MF4:
    Latency: [16]
    ExactUses: {SiFiveP400VLD: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_MF4, PseudoVLSEG2E32FF_V_MF2, PseudoVLSEG2E64FF_V_M1]
  WriteVLSEG2e16_MF4_2:
    Latency: [16]
    ExactUses: {SiFiveP400VLD: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_MF4_MASK, PseudoVLSEG2E32FF_V_MF2_MASK,
        PseudoVLSEG2E64FF_V_M1_MASK]
  WriteVLSEG2e8_M4:
    Latency: [140]
    ExactUses: {SiFiveP400VLD: 140}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E8FF_V_M4, PseudoVLSEG4E8FF_V_M2, PseudoVLSEG8E8FF_V_M1]
  WriteVLSEG2e16_WorstCase:
    Latency: [140]
    ExactUses: {SiFiveP400VLD: 140}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E8FF_V_M4_MASK, PseudoVLSEG4E8FF_V_M2_MASK, PseudoVLSEG8E8FF_V_M1_MASK,
        VLSEG2E16FF_V, VLSEG4E32FF_V, VLSEG8E64FF_V]
  WriteVLSEG3e16_M1:
    Latency: [36]
    ExactUses: {SiFiveP400VLD: 36}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M1, PseudoVLSEG3E32FF_V_M2, PseudoVLSEG6E16FF_V_MF2]
  WriteVLSEG3e16_M1_2:
    Latency: [36]
    ExactUses: {SiFiveP400VLD: 36}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M1_MASK, PseudoVLSEG3E32FF_V_M2_MASK,
        PseudoVLSEG6E16FF_V_MF2_MASK]
  WriteVLSEG3e16_M2:
    Latency: [60]
    ExactUses: {SiFiveP400VLD: 60}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M2, PseudoVLSEG3E8FF_V_M1, PseudoVLSEG6E16FF_V_M1]
  WriteVLSEG3e16_M2_2:
    Latency: [60]
    ExactUses: {SiFiveP400VLD: 60}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M2_MASK, PseudoVLSEG3E8FF_V_M1_MASK, PseudoVLSEG6E16FF_V_M1_MASK,
        VLSEG3E64FF_V]
  WriteVLSEG3e16_MF2:
    Latency: [24]
    ExactUses: {SiFiveP400VLD: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_MF2, PseudoVLSEG3E64FF_V_M2, PseudoVLSEG6E16FF_V_MF4,
        PseudoVLSEG6E64FF_V_M1]
  WriteVLSEG3e16_MF2_2:
    Latency: [24]
    ExactUses: {SiFiveP400VLD: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_MF2_MASK, PseudoVLSEG3E64FF_V_M2_MASK,
        PseudoVLSEG6E16FF_V_MF4_MASK, PseudoVLSEG6E64FF_V_M1_MASK]
  WriteVLSEG3e16_MF4:
    Latency: [18]
    ExactUses: {SiFiveP400VLD: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_MF4]
  WriteVLSEG3e16_MF4_2:
    Latency: [18]
    ExactUses: {SiFiveP400VLD: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_MF4_MASK]
  WriteVLSEG3e8_M2:
    Latency: [108]
    ExactUses: {SiFiveP400VLD: 108}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E8FF_V_M2, PseudoVLSEG6E8FF_V_M1]
  WriteVLSEG3e32_WorstCase:
    Latency: [108]
    ExactUses: {SiFiveP400VLD: 108}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E8FF_V_M2_MASK, PseudoVLSEG6E8FF_V_M1_MASK, VLSEG3E32FF_V, VLSEG6E64FF_V]
  WriteVLSEG5e16_M1:
    Latency: [52]
    ExactUses: {SiFiveP400VLD: 52}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_M1]
  WriteVLSEG5e16_M1_2:
    Latency: [52]
    ExactUses: {SiFiveP400VLD: 52}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_M1_MASK]
  WriteVLSEG5e16_MF2:
    Latency: [32]
    ExactUses: {SiFiveP400VLD: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_MF2]
  WriteVLSEG5e16_MF2_2:
    Latency: [32]
    ExactUses: {SiFiveP400VLD: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_MF2_MASK]
  WriteVLSEG5e16_MF4:
    Latency: [22]
    ExactUses: {SiFiveP400VLD: 22}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_MF4, PseudoVLSEG5E64FF_V_M1]
  WriteVLSEG5e16_MF4_2:
    Latency: [22]
    ExactUses: {SiFiveP400VLD: 22}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_MF4_MASK, PseudoVLSEG5E64FF_V_M1_MASK]
  WriteVLSEG5e8_M1:
    Latency: [92]
    ExactUses: {SiFiveP400VLD: 92}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG5E8FF_V_M1]
  WriteVLSEG5e64_WorstCase:
    Latency: [92]
    ExactUses: {SiFiveP400VLD: 92}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG5E8FF_V_M1_MASK, VLSEG5E64FF_V]
  WriteVLSEG7e16_M1:
    Latency: [68]
    ExactUses: {SiFiveP400VLD: 68}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_M1]
  WriteVLSEG7e16_M1_2:
    Latency: [68]
    ExactUses: {SiFiveP400VLD: 68}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_M1_MASK]
  WriteVLSEG7e16_MF2:
    Latency: [40]
    ExactUses: {SiFiveP400VLD: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_MF2]
  WriteVLSEG7e16_MF2_2:
    Latency: [40]
    ExactUses: {SiFiveP400VLD: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_MF2_MASK]
  WriteVLSEG7e16_MF4:
    Latency: [26]
    ExactUses: {SiFiveP400VLD: 26}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_MF4, PseudoVLSEG7E64FF_V_M1]
  WriteVLSEG7e16_MF4_2:
    Latency: [26]
    ExactUses: {SiFiveP400VLD: 26}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_MF4_MASK, PseudoVLSEG7E64FF_V_M1_MASK]
  WriteVLSEG7e8_M1:
    Latency: [124]
    ExactUses: {SiFiveP400VLD: 124}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG7E8FF_V_M1]
  WriteVLSEG7e64_WorstCase:
    Latency: [124]
    ExactUses: {SiFiveP400VLD: 124}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG7E8FF_V_M1_MASK, VLSEG7E64FF_V]
  WriteVIMulAddV_M8:
    Latency: [9]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMACC_VV_M8]
  WriteVIMulAddV_M8_2:
    Latency: [9]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVMACC_VV_M8_MASK]
  WriteVIMulV_M8:
    Latency: [9]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMULHSU_VV_M8]
  WriteVIMulV_M8_2:
    Latency: [9]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVMULHSU_VV_M8_MASK]
  WriteVIRedV_From_M1_E16:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M1_E16_MASK, PseudoVREDAND_VS_M1_E32_MASK,
        PseudoVREDAND_VS_M1_E64_MASK, PseudoVREDAND_VS_M1_E8_MASK, PseudoVREDAND_VS_MF2_E16_MASK,
        PseudoVREDAND_VS_MF2_E32_MASK, PseudoVREDAND_VS_MF2_E8_MASK, PseudoVREDAND_VS_MF4_E16_MASK,
        PseudoVREDAND_VS_MF4_E8_MASK, PseudoVSLIDEDOWN_VX_M1_MASK, PseudoVSLIDEDOWN_VX_MF2_MASK,
        PseudoVSLIDEUP_VX_M1_MASK]
  WriteVIRedV_From_M8_E16:
    Latency: [16]
    ExactUses: {SiFiveP400VEXQ0: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M8_E16, PseudoVREDAND_VS_M8_E32, PseudoVREDAND_VS_M8_E64,
        PseudoVREDAND_VS_M8_E8]
  WriteVIRedV_From_M8_E16_2:
    Latency: [16]
    ExactUses: {SiFiveP400VEXQ0: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M8_E16_MASK, PseudoVREDAND_VS_M8_E32_MASK,
        PseudoVREDAND_VS_M8_E64_MASK, PseudoVREDAND_VS_M8_E8_MASK]
  WriteVIRedMinMaxV_From_M1_E8:
    Latency: [10]
    ExactUses: {SiFiveP400VEXQ0: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDMAXU_VS_M1_E8, PseudoVREDMAXU_VS_M2_E16]
  WriteVIRedMinMaxV_From_M1_E8_2:
    Latency: [10]
    ExactUses: {SiFiveP400VEXQ0: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDMAXU_VS_M1_E8_MASK, PseudoVREDMAXU_VS_M2_E16_MASK]
  WriteVIRedMinMaxV_From_M4_E16:
    Latency: [12]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDMAXU_VS_M4_E16]
  WriteVIRedMinMaxV_From_M4_E16_2:
    Latency: [12]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDMAXU_VS_M4_E16_MASK]
  WriteVIRedMinMaxV_From_M4_E8:
    Latency: [14]
    ExactUses: {SiFiveP400VEXQ0: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDMAXU_VS_M4_E8]
  WriteVIRedMinMaxV_From_M4_E8_2:
    Latency: [14]
    ExactUses: {SiFiveP400VEXQ0: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDMAXU_VS_M4_E8_MASK]
  WriteVIRedMinMaxV_From_M8_E16:
    Latency: [15]
    ExactUses: {SiFiveP400VEXQ0: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDMAXU_VS_M8_E16]
  WriteVIRedMinMaxV_From_M8_E16_2:
    Latency: [15]
    ExactUses: {SiFiveP400VEXQ0: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDMAXU_VS_M8_E16_MASK]
  WriteVIRedMinMaxV_From_M8_E8:
    Latency: [17]
    ExactUses: {SiFiveP400VEXQ0: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDMAXU_VS_M8_E8]
  WriteVIRedMinMaxV_From_M8_E8_2:
    Latency: [17]
    ExactUses: {SiFiveP400VEXQ0: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDMAXU_VS_M8_E8_MASK]
  WriteVIRedMinMaxV_From_MF2_E16:
    Latency: [4]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVREDMAXU_VS_MF2_E16, PseudoVREDMAXU_VS_MF2_E32, PseudoVREDMAXU_VS_MF2_E8,
        PseudoVREDMAXU_VS_MF4_E16, PseudoVREDMAXU_VS_MF4_E8, PseudoVREDMAXU_VS_MF8_E8]
  WriteVIRedMinMaxV_From_MF2_E16_2:
    Latency: [4]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDMAXU_VS_MF2_E16_MASK, PseudoVREDMAXU_VS_MF2_E32_MASK,
        PseudoVREDMAXU_VS_MF2_E8_MASK, PseudoVREDMAXU_VS_MF4_E16_MASK,
        PseudoVREDMAXU_VS_MF4_E8_MASK, PseudoVREDMAXU_VS_MF8_E8_MASK]
  WriteVRGatherEI16VV_M1_E16:
    Latency: [3]
    ExactUses: {SiFiveP400VEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M1_E16_M1_MASK, PseudoVRGATHEREI16_VV_M1_E32_M1_MASK,
        PseudoVRGATHEREI16_VV_M1_E64_M1_MASK, PseudoVRGATHEREI16_VV_M1_E8_M1_MASK,
        PseudoVRGATHEREI16_VV_MF2_E16_M1_MASK, PseudoVRGATHEREI16_VV_MF2_E32_M1_MASK,
        PseudoVRGATHEREI16_VV_MF2_E8_M1_MASK, PseudoVRGATHEREI16_VV_MF4_E16_MF2_MASK,
        PseudoVRGATHEREI16_VV_MF4_E8_MF2_MASK, PseudoVRGATHEREI16_VV_MF8_E8_MF4_MASK,
        PseudoVRGATHER_VV_M1_E16_MASK, PseudoVRGATHER_VV_M1_E32_MASK, PseudoVRGATHER_VV_M1_E64_MASK,
        PseudoVRGATHER_VV_M1_E8_MASK, PseudoVRGATHER_VV_MF2_E16_MASK,
        PseudoVRGATHER_VV_MF2_E32_MASK, PseudoVRGATHER_VV_MF2_E8_MASK,
        PseudoVRGATHER_VV_MF4_E16_MASK, PseudoVRGATHER_VV_MF4_E8_MASK,
        PseudoVRGATHER_VV_MF8_E8_MASK, PseudoVRGATHER_VX_M1_MASK, PseudoVRGATHER_VX_MF2_MASK]
  WriteVRGatherEI16VV_M2_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E16_M1, PseudoVRGATHEREI16_VV_M2_E32_M1,
        PseudoVRGATHEREI16_VV_M2_E64_M1, PseudoVRGATHEREI16_VV_M2_E8_M1, PseudoVRGATHER_VV_M2_E16,
        PseudoVRGATHER_VV_M2_E32, PseudoVRGATHER_VV_M2_E64, PseudoVRGATHER_VV_M2_E8]
  WriteVRGatherEI16VV_M2_E16_2:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E16_M1_MASK, PseudoVRGATHEREI16_VV_M2_E32_M1_MASK,
        PseudoVRGATHEREI16_VV_M2_E64_M1_MASK, PseudoVRGATHEREI16_VV_M2_E8_M1_MASK,
        PseudoVRGATHER_VV_M2_E16_MASK, PseudoVRGATHER_VV_M2_E32_MASK, PseudoVRGATHER_VV_M2_E64_MASK,
        PseudoVRGATHER_VV_M2_E8_MASK]
  WriteVRGatherEI16VV_M4_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E16_M1, PseudoVRGATHEREI16_VV_M4_E32_M1,
        PseudoVRGATHEREI16_VV_M4_E64_M1, PseudoVRGATHEREI16_VV_M4_E8_M1, PseudoVRGATHER_VV_M4_E16,
        PseudoVRGATHER_VV_M4_E32, PseudoVRGATHER_VV_M4_E64, PseudoVRGATHER_VV_M4_E8]
  WriteVRGatherEI16VV_M4_E16_2:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E16_M1_MASK, PseudoVRGATHEREI16_VV_M4_E32_M1_MASK,
        PseudoVRGATHEREI16_VV_M4_E64_M1_MASK, PseudoVRGATHEREI16_VV_M4_E8_M1_MASK,
        PseudoVRGATHER_VV_M4_E16_MASK, PseudoVRGATHER_VV_M4_E32_MASK, PseudoVRGATHER_VV_M4_E64_MASK,
        PseudoVRGATHER_VV_M4_E8_MASK]
  WriteVRGatherEI16VV_M8_E16:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E16_M2, PseudoVRGATHEREI16_VV_M8_E32_M2,
        PseudoVRGATHEREI16_VV_M8_E64_M2, PseudoVRGATHEREI16_VV_M8_E8_M2, PseudoVRGATHER_VV_M8_E16,
        PseudoVRGATHER_VV_M8_E32, PseudoVRGATHER_VV_M8_E64, PseudoVRGATHER_VV_M8_E8]
  WriteVRGatherEI16VV_M8_E16_2:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E16_M2_MASK, PseudoVRGATHEREI16_VV_M8_E32_M2_MASK,
        PseudoVRGATHEREI16_VV_M8_E64_M2_MASK, PseudoVRGATHEREI16_VV_M8_E8_M2_MASK,
        PseudoVRGATHER_VV_M8_E16_MASK, PseudoVRGATHER_VV_M8_E32_MASK, PseudoVRGATHER_VV_M8_E64_MASK,
        PseudoVRGATHER_VV_M8_E8_MASK, VCOMPRESS_VM]
  WriteVSALUI_M8:
    Latency: [6]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSADDU_VI_M8, PseudoVSSRA_VI_M8]
  WriteVSTE_M1:
    Latency: [8]
    ExactUses: {SiFiveP400VST: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M1, PseudoVSE16_V_MF2, VS1R_V, VSM_V]
  WriteVSTE_M1_2:
    Latency: [8]
    ExactUses: {SiFiveP400VST: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M1_MASK, PseudoVSE16_V_MF2_MASK]
  WriteVSTE_M2:
    Latency: [8]
    ExactUses: {SiFiveP400VST: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M2, VS2R_V]
  WriteVSTE_M2_2:
    Latency: [8]
    ExactUses: {SiFiveP400VST: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M2_MASK]
  WriteVSTE_M4:
    Latency: [8]
    ExactUses: {SiFiveP400VST: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M4, VS4R_V]
  WriteVSTE_M4_2:
    Latency: [8]
    ExactUses: {SiFiveP400VST: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M4_MASK]
  WriteVSTE_M8:
    Latency: [8]
    ExactUses: {SiFiveP400VST: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M8, VS8R_V]
  WriteVSTE_M8_2:
    Latency: [8]
    ExactUses: {SiFiveP400VST: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M8_MASK]
  WriteVSlideDownX_M2:
    Latency: [11]
    ExactUses: {SiFiveP400VEXQ0: 11}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M2]
  WriteVSlideDownX_M2_2:
    Latency: [11]
    ExactUses: {SiFiveP400VEXQ0: 11}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M2_MASK]
  WriteVSlideDownX_M4:
    Latency: [14]
    ExactUses: {SiFiveP400VEXQ0: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M4]
  WriteVSlideDownX_M4_2:
    Latency: [14]
    ExactUses: {SiFiveP400VEXQ0: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M4_MASK]
  WriteVShiftI_M4:
    Latency: [4]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSLL_VI_M4]
  WriteVShiftI_M4_2:
    Latency: [4]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSLL_VI_M4_MASK]
  WriteVShiftI_M8:
    Latency: [8]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSLL_VI_M8]
  WriteVShiftI_WorstCase:
    Latency: [8]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSLL_VI_M8_MASK]
  WriteVShiftV_M4:
    Latency: [4]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSLL_VV_M4_MASK]
  WriteVShiftV_WorstCase:
    Latency: [8]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSLL_VV_M8_MASK]
  WriteVSTM_M1:
    Latency: [8]
    ExactUses: {SiFiveP400VST: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVSM_V_B1, PseudoVSM_V_B16, PseudoVSM_V_B2, PseudoVSM_V_B4]
  WriteVSTOX16_M1:
    Latency: [22]
    ExactUses: {SiFiveP400VST: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M1, PseudoVSOXEI16_V_M1_M2, PseudoVSOXEI16_V_M1_M4,
        PseudoVSSE16_V_M1, PseudoVSSE32_V_M2, PseudoVSSE64_V_M4]
  WriteVSTOX16_M1_2:
    Latency: [22]
    ExactUses: {SiFiveP400VST: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M1_MASK, PseudoVSOXEI16_V_M1_M2_MASK,
        PseudoVSOXEI16_V_M1_M4_MASK, PseudoVSSE16_V_M1_MASK, PseudoVSSE32_V_M2_MASK,
        PseudoVSSE64_V_M4_MASK]
  WriteVSTOX16_M2:
    Latency: [30]
    ExactUses: {SiFiveP400VST: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M1, PseudoVSOXEI16_V_M2_M2, PseudoVSOXEI16_V_M2_M4,
        PseudoVSOXEI16_V_M2_M8, PseudoVSSE16_V_M2, PseudoVSSE32_V_M4, PseudoVSSE64_V_M8,
        PseudoVSSE8_V_M1]
  WriteVSTOX16_M2_2:
    Latency: [30]
    ExactUses: {SiFiveP400VST: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M1_MASK, PseudoVSOXEI16_V_M2_M2_MASK,
        PseudoVSOXEI16_V_M2_M4_MASK, PseudoVSOXEI16_V_M2_M8_MASK, PseudoVSSE16_V_M2_MASK,
        PseudoVSSE32_V_M4_MASK, PseudoVSSE64_V_M8_MASK, PseudoVSSE8_V_M1_MASK]
  WriteVSTOX16_M4:
    Latency: [30]
    ExactUses: {SiFiveP400VST: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M4_M2, PseudoVSOXEI16_V_M4_M4, PseudoVSOXEI16_V_M4_M8,
        PseudoVSSE16_V_M4, PseudoVSSE32_V_M8, PseudoVSSE8_V_M2]
  WriteVSTOX16_M4_2:
    Latency: [30]
    ExactUses: {SiFiveP400VST: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M4_M2_MASK, PseudoVSOXEI16_V_M4_M4_MASK,
        PseudoVSOXEI16_V_M4_M8_MASK, PseudoVSSE16_V_M4_MASK, PseudoVSSE32_V_M8_MASK,
        PseudoVSSE8_V_M2_MASK]
  WriteVSTOX16_M8:
    Latency: [62]
    ExactUses: {SiFiveP400VST: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M8_M4, PseudoVSOXEI16_V_M8_M8, PseudoVSSE16_V_M8, PseudoVSSE8_V_M4]
  WriteVSTOX16_M8_2:
    Latency: [62]
    ExactUses: {SiFiveP400VST: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M8_M4_MASK, PseudoVSOXEI16_V_M8_M8_MASK, PseudoVSSE16_V_M8_MASK,
        PseudoVSSE8_V_M4_MASK]
  WriteVSTOX16_MF2:
    Latency: [18]
    ExactUses: {SiFiveP400VST: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF2_M1, PseudoVSOXEI16_V_MF2_M2, PseudoVSSE16_V_MF2,
        PseudoVSSE64_V_M2]
  WriteVSTOX16_MF2_2:
    Latency: [18]
    ExactUses: {SiFiveP400VST: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF2_M1_MASK, PseudoVSOXEI16_V_MF2_M2_MASK, PseudoVSSE16_V_MF2_MASK,
        PseudoVSSE64_V_M2_MASK]
  WriteVSTOX16_MF4:
    Latency: [13]
    ExactUses: {SiFiveP400VST: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF4_M1, PseudoVSSE16_V_MF4]
  WriteVSTOX16_MF4_2:
    Latency: [13]
    ExactUses: {SiFiveP400VST: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF4_M1_MASK, PseudoVSSE16_V_MF4_MASK]
  WriteVSTOX8_M8:
    Latency: [126]
    ExactUses: {SiFiveP400VST: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI8_V_M8_M8, PseudoVSSE8_V_M8]
  WriteVSTOX8_M8_2:
    Latency: [126]
    ExactUses: {SiFiveP400VST: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI8_V_M8_M8_MASK, PseudoVSSE8_V_M8_MASK]
  WriteVSOXSEG2e16_M1:
    Latency: [17]
    ExactUses: {SiFiveP400VST: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_M1_M1, PseudoVSOXSEG2EI32_V_M1_M2, PseudoVSOXSEG2EI64_V_M4_M4,
        PseudoVSOXSEG4EI16_V_M1_MF2, PseudoVSOXSEG4EI64_V_M2_M2, PseudoVSOXSEG8EI16_V_MF2_MF4,
        PseudoVSOXSEG8EI64_V_M1_M1, PseudoVSSSEG2E64_V_M4, PseudoVSSSEG4E64_V_M2]
  WriteVSOXSEG2e16_M1_2:
    Latency: [17]
    ExactUses: {SiFiveP400VST: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_M1_M1_MASK, PseudoVSOXSEG2EI32_V_M1_M2_MASK,
        PseudoVSOXSEG2EI64_V_M4_M4_MASK, PseudoVSOXSEG4EI16_V_M1_MF2_MASK,
        PseudoVSOXSEG4EI64_V_M2_M2_MASK, PseudoVSOXSEG8EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG8EI64_V_M1_M1_MASK, PseudoVSSSEG2E64_V_M4_MASK, PseudoVSSSEG4E64_V_M2_MASK]
  WriteVSOXSEG2e16_M2:
    Latency: [33]
    ExactUses: {SiFiveP400VST: 44}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_M1_M2, PseudoVSOXSEG2EI32_V_M2_M4, PseudoVSOXSEG2EI8_V_M1_M1,
        PseudoVSOXSEG4EI16_V_M1_M1, PseudoVSOXSEG4EI32_V_M1_M2, PseudoVSOXSEG8EI16_V_M1_MF2]
  WriteVSOXSEG2e16_M2_2:
    Latency: [33]
    ExactUses: {SiFiveP400VST: 44}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_M1_M2_MASK, PseudoVSOXSEG2EI32_V_M2_M4_MASK,
        PseudoVSOXSEG2EI8_V_M1_M1_MASK, PseudoVSOXSEG4EI16_V_M1_M1_MASK,
        PseudoVSOXSEG4EI32_V_M1_M2_MASK, PseudoVSOXSEG8EI16_V_M1_MF2_MASK, VSOXSEG2EI64_V,
        VSSSEG2E64_V]
  WriteVSOXSEG2e16_M4:
    Latency: [65]
    ExactUses: {SiFiveP400VST: 76}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_M1_M4, PseudoVSOXSEG2EI8_V_M1_M2, PseudoVSOXSEG4EI16_V_M1_M2,
        PseudoVSOXSEG4EI8_V_M1_M1, PseudoVSOXSEG8EI16_V_M1_M1, PseudoVSSSEG2E16_V_M4]
  WriteVSOXSEG2e16_M4_2:
    Latency: [65]
    ExactUses: {SiFiveP400VST: 76}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_M1_M4_MASK, PseudoVSOXSEG2EI8_V_M1_M2_MASK,
        PseudoVSOXSEG4EI16_V_M1_M2_MASK, PseudoVSOXSEG4EI8_V_M1_M1_MASK,
        PseudoVSOXSEG8EI16_V_M1_M1_MASK, PseudoVSSSEG2E16_V_M4_MASK, VSOXSEG2EI32_V, VSOXSEG4EI64_V,
        VSSSEG4E64_V]
  WriteVSOXSEG2e32_M1:
    Latency: [9]
    ExactUses: {SiFiveP400VST: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_M1_MF2, PseudoVSOXSEG2EI64_V_M2_M2,
        PseudoVSOXSEG4EI16_V_MF2_MF4, PseudoVSOXSEG4EI64_V_M1_M1, PseudoVSOXSEG8EI16_V_MF4_MF8,
        PseudoVSOXSEG8EI64_V_M1_MF2, PseudoVSSSEG2E64_V_M2]
  WriteVSOXSEG2e32_M1_2:
    Latency: [9]
    ExactUses: {SiFiveP400VST: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_M1_MF2_MASK, PseudoVSOXSEG2EI64_V_M2_M2_MASK,
        PseudoVSOXSEG4EI16_V_MF2_MF4_MASK, PseudoVSOXSEG4EI64_V_M1_M1_MASK,
        PseudoVSOXSEG8EI16_V_MF4_MF8_MASK, PseudoVSOXSEG8EI64_V_M1_MF2_MASK,
        PseudoVSSSEG2E64_V_M2_MASK]
  WriteVSOXSEG2e64_M1:
    Latency: [5]
    ExactUses: {SiFiveP400VST: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_MF2_MF4, PseudoVSOXSEG2EI64_V_M1_M1,
        PseudoVSOXSEG4EI16_V_MF4_MF8, PseudoVSOXSEG4EI64_V_M1_MF2]
  WriteVSOXSEG2e64_M1_2:
    Latency: [5]
    ExactUses: {SiFiveP400VST: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_MF2_MF4_MASK, PseudoVSOXSEG2EI64_V_M1_M1_MASK,
        PseudoVSOXSEG4EI16_V_MF4_MF8_MASK, PseudoVSOXSEG4EI64_V_M1_MF2_MASK]
  WriteVSOXSEG2e64_MF2:
    Latency: [3]
    ExactUses: {SiFiveP400VST: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_MF4_MF8, PseudoVSOXSEG2EI64_V_M1_MF2]
  WriteVSOXSEG2e64_MF2_2:
    Latency: [3]
    ExactUses: {SiFiveP400VST: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_MF4_MF8_MASK, PseudoVSOXSEG2EI64_V_M1_MF2_MASK]
  WriteVSOXSEG2e64_MF4:
    Latency: [1]
    ExactUses: {SiFiveP400VST: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI32_V_MF2_MF8, PseudoVSOXSEG2EI64_V_M1_MF4,
        PseudoVSOXSEG2EI64_V_M1_MF8, PseudoVSOXSEG3EI32_V_MF2_MF8, PseudoVSOXSEG3EI64_V_M1_MF4,
        PseudoVSOXSEG3EI64_V_M1_MF8, PseudoVSOXSEG4EI32_V_MF2_MF8, PseudoVSOXSEG4EI64_V_M1_MF4,
        PseudoVSOXSEG4EI64_V_M1_MF8, PseudoVSOXSEG5EI32_V_MF2_MF8, PseudoVSOXSEG5EI64_V_M1_MF4,
        PseudoVSOXSEG5EI64_V_M1_MF8, PseudoVSOXSEG6EI32_V_MF2_MF8, PseudoVSOXSEG6EI64_V_M1_MF4,
        PseudoVSOXSEG6EI64_V_M1_MF8, PseudoVSOXSEG7EI32_V_MF2_MF8, PseudoVSOXSEG7EI64_V_M1_MF4,
        PseudoVSOXSEG7EI64_V_M1_MF8, PseudoVSOXSEG8EI32_V_MF2_MF8, PseudoVSOXSEG8EI64_V_M1_MF4,
        PseudoVSOXSEG8EI64_V_M1_MF8]
  WriteVSOXSEG2e64_MF4_2:
    Latency: [1]
    ExactUses: {SiFiveP400VST: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI32_V_MF2_MF8_MASK, PseudoVSOXSEG2EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG2EI64_V_M1_MF8_MASK, PseudoVSOXSEG3EI32_V_MF2_MF8_MASK,
        PseudoVSOXSEG3EI64_V_M1_MF4_MASK, PseudoVSOXSEG3EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG4EI32_V_MF2_MF8_MASK, PseudoVSOXSEG4EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG4EI64_V_M1_MF8_MASK, PseudoVSOXSEG5EI32_V_MF2_MF8_MASK,
        PseudoVSOXSEG5EI64_V_M1_MF4_MASK, PseudoVSOXSEG5EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG6EI32_V_MF2_MF8_MASK, PseudoVSOXSEG6EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG6EI64_V_M1_MF8_MASK, PseudoVSOXSEG7EI32_V_MF2_MF8_MASK,
        PseudoVSOXSEG7EI64_V_M1_MF4_MASK, PseudoVSOXSEG7EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG8EI32_V_MF2_MF8_MASK, PseudoVSOXSEG8EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG8EI64_V_M1_MF8_MASK]
  WriteVSOXSEG2e8_M4:
    Latency: [129]
    ExactUses: {SiFiveP400VST: 140}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI8_V_M1_M4, PseudoVSOXSEG4EI8_V_M1_M2, PseudoVSOXSEG8EI8_V_M1_M1,
        PseudoVSSSEG2E8_V_M4, PseudoVSSSEG4E8_V_M2]
  WriteVSOXSEG2e8_M4_2:
    Latency: [129]
    ExactUses: {SiFiveP400VST: 140}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI8_V_M1_M4_MASK, PseudoVSOXSEG4EI8_V_M1_M2_MASK,
        PseudoVSOXSEG8EI8_V_M1_M1_MASK, PseudoVSSSEG2E8_V_M4_MASK, PseudoVSSSEG4E8_V_M2_MASK,
        VSOXSEG2EI16_V, VSOXSEG4EI32_V, VSOXSEG8EI64_V, VSSSEG8E64_V]
  WriteVSOXSEG3e16_M1:
    Latency: [25]
    ExactUses: {SiFiveP400VST: 36}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_M1, PseudoVSOXSEG3EI32_V_M1_M2, PseudoVSOXSEG6EI16_V_M1_MF2]
  WriteVSOXSEG3e16_M1_2:
    Latency: [25]
    ExactUses: {SiFiveP400VST: 36}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_M1_MASK, PseudoVSOXSEG3EI32_V_M1_M2_MASK,
        PseudoVSOXSEG6EI16_V_M1_MF2_MASK]
  WriteVSOXSEG3e16_M2:
    Latency: [49]
    ExactUses: {SiFiveP400VST: 60}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_M2, PseudoVSOXSEG3EI8_V_M1_M1, PseudoVSOXSEG6EI16_V_M1_M1]
  WriteVSOXSEG3e16_M2_2:
    Latency: [49]
    ExactUses: {SiFiveP400VST: 60}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_M2_MASK, PseudoVSOXSEG3EI8_V_M1_M1_MASK,
        PseudoVSOXSEG6EI16_V_M1_M1_MASK, VSOXSEG3EI64_V, VSSSEG3E64_V]
  WriteVSOXSEG3e32_M1:
    Latency: [13]
    ExactUses: {SiFiveP400VST: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_MF2, PseudoVSOXSEG3EI64_V_M2_M2,
        PseudoVSOXSEG6EI16_V_MF2_MF4, PseudoVSOXSEG6EI64_V_M1_M1, PseudoVSSSEG3E64_V_M2]
  WriteVSOXSEG3e32_M1_2:
    Latency: [13]
    ExactUses: {SiFiveP400VST: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_MF2_MASK, PseudoVSOXSEG3EI64_V_M2_M2_MASK,
        PseudoVSOXSEG6EI16_V_MF2_MF4_MASK, PseudoVSOXSEG6EI64_V_M1_M1_MASK,
        PseudoVSSSEG3E64_V_M2_MASK]
  WriteVSOXSEG3e64_M1:
    Latency: [7]
    ExactUses: {SiFiveP400VST: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_MF2_MF4, PseudoVSOXSEG3EI64_V_M1_M1,
        PseudoVSOXSEG6EI16_V_MF4_MF8, PseudoVSOXSEG6EI64_V_M1_MF2]
  WriteVSOXSEG3e64_M1_2:
    Latency: [7]
    ExactUses: {SiFiveP400VST: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_MF2_MF4_MASK, PseudoVSOXSEG3EI64_V_M1_M1_MASK,
        PseudoVSOXSEG6EI16_V_MF4_MF8_MASK, PseudoVSOXSEG6EI64_V_M1_MF2_MASK]
  WriteVSOXSEG3e64_MF2:
    Latency: [4]
    ExactUses: {SiFiveP400VST: 15}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_MF4_MF8, PseudoVSOXSEG3EI64_V_M1_MF2]
  WriteVSOXSEG3e64_MF2_2:
    Latency: [4]
    ExactUses: {SiFiveP400VST: 15}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_MF4_MF8_MASK, PseudoVSOXSEG3EI64_V_M1_MF2_MASK]
  WriteVSOXSEG3e8_M2:
    Latency: [97]
    ExactUses: {SiFiveP400VST: 108}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI8_V_M1_M2, PseudoVSOXSEG6EI8_V_M1_M1, PseudoVSSSEG3E8_V_M2]
  WriteVSOXSEG3e8_M2_2:
    Latency: [97]
    ExactUses: {SiFiveP400VST: 108}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI8_V_M1_M2_MASK, PseudoVSOXSEG6EI8_V_M1_M1_MASK,
        PseudoVSSSEG3E8_V_M2_MASK, VSOXSEG3EI32_V, VSOXSEG6EI64_V, VSSSEG6E64_V]
  WriteVSOXSEG5e16_M1:
    Latency: [41]
    ExactUses: {SiFiveP400VST: 52}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_M1_M1]
  WriteVSOXSEG5e16_M1_2:
    Latency: [41]
    ExactUses: {SiFiveP400VST: 52}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_M1_M1_MASK]
  WriteVSOXSEG5e32_M1:
    Latency: [21]
    ExactUses: {SiFiveP400VST: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_M1_MF2]
  WriteVSOXSEG5e32_M1_2:
    Latency: [21]
    ExactUses: {SiFiveP400VST: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_M1_MF2_MASK]
  WriteVSOXSEG5e64_M1:
    Latency: [11]
    ExactUses: {SiFiveP400VST: 22}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_MF2_MF4, PseudoVSOXSEG5EI64_V_M1_M1]
  WriteVSOXSEG5e64_M1_2:
    Latency: [11]
    ExactUses: {SiFiveP400VST: 22}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_MF2_MF4_MASK, PseudoVSOXSEG5EI64_V_M1_M1_MASK]
  WriteVSOXSEG5e64_MF2:
    Latency: [6]
    ExactUses: {SiFiveP400VST: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_MF4_MF8, PseudoVSOXSEG5EI64_V_M1_MF2]
  WriteVSOXSEG5e64_MF2_2:
    Latency: [6]
    ExactUses: {SiFiveP400VST: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_MF4_MF8_MASK, PseudoVSOXSEG5EI64_V_M1_MF2_MASK]
  WriteVSOXSEG5e8_M1:
    Latency: [81]
    ExactUses: {SiFiveP400VST: 92}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI8_V_M1_M1]
  WriteVSOXSEG5e8_M1_2:
    Latency: [81]
    ExactUses: {SiFiveP400VST: 92}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI8_V_M1_M1_MASK, VSOXSEG5EI64_V, VSSSEG5E64_V]
  WriteVSOXSEG7e16_M1:
    Latency: [57]
    ExactUses: {SiFiveP400VST: 68}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_M1_M1]
  WriteVSOXSEG7e16_M1_2:
    Latency: [57]
    ExactUses: {SiFiveP400VST: 68}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_M1_M1_MASK]
  WriteVSOXSEG7e32_M1:
    Latency: [29]
    ExactUses: {SiFiveP400VST: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_M1_MF2]
  WriteVSOXSEG7e32_M1_2:
    Latency: [29]
    ExactUses: {SiFiveP400VST: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_M1_MF2_MASK]
  WriteVSOXSEG7e64_M1:
    Latency: [15]
    ExactUses: {SiFiveP400VST: 26}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_MF2_MF4, PseudoVSOXSEG7EI64_V_M1_M1]
  WriteVSOXSEG7e64_M1_2:
    Latency: [15]
    ExactUses: {SiFiveP400VST: 26}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_MF2_MF4_MASK, PseudoVSOXSEG7EI64_V_M1_M1_MASK]
  WriteVSOXSEG7e64_MF2:
    Latency: [8]
    ExactUses: {SiFiveP400VST: 19}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_MF4_MF8, PseudoVSOXSEG7EI64_V_M1_MF2]
  WriteVSOXSEG7e64_MF2_2:
    Latency: [8]
    ExactUses: {SiFiveP400VST: 19}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_MF4_MF8_MASK, PseudoVSOXSEG7EI64_V_M1_MF2_MASK]
  WriteVSOXSEG7e8_M1:
    Latency: [113]
    ExactUses: {SiFiveP400VST: 124}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI8_V_M1_M1]
  WriteVSOXSEG7e8_M1_2:
    Latency: [113]
    ExactUses: {SiFiveP400VST: 124}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI8_V_M1_M1_MASK, VSOXSEG7EI64_V, VSSSEG7E64_V]
  WriteVSSEG2e16_M1:
    Latency: [17]
    ExactUses: {SiFiveP400VST: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_M1, PseudoVSSEG2E32_V_M2, PseudoVSSEG2E64_V_M4,
        PseudoVSSEG2E8_V_MF2, PseudoVSSEG4E16_V_MF2, PseudoVSSEG4E64_V_M2, PseudoVSSEG8E16_V_MF4,
        PseudoVSSEG8E64_V_M1]
  WriteVSSEG2e16_M1_2:
    Latency: [17]
    ExactUses: {SiFiveP400VST: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_M1_MASK, PseudoVSSEG2E32_V_M2_MASK, PseudoVSSEG2E64_V_M4_MASK,
        PseudoVSSEG2E8_V_MF2_MASK, PseudoVSSEG4E16_V_MF2_MASK, PseudoVSSEG4E64_V_M2_MASK,
        PseudoVSSEG8E16_V_MF4_MASK, PseudoVSSEG8E64_V_M1_MASK]
  WriteVSSEG2e16_M2:
    Latency: [33]
    ExactUses: {SiFiveP400VST: 44}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_M2, PseudoVSSEG2E32_V_M4, PseudoVSSEG2E8_V_M1,
        PseudoVSSEG4E16_V_M1, PseudoVSSEG4E32_V_M2, PseudoVSSEG8E16_V_MF2]
  WriteVSSEG2e16_M2_2:
    Latency: [33]
    ExactUses: {SiFiveP400VST: 44}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_M2_MASK, PseudoVSSEG2E32_V_M4_MASK, PseudoVSSEG2E8_V_M1_MASK,
        PseudoVSSEG4E16_V_M1_MASK, PseudoVSSEG4E32_V_M2_MASK, PseudoVSSEG8E16_V_MF2_MASK,
        VSSEG2E64_V]
  WriteVSSEG2e16_M4:
    Latency: [65]
    ExactUses: {SiFiveP400VST: 76}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_M4, PseudoVSSEG2E8_V_M2, PseudoVSSEG4E16_V_M2, PseudoVSSEG4E8_V_M1,
        PseudoVSSEG8E16_V_M1]
  WriteVSSEG2e16_M4_2:
    Latency: [65]
    ExactUses: {SiFiveP400VST: 76}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_M4_MASK, PseudoVSSEG2E8_V_M2_MASK, PseudoVSSEG4E16_V_M2_MASK,
        PseudoVSSEG4E8_V_M1_MASK, PseudoVSSEG8E16_V_M1_MASK, VSSEG2E32_V, VSSEG4E64_V]
  WriteVSSEG2e16_MF2:
    Latency: [9]
    ExactUses: {SiFiveP400VST: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_MF2, PseudoVSSEG2E32_V_M1, PseudoVSSEG2E64_V_M2,
        PseudoVSSEG2E8_V_MF4, PseudoVSSEG4E16_V_MF4]
  WriteVSSEG2e16_MF2_2:
    Latency: [9]
    ExactUses: {SiFiveP400VST: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_MF2_MASK, PseudoVSSEG2E32_V_M1_MASK, PseudoVSSEG2E64_V_M2_MASK,
        PseudoVSSEG2E8_V_MF4_MASK, PseudoVSSEG4E16_V_MF4_MASK]
  WriteVSSEG2e16_MF4:
    Latency: [5]
    ExactUses: {SiFiveP400VST: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_MF4, PseudoVSSEG2E32_V_MF2, PseudoVSSEG2E64_V_M1]
  WriteVSSEG2e16_MF4_2:
    Latency: [5]
    ExactUses: {SiFiveP400VST: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_MF4_MASK, PseudoVSSEG2E32_V_MF2_MASK, PseudoVSSEG2E64_V_M1_MASK]
  WriteVSSEG2e8_M4:
    Latency: [129]
    ExactUses: {SiFiveP400VST: 140}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG2E8_V_M4, PseudoVSSEG4E8_V_M2, PseudoVSSEG8E8_V_M1]
  WriteVSSEG2e16_WorstCase:
    Latency: [129]
    ExactUses: {SiFiveP400VST: 140}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG2E8_V_M4_MASK, PseudoVSSEG4E8_V_M2_MASK, PseudoVSSEG8E8_V_M1_MASK,
        VSSEG2E16_V, VSSEG4E32_V, VSSEG8E64_V]
  WriteVSSEG3e16_M1:
    Latency: [25]
    ExactUses: {SiFiveP400VST: 36}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_M1, PseudoVSSEG3E32_V_M2, PseudoVSSEG6E16_V_MF2]
  WriteVSSEG3e16_M1_2:
    Latency: [25]
    ExactUses: {SiFiveP400VST: 36}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_M1_MASK, PseudoVSSEG3E32_V_M2_MASK, PseudoVSSEG6E16_V_MF2_MASK]
  WriteVSSEG3e16_M2:
    Latency: [49]
    ExactUses: {SiFiveP400VST: 60}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_M2, PseudoVSSEG3E8_V_M1, PseudoVSSEG6E16_V_M1]
  WriteVSSEG3e16_M2_2:
    Latency: [49]
    ExactUses: {SiFiveP400VST: 60}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_M2_MASK, PseudoVSSEG3E8_V_M1_MASK, PseudoVSSEG6E16_V_M1_MASK,
        VSSEG3E64_V]
  WriteVSSEG3e16_MF2:
    Latency: [13]
    ExactUses: {SiFiveP400VST: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_MF2, PseudoVSSEG3E64_V_M2, PseudoVSSEG6E16_V_MF4,
        PseudoVSSEG6E64_V_M1]
  WriteVSSEG3e16_MF2_2:
    Latency: [13]
    ExactUses: {SiFiveP400VST: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_MF2_MASK, PseudoVSSEG3E64_V_M2_MASK, PseudoVSSEG6E16_V_MF4_MASK,
        PseudoVSSEG6E64_V_M1_MASK]
  WriteVSSEG3e16_MF4:
    Latency: [7]
    ExactUses: {SiFiveP400VST: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_MF4]
  WriteVSSEG3e16_MF4_2:
    Latency: [7]
    ExactUses: {SiFiveP400VST: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_MF4_MASK]
  WriteVSSEG3e8_M2:
    Latency: [97]
    ExactUses: {SiFiveP400VST: 108}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG3E8_V_M2, PseudoVSSEG6E8_V_M1]
  WriteVSSEG3e32_WorstCase:
    Latency: [97]
    ExactUses: {SiFiveP400VST: 108}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG3E8_V_M2_MASK, PseudoVSSEG6E8_V_M1_MASK, VSSEG3E32_V, VSSEG6E64_V]
  WriteVSSEG5e16_M1:
    Latency: [41]
    ExactUses: {SiFiveP400VST: 52}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG5E16_V_M1]
  WriteVSSEG5e16_M1_2:
    Latency: [41]
    ExactUses: {SiFiveP400VST: 52}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG5E16_V_M1_MASK]
  WriteVSSEG5e16_MF2:
    Latency: [21]
    ExactUses: {SiFiveP400VST: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG5E16_V_MF2]
  WriteVSSEG5e16_MF2_2:
    Latency: [21]
    ExactUses: {SiFiveP400VST: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG5E16_V_MF2_MASK]
  WriteVSSEG5e16_MF4:
    Latency: [11]
    ExactUses: {SiFiveP400VST: 22}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG5E16_V_MF4, PseudoVSSEG5E64_V_M1]
  WriteVSSEG5e16_MF4_2:
    Latency: [11]
    ExactUses: {SiFiveP400VST: 22}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG5E16_V_MF4_MASK, PseudoVSSEG5E64_V_M1_MASK]
  WriteVSSEG5e8_M1:
    Latency: [81]
    ExactUses: {SiFiveP400VST: 92}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG5E8_V_M1]
  WriteVSSEG5e64_WorstCase:
    Latency: [81]
    ExactUses: {SiFiveP400VST: 92}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG5E8_V_M1_MASK, VSSEG5E64_V]
  WriteVSSEG7e16_M1:
    Latency: [57]
    ExactUses: {SiFiveP400VST: 68}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG7E16_V_M1]
  WriteVSSEG7e16_M1_2:
    Latency: [57]
    ExactUses: {SiFiveP400VST: 68}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG7E16_V_M1_MASK]
  WriteVSSEG7e16_MF2:
    Latency: [29]
    ExactUses: {SiFiveP400VST: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG7E16_V_MF2]
  WriteVSSEG7e16_MF2_2:
    Latency: [29]
    ExactUses: {SiFiveP400VST: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG7E16_V_MF2_MASK]
  WriteVSSEG7e16_MF4:
    Latency: [15]
    ExactUses: {SiFiveP400VST: 26}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG7E16_V_MF4, PseudoVSSEG7E64_V_M1]
  WriteVSSEG7e16_MF4_2:
    Latency: [15]
    ExactUses: {SiFiveP400VST: 26}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG7E16_V_MF4_MASK, PseudoVSSEG7E64_V_M1_MASK]
  WriteVSSEG7e8_M1:
    Latency: [113]
    ExactUses: {SiFiveP400VST: 124}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG7E8_V_M1]
  WriteVSSEG7e64_WorstCase:
    Latency: [113]
    ExactUses: {SiFiveP400VST: 124}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG7E8_V_M1_MASK, VSSEG7E64_V]
  WriteIALU_3:
    Latency: [1]
    ExactUses: {SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [ADD, BCLR, BEXT, MAX, ROL, SH1ADD]
  WriteAtomicD:
    Latency: [3]
    ExactUses: {SiFiveP400Load: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [AMOADD_D]
  WriteJmp_2:
    Latency: [1]
    ExactUses: {SiFiveP400IEXQ0: 1, SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [BEQ]
  WriteIALU_WriteIALU:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SiFiveP400IntArith: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [CM_MVA01S]
  CM_POP:
    Latency: [1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
    NumMicroOps: 14
    ExactUses: {SiFiveP400IntArith: 1, SiFiveP400Load: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CM_POP]
  CM_POPRETZ:
    Latency: [1, 1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
    NumMicroOps: 15
    ExactUses: {SiFiveP400IntArith: 2, SiFiveP400Load: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CM_POPRETZ]
  WriteIALU_4:
    Latency: [1]
    ExactUses: {SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}, {Use: 5, Cycles: 0}, {Use: 6, Cycles: 0}, {Use: 7,
        Cycles: 0}, {Use: 8, Cycles: 0}, {Use: 9, Cycles: 0}, {Use: 10, Cycles: 0}, {Use: 11,
        Cycles: 0}, {Use: 12, Cycles: 0}, {Use: 13, Cycles: 0}]
    Families: [CM_PUSH]
  WriteFCvtI32ToF64:
    Latency: [2]
    ExactUses: {SiFiveP400IEXQ2: 1, SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CPOP, FCVT_D_L, FCVT_H_L, FMV_D_X, FMV_H_X]
  WriteFLD32:
    Latency: [5]
    ExactUses: {SiFiveP400Load: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [C_FLD, FLH]
  WriteSTW:
    Latency: [1]
    ExactUses: {SiFiveP400Store: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_FSD, C_SB, FSH]
  WriteJal:
    Latency: [1]
    ExactUses: {SiFiveP400IEXQ0: 1, SiFiveP400IntArith: 1}
    Families: [C_J]
  WriteLDB:
    Latency: [4]
    ExactUses: {SiFiveP400Load: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [C_LBU, C_LD]
  WriteIMul:
    Latency: [2]
    ExactUses: {SiFiveP400IEXQ2: 1, SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_MUL, FMVP_D_X, MULW]
  WriteNop:
    Latency: [1]
    Families: [C_NOP]
  WriteIDiv:
    Latency: [35]
    ExactUses: {SiFiveP400Div: 34, SiFiveP400IEXQ2: 1, SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [DIV]
  WriteIDiv32:
    Latency: [20]
    ExactUses: {SiFiveP400Div: 19, SiFiveP400IEXQ2: 1, SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [DIVUW]
  WriteFAdd64:
    Latency: [4]
    ExactUses: {SiFiveP400FEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FADD_D, FADD_H, FADD_S, FMUL_D, FMUL_H, FMUL_S]
  WriteFCvtF64ToI32:
    Latency: [2]
    ExactUses: {SiFiveP400FEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FCLASS_D, FCLASS_H, FCVTMOD_W_D, FCVT_BF16_S, FCVT_D_S, FCVT_LU_H, FMVH_X_D, FMV_X_H,
        FMV_X_W]
  WriteFDiv64:
    Latency: [33]
    ExactUses: {SiFiveP400FEXQ0: 1, SiFiveP400FloatDiv: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_D]
  WriteFDiv16:
    Latency: [19]
    ExactUses: {SiFiveP400FEXQ0: 1, SiFiveP400FloatDiv: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_H, FDIV_S]
  WriteFCmp64:
    Latency: [2]
    ExactUses: {SiFiveP400FEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FEQ_D, FEQ_H, FMAXM_D, FMAXM_H, FMAXM_S, FSGNJN_D, FSGNJN_H, FSGNJN_S]
  WriteFMA64:
    Latency: [4]
    ExactUses: {SiFiveP400FEXQ0: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [FMADD_D, FMADD_H, FMADD_S]
  WriteFSqrt64:
    Latency: [33]
    ExactUses: {SiFiveP400FEXQ0: 1, SiFiveP400FloatDiv: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_D]
  WriteFSqrt16:
    Latency: [18]
    ExactUses: {SiFiveP400FEXQ0: 1, SiFiveP400FloatDiv: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_H, FSQRT_S]
  WriteAtomicLDD:
    Latency: [3]
    ExactUses: {SiFiveP400Load: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [LR_D]
  WriteLDW_WriteLDW:
    Latency: [4, 4]
    NumMicroOps: 2
    ExactUses: {SiFiveP400Load: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [MIPS_LDP]
  WriteSTD:
    Latency: [1]
    ExactUses: {SiFiveP400Store: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [MIPS_SDP]
  WriteIALU_WriteIALU_2:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SiFiveP400IntArith: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}, {Use: 5, Cycles: 0}, {Use: 6, Cycles: 0}, {Use: 7,
        Cycles: 0}, {Use: 8, Cycles: 0}, {Use: 9, Cycles: 0}, {Use: 10, Cycles: 0}, {Use: 11,
        Cycles: 0}, {Use: 12, Cycles: 0}, {Use: 13, Cycles: 0}]
    Families: [QC_CM_PUSHFP]
  WriteIALU_5:
    Latency: [1]
    ExactUses: {SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [QC_INSBHR]
  WriteIALU_6:
    Latency: [1]
    ExactUses: {SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [QC_MVEQ]
  WriteAtomicSTD:
    Latency: [3]
    ExactUses: {SiFiveP400Store: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [SC_D]
  WriteSTD_WriteSTD:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {SiFiveP400Store: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [TH_SDD]
  WriteVFRedMinMaxV_From_WorstCase:
    Latency: [13]
    ExactUses: {SiFiveP400VEXQ0: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VFREDMAX_VS]
  WriteVFRedOV_From_WorstCase:
    Latency: [128]
    ExactUses: {SiFiveP400VEXQ0: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VFREDOSUM_VS, VFWREDOSUM_VS]
  WriteVFRedV_From_WorstCase:
    Latency: [34]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VFREDUSUM_VS]
  WriteVFWRedV_From_WorstCase:
    Latency: [54]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VFWREDUSUM_VS]
  WriteVGHSHV_WorstCase:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VGHSH_VS]
  WriteVLOXSEG2e8_WorstCase:
    Latency: [268]
    ExactUses: {SiFiveP400VLD: 268}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG2EI8_V, VLOXSEG4EI16_V, VLOXSEG8EI32_V, VLSSEG2E8_V, VLSSEG4E16_V,
        VLSSEG8E32_V]
  WriteVLOXSEG3e16_WorstCase:
    Latency: [204]
    ExactUses: {SiFiveP400VLD: 204}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG3EI16_V, VLOXSEG6EI32_V, VLSSEG3E16_V, VLSSEG6E32_V]
  WriteVLOXSEG3e8_WorstCase:
    Latency: [396]
    ExactUses: {SiFiveP400VLD: 396}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG3EI8_V, VLOXSEG6EI16_V, VLSSEG3E8_V, VLSSEG6E16_V]
  WriteVLOXSEG4e8_WorstCase:
    Latency: [524]
    ExactUses: {SiFiveP400VLD: 524}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG4EI8_V, VLOXSEG8EI16_V, VLSSEG4E8_V, VLSSEG8E16_V]
  WriteVLOXSEG5e16_WorstCase:
    Latency: [332]
    ExactUses: {SiFiveP400VLD: 332}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG5EI16_V, VLSSEG5E16_V]
  WriteVLOXSEG5e32_WorstCase:
    Latency: [172]
    ExactUses: {SiFiveP400VLD: 172}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG5EI32_V, VLSSEG5E32_V]
  WriteVLOXSEG5e8_WorstCase:
    Latency: [652]
    ExactUses: {SiFiveP400VLD: 652}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG5EI8_V, VLSSEG5E8_V]
  WriteVLOXSEG6e8_WorstCase:
    Latency: [780]
    ExactUses: {SiFiveP400VLD: 780}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG6EI8_V, VLSSEG6E8_V]
  WriteVLOXSEG7e16_WorstCase:
    Latency: [460]
    ExactUses: {SiFiveP400VLD: 460}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG7EI16_V, VLSSEG7E16_V]
  WriteVLOXSEG7e32_WorstCase:
    Latency: [236]
    ExactUses: {SiFiveP400VLD: 236}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG7EI32_V, VLSSEG7E32_V]
  WriteVLOXSEG7e8_WorstCase:
    Latency: [908]
    ExactUses: {SiFiveP400VLD: 908}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG7EI8_V, VLSSEG7E8_V]
  WriteVLOXSEG8e8_WorstCase:
    Latency: [1036]
    ExactUses: {SiFiveP400VLD: 1036}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG8EI8_V, VLSSEG8E8_V]
  WriteVLSEG2e8_WorstCase:
    Latency: [268]
    ExactUses: {SiFiveP400VLD: 268}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG2E8FF_V, VLSEG4E16FF_V, VLSEG8E32FF_V]
  WriteVLSEG3e16_WorstCase:
    Latency: [204]
    ExactUses: {SiFiveP400VLD: 204}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG3E16FF_V, VLSEG6E32FF_V]
  WriteVLSEG3e8_WorstCase:
    Latency: [396]
    ExactUses: {SiFiveP400VLD: 396}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG3E8FF_V, VLSEG6E16FF_V]
  WriteVLSEG4e8_WorstCase:
    Latency: [524]
    ExactUses: {SiFiveP400VLD: 524}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG4E8FF_V, VLSEG8E16FF_V]
  WriteVLSEG5e16_WorstCase:
    Latency: [332]
    ExactUses: {SiFiveP400VLD: 332}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG5E16FF_V]
  WriteVLSEG5e32_WorstCase:
    Latency: [172]
    ExactUses: {SiFiveP400VLD: 172}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG5E32FF_V]
  WriteVLSEG5e8_WorstCase:
    Latency: [652]
    ExactUses: {SiFiveP400VLD: 652}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG5E8FF_V]
  WriteVLSEG6e8_WorstCase:
    Latency: [780]
    ExactUses: {SiFiveP400VLD: 780}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG6E8FF_V]
  WriteVLSEG7e16_WorstCase:
    Latency: [460]
    ExactUses: {SiFiveP400VLD: 460}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG7E16FF_V]
  WriteVLSEG7e32_WorstCase:
    Latency: [236]
    ExactUses: {SiFiveP400VLD: 236}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG7E32FF_V]
  WriteVLSEG7e8_WorstCase:
    Latency: [908]
    ExactUses: {SiFiveP400VLD: 908}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG7E8FF_V]
  WriteVLSEG8e8_WorstCase:
    Latency: [1036]
    ExactUses: {SiFiveP400VLD: 1036}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG8E8FF_V]
  WriteVIMovI_WorstCase:
    Latency: [2]
    ExactUses: {SiFiveP400VEXQ0: 8}
    Families: [VMV_V_I]
  WriteVIRedV_From_WorstCase:
    Latency: [16]
    ExactUses: {SiFiveP400VEXQ0: 9}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VREDAND_VS]
  WriteVIRedMinMaxV_From_WorstCase:
    Latency: [17]
    ExactUses: {SiFiveP400VEXQ0: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VREDMAXU_VS]
  WriteVSETVL:
    Latency: [1]
    ExactUses: {SiFiveP400IEXQ1: 1, SiFiveP400IntArith: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [VSETVL]
  WriteVSHA2CHV_WorstCase:
    Latency: [3]
    ExactUses: {SiFiveP400VEXQ0: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSHA2CH_VV, VSHA2MS_VV]
  WriteVSlideDownX_WorstCase:
    Latency: [20]
    ExactUses: {SiFiveP400VEXQ0: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSLIDEDOWN_VX]
  WriteVSlideUpX_WorstCase:
    Latency: [16]
    ExactUses: {SiFiveP400VEXQ0: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSLIDEUP_VX]
  WriteVSM3CV_WorstCase:
    Latency: [3]
    ExactUses: {SiFiveP400VEXQ0: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSM3C_VI]
  WriteVSOXSEG2e8_WorstCase:
    Latency: [257]
    ExactUses: {SiFiveP400VST: 268}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG2EI8_V, VSOXSEG4EI16_V, VSOXSEG8EI32_V, VSSSEG2E8_V, VSSSEG4E16_V,
        VSSSEG8E32_V]
  WriteVSOXSEG3e16_WorstCase:
    Latency: [193]
    ExactUses: {SiFiveP400VST: 204}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG3EI16_V, VSOXSEG6EI32_V, VSSSEG3E16_V, VSSSEG6E32_V]
  WriteVSOXSEG3e8_WorstCase:
    Latency: [385]
    ExactUses: {SiFiveP400VST: 396}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG3EI8_V, VSOXSEG6EI16_V, VSSSEG3E8_V, VSSSEG6E16_V]
  WriteVSOXSEG4e8_WorstCase:
    Latency: [513]
    ExactUses: {SiFiveP400VST: 524}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG4EI8_V, VSOXSEG8EI16_V, VSSSEG4E8_V, VSSSEG8E16_V]
  WriteVSOXSEG5e16_WorstCase:
    Latency: [321]
    ExactUses: {SiFiveP400VST: 332}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG5EI16_V, VSSSEG5E16_V]
  WriteVSOXSEG5e32_WorstCase:
    Latency: [161]
    ExactUses: {SiFiveP400VST: 172}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG5EI32_V, VSSSEG5E32_V]
  WriteVSOXSEG5e8_WorstCase:
    Latency: [641]
    ExactUses: {SiFiveP400VST: 652}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG5EI8_V, VSSSEG5E8_V]
  WriteVSOXSEG6e8_WorstCase:
    Latency: [769]
    ExactUses: {SiFiveP400VST: 780}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG6EI8_V, VSSSEG6E8_V]
  WriteVSOXSEG7e16_WorstCase:
    Latency: [449]
    ExactUses: {SiFiveP400VST: 460}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG7EI16_V, VSSSEG7E16_V]
  WriteVSOXSEG7e32_WorstCase:
    Latency: [225]
    ExactUses: {SiFiveP400VST: 236}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG7EI32_V, VSSSEG7E32_V]
  WriteVSOXSEG7e8_WorstCase:
    Latency: [897]
    ExactUses: {SiFiveP400VST: 908}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG7EI8_V, VSSSEG7E8_V]
  WriteVSOXSEG8e8_WorstCase:
    Latency: [1025]
    ExactUses: {SiFiveP400VST: 1036}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG8EI8_V, VSSSEG8E8_V]
  WriteVSSEG2e8_WorstCase:
    Latency: [257]
    ExactUses: {SiFiveP400VST: 268}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG2E8_V, VSSEG4E16_V, VSSEG8E32_V]
  WriteVSSEG3e16_WorstCase:
    Latency: [193]
    ExactUses: {SiFiveP400VST: 204}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG3E16_V, VSSEG6E32_V]
  WriteVSSEG3e8_WorstCase:
    Latency: [385]
    ExactUses: {SiFiveP400VST: 396}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG3E8_V, VSSEG6E16_V]
  WriteVSSEG4e8_WorstCase:
    Latency: [513]
    ExactUses: {SiFiveP400VST: 524}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG4E8_V, VSSEG8E16_V]
  WriteVSSEG5e16_WorstCase:
    Latency: [321]
    ExactUses: {SiFiveP400VST: 332}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG5E16_V]
  WriteVSSEG5e32_WorstCase:
    Latency: [161]
    ExactUses: {SiFiveP400VST: 172}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG5E32_V]
  WriteVSSEG5e8_WorstCase:
    Latency: [641]
    ExactUses: {SiFiveP400VST: 652}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG5E8_V]
  WriteVSSEG6e8_WorstCase:
    Latency: [769]
    ExactUses: {SiFiveP400VST: 780}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG6E8_V]
  WriteVSSEG7e16_WorstCase:
    Latency: [449]
    ExactUses: {SiFiveP400VST: 460}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG7E16_V]
  WriteVSSEG7e32_WorstCase:
    Latency: [225]
    ExactUses: {SiFiveP400VST: 236}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG7E32_V]
  WriteVSSEG7e8_WorstCase:
    Latency: [897]
    ExactUses: {SiFiveP400VST: 908}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG7E8_V]
  WriteVSSEG8e8_WorstCase:
    Latency: [1025]
    ExactUses: {SiFiveP400VST: 1036}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG8E8_V]
  PseudoCCMOVGPRNoX0:
    Latency: [2]
    NumMicroOps: 2
    ExactUses: {SiFiveP400IEXQ0: 1, SiFiveP400IEXQ1: 1, SiFiveP400IntArith: 2}
    Families: [PseudoCCMOVGPRNoX0]
