#include "machine/model/model.h"

#include <ctype.h>

/* Models are named after CPUs, so count the letters that the two names start with: cortex-a55 is
 * most like CortexA55Model, and skylake-avx512 like SkylakeServerModel. A name with no features,
 * like `rocket`, is only for tuning, and comes last. */
static uint32_t typicality(const Isa *isa, const Cpu *cpu) {
    const char *name = isa_name(isa, cpu->name), *model = isa->models[cpu->model]->name;
    uint32_t same = 0;
    const char *rest = name;
    for (; *rest == '-' || (*rest && tolower((unsigned char)model[same]) == *rest); rest++)
        same += *rest != '-';
    bool wins_tie = !*rest || strcmp(name, isa->default_cpu) == 0;
    return cpu->features.count ? 1 + 2 * same + wins_tie : 0;
}

uint32_t isa_typical_cpu(const Isa *isa, uint32_t model) {
    const Cpu *best = NULL;
    for (const Cpu *cpu = isa->cpus; cpu < isa->cpus + isa->cpu_count; cpu++)
        if (cpu->model == model && (!best || typicality(isa, cpu) > typicality(isa, best)))
            best = cpu;
    return best ? (uint32_t)(best - isa->cpus) : NOT_FOUND;
}
