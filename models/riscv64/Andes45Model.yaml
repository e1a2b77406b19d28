# Andes45Model, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: Andes45Model
Target: riscv64
IssueWidth: 2
MicroOpBufferSize: 0
LoadLatency: 2
HighLatency: 10
Resources:
  Andes45ALU: {NumUnits: 2, BufferSize: 0}
  Andes45CSR: {NumUnits: 1, BufferSize: 0}
  Andes45FDIV: {NumUnits: 1, BufferSize: 0}
  Andes45FMAC: {NumUnits: 1, BufferSize: 0}
  Andes45FMISC: {NumUnits: 1, BufferSize: 0}
  Andes45FMV: {NumUnits: 1, BufferSize: 0}
  Andes45LSU: {NumUnits: 1, BufferSize: 0}
  Andes45MDU: {NumUnits: 1, BufferSize: 0}
  Andes45VALU: {NumUnits: 1, BufferSize: 0}
  Andes45VDIV: {NumUnits: 1, BufferSize: 0}
  Andes45VFDIV: {NumUnits: 1, BufferSize: 0}
  Andes45VFMIS: {NumUnits: 1, BufferSize: 0}
  Andes45VLSU: {NumUnits: 1, BufferSize: 0}
  Andes45VMAC: {NumUnits: 1, BufferSize: 0}
  Andes45VMASK: {NumUnits: 1, BufferSize: 0}
  Andes45VPERMUT: {NumUnits: 1, BufferSize: 0}
