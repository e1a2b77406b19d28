# An in-order core that issues two instructions a cycle, as built in docs/models.md.
Version: 1
IssueWidth: 2
NumRegisters: 8
Resources:
  ALU: 2
  Multiplier: {Super: ALU} # one of the two ALUs can multiply
  MEM: 1
Classes:
  Simple: {Opcodes: [ADD, SUB, AND, OR, XOR, SHL, SHR, MOV, LI], Uses: [ALU]}
  Multiply: {Opcodes: [MUL], Latency: 3, Uses: [Multiplier]}
  MultiplyAdd:
    Opcodes: [MADD]
    Latency: 3
    Uses: [Multiplier]
    # The addend is needed last, so a chain of these runs at one a cycle.
    ReadAdvance: [{Use: 2, Cycles: 2, ValidWrites: [Multiply, MultiplyAdd]}]
  Divide: {Opcodes: [DIV], Latency: 8, Uses: {Multiplier: 8}}
  Load: {Opcodes: [LD], Latency: 3, Uses: [MEM]}
  Store: {Opcodes: [ST], Uses: [MEM]}
Opcodes:
  - {Names: [LD], Flags: [mayLoad]}
  - {Names: [ST], Flags: [mayStore]}
