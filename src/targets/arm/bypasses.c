/* targets/arm/bypasses.c: what the Cortex-M7, M55 and M85 do that their models cannot say.
 *
 * A bypass hands a result to its reader before it is written back. These cores lack some and have
 * others, so each has a table of corrections.
 * In LLVM: ARMLatencyMutations.cpp. Read first: machine/target/corrections.h. */
#include "targets/arm/arm.h"

/* Kinds of instruction. The lists are LLVM's, which leave out a few relatives. */

static bool is_word_load(const Isa *isa, const Instr *instr) {
    return (instr->flags & IS_LOAD) &&
           opcode_in(isa, instr,
                     OPCODES("t2LDRi*", "t2LDRs", "t2LDRpci", "t2LDR_P*[ET]", "t2LDRD*", "tLDR[ir]",
                             "tLDRpci", "tLDRspi"));
}

static bool is_multiply(const Isa *isa, const Instr *instr) {
    return opcode_in(isa, instr, OPCODES("t2MUL", "t2ML[AS]", "t2SM[LMU]*", "t2UM*", "tMUL")) &&
           !opcode_in(isa, instr, OPCODES("*WB"));
}

static bool is_reversal(const Isa *isa, const Instr *instr) {
    return opcode_in(isa, instr, OPCODES("t2REV*", "t2RBIT", "tREV*"));
}

static bool is_shift(const Isa *isa, const Instr *instr) {
    return opcode_in(isa, instr,
                     OPCODES("t2[AL]S[LR]r[ir]", "t2RORr[ir]", "t[AL]S[LR]*r[ir]", "tROR"));
}

static bool has_shifted_operand(const Isa *isa, const Instr *instr) {
    return opcode_in(isa, instr,
                     OPCODES("t2AD*rs", "t2S[BU]*rs", "t2RSB*rs", "t2BICrs", "t2EORrs", "t2ORNrs",
                             "t2CM*rs", "t2T*rs"));
}

static bool is_helium_vector(const Isa *isa, const Instr *instr) {
    return opcode_in(isa, instr, OPCODES("MVE_V*"));
}

#define SHIFTED_INDEX "t2LDRs", "t2LDR[BH]s", "t2STRs", "t2STR[BH]s"

static bool is_operand(const Instr *instr, uint32_t index, Reg reg) {
    return index < instr->operand_count && instr->operands[index].kind == OPERAND_REGISTER &&
           instr->operands[index].reg == reg;
}

/* The address follows the data, which is one register or two, and the base that is written back. */
static bool is_in_address(const Isa *isa, const Instr *instr, Reg reg) {
    if (!opcode_in(isa, instr,
                   OPCODES("t2LDR*[s28]", "t2STR*[s28]", "t2LDR*_P*[ET]", "t2STR*_P*[ET]", "tLDR*",
                           "tSTR*", "VLDR[DHS]", "VSTR[DHS]")))
        return false;
    uint32_t base = 1U + opcode_in(isa, instr, OPCODES("t2LDRD*", "t2STRD*")) +
                    opcode_in(isa, instr, OPCODES("*_P*"));
    return is_operand(instr, base, reg) || is_operand(instr, base + 1, reg);
}

static bool carries_flags(const Dependence *edge) {
    return reg_is_physical(edge->reg) &&
           strcmp(isa_name(edge->isa, edge->isa->registers[edge->reg].name), "cpsr") == 0;
}

static bool is_it_block(const Isa *isa, const Instr *instr) {
    return (instr->flags & IS_BUNDLE) && arm_condition(isa, instr) != ARM_ALWAYS;
}

/* Rules that the M7 and the M85 share */

static uint32_t out_of_it_block(const Dependence *edge) {
    return is_it_block(edge->isa, edge->from) && !carries_flags(edge) ? 1 : edge->latency;
}

static uint32_t into_it_block(const Dependence *edge) {
    return is_it_block(edge->isa, edge->to) ? !carries_flags(edge) : edge->latency;
}

/* ADC and its like also compute with the flags, and need them sooner. */
static bool is_only_a_condition(const Dependence *edge) {
    const Instr *reader = edge->to;
    return carries_flags(edge) && arm_condition(edge->isa, reader) != ARM_ALWAYS &&
           !isa_list_has(edge->isa, edge->isa->opcodes[reader->opcode].implicit_uses, edge->reg);
}

