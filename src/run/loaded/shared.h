/* run/loaded/shared.h: an object with its own arena, which lasts until its last holder lets go.
 *
 * A result points into a program and some models, and a program into its text and its model's
 * instruction set. Each holds what it points into, so their users may let go in any order:
 *     result --> program --> text
 *        \----------\------> model
 * One thread fills an object in. After that it is only read, and any thread may hold it. */
#pragma once

#include "base/diag.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct Shared {
    Arena arena;
    VEC(struct Shared *) held; /* the objects that this one points into */
    atomic_size_t holders;
    pthread_mutex_t lock; /* for whatever is added once other threads have the object */
} Shared;

/* A zeroed struct of this size, whose first member is its `Shared *`. The caller is its one holder.
 * NULL if memory ran out. */
void *shared_new(size_t size);
#define SHARED_NEW(type) ((type *)shared_new(sizeof(type)))

/* The same with no struct: only an arena. */
Shared *shared_new_empty(void);

void shared_hold(Shared *shared);
void shared_release(Shared *shared);

/* Makes `other` last as long as `holder`. False if memory ran out. */
bool shared_keep(Shared *holder, Shared *other);

/* An arena that lasts as long as `holder`, for another thread to use. NULL if memory ran out. */
Arena *shared_add_arena(Shared *holder);

/* Ends the making of an object. Unless it `is_made` and had all the memory that it asked for, it is
 * released, and this returns false with an error. */
bool shared_finish(Shared *shared, bool is_made, Diag *diag);
