#include "schedule/pipeline/kernel.h"

Kernel kernel_new(Arena *arena, const Body *body) {
    Kernel kernel = {ARENA_NEW(arena, uint16_t, body->count),
                     ARENA_NEW(arena, uint16_t, body->count),
                     ARENA_NEW(arena, int8_t, body->count)};
    for (uint32_t node = 0; node < body->count && !arena->failed; node++)
        kernel.order[node] = kernel.positions[node] = (uint16_t)node;
    return kernel;
}

void kernel_copy(const Body *body, Kernel *to, const Kernel *from) {
    memmove(to->order, from->order, body->count * sizeof *to->order);
    memmove(to->positions, from->positions, body->count * sizeof *to->positions);
    memmove(to->stages, from->stages, body->count * sizeof *to->stages);
}

uint32_t kernel_stage_count(const Body *body, const Kernel *kernel) {
    uint32_t count = 0;
    for (uint32_t node = 0; node < body->count; node++)
        count = max_u32(count, (uint32_t)kernel->stages[node] + 1);
    return count;
}

bool solution_init(Arena *arena, const Body *body, Solution *solution) {
    *solution =
        (Solution){kernel_new(arena, body),
                   {ARENA_NEW(arena, Location, (size_t)MOST_COPIES * body->values.count), 1},
                   UINT32_MAX};
    for (uint32_t v = 0; v < body->values.count && !arena->failed; v++)
        solution->allocation.locations[v] = body->values.items[v].location;
    return !arena->failed;
}

void solution_copy(const Body *body, Solution *to, const Solution *from) {
    kernel_copy(body, &to->kernel, &from->kernel);
    memcpy(to->allocation.locations, from->allocation.locations,
           (size_t)from->allocation.copies * body->values.count * sizeof(Location));
    to->allocation.copies = from->allocation.copies;
    to->ticks = from->ticks;
}
