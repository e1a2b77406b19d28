// idioms.cpp: what llvm-mca's renamer knows: zero idioms, broken dependences, moves that vanish.
#include "model.h"

constexpr long not_an_idiom = -1; // any other answer is the mask of the independent reads

using Question = long (*)(const llvm::MCInstrAnalysis &, const llvm::MCInst &, unsigned processor);

static long ask_zero(const llvm::MCInstrAnalysis &analysis, const llvm::MCInst &inst,
                     unsigned processor) {
    llvm::APInt reads;
    return analysis.isZeroIdiom(inst, reads, processor) ? long(reads.getZExtValue()) : not_an_idiom;
}

// Every zero idiom breaks dependences, which goes without saying.
static long ask_breaking(const llvm::MCInstrAnalysis &analysis, const llvm::MCInst &inst,
                         unsigned processor) {
    llvm::APInt reads;
    bool breaks = analysis.isDependencyBreaking(inst, reads, processor) &&
                  ask_zero(analysis, inst, processor) == not_an_idiom;
    return breaks ? long(reads.getZExtValue()) : not_an_idiom;
}

static long ask_move(const llvm::MCInstrAnalysis &analysis, const llvm::MCInst &inst,
                     unsigned processor) {
    return analysis.isOptimizableRegisterMove(inst, processor) ? 0 : not_an_idiom;
}

static const std::pair<const char *, Question> kinds[] = {
    {"ZeroIdiom", ask_zero}, {"DepBreaking", ask_breaking}, {"OptimizableMove", ask_move}};

// Most opcodes are never an idiom. These sift them: the same first register or a constant one in
// every operand, or all different, with each byte as the immediate.
static std::vector<llvm::MCInst> likely_idioms(const Target &target, unsigned opcode) {
    const llvm::MCInstrDesc &desc = target.instrs->get(opcode);
    auto build = [&](auto pick_register, int64_t immediate) {
        llvm::MCInst inst;
        inst.setOpcode(opcode);
        for (unsigned i = 0; i < desc.getNumOperands(); i++) {
            const llvm::TargetRegisterClass *of_class = target.operand_class(opcode, i);
            inst.addOperand(of_class ? llvm::MCOperand::createReg(pick_register(*of_class, i))
                                     : llvm::MCOperand::createImm(immediate));
        }
        return inst;
    };
    auto first = [](const llvm::TargetRegisterClass &from, unsigned) { return *from.begin(); };
    auto distinct = [](const llvm::TargetRegisterClass &from, unsigned i) {
        return from.getRegister(i % from.getNumRegs());
    };
    auto constant = [&](const llvm::TargetRegisterClass &from, unsigned) {
        auto found = llvm::find_if(
            from, [&](unsigned reg) { return target.registers->isConstantPhysReg(reg); });
        return found == from.end() ? *from.begin() : *found;
    };
    std::vector<llvm::MCInst> insts = {build(first, 0), build(distinct, 0), build(constant, 0)};
    if (desc.getNumOperands() && !target.operand_class(opcode, desc.getNumOperands() - 1))
        for (int64_t byte = 1; byte < 256; byte++)
            insts.push_back(build(first, byte));
    return insts;
}

static Words bit_numbers(long mask) {
    Words numbers;
    for (unsigned bit = 0; mask >> bit; bit++)
        if (mask >> bit & 1)
            numbers.push_back(std::to_string(bit));
    return numbers;
}

// An idiom has no "otherwise", so each branch also says that none of the earlier ones holds.
static std::vector<Branch> learn_idiom(Target &target, const CpuGroup &group, unsigned opcode,
                                       Question ask) {
    Space space(target, opcode);
    auto oracle = [&](const Point &point) {
        if (!space.fits_assembly(point) || space.has_address(point))
            return no_answer;
        return ask(*target.analysis, space.mc_instr(point, 0), group.model->getProcessorID());
    };
    std::vector<Branch> idioms;
    Words exceptions;
    for (const Branch &branch : learn_rules(space, oracle, group.model_name + "'s idioms")) {
        if (branch.answer == not_an_idiom) {
            exceptions.push_back("not (" + branch.when + ")");
            continue;
        }
        Words terms = exceptions;
        if (!branch.when.empty())
            terms.push_back(terms.empty() ? branch.when : "(" + branch.when + ")");
        idioms.push_back({terms.empty() ? "always" : join(terms, " and "), branch.answer});
    }
    return idioms;
}

std::vector<std::vector<Fields>> learn_idioms(Target &target, const std::vector<CpuGroup> &groups) {
    std::vector<std::map<std::pair<size_t, Branch>, Words>> found(groups.size());
    for (unsigned opcode = 0; opcode < target.instrs->getNumOpcodes(); opcode++) {
        std::vector<llvm::MCInst> likely = likely_idioms(target, opcode);
        for (size_t model = 0; model < groups.size(); model++)
            for (size_t kind = 0; kind < std::size(kinds); kind++) {
                Question ask = kinds[kind].second;
                unsigned processor = groups[model].model->getProcessorID();
                if (llvm::any_of(likely, [&](const llvm::MCInst &inst) {
                        return ask(*target.analysis, inst, processor) != not_an_idiom;
                    }))
                    for (const Branch &idiom : learn_idiom(target, groups[model], opcode, ask))
                        found[model][{kind, idiom}].push_back(target.opcode_name(opcode));
            }
    }
    std::vector<std::vector<Fields>> entries(groups.size());
    for (size_t model = 0; model < groups.size(); model++)
        for (const auto &[idiom, opcodes] : found[model])
            entries[model].push_back(Fields()
                                         .put("Kind", kinds[idiom.first].first)
                                         .put("When", '"' + idiom.second.when + '"')
                                         .list("IndependentReads", bit_numbers(idiom.second.answer))
                                         .list("Opcodes", opcodes));
    return entries;
}
