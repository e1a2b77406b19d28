// targets.cpp: what is particular to each target. A new one adds a row to the table at the end.
#include "arm_needs.h"

#include <llvm/Analysis/MemoryLocation.h>
#include <llvm/MC/MCInst.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/AArch64TargetParser.h>

// No installed header declares these. llvm-exegesis's archives define them.
namespace llvm::AArch64_MC {
bool isOpcodeAvailable(unsigned opcode, const FeatureBitset &features);
}
namespace llvm::RISCV_MC {
bool isOpcodeAvailable(unsigned opcode, const FeatureBitset &features);
}

static std::map<std::string, std::string> aarch64_aliases() {
    std::map<std::string, std::string> aliases;
    for (const llvm::AArch64::Alias &alias : llvm::AArch64::CpuAliases)
        aliases.emplace(alias.AltName, alias.Name);
    return aliases;
}

// With an immediate of 1, the offset of an access is its scale, or 0 if it is post-indexed.
static OpcodeExtras aarch64_extras(Target &target, unsigned opcode) {
    llvm::SmallVector<const llvm::MachineOperand *> bases;
    int64_t offset = 0;
    bool is_scalable = false;
    llvm::LocationSize width = llvm::LocationSize::precise(0);
    if (!llvm::isTargetSpecificOpcode(opcode) ||
        !target.instrs->getMemOperandsWithOffsetWidth(target.new_instr(opcode, 1), bases, offset,
                                                      is_scalable, width, target.registers))
        return {};
    OpcodeExtras extras{{}, offset ? offset : 1, long(width.getValue().getKnownMinValue())};
    if (offset == 0)
        extras.flags.push_back("isPostIndexed");
    if (is_scalable)
        extras.flags.push_back("isScalable");
    return extras;
}

// LLVM installs no header with the layout of TSFlags, so a known opcode vouches for it.
static OpcodeExtras arm_extras(Target &target, unsigned opcode) {
    bool is_reduction = target.instrs->get(opcode).TSFlags >> 22 & 1;
    llvm::StringRef name = target.instrs->getName(opcode);
    if (name.starts_with("MVE_VADD") && is_reduction != name.drop_front(8).contains('V'))
        fail("HorizontalReduction has moved in Arm's TSFlags");
    return is_reduction ? OpcodeExtras{{"isReduction"}} : OpcodeExtras{};
}

// The same goes for RISC-V.
static OpcodeExtras riscv_extras(Target &target, unsigned opcode) {
    bool is_lmul8 = (target.instrs->get(opcode).TSFlags >> 8 & 7) == 3;
    llvm::StringRef name = target.instrs->getName(opcode);
    if (name.starts_with("PseudoVADD_VV_") && is_lmul8 != name.contains("_M8"))
        fail("LMUL has moved in RISC-V's TSFlags");
    return is_lmul8 ? OpcodeExtras{{"isLMUL8"}} : OpcodeExtras{};
}

// Asks whether the opcode would clear the rest of each vector register that it wrote.
static OpcodeExtras x86_extras(Target &target, unsigned opcode) {
    auto is_vector = [&](unsigned reg) {
        return llvm::StringRef(target.registers->getName(reg)).contains("MM");
    };
    static const unsigned xmm0 =
        *llvm::find_if(llvm::seq(target.registers->getNumRegs()),
                       [&](unsigned reg) { return target.register_name(reg) == "xmm0"; });
    const llvm::MCInstrDesc &desc = target.instrs->get(opcode);
    llvm::MCInst instr;
    instr.setOpcode(opcode);
    std::vector<unsigned> written(desc.getNumDefs(), xmm0);
    for (unsigned reg : written)
        instr.addOperand(llvm::MCOperand::createReg(reg));
    llvm::append_range(written, desc.implicit_defs());
    llvm::APInt cleared(written.size(), 0);
    target.analysis->clearsSuperRegisters(*target.registers, instr, cleared);
    for (unsigned i = 0; i < written.size(); i++)
        if (cleared[i] && is_vector(written[i]))
            return {{"clearsSuperRegisters"}};
    return {};
}

#define INITIALIZE(name)                                                                           \
    [] {                                                                                           \
        LLVMInitialize##name##TargetInfo();                                                        \
        LLVMInitialize##name##Target();                                                            \
        LLVMInitialize##name##TargetMC();                                                          \
    }

static void initialize_arm() {
    INITIALIZE(ARM)();
    LLVMInitializeARMAsmParser();
}

const std::vector<TargetSpec> &target_specs() {
    static const std::vector<TargetSpec> specs = {
        {"aarch64", "aarch64-linux-gnu", INITIALIZE(AArch64), "cortex-a55", "generic",
         aarch64_extras, aarch64_aliases(), llvm::AArch64_MC::isOpcodeAvailable},
        {"arm",
         "thumb-none-eabi",
         initialize_arm,
         "cortex-m4",
         "cortex-m3",
         arm_extras,
         {},
         arm_is_available,
         arm_read_needs,
         "use-misched"},
        {"riscv64",
         "riscv64-linux-gnu",
         INITIALIZE(RISCV),
         "sifive-u74",
         "generic-rv64",
         riscv_extras,
         {{"generic", "generic-rv64"}},
         llvm::RISCV_MC::isOpcodeAvailable},
        {"x86_64",
         "x86_64-linux-gnu",
         INITIALIZE(X86),
         "x86-64",
         "x86-64",
         x86_extras,
         {},
         nullptr},
    };
    return specs;
}

const TargetSpec *relative_of(const TargetSpec &spec) {
    static const TargetSpec riscv32 = {"riscv32",
                                       "riscv32-linux-gnu",
                                       INITIALIZE(RISCV),
                                       "sifive-e76",
                                       "generic-rv32",
                                       riscv_extras,
                                       {{"generic", "generic-rv32"}},
                                       llvm::RISCV_MC::isOpcodeAvailable};
    return llvm::StringRef(spec.name) == "riscv64" ? &riscv32 : nullptr;
}
