/* simulator/loop.c: linking ops through registers and memory, and listing the room that each needs.
 *
 * A load waits until the stores that it reads have executed, which in llvm-mca it does not. As
 * there, a store issues no earlier than the accesses before it, and nothing passes a fence. A store
 * that a load reads is spared that order, which would become a chain of dependences that no core
 * has. In LLVM: mca::LSUnit. */
#include "simulator/loop.h"

#include "simulator/banks.h"
#include "simulator/memo.h"
#include "simulator/rename.h"

enum {
    /* Only moves that rotate many registers take longer to repeat. The last one then stands in. */
    MOST_ITERATIONS = 16,
    /* Micro-ops. A larger reorder buffer is simulated as one of this size. */
    LARGEST_WINDOW = UINT16_MAX,
};

typedef struct {
    Arena *arena;
    const Model *model;
    const SimOptions *options;
    const OpList *ops;
    Loop *loop;
    Renamer *renamer;
    const Corrections *corrections; /* NULL if the core has none, or llvm-mca is copied */
    const uint64_t *banks;          /* by row; NULL if its memory has none */
    VEC(Step) steps;
    ForwardList forwards;
    uint32_t next_forward; /* the first that this iteration has not linked */
    uint64_t *read_stores; /* the set of rows that some load waits for */

    /* Of the step being built. */
    VEC(StepLink) links;
    VEC(Claim) claims;

    /* Positions in `steps`. */
    VEC(uint32_t) accesses; /* the last store that keeps the order, and all since */
    uint32_t load_fence, store_fence, last_store;
} Builder;

static void add_link(Builder *builder, StepLink link) {
    Loop *loop = builder->loop;
    loop->longest_delay = max_u32(loop->longest_delay, link.delay);
    loop->farthest_link = max_u32(loop->farthest_link, link.distance);
    if (link.lag) {
        loop->longest_lag = max_u32(loop->longest_lag, link.lag);
        loop->farthest_lag = max_u32(loop->farthest_lag, link.distance);
    }
    if (builder->links.count) {
        StepLink *last = &builder->links.items[builder->links.count - 1];
        if (last->distance == link.distance && last->lag == link.lag &&
            last->is_to_group == link.is_to_group) {
            last->delay = max_u32(last->delay, link.delay);
            last->uses += link.uses;
            return;
        }
    }
    VEC_PUSH(builder->arena, &builder->links, link);
}

static void link_to(Builder *builder, uint32_t position, StepLink link) {
    link.distance = builder->steps.count - position;
    add_link(builder, link);
}

static uint32_t corrected_delay(const Builder *builder, const Op *op, const Producer *producer,
                                uint32_t delay) {
    if (!builder->corrections || !producer->reg)
        return delay;
    const Op *writer = &builder->ops->items[builder->steps.items[producer->position].row];
    Dependence edge = {builder->model, builder->model->isa, writer->instr, op->instr,
                       writer->class,  producer->reg,       delay};
    correct_latency(builder->corrections, &edge);
    return edge.latency;
}

static void link_registers(Builder *builder, const Op *op, const Renaming *renaming) {
    for (uint32_t i = 0; i < renaming->producers.count; i++) {
        const Producer *producer = &renaming->producers.items[i];
        int32_t delay = (int32_t)producer->latency - producer->advance;
        if (producer->advance < 0) /* see past_lags in in_order.c */
            builder->loop->longest_delay = max_u32(
                builder->loop->longest_delay,
                builder->steps.items[producer->position].latency - (uint32_t)producer->advance);
        link_to(builder, producer->position,
                (StepLink){.delay = corrected_delay(builder, op, producer,
                                                    delay > 0 ? (uint32_t)delay : 0),
                           .uses = 1,
                           .lag = producer->advance < 0 ? (uint16_t)-producer->advance : 0});
    }
}

static uint32_t reload_latency(const Builder *builder, const Op *store) {
    const Corrections *core = builder->corrections;
    return core && core->reload_latency ? core->reload_latency : store->latency;
}

/* Makes a load wait for the stores whose bytes it reads: store-to-load forwarding. */
static void link_stores(Builder *builder, uint32_t row) {
    for (; builder->next_forward < builder->forwards.count; builder->next_forward++) {
        const Forward *forward = &builder->forwards.items[builder->next_forward];
        if (forward->load != row)
            return;
        add_link(builder, (StepLink){.distance = forward->distance,
                                     .delay = reload_latency(
                                         builder, &builder->ops->items[forward->store])});
    }
}

