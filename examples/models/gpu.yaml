# A GPU-like core. Every vector instruction passes through VALU. The transcendental unit is buffered,
# yet takes a new instruction only every four cycles: that is its RepeatRate.
Version: 1
IssueWidth: 1
MicroOpBufferSize: 1
Resources:
  Trans: {BufferSize: 1}
  VALU: {BufferSize: 1}
  SALU: {BufferSize: 1}
  VMEM: {BufferSize: 15}
Opcodes:
  - Names: [V_EXP_F32_e32, V_EXP_F32_e64, V_LOG_F32_e32, V_LOG_F32_e64, V_RCP_F32_e32,
      V_SQRT_F32_e32, V_ADD_F32_e32, V_ADD_F32_e64, V_MUL_F32_e32, V_FMA_F32_e64, V_MOV_B32_e32,
      S_ADD_U32, S_MOV_B32]
  - {Names: [GLOBAL_LOAD_DWORD], Flags: [mayLoad]}
  - {Names: [GLOBAL_STORE_DWORD], Flags: [mayStore]}
Classes:
  Transcendental:
    Regex: "V_(EXP|LOG|RCP|SQRT)_F32_e(32|64)$"
    Latency: 10
    Uses: {Trans: {RepeatRate: 4}, VALU: 1}
  Vector: {Regex: "V_(ADD|MUL|FMA|MOV)_", Latency: 5, Uses: [VALU]}
  Scalar: {Regex: "S_", Latency: 2, Uses: [SALU]}
  Memory: {Regex: "GLOBAL_", Latency: 80, Uses: [VMEM]}
