# The textbook's machine: one instruction a cycle, in order, on three units.
Version: 1
IssueWidth: 1
Resources:
  ALU: 1
  MUL: 1
  MEM: 1
Classes:
  Simple: {Opcodes: [ADD, SUB, AND, OR, XOR, SHL, SHR, MOV, LI], Latency: 1, Uses: [ALU]}
  Multiply: {Opcodes: [MUL], Latency: 2, Uses: [MUL]}
  Divide: {Opcodes: [DIV], Latency: 6, Uses: {MUL: 6}} # not pipelined: holds MUL throughout
  Load: {Opcodes: [LD], Latency: 3, Uses: [MEM]}
  Store: {Opcodes: [ST], Latency: 1, Uses: [MEM]}
Opcodes:
  - {Names: [LD], Flags: [mayLoad]}
  - {Names: [ST], Flags: [mayStore]}