/* Keeps a load out of the cycle of an earlier one that needs its bank. */
static void link_banks(Builder *builder, uint32_t row) {
    for (uint32_t back = 1; builder->banks[row] && back <= row && back < builder->loop->width;
         back++)
        if (builder->banks[row - back] == builder->banks[row])
            add_link(builder, (StepLink){.distance = back, .delay = 1});
}

static void wait_until_executed(Builder *builder, uint32_t position, bool is_to_group) {
    if (position != NOT_FOUND)
        link_to(builder, position,
                (StepLink){.delay = builder->steps.items[position].latency,
                           .is_to_group = is_to_group});
}

/* Where any two addresses may be equal, an access waits for the last store to execute, and a store
 * also for the loads since, the newest first. In order, llvm-mca waits only for that newest. */
static void link_aliases(Builder *builder, const Op *op) {
    const Loop *loop = builder->loop;
    wait_until_executed(builder, builder->last_store, false);
    if (op->flags & OP_STORES) {
        for (uint32_t i = builder->accesses.count; i-- > 0;)
            wait_until_executed(builder, builder->accesses.items[i], loop->groups_loads);
        builder->accesses.count = 0;
        builder->last_store = builder->steps.count;
        return;
    }
    if (loop->has_quirks && !loop->groups_loads)
        builder->accesses.count = 0;
    VEC_PUSH(builder->arena, &builder->accesses, builder->steps.count);
}

/* Keeps an access behind the last fence, and a store behind the accesses before it.
 * In LLVM: mca::LSUnit::dispatch. */
static void link_memory(Builder *builder, uint32_t row) {
    const Op *op = &builder->ops->items[row];
    if (!(op->flags & (OP_LOADS | OP_STORES)))
        return;
    uint32_t fence = op->flags & OP_STORES ? builder->store_fence : builder->load_fence;
    wait_until_executed(builder, fence, false);
    if (op->flags & OP_FENCES_LOADS)
        builder->load_fence = builder->steps.count;
    if (op->flags & OP_FENCES_STORES)
        builder->store_fence = builder->steps.count;

    if (builder->options->may_alias) {
        link_aliases(builder, op);
        return;
    }
    if (model_is_in_order(builder->model))
        return;
    if ((op->flags & OP_STORES) && !bits_has(builder->read_stores, row)) {
        for (uint32_t i = 0; i < builder->accesses.count; i++)
            link_to(builder, builder->accesses.items[i], (StepLink){0});
        builder->accesses.count = 0;
    }
    VEC_PUSH(builder->arena, &builder->accesses, builder->steps.count);
}

static uint32_t window_size(const Model *model) {
    return min_u32(model->reorder_buffer ? model->reorder_buffer : model->micro_op_buffer,
                   LARGEST_WINDOW);
}

/* Asks for entries in a buffer, a queue or a register file. An op that needs more than there are
 * takes them all. One of no stated size is never full. */
static void claim(Builder *builder, uint32_t stall, int64_t size, uint32_t needs, uint32_t takes) {
    if (size <= 0 || !needs)
        return;
    builder->loop->room[stall] = (uint32_t)size;
    needs = min_u32(max_u32(needs, takes), (uint32_t)size);
    VEC_PUSH(builder->arena, &builder->claims,
             (Claim){stall, (uint16_t)needs, (uint16_t)min_u32(takes, needs)});
}

static void claim_buffer(Builder *builder, ResourceId resource) {
    int32_t size = builder->model->resources[resource].buffer_size;
    for (uint32_t i = 0; i < builder->claims.count; i++)
        if (builder->claims.items[i].stall == resource)
            return;
    if (size < (int32_t)window_size(builder->model))
        claim(builder, resource, size, 1, 1);
}

static void claim_buffers_around(Builder *builder, ResourceId unit) {
    const Model *model = builder->model;
    for (uint32_t group = 1; group < model->resource_count; group++) {
        Slice members = model->resources[group].members;
        for (uint32_t i = 0; i < members.count; i++)
            if (model->ids[members.first + i] == unit)
                claim_buffer(builder, (ResourceId)group);
    }
}

