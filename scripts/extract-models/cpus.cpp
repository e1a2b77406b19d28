// cpus.cpp: the target's features and CPUs, and which CPUs share a model.
#include "isa.h"
#include "symbols.h"

#include <map>

using llvm::SubtargetFeatureKV, llvm::SubtargetSubTypeKV;

// A model's name (CortexA55Model) survives only as that of its table, so read our own symbols.
static std::string model_name(const llvm::MCSchedModel *model) {
    for (const OwnSymbol &symbol : own_symbols()) {
        if (symbol.address != reinterpret_cast<uintptr_t>(model))
            continue;
        llvm::StringRef name = symbol.name;
        size_t size = 0;
        if ((name.consume_front("_ZN4llvmL") || name.consume_front("_ZL")) &&
            !name.consumeInteger(10, size))
            return name.take_front(size).str();
    }
    fail("a scheduling model has no symbol: are LLVM's archives stripped?");
}

Words feature_names(const Target &target, const llvm::FeatureBitset &bits) {
    Words names;
    for (const SubtargetFeatureKV &feature : target.subtarget->getAllProcessorFeatures())
        if (bits.test(feature.Value))
            names.push_back(feature.Key);
    return names;
}

static std::string feature_string(const Target &target, const SubtargetSubTypeKV &cpu) {
    Words features = feature_names(target, cpu.Implies.getAsBitset());
    return features.empty() ? "" : "+" + join(features, ",+");
}

// Why llc does not run the machine scheduler for this CPU, as a key of `OtherCpus`; or NULL.
static const char *why_left_out(const Target &target, const SubtargetSubTypeKV &cpu) {
    const char *feature = target.spec.scheduler_feature;
    Words features = feature_names(target, cpu.Implies.getAsBitset());
    if (!feature || (cpu.SchedModel->hasInstrSchedModel() && llvm::is_contained(features, feature)))
        return nullptr;
    return cpu.SchedModel->hasInstrSchedModel() ? "OtherScheduler"
           : cpu.SchedModel->InstrItineraries   ? "Itineraries"
                                                : "NoModel";
}

std::vector<CpuGroup> find_cpu_groups(Target &target) {
    std::vector<CpuGroup> groups;
    for (const SubtargetSubTypeKV &cpu : target.subtarget->getAllProcessorDescriptions()) {
        // Some CPUs only name a tuning, and LLVM refuses them as the CPU of a function.
        Target::Attributes attributes{"", cpu.Key, feature_string(target, cpu)};
        if (target.spec.scheduler_feature)
            attributes.cpu = cpu.Key; // such a target takes no tuning
        if (why_left_out(target, cpu) || !target.accepts(attributes))
            continue;
        auto group = llvm::find_if(groups, [&](auto &g) { return g.model == cpu.SchedModel; });
        if (group == groups.end())
            group = groups.insert(group, {model_name(cpu.SchedModel), cpu.SchedModel, {}});
        group->cpus.push_back({&cpu, &target.new_function(attributes)});
    }
    return groups;
}

void write_features(Yaml &out, const Target &target) {
    out.line(0, "Features:");
    for (const SubtargetFeatureKV &feature : target.subtarget->getAllProcessorFeatures())
        out.line(1, feature.Key +
                        (": " + flow_list(feature_names(target, feature.Implies.getAsBitset()))));
}

void write_cpus(Yaml &out, const Target &target, const std::vector<CpuGroup> &groups) {
    std::map<std::string, Fields> cpus;
    for (const CpuGroup &group : groups)
        for (const Cpu &cpu : group.cpus)
            cpus[cpu.entry->Key]
                .put("Model", group.model_name)
                .number("CacheLineSize", cpu.function->getSubtarget().getCacheLineSize())
                .list("Features", feature_names(target, cpu.entry->Implies.getAsBitset()))
                .list("TuneFeatures", feature_names(target, cpu.entry->TuneImplies.getAsBitset()));
    for (const auto &[alias, name] : target.spec.aliases)
        cpus[alias] = cpus.at(name);
    out.line(0, "Cpus:");
    for (const auto &[name, fields] : cpus) {
        out.line(1, name + ":");
        out.block(2, fields);
    }
    std::map<std::string, Words> others;
    for (const SubtargetSubTypeKV &cpu : target.subtarget->getAllProcessorDescriptions())
        if (const char *reason = why_left_out(target, cpu))
            others[reason].push_back(cpu.Key);
    if (!others.empty())
        out.line(0, "OtherCpus:");
    for (const auto &[reason, names] : others)
        out.line(1, reason + ": " + flow_list(names));
}
