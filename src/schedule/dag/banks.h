/* schedule/dag/banks.h: loads that cannot issue together, because they need one bank of memory.
 *
 * A core can make two loads in a cycle if its memory is split into banks, which take turns by
 * address. With two banks of words:
 *     ldr r1, [r0]    and    ldr r2, [r0, #4]     different banks: one cycle
 *     ldr r1, [r0]    and    ldr r2, [r0, #8]     the same bank: two cycles
 * Only loads at known distances from each other can be compared, and their object is taken to start
 * in the first bank. Others are hoped not to conflict.
 * In LLVM: ARMBankConflictHazardRecognizer. Read next: schedule/timing/issue_stage.h. */
#pragma once

#include "machine/target/corrections.h"
#include "schedule/dag/graph.h"

/* What is known of the bank of one load. The offsets keep only their bank bits. */
typedef struct BankedLoad {
    Place place;
    int32_t root;        /* PLACE_ROOT */
    const IrValue *base; /* PLACE_IR_VALUE */
    /* From that base, root or frame to what the memory operand names, and to the load itself. */
    int64_t offset, exact_offset;
    bool is_on_stack;
    int64_t stack_offset;
} BankedLoad;

/* Fills in Dag.banked_loads, and each node's `is_banked` and `bank`. */
void banks_find(Graph *graph, const BankRule *rule);

/* Whether LLVM's scheduler keeps two banked nodes out of one cycle. It overlooks the 4 of a memory
 * operand like `%ir.p + 4`, so it can differ from SUnit.bank. */
bool banks_conflict_in_llvm(const Dag *dag, NodeId a, NodeId b);
