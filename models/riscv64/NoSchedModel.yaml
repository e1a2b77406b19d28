# NoSchedModel, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: NoSchedModel
Target: riscv64
IssueWidth: 1
MicroOpBufferSize: 0
LoadLatency: 4
HighLatency: 10