Classes:
  WriteIALU_WriteJalr:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {Andes45ALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoCALL]
  WriteSFB:
    Latency: [1]
    NumMicroOps: 2
    ExactUses: {Andes45ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoCCADD]
  WriteSFB_2:
    Latency: [1]
    NumMicroOps: 2
    ExactUses: {Andes45ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoCCADDI]
  WriteIALU:
    Latency: [1]
    ExactUses: {Andes45ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoMV_FPR16INX, PseudoTLSDESCCall, BCLRI, BEXTI, NDS_BBC, ORC_B, REV8_RV32]
  WriteIALU_2:
    Latency: [1]
    ExactUses: {Andes45ALU: 1}
    Families: [PseudoMovAddr, C_J]
  WriteVIALUV_M1:
    Latency: [1]
    ExactUses: {Andes45VALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M1, PseudoNDS_VD4DOTSU_VV_M2, PseudoNDS_VD4DOTSU_VV_M4,
        PseudoNDS_VD4DOTSU_VV_M8, PseudoNDS_VD4DOTSU_VV_MF2, PseudoVAADDU_VV_M1, PseudoVAADDU_VV_M2,
        PseudoVAADDU_VV_M4, PseudoVAADDU_VV_M8, PseudoVAADDU_VV_MF2, PseudoVADC_VVM_M1,
        PseudoVADC_VVM_M2, PseudoVADC_VVM_M4, PseudoVADC_VVM_M8, PseudoVADC_VVM_MF2,
        PseudoVANDN_VV_M1, PseudoVANDN_VV_M2, PseudoVANDN_VV_M4, PseudoVANDN_VV_M8,
        PseudoVANDN_VV_MF2, PseudoVMADC_VIM_M1, PseudoVMADC_VIM_M2, PseudoVMADC_VIM_M4,
        PseudoVMADC_VIM_M8, PseudoVMADC_VIM_MF2, PseudoVMSEQ_VI_M1_MASK, PseudoVMSEQ_VI_M2_MASK,
        PseudoVMSEQ_VI_M4_MASK, PseudoVMSEQ_VI_M8_MASK, PseudoVNCLIPU_WI_M1_MASK,
        PseudoVNCLIPU_WI_M2_MASK, PseudoVNCLIPU_WI_M4_MASK, PseudoVNCLIPU_WI_MF2_MASK,
        PseudoVNCLIPU_WI_MF4_MASK, PseudoVREDAND_VS_M1_E16, PseudoVREDAND_VS_M1_E32,
        PseudoVREDAND_VS_M1_E64, PseudoVREDAND_VS_M1_E8, PseudoVREDAND_VS_M2_E16,
        PseudoVREDAND_VS_M2_E32, PseudoVREDAND_VS_M2_E64, PseudoVREDAND_VS_M2_E8,
        PseudoVREDAND_VS_M4_E16, PseudoVREDAND_VS_M4_E32, PseudoVREDAND_VS_M4_E64,
        PseudoVREDAND_VS_M4_E8, PseudoVREDAND_VS_M8_E16, PseudoVREDAND_VS_M8_E32,
        PseudoVREDAND_VS_M8_E64, PseudoVREDAND_VS_M8_E8, PseudoVREDAND_VS_MF2_E16,
        PseudoVREDAND_VS_MF2_E32, PseudoVREDAND_VS_MF2_E8, PseudoVREDAND_VS_MF4_E16,
        PseudoVREDAND_VS_MF4_E8, PseudoVREDMAXU_VS_M1_E16, PseudoVREDMAXU_VS_M1_E32,
        PseudoVREDMAXU_VS_M1_E64, PseudoVREDMAXU_VS_M1_E8, PseudoVREDMAXU_VS_M2_E16,
        PseudoVREDMAXU_VS_M2_E32, PseudoVREDMAXU_VS_M2_E64, PseudoVREDMAXU_VS_M2_E8,
        PseudoVREDMAXU_VS_M4_E16, PseudoVREDMAXU_VS_M4_E32, PseudoVREDMAXU_VS_M4_E64,
        PseudoVREDMAXU_VS_M4_E8, PseudoVREDMAXU_VS_M8_E16, PseudoVREDMAXU_VS_M8_E32,
        PseudoVREDMAXU_VS_M8_E64, PseudoVREDMAXU_VS_M8_E8, PseudoVREDMAXU_VS_MF2_E16,
        PseudoVREDMAXU_VS_MF2_E32, PseudoVREDMAXU_VS_MF2_E8, PseudoVREDMAXU_VS_MF4_E16,
        PseudoVREDMAXU_VS_MF4_E8, PseudoVREDMAXU_VS_MF8_E8, PseudoVSEXT_VF2_M8_MASK,
        PseudoVSLL_VI_M1_MASK, PseudoVSLL_VI_M2_MASK, PseudoVSLL_VI_M4_MASK, PseudoVSLL_VI_M8_MASK,
        PseudoVSLL_VI_MF2_MASK, PseudoVSSRA_VI_M1_MASK, PseudoVSSRA_VI_M2_MASK,
        PseudoVSSRA_VI_M4_MASK, PseudoVSSRA_VI_M8_MASK, PseudoVWADDU_VV_M2, PseudoVWADDU_WV_M1,
        PseudoVWADDU_WV_M2, PseudoVWADDU_WV_M4, PseudoVWADDU_WV_MF2]
  WriteVIALUV_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VD4DOTSU_VV_M1_MASK, PseudoNDS_VD4DOTSU_VV_M2_MASK,
        PseudoNDS_VD4DOTSU_VV_M4_MASK, PseudoNDS_VD4DOTSU_VV_M8_MASK,
        PseudoNDS_VD4DOTSU_VV_MF2_MASK, PseudoVAADDU_VV_M1_MASK, PseudoVAADDU_VV_M2_MASK,
        PseudoVAADDU_VV_M4_MASK, PseudoVAADDU_VV_M8_MASK, PseudoVAADDU_VV_MF2_MASK,
        PseudoVANDN_VV_M1_MASK, PseudoVANDN_VV_M2_MASK, PseudoVANDN_VV_M4_MASK,
        PseudoVANDN_VV_M8_MASK, PseudoVANDN_VV_MF2_MASK, PseudoVMADC_VVM_M1, PseudoVMADC_VVM_M2,
        PseudoVMADC_VVM_M4, PseudoVMADC_VVM_M8, PseudoVMADC_VVM_MF2, PseudoVMAXU_VV_M1_MASK,
        PseudoVMAXU_VV_M2_MASK, PseudoVMAXU_VV_M4_MASK, PseudoVMAXU_VV_M8_MASK,
        PseudoVMAXU_VV_MF2_MASK, PseudoVMSEQ_VV_M1_MASK, PseudoVMSEQ_VV_M2_MASK,
        PseudoVMSEQ_VV_M4_MASK, PseudoVMSEQ_VV_M8_MASK, PseudoVNCLIPU_WV_M1_MASK,
        PseudoVNCLIPU_WV_M2_MASK, PseudoVNCLIPU_WV_M4_MASK, PseudoVNCLIPU_WV_MF2_MASK,
        PseudoVNCLIPU_WV_MF4_MASK, PseudoVSLL_VV_M1_MASK, PseudoVSLL_VV_M2_MASK,
        PseudoVSLL_VV_M4_MASK, PseudoVSLL_VV_M8_MASK, PseudoVSLL_VV_MF2_MASK,
        PseudoVSSRA_VV_M1_MASK, PseudoVSSRA_VV_M2_MASK, PseudoVSSRA_VV_M4_MASK,
        PseudoVSSRA_VV_M8_MASK, PseudoVWADDU_VV_M2_MASK, PseudoVWADDU_WV_M1_MASK,
        PseudoVWADDU_WV_M2_MASK, PseudoVWADDU_WV_M4_MASK, PseudoVWADDU_WV_MF2_MASK, VADC_VVM,
        VREDAND_VS, VREDMAXU_VS]
  WriteVFCmpF_M1:
    Latency: [1]
    ExactUses: {Andes45VFMIS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoNDS_VFNCVT_BF16_S_M1, PseudoNDS_VFNCVT_BF16_S_M2, PseudoNDS_VFNCVT_BF16_S_M4,
        PseudoNDS_VFNCVT_BF16_S_MF2, PseudoNDS_VFNCVT_BF16_S_MF4, PseudoNDS_VFWCVT_S_BF16_M1,
        PseudoNDS_VFWCVT_S_BF16_M2, PseudoNDS_VFWCVT_S_BF16_M4, PseudoNDS_VFWCVT_S_BF16_MF2,
        PseudoNDS_VFWCVT_S_BF16_MF4, PseudoVFCLASS_ALT_V_M1, PseudoVFCLASS_ALT_V_M2,
        PseudoVFCLASS_ALT_V_M4, PseudoVFCLASS_ALT_V_M8, PseudoVFCLASS_ALT_V_MF2,
        PseudoVFCVT_F_XU_V_M1_E16, PseudoVFCVT_F_XU_V_M1_E64, PseudoVFCVT_F_XU_V_M2_E16,
        PseudoVFCVT_F_XU_V_M2_E64, PseudoVFCVT_F_XU_V_M4_E16, PseudoVFCVT_F_XU_V_M4_E64,
        PseudoVFCVT_F_XU_V_M8_E16, PseudoVFCVT_F_XU_V_M8_E64, PseudoVFCVT_F_XU_V_MF2_E16,
        PseudoVFCVT_RTZ_XU_F_V_M1, PseudoVFCVT_RTZ_XU_F_V_M2, PseudoVFCVT_RTZ_XU_F_V_M4,
        PseudoVFCVT_RTZ_XU_F_V_M8, PseudoVFCVT_RTZ_XU_F_V_MF2, PseudoVFNCVTBF16_F_F_W_M1_E32,
        PseudoVFNCVTBF16_F_F_W_M2_E32, PseudoVFNCVTBF16_F_F_W_M4_E32,
        PseudoVFNCVTBF16_F_F_W_MF2_E32, PseudoVFNCVT_RTZ_XU_F_ALT_W_M1,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_M2, PseudoVFNCVT_RTZ_XU_F_ALT_W_M4,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_MF2, PseudoVFNCVT_RTZ_XU_F_ALT_W_MF4,
        PseudoVFWCVTBF16_F_F_V_M1_E16, PseudoVFWCVTBF16_F_F_V_M1_E32, PseudoVFWCVTBF16_F_F_V_M2_E16,
        PseudoVFWCVTBF16_F_F_V_M2_E32, PseudoVFWCVTBF16_F_F_V_M4_E16, PseudoVFWCVTBF16_F_F_V_M4_E32,
        PseudoVFWCVTBF16_F_F_V_MF2_E16, PseudoVFWCVTBF16_F_F_V_MF2_E32,
        PseudoVFWCVTBF16_F_F_V_MF4_E16, PseudoVFWCVT_F_XU_V_M1_E32, PseudoVFWCVT_F_XU_V_M2_E32,
        PseudoVFWCVT_F_XU_V_M4_E32, PseudoVFWCVT_F_XU_V_MF2_E32, PseudoVFWCVT_RTZ_XU_F_V_M1,
        PseudoVFWCVT_RTZ_XU_F_V_M2, PseudoVFWCVT_RTZ_XU_F_V_M4, PseudoVFWCVT_RTZ_XU_F_V_MF2,
        PseudoVFWCVT_RTZ_XU_F_V_MF4, PseudoVMFEQ_ALT_VFPR16_M1, PseudoVMFEQ_ALT_VFPR16_M2,
        PseudoVMFEQ_ALT_VFPR16_M4, PseudoVMFEQ_ALT_VFPR16_M8, PseudoVMFEQ_ALT_VFPR16_MF2]
  WriteVFMulAddF_M1_E16:
    Latency: [1]
    ExactUses: {Andes45VMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M1, PseudoNDS_VFPMADB_VFPR16_M2,
        PseudoNDS_VFPMADB_VFPR16_M4, PseudoNDS_VFPMADB_VFPR16_M8, PseudoNDS_VFPMADB_VFPR16_MF2,
        PseudoVFADD_ALT_VFPR16_M1_E16, PseudoVFADD_ALT_VFPR16_M2_E16,
        PseudoVFADD_ALT_VFPR16_MF2_E16, PseudoVFADD_VFPR64_M1_E64, PseudoVFADD_VFPR64_M2_E64,
        PseudoVFADD_VFPR64_M4_E64, PseudoVFADD_VFPR64_M8_E64, PseudoVFMACC_VFPR64_M1_E64,
        PseudoVFMACC_VFPR64_M2_E64, PseudoVFMACC_VFPR64_M4_E64, PseudoVFMUL_VFPR64_M1_E64,
        PseudoVFMUL_VFPR64_M2_E64, PseudoVFREDOSUM_VS_M1_E16, PseudoVFREDOSUM_VS_M1_E32,
        PseudoVFREDOSUM_VS_M1_E64, PseudoVFREDOSUM_VS_M2_E16, PseudoVFREDOSUM_VS_M2_E32,
        PseudoVFREDOSUM_VS_M2_E64, PseudoVFREDOSUM_VS_M4_E16, PseudoVFREDOSUM_VS_M4_E32,
        PseudoVFREDOSUM_VS_M4_E64, PseudoVFREDOSUM_VS_M8_E16, PseudoVFREDOSUM_VS_M8_E32,
        PseudoVFREDOSUM_VS_M8_E64, PseudoVFREDOSUM_VS_MF2_E16, PseudoVFREDOSUM_VS_MF2_E32,
        PseudoVFREDOSUM_VS_MF4_E16, PseudoVFREDUSUM_VS_M1_E16, PseudoVFREDUSUM_VS_M1_E32,
        PseudoVFREDUSUM_VS_M1_E64, PseudoVFREDUSUM_VS_M2_E16, PseudoVFREDUSUM_VS_M2_E32,
        PseudoVFREDUSUM_VS_M2_E64, PseudoVFREDUSUM_VS_M4_E16, PseudoVFREDUSUM_VS_M4_E32,
        PseudoVFREDUSUM_VS_M4_E64, PseudoVFREDUSUM_VS_M8_E16, PseudoVFREDUSUM_VS_M8_E32,
        PseudoVFREDUSUM_VS_M8_E64, PseudoVFREDUSUM_VS_MF2_E16, PseudoVFREDUSUM_VS_MF2_E32,
        PseudoVFWADD_ALT_VFPR16_M1_E16, PseudoVFWADD_ALT_VFPR16_M2_E16,
        PseudoVFWADD_ALT_VFPR16_M4_E16, PseudoVFWADD_ALT_VFPR16_MF2_E16, PseudoVFWADD_WFPR16_M1_E16,
        PseudoVFWADD_WFPR16_M2_E16, PseudoVFWADD_WFPR16_M4_E16, PseudoVFWADD_WFPR16_MF2_E16,
        PseudoVFWADD_WFPR16_MF4_E16, PseudoVFWMACCBF16_VFPR16_M1_E16,
        PseudoVFWMACCBF16_VFPR16_M2_E16, PseudoVFWMACCBF16_VFPR16_M4_E16,
        PseudoVFWMACCBF16_VV_M1_E32, PseudoVFWMACCBF16_VV_M2_E32, PseudoVFWMACCBF16_VV_M4_E32,
        PseudoVFWMACCBF16_VV_MF2_E32, PseudoVFWMUL_ALT_VFPR16_M1_E16, PseudoVFWMUL_ALT_VV_M4_E16,
        PseudoVFWMUL_VV_M1_E32, PseudoVFWMUL_VV_M2_E32, PseudoVFWMUL_VV_M4_E32,
        PseudoVFWREDOSUM_VS_M1_E16, PseudoVFWREDOSUM_VS_M1_E32, PseudoVFWREDOSUM_VS_M2_E16,
        PseudoVFWREDOSUM_VS_M2_E32, PseudoVFWREDOSUM_VS_M4_E16, PseudoVFWREDOSUM_VS_M4_E32,
        PseudoVFWREDOSUM_VS_M8_E16, PseudoVFWREDOSUM_VS_M8_E32, PseudoVFWREDOSUM_VS_MF2_E16,
        PseudoVFWREDOSUM_VS_MF2_E32, PseudoVFWREDOSUM_VS_MF4_E16, PseudoVFWREDUSUM_VS_M1_E16,
        PseudoVFWREDUSUM_VS_M1_E32, PseudoVFWREDUSUM_VS_M2_E16, PseudoVFWREDUSUM_VS_M2_E32,
        PseudoVFWREDUSUM_VS_M4_E16, PseudoVFWREDUSUM_VS_M4_E32, PseudoVFWREDUSUM_VS_M8_E16,
        PseudoVFWREDUSUM_VS_M8_E32, PseudoVFWREDUSUM_VS_MF2_E16, PseudoVFWREDUSUM_VS_MF2_E32,
        PseudoVFWREDUSUM_VS_MF4_E16, PseudoVMACC_VV_M1, PseudoVMACC_VV_M2, PseudoVMACC_VV_M4,
        PseudoVMACC_VV_M8, PseudoVMACC_VV_MF2, PseudoVSMUL_VV_M1, PseudoVSMUL_VV_M2,
        PseudoVSMUL_VV_M4, PseudoVSMUL_VV_M8, PseudoVSMUL_VV_MF2, PseudoVWMACCSU_VV_M1,
        PseudoVWMACCSU_VV_M2, PseudoVWMACCSU_VV_M4, PseudoVWMACCSU_VV_MF2]
  WriteVFALUF_M1_E16:
    Latency: [1]
    ExactUses: {Andes45VMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoNDS_VFPMADB_VFPR16_M1_MASK, PseudoNDS_VFPMADB_VFPR16_M2_MASK,
        PseudoNDS_VFPMADB_VFPR16_M4_MASK, PseudoNDS_VFPMADB_VFPR16_M8_MASK,
        PseudoNDS_VFPMADB_VFPR16_MF2_MASK, PseudoVFADD_ALT_VFPR16_M1_E16_MASK,
        PseudoVFADD_ALT_VFPR16_M2_E16_MASK, PseudoVFADD_ALT_VFPR16_MF2_E16_MASK,
        PseudoVFADD_VFPR64_M1_E64_MASK, PseudoVFADD_VFPR64_M2_E64_MASK,
        PseudoVFADD_VFPR64_M4_E64_MASK, PseudoVFADD_VFPR64_M8_E64_MASK,
        PseudoVFMUL_VFPR64_M1_E64_MASK, PseudoVFMUL_VFPR64_M2_E64_MASK,
        PseudoVFWADD_ALT_VFPR16_M1_E16_MASK, PseudoVFWADD_ALT_VFPR16_M2_E16_MASK,
        PseudoVFWADD_ALT_VFPR16_M4_E16_MASK, PseudoVFWADD_ALT_VFPR16_MF2_E16_MASK,
        PseudoVFWADD_WFPR16_M1_E16_MASK, PseudoVFWADD_WFPR16_M2_E16_MASK,
        PseudoVFWADD_WFPR16_M4_E16_MASK, PseudoVFWADD_WFPR16_MF2_E16_MASK,
        PseudoVFWADD_WFPR16_MF4_E16_MASK, PseudoVFWMUL_ALT_VFPR16_M1_E16_MASK,
        PseudoVFWMUL_ALT_VFPR16_M2_E16_MASK, PseudoVFWMUL_ALT_VFPR16_M4_E16_MASK,
        PseudoVFWMUL_ALT_VV_M1_E16_MASK, PseudoVFWMUL_ALT_VV_M4_E16_MASK,
        PseudoVFWMUL_VV_M1_E32_MASK, PseudoVFWMUL_VV_M2_E32_MASK, PseudoVFWMUL_VV_M4_E32_MASK,
        PseudoVMULHSU_VV_M1_MASK, PseudoVMULHSU_VV_M2_MASK, PseudoVMULHSU_VV_M4_MASK,
        PseudoVMULHSU_VV_M8_MASK, PseudoVMULHSU_VV_MF2_MASK, PseudoVSMUL_VV_M1_MASK,
        PseudoVSMUL_VV_M2_MASK, PseudoVSMUL_VV_M4_MASK, PseudoVSMUL_VV_M8_MASK,
        PseudoVSMUL_VV_MF2_MASK, PseudoVWMULSU_VV_M1_MASK, PseudoVWMULSU_VV_M2_MASK,
        PseudoVWMULSU_VV_M4_MASK, PseudoVWMULSU_VV_MF2_MASK, VFREDOSUM_VS, VFREDUSUM_VS,
        VFWREDOSUM_VS, VFWREDUSUM_VS]
  WriteVLDE_M1:
    Latency: [17]
    ExactUses: {Andes45VLSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M1, PseudoNDS_VLN8_V_MF2, PseudoVLE16FF_V_M1, PseudoVLE16FF_V_MF2,
        PseudoVLM_V_B16, VLM_V]
  WriteVLDE_M1_2:
    Latency: [17]
    ExactUses: {Andes45VLSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M1_MASK, PseudoNDS_VLN8_V_MF2_MASK, PseudoVLE16FF_V_M1_MASK,
        PseudoVLE16FF_V_MF2_MASK]
  WriteVLDE_M2:
    Latency: [17]
    ExactUses: {Andes45VLSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M2, PseudoVLE16FF_V_M2, PseudoVLM_V_B4]
  WriteVLDE_M2_2:
    Latency: [17]
    ExactUses: {Andes45VLSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M2_MASK, PseudoVLE16FF_V_M2_MASK]
  WriteVLDE_M4:
    Latency: [17]
    ExactUses: {Andes45VLSU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M4, PseudoVLE16FF_V_M4, PseudoVLM_V_B2]
  WriteVLDE_M4_2:
    Latency: [17]
    ExactUses: {Andes45VLSU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M4_MASK, PseudoVLE16FF_V_M4_MASK]
  WriteVLDE_M8:
    Latency: [17]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M8, PseudoVLE16FF_V_M8, PseudoVLM_V_B1]
  WriteVLDE_WorstCase:
    Latency: [17]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoNDS_VLN8_V_M8_MASK, PseudoVLE16FF_V_M8_MASK]
  WriteCSR:
    Latency: [1]
    ExactUses: {Andes45CSR: 1}
    Families: [PseudoReadVLENB, PseudoVSETIVLI, CSRRCI]
  WriteVSETVLI:
    Latency: [1]
    ExactUses: {Andes45CSR: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoReadVLENBViaVSETVLIX0, CSRRC]
  WriteVICmpX_M1:
    Latency: [1]
    ExactUses: {Andes45VALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVADC_VIM_M1, PseudoVADC_VIM_M2, PseudoVADC_VIM_M4, PseudoVADC_VIM_M8,
        PseudoVADC_VIM_MF2, PseudoVADD_VI_M1, PseudoVADD_VI_M2, PseudoVADD_VI_M4, PseudoVADD_VI_M8,
        PseudoVADD_VI_MF2, PseudoVMADC_VI_M1, PseudoVMADC_VI_M2, PseudoVMADC_VI_M4,
        PseudoVMADC_VI_M8, PseudoVMADC_VI_MF2, PseudoVMAXU_VV_M1, PseudoVMAXU_VV_M2,
        PseudoVMAXU_VV_M4, PseudoVMAXU_VV_M8, PseudoVMAXU_VV_MF2, PseudoVMSEQ_VV_M1,
        PseudoVMSEQ_VV_M2, PseudoVMSEQ_VV_M4, PseudoVMSEQ_VV_M8, PseudoVNCLIPU_WI_M1,
        PseudoVNCLIPU_WI_M2, PseudoVNCLIPU_WI_M4, PseudoVNCLIPU_WI_MF2, PseudoVNCLIPU_WI_MF4,
        PseudoVSADDU_VI_M1, PseudoVSADDU_VI_M2, PseudoVSADDU_VI_M4, PseudoVSADDU_VI_M8,
        PseudoVSADDU_VI_MF2, PseudoVSEXT_VF2_M8, PseudoVSLL_VI_M1, PseudoVSLL_VI_M2,
        PseudoVSLL_VI_M4, PseudoVSLL_VI_M8, PseudoVSLL_VI_MF2, PseudoVSSRA_VI_M1, PseudoVSSRA_VI_M2,
        PseudoVSSRA_VI_M4, PseudoVSSRA_VI_M8, PseudoVWADDU_WV_M1_TIED, PseudoVWADDU_WV_M2_TIED,
        PseudoVWADDU_WV_M4_TIED, PseudoVWADDU_WV_MF2_TIED]
  WriteVMovSF:
    Latency: [1]
    ExactUses: {Andes45VPERMUT: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCOMPRESS_VM_M1_E16, PseudoVCOMPRESS_VM_M1_E32, PseudoVCOMPRESS_VM_M1_E64,
        PseudoVCOMPRESS_VM_M1_E8, PseudoVCOMPRESS_VM_M2_E16, PseudoVCOMPRESS_VM_M2_E32,
        PseudoVCOMPRESS_VM_M2_E64, PseudoVCOMPRESS_VM_M2_E8, PseudoVCOMPRESS_VM_M4_E16,
        PseudoVCOMPRESS_VM_M4_E32, PseudoVCOMPRESS_VM_M4_E64, PseudoVCOMPRESS_VM_M4_E8,
        PseudoVCOMPRESS_VM_M8_E16, PseudoVCOMPRESS_VM_M8_E32, PseudoVCOMPRESS_VM_M8_E64,
        PseudoVCOMPRESS_VM_M8_E8, PseudoVCOMPRESS_VM_MF2_E16, PseudoVCOMPRESS_VM_MF2_E32,
        PseudoVCOMPRESS_VM_MF2_E8, PseudoVFMV_S_FPR16, PseudoVMV_S_X, PseudoVRGATHER_VI_M1,
        PseudoVRGATHER_VI_M2, PseudoVRGATHER_VI_M4, PseudoVRGATHER_VI_M8, PseudoVRGATHER_VI_MF2,
        PseudoVSLIDEDOWN_VI_M1, PseudoVSLIDEDOWN_VI_M2, PseudoVSLIDEDOWN_VI_M4,
        PseudoVSLIDEDOWN_VI_M8, PseudoVSLIDEDOWN_VI_MF2]
  WriteVMALUV_M1:
    Latency: [1]
    ExactUses: {Andes45VMASK: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVCPOP_M_B1, PseudoVID_V_M1_MASK, PseudoVID_V_M2_MASK, PseudoVID_V_M4_MASK,
        PseudoVID_V_M8_MASK, PseudoVID_V_MF2_MASK, PseudoVIOTA_M_M1, PseudoVIOTA_M_M2,
        PseudoVIOTA_M_M4, PseudoVIOTA_M_M8, PseudoVIOTA_M_MF2, PseudoVMANDN_MM_B1,
        PseudoVMANDN_MM_B16, PseudoVMSBF_M_B1, PseudoVMSBF_M_B2]
  WriteVMFFSV_M1:
    Latency: [1]
    ExactUses: {Andes45VMASK: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVCPOP_M_B16_MASK]
  WriteVIDivV_M1_E16:
    Latency: [1]
    ExactUses: {Andes45VDIV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E16, PseudoVDIVU_VV_M1_E32, PseudoVDIVU_VV_M1_E64,
        PseudoVDIVU_VV_M1_E8, PseudoVDIVU_VV_M2_E16, PseudoVDIVU_VV_M2_E32, PseudoVDIVU_VV_M2_E64,
        PseudoVDIVU_VV_M2_E8, PseudoVDIVU_VV_M4_E16, PseudoVDIVU_VV_M4_E32, PseudoVDIVU_VV_M4_E64,
        PseudoVDIVU_VV_M4_E8, PseudoVDIVU_VV_M8_E16, PseudoVDIVU_VV_M8_E32, PseudoVDIVU_VV_M8_E64,
        PseudoVDIVU_VV_M8_E8, PseudoVDIVU_VV_MF2_E16, PseudoVDIVU_VV_MF2_E32, PseudoVDIVU_VV_MF2_E8,
        PseudoVDIVU_VV_MF4_E16, PseudoVDIVU_VV_MF4_E8, PseudoVDIVU_VV_MF8_E8]
  WriteVIDivV_M1_E16_2:
    Latency: [1]
    ExactUses: {Andes45VDIV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVDIVU_VV_M1_E16_MASK, PseudoVDIVU_VV_M1_E32_MASK, PseudoVDIVU_VV_M1_E64_MASK,
        PseudoVDIVU_VV_M1_E8_MASK, PseudoVDIVU_VV_M2_E16_MASK, PseudoVDIVU_VV_M2_E32_MASK,
        PseudoVDIVU_VV_M2_E64_MASK, PseudoVDIVU_VV_M2_E8_MASK, PseudoVDIVU_VV_M4_E16_MASK,
        PseudoVDIVU_VV_M4_E32_MASK, PseudoVDIVU_VV_M4_E64_MASK, PseudoVDIVU_VV_M4_E8_MASK,
        PseudoVDIVU_VV_M8_E16_MASK, PseudoVDIVU_VV_M8_E32_MASK, PseudoVDIVU_VV_M8_E64_MASK,
        PseudoVDIVU_VV_M8_E8_MASK, PseudoVDIVU_VV_MF2_E16_MASK, PseudoVDIVU_VV_MF2_E32_MASK,
        PseudoVDIVU_VV_MF2_E8_MASK, PseudoVDIVU_VV_MF4_E16_MASK, PseudoVDIVU_VV_MF4_E8_MASK,
        PseudoVDIVU_VV_MF8_E8_MASK]
  WriteVFNCvtFToIV_M1:
    Latency: [1]
    ExactUses: {Andes45VFMIS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFCLASS_ALT_V_M1_MASK, PseudoVFCLASS_ALT_V_M2_MASK,
        PseudoVFCLASS_ALT_V_M4_MASK, PseudoVFCLASS_ALT_V_M8_MASK, PseudoVFCLASS_ALT_V_MF2_MASK,
        PseudoVFCVT_F_XU_V_M1_E16_MASK, PseudoVFCVT_F_XU_V_M1_E64_MASK,
        PseudoVFCVT_F_XU_V_M2_E16_MASK, PseudoVFCVT_F_XU_V_M2_E64_MASK,
        PseudoVFCVT_F_XU_V_M4_E16_MASK, PseudoVFCVT_F_XU_V_M4_E64_MASK,
        PseudoVFCVT_F_XU_V_M8_E16_MASK, PseudoVFCVT_F_XU_V_M8_E64_MASK,
        PseudoVFCVT_F_XU_V_MF2_E16_MASK, PseudoVFCVT_RTZ_XU_F_V_M1_MASK,
        PseudoVFCVT_RTZ_XU_F_V_M2_MASK, PseudoVFCVT_RTZ_XU_F_V_M4_MASK,
        PseudoVFCVT_RTZ_XU_F_V_M8_MASK, PseudoVFCVT_RTZ_XU_F_V_MF2_MASK,
        PseudoVFMAX_ALT_VFPR16_M1_E16, PseudoVFMAX_ALT_VFPR16_M2_E16, PseudoVFMAX_ALT_VFPR16_M4_E16,
        PseudoVFMAX_ALT_VFPR16_M8_E16, PseudoVFMAX_ALT_VFPR16_MF2_E16, PseudoVFMAX_VFPR64_M1_E64,
        PseudoVFMAX_VFPR64_M2_E64, PseudoVFMAX_VFPR64_M4_E64, PseudoVFMAX_VFPR64_M8_E64,
        PseudoVFNCVTBF16_F_F_W_M1_E16_MASK, PseudoVFNCVTBF16_F_F_W_M1_E32_MASK,
        PseudoVFNCVTBF16_F_F_W_M2_E16_MASK, PseudoVFNCVTBF16_F_F_W_M2_E32_MASK,
        PseudoVFNCVTBF16_F_F_W_M4_E16_MASK, PseudoVFNCVTBF16_F_F_W_M4_E32_MASK,
        PseudoVFNCVTBF16_F_F_W_MF2_E16_MASK, PseudoVFNCVTBF16_F_F_W_MF2_E32_MASK,
        PseudoVFNCVTBF16_F_F_W_MF4_E16_MASK, PseudoVFNCVT_RTZ_XU_F_ALT_W_M1_MASK,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_M2_MASK, PseudoVFNCVT_RTZ_XU_F_ALT_W_M4_MASK,
        PseudoVFNCVT_RTZ_XU_F_ALT_W_MF2_MASK, PseudoVFNCVT_RTZ_XU_F_ALT_W_MF4_MASK,
        PseudoVFREDMAX_VS_M1_E16, PseudoVFREDMAX_VS_M1_E32, PseudoVFREDMAX_VS_M1_E64,
        PseudoVFREDMAX_VS_M2_E16, PseudoVFREDMAX_VS_M2_E32, PseudoVFREDMAX_VS_M2_E64,
        PseudoVFREDMAX_VS_M4_E16, PseudoVFREDMAX_VS_M4_E32, PseudoVFREDMAX_VS_M4_E64,
        PseudoVFREDMAX_VS_M8_E16, PseudoVFREDMAX_VS_M8_E32, PseudoVFREDMAX_VS_M8_E64,
        PseudoVFREDMAX_VS_MF2_E16, PseudoVFREDMAX_VS_MF2_E32, PseudoVFSGNJN_ALT_VFPR16_M1_E16,
        PseudoVFSGNJN_ALT_VFPR16_MF2_E16, PseudoVFSGNJN_VFPR64_M1_E64, PseudoVFSGNJN_VFPR64_M2_E64,
        PseudoVFSGNJN_VFPR64_M4_E64, PseudoVFSGNJN_VFPR64_M8_E64,
        PseudoVFWCVTBF16_F_F_V_M1_E16_MASK, PseudoVFWCVTBF16_F_F_V_M1_E32_MASK,
        PseudoVFWCVTBF16_F_F_V_M2_E16_MASK, PseudoVFWCVTBF16_F_F_V_M2_E32_MASK,
        PseudoVFWCVTBF16_F_F_V_M4_E16_MASK, PseudoVFWCVTBF16_F_F_V_M4_E32_MASK,
        PseudoVFWCVTBF16_F_F_V_MF2_E16_MASK, PseudoVFWCVTBF16_F_F_V_MF2_E32_MASK,
        PseudoVFWCVTBF16_F_F_V_MF4_E16_MASK, PseudoVFWCVT_F_XU_ALT_V_M1_E8_MASK,
        PseudoVFWCVT_F_XU_ALT_V_M2_E8_MASK, PseudoVFWCVT_F_XU_ALT_V_M4_E8_MASK,
        PseudoVFWCVT_F_XU_ALT_V_MF2_E8_MASK, PseudoVFWCVT_F_XU_ALT_V_MF4_E8_MASK,
        PseudoVFWCVT_F_XU_V_M1_E32_MASK, PseudoVFWCVT_F_XU_V_M2_E32_MASK,
        PseudoVFWCVT_F_XU_V_M4_E32_MASK, PseudoVFWCVT_F_XU_V_MF2_E32_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_M1_MASK, PseudoVFWCVT_RTZ_XU_F_V_M2_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_M4_MASK, PseudoVFWCVT_RTZ_XU_F_V_MF2_MASK,
        PseudoVFWCVT_RTZ_XU_F_V_MF4_MASK]
  WriteVFRecpV_M1_E16:
    Latency: [1]
    ExactUses: {Andes45VFDIV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M1_E16, PseudoVFDIV_VFPR16_M2_E16, PseudoVFDIV_VFPR16_M4_E16,
        PseudoVFDIV_VFPR16_M8_E16, PseudoVFDIV_VFPR16_MF2_E16, PseudoVFDIV_VFPR16_MF4_E16,
        PseudoVFDIV_VFPR32_M1_E32, PseudoVFDIV_VFPR32_M2_E32, PseudoVFDIV_VFPR32_M4_E32,
        PseudoVFDIV_VFPR32_M8_E32, PseudoVFDIV_VFPR32_MF2_E32, PseudoVFDIV_VFPR64_M1_E64,
        PseudoVFDIV_VFPR64_M2_E64, PseudoVFDIV_VFPR64_M4_E64, PseudoVFDIV_VFPR64_M8_E64,
        PseudoVFDIV_VV_M1_E32, PseudoVFDIV_VV_M2_E32, PseudoVFDIV_VV_M4_E32, PseudoVFDIV_VV_M8_E32,
        PseudoVFDIV_VV_MF2_E32, PseudoVFREC7_ALT_V_M1_E16_MASK, PseudoVFREC7_ALT_V_M2_E16_MASK,
        PseudoVFREC7_ALT_V_M4_E16_MASK, PseudoVFREC7_ALT_V_M8_E16_MASK,
        PseudoVFREC7_ALT_V_MF2_E16_MASK, PseudoVFREC7_V_M1_E64_MASK, PseudoVFREC7_V_M2_E64_MASK,
        PseudoVFREC7_V_M4_E64_MASK, PseudoVFREC7_V_M8_E64_MASK]
  WriteVFDivF_M1_E16:
    Latency: [1]
    ExactUses: {Andes45VFDIV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFDIV_VFPR16_M1_E16_MASK, PseudoVFDIV_VFPR16_M2_E16_MASK,
        PseudoVFDIV_VFPR16_M4_E16_MASK, PseudoVFDIV_VFPR16_M8_E16_MASK,
        PseudoVFDIV_VFPR16_MF2_E16_MASK, PseudoVFDIV_VFPR16_MF4_E16_MASK,
        PseudoVFDIV_VFPR32_M1_E32_MASK, PseudoVFDIV_VFPR32_M2_E32_MASK,
        PseudoVFDIV_VFPR32_M4_E32_MASK, PseudoVFDIV_VFPR32_M8_E32_MASK,
        PseudoVFDIV_VFPR32_MF2_E32_MASK, PseudoVFDIV_VFPR64_M1_E64_MASK,
        PseudoVFDIV_VFPR64_M2_E64_MASK, PseudoVFDIV_VFPR64_M4_E64_MASK,
        PseudoVFDIV_VFPR64_M8_E64_MASK, PseudoVFDIV_VV_M1_E32_MASK, PseudoVFDIV_VV_M2_E32_MASK,
        PseudoVFDIV_VV_M4_E32_MASK, PseudoVFDIV_VV_M8_E32_MASK, PseudoVFDIV_VV_MF2_E32_MASK]
  WriteVFMulAddF_M1_E16_2:
    Latency: [1]
    ExactUses: {Andes45VMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFMACC_ALT_VFPR16_M1_E16_MASK, PseudoVFMACC_ALT_VFPR16_M2_E16_MASK,
        PseudoVFMACC_ALT_VFPR16_M4_E16_MASK, PseudoVFMACC_ALT_VFPR16_M8_E16_MASK,
        PseudoVFMACC_ALT_VFPR16_MF2_E16_MASK, PseudoVFMACC_VFPR64_M1_E64_MASK,
        PseudoVFMACC_VFPR64_M2_E64_MASK, PseudoVFMACC_VFPR64_M4_E64_MASK,
        PseudoVFMACC_VFPR64_M8_E64_MASK, PseudoVFREDOSUM_VS_M1_E16_MASK,
        PseudoVFREDOSUM_VS_M1_E32_MASK, PseudoVFREDOSUM_VS_M1_E64_MASK,
        PseudoVFREDOSUM_VS_M2_E16_MASK, PseudoVFREDOSUM_VS_M2_E32_MASK,
        PseudoVFREDOSUM_VS_M2_E64_MASK, PseudoVFREDOSUM_VS_M4_E16_MASK,
        PseudoVFREDOSUM_VS_M4_E32_MASK, PseudoVFREDOSUM_VS_M4_E64_MASK,
        PseudoVFREDOSUM_VS_M8_E16_MASK, PseudoVFREDOSUM_VS_M8_E32_MASK,
        PseudoVFREDOSUM_VS_M8_E64_MASK, PseudoVFREDOSUM_VS_MF2_E16_MASK,
        PseudoVFREDOSUM_VS_MF2_E32_MASK, PseudoVFREDOSUM_VS_MF4_E16_MASK,
        PseudoVFREDUSUM_VS_M1_E16_MASK, PseudoVFREDUSUM_VS_M1_E32_MASK,
        PseudoVFREDUSUM_VS_M1_E64_MASK, PseudoVFREDUSUM_VS_M2_E16_MASK,
        PseudoVFREDUSUM_VS_M2_E32_MASK, PseudoVFREDUSUM_VS_M2_E64_MASK,
        PseudoVFREDUSUM_VS_M4_E16_MASK, PseudoVFREDUSUM_VS_M4_E32_MASK,
        PseudoVFREDUSUM_VS_M4_E64_MASK, PseudoVFREDUSUM_VS_M8_E16_MASK,
        PseudoVFREDUSUM_VS_M8_E32_MASK, PseudoVFREDUSUM_VS_M8_E64_MASK,
        PseudoVFREDUSUM_VS_MF2_E16_MASK, PseudoVFREDUSUM_VS_MF2_E32_MASK,
        PseudoVFWMACCBF16_VFPR16_M1_E16_MASK, PseudoVFWMACCBF16_VFPR16_M2_E16_MASK,
        PseudoVFWMACCBF16_VFPR16_M4_E16_MASK, PseudoVFWMACCBF16_VV_M1_E32_MASK,
        PseudoVFWMACCBF16_VV_M2_E32_MASK, PseudoVFWMACCBF16_VV_M4_E32_MASK,
        PseudoVFWMACCBF16_VV_MF2_E32_MASK, PseudoVFWREDOSUM_VS_M1_E16_MASK,
        PseudoVFWREDOSUM_VS_M1_E32_MASK, PseudoVFWREDOSUM_VS_M2_E16_MASK,
        PseudoVFWREDOSUM_VS_M2_E32_MASK, PseudoVFWREDOSUM_VS_M4_E16_MASK,
        PseudoVFWREDOSUM_VS_M4_E32_MASK, PseudoVFWREDOSUM_VS_M8_E16_MASK,
        PseudoVFWREDOSUM_VS_M8_E32_MASK, PseudoVFWREDOSUM_VS_MF2_E16_MASK,
        PseudoVFWREDOSUM_VS_MF2_E32_MASK, PseudoVFWREDOSUM_VS_MF4_E16_MASK,
        PseudoVFWREDUSUM_VS_M1_E16_MASK, PseudoVFWREDUSUM_VS_M1_E32_MASK,
        PseudoVFWREDUSUM_VS_M2_E16_MASK, PseudoVFWREDUSUM_VS_M2_E32_MASK,
        PseudoVFWREDUSUM_VS_M4_E16_MASK, PseudoVFWREDUSUM_VS_M4_E32_MASK,
        PseudoVFWREDUSUM_VS_M8_E16_MASK, PseudoVFWREDUSUM_VS_M8_E32_MASK,
        PseudoVFWREDUSUM_VS_MF2_E16_MASK, PseudoVFWREDUSUM_VS_MF2_E32_MASK,
        PseudoVFWREDUSUM_VS_MF4_E16_MASK, PseudoVMACC_VV_M1_MASK, PseudoVMACC_VV_M2_MASK,
        PseudoVMACC_VV_M4_MASK, PseudoVMACC_VV_M8_MASK, PseudoVMACC_VV_MF2_MASK,
        PseudoVWMACCSU_VV_M1_MASK, PseudoVWMACCSU_VV_M2_MASK, PseudoVWMACCSU_VV_M4_MASK,
        PseudoVWMACCSU_VV_MF2_MASK]
  WriteVFCmpF_M1_2:
    Latency: [1]
    ExactUses: {Andes45VFMIS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFMAX_ALT_VFPR16_M1_E16_MASK, PseudoVFMAX_ALT_VFPR16_M2_E16_MASK,
        PseudoVFMAX_ALT_VFPR16_M4_E16_MASK, PseudoVFMAX_ALT_VFPR16_M8_E16_MASK,
        PseudoVFMAX_ALT_VFPR16_MF2_E16_MASK, PseudoVFMAX_VFPR64_M1_E64_MASK,
        PseudoVFMAX_VFPR64_M2_E64_MASK, PseudoVFMAX_VFPR64_M4_E64_MASK,
        PseudoVFMAX_VFPR64_M8_E64_MASK, PseudoVFMERGE_ALT_VFPR16M_M1, PseudoVFMERGE_ALT_VFPR16M_M2,
        PseudoVFMERGE_ALT_VFPR16M_M4, PseudoVFMERGE_ALT_VFPR16M_M8, PseudoVFMERGE_ALT_VFPR16M_MF2,
        PseudoVFSGNJN_ALT_VFPR16_M1_E16_MASK, PseudoVFSGNJN_ALT_VFPR16_MF2_E16_MASK,
        PseudoVFSGNJN_VFPR64_M1_E64_MASK, PseudoVFSGNJN_VFPR64_M2_E64_MASK,
        PseudoVFSGNJN_VFPR64_M4_E64_MASK, PseudoVFSGNJN_VFPR64_M8_E64_MASK,
        PseudoVMFEQ_ALT_VFPR16_M1_MASK, PseudoVMFEQ_ALT_VFPR16_M2_MASK,
        PseudoVMFEQ_ALT_VFPR16_M4_MASK, PseudoVMFEQ_ALT_VFPR16_M8_MASK,
        PseudoVMFEQ_ALT_VFPR16_MF2_MASK, VFREDMAX_VS]
  WriteVMovFS:
    Latency: [1]
    ExactUses: {Andes45VPERMUT: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVFMV_FPR16_S, PseudoVMV_X_S, VMV1R_V, VMV2R_V, VMV4R_V, VMV8R_V]
  WriteVFRecpV_M1_E16_2:
    Latency: [1]
    ExactUses: {Andes45VFDIV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFREC7_ALT_V_M1_E16, PseudoVFREC7_ALT_V_M2_E16, PseudoVFREC7_ALT_V_M4_E16,
        PseudoVFREC7_ALT_V_M8_E16, PseudoVFREC7_ALT_V_MF2_E16, PseudoVFREC7_V_M1_E64,
        PseudoVFREC7_V_M2_E64, PseudoVFREC7_V_M4_E64, PseudoVFREC7_V_M8_E64, PseudoVFSQRT_V_M1_E16,
        PseudoVFSQRT_V_M1_E32, PseudoVFSQRT_V_M1_E64, PseudoVFSQRT_V_M2_E16, PseudoVFSQRT_V_M2_E32,
        PseudoVFSQRT_V_M2_E64, PseudoVFSQRT_V_M4_E16, PseudoVFSQRT_V_M4_E32, PseudoVFSQRT_V_M4_E64,
        PseudoVFSQRT_V_M8_E16, PseudoVFSQRT_V_M8_E32, PseudoVFSQRT_V_M8_E64, PseudoVFSQRT_V_MF2_E16,
        PseudoVFSQRT_V_MF2_E32, PseudoVFSQRT_V_MF4_E16]
  WriteVFRedMinMaxV_From_M1_E16:
    Latency: [1]
    ExactUses: {Andes45VFMIS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVFREDMAX_VS_M1_E16_MASK, PseudoVFREDMAX_VS_M1_E32_MASK,
        PseudoVFREDMAX_VS_M1_E64_MASK, PseudoVFREDMAX_VS_M2_E16_MASK, PseudoVFREDMAX_VS_M2_E32_MASK,
        PseudoVFREDMAX_VS_M2_E64_MASK, PseudoVFREDMAX_VS_M4_E16_MASK, PseudoVFREDMAX_VS_M4_E32_MASK,
        PseudoVFREDMAX_VS_M4_E64_MASK, PseudoVFREDMAX_VS_M8_E16_MASK, PseudoVFREDMAX_VS_M8_E32_MASK,
        PseudoVFREDMAX_VS_M8_E64_MASK, PseudoVFREDMAX_VS_MF2_E16_MASK,
        PseudoVFREDMAX_VS_MF2_E32_MASK]
  WriteVFSlide1F_M1:
    Latency: [1]
    ExactUses: {Andes45VPERMUT: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M1, PseudoVFSLIDE1DOWN_ALT_VFPR16_M2,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M4, PseudoVFSLIDE1DOWN_ALT_VFPR16_M8,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_MF2, PseudoVRGATHEREI16_VV_M1_E16_M1,
        PseudoVRGATHEREI16_VV_M1_E32_M1, PseudoVRGATHEREI16_VV_M1_E64_M1,
        PseudoVRGATHEREI16_VV_M1_E8_M1, PseudoVRGATHEREI16_VV_M2_E16_M1,
        PseudoVRGATHEREI16_VV_M2_E32_M1, PseudoVRGATHEREI16_VV_M2_E64_M1,
        PseudoVRGATHEREI16_VV_M2_E8_M1, PseudoVRGATHEREI16_VV_M4_E16_M1,
        PseudoVRGATHEREI16_VV_M4_E32_M1, PseudoVRGATHEREI16_VV_M4_E64_M1,
        PseudoVRGATHEREI16_VV_M4_E8_M1, PseudoVRGATHEREI16_VV_M8_E16_M2,
        PseudoVRGATHEREI16_VV_M8_E32_M2, PseudoVRGATHEREI16_VV_M8_E64_M2,
        PseudoVRGATHEREI16_VV_M8_E8_M2, PseudoVRGATHEREI16_VV_MF2_E16_M1,
        PseudoVRGATHEREI16_VV_MF2_E32_M1, PseudoVRGATHEREI16_VV_MF2_E8_M1,
        PseudoVRGATHEREI16_VV_MF4_E16_MF2, PseudoVRGATHEREI16_VV_MF4_E8_MF2,
        PseudoVRGATHEREI16_VV_MF8_E8_MF4, PseudoVRGATHER_VI_M1_MASK, PseudoVRGATHER_VI_M2_MASK,
        PseudoVRGATHER_VI_M4_MASK, PseudoVRGATHER_VI_M8_MASK, PseudoVRGATHER_VI_MF2_MASK,
        PseudoVRGATHER_VV_M1_E16, PseudoVRGATHER_VV_M1_E32, PseudoVRGATHER_VV_M1_E64,
        PseudoVRGATHER_VV_M1_E8, PseudoVRGATHER_VV_M2_E16, PseudoVRGATHER_VV_M2_E32,
        PseudoVRGATHER_VV_M2_E64, PseudoVRGATHER_VV_M2_E8, PseudoVRGATHER_VV_M4_E16,
        PseudoVRGATHER_VV_M4_E32, PseudoVRGATHER_VV_M4_E64, PseudoVRGATHER_VV_M4_E8,
        PseudoVRGATHER_VV_M8_E16, PseudoVRGATHER_VV_M8_E32, PseudoVRGATHER_VV_M8_E64,
        PseudoVRGATHER_VV_M8_E8, PseudoVRGATHER_VV_MF2_E16, PseudoVRGATHER_VV_MF2_E32,
        PseudoVRGATHER_VV_MF2_E8, PseudoVRGATHER_VV_MF4_E16, PseudoVRGATHER_VV_MF4_E8,
        PseudoVRGATHER_VV_MF8_E8, PseudoVRGATHER_VX_M2, PseudoVRGATHER_VX_M4, PseudoVRGATHER_VX_M8,
        PseudoVSLIDE1DOWN_VX_M1, PseudoVSLIDE1DOWN_VX_M2, PseudoVSLIDE1DOWN_VX_M4,
        PseudoVSLIDE1DOWN_VX_M8, PseudoVSLIDE1DOWN_VX_MF2, PseudoVSLIDEDOWN_VX_M2,
        PseudoVSLIDEDOWN_VX_M4, PseudoVSLIDEDOWN_VX_M8, PseudoVSLIDEUP_VX_M1, PseudoVSLIDEUP_VX_M2,
        PseudoVSLIDEUP_VX_M4, PseudoVSLIDEUP_VX_M8]
  WriteVFSlide1F_M1_2:
    Latency: [1]
    ExactUses: {Andes45VPERMUT: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVFSLIDE1DOWN_ALT_VFPR16_M1_MASK, PseudoVFSLIDE1DOWN_ALT_VFPR16_M2_MASK,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_M4_MASK, PseudoVFSLIDE1DOWN_ALT_VFPR16_M8_MASK,
        PseudoVFSLIDE1DOWN_ALT_VFPR16_MF2_MASK, PseudoVRGATHEREI16_VV_M1_E16_M1_MASK,
        PseudoVRGATHEREI16_VV_M1_E32_M1_MASK, PseudoVRGATHEREI16_VV_M1_E64_M1_MASK,
        PseudoVRGATHEREI16_VV_M1_E8_M1_MASK, PseudoVRGATHEREI16_VV_M2_E16_M1_MASK,
        PseudoVRGATHEREI16_VV_M2_E32_M1_MASK, PseudoVRGATHEREI16_VV_M2_E64_M1_MASK,
        PseudoVRGATHEREI16_VV_M2_E8_M1_MASK, PseudoVRGATHEREI16_VV_M4_E16_M1_MASK,
        PseudoVRGATHEREI16_VV_M4_E32_M1_MASK, PseudoVRGATHEREI16_VV_M4_E64_M1_MASK,
        PseudoVRGATHEREI16_VV_M4_E8_M1_MASK, PseudoVRGATHEREI16_VV_M8_E16_M2_MASK,
        PseudoVRGATHEREI16_VV_M8_E32_M2_MASK, PseudoVRGATHEREI16_VV_M8_E64_M2_MASK,
        PseudoVRGATHEREI16_VV_M8_E8_M2_MASK, PseudoVRGATHEREI16_VV_MF2_E16_M1_MASK,
        PseudoVRGATHEREI16_VV_MF2_E32_M1_MASK, PseudoVRGATHEREI16_VV_MF2_E8_M1_MASK,
        PseudoVRGATHEREI16_VV_MF4_E16_MF2_MASK, PseudoVRGATHEREI16_VV_MF4_E8_MF2_MASK,
        PseudoVRGATHEREI16_VV_MF8_E8_MF4_MASK, PseudoVRGATHER_VV_M1_E16_MASK,
        PseudoVRGATHER_VV_M1_E32_MASK, PseudoVRGATHER_VV_M1_E64_MASK, PseudoVRGATHER_VV_M1_E8_MASK,
        PseudoVRGATHER_VV_M2_E16_MASK, PseudoVRGATHER_VV_M2_E32_MASK, PseudoVRGATHER_VV_M2_E64_MASK,
        PseudoVRGATHER_VV_M2_E8_MASK, PseudoVRGATHER_VV_M4_E16_MASK, PseudoVRGATHER_VV_M4_E32_MASK,
        PseudoVRGATHER_VV_M4_E64_MASK, PseudoVRGATHER_VV_M4_E8_MASK, PseudoVRGATHER_VV_M8_E16_MASK,
        PseudoVRGATHER_VV_M8_E32_MASK, PseudoVRGATHER_VV_M8_E64_MASK, PseudoVRGATHER_VV_M8_E8_MASK,
        PseudoVRGATHER_VV_MF2_E16_MASK, PseudoVRGATHER_VV_MF2_E32_MASK,
        PseudoVRGATHER_VV_MF2_E8_MASK, PseudoVRGATHER_VV_MF4_E16_MASK,
        PseudoVRGATHER_VV_MF4_E8_MASK, PseudoVRGATHER_VV_MF8_E8_MASK, PseudoVRGATHER_VX_M1_MASK,
        PseudoVRGATHER_VX_M2_MASK, PseudoVRGATHER_VX_M4_MASK, PseudoVRGATHER_VX_M8_MASK,
        PseudoVRGATHER_VX_MF2_MASK, PseudoVSLIDE1DOWN_VX_M1_MASK, PseudoVSLIDE1DOWN_VX_M2_MASK,
        PseudoVSLIDE1DOWN_VX_M4_MASK, PseudoVSLIDE1DOWN_VX_M8_MASK, PseudoVSLIDE1DOWN_VX_MF2_MASK,
        PseudoVSLIDEDOWN_VI_M2_MASK, PseudoVSLIDEDOWN_VI_M4_MASK, VCOMPRESS_VM, VSLIDEDOWN_VX,
        VSLIDEUP_VX]
  WriteVIMulV_M1:
    Latency: [1]
    ExactUses: {Andes45VMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVFWADD_ALT_WV_M1_E16_TIED, PseudoVFWADD_ALT_WV_M2_E16_TIED,
        PseudoVFWADD_ALT_WV_M4_E16_TIED, PseudoVFWADD_ALT_WV_MF2_E16_TIED,
        PseudoVFWADD_ALT_WV_MF4_E16_TIED, PseudoVFWADD_WV_M1_E16_TIED, PseudoVFWADD_WV_M2_E16_TIED,
        PseudoVFWADD_WV_M4_E16_TIED, PseudoVFWADD_WV_MF2_E16_TIED, PseudoVFWADD_WV_MF4_E16_TIED,
        PseudoVMULHSU_VV_M1, PseudoVMULHSU_VV_M2, PseudoVMULHSU_VV_M4, PseudoVMULHSU_VV_M8,
        PseudoVMULHSU_VV_MF2]
  WriteVIdxV_M1:
    Latency: [1]
    ExactUses: {Andes45VMASK: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVID_V_M1, PseudoVID_V_M2, PseudoVID_V_M4, PseudoVID_V_M8, PseudoVID_V_MF2]
  WriteVMSFSV_M1:
    Latency: [1]
    ExactUses: {Andes45VMASK: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVIOTA_M_M1_MASK, PseudoVIOTA_M_M2_MASK, PseudoVIOTA_M_M4_MASK,
        PseudoVIOTA_M_M8_MASK, PseudoVIOTA_M_MF2_MASK, PseudoVMSBF_M_B16_MASK,
        PseudoVMSBF_M_B1_MASK, PseudoVMSBF_M_B2_MASK, VCPOP_M]
  WriteVLDOX16_M1:
    Latency: [50]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M1, PseudoVLSSEG2E32_V_M1, PseudoVLSSEG4E64_V_M1]
  WriteVLDOX16_M1_2:
    Latency: [50]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M1_MASK, PseudoVLSSEG2E32_V_M1_MASK, PseudoVLSSEG4E64_V_M1_MASK]
  WriteVLDOX32_M2:
    Latency: [34]
    ExactUses: {Andes45VLSU: 33}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M2]
  WriteVLDOX32_M2_2:
    Latency: [34]
    ExactUses: {Andes45VLSU: 33}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M2_MASK]
  WriteVLDOX64_M4:
    Latency: [26]
    ExactUses: {Andes45VLSU: 35}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M4]
  WriteVLDOX64_M4_2:
    Latency: [26]
    ExactUses: {Andes45VLSU: 35}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_M4_MASK]
  WriteVLDOX8_MF2:
    Latency: [82]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_MF2, PseudoVLSSEG2E16_V_MF2, PseudoVLSSEG4E32_V_MF2]
  WriteVLDOX8_MF2_2:
    Latency: [82]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M1_MF2_MASK, PseudoVLSSEG2E16_V_MF2_MASK,
        PseudoVLSSEG4E32_V_MF2_MASK]
  WriteVLDOX8_M1:
    Latency: [82]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M1, PseudoVLSSEG2E16_V_M1, PseudoVLSSEG4E32_V_M1,
        PseudoVLSSEG8E64_V_M1]
  WriteVLDOX8_M1_2:
    Latency: [82]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M1_MASK, PseudoVLSSEG2E16_V_M1_MASK, PseudoVLSSEG4E32_V_M1_MASK,
        PseudoVLSSEG8E64_V_M1_MASK]
  WriteVLDOX16_M2:
    Latency: [50]
    ExactUses: {Andes45VLSU: 65}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M2]
  WriteVLDOX16_M2_2:
    Latency: [50]
    ExactUses: {Andes45VLSU: 65}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M2_MASK]
  WriteVLDOX32_M4:
    Latency: [34]
    ExactUses: {Andes45VLSU: 67}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M4]
  WriteVLDOX32_M4_2:
    Latency: [34]
    ExactUses: {Andes45VLSU: 67}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M4_MASK]
  WriteVLDOX64_M8:
    Latency: [26]
    ExactUses: {Andes45VLSU: 71}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M8]
  WriteVLDOX64_M8_2:
    Latency: [26]
    ExactUses: {Andes45VLSU: 71}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M2_M8_MASK]
  WriteVLDOX8_M2:
    Latency: [82]
    ExactUses: {Andes45VLSU: 129}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M4_M2]
  WriteVLDOX8_M2_2:
    Latency: [82]
    ExactUses: {Andes45VLSU: 129}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M4_M2_MASK]
  WriteVLDOX16_M4:
    Latency: [50]
    ExactUses: {Andes45VLSU: 131}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M4_M4]
  WriteVLDOX16_M4_2:
    Latency: [50]
    ExactUses: {Andes45VLSU: 131}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M4_M4_MASK]
  WriteVLDOX32_M8:
    Latency: [34]
    ExactUses: {Andes45VLSU: 135}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M4_M8]
  WriteVLDOX32_M8_2:
    Latency: [34]
    ExactUses: {Andes45VLSU: 135}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M4_M8_MASK]
  WriteVLDOX8_M4:
    Latency: [82]
    ExactUses: {Andes45VLSU: 259}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M8_M4]
  WriteVLDOX8_M4_2:
    Latency: [82]
    ExactUses: {Andes45VLSU: 259}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M8_M4_MASK]
  WriteVLDOX16_M8:
    Latency: [50]
    ExactUses: {Andes45VLSU: 263}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M8_M8]
  WriteVLDOX16_M8_2:
    Latency: [50]
    ExactUses: {Andes45VLSU: 263}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_M8_M8_MASK]
  WriteVLDOX32_M1:
    Latency: [34]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_M1, PseudoVLSSEG2E64_V_M1]
  WriteVLDOX32_M1_2:
    Latency: [34]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_M1_MASK, PseudoVLSSEG2E64_V_M1_MASK]
  WriteVLDOX64_M2:
    Latency: [26]
    ExactUses: {Andes45VLSU: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_M2]
  WriteVLDOX64_M2_2:
    Latency: [26]
    ExactUses: {Andes45VLSU: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_M2_MASK]
  WriteVLDOX16_MF2:
    Latency: [50]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_MF2, PseudoVLSSEG2E32_V_MF2]
  WriteVLDOX16_MF2_2:
    Latency: [50]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_MF2_MASK, PseudoVLSSEG2E32_V_MF2_MASK]
  WriteVLDOX8_MF4:
    Latency: [82]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_MF4, PseudoVLSSEG2E16_V_MF4]
  WriteVLDOX8_MF4_2:
    Latency: [82]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF2_MF4_MASK, PseudoVLSSEG2E16_V_MF4_MASK]
  WriteVLDOX64_M1:
    Latency: [26]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_M1]
  WriteVLDOX64_M1_2:
    Latency: [26]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_M1_MASK]
  WriteVLDOX32_MF2:
    Latency: [34]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_MF2]
  WriteVLDOX32_MF2_2:
    Latency: [34]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_MF2_MASK]
  WriteVLDOX16_MF4:
    Latency: [50]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_MF4]
  WriteVLDOX16_MF4_2:
    Latency: [50]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_MF4_MASK]
  WriteVLDOX8_MF8:
    Latency: [82]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_MF8]
  WriteVLDOX8_MF8_2:
    Latency: [82]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI16_V_MF4_MF8_MASK]
  WriteVLDOX8_M8:
    Latency: [82]
    ExactUses: {Andes45VLSU: 519}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXEI8_V_M8_M8]
  WriteVLDOX8_M8_2:
    Latency: [82]
    ExactUses: {Andes45VLSU: 519}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXEI8_V_M8_M8_MASK]
  WriteVLOXSEG2e16_M1:
    Latency: [83]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M1_M1, PseudoVLOXSEG4EI16_V_MF2_M1, PseudoVLOXSEG8EI16_V_MF4_M1]
  WriteVLOXSEG2e16_M1_2:
    Latency: [83]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M1_M1_MASK, PseudoVLOXSEG4EI16_V_MF2_M1_MASK,
        PseudoVLOXSEG8EI16_V_MF4_M1_MASK]
  WriteVLOXSEG2e32_M2:
    Latency: [51]
    ExactUses: {Andes45VLSU: 65}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M1_M2, PseudoVLOXSEG4EI16_V_MF2_M2]
  WriteVLOXSEG2e32_M2_2:
    Latency: [51]
    ExactUses: {Andes45VLSU: 65}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M1_M2_MASK, PseudoVLOXSEG4EI16_V_MF2_M2_MASK]
  WriteVLOXSEG2e64_M4:
    Latency: [35]
    ExactUses: {Andes45VLSU: 67}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M1_M4]
  WriteVLOXSEG2e64_M4_2:
    Latency: [35]
    ExactUses: {Andes45VLSU: 67}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M1_M4_MASK]
  WriteVLOXSEG2e8_MF2:
    Latency: [147]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M1_MF2, PseudoVLOXSEG4EI16_V_MF2_MF2,
        PseudoVLOXSEG8EI16_V_MF4_MF2]
  WriteVLOXSEG2e8_MF2_2:
    Latency: [147]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M1_MF2_MASK, PseudoVLOXSEG4EI16_V_MF2_MF2_MASK,
        PseudoVLOXSEG8EI16_V_MF4_MF2_MASK]
  WriteVLOXSEG2e8_M1:
    Latency: [147]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M2_M1, PseudoVLOXSEG4EI16_V_M1_M1, PseudoVLOXSEG8EI16_V_MF2_M1]
  WriteVLOXSEG2e8_M1_2:
    Latency: [147]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M2_M1_MASK, PseudoVLOXSEG4EI16_V_M1_M1_MASK,
        PseudoVLOXSEG8EI16_V_MF2_M1_MASK]
  WriteVLOXSEG2e16_M2:
    Latency: [83]
    ExactUses: {Andes45VLSU: 129}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M2_M2, PseudoVLOXSEG4EI16_V_M1_M2]
  WriteVLOXSEG2e16_M2_2:
    Latency: [83]
    ExactUses: {Andes45VLSU: 129}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M2_M2_MASK, PseudoVLOXSEG4EI16_V_M1_M2_MASK]
  WriteVLOXSEG2e32_M4:
    Latency: [51]
    ExactUses: {Andes45VLSU: 131}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M2_M4]
  WriteVLOXSEG2e32_M4_2:
    Latency: [51]
    ExactUses: {Andes45VLSU: 131}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M2_M4_MASK]
  WriteVLOXSEG4e16_M2:
    Latency: [147]
    ExactUses: {Andes45VLSU: 257}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M4_M2, PseudoVLOXSEG4EI16_V_M2_M2]
  WriteVLOXSEG4e16_M2_2:
    Latency: [147]
    ExactUses: {Andes45VLSU: 257}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M4_M2_MASK, PseudoVLOXSEG4EI16_V_M2_M2_MASK]
  WriteVLOXSEG2e16_M4:
    Latency: [83]
    ExactUses: {Andes45VLSU: 259}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M4_M4]
  WriteVLOXSEG2e16_M4_2:
    Latency: [83]
    ExactUses: {Andes45VLSU: 259}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M4_M4_MASK]
  WriteVLOXSEG2e8_M4:
    Latency: [147]
    ExactUses: {Andes45VLSU: 515}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M8_M4]
  WriteVLOXSEG2e8_M4_2:
    Latency: [147]
    ExactUses: {Andes45VLSU: 515}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_M8_M4_MASK]
  WriteVLOXSEG2e32_M1:
    Latency: [51]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF2_M1, PseudoVLOXSEG4EI16_V_MF4_M1]
  WriteVLOXSEG2e32_M1_2:
    Latency: [51]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF2_M1_MASK, PseudoVLOXSEG4EI16_V_MF4_M1_MASK]
  WriteVLOXSEG2e64_M2:
    Latency: [35]
    ExactUses: {Andes45VLSU: 33}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF2_M2]
  WriteVLOXSEG2e64_M2_2:
    Latency: [35]
    ExactUses: {Andes45VLSU: 33}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF2_M2_MASK]
  WriteVLOXSEG2e16_MF2:
    Latency: [83]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF2_MF2, PseudoVLOXSEG4EI16_V_MF4_MF2]
  WriteVLOXSEG2e16_MF2_2:
    Latency: [83]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF2_MF2_MASK, PseudoVLOXSEG4EI16_V_MF4_MF2_MASK]
  WriteVLOXSEG2e8_MF4:
    Latency: [147]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF2_MF4, PseudoVLOXSEG4EI16_V_MF4_MF4]
  WriteVLOXSEG2e8_MF4_2:
    Latency: [147]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF2_MF4_MASK, PseudoVLOXSEG4EI16_V_MF4_MF4_MASK]
  WriteVLOXSEG2e64_M1:
    Latency: [35]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF4_M1]
  WriteVLOXSEG2e64_M1_2:
    Latency: [35]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF4_M1_MASK]
  WriteVLOXSEG2e32_MF2:
    Latency: [51]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF4_MF2]
  WriteVLOXSEG2e32_MF2_2:
    Latency: [51]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF4_MF2_MASK]
  WriteVLOXSEG2e16_MF4:
    Latency: [83]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF4_MF4]
  WriteVLOXSEG2e16_MF4_2:
    Latency: [83]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF4_MF4_MASK]
  WriteVLOXSEG2e8_MF8:
    Latency: [147]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF4_MF8]
  WriteVLOXSEG2e8_MF8_2:
    Latency: [147]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG2EI16_V_MF4_MF8_MASK]
  WriteVLOXSEG3e16_M1:
    Latency: [115]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M1_M1, PseudoVLOXSEG6EI16_V_MF2_M1]
  WriteVLOXSEG3e16_M1_2:
    Latency: [115]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M1_M1_MASK, PseudoVLOXSEG6EI16_V_MF2_M1_MASK]
  WriteVLOXSEG3e32_M2:
    Latency: [67]
    ExactUses: {Andes45VLSU: 97}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M1_M2]
  WriteVLOXSEG3e32_M2_2:
    Latency: [67]
    ExactUses: {Andes45VLSU: 97}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M1_M2_MASK]
  WriteVLOXSEG3e8_MF2:
    Latency: [211]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M1_MF2, PseudoVLOXSEG6EI16_V_MF2_MF2]
  WriteVLOXSEG3e8_MF2_2:
    Latency: [211]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M1_MF2_MASK, PseudoVLOXSEG6EI16_V_MF2_MF2_MASK]
  WriteVLOXSEG3e8_M1:
    Latency: [211]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M2_M1, PseudoVLOXSEG6EI16_V_M1_M1]
  WriteVLOXSEG3e8_M1_2:
    Latency: [211]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M2_M1_MASK, PseudoVLOXSEG6EI16_V_M1_M1_MASK]
  WriteVLOXSEG3e16_M2:
    Latency: [115]
    ExactUses: {Andes45VLSU: 193}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M2_M2]
  WriteVLOXSEG3e16_M2_2:
    Latency: [115]
    ExactUses: {Andes45VLSU: 193}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M2_M2_MASK]
  WriteVLOXSEG3e8_M2:
    Latency: [211]
    ExactUses: {Andes45VLSU: 385}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M4_M2]
  WriteVLOXSEG3e8_M2_2:
    Latency: [211]
    ExactUses: {Andes45VLSU: 385}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_M4_M2_MASK]
  WriteVLOXSEG3e32_M1:
    Latency: [67]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF2_M1, PseudoVLOXSEG6EI16_V_MF4_M1]
  WriteVLOXSEG3e32_M1_2:
    Latency: [67]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF2_M1_MASK, PseudoVLOXSEG6EI16_V_MF4_M1_MASK]
  WriteVLOXSEG3e64_M2:
    Latency: [43]
    ExactUses: {Andes45VLSU: 49}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF2_M2]
  WriteVLOXSEG3e64_M2_2:
    Latency: [43]
    ExactUses: {Andes45VLSU: 49}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF2_M2_MASK]
  WriteVLOXSEG3e16_MF2:
    Latency: [115]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF2_MF2, PseudoVLOXSEG6EI16_V_MF4_MF2]
  WriteVLOXSEG3e16_MF2_2:
    Latency: [115]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF2_MF2_MASK, PseudoVLOXSEG6EI16_V_MF4_MF2_MASK]
  WriteVLOXSEG3e8_MF4:
    Latency: [211]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF2_MF4, PseudoVLOXSEG6EI16_V_MF4_MF4]
  WriteVLOXSEG3e8_MF4_2:
    Latency: [211]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF2_MF4_MASK, PseudoVLOXSEG6EI16_V_MF4_MF4_MASK]
  WriteVLOXSEG3e64_M1:
    Latency: [43]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF4_M1]
  WriteVLOXSEG3e64_M1_2:
    Latency: [43]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF4_M1_MASK]
  WriteVLOXSEG3e32_MF2:
    Latency: [67]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF4_MF2]
  WriteVLOXSEG3e32_MF2_2:
    Latency: [67]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF4_MF2_MASK]
  WriteVLOXSEG3e16_MF4:
    Latency: [115]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF4_MF4]
  WriteVLOXSEG3e16_MF4_2:
    Latency: [115]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF4_MF4_MASK]
  WriteVLOXSEG3e8_MF8:
    Latency: [211]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF4_MF8]
  WriteVLOXSEG3e8_MF8_2:
    Latency: [211]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG3EI16_V_MF4_MF8_MASK]
  WriteVLOXSEG4e8_MF2:
    Latency: [275]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG4EI16_V_M1_MF2, PseudoVLOXSEG8EI16_V_MF2_MF2]
  WriteVLOXSEG4e8_MF2_2:
    Latency: [275]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG4EI16_V_M1_MF2_MASK, PseudoVLOXSEG8EI16_V_MF2_MF2_MASK]
  WriteVLOXSEG4e8_M1:
    Latency: [275]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG4EI16_V_M2_M1, PseudoVLOXSEG8EI16_V_M1_M1]
  WriteVLOXSEG4e8_M1_2:
    Latency: [275]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG4EI16_V_M2_M1_MASK, PseudoVLOXSEG8EI16_V_M1_M1_MASK]
  WriteVLOXSEG4e8_M2:
    Latency: [275]
    ExactUses: {Andes45VLSU: 513}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG4EI16_V_M4_M2]
  WriteVLOXSEG4e8_M2_2:
    Latency: [275]
    ExactUses: {Andes45VLSU: 513}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG4EI16_V_M4_M2_MASK]
  WriteVLOXSEG4e8_MF4:
    Latency: [275]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG4EI16_V_MF2_MF4, PseudoVLOXSEG8EI16_V_MF4_MF4]
  WriteVLOXSEG4e8_MF4_2:
    Latency: [275]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG4EI16_V_MF2_MF4_MASK, PseudoVLOXSEG8EI16_V_MF4_MF4_MASK]
  WriteVLOXSEG4e8_MF8:
    Latency: [275]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG4EI16_V_MF4_MF8]
  WriteVLOXSEG4e8_MF8_2:
    Latency: [275]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG4EI16_V_MF4_MF8_MASK]
  WriteVLOXSEG5e16_M1:
    Latency: [179]
    ExactUses: {Andes45VLSU: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M1_M1]
  WriteVLOXSEG5e16_M1_2:
    Latency: [179]
    ExactUses: {Andes45VLSU: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M1_M1_MASK]
  WriteVLOXSEG5e8_MF2:
    Latency: [339]
    ExactUses: {Andes45VLSU: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M1_MF2]
  WriteVLOXSEG5e8_MF2_2:
    Latency: [339]
    ExactUses: {Andes45VLSU: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M1_MF2_MASK]
  WriteVLOXSEG5e8_M1:
    Latency: [339]
    ExactUses: {Andes45VLSU: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M2_M1]
  WriteVLOXSEG5e8_M1_2:
    Latency: [339]
    ExactUses: {Andes45VLSU: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_M2_M1_MASK]
  WriteVLOXSEG5e32_M1:
    Latency: [99]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF2_M1]
  WriteVLOXSEG5e32_M1_2:
    Latency: [99]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF2_M1_MASK]
  WriteVLOXSEG5e16_MF2:
    Latency: [179]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF2_MF2]
  WriteVLOXSEG5e16_MF2_2:
    Latency: [179]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF2_MF2_MASK]
  WriteVLOXSEG5e8_MF4:
    Latency: [339]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF2_MF4]
  WriteVLOXSEG5e8_MF4_2:
    Latency: [339]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF2_MF4_MASK]
  WriteVLOXSEG5e64_M1:
    Latency: [59]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF4_M1]
  WriteVLOXSEG5e64_M1_2:
    Latency: [59]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF4_M1_MASK]
  WriteVLOXSEG5e32_MF2:
    Latency: [99]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF4_MF2]
  WriteVLOXSEG5e32_MF2_2:
    Latency: [99]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF4_MF2_MASK]
  WriteVLOXSEG5e16_MF4:
    Latency: [179]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF4_MF4]
  WriteVLOXSEG5e16_MF4_2:
    Latency: [179]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF4_MF4_MASK]
  WriteVLOXSEG5e8_MF8:
    Latency: [339]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF4_MF8]
  WriteVLOXSEG5e8_MF8_2:
    Latency: [339]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG5EI16_V_MF4_MF8_MASK]
  WriteVLOXSEG6e8_MF2:
    Latency: [403]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG6EI16_V_M1_MF2]
  WriteVLOXSEG6e8_MF2_2:
    Latency: [403]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG6EI16_V_M1_MF2_MASK]
  WriteVLOXSEG6e8_M1:
    Latency: [403]
    ExactUses: {Andes45VLSU: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG6EI16_V_M2_M1]
  WriteVLOXSEG6e8_M1_2:
    Latency: [403]
    ExactUses: {Andes45VLSU: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG6EI16_V_M2_M1_MASK]
  WriteVLOXSEG6e8_MF4:
    Latency: [403]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG6EI16_V_MF2_MF4]
  WriteVLOXSEG6e8_MF4_2:
    Latency: [403]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG6EI16_V_MF2_MF4_MASK]
  WriteVLOXSEG6e8_MF8:
    Latency: [403]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG6EI16_V_MF4_MF8]
  WriteVLOXSEG6e8_MF8_2:
    Latency: [403]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG6EI16_V_MF4_MF8_MASK]
  WriteVLOXSEG7e16_M1:
    Latency: [243]
    ExactUses: {Andes45VLSU: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M1_M1]
  WriteVLOXSEG7e16_M1_2:
    Latency: [243]
    ExactUses: {Andes45VLSU: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M1_M1_MASK]
  WriteVLOXSEG7e8_MF2:
    Latency: [467]
    ExactUses: {Andes45VLSU: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M1_MF2]
  WriteVLOXSEG7e8_MF2_2:
    Latency: [467]
    ExactUses: {Andes45VLSU: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M1_MF2_MASK]
  WriteVLOXSEG7e8_M1:
    Latency: [467]
    ExactUses: {Andes45VLSU: 448}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M2_M1]
  WriteVLOXSEG7e8_M1_2:
    Latency: [467]
    ExactUses: {Andes45VLSU: 448}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_M2_M1_MASK]
  WriteVLOXSEG7e32_M1:
    Latency: [131]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF2_M1]
  WriteVLOXSEG7e32_M1_2:
    Latency: [131]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF2_M1_MASK]
  WriteVLOXSEG7e16_MF2:
    Latency: [243]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF2_MF2]
  WriteVLOXSEG7e16_MF2_2:
    Latency: [243]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF2_MF2_MASK]
  WriteVLOXSEG7e8_MF4:
    Latency: [467]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF2_MF4]
  WriteVLOXSEG7e8_MF4_2:
    Latency: [467]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF2_MF4_MASK]
  WriteVLOXSEG7e64_M1:
    Latency: [75]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF4_M1]
  WriteVLOXSEG7e64_M1_2:
    Latency: [75]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF4_M1_MASK]
  WriteVLOXSEG7e32_MF2:
    Latency: [131]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF4_MF2]
  WriteVLOXSEG7e32_MF2_2:
    Latency: [131]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF4_MF2_MASK]
  WriteVLOXSEG7e16_MF4:
    Latency: [243]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF4_MF4]
  WriteVLOXSEG7e16_MF4_2:
    Latency: [243]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF4_MF4_MASK]
  WriteVLOXSEG7e8_MF8:
    Latency: [467]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF4_MF8]
  WriteVLOXSEG7e8_MF8_2:
    Latency: [467]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG7EI16_V_MF4_MF8_MASK]
  WriteVLOXSEG8e8_MF2:
    Latency: [531]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG8EI16_V_M1_MF2]
  WriteVLOXSEG8e8_MF2_2:
    Latency: [531]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG8EI16_V_M1_MF2_MASK]
  WriteVLOXSEG8e8_M1:
    Latency: [531]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG8EI16_V_M2_M1]
  WriteVLOXSEG8e8_M1_2:
    Latency: [531]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG8EI16_V_M2_M1_MASK]
  WriteVLOXSEG8e8_MF4:
    Latency: [531]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG8EI16_V_MF2_MF4]
  WriteVLOXSEG8e8_MF4_2:
    Latency: [531]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG8EI16_V_MF2_MF4_MASK]
  WriteVLOXSEG8e8_MF8:
    Latency: [531]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLOXSEG8EI16_V_MF4_MF8]
  WriteVLOXSEG8e8_MF8_2:
    Latency: [531]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLOXSEG8EI16_V_MF4_MF8_MASK]
  WriteVLDS16_M1:
    Latency: [49]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE16_V_M1]
  WriteVLDS16_M1_2:
    Latency: [49]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE16_V_M1_MASK]
  WriteVLDS16_M2:
    Latency: [49]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE16_V_M2]
  WriteVLDS16_M2_2:
    Latency: [49]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE16_V_M2_MASK]
  WriteVLDS16_M4:
    Latency: [49]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE16_V_M4]
  WriteVLDS16_M4_2:
    Latency: [49]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE16_V_M4_MASK]
  WriteVLDS16_M8:
    Latency: [49]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE16_V_M8]
  WriteVLDS16_M8_2:
    Latency: [49]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE16_V_M8_MASK, VLSE16_V]
  WriteVLDS16_MF2:
    Latency: [49]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE16_V_MF2]
  WriteVLDS16_MF2_2:
    Latency: [49]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE16_V_MF2_MASK]
  WriteVLDS16_MF4:
    Latency: [49]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE16_V_MF4]
  WriteVLDS16_MF4_2:
    Latency: [49]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE16_V_MF4_MASK]
  WriteVLDS32_M1:
    Latency: [33]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE32_V_M1]
  WriteVLDS32_M1_2:
    Latency: [33]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE32_V_M1_MASK]
  WriteVLDS32_M2:
    Latency: [33]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE32_V_M2]
  WriteVLDS32_M2_2:
    Latency: [33]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE32_V_M2_MASK]
  WriteVLDS32_M4:
    Latency: [33]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE32_V_M4]
  WriteVLDS32_M4_2:
    Latency: [33]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE32_V_M4_MASK]
  WriteVLDS32_M8:
    Latency: [33]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE32_V_M8]
  WriteVLDS32_M8_2:
    Latency: [33]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE32_V_M8_MASK, VLSE32_V]
  WriteVLDS32_MF2:
    Latency: [33]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE32_V_MF2]
  WriteVLDS32_MF2_2:
    Latency: [33]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE32_V_MF2_MASK]
  WriteVLDS64_M1:
    Latency: [25]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE64_V_M1]
  WriteVLDS64_M1_2:
    Latency: [25]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE64_V_M1_MASK]
  WriteVLDS64_M2:
    Latency: [25]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE64_V_M2]
  WriteVLDS64_M2_2:
    Latency: [25]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE64_V_M2_MASK]
  WriteVLDS64_M4:
    Latency: [25]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE64_V_M4]
  WriteVLDS64_M4_2:
    Latency: [25]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE64_V_M4_MASK]
  WriteVLDS64_M8:
    Latency: [25]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE64_V_M8]
  WriteVLDS64_M8_2:
    Latency: [25]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE64_V_M8_MASK, VLSE64_V]
  WriteVLDS8_M1:
    Latency: [81]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE8_V_M1]
  WriteVLDS8_M1_2:
    Latency: [81]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE8_V_M1_MASK]
  WriteVLDS8_M2:
    Latency: [81]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE8_V_M2]
  WriteVLDS8_M2_2:
    Latency: [81]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE8_V_M2_MASK]
  WriteVLDS8_M4:
    Latency: [81]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE8_V_M4]
  WriteVLDS8_M4_2:
    Latency: [81]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE8_V_M4_MASK]
  WriteVLDS8_M8:
    Latency: [81]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE8_V_M8]
  WriteVLDS8_M8_2:
    Latency: [81]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE8_V_M8_MASK, VLSE8_V]
  WriteVLDS8_MF2:
    Latency: [81]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE8_V_MF2]
  WriteVLDS8_MF2_2:
    Latency: [81]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE8_V_MF2_MASK]
  WriteVLDS8_MF4:
    Latency: [81]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE8_V_MF4]
  WriteVLDS8_MF4_2:
    Latency: [81]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE8_V_MF4_MASK]
  WriteVLDS8_MF8:
    Latency: [81]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSE8_V_MF8]
  WriteVLDS8_MF8_2:
    Latency: [81]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSE8_V_MF8_MASK]
  WriteVLSEG2e16_M1:
    Latency: [21]
    ExactUses: {Andes45VLSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M1, PseudoVLSEG2E16FF_V_MF2, PseudoVLSEG2E16FF_V_MF4,
        PseudoVLSEG2E32FF_V_M1, PseudoVLSEG2E32FF_V_MF2, PseudoVLSEG2E64FF_V_M1,
        PseudoVLSEG2E8FF_V_M1, PseudoVLSEG2E8FF_V_MF2, PseudoVLSEG2E8FF_V_MF4]
  WriteVLSEG2e16_M1_2:
    Latency: [21]
    ExactUses: {Andes45VLSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M1_MASK, PseudoVLSEG2E16FF_V_MF2_MASK,
        PseudoVLSEG2E16FF_V_MF4_MASK, PseudoVLSEG2E32FF_V_M1_MASK, PseudoVLSEG2E32FF_V_MF2_MASK,
        PseudoVLSEG2E64FF_V_M1_MASK, PseudoVLSEG2E8FF_V_M1_MASK, PseudoVLSEG2E8FF_V_MF2_MASK,
        PseudoVLSEG2E8FF_V_MF4_MASK]
  WriteVLSEG2e16_M2:
    Latency: [23]
    ExactUses: {Andes45VLSU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M2, PseudoVLSEG2E32FF_V_M2, PseudoVLSEG2E64FF_V_M2,
        PseudoVLSEG2E8FF_V_M2, PseudoVLSEG4E16FF_V_M1, PseudoVLSEG4E16FF_V_MF2,
        PseudoVLSEG4E16FF_V_MF4, PseudoVLSEG4E8FF_V_M1]
  WriteVLSEG2e16_M2_2:
    Latency: [23]
    ExactUses: {Andes45VLSU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M2_MASK, PseudoVLSEG2E32FF_V_M2_MASK,
        PseudoVLSEG2E64FF_V_M2_MASK, PseudoVLSEG2E8FF_V_M2_MASK, PseudoVLSEG4E16FF_V_M1_MASK,
        PseudoVLSEG4E16FF_V_MF2_MASK, PseudoVLSEG4E16FF_V_MF4_MASK, PseudoVLSEG4E8FF_V_M1_MASK]
  WriteVLSEG2e16_M4:
    Latency: [27]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M4, PseudoVLSEG2E32FF_V_M4, PseudoVLSEG2E64FF_V_M4,
        PseudoVLSEG2E8FF_V_M4, PseudoVLSEG4E16FF_V_M2, PseudoVLSEG4E32FF_V_M2,
        PseudoVLSEG4E64FF_V_M2, PseudoVLSEG4E8FF_V_M2, PseudoVLSEG8E16FF_V_M1,
        PseudoVLSEG8E16FF_V_MF2, PseudoVLSEG8E16FF_V_MF4, PseudoVLSEG8E64FF_V_M1,
        PseudoVLSEG8E8FF_V_M1]
  WriteVLSEG2e16_M4_2:
    Latency: [27]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG2E16FF_V_M4_MASK, PseudoVLSEG2E32FF_V_M4_MASK,
        PseudoVLSEG2E64FF_V_M4_MASK, PseudoVLSEG2E8FF_V_M4_MASK, PseudoVLSEG4E16FF_V_M2_MASK,
        PseudoVLSEG4E32FF_V_M2_MASK, PseudoVLSEG4E64FF_V_M2_MASK, PseudoVLSEG4E8FF_V_M2_MASK,
        PseudoVLSEG8E16FF_V_M1_MASK, PseudoVLSEG8E16FF_V_MF2_MASK, PseudoVLSEG8E16FF_V_MF4_MASK,
        PseudoVLSEG8E64FF_V_M1_MASK, PseudoVLSEG8E8FF_V_M1_MASK]
  WriteVLSEG3e16_M1:
    Latency: [22]
    ExactUses: {Andes45VLSU: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M1, PseudoVLSEG3E16FF_V_MF2, PseudoVLSEG3E16FF_V_MF4,
        PseudoVLSEG3E8FF_V_M1]
  WriteVLSEG3e16_M1_2:
    Latency: [22]
    ExactUses: {Andes45VLSU: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M1_MASK, PseudoVLSEG3E16FF_V_MF2_MASK,
        PseudoVLSEG3E16FF_V_MF4_MASK, PseudoVLSEG3E8FF_V_M1_MASK]
  WriteVLSEG3e16_M2:
    Latency: [25]
    ExactUses: {Andes45VLSU: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M2, PseudoVLSEG3E32FF_V_M2, PseudoVLSEG3E64FF_V_M2,
        PseudoVLSEG3E8FF_V_M2, PseudoVLSEG6E16FF_V_M1, PseudoVLSEG6E16FF_V_MF2,
        PseudoVLSEG6E16FF_V_MF4, PseudoVLSEG6E64FF_V_M1, PseudoVLSEG6E8FF_V_M1]
  WriteVLSEG3e16_M2_2:
    Latency: [25]
    ExactUses: {Andes45VLSU: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG3E16FF_V_M2_MASK, PseudoVLSEG3E32FF_V_M2_MASK,
        PseudoVLSEG3E64FF_V_M2_MASK, PseudoVLSEG3E8FF_V_M2_MASK, PseudoVLSEG6E16FF_V_M1_MASK,
        PseudoVLSEG6E16FF_V_MF2_MASK, PseudoVLSEG6E16FF_V_MF4_MASK, PseudoVLSEG6E64FF_V_M1_MASK,
        PseudoVLSEG6E8FF_V_M1_MASK]
  WriteVLSEG5e16_M1:
    Latency: [24]
    ExactUses: {Andes45VLSU: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_M1, PseudoVLSEG5E16FF_V_MF2, PseudoVLSEG5E16FF_V_MF4,
        PseudoVLSEG5E64FF_V_M1, PseudoVLSEG5E8FF_V_M1]
  WriteVLSEG5e16_M1_2:
    Latency: [24]
    ExactUses: {Andes45VLSU: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG5E16FF_V_M1_MASK, PseudoVLSEG5E16FF_V_MF2_MASK,
        PseudoVLSEG5E16FF_V_MF4_MASK, PseudoVLSEG5E64FF_V_M1_MASK, PseudoVLSEG5E8FF_V_M1_MASK]
  WriteVLSEG7e16_M1:
    Latency: [26]
    ExactUses: {Andes45VLSU: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_M1, PseudoVLSEG7E16FF_V_MF2, PseudoVLSEG7E16FF_V_MF4,
        PseudoVLSEG7E64FF_V_M1, PseudoVLSEG7E8FF_V_M1]
  WriteVLSEG7e16_M1_2:
    Latency: [26]
    ExactUses: {Andes45VLSU: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVLSEG7E16FF_V_M1_MASK, PseudoVLSEG7E16FF_V_MF2_MASK,
        PseudoVLSEG7E16FF_V_MF4_MASK, PseudoVLSEG7E64FF_V_M1_MASK, PseudoVLSEG7E8FF_V_M1_MASK]
  WriteVLSSEG2e16_M2:
    Latency: [82]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG2E16_V_M2, PseudoVLSSEG4E32_V_M2]
  WriteVLSSEG2e16_M2_2:
    Latency: [82]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG2E16_V_M2_MASK, PseudoVLSSEG4E32_V_M2_MASK]
  WriteVLSSEG2e16_M4:
    Latency: [82]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG2E16_V_M4]
  WriteVLSSEG2e16_M4_2:
    Latency: [82]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG2E16_V_M4_MASK]
  WriteVLSSEG2e32_M2:
    Latency: [50]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG2E32_V_M2, PseudoVLSSEG4E64_V_M2]
  WriteVLSSEG2e32_M2_2:
    Latency: [50]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG2E32_V_M2_MASK, PseudoVLSSEG4E64_V_M2_MASK]
  WriteVLSSEG2e32_M4:
    Latency: [50]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG2E32_V_M4]
  WriteVLSSEG2e32_M4_2:
    Latency: [50]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG2E32_V_M4_MASK]
  WriteVLSSEG2e64_M2:
    Latency: [34]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG2E64_V_M2]
  WriteVLSSEG2e64_M2_2:
    Latency: [34]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG2E64_V_M2_MASK]
  WriteVLSSEG2e64_M4:
    Latency: [34]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG2E64_V_M4]
  WriteVLSSEG2e64_M4_2:
    Latency: [34]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG2E64_V_M4_MASK]
  WriteVLSSEG2e8_M1:
    Latency: [146]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG2E8_V_M1, PseudoVLSSEG4E16_V_M1, PseudoVLSSEG8E32_V_M1]
  WriteVLSSEG2e8_M1_2:
    Latency: [146]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG2E8_V_M1_MASK, PseudoVLSSEG4E16_V_M1_MASK, PseudoVLSSEG8E32_V_M1_MASK]
  WriteVLSSEG2e8_M2:
    Latency: [146]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG2E8_V_M2, PseudoVLSSEG4E16_V_M2]
  WriteVLSSEG2e8_M2_2:
    Latency: [146]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG2E8_V_M2_MASK, PseudoVLSSEG4E16_V_M2_MASK]
  WriteVLSSEG2e8_M4:
    Latency: [146]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG2E8_V_M4]
  WriteVLSSEG2e8_M4_2:
    Latency: [146]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG2E8_V_M4_MASK]
  WriteVLSSEG2e8_MF2:
    Latency: [146]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG2E8_V_MF2, PseudoVLSSEG4E16_V_MF2, PseudoVLSSEG8E32_V_MF2]
  WriteVLSSEG2e8_MF2_2:
    Latency: [146]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG2E8_V_MF2_MASK, PseudoVLSSEG4E16_V_MF2_MASK, PseudoVLSSEG8E32_V_MF2_MASK]
  WriteVLSSEG2e8_MF4:
    Latency: [146]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG2E8_V_MF4, PseudoVLSSEG4E16_V_MF4]
  WriteVLSSEG2e8_MF4_2:
    Latency: [146]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG2E8_V_MF4_MASK, PseudoVLSSEG4E16_V_MF4_MASK]
  WriteVLSSEG2e8_MF8:
    Latency: [146]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG2E8_V_MF8]
  WriteVLSSEG2e8_MF8_2:
    Latency: [146]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG2E8_V_MF8_MASK]
  WriteVLSSEG3e16_M1:
    Latency: [114]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E16_V_M1, PseudoVLSSEG6E32_V_M1]
  WriteVLSSEG3e16_M1_2:
    Latency: [114]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E16_V_M1_MASK, PseudoVLSSEG6E32_V_M1_MASK]
  WriteVLSSEG3e16_M2:
    Latency: [114]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E16_V_M2]
  WriteVLSSEG3e16_M2_2:
    Latency: [114]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E16_V_M2_MASK]
  WriteVLSSEG3e16_MF2:
    Latency: [114]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E16_V_MF2, PseudoVLSSEG6E32_V_MF2]
  WriteVLSSEG3e16_MF2_2:
    Latency: [114]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E16_V_MF2_MASK, PseudoVLSSEG6E32_V_MF2_MASK]
  WriteVLSSEG3e16_MF4:
    Latency: [114]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E16_V_MF4]
  WriteVLSSEG3e16_MF4_2:
    Latency: [114]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E16_V_MF4_MASK]
  WriteVLSSEG3e32_M1:
    Latency: [66]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E32_V_M1, PseudoVLSSEG6E64_V_M1]
  WriteVLSSEG3e32_M1_2:
    Latency: [66]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E32_V_M1_MASK, PseudoVLSSEG6E64_V_M1_MASK]
  WriteVLSSEG3e32_M2:
    Latency: [66]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E32_V_M2]
  WriteVLSSEG3e32_M2_2:
    Latency: [66]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E32_V_M2_MASK]
  WriteVLSSEG3e32_MF2:
    Latency: [66]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E32_V_MF2]
  WriteVLSSEG3e32_MF2_2:
    Latency: [66]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E32_V_MF2_MASK]
  WriteVLSSEG3e64_M1:
    Latency: [42]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E64_V_M1]
  WriteVLSSEG3e64_M1_2:
    Latency: [42]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E64_V_M1_MASK]
  WriteVLSSEG3e64_M2:
    Latency: [42]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E64_V_M2]
  WriteVLSSEG3e64_M2_2:
    Latency: [42]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E64_V_M2_MASK]
  WriteVLSSEG3e8_M1:
    Latency: [210]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E8_V_M1, PseudoVLSSEG6E16_V_M1]
  WriteVLSSEG3e8_M1_2:
    Latency: [210]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E8_V_M1_MASK, PseudoVLSSEG6E16_V_M1_MASK]
  WriteVLSSEG3e8_M2:
    Latency: [210]
    ExactUses: {Andes45VLSU: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E8_V_M2]
  WriteVLSSEG3e8_M2_2:
    Latency: [210]
    ExactUses: {Andes45VLSU: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E8_V_M2_MASK]
  WriteVLSSEG3e8_MF2:
    Latency: [210]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E8_V_MF2, PseudoVLSSEG6E16_V_MF2]
  WriteVLSSEG3e8_MF2_2:
    Latency: [210]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E8_V_MF2_MASK, PseudoVLSSEG6E16_V_MF2_MASK]
  WriteVLSSEG3e8_MF4:
    Latency: [210]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E8_V_MF4, PseudoVLSSEG6E16_V_MF4]
  WriteVLSSEG3e8_MF4_2:
    Latency: [210]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E8_V_MF4_MASK, PseudoVLSSEG6E16_V_MF4_MASK]
  WriteVLSSEG3e8_MF8:
    Latency: [210]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG3E8_V_MF8]
  WriteVLSSEG3e8_MF8_2:
    Latency: [210]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG3E8_V_MF8_MASK]
  WriteVLSSEG4e8_M1:
    Latency: [274]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG4E8_V_M1, PseudoVLSSEG8E16_V_M1]
  WriteVLSSEG4e8_M1_2:
    Latency: [274]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG4E8_V_M1_MASK, PseudoVLSSEG8E16_V_M1_MASK]
  WriteVLSSEG4e8_M2:
    Latency: [274]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG4E8_V_M2]
  WriteVLSSEG4e8_M2_2:
    Latency: [274]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG4E8_V_M2_MASK]
  WriteVLSSEG4e8_MF2:
    Latency: [274]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG4E8_V_MF2, PseudoVLSSEG8E16_V_MF2]
  WriteVLSSEG4e8_MF2_2:
    Latency: [274]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG4E8_V_MF2_MASK, PseudoVLSSEG8E16_V_MF2_MASK]
  WriteVLSSEG4e8_MF4:
    Latency: [274]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG4E8_V_MF4, PseudoVLSSEG8E16_V_MF4]
  WriteVLSSEG4e8_MF4_2:
    Latency: [274]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG4E8_V_MF4_MASK, PseudoVLSSEG8E16_V_MF4_MASK]
  WriteVLSSEG4e8_MF8:
    Latency: [274]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG4E8_V_MF8]
  WriteVLSSEG4e8_MF8_2:
    Latency: [274]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG4E8_V_MF8_MASK]
  WriteVLSSEG5e16_M1:
    Latency: [178]
    ExactUses: {Andes45VLSU: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG5E16_V_M1]
  WriteVLSSEG5e16_M1_2:
    Latency: [178]
    ExactUses: {Andes45VLSU: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG5E16_V_M1_MASK]
  WriteVLSSEG5e16_MF2:
    Latency: [178]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG5E16_V_MF2]
  WriteVLSSEG5e16_MF2_2:
    Latency: [178]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG5E16_V_MF2_MASK]
  WriteVLSSEG5e16_MF4:
    Latency: [178]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG5E16_V_MF4]
  WriteVLSSEG5e16_MF4_2:
    Latency: [178]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG5E16_V_MF4_MASK]
  WriteVLSSEG5e32_M1:
    Latency: [98]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG5E32_V_M1]
  WriteVLSSEG5e32_M1_2:
    Latency: [98]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG5E32_V_M1_MASK]
  WriteVLSSEG5e32_MF2:
    Latency: [98]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG5E32_V_MF2]
  WriteVLSSEG5e32_MF2_2:
    Latency: [98]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG5E32_V_MF2_MASK]
  WriteVLSSEG5e64_M1:
    Latency: [58]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG5E64_V_M1]
  WriteVLSSEG5e64_M1_2:
    Latency: [58]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG5E64_V_M1_MASK]
  WriteVLSSEG5e8_M1:
    Latency: [338]
    ExactUses: {Andes45VLSU: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG5E8_V_M1]
  WriteVLSSEG5e8_M1_2:
    Latency: [338]
    ExactUses: {Andes45VLSU: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG5E8_V_M1_MASK]
  WriteVLSSEG5e8_MF2:
    Latency: [338]
    ExactUses: {Andes45VLSU: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG5E8_V_MF2]
  WriteVLSSEG5e8_MF2_2:
    Latency: [338]
    ExactUses: {Andes45VLSU: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG5E8_V_MF2_MASK]
  WriteVLSSEG5e8_MF4:
    Latency: [338]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG5E8_V_MF4]
  WriteVLSSEG5e8_MF4_2:
    Latency: [338]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG5E8_V_MF4_MASK]
  WriteVLSSEG5e8_MF8:
    Latency: [338]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG5E8_V_MF8]
  WriteVLSSEG5e8_MF8_2:
    Latency: [338]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG5E8_V_MF8_MASK]
  WriteVLSSEG6e8_M1:
    Latency: [402]
    ExactUses: {Andes45VLSU: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG6E8_V_M1]
  WriteVLSSEG6e8_M1_2:
    Latency: [402]
    ExactUses: {Andes45VLSU: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG6E8_V_M1_MASK]
  WriteVLSSEG6e8_MF2:
    Latency: [402]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG6E8_V_MF2]
  WriteVLSSEG6e8_MF2_2:
    Latency: [402]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG6E8_V_MF2_MASK]
  WriteVLSSEG6e8_MF4:
    Latency: [402]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG6E8_V_MF4]
  WriteVLSSEG6e8_MF4_2:
    Latency: [402]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG6E8_V_MF4_MASK]
  WriteVLSSEG6e8_MF8:
    Latency: [402]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG6E8_V_MF8]
  WriteVLSSEG6e8_MF8_2:
    Latency: [402]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG6E8_V_MF8_MASK]
  WriteVLSSEG7e16_M1:
    Latency: [242]
    ExactUses: {Andes45VLSU: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG7E16_V_M1]
  WriteVLSSEG7e16_M1_2:
    Latency: [242]
    ExactUses: {Andes45VLSU: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG7E16_V_M1_MASK]
  WriteVLSSEG7e16_MF2:
    Latency: [242]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG7E16_V_MF2]
  WriteVLSSEG7e16_MF2_2:
    Latency: [242]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG7E16_V_MF2_MASK]
  WriteVLSSEG7e16_MF4:
    Latency: [242]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG7E16_V_MF4]
  WriteVLSSEG7e16_MF4_2:
    Latency: [242]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG7E16_V_MF4_MASK]
  WriteVLSSEG7e32_M1:
    Latency: [130]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG7E32_V_M1]
  WriteVLSSEG7e32_M1_2:
    Latency: [130]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG7E32_V_M1_MASK]
  WriteVLSSEG7e32_MF2:
    Latency: [130]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG7E32_V_MF2]
  WriteVLSSEG7e32_MF2_2:
    Latency: [130]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG7E32_V_MF2_MASK]
  WriteVLSSEG7e64_M1:
    Latency: [74]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG7E64_V_M1]
  WriteVLSSEG7e64_M1_2:
    Latency: [74]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG7E64_V_M1_MASK]
  WriteVLSSEG7e8_M1:
    Latency: [466]
    ExactUses: {Andes45VLSU: 448}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG7E8_V_M1]
  WriteVLSSEG7e8_M1_2:
    Latency: [466]
    ExactUses: {Andes45VLSU: 448}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG7E8_V_M1_MASK]
  WriteVLSSEG7e8_MF2:
    Latency: [466]
    ExactUses: {Andes45VLSU: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG7E8_V_MF2]
  WriteVLSSEG7e8_MF2_2:
    Latency: [466]
    ExactUses: {Andes45VLSU: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG7E8_V_MF2_MASK]
  WriteVLSSEG7e8_MF4:
    Latency: [466]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG7E8_V_MF4]
  WriteVLSSEG7e8_MF4_2:
    Latency: [466]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG7E8_V_MF4_MASK]
  WriteVLSSEG7e8_MF8:
    Latency: [466]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG7E8_V_MF8]
  WriteVLSSEG7e8_MF8_2:
    Latency: [466]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG7E8_V_MF8_MASK]
  WriteVLSSEG8e8_M1:
    Latency: [530]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG8E8_V_M1]
  WriteVLSSEG8e8_M1_2:
    Latency: [530]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG8E8_V_M1_MASK]
  WriteVLSSEG8e8_MF2:
    Latency: [530]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG8E8_V_MF2]
  WriteVLSSEG8e8_MF2_2:
    Latency: [530]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG8E8_V_MF2_MASK]
  WriteVLSSEG8e8_MF4:
    Latency: [530]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG8E8_V_MF4]
  WriteVLSSEG8e8_MF4_2:
    Latency: [530]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG8E8_V_MF4_MASK]
  WriteVLSSEG8e8_MF8:
    Latency: [530]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVLSSEG8E8_V_MF8]
  WriteVLSSEG8e8_MF8_2:
    Latency: [530]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVLSSEG8E8_V_MF8_MASK]
  WriteVICmpI_M1:
    Latency: [1]
    ExactUses: {Andes45VALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVMSEQ_VI_M1, PseudoVMSEQ_VI_M2, PseudoVMSEQ_VI_M4, PseudoVMSEQ_VI_M8,
        PseudoVMSEQ_VI_MF2, PseudoVMV_V_I_M1, PseudoVMV_V_I_M2, PseudoVMV_V_I_M4, PseudoVMV_V_I_M8,
        PseudoVMV_V_I_MF2, VMADC_VI]
  WriteVIRedMinMaxV_From_M1_E16:
    Latency: [1]
    ExactUses: {Andes45VALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVREDAND_VS_M1_E16_MASK, PseudoVREDAND_VS_M1_E32_MASK,
        PseudoVREDAND_VS_M1_E64_MASK, PseudoVREDAND_VS_M1_E8_MASK, PseudoVREDAND_VS_M2_E16_MASK,
        PseudoVREDAND_VS_M2_E32_MASK, PseudoVREDAND_VS_M2_E64_MASK, PseudoVREDAND_VS_M2_E8_MASK,
        PseudoVREDAND_VS_M4_E16_MASK, PseudoVREDAND_VS_M4_E32_MASK, PseudoVREDAND_VS_M4_E64_MASK,
        PseudoVREDAND_VS_M4_E8_MASK, PseudoVREDAND_VS_M8_E16_MASK, PseudoVREDAND_VS_M8_E32_MASK,
        PseudoVREDAND_VS_M8_E64_MASK, PseudoVREDAND_VS_M8_E8_MASK, PseudoVREDAND_VS_MF2_E16_MASK,
        PseudoVREDAND_VS_MF2_E32_MASK, PseudoVREDAND_VS_MF2_E8_MASK, PseudoVREDAND_VS_MF4_E16_MASK,
        PseudoVREDAND_VS_MF4_E8_MASK, PseudoVREDMAXU_VS_M1_E16_MASK, PseudoVREDMAXU_VS_M1_E32_MASK,
        PseudoVREDMAXU_VS_M1_E64_MASK, PseudoVREDMAXU_VS_M1_E8_MASK, PseudoVREDMAXU_VS_M2_E16_MASK,
        PseudoVREDMAXU_VS_M2_E32_MASK, PseudoVREDMAXU_VS_M2_E64_MASK, PseudoVREDMAXU_VS_M2_E8_MASK,
        PseudoVREDMAXU_VS_M4_E16_MASK, PseudoVREDMAXU_VS_M4_E32_MASK, PseudoVREDMAXU_VS_M4_E64_MASK,
        PseudoVREDMAXU_VS_M4_E8_MASK, PseudoVREDMAXU_VS_M8_E16_MASK, PseudoVREDMAXU_VS_M8_E32_MASK,
        PseudoVREDMAXU_VS_M8_E64_MASK, PseudoVREDMAXU_VS_M8_E8_MASK, PseudoVREDMAXU_VS_MF2_E16_MASK,
        PseudoVREDMAXU_VS_MF2_E32_MASK, PseudoVREDMAXU_VS_MF2_E8_MASK,
        PseudoVREDMAXU_VS_MF4_E16_MASK, PseudoVREDMAXU_VS_MF4_E8_MASK,
        PseudoVREDMAXU_VS_MF8_E8_MASK]
  WriteVSTE_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M1, PseudoVSE16_V_MF2, VSM_V]
  WriteVSTE_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M1_MASK, PseudoVSE16_V_MF2_MASK]
  WriteVSTE_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M2, PseudoVSSEG2E16_V_M1, PseudoVSSEG2E16_V_MF2, PseudoVSSEG2E16_V_MF4,
        PseudoVSSEG2E32_V_M1, PseudoVSSEG2E32_V_MF2, PseudoVSSEG2E64_V_M1, PseudoVSSEG2E8_V_M1,
        PseudoVSSEG2E8_V_MF2, PseudoVSSEG2E8_V_MF4, VS1R_V]
  WriteVSTE_M2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M2_MASK, PseudoVSSEG2E16_V_M1_MASK, PseudoVSSEG2E16_V_MF2_MASK,
        PseudoVSSEG2E16_V_MF4_MASK, PseudoVSSEG2E32_V_M1_MASK, PseudoVSSEG2E32_V_MF2_MASK,
        PseudoVSSEG2E64_V_M1_MASK, PseudoVSSEG2E8_V_M1_MASK, PseudoVSSEG2E8_V_MF2_MASK,
        PseudoVSSEG2E8_V_MF4_MASK]
  WriteVSTE_M4:
    Latency: [1]
    ExactUses: {Andes45VLSU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M4, PseudoVSSEG2E16_V_M2, PseudoVSSEG2E32_V_M2, PseudoVSSEG2E64_V_M2,
        PseudoVSSEG2E8_V_M2, PseudoVSSEG4E16_V_M1, PseudoVSSEG4E16_V_MF2, PseudoVSSEG4E16_V_MF4,
        PseudoVSSEG4E8_V_M1, VS2R_V]
  WriteVSTE_M4_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M4_MASK, PseudoVSSEG2E16_V_M2_MASK, PseudoVSSEG2E32_V_M2_MASK,
        PseudoVSSEG2E64_V_M2_MASK, PseudoVSSEG2E8_V_M2_MASK, PseudoVSSEG4E16_V_M1_MASK,
        PseudoVSSEG4E16_V_MF2_MASK, PseudoVSSEG4E16_V_MF4_MASK, PseudoVSSEG4E8_V_M1_MASK]
  WriteVSTE_M8:
    Latency: [1]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSE16_V_M8, PseudoVSSEG2E16_V_M4, PseudoVSSEG2E32_V_M4, PseudoVSSEG2E64_V_M4,
        PseudoVSSEG2E8_V_M4, PseudoVSSEG4E16_V_M2, PseudoVSSEG4E32_V_M2, PseudoVSSEG4E64_V_M2,
        PseudoVSSEG4E8_V_M2, PseudoVSSEG8E16_V_M1, PseudoVSSEG8E16_V_MF2, PseudoVSSEG8E16_V_MF4,
        PseudoVSSEG8E64_V_M1, PseudoVSSEG8E8_V_M1, VS4R_V]
  WriteVSTE_M8_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSE16_V_M8_MASK, PseudoVSSEG2E16_V_M4_MASK, PseudoVSSEG2E32_V_M4_MASK,
        PseudoVSSEG2E64_V_M4_MASK, PseudoVSSEG2E8_V_M4_MASK, PseudoVSSEG4E16_V_M2_MASK,
        PseudoVSSEG4E32_V_M2_MASK, PseudoVSSEG4E64_V_M2_MASK, PseudoVSSEG4E8_V_M2_MASK,
        PseudoVSSEG8E16_V_M1_MASK, PseudoVSSEG8E16_V_MF2_MASK, PseudoVSSEG8E16_V_MF4_MASK,
        PseudoVSSEG8E64_V_M1_MASK, PseudoVSSEG8E8_V_M1_MASK]
  WriteVSlideDownX_M1:
    Latency: [1]
    ExactUses: {Andes45VPERMUT: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSLIDEDOWN_VX_M1_MASK, PseudoVSLIDEDOWN_VX_M2_MASK,
        PseudoVSLIDEDOWN_VX_M4_MASK, PseudoVSLIDEDOWN_VX_M8_MASK, PseudoVSLIDEDOWN_VX_MF2_MASK,
        PseudoVSLIDEUP_VX_M1_MASK, PseudoVSLIDEUP_VX_M2_MASK, PseudoVSLIDEUP_VX_M4_MASK,
        PseudoVSLIDEUP_VX_M8_MASK]
  WriteVSTM_M8:
    Latency: [1]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVSM_V_B1]
  WriteVSTM_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVSM_V_B16]
  WriteVSTM_M4:
    Latency: [1]
    ExactUses: {Andes45VLSU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVSM_V_B2]
  WriteVSTM_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [PseudoVSM_V_B4]
  WriteVSOXSEG2e32_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M1, PseudoVSOXSEG2EI16_V_M1_MF2, PseudoVSOXSEG4EI16_V_MF2_MF4,
        PseudoVSOXSEG4EI64_V_M1_M1, PseudoVSOXSEG8EI16_V_MF4_MF8, PseudoVSOXSEG8EI64_V_M1_MF2,
        PseudoVSSE16_V_M1, PseudoVSSE32_V_M2, PseudoVSSE64_V_M4, PseudoVSSSEG2E64_V_M2]
  WriteVSOXSEG2e32_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M1_MASK, PseudoVSOXSEG2EI16_V_M1_MF2_MASK,
        PseudoVSOXSEG4EI16_V_MF2_MF4_MASK, PseudoVSOXSEG4EI64_V_M1_M1_MASK,
        PseudoVSOXSEG8EI16_V_MF4_MF8_MASK, PseudoVSOXSEG8EI64_V_M1_MF2_MASK, PseudoVSSE16_V_M1_MASK,
        PseudoVSSE32_V_M2_MASK, PseudoVSSE64_V_M4_MASK, PseudoVSSSEG2E64_V_M2_MASK]
  WriteVSTOX32_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 33}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M2, PseudoVSOXSEG2EI64_V_M2_M2]
  WriteVSTOX32_M2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 33}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M2_MASK, PseudoVSOXSEG2EI64_V_M2_M2_MASK]
  WriteVSTOX64_M4:
    Latency: [1]
    ExactUses: {Andes45VLSU: 35}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M4]
  WriteVSTOX64_M4_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 35}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M1_M4_MASK]
  WriteVSOXSEG2e16_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M1, PseudoVSOXSEG2EI16_V_M1_M1, PseudoVSOXSEG4EI16_V_M1_MF2,
        PseudoVSOXSEG8EI16_V_MF2_MF4, PseudoVSOXSEG8EI64_V_M1_M1, PseudoVSSE16_V_M2,
        PseudoVSSE32_V_M4, PseudoVSSE64_V_M8, PseudoVSSE8_V_M1, PseudoVSSSEG2E64_V_M4,
        PseudoVSSSEG4E64_V_M2]
  WriteVSOXSEG2e16_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M1_MASK, PseudoVSOXSEG2EI16_V_M1_M1_MASK,
        PseudoVSOXSEG4EI16_V_M1_MF2_MASK, PseudoVSOXSEG8EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG8EI64_V_M1_M1_MASK, PseudoVSSE16_V_M2_MASK, PseudoVSSE32_V_M4_MASK,
        PseudoVSSE64_V_M8_MASK, PseudoVSSE8_V_M1_MASK, PseudoVSSSEG2E64_V_M4_MASK,
        PseudoVSSSEG4E64_V_M2_MASK]
  WriteVSOXSEG2e32_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 65}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M2, PseudoVSOXSEG2EI32_V_M1_M2, PseudoVSOXSEG4EI64_V_M2_M2]
  WriteVSOXSEG2e32_M2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 65}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M2_MASK, PseudoVSOXSEG2EI32_V_M1_M2_MASK,
        PseudoVSOXSEG4EI64_V_M2_M2_MASK]
  WriteVSTOX32_M4:
    Latency: [1]
    ExactUses: {Andes45VLSU: 67}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M4, PseudoVSOXSEG2EI64_V_M4_M4]
  WriteVSTOX32_M4_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 67}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M4_MASK, PseudoVSOXSEG2EI64_V_M4_M4_MASK]
  WriteVSTOX64_M8:
    Latency: [1]
    ExactUses: {Andes45VLSU: 71}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M8]
  WriteVSTOX64_M8_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 71}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M2_M8_MASK]
  WriteVSOXSEG2e16_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 129}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M4_M2, PseudoVSOXSEG2EI16_V_M1_M2, PseudoVSOXSEG4EI32_V_M1_M2]
  WriteVSOXSEG2e16_M2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 129}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M4_M2_MASK, PseudoVSOXSEG2EI16_V_M1_M2_MASK,
        PseudoVSOXSEG4EI32_V_M1_M2_MASK]
  WriteVSOXSEG2e32_M4:
    Latency: [1]
    ExactUses: {Andes45VLSU: 131}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M4_M4, PseudoVSOXSEG2EI32_V_M2_M4]
  WriteVSOXSEG2e32_M4_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 131}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M4_M4_MASK, PseudoVSOXSEG2EI32_V_M2_M4_MASK]
  WriteVSTOX32_M8:
    Latency: [1]
    ExactUses: {Andes45VLSU: 135}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M4_M8]
  WriteVSTOX32_M8_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 135}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M4_M8_MASK, VSOXSEG2EI64_V]
  WriteVSOXSEG2e16_M4:
    Latency: [1]
    ExactUses: {Andes45VLSU: 259}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M8_M4, PseudoVSOXSEG2EI16_V_M1_M4]
  WriteVSOXSEG2e16_M4_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 259}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M8_M4_MASK, PseudoVSOXSEG2EI16_V_M1_M4_MASK]
  WriteVSTOX16_M8:
    Latency: [1]
    ExactUses: {Andes45VLSU: 263}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M8_M8]
  WriteVSTOX16_M8_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 263}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_M8_M8_MASK, VSOXSEG2EI32_V, VSOXSEG4EI64_V]
  WriteVSOXSEG2e64_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF2_M1, PseudoVSOXSEG2EI16_V_MF2_MF4, PseudoVSOXSEG2EI64_V_M1_M1,
        PseudoVSOXSEG4EI16_V_MF4_MF8, PseudoVSOXSEG4EI64_V_M1_MF2, PseudoVSOXSEG8EI32_V_MF2_MF8,
        PseudoVSOXSEG8EI64_V_M1_MF4, PseudoVSSE16_V_MF2, PseudoVSSE64_V_M2]
  WriteVSOXSEG2e64_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF2_M1_MASK, PseudoVSOXSEG2EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG2EI64_V_M1_M1_MASK, PseudoVSOXSEG4EI16_V_MF4_MF8_MASK,
        PseudoVSOXSEG4EI64_V_M1_MF2_MASK, PseudoVSOXSEG8EI32_V_MF2_MF8_MASK,
        PseudoVSOXSEG8EI64_V_M1_MF4_MASK, PseudoVSSE16_V_MF2_MASK, PseudoVSSE64_V_M2_MASK]
  WriteVSTOX64_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF2_M2]
  WriteVSTOX64_M2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 17}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF2_M2_MASK]
  WriteVSTOX16_MF4:
    Latency: [1]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF4_M1, PseudoVSOXSEG2EI16_V_MF4_MF8, PseudoVSOXSEG2EI64_V_M1_MF2,
        PseudoVSOXSEG4EI32_V_MF2_MF8, PseudoVSOXSEG4EI64_V_M1_MF4, PseudoVSOXSEG8EI64_V_M1_MF8,
        PseudoVSSE16_V_MF4]
  WriteVSTOX16_MF4_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI16_V_MF4_M1_MASK, PseudoVSOXSEG2EI16_V_MF4_MF8_MASK,
        PseudoVSOXSEG2EI64_V_M1_MF2_MASK, PseudoVSOXSEG4EI32_V_MF2_MF8_MASK,
        PseudoVSOXSEG4EI64_V_M1_MF4_MASK, PseudoVSOXSEG8EI64_V_M1_MF8_MASK, PseudoVSSE16_V_MF4_MASK]
  WriteVSTOX8_M8:
    Latency: [1]
    ExactUses: {Andes45VLSU: 519}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXEI8_V_M8_M8]
  WriteVSOXSEG2e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 519}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXEI8_V_M8_M8_MASK, VSOXSEG2EI16_V, VSOXSEG4EI32_V, VSOXSEG8EI64_V]
  WriteVSOXSEG2e64_MF4:
    Latency: [1]
    ExactUses: {Andes45VLSU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI32_V_MF2_MF8, PseudoVSOXSEG2EI64_V_M1_MF4,
        PseudoVSOXSEG4EI64_V_M1_MF8]
  WriteVSOXSEG2e64_MF4_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI32_V_MF2_MF8_MASK, PseudoVSOXSEG2EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG4EI64_V_M1_MF8_MASK]
  WriteVSOXSEG2e64_MF8:
    Latency: [1]
    ExactUses: {Andes45VLSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI64_V_M1_MF8]
  WriteVSOXSEG2e64_MF8_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI64_V_M1_MF8_MASK]
  WriteVSOXSEG2e8_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI8_V_M1_M1, PseudoVSOXSEG4EI16_V_M1_M1, PseudoVSOXSEG8EI16_V_M1_MF2,
        PseudoVSSE16_V_M4, PseudoVSSE32_V_M8, PseudoVSSE8_V_M2]
  WriteVSOXSEG2e8_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI8_V_M1_M1_MASK, PseudoVSOXSEG4EI16_V_M1_M1_MASK,
        PseudoVSOXSEG8EI16_V_M1_MF2_MASK, PseudoVSSE16_V_M4_MASK, PseudoVSSE32_V_M8_MASK,
        PseudoVSSE8_V_M2_MASK, VSSSEG2E64_V]
  WriteVSOXSEG2e8_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 257}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI8_V_M1_M2, PseudoVSOXSEG4EI16_V_M1_M2]
  WriteVSOXSEG2e8_M2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 257}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI8_V_M1_M2_MASK, PseudoVSOXSEG4EI16_V_M1_M2_MASK]
  WriteVSOXSEG2e8_M4:
    Latency: [1]
    ExactUses: {Andes45VLSU: 515}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI8_V_M1_M4]
  WriteVSOXSEG2e8_M4_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 515}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG2EI8_V_M1_M4_MASK]
  WriteVSOXSEG3e16_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_M1, PseudoVSOXSEG6EI16_V_M1_MF2]
  WriteVSOXSEG3e16_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 96}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_M1_MASK, PseudoVSOXSEG6EI16_V_M1_MF2_MASK]
  WriteVSOXSEG3e16_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 193}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_M2]
  WriteVSOXSEG3e16_M2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 193}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_M2_MASK]
  WriteVSOXSEG3e32_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_MF2, PseudoVSOXSEG6EI16_V_MF2_MF4,
        PseudoVSOXSEG6EI64_V_M1_M1, PseudoVSSSEG3E64_V_M2]
  WriteVSOXSEG3e32_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_M1_MF2_MASK, PseudoVSOXSEG6EI16_V_MF2_MF4_MASK,
        PseudoVSOXSEG6EI64_V_M1_M1_MASK, PseudoVSSSEG3E64_V_M2_MASK]
  WriteVSOXSEG3e64_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_MF2_MF4, PseudoVSOXSEG3EI64_V_M1_M1,
        PseudoVSOXSEG6EI16_V_MF4_MF8, PseudoVSOXSEG6EI64_V_M1_MF2]
  WriteVSOXSEG3e64_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_MF2_MF4_MASK, PseudoVSOXSEG3EI64_V_M1_M1_MASK,
        PseudoVSOXSEG6EI16_V_MF4_MF8_MASK, PseudoVSOXSEG6EI64_V_M1_MF2_MASK]
  WriteVSOXSEG3e64_MF2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_MF4_MF8, PseudoVSOXSEG3EI64_V_M1_MF2,
        PseudoVSOXSEG6EI32_V_MF2_MF8, PseudoVSOXSEG6EI64_V_M1_MF4]
  WriteVSOXSEG3e64_MF2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI16_V_MF4_MF8_MASK, PseudoVSOXSEG3EI64_V_M1_MF2_MASK,
        PseudoVSOXSEG6EI32_V_MF2_MF8_MASK, PseudoVSOXSEG6EI64_V_M1_MF4_MASK]
  WriteVSOXSEG3e32_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 97}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI32_V_M1_M2]
  WriteVSOXSEG3e32_M2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 97}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI32_V_M1_M2_MASK]
  WriteVSOXSEG3e64_MF4:
    Latency: [1]
    ExactUses: {Andes45VLSU: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI32_V_MF2_MF8, PseudoVSOXSEG3EI64_V_M1_MF4,
        PseudoVSOXSEG6EI64_V_M1_MF8]
  WriteVSOXSEG3e64_MF4_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI32_V_MF2_MF8_MASK, PseudoVSOXSEG3EI64_V_M1_MF4_MASK,
        PseudoVSOXSEG6EI64_V_M1_MF8_MASK]
  WriteVSOXSEG3e64_MF8:
    Latency: [1]
    ExactUses: {Andes45VLSU: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI64_V_M1_MF8]
  WriteVSOXSEG3e64_MF8_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI64_V_M1_MF8_MASK]
  WriteVSOXSEG3e64_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 49}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI64_V_M2_M2]
  WriteVSOXSEG3e64_M2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 49}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI64_V_M2_M2_MASK]
  WriteVSOXSEG3e8_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI8_V_M1_M1, PseudoVSOXSEG6EI16_V_M1_M1]
  WriteVSOXSEG3e8_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI8_V_M1_M1_MASK, PseudoVSOXSEG6EI16_V_M1_M1_MASK, VSSSEG3E64_V]
  WriteVSOXSEG3e8_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 385}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI8_V_M1_M2]
  WriteVSOXSEG3e8_M2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 385}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG3EI8_V_M1_M2_MASK]
  WriteVSOXSEG4e8_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG4EI8_V_M1_M1, PseudoVSOXSEG8EI16_V_M1_M1, PseudoVSSE16_V_M8,
        PseudoVSSE8_V_M4, PseudoVSSSEG2E16_V_M4]
  WriteVSOXSEG4e8_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG4EI8_V_M1_M1_MASK, PseudoVSOXSEG8EI16_V_M1_M1_MASK,
        PseudoVSSE16_V_M8_MASK, PseudoVSSE8_V_M4_MASK, PseudoVSSSEG2E16_V_M4_MASK, VSSSEG4E64_V]
  WriteVSOXSEG4e8_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 513}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG4EI8_V_M1_M2]
  WriteVSOXSEG4e8_M2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 513}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG4EI8_V_M1_M2_MASK]
  WriteVSOXSEG5e16_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_M1_M1]
  WriteVSOXSEG5e16_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 160}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_M1_M1_MASK]
  WriteVSOXSEG5e32_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_M1_MF2]
  WriteVSOXSEG5e32_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 80}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_M1_MF2_MASK]
  WriteVSOXSEG5e64_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_MF2_MF4, PseudoVSOXSEG5EI64_V_M1_M1]
  WriteVSOXSEG5e64_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_MF2_MF4_MASK, PseudoVSOXSEG5EI64_V_M1_M1_MASK]
  WriteVSOXSEG5e64_MF2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_MF4_MF8, PseudoVSOXSEG5EI64_V_M1_MF2]
  WriteVSOXSEG5e64_MF2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 20}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI16_V_MF4_MF8_MASK, PseudoVSOXSEG5EI64_V_M1_MF2_MASK]
  WriteVSOXSEG5e64_MF4:
    Latency: [1]
    ExactUses: {Andes45VLSU: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI32_V_MF2_MF8, PseudoVSOXSEG5EI64_V_M1_MF4]
  WriteVSOXSEG5e64_MF4_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 10}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI32_V_MF2_MF8_MASK, PseudoVSOXSEG5EI64_V_M1_MF4_MASK]
  WriteVSOXSEG5e64_MF8:
    Latency: [1]
    ExactUses: {Andes45VLSU: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI64_V_M1_MF8]
  WriteVSOXSEG5e64_MF8_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI64_V_M1_MF8_MASK]
  WriteVSOXSEG5e8_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI8_V_M1_M1]
  WriteVSOXSEG5e8_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG5EI8_V_M1_M1_MASK, VSSSEG5E64_V]
  WriteVSOXSEG6e8_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG6EI8_V_M1_M1, PseudoVSSSEG3E8_V_M2]
  WriteVSOXSEG6e8_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG6EI8_V_M1_M1_MASK, PseudoVSSSEG3E8_V_M2_MASK, VSSSEG6E64_V]
  WriteVSOXSEG7e16_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_M1_M1]
  WriteVSOXSEG7e16_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 224}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_M1_M1_MASK]
  WriteVSOXSEG7e32_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_M1_MF2]
  WriteVSOXSEG7e32_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 112}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_M1_MF2_MASK]
  WriteVSOXSEG7e64_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_MF2_MF4, PseudoVSOXSEG7EI64_V_M1_M1]
  WriteVSOXSEG7e64_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_MF2_MF4_MASK, PseudoVSOXSEG7EI64_V_M1_M1_MASK]
  WriteVSOXSEG7e64_MF2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_MF4_MF8, PseudoVSOXSEG7EI64_V_M1_MF2]
  WriteVSOXSEG7e64_MF2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 28}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI16_V_MF4_MF8_MASK, PseudoVSOXSEG7EI64_V_M1_MF2_MASK]
  WriteVSOXSEG7e64_MF4:
    Latency: [1]
    ExactUses: {Andes45VLSU: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI32_V_MF2_MF8, PseudoVSOXSEG7EI64_V_M1_MF4]
  WriteVSOXSEG7e64_MF4_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 14}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI32_V_MF2_MF8_MASK, PseudoVSOXSEG7EI64_V_M1_MF4_MASK]
  WriteVSOXSEG7e64_MF8:
    Latency: [1]
    ExactUses: {Andes45VLSU: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI64_V_M1_MF8]
  WriteVSOXSEG7e64_MF8_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI64_V_M1_MF8_MASK]
  WriteVSOXSEG7e8_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 448}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI8_V_M1_M1]
  WriteVSOXSEG7e8_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 448}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG7EI8_V_M1_M1_MASK, VSSSEG7E64_V]
  WriteVSOXSEG8e8_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [PseudoVSOXSEG8EI8_V_M1_M1, PseudoVSSE8_V_M8, PseudoVSSSEG2E8_V_M4,
        PseudoVSSSEG4E8_V_M2]
  WriteVSOXSEG8e8_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [PseudoVSOXSEG8EI8_V_M1_M1_MASK, PseudoVSSE8_V_M8_MASK, PseudoVSSSEG2E8_V_M4_MASK,
        PseudoVSSSEG4E8_V_M2_MASK, VSSSEG8E64_V]
  WriteVSSEG3e16_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_M1, PseudoVSSEG3E16_V_MF2, PseudoVSSEG3E16_V_MF4,
        PseudoVSSEG3E8_V_M1]
  WriteVSSEG3e16_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 3}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_M1_MASK, PseudoVSSEG3E16_V_MF2_MASK, PseudoVSSEG3E16_V_MF4_MASK,
        PseudoVSSEG3E8_V_M1_MASK]
  WriteVSSEG3e16_M2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_M2, PseudoVSSEG3E32_V_M2, PseudoVSSEG3E64_V_M2,
        PseudoVSSEG3E8_V_M2, PseudoVSSEG6E16_V_M1, PseudoVSSEG6E16_V_MF2, PseudoVSSEG6E16_V_MF4,
        PseudoVSSEG6E64_V_M1, PseudoVSSEG6E8_V_M1]
  WriteVSSEG3e16_M2_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 6}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG3E16_V_M2_MASK, PseudoVSSEG3E32_V_M2_MASK, PseudoVSSEG3E64_V_M2_MASK,
        PseudoVSSEG3E8_V_M2_MASK, PseudoVSSEG6E16_V_M1_MASK, PseudoVSSEG6E16_V_MF2_MASK,
        PseudoVSSEG6E16_V_MF4_MASK, PseudoVSSEG6E64_V_M1_MASK, PseudoVSSEG6E8_V_M1_MASK]
  WriteVSSEG5e16_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG5E16_V_M1, PseudoVSSEG5E16_V_MF2, PseudoVSSEG5E16_V_MF4,
        PseudoVSSEG5E64_V_M1, PseudoVSSEG5E8_V_M1]
  WriteVSSEG5e16_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 5}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG5E16_V_M1_MASK, PseudoVSSEG5E16_V_MF2_MASK, PseudoVSSEG5E16_V_MF4_MASK,
        PseudoVSSEG5E64_V_M1_MASK, PseudoVSSEG5E8_V_M1_MASK]
  WriteVSSEG7e16_M1:
    Latency: [1]
    ExactUses: {Andes45VLSU: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [PseudoVSSEG7E16_V_M1, PseudoVSSEG7E16_V_MF2, PseudoVSSEG7E16_V_MF4,
        PseudoVSSEG7E64_V_M1, PseudoVSSEG7E8_V_M1]
  WriteVSSEG7e16_M1_2:
    Latency: [1]
    ExactUses: {Andes45VLSU: 7}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [PseudoVSSEG7E16_V_M1_MASK, PseudoVSSEG7E16_V_MF2_MASK, PseudoVSSEG7E16_V_MF4_MASK,
        PseudoVSSEG7E64_V_M1_MASK, PseudoVSSEG7E8_V_M1_MASK]
  WriteIALU_3:
    Latency: [1]
    ExactUses: {Andes45ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [ADD, BCLR, BEQ, BEXT, MAX, SH1ADD]
  WriteAtomicD:
    Latency: [9]
    ExactUses: {Andes45LSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [AMOADD_D]
  WriteCLMUL:
    Latency: [3]
    ExactUses: {Andes45ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [CLMUL]
  WriteCLZ:
    Latency: [3]
    ExactUses: {Andes45ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CLZ, CPOP]
  WriteIALU_WriteIALU:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {Andes45ALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [CM_MVA01S]
  CM_POP:
    Latency: [1, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
    NumMicroOps: 14
    ExactUses: {Andes45ALU: 1, Andes45LSU: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CM_POP]
  CM_POPRETZ:
    Latency: [1, 1, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
    NumMicroOps: 15
    ExactUses: {Andes45ALU: 2, Andes45LSU: 13}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [CM_POPRETZ]
  WriteIALU_4:
    Latency: [1]
    ExactUses: {Andes45ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}, {Use: 5, Cycles: 0}, {Use: 6, Cycles: 0}, {Use: 7,
        Cycles: 0}, {Use: 8, Cycles: 0}, {Use: 9, Cycles: 0}, {Use: 10, Cycles: 0}, {Use: 11,
        Cycles: 0}, {Use: 12, Cycles: 0}, {Use: 13, Cycles: 0}]
    Families: [CM_PUSH]
  WriteLDW:
    Latency: [3]
    ExactUses: {Andes45LSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [C_FLD, C_LD]
  WriteSTW:
    Latency: [1]
    ExactUses: {Andes45LSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_FSD, C_SB, FSH]
  WriteLDB:
    Latency: [5]
    ExactUses: {Andes45LSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [C_LBU, FLH]
  WriteIMul:
    Latency: [3]
    ExactUses: {Andes45MDU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [C_MUL, MULW]
  WriteNop:
    Latency: [1]
    Families: [C_NOP]
  WriteIDiv:
    Latency: [39]
    ExactUses: {Andes45MDU: 39}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [DIV, DIVUW]
  WriteFAdd64:
    Latency: [4]
    ExactUses: {Andes45FMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FADD_D, FADD_H, FADD_S, FMUL_D, FMUL_H, FMUL_S]
  WriteFCvtF64ToI32:
    Latency: [2]
    ExactUses: {Andes45FMISC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FCLASS_D, FCLASS_H, FCVTMOD_W_D, FCVT_BF16_S, FCVT_D_L, FCVT_D_S, FCVT_H_L,
        FCVT_LU_H]
  WriteFDiv64:
    Latency: [33]
    ExactUses: {Andes45FDIV: 33}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_D]
  WriteFDiv16:
    Latency: [12]
    ExactUses: {Andes45FDIV: 12}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_H]
  WriteFDiv32:
    Latency: [19]
    ExactUses: {Andes45FDIV: 19}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FDIV_S]
  WriteFCmp64:
    Latency: [2]
    ExactUses: {Andes45FMISC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FEQ_D, FEQ_H, FMAXM_D, FMAXM_H, FMAXM_S]
  WriteFMA64:
    Latency: [4]
    ExactUses: {Andes45FMAC: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [FMADD_D, FMADD_H, FMADD_S]
  WriteFMovF64ToI64:
    Latency: [1]
    ExactUses: {Andes45FMV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FMVH_X_D, FMV_D_X, FMV_H_X, FMV_X_H, FMV_X_W]
  WriteFSGNJ64:
    Latency: [1]
    ExactUses: {Andes45FMV: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [FMVP_D_X, FSGNJN_D, FSGNJN_H, FSGNJN_S]
  WriteFSqrt64:
    Latency: [32]
    ExactUses: {Andes45FDIV: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_D]
  WriteFSqrt16:
    Latency: [11]
    ExactUses: {Andes45FDIV: 11}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_H]
  WriteFSqrt32:
    Latency: [18]
    ExactUses: {Andes45FDIV: 18}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [FSQRT_S]
  WriteAtomicLDD:
    Latency: [9]
    ExactUses: {Andes45LSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [LR_D]
  WriteLDW_WriteLDW:
    Latency: [3, 3]
    NumMicroOps: 2
    ExactUses: {Andes45LSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [MIPS_LDP]
  WriteSTD:
    Latency: [1]
    ExactUses: {Andes45LSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [MIPS_SDP]
  WriteIALU_WriteIALU_2:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {Andes45ALU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}, {Use: 5, Cycles: 0}, {Use: 6, Cycles: 0}, {Use: 7,
        Cycles: 0}, {Use: 8, Cycles: 0}, {Use: 9, Cycles: 0}, {Use: 10, Cycles: 0}, {Use: 11,
        Cycles: 0}, {Use: 12, Cycles: 0}, {Use: 13, Cycles: 0}]
    Families: [QC_CM_PUSHFP]
  WriteIALU_5:
    Latency: [1]
    ExactUses: {Andes45ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [QC_INSBHR]
  WriteIALU_6:
    Latency: [1]
    ExactUses: {Andes45ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [QC_MVEQ]
  WriteRotateReg:
    Latency: [1]
    ExactUses: {Andes45ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}, {Use: 1, Cycles: 1}]
    Families: [ROL]
  WriteRotateImm:
    Latency: [1]
    ExactUses: {Andes45ALU: 1}
    ReadAdvance: [{Use: 0, Cycles: 1}]
    Families: [RORI]
  WriteAtomicSTD:
    Latency: [3]
    ExactUses: {Andes45LSU: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [SC_D]
  WriteSTD_WriteSTD:
    Latency: [1, 1]
    NumMicroOps: 2
    ExactUses: {Andes45LSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [TH_SDD]
  WriteVFMovV_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VFMIS: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VFMV_V_F]
  WriteVLD1R:
    Latency: [6]
    ExactUses: {Andes45VLSU: 2}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VL1RE16_V]
  WriteVLD2R:
    Latency: [6]
    ExactUses: {Andes45VLSU: 4}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VL2RE16_V]
  WriteVLD4R:
    Latency: [6]
    ExactUses: {Andes45VLSU: 8}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VL4RE16_V]
  WriteVLD8R:
    Latency: [6]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}]
    Families: [VL8RE16_V]
  WriteVLOXSEG2e16_WorstCase:
    Latency: [83]
    ExactUses: {Andes45VLSU: 519}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG2EI16_V, VLOXSEG4EI32_V, VLOXSEG8EI64_V]
  WriteVLOXSEG2e32_WorstCase:
    Latency: [51]
    ExactUses: {Andes45VLSU: 263}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG2EI32_V, VLOXSEG4EI64_V]
  WriteVLOXSEG2e64_WorstCase:
    Latency: [35]
    ExactUses: {Andes45VLSU: 135}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG2EI64_V]
  WriteVLOXSEG2e8_WorstCase:
    Latency: [147]
    ExactUses: {Andes45VLSU: 1031}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG2EI8_V, VLOXSEG4EI16_V, VLOXSEG8EI32_V]
  WriteVLOXSEG3e16_WorstCase:
    Latency: [115]
    ExactUses: {Andes45VLSU: 775}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG3EI16_V, VLOXSEG6EI32_V]
  WriteVLOXSEG3e32_WorstCase:
    Latency: [67]
    ExactUses: {Andes45VLSU: 391}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG3EI32_V, VLOXSEG6EI64_V]
  WriteVLOXSEG3e64_WorstCase:
    Latency: [43]
    ExactUses: {Andes45VLSU: 199}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG3EI64_V]
  WriteVLOXSEG3e8_WorstCase:
    Latency: [211]
    ExactUses: {Andes45VLSU: 1543}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG3EI8_V, VLOXSEG6EI16_V]
  WriteVLOXSEG4e8_WorstCase:
    Latency: [275]
    ExactUses: {Andes45VLSU: 2055}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG4EI8_V, VLOXSEG8EI16_V]
  WriteVLOXSEG5e16_WorstCase:
    Latency: [179]
    ExactUses: {Andes45VLSU: 1287}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG5EI16_V]
  WriteVLOXSEG5e32_WorstCase:
    Latency: [99]
    ExactUses: {Andes45VLSU: 647}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG5EI32_V]
  WriteVLOXSEG5e64_WorstCase:
    Latency: [59]
    ExactUses: {Andes45VLSU: 327}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG5EI64_V]
  WriteVLOXSEG5e8_WorstCase:
    Latency: [339]
    ExactUses: {Andes45VLSU: 2567}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG5EI8_V]
  WriteVLOXSEG6e8_WorstCase:
    Latency: [403]
    ExactUses: {Andes45VLSU: 3079}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG6EI8_V]
  WriteVLOXSEG7e16_WorstCase:
    Latency: [243]
    ExactUses: {Andes45VLSU: 1799}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG7EI16_V]
  WriteVLOXSEG7e32_WorstCase:
    Latency: [131]
    ExactUses: {Andes45VLSU: 903}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG7EI32_V]
  WriteVLOXSEG7e64_WorstCase:
    Latency: [75]
    ExactUses: {Andes45VLSU: 455}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG7EI64_V]
  WriteVLOXSEG7e8_WorstCase:
    Latency: [467]
    ExactUses: {Andes45VLSU: 3591}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG7EI8_V]
  WriteVLOXSEG8e8_WorstCase:
    Latency: [531]
    ExactUses: {Andes45VLSU: 4103}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLOXSEG8EI8_V]
  WriteVLSEG2e16_WorstCase:
    Latency: [35]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG2E16FF_V, VLSEG2E32FF_V, VLSEG2E64FF_V, VLSEG2E8FF_V]
  WriteVLSEG3e16_WorstCase:
    Latency: [43]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG3E16FF_V, VLSEG3E32FF_V, VLSEG3E64FF_V, VLSEG3E8FF_V]
  WriteVLSEG4e16_WorstCase:
    Latency: [51]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG4E16FF_V, VLSEG4E32FF_V, VLSEG4E64FF_V, VLSEG4E8FF_V]
  WriteVLSEG5e16_WorstCase:
    Latency: [59]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG5E16FF_V, VLSEG5E32FF_V, VLSEG5E64FF_V, VLSEG5E8FF_V]
  WriteVLSEG6e16_WorstCase:
    Latency: [67]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG6E16FF_V, VLSEG6E32FF_V, VLSEG6E64FF_V, VLSEG6E8FF_V]
  WriteVLSEG7e16_WorstCase:
    Latency: [75]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG7E16FF_V, VLSEG7E32FF_V, VLSEG7E64FF_V, VLSEG7E8FF_V]
  WriteVLSEG8e16_WorstCase:
    Latency: [83]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}]
    Families: [VLSEG8E16FF_V, VLSEG8E32FF_V, VLSEG8E64FF_V, VLSEG8E8FF_V]
  WriteVLSSEG2e16_WorstCase:
    Latency: [82]
    ExactUses: {Andes45VLSU: 512}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG2E16_V, VLSSEG4E32_V, VLSSEG8E64_V]
  WriteVLSSEG2e32_WorstCase:
    Latency: [50]
    ExactUses: {Andes45VLSU: 256}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG2E32_V, VLSSEG4E64_V]
  WriteVLSSEG2e64_WorstCase:
    Latency: [34]
    ExactUses: {Andes45VLSU: 128}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG2E64_V]
  WriteVLSSEG2e8_WorstCase:
    Latency: [146]
    ExactUses: {Andes45VLSU: 1024}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG2E8_V, VLSSEG4E16_V, VLSSEG8E32_V]
  WriteVLSSEG3e16_WorstCase:
    Latency: [114]
    ExactUses: {Andes45VLSU: 768}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG3E16_V, VLSSEG6E32_V]
  WriteVLSSEG3e32_WorstCase:
    Latency: [66]
    ExactUses: {Andes45VLSU: 384}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG3E32_V, VLSSEG6E64_V]
  WriteVLSSEG3e64_WorstCase:
    Latency: [42]
    ExactUses: {Andes45VLSU: 192}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG3E64_V]
  WriteVLSSEG3e8_WorstCase:
    Latency: [210]
    ExactUses: {Andes45VLSU: 1536}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG3E8_V, VLSSEG6E16_V]
  WriteVLSSEG4e8_WorstCase:
    Latency: [274]
    ExactUses: {Andes45VLSU: 2048}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG4E8_V, VLSSEG8E16_V]
  WriteVLSSEG5e16_WorstCase:
    Latency: [178]
    ExactUses: {Andes45VLSU: 1280}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG5E16_V]
  WriteVLSSEG5e32_WorstCase:
    Latency: [98]
    ExactUses: {Andes45VLSU: 640}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG5E32_V]
  WriteVLSSEG5e64_WorstCase:
    Latency: [58]
    ExactUses: {Andes45VLSU: 320}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG5E64_V]
  WriteVLSSEG5e8_WorstCase:
    Latency: [338]
    ExactUses: {Andes45VLSU: 2560}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG5E8_V]
  WriteVLSSEG6e8_WorstCase:
    Latency: [402]
    ExactUses: {Andes45VLSU: 3072}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG6E8_V]
  WriteVLSSEG7e16_WorstCase:
    Latency: [242]
    ExactUses: {Andes45VLSU: 1792}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG7E16_V]
  WriteVLSSEG7e32_WorstCase:
    Latency: [130]
    ExactUses: {Andes45VLSU: 896}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG7E32_V]
  WriteVLSSEG7e64_WorstCase:
    Latency: [74]
    ExactUses: {Andes45VLSU: 448}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG7E64_V]
  WriteVLSSEG7e8_WorstCase:
    Latency: [466]
    ExactUses: {Andes45VLSU: 3584}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG7E8_V]
  WriteVLSSEG8e8_WorstCase:
    Latency: [530]
    ExactUses: {Andes45VLSU: 4096}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VLSSEG8E8_V]
  WriteVIMovI_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VALU: 1}
    Families: [VMV_V_I]
  WriteVST8R:
    Latency: [1]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [VS8R_V]
  WriteVSETVL:
    Latency: [1]
    ExactUses: {Andes45CSR: 1}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}]
    Families: [VSETVL]
  WriteVSOXSEG2e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 1031}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG2EI8_V, VSOXSEG4EI16_V, VSOXSEG8EI32_V]
  WriteVSOXSEG3e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 775}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG3EI16_V, VSOXSEG6EI32_V]
  WriteVSOXSEG3e32_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 391}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG3EI32_V, VSOXSEG6EI64_V]
  WriteVSOXSEG3e64_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 199}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG3EI64_V]
  WriteVSOXSEG3e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 1543}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG3EI8_V, VSOXSEG6EI16_V]
  WriteVSOXSEG4e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 2055}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG4EI8_V, VSOXSEG8EI16_V]
  WriteVSOXSEG5e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 1287}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG5EI16_V]
  WriteVSOXSEG5e32_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 647}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG5EI32_V]
  WriteVSOXSEG5e64_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 327}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG5EI64_V]
  WriteVSOXSEG5e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 2567}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG5EI8_V]
  WriteVSOXSEG6e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 3079}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG6EI8_V]
  WriteVSOXSEG7e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 1799}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG7EI16_V]
  WriteVSOXSEG7e32_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 903}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG7EI32_V]
  WriteVSOXSEG7e64_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 455}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG7EI64_V]
  WriteVSOXSEG7e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 3591}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG7EI8_V]
  WriteVSOXSEG8e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 4103}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSOXSEG8EI8_V]
  WriteVSSEG2e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 16}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG2E16_V, VSSEG2E32_V, VSSEG2E64_V, VSSEG2E8_V]
  WriteVSSEG3e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 24}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG3E16_V, VSSEG3E32_V, VSSEG3E64_V, VSSEG3E8_V]
  WriteVSSEG4e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 32}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG4E16_V, VSSEG4E32_V, VSSEG4E64_V, VSSEG4E8_V]
  WriteVSSEG5e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 40}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG5E16_V, VSSEG5E32_V, VSSEG5E64_V, VSSEG5E8_V]
  WriteVSSEG6e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 48}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG6E16_V, VSSEG6E32_V, VSSEG6E64_V, VSSEG6E8_V]
  WriteVSSEG7e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 56}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG7E16_V, VSSEG7E32_V, VSSEG7E64_V, VSSEG7E8_V]
  WriteVSSEG8e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 64}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}]
    Families: [VSSEG8E16_V, VSSEG8E32_V, VSSEG8E64_V, VSSEG8E8_V]
  WriteVSSSEG2e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 1024}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSSSEG2E8_V, VSSSEG4E16_V, VSSSEG8E32_V]
  WriteVSSSEG3e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 768}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSSSEG3E16_V, VSSSEG6E32_V]
  WriteVSSSEG3e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 1536}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSSSEG3E8_V, VSSSEG6E16_V]
  WriteVSSSEG4e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 2048}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSSSEG4E8_V, VSSSEG8E16_V]
  WriteVSSSEG5e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 1280}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSSSEG5E16_V]
  WriteVSSSEG5e32_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 640}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSSSEG5E32_V]
  WriteVSSSEG5e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 2560}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSSSEG5E8_V]
  WriteVSSSEG6e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 3072}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSSSEG6E8_V]
  WriteVSSSEG7e16_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 1792}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSSSEG7E16_V]
  WriteVSSSEG7e32_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 896}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSSSEG7E32_V]
  WriteVSSSEG7e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 3584}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSSSEG7E8_V]
  WriteVSSSEG8e8_WorstCase:
    Latency: [1]
    ExactUses: {Andes45VLSU: 4096}
    ReadAdvance: [{Use: 0, Cycles: 0}, {Use: 1, Cycles: 0}, {Use: 2, Cycles: 0}, {Use: 3,
        Cycles: 0}, {Use: 4, Cycles: 0}]
    Families: [VSSSEG8E8_V]
