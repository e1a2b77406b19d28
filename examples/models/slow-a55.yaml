# A Cortex-A55 with one ALU and slower integer loads. All else is the built-in model's.
Version: 1
Extends: cortex-a55
Resources:
  CortexA55UnitALU: {NumUnits: 1}
Classes:
  SlowLoads: {Regex: "LDR[WX](ui|ro[WX])$", Latency: 6}