static uint32_t reversal_to_shifter(const Dependence *edge, uint32_t to_shifted_operand) {
    if (!is_reversal(edge->isa, edge->from))
        return edge->latency;
    if (has_shifted_operand(edge->isa, edge->to))
        return to_shifted_operand;
    return is_shift(edge->isa, edge->to) ? 1 : edge->latency;
}

#define IT_BLOCK "LLVM estimates for an IT block"
#define LOADED_INDEX "a loaded word reaches an index register late"
#define CONDITION "a condition is tested late"
#define REVERSAL "reversed bytes have no fast way to the shifter"

/* Cortex-M7 */

static uint32_t m7_load_to_multiplier(const Dependence *edge) {
    const Instr *reader = edge->to;
    return edge->latency + (is_word_load(edge->isa, edge->from) &&
                            (is_multiply(edge->isa, reader) ||
                             opcode_in(edge->isa, reader, OPCODES("t2SDIV", "t2UDIV"))));
}

static uint32_t m7_load_to_index(const Dependence *edge) {
    const Instr *reader = edge->to;
    return edge->latency +
           (is_operand(reader, 2, edge->reg) && is_word_load(edge->isa, edge->from) &&
            opcode_in(edge->isa, reader, OPCODES(SHIFTED_INDEX, "tLDR*r", "tSTR*r")));
}

static uint32_t m7_product_to_address(const Dependence *edge) {
    const Instr *reader = edge->to;
    bool applies = (reader->flags & (IS_LOAD | IS_STORE)) && is_multiply(edge->isa, edge->from) &&
                   is_in_address(edge->isa, reader, edge->reg);
    return applies ? 4 : edge->latency;
}

/* A conditional result is bypassed only to a reader with the same condition or its opposite, which
 * differs in the lowest bit. Others wait a cycle more, or two beside a shifted operand. */
static uint32_t m7_conditional_result(const Dependence *edge) {
    enum {
        WRITTEN_BACK = 3
    };
    const Instr *writer = edge->from, *reader = edge->to;
    uint32_t condition = arm_condition(edge->isa, writer);
    if (condition == ARM_ALWAYS ||
        (!(writer->flags & IS_BUNDLE) && (condition ^ arm_condition(edge->isa, reader)) <= 1))
        return edge->latency;
    bool is_read_early = has_shifted_operand(edge->isa, reader) && !has_immediate(reader, 3, 0) &&
                         is_operand(reader, 1, edge->reg);
    return max_u32(edge->latency, min_u32(edge->latency + 1 + is_read_early, WRITTEN_BACK));
}

static uint32_t m7_condition(const Dependence *edge) {
    return is_only_a_condition(edge) ? 1 : edge->latency;
}

static uint32_t m7_reversal(const Dependence *edge) {
    return reversal_to_shifter(edge, 2);
}

static const LatencyRule m7_rules[] = {
    {out_of_it_block, IT_BLOCK},
    {m7_load_to_multiplier, "a loaded word reaches the multiplier late"},
    {m7_load_to_index, LOADED_INDEX},
    {m7_product_to_address, "a product reaches an address late"},
    {m7_conditional_result, "a conditional result is not bypassed"},
    {m7_condition, CONDITION},
    {m7_reversal, REVERSAL},
    {into_it_block, IT_BLOCK},
    {0},
};

static bool offset_from_stack_pointer(const Isa *isa, const Instr *instr, int64_t *offset) {
    if (!has_register(isa, instr, 1, "sp") ||
        !opcode_in(isa, instr, OPCODES("t2LDR*i12", "tLDR[BH]i", "tLDRi")) ||
        instr->operands[2].kind != OPERAND_IMMEDIATE)
        return false;
    *offset = instr->operands[2].value;
    return true;
}

/* Its tightly coupled data memory has one bank for the even words, and one for the odd. */
static const BankRule m7_banks = {4, 4, offset_from_stack_pointer};

/* Cortex-M85 */

static uint32_t m85_load_to_index(const Dependence *edge) {
    const Instr *reader = edge->to;
    return edge->latency + (is_operand(reader, 2, edge->reg) && !has_immediate(reader, 3, 0) &&
                            is_word_load(edge->isa, edge->from) &&
                            opcode_in(edge->isa, reader, OPCODES(SHIFTED_INDEX)));
}

static uint32_t m85_load_to_vector(const Dependence *edge) {
    return edge->latency +
           (is_helium_vector(edge->isa, edge->to) && is_word_load(edge->isa, edge->from));
}

