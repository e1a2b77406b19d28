/* simulator/rename.c: the register alias table, which maps each register to its last write. */
#include "simulator/rename.h"

#include "simulator/registers.h"

typedef struct {
    const OpWrite *write; /* the last one; NULL if none yet */
    uint32_t position;    /* of its op */
    Slot alias;           /* with quirks, the register to read instead: see alias_move */
    bool is_zero;
} Entry;

struct Renamer {
    Arena *arena;
    const Model *model;
    bool in_order; /* no renaming: the table only says who wrote last */
    bool has_quirks;
    bool counts_registers; /* there is an end to them */
    Registers registers;
    const SlotFacts *facts;
    Entry *table; /* by Slot */
    uint32_t position;
    VEC(Entry *) history; /* the table after each iteration */
    VEC(const Entry *) found;
    Renaming renaming;
};

Renamer *renamer_new(Arena *arena, const SimTask *task, const OpList *ops) {
    const Model *model = task->machine->model;
    Registers registers;
    if (!registers_collect(arena, task, ops, &registers))
        return NULL;
    Renamer *renamer = ARENA_NEW(arena, Renamer, 1);
    Entry *table = ARENA_NEW(arena, Entry, registers.slots.count);
    Allocation *allocations = ARENA_NEW(arena, Allocation, model->register_file_count);
    if (arena->failed)
        return NULL;
    *renamer = (Renamer){.arena = arena,
                         .model = model,
                         .in_order = model_is_in_order(model),
                         .has_quirks = has_quirks(task, ops->items[0].instr),
                         .counts_registers = model->register_file_count || task->options.registers,
                         .registers = registers,
                         .facts = registers.slots.items,
                         .table = table,
                         .renaming.allocations = allocations};
    return renamer;
}

static Slot slot_of(const Renamer *renamer, Reg reg) {
    return registers_slot(&renamer->registers, reg);
}

static bool clears_supers(const Renamer *renamer, const Op *op, Slot slot) {
    return op->instr->flags & CLEARS_SUPER_REGISTERS ? renamer->facts[slot].clears_supers_if_encoded
                                                     : renamer->facts[slot].clears_supers;
}

/* Whether a write keeps the rest of a wider register, and so depends on its old value. */
static bool merges(const Renamer *renamer, const Op *op, Slot slot) {
    return renamer->facts[slot].whole != slot && !clears_supers(renamer, op, slot);
}

static int32_t read_advance(const Model *model, const Op *op, const OpRead *read, uint16_t id) {
    Slice advances = op->class->advances;
    for (uint32_t i = advances.first; i < advances.first + advances.count; i++) {
        const ReadAdvance *advance = &model->advances[i];
        if (advance->use == read->number && (!advance->write_id || advance->write_id == id))
            return advance->cycles;
    }
    return 0;
}

static void wait_for(Renamer *renamer, const Entry *entry, int32_t advance, Reg reg) {
    VEC_PUSH(renamer->arena, &renamer->renaming.producers,
             (Producer){entry->position, entry->write->latency, advance, reg});
}

static bool is_found(const Renamer *renamer, const Entry *entry) {
    for (uint32_t i = 0; i < renamer->found.count; i++)
        if (renamer->found.items[i]->write == entry->write &&
            renamer->found.items[i]->position == entry->position)
            return true;
    return false;
}

static inline void read_slot(Renamer *renamer, const Op *op, const OpRead *read, Slot slot) {
    const Entry *entry = &renamer->table[slot];
    if (!entry->write || renamer->facts[slot].is_tuple || is_found(renamer, entry))
        return;
    VEC_PUSH(renamer->arena, &renamer->found, entry);
    wait_for(renamer, entry, read_advance(renamer->model, op, read, entry->write->id), read->reg);
}

/* A register's parts may each have a later write of their own.
 * In LLVM: mca::RegisterFile::addRegisterRead. */
static void rename_read(Renamer *renamer, const Op *op, const OpRead *read) {
    renamer->found.count = 0;
    if (read->flags) {
        for (uint32_t flag = 0; flag < MOST_FLAG_PARTS; flag++)
            if (read->flags >> flag & 1)
                read_slot(renamer, op, read, FIRST_FLAG_SLOT + flag);
        return;
    }
    Slot slot = slot_of(renamer, read->reg);
    if (renamer->table[slot].alias)
        slot = renamer->table[slot].alias;
    read_slot(renamer, op, read, slot);
    const SlotList *subs = &renamer->facts[slot].subs;
    for (uint32_t i = 0; i < subs->count; i++)
        read_slot(renamer, op, read, subs->items[i]);
}

