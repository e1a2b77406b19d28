# GenericModel, from the tables of LLVM 22.1.8.
# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.
# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.
Version: 1
Name: GenericModel
Target: x86_64
IssueWidth: 4
MicroOpBufferSize: 32
LoadLatency: 4
HighLatency: 10
