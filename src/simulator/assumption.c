/* simulator/assumption.c: telling assumed figures from modelled ones, and putting them into words.
 */
#include "simulator/assumption.h"

#include "base/scan.h"

#include "simulator/hooks.h"

enum {
    LONGEST_QUOTE = 48 /* bytes */
};

int32_t longest_latency(const Model *model, const SchedClass *class) {
    int32_t longest = 0;
    for (uint32_t i = 0; i < class->writes.count; i++) {
        int32_t latency = model->writes[class->writes.first + i].latency;
        if (latency < 0)
            return latency;
        longest = latency > longest ? latency : longest;
    }
    return longest;
}

/* A file names its CPU, and -set keeps the name of the model that it changes. */
const Model *built_in_origin(const Model *model) {
    const Isa *isa = model->isa;
    if (model->cpu) {
        uint32_t cpu = isa_find_cpu(isa, str_of(model->cpu));
        return cpu == NOT_FOUND ? NULL : isa->models[isa->cpus[cpu].model];
    }
    for (uint32_t i = 0; i < isa->model_count; i++)
        if (strcmp(isa->models[i]->name, model->name) == 0)
            return isa->models[i];
    return NULL;
}

/* Whether the latency is the user's and not LLVM's. A model that extends another appends the
 * latencies that it states to those of the other. A printed model that was edited differs. */
static bool is_users_latency(const Machine *machine, const Instr *instr, const SchedClass *class) {
    const Model *model = machine->model, *origin = built_in_origin(model);
    if (origin == model)
        return false;
    if (!origin || class->writes.first >= origin->write_count)
        return true;
    const SchedClass *old = model_class(origin, model_binding(origin, instr->opcode));
    return !old ||
           (!old->variants.count && longest_latency(origin, old) != longest_latency(model, class));
}

Assumption assumption_of(const Machine *machine, const Instr *instr, const SchedClass *class) {
    const SimHooks *hooks = machine->isa->target->simulation;
    bool is_stated = instr->flags & HAS_STATED_LATENCY;
    if (instr->flags & IS_CALL)
        return is_stated || (class && is_users_latency(machine, instr, class)) ? ASSUMES_GIVEN_CALL
                                                                               : ASSUMES_CALL;
    if (!class && hooks->needs_no_figures &&
        starts_with_any(instr_name(machine->isa, instr), hooks->needs_no_figures))
        return ASSUMES_NOTHING;
    if (!class)
        return instr->flags & IS_TRANSIENT ? ASSUMES_NOTHING : ASSUMES_DEFAULTS;
    int32_t latency = longest_latency(machine->model, class);
    if (!is_stated && latency < 0)
        return ASSUMES_UNKNOWN_LATENCY;
    if (!is_stated && latency == ASSUMED_LATENCY && hooks->has_placeholder_latency &&
        !is_users_latency(machine, instr, class))
        return ASSUMES_PLACEHOLDER;
    if ((instr->flags & IS_ASSEMBLY) && hooks->omission &&
        hooks->omission->applies(machine->isa, instr))
        return ASSUMES_OMITTED;
    return ASSUMES_NOTHING;
}

void assumptions_add(Assumptions *assumptions, Assumption kind, const Instr *instr) {
    if (kind == ASSUMES_NOTHING)
        return;
    struct AssumedInstrs *instrs = &assumptions->kinds[kind];
    for (uint32_t i = 0; i < instrs->named_count; i++)
        if (str_equal(instrs->named[i]->text, instr->text))
            return;
    if (instrs->named_count < MOST_NAMED)
        instrs->named[instrs->named_count++] = instr;
    else
        instrs->others++;
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

const char *instr_quoted(Arena *arena, const Instr *instr) {
    char brief[LONGEST_QUOTE];
    int size = 0;
    const char *at = instr->text.text, *end = str_end(instr->text);
    for (; at < end && size < LONGEST_QUOTE; at++) {
        if ((unsigned char)*at > ' ')
            brief[size++] = *at;
        else if (size && brief[size - 1] != ' ')
            brief[size++] = ' ';
    }
    for (const char *cut = at; cut < end && size && continues_character(*cut); cut--)
        size--;
    return arena_printf(arena, "'%.*s%s'", size, brief, at < end ? "..." : "");
}

/* 'a', 'b' and 'c'; or 'a', 'b', 'c' and 4 more. */
static const char *list_instrs(Arena *arena, const struct AssumedInstrs *instrs) {
    const char *list = "";
    for (uint32_t i = 0; i < instrs->named_count && i < MOST_NAMED; i++) {
        const char *quoted = instr_quoted(arena, instrs->named[i]);
        if (arena->failed)
            return NULL;
        bool is_last = i + 1 == instrs->named_count && !instrs->others;
        list = arena_printf(arena, "%s%s%s", list, !i ? "" : is_last ? " and " : ", ", quoted);
    }
    if (list && instrs->others)
        return arena_printf(arena, "%s and %u more", list, instrs->others);
    return list;
}

/* The target has the words for ASSUMES_OMITTED. */
static const Wording wordings[ASSUMPTION_KINDS] = {
    [ASSUMES_CALL] = {"A call is assumed to take 100 cycles, whatever it runs: ",
                      ". -call-latency=N gives another figure."},
    [ASSUMES_GIVEN_CALL] = {"A call is assumed to take the latency that it was given, whatever it "
                            "runs: ",
                            "."},
    [ASSUMES_PLACEHOLDER] = {"The latency of ", ", 100, is LLVM's placeholder for an instruction "
                                                "that was never modelled."},
    [ASSUMES_UNKNOWN_LATENCY] = {"The model does not know the latency of ",
                                 ", so a placeholder stands in."},
    [ASSUMES_DEFAULTS] = {"The model has no figures for ",
                          ", so LLVM's defaults stand in, with no units."},
};

const char *assumptions_text(Arena *arena, const Isa *isa, const Assumptions *assumptions) {
    const char *text = NULL;
    for (uint32_t kind = 0; kind < ASSUMPTION_KINDS; kind++) {
        if (!assumptions->kinds[kind].named_count)
            continue;
        const char *list = list_instrs(arena, &assumptions->kinds[kind]);
        if (arena->failed)
            return NULL;
        Wording wording =
            kind == ASSUMES_OMITTED ? isa->target->simulation->omission->wording : wordings[kind];
        text = arena_printf(arena, "%s%s%s%s%s", text ? text : "", text ? " " : "", wording.before,
                            list, wording.after);
    }
    return text;
}

const char *schedule_assumption(Arena *arena, const Machine *machine, const Function *function,
                                const Instr *const *instrs, uint32_t count) {
    Assumptions assumptions = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Instr *parts = instrs[i]->member_count ? instrs[i]->members : instrs[i];
        for (const Instr *part = parts; part < parts + max_u32(instrs[i]->member_count, 1); part++)
            if (!(part->flags & (IS_CALL | IS_DEBUG | IS_CFI)))
                assumptions_add(
                    &assumptions,
                    assumption_of(machine, part, machine_class(machine, function, part)), part);
    }
    return assumptions_text(arena, machine->isa, &assumptions);
}
