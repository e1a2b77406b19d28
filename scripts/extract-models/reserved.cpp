// reserved.cpp: restates getReservedRegs, which is code, as rules.
//
// Starting from a function with no frame on the plain CPU, one thing changes at a time: a feature,
// a frame pointer, a base pointer. Whatever that reserves or frees becomes a rule.
#include "isa.h"

#include <llvm/CodeGen/MachineFrameInfo.h>

using llvm::BitVector, llvm::MachineFunction, llvm::SubtargetFeatureKV;

namespace {
struct FeatureRule {
    const SubtargetFeatureKV *feature;
    bool is_present; // the registers are reserved with the feature, or else without it
    BitVector registers;
    llvm::FeatureBitset implied;
};
} // namespace

static BitVector reserved_in(const MachineFunction &function) {
    return function.getSubtarget().getRegisterInfo()->getReservedRegs(function);
}

static BitVector without(BitVector set, const BitVector &removed) {
    return set.reset(removed);
}

static std::vector<FeatureRule> probe_features(Target &target, const BitVector &plain) {
    std::vector<FeatureRule> found;
    for (const SubtargetFeatureKV &feature : target.subtarget->getAllProcessorFeatures()) {
        Target::Attributes attributes{"", "", std::string("+") + feature.Key};
        if (!target.accepts(attributes))
            continue;
        MachineFunction &function = target.new_function(attributes);
        const llvm::FeatureBitset &implied = function.getSubtarget().getFeatureBits();
        BitVector reserved = reserved_in(function);
        found.push_back({&feature, true, without(reserved, plain), implied});
        found.push_back({&feature, false, without(plain, reserved), implied});
    }
    // What avx512bw frees is already freed by avx512f, which it implies.
    std::vector<FeatureRule> rules;
    for (FeatureRule rule : found) {
        for (const FeatureRule &other : found)
            if (other.feature != rule.feature && other.is_present == rule.is_present &&
                rule.implied.test(other.feature->Value))
                rule.registers.reset(other.registers);
        if (rule.registers.any())
            rules.push_back(rule);
    }
    return rules;
}

static void check_rules(BitVector expected, const std::vector<FeatureRule> &rules, const Cpu &cpu) {
    for (const FeatureRule &rule : rules)
        if (cpu.function->getSubtarget().hasFeature(rule.feature->Value) == rule.is_present)
            expected |= rule.registers;
    if (expected != reserved_in(*cpu.function))
        fail(std::string("LLVM reserves other registers on ") + cpu.entry->Key);
}

void write_reserved(Yaml &out, Target &target, const std::vector<CpuGroup> &groups) {
    BitVector plain = reserved_in(*target.function);
    std::vector<FeatureRule> rules = probe_features(target, plain);
    BitVector always = plain;
    for (const FeatureRule &rule : rules)
        always.reset(rule.registers);
    for (const CpuGroup &group : groups)
        for (const Cpu &cpu : group.cpus)
            check_rules(always, rules, cpu);

    // A realigned frame of unknown size can be reached from neither of its ends.
    MachineFunction &framed = target.new_function({"", "", "", /*keeps_frame_pointer=*/true});
    BitVector with_frame_pointer = reserved_in(framed);
    framed.getFrameInfo().CreateVariableSizedObject(llvm::Align(256), nullptr);
    BitVector with_base_pointer = reserved_in(framed);

    auto write = [&](Fields when, const BitVector &registers) {
        when.put("Registers", flow_list(target.register_names(registers.set_bits())));
        out.line(1, "- " + when.flow());
    };
    out.line(0, "Reserved:");
    write(Fields().put("When", "Always"), always);
    write(Fields().put("When", "FramePointer"), without(with_frame_pointer, plain));
    write(Fields().put("When", "BasePointer"), without(with_base_pointer, with_frame_pointer));
    for (const FeatureRule &rule : rules)
        write(Fields()
                  .put("When", rule.is_present ? "WithFeature" : "WithoutFeature")
                  .put("Feature", rule.feature->Key),
              rule.registers);
}
