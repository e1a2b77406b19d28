#include "machine/target/corrections.h"

#include "machine/target/target.h"

const Corrections *corrections_of(const Machine *machine) {
    const Corrections *core = machine->isa->target->scheduling->corrections;
    for (; core && core->feature; core++)
        if (machine_has(machine, core->feature))
            return core;
    return NULL;
}

const char *correct_latency(const Corrections *corrections, Dependence *edge) {
    const char *reason = NULL;
    for (const LatencyRule *rule = corrections->rules; rule->latency; rule++) {
        uint32_t latency = rule->latency(edge);
        reason = latency == edge->latency ? reason : rule->reason;
        edge->latency = latency;
    }
    return reason;
}
