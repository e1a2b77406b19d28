/* schedule/timing/workload.h: how soon some jobs that share one resource can all be over.
 *
 * The real question is hard, so this answers an easier one, whose answer is never larger: a job may
 * be interrupted, and may use all the units at once. Then it is best always to work on the released
 * job that has most still to follow (Jackson's rule). The result is the largest, over all subsets
 * of the jobs, of  earliest release + work / units + least that follows. */
#pragma once

#include "base/arena.h"

typedef struct {
    uint32_t release; /* the first cycle in which it can hold a unit */
    uint32_t work;    /* in cycles of one unit */
    int64_t follows;  /* the cycles from its end to the end of all; negative if it may outlast it */
} Job;

typedef VEC(Job) JobList;

/* The jobs must be in order of release, and are overwritten. */
uint32_t workload_finish(Job *jobs, uint32_t count, uint32_t units);
