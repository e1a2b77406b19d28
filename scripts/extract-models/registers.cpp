// registers.cpp: registers, their units and classes, pressure sets, and the masks of calls.
#include "isa.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/CodeGen/MachineRegisterInfo.h>
#include <llvm/CodeGen/RegisterClassInfo.h>

using llvm::TargetRegisterClass, llvm::TargetRegisterInfo;

static Words set_numbers(const int *sets) {
    Words numbers;
    for (; *sets != -1; sets++)
        numbers.push_back(std::to_string(*sets));
    return numbers;
}

// What bbsched needs to work out a function's limit on a set. See PressureSet in
// src/program/isa/isa.h.
struct PressureSet {
    unsigned limit, weight, class_size;
    std::vector<unsigned> allocation_order;

    unsigned limit_in(const llvm::MachineRegisterInfo &function) const {
        unsigned available = llvm::count_if(
            allocation_order, [&](unsigned reg) { return !function.isReserved(reg); });
        return available ? limit - weight * (class_size - available) : limit;
    }
};

static PressureSet find_pressure_set(const Target &target, unsigned set) {
    const TargetRegisterInfo &info = *target.registers;
    const TargetRegisterClass *largest = nullptr;
    for (const TargetRegisterClass *candidate : info.regclasses())
        if (llvm::is_contained(set_numbers(info.getRegClassPressureSets(candidate)),
                               std::to_string(set)) &&
            (!largest || info.getRegClassWeight(candidate).WeightLimit >
                             info.getRegClassWeight(largest).WeightLimit))
            largest = candidate;
    if (!largest)
        fail(std::string("no class weighs on pressure set ") + info.getRegPressureSetName(set));
    auto order = largest->getRawAllocationOrder(*target.function);
    return {info.getRegPressureSetLimit(*target.function, set),
            info.getRegClassWeight(largest).RegWeight,
            largest->getNumRegs(),
            {order.begin(), order.end()}};
}

static void check_limits(const std::vector<PressureSet> &sets, const Cpu &cpu) {
    cpu.function->getRegInfo().freezeReservedRegs();
    llvm::RegisterClassInfo truth;
    truth.runOnMachineFunction(*cpu.function);
    for (unsigned set = 0; set < sets.size(); set++)
        if (sets[set].limit_in(cpu.function->getRegInfo()) != truth.getRegPressureSetLimit(set))
            fail("LLVM has another limit for pressure set " + std::to_string(set) + " on " +
                 cpu.entry->Key);
}

static void write_pressure_sets(Yaml &out, const Target &target,
                                const std::vector<CpuGroup> &groups) {
    std::vector<PressureSet> sets;
    out.line(0, "PressureSets:");
    for (unsigned id = 0; id < target.registers->getNumRegPressureSets(); id++) {
        const PressureSet &set = sets.emplace_back(find_pressure_set(target, id));
        out.line(1, "- " + Fields()
                               .put("Name", target.registers->getRegPressureSetName(id))
                               .number("Limit", set.limit)
                               .number("Weight", set.weight)
                               .number("ClassSize", set.class_size)
                               .list("AllocationOrder", target.register_names(set.allocation_order))
                               .flow());
    }
    for (const CpuGroup &group : groups)
        for (const Cpu &cpu : group.cpus)
            check_limits(sets, cpu);
}

static void write_units(Yaml &out, const TargetRegisterInfo &info) {
    auto describe = [&](unsigned number, unsigned count) {
        auto unit = static_cast<llvm::MCRegUnit>(number);
        return Fields()
            .number("Count", count > 1 ? count : 0)
            .number("Weight", info.getRegUnitWeight(unit))
            .list("PressureSets", set_numbers(info.getRegUnitPressureSets(unit)))
            .flow();
    };
    out.line(0, "RegisterUnits:");
    for (unsigned first = 0, end = 0; first < info.getNumRegUnits(); first = end) {
        while (end < info.getNumRegUnits() && describe(end, 1) == describe(first, 1))
            end++;
        out.line(1, "- " + describe(first, end - first));
    }
}

static Fields describe_register(const Target &target, unsigned reg) {
    const TargetRegisterInfo &info = *target.registers;
    Words units, lanes;
    bool has_lanes = false;
    for (llvm::MCRegUnitMaskIterator at(reg, &info); at.isValid(); ++at) {
        auto [unit, mask] = *at;
        units.push_back(std::to_string(static_cast<unsigned>(unit)));
        lanes.push_back("0x" + llvm::utohexstr(mask.getAsInteger(), /*LowerCase=*/true));
        has_lanes |= !mask.all();
    }
    return Fields()
        .list("Units", units)
        .list("Lanes", has_lanes ? lanes : Words())
        .list("SubRegs", target.register_names(info.subregs(reg)))
        .flag("isConstant", info.isConstantPhysReg(reg))
        .flag("isAllocatable", info.isInAllocatableClass(reg));
}

static void write_classes(Yaml &out, const Target &target) {
    const TargetRegisterInfo &info = *target.registers;
    out.line(0, "RegisterClasses:");
    for (const TargetRegisterClass *each : info.regclasses()) {
        out.line(1, target.class_name(each) + ":");
        out.block(2, Fields()
                         .put("Members", flow_list(target.register_names(*each)))
                         .number("Weight", info.getRegClassWeight(each).RegWeight)
                         .list("PressureSets", set_numbers(info.getRegClassPressureSets(each))));
    }
}

static void write_masks(Yaml &out, const Target &target) {
    const TargetRegisterInfo &info = *target.registers;
    out.line(0, "RegisterMasks:");
    for (auto [name, mask] : llvm::zip(info.getRegMaskNames(), info.getRegMasks())) {
        Words preserved;
        for (unsigned reg = 1; reg < info.getNumRegs(); reg++)
            if (!llvm::MachineOperand::clobbersPhysReg(mask, reg))
                preserved.push_back(target.register_name(reg));
        out.line(1, llvm::StringRef(name).lower() + ": " + flow_list(preserved));
    }
}

void write_registers(Yaml &out, const Target &target, const std::vector<CpuGroup> &groups) {
    write_pressure_sets(out, target, groups);
    write_units(out, *target.registers);
    out.line(0, "Registers:");
    for (unsigned reg = 1; reg < target.registers->getNumRegs(); reg++)
        out.line(1, target.register_name(reg) + ": " + describe_register(target, reg).flow());
    write_classes(out, target);
    write_masks(out, target);
}
