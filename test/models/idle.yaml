# Entries that have no effect, for test/unit/memory_test.c.
Version: 1
MicroOpBufferSize: 8
Resources: {ALU: 1, Spare: 1}
Classes:
  Add: {Opcodes: [ADD, ADD], Uses: [ALU], ReadAdvance: {Use: 0, Cycles: 1, ValidWrites: Orphan}}
  Orphan: {Latency: 2}
  Shift: {Opcodes: [SHL], Variants: [{When: op2 == 0, Class: Add}, {When: op2 == 0}]}
RegisterFiles: {Empty: {NumPhysRegs: 4}}
Idioms: [{Kind: OptimizableMove, Opcodes: [ADD]}]
