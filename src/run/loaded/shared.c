#include "run/loaded/shared.h"

#include "base/memory.h"

#include <stdlib.h>

Shared *shared_new_empty(void) {
    Shared *shared = memory_new(sizeof *shared);
    if (!shared || pthread_mutex_init(&shared->lock, NULL) != 0) {
        free(shared);
        return NULL;
    }
    atomic_init(&shared->holders, 1);
    return shared;
}

void *shared_new(size_t size) {
    Shared *shared = shared_new_empty();
    Shared **first_member = shared ? (Shared **)arena_alloc(&shared->arena, 1, size) : NULL;
    if (first_member)
        *first_member = shared;
    else if (shared)
        shared_release(shared);
    return (void *)first_member;
}

void shared_hold(Shared *shared) {
    atomic_fetch_add(&shared->holders, 1);
}

void shared_release(Shared *shared) {
    if (atomic_fetch_sub(&shared->holders, 1) > 1)
        return;
    for (uint32_t i = 0; i < shared->held.count; i++)
        shared_release(shared->held.items[i]);
    pthread_mutex_destroy(&shared->lock);
    arena_free(&shared->arena);
    free(shared);
}

bool shared_keep(Shared *holder, Shared *other) {
    if (!VEC_PUSH(&holder->arena, &holder->held, other))
        return false;
    shared_hold(other);
    return true;
}

Arena *shared_add_arena(Shared *holder) {
    Shared *added = shared_new_empty();
    if (!added)
        return NULL;
    if (VEC_PUSH(&holder->arena, &holder->held, added))
        return &added->arena;
    shared_release(added);
    return NULL;
}

bool shared_finish(Shared *shared, bool is_made, Diag *diag) {
    if (is_made && !shared->arena.failed)
        return true;
    if (shared->arena.failed)
        diag_clear(diag); /* any other complaint may be only a symptom */
    shared_release(shared);
    return diag_no_memory(diag); /* unless there is an error already */
}
