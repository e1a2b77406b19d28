/* schedule/pipeline/allocate.c: registers for a kernel's values.
 *
 * The kernel runs round and round, so a value is live on an arc of a circle, from its write to its
 * last read. With two copies of the kernel the circle is twice as long, and each value has two
 * arcs. Arcs that overlap need different registers. Nothing is ever spilled: a kernel that gets no
 * registers is not used. In textbooks: colouring a circular-arc graph. */
#include "schedule/pipeline/kernel.h"

enum {
    ATTEMPTS = 4,
    FEW_REGISTERS = 16, /* for an operand to choose from */
    VERY_FEW_REGISTERS = 8
};

/* An instruction reads in one step, and writes in the next. */
typedef struct {
    uint32_t start, length;
} Arc;

/* One copy of one group. */
typedef struct {
    uint32_t group, copy;
    uint64_t rank;
} Task;

/* The circle does not show the first iterations and the last. So for each register: the times of
 * its first and its last write in an iteration; until when it holds a value from before the loop;
 * and from when one for after it. */
typedef struct {
    int32_t first_write, last_write, entry_until, exit_from;
} Ends;

struct Allocator {
    const Body *body;
    const Kernel *kernel;
    Allocation *allocation;
    uint32_t capacities[BANK_COUNT];
    uint8_t *banks; /* by value; BANK_COUNT if it is in a register of its own */
    int32_t *changes;

    uint32_t circle;
    BankSet *busy; /* by bank and step */
    Ends ends[LOCATION_COUNT];
    Arc *arcs; /* by value, for the first copy */
    Task *tasks;
};

Allocator *allocator_new(Arena *arena, const Body *body) {
    Allocator *allocator = ARENA_NEW(arena, Allocator, 1);
    if (!allocator)
        return NULL;
    *allocator = (Allocator){
        body,
        .banks = ARENA_NEW(arena, uint8_t, body->values.count),
        .changes = ARENA_NEW(arena, int32_t, (size_t)BANK_COUNT * body->count),
        .busy = ARENA_NEW(arena, BankSet, (size_t)BANK_COUNT * 2 * MOST_COPIES * body->count),
        .arcs = ARENA_NEW(arena, Arc, body->values.count),
        .tasks = ARENA_NEW(arena, Task, (size_t)MOST_COPIES * body->groups.count)};
    for (Bank bank = 0; bank < BANK_COUNT; bank++)
        allocator->capacities[bank] = count_ones(body->pool.of[bank]);
    for (uint32_t v = 0; v < body->values.count && !arena->failed; v++) {
        Location location = body->values.items[v].location;
        allocator->banks[v] =
            (uint8_t)(set_has(body->pool, location) ? location / BANK_SIZE : BANK_COUNT);
    }
    return arena->failed ? NULL : allocator;
}

/* In instructions, from its write to its last read. */
static inline int32_t lifetime_of(const Body *body, const Kernel *kernel, const BodyValue *value) {
    int32_t start = kernel_time(body, kernel, value->writer), end = start;
    for (uint32_t r = 0; r < value->readers.count; r++) {
        ValueReader reader = value->readers.items[r];
        int32_t time =
            kernel_time(body, kernel, reader.node) + reader.distance * (int32_t)body->count;
        end = time > end ? time : end;
    }
    return end - start;
}

KernelPressure kernel_pressure(Allocator *allocator, const Kernel *kernel) {
    const Body *body = allocator->body;
    int32_t count = (int32_t)body->count, live[BANK_COUNT] = {0};
    KernelPressure pressure = {0};
    memset(allocator->changes, 0, (size_t)BANK_COUNT * body->count * sizeof *allocator->changes);
    for (uint32_t v = 0; v < body->values.count; v++) {
        uint32_t bank = allocator->banks[v];
        if (bank == BANK_COUNT)
            continue;
        const BodyValue *value = &body->values.items[v];
        int32_t start = kernel->positions[value->writer],
                lifetime = lifetime_of(body, kernel, value);
        int32_t end = start + (lifetime ? lifetime : 1);
        for (; end >= count; end -= count)
            live[bank]++;
        allocator->changes[start * BANK_COUNT + (int32_t)bank]++;
        allocator->changes[end * BANK_COUNT + (int32_t)bank]--;
        pressure.lifetime += (uint32_t)lifetime;
    }
    for (uint32_t position = 0; position < body->count; position++)
        for (uint32_t bank = 0; bank < BANK_COUNT; bank++) {
            live[bank] += allocator->changes[position * BANK_COUNT + bank];
            pressure.excess += excess_u32((uint32_t)live[bank], allocator->capacities[bank]);
        }
    return pressure;
}

/* Colouring */

