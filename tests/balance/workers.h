// Spreads jobs over processes.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    void *items; // plain data, which each job changes in place
    size_t size; // of one, which must fit a pipe's buffer
    int count;
    void (*job)(void *item, const void *context);
    const void *context;
} Jobs;

// False, with a message, when a worker did not finish.
bool workers_run(const Jobs *jobs, int workers);
