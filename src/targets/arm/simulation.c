/* targets/arm/simulation.c: how llvm-mca reads the operands of Arm and Thumb, for -mca-quirks.
 *
 * It goes by an opcode's declaration, and so misses all that assembly_operands.c adds. It also
 * loses its count where llvm-mc has a zero for a register, or an optional result among the others:
 *     str  r0, [r1, #4]!       writes r0, and not r1
 *     ldm  r0, {r1, r2}        reads r1
 *     adds r0, r1, r2          also writes r0 at once, so that it cannot overtake a slower result
 * In LLVM: mca::InstrBuilder::populateWrites and populateReads. */
#include "targets/arm/assembly.h"

typedef struct {
    const Model *model;
    const Opcode *opcode;
    Op *op;
} Lister;

/* 0 for what llvm-mc did not give as a register. */
static Reg register_at(const Instr *instr, uint32_t index) {
    const Operand *operand = &instr->operands[index];
    return operand->kind == OPERAND_REGISTER && !(operand->flags & OPERAND_RESTORED) ? operand->reg
                                                                                     : 0;
}

/* `result` numbers it for the model, or is NOT_FOUND for the instruction's longest latency. */
static void add_write(const Lister *lister, Reg reg, uint32_t result) {
    Op *op = lister->op;
    if (reg && !lister->model->isa->registers[reg].constant)
        op->writes[op->write_count++] = op_write(lister->model, op, reg, result);
}

static void add_read(const Lister *lister, Reg reg, uint32_t number) {
    Op *op = lister->op;
    if (reg && !lister->model->isa->registers[reg].constant)
        op->reads[op->read_count++] = (OpRead){.reg = reg, .number = (uint16_t)number};
}

static void list_writes(const Lister *lister, uint32_t optional) {
    const Opcode *opcode = lister->opcode;
    Op *op = lister->op;
    const Instr *instr = op->instr;
    for (uint32_t i = 0, def = 0; i < instr->explicit_count && def < opcode->def_count; i++)
        if (i == optional) {
            op->writes[op->write_count++] = (OpWrite){.reg = instr->operands->reg};
            def++;
        } else if (register_at(instr, i)) {
            add_write(lister, register_at(instr, i), def++);
        }
    for (uint32_t i = 0; i < opcode->implicit_defs.count; i++)
        add_write(lister, isa_ids(lister->model->isa, opcode->implicit_defs)[i],
                  opcode->def_count + i);
    if (optional != NOT_FOUND)
        add_write(lister, register_at(instr, optional), NOT_FOUND);
    for (uint32_t i = opcode->operands.count;
         i < instr->explicit_count && (opcode->flags & VARIADIC_OPERANDS_ARE_DEFS); i++)
        add_write(lister, register_at(instr, i), NOT_FOUND);
}

/* It takes the optional result to be the last operand. */
static void list_reads(const Lister *lister, uint32_t optional) {
    const Opcode *opcode = lister->opcode;
    const Instr *instr = lister->op->instr;
    uint32_t number = 0;
    for (uint32_t i = opcode->def_count; i + (optional != NOT_FOUND) < opcode->operands.count; i++)
        add_read(lister, register_at(instr, i), number++);
    for (uint32_t i = 0; i < opcode->implicit_uses.count; i++)
        add_read(lister, isa_ids(lister->model->isa, opcode->implicit_uses)[i], number++);
    for (uint32_t i = opcode->operands.count;
         i < instr->explicit_count && !(opcode->flags & VARIADIC_OPERANDS_ARE_DEFS); i++)
        add_read(lister, register_at(instr, i), number++);
}

static void list_as_mca(const Model *model, Op *op) {
    Lister lister = {model, &model->isa->opcodes[op->instr->opcode], op};
    uint32_t optional = arm_optional_def_at(model->isa, op->instr);
    list_writes(&lister, optional);
    list_reads(&lister, optional);
}

const SimHooks arm_simulation = {
    .list_as_mca = list_as_mca, .has_incomplete_models = true, .needs_no_figures = "t2IT$|"};