static uint32_t start_of(const Allocator *allocator, uint32_t value, uint32_t copy) {
    return (allocator->arcs[value].start + 2 * copy * allocator->body->count) % allocator->circle;
}

static bool enters_in(const Allocator *allocator, const BodyValue *value, uint32_t copy) {
    return value->is_carried && copy + 1 == allocator->allocation->copies;
}

static BankSet *busy_in(const Allocator *allocator, uint32_t bank) {
    return &allocator->busy[(size_t)bank * allocator->circle];
}

static BankSet free_for(const Allocator *allocator, uint32_t v, uint32_t copy) {
    const Body *body = allocator->body;
    const BodyValue *value = &body->values.items[v];
    Bank bank = value->location / BANK_SIZE;
    const BankSet *busy = busy_in(allocator, bank);
    BankSet free = body->pool.of[bank];
    for (uint32_t i = 0, step = start_of(allocator, v, copy); i < allocator->arcs[v].length; i++) {
        free &= ~busy[step];
        step = step + 1 == allocator->circle ? 0 : step + 1;
    }
    int32_t time = kernel_time(body, allocator->kernel, value->writer);
    for (BankSet left = free; left; left &= left - 1) {
        const Ends *ends = &allocator->ends[location_in(bank, lowest_one(left))];
        if (time > ends->exit_from || time < ends->entry_until ||
            (value->is_live_out && ends->last_write > time) ||
            (enters_in(allocator, value, copy) && ends->first_write < time - (int32_t)body->count))
            free &= ~(left & -left);
    }
    return free;
}

static void occupy(Allocator *allocator, uint32_t v, uint32_t copy, uint32_t location) {
    const Body *body = allocator->body;
    const BodyValue *value = &body->values.items[v];
    allocator->allocation->locations[copy * body->values.count + v] = (Location)location;
    if (location >= LOCATION_COUNT)
        return;
    for (uint32_t i = 0, step = start_of(allocator, v, copy); i < allocator->arcs[v].length; i++) {
        busy_in(allocator, location / BANK_SIZE)[step] |= location_bit(location);
        step = step + 1 == allocator->circle ? 0 : step + 1;
    }
    Ends *ends = &allocator->ends[location];
    int32_t time = kernel_time(body, allocator->kernel, value->writer);
    ends->first_write = (int32_t)min_i64(ends->first_write, time);
    ends->last_write = (int32_t)max_i64(ends->last_write, time);
    if (value->is_live_out)
        ends->exit_from = (int32_t)min_i64(ends->exit_from, time);
    if (enters_in(allocator, value, copy))
        ends->entry_until = (int32_t)max_i64(ends->entry_until, time - (int32_t)body->count);
}

/* A value from before the loop is in its own register. After a loop, a copy can put one back. */
static bool must_stay(const Allocator *allocator, const ValueGroup *group, uint32_t copy) {
    const Body *body = allocator->body;
    bool stays = group->starts == location_bit(group->lowest);
    for (uint32_t i = 0; i < group->values.count; i++) {
        const BodyValue *value = &body->values.items[group->values.items[i]];
        stays |= enters_in(allocator, value, copy) || (value->is_live_out && !body->is_loop);
    }
    return stays;
}

/* Of these starts, the one whose register is next needed soonest, which leaves the longer gaps. */
static uint32_t best_fit(const Allocator *allocator, const ValueGroup *group, uint32_t copy,
                         BankSet starts) {
    uint32_t v = group->values.items[group->values.count - 1];
    uint32_t offset = allocator->body->values.items[v].location - group->lowest;
    uint32_t step = start_of(allocator, v, copy) + allocator->arcs[v].length;
    const BankSet *busy = busy_in(allocator, group->lowest / BANK_SIZE);
    for (uint32_t i = allocator->arcs[v].length; i < allocator->circle; i++, step++) {
        BankSet needed = starts & busy[step % allocator->circle] >> offset;
        if (needed)
            return lowest_one(needed);
    }
    return lowest_one(starts);
}

static bool colour(Allocator *allocator, Task task, bool keeps_names) {
    const Body *body = allocator->body;
    const ValueGroup *group = &body->groups.items[task.group];
    const uint32_t *values = group->values.items, count = group->values.count;
    const BankSet own = location_bit(group->lowest);
    BankSet starts =
        group->is_fixed || must_stay(allocator, group, task.copy) ? own : group->starts;
    for (uint32_t i = 0; i < count && !group->is_fixed; i++) {
        const BodyValue *value = &body->values.items[values[i]];
        starts &= free_for(allocator, values[i], task.copy) >> (value->location - group->lowest);
        keeps_names |= value->is_live_out;
    }
    if (!starts)
        return false;
    bool stays = starts == own || (keeps_names && (starts & own));
    uint32_t start = stays ? lowest_one(own) : best_fit(allocator, group, task.copy, starts);
    for (uint32_t i = 0; i < count; i++)
        occupy(allocator, values[i], task.copy,
               body->values.items[values[i]].location + start - lowest_one(own));
    return true;
}