/* An op waits in the buffer of every resource that it lists, and of its super-resources' groups.
 * If those are all in order, and one has no buffer, it has nowhere to wait. */
static void claim_buffers(Builder *builder, Step *step) {
    const Demand *demand = step->demand;
    bool in_order = true;
    for (const ResourceUse *use = demand->uses; use < demand->uses + demand->use_count; use++) {
        const Resource *resource = &builder->model->resources[use->resource];
        if (!use_end(use))
            continue;
        claim_buffer(builder, use->resource);
        if (resource->super)
            claim_buffers_around(builder, resource->super);
        in_order &= resource->buffer_size == BUFFER_RESERVED || resource->buffer_size == 1;
        step->has_no_buffer |= resource->buffer_size == BUFFER_RESERVED;
    }
    bool is_free = !step->latency && !demand->hold_count && !demand->choice_count;
    step->issues_at_dispatch = is_free || (in_order && step->has_no_buffer);
    step->buffer_claims = builder->claims.count;
}

/* The user's figure goes before the model's. */
static int64_t queue_size(const Model *model, ResourceId queue, uint32_t given) {
    if (given)
        return given;
    return queue ? model->resources[queue].buffer_size : 0;
}

/* All that must have room before an out-of-order core dispatches the op.
 * In LLVM: mca::DispatchStage::isAvailable and mca::Scheduler::isAvailable. */
static void claim_room(Builder *builder, const Op *op, const Renaming *renaming, Step *step) {
    const Model *model = builder->model;
    if (!step->moves)
        claim_buffers(builder, step);
    uint32_t entries = max_u32(step->micro_ops, 1);
    claim(builder, stall_number(model, STALL_REORDER_BUFFER), window_size(model), entries, entries);
    for (uint32_t file = 0; file < model->register_file_count; file++)
        claim(builder, stall_number(model, STALL_REGISTER_FILE + file),
              model->register_files[file].registers, renaming->allocations[file].needs,
              renaming->allocations[file].takes);
    claim(builder, stall_number(model, STALL_REGISTERS), builder->options->registers,
          renaming->total.needs, renaming->total.takes);
    if (op->flags & OP_LOADS)
        claim(builder, stall_number(model, STALL_LOAD_QUEUE),
              queue_size(model, model->load_queue, builder->options->load_queue), 1, 1);
    if (op->flags & OP_STORES)
        claim(builder, stall_number(model, STALL_STORE_QUEUE),
              queue_size(model, model->store_queue, builder->options->store_queue), 1, 1);
}

static Step plain_step(const Builder *builder, uint32_t row, const Demand *demand) {
    const Op *op = &builder->ops->items[row];
    Step step = {.demand = demand,
                 .row = row,
                 .micro_ops = op->class->micro_ops,
                 .latency = op->latency,
                 .first_write = op->latency,
                 .begins_group = op->class->begins_group,
                 .ends_group = op->class->ends_group,
                 .is_call = op->instr->flags & IS_CALL,
                 .loads = op->flags & OP_LOADS,
                 .stores = op->flags & OP_STORES,
                 .keeps_write_order = builder->model->writes_in_order &&
                                      !op->class->retires_out_of_order &&
                                      !(op->flags & OP_IS_FOLDED)};
    for (uint32_t i = 0; i < op->write_count; i++)
        step.first_write = min_u32(step.first_write, op->writes[i].latency);
    return step;
}

static bool add_step(Builder *builder, uint32_t row, const Demand *demand) {
    const Op *op = &builder->ops->items[row];
    const Renaming *renaming = renamer_next(builder->renamer, op);
    Step step = plain_step(builder, row, demand);
    step.moves = renaming->moves;
    step.move_file = renaming->move_file;
    if (step.moves)
        step.latency = 0;

    builder->links.count = builder->claims.count = 0;
    link_registers(builder, op, renaming);
    link_stores(builder, row);
    link_memory(builder, row);
    if (builder->banks)
        link_banks(builder, row);
    if (!model_is_in_order(builder->model))
        claim_room(builder, op, renaming, &step);
    step.link_count = builder->links.count;
    step.claim_count = builder->claims.count;
    if (step.link_count)
        step.links =
            arena_copy(builder->arena, builder->links.items, step.link_count * sizeof(StepLink));
    if (step.claim_count)
        step.claims =
            arena_copy(builder->arena, builder->claims.items, step.claim_count * sizeof(Claim));
    return VEC_PUSH(builder->arena, &builder->steps, step) && !builder->arena->failed;
}

