// arm_needs.cpp: llvm-exegesis has no hook for Arm, so this reads the assembler's own table, in
// which each spelling of an opcode names the conditions under which it is accepted.
#include "arm_needs.h"

#include "symbols.h"

using llvm::FeatureBitset;

namespace {
struct Spelling {
    uint16_t mnemonic, opcode, conversion;
    uint8_t conditions; // an index in the assembler's table of sets
    uint16_t operand_kinds[18];
};

// A method of the assembler that does not look at its object. LLVM's compiler may have dropped that
// argument, so the features are passed for both.
using ConditionsOf = FeatureBitset (*)(const void *assembler, const FeatureBitset &features);
} // namespace

static std::multimap<unsigned, FeatureBitset> spellings; // by opcode
static ConditionsOf conditions_of;
static unsigned thumb_mode;
static FeatureBitset with_arm_mode; // the profiles that have Arm's own encoding beside Thumb

static const OwnSymbol &assembler_symbol(llvm::StringRef part) {
    for (const OwnSymbol &symbol : own_symbols())
        if (symbol.file.starts_with("ARMAsmParser.") && symbol.name.contains(part))
            return symbol;
    fail("Arm's assembler has no symbol " + part.str());
}

template <typename Row> static llvm::ArrayRef<Row> assembler_table(llvm::StringRef name) {
    const OwnSymbol &symbol = assembler_symbol(name);
    if (symbol.size % sizeof(Row))
        fail("the rows of Arm's " + name.str() + " have another size");
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return {reinterpret_cast<const Row *>(symbol.address), symbol.size / sizeof(Row)};
}

static unsigned feature_number(const Target &target, llvm::StringRef name) {
    for (const llvm::SubtargetFeatureKV &feature : target.subtarget->getAllProcessorFeatures())
        if (name == feature.Key)
            return feature.Value;
    fail("Arm has no feature " + name.str());
}

void arm_read_needs(const Target &target) {
    auto sets = assembler_table<FeatureBitset>("14FeatureBitsets");
    for (const Spelling &spelling : assembler_table<Spelling>("11MatchTable0")) {
        if (spelling.opcode >= target.instrs->getNumOpcodes() || spelling.conditions >= sets.size())
            fail("the rows of Arm's MatchTable0 have another layout");
        spellings.emplace(spelling.opcode, sets[spelling.conditions]);
    }
    uintptr_t method = assembler_symbol("ComputeAvailableFeatures").address;
    conditions_of = reinterpret_cast<ConditionsOf>(method); // NOLINT(performance-no-int-to-ptr)
    thumb_mode = feature_number(target, "thumb-mode");
    with_arm_mode = {feature_number(target, "aclass"), feature_number(target, "rclass")};

    FeatureBitset helium{feature_number(target, "mve")};
    for (unsigned opcode = 0; opcode < target.instrs->getNumOpcodes(); opcode++)
        if (target.opcode_name(opcode) == "MVE_VADDi32" &&
            (arm_is_available(opcode, {}) || !arm_is_available(opcode, helium)))
            fail("the rows of Arm's MatchTable0 have another layout");
}

// A program may switch modes, so either will do that the CPU has.
bool arm_is_available(unsigned opcode, const FeatureBitset &features) {
    auto rows = llvm::make_range(spellings.equal_range(opcode));
    auto is_accepted = [&](const FeatureBitset &in_mode) {
        FeatureBitset met = conditions_of(&in_mode, in_mode);
        return llvm::any_of(rows, [&](auto &row) { return (row.second & met) == row.second; });
    };
    return rows.empty() || is_accepted(FeatureBitset(features).set(thumb_mode)) ||
           ((features & with_arm_mode).any() &&
            is_accepted(FeatureBitset(features).reset(thumb_mode)));
}
