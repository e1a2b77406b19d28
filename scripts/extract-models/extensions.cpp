// extensions.cpp: the features that an assembler asks of a CPU before it accepts an opcode.
//
// LLVM's condition is a conjunction of choices, such as "sve2 or sme". We keep the features that
// are needed outright and one choice, so a CPU that fails our condition fails LLVM's too.
#include "isa.h"
#include "x86_needs.h"

namespace {
struct Requirement {
    llvm::FeatureBitset all, any;

    bool is_met_by(const llvm::FeatureBitset &features) const {
        return (features & all) == all && (any.none() || (features & any).any());
    }
};
} // namespace

static Requirement probe(const Target &target, unsigned opcode) {
    auto is_available = [&](const llvm::FeatureBitset &features) {
        return target.spec.is_available(opcode, features);
    };
    std::vector<unsigned> numbers;
    llvm::FeatureBitset every;
    for (const llvm::SubtargetFeatureKV &feature : target.subtarget->getAllProcessorFeatures())
        if (llvm::StringRef(feature.Key) != "all") { // AArch64's switch for disassemblers
            numbers.push_back(feature.Value);
            every.set(feature.Value);
        }
    Requirement requirement;
    if (is_available({}) || !is_available(every)) // the latter needs some feature to be absent
        return requirement;
    for (unsigned number : numbers)
        if (!is_available(llvm::FeatureBitset(every).reset(number)))
            requirement.all.set(number);
    if (is_available(requirement.all))
        return requirement;
    // What cannot join a largest set that is not enough, is a choice.
    llvm::FeatureBitset too_few = requirement.all;
    for (unsigned number : numbers)
        (is_available(llvm::FeatureBitset(too_few).set(number)) ? requirement.any : too_few)
            .set(number);
    return requirement;
}

static Extensions find_by_probing(const Target &target, const std::vector<CpuGroup> &groups) {
    Extensions extensions;
    for (unsigned opcode = 0; opcode < target.instrs->getNumOpcodes(); opcode++) {
        Requirement requirement = probe(target, opcode);
        if (requirement.is_met_by({}))
            continue;
        for (const CpuGroup &group : groups)
            for (const Cpu &cpu : group.cpus) {
                const llvm::FeatureBitset &features = cpu.function->getSubtarget().getFeatureBits();
                if (!requirement.is_met_by(features) && target.spec.is_available(opcode, features))
                    fail("the features found for " + target.opcode_name(opcode) + " are too many");
            }
        extensions[{feature_names(target, requirement.all), feature_names(target, requirement.any)}]
            .push_back(target.opcode_name(opcode));
    }
    return extensions;
}

void write_extensions(Yaml &out, const Target &target, const std::vector<CpuGroup> &groups) {
    Extensions extensions =
        target.spec.is_available ? find_by_probing(target, groups) : find_x86_extensions(target);
    out.line(0, "Extensions:");
    for (const auto &[features, opcodes] : extensions) {
        out.line(1, "- Opcodes: " + flow_list(opcodes));
        out.block(2, Fields().list("Needs", features.first).list("NeedsOneOf", features.second));
    }
}
