#include "report/trace/parts.h"
#include "schedule/dag/region_regs.h"
#include "schedule/pressure/tracker.h"

#include <ctype.h>

static const char *const side_names[] = {[TOP] = "Top", [BOTTOM] = "Bottom"};

static void print_sets(const Tracer *tracer, const char *title, const uint32_t *by_set) {
    trace_print(tracer, "%s: ", title);
    for (uint32_t set = 0; set < tracer->scheduler->pressure->values->set_count; set++)
        if (by_set[set])
            trace_print(tracer, "%s=%u ", trace_set_name(tracer, set), by_set[set]);
    trace_print(tracer, "\n");
}

static void print_current(const Tracer *tracer, Side side) {
    trace_print(tracer, "%s ", side_names[side]);
    print_sets(tracer, "Pressure", tracer->scheduler->pressure->sides[side].current);
}

/* A register unit goes by the name of the smallest register that has it, in capitals. */
static void print_holder(const Tracer *tracer, const Value *value) {
    const Isa *isa = tracer->dag->scope->program->isa;
    uint32_t name = tracer->dag->regs->names.items[value->reg_index];
    if (value->is_virtual) {
        trace_print(tracer, "%s", trace_register(tracer, name));
        return;
    }
    for (const Register *reg = isa->registers; reg < isa->registers + isa->register_count; reg++)
        if (reg->subs.count == 0 && isa_list_has(isa, reg->units, name)) {
            for (const char *letter = isa_name(isa, reg->name); *letter; letter++)
                fputc(toupper((unsigned char)*letter), tracer->term.out);
            return;
        }
}

static void print_holders(const Tracer *tracer, const char *title, const ValueList *list) {
    trace_print(tracer, "%s: ", title);
    for (uint32_t i = 0; i < list->count; i++) {
        print_holder(tracer, &tracer->scheduler->pressure->values->values[list->items[i]]);
        trace_print(tracer, " ");
    }
    trace_print(tracer, "\n");
}

/* LLVM lists them in the order in which a walk from the bottom first reads their registers. */
static ValueList live_in_as_met(const Tracer *tracer) {
    const Trackers *trackers = tracer->scheduler->pressure;
    const RegionValues *values = trackers->values;
    ValueList list = {0};
    bool *is_met = ARENA_NEW(tracer->term.arena, bool, values->reg_count);
    for (NodeId node = tracer->dag->node_count + 1; is_met && node-- > 0;)
        for (uint32_t i = 0; i < values->nodes[node].reads.count; i++) {
            ValueId read = values->nodes[node].reads.items[i];
            uint32_t reg_index = values->values[read].reg_index;
            if (!is_met[reg_index] && trackers->sides[TOP].is_live[reg_index])
                (void)VEC_PUSH(tracer->term.arena, &list, read);
            is_met[reg_index] = true;
        }
    return list;
}

void trace_pressure_diff(const Tracer *tracer, NodeId node) {
    const PressureDiff *diff = &tracer->scheduler->pressure->diffs[node];
    for (uint32_t i = 0; i < diff->count; i++)
        trace_print(tracer, "%s%s %d", i ? "    " : "",
                    trace_set_name(tracer, diff->changes[i].set), diff->changes[i].units);
    trace_print(tracer, "\n");
}

/* The virtual registers of the list that were not live at the bottom and now are, each with the
 * nodes for which reading it has become free. */
static void print_newly_live(const Tracer *tracer, const ValueList *list) {
    const Trackers *trackers = tracer->scheduler->pressure;
    for (uint32_t i = 0; i < list->count; i++) {
        const Value *value = &trackers->values->values[list->items[i]];
        if (!value->is_virtual || tracer->is_announced[list->items[i]])
            continue;
        tracer->is_announced[list->items[i]] = true;
        trace_print(tracer, "  LiveReg: ");
        print_holder(tracer, value);
        trace_print(tracer, "\n");
        for (uint32_t r = 0; r < value->readers.count; r++) {
            NodeId reader = value->readers.items[r];
            if (trackers->is_placed[reader] || trackers->diffs[reader].count == 0)
                continue;
            trace_print(tracer, "  UpdateRegPressure: SU(%u) ", reader);
            trace_instruction(tracer, reader);
            trace_print(tracer, "                     to ");
            trace_pressure_diff(tracer, reader);
        }
    }
}

static void print_critical_sets(const Tracer *tracer) {
    const Trackers *trackers = tracer->scheduler->pressure;
    const char *names = "";
    for (uint32_t set = 0; set < trackers->values->set_count; set++)
        if (trackers_is_critical(trackers, set)) {
            trace_print(tracer, "%s Limit %u Actual %u\n", trace_set_name(tracer, set),
                        trackers->values->limits[set], trackers->region_peak[set]);
            names = term_format(&tracer->term, "%s%s ", names, trace_set_name(tracer, set));
        }
    if (*names)
        trace_print(tracer, "Excess PSets: %s\n", names);
}

void trace_region_pressure(Tracer *tracer) {
    const Trackers *trackers = tracer->scheduler->pressure;
    const RegionValues *values = trackers->values;
    const NodeValues *exit = &values->nodes[tracer->dag->node_count];
    tracer->is_announced =
        ARENA_NEW(tracer->view->arena, bool, values->value_count + exit->defs.count);
    if (!tracer->is_announced)
        return;
    print_sets(tracer, "Max Pressure", trackers->region_peak);
    ValueList live_in = live_in_as_met(tracer);
    print_holders(tracer, "Live In", &live_in);
    print_holders(tracer, "Live Out", &trackers->live_out);
    print_sets(tracer, "Live Thru", trackers->live_through);
    print_newly_live(tracer, &trackers->live_out);
    print_newly_live(tracer, &exit->reads);
    print_current(tracer, TOP);
    print_current(tracer, BOTTOM);
    print_critical_sets(tracer);
}

void trace_pressure_step(const Tracer *tracer, Side side, NodeId node) {
    const Trackers *trackers = tracer->scheduler->pressure;
    print_current(tracer, side);
    const PressureDiff *diff = &trackers->diffs[node];
    for (uint32_t i = 0; i < diff->count; i++) {
        uint16_t set = diff->changes[i].set;
        uint32_t peak = trackers->sides[side].peak[set], limit = trackers->values->limits[set];
        if (limit >= 2 && peak >= limit - 2)
            trace_print(tracer, "  %s: %u %s %u(+ %u livethru)\n", trace_set_name(tracer, set),
                        peak, peak > limit ? ">" : "<=", limit, trackers->live_through[set]);
    }
    if (side == BOTTOM)
        print_newly_live(tracer, &trackers->values->nodes[node].reads);
}
