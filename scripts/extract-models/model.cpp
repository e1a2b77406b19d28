// model.cpp: writes one model's file.
#include "writes.h"

#include <set>

using llvm::MCSchedClassDesc, llvm::MCSchedModel;
using WriteNames = std::map<unsigned, std::string>; // by kind of write

static Fields figures(const Model &model) {
    const MCSchedModel &source = *model.group.model;
    Fields fields;
    fields.put("Name", model.group.model_name)
        .put("Target", model.target.spec.name)
        .put("IssueWidth", std::to_string(source.IssueWidth))
        .put("MicroOpBufferSize", std::to_string(source.MicroOpBufferSize))
        .put("LoadLatency", std::to_string(source.LoadLatency))
        .put("HighLatency", std::to_string(source.HighLatency))
        .flag("EnableIntervals", source.EnableIntervals);
    if (!source.hasExtraProcessorInfo())
        return fields;
    const llvm::MCExtraProcessorInfo &extra = source.getExtraProcessorInfo();
    fields.number("ReorderBufferSize", extra.ReorderBufferSize)
        .number("MaxRetirePerCycle", extra.MaxRetirePerCycle);
    if (extra.LoadQueueID)
        fields.put("LoadQueue", source.getProcResource(extra.LoadQueueID)->Name);
    if (extra.StoreQueueID)
        fields.put("StoreQueue", source.getProcResource(extra.StoreQueueID)->Name);
    return fields;
}

static void write_resources(Yaml &out, const MCSchedModel &source) {
    out.line(0, "Resources:");
    for (unsigned id = 1; id < source.getNumProcResourceKinds(); id++) {
        const llvm::MCProcResourceDesc &resource = *source.getProcResource(id);
        Words members; // LLVM lists each once per unit
        for (unsigned i = 0; resource.SubUnitsIdxBegin && i < resource.NumUnits;) {
            const llvm::MCProcResourceDesc &member =
                *source.getProcResource(resource.SubUnitsIdxBegin[i]);
            members.push_back(member.Name);
            i += member.NumUnits;
        }
        Fields fields;
        fields.number("NumUnits", members.empty() ? resource.NumUnits : 0)
            .list("Members", members)
            .put("BufferSize", std::to_string(resource.BufferSize));
        if (resource.SuperIdx)
            fields.put("Super", source.getProcResource(resource.SuperIdx)->Name);
        out.line(1, resource.Name + (": " + fields.flow()));
    }
}

// A kind of write is named after a class that has it: if there is one, a class with a write's name.
static WriteNames name_writes(const Model &model) {
    std::vector<Class> classes = model.classes;
    std::stable_partition(classes.begin(), classes.end(),
                          [](const Class &each) { return each.name.find("Write") == 0; });
    WriteNames names;
    for (const Class &each : classes) {
        if (!each.desc || each.name.empty())
            continue;
        std::string name = each.name;
        for (unsigned def = 0; def < each.desc->NumWriteLatencyEntries; def++) {
            unsigned id =
                model.target.subtarget->getWriteLatencyEntry(each.desc, def)->WriteResourceID;
            if (model.write_kind(id) && names.try_emplace(model.write_kind(id), name).second)
                name = each.name + ".def" + std::to_string(def + 1);
        }
    }
    return names;
}

static std::string describe_uses(const Model &model, const WriteCost &cost) {
    Fields uses;
    for (auto [resource, cycles] : cost.uses) {
        std::string release = std::to_string(cycles.second);
        Fields span =
            Fields().number("AcquireAtCycle", cycles.first).put("ReleaseAtCycle", release);
        uses.put(model.group.model->getProcResource(resource)->Name,
                 cycles.first ? span.flow() : release);
    }
    return uses.flow();
}

// LLVM has an entry per write; those in a row that differ in nothing else become one.
static Words describe_advances(const Model &model, llvm::ArrayRef<llvm::MCReadAdvanceEntry> rest,
                               const WriteNames &names) {
    Words advances;
    while (!rest.empty()) {
        const llvm::MCReadAdvanceEntry &first = rest.front();
        auto run = rest.take_while([&](const llvm::MCReadAdvanceEntry &entry) {
            return entry.UseIdx == first.UseIdx && entry.Cycles == first.Cycles &&
                   !entry.WriteResourceID == !first.WriteResourceID;
        });
        rest = rest.drop_front(run.size());
        std::set<std::string> writes;
        for (const llvm::MCReadAdvanceEntry &entry : run)
            if (auto name = names.find(model.write_kind(entry.WriteResourceID));
                name != names.end())
                writes.insert(name->second);
        if (!first.WriteResourceID || !writes.empty())
            advances.push_back(Fields()
                                   .put("Use", std::to_string(first.UseIdx))
                                   .put("Cycles", std::to_string(first.Cycles))
                                   .list("ValidWrites", {writes.begin(), writes.end()})
                                   .flow());
    }
    return advances;
}

