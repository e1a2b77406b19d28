# TTAscalonD8Model, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: TTAscalonD8Model
Target: riscv64
IssueWidth: 8
MicroOpBufferSize: 256
LoadLatency: 4
HighLatency: 10
Resources:
  AscalonFP: {Members: [AscalonFPA, AscalonFPB], BufferSize: 16}
  AscalonFPA: {NumUnits: 1, BufferSize: 16}
  AscalonFPB: {NumUnits: 1, BufferSize: 16}
  AscalonFX: {Members: [AscalonFXA, AscalonFXB, AscalonFXC, AscalonFXD], BufferSize: 16}
  AscalonFXA: {NumUnits: 1, BufferSize: 16}
  AscalonFXB: {NumUnits: 1, BufferSize: 16}
  AscalonFXC: {NumUnits: 2, BufferSize: 16}
  AscalonFXD: {NumUnits: 2, BufferSize: 16}
  AscalonLS: {NumUnits: 3, BufferSize: 16}
  AscalonV: {Members: [AscalonVA, AscalonVB], BufferSize: 16}
  AscalonVA: {NumUnits: 1, BufferSize: 16}
  AscalonVB: {NumUnits: 1, BufferSize: 16}
Classes:
  WriteIALU_WriteJalr:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {AscalonFX: 2, AscalonFXC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoCALL]
  WriteIALU:
    Latency: [1]
    ExactUses: {AscalonFX: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoMV_FPR16INX, BCLRI, BEXTI, CLZ, CPOP, ORC_B, REV8_RV32, RORI]
  WriteIALU_2:
    Latency: [1]
    ExactUses: {AscalonFX: 1}
    Families: [COPY, PseudoMovAddr, C_NOP]
  WriteVIALUV_M1:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M1, PseudoNDS_VD4DOTSU_VV_MF2, PseudoVAADDU_VV_M1,
        PseudoVAADDU_VV_MF2, PseudoVADC_VVM_M1, PseudoVADC_VVM_MF2, PseudoVANDN_VV_M1,
        PseudoVANDN_VV_MF2, PseudoVFREDMAX_VS_M1_E16, PseudoVFREDMAX_VS_M1_E32,
        PseudoVFREDMAX_VS_M1_E64, PseudoVFREDMAX_VS_MF2_E16, PseudoVFREDMAX_VS_MF2_E32,
        PseudoVFREDUSUM_VS_M1_E16, PseudoVFREDUSUM_VS_M1_E32, PseudoVFREDUSUM_VS_M1_E64,
        PseudoVFREDUSUM_VS_MF2_E16, PseudoVFREDUSUM_VS_MF2_E32, PseudoVFWREDUSUM_VS_M1_E16,
        PseudoVFWREDUSUM_VS_M1_E32, PseudoVFWREDUSUM_VS_MF2_E16, PseudoVFWREDUSUM_VS_MF2_E32,
        PseudoVFWREDUSUM_VS_MF4_E16, PseudoVIOTA_M_M1_MASK, PseudoVIOTA_M_MF2_MASK,
        PseudoVMACC_VV_M1, PseudoVMACC_VV_MF2, PseudoVMADC_VIM_M1, PseudoVMADC_VIM_MF2,
        PseudoVMSEQ_VI_M1_MASK, PseudoVNCLIPU_WI_MF4_MASK, PseudoVREDAND_VS_M1_E16,
        PseudoVREDAND_VS_M1_E32, PseudoVREDAND_VS_M1_E64, PseudoVREDAND_VS_M1_E8,
        PseudoVREDAND_VS_MF2_E16, PseudoVREDAND_VS_MF2_E32, PseudoVREDAND_VS_MF2_E8,
        PseudoVREDAND_VS_MF4_E16, PseudoVREDAND_VS_MF4_E8, PseudoVREDMAXU_VS_M1_E16,
        PseudoVREDMAXU_VS_M1_E32, PseudoVREDMAXU_VS_M1_E64, PseudoVREDMAXU_VS_M1_E8,
        PseudoVREDMAXU_VS_MF2_E16, PseudoVREDMAXU_VS_MF2_E32, PseudoVREDMAXU_VS_MF2_E8,
        PseudoVREDMAXU_VS_MF4_E16, PseudoVREDMAXU_VS_MF4_E8, PseudoVREDMAXU_VS_MF8_E8,
        PseudoVSLL_VI_M1_MASK, PseudoVSLL_VI_MF2_MASK, PseudoVSSRA_VI_M1_MASK, PseudoVWADDU_WV_M1,
        PseudoVWADDU_WV_MF2, PseudoVWMACCSU_VV_M1, PseudoVWMACCSU_VV_MF2]
  WriteVIALUV_M1_2:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M1_MASK, PseudoNDS_VD4DOTSU_VV_MF2_MASK,
        PseudoVAADDU_VV_M1_MASK, PseudoVAADDU_VV_MF2_MASK, PseudoVANDN_VV_M1_MASK,
        PseudoVANDN_VV_MF2_MASK, PseudoVMADC_VVM_M1, PseudoVMADC_VVM_MF2, PseudoVMAXU_VV_M1_MASK,
        PseudoVMAXU_VV_MF2_MASK, PseudoVMSEQ_VV_M1_MASK, PseudoVMULHSU_VV_M1_MASK,
        PseudoVMULHSU_VV_MF2_MASK, PseudoVNCLIPU_WV_MF4_MASK, PseudoVSLL_VV_M1_MASK,
        PseudoVSLL_VV_MF2_MASK, PseudoVSSRA_VV_M1_MASK, PseudoVWADDU_WV_M1_MASK,
        PseudoVWADDU_WV_MF2_MASK, PseudoVWMULSU_VV_M1_MASK, PseudoVWMULSU_VV_MF2_MASK]
  WriteVIALUV_M2:
    Latency: [2]
    ExactUses: {AscalonFX: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M2, PseudoVAADDU_VV_M2, PseudoVADC_VVM_M2, PseudoVANDN_VV_M2,
        PseudoVFREDMAX_VS_M2_E16, PseudoVFREDMAX_VS_M2_E32, PseudoVFREDMAX_VS_M2_E64,
        PseudoVFREDUSUM_VS_M2_E16, PseudoVFREDUSUM_VS_M2_E32, PseudoVFREDUSUM_VS_M2_E64,
        PseudoVFWREDUSUM_VS_M2_E16, PseudoVFWREDUSUM_VS_M2_E32, PseudoVIOTA_M_M2_MASK,
        PseudoVMACC_VV_M2, PseudoVMADC_VIM_M2, PseudoVMSEQ_VI_M2_MASK, PseudoVNCLIPU_WI_MF2_MASK,
        PseudoVREDAND_VS_M2_E16, PseudoVREDAND_VS_M2_E32, PseudoVREDAND_VS_M2_E64,
        PseudoVREDAND_VS_M2_E8, PseudoVREDMAXU_VS_M2_E16, PseudoVREDMAXU_VS_M2_E32,
        PseudoVREDMAXU_VS_M2_E64, PseudoVREDMAXU_VS_M2_E8, PseudoVRGATHER_VI_M1_MASK,
        PseudoVRGATHER_VI_MF2_MASK, PseudoVSLL_VI_M2_MASK, PseudoVSSRA_VI_M2_MASK,
        PseudoVWADDU_VV_M2, PseudoVWADDU_WV_M2, PseudoVWMACCSU_VV_M2, VCPOP_M]
  WriteVIALUV_M2_2:
    Latency: [2]
    ExactUses: {AscalonFX: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M2_MASK, PseudoVAADDU_VV_M2_MASK, PseudoVANDN_VV_M2_MASK,
        PseudoVCPOP_M_B16_MASK, PseudoVMADC_VVM_M2, PseudoVMAXU_VV_M2_MASK, PseudoVMSEQ_VV_M2_MASK,
        PseudoVMULHSU_VV_M2_MASK, PseudoVNCLIPU_WV_MF2_MASK, PseudoVRGATHER_VX_M1_MASK,
        PseudoVRGATHER_VX_MF2_MASK, PseudoVSLL_VV_M2_MASK, PseudoVSSRA_VV_M2_MASK,
        PseudoVWADDU_VV_M2_MASK, PseudoVWADDU_WV_M2_MASK, PseudoVWMULSU_VV_M2_MASK]
  WriteVIALUV_M4:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M4, PseudoVAADDU_VV_M4, PseudoVADC_VVM_M4, PseudoVANDN_VV_M4,
        PseudoVFREDMAX_VS_M4_E16, PseudoVFREDMAX_VS_M4_E32, PseudoVFREDMAX_VS_M4_E64,
        PseudoVFREDUSUM_VS_M4_E16, PseudoVFREDUSUM_VS_M4_E32, PseudoVFREDUSUM_VS_M4_E64,
        PseudoVFWREDUSUM_VS_M4_E16, PseudoVFWREDUSUM_VS_M4_E32, PseudoVIOTA_M_M4_MASK,
        PseudoVMACC_VV_M4, PseudoVMADC_VIM_M4, PseudoVMSEQ_VI_M4_MASK, PseudoVNCLIPU_WI_M1_MASK,
        PseudoVREDAND_VS_M4_E16, PseudoVREDAND_VS_M4_E32, PseudoVREDAND_VS_M4_E64,
        PseudoVREDAND_VS_M4_E8, PseudoVREDMAXU_VS_M4_E16, PseudoVREDMAXU_VS_M4_E32,
        PseudoVREDMAXU_VS_M4_E64, PseudoVREDMAXU_VS_M4_E8, PseudoVSLL_VI_M4_MASK,
        PseudoVSSRA_VI_M4_MASK, PseudoVWADDU_WV_M4, PseudoVWMACCSU_VV_M4]
  WriteVIALUV_M4_2:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M4_MASK, PseudoVAADDU_VV_M4_MASK, PseudoVANDN_VV_M4_MASK,
        PseudoVMADC_VVM_M4, PseudoVMAXU_VV_M4_MASK, PseudoVMSEQ_VV_M4_MASK,
        PseudoVMULHSU_VV_M4_MASK, PseudoVNCLIPU_WV_M1_MASK, PseudoVSLL_VV_M4_MASK,
        PseudoVSSRA_VV_M4_MASK, PseudoVWADDU_WV_M4_MASK, PseudoVWMULSU_VV_M4_MASK]
  WriteVIALUV_M8:
    Latency: [8]
    ExactUses: {AscalonFX: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M8, PseudoVAADDU_VV_M8, PseudoVADC_VVM_M8, PseudoVANDN_VV_M8,
        PseudoVFREDMAX_VS_M8_E16, PseudoVFREDMAX_VS_M8_E32, PseudoVFREDMAX_VS_M8_E64,
        PseudoVFREDUSUM_VS_M8_E16, PseudoVFREDUSUM_VS_M8_E32, PseudoVFREDUSUM_VS_M8_E64,
        PseudoVFWREDUSUM_VS_M8_E16, PseudoVFWREDUSUM_VS_M8_E32, PseudoVIOTA_M_M8_MASK,
        PseudoVMACC_VV_M8, PseudoVMADC_VIM_M8, PseudoVMSEQ_VI_M8_MASK, PseudoVNCLIPU_WI_M2_MASK,
        PseudoVREDAND_VS_M8_E16, PseudoVREDAND_VS_M8_E32, PseudoVREDAND_VS_M8_E64,
        PseudoVREDAND_VS_M8_E8, PseudoVREDMAXU_VS_M8_E16, PseudoVREDMAXU_VS_M8_E32,
        PseudoVREDMAXU_VS_M8_E64, PseudoVREDMAXU_VS_M8_E8, PseudoVSEXT_VF2_M8_MASK,
        PseudoVSLL_VI_M8_MASK, PseudoVSSRA_VI_M8_MASK]
  WriteVIALUV_WorstCase:
    Latency: [8]
    ExactUses: {AscalonFX: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M8_MASK, PseudoVAADDU_VV_M8_MASK, PseudoVANDN_VV_M8_MASK,
        PseudoVDIVU_VV_M1_E64_MASK, PseudoVMADC_VVM_M8, PseudoVMAXU_VV_M8_MASK,
        PseudoVMSEQ_VV_M8_MASK, PseudoVMULHSU_VV_M8_MASK, PseudoVNCLIPU_WV_M2_MASK,
        PseudoVSLL_VV_M8_MASK, PseudoVSSRA_VV_M8_MASK, VADC_VVM, VFREDMAX_VS, VFREDUSUM_VS,
        VFWREDUSUM_VS, VREDAND_VS, VREDMAXU_VS]
  WriteVFNCvtFToFV_M1_E16:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonFXB: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M1, PseudoNDS_VFWCVT_S_BF16_M4,
        PseudoVFNCVTBF16_F_F_W_M1_E32, PseudoVFWCVT_F_XU_V_M4_E32]
  WriteVFNCvtFToFV_M2_E16:
    Latency: [8]
    ExactUses: {AscalonFX: 1, AscalonFXB: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M2, PseudoVFNCVTBF16_F_F_W_M2_E32]
  WriteVFNCvtFToFV_M4_E16:
    Latency: [16]
    ExactUses: {AscalonFX: 1, AscalonFXB: 1, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M4, PseudoVFNCVTBF16_F_F_W_M4_E32]
  WriteVFNCvtFToFV_MF2_E16:
    Latency: [2]
    ExactUses: {AscalonFX: 1, AscalonFXB: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_MF2, PseudoNDS_VFWCVT_S_BF16_M2,
        PseudoVFNCVTBF16_F_F_W_MF2_E32, PseudoVFWCVT_F_XU_V_M2_E32]
  WriteVFNCvtFToFV_MF4_E16:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonFXB: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_MF4, PseudoNDS_VFWCVT_S_BF16_M1, PseudoNDS_VFWCVT_S_BF16_MF2,
        PseudoNDS_VFWCVT_S_BF16_MF4, PseudoVFWCVT_F_XU_V_M1_E32, PseudoVFWCVT_F_XU_V_MF2_E32]
  WriteVFMulAddF_M1_E16:
    Latency: [1]
    ExactUses: {AscalonFP: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M1, PseudoNDS_VFPMADB_VFPR16_MF2,
        PseudoVFADD_ALT_VFPR16_M1_E16, PseudoVFADD_ALT_VFPR16_MF2_E16, PseudoVFADD_VFPR64_M1_E64,
        PseudoVFCLASS_ALT_V_M1_MASK, PseudoVFCLASS_ALT_V_MF2_MASK, PseudoVFCVT_F_XU_V_M1_E16_MASK,
        PseudoVFCVT_F_XU_V_M1_E64_MASK, PseudoVFCVT_F_XU_V_MF2_E16_MASK, PseudoVFMACC_VFPR64_M1_E64,
        PseudoVFMAX_ALT_VFPR16_M1_E16, PseudoVFMAX_ALT_VFPR16_MF2_E16, PseudoVFMAX_VFPR64_M1_E64,
        PseudoVFMUL_VFPR64_M1_E64, PseudoVFREC7_ALT_V_M1_E16_MASK, PseudoVFREC7_ALT_V_MF2_E16_MASK,
        PseudoVFREC7_V_M1_E64_MASK, PseudoVFSGNJN_ALT_VFPR16_M1_E16,
        PseudoVFSGNJN_ALT_VFPR16_MF2_E16, PseudoVFSGNJN_VFPR64_M1_E64,
        PseudoVFWADD_ALT_VFPR16_M1_E16, PseudoVFWADD_ALT_VFPR16_MF2_E16, PseudoVFWADD_WFPR16_M1_E16,
        PseudoVFWADD_WFPR16_MF2_E16, PseudoVFWADD_WFPR16_MF4_E16,
        PseudoVFWCVTBF16_F_F_V_M1_E16_MASK, PseudoVFWCVTBF16_F_F_V_M1_E32_MASK,
        PseudoVFWCVTBF16_F_F_V_MF2_E16_MASK, PseudoVFWCVTBF16_F_F_V_MF2_E32_MASK,
        PseudoVFWCVTBF16_F_F_V_MF4_E16_MASK, PseudoVFWMACCBF16_VFPR16_M1_E16,
        PseudoVFWMACCBF16_VV_M1_E32, PseudoVFWMACCBF16_VV_MF2_E32, PseudoVFWMUL_ALT_VFPR16_M1_E16,
        PseudoVFWMUL_VV_M1_E32]
  WriteVFCmpF_M1:
    Latency: [1]
    ExactUses: {AscalonFP: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M1_MASK, PseudoNDS_VFPMADB_VFPR16_MF2_MASK,
        PseudoVFADD_ALT_VFPR16_M1_E16_MASK, PseudoVFADD_ALT_VFPR16_MF2_E16_MASK,
        PseudoVFADD_VFPR64_M1_E64_MASK, PseudoVFMAX_ALT_VFPR16_M1_E16_MASK,
        PseudoVFMAX_ALT_VFPR16_MF2_E16_MASK, PseudoVFMAX_VFPR64_M1_E64_MASK,
        PseudoVFMERGE_ALT_VFPR16M_M1, PseudoVFMERGE_ALT_VFPR16M_MF2, PseudoVFMUL_VFPR64_M1_E64_MASK,
        PseudoVFSGNJN_ALT_VFPR16_M1_E16_MASK, PseudoVFSGNJN_ALT_VFPR16_MF2_E16_MASK,
        PseudoVFSGNJN_VFPR64_M1_E64_MASK, PseudoVFWADD_ALT_VFPR16_M1_E16_MASK,
        PseudoVFWADD_ALT_VFPR16_MF2_E16_MASK, PseudoVFWADD_WFPR16_M1_E16_MASK,
        PseudoVFWADD_WFPR16_MF2_E16_MASK, PseudoVFWADD_WFPR16_MF4_E16_MASK,
        PseudoVFWMUL_ALT_VFPR16_M1_E16_MASK, PseudoVFWMUL_ALT_VV_M1_E16_MASK,
        PseudoVFWMUL_VV_M1_E32_MASK, PseudoVMFEQ_ALT_VFPR16_M1_MASK,
        PseudoVMFEQ_ALT_VFPR16_MF2_MASK]
  WriteVFMulAddF_M2_E16:
    Latency: [2]
    ExactUses: {AscalonFP: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M2, PseudoVFADD_ALT_VFPR16_M2_E16,
        PseudoVFADD_VFPR64_M2_E64, PseudoVFCLASS_ALT_V_M2_MASK, PseudoVFCVT_F_XU_V_M2_E16_MASK,
        PseudoVFCVT_F_XU_V_M2_E64_MASK, PseudoVFMACC_VFPR64_M2_E64, PseudoVFMAX_ALT_VFPR16_M2_E16,
        PseudoVFMAX_VFPR64_M2_E64, PseudoVFMUL_VFPR64_M2_E64, PseudoVFREC7_ALT_V_M2_E16_MASK,
        PseudoVFREC7_V_M2_E64_MASK, PseudoVFSGNJN_VFPR64_M2_E64, PseudoVFWADD_ALT_VFPR16_M2_E16,
        PseudoVFWADD_WFPR16_M2_E16, PseudoVFWCVTBF16_F_F_V_M2_E16_MASK,
        PseudoVFWCVTBF16_F_F_V_M2_E32_MASK, PseudoVFWMACCBF16_VFPR16_M2_E16,
        PseudoVFWMACCBF16_VV_M2_E32, PseudoVFWMUL_VV_M2_E32]
  WriteVFCmpF_M2:
    Latency: [2]
    ExactUses: {AscalonFP: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M2_MASK, PseudoVFADD_ALT_VFPR16_M2_E16_MASK,
        PseudoVFADD_VFPR64_M2_E64_MASK, PseudoVFMAX_ALT_VFPR16_M2_E16_MASK,
        PseudoVFMAX_VFPR64_M2_E64_MASK, PseudoVFMERGE_ALT_VFPR16M_M2,
        PseudoVFMUL_VFPR64_M2_E64_MASK, PseudoVFSGNJN_VFPR64_M2_E64_MASK,
        PseudoVFWADD_ALT_VFPR16_M2_E16_MASK, PseudoVFWADD_WFPR16_M2_E16_MASK,
        PseudoVFWMUL_ALT_VFPR16_M2_E16_MASK, PseudoVFWMUL_VV_M2_E32_MASK,
        PseudoVMFEQ_ALT_VFPR16_M2_MASK]
  WriteVFMulAddF_M4_E16:
    Latency: [4]
    ExactUses: {AscalonFP: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M4, PseudoVFADD_VFPR64_M4_E64, PseudoVFCLASS_ALT_V_M4_MASK,
        PseudoVFCVT_F_XU_V_M4_E16_MASK, PseudoVFCVT_F_XU_V_M4_E64_MASK, PseudoVFMACC_VFPR64_M4_E64,
        PseudoVFMAX_ALT_VFPR16_M4_E16, PseudoVFMAX_VFPR64_M4_E64, PseudoVFREC7_ALT_V_M4_E16_MASK,
        PseudoVFREC7_V_M4_E64_MASK, PseudoVFSGNJN_VFPR64_M4_E64, PseudoVFWADD_ALT_VFPR16_M4_E16,
        PseudoVFWADD_WFPR16_M4_E16, PseudoVFWCVTBF16_F_F_V_M4_E16_MASK,
        PseudoVFWCVTBF16_F_F_V_M4_E32_MASK, PseudoVFWMACCBF16_VFPR16_M4_E16,
        PseudoVFWMACCBF16_VV_M4_E32, PseudoVFWMUL_ALT_VV_M4_E16, PseudoVFWMUL_VV_M4_E32]
  WriteVFCmpF_M4:
    Latency: [4]
    ExactUses: {AscalonFP: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M4_MASK, PseudoVFADD_VFPR64_M4_E64_MASK,
        PseudoVFMAX_ALT_VFPR16_M4_E16_MASK, PseudoVFMAX_VFPR64_M4_E64_MASK,
        PseudoVFMERGE_ALT_VFPR16M_M4, PseudoVFSGNJN_VFPR64_M4_E64_MASK,
        PseudoVFWADD_ALT_VFPR16_M4_E16_MASK, PseudoVFWADD_WFPR16_M4_E16_MASK,
        PseudoVFWMUL_ALT_VFPR16_M4_E16_MASK, PseudoVFWMUL_ALT_VV_M4_E16_MASK,
        PseudoVFWMUL_VV_M4_E32_MASK, PseudoVMFEQ_ALT_VFPR16_M4_MASK]
  WriteVFMulAddF_M8_E16:
    Latency: [8]
    ExactUses: {AscalonFP: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M8, PseudoVFADD_VFPR64_M8_E64, PseudoVFCLASS_ALT_V_M8_MASK,
        PseudoVFCVT_F_XU_V_M8_E16_MASK, PseudoVFCVT_F_XU_V_M8_E64_MASK, PseudoVFDIV_VFPR64_M1_E64,
        PseudoVFMAX_ALT_VFPR16_M8_E16, PseudoVFMAX_VFPR64_M8_E64, PseudoVFREC7_ALT_V_M8_E16_MASK,
        PseudoVFREC7_V_M8_E64_MASK, PseudoVFSGNJN_VFPR64_M8_E64]
  WriteVFCmpF_M8:
    Latency: [8]
    ExactUses: {AscalonFP: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M8_MASK, PseudoVFADD_VFPR64_M8_E64_MASK,
        PseudoVFDIV_VFPR64_M1_E64_MASK, PseudoVFMAX_ALT_VFPR16_M8_E16_MASK,
        PseudoVFMAX_VFPR64_M8_E64_MASK, PseudoVFMERGE_ALT_VFPR16M_M8,
        PseudoVFSGNJN_VFPR64_M8_E64_MASK, PseudoVMFEQ_ALT_VFPR16_M8_MASK]
  WriteVLDE_M1:
    Latency: [1]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M1, PseudoNDS_VLN8_V_MF2, PseudoVLE16FF_V_M1, PseudoVLE16FF_V_MF2,
        PseudoVLM_V_B1, PseudoVLM_V_B16, PseudoVLM_V_B2, PseudoVLM_V_B4, PseudoVLSEG2E16FF_V_M1,
        PseudoVLSEG2E16FF_V_MF2, PseudoVLSEG2E16FF_V_MF4, PseudoVLSEG2E32FF_V_M1,
        PseudoVLSEG2E32FF_V_MF2, PseudoVLSEG2E64FF_V_M1, PseudoVLSEG2E8FF_V_M1,
        PseudoVLSEG2E8FF_V_MF2, PseudoVLSEG2E8FF_V_MF4, PseudoVLSEG3E16FF_V_M1,
        PseudoVLSEG3E16FF_V_MF2, PseudoVLSEG3E16FF_V_MF4, PseudoVLSEG3E8FF_V_M1,
        PseudoVLSEG4E16FF_V_M1, PseudoVLSEG4E16FF_V_MF2, PseudoVLSEG4E16FF_V_MF4,
        PseudoVLSEG4E8FF_V_M1, PseudoVLSEG5E16FF_V_M1, PseudoVLSEG5E16FF_V_MF2,
        PseudoVLSEG5E16FF_V_MF4, PseudoVLSEG5E64FF_V_M1, PseudoVLSEG5E8FF_V_M1,
        PseudoVLSEG6E16FF_V_M1, PseudoVLSEG6E16FF_V_MF2, PseudoVLSEG6E16FF_V_MF4,
        PseudoVLSEG6E64FF_V_M1, PseudoVLSEG6E8FF_V_M1, PseudoVLSEG7E16FF_V_M1,
        PseudoVLSEG7E16FF_V_MF2, PseudoVLSEG7E16FF_V_MF4, PseudoVLSEG7E64FF_V_M1,
        PseudoVLSEG7E8FF_V_M1, PseudoVLSEG8E16FF_V_M1, PseudoVLSEG8E16FF_V_MF2,
        PseudoVLSEG8E16FF_V_MF4, PseudoVLSEG8E64FF_V_M1, PseudoVLSEG8E8FF_V_M1, PseudoVSM_V_B1,
        PseudoVSM_V_B16, PseudoVSM_V_B2, PseudoVSM_V_B4, VL1RE16_V, VL2RE16_V, VL4RE16_V, VL8RE16_V,
        VLM_V]
  WriteVLDE_M1_2:
    Latency: [1]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M1_MASK, PseudoNDS_VLN8_V_MF2_MASK, PseudoVLE16FF_V_M1_MASK,
        PseudoVLE16FF_V_MF2_MASK, PseudoVLSEG2E16FF_V_M1_MASK, PseudoVLSEG2E16FF_V_MF2_MASK,
        PseudoVLSEG2E16FF_V_MF4_MASK, PseudoVLSEG2E32FF_V_M1_MASK, PseudoVLSEG2E32FF_V_MF2_MASK,
        PseudoVLSEG2E64FF_V_M1_MASK, PseudoVLSEG2E8FF_V_M1_MASK, PseudoVLSEG2E8FF_V_MF2_MASK,
        PseudoVLSEG2E8FF_V_MF4_MASK, PseudoVLSEG3E16FF_V_M1_MASK, PseudoVLSEG3E16FF_V_MF2_MASK,
        PseudoVLSEG3E16FF_V_MF4_MASK, PseudoVLSEG3E8FF_V_M1_MASK, PseudoVLSEG4E16FF_V_M1_MASK,
        PseudoVLSEG4E16FF_V_MF2_MASK, PseudoVLSEG4E16FF_V_MF4_MASK, PseudoVLSEG4E8FF_V_M1_MASK,
        PseudoVLSEG5E16FF_V_M1_MASK, PseudoVLSEG5E16FF_V_MF2_MASK, PseudoVLSEG5E16FF_V_MF4_MASK,
        PseudoVLSEG5E64FF_V_M1_MASK, PseudoVLSEG5E8FF_V_M1_MASK, PseudoVLSEG6E16FF_V_M1_MASK,
        PseudoVLSEG6E16FF_V_MF2_MASK, PseudoVLSEG6E16FF_V_MF4_MASK, PseudoVLSEG6E64FF_V_M1_MASK,
        PseudoVLSEG6E8FF_V_M1_MASK, PseudoVLSEG7E16FF_V_M1_MASK, PseudoVLSEG7E16FF_V_MF2_MASK,
        PseudoVLSEG7E16FF_V_MF4_MASK, PseudoVLSEG7E64FF_V_M1_MASK, PseudoVLSEG7E8FF_V_M1_MASK,
        PseudoVLSEG8E16FF_V_M1_MASK, PseudoVLSEG8E16FF_V_MF2_MASK, PseudoVLSEG8E16FF_V_MF4_MASK,
        PseudoVLSEG8E64FF_V_M1_MASK, PseudoVLSEG8E8FF_V_M1_MASK, PseudoVSOXSEG2EI32_V_MF2_MF8,
        PseudoVSOXSEG2EI64_V_M1_MF8, PseudoVSOXSEG3EI32_V_MF2_MF8, PseudoVSOXSEG3EI64_V_M1_MF8,
        PseudoVSOXSEG4EI32_V_MF2_MF8, PseudoVSOXSEG4EI64_V_M1_MF8, PseudoVSOXSEG5EI32_V_MF2_MF8,
        PseudoVSOXSEG5EI64_V_M1_MF8, PseudoVSOXSEG6EI32_V_MF2_MF8, PseudoVSOXSEG6EI64_V_M1_MF8,
        PseudoVSOXSEG7EI32_V_MF2_MF8, PseudoVSOXSEG7EI64_V_M1_MF8, PseudoVSOXSEG8EI32_V_MF2_MF8,
        PseudoVSOXSEG8EI64_V_M1_MF8, MIPS_SDP]
  WriteVLDE_M2:
    Latency: [2]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M2, PseudoVLE16FF_V_M2, PseudoVLSEG2E16FF_V_M2,
        PseudoVLSEG2E32FF_V_M2, PseudoVLSEG2E64FF_V_M2, PseudoVLSEG2E8FF_V_M2,
        PseudoVLSEG3E16FF_V_M2, PseudoVLSEG3E32FF_V_M2, PseudoVLSEG3E64FF_V_M2,
        PseudoVLSEG3E8FF_V_M2, PseudoVLSEG4E16FF_V_M2, PseudoVLSEG4E32FF_V_M2,
        PseudoVLSEG4E64FF_V_M2, PseudoVLSEG4E8FF_V_M2]
  WriteVLDE_M2_2:
    Latency: [2]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M2_MASK, PseudoVLE16FF_V_M2_MASK, PseudoVLSEG2E16FF_V_M2_MASK,
        PseudoVLSEG2E32FF_V_M2_MASK, PseudoVLSEG2E64FF_V_M2_MASK, PseudoVLSEG2E8FF_V_M2_MASK,
        PseudoVLSEG3E16FF_V_M2_MASK, PseudoVLSEG3E32FF_V_M2_MASK, PseudoVLSEG3E64FF_V_M2_MASK,
        PseudoVLSEG3E8FF_V_M2_MASK, PseudoVLSEG4E16FF_V_M2_MASK, PseudoVLSEG4E32FF_V_M2_MASK,
        PseudoVLSEG4E64FF_V_M2_MASK, PseudoVLSEG4E8FF_V_M2_MASK, PseudoVSOXEI16_V_M1_M1,
        PseudoVSOXEI16_V_M2_M1, PseudoVSOXEI16_V_MF2_M1, PseudoVSOXEI16_V_MF4_M1,
        PseudoVSOXSEG2EI16_V_MF4_MF8, PseudoVSOXSEG2EI64_V_M1_MF4, PseudoVSOXSEG3EI16_V_MF4_MF8,
        PseudoVSOXSEG3EI64_V_M1_MF4, PseudoVSOXSEG4EI16_V_MF4_MF8, PseudoVSOXSEG4EI64_V_M1_MF4,
        PseudoVSOXSEG5EI16_V_MF4_MF8, PseudoVSOXSEG5EI64_V_M1_MF4, PseudoVSOXSEG6EI16_V_MF4_MF8,
        PseudoVSOXSEG6EI64_V_M1_MF4, PseudoVSOXSEG7EI16_V_MF4_MF8, PseudoVSOXSEG7EI64_V_M1_MF4,
        PseudoVSOXSEG8EI16_V_MF4_MF8, PseudoVSOXSEG8EI64_V_M1_MF4, PseudoVSSE16_V_M1,
        PseudoVSSE16_V_MF2, PseudoVSSE16_V_MF4, PseudoVSSE8_V_M1]
  WriteLDB:
    Latency: [4]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M4, PseudoVLE16FF_V_M4, PseudoVLSEG2E16FF_V_M4,
        PseudoVLSEG2E32FF_V_M4, PseudoVLSEG2E64FF_V_M4, PseudoVLSEG2E8FF_V_M4, C_FLD, C_LBU, C_LD,
        FLH, LR_D]
  WriteVLDE_M4:
    Latency: [4]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M4_MASK, PseudoVLE16FF_V_M4_MASK, PseudoVLSEG2E16FF_V_M4_MASK,
        PseudoVLSEG2E32FF_V_M4_MASK, PseudoVLSEG2E64FF_V_M4_MASK, PseudoVLSEG2E8FF_V_M4_MASK,
        PseudoVSOXEI16_V_M1_M2, PseudoVSOXEI16_V_M2_M2, PseudoVSOXEI16_V_M4_M2,
        PseudoVSOXEI16_V_MF2_M2, PseudoVSOXSEG2EI16_V_MF2_MF4, PseudoVSOXSEG2EI64_V_M1_MF2,
        PseudoVSOXSEG3EI16_V_MF2_MF4, PseudoVSOXSEG3EI64_V_M1_MF2, PseudoVSOXSEG4EI16_V_MF2_MF4,
        PseudoVSOXSEG4EI64_V_M1_MF2, PseudoVSOXSEG5EI16_V_MF2_MF4, PseudoVSOXSEG5EI64_V_M1_MF2,
        PseudoVSOXSEG6EI16_V_MF2_MF4, PseudoVSOXSEG6EI64_V_M1_MF2, PseudoVSOXSEG7EI16_V_MF2_MF4,
        PseudoVSOXSEG7EI64_V_M1_MF2, PseudoVSOXSEG8EI16_V_MF2_MF4, PseudoVSOXSEG8EI64_V_M1_MF2,
        PseudoVSSE16_V_M2, PseudoVSSE32_V_M2, PseudoVSSE64_V_M2, PseudoVSSE8_V_M2]
  WriteVLDE_M8:
    Latency: [8]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M8, PseudoVLE16FF_V_M8]
  WriteVLDE_WorstCase:
    Latency: [8]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M8_MASK, PseudoVLE16FF_V_M8_MASK, PseudoVSOXEI16_V_M1_M4,
        PseudoVSOXEI16_V_M2_M4, PseudoVSOXEI16_V_M4_M4, PseudoVSOXEI16_V_M8_M4,
        PseudoVSOXSEG2EI16_V_M1_MF2, PseudoVSOXSEG2EI64_V_M1_M1, PseudoVSOXSEG3EI16_V_M1_MF2,
        PseudoVSOXSEG3EI64_V_M1_M1, PseudoVSOXSEG4EI16_V_M1_MF2, PseudoVSOXSEG4EI64_V_M1_M1,
        PseudoVSOXSEG5EI16_V_M1_MF2, PseudoVSOXSEG5EI64_V_M1_M1, PseudoVSOXSEG6EI16_V_M1_MF2,
        PseudoVSOXSEG6EI64_V_M1_M1, PseudoVSOXSEG7EI16_V_M1_MF2, PseudoVSOXSEG7EI64_V_M1_M1,
        PseudoVSOXSEG8EI16_V_M1_MF2, PseudoVSOXSEG8EI64_V_M1_M1, PseudoVSSE16_V_M4,
        PseudoVSSE32_V_M4, PseudoVSSE64_V_M4, PseudoVSSE8_V_M4, VLSEG2E16FF_V, VLSEG2E32FF_V,
        VLSEG2E64FF_V, VLSEG2E8FF_V, VLSEG3E16FF_V, VLSEG3E32FF_V, VLSEG3E64FF_V, VLSEG3E8FF_V,
        VLSEG4E16FF_V, VLSEG4E32FF_V, VLSEG4E64FF_V, VLSEG4E8FF_V, VLSEG5E16FF_V, VLSEG5E32FF_V,
        VLSEG5E64FF_V, VLSEG5E8FF_V, VLSEG6E16FF_V, VLSEG6E32FF_V, VLSEG6E64FF_V, VLSEG6E8FF_V,
        VLSEG7E16FF_V, VLSEG7E32FF_V, VLSEG7E64FF_V, VLSEG7E8FF_V, VLSEG8E16FF_V, VLSEG8E32FF_V,
        VLSEG8E64FF_V, VLSEG8E8FF_V]
  WriteCSR:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonFXA: 1}
    Families: [PseudoReadVLENB, CSRRCI]
  WriteVSETVLI:
    Latency: [1]
    ExactUses: {AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [PseudoReadVLENBViaVSETVLIX0]
  WriteJmp:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonFXC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoTLSDESCCall, NDS_BBC]
  WriteVICmpX_M1:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M1, PseudoVADC_VIM_MF2, PseudoVADD_VI_M1, PseudoVADD_VI_MF2,
        PseudoVID_V_M1_MASK, PseudoVID_V_MF2_MASK, PseudoVIOTA_M_M1, PseudoVIOTA_M_MF2,
        PseudoVMADC_VI_M1, PseudoVMADC_VI_MF2, PseudoVMAXU_VV_M1, PseudoVMAXU_VV_MF2,
        PseudoVMSEQ_VV_M1, PseudoVMULHSU_VV_M1, PseudoVMULHSU_VV_MF2, PseudoVNCLIPU_WI_MF4,
        PseudoVSADDU_VI_M1, PseudoVSADDU_VI_MF2, PseudoVSLL_VI_M1, PseudoVSLL_VI_MF2,
        PseudoVSSRA_VI_M1, PseudoVWADDU_WV_M1_TIED, PseudoVWADDU_WV_MF2_TIED]
  WriteVICmpX_M2:
    Latency: [2]
    ExactUses: {AscalonFX: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M2, PseudoVADD_VI_M2, PseudoVCPOP_M_B1, PseudoVFMV_S_FPR16,
        PseudoVID_V_M2_MASK, PseudoVIOTA_M_M2, PseudoVMADC_VI_M2, PseudoVMAXU_VV_M2,
        PseudoVMSEQ_VV_M2, PseudoVMULHSU_VV_M2, PseudoVMV_S_X, PseudoVNCLIPU_WI_MF2,
        PseudoVRGATHER_VI_M1, PseudoVRGATHER_VI_MF2, PseudoVSADDU_VI_M2, PseudoVSLL_VI_M2,
        PseudoVSSRA_VI_M2, PseudoVWADDU_WV_M2_TIED]
  WriteVICmpX_M4:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M4, PseudoVADD_VI_M4, PseudoVID_V_M4_MASK, PseudoVIOTA_M_M4,
        PseudoVMADC_VI_M4, PseudoVMAXU_VV_M4, PseudoVMSEQ_VV_M4, PseudoVMULHSU_VV_M4,
        PseudoVNCLIPU_WI_M1, PseudoVSADDU_VI_M4, PseudoVSLL_VI_M4, PseudoVSSRA_VI_M4,
        PseudoVWADDU_WV_M4_TIED]
  WriteVICmpX_M8:
    Latency: [8]
    ExactUses: {AscalonFX: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M8, PseudoVADD_VI_M8, PseudoVDIVU_VV_M1_E64, PseudoVID_V_M8_MASK,
        PseudoVIOTA_M_M8, PseudoVMADC_VI_M8, PseudoVMAXU_VV_M8, PseudoVMSEQ_VV_M8,
        PseudoVMULHSU_VV_M8, PseudoVNCLIPU_WI_M2, PseudoVSADDU_VI_M8, PseudoVSEXT_VF2_M8,
        PseudoVSLL_VI_M8, PseudoVSSRA_VI_M8]
  WriteVCompressV_M1_E16:
    Latency: [5]
    ExactUses: {AscalonFX: 1, AscalonV: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M1_E16, PseudoVCOMPRESS_VM_M1_E32, PseudoVCOMPRESS_VM_M1_E64,
        PseudoVCOMPRESS_VM_M1_E8, PseudoVCOMPRESS_VM_MF2_E16, PseudoVCOMPRESS_VM_MF2_E32,
        PseudoVCOMPRESS_VM_MF2_E8]
  WriteVCompressV_M2_E16:
    Latency: [7]
    ExactUses: {AscalonFX: 1, AscalonV: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M2_E16, PseudoVCOMPRESS_VM_M2_E32, PseudoVCOMPRESS_VM_M2_E64,
        PseudoVCOMPRESS_VM_M2_E8]
  WriteVCompressV_M4_E16:
    Latency: [15]
    ExactUses: {AscalonFX: 1, AscalonV: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M4_E16, PseudoVCOMPRESS_VM_M4_E32, PseudoVCOMPRESS_VM_M4_E64,
        PseudoVCOMPRESS_VM_M4_E8]
  WriteVCompressV_M8_E16:
    Latency: [51]
    ExactUses: {AscalonFX: 1, AscalonV: 49}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M8_E16, PseudoVCOMPRESS_VM_M8_E32, PseudoVCOMPRESS_VM_M8_E64,
        PseudoVCOMPRESS_VM_M8_E8]
  WriteVIDivV_M1_E16:
    Latency: [6]
    ExactUses: {AscalonFX: 1, AscalonV: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E16, PseudoVDIVU_VV_MF2_E16, PseudoVDIVU_VV_MF4_E16]
  WriteVIDivV_M1_E16_2:
    Latency: [6]
    ExactUses: {AscalonFX: 1, AscalonV: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E16_MASK, PseudoVDIVU_VV_MF2_E16_MASK, PseudoVDIVU_VV_MF4_E16_MASK]
  WriteVIDivV_M1_E32:
    Latency: [5]
    ExactUses: {AscalonFX: 1, AscalonV: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E32, PseudoVDIVU_VV_MF2_E32]
  WriteVIDivV_M1_E32_2:
    Latency: [5]
    ExactUses: {AscalonFX: 1, AscalonV: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E32_MASK, PseudoVDIVU_VV_MF2_E32_MASK]
  WriteVIDivV_M1_E8:
    Latency: [7]
    ExactUses: {AscalonFX: 1, AscalonV: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E8, PseudoVDIVU_VV_MF2_E8, PseudoVDIVU_VV_MF4_E8,
        PseudoVDIVU_VV_MF8_E8]
  WriteVIDivV_M1_E8_2:
    Latency: [7]
    ExactUses: {AscalonFX: 1, AscalonV: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E8_MASK, PseudoVDIVU_VV_MF2_E8_MASK, PseudoVDIVU_VV_MF4_E8_MASK,
        PseudoVDIVU_VV_MF8_E8_MASK]
  WriteVIDivV_M2_E16:
    Latency: [12]
    ExactUses: {AscalonFX: 1, AscalonV: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E16]
  WriteVIDivV_M2_E16_2:
    Latency: [12]
    ExactUses: {AscalonFX: 1, AscalonV: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E16_MASK]
  WriteVIDivV_M2_E32:
    Latency: [10]
    ExactUses: {AscalonFX: 1, AscalonV: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E32]
  WriteVIDivV_M2_E32_2:
    Latency: [10]
    ExactUses: {AscalonFX: 1, AscalonV: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E32_MASK]
  WriteVIDivV_M2_E64:
    Latency: [16]
    ExactUses: {AscalonFX: 1, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E64, PseudoVNCLIPU_WI_M4]
  WriteVIDivV_M2_E64_2:
    Latency: [16]
    ExactUses: {AscalonFX: 1, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E64_MASK, PseudoVNCLIPU_WV_M4_MASK]
  WriteVIDivV_M2_E8:
    Latency: [14]
    ExactUses: {AscalonFX: 1, AscalonV: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E8]
  WriteVIDivV_M2_E8_2:
    Latency: [14]
    ExactUses: {AscalonFX: 1, AscalonV: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M2_E8_MASK]
  WriteVIDivV_M4_E16:
    Latency: [24]
    ExactUses: {AscalonFX: 1, AscalonV: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E16]
  WriteVIDivV_M4_E16_2:
    Latency: [24]
    ExactUses: {AscalonFX: 1, AscalonV: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E16_MASK]
  WriteVIDivV_M4_E32:
    Latency: [20]
    ExactUses: {AscalonFX: 1, AscalonV: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E32]
  WriteVIDivV_M4_E32_2:
    Latency: [20]
    ExactUses: {AscalonFX: 1, AscalonV: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E32_MASK]
  WriteVIDivV_M4_E64:
    Latency: [32]
    ExactUses: {AscalonFX: 1, AscalonV: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E64]
  WriteVIDivV_M4_E64_2:
    Latency: [32]
    ExactUses: {AscalonFX: 1, AscalonV: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E64_MASK]
  WriteVIDivV_M4_E8:
    Latency: [28]
    ExactUses: {AscalonFX: 1, AscalonV: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E8]
  WriteVIDivV_M4_E8_2:
    Latency: [28]
    ExactUses: {AscalonFX: 1, AscalonV: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M4_E8_MASK]
  WriteVIDivV_M8_E16:
    Latency: [48]
    ExactUses: {AscalonFX: 1, AscalonV: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E16]
  WriteVIDivV_M8_E16_2:
    Latency: [48]
    ExactUses: {AscalonFX: 1, AscalonV: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E16_MASK]
  WriteVIDivV_M8_E32:
    Latency: [40]
    ExactUses: {AscalonFX: 1, AscalonV: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E32]
  WriteVIDivV_M8_E32_2:
    Latency: [40]
    ExactUses: {AscalonFX: 1, AscalonV: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E32_MASK]
  WriteVIDivV_M8_E64:
    Latency: [64]
    ExactUses: {AscalonFX: 1, AscalonV: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E64]
  WriteVIDivV_M8_E64_2:
    Latency: [64]
    ExactUses: {AscalonFX: 1, AscalonV: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E64_MASK]
  WriteVIDivV_M8_E8:
    Latency: [56]
    ExactUses: {AscalonFX: 1, AscalonV: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E8]
  WriteVIDivV_M8_E8_2:
    Latency: [56]
    ExactUses: {AscalonFX: 1, AscalonV: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M8_E8_MASK]
  WriteVFCmpF_M1_2:
    Latency: [1]
    ExactUses: {AscalonFP: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFCLASS_ALT_V_M1, PseudoVFCLASS_ALT_V_MF2, PseudoVFCVT_F_XU_V_M1_E16,
        PseudoVFCVT_F_XU_V_M1_E64, PseudoVFCVT_F_XU_V_MF2_E16, PseudoVFREC7_ALT_V_M1_E16,
        PseudoVFREC7_ALT_V_MF2_E16, PseudoVFREC7_V_M1_E64, PseudoVFWADD_ALT_WV_M1_E16_TIED,
        PseudoVFWADD_ALT_WV_MF2_E16_TIED, PseudoVFWADD_ALT_WV_MF4_E16_TIED,
        PseudoVFWADD_WV_M1_E16_TIED, PseudoVFWADD_WV_MF2_E16_TIED, PseudoVFWADD_WV_MF4_E16_TIED,
        PseudoVFWCVTBF16_F_F_V_M1_E16, PseudoVFWCVTBF16_F_F_V_M1_E32,
        PseudoVFWCVTBF16_F_F_V_MF2_E16, PseudoVFWCVTBF16_F_F_V_MF2_E32,
        PseudoVFWCVTBF16_F_F_V_MF4_E16, PseudoVMFEQ_ALT_VFPR16_M1, PseudoVMFEQ_ALT_VFPR16_MF2]
  WriteVFCmpF_M2_2:
    Latency: [2]
    ExactUses: {AscalonFP: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFCLASS_ALT_V_M2, PseudoVFCVT_F_XU_V_M2_E16, PseudoVFCVT_F_XU_V_M2_E64,
        PseudoVFREC7_ALT_V_M2_E16, PseudoVFREC7_V_M2_E64, PseudoVFWADD_ALT_WV_M2_E16_TIED,
        PseudoVFWADD_WV_M2_E16_TIED, PseudoVFWCVTBF16_F_F_V_M2_E16, PseudoVFWCVTBF16_F_F_V_M2_E32,
        PseudoVMFEQ_ALT_VFPR16_M2]
  WriteVFCmpF_M4_2:
    Latency: [4]
    ExactUses: {AscalonFP: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFCLASS_ALT_V_M4, PseudoVFCVT_F_XU_V_M4_E16, PseudoVFCVT_F_XU_V_M4_E64,
        PseudoVFREC7_ALT_V_M4_E16, PseudoVFREC7_V_M4_E64, PseudoVFWADD_ALT_WV_M4_E16_TIED,
        PseudoVFWADD_WV_M4_E16_TIED, PseudoVFWCVTBF16_F_F_V_M4_E16, PseudoVFWCVTBF16_F_F_V_M4_E32,
        PseudoVMFEQ_ALT_VFPR16_M4]
  WriteVFCmpF_M8_2:
    Latency: [8]
    ExactUses: {AscalonFP: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFCLASS_ALT_V_M8, PseudoVFCVT_F_XU_V_M8_E16, PseudoVFCVT_F_XU_V_M8_E64,
        PseudoVFREC7_ALT_V_M8_E16, PseudoVFREC7_V_M8_E64, PseudoVFSQRT_V_M1_E64,
        PseudoVMFEQ_ALT_VFPR16_M8]
  WriteVFNCvtFToIV_MF4:
    Latency: [1]
    ExactUses: {AscalonFP: 1, AscalonFPA: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFCVT_RTZ_XU_F_V_M1, PseudoVFCVT_RTZ_XU_F_V_MF2,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_MF4, PseudoVFWCVT_RTZ_XU_F_V_M1, PseudoVFWCVT_RTZ_XU_F_V_MF2,
        PseudoVFWCVT_RTZ_XU_F_V_MF4]
  WriteVFNCvtFToIV_MF4_2:
    Latency: [1]
    ExactUses: {AscalonFP: 1, AscalonFPA: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFCVT_RTZ_XU_F_V_M1_MASK, PseudoVFCVT_RTZ_XU_F_V_MF2_MASK,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_MF4_MASK, PseudoVFWCVT_RTZ_XU_F_V_M1_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_MF2_MASK, PseudoVFWCVT_RTZ_XU_F_V_MF4_MASK]
  WriteVFNCvtFToIV_MF2:
    Latency: [2]
    ExactUses: {AscalonFP: 1, AscalonFPA: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFCVT_RTZ_XU_F_V_M2, PseudoVFNCVT_RTZ_XU_F_ALT_W_MF2,
        PseudoVFWCVT_RTZ_XU_F_V_M2]
  WriteVFNCvtFToIV_MF2_2:
    Latency: [2]
    ExactUses: {AscalonFP: 1, AscalonFPA: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFCVT_RTZ_XU_F_V_M2_MASK, PseudoVFNCVT_RTZ_XU_F_ALT_W_MF2_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_M2_MASK]
  WriteVFNCvtFToIV_M1:
    Latency: [4]
    ExactUses: {AscalonFP: 1, AscalonFPA: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFCVT_RTZ_XU_F_V_M4, PseudoVFNCVT_RTZ_XU_F_ALT_W_M1,
        PseudoVFWCVT_RTZ_XU_F_V_M4]
  WriteVFNCvtFToIV_M1_2:
    Latency: [4]
    ExactUses: {AscalonFP: 1, AscalonFPA: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFCVT_RTZ_XU_F_V_M4_MASK, PseudoVFNCVT_RTZ_XU_F_ALT_W_M1_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_M4_MASK]
  WriteVFNCvtFToIV_M2:
    Latency: [8]
    ExactUses: {AscalonFP: 1, AscalonFPA: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFCVT_RTZ_XU_F_V_M8, PseudoVFNCVT_RTZ_XU_F_ALT_W_M2]
  WriteVFNCvtFToIV_M2_2:
    Latency: [8]
    ExactUses: {AscalonFP: 1, AscalonFPA: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFCVT_RTZ_XU_F_V_M8_MASK, PseudoVFNCVT_RTZ_XU_F_ALT_W_M2_MASK]
  WriteVFDivF_M1_E16:
    Latency: [6]
    ExactUses: {AscalonFP: 1, AscalonV: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M1_E16, PseudoVFDIV_VFPR16_MF2_E16, PseudoVFDIV_VFPR16_MF4_E16]
  WriteVFDivF_M1_E16_2:
    Latency: [6]
    ExactUses: {AscalonFP: 1, AscalonV: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M1_E16_MASK, PseudoVFDIV_VFPR16_MF2_E16_MASK,
        PseudoVFDIV_VFPR16_MF4_E16_MASK]
  WriteVFDivF_M2_E16:
    Latency: [12]
    ExactUses: {AscalonFP: 1, AscalonV: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M2_E16]
  WriteVFDivF_M2_E16_2:
    Latency: [12]
    ExactUses: {AscalonFP: 1, AscalonV: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M2_E16_MASK]
  WriteVFDivF_M4_E16:
    Latency: [24]
    ExactUses: {AscalonFP: 1, AscalonV: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M4_E16]
  WriteVFDivF_M4_E16_2:
    Latency: [24]
    ExactUses: {AscalonFP: 1, AscalonV: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M4_E16_MASK]
  WriteVFDivF_M8_E16:
    Latency: [48]
    ExactUses: {AscalonFP: 1, AscalonV: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M8_E16]
  WriteVFDivF_M8_E16_2:
    Latency: [48]
    ExactUses: {AscalonFP: 1, AscalonV: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M8_E16_MASK]
  WriteVFDivF_M1_E32:
    Latency: [5]
    ExactUses: {AscalonFP: 1, AscalonV: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M1_E32, PseudoVFDIV_VFPR32_MF2_E32, PseudoVFDIV_VV_M1_E32,
        PseudoVFDIV_VV_MF2_E32]
  WriteVFDivF_M1_E32_2:
    Latency: [5]
    ExactUses: {AscalonFP: 1, AscalonV: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M1_E32_MASK, PseudoVFDIV_VFPR32_MF2_E32_MASK,
        PseudoVFDIV_VV_M1_E32_MASK, PseudoVFDIV_VV_MF2_E32_MASK]
  WriteVFDivF_M2_E32:
    Latency: [10]
    ExactUses: {AscalonFP: 1, AscalonV: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M2_E32, PseudoVFDIV_VV_M2_E32]
  WriteVFDivF_M2_E32_2:
    Latency: [10]
    ExactUses: {AscalonFP: 1, AscalonV: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M2_E32_MASK, PseudoVFDIV_VV_M2_E32_MASK]
  WriteVFDivF_M4_E32:
    Latency: [20]
    ExactUses: {AscalonFP: 1, AscalonV: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M4_E32, PseudoVFDIV_VV_M4_E32]
  WriteVFDivF_M4_E32_2:
    Latency: [20]
    ExactUses: {AscalonFP: 1, AscalonV: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M4_E32_MASK, PseudoVFDIV_VV_M4_E32_MASK]
  WriteVFDivF_M8_E32:
    Latency: [40]
    ExactUses: {AscalonFP: 1, AscalonV: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M8_E32, PseudoVFDIV_VV_M8_E32]
  WriteVFDivF_M8_E32_2:
    Latency: [40]
    ExactUses: {AscalonFP: 1, AscalonV: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR32_M8_E32_MASK, PseudoVFDIV_VV_M8_E32_MASK]
  WriteVFDivF_M2_E64:
    Latency: [16]
    ExactUses: {AscalonFP: 1, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M2_E64]
  WriteVFDivF_M2_E64_2:
    Latency: [16]
    ExactUses: {AscalonFP: 1, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M2_E64_MASK]
  WriteVFDivF_M4_E64:
    Latency: [32]
    ExactUses: {AscalonFP: 1, AscalonV: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M4_E64]
  WriteVFDivF_M4_E64_2:
    Latency: [32]
    ExactUses: {AscalonFP: 1, AscalonV: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M4_E64_MASK]
  WriteVFDivF_M8_E64:
    Latency: [64]
    ExactUses: {AscalonFP: 1, AscalonV: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M8_E64]
  WriteVFDivF_M8_E64_2:
    Latency: [64]
    ExactUses: {AscalonFP: 1, AscalonV: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR64_M8_E64_MASK]
  WriteVFMulAddF_M1_E16_2:
    Latency: [1]
    ExactUses: {AscalonFP: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M1_E16_MASK, PseudoVFMACC_ALT_VFPR16_MF2_E16_MASK,
        PseudoVFMACC_VFPR64_M1_E64_MASK, PseudoVFWMACCBF16_VFPR16_M1_E16_MASK,
        PseudoVFWMACCBF16_VV_M1_E32_MASK, PseudoVFWMACCBF16_VV_MF2_E32_MASK]
  WriteVFMulAddF_M2_E16_2:
    Latency: [2]
    ExactUses: {AscalonFP: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M2_E16_MASK, PseudoVFMACC_VFPR64_M2_E64_MASK,
        PseudoVFWMACCBF16_VFPR16_M2_E16_MASK, PseudoVFWMACCBF16_VV_M2_E32_MASK]
  WriteVFMulAddF_M4_E16_2:
    Latency: [4]
    ExactUses: {AscalonFP: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M4_E16_MASK, PseudoVFMACC_VFPR64_M4_E64_MASK,
        PseudoVFWMACCBF16_VFPR16_M4_E16_MASK, PseudoVFWMACCBF16_VV_M4_E32_MASK]
  WriteVFMulAddF_M8_E16_2:
    Latency: [8]
    ExactUses: {AscalonFP: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M8_E16_MASK, PseudoVFMACC_VFPR64_M8_E64_MASK]
  WriteVICmpI_M2:
    Latency: [2]
    ExactUses: {AscalonFX: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVFMV_FPR16_S, PseudoVID_V_M2, PseudoVMSEQ_VI_M2, PseudoVMV_V_I_M2,
        PseudoVMV_X_S]
  WriteVFNCvtFToFV_M1_E16_2:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonFXB: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFNCVTBF16_F_F_W_M1_E16_MASK, PseudoVFNCVTBF16_F_F_W_M1_E32_MASK,
        PseudoVFWCVT_F_XU_ALT_V_M4_E8_MASK, PseudoVFWCVT_F_XU_V_M4_E32_MASK]
  WriteVFNCvtFToFV_M2_E16_2:
    Latency: [8]
    ExactUses: {AscalonFX: 1, AscalonFXB: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFNCVTBF16_F_F_W_M2_E16_MASK, PseudoVFNCVTBF16_F_F_W_M2_E32_MASK]
  WriteVFNCvtFToFV_WorstCase:
    Latency: [16]
    ExactUses: {AscalonFX: 1, AscalonFXB: 1, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFNCVTBF16_F_F_W_M4_E16_MASK, PseudoVFNCVTBF16_F_F_W_M4_E32_MASK]
  WriteVFNCvtFToFV_MF2_E16_2:
    Latency: [2]
    ExactUses: {AscalonFX: 1, AscalonFXB: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFNCVTBF16_F_F_W_MF2_E16_MASK, PseudoVFNCVTBF16_F_F_W_MF2_E32_MASK,
        PseudoVFWCVT_F_XU_ALT_V_M2_E8_MASK, PseudoVFWCVT_F_XU_V_M2_E32_MASK]
  WriteVFNCvtFToFV_MF4_E16_2:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonFXB: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFNCVTBF16_F_F_W_MF4_E16_MASK, PseudoVFWCVT_F_XU_ALT_V_M1_E8_MASK,
        PseudoVFWCVT_F_XU_ALT_V_MF2_E8_MASK, PseudoVFWCVT_F_XU_ALT_V_MF4_E8_MASK,
        PseudoVFWCVT_F_XU_V_M1_E32_MASK, PseudoVFWCVT_F_XU_V_MF2_E32_MASK]
  WriteVFNCvtFToIV_M4:
    Latency: [16]
    ExactUses: {AscalonFP: 1, AscalonFPA: 1, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFNCVT_RTZ_XU_F_ALT_W_M4]
  WriteVFNCvtFToIV_M4_2:
    Latency: [16]
    ExactUses: {AscalonFP: 1, AscalonFPA: 1, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFNCVT_RTZ_XU_F_ALT_W_M4_MASK]
  WriteVIMulAddV_M1:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E16_MASK, PseudoVFREDMAX_VS_M1_E32_MASK,
        PseudoVFREDMAX_VS_M1_E64_MASK, PseudoVFREDMAX_VS_MF2_E16_MASK,
        PseudoVFREDMAX_VS_MF2_E32_MASK, PseudoVFREDUSUM_VS_M1_E16_MASK,
        PseudoVFREDUSUM_VS_M1_E32_MASK, PseudoVFREDUSUM_VS_M1_E64_MASK,
        PseudoVFREDUSUM_VS_MF2_E16_MASK, PseudoVFREDUSUM_VS_MF2_E32_MASK,
        PseudoVFWREDUSUM_VS_M1_E16_MASK, PseudoVFWREDUSUM_VS_M1_E32_MASK,
        PseudoVFWREDUSUM_VS_MF2_E16_MASK, PseudoVFWREDUSUM_VS_MF2_E32_MASK,
        PseudoVFWREDUSUM_VS_MF4_E16_MASK, PseudoVMACC_VV_M1_MASK, PseudoVMACC_VV_MF2_MASK,
        PseudoVREDAND_VS_M1_E16_MASK, PseudoVREDAND_VS_M1_E32_MASK, PseudoVREDAND_VS_M1_E64_MASK,
        PseudoVREDAND_VS_M1_E8_MASK, PseudoVREDAND_VS_MF2_E16_MASK, PseudoVREDAND_VS_MF2_E32_MASK,
        PseudoVREDAND_VS_MF2_E8_MASK, PseudoVREDAND_VS_MF4_E16_MASK, PseudoVREDAND_VS_MF4_E8_MASK,
        PseudoVREDMAXU_VS_M1_E16_MASK, PseudoVREDMAXU_VS_M1_E32_MASK, PseudoVREDMAXU_VS_M1_E64_MASK,
        PseudoVREDMAXU_VS_M1_E8_MASK, PseudoVREDMAXU_VS_MF2_E16_MASK,
        PseudoVREDMAXU_VS_MF2_E32_MASK, PseudoVREDMAXU_VS_MF2_E8_MASK,
        PseudoVREDMAXU_VS_MF4_E16_MASK, PseudoVREDMAXU_VS_MF4_E8_MASK,
        PseudoVREDMAXU_VS_MF8_E8_MASK, PseudoVWMACCSU_VV_M1_MASK, PseudoVWMACCSU_VV_MF2_MASK]
  WriteVIMulAddV_M2:
    Latency: [2]
    ExactUses: {AscalonFX: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M2_E16_MASK, PseudoVFREDMAX_VS_M2_E32_MASK,
        PseudoVFREDMAX_VS_M2_E64_MASK, PseudoVFREDUSUM_VS_M2_E16_MASK,
        PseudoVFREDUSUM_VS_M2_E32_MASK, PseudoVFREDUSUM_VS_M2_E64_MASK,
        PseudoVFWREDUSUM_VS_M2_E16_MASK, PseudoVFWREDUSUM_VS_M2_E32_MASK, PseudoVMACC_VV_M2_MASK,
        PseudoVREDAND_VS_M2_E16_MASK, PseudoVREDAND_VS_M2_E32_MASK, PseudoVREDAND_VS_M2_E64_MASK,
        PseudoVREDAND_VS_M2_E8_MASK, PseudoVREDMAXU_VS_M2_E16_MASK, PseudoVREDMAXU_VS_M2_E32_MASK,
        PseudoVREDMAXU_VS_M2_E64_MASK, PseudoVREDMAXU_VS_M2_E8_MASK, PseudoVWMACCSU_VV_M2_MASK]
  WriteVIMulAddV_M4:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M4_E16_MASK, PseudoVFREDMAX_VS_M4_E32_MASK,
        PseudoVFREDMAX_VS_M4_E64_MASK, PseudoVFREDUSUM_VS_M4_E16_MASK,
        PseudoVFREDUSUM_VS_M4_E32_MASK, PseudoVFREDUSUM_VS_M4_E64_MASK,
        PseudoVFWREDUSUM_VS_M4_E16_MASK, PseudoVFWREDUSUM_VS_M4_E32_MASK, PseudoVMACC_VV_M4_MASK,
        PseudoVREDAND_VS_M4_E16_MASK, PseudoVREDAND_VS_M4_E32_MASK, PseudoVREDAND_VS_M4_E64_MASK,
        PseudoVREDAND_VS_M4_E8_MASK, PseudoVREDMAXU_VS_M4_E16_MASK, PseudoVREDMAXU_VS_M4_E32_MASK,
        PseudoVREDMAXU_VS_M4_E64_MASK, PseudoVREDMAXU_VS_M4_E8_MASK, PseudoVWMACCSU_VV_M4_MASK]
  WriteVIMulAddV_M8:
    Latency: [8]
    ExactUses: {AscalonFX: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M8_E16_MASK, PseudoVFREDMAX_VS_M8_E32_MASK,
        PseudoVFREDMAX_VS_M8_E64_MASK, PseudoVFREDUSUM_VS_M8_E16_MASK,
        PseudoVFREDUSUM_VS_M8_E32_MASK, PseudoVFREDUSUM_VS_M8_E64_MASK,
        PseudoVFWREDUSUM_VS_M8_E16_MASK, PseudoVFWREDUSUM_VS_M8_E32_MASK, PseudoVMACC_VV_M8_MASK,
        PseudoVREDAND_VS_M8_E16_MASK, PseudoVREDAND_VS_M8_E32_MASK, PseudoVREDAND_VS_M8_E64_MASK,
        PseudoVREDAND_VS_M8_E8_MASK, PseudoVREDMAXU_VS_M8_E16_MASK, PseudoVREDMAXU_VS_M8_E32_MASK,
        PseudoVREDMAXU_VS_M8_E64_MASK, PseudoVREDMAXU_VS_M8_E8_MASK]
  WriteVFRedOV_From_M1_E16:
    Latency: [18]
    ExactUses: {AscalonFX: 1, AscalonV: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E16, PseudoVFREDOSUM_VS_M1_E32, PseudoVFREDOSUM_VS_M1_E64,
        PseudoVFREDOSUM_VS_MF2_E16, PseudoVFREDOSUM_VS_MF2_E32, PseudoVFREDOSUM_VS_MF4_E16,
        PseudoVFWREDOSUM_VS_M1_E16, PseudoVFWREDOSUM_VS_M1_E32, PseudoVFWREDOSUM_VS_MF2_E16,
        PseudoVFWREDOSUM_VS_MF2_E32, PseudoVFWREDOSUM_VS_MF4_E16]
  WriteVFRedOV_From_M1_E16_2:
    Latency: [18]
    ExactUses: {AscalonFX: 1, AscalonV: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M1_E16_MASK, PseudoVFREDOSUM_VS_M1_E32_MASK,
        PseudoVFREDOSUM_VS_M1_E64_MASK, PseudoVFREDOSUM_VS_MF2_E16_MASK,
        PseudoVFREDOSUM_VS_MF2_E32_MASK, PseudoVFREDOSUM_VS_MF4_E16_MASK,
        PseudoVFWREDOSUM_VS_M1_E16_MASK, PseudoVFWREDOSUM_VS_M1_E32_MASK,
        PseudoVFWREDOSUM_VS_MF2_E16_MASK, PseudoVFWREDOSUM_VS_MF2_E32_MASK,
        PseudoVFWREDOSUM_VS_MF4_E16_MASK]
  WriteVFRedOV_From_M2_E16:
    Latency: [36]
    ExactUses: {AscalonFX: 1, AscalonV: 36}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M2_E16, PseudoVFREDOSUM_VS_M2_E32, PseudoVFREDOSUM_VS_M2_E64,
        PseudoVFWREDOSUM_VS_M2_E16, PseudoVFWREDOSUM_VS_M2_E32]
  WriteVFRedOV_From_M2_E16_2:
    Latency: [36]
    ExactUses: {AscalonFX: 1, AscalonV: 36}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M2_E16_MASK, PseudoVFREDOSUM_VS_M2_E32_MASK,
        PseudoVFREDOSUM_VS_M2_E64_MASK, PseudoVFWREDOSUM_VS_M2_E16_MASK,
        PseudoVFWREDOSUM_VS_M2_E32_MASK]
  WriteVFRedOV_From_M4_E16:
    Latency: [72]
    ExactUses: {AscalonFX: 1, AscalonV: 72}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M4_E16, PseudoVFREDOSUM_VS_M4_E32, PseudoVFREDOSUM_VS_M4_E64,
        PseudoVFWREDOSUM_VS_M4_E16, PseudoVFWREDOSUM_VS_M4_E32]
  WriteVFRedOV_From_M4_E16_2:
    Latency: [72]
    ExactUses: {AscalonFX: 1, AscalonV: 72}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M4_E16_MASK, PseudoVFREDOSUM_VS_M4_E32_MASK,
        PseudoVFREDOSUM_VS_M4_E64_MASK, PseudoVFWREDOSUM_VS_M4_E16_MASK,
        PseudoVFWREDOSUM_VS_M4_E32_MASK]
  WriteVFRedOV_From_M8_E16:
    Latency: [144]
    ExactUses: {AscalonFX: 1, AscalonV: 144}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E16, PseudoVFREDOSUM_VS_M8_E32, PseudoVFREDOSUM_VS_M8_E64,
        PseudoVFWREDOSUM_VS_M8_E16, PseudoVFWREDOSUM_VS_M8_E32]
  WriteVFRedOV_From_M8_E16_2:
    Latency: [144]
    ExactUses: {AscalonFX: 1, AscalonV: 144}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDOSUM_VS_M8_E16_MASK, PseudoVFREDOSUM_VS_M8_E32_MASK,
        PseudoVFREDOSUM_VS_M8_E64_MASK, PseudoVFWREDOSUM_VS_M8_E16_MASK,
        PseudoVFWREDOSUM_VS_M8_E32_MASK]
  WriteVFSlide1F_M1:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M1, PseudoVFSLIDE1DOWN_ALT_VFPR16_MF2,
        PseudoVSLIDE1DOWN_VX_M1, PseudoVSLIDE1DOWN_VX_MF2, PseudoVSLIDEUP_VX_M1]
  WriteVFSlide1F_M1_2:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M1_MASK, PseudoVFSLIDE1DOWN_ALT_VFPR16_MF2_MASK,
        PseudoVSLIDE1DOWN_VX_M1_MASK, PseudoVSLIDE1DOWN_VX_MF2_MASK]
  WriteVFSlide1F_M2:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M2, PseudoVSLIDE1DOWN_VX_M2, PseudoVSLIDEDOWN_VX_M2,
        PseudoVSLIDEUP_VX_M2]
  WriteVFSlide1F_M2_2:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M2_MASK, PseudoVSLIDE1DOWN_VX_M2_MASK,
        PseudoVSLIDEDOWN_VI_M2_MASK]
  WriteVFSlide1F_M4:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M4, PseudoVSLIDE1DOWN_VX_M4, PseudoVSLIDEDOWN_VX_M4,
        PseudoVSLIDEUP_VX_M4]
  WriteVFSlide1F_M4_2:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M4_MASK, PseudoVSLIDE1DOWN_VX_M4_MASK,
        PseudoVSLIDEDOWN_VI_M4_MASK]
  WriteVFSlide1F_M8:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M8, PseudoVSLIDE1DOWN_VX_M8, PseudoVSLIDEDOWN_VX_M8,
        PseudoVSLIDEUP_VX_M8]
  WriteVFSlide1F_M8_2:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M8_MASK, PseudoVSLIDE1DOWN_VX_M8_MASK, VSLIDEDOWN_VX,
        VSLIDEUP_VX]
  WriteVFSqrtV_M1_E16:
    Latency: [6]
    ExactUses: {AscalonFP: 1, AscalonV: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M1_E16, PseudoVFSQRT_V_MF2_E16, PseudoVFSQRT_V_MF4_E16]
  WriteVFSqrtV_M1_E32:
    Latency: [5]
    ExactUses: {AscalonFP: 1, AscalonV: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M1_E32, PseudoVFSQRT_V_MF2_E32]
  WriteVFSqrtV_M2_E16:
    Latency: [12]
    ExactUses: {AscalonFP: 1, AscalonV: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M2_E16]
  WriteVFSqrtV_M2_E32:
    Latency: [10]
    ExactUses: {AscalonFP: 1, AscalonV: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M2_E32]
  WriteVFSqrtV_M2_E64:
    Latency: [16]
    ExactUses: {AscalonFP: 1, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M2_E64]
  WriteVFSqrtV_M4_E16:
    Latency: [24]
    ExactUses: {AscalonFP: 1, AscalonV: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M4_E16]
  WriteVFSqrtV_M4_E32:
    Latency: [20]
    ExactUses: {AscalonFP: 1, AscalonV: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M4_E32]
  WriteVFSqrtV_M4_E64:
    Latency: [32]
    ExactUses: {AscalonFP: 1, AscalonV: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M4_E64]
  WriteVFSqrtV_M8_E16:
    Latency: [48]
    ExactUses: {AscalonFP: 1, AscalonV: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M8_E16]
  WriteVFSqrtV_M8_E32:
    Latency: [40]
    ExactUses: {AscalonFP: 1, AscalonV: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M8_E32]
  WriteVFSqrtV_M8_E64:
    Latency: [64]
    ExactUses: {AscalonFP: 1, AscalonV: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFSQRT_V_M8_E64]
  WriteVICmpI_M1:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M1, PseudoVID_V_MF2, PseudoVMSEQ_VI_M1, PseudoVMSEQ_VI_MF2,
        PseudoVMV_V_I_M1, PseudoVMV_V_I_MF2]
  WriteVICmpI_M4:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M4, PseudoVMSEQ_VI_M4, PseudoVMV_V_I_M4]
  WriteVICmpI_M8:
    Latency: [8]
    ExactUses: {AscalonFX: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M8, PseudoVMSEQ_VI_M8, PseudoVMV_V_I_M8, VMADC_VI]
  WriteVLDOX16_M1:
    Latency: [2]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M1, PseudoVLOXEI16_V_M1_MF2, PseudoVLOXEI16_V_M2_M1,
        PseudoVLOXEI16_V_MF2_M1, PseudoVLOXEI16_V_MF2_MF2, PseudoVLOXEI16_V_MF2_MF4,
        PseudoVLOXEI16_V_MF4_M1, PseudoVLOXEI16_V_MF4_MF2, PseudoVLOXEI16_V_MF4_MF4,
        PseudoVLOXEI16_V_MF4_MF8, PseudoVLSE16_V_M1, PseudoVLSE16_V_MF2, PseudoVLSE16_V_MF4,
        PseudoVLSE32_V_M1, PseudoVLSE32_V_MF2, PseudoVLSE64_V_M1, PseudoVLSE8_V_M1,
        PseudoVLSE8_V_MF2, PseudoVLSE8_V_MF4, PseudoVLSE8_V_MF8]
  WriteVLDOX16_M1_2:
    Latency: [2]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M1_MASK, PseudoVLOXEI16_V_M1_MF2_MASK,
        PseudoVLOXEI16_V_M2_M1_MASK, PseudoVLOXEI16_V_MF2_M1_MASK, PseudoVLOXEI16_V_MF2_MF2_MASK,
        PseudoVLOXEI16_V_MF2_MF4_MASK, PseudoVLOXEI16_V_MF4_M1_MASK, PseudoVLOXEI16_V_MF4_MF2_MASK,
        PseudoVLOXEI16_V_MF4_MF4_MASK, PseudoVLOXEI16_V_MF4_MF8_MASK, PseudoVLSE16_V_M1_MASK,
        PseudoVLSE16_V_MF2_MASK, PseudoVLSE16_V_MF4_MASK, PseudoVLSE32_V_M1_MASK,
        PseudoVLSE32_V_MF2_MASK, PseudoVLSE64_V_M1_MASK, PseudoVLSE8_V_M1_MASK,
        PseudoVLSE8_V_MF2_MASK, PseudoVLSE8_V_MF4_MASK, PseudoVLSE8_V_MF8_MASK]
  WriteAtomicD:
    Latency: [4]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M2, PseudoVLOXEI16_V_M2_M2, PseudoVLOXEI16_V_M4_M2,
        PseudoVLOXEI16_V_MF2_M2, PseudoVLOXSEG2EI16_V_MF4_MF2, PseudoVLOXSEG2EI16_V_MF4_MF4,
        PseudoVLOXSEG2EI16_V_MF4_MF8, PseudoVLOXSEG3EI16_V_MF4_MF2, PseudoVLOXSEG3EI16_V_MF4_MF4,
        PseudoVLOXSEG3EI16_V_MF4_MF8, PseudoVLOXSEG4EI16_V_MF4_MF2, PseudoVLOXSEG4EI16_V_MF4_MF4,
        PseudoVLOXSEG4EI16_V_MF4_MF8, PseudoVLOXSEG5EI16_V_MF4_MF2, PseudoVLOXSEG5EI16_V_MF4_MF4,
        PseudoVLOXSEG5EI16_V_MF4_MF8, PseudoVLOXSEG6EI16_V_MF4_MF2, PseudoVLOXSEG6EI16_V_MF4_MF4,
        PseudoVLOXSEG6EI16_V_MF4_MF8, PseudoVLOXSEG7EI16_V_MF4_MF2, PseudoVLOXSEG7EI16_V_MF4_MF4,
        PseudoVLOXSEG7EI16_V_MF4_MF8, PseudoVLOXSEG8EI16_V_MF4_MF2, PseudoVLOXSEG8EI16_V_MF4_MF4,
        PseudoVLOXSEG8EI16_V_MF4_MF8, PseudoVLSE16_V_M2, PseudoVLSE32_V_M2, PseudoVLSE64_V_M2,
        PseudoVLSE8_V_M2, PseudoVLSSEG2E16_V_MF4, PseudoVLSSEG2E32_V_MF2, PseudoVLSSEG2E8_V_MF8,
        PseudoVLSSEG3E16_V_MF4, PseudoVLSSEG3E32_V_MF2, PseudoVLSSEG3E8_V_MF8,
        PseudoVLSSEG4E16_V_MF4, PseudoVLSSEG4E32_V_MF2, PseudoVLSSEG4E8_V_MF8,
        PseudoVLSSEG5E16_V_MF4, PseudoVLSSEG5E32_V_MF2, PseudoVLSSEG5E8_V_MF8,
        PseudoVLSSEG6E16_V_MF4, PseudoVLSSEG6E32_V_MF2, PseudoVLSSEG6E8_V_MF8,
        PseudoVLSSEG7E16_V_MF4, PseudoVLSSEG7E32_V_MF2, PseudoVLSSEG7E8_V_MF8,
        PseudoVLSSEG8E16_V_MF4, PseudoVLSSEG8E32_V_MF2, PseudoVLSSEG8E8_V_MF8, AMOADD_D]
  WriteVLDOX16_M2:
    Latency: [4]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M2_MASK, PseudoVLOXEI16_V_M2_M2_MASK,
        PseudoVLOXEI16_V_M4_M2_MASK, PseudoVLOXEI16_V_MF2_M2_MASK,
        PseudoVLOXSEG2EI16_V_MF4_MF2_MASK, PseudoVLOXSEG2EI16_V_MF4_MF4_MASK,
        PseudoVLOXSEG2EI16_V_MF4_MF8_MASK, PseudoVLOXSEG3EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG3EI16_V_MF4_MF4_MASK, PseudoVLOXSEG3EI16_V_MF4_MF8_MASK,
        PseudoVLOXSEG4EI16_V_MF4_MF2_MASK, PseudoVLOXSEG4EI16_V_MF4_MF4_MASK,
        PseudoVLOXSEG4EI16_V_MF4_MF8_MASK, PseudoVLOXSEG5EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG5EI16_V_MF4_MF4_MASK, PseudoVLOXSEG5EI16_V_MF4_MF8_MASK,
        PseudoVLOXSEG6EI16_V_MF4_MF2_MASK, PseudoVLOXSEG6EI16_V_MF4_MF4_MASK,
        PseudoVLOXSEG6EI16_V_MF4_MF8_MASK, PseudoVLOXSEG7EI16_V_MF4_MF2_MASK,
        PseudoVLOXSEG7EI16_V_MF4_MF4_MASK, PseudoVLOXSEG7EI16_V_MF4_MF8_MASK,
        PseudoVLOXSEG8EI16_V_MF4_MF2_MASK, PseudoVLOXSEG8EI16_V_MF4_MF4_MASK,
        PseudoVLOXSEG8EI16_V_MF4_MF8_MASK, PseudoVLSE16_V_M2_MASK, PseudoVLSE32_V_M2_MASK,
        PseudoVLSE64_V_M2_MASK, PseudoVLSE8_V_M2_MASK, PseudoVLSSEG2E16_V_MF4_MASK,
        PseudoVLSSEG2E32_V_MF2_MASK, PseudoVLSSEG2E8_V_MF8_MASK, PseudoVLSSEG3E16_V_MF4_MASK,
        PseudoVLSSEG3E32_V_MF2_MASK, PseudoVLSSEG3E8_V_MF8_MASK, PseudoVLSSEG4E16_V_MF4_MASK,
        PseudoVLSSEG4E32_V_MF2_MASK, PseudoVLSSEG4E8_V_MF8_MASK, PseudoVLSSEG5E16_V_MF4_MASK,
        PseudoVLSSEG5E32_V_MF2_MASK, PseudoVLSSEG5E8_V_MF8_MASK, PseudoVLSSEG6E16_V_MF4_MASK,
        PseudoVLSSEG6E32_V_MF2_MASK, PseudoVLSSEG6E8_V_MF8_MASK, PseudoVLSSEG7E16_V_MF4_MASK,
        PseudoVLSSEG7E32_V_MF2_MASK, PseudoVLSSEG7E8_V_MF8_MASK, PseudoVLSSEG8E16_V_MF4_MASK,
        PseudoVLSSEG8E32_V_MF2_MASK, PseudoVLSSEG8E8_V_MF8_MASK]
  WriteVLDOX32_M4:
    Latency: [8]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M4, PseudoVLOXEI16_V_M2_M4, PseudoVLOXEI16_V_M4_M4,
        PseudoVLOXEI16_V_M8_M4, PseudoVLOXSEG2EI16_V_MF2_M1, PseudoVLOXSEG2EI16_V_MF2_MF2,
        PseudoVLOXSEG2EI16_V_MF2_MF4, PseudoVLOXSEG2EI16_V_MF4_M1, PseudoVLOXSEG3EI16_V_MF2_M1,
        PseudoVLOXSEG3EI16_V_MF2_MF2, PseudoVLOXSEG3EI16_V_MF2_MF4, PseudoVLOXSEG3EI16_V_MF4_M1,
        PseudoVLOXSEG4EI16_V_MF2_M1, PseudoVLOXSEG4EI16_V_MF2_MF2, PseudoVLOXSEG4EI16_V_MF2_MF4,
        PseudoVLOXSEG4EI16_V_MF4_M1, PseudoVLOXSEG5EI16_V_MF2_M1, PseudoVLOXSEG5EI16_V_MF2_MF2,
        PseudoVLOXSEG5EI16_V_MF2_MF4, PseudoVLOXSEG5EI16_V_MF4_M1, PseudoVLOXSEG6EI16_V_MF2_M1,
        PseudoVLOXSEG6EI16_V_MF2_MF2, PseudoVLOXSEG6EI16_V_MF2_MF4, PseudoVLOXSEG6EI16_V_MF4_M1,
        PseudoVLOXSEG7EI16_V_MF2_M1, PseudoVLOXSEG7EI16_V_MF2_MF2, PseudoVLOXSEG7EI16_V_MF2_MF4,
        PseudoVLOXSEG7EI16_V_MF4_M1, PseudoVLOXSEG8EI16_V_MF2_M1, PseudoVLOXSEG8EI16_V_MF2_MF2,
        PseudoVLOXSEG8EI16_V_MF2_MF4, PseudoVLOXSEG8EI16_V_MF4_M1, PseudoVLSE16_V_M4,
        PseudoVLSE32_V_M4, PseudoVLSE64_V_M4, PseudoVLSE8_V_M4, PseudoVLSSEG2E16_V_MF2,
        PseudoVLSSEG2E32_V_M1, PseudoVLSSEG2E64_V_M1, PseudoVLSSEG2E8_V_MF4, PseudoVLSSEG3E16_V_MF2,
        PseudoVLSSEG3E32_V_M1, PseudoVLSSEG3E64_V_M1, PseudoVLSSEG3E8_V_MF4, PseudoVLSSEG4E16_V_MF2,
        PseudoVLSSEG4E32_V_M1, PseudoVLSSEG4E64_V_M1, PseudoVLSSEG4E8_V_MF4, PseudoVLSSEG5E16_V_MF2,
        PseudoVLSSEG5E32_V_M1, PseudoVLSSEG5E64_V_M1, PseudoVLSSEG5E8_V_MF4, PseudoVLSSEG6E16_V_MF2,
        PseudoVLSSEG6E32_V_M1, PseudoVLSSEG6E64_V_M1, PseudoVLSSEG6E8_V_MF4, PseudoVLSSEG7E16_V_MF2,
        PseudoVLSSEG7E32_V_M1, PseudoVLSSEG7E64_V_M1, PseudoVLSSEG7E8_V_MF4, PseudoVLSSEG8E16_V_MF2,
        PseudoVLSSEG8E32_V_M1, PseudoVLSSEG8E64_V_M1, PseudoVLSSEG8E8_V_MF4]
  WriteVLDOX32_M4_2:
    Latency: [8]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M4_MASK, PseudoVLOXEI16_V_M2_M4_MASK,
        PseudoVLOXEI16_V_M4_M4_MASK, PseudoVLOXEI16_V_M8_M4_MASK, PseudoVLOXSEG2EI16_V_MF2_M1_MASK,
        PseudoVLOXSEG2EI16_V_MF2_MF2_MASK, PseudoVLOXSEG2EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG2EI16_V_MF4_M1_MASK, PseudoVLOXSEG3EI16_V_MF2_M1_MASK,
        PseudoVLOXSEG3EI16_V_MF2_MF2_MASK, PseudoVLOXSEG3EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG3EI16_V_MF4_M1_MASK, PseudoVLOXSEG4EI16_V_MF2_M1_MASK,
        PseudoVLOXSEG4EI16_V_MF2_MF2_MASK, PseudoVLOXSEG4EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG4EI16_V_MF4_M1_MASK, PseudoVLOXSEG5EI16_V_MF2_M1_MASK,
        PseudoVLOXSEG5EI16_V_MF2_MF2_MASK, PseudoVLOXSEG5EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG5EI16_V_MF4_M1_MASK, PseudoVLOXSEG6EI16_V_MF2_M1_MASK,
        PseudoVLOXSEG6EI16_V_MF2_MF2_MASK, PseudoVLOXSEG6EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG6EI16_V_MF4_M1_MASK, PseudoVLOXSEG7EI16_V_MF2_M1_MASK,
        PseudoVLOXSEG7EI16_V_MF2_MF2_MASK, PseudoVLOXSEG7EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG7EI16_V_MF4_M1_MASK, PseudoVLOXSEG8EI16_V_MF2_M1_MASK,
        PseudoVLOXSEG8EI16_V_MF2_MF2_MASK, PseudoVLOXSEG8EI16_V_MF2_MF4_MASK,
        PseudoVLOXSEG8EI16_V_MF4_M1_MASK, PseudoVLSE16_V_M4_MASK, PseudoVLSE32_V_M4_MASK,
        PseudoVLSE64_V_M4_MASK, PseudoVLSE8_V_M4_MASK, PseudoVLSSEG2E16_V_MF2_MASK,
        PseudoVLSSEG2E32_V_M1_MASK, PseudoVLSSEG2E64_V_M1_MASK, PseudoVLSSEG2E8_V_MF4_MASK,
        PseudoVLSSEG3E16_V_MF2_MASK, PseudoVLSSEG3E32_V_M1_MASK, PseudoVLSSEG3E64_V_M1_MASK,
        PseudoVLSSEG3E8_V_MF4_MASK, PseudoVLSSEG4E16_V_MF2_MASK, PseudoVLSSEG4E32_V_M1_MASK,
        PseudoVLSSEG4E64_V_M1_MASK, PseudoVLSSEG4E8_V_MF4_MASK, PseudoVLSSEG5E16_V_MF2_MASK,
        PseudoVLSSEG5E32_V_M1_MASK, PseudoVLSSEG5E64_V_M1_MASK, PseudoVLSSEG5E8_V_MF4_MASK,
        PseudoVLSSEG6E16_V_MF2_MASK, PseudoVLSSEG6E32_V_M1_MASK, PseudoVLSSEG6E64_V_M1_MASK,
        PseudoVLSSEG6E8_V_MF4_MASK, PseudoVLSSEG7E16_V_MF2_MASK, PseudoVLSSEG7E32_V_M1_MASK,
        PseudoVLSSEG7E64_V_M1_MASK, PseudoVLSSEG7E8_V_MF4_MASK, PseudoVLSSEG8E16_V_MF2_MASK,
        PseudoVLSSEG8E32_V_M1_MASK, PseudoVLSSEG8E64_V_M1_MASK, PseudoVLSSEG8E8_V_MF4_MASK]
  WriteVLDOX64_M8:
    Latency: [16]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M8, PseudoVLOXEI16_V_M4_M8, PseudoVLOXEI16_V_M8_M8,
        PseudoVLOXEI8_V_M8_M8, PseudoVLOXSEG2EI16_V_M1_M1, PseudoVLOXSEG2EI16_V_M1_M2,
        PseudoVLOXSEG2EI16_V_M1_MF2, PseudoVLOXSEG2EI16_V_MF2_M2, PseudoVLOXSEG3EI16_V_M1_M1,
        PseudoVLOXSEG3EI16_V_M1_M2, PseudoVLOXSEG3EI16_V_M1_MF2, PseudoVLOXSEG3EI16_V_MF2_M2,
        PseudoVLOXSEG4EI16_V_M1_M1, PseudoVLOXSEG4EI16_V_M1_M2, PseudoVLOXSEG4EI16_V_M1_MF2,
        PseudoVLOXSEG4EI16_V_MF2_M2, PseudoVLOXSEG5EI16_V_M1_M1, PseudoVLOXSEG5EI16_V_M1_MF2,
        PseudoVLOXSEG6EI16_V_M1_M1, PseudoVLOXSEG6EI16_V_M1_MF2, PseudoVLOXSEG7EI16_V_M1_M1,
        PseudoVLOXSEG7EI16_V_M1_MF2, PseudoVLOXSEG8EI16_V_M1_M1, PseudoVLOXSEG8EI16_V_M1_MF2,
        PseudoVLSE16_V_M8, PseudoVLSE32_V_M8, PseudoVLSE64_V_M8, PseudoVLSE8_V_M8,
        PseudoVLSSEG2E16_V_M1, PseudoVLSSEG2E32_V_M2, PseudoVLSSEG2E64_V_M2, PseudoVLSSEG2E8_V_MF2,
        PseudoVLSSEG3E16_V_M1, PseudoVLSSEG3E32_V_M2, PseudoVLSSEG3E64_V_M2, PseudoVLSSEG3E8_V_MF2,
        PseudoVLSSEG4E16_V_M1, PseudoVLSSEG4E32_V_M2, PseudoVLSSEG4E64_V_M2, PseudoVLSSEG4E8_V_MF2,
        PseudoVLSSEG5E16_V_M1, PseudoVLSSEG5E8_V_MF2, PseudoVLSSEG6E16_V_M1, PseudoVLSSEG6E8_V_MF2,
        PseudoVLSSEG7E16_V_M1, PseudoVLSSEG7E8_V_MF2, PseudoVLSSEG8E16_V_M1, PseudoVLSSEG8E8_V_MF2]
  WriteVLDOX64_M8_2:
    Latency: [16]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M8_MASK, PseudoVLOXEI16_V_M4_M8_MASK,
        PseudoVLOXEI16_V_M8_M8_MASK, PseudoVLOXEI8_V_M8_M8_MASK, PseudoVLOXSEG2EI16_V_M1_M1_MASK,
        PseudoVLOXSEG2EI16_V_M1_M2_MASK, PseudoVLOXSEG2EI16_V_M1_MF2_MASK,
        PseudoVLOXSEG2EI16_V_MF2_M2_MASK, PseudoVLOXSEG3EI16_V_M1_M1_MASK,
        PseudoVLOXSEG3EI16_V_M1_M2_MASK, PseudoVLOXSEG3EI16_V_M1_MF2_MASK,
        PseudoVLOXSEG3EI16_V_MF2_M2_MASK, PseudoVLOXSEG4EI16_V_M1_M1_MASK,
        PseudoVLOXSEG4EI16_V_M1_M2_MASK, PseudoVLOXSEG4EI16_V_M1_MF2_MASK,
        PseudoVLOXSEG4EI16_V_MF2_M2_MASK, PseudoVLOXSEG5EI16_V_M1_M1_MASK,
        PseudoVLOXSEG5EI16_V_M1_MF2_MASK, PseudoVLOXSEG6EI16_V_M1_M1_MASK,
        PseudoVLOXSEG6EI16_V_M1_MF2_MASK, PseudoVLOXSEG7EI16_V_M1_M1_MASK,
        PseudoVLOXSEG7EI16_V_M1_MF2_MASK, PseudoVLOXSEG8EI16_V_M1_M1_MASK,
        PseudoVLOXSEG8EI16_V_M1_MF2_MASK, PseudoVLSE16_V_M8_MASK, PseudoVLSE32_V_M8_MASK,
        PseudoVLSE64_V_M8_MASK, PseudoVLSE8_V_M8_MASK, PseudoVLSSEG2E16_V_M1_MASK,
        PseudoVLSSEG2E32_V_M2_MASK, PseudoVLSSEG2E64_V_M2_MASK, PseudoVLSSEG2E8_V_MF2_MASK,
        PseudoVLSSEG3E16_V_M1_MASK, PseudoVLSSEG3E32_V_M2_MASK, PseudoVLSSEG3E64_V_M2_MASK,
        PseudoVLSSEG3E8_V_MF2_MASK, PseudoVLSSEG4E16_V_M1_MASK, PseudoVLSSEG4E32_V_M2_MASK,
        PseudoVLSSEG4E64_V_M2_MASK, PseudoVLSSEG4E8_V_MF2_MASK, PseudoVLSSEG5E16_V_M1_MASK,
        PseudoVLSSEG5E8_V_MF2_MASK, PseudoVLSSEG6E16_V_M1_MASK, PseudoVLSSEG6E8_V_MF2_MASK,
        PseudoVLSSEG7E16_V_M1_MASK, PseudoVLSSEG7E8_V_MF2_MASK, PseudoVLSSEG8E16_V_M1_MASK,
        PseudoVLSSEG8E8_V_MF2_MASK, VLSE16_V, VLSE32_V, VLSE64_V, VLSE8_V]
  WriteVLOXSEG2e16_M2:
    Latency: [32]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M1_M4, PseudoVLOXSEG2EI16_V_M2_M1, PseudoVLOXSEG2EI16_V_M2_M2,
        PseudoVLOXSEG2EI16_V_M2_M4, PseudoVLOXSEG3EI16_V_M2_M1, PseudoVLOXSEG3EI16_V_M2_M2,
        PseudoVLOXSEG4EI16_V_M2_M1, PseudoVLOXSEG4EI16_V_M2_M2, PseudoVLOXSEG5EI16_V_M2_M1,
        PseudoVLOXSEG6EI16_V_M2_M1, PseudoVLOXSEG7EI16_V_M2_M1, PseudoVLOXSEG8EI16_V_M2_M1,
        PseudoVLSSEG2E16_V_M2, PseudoVLSSEG2E32_V_M4, PseudoVLSSEG2E64_V_M4, PseudoVLSSEG2E8_V_M1,
        PseudoVLSSEG3E16_V_M2, PseudoVLSSEG3E8_V_M1, PseudoVLSSEG4E16_V_M2, PseudoVLSSEG4E8_V_M1,
        PseudoVLSSEG5E8_V_M1, PseudoVLSSEG6E8_V_M1, PseudoVLSSEG7E8_V_M1, PseudoVLSSEG8E8_V_M1]
  WriteVLOXSEG2e16_M2_2:
    Latency: [32]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M1_M4_MASK, PseudoVLOXSEG2EI16_V_M2_M1_MASK,
        PseudoVLOXSEG2EI16_V_M2_M2_MASK, PseudoVLOXSEG2EI16_V_M2_M4_MASK,
        PseudoVLOXSEG3EI16_V_M2_M1_MASK, PseudoVLOXSEG3EI16_V_M2_M2_MASK,
        PseudoVLOXSEG4EI16_V_M2_M1_MASK, PseudoVLOXSEG4EI16_V_M2_M2_MASK,
        PseudoVLOXSEG5EI16_V_M2_M1_MASK, PseudoVLOXSEG6EI16_V_M2_M1_MASK,
        PseudoVLOXSEG7EI16_V_M2_M1_MASK, PseudoVLOXSEG8EI16_V_M2_M1_MASK,
        PseudoVLSSEG2E16_V_M2_MASK, PseudoVLSSEG2E32_V_M4_MASK, PseudoVLSSEG2E64_V_M4_MASK,
        PseudoVLSSEG2E8_V_M1_MASK, PseudoVLSSEG3E16_V_M2_MASK, PseudoVLSSEG3E8_V_M1_MASK,
        PseudoVLSSEG4E16_V_M2_MASK, PseudoVLSSEG4E8_V_M1_MASK, PseudoVLSSEG5E8_V_M1_MASK,
        PseudoVLSSEG6E8_V_M1_MASK, PseudoVLSSEG7E8_V_M1_MASK, PseudoVLSSEG8E8_V_M1_MASK]
  WriteVLOXSEG2e16_M4:
    Latency: [64]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M4_M2, PseudoVLOXSEG2EI16_V_M4_M4, PseudoVLOXSEG3EI16_V_M4_M2,
        PseudoVLOXSEG4EI16_V_M4_M2, PseudoVLSSEG2E16_V_M4, PseudoVLSSEG2E8_V_M2,
        PseudoVLSSEG3E8_V_M2, PseudoVLSSEG4E8_V_M2]
  WriteVLOXSEG2e16_M4_2:
    Latency: [64]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M4_M2_MASK, PseudoVLOXSEG2EI16_V_M4_M4_MASK,
        PseudoVLOXSEG3EI16_V_M4_M2_MASK, PseudoVLOXSEG4EI16_V_M4_M2_MASK,
        PseudoVLSSEG2E16_V_M4_MASK, PseudoVLSSEG2E8_V_M2_MASK, PseudoVLSSEG3E8_V_M2_MASK,
        PseudoVLSSEG4E8_V_M2_MASK, VLOXSEG2EI32_V, VLOXSEG2EI64_V, VLOXSEG3EI32_V, VLOXSEG3EI64_V,
        VLOXSEG4EI32_V, VLOXSEG4EI64_V, VLOXSEG5EI32_V, VLOXSEG5EI64_V, VLOXSEG6EI32_V,
        VLOXSEG6EI64_V, VLOXSEG7EI32_V, VLOXSEG7EI64_V, VLOXSEG8EI32_V, VLOXSEG8EI64_V,
        VLSSEG2E32_V, VLSSEG2E64_V, VLSSEG3E32_V, VLSSEG3E64_V, VLSSEG4E32_V, VLSSEG4E64_V,
        VLSSEG5E32_V, VLSSEG5E64_V, VLSSEG6E32_V, VLSSEG6E64_V, VLSSEG7E32_V, VLSSEG7E64_V,
        VLSSEG8E32_V, VLSSEG8E64_V]
  WriteVLOXSEG2e8_M4:
    Latency: [128]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M8_M4, PseudoVLSSEG2E8_V_M4]
  WriteVLOXSEG2e8_M4_2:
    Latency: [128]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M8_M4_MASK, PseudoVLSSEG2E8_V_M4_MASK, VLOXSEG2EI16_V,
        VLOXSEG3EI16_V, VLOXSEG4EI16_V, VLOXSEG5EI16_V, VLOXSEG6EI16_V, VLOXSEG7EI16_V,
        VLOXSEG8EI16_V, VLSSEG2E16_V, VLSSEG3E16_V, VLSSEG4E16_V, VLSSEG5E16_V, VLSSEG6E16_V,
        VLSSEG7E16_V, VLSSEG8E16_V]
  WriteVMALUV_M1:
    Latency: [1]
    ExactUses: {AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVMANDN_MM_B1, PseudoVMANDN_MM_B16, PseudoVMSBF_M_B1, PseudoVMSBF_M_B2]
  WriteVMSFSV_M1:
    Latency: [1]
    ExactUses: {AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVMSBF_M_B16_MASK, PseudoVMSBF_M_B1_MASK, PseudoVMSBF_M_B2_MASK]
  WriteVNClipI_M4:
    Latency: [16]
    ExactUses: {AscalonFX: 1, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVNCLIPU_WI_M4_MASK]
  WriteVRGatherEI16VV_M1_E16:
    Latency: [5]
    ExactUses: {AscalonFX: 1, AscalonV: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M1_E16_M1, PseudoVRGATHEREI16_VV_M1_E32_M1,
        PseudoVRGATHEREI16_VV_M1_E64_M1, PseudoVRGATHEREI16_VV_M1_E8_M1,
        PseudoVRGATHEREI16_VV_MF2_E16_M1, PseudoVRGATHEREI16_VV_MF2_E32_M1,
        PseudoVRGATHEREI16_VV_MF2_E8_M1, PseudoVRGATHEREI16_VV_MF4_E16_MF2,
        PseudoVRGATHEREI16_VV_MF4_E8_MF2, PseudoVRGATHEREI16_VV_MF8_E8_MF4,
        PseudoVRGATHER_VV_M1_E16, PseudoVRGATHER_VV_M1_E32, PseudoVRGATHER_VV_M1_E64,
        PseudoVRGATHER_VV_M1_E8, PseudoVRGATHER_VV_MF2_E16, PseudoVRGATHER_VV_MF2_E32,
        PseudoVRGATHER_VV_MF2_E8, PseudoVRGATHER_VV_MF4_E16, PseudoVRGATHER_VV_MF4_E8,
        PseudoVRGATHER_VV_MF8_E8]
  WriteVRGatherEI16VV_M1_E16_2:
    Latency: [5]
    ExactUses: {AscalonFX: 1, AscalonV: 3}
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
        PseudoVRGATHER_VV_MF8_E8_MASK]
  WriteVRGatherEI16VV_M2_E16:
    Latency: [7]
    ExactUses: {AscalonFX: 1, AscalonV: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E16_M1, PseudoVRGATHEREI16_VV_M2_E32_M1,
        PseudoVRGATHEREI16_VV_M2_E64_M1, PseudoVRGATHEREI16_VV_M2_E8_M1, PseudoVRGATHER_VV_M2_E16,
        PseudoVRGATHER_VV_M2_E32, PseudoVRGATHER_VV_M2_E64, PseudoVRGATHER_VV_M2_E8]
  WriteVRGatherEI16VV_M2_E16_2:
    Latency: [7]
    ExactUses: {AscalonFX: 1, AscalonV: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M2_E16_M1_MASK, PseudoVRGATHEREI16_VV_M2_E32_M1_MASK,
        PseudoVRGATHEREI16_VV_M2_E64_M1_MASK, PseudoVRGATHEREI16_VV_M2_E8_M1_MASK,
        PseudoVRGATHER_VV_M2_E16_MASK, PseudoVRGATHER_VV_M2_E32_MASK, PseudoVRGATHER_VV_M2_E64_MASK,
        PseudoVRGATHER_VV_M2_E8_MASK]
  WriteVRGatherEI16VV_M4_E16:
    Latency: [15]
    ExactUses: {AscalonFX: 1, AscalonV: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E16_M1, PseudoVRGATHEREI16_VV_M4_E32_M1,
        PseudoVRGATHEREI16_VV_M4_E64_M1, PseudoVRGATHEREI16_VV_M4_E8_M1, PseudoVRGATHER_VV_M4_E16,
        PseudoVRGATHER_VV_M4_E32, PseudoVRGATHER_VV_M4_E64, PseudoVRGATHER_VV_M4_E8]
  WriteVRGatherEI16VV_M4_E16_2:
    Latency: [15]
    ExactUses: {AscalonFX: 1, AscalonV: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M4_E16_M1_MASK, PseudoVRGATHEREI16_VV_M4_E32_M1_MASK,
        PseudoVRGATHEREI16_VV_M4_E64_M1_MASK, PseudoVRGATHEREI16_VV_M4_E8_M1_MASK,
        PseudoVRGATHER_VV_M4_E16_MASK, PseudoVRGATHER_VV_M4_E32_MASK, PseudoVRGATHER_VV_M4_E64_MASK,
        PseudoVRGATHER_VV_M4_E8_MASK]
  WriteVRGatherEI16VV_M8_E16:
    Latency: [51]
    ExactUses: {AscalonFX: 1, AscalonV: 49}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E16_M2, PseudoVRGATHEREI16_VV_M8_E32_M2,
        PseudoVRGATHEREI16_VV_M8_E64_M2, PseudoVRGATHEREI16_VV_M8_E8_M2, PseudoVRGATHER_VV_M8_E16,
        PseudoVRGATHER_VV_M8_E32, PseudoVRGATHER_VV_M8_E64, PseudoVRGATHER_VV_M8_E8]
  WriteVRGatherEI16VV_M8_E16_2:
    Latency: [51]
    ExactUses: {AscalonFX: 1, AscalonV: 49}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHEREI16_VV_M8_E16_M2_MASK, PseudoVRGATHEREI16_VV_M8_E32_M2_MASK,
        PseudoVRGATHEREI16_VV_M8_E64_M2_MASK, PseudoVRGATHEREI16_VV_M8_E8_M2_MASK,
        PseudoVRGATHER_VV_M8_E16_MASK, PseudoVRGATHER_VV_M8_E32_MASK, PseudoVRGATHER_VV_M8_E64_MASK,
        PseudoVRGATHER_VV_M8_E8_MASK, VCOMPRESS_VM]
  WriteVRGatherVI_M2:
    Latency: [4]
    ExactUses: {AscalonFX: 2, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVRGATHER_VI_M2]
  WriteVRGatherVI_M2_2:
    Latency: [4]
    ExactUses: {AscalonFX: 2, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHER_VI_M2_MASK, PseudoVRGATHER_VX_M2]
  WriteVRGatherVI_M4:
    Latency: [8]
    ExactUses: {AscalonFX: 4, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVRGATHER_VI_M4]
  WriteVRGatherVI_M4_2:
    Latency: [8]
    ExactUses: {AscalonFX: 4, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHER_VI_M4_MASK, PseudoVRGATHER_VX_M4]
  WriteVRGatherVI_M8:
    Latency: [16]
    ExactUses: {AscalonFX: 8, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVRGATHER_VI_M8]
  WriteVRGatherVI_M8_2:
    Latency: [16]
    ExactUses: {AscalonFX: 8, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVRGATHER_VI_M8_MASK, PseudoVRGATHER_VX_M8]
  WriteVRGatherVX_M2:
    Latency: [4]
    ExactUses: {AscalonFX: 2, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHER_VX_M2_MASK]
  WriteVRGatherVX_M4:
    Latency: [8]
    ExactUses: {AscalonFX: 4, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHER_VX_M4_MASK]
  WriteVRGatherVX_M8:
    Latency: [16]
    ExactUses: {AscalonFX: 8, AscalonV: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVRGATHER_VX_M8_MASK]
  WriteSTW:
    Latency: [1]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M1, PseudoVSE16_V_M2, PseudoVSE16_V_M4, PseudoVSE16_V_M8,
        PseudoVSE16_V_MF2, C_FSD, C_SB, FSH, SC_D, VS1R_V, VS2R_V, VS4R_V, VS8R_V, VSM_V]
  WriteVSTE_M1:
    Latency: [1]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M1_MASK, PseudoVSE16_V_M2_MASK, PseudoVSE16_V_M4_MASK,
        PseudoVSE16_V_M8_MASK, PseudoVSE16_V_MF2_MASK]
  WriteVSETIVLI:
    Latency: [1]
    ExactUses: {AscalonV: 1}
    Families: [PseudoVSETIVLI]
  WriteVSlideI_M1:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VI_M1, PseudoVSLIDEDOWN_VI_MF2]
  WriteVSlideI_M2:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VI_M2]
  WriteVSlideI_M4:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VI_M4]
  WriteVSlideI_M8:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VI_M8]
  WriteVSlideDownX_M1:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M1_MASK, PseudoVSLIDEDOWN_VX_MF2_MASK, PseudoVSLIDEUP_VX_M1_MASK]
  WriteVSlideDownX_M2:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M2_MASK, PseudoVSLIDEUP_VX_M2_MASK]
  WriteVSlideDownX_M4:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M4_MASK, PseudoVSLIDEUP_VX_M4_MASK]
  WriteVSlideDownX_M8:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonV: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M8_MASK, PseudoVSLIDEUP_VX_M8_MASK]
  WriteVSMulV_M1:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonFXA: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSMUL_VV_M1, PseudoVSMUL_VV_MF2]
  WriteVSMulV_M1_2:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonFXA: 1, AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSMUL_VV_M1_MASK, PseudoVSMUL_VV_MF2_MASK]
  WriteVSMulV_M2:
    Latency: [2]
    ExactUses: {AscalonFX: 1, AscalonFXA: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSMUL_VV_M2]
  WriteVSMulV_M2_2:
    Latency: [2]
    ExactUses: {AscalonFX: 1, AscalonFXA: 1, AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSMUL_VV_M2_MASK]
  WriteVSMulV_M4:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonFXA: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSMUL_VV_M4]
  WriteVSMulV_M4_2:
    Latency: [4]
    ExactUses: {AscalonFX: 1, AscalonFXA: 1, AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSMUL_VV_M4_MASK]
  WriteVSMulV_M8:
    Latency: [8]
    ExactUses: {AscalonFX: 1, AscalonFXA: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSMUL_VV_M8]
  WriteVSMulV_M8_2:
    Latency: [8]
    ExactUses: {AscalonFX: 1, AscalonFXA: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSMUL_VV_M8_MASK]
  WriteVSTOX16_M1:
    Latency: [2]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M1_MASK, PseudoVSOXEI16_V_M2_M1_MASK,
        PseudoVSOXEI16_V_MF2_M1_MASK, PseudoVSOXEI16_V_MF4_M1_MASK,
        PseudoVSOXSEG2EI16_V_MF4_MF8_MASK, PseudoVSOXSEG2EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG3EI16_V_MF4_MF8_MASK, PseudoVSOXSEG3EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG4EI16_V_MF4_MF8_MASK, PseudoVSOXSEG4EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG5EI16_V_MF4_MF8_MASK, PseudoVSOXSEG5EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG6EI16_V_MF4_MF8_MASK, PseudoVSOXSEG6EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG7EI16_V_MF4_MF8_MASK, PseudoVSOXSEG7EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG8EI16_V_MF4_MF8_MASK, PseudoVSOXSEG8EI64_V_M1_MF4_MASK, PseudoVSSE16_V_M1_MASK,
        PseudoVSSE16_V_MF2_MASK, PseudoVSSE16_V_MF4_MASK, PseudoVSSE8_V_M1_MASK]
  WriteVSTOX16_M2:
    Latency: [4]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M2_MASK, PseudoVSOXEI16_V_M2_M2_MASK,
        PseudoVSOXEI16_V_M4_M2_MASK, PseudoVSOXEI16_V_MF2_M2_MASK,
        PseudoVSOXSEG2EI16_V_MF2_MF4_MASK, PseudoVSOXSEG2EI64_V_M1_MF2_MASK,
        PseudoVSOXSEG3EI16_V_MF2_MF4_MASK, PseudoVSOXSEG3EI64_V_M1_MF2_MASK,
        PseudoVSOXSEG4EI16_V_MF2_MF4_MASK, PseudoVSOXSEG4EI64_V_M1_MF2_MASK,
        PseudoVSOXSEG5EI16_V_MF2_MF4_MASK, PseudoVSOXSEG5EI64_V_M1_MF2_MASK,
        PseudoVSOXSEG6EI16_V_MF2_MF4_MASK, PseudoVSOXSEG6EI64_V_M1_MF2_MASK,
        PseudoVSOXSEG7EI16_V_MF2_MF4_MASK, PseudoVSOXSEG7EI64_V_M1_MF2_MASK,
        PseudoVSOXSEG8EI16_V_MF2_MF4_MASK, PseudoVSOXSEG8EI64_V_M1_MF2_MASK, PseudoVSSE16_V_M2_MASK,
        PseudoVSSE32_V_M2_MASK, PseudoVSSE64_V_M2_MASK, PseudoVSSE8_V_M2_MASK]
  WriteVSOXSEG2e32_M1:
    Latency: [8]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M4_MASK, PseudoVSOXEI16_V_M2_M4_MASK,
        PseudoVSOXEI16_V_M4_M4_MASK, PseudoVSOXEI16_V_M8_M4_MASK, PseudoVSOXSEG2EI16_V_M1_MF2_MASK,
        PseudoVSOXSEG2EI64_V_M1_M1_MASK, PseudoVSOXSEG3EI16_V_M1_MF2_MASK,
        PseudoVSOXSEG3EI64_V_M1_M1_MASK, PseudoVSOXSEG4EI16_V_M1_MF2_MASK,
        PseudoVSOXSEG4EI64_V_M1_M1_MASK, PseudoVSOXSEG5EI16_V_M1_MF2_MASK,
        PseudoVSOXSEG5EI64_V_M1_M1_MASK, PseudoVSOXSEG6EI16_V_M1_MF2_MASK,
        PseudoVSOXSEG6EI64_V_M1_M1_MASK, PseudoVSOXSEG7EI16_V_M1_MF2_MASK,
        PseudoVSOXSEG7EI64_V_M1_M1_MASK, PseudoVSOXSEG8EI16_V_M1_MF2_MASK,
        PseudoVSOXSEG8EI64_V_M1_M1_MASK, PseudoVSSE16_V_M4_MASK, PseudoVSSE32_V_M4_MASK,
        PseudoVSSE64_V_M4_MASK, PseudoVSSE8_V_M4_MASK]
  WriteVSOXSEG2e16_M1:
    Latency: [16]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M8, PseudoVSOXEI16_V_M4_M8, PseudoVSOXEI16_V_M8_M8,
        PseudoVSOXEI8_V_M8_M8, PseudoVSOXSEG2EI16_V_M1_M1, PseudoVSOXSEG2EI32_V_M1_M2,
        PseudoVSOXSEG2EI64_V_M2_M2, PseudoVSOXSEG3EI16_V_M1_M1, PseudoVSOXSEG3EI32_V_M1_M2,
        PseudoVSOXSEG3EI64_V_M2_M2, PseudoVSOXSEG4EI16_V_M1_M1, PseudoVSOXSEG4EI32_V_M1_M2,
        PseudoVSOXSEG4EI64_V_M2_M2, PseudoVSOXSEG5EI16_V_M1_M1, PseudoVSOXSEG6EI16_V_M1_M1,
        PseudoVSOXSEG7EI16_V_M1_M1, PseudoVSOXSEG8EI16_V_M1_M1, PseudoVSSE16_V_M8,
        PseudoVSSE32_V_M8, PseudoVSSE64_V_M8, PseudoVSSE8_V_M8, PseudoVSSSEG2E64_V_M2,
        PseudoVSSSEG3E64_V_M2, PseudoVSSSEG4E64_V_M2]
  WriteVSOXSEG2e16_M1_2:
    Latency: [16]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M8_MASK, PseudoVSOXEI16_V_M4_M8_MASK,
        PseudoVSOXEI16_V_M8_M8_MASK, PseudoVSOXEI8_V_M8_M8_MASK, PseudoVSOXSEG2EI16_V_M1_M1_MASK,
        PseudoVSOXSEG2EI32_V_M1_M2_MASK, PseudoVSOXSEG2EI64_V_M2_M2_MASK,
        PseudoVSOXSEG3EI16_V_M1_M1_MASK, PseudoVSOXSEG3EI32_V_M1_M2_MASK,
        PseudoVSOXSEG3EI64_V_M2_M2_MASK, PseudoVSOXSEG4EI16_V_M1_M1_MASK,
        PseudoVSOXSEG4EI32_V_M1_M2_MASK, PseudoVSOXSEG4EI64_V_M2_M2_MASK,
        PseudoVSOXSEG5EI16_V_M1_M1_MASK, PseudoVSOXSEG6EI16_V_M1_M1_MASK,
        PseudoVSOXSEG7EI16_V_M1_M1_MASK, PseudoVSOXSEG8EI16_V_M1_M1_MASK, PseudoVSSE16_V_M8_MASK,
        PseudoVSSE32_V_M8_MASK, PseudoVSSE64_V_M8_MASK, PseudoVSSE8_V_M8_MASK,
        PseudoVSSSEG2E64_V_M2_MASK, PseudoVSSSEG3E64_V_M2_MASK, PseudoVSSSEG4E64_V_M2_MASK]
  WriteVSOXSEG2e16_M2:
    Latency: [32]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_M1_M2, PseudoVSOXSEG2EI32_V_M2_M4, PseudoVSOXSEG2EI64_V_M4_M4,
        PseudoVSOXSEG2EI8_V_M1_M1, PseudoVSOXSEG3EI16_V_M1_M2, PseudoVSOXSEG3EI8_V_M1_M1,
        PseudoVSOXSEG4EI16_V_M1_M2, PseudoVSOXSEG4EI8_V_M1_M1, PseudoVSOXSEG5EI8_V_M1_M1,
        PseudoVSOXSEG6EI8_V_M1_M1, PseudoVSOXSEG7EI8_V_M1_M1, PseudoVSOXSEG8EI8_V_M1_M1,
        PseudoVSSSEG2E64_V_M4]
  WriteVSOXSEG2e16_M2_2:
    Latency: [32]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_M1_M2_MASK, PseudoVSOXSEG2EI32_V_M2_M4_MASK,
        PseudoVSOXSEG2EI64_V_M4_M4_MASK, PseudoVSOXSEG2EI8_V_M1_M1_MASK,
        PseudoVSOXSEG3EI16_V_M1_M2_MASK, PseudoVSOXSEG3EI8_V_M1_M1_MASK,
        PseudoVSOXSEG4EI16_V_M1_M2_MASK, PseudoVSOXSEG4EI8_V_M1_M1_MASK,
        PseudoVSOXSEG5EI8_V_M1_M1_MASK, PseudoVSOXSEG6EI8_V_M1_M1_MASK,
        PseudoVSOXSEG7EI8_V_M1_M1_MASK, PseudoVSOXSEG8EI8_V_M1_M1_MASK, PseudoVSSSEG2E64_V_M4_MASK]
  WriteVSOXSEG2e16_M4:
    Latency: [64]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_M1_M4, PseudoVSOXSEG2EI8_V_M1_M2, PseudoVSOXSEG3EI8_V_M1_M2,
        PseudoVSOXSEG4EI8_V_M1_M2, PseudoVSSSEG2E16_V_M4, PseudoVSSSEG3E8_V_M2,
        PseudoVSSSEG4E8_V_M2]
  WriteVSOXSEG2e16_M4_2:
    Latency: [64]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI16_V_M1_M4_MASK, PseudoVSOXSEG2EI8_V_M1_M2_MASK,
        PseudoVSOXSEG3EI8_V_M1_M2_MASK, PseudoVSOXSEG4EI8_V_M1_M2_MASK, PseudoVSSSEG2E16_V_M4_MASK,
        PseudoVSSSEG3E8_V_M2_MASK, PseudoVSSSEG4E8_V_M2_MASK, VSOXSEG2EI32_V, VSOXSEG2EI64_V,
        VSOXSEG3EI32_V, VSOXSEG3EI64_V, VSOXSEG4EI32_V, VSOXSEG4EI64_V, VSOXSEG5EI32_V,
        VSOXSEG5EI64_V, VSOXSEG6EI32_V, VSOXSEG6EI64_V, VSOXSEG7EI32_V, VSOXSEG7EI64_V,
        VSOXSEG8EI32_V, VSOXSEG8EI64_V, VSSSEG2E64_V, VSSSEG3E64_V, VSSSEG4E64_V, VSSSEG5E32_V,
        VSSSEG5E64_V, VSSSEG6E32_V, VSSSEG6E64_V, VSSSEG7E32_V, VSSSEG7E64_V, VSSSEG8E32_V,
        VSSSEG8E64_V]
  WriteVSOXSEG2e32_MF8:
    Latency: [1]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI32_V_MF2_MF8_MASK, PseudoVSOXSEG2EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG3EI32_V_MF2_MF8_MASK, PseudoVSOXSEG3EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG4EI32_V_MF2_MF8_MASK, PseudoVSOXSEG4EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG5EI32_V_MF2_MF8_MASK, PseudoVSOXSEG5EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG6EI32_V_MF2_MF8_MASK, PseudoVSOXSEG6EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG7EI32_V_MF2_MF8_MASK, PseudoVSOXSEG7EI64_V_M1_MF8_MASK,
        PseudoVSOXSEG8EI32_V_MF2_MF8_MASK, PseudoVSOXSEG8EI64_V_M1_MF8_MASK]
  WriteVSOXSEG2e8_M4:
    Latency: [128]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI8_V_M1_M4, PseudoVSSSEG2E8_V_M4]
  WriteVSOXSEG2e8_M4_2:
    Latency: [128]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI8_V_M1_M4_MASK, PseudoVSSSEG2E8_V_M4_MASK, VSOXSEG2EI16_V,
        VSOXSEG3EI16_V, VSOXSEG4EI16_V, VSOXSEG5EI16_V, VSOXSEG6EI16_V, VSOXSEG7EI16_V,
        VSOXSEG8EI16_V, VSSSEG3E16_V, VSSSEG4E16_V, VSSSEG5E16_V, VSSSEG6E16_V, VSSSEG7E16_V,
        VSSSEG8E16_V]
  WriteVSSEG2e16_M1:
    Latency: [1]
    ExactUses: {AscalonLS: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_M1, PseudoVSSEG2E16_V_MF2, PseudoVSSEG2E16_V_MF4,
        PseudoVSSEG2E32_V_M1, PseudoVSSEG2E32_V_MF2, PseudoVSSEG2E64_V_M1, PseudoVSSEG2E8_V_M1,
        PseudoVSSEG2E8_V_MF2, PseudoVSSEG2E8_V_MF4, PseudoVSSEG3E16_V_M1, PseudoVSSEG3E16_V_MF2,
        PseudoVSSEG3E16_V_MF4, PseudoVSSEG3E8_V_M1, PseudoVSSEG4E16_V_M1, PseudoVSSEG4E16_V_MF2,
        PseudoVSSEG4E16_V_MF4, PseudoVSSEG4E8_V_M1, PseudoVSSEG5E16_V_M1, PseudoVSSEG5E16_V_MF2,
        PseudoVSSEG5E16_V_MF4, PseudoVSSEG5E64_V_M1, PseudoVSSEG5E8_V_M1, PseudoVSSEG6E16_V_M1,
        PseudoVSSEG6E16_V_MF2, PseudoVSSEG6E16_V_MF4, PseudoVSSEG6E64_V_M1, PseudoVSSEG6E8_V_M1,
        PseudoVSSEG7E16_V_M1, PseudoVSSEG7E16_V_MF2, PseudoVSSEG7E16_V_MF4, PseudoVSSEG7E64_V_M1,
        PseudoVSSEG7E8_V_M1, PseudoVSSEG8E16_V_M1, PseudoVSSEG8E16_V_MF2, PseudoVSSEG8E16_V_MF4,
        PseudoVSSEG8E64_V_M1, PseudoVSSEG8E8_V_M1]
  WriteVSSEG2e16_M1_2:
    Latency: [1]
    ExactUses: {AscalonLS: {AcquireAtCycle: 1, ReleaseAtCycle: 2}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_M1_MASK, PseudoVSSEG2E16_V_MF2_MASK, PseudoVSSEG2E16_V_MF4_MASK,
        PseudoVSSEG2E32_V_M1_MASK, PseudoVSSEG2E32_V_MF2_MASK, PseudoVSSEG2E64_V_M1_MASK,
        PseudoVSSEG2E8_V_M1_MASK, PseudoVSSEG2E8_V_MF2_MASK, PseudoVSSEG2E8_V_MF4_MASK,
        PseudoVSSEG3E16_V_M1_MASK, PseudoVSSEG3E16_V_MF2_MASK, PseudoVSSEG3E16_V_MF4_MASK,
        PseudoVSSEG3E8_V_M1_MASK, PseudoVSSEG4E16_V_M1_MASK, PseudoVSSEG4E16_V_MF2_MASK,
        PseudoVSSEG4E16_V_MF4_MASK, PseudoVSSEG4E8_V_M1_MASK, PseudoVSSEG5E16_V_M1_MASK,
        PseudoVSSEG5E16_V_MF2_MASK, PseudoVSSEG5E16_V_MF4_MASK, PseudoVSSEG5E64_V_M1_MASK,
        PseudoVSSEG5E8_V_M1_MASK, PseudoVSSEG6E16_V_M1_MASK, PseudoVSSEG6E16_V_MF2_MASK,
        PseudoVSSEG6E16_V_MF4_MASK, PseudoVSSEG6E64_V_M1_MASK, PseudoVSSEG6E8_V_M1_MASK,
        PseudoVSSEG7E16_V_M1_MASK, PseudoVSSEG7E16_V_MF2_MASK, PseudoVSSEG7E16_V_MF4_MASK,
        PseudoVSSEG7E64_V_M1_MASK, PseudoVSSEG7E8_V_M1_MASK, PseudoVSSEG8E16_V_M1_MASK,
        PseudoVSSEG8E16_V_MF2_MASK, PseudoVSSEG8E16_V_MF4_MASK, PseudoVSSEG8E64_V_M1_MASK,
        PseudoVSSEG8E8_V_M1_MASK]
  WriteVSSEG2e16_M2:
    Latency: [1]
    ExactUses: {AscalonLS: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_M2, PseudoVSSEG2E32_V_M2, PseudoVSSEG2E64_V_M2,
        PseudoVSSEG2E8_V_M2, PseudoVSSEG3E16_V_M2, PseudoVSSEG3E32_V_M2, PseudoVSSEG3E64_V_M2,
        PseudoVSSEG3E8_V_M2, PseudoVSSEG4E16_V_M2, PseudoVSSEG4E32_V_M2, PseudoVSSEG4E64_V_M2,
        PseudoVSSEG4E8_V_M2]
  WriteVSSEG2e16_M2_2:
    Latency: [1]
    ExactUses: {AscalonLS: {AcquireAtCycle: 1, ReleaseAtCycle: 3}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_M2_MASK, PseudoVSSEG2E32_V_M2_MASK, PseudoVSSEG2E64_V_M2_MASK,
        PseudoVSSEG2E8_V_M2_MASK, PseudoVSSEG3E16_V_M2_MASK, PseudoVSSEG3E32_V_M2_MASK,
        PseudoVSSEG3E64_V_M2_MASK, PseudoVSSEG3E8_V_M2_MASK, PseudoVSSEG4E16_V_M2_MASK,
        PseudoVSSEG4E32_V_M2_MASK, PseudoVSSEG4E64_V_M2_MASK, PseudoVSSEG4E8_V_M2_MASK]
  WriteVSSEG2e16_M4:
    Latency: [1]
    ExactUses: {AscalonLS: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_M4, PseudoVSSEG2E32_V_M4, PseudoVSSEG2E64_V_M4,
        PseudoVSSEG2E8_V_M4]
  WriteVSSEG2e16_M4_2:
    Latency: [1]
    ExactUses: {AscalonLS: {AcquireAtCycle: 1, ReleaseAtCycle: 5}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG2E16_V_M4_MASK, PseudoVSSEG2E32_V_M4_MASK, PseudoVSSEG2E64_V_M4_MASK,
        PseudoVSSEG2E8_V_M4_MASK]
  WriteIALU_3:
    Latency: [1]
    ExactUses: {AscalonFX: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [ADD, BCLR, BEXT, MAX, ROL, SH1ADD]
  WriteJmp_2:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonFXC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [BEQ]
  WriteIALU_WriteIALU:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {AscalonFX: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [CM_MVA01S]
  CM_POP:
    Latency: [1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
    NumMicroOps: 14
    ExactUses: {AscalonFX: 1, AscalonLS: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CM_POP]
  CM_POPRETZ:
    Latency: [1, 1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
    NumMicroOps: 15
    ExactUses: {AscalonFX: 2, AscalonLS: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CM_POPRETZ]
  WriteIALU_4:
    Latency: [1]
    ExactUses: {AscalonFX: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}, {Use: 5, Cycles: 0}, {Use: 6, Cycles: 0}, {Use: 7,
        Cycles: 0}, {Use: 8, Cycles: 0}, {Use: 9, Cycles: 0}, {Use: 10, Cycles: 0}, {Use: 11,
        Cycles: 0}, {Use: 12, Cycles: 0}, {Use: 13, Cycles: 0}]
    Families: [CM_PUSH]
  WriteFCvtF64ToI32:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonFXA: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CSRRC, FCVTMOD_W_D, FCVT_LU_H, FMVH_X_D, FMV_X_H, FMV_X_W]
  WriteJal:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonFXC: 1}
    Families: [C_J]
  WriteIMul:
    Latency: [3]
    ExactUses: {AscalonFX: 1, AscalonFXA: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_MUL, MULW]
  WriteIDiv:
    Latency: [7]
    ExactUses: {AscalonFX: 7, AscalonFXA: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [DIV, DIVUW]
  WriteFSGNJ64:
    Latency: [3]
    ExactUses: {AscalonFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FADD_D, FADD_H, FADD_S, FMAXM_D, FMAXM_H, FMAXM_S, FMUL_D, FMUL_H, FMUL_S, FSGNJN_D,
        FSGNJN_H, FSGNJN_S]
  WriteFCvtF16ToF32:
    Latency: [1]
    ExactUses: {AscalonFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FCLASS_D, FCLASS_H, FCVT_BF16_S, FCVT_D_S]
  WriteFCvtI32ToF64:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonFXB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FCVT_D_L, FCVT_H_L, FMV_D_X, FMV_H_X]
  WriteFDiv64:
    Latency: [12]
    ExactUses: {AscalonFP: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_D]
  WriteFDiv16:
    Latency: [7]
    ExactUses: {AscalonFP: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_H, FDIV_S]
  WriteFCmp64:
    Latency: [1]
    ExactUses: {AscalonFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FEQ_D, FEQ_H]
  WriteFMA64:
    Latency: [3]
    ExactUses: {AscalonFP: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [FMADD_D, FMADD_H, FMADD_S]
  WriteFMovI64ToF64:
    Latency: [1]
    ExactUses: {AscalonFX: 1, AscalonFXB: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FMVP_D_X]
  WriteFSqrt64:
    Latency: [12]
    ExactUses: {AscalonFP: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_D]
  WriteFSqrt16:
    Latency: [7]
    ExactUses: {AscalonFP: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_H, FSQRT_S]
  WriteLDW_WriteLDW:
    Latency: [4, 4]
    NumMicroOps: 2
    ExactUses: {AscalonLS: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [MIPS_LDP]
  WriteIALU_WriteIALU_2:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {AscalonFX: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}, {Use: 5, Cycles: 0}, {Use: 6, Cycles: 0}, {Use: 7,
        Cycles: 0}, {Use: 8, Cycles: 0}, {Use: 9, Cycles: 0}, {Use: 10, Cycles: 0}, {Use: 11,
        Cycles: 0}, {Use: 12, Cycles: 0}, {Use: 13, Cycles: 0}]
    Families: [QC_CM_PUSHFP]
  WriteIALU_5:
    Latency: [1]
    ExactUses: {AscalonFX: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [QC_INSBHR]
  WriteIALU_6:
    Latency: [1]
    ExactUses: {AscalonFX: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [QC_MVEQ]
  WriteSTD_WriteSTD:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {AscalonLS: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [TH_SDD]
  WriteVFMovV_WorstCase:
    Latency: [8]
    ExactUses: {AscalonFP: 1, AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VFMV_V_F]
  WriteVFRedOV_From_WorstCase:
    Latency: [144]
    ExactUses: {AscalonFX: 1, AscalonV: 144}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VFREDOSUM_VS, VFWREDOSUM_VS]
  WriteVLOXSEG2e8_WorstCase:
    Latency: [256]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG2EI8_V, VLOXSEG3EI8_V, VLOXSEG4EI8_V, VLOXSEG5EI8_V, VLOXSEG6EI8_V,
        VLOXSEG7EI8_V, VLOXSEG8EI8_V, VLSSEG2E8_V, VLSSEG3E8_V, VLSSEG4E8_V, VLSSEG5E8_V,
        VLSSEG6E8_V, VLSSEG7E8_V, VLSSEG8E8_V]
  WriteVMov1V:
    Latency: [1]
    ExactUses: {AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VMV1R_V]
  WriteVMov2V:
    Latency: [2]
    ExactUses: {AscalonV: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VMV2R_V]
  WriteVMov4V:
    Latency: [4]
    ExactUses: {AscalonV: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VMV4R_V]
  WriteVMov8V:
    Latency: [8]
    ExactUses: {AscalonV: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VMV8R_V]
  WriteVIMovI_WorstCase:
    Latency: [8]
    ExactUses: {AscalonFX: 1, AscalonV: 8}
    Families: [VMV_V_I]
  WriteVSETVL:
    Latency: [2]
    ExactUses: {AscalonV: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [VSETVL]
  WriteVSOXSEG2e8_WorstCase:
    Latency: [256]
    ExactUses: {AscalonLS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG2EI8_V, VSOXSEG3EI8_V, VSOXSEG4EI8_V, VSOXSEG5EI8_V, VSOXSEG6EI8_V,
        VSOXSEG7EI8_V, VSOXSEG8EI8_V, VSSSEG2E8_V, VSSSEG3E8_V, VSSSEG4E8_V, VSSSEG5E8_V,
        VSSSEG6E8_V, VSSSEG7E8_V, VSSSEG8E8_V]
  WriteVSSEG2e16_WorstCase:
    Latency: [1]
    ExactUses: {AscalonLS: {AcquireAtCycle: 1, ReleaseAtCycle: 9}}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG2E16_V, VSSEG2E32_V, VSSEG2E64_V, VSSEG2E8_V, VSSEG3E16_V, VSSEG3E32_V,
        VSSEG3E64_V, VSSEG3E8_V, VSSEG4E16_V, VSSEG4E32_V, VSSEG4E64_V, VSSEG4E8_V, VSSEG5E16_V,
        VSSEG5E32_V, VSSEG5E64_V, VSSEG5E8_V, VSSEG6E16_V, VSSEG6E32_V, VSSEG6E64_V, VSSEG6E8_V,
        VSSEG7E16_V, VSSEG7E32_V, VSSEG7E64_V, VSSEG7E8_V, VSSEG8E16_V, VSSEG8E32_V, VSSEG8E64_V,
        VSSEG8E8_V]
