// classes.cpp: merges a model's classes, binds opcodes to them, and names them.
#include "writes.h"

#include <set>

using llvm::MCSchedClassDesc;

static bool is_plain(const MCSchedClassDesc &desc) {
    return desc.isValid() && !desc.isVariant();
}

static llvm::ArrayRef<MCSchedClassDesc> all_classes(const Model &model) {
    return {model.group.model->SchedClassTable, model.group.model->NumSchedClasses};
}

static void merge_write_ids(Model &model) {
    using Readers = std::vector<std::tuple<const MCSchedClassDesc *, unsigned, int>>;
    std::map<unsigned, Readers> readers;
    for (const MCSchedClassDesc &desc : all_classes(model))
        if (is_plain(desc))
            for (const auto &entry : model.target.subtarget->getReadAdvanceEntries(desc))
                if (entry.WriteResourceID)
                    readers[entry.WriteResourceID].emplace_back(&desc, entry.UseIdx, entry.Cycles);
    std::map<Readers, unsigned> kinds;
    for (const auto &[id, those] : readers)
        model.write_kinds[id] = kinds.try_emplace(those, id).first->second;
}

// Equal for classes that neither the scheduler nor the simulator can tell apart.
static std::vector<long> cost_of(const Model &model, const MCSchedClassDesc &desc) {
    const llvm::MCSubtargetInfo &tables = *model.target.subtarget;
    std::vector<long> cost = {desc.NumMicroOps,
                              desc.BeginGroup,
                              desc.EndGroup,
                              desc.RetireOOO,
                              desc.NumWriteProcResEntries,
                              desc.NumWriteLatencyEntries};
    for (auto *use = tables.getWriteProcResBegin(&desc); use != tables.getWriteProcResEnd(&desc);
         use++)
        cost.insert(cost.end(), {use->ProcResourceIdx, use->AcquireAtCycle, use->ReleaseAtCycle});
    for (unsigned def = 0; def < desc.NumWriteLatencyEntries; def++) {
        const llvm::MCWriteLatencyEntry *write = tables.getWriteLatencyEntry(&desc, def);
        cost.insert(cost.end(), {write->Cycles, model.write_kind(write->WriteResourceID)});
    }
    for (const auto &entry : tables.getReadAdvanceEntries(desc))
        cost.insert(cost.end(),
                    {entry.UseIdx, model.write_kind(entry.WriteResourceID), entry.Cycles});
    return cost;
}

static void merge_classes(Model &model) {
    std::map<std::vector<long>, long> numbers;
    for (const MCSchedClassDesc &desc : all_classes(model)) {
        long number = no_class;
        if (is_plain(desc)) {
            auto [entry, is_new] = numbers.try_emplace(cost_of(model, desc), model.classes.size());
            if (is_new)
                model.classes.push_back({&desc, {}, "", {}});
            number = entry->second;
        }
        model.merged.push_back(number);
    }
}

static void bind_opcodes(Model &model) {
    std::map<std::vector<Branch>, long> choices;
    for (unsigned opcode = 0; opcode < model.bindings.size(); opcode++) {
        unsigned original = model.target.instrs->get(opcode).getSchedClass();
        model.bindings[opcode] = model.merged[original];
        if (!all_classes(model)[original].isVariant())
            continue;
        // Even one branch stays a variant: llvm-mca does not cache such an opcode, which shows.
        std::vector<Branch> variants = learn_variants(model, opcode);
        auto [entry, is_new] = choices.try_emplace(variants, model.classes.size());
        if (is_new)
            model.classes.push_back({nullptr, variants, "", {}});
        model.bindings[opcode] = entry->second;
    }
}

// LLVM names a class after its writes and reads (WriteI_ReadI), or after a list of opcodes; and
// only where it was built with its dump methods. Empty unless the name gives a write.
static std::string write_name(const Model &model, unsigned original) {
    llvm::StringRef name = without_itinerary(model.group.model->getSchedClassName(original));
    name = name.take_front(name.find("_Read"));
    bool is_short_word = name.size() <= 32 && llvm::all_of(name, [](char letter) {
                             return std::isalnum(letter) || letter == '_';
                         });
    return name.starts_with("Write") && is_short_word ? name.str() : "";
}

// A class takes the name of the write that most of its opcodes have, or else of its first opcode.
// One that only variants lead to is named after the first of those.
static void name_classes(Model &model) {
    std::set<std::string> taken;
    auto give_name = [&](long number, const std::string &stem) {
        if (number == no_class || !model.classes[number].name.empty())
            return;
        std::string name = stem;
        for (unsigned copy = 2; !taken.insert(name).second; copy++)
            name = stem + "_" + std::to_string(copy);
        model.classes[number].name = name;
    };
    std::map<long, std::map<std::string, unsigned>> votes;
    for (auto [opcode, number] : llvm::enumerate(model.bindings)) {
        std::string name = write_name(model, model.target.instrs->get(opcode).getSchedClass());
        if (!name.empty())
            votes[number][name]++;
    }
    for (const auto &[number, names] : votes)
        give_name(number, llvm::max_element(names, llvm::less_second())->first);
    for (auto [opcode, number] : llvm::enumerate(model.bindings))
        give_name(number, model.target.opcode_name(opcode));
    for (const Class &each : model.classes)
        for (const Branch &variant : each.variants)
            give_name(variant.answer, each.name);
}

Model read_model(Target &target, const CpuGroup &group,
                 const std::vector<unsigned> &target_classes) {
    std::vector<long> bindings(target.instrs->getNumOpcodes(), no_class);
    Model model{target, group, target_classes, {}, {}, bindings, {}, {}};
    if (group.model->hasInstrSchedModel()) {
        merge_write_ids(model);
        merge_classes(model);
        bind_opcodes(model);
        name_classes(model);
    }
    return model;
}

std::vector<Words> bind_families(const Target &target, std::vector<Model> &models) {
    std::map<std::vector<long>, size_t> numbers;
    std::vector<Words> families;
    for (unsigned opcode = 0; opcode < target.instrs->getNumOpcodes(); opcode++) {
        std::vector<long> classes;
        classes.reserve(models.size());
        for (const Model &model : models)
            classes.push_back(model.bindings[opcode]);
        auto [entry, is_new] = numbers.try_emplace(classes, families.size());
        if (is_new)
            families.emplace_back();
        families[entry->second].push_back(target.opcode_name(opcode));
        for (Model &model : models)
            if (is_new && model.bindings[opcode] != no_class)
                model.classes[model.bindings[opcode]].families.push_back(
                    target.opcode_name(opcode));
    }
    return families;
}