static Fields describe_cost(const Model &model, const MCSchedClassDesc &desc,
                            const WriteNames &names) {
    Words latencies, writes;
    bool has_named_write = false;
    for (unsigned def = 0; def < desc.NumWriteLatencyEntries; def++) {
        const llvm::MCWriteLatencyEntry &write =
            *model.target.subtarget->getWriteLatencyEntry(&desc, def);
        unsigned kind = model.write_kind(write.WriteResourceID);
        latencies.push_back(std::to_string(write.Cycles));
        writes.push_back(kind ? names.at(kind) : "_");
        has_named_write |= kind != 0;
    }
    Fields fields;
    fields.put("Latency", flow_list(latencies));
    if (desc.NumMicroOps != 1)
        fields.put("NumMicroOps", std::to_string(desc.NumMicroOps));
    if (desc.NumWriteProcResEntries)
        fields.put("ExactUses", describe_uses(model, total_of(model, desc)));
    return fields.flag("BeginGroup", desc.BeginGroup)
        .flag("EndGroup", desc.EndGroup)
        .flag("RetireOOO", desc.RetireOOO)
        .list("Writes", has_named_write ? writes : Words())
        .list("ReadAdvance",
              describe_advances(model, model.target.subtarget->getReadAdvanceEntries(desc), names));
}

static void write_variants(Yaml &out, const Model &model, const std::vector<Branch> &variants) {
    out.line(2, "Variants:");
    for (const Branch &variant : variants) {
        Fields fields;
        if (!variant.when.empty())
            fields.put("When", '"' + variant.when + '"');
        if (variant.answer != no_class)
            fields.put("Class", model.classes[variant.answer].name);
        out.line(3, "- " + fields.flow());
    }
}

static void write_classes(Yaml &out, const Model &model) {
    WriteNames names = name_writes(model);
    out.line(0, "Classes:");
    for (const Class &each : model.classes) {
        if (each.name.empty())
            continue;
        out.line(1, each.name + ":");
        if (each.desc)
            out.block(2, describe_cost(model, *each.desc, names));
        else
            write_variants(out, model, each.variants);
        out.block(2, Fields().list("Families", each.families));
    }
}

// File 0 is LLVM's InvalidRegisterFile.
static void write_register_files(Yaml &out, const Target &target,
                                 const llvm::MCExtraProcessorInfo &extra) {
    if (extra.NumRegisterFiles > 1)
        out.line(0, "RegisterFiles:");
    for (unsigned id = 1; id < extra.NumRegisterFiles; id++) {
        const llvm::MCRegisterFileDesc &file = extra.RegisterFiles[id];
        Words costs;
        for (const llvm::MCRegisterCostEntry &entry : llvm::ArrayRef(
                 extra.RegisterCostTable + file.RegisterCostEntryIdx, file.NumRegisterCostEntries))
            costs.push_back(
                Fields()
                    .put("RegisterClass",
                         target.class_name(target.registers->getRegClass(entry.RegisterClassID)))
                    .put("Cost", std::to_string(entry.Cost))
                    .flag("AllowMoveElimination", entry.AllowMoveElimination)
                    .flow());
        out.line(1, file.Name + std::string(":"));
        out.block(2, Fields()
                         .put("NumPhysRegs", std::to_string(file.NumPhysRegs))
                         .number("MaxMovesEliminatedPerCycle", file.MaxMovesEliminatedPerCycle)
                         .flag("AllowZeroMoveEliminationOnly", file.AllowZeroMoveEliminationOnly)
                         .list("Costs", costs));
    }
}

void write_model(Yaml &out, const Model &model, const std::vector<Fields> &idioms) {
    const MCSchedModel &source = *model.group.model;
    out.block(0, figures(model));
    if (source.hasInstrSchedModel()) {
        write_resources(out, source);
        write_classes(out, model);
    }
    if (source.hasExtraProcessorInfo())
        write_register_files(out, model.target, source.getExtraProcessorInfo());
    if (!idioms.empty())
        out.line(0, "Idioms:");
    for (const Fields &idiom : idioms)
        out.line(1, "- " + idiom.flow());
}

static Fields describe_write(const Model &model, const WriteCost &cost, const WriteNames &names) {
    Fields fields;
    fields.put("Latency", std::to_string(cost.latency));
    if (cost.micro_ops != 1)
        fields.put("NumMicroOps", std::to_string(cost.micro_ops));
    if (!cost.uses.empty())
        fields.put("ExactUses", describe_uses(model, cost));
    if (auto name = names.find(model.write_kind(cost.id)); name != names.end())
        fields.put("Writes", name->second);
    return fields.flag("BeginGroup", cost.begins_group)
        .flag("EndGroup", cost.ends_group)
        .flag("RetireOOO", cost.retires_out_of_order);
}

// Names with the same fields share an entry, under the first of them.
static void write_section(Yaml &out, const std::string &key,
                          const std::map<std::string, Fields> &entries) {
    std::map<Words, Words> alike;
    for (const auto &[name, fields] : entries)
        alike[fields.entries()].push_back(name);
    if (!entries.empty())
        out.line(0, key + ":");
    for (auto [name, fields] : entries)
        if (const Words &names = alike[fields.entries()]; name == names[0])
            out.line(1,
                     name + ": " + fields.list("Alike", {names.begin() + 1, names.end()}).flow());
}

void write_writes(Yaml &out, const Model &model, const ModelWrites &known) {
    WriteNames names = name_writes(model);
    std::map<std::string, Fields> writes, reads;
    for (const auto &[name, cost] : known.writes)
        writes[name] = known.sequences.count(name)
                           ? Fields().list("Sequence", known.sequences.at(name))
                           : describe_write(model, cost, names);
    for (const auto &[name, advances] : known.reads)
        reads[name].put("ReadAdvance", flow_list(describe_advances(model, advances, names)));
    write_section(out, "SchedWrites", writes);
    write_section(out, "SchedReads", reads);
}
