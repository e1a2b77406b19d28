// isa.h: the parts of models/TARGET/target.yaml.
#pragma once

#include "target.h"

struct Cpu {
    const llvm::SubtargetSubTypeKV *entry;
    llvm::MachineFunction *function; // with the CPU's features and tuning
};

// One of LLVM's scheduling models, and the CPUs that have it.
struct CpuGroup {
    std::string model_name;
    const llvm::MCSchedModel *model;
    std::vector<Cpu> cpus;
};

// cpus.cpp
std::vector<CpuGroup> find_cpu_groups(Target &target);
Words feature_names(const Target &target, const llvm::FeatureBitset &bits);
void write_features(Yaml &out, const Target &target);
void write_cpus(Yaml &out, const Target &target, const std::vector<CpuGroup> &groups);

// A file each. All but opcodes.cpp check their rules on every CPU.
void write_registers(Yaml &out, const Target &target, const std::vector<CpuGroup> &groups);
void write_reserved(Yaml &out, Target &target, const std::vector<CpuGroup> &groups);
void write_opcodes(Yaml &out, Target &target);
void write_extensions(Yaml &out, const Target &target, const std::vector<CpuGroup> &groups);
