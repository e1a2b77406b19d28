#include "target.h"

#include <llvm/CodeGen/MachineFrameInfo.h>
#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/CodeGen/TargetLowering.h>
#include <llvm/IR/Module.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Target/TargetMachine.h>

#include <sys/wait.h>
#include <unistd.h>

using llvm::MachineFunction, llvm::MachineOperand, llvm::StringRef, llvm::TargetRegisterClass;

Target::Target(const TargetSpec &spec) : spec(spec) {
    spec.initialize();
    llvm::Triple triple(spec.triple);
    std::string error;
    const llvm::Target *target = llvm::TargetRegistry::lookupTarget(triple, error);
    if (!target)
        fail(error);
    machine.reset(target->createTargetMachine(triple, spec.plain_cpu, "", {}, std::nullopt));
    analysis.reset(target->createMCInstrAnalysis(machine->getMCInstrInfo()));
    context = std::make_unique<llvm::LLVMContext>();
    module = std::make_unique<llvm::Module>("probe", *context);
    module->setDataLayout(machine->createDataLayout());
    functions = std::make_unique<llvm::MachineModuleInfo>(machine.get());

    function = &new_function({});
    subtarget = &function->getSubtarget();
    instrs = subtarget->getInstrInfo();
    registers = subtarget->getRegisterInfo();
    stack_pointer = subtarget->getTargetLowering()->getStackPointerRegisterToSaveRestore();
    integer_class = subtarget->getTargetLowering()->getRegClassFor(
        llvm::MVT::getIntegerVT(machine->getPointerSizeInBits(0)));
    if (spec.prepare)
        spec.prepare(*this);
}

Target::~Target() = default;

MachineFunction &Target::new_function(const Attributes &attributes) {
    auto *type = llvm::FunctionType::get(llvm::Type::getVoidTy(*context), false);
    auto *source = llvm::Function::Create(type, llvm::Function::ExternalLinkage, "f", *module);
    std::string cpu = attributes.cpu.empty() ? spec.plain_cpu : attributes.cpu;
    source->addFnAttr("target-cpu", cpu);
    source->addFnAttr("tune-cpu", attributes.tune_cpu.empty() ? cpu : attributes.tune_cpu);
    source->addFnAttr("target-features", attributes.features);
    source->addFnAttr("frame-pointer", attributes.keeps_frame_pointer ? "all" : "none");
    MachineFunction &made = functions->getOrCreateMachineFunction(*source);
    made.push_back(made.CreateMachineBasicBlock());
    made.getFrameInfo().setMaxCallFrameSize(0); // while unknown, AArch64 keeps a frame pointer
    return made;
}

// LLVM refuses by ending the process, so a child asks.
bool Target::accepts(const Attributes &attributes) {
    pid_t child = fork();
    if (child == 0) {
        llvm::install_fatal_error_handler([](void *, const char *, bool) { _exit(1); });
        close(STDERR_FILENO);
        new_function(attributes);
        _exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status))
        fail("cannot try the features " + attributes.features);
    return WEXITSTATUS(status) == 0;
}

llvm::MachineInstr &Target::new_instr(unsigned opcode, int64_t immediate, unsigned extra) {
    const llvm::MCInstrDesc &desc = instrs->get(opcode);
    llvm::MachineInstr *instr = function->CreateMachineInstr(desc, {}, /*NoImplicit=*/true);
    for (unsigned i = 0; i < desc.getNumOperands() + extra; i++)
        instr->addOperand(*function, MachineOperand::CreateImm(immediate));
    function->front().push_back(instr);
    // Overwritten in place, the operands stay out of the function's lists of uses, so that callers
    // may overwrite them too.
    for (unsigned i = 0; i < desc.getNumOperands(); i++)
        if (const TargetRegisterClass *of_class = operand_class(opcode, i))
            instr->getOperand(i) = MachineOperand::CreateReg(*of_class->begin(), false);
    return *instr;
}

const TargetRegisterClass *Target::operand_class(unsigned opcode, unsigned operand) const {
    return instrs->getRegClass(instrs->get(opcode), operand);
}

std::string Target::opcode_name(unsigned opcode) const {
    return instrs->getName(opcode).str();
}

std::string Target::register_name(unsigned reg) const {
    return reg ? StringRef(registers->getName(reg)).lower() : "noreg";
}

std::string Target::class_name(const TargetRegisterClass *register_class) const {
    return StringRef(registers->getRegClassName(register_class)).lower();
}
