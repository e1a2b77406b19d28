#include "space.h"

#include <llvm/CodeGen/MachineRegisterInfo.h>

using llvm::MachineOperand, llvm::MCOperand, llvm::TargetRegisterClass;

static void add_value(Variable &variable, Value value, bool is_notable = false) {
    if (is_notable)
        variable.notable.push_back(variable.values.size());
    variable.values.push_back(value);
}

static void add_immediates(Variable &variable) {
    for (int64_t number = -1; number < immediate_count; number++)
        add_value(variable, {Value::Immediate, number}, 0 <= number && number <= 1);
    add_value(variable, {Value::Immediate, 8 * immediate_count - 1});
    for (Value::Kind kind : {Value::Global, Value::Symbol, Value::Other})
        add_value(variable, {kind}, kind == Value::Other); // no test favours that one
}

// With no class, a register of any class will do, as for the operands of COPY.
static void add_registers(Variable &variable, const Target &target,
                          const TargetRegisterClass *of_class) {
    const llvm::TargetRegisterInfo &info = *target.registers;
    auto has_class = [&](unsigned reg) {
        return llvm::any_of(info.regclasses(), [&](auto *each) { return each->contains(reg); });
    };
    for (unsigned reg = 1; reg < info.getNumRegs(); reg++)
        if (of_class ? of_class->contains(reg) : has_class(reg))
            add_value(variable, {Value::Physical, reg},
                      info.isConstantPhysReg(reg) || info.regsOverlap(reg, target.stack_pointer));
    for (const TargetRegisterClass *each : info.regclasses())
        if (each->isAllocatable() && (!of_class || of_class->hasSubClassEq(each)))
            for (unsigned copy = 0; copy < virtuals_per_class; copy++)
                add_value(variable, {Value::Virtual, each->getID() * virtuals_per_class + copy});
}

static bool may_be_address(const Target &target, const TargetRegisterClass &of_class) {
    return llvm::any_of(of_class, [&](unsigned reg) {
        return llvm::any_of(target.registers->superregs_inclusive(reg),
                            [&](unsigned whole) { return target.integer_class->contains(whole); });
    });
}

static void make_virtual_registers(const Target &target) {
    llvm::MachineRegisterInfo &info = target.function->getRegInfo();
    if (info.getNumVirtRegs() == 0)
        for (const TargetRegisterClass *each : target.registers->regclasses())
            for (unsigned copy = 0; copy < virtuals_per_class; copy++)
                info.createVirtualRegister(each->isAllocatable() ? each : target.integer_class);
}

Space::Space(Target &target, unsigned opcode)
    : target(target), opcode(opcode), operand_count(target.instrs->get(opcode).getNumOperands()),
      instrs{&target.new_instr(opcode, 0)} {
    const llvm::MCInstrDesc &desc = target.instrs->get(opcode);
    make_virtual_registers(target);
    inst.setOpcode(opcode);
    for (unsigned i = 0; i < operand_count; i++) {
        Variable &variable = variables.emplace_back(Variable{"op" + std::to_string(i), {}, {}});
        const TargetRegisterClass *of_class = target.operand_class(opcode, i);
        if (of_class || opcode == llvm::TargetOpcode::COPY)
            add_registers(variable, target, of_class);
        else
            add_immediates(variable);
        if (of_class && i >= desc.getNumDefs() && may_be_address(target, *of_class)) {
            add_value(variable, {Value::NoRegister}, true);
            add_value(variable, {Value::FrameIndex});
        }
        inst.addOperand(MCOperand());
    }
    if (desc.isVariadic() && (desc.mayLoad() || desc.mayStore()))
        add_sizes(target);
    subject_count = variables.size();
}

void Space::add_sizes(Target &owner) {
    Variable operands{"operands", {}, {}}, words{"words", {}, {}};
    instrs.clear();
    for (unsigned count = operand_count; count <= largest_count; count++) {
        add_value(operands, {Value::Immediate, count});
        instrs.push_back(&owner.new_instr(opcode, 0, count - operand_count));
    }
    for (unsigned count = 0; count <= largest_count; count++) {
        add_value(words, {Value::Immediate, count});
        accesses.push_back(owner.function->getMachineMemOperand(
            llvm::MachinePointerInfo(), llvm::MachineMemOperand::MOLoad,
            llvm::LocationSize::precise(4UL * count), {}));
    }
    variables.insert(variables.end(), {operands, words});
}

unsigned Space::add_switch(const std::string &name) {
    variables.push_back({name, {{Value::Switch, 0}, {Value::Switch, 1}}, {}});
    return variables.size() - 1;
}

bool Space::has_address(const Point &point) const {
    return llvm::any_of(llvm::seq(operand_count),
                        [&](unsigned i) { return value(point, i).is_address(); });
}

bool Space::fits_assembly(const Point &point) const {
    return llvm::all_of(llvm::seq(operand_count), [&](unsigned i) {
        Value::Kind kind = value(point, i).kind;
        return kind == Value::Physical || kind == Value::NoRegister || kind == Value::Immediate ||
               kind == Value::Symbol;
    });
}

// Never followed. Made up, it is the same on every run.
template <typename Type> static Type *made_up_pointer(unsigned junk) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<Type *>(uintptr_t(0x7f0000100000) + junk);
}

static MachineOperand machine_operand(Value value, unsigned position, unsigned junk) {
    switch (value.kind) {
    case Value::Virtual:
        return MachineOperand::CreateReg(llvm::Register::index2VirtReg(value.number), false);
    case Value::Immediate:
        return MachineOperand::CreateImm(value.number);
    case Value::FrameIndex: {
        // To a predicate that takes it for a register, it is one that no other operand has.
        MachineOperand operand = MachineOperand::CreateReg(0x7000 + position, false);
        operand.ChangeToFrameIndex(0);
        return operand;
    }
    case Value::Global:
        return MachineOperand::CreateGA(made_up_pointer<llvm::GlobalValue>(junk), 0);
    case Value::Symbol:
        return MachineOperand::CreateES(made_up_pointer<char>(junk));
    case Value::Other:
        return MachineOperand::CreateMCSymbol(made_up_pointer<llvm::MCSymbol>(junk));
    default:
        return MachineOperand::CreateReg(value.number, false);
    }
}

const llvm::MachineInstr &Space::machine_instr(const Point &point, unsigned junk) {
    llvm::MachineInstr &instr = *instrs[accesses.empty() ? 0 : point[operand_count]];
    if (!accesses.empty())
        instr.setMemRefs(*target.function, accesses[point[operand_count + 1]]);
    for (unsigned i = 0; i < operand_count; i++)
        instr.getOperand(i) = machine_operand(value(point, i), i, junk);
    return instr;
}

const llvm::MCInst &Space::mc_instr(const Point &point, unsigned junk) {
    for (unsigned i = 0; i < operand_count; i++) {
        Value each = value(point, i);
        inst.getOperand(i) = each.is_register() ? MCOperand::createReg(each.number)
                             : each.is_address()
                                 ? MCOperand::createExpr(made_up_pointer<llvm::MCExpr>(junk))
                                 : MCOperand::createImm(each.number);
    }
    return inst;
}