static uint32_t m85_accumulator(const Dependence *edge) {
    const Instr *reader = edge->to;
    bool applies = reader->opcode == edge->from->opcode && is_operand(reader, 0, edge->reg) &&
                   opcode_in(edge->isa, reader,
                             OPCODES("MVE_VMLA_qr*", "MVE_VMLAS_qr*", "MVE_VQDML*", "MVE_VQRDML*"));
    return excess_u32(edge->latency, applies);
}

static uint32_t m85_condition(const Dependence *edge) {
    return is_only_a_condition(edge) ? 0 : edge->latency;
}

/* Whether the opcode declares a result, or else an input, of one of these register classes. */
static bool declares(const Isa *isa, const Instr *instr, bool is_def, const char *classes) {
    const Opcode *opcode = &isa->opcodes[instr->opcode];
    uint32_t end = is_def ? opcode->def_count : opcode->operands.count;
    for (uint32_t i = is_def ? 0 : opcode->def_count; i < end; i++) {
        uint16_t class = isa_ids(isa, opcode->operands)[i];
        if (class != NO_CLASS &&
            starts_with_any(str_of(isa_name(isa, isa->classes[class].name)), classes))
            return true;
    }
    return false;
}

/* s1, s3 and so on are the upper halves of the double registers. */
static bool is_upper_half(const Isa *isa, Reg reg) {
    const char *name = reg_is_physical(reg) ? isa_name(isa, isa->registers[reg].name) : "";
    return name[0] == 's' && strchr("13579", name[strlen(name) - 1]);
}

static bool writes_upper_half(const Isa *isa, const Instr *instr, Reg whole) {
    for (const Operand *def = instr->operands; def < instr->operands + instr->operand_count; def++)
        if (operand_is_def(def) && is_upper_half(isa, def->reg) && reg_is_physical(whole) &&
            isa_registers_overlap(isa, def->reg, whole))
            return true;
    return false;
}

/* No bypass moves a value between the halves, so it takes the rest of the five-stage pipeline. */
static uint32_t m85_change_of_width(const Dependence *edge) {
    static const char singles[] = "spr|", doubles[] = "dpr|mqpr$|";
    const Isa *isa = edge->isa;
    const Instr *writer = edge->from, *reader = edge->to;
    if (!writes_upper_half(isa, writer, edge->reg) && !is_upper_half(isa, edge->reg))
        return edge->latency;
    bool widens = declares(isa, writer, true, singles) && declares(isa, reader, false, doubles);
    bool narrows = declares(isa, writer, true, doubles) && declares(isa, reader, false, singles);
    if (widens ? !writes_upper_half(isa, writer, edge->reg)
               : !narrows || !is_upper_half(isa, edge->reg))
        return edge->latency;
    const SchedClass *class = edge->from_class;
    const Write *result = class ? model_write(edge->model, class, 0) : NULL;
    uint32_t stage = !result || result->latency == 4 ? 2 : min_u32((uint32_t)result->latency, 3);
    return edge->latency + 5 - stage;
}

static uint32_t m85_reversal(const Dependence *edge) {
    return reversal_to_shifter(edge, 1);
}

static const LatencyRule m85_rules[] = {
    {out_of_it_block, IT_BLOCK},
    {m85_load_to_index, LOADED_INDEX},
    {m85_load_to_vector, "a loaded word reaches the vector unit late"},
    {m85_accumulator, "an accumulator has a bypass of its own"},
    {m85_condition, CONDITION},
    {m85_change_of_width, "the upper half of a register is not bypassed to another width"},
    {m85_reversal, REVERSAL},
    {into_it_block, IT_BLOCK},
    {0},
};

/* Cortex-M55 */

static uint32_t m55_reduction(const Dependence *edge) {
    const Instr *reader = edge->to;
    bool applies = (edge->from->flags & IS_REDUCTION) && !(reader->flags & IS_STORE) &&
                   !is_helium_vector(edge->isa, reader);
    return applies ? 3 : edge->latency;
}

static const LatencyRule m55_rules[] = {
    {m55_reduction, "a sum across lanes reaches a scalar instruction late"},
    {0},
};

const Corrections arm_corrections[] = {
    {"m7", m7_rules, .reload_latency = 4, .writes_twice = true, .banks = &m7_banks},
    {"m85", m85_rules, .reload_latency = 3, .writes_twice = true},
    {"m55", .rules = m55_rules},
    {0},
};
