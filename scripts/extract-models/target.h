// target.h: one of LLVM's targets, set up so that it can be asked questions.
#pragma once

#include "yaml.h"

#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/TargetInstrInfo.h>
#include <llvm/CodeGen/TargetRegisterInfo.h>
#include <llvm/CodeGen/TargetSubtargetInfo.h>
#include <llvm/MC/MCInstrAnalysis.h>

#include <map>
#include <memory>

namespace llvm {
class MachineModuleInfo;
}

class Target;

// What an opcode has beyond the flags that all targets share.
struct OpcodeExtras {
    Words flags;
    long offset_scale = 0, access_width = 0;
};

// All that the tool knows about a target and LLVM cannot tell it. See targets.cpp.
struct TargetSpec {
    const char *name, *triple;
    void (*initialize)();
    const char *default_cpu; // bbsched's
    const char *plain_cpu;   // one with few features, to which each of the others is added in turn
    OpcodeExtras (*opcode_extras)(Target &, unsigned opcode);
    std::map<std::string, std::string> aliases; // other names that llc takes for a CPU
    // NULL if the assembler takes every opcode on every CPU, as x86's does: see x86_needs.cpp.
    bool (*is_available)(unsigned opcode, const llvm::FeatureBitset &features);
    void (*prepare)(const Target &) = nullptr;
    // If only some CPUs use the machine scheduler: the feature that they have.
    const char *scheduler_feature = nullptr;
};

// The target that has the same instruction set as this one, and other CPUs; or NULL.
const TargetSpec *relative_of(const TargetSpec &spec);
const std::vector<TargetSpec> &target_specs();

class Target {
  public:
    explicit Target(const TargetSpec &spec);
    ~Target();

    struct Attributes {
        std::string cpu, tune_cpu, features;
        bool keeps_frame_pointer = false;
    };

    // A function of one empty block, which lives as long as the Target. An empty CPU is the plain.
    llvm::MachineFunction &new_function(const Attributes &attributes);
    // False for what LLVM refuses on the triple, such as a feature or a CPU of 32-bit RISC-V.
    bool accepts(const Attributes &attributes);
    // At the end of `function`: a register of its class for each operand that has one, else
    // `immediate`. It has no implicit operands, and `extra` more than its opcode declares.
    llvm::MachineInstr &new_instr(unsigned opcode, int64_t immediate, unsigned extra = 0);

    // NULL if the operand is not a register of one class.
    const llvm::TargetRegisterClass *operand_class(unsigned opcode, unsigned operand) const;

    // As MIR spells them.
    std::string opcode_name(unsigned opcode) const;
    std::string register_name(unsigned reg) const;
    std::string class_name(const llvm::TargetRegisterClass *register_class) const;

    template <typename Range> Words register_names(const Range &range) const {
        Words names;
        for (unsigned reg : range)
            names.push_back(register_name(reg));
        return names;
    }

    const TargetSpec &spec;
    std::unique_ptr<llvm::TargetMachine> machine;
    std::unique_ptr<llvm::MCInstrAnalysis> analysis;
    llvm::MachineFunction *function; // on the plain CPU, as are the next three
    const llvm::TargetSubtargetInfo *subtarget;
    const llvm::TargetInstrInfo *instrs;
    const llvm::TargetRegisterInfo *registers;
    unsigned stack_pointer;
    const llvm::TargetRegisterClass *integer_class;

  private:
    std::unique_ptr<llvm::LLVMContext> context;
    std::unique_ptr<llvm::Module> module;
    std::unique_ptr<llvm::MachineModuleInfo> functions;
};
