// extract-models: writes bbsched's models/ from the LLVM that it is linked with.
//
//     extract-models DIRECTORY [TARGET...]
//
// What LLVM keeps as tables is copied. What it keeps as code is probed, restated as rules, and
// checked against LLVM; a check that fails ends the run before the target's files are touched.
#include "writes.h"

#include <filesystem>
#include <iostream>

namespace fs = std::filesystem;

using Files = std::map<std::string, Yaml>;

static void write_instruction_set(Yaml &out, Target &target, const std::vector<CpuGroup> &groups) {
    write_registers(out, target, groups);
    write_reserved(out, target, groups);
    write_opcodes(out, target);
    write_extensions(out, target, groups);
}

static Yaml describe_target(Target &target, const std::vector<CpuGroup> &groups) {
    Yaml out(std::string("The instruction set of ") + target.spec.name);
    out.block(0, Fields()
                     .put("Name", target.spec.name)
                     .put("DefaultCpu", target.spec.default_cpu)
                     .put("StackPointer", target.register_name(target.stack_pointer))
                     .put("IntegerClass", target.class_name(target.integer_class)));
    write_features(out, target);
    write_cpus(out, target, groups);
    write_instruction_set(out, target, groups);
    return out;
}

// Adds the models that only the relative has to `groups`.
static Yaml describe_relative(Target &relative, Target &target, std::vector<CpuGroup> &groups) {
    std::vector<CpuGroup> its_groups = find_cpu_groups(relative);
    Yaml own(""), shared("");
    write_instruction_set(own, relative, its_groups);
    write_instruction_set(shared, target, groups);
    if (!(own == shared))
        fail(std::string(relative.spec.name) + " has its own instruction set, so give it a row");
    Yaml out(std::string("The CPUs of ") + relative.spec.name);
    out.block(0, Fields()
                     .put("Name", relative.spec.name)
                     .put("Shares", target.spec.name)
                     .put("DefaultCpu", relative.spec.default_cpu));
    write_cpus(out, relative, its_groups);
    for (const CpuGroup &group : its_groups)
        if (llvm::none_of(groups, [&](auto &known) { return known.model == group.model; }))
            groups.push_back(group);
    return out;
}

static void write_families(Yaml &out, const std::vector<Words> &families) {
    out.line(0, "Families:");
    for (const Words &family : families)
        if (family.size() > 1)
            out.line(1, "- " + flow_list(family));
}

// The folder ends up with these files and no other YAML, so a model that LLVM dropped goes too.
static void replace_files(const fs::path &folder, const Files &files) {
    std::error_code error;
    fs::create_directories(folder, error);
    for (const auto &[name, yaml] : files)
        yaml.save(folder / (name + ".yaml"));
    for (const fs::path &path : fs::directory_iterator(folder))
        if (path.extension() == ".yaml" && !files.count(path.stem()))
            fs::remove(path);
}

static void extract(const TargetSpec &spec, const fs::path &directory) {
    Target target(spec);
    std::vector<CpuGroup> groups = find_cpu_groups(target);
    Files files = {{"target", describe_target(target, groups)}}, relative_files;
    size_t own_count = groups.size();
    std::optional<Target> relative;
    if (const TargetSpec *other = relative_of(spec))
        relative_files.emplace("target",
                               describe_relative(relative.emplace(*other), target, groups));
    std::vector<unsigned> target_classes = find_target_classes(target, groups);
    std::vector<Model> models;
    models.reserve(groups.size());
    for (const CpuGroup &group : groups)
        models.push_back(read_model(relative && models.size() >= own_count ? *relative : target,
                                    group, target_classes));
    std::vector<Words> families = bind_families(target, models);
    std::vector<std::vector<Fields>> idioms = learn_idioms(target, groups);
    std::vector<ModelWrites> writes = find_writes(models, count_target_classes(groups));

    write_families(files.at("target"), families);
    write_target_lists(files.at("target"), target, groups, target_classes);
    for (auto [model, its_idioms, its_writes] : llvm::zip(models, idioms, writes)) {
        const std::string &name = model.group.model_name;
        Files &folder = &model.target == &target ? files : relative_files;
        Yaml &out = folder.try_emplace(name, name).first->second;
        write_model(out, model, its_idioms);
        write_writes(out, model, its_writes);
        write_model_lists(out, model);
    }
    replace_files(directory / spec.name, files);
    if (relative)
        replace_files(directory / relative->spec.name, relative_files);
    std::cout << spec.name << ": " << target.instrs->getNumOpcodes() << " opcodes in "
              << families.size() << " families, " << models.size() << " models\n"
              << std::flush;
}

int main(int argc, char **argv) {
    if (argc < 2)
        fail("usage: extract-models DIRECTORY [TARGET...]");
    Words known, wanted(argv + 2, argv + argc);
    for (const TargetSpec &spec : target_specs())
        known.push_back(spec.name);
    for (const std::string &name : wanted)
        if (!llvm::is_contained(known, name))
            fail("unknown target '" + name + "': the targets are " + join(known, ", "));
    for (const TargetSpec &spec : target_specs())
        if (wanted.empty() || llvm::is_contained(wanted, spec.name))
            extract(spec, argv[1]);
}