static int compare_tasks(const void *left, const void *right) {
    const Task *a = left, *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return a->group != b->group ? (a->group < b->group ? -1 : 1) : (int)a->copy - (int)b->copy;
}

/* Those with the least choice go first. The others go round the circle from `cut`, as in a
 * linear scan, after those that cross it. */
static uint64_t rank_of(const Allocator *allocator, Task task, uint32_t cut) {
    const Body *body = allocator->body;
    const ValueGroup *group = &body->groups.items[task.group];
    uint32_t first = group->values.items[0], length = 0;
    bool is_list = false;
    for (uint32_t i = 0; i < group->values.count; i++) {
        is_list |= body->values.items[group->values.items[i]].location != group->lowest;
        length += allocator->arcs[group->values.items[i]].length;
    }
    uint32_t start =
        (start_of(allocator, first, task.copy) + allocator->circle - cut) % allocator->circle;
    uint32_t choices = count_ones(group->starts);
    uint64_t class = group->is_fixed                          ? 0
                     : must_stay(allocator, group, task.copy) ? 1
                     : is_list                                ? 2
                     : choices <= VERY_FEW_REGISTERS          ? 3
                     : choices <= FEW_REGISTERS               ? 4
                     : start + length > allocator->circle     ? 5
                                                              : 6;
    return class << 32 | start;
}

static bool attempt(Allocator *allocator, uint32_t number) {
    const Body *body = allocator->body;
    uint32_t copies = allocator->allocation->copies, count = 0;
    memset(allocator->busy, 0, (size_t)BANK_COUNT * allocator->circle * sizeof *allocator->busy);
    for (uint32_t location = 0; location < LOCATION_COUNT; location++)
        allocator->ends[location] = (Ends){INT32_MAX, INT32_MIN, INT32_MIN, INT32_MAX};
    for (Task task = {0}; task.copy < copies; task.copy++)
        for (task.group = 0; task.group < body->groups.count; task.group++) {
            task.rank = rank_of(allocator, task,
                                allocator->circle * excess_u32(number, 1) / (ATTEMPTS - 1));
            allocator->tasks[count++] = task;
        }
    qsort(allocator->tasks, count, sizeof *allocator->tasks, compare_tasks);
    for (uint32_t i = 0; i < count; i++)
        if (!colour(allocator, allocator->tasks[i], number == 0))
            return false;
    uint32_t values[LOCATION_COUNT];
    for (uint32_t copy = 0; copy < copies; copy++)
        if (allocation_copies_out(body, allocator->allocation, (int32_t)copy, values) == NOT_FOUND)
            return false;
    return true;
}

bool kernel_allocate(Allocator *allocator, const Kernel *kernel, Allocation *allocation) {
    const Body *body = allocator->body;
    allocator->kernel = kernel;
    allocator->allocation = allocation;
    allocator->circle = 2 * body->count * allocation->copies;
    for (uint32_t v = 0; v < body->values.count; v++) {
        const BodyValue *value = &body->values.items[v];
        uint32_t write = 2 * (uint32_t)kernel_time(body, kernel, value->writer) + 1;
        uint32_t length = max_u32(2 * (uint32_t)lifetime_of(body, kernel, value), 1);
        allocator->arcs[v] = (Arc){write - value->is_early, length + value->is_early};
        if (allocator->arcs[v].length > allocator->circle &&
            !body->groups.items[value->group].is_fixed)
            return false;
    }
    for (uint32_t number = 0; number < ATTEMPTS; number++)
        if (attempt(allocator, number))
            return true;
    return false;
}

uint32_t allocation_copies_out(const Body *body, const Allocation *allocation, int32_t last,
                               uint32_t values[LOCATION_COUNT]) {
    uint32_t count = 0;
    LocationSet sources = {0};
    for (uint32_t v = 0; v < body->values.count; v++) {
        Location source = allocated(body, allocation, v, last);
        if (body->values.items[v].is_live_out && source != body->values.items[v].location) {
            values[count++] = v;
            set_add(&sources, source);
        }
    }
    for (uint32_t done = 0; done < count; done++) {
        uint32_t next = done;
        while (next < count && set_has(sources, body->values.items[values[next]].location))
            next++;
        if (next == count)
            return NOT_FOUND;
        uint32_t value = values[next];
        values[next] = values[done];
        values[done] = value;
        Location source = allocated(body, allocation, value, last);
        sources.of[source / BANK_SIZE] &= ~location_bit(source);
    }
    return count;
}