/* Records whether the register is known to hold zero. Some cores eliminate only moves of zero. */
static void note_zero(Renamer *renamer, const Op *op, Slot slot, bool is_zero) {
    bool clears = clears_supers(renamer, op, slot);
    if (clears)
        slot = renamer->facts[slot].whole;
    const SlotFacts *facts = &renamer->facts[slot];
    renamer->table[slot].is_zero = is_zero;
    for (uint32_t i = 0; i < facts->subs.count; i++)
        renamer->table[facts->subs.items[i]].is_zero = is_zero;
    for (uint32_t i = 0; clears && i < facts->supers.count; i++)
        renamer->table[facts->supers.items[i]].is_zero = is_zero;
}

static void set_writer(Renamer *renamer, Slot slot, const OpWrite *write, uint32_t position) {
    Entry *entry = &renamer->table[slot];
    *entry = (Entry){write, position, 0, entry->is_zero};
}

/* Sets the writer of all that the op replaces when it writes this register. */
static void set_register(Renamer *renamer, const Op *op, Slot slot, const OpWrite *write,
                         uint32_t position) {
    const SlotFacts *whole = &renamer->facts[renamer->facts[slot].whole];
    set_writer(renamer, whole->whole, write, position);
    for (uint32_t i = 0; i < whole->subs.count; i++)
        set_writer(renamer, whole->subs.items[i], write, position);
    if (clears_supers(renamer, op, slot))
        for (uint32_t i = 0; i < whole->supers.count; i++)
            set_writer(renamer, whole->supers.items[i], write, position);
}

/* Makes the op the last writer of the register, and takes a physical register for the result.
 * In LLVM: mca::RegisterFile::addRegisterWrite. */
static void rename_write(Renamer *renamer, const Op *op, const OpWrite *write) {
    Slot slot = slot_of(renamer, write->reg);
    const SlotFacts *whole = &renamer->facts[renamer->facts[slot].whole];
    const Entry *last = &renamer->table[whole->whole];
    bool own = last->write && last->position == renamer->position;
    bool is_merge = write->is_partial || (merges(renamer, op, slot) && !renamer->in_order);

    /* A merge need not wait for the old value, only finish after it. */
    if (is_merge && last->write && !own)
        wait_for(renamer, last, (int32_t)excess_u32(write->latency, 1), 0);
    uint32_t taken = is_merge || (op->flags & OP_GIVES_ZERO) ? 0 : whole->cost;
    renamer->renaming.total.takes += taken;
    if (whole->file) {
        note_zero(renamer, op, slot, op->flags & OP_GIVES_ZERO);
        renamer->renaming.allocations[whole->file - 1].takes += taken;
    }
    for (uint32_t flag = 0; write->flags >> flag; flag++)
        if (write->flags >> flag & 1)
            set_writer(renamer, FIRST_FLAG_SLOT + flag, write, renamer->position);
    if (!own || last->write->latency <= write->latency)
        set_register(renamer, op, slot, write, renamer->position);
}

/* The register that read number `read` moves to. In a swap, the first goes to the last result. */
static Slot move_target(const Renamer *renamer, const Op *op, uint32_t read) {
    return slot_of(renamer, op->writes[op->write_count - 1 - read].reg);
}

/* Whether the renamer can do the move or swap itself, with no unit and no latency.
 * In LLVM: mca::RegisterFile::canEliminateMove. */
static bool can_eliminate(const Renamer *renamer, const Op *op) {
    uint32_t moves = op->write_count;
    if (renamer->in_order || !(op->flags & OP_MOVES) || moves != op->read_count ||
        (moves != 1 && moves != 2))
        return false;
    uint16_t file_number = renamer->facts[move_target(renamer, op, 0)].file;
    if (!file_number)
        return false;
    const RegisterFile *file = &renamer->model->register_files[file_number - 1];
    for (uint32_t i = 0; i < moves; i++) {
        Slot from = slot_of(renamer, op->reads[i].reg);
        Slot to = move_target(renamer, op, i);
        if (renamer->facts[from].file != file_number || renamer->facts[to].file != file_number ||
            !renamer->facts[to].eliminates_moves || merges(renamer, op, to) ||
            (file->zero_moves_only && !renamer->table[from].is_zero))
            return false;
    }
    return !file->moves_per_cycle || moves <= file->moves_per_cycle;
}