static bool add_iteration(Builder *builder, Units *units) {
    uint32_t links = 0;
    bool is_first = !builder->steps.count;
    builder->next_forward = 0;
    for (uint32_t row = 0; row < builder->ops->count; row++) {
        const Demand *demand = is_first ? units_demand(units, builder->ops->items[row].class)
                                        : builder->steps.items[row].demand;
        if (!demand || !add_step(builder, row, demand))
            return false;
        links += builder->links.count;
    }
    builder->loop->most_links = max_u32(builder->loop->most_links, links);
    return true;
}

/* A store that is more steps back than this has executed by the time that a load could issue. */
static uint32_t reach_of_stores(const Builder *builder) {
    const Loop *loop = builder->loop;
    const OpList *ops = builder->ops;
    const Model *model = loop->model;
    if (!model_is_in_order(model))
        return window_size(model);
    uint32_t slowest = 0;
    for (uint32_t i = 0; i < ops->count; i++)
        if (ops->items[i].flags & OP_STORES)
            slowest = max_u32(slowest, reload_latency(builder, &ops->items[i]));
    return min_u32((slowest + 1) * loop->width, LARGEST_WINDOW);
}

static bool find_read_stores(Builder *builder, const SimTask *task) {
    const OpList *ops = builder->ops;
    builder->read_stores = ARENA_NEW(builder->arena, uint64_t, bits_words(ops->count));
    if (!builder->read_stores)
        return false;
    if (builder->loop->has_quirks || task->options.may_alias)
        return true;
    if (!memo_forwards(builder->arena, task, ops, reach_of_stores(builder), &builder->forwards))
        return false;
    for (uint32_t i = 0; i < builder->forwards.count; i++)
        bits_add(builder->read_stores, builder->forwards.items[i].store);
    return true;
}

/* llvm-mca's in-order cores take no notice of -dispatch. */
static uint32_t width_of(const SimTask *task, bool quirks) {
    const Model *model = task->machine->model;
    bool is_ignored = quirks && model_is_in_order(model);
    return task->options.dispatch_width && !is_ignored ? task->options.dispatch_width
                                                       : model->issue_width;
}

bool loop_build(Arena *arena, const SimTask *task, const OpList *ops, Units *units, Loop *loop) {
    const Model *model = task->machine->model;
    bool quirks = has_quirks(task, ops->items[0].instr);
    *loop = (Loop){.model = model,
                   .has_quirks = quirks,
                   .groups_loads = quirks && task->options.may_alias && !model_is_in_order(model),
                   .width = width_of(task, quirks),
                   .length = ops->count,
                   .room = ARENA_NEW(arena, uint32_t, stall_kinds(model))};
    Builder builder = {.arena = arena,
                       .model = model,
                       .options = &task->options,
                       .ops = ops,
                       .loop = loop,
                       .renamer = renamer_new(arena, task, ops),
                       .corrections = quirks ? NULL : corrections_of(task->machine),
                       .load_fence = NOT_FOUND,
                       .store_fence = NOT_FOUND,
                       .last_store = NOT_FOUND};
    if (builder.corrections && builder.corrections->banks)
        builder.banks = banks_of_ops(arena, model->isa, builder.corrections->banks, ops);
    if (!find_read_stores(&builder, task))
        return false;
    VEC_RESERVE(arena, &builder.steps, min_u32(task->iterations, 2) * ops->count);
    uint32_t iterations = 0;
    uint32_t alike = NOT_FOUND;
    do {
        if (arena->failed || !add_iteration(&builder, units))
            return false;
        alike = renamer_find_repeat(builder.renamer);
    } while (++iterations < min_u32(task->iterations, MOST_ITERATIONS) && alike == NOT_FOUND);

    loop->steps = builder.steps.items;
    loop->end = loop->steps + builder.steps.count;
    loop->again =
        loop->steps + (size_t)ops->count * (alike == NOT_FOUND ? iterations - 1 : alike + 1);
    return !arena->failed;
}
