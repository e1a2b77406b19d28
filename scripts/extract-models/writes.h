// writes.h: the SchedWrites and SchedReads behind LLVM's classes, as far as its tables show them.
//
// The tables hold only sums. But a class is named after its list (WriteLD_WriteLDHi), so the costs
// of one write follow from a class that has it alone, or beside others that are known. Once any
// model has an InstRW for an opcode, its class is named after opcodes, and its list is inferred.
#pragma once

#include "model.h"

#include <optional>

// What one write costs. Resources are as in LLVM's tables, with groups and super-resources.
struct WriteCost {
    int latency = 0, micro_ops = 0;
    unsigned id = 0; // its WriteResourceID
    bool begins_group = false, ends_group = false, retires_out_of_order = false;
    std::map<unsigned, std::pair<int, int>> uses; // acquired and released, by resource
};

using Advances = std::vector<llvm::MCReadAdvanceEntry>; // of one read, as if it were the first

struct ModelWrites {
    std::map<std::string, WriteCost> writes;
    std::map<std::string, Advances> reads;
    std::map<std::string, Words> sequences;
};

// lists.cpp
llvm::StringRef without_itinerary(llvm::StringRef class_name);
bool is_read(const std::string &name);
// The writes of a sequence that is named after them, like (WriteIS_WriteLD); else none.
Words steps_in_name(const std::string &name);
// The writes and reads that a class is named after; nothing if they do not fit its results.
std::optional<Words> list_of_class(const llvm::MCSchedModel &model, unsigned number);
std::vector<const llvm::MCSchedModel *> models_with_classes(const std::vector<CpuGroup> &groups);
// The classes below this number are the target's own, each named after its list.
unsigned count_target_classes(const std::vector<CpuGroup> &groups);
void write_target_lists(Yaml &out, const Target &target, const std::vector<CpuGroup> &groups,
                        const std::vector<unsigned> &target_classes);
// The model's `Lists`: those of variants, and the opcodes that only seem to have the target's.
void write_model_lists(Yaml &out, const Model &model);

// infer.cpp
bool cost_the_same(const llvm::MCSchedModel &model, unsigned a, unsigned b);
// Per opcode, the class that it has where no InstRW names it; 0 if it has none.
std::vector<unsigned> find_target_classes(const Target &target,
                                          const std::vector<CpuGroup> &groups);

// writes.cpp
// The costs of a whole class, but for its latencies.
WriteCost total_of(const Model &model, const llvm::MCSchedClassDesc &desc);
std::vector<ModelWrites> find_writes(const std::vector<Model> &models, unsigned target_class_count);

// model.cpp
void write_writes(Yaml &out, const Model &model, const ModelWrites &known);