/* llvm-mca makes the target a name for the source's register, not for its value, so that it follows
 * later writes to the source. */
static void alias_move(Renamer *renamer, Slot from, Slot to) {
    from = renamer->facts[from].whole;
    if (renamer->table[from].alias)
        from = renamer->table[from].alias;
    const SlotFacts *whole = &renamer->facts[renamer->facts[to].whole];
    renamer->table[whole->whole].alias = from;
    for (uint32_t i = 0; i < whole->subs.count; i++)
        renamer->table[whole->subs.items[i]].alias = from;
}

/* A register's value is ready when the latest write to any of its parts is. */
static Entry value_in(const Renamer *renamer, Slot slot) {
    Entry value = renamer->table[slot];
    const SlotList *subs = &renamer->facts[slot].subs;
    for (uint32_t i = 0; i < subs->count; i++) {
        const Entry *part = &renamer->table[subs->items[i]];
        if (part->write && (!value.write || part->position > value.position))
            value = (Entry){part->write, part->position, 0, value.is_zero};
    }
    return value;
}

/* Points each destination at its source's value.
 * In LLVM: mca::RegisterFile::tryEliminateMoveOrSwap. */
static void eliminate(Renamer *renamer, const Op *op) {
    Entry values[2] = {0};
    for (uint32_t i = 0; i < op->read_count; i++)
        values[i] = value_in(renamer, slot_of(renamer, op->reads[i].reg));
    for (uint32_t i = 0; i < op->read_count; i++) {
        Slot to = move_target(renamer, op, i);
        if (renamer->has_quirks)
            alias_move(renamer, slot_of(renamer, op->reads[i].reg), to);
        else
            set_register(renamer, op, to, values[i].write, values[i].position);
        note_zero(renamer, op, to, values[i].is_zero);
        renamer->renaming.move_file = (uint16_t)(renamer->facts[to].file - 1);
    }
    renamer->renaming.moves = (uint16_t)op->read_count;
}

static void count_needs(Renamer *renamer, const Op *op) {
    Allocation *allocations = renamer->renaming.allocations;
    memset(allocations, 0, renamer->model->register_file_count * sizeof *allocations);
    for (uint32_t i = 0; i < op->write_count; i++) {
        const SlotFacts *facts = &renamer->facts[slot_of(renamer, op->writes[i].reg)];
        renamer->renaming.total.needs += facts->cost;
        if (facts->file)
            allocations[facts->file - 1].needs += facts->cost;
    }
}

const Renaming *renamer_next(Renamer *renamer, const Op *op) {
    renamer->renaming.producers.count = 0;
    renamer->renaming.moves = 0;
    renamer->renaming.total = (Allocation){0};
    if (renamer->counts_registers)
        count_needs(renamer, op);
    if (can_eliminate(renamer, op)) {
        eliminate(renamer, op);
    } else {
        for (uint32_t i = 0; i < op->read_count; i++)
            if (!op->reads[i].independent || renamer->in_order)
                rename_read(renamer, op, &op->reads[i]);
        for (uint32_t i = 0; i < op->write_count; i++)
            rename_write(renamer, op, &op->writes[i]);
    }
    renamer->position++;
    return &renamer->renaming;
}

/* Whether the table is now what it was `age` ops ago, with every write that much later. Moves can
 * keep a value for several iterations, so the positions must match too. No read sees the last write
 * of a register that has an alias, so that one is not compared. */
static bool is_same_table(const Entry *then, const Entry *now, uint32_t count, uint32_t age) {
    for (uint32_t slot = 0; slot < count; slot++) {
        const Entry *a = &then[slot], *b = &now[slot];
        if (a->alias != b->alias || a->is_zero != b->is_zero)
            return false;
        if (!a->alias && (a->write != b->write || (a->write && a->position + age != b->position)))
            return false;
    }
    return true;
}

uint32_t renamer_find_repeat(Renamer *renamer) {
    uint32_t count = renamer->registers.slots.count;
    uint32_t done = renamer->history.count, length = renamer->position / (done + 1);
    for (uint32_t iteration = 0; iteration < done; iteration++)
        if (is_same_table(renamer->history.items[iteration], renamer->table, count,
                          (done - iteration) * length))
            return iteration;
    Entry *copy = arena_copy(renamer->arena, renamer->table, count * sizeof *copy);
    if (copy)
        VEC_PUSH(renamer->arena, &renamer->history, copy);
    return NOT_FOUND;
}
