// lists.cpp: which writes and reads each opcode lists.
#include "writes.h"

using llvm::MCSchedClassDesc, llvm::MCSchedModel, llvm::StringRef;

static bool names_read(StringRef part) {
    return part.contains("Read") || part.ends_with("Rd");
}

bool is_read(const std::string &name) {
    return names_read(StringRef(name).split('_').first);
}

// Names are joined by `_`, which they also contain. A new one starts at a part that says what it
// is.
static bool starts_name(StringRef part) {
    return !part.empty() && !std::isdigit(part.front()) &&
           (part.contains("Write") || part.ends_with("Wr") || names_read(part));
}

// Arm's classes start with the name of an itinerary, which no model of ours reads: IIC_iLoad_bh_i.
StringRef without_itinerary(StringRef name) {
    if (name.starts_with("IIC_"))
        while (!name.empty() && !starts_name(name.split('_').first))
            name = name.split('_').second;
    return name;
}

// A sequence that has no name of its own is in brackets: (WriteIS_WriteLD).
static Words split_names(StringRef text) {
    Words names;
    bool is_open = false;
    text = without_itinerary(text);
    if (text.empty())
        return names;
    for (StringRef part : llvm::split(text, '_')) {
        if (names.empty() || (!is_open && starts_name(part)))
            names.push_back(part.str());
        else
            names.back() += "_" + part.str();
        is_open = (is_open || part.starts_with("(")) && !part.ends_with(")");
    }
    return names;
}

Words steps_in_name(const std::string &name) {
    return name.front() == '(' ? split_names(StringRef(name).drop_front().drop_back()) : Words();
}

std::optional<Words> list_of_class(const MCSchedModel &model, unsigned number) {
    const MCSchedClassDesc &desc = model.SchedClassTable[number];
    Words names = split_names(model.getSchedClassName(number));
    size_t write_count = names.size() - llvm::count_if(names, is_read);
    if (desc.isValid() && !desc.isVariant() && write_count != desc.NumWriteLatencyEntries)
        return std::nullopt;
    return names;
}

std::vector<const MCSchedModel *> models_with_classes(const std::vector<CpuGroup> &groups) {
    std::vector<const MCSchedModel *> models;
    for (const CpuGroup &group : groups)
        if (group.model->hasInstrSchedModel())
            models.push_back(group.model);
    return models;
}

unsigned count_target_classes(const std::vector<CpuGroup> &groups) {
    const MCSchedModel &model = *models_with_classes(groups).at(0);
    unsigned count = 1;
    for (; count < model.NumSchedClasses; count++) {
        StringRef name = model.getSchedClassName(count);
        if (!name.starts_with("IIC_") && !starts_name(name.split('_').first))
            break;
    }
    return count;
}

void write_target_lists(Yaml &out, const Target &target, const std::vector<CpuGroup> &groups,
                        const std::vector<unsigned> &target_classes) {
    const MCSchedModel &model = *models_with_classes(groups).at(0);
    std::vector<std::pair<Words, Words>> opcodes(count_target_classes(groups));
    for (auto [opcode, number] : llvm::enumerate(target_classes)) {
        bool is_stated = number == target.instrs->get(opcode).getSchedClass();
        (is_stated ? opcodes[number].first : opcodes[number].second)
            .push_back(target.opcode_name(opcode));
    }
    out.line(0, "SchedRW:");
    for (unsigned number = 1; number < opcodes.size(); number++) {
        Words list = split_names(model.getSchedClassName(number));
        if (list.empty())
            continue;
        auto first_read = llvm::find_if(list, is_read);
        out.line(1, "- " + Fields()
                               .list("Writes", {list.begin(), first_read})
                               .list("Reads", {first_read, list.end()})
                               .list("Opcodes", opcodes[number].first)
                               .list("Inferred", opcodes[number].second)
                               .flow());
    }
}

// One variant of ours can stand for several of LLVM's that cost the same. Its list is then unknown.
static std::string variant_list(const Model &model, const Resolved &resolved, long answer) {
    auto reached = resolved.classes.find(answer);
    if (answer == no_class || reached == resolved.classes.end() || reached->second.size() != 1)
        return "Unknown";
    std::optional<Words> list = list_of_class(*model.group.model, *reached->second.begin());
    return list ? flow_list(*list) : "Unknown";
}

void write_model_lists(Yaml &out, const Model &model) {
    std::map<Words, Words> opcodes; // by the other fields of their entry
    for (auto [opcode, binding] : llvm::enumerate(model.bindings)) {
        unsigned own = model.target.instrs->get(opcode).getSchedClass();
        unsigned common = model.target_classes[opcode];
        Fields fields;
        if (auto resolved = model.resolved.find(opcode); resolved != model.resolved.end()) {
            Words lists;
            for (const Branch &variant : model.classes[binding].variants)
                lists.push_back(variant_list(model, resolved->second, variant.answer));
            fields.flag("HasInstRW", !resolved->second.is_as_targets).list("Variants", lists);
        } else if (binding != no_class && binding == model.merged[common]) {
            // Writes that every ReadAdvance treats alike are one to us, but LLVM tells them apart.
            fields.flag("HasInstRW", !cost_the_same(*model.group.model, own, common));
        }
        if (!fields.entries().empty())
            opcodes[fields.entries()].push_back(model.target.opcode_name(opcode));
    }
    if (!opcodes.empty())
        out.line(0, "Lists:");
    for (const auto &[fields, names] : opcodes)
        out.line(1, "- {" + join(fields, ", ") + ", Opcodes: " + flow_list(names) + "}");
}
